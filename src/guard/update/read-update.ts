import type { ChangedFile, PatchLine } from '../../model/patch.js';
import type { DependencyUpdate } from '../../model/work.js';
import { isDependencyFile, isLockfile } from '../../text/diff/file-kind.js';
import { parseHunks } from '../../text/diff/hunks.js';
import { oneLine } from '../../text/words.js';
import { languageOf } from '../tests/languages.js';

type Dependency = DependencyUpdate['dependencies'][number];

const IN_TITLE =
  /\b(?:bump|update|upgrade) (?:(?:dependency|module|rust crate|plugin) )?(\S+)(?: requirement)?(?: from (\S+))? to (\S+)/i;

/** A name and the version after it, as in `"left": "^2.0.0"`, `left==2.0` or `example.com/left v2.0.0`. */
const VERSIONED = /(@?[a-z][\w./-]*?)(?:\[.*?\])?[^\w\n./-]+(?:version\W+)?v?(\d[\w.+-]*)/gi;

const MAX_LINE = 1000;
const MAX_DEPENDENCIES = 50;

/** What a dependency bot's PR updates, by its title and the changed lines of its manifests. */
export function updateIn(title: string, files: readonly ChangedFile[]): DependencyUpdate {
  const [, name, from, to] = IN_TITLE.exec(title) ?? [];
  const inFiles = files.flatMap(({ path, patch }) =>
    patch && isManifest(path) && !isLockfile(path) ? changedIn(patch) : [],
  );
  const all = [...(name ? [{ name, from, to }] : []), ...inFiles];
  const byName = new Map(all.map((one) => [one.name, one]));
  return { title: oneLine(title), dependencies: [...byName.values()].slice(0, MAX_DEPENDENCIES) };
}

/** Of a group, or of a lockfile's upkeep, the title names nothing and the manifests need not name all. */
export function namesAll({ title }: DependencyUpdate): boolean {
  return IN_TITLE.test(title);
}

/** Whether a file that a bot's PR changes names versions. Bots update many kinds of file, but no source. */
export function isManifest(path: string): boolean {
  return isDependencyFile(path) || languageOf(path) === undefined;
}

function changedIn(diff: string): Dependency[] {
  const { added, removed } = parseHunks(diff);
  const before = versionsIn(removed);
  return [...versionsIn(added)].flatMap(([name, to]) =>
    // Maven has the version on a line of its own, and only the title names the dependency.
    to === before.get(name) || name === 'version' ? [] : { name, from: before.get(name), to },
  );
}

function versionsIn(lines: readonly PatchLine[]): Map<string, string> {
  const found = lines.flatMap(({ text }) => [...text.slice(0, MAX_LINE).matchAll(VERSIONED)]);
  return new Map(found.map(([, name = '', version = '']) => [name, version]));
}
