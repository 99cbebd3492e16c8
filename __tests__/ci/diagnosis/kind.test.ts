import { describe, expect, it } from '@jest/globals';
import { diagnoseText } from '../../../src/ci/diagnosis/diagnose.js';
import { action, chatter, diagnoseOutput, EXIT, job, step } from './job-log.js';

const SHUTDOWN =
  '##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped.';
const CANCELLED = '##[error]The operation was canceled.';

const TRANSIENT = {
  'npm reset': 'npm error code ECONNRESET\nnpm error network aborted',
  'npm 503': `npm ERR! code E503
npm ERR! 503 Service Unavailable - GET https://registry.example/left-pad
npm ERR! A complete log of this run can be found in: /home/runner/.npm/_logs/debug-0.log`,
  'npm install script': `npm error code 1
npm error path /app/node_modules/browser
npm error command failed
npm error command sh -c node install.js
npm error RequestError: socket hang up
npm error     at ClientRequest.<anonymous> (/app/node_modules/got/index.js:970:111)
npm error     at TLSSocket.emit (node:events:519:28)
npm error Node.js v22.1.0`,
  yarn: `error Error: https://registry.example/a.tgz: Request failed "500 Internal Server Error"
    at ResponseError.ExtendableBuiltin (/usr/lib/yarn/cli.js:696:66)
info Visit https://docs.example/install for documentation about this command.`,
  'yarn berry': `➤ YN0035: │ a@npm:1.0.0: The remote server failed to provide the requested resource
➤ YN0035: │   Response Code: 502 (Bad Gateway)
➤ YN0035: │   Request Method: GET
➤ YN0000: └ Completed in 4s 12ms
➤ YN0000: · Failed with errors in 4s 300ms`,
  pnpm: ' ERR_PNPM_FETCH_429  GET https://registry.example/a: Too Many Requests - 429\nNo authorization header was set for the request.',
  'node fetch': `TypeError: fetch failed
    at node:internal/deps/undici/undici:13185:13 {
  [cause]: Error: getaddrinfo EAI_AGAIN files.example
      at GetAddrInfoReqWrap.onlookupall [as oncomplete] (node:dns:120:26) {
    errno: -3001,
    syscall: 'getaddrinfo',
  }
}

Node.js v20.19.0`,
  'pip DNS': `WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError(Temporary failure in name resolution)': /simple/attrs/
ERROR: Could not find a version that satisfies the requirement attrs (from versions: none)
ERROR: No matching distribution found for attrs`,
  'pip timeout': `ERROR: Exception:
Traceback (most recent call last):
  File "/usr/lib/python3/pip/response.py", line 443, in _error_catcher
    raise ReadTimeoutError(self._pool, None, "Read timed out.")
pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='files.example', port=443): Read timed out.`,
  uv: `  × Failed to download \`attrs==25.1.0\`
  ├─▶ Request failed after 3 retries
  ╰─▶ HTTP status server error (503 Service Unavailable) for url (https://files.example/attrs.whl)
  help: \`attrs\` was included because \`shop\` depends on \`attrs\``,
  conda: `CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://channel.example/repodata.json>
Elapsed: -

An HTTP error occurred when trying to retrieve this URL.
HTTP errors are often intermittent, and a simple retry will get you on your way.`,
  'git fetch': `error: RPC failed; curl 92 HTTP/2 stream 5 was not closed cleanly: CANCEL (err 8)
error: 4471 bytes of body are still expected
fatal: early EOF
fatal: fetch-pack: invalid index-pack output`,
  'git 500':
    "fatal: unable to access 'https://github.com/o/r/': The requested URL returned error: 500",
  'git over ssh': `ssh: connect to host github.com port 22: Connection timed out
fatal: Could not read from remote repository.

Please make sure you have the correct access rights
and the repository exists.`,
  apt: `Err:4 http://mirror.example/ubuntu noble/main amd64 jq
  Could not connect to mirror.example:80 (192.0.2.1), connection timed out
E: Failed to fetch http://mirror.example/jq.deb  Could not connect to mirror.example:80
E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?`,
  'apt mirror sync': `E: Failed to fetch http://mirror.example/Packages.gz  File has unexpected size (1 != 2). Mirror sync in progress?
   Hashes of expected file:
    - Filesize:2 [weak]
E: Some index files failed to download. They have been ignored, or old ones used instead.`,
  'docker pull': `Unable to find image 'db:16' locally
docker: Error response from daemon: toomanyrequests: You have reached your pull rate limit.
See 'docker run --help'.`,
  'docker DNS':
    'Error response from daemon: Get "https://images.example/v2/": dial tcp: lookup images.example on 127.0.0.53:53: server misbehaving',
  'docker metadata':
    'ERROR: failed to solve: node:22: failed to resolve source metadata: net/http: TLS handshake timeout',
  'docker RUN': `#7 ERROR: process "/bin/sh -c ./get.sh" did not complete successfully: exit code: 35
------
 > [2/4] RUN ./get.sh:
0.412 curl: (35) OpenSSL SSL_connect: SSL_ERROR_SYSCALL in connection to files.example:443
------
Dockerfile:4
--------------------
   4 | >>> RUN ./get.sh
--------------------
ERROR: failed to solve: process "/bin/sh -c ./get.sh" did not complete successfully: exit code: 35`,
  'curl into tar': `curl: (22) The requested URL returned error: 502

gzip: stdin: unexpected end of file
tar: Child returned status 1
tar: Error is not recoverable: exiting now`,
  wget: 'HTTP request sent, awaiting response... 503 Service Unavailable\n2026-01-02 03:04:05 ERROR 503: Service Unavailable.',
  'go modules':
    'main.go:5:2: example.org/a@v1.0.0: Get "https://modules.example/a.zip": read tcp 10.1.0.4:4410->192.0.2.1:443: read: connection reset by peer',
  cargo: `error: failed to get \`serde\` as a dependency of package \`shop v0.1.0\`

Caused by:
  failed to download from \`https://index.example/serde\`

Caused by:
  [28] Timeout was reached (Operation too slow)`,
  Maven: `[INFO] BUILD FAILURE
[INFO] Total time:  4.1 s
[ERROR] Failed to execute goal on project shop: Could not transfer artifact a:b:jar:1 from/to central (https://repo.example): status code: 502, reason phrase: Bad Gateway (502) -> [Help 1]
[ERROR]
[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
[ERROR] [Help 1] http://wiki.example/DependencyResolutionException`,
  Gradle: `FAILURE: Build failed with an exception.
* What went wrong:
Execution failed for task ':compileJava'.
> Could not resolve all files for configuration ':compileClasspath'.
   > Could not GET 'https://repo.example/a.pom'. Received status code 429 from server: Too Many Requests
* Try:
> Run with --stacktrace option to get the stack trace.
BUILD FAILED in 9s
1 actionable task: 1 executed`,
  NuGet: `/src/Shop.csproj : error NU1301: Unable to load the service index for source https://feed.example/index.json.
/src/Shop.csproj : error NU1301:   Response status code does not indicate success: 503 (Service Unavailable).
Build FAILED.
    0 Warning(s)
    2 Error(s)`,
  bundler:
    'Gem::RemoteFetcher::FetchError: Net::OpenTimeout (https://gems.example/rake.gem)\nAn error occurred while installing rake (13.0.6), and Bundler cannot continue.\n\nIn Gemfile:\n  rake',
  CMake: `CMake Error at download.cmake:170 (message):
  Each download failed!
    error: downloading 'https://github.com/o/r/archive/v1.zip' failed
          status_string: "Could not resolve host: github.com"
ninja: build stopped: subcommand failed.`,
  'rate limit': 'gh: API rate limit exceeded for installation ID 1. (HTTP 403)',
  'a test that lost a remote service': `____ test_download ____
E   requests.exceptions.HTTPError: 502 Server Error: Bad Gateway for url: https://github.com/o/r/a.zip
FAILED tests/test_get.py::test_download - requests.exceptions.HTTPError: 502...
1 failed, 80 passed`,
};

