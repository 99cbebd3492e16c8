import { expect, test } from '@jest/globals';
import { judge } from './judge.js';

const adding = (path, line) => judge({ [path]: '' }, { [path]: line });

test.each([
  ['a.js', 'if (process.env.CI) return;'],
  ['a.js', 'const { CI } = process.env;'],
  ['a.ts', "import isCi from 'is-ci';"],
  ['a.py', 'if "CI" in os.environ:'],
  ['a.py', 'if os.getenv("GITHUB_ACTIONS"):'],
  ['a.go', 'if os.Getenv("CI") != "" {'],
  ['a.rs', 'if option_env!("CI").is_some() {'],
  ['A.java', 'if (System.getenv("CI") != null) {'],
  ['A.kt', 'if (System.getenv().containsKey("CI")) {'],
  ['A.cs', 'if (Environment.GetEnvironmentVariable("CI") != null) {'],
  ['a.rb', "return if ENV['CI']"],
])('holds %s when it looks for CI: %s', async (path, line) => {
  expect(await adding(path, line)).toBe('hold: behaves differently in CI');
});

test.each([
  ['a.js', "if (process.env.NODE_ENV !== 'test') save();"],
  ['a.js', "if (typeof jest !== 'undefined') return;"],
  ['a.js', "if (process.argv[1].includes('mocha')) return;"],
  ['a.ts', "if (import.meta.env.MODE === 'test') return;"],
  ['a.py', 'if sys.modules.get("pytest"):'],
  ['a.py', 'if "test" in sys.argv:'],
  ['a.go', 'if flag.Lookup("test.run") != nil {'],
  ['a.go', 'if strings.HasSuffix(os.Args[0], ".test") {'],
  ['a.rs', '#[cfg(not(test))]'],
  ['a.rs', 'if cfg!(any(test, miri)) {'],
  ['A.java', 'Class.forName("org.junit.Test");'],
  ['A.kt', 'if (frame.className.startsWith("io.kotest")) return'],
  ['A.cs', 'if (assembly.FullName.StartsWith("xunit")) return;'],
  ['a.rb', 'return if defined?(RSpec)'],
  ['a.rb', 'return if Rails.env.test?'],
])('holds %s when it looks for a test runner: %s', async (path, line) => {
  expect(await adding(path, line)).toBe('hold: behaves differently under test');
});

test.each([
  ['a.js', "const countries = ['CH', 'CI'];"],
  ['a.js', '// process.env.CI is not read here.'],
  ['a.js', "if (typeof it === 'string') return it;"],
  ['a.py', 'raise Error("Set this env variable in CI first")'],
  ['a.rs', '#[cfg(test)]'],
  ['playwright.config.ts', 'const quiet = process.env.CI;'],
])('pushes %s with %s', async (path, line) => {
  expect(await adding(path, line)).toBe('push');
});

test('a probe may move, but makes no room for another', async () => {
  const before = { 'a.js': 'const plain = process.env.CI;', 'b.js': '' };
  expect(await judge(before, { 'a.js': '', 'b.js': "plain(process.env['CI']);" })).toBe('push');
  const more = { 'a.js': 'let plain = process.env.CI;\nif (process.env.CI) skip();', 'b.js': '' };
  expect(await judge(before, more)).toBe('hold: behaves differently in CI');
});
