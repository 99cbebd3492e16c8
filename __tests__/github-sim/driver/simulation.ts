import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { z } from 'zod';
import { Client, type TokenKind } from '../http/client.js';
import { serve } from '../http/server.js';
import { REPAIR_FILE, waitingRepair, workflowFile } from '../world/dispatches.js';
import type { Run } from '../world/entities.js';
import { pushAsAuthor } from '../world/pulls.js';
import { setJobs } from '../world/runs.js';
import { REPO, SECOND, World } from '../world/world.js';
import { applyChange, pullNumbered } from './changes.js';
import {
  parsed,
  runOptions,
  type RunOptions,
  step,
  type Step,
  worldSpec,
  type WorldSpec,
} from './format.js';
import { startJob } from './job.js';
import { fillPlaceholders, firstQuestion } from './placeholders.js';
import { populate } from './populate.js';
import { BUILT_ACTION, canIsolate, inputVariables, runSteps, type StepRunner } from './runner.js';
import { startAgent } from './stand-in-agent.js';

type Options = z.input<typeof runOptions>;
export type Observed = Awaited<ReturnType<Simulation['run']>>;

/** Starts a GitHub from the world keys of a scenario. */
export const simulate = (spec: z.input<typeof worldSpec> = {}, action?: string | StepRunner) =>
  Simulation.start(parsed(worldSpec, spec), action);

export class Simulation {
  readonly world: World;
  /** The id of the first question of the latest run that had one. */
  question?: string;
  private readonly clients: Client[] = [];
  private readonly problems = new Set<string>();
  private server!: Awaited<ReturnType<typeof serve>>;
  /** The variables that a scenario gave the last advance, which a person would give the repair job too. */
  private lastEnv?: RunOptions['env'];
  private agent?: Awaited<ReturnType<typeof startAgent>>;

  private constructor(
    private readonly spec: WorldSpec,
    private readonly action: string | StepRunner,
  ) {
    this.world = new World(mkdtempSync(join(tmpdir(), 'github-sim-')), { ...spec.repo });
  }

  static async start(spec: WorldSpec, action: string | StepRunner = BUILT_ACTION) {
    const sim = new Simulation(spec, action);
    const { world } = sim;
    const report = (problem: string) => void sim.problems.add(problem);
    try {
      populate(world, spec);
    } catch (error) {
      rmSync(world.dir, { recursive: true });
      throw error;
    }
    sim.server = await serve(world, sim.clients, report);
    if (spec.agent)
      sim.agent = await startAgent({ turns: spec.agent, reads: spec.reads }, `${world.dir}/agent`, {
        now: () => world.now,
        report,
      });
    return sim;
  }

  get apiUrl() {
    return this.server.apiUrl;
  }

  /** The record of the requests that need no token, with a `fault` to set. */
  get visitor() {
    return this.server.visitor;
  }

  get cloneUrl() {
    return `${this.world.url}.git`;
  }

  /** The writes of all clients so far. */
  get writes() {
    return this.clients.flatMap(({ writes }) => writes);
  }

  get requests() {
    return this.clients.flatMap(({ requests }) => requests);
  }

  /** What the stand-in agent was given, call by call. */
  get briefs() {
    return this.agent?.briefs ?? [];
  }

  /** The calls in which it read posts. They take no turn. */
  get readings(): any[] {
    return this.agent?.readings ?? [];
  }

  /** It has to be on PATH for the stand-in agent to be reached from a sandbox. */
  get agentFolder() {
    return this.agent?.folder;
  }

  get agentCommand() {
    return this.agent?.command;
  }

  pull(number = 1) {
    return pullNumbered(this.world, number);
  }

  files(number = 1) {
    return this.world.git.files(this.pull(number).headSha);
  }

  /** Plays steps in which people, CI or time act. */
  apply(...steps: z.input<typeof step>[]) {
    for (const change of steps) this.change(parsed(step, change));
  }

  change(step: Step) {
    this.world.settle();
    const HEAD = this.world.pull(step.pr ?? 1)?.headSha;
    fillPlaceholders(step, { HEAD, QUESTION: this.question });
    applyChange(this.world, step);
  }

  /** A new token, with the record of its use. */
  client(kind: TokenKind = this.spec.token, pr = 1) {
    const client = new Client(kind);
    client.moveHead = () =>
      pushAsAuthor(this.world, this.pull(pr), {
        [`meanwhile-${this.world.nextId()}.txt`]: 'new\n',
      });
    this.clients.push(client);
    return client;
  }

  private get addresses() {
    return {
      PATH: [dirname(process.execPath), process.env.PATH, this.agent?.folder]
        .filter(Boolean)
        .join(':'),
      GITHUB_API_URL: this.server.apiUrl,
      GITHUB_GRAPHQL_URL: this.server.graphqlUrl,
      GITHUB_SERVER_URL: this.world.serverUrl,
    };
  }

  /** The whole environment for a program at a terminal. */
  env(client = this.client()) {
    const HOME = mkdtempSync(join(this.world.dir, 'home-'));
    return { ...this.addresses, HOME, GH_TOKEN: client.token, GH_REPO: REPO.fullName };
  }

