import type { Actor } from '../../model/actor.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { BotPost, Statement } from '../../model/statement.js';
import { COMMENTED_BOTS } from '../../posts/bots/bots.js';
import { isBot, type ReviewBot } from '../../posts/bots/review-bot.js';
import type { RuleContext, Sources } from '../core/context.js';

/** A statement, with where and when it was made. */
export interface Said extends Statement {
  readonly id: string;
  readonly where: BotPost['where'];
  readonly author: Actor;
  readonly url: string | null;
  readonly createdAt: number;
  /** When it was last edited. */
  readonly at: number;
}

/** All that a bot has told of its reviews of this PR, oldest first. */
export function statementsOf(snapshot: Snapshot, bot: ReviewBot): Said[] {
  const author = { login: bot.login, bot: true, id: null };
  const its = <T extends { author: Actor }>(posts: readonly T[]) =>
    posts.filter((post) => isBot(bot, post.author));
  const withThreads = new Set(snapshot.threads.map(({ comments }) => comments[0].review));

  const inReviews = its(snapshot.reviews).flatMap(({ id, body, commit, at, url }): Said[] => {
    const read = body.trim() ? bot.read({ where: 'review', text: body }) : null;
    // Threads are a review whatever the body says. A reply makes an empty review, which is none.
    const said = withThreads.has(id) ? { ...read, state: 'findings' as const } : read;
    const named = read?.commit ?? commit ?? undefined;
    return said
      ? [{ ...said, commit: named, id, where: 'review', author, url, createdAt: at, at }]
      : [];
  });
  const inComments = its(snapshot.comments).flatMap(({ id, body, at, editedAt, url }): Said[] => {
    const said = bot.read({ where: 'comment', text: body });
    return said
      ? [{ ...said, id, where: 'comment', author, url, createdAt: at, at: editedAt ?? at }]
      : [];
  });
  const inReactions = its(snapshot.reactions ?? []).flatMap(({ content, at }): Said[] => {
    const said = bot.read({ where: 'reaction', text: content });
    return said
      ? [{ ...said, id: content, where: 'reaction', author, url: null, createdAt: at, at }]
      : [];
  });
  const check = snapshot.checks
    .filter(({ name }) => bot.checks?.test(name))
    .sort((a, b) => (a.id ?? 0) - (b.id ?? 0))
    .at(-1);
  const inCheck =
    check &&
    bot.read({
      where: 'check',
      text: check.summary,
      state: check.state,
      skipped: check.skipped === true,
    });
  const at = check?.endedAt ?? check?.startedAt ?? 0;
  const inChecks: Said[] = inCheck
    ? [
        {
          ...inCheck,
          commit: snapshot.head.sha,
          id: check.name,
          where: 'check',
          author,
          url: check.url,
          createdAt: at,
          at,
        },
      ]
    : [];
  return [...inChecks, ...inReactions, ...inComments, ...inReviews].sort((a, b) => a.at - b.at);
}

export function isReview({ state }: Statement): boolean {
  return state === 'clean' || state === 'findings';
}

/** Names a review by its commit. A comment that names none is a new review each time that it is edited. */
export function roundOf({ commit, id, at }: Said): string {
  return commit ?? `${id} ${at}`;
}

/** A statement that names no commit is about the head of its time. */
export function isOfHead({ snapshot, headSince }: RuleContext, { commit, at }: Said): boolean {
  return commit ? snapshot.head.sha.startsWith(commit) : at >= headSince;
}

/** What the bots last said, for the digest. It is empty on a PR that none of them has visited. */
export function botStates({ snapshot }: Sources): unknown[] {
  return COMMENTED_BOTS.flatMap((bot) =>
    statementsOf(snapshot, bot).map(({ id, state, commit, points }) => [id, state, commit, points]),
  );
}
