import { setTimeout as sleep } from 'node:timers/promises';
import { styleText } from 'node:util';
import { Help } from 'commander';
import { UserError } from '../model/errors.js';
import type { Log } from '../model/log.js';
import { parseMarker } from '../posts/marker.js';
import { redact, redactAll, type Secret, secretsAmong } from '../text/secrets.js';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan' | 'magenta';
/** Styles are kept apart from the text, so that escape codes in the text can always be removed. */
export type Span = string | readonly [Style, string];

/** Control characters but for tabs and line feeds, and the marks that reorder text. */
const UNSAFE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

/** These values are never printed. A token from `gh` or a flag is added when it is read. */
export const secrets: Secret[] = secretsAmong(process.env);

/** What is said after Ctrl-C. A step that a second run cannot take up puts its own advice here. */
export const onStop = { advice: 'The same command carries on from here.' };

const COLUMN_GAP = 2;

/** 4 and 8 mean what they do in `gh`. */
export const EXIT = { ok: 0, failed: 1, usage: 2, stopped: 3, noToken: 4, pending: 8 } as const;

/** A user's mistake that has an exit code of its own. */
export class Exit extends UserError {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

/** A line of the result, on standard output. */
export function print(...spans: Span[]): void {
  writeLine(process.stdout, spans);
}

/** A line of progress or advice, on standard error. */
export function tell(...spans: Span[]): void {
  writeLine(process.stderr, spans);
}

export function printJson(value: unknown): void {
  const json = JSON.stringify(redactAll(value, secrets), null, 2);
  const escape = (unsafe: string) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${json.replace(UNSAFE, escape)}\n`);
}

export const terminalLog: Log = {
  info: (message) => {
    // Shadow mode quotes the status comment, whose gates are about to be printed anyway.
    const [headline = '', quoted = ''] = message.split('\n', 2);
    tell(['dim', parseMarker(quoted)?.kind === 'status' ? headline : message]);
  },
  warn: (message) => {
    tell(['yellow', 'warning: '], message);
  },
};

function writeLine(stream: NodeJS.WriteStream, spans: readonly Span[]): void {
  const coloured = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  const shown = spans.map((span) => {
    const text = redact((typeof span === 'string' ? span : span[1]).replace(UNSAFE, ''), secrets);
    return coloured && typeof span !== 'string'
      ? styleText(span[0], text, { validateStream: false })
      : text;
  });
  stream.write(`${shown.join('')}\n`);
}

/** Counts down on one line of a terminal. A log gets a single line. */
export async function countDown(seconds: number): Promise<void> {
  const { stderr } = process;
  const line = (left: number) =>
    `Next look in ${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}. Ctrl-C stops.`;
  if (!stderr.isTTY) {
    tell(line(seconds));
    return sleep(seconds * 1000);
  }
  // This follows the wall clock, so that a laptop that has slept checks the PR at once.
  const end = Date.now() + seconds * 1000;
  for (let left = seconds; left > 0; left = Math.round((end - Date.now()) / 1000)) {
    stderr.write(line(left));
    await sleep(1000);
    stderr.cursorTo(0);
    stderr.clearLine(0);
  }
}

/** One text for each row. On a terminal the last column wraps; a pipe gets one line a row. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0) + COLUMN_GAP;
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
