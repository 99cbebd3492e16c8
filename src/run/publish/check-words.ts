import { readAnswerSchema } from '../../model/agent-answers.js';
import { type Try, tryOf } from '../../model/attempt.js';
import { type Evidence, keptAnswerSchemas } from '../../model/need.js';
import type { Reading } from '../../model/reading.js';
import { isReply, type Repair, type Tool } from '../../model/repair.js';
import { digest } from '../../text/digest.js';
import { oneLine, sentence } from '../../text/words.js';
import { falsehoodIn } from '../../work/facts/fact-check.js';
import { falsehoodInReview } from '../../work/judgment/review.js';
import { checkWords } from '../../work/repair/check-answers.js';
import { type OrderScope, repairsOf } from '../../work/work.js';

/** The tries of a result that its order accounts for. Words that would be posted as a reply are checked again. */
export async function admitTries(
  scope: OrderScope,
  tries: readonly Try[],
  tree: string,
): Promise<Try[]> {
  const admitted: Try[] = [];
  for (const { tool, result, item: id, ...texts } of tries) {
    const ordered = repairFor(scope, id, tool);
    if (!ordered || result === 'fixed' || result === 'held') continue;
    const { reason, feedback, output, patch, failedTrees } = texts;
    admitted.push(
      isReply(result)
        ? await checkWords(scope, ordered, { id, outcome: result, note: reason, paths: [] }, tree)
        : tryOf(ordered.item, tool, result, { reason, feedback, output, patch, failedTrees }),
    );
  }
  return admitted;
}

const MAX_POINTS = 10;

/** The answer to a need, with what it is about taken from the order. Undefined if there is none that fits. */
export async function admitAnswer(
  scope: OrderScope,
  answer: unknown,
  description: string,
): Promise<unknown> {
  const { task, head, now: at } = scope;
  switch (task.kind) {
    case 'repair':
      return undefined;
    case 'reading': {
      const given = readAnswerSchema.safeParse(answer).data?.items;
      return (
        given &&
        task.args.posts.map(({ id, by }): Reading => {
          const [first, second] = given.filter((one) => one.id === id);
          const { outcome = 'unclear', points = [] } = second ? {} : (first ?? {});
          const asked =
            by === 'bot' && outcome === 'request'
              ? points.map((point) => oneLine(point, 400)).filter(Boolean)
              : [];
          // Points that do not fit would be lost, so the post then counts as a whole.
          return { post: id, at, as: outcome, points: asked.length <= MAX_POINTS ? asked : [] };
        })
      );
    }
    case 'gate-run':
      return keptAnswerSchemas[task.kind].safeParse(answer).data;
    case 'judgment': {
      const given = keptAnswerSchemas.judgment.safeParse(answer).data;
      const admitted: Evidence[] = [];
      for (const { gate, digest } of given ? task.args.gates : []) {
        const { passed = null, note = '' } = given?.find((one) => one.gate === gate.id) ?? {};
        const falsehood = await falsehoodIn(scope, note, { tree: head, mayLack: passed !== true });
        admitted.push({
          gate: gate.id,
          digest,
          head,
          at,
          ...(falsehood ? { passed: null, note: sentence(falsehood) } : { passed, note }),
        });
      }
      return given && admitted;
    }
    case 'review': {
      const review = keptAnswerSchemas.review.safeParse(answer).data;
      const failure = review && (await falsehoodInReview(scope, review.summary, review.findings));
      const stamp = { head, at, digest: task.args.digest, description: digest(description) };
      return (
        review && {
          ...review,
          ...stamp,
          ...(failure && { failure, summary: '', findings: [], settled: [] }),
        }
      );
    }
  }
}

/** The repair for which a tool was ordered. Any failure that may be replayed may be settled by its replay. */
export function repairFor(scope: OrderScope, id: string, tool: Tool): Repair | undefined {
  return repairsOf(scope).find(
    ({ item, tools }) =>
      item.id === id && (tools.includes(tool) || (tool === 'replay' && item.replay)),
  );
}
