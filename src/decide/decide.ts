import { nameOf } from '../model/actor.js';
import type { Effect, Write } from '../model/effect.js';
import type { Gate, Verdict } from '../model/gate.js';
import type { Plan } from '../model/plan.js';
import { acknowledgements } from './acknowledgements.js';
import { isHeadLeaving } from './boundary.js';
import { delegateToCloud } from './cloud-request.js';
import { roundOf } from './copilot-reviews.js';
import { deleteBranch } from './delete-branch.js';
import { describeChange } from './description.js';
import { protectedPathsOf } from './manifest-source.js';
import { marksOf } from './marks.js';
import { mentions } from './mentions.js';
import { newNotes } from './notes.js';
import { idOf, pauseOf } from './orders.js';
import { hasCommandInHand, receiptFor } from './receipt.js';
import { RULES } from './rules.js';
import { isPersonsDraft } from './rules/draft.js';
import { situationOf, type Inputs, type Situation } from './situation.js';
import { budgetOf } from './spending.js';
import { hasSetGoing, standingOf } from './standing.js';
import { about, allPass, effect, passed, unknown, waiting } from './verdicts.js';
import { awaitWitness, recordOf } from './witness.js';

/** Writes that are wasted on a head which is about to be replaced. */
const FOR_THIS_HEAD: readonly Write['kind'][] = ['rerun', 'request-copilot'];

/** From what is known to what should be done. Pure: the same inputs give the same plan. */
export function decide(inputs: Inputs): Plan {
  const { situation: s, unmet } = situationOf(inputs);
  const tending = s.snapshot.pr.state === 'open' && !pauseOf(s.orders);
  const { gates, asked } = tending ? judge(s, () => unmet.size > 0) : { gates: [], asked: [] };

  const unrecorded = (effects: readonly Effect[]) => effects.filter((one) => !recordOf(s, one));
  const chores = [...acknowledgements(s, asked), tending ? describeChange(s) : deleteBranch(s)].map(
    unrecorded,
  );
  // In a list that was cut short, a missing witness proves nothing.
  const mayWrite = s.snapshot.unread.length === 0;
  const effects = [...effectsOf(s, gates), ...chores].filter(
    (chain) => mayWrite && chain.length > 0,
  );
  const standing = standingOf(s, gates);
  const [status, ...others] = marksOf(s.marks, 'status').map(({ comment }) => comment);
  const duplicates = others
    .filter(({ minimized }) => !minimized)
    .map(({ id }) =>
      effect(s, 'hide a second status comment', { kind: 'minimize', comment: id }, id),
    );
  const closing =
    standing.status === 'skipped' || !mayWrite
      ? []
      : unrecorded([...mentions(s, gates), ...duplicates]);

  const workLeft =
    effects.length + closing.length > 0 ||
    gates.some(({ verdict }) => verdict === 'actionable') ||
    (hasSetGoing(s) && gates.every(({ verdict }) => verdict === 'passed')) ||
    (standing.status === 'pending' && gates.some(({ verdict }) => verdict === 'needs-human'));
  const receipt = receiptFor(s, { gates, standing, workLeft });
  const repairs = gates.flatMap((gate) => (gate.verdict === 'actionable' && gate.repair) || []);
  const wantsModel = repairs.some(({ tools }) => tools.includes('agent'));
  return {
    repairs,
    tokensLeft: wantsModel ? (budgetOf(s)?.left ?? 0) : 0,
    gates,
    effects,
    closing,
    receipt,
    needs: [...unmet.values()],
    notes: tending ? newNotes(s, gates) : [],
    manifest: s.manifest.manifest,
    protectedPaths: protectedPathsOf(s),
    reviewRound: roundOf(s),
    wanted: receipt.selected || hasCommandInHand(s.receipt, receipt),
    statusComment: status ?? null,
    postedTwice: duplicates.length > 0,
    lastReceipt: s.receipt,
  };
}

/** `asked` holds the gates as they stood before a writer's `accept` was applied. */
function judge(
  s: Situation,
  hasUnmetNeeds: () => boolean,
): { gates: readonly Gate[]; asked: Gate[] } {
  const asked: Gate[] = [];
  const judged: Gate[] = [];
  for (const { name, judge } of RULES) {
    // Whatever a rule made of a missing answer, unknown is never green.
    if (hasUnmetNeeds() && allPass(judged)) {
      judged.push({ ...unknown('Not everything has been read yet.'), name: 'Reading' });
    }
    const verdicts = judge({ ...s, earlier: [...judged] }).map((one) => awaitWitness(s, one));
    asked.push(...verdicts.map((verdict) => ({ ...verdict, name })));
    judged.push(...verdicts.map((verdict) => ({ ...excuse(s, verdict), name })));
  }
  const gates = delegateToCloud(s, judged).map((gate) => ({
    ...awaitWitness(s, gate),
    name: gate.name,
  }));
  return { gates, asked };
}

/** A question passes once a writer accepts its risk, and is not put to the author of a draft. */
function excuse(s: Situation, verdict: Verdict): Verdict {
  if (verdict.verdict !== 'needs-human') return verdict;
  const { question, reason, subject, link } = verdict;
  const acceptance = s.orders.find(
    (order) => order.command.verb === 'accept' && idOf(order) === question.id,
  );
  if (acceptance && question.answers.includes('accept')) {
    return passed(`${reason} Accepted by ${nameOf(acceptance.comment.author)}.`, { subject, link });
  }
  return isPersonsDraft(s.snapshot) ? waiting('author', reason, about(verdict)) : verdict;
}

function effectsOf(s: Situation, gates: readonly Gate[]): (readonly Effect[])[] {
  const chains = gates.flatMap((gate) => (gate.verdict === 'actionable' ? [gate.effects] : []));
  const all = chains.flat();
  const leaving = isHeadLeaving(s) || all.some(({ write }) => write.kind === 'update-branch');
  const distinct = new Map<string, readonly Effect[]>();
  for (const [first, ...rest] of chains) {
    if (!first || (leaving && FOR_THIS_HEAD.includes(first.write.kind))) continue;
    // GitHub takes one rerun of a run at a time, so several of its jobs go in one request.
    const several = distinct.has(first.key) && first.write.kind === 'rerun';
    const write = several ? { ...first.write, jobs: 'failed' as const } : first.write;
    distinct.set(first.key, [{ ...first, write }, ...rest]);
  }
  return [...distinct.values()];
}
