import { spawnSync } from 'node:child_process';
import { expect, it } from '@jest/globals';
import { diagnoseText } from '../../../src/ci/diagnosis/diagnose.js';
import { CLI } from '../../cli/desk.js';
import { failingJob } from './job-log.js';

const log = failingJob('curl: (6) Could not resolve host: mirror.example');

const run = (...args: string[]) =>
  spawnSync(process.execPath, [CLI, 'diagnose', ...args], {
    input: log,
    encoding: 'utf8',
  });

it('prints the diagnosis as JSON', () => {
  expect(JSON.parse(run('-', '--json').stdout)).toEqual(diagnoseText(log));
});

it('leads with the kind and the cause', () => {
  expect(run('-').stdout).toMatch(/^transient: curl: \(6\)/);
});

it('names a file that it cannot read', () => {
  expect(run('absent.log')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: .*absent\.log'\n$/),
  });
});
