import { answersTo, isSameActor, nameOf } from '../../model/actor.js';
import { type Finding, isBotsAlone, isRemark } from '../../model/finding.js';
import type { Suggestion } from '../../model/repair.js';
import type { Thread, ThreadComment } from '../../model/snapshot.js';
import { endsExchange, isObjection } from '../../posts/bots/text/bot-reply.js';
import { isNonBlocking } from '../../posts/non-blocking.js';
import { isPraise } from '../../posts/praise.js';
import { parseSuggestion } from '../../posts/suggestion.js';
import { idOf } from '../core/commands.js';
import type { AuthorisedCommand, OwnComment, RuleContext } from '../core/context.js';
import { groupedBy, oncePerObject } from '../core/once.js';
import { authorWrites, ownCommentsOf } from '../core/own-comments.js';
import { isHarmless, readingOf } from '../reading/readings.js';
import { withoutOutsiders } from './outsiders.js';
import { wordsIn } from './post-words.js';
import { isTrusted } from './read-findings.js';

const asidesIn = oncePerObject(
  ({ ownComments, commands }: RuleContext) =>
    new Set([...ownComments, ...commands].map(({ comment }) => comment.id)),
);

const endingsBy = oncePerObject((ctx: RuleContext) => ({
  source: groupedBy(ownCommentsOf(ctx, 'ending'), ({ marker }) => marker.source),
  id: groupedBy(ownCommentsOf(ctx, 'ending'), ({ marker }) => marker.finding),
}));

/** What people and bots said in a finding's thread, without our replies and their commands. */
function discussionOf(ctx: RuleContext, { thread }: Finding): ThreadComment[] {
  const isAside = ({ id }: ThreadComment) => asidesIn(ctx).has(id);
  return (thread?.comments ?? []).filter((comment, index) => index === 0 || !isAside(comment));
}

/** When a reviewer last added to the thread. The author's replies and anyone's thanks do not count. */
export function lastRaisedAt(ctx: RuleContext, finding: Finding): number {
  const last = discussionOf(ctx, finding).findLast((comment) => isReviewers(ctx, comment));
  return Math.max(last?.at ?? finding.at, botObjection(ctx, finding)?.at ?? 0);
}

function isReviewers(ctx: RuleContext, comment: ThreadComment): boolean {
  const { author, byWriter, body } = comment;
  const isReviewer = byWriter && !author.bot && !isSameActor(author, ctx.snapshot.pr.author);
  return isReviewer && !isPraise(body) && !isHarmless(ctx, comment);
}

/** The reply in which a finding's bot says that a fix did not work. */
export function botObjection(ctx: RuleContext, finding: Finding): ThreadComment | undefined {
  const reply = botsLastWord(ctx, finding);
  if (!reply) return undefined;
  const { as = 'unclear' } = readingOf(ctx, reply) ?? {};
  return (as === 'unclear' ? isObjection(reply.body) : as !== 'harmless') ? reply : undefined;
}

/** The thread's last reply, if the finding's bot wrote it and it may be an objection. */
export function botsLastWord(ctx: RuleContext, finding: Finding): ThreadComment | undefined {
  const last = discussionOf(ctx, finding)
    .slice(1)
    .findLast((one) => isTrusted(one) && (one.author.bot || !isPraise(one.body)));
  if (!last?.author.bot || !isSameActor(last.author, finding.author) || endsExchange(last.body)) {
    return undefined;
  }
  // A bot uses the same words when it takes note of a refusal.
  const ending = endingsOf(ctx, finding).findLast(({ comment }) => comment.at <= last.at);
  return ['fixed', 'already-fixed'].includes(ending?.marker.outcome ?? 'fixed') ? last : undefined;
}

/** Whether a reviewer has had more to say since a command on their thread. */
export function isContested(
  ctx: RuleContext,
  finding: Finding,
  { comment }: AuthorisedCommand,
): boolean {
  if (isBotsAlone(finding)) return false;
  const raisedAt = lastRaisedAt(ctx, finding);
  if (raisedAt !== comment.at) return raisedAt > comment.at;
  // Within one second, the order of the thread decides.
  const ids = finding.thread?.comments.map(({ id }) => id) ?? [];
  const last = discussionOf(ctx, finding).findLast(({ author }) =>
    isSameActor(author, finding.joinedBy ?? finding.author),
  );
  return ids.includes(comment.id) && ids.indexOf(last?.id ?? '') > ids.indexOf(comment.id);
}

/** Whether a finding's own writer has last said that the PR need not wait for it. */
export function isCalledNonBlocking(ctx: RuleContext, finding: Finding): boolean {
  const last = discussionOf(ctx, finding).findLast(
    ({ author, body }) =>
      isSameActor(author, finding.joinedBy ?? finding.author) && !isPraise(body),
  );
  return (
    (finding.severity === 'low' && !finding.joinedBy) || isNonBlocking(last?.body ?? finding.text)
  );
}

/** Whether the agent has left a finding for a follow-up, and nobody has objected since. */
export function isLeftForLater(ctx: RuleContext, finding: Finding): boolean {
  const last = endingsOf(ctx, finding).at(-1);
  return last?.marker.outcome === 'follow-up' && last.comment.at >= lastRaisedAt(ctx, finding);
}

/** Whether the author has answered a person. What the author alone says to a bot may well be an order to fix it. */
export function authorSpokeLast(ctx: RuleContext, finding: Finding): boolean {
  const discussion = discussionOf(ctx, finding);
  if (finding.author.bot && !discussion.some((comment) => isReviewers(ctx, comment))) return false;
  const byAuthor = ({ author }: ThreadComment) => isSameActor(author, ctx.snapshot.pr.author);
  const last = discussion.findLast((comment) => byAuthor(comment) || isReviewers(ctx, comment));
  return last !== undefined && byAuthor(last);
}

