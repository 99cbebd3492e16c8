import type {
  LineRange,
  MergeState,
  PullRequest,
  Repo,
  Snapshot,
  Thread,
} from '../model/snapshot.js';
import type { WireThread } from './pr-conversation.js';
import type { WirePr } from './pr-query.js';

const STATES = { OPEN: 'open', MERGED: 'merged', CLOSED: 'closed' } as const;
const DECISIONS = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes-requested',
  REVIEW_REQUIRED: 'review-required',
} as const;

export function toPullRequest(wire: WirePr): PullRequest {
  const { id, number, url, title, body, author, assignees, labels, createdAt } = wire;
  return {
    id,
    number,
    url,
    title,
    body,
    author,
    assignees,
    labels: labels.flatMap((label) => label?.name ?? []),
    createdAt,
    editedAt: wire.lastEditedAt ?? undefined,
    empty: wire.changedFiles === 0,
    state: STATES[wire.state],
    mergedBy: wire.state === 'MERGED' ? wire.mergedBy : null,
    draft: wire.isDraft,
    fork: wire.isCrossRepository,
    forkOwner: wire.isCrossRepository ? wire.headRepositoryOwner?.login : undefined,
    forkToPush:
      wire.isCrossRepository && wire.maintainerCanModify
        ? wire.headRepository?.nameWithOwner
        : undefined,
    autoMerge: wire.autoMergeRequest !== null,
    queue: wire.isInMergeQueue ? 'queued' : wire.isMergeQueueEnabled ? 'available' : 'none',
    mergeState: mergeStateOf(wire),
    reviewDecision: wire.reviewDecision && DECISIONS[wire.reviewDecision],
  };
}

/** UNSTABLE means that some check is not green, which the CI rule evaluates more exactly. */
const MERGE_STATES: Readonly<Record<string, MergeState>> = {
  CLEAN: 'clean',
  HAS_HOOKS: 'clean',
  UNSTABLE: 'clean',
  BEHIND: 'behind',
  BLOCKED: 'blocked',
  DRAFT: 'blocked',
  DIRTY: 'conflicting',
};

export function mergeStateOf(wire: { mergeable: string; mergeStateStatus: string }): MergeState {
  if (wire.mergeable === 'CONFLICTING') return 'conflicting';
  return wire.mergeable === 'MERGEABLE'
    ? (MERGE_STATES[wire.mergeStateStatus] ?? 'unknown')
    : 'unknown';
}

export function anchorOf(wire: WireThread): Omit<Thread, 'comments'> {
  const rangeOf = (start: number | null, line: number | null): LineRange | null =>
    line === null ? null : { startLine: start ?? line, line };
  const inHead =
    !wire.isOutdated &&
    wire.subjectType === 'LINE' &&
    wire.diffSide === 'RIGHT' &&
    wire.startDiffSide !== 'LEFT';
  return {
    id: wire.id,
    path: wire.path,
    resolved: wire.isResolved,
    resolvedBy: wire.resolvedBy?.login,
    range: inHead ? rangeOf(wire.startLine, wire.line) : null,
    originalRange: rangeOf(wire.originalStartLine, wire.originalLine),
  };
}

/**
 * The default branch can be the head of a PR too, such as a release PR. PRs into it are not stacked
 * on that PR.
 */
export function stackedOn(
  { baseRef, baseRefName, createdAt }: WirePr,
  { defaultBranch }: Repo,
): Pick<Snapshot['base'], 'pr' | 'endedPr' | 'hasHiddenPr'> {
  if (!baseRef || baseRefName === defaultBranch) return {};
  const all = baseRef.associatedPullRequests;
  const prs = all.flatMap((pr) => (pr && !pr.isCrossRepository ? pr : []));
  const open = prs.find(({ state }) => state === 'OPEN');
  if (open) return { pr: open.number };
  // A merged branch is in use again if it got new commits and was chosen as a base afterwards.
  const ended = prs.findLast(
    ({ headRefOid, mergedAt }) => headRefOid === baseRef.target.oid || (mergedAt ?? 0) > createdAt,
  );
  return {
    ...(ended && { endedPr: ended.number }),
    ...(all.includes(null) && { hasHiddenPr: true }),
  };
}
