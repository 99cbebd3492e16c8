import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import type { Inputs } from '../decide/core/context.js';
import { entrySchema } from '../model/entry.js';
import { messageOf, UserError } from '../model/errors.js';
import { isKept } from '../model/need.js';
import { settingsSchema } from '../model/settings.js';
import { snapshotSchema } from '../model/snapshot.js';
import { VERSION } from '../model/version.js';
import { recall } from '../record/memory.js';
import { adoptSettings } from '../run/host.js';
import type { Typed } from '../run/settings/settings.js';
import { seal, unseal } from '../text/secrets.js';
import { clip } from '../text/words.js';
import { readText } from './local-files.js';
import { secrets } from './terminal.js';

const FORMAT = 1;

const recordingSchema = z.object({
  format: z.literal(FORMAT),
  snapshot: snapshotSchema,
  settings: settingsSchema,
  entries: z.array(entrySchema),
  /** Only the answers that are not already in a journal entry. */
  answers: z.record(z.string(), z.json()),
});

/** Saves every input of a decision, so that it can be replayed offline. */
export function record(file: string, { snapshot, settings, memory }: Inputs): void {
  const live = [...memory.answers].filter(([key]) => !isKept(key.slice(0, key.indexOf(':'))));
  const recording = {
    format: FORMAT,
    version: VERSION,
    snapshot,
    settings,
    entries: memory.events,
    answers: Object.fromEntries(live),
  };
  writeFileSync(file, `${JSON.stringify(seal(recording, secrets), null, 2)}\n`);
}

export function replay(file: string, overrides: Typed): Inputs {
  const recording = read(file);
  const adopt = (recorded: Typed) =>
    adoptSettings({ overrides: { ...recorded, ...overrides }, env: process.env, secrets }, null);
  // The recorded settings name the secrets that are needed to unseal the rest.
  adopt(recording.settings);
  const { snapshot, entries, answers, settings: recorded } = unseal(recording, secrets);
  const settings = adopt(recorded);
  const liveAnswers = new Map(Object.entries(answers));
  const shadow = settings.mode === 'shadow';
  return {
    snapshot,
    settings,
    memory: recall({ run: 'replay', shadow, entries, liveAnswers, secrets }),
  };
}

function read(file: string): z.infer<typeof recordingSchema> {
  const text = readText(file);
  try {
    return recordingSchema.parse(JSON.parse(text));
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UserError(`${file} is not a recording of "status --record":\n${clip(why, 600)}`);
  }
}
