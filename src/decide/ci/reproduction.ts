import { type Failure, marksOf } from '../../model/diagnosis.js';
import type { Reproduction } from '../../model/proof.js';
import type { RuleContext } from '../core/context.js';
import { toolingOf } from '../repair/tooling.js';
import type { Blame } from './base-break.js';
import type { Job } from './checks.js';
import type { JobDiagnosis } from './job-diagnosis.js';

/**
 * What the failed check does on the untouched head. Null if it is not to be run, and undefined until it
 * has been. Only call this when a fixer is about to work, since it runs the PR's code.
 */
export function reproductionOf(
  ctx: RuleContext,
  {
    job: { run, name },
    diagnosis: { step },
    blame,
  }: { job: Job; diagnosis: JobDiagnosis; blame: Blame },
): Reproduction | null | undefined {
  const { settings, snapshot } = ctx;
  if (!settings.reproduce || settings.agent === 'copilot-cloud') return null;
  if (!run && settings['verify-command'] === null) {
    return {
      outcome: 'unproven',
      why: 'the check ran outside Actions, and no verify-command is set',
    };
  }
  return ctx.know('reproduction', {
    head: snapshot.head.sha,
    job: run && { name, workflow: run.path, step: step ?? null },
    failures: blame.own.flatMap(marksOf),
    tooling: toolingOf(settings),
    renewedAt: ctx.retriedAt,
  });
}

const COMPILER_ERROR =
  /\berror(?: (?:TS|CS|C)\d+|\[E\d+\])|cannot find symbol|\bundefined: |SyntaxError/;

/** Whether no formatter or lint fixer could mend one of these. */
export function needsThought(failures: readonly Failure[]): boolean {
  return failures.some(({ kind, summary }) => kind === 'test' || COMPILER_ERROR.test(summary));
}
