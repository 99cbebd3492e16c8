import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Entry } from '../../src/model/entry.js';
import type { PrRecord } from '../../src/model/record.js';
import { DAY } from '../../src/model/time.js';
import { withMarker } from '../../src/posts/marker.js';
import { EMPTY_RECORD, fold } from '../../src/record/fold.js';
import { asEvents, openReceipt } from '../../src/record/migrate.js';
import { rebuild, type Witnesses } from '../../src/record/rebuild.js';
import { receiptOf } from '../../src/record/receipt.js';
import { comment, decisionFor, EARLIER_HEAD, HEAD, healthy, person } from '../decide/healthy.js';
import { SEEDED } from '../text/hostile-text.js';

const { look } = decisionFor(healthy());
const event = (at: number, fields: object) =>
  ({ at, run: `run-${at}`, head: HEAD, shadow: false, ...fields }) as Entry;
const attempt = (at: number, fields = {}) =>
  event(at, {
    ...{ type: 'attempt', item: 'test', causes: ['rate'], tool: 'agent', result: 'rejected' },
    ...{ reason: 'It stays red.', feedback: '', output: 'FAIL', patch: '', commit: null },
    ...{ failedTrees: [], tooling: 'tools', ...fields },
  });
const call = (at: number, tokens = 10) =>
  event(at, { type: 'model-call', task: 'repair', tokens, dollars: null, ruledOut: '' });

const folded = (...events: Entry[]) => asEvents(events).reduce(fold, EMPTY_RECORD);
const rebuilt = (stored: PrRecord | null, { events = [], ...rest }: Partial<Witnesses> = {}) =>
  rebuild(stored, { events: asEvents(events), commits: [], cloudRequests: [], ...rest });
const opened = (receipt: unknown, at = 0) =>
  openReceipt(JSON.parse(JSON.stringify(receipt)), { at, posts: [] });
const stored = (record: PrRecord) => opened(receiptOf({ ...record, look }))!;

describe('fold', () => {
  test.each([
    ['agent', 'rejected', { rate: [1] }],
    ['agent', 'stuck', { rate: [1] }],
    ['agent', 'held', {}],
    ['fix-command', 'rejected', {}],
    ['fix-command', 'fixed', { rate: [1] }],
  ])('charges a try of %s that is %s with %j', (tool, result, spent) => {
    expect(folded(attempt(1, { tool, result })).spent).toEqual(spent);
  });

  test('charges the jobs of a matrix once for each call', () => {
    const jobs = ['linux', 'macos', 'linux', 'macos'].map((item) => attempt(1, { item }));
    expect(folded(...jobs).spent).toEqual({ rate: [1, 1] });
  });

  test("adds up all tokens, and starts the day's count anew", () => {
    expect(folded(call(1, 5), call(DAY, 7), call(DAY, 11)).spending).toMatchObject({
      modelCalls: 3,
      tokens: 23,
      tokensThatDay: 18,
    });
  });
});

describe('rebuild', () => {
  const commit = (sha: string, message: string) => ({ sha, message, byCloudAgent: false });
  const fixing = (cause: string) => [
    commit(EARLIER_HEAD, 'Work'),
    commit(HEAD, `fix: the rate\n\nBabysit-Item: test ${cause}`),
  ];

  test('counts only the events that the stored record has not', () => {
    const events = [call(1), attempt(1), call(2), attempt(2)];
    const record = rebuilt(stored(folded(...events.slice(0, 2))), { events });
    expect(record).toMatchObject({ spent: { rate: [1, 2] }, spending: { modelCalls: 2 } });
    expect(record.tries.map(({ at, output }) => `${at} ${output}`)).toEqual(['1 FAIL', '2 FAIL']);
  });

  test('adds a journal that began anew to the stored counts', () => {
    const record = rebuilt(stored(folded(call(1), attempt(1))), { events: [call(9), attempt(9)] });
    expect(record).toMatchObject({ spent: { rate: [1, 9] }, spending: { modelCalls: 2 } });
  });

  test('counts a commit of ours when nothing else shows it, and never twice', () => {
    const commits = fixing('rate');
    expect(rebuilt(null, { commits }).spent).toEqual({ rate: [0] });
    const events = [attempt(5, { result: 'fixed' })];
    expect(rebuilt(null, { commits, events }).spent).toEqual({ rate: [5] });
  });

  test('takes a trailer whose cause is a key of every object', () => {
    const { spent } = rebuilt(null, { commits: fixing('constructor') });
    expect(Object.entries(spent)).toEqual([['constructor', [0]]]);
  });

  test('counts each request to the cloud agent once', () => {
    const requests = [1, 2].map((at) => ({ at, head: HEAD, items: [{ causes: ['rate'] }] }));
    const before = stored(rebuilt(null, { cloudRequests: requests.slice(0, 1) }));
    expect(rebuilt(before, { cloudRequests: requests }).spent).toEqual({ rate: [1, 2] });
  });
});

