import { isLitter } from '../../guard/litter.js';
import type { OrderScope } from '../work.js';
import { claimsIn } from './claims.js';

interface ClaimContext {
  readonly tree: string;
  /** For a claim of a fix: the only files that it may call changed. */
  readonly changed?: readonly string[];
  /** The file that a bare line number is about. */
  readonly about?: string | null;
  /** Lets the text name a missing file, since its absence may be what the text reports. */
  readonly mayLack?: boolean;
}

/** The first thing that a model's text gets wrong about the repository, or null. */
export async function falsehoodIn(
  work: OrderScope,
  text: string,
  { tree, changed, about, mayLack }: ClaimContext,
): Promise<string | null> {
  const { files, lines, commits } = claimsIn(text);
  const own = [work.base, ...work.commits.map(({ sha }) => sha)];
  const unknownCommit = commits.find((id) => !own.some((sha) => sha.startsWith(id)));
  if (unknownCommit) return `${unknownCommit} is not a commit of this PR`;

  const paths = files.length > 0 ? [...(await knownPaths(work, tree)), ...(changed ?? [])] : [];
  const named: string[] = about ? [about] : [];
  for (const { path, line, certain, said } of files) {
    const matches = paths.filter((known) => isNamedBy(known, path));
    if (matches.length === 0) {
      const isExcused = mayLack === true || said === 'absent' || said === 'removed';
      // Dependencies and build output are real, though no commit holds them.
      if (!certain || (isLitter(path) && said !== 'changed') || (line === null && isExcused)) {
        continue;
      }
      return `${path} is not in the repository`;
    }
    const isEdited = said === 'changed' || said === 'removed';
    if (isEdited && changed && !matches.some((match) => changed.includes(match))) {
      return `${path} is not changed by the patch`;
    }
    if (line !== null && !(await anyHasLine(work, tree, matches, line))) {
      return `${path} has no line ${line}`;
    }
    named.push(...matches);
  }

  for (const line of lines) {
    const candidates = [...named, ...(changed ?? [])];
    if (candidates.length > 0 && !(await anyHasLine(work, tree, candidates, line))) {
      return `there is no line ${line}`;
    }
  }
  return null;
}

/** An import names a TypeScript file as `.js`, and a name with a space is read from its last word. */
export function isNamedBy(path: string, name: string): boolean {
  return [path, path.replace(/\.([cm]?)tsx?$/, '.$1js')].some(
    (one) => one === name || one.endsWith(`/${name}`) || one.endsWith(` ${name}`),
  );
}

/** The PR may have deleted or moved a file, and the agent has read the base's NORTH_STAR.md. */
async function knownPaths(work: OrderScope, tree: string): Promise<string[]> {
  const touched = work.files.flatMap(({ path, from }) => [path, from ?? path]);
  return [...(await work.checkout.paths(tree)), ...touched, 'NORTH_STAR.md'];
}

export async function anyHasLine(
  { checkout }: OrderScope,
  tree: string,
  paths: readonly string[],
  line: number,
): Promise<boolean> {
  for (const path of paths.slice(0, 20)) {
    const text = (await checkout.read(tree, path))?.toString();
    if (text && line >= 1 && line <= text.replace(/\n$/, '').split('\n').length) return true;
  }
  return false;
}
