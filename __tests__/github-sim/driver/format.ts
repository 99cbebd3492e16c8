import { z } from 'zod';
import { MISHAPS, WRITE_KINDS } from '../http/client.js';
import { REACTIONS } from '../http/graphql/posts.js';
import { type Role, roles } from '../world/accounts.js';

const list = <T extends z.ZodType>(item: T) => z.array(item).default([]);
const flag = z.boolean().default(false);
const count = z.int().nonnegative();
const number = z.int().positive();
const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const oneOrMore = z
  .union([text, z.array(text)])
  .transform((value) => (Array.isArray(value) ? value : [value]));

const role = z.enum(Object.keys(roles) as [Role]).transform((name) => roles[name]);
const token = z.enum(['app', 'user', 'workflow']);
const repeat = number.default(1);
const files = z.record(z.string(), z.string().nullable());
const inputs = z.record(z.string(), oneOrMore.transform((lines) => lines.join('\n')).nullable());
const mergeable = z.enum(['UNKNOWN', 'MERGEABLE', 'CONFLICTING']).nullable();
const state = z.enum(['success', 'pending', 'failure', 'error']);
const statuses = z.record(
  z.string(),
  z.union([
    state.transform((it) => ({ state: it })),
    z.strictObject({ state, description: text.optional() }),
  ]),
);
/** Spelled as REST or as GraphQL does. */
const reaction = z.preprocess(
  (name) => REACTIONS[String(name)] ?? name,
  z.enum(Object.values(REACTIONS)),
);

const result = z.enum([
  'queued',
  'in_progress',
  'success',
  'failure',
  'neutral',
  'cancelled',
  'skipped',
  'timed_out',
  'action_required',
  'startup_failure',
  'stale',
]);
const annotation = z.strictObject({
  path: z.string(),
  line: number.default(1),
  message: z.string(),
  level: z.enum(['notice', 'warning', 'failure']).default('failure'),
});
const report = z.strictObject({
  result,
  log: z.string().optional(),
  command: text.optional(),
  log_file: z.string().optional(),
  expired: z.boolean().optional(),
  stuck: z.boolean().optional(),
  title: z.string().optional(),
  summary: z.string().optional(),
  annotations: z.array(annotation).optional(),
});
const jobs = z.record(z.string(), z.union([result.transform((it) => ({ result: it })), report]));
const run = z.strictObject({
  workflow: z.string().default('CI'),
  path: z.string().optional(),
  event: z.string().optional(),
  app: z.string().optional(),
  jobs: jobs.optional(),
  result: result.optional(),
});
const green = z.array(run).prefault([{}]);

const comment = z.strictObject({ by: role, body: text.default('Noted.'), repeat });
const review = z.strictObject({
  by: role,
  state: z
    .enum(['COMMENTED', 'APPROVED', 'CHANGES_REQUESTED', 'DISMISSED', 'PENDING'])
    .default('COMMENTED'),
  body: text.optional(),
  lagging: flag,
  repeat,
});
const thread = z.strictObject({
  by: role,
  path: z.string().optional(),
  line: number.default(1),
  start_line: number.optional(),
  body: text.default('Please have another look at this.'),
  replies: list(comment),
  resolved: flag,
  outdated: flag,
  pending: flag,
  repeat,
});
const activity = z.strictObject({
  runs: list(run),
  statuses: statuses.default({}),
  reviews: list(review),
  threads: list(thread),
  comments: list(comment),
  replies: list(comment.extend({ thread: number.default(1) })),
  reactions: list(z.strictObject({ by: role, content: reaction, removed: flag })),
});

const pull = activity.extend({
  author: role.prefault('author'),
  title: text.optional(),
  body: text.default(''),
  labels: z.array(text).default(['babysit']),
  draft: flag,
  fork: flag,
  maintainer_can_modify: z.boolean().default(true),
  head: z.string().optional(),
  base: z.string().default('main'),
  files: files.optional(),
  mergeable: mergeable.optional(),
  runs: green,
  repeat,
  auto_merge: flag,
  queued: flag,
  stack: number.optional(),
  closes: list(number),
  assignees: list(role),
  requested: list(role),
});

const issue = z.strictObject({
  number: number.optional(),
  author: role.prefault('maintainer'),
  title: text.default('Something to do'),
  body: text.default(''),
  labels: list(text),
  state: z.enum(['open', 'closed']).default('open'),
  assignees: list(role),
  comments: list(comment),
});

const scope = z.enum([
  'actions',
  'checks',
  'contents',
  'issues',
  'pull-requests',
  'statuses',
  'workflows',
  'branch-protection',
]);
const permissions = z.partialRecord(scope, z.enum(['read', 'none']));
const repo = z.strictObject({
  files: files.default({}),
  runs: green,
  required_checks: list(z.string()),
  up_to_date: flag,
  resolve_threads: flag,
  approvals: count.default(0),
  signatures: z.union([z.boolean(), z.literal('all')]).default(false),
  merge_queue: flag,
  classic: flag,
  protected: list(z.string()),
  copilot_quota: z.boolean().default(true),
  ghes: flag,
  permissions: permissions.default({}),
  push_timeouts: count.optional(),
  conflicts_stop_ci: flag,
  rate_limit: count.optional(),
  timeout_above_nodes: count.optional(),
  timeout_as: z.enum(['empty', 'cut-off', 'null', 'resource-limits']).optional(),
  stale_run_lists: z.boolean().optional(),
  repair_workflow: z.boolean().optional(),
  forks_refuse_pushes: z.boolean().optional(),
});

