import type { Sides, Versions } from '../../guard/violation.js';
import type { FilePatch } from '../../model/patch.js';
import { decode } from '../../text/decode.js';
import { isCodeFile } from '../../text/diff/file-kind.js';
import { parseHunks } from '../../text/diff/hunks.js';

export const DIFF = ['diff', '--no-renames', '--no-ext-diff', '--no-textconv', '--no-color'];
const CHANGES = { A: 'added', D: 'deleted' } as const;

/** Runs git and returns what it printed. It throws if git fails. */
export type GitOutput = (args: readonly string[], stdin?: string) => Promise<Buffer>;

export interface TreeEntry {
  readonly path: string;
  readonly mode: string;
  readonly object: string;
  readonly change: FilePatch['change'];
  /** A file became a link, or the reverse. */
  readonly retyped: boolean;
}

/** The fields of what git prints under `-z`. */
export function fieldsOf(output: Buffer): string[] {
  return output.toString().split('\0').filter(Boolean);
}

/** Whether a change leaves a regular file, as against a link, a submodule or nothing. */
export function writesFile({ change, mode }: TreeEntry): boolean {
  return change !== 'deleted' && mode.startsWith('100');
}

export async function readChanges(git: GitOutput, from: string, to: string): Promise<TreeEntry[]> {
  const fields = fieldsOf(await git(['diff-tree', '-r', '-z', '--no-renames', from, to]));
  return fields.flatMap((field, index) => {
    if (index % 2 === 1) return [];
    const [oldMode = '', mode = '', , object = '', status] = field.slice(1).split(' ');
    const change = status === 'A' || status === 'D' ? CHANGES[status] : 'modified';
    return {
      path: fields[index + 1] ?? '',
      mode: status === 'D' ? oldMode : mode,
      object,
      change,
      retyped: status === 'T',
    };
  });
}

/** Reads all files with one diff. Git prints them in the order of the changes, and a retyped file twice. */
export async function readPatch(git: GitOutput, from: string, to: string): Promise<FilePatch[]> {
  const changes = await readChanges(git, from, to);
  const diff = (await git(['diff-tree', '-r', '-p', '-U0', ...DIFF.slice(1), from, to])).toString();
  const sections = diff.split(/(?<=\n)(?=diff --git )/).reverse();
  return changes.map(({ path, mode, change, retyped }) => {
    const text = (sections.pop() ?? '') + (retyped ? (sections.pop() ?? '') : '');
    return { path, mode, change, binary: /^Binary files /m.test(text), ...parseHunks(text) };
  });
}

export async function listPaths(git: GitOutput, tree: string): Promise<string[]> {
  return fieldsOf(await git(['ls-tree', '-r', '-z', '--name-only', '--full-tree', tree]));
}

/** A regular file's bytes. Null for a link, a folder or nothing. */
export async function readFileIn(
  git: GitOutput,
  tree: string,
  path: string,
): Promise<Buffer | null> {
  const listed = await git(['ls-tree', '-z', '--full-tree', tree, '--', path]).catch(() => '');
  const [, object, name] = /^100\d{3} blob (\w+)\t([^]*)\0$/.exec(listed.toString()) ?? [];
  return object && name === path ? git(['cat-file', 'blob', object]) : null;
}

const BATCH_SIZE = 200;

/** The guard reads the changed files in order, so they are fetched in batches and not with a process each. */
export function versionsOf(git: GitOutput, trees: Sides<string>): Versions {
  const textsOf = (tree: string, other: string) => {
    const texts = new Map<string, string>();
    let changes: Promise<TreeEntry[]> | undefined;
    return async (path: string) => {
      const files = await (changes ??= readChanges(git, other, tree));
      const at = texts.has(path) ? -1 : files.findIndex((file) => file.path === path);
      if (files[at]?.change === 'deleted') return null;
      const next = at < 0 ? [] : files.slice(at, at + BATCH_SIZE);
      const batch = next.filter((file) => writesFile(file) && isCodeFile(file.path));
      const blobs = await readBlobs(git, batch);
      for (const [index, file] of batch.entries()) texts.set(file.path, blobs[index] ?? '');
      const found = texts.get(path) ?? (await readFileIn(git, tree, path));
      return Buffer.isBuffer(found) ? decode(found) : found;
    };
  };
  const sides = {
    before: textsOf(trees.before, trees.after),
    after: textsOf(trees.after, trees.before),
  };
  let paths: Promise<string[]> | undefined;
  return {
    read: (side, path) => sides[side](path),
    paths: () => (paths ??= listPaths(git, trees.before)),
  };
}

/** Git prints each object as a line with its size, its bytes and a line end. */
async function readBlobs(git: GitOutput, files: readonly TreeEntry[]): Promise<string[]> {
  if (files.length === 0) return [];
  const objects = files.map(({ object }) => `${object}\n`);
  const output = await git(['cat-file', '--batch=%(objectsize)'], objects.join(''));
  let at = 0;
  return objects.map(() => {
    const start = output.indexOf('\n', at) + 1;
    const end = start + Number(output.toString('utf8', at, start));
    at = end + 1;
    return decode(output.subarray(start, end));
  });
}
