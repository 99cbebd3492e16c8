import { whyHandsOff } from '../boundary.js';
import type { Rule } from '../situation.js';
import { isBehind, updateBranch } from '../update-branch.js';
import { allPass, waiting } from '../verdicts.js';
import { mergedRival } from './turn.js';

export const upToDate: Rule = {
  name: 'Up to date',
  judge(s) {
    const { pr, base, rules } = s.snapshot;
    if (pr.mergeState === 'conflicting' || pr.mergeState === 'unknown' || pr.queue === 'queued') {
      return [];
    }
    const behind = `The branch is behind ${base.ref}`;
    const nothingElseBlocks = allPass(s.earlier);

    const setting = s.settings['update-branch'];
    const rival = setting === 'never' ? undefined : mergedRival(s);
    if ((setting === 'always' || rival) && isBehind(s) && whyHandsOff(s) === null) {
      const note = rival ? `: #${rival} merged first, and the merged side wins` : '';
      return [updateBranch(s, `${behind}${note}.`)];
    }
    // Another block can mask BEHIND.
    const masked = rules.upToDate && pr.mergeState === 'blocked' && nothingElseBlocks;
    if (pr.mergeState !== 'behind' && !(masked && isBehind(s))) return [];
    const reason = `${behind}, whose rules demand that it is up to date.`;
    return nothingElseBlocks
      ? [updateBranch(s, reason)]
      : [waiting('babysit-pr', `${reason} That comes last, when nothing else blocks.`)];
  },
};
