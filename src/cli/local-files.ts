import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseWorkflow, type Workflow } from '../ci/workflow.js';
import { messageOf, UserError } from '../model/errors.js';
import { decode } from '../text/decode.js';

const WORKFLOWS = '.github/workflows';

export function readText(path: string): string {
  return decode(readFileSync(path));
}

export function readIfPresent(path: string): string | null {
  return existsSync(path) ? readText(path) : null;
}

/** The checkout's workflows, and why any of them cannot be read. */
export function readWorkflows(root: string): { workflows: Workflow[]; unreadable: string[] } {
  const folder = join(root, WORKFLOWS);
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  const workflows: Workflow[] = [];
  const unreadable: string[] = [];
  for (const file of files.filter((name) => /\.ya?ml$/.test(name))) {
    try {
      workflows.push(parseWorkflow(`${WORKFLOWS}/${file}`, readText(join(folder, file))));
    } catch (error) {
      const why = messageOf(error);
      unreadable.push(
        error instanceof UserError ? why : `${WORKFLOWS}/${file} cannot be read: ${why}`,
      );
    }
  }
  return { workflows, unreadable };
}
