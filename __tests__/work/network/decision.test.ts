import { describe, expect, test } from '@jest/globals';
import { settingsSchema } from '../../../src/model/settings.js';
import { Access, entryFor } from '../../../src/work/network/access.js';
import { isLocal, plainHost } from '../../../src/work/network/addresses.js';
import { publicOnly } from '../../../src/work/network/gateway.js';
import { nextHop } from '../../../src/work/network/next-hop.js';

// These only ask for a decision. Nothing here opens a connection.

const UNTOUCHED = { isUntouched: true };
const fitsSetting = (entry) => settingsSchema.shape.network.safeParse([entry]).success;

describe('which hosts are local', () => {
  test.each([
    ...['127.0.0.1', '127.9.9.9', '0.0.0.0', '10.1.2.3', '172.16.0.1', '172.31.255.255'],
    ...['192.168.1.1', '100.64.0.1', '169.254.169.254', '168.63.129.16', '255.255.255.255'],
    ...['[::1]', '[::]', '[0:0:0:0:0:0:0:1]', '[fd00::1]', '[FE80::1]', '[fec0::1]', '[ff02::1]'],
    ...['[::ffff:127.0.0.1]', '[::ffff:a9fe:a9fe]', '[::ffff:10.0.0.1]', '[::127.0.0.1]'],
    ...['2130706433', '0x7f.1', '0177.0.0.1', '127.1', '0', '127.0.0.1.', '127.0.0.1..'],
    ...['１２７。０。０。１', '%31%32%37.0.0.1', 'LOCALHOST', 'localhost.', 'localhost..'],
    ...['app.localhost', 'postgres', 'printer.local', 'db.corp.internal.'],
  ])('%s is, and is refused even to untouched code', (host) => {
    expect(isLocal(plainHost(host))).toBe(true);
    expect(new Access([]).permit(host, 80, UNTOUCHED)).toBe('refused');
  });

  test.each([
    ...['example.test', 'localhost.example.test', '203.0.113.7', '172.32.0.1', '100.128.0.1'],
    ...['[2001:db8::1]', '[::ffff:203.0.113.7]'],
  ])('%s is not', (host) => {
    expect(isLocal(plainHost(host))).toBe(false);
  });
});

describe('permit', () => {
  test('edited code reaches a host only once untouched code has asked for it', () => {
    const access = new Access([]);
    expect(access.permit('packages.test', 443, {})).toBe('refused');
    expect(access.permit('packages.test', 443, {})).toBe('refused');
    expect(access.permit('Packages.TEST.', 443, UNTOUCHED)).toBe('public');
    expect(access.permit('packages.test', 443, {})).toBe('public');
    expect(access.permit('other.packages.test', 443, {})).toBe('refused');
  });

  test("an agent's model is its own, and must be public", () => {
    const access = new Access([]);
    const reach = { hosts: ['*.model.test', 'model.internal'] };
    expect(access.permit('api.model.test', 443, reach)).toBe('public');
    expect(access.permit('api.model.test', 443, {})).toBe('refused');
    expect(access.permit('model.internal', 443, reach)).toBe('refused');
  });

  test.each([
    ['Registry.corp.internal', 'registry.corp.internal', 443, 'listed'],
    ['10.0.0.5', '10.0.0.5', 80, 'listed'],
    ['example.test', 'a.example.test', 443, 'refused'],
    ['*.example.test', 'a.b.example.test', 443, 'listed'],
    ['*.example.test', 'example.test', 443, 'refused'],
    ['*.example.test', 'notexample.test', 443, 'refused'],
    ['example.test:8443', 'example.test', 8443, 'listed'],
    ['example.test:8443', 'example.test', 443, 'refused'],
    ['localhost:5432', '127.0.0.1', 5432, 'listed'],
    ['localhost:5432', 'localhost', 5433, 'refused'],
  ])('with %s, %s on port %i is %s', (entry, host, port, permit) => {
    expect(new Access([entry]).permit(host, port, {})).toBe(permit);
  });
});

describe('the setting', () => {
  test.each(['open', 'example.test', '*.example.test:8443', 'localhost:65535', '10.0.0.5'])(
    'takes %s',
    (entry) => expect(fitsSetting(entry)).toBe(true),
  );

  test.each(['localhost', 'localhost:0', 'localhost:65536', '*', 'https://example.test', ''])(
    'refuses "%s"',
    (entry) => expect(fitsSetting(entry)).toBe(false),
  );

  test.each([
    ['example.test', '["kept.test", "example.test"]'],
    ['localhost', '["kept.test", "localhost:8080"]'],
    ['[::1]', '["kept.test", "localhost:8080"]'],
    ['[fd00::1]', '["open"]'],
  ])('that is advised for %s is valid, and allows it', (host, list) => {
    const advice = new Access(['kept.test']).advice([entryFor(plainHost(host), 8080)]);
    expect(advice.split('network: ')[1]).toBe(list);
    const access = new Access(settingsSchema.shape.network.parse(JSON.parse(list)));
    expect(access.isOpen || access.permit(host, 8080, {}) === 'listed').toBe(true);
  });
});

describe('publicOnly', () => {
  // An address stands in for a name that leads to it, since looking one up asks no server.
  const look = (host: string, options = {}) =>
    new Promise((resolve) => {
      let isRefused = false;
      publicOnly(() => (isRefused = true))(host, options, (error, address, family) =>
        resolve({ isRefused, failed: Boolean(error), address, family }),
      );
    });

  test.each(['localhost', '10.0.0.1', '::ffff:127.0.0.1', 'fe80::1'])(
    'gives no address for %s',
    async (host) => {
      expect(await look(host)).toEqual({ isRefused: true, failed: true, address: [] });
    },
  );

  test('gives a public address in the form that was asked for', async () => {
    const found = { address: '203.0.113.7', family: 4 };
    const fine = { isRefused: false, failed: false };
    expect(await look(found.address)).toEqual({ ...fine, ...found });
    expect(await look(found.address, { all: true })).toEqual({ ...fine, address: [found] });
  });
});

describe('nextHop', () => {
  const [A, B] = ['http://a.test:1', 'http://b.test:2'];

  test.each([
    [{}, false, undefined],
    [{ http_proxy: A, https_proxy: B }, true, A],
    [{ HTTP_PROXY: A, HTTPS_PROXY: B }, false, B],
    [{ HTTP_PROXY: A }, false, A],
    [{ https_proxy: '', HTTPS_PROXY: B }, true, B],
    [{ https_proxy: 'a.test:1' }, false, A],
  ])('of %j, for plain HTTP: %s', (env, isHttp, proxy) => {
    expect(nextHop(env, 'example.test', { isHttp })).toBe(proxy);
  });

  test.each([
    ['', 'localhost', undefined],
    ['', '::1', undefined],
    ['*', 'example.test', undefined],
    ['other.test, .Example.test', 'a.example.test', undefined],
    ['*.example.test:443', 'a.example.test', undefined],
    ['example.test', 'notexample.test', A],
  ])('with NO_PROXY="%s", for %s', (NO_PROXY, host, proxy) => {
    expect(nextHop({ HTTPS_PROXY: A, NO_PROXY }, host, { isHttp: false })).toBe(proxy);
  });
});
