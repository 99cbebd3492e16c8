import type { FilePatch } from '../../model/patch.js';
import { surplus } from '../surplus.js';
import type { Versions, Violation } from '../violation.js';
import { commandsIn, flagsOf, weakenedCommands } from './commands.js';
import { narrowedChoices, newExceptions } from './lists.js';
import { isConfigFile, readSettings, type Setting } from './read-settings.js';
import { loosenedStrictness } from './strictness.js';
import { loweredThresholds } from './thresholds.js';

/** A file this long is data, not configuration. */
const MAX_CHARACTERS = 200_000;

/** Compares the configuration files and scripts that a patch changes, each as a whole. */
export async function weakenedSettings(
  patch: readonly FilePatch[],
  versions: Versions,
): Promise<Violation[]> {
  const deleted = new Set(
    patch.filter(({ change }) => change === 'deleted').map(({ path }) => path),
  );
  const kept = async () => (await versions.paths()).filter((path) => !deleted.has(path));

  const sides: Record<'before' | 'after', Setting[]> = { before: [], after: [] };
  for (const { path, change } of patch.filter((file) => isConfigFile(file.path) && !file.binary)) {
    // Adding or deleting a whole folder with its settings leaves no existing code unchecked.
    const folder = path.replace(/(?:\.[\w-]+\/)?[^/]*$/, '');
    const isAlone = change !== 'modified' && !(await kept()).some((one) => one.startsWith(folder));
    if (isAlone && !/(?:^|\/)(?:\.|scripts\/|ci\/)/.test(folder)) continue;
    for (const side of ['before', 'after'] as const) {
      const text = (await versions.read(side, path)) ?? '';
      if (text.length <= MAX_CHARACTERS) sides[side] = sides[side].concat(readSettings(path, text));
    }
  }
  const withFlags = (all: Setting[]) => [...all, ...commandsIn(all).flatMap(flagsOf)];
  return [
    ...loweredThresholds({ before: withFlags(sides.before), after: withFlags(sides.after) }),
    ...loosenedStrictness(sides),
    ...newExceptions(sides),
    ...(await narrowedChoices(sides, kept)),
    ...weakenedCommands(sides),
    ...droppedDenials(patch),
  ];
}

/** Rust keeps its lint levels in the source. */
function droppedDenials(patch: readonly FilePatch[]): Violation[] {
  const denials = (side: 'added' | 'removed') =>
    patch
      .filter(({ path, change }) => path.endsWith('.rs') && change !== 'deleted')
      .flatMap(({ path, [side]: lines }) =>
        lines.flatMap(({ text: quote }) => {
          const lints = /^#!\[(?:deny|forbid)\((.*)\)\]/.exec(quote)?.[1]?.match(/[\w:]+/g) ?? [];
          return lints.map((lint) => ({
            path,
            quote,
            reason: `drops a strict setting (deny(${lint}))`,
          }));
        }),
      );
  return surplus(denials('removed'), denials('added'), ({ reason }) => reason);
}
