import { indentOf, type Line } from './line.js';
import type { Role } from './signatures.js';

const WORTH: Partial<Record<Role, number>> = { error: 10, suspect: 5, assertion: 4, plain: 1 };
/** The number of later lines at which a line's worth has halved. */
const HALF_DISTANCE = 25;
/** An earlier line wins with this share of the best worth, because later errors often follow from it. */
const EARLIER_SHARE = 0.7;
const MAX_LINES = 1000;

const EXIT_STATUS =
  /\bexit(?:ed|ing)?(?: with)?(?: (?:exit|non-zero))?[ -]?(?:code|status)\W{0,3}[1-9]|\breturned (?:a )?non-zero/i;
/** Words that say that something failed, and nothing about what or why. */
const EMPTY_WORDS =
  /\b(?:\w*error|errors|err|fatal|fail\w*|exception|abort\w*|exit\w*|code|status|build\w*|compil\w+|command|process|script|task|job|step|tests?|checks?|run|retries|attempts?|some|many|too|one|more|there|were|was|has|have|had|been|the|with|for|due|and|occurred|found|encountered|because|of|or|to|an?|in|see|above|below|previous|following|logs?|details|output|npm|during|while|finished|completed|\d+)\b/gi;
const ENDS_IN_FAILURE = /\b(?:failed|failures?|errors)(?: \([^()]*\))?[.!]*$/i;
const COUNTER = /^[a-z][\w ()/+-]*(?: {2,}|: +)[\d.]+ ?\w?%?$/i;
const HINT =
  /^(?:npm \w+)?\W*(?:https?|if|to|please|see|try|run|use|for (?:more|details|help)|you (?:can|may)|learn more|read more|note|help|hint|tip|info|debug)\b/i;
