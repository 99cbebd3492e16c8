import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import type { PreparedCommit } from '../model/repair.js';
import type { GitHub } from './client.js';
import { MissingPermission, Refusal } from './failures.js';
import { WORKFLOW_PERMISSION } from './writes.js';

export interface TreeChange {
  readonly path: string;
  readonly mode: string;
  /** The new bytes; or the id of an object that GitHub has already; or null for a deletion. */
  readonly content: Buffer | string | null;
}

/** A text file up to this size goes inside the tree's request, since each blob takes a paced write. */
const MAX_INLINE_BYTES = 100_000;

const created = z.object({ sha: z.string() });

/** Makes the same commit through GitHub's API, which signs it when it names no author. Returns its SHA. */
export async function createSignedCommit(
  github: GitHub,
  commit: PreparedCommit,
  { baseTree, changes }: { baseTree: string; changes: readonly TreeChange[] },
): Promise<string> {
  const create = async (what: string, params: object) =>
    (await github.rest(`POST /git/${what}`, params, created)).sha;
  const entries = [];
  for (const { path, mode, content } of changes) {
    if (Buffer.isBuffer(content) && isInline(content)) {
      entries.push({ path, mode, type: 'blob', content: content.toString() });
      continue;
    }
    const sha = Buffer.isBuffer(content)
      ? await create('blobs', { content: content.toString('base64'), encoding: 'base64' })
      : content;
    entries.push({ path, mode, sha, type: mode === '160000' ? 'commit' : 'blob' });
  }
  // A token without the `workflows` permission gets a 403 that does not say so.
  const explain = (error: unknown) => {
    const isDenied =
      error instanceof MissingPermission || (error instanceof Refusal && error.status === 403);
    const hasWorkflow = changes.some(({ path }) => path.startsWith('.github/workflows/'));
    throw isDenied && hasWorkflow ? new Refusal(403, WORKFLOW_PERMISSION) : error;
  };
  const tree =
    entries.length > 0
      ? await create('trees', { base_tree: baseTree, tree: entries }).catch(explain)
      : baseTree;
  if (tree !== commit.tree) {
    throw new Refusal(422, 'GitHub built another tree than the one that was verified.');
  }

  const { sha, verification } = await github.rest(
    'POST /git/commits',
    { message: commit.message, tree, parents: commit.parents },
    created.extend({ verification: z.object({ verified: z.boolean() }) }),
  );
  if (!verification.verified) {
    throw new Refusal(422, "GitHub did not sign the commit. It signs for an App's token.");
  }
  return sha;
}

function isInline(bytes: Buffer): boolean {
  return (
    bytes.length > 0 && bytes.length <= MAX_INLINE_BYTES && isUtf8(bytes) && !bytes.includes(0)
  );
}

/** GitHub refuses anything but a fast-forward. */
export function fastForward(github: GitHub, branch: string, sha: string): Promise<void> {
  return github.write('PATCH /git/refs/{ref}', { ref: `heads/${branch}`, sha, force: false });
}
