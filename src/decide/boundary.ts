import type { Gate } from '../model/gate.js';
import { matchesBranch } from './globs.js';
import { entriesOf } from './memory.js';
import type { Situation } from './situation.js';
import { WITNESS_DELAY } from './witness.js';

/** Why the head may never be changed; null if it may; undefined until that is known. */
export function whyHandsOff(s: Situation): string | null | undefined {
  const plain = whyPlainlyHandsOff(s);
  if (plain) return plain;
  const isProtected = s.know('protected', { branch: s.snapshot.head.ref });
  return isProtected === undefined ? undefined : isProtected ? 'the branch is protected' : null;
}

/** The reasons that take no request to learn. */
export function whyPlainlyHandsOff({ snapshot, settings }: Situation): string | null {
  const { pr, head, repo } = snapshot;
  if (pr.fork) return 'the branch is in a fork';
  if (!head.exists) return 'the branch was deleted';
  if (head.ref === repo.defaultBranch) return 'the head is the default branch';
  return matchesBranch(settings['hands-off-branches'], head.ref) ? 'the branch is hands-off' : null;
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
