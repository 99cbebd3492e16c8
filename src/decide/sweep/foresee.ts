import { isWork } from '../../model/need.js';
import { hasLocalAgent } from '../../model/settings.js';
import type { Inputs } from '../core/context.js';
import { rightsOf } from '../core/rights.js';
import { decide } from '../decide.js';

/**
 * Whether an advance may come to run a command or a model. A sweep reads no logs and no files, so a
 * doubt counts as yes. A wrong no only delays the work until the next sweep.
 */
export function foreseesWork(inputs: Inputs): boolean {
  if (!rightsOf(inputs).mayRunCode) return false;
  const { gates, needs, repairs } = decide(inputs);
  const open = gates.filter(({ verdict }) => verdict !== 'passed');
  return (
    repairs.length > 0 ||
    needs.some(isWork) ||
    open.some(({ concern, name }) => concern !== undefined || name === 'Manifest') ||
    // A model reads and judges once the gates before it have passed, as an unknown one may.
    (hasLocalAgent(inputs.settings) && open[0]?.verdict === 'unknown')
  );
}
