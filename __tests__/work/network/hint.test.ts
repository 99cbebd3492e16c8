import { expect, test } from '@jest/globals';
import { Access } from '../../../src/work/network/access.js';

test.each([
  'Error: connect ECONNREFUSED 127.0.0.1:5432',
  'dial tcp [::1]:5432: connect: connection refused',
  'connection to server at "localhost" (::1), port 5432 failed: Connection refused',
  'curl: (7) Failed to connect to localhost port 5432 after 0 ms',
])('“%s” gets the line that opens its port, unless that is open', (output) => {
  expect(new Access([]).hintFor(output)).toContain('network: ["localhost:5432"]');
  expect(new Access(['localhost:5432']).hintFor(output)).toBeUndefined();
});

test('a server that only says where it listens gets none', () => {
  expect(new Access([]).hintFor('Listening on localhost:8080')).toBeUndefined();
});
