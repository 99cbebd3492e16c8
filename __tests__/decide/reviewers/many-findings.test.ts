import { Session } from 'node:inspector/promises';
import { expect, jest, test } from '@jest/globals';
import { coderabbitBot } from '../../../src/posts/bots/coderabbit.js';
import { comment, decisionFor, healthy, person, review, thread } from '../healthy.js';

const bot = (login) => ({ login, bot: true, id: null });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const fold = (summary, content) =>
  `<details>\n<summary>${summary}</summary><blockquote>\n\n${content}\n\n</blockquote></details>\n`;

function nitpicks(name) {
  const nit = (index) => fold(`${name}/${index}.js (1)`, `\`1-3\`: **Guard list ${index}.**`);
  const body = fold('Nitpick comments (10)', times(10, nit).join(''));
  return review({ author: bot('coderabbitai'), byWriter: false, state: 'commented', body });
}

function inReviews(amount) {
  const it = healthy({ agent: 'claude' });
  it.snapshot.reviews = times(amount / 10, (index) => nitpicks(`${amount}-${index}`));
  return it;
}

function inThreadsOfTwoBots(amount) {
  const it = healthy({ agent: 'claude' });
  it.snapshot.threads = times(amount, (index) => ({
    ...thread(bot(index % 2 ? 'cursor' : 'coderabbitai'), { resolved: index % 5 === 0 }),
    path: `src/${Math.floor(index / 2)}.js`,
  }));
  return it;
}

function withOneDropped(amount) {
  const it = inReviews(amount);
  const ids = decisionFor(it).gates.flatMap(({ finding }) => finding?.id ?? []);
  it.snapshot.comments = [comment(person('writer'), `/babysit drop ${ids[0]}`)];
  return it;
}

/** The number of function calls, which unlike time does not depend on the machine's load. */
async function callsToDecide(it) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true });
  const { gates } = decisionFor(it);
  const { result } = await session.post('Profiler.takePreciseCoverage');
  await session.post('Profiler.stopPreciseCoverage');
  session.disconnect();
  const functions = result
    .filter(({ url }) => url.includes('/src/'))
    .flatMap((file) => file.functions);
  const calls = functions.reduce((sum, { ranges }) => sum + ranges[0].count, 0);
  return { calls, findings: gates.filter(({ finding }) => finding).length };
}

test.each([
  ['in reviews', inReviews],
  ['in the threads of two bots', inThreadsOfTwoBots],
  ['with a command', withOneDropped],
])('ten times the findings %s cost at most twelve times the work', async (_, make) => {
  const few = await callsToDecide(make(30));
  const many = await callsToDecide(make(300));
  expect(many.findings).toBeGreaterThanOrEqual(240);
  expect(many.calls / few.calls).toBeGreaterThan(5);
  expect(many.calls / few.calls).toBeLessThanOrEqual(12);
});

test('a post is read once, also when the PR is read again, and once more after an edit', () => {
  const read = jest.spyOn(coderabbitBot, 'read');
  const it = inReviews(20);
  decisionFor(it);
  decisionFor(structuredClone(it));
  expect(read).toHaveBeenCalledTimes(2);

  const edited = structuredClone(it);
  edited.snapshot.reviews[0].body = '**Actionable comments posted: 0**';
  expect(decisionFor(edited).gates.filter(({ finding }) => finding)).toHaveLength(10);
  expect(read).toHaveBeenCalledTimes(3);
  read.mockRestore();
});
