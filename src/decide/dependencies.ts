import { parseDescription } from '../parse/description.js';
import { withoutSection } from '../parse/description-section.js';
import type { Sources } from './situation.js';

const MAX_FOLLOWED = 30;

export function dependenciesOf({ snapshot }: Sources): number[] {
  return parseDescription(withoutSection(snapshot.pr.body)).dependsOn;
}

/** The chain of open dependencies from `start` to this PR, if there is one. */
export function chainBack(s: Sources, start: number): number[] | null {
  const chains = new Map([[start, [start]]]);
  for (const [number, chain] of chains) {
    if (number === s.snapshot.pr.number) return chain;
    const dependency = s.know('dependency', { number });
    if (dependency?.state !== 'open') continue;
    for (const next of dependency.dependsOn) {
      if (!chains.has(next) && chains.size < MAX_FOLLOWED) chains.set(next, [...chain, next]);
    }
  }
  return null;
}
