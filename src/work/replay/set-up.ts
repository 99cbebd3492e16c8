import { diagnoseText } from '../../ci/diagnosis/diagnose.js';
import { digest } from '../../text/digest.js';
import type { Work } from '../work.js';
import { type Ran, setupFailed } from '../workbench.js';

/**
 * Installs the head's dependencies. A failure is returned if CI is red and the PR has caused it, as with
 * a stale lockfile, since a fixer can mend that. Any other is an obstacle.
 */
export async function setUpHead(work: Work): Promise<Ran> {
  const ran = await work.bench.setUp(work.head);
  if (ran.passed || (work.isRed && (await isPrsDoing(work, ran)))) return ran;
  throw setupFailed(ran);
}

async function isPrsDoing(work: Work, onHead: Ran): Promise<boolean> {
  const { bench, checkout } = work;
  const causeOf = ({ log }: Ran) => diagnoseText(log);
  if (onHead.lacksTool || causeOf(onHead).kind !== 'code') return false;
  await checkout.fetch(work.base);
  const onBase = await bench.runOn(work.base, {
    script: work.settings['setup-command'] ?? '',
  });
  await checkout.restore(work.head);
  const [ours, theirs] = [onHead, onBase].map((ran) =>
    digest(causeOf(ran).failures.map(({ fingerprint }) => fingerprint)),
  );
  return onBase.passed || ours !== theirs;
}

/** Sets a tree up for a fixer. Where that fails, the head decides whether it is an obstacle. */
export async function setUpTree(work: Work, tree: string): Promise<Ran> {
  const ran = await work.bench.setUp(tree);
  if (ran.passed) return ran;
  await setUpHead(work);
  await work.checkout.restore(tree);
  return ran;
}
