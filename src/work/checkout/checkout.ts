import { lstat, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Outage } from '../../model/errors.js';
import type { NeedArgs } from '../../model/need.js';
import type { FilePatch } from '../../model/patch.js';
import { isLockfile } from '../../text/diff/file-kind.js';
import { oneLine } from '../../text/words.js';
import { isLitter, isSecondLockfile } from '../../guard/litter.js';
import type { Versions } from '../../guard/violation.js';
import type { HostEnv } from '../sandbox/environment.js';
import { unlock } from '../sandbox/locked-files.js';
import { type Git, gitIn, type GitResult, type Remote } from './git.js';
import {
  DIFF,
  listPaths,
  readChanges,
  readFileIn,
  readPatch,
  type TreeEntry,
  versionsOf,
} from './read-patch.js';

/** The PR's own attributes set line ends, but must not run a filter or hide a diff from the guard. */
const ATTRIBUTES = '* -filter -ident -working-tree-encoding !diff\n';
const NETWORK_FAILURE = /unable to access|RPC failed|remote end hung up|could not fetch|early EOF/i;

/** A scratch clone. Each state is saved as a git tree, so any step can be undone. */
export class Checkout {
  private readonly fetched = new Set<string>();
  private installed = new Set<string>();
  private hasHistory = false;

  private constructor(
    readonly folder: string,
    readonly git: Git,
  ) {}

  static async create(folder: string, remote: Remote, hostEnv: HostEnv): Promise<Checkout> {
    await mkdir(folder, { recursive: true });
    const checkout = new Checkout(folder, gitIn(folder, remote, hostEnv));
    await checkout.text(['init', '--quiet', '--template=']);
    await checkout.text(['remote', 'add', 'origin', remote.url]);
    await mkdir(join(folder, '.git/info'));
    await writeFile(join(folder, '.git/info/attributes'), ATTRIBUTES);
    return checkout;
  }

  async fetch(sha: string): Promise<void> {
    if (this.fetched.has(sha)) return;
    await this.download(this.hasHistory ? [] : ['--depth=1'], [sha]);
  }

  async switchTo(sha: string): Promise<void> {
    await this.fetch(sha);
    await this.text(['update-ref', '--no-deref', 'HEAD', sha]);
    await this.restore(sha);
  }

  /** Resets the files to a tree. Ignored files are removed too, or checks could come to rely on them. */
  async restore(tree: string): Promise<void> {
    await unlock(this.folder);
    await this.text(['read-tree', '--reset', '-u', tree]);
    for (const path of await this.untracked()) {
      if (!this.installed.has(path)) {
        await rm(join(this.folder, path), { recursive: true, force: true });
      }
    }
  }

  /** Protects the files that are untracked now, such as dependencies, from removal and from commits. */
  async keepInstalled(): Promise<void> {
    await unlock(this.folder);
    this.installed = new Set(await this.untracked());
    const patterns = [...this.installed].map(
      (path) => `/${path.replace(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}\n`,
    );
    await writeFile(join(this.folder, '.git/info/exclude'), patterns.join(''));
  }

  forgetInstalled(): void {
    this.installed.clear();
  }

  private untracked(): Promise<string[]> {
    return this.list(['ls-files', '-z', '--others', '--directory']);
  }

  /** The tree of the files as they are now, with only the changes to paths that `keep` accepts. */
  async capture(keep: (path: string) => boolean = () => true): Promise<string> {
    await unlock(this.folder);
    // `git add` would look into a nested repository, whose configuration can run commands.
    const edited = await this.edited();
    const untracked = await this.list(['ls-files', '-z', '--others', '--exclude-standard']);
    const tracked = untracked.some(isLockfile) ? await this.list(['ls-files', '-z']) : [];
    const added = untracked.filter(
      (path) => !path.endsWith('/') && !isLitter(path) && !isSecondLockfile(path, tracked),
    );
    const paths = [...new Set([...edited, ...added])].filter(keep);
    const before = await this.text(['write-tree']);
    await this.text(
      ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'],
      paths.map((path) => `${path}\0`).join(''),
    );
    const tree = await this.text(['write-tree']);
    // The files are checked out again, so that their line ends match a fresh clone of the commit.
    for (const { path, mode, change } of await this.changes(before, tree)) {
      if (change !== 'deleted' && mode.startsWith('100')) await rm(join(this.folder, path));
    }
    await this.restore(tree);
    return tree;
  }

  /** Git calls a file modified when it was committed against the line-end rules, though nobody touched it. */
  private async edited(): Promise<string[]> {
    const paths = [];
    for (const entry of await this.list(['ls-files', '-z', '--modified', '--stage', '--eol'])) {
      const [, mode, object = '', ends = '', path = ''] =
        /^(\d+) (\w+) \d\t([^\t]*)\t([^]*)$/.exec(entry) ?? [];
      const file = join(this.folder, path);
      const isUntouched =
        /^i\/(?:crlf|mixed|-text) +w\/\S/.test(ends) &&
        ((await lstat(file)).mode & 0o100 ? '100755' : '100644') === mode &&
        (await this.bytes(['cat-file', '--filters', `--path=${path}`, object])).equals(
          await readFile(file),
        );
      if (!isUntouched) paths.push(path);
    }
    return paths;
  }

  /** A tree in which these paths are as another tree has them. */
  async revert(tree: string, to: string, paths: readonly string[]): Promise<string> {
    if (paths.length === 0) return tree;
    await this.restore(tree);
    await this.text(['restore', '--staged', '--worktree', `--source=${to}`, '--', ...paths]);
    return this.text(['write-tree']);
  }

  treeOf(commit: string): Promise<string> {
    return this.text(['rev-parse', `${commit}^{tree}`]);
  }

