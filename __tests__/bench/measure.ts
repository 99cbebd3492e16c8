import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { BUILT_ACTION, inputVariables } from '../github-sim/driver/runner.js';
import type { Simulation } from '../github-sim/driver/simulation.js';

const REPORT_MEMORY = `data:text/javascript,import{writeSync}from'node:fs';process.on('exit',()=>{const u=process.resourceUsage();writeSync(3,JSON.stringify([u.maxRSS,u.userCPUTime+u.systemCPUTime]))})`;

export type Measurement = Awaited<ReturnType<typeof measure>>;

/** Runs an action's main step against the simulator, whose own time is part of the wall time. */
export async function measure(
  sim: Simulation,
  inputs: Record<string, string>,
  action = BUILT_ACTION,
) {
  sim.apply({ wait: 1 });
  const { client, env } = sim.job();
  const agent = sim.agentCommand && { agent: 'command', 'agent-command': sim.agentCommand };
  const variables = inputVariables({ 'github-token': client.token, ...agent, ...inputs });
  const briefs = sim.briefs.length;

  const startedAt = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_MEMORY, action], {
    env: { ...env, ...variables },
    cwd: env.GITHUB_WORKSPACE,
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  const [log, usage, [exit]] = await Promise.all([
    text(child.stdout),
    text(child.stdio[3]),
    once(child, 'exit'),
  ]);
  const seconds = (performance.now() - startedAt) / 1000;
  if (exit !== 0) throw new Error(`The action failed:\n${log}`);
  sim.check();

  const [kilobytes, microseconds] = JSON.parse(usage);
  return {
    status: /^status<<.*\n(.*)/m.exec(readFileSync(env.GITHUB_OUTPUT, 'utf8'))?.[1],
    requests: client.requests.filter(({ api }) => api !== 'git').length,
    points: client.points,
    writes: client.writes.length,
    modelCalls: sim.briefs.length - briefs,
    cpuSeconds: microseconds / 1e6,
    megabytes: kilobytes / 1024,
    seconds,
  };
}

export function median(all: Measurement[]) {
  return all.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(all.length / 2)];
}
