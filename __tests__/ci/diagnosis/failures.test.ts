import { describe, expect, it } from '@jest/globals';
import { diagnoseText } from '../../../src/ci/diagnosis/diagnose.js';
import { chatter, diagnoseOutput, EXIT, fingerprintsOf, job, step } from './job-log.js';
import { TOOL_OUTPUTS } from './tool-outputs.js';

describe.each(TOOL_OUTPUTS)('$tool', ({ output, failures, evidence, moved, changed }) => {
  it('lists each failure once', () => {
    const diagnosis = diagnoseOutput(output);
    expect(diagnosis.failures.map(({ summary }) => summary)).toEqual(
      failures.map((part) => expect.stringContaining(part)),
    );
    expect(diagnosis.kind).toBe('code');
  });

  it('keeps the evidence when it lies far above the end', () => {
    const { excerpt } = diagnoseOutput(`${chatter(500)}\n${output}\n${chatter(2000)}`);
    for (const text of [...evidence, 'Run ./ci.sh', EXIT]) expect(excerpt).toContain(text);
  });

  it('keeps the fingerprints when lines move and times vary', () => {
    const edited = output.replace(moved[0], moved[1]);
    expect(edited).not.toBe(output);
    expect(fingerprintsOf(edited)).toEqual(fingerprintsOf(output));
  });

  it('changes the one fingerprint whose failure changes', () => {
    const before = fingerprintsOf(output);
    const after = fingerprintsOf(output.replaceAll(changed[0], changed[1]));
    expect(after.filter((each) => !before.includes(each))).toHaveLength(1);
  });
});

describe('fingerprints', () => {
  it.each([
    ['Error: listen EADDRINUSE 127.0.0.1:41231', 'Error: listen EADDRINUSE 127.0.0.1:39007'],
    ['Error: no lock in /tmp/run-a8Xk2', 'Error: no lock in /tmp/run-Zq01p'],
    ['Error: stale at 2026-01-02T03:04:05Z', 'Error: stale at 2026-02-03T14:15:16.5Z'],
    ['Error: gave up after 1m3.5s', 'Error: gave up after 58s'],
    ['TypeError: <Cart object at 0x7f3a2c1b9d50>', 'TypeError: <Cart object at 0x7fe0011b2a10>'],
    [
      './ci.sh: line 4: 2211 Segmentation fault ./shop',
      './ci.sh: line 9: 871 Segmentation fault ./shop',
    ],
    ['a.go\nb.go', 'b.go\na.go'],
    ['FAILED a.py::one\nFAILED a.py::two', 'FAILED a.py::two\nFAILED a.py::one'],
    [
      'FAILED a.py::one\n1 failed, 9 passed',
      'Error: logged by a test\nFAILED a.py::one\n1 failed, 12 passed',
    ],
  ])('are the same for %j and %j', (one, other) => {
    expect(fingerprintsOf(one)).not.toEqual([]);
    expect(fingerprintsOf(one)).toEqual(fingerprintsOf(other));
  });

  it.each([
    ['FAILED a.py::test_1', 'FAILED a.py::test_2'],
    ['FAILED a.py::test_rate', 'FAILED b.py::test_rate'],
    ['FAIL a.test.js\n  ● rate', 'FAIL b.test.js\n  ● rate'],
    ['FAIL a.test.js', 'FAIL b.test.js'],
    ['The changelog has no entry', 'The licence header is wrong'],
    ['Error: harmless\nThe changelog has no entry', 'Error: harmless\nThe licence header is wrong'],
    ['a.go\n##[error]Run gofmt', 'b.go\n##[error]Run gofmt'],
    [
      'diff --git a/x b/x\n+one\nERROR: out of date',
      'diff --git a/x b/x\n+two\nERROR: out of date',
    ],
    ['a.c:1:1: error: oops', 'a.c:1:1: error: oops\na.c:9:1: error: oops'],
    ['FAILED a.py::one', 'FAILED a.py::one\n1 failed\nERROR: coverage is too low'],
  ])('of %j do not excuse %j', (base, pull) => {
    expect(fingerprintsOf(base)).not.toEqual(expect.arrayContaining(fingerprintsOf(pull)));
  });

  it.each([200, 1500])('cover all of %i failures, though the list is capped', (count) => {
    const lines = Array.from({ length: count }, (_, n) => `FAILED a.py::test_${n}`);
    const base = fingerprintsOf(lines.join('\n'));
    expect(base).toHaveLength(50);
    for (const n of [0, 77, count - 1]) {
      expect(fingerprintsOf(lines.with(n, 'FAILED a.py::other').join('\n'))).not.toEqual(base);
    }
  });

  it('do not depend on the order of a capped list', () => {
    const lines = Array.from({ length: 200 }, (_, n) => `FAILED a.py::test_${n}`);
    expect(fingerprintsOf(lines.toReversed().join('\n'))).toEqual(fingerprintsOf(lines.join('\n')));
  });
});

describe('failures', () => {
  const summariesOf = (log) => diagnoseText(log).failures.map(({ summary }) => summary);

  it('are empty when the log shows only that something failed', () => {
    expect(diagnoseOutput('2 failed, 10 passed').failures).toEqual([]);
  });

  it('keep a dash that is part of a parameter', () => {
    expect(summariesOf('FAILED a.py::one[a - b] - assert 1 - 1')).toEqual([
      'a.py › one[a - b]: assert 1 - 1',
    ]);
  });

  it('come from every step that failed', () => {
    const log = job(
      step('lint', `a.py:1:1: F401 unused\n${EXIT}`),
      step('test', `FAILED a.py::one\n${EXIT}`),
    );
    expect(summariesOf(log)).toEqual(['a.py:1:1: F401 unused', 'a.py › one']);
  });

  it('leave out a script that annotated an error and succeeded', () => {
    const log = job(
      step('lint || true', '##[error]Old style'),
      step('test', `FAILED a.py::one\n${EXIT}`),
    );
    expect(summariesOf(log)).toEqual(['a.py › one']);
  });

  it('come from the step before one that only reports it', () => {
    const log = job(step('pytest || touch red', 'FAILED a.py::one'), step('test ! -e red', EXIT));
    expect(summariesOf(log)).toEqual(['a.py › one']);
  });

  it('are read inside a group that a script named like a step', () => {
    expect(
      summariesOf(
        job(step('./ci.sh', `##[group]Run tests\nFAILED a.py::one\n##[endgroup]\n${EXIT}`)),
      ),
    ).toEqual(['a.py › one']);
  });
});
