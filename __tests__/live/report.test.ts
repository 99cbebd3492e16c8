import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { reportOf, type Result, saveFixtures } from './report.js';

const SECRET = 'the-users-own-secret';
const JOB_TOKEN = `ghs_${'a1'.repeat(18)}`;

test('a fixture keeps the reply, without the given secrets, other tokens or a clone token', () => {
  const body = { id: 7, log: `${SECRET} ${JOB_TOKEN}`, repo: { temp_clone_token: 'ABCDEF' } };
  const request = { method: 'GET', path: '/repos/acme/widgets' };
  const exchanges = [{ token: 'user', request, reply: { status: 200, body } }];
  const folder = mkdtempSync(join(tmpdir(), 'fixtures-'));
  saveFixtures(folder, [{ row: 'one', verdict: 'confirmed', detail: '', exchanges }], [SECRET]);
  const saved = JSON.parse(readFileSync(join(folder, 'one.json'), 'utf8'));
  rmSync(folder, { recursive: true });

  expect(saved.exchanges[0].reply.body).toEqual({
    id: 7,
    log: '*** ***',
    repo: { temp_clone_token: '***' },
  });
});

test('the report has a line for each row, and the counts', () => {
  const results: Result[] = [
    { row: 'one', verdict: 'refuted', detail: 'no run followed' },
    { row: 'another', verdict: 'not tried', detail: `Bad\ncredentials: ${SECRET}` },
  ];
  expect(reportOf(results, [SECRET]).split('\n')).toEqual([
    'refuted    one      no run followed',
    'not tried  another  Bad credentials: ***',
    '',
    '0 confirmed, 1 refuted, 1 not tried',
  ]);
});
