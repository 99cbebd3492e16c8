import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './workflows.js';

/** What `.ci/install-tools` installs, Node 24 included, comes first. */
export const PATH = `${join(ROOT, '.tools/conda/bin')}:/usr/bin:/bin`;

/** Runs a program with no environment but the one given. */
export function run(program: string, args: string[], { cwd = ROOT, env = {} } = {}) {
  return new Promise<{ exit: number; stdout: string; stderr: string }>((resolve, reject) => {
    const options = { cwd, env: { PATH, ...env }, maxBuffer: Infinity };
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      const exit = error ? error.code : 0;
      if (typeof exit === 'number') resolve({ exit, stdout, stderr });
      else reject(error);
    });
    child.stdin?.end();
  });
}
