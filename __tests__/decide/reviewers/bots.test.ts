import { expect, test } from '@jest/globals';
import { needsReading } from '../../../src/decide/reviewers/statements.js';
import { REVIEW_BOTS } from '../../../src/posts/bots/bots.js';

const read = (id, where, text, state) =>
  REVIEW_BOTS.find((bot) => bot.id === id).read({ where, text, state });
const marker = (name) => `<!-- This is an auto-generated comment: ${name} by coderabbit.ai -->\n`;
const fold = (summary, content) =>
  `<details>\n<summary>${summary}</summary><blockquote>\n\n${content}\n\n</blockquote></details>\n`;
const codexState = (code) =>
  `<!-- codex-review-state:v1 ${JSON.stringify({ code_review: { commit_sha: 'bbbbbbb', ...code } })} -->`;
const RANGE =
  'Reviewing files that changed from the base of the PR and between aaaaaaa and bbbbbbb.';
const CLEAN = `No actionable comments were generated.\n\n${RANGE}`;

test.each([
  ['coderabbit', 'comment', marker('review in progress') + CLEAN, 'reviewing'],
  ['coderabbit', 'comment', `${marker('rate limited')}> Wait.\n\n${CLEAN}`, 'quota'],
  ['coderabbit', 'comment', `${marker('skip review')}> A draft.`, 'skipped'],
  ['coderabbit', 'comment', `${marker('failure')}> It broke.`, 'failed'],
  [
    'coderabbit',
    'comment',
    `${marker('summarize')}Adds \`${marker('rate limited').trim()}\`.`,
    null,
  ],
  ['coderabbit', 'review', '**Actionable comments posted: 2**\n\nRate limit exceeded', 'findings'],
  ['bugbot', 'review', '<!-- BUGBOT_REVIEW -->\nBugbot found 1 potential issue.', 'findings'],
  ['bugbot', 'review', '<!-- BUGBOT_REVIEW -->\n<!-- BUGBOT_REVIEW_STALE -->\nOld.', null],
  ['bugbot', 'comment', 'Skipping Bugbot: it is off here.', 'skipped'],
  ['bugbot', 'comment', 'I found no issues with the build.', null],
  ['codex', 'reaction', 'EYES', 'reviewing'],
  ['codex', 'reaction', 'THUMBS_UP', 'clean'],
  ['codex', 'comment', 'You have reached your usage limits.', 'quota'],
  ['codex', 'comment', 'Codex Review: Something went wrong.', 'failed'],
  ['codex', 'comment', codexState({ status: 'running' }), 'reviewing'],
  ['codex', 'comment', codexState({ status: 'completed', has_any_findings: true }), 'findings'],
  ['codex', 'comment', '<!-- codex-review-state:v1 { -->', 'unknown'],
  ['claude', 'comment', 'Claude Code is working…', 'reviewing'],
  ['claude', 'comment', '**Claude encountered an error**', 'failed'],
  ['claude', 'comment', '## Code review\n\nNo issues found.', 'clean'],
  [
    'claude',
    'comment',
    '## Code review\n\nThe loop never ends.\n\n### Security\n\nNo issues found.',
    'unknown',
  ],
  [
    'claude',
    'comment',
    '**Claude finished the task**\n\n### Renamed it\n\n1. Changed the name',
    null,
  ],
  ['claude', 'comment', '## Review\n\nNo issues found. Checked for bugs.', 'clean'],
  ['claude', 'comment', '## Review\n\nLGTM\n\nThe loop never ends.', 'unknown'],
  ['claude', 'comment', '## Review\n\nNo issues found in the API. The loop never ends.', 'unknown'],
  ['claude', 'review', 'LGTM once the loop ends.', 'unknown'],
  ['gemini', 'review', '## Code Review\n\nIt renames a flag. I have no feedback.', 'clean'],
  [
    'gemini',
    'review',
    '## Code Review\n\nThere are no review comments, so I add nothing.',
    'clean',
  ],
  ['gemini', 'review', '## Code Review\n\nIt leaks. I have no other comments.', 'findings'],
  ['gemini', 'review', '## Code Review\n\nThere are no review comments, but it leaks.', 'findings'],
  [
    'greptile',
    'comment',
    'Confidence Score: 5/5\n\n### Comments Outside Diff\n\nIt leaks.',
    'findings',
  ],
  [
    'sourcery',
    'review',
    'Hey - they look great!\n\n' + fold('Prompt for AI Agents', '~~~\n### Comment 1\n~~~'),
    'findings',
  ],
  ['greptile', 'review', '<sub>2 files reviewed, no comments</sub>', 'clean'],
  ['greptile', 'comment', '<!-- greptile-status -->\nToo many files changed.', 'skipped'],
  ['gemini', 'review', '## Code Review\n\nIt warns when the quota is exceeded.', 'findings'],
  ['gemini', 'comment', '> [!WARNING]\n> You have reached your daily quota limit.', 'quota'],
  ['gemini', 'comment', '> [!CAUTION]\n> This version has been sunset.', 'ended'],
  ['copilot', 'review', 'Copilot encountered an error.', 'failed'],
  ['copilot', 'review', 'Copilot was unable to review this: the quota is spent.', 'quota'],
  ['copilot', 'review', "Copilot wasn't able to review any files.", 'refused'],
  ['copilot', 'comment', 'Copilot encountered an error.', null],
  ['sourcery', 'review', 'Sorry, you have used your review budget.', 'quota'],
  ['sourcery', 'review', 'Hey - I have read your changes and they look great!', 'clean'],
])('%s: the %s %j is %s', (id, where, text, state) => {
  expect(read(id, where, text)?.state ?? null).toBe(state);
});

