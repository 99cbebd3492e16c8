import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from '@jest/globals';
import { findProgram } from '../../src/work/sandbox/programs.js';
import { clearDesks, CLI, desk, FORMATTER, UNFORMATTED } from './desk.js';

afterEach(clearDesks);

it('says what an advance would do, and replays that offline from a file with no secret', async () => {
  const key = 'made-up-agent-key';
  const { run, sim, state, clone, client, write } = await desk({
    prs: [{ ...UNFORMATTED, body: `Pasted by mistake: ${key}. Depends on #2` }, {}],
  });
  const live = await run(['status', '1', ...FORMATTER, '--record', 'pr.json', '--agent-key', key]);
  expect(live.stdout).toMatch(
    /Whose move: babysit-pr[^]*would:\n {2}- run what failed in test.*\n {2}- try fix-command on: CI \/ test/,
  );
  expect([sim.writes, existsSync(state)]).toEqual([[], false]);
  const recorded = readFileSync(join(clone, 'pr.json'), 'utf8');
  expect(recorded).toContain('Pasted by mistake: ***');
  expect(recorded).not.toContain(client.token);

  const requests = sim.requests.length;
  const offline = { env: { GH_TOKEN: undefined } };
  expect((await run(['status', '--replay', 'pr.json'], offline)).stdout).toBe(live.stdout);
  const other = await run(
    ['status', '--replay', 'pr.json', '--fix-command=none', '--json'],
    offline,
  );
  expect(JSON.parse(other.stdout)).toMatchObject({ status: 'needs-human', turn: 'author' });
  expect(sim.requests).toHaveLength(requests);

  write({ 'pr.json': recorded.replace('"draft": false', '"draft": 0') });
  expect(await run(['status', '--replay', 'pr.json'], offline)).toMatchObject({
    exit: 1,
    stderr: expect.stringMatching(/^error: pr.json is not a recording[^]*snapshot\.pr\.draft\n$/),
  });
});

it("reads the PR and the action's journal once", async () => {
  const { run, sim, client, git } = await desk({
    token: 'app',
    prs: [{ head: 'work', ...UNFORMATTED }],
  });
  await sim.advance();
  await git('switch', 'work');
  const expectCheap = async (args, status) => {
    const before = client.requests.length;
    expect((await run(['status', ...args])).stdout).toMatch(status);
    expect(client.requests.length - before).toBeLessThanOrEqual(7);
  };
  await expectCheap(['1'], /^needs-human: .*Trailing spaces/m);
  sim.apply({ ci: { test: 'success' } });
  await expectCheap([], /^ready: /m);
});

it('ranks the open PRs, and leaves the report issue alone', async () => {
  const { run, sim } = await desk({ prs: [{ draft: true }, {}, UNFORMATTED], issues: [{}] });
  const { stdout } = await run(['sweep', '--report-issue', '4']);
  expect(stdout.match(/^(#\d|.* \(1\)$)/gm)).toEqual([
    ...['Red CI (1)', '#3'],
    ...['Ready to merge (1)', '#2'],
    ...['Drafts (1)', '#1'],
  ]);
  expect(sim.writes).toEqual([]);
});

it("lets no control character of GitHub's text through, as text or as JSON", async () => {
  const title = 'a\u001b]0;x\u0007b\u009b2Jc\u202ed\r';
  const { run } = await desk({ prs: [{ title, threads: [{ by: 'maintainer', body: title }] }] });
  const [text, json] = [await run(['status', '1']), await run(['sweep', '--json'])];
  expect(text.stdout).toContain('2Jcd');
  expect(text.stdout + json.stdout).not.toMatch(/(?!\n)\p{Cc}|\u202e/u);
  expect(JSON.parse(json.stdout).prs).toMatchObject([{ title, rank: 'feedback' }]);
});

const onLinux = process.platform === 'linux' && findProgram('script', process.env) ? it : it.skip;

onLinux('colours only a terminal without NO_COLOR, and counts down there', async () => {
  const { launch } = await desk({ prs: [{ runs: [{ jobs: { test: 'queued' } }] }] });
  const inTerminal = (args, env) =>
    launch('script', ['-qec', `exec node '${CLI}' ${args} 2>&1`, '/dev/null'], { env });
  expect((await inTerminal('status 1', { NO_COLOR: '1' }).ended).stdout).toMatch(/^pending: /m);

  const tend = inTerminal('1', {});
  await tend.says('Next look in 4:59');
  tend.child.stdin.write('\u0003');
  expect(await tend.ended).toMatchObject({
    exit: 130,
    stdout: expect.stringContaining('\u001b[33mpending'),
  });
});
