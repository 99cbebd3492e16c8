import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseReviewBody } from '../../../src/posts/bots/copilot/review-body.js';
import { expectNoStall, SEEDED, textOf } from '../../text/hostile-text.js';

const V2 = '<!-- ccr-overview-v2 -->\n\n';
const GREEN = '### 🟢 Approval recommended\n\n';
const ICON = '<picture><img src="m.png" alt="Medium severity"></picture>';
const older = (tally) =>
  `## Pull request overview\n\nAdds a cart.\n\n### Reviewed changes\n\nCopilot reviewed 2 out of 2 changed files in this pull request and generated ${tally}.\n\n`;
const folded = (title, text) => `<details>\n<summary>${title}</summary>\n\n${text}\n</details>\n`;
const review = (fields) => ({
  kind: 'review',
  headline: '',
  findings: [],
  incomplete: false,
  ...fields,
});

test.each([
  ['error', 'Copilot encountered an error and was unable to review this pull request.'],
  ['error', 'Copilot was unable to review this pull request.'],
  ['quota', 'Copilot was unable to review this because of insufficient remaining quota.'],
  ['refusal', 'Copilot wasn’t able to review this because it has too many lines.'],
  ['refusal', "Copilot wasn't able to review any files here."],
])('reads a failure as %s: %s', (kind, cause) => {
  expect(parseReviewBody(cause)).toEqual({ kind, cause });
  expect(parseReviewBody(`${V2}## Copilot review overview\n\n${cause}\n`)).toEqual({ kind, cause });
});

test.each([
  ['clean', older('no new comments')],
  ['clean', older('no comments') + folded('Files not reviewed (1)', '* **a.lock**: Generated')],
  ['findings', older('1 comment')],
  ['clean', `${GREEN}- **Comments generated:** 0 new`],
  ['findings', `${GREEN}- **Comments generated:** 2`],
  [
    'clean',
    `${V2}### 🟢 Approved\n\n**Findings:** None\n\n${folded('<strong>2 resolved since last review</strong>', '- a')}`,
  ],
  ['clean', `${V2}**0 open findings**`],
  ['findings', `${V2}${GREEN}${folded('<strong>1 open issue</strong>', '- [a](#discussion_r1)')}`],
  ['findings', `${V2}### 🟡 Changes recommended\n\n**Findings:** 1 ${ICON} · 2 ${ICON}`],
  ['findings', '### 🟡 Not ready to approve'],
  ['closer-look', `${V2}### 🔵 Needs a closer look\n\n**Findings:** None`],
  ['unknown', `${V2}### 🟣 Something new\n\n**Findings:** None`],
  ['unknown', 'Looks good to me.'],
  ['unknown', ''],
  ['unknown', `> ${GREEN}\`\`\`\n**Findings:** None\n\`\`\``],
])('reads the wording as %s: %j', (wording, body) => {
  expect(parseReviewBody(body)).toEqual(review({ wording }));
});

test('a review that quotes a failure is a review', () => {
  const headline = 'Copilot encountered an error is now handled.';
  expect(parseReviewBody(GREEN + headline)).toEqual(review({ wording: 'clean', headline }));
});

test.each(['Suppressed comments (2)', 'Comments suppressed due to low confidence (2)'])(
  'reads the findings under "%s", without the code that they quote',
  (title) => {
    const items =
      '**src/\u200Ba.js:3**\n* It leaks `</details>`.\n\n**Note**\nClose it.\n```\n**b.js:1**\n</details>\n```\n**pkg/__init__.py:7-9**\n* Unused.';
    const body = older('no new comments') + folded(title, items);
    const findings = [
      { path: 'src/a.js', line: 3, text: 'It leaks `</details>`.\n\n**Note**\nClose it.' },
      { path: 'pkg/__init__.py', line: 7, text: 'Unused.' },
    ];
    expect(parseReviewBody(body)).toEqual(review({ wording: 'clean', findings }));
    expect(parseReviewBody(body.replaceAll('\n', '\r\n'))).toEqual(parseReviewBody(body));
  },
);

test('counts findings that are both suppressed and previously missed once', () => {
  const details =
    '### Suppressed comments (1)\n\n**Previously missed (1)** — in older code.\n\n**a.js:1**\n* Leaks.\n\n- **Files reviewed:** 1/1 changed files';
  expect(parseReviewBody(GREEN + folded('Review details', details))).toEqual(
    review({ wording: 'clean', findings: [{ path: 'a.js', line: 1, text: 'Leaks.' }] }),
  );
});

test('reads folded findings, and stops at the end of their section', () => {
  const items =
    folded(`${ICON} Type the List&lt;T&gt;`, '`src/\u200Ba.ts:4`\n\nIt is raw.') +
    folded(`${ICON} Add a test`, 'There is none.');
  const body = `${V2}${GREEN}**Findings:** None\n\n${folded('<strong>Previously missed (2)</strong>', items)}\n${folded('What changed in this PR', 'A cart.')}`;
  const findings = [
    { path: 'src/a.ts', line: 4, text: 'Type the List<T>\n\nIt is raw.' },
    { path: null, line: null, text: 'Add a test\n\nThere is none.' },
  ];
  expect(parseReviewBody(body)).toEqual(review({ wording: 'clean', findings }));
});

test('looks under "Review findings" for those that the headline counts beyond the threads', () => {
  const headline = 'Two moderate findings remain unresolved.';
  const body = `${V2}### 🟡 Changes recommended\n\n${headline}\n\n${folded('Open (1)', '- [a](#discussion_r1)')}\n`;
  const rest = folded('What changed in this PR', '**Review findings:**\n- `src/a.js:2` leaks.');
  const findings = [{ path: 'src/a.js', line: 2, text: '`src/a.js:2` leaks.' }];
  const common = { wording: 'findings', headline };
  expect(parseReviewBody(body)).toEqual(review({ ...common, incomplete: true }));
  expect(parseReviewBody(body + rest)).toEqual(review({ ...common, findings }));
});

test.each([
  ['fewer items than announced', folded('Suppressed comments (2)', '**a.js:1**\n* Leaks.')],
  ['items in a new form', folded('Previously missed (1)', 'a.js leaks')],
  ['a new kind of section', folded('Low severity notes (2)', '- a\n- b')],
  ['a section behind a stray fence', '```\n' + folded('Suppressed comments (1)', 'x')],
  ['nesting past the limits', '- '.repeat(500) + 'a'],
])('is incomplete with %s', (_name, rest) => {
  expect(parseReviewBody(GREEN + rest)).toMatchObject({ incomplete: true });
});

const WORDS = [
  '<details>\n',
  '</details>',
  '<summary>',
  '\n**a.js:1**\n* x',
  '\n### Suppressed comments (1)\n',
  '\n**Review findings:**\n',
];

test('no text in front of a finding hides it', () => {
  fc.assert(
    fc.property(textOf(WORDS), (text) => {
      const body = `${GREEN}${text}\n\n${folded('Suppressed comments (1)', '**b.js:1**\n* Leaks.')}`;
      const read: any = parseReviewBody(body);
      return read.incomplete || read.findings.length > 0;
    }),
    SEEDED,
  );
});

test('never stalls', () => {
  expectNoStall(parseReviewBody, GREEN, WORDS);
  expectNoStall(parseReviewBody, '### Suppressed comments (1)\n**a.js:1**\n* ', WORDS);
});
