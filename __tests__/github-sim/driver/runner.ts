import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import type { Client } from '../http/client.js';
import type { Files } from '../world/repository.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const STEP_TIMEOUT_MS = 5 * 60_000;
export const BUILT_ACTION = process.env.BABYSIT_ACTION ?? join(ROOT, 'dist/action/index.js');
/**
 * Spares the CLI the optimising of WebAssembly, such as the HTTP parser of `fetch`. The action sees to that itself,
 * and would only lose by it: any V8 flag makes Node compile its own modules afresh.
 */
export const SHORT_LIVED = '--liftoff-only';

let isolates: boolean | undefined;
export const canIsolate = () =>
  (isolates ??=
    spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true'])
      .status === 0);

let defaults: [string, string][] | undefined;
function readDefaults(): [string, string][] {
  const { inputs } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
  return Object.entries<any>(inputs).map(([name, input]) => {
    const value = String(input.default ?? '');
    return [name, value.includes('${{') ? '' : value];
  });
}

/** A runner passes every input that action.yml declares, with its default. */
export function inputVariables(inputs: Record<string, string | null>) {
  defaults ??= readDefaults();
  return Object.fromEntries(
    [...defaults, ...Object.entries(inputs)].map(([name, value]) => [
      `INPUT_${name!.replaceAll(' ', '_').toUpperCase()}`,
      value ?? '',
    ]),
  );
}

/** The folders and files of one job, as the variables that name them. */
export function prepareJob(parent: string, event: object, workspace: Files = {}) {
  const dir = mkdtempSync(join(parent, 'job-'));
  const folder = (name: string) => mkdirSync(join(dir, name), { recursive: true })!;
  const file = (name: string, text = '') => {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
    return join(dir, name);
  };
  const env = {
    HOME: folder('home'),
    RUNNER_TEMP: folder('temp'),
    GITHUB_WORKSPACE: folder('workspace'),
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event)),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STATE: file('state'),
    GITHUB_ENV: file('env'),
    GITHUB_PATH: file('path'),
    GITHUB_STEP_SUMMARY: file('summary'),
  };
  for (const [path, text] of Object.entries(workspace))
    if (text !== null) file(join('workspace', path), text);
  return env;
}

function readCommandFile(path: string): Record<string, string> {
  const entries = readFileSync(path, 'utf8').matchAll(
    /^([^=\n]+?)(?:<<(.+)\n([^]*?)\n?^\2|=(.*))$/gm,
  );
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]));
}

/** Runs one step of the action with these variables. It ends with null if the step was killed. */
export type StepRunner = (
  env: Record<string, string>,
  client: Client,
  print: (text: string) => void,
) => Promise<number | null>;

const inChild =
  (action: string): StepRunner =>
  async (env, client, print) => {
    if (!existsSync(action)) throw new Error(`${action} does not exist. Run npm run bundle.`);
    const child = spawn(process.execPath, [action], {
      env,
      cwd: env.GITHUB_WORKSPACE,
      stdio: ['ignore', 'pipe', 'pipe'],
      // In a group of its own, so that its children die with it.
      detached: true,
    });
    client.kill = () => process.kill(-child.pid!, 'SIGKILL');
    let timedOut = false;
    const timer = setTimeout(() => {
      timedOut = true;
      client.kill();
    }, STEP_TIMEOUT_MS);
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', print);
    const [code] = await once(child, 'close');
    clearTimeout(timer);
    client.kill = () => {};
    if (timedOut) throw new Error('The action did not end.');
    return code;
  };

/** Runs an action's main step and then, unless its runner was killed, its post step. */
export async function runSteps(
  action: string | StepRunner,
  env: Record<string, string>,
  client: Client,
  cancelled = false,
) {
  let log = '';
  const run = typeof action === 'string' ? inChild(action) : action;
  const step = (variables: Record<string, string>) =>
    run(variables, client, (text) => (log += text));

  const main = await step(env);
  const state = Object.entries(readCommandFile(env.GITHUB_STATE));
  const saved = Object.fromEntries(state.map(([name, value]) => [`STATE_${name}`, value]));
  const outputs = readCommandFile(env.GITHUB_OUTPUT);
  // Each step has a summary file of its own.
  const postSummary = `${env.GITHUB_STEP_SUMMARY}-post`;
  writeFileSync(postSummary, '');
  const post =
    main === null && !cancelled
      ? null
      : await step({ ...env, ...saved, GITHUB_STEP_SUMMARY: postSummary });
  return {
    exit: main || (post ?? 137),
    killed: main === null || post === null,
    outputs,
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8') + readFileSync(postSummary, 'utf8'),
    // A runner shows neither of these commands. Secrets stay unmasked, for tests to find.
    log: log.replace(/^::(add-mask|debug)::.*\n/gm, ''),
  };
}