test.each([
  ['coderabbit', 'comment', marker('summarize') + CLEAN],
  ['bugbot', 'review', 'Bugbot found no new issues!\n\n<sup>Reviewed for commit bbbbbbb.</sup>'],
  [
    'codex',
    'comment',
    "Codex Review: Didn't find any major issues.\n\n**Reviewed commit:** `bbbbbbb`",
  ],
  ['codex', 'comment', codexState({ status: 'completed', has_any_findings: false })],
  [
    'greptile',
    'comment',
    'Confidence Score: 5/5\n\nLast reviewed commit: ["a"](https://example.com/commit/bbbbbbb)',
  ],
])('%s names the commit of a clean %s', (id, where, text) => {
  expect(read(id, where, text)).toEqual({ state: 'clean', commit: 'bbbbbbb' });
});

test.each([
  [
    'coderabbit',
    'review',
    fold('Nitpick comments (1)', fold('a.js (1)', '`5-8`: **It leaks**\n\nClose it.')) +
      fold('Additional comments (1)', fold('a.js (1)', '`9`: **Fine**')),
  ],
  [
    'coderabbit',
    'review',
    fold(
      'Outside diff range comments (1)',
      fold('a.js (1)', '`5`: _Bug_ | _Minor_\n\n**It leaks**\n\n```js\n`6`: a\n```'),
    ).replace(/^/gm, '> '),
  ],
  [
    'coderabbit',
    'review',
    `**Outside diff range comments (1)**\n\n${fold('<em>Minor</em> · It leaks · <code>a.js:5-8</code>', 'Close it.')}`,
  ],
  [
    'codex',
    'review',
    '### Codex Review\n\nhttps://example.com/o/r/blob/bbbbbbb/a.js#L5-L8\n**![P3 Badge](https://example.com/a) It leaks**',
  ],
  [
    'coderabbit',
    'review',
    fold(
      'Nitpick comments: 1',
      fold(
        'a.js: 1',
        '<dl>\n<dd>\n\n`5-8`: **Trivial** · **Quick win**\n\n**It leaks**\n\n</dd>\n</dl>',
      ),
    ),
  ],
  [
    'coderabbit',
    'review',
    fold(
      'Additional comments: 2',
      fold('a.js: 2', '`1`: Fine.\n\n`5`: **Minor** · **Quick win**\n\n**It leaks**'),
    ),
  ],
  [
    'greptile',
    'comment',
    fold(
      'Comments Outside Diff (1)',
      '1. `a.js`, line 5-8 ([link](https://example.com))\n\n   <img alt="P3" src="a.svg"> **It leaks**',
    ),
  ],
])('%s has a point with no thread in a %s', (id, where, text) => {
  const { state, points, incomplete } = read(id, where, text);
  expect([state, incomplete]).toEqual(['findings', undefined]);
  expect(points).toMatchObject([{ title: 'It leaks', path: 'a.js', line: 5, severity: 'low' }]);
});

