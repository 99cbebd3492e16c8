import { mkdir, mkdtemp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { z } from 'zod';
import { splitCommands } from '../manifest/command-list.js';
import type { ModelCall } from '../model/entry.js';
import type { ShellCommand } from '../model/proof.js';
import { MINUTE } from '../model/time.js';
import type { Brief } from '../report/brief.js';
import { isDependencyFile } from '../text/diff/file-kind.js';
import { digest } from '../text/digest.js';
import { redact } from '../text/secrets.js';
import { count, sum } from '../text/words.js';
import { callAgent, type CallOptions, isReadOnly, type Reply } from './agents/agent-call.js';
import type { Agent } from './agents/agent.js';
import { createAgent } from './agents/create-agent.js';
import { Checkout } from './checkout/checkout.js';
import type { Remote } from './checkout/git.js';
import type { TreeEntry } from './checkout/read-patch.js';
import { Deadline, OutOfTime, OutOfTokens, TIME_IS_UP } from './limits.js';
import { Obstructed } from './obstructed.js';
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

/** How a command ended. */
export interface Ran {
  readonly passed: boolean;
  /** The shell did not find a program. */
  readonly lacksTool: boolean;
  /** The end of what it printed, without secrets. */
  readonly output: string;
  /** Much more of it, for a diagnosis. */
  readonly log: string;
}
const NOTHING_TO_RUN: Ran = { passed: true, lacksTool: false, output: '', log: '' };

/** The checkout, the sandbox and the agent of one run. Each is made on first use. */
export class Workbench {
  /** The calls of the order in hand, and the tokens that it may spend. */
  budget: { calls: ModelCall[]; tokens: number } = { calls: [], tokens: Infinity };
  private readonly deadline: Deadline;
  private root: string | undefined;
  private openCheckout: Checkout | undefined;
  private openSandbox: Sandbox | undefined;
  private agent: Agent | undefined;
  private lastSetup: { tree: string; ran: Ran } | undefined;
  private readonly results = new Map<string, Ran>();
  private agentHasWritten = false;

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

  /** Leaves the files as a tree has them. Runs `setup-command`, unless its last result still holds. */
  async setUp(tree: string): Promise<Ran> {
    const checkout = await this.checkout();
    await checkout.restore(tree);
    const [command, last] = [this.options.settings['setup-command'], this.lastSetup];
    if (command === null) return NOTHING_TO_RUN;
    const matters = ({ path }: TreeEntry) => !last?.ran.passed || isInputOf(command, path);
    if (last && !(await checkout.changes(last.tree, tree)).some(matters)) return last.ran;

    const ran = await this.runSetup();
    this.lastSetup = { tree, ran };
    await checkout.restore(tree);
    return ran;
  }

  /** Runs `setup-command` on the files as they are. */
  async runSetup(): Promise<Ran> {
    const script = this.options.settings['setup-command'];
    const ran = script === null ? NOTHING_TO_RUN : await this.run({ script });
    if (ran.passed) await (await this.checkout()).keepInstalled();
    return ran;
  }

  /** Evidence must rest on the commit alone, so dependencies that an agent could edit are installed again. */
  async runGate(head: string, command: string): Promise<{ passed: boolean; output: string }> {
    if (this.agentHasWritten) {
      (await this.checkout()).forgetInstalled();
      [this.lastSetup, this.agentHasWritten] = [undefined, false];
    }
    let ran = await this.setUp(head);
    if (!ran.passed) throw setupFailed(ran);
    for (const script of splitCommands(command)) {
      if (ran.passed) ran = await this.run({ script });
    }
    return { passed: ran.passed, output: ran.output };
  }

  /** Runs a command on a tree, once a run, and undoes what it wrote. */
  async runOn(tree: string, command: ShellCommand): Promise<Ran> {
    const key = digest([tree, command]);
    const known = this.results.get(key);
    if (known) return known;
    const checkout = await this.checkout();
    await checkout.restore(tree);
    const ran = await this.run(command);
    await checkout.restore(tree);
    this.results.set(key, ran);
    return ran;
  }

  async run(command: ShellCommand): Promise<Ran> {
    const sandbox = await this.sandbox();
    this.options.log.info(`Running: ${command.script}`);
    const argv = shellArgv(command, this.options.hostEnv);
    const result = await sandbox.run({ argv, timeoutMs: COMMAND_TIMEOUT });
    if (result.timedOut && this.deadline.hasPassed) throw new OutOfTime(TIME_IS_UP);
    const ending = result.timedOut
      ? `Stopped after ${count(COMMAND_TIMEOUT / MINUTE, 'minute')}.`
      : '';
    const output =
      `${redact(result.output, this.options.secrets).slice(-OUTPUT_TAIL)}\n${ending}`.trim();
    return {
      passed: result.exitCode === 0,
      lacksTool: result.exitCode === 127,
      output,
      log: result.output,
    };
  }

  async ask<T>(brief: Brief, schema: z.ZodType<T>): Promise<Reply<T>> {
    this.agentHasWritten ||= !isReadOnly(brief);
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

export function isInputOf(setupCommand: string, path: string): boolean {
  return isDependencyFile(path) || setupCommand.includes(basename(path));
}

export function setupFailed({ lacksTool, output }: Ran): Obstructed {
  const what = lacksTool ? 'needs a tool that the workflow does not install' : 'failed';
  return new Obstructed('setup', `setup-command ${what}, so nothing could be run.`, output);
}
