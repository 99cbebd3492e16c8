import { basename } from 'node:path';
import { nameOf } from '../../model/actor.js';
import { tryOf } from '../../model/attempt.js';
import type { Item, Repair, Suggestion } from '../../model/repair.js';
import type { Fix } from '../../report/commit-message.js';
import { listOf } from '../../text/words.js';
import { proofOf } from '../replay/judges.js';
import { failsOnHead, tryAgain } from '../replay/verify.js';
import { type Progress, prPaths, type Work } from '../work.js';
import { format } from './editing.js';
import { flawOf, writeSuggestions } from './suggestions.js';
import { type Rejection, vet } from './vet.js';

/** Each step that is tried by itself costs a run of `verify-command`. */
const MAX_SINGLE_TRIES = 10;

/** One suggestion, or `fix-command` on behalf of all the failures. */
interface Edit {
  readonly repairs: readonly Repair[];
  readonly suggestion: Suggestion | null;
}

/** Makes the repairs that need no model. If they fail together, each step is tried by itself. */
export async function repairMechanically(
  work: Work,
  progress: Progress,
  repairs: readonly Repair[],
): Promise<void> {
  const start = progress.tree;
  const reject = (step: Edit, rejection: Partial<Rejection>) => {
    const tool = step.suggestion ? 'suggestion' : 'fix-command';
    progress.tries.push(
      ...step.repairs.map(({ item }) => tryOf(item, tool, 'rejected', rejection)),
    );
  };

  const failures = repairs.filter(({ tools }) => tools.includes('fix-command'));
  const steps: Edit[] = [];
  if (failures.length > 0) {
    const mended = await mendedByFixCommand(work, progress, failures);
    if (mended.length > 0) steps.push({ repairs: mended, suggestion: null });
  }

  const offered = repairs.flatMap((repair) =>
    repair.suggestion && repair.tools.includes('suggestion')
      ? { repairs: [repair], suggestion: repair.suggestion }
      : [],
  );
  const suggestions = offered.map(({ suggestion }) => suggestion);
  for (const step of offered) {
    const flaw = await flawOf(work, step.suggestion, suggestions);
    if (flaw) reject(step, { reason: flaw });
    else steps.push(step);
  }
  if (steps.length === 0) return;

  let kept: readonly Edit[] = [];
  const attempt = async (candidates: readonly Edit[]) => {
    const built = await build(work, progress, start, candidates);
    const items = candidates.flatMap((step) => step.repairs.map(({ item }) => item));
    const patch = await work.checkout.patch(start, built);
    const vetted = await vet(work, progress, { from: start, tree: built, patch, items });
    if (!vetted.rejection && vetted.doubts.length === 0) {
      [progress.tree, progress.passed, kept] = [vetted.tree, vetted.passed, candidates];
    }
    return { ...vetted, changed: patch.map(({ path }) => path) };
  };
  const together = await attempt(steps);
  for (const [index, step] of kept.length > 0 ? [] : steps.entries()) {
    const alone = steps.length > 1 && index < MAX_SINGLE_TRIES && work.bench.hasTimeLeft;
    const from = progress.tree;
    const { rejection, doubts, tree, changed } = alone ? await attempt([...kept, step]) : together;
    if (rejection) reject(step, rejection);
    else if (doubts.length > 0 && (alone || steps.length === 1)) {
      progress.held.push({ from, tree, doubts, fixes: fixesOf(step, changed) });
    }
  }

  const changed = await work.checkout.changedPaths(start, progress.tree);
  for (const step of kept) {
    const { suggestion } = step;
    if (suggestion && !changed.includes(suggestion.path)) {
      reject(step, { reason: 'fix-command undid it' });
    } else {
      const fixes = fixesOf(step, changed);
      progress.fixes.push(...fixes);
      progress.tries.push(
        ...fixes.map(({ item, tool }) =>
          tryOf(item, tool, 'fixed', { failedTrees: suggestion ? [] : [start] }),
        ),
      );
    }
  }
}

function fixesOf({ repairs, suggestion }: Edit, changed: readonly string[]): Fix[] {
  return repairs.map(({ item }) => {
    if (!suggestion) {
      const note = `Ran fix-command on ${listOf(changed, 3)}.`;
      return { item, tool: 'fix-command', paths: changed, note };
    }
    const { path, author } = suggestion;
    const note = `Applied the suggestion of ${nameOf(author)}.`;
    return { item, tool: 'suggestion', paths: [path], note };
  });
}

/** Runs `fix-command` by itself, and returns the failures that it may have mended. The others get a rejected try. */
async function mendedByFixCommand(
  work: Work,
  progress: Progress,
  failures: readonly Repair[],
): Promise<Repair[]> {
  const { tree, output } = await format(work, progress, progress.tree);
  if (progress.obstacle) return [];
  const changed = await work.checkout.changedPaths(progress.tree, tree);
  const mended = [];
  for (const repair of failures) {
    const reason =
      changed.length === 0
        ? "it changed none of the PR's files"
        : await whyNotMended(work, repair.item, { tree, changed });
    if (reason) {
      progress.tries.push(tryOf(repair.item, 'fix-command', 'rejected', { reason, output }));
    } else mended.push(repair);
  }
  return mended;
}

async function whyNotMended(
  work: Work,
  item: Item,
  { tree, changed }: { tree: string; changed: readonly string[] },
): Promise<string | null> {
  const { needsThought, detail } = item;
  const proof = proofOf(work, item);
  if (proof) {
    const trial = await tryAgain(work, tree, proof);
    return trial.passed ? null : 'the step still fails after it';
  }
  const named = prPaths(work).filter((path) => detail.includes(basename(path)));
  const isElsewhere = named.length > 0 && !named.some((path) => changed.includes(path));
  // If `verify-command` fails on the head, it will show whether the patch mends anything.
  const isPlausible = !(needsThought === true || isElsewhere) || (await failsOnHead(work));
  return isPlausible ? null : 'its changes have nothing to do with this failure';
}

/** The formatter goes last, so that it also formats the suggestions. */
async function build(
  work: Work,
  progress: Progress,
  start: string,
  steps: readonly Edit[],
): Promise<string> {
  const suggestions = steps.flatMap(({ suggestion }) => suggestion ?? []);
  await work.trials.forEditing(start);
  await writeSuggestions(work, suggestions);
  const tree = await work.checkout.capture();
  return suggestions.length < steps.length ? (await format(work, progress, tree)).tree : tree;
}
