import type { ChangedFile, FilePatch, PatchLine } from '../../model/patch.js';
import type { DependencyUpdate } from '../../model/work.js';
import { isDependencyFile } from '../../text/diff/file-kind.js';
import { parseHunks } from '../../text/diff/hunks.js';
import type { Violation } from '../violation.js';
import { isManifest, namesAll } from './read-update.js';

/**
 * Finds where a patch may lower, pin or remove what a dependency bot has updated. There are too many ways
 * to tell them apart, so any change to a line of the update counts, and any new line that names it as a dependency.
 * Where the title names no dependency, as with a group, any change to a list of them counts.
 */
export function touchedUpdate(
  patch: readonly FilePatch[],
  prFiles: readonly ChangedFile[],
  update: DependencyUpdate,
): Violation[] {
  // A comma is added to a line when another entry follows it.
  const bare = ({ text }: PatchLine) => text.replace(/\s+|,\s*$/g, '');
  return patch.flatMap(({ path, added, removed }) => {
    const ofPr = prFiles.find((file) => file.path === path && isManifest(path));
    const kept = new Set(added.map(bare));
    const gone = new Set(removed.map(bare).filter((line) => !kept.has(line)));
    // GitHub leaves out the diff of a large file.
    const changesUpdate =
      ofPr &&
      (ofPr.patch === null || parseHunks(ofPr.patch).added.some((line) => gone.has(bare(line))));
    if (changesUpdate) return { path, reason: 'changes the update itself' };
    const listsVersions = isDependencyFile(path) || ofPr !== undefined;
    const before = new Set(removed.map(bare));
    const lines = [
      ...added.filter((line) => !before.has(bare(line))),
      ...removed.filter((line) => gone.has(bare(line))),
    ];
    const named = update.dependencies.find(({ name }) =>
      lines.some(
        ({ text }) => hasName(text, name) && (listsVersions || /\d\.[\dx]|[@^~=]\d/.test(text)),
      ),
    );
    const name = named?.name ?? (listsVersions && !namesAll(update) && 'one of the updates');
    return name ? { path, reason: `may lower, pin or remove ${name}` } : [];
  });
}

/** Maven writes `group:artifact` in a title, and the two on separate lines of a manifest. */
function hasName(line: string, name: string): boolean {
  const words = (text: string) =>
    ` ${text
      .toLowerCase()
      .replace(/[^\w-]+/g, ' ')
      .replaceAll('_', '-')
      .trim()} `;
  return words(line).includes(words(name.split(':').at(-1) ?? name));
}
