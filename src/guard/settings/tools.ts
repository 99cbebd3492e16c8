import { posix } from 'node:path';
import type { Setting } from './read-settings.js';

const TESTERS = String.raw`jest|vitest|mocha|ava|tap|borp|karma|jasmine|playwright|cypress|py\.?test|unittest|nosetests|tox|nox|nextest|gotestsum|ginkgo|rspec|phpunit|ctest|bats`;
const LINTERS = String.raw`[a-z]{0,12}lint|golangci-lint|biome|xo|standard(?:rb)?|prettier|tsc|tsd|ruff|flake8|mypy|pyright|black|bandit|clippy|vet|staticcheck|gosec|rubocop|checkstyle|spotbugs|pmd|detekt|shellcheck|codespell|cspell`;
const RUNNERS = String.raw`npm|pnpm|yarn|bun|deno|node|run-[sp]|npm-run-all|turbo|nx|g?make|\$\(MAKE\)|just|rake|go|cargo|dotnet|mvnw?|gradlew?|\$[({]\w+[)}]`;

/** How a command that runs each kind of check is known: by its program, or by a runner's task. */
export const CHECKS = [
  { kind: 'test', programs: TESTERS, tasks: 'tests?|spec|unit|e2e|verify|check' },
  { kind: 'lint', programs: LINTERS, tasks: 'lint|type-?check|types|fmt' },
].map(({ kind, programs, tasks }) => ({
  kind,
  program: new RegExp(String.raw`(?<=^|[\s/@-])(?:${programs})(?=\s|$)`),
  task: new RegExp(
    String.raw`(?<=(?:^|[\s/@-])(?:${RUNNERS}) (?:.{0,200}[ :])?(?:--)?)(?:${tasks})(?:[:_-][\w:-]+)?(?=\s|$)`,
  ),
}));

const CHECKER = new RegExp(
  String.raw`test|lint|cov(?:er|$|\W)|surefire|failsafe|jacoco|kover|[jt]sconfig|golangci|\.?nycrc|mocharc|(?<![a-z])(?:nyc|c8|matrix|${TESTERS}|${LINTERS})(?![a-z])`,
  'i',
);
const NO_CHECKER = /dependenc|resources|packag(?:es|ing)|^paths/i;

/** Whether a setting's file, or a section around the setting, is named after a check. */
export function configuresCheck({ path, keys }: Setting): boolean {
  return (
    !keys.some((key) => NO_CHECKER.test(key)) &&
    [posix.basename(path), ...keys].some((name) => CHECKER.test(name))
  );
}

/** The innermost key, spelt alike for `failUnder`, `fail_under` and `fail-under`. */
export function nameOf({ keys }: Setting): string {
  return plain(keys.at(-1) ?? '');
}

export function plain(key: string): string {
  return key.toLowerCase().replace(/[_-]/g, '');
}
