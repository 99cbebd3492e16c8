import type { BodyFinding } from '../../../model/review-body.js';
import type { Line } from '../../../text/markdown/document.js';
import { listAt, listItems } from '../../../text/markdown/list-items.js';
import { withoutInvisibles } from '../../../text/markdown/typography.js';
import { labelOf, withoutTags } from './label.js';
import { findingsIn, locationIn } from './section-items.js';

export interface BodyFindings {
  readonly findings: BodyFinding[];
  /** A section announces more than could be read from it, or is of an unknown kind. */
  readonly missing: boolean;
  /** The lines outside those sections. */
  readonly overview: Line[];
}

export const SECTION_TITLE =
  /^(?:(\d+) )?(?:comments? suppressed(?: due to low confidence)?|suppressed (?:comments?|findings?)|previously missed(?: (?:comments?|findings?|issues?))?)(?: \((\d+)\)|:?$)/;
const TITLE_MARKUP = /^\s*(?:#|\*\*|<(?:details|summary|strong|b)\b)/i;
const STATISTIC = /^(?:files reviewed|comments generated|review effort(?: level)?|review tier):/;

const COUNTED_SUMMARY = /\([1-9]\d*\)$|^[1-9]\d* /;
const HARMLESS_SUMMARY = /^(?:\d+ )?(?:open|resolved|(?:changed |reviewed )?files?)\b/;

/** The findings that have no thread. */
export function readBodyFindings(lines: readonly Line[]): BodyFindings {
  const sections: { announced: number; findings: BodyFinding[] }[] = [];
  const overview: Line[] = [];

  for (let at = 0, line = lines[0]; line; line = lines[++at]) {
    const announced = line.block === 'code' ? null : announcedBy(line);
    if (announced === null) {
      overview.push(line);
      continue;
    }
    const section = sectionAfter(lines, at);
    // "Previously missed" inside "Suppressed comments" counts the same items again.
    const items = section.filter((item) => item.block === 'code' || announcedBy(item) === null);
    sections.push({ announced, findings: findingsIn(items) });
    at += section.length;
  }

  const findings = [...sections.flatMap((section) => section.findings), ...listedIn(overview)];
  const missing =
    sections.some((section) => section.announced > section.findings.length) ||
    // A stray fence can turn a whole section into code.
    overview.some((line) => isUnknownSection(line) || Boolean(announcedBy(line)));
  return { findings, missing, overview };
}

/** The count in a section's title, or 1 if it gives none. Null when the line is not such a title. */
function announcedBy({ raw }: Line): number | null {
  const title = TITLE_MARKUP.test(raw) ? SECTION_TITLE.exec(labelOf(raw)) : null;
  return title && Number(title[1] ?? title[2] ?? 1);
}

/** A section runs to the end of the `<details>` that it is in, or to the review's statistics. */
function sectionAfter(lines: readonly Line[], title: number): Line[] {
  const section: Line[] = [];
  let depth = 0;
  for (let at = title + 1, line = lines[at]; line; line = lines[++at]) {
    if (line.block !== 'code') {
      const tags = line.raw.replace(/`[^`]*`/g, '');
      if (depth === 0 && STATISTIC.test(labelOf(tags))) break;
      if (/^\s*<details\b/i.test(tags)) depth++;
      if (tags.trimEnd().endsWith('</details>')) depth -= tags.split('</details>').length - 1;
    }
    section.push(line);
    if (depth < 0) break;
  }
  return section;
}

function isUnknownSection({ prose }: Line): boolean {
  if (!/<summary\b/i.test(prose)) return false;
  const label = labelOf(prose);
  return COUNTED_SUMMARY.test(label) && !HARMLESS_SUMMARY.test(label);
}

/** The list under "Review findings:". An item that links to a thread is read from that thread. */
function listedIn(overview: readonly Line[]): BodyFinding[] {
  const lines = overview.map(({ prose }) => withoutInvisibles(prose));
  const found: BodyFinding[][] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!/^review findings(?: \(\d+\))?:?$/.test(labelOf(lines[at] ?? ''))) continue;
    const list = listAt(lines, at + 1);
    at += list.length;
    found.push(
      listItems(list)
        .map(({ text }) => withoutTags(text))
        .filter(
          (text) => !/#discussion_r\d|^(?:none|no (?:\w+ )?(?:findings|issues))\W*$/i.test(text),
        )
        .map((text) => ({ ...locationIn(text), text })),
    );
  }
  return found.flat();
}
