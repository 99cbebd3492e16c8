import type { Attempt } from '../model/attempt.js';
import type { Tool } from '../model/repair.js';
import { oneLine, sentence, short } from '../text/words.js';

export const TOOL_NAMES: Record<Tool, string> = {
  suggestion: 'the suggestion',
  replay: "the job's replay",
  'earlier-fix': 'the earlier fix',
  'fix-command': 'fix-command',
  agent: 'the agent',
};
const MAX_LISTED = 6;

type Outcome = Pick<Attempt, 'tool' | 'result' | 'reason' | 'commit'>;

export function attemptsSummary({ tool, result, reason, commit }: Outcome): string {
  const verb = {
    fixed: `went into ${short(commit ?? '')}`,
    declined: 'declined',
    answered: 'answered',
    'already-fixed': 'found it fixed already',
    'follow-up': 'left it for a follow-up',
    flaky: 'called it flaky',
    rejected: tool === 'suggestion' ? 'was not applied' : 'did not fix it',
    held: 'made a patch that a person must see',
    stuck: tool === 'replay' ? 'shows what is wrong' : 'cannot do it',
    'out-of-bounds': 'finds it out of bounds',
  }[result];
  const name = TOOL_NAMES[tool].replace(/^the/, 'The');
  const who = tool === 'agent' && result === 'fixed' ? `${name}'s fix` : name;
  return sentence(reason ? `${who} ${verb}: ${oneLine(reason, 300)}` : `${who} ${verb}`);
}

/** What was tried, and what the last try printed. */
export function attemptsEvidence(
  evidence: string | undefined,
  attempts: readonly Attempt[],
): string {
  const listed = attempts.slice(-MAX_LISTED);
  const output = listed.findLast((attempt) => attempt.output !== '')?.output;
  return [
    listed.length > 1 &&
      listed.map((attempt, index) => `${index + 1}. ${attemptsSummary(attempt)}`).join('\n'),
    output,
    evidence,
  ]
    .filter(Boolean)
    .join('\n\n');
}
