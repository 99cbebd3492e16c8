import { realpath } from 'node:fs/promises';
import type { Plan } from '../../ci/replay/plan.js';
import type { WorkOrder } from '../../model/work.js';
import { digest } from '../../text/digest.js';
import { oneLine } from '../../text/words.js';
import type { Checkout } from '../checkout/checkout.js';
import { NOTHING_TO_RUN, type Ran } from '../ran.js';
import type { Workbench } from '../workbench.js';
import { cachedRuntimes } from './machine.js';
import { type JobReport, jobScript, readJobOutput } from './script.js';

/** How a command or a job ended on one tree. */
export interface Trial extends Ran, JobReport {
  /** It never started, since `setup-command` failed. */
  readonly failedSetup: boolean;
  readonly tree: string;
  /** The tree with the tracked files as it left them. */
  readonly left: string;
}

type Run = (tree: string, isUntouched: boolean) => Promise<Ran & Partial<Trial>>;

type Refs = Pick<WorkOrder, 'head' | 'base' | 'branches'>;

/**
 * Runs the commands and jobs that judge a tree. Each starts from a clean checkout and a clean home, so
 * that what an agent or another patch has left cannot make it pass. No command runs twice on one tree.
 */
export class Trials {
  private readonly results = new Map<string, Trial>();
  /** The commit for each tree that has been tried. */
  private readonly commits = new Map<string, string>();
  /** The trees that no model and no patch has touched. */
  private readonly untouched = new Set<string>();
  private merge: { tree: string | null } | undefined;
  /** The tree that is laid out. It is unset once an agent or a fixer may have changed the files. */
  private clean: { tree: string; setup: Ran; hasRun: boolean } | undefined;
  private hasInstalls = false;

  constructor(
    private readonly bench: Workbench,
    private readonly checkout: Checkout,
    readonly refs: Refs,
  ) {}

  /** The tree of a commit of the PR or of its base. */
  async treeOf(commit: string): Promise<string> {
    await this.checkout.fetch(commit);
    const tree = await this.checkout.treeOf(commit);
    if (!this.commits.has(tree)) this.commits.set(tree, commit);
    this.untouched.add(tree);
    return tree;
  }

  /** A tree merged with the base, as a `pull_request` run would test it. Null if they conflict. */
  async withBase(tree: string): Promise<string | null> {
    const { head, base } = this.refs;
    const headTree = await this.treeOf(head);
    const merged = async (commit: string) => {
      const { tree: result, conflicts } = await this.checkout.merge(commit, base);
      if (conflicts.length > 0) return null;
      if (!this.commits.has(result)) {
        this.commits.set(result, await this.checkout.commit(result, [base, commit], 'Merge'));
      }
      return result;
    };
    this.merge ??= { tree: await merged(head) };
    if (this.merge.tree) this.untouched.add(this.merge.tree);
    if (tree === headTree) return this.merge.tree;
    return this.merge.tree === headTree ? tree : merged(await this.commitOf(tree));
  }

  /** Runs `setup-command` alone. */
  setUp(tree: string): Promise<Trial> {
    return this.once(tree, 'setup', { isFresh: false }, () => Promise.resolve(NOTHING_TO_RUN));
  }

  /** Runs commands in turn, up to the first that fails. They may follow a job on the same tree. */
  command(tree: string, ...scripts: string[]): Promise<Trial> {
    return this.once(tree, scripts, { isFresh: false }, async (_, isUntouched) => {
      let ran = NOTHING_TO_RUN;
      for (const script of scripts) {
        if (ran.passed) ran = await this.bench.run(script, { isUntouched });
      }
      return ran;
    });
  }

  /** On an untouched tree, a step that fails only shows what this machine lacks, so the job goes on. */
  job(
    tree: string,
    plan: Plan,
    { excused = [], judgesLast }: { excused?: readonly number[]; judgesLast: boolean },
  ): Promise<Trial> {
    return this.once(tree, [plan, judgesLast], { isFresh: true }, async (on, isUntouched) => {
      const { bench, checkout, refs } = this;
      const sha = await this.commitOf(on);
      if (plan.usesHistory) await checkout.showBase(refs, sha);
      const cached = cachedRuntimes(plan, bench.options.hostEnv);
      const folder = await realpath(checkout.folder);
      const env = {
        ...cached.env,
        ...githubVariables(refs, { sha, folder }),
        ...(plan.usesHistory && checkout.asOwnRemote()),
      };
      const script = jobScript(
        plan,
        { ...cached, env, checkout: folder },
        { excused: isUntouched ? 'all' : excused, judgesLast },
      );
      const ran = await bench.runJob(script, {
        isUntouched,
        shown: plan.steps.map((step) => oneLine(step.script, 80)).join('; '),
      });
      const { log, ...report } = readJobOutput(ran.log);
      return { ...ran, ...bench.printed(log, ran), ...report };
    });
  }

