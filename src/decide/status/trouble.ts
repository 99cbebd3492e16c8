import { AT_ONCE } from '../../model/look.js';
import type { PrRecord } from '../../model/record.js';
import { DAY } from '../../model/time.js';
import { oneLine, sentence } from '../../text/words.js';
import type { Inputs } from '../core/context.js';
import { ownCommentsOf, readOwnComments } from '../core/own-comments.js';
import { readRecord, readSources } from '../read-context.js';

/** What the status comment says in place of a verdict, when a run could not reach one. */
export interface Trouble {
  readonly status: 'pending' | 'needs-human';
  readonly reason: string;
  readonly since: number;
  readonly record: PrRecord;
  readonly statusComment: { readonly id: string; readonly body: string } | null;
}

/** This reads as little as it can, since the failure may lie in the rules themselves. */
export function troubleOf(
  inputs: Inputs,
  { message, isOutage }: { message: string; isOutage: boolean },
): Trouble {
  const ownComments = readOwnComments(readSources(inputs).sources, inputs.memory.secrets);
  const [own] = ownCommentsOf({ ownComments }, 'status');
  const { now } = inputs.snapshot;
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
  // The PR stays due, so the sweep tries again, less and less often.
  const last = readRecord(inputs, ownComments);
  const record = { ...last, look: last.look && { ...last.look, standing, lookAgainAt: AT_ONCE } };
  return { status, reason, since, record, statusComment: own?.comment ?? null };
}
