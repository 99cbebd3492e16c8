export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** The runner was lost while the job ran. */
export const LOST_RUNNER = anyOf(
  /runner has received a shutdown signal|lost communication with the server/,
  /was not acquired by runner|runner .{0,60}(?:encountered an error while running|did not connect)/,
  /pod failed to come online|spot instance .{0,30}(?:interrupt|terminat|reclaim)|node was (?:preempted|shut down)/,
  /GitHub Actions has encountered an internal error/,
);

export const TIME_LIMIT =
  /exceeded the maximum execution time|^The (?:action|step) .{0,200}has timed out/i;

export const CANCELLATION = anyOf(
  /^(?:Error: )?(?:The operation|A task|The (?:run|job|strategy configuration)) was cancell?ed/,
  /^Cancell?ing since a higher priority|\bstep cancell?ed\b|^received SIG(?:INT|TERM)/,
);

/** A program crashed by its own fault. */
export const PROGRAM_ERROR =
  /\b(?:Assertion|Syntax|Reference|Import|ModuleNotFound|Attribute|Name|Key|Value)Error\b|\bTypeError: (?!fetch failed|terminated)/;

/** Errors that a rerun would meet again, even if a network error came before them. */
export const LASTING = anyOf(
  PROGRAM_ERROR,
  /\b(?:E404|ERESOLVE|ETARGET)\b|\b404\b.{0,5}not found|manifest unknown|from versions: \d|unknown revision|couldn't find remote ref/,
);

/** The tool recovered from the error that it has just reported. */
export const RECOVERY =
  /\b(?:falling back|continuing|ignoring|non-fatal|succeeded|successfully)\b|^added \d+ packages/i;

/** Follow-up messages that tools print after a request has failed. */
export const AFTERMATH = anyOf(
  /fetch|download|install|connect|resol(?:ve|ution)|pull|push|clon(?:e|ing)|upload|transfer|request|response|retr(?:y|ies|iev)|attempt|network|registry|repositor|index|http|proxy|archive/,
  /^npm (?:error|ERR!) |exit(?:ed)? (?:with )?(?:code|status)|non-zero|failed to (?:solve|build|get|load|query)|matching distribution|satisfies the req|(?:locate|select|such) package|unexpected end of file|not in gzip|\btar: |giving up|aborting/,
);

/** A tool or a script says that it stops, but not why. */
export const GAVE_UP =
  /\b(?:fail(?:ed|ure)|aborted|exiting|could not|unable to)\b|^(?:INFO\b|fatal: )/i;
