import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import { diagnoseSavedLog } from '../../ci/diagnosis/saved-log.js';
import type { Diagnosis } from '../../model/diagnosis.js';
import { decode } from '../../text/decode.js';
import { flagsOf, withExamples } from '../options.js';
import { print, printJson } from '../terminal.js';

export function diagnoseCommand(): Command {
  const command = new Command('diagnose')
    .summary('Say why a CI job failed, from its raw log')
    .description('Say why a CI job failed, from its raw log.')
    .argument('<file>', "a job's log or a whole run's, or - for standard input")
    .option('--json', 'print the diagnosis as JSON')
    .action(async (file: string) => {
      const log = file === '-' ? process.stdin : createReadStream(file);
      const jobs = diagnoseSavedLog(decode(await buffer(log)));
      const isOne = jobs.length === 1;
      if (flagsOf(command).json) printJson({ ...jobs[0]?.diagnosis, ...(!isOne && { jobs }) });
      else {
        const parts = jobs.map(
          ({ job, diagnosis }) => (isOne ? '' : `# ${job}\n`) + describe(diagnosis),
        );
        print(parts.join('\n\n'));
      }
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
