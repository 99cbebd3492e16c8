import { realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findProgram } from '../../sandbox/programs.js';
import {
  type Agent,
  type AgentCall,
  type AgentOptions,
  type AgentResult,
  type Failure,
  NO_USAGE,
} from '../agent.js';
import { timeout } from '../endings.js';
import type { Driver, Session } from './driver.js';
import { openRelay } from './relay.js';

const INSTALL_TIMEOUT_MS = 10 * 60_000;

/** Runs a maker's CLI in the sandbox, and keeps its key outside. */
export function cliAgent(driver: Driver, options: AgentOptions): Agent {
  const { key, model, timeoutMinutes, sandbox, hostEnv } = options;
  let found = findProgram(driver.program, hostEnv);

  async function converse(
    program: string,
    call: AgentCall,
    access: Session['access'],
  ): Promise<AgentResult> {
    const folder = await sandbox.newFolder('session');
    const checkout = await realpath(sandbox.checkout);
    const { isolated } = sandbox;
    const launch = driver.launch({ call, model, access, folder, checkout, isolated });
    for (const [name, text] of Object.entries(launch.files ?? {})) {
      await writeFile(join(folder, name), text);
    }
    const unproxied = ['127.0.0.1', hostEnv.no_proxy ?? hostEnv.NO_PROXY ?? []].flat().join(',');
    const result = await sandbox.run({
      argv: [program, ...launch.args],
      stdin: launch.stdin,
      env: { ...launch.env, NO_PROXY: unproxied, no_proxy: unproxied },
      ownFolder: folder,
      reach: access.baseUrl
        ? { ports: [Number(new URL(access.baseUrl).port)] }
        : { hosts: driver.hosts },
      readOnly: call.readOnly,
      isBlind: call.isBlind,
      timeoutMs: timeoutMinutes * 60_000,
    });
    const { usage = NO_USAGE, ...ending } = driver.read(result, folder);
    // This only frees space, so files that cannot be deleted may stay until the run ends.
    await rm(folder, { recursive: true }).catch(() => undefined);
    return { usage, ...(result.timedOut ? timeout(timeoutMinutes) : ending) };
  }

  return {
    async call(call) {
      if (!key) return badKey('agent-key is empty.');
      if (/[^!-~]/.test(key)) return badKey('agent-key holds a space or a character beyond ASCII.');

      const program = found ?? (await install(driver, options));
      if (typeof program !== 'string') return { usage: NO_USAGE, ...program };
      found = program;

      const upstream = driver.upstream(hostEnv);
      if (!upstream) return converse(program, call, { baseUrl: null, key });

      const relay = await openRelay({ upstream, key, hostEnv, maxTokens: call.maxTokens });
      const result = await converse(program, call, relay.access).finally(relay.close);
      // The relay also saw what a killed CLI never reported, and what its commands spent.
      // Only the CLI knows what went past the relay, to Bedrock, Vertex or Foundry.
      const usage = { ...result.usage, tokens: Math.max(result.usage.tokens, relay.tokens()) };
      const cause = result.outcome === 'answered' ? null : relay.failure();
      return { ...(cause ?? result), usage };
    },
  };
}

function badKey(detail: string): AgentResult {
  return { usage: NO_USAGE, outcome: 'bad-key', detail };
}

/** Installs the pinned release, and returns the path of its program. */
async function install(
  { program, release }: Driver,
  { sandbox, log }: AgentOptions,
): Promise<string | Failure> {
  const spec = `${release.package}@${release.version}`;
  const folder = await sandbox.newFolder(program);
  const modules = join(folder, 'node_modules');
  const steps = [
    ['npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund', '--prefix', folder, spec],
    ...(release.script ? [['node', join(modules, release.package, release.script)]] : []),
  ];

  log.info(`Installing ${spec}.`);
  for (const argv of steps) {
    // This avoids the checkout and the shared HOME, where the PR's code may have left an .npmrc.
    const { exitCode, output } = await sandbox.run({
      argv,
      cwd: folder,
      ownFolder: folder,
      env: { HOME: folder, TMPDIR: folder },
      readOnly: true,
      reach: 'machine',
      timeoutMs: INSTALL_TIMEOUT_MS,
    });
    if (exitCode !== 0) {
      return { outcome: 'outage', detail: `Could not install ${spec}. ${output}` };
    }
  }
  return join(modules, '.bin', program);
}