const CARRIES_ON = /\b(?:retrying|ignor(?:ed|ing)|skipping|continuing|falling back|non-fatal)\b/i;
const DIFF_OR_ECHO = /^(?:(?:>+ +)?\d+ +[-+|]|\d+$|[-+]{1,3}(?:\s|$)|@@ |\$ |\[command\]|##\[)/;
/** By convention a program puts its own name before its errors. */
const SHELL_ERROR = /^[a-z/.][\w./-]*: \S/;
const ONLY_A_CODE = /\bcode [A-Z\d_]+$/;
/** A message beside the marks that underline a piece of source. */
const UNDERLINES = /^\^[-^~]* \w+/;
const DIFF_START = /^(?:diff -|--- \S+\.\w)/;
const IN_DIFF = /^(?:[-+ \\]|@@ |index |(?:new|deleted|old) (?:file )?mode )/;
const PLACE = /^(?:-->|╭─|┌─|on \S+ line \d)/;

/** Where no test or compiler is recognised, the line that best says what went wrong. */
export function tellingLine(output: readonly Line[]): Line | undefined {
  const end = endOf(output);
  const lines = output.slice(Math.max(0, end - MAX_LINES), end);
  let inDiff = false;
  const worths = lines.map((line, at) => {
    // The words in a diff are the project's source, so only its heading says anything.
    if (inDiff && IN_DIFF.test(line.text)) return 0;
    inDiff = DIFF_START.test(line.text);
    return inDiff ? 4 : worthOf(lines, at);
  });
  const epilogue = epilogueStart(lines, worths);
  let distance = 0;
  const scores = lines.map(() => 0);
  for (let at = lines.length - 1; at >= 0; at--) {
    const worth = (worths[at] ?? 0) * (at >= epilogue && !lines[at]?.annotated ? 0.1 : 1);
    scores[at] = worth / (1 + distance / HALF_DISTANCE);
    if (worth > 0 && at < epilogue && !continuesError(lines, at)) distance++;
  }
  const best = Math.max(0, ...scores);
  if (best === 0) return undefined;
  // Among lines with no sign of failure, the first is no likelier than the last.
  const share = best > 1.5 ? EARLIER_SHARE : 1;
  return lines[scores.findIndex((score) => score >= best * share)];
}

/** Whether the line only says that something failed, such as "Failed to compile." */
function isWrapper(text: string): boolean {
  const rest = text.replace(EMPTY_WORDS, '').match(/\p{L}{2,}/gu) ?? [];
  const status = EXIT_STATUS.exec(text);
  if (status) return !/: \D{8}/.test(text.slice(status.index + status[0].length));
  return (
    rest.length === 0 || ONLY_A_CODE.test(text) || (rest.length < 4 && ENDS_IN_FAILURE.test(text))
  );
}

/** What follows a traced `exit 1`, or the runner's last error, is only cleaning up. */
function endOf(lines: readonly Line[]): number {
  const end = lines.findLastIndex(({ annotated }) => annotated) + 1 || lines.length;
  const exit = lines.findLastIndex(({ body }, at) => at < end && /^\+ exit [1-9]/.test(body));
  return exit > 0 ? exit : end;
}

function worthOf(lines: readonly Line[], at: number): number {
  const line = lines[at];
  if (!line) return 0;
  const { role, body, annotated } = line;
  if (role === 'warning' && annotated) return 2;
  if (UNDERLINES.test(body)) return 8;
  let worth = role === 'suspect' && SHELL_ERROR.test(body) ? 10 : (WORTH[role] ?? 0);
  if (worth === 0 || DIFF_OR_ECHO.test(body) || COUNTER.test(body)) return 0;
  const [above, below] = [lines[at - 1], lines[at + 1]];
  if (below && PLACE.test(below.body)) return 15;
  if (isWrapper(body)) return Math.min(worth, 1.2) * (EXIT_STATUS.test(body) ? 0.5 : 1);
  if (HINT.test(body) || CARRIES_ON.test(body)) worth *= 0.15;
  // A wrapper or a heading announces the reason, in words that no table knows.
  if (role === 'plain' && above && announces(above)) worth *= 4;
  if (role === 'plain' && above?.role === 'plain' && wrapsOnto(above, line)) worth *= 0.5;
  if (role !== 'error' && body.endsWith(':')) worth *= 0.6;
  if (continuesError(lines, at)) worth *= 0.4;
  if (annotated) worth *= 1.5;
  if (role === 'error' && endsTrace(lines, at)) worth *= 2;
  if (role !== 'plain' && lines.slice(at + 1, at + 3).some(reportsExit)) worth *= 1.3;
  return worth;
}

function announces({ role, body }: Line): boolean {
  if (role !== 'error' && role !== 'suspect') return false;
  return body.endsWith(':') || (isWrapper(body) && !EXIT_STATUS.test(body) && !COUNTER.test(body));
}

/** Some tools mark every line of one message as an error. */
function continuesError(lines: readonly Line[], at: number): boolean {
  const markOf = (line?: Line) => line?.body.split(' ')[0];
  if (lines[at]?.role !== 'error' || markOf(lines[at - 1]) !== markOf(lines[at])) return false;
  return lines
    .slice(Math.max(0, at - 3), at)
    .some((line) => markOf(line) === markOf(lines[at]) && !isWrapper(line.body));
}

/** A sentence that goes on in the next line. */
function wrapsOnto(above: Line, line: Line): boolean {
  return /^[a-z]+ /.test(line.body) && above.body.length > 40 && /[\w,]$/.test(above.body);
}

function reportsExit({ body }: Line): boolean {
  return EXIT_STATUS.test(body);
}

/** An exception stands right above its stack, or in Python below the indented frames. */
function endsTrace(lines: readonly Line[], at: number): boolean {
  const above = lines[at - 1];
  if (lines[at + 1]?.role === 'frame' && lines[at + 1]?.body.startsWith('at ')) return true;
  const frames = lines.slice(Math.max(0, at - 7), at);
  return !!above && indentOf(above) > 0 && frames.some(({ body }) => body.startsWith('File "'));
}

/** A script that folds output away after it has failed is printing statistics or cleaning up. */
function epilogueStart(lines: readonly Line[], worths: readonly number[]): number {
  const isOpen = ({ text }: Line): boolean => /^(?:##\[group\]|::group::)/.test(text);
  const start = lines.findLastIndex(isOpen);
  const close = lines.findLastIndex(({ text }) => /^(?:##\[endgroup\]|::endgroup::)/.test(text));
  // A group that contains the failed command is left open, since the script stops there.
  const isLast = close > start && worths.slice(close).every((worth) => worth < 1);
  const isTrap = lines
    .slice(Math.max(0, start - 3), Math.max(0, start))
    .some(({ body }) => body.startsWith('+ '));
  const failedBefore = worths
    .slice(Math.max(0, start - 30), Math.max(0, start))
    .some((worth) => worth > 1);
  return start > 0 && isLast && (failedBefore || isTrap) ? start : lines.length;
}
