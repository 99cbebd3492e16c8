import { existsSync } from 'node:fs';

// The main step names this file. The post step loads nothing more unless a journal was left in it.
const unsaved = process.env.STATE_unsaved;
if (!unsaved || existsSync(unsaved)) {
  // zod reads its configuration as each schema is made, so this must have run before the rest loads.
  await import('./short-run.js');
  const { main, post } = await import('./steps.js');
  await (unsaved ? post(unsaved) : main());
}
