import { operandsOf } from '../../../ci/shell.js';
import type { ProjectJob } from '../ci/jobs.js';
import { type Detect, given, mostUsed, type Reading } from '../ecosystem.js';
import { inputsOf, languageStep } from '../toolchain.js';

const ACTION = /^actions\/setup-java@/;
/** A scan uploads the build's details, and a debug log buries the failure. */
const ONLY_FOR_CI = / (--scan|-X|--debug)(?= |$)/g;
const JAVA_RELEASE =
  /(?:JavaLanguageVersion\.of\(|jvmToolchain\(|<(?:java\.version|maven\.compiler\.release)>)(\d\d)/;
const OUT_OF_REACH =
  /publish|deploy|release:|sonar|connected|native|upload|coveralls|jib|docker|versions[:-]/i;
const VALUED = /^(-x|--exclude-task|-pl|--projects|-P|--activate-profiles|-f|--file|-s)$/;
const SKIPS_TESTS = /skipTests(?!=false)|test\.skip(?!=false)|-x (test|check)\b/;
/** A goal such as `license:check` is one plugin's, and runs no test. */
const TEST_TASK = /^(?![\w-]+:check$)(.*:)?(test|check|build|verify|package|install|\w+Tests?)$/;
const CHECK_TASK = /^(spotless|ktlint|checkstyle|fmt):?check$|^detekt$/i;
const TOOLS = [
  {
    name: 'Gradle',
    files: /^(build|settings)\.gradle(\.kts)?$/,
    plugins: /^(([^/]+\/)?build\.gradle(\.kts)?|gradle\/libs\.versions\.toml)$/,
    programs: ['./gradlew', 'gradle'],
    flags: '',
    test: 'check',
    fixers: [
      [/spotless/, 'spotlessApply'],
      [/gradle\.ktlint/, 'ktlintFormat'],
      [/ktfmt\.gradle/, 'ktfmtFormat'],
      [/io\.spring\.javaformat/, 'format'],
    ],
  },
  {
    name: 'Maven',
    files: /^pom\.xml$/,
    plugins: /^pom\.xml$/,
    programs: ['./mvnw', 'mvn'],
    flags: ' -B',
    test: 'verify',
    fixers: [
      [/spotless-maven-plugin/, 'spotless:apply'],
      [/spring-javaformat-maven-plugin/, 'spring-javaformat:apply'],
      [/fmt-maven-plugin/, 'fmt:format'],
    ],
  },
] as const;

export const java: Detect = (folder, jobs) => {
  const present = TOOLS.filter(({ files }) => folder.find(files).length > 0);
  const tool =
    mostUsed(jobs, present, ({ programs }) => new RegExp(`^(\\./)?${programs[1]}w?\\b`)) ??
    present[0];
  if (!tool) return null;
  const files = folder.find(tool.files);
  const source = folder.path(files[0] ?? '');
  const [wrapper, plain] = tool.programs;
  // CI would make it executable first, which would count as a change to the PR.
  const shell = folder.isExecutable(wrapper) ? '' : 'bash ';
  const run = (folder.has(wrapper) ? shell + wrapper : plain) + tool.flags;
  const build = files.map((file) => folder.read(file)).join('\n');
  const release = JAVA_RELEASE.exec(build)?.[1];
  return {
    name: tool.name,
    action: ACTION,
    provides: () => false,
    read([program, ...rest]) {
      const reading = program === wrapper || program === plain ? read(rest) : null;
      const adapt = (command: string) =>
        (program === wrapper ? shell : '') + command.replace(ONLY_FOR_CI, '');
      return reading && { ...reading, adapt };
    },
    toolchain: (trusted) => [
      languageStep(folder, trusted, {
        name: 'Java',
        uses: 'actions/setup-java',
        inputs: ['java-version', 'java-version-file'],
        files: ['.java-version'],
        // Today's Gradle and Maven plugins need 17 to run, whatever they compile for.
        otherwise: { value: release && Number(release) >= 17 ? release : '21', source },
        takesSeveral: true,
        more: { distribution: distributionOf(trusted) },
      }),
    ],
    // Each build fetches what it needs, so this only fetches the build tool and shows that it starts.
    setup: given(folder.has(wrapper) ? folder.path(wrapper) : source, `${run} --version`),
    fix: tool.fixers
      .flatMap(([plugin, task]) =>
        given(folder.whichSays(plugin, folder.find(tool.plugins)), `${run} ${task}`),
      )
      .slice(0, 1),
    checks: [],
    tests: given(source, `${run} ${tool.test}`),
  };
};

/** One step installs from one vendor, and Temurin has the most versions. */
function distributionOf(jobs: readonly ProjectJob[]): string {
  const [first, ...others] =
    jobs.map((job) => inputsOf([job], ACTION, 'distribution')).find(({ length }) => length > 0) ??
    [];
  const isOne = first && others.every(({ value }) => value === first.value);
  return isOne && !first.value.startsWith('adopt') ? first.value : 'temurin';
}

function read(words: readonly string[]): Reading | null {
  const all = words.join(' ');
  if (OUT_OF_REACH.test(all)) return null;
  const tasks = operandsOf(words, VALUED);
  if (!SKIPS_TESTS.test(all) && tasks.some((task) => TEST_TASK.test(task))) {
    return { role: 'test', name: 'test' };
  }
  const isCheck = tasks.length > 0 && tasks.every((task) => CHECK_TASK.test(task));
  return isCheck ? { role: 'check', name: tasks.join(' ') } : null;
}
