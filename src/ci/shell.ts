const WORD = /(?:[^\s'"]|'[^']*'|"[^"]*")+/g;
const ASSIGNMENT = /^\w+=/;
/** These come before the program that a command really runs. */
const LEAD_INS = /^(if|then|else|elif|do|while|until|!|time|env|exec|nice|xvfb-run|cross-env|\{)$/;

/** A command's program and arguments, without quotes or the variables that are set for it. */
function wordsOf(command: string): string[] {
  const words = (command.match(WORD) ?? []).map((word) =>
    word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'),
  );
  const start = words.findIndex((word) => !ASSIGNMENT.test(word) && !LEAD_INS.test(word));
  return start < 0 ? [] : words.slice(start);
}

/** The words that are no flags. The values of `valued` flags are left out with them. */
export function operandsOf(words: readonly string[], valued = /^$/): string[] {
  return words.filter((word, at) => !word.startsWith('-') && !valued.test(words[at - 1] ?? ' '));
}

/** The words of all that a script may run, as far as reading it can tell. */
export function allCommands(script: string): string[][] {
  return linesOf(withValues(script))
    .flatMap((line) => splitOn(line.replace(/\d?>&\d|&>/g, '>'), /&&|\|\||[;|&()`]/g))
    .map(wordsOf)
    .filter((words) => words.length > 0);
}

/** Fills in the variables that a script sets to a plain value. */
function withValues(text: string): string {
  const settings = text.matchAll(
    /^[ \t]*(?:export )?(\w+) *[:?]?= *(?! )["']?([^"'$`\r\n]*)["']?\r?$/gm,
  );
  const values = new Map([...settings].map(([, name, value]) => [name, value]));
  return text.replace(/\$[({](\w+)[)}]|\$(\w+)/g, (whole, braced?: string, bare?: string) => {
    return values.get(braced ?? bare) ?? whole;
  });
}

/** Makes a word of any text. */
export function quoted(text: string): string {
  return /^[\w./@:=,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function linesOf(script: string): string[] {
  return script
    .replace(/(?<![ \t])[ \t]*\\\r?\n\s*/g, ' ')
    .split('\n')
    .map((line) => line.slice(0, /(^|\s)#|$/.exec(masked(line))?.index).trim())
    .filter((line) => line !== '');
}

function splitOn(line: string, separator: RegExp): string[] {
  const cuts = [...masked(line).matchAll(separator)];
  const starts = [0, ...cuts.map(({ index, 0: found }) => index + found.length)];
  return starts.map((start, at) => line.slice(start, cuts[at]?.index).trim()).filter(Boolean);
}

/** Blanks what is quoted, so that its signs are not taken for the shell's. */
function masked(line: string): string {
  return line.replace(/'[^']*'|"[^"]*"/g, (text) => '_'.repeat(text.length));
}
