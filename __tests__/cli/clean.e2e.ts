import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from '@jest/globals';
import { clearDesks, desk } from './desk.js';

afterEach(clearDesks);

it('removes what merged at its tip, and nothing that may hold work', async () => {
  const inWorktrees = ['built', 'edited', 'untracked', 'ignored', 'unwatched'];
  const merged = ['plain', 'ahead', 'current', ...inWorktrees];
  const { sim, git, run, write, commit, home } = await desk({
    repo: { files: { '.gitignore': 'node_modules/\n.env\n' } },
    prs: [...merged, 'open', 'closed'].map((head) => ({ head })),
  });
  for (const name of ['plain', 'open', 'closed']) await git('branch', name, `origin/${name}`);
  for (const name of inWorktrees) await git('worktree', 'add', `../${name}`, name);
  await git('switch', 'ahead');
  await commit('fix: one more', { 'more.js': 'more\n' });
  await git('switch', 'current');
  await git('-C', '../unwatched', 'update-index', '--assume-unchanged', 'README.md');
  const files = [
    ...['built/node_modules/a.js', 'edited/README.md', 'untracked/notes.txt'],
    ...['ignored/.env', 'unwatched/README.md'],
  ];
  write(Object.fromEntries(files.map((path) => [path, 'mine'])), home);
  for (const pr of merged.keys()) sim.apply({ set: { state: 'merged' }, pr: pr + 1 });
  sim.apply({ set: { state: 'closed' }, pr: merged.length + 2 });
  const branches = async () => (await git('branch', '--format=%(refname:short)')).split('\n');
  const before = await branches();

  const { stdout } = await run(['clean', '--dry-run']);
  expect(stdout.match(/(?<=^Would remove )\w+/gm)).toEqual(['built', 'plain']);
  expect(stdout).toMatch(/Kept ignored .*unsaved work: \.env/);
  expect(await branches()).toEqual(before);

  await run(['clean']);
  expect(await branches()).toEqual(before.filter((name) => !['built', 'plain'].includes(name)));
  expect(files.filter((path) => !existsSync(join(home, path)))).toEqual([files[0]]);
  expect(sim.writes).toEqual([]);
});
