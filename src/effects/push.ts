import type { GitHub } from '../github/client.js';
import { MissingPermission, Refusal } from '../github/failures.js';
import { createSignedCommit, fastForward, type TreeChange } from '../github/signed-commit.js';
import { WORKFLOW_PERMISSION } from '../github/writes.js';
import type { Outcome } from '../model/effect.js';
import { Outage } from '../model/errors.js';
import type { PreparedCommit } from '../model/repair.js';
import type { PullRequest, Snapshot } from '../model/snapshot.js';
import { oneLine } from '../text/words.js';
import type { Clone } from '../work/checkout/clone.js';
import { type Git, gitIn, type Remote } from '../work/checkout/git.js';
import type { HostEnv } from '../work/sandbox/environment.js';

interface Push {
  readonly github: GitHub;
  readonly clone: Clone;
  readonly remote: Remote;
  readonly env: HostEnv;
  readonly snapshot: Snapshot;
  readonly commit: PreparedCommit;
}

/** The one git that may push, and the repository that has the PR's branch. */
interface Target {
  readonly git: Git;
  readonly url: string;
}

/** Pushes only if the branch is still at the head that was read. On success, `detail` is the new head. */
export async function push(request: Push): Promise<Outcome> {
  const { clone, remote, env, snapshot } = request;
  const { pr, head, rules } = snapshot;
  // Anything else would put a fork's commits on a branch here, where CI has secrets.
  if (pr.fork && (!pr.forkToPush || rules.signatures)) {
    throw new Refusal(403, 'The fork takes no push from here.');
  }
  const url = pr.forkToPush ? new URL(`../${pr.forkToPush}.git`, remote.url).href : remote.url;
  const target = { url, git: gitIn(clone.folder, remote, env, { pushTo: url }) };
  const { sha, failure } = await (rules.signatures ? pushSigned : pushWithGit)(request, target);
  if (!failure) return { outcome: 'done', detail: sha };
  // A lost response looks like a failure, so the branch's position decides whether the push worked.
  const tip = await tipOf(target, head.ref).catch(() => Promise.reject(failure));
  if (tip === sha) return { outcome: 'done', detail: sha };
  if (tip !== head.sha) return { outcome: 'head-moved', detail: tip ?? '' };
  throw failure;
}

async function tipOf({ git, url }: Target, branch: string): Promise<string | null> {
  const ref = `refs/heads/${branch}`;
  const { exitCode, stdout, stderr } = await git(['ls-remote', url, ref]);
  if (exitCode !== 0) throw new Outage(`git ls-remote failed: ${oneLine(stderr)}`);
  const lines = stdout.toString().split('\n');
  return lines.find((line) => line.endsWith(`\t${ref}`))?.split('\t')[0] ?? null;
}

async function pushWithGit(
  { snapshot: { pr, head }, commit: { sha } }: Push,
  { git, url }: Target,
) {
  // The commit descends from the head, so the lease forces nothing. It refuses a deleted or rewound branch.
  const ref = `refs/heads/${head.ref}`;
  const lease = `--force-with-lease=${ref}:${head.sha}`;
  const result = await git(['push', '--porcelain', lease, url, `${sha}:${ref}`]);
  const output = `${result.stdout.toString()}\n${result.stderr}`;
  return { sha, failure: result.exitCode === 0 ? null : gitFailure(output, pr) };
}

function gitFailure(output: string, { fork }: PullRequest): Error {
  if (/refusing to allow .* workflow/i.test(output)) return new Refusal(403, WORKFLOW_PERMISSION);
  if (/\[remote rejected\]/.test(output)) {
    return new Refusal(422, oneLine(output.replace(/^(To|Done|error:).*/gm, ''), 400));
  }
  const isDenied = /Permission to .* denied|Write access .* not granted|error: 403/.test(output);
  // Some kinds of token can push to no fork, and a private one is hidden from them.
  if (fork && (isDenied || /repository .*not found/i.test(output))) {
    return new Refusal(403, 'The token may not push to the fork.');
  }
  if (isDenied) return new MissingPermission('contents: write');
  return new Outage(`git push failed: ${oneLine(output)}`);
}

async function pushSigned({ github, clone, snapshot: { head }, commit }: Push, target: Target) {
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
    if ((await tipOf(target, head.ref)) !== head.sha) {
      throw new Refusal(409, 'The head has moved.');
    }
    await fastForward(github, head.ref, sha);
    return { sha, failure: null };
  } catch (error) {
    if (error instanceof Refusal || error instanceof Outage) return { sha, failure: error };
    throw error;
  }
}
