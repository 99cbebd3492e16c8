about: In shadow mode, where no status comment exists, an advance still takes its PR off the list.
inputs: { mode: shadow, apply-suggestions: copilot }
prs: [{ threads: [{ by: copilot, body: "```suggestion\nconst b = 2;\n```" }] }]
steps:
  - sweep: { prs: [1], quiet: true }
  - advance: { status: pending, quiet: true }
  - sweep: { prs: [], quiet: true }
