import { expect, test } from '@jest/globals';
import { redactPost, withoutSecrets } from '../../src/effects/without-secrets.js';
import { parseMarker, withMarker } from '../../src/posts/marker.js';
import { fenced, inline, withoutMentions } from '../../src/report/markdown.js';
import { redact, seal, secretsIn, unseal } from '../../src/text/secrets.js';

test.each([
  'made_up*value',
  '_made&up<value>',
  'made &amp; @up #1 value',
  'made\\up|value$',
  'made\n  up\tvalue',
])('%j is masked as if before it was escaped', (secret) => {
  const text = `Use ${secret} here.`;
  expect(redactPost(inline(text), [secret])).toBe(inline('Use *** here.'));
  expect(redactPost(fenced(withoutMentions(text)), [secret])).toBe(fenced('Use *** here.'));
});

test('what clipping leaves of a secret is masked', () => {
  expect(redact(inline('Use made_up_value here.', 14), ['made_up_value'])).toBe('Use ***…');
});

test('a password inside a value is a secret of its own', () => {
  const secrets = secretsIn('DATABASE_URL', 'db://app:made%40up1@db.example/app?password=madeup2');
  expect(redact('made@up1 made%40up1 madeup2 app', secrets)).toBe('*** *** *** app');
});

test('a marker is sealed, so its ids outlast a secret in them, and the write keeps its address', () => {
  const marker = { kind: 'ending', finding: 'f-123456', source: 's', outcome: 'dropped' } as const;
  const body = withMarker({ ...marker, detail: 'It is 123456.' }, 'It is 123456.');
  const secrets = secretsIn('PIN', '123456');
  const write: any = withoutSecrets({ kind: 'reply', thread: 'T_123456', body }, secrets);
  expect(write.thread).toBe('T_123456');
  const stored = parseMarker(write.body);
  expect(stored).toEqual({ ...marker, finding: 'f-***[PIN 0]', detail: 'It is ***[PIN 0].' });
  expect(unseal(stored, secrets)).toEqual(parseMarker(body));
  expect(write.body.split('\n')[1]).toBe(inline('It is ***.'));
});

test('a seal names its variable, and only that variable opens it', () => {
  const data = { name: 'test (postgres)', paths: ['src/postgres.js', 'src\\postgres.js'] };
  const [password, other] = [secretsIn('DB_PASSWORD', 'postgres'), secretsIn('API_KEY', 'another')];
  const sealed = seal(data, password);
  expect(sealed.name).toBe('test (***[DB_PASSWORD 0])');
  expect(JSON.stringify(sealed)).not.toContain('postgres');
  expect(unseal(sealed, [...other, ...password])).toEqual(data);
  expect(unseal(sealed, other)).toEqual(sealed);
  expect(redact(sealed.name, [])).toBe('test (***)');
});

test('a secret without a name is masked for good', () => {
  expect(seal(['test (postgres)'], ['postgres'])).toEqual(['test (***)']);
});