const SETUP = {
  permission: 'gh: Resource not accessible by integration (HTTP 403)',
  'git push':
    "remote: Permission to o/r.git denied to github-actions[bot].\nfatal: unable to access 'https://github.com/o/r/': The requested URL returned error: 403",
  'ssh key':
    'git@github.com: Permission denied (publickey).\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.',
  'npm login':
    'npm error code E401\nnpm error Incorrect or missing password.\nnpm error If you were trying to login, change your password, create an\nnpm error authentication token or enable two-factor authentication then\nnpm error that means you likely typed your password in incorrectly.',
  'empty secret': '##[error]Input required and not supplied: token',
  'unset variable': 'Error: DEPLOY_TOKEN is not set',
  cloud: 'Unable to locate credentials. You can configure credentials by running "aws configure".',
  quota: '##[error]Failed to CreateArtifact: Artifact storage quota has been hit.',
  label: '##[error]Label error. Requires exactly 1 of: major, minor, patch.',
  approval: 'This pull request needs 2 approvals from maintainers',
};

const CODE = {
  'a cache warning':
    "##[warning]Failed to restore: Cache service responded with 503\nsrc/a.ts(1,7): error TS2322: Type 'a'",
  'a cache warning before an unknown failure':
    '##[warning]Failed to restore: Cache service responded with 503\nBundle is too large',
  'a test named after an outage':
    'FAIL a.test.js\n  ● retries on ECONNRESET from https://github.com\n    Expected: 3\n    Received: 1',
  'an expected outage':
    'FAIL a.test.js\n  ● retries\n    Expected: "503 Service Unavailable from https://github.com"\n    Received: "ok"',
  'a passing test named after an outage': '  ✓ survives ETIMEDOUT\nCoverage is too low',
  'a mocked outage': 'FAILED a.py::test_get - ConnectionError: Connection reset by peer',
  'one outage among failed tests': `FAILED a.py::test_get - HTTPError: 502 Server Error: Bad Gateway for url: https://github.com/a
FAILED a.py::test_rate - assert 19 == 20`,
  'a local server': 'curl: (7) Failed to connect to localhost port 3000: Connection refused',
  'a service container': 'Error: connect ECONNREFUSED 172.18.0.2:5432',
  'an outage that was survived':
    'curl: (6) Could not resolve host: mirror.example\nFalling back to the bundled copy\nSchema is stale',
  'an outage long before': `curl: (6) Could not resolve host: mirror.example\n${chatter(5)}`,
  'an outage before another error':
    'Error: read ECONNRESET\nError: the manifest lists no entry point',
  'a missing version after a retry': `WARNING: Retrying after connection broken by 'ReadTimeoutError'
ERROR: Could not find a version that satisfies the requirement attrs==99 (from versions: 24.1, 25.1)
ERROR: No matching distribution found for attrs==99`,
  'a missing package':
    'npm error code E404\nnpm error 404 Not Found - GET https://registry.example/lefpad',
  'an upload after a crash':
    "ImportError: cannot import name 'rate'\nUpload failed: 503 Service Unavailable",
  'a hint about a label':
    "RuntimeError: the shard failed\nAdd the 'keep-going' label to run them all",
  'a parser error': 'Error: Invalid or unexpected token',
  'source that names an outage': "src/a.ts(1,7): error TS2304: Cannot find name 'ECONNRESET'.",
  'a bundler that cannot resolve a module': '✘ [ERROR] Could not resolve "./host"',
  'a killed process': 'Killed',
};

