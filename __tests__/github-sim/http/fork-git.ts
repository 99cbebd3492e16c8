import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { receiveHead } from '../world/pulls.js';
import { FORK } from '../world/world.js';
import type { Call } from './call.js';
import type { Reply } from './exchange.js';
import { runBackend, updatesOf } from './git.js';

/** As on GitHub, a fork shares its parent's objects and has refs of its own. */
const REFS = 'refs/namespaces/fork/';

export const isForFork = ({ request }: Call) =>
  request.url.pathname.startsWith(`/${FORK.fullName}`);

/** The base's tokens may push only to a branch whose open pull request allows edits by maintainers. */
export async function serveFork(call: Call): Promise<Reply> {
  const { world, request, viewer } = call;
  const { git } = world;
  const pulls = world.pulls.filter(({ fork, state }) => fork && state === 'OPEN');
  const editable = pulls.filter(
    (pull) => pull.maintainerCanModify && !world.settings.forks_refuse_pushes,
  );
  if (
    request.url.href.includes('git-receive-pack') &&
    !(editable.length && call.may('contents', 'write'))
  ) {
    const content = `Permission to ${FORK.fullName}.git denied to ${viewer.restLogin}.`;
    return { status: 403, headers: { 'content-type': 'text/plain' }, content };
  }
  const updates = updatesOf(request).map(({ ref }) =>
    editable.find(({ head }) => ref === `refs/heads/${head}`),
  );
  if (updates.length) call.beforeWrite('push');
  for (const { head, headSha } of pulls) git.setRef(`${REFS}refs/heads/${head}`, headSha);
  const reply = await runBackend(call, request.url.pathname.replace(/^\/[^/]+\/[^/]+/, ''), {
    GIT_NAMESPACE: 'fork',
    REFUSAL: updates.includes(undefined) ? 'permission denied' : '',
    MAY_EDIT_WORKFLOWS: call.may('workflows', 'write') ? '1' : '',
  });
  git.reloadRefs();
  for (const pull of updates) {
    const to = pull && git.refs.get(`${REFS}refs/heads/${pull.head}`);
    if (!to || to === pull.headSha) continue;
    if (!git.ancestry(to).has(pull.headSha)) call.site.report("the fork's history was rewritten");
    const { message } = git.commit(to);
    receiveHead(world, pull, to, viewer);
    call.wrote('push', message);
  }
  rmSync(join(git.dir, REFS), { recursive: true, force: true });
  git.reloadRefs();
  return reply;
}
