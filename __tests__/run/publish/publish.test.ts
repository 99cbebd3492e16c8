import { expect, test } from '@jest/globals';
import { type Change, workResultSchema } from '../../../src/model/work.js';
import { learn } from '../../../src/run/advance/learn.js';
import { Advance } from '../../../src/run/advance/parts.js';
import { readPr } from '../../../src/run/advance/read-pr.js';
import { orderFor } from '../../../src/run/publish/order.js';
import { publish } from '../../../src/run/publish/publish.js';
import type { Clone } from '../../../src/work/checkout/clone.js';
import { inProcess, type Spec } from '../../faults/in-process.js';
import type { Files } from '../../github-sim/world/repository.js';

const SPEC: Spec = {
  agent: [{}],
  repo: { files: { 'a.test.js': "test('starts at zero', () => {\n  expect(a).toBe(0);\n});\n" } },
  prs: [
    {
      files: { 'a.js': 'let a = 1;\n' },
      threads: [{ by: 'copilot', body: 'The count must start at zero.' }],
    },
  ],
};
const FIX = { 'a.js': 'let a = 0;\n' };
const NOTE = 'Start the count at zero.';

async function treeWith(clone: Clone, head: string, files: Files) {
  await clone.text(['read-tree', head]);
  for (const [path, text] of Object.entries(files)) {
    const blob = await clone.text(['hash-object', '-w', '--stdin'], text ?? '');
    const mode = text === null ? '0' : '100644';
    await clone.text(['update-index', '--index-info'], `${mode} ${blob}\t${path}\n`);
  }
  return clone.text(['write-tree']);
}

interface Forgery {
  /** What the patch does. */
  files?: Files;
  /** What the tree holds that the result calls verified. */
  verified?: Files;
  fix?: Partial<Change['fixes'][number]>;
  /** Further keys of the result, for the item that was ordered. */
  more?: (item: string) => object;
}

/** Hands the publisher a result that no worker made, for a real order. */
const published = ({ files = FIX, verified = files, fix, more }: Forgery) =>
  inProcess(SPEC, async (runner) => {
    const { sim } = runner;
    const { result, failure, writes } = await runner.run(undefined, async (host) => {
      const run = new Advance(await readPr(host, 1));
      try {
        const decision = await learn(run);
        const order = await orderFor(run, decision, { kind: 'repair', repairs: decision.repairs });
        const { head } = order;
        const item = decision.repairs[0].item.id;
        const clone = await run.clone();
        await clone.fetch(head);
        const change = {
          patch: await clone.exportPatch(head, await treeWith(clone, head, files)),
          tree: await treeWith(clone, head, verified),
          fixes: [{ item, tool: 'agent', paths: ['a.js'], note: NOTE, ...fix }],
          doubts: [],
        };
        const forged = workResultSchema.parse({ head, calls: [], change, ...more?.(item) });
        await publish(run, decision, { order, result: forged });
        await run.pr.readAgain();
        return { record: run.decide().record, message: run.pr.snapshot.commits.at(-1)!.message };
      } finally {
        await run.dispose();
      }
    });
    if (failure) throw failure;
    const { record, message } = result!;
    const tries = record.tries.map((tried) => `${tried.result}: ${tried.reason}`);
    return { writes: writes.map(({ kind }) => kind), files: sim.files(), tries, message };
  });

test('an honest result is pushed, with its note', async () => {
  expect(await published({})).toMatchObject({
    writes: ['push'],
    files: FIX,
    tries: [`fixed: ${NOTE}`],
    message: expect.stringMatching(/start the count at zero/i),
  });
});

test.each<[string, Forgery, RegExp]>([
  ['deletes a test', { files: { ...FIX, 'a.test.js': null } }, /^held: a\.test\.js /],
  [
    'touches a protected path',
    { files: { ...FIX, '.github/workflows/new.yml': 'on: push\n' } },
    /^stuck: .*new\.yml is a protected path/,
  ],
  [
    'gives another tree than its patch leads to',
    { verified: { 'a.js': 'let a = 2;\n' } },
    /^stuck: the patch does not lead to what was verified/,
  ],
  [
    'claims a fix in a file that it leaves alone',
    { fix: { paths: ['a.test.js'] } },
    /^stuck: it claims a fix in a file/,
  ],
])('a result that %s is not pushed', async (_, forgery, tried) => {
  expect(await published(forgery)).toMatchObject({
    writes: [],
    tries: [expect.stringMatching(tried)],
  });
});

test.each([
  ['an item', { item: 'f-000000' }],
  ['a tool', { tool: 'suggestion' }],
] as const)('a result that names %s that was not ordered counts for nothing', async (_, fix) => {
  expect(await published({ fix })).toMatchObject({ writes: [], tries: [] });
});

test('a false note reaches neither the commit nor the record', async () => {
  const { writes, message, tries } = await published({
    fix: { note: 'Changed src/invented.js:12 to start at zero.' },
  });
  expect(writes).toEqual(['push']);
  expect(tries).toEqual([expect.stringMatching(/^fixed: .*a\.js/)]);
  expect(message + tries.join()).not.toContain('invented');
});

test('a result cannot call an item fixed without a change', async () => {
  const more = (item: string) => ({
    change: undefined,
    tries: [{ item, causes: [], tool: 'agent', result: 'fixed', reason: NOTE }],
  });
  expect(await published({ more })).toMatchObject({ writes: [], tries: [] });
});
