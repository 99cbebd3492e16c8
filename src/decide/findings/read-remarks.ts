import { isSameActor } from '../../model/actor.js';
import type { Finding } from '../../model/finding.js';
import type { Look } from '../../model/look.js';
import type { Comment, Review, Snapshot, Thread, ThreadComment } from '../../model/snapshot.js';
import { reviewBotOf } from '../../posts/bots/bots.js';
import { policyOf } from '../../posts/bots/review-bot.js';
import { wordsOf } from '../../posts/bots/text/finding-words.js';
import { fitsFormat } from '../../posts/bots/text/format.js';
import { withoutSection } from '../../posts/description-section.js';
import { holdsIn, saysHold } from '../../posts/hold.js';
import { isMarked, triggeredHead } from '../../posts/marker.js';
import { isPraise } from '../../posts/praise.js';
import { digest } from '../../text/digest.js';
import { isSelected } from '../commands/consent.js';
import { asEdited } from '../core/commands.js';
import type { RuleContext } from '../core/context.js';
import { authorWrites, isByWriter, ownCommentsOf } from '../core/own-comments.js';
import { goAheadsOf } from '../merge/go-ahead.js';
import { readingOf } from '../reading/readings.js';
import { statementsOf } from '../reviewers/statements.js';
import { findingIn, saidIn, type Voices } from './post-words.js';

/** Who may write costs a request, so people's comments are only read on a PR that is tended. */
export function isListenedTo({ snapshot, commands, consent, settings, origin }: Voices): boolean {
  return origin
    ? consent.work !== 'none'
    : isSelected(snapshot.pr, settings) || commands.length > 0;
}

/** All that writers and the author said and no finding accounts for, ended or not. */
export function readRemarks(voices: Voices, requests: readonly Finding[]): Finding[] {
  const { snapshot } = voices;
  if (!isListenedTo(voices)) return [];
  const isHeard = (post: Comment | Review | ThreadComment) =>
    isSameActor(post.author, snapshot.pr.author) ||
    (!post.author.bot && ('byWriter' in post ? post.byWriter : isByWriter(voices, post)));
  const goAheads = goAheadsOf(voices).map(({ comment }) => comment.id);
  const inThreads = snapshot.threads.flatMap(({ comments }) => comments);
  const uncovered = new Set([...afterResolution(voices), ...notEndedByThread(voices)]);

  const said = [...snapshot.comments, ...snapshot.reviews, ...inThreads].flatMap((post) => {
    if (post.author.bot && !isSameActor(post.author, snapshot.pr.author)) return [];
    const sinceMerge = goAheads.includes(post.id) && post.editedAt === undefined;
    const text = saidIn(voices, post, { sinceMerge });
    const { as = 'unclear' } = readingOf(voices, post) ?? {};
    const isHold =
      as === 'hold' || (as !== 'harmless' && !post.author.bot && text !== '' && saysHold(text));
    // An open thread stops the merge by itself, and a request for changes is a finding.
    const hasOwnGate =
      'review' in post ? !uncovered.has(post.id) : requests.some(({ post: id }) => id === post.id);
    if (text === '' || as === 'harmless' || (hasOwnGate && !isHold) || !isHeard(post)) return [];
    // An answer or an approval does not cover words that were edited in after it.
    return {
      ...findingIn(asEdited(post), isHold ? 'hold' : 'remark', isHold ? post.body : text),
      text,
      readAs: isHold && as === 'request' ? undefined : as,
    };
  });
  return [...inDescription(voices), ...said, ...ofBots(voices)].sort((a, b) => a.at - b.at);
}

function inDescription(voices: Voices): Finding[] {
  const { pr } = voices.snapshot;
  const body = withoutSection(pr.body);
  const as = readingOf(voices, pr)?.as;
  // A bot's description quotes release notes.
  const phrases = pr.author.bot || as === 'harmless' ? '' : holdsIn(body).join(' ');
  const post = { ...pr, at: pr.editedAt ?? pr.createdAt };
  if (phrases || as === 'hold') return [findingIn(post, 'hold', phrases || body.trim())];
  return as === 'request' ? [{ ...findingIn(post, 'remark', body.trim()), readAs: as }] : [];
}

/** Whether a bot's post is neither about a review nor in a known format. */
export function isUnaccounted({ snapshot, settings }: Voices, comment: Comment | Review): boolean {
  const bot = reviewBotOf(comment.author);
  if (!bot) return isUnknownBots(snapshot, comment) && comment.body.trim() !== '';
  return (
    !('commentCount' in comment) &&
    policyOf(bot, settings) !== 'off' &&
    !statementsOf(snapshot, bot).some(({ id }) => id === comment.id) &&
    !fitsFormat(comment.body, bot.format)
  );
}

