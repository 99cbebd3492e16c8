/** Reads commas, lines or a YAML list. A YAML parser would reject globs that are not quoted. */
export function parseList(text: string): string[] {
  const flow = /^\[([^]*)\]$/.exec(text.trim())?.[1];
  // `[ab]*, c[de]` is two globs, not a list in brackets.
  const items = flow !== undefined && !/^[^[]*\]/.test(flow) ? flow : text;
  return items.split('\n').flatMap((line) => {
    if (line.trimStart().startsWith('#')) return [];
    const bullet = /^\s*-\s(.*?)(?:\s#.*)?\r?$/.exec(line)?.[1];
    return (bullet === undefined ? splitAtCommas(line) : [bullet])
      .map((item) => item.trim().replace(/^(["'])(.*)\1$/, '$2'))
      .filter(Boolean);
  });
}

/** A comma in quotes or brackets belongs to its glob or job name. */
function splitAtCommas(line: string): string[] {
  const items = [];
  let [item, quote, depth] = ['', '', 0];
  for (const character of line) {
    if (character === quote) quote = '';
    else if (`"'`.includes(character) && item.trim() === '') quote = character;
    if ('({['.includes(character)) depth += 1;
    if (')}]'.includes(character)) depth = Math.max(0, depth - 1);
    if (character === ',' && depth === 0 && quote === '') {
      items.push(item);
      item = '';
    } else item += character;
  }
  return [...items, item];
}
