import type { ManifestGate } from '../../model/manifest.js';
import type { CodeBlock } from '../markdown/document.js';

interface GateText {
  readonly title: string;
  /** The body's prose. */
  readonly text: string;
  readonly blocks: readonly CodeBlock[];
  readonly isDeterministic: boolean;
}

const SHELLS = ['sh', 'bash', 'shell'];
const NAMES_BUILT_IN = /(?<![\w-])check\p{Pd}pr(?![\w-]|\.\w)/iu;
const CALLS_BUILT_IN = /^\/?(?:[\w-]+:)?check-pr(?: [^\n&;|]*)?$/i;

/** In the phrases below, each code span has been replaced by its number between NULs. */
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)((?:(?!\n *\n)[^]){1,2000}?)(?<!`)\1(?!`)/g;
const SPAN = String.raw`\0\d+\0`;
const MORE_SPANS = String.raw`(?:(?:,|,? and|,? (?:and )?then) ${SPAN}){1,20}`;
/** "Run" must open a sentence or a step: "never run `x`" names no command. */
const RUN = String.raw`(?:^|[.!?:;¶] |\bthen )run:? (${SPAN}(?:${MORE_SPANS}(?= ?(?:[.;¶]|$)))?)`;
const PASSES = String.raw`${SPAN}(?:${MORE_SPANS})? (?:both |all )?pass(?:es)?\b`;
const DONE_WHEN = String.raw`\bdone when:? (${PASSES}(?:,? and ${PASSES})*)`;
const COMMAND_PHRASE = new RegExp(`${RUN}|${DONE_WHEN}`, 'gi');

export function checkOf({ title, text, blocks, isDeterministic }: GateText): ManifestGate['check'] {
  const scripts = blocks
    .filter(({ language }) => SHELLS.includes(language))
    .map(({ lines }) =>
      lines
        .map((line) => line.replace(/^\$ /, ''))
        .join('\n')
        .trim(),
    );
  const commands = [...new Set([...commandSpans(text), ...scripts])].filter(Boolean);
  const own = commands.filter((command) => !CALLS_BUILT_IN.test(command));

  // The built-in gates hold in any case, so a command beside `check-pr` is what is left to check.
  if (isDeterministic && own.length > 0) return { by: 'command', command: allOf(own) };
  const namesBuiltIn = [title, text, ...commands].some((part) => NAMES_BUILT_IN.test(part));
  return { by: namesBuiltIn ? 'built-in' : 'judgment' };
}

function commandSpans(text: string): string[] {
  const spans: string[] = [];
  const phrases = text
    .replace(CODE_SPAN, (_span, _ticks, code: string) => {
      spans.push(
        code
          .split('\n')
          .map((line) => line.trim())
          .join(' '),
      );
      return `\0${spans.length - 1}\0`;
    })
    .split('\n')
    .map((line) => line.trim().replace(/^(?:[-+*] |\d+[.)] |$|(?=Run\b))/, '¶ '))
    .join(' ')
    .replace(/[*_]/g, '')
    .replace(/\s+/g, ' ');
  return Array.from(phrases.matchAll(COMMAND_PHRASE))
    .flatMap(([phrase]) => phrase.match(/\d+/g) ?? [])
    .flatMap((index) => spans[Number(index)] ?? []);
}

/** Each in a subshell, so that a failure of any is the gate's, whatever operators it holds. */
function allOf(commands: readonly string[]): string {
  return commands.length === 1 ? commands.join('') : commands.map((c) => `(\n${c}\n)`).join(' && ');
}
