import { randomUUID } from 'node:crypto';
import { Session, type Target, type Token } from './session.js';
import { PREFIX } from './set-up.js';

type Files = Record<string, string>;

/** Tries one row, and says what it saw. It throws if it could not find out. */
export type Probe = (scratch: Scratch) => Promise<{ holds: boolean; saw: string }>;

/** What a probe can do in the scratch repository. Each has its own branch, so all run at once. */
export class Scratch extends Session {
  readonly branch: string;

  constructor(
    row: string,
    readonly defaultBranch: string,
    target: Target,
    signal: AbortSignal,
  ) {
    super(target, signal);
    this.branch = PREFIX + row;
  }

  /** Each of its requests takes a run of `call.yml`. */
  get workflow() {
    return this.token('workflow', async (request) => {
      const run = await this.run('call.yml', { request: JSON.stringify(request) });
      const [, reply] = /^\S+ reply (\{.*\})\r?$/m.exec(await this.log(run)) ?? [];
      if (!reply) throw new Error(`The job that holds the workflow's token printed no reply.`);
      return JSON.parse(reply);
    });
  }

  async tip(branch: string): Promise<string> {
    return (await this.user.rest(`GET /git/ref/heads/${branch}`)).object.sha;
  }

  /** Makes a commit on top of a branch, and leaves the branch where it is. */
  async commit(branch: string, files: Files, by = this.user): Promise<string> {
    const parent = await by.rest(`GET /git/commits/${await this.tip(branch)}`);
    const entries = Object.entries(files).map(([path, content]) => ({
      path,
      content,
      mode: '100644',
      type: 'blob',
    }));
    const tree = await by.rest('POST /git/trees', { base_tree: parent.tree.sha, tree: entries });
    const commit = { message: `Change ${entries[0].path}`, tree: tree.sha, parents: [parent.sha] };
    return (await by.rest('POST /git/commits', commit)).sha;
  }

  async push(branch: string, files: Files, by = this.user) {
    const sha = await this.commit(branch, files);
    await by.rest(`PATCH /git/refs/heads/${branch}`, { sha });
    return sha;
  }

  /** Copies the default branch, for a probe that has to change or protect a PR's base. */
  async newBase() {
    const base = `${this.branch}-base`;
    const sha = await this.tip(this.defaultBranch);
    await this.user.rest('POST /git/refs', { ref: `refs/heads/${base}`, sha });
    return base;
  }

  /** Opens a PR, and waits until its CI has ended. */
  async openPr({
    head = this.branch,
    base = this.defaultBranch,
    files = { 'note.txt': `${head}\n` } as Files,
    author = this.user,
  } = {}) {
    const sha = await this.commit(base, files);
    await this.user.rest('POST /git/refs', { ref: `refs/heads/${head}`, sha });
    const { number } = await author.rest('POST /pulls', { title: head, head, base });
    const ci = await this.started('ci.yml', { head_sha: sha, event: 'pull_request' });
    return { number, sha, ci: await this.ended(ci) };
  }

  /** Comments on the PR's line as the user. GitHub wraps the comment in a review. */
  review({ number, sha }, body: string) {
    const place = { commit_id: sha, path: 'note.txt', line: 1, side: 'RIGHT' };
    return this.user.rest(`POST /pulls/${number}/comments`, { ...place, body });
  }

  /** The latest run of a workflow that has these fields, if there is one. */
  async find(workflow: string, fields: object) {
    const route = `GET /actions/workflows/${workflow}/runs?per_page=100`;
    // The list is mostly other probes' runs, so only the one run goes on record.
    const { workflow_runs: runs } = await this.onlooker.rest(route);
    const wanted = Object.entries(fields);
    const run = runs.find((it) => wanted.every(([key, is]) => it[key] === is));
    return run && this.user.rest(`GET /actions/runs/${run.id}`);
  }

  started(workflow: string, fields: object) {
    const what = `a run of ${workflow} with ${JSON.stringify(fields)}`;
    return this.until(what, () => this.find(workflow, fields));
  }

  ended({ id }, attempt = 1) {
    return this.until(`the end of run ${id}`, async () => {
      const run = await this.user.rest(`GET /actions/runs/${id}`);
      return run.run_attempt === attempt && run.status === 'completed' && run;
    });
  }

  /** The run is found by its name, since the id in the reply is itself an assumption. */
  async dispatch(workflow: string, inputs: object = {}, by: Token = this.user) {
    const ticket = `${this.branch} ${randomUUID()}`;
    const route = `POST /actions/workflows/${workflow}/dispatches`;
    const reply = await by.rest(route, {
      ref: this.defaultBranch,
      inputs: { ...inputs, ticket },
      return_run_details: true,
    });
    return { reply, run: await this.started(workflow, { display_title: ticket }) };
  }

  /** Dispatches a workflow, and waits until it has succeeded. */
  async run(workflow: string, inputs: object) {
    const run = await this.ended((await this.dispatch(workflow, inputs)).run);
    if (run.conclusion === 'success') return run;
    const error = /##\[error\](.*)/.exec(await this.log(run))?.[1] ?? 'its log names no error';
    throw new Error(`A run of ${workflow} ended in ${run.conclusion}: ${error}`);
  }

  /** The run of `woken.yml` that followed an attempt of CI, if one did. */
  wokenBy({ id, run_attempt }) {
    return this.find('woken.yml', { display_title: `after ${id}.${run_attempt}` });
  }

  async job({ id }) {
    const [job] = (await this.user.rest(`GET /actions/runs/${id}/jobs`)).jobs;
    if (!job) throw new Error(`Run ${id} started no job.`);
    return job;
  }

  async log(run): Promise<string> {
    const { id } = await this.job(run);
    return this.until(`the log of job ${id}`, async () => {
      const { status, body } = await this.user.attempt(`GET /actions/jobs/${id}/logs`);
      return status === 200 && body;
    });
  }
}
