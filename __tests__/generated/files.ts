import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';
import { z } from 'zod';
import { invocationSchema, SETTINGS_PATH, settingsSchema } from '../../src/model/settings.js';
import { table } from '../../src/report/markdown.js';
import { exampleWorkflows } from './examples.js';

const OUTPUTS = {
  status:
    'Of an advance: `skipped`, `merged`, `closed`, `needs-human`, `pending` or `ready`. Of a sweep: `success`, `limit` or `no-progress`, and `pending` in an outage. Of a repair job: `success`. Of a handoff: `success`, or `pending` in an outage.',
  reason: 'Why, in one line.',
  'head-sha': "The PR's head after the advance.",
  result:
    'JSON. Of an advance: `gates`, `effects`, `questions` and `cost`. Of a sweep: `prs`, every open PR in rank order, with `number`, `status`, `reason` and `changed`. Of a handoff: `issues`.',
  prs: 'Of a sweep: a JSON list of the PRs that need an advance.',
  'may-run-code':
    "Of a sweep: those of `prs` whose advance may run a command or a model, and so needs the project's tools.",
  report: 'Of a full sweep: the path of `pr-status-report.md`.',
};

const code = (value) => `\`${value}\``;

function defaultOf(schema) {
  return [schema.parse(undefined) ?? []].flat().map(code).join(', ') || 'none';
}

function meaningOf(schema) {
  const type = schema.unwrap();
  const options = type instanceof z.ZodEnum ? ` One of ${type.options.map(code).join(', ')}.` : '';
  return schema.description + options;
}

function actionYml() {
  // A default here would reach the action as an input, and beat the settings file.
  const inputs = Object.entries({ ...invocationSchema.shape, ...settingsSchema.shape }).map(
    ([name, schema]) => {
      const fallback = defaultOf(schema) === 'none' ? '' : ` Default: ${defaultOf(schema)}.`;
      const token = name === 'github-token' && { default: '${{ github.token }}' };
      return [name, { description: meaningOf(schema) + fallback, ...token }];
    },
  );
  const outputs = Object.entries(OUTPUTS).map(([name, description]) => [name, { description }]);
  const action = {
    name: 'babysit-pr',
    description: 'Nudges pull requests until they are ready, or asks one clear question.',
    branding: { icon: 'git-pull-request', color: 'green' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(outputs),
    runs: { using: 'node24', main: 'dist/action/index.js', post: 'dist/action/index.js' },
  };
  return `# Written by \`npm run generate\` from src/model/settings.ts.\n${stringify(action, { lineWidth: 100 })}`;
}

function settingsPage() {
  const rows = (shape) =>
    Object.entries(shape).map(([name, schema]) => [
      code(name),
      name === 'github-token' ? "the workflow's" : defaultOf(schema),
      meaningOf(schema),
    ]);
  const header = ['Name', 'Default', 'Meaning'];
  return `<!-- Written by \`npm run generate\` from src/model/settings.ts. -->

# Settings

Put settings in \`${SETTINGS_PATH}\`, so that the sweep and the advance agree. The file is read from
the default branch, never from a PR. Each setting is also an action input and a flag of the same
name, which overrides the file.

\`\`\`yaml
# yaml-language-server: $schema=https://raw.githubusercontent.com/org/babysit-pr/v1/docs/settings.schema.json
apply-suggestions: [copilot, writers]
fix-command: npx prettier --write .
\`\`\`

A list takes commas, lines or a YAML list, and replaces the default; \`none\` empties it. Protected
paths are matched as in \`.gitignore\`, but \`!\` exempts nothing. An unknown key or a bad value fails
the run before any write.

Quote a value that starts with \`!\` or holds \` #\`. YAML would drop that part, so \`- !docs/**\` and
\`report-issue: #12\` are refused. A comment with a space after its \`#\` is fine.

Commands run as a workflow's \`run\` step does: with \`bash -e\`, or \`sh -e\` where there is no bash. The
first line that fails ends the command, so write \`|| true\` after a fixer that may fail before another.

${table(header, rows(settingsSchema.shape))}

## Inputs only

${table(header, rows(invocationSchema.shape))}

## Outputs

${table(
  ['Name', 'Meaning'],
  Object.entries(OUTPUTS).map(([name, meaning]) => [code(name), meaning]),
)}

The status of an advance describes the PR after the run's own writes. The first that applies:

${table(
  ['Status', 'When'],
  [
    ['`skipped`', 'No PR belongs to the event, or it is not selected, or it is paused'],
    ['`merged`, `closed`', 'The PR is merged, or closed'],
    ['`needs-human`', 'A gate needs a person, and all independent work is done'],
    [
      '`pending`',
      "Only waiting remains. It is always the status after a push or a review request, and in an outage's first day.",
    ],
    ['`ready`', 'Every gate passes on fresh evidence'],
  ],
)}

Every status exits 0. Only bad settings, a Manifest that cannot be read, a PR that does not exist, a
missing permission or an internal error fail the step.
`;
}

function jsonSchema() {
  const schema = z.toJSONSchema(settingsSchema, {
    io: 'input',
    target: 'draft-7',
    override: ({ jsonSchema }) => {
      // A list may be typed with commas.
      if (jsonSchema.type === 'array') Object.assign(jsonSchema, { type: ['array', 'string'] });
    },
  });
  return JSON.stringify({ title: 'Settings of babysit-pr', ...schema });
}

export async function generatedFiles() {
  const texts = {
    'action.yml': actionYml(),
    'docs/settings.md': settingsPage(),
    'docs/settings.schema.json': jsonSchema(),
    ...exampleWorkflows(),
  };
  return Promise.all(
    Object.entries(texts).map(async ([path, text]) => ({
      path,
      text: await format(text, { ...(await resolveConfig(path)), filepath: path }),
    })),
  );
}
