import type { BotPost, Statement } from '../../../model/statement.js';
import { FOOTER, SMALL_PRINT } from './finding-words.js';
import { foldsOf, markupOf, replaceFolds } from './markup.js';

/**
 * All that a bot's review is known to consist of. A title is matched in lower case, without tags,
 * emphasis and the icon in front of it.
 */
export interface Format {
  /** The titles of sections whose content is checked in turn. */
  readonly frames?: readonly RegExp[];
  /** The titles of sections whose content is not: it is no finding, or the bot's reader counts it. */
  readonly contents?: readonly RegExp[];
  /** The titles under which one line explains the verdict, in words of its own. */
  readonly verdicts?: readonly RegExp[];
  /** Its fixed sentences. A table stands as its first row. */
  readonly lines?: readonly RegExp[];
  /** Its hidden comments. */
  readonly markers?: readonly RegExp[];
}

type Reader = (post: BotPost) => Statement | null;

const HEADING = /^(?:#{1,6} |<h[1-6]\b|\[!\w+\])/i;
const BOLD = /^[^\p{L}\p{N}*<|]{0,8}(?:\*\*[^*]|<(?:b|strong)>)/iu;
const BOLD_TITLE = /^\W{0,8}\*\*[^*:]+:?\*\*\s*$/;
const LIST_ITEM = /^(?:[-*+] (?!\[[ x]\])|\d+[.)] |<li\b)/;
const RULE = /^[-*_]{3,}\s*$/;
const DEEPEST = 5;

/**
 * Bots change their layout without notice, and a reader sees only what it looks for. So its verdict
 * stands only if the post holds nothing that the format does not know.
 */
export function failingClosed(format: Format, read: Reader): Reader {
  return (post) => {
    const said = read(post);
    if (post.where === 'check' || post.where === 'reaction') return said;
    if (said?.state !== 'clean' && said?.state !== 'findings') return said;
    if (fitsFormat(post.text, format, !!said.points?.length)) return said;
    return said.state === 'clean' ? { ...said, state: 'unknown' } : { ...said, unrecognised: true };
  };
}

/** Whether each marker, fold and line of a post is accounted for. */
export function fitsFormat(text: string, format: Format, hasPoints = false): boolean {
  const { frames = [], contents = [], verdicts = [], lines = [], markers = [] } = format;
  const { prose, hidden } = markupOf(text);

  const fits = (part: string, depth: number): boolean => {
    // Inside a point or a known fold, only a heading can begin something new.
    const isText = hasPoints || depth > 0;
    let freeLines = 0;
    for (const line of linesOf(part)) {
      // A fold that is never closed hides where its section ends.
      if (/<(?:details|summary)\b/i.test(line)) return false;
      if (RULE.test(line)) freeLines = 0;
      const title = titleOf(line);
      const isHeading = HEADING.test(line) || (depth > 0 && !hasPoints && BOLD_TITLE.test(line));
      if (!isHeading && (title === '' || isText || FOOTER.test(title))) continue;
      const isTitle = isHeading || BOLD.test(line) || LIST_ITEM.test(line);
      if (isTitle && isAmong(contents, title)) freeLines = Infinity;
      else if (isAmong(verdicts, title)) freeLines = 1;
      else if (isAmong(frames, title) || (!isHeading && isAmong(lines, title))) freeLines = 0;
      else if (isHeading || (isTitle && freeLines !== Infinity) || freeLines-- === 0) return false;
    }
    return foldsOf(part).every(({ summary, content }) => {
      const title = titleOf(summary);
      if (isAmong(contents, title)) return true;
      return depth < DEEPEST && isAmong(frames, title) && fits(content, depth + 1);
    });
  };
  return hidden.every((marker) => isAmong(markers, marker)) && fits(prose, 0);
}

/** Small print is a footer, and ends a section as a rule does. */
function linesOf(prose: string): string[] {
  return replaceFolds(prose)
    .replace(SMALL_PRINT, '---')
    .replace(/^(\|.*)(?:\n\|.*)+/gm, '$1')
    .split('\n')
    .map((line) => line.replace(/^[>\s]+/, ''));
}

function isAmong(patterns: readonly RegExp[], text: string): boolean {
  return patterns.some((pattern) => pattern.test(text));
}

function titleOf(line: string): string {
  const words = line
    .replace(/<[^<>]*>|!\[[^[\]]*\]|\([^()\s/]*\/[^()\s]*\)|[*_]/g, '')
    .toLowerCase();
  return words.replace(/^(?:[^\p{L}\d]|ℹ)+/u, '').trim();
}