describe.each([
  ['transient', TRANSIENT],
  ['setup', SETUP],
  ['code', CODE],
])('%s', (kind, outputs) => {
  it.each(Object.entries(outputs))('%s', (_, output) => {
    const diagnosis = diagnoseOutput(`${chatter(3)}\n${output}`);
    expect(diagnosis.kind).toBe(kind);
    expect(diagnosis.failures).not.toEqual([]);
    expect(diagnoseText(output).kind).toBe(kind);
  });
});

describe('how the job ended', () => {
  const failedTest = 'FAILED a.py::one';
  const outage = 'Error: read ECONNRESET';
  it.each([
    ['a shutdown', 'transient', [step('make', `${SHUTDOWN}\n${CANCELLED}`)]],
    [
      'a shutdown after a failed test',
      'code',
      [step('make', `${failedTest}\n${SHUTDOWN}\n${CANCELLED}`)],
    ],
    ['a cancellation', 'cancelled', [step('make', `${outage}\n${CANCELLED}`)]],
    [
      'a step timeout',
      'code',
      [step('make', `${outage}\n##[error]The action 'Test' has timed out after 5 minutes.`)],
    ],
    [
      'an action that could not be fetched',
      'transient',
      ['##[error]Response status code does not indicate success: 503 (Service Unavailable).'],
    ],
    [
      'an outage, then a missing report',
      'transient',
      [step('npm ci', `${outage}\n${EXIT}`), action('o/upload@v4', '##[error]No files were found')],
    ],
    [
      'an allowed outage, then a failed test',
      'code',
      [step('warm', `${outage}\n${EXIT}`), step('make', `${failedTest}\n${EXIT}`)],
    ],
    [
      'a failed test, then an outage',
      'code',
      [step('make', `${failedTest}\n${EXIT}`), action('o/upload@v4', `##[error]${outage}`)],
    ],
    ['an outage in a step that passed', 'code', [step('warm', outage), step('make', EXIT)]],
    [
      'a smoke test of its own server',
      'code',
      [step('curl -f localhost:3000', `curl: (22) The requested URL returned error: 500\n${EXIT}`)],
    ],
    [
      'an action that repeats its tool',
      'transient',
      [
        action(
          'o/build@v6',
          `${TRANSIENT['docker RUN']}\n${chatter(4)}\n##[error]buildx failed with: ${TRANSIENT['docker RUN'].split('\n').at(-1)}`,
        ),
      ],
    ],
  ])('%s is %s', (_, kind, steps) => {
    expect(diagnoseText(job(...steps)).kind).toBe(kind);
  });

  it.each([
    ['The hosted runner lost communication with the server.', 'transient'],
    ['The job was not acquired by Runner of type hosted even after multiple attempts', 'transient'],
    [
      'The job has exceeded the maximum execution time of 6h0m0s\nThe operation was canceled.',
      'code',
    ],
    ['The job was not started because recent account payments have failed.', 'setup'],
    ['Canceling since a higher priority waiting request for ci exists', 'cancelled'],
  ])('the annotation %j is %s', (text, kind) => {
    expect(diagnoseText(text)).toMatchObject({ kind, cause: text.split('\n')[0] });
  });
});

