import { describe, expect, test } from '@jest/globals';
import { amend, synthesize } from '../../src/manifest/synthesis.js';

const ISSUE = {
  number: 7,
  title: 'Empty lists crash',
  body: 'The cart page fails when it is empty.\r\n\r\n## Acceptance criteria\r\n\r\n- It gives null\r\n- It is tested\r\n',
};

describe('synthesize', () => {
  test("takes the intent from the PR and its issue, and the gates from the issue's list", () => {
    const manifest = synthesize({ title: 'Handle empty lists', body: 'A guard.' }, [ISSUE]);
    expect(manifest).toMatchObject({
      title: 'Handle empty lists',
      problem: expect.stringMatching(/^A guard\.[^]*Empty lists crash[^]*The cart page/),
      assumptions: [],
      gates: [
        { id: 'AC-7.1', body: 'It gives null', check: { by: 'judgment' } },
        { id: 'AC-7.2', body: 'It is tested', check: { by: 'judgment' } },
      ],
    });
  });

  test('never makes a command of what an issue says', () => {
    const body = 'Done when:\n\n- Run `make clean`. Deterministic gate.';
    expect(synthesize(null, [{ ...ISSUE, body }]).gates).toMatchObject([
      { check: { by: 'judgment' } },
    ]);
  });

  test('records a thin description as an assumption', () => {
    expect(synthesize({ title: 'Fix', body: 'See title.' }, []).assumptions).toHaveLength(1);
  });
});

describe('amend', () => {
  const manifest = synthesize(null, [ISSUE]);

  test.each(['AC-7.1 ', 'ac-7.1: ', '### AC-7.1 — ', 'AC–7.1 ', '`AC-7.1` ', '**AC-7.1**: '])(
    '%j replaces that gate alone',
    (id) => {
      expect(amend(manifest, `${id}It gives zero.`)).toMatchObject({
        problem: manifest.problem,
        gates: [
          { id: 'AC-7.1', body: 'It gives zero.', check: { by: 'judgment' } },
          manifest.gates[1],
        ],
      });
    },
  );

  test.each([
    'Run `npm test`.',
    'Done when `npm test` passes.',
    'Tests pass\n```sh\nnpm test\n```',
    'Run `npm test`. Deterministic gate.',
    'Tests pass\r\n\r\nRun `npm test`.\r\n\r\nDeterministic gate.',
  ])('a new id with %j adds a command', (body) => {
    expect(amend(manifest, `INV-G1 ${body}`).gates[2]).toMatchObject({
      id: 'INV-G1',
      check: { by: 'command', command: 'npm test' },
    });
  });

  test.each(['It never calls `rm`.', 'Run `npm start` and look.\n\nJudgment gate.'])(
    '%j is left to judgment',
    (body) => {
      expect(amend(manifest, `INV-G1 ${body}`).gates[2]?.check).toEqual({ by: 'judgment' });
    },
  );

  test.each(['A cache is in scope.', 'AC-7.10', 'AC-7.1'])('%j adds to the intent', (text) => {
    const amended = amend(manifest, text);
    expect(amended.problem.endsWith(text)).toBe(true);
    expect(amended.gates).toEqual(manifest.gates);
  });
});
