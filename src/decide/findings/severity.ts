import type { Finding } from '../../model/finding.js';
import { isReply } from '../../model/repair.js';
import type { Settings } from '../../model/settings.js';
import { SEVERITIES, type Severity } from '../../model/statement.js';
import type { RuleContext } from '../core/context.js';
import { endingsOfPoint, lastRaisedAt } from './conversation.js';

const SYNONYMS: Readonly<Record<Settings['min-severity'], Severity>> = {
  low: 'low',
  minor: 'low',
  medium: 'medium',
  high: 'high',
  major: 'high',
  critical: 'critical',
};

function isBelow({ severity }: Finding, bar: Severity): boolean {
  return severity !== null && SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(bar);
}

/** Whether a bot's finding is below `min-severity`, and no reviewer has taken it up. */
export function isMinor(ctx: RuleContext, finding: Finding): boolean {
  return (
    isBelow(finding, SYNONYMS[ctx.settings['min-severity']]) &&
    lastRaisedAt(ctx, finding) === finding.at
  );
}

/** Whether only a model's word stands between a severe finding and a merge. */
export function isSevereAndDeclined(ctx: RuleContext, finding: Finding): boolean {
  if (ctx.settings.merge === 'never' || finding.severity === null || isBelow(finding, 'high')) {
    return false;
  }
  return isReply(endingsOfPoint(ctx, finding).at(-1)?.marker.outcome);
}
