about: Where the title names no dependency, any change to a list of dependencies is held.
inputs: { dependency-prs: fix }
repo:
  files:
    pyproject.toml: "[project]\ndependencies = [\n  \"left>=1,<2\",\n]\n"
    constraints.txt: "six\n"
prs:
  - files: { pyproject.toml: "[project]\ndependencies = [\n  \"left>=1,<3\",\n]\n" }
    runs: [ { jobs: { test: { result: failure, command: "grep -q 'left<2' constraints.txt || { echo 'FAILED tests/test_a.py::test_a'; exit 1; }", log: FAILED tests/test_a.py::test_a } } } ]
    author: dependabot
    head: dependabot/pip/x
    title: Bump the pip group with 2 updates
steps:
  - advance: { writes: any, status: needs-human, files: { constraints.txt: "six\n" } }
agent:
  - { files: { constraints.txt: "six\nleft<2\n" }, note: Keep left below 2. }
