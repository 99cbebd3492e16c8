import { FLAKE_DAYS, type FlakyTest } from '../model/flake.js';
import type { Settings } from '../model/settings.js';
import {
  type LogLine,
  type Rank,
  type RankedRow,
  RANKS,
  type Row,
  type RowChange,
  type SweepState,
} from '../model/sweep.js';
import { count, duration, moment, sum } from '../text/words.js';
import { bullets, folded, inline, link, paragraphs, table } from './markdown.js';

export const MAX_ISSUE_BODY = 65_000;
const MAX_CHANGES_SHOWN = 50;
const LOG_LINES_SHOWN = 10;

export interface SweepView {
  readonly state: SweepState;
  /** In rank order. */
  readonly rows: readonly RankedRow[];
  readonly sweepsToday: number;
  readonly changes: readonly RowChange[];
  readonly now: number;
  readonly complete: boolean;
  readonly settings: Settings;
}

export const RANK_TITLES: Record<Rank, string> = {
  conflict: 'Conflicts',
  'red-ci': 'Red CI',
  question: 'Other open questions',
  feedback: 'Changes requested or threads unanswered',
  unreviewed: 'No review for over two business days',
  ready: 'Ready to merge',
  waiting: 'Waiting',
  draft: 'Drafts',
};

export function changeText(was: Row | undefined, row: RankedRow, now: number): string {
  const { why } = lineOf(row, now);
  if (!was?.head) return `New: ${why}`;
  return was.head.sha === row.head?.sha ? why : `New commits: ${why}`;
}

/** One PR's line, as plain text. */
export function lineOf(
  row: RankedRow,
  now: number,
): { turn: string; why: string; waited: string; next: string } {
  const { standing, misses } = row;
  const waited = duration(now - row.waitingSince);
  if (misses && row.nextTryAt !== null) {
    const why = `${standing.reason} ${count(misses.count, 'advance')} in a row came to nothing. ${misses.cause ?? ''}`;
    return {
      turn: 'maintainers',
      why,
      waited,
      next: `See the workflow's runs. The next try is at ${moment(row.nextTryAt)}.`,
    };
  }
  if (row.rank === 'unreviewed') {
    return { turn: 'reviewers', why: 'Nobody has reviewed it.', waited, next: 'Review it.' };
  }
  return { turn: standing.turn, why: standing.reason, waited, next: standing.next };
}

/** With `cut`, the least urgent rows are left out until the report fits. */
export function sweepReport(view: SweepView, cut?: { limit: number; url: string }): string {
  let shown = view.state.rows.length;
  let report = render(view, shown, null);
  while (cut && report.length > cut.limit && shown > 0) {
    shown = Math.floor(shown * Math.min(0.95, cut.limit / report.length));
    report = render(view, shown, cut.url);
  }
  return report;
}

function render(view: SweepView, shown: number, wholeUrl: string | null): string {
  const { state, changes, now, complete } = view;
  const rows = view.rows.slice(0, shown);
  const sections = RANKS.map((rank) => {
    const members = rows.filter((row) => row.rank === rank);
    const lines = members.map((row) => {
      const { turn, why, waited, next } = lineOf(row, now);
      return [
        `${link(`#${row.number}`, row.url)} ${inline(row.title, 70)}`,
        inline(turn),
        inline(why, 300),
        waited,
        inline(next, 120),
      ];
    });
    const body =
      members.length > 0 ? table(['PR', 'Whose move', 'Why', 'For', 'Next'], lines) : 'None.';
    return `## ${RANK_TITLES[rank]} (${members.length})\n\n${body}`;
  });
  const hidden = state.rows.length - shown;
  return `${paragraphs(
    `# Open pull requests (${rows.length})`,
    `As of ${moment(now)}.${complete ? '' : ' GitHub did not list every PR, so some may be missing or out of date.'}`,
    state.log.at(-1)?.status === 'limit' &&
      'max-sweeps-per-day is spent, so these rows are from the last sweep that looked.',
    hidden > 0 &&
      `Cut to fit: ${count(hidden, 'more PR')} in ${link('the whole report', wholeUrl)}.`,
    changeList('## Changed since the last sweep', changes),
    folded('The last day', changeList('**Changes**', state.changes.toReversed())),
    ...sections,
    flakyTests(state.flakes?.tests ?? []),
    '## Today',
    runLog(state.log),
    budgets(view),
  )}\n`;
}

function flakyTests(tests: readonly FlakyTest[]): string | false {
  const rows = tests.map(({ test, workflow, prs, times, minutes, url }) => [
    link(inline(test, 200), url),
    inline(workflow, 60),
    ...[prs, times, minutes].map(String),
  ]);
  return (
    rows.length > 0 &&
    paragraphs(
      `## Flaky tests of the last ${FLAKE_DAYS} days (${rows.length})`,
      table(['Test', 'Workflow', 'PRs', 'Passed on a rerun', 'CI minutes'], rows),
    )
  );
}

function changeList(title: string, changes: readonly RowChange[]): string {
  const shown = changes.slice(0, MAX_CHANGES_SHOWN);
  const lines = shown.map(
    ({ at, number, url, text }) =>
      `${moment(at).slice(5)} ${link(`#${number}`, url)} ${inline(text, 120)}`,
  );
  const rest = changes.length - shown.length;
  return paragraphs(
    `${title} (${shown.length})`,
    bullets(lines) || 'Nothing.',
    rest > 0 && `And ${count(rest, 'more change')}.`,
  );
}

export function budgets({ state, sweepsToday: sweeps, settings }: SweepView): string {
  const tokens = sum(Object.values(state.tokens.byPr));
  const limit = settings['max-sweeps-per-day'];
  return `${count(sweeps, 'sweep')} ${limit === null ? '(no limit)' : `of ${limit}`}, and ${count(tokens, 'token')} of ${settings['max-tokens-per-day'].toLocaleString('en-US')}.`;
}

function runLog(log: readonly LogLine[]): string {
  const rows = log
    .slice(-LOG_LINES_SHOWN)
    .map(({ at, milliseconds, prs, changes, requests, status }) =>
      [moment(at), (milliseconds / 1000).toFixed(1), prs, changes, requests, status].map(String),
    );
  return folded(
    'The last sweeps',
    table(['At', 'Seconds', 'PRs', 'Changes', 'Requests', 'Status'], rows),
  );
}