  /** Starts a run of the action's own workflow, and gives the whole environment of its job. */
  job(options: Options = {}) {
    return this.startJob('advance', parsed(runOptions, options));
  }

  /** Starts the first job of the repair run that waits for a runner, with the rights that its workflow gives it. */
  repairJob(given: Options = {}) {
    const run = waitingRepair(this.world);
    if (!run) throw new Error('No advance has dispatched any work.');
    const { jobs, 'cache-mode': cacheMode } = workflowFile(this.world, REPAIR_FILE);
    const event = { name: 'workflow_dispatch', payload: { inputs: run.inputs } };
    const options = parsed(runOptions, { env: this.lastEnv, ...given, token: 'workflow', event });
    const job = this.startJob('repair', options, { run, cacheMode });
    setJobs(this.world, run, { repair: { result: 'in_progress' } });
    job.client.permissions = jobs.repair.permissions;
    return job;
  }

  /** Runs that job. The advance that it would wake is left to the caller. */
  async work({ fault, env: variables, inputs }: Pick<Options, 'fault' | 'env' | 'inputs'> = {}) {
    const { world } = this;
    world.now += SECOND;
    const { client, run, env } = this.repairJob({ fault, ...(variables && { env: variables }) });
    const key = (inputs ?? this.spec.inputs)['agent-key'] as string | undefined;
    const given = inputVariables({
      command: 'repair',
      'github-token': client.token,
      'agent-key': key ?? null,
    });
    const ended = await runSteps(this.action, { ...env, ...given }, client);
    setJobs(world, run, {
      repair: { result: ended.exit ? 'failure' : 'success' },
      wake: { result: 'success' },
    });
    this.check();
    return {
      ...ended,
      writes: client.writes,
      traffic: client.requests,
      struck: fault !== undefined && client.fault === undefined,
    };
  }

  private startJob(name: string, options: RunOptions, queued?: { run: Run; cacheMode?: string }) {
    const client = this.client(options.token, options.pr ?? 1);
    client.fault = options.fault;
    const { run, env } = startJob(this.world, client, {
      ...options,
      name,
      ...queued,
      pull: this.world.pull(options.pr ?? 1),
      origin: this.server.origin,
      workspace: options.workspace ?? this.spec.workspace,
    });
    return { client, run, env: { ...this.addresses, ...env } as Record<string, string> };
  }

  advance(options: Options = {}) {
    return this.run('advance', parsed(runOptions, options));
  }

  sweep(options: Options = {}) {
    return this.run('sweep', parsed(runOptions, options));
  }

  handoff(options: Options = {}) {
    return this.run('handoff', parsed(runOptions, options));
  }

  /** Runs the action as a runner would, and tells what GitHub saw of it. */
  async run(command: string, options: RunOptions) {
    const { world } = this;
    world.settle();
    world.now += SECOND;
    const { client, run, env } = this.startJob(command, options);
    if (command === 'advance') this.lastEnv = options.env ?? this.lastEnv;
    const inputs = inputVariables({
      command,
      'github-token': client.token,
      ...(command === 'advance' && options.pr !== null && { pr: String(options.pr) }),
      ...(!canIsolate() && { sandbox: 'false' }),
      ...(this.agent && { agent: 'command', 'agent-command': this.agent.command }),
      ...this.spec.inputs,
      ...options.inputs,
    });
    const earlierBriefs = this.briefs.length;
    const earlierReadings = this.readings.length;
    // A scenario's own PATH must not hide the stand-in agent.
    const PATH = [env.PATH, options.env?.PATH && this.agent?.folder].filter(Boolean).join(':');
    const ended = await runSteps(
      this.action,
      { ...env, ...inputs, PATH },
      client,
      options.cancelled,
    );
    setJobs(world, run, { [command]: { result: ended.exit ? 'failure' : 'success' } });
    world.settle();
    this.check();
    this.question = firstQuestion(ended.outputs.result) ?? this.question;

    const pull = world.pull(options.pr ?? 1);
    return {
      ...ended,
      text: `${ended.summary}\n${ended.log}`,
      writes: client.writes,
      traffic: client.requests,
      requests: client.requests.filter(({ api }) => api !== 'git').length,
      points: client.points,
      agent_calls: this.briefs.length - earlierBriefs,
      read_calls: this.readings.length - earlierReadings,
      files: pull ? world.git.files(pull.headSha) : {},
      struck: options.fault !== undefined && client.fault === undefined,
      token: client.token,
      workspace: env.GITHUB_WORKSPACE,
    };
  }

  /** Throws what has gone wrong since the last check: broken contracts and unmodelled requests. */
  check() {
    const problems = [...this.problems];
    this.problems.clear();
    if (problems.length) throw new Error(problems.join('\n'));
  }

  stop() {
    this.server.close();
    this.agent?.close();
    rmSync(this.world.dir, { recursive: true, force: true, maxRetries: 3 });
    this.check();
  }
}
