import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { play } from './scenario/play.js';
import { connect, PROBE } from './test-setup.js';

test.each([
  ['artifact', {}],
  ['cache', {}],
  ['cache', { ghes: true }],
])('a later run restores the %s of an earlier one in %j', async (probe, repo) => {
  const { sim } = await connect({ repo, inputs: { probe } });
  await sim.advance({ inputs: { note: 'kept' } });
  expect(await sim.advance({ inputs: { note: 'lost' } })).toMatchObject({
    exit: 0,
    outputs: { restored: 'kept' },
    writes: [],
  });
  sim.apply({ lose_journal: true });
  expect((await sim.advance()).outputs).not.toHaveProperty('restored');
});

test('the cache is read-only under workflow_run', async () => {
  const { sim } = await connect({ inputs: { probe: 'cache' } });
  expect((await sim.advance({ event: { name: 'workflow_run' } })).outputs.saved).toBe('false');
});

test.each([
  [undefined, ['first', 'second'], 0, true],
  [{ at: 'comment', then: 'kill' }, ['first'], 137, false],
  [{ at: 2, then: 'lost-response' }, ['first', 'second'], 1, true],
  [{ at: 2, then: 'server-error' }, ['first'], 1, true],
  [{ at: 1, then: 'rate-limit' }, [], 1, true],
])('with the fault %j a run posts %j and exits %d', async (fault: any, bodies, exit, hasPost) => {
  const { sim } = await connect({ inputs: { probe: 'comment' } });
  const run = await sim.advance({ fault });
  expect(sim.pull().comments.map(({ body }) => body)).toEqual(bodies);
  expect(run.writes.map(({ body }) => body)).toEqual(bodies);
  expect([run.exit, run.log.includes('post of comment')]).toEqual([exit, hasPost]);
});

test('the stand-in agent plays its turns, repeating the last', async () => {
  const { sim } = await connect({
    inputs: { probe: 'agent' },
    agent: [{ files: { 'a/b': 'new' }, note: 'Made it.', answer: { line: 3 } }, { stdout: 'junk' }],
  });
  const { outputs, workspace, agent_calls } = await sim.advance();
  expect(JSON.parse(outputs.answer)).toEqual({
    items: [{ id: 'a', outcome: 'fixed', note: 'Made it.', line: 3 }],
    usage: { tokens: 1000 },
  });
  expect([readFileSync(join(workspace, 'a/b'), 'utf8'), agent_calls]).toEqual(['new', 1]);
  await sim.advance();
  expect((await sim.advance()).outputs.answer).toBe('junk');
  expect(sim.briefs).toHaveLength(3);
});

async function playSteps(...steps: object[]) {
  const { sim } = await connect();
  const file = join(sim.world.dir, 'story.yml');
  writeFileSync(file, JSON.stringify({ about: 'A story.', inputs: { probe: 'comment' }, steps }));
  return play(file, {}, PROBE);
}

test('tells each missed expectation', async () => {
  const { misses } = await playSteps(
    {
      advance: {
        status: 'ready',
        writes: { comment: 2 },
        posts: '^sec',
        says: 'POST OF',
        max_requests: 2,
      },
    },
    {
      advance: {
        status: 'pending',
        writes: { push: 1 },
        never_posts: '(?i)FIRST',
        max_requests: 1,
      },
    },
  );
  expect(misses).toEqual([
    'run 2: status ready (undefined), expected pending',
    'run 2: 0 push, expected 1',
    'run 2: posted a match of (?i)FIRST',
    'run 2: 2 requests, expected 1 to 1',
  ]);
});

test.each([
  [{ advance: { staus: 'ready' } }, 'Unrecognized key: "staus"'],
  [{ wait: 1, push: {} }, 'A step does one of'],
  [{ wait: 1, inputs: {} }, 'inputs belongs beside a run'],
  [{ push: {}, pr: 7 }, 'no pull request #7'],
  [{ advance: {}, fault: { at: 'merge', then: 'kill' } }, 'never struck'],
])('cannot play %j', async (step, error) => {
  expect((await playSteps(step)).error).toContain(error);
});
