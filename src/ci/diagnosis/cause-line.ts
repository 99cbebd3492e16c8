import { clip } from '../../text/words.js';
import { withoutWorkspace } from './fingerprint.js';
import { isMeaningful } from './line.js';
import type { StepOutput } from './step-output.js';
import { tellingLine } from './telling-line.js';

const CAUSE_CHARS = 200;
const TITLE_CHARS = 130;
const END_CHARS = 80;
const COUNTS_WARNINGS = /\b(?:too many|[1-9]\d*) warnings?\b|warnings (?:\w+ ){0,2}as errors/i;
const LONG_WORD = /(?<!\S)([!-~]{25})[!-~]{15,}([!-~]{45})(?!\S)/g;
const LONG_PATH = /(?<![^\s'"(=])(?:\/?[\w.@+-]+\/){3,}(?=[\w.@+-]+\/[\w.@+-])/g;

/** The line that best says why a step failed, when the fault is the project's own. */
export function causeLine(step: StepOutput): string {
  const named = step.namedFailures().filter(({ outage }) => !outage);
  const first = named.find(({ kind }) => kind !== 'error') ?? named[0];
  if (!first) return unnamedCause(step);
  const { title = first.summary, reason } = first;
  if (!reason) return title;
  const room = Math.max(TITLE_CHARS, CAUSE_CHARS - reason.length - 2);
  return clip(`${shortened(title, room)}: ${reason}`, CAUSE_CHARS);
}

function unnamedCause(step: StepOutput): string {
  const { lines } = step;
  const line = tellingLine(lines) ?? step.closingLines().at(-1);
  if (!line) return '';
  const at = lines.indexOf(line);
  // A line that ends in a colon, or only counts warnings, needs the line that it is about.
  const subject = line.body.endsWith(':')
    ? lines.slice(at + 1, at + 2).find(isMeaningful)
    : COUNTS_WARNINGS.test(line.body)
      ? lines.slice(0, at).findLast(({ role }) => role === 'warning')
      : undefined;
  return subject ? `${line.body} ${subject.body}` : line.body;
}

/** Fits a line into one that people will read. Errors that wrap one another end in the reason. */
export function shortened(line: string, chars = CAUSE_CHARS): string {
  const whole = withoutWorkspace(line);
  if (whole.length <= chars) return whole;
  const text = whole.replace(LONG_PATH, '…/').replace(LONG_WORD, '$1…$2');
  if (text.length <= chars) return text;
  // Prose makes its point in the first sentence, and goes on with advice.
  const sentence = /[a-z)'"`]\. [A-Z]/.exec(text.slice(0, chars));
  if (sentence && !text.slice(chars).includes(': ')) return clip(text, chars);
  const end = text.slice(-END_CHARS).replace(/^[\uDC00-\uDFFF]/, '');
  return `${clip(text, chars - END_CHARS)}${end}`;
}
