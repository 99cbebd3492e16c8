import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Session } from './session.js';

/** Starts the name of every branch, tag and PR that the suite makes. */
export const PREFIX = 'live-suite-';
const AUTHOR = { name: 'Live suite', email: 'live-suite@babysit-pr.invalid' };

const ROOT = new URL('../../', import.meta.url);
const ACTION = ['action.yml', 'dist/action', 'dist/grammars'];
const WORKFLOWS = new URL('workflows', import.meta.url);

const isOurRef = (ref: string) => ref.replace(/^refs\/(heads|tags)\//, '').startsWith(PREFIX);

/** The scratch repository as a whole: is it free to use, what goes in, and what comes out again. */
export class Repository {
  private constructor(
    private readonly session: Session,
    private readonly url: string,
    readonly defaultBranch: string,
  ) {}

  /**
   * Only reads, and throws if the repository holds anything that the suite did not make.
   * GitHub deletes neither a PR nor a default branch, so those of an earlier run have to pass.
   */
  static async claim(session: Session) {
    const { clone_url, default_branch } = await session.user.rest('GET');
    const repository = new Repository(session, clone_url, default_branch);
    const other = await repository.otherContent();
    if (!other) return repository;
    throw new Error(
      `${session.target.repo} has ${other}, so nothing was written. Create a repository without even a README.`,
    );
  }

  /** Takes a session of its own, which an interruption may end. That of the clean-up goes on. */
  async setUp(session: Session) {
    await this.commit('Add the action', (folder) => {
      for (const path of ACTION)
        cpSync(new URL(path, ROOT), join(folder, 'action', path), { recursive: true });
    });
    // GitHub looks for workflows in a push to the default branch, which exists only now.
    await this.commit('Add the workflows', (folder) => {
      cpSync(WORKFLOWS, join(folder, '.github/workflows'), { recursive: true });
    });
    await session.until('GitHub to notice the workflows', async () => {
      const { workflows } = await session.user.rest('GET /actions/workflows');
      const names = workflows.filter(({ state }) => state === 'active').map(({ name }) => name);
      return ['CI', 'call', 'babysit', 'woken'].every((name) => names.includes(name));
    });
  }

  /** Works from what GitHub shows, so it also clears up after a killed run. Gives what failed. */
  async cleanUp() {
    const steps = [
      // The workflows go first, so that nothing new starts.
      () => this.removeFiles(),
      () => this.cancelRuns(),
      () => this.closePrs(),
      () => this.deleteRefs(),
      () => this.deleteAll('/actions/runs', 'workflow_runs'),
      () => this.deleteAll('/actions/caches', 'actions_caches'),
    ];
    const failures: string[] = [];
    for (const step of steps) await step().catch(({ message }) => failures.push(message));
    return failures;
  }

  private async otherContent() {
    const main = `refs/heads/${this.defaultBranch}`;
    const refs = await this.refs();
    const ref = refs.find((it) => it !== main && !isOurRef(it));
    if (ref) return ref;
    for (let page = 1; ; page++) {
      const issues = await this.session.user.rest(`GET /issues?state=all&page=${page}`);
      const issue = issues.find((it) => !it.pull_request || !it.title.startsWith(PREFIX));
      if (issue) return `#${issue.number}`;
      if (issues.length === 0) break;
    }
    if (!refs.includes(main)) return undefined;
    const authors = await this.inClone((folder) => this.git(folder, 'log', '--format=%ae'));
    return authors.some((it) => it !== AUTHOR.email) ? `commits on ${main}` : undefined;
  }

  private removeFiles() {
    return this.commit('Clean up after the live suite', (folder) => {
      for (const path of ['action', '.github/workflows'])
        rmSync(join(folder, path), { recursive: true, force: true });
    });
  }

  private async cancelRuns() {
    const { user } = this.session;
    await this.session.until('the runs to stop', async () => {
      const { workflow_runs: runs } = await user.rest('GET /actions/runs?per_page=100');
      const going = runs.filter(({ status }) => status !== 'completed');
      // A run that has ended meanwhile refuses this.
      for (const { id } of going) await user.attempt(`POST /actions/runs/${id}/cancel`);
      return going.length === 0;
    });
  }

  private async closePrs() {
    const { user } = this.session;
    for (const { number, title } of await user.rest('GET /pulls?per_page=100'))
      if (title.startsWith(PREFIX)) await user.rest(`PATCH /pulls/${number}`, { state: 'closed' });
  }

  private async deleteRefs() {
    const refs = (await this.refs()).filter(isOurRef);
    // Only a base can be protected. The request fails where there is nothing to lift.
    for (const ref of refs.filter((it) => it.endsWith('-base')))
      await this.session.user.attempt(`DELETE /branches/${ref.split('/')[2]}/protection`);
    if (refs.length === 0) return;
    await this.inClone((folder) => this.git(folder, 'push', '--delete', 'origin', ...refs));
  }

  /** A run's logs and artifacts go with it. */
  private async deleteAll(path: string, key: string) {
    const { user } = this.session;
    await this.session.until(`${path} to be empty`, async () => {
      const items = (await user.rest(`GET ${path}?per_page=100`))[key];
      for (const { id } of items) {
        const reply = await user.attempt(`DELETE ${path}/${id}`);
        if (![204, 404].includes(reply.status)) throw user.failure(`DELETE ${path}/${id}`, reply);
      }
      return items.length === 0;
    });
  }

  private async refs() {
    const lines = await this.git(tmpdir(), 'ls-remote', '--refs', '--heads', '--tags', this.url);
    return lines.map((line) => line.split('\t')[1]);
  }

  /** Git can write to a repository that has no commit yet, which the Git data API cannot. */
  private commit(message: string, change: (folder: string) => void) {
    return this.inClone(async (folder) => {
      change(folder);
      await this.git(folder, 'add', '--all', '--force');
      if ((await this.git(folder, 'status', '--porcelain')).length === 0) return;
      await this.git(folder, 'commit', '--message', message);
      await this.git(folder, 'push', 'origin', `HEAD:refs/heads/${this.defaultBranch}`);
    });
  }

  private async inClone<T>(work: (folder: string) => Promise<T>) {
    const folder = mkdtempSync(join(tmpdir(), PREFIX));
    try {
      await this.git(folder, 'clone', '--single-branch', this.url, '.');
      return await work(folder);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** Gives the lines that it printed. The token stays out of its arguments and files. */
  private async git(cwd: string, ...args: string[]) {
    const login = btoa(`x-access-token:${this.session.target.tokens.user}`);
    const env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^GIT_/.test(name))),
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_TERMINAL_PROMPT: '0',
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: 'http.extraHeader',
      GIT_CONFIG_VALUE_0: `Authorization: Basic ${login}`,
    };
    const author = ['-c', `user.name=${AUTHOR.name}`, '-c', `user.email=${AUTHOR.email}`];
    const { stdout } = await promisify(execFile)('git', [...author, ...args], { cwd, env });
    return stdout.split('\n').filter(Boolean);
  }
}
