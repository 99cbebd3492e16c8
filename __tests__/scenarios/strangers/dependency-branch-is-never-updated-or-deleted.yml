about: A bot's branch is not updated when it is behind, and not deleted after its merge.
inputs: { dependency-prs: fix, update-branch: always, merge: squash }
repo: { files: { src/tax.js: &wrong "exports.rate = 19;\n", package.json: "{\n  \"dependencies\": {\n    \"left\": \"1.0.0\"\n  }\n}\n" } }

prs:
  - files: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.0\"\n  }\n}\n" }
    runs: [{}]
    author: dependabot
    head: dependabot/npm_and_yarn/left-2.0.0
    title: Bump left from 1.0.0 to 2.0.0
steps:
  - base: { files: { other.js: "1;\n" } }
  - advance: { status: merged, writes: { merge: 1 } }
