import { spawnSync } from 'node:child_process';

export function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // It has ended already, or this process leads no group.
  }
}

/** Agents and test runners start their commands in new groups, so one group is not enough. */
export function killTree(root: number): void {
  const children = childrenByParent();
  const tree = new Set([root]);
  for (const pid of tree) for (const child of children.get(pid) ?? []) tree.add(child);
  tree.forEach(killGroup);
}

function childrenByParent(): Map<number, number[]> {
  const children = new Map<number, number[]>();
  const ps = spawnSync('/bin/ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  if (ps.error) return children;
  for (const [, pid, parent] of ps.stdout.matchAll(/(\d+) +(\d+)/g)) {
    const siblings = children.get(Number(parent)) ?? [];
    siblings.push(Number(pid));
    children.set(Number(parent), siblings);
  }
  return children;
}
