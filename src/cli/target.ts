import { readBranchPrs, type BranchPr } from '../github/branch-prs.js';
import { UserError } from '../model/errors.js';
import type { RepoName } from '../model/snapshot.js';
import { fullName, isSameRepo, parsePrReference, parseRepoAddress } from '../github/address.js';
import { listOf } from '../text/words.js';
import { askGit, currentBranch } from './local-git.js';
import type { Flags } from './options.js';
import { candidateRepos, chooseRepo, gitRemotes, requireHost } from './repository.js';
import { server } from './server.js';
import { Exit, EXIT } from './terminal.js';

export interface Target {
  readonly repo: RepoName;
  readonly number: number;
}

export function labelOf({ repo, number }: Target): string {
  return `${fullName(repo)}#${number}`;
}

export async function findTarget(typed: string | undefined, flags: Flags): Promise<Target> {
  if (typed === undefined) return targetOfBranch(flags);
  const { repo, number } = parsePrReference(typed);
  if (!repo) return { repo: chooseRepo(flags), number };

  const host = /^(?:https?:\/\/)?([^/:]+)[^/]*\/.*\/pulls?\//i.exec(typed.trim())?.[1];
  requireHost(host?.toLowerCase() ?? null);
  if (flags.repo !== undefined && !isSameRepo(repo, chooseRepo(flags))) {
    throw new Exit(EXIT.usage, `${typed} is not in ${flags.repo}. Leave out -R.`);
  }
  return { repo, number };
}

async function targetOfBranch(flags: Flags): Promise<Target> {
  const branch = currentBranch();
  if (branch === null) {
    throw new UserError('No branch is checked out here. Name the PR: a number, or its URL.');
  }
  const tracked = askGit('config', `branch.${branch}.merge`) ?? '';
  const source = askGit('config', `branch.${branch}.remote`) ?? '';
  const remotes = gitRemotes();
  const sourceRepo = remotes.find(({ name }) => name === source)?.repo ?? parseRepoAddress(source);
  // `gh pr checkout` leaves this for a fork that cannot be pushed to.
  const pulled = /^refs\/pull\/(\d+)\/head$/.exec(tracked)?.[1];
  if (pulled && sourceRepo) return { repo: sourceRepo, number: Number(pulled) };

  // A branch may track the one that it was started from, whose PR is someone else's.
  const pushesUpstream = tracked !== '' && askGit('config', 'push.default') === 'upstream';
  const head = pushesUpstream ? tracked.replace('refs/heads/', '') : branch;
  const repos = candidateRepos(flags);
  const ours = [...repos, ...remotes.map(({ repo }) => repo), ...(sourceRepo ? [sourceRepo] : [])];
  const found = (await prsIn(repos, head)).filter(
    ({ headRepo }) => headRepo && ours.some((repo) => isSameRepo(repo, headRepo)),
  );

  const open = found.filter(({ state }) => state === 'open');
  if (open.length === 1 && open[0]) return open[0];
  if (open.length > 1) {
    throw new UserError(`${head} has several open PRs: ${listOf(open.map(labelOf))}. Name one.`);
  }
  const last = found[0] ? ` Its last, ${labelOf(found[0])}, is ${found[0].state}.` : '';
  throw new UserError(
    `${head} has no open PR in ${listOf(repos.map(fullName))}.${last} Name a PR, or open one with "babysit-pr open".`,
  );
}

/** A remote whose repository is gone does not hide the PRs of the others. */
async function prsIn(repos: readonly RepoName[], branch: string) {
  const prs: (BranchPr & Target)[] = [];
  const failures: UserError[] = [];
  for (const repo of repos) {
    try {
      const found = await readBranchPrs(server().connect(repo), [branch]);
      prs.push(...found.map((pr) => ({ ...pr, repo })));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push(error);
    }
  }
  if (failures[0] && failures.length === repos.length) throw failures[0];
  return prs;
}
