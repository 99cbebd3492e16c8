import type { HeldPatch } from '../model/attempt.js';
import { parseHunks } from '../text/diff/hunks.js';
import { oneLine } from '../text/words.js';

/** What an `accept` would push. A comment may hold only the start, so the diffs come last, those that the reasons name first. */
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
  const counts = files.map((file) => file.counts);
  const parts = [
    ['Why it is held:', ...reasons.map((reason) => oneLine(reason, 400))],
    ['What it does:', ...repair.fixes.map(({ summary, reason }) => summary ?? reason)],
    ['Files:', ...counts],
    [ordered.map(({ text }) => text).join('')],
  ];
  return parts.map((lines) => lines.join('\n')).join('\n\n');
}
