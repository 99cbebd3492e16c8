import type { EntryOf, Obstacle } from '../model/entry.js';
import type { Grounds, Verdict } from '../model/gate.js';
import { MINUTE, startOfNextDay } from '../model/time.js';
import { count } from '../report/words.js';
import { holder } from './boundary.js';
import { entriesOf, toolingOf } from './memory.js';
import type { Situation } from './situation.js';
import { budgetOf } from './spending.js';
import { ask, unknown, waiting, waitingWith } from './verdicts.js';

const OUTAGE_PAUSE = 10 * MINUTE;
const MAX_OUTAGES = 8;

const ASKS: Record<Obstacle['what'], string> = {
  sandbox: 'Can you give the runner bubblewrap, or set sandbox to false?',
  setup: 'Can you make setup-command pass on this head?',
  'agent-key': 'Can you give the action a working agent-key?',
  'agent-outage': 'Is the agent available again?',
  push: 'Can you let the token push to this branch, or make the change by hand?',
};

function obstacles(s: Situation, ...kinds: Obstacle['what'][]): EntryOf<'obstacle'>[] {
  const tooling = toolingOf(s.settings);
  return entriesOf(s.memory, 'obstacle').filter(
    (entry) =>
      kinds.includes(entry.what) &&
      entry.head === s.snapshot.head.sha &&
      entry.tooling === tooling &&
      entry.at >= s.retriedAt,
  );
}

/** The question that an obstacle of these kinds has raised on this head, if one has. */
export function obstacleTo(
  s: Situation,
  grounds: Grounds,
  ...kinds: Obstacle['what'][]
): Verdict | undefined {
  const met = obstacles(s, ...kinds).at(-1);
  return (
    met &&
    ask(s, {
      ...grounds,
      topic: `obstacle:${met.what}`,
      everyHead: met.what === 'sandbox' || met.what === 'agent-key',
      reason: met.reason,
      evidence: met.output || grounds.evidence,
      ask: ASKS[met.what],
      answers: ['retry'],
    })
  );
}

/** Why no model may be called now, if none may. */
export function modelHindrance(s: Situation, grounds: Grounds): Verdict | undefined {
  const held = holder(s, 'model');
  if (held) return waitingWith(held, held.reason, grounds);

  const outages = obstacles(s, 'agent-outage');
  const blocked = obstacleTo(s, grounds, 'sandbox', 'agent-key');
  if (blocked) return blocked;
  if (outages.length >= MAX_OUTAGES) return obstacleTo(s, grounds, 'agent-outage');
  const outage = outages.at(-1);
  const until = outage ? outage.at + OUTAGE_PAUSE * outages.length : 0;
  if (outage && s.snapshot.now < until) {
    return waiting('the agent', outage.reason, { ...grounds, until });
  }

  const budget = budgetOf(s);
  if (!budget) return unknown("The day's token budget is not known yet.", grounds);
  if (budget.left > 0) return undefined;
  const limit = count(s.settings[budget.setting], 'token');
  return waiting('the token budget', `Today's budget is spent (${budget.setting}: ${limit}).`, {
    ...grounds,
    until: startOfNextDay(s.snapshot.now),
  });
}
