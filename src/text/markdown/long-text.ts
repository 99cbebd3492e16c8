import { readMarkdown } from './document.js';

interface NumberedLine {
  readonly text: string;
  readonly at: number;
}

const FENCE = /^ {0,3}(`{3,}|~{3,})(.*)/;
/** Deep nesting can be flattened, because a line is a quotation at any depth. */
const DEEP_QUOTATION = /^( {0,3}>)(?: ?>)+/;
/** Matches what could end an HTML block, inside which a fence is ordinary text. */
const ENDS_HTML = /-->|<\/(?:blockquote|pre|code)/i;

/**
 * The author's own words, line by line, also of a text that a pasted log has made too large to
 * parse. Lines that `matters` rejects may be left out. Null when even that is not enough.
 */
export function readProse(
  lines: readonly string[],
  matters: (line: string) => boolean,
): { prose: string; at: number }[] | null {
  const read = (some: readonly NumberedLine[]) =>
    readMarkdown(some.map(({ text }) => text).join('\n'))?.lines.map(({ prose }, index) => ({
      prose,
      at: some[index]?.at ?? 0,
    }));
  const all = lines.map((text, at) => ({ text, at }));
  return read(all) ?? read(condense(all, matters)) ?? null;
}

function condense(lines: readonly NumberedLine[], matters: (line: string) => boolean) {
  // Later lines can only hide the last relevant line by closing an HTML comment opened before it.
  const last = lines.findLastIndex(({ text }) => matters(text));
  let fence: string | undefined;
  return lines
    .filter(({ text }, index) => {
      const [, run = '', rest = ''] = FENCE.exec(text) ?? [];
      if (fence === undefined && run && !rest.includes('`')) fence = run;
      else if (fence && run.startsWith(fence) && rest.trim() === '') fence = undefined;
      else if (fence || index > last) return matters(text) || ENDS_HTML.test(text);
      return index <= last;
    })
    .map(({ text, at }) => ({ at, text: text.replace(DEEP_QUOTATION, '$1') }));
}
