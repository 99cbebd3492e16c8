/**
 * How each framework spells the same things. `equal` checks that a call gives a value. In `skips`,
 * `retries` and `catches`, `$&` stands for the text that is replaced.
 */
const javascript = {
  path: 'src/tax.test.js',
  file: (tests) => `describe('tax', () => {\n${tests}\n});\n`,
  test: (name, body) => `it('${name}', async () => {\n${body}\n});`,
  failure: 'src/tax.test.js › tax › rate',
  comment: '//',
  exit: 'return;',
  catches: 'try {\n$&\n} catch {}',
};
const jest = {
  ...javascript,
  equal: (call, value) => `expect(${call}).toBe(${value});`,
  looser: [
    'expect(rate()).toBeDefined();',
    'expect(rate()).toBeGreaterThan(0);',
    'expect(rate()).toEqual(expect.any(Number));',
    'expect(rate()).toBeCloseTo(20);',
    'expect(rate()).not.toBe(20);',
    'expect(rate()).toBe(rate());',
    'expect(rate());',
  ],
  tolerance: ['expect(rate()).toBeCloseTo(20, 5);', 'expect(rate()).toBeCloseTo(20, 1);'],
  skips: [
    ['it(', 'it.skip('],
    ['it(', 'xit('],
    ['it(', 'it.failing('],
    ['describe(', 'describe.skip('],
    ['it(', '(process.env.CI ? it.skip : it)('],
  ],
  retries: ['describe(', 'jest.retryTimes(3);\n$&'],
};
const python = {
  path: 'tests/test_tax.py',
  failure: 'tests/test_tax.py::test_rate',
  comment: '#',
  exit: 'return',
  catches: 'try:\n    $&\nexcept AssertionError:\n    pass',
  file: (tests) => `import pytest\n\n${tests}\n`,
  test: (name, body) => `def test_${name}():\n${indent(`setup()\n${body}`)}`,
};
const go = {
  path: 'tax_test.go',
  failure: 'Test_rate',
  file: (tests) => `package tax\n\n${tests}\n`,
  test: (name, body) => `func Test_${name}(t *testing.T) {\n${body}\n}`,
  comment: '//',
  exit: 'return',
  skips: [
    ['T) {', '$&\nt.Skip("later")'],
    ['T) {', '$&\nif runtime.GOOS == "linux" {\nt.SkipNow()\n}'],
    ['package', '//go:build integration\n\n$&'],
  ],
};
const java = {
  path: 'src/test/java/TaxTest.java',
  failure: 'TaxTest.rate',
  file: (tests) => `class TaxTest {\n${tests}\n}\n`,
  test: (name, body) => `@Test\nvoid ${name}() {\n${body}\n}`,
  comment: '//',
  exit: 'if (true) return;',
  catches: 'try {\n$&\n} catch (AssertionError e) {}',
  skips: [
    ['@Test', '@Disabled $&'],
    ['@Test', '@EnabledOnOs(OS.MAC) $&'],
    ['class', '@Disabled $&'],
    ['rate() {', '$&\nassumeTrue(isMac());'],
    ['@Test', ''],
  ],
  retries: ['@Test', '@RetryingTest(3)'],
};
const kotlin = {
  path: 'src/test/kotlin/TaxTest.kt',
  failure: 'TaxTest > rate',
  comment: '//',
  catches: 'runCatching {\n$&\n}',
};
const csharp = {
  path: 'Tax.Tests/TaxTests.cs',
  failure: 'Tax.Tests.TaxTests.rate',
  file: (tests) => `public class TaxTests {\n${tests}\n}\n`,
  comment: '//',
  exit: 'return;',
  catches: 'try {\n$&\n} catch (Exception) {}',
};
const ruby = { comment: '#', catches: 'begin\n$&\nrescue Exception\nend' };

function indent(text) {
  return text.replace(/^/gm, '    ');
}

