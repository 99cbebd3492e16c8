import { posix } from 'node:path';
import { UserError } from '../model/errors.js';
import type { ManifestGate } from '../model/manifest.js';
import type { CodeBlock } from '../text/markdown/document.js';
import { joinCommands } from './command-list.js';
import { readCommands, type NamedCommand } from './command-phrases.js';

interface GateText {
  readonly id: string;
  readonly title: string;
  /** The body's prose. */
  readonly text: string;
  readonly blocks: readonly CodeBlock[];
  readonly isDeterministic: boolean;
}

const SHELLS = ['sh', 'bash', 'shell'];
const NAMES_BUILT_IN = /(?<![\w-])check\p{Pd}pr(?![\w-]|\.\w)/iu;
const CALLS_BUILT_IN = /^\/?(?:[\w-]+:)?check-pr(?: [^\n&;|]*)?$/i;
const OUTSIDE = /^(?:[/~$]|[a-z]:\/|\.\.(?:\/|$))/i;

export function checkOf(gate: GateText): ManifestGate['check'] {
  const { id, title, text, blocks, isDeterministic } = gate;
  const { commands: spans, folder } = readCommands(text);
  const scripts = blocks
    .filter(({ language }) => SHELLS.includes(language))
    .map(({ lines }) => lines.map((line) => line.replace(/^\$ /, '')).join('\n'))
    .map((script) => ({ command: script.trim(), folder }));
  const inBody = [...spans, ...scripts].filter(({ command }) => command !== '');
  const named = inBody.length > 0 ? inBody : readCommands(title).commands;
  const own = named.filter(({ command }) => !CALLS_BUILT_IN.test(command));

  // The built-in gates always apply, so only a command beside `check-pr` is left to check.
  if (isDeterministic && own.length > 0) {
    const commands = new Set(own.map((one) => inItsFolder(id, one)));
    return { by: 'command', command: joinCommands([...commands]) };
  }
  const parts = [title, text, ...named.map(({ command }) => command)];
  return { by: parts.some((part) => NAMES_BUILT_IN.test(part)) ? 'built-in' : 'judgment' };
}

/** The folder is part of the command, so that evidence from one folder never counts for another. */
function inItsFolder(id: string, { command, folder }: NamedCommand): string {
  const path = posix.normalize((folder ?? '.').replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
  if (OUTSIDE.test(path)) {
    throw new UserError(
      `Gate ${id} of the Manifest runs in ${folder ?? ''}, which is outside the checkout. Name a folder from the repository's root.`,
    );
  }
  if (path === '.') return command;
  const word = /^\w[\w./-]*$/.test(path) ? path : `'./${path.replaceAll("'", `'\\''`)}'`;
  return `cd ${word}; ${command}`;
}
