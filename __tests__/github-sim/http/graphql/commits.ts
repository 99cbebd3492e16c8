import { accountWithEmail } from '../../world/accounts.js';
import { changedFiles, EMPTY_TREE } from '../../world/diffs.js';
import type { Identity } from '../../world/repository.js';
import { latestJobs, runsOn } from '../../world/runs.js';
import { iso } from '../../world/world.js';
import type { Call } from '../call.js';
import { userView } from './actors.js';
import { ACTIONS_APP, commitStatusView, rollupView, suiteView } from './checks.js';

const identityView = (call: Call, { name, email, at }: Identity) => ({
  name,
  email,
  date: iso(at),
  user: userView(call, accountWithEmail(email)),
});

export function sizeView(files: () => ReturnType<typeof changedFiles>) {
  const lines = (kind: 'additions' | 'deletions') => () =>
    files().reduce((sum, file) => sum + file[kind], 0);
  const count = () => files().length;
  return {
    additions: lines('additions'),
    deletions: lines('deletions'),
    changedFiles: count,
    changedFilesIfAvailable: count,
  };
}

export function commitView(call: Call, sha: string): object {
  const { world } = call;
  const { tree, parents, author, committer, message } = world.git.commit(sha);
  const [headline, ...body] = message.split('\n');
  return {
    __typename: 'Commit',
    id: `C_${sha}`,
    oid: sha,
    abbreviatedOid: sha.slice(0, 7),
    url: `${world.url}/commit/${sha}`,
    message,
    messageHeadline: headline,
    messageBody: body.join('\n').trim(),
    authoredDate: iso(author.at),
    committedDate: iso(committer.at),
    pushedDate: null,
    author: () => identityView(call, author),
    committer: () => identityView(call, committer),
    authors() {
      const credits = [...message.matchAll(/^co-authored-by: (.+) <(.+)>$/gim)];
      const others = credits.map(([, name, email]) => ({ name, email, at: author.at }));
      return [author, ...others].map((identity) => identityView(call, identity));
    },
    signature: world.signed.has(sha)
      ? { __typename: 'GpgSignature', isValid: true, state: 'VALID' }
      : null,
    ...sizeView(() => changedFiles(world.git, parents[0] ?? EMPTY_TREE, sha)),
    tree: () => treeView(call, tree),
    file({ path }: any) {
      const entry = world.git.entries(sha, '-r', '-t').find((other) => other.path === path);
      return entry ? entryView(call, entry) : null;
    },
    parents: () => parents.map((parent) => commitView(call, parent)),
    history({ path, author, since, until }: any) {
      if (path ?? author ?? since ?? until) throw new Error('filters of history are not modelled');
      return [...world.git.ancestry(sha)].reverse().map((other) => commitView(call, other));
    },
    status: () => commitStatusView(call, sha),
    statusCheckRollup: () => rollupView(call, sha),
    checkSuites({ filterBy }: any) {
      call.demand('checks', 'read');
      const { appId, checkName } = filterBy ?? {};
      return runsOn(world, sha)
        .filter((run) => !appId || !run.app === (appId === ACTIONS_APP.databaseId))
        .filter((run) => !checkName || latestJobs(run).some(({ name }) => name === checkName))
        .map((run) => suiteView(call, run));
    },
  };
}

const entryView = (call: Call, { path, type, mode, sha, size }: any) => ({
  name: path.split('/').at(-1),
  type,
  size,
  mode: parseInt(mode, 8),
  oid: sha,
  object: () => objectView(call, sha),
});

const treeView = (call: Call, sha: string): object => ({
  __typename: 'Tree',
  oid: sha,
  entries: () => call.world.git.entries(sha).map((entry) => entryView(call, entry)),
});

/** The object that a revision, or `revision:path`, names. */
export function objectView(call: Call, expression: string) {
  const { git } = call.world;
  const [, revision, path] = /^([^:]*)(?::(.*))?$/s.exec(expression)!;
  const commit = git.resolve(revision);
  if (commit && path === undefined) return commitView(call, commit);
  const object = commit ? git.objectAt(commit, path) : git.object(expression);
  if (!object) return null;
  if (object.type === 'tree') return treeView(call, object.sha);
  const isBinary = object.content.includes(0);
  return {
    __typename: 'Blob',
    id: `B_${object.sha}`,
    oid: object.sha,
    byteSize: object.content.length,
    isBinary,
    isTruncated: false,
    text: isBinary ? null : object.content.toString(),
  };
}
