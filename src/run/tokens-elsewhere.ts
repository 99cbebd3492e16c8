import { isModel } from '../decide/core/own-comments.js';
import { readCommentsSince } from '../github/other-prs.js';
import type { Writers } from '../github/people.js';
import { Journal } from '../journal/journal.js';
import { loadSweepState } from '../journal/sweep-state.js';
import type { NeedArgs } from '../model/need.js';
import type { Settings } from '../model/settings.js';
import { parseMarker } from '../posts/marker.js';
import { EMPTY_RECORD, fold, tokensOn } from '../record/fold.js';
import { asEvents, openReceipt } from '../record/migrate.js';
import type { Host } from './host.js';

interface Sources {
  readonly host: Host;
  readonly settings: Settings;
  readonly writers: Writers;
  readonly defaultBranch: string;
}
type Args = NeedArgs['tokens-elsewhere'];

/** Each journal takes three requests. */
const MAX_JOURNALS = 10;

/** The tokens that the other PRs, open or closed, have spent on a day. */
export async function tokensElsewhere(sources: Sources, args: Args): Promise<number> {
  const read = sources.settings.mode === 'shadow' ? fromJournals : fromStatusComments;
  const most = new Map<number, number>();
  for (const [pr, tokens] of await read(sources, args)) {
    if (pr !== args.pr) most.set(pr, Math.max(tokens, most.get(pr) ?? 0));
  }
  return [...most.values()].reduce((sum, tokens) => sum + tokens, 0);
}

async function fromStatusComments({ host, writers }: Sources, { pr, day }: Args) {
  const spent: [number, number][] = [];
  for (const { number, author, body } of await readCommentsSince(host.github, day)) {
    const marker = number === pr ? null : parseMarker(body);
    const record = marker?.kind === 'status' && openReceipt(marker.receipt, { at: 0, posts: [] });
    const tokens = record ? tokensOn(day, record.spending) : 0;
    if (tokens <= 0) continue;
    // Anyone can post a marker, and could so stop all model work.
    const isTrusted = author.bot ? !isModel(author) : await writers.has(author.login);
    if (isTrusted) spent.push([number, tokens]);
  }
  return spent;
}

/** Shadow mode posts nothing, so this adds the journals of the PRs that were due to the sweep's totals. */
async function fromJournals({ host, settings, defaultBranch }: Sources, { pr, day }: Args) {
  const store = host.storeFor(settings);
  const { tokens, rows = [] } = (await loadSweepState(store, defaultBranch)) ?? {};
  const spent = Object.entries(tokens?.day === day ? tokens.byPr : {}).map(
    ([number, amount]): [number, number] => [Number(number), amount],
  );
  const due = rows.filter((row) => row.due !== null && row.number !== pr);
  for (const { number } of due.slice(0, MAX_JOURNALS)) {
    const options = { store, repo: host.github.repo, pr: number, secrets: host.secrets };
    const { entries } = await new Journal(options, { defaultBranch, prBranch: null }).open();
    spent.push([number, tokensOn(day, asEvents(entries).reduce(fold, EMPTY_RECORD).spending)]);
  }
  return spent;
}
