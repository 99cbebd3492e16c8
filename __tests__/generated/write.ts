import { writeFile } from 'node:fs/promises';
import { generatedFiles } from './files.js';

for (const { path, text } of await generatedFiles()) await writeFile(path, text);
