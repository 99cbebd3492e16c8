import { type Actor, isSameActor, nameOf } from '../../model/actor.js';
import { type Finding, isRemark } from '../../model/finding.js';
import type { Verdict } from '../../model/gate.js';
import type { Comment, Review } from '../../model/snapshot.js';
import { listOf, oneLine, sentence } from '../../text/words.js';
import { selectsLabel } from '../commands/consent.js';
import type { Rule, RuleContext } from '../core/context.js';
import { isByWriter } from '../core/own-comments.js';
import { ask, passed } from '../core/verdicts.js';
import { goAheadsOf, willMerge } from '../merge/go-ahead.js';
import { isHarmless } from '../reading/readings.js';
import { endingsOf, isAbout } from './conversation.js';
import { hasApprovedSince, hasAuthorAnswered, saidIn } from './post-words.js';

/** The remarks and holds that nobody has ended. A reply, a push and another reviewer's approval end none. */
export function openRemarks(ctx: RuleContext): Finding[] {
  const remarks = ctx.findings.filter(isRemark);
  if (remarks.length === 0) return [];
  const goAhead = goAheadsOf(ctx).at(-1);
  const approvals = ctx.snapshot.reviews.filter((review) => isPlainApproval(ctx, review));
  const labellings = ctx.snapshot.events.flatMap((event) =>
    event.kind === 'labelled' && selectsLabel(ctx.settings, event.label) ? event : [],
  );
  const { pr } = ctx.snapshot;

  return remarks.filter((remark) => {
    if (isDropped(ctx, remark) || (goAhead && precedes(ctx, remark, goAhead.comment))) return false;
    // The description speaks for as long as it stands there.
    if (remark.post === pr.id) return true;
    const isAnyWritersToEnd = isSameActor(remark.author, pr.author) && remark.readAs !== 'hold';
    const isEndedBy = (person: Actor, at: number) =>
      at > remark.at && (isSameActor(person, remark.author) || isAnyWritersToEnd);
    return !(
      approvals.some(({ author, at }) => isEndedBy(author, at)) ||
      labellings.some(
        ({ actor, at }) =>
          isEndedBy(actor, at) && isByWriter(ctx, { author: actor, id: String(at) }),
      )
    );
  });
}

function isPlainApproval(ctx: RuleContext, review: Review): boolean {
  if (
    review.state !== 'approved' ||
    !review.byWriter ||
    review.author.bot ||
    review.unlisted.length > 0
  ) {
    return false;
  }
  const inline = ctx.snapshot.threads.flatMap(({ comments }) =>
    comments.filter((one) => one.review === review.id),
  );
  return [review, ...inline].every((post) => saidIn(ctx, post) === '' || isHarmless(ctx, post));
}

function isDropped(ctx: RuleContext, remark: Finding): boolean {
  return (
    ctx.commands.some(
      (command) => ['drop', 'accept'].includes(command.verb) && isAbout(ctx, command, remark),
    ) ||
    endingsOf(ctx, remark).some(
      ({ marker, comment }) =>
        remark.kind !== 'hold' && marker.outcome === 'planned' && comment.at >= remark.at,
    )
  );
}

function precedes(
  { snapshot: { comments } }: RuleContext,
  remark: Finding,
  command: Comment,
): boolean {
  const { at } = remark;
  if (at !== command.at) return at < command.at;
  // Within one second, only the order of the comments can tell.
  const place = comments.findIndex(
    ({ id, editedAt }) => id === remark.post && editedAt === undefined,
  );
  return place >= 0 && place < comments.findIndex(({ id }) => id === command.id);
}

/** A hold stops `ready`. Other remarks stop only a merge, whose own rule asks about them last. */
export const remarks: Rule = {
  name: 'Remarks',
  evaluate(ctx) {
    const open = openRemarks(ctx);
    if (willMerge(ctx)) {
      return open.some(({ kind }) => kind === 'hold') ? [askForGoAhead(ctx, { open })] : [];
    }
    return open
      .filter((remark) => remark.kind === 'hold' || !hasApprovedSince(ctx.snapshot, remark))
      .flatMap((remark) =>
        remark.kind === 'hold' ? askAboutHold(ctx, remark) : listIfUnanswered(ctx, remark),
      );
  },
};

function quoted({ text }: Finding): string {
  return `“${sentence(oneLine(text, 200))}”`;
}

function askAboutHold(ctx: RuleContext, hold: Finding): Verdict {
  const { id, author, url: link, at: since } = hold;
  const name = nameOf(author);
  return ask(ctx, {
    id,
    topic: `finding:${id}`,
    subject: name,
    concern: 'feedback',
    mention: false,
    link,
    since,
    reason: `${name} asks not to merge: ${quoted(hold)}`,
    ask: isSameActor(author, ctx.snapshot.pr.author)
      ? 'Is that over?'
      : `Can ${name} approve, or is that over?`,
    answers: ['drop'],
    whoseMove: name,
  });
}

/** Where a person merges, a reviewer's remark is only pointed out to them. */
function listIfUnanswered(ctx: RuleContext, remark: Finding): Verdict[] {
  const { id, author, url: link, at } = remark;
  const isDealtWith =
    author.bot ||
    isSameActor(author, ctx.snapshot.pr.author) ||
    hasAuthorAnswered(ctx, at) ||
    endingsOf(ctx, remark).length > 0 ||
    ctx.earlier.some(({ finding }) => finding === remark);
  return isDealtWith
    ? []
    : [passed(`${id}, by ${nameOf(author)}, has no answer yet: ${quoted(remark)}`, { link })];
}

/** The one question that `/babysit merge` answers. It has the id of the first post, so that `drop` can end that. */
export function askForGoAhead(
  ctx: RuleContext,
  { open, unseen }: { open: readonly Finding[]; unseen?: string },
): Verdict {
  const [first] = open.toSorted((a, b) => Number(b.kind === 'hold') - Number(a.kind === 'hold'));
  const names = listOf([...new Set(open.map(({ author }) => nameOf(author)))]);
  const said =
    first &&
    (first.kind === 'hold'
      ? `${nameOf(first.author)} asks not to merge: ${quoted(first)}`
      : `The merge waits for a go-ahead on what ${names} said${open.length > 1 ? ', first' : ''}: ${quoted(first)}`);
  return ask(ctx, {
    id: first?.id,
    topic: 'go-ahead',
    reason: [said, unseen].filter(Boolean).join(' '),
    // One short post is in the reason already.
    quotes: open.length > 1 || (first?.text.length ?? 0) > 200 ? open : undefined,
    ask: 'Should the PR be merged as it is?',
    answers: first ? ['merge', 'drop'] : ['merge'],
    whoseMove: first?.kind === 'hold' ? nameOf(first.author) : 'maintainers',
    // Whoever says "do not merge" knows that the PR has stopped.
    mention: first?.kind !== 'hold',
    concern: first && 'feedback',
    link: first?.url,
    since: first?.at,
  });
}
