import type { Trailer } from '../model/repair.js';

const TRAILER = /^Babysit-Item: (\S+) (\S+)(?: ([\w-]+))?$/gm;
const ASKED = /^Babysit-Asked: (\S+) (\d+)$/gm;

/** The path is encoded: in a commit message, its text could close an issue or skip CI. */
export function printTrailer({ item, causes, path, askedAt }: Trailer): string {
  const place = path === null ? '' : ` ${Buffer.from(path).toString('base64url')}`;
  const asked = askedAt === undefined ? '' : `\nBabysit-Asked: ${item} ${askedAt}`;
  return `Babysit-Item: ${item} ${causes.join(',')}${place}${asked}`;
}

export function parseTrailers(message: string): Trailer[] {
  const asked = new Map([...message.matchAll(ASKED)].map(([, item, at]) => [item, Number(at)]));
  return [...message.matchAll(TRAILER)].map(([, item = '', causes = '', path]) => ({
    item,
    askedAt: asked.get(item),
    causes: causes.split(','),
    path: path === undefined ? null : Buffer.from(path, 'base64url').toString(),
  }));
}

/** Why a commit of ours needs no review by a person: no model wrote it, or a writer has accepted it. */
export type CommitOrigin = 'tool' | 'person';

export function printOrigin(origin: CommitOrigin): string {
  return `Babysit-Origin: ${origin}`;
}

/** A commit of ours counts as a model's unless it says otherwise. */
export function isModelsFix(message: string): boolean {
  return parseTrailers(message).length > 0 && !/^Babysit-Origin: (tool|person)$/m.test(message);
}
