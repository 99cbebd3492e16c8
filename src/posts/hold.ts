import { readMarkdown } from '../text/markdown/document.js';
import { plain } from '../text/markdown/typography.js';
import { ALERT, isQuoted } from './praise.js';

/** The list is short on purpose. With `merge` set, any other words stop the merge too. */
const HOLD =
  /\b(?:(?:do not|don'?t) merge|hold off|dnm|not be merged|not ready (?:to|for) merge)\b/;
const MAY_BE_HOLD = /merge|hold|dnm/i;
/** A template offers "do not merge" as a box to tick. */
const UNTICKED = /^\s*[-+*] \[ \]/;

/** Whether the writer, in their own voice, uses one of the phrases that stop a PR. */
export function saysHold(text: string): boolean {
  return holdsIn(text).length > 0;
}

/** The sentences that ask not to merge. */
export function holdsIn(text: string): string[] {
  return MAY_BE_HOLD.test(text) ? sentencesOf(text).filter(isHold) : [];
}

/** Whether a text contains only a hold, and so gives an agent nothing to change. */
export function isOnlyHold(text: string): boolean {
  if (!saysHold(text) || !sentencesOf(text).every(isHold)) return false;
  return readMarkdown(text)?.codeBlocks.every(({ fence }) => fence === null) ?? false;
}

function isHold(sentence: string): boolean {
  const cited = /`[^`]*`|"[^"]*"|“[^“”]*”|~~[^~]*~~/g;
  return HOLD.test(
    sentence
      .toLowerCase()
      .replace(cited, '…')
      .replace(/\*|\b_|_\b/g, ''),
  );
}

function sentencesOf(text: string): string[] {
  let inAlert = false;
  const lines = text.split(/\r\n?|\n/).flatMap((line) => {
    inAlert = isQuoted(line) && (inAlert || ALERT.test(line));
    if (inAlert) return line.replace('>', '');
    // People answer right below a quotation, where Markdown would count the line as quoted too.
    return isQuoted(line) ? [line, ''] : line;
  });
  const prose = readMarkdown(lines.join('\n'))?.lines.map(({ prose }) => prose);
  return (prose ?? lines.filter((line) => !isQuoted(line)))
    .filter((line) => !UNTICKED.test(line))
    .flatMap((line) => plain(line).split(/(?<=[.!?]) /))
    .filter(Boolean);
}
