import { cloudAgentRuns } from '../cloud-request.js';
import type { Rule } from '../situation.js';
import { act, allPass, ask, effect, waiting } from '../verdicts.js';
import { isPersonsDraft } from './draft.js';

export const agentDraft: Rule = {
  name: 'Draft',
  judge(s) {
    const { pr } = s.snapshot;
    if (!pr.draft || isPersonsDraft(s.snapshot)) return [];
    const last = cloudAgentRuns(s).at(-1);
    if (last && !['passed', 'running'].includes(last.state)) {
      return [
        ask(s, {
          topic: 'cloud-agent-failed',
          reason: "Copilot's cloud agent stopped before it had finished this draft.",
          ask: 'Can you ask it to go on, or mark the PR ready for review?',
          answers: ['pause'],
          link: last.url,
        }),
      ];
    }
    if (!allPass(s.earlier, 'Reading', 'Cloud agent', 'Conflicts', 'CI', 'Required checks')) {
      return [waiting('CI', "Copilot's draft is marked ready once it is finished and green.")];
    }
    const ready = effect(s, 'mark the PR ready for review', { kind: 'ready' }, pr.number);
    return [act("Copilot's draft is finished and green.", [ready])];
  },
};
