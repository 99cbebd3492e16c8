import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../../src/work/sandbox/programs.js';
import { canIsolate, SHORT_LIVED } from '../github-sim/driver/runner.js';
import { simulate, type Simulation } from '../github-sim/driver/simulation.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = process.env.BABYSIT_CLI ?? join(ROOT, 'dist/cli/index.js');
/** All that is on PATH, so that no test can reach a real `gh`. */
const PROGRAMS = ['git', 'sh', 'sed', 'bwrap', 'script'];

const running: Simulation[] = [];
const children: ChildProcess[] = [];

export function clearDesks() {
  for (const child of children.splice(0)) child.kill();
  for (const sim of running.splice(0)) sim.stop();
}

interface Options {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string;
}

/** A user's machine, with a clone of the simulated repository. */
export async function desk(spec: Parameters<typeof simulate>[0] = {}) {
  const sim = await simulate({ token: 'user', ...spec });
  running.push(sim);
  const client = sim.client();
  const { HOME: home, GH_TOKEN, GITHUB_API_URL, GITHUB_SERVER_URL } = sim.env(client);
  const [bin, temp, state, clone] = ['bin', 'tmp', 'state', 'widgets'].map((it) => join(home, it));
  for (const folder of [bin, temp, clone]) mkdirSync(folder);
  symlinkSync(process.execPath, join(bin, 'node'));
  for (const name of PROGRAMS) {
    const program = findProgram(name, process.env);
    if (program) symlinkSync(program, join(bin, name));
  }
  const env = {
    ...{ GH_TOKEN, GITHUB_API_URL, GITHUB_SERVER_URL },
    PATH: [bin, sim.agentFolder ?? []].flat().join(':'),
    ...{ HOME: home, TMPDIR: temp, XDG_STATE_HOME: state, GIT_CONFIG_NOSYSTEM: '1' },
  };

  function launch(program: string, args: string[], options: Options = {}) {
    const child = spawn(program, args, {
      cwd: options.cwd ?? clone,
      env: { ...env, ...options.env },
    });
    children.push(child);
    const seen = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (seen.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (seen.stderr += text));
    if (options.input !== undefined) child.stdin.end(options.input);
    const ended = once(child, 'close').then(([exit]) => ({ exit, ...seen }));
    const says = async (text: string) => {
      while (!(seen.stdout + seen.stderr).includes(text)) {
        const end = await Promise.race([sleep(20), ended]);
        if (end) throw new Error(`It ended without "${text}":\n${seen.stderr}`);
      }
      return seen.stdout + seen.stderr;
    };
    return { child, ended, says };
  }

  async function git(...args: string[]) {
    const { exit, stdout, stderr } = await launch('git', args).ended;
    if (exit !== 0) throw new Error(stderr);
    return stdout.trim();
  }

  function write(files: Record<string, string>, folder = clone) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
    }
  }

  async function commit(message: string, files: Record<string, string>) {
    write(files);
    await git('add', '--', ...Object.keys(files));
    await git('commit', '-m', message);
  }

  const basic = Buffer.from(`x-access-token:${GH_TOKEN}`).toString('base64');
  const gitconfig = `[user]\nname = author\nemail = author@example.com\n[http]\nextraheader = Authorization: Basic ${basic}\n`;
  write({ '.gitconfig': gitconfig }, home);
  await git('clone', '--quiet', sim.cloneUrl, '.');

  const start = (args: string[], options?: Options) =>
    launch('node', [SHORT_LIVED, CLI, ...args], options);
  return {
    ...{ sim, client, home, bin, temp, state, clone, launch, git, write, commit, start },
    run: (args: string[], options?: Options) => start(args, options).ended,
    sandbox: `--sandbox=${canIsolate()}`,
  };
}

/** A PR whose one failure `FORMATTER` mends. */
export const UNFORMATTED = {
  files: { 'src/app.js': 'const a = 1;   \n' },
  runs: [
    {
      jobs: {
        test: {
          result: 'failure' as const,
          log: 'src/app.js\n  1:13  error  Trailing spaces not allowed  no-trailing-spaces',
        },
      },
    },
  ],
};
export const FORMATTER = ['--fix-command', "sed -i 's/ *$//' src/app.js"];
