import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { acceptanceList, parseDescription } from '../../src/manifest/description.js';
import { expectNoStall, SEEDED, textOf } from '../text/hostile-text.js';

test.each([
  ['Manifest: docs/plan.md', 'docs/plan.md'],
  ['Intro\r\n\r\n**MANIFEST:**  `./my plan.md`\r\n', 'my plan.md'],
  ['- Manifest: [the plan](docs/plan.md)', 'docs/plan.md'],
  ['manifest : docs\\plan.md.', 'docs/plan.md'],
  ['Manifest: plan.md (new)', 'plan.md'],
  ['Manifest: none', null],
  ['Manifest: now lists the icons', null],
  ['Manifest: <!-- path -->', null],
  ['> Manifest: plan.md', null],
  ['```\nManifest: plan.md\n```', null],
])('finds the Manifest in %j', (body, path) => {
  expect(parseDescription(body).manifestPath).toBe(path);
});

test.each([
  ['Depends on #1', [1]],
  ['This DEPENDS ON: #1, #2 and #3. Fixes #4', [1, 2, 3]],
  ['**Depends on:** PR #1 (the API) & [#2](https://example.com/2), #1', [1, 2]],
  ['Depends on #1,\n#2', [1, 2]],
  ['Depends on:\r\n- #1 the API\r\n- [ ] #2\r\n\r\nCloses:\r\n- #3', [1, 2]],
  ['## Depends on\n\n* #7\n\n## Fixes\n\n* #8', [7]],
  ['## Depends on\n\n#7', [7]],
  ['- Depends on:\n  - #1\n- #2 is related', [1]],
  ['Depends on other/repo#1 and #2', [2]],
  ['It depends on the weather, see #1', []],
  ['No longer depends on #1', []],
  ['> Depends on #1\n\n<!-- Depends on #2 -->\n\n    Depends on #3\n\n`Depends on #4`', []],
  [`Depends on #1\n${'>'.repeat(500)}`, [1]],
])('finds the dependencies in %j', (body, numbers) => {
  expect(parseDescription(body).dependsOn).toEqual(numbers);
});

test.each([
  [
    '## Acceptance Criteria\n- [ ] a\n- b\n  wraps\n### More\n1. c\n## Notes\n- [ ] d',
    ['a', 'b wraps', 'c'],
  ],
  ['**Done when:**\r\n\r\n* `a` passes\r\n* b\r\n\r\nNotes:\r\n- c', ['`a` passes', 'b']],
  ['### ✅ Definition of done\n\nAll of:\n\n- a', ['a']],
  ['Steps\n- [x] a\n- b\n- [ ] c', ['a', 'c']],
  ['> Done when\n> - [ ] a\n\n<!--\n- [ ] b\n-->', []],
  ['- a', []],
])('finds the acceptance list in %j', (body, items) => {
  expect(acceptanceList(body)).toEqual(items);
});

const WORDS = ['Depends on ', '\nDepends on:\n', '#1', '\nManifest: ', '\nDone when\n', '- [ ] '];
const readAll = (text) => [parseDescription(text), acceptanceList(text)];

test('reads any text alike with a BOM', () => {
  fc.assert(
    fc.property(textOf(WORDS), (text) => {
      expect(readAll(`\uFEFF${text}`)).toEqual(readAll(text));
    }),
    SEEDED,
  );
});

test('never stalls', () => expectNoStall(readAll, 'Done when\nManifest: Depends on ', WORDS));
