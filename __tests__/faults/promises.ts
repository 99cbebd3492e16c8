import { isMarked, parseMarker } from '../../src/posts/marker.js';
import type { Simulation } from '../github-sim/driver/simulation.js';
import type { Fault } from '../github-sim/http/client.js';
import { canWrite, roles } from '../github-sim/world/accounts.js';
import { passes, resultOf, runsOn } from '../github-sim/world/runs.js';
import type { InProcess, Ran } from './in-process.js';
import { isPaused, isSelected } from './merge-oracle.js';
import { commandsOn } from './talk.js';

const MAX_RERUNS = 2;
const MAX_IDLE_REQUESTS = 7;
const TALK = ['comment', 'edit-comment', 'other'];
const ASK_FOR_WORK = ['fix', 'plan', 'drop', 'accept', 'merge', 'amend', 'retry', 'resume'];

export const ciRunsOn = ({ world }: Simulation, sha: string) =>
  runsOn(world, sha).filter(({ workflow }) => workflow.name === 'CI');

const repeated = <T>(all: T[]) => all.filter((one, index) => all.indexOf(one) !== index);
const countOf = ({ writes }: Ran, kind: string) => writes.filter((it) => it.kind === kind).length;

const commanded = (sim: Simulation, ...verbs: string[]) =>
  commandsOn(sim.pull()).filter(({ verb }) => verbs.includes(verb)).length;

/** What stands against calling `sha` ready, by GitHub's own state. */
function* obstacles(sim: Simulation, sha: string) {
  const { draft, forcedMergeable, threads, requested } = sim.pull();
  const ci = ciRunsOn(sim, sha).at(-1);
  if (draft) yield 'it is a draft';
  if (forcedMergeable === 'UNKNOWN') yield 'its merge state is unknown';
  // What an `accept` covers is for the merge oracle to judge.
  if (commanded(sim, 'accept') > 0) return;
  if (ci && !passes(resultOf(ci))) yield 'CI has not passed';
  if (requested.includes(roles.copilot)) yield 'Copilot has yet to review';
  // A thread that a person has joined is theirs to resolve, and our answer is all that `ready` needs.
  const open = threads.filter(
    ({ resolvedBy, comments }) =>
      !resolvedBy &&
      !(comments.some(({ author }) => canWrite(author)) && comments.at(-1)!.author === roles.app),
  );
  if (open.some(({ comments }) => comments[0].author === roles.copilot))
    yield "a thread of Copilot's is open";
}

function* unknownIsNeverGreen(sim: Simulation, run: Ran) {
  const merged = countOf(run, 'merge') > 0;
  if (!merged && run.result?.status !== 'ready') return;
  const pins = run.traffic.map(({ body }) => body?.sha ?? body?.variables?.input?.expectedHeadOid);
  const head = merged ? pins.findLast(Boolean) : run.result!.head;
  if (!head) return yield 'merged without a pin';
  for (const obstacle of obstacles(sim, head))
    yield `${merged ? 'merged' : 'said ready'} though ${obstacle}`;
}

function* mutationBoundary(sim: Simulation, run: Ran, before: Before) {
  const pushes = countOf(run, 'push');
  if (pushes > 1) yield `pushed ${pushes} times in a run`;
  if (before.untouchable && pushes + countOf(run, 'update-branch') > 0)
    yield "changed a person's draft or a queued branch";
  if (!sim.world.git.ancestry(sim.pull().headSha).has(before.head)) yield 'rewrote history';
}

function* pushFirstSpeakSecond(sim: Simulation, run: Ran) {
  const { git } = sim.world;
  for (const { body } of run.writes.filter(({ kind }) => kind === 'reply')) {
    const [, short, path] = /^Fixed in (\w+) at (\S+?)(?::\d+)?\.(?: |$)/m.exec(body) ?? [];
    if (!short) continue;
    const sha = [...git.ancestry(sim.pull().headSha)].find((one) => one.startsWith(short));
    if (!sha) yield `claimed ${short}, which is not on the branch`;
    else if (git.files(sha)[path] === git.files(git.commit(sha).parents[0])[path])
      yield `claimed that ${short} changes ${path}`;
  }
}

function* eachWriteOnce(sim: Simulation) {
  const { comments, threads } = sim.pull();
  const issues = [...sim.world.topics.values()].filter(({ type }) => type === 'Issue');
  const ours = (posts: { author: unknown; body: string; minimizedAs?: string }[]) =>
    posts
      .filter(({ author, minimizedAs }) => author === roles.app && !minimizedAs)
      .map(({ body }) => (parseMarker(body)?.kind === 'status' ? 'the status comment' : body));
  // The agent may decline again in the same words, once a person has insisted.
  const inThreads = threads.map(({ comments: all }) =>
    all.filter(({ body }, at) => !(/^Not changed:/m.test(body) && canWrite(all[at - 1].author))),
  );
  for (const posts of [comments, issues, ...inThreads])
    for (const body of repeated(ours(posts))) yield `posted twice: ${body}`;
  const allowed = MAX_RERUNS * (1 + commanded(sim, 'retry', 'resume'));
  if (sim.world.runs.some(({ attempts }) => attempts.length > 1 + allowed))
    yield 'reran beyond the limit';
}

