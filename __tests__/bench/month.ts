import { parse } from 'yaml';
import { estimateMonth, scheduleFor } from '../../src/cli/init/schedule.js';
import { standardWorkflow } from '../../src/cli/init/workflow.js';
import { table } from '../../src/report/markdown.js';
import { DAY, MINUTE } from '../github-sim/world/world.js';
import { read } from '../tools/workflows.js';
import type { StartedJob } from './deliver.js';
import { playPr, type Workflows } from './pr-life.js';
import { ticks } from './triggers.js';

const PRS = { tended: 30, untended: 30 };
const TWO_WORKFLOWS = { Lint: 2, CI: 8 };
/** GitHub's list prices. It bills each job by the started minute, and these jobs take less than one. */
const DOLLARS_A_MINUTE = { 'ubuntu-slim': 0.002, 'ubuntu-latest': 0.006 };
/** These 30 days begin on a Monday, so they have 22 working days, which is the most that they can. */
const FIRST_DAY = Date.parse('2027-02-01T00:00:00Z');
/** In hours ahead of UTC: from California's winter to New Zealand's summer. */
const OFFSETS = Array.from({ length: 22 }, (_, index) => index - 8);

export function written(
  { isPrivate }: { isPrivate: boolean },
  workflows: Workflows = TWO_WORKFLOWS,
) {
  const schedule = scheduleFor({ isPrivate });
  const ci = Object.keys(workflows);
  return parse(standardWorkflow({ ci, agent: 'none', toolchain: '', schedule }));
}

/** The longest wait for a scheduled sweep, in minutes, from 09:00 to 17:00 on a weekday of any zone. */
export function longestWait(workflow) {
  const due = ticks(workflow, FIRST_DAY - DAY, FIRST_DAY + 14 * DAY);
  let longest = 0;
  for (const offset of OFFSETS)
    for (let day = 0; day < 5; day++)
      for (let minute = 9 * 60; minute < 17 * 60; minute++) {
        const at = FIRST_DAY + day * DAY + (minute - offset * 60) * MINUTE;
        longest = Math.max(longest, (due.find((tick) => tick > at)! - at) / MINUTE);
      }
  return longest;
}

/** The jobs that a workflow starts in 30 days with 60 PRs of 4 pushes each, half of them tended. */
export async function monthOf(workflow, workflows: Workflows = TWO_WORKFLOWS) {
  const tended = await playPr(workflow, { workflows, tended: true });
  const untended = await playPr(workflow, { workflows, tended: false });
  const ofAllPrs = (amountOf: (job: StartedJob) => number) => {
    const sum = (jobs: StartedJob[]) => jobs.reduce((total, job) => total + amountOf(job), 0);
    return PRS.tended * sum(tended) + PRS.untended * sum(untended);
  };
  const scheduled = ticks(workflow, FIRST_DAY, FIRST_DAY + 30 * DAY).length;
  const [woken, advances] = ['sweep', 'advance'].map((name) =>
    ofAllPrs(({ job }) => Number(job === name)),
  );
  const dollars =
    scheduled * DOLLARS_A_MINUTE[workflow.jobs.sweep['runs-on']] +
    ofAllPrs(({ runner }) => DOLLARS_A_MINUTE[runner]);
  return { scheduled, woken, advances, minutes: scheduled + woken + advances, dollars };
}

/** The month's table, and its targets as rows of name, figure and limit. */
export async function benchMonth() {
  const released = parse(read('__tests__/released/babysit.yml'));
  released.on.workflow_run.workflows = Object.keys(TWO_WORKFLOWS);
  const workflow = written({ isPrivate: true });
  const [before, month] = [await monthOf(released), await monthOf(workflow)];
  const row = (name, { scheduled, woken, advances, minutes, dollars }, of) =>
    [name, scheduled, woken, advances, minutes, dollars.toFixed(2), longestWait(of)].map(String);
  return {
    table: table(
      [
        ...['A month', 'Scheduled sweeps', 'Sweeps by events', 'Advances'],
        ...['Minutes', 'Dollars', 'Longest wait, minutes'],
      ],
      [
        row('Workflow of version 1.0', before, released),
        row("`init`'s, private repository", month, workflow),
      ],
    ),
    targets: [
      ['Minutes of a private month', month.minutes, 1490],
      ['Dollars of a private month', month.dollars, 3],
      ['Minutes late in working hours', longestWait(workflow), 60],
      ['Minutes late in a public repository', longestWait(written({ isPrivate: false })), 10],
      [
        "Minutes by which `init`'s estimate is off",
        Math.abs(estimateMonth(2).minutes - month.minutes),
        0,
      ],
    ],
  };
}
