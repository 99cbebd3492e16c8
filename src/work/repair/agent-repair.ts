import { posix } from 'node:path';
import type { z } from 'zod';
import { repairAnswerSchema } from '../../model/agent-answers.js';
import { tryOf } from '../../model/attempt.js';
import type { Item, Repair } from '../../model/repair.js';
import type { Brief } from '../../report/brief.js';
import type { Reply } from '../agents/agent-call.js';
import { briefFor, repairMaterial, termsOf } from '../agents/briefing.js';
import type { Candidate } from '../inspection.js';
import { Obstructed } from '../obstructed.js';
import { withoutScratch } from '../patches/scratch-files.js';
import type { Ran } from '../ran.js';
import { isSettled, type Progress, type Work } from '../work.js';
import { checkAnswers, type Checked, rejected } from './check-answers.js';
import { takeDescription } from './description.js';
import { format, prepareToEdit } from './editing.js';
import { settleApart } from './settle.js';

/** A patch may change this many lines, plus as many again for each item that it fixes. */
const LINES_PER_ITEM = 150;
const MAX_ITEMS_PER_CALL = 50;

type Answer = z.infer<typeof repairAnswerSchema>;

/** The steps that differ between a repair and a conflict resolution. The retry loop is shared. */
export interface Assignment {
  readonly task: 'repair' | 'resolve-conflicts';
  readonly material?: Readonly<Record<string, unknown>>;
  /** Returns how `setup-command` ended, if it was run. */
  readonly prepare: (tree: string) => Promise<Ran | null>;
  /** `listed` are the paths that the agent says it has changed. */
  readonly capture: (
    listed: readonly string[],
    items: readonly Item[],
  ) => Promise<{ tree: string; leftOut: readonly string[] }>;
  readonly maxChangedLines: (fixes: number) => number;
  readonly candidate: (from: string, tree: string) => Promise<Candidate>;
}

export function ordinaryRepair(work: Work, progress: Progress): Assignment {
  const { checkout } = work;
  return {
    task: 'repair',
    prepare: (tree) => prepareToEdit(work, tree),
    async capture(listed, items) {
      // A project may ignore a folder and still track source in it.
      const ignored = await checkout.ignored(listed);
      const folders =
        ignored.length > 0
          ? (await checkout.paths(progress.tree)).map((path) => posix.dirname(path))
          : [];
      const forced = ignored.filter(
        (path) => path.includes('/') && folders.includes(posix.dirname(path)),
      );
      const edits = { from: progress.tree, tree: await checkout.capture(undefined, forced) };
      const { tree, leftOut } = await withoutScratch(work, edits, listed, items);
      return { tree, leftOut: [...leftOut, ...ignored.filter((path) => !forced.includes(path))] };
    },
    maxChangedLines: (fixes) => LINES_PER_ITEM * (fixes + 1),
    async candidate(from, edited) {
      // Formatting the agent's files saves a red round of CI and a second commit.
      const { tree } = await format(work, progress, edited);
      const written = await checkout.changedPaths(from, edited);
      return { from, tree, patch: await checkout.patch(from, tree), written };
    },
  };
}

/** Calls the agent, and calls it again with the reason for as long as its work is rejected. */
export async function repairWithAgent(
  work: Work,
  progress: Progress,
  assignment: Assignment,
  repairs: readonly Repair[],
): Promise<void> {
  let open = repairs.slice(0, MAX_ITEMS_PER_CALL);
  while (open.length > 0 && work.bench.hasTimeLeft) {
    const setup = await assignment.prepare(progress.tree);
    const judgedBy = termsOf(work, {
      setup,
      maxChangedLines: assignment.maxChangedLines(open.length),
    });
    const description = progress.description?.text ?? work.description ?? undefined;
    const material = {
      ...repairMaterial(work, progress, open),
      description,
      judgedBy,
      ...assignment.material,
    };
    const reply = await askUnlessRefused(work, await briefFor(work, assignment.task, material));
    if (!reply) continue;
    if ('answer' in reply) await checkRound(work, progress, assignment, open, reply.answer);
    else {
      const failure = { reason: reply.failure, output: reply.detail };
      progress.tries.push(
        ...open.map(({ item }) =>
          tryOf(item, 'agent', reply.mendable ? 'rejected' : 'stuck', failure),
        ),
      );
    }
    open = open.filter(({ item, attemptsLeft }) => {
      const tries = progress.tries.filter(
        (tried) => tried.item === item.id && tried.tool === 'agent',
      );
      return (
        !isSettled(progress, item) &&
        !progress.description?.items.includes(item.id) &&
        tries.length < attemptsLeft &&
        tries.every(({ result }) => result === 'rejected')
      );
    });
  }
}