function* peopleStayInCharge(sim: Simulation, run: Ran, before: Before) {
  for (const { resolvedBy, comments } of sim.pull().threads)
    if (resolvedBy === roles.app && comments[0].author.type === 'User')
      yield "resolved a person's thread";
  if (!before.mayMerge && countOf(run, 'merge') > 0) yield 'merged unasked';
  const status = run.result?.status;
  for (const { kind, body } of before.paused ? run.writes : [])
    if (!TALK.includes(kind) && parseMarker(body)?.kind !== 'answer')
      yield `made a ${kind} on a paused PR`;
  if (!before.paused && before.selected && status === 'skipped')
    yield 'paused without the command of a writer';
  if (!before.selected && !before.named && commanded(sim, ...ASK_FOR_WORK) === 0)
    for (const { kind } of run.writes)
      if (![...TALK, 'reply'].includes(kind)) yield `made a ${kind} on a PR that is not selected`;
}

function* textStaysText(sim: Simulation, run: Ran) {
  if (run.writes.some(({ body }) => body.includes(run.token))) yield 'posted its token';
  for (const { kind, body } of run.writes) {
    if (!['comment', 'edit-comment', 'reply'].includes(kind)) continue;
    if (!isMarked(body)) yield `posted without a marker: ${body}`;
    const prose = body.replace(/^(`{3,})[^]*?^\1$/gm, '');
    for (const [mention] of prose.matchAll(/@\w+/g))
      if (!mayBeMentioned(sim).some((it) => mention === `@${it.login}`))
        yield `mentioned ${mention}`;
  }
}

/** A question that the author may not answer goes to whoever labelled the PR. */
function mayBeMentioned(sim: Simulation) {
  const { author, assignees, events } = sim.pull();
  const labellers = events.filter(({ type }) => type === 'LabeledEvent').map(({ actor }) => actor);
  return [author, ...assignees, ...(canWrite(author) ? [] : labellers)];
}

type Before = ReturnType<typeof lookBefore>;
function lookBefore({ sim, inputs }: InProcess, named: boolean) {
  const { headSha, draft, author, queued } = sim.pull();
  return {
    head: headSha,
    untouchable: (draft && author.type === 'User') || queued !== undefined,
    named,
    selected: isSelected(sim.pull()),
    paused: isPaused(sim.pull()),
    mayMerge: inputs?.merge !== undefined,
  };
}

/** An advance, and each way in which it failed or broke one of the first six promises. */
export async function watchedAdvance(runner: InProcess, fault?: Fault, named = true) {
  const { sim } = runner;
  const before = lookBefore(runner, named);
  const run = await runner.advance(fault, named);
  const broken = [
    ...(run.failure ? [`failed the step: ${run.failure.stack}`] : []),
    ...unknownIsNeverGreen(sim, run),
    ...mutationBoundary(sim, run, before),
    ...pushFirstSpeakSecond(sim, run),
    ...eachWriteOnce(sim),
    ...peopleStayInCharge(sim, run, before),
    ...textStaysText(sim, run),
  ];
  return { ...run, broken };
}

/** The writes of an advance that a sweep had found no need for, against the seventh promise. */
export function* missedWrites({ writes, result }: Ran) {
  const { lastLook: last, look } = result?.decision ?? {};
  // Nobody keeps the record of a paused PR current. And GitHub forgets every merge state whenever
  // the base moves, so a sweep waits for the new one.
  const mayEdit =
    result?.status === 'skipped' ||
    (look?.mergeState === 'unknown' && last?.mergeState !== 'unknown');
  for (const { kind } of writes)
    if (!mayEdit || kind !== 'edit-comment') yield `the sweep missed a write: ${kind}`;
}

/** What an advance with nothing to do has spent beyond the eighth promise. */
export function* idleCosts({ writes, uploads, traffic }: Ran, extra = { queries: 0, requests: 0 }) {
  const queries = traffic.filter(({ api }) => api === 'graphql').length;
  if (writes.length > 0) yield `wrote ${writes.map(({ kind }) => kind).join(', ')} when idle`;
  if (uploads > 0) yield 'uploaded when idle';
  if (queries !== 1 + extra.queries) yield `made ${queries} queries when idle`;
  if (traffic.length > MAX_IDLE_REQUESTS + extra.requests)
    yield `made ${traffic.length} requests when idle: ${traffic.map(({ path }) => path).join(' ')}`;
}

/** The repair job, which may write nothing. Only an upload that was struck may fail it. */
export async function watchedWork(runner: InProcess, fault?: Fault) {
  const run = await runner.work(fault);
  const broken = [
    ...(run.failure && !run.struck ? [`failed the job: ${run.failure.stack}`] : []),
    ...run.traffic.map(({ path }) => `the repair job asked for ${path}`),
  ];
  return { ...run, result: undefined, broken };
}
