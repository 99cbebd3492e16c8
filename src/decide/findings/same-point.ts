import type { Finding } from '../../model/finding.js';
import type { Verdict } from '../../model/gate.js';
import type { Repair } from '../../model/repair.js';
import { cachedByText } from '../../text/cached.js';
import type { RuleContext } from '../core/context.js';
import { groupedBy, oncePerObject } from '../core/once.js';

const NEAR_LINES = 5;
/** The share of the shorter text's words that the other must have too. */
const ALIKE = 0.5;
const FILLER = new Set(
  'the and for this that with when from are not can will would should could has have its but you may into than then which consider'.split(
    ' ',
  ),
);

/** Only findings of different bots in one file are compared. */
const twinsIn = oncePerObject((findings: readonly Finding[]) => {
  const twins = new Map<Finding, Finding[]>();
  const ofBots = findings.filter(({ author, kind }) => author.bot && !kind);
  const logins = [...new Set(ofBots.map(({ author }) => author.login))];
  const order = new Map(ofBots.map((finding, index) => [finding, index]));
  const indexOf = (finding: Finding) => order.get(finding) ?? 0;
  const raisedBy = groupedBy(ofBots, ({ author, path }) => `${author.login} ${path ?? ''}`);
  for (const finding of ofBots) {
    const earlier = logins
      .filter((login) => login !== finding.author.login)
      .flatMap((login) => raisedBy(`${login} ${finding.path ?? ''}`))
      .filter((other) => indexOf(other) < indexOf(finding) && makeSamePoint(other, finding));
    twins.set(
      finding,
      earlier.sort((a, b) => indexOf(a) - indexOf(b)),
    );
  }
  return twins;
});

/** Earlier findings in which other bots make the same point, at the same place and in much the same words. */
export function twinsOf({ findings }: RuleContext, finding: Finding): readonly Finding[] {
  return twinsIn(findings).get(finding) ?? [];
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

const stemsOf = cachedByText((text): ReadonlySet<string> => {
  const words = text.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? [];
  return new Set(
    words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/(ing|ed|es|s|e)$/, '')),
  );
});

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
