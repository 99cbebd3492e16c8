import { git } from '../local-git.js';
import type { Branch } from './branch.js';

const TEMPLATE = /^(\.github\/|docs\/)?pull_request_template(\.md|\.txt)?$/i;
/** Only Markdown counts, since `spec/` often holds tests. */
const SPEC = /^((?:docs\/)?(?:specs?|\.specify|openspec|\.kiro\/specs)\/).+\.md$/i;

/** The base's, as on GitHub. */
export function templateOf({ base }: Branch): string | null {
  const path = pathsOf(base).find((one) => TEMPLATE.test(one));
  return path ? git('cat-file', 'blob', `${base}:${path}`) || null : null;
}

/** The folder of the repository's specs, when the branch touches none of them. */
export function untouchedSpecFolder({ base }: Branch): string | null {
  const changed = git('diff', '--name-only', '--no-relative', '-z', `${base}...HEAD`).split('\0');
  if (changed.some((path) => SPEC.test(path))) return null;
  return (
    pathsOf(base)
      .map((path) => SPEC.exec(path)?.[1])
      .find(Boolean) ?? null
  );
}

function pathsOf(commit: string): string[] {
  return git('ls-tree', '-r', '-z', '--full-tree', '--name-only', commit).split('\0');
}
