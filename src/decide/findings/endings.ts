import { nameOf } from '../../model/actor.js';
import type { Effect } from '../../model/effect.js';
import { type Finding, isBotsAlone } from '../../model/finding.js';
import type { Details, Verdict } from '../../model/gate.js';
import type { Ending } from '../../model/marker.js';
import { withPlainTitle } from '../../posts/bots/text/finding-words.js';
import { parseTrailers, tagOf } from '../../posts/trailer.js';
import { endingReply, type Explanation, plannedIssue } from '../../report/replies.js';
import { oneLine, place, sentence } from '../../text/words.js';
import type { AuthorisedCommand, RuleContext } from '../core/context.js';
import { oncePerObject } from '../core/once.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { ownCommitsOf } from '../core/rights.js';
import { actionable, type Ask, effect, unknown } from '../core/verdicts.js';
import { endingsOf, endingsOfPoint, lastRaisedAt } from './conversation.js';
import { twinsOf } from './same-point.js';

export function detailsOf(finding: Finding): Details {
  const { path, line, url: link, at: since } = finding;
  return { subject: place(path, line), concern: 'feedback', link, since, finding };
}

/** A question about a finding has the finding's id, so that a command can answer either. */
export function questionAbout(finding: Finding, more = ''): Omit<Ask, 'ask'> {
  const { id } = finding;
  const reason = [describe(finding), more].filter(Boolean).join(' ');
  const answers = ['fix', 'plan', 'drop'] as const;
  return { ...detailsOf(finding), id, topic: `finding:${id}`, reason, answers };
}

export function describe({ author, path, line, text }: Finding): string {
  const words = author.bot ? withPlainTitle(text) : text;
  const prose = oneLine(
    words.replace(/(```|~~~)suggestion[^]*/, '').replace(/[`~]{1,9}$/, ''),
    160,
  );
  const who = `${nameOf(author)} on ${place(path, line)}`;
  return prose ? `${who}: “${sentence(prose)}”` : `${who} suggests a change.`;
}

/** Only a bot's thread in which no person has spoken is ever resolved. */
export function resolution(ctx: RuleContext, finding: Finding): Effect[] {
  const { thread, author, path, line } = finding;
  if (!thread || thread.resolved || !isBotsAlone(finding)) return [];
  const summary = `resolve ${nameOf(author)}'s thread on ${place(path, line)}`;
  return [effect(ctx, summary, { kind: 'resolve', thread: thread.id }, thread.id)];
}

/** Says how a finding ended, where it was raised, and only then resolves it. */
export function end(
  ctx: RuleContext,
  finding: Finding,
  { outcome, detail, askedAt }: Pick<Ending, 'outcome' | 'detail' | 'askedAt'>,
  explanation: Explanation = {},
): Verdict {
  const { id, source, thread, author, path, line } = finding;
  const round =
    !thread && finding.round ? { by: author.login, id: finding.round, at: finding.at } : undefined;
  const marker = { kind: 'ending', finding: id, source, outcome, detail, askedAt, round } as const;
  const body = endingReply(marker, finding, explanation);
  const reply = effect(
    ctx,
    `reply to ${nameOf(author)} on ${place(path, line)} (${outcome})`,
    thread ? { kind: 'reply', thread: thread.id, body } : { kind: 'comment', body },
    [source, endingsOf(ctx, finding).length],
  );
  const answersAll = askedAt === undefined || askedAt >= lastRaisedAt(ctx, finding);
  const effects = answersAll ? [reply, ...resolution(ctx, finding)] : [reply];
  return actionable(describe(finding), effects, detailsOf(finding));
}

export function planAsIssue(
  ctx: RuleContext,
  finding: Finding,
  command: AuthorisedCommand,
  note: string,
): Verdict {
  const { pr } = ctx.snapshot;
  const planned = endingsOfPoint(ctx, finding).find(({ marker }) => marker.outcome === 'planned');
  if (planned) return end(ctx, finding, planned.marker);
  const issue = ctx.know('planned-issue', {
    pr: pr.number,
    finding: finding.id,
    since: command.comment.at,
  });
  if (issue === undefined) return unknown(describe(finding), detailsOf(finding));
  if (issue !== null) return end(ctx, finding, { outcome: 'planned', detail: String(issue) });
  const write = { kind: 'file-issue', ...plannedIssue(pr, finding, note) } as const;
  const filing = effect(ctx, `file an issue for ${finding.id}`, write, finding.id);
  return actionable(describe(finding), [filing], detailsOf(finding));
}

