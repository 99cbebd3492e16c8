import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { truthy } from '@actions/expressions/result';
import picomatch from 'picomatch';
import { parse } from 'yaml';
import type { Client } from '../http/client.js';
import { runShape } from '../http/rest/actions.js';
import { type Account, roles } from '../world/accounts.js';
import type { Run } from '../world/entities.js';
import { gitEnv } from '../world/repository.js';
import { isUnfinished, resultOf, setJobs, startRun, workflowOf } from '../world/runs.js';
import { startJob } from './job.js';
import { inputVariables, runSteps } from './runner.js';
import type { Simulation } from './simulation.js';

const TICK_MS = 50;
const RUNNERS = 3;
const exec = promisify(execFile);

function evaluate(expression: string, contexts: object) {
  const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), []).parse();
  return new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate();
}

const filled = (text: unknown, contexts: object) =>
  String(text).replace(/\$\{\{(.*?)\}\}/g, (_, it) => evaluate(it, contexts).coerceString());

const allFilled = (table: object = {}, contexts: object) =>
  Object.fromEntries(Object.entries(table).map(([key, text]) => [key, filled(text, contexts)]));

const skips = (part: { if?: string }, contexts: object) =>
  part.if !== undefined && !truthy(evaluate(part.if, contexts));

/**
 * Plays the repository's own workflow files as GitHub Actions would, while the clock runs in real
 * time. It knows workflows of one job, whose steps are scripts, a checkout and local actions.
 */
export class WorkflowRunner {
  /** Whether the end of an attempt fires `workflow_run`, given who started it. */
  isHeard = (actor: Account) => actor !== roles.workflow;

  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private readonly payloads = new Map<Run, object>();
  private readonly playing = new Map<Run, { client: Client; done: Promise<unknown> }>();
  private readonly announced = new Set<object>();
  private readonly files = new Map<string, any[]>();
  private readonly errors: Error[] = [];
  private lastTick = Date.now();

  constructor(private readonly sim: Simulation) {}

  /** Throws what went wrong in the runner itself. */
  async stop() {
    clearInterval(this.timer);
    await Promise.all([...this.playing.values()].map(({ done }) => done));
    if (this.errors.length > 0) throw this.errors[0];
  }

  private workflowsAt(sha?: string): any[] {
    const { git } = this.sim.world;
    if (!sha) return [];
    if (!this.files.has(sha)) {
      const entries = git.entries(`${sha}:.github/workflows`);
      const read = ({ path, sha: blob }) => ({
        ...parse(git.ask('cat-file', 'blob', blob).stdout.toString()),
        path: `.github/workflows/${path}`,
      });
      this.files.set(sha, entries.map(read));
    }
    return this.files.get(sha)!;
  }

  private tick() {
    const { world } = this.sim;
    world.now += Date.now() - this.lastTick;
    this.lastTick = Date.now();
    world.settle();
    for (const { name, path } of this.workflowsAt(world.git.branch('main')))
      workflowOf(world, { workflow: name, path });
    for (const push of world.pushes.splice(0)) this.pushed(push);

    for (const run of [...world.runs]) {
      if (isUnfinished(resultOf(run))) this.take(run);
      else this.ended(run);
    }
    for (const [run, { client }] of this.playing) if (!isUnfinished(resultOf(run))) client.kill();
  }

  private start({ name, path }, event: string, sha: string, branch: string) {
    const spec = { workflow: name, path, event, result: 'queued' };
    return startRun(this.sim.world, { sha, branch }, spec);
  }

  private pushed({ ref, sha, actor }) {
    if (actor === roles.workflow) return;
    const [, kind, name] = /^refs\/(heads|tags)\/(.*)/.exec(ref)!;
    for (const workflow of this.workflowsAt(sha)) {
      const { push } = workflow.on;
      const patterns = push === null ? '**' : push?.[kind === 'tags' ? 'tags' : 'branches'];
      if (patterns && picomatch.isMatch(name, patterns)) this.start(workflow, 'push', sha, name);
    }
  }

  private ended(run: Run) {
    const { world } = this.sim;
    const attempt = run.attempts.at(-1)!;
    if (this.announced.has(attempt)) return;
    this.announced.add(attempt);
    if (!this.isHeard(attempt.actor)) return;
    const main = world.git.branch('main')!;
    for (const workflow of this.workflowsAt(main)) {
      if (!workflow.on.workflow_run?.workflows.includes(run.workflow.name)) continue;
      const payload = { action: 'completed', workflow_run: runShape(world, run) };
      this.payloads.set(this.start(workflow, 'workflow_run', main, 'main'), payload);
    }
  }

