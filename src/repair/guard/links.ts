import { posix } from 'node:path';
import type { FilePatch } from '../../model/patch.js';
import type { Violation } from './violation.js';

const LINK_MODE = '120000';
const OUTSIDE = /^(?:\/|~\/|[a-z]:|\.\.(?:\/|$))/i;
const GIT_FOLDER = /(?:^|\/)(?:\.git|git~1)[. ]{0,9}(?:\/|$)/i;
/** Where `name/..` leads depends on whether `name` is a link itself, which a patch cannot show. */
const CLIMBS_BACK = /(?:^|\/)(?!\.\.?\/)[^/]+\/(?:\.?\/)*\.\.(?:\/|$)/;

export function escapingLinks(patch: readonly FilePatch[]): Violation[] {
  return patch.flatMap((file) => {
    const reason = file.change === 'deleted' ? null : escapeOf(file);
    return reason ? [{ path: file.path, reason }] : [];
  });
}

function escapeOf({ path, mode, added }: FilePatch): string | null {
  if (GIT_FOLDER.test(path)) return 'is inside .git';
  if (mode !== LINK_MODE) return null;
  const target = added.length === 1 ? added[0]?.text.replaceAll('\\', '/') : undefined;
  if (!target) return 'is a link whose target cannot be read';
  const resolved = posix.join(posix.dirname(path), target);
  if (OUTSIDE.test(resolved) || (OUTSIDE.test(target) && !target.startsWith('..'))) {
    return 'is a link that leaves the checkout';
  }
  if (GIT_FOLDER.test(resolved)) return 'is a link into .git';
  return CLIMBS_BACK.test(target) ? 'is a link that may leave the checkout through another' : null;
}
