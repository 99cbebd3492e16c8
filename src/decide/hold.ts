import type { Situation } from './situation.js';

/** A clean review, or a judgment that passed, holds until the PR's own code has changed by this many lines, or gained a code file. */
const HOLD_LINES = 50;

/** How the PR's own code has changed since a commit. Undefined until that is known. */
export function changeSince(s: Situation, commit: string): 'none' | 'small' | 'large' | undefined {
  const { head, base } = s.snapshot;
  if (commit === head.sha) return 'none';
  const change = s.know('own-change', { base: base.ref, from: commit, to: head.sha });
  if (change === undefined) return undefined;
  if (change === null || change.lines >= HOLD_LINES || change.newCodeFiles > 0) return 'large';
  return change.lines === 0 ? 'none' : 'small';
}
