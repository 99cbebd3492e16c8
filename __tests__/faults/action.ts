import { simulate, type Simulation } from '../github-sim/driver/simulation.js';
import type { Spec } from './in-process.js';

/** Plays `story` with the built action, on a GitHub that ends with it. */
export async function withAction(spec: Spec, story: (sim: Simulation) => Promise<void>) {
  const sim = await simulate(spec);
  try {
    await story(sim);
  } finally {
    sim.stop();
  }
}
