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

it("reads a run's log from gh as PowerShell saves it, and names each failed job", () => {
  const saved = (name: string) => log.trimEnd().replace(/^/gm, `${name}\tUNKNOWN STEP\t`);
  const text = `\uFEFF${saved('linux')}\n${saved('mac')}\n`.replaceAll('\n', '\r\n');
  const input = Buffer.from(text, 'utf16le');
  const { stdout } = spawnSync(process.execPath, [CLI, 'diagnose', '-', '--json'], { input });
  const diagnosis = diagnoseText(log);
  expect(JSON.parse(stdout.toString())).toEqual({
    ...diagnosis,
    jobs: ['linux', 'mac'].map((job) => ({ job, diagnosis })),
  });
});

it('finds a step whose byte order mark a Windows console has turned into letters', () => {
  const saved = (mark: string) =>
    [
      '##[group]Run make',
      '##[endgroup]',
      'a.c:1:1: error: no',
      '##[error]Process completed with exit code 2.',
    ]
      .map((line, index) => `${index === 0 ? mark : ''}2026-01-01T00:00:00.0000000Z ${line}\n`)
      .join('');
  expect(diagnoseText(saved('∩╗┐'))).toEqual(diagnoseText(saved('')));
});
