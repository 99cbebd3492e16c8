import { diagnoseText } from '../../../src/ci/diagnosis/diagnose.js';

export const EXIT = '##[error]Process completed with exit code 1.';

/** A `run` step as the runner prints it. */
export function step(script: string, output = '') {
  const echoed = script.split('\n').map((line) => `\x1b[36;1m${line}\x1b[0m`);
  const title = `##[group]Run ${script.split('\n')[0]}`;
  return [title, ...echoed, 'shell: /usr/bin/bash -e {0}', '##[endgroup]', output].join('\n');
}

export function action(name: string, output = '') {
  return [`##[group]Run ${name}`, 'with:', '  token: ***', '##[endgroup]', output].join('\n');
}

export function job(...steps: string[]) {
  const lines = [
    'Complete job name: build',
    ...steps,
    'Post job cleanup.',
    'Cleaning up orphan processes',
  ];
  return `\uFEFF${lines.join('\n').replace(/^/gm, '2026-03-04T05:06:07.1234567Z ')}\n`;
}

export const failingJob = (output: string) => job(step('./ci.sh', `${output}\n${EXIT}`));

export const diagnoseOutput = (output: string) => diagnoseText(failingJob(output));

export const fingerprintsOf = (output: string) =>
  diagnoseOutput(output)
    .failures.map(({ fingerprint }) => fingerprint)
    .sort();

/** Unremarkable lines that all differ. */
export function chatter(count: number) {
  const word = (n: number) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit]);
  return Array.from(
    { length: count },
    (_, n) => `visited ${word(n)} on the way to ${word(n * 7)}`,
  ).join('\n');
}
