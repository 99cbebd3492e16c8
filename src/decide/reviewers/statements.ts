import type { Actor } from '../../model/actor.js';
import type { PrRecord } from '../../model/record.js';
import type { Review, Snapshot } from '../../model/snapshot.js';
import type { BotPost, Statement } from '../../model/statement.js';
import { isBot, isRequested, isTrigger, type ReviewBot } from '../../posts/bots/review-bot.js';
import { cachedByText } from '../../text/cached.js';
import { oneLine } from '../../text/words.js';
import type { RuleContext } from '../core/context.js';
import { oncePerObject } from '../core/once.js';
import { readingOf } from '../reading/readings.js';

/** A statement, with where and when it was made. */
export interface Said extends Statement {
  readonly id: string;
  readonly where: BotPost['where'];
  readonly author: Actor;
  readonly url: string | null;
  readonly createdAt: number;
  /** When it was last edited. */
  readonly at: number;
  /** The text of a comment or a review. */
  readonly body?: string;
  /** The review whose body it is. */
  readonly review?: Review;
  /** It has points or threads of its own. */
  readonly raisesFindings: boolean;
}

const readersOf = oncePerObject((bot: ReviewBot) => ({
  review: cachedByText((text) => bot.read({ where: 'review', text: text.trim() && text })),
  comment: cachedByText((text) => bot.read({ where: 'comment', text })),
}));

const statementsIn = oncePerObject((snapshot: Snapshot) =>
  oncePerObject((bot: ReviewBot) => readStatements(snapshot, bot)),
);

/** All that a bot has told of its reviews of this PR, oldest first. */
export function statementsOf(snapshot: Snapshot, bot: ReviewBot): readonly Said[] {
  return statementsIn(snapshot)(bot);
}

function readStatements(snapshot: Snapshot, bot: ReviewBot): Said[] {
  const read = readersOf(bot);
  const its = ({ author }: { author: Actor }) => isBot(bot, author);
  const all: Said[] = [];
  const add = (
    said: Statement | null,
    post: Pick<Said, 'id' | 'where' | 'url' | 'at'> & Partial<Said>,
  ) => {
    if (!said) return;
    const author = { login: bot.login, bot: true, id: null };
    all.push({
      ...said,
      author,
      createdAt: post.at,
      raisesFindings: !!said.points?.length,
      ...post,
    });
  };

  const check = snapshot.checks
    .filter(({ name }) => bot.checks?.test(name))
    .sort((a, b) => (a.id ?? 0) - (b.id ?? 0))
    .at(-1);
  if (check) {
    const { name: id, summary: text, state, skipped, url } = check;
    const said = bot.read({ where: 'check', text, state, skipped: skipped === true });
    const at = check.endedAt ?? check.startedAt ?? 0;
    add(said, { id, where: 'check', url, at, commit: snapshot.head.sha });
  }
  for (const { content: id, at } of snapshot.reactions?.filter(its) ?? []) {
    add(bot.read({ where: 'reaction', text: id }), { id, where: 'reaction', url: null, at });
  }
  const exchange = snapshot.comments.filter((one) => its(one) || isTrigger(bot, one));
  for (const [index, comment] of exchange.entries()) {
    if (!its(comment)) continue;
    const { id, body, at, editedAt, url } = comment;
    const before = exchange[index - 1];
    const said = read.comment(body);
    // The answer to a request for a review is one, whatever it calls itself.
    const mayBeChat = said?.mayBeChat && (!before || its(before));
    add(said, { id, body, where: 'comment', url, mayBeChat, createdAt: at, at: editedAt ?? at });
  }
  const withThreads = new Set(snapshot.threads.map(({ comments }) => comments[0].review));
  for (const review of snapshot.reviews.filter(its)) {
    const { id, url, at } = review;
    const said = read.review(review.body);
    const commit = said?.commit ?? review.commit ?? undefined;
    const post = { id, body: review.body, where: 'review', url, at, commit, review } as const;
    // Threads are a review whatever the body says. The comment of another bot's review may be a mere reply.
    if (withThreads.has(id) || (isRequested(bot) && review.commentCount > 0)) {
      const unrecognised = said?.state === 'unknown' || said?.unrecognised;
      add({ ...said, state: 'findings', unrecognised }, { ...post, raisesFindings: true });
    } else if (said?.isCoverNote && review.commentCount === 0) {
      add({ ...said, unrecognised: true, mayBeClean: true }, post);
    } else add(said, post);
  }
  return all.sort((a, b) => a.at - b.at);
}

