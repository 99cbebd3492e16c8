import { parseDocument } from 'yaml';
import { z } from 'zod';

/** Reads commas, lines or a YAML list. A comma in brackets belongs to its glob or job name. */
export function parseList(text: string): string[] {
  if (/^\s*(\[|-\s)/.test(text)) {
    const document = parseDocument(text, { schema: 'failsafe' });
    const listed = document.errors.length === 0 && z.array(z.string()).safeParse(document.toJSON());
    if (listed && listed.success) return listed.data;
  }
  return text
    .split('\n')
    .flatMap((line) => splitAtCommas(line.replace(/^\s*-\s/, '')))
    .map((item) => item.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter(Boolean);
}

function splitAtCommas(line: string): string[] {
  const items = [];
  let item = '';
  let depth = 0;
  for (const character of line) {
    if ('({['.includes(character)) depth += 1;
    if (')}]'.includes(character)) depth = Math.max(0, depth - 1);
    if (character === ',' && depth === 0) {
      items.push(item);
      item = '';
    } else item += character;
  }
  return [...items, item];
}
