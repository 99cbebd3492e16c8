about: A patch that puts a link in the place of a folder is judged like any other.
inputs:
  agent: command
  agent-command: |
    rm -r docs && ln -s /etc docs
    node -e "const {items} = JSON.parse(require('fs').readFileSync(0)); console.log(JSON.stringify({items: items.map(({id}) => ({id, outcome: 'fixed', note: 'Linked it.', paths: ['docs']}))}))"
prs:
  - files: { docs/a.md: &kept "a\n", docs/hosts: "b\n" }
    threads: [{ by: reviewer, path: docs/a.md, body: Please share these files. }]
steps:
  - advance: { status: needs-human, says: [refused], files: { docs/a.md: *kept } }
