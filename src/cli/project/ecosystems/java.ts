import type { ProjectJob } from '../ci/jobs.js';
import { type Detect, given } from '../ecosystem.js';
import { inputsOf, languageStep } from '../toolchain.js';

const ACTION = /^actions\/setup-java@/;
const JAVA_RELEASE =
  /(?:JavaLanguageVersion\.of\(|jvmToolchain\(|<(?:java\.version|maven\.compiler\.release)>)(\d\d)/;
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
  const scripts = jobs.flatMap((job) => job.scripts).join('\n');
  const tool = present.find(({ programs }) => scripts.includes(programs[1])) ?? present[0];
  if (!tool) return null;
  const files = folder.find(tool.files);
  const source = folder.path(files[0] ?? '');
  const [wrapper, plain] = tool.programs;
  // Making it executable would count as a change to the PR.
  const shell = folder.isExecutable(wrapper) ? '' : 'bash ';
  const run = (folder.has(wrapper) ? shell + wrapper : plain) + tool.flags;
  const build = files.map((file) => folder.read(file)).join('\n');
  const release = JAVA_RELEASE.exec(build)?.[1];
  return {
    name: tool.name,
    inCi: /^actions\/setup-java@|^(\.\/)?(gradle|mvn)w?$/,
    toolchain: [
      languageStep(folder, jobs, {
        name: 'Java',
        uses: 'actions/setup-java',
        inputs: ['java-version', 'java-version-file'],
        files: ['.java-version'],
        // Today's Gradle and Maven plugins need 17 to run, whatever they compile for.
        otherwise: { value: release && Number(release) >= 17 ? release : '21', source },
        takesSeveral: true,
        more: { distribution: distributionOf(jobs) },
      }),
    ],
    // Each build fetches what it needs, so this only fetches the build tool and shows that it starts.
    setup: given(folder.has(wrapper) ? folder.path(wrapper) : source, `${run} --version`),
    fix: tool.fixers
      .flatMap(([plugin, task]) =>
        given(folder.whichSays(plugin, folder.find(tool.plugins)), `${run} ${task}`),
      )
      .slice(0, 1),
    verify: given(source, `${run} ${tool.test}`),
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
