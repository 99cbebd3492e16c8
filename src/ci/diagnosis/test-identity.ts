import type { Failure } from '../../model/diagnosis.js';
import { stableName } from './fingerprint.js';
import type { Line } from './line.js';
import { LIBRARY_PATH } from './relevance.js';

export type TestIdentity = Pick<Failure, 'file' | 'suite' | 'name'>;

interface Report extends TestIdentity {
  readonly line: Line;
  readonly fileInTrace?: string;
}

/** The ways in which runners join a test's place to its name. The first that matches wins. */
const FORMS: readonly RegExp[] = [
  /^(?:\S+ +(?:› )?)?(?<file>\S+\.\w+) [›>] (?:(?<suite>.+) [›>] )?(?<name>.+)/, // Vitest and Playwright
  /^(?<suite>.*?) ?\[It\] (?<name>.+)/, // Ginkgo
  /^(?<name>\w+) \((?<suite>[\w.]+?)(?:\.\k<name>)?\)$/, // unittest
  /^(?:(?<file>[^\s:]+\.\w+)::)?(?:(?<suite>[\w:/\\]+)::)?(?<name>\w+(?:(?:\[| with data).*)?)$/, // pytest, Cargo and PHPUnit
  /^(?<suite>[\w.$+`/]+)[.#](?<name>[\w$]+(?:[([].*|\/\d+)?)$/, // .NET, JUnit and GoogleTest
  /^(?<suite>.+) [›>] (?<name>.+)/, // Jest, Mocha and Gradle
];
const SOURCE_FILE = /(?<![^\s('])((?:[A-Z]:)?[\w@./\\-]+\.[a-z]{1,6}):(?:line )?\d/;
const TEST_FILE = /(?:^|[/._-])(?:tests?|specs?|e2e)[/._-]|Tests?\.\w+$|Spec\.\w+$/;

export function identityOf({ line, file, suite, name, fileInTrace }: Report): TestIdentity {
  const whole = name === undefined ? '' : stableName(name);
  // A Go subtest may be named anything, and its package is its suite.
  const forms = line.signature?.inPackage ? [] : FORMS;
  const parts = forms.map((form) => form.exec(whole)?.groups).find(Boolean) ?? {};
  if (line.signature?.closesPackage) return { suite: whole };
  const path = file ?? parts.file ?? fileInTrace;
  return {
    file: path && stableName(path).replace(/^\.\//, ''),
    suite: suite ?? (parts.suite === '' ? undefined : parts.suite),
    name: parts.name ?? (whole === '' ? undefined : whole),
  };
}

/** The test's own file, if this line of its output names it. */
export function testFileIn({ role, body }: Line): string | undefined {
  const isPlace = role === 'frame' || role === 'assertion' || body.startsWith('location: ');
  if (!isPlace || LIBRARY_PATH.test(body)) return undefined;
  const file = SOURCE_FILE.exec(body.replace('file://', ''))?.[1];
  return file && TEST_FILE.test(stableName(file)) ? file : undefined;
}
