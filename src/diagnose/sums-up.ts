import type { Job } from './job-reader.js';
import type { Header } from './step.js';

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
    // After real work, the same script would be checking a step of its own job.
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
