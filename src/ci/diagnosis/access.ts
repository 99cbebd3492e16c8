import { anyOf } from './causes.js';
import { partyIn } from './outage.js';

/** Another party would not let the job in, or would not take its push. */
const REFUSAL = anyOf(
  /\bun(?:authori[sz]ed|authenticated)\b|\bnot (?:authori[sz]ed|authenticated|logged in|accessible by)|must be (?:logged in|authenticated)|interactive login|ENEEDAUTH/,
  /\b(?:auth(?:entication|ori[sz]ation)?|log[ -]?in)(?: \w+)? (?:fail|error|required|denied)|(?:failed to|unable to|could not|error|requires?) (?:authenticat|authori[sz]|log(?:ging)? ?in\b)/,
  /\bE40[13]\b|_FETCH_40[13]|\b40[13]\b.{0,20}forbidden|forbidden.{0,5}403|(?:HTTP\S{0,5}|status(?: ?code)?|response|error)[ :='"(]{1,4}40[123]\b/,
  /access ?denied|\bdenied: |permission_denied|permission denied \(|permission to \S+ denied|insufficient[ _](?:scope|permission|privilege)|(?:not|n't) have (?:\w+ ){0,2}(?:permission|access)|access .{0,30}not granted/,
  /protected branch|repository rule violation|refusing to allow|not (?:allowed to (?:be used|deploy|push)|permitted to)/,
);

const CREDENTIAL = anyOf(
  /(?<![a-z])token(?![a-z]| ['"`]\W)|(?<![a-z])(?:secrets?|password|passphrase|username)(?![a-z])|credential/,
  /(?:api|access|private|ssh|deploy|licen[cs]e|signing|record|account|auth)[ _-]?(?:key|token)|\b(?:app|client|tenant)[ _-]?id\b|_(?:key|pat)\b/,
);

/** A value is absent, or is not accepted. */
const LACK = anyOf(
  /\b(?:missing|empty|unset|undefined|required|invalid|incorrect|bad|wrong|expired|revoked|blank)\b|\bno (?!such|\w+ (?:leak|detect))/,
  /(?:\b(?:can)?not|n't|\bunable to|\bfailed to) (?:been |be )?(?:set|provided?|suppl|specif|defined|configured|found|find|load|retrieve|locate|read|get|valid|present|available)/,
  /\b(?:must|please|need to|necessary to|to use .{1,60},) (?:be )?(?:set|provide|supply|specif|define|pass)/,
);

const REQUIRED_INPUT =
  /\binput required\b|\b(?:missing|empty) (?:required )?input\b(?! file)|\b(?:input|parameter) ['"`]?[\w-]+['"`]? (?:is )?(?:required|missing|empty)|Parameter required/i;

/** A person has to pay for, label, approve or sign something. */
const GATE = anyOf(
  /spending limit|payments have failed|billing issue|storage quota has been hit|budget is preventing|payment required/,
  /\b(?:missing|requires?|required|needs?|must have|add|no|without|waiting for)\b[^.]{0,50}\blabels?\b(?! (?:element|prop|attr))|\blabels? (?:is |are )?(?:required|missing|error)|\bdo[ -]not[ -]merge\b/,
  /(?:requires?|needs?|awaiting|waiting for)\b[^.]{0,30}\bapprovals?\b|approval (?:is )?required|\bsign(?:ed)? (?:the|our) (?:CLA|Contributor License)/,
);

/** Parsers have tokens, programs have fields named "password", and the job's database has users. */
const ABOUT_THE_PROJECT =
  /\b(?:pars(?:e|er|ing)|syntax|(?:unexpected|unknown) token|property ['"`]|vulnerab\w+|hard-?coded|for user ['"])|\bin type\b/i;

/** Paths and links contain words such as "token" by chance. */
const PATH = /\S{0,200}\/\S*|\b[\w-]{1,60}\.(?:[cm]?[jt]sx?|py|go|rs|rb|java)\b/g;
const NEARBY_CHARS = 80;

/** Whether the line shows that a person must grant or supply something. */
export function needsAPerson(text: string, emptySettings: readonly string[]): boolean {
  if (GATE.test(text) || REQUIRED_INPUT.test(text)) return true;
  if (ABOUT_THE_PROJECT.test(text)) return false;
  if (REFUSAL.test(text)) return partyIn(text) !== 'own';
  const words = text.replace(PATH, ' ');
  const lacks = [...words.matchAll(new RegExp(LACK, 'gi'))];
  return lacks.some(({ index }) => {
    const near = words.slice(Math.max(0, index - NEARBY_CHARS), index + NEARBY_CHARS);
    const names = near.split(/[^\w-]+/);
    return isCredential(near) || emptySettings.some((name) => names.includes(name));
  });
}

export function isCredential(text: string): boolean {
  return CREDENTIAL.test(text.replace(/([a-z])([A-Z])/g, '$1 $2'));
}