  /** Lays a tree out for an agent or a fixer, with what the last trial has installed. The next trial lays it out afresh. */
  async forEditing(
    tree: string,
    { install }: { install?: () => Promise<unknown> } = {},
  ): Promise<void> {
    if (!this.hasInstalls) await install?.();
    this.clean = undefined;
    await this.checkout.pointAt(this.refs.head);
    await this.checkout.restore(tree);
  }

  /** Lays a tree out with nothing installed, for a command that has to change it. */
  async forTool(tree: string): Promise<void> {
    await this.wipe(tree);
    this.clean = undefined;
  }

  /** Runs a command that is to change the files, after `prepare` has laid them out. */
  async tool(
    script: string,
    { prepare, isUntouched }: { prepare: () => Promise<void>; isUntouched: boolean },
  ): Promise<Ran> {
    const run = async () => {
      await prepare();
      return this.bench.run(script, { isUntouched });
    };
    const ran = await run();
    if (!ran.refused?.length) return ran;
    const onHead = await this.command(await this.treeOf(this.refs.head), script);
    // The files are laid out anew in any case, since the head's run has replaced them.
    return this.unlessRefused(await run(), onHead);
  }

  isUntouched(tree: string): boolean {
    return this.untouched.has(tree);
  }

  private async once(
    tree: string,
    what: unknown,
    options: { isFresh: boolean },
    run: Run,
  ): Promise<Trial> {
    const key = digest([tree, what]);
    const known = this.results.get(key);
    if (known) return known;
    let trial = await this.attempt(tree, options, run);
    const { refused = [] } = trial;
    if (refused.length > 0 && !this.untouched.has(tree)) {
      // The same command on the untouched head shows which hosts it needs there.
      const onHead = await this.once(await this.treeOf(this.refs.head), what, options, run);
      if (
        refused.some((host) => this.bench.access.isNeeded(host) && !onHead.refused?.includes(host))
      ) {
        trial = await this.attempt(tree, { isFresh: true }, run);
      }
      this.unlessRefused(trial, onHead);
    }
    this.results.set(key, trial);
    return trial;
  }

  /** A host that the head is refused too, as by a probe for a cloud's metadata, does not explain a failure. */
  private unlessRefused(ran: Ran, onHead: Ran): Ran {
    const news = ran.refused?.filter((host) => !onHead.refused?.includes(host)) ?? [];
    if (!ran.passed) this.bench.blameNetwork(news, ran.output);
    return ran;
  }

  private async attempt(tree: string, { isFresh }: { isFresh: boolean }, run: Run): Promise<Trial> {
    const isUntouched = this.untouched.has(tree);
    if (this.clean?.tree !== tree || (isFresh && this.clean.hasRun)) {
      this.clean = { tree, setup: await this.layOut(tree), hasRun: false };
    }
    const { setup } = this.clean;
    const ran = setup.passed ? await run(tree, isUntouched) : setup;
    this.clean.hasRun ||= ran !== NOTHING_TO_RUN;
    const left = await this.checkout.takeRewritten(tree);
    if (isUntouched) await this.bench.keepDownloads();
    this.hasInstalls = true;
    return { failedSteps: [], versions: {}, ...ran, failedSetup: !setup.passed, tree, left };
  }

  private async layOut(tree: string): Promise<Ran> {
    await this.wipe(tree);
    const script = this.bench.options.settings['setup-command'];
    if (script === null) return NOTHING_TO_RUN;
    const ran = await this.bench.run(script, { isUntouched: this.untouched.has(tree) });
    await this.checkout.keepInstalled();
    await this.checkout.restore(tree);
    return ran;
  }

  private async wipe(tree: string): Promise<void> {
    await this.checkout.pointAt(await this.commitOf(tree));
    await this.checkout.wipe(tree);
    await this.bench.cleanHome();
    this.hasInstalls = false;
  }

  /** CI sees a patch as a commit, so that `git status` shows only what its own steps change. */
  private async commitOf(tree: string): Promise<string> {
    const commit =
      this.commits.get(tree) ??
      (await this.checkout.commit(tree, [this.refs.head], 'fix: apply the patch'));
    this.commits.set(tree, commit);
    return commit;
  }
}

function githubVariables(
  { branches }: Refs,
  { sha, folder }: { sha: string; folder: string },
): Record<string, string> {
  return {
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: folder,
    GITHUB_SHA: sha,
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_BASE_REF: branches.base,
    GITHUB_HEAD_REF: branches.head,
    RUNNER_OS: 'Linux',
  };
}
