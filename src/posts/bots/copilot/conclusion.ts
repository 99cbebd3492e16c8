import type { ReviewBody } from '../../../model/review-body.js';
import { sum } from '../../../text/words.js';
import type { Document, Heading, Line } from '../../../text/markdown/document.js';
import { plain } from '../../../text/markdown/typography.js';
import { labelOf, OVERVIEW_TITLE } from './label.js';

type Wording = Extract<ReviewBody, { kind: 'review' }>['wording'];

export interface Conclusion {
  readonly wording: Wording;
  readonly headline: string;
  /** How many more findings the headline counts than there are open threads. */
  readonly threadless: number;
}

const CONCLUSIONS: readonly (readonly [RegExp, Wording])[] = [
  [/^(?:🟢 ?)?(?:approval recommended|approved|ready to approve)$/iu, 'clean'],
  [/^\P{L}*changes recommended$|^🟡 ?not ready to approve$/iu, 'findings'],
  [/^\P{L}*(?:needs a closer look|not ready to approve)$/iu, 'closer-look'],
];

/** Each captures a count: of the review's new comments, or of all its open threads. */
const NEW_COMMENTS = [
  /^copilot reviewed \d+ out of \d+ changed files? in this pull request and generated (no|\d+)(?: new)? comments?\.?$/,
  /^comments generated: (none|\d+)(?: new)?/,
];
const OPEN_THREADS = [
  /^findings: (none$|\d[\d ·,]*)/,
  /^(no|\d+) open (?:findings?|issues?)\.?$/,
  /^open \((\d+)\)$/,
];

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const HEADLINE_COUNT = new RegExp(
  `\\b(\\d{1,3}|${NUMBER_WORDS.join('|')}) (?:(?:unresolved|open|remaining|critical|high|moderate|medium|minor|low)(?:-severity)? ){0,3}(?:findings?|issues?)\\b`,
  'gi',
);

/** `overview` is the body without its findings, whose text may quote any wording. */
export function readConclusion(document: Document, overview: readonly Line[]): Conclusion {
  const labels = overview.map(({ prose }) => labelOf(prose));
  const comments = highestCount(labels, NEW_COMMENTS);
  const threads = highestCount(labels, OPEN_THREADS);
  const heading = conclusionHeading(document);
  const headline = heading ? paragraphAfter(document.lines, heading.lastLine) : '';

  let wording: Wording = comments === null && threads === null ? 'unknown' : 'clean';
  if (heading) {
    const title = plain(heading.text.replaceAll('*', ''));
    wording = CONCLUSIONS.find(([words]) => words.test(title))?.[1] ?? 'unknown';
  }
  if (wording === 'clean' && (comments || threads)) wording = 'findings';

  const counted = wording === 'clean' || threads === null ? 0 : countIn(headline) - threads;
  return { wording, headline, threadless: Math.max(0, counted) };
}

/** The older format has no such heading: those like "Reviewed changes" only divide the overview. */
function conclusionHeading({ headings, lines }: Document): Heading | undefined {
  const heading = headings.find(({ text }) => !OVERVIEW_TITLE.test(labelOf(text)));
  if (!heading) return undefined;
  const isOlder = lines.some(({ prose }) => /^copilot reviewed \d/i.test(prose));
  const isConclusion =
    /^[🟢🟡🔵🔴🟠⚪]/u.test(heading.text) ||
    CONCLUSIONS.some(([words]) => words.test(heading.text));
  return isOlder && !isConclusion ? undefined : heading;
}

function highestCount(labels: readonly string[], patterns: readonly RegExp[]): number | null {
  const counts = labels
    .flatMap((label) => patterns.flatMap((pattern) => pattern.exec(label)?.[1] ?? []))
    .map((count) => sum((count.match(/\d+/g) ?? []).map(Number)));
  return counts.length > 0 ? Math.max(...counts) : null;
}

function countIn(headline: string): number {
  if (/\b(?:resolved|addressed|fixed)\b/i.test(headline)) return 0;
  return sum(
    Array.from(headline.matchAll(HEADLINE_COUNT), ([, count = '']) =>
      /\d/.test(count) ? Number(count) : NUMBER_WORDS.indexOf(count.toLowerCase()),
    ),
  );
}

function paragraphAfter(lines: readonly Line[], heading: number): string {
  const sentences: string[] = [];
  for (const { prose, block } of lines.slice(heading + 1)) {
    const text = prose.trim();
    if (text === '' && sentences.length === 0) continue;
    if (block !== 'paragraph' || isStatistic(labelOf(text))) break;
    sentences.push(text);
  }
  return sentences.join(' ');
}

function isStatistic(label: string): boolean {
  return (
    /^(?:review (?:effort|tier)|files reviewed|get a fresh assessment)/.test(label) ||
    [...NEW_COMMENTS, ...OPEN_THREADS].some((pattern) => pattern.test(label))
  );
}

const CUT_SHORT =
  /^(?:copilot|this review|the review)\b.{0,80}\b(?:(?:unable|not able|n't able|could not|couldn't|did not|didn't|failed)\b.{0,40}\b(?:full|fully|complete|completely|finish|entire|all)\b|(?:only|was|is|may be) (?:partial|partially|incomplete|truncated|cut short))/;
const FILES_REVIEWED = /^(?:copilot reviewed|files reviewed:) (\d+)(?: out of |\/)(\d+) /;
/** Copilot lists the files that it never reads, such as lockfiles, and those are not a gap. */
const EXCUSED = /^files not reviewed \((\d+)\)/;

/** The sentence in which a review says that it is partial. Copilot puts it in a quoted note. */
export function readCaveat(overview: readonly Line[]): string | undefined {
  const lines = overview
    .filter(({ block }) => block !== 'code')
    .map(({ raw }) => raw.replace(/^[>\s]+(?:\[!\w+\])?\s*/, ''));
  const labels = lines.map(labelOf);
  const excused = Number(labels.map((label) => EXCUSED.exec(label)?.[1]).find(Boolean) ?? 0);
  return lines[
    labels.findIndex((label) => {
      const [, read, changed] = FILES_REVIEWED.exec(label) ?? [];
      return CUT_SHORT.test(label) || Number(read) + excused < Number(changed);
    })
  ];
}
