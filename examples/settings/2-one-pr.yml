# yaml-language-server: $schema=https://raw.githubusercontent.com/org/babysit-pr/v1/docs/settings.schema.json

# Acts only on PRs with this label. Give it to one, and watch.
select: label:babysit

apply-suggestions: [copilot, writers]
fix-command: npx prettier --write .
