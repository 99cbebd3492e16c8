import { isSameActor } from '../../model/actor.js';
import type { Finding } from '../../model/finding.js';
import type { Receipt } from '../../model/look.js';
import type { Comment, Review, Snapshot, ThreadComment } from '../../model/snapshot.js';
import { withoutSection } from '../../posts/description-section.js';
import { wordsOf } from '../../posts/bots/text/finding-words.js';
import { holdsIn, saysHold } from '../../posts/hold.js';
import { isPraise } from '../../posts/praise.js';
import { digest } from '../../text/digest.js';
import { isSelected } from '../commands/consent.js';
import { asEdited } from '../core/commands.js';
import type { RuleContext } from '../core/context.js';
import { isByWriter, ownCommentsOf } from '../core/own-comments.js';
import { goAheadsOf } from '../merge/go-ahead.js';
import { reviewBotOf } from '../../posts/bots/bots.js';
import { findingIn, saidIn, type Voices } from './post-words.js';

/** All that writers and the author said and no finding accounts for, ended or not. */
export function readRemarks(voices: Voices, requests: readonly Finding[]): Finding[] {
  const { snapshot, commands, consent, settings, origin } = voices;
  // Who may write costs a request, so remarks are only read on a PR that is tended.
  if (
    origin ? consent.work === 'none' : !isSelected(snapshot.pr, settings) && commands.length === 0
  ) {
    return [];
  }
  const isHeard = (post: Comment | Review | ThreadComment) =>
    isSameActor(post.author, snapshot.pr.author) ||
    (!post.author.bot && ('byWriter' in post ? post.byWriter : isByWriter(voices, post)));
  const goAheads = goAheadsOf(voices).map(({ comment }) => comment.id);
  const late = afterResolution(voices);
  const inThreads = snapshot.threads.flatMap(({ comments }) => comments);

  const said = [...snapshot.comments, ...snapshot.reviews, ...inThreads].flatMap((post) => {
    if (post.author.bot && !isSameActor(post.author, snapshot.pr.author)) return [];
    const sinceMerge = goAheads.includes(post.id);
    const text = saidIn(voices, post, { sinceMerge });
    const isHold = !post.author.bot && text !== '' && saysHold(text);
    // An open thread stops the merge by itself, and a request for changes is a finding.
    const hasOwnGate =
      'review' in post ? !late.has(post.id) : requests.some(({ post: id }) => id === post.id);
    if (text === '' || (hasOwnGate && !isHold) || !isHeard(post)) return [];
    // An answer or an approval does not cover words that were edited in after it.
    const [hold, remark] = [
      findingIn(asEdited(post), 'hold', post.body),
      findingIn(asEdited(post), 'remark', text),
    ];
    return isHold ? { ...hold, text, ids: [remark.id] } : { ...remark, ids: [hold.id] };
  });
  return [...inDescription(snapshot), ...said, ...unknownBotReviews(snapshot)].sort(
    (a, b) => a.at - b.at,
  );
}

function inDescription({ pr }: Snapshot): Finding[] {
  // A bot's description quotes release notes.
  const text = pr.author.bot ? '' : holdsIn(withoutSection(pr.body)).join(' ');
  return text ? [findingIn({ ...pr, at: pr.createdAt }, 'hold', text)] : [];
}

/** Nothing is known of such a bot, but a review without threads may still be an objection. */
function unknownBotReviews({ pr, reviews }: Snapshot): Finding[] {
  const said = reviews
    .filter(({ author }) => author.bot && !reviewBotOf(author) && !isSameActor(author, pr.author))
    .filter(({ state, commentCount }) => state === 'commented' && commentCount === 0)
    .map((review) => findingIn(asEdited(review), 'remark', wordsOf(review.body).text))
    .filter(({ text }) => text !== '' && !isPraise(text));
  // A bot may say the same after every push.
  return [...new Map(said.map((one) => [`${one.author.login} ${one.text}`, one])).values()];
}

/** The comments that resolving their thread cannot have covered. A reply does not reopen a thread on GitHub. */
function afterResolution({ snapshot, receipt, ownComments }: Voices): Set<string> {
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
      const settledAt = (wasBotsAlone ? endedAt : receipt?.settled?.[source]) ?? Infinity;
      return comments.filter((comment) => asEdited(comment).at > settledAt);
    });
  return new Set(late.map(({ id }) => id));
}

const MAX_SETTLED = 100;

/** GitHub does not say when a thread was resolved, so the receipt remembers how far it had come by then. */
export function settledSoFar({ snapshot, receipt }: RuleContext): Receipt['settled'] {
  const entries = snapshot.threads
    .filter(({ resolved }) => resolved)
    .slice(-MAX_SETTLED)
    .map(({ id, comments }) => {
      const source = digest(id, 10);
      return [
        source,
        receipt?.settled?.[source] ?? Math.max(...comments.map((one) => asEdited(one).at)),
      ] as const;
    });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