  private take(run: Run) {
    const workflow = this.workflowsAt(run.sha).find(({ path }) => path === run.workflow.path);
    if (!workflow || this.playing.has(run) || this.playing.size >= RUNNERS) return;
    const client = this.sim.client('workflow');
    const done = this.play(run, workflow, client)
      .catch((error) => {
        this.errors.push(error);
        setJobs(this.sim.world, run, { [Object.keys(workflow.jobs)[0]]: { result: 'failure' } });
      })
      .finally(() => this.playing.delete(run));
    this.playing.set(run, { client, done });
  }

  private async play(run: Run, workflow: any, client: Client) {
    const { world, apiUrl } = this.sim;
    const [[name, job], ...others] = Object.entries<any>(workflow.jobs);
    if (others.length > 0) throw new Error('a workflow of several jobs is not modelled');
    const declared = Object.entries<any>(workflow.on.workflow_dispatch?.inputs ?? {});
    const defaults = declared.map(([key, input]) => [key, input.default ?? '']);
    const inputs = run.inputs ? { ...Object.fromEntries(defaults), ...run.inputs } : {};
    const payload = this.payloads.get(run) ?? { inputs };
    const github = { event: payload, run_attempt: `${run.attempts.length}`, token: client.token };
    const contexts = { github, inputs };

    if (workflow['run-name']) run.title = filled(workflow['run-name'], contexts);
    if (skips(job, contexts)) return setJobs(world, run, { [name]: { result: 'skipped' } });
    setJobs(world, run, { [name]: { result: 'in_progress' } });

    // `branch-protection` is the simulator's own switch, which no workflow can name.
    client.permissions = {
      ...(job.permissions ?? workflow.permissions),
      'branch-protection': 'read',
    };
    const event = { name: run.event, payload: payload as any };
    const { env } = startJob(world, client, { name, run, event, origin: apiUrl });
    const { PATH, GITHUB_API_URL, GITHUB_GRAPHQL_URL, GITHUB_SERVER_URL } = this.sim.env(client);
    Object.assign(env, { PATH, GITHUB_API_URL, GITHUB_GRAPHQL_URL, GITHUB_SERVER_URL });
    env.GITHUB_RUN_ATTEMPT = github.run_attempt;

    const report = { result: 'success', log: '' };
    for (const step of job.steps.filter((it) => !skips(it, contexts))) {
      const variables = { ...env, ...allFilled(step.env, contexts) };
      const { exit, log } = await this.step(step, variables, contexts, client);
      report.log += log.replaceAll(client.token, '***');
      if (exit !== 0) report.result = 'failure';
      if (exit !== 0 || !isUnfinished(resultOf(run))) break;
    }
    client.revoke();
    if (isUnfinished(resultOf(run))) setJobs(world, run, { [name]: report });
  }

  private async step(step: any, env: Record<string, string>, contexts: object, client: Client) {
    const cwd = env.GITHUB_WORKSPACE;
    if (step.run) {
      const script = ['-e', '-c', filled(step.run, contexts)];
      const {
        code = 0,
        stdout,
        stderr,
      } = await exec('bash', script, { cwd, env }).catch((it) => it);
      return { exit: code, log: stdout + stderr };
    }
    if (step.uses.startsWith('actions/checkout@')) {
      const place = { GIT_DIR: this.sim.world.git.dir, GIT_INDEX_FILE: `${cwd}.index` };
      const args = ['--work-tree=.', 'read-tree', '--reset', '-u', client.job!.run.sha];
      await exec('git', args, { cwd, env: { ...gitEnv, ...place } });
      return { exit: 0, log: '' };
    }
    if (!step.uses.startsWith('./')) throw new Error(`${step.uses} is not modelled`);
    const { runs } = parse(readFileSync(join(cwd, step.uses, 'action.yml'), 'utf8'));
    const inputs = inputVariables({
      'github-token': client.token,
      ...allFilled(step.with, contexts),
    });
    return runSteps(join(cwd, step.uses, runs.main), { ...env, ...inputs }, client);
  }
}
