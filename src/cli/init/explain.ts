import { isDeepStrictEqual } from 'node:util';
import type { WorkflowJob } from '../../ci/workflow.js';
import { type Settings, SETTINGS_PATH, usesRepairJob } from '../../model/settings.js';
import { listOf } from '../../text/words.js';
import { addressesOf } from '../project/ci/services.js';
import type { COMMAND_SETTINGS, Project } from '../project/project.js';
import { alignColumns, print, terminalLog } from '../terminal.js';
import { AGENT_SECRETS, USER_TOKEN_KIND } from './workflow.js';

/** Each guess, with the file that it came from. */
export function printGuesses(
  project: Project,
  names: readonly (typeof COMMAND_SETTINGS)[number][],
): void {
  const rows = [
    ...project.toolchain.map(({ tool, source }, at) => [
      at ? '' : 'toolchain',
      `${tool}  (${source})`,
    ]),
    ...names.flatMap((name) =>
      project.commands[name].length === 0
        ? [[name, `left out, since ${whyLeftOut(project, name)}`]]
        : project.commands[name].map(({ command, source }, at) => [
            at ? '' : name,
            `${command}  (${source})`,
          ]),
    ),
  ];
  print();
  for (const line of alignColumns(rows.map((row) => ['', ...row]))) print(line);
  print();
  if (project.ecosystems.length === 0) {
    print(
      'No build tool that init knows was found. Add the steps that install yours to the advance job.',
    );
  }
}

function whyLeftOut({ replays, hasServices }: Project, name: string): string {
  if (replays && name !== 'fix-command') return "CI's own jobs are replayed";
  return hasServices && name === 'verify-command'
    ? `the tests of ${hasServices} need services`
    : 'no file tells';
}

/** Names the flags that the kept settings do not agree with. */
export function warnOfUnwritten(
  given: Partial<Settings>,
  kept: Settings,
  { keepsWorkflow }: { keepsWorkflow: boolean },
): void {
  const names = (Object.keys(given) as (keyof Settings)[]).filter(
    (name) => !isDeepStrictEqual(given[name], kept[name]),
  );
  if (names.length === 0) return;
  terminalLog.warn(
    `No settings were written, so set ${listOf(names)} in ${SETTINGS_PATH} yourself, or use --force.`,
  );
  const secret = given.agent && names.includes('agent') ? AGENT_SECRETS[given.agent] : null;
  if (!keepsWorkflow || !secret) return;
  terminalLog.warn(
    `That agent needs the secret ${secret}, and the workflow was not changed to pass it. Delete the workflow and run this again, or take the last steps from examples/agents/${given.agent ?? ''}.yml.`,
  );
}

interface Plan {
  readonly settings: Settings;
  readonly label: string | null;
  /** CI's jobs that have `services:`. */
  readonly withServices: readonly WorkflowJob[];
}

export function printNextSteps(plan: Plan, { hasApp }: { hasApp: boolean }): void {
  const {
    settings: { agent, mode },
    label,
  } = plan;
  const secret = AGENT_SECRETS[agent];
  const needsApp = !hasApp && agent !== 'copilot-cloud';
  const steps = [
    needsApp &&
      `Create the App and the label: babysit-pr init --app\n     ${mode === 'shadow' ? 'Shadow mode works without the App.' : 'Without the App, CI waits for approval after each fix.'}`,
    secret &&
      `Store the agent's ${secret.endsWith('TOKEN') ? 'token' : 'key'}: gh secret set ${secret}${agent === 'copilot-cloud' ? `\n     ${USER_TOKEN_KIND}` : ''}`,
    agent === 'command' &&
      "Add your agent as .github/agent.mjs; examples/agents/ has one. Set the variables MODEL_URL and MODEL_NAME, and add the model's host to network.",
    servicesStep(plan),
    'Commit the files to the default branch. "babysit-pr doctor --run" tries the set-up first.',
    label !== null && `Label a PR "${label}".`,
  ].filter((step) => typeof step === 'string');
  print('\nNext:');
  steps.forEach((step, at) => {
    print(`  ${at + 1}. ${step}`);
  });
  if (mode === 'shadow') {
    print(
      "Each run's summary shows what it would write. With mode: live in the settings, it writes.",
    );
  }
}

/** A replay starts no service, and a job's `services:` may hold secrets and expressions, so they are not copied. */
function servicesStep({ settings, withServices }: Plan): string | false {
  const targets = [
    settings['repair-job'] === 'same' && 'the job advance, with runs-on: ubuntu-latest',
    usesRepairJob(settings) && 'the job repair',
  ].filter((target) => target !== false);
  const closed = addressesOf(withServices).filter((one) => !settings.network.includes(one));
  const names = listOf([...new Set(withServices.map(({ id }) => id))]);
  return (
    withServices.length > 0 &&
    `To prove fixes, copy the services of CI's ${names} to ${targets.join(', and to ')}.${closed.length > 0 ? `\n     In the settings, add ${listOf(closed)} to network.` : ''}`
  );
}
