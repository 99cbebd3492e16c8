import { type Account, roles } from './accounts.js';
import { followLines } from './diffs.js';
import type { Pull } from './entities.js';
import { baseTip, mergeable } from './mergeability.js';
import type { Files } from './repository.js';
import { headOf, startRun } from './runs.js';
import { type NewTopic, openTopic, recordEvent, setState } from './topics.js';
import type { World } from './world.js';

type NewPull = NewTopic & Pick<Pull, 'head' | 'base' | 'headSha' | 'draft'> & Partial<Pull>;

export function openPull(world: World, { author, title, body, labels, ...rest }: NewPull) {
  const pull = openTopic<Pull>(
    world,
    'PullRequest',
    { author, title, body, labels },
    {
      baseSha: world.git.branch(rest.base),
      fork: false,
      autoMerge: false,
      defaultPath: 'README.md',
      reviews: [],
      threads: [],
      requested: [],
      closes: [],
      ...rest,
    },
  );
  world.git.setRef(`refs/pull/${pull.number}/head`, pull.headSha);
  return pull;
}

export const openPullsFrom = (world: World, branch: string) =>
  world.pulls.filter((pull) => pull.state === 'OPEN' && !pull.fork && pull.head === branch);

export function startCi(world: World, pull: Pull, actor: Account) {
  if (world.settings.conflicts_stop_ci && mergeable(world, pull) === 'CONFLICTING') return;
  const start =
    actor === roles.workflow
      ? { result: 'action_required' }
      : { jobs: { test: { result: 'in_progress' } } };
  startRun(world, headOf(pull), { workflow: 'CI', ...start });
}

export function setHead(world: World, pull: Pull, sha: string) {
  pull.headSha = sha;
  pull.baseSha = baseTip(world, pull);
  pull.updatedAt = world.now;
  world.git.setRef(`refs/pull/${pull.number}/head`, sha);
  for (const thread of pull.threads.filter(({ outdated }) => !outdated)) {
    const lines = followLines(world.git, thread.path, thread.current, sha);
    if (lines) thread.current = lines;
    else thread.outdated = true;
  }
}

export function receiveHead(world: World, pull: Pull, sha: string, actor: Account) {
  setHead(world, pull, sha);
  startCi(world, pull, actor);
}

export function moveBranch(world: World, branch: string, sha: string, actor: Account) {
  world.git.setRef(`refs/heads/${branch}`, sha);
  world.pushes.push({ ref: `refs/heads/${branch}`, sha, actor });
  for (const pull of openPullsFrom(world, branch))
    if (!pull.lags) receiveHead(world, pull, sha, actor);
}

export function catchUp(world: World, pull: Pull) {
  pull.lags = false;
  receiveHead(world, pull, world.git.branch(pull.head)!, pull.author);
}

/** What follows from a branch being gone. */
export function closePullsOf(world: World, branch: string, actor: Account) {
  for (const pull of world.pulls) {
    const uses = pull.base === branch || (pull.head === branch && !pull.fork);
    if (uses && pull.state === 'OPEN') setState(world, pull, 'CLOSED', actor);
  }
}

export function pushAsAuthor(world: World, pull: Pull, files: Files) {
  const message = `chore: update ${Object.keys(files).join(', ')}`;
  const [sha] = world.commitAs(pull.author, [{ parent: pull.headSha, files, message }]);
  moveHead(world, pull, sha);
}

function moveHead(world: World, pull: Pull, sha: string) {
  if (pull.fork) receiveHead(world, pull, sha, pull.author);
  else moveBranch(world, pull.head, sha, pull.author);
}

function forcePush(world: World, pull: Pull, sha: string) {
  const fields = { actor: pull.author, move: { from: pull.headSha, to: sha } };
  for (const each of pull.fork ? [pull] : openPullsFrom(world, pull.head))
    recordEvent(world, each, 'HeadRefForcePushedEvent', fields);
  moveHead(world, pull, sha);
}

/** As `git rebase` does, this keeps authors and messages, and drops merges and what has landed. */
export function rebase(world: World, pull: Pull) {
  const { git } = world;
  const committer = world.identity(pull.author);
  let tip = baseTip(world, pull);
  for (const commit of git.between(tip, pull.headSha)) {
    if (commit.parents.length > 1) continue;
    const before = git.commit(tip).tree;
    // A sibling of the commit that holds the new tip's files makes a merge act as a cherry-pick.
    const tree = git.mergedTree(git.commitTree({ ...commit, tree: before }), commit.sha);
    if (!tree) throw new Error(`#${pull.number} cannot be rebased without a conflict.`);
    if (tree === before && commit.tree !== git.commit(commit.parents[0]).tree) continue;
    tip = git.commitTree({
      ...commit,
      tree,
      parents: [tip],
      committer,
      message: `${commit.message}\n`,
    });
    world.signed.add(tip);
  }
  forcePush(world, pull, tip);
}

export function rewind(world: World, pull: Pull, commits: number) {
  const sha = world.git.resolve(`${pull.headSha}~${commits}`);
  if (!sha) throw new Error(`#${pull.number} cannot go back by ${commits} commits.`);
  forcePush(world, pull, sha);
}

export function ensureBranch({ git }: World, name: string) {
  if (!git.branch(name)) git.setRef(`refs/heads/${name}`, git.branch('main'));
}

/** The head keeps its checks: by default no workflow runs on a change of base. */
export function retarget(
  world: World,
  pull: Pull,
  base: string,
  actor: Account,
  event = 'BaseRefChangedEvent',
) {
  if (base === pull.base) return;
  recordEvent(world, pull, event, { actor, move: { from: pull.base, to: base } });
  pull.base = base;
  pull.baseSha = baseTip(world, pull);
}

/** False when it is so already. */
export function setDraft(world: World, pull: Pull, draft: boolean, actor: Account) {
  if (pull.draft === draft) return false;
  pull.draft = draft;
  recordEvent(world, pull, draft ? 'ConvertToDraftEvent' : 'ReadyForReviewEvent', { actor });
  return true;
}
