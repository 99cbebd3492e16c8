import { readFile, realpath } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { isCloudAgentRun } from '../decide/ci/checks.js';
import { causeOfEjection } from '../decide/merge/merge-queue.js';
import { readBaseCi, readBaseRuns } from '../github/base-ci.js';
import { isProtected, readClassicChecks } from '../github/branch-rules.js';
import {
  readBehind,
  readCommit,
  readFileAt,
  readOwnChange,
  readPrFiles,
} from '../github/changes.js';
import { findPlannedIssue, readDependency, readLinkedIssues } from '../github/issues.js';
import { readDiagnosis, readMergeGroupFailures } from '../github/logs.js';
import { readBranchUsers, readRivals } from '../github/other-prs.js';
import { readRequestedTeams, readViewer, Writers } from '../github/people.js';
import { readDynamicRuns, readJobs } from '../github/runs.js';
import { readWorkflowFiles } from '../github/workflow-files.js';
import type { Decision } from '../model/decision.js';
import type { Answers, Need, NeedArgs, NeedKind } from '../model/need.js';
import type { Settings } from '../model/settings.js';
import { placesOf } from '../text/diff/hunks.js';
import { startedByMerge } from '../ci/workflow.js';
import { Flakes } from './flakes.js';
import type { Host } from './host.js';
import { tokensElsewhere } from './tokens-elsewhere.js';

/** How each kind of need is met. A kind that is left out stays unmet, and its gate stays open. */
export type NeedTable = { readonly [K in NeedKind]?: (args: NeedArgs[K]) => Promise<Answers[K]> };

/** Each answer can raise the next need, as a chain of dependencies does. */
const MAX_ROUNDS = 50;

export function meet<K extends NeedKind>(
  table: NeedTable,
  { kind, args }: Need<K>,
): Promise<Answers[K]> | undefined {
  return table[kind]?.(args);
}

/** Decides, meets the needs that are wanted, and decides again, until it wants no more. */
export async function decideAndLearn(
  { decide, learn }: { decide: () => Decision; learn: (need: Need) => Promise<void> },
  wanted: (need: Need) => boolean,
): Promise<Decision> {
  for (let round = 0; ; round++) {
    const decision = decide();
    const needs = decision.needs.filter(wanted);
    if (needs.length === 0 || round === MAX_ROUNDS) return decision;
    for (const need of needs) await learn(need);
  }
}

/** The needs that only take reading. */
export function readingNeeds(host: Host, settings: Settings, defaultBranch: string): NeedTable {
  const { github } = host;
  const writers = new Writers(github);
  const flakes = new Flakes(host, { store: host.storeFor(settings), defaultBranch });
  return {
    permission: ({ login }) => writers.has(login),
    'requested-teams': ({ pr }) => readRequestedTeams(github, pr),
    viewer: () => readViewer(github),
    diagnosis: (args) => readDiagnosis(github, args),
    ejection: async (args) => causeOfEjection(await readMergeGroupFailures(github, args)),
    jobs: ({ run }) => readJobs(github, run),
    flake: (args) => flakes.find(args),
    'changed-files': async ({ pr }) =>
      (await readPrFiles(github, pr)).flatMap(({ path, from }) => [path, from ?? []].flat()),
    'base-runs': ({ branch }) => readBaseRuns(github, branch, defaultBranch),
    'base-ci': (args) => readBaseCi(github, args),
    'cloud-agent-runs': async ({ branch }) =>
      (await readDynamicRuns(github, branch)).filter(isCloudAgentRun),
    commit: async ({ sha }) => (await readCommit(github, sha)).map(placesOf),
    'own-change': (args) => readOwnChange(github, args),
    behind: (args) => readBehind(github, args),
    protected: ({ branch }) => isProtected(github, branch),
    'classic-checks': ({ branch }) => readClassicChecks(github, branch),
    'head-file': (args) => readFileAt(github, args),
    'workspace-file': ({ path }) => readInside(host.workspace, path),
    'linked-issues': ({ pr }) => readLinkedIssues(github, writers, pr),
    'planned-issue': (args) => findPlannedIssue(github, writers, args),
    dependency: ({ number }) => readDependency(github, number),
    rivals: (args) => readRivals(github, args),
    'branch-users': ({ branch }) => readBranchUsers(github, branch),
    'merge-workflows': async ({ branch, sha }) =>
      startedByMerge(await readWorkflowFiles(github, sha), branch),
    'tokens-elsewhere': (args) => tokensElsewhere({ host, settings, writers, defaultBranch }, args),
  };
}

/** A description can name any path, and none may lead out of the workspace or into its `.git`. */
async function readInside(workspace: string | null, path: string): Promise<string | null> {
  if (workspace === null) return null;
  try {
    const [root, file] = await Promise.all([
      realpath(workspace),
      realpath(resolve(workspace, path)),
    ]);
    return file.startsWith(root + sep) && !file.split(sep).includes('.git')
      ? await readFile(file, 'utf8')
      : null;
  } catch {
    return null;
  }
}
