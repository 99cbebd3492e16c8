import { z } from 'zod';
import type { Actor } from './actor.js';
import { FINDING_KINDS } from './agent-answers.js';
import { type Diagnosis, diagnosisSchema } from './diagnosis.js';
import { manifestGateSchema, manifestSchema } from './manifest.js';
import { postToReadSchema, readingSchema } from './reading.js';
import type { Run } from './snapshot.js';
import type { Status } from './status.js';

export const evidenceSchema = z.object({
  gate: z.string(),
  digest: z.string(),
  head: z.string(),
  at: z.number(),
  /** Null when the agent's answer could not be confirmed. */
  passed: z.boolean().nullable(),
  note: z.string(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

const onHead = { head: z.string(), renewedAt: z.number() };

/** The needs that run the PR's code or a model. They travel in a work order, so they have schemas. */
export const workArgsSchemas = {
  reading: z.object({ posts: z.array(postToReadSchema) }),
  'gate-run': z.object({ ...onHead, command: z.string() }),
  judgment: z.object({
    ...onHead,
    manifest: manifestSchema,
    gates: z.array(
      z.object({
        gate: manifestGateSchema,
        digest: z.string(),
        earlier: evidenceSchema.nullable(),
      }),
    ),
  }),
  review: z.object({
    ...onHead,
    manifest: manifestSchema,
    digest: z.string(),
    descriptionTrusted: z.boolean(),
  }),
};
export type WorkKind = keyof typeof workArgsSchemas;
type WorkArgs = { [K in WorkKind]: z.infer<(typeof workArgsSchemas)[K]> };

/** What a rule may ask to know beyond the snapshot, and what it must say to ask. */
export interface NeedArgs extends WorkArgs {
  /** Asked once for each text, so that a command still counts after its author loses access. */
  permission: { login: string; text: string };
  diagnosis: { job: number | null; check: number | null; summary: string; endedAt: number | null };
  /** A failed job's cause once more, without the lines that its last passing log has too. */
  cause: { job: number; name: string; workflow: number };
  jobs: { run: number; attempt: number; ended: boolean };
  /** `job` and `endedAt` make each new failure look again. */
  flake: { workflow: number; fingerprints: readonly string[]; job: string; endedAt: number | null };
  'changed-files': { pr: number; head: string };
  commit: { sha: string };
  'commit-guard': { sha: string; protectedPaths: readonly string[] };
  /** How the PR's own diff differs between two heads. What the base brought in is left out. */
  'own-change': { base: string; from: string; to: string };
  behind: { head: string; base: string };
  conflicts: { head: string; other: string };
  /** Whether a commit is `onto` with the base merged in, and nothing else. */
  'clean-merge': { sha: string; onto: string; merged: string };
  /** The queue's runs for a PR between two times. */
  ejection: { pr: number; since: number; at: number };
  'head-file': { head: string; path: string };
  'linked-issues': { pr: number };
  'base-runs': { branch: string };
  'base-ci': { branch: string; sha: string };
  /** The names of the workflows that a merge into the branch starts. */
  'merge-workflows': { branch: string; sha: string };
  'cloud-agent-runs': { branch: string };
  'repair-run': { run: number };
  dependency: { number: number };
  standing: { number: number };
  protected: { branch: string };
  'classic-checks': { branch: string };
  rivals: { pr: number; base: string };
  /** The open PRs that deleting a branch would close: it is their base, or their head too. */
  'branch-users': { branch: string };
  /** `amount` and `askedAt` change with the teams, so an old answer is not used. */
  'requested-teams': { pr: number; amount: number; askedAt: number };
  'planned-issue': { pr: number; finding: string; since: number };
  'workspace-file': { path: string };
  viewer: null;
  'tokens-elsewhere': { pr: number; day: string };
}

export const agentReviewSchema = z.object({
  head: z.string(),
  digest: z.string(),
  at: z.number(),
  /** Why there is no review, if there is none. */
  failure: z.string().nullable(),
  /** A digest of the description that it read. */
  description: z.string(),
  settled: z.array(z.string()),
  summary: z.string(),
  findings: z.array(
    z.object({
      path: z.string().nullable(),
      line: z.number().nullable(),
      text: z.string(),
      kind: z.enum(FINDING_KINDS),
    }),
  ),
});
export type AgentReview = z.infer<typeof agentReviewSchema>;

const queueJobSchema = z.object({
  name: z.string(),
  run: z.object({
    path: z.string(),
    workflowId: z.number().optional(),
    event: z.string(),
    createdAt: z.number(),
  }),
  failures: diagnosisSchema.shape.failures,
});

/** A job that failed on the commit that the merge queue built. */
export interface QueueFailure {
  readonly name: string;
  readonly run: Run;
  readonly diagnosis: Diagnosis;
}

/** Answers that cannot change, which the journal keeps. */
export const keptAnswerSchemas = {
  permission: z.boolean(),
  diagnosis: diagnosisSchema.extend({ expired: z.boolean() }),
  jobs: z.array(
    z.object({
      id: z.number(),
      name: z.string(),
      state: z.enum(['passed', 'failed', 'other']),
      /** How often it failed or was cancelled, over all attempts. */
      failures: z.number(),
    }),
  ),
  commit: z.array(z.object({ path: z.string(), lines: z.array(z.number()) })),
  flake: z.object({ times: z.number(), url: z.string() }).nullable(),
  'changed-files': z.array(z.string()),
  'commit-guard': z.array(z.string()),
  /** Null when either diff is too large to compare. */
  'own-change': z.object({ lines: z.number(), newCodeFiles: z.number() }).nullable(),
  behind: z.boolean(),
  'requested-teams': z.array(z.string()),
  conflicts: z.array(z.string()),
  'clean-merge': z.boolean(),
  'merge-workflows': z.array(z.string()),
  ejection: z
    .object({
      job: z.string(),
      url: z.string(),
      diagnosis: diagnosisSchema,
      /** The jobs that failed in earnest, to compare with the base's. Older journals lack them. */
      jobs: z.array(queueJobSchema).optional(),
    })
    .nullable(),
  'head-file': z.string().nullable(),
  'linked-issues': z.array(z.object({ number: z.number(), title: z.string(), body: z.string() })),
  'gate-run': z.object({ passed: z.boolean(), output: z.string() }),
  cause: diagnosisSchema.pick({ kind: true, cause: true }).nullable(),
  judgment: z.array(evidenceSchema),
  review: agentReviewSchema,
  reading: z.array(readingSchema),
};
export type KeptKind = keyof typeof keptAnswerSchemas;

/** Answers that are read afresh in each run. */
interface LiveAnswers {
  /** Finished runs, newest first. */
  'base-runs': readonly (Run & { readonly sha: string })[];
  /** Recent runs on the base and on pull requests, and the base's checks from outside Actions. */
  'base-ci': {
    runs: readonly (Run & { readonly branch: string | null })[];
    outside: readonly string[];
  };
  'cloud-agent-runs': readonly Run[];
  'repair-run': 'working' | 'ended';
  dependency: { state: 'open' | 'done' | 'abandoned' | 'missing'; dependsOn: readonly number[] };
  standing: { status: Status; draft: boolean; head: string };
  protected: boolean;
  /** The checks that classic branch protection requires. */
  'classic-checks': readonly string[];
  /** Earlier open PRs on the same base that change one of the same files. */
  rivals: readonly { number: number; head: string; author: Actor; labels: readonly string[] }[];
  /** Null stands for a PR that GitHub hides. */
  'branch-users': readonly (number | null)[];
  'planned-issue': number | null;
  'workspace-file': string | null;
  viewer: Actor;
  'tokens-elsewhere': number;
}

export type Answers = LiveAnswers & { [K in KeptKind]: z.infer<(typeof keptAnswerSchemas)[K]> };
export type NeedKind = keyof NeedArgs;
export type Need<K extends NeedKind = NeedKind> = { [P in K]: { kind: P; args: NeedArgs[P] } }[K];

/** `glance`: so cheap that the sweep pays it for any PR. `work`: runs a command or a model. */
export type NeedCost = 'glance' | 'read' | 'work';

/**
 * The compiler checks `kept` and `watchable` against the schemas that store those needs. A `carried`
 * answer is small and tells nothing private, so the status comment holds it too.
 */
export const NEEDS: {
  readonly [K in NeedKind]: { readonly cost: NeedCost } & (K extends KeptKind
    ? { readonly kept: true; readonly carried?: true }
    : { readonly kept?: never; readonly carried?: never }) &
    (K extends WatchedNeed['kind'] ? { readonly watchable: true } : { readonly watchable?: never });
} = {
  permission: { cost: 'glance', kept: true, carried: true },
  dependency: { cost: 'glance', watchable: true },
  'cloud-agent-runs': { cost: 'glance', watchable: true },
  'repair-run': { cost: 'glance', watchable: true },
  'base-runs': { cost: 'read', watchable: true },
  standing: { cost: 'read', watchable: true },
  diagnosis: { cost: 'read', kept: true },
  jobs: { cost: 'read', kept: true, carried: true },
  flake: { cost: 'read', kept: true },
  'changed-files': { cost: 'read', kept: true },
  commit: { cost: 'read', kept: true, carried: true },
  'commit-guard': { cost: 'read', kept: true },
  'own-change': { cost: 'read', kept: true, carried: true },
  behind: { cost: 'read', kept: true, carried: true },
  'requested-teams': { cost: 'read', kept: true },
  conflicts: { cost: 'read', kept: true },
  'clean-merge': { cost: 'read', kept: true, carried: true },
  ejection: { cost: 'read', kept: true },
  'head-file': { cost: 'read', kept: true },
  'linked-issues': { cost: 'read', kept: true },
  'base-ci': { cost: 'read' },
  protected: { cost: 'read' },
  'classic-checks': { cost: 'read' },
  rivals: { cost: 'read' },
  'branch-users': { cost: 'read' },
  'merge-workflows': { cost: 'read', kept: true, carried: true },
  'planned-issue': { cost: 'read' },
  'workspace-file': { cost: 'read' },
  viewer: { cost: 'read' },
  'tokens-elsewhere': { cost: 'read' },
  'gate-run': { cost: 'work', kept: true },
  cause: { cost: 'read', kept: true },
  judgment: { cost: 'work', kept: true },
  reading: { cost: 'work', kept: true },
  review: { cost: 'work', kept: true },
};

export function isWork(need: Need): need is Need<WorkKind> {
  return need.kind in workArgsSchemas;
}

export function isKept(kind: string): kind is KeptKind {
  return Object.entries(NEEDS).some(([name, { kept }]) => name === kind && kept);
}

/** The needs whose answers a receipt may ask the sweep to watch for changes. */
export const watchedNeedSchema = z.union([
  z.object({
    kind: z.literal('base-runs'),
    args: z.object({ branch: z.string() }),
    /** With this workflow, only its failures are watched. */
    redOf: z.union([z.number(), z.string()]).optional(),
  }),
  z.object({ kind: z.literal('cloud-agent-runs'), args: z.object({ branch: z.string() }) }),
  z.object({ kind: z.literal('repair-run'), args: z.object({ run: z.number() }) }),
  z.object({ kind: z.literal('dependency'), args: z.object({ number: z.number() }) }),
  z.object({ kind: z.literal('standing'), args: z.object({ number: z.number() }) }),
]);
export type WatchedNeed = z.infer<typeof watchedNeedSchema>;

/** The `diagnosis` arguments for a job of another commit, of which only the id is known. */
export function logOfJob(id: number): NeedArgs['diagnosis'] {
  return { job: id, check: id, summary: '', endedAt: null };
}
