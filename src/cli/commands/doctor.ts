import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { fullName } from '../../github/address.js';
import { MissingPermission } from '../../github/failures.js';
import { readRepository } from '../../github/repository.js';
import { parseManifest } from '../../manifest/manifest.js';
import { Outage, UserError } from '../../model/errors.js';
import { hasLocalAgent, type Settings, SETTINGS_PATH } from '../../model/settings.js';
import { adoptSettings } from '../../run/host.js';
import { count } from '../../text/words.js';
import { checkCredentials } from '../doctor/credentials.js';
import { checkAgent, checkSandbox } from '../doctor/machine.js';
import { error, ok, type Remark, warning } from '../doctor/remark.js';
import { checkRepairJob } from '../doctor/repair-job.js';
import { tryCommands } from '../doctor/trial.js';
import { checkWorkflows } from '../doctor/workflows.js';
import { agentKeyOf } from '../host.js';
import { COPILOT_REVIEW_COST } from '../init/schedule.js';
import { readIfPresent, readWorkflows } from '../local-files.js';
import { checkoutRoot } from '../local-git.js';
import { type Flags, flagsOf, withCommonFlags, withExamples } from '../options.js';
import { chooseRepo } from '../repository.js';
import { server } from '../server.js';
import { EXIT, print, printJson, secrets } from '../terminal.js';

const STYLES = { ok: 'green', warning: 'yellow', error: 'red' } as const;
const INDENT = ' '.repeat(8);

interface DoctorFlags extends Flags {
  readonly run?: true;
}

export function doctorCommand(): Command {
  const command = new Command('doctor')
    .summary('Check the set-up of this checkout')
    .description(
      'Check the settings, Manifest, workflow, sandbox and agent. An error exits with 1; a warning does not.',
    )
    .option(
      '--run',
      "also run the commands of the settings, or else CI's jobs, in the sandbox, on the current commit",
    )
    .action(async () => {
      const flags: DoctorFlags = flagsOf(command);
      report(await examine(flags), flags);
    });
  return withExamples(withCommonFlags(command), {
    doctor: 'Check the files as they are here',
    'doctor --run': "And try the commands, or CI's jobs",
    'doctor --manifest plan.md': 'Check a Manifest too',
  });
}

async function examine(flags: DoctorFlags): Promise<Record<string, Remark | Remark[]>> {
  const root = checkoutRoot();
  const file = readIfPresent(join(root, SETTINGS_PATH));
  let settings: Settings;
  try {
    settings = adoptSettings({ overrides: flags.overrides, env: process.env, secrets }, file);
  } catch (failure) {
    if (!(failure instanceof UserError)) throw failure;
    return { Settings: error(failure.message, 'Correct that. The other checks depend on it.') };
  }
  const source = file === null ? `There is no ${SETTINGS_PATH}` : `${SETTINGS_PATH} is valid`;
  return {
    Settings: ok(`${source}, and the mode is ${settings.mode}.`),
    Copilot: settings['copilot-review'] === 'required' ? ok(COPILOT_REVIEW_COST) : [],
    Manifest: checkManifest(settings, flags.overrides.manifest ? '.' : root),
    Workflow: checkWorkflows(root, file, flags.overrides),
    'Repair job': checkRepairJob(
      readWorkflows(root).workflows,
      settings,
      server().isEnterpriseServer,
    ),
    Sandbox: await checkSandbox(settings),
    Agent: checkAgent(settings, agentKeyOf(flags)),
    GitHub: await checkGitHub(flags, { root, file, settings }),
    Commands: flags.run ? await tryCommands(root, settings, flags) : [],
  };
}

function checkManifest(settings: Settings, folder: string): Remark {
  const { manifest: path } = settings;
  if (path === null) return ok('None is named, so each PR gets one from its description.');
  const text = readIfPresent(resolve(folder, path));
  if (text === null) return error(`${path} does not exist.`, 'Add it, or correct manifest.');
  try {
    const { gates } = parseManifest(text);
    if (settings['setup-command'] === null && gates.some(({ check }) => check.by === 'command')) {
      return warning(
        `The commands of ${path} run with no dependency installed.`,
        'If they need any, set setup-command.',
      );
    }
    const judged = gates.filter(({ check }) => check.by === 'judgment').length;
    if (judged === 0 || hasLocalAgent(settings)) {
      return ok(`${path} has ${count(gates.length, 'gate')}.`);
    }
    return warning(
      `${path} has ${count(judged, 'gate')} that only an agent can judge.`,
      'Set agent, or give each a command.',
    );
  } catch (failure) {
    if (!(failure instanceof UserError)) throw failure;
    return error(`${path}: ${failure.message}`, 'Correct it; docs/manifest.md gives the format.');
  }
}

async function checkGitHub(
  flags: Flags,
  { root, file, settings }: { root: string; file: string | null; settings: Settings },
): Promise<Remark | Remark[]> {
  try {
    const repo = chooseRepo(flags);
    const github = server().connect(repo);
    const { defaultBranch, settingsFile } = await readRepository(github);
    const lines = (text: string | null) => text?.trim().replaceAll('\r', '');
    const reading =
      lines(file) === lines(settingsFile)
        ? ok(`The token can read ${fullName(repo)}.`)
        : warning(
            `Runs take their settings from ${defaultBranch}, where they are not as here.`,
            `Bring ${SETTINGS_PATH} to ${defaultBranch}, or pull.`,
          );
    // An admin's token may still be limited to other things than secrets.
    const missing = await checkCredentials(github, root, settings).catch((failure: unknown) => {
      if (failure instanceof MissingPermission) return [];
      throw failure;
    });
    return [reading, ...missing];
  } catch (failure) {
    if (!(failure instanceof UserError || failure instanceof Outage)) throw failure;
    return warning('The repository could not be read.', failure.message);
  }
}

function report(found: Record<string, Remark | Remark[]>, flags: Flags): void {
  const checks = Object.entries(found).flatMap(([subject, remarks]) =>
    [remarks].flat().map((remark) => ({ subject, ...remark })),
  );
  const amount = (level: Remark['level']) => checks.filter((one) => one.level === level).length;
  if (amount('error') > 0) process.exitCode = EXIT.failed;
  if (flags.json) {
    printJson({ checks });
    return;
  }
  for (const check of checks) {
    const message = check.message.replaceAll('\n', `\n${INDENT}`);
    print(
      [STYLES[check.level], check.level.padEnd(INDENT.length)],
      ['bold', check.subject],
      `: ${message}`,
    );
    if ('fix' in check) print(`${INDENT}Fix: ${check.fix}`);
  }
  print(`\n${count(amount('error'), 'error')}, ${count(amount('warning'), 'warning')}.`);
}
