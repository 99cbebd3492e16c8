/**
 * What a sentence says of a file, beyond naming it. A `removed` file may be missing, and an `absent` one is
 * missing or made by a program.
 */
export type Said = 'changed' | 'removed' | 'absent' | null;

const EDITS =
  /\b(?:(?:add|adjust|chang|correct|creat|delet|edit|fix|modif|mov|patch|regenerat|remov|renam|replac|rewr|tweak|updat)(?:e|es|ed|s|y|ied|ote|ite|ing)?|bumped|dropped|extracted|guarded|implemented|refactored|simplified|wrapped|documented(?= (?:it|this|the))|set(?= (?:it|the|`)))\b/gi;
const DENIED = /(?:\b(?:not|never|without|no|already)|n['’]t) (?:(?:need|have) to |been )?$/i;
const REMOVES_IT = /^(?:delet|dropp|mov|remov|renam|replac)\w* (?:the )?(?:\w+ file |file )?`?$/i;
const ADDS_A_TEST = /^add\w* (?:\w+ ){0,3}tests? .*\b(?:in|to) `?$/i;
/** After one of these, a file is a reason for the edit and not its place. */
const ASIDE =
  /\b(?:after|already|as|because|before|but|by|for|from|if|kept|leaving|left|like|match\w*|mirror\w*|not|of|per|see|since|so|than|that|unless|when|where|which|while|with|without|to (?:[a-z]+ ){1,3}in|(?:\w+ed|shown|seen|found|thrown) (?:in|at) `?$|failing|(?:call\w*|us(?:e[sd]?|ing)|import\w*)(?! in `?$))(?!\w)/i;
const EDITED =
  /^`? (?:now (?!pass|compile|build|work|get|receive|see|succeed)|(?:was|is|has been) (?:changed|edited|fixed|updated)\b)/;
const UNEDITED =
  /^`?,? (?:\w+ ){0,2}(?:unchanged|untouched|alone|as it (?:is|was)|no changes?|already)\b/i;
const TEST_FILE = /(?:^|[/._-])(?:tests?|spec)[/._-]/i;
const ABSENCE =
  /\b(?:no|not|never|missing|absent|non-?existent|gone|stale|wrong|old|typo|misspel\w+|instead of|delet\w+|remov\w+|renam\w+|mov\w+|generat\w+|writ(?:es|ten)|emits|outputs|ignored|built|optional|if (?:present|it exists)|at run ?time)\b|n['’]t\b/i;
const SENTENCE_END = /[.;!?] /;
const CLAUSE_END = /[,:] (?!which|that)| (?:because|since|as) /;

/** Reads the sentence on both sides of a file's name. */
export function saidOfFile(textBefore: string, path: string, textAfter: string): Said {
  const before = textBefore.split(SENTENCE_END).at(-1) ?? '';
  const after = textAfter.split(SENTENCE_END)[0] ?? '';
  const verb = [...before.matchAll(EDITS)].at(-1);
  const edit = verb && !DENIED.test(before.slice(0, verb.index)) ? before.slice(verb.index) : '';

  if (REMOVES_IT.test(edit)) return 'removed';
  if (EDITED.test(after) || (isPlaceOf(edit, path, after) && !UNEDITED.test(after))) {
    return 'changed';
  }
  const clause = `${before.split(CLAUSE_END).at(-1) ?? ''} ${after.split(CLAUSE_END)[0] ?? ''}`;
  const isFormerName = edit !== '' && /\bfrom `?$/.test(before) && /^`? to /.test(after);
  return isFormerName || ABSENCE.test(clause) ? 'absent' : null;
}

/** `edit` runs from a verb of editing to the file's name. */
function isPlaceOf(edit: string, path: string, after: string): boolean {
  if (ADDS_A_TEST.test(edit)) return true;
  // A failure is fixed where it shows, which need not be where the edit is.
  if (/^fix/i.test(edit) && (TEST_FILE.test(path) || /\b(?:by \w+ing|via)\b/.test(after))) {
    return false;
  }
  return edit !== '' && !ASIDE.test(edit.replace(/^\w+/, ''));
}
