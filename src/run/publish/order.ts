import { KEPT_BY_BOT } from '../../decide/core/boundary.js';
import { isRedCi } from '../../decide/core/verdicts.js';
import { readingOf } from '../../decide/reading/readings.js';
import { tighterBudget } from '../../decide/repair/spending.js';
import { toolingOf } from '../../decide/repair/tooling.js';
import { readPrFiles } from '../../github/changes.js';
import { readSteps } from '../../github/logs.js';
import { updateIn } from '../../guard/update/read-update.js';
import { isCloudAgent } from '../../model/actor.js';
import type { Decision, Rights } from '../../model/decision.js';
import type { PrRecord } from '../../model/record.js';
import type { Settings } from '../../model/settings.js';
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
    settings,
    pr: { snapshot },
  } = run;
  const { record, manifest, gates, repairs } = decision;
  const usesModel =
    task.kind === 'repair'
      ? task.repairs.some(({ tools }) => tools.includes('agent'))
      : task.kind !== 'gate-run';
  const tooling = toolingOf(settings);
  return {
    task,
    manifest,
    ...(await limitsFor(run, decision, task)),
    head: snapshot.head.sha,
    base: snapshot.base.sha,
    branches: { head: snapshot.head.ref, base: snapshot.base.ref },
    ...(await logsFor(run, decision, task)),
    now: snapshot.now,
    commits: snapshot.commits.map(({ sha, message }) => ({ sha, message })),
    description: await descriptionFor(run, decision, task),
    commitType: unreleasedTypeOf(snapshot.pr.title),
    isRed: gates.some(isRedCi) || repairs.some(({ item }) => item.kind === 'gate'),
    tries: record.tries.map((tried) =>
      tried.tooling === tooling ? tried : { ...tried, failedTrees: [] },
    ),
    ruledOut: record.ruledOut,
    reviews: record.reviews,
    tokens: usesModel ? await tokensLeft(run, record) : 0,
  };
}

/** The parts of an order that a patch is held to. They are read anew for a result that took a while. */
export async function limitsFor(
  { host, settings, pr: { snapshot } }: Advance,
  { protectedPaths, rights }: Decision,
  task: Task,
): Promise<
  Pick<WorkOrder, 'settings' | 'protectedPaths' | 'files' | 'isFork' | 'whyNoMerge' | 'update'>
> {
  const { number, title, fork: isFork } = snapshot.pr;
  const needsFiles = task.kind !== 'gate-run' && task.kind !== 'reading';
  const files = needsFiles ? await readPrFiles(host.github, number) : [];
  return {
    settings: isFork ? { ...settings, 'pass-env': [] } : settings,
    protectedPaths,
    files,
    isFork,
    whyNoMerge: whyNoMerge(settings, rights),
    update: rights.isDependencyPr ? updateIn(title, files) : undefined,
  };
}

function whyNoMerge(settings: Settings, { mayPush, isDependencyPr }: Rights): string | null {
  if (isDependencyPr) return KEPT_BY_BOT;
  if (!mayPush) return 'the fork takes no push from here';
  if (settings['update-branch'] === 'never') return 'update-branch is never';
  return settings.merge === 'rebase' ? 'PRs are merged by rebasing here' : null;
}

async function descriptionFor(
  run: Advance,
  decision: Decision,
  task: Task,
): Promise<string | null> {
  if (decision.rights.isDependencyPr) return null;
  const { author, id, body } = run.pr.snapshot.pr;
  const text = withoutSection(body).trim();
  if (task.kind === 'review') return task.args.descriptionTrusted ? text : null;
  const isAskedFor = task.kind === 'repair' && task.repairs.some(asksForDescription);
  // A rewrite could drop a hold that no fixed phrase shows.
  const holds = readingOf(decision, run.pr.snapshot.pr)?.as === 'hold';
  if (!isAskedFor || holds || text.length > MAX_DESCRIPTION) return null;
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
