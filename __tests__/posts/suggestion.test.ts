import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  applySuggestions,
  parseSuggestion,
  repeatsNeighbours,
} from '../../src/posts/suggestion.js';
import { expectNoStall, SEEDED, textOf } from '../text/hostile-text.js';

const block = '```suggestion\na\n```';

describe('parseSuggestion', () => {
  test.each([
    ['after prose', `Try this.\n${block}\nThanks.`, ['a']],
    ['a deletion', '```suggestion\n```', []],
    ['one blank line', '```suggestion\n\n```', ['']],
    ['indentation and blank lines', '```suggestion\n\ta \n\n  b\n\n```\n', ['\ta ', '', '  b', '']],
    [
      'an inner fence, with CRLF',
      '````suggestion\r\n```sh\r\nx\r\n```\r\n````',
      ['```sh', 'x', '```'],
    ],
    ['tildes', '~~~suggestion\na\n~~~', ['a']],
    ['in a list', '- Try:\n  ```suggestion\n    a\n  ```', ['  a']],
    ['folded', `<details>\n\n${block}\n\n</details>`, ['a']],
    ['beside a quoted one', `> \`\`\`suggestion\n> b\n> \`\`\`\n\n${block}`, ['a']],
  ])('reads %s', (_name, body, lines) => {
    expect(parseSuggestion(body)).toEqual(lines);
  });

  test.each([
    ['none', '```js\na\n```'],
    ['two', `${block}\n${block}`],
    ['unclosed', '```suggestion\na'],
    ['unclosed and empty', '```suggestion\n'],
    ['unclosed, ending in blank lines', '```suggestion\n\n\n'],
    ['closed by too short a fence', '````suggestion\n```'],
    ['cut short by an inner fence', '```suggestion\n```sh\nx\n```\n```'],
    ['quoted', '> ```suggestion\n> a\n> ```'],
    ['quoted in HTML', `<blockquote>\n\n${block}\n\n</blockquote>`],
    ['shown as an example', `\`\`\`\`md\n${block}\n\`\`\`\``],
    ['commented out', `<!--\n\n${block}\n\n-->`],
    ['past the limits', `${block}\n${'- '.repeat(500)}a`],
  ])('finds no suggestion in one that is %s', (_name, body) => {
    expect(parseSuggestion(body)).toBeNull();
  });

  test('returns whatever lines were fenced', () => {
    const line = textOf(['x']).map((text) => text.replace(/[\r\n\0~]/g, ''));
    fc.assert(
      fc.property(fc.array(line), (lines) => {
        expect(parseSuggestion(['~~~suggestion', ...lines, '~~~'].join('\n'))).toEqual(lines);
      }),
      SEEDED,
    );
  });

  test('never stalls', () => expectNoStall(parseSuggestion, `${block}\n`, [`${block}\n`]));
});

describe('applySuggestions', () => {
  const edit = (startLine, line, ...lines) => ({ startLine, line, lines });

  test.each([
    ['in any order', 'a\nb\nc\nd\n', [edit(3, 4, 'X'), edit(1, 1, 'Y', 'Z')], 'Y\nZ\nb\nX\n'],
    ['keeping CRLF', 'a\r\nb\r\n', [edit(1, 1, 'x', 'y')], 'x\r\ny\r\nb\r\n'],
    ['keeping mixed line ends', 'a\nb\r\nc\n', [edit(2, 2, 'x')], 'a\nx\r\nc\n'],
    ['keeping a BOM', '\uFEFFa\n', [edit(1, 1, 'x')], '\uFEFFx\n'],
    ['without doubling a BOM', '\uFEFFa\n', [edit(1, 1, '\uFEFFx')], '\uFEFFx\n'],
    ['with no final newline', 'a\r\nb', [edit(2, 2, 'x', 'y')], 'a\r\nx\r\ny'],
    ['deleting an unterminated last line', 'a\nb', [edit(2, 2)], 'a'],
    ['deleting everything', 'a\n', [edit(1, 1)], ''],
    ['not past the end', 'a\n', [edit(2, 2, 'x')], null],
    ['not before the start', 'a\n', [edit(0, 1, 'x')], null],
    ['not backwards', 'a\nb\n', [edit(2, 1, 'x')], null],
    ['not overlapping', 'a\nb\n', [edit(1, 2, 'x'), edit(2, 2, 'y')], null],
  ])('applies edits %s', (_name, text, edits, result) => {
    expect(applySuggestions(text, edits)).toBe(result);
  });

  test('changes nothing without edits', () => {
    fc.assert(
      fc.property(textOf(['\uFEFF', '\r']), (text) => applySuggestions(text, []) === text),
      SEEDED,
    );
  });
});

describe('repeatsNeighbours', () => {
  const FUNCTION = 'function f() {\n  a();\n}\n';
  const onLineTwo = (text, suggestion) =>
    repeatsNeighbours(text, { startLine: 2, line: 2, lines: suggestion.split('\n') });

  test.each([
    ['both sides', FUNCTION, 'function f() {\n  b();\n}'],
    ['the line before', FUNCTION, 'function f() {\n  b();'],
    ['the closing brace', FUNCTION, '  b();\n}'],
    ['the closing brace, in a CRLF file', FUNCTION.replaceAll('\n', '\r\n'), '  b("{");\n}\n'],
    ['two lines after', 'a\nb\nc\nd\n', 'x\nc\nd'],
    ['two lines after, indented otherwise', 'a\n  b\n  c\n  d\n', 'x\nc\nd'],
    ['both braces', '{\n  a();\n}\n', '{\n  b();\n}'],
    ['a closing word', 'def f\n  a\nend\n', '  b\nend'],
  ])('finds a repeat of %s', (_name, text, suggestion) => {
    expect(onLineTwo(text, suggestion)).toBe(true);
  });

  test.each([
    ['a plain edit', FUNCTION, '  b();'],
    ['a block of its own', FUNCTION, '  if (x) {\n    a();\n  }'],
    ['a block of its own, unindented', FUNCTION, 'if (x) {\na();\n}'],
    ['a brace that was missing', 'f() {\n  if (x) {\n}\n', '  if (x) {\n  }'],
    ['a closing word of its own', 'def f\n  a\nend\n', '  if x\n    a\n  end'],
    ['a line that was doubled already', 'a\nb\nb\n', 'x\nb'],
    ['a blank line', 'a\nb\n\nc\n', 'x\n'],
  ])('lets %s through', (_name, text, suggestion) => {
    expect(onLineTwo(text, suggestion)).toBe(false);
  });
});
