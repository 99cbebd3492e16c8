import picomatch from 'picomatch';
import type { FilePatch } from '../model/patch.js';
import type { Violation } from './violation.js';

/** Case is ignored, as on some file systems. The `s` flag is for names that contain a line end. */
const MATCHING = { dot: true, nonegate: true, flags: 'is' };

export function protectedPaths(patch: readonly FilePatch[], globs: readonly string[]): Violation[] {
  const matchers = globs.map((glob) => ({ glob, matches: matcherOf(glob) }));
  return patch.flatMap(({ path }) => {
    const glob = matchers.find(({ matches }) => matches(path))?.glob;
    return glob === undefined ? [] : [{ path, reason: `is a protected path (${glob})` }];
  });
}

/** As in `.gitignore`: a folder covers its contents, and a bare name counts at any depth. */
function matcherOf(glob: string): (path: string) => boolean {
  const trimmed = glob.trim().replace(/\/$/, '');
  const name = trimmed.replace(/^\.?\//, '');
  if (name === '') return () => false;
  const pattern = trimmed.includes('/') ? name : `**/${name}`;
  const matches = picomatch([pattern, `${pattern}/**`], MATCHING);
  return (path) => path.toLowerCase() === name.toLowerCase() || matches(path);
}
