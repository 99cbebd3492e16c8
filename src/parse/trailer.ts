import type { Trailer } from '../model/repair.js';

const TRAILER = /^Babysit-Item: (\S+) (\S+)(?: ([\w-]+))?$/gm;

/** The path is encoded: in a commit message, its text could close an issue or skip CI. */
export function printTrailer({ item, causes, path }: Trailer): string {
  const place = path === null ? '' : ` ${Buffer.from(path).toString('base64url')}`;
  return `Babysit-Item: ${item} ${causes.join(',')}${place}`;
}

export function parseTrailers(message: string): Trailer[] {
  return [...message.matchAll(TRAILER)].map(([, item = '', causes = '', path]) => ({
    item,
    causes: causes.split(','),
    path: path === undefined ? null : Buffer.from(path, 'base64url').toString(),
  }));
}
