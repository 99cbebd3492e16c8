import { nameOf } from '../../model/actor.js';
import type { Effect } from '../../model/effect.js';
import type { Verdict } from '../../model/gate.js';
import { reviewBotOf } from '../../posts/bots/bots.js';
import { isRequested } from '../../posts/bots/review-bot.js';
import { joinedReply } from '../../report/replies.js';
import { count } from '../../text/words.js';
import { isAllowed } from '../commands/consent.js';
import type { RuleContext } from '../core/context.js';
import { effect } from '../core/verdicts.js';

/** GitHub takes 65,536 characters in a comment. */
const MAX_CHARACTERS = 50_000;

interface Answer {
  readonly verdict: Verdict;
  readonly to: string;
  readonly key: string;
  readonly body: string;
}

/** A bot's post can hold twenty findings, and each comment notifies everyone, so they share one answer. */
export function joinReplies(ctx: RuleContext, verdicts: readonly Verdict[]): Verdict[] {
  const groups: { to: string; size: number; answers: Answer[] }[] = [];
  for (const answer of verdicts.flatMap((verdict) => answerIn(ctx, verdict))) {
    const group = groups.findLast(({ to }) => to === answer.to);
    if (group && group.size + answer.body.length <= MAX_CHARACTERS) {
      group.size += answer.body.length;
      group.answers.push(answer);
    } else groups.push({ to: answer.to, size: answer.body.length, answers: [answer] });
  }
  const joined = new Map<Verdict, Effect>();
  for (const { to, answers } of groups.filter((group) => group.answers.length > 1)) {
    const summary = `reply to ${to} on ${count(answers.length, 'finding')}`;
    const write = { kind: 'comment', body: joinedReply(answers.map(({ body }) => body)) } as const;
    const keys = answers.map(({ key }) => key);
    const reply = effect(ctx, summary, write, keys);
    for (const { verdict } of answers) joined.set(verdict, reply);
  }
  return verdicts.map((verdict) => {
    const reply = joined.get(verdict);
    return reply ? { ...verdict, effects: [reply] } : verdict;
  });
}

function answerIn(ctx: RuleContext, verdict: Verdict): Answer[] {
  const author = verdict.finding?.author;
  const reply = verdict.verdict === 'actionable' ? verdict.effects[0] : undefined;
  if (!author || reply?.write.kind !== 'comment' || !isAllowed(ctx, verdict)) return [];
  const bot = reviewBotOf(author);
  return bot && !isRequested(bot)
    ? [{ verdict, to: nameOf(author), key: reply.key, body: reply.write.body }]
    : [];
}
