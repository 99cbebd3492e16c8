import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { buildClientSchema, type GraphQLSchema } from 'graphql';

const MISSING_ON_GHES = [
  'Mutation.requestCopilotCodeReview',
  'PullRequest.stack',
  'PullRequest.stackEntry',
  'PullRequestReview.isCopilotCodeReview',
  'PullRequestReview.copilotCodeReviewEffort',
  'PullRequestReviewComment.isCopilotCodeReview',
  'PullRequestReviewComment.copilotCodeReviewSeverity',
  'PullRequestReviewComment.copilotCodeReviewSources',
  'PullRequestReviewThread.resolutionReason',
  'ResolveReviewThreadInput.resolutionReason',
  'WorkflowRun.runAttempt',
];

function build(missing: string[]) {
  // The package's entry point takes a second to load; its introspection file does not.
  const { resolve } = createRequire(import.meta.url);
  const modules = dirname(dirname(resolve('graphql/package.json')));
  const file = JSON.parse(
    readFileSync(join(modules, '@octokit/graphql-schema/schema.json'), 'utf8'),
  );
  const introspection = file.data ?? file;
  for (const type of introspection.__schema.types) {
    const exists = ({ name }: { name: string }) => !missing.includes(`${type.name}.${name}`);
    type.fields &&= type.fields.filter(exists);
    type.inputFields &&= type.inputFields.filter(exists);
  }
  return buildClientSchema(introspection, { assumeValid: true });
}

let cloud: GraphQLSchema | undefined;
let enterprise: GraphQLSchema | undefined;

export const cloudSchema = () => (cloud ??= build([]));
export const enterpriseSchema = () => (enterprise ??= build(MISSING_ON_GHES));
