import { nameOf } from '../../model/actor.js';
import type { Verdict } from '../../model/gate.js';
import { joinedReply } from '../../report/replies.js';
import { count } from '../../text/words.js';
import { isAllowed } from '../commands/consent.js';
import type { RuleContext } from '../core/context.js';
import { effect } from '../core/verdicts.js';
import { COMMENTED_BOTS } from '../../posts/bots/bots.js';
import { isBot } from '../../posts/bots/review-bot.js';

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
  const groups: Answer[][] = [];
  for (const answer of verdicts.flatMap((verdict) => answerIn(ctx, verdict))) {
    const group = groups.findLast(([first]) => first?.to === answer.to);
    const size = [...(group ?? []), answer].reduce((sum, { body }) => sum + body.length, 0);
    if (group && size <= MAX_CHARACTERS) group.push(answer);
    else groups.push([answer]);
  }
  return verdicts.map((verdict) => {
    const group = groups.find((one) => one.some((answer) => answer.verdict === verdict)) ?? [];
    if (!group[0] || group.length === 1) return verdict;
    const summary = `reply to ${group[0].to} on ${count(group.length, 'finding')}`;
    const write = { kind: 'comment', body: joinedReply(group.map(({ body }) => body)) } as const;
    return {
      ...verdict,
      effects: [
        effect(
          ctx,
          summary,
          write,
          group.map(({ key }) => key),
        ),
      ],
    };
  });
}

function answerIn(ctx: RuleContext, verdict: Verdict): Answer[] {
  const author = verdict.finding?.author;
  const reply = verdict.verdict === 'actionable' ? verdict.effects[0] : undefined;
  if (!author || reply?.write.kind !== 'comment' || !isAllowed(ctx, verdict)) return [];
  return COMMENTED_BOTS.some((bot) => isBot(bot, author))
    ? [{ verdict, to: nameOf(author), key: reply.key, body: reply.write.body }]
    : [];
}
