import { parseDescription } from '../../manifest/description.js';
import type { Verdict } from '../../model/gate.js';
import type { WatchedNeed } from '../../model/need.js';
import { withoutSection } from '../../posts/description-section.js';
import type { Rule, RuleContext, Sources } from '../core/context.js';
import { ask, passed, unknown, waiting } from '../core/verdicts.js';

export const dependsOn: Rule = {
  name: 'Depends on',
  evaluate: (ctx) => dependenciesOf(ctx).map((number) => evaluateDependency(ctx, number)),
};

function evaluateDependency(ctx: RuleContext, number: number): Verdict {
  const details = { watch: [{ kind: 'dependency', args: { number } }] } as const;
  const question = (reason: string, watch: readonly WatchedNeed[] = details.watch) =>
    ask(ctx, {
      ...details,
      watch,
      topic: `depends:${number}`,
      ask: 'Can you correct the "Depends on" line?',
      answers: ['accept'],
      shows: [{ what: reason, since: 0 }],
      reason,
    });
  switch (ctx.know('dependency', { number })?.state) {
    case undefined:
      return unknown(`This PR depends on #${number}.`);
    case 'done':
      return passed(`#${number} is done.`);
    case 'missing':
      return question(`This PR depends on #${number}, which does not exist.`);
    case 'abandoned':
      return question(`This PR depends on #${number}, which was closed without a merge.`);
    case 'open': {
      const cycle = chainsFrom(ctx, number).get(ctx.snapshot.pr.number);
      if (!cycle) return waiting(`#${number}`, `Waiting for #${number} to merge.`, details);
      const chain = [ctx.snapshot.pr.number, ...cycle].map((link) => `#${link}`).join(' → ');
      const watch = cycle
        .slice(0, -1)
        .map((link) => ({ kind: 'dependency', args: { number: link } }) as const);
      return question(`The dependencies form a cycle: ${chain}.`, watch);
    }
  }
}

const MAX_FOLLOWED = 30;

export function dependenciesOf({ snapshot }: Sources): number[] {
  return parseDescription(withoutSection(snapshot.pr.body)).dependsOn;
}

/** All that `start` depends on through open PRs and issues, itself included, each with the chain that leads there. */
export function chainsFrom(ctx: Sources, start: number): ReadonlyMap<number, readonly number[]> {
  const chains = new Map([[start, [start]]]);
  for (const [number, chain] of chains) {
    if (number === ctx.snapshot.pr.number) continue;
    const dependency = ctx.know('dependency', { number });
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
