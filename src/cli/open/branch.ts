import { spawnSync } from 'node:child_process';
import { fullName, isSameRepo } from '../../github/address.js';
import { UserError } from '../../model/errors.js';
import type { RepoName } from '../../model/snapshot.js';
import { listOf } from '../../text/words.js';
import { shellArgv } from '../../work/sandbox/programs.js';
import { askGit, checkoutRoot, currentBranch, git, linesOf } from '../local-git.js';
import { type GitRemote, gitRemotes } from '../repository.js';
import { terminalLog } from '../terminal.js';

const CONVENTIONAL =
  /^(?:(?:feat|fix|build|chore|ci|docs|perf|refactor|revert|style|test)(?:\([^()]+\))?!?: +\S|Revert ")/i;

export interface Branch {
  readonly name: string;
  readonly pushTo: GitRemote;
  /** The commit that the base is at on GitHub. */
  readonly base: string;
  /** Oldest first, without merges. */
  readonly messages: readonly string[];
  readonly template: string | null;
}

/** The places that GitHub knows come first. */
const TEMPLATES = [
  /^(\.github\/|docs\/)?pull_request_template(\.md|\.txt)?$/i,
  /^\.github\/workflow_templates\/pull_request\.md$/i,
];

export function requireCleanBranch(): string {
  checkoutRoot();
  const name = currentBranch();
  if (name === null) throw new UserError('No branch is checked out. Make one: git switch -c NAME');
  const changed = changedFiles();
  if (changed.length > 0) {
    throw new UserError(`The working tree is not clean: ${listOf(changed)}. Commit or stash that.`);
  }
  return name;
}

export function pushRemoteOf(branch: string, repo: RepoName): GitRemote {
  const remotes = gitRemotes();
  const preferred = [
    askGit('config', `branch.${branch}.pushRemote`),
    askGit('config', 'remote.pushDefault'),
    askGit('config', `branch.${branch}.merge`) === `refs/heads/${branch}` &&
      askGit('config', `branch.${branch}.remote`),
    'origin',
  ].flatMap((wanted) => remotes.filter(({ name }) => name === wanted));
  return preferred[0] ?? remoteOf(repo);
}

export function remoteOf(repo: RepoName): GitRemote {
  const remote = gitRemotes().find((one) => isSameRepo(one.repo, repo));
  if (remote) return remote;
  throw new UserError(`No git remote here is ${fullName(repo)}. Add one: git remote add NAME URL`);
}

/** Fetches the base, and checks the commits that are ahead of it. */
export function readCommits(from: GitRemote, baseName: string): Omit<Branch, 'name' | 'pushTo'> {
  git('fetch', '--quiet', '--', from.name, `refs/heads/${baseName}`);
  const base = git('rev-parse', 'FETCH_HEAD');
  const log = ['log', '--reverse', '--no-merges', '--no-show-signature', '-z', '--format=%B'];
  const messages = git(...log, `${base}..HEAD`)
    .split('\0')
    .slice(0, -1);
  if (messages.length === 0) throw new UserError(`There are no commits ahead of ${baseName}.`);
  const odd = messages.map(subjectOf).filter((subject) => !CONVENTIONAL.test(subject));
  if (odd.length > 0) {
    throw new UserError(
      `These subjects are not Conventional Commits, such as "fix(cli): name the file":\n  ${odd.join('\n  ')}\nReword them: git rebase -i ${from.name}/${baseName}`,
    );
  }
  return { base, messages, template: templateOf(base) };
}

export function subjectOf(message: string): string {
  return message.split('\n')[0]?.trim() ?? '';
}

/** Once any of its commits is on a remote, others may have built on them. */
export function rebaseIfUnpublished({ name, pushTo, base }: Branch): void {
  if (askGit('merge-base', '--is-ancestor', base, 'HEAD') !== null) return;
  const ahead = (...more: string[]) => git('rev-list', '--count', `${base}..HEAD`, ...more);
  const published =
    ahead() !== ahead('--not', '--remotes') ||
    git('ls-remote', '--', pushTo.name, `refs/heads/${name}`) !== '';
  if (published) {
    terminalLog.info(`${name} is behind its base, and is not rebased because it is published.`);
    return;
  }
  terminalLog.info(`Rebasing ${name} onto its base.`);
  try {
    git('-c', 'rebase.updateRefs=false', 'rebase', '--quiet', base);
  } catch (error) {
    const conflicts = linesOf(askGit('diff', '--name-only', '--diff-filter=U'));
    askGit('rebase', '--abort');
    if (conflicts.length === 0) throw error;
    throw new UserError(
      `${name} conflicts with its base in ${listOf(conflicts)}, and is left as it was. Resolve that: git rebase ${base.slice(0, 12)}`,
    );
  }
}

/** It is the user's own code, so it runs in their checkout and with their dependencies. */
export function verify(command: string): void {
  terminalLog.info(`Running verify-command: ${command}`);
  const [shell = 'sh', ...args] = shellArgv(command, process.env);
  if (!runInView(shell, args)) {
    throw new UserError('verify-command failed, so nothing was pushed.');
  }
  const changed = changedFiles('no');
  if (changed.length > 0) {
    throw new UserError(`verify-command changed ${listOf(changed)}. Commit that, and try again.`);
  }
}

export function push({ name, pushTo }: Branch): void {
  terminalLog.info(`Pushing ${name} to ${pushTo.name}.`);
  const refspec = `refs/heads/${name}:refs/heads/${name}`;
  if (!runInView('git', ['push', '--quiet', '--set-upstream', '--', pushTo.name, refspec])) {
    throw new UserError('git push failed, so no PR was opened.');
  }
}

function changedFiles(untracked = 'normal'): string[] {
  const lines = linesOf(git('status', '--porcelain', `--untracked-files=${untracked}`));
  return lines.map((line) => line.slice(3));
}

/** All output goes to standard error, since standard output is for the PR's address. */
function runInView(program: string, args: string[]): boolean {
  return spawnSync(program, args, { cwd: checkoutRoot(), stdio: ['inherit', 2, 2] }).status === 0;
}

/** Reads the PR template from the base, as GitHub does. */
function templateOf(base: string): string | null {
  const paths = pathsOf(base);
  const [path] = TEMPLATES.flatMap((place) => paths.filter((one) => place.test(one)));
  return path ? git('cat-file', 'blob', `${base}:${path}`) || null : null;
}

export function pathsOf(commit: string): string[] {
  return git('ls-tree', '-r', '-z', '--full-tree', '--name-only', commit).split('\0');
}
