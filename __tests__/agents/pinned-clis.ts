import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { claude } from '../../src/work/agents/claude.js';
import { codex } from '../../src/work/agents/codex.js';
import { copilot } from '../../src/work/agents/copilot.js';

export const DRIVERS = { claude, codex, copilot };
export type CliName = keyof typeof DRIVERS;
export const NAMES = Object.keys(DRIVERS) as CliName[];

/** Installs the pinned release into `.tools` once, and returns the folder to put on PATH. */
export function pinnedCli(name: CliName): string {
  const { package: id, version, script } = DRIVERS[name].release;
  const folder = fileURLToPath(new URL(`../../.tools/${name}-${version}`, import.meta.url));
  const complete = join(folder, 'complete');
  if (!existsSync(complete)) {
    mkdirSync(folder, { recursive: true });
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--prefix', folder];
    execFileSync('npm', ['install', ...flags, `${id}@${version}`], { cwd: folder });
    if (script) {
      const options = { cwd: folder, env: { HOME: folder } };
      execFileSync(process.execPath, [join('node_modules', id, script)], options);
    }
    writeFileSync(complete, '');
  }
  return join(folder, 'node_modules/.bin');
}
