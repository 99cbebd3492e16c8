import { z } from 'zod';

export const SETTINGS_PATH = '.github/babysit-pr.yml';

const oneOf = <const T extends readonly [string, ...string[]]>(...values: T) =>
  z.enum(values).default(values[0]);
const list = (...defaults: string[]) => z.array(z.string()).default(defaults);
const listOf = (pattern: RegExp, error: string, ...defaults: string[]) =>
  z.array(z.string().regex(pattern, { error })).default(defaults);
const text = z.string().nullable().default(null);
const count = (fallback: number, least = 1) => z.int().min(least).default(fallback);
const optionalCount = z.int().min(1).nullable().default(null);

export const COMMENTED_BOT_IDS = [
  'coderabbit',
  'bugbot',
  'codex',
  'claude',
  'greptile',
  'gemini',
  'sourcery',
] as const;

/** Each key is an action input, a key of the settings file and a flag. */
export const settingsSchema = z.strictObject({
  mode: oneOf('live', 'shadow').describe(
    '`shadow` does everything but write to the repository, and records each write. It does spend tokens.',
  ),
  select: listOf(
    /^(all|(label|author):\s*\S.*)$/,
    'expected all, label:NAME or author:LOGIN',
    'label:babysit',
  ).describe('Which PRs are tended: `all`, `label:NAME`, `author:LOGIN`.'),
  journal: oneOf('auto', 'artifact', 'cache', 'none').describe(
    'Where journals are kept. `auto` is `artifact`, and `cache` on GitHub Enterprise Server.',
  ),
  'ignore-checks': list().describe(
    "Checks that do not count. A glob matches `Workflow / job`, or the job's name alone.",
  ),
  'flaky-checks': list().describe('Checks that are rerun whatever their log says.'),
  'apply-suggestions': listOf(
    /^@?[\w-]+(\[bot\])?$/,
    'expected copilot, writers or a login',
  ).describe(
    'Whose suggestion blocks are applied without asking a person or a model: `copilot`, `writers`, logins.',
  ),
  'setup-command': text.describe(
    'Installs dependencies in each clean checkout, before anything else runs. A replayed job installs its own.',
  ),
  'fix-command': text.describe(
    "A formatter or lint fixer, tried first on a code failure, and run over the agent's patch.",
  ),
  'verify-command': text.describe(
    "Must pass on a patch before it is pushed, as well as CI's replayed jobs. Set it where no job can be replayed.",
  ),
  reproduce: z
    .boolean()
    .default(true)
    .describe(
      "Replay CI's jobs on a patch: a failed job must turn green, and a review fix must keep the green ones green.",
    ),
  'sign-off': z
    .boolean()
    .default(false)
    .describe('Add a `Signed-off-by` line to the commits of fixes.'),
  'protected-paths': list(
    '.github/**',
    '**/CODEOWNERS',
    '**/{AGENTS,CLAUDE,CLAUDE.local,GEMINI,NORTH_STAR}.md',
    '**/.{agents,claude,codex,copilot,cursor}/**',
    '**/.mcp.json',
  ).describe('Globs that no patch may touch. The Manifest is always protected.'),
  'hands-off-branches': list(
    'develop',
    'release/**',
    'release-please--*',
    'release-please--*/**',
    'changeset-release/**',
  ).describe(
    'Heads that are never pushed to, updated or deleted. The default branch and protected branches never are.',
  ),
  forks: oneOf('never', 'approved').describe(
    "Whether a fork's PR is fixed. `approved`: once a writer has approved its very head, and only in the repair job.",
  ),
  'dependency-prs': oneOf('on-command', 'fix').describe(
    "When a red PR of Dependabot or Renovate is fixed. `on-command`: after a writer's `/babysit fix` on it.",
  ),
  fixes: oneOf('push', 'offer').describe(
    "`offer` holds every verified fix until a writer's `/babysit accept`.",
  ),
  'repair-job': oneOf('same', 'separate').describe(
    "`separate` runs the PR's code and the model in a second workflow, which cannot write.",
  ),
  'update-branch': oneOf('when-needed', 'always', 'never').describe(
    'When a branch with no conflict is updated from its base. `when-needed`: after a break on the base is repaired, or when a rule demands it and nothing else blocks.',
  ),
  agent: oneOf('none', 'claude', 'codex', 'copilot', 'copilot-cloud', 'command').describe(
    'The coding agent that repairs failures, findings and conflicts.',
  ),
  'agent-command': text.describe('The program behind `agent: command`.'),
  'agent-model': text.describe("The model to ask for, in place of the agent's default."),
  sandbox: z
    .boolean()
    .default(true)
    .describe("Isolate the PR's code with bubblewrap. Commands that use Docker need `false`."),
  'pass-env': listOf(/^[A-Za-z_]\w*$/, 'expected the name of a variable').describe(
    'Names of variables that commands and agents may see.',
  ),
  network: listOf(
    /^(?!localhost$)(?:\*\.)?[\w-]+(?:\.[\w-]+)*(?::(?:[1-9]\d{0,3}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5]))?$/,
    'expected a host such as example.com or *.example.com, localhost:PORT or open',
  ).describe(
    "What the sandbox may reach beside the public hosts that the PR's own code uses: hosts, `localhost:PORT` for a job's services, or `open`.",
  ),
  'copilot-review': oneOf('auto', 'required', 'off').describe(
    "Whether Copilot's review is a gate. `auto`: once Copilot was asked or has reviewed. Each review that babysit-pr requests is billed.",
  ),
  'review-bots': z
    .array(
      z
        .string()
        .toLowerCase()
        .pipe(z.enum(['auto', 'off', ...COMMENTED_BOT_IDS])),
    )
    .refine((names) => names.length === 1 || !names.includes('off'), { error: 'off stands alone' })
    .default(['auto'])
    .describe(
      `Which other review bots are gates. \`auto\`: each, once it has spoken on the PR. \`off\`: none. Or list those that are required: ${COMMENTED_BOT_IDS.join(', ')}.`,
    ),
  'min-severity': oneOf('low', 'minor', 'medium', 'high', 'major', 'critical').describe(
    "A bot's findings below this are listed, and neither block nor get a fix. `minor` is `low`, and `major` is `high`.",
  ),
  'agent-review': z
    .boolean()
    .default(false)
    .describe('The agent reviews the PR against its Manifest.'),
  manifest: text.describe(
    'Path of a Manifest. A PR can name its own with a `Manifest: PATH` line in its description.',
  ),
  merge: oneOf('never', 'squash', 'merge', 'rebase').describe('How a ready PR is merged.'),
  'hold-labels': list(
    'do-not-merge',
    'dont-merge',
    'dnm',
    'wip',
    'work-in-progress',
    'hold',
    'on-hold',
    'blocked',
  ).describe(
    'Labels that keep a PR from being ready. Case, spaces and signs are ignored, and one part of `status: blocked` or `do-not-merge/hold` is enough.',
  ),
  notify: listOf(/^(ready|stale-review)$/, 'expected ready or stale-review').describe(
    'Mentions besides questions. `ready`: the author, once for each head that becomes ready. `stale-review`: the requested reviewers, once, after two business days.',
  ),
  'take-turns': z
    .boolean()
    .default(false)
    .describe('Of two tended PRs that would conflict, the later waits.'),
  'report-issue': optionalCount.describe(
    'The issue whose body the sweep keeps as the report. The sweep then needs `issues: write`.',
  ),
  'handoff-label': text.describe(
    "`command: handoff` gives issues with this label to Copilot's cloud agent.",
  ),
  'max-reruns': count(2, 0).describe('Reruns for each job and head.'),
  'max-fix-attempts': count(3, 0).describe('Attempts at one failure or finding, across heads.'),
  'max-review-rounds': count(5).describe(
    'If this many reviews have been made and the last still has findings, a person is asked.',
  ),
  'ci-timeout-minutes': count(90).describe('How long to wait for CI before asking a person.'),
  'review-timeout-minutes': count(15).describe(
    'How long to wait for a review bot before asking a person.',
  ),
  'agent-timeout-minutes': count(15).describe('The time limit of one agent call.'),
  'max-tokens-per-pr': count(350_000, 0).describe(
    'Tokens that one PR may spend in a UTC day. Cache reads do not count. A call through the relay is stopped when they are spent.',
  ),
  'max-tokens-per-day': count(2_000_000, 0).describe(
    'Tokens that all PRs together may spend in a UTC day. What the others have spent is read before each call.',
  ),
  'max-sweeps-per-day': optionalCount.describe('Full sweeps in a UTC day.'),
});
export type Settings = Readonly<z.infer<typeof settingsSchema>>;

