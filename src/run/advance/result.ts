import type { Performed } from '../../effects/perform.js';
import type { Decision } from '../../model/decision.js';
import type { Cost } from '../../model/entry.js';
import type { Status } from '../../model/status.js';
import { totalCost } from '../../report/timeline.js';
import type { Host } from '../host.js';
import type { Advance } from './parts.js';

export interface Advanced {
  readonly status: Status;
  readonly reason: string;
  readonly head: string | null;
  readonly shadow: boolean;
  /** Null when no decision was reached. */
  readonly decision: Decision | null;
  readonly performed: readonly Performed[];
  readonly notices: readonly string[];
  readonly cost: Cost;
}
export type RunEnd = Pick<Advanced, 'status' | 'reason'> &
  Partial<Pick<Advanced, 'decision' | 'notices'>>;

export function resultOf(
  { run, github }: Host,
  startedAt: number,
  end: RunEnd,
  advance: Advance | undefined,
): Advanced {
  const milliseconds = Math.round(performance.now() - startedAt);
  const spent = totalCost(advance?.journal.entries.filter((entry) => entry.run === run) ?? []);
  return {
    decision: null,
    notices: [],
    ...end,
    head: advance?.pr.snapshot.head.sha ?? null,
    shadow: advance?.settings.mode === 'shadow',
    performed: advance?.performer.performed ?? [],
    cost: { ...spent, ...github.usage, milliseconds },
  };
}
