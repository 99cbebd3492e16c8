about: A gate that fails for a linter's error in a test file is fixed in that file with no question.
inputs: { manifest: plan.md }
agent: [{ files: { tests/test_a.py: &clean "def test_a():\n    assert 1 + 1 == 2\n" }, note: Drop the import. }]
repo:
  files:
    lint.sh: "! grep -q 'import os' tests/test_a.py || { echo 'tests/test_a.py:1:1: F401 os imported but unused'; exit 1; }\n"
    plan.md: |
      # Definition: Tidy tests

      ### AC-1.1 — The linter is content

      Run `sh lint.sh`.

      Deterministic gate.
prs: [{ files: { tests/test_a.py: "import os\n\ndef test_a():\n    assert 1 + 1 == 2\n" } }]
steps:
  - advance: { status: pending, writes: { push: 1 }, files: { tests/test_a.py: *clean } }
