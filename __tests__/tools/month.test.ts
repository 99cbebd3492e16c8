import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { costEstimate, scheduleFor } from '../../src/cli/init/schedule.js';
import { standardWorkflow } from '../../src/cli/init/workflow.js';
import { longestWait, written } from '../bench/month.js';
import { filledIn, startsSweep } from '../bench/triggers.js';
import { ended, EVENTS, labeled, OF_COMMIT } from './events.js';

const workflow = written({ isPrivate: true });

function groupOf(workflow, name, payload) {
  if (!startsSweep(workflow, { name, payload })) return 'no job';
  const contexts = { github: { event: payload }, inputs: payload.inputs ?? {} };
  return filledIn({ group: workflow.jobs.sweep.concurrency }, contexts).group;
}

test.each(EVENTS)('on %s: %s', (_, group, name, payload) => {
  expect(groupOf(workflow, name, payload)).toBe(group);
});

describe('with outside CI', () => {
  const schedule = scheduleFor({ isPrivate: true });
  const options = { ci: ['CI'], agent: 'none', toolchain: '', schedule } as const;
  const both = parse(standardWorkflow({ ...options, outsideCi: ['circleci', 'travis'] }));
  const status = (context, state) => ({ context, state, sha: 'c0ffee' });
  const suite = (slug) => ({
    action: 'completed',
    check_suite: { app: { slug }, head_sha: 'c0ffee' },
  });

  test.each([
    ...EVENTS,
    ['its failure', OF_COMMIT, 'status', status('ci/circleci: test', 'failure')],
    ['its start', 'no job', 'status', status('ci/circleci: test', 'pending')],
    ['another status', 'no job', 'status', status('codecov/patch', 'success')],
    ['its suite', OF_COMMIT, 'check_suite', suite('travis-ci')],
    ["another App's suite", 'no job', 'check_suite', suite('netlify')],
  ])('on %s: %s', (_, group, name, payload) => {
    expect(groupOf(both, name, payload)).toBe(group);
  });
});

test.each([
  [['ubuntu-22.04'], false, 'ubuntu-22.04'],
  [['self-hosted', 'gpu'], true, '[self-hosted, gpu]'],
  [['self-hosted', 'gpu'], false, 'ubuntu-latest'],
  [[], true, 'ubuntu-latest'],
])('with CI on %j and private %s, code runs on %s', (runner, isPrivate, advance) => {
  expect(scheduleFor({ isPrivate, runner }).runners).toEqual({ sweep: 'ubuntu-slim', advance });
});

test('a workflow that it does not follow starts no job', () => {
  const payload = ended('push', 'main', { name: 'Deploy' });
  expect(startsSweep(workflow, { name: 'workflow_run', payload })).toBe(false);
});

test.each([
  ['auto', true],
  ["Ann's", true],
  ['babysit', false],
])('with two labels that select, the label %s starts a job: %s', (name, starts) => {
  const schedule = scheduleFor({ isPrivate: true });
  const options = { ci: ['CI'], agent: 'none', toolchain: '', schedule } as const;
  const both = parse(standardWorkflow({ ...options, labels: ['auto', "Ann's"] }));
  const startsOn = (payload) => startsSweep(both, { name: 'pull_request', payload });
  expect(startsOn(labeled(name))).toBe(starts);
  expect(startsOn(labeled(name, { from: 'a/widgets' }))).toBe(false);
});

test('in working hours a sweep is at most an hour away, or ten minutes where minutes are free', () => {
  expect(longestWait(workflow)).toBe(60);
  expect(longestWait(written({ isPrivate: false }))).toBe(10);
  // Weekdays in UTC alone would leave out the Pacific's Monday morning.
  expect(longestWait({ on: { schedule: [{ cron: '7 * * * 1-5' }] } })).toBeGreaterThan(60);
});

test('the estimate names a price only where there is one, and the Free plan when it is too small', () => {
  const said = (repository, workflows = 2) =>
    costEstimate(scheduleFor(repository), workflows).join(' ');
  expect(said({ isPrivate: true })).toMatch(/2 CI workflows takes about 1,490 minutes, or \$2\.98/);
  expect(said({ isPrivate: true })).not.toContain('Free plan');
  expect(said({ isPrivate: true }, 4)).toContain('The Free plan has 2,000 minutes.');
  expect(said({ isPrivate: false })).toContain('pays nothing');
  expect(said({ isPrivate: true, enterpriseServer: true })).toContain('your own runners');
});
