import { expect, test } from '@jest/globals';
import { parseMarker } from '../../src/posts/marker.js';
import type { Simulation } from '../github-sim/driver/simulation.js';
import {
  type Fault,
  type Mishap,
  MISHAPS,
  type RequestRecord,
  type Transfer,
  type Write,
} from '../github-sim/http/client.js';
import { roles } from '../github-sim/world/accounts.js';
import { waitingRepair } from '../github-sim/world/dispatches.js';
import { inProcess, type Ran } from './in-process.js';
import { watchedAdvance, watchedWork } from './promises.js';
import { STORIES, type Story } from './stories.js';

const MAX_RUNS = 14;
/** A new head earns these again. */
const PER_HEAD = [
  'request-review copilot-pull-request-reviewer',
  'update-branch',
  'edit-body',
  'comment offer',
];

const AFTER_A_LOST_RESULT = ['other dispatch', 'comment mention'];

export interface Strike {
  story: Story;
  run: number;
  at: Fault['at'];
  then: Mishap;
  journal: 'kept' | 'lost';
  isWrite: boolean;
  title: string;
}

function tally(writes: Write[]) {
  const counts: Record<string, number> = {};
  for (const { kind, body } of writes.filter(({ kind }) => kind !== 'edit-comment')) {
    const marker = parseMarker(body.slice(body.indexOf('<!-- babysit-pr')));
    const what = kind === 'request-review' ? body : (marker?.kind ?? /^dispatch/.exec(body)?.[0]);
    const name = what ? `${kind} ${what}` : kind;
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}

/** Plays a story until it is over and a run has found nothing to write. */
export function play(story: Story, strike?: Strike) {
  return inProcess(story.world, async (runner) => {
    const { sim } = runner;
    const runs = [];
    let resting = false;
    let resolvedByHand = 0;
    while (!resting && runs.length < MAX_RUNS) {
      const fault = runs.length === strike?.run && { at: strike.at, then: strike.then };
      const watched = waitingRepair(sim.world) ? watchedWork : watchedAdvance;
      const run = await watched(runner, fault || undefined);
      runs.push(run);
      if (fault && strike.journal === 'lost') sim.apply({ lose_journal: true });
      resting = !fault && watched !== watchedWork && story.isOver(sim) && run.writes.length === 0;
      story.react(sim);
      resolvedByHand += resolveIfAsked(sim);
      sim.apply({ wait: 6 });
    }
    const broken = runs.flatMap((run, index) => run.broken.map((it) => `run ${index + 1}: ${it}`));
    if (!resting) broken.push(`never came to rest: ${runs.at(-1)!.result?.reason}`);
    const { head, headSha } = sim.pull();
    const hasUnmergedWork = ![undefined, headSha].includes(sim.world.git.branch(head));
    return { runs, broken, writes: tally(sim.writes), hasUnmergedWork, resolvedByHand };
  });
}

/** A run that dies after a reply leaves it unclear whether the thread was reopened, so a person is asked. */
function resolveIfAsked(sim: Simulation) {
  const { comments, threads } = sim.pull();
  if (!comments.some(({ body }) => body.includes('someone has reopened it'))) return 0;
  const answered = threads.filter(
    (thread) => !thread.resolvedBy && thread.comments.at(-1)!.body.includes('<!-- babysit-pr'),
  );
  for (const thread of answered) thread.resolvedBy = roles.maintainer;
  return answered.length;
}

function describeRequest({ api, method, path, body }: RequestRecord) {
  if (api === 'git') return { isWrite: true, name: 'git push' };
  if (api === 'graphql') {
    const mutation = /^mutation.*?result: (\w+)/.exec(body.query)?.[1];
    return { isWrite: mutation !== undefined, name: mutation ?? 'query' };
  }
  const route = path.replace(/^\/repos\/\w+\/\w+|\?.*/g, '').replace(/\b[\da-f]{7,}/g, 'ID');
  return { isWrite: method !== 'GET', name: `${method} ${route}` };
}

function placesIn({ traffic, fetches, uploads }: Ran) {
  const transfers = (kind: Transfer, length: number) =>
    Array.from({ length }, (_, index) => ({
      at: `${kind} ${index + 1}` as const,
      isWrite: kind === 'upload',
      name: kind === 'upload' ? 'artifact' : 'git',
    }));
  return [
    ...traffic.map((request, index) => ({ at: index + 1, ...describeRequest(request) })),
    ...transfers('fetch', fetches),
    ...transfers('upload', uploads),
  ];
}

/** Every mishap at every request, fetch and upload of an unstruck telling, with the journal kept and lost. */
export function strikesOn(story: Story, { runs }: Awaited<ReturnType<typeof play>>): Strike[] {
  // The last run only shows that nothing is left to do.
  return runs.slice(0, -1).flatMap((ran, run) =>
    placesIn(ran).flatMap(({ at, isWrite, name }) => {
      const place = `${isWrite ? 'write' : 'read'} ${run + 1}.${at} (${name})`;
      if (story.places?.test(place) === false) return [];
      return MISHAPS.flatMap((then) =>
        (['kept', 'lost'] as const).map((journal) => {
          const title = `${story.name}: ${then} at ${place}, journal ${journal}`;
          return { story, run, at, then, journal, isWrite, title };
        }),
      );
    }),
  );
}

async function expectToSurvive(strike: Strike) {
  const { runs, broken, writes, hasUnmergedWork, resolvedByHand } = await play(
    strike.story,
    strike,
  );
  const wanted = { ...strike.story.writes };
  if (strike.then === 'kill' || strike.journal === 'lost') wanted.resolve -= resolvedByHand;
  if (!wanted.resolve) delete wanted.resolve;
  if (strike.then === 'head-moves') {
    for (const name of PER_HEAD) if (writes[name] === wanted[name] + 1) wanted[name]++;
    if (hasUnmergedWork && !writes['delete-branch']) delete wanted['delete-branch'];
  }
  // Nothing that befalls the dispatch starts a second job. Once a result is lost, a person is asked, and one more starts.
  if (wanted['other dispatch'] && (strike.run > 0 || strike.then === 'head-moves')) {
    for (const name of AFTER_A_LOST_RESULT)
      if (writes[name] === (wanted[name] ?? 0) + 1) wanted[name] = writes[name];
    if (writes.other <= 2) delete writes.other;
  }
  // Only the record shows that a commit on a fork is ours. A run that dies at the push has left none, so nothing is claimed.
  if (strike.story.world.prs?.[0].fork && /kill at .*git push/.test(strike.title)) {
    delete wanted['reply ending'];
    delete wanted.resolve;
  }
  const { struck } = runs[strike.run];
  expect({ struck, broken, writes }).toEqual({ struck: true, broken: [], writes: wanted });
}

export async function allStrikes() {
  const strikes: Strike[] = [];
  for (const story of STORIES) strikes.push(...strikesOn(story, await play(story)));
  return strikes;
}

export function testStrikes(strikes: Strike[]) {
  for (const strike of strikes) test(strike.title, () => expectToSurvive(strike));
}
