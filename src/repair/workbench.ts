import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Fact, Obstacle } from '../model/entry.js';
import type { Log } from '../model/log.js';
import type { Settings } from '../model/settings.js';
import { MINUTE } from '../model/time.js';
import { redact, redactAll } from '../parse/secrets.js';
import { promptFor, type Brief } from '../report/brief.js';
import { count, oneLine } from '../report/words.js';
import type { Agent } from './agents/agent.js';
import { createAgent } from './agents/create-agent.js';
import { Checkout } from './checkout.js';
import type { Remote } from './git.js';
import type { HostEnv } from './sandbox/environment.js';
import { openSandbox, type Sandbox } from './sandbox/sandbox.js';

const COMMAND_TIMEOUT = 30 * MINUTE;
const OUTPUT_TAIL = 4000;

/** Work that could not even be tried. */
export class Obstructed extends Error {
  constructor(
    readonly what: Obstacle['what'],
    reason: string,
    readonly output = '',
  ) {
    super(reason);
  }
}

export interface WorkbenchOptions {
  readonly settings: Settings;
  readonly remote: Remote;
  readonly temp: string;
  readonly hostEnv: HostEnv;
  readonly agentKey: string | null;
  readonly secrets: readonly string[];
  readonly log: Log;
  readonly record: (fact: Fact) => void;
}

/** `mendable`: the agent may do better when it is told. */
export type Reply<T> = { tokens: number } & (
  { answer: T } | { failure: string; detail: string; mendable: boolean }
);

/** The checkout, the sandbox and the agent of one run. Each is made on first use. */
export class Workbench {
  private root: string | undefined;
  private openCheckout: Checkout | undefined;
  private openSandbox: Sandbox | undefined;
  private agent: Agent | undefined;
  private isSetUp = false;
  private agentHasWritten = false;

  constructor(readonly options: WorkbenchOptions) {}

  async checkout(): Promise<Checkout> {
    const { temp, remote, hostEnv } = this.options;
    this.root ??= await mkdtemp(join(temp, 'babysit-pr-'));
    return (this.openCheckout ??= await Checkout.create(
      join(this.root, 'checkout'),
      remote,
      hostEnv,
    ));
  }

  /** Runs `setup-command` on a tree, once a run, and leaves the files as that tree has them. */
  async setUp(tree: string): Promise<void> {
    const checkout = await this.checkout();
    await checkout.restore(tree);
    if (this.isSetUp) return;
    await this.runSetup();
    await checkout.restore(tree);
  }

  /** Evidence must rest on the commit alone, so dependencies that an agent could edit are installed again. */
  async runGate(head: string, command: string): Promise<{ passed: boolean; output: string }> {
    if (this.agentHasWritten) {
      (await this.checkout()).forgetInstalled();
      this.isSetUp = this.agentHasWritten = false;
    }
    await this.setUp(head);
    return this.run(command);
  }

  async runSetup(): Promise<void> {
    const command = this.options.settings['setup-command'];
    if (command === null) return;
    const { passed, output } = await this.run(command);
    if (!passed) {
      throw new Obstructed('setup', 'setup-command failed, so nothing could be run.', output);
    }
    await (await this.checkout()).keepInstalled();
    this.isSetUp = true;
  }

  async run(command: string): Promise<{ passed: boolean; output: string }> {
    const sandbox = await this.sandbox();
    this.options.log.info(`Running: ${command}`);
    const result = await sandbox.run({ argv: ['sh', '-c', command], timeoutMs: COMMAND_TIMEOUT });
    const ending = result.timedOut
      ? `Stopped after ${count(COMMAND_TIMEOUT / MINUTE, 'minute')}.`
      : '';
    const output =
      `${redact(result.output, this.options.secrets).slice(-OUTPUT_TAIL)}\n${ending}`.trim();
    return { passed: result.exitCode === 0, output };
  }

  /** One call of the agent, journaled whatever comes of it. */
  async ask<T>(brief: Brief, schema: z.ZodType<T>): Promise<Reply<T>> {
    const { settings, secrets, record, log } = this.options;
    log.info(
      `Asking the agent (${settings.agent}): ${brief.task}, ${count(brief.items.length, 'item')}.`,
    );
    const readOnly = brief.task === 'judge' || brief.task === 'review';
    this.agentHasWritten ||= !readOnly;
    const safeBrief = redactAll(brief, secrets);
    const result = await (
      await this.openAgent()
    ).call({
      brief: safeBrief,
      prompt: promptFor(safeBrief),
      schema: strictJsonSchema(schema),
      readOnly,
    });
    const answer = result.outcome === 'answered' ? redactAll(result.answer ?? null, secrets) : null;
    const { ruledOut = '' } = z.object({ ruledOut: z.string() }).safeParse(answer).data ?? {};
    record({
      type: 'model-call',
      task: brief.task,
      ...result.usage,
      ruledOut: oneLine(ruledOut, 2000),
    });

    const { tokens } = result.usage;
    if (result.outcome === 'answered') {
      const parsed = schema.safeParse(answer);
      if (parsed.success) return { tokens, answer: parsed.data };
      return {
        tokens,
        failure: 'its verdict did not fit the schema',
        detail: z.prettifyError(parsed.error),
        mendable: true,
      };
    }
    const { detail } = result;
    log.warn(`The agent gave no verdict (${result.outcome}): ${detail}`);
    switch (result.outcome) {
      case 'bad-key':
        throw new Obstructed('agent-key', "The agent's key was refused.", detail);
      case 'rate-limit':
        throw new Obstructed('agent-outage', "The agent's model is rate limited.", detail);
      case 'outage':
        throw new Obstructed('agent-outage', "The agent's model is not available.", detail);
      case 'prose':
        return {
          tokens,
          failure: 'it answered in prose, with no verdict',
          detail: '',
          mendable: true,
        };
      case 'timeout':
        return {
          tokens,
          failure: `it ran out of time (${count(settings['agent-timeout-minutes'], 'minute')})`,
          detail,
          mendable: false,
        };
      case 'crashed':
        return { tokens, failure: 'its program failed', detail, mendable: false };
    }
  }

  async dispose(): Promise<void> {
    // A child can leave files that cannot be removed, which is no reason to fail the run.
    if (this.root) await rm(this.root, { recursive: true, force: true }).catch(() => undefined);
  }

  private async sandbox(): Promise<Sandbox> {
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
    if ('unavailable' in opened) {
      throw new Obstructed(
        'sandbox',
        `The PR's code cannot be isolated here, so none was run. ${opened.unavailable}`,
      );
    }
    return (this.openSandbox = opened);
  }

  private async openAgent(): Promise<Agent> {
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

/** The models' strict modes want every property required, and know no defaults. */
function strictJsonSchema(schema: z.ZodType): Record<string, unknown> {
  const json = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => {
      delete jsonSchema.default;
    },
  });
  delete json.$schema;
  return json;
}
