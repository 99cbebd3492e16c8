import { Command, InvalidArgumentError } from 'commander';
import { closest } from 'fastest-levenshtein';
import { journalName } from '../../journal/journal.js';
import { parsePrReference } from '../../github/address.js';
import { advanceResult } from '../../report/result.js';
import { costLine } from '../../report/status.js';
import { advance } from '../../run/advance/advance.js';
import type { Advanced } from '../../run/advance/result.js';
import type { Host } from '../../run/host.js';
import { placeManifest, terminalHost } from '../host.js';
import { localStore, memoryStore, sharedStore } from '../journals.js';
import { flagsOf, PR_HELP, withCommonFlags, withExamples, type Flags } from '../options.js';
import { printSummary, STATUS_EXITS } from '../summary.js';
import { findTarget, labelOf, type Target } from '../target.js';
import { countDown, Exit, EXIT, printJson, tell, terminalLog } from '../terminal.js';

const INTERVAL_SECONDS = { usual: 300, most: 86_400 };

interface TendFlags extends Flags {
  readonly ci?: true;
  readonly log: boolean;
  readonly interval: number;
  readonly exitStatus?: true;
}

export function tendCommand(): Command {
  const command = new Command('babysit-pr')
    .usage('[options] [PR]\n       babysit-pr COMMAND [options]')
    .description(
      'Tend a pull request until it is ready, merged or needs a person. This writes to the PR: to only look, use "status".',
    )
    .argument('[PR]', PR_HELP)
    .option('--ci', 'make one advance, and do not wait')
    .option('--no-log', 'keep no journal')
    .option('--interval <seconds>', 'the time between looks', seconds, INTERVAL_SECONDS.usual)
    .option('--exit-status', 'exit with 3 or 8 unless the PR is ready or merged')
    // Extra arguments are allowed here, so that a mistyped command is reported by its name.
    .allowExcessArguments()
    .action(async (typed: string | undefined) => {
      if (typed !== undefined) requireOnePr(typed, command);
      await tend(typed, flagsOf(command));
    });
  return withExamples(withCommonFlags(command), {
    status: "Explain this branch's PR, and write nothing",
    '12 --mode shadow': 'Show every write, and make none',
    '12 --agent claude': 'Tend #12, with the key in BABYSIT_AGENT_KEY',
    '12 --ci --manifest plan.md': 'One advance, against a Manifest',
  });
}

function seconds(typed: string): number {
  const value = Number(typed);
  if (Number.isInteger(value) && value >= 1 && value <= INTERVAL_SECONDS.most) return value;
  throw new InvalidArgumentError(`Give whole seconds, from 1 to ${INTERVAL_SECONDS.most}.`);
}

function requireOnePr(typed: string, { args, commands }: Command): void {
  try {
    parsePrReference(typed);
  } catch {
    const names = commands.map((command) => command.name());
    const hint = /^[a-z-]+$/i.test(typed)
      ? `Did you mean "babysit-pr ${closest(typed.toLowerCase(), names)}"?`
      : 'Give a number, OWNER/REPO#N or a URL.';
    throw new Exit(EXIT.usage, `"${typed}" is neither a command nor a pull request. ${hint}`);
  }
  if (args.length > 1) {
    throw new Exit(
      EXIT.usage,
      `Unexpected "${args[1] ?? ''}". Give one PR, and any command before it.`,
    );
  }
}

async function tend(typed: string | undefined, flags: TendFlags): Promise<void> {
  const target = await findTarget(typed, flags);
  const advanceOnce = await lockForTending(target, flags);
  tell(['bold', `Tending ${labelOf(target)}`]);

  let last: Advanced | undefined;
  for (;;) {
    const latest = await advanceOnce();
    for (const notice of latest.notices) terminalLog.warn(notice);
    const unchanged = latest.reason === last?.reason && latest.head === last.head;
    if (!flags.json) printSummary(latest.status, latest.reason, unchanged ? null : latest.decision);
    terminalLog.info(costLine(latest.cost));
    last = latest;
    if (latest.shadow) tell('Shadow mode: nothing was written. Add --mode live to write.');
    // Shadow mode makes no push or rerun, so there is no result to wait for.
    if (flags.ci || latest.status !== 'pending' || latest.shadow) break;
    await countDown(flags.interval);
  }

  const { status, reason, head, decision, performed, cost } = last;
  if (flags.json) {
    const result = advanceResult({ gates: decision?.gates ?? [], performed, cost });
    printJson({ number: target.number, status, reason, head, ...result });
  }
  if (flags.exitStatus) process.exitCode = STATUS_EXITS[status];
}

/** Locks the PR's journal, and returns a function that makes one advance. */
async function lockForTending(target: Target, flags: TendFlags): Promise<() => Promise<Advanced>> {
  const { repo, number } = target;
  const manifest = await placeManifest(terminalHost(repo, flags), number);
  const files = localStore(repo);
  const taken = `Another babysit-pr is tending ${labelOf(target)}.`;
  const locked = await files.lock(journalName(number), () => {
    tell(['red', 'error: '], `${taken} It took over while this one was suspended.`);
    process.exit(EXIT.failed);
  });
  if (!locked) {
    throw new Exit(EXIT.failed, `${taken} Stop it first. If it was killed, wait ten seconds.`);
  }

  const memory = memoryStore();
  let namedAt: number | undefined;
  return async () => {
    const bare = { ...terminalHost(repo, flags), ...manifest };
    // Each advance reads the settings again, and passes them to `storeFor`.
    let onDisk = false;
    const host: Host = {
      ...bare,
      storeFor({ journal }, pr) {
        onDisk = flags.log && journal !== 'none';
        return sharedStore(bare.github, pr, onDisk ? files : memory);
      },
      onJournalChange(name, { text, isWhole }) {
        if (onDisk && isWhole) files.write(name, text);
        else if (onDisk) files.append(name, text);
      },
    };
    const advanced = await advance(host, { number, origin: { by: 'person', at: namedAt } });
    namedAt ??= host.github.now;
    return advanced;
  };
}
