import { expect, test } from '@jest/globals';
import { withAction } from './action.js';
import { NETWORK_FAILURE } from './stories.js';

test('on Enterprise Server a PR is repaired, rerun and merged, with its journal in the cache', () =>
  withAction(
    {
      inputs: { 'apply-suggestions': 'writers', merge: 'squash' },
      repo: { ghes: true },
      prs: [
        {
          files: { 'src/total.js': 'let sum = 1;\n' },
          threads: [{ by: 'reviewer', body: '```suggestion\nlet sum = 0;\n```' }],
        },
      ],
    },
    async (sim) => {
      const advance = async () => {
        const { exit, log, outputs, writes } = await sim.advance();
        expect(exit ? log : log.match(/^::warning::.*/gm)).toBeNull();
        return [outputs.status, ...writes.map(({ kind }) => kind)];
      };
      expect(await sim.sweep()).toMatchObject({ exit: 0, outputs: { prs: '[1]' } });
      expect(await advance()).toEqual(['pending', 'push', 'reply', 'comment']);
      sim.apply({ ci: { test: NETWORK_FAILURE } });
      expect(await advance()).toEqual(['pending', 'rerun', 'edit-comment']);
      sim.apply({ ci: { test: 'success' } }, { wait: 6 });
      const [thread] = sim.pull().threads;
      thread.resolvedBy = thread.comments[0].author;
      expect(await advance()).toEqual(['merged', 'merge', 'delete-branch', 'edit-comment']);
      expect(sim.world.artifacts).toEqual([]);
      expect(sim.world.caches).not.toEqual([]);
    },
  ));

test('on Enterprise Server a required Copilot review is explained, and never passes', () =>
  withAction({ inputs: { 'copilot-review': 'required' }, repo: { ghes: true } }, async (sim) => {
    const { exit, outputs } = await sim.advance();
    expect({ exit, status: outputs.status }).toEqual({ exit: 0, status: 'needs-human' });
    expect(outputs.reason).toContain('Copilot');
  }));
