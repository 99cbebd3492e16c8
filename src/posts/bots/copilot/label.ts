import { plain } from '../../../text/markdown/typography.js';

const TAG =
  /<\/?(?:a|b|br|code|details|em|h\d|i|img|p|picture|source|strong|sub|summary)\b[^<>]*>/gi;

export const OVERVIEW_TITLE = /^(?:copilot review|pull request|pr) overview$/;

export function withoutTags(line: string): string {
  return line.replace(TAG, '').trim();
}

/** A line as it reads on the page, in lower case: no tags, emphasis, bullet or leading emoji. */
export function labelOf(line: string): string {
  return plain(withoutTags(line).replaceAll('*', ''))
    .replace(/^[^\p{L}\d`"'|]+/u, '')
    .toLowerCase();
}
