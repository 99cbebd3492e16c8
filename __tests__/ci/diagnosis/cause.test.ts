import { describe, expect, it } from '@jest/globals';
import { chatter, diagnoseOutput } from './job-log.js';

describe('the cause', () => {
  it.each([
    ['Failed to compile.\n./a.js\n<Module not found: ./b>\n> Build failed because of errors'],
    ['<error: the lockfile is stale>\n##[error]Too many retries.'],
    ['<unformatted: File would be reformatted>\n  --> a.py:23:1\n22 | import os\n23 +'],
    ['<diff --git a/go.mod b/go.mod>\n@@ -1 +1 @@\n fail("cannot open")\n-a v1\n+a v2'],
    ['npm error code ERESOLVE\n<npm error unable to resolve tree>\nnpm error Found: a@1.0.0'],
    ['<tar: a.tgz: Cannot open>\n+ exit 1\n+ cleanup\nError: no container named db'],
    ['mypy.....Failed\n- hook id: mypy\n<a.py:3: error: Name "x" is not defined>'],
    ['<Error: no such table users>\nIf this error persists, open an issue\nCache errors    3'],
  ])('is the marked line of %j', (marked) => {
    const [, line] = /<(.*)>/.exec(marked);
    expect(diagnoseOutput(marked.replace(`<${line}>`, line)).cause).toBe(line);
  });

  it('keeps both ends of a long line', () => {
    const { cause } = diagnoseOutput(`Error: ${'loading the plan: '.repeat(30)}no such key "a"`);
    expect(cause).toMatch(/^Error: loading.*no such key "a"$/);
    expect(cause.length).toBeLessThanOrEqual(200);
  });
});

describe('a failed test', () => {
  const goTest = (name: string) => `--- FAIL: TestSuite (0.1s)\nFAIL\nFAIL\t${name}\t0.1s`;

  it.each([
    [
      `[FAIL] Install [It] starts\n  e2e/up_test.go:25\n${goTest('a.test/app')}`,
      { file: 'e2e/up_test.go', suite: 'Install', name: 'starts' },
    ],
    [
      '  1) Cart\n       adds tax:\n     Error: no\n      at Context.run (test/cart.js:9:14)',
      { file: 'test/cart.js', suite: 'Cart', name: 'adds tax' },
    ],
    [
      '  Failed Shop.CartTests.Adds(n: 1.5) [3 ms]',
      { suite: 'Shop.CartTests', name: 'Adds(n: 1.5)' },
    ],
    [
      '--- FAIL: TestA (0s)\n    --- FAIL: TestA/b (0s)\nFAIL\ta.test/app\t0.1s',
      { suite: 'a.test/app', name: 'TestA/b' },
    ],
    ['FAILED t/a.py::Cart::test_b - no', { file: 't/a.py', suite: 'Cart', name: 'test_b' }],
    ['▶ cart\n  ✖ adds (1ms)\n✖ cart (2ms)', { name: 'adds' }],
  ])('has an identity in %j', (output, identity) => {
    expect(diagnoseOutput(output).failures).toMatchObject([{ kind: 'test', ...identity }]);
  });

  it('differs by Go package', () => {
    const { failures } = diagnoseOutput(`${goTest('a.test/a')}\n${goTest('a.test/b')}`);
    expect(new Set(failures.map(({ subject }) => subject)).size).toBe(2);
  });
});

it('lists no warning as a failure', () => {
  const output = 'a.yml:1:2: [warning] long\n##[error]warning: unused\na.c:3:4: error: no type';
  expect(diagnoseOutput(output).failures).toMatchObject([{ summary: 'a.c:3:4: error: no type' }]);
});

it('leaves passing tests out of a full excerpt', () => {
  const { excerpt } = diagnoseOutput(`${chatter(500)}\n✓ adds\nError: no such table`);
  expect(excerpt).toContain('no such table');
  expect(excerpt).not.toContain('✓ adds');
});
