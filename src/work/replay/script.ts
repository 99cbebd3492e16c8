import { posix } from 'node:path';
import type { Plan } from '../../ci/replay/plan.js';
import { quoted } from '../../ci/shell.js';

/** The lines with which a replay reports. A step's own output is unlikely to have them by chance. */
const REPORT = '::babysit-pr::';

/** A shell function that applies what earlier steps wrote to GITHUB_ENV and GITHUB_PATH, in both of the forms that the runner takes. */
const CARRY = `carry() {
  local line name end value
  while IFS= read -r line || [ -n "$line" ]; do
    if [[ $line =~ ^([A-Za-z_][A-Za-z0-9_]*)\\<\\<(.+)$ ]]; then
      name=\${BASH_REMATCH[1]} end=\${BASH_REMATCH[2]} value=
      while IFS= read -r line && [ "$line" != "$end" ]; do value+=$line$'\\n'; done
      export "$name=\${value%$'\\n'}"
    elif [[ $line =~ ^[A-Za-z_][A-Za-z0-9_]*= ]]; then export "$line"; fi
  done <"$GITHUB_ENV"
  while IFS= read -r line || [ -n "$line" ]; do PATH=\${line:+$line:}$PATH; done <"$GITHUB_PATH"
}`;

/** A step that prepares a job often calls `sudo` or Docker among other work. Those calls are skipped, so that the rest runs. */
const WITHOUT_ROOT = 'sudo() { :; }; docker() { :; }; docker-compose() { :; }\n';

export interface Places {
  readonly checkout: string;
  /** Folders that go before all others on PATH. */
  readonly programs: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

/**
 * One script for a whole job, so that a server which one step starts is still there for the next. It stops
 * at the first step that fails, unless that is among the `excused`.
 */
export function jobScript(
  plan: Plan,
  places: Places,
  { excused, judgesLast }: { excused: readonly number[] | 'all'; judgesLast: boolean },
): string {
  const here = (text: string) =>
    text.replace(/\/home\/runner\/work\/([\w.-]+)\/\1(?![\w.-])/g, () => places.checkout);
  // CI's other folders have their counterparts in variables, which only the shell knows.
  const word = (text: string) =>
    here(text)
      .split(/(\/home\/runner\/work\/_temp|\/home\/runner(?![\w.-]))/)
      .map((part, index) =>
        index % 2 === 0
          ? part && quoted(part)
          : part.endsWith('_temp')
            ? '"$RUNNER_TEMP"'
            : '"$HOME"',
      )
      .join('') || "''";
  const exported = (env: Readonly<Record<string, string>>) =>
    Object.entries(env).map(([name, value]) => `export ${name}=${word(value)}`);

  const steps = plan.steps.flatMap((step, index) => {
    const isJudged = judgesLast && index === plan.steps.length - 1;
    const goesOn = !isJudged && (step.mayFail || excused === 'all' || excused.includes(index));
    const script = (!isJudged && step.shell.startsWith('bash') ? WITHOUT_ROOT : '') + step.script;
    const shell = step.shell.replace(/^bash/, 'bash --norc').replace('{0}', `"$files/${index}"`);
    return [
      `printf '%s\\n' ${word(script)} >"$files/${index}"`,
      `printf '\\n${REPORT}step\\n'`,
      '(',
      ...exported(step.env),
      'carry',
      ...exported(step.ownEnv),
      `cd -- ${word(posix.join(places.checkout, step.folder))} && exec ${shell}`,
      ') </dev/null 2>&1',
      `code=$?; [ $code = 0 ] || { failed+=" ${index}"; ${goesOn ? ':' : 'exit $code'}; }`,
    ];
  });
  const probes = plan.runtimes.map(
    ({ name, probe }) => `echo "${REPORT}${name} $(${probe} 2>/dev/null | head -n 1)"`,
  );
  return [
    'export RUNNER_TEMP=$(mktemp -d); files=$(mktemp -d); failed=',
    ...['ENV', 'PATH', 'OUTPUT', 'STEP_SUMMARY'].map(
      (name) => `export GITHUB_${name}=$files/${name}; : >"$GITHUB_${name}"`,
    ),
    ...exported(places.env),
    ...places.programs.map((folder) => `PATH=${quoted(folder)}:$PATH`),
    CARRY,
    `report() { printf '\\n${REPORT}failed%s\\n' "$failed"; ${probes.join('; ') || ':'}; }; trap report EXIT`,
    ...steps,
    'exit 0\n',
  ].join('\n');
}

/** What a job's script reports when it ends. */
export interface JobReport {
  readonly failedSteps: readonly number[];
  readonly versions: Readonly<Record<string, string>>;
}

/** Takes a job's output apart. `log` is what the last step that ran has printed. */
export function readJobOutput(output: string): JobReport & { log: string } {
  const end = output.lastIndexOf(`\n${REPORT}failed`);
  const [printed, report] = end < 0 ? [output, ''] : [output.slice(0, end), output.slice(end)];
  const facts = new Map(
    [...report.matchAll(new RegExp(`^${REPORT}([a-z]+)(.*)`, 'gm'))].map(
      ([, name = '', value = '']) => [name, value],
    ),
  );
  return {
    log: printed.split(`\n${REPORT}step\n`).at(-1) ?? '',
    failedSteps: facts.get('failed')?.match(/\d+/g)?.map(Number) ?? [],
    versions: Object.fromEntries(
      [...facts].map(([name, value]) => [name, /\d+(\.\d+)+/.exec(value)?.[0] ?? '']),
    ),
  };
}
