import { existsSync } from 'node:fs';

// The main step names this file. The post step loads nothing more unless a journal was left in it.
const unsaved = process.env.STATE_unsaved;
if (!unsaved) await (await import('./steps.js')).main();
else if (existsSync(unsaved)) await (await import('./steps.js')).post(unsaved);
