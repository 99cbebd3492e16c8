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
const npm = (...args: string[]) => promisify(execFile)('npm', args, { cwd: folder });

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
    await npm('install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', spec);

    const { launch, sim, sandbox } = await desk({ prs: [UNFORMATTED] });
    const args = ['1', '--ci', sandbox, ...FORMATTER];
    const ended = await launch(join(prefix, 'bin/babysit-pr'), args).ended;
    expect(ended).toMatchObject({ exit: 0, stdout: expect.stringMatching(/^pending: /) });
    expect(sim.files()['src/app.js']).toBe('const a = 1;\n');
  },
  TIMEOUT_MS,
);
