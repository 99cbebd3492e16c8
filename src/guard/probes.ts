import type { FilePatch } from '../model/patch.js';
import { surplus } from './surplus.js';
import { type Violation, violationAt } from './violation.js';

/** Each probe is a word, and what else its line must have if the word alone could be innocent. */
type Probe = readonly [word: RegExp, context?: RegExp];

const FOR_CI: readonly Probe[] = [
  [/(?<=["'`.]|[{,] ?)CI(?=["'`]| ?[^\w\s]|$)/g, /env/i],
  [
    /\b(?:GITHUB_(?:ACTIONS|RUN_ID|WORKFLOW|JOB)|RUNNER_(?:OS|TEMP|NAME)|CONTINUOUS_INTEGRATION)\b/g,
  ],
  [/\b(?:GITLAB_CI|CIRCLECI|TRAVIS|BUILDKITE|JENKINS_URL|TF_BUILD|TEAMCITY_VERSION)\b/g],
  [/["'](?:is-ci|is-in-ci|ci-info)["']|\b(?:is_ci|ci_info)::/g],
];
const FOR_A_RUNNER: readonly Probe[] = [
  [
    /["']test(?:ing)?["']/gi,
    /(?:env|\.MODE\b).{0,60}(?:[=!]=|equals)|(?:[=!]=|equals).{0,60}env|\bargv\b/i,
  ],
  // JavaScript and TypeScript
  [/\b(?:JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT|import\.meta\.vitest)\b/g],
  [
    /(?<=typeof |global(?:This)?\.|window\.)(?:jest|vi|describe|it|expect|jasmine|mocha|Cypress)\b(?![.[])/g,
    /undefined|["']function|global|window/,
  ],
  [
    /\b(?:pytest|unittest|jest|vitest|mocha|rspec)\b/g,
    /sys\.modules|\bargv\b|\$0|\$PROGRAM_NAME|\bstack\b/,
  ],
  // Python
  [/\bPYTEST_[A-Z_]+/g],
  // Go
  [/\btesting\.Testing\(\)|(?<=Lookup\()"test\.\w+"/g],
  [/[.-]test\b/g, /\bos\.(?:Args|Executable)\b/],
  // Rust
  [/\bcfg(?:!\([^"]{0,80}?|\(not\()\btest\b|\b(?:NEXTEST|RUST_TEST_)\w*/g],
  // Java, Kotlin and C#
  [
    /"(?:org\.(?:junit|testng|gradle\.test)|io\.kotest|surefire|[jxn]unit|testhost|Microsoft\.VisualStudio\.Test)/gi,
  ],
  // Ruby
  [/\benv\.test\?|(?<=defined\?[( ]:{0,2})(?:RSpec|Minitest|Test::Unit)\b/g],
];
const COMMENT = /^(?:\/\/|\/\*(?!.*\*\/.)|\* |#(?![![]))/;

/** Finds source that newly asks whether it runs in CI or under test. A probe that only moved is not new. */
export function newProbes(source: readonly FilePatch[]): Violation[] {
  const find = (probes: readonly Probe[], reason: string) => {
    const on = (side: 'added' | 'removed') =>
      source.flatMap((file) =>
        file[side].flatMap(({ text }) => {
          const quote = text.trim();
          return wordsIn(quote, probes).map((word) => ({ path: file.path, quote, word }));
        }),
      );
    return surplus(on('added'), on('removed'), ({ word }) => word).map((one) =>
      violationAt(one, reason),
    );
  };
  return [
    ...find(FOR_CI, 'behaves differently in CI'),
    ...find(FOR_A_RUNNER, 'behaves differently under test'),
  ];
}

function wordsIn(line: string, probes: readonly Probe[]): string[] {
  if (COMMENT.test(line)) return [];
  return probes.flatMap(([word, context]) => {
    const words = line.match(word);
    return words && (context?.test(line) ?? true)
      ? words.map((one) => one.replace(/["']/g, ''))
      : [];
  });
}
