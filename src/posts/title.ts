const UNFINISHED = String.raw`(?:wip|dnm|work[ -]in[ -]progress)`;
const NO_MERGE = String.raw`(?:do[ _-]?not|don['’]?t)[ _-]merge`;
const BEFORE = String.raw`(?:^|[^\p{L}\d\s_./-]|\s-)\s*`;
const AFTER = String.raw`\s*(?:$|[^\p{L}\d\s_./-]|[.-](?:\s|$))`;

/** The words must stand apart, so that "Show WIP limits" and "fix: do not merge empty cells" pass. */
const NOT_YET = [
  new RegExp(String.raw`${BEFORE}${UNFINISHED}(?![\p{L}\d])|\s${UNFINISHED}${AFTER}`, 'iu'),
  new RegExp(String.raw`(?:^\P{L}*|[[(]\s*|please )${NO_MERGE}\b`, 'iu'),
  new RegExp(
    `${NO_MERGE}(?:${AFTER}| (?:yet|until|till|before|this|me|it|please|test|testing)\\b)`,
    'iu',
  ),
  /(?:DO[ _-]?N[O'’]?T|Do Not)[ _-]M(?:ERGE|erge)/,
];

/** Whether a PR's title says that it must not be merged yet. */
export function saysNotYet(title: string): boolean {
  return NOT_YET.some((pattern) => pattern.test(title));
}

/** The title's type, if it is one that release tools do not publish. They do publish a `fix`. */
export function unreleasedTypeOf(title: string): string | undefined {
  return /^(docs|test|ci|chore)(?:\([^)]*\))?!?:/i.exec(title)?.[1]?.toLowerCase();
}
