import type { Finding } from '../../model/finding.js';
import type { Verdict } from '../../model/gate.js';
import type { Repair } from '../../model/repair.js';
import type { RuleContext } from '../core/context.js';

const NEAR_LINES = 5;
/** The share of the shorter text's words that the other must have too. */
const ALIKE = 0.5;
const FILLER = new Set(
  'the and for this that with when from are not can will would should could has have its but you may into than then which consider'.split(
    ' ',
  ),
);

/** Earlier findings in which other bots make the same point, at the same place and in much the same words. */
export function twinsOf({ findings }: RuleContext, finding: Finding): Finding[] {
  if (!finding.author.bot || finding.kind) return [];
  return findings
    .slice(0, findings.indexOf(finding))
    .filter(
      (other) =>
        other.author.bot &&
        !other.kind &&
        other.author.login !== finding.author.login &&
        makeSamePoint(other, finding),
    );
}

export function makeSamePoint(a: Finding, b: Finding): boolean {
  return (
    a.path === b.path &&
    Math.abs((a.line ?? 0) - (b.line ?? 0)) <= NEAR_LINES &&
    (areAlike(a.title, b.title) || areAlike(a.text, b.text))
  );
}

function areAlike(a: string, b: string): boolean {
  const [ours, theirs] = [stemsOf(a), stemsOf(b)];
  const shared = [...ours].filter((stem) => theirs.has(stem)).length;
  return a === b || (shared >= 2 && shared >= ALIKE * Math.min(ours.size, theirs.size));
}

function stemsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? [];
  return new Set(
    words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/(ing|ed|es|s|e)$/, '')),
  );
}

/** Gives the agent one item for each point, with every bot's words. Its outcome then answers them all. */
export function joinTwins(ctx: RuleContext, verdicts: readonly Verdict[]): Verdict[] {
  const repairs = new Map<Finding | undefined, Repair | undefined>();
  for (const verdict of verdicts) {
    const { finding } = verdict;
    const repair = verdict.verdict === 'actionable' ? verdict.repair : undefined;
    if (!finding || !repair || repair.tools[0] !== 'agent' || repair.guidance) continue;
    const first = twinsOf(ctx, finding).find((twin) => repairs.get(twin));
    const joined = first && repairs.get(first);
    repairs.set(finding, joined ? undefined : repair);
    if (!joined) continue;
    const detail = `${joined.item.detail}\n\n${repair.item.detail}`;
    const askedAt = Math.max(joined.item.askedAt ?? 0, repair.item.askedAt ?? 0);
    repairs.set(first, { ...joined, item: { ...joined.item, detail, askedAt } });
  }
  return verdicts.map((verdict) =>
    repairs.has(verdict.finding) ? { ...verdict, repair: repairs.get(verdict.finding) } : verdict,
  );
}
