import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { diagnose, diagnoseText } from '../../../src/ci/diagnosis/diagnose.js';
import { chatter, diagnoseOutput, EXIT, failingJob } from './job-log.js';
import { TOOL_OUTPUTS } from './tool-outputs.js';

const log = failingJob(`${TOOL_OUTPUTS[0].output}\n${'😀'.repeat(3000)}`);

describe('reading', () => {
  it('gives the same result wherever the chunks are split', async () => {
    const expected = diagnoseText(log);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(log.length)), async (cuts) => {
        const starts = [0, ...cuts.sort((a, b) => a - b)];
        expect(await diagnose(starts.map((at, n) => log.slice(at, starts[n + 1])))).toEqual(
          expected,
        );
      }),
    );
  });

  it('is not affected by CRLF or by colours', () => {
    const expected = diagnoseText(log);
    expect(diagnoseText(log.replaceAll('\n', '\r\n'))).toEqual(expected);
    expect(diagnoseText(log.replaceAll('FAIL', '\x1b[31mFAIL\x1b[0m'))).toEqual(expected);
    expect(diagnoseText(log.replaceAll('\x1b', '^['))).toEqual(expected);
  });

  it('finds nothing in an empty log', () => {
    expect(diagnoseText('')).toEqual({
      kind: 'code',
      cause: '',
      excerpt: '',
      failures: [],
      sumsUp: false,
    });
  });

  it('reads on after a line that is too long for any string', async () => {
    const megabyte = 'x'.repeat(2 ** 20);
    const { failures } = await diagnose([...Array(600).fill(megabyte), '\nFAILED a.py::one']);
    expect(failures).toMatchObject([{ summary: 'a.py › one' }]);
  });

  it.each([
    ' ',
    'a',
    'a ',
    'a.',
    'a:',
    '1',
    '1:',
    '_ ',
    '/a',
    '"',
    '[',
    'a > ',
    'http://',
    '/tmp/',
    'no ',
  ])('takes little time on lines full of %j', (unit) => {
    const starts = ['', 'Error: ', 'FAILED ', 'FAIL ', '● ', '_ ', 'at ', 'a.c:1:1: error: '];
    const lines = starts.map((start) => `${start}${unit.repeat(2000)}!\n`).join('');
    const started = process.cpuUsage();
    diagnoseText(lines.repeat(25));
    expect(process.cpuUsage(started).user / 1e6).toBeLessThan(2);
  });
});

describe('the excerpt', () => {
  it('is the whole of a short step, without timestamps or colours', () => {
    expect(diagnoseOutput('\x1b[31mError: no rate\x1b[0m').excerpt).toBe(
      ['Complete job name: build', '##[group]Run ./ci.sh', '…', 'Error: no rate', EXIT].join('\n'),
    );
  });

  it('fills 8 KB and no more, counted in bytes', () => {
    const { excerpt } = diagnoseOutput(chatter(900).replaceAll('visited', 'Error: 失敗😀'));
    expect(Buffer.byteLength(excerpt)).toBeLessThanOrEqual(8192);
    expect(Buffer.byteLength(excerpt)).toBeGreaterThan(8000);
  });

  it('has room for one odd failure in a flood of others', () => {
    const flood = (from) =>
      Array.from(
        { length: 400 },
        (_, n) => `src/f${from + n}.ts(1,1): error TS2304: Cannot find name 'n${n}'.`,
      );
    const odd = "src/z.ts(1,1): error TS2307: Cannot find module 'tax'.";
    expect(diagnoseOutput([...flood(0), odd, ...flood(400)].join('\n')).excerpt).toContain(odd);
  });

  it('keeps an early failure of a step that is too long to hold', () => {
    const { excerpt } = diagnoseOutput(`${TOOL_OUTPUTS[0].output}\n${chatter(50_000)}`);
    expect(excerpt).toContain('Received: 19');
  });

  it('keeps the evidence of many tools at once', () => {
    const { excerpt } = diagnoseOutput(
      TOOL_OUTPUTS.slice(0, 10)
        .map(({ output }) => output)
        .join(`\n${chatter(200)}\n`),
    );
    const lost = TOOL_OUTPUTS.slice(0, 10)
      .flatMap(({ evidence }) => evidence)
      .filter((text) => !excerpt.includes(text));
    expect(lost).toEqual([]);
  });
});