  paths(tree: string): Promise<string[]> {
    return listPaths(this.bytes, tree);
  }

  read(tree: string, path: string): Promise<Buffer | null> {
    return readFileIn(this.bytes, tree, path);
  }

  versions(before: string, after: string): Versions {
    return versionsOf(this.bytes, { before, after });
  }

  blob(object: string): Promise<Buffer> {
    return this.bytes(['cat-file', 'blob', object]);
  }

  changes(from: string, to: string): Promise<TreeEntry[]> {
    return readChanges(this.bytes, from, to);
  }

  async patch(from: string, to: string, only?: readonly string[]): Promise<FilePatch[]> {
    const files = await readPatch(this.bytes, from, to);
    return files.filter(({ path }) => only?.includes(path) ?? true);
  }

  async diff(from: string, to: string, only: readonly string[] = []): Promise<string> {
    return (await this.bytes([...DIFF, from, to, '--', ...only])).toString();
  }

  /** The difference of two trees in base64, since a file need not be UTF-8. */
  async exportPatch(from: string, to: string): Promise<string> {
    return (await this.bytes([...DIFF, '--binary', from, to])).toString('base64');
  }

  /** Applies an exported patch to a tree and returns the new tree. No file is touched. */
  async importPatch(from: string, patch: string): Promise<string> {
    await this.text(['read-tree', '--reset', from]);
    const apply = ['apply', '--cached', '--whitespace=nowarn'];
    if (patch) await this.bytes(apply, Buffer.from(patch, 'base64'));
    return this.text(['write-tree']);
  }

  /** The merged tree, with markers in the files that conflict. No file is touched. */
  async merge(head: string, base: string): Promise<{ tree: string; conflicts: string[] }> {
    const shallow = !this.hasHistory && this.fetched.size > 0;
    await this.download(shallow ? ['--depth=2147483647'] : [], [head, base]);
    this.hasHistory = true;
    // The markers are labelled with these names.
    await this.text(
      ['update-ref', '--stdin'],
      `update refs/heads/pr ${head}\nupdate refs/heads/base ${base}\n`,
    );
    const options = [
      '--write-tree',
      '--name-only',
      '--no-messages',
      '--allow-unrelated-histories',
      '-z',
    ];
    const result = await this.git(['merge-tree', ...options, 'pr', 'base']);
    const conflicted = result.exitCode === 1 && result.stdout.length > 0;
    const [tree = '', ...conflicts] = split(conflicted ? result.stdout : checked(result));
    return { tree, conflicts };
  }

  /** Whether a commit only brings in a part of the base, exactly as git would merge it. */
  async isCleanMerge(
    { sha, onto, merged }: NeedArgs['clean-merge'],
    base: string,
  ): Promise<boolean> {
    const { tree, conflicts } = await this.merge(onto, merged);
    await this.download([], [sha, base]);
    const isOnBase = (await this.git(['merge-base', '--is-ancestor', merged, base])).exitCode === 0;
    return isOnBase && conflicts.length === 0 && tree === (await this.treeOf(sha));
  }

  /** The subjects of the commits on `side` alone that changed these paths. */
  subjects(side: string, other: string, paths: readonly string[]): Promise<string> {
    return this.text(['log', '--max-count=10', '--format=%s', `${other}..${side}`, '--', ...paths]);
  }

  async commit(tree: string, parents: readonly string[], message: string): Promise<string> {
    const sha = await this.text(
      ['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])],
      message,
    );
    this.fetched.add(sha);
    return sha;
  }

  /** The secrets that no file of a tree, and no file's name, holds already. */
  async secretsNotIn(tree: string, secrets: readonly string[]): Promise<string[]> {
    const names = (await this.paths(tree)).join('\n');
    const absent = [];
    for (const secret of secrets) {
      // Git would search for each line on its own.
      const present =
        !secret.includes('\n') &&
        (names.includes(secret) ||
          (await this.git(['grep', '-qF', '-f', '-', tree, '--'], secret)).exitCode === 0);
      if (!present) absent.push(secret);
    }
    return absent;
  }

  /** Asks GitHub for the current commit of a branch. */
  async tipOf(branch: string): Promise<string | null> {
    const ref = `refs/heads/${branch}`;
    const lines = (await this.text(['ls-remote', 'origin', ref])).split('\n');
    return lines.find((line) => line.endsWith(`\t${ref}`))?.split('\t')[0] ?? null;
  }

  private async download(options: readonly string[], shas: readonly string[]): Promise<void> {
    const fetch = ['fetch', '--quiet', '--no-tags', '--filter=blob:none'];
    const result = await this.git([...fetch, ...options, 'origin', ...shas]);
    if (result.exitCode !== 0) throw new Outage(`git fetch failed: ${oneLine(result.stderr)}`);
    for (const sha of shas) this.fetched.add(sha);
  }

  async text(args: readonly string[], stdin?: string): Promise<string> {
    return (await this.bytes(args, stdin)).toString().trimEnd();
  }

  private async list(args: readonly string[]): Promise<string[]> {
    return split(await this.bytes(args));
  }

  private readonly bytes = async (
    args: readonly string[],
    stdin?: string | Buffer,
  ): Promise<Buffer> => checked(await this.git(args, stdin));
}

function split(output: Buffer): string[] {
  return output.toString().split('\0').filter(Boolean);
}

/** Any command may go to the network, since a file's contents are fetched on first use. */
function checked({ exitCode, stdout, stderr }: GitResult): Buffer {
  if (exitCode === 0) return stdout;
  throw new (NETWORK_FAILURE.test(stderr) ? Outage : Error)(`git failed: ${oneLine(stderr, 500)}`);
}
