about: A description that is read as a request is a finding.
inputs: { merge: squash }
agent:
  - { outcome: stuck, note: It needs a decision. }
reads: { Still to do: request }
prs:
  - body: "Adds the totals. Still to do: remove the debug password."
steps:
  - advance: { status: needs-human }
