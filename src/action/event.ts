import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { parsePrReference } from '../github/address.js';
import type { GitHub } from '../github/client.js';
import { findPrsByHead } from '../github/other-prs.js';
import type { Origin } from '../model/decision.js';
import { UserError } from '../model/errors.js';

const numbered = z.object({ number: z.number() });
const given = z
  .object({ pr: z.union([z.string(), z.number()]).nullish(), order: z.unknown().optional() })
  .nullish();
const suite = z.object({
  head_sha: z.string().optional(),
  head_branch: z.string().nullish(),
  pull_requests: z
    .array(
      numbered.extend({
        base: z.object({ repo: z.object({ id: z.number() }).optional() }).optional(),
      }),
    )
    .nullish(),
});
const payloadSchema = z.object({
  repository: z.object({ id: z.number().optional() }).optional(),
  pull_request: numbered.optional(),
  issue: numbered.extend({ pull_request: z.unknown().optional() }).optional(),
  workflow_run: suite.optional(),
  check_suite: suite.optional(),
  check_run: suite.optional(),
  sha: z.string().optional(),
  sender: z.object({ login: z.string().optional() }).nullish(),
  inputs: given,
  client_payload: given,
});

function readPayload(): z.infer<typeof payloadSchema> {
  const path = process.env.GITHUB_EVENT_PATH;
  return payloadSchema.parse(path ? JSON.parse(readFileSync(path, 'utf8')) : {});
}

function eventName(): string {
  return process.env.GITHUB_EVENT_NAME ?? '';
}

/** The PR that a person named: by the `pr` input, or in a dispatch. */
export function namedPr({ repo }: GitHub, input: string | null): number | null {
  const { inputs, client_payload: dispatched } = readPayload();
  const typed = String(input ?? inputs?.pr ?? dispatched?.pr ?? '').trim();
  if (typed === '') return null;
  const { repo: other, number } = parsePrReference(typed);
  const [ours, theirs] = [repo, other ?? repo].map(({ owner, name }) =>
    `${owner}/${name}`.toLowerCase(),
  );
  if (ours !== theirs) {
    throw new UserError(`pr: ${typed} is in another repository than this workflow.`);
  }
  return number;
}

/** As an input of the step, the runner would print all of it. */
export function dispatchedOrder(): string | undefined {
  return z.string().safeParse(readPayload().inputs?.order).data;
}

/** The PRs that the event is about. Everything else is read from the API, since a payload can be stale. */
export async function eventPrs(github: GitHub): Promise<number[]> {
  const payload = readPayload();
  const direct = payload.pull_request ?? (payload.issue?.pull_request ? payload.issue : undefined);
  if (direct) return [direct.number];

  const run = payload.workflow_run ?? payload.check_suite ?? payload.check_run;
  const [, inRef] =
    /^(?:gh-readonly-queue\/.+\/pr-|refs\/pull\/)(\d+)[-/]/.exec(run?.head_branch ?? '') ?? [];
  if (inRef) return [Number(inRef)];
  // The list also has PRs from this branch into other repositories.
  const here = payload.repository?.id;
  const listed = (run?.pull_requests ?? []).filter(
    ({ base }) => !here || (base?.repo?.id ?? here) === here,
  );
  if (listed.length > 0) return listed.map(({ number }) => number);
  const sha = run?.head_sha ?? payload.sha;
  return sha ? findPrsByHead(github, { sha, branch: run?.head_branch ?? null }) : [];
}

/** Whether this run uses a PR's copy of the workflow. */
export function isPrEvent(): boolean {
  return /^pull_request(_review|_review_comment)?$/.test(eventName());
}

/** A sweep's matrix also sets the `pr` input, so only a dispatch shows that a person named the PR. */
export function originOf(named: number | null): Origin {
  const { inputs, client_payload: payload, sender } = readPayload();
  // Anyone can start a run with a comment, so that is no reason to tend the PR.
  if (named === null || eventName() === 'issue_comment') return { by: 'event' };
  const dispatched = eventName().endsWith('_dispatch');
  const typed = String(inputs?.pr ?? payload?.pr ?? '');
  return /(\d+)\D*$/.exec(typed)?.[1] === String(named)
    ? { by: 'person', viaWorkflow: sender?.login === 'github-actions[bot]' }
    : { by: 'input', dispatched };
}
