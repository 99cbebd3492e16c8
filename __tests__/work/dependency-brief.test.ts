import { expect, test } from '@jest/globals';
import { inProcess } from '../faults/in-process.js';

const manifest = (version: string) => `{\n  "dependencies": { "left": "${version}" }\n}\n`;

// Renovate often runs under a writer's own account.
test.each(['dependabot', 'author'])(
  "the brief for an update by %s has its versions, and neither release notes nor a lockfile's diff",
  (author) => {
    const pr = {
      author,
      head: 'renovate/left-2.x',
      body: 'Words of the release notes.',
      files: { 'package.json': manifest('2.0.0'), 'yarn.lock': 'Words of the lockfile.\n' },
      runs: [{ jobs: { test: { result: 'failure', log: 'FAIL test/pad.test.js' } } }],
    };
    const spec = {
      inputs: { 'dependency-prs': 'fix' },
      repo: { files: { 'package.json': manifest('1.3.0') } },
      agent: [{ outcome: 'stuck' }],
      prs: [pr],
    };
    return inProcess(spec as any, async (runner) => {
      await runner.advance();
      const { briefs, readings } = runner.sim;
      expect(briefs[0].dependencyUpdate.dependencies).toEqual([
        { name: 'left', from: '1.3.0', to: '2.0.0' },
      ]);
      expect(JSON.stringify([briefs, readings])).not.toContain('Words of');
    });
  },
);
