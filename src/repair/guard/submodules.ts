import type { FilePatch } from '../../model/patch.js';
import type { Violation } from './violation.js';

const SUBMODULE_MODE = '160000';
/** A deleted submodule has no mode afterwards, only this line. */
const POINTER = /^Subproject commit [0-9a-f]{40,64}$/;

export function submodules(patch: readonly FilePatch[]): Violation[] {
  return patch
    .filter(
      ({ path, mode, removed }) =>
        mode === SUBMODULE_MODE ||
        path.toLowerCase() === '.gitmodules' ||
        (removed.length === 1 && POINTER.test(removed[0]?.text ?? '')),
    )
    .map(({ path }) => ({ path, reason: 'changes a submodule' }));
}