/** Whether its format leaves something unaccounted for. */
export function needsReading({ state, incomplete, unrecognised }: Statement): boolean {
  return state === 'unknown' || incomplete === true || unrecognised === true;
}

/** A bot's statements with what the model has read in them. Harmless chat is no review, and is left out. */
export function statementsAsRead(
  ctx: { snapshot: Snapshot; record: PrRecord },
  bot: ReviewBot,
): Said[] {
  return statementsOf(ctx.snapshot, bot).flatMap((said) => {
    const read = asRead(ctx, said);
    return said.mayBeChat && read.state === 'clean' ? [] : read;
  });
}

/** Findings that a statement's format shows are never read away. */
function asRead(ctx: { record: PrRecord }, said: Said): Said {
  const { id, body = '', state, points: known = [] } = said;
  const reading = needsReading(said) ? readingOf(ctx, { id, body }) : undefined;
  const accounted = { ...said, incomplete: false, unrecognised: false };
  if (reading?.as === 'harmless' && known.length === 0) {
    const isClean =
      state === 'unknown' || (said.mayBeClean && !said.raisesFindings && !said.incomplete);
    return { ...accounted, state: isClean ? 'clean' : state };
  }
  // The hold itself is a remark, which its own rule asks about.
  if (reading?.as === 'hold') return { ...accounted, state: 'findings', raisesFindings: true };
  if (reading?.as !== 'request') return said;
  const texts = reading.points.length > 0 ? reading.points : [body];
  const points = texts.map((text) => ({
    title: oneLine(text, 80),
    text,
    severity: null,
    path: null,
    line: null,
  }));
  return {
    ...accounted,
    state: 'findings',
    raisesFindings: true,
    points: [...known, ...points],
  };
}

export function isReview({ state }: Statement): boolean {
  return state === 'clean' || state === 'findings';
}

export function isFailure({ state }: Statement): boolean {
  return state === 'failed' || state === 'quota' || state === 'refused';
}

/** Names a review by its commit. A comment that names none is a new review each time that it is edited. */
export function roundOf({ commit, id, at }: Said): string {
  return commit ?? `${id} ${at}`;
}

/** A review without a commit is of one that is gone. Any other post without one is about the head of its time. */
export function isOfHead({ snapshot, headSince }: RuleContext, said: Said): boolean {
  const { commit, review, at } = said;
  return commit ? snapshot.head.sha.startsWith(commit) : !review && at >= headSince;
}

/** Of all that a bot said of this head, what counts. */
export function lastWordOf(ctx: RuleContext, bot: ReviewBot): Said | undefined {
  const onHead = statementsAsRead(ctx, bot).filter((said) => isOfHead(ctx, said));
  const posts = onHead.filter(({ where }) => where !== 'check');
  const check = onHead.find(({ where }) => where === 'check');
  if (check?.state === 'reviewing') return check;
  // A check is green also when the bot could not start, so a post that says so outweighs it.
  const review = posts.findLast(isReview);
  const last = posts.at(-1);
  if (!review) {
    return last && (last.state !== 'reviewing' || !check || check.at < last.at) ? last : check;
  }
  // A request is answered with one whole review, while other bots spread theirs over several posts.
  if (isRequested(bot)) return review;
  const later = posts.findLast(({ at }) => at > review.at);
  if (later?.state === 'reviewing' && !(check && check.at >= later.at)) return later;
  const doubtful = posts.find(
    ({ state, at, incomplete, unrecognised }) =>
      !!incomplete || !!unrecognised || (state === 'unknown' && at >= review.at),
  );
  const isOverruled =
    check?.state === 'findings' && review.state === 'clean' && check.at > review.at;
  return doubtful ?? (isOverruled ? check : review);
}
