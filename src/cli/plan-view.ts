import type { Gate, Status } from '../model/gate.js';
import type { Plan } from '../model/plan.js';
import { gateLines } from '../report/status.js';
import { moment, short } from '../report/words.js';
import { print, type Style } from './terminal.js';

const STYLES: Record<Status | Gate['verdict'], Style> = {
  ready: 'green',
  passed: 'green',
  merged: 'magenta',
  pending: 'yellow',
  waiting: 'yellow',
  actionable: 'cyan',
  'needs-human': 'red',
  closed: 'dim',
  skipped: 'dim',
};

export function printStanding(status: Status, reason: string, plan: Plan | null): void {
  print([STYLES[status], status], `: ${reason}`);
  if (!plan || plan.gates.length === 0) return;
  const { standing, head, lookAgainAt } = plan.receipt;
  const until = status === 'pending' && lookAgainAt ? `, waits until ${moment(lookAgainAt)}` : '';
  print(`Whose move: ${standing.turn}`, ['dim', ` (head ${short(head)}${until})`], '\n');
  for (const gate of plan.gates) {
    const text = gateLines([gate]).join('\n');
    print([STYLES[gate.verdict], gate.verdict], text.slice(gate.verdict.length));
  }
}
