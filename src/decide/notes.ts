import type { Entry, Note } from '../model/entry.js';
import type { Gate } from '../model/gate.js';
import { digest } from '../parse/digest.js';
import { entriesOf } from './memory.js';
import type { Situation } from './situation.js';

/** What the journal should remember, and does not yet. */
export function newNotes(s: Situation, gates: readonly Gate[]): Note[] {
  const { head, firstSuiteAt } = s.snapshot;
  const unseen = firstSuiteAt === null && s.receipt?.head !== head.sha;
  const ofThisHead: Note[] = [
    ...(unseen ? [{ type: 'first-sight' } as const] : []),
    ...gates.flatMap(({ note }) => note ?? []),
  ];
  const onThisHead = s.memory.entries.filter((entry) => entry.head === head.sha);
  const inForce = [
    ...entriesOf(s.memory, 'manifest').slice(-1),
    ...entriesOf(s.memory, 'amendment'),
  ];
  return [
    ...ofThisHead.filter((note) => !onThisHead.some((entry) => says(entry, note))),
    ...s.manifest.notes.filter((note) => !inForce.some((entry) => says(entry, note))),
  ];
}

function says(entry: Entry, note: Note): boolean {
  return entry.type === note.type && digest(entry) === digest({ ...entry, ...note });
}
