import { Command } from 'commander';
import { sweepsToday } from '../../decide/sweep/due.js';
import { fullName } from '../../github/address.js';
import { readRepository } from '../../github/repository.js';
import { loadSweepState } from '../../journal/sweep-state.js';
import { RANKS } from '../../model/sweep.js';
import { budgets, lineOf, RANK_TITLES, type SweepView } from '../../report/sweep.js';
import { sweep } from '../../run/sweep/sweep.js';
import { count, duration, oneLine } from '../../text/words.js';
import { terminalHost } from '../host.js';
import { actionStore, localStore } from '../journals.js';
import { compare, type Comparison, keepLook, loadLastLook } from '../last-look.js';
import { type Flags, flagsOf, withCommonFlags, withExamples } from '../options.js';
import { chooseRepo } from '../repository.js';
import { alignColumns, print, printJson, terminalLog } from '../terminal.js';

const TITLE_CHARACTERS = Math.floor((process.stdout.columns || 200) / 4);

export function sweepCommand(): Command {
  const command = new Command('sweep')
    .summary('Rank the open PRs, and mark what changed')
    .description(
      'List every open PR, those that most need a person first, and mark what changed since the last look. Nothing is written to GitHub.',
    )
    .option('--no-log', 'do not keep this look, so that the next marks the same changes')
    .action(() => listOpenPrs(flagsOf(command)));
  return withExamples(withCommonFlags(command), {
    'sweep -R acme/widgets': 'From any folder',
    'sweep --json': 'For a script',
  });
}

async function listOpenPrs(flags: Flags & { log: boolean }): Promise<void> {
  const repo = chooseRepo(flags);
  const store = localStore(repo);
  const last = await loadLastLook(store);
  // The host has no store, so every row is read afresh and no sweep or missed advance is counted.
  const host = terminalHost(repo, flags);
  const { view } = await sweep(host, { about: [], named: [], reportUrl: null });
  const comparison = compare(last, view);
  const { since, marks, left } = comparison;
  if (flags.log && view.settings.journal !== 'none') await keepLook(store, comparison);

  const { now, complete } = view;
  if (!complete) terminalLog.warn('GitHub did not list every PR, so some are missing.');
  if (flags.json) {
    const prs = view.rows.map((row) => {
      const { number, title, url, tended, rank, standing } = row;
      const { turn, why: reason, next } = lineOf(row, now);
      const change = marks.get(number) ?? null;
      const { status } = standing;
      return { number, title, url, tended, rank, status, reason, turn, next, change };
    });
    printJson({
      prs,
      complete,
      lastLook: since === null ? null : new Date(since).toISOString(),
      left: left.map(({ number, title, url }) => ({ number, title, url })),
    });
    return;
  }

  const { github } = host;
  print(['bold', `${count(view.rows.length, 'open PR')} in ${fullName(github.repo)}`]);
  if (since !== null) {
    print(`Since your last look, ${duration(now - since)} ago: ${tally(comparison)}.`);
  }
  printRanks(view, comparison);
  if (left.length > 0) print(['bold', `\nNo longer open (${left.length})`]);
  for (const { number, title } of left) print(`#${number}  ${oneLine(title, TITLE_CHARACTERS)}`);
  const { defaultBranch } = await readRepository(github);
  const { log } = (await loadSweepState(actionStore(github), defaultBranch)) ?? {};
  if (log) {
    print([
      'dim',
      `\nThe action today: ${budgets({ ...view, sweepsToday: sweepsToday(log, view.now) })}`,
    ]);
  }
}

function tally({ marks, left }: Comparison): string {
  const kinds = [...marks.values(), ...left.map(() => 'no longer open')];
  const parts = ['new', 'changed', 'no longer open'].flatMap((kind) => {
    const { length } = kinds.filter((one) => one === kind);
    return length > 0 ? `${length} ${kind}` : [];
  });
  return parts.join(', ') || 'nothing changed';
}

function printRanks({ rows, now }: SweepView, { marks }: Comparison): void {
  if (rows.length === 0) return;
  const [header = '', ...lines] = alignColumns([
    ['PR', 'TITLE', 'WHOSE MOVE', 'FOR', 'WHY, AND WHAT NEXT'],
    ...rows.map((row) => {
      const { turn, waited, why, next } = lineOf(row, now);
      return [
        `#${row.number} ${marks.get(row.number) ?? ''}`.trim(),
        oneLine(row.title, TITLE_CHARACTERS),
        oneLine(turn),
        waited,
        `${oneLine(why)} ${oneLine(next)}`,
      ];
    }),
  ]);
  print(['dim', `\n${header}`]);
  for (const rank of RANKS) {
    const members = rows.flatMap((row, at) => (row.rank === rank && lines[at]) || []);
    if (members.length === 0) continue;
    print(['bold', `\n${RANK_TITLES[rank]} (${members.length})`]);
    print(members.join('\n'));
  }
}
