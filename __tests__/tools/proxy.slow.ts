import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import { startInternet } from '../work/network/internet.js';
import { describeIsolated, makeRunner, plant, TOOLS } from '../work/sandbox/runner.js';
import { PATH, run } from './programs.js';
import { ROOT } from './workflows.js';

const HOST = 'packages.test';
const SITE = `https://${HOST}`;
const NOBODY = '65534';

const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

/** One package for each language, by the paths that its tools ask for. */
function publish(root: string) {
  const manifest = { name: 'greet', version: '1.0.0' };
  plant(join(root, 'package/package.json'), JSON.stringify(manifest));
  plant(join(root, 'package/index.js'), 'console.log("works");');
  const dist = { tarball: `${SITE}/greet/-/greet-1.0.0.tgz` };
  const module = `module ${HOST}/greet\n`;
  return {
    '/greet': JSON.stringify({
      name: 'greet',
      'dist-tags': { latest: '1.0.0' },
      versions: { '1.0.0': { ...manifest, dist } },
      time: { '1.0.0': '2020-01-01T00:00:00Z' },
    }),
    '/greet/-/greet-1.0.0.tgz': execFileSync('tar', ['-cz', 'package'], { cwd: root }),
    '/simple/greet/': '<!DOCTYPE html><a href="/greet-1-py3-none-any.whl">greet</a>',
    '/greet-1-py3-none-any.whl': zip({
      'greet.py': 'print("works")',
      'greet-1.dist-info/METADATA': 'Metadata-Version: 2.1\nName: greet\nVersion: 1\n',
      'greet-1.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
      'greet-1.dist-info/RECORD': '',
    }),
    [`/${HOST}/greet/@v/v1.0.0.info`]: '{"Version":"v1.0.0"}',
    [`/${HOST}/greet/@v/v1.0.0.mod`]: module,
    [`/${HOST}/greet/@v/v1.0.0.zip`]: zip({
      [`${HOST}/greet@v1.0.0/go.mod`]: module,
      [`${HOST}/greet@v1.0.0/works.txt`]: 'works\n',
    }),
  };
}

function certify(root: string) {
  const [key, cert] = [join(root, 'key.pem'), join(root, 'cert.pem')];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${HOST} -addext subjectAltName=DNS:${HOST}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], {
    env: { PATH },
    stdio: 'pipe',
  });
  return { key, cert };
}

/** Root hands the folder to another user, who needs a way to `.tools` through root's own home. */
function asPlainUser(root: string): string[] {
  if (process.getuid?.() !== 0) return [];
  execFileSync('chown', ['-hR', `${NOBODY}:${NOBODY}`, root]);
  return [
    ...['bwrap', '--dev-bind', '/', '/', '--tmpfs', '/root', '--perms', '755', '--dir', TOOLS],
    ...['--bind', TOOLS, TOOLS],
    ...['setpriv', '--reuid', NOBODY, '--regid', NOBODY, '--clear-groups'],
  ];
}

describeIsolated('a user who is not root fetches over HTTPS through the proxy with', () => {
  test.each([
    ['npm', `npm install --no-audit --no-update-notifier --registry ${SITE}; node -r greet -e ''`],
    ['pnpm', `pnpm install --registry ${SITE}; node -r greet -e ''`],
    [
      'Yarn',
      `export YARN_NPM_REGISTRY_SERVER=${SITE} YARN_NODE_LINKER=node-modules YARN_ENABLE_TELEMETRY=0
      touch yarn.lock; yarn install; node -r greet -e ''`,
    ],
    ['pip', `pip install --index-url ${SITE}/simple --target . greet; python3 -m greet`],
    [
      'Go',
      `GOPROXY=${SITE} GOSUMDB=off go mod download -modcacherw ${HOST}/greet@v1.0.0
      cat ~/go/pkg/mod/${HOST}/greet@v1.0.0/works.txt`,
    ],
  ])('%s', async (_, script) => {
    const { root, checkout, temp, hostEnv } = makeRunner();
    const files = publish(root);
    const { key, cert } = certify(root);
    const { env, seen } = await startInternet(
      ({ url = '' }, response) => {
        const type = url.endsWith('/') ? 'text/html' : 'application/json';
        response.writeHead(files[url] ? 200 : 404, { 'content-type': type }).end(files[url]);
      },
      { key: readFileSync(key), cert: readFileSync(cert) },
    );
    plant(join(checkout, 'package.json'), '{ "dependencies": { "greet": "1.0.0" } }');
    const program = join(root, 'fetch.mjs');
    buildSync({
      entryPoints: [join(ROOT, '__tests__/tools/fetch-in-sandbox.ts')],
      outfile: program,
      bundle: true,
      platform: 'node',
      format: 'esm',
      banner: {
        js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
      },
    });

    const trusted = { NODE_EXTRA_CA_CERTS: cert, SSL_CERT_FILE: cert, PIP_CERT: cert };
    const argv = [...asPlainUser(root), 'node', program, checkout, join(temp, 'scratch'), script];
    const { stdout, stderr } = await run(argv[0], argv.slice(1), {
      cwd: root,
      env: { ...hostEnv, ...env, ...trusted, PATH },
    });
    expect(stderr).toBe('');
    const { uid, ...result } = JSON.parse(stdout);
    expect(uid).toBeGreaterThan(0);
    expect(result).toEqual({ exitCode: 0, output: expect.stringMatching(/works\n$/), refused: [] });
    expect(seen).toContainEqual(expect.stringMatching(/^packages\.test\/.*\.(tgz|whl|zip)$/));
  });
});
