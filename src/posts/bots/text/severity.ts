import { SEVERITIES, type Severity } from '../../../model/statement.js';

const NAMES: Record<Severity, RegExp> = {
  low: /^(?:nit|nitpick|trivial|minor|low|p3)$/,
  medium: /^(?:medium|moderate|p2)$/,
  high: /^(?:high|major|important|p1)$/,
  critical: /^(?:critical|blocker|p0)$/,
};

const FILLER = /^(?:severity|priority|badge|security|risk|issues?|bug|comments?|assertive)$/;

/** The severity of a label that says nothing else, such as `🟠 Major` or `Severity: high`. */
export function severityOfLabel(label: string): Severity | null {
  const words = label.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const [word = '', ...others] = words.filter((each) => !FILLER.test(each));
  return others.length > 0 ? null : (SEVERITIES.find((each) => NAMES[each].test(word)) ?? null);
}

/** The severity of a tag that opens a line: `[P1] …`, `nit: …`, `**Major** …`, `issue (high): …`. */
export function severityOfTag(line: string): Severity | null {
  const start = line.slice(0, 80).replace(/^[#\s]*(?:\d+[.)] )?/, '');
  const tags = [
    /^[^\p{L}\p{N}]*?[[(]([^\])]+)[\])]/u,
    /^([^:]+?)(?: \([^)]*\))?[*_]*(?::| [-–—] )/,
    /^[^:(]{1,20}\(([^)]+)\)[*_]*:/,
    /^[^\p{L}\p{N}]*?\*\*([^*]+)\*\*/u,
    /^[*_]*(P[0-3])\b/,
  ];
  return highest(tags.map((tag) => severityOfLabel(tag.exec(start)?.[1] ?? '')));
}

export function highest(severities: readonly (Severity | null)[]): Severity | null {
  return SEVERITIES.findLast((each) => severities.includes(each)) ?? null;
}
