import { basename } from 'node:path';
import { nameOf } from '../../model/actor.js';
import { tryOf } from '../../model/attempt.js';
import type { Item, Repair, Suggestion } from '../../model/repair.js';
import type { Fix } from '../../report/commit-message.js';
import { listOf } from '../../text/words.js';
import { setUpTree } from '../replay/set-up.js';
import { failsOnHead } from '../replay/verify.js';
import { type Progress, prPaths, type Work } from '../work.js';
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
    const { tree } = await build(work, start, candidates);
    const items = candidates.flatMap((step) => step.repairs.map(({ item }) => item));
    const patch = await work.checkout.patch(start, tree);
    const vetted = await vet(work, progress, { from: start, tree, patch, items });
    if (!vetted.rejection && vetted.doubts.length === 0) [progress.tree, kept] = [tree, candidates];
    return { ...vetted, tree, changed: patch.map(({ path }) => path) };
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

  const changed = (await work.checkout.changes(start, progress.tree)).map(({ path }) => path);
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
  return repairs.map(({ item }) =>
    suggestion
      ? {
          item,
          tool: 'suggestion',
          paths: [suggestion.path],
          note: `Applied the suggestion of ${nameOf(suggestion.author)}.`,
          suggester: suggestion.author,
        }
      : {
          item,
          tool: 'fix-command',
          paths: changed,
          note: `Ran fix-command on ${listOf(changed, 3)}.`,
        },
  );
}

/** Runs `fix-command` by itself, and returns the failures that it can have mended. It is ruled out for the rest. */
async function mendedByFixCommand(
  work: Work,
  progress: Progress,
  failures: readonly Repair[],
): Promise<Repair[]> {
  const { tree, output } = await build(work, progress.tree, [
    { repairs: failures, suggestion: null },
  ]);
  const changed = (await work.checkout.changes(progress.tree, tree)).map(({ path }) => path);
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
  { proof, needsThought, detail }: Item,
  { tree, changed }: { tree: string; changed: readonly string[] },
): Promise<string | null> {
  if (proof?.outcome === 'reproduced') {
    return (await work.bench.runOn(tree, proof.command)).passed
      ? null
      : 'the step still fails after it';
  }
  const named = prPaths(work).filter((path) => detail.includes(basename(path)));
  const isElsewhere = named.length > 0 && !named.some((path) => changed.includes(path));
  // If `verify-command` fails on the head, it will show whether the patch mends anything.
  const isPlausible = !(needsThought === true || isElsewhere) || (await failsOnHead(work)) !== null;
  return isPlausible ? null : 'its changes have nothing to do with this failure';
}

/** The formatter goes last, so that it also formats the suggestions. */
async function build(
  work: Work,
  start: string,
  steps: readonly Edit[],
): Promise<{ tree: string; output: string }> {
  const { checkout } = work;
  const suggestions = steps.flatMap(({ suggestion }) => suggestion ?? []);
  const formats = suggestions.length < steps.length;
  const setup = formats
    ? await setUpTree(work, start)
    : await checkout.restore(start).then(() => null);
  if (setup?.passed === false) return { tree: start, output: setup.output };
  await writeSuggestions(work, suggestions);
  return formats ? format(work, prPaths(work)) : { tree: await checkout.capture(), output: '' };
}

/** Runs `fix-command` on the files as they are, and keeps what is changed in these paths. */
export async function format(
  work: Work,
  paths: readonly string[],
): Promise<{ tree: string; output: string }> {
  const { bench, checkout } = work;
  const script = work.settings['fix-command'];
  // A fixer exits with an error when it could not fix everything, and what it did fix still counts.
  const ran = script === null ? null : await bench.run({ script });
  const own = new Set(paths);
  return {
    tree: await checkout.capture((path) => own.has(path)),
    output: ran?.passed === false ? ran.output : '',
  };
}
