import type { FilePatch, PatchLine } from '../../model/patch.js';
import { isCodeFile } from '../../parse/file-kind.js';
import type { Violation } from './violation.js';

const MARKER = /^(?:<{7}|>{7}|\|{7})(?:\s|$)/;
const DIVIDER = /^={7}\s*$/;
const TITLE = /^\p{L}[\p{L} ]{0,30}\s?$/u;

export function conflictMarkers(patch: readonly FilePatch[]): Violation[] {
  return patch.flatMap(({ path, added }) => {
    const marker = added.find(
      (line, at) =>
        MARKER.test(line.text) ||
        (DIVIDER.test(line.text) && isCodeFile(path) && !underlines(line, added[at - 1])),
    );
    return marker ? [{ path, reason: `holds a conflict marker on line ${marker.number}` }] : [];
  });
}

/** A docstring underlines its titles as Markdown does. */
function underlines(line: PatchLine, above: PatchLine | undefined): boolean {
  return above?.number === line.number - 1 && TITLE.test(above.text);
}
