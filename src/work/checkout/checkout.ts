import { lstat, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { isLeftover, isSecondLockfile } from '../../guard/litter.js';
import type { WorkOrder } from '../../model/work.js';
import { isLockfile } from '../../text/diff/file-kind.js';
import { unlock } from '../sandbox/locked-files.js';
import { Clone } from './clone.js';
import { fieldsOf, type TreeEntry, writesFile } from './read-patch.js';

/** A clone with files, for commands and agents to work on. Each state is saved as a git tree, so any step can be undone. */
export class Checkout extends Clone {
  private installed = new Set<string>();

  async switchTo(sha: string): Promise<void> {
    await this.fetch(sha);
    await this.pointAt(sha);
    await this.restore(sha);
  }

  async pointAt(commit: string): Promise<void> {
    await this.text(['update-ref', '--no-deref', 'HEAD', commit]);
  }

  /** Leaves the files as a fresh clone of a tree has them. */
  async wipe(tree: string): Promise<void> {
    this.installed.clear();
    await writeFile(join(this.folder, '.git/info/exclude'), '');
    await this.restore(tree);
  }

  /** Gives git the base's branch, the tags, and all that it needs in order to compare a commit with the base offline. */
  async showBase(
    { head, base, branches }: Pick<WorkOrder, 'head' | 'base' | 'branches'>,
    commit: string,
  ): Promise<void> {
    await this.fetchHistory([head, base, '+refs/tags/*:refs/tags/*']);
    const refs = [`refs/heads/${branches.base}`, `refs/remotes/origin/${branches.base}`];
    for (const ref of refs) await this.git(['update-ref', ref, base]);
    for (const range of [`${base}..${commit}`, `${base}...${commit}`, `${commit}^..${commit}`]) {
      await this.git(['diff', '--shortstat', range]);
    }
  }

  /** Variables under which a step's `git fetch origin` is answered from this clone. */
  asOwnRemote(): Record<string, string> {
    return {
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `url.${this.folder}.insteadOf`,
      GIT_CONFIG_VALUE_0: this.url,
    };
  }

  /**
   * Returns a tree with what a command did to the tracked files, and with the new files in the same
   * folders. The files on disk go back to `tree`.
   */
  async takeRewritten(tree: string): Promise<string> {
    await unlock(this.folder);
    const edited = await this.edited();
    if (edited.length === 0) {
      await this.keepInstalled();
      return tree;
    }
    const folders = edited.map((path) => posix.dirname(path)).filter((folder) => folder !== '.');
    const added = (await this.newFiles()).filter((path) => folders.includes(posix.dirname(path)));
    const left = await this.stage([...edited, ...added]);
    await this.keepInstalled();
    await this.restore(tree);
    return left;
  }

  private async stage(paths: readonly string[]): Promise<string> {
    const root = await realpath(this.folder);
    const [gone, here]: [string[], string[]] = [[], []];
    for (const path of paths) {
      // Git refuses to look at a path whose folder has become a link.
      const folder = join(root, posix.dirname(path));
      ((await realpath(folder).catch(() => null)) === folder ? here : gone).push(`${path}\0`);
    }
    if (gone.length > 0) {
      await this.text(['update-index', '--force-remove', '-z', '--stdin'], gone.join(''));
    }
    await this.text(
      ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'],
      here.join(''),
    );
    return this.text(['write-tree']);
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

  private async listFiles(...options: string[]): Promise<string[]> {
    return fieldsOf(await this.bytes(['ls-files', '-z', ...options]));
  }

  private untracked(): Promise<string[]> {
    return this.listFiles('--others', '--directory');
  }

  /** Git lists a nested repository as a folder, and that is left out. */
  private async newFiles(...options: string[]): Promise<string[]> {
    const paths = await this.listFiles('--others', '--exclude-standard', ...options);
    return paths.filter((path) => !path.endsWith('/'));
  }

  /** Those of these new files that git is told to ignore. */
  async ignored(paths: readonly string[]): Promise<string[]> {
    const inside = paths.filter((path) => !/^(?:\/|\.\.|$)/.test(path));
    const found = inside.length > 0 ? await this.newFiles('--ignored', '--', ...inside) : [];
    return found.filter((path) => paths.includes(path) && !isLeftover(path));
  }

  /** Saves the files as a tree. Only changes that `keep` accepts count, and `forced` files count though git ignores them. */
  async capture(
    keep: (path: string) => boolean = () => true,
    forced: readonly string[] = [],
  ): Promise<string> {
    await unlock(this.folder);
    // `git add` would look into a nested repository, whose configuration can run commands.
    const edited = await this.edited();
    const fresh = await this.newFiles();
    const tracked = fresh.some(isLockfile) ? await this.listFiles() : [];
    const added = fresh.filter((path) => !isLeftover(path) && !isSecondLockfile(path, tracked));
    const paths = [...new Set([...edited, ...added, ...forced])].filter(keep);
    const before = await this.text(['write-tree']);
    const tree = await this.stage(paths);
    // The files are checked out again, so that their line ends match a fresh clone of the commit.
    for (const { path } of (await this.changes(before, tree)).filter(writesFile)) {
      await rm(join(this.folder, path));
    }
    await this.restore(tree);
    return tree;
  }

  /** Git calls a file modified when it was committed against the line-end rules, though nobody touched it. */
  private async edited(): Promise<string[]> {
    const paths = [];
    for (const entry of await this.listFiles('--modified', '--stage', '--eol')) {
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

  /** A tree in which these paths are as another tree has them. No file is touched. */
  async graft(tree: string, from: string, paths: readonly string[]): Promise<string> {
    const changes = (await this.changes(tree, from)).filter(({ path }) => paths.includes(path));
    return changes.length > 0 ? this.withEntries(tree, changes) : tree;
  }

  async withFile(tree: string, path: string, text: string): Promise<string> {
    const object = await this.text(['hash-object', '-w', '--stdin'], text);
    return this.withEntries(tree, [{ path, object, mode: '100644', change: 'modified' }]);
  }

  private async withEntries(
    tree: string,
    changes: readonly Omit<TreeEntry, 'retyped'>[],
  ): Promise<string> {
    const index = await this.text(['write-tree']);
    await this.text(['read-tree', tree]);
    const entries = changes.map(
      ({ path, mode, object, change }) =>
        `${change === 'deleted' ? '0' : mode} ${object}\t${path}\0`,
    );
    await this.text(['update-index', '--replace', '-z', '--index-info'], entries.join(''));
    const result = await this.text(['write-tree']);
    await this.text(['read-tree', index]);
    return result;
  }
}
