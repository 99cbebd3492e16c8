import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { makeRunner, plant } from './sandbox/runner.js';

/** Root ignores permissions, so it gives that up first. */
const RIGHTS = '-dac_override,-dac_read_search';
const AS_USER =
  process.getuid?.() === 0 ? ['setpriv', `--bounding-set=${RIGHTS}`, `--inh-caps=${RIGHTS}`] : [];

const LOCK = `go=$(mktemp -d ~/go.XXXXXX); mkdir -p cache/mod; touch cache/mod/x $go/x; echo new > src/a
  chmod 0 src/a cache/mod $go; chmod a-w cache src .`;

test('files that a command locks are still restored, captured and removed', () => {
  const { workspace, temp } = makeRunner();
  plant(`${workspace}/src/a`, 'old\n');
  const commit = `git init -q; git add .; git -c user.name=a -c user.email=a@example.com commit -qm a
    git rev-parse HEAD`;
  const head = execFileSync('sh', ['-ec', commit], { cwd: workspace }).toString().trim();
  const before = readdirSync(temp);
  const program = `
    import { readdirSync, readFileSync } from 'node:fs';
    import { resolveSettings } from './src/run/settings/settings.ts';
    import { Trials } from './src/work/replay/trials.ts';
    import { Workbench } from './src/work/workbench.ts';
    const [url, temp, head, script] = process.argv.slice(1);
    const bench = new Workbench({
      settings: resolveSettings('sandbox: false', {}), remote: { url, token: 'made-up' }, temp,
      hostEnv: { PATH: process.env.PATH }, secrets: [], log: { info() {}, warn() {} },
    });
    const checkout = await bench.checkout();
    const trials = new Trials(bench, checkout, { head, base: head });
    const tree = await trials.treeOf(head);
    await trials.command(tree, script);
    await trials.forTool(tree);
    const files = readdirSync(checkout.folder);
    const restored = readFileSync(checkout.folder + '/src/a', 'utf8');
    await bench.run(script);
    const captured = String(await checkout.read(await checkout.capture(), 'src/a'));
    await bench.run(script);
    await bench.dispose();
    console.log(JSON.stringify({ files, restored, captured }));`;
  const node = [process.execPath, '--import=tsx', '--input-type=module', '-e', program];
  const output = execFileSync('env', [...AS_USER, ...node, workspace, temp, head, LOCK]);
  expect(JSON.parse(output.toString())).toEqual({
    files: ['.git', 'src'],
    restored: 'old\n',
    captured: 'new\n',
  });
  expect(readdirSync(temp)).toEqual(before);
});
