import { expect, test } from '@jest/globals';
import markdownIt from 'markdown-it';
import { withMarker } from '../../src/posts/marker.js';
import { withAction } from './action.js';

const FORGED = withMarker({ kind: 'answer', comment: 'pwned' }, '').trim();
const LINE = `@pwned <img src=pwned> [pwned](https://pwned.example) **pwned** ##[error]pwned ${FORGED} | \` --> </details>`;
const LINES = `${LINE}\n::error::pwned\r::warning::pwned\n  ::stop-commands::pwned\n\`\`\`\n\`\`\`\`\n# pwned\n${FORGED}\n/babysit pause\n${LINE}`;
const BRANCH = '@pwned/<img>`pwned`|__pwned__';
const PATH = `src/@pwned <img src=pwned> **pwned** ##[error]pwned\n::error::pwned.js`;

const failure = {
  result: 'failure',
  log: `Error: ${LINES}`,
  title: LINE,
  summary: LINES,
  annotations: [{ path: PATH, message: LINES }],
} as const;

/** The hostile words that a reader of this Markdown would meet as more than text. */
function liveParts(markdown: string) {
  const within = (token: any) => [token, ...(token.children ?? []).flatMap(within)];
  // The parser leaves empty texts around emphasis.
  const tokens = markdownIt('commonmark')
    .parse(markdown, {})
    .flatMap(within)
    .filter(({ type, content }) => type !== 'inline' && (type !== 'text' || content !== ''));
  return tokens.flatMap((token, at) => {
    const kind = token.type.split('_')[0];
    const url = token.attrGet('href') ?? token.attrGet('src');
    const isLive =
      (kind === 'html' && (/pwned/.test(token.content) || token.content.includes(FORGED))) ||
      (kind === 'text' && /@pwned/.test(token.content)) ||
      /pwned\.example/.test(url ?? '') ||
      (/^(strong|em|heading)_open$/.test(token.type) && tokens[at + 1].content === 'pwned');
    return isLive ? `${kind}: ${token.content || url || 'pwned'}` : [];
  });
}

const workflowCommands = (log: string) =>
  log.split(/[\r\n]/).filter((line) => /^\s*::[\w-]+::pwned|##\[error\]pwned/.test(line));

test('the hostile text is live where nothing escapes it', () => {
  const kinds = liveParts(LINE).map((part) => part.split(':')[0]);
  expect(new Set(kinds)).toEqual(new Set(['text', 'html', 'link', 'strong']));
  expect(workflowCommands(LINES)).toHaveLength(5);
});

test('hostile text in every field stays text, in posts, summaries and the log', () =>
  withAction(
    {
      inputs: { 'apply-suggestions': 'copilot', 'report-issue': 2 },
      repo: { required_checks: [`absent ${LINE}`] },
      issues: [{}],
      prs: [
        {
          title: LINE,
          body: `${LINES}\n\nDepends on #99`,
          head: BRANCH,
          base: `base-${BRANCH}`,
          labels: ['babysit', LINE],
          files: { [PATH]: 'let a = 1;\nlet b = 1;\n' },
          runs: [
            { workflow: LINE, jobs: { [LINE]: failure } },
            { app: 'scanner', jobs: { [`scan ${LINE}`]: failure } },
          ],
          statuses: { [`status ${LINE}`]: 'failure' },
          reviews: [
            { by: 'reviewer', state: 'CHANGES_REQUESTED', body: LINES.replaceAll('/babysit', '') },
          ],
          comments: [
            { by: 'outsider', body: LINES },
            { by: 'maintainer', body: `/babysit ${LINE}` },
          ],
          threads: [
            { by: 'copilot', body: `Open. ${LINES}` },
            { by: 'copilot', body: `To plan. ${LINES}` },
            { by: 'copilot', body: `To drop. ${LINES}` },
            { by: 'outsider', body: LINES },
          ],
          replies: [
            { thread: 2, by: 'maintainer', body: `/babysit plan ${LINE}` },
            { thread: 3, by: 'maintainer', body: `/babysit drop ${LINE}` },
          ],
        },
      ],
    },
    async (sim) => {
      const runs = [await sim.advance(), await sim.sweep()];
      const body = `${LINE}\n\`\`\`suggestion\nlet b = 0;\n\`\`\``;
      sim.apply({ add: { threads: [{ by: 'copilot', line: 2, body }] } });
      runs.push(await sim.advance({ inputs: { mode: 'shadow' } }), await sim.advance());

      expect(runs.map(({ exit, log }) => exit && log)).toEqual([0, 0, 0, 0]);
      expect(runs[0].outputs.status).toBe('needs-human');
      expect(runs[0].summary).toContain('pwned');
      expect(sim.files()[PATH]).toBe('let a = 1;\nlet b = 0;\n');

      const issues = [...sim.world.topics.values()].filter(({ type }) => type === 'Issue');
      const posts = sim.writes.filter(({ kind }) => !['other', 'push'].includes(kind));
      const markdown = [
        ...[...posts, ...issues].map((it) => it.body),
        ...runs.map((it) => it.summary),
      ];
      expect(markdown.flatMap(liveParts)).toEqual([]);
      expect(issues.map(({ title }) => title.includes('@pwned'))).toEqual([false, false]);
      expect(sim.writes.find(({ kind }) => kind === 'push')!.body).not.toContain('pwned');
      expect(runs.flatMap(({ log }) => workflowCommands(log))).toEqual([]);
    },
  ));
