import type { Decision } from '../model/decision.js';
import type { Gate } from '../model/gate.js';
import type { Status } from '../model/status.js';
import { gateLines } from '../report/status.js';
import { moment, short } from '../text/words.js';
import { EXIT, print, type Style } from './terminal.js';

const STYLES: Record<Status | Gate['verdict'], Style> = {
  ready: 'green',
  passed: 'green',
  merged: 'magenta',
  pending: 'yellow',
  waiting: 'yellow',
  actionable: 'cyan',
  unknown: 'cyan',
  'needs-human': 'red',
  closed: 'dim',
  skipped: 'dim',
};

export const STATUS_EXITS: Record<Status, number> = {
  ready: EXIT.ok,
  merged: EXIT.ok,
  pending: EXIT.pending,
  'needs-human': EXIT.stopped,
  closed: EXIT.stopped,
  skipped: EXIT.stopped,
};

export function printSummary(status: Status, reason: string, decision: Decision | null): void {
  print([STYLES[status], status], `: ${reason}`);
  if (!decision || decision.gates.length === 0) return;
  const { standing, head, lookAgainAt } = decision.look;
  const until = status === 'pending' && lookAgainAt ? `, waits until ${moment(lookAgainAt)}` : '';
  print(`Whose move: ${standing.turn}`, ['dim', ` (head ${short(head)}${until})`], '\n');
  for (const gate of decision.gates) {
    const text = gateLines([gate]).join('\n');
    print([STYLES[gate.verdict], gate.verdict], text.slice(gate.verdict.length));
  }
}
