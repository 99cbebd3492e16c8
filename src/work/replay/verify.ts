import { diagnoseText } from '../../ci/diagnosis/diagnose.js';
import { countTests } from '../../ci/diagnosis/tally.js';
import type { Violation } from '../../guard/violation.js';
import type { Item } from '../../model/repair.js';
import { digest } from '../../text/digest.js';
import { redact } from '../../text/secrets.js';
import { clip, count, oneLine } from '../../text/words.js';
import { Obstructed } from '../obstructed.js';
import type { Work } from '../work.js';
import { isInputOf, type Ran } from '../workbench.js';
import { setUpHead, setUpTree } from './set-up.js';

const MAX_OUTPUT = 4000;

/** Why a tree is not good enough, and the items that are to blame if only some are. */
export interface Failed {
  readonly reason: string;
  readonly output: string;
  readonly items?: readonly Item[];
}

/** Runs `setup-command`, `verify-command` and each reproduced step on a patched tree. Null if all pass. */
export async function verify(
  work: Work,
  tree: string,
  items: readonly Item[],
): Promise<Failed | null> {
  const { bench } = work;
  const script = work.settings['verify-command'];
  const proofs = items.flatMap(({ proof }) =>
    proof?.outcome === 'reproduced' ? proof.command : [],
  );
  if (script === null && proofs.length === 0 && !(await bearsOnSetup(work, tree, items))) {
    return null;
  }

  const setup = await setUpTree(work, tree);
  if (!setup.passed) return { reason: 'the patch fails setup-command', output: setup.output };

  const verified = script === null ? null : await bench.runOn(tree, { script });
  if (verified && !verified.passed) {
    await requireWorkingVerify(work, verified);
    return { reason: 'the patch fails verify-command', output: whatFailed(work, verified) };
  }
  for (const command of proofs) {
    const ran = await bench.runOn(tree, command);
    const proven = items.filter(
      ({ proof }) => proof?.outcome === 'reproduced' && digest(proof.command) === digest(command),
    );
    if (!ran.passed) {
      return {
        reason: `${oneLine(command.script, 100)} still fails with the patch`,
        output: whatFailed(work, ran),
        items: proven,
      };
    }
  }
  return null;
}

/** The end of a long output may show only tests that passed, as with `go test -v`. */
function whatFailed(work: Work, { log, output }: Ran): string {
  const { bench } = work;
  if (log.length <= MAX_OUTPUT) return output;
  const { failures, excerpt } = diagnoseText(
    `${redact(log, work.secrets)}\n##[error]Process completed with exit code 1.`,
  );
  if (!failures.some(({ kind }) => kind === 'test' || kind === 'diagnostic')) return output;
  const names = clip(failures.map(({ summary }) => summary).join('\n'), MAX_OUTPUT / 4);
  return `${names}\n\n${clip(excerpt, MAX_OUTPUT / 2)}\n…\n${output.slice(-MAX_OUTPUT / 5)}`;
}

/** Setup alone is a check of a patch that changes dependencies, or that a failed setup led to. */
async function bearsOnSetup(work: Work, tree: string, items: readonly Item[]): Promise<boolean> {
  const { bench, checkout } = work;
  const command = work.settings['setup-command'];
  if (command === null) return false;
  const changes = await checkout.changes(work.head, tree);
  return (
    items.some(({ kind }) => kind === 'failure') ||
    changes.some(({ path }) => isInputOf(command, path))
  );
}

/** Whether `verify-command` fails without any patch. */
export async function failsOnHead(work: Work): Promise<Ran | null> {
  const script = work.settings['verify-command'];
  if (script === null) return null;
  await setUpHead(work);
  const ran = await work.bench.runOn(work.head, { script });
  return ran.passed ? null : ran;
}

/** A command that fails where CI passes, or that cannot start, says nothing of a patch. */
async function requireWorkingVerify(work: Work, onPatch: Ran): Promise<void> {
  const onHead = work.isRed && !onPatch.lacksTool ? null : await failsOnHead(work);
  if (!onHead) return;
  const reason = 'verify-command fails on the untouched head too, so no patch can be checked.';
  throw new Obstructed('verify', reason, onHead.output);
}

/** A reproduced step that passes with fewer tests than it failed with may have lost the failing one. */
export async function fewerTests(
  work: Work,
  tree: string,
  items: readonly Item[],
): Promise<Violation[]> {
  const { bench } = work;
  for (const { proof } of items) {
    if (proof?.outcome !== 'reproduced' || proof.tests === undefined) continue;
    const now = countTests((await bench.runOn(tree, proof.command)).log) ?? Infinity;
    const reason = `${oneLine(proof.command.script, 100)} now runs ${count(now, 'test')} in place of ${proof.tests}`;
    if (now < proof.tests) return [{ path: '', reason }];
  }
  return [];
}
