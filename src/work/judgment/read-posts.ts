import { readAnswerSchema } from '../../model/agent-answers.js';
import type { PostToRead } from '../../model/reading.js';
import { OutOfTokens } from '../limits.js';
import { Obstructed } from '../obstructed.js';
import type { Workbench } from '../workbench.js';

const NO_PROJECT = {
  version: 1,
  intent: null,
  instructions: {},
  protectedPaths: [],
  files: [],
  diff: '',
} as const;

/** Has the model sort posts. It sees them and nothing else. A call that fails reads none of them. */
export async function readPosts(bench: Workbench, posts: readonly PostToRead[]): Promise<unknown> {
  const reply = await bench
    .ask({ ...NO_PROJECT, task: 'read', items: posts }, readAnswerSchema)
    .catch((error: unknown) => {
      if (error instanceof Obstructed || error instanceof OutOfTokens) return null;
      throw error;
    });
  return reply && 'answer' in reply ? reply.answer : { items: [] };
}
