import type { BotPost, Statement } from '../../../model/statement.js';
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
  /** Its hidden comments. */
  readonly markers?: readonly RegExp[];
}

type Reader = (post: BotPost) => Statement | null;

const HEADING = /^(?:#{1,6} |<h[1-6]\b|\[!\w+\])/i;
const BOLD = /^[^\p{L}\p{N}*<|]{0,8}(?:\*\*[^*]|<(?:b|strong)>)/iu;
const LIST_ITEM = /^(?:[-*+] (?!\[[ x]\])|\d+[.)] |<li\b)/;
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
    const hasPoints = !!said.points?.length;
    if (fitsFormat(post.text, format, hasPoints)) return said;
    if (said.state === 'clean') return { ...said, state: 'unknown' };
    // A review with threads counts as findings whatever its state, so `incomplete` keeps the doubt.
    return { ...said, state: hasPoints ? 'findings' : 'unknown', incomplete: true };
  };
}

/** Whether each marker, fold, heading, alert, bold line and list of a post is accounted for. */
export function fitsFormat(text: string, format: Format, hasPoints = false): boolean {
  const { frames = [], contents = [], markers = [] } = format;
  const { prose, hidden } = markupOf(text);

  const fits = (part: string, depth: number): boolean => {
    // Bold lines and lists are ordinary text inside a point or a known fold.
    const isText = hasPoints || depth > 0;
    let isContent = false;
    for (const each of replaceFolds(part).split('\n')) {
      const line = each.replace(/^[>\s]+/, '');
      // A fold that is never closed hides where its section ends.
      if (/<(?:details|summary)\b/i.test(line)) return false;
      const isHeading = HEADING.test(line);
      if (isHeading || (!isText && !isContent && (BOLD.test(line) || LIST_ITEM.test(line)))) {
        isContent = isAmong(contents, titleOf(line));
        if (!isContent && !isAmong(frames, titleOf(line))) return false;
      }
    }
    return foldsOf(part).every(({ summary, content }) => {
      const title = titleOf(summary);
      if (isAmong(contents, title)) return true;
      return depth < DEEPEST && isAmong(frames, title) && fits(content, depth + 1);
    });
  };
  return hidden.every((marker) => isAmong(markers, marker)) && fits(prose, 0);
}

function isAmong(patterns: readonly RegExp[], text: string): boolean {
  return patterns.some((pattern) => pattern.test(text));
}

function titleOf(line: string): string {
  const words = line.replace(/<[^<>]*>|[*_]/g, '').toLowerCase();
  return words.replace(/^[^a-z\d\p{Lo}]+/u, '').trim();
}
