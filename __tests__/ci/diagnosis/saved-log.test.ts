import { expect, test } from '@jest/globals';
import { diagnoseText } from '../../../src/ci/diagnosis/diagnose.js';
import { diagnoseSavedLog } from '../../../src/ci/diagnosis/saved-log.js';
import { failingJob, job, step } from './job-log.js';

const red = failingJob('FAIL src/tax.test.js\n  ● tax › rate\n\tat\ttax.js\t4');
const green = job(step('npm run lint', 'error handling looks fine'));
const cancelled = job(step('npm test', '##[error]The operation was canceled.'));

const fromGh = (logs: Record<string, string>) =>
  Object.entries(logs)
    .map(([name, log]) => `${log.trimEnd().replace(/^/gm, `${name}\tUNKNOWN STEP\t`)}\n`)
    .join('');

test.each([
  ['plain', red],
  ['from gh', fromGh({ test: red })],
  ['from gh with CRLF', fromGh({ test: red }).replaceAll('\n', '\r\n')],
  ['among jobs that passed', fromGh({ lint: green, 'test (20, linux)': red, docs: green })],
])('a log that is %s gives the same diagnosis', (_, text) => {
  expect(diagnoseSavedLog(text).map(({ diagnosis }) => diagnosis)).toEqual([diagnoseText(red)]);
});

test('a job that was cancelled comes after the one that failed', () => {
  const jobs = diagnoseSavedLog(fromGh({ mac: cancelled, linux: red }));
  expect(jobs.map(({ job, diagnosis }) => [job, diagnosis.kind])).toEqual([
    ['linux', 'code'],
    ['mac', 'cancelled'],
  ]);
});

test.each(['', 'a\tb\tc\nd\te\tf', green])('%j is still one job', (text) => {
  expect(diagnoseSavedLog(text)).toEqual([{ job: '', diagnosis: diagnoseText(text) }]);
});
