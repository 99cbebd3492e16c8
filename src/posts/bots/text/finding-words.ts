import type { Severity, Words } from '../../../model/statement.js';
import { cachedByText } from '../../../text/cached.js';
import { CODE_TOKEN, markupOf, replaceFolds } from './markup.js';
import { highest, severityOfLabel, severityOfTag } from './severity.js';

// No pattern here reads past the next opener of its kind, which keeps each of them linear.
const IMAGE = /!\[([^[\]\n]*)\]\(([^()\n]*)\)|<img\s(?=[^<>]*src=)[^<>]*>/gi;
const PICTURE = /<picture>(?:\s*<source\s[^<>]*>)*\s*<\/picture>/gi;
const LINK =
  /(?<![\w\]])\[((?:[^[\]\n]|\[[^[\]\n]*\])*)\]\((?:https?:|mailto:|[#/])(?:[^()\n]|\([^()\n]*\))*\)|<a\s(?=[^<>]*href=)[^<>]*>((?:[^<]|<(?!\/?a\b))*)<\/a>/gi;
const EMPTY_SMALL_PRINT = /(?:<su[bp]>){1,3} *(?:<\/su[bp]>){1,3} */gi;
export const SMALL_PRINT = /^[ \t]*<(sub|sup|small)>(?:[^<]|<(?!\/?\1>))*<\/\1>[ \t]*$/gim;
const FOLD_TAG = /<\/?(?:details|summary|blockquote)(?:\s[^<>]*)?>/gi;
const RULE = /^[-*_]{3,}$/;

/** Whole lines that a bot puts under every finding, or adds to it later. */
export const FOOTER = new RegExp(
  `^[^\\p{L}\\p{N}]{0,12}(?:${[
    '(?:addressed|resolved|fixed) in (?:commits? )?[0-9a-f]{7,40}(?: to [0-9a-f]{7,40})?\\W*$',
    'confirmed as addressed',
    'review thread resolved',
    'committable suggestion skipped',
    '(?:useful|helpful)\\? ',
    '(?:was|is) this (?:\\w+ )?(?:helpful|useful|correct)\\?',
    '(?:please )?(?:react|reply) with (?:👍|:\\+1:)',
    'did we get this right\\?',
    'you are interacting with an AI',
    '\\w+ uses AI\\. ',
    '(?:review )?(?:generated|powered|reviewed|spotted) (?:by|with) [^.,;]{1,60}\\W*$',
    '(?:finding|bug|comment|issue|run|reference)[ _-]id\\W{1,6}[\\w/-]+\\W*$',
    '(?:[\\w ]{1,24}: )?<?https?://\\S+$',
  ].join('|')})`,
  'iu',
);

/** The same finding, raised again with other ids and links, has the same words. */
export const wordsOf = cachedByText((body): Words => {
  const { prose, hidden, restore } = markupOf(body);
  const suggestions = (content: string) =>
    (content.match(CODE_TOKEN) ?? []).filter((code) => /^`{3,}suggestion/.test(restore(code)));

  const shown = undecorate(replaceFolds(prose));
  const { text: kept, labels } = shown.text
    ? undecorate(replaceFolds(prose, ({ content }) => suggestions(content).join('\n\n')))
    : undecorate(prose.replace(FOLD_TAG, '\n'));
  // Stored ids were made from undecorated bodies, so such a body is returned unchanged, spacing included.
  const isPlain = hidden.length === 0 && kept === tidy(prose);
  const text = isPlain ? body : restore(kept) || restore(tidy(prose)) || body;

  const [firstLine = ''] = text.trim().split('\n', 1);
  const severity = highest([...labels, ...hidden.map(severityOfLabel)]) ?? severityOfTag(firstLine);
  return { title: titleOf(firstLine), text, severity };
});

function undecorate(prose: string): { text: string; labels: (Severity | null)[] } {
  const labels = Array.from(prose.matchAll(IMAGE), severityOfImage);
  const bare = prose
    .replace(new RegExp(`(?:${IMAGE.source}) *`, 'gi'), '')
    .replace(PICTURE, '')
    .replace(EMPTY_SMALL_PRINT, '')
    .replace(SMALL_PRINT, (print) => {
      labels.push(severityOfLabel(print.replace(/<[^<>]*>/g, '')));
      return '';
    });

  const lines: string[] = [];
  let hasBegun = false;
  for (const line of bare.split('\n')) {
    const words = line.replace(LINK, '$1$2');
    const own = labelsOf(words.trim(), hasBegun);
    labels.push(...(own ?? []).map(severityOfLabel));
    const isButtons = hasBegun && words !== line && /^[\s|·•*_]*$|^.$/.test(withoutLinks(line));
    if (own || isButtons || FOOTER.test(words.trim())) continue;
    lines.push(words);
    hasBegun ||= words.trim() !== '';
  }
  // A horizontal rule at the end only separated the footer, which is gone.
  const last = lines.findLastIndex((line) => line.trim() !== '' && !RULE.test(line.trim()));
  const isUntouched = lines.join('\n') === prose;
  return { text: tidy(isUntouched ? prose : lines.slice(0, last + 1).join('\n')), labels };
}

function withoutLinks(line: string): string {
  return line.replace(LINK, '').replaceAll('&nbsp;', '');
}

/** The labels of a line that contains nothing else, such as `_Potential issue_ | _Major_`. */
function labelsOf(line: string, hasBegun: boolean): string[] | null {
  if (line === '' || line.length > 300) return null;
  const parts = line.split(/[|·]/).map((part) => part.trim());
  const isItalic = (part: string) => /^_[^_]*_$|^$/.test(part);
  const hasIcon = /^_\p{Extended_Pictographic}/u.test(line);
  if (!hasBegun && parts.every(isItalic) && (hasIcon || parts.length > 1)) return parts;
  // Further down, a lone word such as "Important" is a heading of the text.
  const mayBeLabel = !hasBegun || /severity|priority/i.test(line);
  const isTerse = parts.every((part) => part.split(/\s+/).length <= 4) && !line.startsWith('|');
  return mayBeLabel && isTerse && parts.some(severityOfLabel) ? parts : null;
}

function severityOfImage([tag, alt, address]: RegExpExecArray): Severity | null {
  const source = address ?? /src=["']([^"']*)/.exec(tag)?.[1] ?? '';
  const file = source.split('?', 1).join('').split('/').at(-1) ?? '';
  return (
    severityOfLabel(alt ?? /alt=["']([^"']*)/.exec(tag)?.[1] ?? '') ??
    severityOfLabel(file.replace(/\.\w+$/, ''))
  );
}

function tidy(text: string): string {
  const lines = text.split('\n').map((line) => line.trimEnd());
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** A bot opens with a heading or in bold, which a quotation on one line would show as stray marks. */
export function withPlainTitle(text: string): string {
  return text.replace(/^.*/, (line) => {
    const title = titleOf(line);
    const standsAlone = /^(?:#{1,6} |\*\*.*\*\*$)/.test(line) && /[\p{L}\p{N}`]$/u.test(title);
    return standsAlone ? `${title}.` : title;
  });
}

function titleOf(line: string): string {
  const title = line.trim().replace(/^#{1,6} +/, '');
  return title.replace(/^\*\*(.+?)\*\*/, '$1').trim();
}
