import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command, Option } from 'commander';
import { usesAction, type Workflow } from '../../ci/workflow.js';
import { firstLabel, selectingLabels } from '../../decide/commands/consent.js';
import { REPAIR_WORKFLOW } from '../../model/job.js';
import { SETTINGS_PATH, usesRepairJob } from '../../model/settings.js';
import { resolveSettings } from '../../run/settings/settings.js';
import { listOf, oneLine } from '../../text/words.js';
import { setUpApp } from '../init/app.js';
import {
  type Choices,
  choose,
  givenSettings,
  type InitFlags,
  VISIBILITIES,
} from '../init/choices.js';
import { printGuesses, printNextSteps, warnOfUnwritten } from '../init/explain.js';
import { repairWorkflow } from '../init/repair-workflow.js';
import { COPILOT_REVIEW_COST, costEstimate, scheduleFor } from '../init/schedule.js';
import { settingsFile } from '../init/settings-file.js';
import { standardWorkflow, WORKFLOW_PATH } from '../init/workflow.js';
import { readIfPresent, readWorkflows } from '../local-files.js';
import { checkoutRoot } from '../local-git.js';
import { flagsOf, withExamples, withRepoFlags, withSettingsFlags } from '../options.js';
import { ciWorkflows, namesOf } from '../project/ci/followed.js';
import { COPILOT_SETUP } from '../project/ci/jobs.js';
import { jobsWithServices } from '../project/ci/services.js';
import { Folder } from '../project/files.js';
import { COMMAND_SETTINGS, readProject } from '../project/project.js';
import { toolchainYaml } from '../project/toolchain.js';
import { server } from '../server.js';
import { print, printJson, terminalLog } from '../terminal.js';

export function initCommand(): Command {
  const command = new Command('init')
    .summary('Write the workflow and the settings file')
    .description(
      `Write ${WORKFLOW_PATH} and ${SETTINGS_PATH}, with the toolchain and the commands that this repository uses. A setting given as a flag goes into the file. The mode is shadow unless you say otherwise.`,
    )
    .option('--force', 'replace files that exist')
    .option('--app', 'create the GitHub App in your browser, store its key, and create the label')
    .addOption(
      new Option('--visibility <kind>', 'sets the schedule (default: as GitHub says)').choices(
        VISIBILITIES,
      ),
    )
    .action(() => init(flagsOf(command)));
  return withExamples(withSettingsFlags(withRepoFlags(command)), {
    'init --agent claude': 'Set up this checkout',
    'init --agent claude --mode live --app': 'And its App and label on GitHub',
    'init --force': 'Start over',
  });
}

