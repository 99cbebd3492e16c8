import { short } from '../../text/words.js';
import { idOf } from '../core/commands.js';
import type { Rule } from '../core/context.js';
import { ask, questionId } from '../core/verdicts.js';
import { wasForcePushedSince } from '../core/witness.js';
import { droppedByRebuild } from '../strangers/dependency-prs.js';

/** A person who takes our commit off again has decided something, so nothing is pushed until they say what. */
export const takenOff: Rule = {
  name: 'Last fix',
  evaluate(ctx) {
    const fix = ctx.record.lastFix;
    if (fix?.onto !== ctx.snapshot.head.sha || !wasForcePushedSince(ctx, fix.at)) return [];
    if (droppedByRebuild(ctx)) return [];
    const id = questionId(ctx, `taken-off:${fix.commit}`);
    const isRenewed = ctx.commands.some(
      (command) =>
        command.comment.at > fix.at &&
        (command.verb === 'resume' ||
          (command.verb === 'fix' && [id, null].includes(idOf(command)))),
    );
    if (isRenewed) return [];
    return [
      ask(ctx, {
        topic: `taken-off:${fix.commit}`,
        reason: `The fix in ${short(fix.commit)} was taken off the branch.`,
        ask: 'Should the PR go on without it, or should the fixing start again?',
        answers: ['accept', 'resume'],
        blocks: 'branch',
      }),
    ];
  },
};
