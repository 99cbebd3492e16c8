import type { Rights } from '../../model/decision.js';
import type { PrRecord } from '../../model/record.js';
import type { Commit } from '../../model/snapshot.js';
import type { RuleContext } from './context.js';
import { matchesBranch } from './globs.js';

const DEPENDENCY_BRANCHES = ['dependabot/**', 'renovate/**'];

export function rightsOf({
  snapshot,
  settings,
  consent,
}: Pick<RuleContext, 'snapshot' | 'settings' | 'consent'>): Rights {
  const { pr, head, repo, rules } = snapshot;
  // GitHub signs only commits that are made in this repository, and a fork's are never copied here.
  const forkTakesPushes =
    pr.forkToPush !== undefined &&
    !rules.signatures &&
    head.ref !== repo.defaultBranch &&
    !matchesBranch(settings['hands-off-branches'], head.ref);
  return {
    mayRunCode: !pr.fork || consent.forkCode,
    mayPush: !pr.fork || (consent.forkCode && forkTakesPushes),
    trustsBranch: !pr.fork,
    isDependencyPr: !pr.fork && matchesBranch(DEPENDENCY_BRANCHES, head.ref),
    worksApart: pr.fork || settings['repair-job'] === 'separate',
  };
}

/** The PR's commits whose trailers can be believed. */
export function ownCommitsOf({
  snapshot: { pr, commits },
  record,
}: Pick<RuleContext, 'snapshot' | 'record'>): readonly Commit[] {
  return pr.fork
    ? commits.filter(({ sha }) => record.pushes.some(({ commit }) => commit === sha))
    : commits;
}

/** A commit, and those below it for as long as we pushed what lies on top. The last one is somebody else's. */
export function downToTheirs({ pushes }: PrRecord, sha: string): string[] {
  const chain = [sha];
  for (const { commit, onto } of pushes.toReversed()) if (commit === chain.at(-1)) chain.push(onto);
  return chain;
}