const json = z.record(z.string(), z.unknown());
const turn = z.strictObject({
  files: files.default({}),
  outcome: z.enum(['fixed', 'declined', 'stuck']).default('fixed'),
  note: text.default('Done.'),
  description: z.string().optional(),
  answer: json.optional(),
  verdict: json.optional(),
  stdout: z.string().optional(),
  exit: count.default(0),
  tokens: count.default(1000),
});

const writeCounts = z.partialRecord(z.enum(WRITE_KINDS), count);
const expectations = z.strictObject({
  status: oneOrMore.optional(),
  writes: z.union([z.literal('any'), writeCounts]).optional(),
  quiet: z.boolean().optional(),
  says: oneOrMore.optional(),
  never_says: oneOrMore.optional(),
  posts: oneOrMore.optional(),
  never_posts: oneOrMore.optional(),
  files: files.optional(),
  agent_calls: count.optional(),
  read_calls: count.optional(),
  min_agent_calls: count.optional(),
  max_agent_calls: count.optional(),
  max_requests: count.optional(),
  max_points: count.optional(),
  prs: z.array(number).optional(),
  prs_count: count.optional(),
  order: z.array(number).optional(),
  exit: count.optional(),
});

export const runOptions = z.strictObject({
  pr: number.nullable().default(1),
  inputs: inputs.optional(),
  token: token.optional(),
  env: z.record(z.string(), text).optional(),
  event: z.strictObject({ name: z.string(), payload: json.default({}) }).optional(),
  workspace: files.optional(),
  fault: z
    .strictObject({
      at: z.union([
        z.enum(WRITE_KINDS),
        number,
        z.templateLiteral([z.enum(['fetch ', 'upload ']), z.int()]),
      ]),
      then: z.enum(MISHAPS),
    })
    .optional(),
  /** A kill is a cancellation, after which the post step still runs. */
  cancelled: z.boolean().optional(),
});

const runs = {
  advance: expectations.nullable(),
  sweep: expectations.nullable(),
  handoff: expectations.nullable(),
};
const changes = {
  wait: z.number().nonnegative(),
  push: files,
  rebase: z.literal(true),
  rewind: number,
  resolve: number,
  unresolve: number,
  edit: z.strictObject({ by: role, body: text, review: flag }),
  ci: jobs,
  add: activity,
  set: z.strictObject({
    mergeable: mergeable.optional(),
    draft: z.boolean().optional(),
    labels: z.array(text).optional(),
    state: z.enum(['merged', 'closed', 'open']).optional(),
    body: text.optional(),
    title: text.optional(),
    base: z.string().optional(),
    automatic_base: z.string().optional(),
    requested: z.array(role).optional(),
    auto_merge: z.boolean().optional(),
    copilot_quota: z.boolean().optional(),
    repair_workflow: z.boolean().optional(),
    permissions: permissions.optional(),
  }),
  base: z.strictObject({ files: files.default({}), runs: green }),
  lose_journal: z.literal(true),
  eject: jobs,
};
export const COMMANDS = Object.keys(runs) as (keyof typeof runs)[];
export const CHANGES = Object.keys(changes) as (keyof typeof changes)[];

export const step = z
  .strictObject({ ...runs, ...changes, work: z.literal(true), say: z.string() })
  .partial()
  .extend(runOptions.shape)
  .superRefine((value, context) => {
    const all = [...COMMANDS, 'work', ...CHANGES];
    const verbs = all.filter((verb) => verb in value);
    if (verbs.length > 1 || (!verbs.length && !value.say))
      context.addIssue(`A step does one of: ${all.join(', ')}`);
    if ([...COMMANDS, 'work'].some((command) => command in value)) return;
    for (const key of Object.keys(runOptions.shape))
      if (key !== 'pr' && key in value)
        context.addIssue(`${key} belongs beside a run of the action`);
  });

export const worldSpec = z.strictObject({
  inputs: inputs.default({}),
  token: token.default('app'),
  repo: repo.prefault({}),
  prs: z.array(pull).prefault([{}]),
  issues: list(issue),
  agent: z.array(turn).min(1).optional(),
  reads: z.record(z.string(), z.enum(['harmless', 'request', 'hold'])).default({}),
  workspace: files.optional(),
});

export const scenario = worldSpec.extend({
  about: z.string(),
  steps: z.array(step).min(1),
  totals: writeCounts.optional(),
});

export function parsed<T extends z.ZodType>(schema: T, value: unknown): z.output<T> {
  const { data, error } = schema.safeParse(value);
  if (error) throw new Error(z.prettifyError(error));
  return data;
}

export type WorldSpec = z.output<typeof worldSpec>;
export type PullSpec = z.output<typeof pull>;
export type Activity = z.output<typeof activity>;
export type Turn = z.output<typeof turn>;
export type Step = z.output<typeof step>;
export type RunOptions = z.output<typeof runOptions>;
export type Expectations = z.output<typeof expectations>;
export type Scenario = z.output<typeof scenario>;
