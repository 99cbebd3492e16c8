import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseManifest } from '../../src/manifest/manifest.js';
import { UserError } from '../../src/model/errors.js';
import { expectNoStall, SEEDED, textOf } from '../text/hostile-text.js';

const PLAN = `# Definition: A safe cart

## 1. Intent

- **Problem:** Totals drift.
- **Appetite:** A day.
- **Out of bounds:** Taxes.

## 3. Global Invariants

### INV-G1 — Errors name their cause

Done when no message is a bare \`code\`.

Why: People read them.

Judgment gate.

## 4. Process Guidance

Keep commits small.

## 5. Known Assumptions

- [ASM-1] Prices are in cents.
- One currency.

## 6. Deliverables

### Deliverable 1: Totals

#### AC-1.1 — Totals add up

Run \`npm test\`. It exits zero.

Deterministic gate.
`;

const READ = {
  title: 'A safe cart',
  problem: 'Totals drift.',
  appetite: 'A day.',
  outOfBounds: 'Taxes.',
  guidance: 'Keep commits small.',
  assumptions: ['[ASM-1] Prices are in cents.', 'One currency.'],
  gates: [
    {
      id: 'INV-G1',
      title: 'Errors name their cause',
      body: 'Done when no message is a bare `code`.',
      why: 'People read them.',
      check: { by: 'judgment' },
    },
    {
      id: 'AC-1.1',
      title: 'Totals add up',
      body: 'Run `npm test`. It exits zero.',
      why: null,
      check: { by: 'command', command: 'npm test' },
    },
  ],
};

