import { expect, test } from '@jest/globals';
import { planReplay } from '../../../src/ci/replay/plan.js';
import { differencesFromCi } from '../../../src/work/replay/machine.js';

/** The plan of a green job that sets Node up from a file. `version` is what the log says of that. */
function planWith(file, files, version?): any {
  const step = { uses: '', script: '', shell: '', with: {}, env: {}, failed: false };
  const steps = [
    { ...step, uses: 'actions/setup-node@v7', with: { 'node-version-file': file }, version },
    { ...step, script: 'npm test', shell: '/usr/bin/bash -e {0}' },
  ];
  return planReplay(
    { name: 'test', path: '.github/workflows/ci.yml' },
    { system: '', hasContainers: false, steps },
    { read: (path) => files[path] ?? '', hasFailed: false },
  );
}

const differencesOn = (node, plan) =>
  differencesFromCi(plan, { versions: { node }, failedSteps: [] }, {}).filter((difference) =>
    difference.includes('node'),
  );

test('takes the version from the version file', () => {
  const plan = planWith('./.nvmrc', { '.nvmrc': 'v22.3\n' });
  expect(differencesOn('22.3.1', plan)).toEqual([]);
  expect(differencesOn('20.19.0', plan)).toEqual(['CI had node 22.3']);
});

test('prefers the version that the log shows', () => {
  const plan = planWith('.nvmrc', { '.nvmrc': '22\n' }, '22.4.0');
  expect(differencesOn('22.3.1', plan)).toEqual(['CI had node 22.4.0']);
});

test.each([
  ['.nvmrc', { '.nvmrc': 'lts/iron\n' }],
  ['package.json', {}],
])('is not like CI when %s gives no plain version', (file, files) => {
  expect(differencesOn('22.3.1', planWith(file, files))).toEqual([
    "CI's version of node is not known",
  ]);
});
