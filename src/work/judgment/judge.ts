import type { z } from 'zod';
import { judgeAnswerSchema } from '../../model/agent-answers.js';
import type { Evidence, NeedArgs } from '../../model/need.js';
import { listOf, oneLine, place, sentence } from '../../text/words.js';
import { briefFor, changedSince } from '../agents/briefing.js';
import { anyHasLine, falsehoodIn } from '../facts/fact-check.js';
import type { Work } from '../work.js';

/** An answer that fails the fact check is sent back once. */
const CALLS = 2;

/** Judges gates in a read-only call of its own. A pass counts only with citations that exist. */
export async function judgeGates(
  work: Work,
  { head, gates }: NeedArgs['judgment'],
): Promise<Evidence[]> {
  const settled = new Map<string, Pick<Evidence, 'passed' | 'note'>>();
  const problems = new Map<string, string>();
  for (let call = 0; call < CALLS && settled.size < gates.length; call++) {
    const open = gates.filter(({ gate }) => !settled.has(gate.id));
    const items = [];
    for (const { gate, earlier } of open) {
      const before = earlier && {
        passed: earlier.passed,
        note: earlier.note,
        changedSince: await changedSince(work, earlier.head),
      };
      items.push({
        id: gate.id,
        title: gate.title,
        detail: gate.body,
        why: gate.why,
        earlier: before,
        rejected: problems.get(gate.id),
      });
    }
    const reply = await work.bench.ask(await briefFor(work, 'judge', { items }), judgeAnswerSchema);
    for (const { gate } of open) {
      const judgment =
        'answer' in reply ? reply.answer.items.find(({ id }) => id === gate.id) : undefined;
      const failure = 'failure' in reply ? reply.failure : 'it gave no verdict';
      const result = judgment ? await confirm(work, judgment) : failure;
      if (typeof result === 'string') problems.set(gate.id, result);
      else settled.set(gate.id, result);
    }
    if ('failure' in reply && !reply.mendable) break;
  }
  return gates.map(({ gate: { id }, digest }) => ({
    gate: id,
    digest,
    head,
    at: work.now,
    ...(settled.get(id) ?? {
      passed: null,
      note: sentence(`The agent's answer was of no use: ${problems.get(id) ?? ''}`),
    }),
  }));
}

async function confirm(
  work: Work,
  { outcome, note, citations }: z.infer<typeof judgeAnswerSchema>['items'][number],
): Promise<Pick<Evidence, 'passed' | 'note'> | string> {
  const tree = work.head;
  const text = oneLine(note, 600);
  if (await falsehoodIn(work, text, { tree, mayLack: outcome === 'failed' })) {
    return 'its note names a file, line or commit that does not exist';
  }
  if (outcome === 'failed') return { passed: false, note: text };
  if (citations.length === 0) return 'it passed the gate without citing a file and line';
  for (const { path, line } of citations) {
    if (!(await anyHasLine(work, tree, [path], line))) {
      return 'it cited a file or line that does not exist';
    }
  }
  return {
    passed: true,
    note: `${text} (${listOf(citations.map(({ path, line }) => place(path, line)))})`.trim(),
  };
}
