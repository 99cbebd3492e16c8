import { repairWorkflow } from '../../src/cli/init/repair-workflow.js';
import { scheduleFor } from '../../src/cli/init/schedule.js';
import { COMMAND_AGENT, standardWorkflow } from '../../src/cli/init/workflow.js';

const INTRODUCTIONS = {
  claude: `# Claude Code repairs failures, findings and conflicts. It is installed on first need.
# The key is an API key, or a subscription's token from \`claude setup-token\`.`,
  codex: '# Codex CLI repairs failures, findings and conflicts. It is installed on first need.',
  copilot: `# Copilot CLI repairs failures, findings and conflicts. It is installed on first need.
# The commands that it runs can read its key, so that is a token that can only call Copilot.`,
  'copilot-cloud': `# Each round of repairs becomes one @copilot comment, and Copilot's cloud agent does the work.
# It ignores bots, so the token is that of a user who may use it, in place of an App's.`,
  command: `# Any program can be the agent. Save agent.mjs as .github/agent.mjs, and set the variables
# MODEL_URL (the part before /chat/completions), MODEL_HOST (its host) and MODEL_NAME.`,
};

/** Whoever copies an example may be paying for its minutes. */
function example(agent) {
  const schedule = scheduleFor({ isPrivate: true });
  return standardWorkflow({ ci: ['CI'], agent, toolchain: '', schedule }).replace(
    /(?<=workflows: .*)$/m,
    ' # CI: your workflow',
  );
}

/** An example comes without a settings file, so both jobs name the agent. */
function agentExample(agent) {
  const inputs = [
    `agent: ${agent}`,
    ...(agent === 'command' ? [`agent-command: ${COMMAND_AGENT['agent-command']}`] : []),
  ]
    .map((line) => `\n          ${line}`)
    .join('');
  const workflow = example(agent)
    .replace('with: { command: sweep }', () => `with:\n          command: sweep${inputs}`)
    .replace(/github-token: .*/, (line) => line + inputs)
    .replace(/( *)agent-model: .*/, (line, indent) =>
      [
        line,
        'network: ${{ vars.MODEL_HOST }}',
        `pass-env: ${COMMAND_AGENT['pass-env'].join(', ')}`,
      ].join(`\n${indent}`),
    );
  return `${INTRODUCTIONS[agent]}\n${workflow}`;
}

export const exampleWorkflows = () => ({
  'examples/babysit.yml': example('none'),
  'examples/babysit-repair.yml': `# Runs the PR's code and the model where nothing can be written: for forks, and for repair-job: separate.\n${repairWorkflow({ agent: 'claude', toolchain: '', schedule: scheduleFor({ isPrivate: true }) })}`,
  ...Object.fromEntries(
    Object.keys(INTRODUCTIONS).map((name) => [`examples/agents/${name}.yml`, agentExample(name)]),
  ),
});
