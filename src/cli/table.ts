import { Help } from 'commander';

const GAP = 2;

/** One text for each row. On a terminal the last column wraps; a pipe gets one line a row. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0) + GAP;
  const widths = (rows[0] ?? []).slice(0, -1).map((_, column) => widthOf(column));
  const wrapper = Object.assign(new Help(), { minWidthToWrap: 15 });
  return rows.map((row) => {
    const start = widths.map((width, column) => (row[column] ?? '').padEnd(width)).join('');
    const last = wrapper.boxWrap(
      row.at(-1) ?? '',
      (process.stdout.columns || Infinity) - start.length,
    );
    return start + last.replaceAll('\n', `\n${' '.repeat(start.length)}`);
  });
}