/** Reports a commit that claims to fix the finding, but only if it changed the file that it names. */
export function reportFix(ctx: RuleContext, finding: Finding): Verdict | undefined {
  const reports = endingsOf(ctx, finding).filter(({ marker }) => marker.outcome === 'fixed');
  // A fix for another bot's words counts if the agent was shown these too.
  const shared = twinsOf(ctx, finding)
    .flatMap((twin) => claimsOn(ctx, twin))
    .filter(({ askedAt = 0 }) => askedAt >= finding.at);
  const claims = [...shared, ...claimsOn(ctx, finding)];
  for (const [index, { sha, file, askedAt, isAlone }] of [...claims.entries()].reverse()) {
    // A rebase changes the SHA, so a report is also matched by its time, or else by its position.
    const reported = reports.some(
      ({ marker, comment }, place) =>
        marker.detail === sha ||
        (askedAt === undefined ? place >= index : (marker.askedAt ?? comment.at) >= askedAt),
    );
    if (reported) return undefined;
    const files = ctx.know('commit', { sha });
    if (!files) return unknown(describe(finding), detailsOf(finding));
    const changed = files.find(({ path }) => tagOf(path) === file);
    if (!changed) continue;

    const note = ctx.record.tries.findLast(
      ({ item, commit }) =>
        commit === sha && [finding, ...twinsOf(ctx, finding)].some(({ source }) => source === item),
    )?.reason;
    return end(
      ctx,
      finding,
      { outcome: 'fixed', detail: sha, askedAt },
      { place: place(changed.path, ownLine(ctx, finding, changed, isAlone)), note },
    );
  }
  return undefined;
}

const NEAR_LINES = 3;

/** In a commit with several fixes, a changed line is a finding's own only if it is near, and no other finding is as near. */
function ownLine(
  ctx: RuleContext,
  finding: Finding,
  { path, lines }: { path: string; lines: readonly number[] },
  isAlone: boolean,
): number | undefined {
  const raisedOn = path === finding.path ? finding.line : null;
  const away = (line: number) => Math.abs(line - (raisedOn ?? 0));
  const [nearest] = lines.toSorted((a, b) => away(a) - away(b));
  if (isAlone || nearest === undefined) return nearest;
  if (raisedOn === null || away(nearest) > NEAR_LINES) return undefined;
  const isAnothers = ctx.findings.some(
    ({ path: other, line }) =>
      other === path &&
      line !== null &&
      line !== raisedOn &&
      Math.abs(line - nearest) <= away(nearest),
  );
  return isAnothers ? undefined : nearest;
}

interface Claim {
  readonly sha: string;
  /** The tag of the file that it must have changed. */
  readonly file: string | undefined;
  readonly askedAt: number | undefined;
  /** The commit fixes nothing else. */
  readonly isAlone: boolean;
}

const cloudRequestsIn = oncePerObject((ctx: RuleContext) => ownCommentsOf(ctx, 'cloud-request'));

/** Our commits name their findings in trailers. The cloud agent's count if they follow our request. */
function claimsOn(ctx: RuleContext, { source, path }: Finding): Claim[] {
  const commits = ownCommitsOf(ctx);
  const request = cloudRequestsIn(ctx).findLast(({ marker }) =>
    marker.items.some(({ id }) => id === source),
  );
  const askedOn = commits.findIndex(({ sha }) => sha === request?.marker.head);
  const ownFile = path === null ? undefined : tagOf(path);
  const tag = tagOf(source);
  return commits.flatMap(({ sha, message, byCloudAgent }, index): Claim[] => {
    if (byCloudAgent) {
      const isAlone = request?.marker.items.length === 1;
      const claim = { sha, file: ownFile, askedAt: request?.comment.at, isAlone };
      return askedOn >= 0 && index > askedOn ? [claim] : [];
    }
    const items = parseTrailers(message);
    return items
      .filter(({ finding }) => finding === tag)
      .map(({ file = ownFile, askedAt }) => ({ sha, file, askedAt, isAlone: items.length === 1 }));
  });
}
