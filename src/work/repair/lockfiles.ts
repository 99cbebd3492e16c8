import { posix } from 'node:path';
import { quoted } from '../../ci/shell.js';
import { Obstructed } from '../obstructed.js';
import type { Work } from '../work.js';
import { prepareToEdit } from './editing.js';

/** What brings each lockfile up to date with its manifest, and changes as little else as it can. */
const COMMANDS: Readonly<Record<string, string>> = {
  'package-lock.json': 'npm install --package-lock-only --ignore-scripts --no-audit --no-fund',
  'npm-shrinkwrap.json': 'npm install --package-lock-only --ignore-scripts --no-audit --no-fund',
  'pnpm-lock.yaml': 'pnpm install --lockfile-only --no-frozen-lockfile --ignore-scripts',
  'yarn.lock':
    'if grep -q ^__metadata: yarn.lock; then YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install --mode update-lockfile; else yarn install --ignore-scripts; fi',
  'bun.lock': 'bun install --lockfile-only',
  'uv.lock': 'uv lock',
  'poetry.lock': 'poetry lock --no-update || poetry lock',
  'pdm.lock': 'pdm lock --update-reuse',
  'Cargo.lock': 'cargo update --workspace',
  'go.sum': 'go mod tidy',
  'Gemfile.lock': 'bundle lock',
  'composer.lock': 'composer update --minimal-changes --no-install --no-scripts',
};

export function lockCommand(path: string): string | undefined {
  const command = COMMANDS[posix.basename(path)];
  return command && `cd ${quoted(`./${posix.dirname(path)}`)}\n${command}`;
}

/**
 * Takes each lockfile from the base, and runs `setup-command` to add the PR's dependencies. If that
 * changes nothing, as with a frozen install, the package manager's own command is run.
 */
export async function regenerateLockfiles(
  work: Work,
  resolved: string,
  lockfiles: readonly string[],
): Promise<string> {
  const { bench, checkout, trials } = work;
  const isUntouched = bench.budget.calls.length === 0;
  // A lockfile's tool asks for no host while all is up to date, so an install has to show which it needs.
  if (!isUntouched && lockfiles.length > 0) await prepareToEdit(work, resolved);
  let tree = await checkout.graft(resolved, work.base, lockfiles);
  for (const path of lockfiles) {
    const before = tree;
    let output = '';
    for (const script of [work.settings['setup-command'], lockCommand(path)]) {
      if (!script || tree !== before || !(await checkout.read(before, path))) continue;
      const ran = await trials.tool(script, { prepare: () => trials.forTool(before), isUntouched });
      if (ran.passed) {
        tree = await checkout.graft(before, await checkout.takeRewritten(before), [path]);
      } else output = ran.output;
    }
    if (tree === before) {
      throw new Obstructed('setup', `${path} conflicts, and could not be regenerated.`, output);
    }
  }
  return tree;
}
