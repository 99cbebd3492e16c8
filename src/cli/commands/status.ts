import { Command, Option } from 'commander';
import type { Inputs } from '../../decide/core/context.js';
import { decide } from '../../decide/decide.js';
import { intentionsOf } from '../../report/preview.js';
import { advanceResult } from '../../report/result.js';
import { learn } from '../../run/advance/learn.js';
import { oneLine } from '../../text/words.js';
import { placeManifest, terminalHost } from '../host.js';
import { openForReading } from '../journals.js';
import { type Flags, flagsOf, PR_HELP, withCommonFlags, withExamples } from '../options.js';
import { record, replay } from '../recording.js';
import { printSummary, STATUS_EXITS } from '../summary.js';
import { findTarget, labelOf } from '../target.js';
import { print, printJson, tell } from '../terminal.js';

const NO_COST = { requests: 0, points: 0, modelCalls: 0, tokens: 0, dollars: 0, milliseconds: 0 };

interface StatusFlags extends Flags {
  readonly record?: string;
  readonly replay?: string;
  readonly exitStatus?: true;
}

export function statusCommand(): Command {
  const command = new Command('status')
    .summary('Explain a PR, and write nothing')
    .description('Show the gates of a PR, whose move it is, and what an advance would do.')
    .argument('[PR]', PR_HELP)
    .option('--record <file>', 'save all that was read')
    .addOption(
      new Option('--replay <file>', 'decide from a recording, offline').conflicts('record'),
    )
    .option('--exit-status', 'exit with 3 or 8 unless the PR is ready or merged')
    .action(async (typed: string | undefined) => {
      const flags: StatusFlags = flagsOf(command);
      if (flags.replay !== undefined && typed !== undefined) {
        command.error('error: --replay takes its PR from the recording.');
      }
      const inputs =
        flags.replay === undefined
          ? await read(typed, flags)
          : replay(flags.replay, flags.overrides);
      if (flags.record !== undefined) {
        record(flags.record, inputs);
        tell(`Recorded in ${flags.record}. It holds the PR's text and log excerpts.`);
      }
      explain(inputs, flags);
    });
  return withExamples(withCommonFlags(command), {
    'status 12 -R acme/widgets': 'From any folder',
    'status --agent claude': 'What would an agent take on?',
    'status --record bug.json': 'For a bug report',
  });
}

async function read(typed: string | undefined, flags: Flags): Promise<Inputs> {
  const { repo, number } = await findTarget(typed, flags);
  const host = terminalHost(repo, flags);
  const run = await openForReading({ ...host, ...(await placeManifest(host, number)) }, number);
  await learn(run).finally(() => run.dispose());
  return run.inputs;
}

function explain(inputs: Inputs, flags: StatusFlags): void {
  const { snapshot, settings } = inputs;
  const { number, title, url } = snapshot.pr;
  const decision = decide(inputs);
  const { status, reason, turn } = decision.look.standing;
  const would = intentionsOf(decision);
  if (flags.exitStatus) process.exitCode = STATUS_EXITS[status];
  if (flags.json) {
    const asAdvance = advanceResult({ gates: decision.gates, performed: [], cost: NO_COST });
    // Nothing was performed, and a replay must print what its recording did.
    const result = { ...asAdvance, effects: undefined, cost: undefined };
    printJson({ number, url, status, reason, turn, head: snapshot.head.sha, ...result, would });
    return;
  }

  print(['bold', labelOf({ repo: snapshot.repo, number })], ` ${oneLine(title)}`);
  printSummary(status, reason, decision);
  if (snapshot.pr.state !== 'open' && would.length === 0) return;
  const advance = settings.mode === 'shadow' ? 'In live mode, an advance' : 'An advance';
  const steps = [...would, 'keep its status comment up to date'];
  print(`\n${advance} would:\n`, steps.map((step) => `  - ${step}`).join('\n'));
  if (!decision.wanted) {
    print(`\nThe action leaves this PR alone, by select: ${settings.select.join(', ') || 'none'}.`);
  }
}
