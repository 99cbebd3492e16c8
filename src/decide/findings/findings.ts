import { nameOf } from '../../model/actor.js';
import { type Finding, isBotsAlone, isRemark } from '../../model/finding.js';
import type { Verdict } from '../../model/gate.js';
import { isReply } from '../../model/repair.js';
import { MINUTE } from '../../model/time.js';
import { parseSuggestion } from '../../posts/suggestion.js';
import { count, listOf, oneLine, place } from '../../text/words.js';
import { isCloudAgentWorking } from '../core/boundary.js';
import { decisiveCommand, guidanceOf, textOf } from '../core/commands.js';
import type { AuthorisedCommand, Rule, RuleContext } from '../core/context.js';
import { actionable, ask, passed, waiting, waitThenAsk } from '../core/verdicts.js';
import { readingOf } from '../reading/readings.js';
import { agentTool, repairOrAsk } from '../repair/repair-or-ask.js';
import { roundsQuestion } from '../reviewers/rounds.js';
import {
  answeredUntil,
  authorSpokeLast,
  botObjection,
  endingsOf,
  endingsOfPoint,
  isAbout,
  isCalledNonBlocking,
  isContested,
  isOutsiders,
  lastRaisedAt,
  suggestionOf,
  transcriptOf,
} from './conversation.js';
import {
  describe,
  detailsOf,
  end,
  planAsIssue,
  questionAbout,
  reportFix,
  resolution,
} from './endings.js';
import { joinReplies } from './joined-replies.js';
import { hasAuthorAnswered, type Post } from './post-words.js';
import { isTrusted } from './read-findings.js';
import { openRemarks } from './remarks.js';
import { resolvedAfter } from './reopening.js';
import { joinTwins, twinsOf } from './same-point.js';
import { isMinor, isSevereAndDeclined } from './severity.js';
import { keepTurnedDown } from './turned-down.js';

export const findings: Rule = {
  name: 'Findings',
  evaluate(ctx) {
    const verdicts = ctx.findings.flatMap((finding) => {
      const verdict = isClosed(ctx, finding)
        ? planResolved(ctx, finding)
        : evaluateFinding(ctx, finding);
      if (!verdict) return [];
      const commandedAt = ctx.commands.findLast((command) => isAbout(ctx, command, finding))
        ?.comment.at;
      return { ...verdict, commandedAt: 'repair' in verdict ? verdict.commandedAt : commandedAt };
    });
    return [
      ...(verdicts.length > 0
        ? joinReplies(ctx, joinTwins(ctx, verdicts))
        : [passed('None open.')]),
      ...outsiders(ctx),
    ];
  },
};

/** Resolving a thread ends its finding, unless its bot has objected since or a person must see the refusal. */
function isClosed(ctx: RuleContext, finding: Finding): boolean {
  if (!finding.thread?.resolved) return false;
  const objected = (botObjection(ctx, finding)?.at ?? -1) > answeredUntil(ctx, finding);
  return !objected && !(endingsOf(ctx, finding).length > 0 && isSevereAndDeclined(ctx, finding));
}

/** People often reply `/babysit plan` and resolve the thread at once. The issue is still filed. */
function planResolved(ctx: RuleContext, finding: Finding): Verdict | undefined {
  const command = ctx.commands.findLast(({ thread }) => thread === finding.thread);
  if (command?.verb !== 'plan' || !isAbout(ctx, command, finding)) return undefined;
  const ended = endingsOf(ctx, finding).some(({ comment }) => comment.at >= command.comment.at);
  return ended ? undefined : planAsIssue(ctx, finding, command, textOf(command));
}