describe('a receipt', () => {
  const oneOf = fc.constantFrom;
  const head = oneOf(HEAD, EARLIER_HEAD);
  const reason = oneOf('Short.', 'Very\nlong. '.repeat(60));
  const facts = fc.oneof(
    fc
      .record({
        head,
        reason,
        item: oneOf('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'),
        causes: fc.subarray(['x', 'y', 'z']),
        tool: oneOf('agent', 'fix-command'),
        result: oneOf('fixed', 'rejected', 'stuck', 'held', 'flaky'),
        commit: oneOf(null, 'one', 'two'),
        summary: oneOf(undefined, 'Mend this', 'Mend that'),
      })
      .map((fields) => attempt(0, fields)),
    fc.nat(100).map((tokens) => call(0, tokens)),
    fc
      .record({ head, reason, what: oneOf('setup', 'push') })
      .map((fields) => event(0, { type: 'obstacle', output: 'log', tooling: 'tools', ...fields })),
    fc
      .record({ kind: oneOf('push', 'rerun', 'comment'), outcome: oneOf('done', 'refused') })
      .map((fields) => event(0, { type: 'effect', key: 'k', summary: 's', detail: '', ...fields })),
  );
  const journals = fc
    .array(fc.array(facts, { maxLength: 8 }), { maxLength: 12, size: 'max' })
    .map((runs) =>
      runs.flatMap((run, index) =>
        run.map((fact) => ({ ...fact, at: index * 1000, run: `${index}` })),
      ),
    );

  test('is the same with and without the journal', () =>
    fc.assert(
      fc.property(journals, (events) => {
        const record = stored(folded(...events));
        expect(receiptOf(rebuilt(record, { events }))).toEqual(receiptOf(rebuilt(record)));
      }),
      SEEDED,
    ));

  test('of any age, with the journal, gives the counts of the whole journal', () =>
    fc.assert(
      fc.property(journals, fc.nat(100), (events, age) => {
        const { spent, spending } = rebuilt(stored(folded(...events.slice(0, age))), { events });
        const whole = folded(...events);
        expect({ spent, spending }).toEqual({ spent: whole.spent, spending: whole.spending });
      }),
      SEEDED,
    ));

  test('that another token wrote keeps the counts, and can neither pass a gate nor end an item', () => {
    const judgments = [{ gate: 'AC-1', digest: 'd', head: HEAD, at: 1, passed: true, note: '' }];
    const receipt = {
      ...folded(attempt(1), attempt(2, { item: 'other', result: 'declined' })),
      ...{ look, judgments, amendments: { command: 'Drop AC-1.' } },
    };
    const it = healthy();
    it.snapshot.comments = [
      comment(person('maintainer'), withMarker({ kind: 'status', receipt }, 'Ready.')),
    ];

    const { record } = decisionFor(it);
    expect(record).toMatchObject({ spent: { rate: [1] }, tries: [{ result: 'rejected' }] });
    expect([record.judgments, record.amendments]).toEqual([[], {}]);
  });
});

describe('a receipt of format 1', () => {
  const old = {
    ...look,
    lastCommandAt: 3000,
    attempts: { rate: 1 },
    spending: folded(call(4000)).spending,
    deadEnds: [
      { at: 4000, item: 'test', tool: 'agent', result: 'stuck', reason: 'No.', tooling: 't' },
    ],
    done: [{ at: 4000, summary: 'rerun CI' }],
  };

  test('keeps its attempts, costs, dead ends and writes', () => {
    expect(opened(old, 4000)).toMatchObject({
      spent: { rate: [3000] },
      spending: { tokens: 10 },
      tries: old.deadEnds,
      writes: old.done,
    });
  });

  test('is not charged again for its journal, nor for the attempts before its last command', () => {
    const events = [attempt(1000), attempt(2000), call(4000), attempt(4000)];
    expect(rebuilt(opened(old, 4000), { events })).toMatchObject({
      spent: { rate: [1000, 2000, 4000] },
      spending: { tokens: 10 },
    });
  });

  test.each([null, 'text', { format: 3 }, { ...old, attempts: { rate: -1 } }])(
    'is void if it is damaged (%#)',
    (receipt) => {
      expect(opened(receipt)).toBeNull();
    },
  );
});
