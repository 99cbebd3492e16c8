import { Access } from '../../src/work/network/access.js';
import { openSandbox } from '../../src/work/sandbox/sandbox.js';

// A program of its own, so that a test can run the sandbox as another user.
const [checkout, scratch, script] = process.argv.slice(2);
const sandbox = await openSandbox({
  checkout,
  scratch,
  isolate: true,
  passEnv: [],
  access: new Access([]),
  hostEnv: process.env,
  log: console,
});
if ('unavailable' in sandbox) throw new Error(sandbox.unavailable);
const { exitCode, output, refused } = await sandbox.run({
  argv: ['sh', '-ec', script],
  reach: { isUntouched: true },
  timeoutMs: 100_000,
});
console.log(JSON.stringify({ uid: process.getuid?.(), exitCode, output, refused }));
