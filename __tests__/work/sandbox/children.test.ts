import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { describeIsolated, makeRunner } from './runner.js';

/** Ends by itself after 20 seconds, should the sandbox fail to end it. */
const HEARTBEAT = `sh -c 'i=0; while [ $((i+=1)) -lt 400 ]; do echo $i >> beats; sleep 0.05; done'`;
const AWAIT_BEAT = 'until [ -s beats ]; do sleep 0.05; done';

async function stillBeats(checkout) {
  const beats = () => readFileSync(join(checkout, 'beats'), 'utf8');
  await sleep(300);
  const before = beats();
  await sleep(500);
  return beats() !== before;
}

for (const isolate of [true, false]) {
  (isolate ? describeIsolated : describe)(`with sandbox: ${isolate}`, () => {
    test('a child gets its input, and gives its exit code and both streams', async () => {
      const { sh } = await makeRunner().open({ isolate });
      const script = 'cat; sleep 0.2; echo $WORD >&2; sleep 0.2; echo three; exit 3';
      expect(await sh(script, { stdin: 'öne\n', env: { WORD: 'two' } })).toEqual({
        exitCode: 3,
        timedOut: false,
        stdout: 'öne\nthree\n',
        output: 'öne\ntwo\nthree\n',
        refused: [],
      });
    });

    test('a missing program and unread input are results', async () => {
      const { run } = await makeRunner().open({ isolate });
      const result = await run({ argv: ['nothing'], stdin: 'x'.repeat(5e6), timeoutMs: 9000 });
      expect(result).toMatchObject({ exitCode: 127, output: expect.stringContaining('nothing') });
    });

    test('long output keeps its end', async () => {
      const { sh } = await makeRunner().open({ isolate });
      const { output } = await sh('yes | head -c 40000000; echo end');
      expect([output.length, output.slice(-6)]).toEqual([16_000_000, 'y\nend\n']);
    });

    test('only allow-listed and passed variables arrive', async () => {
      const { hostEnv, open } = makeRunner();
      Object.assign(hostEnv, {
        LANG: 'C',
        NPM_TOKEN: 'wanted',
        AWS_SECRET_ACCESS_KEY: 'secret',
        NODE_OPTIONS: '--require secret',
        HTTP_PROXY: 'http://proxy.invalid',
        HTTPS_PROXY: 'http://name:secret@proxy.invalid',
      });
      const { sh } = await open({ isolate, passEnv: ['NPM_TOKEN'] });
      const names = await sh('env | cut -d= -f1 | grep -vxE "_|SHLVL|PWD|NPM_CONFIG_GLOBALCONFIG"');
      const forItsProxy = [
        ...[
          'HTTPS_PROXY',
          'NO_PROXY',
          'http_proxy',
          'https_proxy',
          'no_proxy',
          'JAVA_TOOL_OPTIONS',
        ],
        ...['NODE_OPTIONS', 'NODE_USE_ENV_PROXY', 'YARN_HTTPS_PROXY', 'YARN_HTTP_PROXY'],
      ];
      expect(names.stdout.trim().split('\n').sort()).toEqual(
        [
          ...['GRADLE_USER_HOME', 'HOME', 'HTTP_PROXY', 'LANG', 'MAVEN_OPTS', 'NPM_CONFIG_PREFIX'],
          ...['NPM_TOKEN', 'PATH', 'TMPDIR'],
          ...(isolate ? forItsProxy : []),
        ].sort(),
      );
      expect((await sh('env')).stdout).not.toContain('secret');
    });

    test('a timeout ends the whole tree, other groups included', async () => {
      const { checkout, open } = makeRunner();
      const { sh } = await open({ isolate });
      const result = await sh(`trap '' TERM; setsid ${HEARTBEAT} & echo begun; wait`, {
        timeoutMs: 2000,
      });
      expect(result).toMatchObject({ exitCode: null, timedOut: true, stdout: 'begun\n' });
      expect(await stillBeats(checkout)).toBe(false);
    });

    test('a background job ends with its child', async () => {
      const { checkout, open } = makeRunner();
      const { sh } = await open({ isolate });
      const job = isolate ? `(setsid ${HEARTBEAT} &);` : `${HEARTBEAT} &`;
      expect(await sh(`${job} ${AWAIT_BEAT}`)).toMatchObject({ exitCode: 0, timedOut: false });
      expect(await stillBeats(checkout)).toBe(false);
    });

    test('a child ends when the action is killed', async () => {
      const { checkout, temp, hostEnv } = makeRunner();
      const options = { checkout, scratch: join(temp, 'scratch'), isolate, passEnv: [], hostEnv };
      const program = `
        const { openSandbox } = await import('./src/work/sandbox/sandbox.ts');
        const sandbox = await openSandbox(${JSON.stringify(options)});
        await sandbox.run(${JSON.stringify({ argv: ['sh', '-c', HEARTBEAT], timeoutMs: 60_000 })});`;
      const action = spawn(process.execPath, [
        '--import=tsx',
        '--input-type=module',
        '-e',
        program,
      ]);
      while (action.exitCode === null && !existsSync(join(checkout, 'beats'))) await sleep(50);
      expect(await stillBeats(checkout)).toBe(true);
      action.kill('SIGKILL');
      expect(await stillBeats(checkout)).toBe(false);
    });
  });
}

test.each([
  ['INPUT_AGENT-KEY', 'belongs to the action'],
  ['ACTIONS_RUNTIME_TOKEN', 'belongs to the action'],
  ['GITHUB_TOKEN', 'belongs to the action'],
  ['GITHUB_ENV', 'belongs to the action'],
  ['GITHUB_OUTPUT', 'belongs to the action'],
  ['GITHUB_STATE', 'belongs to the action'],
  ['GITHUB_PATH', 'belongs to the action'],
  ['HOME', 'the sandbox sets it'],
  ['RENAMED', "holds the action's own token"],
  ['renamed', 'not set'],
])('pass-env refuses %s and says why', async (name, reason) => {
  const { hostEnv, logged, open } = makeRunner();
  Object.assign(hostEnv, { 'INPUT_GITHUB-TOKEN': 'secret-1', RENAMED: 'Bearer secret-1' });
  if (name !== 'renamed') hostEnv[name] ??= 'secret-2';
  const { sh } = await open({ isolate: false, passEnv: [name] });
  expect((await sh('env')).stdout).not.toMatch(/secret-\d/);
  expect(logged).toEqual([expect.stringMatching(`${name} .*${reason}`)]);
});
