import { parseDescription } from '../parse/description.js';
import { withoutSection } from '../parse/description-section.js';
import type { Sources } from './situation.js';

const MAX_FOLLOWED = 30;

export function dependenciesOf({ snapshot }: Sources): number[] {
  return parseDescription(withoutSection(snapshot.pr.body)).dependsOn;
}

/** All that `start` depends on through open PRs and issues, itself included, each with the chain that leads there. */
export function chainsFrom(s: Sources, start: number): ReadonlyMap<number, readonly number[]> {
  const chains = new Map([[start, [start]]]);
  for (const [number, chain] of chains) {
    if (number === s.snapshot.pr.number) continue;
    const dependency = s.know('dependency', { number });
    if (dependency?.state !== 'open') {
      chains.delete(number);
      continue;
    }
    for (const next of dependency.dependsOn) {
      if (!chain.includes(next) && !chains.has(next) && chains.size < MAX_FOLLOWED) {
        chains.set(next, [...chain, next]);
      }
    }
  }
  return chains;
}
