import { UserError } from '../../model/errors.js';
import { readMarkdown, type Document } from '../../text/markdown/document.js';
import { plain } from '../../text/markdown/typography.js';

/** A line that is a placeholder whether or not it came from the template. */
const PLACEHOLDER = /^(?:[-*+>] |[^:]{1,40}: )?[*_[(<]*(?:TODO|TBD|FIXME|X{3,})[*_\])>.]*$/i;
/** What is left of a template's `<!-- your command -->` in backticks, once its comments are taken out. */
const EMPTIED_CODE = /: ``$/;
/** These are placeholders only in a line that is unchanged from the template. */
const TEMPLATE_PLACEHOLDERS = [
  /\b(?:TODO|TBD)\b|(?<!\$)\{\{|_{3}[^_]|[^_]_{3}/,
  /^(?:[-*+] )?(?:fix|close|resolve|relate|ref)[a-z :]{0,12}#(?!\d)/i,
  /<(?!\/?(?:a|b|br|details|summary|sub|sup|img|p|div|hr|t[adhr]\w*)\b|https?:)[a-z][\w ,.'-]{2,80}>/i,
  /^(?:[-*+] |[^:]{1,40}: )?\[(?![ x]\])[^\]]+\]$/i,
  /^[-*_>( ]*(?:please |briefly )*(?:describe|explain|summari[sz]e|provide|include a|insert|replace this)\b/i,
  /^(?:[-*+]|\d+\.)(?: (?:\.{3}|…))?$/,
];

/** What a description has left unfilled, each as a phrase. */
export function placeholdersIn(body: string, template: string | null): string[] {
  const document = read(body);
  const lines = proseOf(document);
  const given = template === null ? [] : proseOf(read(template));
  const untouched = new Set(given);
  const words = (some: string[]) => some.filter(Boolean).join('\n');
  if (document.lines.every(({ raw }) => raw.trim() === '')) return ['it is empty'];
  if (template !== null && document.codeBlocks.length === 0 && words(lines) === words(given)) {
    return ['it is the template, unchanged'];
  }

  const gaps = lines.filter(
    (line) =>
      PLACEHOLDER.test(line) ||
      EMPTIED_CODE.test(line) ||
      (untouched.has(line) && TEMPLATE_PLACEHOLDERS.some((gap) => gap.test(line))),
  );
  const empty = document.headings.filter((heading, at) => {
    const next = document.headings[at + 1];
    if (next && next.depth > heading.depth) return false;
    const section = document.lines.slice(heading.lastLine + 1, next?.firstLine);
    return section.every(({ raw, prose, block }) => (block === 'html' ? prose : raw).trim() === '');
  });
  return [
    ...gaps.map((line) => `"${line}" is a placeholder`),
    ...empty.map(({ text }) => `"${text}" has nothing under it`),
  ];
}

/** Without the template's own comments, which were notes to the author. */
export function withoutGuidance(body: string, template: string | null): string {
  const unix = (text: string) => text.replace(/\r\n?/g, '\n');
  const comments = unix(template ?? '')
    .split('-->')
    .slice(0, -1)
    .flatMap((part) => (part.includes('<!--') ? `${part.slice(part.indexOf('<!--'))}-->` : []))
    // A comment without a space is kept, as it is a marker that some other tool looks for.
    .filter((comment) => /\s/.test(comment.slice(4, -3).trim()));
  return comments
    .reduce(
      (text, comment) => text.replace(`${comment}\n`, comment).replace(comment, ''),
      unix(body),
    )
    .trim();
}

function proseOf({ lines }: Document): string[] {
  return lines.map(({ prose }) => plain(prose));
}

function read(text: string): Document {
  const document = readMarkdown(text);
  if (!document) throw new UserError('The description or its template is too long. Shorten it.');
  return document;
}
