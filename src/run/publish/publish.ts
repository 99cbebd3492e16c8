import { effectsAfterPush } from '../../decide/decide.js';
import { mayStillPush } from '../../decide/repair/may-push.js';
import { toolingOf } from '../../decide/repair/tooling.js';
import type { Try } from '../../model/attempt.js';
import type { Decision } from '../../model/decision.js';
import { Outage, UserError } from '../../model/errors.js';
import type { Need, WorkKind } from '../../model/need.js';
import type { Snapshot } from '../../model/snapshot.js';
import { type WorkOrder, type WorkResult, workResultSchema } from '../../model/work.js';
import { withoutSection } from '../../posts/description-section.js';
import { listOf, oneLine } from '../../text/words.js';
import type { OrderScope } from '../../work/work.js';
import { learn, remember } from '../advance/learn.js';
import type { Advance } from '../advance/parts.js';
import { admit, commitOf, inspect, type Inspected, type Refused } from './check-change.js';
import { admitAnswer, admitTries } from './check-words.js';
import { publishDescription } from './description.js';
import { offerToAuthor } from './offer.js';
import { orderFor } from './order.js';

/** Meets a need that takes a command or a model. The snapshot is minutes old afterwards. */
export async function learnByWork(
  run: Advance,
  decision: Decision,
  need: Need<WorkKind>,
): Promise<void> {
  const order = await orderFor(run, decision, need);
  const result = await carryOut(run, decision, order);
  if (result) await keepAnswer(run, need, { order, result });
}

export async function keepAnswer(
  run: Advance,
  need: Need<WorkKind>,
  { order, result }: { order: WorkOrder; result: WorkResult },
): Promise<void> {
  const scope = await scopeOf(run, order, need.kind === 'judgment' || need.kind === 'review');
  const description = order.description ?? withoutSection(run.pr.snapshot.pr.body).trim();
  const answer = await admitAnswer(scope, result.answer, description);
  if (answer !== undefined) remember(run, need, answer);
}

/** Repairs the head, or takes the patch that a writer has accepted. Returns the new head, if one was pushed. */
export async function repairAndPush(run: Advance, decision: Decision): Promise<string | null> {
  const { release, repairs } = decision;
  const order = await orderFor(run, decision, { kind: 'repair', repairs: release ? [] : repairs });
  if (release) {
    // The writer has accepted what the guard has doubts about. What it refuses stays refused.
    const scope = await scopeOf(run, order);
    return push(run, { scope, decision }, await inspect(scope, release));
  }
  const result = await carryOut(run, decision, order);
  return result && publish(run, decision, { order, result });
}

async function carryOut(
  run: Advance,
  { rights }: Decision,
  order: WorkOrder,
): Promise<WorkResult | null> {
  if (rights.worksApart) throw new Error('This work must not run beside a token that can write.');
  return receive(run, order, await (await run.worker()).carryOut(order));
}

const ERRORS = { outage: Outage, user: UserError, internal: Error };

/** Counts what a result has cost. Returns it if it answers the order. */
export function receive(run: Advance, order: WorkOrder, data: unknown): WorkResult | null {
  const result = workResultSchema.parse(data);
  for (const call of result.calls) run.record({ type: 'model-call', ...call });
  if (result.error) throw new ERRORS[result.error.kind](result.error.message);
  if (result.head !== order.head) return null;
  const { obstacle } = result;
  if (obstacle) run.obstruct(obstacle.what, obstacle.reason, obstacle.output);
  return result;
}

async function scopeOf(run: Advance, order: WorkOrder, readsHead = true): Promise<OrderScope> {
  const checkout = await run.clone();
  if (readsHead) await checkout.fetch(order.head);
  return { ...order, checkout, secrets: run.host.secrets };
}

