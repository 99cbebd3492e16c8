about: A description that no longer matches the diff is put to a person, and never mended in code.
inputs: { agent-review: true }
agent:
  - verdict:
      summary: It adds the feature.
      findings: [{ kind: description, text: The description promises a flag that the diff does not have. }]
  - files: { src/flag.js: "export const flag = true;\n" }
    verdict: { summary: It adds the feature., findings: [] }
prs: [{ body: Adds the feature behind a flag. }]
steps:
  - advance: { status: needs-human, agent_calls: 1, says: [promises a flag] }
