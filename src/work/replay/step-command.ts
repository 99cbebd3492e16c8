import { posix } from 'node:path';
import { findStep, hasExpression, type WrittenStep } from '../../ci/workflow-step.js';
import type { NeedArgs } from '../../model/need.js';
import type { ShellCommand } from '../../model/proof.js';
import type { Work } from '../work.js';

type FailedJob = NonNullable<NeedArgs['reproduction']['job']>;

const MASK = '***';
const MAX_WORKFLOWS = 30;
const SYSTEMS = { win32: /\bwindows\b|^[A-Z]:\\/i, darwin: /\b(macos|mac ?os x|osx)\b/i };
const WORKSPACE =
  /\$\{\{\s*github\.workspace\s*\}\}|\/home\/runner\/work\/([\w.-]+)\/\1(?![\w.-])/g;
/** Steps write to these files, which only the runner reads. */
const RUNNER_FILES = ['OUTPUT', 'ENV', 'PATH', 'STEP_SUMMARY'].map(
  (name) => [`GITHUB_${name}`, '/dev/null'] as const,
);

/** The command that repeats a job's failed step here, or why there is none. */
export async function commandOf(
  work: Work,
  job: FailedJob,
): Promise<ShellCommand | { why: string }> {
  const { step } = job;
  if (!step) {
    return { why: "the step that failed is an action's, or its log does not show a command" };
  }
  const written = await writtenStep(work, job, step.script);

  const hints = [step.system, step.shell, written?.runsOn ?? '', job.name];
  const [system] = Object.entries(SYSTEMS).find(([, pattern]) =>
    hints.some((hint) => pattern.test(hint)),
  ) ?? ['linux'];
  if (system !== process.platform) return { why: 'the job ran on another operating system' };
  if (!/^(\S*\/)?(ba)?sh\b/.test(step.shell)) return { why: 'the step does not run in bash or sh' };

  const { script = '', folder = '.', env = {}, inheritedEnv = {} } = written ?? {};
  // The log has the expressions filled in, but it lacks the empty lines.
  const exact = script && !hasExpression(script) ? script : null;
  const isSecret = ([name, value]: [string, string]) =>
    hasExpression(value) &&
    (step.env[name]?.includes(MASK) ?? /secrets\.|github\.token/.test(value));
  if ((exact === null && step.script.includes(MASK)) || Object.entries(env).some(isSecret)) {
    return { why: 'the step uses a secret' };
  }
  if (hasExpression(folder) || /^(\/|\.\.(\/|$))/.test(posix.normalize(folder))) {
    return { why: "the step's folder is not one of the checkout's" };
  }

  // The checkout's path differs in each run, so CI's workspace is named from the step's folder.
  const root = posix.relative(posix.join('/', folder), '/') || '.';
  // A secret of the whole job is left out, since most of its steps do not need it.
  const variables = Object.entries({ ...inheritedEnv, ...env })
    .filter((variable) => !isSecret(variable) && /^\w+$/.test(variable[0]))
    .flatMap(([name, template]) => {
      const value = template.replace(WORKSPACE, root);
      const known = hasExpression(value) ? step.env[name] : value;
      // CI's temporary folder does not exist here.
      return known === undefined || value.includes('runner.temp')
        ? []
        : [[name, known.replace(WORKSPACE, root)] as const];
    });
  return {
    script: exact ?? step.script.replace(WORKSPACE, root),
    folder: posix.normalize(folder),
    env: {
      CI: 'true',
      GITHUB_WORKSPACE: root,
      ...Object.fromEntries([...RUNNER_FILES, ...variables]),
    },
    pipefail: step.shell.includes('pipefail'),
  };
}

/** A job of a reusable workflow, named `caller / job`, has its steps in another file than its run's. */
async function writtenStep(
  work: Work,
  job: FailedJob,
  script: string,
): Promise<WrittenStep | undefined> {
  const { checkout } = work;
  const head = work.head;
  const others = job.name.includes(' / ') ? await checkout.paths(head) : [];
  const paths = [job.workflow, ...others.filter((path) => path.startsWith('.github/workflows/'))];
  for (const path of paths.slice(0, MAX_WORKFLOWS)) {
    const text = (await checkout.read(head, path))?.toString() ?? '';
    const step = findStep(text, { job: job.name, script });
    if (step) return step;
  }
  return undefined;
}
