about: In a run that Dependabot starts, a secret is empty. That is said plainly, and the schedule makes up for the run.
prs: [{ author: dependabot, head: dependabot/npm/left-pad }]
steps:
  - sweep: { prs: [1] }
  - { advance: { exit: 1, quiet: true, says: Dependabot, never_says: Internal error }, inputs: { github-token: '' } }
  - { sweep: { prs: [1] }, event: { name: schedule } }
  - advance: { status: ready }
