import { pathToFileURL } from 'node:url';
import { Outage, UserError } from '../../model/errors.js';
import type { Settings } from '../../model/settings.js';
import { count, listOf, short } from '../../text/words.js';
import { OutOfTime } from '../../work/limits.js';
import { Obstructed } from '../../work/obstructed.js';
import type { Ran } from '../../work/ran.js';
import { Trials } from '../../work/replay/trials.js';
import { Workbench } from '../../work/workbench.js';
import { tempFolder } from '../host.js';
import { askGit } from '../local-git.js';
import type { Flags } from '../options.js';
import { secrets, terminalLog } from '../terminal.js';
import { type GreenRuns, readGreenRuns, replayGreenRuns } from './green-runs.js';
import { error, lastLines, ok, type Remark, warning } from './remark.js';

/** Runs the commands, or else CI's jobs, as an advance would: on a fresh copy of the head, in the sandbox. */
export async function tryCommands(
  root: string,
  settings: Settings,
  flags: Flags,
): Promise<Remark[]> {
  const head = askGit('-C', root, 'rev-parse', '--verify', 'HEAD');
  if (head === null) {
    throw new UserError('--run tries the commands on the current commit, and there is none yet.');
  }
  const hasCommands = (settings['setup-command'] ?? settings['verify-command']) !== null;
  const green = hasCommands ? null : await readGreenRuns(root, settings, flags);
  if (green?.jobs.length === 0 && settings['fix-command'] === null) return green.remarks;
  const branch = green?.branch ?? 'HEAD';
  const refs = { head, base: head, branches: { head: branch, base: branch } };
  const bench = new Workbench({
    settings,
    secrets,
    remote: { url: pathToFileURL(root).href, token: '' },
    temp: tempFolder(),
    hostEnv: process.env,
    agentKey: null,
    log: terminalLog,
  });
  try {
    return await tryOn(bench, new Trials(bench, await bench.checkout(), refs), green);
  } catch (failure) {
    // The copy is fetched from this checkout, so this is no failure of GitHub's.
    if (failure instanceof Outage) {
      return [
        error(
          `The commit could not be copied: ${failure.message}`,
          'A sparse, partial clone lacks files. Run "git sparse-checkout disable", or use a full clone.',
        ),
      ];
    }
    if (!(failure instanceof Obstructed || failure instanceof OutOfTime)) throw failure;
    return [error(failure.message, 'See to that, and run this again.')];
  } finally {
    await bench.dispose();
  }
}

async function tryOn(bench: Workbench, trials: Trials, green: GreenRuns | null): Promise<Remark[]> {
  const { head } = trials.refs;
  const tree = await trials.treeOf(head);
  const { settings } = bench.options;
  const where = `on ${short(head)}, ${settings.sandbox ? 'in the sandbox' : 'with no sandbox'}`;
  const judge = (name: string, ran: Ran, failing: typeof error) =>
    ran.passed
      ? ok(`${name} passes ${where}.`)
      : (ran.lacksTool ? error : failing)(
          `${name} fails ${where}:\n${lastLines(ran.output)}`,
          ran.lacksTool
            ? 'Install the missing tool on this machine, as the workflow must on its runner.'
            : 'Correct the command. It sees committed files only and no submodules, has an empty HOME, and gets no variable that pass-env does not name.',
        );

  const checkout = await bench.checkout();
  const remarks = green ? await replayGreenRuns(green, { trials, checkout, tree, where }) : [];
  if (settings['setup-command'] !== null) {
    const setup = await trials.setUp(tree);
    remarks.push(judge('setup-command', setup, error));
    if (!setup.passed) return remarks;
  }

  if (settings['verify-command'] !== null) {
    const ran = await trials.command(tree, settings['verify-command']);
    remarks.push(judge('verify-command', ran, error));
  }
  if (settings['fix-command'] !== null) {
    // A linter fails for what it cannot fix, and an advance goes on all the same.
    const ran = await trials.command(tree, settings['fix-command']);
    remarks.push(judge('fix-command', ran, warning));
    const paths = await checkout.changedPaths(head, ran.left);
    if (paths.length > 0) {
      remarks.push(
        warning(
          `fix-command changes ${count(paths.length, 'file')} of this commit: ${listOf(paths, 3)}. A fix to one of them would carry those changes.`,
          'Run it and commit the result, or narrow it.',
        ),
      );
    }
  }
  return remarks;
}
