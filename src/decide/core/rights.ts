import type { Snapshot } from '../../model/snapshot.js';

/** What may be done with a PR, by where its code comes from. */
export interface Rights {
  readonly mayPush: boolean;
  readonly mayRunCode: boolean;
  readonly mayCallModel: boolean;
  /** Only writers can push to the branch, so its trailers are ours and its Manifest is a writer's. */
  readonly trustsBranch: boolean;
}

export function rightsOf({ snapshot: { pr } }: { readonly snapshot: Snapshot }): Rights {
  const isOwn = !pr.fork;
  return { mayPush: isOwn, mayRunCode: isOwn, mayCallModel: isOwn, trustsBranch: isOwn };
}
