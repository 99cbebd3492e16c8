import { lstat, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isLitter, isSecondLockfile } from '../../guard/litter.js';
import { isLockfile } from '../../text/diff/file-kind.js';
import { unlock } from '../sandbox/locked-files.js';
import { Clone } from './clone.js';

/** A clone with files, for commands and agents to work on. Each state is saved as a git tree, so any step can be undone. */
export class Checkout extends Clone {
  private installed = new Set<string>();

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
}
