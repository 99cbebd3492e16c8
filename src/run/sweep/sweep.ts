import { rankFlakes } from '../../decide/ci/flakes.js';
import {
  areFlakesDue,
  inputsDigest,
  listDue,
  mayRunCode,
  sweepsToday,
  withRank,
} from '../../decide/sweep/due.js';
import { ranked, rankOf } from '../../decide/sweep/rank.js';
import { writeToRepository } from '../../effects/perform.js';
import { Refusal } from '../../github/failures.js';
import { listOpenPrs } from '../../github/listing.js';
import { readRepository } from '../../github/repository.js';
import type { Store } from '../../journal/store.js';
import { loadSweepState, saveSweepState } from '../../journal/sweep-state.js';
import { messageOf, Outage, UserError } from '../../model/errors.js';
import type { Settings } from '../../model/settings.js';
import type { Listing, LogLine, Row, RowChange, SweepState } from '../../model/sweep.js';
import { DAY, dayOf } from '../../model/time.js';
import { changeText, MAX_ISSUE_BODY, sweepReport, type SweepView } from '../../report/sweep.js';
import { digest } from '../../text/digest.js';
import { redactAll, seal, unseal } from '../../text/secrets.js';
import { Flakes } from '../flakes.js';
import { adoptSettings, type Host } from '../host.js';
import { RowTable } from './rows.js';

const IDLE_SWEEPS_TO_STOP = 3;
const MAX_OVERDUE_PER_EVENT = 5;
const MAX_FLAKES_SHOWN = 10;

export interface Swept {
  /** `pending` when the rate limit left PRs unread, so that more may be due. */
  readonly status: LogLine['status'] | 'pending';
  /** The PRs that need an advance, most urgent first. */
  readonly due: readonly number[];
  /** Those of them that need the project's tools. */
  readonly mayRunCode: readonly number[];
  readonly view: SweepView;
  /** Only a full sweep has a report. */
  readonly full: boolean;
}

export interface SweepScope {
  /** PRs that an event is about. With any of these or `named`, the sweep is not a full one. */
  readonly about: readonly number[];
  readonly named: readonly number[];
  /** A run of one PR's own workflow file is not trusted with another PR's journal. */
  readonly thesePrsOnly?: boolean;
  /** Where the whole report can be read when the issue's body is cut. Null leaves the issue alone. */
  readonly reportUrl: string | null;
}

/** Lists the open PRs, reads in full those that changed, and ranks them. */
export async function sweep(host: Host, scope: SweepScope): Promise<Swept> {
  const startedAt = performance.now();
  const { github, log, secrets } = host;
  const { defaultBranch, settingsFile } = await readRepository(github);
  const settings = adoptSettings(host, settingsFile);
  const store = host.storeFor(settings);
  const before = unseal(await loadSweepState(store, defaultBranch), secrets);
  const history = before?.log ?? [];
  const focus = [...new Set([...scope.named, ...scope.about])];
  const full = focus.length === 0;

  const { now } = github;
  github.pageSizes.restore(before?.pageSizes, now);
  const limited = full && sweepsToday(history, now) >= (settings['max-sweeps-per-day'] ?? Infinity);
  const settingsDigest = digest([settings, settingsFile]);
  const known = (before?.rows ?? []).map((row) =>
    before?.settings === settingsDigest ? row : { ...row, pulse: null },
  );
  const inputs = inputsDigest(host.overrides);
  const hasNewInputs = (before?.inputs ?? inputs) !== inputs;
  const table = new RowTable(host, settings, {
    defaultBranch,
    before: known,
    named: scope.named,
    hasNewInputs,
  });
  const complete =
    limited ||
    (full
      ? await refreshRows(table, host, { settings, defaultBranch })
      : await refreshForEvent(table, focus));

  const listed = limited
    ? []
    : listDue(table, focus, now).filter((pr) => !scope.thesePrsOnly || focus.includes(pr));
  const rows = ranked([...table.rows.values()], now).map((row) =>
    listed.includes(row.number) && row.misses
      ? { ...row, misses: { ...row.misses, count: row.misses.count + 1, at: now } }
      : row,
  );
  // Not every mask in the stored rows can be undone, so both sides are compared as they are shown.
  const changes = changesSince(redactAll(before, secrets), redactAll(rows, secrets), now);
  const looks = full && !limited && table.hasBudget() && areFlakesDue(before, rows, now);
  const flakes = (looks && (await findFlakes(host, { store, defaultBranch }))) || before?.flakes;
  const amounts = [...history.map((line) => line.changes), changes.length];
  const idle = amounts.slice(-IDLE_SWEEPS_TO_STOP).filter((amount) => amount === 0);
  const stalled = full && listed.length === 0 && idle.length === IDLE_SWEEPS_TO_STOP;
  const status = limited ? 'limit' : stalled ? 'no-progress' : 'success';

  const line = {
    at: now,
    milliseconds: Math.round(performance.now() - startedAt),
    prs: rows.length,
    changes: changes.length,
    requests: github.usage.requests,
    status,
  } as const;
  const sameDay = before?.tokens.day === dayOf(now) ? before.tokens.byPr : {};
  const lastDay = before?.changes.filter(({ at }) => at > now - DAY) ?? [];
  const state: SweepState = {
    format: 1,
    settings: settingsDigest,
    inputs: limited ? before?.inputs : inputs,
    rows,
    changes: [...lastDay, ...changes].slice(-500),
    log: [...history.filter(({ at }) => at > now - 7 * DAY), line].slice(-2000),
    flakes,
    pageSizes: github.pageSizes.toKeep(now),
    tokens: { day: dayOf(now), byPr: { ...sameDay, ...Object.fromEntries(table.tokensToday) } },
  };
  const shown = redactAll(state, secrets);
  const view = {
    state: shown,
    rows: shown.rows.map((row) => withRank(row, now)),
    sweepsToday: sweepsToday(state.log, now),
    changes,
    now,
    complete,
    settings,
  };
  if (full) {
    await saveSweepState(store, seal(state, secrets)).catch((error: unknown) => {
      log.warn(
        `The sweep's state was not saved, so the next one reads every PR: ${messageOf(error)}`,
      );
    });
    if (status === 'success') await publish(host, settings, { view, url: scope.reportUrl });
  }
  const ranOut = table.leftUnread || (full && !complete && !table.hasBudget());
  const withCode = listed.filter((pr) => mayRunCode(table.rows.get(pr)));
  return { status: ranOut ? 'pending' : status, due: listed, mayRunCode: withCode, view, full };
}

