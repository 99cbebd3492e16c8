import type { ModelRequest, Turn } from './scripted-model.js';

export const FILE = 'src/tax.js';
export const REPAIRED = 'export const rate = 20;\n';

/** A PR whose test fails until its rate is 20. */
export const WRONG_RATE = {
  files: { [FILE]: 'export const rate = 19;\n' },
  runs: [
    {
      jobs: {
        test: {
          result: 'failure' as const,
          log: 'FAIL src/tax.test.js\n  ● rate\n    Expected: 20\n    Received: 19',
        },
      },
    },
  ],
};

/** A model's turns that repair it. `give` says how this agent takes a verdict. */
export const repairTurns = (give = (answer: object): Turn => ({ answer })) => [
  { shell: `sed -i -E 's/[0-9]+/20/' ${FILE}` },
  ({ body }: ModelRequest) => {
    // The prompt holds the items as JSON, and is itself a string in JSON.
    const id = /\\"id\\": \\"([^\\]+)/.exec(JSON.stringify(body))?.[1];
    const item = { id, outcome: 'fixed', note: 'Use the current rate.', paths: [FILE] };
    return give({ items: [item], ruledOut: '', description: '' });
  },
];
