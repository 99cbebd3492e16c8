import type { GitHub } from '../github/client.js';
import { MissingPermission, Refusal } from '../github/failures.js';
import { createSignedCommit, fastForward, type TreeChange } from '../github/signed-commit.js';
import { WORKFLOW_PERMISSION } from '../github/writes.js';
import type { Outcome } from '../model/effect.js';
import { Outage } from '../model/errors.js';
import type { PreparedCommit } from '../model/repair.js';
import type { Snapshot } from '../model/snapshot.js';
import { oneLine } from '../text/words.js';
import type { Clone } from '../work/checkout/clone.js';
import type { Git } from '../work/checkout/git.js';

interface Push {
  readonly github: GitHub;
  readonly clone: Clone;
  /** The one git that may push. */
  readonly git: Git;
  readonly snapshot: Snapshot;
  readonly commit: PreparedCommit;
}

/** Pushes only if the branch is still at the head that was read. On success, `detail` is the new head. */
export async function push(request: Push): Promise<Outcome> {
  const { clone, snapshot } = request;
  const { ref, sha: expected } = snapshot.head;
  const { sha, failure } = await (snapshot.rules.signatures
    ? pushSigned(request)
    : pushWithGit(request));
  if (!failure) return { outcome: 'done', detail: sha };

  // A lost response looks like a failure, so the branch's position decides whether the push worked.
  const tip = await clone.tipOf(ref);
  if (tip === sha) return { outcome: 'done', detail: sha };
  if (tip !== expected) return { outcome: 'head-moved', detail: tip ?? '' };
  throw failure;
}

async function pushWithGit({ git, snapshot: { head }, commit: { sha } }: Push) {
  // The commit descends from the head, so the lease forces nothing. It refuses a deleted or rewound branch.
  const ref = `refs/heads/${head.ref}`;
  const lease = `--force-with-lease=${ref}:${head.sha}`;
  const result = await git(['push', '--porcelain', lease, 'origin', `${sha}:${ref}`]);
  const output = `${result.stdout.toString()}\n${result.stderr}`;
  return { sha, failure: result.exitCode === 0 ? null : gitFailure(output) };
}

function gitFailure(output: string): Error {
  if (/refusing to allow .* workflow/i.test(output)) return new Refusal(403, WORKFLOW_PERMISSION);
  if (/\[remote rejected\]/.test(output)) {
    return new Refusal(422, oneLine(output.replace(/^(To|Done|error:).*/gm, ''), 400));
  }
  if (/Permission to .* denied|Write access .* not granted|error: 403/.test(output)) {
    return new MissingPermission('contents: write');
  }
  return new Outage(`git push failed: ${oneLine(output)}`);
}

async function pushSigned({ github, clone, snapshot: { head }, commit }: Push) {
  const [, base] = commit.parents;
  const unlikeBase = base ? (await clone.changes(base, commit.tree)).map(({ path }) => path) : null;
  const changes: TreeChange[] = [];
  for (const { path, mode, object, change } of await clone.changes(head.sha, commit.tree)) {
    const onGitHub = mode === '160000' || unlikeBase?.includes(path) === false;
    const content = change === 'deleted' ? null : onGitHub ? object : await clone.blob(object);
    changes.push({ path, mode, content });
  }
  const baseTree = await clone.treeOf(head.sha);
  const sha = await createSignedCommit(github, commit, { baseTree, changes });
  try {
    // The API has no lease, and would fast-forward a branch that was rewound.
    if ((await clone.tipOf(head.ref)) !== head.sha) {
      throw new Refusal(409, 'The head has moved.');
    }
    await fastForward(github, head.ref, sha);
    return { sha, failure: null };
  } catch (error) {
    if (error instanceof Refusal || error instanceof Outage) return { sha, failure: error };
    throw error;
  }
}
