import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from '@jest/globals';
import { parseManifest } from '../../src/manifest/manifest.js';
import { settingsSchema } from '../../src/model/settings.js';
import { parseInputs, resolveSettings } from '../../src/run/settings/settings.js';
import { ACTION, EXAMPLES, read, readYaml, ROOT, yamlIn } from './workflows.js';

const AGENT_EXAMPLES = yamlIn('examples/agents');

/** The `with:` of each step that runs the action, as a runner passes it: as text, with its variables filled in. */
const inputsOf = (path: string): Record<string, string>[] =>
  Object.values<any>(readYaml(path).jobs)
    .flatMap(({ steps }) => steps)
    .filter(({ uses }) => uses === ACTION)
    .map((step) =>
      Object.entries(step.with).map(([name, value]) => [
        name,
        String(value)
          .replace(/\$\{\{ vars\.\w+ \}\}/, 'example.com')
          .replace('${{ env.MAY_RUN_CODE }}', 'true'),
      ]),
    )
    .map(Object.fromEntries);

const settingsOf = (path: string) =>
  inputsOf(path).map((inputs) => resolveSettings(null, parseInputs(inputs).overrides));

test.each(EXAMPLES)('%s gives the action only inputs that it declares and accepts', (path) => {
  const declared = Object.keys(readYaml('action.yml').inputs);
  expect(declared).toEqual(expect.arrayContaining(inputsOf(path).flatMap(Object.keys)));
  expect(settingsOf(path)).not.toEqual([]);
});

test('the agent workflows name each agent, in both jobs', () => {
  const agents = settingsSchema.shape.agent.unwrap().options.filter((name) => name !== 'none');
  const found = AGENT_EXAMPLES.map((path) => [path, settingsOf(path).map(({ agent }) => agent)]);
  expect(Object.fromEntries(found)).toEqual(
    Object.fromEntries(agents.map((name) => [`examples/agents/${name}.yml`, [name, name]])),
  );
});

test('the settings files lead from shadow to one label to all', () => {
  expect(yamlIn('examples/settings').map((path) => resolveSettings(read(path), {}))).toMatchObject([
    { mode: 'shadow', select: ['all'] },
    { mode: 'live', select: ['label:babysit'] },
    { mode: 'live', select: ['all'], 'take-turns': true },
  ]);
});

test('the Manifest has its intent, and each kind of gate', () => {
  expect(parseManifest(read('examples/manifest.md'))).toMatchObject({
    title: 'Retry failed webhook deliveries',
    outOfBounds: 'A queue service, and any change to the payload.',
    assumptions: ['[ASM-1] Receivers ignore a delivery id that they have seen.'],
    gates: [
      { id: 'INV-G1', check: { by: 'built-in' } },
      { id: 'INV-G2', check: { by: 'judgment' }, why: 'Support staff can read the logs.' },
      { id: 'AC-1.1', check: { by: 'command', command: 'npm test -- delivery' } },
      { id: 'AC-1.2', check: { by: 'judgment' } },
    ],
  });
});

test('the README links to every example, and to no other file beside it', () => {
  const folder = join(ROOT, 'examples');
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'README.md')
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
  const links = read('examples/README.md').match(/(?<=\]\()\w[^)]*/g);
  expect(new Set(links)).toEqual(new Set(files));
});
