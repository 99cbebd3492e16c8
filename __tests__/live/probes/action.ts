import type { Probe, Scratch } from '../scratch.js';

const advance = (scratch: Scratch, number: number, inputs = {}) =>
  scratch.run('babysit.yml', { command: 'advance', pr: String(number), ...inputs });

/** Advances a PR with a suggestion. The App opens it, since an author's own threads ask nothing. */
async function suggestAndAdvance(scratch: Scratch, inputs = {}) {
  const { number, sha } = await scratch.openPr({ author: scratch.app });
  await scratch.review({ number, sha }, '```suggestion\nsuggested\n```');
  const run = await advance(scratch, number, { runner: 'ubuntu-latest', ...inputs });
  return {
    number,
    log: await scratch.log(run),
    pushed: (await scratch.tip(scratch.branch)) !== sha,
  };
}

const nothingPushed = (log: string) =>
  new Error(
    `The action pushed nothing (${/\b(ready|pending|needs-human|skipped): .*/.exec(log)?.[0]}).`,
  );

/** How the real action fares on GitHub's runners. */
export const actionProbes: Record<string, Probe> = {
  async 'short-jobs'(scratch) {
    const { number } = await scratch.openPr();
    const runs = [
      await scratch.run('babysit.yml', { command: 'sweep' }),
      await advance(scratch, number),
    ];
    const jobs = await Promise.all(runs.map((run) => scratch.job(run)));
    const seconds = jobs.map(
      (it) => (Date.parse(it.completed_at) - Date.parse(it.started_at)) / 1000,
    );
    return {
      holds: seconds.every((it) => it < 60),
      saw: `the sweep took ${seconds[0]} s, and the advance ${seconds[1]} s`,
    };
  },

  // The action replies only once the PR shows its commit.
  async 'push-shows'(scratch) {
    const { number, log, pushed } = await suggestAndAdvance(scratch);
    if (!pushed) throw nothingPushed(log);
    const fields = 'reviewThreads(first: 1) { nodes { comments { totalCount } } }';
    const [thread] = (await scratch.user.pr(number, fields)).reviewThreads.nodes;
    const replied = thread.comments.totalCount > 1;
    return {
      holds: replied,
      saw: `the run that pushed ${replied ? 'replied too' : 'did not reply'}`,
    };
  },

  // The command passes only among the few processes of a sandbox, where the first is bubblewrap.
  async sandbox(scratch) {
    const inputs = { 'verify-command': 'grep -q bwrap /proc/1/comm' };
    const { log, pushed } = await suggestAndAdvance(scratch, inputs);
    if (pushed) return { holds: true, saw: 'a patch was verified inside bubblewrap, and pushed' };
    const [complaint] = /bubblewrap (is not|cannot).*/.exec(log) ?? [];
    if (!complaint) throw nothingPushed(log);
    return { holds: false, saw: complaint };
  },

  async 'rerun-artifacts'(scratch) {
    const run = await advance(scratch, (await scratch.openPr()).number);
    const count = async () =>
      (await scratch.user.rest(`GET /actions/runs/${run.id}/artifacts`)).total_count;
    const before = await count();
    if (before === 0) throw new Error('The action uploaded no journal.');
    await scratch.user.rest(`POST /actions/runs/${run.id}/rerun`);
    await scratch.ended(run, 2);
    const after = await count();
    return { holds: after === 0, saw: `${after} of ${before} artifacts survived` };
  },

  // `woken.yml` advances this probe's PR, with its journal in the cache.
  async 'read-only-cache'(scratch) {
    const { ci } = await scratch.openPr();
    const run = await scratch.until('workflow_run to fire', () => scratch.wokenBy(ci));
    const log = await scratch.log(await scratch.ended(run));
    const { total_count } = await scratch.user.rest('GET /actions/caches');
    if (total_count > 0) return { holds: false, saw: 'the journal was saved in the cache' };
    const [denial] = /cache write denied|cache-mode '.*' does not permit writes/.exec(log) ?? [];
    if (!denial) throw new Error('The action saved nothing, and was denied nothing.');
    return { holds: true, saw: denial };
  },
};
