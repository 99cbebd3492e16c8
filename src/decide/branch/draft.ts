import { isCloudAgent } from '../../model/actor.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Rule } from '../core/context.js';
import { waiting } from '../core/verdicts.js';

/** The cloud agent opens its PRs as drafts. If one was ready before, a person made it a draft again. */
export function isPersonsDraft({ pr, events }: Snapshot): boolean {
  const wasReady = events.some(({ kind }) => kind === 'ready-for-review');
  return pr.draft && (!isCloudAgent(pr.author) || wasReady);
}

export const draft: Rule = {
  name: 'Draft',
  evaluate: ({ snapshot }) =>
    isPersonsDraft(snapshot) ? [waiting('author', 'The PR is a draft.', { blocks: 'branch' })] : [],
};
