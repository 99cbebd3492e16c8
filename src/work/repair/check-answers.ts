import { posix } from 'node:path';
import { isTestCode } from '../../guard/tests/languages.js';
import type { ItemAnswer } from '../../model/agent-answers.js';
import { type Try, tryOf } from '../../model/attempt.js';
import type { FilePatch } from '../../model/patch.js';
import { isReply, type Item, type Repair } from '../../model/repair.js';
import type { Fix } from '../../report/commit-message.js';
import { listOf, oneLine } from '../../text/words.js';
import { claimsIn } from '../facts/claims.js';
import { falsehoodIn, isNamedBy } from '../facts/fact-check.js';
import { itemsOf, type OrderScope, type Work } from '../work.js';

export const MAX_NOTE = 600;

export interface Checked {
  readonly tried: Try;
  readonly fix?: Fix;
  /** The changed files that the answer or its item names. */
  readonly touched: readonly string[];
}

/** One call of the agent: what it was asked, what it answered, and the trees before and after its edits. */
export interface Round {
  readonly open: readonly Repair[];
  readonly answers: readonly ItemAnswer[];
  readonly from: string;
  readonly tree: string;
  /** Files that an earlier call changed and that are being pushed, though no fix has claimed them. */
  readonly unclaimed: readonly string[];
}

/** Compares each of the agent's answers with what it changed. Nothing that is false gets posted. */
export async function checkAnswers(work: Work, round: Round): Promise<Checked[]> {
  const edited = await work.checkout.changedPaths(round.from, round.tree);
  const checked: Checked[] = [];
  for (const repair of round.open) {
    const { item } = repair;
    const answer = round.answers.find(({ id }) => id === item.id);
    const earlier =
      item.kind === 'finding' && answer
        ? round.unclaimed.filter((path) => answer.paths.includes(path))
        : [];
    const changed = [...new Set([...edited, ...earlier])];
    const touched = namedBy(item, answer, changed);
    // An agent that has made the edit and calls it already fixed has fixed it.
    if (
      answer?.outcome === 'fixed' ||
      (answer?.outcome === 'already-fixed' && answer.paths.some((path) => touched.includes(path)))
    ) {
      checked.push({ touched, ...(await checkFix(work, round, { item, answer, changed })) });
    } else {
      const tried = answer
        ? await checkWords(work, repair, answer, round.from)
        : rejected(item, 'it gave no verdict on this');
      checked.push({ touched, tried });
    }
  }
  return checked;
}

export function rejected(item: Item, reason: string, feedback = ''): Try {
  return tryOf(item, 'agent', 'rejected', { reason, feedback });
}

function namedBy(item: Item, answer: ItemAnswer | undefined, changed: readonly string[]): string[] {
  const listed = (answer?.paths ?? []).map((path) => posix.normalize(path));
  // Among the agent's paths, the file that was commented on is the best place to point at.
  const named = [...listed.filter((path) => path === item.path), ...listed, item.path];
  return [...new Set(named.flatMap((path) => changed.filter((one) => one === path)))];
}

interface ClaimedFix {
  readonly item: Item;
  readonly answer: ItemAnswer;
  readonly changed: readonly string[];
}

/** The diff decides whether there is a fix. A false note is replaced, and the fix still counts. */
async function checkFix(
  work: Work,
  { answers, from, tree, unclaimed }: Round,
  { item, answer, changed }: ClaimedFix,
): Promise<Omit<Checked, 'touched'>> {
  if (changed.length === 0) {
    return { tried: rejected(item, 'it claimed a fix and changed nothing') };
  }
  const alone = answers.filter(({ outcome }) => outcome === 'fixed').length === 1;
  const paths = filesOfFix(work, { item, answer, changed }, alone);
  if (paths.length === 0) {
    const feedback = 'If the fix is in another file, list that file in paths.';
    return {
      tried: rejected(item, `it claimed a fix and did not change ${item.path ?? ''}`, feedback),
    };
  }

  const said = oneLine(answer.note, MAX_NOTE);
  const isSound = said !== '' && !(await falsehoodIn(work, said, { tree, changed }));
  const since = paths.some((path) => unclaimed.includes(path)) ? work.head : from;
  const note = isSound ? said : describePatch(await work.checkout.patch(since, tree, paths));
  const mends = item.kind === 'failure' || item.kind === 'gate';
  const failedTrees = mends ? [await work.checkout.treeOf(work.head)] : [];
  return {
    tried: tryOf(item, 'agent', 'fixed', { reason: note, failedTrees }),
    fix: { item, tool: 'agent', paths, note },
  };
}

/** The changed files that bear a claimed fix out. An unrelated change does not fix a finding. */
function filesOfFix(
  work: Work,
  { item, answer, changed }: ClaimedFix,
  alone: boolean,
): readonly string[] {
  const inNote = claimsIn(answer.note).files.flatMap(({ path: name }) =>
    changed.filter((path) => isNamedBy(path, name)),
  );
  const named = [...new Set([...namedBy(item, answer, changed), ...inNote])];
  if (named.length > 0) return named;
  const unowned = changed.filter((path) => !itemsOf(work).some((other) => other.path === path));
  if (item.path === null) return unowned.length > 0 ? unowned : changed;
  // A reviewer asks for a test in a comment on the source file, but the test goes in another file.
  return alone ? changed.filter(isTestCode) : [];
}

export function describePatch(patch: readonly FilePatch[]): string {
  const files = patch.map(
    ({ path, added, removed }) => `${path} (+${added.length} −${removed.length})`,
  );
  return `Changed ${listOf(files, 3)}.`;
}

/** Checks an answer that comes with no edit. */
export async function checkWords(
  work: OrderScope,
  { item, guidance }: Repair,
  answer: ItemAnswer,
  tree: string,
): Promise<Try> {
  const note = oneLine(answer.note, MAX_NOTE);
  const falsehood = await falsehoodIn(work, note, { tree, about: item.path });
  // A model may not turn down or put off what a writer's command asked for.
  const overrules = guidance !== '' && ['declined', 'follow-up'].includes(answer.outcome);
  const fits = item.kind === (answer.outcome === 'flaky' ? 'failure' : 'finding');
  const outcome = fits && !overrules ? answer.outcome : 'stuck';
  if (!isReply(outcome)) {
    return tryOf(item, 'agent', outcome, falsehood ? { feedback: note } : { reason: note });
  }

  if (outcome === 'follow-up' && !item.nonBlocking) {
    return rejected(item, 'it put off a request that its writer did not call non-blocking');
  }
  if (note === '') return rejected(item, 'it changed nothing and gave no reason');
  if (falsehood) {
    return rejected(item, 'its note named a file, line or commit that does not exist', falsehood);
  }
  return tryOf(item, 'agent', outcome, { reason: note });
}
