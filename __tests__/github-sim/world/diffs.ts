import type { Repository } from './repository.js';

export const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';
const STATUSES: Record<string, string> = { A: 'added', D: 'removed', R: 'renamed', T: 'changed' };
const RAW_ENTRY = /:\d+ \d+ \w+ (\w+) (?:R\d+\0([^\0]+)|(\w))\0([^\0]+)\0/g;

export function changedFiles(git: Repository, from: string, to: string) {
  const output = git.ask('diff', '-z', '--raw', '--no-abbrev', '-p', '-M', from, to).stdout;
  const [raw, ...sections] = output.toString().split(/(?<=^|\n|\0\0)diff --git /);
  return [...raw.matchAll(RAW_ENTRY)].map(([, sha, previous, letter = 'R', path], index) => {
    const patch = /^@@ [^]*/m.exec(sections[index])?.[0].replace(/\n$/, '');
    const count = (sign: string) =>
      patch?.split('\n').filter((line) => line.startsWith(sign)).length ?? 0;
    const status = STATUSES[letter] ?? 'modified';
    return { sha, path, previous, status, patch, additions: count('+'), deletions: count('-') };
  });
}

export function compare(git: Repository, base: string, head: string) {
  const commits = git.between(base, head);
  const behind = git.between(head, base).length;
  const mergeBase = git.mergeBase(base, head);
  const [ifAhead, otherwise] = behind ? ['diverged', 'behind'] : ['ahead', 'identical'];
  return {
    commits,
    behind,
    mergeBase,
    status: commits.length ? ifAhead : otherwise,
    files: () => changedFiles(git, mergeBase, head),
    diff: () => git.ask('diff', '-M', mergeBase, head).stdout,
  };
}

/** Where a range of lines stands in a later commit; undefined if any of them changed. */
export function followLines(
  git: Repository,
  path: string,
  from: { start: number; end: number; sha: string },
  sha: string,
) {
  const diff = git.ask('diff', '-U0', from.sha, sha, '--', path).stdout.toString();
  let shift = 0;
  for (const hunk of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)) {
    const [at, removed, added] = hunk.slice(1).map((count) => Number(count ?? 1));
    // A pure insertion comes after line `at`.
    const [first, last] = removed ? [at, at + removed - 1] : [at + 1, at];
    if (last < from.start) shift += added - removed;
    else if (first <= from.end) return undefined;
  }
  return { start: from.start + shift, end: from.end + shift, sha };
}
