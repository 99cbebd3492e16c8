about: A linter's error in a test file is fixed in that file with no question.
agent: [{ files: { tests/test_a.py: &clean "def test_a():\n    assert 1 + 1 == 2\n" }, note: Drop the import. }]
repo:
  files:
    lint.sh: "! grep -q 'import os' tests/test_a.py || { echo 'tests/test_a.py:1:1: F401 os imported but unused'; exit 1; }\n"
prs:
  - files: { tests/test_a.py: "import os\n\ndef test_a():\n    assert 1 + 1 == 2\n" }
    runs: [{ jobs: { test: { result: failure, command: sh lint.sh, log: 'tests/test_a.py:1:1: F401 os imported but unused' } } }]
steps:
  - advance: { status: pending, writes: { push: 1 }, files: { tests/test_a.py: *clean } }
