# yaml-language-server: $schema=https://raw.githubusercontent.com/org/babysit-pr/v1/docs/settings.schema.json

# Writes nothing to the repository. Each run's summary shows what it would have written.
mode: shadow
select: all

apply-suggestions: [copilot, writers]
fix-command: npx prettier --write .
