import { posix } from 'node:path';
import { groupBy } from '../decide/core/once.js';
import type { ChangedFile, FilePatch } from '../model/patch.js';
import { redact, type Secret } from '../text/secrets.js';
import { hasWord } from '../text/words.js';
import {
  conflictMarkers,
  escapingLinks,
  oversize,
  submodules,
  unreadableFiles,
} from './hazards.js';
import { protectedPaths } from './protected-paths.js';
import { leakedSecrets } from './secrets.js';
import { weakenedSettings } from './settings/weakened-settings.js';
import { specialCases } from './special-cases.js';
import { newSuppressions } from './suppressions.js';
import { weakenedTests } from './tests/weakened-tests.js';
import { undoings } from './undoing.js';
import type { Versions, Violation } from './violation.js';

export interface GuardRules {
  readonly protectedPaths: readonly string[];
  readonly secrets: readonly Secret[];
  readonly maxChangedLines?: number;
  /** How the log names each test that failed. */
  readonly failing?: readonly string[];
  readonly prFiles?: readonly ChangedFile[];
  /** The files in which a writer has ordered a removal. */
  readonly mayRemoveIn?: readonly string[];
}

/** `refuse` discards a patch that is certainly wrong. `hold` makes it a held patch, for a person to see. */
export type Objection = Violation & { readonly verdict: 'refuse' | 'hold' };

/** The objections to a patch, refusals first. A patch with no objection may be pushed. */
export async function guardPatch(
  patch: readonly FilePatch[],
  versions: Versions,
  rules: GuardRules,
): Promise<Objection[]> {
  const { failing = [], prFiles = [], mayRemoveIn = [] } = rules;
  const doubts = [
    ...(await weakenedTests(patch, versions)),
    ...(await specialCases(patch, versions, failing)),
    ...undoings(patch, prFiles),
    ...(await newSuppressions(patch, versions)),
    ...(await weakenedSettings(patch, versions)),
    ...unreadableFiles(patch),
    ...submodules(patch),
  ].filter(({ path, removes }) => !(removes && mayRemoveIn.includes(path)));

  const isFailing = (doubt: Violation) => failing.some((text) => names(text, doubt));
  const refusals = [
    ...hazardsOf(patch, rules),
    ...doubts
      .filter(isFailing)
      .map((one) => ({ ...one, reason: `${one.reason}, which is failing` })),
  ];
  const objections: Objection[] = [
    ...refusals.map((one) => ({ ...one, verdict: 'refuse' as const })),
    ...doubts.filter((one) => !isFailing(one)).map((one) => ({ ...one, verdict: 'hold' as const })),
  ];
  // Every test of a skipped suite has the same line to show, and that line is shown once.
  const byLine = groupBy(objections, ({ path, quote, reason }) => `${path} ${quote ?? reason}`);
  return [...byLine.values()].flatMap((same) => same.slice(0, 1));
}

/** The violations that are refused even in a patch that a writer has accepted. */
export function hazardsOf(patch: readonly FilePatch[], rules: GuardRules): Violation[] {
  return [
    ...protectedPaths(patch, rules.protectedPaths),
    ...escapingLinks(patch),
    ...leakedSecrets(patch, rules.secrets),
    ...conflictMarkers(patch),
    ...oversize(patch, rules.maxChangedLines ?? Infinity),
  ];
}

export function describeViolation({ path, reason }: Violation, secrets: readonly Secret[]): string {
  return redact(`${path} ${reason}`.trim(), secrets);
}

/** Whether the silenced test is one that the log names as failed. A silenced file has no test name. */
function names(failure: string, { path, silenced }: Violation): boolean {
  if (silenced === undefined) return false;
  const [title = ''] = failure.split(': ', 1);
  const file = /[\w./-]+\.(?:[cm]?[jt]sx?|py|rb)\b/.exec(title)?.[0];
  if (file === undefined) return silenced !== '' && hasWord(title, silenced);
  return path.endsWith(posix.basename(file)) && hasWord(title.replace(file, ''), silenced);
}
