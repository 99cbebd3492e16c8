import type { FilePatch } from '../../model/patch.js';
import { isCodeFile, isLockfile } from '../../parse/file-kind.js';
import type { Violation } from './violation.js';

/** One NUL byte makes git call a source file binary, and would hide it from every other check. */
export function unreadableFiles(patch: readonly FilePatch[]): Violation[] {
  return patch
    .filter(({ path, binary }) => binary && isCodeFile(path) && !isLockfile(path))
    .filter(({ change }) => change !== 'deleted')
    .map(({ path }) => ({ path, reason: 'is binary, so its change cannot be checked' }));
}