test.each([
  ['claude', 'comment', '## Review\n\nFound 1 issue:\n\n1. It leaks.'],
  ['claude', 'comment', '### Bugs\n\n- It leaks.'],
  ['sourcery', 'review', 'Hey - some high level feedback:\n\n- One.\n- Two.'],
  ['sourcery', 'review', 'Hey - they look great!\n\n- One.'],
])('a list in a %s %s is no finding: %j', (id, where, text) => {
  const { state, points } = read(id, where, text);
  expect([state, points]).toEqual(['unknown', undefined]);
});

test.each([
  ['coderabbit', marker('summarize') + CLEAN],
  ['bugbot', '<!-- BUGBOT_REVIEW -->\nBugbot found no new issues!'],
  ['codex', "Codex Review: Didn't find any major issues."],
  ['claude', '## Review\n\nNo issues found.'],
  ['gemini', '## Code Review\n\nI have no feedback.'],
  ['greptile', '<h3>Confidence Score: 5/5</h3>'],
  ['sourcery', 'Hey - they look great!'],
])('a clean review by %s is unknown with a part that its format lacks', (id, clean) => {
  expect(read(id, 'review', clean).state).toBe('clean');
  for (const part of [
    '### Risks',
    '<h2>Risks</h2>',
    '> [!WARNING]',
    '<!-- risk:1 -->',
    fold('Risks', 'It leaks.'),
    '<details><summary>Risks</summary>',
  ]) {
    expect(read(id, 'review', `${clean}\n\n${part}`).state).not.toBe('clean');
  }
  expect(read(id, 'review', `${clean}\n\n<!-- risk:1 -->`).state).toBe('unknown');
});

const GREEN =
  '<!-- ccr-overview-v2 -->\n\n### 🟢 Approval recommended\n\nIt is small.\n\n**No open issues**';
const OLDER =
  '## Pull request overview\n\nAdds a cart.\n\n**Changes:**\n- A cart.\n\nCopilot reviewed 1 out of 1 changed files in this pull request and generated no comments.\n\n| File | Description |\n| - | - |\n| a.js | A cart. |';

test.each([
  ['copilot', GREEN],
  ['copilot', OLDER],
  [
    'copilot',
    `${GREEN}\n\n${fold('File summaries', 'A cart.')}\n---\n💡 <a href="/a">Add a \`code-review\` agent skill</a>.`,
  ],
  ['coderabbit', marker('summarize') + CLEAN],
  ['bugbot', '<!-- BUGBOT_REVIEW -->\nBugbot found no new issues!'],
  ['codex', "Codex Review: Didn't find any major issues. Well done!"],
  ['claude', '- [x] Read the diff\n\n## Review\n\nNo issues found.'],
  ['gemini', '## Code Review\n\nI have no feedback.'],
  [
    'greptile',
    '<h3>Confidence Score: 5/5</h3>\n\nIt is small.\n\n<sub>1 file reviewed, no comments</sub>',
  ],
  ['sourcery', 'Hey - they look great!\n\n***\n\n<sub>\nTell me how I did.\n</sub>'],
  [
    'sourcery',
    `Hallo, alles gut!\n\n${fold('Original comment in English', 'Hey - they look great!')}`.replace(
      /<.?blockquote>/g,
      '',
    ),
  ],
])('whatever follows a clean review by %s keeps it from being clean: %j', (id, clean) => {
  expect(read(id, 'review', clean).state).toBe('clean');
  const end = clean.includes('in English') ? /(?=<\/details>)/ : /$/;
  for (const part of [
    'It leaks.',
    'Цикл не кончается.',
    '- It leaks.',
    '```\nleak()\n```',
    '### Risks',
    fold('Risks', 'It leaks.'),
  ]) {
    expect(read(id, 'review', clean.replace(end, `\n\n${part}\n`)).state).not.toBe('clean');
  }
});

