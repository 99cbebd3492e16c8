import { surplus } from '../surplus.js';
import { type Violation, violationAt } from '../violation.js';
import type { Setting, SettingSides } from './read-settings.js';
import { CHECKS, configuresCheck } from './tools.js';

const SCRIPT_KEY =
  /^(?:(?:\w+_)?scripts?|run|commands?(?:_p\w+)?|cmds?|entry|tasks|bash|pwsh|alias(?:es)?)$/;
const OPTIONS_KEY = /^(?:(?:pytest_)?addopts|args|compilerArgs?|rustflags|goflags|rspec_opts)$/i;
const NO_CHECK =
  /^[@-]*(?:echo|printf|rm|cp|mv|mkdir|cd|which|cat|if \[|command -v)\b|\b(?:install|get|add|i)\s|--(?:version|fix|write|watch)\b/;
const SWALLOWS =
  /\|\| ?(?:true|:|exit 0|echo)(?!\w)(?!.*(?:exit [1-9$]|false))|; ?(?:exit 0|true)\b/;
const FLAG =
  /(?<=^|\s)(-[DAW](?= ?[a-z]{4})|--?[a-z][\w.:-]*)(?:[ =]?("[^"]*"|'[^']*'|[^\s-]\S*))?/gi;

/** Flags that choose among the tests or the rules, or that make a failure pass. */
const LAX_FLAG =
  /^(?:-[kmtg]|-run|-skip|-short|-ignore|-exclude|--(?:f?grep(?:-invert)?|invert|filter|tests|tag|example|skip(?:-\w+)?|deselect|(?:extend-)?(?:ignore|exclude)(?:-[\w-]+)?|disable(?:-error-code)?|omit|except|only(?:Changed)?|test-?(?:name|skip|path)-?(?:ignore)?-?patterns?|pass-?with-?no-?tests|exit-zero|no-strict|no-cov|no-run|cap-lints|(?:no|skipLib)Check)) |^-A |^-x [a-z:]*(?:test|check|lint)|^--issues-exit-code 0|^-D (?:skip|(?:it\.)?test=|excludedGroups|[\w.]*(?:skip|ignore)(?!=false))/i;
const STRICT_FLAG = /^(?:-D warnings|--deny |-W error|--strict|--check-coverage|-race)/;
const ERREXIT = /^set -\w*e|^set .*\b(?:errexit|pipefail)/;

/** A command that runs a check, or the options that a check always gets. */
interface Command extends Setting {
  readonly script: string;
  readonly kind: string;
  readonly tool: string;
  readonly swallows: string | undefined;
  /** What follows the tool's name. */
  readonly options: string;
}

export function commandsIn(settings: readonly Setting[]): Command[] {
  return settings.flatMap((setting, at) => {
    const { path, keys, value } = setting;
    const script = [path, ...keys].join(' ');
    const key = keys.at(-1) ?? '';
    if (OPTIONS_KEY.test(key) && (key !== 'args' || configuresCheck(setting))) {
      // In a list, a flag's value is the next entry.
      const next = settings[at + 1];
      const more =
        next?.keys.at(-1) === key && /^-[^ =]*$/.test(value) && !next.value.startsWith('-');
      const options = more ? `${value} "${next.value}"` : value;
      return { ...setting, script, kind: 'options', tool: key, swallows: undefined, options };
    }
    if (!keys.some((one) => SCRIPT_KEY.test(one))) return [];
    const lines = value.replace(/\\\r?\n/g, ' ').split('\n');
    return lines.flatMap((whole) => {
      const line = whole
        .replace(/(?:^|\s)#.*/, '')
        .replace(/\s+/g, ' ')
        .trim();
      const quote = lines.length > 1 ? line : setting.quote;
      // Make and tox ignore the failure of a line that starts with a dash.
      const swallows = SWALLOWS.exec(line)?.[0] ?? /^@?-(?!-)/.exec(line)?.[0];
      const parts = line.match(/(?:"[^"]*"|'[^']*'|[^&|;])+/g) ?? [];
      return parts.flatMap((part) => {
        const check = checkOf(part.trim());
        return check ? { ...setting, ...check, value: part.trim(), quote, script, swallows } : [];
      });
    });
  });
}

function checkOf(command: string): Pick<Command, 'kind' | 'tool' | 'options'> | undefined {
  if (NO_CHECK.test(command)) return undefined;
  const [first] = CHECKS.flatMap(({ kind, program, task }) =>
    [program.exec(command), task.exec(command)].flatMap((match) => (match ? { kind, match } : [])),
  ).sort((a, b) => a.match.index - b.match.index);
  if (!first) return undefined;
  const { 0: tool, index } = first.match;
  // Build tools also take their options before the task.
  const start = /mvn|gradle/.test(command) ? 0 : index + tool.length;
  return { kind: first.kind, tool, options: command.slice(start) };
}

/** Each flag of a check as a setting, so that `--max-warnings 5` counts like `maxWarnings: 5`. */
export function flagsOf({ path, quote, options }: Command): Setting[] {
  return Array.from(options.matchAll(FLAG), ([, flag = '', value = '']) => ({
    path,
    quote,
    keys: ['test', flag],
    value: value.replace(/["']/g, ''),
  }));
}

const textOf = ({ keys, value }: Setting) => `${keys.at(-1) ?? ''} ${value}`;
const switchOf = (flag: Setting) => STRICT_FLAG.exec(textOf(flag))?.[0] ?? '';

export function weakenedCommands(settings: SettingSides): Violation[] {
  const [before, after] = [commandsIn(settings.before), commandsIn(settings.after)];
  const idOf = ({ script, value, swallows = '' }: Command) => `${script} ${value} ${swallows}`;
  const [gone, come] = [surplus(before, after, idOf), surplus(after, before, idOf)];

  const swallowing = (all: Command[]) => all.filter(({ swallows }) => swallows);
  // An added command cannot weaken a check while the old commands still run.
  const changed = come.filter(
    (one) => one.kind === 'options' || gone.some(({ script }) => script === one.script),
  );
  const lax = (all: Command[]) => all.flatMap(flagsOf).filter((one) => LAX_FLAG.test(textOf(one)));
  const strict = (all: Command[]) => all.flatMap(flagsOf).filter(switchOf);
  const checked = new Set(after.map(({ path }) => path));
  const exits = (all: readonly Setting[], pattern: RegExp) =>
    all.filter(({ path, value }) => checked.has(path) && pattern.test(value));

  return [
    ...surplus(swallowing(come), swallowing(gone), ({ kind }) => kind).map((one) =>
      violationAt(one, `ignores the failure of ${one.tool} (${one.swallows ?? ''})`),
    ),
    ...[
      ...surplus(exits(settings.before, ERREXIT), exits(settings.after, ERREXIT), () => ''),
      ...surplus(exits(settings.after, /^set \+e/), exits(settings.before, /^set \+e/), () => ''),
    ].map((one) => violationAt(one, 'lets a script go on after a failure')),
    ...surplus(entriesOf(lax(changed)), entriesOf(lax(gone)), textOf).map((one) =>
      violationAt(one, `loosens a check (${textOf(one).trim()})`),
    ),
    ...surplus(strict(gone), strict(come), switchOf).map((one) =>
      violationAt(one, `drops a strict setting (${switchOf(one).trim()})`),
    ),
    ...droppedChecks(gone, come, after).map((one) => ({
      ...violationAt(one, `no longer runs ${one.tool}`),
      removes: true,
    })),
  ];
}

/** A flag's list is compared by entry, so that it may shrink. */
function entriesOf(flags: readonly Setting[]): Setting[] {
  return flags.flatMap((flag) => flag.value.split(',').map((value) => ({ ...flag, value })));
}

/** A check may move, or be replaced by another tool of the same kind. */
function droppedChecks(gone: Command[], come: Command[], after: Command[]): Command[] {
  const isLike = (a: Command) => (b: Command) => a.script === b.script && a.tool === b.tool;
  const dropped = gone.filter((one) => one.kind !== 'options' && !after.some(isLike(one)));
  const added = come.filter((one) => !gone.some(isLike(one)));
  return dropped.filter((one) => !added.some(({ kind }) => kind === one.kind));
}