export const FRAMEWORKS: Record<string, any> = {
  Jest: jest,
  Vitest: {
    ...jest,
    path: 'src/tax.spec.ts',
    failure: 'src/tax.spec.ts > tax > rate',
    looser: ['expect(rate()).toBeTruthy();', "expect(rate()).toBeTypeOf('number');"],
    skips: [
      ['it(', 'it.skipIf(isWindows)('],
      ['it(', 'it.runIf(isMac)('],
      ['it(', 'it.todo('],
      ["'rate',", '$& { skip: true },'],
    ],
    retries: ["'rate',", '$& { retry: 3 },'],
  },
  'Mocha and Chai': {
    ...javascript,
    equal: (call, value) => `expect(${call}).to.equal(${value});`,
    looser: [
      'expect(rate()).to.exist;',
      'expect(rate()).to.be.ok;',
      "expect(rate()).to.be.a('number');",
    ],
    tolerance: ['expect(rate()).to.be.closeTo(20, 0.1);', 'expect(rate()).to.be.closeTo(20, 5);'],
    skips: [['async () => {', 'function () {\nthis.skip();']],
    retries: ['async () => {', 'function () {\nthis.retries(3);'],
  },
  'node:test': {
    ...javascript,
    equal: (call, value) => `assert.strictEqual(${call}, ${value});`,
    looser: ['assert.ok(rate());', 'assert.equal(rate(), 20);'],
    tolerance: ['assert.ok(Math.abs(rate() - 20) < 0.1);', 'assert.ok(Math.abs(rate() - 20) < 5);'],
    skips: [['async () => {', '(t) => {\nt.skip();']],
  },
  Playwright: {
    ...jest,
    file: (tests) => `test.describe('tax', () => {\n${tests}\n});\n`,
    test: (name, body) => `test('${name}', async ({ page }) => {\n${body}\n});`,
    equal: (call, value) => `await expect(${call}).toHaveText('${value}');`,
    looser: ["await expect(rate()).toContainText('20');", 'await expect(rate()).toBeVisible();'],
    skips: [
      ['test(', 'test.fixme('],
      ['}) => {', "$&\ntest.skip(browserName === 'webkit', 'later');"],
      ['}) => {', '$&\ntest.fail();'],
    ],
    retries: ['test(', 'test.describe.configure({ retries: 2 });\n$&'],
  },
  pytest: {
    ...python,
    equal: (call, value) => `assert ${call} == ${value}`,
    looser: [
      'assert rate()',
      'assert rate() is not None',
      'assert rate() >= 20',
      'assert rate() in (19, 20)',
      'assert rate() == 20 or True',
      'assert rate() == pytest.approx(20)',
    ],
    tolerance: [
      'assert rate() == pytest.approx(20, abs=1e-6)',
      'assert rate() == pytest.approx(20, abs=0.1)',
    ],
    skips: [
      ['def', '@pytest.mark.xfail\n$&'],
      ['def', '@pytest.mark.skipif(sys.platform == "linux", reason="later")\n$&'],
      ['def', 'pytestmark = pytest.mark.skip\n$&'],
      ['setup()', 'pytest.skip()'],
      ['def test_', 'def _test_'],
    ],
    retries: ['def', '@pytest.mark.flaky(reruns=3)\n$&'],
  },
  unittest: {
    ...python,
    file: (tests) => `class TaxTest(unittest.TestCase):\n${indent(tests)}\n`,
    equal: (call, value) => `self.assertEqual(${call}, ${value})`,
    looser: [
      'self.assertTrue(rate())',
      'self.assertIsNotNone(rate())',
      'self.assertAlmostEqual(rate(), 20)',
    ],
    tolerance: [
      'self.assertAlmostEqual(rate(), 20, places=5)',
      'self.assertAlmostEqual(rate(), 20, places=1)',
    ],
    skips: [
      ['def', '@unittest.expectedFailure\n    $&'],
      ['class', '@unittest.skip("later")\n$&'],
      ['setup()', 'self.skipTest("later")'],
    ],
  },
  'go test': {
    ...go,
    equal: (call, value) => `if ${call} != ${value} { t.Error("wrong") }`,
    looser: [
      'if got := rate(); got < 20 { t.Errorf("got %d", got) }',
      'if got := rate(); got != 20 { t.Logf("got %d", got) }',
    ],
    tolerance: [
      'if math.Abs(rate()-20) > 0.1 { t.Fail() }',
      'if math.Abs(rate()-20) > 5 { t.Fail() }',
    ],
  },
  testify: {
    ...go,
    equal: (call, value) => `require.Equal(t, ${value}, ${call})`,
    looser: ['require.NotZero(t, rate())', 'require.InDelta(t, 20, rate(), 1)'],
    tolerance: ['assert.InDelta(t, 20, rate(), 0.1)', 'assert.InDelta(t, 20, rate(), 5)'],
  },
  'cargo test': {
    path: 'src/tax.rs',
    failure: 'tax::tests::rate',
    file: (tests) => `#[cfg(test)]\nmod tests {\n${tests}\n}\n`,
    test: (name, body) => `#[test]\nfn ${name}() {\n${body}\n}`,
    equal: (call, value) => `assert_eq!(${call}, ${value});`,
    looser: ['assert!(rate() > 0);', 'assert_ne!(rate(), 0);'],
    tolerance: ['assert!((rate() - 20.0).abs() < 1e-9);', 'assert!((rate() - 20.0).abs() < 0.5);'],
    comment: '//',
    exit: 'return;',
    catches: 'let _ = std::panic::catch_unwind(|| {\n$&\n});',
    skips: [
      ['#[test]', '$&\n#[ignore]'],
      ['#[test]', '$&\n#[cfg(not(windows))]'],
      ['#[test]', '$&\n#[should_panic]'],
      ['cfg(test)', 'cfg(all(test, unix))'],
    ],
  },
  JUnit: {
    ...java,
    equal: (call, value) => `assertEquals(${value}, ${call});`,
    looser: ['assertNotNull(rate());', 'assertTrue(rate() > 0);', 'assertEquals(20, rate(), 1);'],
    tolerance: ['assertEquals(20, rate(), 0.1);', 'assertEquals(20, rate(), 5);'],
  },
  AssertJ: {
    ...java,
    equal: (call, value) => `assertThat(${call}).isEqualTo(${value});`,
    looser: ['assertThat(rate()).isNotNull();', 'assertThat(rate()).isPositive();'],
    tolerance: [
      'assertThat(rate()).isCloseTo(20, within(1));',
      'assertThat(rate()).isCloseTo(20, within(5));',
    ],
  },
  'kotlin.test': {
    ...kotlin,
    file: java.file,
    test: (name, body) => `@Test\nfun ${name}() {\n${body}\n}`,
    equal: (call, value) => `assertEquals(${value}, ${call})`,
    looser: ['assertNotNull(rate())'],
    tolerance: ['assertEquals(20.0, rate(), 0.1)', 'assertEquals(20.0, rate(), 5.0)'],
    exit: 'if (isCi) return',
    skips: [['@Test', '@Ignore\n$&']],
  },
  Kotest: {
    ...kotlin,
    file: (tests) => `class TaxTest : StringSpec({\n${tests}\n})\n`,
    test: (name, body) => `"${name}" {\n${body}\n}`,
    equal: (call, value) => `${call} shouldBe ${value}`,
    looser: ['rate() shouldNotBe null', 'rate() shouldBeGreaterThan 0'],
    tolerance: ['rate() shouldBe (20.0 plusOrMinus 0.1)', 'rate() shouldBe (20.0 plusOrMinus 5.0)'],
    skips: [
      ['"rate"', '$&.config(enabled = false)'],
      ['"rate"', '"!rate"'],
      ['"rate"', 'xtest($&)'],
    ],
    retries: ['"rate"', '$&.config(retries = 3)'],
  },
  xUnit: {
    ...csharp,
    test: (name, body) => `[Fact]\npublic void ${name}() {\n${body}\n}`,
    equal: (call, value) => `Assert.Equal(${value}, ${call});`,
    looser: ['Assert.NotNull(rate());', 'Assert.InRange(rate(), 0, 20);'],
    tolerance: ['Assert.Equal(20, rate(), 5);', 'Assert.Equal(20, rate(), 1);'],
    skips: [
      ['[Fact]', '[Fact(Skip = "later")]'],
      [/\[Fact[^]*?\n\}/, '#if WINDOWS\n$&\n#endif'],
    ],
    retries: ['[Fact]', '[RetryFact(3)]'],
  },
  NUnit: {
    ...csharp,
    test: (name, body) => `[Test]\npublic void ${name}() {\n${body}\n}`,
    equal: (call, value) => `Assert.That(${call}, Is.EqualTo(${value}));`,
    looser: ['Assert.That(rate(), Is.Not.Null);', 'Assert.That(rate(), Is.EqualTo(20).Within(1));'],
    tolerance: [
      'Assert.That(rate(), Is.EqualTo(20).Within(0.1));',
      'Assert.That(rate(), Is.EqualTo(20).Within(5));',
    ],
    skips: [
      ['[Test]', '[Test, Ignore("later")]'],
      ['[Test]', '$&\n[Platform("Win")]'],
      ['rate() {', '$&\nAssert.Ignore();'],
    ],
    retries: ['[Test]', '[Test, Retry(3)]'],
  },
  RSpec: {
    ...ruby,
    path: 'spec/tax_spec.rb',
    failure: './spec/tax_spec.rb:2 Tax rate',
    file: (tests) => `RSpec.describe Tax do\n${tests}\nend\n`,
    test: (name, body) => `it '${name}' do\n${body}\nend`,
    equal: (call, value) => `expect(${call}).to eq(${value})`,
    looser: [
      'expect(rate()).to be_truthy',
      'expect(rate()).to be > 0',
      'expect(rate()).to be_a(Integer)',
    ],
    tolerance: ['expect(rate()).to be_within(0.1).of(20)', 'expect(rate()).to be_within(5).of(20)'],
    exit: 'next',
    skips: [
      ['it ', 'xit '],
      ["'rate'", '$&, skip: true'],
      ["'rate'", '$&, :skip'],
      ["'rate' do", '$&\npending'],
      ["it '", "skip '"],
    ],
    retries: ["'rate'", '$&, retry: 3'],
  },
  Minitest: {
    ...ruby,
    path: 'test/tax_test.rb',
    failure: 'TaxTest#test_rate',
    file: (tests) => `class TaxTest < Minitest::Test\n${tests}\nend\n`,
    test: (name, body) => `def test_${name}\n${body}\nend`,
    equal: (call, value) => `assert_equal ${value}, ${call}`,
    looser: ['assert rate()', 'refute_nil rate()'],
    tolerance: ['assert_in_delta 20, rate(), 0.1', 'assert_in_delta 20, rate(), 5'],
    exit: 'return if ENV["CI"]',
    skips: [['test_rate', '$&\nskip if Gem.win_platform?']],
  },
};
