import { type Account, roles } from './accounts.js';
import { followLines } from './diffs.js';
import type { Pull } from './entities.js';
import { baseTip } from './mergeability.js';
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

function receiveHead(world: World, pull: Pull, sha: string, actor: Account) {
  setHead(world, pull, sha);
  startCi(world, pull, actor);
}

export function moveBranch(world: World, branch: string, sha: string, actor: Account) {
  world.git.setRef(`refs/heads/${branch}`, sha);
  for (const pull of openPullsFrom(world, branch)) receiveHead(world, pull, sha, actor);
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
  if (pull.fork) receiveHead(world, pull, sha, pull.author);
  else moveBranch(world, pull.head, sha, pull.author);
}

/** False when it is so already. */
export function setDraft(world: World, pull: Pull, draft: boolean, actor: Account) {
  if (pull.draft === draft) return false;
  pull.draft = draft;
  recordEvent(world, pull, draft ? 'ConvertToDraftEvent' : 'ReadyForReviewEvent', { actor });
  return true;
}