const ourIdsIn = oncePerObject(
  ({ ownComments }: RuleContext) => new Set(ownComments.map(({ comment }) => comment.id)),
);

/** A bot quotes or retells what it answers, so none is heard once an outsider has spoken. */
export function fitForModel(ctx: RuleContext, { comments }: Thread): ThreadComment[] {
  const outsiderAt = comments.findIndex(
    (comment) => !isTrusted(comment) && !ourIdsIn(ctx).has(comment.id),
  );
  const mayRetell = ({ id, author }: ThreadComment, index: number) =>
    author.bot && !ourIdsIn(ctx).has(id) && outsiderAt >= 0 && index > outsiderAt;
  return comments.filter((comment, index) => isTrusted(comment) && !mayRetell(comment, index));
}

export function transcriptOf(ctx: RuleContext, finding: Finding): string {
  if (!finding.thread) {
    return finding.author.bot ? withoutOutsiders(ctx, finding.text) : finding.text;
  }
  return fitForModel(ctx, finding.thread)
    .map(({ id, author, body }) =>
      ourIdsIn(ctx).has(id)
        ? `babysit-pr: ${body.replace(/^.*\n/, '')}`
        : `${nameOf(author)}: ${author.bot ? withoutOutsiders(ctx, wordsIn(body).text) : body}`,
    )
    .join('\n\n');
}

export function endingsOf(ctx: RuleContext, { source }: Finding): readonly OwnComment<'ending'>[] {
  return endingsBy(ctx).source(source);
}

/** The endings of this finding, and of each other time that the same point was raised. */
export function endingsOfPoint(ctx: RuleContext, { id }: Finding): readonly OwnComment<'ending'>[] {
  return endingsBy(ctx).id(id);
}

/** The time up to which our last reply answers the thread. A fix covers only what the fixer had read. */
export function answeredUntil(ctx: RuleContext, finding: Finding): number {
  const last = endingsOf(ctx, finding).at(-1);
  return last?.marker.askedAt ?? last?.comment.at ?? -1;
}

/** Whether a command is about this finding: by its id, by its thread, or as the only one it can mean. */
export function isAbout(ctx: RuleContext, command: AuthorisedCommand, finding: Finding): boolean {
  const { verb } = command;
  if (!['fix', 'plan', 'drop', 'accept'].includes(verb)) return false;
  const id = idOf(command);
  // When a bot repeats a finding, earlier commands still apply, except `fix`, which permits an edit.
  const carriesOver = verb !== 'fix' && finding.author.bot && !isRemark(finding);
  if (id === null && command.thread) {
    if (isRemark(finding)) {
      return (
        verb === 'drop' &&
        command.comment.at >= finding.at &&
        command.thread.comments.some(({ url }) => url === finding.url)
      );
    }
    const [raised] = findingsByThread(ctx)(command.thread.id);
    if (!raised) return finding.kind === 'request' && finding.url === command.comment.url;
    return raised === finding || (carriesOver && raised.id === finding.id);
  }
  if (id !== null) {
    return finding.id === id && (carriesOver || command.comment.at >= finding.at);
  }
  const candidates = openAt(ctx)(command);
  const askedWhich = ownCommentsOf(ctx, 'answer').some(
    ({ marker }) => marker.comment === command.comment.id && marker.asksWhich !== false,
  );
  const unmistakable = verb !== 'accept' && candidates.size === 1 && !askedWhich;
  return candidates.has(finding) && (verb === 'fix' || unmistakable);
}

const findingsByThread = oncePerObject(({ findings }: RuleContext) =>
  groupedBy(findings, ({ thread }) => thread?.id),
);

/** The findings that were open when a command was given. */
const openAt = oncePerObject((ctx: RuleContext) =>
  oncePerObject(({ comment: { at } }: AuthorisedCommand) => {
    const open = ctx.findings.filter((finding) => {
      const endedAt = endingsOf(ctx, finding).at(-1)?.comment.at;
      return (
        !isRemark(finding) &&
        (finding.firstAt ?? finding.at) <= at &&
        (endedAt ? endedAt >= at : !finding.thread?.resolved)
      );
    });
    return new Set(open);
  }),
);

/** The thread's newest suggestion, and whether the settings let it be applied unasked. */
export function suggestionOf(
  ctx: RuleContext,
  finding: Finding,
): { suggestion: Suggestion; approved: boolean } | null {
  const { thread } = finding;
  if (!thread?.range) return null;
  const remarks = discussionOf(ctx, finding).filter(isTrusted);
  const offer = remarks.findLast((comment) => parseSuggestion(comment.body) !== null);
  if (!offer) return null;

  const { commit } = thread.comments[0];
  const suggestion = {
    ...thread.range,
    path: thread.path,
    lines: parseSuggestion(offer.body) ?? [],
    author: offer.author,
    original: commit && thread.originalRange ? { ...thread.originalRange, commit } : null,
  };
  const listed = ctx.settings['apply-suggestions'].some((who) =>
    who.toLowerCase() === 'writers' ? !offer.author.bot : answersTo(offer.author, who),
  );
  // A person's reply may be an objection, so the suggestion is no longer applied unasked.
  const discussed = remarks.slice(remarks.indexOf(offer) + 1).some(({ author }) => !author.bot);
  return { suggestion, approved: listed && !discussed };
}

/** The words of an author who cannot write stop a merge, but never reach a model. */
export function isOutsiders(ctx: RuleContext, { author, kind }: Finding): boolean {
  const isAuthors = !author.bot && isSameActor(author, ctx.snapshot.pr.author);
  return isAuthors && (kind === 'remark' || kind === 'hold') && authorWrites(ctx) !== true;
}
