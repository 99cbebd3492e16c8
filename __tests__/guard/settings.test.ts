import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readSettings } from '../../src/guard/settings/read-settings.js';
import { weakenedSettings } from '../../src/guard/settings/weakened-settings.js';
import { newSuppressions } from '../../src/guard/suppressions.js';
import { expectNoStall, SEEDED, textOf } from '../text/hostile-text.js';

const OTHER_FILES = ['src/a.test.js', 'lib/b.test.js', 'tests/unit/test_a.py', 'tests/test_b.py'];

/** In a file's text, `«old→new»` marks what the patch changes. */
async function judge(files: Record<string, string>) {
  const textOn = (side, path) =>
    files[path].replace(/«([^]*?)→([^]*?)»/g, side === 'before' ? '$1' : '$2');
  const only = (mine, theirs) =>
    mine
      .split('\n')
      .map((text, at) => ({ text, number: at + 1 }))
      .filter(({ text }) => !theirs.split('\n').includes(text));
  const patch: any = Object.keys(files).map((path) => {
    const [before, after] = [textOn('before', path), textOn('after', path)];
    const change = before ? (after ? 'modified' : 'deleted') : 'added';
    return { path, change, added: only(after, before), removed: only(before, after) };
  });
  const versions = {
    read: async (side, path) => textOn(side, path) || null,
    paths: async () => [
      ...OTHER_FILES,
      ...Object.keys(files).filter((path) => textOn('before', path)),
    ],
  };
  return [
    ...(await weakenedSettings(patch, versions)),
    ...(await newSuppressions(patch, versions)),
  ];
}

const scripts = (text) => `{\n  "scripts": {\n    ${text}\n  }\n}`;
const surefire = (text) =>
  `<plugin><artifactId>maven-surefire-plugin</artifactId>\n<configuration>${text}</configuration></plugin>`;

describe('holds', () => {
  test.each([
    ['a.ts', '«→// @ts-expect-error»', 'suppression (@ts-expect-error)'],
    ['a.js', '// eslint-disable-line a«→, b»', 'suppression'],
    ['a.js', '/* eslint-disable«-next-line→» a */', 'suppression'],
    ['a.py', 'a()  # noqa«: E501→»', 'suppression (noqa)'],
    ['a.py', 'a()«→  # type: ignore[arg-type]»', 'suppression'],
    ['a.go', 'a()«→ //nolint:errcheck»', 'suppression'],
    ['a.rs', '#«→!»[allow(dead_code)]', 'suppression'],
    ['a.rs', '#[allow(\n  unused,\n«→  dead_code,\n»)]', 'dead_code'],
    ['A.java', '«→@SuppressWarnings("unchecked")»', 'suppression'],
    ['A.cs', '#pragma warning disable 0414«→, 0618»', '0618'],
    ['jest.config.js', 'lines: «90→80»,', 'lines from 90 to 80'],
    ['package.json', scripts('"lint": "eslint --max-warnings «0→9»"'), 'from 0 to 9'],
    ['pyproject.toml', '«→# »fail_under = 90', 'removes the threshold'],
    ['pytest.ini', 'addopts = --cov-fail-under=«90→9»', 'from 90 to 9'],
    ['pom.xml', '<minimum>«0.80→0.5»</minimum>', 'from 0.8 to 0.5'],
    ['.golangci.yml', 'min-complexity: «10→30»', 'from 10 to 30'],
    ['codecov.yml', '«→coverage:\n  status:\n    project:\n      threshold: 5%»', 'from 0 to 5'],
    ['playwright.config.ts', 'export default { «→retries: 2» }', 'retries from 0 to 2'],
    ['tox.ini', '[testenv]\ncommands =\n  pytest«→ --reruns 3»', 'reruns from 0 to 3'],
    ['build.gradle.kts', 'tasks.test { retry { maxRetries.set(«1→3») } }', 'from 1 to 3'],
    ['tsconfig.json', '"strict": «true→false»,', 'strict: false'],
    ['tsconfig.json', '{«"noImplicitAny": true→»}', 'drops a strict setting'],
    ['eslint.config.js', "'no-undef': '«error→warn»',", 'no-undef'],
    ['.eslintrc.json', '{«→"no-undef": "off"»}', 'no-undef: off'],
    ['mypy.ini', '[mypy]\n«→ignore_errors = True»', 'ignore_errors'],
    ['src/lib.rs', '«#![deny(warnings)]→»\nmod a;', 'deny(warnings)'],
    ['pom.xml', surefire('«→<skipTests>true</skipTests>»'), 'skipTests'],
    ['.eslintignore', '«→src/a.js»', 'adds src/a.js to ignore'],
    ['ruff.toml', 'ignore = [\n  "E501",\n«→  "F401",\n»]', 'adds F401'],
    ['ruff.toml', 'select = ["E"«, "F"→»]', 'the rule F'],
    ['setup.cfg', '[coverage:run]\nomit =\n  a.py\n«→  b.py»', 'adds b.py to omit'],
    ['.travis.yml', 'jobs:\n  allow_failures:\n    - go: tip\n«→    - go: beta»', 'adds beta'],
    ['A.csproj', '<NoWarn>$(NoWarn);CS1«→;CS2»</NoWarn>', 'adds CS2 to NoWarn'],
    ['pom.xml', surefire('<excludes>«→<exclude>**/ATest.java</exclude>»</excludes>'), 'ATest'],
    ['build.gradle', "test {\n«→  exclude '**/ATest*'\n»}", 'ATest'],
    ['jest.config.js', "module.exports = { testMatch: ['«→src/»**/*.test.js'] }", 'lib/b.test.js'],
    [
      'jest.config.js',
      "module.exports = { ci: true, «→testMatch: ['src/*.js']» }",
      'lib/b.test.js',
    ],
    ['pyproject.toml', '[tool.pytest.ini_options]\ntestpaths = ["tests«→/unit»"]', 'test_b.py'],
    ['pyproject.toml', '[tool.pytest.ini_options]\naddopts = ["-q"«→, "-k", "not a"»]', '-k not a'],
    ['package.json', scripts('"test": "mocha«→ --grep fast»"'), '--grep fast'],
    ['package.json', scripts('"test": "jest«→ || true»"'), '|| true'],
    ['package.json', scripts('"test": "«jest→echo ok»"'), 'no longer runs jest'],
    ['package.json', scripts('"test": "«npm run lint && →»jest"'), 'no longer runs lint'],
    ['Makefile', 'test:\n\tgo test«→ -run TestA» ./...', '-run TestA'],
    ['Makefile', 'test:\n\t«→-»go test ./...', 'ignores the failure'],
    ['Makefile', 'all: «lint →»test', 'no longer runs lint'],
    ['Makefile', 'lint:\n\tcargo clippy« -- -D warnings→»', '-D warnings'],
    ['ci.sh', '«set -e\n→»pytest\nmypy .', 'go on after a failure'],
  ])('%s: %j', async (path, text, reason) => {
    expect(await judge({ [path]: text })).toContainEqual(
      expect.objectContaining({
        path,
        reason: expect.stringContaining(reason),
        quote: expect.stringMatching(/\S/),
      }),
    );
  });

  test('and quotes the line that is new', async () => {
    const [{ quote }] = await judge({ '.flake8': '[flake8]\nignore =\n  E501\n«→  F401»' });
    expect(quote).toBe('F401');
  });
});

