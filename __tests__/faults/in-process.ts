import { strToU8, zipSync } from 'fflate';
import { GitHub } from '../../src/github/client.js';
import { artifactStore } from '../../src/journal/artifact-store.js';
import { noStore } from '../../src/journal/store.js';
import type { Origin } from '../../src/model/decision.js';
import { Outage } from '../../src/model/errors.js';
import { advance } from '../../src/run/advance/advance.js';
import type { Host } from '../../src/run/host.js';
import { carryOutOrder } from '../../src/run/job/carry-out.js';
import { sweep } from '../../src/run/sweep/sweep.js';
import { simulate, type Simulation } from '../github-sim/driver/simulation.js';
import type { Fault } from '../github-sim/http/client.js';
import type { Artifact, Run } from '../github-sim/world/entities.js';
import { setJobs } from '../github-sim/world/runs.js';
import { DAY, REPO, SECOND, type World } from '../github-sim/world/world.js';

export type Spec = NonNullable<Parameters<typeof simulate>[0]>;
export type Ran = Awaited<ReturnType<InProcess['advance']>>;

export function upload(world: World, run: Run, name: string, text: string) {
  const zip = Buffer.from(zipSync({ 'document.jsonl': strToU8(text) }));
  const expiresAt = world.now + 90 * DAY;
  const artifact = world.create<Artifact>('Artifact', { name, run, zip, expiresAt });
  world.artifacts.push(artifact);
  return artifact;
}

/** Plays `story` on a GitHub that ends with it. */
export async function inProcess<T>(spec: Spec, story: (runner: InProcess) => Promise<T>) {
  const sim = await simulate(spec);
  try {
    return await story(new InProcess(sim, spec.inputs));
  } finally {
    sim.stop();
  }
}

/**
 * Runs the product without the cost of starting the action. All is real but the entry point and
 * the upload of an artifact, whose library reads the environment of the process.
 */
export class InProcess {
  constructor(
    readonly sim: Simulation,
    readonly inputs: Spec['inputs'] = {},
  ) {}

  /** An advance that is not `named` is one that an event woke, with no `pr` input. */
  advance(fault?: Fault, named = true) {
    const origin: Origin = named ? { by: 'input', dispatched: true } : { by: 'event' };
    return this.run(fault, (host) => advance(host, { number: 1, origin }));
  }

  sweep() {
    return this.run(undefined, (host) => sweep(host, { named: [], about: [], reportUrl: '' }));
  }

  /** The repair job that waits for a runner. */
  work(fault?: Fault) {
    const job = this.sim.repairJob({ fault });
    return this.run(fault, (host) => carryOutOrder(host, job.run.inputs!.order), job);
  }

  /** Runs any part of the product as a job of its workflow. */
  async run<T>(
    fault: Fault | undefined,
    command: (host: Host) => Promise<T>,
    job?: ReturnType<Simulation['job']>,
  ) {
    const { sim } = this;
    const { world } = sim;
    world.settle();
    world.now += SECOND;
    const { client, run, env } = job ?? sim.job({ fault });
    const { token } = client;
    const seen = { killed: false, log: [] as string[] };
    // With no token and no upload, what is left of a killed run cannot be told from a dead one.
    client.kill = () => {
      seen.killed = true;
      client.revoke();
    };

    const github = new GitHub({
      token,
      apiUrl: sim.apiUrl,
      repo: { owner: REPO.owner, name: REPO.name },
    });
    const ownWorkflow = run.workflow.path;
    const artifacts = artifactStore({
      github,
      job: null,
      isOwnWorkflow: (path) => path === ownWorkflow,
    });
    const save = async (name: string, text: string) => {
      if (seen.killed) return;
      const at = `upload ${++client.transfers.upload}`;
      const mishap = client.fault?.at === at && client.fault.then;
      if (mishap) client.fault = undefined;
      if (mishap === 'head-moves') client.moveHead();
      if (mishap !== 'server-error' && mishap !== 'rate-limit') upload(world, run, name, text);
      if (mishap === 'kill') client.kill();
      if (mishap && mishap !== 'head-moves') throw new Error(`The upload failed: ${mishap}`);
    };
    const log = (line: string) => void seen.log.push(line);
    const agent = sim.agentCommand && { agent: 'command', 'agent-command': sim.agentCommand };

    let result: T | undefined;
    let failure: Error | undefined;
    try {
      result = await command({
        github,
        remote: { url: sim.cloneUrl, token },
        log: { info: log, warn: log },
        storeFor: ({ journal }) => (journal === 'none' ? noStore : { ...artifacts, save }),
        overrides: { sandbox: 'false', ...agent, ...this.inputs },
        run: String(run.id),
        ownWorkflow,
        agentKey: null,
        secrets: [token],
        env,
        temp: env.RUNNER_TEMP,
        workspace: env.GITHUB_WORKSPACE,
      });
    } catch (error) {
      if (!seen.killed && !(error instanceof Outage)) failure = error as Error;
    }
    setJobs(world, run, { [env.GITHUB_JOB]: { result: failure ? 'failure' : 'success' } });
    world.settle();
    sim.check();
    return {
      ...seen,
      result: seen.killed ? undefined : result,
      /** What would have failed the step. */
      failure,
      token,
      writes: client.writes,
      traffic: client.requests,
      fetches: client.transfers.fetch,
      uploads: client.transfers.upload,
      struck: fault !== undefined && client.fault === undefined,
    };
  }
}
