import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { z } from 'zod';
import type { ModelCall } from '../model/entry.js';
import { MINUTE } from '../model/time.js';
import type { Brief } from '../report/brief.js';
import { redactPrinted } from '../text/secrets.js';
import { count, sum } from '../text/words.js';
import { callAgent, type CallOptions, type Reply } from './agents/agent-call.js';
import type { Agent } from './agents/agent.js';
import { createAgent } from './agents/create-agent.js';
import { Checkout } from './checkout/checkout.js';
import type { Remote } from './checkout/git.js';
import { Deadline, OutOfTime, OutOfTokens, TIME_IS_UP } from './limits.js';
import { Access } from './network/access.js';
import { Obstructed } from './obstructed.js';
import type { Ran } from './ran.js';
import type { HostEnv } from './sandbox/environment.js';
import { removeAll } from './sandbox/locked-files.js';
import { shellArgv } from './sandbox/programs.js';
import { openSandbox, type Sandbox } from './sandbox/sandbox.js';

const COMMAND_TIMEOUT = 30 * MINUTE;
const OUTPUT_TAIL = 4000;

export interface WorkbenchOptions extends CallOptions {
  readonly remote: Remote;
  readonly temp: string;
  readonly hostEnv: HostEnv;
  readonly agentKey: string | null;
  readonly deadline?: Deadline;
}

/** The checkout, the sandbox and the agent of one run. Each is made on first use. */
export class Workbench {
  /** The calls of the order in hand, and the tokens that it may spend. */
  budget: { calls: ModelCall[]; tokens: number } = { calls: [], tokens: Infinity };
  readonly access: Access;
  /** Every host that a command or the agent was refused, and those of the agent's last call. */
  readonly refused = new Set<string>();
  refusedToAgent: readonly string[] = [];
  /** A model or a patch has been at the files or the home since they were last cleaned. */
  private isTouched = false;
  private readonly deadline: Deadline;
  private root: string | undefined;
  private openCheckout: Checkout | undefined;
  private openSandbox: Sandbox | undefined;
  private agent: Agent | undefined;

  constructor(readonly options: WorkbenchOptions) {
    this.deadline = options.deadline ?? new Deadline();
    this.access = new Access(options.settings.network);
  }

  get hasTimeLeft(): boolean {
    return this.deadline.allowsNewWork;
  }

  async checkout(): Promise<Checkout> {
    const { temp, remote, hostEnv } = this.options;
    this.root ??= await mkdtemp(join(temp, 'babysit-pr-'));
    return (this.openCheckout ??= await new Checkout(
      join(this.root, 'checkout'),
      remote,
      hostEnv,
    ).init());
  }

  /** `isUntouched` says that no model and no patch has touched the files. */
  run(script: string, { isUntouched = false } = {}): Promise<Ran> {
    return this.runArgv(shellArgv(script, this.options.hostEnv), { isUntouched, shown: script });
  }

  /** A job's script can be longer than one argument may be, so it goes in a file. */
  async runJob(script: string, options: { shown: string; isUntouched: boolean }): Promise<Ran> {
    const file = join(await (await this.sandbox()).newFolder('job'), 'job');
    await writeFile(file, script);
    return this.runArgv(['bash', '--norc', file], options);
  }

  private async runArgv(
    argv: string[],
    { shown, isUntouched }: { shown: string; isUntouched: boolean },
  ): Promise<Ran> {
    const sandbox = await this.sandbox();
    this.options.log.info(`Running: ${shown}`);
    this.isTouched ||= !isUntouched;
    const reach = { isUntouched: !this.isTouched };
    const result = await sandbox.run({
      argv,
      reach,
      env: { CI: 'true' },
      timeoutMs: COMMAND_TIMEOUT,
    });
    if (result.timedOut && this.deadline.hasPassed) throw new OutOfTime(TIME_IS_UP);
    const { exitCode, timedOut, refused } = result;
    for (const host of refused) this.refused.add(host);
    return {
      passed: exitCode === 0,
      lacksTool: exitCode === 127,
      timedOut,
      refused,
      ...this.printed(result.output, { ...result, passed: exitCode === 0 }),
    };
  }

