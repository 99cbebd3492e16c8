import { type Actor, isCloudAgent, nameOf } from '../../model/actor.js';
import type { Effect } from '../../model/effect.js';
import type { Gate, Question } from '../../model/gate.js';
import { mentionComment } from '../../report/replies.js';
import { isAllowed, isSelected } from '../commands/consent.js';
import type { RuleContext } from '../core/context.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { effect } from '../core/verdicts.js';
import { isPerson } from './audience.js';
import { hasStartedWork } from './summary.js';

type Asking = Gate & { question: Question };

/** Posts one comment for all new questions, and hides the comments whose questions are closed. */
export function mentions(ctx: RuleContext, gates: readonly Gate[]): Effect[] {
  const open = gates.filter((gate): gate is Asking => 'question' in gate);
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
        marker.questions.includes(gate.question.id) &&
        (gate.question.everyHead || !comment.minimized || comment.at >= commandAt),
    );
  // Work that this run started may still settle a question, so nobody is notified yet.
  const untold = hasStartedWork(ctx)
    ? []
    : open.filter((gate) => gate.question.mention && !isTold(gate) && isAllowed(ctx, gate));
  const person = responsiblePerson(ctx);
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

/** The cloud agent assigns its PR to whoever asked for it. */
function responsiblePerson({ snapshot: { pr } }: RuleContext): Actor | undefined {
  const candidates = isCloudAgent(pr.author) ? pr.assignees : [pr.author];
  return candidates.find(isPerson);
}
