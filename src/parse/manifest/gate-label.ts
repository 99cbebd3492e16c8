import { plain } from '../markdown/typography.js';

export interface GateLabel {
  readonly id: string;
  readonly title: string;
  /** `INV` and `AC` always name gates. Another id, such as `PG-1`, does only above a kind. */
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
