about: The PR that waited its turn is brought up to date, with a note that the merged side wins.
inputs: { take-turns: true }
repo: { files: { a.txt: "a\n" } }
agent: [{ files: { a.txt: "1\n2\n" }, outcome: fixed, note: Kept both lines. }]
prs: [{ files: { a.txt: "1\n" } }, { files: { a.txt: "2\n" } }]
steps:
  - { advance: { status: pending, agent_calls: 0 }, pr: 2 }
  - set: { state: merged }
  - { advance: { status: pending, writes: { push: 1 }, says: [merged side wins] }, pr: 2 }
