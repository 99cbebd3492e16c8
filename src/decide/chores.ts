import { isCloudAgent, nameOf, type Actor } from '../model/actor.js';
import type { Effect } from '../model/effect.js';
import type { Gate, Question } from '../model/gate.js';
import { sectionOf } from '../parse/description-section.js';
import { descriptionSection, mentionComment } from '../report/replies.js';
import { whyHandsOff } from './boundary.js';
import { marksOf } from './marks.js';
import { answersOf, entriesOf } from './memory.js';
import type { Situation } from './situation.js';
import { effect } from './verdicts.js';

/** Something that rewrites the description on every edit must not draw us into a duel. */
const MAX_RESTORES_PER_HEAD = 5;

/** One comment for the questions that nobody has been told of, and the withdrawal of those that are closed. */
export function mentions(s: Situation, gates: readonly Gate[]): Effect[] {
  const open = gates.filter((gate): gate is Gate & { question: Question } => 'question' in gate);
  const posted = marksOf(s.marks, 'mention');
  const withdrawals = posted
    .filter(({ comment }) => !comment.minimized)
    .filter(({ marker }) => !open.some(({ question }) => marker.topics.includes(question.topic)))
    .map(({ comment: { id } }) =>
      effect(s, 'hide a closed question', { kind: 'minimize', comment: id }, id),
    );

  // A question that comes back after a writer's command is news again.
  const commandAt = s.orders.at(-1)?.comment.at ?? 0;
  const told = posted
    .filter(({ comment }) => !comment.minimized || comment.at >= commandAt)
    .flatMap(({ marker }) => marker.topics);
  const untold = open.filter(({ question }) => question.mention && !told.includes(question.topic));
  const person = responsiblePerson(s);
  if (untold.length === 0 || !person) return withdrawals;
  const body = mentionComment(person, untold, marksOf(s.marks, 'status')[0]?.comment.url);
  const identity = [untold.map(({ question }) => question.topic), posted.length];
  return [
    ...withdrawals,
    effect(s, `put a question to ${nameOf(person)}`, { kind: 'comment', body }, identity),
  ];
}

/** The cloud agent assigns its PR to whoever asked for it. */
function responsiblePerson({ snapshot: { pr } }: Situation): Actor | undefined {
  const candidates = isCloudAgent(pr.author) ? pr.assignees : [pr.author];
  return candidates.find(({ bot, login }) => !bot && login !== 'ghost');
}

/** Keeps the last review's summary in the description. */
export function describeChange(s: Situation): Effect[] {
  const review = answersOf(s.memory, 'review').findLast(({ summary }) => summary !== '');
  if (!review || !s.settings['agent-review']) return [];
  const { head, pr } = s.snapshot;
  const section = descriptionSection(review);
  const writes = entriesOf(s.memory, 'effect').filter(
    (entry) => entry.kind === 'describe' && entry.head === head.sha && entry.outcome === 'done',
  ).length;
  if (sectionOf(pr.body) === section || writes >= MAX_RESTORES_PER_HEAD) return [];
  return [
    effect(s, 'update its section of the description', { kind: 'describe', section }, [
      head.sha,
      section,
      writes,
    ]),
  ];
}

/** After a merge of ours. A receipt that says `merged` shows that this was seen to. */
export function deleteBranch(s: Situation): Effect[] {
  const { pr, head, base } = s.snapshot;
  const seenTo = s.receipt?.standing.status === 'merged' && s.receipt.lookAgainAt === null;
  if (pr.state !== 'merged' || s.settings.merge === 'never' || !head.exists || seenTo) return [];
  const ours =
    entriesOf(s.memory, 'effect').some(
      ({ kind, outcome }) => ['merge', 'enqueue'].includes(kind) && outcome === 'done',
    ) ||
    (pr.mergedBy !== null && s.know('viewer', null)?.login === pr.mergedBy.login);
  if (!ours || whyHandsOff(s) !== null) return [];
  if (s.know('neighbours', { base: base.ref, head: head.ref })?.above.length !== 0) return [];
  return [effect(s, `delete ${head.ref}`, { kind: 'delete-branch' }, head.sha)];
}
