import type { FilePatch, PatchLine } from '../../model/patch.js';
import { findTokens, findValues } from '../../parse/secrets.js';
import type { Violation } from './violation.js';

/** A token that the patch also removes, such as a test's made-up one, has only moved. */
export function leakedSecrets(
  patch: readonly FilePatch[],
  secrets: readonly string[],
): Violation[] {
  const before = textOf(patch.flatMap(({ removed }) => removed));
  const moved = new Set(findTokens(before).map(({ start, end }) => before.slice(start, end)));

  return patch.flatMap(({ path, added }) => {
    const lines = added.map(({ text }) => text);
    const text = [path, ...lines].join('\n');
    const leak =
      findValues(text, secrets)[0] ??
      findTokens(text).find(({ start, end }) => !moved.has(text.slice(start, end)));
    if (!leak) return [];
    const line = added[text.slice(0, leak.start).split('\n').length - 2];
    return [{ path, reason: `holds ${leak.kind}${line ? ` on line ${line.number}` : ''}` }];
  });
}

function textOf(lines: readonly PatchLine[]): string {
  return lines.map(({ text }) => text).join('\n');
}
