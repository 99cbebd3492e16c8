import { type Role, type Signature, SIGNATURES } from './signatures.js';

export interface Line {
  /** Its place in the log, blank lines not counted. */
  readonly index: number;
  readonly text: string;
  /** The text without its indent and the prefixes of the tools that passed it on. */
  readonly body: string;
  readonly role: Role;
  readonly signature?: Signature;
  /** The runner marked it as an error. */
  readonly annotated: boolean;
}

/** Signatures see only this much of a line, which limits the time that a pattern can take. */
export const SIGNATURE_CHARS = 600;
const ANNOTATION = '##[error]';

const PREFIX = new RegExp(
  `^(?:${[
    /##\[(?:error|group)\]/,
    /#\d+ (?:\d+\.\d+ |(?! *0x))|\d+\.\d{2,3} /, // BuildKit
    /[a-z][\w.-]{0,60}[-_]\d+ +\| /, // Compose
    /[@a-z][\w@/-]{0,60}(?::[a-z][\w-]{0,40}| (?:build|test|lint))(?::[\w-]{1,40})?: /, // Turborepo and pnpm
    /[│┃] |➤ YN\d{4}: (?:[┌└·] )?/, // Terraform, Yarn and others that draw a box
    /\[gw\d+\] \[ *\d+%\] /, // pytest-xdist
    /\[INFO\] |\d+>(?=\S)/, // Maven and MSBuild
    /\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]? /,
  ]
    .map(({ source }) => source)
    .join('|')}){1,3}`,
);

export function readLine(text: string, index: number): Line {
  const body = text.replace(PREFIX, '').trimStart();
  const start = body.slice(0, SIGNATURE_CHARS);
  const signature = SIGNATURES.find(({ pattern }) => pattern.test(start));
  const annotated = text.startsWith(ANNOTATION);
  const role = signature?.role ?? 'plain';
  if (annotated && !['test', 'diagnostic', 'relay', 'advice', 'tally', 'warning'].includes(role)) {
    return { index, text, body, role: 'error', annotated };
  }
  return { index, text, body, role, signature, annotated };
}

/** Whether the line can explain the failure, unlike progress, advice, counts and stack frames. */
export function isMeaningful({ role }: Line): boolean {
  return !['progress', 'advice', 'relay', 'tally', 'frame', 'source', 'warning'].includes(role);
}

export function indentOf({ text }: Line): number {
  return text.replace(PREFIX, '').search(/\S|$/);
}
