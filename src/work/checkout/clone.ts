import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Versions } from '../../guard/violation.js';
import { Outage } from '../../model/errors.js';
import type { NeedArgs } from '../../model/need.js';
import type { FilePatch } from '../../model/patch.js';
import { type Secret, secretText } from '../../text/secrets.js';
import { oneLine } from '../../text/words.js';
import type { HostEnv } from '../sandbox/environment.js';
import { type Git, gitIn, type GitResult, type Remote } from './git.js';
import {
  DIFF,
  fieldsOf,
  type GitOutput,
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
const MAX_KEPT_BYTES = 64 * 1024;

/** A scratch clone that works on git's trees alone. It has no files, so none of the PR's code is ever laid out in it. */
export class Clone {
  private readonly fetched = new Set<string>();
  private readonly withHistory = new Set<string>();
  private readonly answers = new Map<string, Buffer>();
  private hasHistory = false;
  protected readonly url: string;
  protected readonly git: Git;

  constructor(
    readonly folder: string,
    remote: Remote,
    hostEnv: HostEnv,
  ) {
    this.git = gitIn(folder, remote, hostEnv);
    this.url = remote.url;
  }

  async init(): Promise<this> {
    const { folder } = this;
    await mkdir(folder, { recursive: true });
    await this.text(['init', '--quiet', '--template=']);
    await this.text(['remote', 'add', 'origin', this.url]);
    await mkdir(join(folder, '.git/info'));
    await writeFile(join(folder, '.git/info/attributes'), ATTRIBUTES);
    return this;
  }

  async fetch(sha: string): Promise<void> {
    if (this.fetched.has(sha)) return;
    await this.download(this.hasHistory ? [] : ['--depth=1'], [sha]);
  }

  /** A shallow clone hides a commit's parents from every command but this one. */
  async parentsOf(sha: string): Promise<string[]> {
    await this.fetch(sha);
    const [header = ''] = (await this.text(['cat-file', 'commit', sha])).split('\n\n', 1);
    return Array.from(header.matchAll(/^parent (\w+)/gm), ([, parent = '']) => parent);
  }

  async treeOf(commit: string): Promise<string> {
    return (await this.about(commit)(['rev-parse', `${commit}^{tree}`])).toString().trimEnd();
  }

  paths(tree: string): Promise<string[]> {
    return listPaths(this.about(tree), tree);
  }

  read(tree: string, path: string): Promise<Buffer | null> {
    return readFileIn(this.about(tree), tree, path);
  }

  async filesWith(tree: string, text: string): Promise<string[]> {
    const { stdout } = await this.git(['grep', '-lzF', '-e', text, tree, '--']);
    return fieldsOf(stdout).map((name) => name.slice(tree.length + 1));
  }

  versions(before: string, after: string): Versions {
    return versionsOf(this.about(before, after), { before, after });
  }

  blob(object: string): Promise<Buffer> {
    return this.bytes(['cat-file', 'blob', object]);
  }

  changes(from: string, to: string): Promise<TreeEntry[]> {
    return readChanges(this.about(from, to), from, to);
  }

  async changedPaths(from: string, to: string): Promise<string[]> {
    return (await this.changes(from, to)).map(({ path }) => path);
  }

  async patch(from: string, to: string, only?: readonly string[]): Promise<FilePatch[]> {
    const files = await readPatch(this.about(from, to), from, to);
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
    await this.fetchHistory([head, base]);
    // The markers are labelled with these names.
    await this.text(
      ['update-ref', '--stdin'],
      `update refs/heads/pr ${head}\nupdate refs/heads/base ${base}\n`,
    );
    const options = ['--name-only', '--no-messages', '--allow-unrelated-histories', '-z'];
    const result = await this.git(['merge-tree', '--write-tree', ...options, 'pr', 'base']);
    const conflicted = result.exitCode === 1 && result.stdout.length > 0;
    const [tree = '', ...conflicts] = fieldsOf(conflicted ? result.stdout : checked(result));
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
    this.withHistory.add(sha);
    return sha;
  }

  /** The secrets that occur neither in a tree's files nor in their names. */
  async secretsNotIn(tree: string, secrets: readonly Secret[]): Promise<Secret[]> {
    const names = (await this.paths(tree)).join('\n');
    const absent = [];
    for (const named of secrets) {
      const secret = secretText(named);
      // Git would search for each line on its own.
      const present =
        !secret.includes('\n') &&
        (names.includes(secret) ||
          (await this.git(['grep', '-qF', '-f', '-', tree, '--'], secret)).exitCode === 0);
      if (!present) absent.push(named);
    }
    return absent;
  }

  /** Fetches commits with all their ancestors. A commit that this clone made needs no fetch. */
  protected async fetchHistory(wanted: readonly string[]): Promise<void> {
    const missing = wanted.filter((one) => !this.withHistory.has(one));
    if (missing.length === 0) return;
    const isShallow = !this.hasHistory && this.fetched.size > 0;
    await this.download(isShallow ? ['--depth=2147483647'] : [], missing);
    this.hasHistory = true;
    for (const one of missing) this.withHistory.add(one);
  }

  private async download(options: readonly string[], shas: readonly string[]): Promise<void> {
    const fetch = ['fetch', '--quiet', '--no-tags', '--filter=blob:none'];
    const result = await this.git([...fetch, ...options, 'origin', ...shas]);
    if (result.exitCode !== 0) throw new Outage(`git fetch failed: ${oneLine(result.stderr)}`);
    for (const sha of shas) this.fetched.add(sha);
  }

  /** Runs git to read these objects. What a hash names cannot change, so git is asked only once. */
  private about(...objects: string[]): GitOutput {
    if (!objects.every((name) => /^[\da-f]{40,}$/.test(name))) return this.bytes;
    return async (args, stdin) => {
      const key = JSON.stringify([args, stdin]);
      const answer = this.answers.get(key) ?? (await this.bytes(args, stdin));
      if (answer.length <= MAX_KEPT_BYTES) this.answers.set(key, answer);
      return answer;
    };
  }

  async text(args: readonly string[], stdin?: string): Promise<string> {
    return (await this.bytes(args, stdin)).toString().trimEnd();
  }

  protected readonly bytes = async (
    args: readonly string[],
    stdin?: string | Buffer,
  ): Promise<Buffer> => checked(await this.git(args, stdin));
}

/** Any command may go to the network, since a file's contents are fetched on first use. */
function checked({ exitCode, stdout, stderr }: GitResult): Buffer {
  if (exitCode === 0) return stdout;
  throw new (NETWORK_FAILURE.test(stderr) ? Outage : Error)(`git failed: ${oneLine(stderr, 500)}`);
}