function isUnknownBots(
  { pr }: Snapshot,
  { author, body }: Pick<Comment, 'author' | 'body'>,
): boolean {
  return (
    author.bot &&
    !reviewBotOf(author) &&
    !isSameActor(author, pr.author) &&
    !isMarked(body) &&
    !triggeredHead(body)
  );
}

/**
 * An unknown bot's review without threads may be an objection. Its other posts are mostly reports,
 * and count only once they are read as more. A review bot's hold outlasts the head that it was for.
 */
function ofBots(voices: Voices): Finding[] {
  const { snapshot } = voices;
  const said = [...snapshot.reviews, ...snapshot.comments]
    .filter(({ author }) => author.bot)
    .flatMap((post) => {
      const { as = 'unclear' } = readingOf(voices, post) ?? {};
      const isBare = 'state' in post && post.state === 'commented' && post.commentCount === 0;
      const counts =
        as === 'hold' ||
        ((as === 'request' || (as === 'unclear' && isBare)) && isUnaccounted(voices, post));
      if (!counts) return [];
      const kind = as === 'hold' ? 'hold' : 'remark';
      return { ...findingIn(asEdited(post), kind, wordsOf(post.body).text), readAs: as };
    })
    .filter(({ text }) => text !== '' && !isPraise(text));
  // A bot may say the same after every push.
  return [...new Map(said.map((one) => [`${one.author.login} ${one.text}`, one])).values()];
}

/** The comments that count by themselves, since the state of their thread says nothing of them. */
function notEndedByThread(voices: Voices): string[] {
  const { pr, threads, reviews } = voices.snapshot;
  const isApproval = (review: string | null) =>
    reviews.some(({ id, state }) => id === review && state === 'approved');
  const inThread = ({ resolved, resolvedBy, comments }: Thread): readonly ThreadComment[] => {
    const [first] = comments;
    if (!resolved) {
      // An outsider's thread is no finding, so a writer's request in it has to be one.
      const isOutsiders = !first.author.bot && !first.byWriter;
      return comments.filter((one) => isOutsiders && readingOf(voices, one)?.as === 'request');
    }
    // Whoever opened the PR can resolve any thread, also a writer's or an approval's condition.
    const isOverruled = resolvedBy === pr.author.login && pr.fork && authorWrites(voices) !== true;
    return comments.filter(
      (one) => (isOverruled && one.byWriter) || (one === first && isApproval(one.review)),
    );
  };
  return threads.flatMap(inThread).map(({ id }) => id);
}

/** The comments that resolving their thread cannot have covered. A reply does not reopen a thread on GitHub. */
function afterResolution({ snapshot, record: { look }, ownComments }: Voices): string[] {
  const endings = ownCommentsOf({ ownComments }, 'ending');
  const late = snapshot.threads
    .filter(({ resolved }) => resolved)
    .flatMap(({ id, comments }) => {
      const source = digest(id, 10);
      // We resolve a bot's thread right after our reply, and only if no person has spoken in it by then.
      const ending = endings.find(({ marker }) => marker.source === source);
      const endedAt = ending && (ending.marker.askedAt ?? ending.comment.at);
      const wasBotsAlone =
        ending && comments.every(({ author, at }) => author.bot || at > (endedAt ?? 0));
      const settledAt = (wasBotsAlone ? endedAt : look?.settled?.[source]) ?? Infinity;
      // Nothing shows whether a reviewer's last word came before the resolution or after it.
      const [first, ...replies] = comments;
      const isContested =
        !first.author.bot &&
        !isSameActor(first.author, snapshot.pr.author) &&
        isSameActor(first.author, replies.at(-1)?.author ?? snapshot.pr.author);
      return comments.filter(
        (comment) =>
          asEdited(comment).at > settledAt || (isContested && comment === replies.at(-1)),
      );
    });
  return late.map(({ id }) => id);
}

const MAX_SETTLED = 100;

/** GitHub does not say when a thread was resolved, so the look remembers how far it had come by then. */
export function settledSoFar({ snapshot, record: { look } }: RuleContext): Look['settled'] {
  const entries = snapshot.threads
    .filter(({ resolved }) => resolved)
    .slice(-MAX_SETTLED)
    .map(({ id, comments }) => {
      const source = digest(id, 10);
      return [
        source,
        look?.settled?.[source] ?? Math.max(...comments.map((one) => asEdited(one).at)),
      ] as const;
    });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
