import { UserError } from '../model/errors.js';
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

/** GitHub's own clouds have known names, and any other host is a customer's server. */
export function isEnterpriseServer(url: URL): boolean {
  return !/^github\.com$|\.ghe\.com$|\.localhost$/.test(url.hostname);
}

export interface PrReference {
  readonly repo: RepoName | null;
  readonly number: number;
}

const NAME = String.raw`(?<owner>[\w.-]+)/(?<name>[\w.-]+)`;
const NUMBER = String.raw`(?<number>[1-9]\d{0,8})`;
const FORMS = [
  `^#?${NUMBER}$`,
  `^${NAME}#${NUMBER}$`,
  `^(?:https?://)?[^/]+(?:/api/v3)?(?:/repos)?/${NAME}/pulls?/${NUMBER}(?:[/?#.].*)?$`,
].map((form) => new RegExp(form, 'i'));

export function parsePrReference(typed: string): PrReference {
  const found = FORMS.map((form) => form.exec(typed.trim())?.groups).find(Boolean);
  if (!found) {
    throw new UserError(
      `pr: ${JSON.stringify(typed)} is not a pull request. Give a number, #N, owner/repo#N or its URL.`,
    );
  }
  const { owner, name, number } = found;
  return { repo: owner && name ? { owner, name } : null, number: Number(number) };
}
