import { UserError } from '../model/errors.js';
import type { RepoName } from '../model/snapshot.js';
import { fullName, isSameRepo, parseRepoAddress } from '../github/address.js';
import { listOf } from '../text/words.js';
import { askGit, linesOf } from './local-git.js';
import type { Flags } from './options.js';
import { server } from './server.js';
import { Exit, EXIT } from './terminal.js';

export interface GitRemote {
  readonly name: string;
  readonly repo: RepoName;
}

export function gitRemotes(): GitRemote[] {
  return linesOf(askGit('remote')).flatMap((name) => {
    // The URL is tried as it is written, and then as `insteadOf` expands it.
    const repo = [askGit('config', `remote.${name}.url`), askGit('remote', 'get-url', name)]
      .map((url) => parseRepoAddress(url ?? ''))
      .find((address) => address?.host && server().answersTo(address.host));
    return repo ? { name, repo } : [];
  });
}

/** The repository of `--repo` or `GH_REPO`, else those of the remotes. There is at least one. */
export function candidateRepos(flags: Flags): RepoName[] {
  const typed = flags.repo ?? (process.env.GH_REPO || undefined);
  if (typed !== undefined) {
    const address = parseRepoAddress(typed);
    if (!address) throw new Exit(EXIT.usage, `"${typed}" is not a repository. Give OWNER/REPO.`);
    requireHost(address.host);
    return [address];
  }
  const repos = gitRemotes().map(({ repo }) => repo);
  if (repos.length === 0) {
    throw new UserError(
      `No git remote here is on ${server().url.host}. Name the repository with -R OWNER/REPO, or another server with GH_HOST.`,
    );
  }
  return repos.filter((repo, at) => repos.findIndex((other) => isSameRepo(repo, other)) === at);
}

/** Of several remotes, the one that `gh repo set-default` chose, or else `upstream`. */
export function chooseRepo(flags: Flags): RepoName {
  const repos = candidateRepos(flags);
  if (repos.length === 1 && repos[0]) return repos[0];
  const remotes = gitRemotes();
  const chosen =
    remotes.find(({ name }) => askGit('config', `remote.${name}.gh-resolved`) === 'base') ??
    remotes.find(({ name }) => name === 'upstream');
  if (chosen) return chosen.repo;
  throw new UserError(
    `This checkout has remotes for ${listOf(repos.map(fullName))}. Choose one with -R OWNER/REPO.`,
  );
}

export function requireHost(host: string | null): void {
  if (host !== null && !server().answersTo(host)) {
    throw new UserError(
      `That is on ${host}, not ${server().url.host}. To use it, set GH_HOST=${host}.`,
    );
  }
}
