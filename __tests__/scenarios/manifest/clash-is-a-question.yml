about: A request that crosses NORTH_STAR.md is a question that names the clash, and stays one on the next head.
agent:
  - note: 'NORTH_STAR.md says: never send telemetry.'
    answer: { outcome: out-of-bounds }
    files: { src/feature-1.js: "track();\n" }
  - files: { src/feature-1.js: "track();\n" }
repo: { files: { NORTH_STAR.md: "## Nevers\n\n- Never send telemetry.\n" } }
prs: [{ threads: [{ by: reviewer, body: Report each use to our server. }] }]
steps:
  - advance: { status: needs-human, posts: [never send telemetry, /babysit plan] }
  - push: { docs/notes.md: "Notes.\n" }
  - ci: { test: success }
  - advance: { status: needs-human, agent_calls: 0, says: [never send telemetry] }
