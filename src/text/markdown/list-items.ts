export interface ListItem {
  /** On one line, without its marker or checkbox. */
  readonly text: string;
  readonly isTask: boolean;
}

const ITEM = /^\s*(?:[-+*•–—]|\d{1,9}[.)])(?:\s+|$)(\[[ x]\](?:\s+|$))?/i;
const RULE = /^[-*_\s]*$/;

export function startsItem(line: string): boolean {
  return ITEM.test(line) && !isRule(line);
}

export function isRule(line: string): boolean {
  return RULE.test(line) && line.trim().length >= 3;
}

/** Every list item in these lines, nested ones too, each with the lines that it wraps onto. */
export function listItems(lines: readonly string[]): ListItem[] {
  const items: { parts: string[]; isTask: boolean }[] = [];
  let open: string[] | null = null;
  let afterBlank = false;

  for (const line of lines) {
    const [marker, checkbox] = ITEM.exec(line) ?? [];
    const isBlank = line.trim() === '';
    if (isRule(line) || line.startsWith('#')) {
      open = null;
    } else if (marker !== undefined) {
      open = [line.slice(marker.length)];
      items.push({ parts: open, isTask: checkbox !== undefined });
    } else if (!isBlank) {
      if (afterBlank && !/^\s/.test(line)) open = null;
      open?.push(line);
    }
    afterBlank = isBlank;
  }
  return items
    .map(({ parts, ...item }) => ({ ...item, text: parts.join(' ').replace(/\s+/g, ' ').trim() }))
    .filter(({ text }) => text !== '');
}

/** The lines of the list that `lines` has at `from`, up to the first thing that is not part of it. */
export function listAt(lines: readonly string[], from: number, minIndent = 0): string[] {
  const list: string[] = [];
  let afterBlank = true;
  for (let at = from; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const indent = line.search(/\S/);
    const continues = list.length > 0 && (indent > 0 || (!afterBlank && !/^[#*<]/.test(line)));
    if (indent >= 0) {
      if (indent < minIndent || !(startsItem(line) || continues)) break;
      list.push(line);
    }
    afterBlank = indent < 0;
  }
  return list;
}
