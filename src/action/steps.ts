import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import * as core from '@actions/core';
import { GitHub } from '../github/client.js';
import { isExpected } from '../github/failures.js';
import { messageOf, Outage, UserError } from '../model/errors.js';
import type { Log } from '../model/log.js';
import type { Invocation } from '../model/settings.js';
import type { Host } from '../run/host.js';
import { parseInputs } from '../run/settings/settings.js';
import { redact, type Secret, secretsAmong } from '../text/secrets.js';
import { defuse } from '../text/words.js';
import { runAdvance } from './advance.js';
import { readInputs, readRunner } from './environment.js';
import { type ActionStep, finish, type StepResult } from './result.js';
import { postponeOptimising } from './short-run.js';
import { jobStores } from './stores.js';

/** An idle advance should not pay for loading the others. */
const COMMANDS: Record<Invocation['command'], (step: ActionStep) => Promise<StepResult>> = {
  advance: runAdvance,
  sweep: async (step) => (await import('./sweep.js')).runSweep(step),
  repair: async (step) => (await import('./repair.js')).runRepair(step),
  handoff: async (step) => (await import('./handoff.js')).runHandoff(step),
};

function logWithout(secrets: readonly Secret[]): Log & { fail: Log['warn'] } {
  const cleaned = (write: (text: string) => void) => (message: string) => {
    write(defuse(redact(message, secrets)));
  };
  return { info: cleaned(core.info), warn: cleaned(core.warning), fail: cleaned(core.setFailed) };
}

async function runMain(secrets: Secret[], log: Log): Promise<void> {
  postponeOptimising();
  const unsaved = join(process.env.RUNNER_TEMP ?? '', `babysit-pr-${randomUUID()}.json`);
  core.saveState('unsaved', unsaved);
  const runner = readRunner();
  const { invocation, overrides } = parseInputs(readInputs());
  const { 'github-token': token, 'agent-key': agentKey } = invocation;
  if (token === null) {
    throw new UserError(
      "github-token is empty. Leave it out to use the workflow's token. A run that Dependabot or a fork starts gets no secrets.",
    );
  }

  const github = new GitHub({ ...runner, token });
  const host: Host = {
    github,
    overrides,
    agentKey,
    mayRunCode: invocation['may-run-code'],
    secrets,
    ...jobStores(github, runner, unsaved),
    remote: { url: `${runner.repoUrl}.git`, token },
    log,
    // A job can advance the same PR in two steps.
    run: `${runner.run}.${runner.attempt}.${process.pid}`,
    ownWorkflow: runner.workflow,
    ownWorkflowName: runner.workflowName,
    job: runner.job,
    env: process.env,
    temp: runner.temp,
    workspace: runner.workspace,
  };
  const step = { host, runner, invocation };
  const ending = await COMMANDS[invocation.command](step).catch((error: unknown) => {
    // The next job's matrix reads `prs`, whatever happened.
    const outputs =
      invocation.command === 'sweep' ? { prs: [], 'may-run-code': [], result: { prs: [] } } : {};
    if (!(error instanceof Outage)) throw error;
    log.warn(error.message);
    return { status: 'pending', reason: error.message, outputs };
  });
  await finish(step, ending);
}

/** Saves the journal of a run that was cancelled before it could. */
export async function post(unsaved: string): Promise<void> {
  try {
    const runner = readRunner();
    const github = new GitHub({ ...runner, token: core.getInput('github-token') });
    await jobStores(github, runner, unsaved).saveUnsaved();
  } catch (error) {
    logWithout(secretsAmong(process.env)).warn(`The journal was not saved: ${messageOf(error)}`);
  }
}

export async function main(): Promise<void> {
  const secrets = secretsAmong(process.env);
  const log = logWithout(secrets);
  try {
    await runMain(secrets, log);
  } catch (error) {
    const internal = error instanceof Error && !isExpected(error);
    const message = internal ? `Internal error: ${error.stack ?? error.message}` : messageOf(error);
    log.fail(message);
  }
}
