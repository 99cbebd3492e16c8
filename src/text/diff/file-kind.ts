import { posix } from 'node:path';

const LOCKFILE =
  /^(?:.+\.lock|.+\.lockfile|.+[-.]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json|shrinkwrap\.yaml|bun\.lockb|go\.(?:work\.)?sum|package\.resolved|cartfile\.resolved|pylock(?:\..+)?\.toml|gems\.locked|cabal\.project\.freeze)$/;

const PROSE_OR_MEDIA =
  /\.(?:md|markdown|txt|rst|adoc|asciidoc|rtf|pdf|png|jpe?g|gif|webp|avif|bmp|tiff?|ico|icns|mp[34]|mov|webm|wav|ogg|woff2?|[ot]tf|eot)$/;

const BARE_PROSE =
  /^(?:readme|licen[cs]e(?:-[a-z\d]+)?|copying|notice|authors|contributors|changelog|changes|news)$/;

/** Text files that a build or an installer reads. */
const TEXT_THAT_RUNS =
  /(?:^|\/)(?:cmakelists|conanfile|runtime|packages|apt|robots|meson_options)\.txt$|(?:requirements|constraints)[^/]{0,60}(?:\/[^/]{1,60})?\.txt$/;

export function isLockfile(path: string): boolean {
  return LOCKFILE.test(posix.basename(path).toLowerCase());
}

const LISTS_DEPENDENCIES =
  /^(?:package\.json|pnpm-workspace\.yaml|\.npmrc|pyproject\.toml|setup\.(?:py|cfg)|pipfile|.*(?:requirements|constraints).*\.(?:txt|in)|go\.(?:mod|work)|cargo\.toml|gemfile|.+\.gemspec|pom\.xml|.+\.gradle(?:\.kts)?|.+\.versions\.toml|.+\.(?:[cf]sproj|props)|composer\.json|mix\.exs|pubspec\.yaml|package\.swift)$/;

/** Whether a change to this file may change what is to be installed. */
export function isDependencyFile(path: string): boolean {
  const lower = path.toLowerCase();
  return (
    isLockfile(path) ||
    LISTS_DEPENDENCIES.test(posix.basename(lower)) ||
    /(?:^|\/)requirements\//.test(lower)
  );
}

/** Only sure prose and media are not code. SVG and MDX can contain scripts, so they are code. */
export function isCodeFile(path: string): boolean {
  const lower = path.toLowerCase();
  if (TEXT_THAT_RUNS.test(lower)) return true;
  return !PROSE_OR_MEDIA.test(lower) && !BARE_PROSE.test(posix.basename(lower));
}
