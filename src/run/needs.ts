import { readFile, realpath } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { startedByMerge } from '../ci/workflow.js';
import { isCloudAgentRun } from '../decide/ci/checks.js';
import { causeOfEjection } from '../decide/merge/merge-queue.js';
import { readBaseCi, readBaseRuns } from '../github/base-ci.js';
import { isProtected, readClassicChecks } from '../github/branch-rules.js';
import { readBehind, readCommit, readOwnChange, readPrFiles } from '../github/changes.js';
import { readFileAt, readWorkflowFiles } from '../github/files.js';
import { findPlannedIssue, readDependency, readLinkedIssues } from '../github/issues.js';
import { readCause, readDiagnosis, readMergeGroupFailures } from '../github/logs.js';
import { readBranchUsers, readRivals } from '../github/other-prs.js';
import { readRequestedTeams, readViewer, Writers } from '../github/people.js';
import { readRepairRun } from '../github/repair-runs.js';
import { readDynamicRuns, readJobs } from '../github/runs.js';
import type { Settings } from '../model/settings.js';
import { placesOf } from '../text/diff/hunks.js';
import { Flakes } from './flakes.js';
import type { Host } from './host.js';
import type { NeedTable } from './meet.js';
import { tokensElsewhere } from './tokens-elsewhere.js';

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
    cause: (args) => readCause(github, args),
    ejection: async (args) => causeOfEjection(await readMergeGroupFailures(github, args)),
    jobs: ({ run }) => readJobs(github, run),
    flake: (args) => flakes.find(args),
    'changed-files': async ({ pr }) =>
      (await readPrFiles(github, pr)).flatMap(({ path, from }) => [path, from ?? []].flat()),
    'base-runs': ({ branch }) => readBaseRuns(github, branch, defaultBranch),
    'base-ci': (args) => readBaseCi(github, args),
    'cloud-agent-runs': async ({ branch }) =>
      (await readDynamicRuns(github, branch)).filter(isCloudAgentRun),
    'repair-run': ({ run }) => readRepairRun(github, run),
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
      ? (await import('../text/decode.js')).decode(await readFile(file))
      : null;
  } catch {
    return null;
  }
}
