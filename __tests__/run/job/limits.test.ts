import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { unpackOrder } from '../../../src/run/job/parcel.js';
import { inProcess } from '../../faults/in-process.js';
import { canIsolate } from '../../github-sim/driver/runner.js';

test('findings that do not fit one dispatch are left to the next job', () => {
  const threads = Array.from({ length: 8 }, (_, index) => ({
    by: 'maintainer',
    line: index + 1,
    body: `Use this value: ${randomBytes(12_000).toString('base64').replace(/.{8}/g, '$& ')}`,
  }));
  const pr = { files: { 'a.js': 'let a;\n'.repeat(8) }, threads };
  return inProcess(
    { inputs: { 'repair-job': 'separate' }, agent: [{}], prs: [pr] } as any,
    async (runner) => {
      const { result } = await runner.advance();
      const { task } = unpackOrder(runner.sim.repairJob().run.inputs!.order) as any;
      const sent = task.repairs.map(({ item }) => item.id);
      expect(sent.length).toBeGreaterThan(0);
      expect(sent.length).toBeLessThan(threads.length);
      expect(result!.decision!.record.jobs).toMatchObject([{ items: sent }]);
    },
  );
});

// The command passes only inside bubblewrap, which is the first process there.
(canIsolate() ? test : test.skip).each([
  [true, 1],
  [false, 0],
])(
  'under sandbox: false, with fork: %s, %i fixes pass a command that needs the sandbox',
  (fork, pushes) => {
    const pr = {
      files: { 'a.js': 'let a = 1;\n' },
      threads: [{ by: 'maintainer', body: 'The count must start at zero.' }],
      reviews: [{ by: 'maintainer', state: 'APPROVED', body: '' }],
      fork,
    };
    const inputs = {
      forks: 'approved',
      'repair-job': 'separate',
      sandbox: 'false',
      'verify-command': 'grep -q bwrap /proc/1/comm',
    };
    const agent = [{ files: { 'a.js': 'let a = 0;\n' } }];
    return inProcess({ inputs, agent, prs: [pr] } as any, async (runner) => {
      await runner.advance();
      await runner.work();
      const { writes } = await runner.advance();
      expect(writes.filter(({ kind }) => kind === 'push')).toHaveLength(pushes);
    });
  },
);
