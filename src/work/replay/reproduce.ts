import { diagnoseText } from '../../ci/diagnosis/diagnose.js';
import { countTests } from '../../ci/diagnosis/tally.js';
import { type Failure, marksOf } from '../../model/diagnosis.js';
import type { NeedArgs } from '../../model/need.js';
import type { Reproduction } from '../../model/proof.js';
import type { Work } from '../work.js';
import type { Ran } from '../workbench.js';
import { setUpHead } from './set-up.js';
import { commandOf } from './step-command.js';

/** The runner logs `::error file=a.js::text` as `##[error]text`. */
const ANNOTATION = /^[ \t]*::(error|warning|notice)(?: .*?)?::(.*)$/gm;

/** Runs a failed check's command on the untouched head, to learn whether a fix can be proven by it. */
export async function reproduce(
  work: Work,
  { head, job, failures }: NeedArgs['reproduction'],
): Promise<Reproduction> {
  const unproven = (why: string) => ({ outcome: 'unproven', why }) as const;
  const command = job
    ? await commandOf(work, job)
    : { script: work.settings['verify-command'] ?? '' };
  if ('why' in command) return unproven(command.why);

  await setUpHead(work);
  const ran = await work.bench.runOn(head, command);
  if (ran.passed) return { outcome: 'passes', command };
  const isSame = job ? failsAlike(failuresIn(work, ran), failures) : !ran.lacksTool;
  if (isSame) return { outcome: 'reproduced', command, tests: countTests(ran.log) };
  return unproven(
    ran.lacksTool
      ? 'a tool that the check needs is not installed here'
      : 'the step fails in another way here',
  );
}

/** Reads the output as the log of a job, in which the checkout has the runner's path. */
function failuresIn(work: Work, { log }: Ran): readonly Failure[] {
  const { checkout } = work;
  const output = log
    .replaceAll(checkout.folder, '/home/runner/work/repo/repo')
    .replace(
      ANNOTATION,
      (_, level: string, text: string) =>
        `##[${level}]${text.replace(/%0A|%0D|%25/g, decodeURIComponent)}`,
    );
  return diagnoseText(`${output}\n##[error]Process completed with exit code 1.`).failures;
}

/** A test that fails only here would stay red after a right fix, so the step could prove nothing. */
function failsAlike(here: readonly Failure[], inCi: readonly string[]): boolean {
  const others = here.filter((failure) => !marksOf(failure).some((mark) => inCi.includes(mark)));
  if (others.some(({ kind }) => kind === 'test' || kind === 'diagnostic')) return false;
  return others.length < here.length || here.length + inCi.length === 0;
}