/** What differs between jobs, or is secret, and so cannot be in the settings file. */
export const invocationSchema = z.strictObject({
  command: oneOf('advance', 'sweep', 'repair', 'handoff').describe('What this step does.'),
  pr: text.describe('A number, `#N`, `owner/repo#N` or URL. By default, the PR of the event.'),
  'github-token': text.describe(
    "CI on a push made with the workflow's token waits for approval, so prefer an App's token.",
  ),
  'agent-key': text.describe("The key of the agent's model."),
  'may-run-code': z
    .boolean()
    .default(true)
    .describe(
      'With `false`, an advance runs no command and no model, and the next sweep lists the PR for that work.',
    ),
});
export type Invocation = Readonly<z.infer<typeof invocationSchema>>;

/** Whether the agent runs in this job. Copilot's cloud agent runs elsewhere and is only sent requests. */
export function hasLocalAgent(settings: Settings): boolean {
  return settings.agent !== 'none' && settings.agent !== 'copilot-cloud';
}

/** A sweep and an advance can be given different inputs. The sweep compares a receipt under these, as its advance had them. */
export const sweptSettingsSchema = z.object(settingsSchema.shape).pick({
  select: true,
  'ignore-checks': true,
  'hold-labels': true,
  notify: true,
  merge: true,
  'update-branch': true,
});

/** Whether any work goes to the second workflow. */
export function usesRepairJob(settings: Settings): boolean {
  return settings['repair-job'] === 'separate' || settings.forks === 'approved';
}
