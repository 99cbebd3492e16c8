# Written by `npm run generate` from src/model/settings.ts.
name: babysit-pr
description: Nudges pull requests until they are ready, or asks one clear question.
branding:
  icon: git-pull-request
  color: green
inputs:
  command:
    description: 'What this step does. One of `advance`, `sweep`, `repair`, `handoff`. Default: `advance`.'
  pr:
    description: A number, `#N`, `owner/repo#N` or URL. By default, the PR of the event.
  github-token:
    description: CI on a push made with the workflow's token waits for approval, so prefer an App's token.
    default: ${{ github.token }}
  agent-key:
    description: The key of the agent's model.
  may-run-code:
    description:
      'With `false`, an advance runs no command and no model, and the next sweep lists the PR
      for that work. Default: `true`.'
  mode:
    description:
      '`shadow` does everything but write to the repository, and records each write. It does
      spend tokens. One of `live`, `shadow`. Default: `live`.'
  select:
    description: 'Which PRs are tended: `all`, `label:NAME`, `author:LOGIN`. Default: `label:babysit`.'
  journal:
    description: 'Where journals are kept. `auto` is `artifact`, and `cache` on GitHub Enterprise
      Server. One of `auto`, `artifact`, `cache`, `none`. Default: `auto`.'
  ignore-checks:
    description: Checks that do not count. A glob matches `Workflow / job`, or the job's name alone.
  flaky-checks:
    description: Checks that are rerun whatever their log says.
  apply-suggestions:
    description: 'Whose suggestion blocks are applied without asking a person or a model: `copilot`,
      `writers`, logins.'
  setup-command:
    description:
      Installs dependencies in each clean checkout, before anything else runs. A replayed job
      installs its own.
  fix-command:
    description: A formatter or lint fixer, tried first on a code failure, and run over the agent's patch.
  verify-command:
    description:
      Must pass on a patch before it is pushed, as well as CI's replayed jobs. Set it where
      no job can be replayed.
  reproduce:
    description:
      "Replay CI's jobs on a patch: a failed job must turn green, and a review fix must keep
      the green ones green. Default: `true`."
  sign-off:
    description: 'Add a `Signed-off-by` line to the commits of fixes. Default: `false`.'
  protected-paths:
    description: 'Globs that no patch may touch. The Manifest is always protected. Default:
      `.github/**`, `**/CODEOWNERS`, `**/{AGENTS,CLAUDE,CLAUDE.local,GEMINI,NORTH_STAR}.md`,
      `**/.{agents,claude,codex,copilot,cursor}/**`, `**/.mcp.json`.'
  hands-off-branches:
    description:
      'Heads that are never pushed to, updated or deleted. The default branch and protected
      branches never are. Default: `develop`, `release/**`, `release-please--*`,
      `release-please--*/**`, `changeset-release/**`.'
  forks:
    description:
      "Whether a fork's PR is fixed. `approved`: once a writer has approved its very head,
      and only in the repair job. One of `never`, `approved`. Default: `never`."
  dependency-prs:
    description: "When a red PR of Dependabot or Renovate is fixed. `on-command`: after a writer's
      `/babysit fix` on it. One of `on-command`, `fix`. Default: `on-command`."
  fixes:
    description:
      "`offer` holds every verified fix until a writer's `/babysit accept`. One of `push`,
      `offer`. Default: `push`."
  repair-job:
    description:
      "`separate` runs the PR's code and the model in a second workflow, which cannot write.
      One of `same`, `separate`. Default: `same`."
  update-branch:
    description:
      'When a branch with no conflict is updated from its base. `when-needed`: after a break
      on the base is repaired, or when a rule demands it and nothing else blocks. One of
      `when-needed`, `always`, `never`. Default: `when-needed`.'
  agent:
    description: 'The coding agent that repairs failures, findings and conflicts. One of `none`,
      `claude`, `codex`, `copilot`, `copilot-cloud`, `command`. Default: `none`.'
  agent-command:
    description: 'The program behind `agent: command`.'
  agent-model:
    description: The model to ask for, in place of the agent's default.
  sandbox:
    description:
      "Isolate the PR's code with bubblewrap. Commands that use Docker need `false`. Default:
      `true`."
  pass-env:
    description: Names of variables that commands and agents may see.
  network:
    description:
      "What the sandbox may reach beside the public hosts that the PR's own code uses: hosts,
      `localhost:PORT` for a job's services, or `open`."
  copilot-review:
    description:
      "Whether Copilot's review is a gate. `auto`: once Copilot was asked or has reviewed.
      Each review that babysit-pr requests is billed. One of `auto`, `required`, `off`. Default:
      `auto`."
  review-bots:
    description:
      'Which other review bots are gates. `auto`: each, once it has spoken on the PR. `off`:
      none. Or list those that are required: coderabbit, bugbot, codex, claude, greptile, gemini,
      sourcery. Default: `auto`.'
  min-severity:
    description:
      "A bot's findings below this are listed, and neither block nor get a fix. `minor` is
      `low`, and `major` is `high`. One of `low`, `minor`, `medium`, `high`, `major`, `critical`.
      Default: `low`."
  agent-review:
    description: 'The agent reviews the PR against its Manifest. Default: `false`.'
  manifest:
    description: 'Path of a Manifest. A PR can name its own with a `Manifest: PATH` line in its description.'
  merge:
    description: 'How a ready PR is merged. One of `never`, `squash`, `merge`, `rebase`. Default: `never`.'
  hold-labels:
    description:
      'Labels that keep a PR from being ready. Case, spaces and signs are ignored, and one
      part of `status: blocked` or `do-not-merge/hold` is enough. Default: `do-not-merge`,
      `dont-merge`, `dnm`, `wip`, `work-in-progress`, `hold`, `on-hold`, `blocked`.'
  notify:
    description: 'Mentions besides questions. `ready`: the author, once for each head that becomes
      ready. `stale-review`: the requested reviewers, once, after two business days.'
  take-turns:
    description: 'Of two tended PRs that would conflict, the later waits. Default: `false`.'
  report-issue:
    description: 'The issue whose body the sweep keeps as the report. The sweep then needs `issues: write`.'
  handoff-label:
    description: "`command: handoff` gives issues with this label to Copilot's cloud agent."
  max-reruns:
    description: 'Reruns for each job and head. Default: `2`.'
  max-fix-attempts:
    description: 'Attempts at one failure or finding, across heads. Default: `3`.'
  max-review-rounds:
    description: 'If this many reviews have been made and the last still has findings, a person is
      asked. Default: `5`.'
  ci-timeout-minutes:
    description: 'How long to wait for CI before asking a person. Default: `90`.'
  review-timeout-minutes:
    description: 'How long to wait for a review bot before asking a person. Default: `15`.'
  agent-timeout-minutes:
    description: 'The time limit of one agent call. Default: `15`.'
  max-tokens-per-pr:
    description:
      'Tokens that one PR may spend in a UTC day. Cache reads do not count. A call through
      the relay is stopped when they are spent. Default: `350000`.'
  max-tokens-per-day:
    description: 'Tokens that all PRs together may spend in a UTC day. What the others have spent is
      read before each call. Default: `2000000`.'
  max-sweeps-per-day:
    description: Full sweeps in a UTC day.
outputs:
  status:
    description:
      'Of an advance: `skipped`, `merged`, `closed`, `needs-human`, `pending` or `ready`. Of
      a sweep: `success`, `limit` or `no-progress`, and `pending` in an outage. Of a repair job:
      `success`. Of a handoff: `success`, or `pending` in an outage.'
  reason:
    description: Why, in one line.
  head-sha:
    description: The PR's head after the advance.
  result:
    description:
      'JSON. Of an advance: `gates`, `effects`, `questions` and `cost`. Of a sweep: `prs`,
      every open PR in rank order, with `number`, `status`, `reason` and `changed`. Of a handoff:
      `issues`.'
  prs:
    description: 'Of a sweep: a JSON list of the PRs that need an advance.'
  may-run-code:
    description:
      "Of a sweep: those of `prs` whose advance may run a command or a model, and so needs
      the project's tools."
  report:
    description: 'Of a full sweep: the path of `pr-status-report.md`.'
runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
