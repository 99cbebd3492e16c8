/** A joiner after a character beyond ASCII stays: it is part of an emoji or of a word's spelling. */
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u2060\uFEFF]|(?<!\P{ASCII})[\u200C-\u200D]+/gu;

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
export function headingWords(text: string): string {
  return (plain(text).match(/\p{L}+/gu) ?? []).join(' ').toLowerCase();
}
