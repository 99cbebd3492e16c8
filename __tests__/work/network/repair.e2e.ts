import { expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { start } from '../../action/simulation.js';
import { describeIsolated } from '../sandbox/runner.js';
import { startInternet } from './internet.js';

const FIXED = 'let a = 2;\n';
const WORLD = {
  agent: [{ files: { 'a.js': FIXED } }],
  prs: [
    { files: { 'a.js': 'let a = 1;\n' }, threads: [{ by: 'reviewer', body: 'Start at two.' }] },
  ],
};
const INPUTS = { sandbox: 'true', 'max-fix-attempts': 1 };
const ADVICE = 'network: ["elsewhere.test"]';

/** Plays an advance that is refused the host, and one with the setting that its question gives. */
async function expectToAskAndGoOn(inputs: object) {
  const { env, seen } = await startInternet();
  const sim = await start({ ...WORLD, inputs: { ...INPUTS, ...inputs } });
  const refused = await sim.advance({ env });
  expect(refused.outputs.status).toBe('needs-human');
  expect(refused.text.replaceAll('\\', '')).toContain(ADVICE);
  expect(seen).toEqual([]);
  // An earlier artifact holds the note that is saved before a call, in case the run dies.
  const files = Object.values(unzipSync(sim.world.artifacts.at(-1)!.zip));
  const journal = files.map((file) => strFromU8(file)).join();
  expect(journal).toMatch(/"what": ?"network"/);
  expect(journal).not.toMatch(/"type": ?"attempt"/);

  const allowed = await sim.advance({ env, inputs: { network: 'elsewhere.test' } });
  expect(allowed.files['a.js']).toBe(FIXED);
  expect(seen).toContain('elsewhere.test/');
}

describeIsolated('a repair behind the closed network', () => {
  test('a host that only the patch asks for is a question of set-up', async () => {
    await expectToAskAndGoOn({ 'verify-command': '! grep -q 2 a.js || curl -sf elsewhere.test' });
  });

  test('so is the model of an agent-command', async () => {
    const answer = `const { items } = JSON.parse(require("fs").readFileSync(0, "utf8"));
      console.log(JSON.stringify({ items: items.map(({ id }) => ({ id, outcome: "fixed", note: "Start at two." })) }))`;
    await expectToAskAndGoOn({
      agent: 'command',
      'agent-command': `curl -sf elsewhere.test >&2 && echo 'let a = 2;' > a.js && node -e '${answer}'`,
    });
  });

  test('a host that the command needs on the untouched head is learned', async () => {
    const { env, seen } = await startInternet();
    const verify = 'curl -sf packages.test/$(tr -cd 0-9 < a.js)';
    const sim = await start({ ...WORLD, inputs: { ...INPUTS, 'verify-command': verify } });
    const run = await sim.advance({ env });
    expect(run.files['a.js']).toBe(FIXED);
    expect(seen).toEqual(['packages.test/1', 'packages.test/2']);
    expect(sim.briefs).toHaveLength(1);
  });
});
