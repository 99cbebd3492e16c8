import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, jest, test } from '@jest/globals';
import { parseManifest } from '../../src/manifest/manifest.js';
import { resolveSettings } from '../../src/run/settings/settings.js';
import { lfsWrites } from '../../src/work/checkout/lfs.js';
import { OutOfTime } from '../../src/work/limits.js';
import { Workbench } from '../../src/work/workbench.js';
import { Worker } from '../../src/work/worker.js';

const temp = mkdtempSync(join(tmpdir(), 'workbench-'));
afterAll(() => rmSync(temp, { recursive: true, force: true }));

/** A workbench on one commit, which holds these files byte for byte. */
async function benchOn(files) {
  const url = mkdtempSync(join(temp, 'remote-'));
  const git = (...args) => execFileSync('git', args, { cwd: url }).toString().trim();
  git('init', '--quiet');
  writeFileSync(join(url, '.git/info/attributes'), '* -text -filter\n');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(url, path)), { recursive: true });
    writeFileSync(join(url, path), text);
  }
  git('add', '.');
  git('-c', 'user.name=a', '-c', 'user.email=a@example.com', 'commit', '--quiet', '-m', 'a');
  const bench = new Workbench({
    settings: resolveSettings('sandbox: false', {}),
    remote: { url, token: 'made-up' },
    temp,
    hostEnv: { PATH: process.env.PATH },
    agentKey: null,
    secrets: [],
    log: { info() {}, warn() {} },
  });
  const [checkout, head] = [await bench.checkout(), git('rev-parse', 'HEAD')];
  await checkout.switchTo(head);
  return { bench, checkout, head };
}

test.each([
  ['```sh\nfalse\ntrue\n```', false],
  ['```sh\nfalse\ntrue\n```\n\n```sh\ntrue\n```', false],
  ['Run `false; true` and `true`.', false],
  ['Run `! true` and `true`.', false],
  ['Run `[[ a == a ]]` and `false | true`.', true],
  ['`test -f a` passes in `web` and `test -d web` exits 0.', true],
  ['`true` passes in `missing`.', false],
])('the gate %j passes: %s', async (body, passed) => {
  const { bench, head } = await benchOn({ 'web/a': '' });
  const [gate] = parseManifest(`### AC-1 — A\n\n${body}\n\nDeterministic gate.`).gates;
  const { answer } = await new Worker(bench.options).carryOut({
    head,
    base: head,
    settings: bench.options.settings,
    task: { kind: 'gate-run', args: { command: gate.check.command } },
  });
  expect(answer).toMatchObject({ passed });
});

test('line ends are what git would commit and check out, and untouched files stay', async () => {
  const { bench, checkout, head } = await benchOn({
    '.gitattributes': '*.cs text eol=crlf\n*.txt text\n*.md text=auto\n',
    'a.cs': 'a\n',
    'old.txt': 'a\r\n',
    'gone.txt': 'a\r\n',
    'kept.md': 'a\r\n',
  });
  await bench.run(String.raw`touch -t 200001010000 old.txt; rm gone.txt; echo c >> a.cs
    for f in a.cs kept.md new.md free; do printf 'b\r\n' >> $f; done`);
  const tree = await checkout.capture();
  const committed = {};
  for (const { path } of await checkout.changes(head, tree)) {
    committed[path] = (await checkout.read(tree, path))?.toString() ?? null;
  }
  expect(committed).toEqual({
    'a.cs': 'a\nc\nb\n',
    'gone.txt': null,
    'kept.md': 'a\r\nb\r\n',
    'new.md': 'b\n',
    free: 'b\r\n',
  });
  expect(readFileSync(join(checkout.folder, 'a.cs'), 'utf8')).toBe('a\r\nc\r\nb\r\n');
});

test.each([
  ['echo raw > a.bin', ['a.bin']],
  ['echo raw > "data/new file.csv"; echo raw > b.csv', ['data/new file.csv']],
  ['rm .gitattributes; echo raw > a.bin', ['a.bin']],
  ['echo "*.png filter=lfs" >> .gitattributes; echo raw > a.png', ['a.png']],
  ['rm a.bin; echo raw > data/small.bin', []],
])('%j writes the LFS files %j', async (command, paths) => {
  const { bench, checkout, head } = await benchOn({
    '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n',
    'data/.gitattributes': '*.csv filter=lfs\nsmall.bin !filter\n',
    'a.bin': 'pointer\n',
  });
  await bench.run(command);
  expect(await lfsWrites(checkout, head, await checkout.capture())).toEqual(paths);
});

test('a command that meets the deadline is stopped, and has neither passed nor failed', async () => {
  const { bench } = await benchOn({ a: '' });
  const now = performance.now.bind(performance);
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => now() + 50 * 60_000);
  try {
    expect(bench.hasTimeLeft).toBe(false);
    await expect(bench.run('sleep 600')).rejects.toThrow(OutOfTime);
  } finally {
    clock.mockRestore();
  }
});
