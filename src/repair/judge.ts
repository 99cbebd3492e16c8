import type { z } from 'zod';
import { judgeAnswerSchema, reviewAnswerSchema } from '../model/agent-answers.js';
import type { AgentReview, Evidence, NeedArgs } from '../model/need.js';
import { withoutSection } from '../parse/description-section.js';
import { clip, listOf, oneLine, place, sentence } from '../report/words.js';
import { briefFor } from './briefing.js';
import { anyHasLine, falsehoodIn } from './fact-check.js';
import type { Job } from './job.js';

/** A verdict that fails the fact check is sent back once. */
const CALLS = 2;
const MAX_FINDINGS = 20;

const OBJECTIONS = {
  'out-of-bounds': "That is outside the Manifest's bounds.",
  'north-star': 'That clashes with NORTH_STAR.md.',
  defect: null,
  description: null,
};

/** Judges gates in a read-only call of its own. A pass counts only with citations that exist. */
export async function judgeGates(
  job: Job,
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
        changedSince: await changedSince(job, earlier.head),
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
    const reply = await job.bench.ask(await briefFor(job, 'judge', { items }), judgeAnswerSchema);
    for (const { gate } of open) {
      const verdict =
        'answer' in reply ? reply.answer.items.find(({ id }) => id === gate.id) : undefined;
      const result = verdict
        ? await confirm(job, verdict)
        : 'failure' in reply
          ? reply.failure
          : 'it gave no verdict';
      if (typeof result === 'string') problems.set(gate.id, result);
      else settled.set(gate.id, result);
    }
    if ('failure' in reply && !reply.mendable) break;
  }
  return gates.map(({ gate: { id }, digest }) => ({
    gate: id,
    digest,
    head,
    at: job.snapshot.now,
    ...(settled.get(id) ?? {
      passed: null,
      note: sentence(`The agent's answer was of no use: ${problems.get(id) ?? ''}`),
    }),
  }));
}

async function confirm(
  job: Job,
  { outcome, note, citations }: z.infer<typeof judgeAnswerSchema>['items'][number],
): Promise<Pick<Evidence, 'passed' | 'note'> | string> {
  const tree = job.snapshot.head.sha;
  const text = oneLine(note, 600);
  if (await falsehoodIn(job, text, { tree })) {
    return 'its note names a file, line or commit that does not exist';
  }
  if (outcome === 'failed') return { passed: false, note: text };
  if (citations.length === 0) return 'it passed the gate without citing a file and line';
  for (const { path, line } of citations) {
    if (!(await anyHasLine(job, tree, [path], line))) {
      return 'it cited a file or line that does not exist';
    }
  }
  return {
    passed: true,
    note: `${text} (${listOf(citations.map(({ path, line }) => place(path, line)))})`.trim(),
  };
}

export async function reviewChange(
  job: Job,
  args: NeedArgs['review'],
  earlier: readonly AgentReview[],
): Promise<AgentReview> {
  const { head, digest, manifest, descriptionTrusted } = args;
  const stamp = { head, digest, at: job.snapshot.now };
  const last = earlier.findLast(({ failure }) => failure === null);
  const material = {
    items: [],
    gates: manifest.gates.map(({ id, title, body }) => ({ id, title, body })),
    description: descriptionTrusted ? withoutSection(job.snapshot.pr.body) : null,
    earlierFindings: earlier.flatMap(({ findings }) => findings),
    changedSince: last ? await changedSince(job, last.head) : null,
  };
  let problem: string | undefined;
  for (let call = 0; call < CALLS; call++) {
    const reply = await job.bench.ask(
      await briefFor(job, 'review', { ...material, rejected: problem }),
      reviewAnswerSchema,
    );
    if ('failure' in reply) {
      problem = reply.failure;
      if (reply.mendable) continue;
      break;
    }
    const summary = oneLine(reply.answer.summary, 2000);
    const findings = reply.answer.findings
      .slice(0, MAX_FINDINGS)
      .map(({ kind, path, line, text }) => ({
        path,
        line,
        text: oneLine(text, 1000),
        objection: OBJECTIONS[kind],
      }));
    if (await isTrue(job, summary, findings)) return { ...stamp, failure: null, summary, findings };
    problem = 'it named a file, line or commit that does not exist';
  }
  return {
    ...stamp,
    failure: sentence(`Its answer was of no use: ${problem ?? ''}`),
    summary: '',
    findings: [],
  };
}

/** A finding's own text may name a file that is missing, since that can be its point. */
async function isTrue(
  job: Job,
  summary: string,
  findings: AgentReview['findings'],
): Promise<boolean> {
  const tree = job.snapshot.head.sha;
  const ownPaths = (await job.prFiles()).map(({ path }) => path);
  for (const { path, line } of findings) {
    if (path === null || (line === null && ownPaths.includes(path))) continue;
    if (!(await anyHasLine(job, tree, [path], line ?? 1))) return false;
  }
  return (await falsehoodIn(job, summary, { tree })) === null;
}

async function changedSince(job: Job, commit: string): Promise<string> {
  await job.checkout.fetch(commit);
  const ownPaths = (await job.prFiles()).slice(0, 300).map(({ path }) => path);
  return clip(await job.checkout.diff(commit, job.snapshot.head.sha, ownPaths), 30_000);
}