test.each([
  ['as it is', PLAN],
  ['with a BOM and CRLF', `\uFEFF${PLAN.replaceAll('\n', '\r\n')}`],
  ['with CR', PLAN.replaceAll('\n', '\r')],
  ['with no-break spaces', PLAN.replaceAll(' ', '\u00A0')],
  ['with trailing spaces', PLAN.replaceAll('\n', '  \n')],
  ['with no blank lines', PLAN.replaceAll('\n\n', '\n')],
  ['with hyphens', PLAN.replaceAll('—', '-')],
  ['with colons', PLAN.replaceAll(' —', ':')],
  ['with other dashes in ids', PLAN.replace('INV-', 'INV‑').replace('AC-', 'ac–')],
  ['with bold ids', PLAN.replace(/(INV-G1|AC-1.1)/g, '**[$1]**')],
  ['with numbered gates', PLAN.replace('# AC', '# 6.1. AC')],
  ['with one heading depth', PLAN.replace(/^#+/gm, '##')],
  ['without numbers', PLAN.replace(/# \d\. /g, '# ')],
  ['with fields as headings', PLAN.replace(/- \*\*(.*):\*\* /g, '### $1\n\n')],
  ['with plain fields', PLAN.replace(/- \*\*(.*):\*\*/g, '$1:')],
  ['with emphasised kinds', PLAN.replace(/(\w+ gate)\./g, '**$1**').replace('Why:', '*Why:*')],
  ['with the kind in the paragraph', PLAN.replace(/\n\n(\w+ gate)/g, ' $1')],
  ['with rules under the kinds', PLAN.replaceAll('gate.\n', 'gate.\n---\n')],
  ['in British spelling', PLAN.replace('Judgment', 'judgement')],
  ['with front matter', `---\nowner: shop\n---\n${PLAN}`],
  [
    'with a gate commented out',
    PLAN.replace('## 6.', '<!--\n### AC-9 — Old\n\nJudgment gate.\n-->\n## 6.'),
  ],
])('reads a Manifest saved %s', (_name, text) => {
  expect(parseManifest(text)).toEqual(READ);
});

const checkOf = (body, kind = 'Deterministic') =>
  parseManifest(`### AC-1 — A\n\n${body}\n\n${kind} gate.`).gates[0].check;

test.each([
  ['Done when `make` passes.', 'make'],
  ['**Run** `` echo `date` `` in `src`.', 'cd src; echo `date`'],
  ['Done when `a` exits 0 on the head commit.', 'a'],
  ['`a` passes.', 'a'],
  ['The command `a` must exit with code `0`.', 'a'],
  ['It is done only if `a` exits zero.', 'a'],
  ['Done when:\n\n- `a` exits 0\n- `b` succeeds', '(\na\n) && (\nb\n)'],
  ['Done when `a` passes in `web/`.', 'cd web; a'],
  ['Done when `a`, run from the `web` folder, exits 0.', 'cd web; a'],
  ['Done when `a` exits 0 on the head commit in packages/my_app.', 'cd packages/my_app; a'],
  ['`a` (in `web`) passes.', 'cd web; a'],
  ['`a` passes in the web directory.', 'cd web; a'],
  ['In `web`, run `a`.', 'cd web; a'],
  ['Done when, in `web`, `a` exits 0.', 'cd web; a'],
  ['Working directory: `web`\n\nRun `a`.', 'cd web; a'],
  ['Run this in `web`:\n\n```sh\na\nb\n```', 'cd web; a\nb'],
  ['Run `a` and `b` in `web`.', '(\ncd web; a\n) && (\ncd web; b\n)'],
  ['`a` passes in `web` and `a` passes in `api`.', '(\ncd web; a\n) && (\ncd api; a\n)'],
  ["Run `a` in `it's; here`.", `cd './it'\\''s; here'; a`],
  ['Run `a` from the root folder.', 'a'],
  ['Run `a` in `web` before merging.', 'cd web; a'],
  ['`a` passes with no failures in `web`.', 'cd web; a'],
  ['Done when the suite (`a`) passes.', 'a'],
  ['`a` passes\n`b` passes all tests', '(\na\n) && (\nb\n)'],
  ['Run `a` in `.`.', 'a'],
  ['Run `a` in `strict` mode.', 'a'],
  ['Done when `a` passes and no TODO is left in `src`.', 'a'],
  ['Run `npm\ntest`.', 'npm test'],
  ['```sh\n# AC-1 needs both\nmake\nmake test\n```', '# AC-1 needs both\nmake\nmake test'],
  ['Run `a` and `b`.', '(\na\n) && (\nb\n)'],
  ['Done when `a` passes and `b` passes.', '(\na\n) && (\nb\n)'],
  ['Run `make` and `out.txt` exists.', 'make'],
  ['Run `scripts/check-pr.sh`.', 'scripts/check-pr.sh'],
  ['Done when `check-pr` passes. Run `make`.', 'make'],
])('finds the command in %j', (body, command) => {
  expect(checkOf(body)).toEqual({ by: 'command', command });
});

test.each([
  ['Run `check-pr`.', 'built-in'],
  ['The manifest-dev:check-pr skill reports it mergeable.', 'built-in'],
  ['It fails when `grep x a` exits 0.', 'judgment'],
  ['If `a` passes, the docs say so.', 'judgment'],
  ['`a` exits 1.', 'judgment'],
  ['`parse` passes the token on.', 'judgment'],
  ['Done when every test in `a.test.js` passes.', 'judgment'],
  ['Never run `rm -rf build`.', 'judgment'],
  ['Done when `total` is exported.', 'judgment'],
  ['```json\n{}\n```', 'judgment'],
  ['It holds.\n\nWhy: Run `make` was too slow.', 'judgment'],
])('finds no command in %j', (body, by) => {
  expect(checkOf(body)).toEqual({ by });
});

test.each(['../web', '/etc', 'web/../..', '~/web', '..\\web'])('refuses to run in %s', (folder) => {
  expect(() => checkOf(`\`a\` passes in \`${folder}\`.`)).toThrow(/AC-1 .* outside the checkout/);
});

test('a title can name the command', () => {
  const [gate] = parseManifest('### AC-1 — `make` passes\n\nDeterministic gate.').gates;
  expect(gate.check).toEqual({ by: 'command', command: 'make' });
});

test.each(['- **Outcome:** Exact totals.\n', '\n### Desired outcome\n\nExact totals.\n\n'])(
  'reads the outcome from %j, and has no such field without one',
  (outcome) => {
    const plain = parseManifest(PLAN);
    expect(plain).not.toHaveProperty('outcome');
    expect(parseManifest(PLAN.replace('- **Appetite', `${outcome}- **Appetite`))).toEqual({
      ...plain,
      outcome: 'Exact totals.',
    });
  },
);

test('a judgment gate runs nothing', () => {
  expect(checkOf('Run `make`.', 'Judgment')).toEqual({ by: 'judgment' });
});

test('a gate may have an id of its own kind, and headings inside it', () => {
  const { gates } = parseManifest(
    '## SEC-1 Safe\n### Problem\nNone.\n\nJudgment gate.\n## PG-1 Be brief',
  );
  expect(gates).toMatchObject([{ id: 'SEC-1', body: '### Problem\nNone.' }]);
});

test('a joined emoji stays whole', () => {
  const title = 'Fits 👩\u200D💻';
  expect(parseManifest(`# AC-1 ${title}\nJudgment gate.`).gates).toMatchObject([{ title }]);
});

test('a gate may mention another', () => {
  expect(parseManifest(`${PLAN}\n## Notes\n\n- AC-1.1 is slow.`)).toEqual(READ);
});

test.each([
  ['no kind', PLAN.replace('Judgment gate.', ''), /INV-G1 on line 11 .* no kind/],
  ['a repeated id', PLAN.replace('AC-1.1', 'inv-g1'), /INV-G1 on line 32 .* line 11/],
  ['two kinds', `${PLAN}\nJudgment gate.`, /AC-1.1 has a second kind on line 38/],
  ['a broken heading', PLAN.replace('#### AC', '####AC'), /AC-1.1 on line 32 .* not a heading/],
  ['a gate as a list item', `${PLAN}\n- [AC-1.2] Rounds`, /AC-1.2 on line 38/],
  ['an indented gate', `${PLAN}\n    ### AC-2 — B\n    Judgment gate.`, /AC-2 on line 38/],
  ['a gate with no id', PLAN.replace('AC-1.1 — ', ''), /Line 36 .* no id/],
  ['an open fence', PLAN.replace('Keep', '```sh\nKeep'), /line 21 .* never closed/],
  ['an open comment', PLAN.replace('Keep', '<!-- Keep'), /Line 21 .* never closed/],
  ['no gates', '# Definition: Nothing', /no gates/],
  ['UTF-16', Buffer.from(PLAN, 'utf16le').toString(), /not plain UTF-8/],
  ['colour codes', PLAN.replace('### INV', '\x1b[1m### INV'), /line 11 has a control code/],
  ['too many characters', PLAN + '\n'.repeat(300_000), /too large/],
])('refuses a Manifest with %s', (_name, text, message) => {
  expect(() => parseManifest(text)).toThrow(UserError);
  expect(() => parseManifest(text)).toThrow(message);
});

const WORDS = [
  '\n### AC-2 — B\n',
  '\nJudgment gate.\n',
  'Run `a`',
  'Why: ',
  '\n## Intent\n',
  'Done when ',
];

function idsOrRefusal(text) {
  try {
    return parseManifest(text).gates.map(({ id }) => id);
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

test('no text in front of a gate drops it silently', () => {
  fc.assert(
    fc.property(textOf(WORDS), (text) => {
      const ids = idsOrRefusal(PLAN.replace('Keep commits small.', () => text));
      return ids === null || ids.includes('AC-1.1');
    }),
    SEEDED,
  );
});

test('never stalls', () => {
  expectNoStall((text) => idsOrRefusal(`${text}\n\nDeterministic gate.`), '### AC-1 — A\n', WORDS);
  expectNoStall(idsOrRefusal, `${PLAN}## `, WORDS);
});
