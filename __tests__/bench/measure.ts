import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { BUILT_ACTION, inputVariables } from '../github-sim/driver/runner.js';
import type { Simulation } from '../github-sim/driver/simulation.js';
import { slowed } from './latency.js';

const REPORT_MEMORY = `data:text/javascript,import{writeSync}from'node:fs';process.on('exit',()=>{const u=process.resourceUsage();writeSync(3,JSON.stringify([u.maxRSS,u.userCPUTime+u.systemCPUTime]))})`;

export type Measurement = Awaited<ReturnType<typeof measure>>;

/** Runs an action's main step against the simulator, whose own time is part of the wall time. */
export async function measure(
  sim: Simulation,
  inputs: Record<string, string>,
  { action = BUILT_ACTION, latency = 0 } = {},
) {
  sim.apply({ wait: 1 });
  const { client, env } = sim.job();
  const agent = sim.agentCommand && { agent: 'command', 'agent-command': sim.agentCommand };
  const variables = inputVariables({ 'github-token': client.token, ...agent, ...inputs });
  const briefs = sim.briefs.length;

  const proxy = latency > 0 ? await slowed(env.GITHUB_API_URL, latency) : null;

  const startedAt = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_MEMORY, action], {
    env: { ...env, ...variables, ...(proxy && { GITHUB_API_URL: proxy.url }) },
    cwd: env.GITHUB_WORKSPACE,
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  const [log, usage, [exit]] = await Promise.all([
    text(child.stdout),
    text(child.stdio[3]),
    once(child, 'exit'),
  ]);
  const seconds = (performance.now() - startedAt) / 1000;
  const roundTrips = proxy?.close();
  if (exit !== 0) throw new Error(`The action failed:\n${log}`);
  sim.check();

  const [kilobytes, microseconds] = JSON.parse(usage);
  return {
    status: /^status<<.*\n(.*)/m.exec(readFileSync(env.GITHUB_OUTPUT, 'utf8'))?.[1],
    requests: client.requests.filter(({ api }) => api !== 'git').length,
    points: client.points,
    writes: client.writes.length,
    modelCalls: sim.briefs.length - briefs,
    commands: log.match(/^Running: /gm)?.length ?? 0,
    cpuSeconds: microseconds / 1e6,
    megabytes: kilobytes / 1024,
    seconds,
    roundTrips,
  };
}

export function median(all: Measurement[]) {
  return all.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(all.length / 2)];
}