test.each([
  ['a new section', fold('Other remarks', 'It hangs.')],
  ['a new section in a known one', fold('Review details', fold('Other remarks', 'It hangs.'))],
  ['a marker of a further point', '<!-- cr-comment:v1:a --><!-- cr-comment:v1:b -->'],
])('the points that were read are kept beside %s, and the rest is left to read', (_, part) => {
  const text = fold('Nitpick comments (1)', fold('a.js (1)', '`5`: **It leaks**')) + part;
  expect(read('coderabbit', 'review', text)).toMatchObject({
    state: 'findings',
    points: [{ title: 'It leaks' }],
  });
  expect(needsReading(read('coderabbit', 'review', text))).toBe(true);
});

test.each([
  ['Minimal', 'clean'],
  ['Low', 'unknown'],
])("CodeRabbit's summary with a merge risk of %s is %s", (risk, state) => {
  const text = `${marker('summarize')}${CLEAN}\n\n## Walkthrough\n\n**Merge Risk:** _${risk}_`;
  expect(read('coderabbit', 'comment', text).state).toBe(state);
});

test('a count above what was read is incomplete', () => {
  const said = read(
    'coderabbit',
    'review',
    `Actionable comments posted: 0\n${fold('Duplicate comments (2)', 'New layout')}`,
  );
  expect(said).toEqual({ state: 'findings', points: [], incomplete: true });
});

test.each([
  ['coderabbit', '', 'running', 'reviewing'],
  ['coderabbit', '', 'passed', null],
  ['coderabbit', 'Review completed', 'passed', 'clean'],
  ['coderabbit', 'Review rate limited', 'passed', 'quota'],
  ['coderabbit', 'Review skipped', 'passed', 'skipped'],
  ['bugbot', 'Bugbot Review', 'passed', 'clean'],
  ['bugbot', 'Error', 'passed', 'failed'],
  ['claude', '', 'passed', null],
  ['claude', 'No issues found', 'passed', 'clean'],
  ['claude', 'Code review timed out', 'passed', 'failed'],
  ['greptile', 'Out of credits', 'passed', 'quota'],
  ['sourcery', '', 'failed', 'failed'],
])("%s's check %j, %s, is %s", (id, title, result, state) => {
  expect(read(id, 'check', title, result)?.state ?? null).toBe(state);
});

test("Bugbot's neutral check is not clean", () => {
  const bugbot = REVIEW_BOTS.find(({ id }) => id === 'bugbot');
  const check = { where: 'check', text: 'Bugbot Review', state: 'passed', skipped: true };
  expect(bugbot.read(check)).toBeNull();
});

const COMMENTED = REVIEW_BOTS.filter(({ trigger }) => typeof trigger === 'string');

test.each(COMMENTED)('$id takes no strange review for clean, and no CI for its own', (bot) => {
  expect(read(bot.id, 'review', 'Some new words.')).toEqual({ state: 'unknown' });
  expect(read(bot.id, 'review', '')).toBeNull();
  for (const name of ['test', 'review', `${bot.name} tests`, 'lint claude-review']) {
    expect(bot.checks?.test(name)).toBeFalsy();
  }
});
