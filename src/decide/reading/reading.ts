import type { PostToRead } from '../../model/reading.js';
import { hasLocalAgent } from '../../model/settings.js';
import { count } from '../../text/words.js';
import { repairOf } from '../cloud-agent/requests.js';
import type { Rule, RuleContext } from '../core/context.js';
import { rightsOf } from '../core/rights.js';
import { allPass, unknown } from '../core/verdicts.js';
import { whyModelBlocked } from '../repair/why-blocked.js';
import { unreadPosts } from './unread-posts.js';

/** One call reads all that is unread, at the last moment: before a repair, or before the PR is called ready. */
export const reading: Rule = {
  name: 'Reading',
  evaluate(ctx) {
    const repairs = ctx.earlier.flatMap((gate) => repairOf(gate) ?? []);
    // A job of its own takes minutes, which a reading is only worth where it can end a finding.
    const comesFirst = rightsOf(ctx).worksApart
      ? repairs.some(({ item }) => item.kind === 'finding')
      : repairs.length > 0;
    const isDue = allPass(ctx.earlier) || comesFirst;
    const posts = isDue ? postsToRead(ctx) : [];
    if (posts.length === 0) return [];
    return [
      unknown(`${count(posts.length, 'post')} to read.`, {}, { kind: 'reading', args: { posts } }),
    ];
  },
};

/** With no model at hand there are none, and the fixed phrases and a person have to serve. */
export function postsToRead(ctx: RuleContext): PostToRead[] {
  if (!hasLocalAgent(ctx.settings) || !rightsOf(ctx).mayRunCode || ctx.consent.work !== 'all') {
    return [];
  }
  const posts = unreadPosts(ctx);
  const blocked = posts.length > 0 ? whyModelBlocked(ctx, {}) : undefined;
  return blocked && blocked.verdict !== 'unknown' ? [] : posts;
}
