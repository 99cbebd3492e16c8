import { tryOf } from '../../model/attempt.js';
import type { Repair } from '../../model/repair.js';
import { asksForDescription, flawOfDescription } from '../../posts/description-edit.js';
import type { Progress, Work } from '../work.js';
import type { Round } from './check-answers.js';

/** Takes the PR description that the agent offers, if an item asked for one. Returns the repairs that still need an edit to a file. */
export function takeDescription(
  work: Work,
  progress: Progress,
  { open, answers, from, tree }: Round,
  text: string,
): readonly Repair[] {
  const claimOf = ({ item }: Repair) =>
    answers.find(({ id, outcome }) => id === item.id && outcome === 'fixed');
  const asking = open.filter((repair) => asksForDescription(repair) && claimOf(repair));
  if (work.description === null || text === '' || asking.length === 0) return open;

  // If no other item claims the agent's edits, they were made for the items that ask for a description.
  const ownsEdits =
    tree !== from && !open.some((repair) => !asking.includes(repair) && claimOf(repair));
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
