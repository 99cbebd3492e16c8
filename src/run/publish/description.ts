import { effect } from '../../decide/core/verdicts.js';
import { mayStillPush } from '../../decide/repair/may-push.js';
import { type Try, tryOf } from '../../model/attempt.js';
import type { Decision } from '../../model/decision.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { WorkResult } from '../../model/work.js';
import { asksForDescription, flawOfDescription, isSameText } from '../../posts/description-edit.js';
import { sectionOf, withoutSection, withSection } from '../../posts/description-section.js';
import { falsehoodIn } from '../../work/facts/fact-check.js';
import { type OrderScope, repairsOf } from '../../work/work.js';
import { learn } from '../advance/learn.js';
import type { Advance } from '../advance/parts.js';

const CORRECTED = 'The description is corrected.';

/** The PR as it was when the work was ordered, but for the head, which our push may have moved. */
interface Ordered {
  readonly snapshot: Snapshot;
  readonly decision: Decision;
}

/** Writes the description that a result offers, if a writer asked for one. Returns what came of the items that need nothing else. */
export async function publishDescription(
  run: Advance,
  { scope, before, tree }: { scope: OrderScope; before: Ordered; tree: string },
  { text, items }: NonNullable<WorkResult['description']>,
): Promise<Try[]> {
  const asking = repairsOf(scope).filter(asksForDescription);
  const old = scope.description;
  if (old === null || asking.length === 0) return [];
  const ended = (result: Try['result'], reason: string) =>
    asking
      .filter(({ item }) => items.includes(item.id))
      .map(({ item }) => tryOf(item, 'agent', result, { reason }));

  const flaw = flawOfDescription(old, text);
  if (flaw) return ended('rejected', flaw);
  if (isSameText(old, text)) {
    // An edit since the request is the witness of a write whose run died, or whose answer was lost.
    const { editedAt = 0 } = before.snapshot.pr;
    return asking.every(({ item }) => editedAt >= (item.askedAt ?? Infinity))
      ? ended('answered', CORRECTED)
      : ended('rejected', 'it left the description as it was');
  }
  const added = text.split('\n').filter((line) => !old.includes(line.trim()));
  if (await falsehoodIn(scope, added.join('\n'), { tree })) {
    return ended('rejected', 'its description named a file, line or commit that does not exist');
  }

  // `accept` can release only a patch, so this text has nothing to wait for.
  if (scope.settings.fixes === 'offer') {
    return ended(
      'stuck',
      'the settings say “fixes: offer”, so a person has to edit the description',
    );
  }

  // GitHub has no conditional edit, so the text is compared on the last read before the write.
  await run.pr.readAgain();
  const now = { decision: await learn(run), snapshot: run.pr.snapshot };
  if (!mayStillPush(before, now, items)) return [];
  const { body: current } = now.snapshot.pr;
  if (withoutSection(current).trim() !== old) {
    return ended('rejected', 'someone edited the description meanwhile');
  }

  const section = sectionOf(current);
  const body = section === null ? text.trim() : withSection(text.trim(), section);
  const { outcome, detail } = await run.performer.perform(
    effect(now, 'correct the description', { kind: 'edit-description', body }, [old, text]),
    now.snapshot,
  );
  if (outcome === 'done' || outcome === 'shadowed') {
    return ended('answered', CORRECTED);
  }
  return outcome === 'refused' ? ended('stuck', `GitHub refused the description: ${detail}`) : [];
}
