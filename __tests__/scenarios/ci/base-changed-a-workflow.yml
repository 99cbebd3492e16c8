about: An update that is refused because the base changed a workflow is a question that names the permission.
token: workflow
repo: { required_checks: [test], up_to_date: true }
steps:
  - base: { files: { .github/workflows/ci.yml: "on: push\n" } }
  - advance: { status: needs-human, says: ['workflows: write'] }
