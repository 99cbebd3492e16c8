const INVISIBLE = /[\u00AD\u200B-\u200F\u2060\uFEFF]/g;

export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** Text for matching, not for showing: one kind of dash, space and apostrophe. */
export function plain(text: string): string {
  return withoutInvisibles(text)
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[‘’]/g, "'")
    .replace(/：/g, ':')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The words of a heading or a label, in lower case, without its number, emphasis or emoji. */
export function wordsOf(text: string): string {
  return (plain(text).match(/\p{L}+/gu) ?? []).join(' ').toLowerCase();
}