/** Pushes, holds or records what came of a repair. Returns the new head, if there is one. */
export async function publish(
  run: Advance,
  decision: Decision,
  { order, result }: { order: WorkOrder; result: WorkResult },
): Promise<string | null> {
  const { snapshot } = run.pr;
  const scope = await scopeOf(run, order);
  const change =
    result.change && (await admit(scope, result.change, { onto: order.head, isHeld: false }));
  const onto = change && 'repair' in change ? change.repair.tree : order.head;
  recordTries(run, await admitTries(scope, result.tries, onto));
  if (change && 'doubts' in change && change.doubts.length > 0) {
    hold(run, change, order.head);
    return null;
  }
  const pushed = change ? await push(run, { scope, decision }, change) : null;
  // A held patch builds on the other fixes, so it is of no use unless they were pushed.
  if (result.held && (pushed || !change)) {
    hold(run, await admit(scope, result.held, { onto, isHeld: true }), pushed ?? order.head);
  }
  // A description may tell of the other fixes, so it is only written once they are pushed.
  if (result.description && !result.held && (pushed || !change)) {
    const head = { ...snapshot.head, sha: pushed ?? order.head };
    const before = { decision, snapshot: { ...snapshot, head } };
    recordTries(
      run,
      await publishDescription(run, { scope, before, tree: onto }, result.description),
    );
  }
  return pushed;
}

function hold(run: Advance, change: Inspected | Refused, head: string): void {
  if ('refusal' in change) {
    recordRefusal(run, change);
    return;
  }
  const { repair, doubts } = change;
  const id = Number.parseInt(run.host.run);
  run.record({
    type: 'held',
    repair: { ...repair, head },
    reasons: [...doubts],
    heldAt: run.pr.snapshot.now,
    // A run at a terminal has no page.
    runUrl: Number.isNaN(id) ? undefined : runUrlOf(run.pr.snapshot, id),
  });
  recordTries(
    run,
    repair.fixes.map((fix): Try => ({
      ...fix,
      result: 'held',
      reason: listOf(doubts, 3),
      summary: undefined,
    })),
  );
}

function recordRefusal(run: Advance, { fixes, refusal }: Refused): void {
  recordTries(
    run,
    fixes.map((fix): Try => ({ ...fix, result: 'stuck', reason: refusal, summary: undefined })),
  );
}

export function recordTries(
  run: Advance,
  tries: readonly Try[],
  commit: string | null = null,
): void {
  const tooling = toolingOf(run.settings);
  for (const tried of tries) run.record({ type: 'attempt', ...tried, tooling, commit });
}

/** Pushes a change if the PR still allows that. Returns the new head, if there is one. */
async function push(
  run: Advance,
  { scope, decision }: { scope: OrderScope; decision: Decision },
  change: Inspected | Refused,
): Promise<string | null> {
  if ('refusal' in change) {
    recordRefusal(run, change);
    return null;
  }
  const { pr, performer } = run;
  const { head, fixes } = change.repair;
  const commit = await commitOf(scope, change);
  const before = { snapshot: pr.snapshot, decision };
  await pr.readAgain();
  const now = { decision: await learn(run), snapshot: pr.snapshot };
  if (
    !mayStillPush(
      before,
      now,
      fixes.map(({ item }) => item),
    )
  ) {
    return null;
  }

  const summary = `push “${oneLine(commit.message.split('\n', 1).join(''))}”`;
  const effect = {
    write: { kind: 'push', commit },
    key: `push:${head}:${commit.tree}`,
    head,
    summary,
  } as const;
  const { outcome, detail } = now.decision.rights.mayPush
    ? await performer.perform(effect, pr.snapshot)
    : ({ outcome: 'refused', detail: 'The fork takes no push from here.' } as const);
  if (
    outcome === 'refused' &&
    !(scope.isFork && (await offerToAuthor(run, scope, change.repair)))
  ) {
    run.obstruct('push', `GitHub refused the push: ${detail}`, commit.diff.slice(0, 20_000));
  }
  if (outcome === 'done') recordTries(run, fixes, detail);
  if (outcome === 'shadowed') {
    recordTries(run, fixes, commit.sha);
    await performer.performAll(
      effectsAfterPush(run.inputs, commit).map((one) => [{ ...one, head }]),
      pr.snapshot,
    );
  }
  return outcome === 'done' ? detail : null;
}

export function runUrlOf({ pr }: Snapshot, run: number): string {
  return pr.url.replace(/\/pull\/\d+$/, `/actions/runs/${run}`);
}