/** No verdict means that the finding has ended, or that its thread is answered. */
function evaluateFinding(ctx: RuleContext, finding: Finding): Verdict | undefined {
  const endedAt = answeredUntil(ctx, finding);
  const raisedAt = lastRaisedAt(ctx, finding);
  const reopenedAfter = finding.thread?.resolved ? undefined : resolvedAfter(ctx, finding);
  const command = decisiveCommand(
    ctx.commands.filter(
      (one) =>
        one.comment.at > Math.max(endedAt, reopenedAfter ?? -1) && isAbout(ctx, one, finding),
    ),
  );
  const isTakenUp =
    command?.verb === 'plan' || (command?.verb === 'fix' && !isOutsiders(ctx, finding));
  const isAsked =
    finding.readAs === 'request' &&
    !hasAuthorAnswered(ctx, finding.at, (post) => mayBeRefusal(ctx, post)) &&
    openRemarks(ctx).includes(finding);
  if (isRemark(finding) && !isTakenUp && !isAsked) return undefined;
  const earlier = earlierDecision(ctx, finding);

  const obeyed = command && earlier && earlier.comment.at >= command.comment.at;
  if (command && command.verb !== 'fix' && !obeyed && !isContested(ctx, finding, command)) {
    if (command.verb === 'plan') return planAsIssue(ctx, finding, command, textOf(command));
    const dropped = { outcome: 'dropped', detail: textOf(command) } as const;
    return end(ctx, finding, dropped, { by: nameOf(command.comment.author) });
  }
  if (isCloudAgentWorking(ctx)) {
    return waiting('Copilot', describe(finding), detailsOf(finding));
  }
  const fix = command?.verb === 'fix' ? command : undefined;
  if (!fix && reopenedAfter !== undefined && isStillReopened(ctx, finding, reopenedAfter)) {
    return askReopened(ctx, finding);
  }
  const settled = reportFix(ctx, finding) ?? reportReply(ctx, finding, fix);
  if (settled) return settled;

  if (!fix) {
    if (endedAt >= raisedAt) return close(ctx, finding) ?? askIfSevere(ctx, finding);
    if (authorSpokeLast(ctx, finding)) return undefined;
    if (earlier && endedAt < 0) {
      const again = { earlier: earlier.comment.url };
      return finding.thread ? end(ctx, finding, earlier.marker, again) : askIfSevere(ctx, finding);
    }
    const repeated = endedAt < 0 ? keepTurnedDown(ctx, finding) : undefined;
    if (repeated) return repeated === 'ended' ? undefined : repeated;
    if (isMinor(ctx, finding)) {
      return passed(`${finding.id} is below min-severity. ${describe(finding)}`, {
        link: finding.url,
      });
    }
    const rounds = roundsQuestion(ctx, finding.author);
    if (rounds) {
      return ask(ctx, { ...rounds, ...detailsOf(finding), evidence: describe(finding) });
    }
  }
  return repairFinding(ctx, finding, { fix, raisedAt });
}

/** Small talk, or a request of the author's own, answers nothing. */
function mayBeRefusal(ctx: RuleContext, post: Post): boolean {
  return !['harmless', 'request'].includes(readingOf(ctx, post)?.as ?? 'unclear');
}

/** A new comment revives a person's reopened thread. A bot's needs a command, or we would resolve it again. */
function isStillReopened(ctx: RuleContext, finding: Finding, resolvedAt: number): boolean {
  const since = finding.author.bot
    ? endingsOf(ctx, finding).map(({ comment }) => comment)
    : (finding.thread?.comments ?? []);
  return since.every(({ at }) => at <= resolvedAt);
}

/** Bots repeat themselves, so a finding that was declined, dropped or planned keeps that outcome. */
function earlierDecision(ctx: RuleContext, finding: Finding) {
  const last = endingsOfPoint(ctx, finding).findLast(
    ({ marker }) => marker.source !== finding.source,
  );
  const claimsAFix = ['fixed', 'already-fixed'].includes(last?.marker.outcome ?? '');
  return isBotsAlone(finding) && !claimsAFix ? last : undefined;
}

/** Posts the agent's answer to a finding that it ended without an edit. */
function reportReply(ctx: RuleContext, finding: Finding, fix: AuthorisedCommand | undefined) {
  const repliedAt = endingsOf(ctx, finding).at(-1)?.comment.at ?? 0;
  const since = Math.max(repliedAt + 1, lastRaisedAt(ctx, finding), fix?.comment.at ?? 0);
  const sources = [finding, ...twinsOf(ctx, finding)].map(({ source }) => source);
  const reply = ctx.record.tries.findLast(
    ({ item, result, at, head }) =>
      sources.includes(item) &&
      isReply(result) &&
      at >= since &&
      ctx.snapshot.commits.some(({ sha }) => sha === head),
  );
  if (!reply || !isReply(reply.result)) return undefined;
  return end(ctx, finding, { outcome: reply.result, detail: reply.reason });
}

