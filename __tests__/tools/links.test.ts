import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import markdownIt from 'markdown-it';

const PAGES = [
  'README.md',
  'examples/README.md',
  '__tests__/github-sim/README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const tokensOf = (page: string) => markdownIt({ html: true }).parse(readFileSync(page, 'utf8'), {});

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page: string) =>
  tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ children }) =>
      children
        .map(({ content }) => content)
        .join('')
        .toLowerCase(),
    )
    .map((text) => text.replace(/[^\p{L}\d _-]/gu, '').replaceAll(' ', '-'));

test.each(PAGES)('every relative link of %s leads to a file, and to its heading', (page) => {
  const broken = tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((url) => !URL.canParse(url))
    .filter((url) => {
      const [path, anchor] = url.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});
