import type { Diagnosis } from '../../model/diagnosis.js';
import { isCredential, needsAPerson } from './access.js';
import { AFTERMATH, GAVE_UP, LASTING, PROGRAM_ERROR, RECOVERY } from './causes.js';
import { indentOf, isMeaningful, type Line } from './line.js';
import { isOutage, isOwnServiceDown, isRemoteRequest, partyIn } from './outage.js';
import type { StepOutput } from './step-output.js';
import { delivers, emptySettings, onlyTransfers, signsIn } from './step-purpose.js';

export type Classification = Pick<Diagnosis, 'kind' | 'cause'>;

/** If this many unrelated lines follow an outage, it is not what ended the step. Errors count for more. */
const MAX_UNRELATED_LINES = 4;
/** A step that only downloads or uploads rarely fails for a reason other than the network. */
const MAX_UNRELATED_LINES_OF_A_TRANSFER = 10;
/** A step that lacks its secret stops before it has done much. */
const MAX_LINES_WITHOUT_A_SECRET = 10;

/** A message may name the host a few lines above the symptom. */
const LINES_OF_A_MESSAGE = 3;
/** How many lines from the failure to look for the address of a server that the step started. */
const RECENT_LINES = 15;

const isComplaint = ({ role }: Line): boolean => role === 'error' || role === 'suspect';

/** The outage or the lack of access that ended a step which names no failure of its own. */
export function outsideCause(step: StepOutput, hasSecrets: boolean): Classification | undefined {
  const closing = step.closingLines();
  // What a script does on its way out, such as an upload, can fail after the real failure.
  const crash = closing.find(({ role, body }) => role === 'error' && PROGRAM_ERROR.test(body));
  if (crash) return lacksAVariable(crash.body) ? { kind: 'setup', cause: crash.body } : undefined;
  const found = lastSymptom(withoutActionEpilogue(closing), step);
  if (found) return isDoubtful(found, step) ? undefined : found;
  const error = closing.findLast(isComplaint);
  return error && lacksASecret(step, hasSecrets) ? { kind: 'setup', cause: error.body } : undefined;
}

/** A script crashes when the variable that should contain its secret is not there. */
function lacksAVariable(crash: string): boolean {
  const variable = /\b[A-Z]+_[A-Z_]+\b/.exec(crash)?.[0] ?? '';
  return isCredential(variable) && (crash.startsWith('KeyError') || needsAPerson(crash, []));
}

/** An action prints more after its tool has failed, and then repeats the tool's last line. */
function withoutActionEpilogue(closing: readonly Line[]): readonly Line[] {
  const last = closing.at(-1);
  const quoted = closing.findLastIndex(
    (line) =>
      line !== last && ['relay', 'error'].includes(line.role) && last?.body.endsWith(line.body),
  );
  return last?.annotated && quoted >= 0 && !closing[quoted]?.annotated
    ? closing.slice(0, quoted + 1)
    : closing;
}

/** Walks back from the end for as long as the lines could all follow from one outside cause. */
function lastSymptom(closing: readonly Line[], { header }: StepOutput): Classification | undefined {
  const transfers = onlyTransfers(header);
  const empty = emptySettings(header);
  let unrelated = 0;
  let requestFailed = false;
  for (const [at, line] of [...closing.entries()].reverse()) {
    const { role, body } = line;
    if (['progress', 'advice', 'frame', 'source'].includes(role)) continue;
    if (role === 'warning') {
      // pip and apt report the outage as a warning, and then fail for want of a package.
      const explains = requestFailed && unrelated === 0 && !/cache/i.test(body);
      if (explains && isOutage(body, transfers)) return { kind: 'transient', cause: body };
      continue;
    }
    if (role === 'tally' && /[1-9]\d* fail|fail\w*[:=] ?[1-9]/i.test(body)) return undefined;
    // A relay line quotes the command, whose words do not say why it failed.
    if (role === 'relay' || role === 'tally' || body.startsWith('[command]')) continue;
    if (LASTING.test(body) || (RECOVERY.test(body) && role !== 'error')) return undefined;
    if (isOwnServiceDown(body)) return undefined;
    const above = closing.slice(0, at).filter(isMeaningful).slice(-LINES_OF_A_MESSAGE);
    const isRemote =
      transfers || above.some((each) => isComplaint(each) && isRemoteRequest(each.body));
    if (isOutage(body, isRemote && role !== 'plain')) {
      // Tools print the same retry messages for a resource that does not exist.
      const lasts = above.some((each) => isComplaint(each) && LASTING.test(each.body));
      return lasts ? undefined : { kind: 'transient', cause: body };
    }
    if (needsAPerson(body, empty)) {
      // A rate limit or a failed sign-in service also ends in a refusal.
      const outage = above.find((each) => isOutage(each.body));
      return outage ? { kind: 'transient', cause: outage.body } : { kind: 'setup', cause: body };
    }

    if (AFTERMATH.test(body)) requestFailed ||= role === 'error';
    else unrelated += weightOf(line);
    if (unrelated >= (transfers ? MAX_UNRELATED_LINES_OF_A_TRANSFER : MAX_UNRELATED_LINES)) break;
  }
  return undefined;
}

function weightOf(line: Line): number {
  const { role, body } = line;
  if (role === 'error') return MAX_UNRELATED_LINES / (GAVE_UP.test(body) ? 2 : 1);
  if (indentOf(line) > 0 || GAVE_UP.test(body) || isCredential(body)) return 0;
  return role === 'plain' ? 1 : MAX_UNRELATED_LINES / 2;
}

function isDoubtful({ kind, cause }: Classification, step: StepOutput): boolean {
  const closing = step.closingLines();
  if (kind === 'transient') {
    const recent = onlyTransfers(step.header)
      ? []
      : closing.filter(isMeaningful).slice(-RECENT_LINES);
    const context = [...(step.header?.script ?? []), ...recent];
    return partyIn(cause) !== 'remote' && context.some(({ text }) => partyIn(text) === 'own');
  }
  // After other errors, a line about labels or tokens is more often a hint than the cause.
  const line = closing.findLast(({ body }) => body === cause);
  const empty = emptySettings(step.header);
  const errors = closing.filter(
    ({ role, index }) => role === 'error' && index < (line?.index ?? 0),
  );
  return (
    line?.role !== 'error' &&
    errors.length > 0 &&
    !errors.some(({ body }) => needsAPerson(body, empty) || AFTERMATH.test(body))
  );
}

/** In a run without secrets, a step that needs one fails at once, and its message can be anything. */
function lacksASecret(step: StepOutput, hasSecrets: boolean): boolean {
  const { header } = step;
  const isEmpty = emptySettings(header).some(isCredential);
  if (signsIn(header)) return isEmpty || !hasSecrets;
  const isShort = step.closingLines().filter(isMeaningful).length <= MAX_LINES_WITHOUT_A_SECRET;
  return isEmpty && !hasSecrets && isShort && delivers(header);
}
