import { type Actor, nameOf } from '../../model/actor.js';
import type { Effect } from '../../model/effect.js';
import type { Gate, Question } from '../../model/gate.js';
import { mentionComment } from '../../report/replies.js';
import { digest } from '../../text/digest.js';
import { isAllowed, isSelected, selectsLabel } from '../commands/consent.js';
import type { RuleContext } from '../core/context.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { effect } from '../core/verdicts.js';
import { isPerson } from './audience.js';
import { hasStartedWork } from './summary.js';

type Asking = Gate & { question: Question };

/** Posts one comment for all new questions, and hides the comments whose questions are closed. */
export function mentions(ctx: RuleContext, gates: readonly Gate[]): Effect[] {
  const open = gates
    .filter((gate): gate is Asking => 'question' in gate)
    .map((gate) => (isPerson(ctx.snapshot.pr.author) ? gate : onBotsPr(gate)));
  const posted = ownCommentsOf(ctx, 'mention');
  const withdrawals = posted
    .filter(({ comment }) => !comment.minimized)
    .filter(({ marker }) => !open.some((gate) => marker.questions.includes(gate.question.id)))
    .map(({ comment: { id } }) =>
      effect(ctx, 'hide a closed question', { kind: 'minimize', comment: id }, id),
    );

  // A question that comes back after a writer's command gets a new mention.
  const commandAt = ctx.commands.at(-1)?.comment.at ?? 0;
  const isTold = (gate: Asking) =>
    posted.some(
      ({ marker, comment }) =>
        (marker.questions.includes(gate.question.id) ||
          marker.causes?.some((cause) => cause === gate.question.cause)) &&
        (gate.question.everyHead || !comment.minimized || comment.at >= commandAt),
    );
  // Work that this run started may still settle a question, so nobody is notified yet.
  const untold = hasStartedWork(ctx)
    ? []
    : open.filter((gate) => gate.question.mention && !isTold(gate) && isAllowed(ctx, gate));
  const person = responsiblePerson(ctx, untold);
  if (untold.length === 0 || !person) return withdrawals;
  const { pr } = ctx.snapshot;
  // A mention is written once, so it is worth a request to learn who may answer. `addressed` uses it.
  if (person === pr.author && isSelected(pr, ctx.settings)) {
    ctx.know('permission', { login: person.login, text: pr.id });
  }
  const mayAnswer = person !== pr.author || !untold.some(({ question }) => question.forMaintainers);
  const statusUrl = ownCommentsOf(ctx, 'status')[0]?.comment.url;
  const body = mentionComment({ person, mayAnswer }, untold, statusUrl);
  const identity = [untold.map(({ question }) => question.id), posted.length];
  return [
    ...withdrawals,
    effect(ctx, `put a question to ${nameOf(person)}`, { kind: 'comment', body }, identity),
  ];
}

/** GitHub tells only the author of a failed check or a finding, which on a bot's PR reaches nobody. */
function onBotsPr(gate: Asking): Asking {
  const { concern, subject, question, finding } = gate;
  if (question.mention || (concern !== 'red-ci' && !finding)) return gate;
  return {
    ...gate,
    question: { ...question, mention: true, cause: digest(finding?.id ?? subject, 8) },
  };
}

/** The cloud agent assigns its PR to whoever asked for it. Whoever labelled a bot's PR has had it tended. */
function responsiblePerson(
  { snapshot: { pr, events }, settings }: RuleContext,
  asked: readonly Asking[],
): Actor | undefined {
  const labellers = events.flatMap((event) =>
    event.kind === 'labelled' && selectsLabel(settings, event.label) ? event.actor : [],
  );
  const others = [...pr.assignees, ...labellers.reverse()];
  const isBeyondAuthor = asked.every(
    (gate) =>
      'whoseMove' in gate && gate.whoseMove === 'maintainers' && gate.question.forMaintainers,
  );
  return (isBeyondAuthor ? [...others, pr.author] : [pr.author, ...others]).find(isPerson);
}
