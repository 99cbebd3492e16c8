import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from '@jest/globals';
import { clearDesks, desk, UNFORMATTED } from './desk.js';

afterEach(clearDesks);

async function watching(spec) {
  const at = await desk(spec);
  const host = new URL(at.sim.world.url).host.replace(':', '_');
  const folder = join(at.state, 'babysit-pr', host, 'acme/widgets');
  async function look(...args: string[]) {
    const { exit, stdout, stderr } = await at.run([...args, 'sweep', '--json']);
    expect([exit, at.sim.writes]).toEqual([0, []]);
    const result = JSON.parse(stdout);
    const marks = result.prs.flatMap(({ number, change }) => (change ? `${number} ${change}` : []));
    return { ...result, stderr, marks: marks.sort() };
  }
  return { ...at, look, folder, file: join(folder, 'babysit-pr-sweep.jsonl') };
}

it('marks what is new or changed, names what left, and is no sweep of the day', async () => {
  const repo = { files: { '.github/babysit-pr.yml': 'max-sweeps-per-day: 1\n' } };
  const prs = [{}, { title: 'Goes' }, UNFORMATTED, { labels: ['babysit'] }, { runs: [] }, {}];
  const { sim, look, run } = await watching({ repo, prs });
  sim.apply({ pr: 6, set: { state: 'closed' } });
  expect(await look()).toMatchObject({ marks: [], left: [], lastLook: null });

  sim.apply({ pr: 6, set: { state: 'open' } }, { pr: 2, set: { state: 'closed' } });
  sim.apply({ ci: { test: 'failure' } }, { wait: 30 });
  const peek = await look('--no-log');
  expect(peek).toMatchObject({
    marks: ['1 changed', '6 new'],
    left: [{ number: 2, title: 'Goes', url: `${sim.world.url}/pull/2` }],
    lastLook: expect.stringMatching(/^2026-11-18T10:00/),
  });
  expect(peek.prs.find(({ number }) => number === 1).rank).toBe('red-ci');

  const { stdout } = await run(['sweep']);
  expect(stdout).toContain('Since your last look, 30 min ago: 1 new, 1 changed, 1 no longer open.');
  expect(stdout.match(/^#\d (new|changed)/gm)).toEqual(['#1 changed', '#6 new']);
  expect(stdout).toContain('No longer open (1)\n#2  Goes\n');

  sim.apply({ wait: 90 });
  expect((await run(['sweep'])).stdout).toContain('90 min ago: nothing changed.');
});

it('takes a damaged state for a first look, survives two at once, and needs no folder', async () => {
  const { look, file, folder, state } = await watching({ prs: [{}] });
  await Promise.all([look(), look()]);
  expect(readdirSync(folder)).toEqual(['babysit-pr-sweep.jsonl']);
  writeFileSync(file, readFileSync(file, 'utf8').slice(0, -9));
  expect(await look()).toMatchObject({ marks: [], lastLook: null, stderr: '' });
  expect(JSON.parse(readFileSync(file, 'utf8')).rows).toHaveLength(1);

  rmSync(state, { recursive: true });
  writeFileSync(state, 'not a folder');
  expect(await look()).toMatchObject({
    prs: [{ number: 1 }],
    stderr: expect.stringContaining('This look could not be kept'),
  });
});

it('shows a PR that cannot be read as such, and compares it when it can be', async () => {
  const { sim, look } = await watching({ prs: [{}, {}] });
  await look();
  sim.apply({ ci: { test: 'failure' } });
  sim.world.hidden = /pr\d+$/;
  const blind = await look();
  expect(blind).toMatchObject({ marks: [], left: [] });
  expect(blind.prs[0].reason).toMatch(/^Could not be read/);
  // Nor has a PR left just because the listing lacks it.
  sim.world.hidden = /pullRequests\.nodes\.\d$/;
  expect(await look()).toMatchObject({ prs: [], complete: false, left: [] });
  sim.world.hidden = undefined;
  expect((await look()).marks).toEqual(['1 changed']);
});