/** The report can do without a new list, so an outage only leaves the old one. */
async function findFlakes(
  host: Host,
  options: { store: Store; defaultBranch: string },
): Promise<SweepState['flakes']> {
  try {
    const reruns = await new Flakes(host, options).learn();
    return { at: host.github.now, tests: rankFlakes(reruns).slice(0, MAX_FLAKES_SHOWN) };
  } catch (error) {
    if (!(error instanceof Outage)) throw error;
    host.log.warn(`The flaky tests could not be read: ${error.message}`);
    return undefined;
  }
}

/** Returns whether every open PR was seen. */
async function refreshRows(
  table: RowTable,
  { github }: Host,
  { settings, defaultBranch }: { settings: Settings; defaultBranch: string },
): Promise<boolean> {
  const { prs: listed, complete } = await listOpenPrs(github, {
    mayGoOn: table.hasBudget,
    withBase: settings['update-branch'] === 'always',
  });
  const prs = withStacks(listed, defaultBranch);
  const open = new Set(prs.map(({ number }) => number));
  const gone = complete ? [...table.rows.values()].filter(({ number }) => !open.has(number)) : [];
  for (const { number } of gone) table.rows.delete(number);

  const justClosed = gone.filter(({ tended }) => tended).map(({ number }) => number);
  await table.read([...new Set([...(await table.stale(prs)), ...justClosed])], prs);
  await table.explainMisses();
  return complete;
}

/**
 * An event's own PRs come first. Other PRs' changes have events of their own, but their deadlines have
 * only the schedule, which can be hours late. So a few of those are read too, other ones for each PR.
 */
async function refreshForEvent(table: RowTable, focus: readonly number[]): Promise<boolean> {
  await table.read(focus, [], { evenIfLow: true });
  const overdue = (await table.stale([])).filter(
    (number) => !focus.includes(number) && table.rows.get(number)?.tended,
  );
  const start = (focus[0] ?? 0) % Math.max(1, overdue.length);
  await table.read(
    [...overdue.slice(start), ...overdue.slice(0, start)].slice(0, MAX_OVERDUE_PER_EVENT),
    [],
  );
  return false;
}

/** Nothing of a stacked PR changes when the one below opens or closes, so that joins its fingerprint. */
function withStacks(prs: readonly Listing[], defaultBranch: string): Listing[] {
  const byHead = new Map(prs.map(({ head, number }) => [head, number]));
  return prs.map((pr) => {
    const below = pr.base === defaultBranch ? undefined : byHead.get(pr.base);
    return below ? { ...pr, fingerprint: digest([pr.fingerprint, below]) } : pr;
  });
}

export function changesSince(
  before: SweepState | null,
  rows: readonly Row[],
  now: number,
): RowChange[] {
  const old = new Map(before?.rows.map((row) => [row.number, row]));
  const then = before?.log.at(-1)?.at ?? now;
  const differs = (was: Row, row: Row) =>
    was.digest !== row.digest ||
    was.standing.reason !== row.standing.reason ||
    rankOf(was, then) !== rankOf(row, now);
  const current = new Set(rows.map(({ number }) => number));
  const change = (row: Row, text: string) => ({ at: now, number: row.number, url: row.url, text });
  return [
    ...rows.flatMap((row) => {
      const was = old.get(row.number);
      return was && !differs(was, row) ? [] : change(row, changeText(was, withRank(row, now), now));
    }),
    ...[...old.values()]
      .filter(({ number }) => !current.has(number))
      .map((row) => change(row, 'No longer open.')),
  ];
}

async function publish(
  host: Host,
  settings: Settings,
  { view, url }: { view: SweepView; url: string | null },
): Promise<void> {
  const issue = settings['report-issue'];
  if (issue === null || url === null) return;
  const body = sweepReport(view, { limit: MAX_ISSUE_BODY, url });
  try {
    const write = { kind: 'edit-issue', issue, body } as const;
    const { shadowed } = await writeToRepository(host, settings, write);
    if (shadowed) host.log.info(`Shadow mode: would make the report the body of #${issue}.`);
  } catch (error) {
    if (error instanceof Refusal) {
      throw new UserError(`report-issue: #${issue} cannot hold the report. ${error.message}`);
    }
    if (!(error instanceof Outage)) throw error;
    host.log.warn(`The report issue was not updated: ${error.message}`);
  }
}
