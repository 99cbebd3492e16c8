import { isSelected } from '../../decide/commands/consent.js';
import { hidesBehind, isStale, PATIENT_MISSES, whyDue } from '../../decide/sweep/due.js';
import { MissingPermission, RateLimited } from '../../github/failures.js';
import { SnapshotReader } from '../../github/snapshot.js';
import { messageOf, Outage, UserError } from '../../model/errors.js';
import { AT_ONCE } from '../../model/look.js';
import type { Settings } from '../../model/settings.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Listing, Row } from '../../model/sweep.js';
import { dayOf } from '../../model/time.js';
import { tokensOn } from '../../record/fold.js';
import { entriesOf } from '../../record/memory.js';
import { digest } from '../../text/digest.js';
import type { Host } from '../host.js';
import { readingNeeds } from '../needs.js';
import { Observer } from './observer.js';

/** The token's hourly limits are shared with the advances, and with every other workflow. */
const RESERVE = 100;

/** Updates the sweep's rows, reading in full only the PRs that may have changed. */
export class RowTable {
  readonly rows = new Map<number, Row>();
  readonly tokensToday = new Map<number, number>();
  /** Whether the rate limit kept a PR from being read. */
  leftUnread = false;
  private readonly reader: SnapshotReader;
  private readonly observer: Observer;
  private rateLimited = false;

  constructor(
    private readonly host: Host,
    private readonly settings: Settings,
    private readonly options: {
      defaultBranch: string;
      before: readonly Row[];
      named: readonly number[];
      /** The workflow gives other inputs than at the last sweep, so its advances may now decide otherwise. */
      hasNewInputs: boolean;
    },
  ) {
    this.reader = new SnapshotReader(host.github, host);
    const needs = readingNeeds(host, settings, options.defaultBranch);
    this.observer = new Observer(host, settings, needs, this.reader);
    for (const row of options.before) this.rows.set(row.number, row);
  }

  readonly hasBudget = (): boolean => {
    const { rest, graphql } = this.host.github.remaining;
    return !this.rateLimited && Math.min(rest, graphql) > RESERVE;
  };

  /** The PRs to read again, because they changed, a wait ran out, or a watched fact changed. */
  async stale(listings: readonly Listing[]): Promise<number[]> {
    const { now } = this.host.github;
    const byNumber = new Map(listings.map((listing) => [listing.number, listing]));
    for (const listing of listings) {
      if (!this.rows.has(listing.number)) this.rows.set(listing.number, this.unreadRow(listing));
    }
    const stale: Row[] = [];
    for (const row of this.rows.values()) {
      const moved = () =>
        this.hasBudget() &&
        row.due === null &&
        this.observer.hasMoved(row.watch).catch(() => false);
      const listing = byNumber.get(row.number);
      if (isStale(row, { listing, now, settings: this.settings }) || (await moved())) {
        stale.push(row);
      }
    }
    return stale.sort((a, b) => Number(b.tended) - Number(a.tended)).map(({ number }) => number);
  }

  async read(
    numbers: readonly number[],
    listings: readonly Listing[],
    { evenIfLow = false } = {},
  ): Promise<void> {
    const byNumber = new Map(listings.map(({ number, fingerprint }) => [number, fingerprint]));
    const queue = [...numbers];
    while (queue.length > 0 && (evenIfLow || this.hasBudget())) {
      let batch: number[] = [];
      const readBatch = (size: number) => this.reader.readMany((batch = queue.slice(0, size)));
      const snapshots = await this.host.github.pageSizes
        .read('batch', readBatch, queue.length)
        .catch((error: unknown) => {
          if (error instanceof Outage) return error;
          throw error;
        });
      if (snapshots instanceof RateLimited) break;
      queue.splice(0, batch.length);
      for (const number of batch) {
        const read = snapshots instanceof Outage ? snapshots : snapshots.get(number);
        await this.update(number, read, byNumber.get(number) ?? null);
      }
    }
    this.leftUnread ||= queue.length > 0 || this.rateLimited;
    for (const number of queue) this.markUnread(number, 'too little of the rate limit is left');
  }

  private async update(
    number: number,
    read: Snapshot | Error | undefined,
    fingerprint: string | null,
  ): Promise<void> {
    try {
      if (read instanceof Error) throw read;
      if (read?.pr.state === 'open') this.rows.set(number, await this.rowOf(read, fingerprint));
      else if (read) await this.close(read);
    } catch (error) {
      const badName =
        error instanceof UserError && read === error && this.options.named.includes(number);
      // The listing has shown that the token may read PRs, so it is only this one that is forbidden.
      const isHidden = read === error && fingerprint !== null;
      if (badName || (error instanceof MissingPermission && !isHidden)) throw error;
      this.rateLimited ||= error instanceof RateLimited;
      this.host.log.warn(`#${number} could not be read: ${messageOf(error)}`);
      this.markUnread(number, messageOf(error));
    }
  }

  /** A merge by the queue, or one that a run died after, still leaves a branch to delete. */
  readonly closedAndDue: number[] = [];

