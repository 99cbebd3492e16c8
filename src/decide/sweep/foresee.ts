import type { Inputs } from '../core/context.js';
import { allPass } from '../core/verdicts.js';
import { decide } from '../decide.js';
import { readContext } from '../read-context.js';
import { postsToRead } from '../reading/reading.js';

/**
 * Whether the PR may call for a command or a model. A sweep reads no logs and no files, so a
 * doubt counts as yes. A wrong no only delays the work until the next sweep.
 */
export function foreseesWork(inputs: Inputs): boolean {
  const { gates, repairs } = decide(inputs);
  if (gates.length === 0) return false;
  const { context } = readContext(inputs);
  return (
    repairs.length > 0 ||
    gates.some(({ verdict, concern }) => verdict !== 'passed' && concern !== undefined) ||
    context.manifest.path !== null ||
    (allPass(gates, 'CI') && inputs.settings['agent-review']) ||
    (allPass(gates, 'CI', 'Reviews') && postsToRead(context).length > 0)
  );
}
