import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SEEDED } from '../../text/hostile-text.js';
import {
  type Case,
  comment,
  decisionFor,
  healthy,
  NOW,
  person,
  review,
  thread,
} from '../healthy.js';

/** What may change without waking a PR. `stateDigest` gives the reasons. */
const LEFT_OUT = [
  /^(now|firstSuiteAt|pr\.mergeState|base\.sha|rules\..*)$/,
  /^repo\.(?!settingsFile)/,
  /^commits\.\d+\.(?!sha)/,
  /^runs\.\d+\.(?!id|state)/,
  /\.(ours|acknowledged)$/,
];

function busy(): Case {
  const it = healthy();
  Object.assign(it.snapshot, {
    reviews: [review()],
    threads: [thread(person('maintainer'))],
    comments: [comment(person('maintainer'), 'A remark.')],
    requestedReviewers: [person('reviewer')],
    events: [{ kind: 'unlabelled', label: 'later', at: NOW - 1000 }],
    reactions: [{ author: person('reviewer'), content: 'EYES', at: NOW - 1000 }],
  });
  // The helpers share objects between fields, which must change one at a time here.
  return JSON.parse(JSON.stringify(it));
}

const BUSY = busy();
const digestOf = (it: Case) => decisionFor(it).look.digest;

function pathsIn(value: unknown): string[][] {
  if (value === null || typeof value !== 'object') return [[]];
  return Object.entries(value).flatMap(([key, inner]) =>
    pathsIn(inner).map((path) => [key, ...path]),
  );
}

function otherThan(value: unknown) {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') return value + 1;
  // The rules know only the real states of a check.
  return value === 'passed' ? 'running' : `${value}-other`;
}

function changed(path: string[]): Case {
  const it = JSON.parse(JSON.stringify(BUSY));
  const owner = path.slice(0, -1).reduce((outer, key) => outer[key], it.snapshot);
  const value = owner[path.at(-1)!];
  owner[path.at(-1)!] = otherThan(value);
  return it;
}

test('a change of any field of the snapshot changes the digest, but for a short list', () => {
  const before = digestOf(BUSY);
  const paths = pathsIn(BUSY.snapshot);
  const unnoticed = paths
    .filter((path) => !LEFT_OUT.some((pattern) => pattern.test(path.join('.'))))
    .filter((path) => digestOf(changed(path)) === before);
  expect(paths.length).toBeGreaterThan(100);
  expect(unnoticed).toEqual([]);
});

test('so does a field that the snapshot gains later', () => {
  expect(digestOf(changed(['milestone']))).not.toBe(digestOf(BUSY));
  expect(digestOf(changed(['pr', 'milestone']))).not.toBe(digestOf(BUSY));
});

test('so does any label', () =>
  fc.assert(
    fc.property(fc.string(), (label) => {
      const it = healthy();
      const before = digestOf(it);
      it.snapshot.pr.labels.push(label);
      expect(digestOf(it)).not.toBe(before);
    }),
    { ...SEEDED, numRuns: 25 },
  ));

test('time alone does not', () => {
  expect(digestOf(changed(['now']))).toBe(digestOf(BUSY));
});
