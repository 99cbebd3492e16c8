import { UserError } from '../model/errors.js';
import type { RepoName } from '../model/snapshot.js';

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
