import { tighterBudget } from '../../decide/repair/spending.js';
import { toolingOf } from '../../decide/repair/tooling.js';
import { readPrFiles } from '../../github/changes.js';
import { readSteps } from '../../github/logs.js';
import { isCloudAgent } from '../../model/actor.js';
import type { Decision } from '../../model/decision.js';
import type { PrRecord } from '../../model/record.js';
import { dayOf } from '../../model/time.js';
import type { Task, WorkOrder } from '../../model/work.js';
import { asksForDescription, MAX_DESCRIPTION } from '../../posts/description-edit.js';
import { withoutSection } from '../../posts/description-section.js';
import { unreleasedTypeOf } from '../../posts/title.js';
import { tokensOn } from '../../record/fold.js';
import type { Advance } from '../advance/parts.js';
import { meet } from '../meet.js';

/** Writes down all that a task needs. */
export async function orderFor(run: Advance, decision: Decision, task: Task): Promise<WorkOrder> {
  const {
    host,
    settings,
    pr: { snapshot },
  } = run;
  const { record, manifest, protectedPaths, gates, repairs } = decision;
  const usesModel =
    task.kind === 'repair'
      ? task.repairs.some(({ tools }) => tools.includes('agent'))
      : task.kind !== 'gate-run';
  const needsFiles = task.kind !== 'gate-run' && task.kind !== 'reading';
  const tooling = toolingOf(settings);
  return {
    task,
    settings,
    manifest,
    protectedPaths,
    head: snapshot.head.sha,
    base: snapshot.base.sha,
    branches: { head: snapshot.head.ref, base: snapshot.base.ref },
    ...(await logsFor(run, decision, task)),
    now: snapshot.now,
    commits: snapshot.commits.map(({ sha, message }) => ({ sha, message })),
    files: needsFiles ? await readPrFiles(host.github, snapshot.pr.number) : [],
    description: await descriptionFor(run, task),
    commitType: unreleasedTypeOf(snapshot.pr.title),
    isRed:
      gates.some(({ concern }) => concern === 'red-ci') ||
      repairs.some(({ item }) => item.kind === 'gate'),
    tries: record.tries.map((tried) =>
      tried.tooling === tooling ? tried : { ...tried, failedTrees: [] },
    ),
    ruledOut: record.ruledOut,
    reviews: record.reviews,
    tokens: usesModel ? await tokensLeft(run, record) : 0,
  };
}

async function descriptionFor(run: Advance, task: Task): Promise<string | null> {
  const { author, id, body } = run.pr.snapshot.pr;
  const text = withoutSection(body).trim();
  if (task.kind === 'review') return task.args.descriptionTrusted ? text : null;
  const isAskedFor = task.kind === 'repair' && task.repairs.some(asksForDescription);
  if (!isAskedFor || text.length > MAX_DESCRIPTION) return null;
  const isTrusted = author.bot
    ? isCloudAgent(author)
    : await meet(await run.needs(), {
        kind: 'permission',
        args: { login: author.login, text: id },
      });
  return isTrusted ? text : null;
}

/** Other PRs spend from the same budget, so this is read anew for each order. */
async function tokensLeft(run: Advance, { spending }: PrRecord): Promise<number> {
  const args = { pr: run.pr.snapshot.pr.number, day: dayOf(run.host.github.now) };
  const elsewhere = await meet(await run.needs(), { kind: 'tokens-elsewhere', args });
  return tighterBudget(run.settings, tokensOn(args.day, spending), elsewhere ?? 0).left;
}

async function logsFor(
  { host: { github } }: Advance,
  { greenJobs }: Decision,
  task: Task,
): Promise<Pick<WorkOrder, 'logs' | 'greenJobs'>> {
  const items = task.kind === 'repair' ? task.repairs.map(({ item }) => item) : [];
  const found: Pick<WorkOrder, 'logs' | 'greenJobs'> = { logs: {}, greenJobs: [] };
  for (const { id } of items.flatMap(({ replay }) => replay?.job ?? [])) {
    const log = await readSteps(github, id);
    if (log) found.logs[id] = log;
  }
  for (const job of items.some(({ kind }) => kind === 'finding' || kind === 'conflict')
    ? greenJobs
    : []) {
    const log = await readSteps(github, job.id);
    if (log) found.greenJobs.push({ ...job, log });
  }
  return found;
}
