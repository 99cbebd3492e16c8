import type { Gate } from '../model/gate.js';
import { matchesBranch } from './globs.js';
import { entriesOf } from './memory.js';
import type { Situation } from './situation.js';
import { WITNESS_DELAY } from './witness.js';

/** Why the head may never be changed; null if it may; undefined until that is known. */
export function whyHandsOff({ snapshot, settings, know }: Situation): string | null | undefined {
  const { pr, head, repo } = snapshot;
  if (pr.fork) return 'the branch is in a fork';
  if (!head.exists) return 'the branch was deleted';
  if (head.ref === repo.defaultBranch) return 'the head is the default branch';
  if (matchesBranch(settings['hands-off-branches'], head.ref)) return 'the branch is hands-off';
  const branch = know('branch', { branch: head.ref });
  return branch && (branch.protected ? 'the branch is protected' : null);
}

/** The gate for whose sake the branch, or a model, is left alone for now. */
export function holder(s: Pick<Situation, 'earlier'>, what: 'branch' | 'model'): Gate | undefined {
  return s.earlier.find(
    ({ holds, verdict }) => verdict !== 'passed' && (holds === what || holds === 'branch'),
  );
}

/** Whether GitHub has accepted a new head from us that the snapshot does not show yet. */
export function isHeadLeaving({ memory, snapshot }: Situation): boolean {
  return entriesOf(memory, 'effect').some(
    ({ kind, outcome, head, at }) =>
      ['push', 'update-branch'].includes(kind) &&
      outcome === 'done' &&
      head === snapshot.head.sha &&
      snapshot.now < at + WITNESS_DELAY,
  );
}

export function didInThisRun({ memory }: Situation, ...kinds: string[]): boolean {
  return entriesOf(memory, 'effect').some(
    ({ kind, outcome, run }) =>
      run === memory.run && ['done', 'unknown'].includes(outcome) && kinds.includes(kind),
  );
}

export function isCloudAgentWorking(s: Situation): boolean {
  return holder(s, 'branch')?.name === 'Cloud agent';
}
