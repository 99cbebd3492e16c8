import { z } from 'zod';
import type { Answers, NeedArgs } from '../model/need.js';
import type { GitHub } from './client.js';
import { Refusal } from './failures.js';
import { CHECKS, SUITE_FIELDS, SUITES } from './pr-checks.js';
import { listRuns } from './runs.js';
import { page, repositoryQuery, time, visibleNodes } from './wire.js';

// The lists of runs can be weeks stale. A commit's check suites are not, so they are read instead.

/** A commit's first suites are those of its push. Scheduled and chained runs pile up after them. */
const suitesWith = (fields: string) =>
  `checkSuites(first: 50) { nodes { ${SUITE_FIELDS} updatedAt branch { name } ${fields} } }`;
const suiteExtras = z.object({
  updatedAt: time,
  branch: z.object({ name: z.string() }).nullable(),
  workflowRun: z.object({ runAttempt: z.number().optional() }).nullable(),
});
const runsOfCommit = z
  .object({ oid: z.string(), checkSuites: visibleNodes(z.intersection(SUITES.node, suiteExtras)) })
  .transform(({ oid: sha, checkSuites }) =>
    checkSuites.flatMap(({ run, branch, updatedAt, workflowRun }) => {
      // The attempt number only serves to notice a rerun. Where GitHub omits it, the update time
      // does the same job.
      const attempt = workflowRun?.runAttempt ?? updatedAt;
      return run ? { run: { ...run, attempt }, sha, branch: branch?.name ?? null } : [];
    }),
  );

const historyWith = (fields: string) =>
  `ref(qualifiedName: $ref) { target { ... on Commit {
    history(first: $first) { nodes { oid ${suitesWith(fields)} } }
  } } }`;
const history = z
  .object({ target: z.object({ history: visibleNodes(runsOfCommit) }) })
  .nullable()
  .transform((ref) => ref?.target.history.flat() ?? []);

/**
 * On the default branch only push runs count, since GitHub also attaches scheduled and chained runs
 * to it.
 */
export async function readBaseRuns(
  github: GitHub,
  branch: string,
  defaultBranch: string,
): Promise<Answers['base-runs']> {
  const read = (fields: string) =>
    github.pageSizes.read('history', (first) =>
      github.query(
        repositoryQuery('$ref: String!, $first: Int!', historyWith(fields)),
        { ref: `refs/heads/${branch}`, first },
        z.object({ ref: history }),
      ),
    );
  const { ref: runs } = await read('workflowRun { runAttempt }').catch((error: unknown) => {
    // Enterprise Server has no `runAttempt` field.
    if (error instanceof Refusal && error.message.includes('runAttempt')) return read('');
    throw error;
  });
  return runs
    .filter((found) => found.branch === branch && found.run.state !== 'running')
    .filter(({ run }) => branch !== defaultBranch || run.event === 'push')
    .map(({ run, sha }) => ({ ...run, sha }))
    .sort((a, b) => b.id - a.id);
}

const BASE_CI = repositoryQuery(
  '$ref: String!, $sha: GitObjectID!, $first: Int!',
  `${historyWith('')}
   object(oid: $sha) { ... on Commit { ${CHECKS.select('first: 100')} } }
   pullRequests(last: 20) { nodes { statusCheckRollup { commit { oid ${suitesWith('')} } } } }`,
);
const baseCiSchema = z.object({
  ref: history,
  object: z.object({ statusCheckRollup: z.object({ contexts: page(CHECKS.node) }).nullable() }),
  pullRequests: visibleNodes(
    z.object({ statusCheckRollup: z.object({ commit: runsOfCommit }).nullable() }),
  ),
});

export async function readBaseCi(
  github: GitHub,
  { branch, sha }: NeedArgs['base-ci'],
): Promise<Answers['base-ci']> {
  // GitHub's list of runs can be stale, which does no harm here. It also has the runs that made no checks.
  const [listed, { ref, object, pullRequests }] = await Promise.all([
    listRuns(github, { event: 'pull_request' }),
    github.pageSizes.read('history', (first) =>
      github.query(BASE_CI, { ref: `refs/heads/${branch}`, sha, first }, baseCiSchema),
    ),
  ]);
  const pushes = ref.filter((found) => found.branch === branch && found.run.event === 'push');
  const pulls = pullRequests
    .flatMap(({ statusCheckRollup }) => statusCheckRollup?.commit ?? [])
    .filter(({ run }) => run.event === 'pull_request');
  // A fork's check suite names no branch, so the list's copy of a run is preferred.
  const unlisted = pulls.filter(({ run }) => !listed.some((other) => other.run.id === run.id));
  const checks = object.statusCheckRollup?.contexts.nodes ?? [];
  return {
    runs: [...pushes, ...listed, ...unlisted].map(({ run, branch }) => ({ ...run, branch })),
    outside: checks.filter(({ run }) => run === null).map(({ name }) => name),
  };
}
