import { existsSync, writeFileSync } from 'node:fs';
import { main, post } from '../../src/action/steps.js';
import type { StepRunner } from '../github-sim/driver/runner.js';

/**
 * Runs the action's source in this process, which lends it its variables, folder and output. So only
 * one step can run at a time.
 */
export const fromSource: StepRunner = async (env, client, print) => {
  const unsaved = env.STATE_unsaved;
  if (unsaved && !existsSync(unsaved)) return 0;
  const before = { env: process.env, cwd: process.cwd(), write: process.stdout.write };
  let killed = false;
  // With no token left, the rest of a killed run can no longer be seen on GitHub.
  client.kill = () => {
    killed = true;
    client.revoke();
  };
  process.env = { ...env };
  process.chdir(env.GITHUB_WORKSPACE);
  process.stdout.write = (text) => (killed || print(String(text)), true);
  try {
    await (unsaved ? post(unsaved) : main());
    if (killed)
      for (const file of [env.GITHUB_OUTPUT, env.GITHUB_STEP_SUMMARY]) writeFileSync(file, '');
    return killed ? null : Number(process.exitCode ?? 0);
  } finally {
    process.stdout.write = before.write;
    process.chdir(before.cwd);
    process.env = before.env;
    process.exitCode = 0;
    client.kill = () => {};
  }
};
