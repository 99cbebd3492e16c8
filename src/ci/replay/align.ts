import type { LoggedStep } from '../../model/proof.js';
import { expand, expandAll } from '../expressions.js';
import { expandsTo, type WrittenStep } from '../job-steps.js';
import { knownAction } from './actions.js';

/** A step that ran, with what the workflow says of it. The log does not show folders, nor which steps may fail. */
export interface JobStep extends LoggedStep {
  readonly written: WrittenStep | undefined;
}

/** Pairs a job's logged steps with the written ones. Both are in the same order, and either can have steps that the other lacks. */
export function align(logged: readonly LoggedStep[], written: readonly WrittenStep[]): JobStep[] {
  const steps: JobStep[] = [];
  let next = 0;
  for (const step of logged) {
    const fits = (one: WrittenStep) =>
      step.uses ? one.uses === step.uses : one.run !== '' && expandsTo(one.run, step.script);
    const at = written.findIndex((one, index) => index >= next && fits(one));
    const last = steps.at(-1);
    if (at >= 0) {
      steps.push(...written.slice(next, at).flatMap(unlogged), { ...step, written: written[at] });
      next = at + 1;
    } else if (last?.written && last.uses && knownAction(last.uses) && written.length > 0) {
      // A known composite action logs its inner steps too. Its entry in actions.ts stands for them all.
      steps[steps.length - 1] = { ...last, failed: last.failed || step.failed };
    } else if (!step.uses.startsWith('./') || written.some(({ uses }) => uses === step.uses)) {
      steps.push({ ...step, written: undefined });
    }
  }
  return steps;
}

/** CI leaves out an install when its cache has the result, but no such cache is restored here. */
function unlogged(written: WrittenStep): JobStep[] {
  const { uses, run, contexts } = written;
  const script = expand(run, contexts);
  const isNeeded = uses
    ? written.if === undefined && knownAction(uses)?.runtime
    : written.if?.includes('cache-hit');
  if (!isNeeded || script === null) return [];
  const inputs = expandAll(written.with, contexts);
  return [{ uses, script, shell: '', with: inputs, env: {}, failed: false, written }];
}
