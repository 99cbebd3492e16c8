import type { Folder } from '../files.js';

/** Each service's files, under a word that is in the name of its statuses and of its App. */
const SERVICES = {
  appveyor: /^\.?appveyor\.yml$/,
  'azure-pipelines': /^\.?azure-pipelines(\.ya?ml$|\/)/,
  buildkite: /^\.buildkite\//,
  circleci: /^\.circleci\/config\.yml$/,
  cirrus: /^\.cirrus\.(yml|star)$/,
  drone: /^\.drone\.yml$/,
  gitlab: /^\.gitlab-ci\.yml$/,
  jenkins: /^Jenkinsfile$/,
  semaphore: /^\.semaphore\//,
  travis: /^\.travis\.yml$/,
  woodpecker: /^\.woodpecker(\.ya?ml$|\/)/,
};

/** The CI services other than Actions that the repository has a file for. */
export function outsideCi(top: Folder): string[] {
  return Object.entries(SERVICES).flatMap(([word, files]) =>
    top.find(files).length > 0 ? word : [],
  );
}
