import type { Note } from '../../model/entry.js';
import type { Gate } from '../../model/gate.js';
import { digest } from '../../text/digest.js';
import type { RuleContext } from './context.js';

/** The notes that the record does not have yet. */
export function newNotes(
  { snapshot: { head, firstSuiteAt }, record, manifest }: RuleContext,
  gates: readonly Gate[],
): Note[] {
  const isKnown = (note: Note) => {
    switch (note.type) {
      case 'first-sight':
        return (
          firstSuiteAt !== null || record.look?.head === head.sha || head.sha in record.firstSights
        );
      case 'turn':
        return record.turns.some((turn) => turn.head === head.sha && turn.behind === note.behind);
      case 'manifest':
        return digest(record.manifest) === digest({ path: note.path, manifest: note.manifest });
      case 'amendment':
        return record.amendments[note.command] === note.text;
    }
  };
  const notes: Note[] = [
    { type: 'first-sight' },
    ...gates.flatMap(({ note }) => note ?? []),
    ...manifest.notes,
  ];
  return notes.filter((note) => !isKnown(note));
}
