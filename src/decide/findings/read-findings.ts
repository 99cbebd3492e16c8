import { type Actor, isSameActor } from '../../model/actor.js';
import type { Finding } from '../../model/finding.js';
import type { Snapshot, Thread, ThreadComment } from '../../model/snapshot.js';
import type { Point } from '../../model/statement.js';
import { REVIEW_BOTS } from '../../posts/bots/bots.js';
import { parseCommands, takesId, withoutCommands } from '../../posts/command.js';
import { withoutSection } from '../../posts/description-section.js';
import { isOnlyHold } from '../../posts/hold.js';
import { isPraise } from '../../posts/praise.js';
import { digest, findingId } from '../../text/digest.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { isHarmless } from '../reading/readings.js';
import { isReview, roundOf, statementsAsRead } from '../reviewers/statements.js';
import { inPeoplesPosts } from './peoples-posts.js';
import { asSaid, saidIn, type Voices, wordsIn } from './post-words.js';

const AGENT_REVIEWER: Actor = { login: 'Agent review', bot: true, id: null };

export function isTrusted(comment: ThreadComment): boolean {
  return comment.author.bot || comment.byWriter;
}

/** Whether all that writers, bots and the author said in a thread is praise, which asks for nothing. */
export function isAllPraise({ comments }: Thread, { pr }: Snapshot): boolean {
  const heard = comments.filter(
    (comment) => isTrusted(comment) || isSameActor(comment.author, pr.author),
  );
  return isTrusted(comments[0]) && heard.every(({ body }) => isPraise(wordsIn(body).text));
}

/** A thread that only says "do not merge" is a hold, and gives an agent nothing to change. */
function isHoldOnly({ comments }: Thread): boolean {
  const [first, ...replies] = comments;
  const addsNothing = ({ body }: ThreadComment) =>
    isOnlyHold(body) ||
    isPraise(body) ||
    (withoutCommands(body) === '' && parseCommands(body).every(({ verb }) => verb === 'drop'));
  return (
    !first.author.bot && isOnlyHold(first.body) && replies.filter(isTrusted).every(addsNothing)
  );
}

/** Every point that a writer or a bot has raised, ended or not. */
export function readFindings(voices: Voices): Finding[] {
  const offers = ownCommentsOf(voices, 'offer').map(({ comment }) => comment);
  const threads = voices.snapshot.threads.filter(
    (thread) =>
      !offers.includes(thread.comments[0]) &&
      isTrusted(thread.comments[0]) &&
      !isAllPraise(thread, voices.snapshot) &&
      !isHoldOnly(thread),
  );
  // With no thread to answer, only the last raising of each point matters.
  const lastRaisings = new Map<string, Finding>();
  for (const finding of [...inBotPosts(voices), ...inAgentReviews(voices)]) {
    const firstAt = lastRaisings.get(finding.id)?.firstAt ?? finding.at;
    lastRaisings.set(finding.id, { ...finding, firstAt });
  }
  return [
    ...inThreads(voices, threads),
    ...lastRaisings.values(),
    ...inPeoplesPosts(voices, threads),
  ];
}

/** A command such as `fix` or `drop` says by itself what becomes of the thread. */
function lastPersonIn(voices: Voices, { comments }: Thread): Actor | undefined {
  return comments.findLast(
    (comment) =>
      !comment.author.bot &&
      (comment.byWriter || isSameActor(comment.author, voices.snapshot.pr.author)) &&
      !voices.commands.some(
        (command) => command.comment.id === comment.id && takesId(command.verb),
      ) &&
      saidIn(voices, comment) !== '' &&
      !isHarmless(voices, comment),
  )?.author;
}

function inThreads(voices: Voices, threads: readonly Thread[]): Finding[] {
  const firstLines = new Map<string, number | undefined>();
  return threads.map((thread) => {
    const [{ author, body, at, url, commit }] = thread.comments;
    const words = author.bot ? wordsIn(body) : asSaid(body);
    const { path, range, originalRange } = thread;
    // A bot that repeats itself means the same point. A person's "Same here" on another line does not.
    const plainId = findingId(path, words.text);
    if (!firstLines.has(plainId)) firstLines.set(plainId, originalRange?.line);
    const elsewhere = !author.bot && firstLines.get(plainId) !== originalRange?.line;
    const id = elsewhere ? findingId(`${path}:${originalRange?.line ?? ''}`, words.text) : plainId;

    // Its author can edit the comment, and it is still the same thread.
    const source = digest(thread.id, 10);
    const line = (range ?? originalRange)?.startLine ?? null;
    const round = commit ?? undefined;
    return {
      ...words,
      id,
      source,
      path,
      line,
      author,
      joinedBy: author.bot ? lastPersonIn(voices, thread) : undefined,
      at,
      url,
      thread,
      round,
      objection: null,
    };
  });
}

function withoutThread(raisedIn: string, point: Point) {
  const id = findingId(point.path, point.text);
  return {
    ...point,
    id,

    source: digest([raisedIn, id], 10),
    thread: null,
    objection: null,
  };
}

function inBotPosts(voices: Voices): Finding[] {
  const { snapshot, settings } = voices;
  const isOff = settings['review-bots'].includes('off');
  const bots = REVIEW_BOTS.filter(({ policy }) => policy !== undefined || !isOff);
  return bots.flatMap((bot) => {
    const reviews = statementsAsRead(voices, bot).filter(isReview);
    const lastComment = reviews.findLast(({ where }) => where === 'comment');
    // A comment that only a reading calls clean may be mere chat, so it replaces no review of this head.
    const isOnlyReadClean =
      lastComment && isHarmless(voices, { id: lastComment.id, body: lastComment.body ?? '' });
    const since = isOnlyReadClean ? (snapshot.firstSuiteAt ?? 0) : Infinity;
    return reviews
      .filter(
        (said) =>
          said.where !== 'comment' || !bot.startsOver || said === lastComment || said.at >= since,
      )
      .flatMap((said) =>
        (said.points ?? []).map((point) => ({
          // A comment that is edited for a new review raises its points anew.
          ...withoutThread(
            said.where === 'comment' ? `${said.id} ${roundOf(said)}` : said.id,
            point,
          ),
          author: said.author,
          at: said.commit ? said.createdAt : said.at,
          round: roundOf(said),
          url: said.url ?? snapshot.pr.url,
        })),
      );
  });
}

const PLAN_IT = 'Should it be planned as an issue of its own?';
const OBJECTIONS = {
  defect: null,
  description: {
    reason: 'Only a person changes the description.',
    ask: 'Can you bring it up to date?',
  },
  'out-of-bounds': { reason: "That is outside the Manifest's bounds.", ask: PLAN_IT },
  'north-star': { reason: 'That clashes with NORTH_STAR.md.', ask: PLAN_IT },
};

function inAgentReviews({ record: { reviews }, settings, snapshot }: Voices): Finding[] {
  if (!settings['agent-review']) return [];

  const description = digest(withoutSection(snapshot.pr.body).trim());
  return reviews.flatMap((review, index) => {
    const settled = reviews.slice(index + 1).flatMap((later) => later.settled);
    return review.findings
      .filter(({ kind }) => kind !== 'description' || review.description === description)
      .map(({ kind, path, line, text }) => ({
        ...withoutThread(review.head, { ...asSaid(text), path, line }),
        author: AGENT_REVIEWER,
        at: review.at,
        url: snapshot.pr.url,
        objection: OBJECTIONS[kind],
      }))
      .filter(({ id }) => !settled.includes(id));
  });
}
