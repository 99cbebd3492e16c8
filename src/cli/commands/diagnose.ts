import { createReadStream } from 'node:fs';
import { Command } from 'commander';
import { diagnose } from '../../diagnose/diagnose.js';
import type { Diagnosis } from '../../model/diagnosis.js';

export function diagnoseCommand(): Command {
  return new Command('diagnose')
    .description('Say why a CI job failed, from its raw log.')
    .argument('<file>', 'the log, or - for standard input')
    .option('--json', 'print the diagnosis as JSON')
    .action(async (file: string, options: { json?: true }) => {
      const log = file === '-' ? process.stdin : createReadStream(file);
      const diagnosis = await diagnose(log.setEncoding('utf8'));
      console.log(options.json ? JSON.stringify(diagnosis, null, 2) : describe(diagnosis));
    });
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
