import { Obstructed } from '../obstructed.js';
import { withRewritten } from '../replay/generated.js';
import { requireSetUp } from '../replay/reproduce.js';
import type { Trial } from '../replay/trials.js';
import { ownPaths, type Progress, type Work } from '../work.js';

/**
 * Lays a tree out for a fixer, with the dependencies installed by `setup-command` or else by one of CI's jobs.
 * Returns how `setup-command` ended on the head.
 */
export async function prepareToEdit(work: Work, tree: string): Promise<Trial | null> {
  const { trials, judges, settings } = work;
  const head = await trials.treeOf(work.head);
  const setup = settings['setup-command'] === null ? null : await trials.setUp(head);
  if (setup) await requireSetUp(work, setup);
  const [green] = judges.greenJobs;
  const install = green && (() => trials.job(head, green.plan, { judgesLast: false }));
  await trials.forEditing(tree, { install });
  return setup;
}

/** Runs `fix-command` on a tree, and returns the tree with what it has changed. */
export async function format(
  work: Work,
  progress: Progress,
  tree: string,
): Promise<{ tree: string; output: string }> {
  const { checkout, trials } = work;
  const script = work.settings['fix-command'];
  if (script === null || progress.obstacle) return { tree, output: '' };
  const setup = await prepareToEdit(work, tree);
  let output = '';
  const rewrite = async (on: string) => {
    // A fixer exits with an error when it could not fix everything, and what it did fix still counts.
    const ran = await trials.tool(script, {
      prepare: () => trials.forEditing(on),
      isUntouched: trials.isUntouched(on),
    });
    if (on === tree && !ran.passed) output = ran.output;
    if (on === tree && ran.lacksTool && setup?.passed !== false) {
      progress.obstacle = new Obstructed(
        'fix',
        'fix-command needs a tool that the workflow does not install.',
        ran.output,
      );
    }
    return checkout.takeRewritten(on);
  };
  const left = await rewrite(tree);
  // The formatter's changes to the PR's own files are all kept, even those that it makes on the base too.
  const formatted = await checkout.graft(tree, left, await ownPaths(work, tree));
  return { tree: await withRewritten(work, { tree: formatted, left }, rewrite), output };
}