  private async close(snapshot: Snapshot): Promise<void> {
    const { decision, current } = await this.observer.observe(snapshot, null);
    const { number, state } = snapshot.pr;
    if (decision.lastLook) {
      this.tokensToday.set(number, tokensOn(dayOf(snapshot.now), decision.record.spending));
    }
    const branchToDelete =
      state === 'merged' && this.settings.merge !== 'never' && snapshot.head.exists;
    const wasTended =
      decision.lastLook !== null ||
      this.options.before.some((row) => row.number === number && row.due !== null);
    this.rows.delete(number);
    if (branchToDelete && wasTended && (!current || current.lookAgainAt !== null)) {
      this.closedAndDue.push(number);
    }
  }

  private async rowOf(snapshot: Snapshot, fingerprint: string | null): Promise<Row> {
    const { pr, head, now } = snapshot;
    const old = this.rows.get(pr.number);
    const { decision, current, standing, settings, foreseesWork } = await this.observer.observe(
      snapshot,
      old?.head ?? null,
    );
    const { lastLook } = decision;
    if (lastLook) this.tokensToday.set(pr.number, tokensOn(dayOf(now), decision.record.spending));

    const isNamed = this.options.named.includes(pr.number);
    const tended = decision.wanted || isNamed;
    const state = digest([decision.look.digest, lastLook]);
    // Two readings with the sweep's own token can always be compared.
    const hasChanged =
      old !== undefined &&
      ![pr.mergeState, 'unknown'].includes(old.mergeState) &&
      ![current?.mergeState, 'unknown'].includes(pr.mergeState);
    const isCurrent = current !== null && !hasChanged;
    let due = tended ? whyDue(snapshot, decision, isCurrent, settings) : null;
    // The last advance may have had other inputs by design, so what only ours call for is tried once.
    const wasTried = old?.misses?.of === state && old.misses.count > 0;
    if (tended && !wasTried) due ??= whyDue(snapshot, decision, isCurrent, this.settings);
    if (tended && this.options.hasNewInputs && standing.status !== 'skipped') due ??= 'changed';
    if (tended && current && !due && (await this.observer.hasMoved(current.watch))) {
      due = 'watched';
    }

    // A person who names a PR may have it tended in that run alone, so no later sweep would make up for a miss.
    const mayRunCode =
      due !== null &&
      !decision.rights.worksApart &&
      (isNamed || lastLook?.lookAgainAt === AT_ONCE || foreseesWork());

    const misses = due && old?.misses?.of === state ? old.misses : null;
    const { lookAgainAt, watch } =
      current && (tended || standing === current.standing) ? current : decision.look;
    return {
      number: pr.number,
      title: pr.title,
      url: pr.url,
      draft: pr.draft,
      tended,
      pulse: fingerprint,
      standing,
      watch,
      due,
      mayRunCode,
      mergeState: pr.mergeState,
      ...(tended && current && hidesBehind(snapshot, current) && { hidesBehind: true }),
      digest: decision.look.digest,
      unreviewedSince: unreviewedSince(snapshot),
      head: { sha: head.sha, since: decision.look.headSince },
      lookAgainAt: lookAgainAt === AT_ONCE && !tended ? null : lookAgainAt,
      misses: due ? (misses ?? { of: state, count: 0, at: now, cause: null }) : null,
    };
  }

  /** Finds out why one PR's advances keep leaving no receipt. Later sweeps explain the others. */
  async explainMisses(): Promise<void> {
    const row = [...this.rows.values()].find(
      ({ misses }) => misses?.cause === null && misses.count >= PATIENT_MISSES - 1,
    );
    if (!row?.misses || !this.hasBudget()) return;
    const { defaultBranch } = this.options;
    const journal = await this.observer.journalOf(row.number, { defaultBranch, prBranch: null });
    const last = entriesOf(journal.entries, 'run').at(-1);
    const cause =
      last && last.at >= row.misses.at
        ? last.reason
        : 'The job was dropped, or died before it could say why.';
    this.rows.set(row.number, { ...row, misses: { ...row.misses, cause } });
  }

  private unreadRow(listing: Listing): Row {
    const { number, title, url, draft, createdAt: since, mergeState } = listing;
    return {
      number,
      title,
      url,
      draft,
      mergeState,
      tended: isSelected(listing, this.settings),
      pulse: null,
      digest: '',
      head: null,
      lookAgainAt: null,
      watch: [],
      due: null,
      misses: null,
      unreviewedSince: null,
      standing: {
        status: 'pending',
        reason: 'Not read yet.',
        turn: 'babysit-pr',
        next: 'The next sweep reads it.',
        concern: null,
        since,
      },
    };
  }

  private markUnread(number: number, why: string): void {
    const row = this.rows.get(number);
    if (!row) return;
    const standing = {
      ...row.standing,
      status: 'pending',
      reason: `Could not be read: ${why}`,
      turn: 'GitHub',
      next: 'The next sweep tries again.',
    } as const;
    this.rows.set(number, { ...row, standing, pulse: null, due: null });
  }
}

function unreviewedSince({ pr, reviews, events }: Snapshot): number | null {
  if (reviews.some(({ author }) => !author.bot && author.login !== pr.author.login)) return null;
  return events.findLast(({ kind }) => kind === 'ready-for-review')?.at ?? pr.createdAt;
}
