import type { Effect } from '../../model/effect.js';
import { sectionOf } from '../../posts/description-section.js';
import { descriptionSection } from '../../report/replies.js';
import { digest } from '../../text/digest.js';
import { count, short } from '../../text/words.js';
import { changeSince } from '../core/change-since.js';
import type { Rule, RuleContext } from '../core/context.js';
import { ask, effect, ifAccepted, passed, unknown } from '../core/verdicts.js';
import { whyJudgmentBlocked } from '../repair/why-blocked.js';
import { isDescriptionTrusted } from './source.js';

/** Checks that the agent has reviewed this code. The findings rule handles what it found. */
export const agentReview: Rule = {
  name: 'Agent review',
  evaluate(ctx) {
    const { manifest } = ctx.manifest;
    if (!ctx.settings['agent-review'] || !manifest) return [];
    const reviews = ctx.record.reviews;
    const manifestDigest = digest(manifest);
    const last = reviews.findLast((review) => review.digest === manifestDigest);
    const change = last ? changeSince(ctx, last.head) : 'large';
    if (!change) return [unknown('The agent reviewed an earlier head.')];

    const question = {
      topic: 'agent-review' as const,
      ask: 'Go on, or do without another review?',
    };
    if (last?.failure && change === 'none' && last.at >= ctx.retriedAt) {
      const reason = `The agent gave no review. ${last.failure}`;
      return [ask(ctx, { ...question, reason, answers: ['retry', 'accept'] })];
    }
    const stillCounts = change === 'none' || (change === 'small' && last?.findings.length === 0);
    if (last && !last.failure && stillCounts) {
      return [passed(`Reviewed ${short(last.head)}: ${count(last.findings.length, 'finding')}.`)];
    }
    const rounds = reviews.filter(
      ({ at, findings }) => at > ctx.resumedAt && findings.length > 0,
    ).length;
    if (rounds >= ctx.settings['max-review-rounds']) {
      const reason = `The agent has had findings in ${count(rounds, 'review')}.`;
      return [ask(ctx, { ...question, reason, answers: ['resume', 'accept'] })];
    }

    const reason = 'The agent has not reviewed this head.';
    const accepted = ifAccepted(ctx, { ...question, reason, answers: ['accept'] });
    const blocked = accepted ?? whyJudgmentBlocked(ctx, { topic: question.topic, what: 'The PR' });
    if (blocked) return [blocked];
    const descriptionTrusted = isDescriptionTrusted(ctx);
    if (descriptionTrusted === undefined) return [unknown(reason)];
    const head = ctx.snapshot.head.sha;
    const args = {
      head,
      manifest,
      digest: manifestDigest,
      descriptionTrusted,
      renewedAt: ctx.retriedAt,
    };
    return [unknown(reason, {}, { kind: 'review', args })];
  },
};

/** Another tool may rewrite the description after each edit, and the two must not loop forever. */
const MAX_RESTORES_PER_HEAD = 5;

/** Keeps the last review's summary in the description. */
export function describeChange(ctx: RuleContext): Effect[] {
  const review = ctx.record.reviews.findLast(({ summary }) => summary !== '');
  if (!review || !ctx.settings['agent-review'] || ctx.consent.work !== 'all') return [];
  const { head, pr } = ctx.snapshot;
  const section = descriptionSection(review);
  const writes = ctx.record.writes.filter(
    (entry) => entry.kind === 'describe' && entry.head === head.sha && entry.outcome === 'done',
  ).length;
  if (sectionOf(pr.body) === section || writes >= MAX_RESTORES_PER_HEAD) return [];
  const write = { kind: 'describe', section } as const;
  return [effect(ctx, 'update its section of the description', write, [head.sha, section, writes])];
}
