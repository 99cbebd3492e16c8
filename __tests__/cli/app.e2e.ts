import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, it } from '@jest/globals';
import { manifestFor } from '../../src/cli/init/app/manifest.js';
import { roles } from '../github-sim/world/accounts.js';
import { OWNER } from '../github-sim/world/world.js';
import { browserFor, START_PAGE } from './browser.js';
import { clearDesks, desk, ROOT } from './desk.js';

afterEach(clearDesks);

const [ID, KEY] = ['BABYSIT_CLIENT_ID', 'BABYSIT_PRIVATE_KEY'];
/** Answers what needs no server itself, since starting Node is slow. */
const GH = `#!/bin/sh
case "$*" in
  *--help) ;;
  auth*) exit 1 ;;
  'config get browser') echo "$CONFIGURED_BROWSER" ;;
  *) exec node '${ROOT}/__tests__/cli/stand-in-gh.mjs' "$@" ;;
esac
`;

/** Makes the quarter of an hour for the first or the second page pass at once. */
function hasteAt(page: 1 | 2) {
  const script = `const { timeout } = AbortSignal; let waits = 0;
    AbortSignal.timeout = (ms) => timeout(ms === 9e5 && ++waits === ${page} ? 1 : ms);`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}

async function asAdmin(spec = {}) {
  const at = await desk({ prs: [], ...spec });
  at.client.account = roles.maintainer;
  at.write({ gh: GH }, at.bin);
  async function begin(args: string[] = [], env = {}) {
    const init = at.start(['init', '--app', ...args], { env });
    const [url] = START_PAGE.exec(await init.says('ssh -L'))!;
    return { ...init, url };
  }
  return { ...at, world: at.sim.world, browser: browserFor(at.sim), begin };
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'));

it('creates, stores and installs the App, and leaves its key nowhere else', async () => {
  const { world, browser, begin, home, run, sim } = await asAdmin();
  const init = await begin(['--json']);
  const back = await browser.create(init.url);
  const page = await browser.comeBack(back);
  const [app] = world.apps;
  expect(app).toMatchObject({ slug: 'babysit-acme-widgets', owner: OWNER });
  expect(app.manifest).toEqual({
    name: 'babysit-acme-widgets',
    description: expect.stringContaining('acme/widgets'),
    url: world.url,
    redirect_url: back.split('?')[0],
    public: false,
    default_permissions: {
      ...{ actions: 'write', contents: 'write', issues: 'write', pull_requests: 'write' },
      ...{ checks: 'read', metadata: 'read', statuses: 'read' },
    },
  });

  // Until the App is installed, the workflow must go on with its own token.
  while (sim.visitor.requests.length < 3) await sleep(20);
  expect([...world.secrets]).toEqual([[KEY, btoa(app.pem)]]);
  expect(world.variables.size).toBe(0);
  await browser.install(page);
  const { exit, stdout, stderr } = await init.ended;
  expect([exit, [...world.variables], world.labels]).toEqual([
    0,
    [[ID, app.clientId]],
    ['babysit'],
  ]);
  expect(JSON.parse(stdout).app).toEqual({
    created: { slug: app.slug, clientId: app.clientId, url: expect.stringContaining('/apps/') },
    label: 'babysit',
  });
  expect(stderr).toContain(page);
  expect(stderr).not.toContain('does not read');

  // The home folder holds the checkout, the temporary folder, and gh's arguments and environment.
  const everywhere = [stdout, stderr, ...filesIn(home)].join('\n');
  expect(everywhere).toContain(`"secret","set","${KEY}"`);
  expect(everywhere).not.toContain(app.pem.split('\n')[3]);
  expect(everywhere).not.toContain(new URL(back).searchParams.get('code'));

  const writes = sim.writes.length;
  const again = await run(['init', '--app']);
  expect([again.exit, sim.writes.length]).toEqual([0, writes]);
  expect(again.stderr).toMatch(/Kept the label babysit\nKept the App/);
});

it("serves a person's repository on Enterprise Server, with the label of the kept settings", async () => {
  const files = {
    '.github/babysit-pr.yml': '\ufeffselect: [author:ann, "label: bots/tend me"]\r\n',
  };
  const { world, browser, begin } = await asAdmin({ repo: { ghes: true, files } });
  Object.assign(world, { personal: true, signedIn: OWNER });
  const init = await begin();
  await browser.finish(init.url);
  expect((await init.ended).exit).toBe(0);
  expect([world.labels, world.variables.has(ID)]).toEqual([['bots/tend me'], true]);
});

it('stores nothing of an App that the browser made for another account', async () => {
  const { world, browser, begin } = await asAdmin({ prs: [{ labels: ['Babysit'] }] });
  world.personal = true;
  const init = await begin();
  expect((await browser.visit(await browser.create(init.url))).status).toBe(500);
  expect(await init.ended).toMatchObject({
    exit: 1,
    stderr: expect.stringMatching(/for maintainer, so it cannot be installed for acme/),
  });
  expect([world.secrets.size, world.labels]).toEqual([0, []]);
});

it('finds each obstacle before an App is made', async () => {
  const { world, client, run, bin, sim } = await asAdmin();
  const refuses = async (message, exit = 1, env = {}) => {
    const ended = await run(['init', '--app'], { env });
    expect(ended).toMatchObject({ exit, stderr: expect.stringMatching(message) });
    expect(ended.stderr).not.toMatch(START_PAGE);
    expect(sim.writes).toEqual([]);
  };
  await refuses(/gh auth login/, 4, { GH_TOKEN: undefined });
  client.permissions = { issues: 'write' };
  await refuses(/must be able to write the repository's secrets/);
  client.permissions = { issues: 'write', secrets: 'read', variables: 'write' };
  await refuses(/No App was made.*HTTP 403/);

  world.secrets.set(KEY, 'earlier');
  await refuses(/key is stored already[^]*gh variable set BABYSIT_CLIENT_ID/);
  world.secrets.clear();
  world.shared.variables.set(ID, 'Iv1');
  await refuses(/The organisation has the variable[^]*gh secret set BABYSIT_PRIVATE_KEY/);

  client.account = roles.author;
  await refuses(/takes an admin/);
  rmSync(join(bin, 'gh'));
  await refuses(/through gh, which is missing/);
});

it('keeps the App that the organisation shares, and makes no label for select: all', async () => {
  const files = {
    '.github/babysit-pr.yml': 'select: all\n',
    '.github/workflows/own.yml':
      'on: push\njobs: { a: { steps: [{ uses: org/babysit-pr@v1 }] } }\n',
  };
  const { world, run, sim } = await asAdmin({ repo: { files } });
  world.shared.variables.set(ID, 'Iv1');
  world.shared.secrets.set(KEY, 'shared');
  const { stdout, stderr } = await run(['init', '--app', '--json']);
  expect(stderr).toContain('own.yml does not read BABYSIT_CLIENT_ID');
  expect([JSON.parse(stdout).app, sim.writes]).toEqual([{ created: null, label: null }, []]);
});

it('outlasts stray requests, a reload, an idle connection and a failure at each step', async () => {
  const { world, browser, begin, client, sim } = await asAdmin();
  const init = await begin();
  const { origin, port, search } = new URL(init.url);
  const idle = connect(Number(port), '127.0.0.1').on('error', () => {});
  await once(idle, 'connect');
  const strays = ['/', '/favicon.ico', '//%', '/created?code=1&state=2', `/created${search}`];
  for (const path of strays) expect((await browser.visit(origin + path)).status).toBe(404);

  const back = await browser.create(init.url);
  sim.visitor.fault = { at: 1, then: 'server-error' };
  client.fault = { at: 'other', then: 'server-error' };
  const pages = await Promise.all([browser.comeBack(back), browser.comeBack(back)]);
  expect([pages[1], sim.visitor.fault, client.fault]).toEqual([pages[0], undefined, undefined]);
  sim.visitor.fault = { at: sim.visitor.requests.length + 1, then: 'server-error' };
  await browser.install(pages[0]);
  expect([(await init.ended).exit, world.variables.has(ID)]).toEqual([0, true]);
});

it('says how to recover when the key cannot be stored, and does not show it', async () => {
  const { world, browser, begin, client } = await asAdmin();
  const init = await begin();
  client.permissions = {};
  await browser.visit(await browser.create(init.url));
  const { exit, stderr } = await init.ended;
  const [{ pem, slug, clientId }] = world.apps;
  expect([exit, world.variables.size]).toEqual([1, 0]);
  expect(stderr).toContain(`/organizations/acme/settings/apps/${slug}, generate a private key`);
  expect(stderr).toContain(`/acme/widgets --body ${clientId}`);
  expect(stderr).toContain('HTTP 403 for ***');
  expect(stderr).not.toContain(pem.split('\n')[3]);
});

it('ends by a time-out at either page, and by Ctrl-C', async () => {
  const { world, browser, begin, run } = await asAdmin();
  const stopped = await begin([], { BROWSER: 'missing' });
  await stopped.says('missing did not open the address');
  stopped.child.kill('SIGINT');
  expect(await stopped.ended).toMatchObject({
    exit: 130,
    stderr: expect.stringContaining('Stopped. Run this again. If an App was made'),
  });

  const unvisited = await run(['init', '--app'], { env: hasteAt(1) });
  expect(unvisited.stderr).toContain('did not come back in 15 minutes');

  const uninstalled = await begin([], hasteAt(2));
  await browser.comeBack(await browser.create(uninstalled.url));
  const { exit, stderr } = await uninstalled.ended;
  expect([exit, world.variables.size]).toEqual([1, 0]);
  expect(stderr).toMatch(/not seen on the repository.*\n.*gh variable set .* --body Iv23/);
});

it("starts the browser that gh would, without the user's token", async () => {
  const { begin, write, home, bin } = await asAdmin();
  const noting = '#!/bin/sh\necho "$1|$2|$GH_TOKEN" > "$HOME/opened"\n';
  write({ 'my browser': noting }, bin);
  const note = join(home, 'opened');
  const choices = { BROWSER: 'third', CONFIGURED_BROWSER: 'second', GH_BROWSER: 'first' };
  const env = {};
  for (const [name, rank] of Object.entries(choices)) {
    const init = await begin([], Object.assign(env, { [name]: `"my browser" --${rank}` }));
    while (!existsSync(note) || !readFileSync(note, 'utf8').includes(init.url)) await sleep(20);
    expect(readFileSync(note, 'utf8')).toBe(`--${rank}|${init.url}|\n`);
    init.child.kill();
  }
});

it('keeps the name of the App within 34 characters', () => {
  const owner = { id: 1, login: 'a-long-organisation', isOrganisation: true };
  const home = { id: 2, name: 'web_2.shop', url: '', owner, isAdmin: true };
  expect(manifestFor(home, '')).toMatchObject({ name: 'babysit-a-long-organisation-web-2' });
});

it('has doctor name the App and the key that a live workflow lacks', async () => {
  const { run } = await asAdmin();
  await run(['init', '--agent', 'claude', '--mode', 'live']);
  const { checks } = JSON.parse((await run(['doctor', '--json'])).stdout);
  expect(checks.filter(({ subject }) => subject === 'GitHub').slice(1)).toMatchObject([
    { level: 'warning', fix: 'Run "gh secret set ANTHROPIC_API_KEY".' },
    { level: 'warning', fix: 'Run "babysit-pr init --app".' },
  ]);
});
