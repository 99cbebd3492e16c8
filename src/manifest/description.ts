import { readMarkdown } from '../text/markdown/document.js';
import { listAt, listItems, startsItem } from '../text/markdown/list-items.js';
import { headingWords, plain, withoutInvisibles } from '../text/markdown/typography.js';

export interface Description {
  readonly manifestPath: string | null;
  readonly dependsOn: number[];
}

const MANIFEST_LINE = /^(?:[-+*] )?[*_]{0,2}manifest[*_]{0,2} ?[:：](?:[*_]{1,2})? ?(.+)/i;
/** The path may be in backticks, in quotes, the target of a link, or bare. */
const PATH =
  /^(?:`([^`]+)`|["'“‘<]([^"'”’>]+)["'”’>]|\[[^\]]*\]\(([^) ]+)\)|(.+?\.md)(?![\w/-]|\.\w)|(\S+)$)/i;
const NO_MANIFEST = /^(?:none|n\/a|tbd|todo|no|-)$/i;

const DEPENDS_ON =
  /(?<![a-z])(?<!(?:not|never|no longer|n't) )depends[ -](?:up)?on(?![a-z])[*_: -]*/gi;
const NEXT_REFERENCE =
  /(?:[ ,;&+*_[]|and\b|prs?\b|pull requests?\b|issues?\b){0,12}(?:#(\d{1,9})(?![a-z\d])|[\w.-]{1,100}\/[\w.-]{1,100}#\d+)(?:\]\([^)]{0,300}\))?(?: ?\([^()]{0,200}\))?/giy;

const ACCEPTANCE =
  /^(?:the |our )?(?:acceptance(?: criteri(?:a|on)| tests?| checklist| conditions)?|ac|(?:this is |it is |it s )?(?:done|complete) when|definition of done|dod|(?:success|exit|completion) criteria)(?: ac| dod| are| checklist)?$/;

export function parseDescription(body: string): Description {
  if (!/manifest|depends/i.test(body)) return { manifestPath: null, dependsOn: [] };
  // If the text is too large to parse, every line counts: a needless wait is safer than a missed one.
  const prose = readMarkdown(body)?.lines.map((line) => line.prose) ?? body.split(/\r\n?|\n/);
  const lines = prose.map(withoutInvisibles);
  return {
    manifestPath: lines.map(manifestPathOf).find((path) => path !== null) ?? null,
    dependsOn: [...new Set(dependenciesOf(lines))],
  };
}

function manifestPathOf(line: string): string | null {
  const value = MANIFEST_LINE.exec(line.replace(/\s+/g, ' ').trim())?.[1] ?? '';
  const path = PATH.exec(value)?.slice(1).find(Boolean)?.trim();
  if (!path || NO_MANIFEST.test(path)) return null;
  return path.replaceAll('\\', '/').replace(/^\.\//, '');
}

function dependenciesOf(lines: readonly string[]): number[] {
  const found: number[][] = [];
  let listedUpTo = 0;
  for (const [at, line] of lines.entries()) {
    const text = plain(line).replace(/`[^`]*`/g, '`');
    for (const phrase of text.matchAll(DEPENDS_ON)) {
      const rest = text.slice(phrase.index + phrase[0].length);
      const wrapped = /(?:^|,|\band)$/.test(rest.slice(-4)) ? plain(lines[at + 1] ?? '') : '';
      found.push(leadingReferences(wrapped ? `${rest} ${wrapped}` : rest));
      if (at < listedUpTo || !/^(?:the following|these)?[ a-z]{0,15}[:*_]*$/i.test(rest)) continue;
      const list = listUnder(lines, at);
      listedUpTo = at + list.length;
      const under =
        list.length > 0 ? listItems(list).map((item) => item.text) : [nextLine(lines, at)];
      found.push(under.flatMap((item) => leadingReferences(plain(item))));
    }
  }
  return found.flat();
}

/** Another repository's `owner/name#1` is stepped over: it is not this one's `#1`. */
function leadingReferences(text: string): number[] {
  return Array.from(text.matchAll(NEXT_REFERENCE), ([, digits]) => Number(digits)).filter(
    (number) => number > 0,
  );
}

/** The items under an issue's acceptance heading or lead-in, or else its task list. */
export function acceptanceList(body: string): string[] {
  if (!/accept|done|complet|criteria|\b(?:ac|dod)\b|\[[ x]\]/i.test(body)) return [];
  const document = readMarkdown(body);
  if (!document) return [];
  const lines = document.lines.map((line) => withoutInvisibles(line.prose));

  const listed: string[][] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!ACCEPTANCE.test(headingWords(lines[at] ?? ''))) continue;
    const own = document.headings.find((heading) => heading.firstLine === at);
    const next = own && document.headings.find((h) => h.firstLine > at && h.depth <= own.depth);
    const section = own ? lines.slice(at + 1, next?.firstLine) : listUnder(lines, at);
    listed.push(listItems(section).map((item) => item.text));
    at += section.length;
  }
  const criteria = listed.flat();
  if (criteria.length > 0) return criteria;
  return listItems(lines).flatMap((item) => (item.isTask ? [item.text] : []));
}

/** When the introducing line is itself a list item, only the items nested in it belong to it. */
function listUnder(lines: readonly string[], at: number): string[] {
  const leadIn = lines[at] ?? '';
  return listAt(lines, at + 1, startsItem(leadIn) ? leadIn.search(/\S/) + 1 : 0);
}

function nextLine(lines: readonly string[], at: number): string {
  return lines.slice(at + 1, at + 3).find((line) => line.trim() !== '') ?? '';
}
