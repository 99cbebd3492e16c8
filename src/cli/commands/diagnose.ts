import { createReadStream } from 'node:fs';
import { Command } from 'commander';
import { diagnose } from '../../ci/diagnosis/diagnose.js';
import type { Diagnosis } from '../../model/diagnosis.js';
import { flagsOf, withExamples } from '../options.js';
import { print, printJson } from '../terminal.js';

export function diagnoseCommand(): Command {
  const command = new Command('diagnose')
    .summary('Say why a CI job failed, from its raw log')
    .description('Say why a CI job failed, from its raw log.')
    .argument('<file>', 'the log, or - for standard input')
    .option('--json', 'print the diagnosis as JSON')
    .action(async (file: string) => {
      const log = file === '-' ? process.stdin : createReadStream(file);
      const diagnosis = await diagnose(log.setEncoding('utf8'));
      if (flagsOf(command).json) printJson(diagnosis);
      else print(describe(diagnosis));
    });
  return withExamples(command, { 'diagnose job.log': 'The kind of failure, and its excerpt' });
}

function describe({ kind, cause, failures, excerpt, sumsUp }: Diagnosis): string {
  return [
    `${kind}: ${cause}`,
    sumsUp ? 'This job only sums up the results of other jobs.' : '',
    failures.map(({ fingerprint, summary }) => `${fingerprint}  ${summary}`).join('\n'),
    excerpt,
  ]
    .filter(Boolean)
    .join('\n\n');
}
