import type { Comment } from '../../model/snapshot.js';
import { reviewBotOf } from '../../posts/bots/bots.js';
import { asEdited } from '../core/commands.js';
import type { RuleContext } from '../core/context.js';
import { oncePerObject } from '../core/once.js';
import { isByWriter } from '../core/own-comments.js';

const MIN_QUOTED_CHARACTERS = 12;

type Post = Pick<Comment, 'author' | 'body' | 'at' | 'editedAt'>;

const outsidersPosts = oncePerObject((ctx: RuleContext): Post[] => {
  const { comments, reviews, threads } = ctx.snapshot;
  return [
    ...comments.filter((one) => !one.author.bot && !isByWriter(ctx, one)),
    ...[...reviews, ...threads.flatMap((thread) => thread.comments)].filter(
      (one) => !one.author.bot && !one.byWriter,
    ),
  ];
});

/** The lines by which a quotation of this post is known. */
const linesOf = oncePerObject(({ body }: Post) =>
  body
    .split('\n')
    .map((line) => line.replace(/@[\w-]+/g, '').trim())
    .filter(({ length }) => length >= MIN_QUOTED_CHARACTERS),
);

/** A bot's answer follows a post that calls the bot, or else it names or quotes an earlier one. */
export function answersOutsider(ctx: RuleContext, answer: Post): boolean {
  const { author, body } = answer;
  const trigger = reviewBotOf(author)?.trigger;
  const names = [`@${author.login}`, ...(typeof trigger === 'string' ? trigger.split(' ', 1) : [])];
  const calls = (text: string) =>
    /^\/\w/m.test(text) || names.some((name) => text.toLowerCase().includes(name));
  return outsidersPosts(ctx)
    .filter(({ at }) => at <= asEdited(answer).at)
    .some(
      (post) =>
        calls(post.body) ||
        body.toLowerCase().includes(`@${post.author.login.toLowerCase()}`) ||
        linesOf(post).some((line) => body.includes(line)),
    );
}

/** A bot's words without what it quotes from outsiders anywhere on the PR. */
export function withoutOutsiders(ctx: RuleContext, text: string): string {
  return outsidersPosts(ctx)
    .flatMap(linesOf)
    .reduce((rest, line) => rest.replaceAll(line, '[…]'), text);
}
