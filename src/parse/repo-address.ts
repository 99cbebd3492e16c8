import type { RepoName } from '../model/snapshot.js';

export interface RepoAddress extends RepoName {
  /** In lower case, without a port. Null for a bare `owner/name`. */
  readonly host: string | null;
}

const ADDRESS =
  /^(?:(?:[a-z+]+:\/\/)?(?:[^@/]+@)?(?<host>\w[\w.-]*)(?::\d+\/|:\/?|\/))?(?<owner>\w[\w.-]*)\/(?<name>(?!\.+\/?$)[\w.-]+?)(?:\.git)?\/?$/i;

/** Reads `owner/name`, `host/owner/name`, and a remote's address over HTTP or SSH. */
export function parseRepoAddress(text: string): RepoAddress | null {
  const { host, owner, name } = ADDRESS.exec(text.trim())?.groups ?? {};
  return owner && name ? { host: host?.toLowerCase() ?? null, owner, name } : null;
}

export function fullName({ owner, name }: RepoName): string {
  return `${owner}/${name}`;
}

export function isSameRepo(a: RepoName, b: RepoName): boolean {
  return fullName(a).toLowerCase() === fullName(b).toLowerCase();
}
