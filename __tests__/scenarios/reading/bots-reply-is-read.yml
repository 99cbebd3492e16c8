about: A bot's reply to a fix is read, whatever its words. One that answers an outsider is not.
inputs: { merge: squash }
agent: [{ outcome: stuck, note: It needs a decision. }]
reads: { Fehlerpfad: request, does no harm: harmless }
prs:
  - threads: [{ by: coderabbit, body: It leaks., resolved: true, replies: [{ by: coderabbit, body: Im Fehlerpfad bleibt die Datei offen. }] }]
  - threads: [{ by: coderabbit, body: It leaks., resolved: true, replies: [{ by: coderabbit, body: 'The handle is still there, which does no harm.' }] }]
  - threads:
      - by: coderabbit
        body: It leaks.
        resolved: true
        replies: [{ by: outsider, body: Und sonst? }, { by: coderabbit, body: Der Fehlerpfad ist gemeint. }]
steps:
  - advance: { status: needs-human, read_calls: 1, min_agent_calls: 1 }
  - { advance: { status: merged, read_calls: 1, agent_calls: 0, writes: { merge: 1, delete-branch: 1 } }, pr: 2 }
  - { advance: { read_calls: 0, agent_calls: 0, writes: { merge: 1, delete-branch: 1 } }, pr: 3 }