/** Null means: ask again. The agent was refused a host that `verify-command` needs too, and that host is now open. */
async function askUnlessRefused(
  { bench, trials, settings, head }: Work,
  brief: Brief,
): Promise<Reply<Answer> | null> {
  try {
    const reply = await bench.ask(brief, repairAnswerSchema);
    if ('answer' in reply && reply.answer.items.every(({ outcome }) => outcome === 'stuck')) {
      bench.blameNetwork(bench.refusedToAgent, '');
    }
    return reply;
  } catch (error) {
    const script = settings['verify-command'];
    if (!(error instanceof Obstructed && error.what === 'network') || script === null) throw error;
    const missing = bench.refusedToAgent.filter((host) => !bench.access.isNeeded(host));
    await trials.command(await trials.treeOf(head), script);
    if (missing.some((host) => bench.access.isNeeded(host))) return null;
    throw error;
  }
}

async function checkRound(
  work: Work,
  progress: Progress,
  assignment: Assignment,
  open: readonly Repair[],
  { items: answers, description }: Answer,
): Promise<void> {
  const { checkout } = work;
  const from = progress.tree;
  const listed = answers.flatMap(({ paths }) => paths.map((path) => posix.normalize(path)));
  const { tree: edited, leftOut } = await assignment.capture(
    listed,
    open.map(({ item }) => item),
  );
  const claimed = progress.fixes.flatMap(({ paths }) => paths);
  const isRepair = assignment.task === 'repair';
  const kept = isRepair ? await checkout.changedPaths(progress.start, from) : [];
  const unclaimed = kept.filter((path) => !claimed.includes(path));
  const round = { open, answers, from, tree: edited, unclaimed };
  const inFiles = takeDescription(work, progress, round, description);
  const checked = await checkAnswers(work, { ...round, open: inFiles });
  const claims = checked.flatMap(({ fix, tried }) =>
    fix ? { fix: { ...fix, leftOut }, tried } : [],
  );
  progress.tries.push(...checked.flatMap(({ fix, tried }) => (fix ? [] : tried)));
  // The edits are thrown away unless some claimed fix is borne out by the diff.
  if (claims.length === 0) return;

  const tree = await checkout.graft(edited, from, strayEdits(checked));
  const candidate = await assignment.candidate(from, tree);
  const formattedAway = (await checkout.changedPaths(from, tree)).filter(
    (path) => isRepair && !candidate.patch.some((file) => file.path === path),
  );
  const left = [];
  for (const claim of claims) {
    const { item, paths } = claim.fix;
    if (paths.some((path) => !formattedAway.includes(path))) left.push(claim);
    else progress.tries.push(rejected(item, 'fix-command undid its edits'));
  }
  if (left.length === 0) return;
  const maxChangedLines = assignment.maxChangedLines(left.length);
  await settleApart(work, progress, { ...candidate, maxChangedLines }, left);
}

/** Files that were edited only for items that did not get fixed. Pushing them would belie the reply. */
function strayEdits(checked: readonly Checked[]): string[] {
  const needed = checked.flatMap(({ fix }) => fix?.paths ?? []);
  return checked
    .flatMap(({ fix, touched }) => (fix ? [] : touched))
    .filter((path) => !needed.includes(path));
}
