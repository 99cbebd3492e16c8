import { AT_ONCE, type Receipt } from '../../model/look.js';
import { DAY } from '../../model/time.js';
import { oneLine, sentence } from '../../text/words.js';
import type { Sources } from '../core/context.js';
import { ownCommentsOf, readOwnComments } from '../core/own-comments.js';

/** What the status comment says in place of a verdict, when a run could not reach one. */
export interface Trouble {
  readonly status: 'pending' | 'needs-human';
  readonly reason: string;
  readonly since: number;
  readonly receipt: Receipt | null;
  readonly statusComment: { readonly id: string; readonly body: string } | null;
}

/** This reads as little as it can, since the failure may lie in the rules themselves. */
export function troubleOf(
  sources: Sources,
  { message, isOutage }: { message: string; isOutage: boolean },
): Trouble {
  const [own] = ownCommentsOf({ ownComments: readOwnComments(sources) }, 'status');
  const { now } = sources.snapshot;
  const since = own?.marker.troubleSince ?? now;
  const status = isOutage && now < since + DAY ? 'pending' : 'needs-human';
  const reason = `The PR could not be judged: ${sentence(oneLine(message, 600))}`;
  const standing = {
    status,
    reason,
    since,
    concern: status === 'pending' ? null : 'question',
    turn: status === 'pending' ? 'babysit-pr' : 'maintainers',
    next: status === 'pending' ? 'The next run tries again.' : "See the workflow's last run.",
  } as const;
  // The rest of the old receipt stays, since it has the counters. The sweep tries again, less and less often.
  const last = own?.marker.receipt;
  const receipt = last ? { ...last, standing, lookAgainAt: AT_ONCE } : null;
  return { status, reason, since, receipt, statusComment: own?.comment ?? null };
}
