import { expect, test } from '@jest/globals';
import { updateIn } from '../../src/guard/update/read-update.js';
import { touchedUpdate } from '../../src/guard/update/touched-update.js';
import { parseHunks } from '../../src/text/diff/hunks.js';

const diff = (...lines: string[]) => `@@ -1,9 +1,9 @@\n${lines.join('\n')}`;
const file = (path: string, ...lines: string[]) => ({ path, blob: null, patch: diff(...lines) });

test.each([
  ['package.json', '"@scope/base64-js": "^1.5.0",', '@scope/base64-js'],
  ['requirements.txt', 'requests[socks]==1.5.0', 'requests'],
  ['go.mod', '\texample.com/left v1.5.0', 'example.com/left'],
  ['Cargo.toml', 'serde = { version = "1.5.0", features = ["derive"] }', 'serde'],
  ['Gemfile', "gem 'rack', '~> 1.5.0'", 'rack'],
  ['build.gradle', "implementation 'org.example:left:1.5.0'", 'left'],
  ['Dockerfile', 'FROM node:1.5.0', 'node'],
])('%s says what is updated', (path, line, name) => {
  const files = [file(path, `-${line}`, `+${line.replace('1.5.0', '2.0.0')}`)];
  expect(updateIn('Update the group', files).dependencies).toEqual([
    { name, from: '1.5.0', to: '2.0.0' },
  ]);
});

test.each([
  [
    'build(deps): bump left from 1.0.0 to 2.0.0 in /app',
    { name: 'left', from: '1.0.0', to: '2.0.0' },
  ],
  ['chore(deps): update dependency left to v2', { name: 'left', to: 'v2' }],
])('where only a lockfile changes, “%s” says it', (title, wanted) => {
  expect(updateIn(title, [file('yarn.lock', '+other 3.0.0')]).dependencies).toEqual([wanted]);
});

const PR = [file('package.json', '-"left": "1.0.0"', '+"left": "^2.0.0"')];
const isHeld = (path: string, ...lines: string[]) =>
  touchedUpdate(
    [{ path, ...parseHunks(diff(...lines)) } as any],
    PR,
    updateIn('Bump left from 1.0.0 to 2.0.0', PR),
  ).length > 0;

test.each([
  ['lowers it', true, 'package.json', '-"left": "^2.0.0"', '+"left": "^1.9.0"'],
  ['pins it', true, 'package.json', '-"left": "^2.0.0"', '+"left": "2.0.0"'],
  ['removes it', true, 'package.json', '-"left": "^2.0.0"'],
  ['aliases the old one', true, 'app/package.json', '+"old": "npm:left@1"'],
  ['overrides it', true, 'pnpm-workspace.yaml', '+  left: catalog:old'],
  ['installs it in a script', true, 'scripts/test.sh', '+npm install left@1'],
  [
    'adds another dependency',
    false,
    'package.json',
    '-"left": "^2.0.0"',
    '+"left": "^2.0.0",',
    '+"right": "1.0.0"',
  ],
  [
    'calls its new API',
    false,
    'src/a.js',
    "-import pad from 'left';",
    "+import { pad } from 'left';",
  ],
])('a patch that %s: held is %s', (_, held, path, ...lines) => {
  expect(isHeld(path, ...lines)).toBe(held);
});
