import { markupOf, replaceFolds } from './markup.js';

const anyOf = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join('|')})\\b`);

const NOT = "(?:not|\\w+n't|cannot|never)";
const SOLVED = '(?:fix(?:e[ds])?|address(?:e[ds])?|resolve[ds]?|solve[ds]?|applied|pushed)';
const FAULT =
  '(?:issue|problem|bug|concern|finding|point|comment|leak|race|risk|error|gap|defect|vulnerability)s?';

const OBJECTS = anyOf(
  `${NOT} (?:(?:yet|been|be|fully|quite|completely|actually|really|entirely|seem|appear|look|to) )*(?:${SOLVED}|work|enough|sufficient)`,
  `(?:don't|do not|can't|cannot|couldn't) (?:see|find|confirm|verify) (?:the|this|that|a|your) (?:fix|change|commit|update)`,
  `${FAULT} (?:still )?(?:remains?|persists?|stands?)(?! (?:resolved|fixed|addressed|closed|withdrawn))`,
  '(?:remains?|is|are) (?:still )?(?:unresolved|unaddressed|unfixed|unchecked|unhandled|incomplete|insufficient|broken|vulnerable)',
  'remains? (?:open|valid|present)',
  `remaining ${FAULT}`,
  `(?:only )?(?:partially|partly) ${SOLVED}`,
  `(?:introduce[ds]|causes?) (?:a|another) (?:new )?(?:regression|${FAULT})`,
  'i (?:\\w+ )?disagree',
  'reopening',
  'keep(?:ing)? (?:this|the|it) (?:\\w+ )?open',
);

/** "Still" marks an objection, except in phrases such as "still passes". */
const STILL =
  /\bstill\b(?! (?:\w+ )?(?:pass|work|correct|fine|good|safe|ok|green|cover|compil|succeed|intact|happy|appreciat|welcome))/;
const TURN = /\b(?:however|but|unfortunately|that said|although|though)\b/;
const FAULTS = anyOf(
  'leaks?|fails?|breaks?|crash(?:es)?|throws?|missing|misses|wrong|incorrect|needs?|must|should|please',
  NOT,
);
const HARMLESS = new RegExp(
  anyOf(
    `(?:no|${NOT}(?: see| find)?) (?:(?:a|an|any|longer|further|remaining|other|more|real) )*(?:${FAULT}|blocker|blocking|needs?|needed|required|necessary)(?: remains?| persists?| stands?)?`,
    'no longer \\w+(?: \\w+)?',
    `${NOT} (?:leak|fail|break|crash|throw|matter|apply|block)`,
    'please (?:let me know|feel free)',
  ).source,
  'g',
);
const CONCEDES = anyOf(
  'understood|withdraw\\w*|retract\\w*|i was wrong|my mistake|false positive|fair enough|i stand corrected',
  "you(?:'re| are) (?:\\w+ )?(?:right|correct|declining)",
  'defer to|makes sense|agreed|acknowledged|noted',
);
const INSISTS = /\b(?:however|unfortunately|that said|but)\b/;

/** CodeRabbit marks the replies with which it ends an exchange. */
export function endsExchange(reply: string): boolean {
  return markupOf(reply).hidden.some((note) => /review_comment_(?:addressed|withdrawn)/.test(note));
}

/** Whether a bot's reply in its thread says that the fix did not work, or that its point stands. */
export function isObjection(reply: string): boolean {
  if (endsExchange(reply)) return false;
  const said = replaceFolds(markupOf(reply).prose)
    .replace(/^[ \t]*>.*/gm, '')
    .toLowerCase()
    .replaceAll('’', "'")
    .replaceAll('*', '')
    .replace(HARMLESS, '');
  const sentences = said.split(/[.!?](?:\s|$)|\n/).filter((each) => !/^\s*if you\b/.test(each));

  const concedes = CONCEDES.test(said);
  // A bot also says that it will not mark the thread when it accepts a refusal.
  if (!concedes && /\b(?:not|n't) mark(?:ing)?\b/.test(said)) return true;
  return sentences.some((sentence) => {
    if (OBJECTS.test(sentence)) return true;
    if (STILL.test(sentence)) return !concedes || INSISTS.test(said) || !CONCEDES.test(sentence);
    const turn = sentence.search(TURN);
    return turn >= 0 && !concedes && FAULTS.test(sentence.slice(turn));
  });
}
