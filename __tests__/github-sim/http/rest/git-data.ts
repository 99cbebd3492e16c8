import { join } from 'node:path';
import { refuseOnTimeout, refuseWorkflowEdits } from '../../world/merging.js';
import { found, Refusal } from '../../world/refusal.js';
import type { World } from '../../world/world.js';
import type { Call } from '../call.js';
import { branchChanged, lockOn } from '../git.js';
import { created, needing, ok } from './handler.js';
import { gitCommitShape } from './shapes.js';

const refShape = (ref: string, sha: string) => ({ ref, object: { type: 'commit', sha } });

const storeBlob = ({ git }: World, content: string | Buffer) =>
  git.run(['hash-object', '-w', '--stdin'], content);

function existing({ git }: World, sha: string, ...types: string[]) {
  if (!/^[0-9a-f]{40}$/.test(sha) || !types.includes(git.object(sha)?.type ?? ''))
    throw new Refusal(422, `${sha} is not a valid ${types[0]}`);
  return sha;
}

function treeShape({ git }: World, sha: string, recursive = false) {
  const entries = git.entries(sha, ...(recursive ? ['-r', '-t'] : []));
  const tree = entries.map(({ size, ...entry }) =>
    entry.type === 'blob' ? { ...entry, size } : entry,
  );
  return { sha, truncated: false, tree };
}

function branchOf({ world }: Call, ref: string) {
  if (!world.git.refs.has(`refs/${ref}`) || !ref.startsWith('heads/'))
    throw new Refusal(422, 'Reference does not exist');
  return ref.slice('heads/'.length);
}

/** With `before`, only if the branch is still there. */
export function deleteBranch(call: Call, ref: string, before?: string) {
  const branch = branchOf(call, ref);
  if (branch === 'main' || lockOn(call.world, branch, { signed: true }))
    throw new Refusal(422, 'Cannot delete this protected branch');
  call.beforeWrite('delete-branch');
  if (before && call.world.git.branch(branch) !== before)
    throw new Refusal(422, `Expected ${branch} to point to ${before}, but it did not`);
  call.world.git.setRef(`refs/${ref}`, undefined);
  branchChanged(call, branch);
}

function pointBranch(call: Call, branch: string, sha: string, { force = false } = {}) {
  const { world } = call;
  call.beforeWrite('push');
  const from = world.git.branch(branch);
  const since =
    from ?? world.git.mergeBase(world.git.branch('main')!, existing(world, sha, 'commit'));
  if (!force && !world.git.ancestry(existing(world, sha, 'commit')).has(since))
    throw new Refusal(422, 'Update is not a fast forward');
  const signed = world.git.between(since, sha).every((commit) => world.signed.has(commit.sha));
  const lock = lockOn(world, branch, { signed });
  if (lock) throw new Refusal(422, `Repository rule violations found\n\n${lock}\n\n`);
  refuseOnTimeout(world);
  if (!call.may('workflows', 'write')) refuseWorkflowEdits(world, since, sha);
  if (from !== sha) branchChanged(call, branch, from, sha);
  return refShape(`refs/heads/${branch}`, sha);
}

function createTag(call: Call, ref: string, sha: string) {
  const { world, viewer } = call;
  call.write('other', ref, () => world.git.setRef(ref, existing(world, sha, 'commit')));
  world.pushes.push({ ref, sha, actor: viewer });
  return refShape(ref, sha);
}

/** Any token may write a workflow file as some branch has it already. */
const isNewWorkflow = ({ git }: World, path: string, blob: string) =>
  path.startsWith('.github/workflows/') &&
  !git
    .run(['for-each-ref', '--format=%(objectname)', 'refs/heads'])
    .split('\n')
    .some((tip) => git.objectAt(tip, path)?.sha === blob);

export const gitData = needing('contents', {
  'git/create-blob'({ world }, _, { content, encoding }) {
    const bytes = Buffer.from(content, encoding === 'base64' ? 'base64' : 'utf8');
    return created({ sha: storeBlob(world, bytes) });
  },
  'git/get-blob'({ world }, { file_sha }) {
    const { sha, content } = found(world.git.object(file_sha));
    return ok({
      sha,
      size: content.length,
      encoding: 'base64',
      content: content.toString('base64'),
    });
  },
  'git/create-tree'(call, _, { base_tree, tree }) {
    const { world } = call;
    const { git } = world;
    const env = { GIT_INDEX_FILE: join(world.dir, `index-${world.nextId()}`) };
    const lines = tree.map(({ path, mode, type, sha, content }: any) => {
      if (type === 'tree') throw new Error('a tree as an entry is not modelled');
      if (sha === null) return `0 ${'0'.repeat(40)}\t${path}\0`;
      if (!mode) throw new Refusal(422, 'Must supply a valid tree.mode');
      if (sha && type !== 'commit') existing(world, sha, 'blob');
      const object = sha ?? storeBlob(world, content);
      if (!call.may('workflows', 'write') && isNewWorkflow(world, path, object))
        throw new Refusal(403, 'Resource not accessible by integration');
      return `${mode} ${object}\t${path}\0`;
    });
    if (base_tree) git.run(['read-tree', existing(world, base_tree, 'tree', 'commit')], '', env);
    git.run(['update-index', '-z', '--index-info'], lines.join(''), env);
    return created(treeShape(world, git.run(['write-tree'], '', env)));
  },
  'git/get-tree'({ world }, { tree_sha, recursive }) {
    const { sha } = found(world.git.object(`${tree_sha}^{tree}`));
    return ok(treeShape(world, sha, recursive !== undefined));
  },
  'git/create-commit'({ world, viewer }, _, { message, tree, parents = [], author, committer }) {
    const identity = (given?: any) => ({
      ...world.identity(viewer),
      ...given,
      ...(given?.date && { at: Date.parse(given.date) }),
    });
    const sha = world.git.commitTree({
      message,
      tree: existing(world, tree, 'tree'),
      parents: parents.map((parent: string) => existing(world, parent, 'commit')),
      author: identity(author),
      committer: identity(committer ?? author),
    });
    if (viewer.type === 'Bot' && !author && !committer) world.signed.add(sha);
    return created(gitCommitShape(world, sha));
  },
  'git/get-commit': ({ world }, { commit_sha }) =>
    ok(gitCommitShape(world, found(world.git.resolve(commit_sha)))),
  'git/get-ref': ({ world }, { ref }) =>
    ok(refShape(`refs/${ref}`, found(world.git.refs.get(`refs/${ref}`)))),
  'git/create-ref'(call, _, { ref, sha }) {
    if (call.world.git.refs.has(ref)) throw new Refusal(422, 'Reference already exists');
    if (!/^refs\/(heads|tags)\//.test(ref)) throw new Error('only branches and tags are modelled');
    if (!call.world.git.attempt(['check-ref-format', ref]).ok)
      throw new Refusal(422, `${ref} is not a valid ref name.`);
    if (ref.startsWith('refs/tags/')) return created(createTag(call, ref, sha));
    return created(pointBranch(call, ref.slice('refs/heads/'.length), sha));
  },
  'git/update-ref': (call, { ref }, { sha, force }) =>
    ok(pointBranch(call, branchOf(call, ref), sha, { force })),
  'git/delete-ref'(call, { ref }) {
    deleteBranch(call, ref);
    return { status: 204 };
  },
});
