// Usage: npx tsx __tests__/released/make.ts RELEASED-DIST STORY...
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parsed, runOptions } from '../github-sim/driver/format.js';
import { simulate, type Simulation } from '../github-sim/driver/simulation.js';
import type { RequestRecord } from '../github-sim/http/client.js';
import { applyStep, cli, cloneOf, entitiesOf, fileOf, GOLDEN, textOf } from './stored.js';
import type { ReleasedRun, Step, Story, Write } from './stored.js';
import { STORIES } from './stories.js';

/** The types whose ids the action reads. */
const TYPES = [
  'PullRequest',
  'Issue',
  'IssueComment',
  'PullRequestReview',
  'PullRequestReviewThread',
  'PullRequestReviewComment',
  'WorkflowRun',
  'CheckRun',
  'StatusContext',
];

const isPush = ({ path }: RequestRecord) => path.endsWith('/git-receive-pack');

function isWrite({ api, method, path, body }: RequestRecord) {
  if (api === 'graphql') return /^\s*mutation/.test(body.query);
  return api === 'rest' && method !== 'GET' && !path.includes('/artifacts/');
}

async function runReleased(sim: Simulation, step: Step, env: Story['env']): Promise<ReleasedRun> {
  const { pr = 1, inputs, fault } = step;
  const command = 'sweep' in step ? 'sweep' : 'advance';
  const { head: branch, headSha: before } = sim.pull(pr!);
  const run = await sim.run(command, parsed(runOptions, { pr, inputs, env, fault }));
  if (run.exit !== 0 && !run.killed) throw new Error(run.text);

  const writes: Write[] = [];
  // The request at which a run is killed takes effect, whatever its answer.
  const struck = run.killed && run.traffic.at(-1);
  for (const request of run.traffic.filter((it) => (it.status ?? 200) < 400 || it === struck)) {
    const { method, path, body } = request;
    if (isWrite(request)) writes.push({ method, path, body });
    if (!isPush(request)) continue;
    const git = await cloneOf(sim, sim.client());
    const push = await git(['fast-export', '--reference-excluded-parents', `${before}..${branch}`]);
    writes.push({ branch, push });
  }
  const { status, result = '{}' } = run.outputs;
  const { questions = [] } = JSON.parse(result);
  return { command, pr: pr!, at: sim.world.now, writes, uploads: [], status, questions };
}

async function make(dist: string, name: string) {
  const folder = join(GOLDEN, name);
  if (existsSync(folder)) throw new Error(`${folder} exists, and golden files are never remade.`);
  const { world, env, steps: told, recorded } = STORIES[name];
  const sim = await simulate(world, join(dist, 'action/index.js'));
  try {
    const steps: Story['steps'] = [];
    const runs: ReleasedRun[] = [];
    for (const one of told) {
      const step = typeof one === 'function' ? one(runs.at(-1)!.questions) : one;
      if ('advance' in step || 'sweep' in step) {
        runs.push(await runReleased(sim, step, env));
        steps.push({ released: runs.at(-1)! });
      } else {
        applyStep(sim, step);
        steps.push(step);
      }
    }

    mkdirSync(folder, { recursive: true });
    for (const [document, artifact] of new Map(sim.world.artifacts.map((it) => [it.name, it]))) {
      writeFileSync(join(folder, fileOf(document)), textOf(artifact));
      runs.find(({ at }) => at === artifact.createdAt)!.uploads.push(document);
    }
    if (recorded) {
      const args = ['status', '1', '--sandbox=false', '--record', join(folder, 'recording.json')];
      await cli(sim, args, join(dist, 'cli/index.js'));
    }
    const ids = Object.fromEntries(
      TYPES.map((type) => [type, entitiesOf(sim, type).map(({ id, nodeId }) => [id, nodeId])]),
    );
    const heads = sim.world.pulls.map(({ headSha }) => headSha);
    const story = JSON.stringify({ world, env, steps, ids, heads }, null, 2);
    writeFileSync(join(folder, 'story.json'), `${story}\n`);
  } finally {
    sim.stop();
  }
}

const [dist, ...names] = process.argv.slice(2);
if (names.length === 0) throw new Error('Name the dist folder of a release, and then the stories.');
for (const name of names) await make(resolve(dist), name);
