import { causeLine } from './cause-line.js';
import { CANCELLATION, LOST_RUNNER, TIME_LIMIT } from './causes.js';
import type { Job } from './job-reader.js';
import { partyIn } from './outage.js';
import { outsideCause, type Classification } from './outside-cause.js';
import type { Header, StepOutput } from './step-output.js';

/** The first failed step usually causes the rest, so it decides unless a step names its own failures. */
export function classify({ failed, hasSecrets }: Job): Classification {
  const results = failed.map((step) => ({ step, result: classifyStep(step, hasSecrets) }));
  const named = results.find(
    ({ step, result }) => result.kind === 'code' && step.namedFailures().length > 0,
  );
  return (named ?? results[0])?.result ?? { kind: 'code', cause: '' };
}

function classifyStep(step: StepOutput, hasSecrets: boolean): Classification {
  const closing = step.closingLines();
  const named = step.namedFailures();
  // Annotations and summaries come without the runner's markers.
  const fromRunner = closing.filter(({ annotated }) => annotated || !step.hasError);
  const said = (pattern: RegExp): string | undefined =>
    fromRunner.findLast(
      ({ role, body }) => !['progress', 'test'].includes(role) && pattern.test(body),
    )?.body;

  const timeLimit = said(TIME_LIMIT);
  if (timeLimit) return { kind: 'code', cause: named[0]?.summary ?? timeLimit };
  const lostRunner = said(LOST_RUNNER);
  if (lostRunner && named.length === 0) return { kind: 'transient', cause: lostRunner };
  const cancellation = said(CANCELLATION);
  const stalled = cancellation && stalledDownload(step);
  if (stalled) return { kind: 'transient', cause: stalled };
  if (cancellation && !lostRunner) return { kind: 'cancelled', cause: cancellation };

  const ownFault = named.find(({ outage }) => !outage);
  if (ownFault) return { kind: 'code', cause: causeLine(step) };
  if (named[0]?.outage) return { kind: 'transient', cause: named[0].outage };
  return outsideCause(step, hasSecrets) ?? { kind: 'code', cause: causeLine(step) };
}

/** When the runner gives up downloading an action, it words that as a cancellation. */
function stalledDownload(step: StepOutput): string | undefined {
  if (step.header) return undefined;
  return step
    .closingLines()
    .slice(-3)
    .find(
      ({ role, body }) =>
        role === 'warning' &&
        partyIn(body) === 'remote' &&
        CANCELLATION.test(body.replace(/^.*Error: /, '')),
    )?.body;
}

const AGGREGATOR_ACTION = /^Run \S+\/alls-green@/;
const RESULT = /\b(?:success|failure|cancelled|skipped)\b|\bneeds\.\S{1,100}\.result/;
const BLAMES_JOBS = /\b(?:jobs?|checks?|dependenc\w+|needs|upstream|matrix)\b/i;
/** Shell syntax, commands that only compare and print, and the lines of an inlined JSON value. */
const ONLY_COMPARES =
  /^(?:$|[^a-z./$]|\w+=|(?:if|then|elif|else|fi|for|while|read|do|done|case|esac|in|echo|printf|exit|test|true|false|set|jq|grep|declare|local|break|continue|success|failure|cancelled|skipped)(?![\w-]))/i;

/** Whether the job failed only because it checks the results of other jobs. */
export function sumsUp({ failed, didWork }: Job): boolean {
  return failed.every(({ header }) => {
    if (!header) return false;
    if ([header.title, header.action].some((line) => line && AGGREGATOR_ACTION.test(line.body))) {
      return true;
    }
    // If the job built or tested something, such a script checks its own steps, not other jobs.
    return !didWork && comparesResults(header);
  });
}

function comparesResults({ title, script, settings }: Header): boolean {
  const lines =
    script.length > 0 ? script.map(({ text }) => text) : [title.body.slice('Run '.length)];
  const text = lines.join('\n');
  const commands = text
    .replace(/\$\(/g, ';')
    .replace(/"[^";]*"|'[^']*'/g, '""')
    .split(/[\n;|&]|\b(?:if|then|do|else) /);
  if (!commands.every((command) => ONLY_COMPARES.test(command.trim()))) return false;
  const isBareExit = text.trim() === 'exit 1';
  return (
    isBareExit || BLAMES_JOBS.test(text) || [text, ...settings].some((each) => RESULT.test(each))
  );
}
