import type { Answers, Need, NeedArgs, NeedKind } from '../model/need.js';
import { type PrRecord, recordSchema } from '../model/record.js';
import type { Snapshot } from '../model/snapshot.js';
import { parseMarker } from '../posts/marker.js';
import { EMPTY_RECORD } from '../record/fold.js';
import { answersToCarry, type Memory, needKey, recordIn } from '../record/memory.js';
import { openReceipt } from '../record/migrate.js';
import { rebuild } from '../record/rebuild.js';
import { receiptOf } from '../record/receipt.js';
import { unseal } from '../text/secrets.js';
import { consentOf } from './commands/consent.js';
import { asEdited, lastCommandAt, readCommands } from './core/commands.js';
import type { Inputs, OwnComment, RuleContext, Sources } from './core/context.js';
import { allComments, ownCommentsOf, readOwnComments } from './core/own-comments.js';
import { ownCommitsOf } from './core/rights.js';
import { readFindings } from './findings/read-findings.js';
import { findManifest } from './manifest/source.js';

interface Reading {
  context: RuleContext;
  unmet: ReadonlyMap<string, Need>;
  used: ReadonlyMap<string, unknown>;
}

export function readContext(inputs: Inputs): Reading {
  const { sources, unmet, used } = readSources(inputs);
  const ownComments = readOwnComments(sources, inputs.memory.secrets);
  const record = readRecord(inputs, ownComments);
  const commands = readCommands(sources).map((command) =>
    'id' in command && command.id
      ? { ...command, id: record.renamed[command.id] ?? command.id }
      : command,
  );
  const voices = {
    ...sources,
    ownComments,
    commands,
    record,
    consent: consentOf({ ...sources, commands, record }),
  };
  const context = {
    ...voices,
    findings: readFindings(voices),
    manifest: findManifest(voices),
    headSince: headSince(inputs.snapshot, record),
    resumedAt: lastCommandAt(commands, 'resume'),
    retriedAt: lastCommandAt(commands, 'resume', 'retry'),
    earlier: [],
  };
  return { context, unmet, used };
}

export function readSources({
  memory,
  ...inputs
}: Inputs): Omit<Reading, 'context'> & { sources: Sources } {
  const answers = memory.isJournalOpen
    ? memory.answers
    : new Map([...carriedAnswers(inputs.snapshot, memory), ...memory.answers]);
  const unmet = new Map<string, Need>();
  const used = new Map<string, unknown>();
  const know = <K extends NeedKind>(kind: K, args: NeedArgs[K]) => {
    const need = { kind, args } as Need;
    const key = needKey(need);
    if (answers.has(key)) used.set(key, answers.get(key));
    else unmet.set(key, need);
    return answers.get(key) as Answers[K] | undefined;
  };
  const peek = (need: Need) => answers.get(needKey(need));
  return {
    sources: { ...inputs, run: memory.run, isJournalOpen: memory.isJournalOpen, know, peek },
    unmet,
    used,
  };
}

/** These stand in for the journal until it is opened, so only a comment of this very token may supply them. */
function carriedAnswers({ comments }: Snapshot, { secrets }: Memory): [string, unknown][] {
  const marker = comments
    .map(({ ours, body }) => (ours ? parseMarker(body) : null))
    .find((one) => one?.kind === 'status');
  const answers = openReceipt(unseal(marker?.receipt, secrets), { at: 0, posts: [] })?.look
    ?.answers;
  return Object.entries(answersToCarry(Object.entries(answers ?? {})) ?? {});
}

export function readRecord(
  { snapshot, settings, memory: { events } }: Inputs,
  ownComments: readonly OwnComment[],
): PrRecord {
  const posts = [...allComments(snapshot).map(({ comment }) => comment), ...snapshot.reviews];
  const status = settings.mode === 'live' ? ownCommentsOf({ ownComments }, 'status')[0] : undefined;
  const posted =
    status && openReceipt(status.marker.receipt, { at: asEdited(status.comment).at, posts });
  // Another token's record keeps the counts, but what leads to a push or a merge must be our own word.
  const trusted =
    posted && !status.comment.ours
      ? {
          ...recordSchema.parse(receiptOf(posted)),
          held: [],
          readings: [],
          jobs: [],
          pushes: [],
          renamed: {},
          look: posted.look && { ...posted.look, goAhead: undefined },
        }
      : posted;
  const stored = trusted ?? recordIn(events, posts);
  return rebuild(stored, {
    events,
    commits: ownCommitsOf({ snapshot, record: stored ?? EMPTY_RECORD }),
    cloudRequests: ownCommentsOf({ ownComments }, 'cloud-request').map(({ marker, comment }) => ({
      ...marker,
      at: comment.at,
    })),
  });
}

/** When the head first appeared. The commit's date is not used, since its author can set it freely. */
function headSince({ head, firstSuiteAt, now }: Snapshot, { look, firstSights }: PrRecord): number {
  return (
    firstSuiteAt ??
    (look?.head === head.sha ? look.headSince : undefined) ??
    firstSights[head.sha] ??
    now
  );
}
