import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { getOctokit } from '@actions/github';
import { afterEach } from '@jest/globals';
import { simulate, type Simulation } from './driver/simulation.js';

export const exec = promisify(execFile);
export const repo = { owner: 'acme', repo: 'widgets' };
export const PROBE = fileURLToPath(new URL('probe-action.mjs', import.meta.url));

const running: Simulation[] = [];
afterEach(() => {
  for (const sim of running.splice(0)) sim.stop();
});

/** A simulation that ends with the test, and a real client of it. */
export async function connect(spec: Parameters<typeof simulate>[0] = {}) {
  const sim = await simulate(spec, PROBE);
  running.push(sim);
  const client = sim.client();
  const octokit = getOctokit(client.token, { baseUrl: sim.apiUrl });
  const readPull = async (fields: string, number = 1) => {
    const query = `{ repository(owner: "acme", name: "widgets") { pullRequest(number: ${number}) { ${fields} } } }`;
    return (await octokit.graphql<any>(query)).repository.pullRequest;
  };
  return { sim, client, octokit, rest: octokit.rest, readPull };
}
