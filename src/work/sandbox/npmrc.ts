import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { HostEnv } from './environment.js';

const REGISTRY = /^(@[^\s:=]+:)?registry\s*=\s*https?:\/\/[^\s@?]+$/;
const SWITCH = /^[\w-]+\s*=\s*(true|false)$/;
const FROM_VARIABLE = /^[^\s=@]+\s*=\s*\$\{(\w+)\}$/;

/**
 * setup-node writes an `.npmrc` in a folder that children cannot see. Their HOME gets the lines
 * that hold no secret, so a token still arrives only by `pass-env`.
 */
export async function copyNpmrc(
  hostEnv: HostEnv,
  childEnv: HostEnv & { HOME: string },
): Promise<void> {
  const file = hostEnv.NPM_CONFIG_USERCONFIG ?? hostEnv.npm_config_userconfig;
  const copy = join(childEnv.HOME, '.npmrc');
  if (!file || existsSync(copy)) return;
  const lines = (await readFile(file, 'utf8').catch(() => '')).split('\n');
  const kept = lines
    .map((line) => line.trim())
    .filter((line) => {
      const variable = FROM_VARIABLE.exec(line)?.[1];
      // Yarn stops at a line whose variable is not set.
      return variable ? variable in childEnv : REGISTRY.test(line) || SWITCH.test(line);
    });
  await writeFile(copy, `${kept.join('\n')}\n`, { flag: 'wx' });
}
