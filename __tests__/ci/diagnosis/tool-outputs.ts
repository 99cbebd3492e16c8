/**
 * `failures` holds a part of each summary, in order. `evidence` has to reach the excerpt.
 * `moved` is an edit that leaves the failures the same, and `changed` one that alters one of them.
 */
export const TOOL_OUTPUTS = [
  {
    tool: 'jest',
    output: `PASS src/net.test.js
  ✓ retries after ECONNRESET (4 ms)
FAIL src/tax.test.js (5.1 s)
  tax
    ✕ rate (12 ms)
    ✕ rounds (1 ms)

  ● tax › rate

    expect(received).toBe(expected) // Object.is equality

    Expected: 20
    Received: 19

    > 14 |   expect(rate()).toBe(20);
         |                  ^
      at Object.<anonymous> (src/tax.test.js:14:18)

  ● tax › rounds

    TypeError: round is not a function

      at Object.<anonymous> (src/tax.test.js:21:3)

Test Suites: 1 failed, 1 passed, 2 total
Tests:       2 failed, 10 passed, 12 total`,
    failures: ['src/tax.test.js › tax › rate', 'rounds: TypeError'],
    evidence: ['Received: 19', 'src/tax.test.js:14:18', 'Tests:       2 failed'],
    moved: [/14|12 ms|5\.1/g, (text) => `1${text}`],
    changed: ['Received: 19', 'Received: undefined'],
  },
  {
    tool: 'vitest',
    output: ` ❯ src/cart.test.ts (3 tests | 2 failed) 31ms
   × cart > adds 12ms
   × cart > removes 2ms

⎯⎯⎯⎯⎯⎯⎯ Failed Tests 2 ⎯⎯⎯⎯⎯⎯⎯

 FAIL  src/cart.test.ts > cart > adds
 FAIL  src/cart.test.ts > cart > removes
AssertionError: expected 1 to be 2 // Object.is equality
 ❯ src/cart.test.ts:14:20

 Test Files  1 failed (1)
      Tests  2 failed | 1 passed (3)
##[error]AssertionError: expected 1 to be 2 // Object.is equality`,
    failures: ['adds: AssertionError', 'removes: AssertionError'],
    evidence: ['expected 1 to be 2', 'src/cart.test.ts:14:20'],
    moved: [/14|12ms/g, (text) => `1${text}`],
    changed: ['> removes', '> empties'],
  },
  {
    tool: 'mocha',
    output: `  Cart
    ✔ opens
    1) adds
    2) removes

  1 passing (9ms)
  2 failing

  1) Cart
       adds:
     AssertionError [ERR_ASSERTION]: 1 == 2
      at Context.<anonymous> (test/cart.js:14:12)

  2) Cart
       removes:
     Error: Timeout of 2000ms exceeded.
      at listOnTimeout (node:internal/timers:573:17)`,
    failures: ['Cart › adds', 'Cart › removes'],
    evidence: ['1 == 2', 'test/cart.js:14:12'],
    moved: [':14:', ':41:'],
    changed: ['1 == 2', '1 == 3'],
  },
  {
    tool: 'node --test',
    output: `✖ adds (1.14ms)
ℹ tests 2
ℹ fail 1

✖ failing tests:

test at cart.test.js:14:1
✖ adds (1.14ms)
  AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:

  1 !== 2

      at TestContext.<anonymous> (file:///shop/cart.test.js:14:8)`,
    failures: ['adds'],
    evidence: ['1 !== 2', 'cart.test.js:14:8'],
    moved: [/14/g, '27'],
    changed: ['1 !== 2', '0 !== 2'],
  },
  {
    tool: 'TAP',
    output: `not ok 14 - adds
  ---
  duration_ms: 1.14
  location: '/shop/cart.test.js:14:1'
  error: |-
    Expected values to be strictly equal:
    1 !== 2
  stack: |-
    TestContext.<anonymous> (file:///shop/cart.test.js:14:8)
  ...
# fail 1`,
    failures: ['adds'],
    evidence: ['1 !== 2', 'cart.test.js:14:8'],
    moved: [/14/g, '27'],
    changed: ['1 !== 2', '0 !== 2'],
  },
  {
    tool: 'tsc',
    output: `src/cart.ts(12,7): error TS2322: Type 'string' is not assignable to type 'number'.
src/tax.ts:3:1 - error TS2304: Cannot find name 'rate'.

3 rate();
  ~~~~

Found 2 errors in 2 files.`,
    failures: ['TS2322', 'TS2304'],
    evidence: ['src/cart.ts(12,7)', 'Found 2 errors'],
    moved: [/12,7|3:1/g, (text) => `1${text}`],
    changed: ["'rate'", "'total'"],
  },
  {
    tool: 'eslint',
    output: `/home/runner/work/shop/shop/src/app.js
  1:13  error    Trailing spaces not allowed   no-trailing-spaces
  4:1   warning  Unexpected console statement  no-console

/home/runner/work/shop/shop/src/tax.js
  1:13  error  Trailing spaces not allowed  no-trailing-spaces

✖ 3 problems (2 errors, 1 warning)`,
    failures: ['src/app.js 1:13 error', 'src/tax.js 1:13 error'],
    evidence: ['src/app.js', 'src/tax.js', '3 problems'],
    moved: [/1:13/g, '20:9'],
    changed: ['tax.js', 'vat.js'],
  },
  {
    tool: 'pytest',
    output: `tests/test_tax.py::test_connection_reset PASSED [ 33%]
tests/test_tax.py::TestTax::test_rate[5s] FAILED [ 66%]
tests/test_tax.py::TestTax::test_rate[10s] FAILED [100%]
=================== FAILURES ===================
____________ TestTax.test_rate[5s] ____________
    def test_rate(self, tmp_path):
>       assert rate() == 20
E       assert 19 == 20
tests/test_tax.py:14: AssertionError
____________ TestTax.test_rate[10s] ____________
E       FileNotFoundError: '/tmp/pytest-of-runner/pytest-14/test_rate0/rates.csv'
tests/test_tax.py:14: FileNotFoundError
=========== short test summary info ===========
FAILED tests/test_tax.py::TestTax::test_rate[5s] - assert 19 == 20
FAILED tests/test_tax.py::TestTax::test_rate[10s] - FileNotFoundError: '/tm...
======== 2 failed, 1 passed in 0.14s ========`,
    failures: ['test_rate[5s]', 'test_rate[10s]'],
    evidence: ['E       assert 19 == 20', 'tests/test_tax.py:14', '2 failed, 1 passed'],
    moved: [/14/g, '27'],
    changed: ['rates.csv', 'zones.csv'],
  },
  {
    tool: 'unittest',
    output: `FAIL: test_rate (tests.test_tax.TaxTest.test_rate)
----------------------------------------------------------------------
Traceback (most recent call last):
  File "tests/test_tax.py", line 14, in test_rate
    self.assertEqual(rate(), 20)
AssertionError: 19 != 20

Ran 3 tests in 0.014s

FAILED (failures=1)`,
    failures: ['test_rate'],
    evidence: ['19 != 20', 'line 14'],
    moved: [/14/g, '27'],
    changed: ['19 !=', '0 !='],
  },
  {
    tool: 'go test',
    output: `=== RUN   TestDial
    dial_test.go:9: dial tcp: i/o timeout, as expected
--- PASS: TestDial (0.00s)
=== RUN   TestRate
=== RUN   TestRate/reduced
    tax_test.go:14: got 19, want 20
--- FAIL: TestRate (0.14s)
    --- FAIL: TestRate/reduced (0.14s)
FAIL
FAIL\texample.org/shop/tax\t0.14s
# example.org/shop/cart
cart/cart.go:14:2: undefined: total
FAIL\texample.org/shop/cart [build failed]
FAIL\texample.org/shop/db\t0.14s
ok  \texample.org/shop/web\t0.2s`,
    failures: ['TestRate/reduced', 'undefined: total', 'shop/db'],
    evidence: ['got 19, want 20', 'cart/cart.go:14:2'],
    moved: [/14/g, '27'],
    changed: ['got 19', 'got 0'],
  },
  {
    tool: 'cargo build',
    output: `   Compiling shop v0.1.0
error: unused variable: \`rate\`
  --> src/tax.rs:14:9
   |
14 |     let rate = 20;
   |         ^^^^
error[E0308]: mismatched types
  --> src/cart.rs:14:5
   |
14 |     "one"
   |     ^^^^^ expected \`u32\`, found \`&str\`
error: could not compile \`shop\` (lib) due to 2 previous errors`,
    failures: ['unused variable', 'E0308'],
    evidence: ['src/cart.rs:14:5', 'expected `u32`'],
    moved: [/14/g, '27'],
    changed: ['cart.rs', 'till.rs'],
  },
  {
    tool: 'cargo test',
    output: `test tax::rate ... FAILED
test net::connection_refused ... ok

failures:

---- tax::rate stdout ----
thread 'tax::rate' (2514) panicked at src/tax.rs:14:9:
assertion \`left == right\` failed
  left: 19
 right: 20
note: run with \`RUST_BACKTRACE=1\` environment variable to display a backtrace

failures:
    tax::rate

test result: FAILED. 1 passed; 1 failed; 0 ignored; finished in 0.14s
error: test failed, to rerun pass \`--lib\``,
    failures: ['tax::rate'],
    evidence: ['left: 19', 'src/tax.rs:14:9'],
    moved: [/14/g, '27'],
    changed: ['left: 19', 'left: 0'],
  },
  {
    tool: 'Maven',
    output: `[INFO] Running org.shop.TaxTest
[ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.14 s <<< FAILURE! -- in org.shop.TaxTest
[ERROR] org.shop.TaxTest.rate -- Time elapsed: 0.014 s <<< FAILURE!
org.opentest4j.AssertionFailedError: expected: <20> but was: <19>
\tat org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:531)
\tat org.shop.TaxTest.rate(TaxTest.java:14)
[INFO] Results:
[ERROR] Failures:
[ERROR]   TaxTest.rate:14 expected: <20> but was: <19>
[ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0
[INFO] BUILD FAILURE
[INFO] Total time:  14.2 s
[ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.2.5:test (default-test) on project shop: There are test failures.
[ERROR]
[ERROR] Please refer to target/surefire-reports for the individual test results.
[ERROR] -> [Help 1]`,
    failures: ['org.shop.TaxTest.rate'],
    evidence: ['but was: <19>', 'TaxTest.java:14'],
    moved: [/14/g, '27'],
    changed: [/<19>/g, '<0>'],
  },
  {
    tool: 'javac under Maven',
    output: `[ERROR] COMPILATION ERROR :
[ERROR] /src/main/java/Tax.java:[14,9] cannot find symbol
  symbol:   variable rate
  location: class Tax
[INFO] 1 error
[ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.13.0:compile (default-compile) on project shop: Compilation failure
[ERROR] /src/main/java/Tax.java:[14,9] cannot find symbol
[ERROR]   symbol:   variable rate
[ERROR]   location: class Tax
[ERROR] -> [Help 1]`,
    failures: ['cannot find symbol'],
    evidence: ['Tax.java:[14,9]', 'variable rate'],
    moved: [/14/g, '27'],
    changed: [/variable rate/g, 'variable total'],
  },
  {
    tool: 'Gradle',
    output: `> Task :compileJava UP-TO-DATE
> Task :test FAILED

TaxTest > rate() FAILED
    org.opentest4j.AssertionFailedError at TaxTest.java:14

3 tests completed, 1 failed

FAILURE: Build failed with an exception.

* What went wrong:
Execution failed for task ':test'.
> There were failing tests. See the report at: file:///build/reports/index.html

* Try:
> Run with --scan to get full insights.

BUILD FAILED in 14s`,
    failures: ['TaxTest > rate()'],
    evidence: ['TaxTest.java:14', "task ':test'"],
    moved: [/14/g, '27'],
    changed: ['org.opentest4j.AssertionFailedError', 'java.lang.NullPointerException'],
  },
  {
    tool: 'dotnet test',
    output: `[xUnit.net 00:00:00.14]     Shop.TaxTests.Rate [FAIL]
  Failed Shop.TaxTests.Rate [14 ms]
  Error Message:
   Assert.Equal() Failure: Values differ
Expected: 20
Actual:   19
  Stack Trace:
     at Shop.TaxTests.Rate() in /src/TaxTests.cs:line 14

Failed!  - Failed:     1, Passed:     9, Skipped:     0, Total:    10, Duration: 14 ms`,
    failures: ['Shop.TaxTests.Rate'],
    evidence: ['Actual:   19', 'TaxTests.cs:line 14'],
    moved: [/14/g, '27'],
    changed: ['  19', '  0'],
  },
  {
    tool: 'rspec',
    output: `..F

Failures:

  1) Tax has a rate
     Failure/Error: expect(rate).to eq(20)

       expected: 20
            got: 19
     # ./spec/tax_spec.rb:14:in 'block (2 levels) in <top (required)>'

Finished in 0.14 seconds (files took 0.1 seconds to load)
3 examples, 1 failure

Failed examples:

rspec ./spec/tax_spec.rb:14 # Tax has a rate`,
    failures: ['Tax has a rate'],
    evidence: ['got: 19', 'tax_spec.rb:14'],
    moved: [/14/g, '27'],
    changed: ['got: 19', 'got: nil'],
  },
  {
    tool: 'GCC',
    output: `[ 50%] Building CXX object tax.cpp.o
src/tax.cpp: In function 'int rate()':
src/tax.cpp:9:7: warning: unused variable 'x' [-Wunused-variable]
src/tax.cpp:14:10: error: 'vat' was not declared in this scope
   14 |   return vat;
      |          ^~~
main.cpp:(.text+0x14): undefined reference to \`total()'
collect2: error: ld returned 1 exit status
make[1]: *** [Makefile:14: all] Error 2`,
    failures: ["'vat' was not declared", 'undefined reference'],
    evidence: ['src/tax.cpp:14:10', 'return vat;'],
    moved: [/14/g, '27'],
    changed: ['total()', 'sum()'],
  },
  {
    tool: 'GoogleTest',
    output: `[ RUN      ] Tax.Rate
tax_test.cc:14: Failure
Expected equality of these values:
  rate()
    Which is: 19
  20
[  FAILED  ] Tax.Rate (14 ms)
[  PASSED  ] 2 tests.
[  FAILED  ] 1 test, listed below:
[  FAILED  ] Tax.Rate`,
    failures: ['Tax.Rate'],
    evidence: ['Which is: 19', 'tax_test.cc:14'],
    moved: [/14/g, '27'],
    changed: ['is: 19', 'is: 0'],
  },
  {
    tool: 'Docker',
    output: `#14 [build 4/5] RUN npm run build
#14 1.140 src/cart.ts(14,7): error TS2304: Cannot find name 'rate'.
#14 ERROR: process "/bin/sh -c npm run build" did not complete successfully: exit code: 2
------
 > [build 4/5] RUN npm run build:
1.140 src/cart.ts(14,7): error TS2304: Cannot find name 'rate'.
------
Dockerfile:14
--------------------
  14 | >>> RUN npm run build
--------------------
ERROR: failed to solve: process "/bin/sh -c npm run build" did not complete successfully: exit code: 2`,
    failures: ['TS2304'],
    evidence: ['src/cart.ts(14,7)', 'failed to solve'],
    moved: [/14/g, '27'],
    changed: [/'rate'/g, "'total'"],
  },
];
