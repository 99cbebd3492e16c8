import type { Trailer } from '../model/repair.js';
import { digest } from '../text/digest.js';

export const MERGE_SUBJECT = 'chore: merge the base branch and resolve conflicts';

const TRAILER = /^Babysit-Fix: (model|tool|person) (.+)$/gm;
const TIME = /^t=([\da-z]+)$/;

/** Earlier releases wrote these lines for each item, and their commits are still on open PRs. */
const OLD_ITEM = /^Babysit-Item: (\S+) (\S+)(?: ([\w-]+))?$/gm;
const OLD_ASKED = /^Babysit-Asked: (\S+) (\d+)$/gm;

/** A commit needs no review by a person if a tool wrote it, or a person has accepted it. */
export type CommitOrigin = 'model' | 'tool' | 'person';

/** Stands for a finding or a path. In a commit message, a path's own text could close an issue or skip CI. */
export function tagOf(name: string): string {
  return digest(name, 6);
}

/** One word for each item. A time holds for the findings after it, so those of one review share it. */
export function printTrailer(origin: CommitOrigin, items: readonly Trailer[]): string {
  const words = items
    .toSorted((a, b) => (a.askedAt ?? -1) - (b.askedAt ?? -1))
    .flatMap(({ causes, finding, file, askedAt }) => [
      ...(askedAt === undefined ? [] : [`t=${askedAt.toString(36)}`]),
      [causes.join(','), finding, file].filter(Boolean).join('/'),
    ]);
  return `Babysit-Fix: ${origin} ${[...new Set(words)].join(' ')}`;
}

export function parseTrailers(message: string): Trailer[] {
  const items = oldTrailers(message);
  for (const [, , words = ''] of message.matchAll(TRAILER)) {
    let askedAt: number | undefined;
    for (const word of words.split(' ')) {
      const time = TIME.exec(word)?.[1];
      const [causes = '', finding, file] = word.split('/');
      if (time) askedAt = parseInt(time, 36);
      else items.push({ causes: causes.split(','), finding, file, askedAt });
    }
  }
  return items;
}

function oldTrailers(message: string): Trailer[] {
  const asked = new Map([...message.matchAll(OLD_ASKED)].map(([, item, at]) => [item, Number(at)]));
  return [...message.matchAll(OLD_ITEM)].map(([, item = '', causes = '', path]) => ({
    causes: causes.split(','),
    askedAt: asked.get(item),
    ...(path && { finding: tagOf(item), file: tagOf(Buffer.from(path, 'base64url').toString()) }),
  }));
}

export function hasOurTrailer(commit: { message: string } | undefined): boolean {
  return parseTrailers(commit?.message ?? '').length > 0;
}

/** A commit of ours counts as a model's unless it says otherwise. */
export function isModelsFix(message: string): boolean {
  return hasOurTrailer({ message }) && !/^Babysit-(Fix|Origin): (tool|person)( |$)/m.test(message);
}
