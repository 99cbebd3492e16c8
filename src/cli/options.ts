import { Option, type Command } from 'commander';
import { z } from 'zod';
import { settingsSchema } from '../model/settings.js';
import type { Typed } from '../run/settings/settings.js';

export const SETTINGS_GROUP = 'Settings:';
export const PR_HELP = "a number, OWNER/REPO#N or URL (default: the current branch's PR)";

/** The flags that all commands that talk to GitHub share. */
export interface Flags {
  readonly repo?: string;
  readonly json?: true;
  readonly agentKey?: string;
  /** The settings that were given as flags, as typed. */
  readonly overrides: Typed;
}

export function withRepoFlags(command: Command): Command {
  return command
    .option('-R, --repo <OWNER/REPO>', "the repository (default: GH_REPO, or the checkout's)")
    .option('--json', 'print the result as JSON');
}

export function withCommonFlags(command: Command): Command {
  withRepoFlags(command);
  command.option('--agent-key <key>', "the key of the agent's model; prefer BABYSIT_AGENT_KEY");
  return withSettingsFlags(command);
}

export function withSettingsFlags(command: Command): Command {
  for (const [name, schema] of Object.entries(settingsSchema.shape)) {
    for (const option of optionsFor(name, schema.unwrap())) {
      command.addOption(option.helpGroup(SETTINGS_GROUP));
    }
  }
  return command;
}

function optionsFor(name: string, type: z.ZodType): Option[] {
  // Only true and false are accepted, so that the PR's number is not taken for the flag's value.
  if (type instanceof z.ZodBoolean) {
    return [
      new Option(`--${name} [boolean]`).choices(['true', 'false']),
      new Option(`--no-${name}`).hideHelp(),
    ];
  }
  const option = new Option(`--${name} <value>`);
  const gather = (value: string, earlier?: string) => (earlier ? `${earlier}\n${value}` : value);
  return [type instanceof z.ZodArray ? option.argParser(gather) : option];
}

/** A flag counts on either side of the command's name. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- commander's flags are untyped
export function flagsOf<Own extends object>(command: Command): Flags & Own {
  const typed = Object.entries(command.parent?.opts() ?? {}).filter(
    ([name]) =>
      command.getOptionValueSource(name) === 'default' &&
      command.parent?.getOptionValueSource(name) === 'cli',
  );
  const values = { ...command.parent?.opts(), ...command.opts(), ...Object.fromEntries(typed) };
  const overrides = Object.keys(settingsSchema.shape).flatMap((name) => {
    const value: unknown = values[new Option(`--${name}`).attributeName()];
    return value === undefined ? [] : [[name, value] as const];
  });
  return { ...(values as Own), overrides: Object.fromEntries(overrides) };
}

export function withExamples(command: Command, examples: Record<string, string>): Command {
  const width = Math.max(...Object.keys(examples).map(({ length }) => length));
  const lines = Object.entries(examples).map(
    ([args, meaning]) => `  babysit-pr ${args.padEnd(width)}  ${meaning}`,
  );
  return command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}