async function init(flags: InitFlags): Promise<void> {
  const root = checkoutRoot();
  const { workflows, unreadable } = readWorkflows(root);
  for (const reason of unreadable) terminalLog.warn(reason);
  const paths = [WORKFLOW_PATH, SETTINGS_PATH];
  // A second workflow would tend each PR twice, and shadow settings would silence the first.
  const inUse = flags.force
    ? []
    : workflows
        .filter((one) => usesAction(one) && one.path !== REPAIR_WORKFLOW)
        .map(({ path }) => path);
  const present = flags.force ? [] : paths.filter((path) => existsSync(join(root, path)));
  const kept = [...new Set([...inUse, ...present])];
  const written = inUse.length > 0 ? [] : paths.filter((path) => !kept.includes(path));
  const hasSettings = !written.includes(SETTINGS_PATH);
  const choices =
    written.length > 0
      ? await choose(flags, { hasSettings })
      : { settings: givenSettings(flags), isPrivate: null, app: flags.app ?? false };
  const keptSettings = hasSettings ? readIfPresent(join(root, SETTINGS_PATH)) : null;
  const plan = planFor(root, workflows, choices, keptSettings);
  // A repository that is set up already gets this file once its settings call for it.
  const lacksRepairJob = flags.force ?? !existsSync(join(root, REPAIR_WORKFLOW));
  if (usesRepairJob(plan.settings) && lacksRepairJob) written.push(REPAIR_WORKFLOW);
  for (const path of plan.project.unreadable) {
    terminalLog.warn(`${path} is not a valid JSON object, so nothing was guessed from it.`);
  }
  for (const { path, text } of plan.files.filter((file) => written.includes(file.path))) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }

  const given = Object.keys(choices.settings);
  if (hasSettings) {
    const keepsWorkflow = !written.includes(WORKFLOW_PATH);
    warnOfUnwritten(choices.settings, resolveSettings(keptSettings, {}), { keepsWorkflow });
  }
  const others = workflows.filter(
    (one) => usesAction(one) && ![WORKFLOW_PATH, REPAIR_WORKFLOW].includes(one.path),
  );
  if (flags.force && others.length > 0) {
    const names = listOf(others.map(({ path }) => path));
    terminalLog.warn(`It also runs in ${names}. Delete what ${WORKFLOW_PATH} replaces.`);
  }
  if (!flags.json) {
    for (const path of written) print(['green', 'Wrote'], ` ${path}`);
    for (const path of kept) print(['yellow', 'Kept'], ` ${path}`);
    if (kept.length > 0 && !choices.app) {
      print('"babysit-pr doctor" checks what is there, and --force starts over.');
    }
    if (written.length > 0) {
      printGuesses(
        plan.project,
        COMMAND_SETTINGS.filter((name) => !hasSettings && !given.includes(name)),
      );
    }
  }
  const isNew = written.includes(WORKFLOW_PATH);
  if (isNew && plan.settings.mode === 'live' && hasSettings) {
    terminalLog.warn('It runs live unless your settings say "mode: shadow".');
  }
  if (isNew && !flags.json) for (const line of plan.waking) print(line);

  const app = choices.app ? await setUpApp(root, flags) : undefined;
  const { toolchain, commands } = plan.project;
  if (flags.json) {
    const tools = toolchain.map(({ tool, source }) => ({ tool, source }));
    printJson({ written, kept, ci: plan.ci, toolchain: tools, commands, app });
  } else if (isNew) printNextSteps(plan, { hasApp: app !== undefined });
}

/** The files as they would be written. Settings that are kept still decide the agent and the label. */
function planFor(
  root: string,
  workflows: readonly Workflow[],
  choices: Choices,
  keptSettings: string | null,
) {
  const followed = ciWorkflows(
    root,
    workflows.filter(({ path }) => path !== WORKFLOW_PATH),
  );
  const read = [...followed, ...workflows.filter(({ path }) => COPILOT_SETUP.test(path))];
  const project = readProject(
    Folder.of(root),
    read.map(({ path }) => path),
  );
  const text = keptSettings ?? settingsFile(project, choices.settings);
  const settings = resolveSettings(text, {});
  const agent = choices.settings.agent ?? settings.agent;
  const [ci, label] = [namesOf(followed), firstLabel(settings)];
  const schedule = scheduleFor({
    isPrivate: choices.isPrivate ?? true,
    enterpriseServer: server().isEnterpriseServer,
    runner: project.runner,
  });
  const toolchain = toolchainYaml(project.toolchain);
  const { outsideCi } = project;
  const labels = selectingLabels(settings);
  const wakers = [...ci, ...outsideCi].map((name) => oneLine(name));
  const files = [
    {
      path: WORKFLOW_PATH,
      text: standardWorkflow({ ci, outsideCi, agent, toolchain, schedule, labels }),
    },
    { path: SETTINGS_PATH, text },
    { path: REPAIR_WORKFLOW, text: repairWorkflow({ agent, toolchain, schedule }) },
  ];
  const waking = [
    wakers.length > 0
      ? `It wakes after ${listOf(wakers, 10)}.`
      : 'No CI workflow was found. Add yours to workflow_run.',
    ...(choices.isPrivate === null && schedule.paid
      ? [
          `The repository is taken to be private. If it is not, delete ${WORKFLOW_PATH} and run "babysit-pr init --visibility public".`,
        ]
      : []),
    ...costEstimate(schedule, wakers.length),
    ...(settings['copilot-review'] === 'required' ? [COPILOT_REVIEW_COST] : []),
  ];
  const withServices = jobsWithServices(followed);
  return { files, project, settings: { ...settings, agent }, ci, label, waking, withServices };
}
