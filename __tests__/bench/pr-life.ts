import { simulate } from '../github-sim/driver/simulation.js';
import { announceEnd } from '../github-sim/world/events.js';
import { headOf, runsOn, setJobs, startRun } from '../github-sim/world/runs.js';
import { MINUTE } from '../github-sim/world/world.js';
import { deliver, type StartedJob } from './deliver.js';
import { type Event, ticks } from './triggers.js';

/** The CI workflows by name, with the minutes that each takes. One is called CI. */
export type Workflows = Record<string, number>;

/** In minutes from 10:00 UTC on a Wednesday. Every run passes. */
const STORY = { pushes: [0, 75, 150, 225], approved: 290, merged: 350, over: 380 };

type Happening = [minute: number, happen: () => Event | void];

/**
 * Plays one PR from its first push to the base's CI after its merge. Each event goes through the
 * workflow's triggers and conditions, and the real sweep and advance run for those that pass.
 * Scheduled sweeps are played and not counted, since all PRs share them.
 */
export async function playPr(workflow, options: { workflows: Workflows; tended: boolean }) {
  const sim = await simulate({
    repo: {
      approvals: 1,
      runs: Object.keys(options.workflows).map((name) => ({ workflow: name })),
    },
    prs: [{ labels: [], runs: [] }],
  });
  const { world } = sim;
  const start = world.now;
  const jobs: StartedJob[] = [];

  const scheduled = ticks(workflow, start, start + STORY.over * MINUTE).map((at): Happening => [
    (at - start) / MINUTE,
    () => ({ name: 'schedule' }),
  ]);
  try {
    const all = [...story(sim, options), ...scheduled].sort(([a], [b]) => a - b);
    for (const [minute, happen] of all) {
      world.now = Math.max(world.now, start + minute * MINUTE);
      jobs.push(...(await deliver(sim, workflow, happen() ?? undefined)));
    }
    return jobs.filter(({ job, event }) => job === 'advance' || event !== 'schedule');
  } finally {
    sim.stop();
  }
}

function story(sim, { workflows, tended }): Happening[] {
  const { world } = sim;
  const base = () => ({ sha: world.git.branch('main'), branch: 'main' });
  const ci = (minute: number, place): Happening[] =>
    Object.entries<number>(workflows).flatMap(([workflow, minutes]): Happening[] => {
      let run;
      const job = workflow === 'CI' ? 'test' : workflow;
      const begin = () => {
        // The simulator starts CI by itself on a push to a PR.
        run =
          runsOn(world, place().sha).find((it) => it.workflow.name === workflow) ??
          startRun(world, place(), { workflow, jobs: { [job]: { result: 'in_progress' } } });
      };
      const end = () => {
        setJobs(world, run, { [job]: { result: 'success' } });
        return announceEnd(world, run);
      };
      return [
        [minute, begin],
        [minute + minutes, end],
      ];
    });
  const label = () => {
    sim.apply({ set: { labels: ['babysit'] } });
    return LABELED;
  };
  const approval = { add: { reviews: [{ by: 'reviewer', state: 'APPROVED' }] } };
  return [
    ...STORY.pushes.flatMap((minute, index): Happening[] => [
      [minute, () => void (index > 0 && sim.apply({ push: { 'src/a.js': `${index};\n` } }))],
      ...ci(minute, () => headOf(sim.pull())),
    ]),
    ...(tended ? [[1, label] as Happening] : []),
    [STORY.approved, () => sim.apply(approval)],
    [STORY.merged, () => sim.apply({ set: { state: 'merged' } })],
    ...ci(STORY.merged, base),
  ];
}

const LABELED = {
  name: 'pull_request',
  payload: {
    action: 'labeled',
    label: { name: 'babysit' },
    sender: { login: 'maintainer' },
    pull_request: { number: 1, head: { repo: { full_name: 'acme/widgets' } } },
  },
};
