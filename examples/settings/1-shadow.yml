# yaml-language-server: $schema=https://raw.githubusercontent.com/org/babysit-pr/v1/docs/settings.schema.json

# Writes nothing to the repository. Each run's summary shows what it would have written.
mode: shadow
select: all

apply-suggestions: [copilot, writers]
setup-command: npm ci
fix-command: npx prettier --write .
verify-command: npm test
