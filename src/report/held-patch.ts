import type { HeldPatch } from '../model/attempt.js';
import { parseHunks } from '../text/diff/hunks.js';

/**
 * What an `accept` would push, made from the patch itself. Every file comes first with its counts, and then
 * the files that the reasons name, since a long patch is cut where it is shown.
 */
export function heldPatchText({ repair, reasons }: HeldPatch): string {
  const files = Buffer.from(repair.patch, 'base64')
    .toString()
    .split(/^(?=diff --git )/m)
    .map((text) => {
      const path = /^diff --git .* "?b\/(.*?)"?$/m.exec(text)?.[1] ?? '';
      const { added, removed } = parseHunks(text);
      return {
        counts: `${path} (+${added.length} −${removed.length})`,
        isNamed: reasons.some((reason) => reason.startsWith(`${path} `)),
        text: text.replace(/^index .*\n/m, '').replace(/^(GIT binary patch\n)[^]*/m, '$1'),
      };
    });
  const ordered = files.toSorted((a, b) => Number(b.isNamed) - Number(a.isNamed));
  return `${files.map(({ counts }) => counts).join('\n')}\n\n${ordered.map(({ text }) => text).join('')}`;
}
