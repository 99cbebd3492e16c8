import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { z } from 'zod';
import type { ModelCall } from '../model/entry.js';
import { MINUTE } from '../model/time.js';
import type { Brief } from '../report/brief.js';
import { redact } from '../text/secrets.js';
import { count, sum } from '../text/words.js';
import { callAgent, type CallOptions, type Reply } from './agents/agent-call.js';
import type { Agent } from './agents/agent.js';
import { createAgent } from './agents/create-agent.js';
import { Checkout } from './checkout/checkout.js';
import type { Remote } from './checkout/git.js';
import { Deadline, OutOfTime, OutOfTokens, TIME_IS_UP } from './limits.js';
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
  private readonly deadline: Deadline;
  private root: string | undefined;
  private openCheckout: Checkout | undefined;
  private openSandbox: Sandbox | undefined;
  private agent: Agent | undefined;

  constructor(readonly options: WorkbenchOptions) {
    this.deadline = options.deadline ?? new Deadline();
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
    { shown }: { shown: string; isUntouched: boolean },
  ): Promise<Ran> {
    const sandbox = await this.sandbox();
    this.options.log.info(`Running: ${shown}`);
    const result = await sandbox.run({ argv, env: { CI: 'true' }, timeoutMs: COMMAND_TIMEOUT });
    if (result.timedOut && this.deadline.hasPassed) throw new OutOfTime(TIME_IS_UP);
    const { exitCode, timedOut } = result;
    return {
      passed: exitCode === 0,
      lacksTool: exitCode === 127,
      timedOut,
      ...this.printed(result.output, result),
    };
  }

  printed(log: string, { timedOut }: { timedOut?: boolean }): Pick<Ran, 'log' | 'output'> {
    const ending = timedOut ? `Stopped after ${count(COMMAND_TIMEOUT / MINUTE, 'minute')}.` : '';
    return {
      log,
      output: `${redact(log, this.options.secrets).slice(-OUTPUT_TAIL)}\n${ending}`.trim(),
    };
  }

  async cleanHome(): Promise<void> {
    await this.openSandbox?.cleanHome();
  }

  async keepDownloads(): Promise<void> {
    await this.openSandbox?.keepDownloads();
  }

  async ask<T>(brief: Brief, schema: z.ZodType<T>): Promise<Reply<T>> {
    const agent = await this.openAgent();
    // The agent must be able to name `src/postgres.js`, and can read such a word in the checkout anyway.
    const secrets = await (await this.checkout()).secretsNotIn('HEAD', this.options.secrets);
    const { deadline } = this;
    if (deadline.hasPassed) throw new OutOfTime(TIME_IS_UP);
    const { calls, tokens } = this.budget;
    const maxTokens = tokens - sum(calls.map((call) => call.tokens));
    if (maxTokens <= 0) throw new OutOfTokens();
    return callAgent(
      agent,
      { ...this.options, secrets, maxTokens, deadline, calls },
      brief,
      schema,
    );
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
    return (this.agent ??= createAgent({
      name,
      key,
      hostEnv,
      log,
      command: settings['agent-command'],
      model: settings['agent-model'],
      timeoutMinutes: settings['agent-timeout-minutes'],
      sandbox: await this.sandbox(),
    }));
  }
}
