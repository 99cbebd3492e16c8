import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';

/** A piece of Markdown with no blocks inside it, or a whole quotation. */
export interface Block {
  readonly node: Nodes;
  /** Offsets into the text. */
  readonly start: number;
  readonly end: number;
  /** Line indexes from zero, both inclusive. */
  readonly firstLine: number;
  readonly lastLine: number;
}

/** The parser is quadratic in lines and in nesting, so it is given nothing past these. */
export const LIMITS = {
  characters: 262_144,
  lines: 4_000,
  /** The most list and quotation markers, in the whole text and in front of one line. */
  markers: 2_000,
  markersPerLine: 20,
  markerColumn: 120,
} as const;

/** Inline constructs are quadratic on runs of `*`, `[` or `<`, and no reader here needs them. */
const BLOCKS_ONLY = {
  disable: {
    null: [
      'attention',
      'autolink',
      'characterEscape',
      'characterReference',
      'codeText',
      'definition',
      'hardBreakEscape',
      'htmlText',
      'labelEnd',
      'labelStartImage',
      'labelStartLink',
    ],
  },
};

const MARKER = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))/gy;

/** The blocks of a text with `\n` line ends, in order. Null past `LIMITS`. */
export function parseBlocks(text: string): Block[] | null {
  return isWithinLimits(text) ? leaves(fromMarkdown(text, { extensions: [BLOCKS_ONLY] })) : null;
}

function isWithinLimits(text: string): boolean {
  if (text.length > LIMITS.characters) return false;
  const lines = text.split('\n');
  if (lines.length > LIMITS.lines) return false;
  const markers = lines.map((line) => line.match(MARKER) ?? []);
  return (
    markers.flat().length <= LIMITS.markers &&
    markers.every(
      (own) => own.length <= LIMITS.markersPerLine && own.join('').length <= LIMITS.markerColumn,
    )
  );
}

function leaves(node: Nodes): Block[] {
  if (node.type === 'root' || node.type === 'list' || node.type === 'listItem') {
    return node.children.flatMap(leaves);
  }
  if (!node.position) return [];
  const { start, end } = node.position;
  return [
    {
      node,
      start: start.offset ?? 0,
      end: end.offset ?? 0,
      firstLine: start.line - 1,
      lastLine: end.line - 1,
    },
  ];
}