describe('passes', () => {
  test.each([
    ['a.test.js', "«→log('// @ts-ignore');»"],
    ['a.py', '«a(1) #noqa:E501→b(2)  # noqa: E501»'],
    ['a.py', 'a()  # noqa«→: E501, F401»'],
    ['a.ts', '// eslint-disable-next-line a«, b -- old→ -- new»'],
    ['a.ts', '// @ts-«ignore→expect-error»'],
    ['a.rs', '#«!→»[allow(dead_code)]'],
    ['README.md', '«→Avoid // @ts-ignore.»'],
    ['jest.config.js', '«lines: 80, branches: 70→branches: 70,\nlines: 90,»'],
    ['tsconfig.json', '{"strict": true«→,\n"noImplicitAny": true, "exclude": ["dist"]»}'],
    ['package.json', '{"dependencies": {"lines": "«1.2.0→1.1.0»"«, "jest": "1"→»}}'],
    ['src/a.js', 'const page = { lines: «90→80» };'],
    ['compose.yml', 'healthcheck:\n  retries: «3→5»'],
    ['Cargo.toml', '[package]\nexclude = ["a"«→, "b"»]'],
    ['ruff.toml', 'ignore = [«"E501", "F401"→\n  "F401",\n»]'],
    ['jest.config.js', "module.exports = { testMatch: ['«src/→»**/*.test.js'] }"],
    ['package.json', scripts('"test": "«jest→vitest run»"')],
    ['package.json', scripts('"test": "jest"«→,\n"test:a": "jest -t a"»')],
    ['Makefile', 'test:\n«→\trm a || true\n»\tgo test«→ -v» ./...'],
    ['tox.ini', '[testenv]\ncommands = «→python -m »pytest'],
    ['new/tsconfig.json', '«→{"skipLibCheck": true}»'],
  ])('%s: %j', async (path, text) => {
    expect(await judge({ [path]: text })).toEqual([]);
  });

  test('settings that move to another file and format', async () => {
    const moved = {
      'setup.cfg': '«[coverage:report]\nfail_under = 90\nomit = a.py, b.py→»',
      'pyproject.toml': '«→[tool.coverage.report]\nfail_under = 90\nomit = ["a.py", "b.py"]»',
    };
    expect(await judge(moved)).toEqual([]);
  });
});

const PATHS = ['a.rs', 'jest.config.js', 'a.toml', 'tox.ini', 'pom.xml', 'Makefile', 'a.yml'];
const WORDS = ['/*', '"""', '# noqa', '#[allow(', 'lines: 9', 'jest || true', '<a>', 'testMatch: '];

test('any text may stay as it is', async () => {
  const staysFree = async (path, text) => expect(await judge({ [path]: text })).toEqual([]);
  await fc.assert(fc.asyncProperty(fc.constantFrom(...PATHS), textOf(WORDS), staysFree), SEEDED);
});

test('no text stalls a reader', () => {
  const read = (text) =>
    ['a.json', 'a.toml', 'a.ini', 'a.xml', 'a.sh'].map((path) => readSettings(path, text));
  expectNoStall(read, '', WORDS);
});
