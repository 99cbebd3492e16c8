import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from '@jest/globals';
import { parseWorkflow } from '../../src/ci/workflow.js';
import { checkRepairJob } from '../../src/cli/doctor/repair-job.js';
import { checkWorkflows } from '../../src/cli/doctor/workflows.js';
import { resolveSettings } from '../../src/run/settings/settings.js';
import { inCheckout } from './checkout.js';
import { clearDesks, desk, ROOT } from './desk.js';

afterEach(clearDesks);

const REPAIR = '.github/workflows/babysit-repair.yml';
const SETTINGS = '.github/babysit-pr.yml';
const EXAMPLE = readFileSync(join(ROOT, 'examples/babysit-repair.yml'), 'utf8');

it('is written once the settings need it, and doctor asks for it until then', async () => {
  const { run, write } = await desk();
  const written = async () => JSON.parse((await run(['init', '--json'])).stdout).written;
  expect(await written()).not.toContain(REPAIR);

  write({ [SETTINGS]: 'forks: approved\n' });
  expect(await run(['doctor'])).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining(`there is no ${REPAIR}`),
  });
  expect(await written()).toEqual([REPAIR]);
  expect(await run(['doctor'])).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining('0 errors'),
  });
  expect(await written()).toEqual([]);
});

it('is refused on Enterprise Server', () => {
  const remarks = checkRepairJob([parseWorkflow(REPAIR, EXAMPLE)], resolveSettings(null, {}), true);
  expect(remarks).toMatchObject([
    { level: 'error', message: expect.stringContaining('Enterprise') },
  ]);
});

const database = (port = '5432:5432') =>
  `    services: { db: { image: postgres, ports: ['${port}'] } }\n`;
const ciWith = (keys: string) => ({
  '.github/workflows/ci.yml': `on: pull_request\njobs:\n  test:\n${keys}    steps: [{ run: make }]\n`,
});

it.each([
  [database(), '', 'localhost:5432', 'service on localhost:5432 and the job repair has none'],
  [database(), database('5433:5432'), 'localhost:5433', 'service on localhost:5432'],
  [database(), database(), 'none', 'cannot reach a service'],
  [database('5432/tcp'), database(), 'localhost:5432', 'on a fixed port'],
  [`    container: node\n${database()}`, database(), 'localhost:5432', 'on a fixed port'],
  [database('127.0.0.1:5432:5432/tcp'), database(), 'localhost:5432', 'are in order'],
  [database(), database(), 'open', 'are in order'],
])(
  'with “%s” in CI, “%s” in the job and network: %s, doctor says: %s',
  (ci, services, network, said) => {
    const files = { ...ciWith(ci), [REPAIR]: EXAMPLE.replace('    steps:', `${services}$&`) };
    const remarks = inCheckout(files, (root) => checkWorkflows(root, `network: ${network}`));
    expect(remarks.slice(1).map(({ message }) => message)).toEqual([expect.stringContaining(said)]);
  },
);

it("tells how to give it CI's database, and doctor checks a flag as if it were a setting", async () => {
  const { run, write, clone } = await desk();
  write(ciWith(database()));
  const { stdout } = await run(['init', '--repair-job', 'separate']);
  expect(stdout).toMatch(
    /services of CI's test to the job repair\.\n.*add localhost:5432 to network/,
  );

  const written = readFileSync(join(clone, REPAIR), 'utf8');
  write({ [REPAIR]: written.replace('    steps:', `${database()}$&`) });
  expect((await run(['doctor'])).stdout).toContain('cannot reach a service');
  expect((await run(['doctor', '--network', 'localhost:5432'])).stdout).not.toContain('service');
});

it.each([
  ['', '', undefined],
  ['{ contents: read }', '{ contents: write }', 'can write'],
  [/cache-mode.*/, '', 'the cache'],
  [
    'command: repair',
    'command: repair\n          github-token: ${{ secrets.PAT }}',
    'token of its own',
  ],
  ['secrets.ANTHROPIC_API_KEY', 'secrets.BABYSIT_PRIVATE_KEY', "App's key"],
  [/run-name.*/, '', 'cannot find its run'],
  [/ {2}wake:[^]*/, '', 'wakes no advance'],
])('with %s changed to “%s”, doctor says: %s', (from, to, said) => {
  const workflow = parseWorkflow(
    REPAIR,
    EXAMPLE.replace(from, () => to),
  );
  const remarks = checkRepairJob([workflow], resolveSettings('forks: approved', {}));
  expect(remarks.map(({ message }) => message)).toEqual(
    said ? [expect.stringContaining(said)] : [],
  );
});
