import { UserError } from '../model/errors.js';
import type { Document } from '../text/markdown/document.js';
import { readLabel, type Section } from './outline.js';

const HIDING_TAGS = [
  [/<!--/, '-->'],
  [/<blockquote[\s>]/i, '</blockquote>'],
  [/<pre[\s>]/i, '</pre>'],
  [/<code[\s>]/i, '</code>'],
] as const;

/** Throws when a list item, bold line or broken heading starts with a gate id that was not read. */
export function refuseStrayGates(sections: readonly Section[], known: ReadonlySet<string>): void {
  for (const { lines, start } of sections) {
    for (const [at, { raw, prose, block }] of lines.entries()) {
      const label = readLabel(block === 'blockquote' ? raw : prose.replace(/<[^<>]*>/g, ''));
      if (label?.isGate && !known.has(label.id)) throw notAHeading(label.id, start + at + 1);
    }
  }
}

/** Throws when a code block or an HTML element hides the gates after it by mistake. */
export function refuseSwallowedGates({ codeBlocks, lines }: Document): void {
  for (const { fence, unclosed, lines: code, firstLine } of codeBlocks) {
    // A fence left open is closed by the next block's fence, so it contains that block's opening line.
    if (fence !== null && (unclosed || code.some((line) => line.startsWith(fence)))) {
      throw new UserError(
        `The code block on line ${firstLine + 1} of the Manifest is never closed, and hides what follows. Close it with ${fence}.`,
      );
    }
    for (const [at, line] of fence === null ? code.entries() : []) {
      const label = line.trimStart().startsWith('#') ? readLabel(line) : null;
      if (label?.isGate) throw notAHeading(label.id, firstLine + at + 1);
    }
  }
  for (const [opening, closing] of HIDING_TAGS) {
    const opened = lines.findLastIndex(
      ({ raw, block }) => block !== 'code' && opening.test(raw.replace(/`[^`]*`/g, '')),
    );
    const rest = opened < 0 ? [] : lines.slice(opened);
    const hidden = rest.find(({ raw, prose }) => raw !== prose && readLabel(raw)?.isGate);
    if (hidden && !rest.some(({ raw }) => raw.toLowerCase().includes(closing))) {
      throw new UserError(
        `Line ${opened + 1} of the Manifest opens HTML that is never closed, and hides the gates below it. Close it with ${closing}.`,
      );
    }
  }
}

function notAHeading(id: string, line: number): UserError {
  return new UserError(
    `Gate ${id} on line ${line} of the Manifest is not a heading. Start it with "### ${id} — Title", unindented, after a blank line.`,
  );
}
