import { expect, test } from '@jest/globals';
import { inProcess, type Spec } from './in-process.js';

const LIMIT = 3000;
const PAGE = 100;
type Pr = NonNullable<Spec['prs']>[number];

const LISTS: Record<string, (repeat: number) => Pr> = {
  comments: (repeat) => ({ comments: [{ by: 'outsider', repeat }] }),
  reviews: (repeat) => ({ reviews: [{ by: 'outsider', repeat }] }),
  threads: (repeat) => ({ threads: [{ by: 'reviewer', resolved: true, repeat }] }),
  checks: (count) => {
    const jobs = Array.from({ length: count }, (_, index) => [`job ${index}`, 'success']);
    return { runs: [{ jobs: Object.fromEntries(jobs) }] };
  },
};

test.each(Object.entries(LISTS))('a PR with 3,000 %s is read whole', (_, prWith) =>
  inProcess({ prs: [prWith(LIMIT)] }, async (runner) => {
    expect((await runner.advance()).result?.status).toBe('ready');
  }),
);

test.each(Object.entries(LISTS))(
  "a PR with more %s is a person's, and is not read on",
  (_, prWith) =>
    inProcess({ inputs: { merge: 'squash' }, prs: [prWith(1.5 * LIMIT)] }, async (runner) => {
      const { result, traffic } = await runner.advance();
      expect(result).toMatchObject({
        status: 'needs-human',
        reason: expect.stringMatching(/more than 3,?000/),
      });
      expect(traffic.length).toBeLessThan(LIMIT / PAGE + 10);
    }),
);

test('a flood of comments does not make each run post again', () =>
  inProcess({ prs: [LISTS.comments(LIMIT + 1)] }, async (runner) => {
    await runner.advance();
    expect((await runner.advance()).writes.map(({ kind }) => kind)).toEqual([]);
  }));
