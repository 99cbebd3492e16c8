import { createInterface } from 'node:readline/promises';
import { z } from 'zod';
import { isExpected } from '../../github/failures.js';
import type { Settings } from '../../model/settings.js';
import { resolveSettings } from '../../run/settings/settings.js';
import type { Flags } from '../options.js';
import { chooseRepo } from '../repository.js';
import { server } from '../server.js';
import { Exit, EXIT, tell } from '../terminal.js';
import { COMMAND_AGENT } from './workflow.js';

/** GitHub's answer only chooses the schedule, so it is not worth a long wait. */
const PATIENCE_MS = 4000;

export const VISIBILITIES = ['public', 'private'] as const;

export interface InitFlags extends Flags {
  readonly force?: true;
  readonly app?: true;
  readonly visibility?: (typeof VISIBILITIES)[number];
}

/** What no file can tell. */
export interface Choices {
  /** Only the settings that were given. */
  readonly settings: Partial<Settings>;
  /** Null if neither GitHub nor a person has said. */
  readonly isPrivate: boolean | null;
  readonly app: boolean;
}

export function givenSettings({ overrides }: Flags): Partial<Settings> {
  const isCommand = String(overrides.agent).trim().toLowerCase() === 'command';
  const typed = { ...(isCommand && COMMAND_AGENT), ...overrides };
  const all = Object.entries(resolveSettings(null, typed));
  const given: Partial<Settings> = Object.fromEntries(all.filter(([name]) => name in typed));
  if (!isCommand) return given;
  const passed = new Set([...COMMAND_AGENT['pass-env'], ...(given['pass-env'] ?? [])]);
  return { ...given, 'pass-env': [...passed] };
}

/** Takes each choice from its flag, from GitHub, or else from the person at the terminal, if there is one. */
export async function choose(
  flags: InitFlags,
  { hasSettings }: { hasSettings: boolean },
): Promise<Choices> {
  const settings = givenSettings(flags);
  const isPrivate = flags.visibility ? flags.visibility === 'private' : await readIsPrivate(flags);
  if (flags.json || !process.stdin.isTTY || !process.stderr.isTTY) {
    return { settings, isPrivate, app: flags.app ?? false };
  }

  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  const lines = terminal[Symbol.asyncIterator]();
  async function ask<const T extends string>(
    question: string,
    answers: readonly [T, ...T[]],
  ): Promise<T> {
    for (;;) {
      terminal.setPrompt(`${question} [${answers.join('/')}] (${answers[0]}) `);
      terminal.prompt();
      const line = await lines.next();
      if (line.done) throw new Exit(EXIT.failed, 'There was no answer, so nothing was written.');
      const typed = line.value.trim().toLowerCase();
      const answer =
        answers.find((one) => one === typed) ?? answers.find((one) => one.startsWith(typed));
      if (answer) return answer;
      tell(`Type one of ${answers.join(', ')}.`);
    }
  }
  try {
    const asked = hasSettings
      ? {}
      : {
          agent:
            settings.agent ??
            (await ask('Which agent should write fixes?', ['none', 'claude', 'codex', 'copilot'])),
          mode:
            settings.mode ??
            (await ask('Only show what it would write, or write?', ['shadow', 'live'])),
        };
    return {
      settings: { ...settings, ...asked },
      isPrivate: isPrivate ?? (await ask('Is the repository private?', ['yes', 'no'])) === 'yes',
      app:
        flags.app ??
        (await ask('Create its GitHub App now, in your browser?', ['no', 'yes'])) === 'yes',
    };
  } finally {
    terminal.close();
  }
}

/** `init` also works with no token, no remote and no network. */
async function readIsPrivate(flags: Flags): Promise<boolean | null> {
  try {
    const github = server().connect(chooseRepo(flags), { timeoutMs: PATIENCE_MS });
    return (await github.find('GET /', {}, z.object({ private: z.boolean() })))?.private ?? null;
  } catch (error) {
    if (error instanceof Exit && error.code === EXIT.usage) throw error;
    if (isExpected(error)) return null;
    throw error;
  }
}
