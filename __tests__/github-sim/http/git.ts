import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { nextTimeout } from '../world/merging.js';
import { closePullsOf, moveBranch, openPullsFrom } from '../world/pulls.js';
import { gitEnv } from '../world/repository.js';
import { refusesPushes, rulesOf } from '../world/rules.js';
import { REPO, type World } from '../world/world.js';
import type { Call } from './call.js';
import type { Reply, Request } from './exchange.js';

/** The checks that need the pushed objects, which only git can see before it accepts them. */
const PRE_RECEIVE = `#!/bin/sh
refuse() { echo "$1" >&2; exit 1; }
[ -z "$REFUSAL" ] || refuse "$REFUSAL"
while read -r old new ref; do
  case $new in *[!0]*) ;; *) continue ;; esac
  case $old in *[!0]*) ;; *) old=$(git merge-base HEAD "$new") ;; esac
  workflow=$(git diff --name-only "$old" "$new" -- .github/workflows | head -n 1)
  [ -z "$workflow" ] || [ -n "$MAY_EDIT_WORKFLOWS" ] ||
    refuse "refusing to allow a GitHub App to create or update workflow \\\`$workflow\\\` without \\\`workflows\\\` permission"
done
`;

export function installPushRules(world: World) {
  writeFileSync(join(world.git.dir, 'hooks/pre-receive'), PRE_RECEIVE, { mode: 0o755 });
}

/** Why a branch takes no update, if so. */
export function lockOn(world: World, branch: string, { signed }: { signed: boolean }) {
  if (refusesPushes(world, branch)) return 'Changes must be made through a pull request.';
  if (openPullsFrom(world, branch).some(({ queued }) => queued))
    return 'A pull request for this branch has been added to a merge queue. Branches that are queued for merging cannot be updated.';
  if (rulesOf(world, branch).signatures && !signed) return 'Commits must have verified signatures.';
  return undefined;
}

/** Records what a client did to a branch, and lets its pull requests follow. */
export function branchChanged(call: Call, branch: string, from?: string, to?: string) {
  const { world, viewer } = call;
  if (!to) {
    closePullsOf(world, branch, viewer);
    call.wrote('delete-branch', branch);
    return;
  }
  if (from && !world.git.ancestry(to).has(from))
    call.site.report(`the history of ${branch} was rewritten`);
  // What a merge brings in from elsewhere was not pushed now.
  const known = new Set<string>();
  for (const sha of [
    from,
    ...openPullsFrom(world, branch).map(({ base }) => world.git.branch(base)),
  ])
    if (sha) world.git.ancestry(sha, known);
  const commits = world.git.between(from ?? world.git.branch('main')!, to);
  const messages = commits.filter(({ sha }) => !known.has(sha)).map(({ message }) => message);
  moveBranch(world, branch, to, viewer);
  call.wrote('push', messages.join('\n\n'));
}

const plainBody = ({ headers, body }: Request) =>
  headers['content-encoding'] === 'gzip' ? gunzipSync(body) : body;

export const isFetch = (request: Request) =>
  request.url.pathname.endsWith('/git-upload-pack') && plainBody(request).includes('want ');

export function updatesOf(request: Request) {
  if (!request.url.pathname.endsWith('/git-receive-pack')) return [];
  const plain = plainBody(request);
  const pack = plain.indexOf('0000PACK');
  const commands = plain.subarray(0, pack < 0 ? undefined : pack).toString();
  const updates = commands.matchAll(
    /[0-9a-f]{40} ([0-9a-f]{40}) (refs\/[^\0\n]+?)(?=\0|\n|0000$|$|[0-9a-f]{44} )/g,
  );
  return [...updates].map(([, sha, ref]) => ({ ref, deletes: /^0+$/.test(sha) }));
}

export const isPush = (request: Request) => updatesOf(request).length > 0;

export async function runBackend({ world, viewer, request }: Call, path: string, env: object) {
  const child = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...gitEnv,
      ...env,
      GIT_PROJECT_ROOT: world.git.dir,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
      PATH_INFO: path,
      QUERY_STRING: request.url.search.slice(1),
      REQUEST_METHOD: request.method,
      REMOTE_USER: viewer.login,
      CONTENT_TYPE: request.headers['content-type'],
      CONTENT_LENGTH: String(request.body.length),
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  });
  // The backend may answer without reading all of its input.
  child.stdin.on('error', () => {}).end(request.body);
  const output = await buffer(child.stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, end).toString().split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: parseInt(Status), headers, content: output.subarray(end + 4) };
}

/** In the protocol's second version, the first reply names no refs, so it never differs. */
let capabilities: Reply | undefined;

/** Fetches are the most frequent requests, and the backend would add two processes to each. */
async function serveRead(call: Call, path: string): Promise<Reply> {
  const { world, request } = call;
  if (request.headers['git-protocol'] !== 'version=2') return runBackend(call, path, {});
  if (path + request.url.search === '/info/refs?service=git-upload-pack')
    return (capabilities ??= await runBackend(call, path, {}));
  if (path !== '/git-upload-pack') return runBackend(call, path, {});
  const child = spawn('git', ['upload-pack', '--stateless-rpc', world.git.dir], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: { ...gitEnv, GIT_PROTOCOL: 'version=2' },
  });
  child.stdin.on('error', () => {}).end(plainBody(request));
  const headers = { 'content-type': 'application/x-git-upload-pack-result' };
  return { status: 200, headers, content: await buffer(child.stdout) };
}

export async function serveGit(call: Call): Promise<Reply> {
  const { world, request } = call;
  const [, name, path] = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/.*)$/.exec(request.url.pathname)!;
  if (name !== REPO.fullName) return { status: 404, content: 'Repository not found.' };
  const level = request.url.href.includes('git-receive-pack') ? 'write' : 'read';
  if (!call.may('contents', level)) {
    const content = 'Write access to repository not granted.';
    return { status: 403, headers: { 'content-type': 'text/plain' }, content };
  }

  const updates = updatesOf(request);
  if (!updates.length) return serveRead(call, path);
  for (const { deletes } of updates) call.beforeWrite(deletes ? 'delete-branch' : 'push');
  const branchOf = (ref: string) => ref.replace(/^refs\/heads\//, '');
  const refusals = updates.flatMap(({ ref, deletes }) => {
    const lock = lockOn(world, branchOf(ref), { signed: deletes });
    return lock ? [`error: GH013: Repository rule violations found for ${ref}.\n- ${lock}`] : [];
  });
  const before = world.git.refs;
  const reply = await runBackend(call, path, {
    REFUSAL: refusals.join('\n') || (nextTimeout(world) ?? ''),
    MAY_EDIT_WORKFLOWS: call.may('workflows', 'write') ? '1' : '',
  });
  const from = updates.map(({ ref }) => before.get(ref));
  world.git.reloadRefs();
  for (const [index, { ref }] of updates.entries()) {
    const to = world.git.refs.get(ref);
    if (to === from[index]) continue;
    if (ref === branchOf(ref)) call.wrote('other', ref);
    else branchChanged(call, branchOf(ref), from[index], to);
  }
  return reply;
}
