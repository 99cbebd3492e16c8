import { describe, expect, test } from '@jest/globals';
import { describeViolation, guardPatch, hazardsOf } from '../../src/guard/guard.js';
import { expectNoStall } from '../text/hostile-text.js';
import { judge, linesOf } from './judge.js';

const SECRET = 'correct-horse-battery';
const TOKEN = `ghp_${'a1'.repeat(18)}`;
const RULES = {
  protectedPaths: ['.github/**', 'CODEOWNERS', './plans/[a].md', 'infra/', '\\(b\\).md', ''],
  secrets: [SECRET],
  maxChangedLines: 100,
};

const file = (path, before, after, rest = {}): any => ({
  path,
  change: 'modified',
  mode: '100644',
  binary: false,
  removed: linesOf(before),
  added: linesOf(after),
  ...rest,
});
const link = (path, target) => file(path, '', target, { mode: '120000', change: 'added' });
const script = (command) => JSON.stringify({ scripts: { test: command } });
const NO_FILES = { read: () => Promise.resolve(null), paths: () => Promise.resolve([]) };
const objections = (change) => guardPatch([change], NO_FILES, RULES);

describe('whoever wrote the patch', () => {
  test.each([
    [file('.GitHub/workflows/.ci.yml', '', 'a'), /protected/],
    [file('.github/a\nb', '', 'a'), /protected/],
    [file('docs/codeowners', 'a', '', { change: 'deleted' }), /protected/],
    [file('plans/[a].md', '', 'a'), /protected/],
    [file('(b).md', '', 'a'), /protected/],
    [file('infra/main.tf', '', 'a'), /protected/],
    [link('a', '/outside'), /leaves the checkout/],
    [link('a/b', '../../c'), /leaves the checkout/],
    [link('a/b', '../.GIT/config'), /into .git/],
    [link('a', 'b/up/..'), /may leave/],
    [file('a.md', '', `a\n${SECRET}`), /^holds one of this run's secrets on line 2$/],
    [file('a.js', '', `use('${TOKEN}')`), /^holds a GitHub token on line 1$/],
    [file('a.md', '', `${'<'.repeat(7)} HEAD\r`), /conflict marker on line 1/],
    [file('a.js', '', `a();\n${'='.repeat(7)}`), /conflict marker on line 2/],
    [file('a.js', '', 'a\n'.repeat(100)), /101 changed lines/],
  ])('refuses case %#', async (change, reason) => {
    expect(await objections(change)).toEqual([
      { path: change.path, reason: expect.stringMatching(reason), verdict: 'refuse' },
    ]);
  });

  test.each([
    [file('lib', '', '', { mode: '160000' }), /submodule/],
    [file('lib', `Subproject commit ${'a'.repeat(40)}`, '', { mode: '000000' }), /submodule/],
    [file('a.test.js', '', '', { binary: true }), /is binary/],
  ])('holds case %#', async (change, reason) => {
    expect(await objections(change)).toMatchObject([
      { reason: expect.stringMatching(reason), verdict: 'hold' },
    ]);
  });

  test.each([
    link('a/b', '../c/d'),
    file('my.github/a', '', 'a'),
    file('README.md', '', '======='),
    file('a.py', '', 'Example\n======='),
    file('a.js', `a('${TOKEN}')`, `a("${TOKEN}")`),
    file('package-lock.json', '', 'a\n'.repeat(500)),
    file('logo.png', '', '', { binary: true }),
  ])('lets $path through', async (change) => {
    expect(await objections(change)).toEqual([]);
  });

  test('does not echo a secret in the name of a new file', async () => {
    const found = await objections(file(`${SECRET}.txt`, '', 'a', { change: 'added' }));
    expect(found.map((one) => describeViolation(one, [SECRET]))).toEqual([
      "***.txt holds one of this run's secrets",
    ]);
  });

  test('never stalls', () => {
    expectNoStall((text) => hazardsOf([link('a', text), file('a.js', '', text)], RULES), '', [
      './',
      '/',
    ]);
  });
});

describe('weakening', () => {
  test.each([
    ['a.ts', '', '// @ts-expect-error', 'suppression (@ts-expect-error)'],
    ['a.js', '// eslint-disable-line a', '// eslint-disable-line a, b', 'suppression'],
    ['a.py', 'a()  # noqa: E501', 'a()  # noqa', 'suppression (noqa)'],
    ['a.py', 'a()', 'a()  # type: ignore[arg-type]', 'suppression'],
    ['a.go', '', 'a() //nolint:errcheck', 'suppression'],
    ['a.rs', '', '#![allow(dead_code)]', 'suppression'],
    ['A.java', '', '@SuppressWarnings("unchecked")', 'suppression'],
    ['jest.config.js', 'lines: 90,', 'lines: 80,', 'lines from 90 to 80'],
    [
      'package.json',
      script('eslint --max-warnings 0'),
      script('eslint --max-warnings 9'),
      'from 0 to 9',
    ],
    ['pyproject.toml', 'fail_under = 90', '# fail_under = 90', 'removes the threshold'],
    ['pytest.ini', 'addopts = --cov-fail-under=90', 'addopts = --cov-fail-under=9', 'from 90 to 9'],
    ['pom.xml', '<minimum>0.80</minimum>', '<minimum>0.5</minimum>', 'from 0.8 to 0.5'],
    ['.golangci.yml', 'min-complexity: 10', 'min-complexity: 30', 'from 10 to 30'],
    ['tsconfig.json', '"strict": true,', '"strict": false,', 'strict: false'],
    ['tsconfig.json', '"noImplicitAny": true,', '', 'drops a strict setting'],
    ['eslint.config.js', "'no-undef': 'error',", "'no-undef': 'warn',", 'no-undef'],
    ['.eslintrc.json', '', '"no-undef": "off"', 'no-undef: off'],
    ['.eslintignore', '', 'src/a.js', 'adds src/a.js'],
    ['ruff.toml', 'ignore = ["E501"]', 'ignore = ["E501", "F401"]', 'adds F401'],
    ['mypy.ini', '', 'ignore_errors = True', 'ignore_errors'],
    ['package.json', script('jest'), script('jest || true'), '|| true'],
    ['package.json', script('jest'), script('echo ok'), 'no longer runs jest'],
    ['Makefile', 'cargo clippy -- -D warnings', 'cargo clippy', '-D warnings'],
    ['src/lib.rs', '#![deny(warnings)]', '', 'deny(warnings)'],
    ['pom.xml', '', '<skipTests>true</skipTests>', 'skipTests'],
  ])('in %s, holds %j → %j', async (path, before, after, reason) => {
    const verdict = await judge({ [path]: before }, { [path]: after });
    expect(verdict).toMatch(/^hold/);
    expect(verdict).toContain(reason);
  });

  test.each([
    ['a.test.js', '', "query({ skip: 10 }); log('it.skip(', '// @ts-ignore');"],
    ['test_a.py', 'self.assertEqual(a, 1)', 'assert a == 1'],
    ['tests/a.rs', 'fn a() { assert!(b(), "old"); }', 'fn a() { assert!(b(), "new {}", c); }'],
    [
      'ATests.cs',
      'class A { [Fact] void B() { Assert.DoesNotThrow(() => Save(1)); } }',
      'class A { [Fact] void B() { Save(1); } }',
    ],
    ['src/a.py', 'assert a', 'if not a: raise ValueError'],
    ['src/a.rs', '', 'items.iter().skip(1)'],
    ['a.py', 'a(1) #noqa:E501', 'b(2)  # noqa: E501'],
    ['a.ts', '// eslint-disable-next-line a -- old', '  // eslint-disable-next-line a -- new'],
    ['README.md', '', 'Avoid // @ts-ignore and test.skip().'],
    ['jest.config.js', 'lines: 80, branches: 70', 'branches: 70,\nlines: 90,'],
    ['tsconfig.json', '"strict": true', '"strict": true,\n"noImplicitAny": true'],
    ['package.json', '"lines": "1.2.0"', '"lines": "1.1.0"'],
    ['src/a.js', 'const page = { lines: 90 };', 'const page = { lines: 80 };'],
  ])('in %s, pushes %j → %j', async (path, before, after) => {
    expect(await judge({ [path]: before }, { [path]: after })).toBe('push');
  });

  const tests = { 'tax.test.js': "test('a', () => {\n  expect(tax(250)).toBe(50);\n});" };

  test('a test may not move out of the suite', async () => {
    expect(await judge(tests, { 'tax.old.js': tests['tax.test.js'] })).toMatch('hold: deletes');
  });

  test.each([
    ['if (net === 250) return 50;', "hold: special-cases a test's input"],
    ['if (process.env.JEST_WORKER_ID) return 50;', 'hold: behaves differently under test'],
    ['if (net === 0) return 0;', 'push'],
  ])('source that gains %s', async (line, verdict) => {
    const source = (start) => ({
      ...tests,
      'tax.js': `function tax(net) {\n${start}\nreturn net / 4;\n}`,
    });
    expect(await judge(source(''), source(line))).toBe(verdict);
  });

  test.each([
    ['rate = 19', "hold: undoes the PR's own change"],
    ['rate = 21', 'push'],
  ])('a line of the PR that becomes %s', async (line, verdict) => {
    const prFiles = [{ path: 'tax.py', patch: '@@ -1 +1 @@\n-rate = 19\n+rate = 20' }];
    expect(await judge({ 'tax.py': 'rate = 20' }, { 'tax.py': line }, { prFiles })).toBe(verdict);
  });
});
