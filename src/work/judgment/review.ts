import { reviewAnswerSchema } from '../../model/agent-answers.js';
import type { AgentReview, NeedArgs } from '../../model/need.js';
import { findingId } from '../../text/digest.js';
import { redact } from '../../text/secrets.js';
import { oneLine, place } from '../../text/words.js';
import { briefFor, changedSince } from '../agents/briefing.js';
import { anyHasLine, falsehoodIn } from '../facts/fact-check.js';
import { type OrderScope, prPaths, type Work } from '../work.js';

/** A review that fails the fact check is sent back once. */
const CALLS = 2;
const MAX_FINDINGS = 20;

/** Has the agent review the PR against its Manifest, in a read-only call. */
export async function reviewChange(work: Work, args: NeedArgs['review']): Promise<AgentReview> {
  const { head, manifest } = args;
  const { description, reviews: earlier } = work;

  const stamp = {
    head,
    digest: args.digest,
    // The publisher knows the description even where the agent may not see it.
    description: '',
    at: work.now,
  };
  const last = earlier.findLast(
    (review) => review.failure === null && review.digest === args.digest,
  );
  const earlierFindings = earlier
    .flatMap(({ findings }) => findings)
    .map((finding) => ({ id: findingId(finding.path, finding.text), ...finding }));
  const material = {
    items: [],
    gates: manifest.gates.map(({ id, title, body }) => ({ id, title, body })),
    description,
    changedSince: last ? await changedSince(work, last.head) : null,
    earlierFindings,
  };

  let problem = { failure: '', detail: '' };
  for (let call = 0; call < CALLS; call++) {
    const rejected = `${problem.failure} ${problem.detail}`.trim() || undefined;
    const reply = await work.bench.ask(
      await briefFor(work, 'review', { ...material, rejected }),
      reviewAnswerSchema,
    );
    if ('failure' in reply) {
      problem = reply;
      if (reply.mendable) continue;
      break;
    }
    // The summary is redacted now, since it is later compared with its copy in the description.
    const summary = oneLine(redact(reply.answer.summary, work.secrets), 2000);
    const findings = reply.answer.findings
      .slice(0, MAX_FINDINGS)
      .map((finding) => ({ ...finding, text: oneLine(finding.text, 1000) }));
    const detail = await falsehoodInReview(work, summary, findings);
    if (detail === null) {
      const ownPaths = prPaths(work);
      const withdrawn = earlierFindings.filter(
        ({ kind, path }) => kind === 'out-of-bounds' && path !== null && !ownPaths.includes(path),
      );
      const settled = [...reply.answer.settled, ...withdrawn.map(({ id }) => id)];
      return { ...stamp, failure: null, summary, findings, settled };
    }
    problem = { failure: 'it named a file, line or commit that does not exist', detail };
  }
  return {
    ...stamp,
    failure: `Its answer was of no use: ${problem.failure}.`,
    summary: '',
    findings: [],
    settled: [],
  };
}

export async function falsehoodInReview(
  work: OrderScope,
  summary: string,
  findings: AgentReview['findings'],
): Promise<string | null> {
  const tree = work.head;
  const ownPaths = prPaths(work);
  for (const { path, line } of findings) {
    if (path === null || (line === null && ownPaths.includes(path))) continue;
    if (!(await anyHasLine(work, tree, [path], line ?? 1))) {
      return `there is no ${place(path, line)}`;
    }
  }
  return falsehoodIn(work, summary, { tree });
}
