import type { FilePatch } from '../model/patch.js';
import { findTokens, findValues, type Secret, secretText } from '../text/secrets.js';
import type { Violation } from './violation.js';

/** A value is not a new leak if the patch also removes it, or if it is in an existing file's name. */
export function leakedSecrets(
  patch: readonly FilePatch[],
  secrets: readonly Secret[],
): Violation[] {
  const before = [
    ...patch.filter(({ change }) => change !== 'added').map(({ path }) => path),
    patch.flatMap(({ removed }) => removed.map(({ text }) => text)).join('\n'),
  ].join('\n');
  const unseen = secrets.filter((secret) => !before.includes(secretText(secret)));
  const moved = new Set(findTokens(before).map(({ start, end }) => before.slice(start, end)));

  return patch.flatMap(({ path, added }) => {
    const lines = added.map(({ text }) => text);
    const text = [path, ...lines].join('\n');
    const leak =
      findValues(text, unseen)[0] ??
      findTokens(text).find(({ start, end }) => !moved.has(text.slice(start, end)));
    if (!leak) return [];
    const line = added[text.slice(0, leak.start).split('\n').length - 2];
    return [{ path, reason: `holds ${leak.kind}${line ? ` on line ${line.number}` : ''}` }];
  });
}
