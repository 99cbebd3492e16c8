import type { Point } from '../../../model/statement.js';
import type { Markup } from './markup.js';
import { itemsOf, pointInProse } from './points.js';
import { severityOfLabel } from './severity.js';

const NUMBERED_HEADING = /^#{1,6} [^\p{L}\p{N}]*(?:\p{L}+ #?)?\d+[.):](?!\d)/u;
const BOLD_NUMBER = /^\*\*[^\p{L}\p{N}]*\d+[.)] /u;
const LIST_NUMBER = /^\d+[.)] /;
const BULLET = /^[-*] (?!\[x\]|✅)/;
const HEADING = /^#{1,6} |^\*\*[^*]+\*\*:? *$/;

const PRAISE = /✅|👍|\b(?:strengths?|positives?|good|well|great|highlights?|like)\b/i;
const RECAP =
  /\b(?:summary|overview|conclusion|verdict|checklist|changes|todos?|tasks?|references)\b/i;
const FAULTS =
  /🔴|🟡|🐛|⚠|\b(?:issues?|bugs?|problems?|concerns?|findings?|suggestions?|improvements?|nits?|nitpicks?|blocking|fix|critical|major|minor)\b/i;
const SETTLED =
  /^\W*(?:no (?:\w+ )?issues|(?:\w+ )?(?:issues )?(?<!not |partially )(?:resolved|fixed|addressed))\b/i;
const NOTHING = /^[-*\s]*(?:✅|(?:none|n\/a|no (?:\w+ ){0,3}(?:issues|bugs|concerns|problems))\b)/i;

interface Section {
  readonly heading: string;
  readonly lines: string[];
}

/** The points of a review in free prose: its numbered items, and the lists under headings of faults. */
export function prosePoints({ prose, restore }: Markup): Point[] {
  const sections = sectionsOf(prose).filter(({ heading }) => mayContainPoints(heading));
  const hasHeadedItems = sections.some(({ lines }) => lines.some(opensHeadedItem));
  return sections.flatMap(({ heading, lines }) => {
    // In a review whose points have headings, a list usually repeats those points, unless its own
    // heading names faults.
    const namesFaults = FAULTS.test(heading) && (!hasHeadedItems || /[a-z]{3}/i.test(heading));
    const kinds = [NUMBERED_HEADING, BOLD_NUMBER];
    if (namesFaults || !hasHeadedItems) kinds.push(LIST_NUMBER);
    if (namesFaults) kinds.push(BULLET);
    const kind = kinds.find((each) => lines.some((line) => each.test(line)));
    if (!kind) return [];
    return itemsOf(lines.join('\n'), (line) => kind.test(line))
      .filter((item) => !isPraise(item))
      .map((item) => {
        // The number is removed, since the next review may give the same point another.
        const bare = item.replace(/^[-*] |^([^\d\n]{0,20})\d+[.):] */, '$1');
        const point = pointInProse(restore(bare));
        const label = /\(([^()]+)\)[* ]*$/.exec(point.title)?.[1] ?? '';
        const severity = point.severity ?? severityOfLabel(label) ?? severityOfLabel(heading);
        return { ...point, severity };
      });
  });
}

function mayContainPoints(heading: string): boolean {
  if (SETTLED.test(heading)) return false;
  return FAULTS.test(heading) || !(PRAISE.test(heading) || RECAP.test(heading));
}

function opensHeadedItem(line: string): boolean {
  return NUMBERED_HEADING.test(line) || BOLD_NUMBER.test(line);
}

/** A heading inside an item opens no section. */
function sectionsOf(prose: string): Section[] {
  let section: Section = { heading: '', lines: [] };
  const sections = [section];
  let deepest = Infinity;
  for (const line of prose.split('\n')) {
    const level = /^#+/.exec(line)?.[0].length ?? 7;
    if (opensHeadedItem(line)) deepest = Math.min(deepest, level, 6);
    else if (HEADING.test(line) && level <= deepest) {
      sections.push((section = { heading: line, lines: [] }));
      deepest = Infinity;
      continue;
    }
    section.lines.push(line);
  }
  return sections;
}

function isPraise(item: string): boolean {
  const lines = item.split('\n').filter((line) => /[\p{L}\p{N}]/u.test(line));
  const ticked = lines.filter((line) => NOTHING.test(line.replace(LIST_NUMBER, '')));
  return ticked.length * 2 > lines.length;
}
