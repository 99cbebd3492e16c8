import { type Actor, isSameActor } from '../../model/actor.js';
import type { Finding } from '../../model/finding.js';
import type { Comment, Snapshot } from '../../model/snapshot.js';
import type { Words } from '../../model/statement.js';
import { REVIEW_BOTS } from '../../posts/bots/bots.js';
import { wordsOf } from '../../posts/bots/text/finding-words.js';
import { withoutCommands } from '../../posts/command.js';
import { isMarked, triggeredHead } from '../../posts/marker.js';
import { isPraise, isQuoted } from '../../posts/praise.js';
import { cachedByText } from '../../text/cached.js';
import { digest, findingId } from '../../text/digest.js';
import { oneLine } from '../../text/words.js';
import type { RuleContext, Sources } from '../core/context.js';

/** What is known before the findings are read. */
export type Voices = Sources & Pick<RuleContext, 'commands' | 'ownComments' | 'record' | 'consent'>;

export type Post = Pick<Comment, 'id' | 'author' | 'body' | 'at' | 'url'>;

export function asSaid(text: string): Words {
  return { title: oneLine(text, 80), text, severity: null };
}

/** `position` tells apart the requests of one comment. Their words cannot, since a typo may be mended. */
export function findingIn(post: Post, kind: Finding['kind'], text: string, position = 0): Finding {
  const { author, at, url } = post;
  return {
    ...asSaid(text),
    id: findingId(`${kind ?? ''} ${post.id}`, text),

    source: digest([post.id, kind, position], 10),
    post: post.id,
    kind,
    author,
    at,
    url,
    path: null,
    line: null,
    thread: null,
    objection: null,
  };
}

const BOT_CALL =
  /^@(coderabbitai|dependabot|copilot|codex|claude|cursor|greptile(ai)?|sourcery-ai)( (full )?review| run| resolve| approve| rebase| recreate)?$/;

/** What a post says to people. Empty for mere praise, for commands and for our own posts. */
export function saidIn(
  voices: Pick<Voices, 'commands'>,
  post: Post,
  options = { sinceMerge: false },
): string {
  if (isMarked(post.body) || triggeredHead(post.body)) return '';
  // The same line from someone who may give no commands is only words.
  const isCommanding = voices.commands.some(({ comment }) => comment.id === post.id);
  const isToBot = (line: string) =>
    BOT_CALL.test(line) || REVIEW_BOTS.some(({ trigger }) => line === trigger);
  const text = (isCommanding ? withoutCommands(post.body, options) : post.body)
    .split(/\r\n?|\n/)
    .filter((line) => !isToBot(line.trim().toLowerCase()))
    .join('\n')
    .trim();
  // To agree with a quotation is to say what it says.
  return isPraise(text) && !text.split('\n').some(isQuoted) ? '' : text;
}

/** Whether the author has said more than thanks since a time. */
export function hasAuthorAnswered(
  voices: Voices,
  since: number,
  counts: (post: Post) => boolean = () => true,
): boolean {
  const { pr, comments, reviews } = voices.snapshot;
  return [...comments, ...reviews].some(
    (post) =>
      isSameActor(post.author, pr.author) &&
      !post.author.bot &&
      post.at > since &&
      saidIn(voices, post) !== '' &&
      counts(post),
  );
}

export function hasApprovedSince(
  { reviews }: Snapshot,
  { author, at }: { author: Actor; at: number },
): boolean {
  return reviews.some(
    (review) => review.state === 'approved' && isSameActor(review.author, author) && review.at > at,
  );
}

/** What a comment in a thread says, without a bot's badges, folds and footers. */
export const wordsIn = cachedByText(wordsOf);