function close(ctx: RuleContext, finding: Finding): Verdict | undefined {
  const effects = resolution(ctx, finding);
  return effects.length > 0
    ? actionable(describe(finding), effects, detailsOf(finding))
    : undefined;
}

function askIfSevere(ctx: RuleContext, finding: Finding): Verdict | undefined {
  if (!isSevereAndDeclined(ctx, finding)) return undefined;
  return ask(ctx, {
    ...questionAbout(
      finding,
      `Its severity is ${finding.severity ?? ''}, and only the agent has declined it.`,
    ),
    ask: 'Do you agree, so that the PR can be merged?',
    answers: ['drop', 'fix', 'plan'],
  });
}

function askReopened(ctx: RuleContext, finding: Finding): Verdict {
  return ask(ctx, {
    ...questionAbout(finding, 'It seems that someone has reopened it.'),
    ask: 'Can you resolve it when you are done with it?',
    mention: false,
  });
}

function repairFinding(
  ctx: RuleContext,
  finding: Finding,
  { fix, raisedAt }: { fix: AuthorisedCommand | undefined; raisedAt: number },
): Verdict {
  const { id, source, author, path, line, objection } = finding;
  if (objection && !fix) {
    return ask(ctx, { ...questionAbout(finding, objection.reason), ask: objection.ask });
  }

  const offer = suggestionOf(ctx, finding);
  // Guidance asks for more than the suggestion as it stands, which takes an agent.
  const guided =
    fix !== undefined && guidanceOf(ctx.commands, fix) !== '' && agentTool(ctx).length > 0;
  const applies = offer !== null && (offer.approved || fix !== undefined) && !guided;
  const outdated = finding.thread?.range === null && parseSuggestion(finding.text) !== null;
  return repairOrAsk(ctx, {
    ...questionAbout(finding, outdated ? 'The suggestion is outdated.' : ''),
    ask: author.bot ? 'Can you fix it, or should it be planned or dropped?' : 'Can you answer it?',
    item: {
      id: source,
      kind: 'finding',
      causes: [id],
      title: `${nameOf(author)} on ${place(path, line)}`,
      detail: transcriptOf(ctx, finding),
      nonBlocking: isCalledNonBlocking(ctx, finding),
      byPerson: !author.bot,
      askedAt: Math.max(raisedAt, fix?.comment.at ?? 0),
      path,
      line,
    },
    tools: [...(applies ? (['suggestion'] as const) : []), ...agentTool(ctx)],
    suggestion: offer?.suggestion,
    command: fix,
    raisedAt,
  });
}

function outsiders({ snapshot }: RuleContext): Verdict[] {
  const threads = snapshot.threads.filter(
    ({ resolved, comments }) => !resolved && !isTrusted(comments[0]),
  );
  if (threads.length === 0) return [];
  const places = threads.map(
    ({ comments: [first], path, range }) =>
      `${nameOf(first.author)} on ${place(path, range?.startLine)}`,
  );
  const amount = count(threads.length, 'open thread');
  return [passed(`${amount} by people without write access, left alone: ${listOf(places)}.`)];
}

/** GitHub can list a review before its threads, and until then its comments cannot be answered. */
export const laggingReviews: Rule = {
  name: 'Findings',
  evaluate: (ctx) =>
    ctx.snapshot.reviews
      .filter(({ unlisted, byWriter, author }) => unlisted.length > 0 && (byWriter || author.bot))
      .map(({ id, author, unlisted, at, url: link }) => {
        const reason = `${nameOf(author)}'s review has ${count(unlisted.length, 'comment')} with no thread`;
        return waitThenAsk(
          ctx,
          {
            whoseMove: 'GitHub',
            reason: `${reason} yet.`,
            until: at + ctx.settings['review-timeout-minutes'] * MINUTE,
          },
          {
            topic: `unlisted:${id}`,
            reason: `${reason}.`,
            evidence: unlisted.map(({ path, body }) => `${path}: ${oneLine(body)}`).join('\n'),
            ask: 'Can you read the review, and accept it if all is well?',
            answers: ['accept'],
            link,
          },
        );
      }),
};
