import type { Receipt } from '../../model/look.js';
import { clip, short } from '../../text/words.js';
import { idOf } from '../core/commands.js';
import type { Rule, RuleContext } from '../core/context.js';
import { entriesOf } from '../core/memory.js';
import { ask, questionId } from '../core/verdicts.js';
import { wasForcePushedSince } from '../core/witness.js';

const MAX_LINES = 8;

/** What our last commit fixed. It is remembered while it is on the PR, or while the head is the one that it was pushed onto. */
export function lastFixOf(ctx: RuleContext): Receipt['lastFix'] {
  const { memory, receipt, snapshot } = ctx;
  const fixes = entriesOf(memory, 'attempt').filter(
    ({ summary, shadow }) => summary !== undefined && !shadow,
  );
  const last = fixes.at(-1);
  const lines = fixes
    .filter(({ commit }) => commit === last?.commit)
    .map(({ summary = '' }) => clip(summary, 700));
  const journaled = last?.commit
    ? {
        commit: last.commit,
        onto: last.head,
        at: last.at,
        lines: [...new Set(lines)].slice(0, MAX_LINES),
      }
    : undefined;
  const fix = (journaled?.at ?? 0) >= (receipt?.lastFix?.at ?? 0) ? journaled : receipt?.lastFix;
  return fix?.onto === snapshot.head.sha || snapshot.commits.some(({ sha }) => sha === fix?.commit)
    ? fix
    : undefined;
}

/** A person who takes our commit off again has decided something, so nothing is pushed until they say what. */
export const takenOff: Rule = {
  name: 'Last fix',
  evaluate(ctx) {
    const fix = lastFixOf(ctx);
    if (fix?.onto !== ctx.snapshot.head.sha || !wasForcePushedSince(ctx, fix.at)) return [];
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
