import type { ItemAnswer } from '../../model/agent-answers.js';
import { tryOf } from '../../model/attempt.js';
import type { Repair } from '../../model/repair.js';
import { asksForDescription, flawOfDescription } from '../../posts/description-edit.js';
import type { Progress, Work } from '../work.js';

/** Takes the description that the agent offers, if it was asked for. Returns the repairs that are left to the diff. */
export function takeDescription(
  work: Work,
  progress: Progress,
  {
    open,
    answers,
    text,
    hasEdits,
  }: { open: readonly Repair[]; answers: readonly ItemAnswer[]; text: string; hasEdits: boolean },
): readonly Repair[] {
  const claimOf = ({ item }: Repair) =>
    answers.find(({ id, outcome }) => id === item.id && outcome === 'fixed');
  const asking = open.filter((repair) => asksForDescription(repair) && claimOf(repair));
  if (work.description === null || text === '' || asking.length === 0) return open;

  // An edit that no other item claims was made for these.
  const ownsEdits = hasEdits && !open.some((repair) => !asking.includes(repair) && claimOf(repair));
  const inWords = ownsEdits ? [] : asking.filter((repair) => claimOf(repair)?.paths.length === 0);
  const reason = flawOfDescription(work.description, text);
  if (reason) {
    progress.tries.push(...inWords.map(({ item }) => tryOf(item, 'agent', 'rejected', { reason })));
  } else {
    const items = [...(progress.description?.items ?? []), ...inWords.map(({ item }) => item.id)];
    progress.description = { text, items };
  }
  return open.filter((repair) => !inWords.includes(repair));
}
