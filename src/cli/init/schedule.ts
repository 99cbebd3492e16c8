import { count } from '../../text/words.js';

/** When and where the workflow runs. */
export interface Schedule {
  /** Whether GitHub bills the repository for its jobs. */
  readonly paid: boolean;
  /** Cron lines in UTC, each with the remark that stands beside it. */
  readonly crons: readonly { readonly cron: string; readonly remark: string }[];
  /** As YAML. An advance that runs no code takes the sweep's. */
  readonly runners: { readonly sweep: string; readonly advance: string };
}

const HOSTED = { sweep: 'ubuntu-slim', advance: 'ubuntu-latest' };
/** Enterprise Server has no hosted runners. A runner of its own gets these labels by default. */
const SELF_HOSTED = { sweep: '[self-hosted, linux]', advance: '[self-hosted, linux]' };

// GitHub is slowest to start scheduled runs on the hour, so these avoid it.
const EVERY_TEN_MINUTES = [{ cron: '7-57/10 * * * *', remark: 'every ten minutes' }];
const TWICE_AN_HOUR = [{ cron: '7,37 * * * *', remark: 'twice an hour' }];
/**
 * The working week of every time zone: from Monday morning in Auckland to Friday evening in
 * California. A team is rarely in one zone, and `init` may run in a container that keeps UTC.
 */
const WORKING_WEEK = [
  { cron: '7 * * * 1-5', remark: 'hourly on weekdays, in UTC' },
  { cron: '7 0,1,12 * * 6', remark: 'Friday is not over in America' },
  { cron: '7 8,20-23 * * 0', remark: 'Monday begins in the Pacific' },
];

const GITHUBS_OWN = /^ubuntu-(latest|\d\d\.04)(-arm)?$/;

/** Only a private repository on GitHub's own runners pays for minutes. */
export function scheduleFor(repository: {
  readonly isPrivate: boolean;
  readonly enterpriseServer?: boolean;
  /** The labels of the runner that CI tests on. */
  readonly runner?: readonly string[];
}): Schedule {
  const { isPrivate, enterpriseServer = false, runner = [] } = repository;
  const usual = enterpriseServer ? SELF_HOSTED : HOSTED;
  const ofCi = runner.length > 1 ? `[${runner.join(', ')}]` : runner[0];
  // Anyone's PR can run on a public repository's own machines, so those must never hold the App's key.
  const advance = ofCi && (isPrivate || GITHUBS_OWN.test(ofCi)) ? ofCi : usual.advance;
  return {
    paid: isPrivate && !enterpriseServer,
    crons: enterpriseServer ? TWICE_AN_HOUR : isPrivate ? WORKING_WEEK : EVERY_TEN_MINUTES,
    runners: { sweep: usual.sweep, advance },
  };
}

/** The month that the estimate is for. `npm run bench` plays it, and holds the estimate to its count. */
const MONTH = { prs: 60, tended: 30, pushes: 4, workingDays: 22, weekends: 4 };
/** All its CI passes, so every job is on the small runner. */
const DOLLARS_A_MINUTE = 0.002;
const FREE_PLAN_MINUTES = 2000;

export const COPILOT_REVIEW_COST =
  "Each review that it requests from Copilot is billed to the repository's owner, at $0.25 to $5.";

/** What a private repository is billed at list price, with so many CI workflows. A job counts as a minute. */
export function estimateMonth(workflows: number): { minutes: number; dollars: number } {
  const { prs, tended, pushes, workingDays, weekends } = MONTH;
  const scheduled = 24 * workingDays + 8 * weekends;
  // Each workflow ends once for each push, and once on the base after the merge. The label adds one.
  const sweeps = scheduled + prs * (pushes + 1) * workflows + tended;
  // The label and the approval each make a PR due, and so does the end of each of its runs.
  const advances = tended * (2 + pushes * workflows);
  return { minutes: sweeps + advances, dollars: (sweeps + advances) * DOLLARS_A_MINUTE };
}

/** What `init` says of the schedule and its cost, as whole sentences. `workflows` counts those it follows. */
export function costEstimate({ paid, runners }: Schedule, workflows = 2): string[] {
  if (!paid) {
    return runners.sweep === SELF_HOSTED.sweep
      ? [
          'It sweeps twice an hour.',
          `It runs on your own runners, with the labels ${runners.sweep}.`,
        ]
      : ['It sweeps every ten minutes.', 'A public repository pays nothing for its minutes.'];
  }
  const { minutes, dollars } = estimateMonth(workflows);
  const shown = (amount: number) => amount.toLocaleString('en-US');
  const month = `${MONTH.prs} PRs of ${MONTH.pushes} pushes each, half of them tended, and ${count(workflows, 'CI workflow')}`;
  return [
    'It sweeps hourly on weekdays, and a few times at weekends.',
    `A month with ${month} takes about ${shown(minutes)} minutes, or $${dollars.toFixed(2)} at list price. An advance that may need a repair or a model runs on ${runners.advance}, which costs more.`,
    ...(minutes > FREE_PLAN_MINUTES
      ? [
          `The Free plan has ${shown(FREE_PLAN_MINUTES)} minutes. To spend fewer, keep only your slowest workflow under workflow_run.`,
        ]
      : []),
  ];
}
