import type { Answers, Need, NeedArgs, NeedKind } from '../model/need.js';
import type { Receipt } from '../model/look.js';
import { consentOf } from './commands/consent.js';
import { lastCommandAt, readCommands } from './core/commands.js';
import type { Inputs, RuleContext } from './core/context.js';
import { entriesOf, needKey } from './core/memory.js';
import { ownCommentsOf, readOwnComments } from './core/own-comments.js';
import { readFindings } from './findings/read-findings.js';
import { findManifest } from './manifest/source.js';

export function readContext(inputs: Inputs): {
  context: RuleContext;
  unmet: ReadonlyMap<string, Need>;
  used: ReadonlyMap<string, unknown>;
} {
  const unmet = new Map<string, Need>();
  const used = new Map<string, unknown>();
  const know = <K extends NeedKind>(kind: K, args: NeedArgs[K]) => {
    const need = { kind, args } as Need;
    const key = needKey(need);
    const answer = inputs.memory.answers.get(key);
    if (inputs.memory.answers.has(key)) used.set(key, answer);
    else unmet.set(key, need);
    return answer as Answers[K] | undefined;
  };
  const sources = { ...inputs, know };
  const ownComments = readOwnComments(sources);
  const commands = readCommands(sources);
  const receipt =
    inputs.settings.mode === 'shadow'
      ? (entriesOf(inputs.memory, 'receipt').at(-1)?.receipt ?? null)
      : (ownCommentsOf({ ownComments }, 'status')[0]?.marker.receipt ?? null);
  const consent = consentOf(inputs, commands);
  const context = {
    ...sources,
    ownComments,
    commands,
    receipt,
    consent,
    findings: readFindings({ ...sources, commands, ownComments, receipt, consent }),
    manifest: findManifest(sources, commands),
    headSince: headSince(inputs, receipt),
    resumedAt: lastCommandAt(commands, 'resume'),
    retriedAt: lastCommandAt(commands, 'resume', 'retry'),
    earlier: [],
  };
  return { context, unmet, used };
}

/** When the head first appeared. The commit's date is not used, since its author can set it freely. */
function headSince({ snapshot, memory }: Inputs, receipt: Receipt | null): number {
  const { sha } = snapshot.head;
  return (
    snapshot.firstSuiteAt ??
    (receipt?.head === sha ? receipt.headSince : undefined) ??
    entriesOf(memory, 'first-sight').find((entry) => entry.head === sha)?.at ??
    snapshot.now
  );
}
