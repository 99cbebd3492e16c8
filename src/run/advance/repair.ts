import { toolingOf } from '../../decide/core/memory.js';
import { effectsAfterPush } from '../../decide/decide.js';
import { mayStillPush } from '../../decide/repair/may-push.js';
import type { PreparedRepair, Try } from '../../model/attempt.js';
import type { Decision } from '../../model/decision.js';
import type { Snapshot } from '../../model/snapshot.js';
import { commitRepair } from '../../work/repair/commit.js';
import { Obstructed } from '../../work/obstructed.js';
import { repair, type Repaired } from '../../work/repair/repair.js';
import { listOf, oneLine } from '../../text/words.js';
import { learn } from './learn.js';
import { inputsOf, recordObstacle, workFor, type Advance } from './parts.js';

/** Repairs the head, or takes the patch that a writer has accepted. Returns the new head, if one was pushed. */
export async function repairAndPush(run: Advance, decision: Decision): Promise<string | null> {
  const before = { snapshot: run.pr.snapshot, decision };
  if (decision.release) return publishRepair(run, decision.release, before);

  const { prepared, held } = await prepareRepair(run, decision);
  const pushed = prepared && (await publishRepair(run, prepared, before));
  // A held patch builds on the other fixes, so it is of no use unless they were pushed.
  if (held && (pushed || !prepared)) {
    const { repair, reasons } = held;
    run.record({ type: 'held', ...held, repair: { ...repair, head: pushed ?? repair.head } });
    recordTries(
      run,
      repair.fixes.map((fix): Try => ({
        ...fix,
        result: 'held',
        reason: listOf(reasons, 3),
        summary: undefined,
      })),
      null,
    );
  }
  return pushed;
}

/** Prepares a repair of the head and records failed attempts. Nothing is written to GitHub. */
async function prepareRepair(
  run: Advance,
  decision: Decision,
): Promise<Pick<Repaired, 'prepared' | 'held'>> {
  const { prepared, held, failed, obstacle } = await repair(await workFor(run, decision), decision);
  recordTries(run, failed, null);
  if (obstacle) recordObstacle(run, obstacle);
  return { prepared, held };
}

function recordTries(run: Advance, tries: readonly Try[], commit: string | null): void {
  const tooling = toolingOf(run.settings);
  for (const tried of tries) run.record({ type: 'attempt', ...tried, tooling, commit });
}

/** Guards a repair again and pushes it, if the PR still allows that. Returns the new head, if there is one. */
async function publishRepair(
  run: Advance,
  prepared: PreparedRepair,
  before: { snapshot: Snapshot; decision: Decision },
): Promise<string | null> {
  const { pr, performer } = run;
  const { head, fixes } = prepared;
  const commit = await commitRepair(await workFor(run, before.decision), prepared);
  if ('refusal' in commit) {
    const stuck = fixes.map((fix): Try => ({ ...fix, result: 'stuck', reason: commit.refusal }));
    recordTries(run, stuck, null);
    return null;
  }
  await pr.readAgain();
  const now = { decision: await learn(run), snapshot: pr.snapshot };
  const items = fixes.map(({ item }) => item);
  if (!mayStillPush(before, now, items)) return null;

  const summary = `push “${oneLine(commit.message.split('\n', 1).join(''))}”`;
  const key = `push:${head}:${commit.tree}`;
  const push = { write: { kind: 'push', commit }, key, head, summary } as const;
  const { outcome, detail } = await performer.perform(push, pr.snapshot);
  if (outcome === 'refused') {
    const reason = `GitHub refused the push: ${detail}`;
    recordObstacle(run, new Obstructed('push', reason, commit.diff.slice(0, 20_000)));
  }
  if (outcome === 'done') recordTries(run, fixes, detail);
  if (outcome === 'shadowed') {
    recordTries(run, fixes, commit.sha);
    const chains = effectsAfterPush(inputsOf(run), commit).map((effect) => [{ ...effect, head }]);
    await performer.performAll(chains, pr.snapshot);
  }
  return outcome === 'done' ? detail : null;
}
