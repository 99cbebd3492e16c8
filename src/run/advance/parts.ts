import type { Inputs } from '../../decide/core/context.js';
import { recall, toolingOf } from '../../decide/core/memory.js';
import { decide } from '../../decide/decide.js';
import { tighterBudget, tokensOn } from '../../decide/repair/spending.js';
import { Performer } from '../../effects/perform.js';
import { readPrFiles } from '../../github/changes.js';
import { Journal } from '../../journal/journal.js';
import { provenanceOf } from '../../journal/store.js';
import type { Decision } from '../../model/decision.js';
import type { Fact } from '../../model/entry.js';
import { dayOf } from '../../model/time.js';
import type { ChangedFile } from '../../text/diff/own-change.js';
import { guardCommit } from '../../work/guard-commit.js';
import type { Obstructed } from '../../work/obstructed.js';
import type { Work } from '../../work/work.js';
import { Workbench } from '../../work/workbench.js';
import { readingNeeds, type NeedTable } from '../needs.js';
import { Observer } from '../sweep/observer.js';
import type { ReadPr } from './read-pr.js';

/** The parts of one advance. Putting them together writes nothing and clones nothing. */
export interface Advance extends ReadPr {
  readonly journal: Journal;
  readonly record: (fact: Fact) => void;
  readonly bench: Workbench;
  readonly performer: Performer;
  readonly reading: NeedTable;
}

export async function openAdvance(read: ReadPr): Promise<Advance> {
  const { host, settings, pr } = read;
  const { github, secrets, run } = host;
  const { repo } = pr.snapshot;
  const { number } = pr.snapshot.pr;
  const store = host.storeFor(settings, pr.snapshot);
  const options = { store, repo, pr: number, secrets, onChange: host.onJournalChange };
  const journal = await Journal.open(options, provenanceOf(pr.snapshot));
  const shadow = settings.mode === 'shadow';
  const record = (fact: Fact) => {
    journal.append({ at: github.now, run, head: pr.snapshot.head.sha, shadow, ...fact });
  };
  const tokensLeft = async () => {
    const day = dayOf(github.now);
    const here = tokensOn(day, decide(inputsOf(advance)).receipt.spending);
    const elsewhere = await needs['tokens-elsewhere']?.({ pr: number, day });
    return tighterBudget(settings, here, elsewhere ?? 0).left;
  };
  const bench = new Workbench({ ...host, hostEnv: host.env, settings, record, tokensLeft });
  const performer = new Performer({ ...host, shadow, record, checkout: () => bench.checkout() });
  const needs = readingNeeds(host, settings, repo.defaultBranch);
  const reading: NeedTable = {
    ...needs,
    standing: ({ number }) => new Observer(host, settings, needs, pr.reader).summaryOf(number),
    'commit-guard': async (args) => guardCommit(await bench.checkout(), { ...args, secrets }),
    'clean-merge': async (args) =>
      (await bench.checkout()).isCleanMerge(args, pr.snapshot.base.sha),
    conflicts: async ({ head, other }) =>
      (await (await bench.checkout()).merge(head, other)).conflicts,
  };
  const advance: Advance = { ...read, journal, record, bench, performer, reading };
  return advance;
}

export function inputsOf({ host, settings, origin, pr, journal }: Advance): Inputs {
  const { snapshot, liveAnswers } = pr;
  const shadow = settings.mode === 'shadow';
  const memory = recall({ run: host.run, shadow, entries: journal.entries, liveAnswers });
  return { snapshot, memory, settings, origin };
}

export function recordObstacle({ record, settings }: Advance, obstacle: Obstructed): void {
  const { what, message: reason, output } = obstacle;
  record({ type: 'obstacle', what, reason, output, tooling: toolingOf(settings) });
}

/** Checks the head out. */
export async function workFor(
  run: Advance,
  { manifest, protectedPaths, gates, repairs }: Decision,
): Promise<Work> {
  const { bench, host } = run;
  const { snapshot, memory, settings } = inputsOf(run);
  if (snapshot.pr.fork) throw new Error("A fork's code must never be checked out.");
  const checkout = await bench.checkout();
  await checkout.switchTo(snapshot.head.sha);
  let files: Promise<ChangedFile[]> | undefined;
  const prFiles = () => (files ??= readPrFiles(host.github, snapshot.pr.number));
  const [journal, tooling] = [memory.entries, toolingOf(settings)];
  const isRed =
    gates.some(({ concern }) => concern === 'red-ci') ||
    repairs.some(({ item }) => item.kind === 'gate');
  return {
    bench,
    checkout,
    snapshot,
    manifest,
    protectedPaths,
    journal,
    tooling,
    isRed,
    items: repairs.map(({ item }) => item),
    prFiles,
  };
}
