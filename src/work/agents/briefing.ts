import type { Repair } from '../../model/repair.js';
import { attemptsSummary } from '../../report/attempts.js';
import type { Brief } from '../../report/brief.js';
import { isLockfile } from '../../text/diff/file-kind.js';
import { clip, oneLine, short } from '../../text/words.js';
import type { Ran } from '../ran.js';
import { proofOf, type Reproduced } from '../replay/judges.js';
import { type Progress, prPaths, type Work } from '../work.js';

const INSTRUCTION_FILES = [
  'AGENTS.md',
  'CLAUDE.md',
  '.github/copilot-instructions.md',
  'NORTH_STAR.md',
];
const MOST = {
  instructions: 16_000,
  diff: 60_000,
  detail: 12_000,
  deadEnds: 6,
  files: 500,
  commits: 30,
};

/** Builds the agent's brief. Instructions come from the base, so that a PR cannot write its own. */
export async function briefFor(
  work: Work,
  task: Brief['task'],
  material: { items: readonly object[] } & Record<string, unknown>,
): Promise<Brief> {
  const { checkout, manifest, protectedPaths } = work;
  await checkout.fetch(work.base);
  const instructions: Record<string, string> = {};
  for (const path of INSTRUCTION_FILES) {
    const text = (await checkout.read(work.base, path))?.toString();
    if (text) instructions[path] = clip(text, MOST.instructions);
  }
  const files = work.files.toSorted(
    (a, b) => Number(isLockfile(a.path)) - Number(isLockfile(b.path)),
  );
  // Each file gets a share, so that a generated one cannot push the others out.
  const share = Math.max(MOST.diff / 4, MOST.diff / files.length);
  const diffs = files
    .filter(({ path }) => !work.update || !isLockfile(path))
    .map(({ path, patch }) => `--- ${path}\n${clip(patch ?? '(not shown)', share)}`);
  const intent = manifest && {
    ...manifest,
    gates: manifest.gates.map(({ id, title }) => `${id}: ${title}`),
  };
  return {
    version: 1,
    task,
    intent,
    instructions,
    protectedPaths,
    files: files.slice(0, MOST.files).map(({ path }) => path),
    commits: work.commits
      .slice(-MOST.commits)
      .map(({ sha, message }) => `${short(sha)} ${oneLine(message.split('\n', 1).join(''))}`),
    diff: clip(diffs.join('\n'), MOST.diff),
    dependencyUpdate: work.update,
    ...material,
  };
}

/** Lists the items with their failed attempts from this and earlier runs, so that none is repeated. */
export function repairMaterial(
  work: Work,
  progress: Progress,
  repairs: readonly Repair[],
): { items: object[]; ruledOut: string[] } {
  const history = [...work.tries, ...progress.tries.map((tried) => ({ ...tried, commit: null }))];
  const items = repairs.map(({ item, guidance }) => {
    const { id, kind, title, path, line, detail, causes } = item;
    const earlier = history.filter((tried) => tried.causes.some((cause) => causes.includes(cause)));
    return {
      id,
      kind,
      title,
      path,
      line,
      detail: clip(detail, MOST.detail),
      guidance,
      mustPass: mustPass(proofOf(work, item)),
      deadEnds: earlier.slice(-MOST.deadEnds).map((tried) => ({
        outcome:
          `${attemptsSummary(tried)} ${tried.result === 'fixed' ? 'It came back.' : tried.feedback}`.trim(),
        output: tried.output,
        patch: clip(tried.patch, 4000),
        undone: tried.patch
          ? 'This patch was undone. The files are as they were before it.'
          : undefined,
      })),
    };
  });
  return { items, ruledOut: work.ruledOut.slice(-MOST.deadEnds) };
}

function mustPass(proof: Reproduced | undefined): object | null {
  if (!proof) return null;
  const steps =
    proof.plan?.steps.map(({ script, folder, env, ownEnv }) => ({
      script,
      folder,
      env: { ...env, ...ownEnv },
    })) ?? [];
  return {
    script: proof.command,
    ...steps.at(-1),
    after: steps.slice(0, -1).map(({ script, folder }) => ({ script, folder })),
  };
}

/** What a patch will be judged by, and what the agent has to work with. */
export function termsOf(
  work: Work,
  { setup, maxChangedLines }: { setup: Ran | null; maxChangedLines: number },
): object {
  const { settings, judges } = work;
  return {
    setupCommand: settings['setup-command'],
    dependenciesInstalled: setup
      ? setup.passed
      : judges.greenJobs.length > 0 || [...judges.reproductions.values()].some(({ plan }) => plan),
    greenJobs: judges.greenJobs.map(({ label, plan }) => ({
      label,
      steps: plan.steps.map(({ script, folder }) => ({ script, folder })),
    })),
    mergedWithBase: judges.hasBase,
    setupFailure:
      setup?.passed === false
        ? `setup-command fails on this head, and must pass on your patch:\n${setup.output}`
        : null,
    fixCommand: settings['fix-command'],
    verifyCommand: settings['verify-command'],
    maxChangedLines,
    network:
      settings.sandbox && !work.bench.access.isOpen
        ? "Only the hosts that the PR's own commands use can be reached. Do not work around that: if the fix needs another, say so."
        : null,
    refusedHosts: [...work.bench.refused]
      .filter((host) => !work.bench.access.isNeeded(host))
      .slice(0, 20),
    minutes: settings['agent-timeout-minutes'],
    git: 'The clone is offline, and may be shallow. git status and git diff work. Whatever else you do with git is thrown away.',
  };
}

export async function changedSince(work: Work, commit: string): Promise<string> {
  await work.checkout.fetch(commit);
  const ownPaths = prPaths(work).slice(0, 300);
  return clip(await work.checkout.diff(commit, work.head, ownPaths), 30_000);
}
