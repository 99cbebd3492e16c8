import { clip, oneLine } from '../text/words.js';

/** Escapes do not stop GitHub from linking mentions and references, but this character does. */
const ZERO_WIDTH_SPACE = '&#8203;';
/** Some bots act on these wherever they stand in a comment, and many on a slash command that starts a line. */
const BOT_CALL =
  /@(?:copilot|claude|codex|coderabbit|cursor|gemini|greptile|sourcery|dependabot|mergify|bors)|\b(?:bugbot run|cursor review|bors r)|\/gemini\b|(?<=^[-+ ]?[ \t]*)\/[a-z][\w-]*(?=[ \t]|$)/gim;

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** Escapes untrusted text as one line of Markdown that shows exactly that text. */
export function inline(text: string, length = 1000): string {
  return escape(oneLine(text, length));
}

/** The same for an agent's note, whose code spans stay code. */
export function inlineNote(text: string, length = 1000): string {
  return (
    oneLine(text, length)
      .split(/(?<!`)(`[^`]+`)(?!`)/)
      // Other programs read the raw text, so a span that could pass for a marker or a command is escaped too.
      .map((part, index) =>
        index % 2 === 0 || /<!--|\/babysit/.test(part) ? escape(part) : withoutMentions(part),
      )
      .join('')
  );
}

function escape(text: string): string {
  return text
    .replace(/[\\`*_[\]|~$]|:(?=\/\/)|(?<=www)\.|^[-+#=/]/gi, '\\$&')
    .replace(/[<>&]/g, (character) => ENTITIES[character] ?? '')
    .replace(/@|#(?=\d)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

/** A code block whose fence is longer than any in the text, so that the text cannot close it. */
export function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
}

/** GitHub ignores a mention in a fence, but other bots read the raw text. A package's scope stays whole. */
export function withoutMentions(text: string): string {
  return text
    .replace(BOT_CALL, (call) => `${call.slice(0, 1)}\u200b${call.slice(1)}`)
    .replace(/(?<!\w)@(?=[\w-]{1,39}(?![\w/-]))/g, '@\u200b');
}

export function callsBot(text: string): boolean {
  return text.search(BOT_CALL) >= 0;
}

export function link(label: string, url: string | null | undefined, length = 500): string {
  if (!url || !/^https?:\/\//.test(url)) return label;
  const safe = url.replace(/[^\w:/?#=&%.~+,-]/gu, (character) =>
    Buffer.from(character).toString('hex').replace(/../g, '%$&'),
  );
  return `[${label}](${clip(safe, length)})`;
}

export function folded(summary: string, markdown: string): string {
  return `<details><summary>${summary}</summary>\n\n${markdown}\n\n</details>`;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

export function paragraphs(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}
