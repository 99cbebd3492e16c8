about: A conflict that used up its attempts is not tried again each time the base moves elsewhere.
inputs: { max-fix-attempts: 1 }
agent: [{ outcome: stuck, note: The two sides disagree. }]
repo: { files: { list.txt: "start\n" } }
prs: [{ files: { list.txt: "feature\n" } }]
steps:
  - base: { files: { list.txt: "main\n" } }
  - advance: { status: needs-human, agent_calls: 1 }
  - base: { files: { other.txt: "unrelated\n" } }
  - advance: { status: needs-human, agent_calls: 0 }
