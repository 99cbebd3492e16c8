import type { BodyFinding } from '../../../model/review-body.js';
import type { Line } from '../../../text/markdown/document.js';
import { withoutInvisibles } from '../../../text/markdown/typography.js';
import { withoutTags } from './label.js';

type Location = Omit<BodyFinding, 'text'>;

const NOWHERE: Location = { path: null, line: null };
const PATH_AND_LINE = /^(.+):L?(\d{1,9})(?:[-–]L?\d{1,9})?$/;
const FILE_NAME = /^[^\s:()]*[./][\w-]{1,20}$/;
const ENTITIES = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" }));

/** An item opens with a bold `path:line`, or is a `<details>` with a title and a `path:line`. */
export function findingsIn(section: readonly Line[]): BodyFinding[] {
  const starts = section.flatMap((line, at) =>
    isTitle(line) || boldLocation(line, section[at + 1]) ? [{ line, at }] : [],
  );
  return starts
    .map(({ line, at }, index) => {
      const rest = section.slice(at + 1, starts[index + 1]?.at);
      const location = boldLocation(line, rest[0]);
      return location ? { ...location, text: bulletText(rest) } : foldedFinding(line, rest);
    })
    .filter(({ text }) => text !== '');
}

/** The first code span or bold text that names a file. */
export function locationIn(text: string): Location {
  const spans = Array.from(text.matchAll(/`([^`]+)`|\*\*([^*]+)\*\*/g), (m) => m[1] ?? m[2] ?? '');
  const locations = spans.map(locationOf);
  return (
    locations.find(({ line }) => line !== null) ??
    locations.find(({ path }) => path?.includes('/') && FILE_NAME.test(path)) ??
    NOWHERE
  );
}

function isTitle({ raw, block }: Line): boolean {
  return block !== 'code' && /^\s*(?:<details[^<>]*>\s*)?<summary\b/i.test(raw);
}

/** Bold text is a location only if it has a line number, or names a file above a bullet. */
function boldLocation({ raw, block }: Line, next: Line | undefined): Location | null {
  const bold = block === 'code' ? undefined : /^\*\*(.+)\*\*$/.exec(raw.trim())?.[1];
  if (bold === undefined) return null;
  const location = locationOf(bold.replace(/\\(?=[_*[\]])/g, ''));
  const namesFile = FILE_NAME.test(location.path ?? '') && next?.raw.startsWith('* ') === true;
  return location.line !== null || namesFile ? location : null;
}

function locationOf(label: string): Location {
  const text = withoutInvisibles(label).replaceAll('`', '').trim();
  const [, path = text, line] = PATH_AND_LINE.exec(text) ?? [];
  return { path, line: line === undefined ? null : Number(line) };
}

/** The code at the end only quotes the file. If kept, it would change the finding's id with each edit. */
function bulletText(lines: readonly Line[]): string {
  const last = lines.findLastIndex(
    (line) => line.block !== 'code' && contentOf(line).trim() !== '',
  );
  return textOf(lines.slice(0, last + 1)).replace(/^[*-] /, '');
}

function foldedFinding(summary: Line, lines: readonly Line[]): BodyFinding {
  const title = withoutTags(summary.raw).replace(
    /&(#?\w{2,4});/g,
    (entity, name: string) => ENTITIES.get(name) ?? entity,
  );
  const first = lines.findIndex(({ raw }) => raw.trim() !== '');
  const span = /^`([^`]+)`$/.exec(withoutInvisibles(lines[first]?.raw ?? '').trim())?.[1];
  const detail = textOf(span === undefined ? lines : lines.slice(first + 1));
  return {
    ...(span === undefined ? NOWHERE : locationOf(span)),
    text: `${title}\n\n${detail}`.trim(),
  };
}

function textOf(lines: readonly Line[]): string {
  return lines.map(contentOf).join('\n').trim();
}

function contentOf({ raw, block }: Line): string {
  return block === 'code' ? raw : raw.replace(/(?<!`)<\/?details(?: open)?>/gi, '');
}
