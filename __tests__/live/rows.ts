import { readFileSync } from 'node:fs';
import { actionProbes } from './probes/action.js';
import { eventProbes } from './probes/events.js';
import { listingProbes } from './probes/listing.js';
import { tokenProbes } from './probes/tokens.js';
import type { Probe } from './scratch.js';

const PAGE = new URL('../../docs/assumptions.md', import.meta.url);

/** The first cell of each row in the page's tables, without the headers. */
export const rowsOf = (page = readFileSync(PAGE, 'utf8')) =>
  [...page.matchAll(/^\|([^|]*)\|.*$(?!\n\| *:?-)/gm)]
    .map(([, cell]) => cell.trim().replaceAll('`', ''))
    .filter((cell) => !/^:?-+:?$/.test(cell));

export const PROBES: Record<string, Probe> = {
  ...eventProbes,
  ...tokenProbes,
  ...actionProbes,
  ...listingProbes,
};

const COPILOT = 'needs a Copilot plan';
const FORK = "needs a second account's fork";

/** Why a row has no probe. */
export const REASONS: Record<string, string> = {
  'copilot-request': COPILOT,
  'copilot-withdrawal': COPILOT,
  'copilot-silence': COPILOT,
  'cloud-agent': COPILOT,
  'real-agents': "needs a plan with each model's maker",
  'fork-push': FORK,
  'fork-artifact': FORK,
  'fork-commit': FORK,
  'merge-queue': 'needs an organisation with a merge queue',
  'app-manifest': 'needs a person at a browser',
};
