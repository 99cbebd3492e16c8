import { posix } from 'node:path';
import type { CiJob, JobLog } from '../../model/proof.js';
import { expand, expandAll, isMet } from '../expressions.js';
import { findJob, type ReadFile, stepsOf } from '../job-steps.js';
import { allCommands } from '../shell.js';
import { knownAction, type Runtime } from './actions.js';
import { align, type JobStep } from './align.js';

const MASK = '***';
const OTHER_SYSTEM = /\bwindows\b|^[A-Z]:\\|\b(macos|mac ?os x|osx)\b/i;
const USUAL_SHELL = 'bash -e {0}';
const NEEDS_MORE = /^(sudo|docker(-compose)?|podman)$/;
const ONLY_REPORTS = /^(exit|false|echo|printf|cat|test|\[\[?|fi|\})$/;
/** A path that stands for the checkout until it is known where that is. */
export const WORKSPACE = '/home/runner/work/repo/repo';

/** One command of a replay. */
interface PlannedStep {
  readonly script: string;
  /** A program and its flags, with `{0}` for the script's file. */
  readonly shell: string;
  /** Below the checkout. */
  readonly folder: string;
  /** As CI had them. What an earlier step writes to `GITHUB_ENV` here replaces these. */
  readonly env: Readonly<Record<string, string>>;
  readonly ownEnv: Readonly<Record<string, string>>;
  readonly mayFail: boolean;
  /** CI gave it a secret, which it has to do without. */
  readonly lacksSecret: boolean;
}

/** How to repeat a job here. For a failed job, the last step is the one that failed. */
export interface Plan {
  /** Equal for the jobs of one matrix. */
  readonly job: string;
  readonly steps: readonly PlannedStep[];
  /** A version is null where the job chose one, and neither its log nor a plain file shows which. */
  readonly runtimes: readonly (Runtime & { readonly version: string | null })[];
  /** The label of its runner, and what the log says of that. */
  readonly system: string;
  readonly usesHistory: boolean;
  /** What CI had and the replay has not. */
  readonly differences: readonly string[];
}

/** Plans the replay of a failed job up to the step that failed it, or of the whole of a job that passed. */
export function planReplay(
  ciJob: Pick<CiJob, 'name' | 'path'>,
  log: JobLog,
  { read, hasFailed }: { read: ReadFile; hasFailed: boolean },
): Plan | { why: string } {
  const { job, contexts = {} } = findJob(ciJob, read) ?? {};
  const known = { ...contexts, github: { workspace: WORKSPACE }, env: job?.env ?? {} };
  const system = `${expand(job?.['runs-on'] ?? '', known) ?? ''} ${log.system}`.trim();
  const all = align(log.steps, job ? stepsOf(job, known, read) : []);
  if (
    [system, ciJob.name, ...all.map(({ shell }) => shell)].some((hint) => OTHER_SYSTEM.test(hint))
  ) {
    return { why: 'the job ran on another operating system' };
  }

  const target = hasFailed ? stepThatFailed(all) : all.at(-1);
  if (!target) return { why: 'its log shows no command that checks anything' };
  const ran = all.slice(0, all.indexOf(target) + 1);
  const checkouts = ran.filter(({ uses }) => uses.startsWith('actions/checkout@'));
  const root = checkouts[0]?.with.path ?? '.';
  const inherited = expandAll(job?.env ?? {}, known);
  const planned = ran.map((step) => ({
    step,
    plan: planStep(step, { inherited, root }, hasFailed && step === target),
  }));

  const last = planned.at(-1)?.plan;
  if (hasFailed && !(last && 'script' in last)) {
    return last ?? { why: 'the step that failed only sets the job up' };
  }
  const steps = planned.flatMap(({ plan }) => (plan && 'script' in plan ? plan : []));
  const checks = planned.some(
    ({ step, plan }) =>
      plan && 'script' in plan && !plan.mayFail && !knownAction(step.uses)?.prepares,
  );
  if (!checks) return { why: 'it runs no command that can be repeated here' };

  const unlike = {
    'a step has a secret': steps.some(({ lacksSecret }) => lacksSecret),
    'a step needs root or Docker': steps
      .flatMap(({ script }) => programsIn(script))
      .some((program) => NEEDS_MORE.test(program)),
    'the job has services or a container': log.hasContainers || job?.services || job?.container,
    'the job checks out more than the repository':
      checkouts.length > 1 ||
      checkouts.some((step) =>
        /true|recursive/.test(`${step.with.submodules ?? ''}${step.with.lfs ?? ''}`),
      ),
  };
  return {
    job: `${ciJob.path} ${job?.id ?? ciJob.name.replace(/ \(.*\)$/, '')}`,
    steps,
    system,
    runtimes: ran.flatMap((step) => runtimeOf(step, (path) => read(posix.relative(root, path)))),
    usesHistory:
      checkouts.some((step) => (step.with['fetch-depth'] ?? '1') !== '1') ||
      steps.some(({ script }) =>
        /\borigin\b|GITHUB_BASE_REF|HEAD[~^]|\bgit .*\b[\da-f]{40}\b/.test(script),
      ),
    differences: [
      ...planned.flatMap(({ plan }) => (plan && 'why' in plan ? plan.why : [])),
      ...Object.entries(unlike).flatMap(([difference, holds]) => (holds ? difference : [])),
    ],
  };
}

function runtimeOf(step: JobStep, read: ReadFile): Plan['runtimes'] {
  const runtime = knownAction(step.uses)?.runtime;
  if (!runtime) return [];
  const file = step.with[`${runtime.input}-file`];
  const version = step.version ?? step.with[runtime.input] ?? step.written?.with[runtime.input];
  if (version) return [{ ...runtime, version }];
  return file ? [{ ...runtime, version: /^v?([\d.]+)$/.exec(read(file).trim())?.[1] ?? null }] : [];
}

function mayFail({ written }: JobStep): boolean {
  return (
    written !== undefined &&
    isMet(written['continue-on-error'] ?? 'false', written.contexts) === true
  );
}

/**
 * The log does not show which failure ended the job: a step with `continue-on-error` logs the same
 * error, and a later step may do nothing but report that earlier failure.
 */
function stepThatFailed(steps: readonly JobStep[]): JobStep | undefined {
  const failed = steps.filter((step) => step.failed && !mayFail(step));
  // Where the workflow is not at hand, a job that went on is taken to have allowed the failure.
  const step =
    failed.find(({ written }) => written) ??
    failed.at(-1) ??
    steps.findLast(({ failed }) => failed) ??
    steps.at(-1);
  if (!step || step.uses) return step;
  const programs = programsIn(step.script);
  if (!programs.every((program) => ONLY_REPORTS.test(program))) return step;
  const earlier = steps.slice(0, steps.indexOf(step));
  // A step that tests something by itself, as with `test -f`, is a check of its own.
  const isCheck = programs.some((program) => /^(test|\[|cat)/.test(program));
  return earlier.findLast((one) => one.failed) ?? (isCheck ? step : earlier.findLast(mayFail));
}

function programsIn(script: string): string[] {
  return allCommands(script).map(([program = '']) => program);
}

/** Undefined for a step that makes no difference. */
function planStep(
  step: JobStep,
  { inherited, root }: { inherited: Record<string, string>; root: string },
  isJudged: boolean,
): PlannedStep | { why: string } | undefined {
  const { written, uses } = step;
  const action = knownAction(uses);
  if (uses && action && !action.script) return undefined;
  const contexts = written?.contexts ?? {};
  // The log has the expressions filled in, but it lacks the empty lines.
  const exact = written?.run && !written.run.includes('${{') ? written.run : undefined;
  const script = uses ? action?.script?.(step.with) : (exact ?? step.script);
  if (!script) return { why: `the step is an action's (${uses.replace(/@.*/, '')})` };
  if (exact === undefined && script.includes(MASK)) return { why: 'the step uses a secret' };
  if (script.includes('/_actions/')) return { why: "the step runs an action's own files" };
  if (isJudged && programsIn(script).includes('sudo')) {
    return { why: 'the step needs root' };
  }

  const shell = (uses ? '' : step.shell.replace(/^\S*\//, '')) || USUAL_SHELL;
  if (!/^(bash|sh|python3?|node)( [\w-]+)* \{0\}$/.test(shell)) {
    return { why: 'the step does not run in bash or sh' };
  }
  const named = uses
    ? (step.with['working-directory'] ?? '.')
    : expand(written?.['working-directory'] ?? '.', contexts);
  const folder =
    named === null
      ? '..'
      : posix.relative(posix.join(WORKSPACE, root), posix.resolve(WORKSPACE, named));
  if (folder.startsWith('..') && root === '.') {
    return { why: "the step's folder is not one of the checkout's" };
  }

  const own = Object.keys(written?.env ?? {});
  const variables = Object.entries({
    ...inherited,
    ...step.env,
    ...expandAll(written?.env ?? {}, contexts),
  }).filter(([name]) => /^[A-Za-z_]\w*$/.test(name) && !/^(PATH|HOME)$/.test(name));
  const usable = variables.filter(
    ([, value]) => !value.includes(MASK) && !value.includes('hostedtoolcache'),
  );
  return {
    script,
    shell,
    folder: folder.startsWith('..') ? '.' : folder || '.',
    env: Object.fromEntries(usable.filter(([name]) => !own.includes(name))),
    ownEnv: Object.fromEntries(usable.filter(([name]) => own.includes(name))),
    mayFail: !isJudged && mayFail(step),
    // A secret of the whole job is seldom needed by each of its steps.
    lacksSecret: own.some(
      (name) =>
        step.env[name]?.includes(MASK) ?? /secrets\.|github\.token/.test(written?.env[name] ?? ''),
    ),
  };
}
