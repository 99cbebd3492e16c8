import { clip } from '../report/words.js';

const GAP = '  ';

/** One line a row. On a terminal it is cut to fit, as `gh` does; a pipe gets all of it. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  const room = process.stdout.columns || Infinity;
  return rows.map((row) => {
    const cells = row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
    return clip(cells.join(GAP).trimEnd(), room);
  });
}
