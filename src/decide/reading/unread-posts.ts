import { isSameActor } from '../../model/actor.js';
import type { PostToRead } from '../../model/reading.js';
import type { Comment, Review } from '../../model/snapshot.js';
import { REVIEW_BOTS } from '../../posts/bots/bots.js';
import { policyOf } from '../../posts/bots/review-bot.js';
import { withoutSection } from '../../posts/description-section.js';
import { keyOf } from '../../posts/post-key.js';
import type { RuleContext } from '../core/context.js';
import { authorWrites } from '../core/own-comments.js';
import { rightsOf } from '../core/rights.js';
import { botsLastWord, fitForModel, isOutsiders } from '../findings/conversation.js';
import { answersOutsider } from '../findings/outsiders.js';
import { saidIn } from '../findings/post-words.js';
import { isUnaccounted } from '../findings/read-remarks.js';
import { openRemarks } from '../findings/remarks.js';
import { isOfHead, needsReading, statementsOf } from '../reviewers/statements.js';
import { readingOf } from './readings.js';

/** A longer post is left to a person, since its end may be what matters. */
const MAX_CHARACTERS = 20_000;

type Post = Pick<Comment, 'id' | 'author' | 'body' | 'at' | 'editedAt'>;

/** The posts that still count for something, and that no format and no reading accounts for. */
export function unreadPosts(ctx: RuleContext): PostToRead[] {
  const { snapshot } = ctx;
  const { pr } = snapshot;
  const open = [
    ...openRemarks(ctx).filter((remark) => !isOutsiders(ctx, remark)),
    ...ctx.findings.filter(({ kind }) => kind === 'changes'),
  ].map(({ post }) => post);
  const isOpen = ({ id }: Post) => open.includes(id);
  const unformatted = REVIEW_BOTS.filter((bot) => policyOf(bot, ctx.settings) !== 'off')
    .flatMap((bot) =>
      // A bot that reviews only what is new does not repeat what it said of an earlier head.
      statementsOf(snapshot, bot).filter((said) => !bot.startsOver || isOfHead(ctx, said)),
    )
    .filter((said) => needsReading(said))
    .map(({ id }) => id);
  const isWanted = (post: Comment | Review) =>
    isOpen(post) || unformatted.includes(post.id) || isUnaccounted(ctx, post);
  const botReplies = new Set(ctx.findings.map((finding) => botsLastWord(ctx, finding)));
  const inThreads = snapshot.threads.flatMap((thread) =>
    thread.comments.filter((comment, index) =>
      comment.author.bot
        ? botReplies.has(comment) && fitForModel(ctx, thread).includes(comment)
        : isOpen(comment) || (index > 0 && comment.byWriter && saidIn(ctx, comment) !== ''),
    ),
  );
  const description = { ...pr, at: pr.createdAt, body: withoutSection(pr.body).trim() };
  const places: [PostToRead['where'], readonly Post[]][] = [
    [
      'description',
      description.body !== '' && !rightsOf(ctx).isDependencyPr && authorWrites(ctx)
        ? [description]
        : [],
    ],
    ['conversation', snapshot.comments.filter(isWanted)],
    ['review', snapshot.reviews.filter(isWanted)],
    ['thread', inThreads],
  ];
  return places.flatMap(([where, posts]) =>
    posts
      .filter((post) => !readingOf(ctx, post) && post.body.length <= MAX_CHARACTERS)
      .filter(
        (post) =>
          !post.author.bot || !(isSameActor(post.author, pr.author) || answersOutsider(ctx, post)),
      )
      .map((post) => ({
        id: keyOf(post),
        by: post.author.bot ? 'bot' : isSameActor(post.author, pr.author) ? 'author' : 'maintainer',
        where,
        text: post.body,
      })),
  );
}
