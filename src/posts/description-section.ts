const START = '<!-- babysit-pr section -->';
const END = '<!-- /babysit-pr section -->';

/** If one of the two markers was deleted there is no section, as the text may be a person's. */
function split(body: string): { before: string; section: string; after: string } | null {
  const end = body.lastIndexOf(END);
  const start = body.lastIndexOf(START, end);
  if (end < 0 || start < 0) return null;
  const section = body.slice(start + START.length, end);
  if (section.includes(END)) return null;
  return { before: body.slice(0, start), section, after: body.slice(end + END.length) };
}

export function sectionOf(body: string): string | null {
  return split(body)?.section.replaceAll('\r\n', '\n').trim() ?? null;
}

export function withoutSection(body: string): string {
  const parts = split(body);
  return parts ? parts.before + parts.after : body;
}

export function withSection(body: string, section: string): string {
  const { before, after } = split(body) ?? { before: body && `${body}\n\n`, after: '' };
  return `${before}${START}\n${section}\n${END}${after}`;
}