  printed(
    log: string,
    { passed, timedOut, refused = [] }: Pick<Ran, 'passed' | 'timedOut' | 'refused'>,
  ): Pick<Ran, 'log' | 'output'> {
    const ending = timedOut ? `Stopped after ${count(COMMAND_TIMEOUT / MINUTE, 'minute')}.` : '';
    const tail = redactPrinted(log, this.options.secrets).slice(-OUTPUT_TAIL);
    return {
      log,
      output: [
        tail,
        ending,
        refused.length > 0
          ? this.access.advice(refused)
          : !passed && this.options.settings.sandbox && this.access.hintFor(tail),
      ]
        .filter(Boolean)
        .join('\n')
        .trim(),
    };
  }

  async cleanHome(): Promise<void> {
    await this.openSandbox?.cleanHome();
    this.isTouched = false;
  }

  async keepDownloads(): Promise<void> {
    if (!this.isTouched) await this.openSandbox?.keepDownloads();
  }

  async ask<T>(brief: Brief, schema: z.ZodType<T>): Promise<Reply<T>> {
    const agent = await this.openAgent();
    // The agent must be able to name `src/postgres.js`, and can read such a word in the checkout anyway.
    const secrets =
      brief.task === 'read'
        ? this.options.secrets
        : await (await this.checkout()).secretsNotIn('HEAD', this.options.secrets);
    const { deadline } = this;
    if (deadline.hasPassed) throw new OutOfTime(TIME_IS_UP);
    const { calls, tokens } = this.budget;
    const maxTokens = tokens - sum(calls.map((call) => call.tokens));
    if (maxTokens <= 0) throw new OutOfTokens();
    [this.isTouched, this.refusedToAgent] = [true, []];
    const options = { ...this.options, secrets, maxTokens, deadline, calls };
    const reply = await callAgent(agent, options, brief, schema).catch((error: unknown) => {
      // Behind the relay a model is always in reach, so an outage there is a real one.
      const isOutage = error instanceof Obstructed && error.what === 'agent-outage';
      if (isOutage && ['command', 'copilot'].includes(options.settings.agent)) {
        this.blameNetwork(this.refusedToAgent, error.output);
      }
      throw error;
    });
    if ('failure' in reply) this.blameNetwork(this.refusedToAgent, reply.detail);
    return reply;
  }

  /** Work that failed after it was refused a host is a matter of set-up, and spends no attempt. */
  blameNetwork(refused: readonly string[], output: string): void {
    if (refused.length > 0) throw new Obstructed('network', this.access.advice(refused), output);
  }

  async dispose(): Promise<void> {
    // A child can leave files that cannot be removed, which is no reason to fail the run.
    if (this.root) await removeAll(this.root).catch(() => undefined);
  }

  async trySandbox(): Promise<Sandbox | { unavailable: string }> {
    if (this.openSandbox) return this.openSandbox;
    const { settings, hostEnv, log } = this.options;
    const { folder: checkout } = await this.checkout();
    const scratch = join(checkout, '../scratch');
    await mkdir(scratch, { recursive: true });
    const opened = await openSandbox({
      checkout,
      scratch,
      hostEnv,
      log,
      isolate: settings.sandbox,
      passEnv: settings['pass-env'],
      access: this.access,
    });
    return 'unavailable' in opened ? opened : (this.openSandbox = this.deadline.bound(opened));
  }

  private async sandbox(): Promise<Sandbox> {
    const opened = await this.trySandbox();
    if (!('unavailable' in opened)) return opened;
    const reason = `The PR's code cannot be isolated here, so none was run. ${opened.unavailable}`;
    throw new Obstructed('sandbox', reason);
  }

  async openAgent(): Promise<Agent> {
    const { settings, agentKey: key, hostEnv, log } = this.options;
    const { agent: name } = settings;
    if (name === 'none' || name === 'copilot-cloud') {
      throw new Error(`agent: ${name} cannot be called.`);
    }
    const sandbox = await this.sandbox();
    const run: Sandbox['run'] = async (child) => {
      const result = await sandbox.run(child);
      this.refusedToAgent = result.refused;
      for (const host of result.refused) this.refused.add(host);
      return result;
    };
    return (this.agent ??= createAgent({
      name,
      key,
      hostEnv,
      log,
      command: settings['agent-command'],
      model: settings['agent-model'],
      timeoutMinutes: settings['agent-timeout-minutes'],
      sandbox: { ...sandbox, run },
    }));
  }
}
