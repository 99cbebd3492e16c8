rules:
  unpinned-uses:
    config:
      policies:
        # A major tag is how GitHub's own actions, and this one, deliver their fixes.
        actions/*: ref-pin
        org/babysit-pr: ref-pin
        '*': hash-pin

  # workflow_run only wakes these. They take nothing but a PR's number from the event, never run
  # a fork's code, and check where a journal came from before they read it.
  dangerous-triggers:
    ignore:
      [
        babysit.yml,
        single-job.yml,
        claude.yml,
        codex.yml,
        copilot.yml,
        copilot-cloud.yml,
        command.yml,
      ]

  # An example must work as pasted. An environment is worth having only with a rule of its own, and
  # one that limits branches would refuse the run that a label starts.
  secrets-outside-env:
    ignore:
      [
        babysit.yml,
        single-job.yml,
        claude.yml,
        codex.yml,
        copilot.yml,
        copilot-cloud.yml,
        command.yml,
        handoff.yml,
      ]
