import { expect, test } from '@jest/globals';
import { UserError } from '../../src/model/errors.js';
import { inProcess } from './in-process.js';
import { STORIES } from './stories.js';

const [story] = STORIES;

test.each([
  ['contents', 'none', 'contents: read'],
  ['contents', 'read', 'contents: write'],
  ['pull-requests', 'none', 'pull-requests: read'],
  ['pull-requests', 'read', 'pull-requests: write'],
  ['actions', 'none', 'actions: read'],
  ['actions', 'read', 'actions: write'],
  ['checks', 'none', 'checks: read'],
  ['statuses', 'none', 'statuses: read'],
  ['issues', 'none', 'issues: write'],
  ['issues', 'read', 'issues: write'],
])('with %s: %s the step fails and names "%s"; once granted, it goes on', (scope, level, line) =>
  inProcess(story.world, async (runner) => {
    const { sim } = runner;
    const tell = async () => {
      for (let runs = 0; runs < 8 && !story.isOver(sim); runs++) {
        const { failure } = await runner.advance();
        if (failure) return failure;
        story.react(sim);
        sim.apply({ wait: 6 });
      }
    };
    sim.apply({ add: { statuses: { legacy: 'success' } } });
    sim.apply({ set: { permissions: { [scope]: level } } });
    const failure = await tell();
    expect(failure?.message).toContain(`"${line}"`);
    expect(failure).toBeInstanceOf(UserError);

    sim.apply({ set: { permissions: {} } });
    expect(await tell()).toBeUndefined();
    expect(story.isOver(sim)).toBe(true);
  }),
);
