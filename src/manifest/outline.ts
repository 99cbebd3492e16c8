import type { Document, Heading, Line } from '../text/markdown/document.js';
import { headingWords, plain } from '../text/markdown/typography.js';

export type Topic = (typeof TOPICS)[number][0];

/** A heading and the lines under it, deeper headings included, up to the next section. */
export interface Section {
  /** Null for what comes before the first heading. */
  readonly heading: Heading | null;
  readonly topic: Topic | null;
  readonly label: GateLabel | null;
  /** The index of the first of `lines`. */
  readonly start: number;
  readonly lines: readonly Line[];
}

const TOPICS = [
  ['intent', /^intent(?: and)?(?: context)?$/],
  ['problem', /^problem(?: statement)?$/],
  ['outcome', /^(?:desired |expected |intended )?outcomes?$/],
  ['appetite', /^appetite$/],
  ['outOfBounds', /^out of (?:bounds|scope)$/],
  ['guidance', /^(?:process )?guidance(?: non verifiable)?$/],
  ['assumptions', /^(?:known )?assumptions$/],
  ['gates', /^(?:global invariants|deliverables?)\b/],
] as const;

export function topicOf(title: string): Topic | null {
  const words = headingWords(title.replace(/^[ivx]+[.)] /i, '').replace(/\([^()]*\)/g, ''));
  return TOPICS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

export function outline({ headings, lines }: Document): Section[] {
  const openers: Omit<Section, 'lines'>[] = [{ heading: null, topic: null, label: null, start: 0 }];
  for (const heading of headings) {
    const label = readLabel(heading.text);
    const topic = label ? null : topicOf(heading.text);
    const above = openers.at(-1);
    const isInner =
      Boolean(above?.label ?? above?.topic) && heading.depth > (above?.heading?.depth ?? 0);
    // Markdown turns a paragraph with `---` right under it into a heading, which is rarely intended.
    const isAccident = heading.underlined && heading.depth === 2;
    const isNote = label?.isGate === false && isInner && above?.topic !== 'gates';
    const opens = label ? !isNote : topic ? !(isInner && above?.label) : !isInner && !isAccident;
    if (opens) openers.push({ heading, topic, label, start: heading.lastLine + 1 });
  }
  return openers.map((opener, index) => ({
    ...opener,
    lines: lines.slice(opener.start, openers[index + 1]?.heading?.firstLine),
  }));
}

export interface GateLabel {
  readonly id: string;
  readonly title: string;
  /** `INV` and `AC` always name gates. Another id, such as `PG-1`, does only if a gate kind follows. */
  readonly isGate: boolean;
}

/** Markers, numbering, a checkbox, emphasis or an emoji in front of the id. */
const LEAD = /^(?:\P{L}|(?<=\[)x(?=\]))*/iu;
const GATE_ID =
  /^(INV|AC) ?[\p{Pd}\u2212_]? ?(G?)\p{Pd}?(\d+(?:\.\d+|-\d+\b(?![-a-z]))*[a-z]?)(?![\p{L}\d])/iu;
const OTHER_ID = /^([A-Z]{1,8})\p{Pd}([A-Z]?)(\d+(?:\.\d+)*)(?![\p{L}\d])/u;
const SEPARATOR = /^[*_`\])]*[\s\p{Pd}\u2212:.|·]*/u;

/** The id and title that a heading or a line starts with. */
export function readLabel(text: string): GateLabel | null {
  const rest = text.replace(LEAD, '');
  const gate = GATE_ID.exec(rest);
  const [whole, prefix, letter = '', number = ''] = gate ?? OTHER_ID.exec(rest) ?? [];
  if (whole === undefined || prefix === undefined) return null;
  const title = rest.slice(whole.length).replace(SEPARATOR, '').replaceAll('**', '');
  return {
    id: plain(`${prefix}-${letter}`).toUpperCase() + number.toLowerCase(),
    title: title.replace(/\s+/g, ' ').trim(),
    isGate: gate !== null,
  };
}
