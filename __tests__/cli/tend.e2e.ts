import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from '@jest/globals';
import { clearDesks, desk, FORMATTER, UNFORMATTED } from './desk.js';

afterEach(clearDesks);

const RUNNING = { runs: [{ jobs: { test: 'in_progress' as const } }] };
const journalsIn = (state) =>
  readdirSync(state, { recursive: true, encoding: 'utf8' }).filter((path) => /journal/.test(path));

it("repairs the branch's PR, waits for CI, and leaves the working tree alone", async () => {
  const { sim, git, write, start, run, sandbox, temp } = await desk({ prs: [{}, UNFORMATTED] });
  await git('switch', 'feature-2');
  write({ 'src/app.js': 'unsaved' });
  const local = () => Promise.all([git('diff'), git('for-each-ref')]);
  const before = await local();

  const tend = start([...FORMATTER, sandbox, '--interval', '1', '--json', '--exit-status']);
  await tend.says('Next look in 0:01');
  sim.apply({ ci: { test: 'success' }, pr: 2 });
  const { exit, stdout } = await tend.ended;

  expect([exit, JSON.parse(stdout)]).toMatchObject([0, { number: 2, status: 'ready' }]);
  expect(sim.files(2)['src/app.js']).toBe('const a = 1;\n');
  expect(await local()).toEqual(before);
  expect(readdirSync(temp)).toEqual([]);
  expect((await run(['log'])).stdout).toMatch(
    /at a terminal\n {2}Done: push [^]*This run: \d+ requests[^]*In all: \d+ requests/,
  );
});

it('refuses a second tend, and keeps the journal through Ctrl-C in the middle of a repair', async () => {
  const { start, run, state, temp, sandbox } = await desk({ prs: [UNFORMATTED] });
  const first = start(['1', sandbox, '--fix-command', "node -e 'setTimeout(() => {}, 60000)'"]);
  await first.says('Running:');

  expect(await run(['1', '--ci'])).toMatchObject({
    exit: 1,
    stderr: expect.stringContaining('Another babysit-pr is tending acme/widgets#1'),
  });
  first.child.kill('SIGINT');

  expect((await first.ended).exit).toBe(130);
  const [journal, ...locks] = journalsIn(state);
  expect(readFileSync(join(state, journal), 'utf8')).toContain('no-trailing-spaces');
  expect([...locks, ...readdirSync(temp)]).toEqual([]);
});

it('makes one advance with --ci, and keeps no journal with --no-log', async () => {
  const { run, state, sim } = await desk({ prs: [{ runs: [] }] });
  const { exit, stdout } = await run(['1', '--ci', '--no-log', '--exit-status']);
  expect([exit, stdout]).toEqual([8, expect.stringMatching(/^pending: /)]);
  expect(sim.writes).toHaveLength(1);
  expect(journalsIn(state)).toEqual([]);
});

it('looks once in shadow mode, and writes nothing', async () => {
  const { run, sim } = await desk({ prs: [RUNNING] });
  const { exit, stderr } = await run(['1', '--mode', 'shadow']);
  expect([exit, sim.writes]).toEqual([0, []]);
  expect(stderr).toContain('Add --mode live');
  expect(stderr).not.toContain('<!--');
});

it('runs the gates of a Manifest on this machine, and writes nothing for one that is not there', async () => {
  const { run, sim, write, home, sandbox } = await desk();
  expect(await run(['1', '--manifest', 'plam.md'])).toMatchObject({
    exit: 1,
    stderr: 'error: --manifest: there is no plam.md, here or in the PR.\n',
  });
  expect(sim.writes).toEqual([]);

  const gate = '#### AC-1.1 — It has docs\n\n```sh\ntest -f docs.md\n```\n\nDeterministic gate.\n';
  write(
    { 'plan.md': `# Definition: Docs\n\n## Deliverables\n\n### Deliverable 1: Docs\n\n${gate}` },
    home,
  );
  const { exit, stdout } = await run(['1', '--manifest', '../plan.md', sandbox, '--exit-status']);
  expect([exit, stdout]).toEqual([3, expect.stringMatching(/^needs-human: .*AC-1\.1/)]);
});

it("tells the action's runs and the terminal's as one story, each once", async () => {
  const { run, sim } = await desk({ token: 'app', prs: [UNFORMATTED] });
  await sim.advance({ inputs: { 'fix-command': FORMATTER[1] } });
  sim.apply({ wait: 1 }, { ci: { test: 'success' } });
  expect((await run(['1'])).stderr).not.toContain('journal is lost');

  const { stdout } = await run(['log', '1']);
  expect(stdout.match(/workflow run|at a terminal|Done: push/g)).toEqual([
    'workflow run',
    'Done: push',
    'at a terminal',
  ]);
});
