import type { Probe, Scratch } from '../scratch.js';
import type { Token } from '../session.js';
import { PREFIX } from '../set-up.js';

const GRACE_SECONDS = 45;

/** Silence counts only once a later run, which a person started, has been heard. */
async function wakes(scratch: Scratch, run) {
  const later = await scratch.run('ci.yml', {});
  await scratch.until('workflow_run to fire at all', () => scratch.wokenBy(later));
  if (!(await scratch.wokenBy(run))) await scratch.pause(GRACE_SECONDS);
  const woke = Boolean(await scratch.wokenBy(run));
  return { woke, saw: `${woke ? 'a' : 'no'} workflow_run followed` };
}

async function rerunWakes(scratch: Scratch, by: Token) {
  const { run } = await scratch.dispatch('ci.yml', { exit: '1' });
  const first = await scratch.ended(run);
  // A late event of the first attempt might carry the number of the second.
  await scratch.until('workflow_run to fire at all', () => scratch.wokenBy(first));
  await by.rest(`POST /actions/runs/${run.id}/rerun-failed-jobs`);
  return wakes(scratch, await scratch.ended(run, 2));
}

/** What starts a run, and what a run tells about its cause. */
export const eventProbes: Record<string, Probe> = {
  async 'app-rerun'(scratch) {
    const { woke, saw } = await rerunWakes(scratch, scratch.app);
    return { holds: woke, saw };
  },

  async 'token-rerun'(scratch) {
    const { woke, saw } = await rerunWakes(scratch, scratch.workflow);
    return { holds: !woke, saw };
  },

  async 'dispatch-id'(scratch) {
    const { reply, run } = await scratch.dispatch('ci.yml', {}, scratch.workflow);
    const id = reply.workflow_run_id;
    return { holds: id === run.id, saw: `the reply named ${id ?? 'nothing'} for run ${run.id}` };
  },

  async 'dispatch-silence'(scratch) {
    const { run } = await scratch.dispatch('ci.yml', {}, scratch.workflow);
    const { woke, saw } = await wakes(scratch, await scratch.ended(run));
    return { holds: !woke, saw };
  },

  async 'tag-run'(scratch) {
    const { number } = await scratch.openPr();
    const sha = await scratch.push(scratch.branch, { 'note.txt': 'pushed\n' });
    const push = await scratch.started('ci.yml', { event: 'push', head_sha: sha });
    const listed = push.pull_requests.some((pr) => pr.number === number);

    // No branch has this commit, so its run can only be the tag's.
    const tag = `${PREFIX}0.0.1`;
    const tagged = await scratch.commit(scratch.defaultBranch, { 'note.txt': 'tagged\n' });
    await scratch.user.rest('POST /git/refs', { ref: `refs/tags/${tag}`, sha: tagged });
    const { head_branch } = await scratch.started('ci.yml', { event: 'push', head_sha: tagged });
    return {
      holds: listed && head_branch === tag,
      saw: `the tag's head_branch was ${head_branch}; the push listed ${listed ? 'its' : 'no'} PR`,
    };
  },

  async 'held-run'(scratch) {
    const { number } = await scratch.openPr();
    const sha = await scratch.push(scratch.branch, { 'note.txt': 'pushed\n' }, scratch.workflow);
    const run = await scratch.ended(await scratch.started('ci.yml', { head_sha: sha }));
    const fields =
      'commits(last: 2) { nodes { commit { oid checkSuites(first: 20) { nodes { conclusion } } } } }';
    const { commits } = await scratch.user.pr(number, fields);
    const { checkSuites } = commits.nodes.find(({ commit }) => commit.oid === sha).commit;
    const held = checkSuites.nodes.some(({ conclusion }) => conclusion === 'ACTION_REQUIRED');
    return {
      holds: held,
      saw: `the run ended in ${run.conclusion}; ${held ? 'a' : 'no'} check suite awaits approval`,
    };
  },
};
