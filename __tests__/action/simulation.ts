import { afterEach } from '@jest/globals';
import { simulate, type Simulation } from '../github-sim/driver/simulation.js';

const running: Simulation[] = [];
afterEach(() => {
  for (const sim of running.splice(0)) sim.stop();
});

/** A simulation that runs the built action, and ends with the test. */
export async function start(spec: Parameters<typeof simulate>[0] = {}) {
  const sim = await simulate(spec);
  running.push(sim);
  return sim;
}
