import { expect, test } from '@jest/globals';
import { workResultSchema } from '../../../src/model/work.js';
import { flawOfDescription } from '../../../src/posts/description-edit.js';
import { learn } from '../../../src/run/advance/learn.js';
import { Advance } from '../../../src/run/advance/parts.js';
import { readPr } from '../../../src/run/advance/read-pr.js';
import { orderFor } from '../../../src/run/publish/order.js';
import { publish } from '../../../src/run/publish/publish.js';
import { inProcess } from '../../faults/in-process.js';

const OLD = 'Only the cart changes.\n\nSee #7.\n\nDo not merge yet.';
const NEW = OLD.replace('Only the cart changes', 'The cart and the checkout change');

test('prose may change', () => expect(flawOfDescription(OLD, NEW)).toBeNull());

test.each([
  ['closes an issue', NEW.replace('See', 'Fixes')],
  ['drops a hold', NEW.replace('Do not merge yet.', '')],
  ['mentions someone', `${NEW}\n@maintainer`],
  ['names a Manifest', `${NEW}\nManifest: other.md`],
  ['forges a marker', `${NEW}\n<!-- babysit-pr section -->`],
])('a description that %s is refused', (_, text) => {
  expect(flawOfDescription(OLD, text)).toMatch(/^it changed a line/);
});

/** Hands the publisher a description that no worker made, for a real order. */
function published({
  by = 'reviewer',
  request = 'The description leaves out the checkout.',
  text = 'The checkout changes too.',
  meanwhile = '',
}) {
  const prs = [{ body: 'Only the cart changes.', threads: [{ by, body: request }] }];
  return inProcess({ agent: [{}], prs } as any, async (runner) => {
    const { result, failure, writes } = await runner.run(undefined, async (host) => {
      const run = new Advance(await readPr(host, 1));
      try {
        const decision = await learn(run);
        const order = await orderFor(run, decision, { kind: 'repair', repairs: decision.repairs });
        if (meanwhile) runner.sim.world.topics.get(1)!.body = meanwhile;
        const description = { text, items: [decision.repairs[0].item.id] };
        const result = workResultSchema.parse({ head: order.head, calls: [], description });
        await publish(run, decision, { order, result });
        return run.decide().record.tries.map((tried) => tried.result);
      } finally {
        await run.dispose();
      }
    });
    if (failure) throw failure;
    return { writes: writes.map(({ kind }) => kind), tries: result };
  });
}

test.each([
  ['is written when a writer asks', {}, ['edit-body'], ['answered']],
  ["never overwrites the author's edit", { meanwhile: 'My own words.' }, [], ['rejected']],
  [
    'is not called corrected if nobody has edited it',
    { text: 'Only the cart changes.' },
    [],
    ['rejected'],
  ],
  ['is checked again by the publisher', { text: 'Fixes #7.' }, [], ['rejected']],
  ['is ignored when a bot asks', { by: 'copilot' }, [], []],
  ['is ignored when the request is about code', { request: 'Start the count at zero.' }, [], []],
])('a description %s', async (_, given, writes, tries) => {
  expect(await published(given)).toEqual({ writes, tries });
});
