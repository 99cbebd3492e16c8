import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ACTION = 'org/babysit-pr@v1';

export const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
export const readYaml = (path: string) => parse(read(path));

export const yamlIn = (folder: string) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.yml'))
    .map((name) => `${folder}/${name}`);

export const EXAMPLES = [...yamlIn('examples'), ...yamlIn('examples/agents')];
