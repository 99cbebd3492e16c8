import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sectionOf, withoutSection, withSection } from '../../src/posts/description-section.js';
import { SEEDED, textOf } from '../text/hostile-text.js';

const [START, , END] = withSection('', 'Ours.').split('\n');

test("it is added after a person's text, which stays as it is", () => {
  fc.assert(
    fc.property(textOf(['babysit-pr', 'section']), (body) => {
      const described = withSection(body, 'Ours.');
      expect(described.startsWith(body)).toBe(true);
      expect(sectionOf(described)).toBe('Ours.');
      expect(withSection(described, 'Ours.')).toBe(described);
    }),
    SEEDED,
  );
});

test('it is rewritten where it stands', () => {
  const body = (section: string) => `Before.\r\n${START}\n${section}\n${END}\r\nAfter.`;
  expect(withSection(body('Old.'), 'New.')).toBe(body('New.'));
  expect(withoutSection(body('Old.'))).toBe('Before.\r\n\r\nAfter.');
});

test("the web editor's line ends do not change it", () => {
  expect(sectionOf(withSection('Text.', 'One.\n\nTwo.').replaceAll('\n', '\r\n'))).toBe(
    'One.\n\nTwo.',
  );
});

test.each([
  ['its start', `${START}\nMine.`],
  ['its end', `Mine.\n${END}`],
  ['both, the wrong way round', `${END}\nMine.\n${START}\nMine too.`],
])('with only %s left, no text is lost over two rewrites', (_what, body) => {
  expect(sectionOf(body)).toBeNull();
  expect(withSection(withSection(body, 'Old.'), 'New.')).toBe(`${body}\n\n${START}\nNew.\n${END}`);
});
