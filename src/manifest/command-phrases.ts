export interface NamedCommand {
  readonly command: string;
  readonly folder: string | null;
}

const CODE_SPAN = /(?<!`)(`{1,3})(?!`)((?:(?!\n *\n)[^]){1,2000}?)(?<!`)\1(?!`)/g;
/** In the phrases below, a code span has become `\0N\0`, and "in `web`" has become `\0@N\0`. */
const SPAN = String.raw`\0\d+\0`;
const PLACE = String.raw`\0@\d+\0`;

const IN = String.raw`\b(?:in|inside|within|from|under)\s(?:the\s)?`;
const FOLDER_WORD = String.raw`(?:(?:sub)?(?:folder|directory)|dir|package|workspace)\b`;
/** "in the web folder" and "in packages/web" name a folder without a code span. */
const BARE_FOLDER = new RegExp(
  String.raw`(?<=${IN})(?:(?!(?:root|same|current|working|top|top-level|repo|repository|project|checkout|this|that|its|each|every|any|an?|the)\s)[\w.-]{1,100}(?=\s(?:folder|directory)\b)|[\w.~-]{0,100}/(?:[\w./-]{0,200}[\w/])?(?<!CI/CD))`,
  'gi',
);
/** "In `strict` mode" names no folder. */
const OTHER_PLACE = String.raw`(?:mode|env|environment|branch|job|workflow|profile|config|configuration|container|image|shell|file|locale|timezone)\b`;
const NAMES_FOLDER = new RegExp(
  String.raw`(?:${IN}(?:${FOLDER_WORD} )?|\b(?:working directory|directory|folder|cwd): )\0(\d+)\0(?: ${FOLDER_WORD}|(?! ${OTHER_PLACE}))`,
  'gi',
);

const AT = String.raw`(?:,? \(?(?:(?:when )?run )?${PLACE}\)?)?`;
const MORE = String.raw`(?:(?:,|,? and|,? (?:and )?then) ${SPAN}${AT}){1,20}`;
/** "Run" must open a sentence or a step: "never run `x`" names no command. */
const RUN = new RegExp(
  String.raw`(?<=^|[.!?:;¶] |\bthen |(?:^|[.!?:;¶] )${PLACE},? )run(?: ${PLACE})?:? ${SPAN}${AT}(?:${MORE}(?= ?(?:[.;¶]|$)))?`,
  'gi',
);
const PASSES = String.raw`${SPAN}(?:${MORE})? (?:both |all )?pass(?:es)?\b`;
const DONE_WHEN = new RegExp(String.raw`\bdone when:? ${PASSES}(?:,? and ${PASSES})*`, 'gi');

const EXITS_ZERO = String.raw`(?:exits?(?: with)?(?: an?)?(?: exit)?(?: code| status)?(?: of)? (?:0|zero|cleanly|successfully)|(?:returns?|has|gives|ends with) (?:an )?exit (?:code|status) (?:of )?(?:0|zero))\b(?! or\b|\.\d)`;
/** "Passes" with an object is not a claim of success: "`parse` passes the token on". */
const SUCCEEDS = String.raw`(?:pass(?:es)?|succeeds?)\b(?= ?(?:[.,:;!¶()\p{Pd}]|$)| (?:\0|(?:all|every|its|on|in|at|for|with|without|and|when|after|against|from|locally|cleanly|again|too)\b))`;
const MANNER = String.raw`(?: (?:on|at|for) (?:the )?(?:PR['’]s )?head(?: commit)?| (?:with no|without) (?:failure|error|warning)s?| locally| cleanly){0,3}`;
const CLAIM = new RegExp(
  String.raw`${SPAN}${AT}(?:${MORE})?[,)]?(?: command)? (?:(?:both|all|each|still|also|must|should) ){0,3}(?:${EXITS_ZERO}|${SUCCEEDS})${MANNER}${AT}`,
  'giu',
);
/** The words that may precede a claim that a command passes. After others, the span names a test or file. */
const OPENS_CLAIM = new RegExp(
  String.raw`(?:^|[,:(\p{Pd}\]]|${PLACE}|\b(?:when|once|if|and|then|that|both|command|script|running|ensure|verify|confirm|sure|passes|exits 0)) ?$`,
  'iu',
);
const REQUIRING_IF = /\b(?:done|passes|holds|met|satisfied) (?:only )?if\b/gi;
/** "It fails when `grep x` exits 0" does not ask for that command to pass. */
const DENIES =
  /\b(?:if|unless|whether|never|(?:fail(?:s|ed)?|broken|violated|not \w+) (?:when|once))\b/i;
const LONGEST_LEAD = 300;

/** The commands that a gate's prose asks for, and the folder that it names for its code blocks. */
export function readCommands(text: string): { commands: NamedCommand[]; folder: string | null } {
  const { phrases, spans } = toPhrases(text);
  const leadOf = (at: number) =>
    phrases
      .slice(Math.max(0, at - LONGEST_LEAD), at)
      .split(/[.!?;¶] /)
      .at(-1) ?? '';
  const folderIn = (part = '') => spans[Number(/\0@(\d+)/.exec(part)?.[1])] ?? null;
  const found = (pattern: string, within: string) => new RegExp(pattern, 'i').exec(within)?.[0];
  // A folder that stands alone, or introduces a list or a block, applies to the whole gate.
  const shared = folderIn(
    found(
      String.raw`(?:^|[.¶] )(?:(?:run|done when)[^.¶\0]{0,60})?${PLACE}(?:,? (?:run|th)[^.¶\0]{0,60})?[.:]? ?(?:¶|$)|(?:^|[.¶] )(?:run (?:it |them )?)?${PLACE}\.|(?:pass(?:es)?|exits? 0) ${PLACE}:`,
      phrases,
    ),
  );
  const claims = [...phrases.matchAll(CLAIM)].filter(({ index }) => {
    const lead = leadOf(index);
    return OPENS_CLAIM.test(lead) && !DENIES.test(lead.replace(REQUIRING_IF, ''));
  });

  const folders = new Map<number, string | null>();
  for (const match of [...claims, ...phrases.matchAll(RUN), ...phrases.matchAll(DONE_WHEN)]) {
    const [phrase] = match;
    const leading = folderIn(
      found(String.raw`^(?:done when[,:]? |run )?${PLACE}`, leadOf(match.index) + phrase),
    );
    for (const span of phrase.matchAll(/\0(\d+)\0/g)) {
      const index = Number(span[1]);
      const folder = folderIn(phrase.slice(span.index)) ?? leading ?? shared;
      if (!folders.has(index)) folders.set(index, folder);
    }
  }
  const commands = [...folders]
    .toSorted(([a], [b]) => a - b)
    .map(([index, folder]) => ({ command: spans[index] ?? '', folder }));
  return { commands, folder: shared };
}

/** The text on one line, without emphasis, and with `¶` where a paragraph or an item starts. */
function toPhrases(text: string): { phrases: string; spans: string[] } {
  const spans: string[] = [];
  const numbered = (code: string) => `\0${spans.push(code) - 1}\0`;
  const phrases = text
    .replace(CODE_SPAN, (_span, _ticks, code: string) => {
      const lines = code.split('\n').map((line) => line.trim());
      return code === '0' ? code : numbered(lines.join(' '));
    })
    .replace(BARE_FOLDER, numbered)
    .split('\n')
    .map((line) => line.trim().replace(/^(?:[-+*] |\d+[.)] |$|(?=Run\b))/, '¶ '))
    .join(' ')
    .replace(/[*_]/g, '')
    .replace(/\s+/g, ' ')
    .replace(NAMES_FOLDER, '\0@$1\0');
  return { phrases, spans };
}
