import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, afterEach, expect, it } from '@jest/globals';
import { clearDesks, desk, FORMATTER, ROOT, UNFORMATTED } from './desk.js';

const TIMEOUT_MS = 10 * 60_000;
const folder = mkdtempSync(join(tmpdir(), 'babysit-install-'));
/** npm 12 takes no package from git unless it is told to. This makes an older npm do the same. */
const env = { ...process.env, npm_config_allow_git: 'none' };
const ALLOW_GIT = '--allow-git=root';
const npm = (...args: string[]) => promisify(execFile)('npm', args, { cwd: folder, env });

afterEach(clearDesks);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const SOURCES = {
  async tarball() {
    const [{ filename }] = JSON.parse((await npm('pack', '--json', ROOT)).stdout);
    return join(folder, filename);
  },
  // This installs the last commit, which must hold dist/cli.
  git: async () => `git+${pathToFileURL(ROOT)}`,
};

it.each(['tarball', 'git'])(
  'installs from a %s source, and advances a PR',
  async (source) => {
    const prefix = join(folder, source);
    const spec = await SOURCES[source]();
    await npm(
      'install',
      '--global',
      ALLOW_GIT,
      '--prefix',
      prefix,
      '--no-audit',
      '--no-fund',
      spec,
    );

    const { launch, sim, sandbox } = await desk({ prs: [UNFORMATTED] });
    const args = ['1', '--ci', sandbox, ...FORMATTER];
    const ended = await launch(join(prefix, 'bin/babysit-pr'), args).ended;
    expect(ended).toMatchObject({ exit: 0, stdout: expect.stringMatching(/^pending: /) });
    expect(sim.files()['src/app.js']).toBe('const a = 1;\n');
  },
  TIMEOUT_MS,
);

it(
  'runs from git with no installation, as the README starts it',
  async () => {
    const args = ['--yes', ALLOW_GIT, await SOURCES.git(), 'init', '--help'];
    const { stdout } = await promisify(execFile)('npx', args, { cwd: folder, env });
    expect(stdout).toContain('babysit-pr init');
  },
  TIMEOUT_MS,
);
