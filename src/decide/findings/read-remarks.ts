import { isSameActor } from '../../model/actor.js';
import type { Finding } from '../../model/finding.js';
import type { Look } from '../../model/look.js';
import type { Comment, Review, Snapshot, ThreadComment } from '../../model/snapshot.js';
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
import { isByWriter, ownCommentsOf } from '../core/own-comments.js';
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
  const late = afterResolution(voices);
  // Whoever opened the PR can resolve any thread, also one in which an approval sets its condition.
  const conditions = snapshot.threads
    .filter(({ resolved }) => resolved)
    .map(({ comments: [first] }) => first)
    .filter(({ review }) =>
      snapshot.reviews.some(({ id, state }) => id === review && state === 'approved'),
    );
  const inThreads = snapshot.threads.flatMap(({ comments }) => comments);

  const said = [...snapshot.comments, ...snapshot.reviews, ...inThreads].flatMap((post) => {
    if (post.author.bot && !isSameActor(post.author, snapshot.pr.author)) return [];
    const sinceMerge = goAheads.includes(post.id) && post.editedAt === undefined;
    const text = saidIn(voices, post, { sinceMerge });
    const { as = 'unclear' } = readingOf(voices, post) ?? {};
    const isHold =
      as === 'hold' || (as !== 'harmless' && !post.author.bot && text !== '' && saysHold(text));
    // An open thread stops the merge by itself, and a request for changes is a finding.
    const hasOwnGate =
      'review' in post
        ? !late.has(post.id) && !conditions.some(({ id }) => id === post.id)
        : requests.some(({ post: id }) => id === post.id);
    if (text === '' || as === 'harmless' || (hasOwnGate && !isHold) || !isHeard(post)) return [];
    // An answer or an approval does not cover words that were edited in after it.
    return {
      ...findingIn(asEdited(post), isHold ? 'hold' : 'remark', isHold ? post.body : text),
      text,
      isRequest: as === 'request' && !isHold,
    };
  });
  return [...inDescription(voices), ...said, ...ofUnknownBots(voices)].sort((a, b) => a.at - b.at);
}

function inDescription(voices: Voices): Finding[] {
  const { pr } = voices.snapshot;
  const body = withoutSection(pr.body);
  const as = readingOf(voices, pr)?.as;
  // A bot's description quotes release notes.
  const phrases = pr.author.bot || as === 'harmless' ? '' : holdsIn(body).join(' ');
  const text = phrases || (as === 'hold' ? body.trim() : '');
  return text ? [findingIn({ ...pr, at: pr.editedAt ?? pr.createdAt }, 'hold', text)] : [];
}

/** Whether a bot's comment is neither about a review nor in a known format. */
export function isUnaccounted({ snapshot, settings }: Voices, comment: Comment): boolean {
  const bot = reviewBotOf(comment.author);
  if (!bot) return isUnknownBots(snapshot, comment);
  return (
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

/** Such a bot's review without threads may be an objection. Its comment is mostly a report, and counts only once it is read as more. */
function ofUnknownBots(voices: Voices): Finding[] {
  const { snapshot } = voices;
  const reviews = snapshot.reviews.filter(
    ({ state, commentCount }) => state === 'commented' && commentCount === 0,
  );
  const said = [
    ...reviews.filter((review) => isUnknownBots(snapshot, review)),
    ...snapshot.comments.filter((one) => readingOf(voices, one) && isUnaccounted(voices, one)),
  ]
    .flatMap((post) => {
      const { as = 'unclear' } = readingOf(voices, post) ?? {};
      if (as === 'harmless' || (as === 'unclear' && !('commentCount' in post))) return [];
      const remark = findingIn(
        asEdited(post),
        as === 'hold' ? 'hold' : 'remark',
        wordsOf(post.body).text,
      );
      return { ...remark, isRequest: as === 'request' };
    })
    .filter(({ text }) => text !== '' && !isPraise(text));
  // A bot may say the same after every push.
  return [...new Map(said.map((one) => [`${one.author.login} ${one.text}`, one])).values()];
}

/** The comments that resolving their thread cannot have covered. A reply does not reopen a thread on GitHub. */
function afterResolution({ snapshot, record: { look }, ownComments }: Voices): Set<string> {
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
  return new Set(late.map(({ id }) => id));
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