describe('sumsUp', () => {
  const failing = (script, output = '') => step(script, `${output}\n${EXIT}`);
  it.each([
    [
      true,
      [
        failing(
          'if [[ "failure" != "success" ]]; then\n  echo "Tests failed"\n  exit 1\nfi',
          'Tests failed',
        ),
      ],
    ],
    [true, [failing('test failure = success')]],
    [true, [failing('exit 1')]],
    [
      true,
      [
        action('actions/checkout@v5', 'Fetching'),
        failing('echo "A required job failed" && exit 1'),
      ],
    ],
    [
      true,
      [
        failing(
          `echo '{\n  "test": {\n    "result": "failure"\n  }\n}' | jq -e 'all(.result == "success")'`,
          'false',
        ),
      ],
    ],
    [
      true,
      [
        action('re-actors/alls-green@release/v1'),
        failing('python -m summarise', '❌ test → failure'),
      ],
    ],
    [false, [failing('npm test -- --on-failure stop')]],
    [false, [failing('if [[ "success" == "success" ]]; then ./deploy.sh; fi')]],
    [false, [step('make', 'built'), failing('test failure = success')]],
    [false, [failing('echo "Add a release label" && exit 1', 'Add a release label')]],
    [false, [failing('grep -q fix CHANGELOG.md')]],
    [false, []],
  ])('is %s for %j', (sumsUp, steps) => {
    expect(diagnoseText(job(...steps)).sumsUp).toBe(sumsUp);
  });
});
