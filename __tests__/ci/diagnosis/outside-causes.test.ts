import { describe, expect, it } from '@jest/globals';
import { diagnoseText } from '../../../src/ci/diagnosis/diagnose.js';
import { chatter, failingJob, job } from './job-log.js';

const run = (output) => failingJob(`${chatter(3)}\n${output}`);
const uses = (name, settings, output) =>
  job(
    [
      `##[group]Run ${name}`,
      'with:',
      ...settings.map((each) => `  ${each}`),
      '##[endgroup]',
      output,
    ].join('\n'),
  );
const fromFork = (log) => `Secret source: None\n${log}`;

const TRANSIENT = {
  'a mirror on a private address': run(
    'E: Failed to fetch http://mirror.example/a.deb  503  Service Unavailable [IP: 10.0.0.4 80]',
  ),
  'git with a second error': run(
    'error: RPC failed; HTTP 500\nfatal: expected flush after ref listing',
  ),
  'a refusal for a rate limit': run('"message": "API rate limit exceeded",\n"status": "403"'),
  'an action that stalled': job(
    "##[warning]Failed to download action 'https://api.github.com/a'. Error: The operation was canceled.\n##[error]The operation was canceled.",
  ),
  composer: run(
    'In CurlDownloader.php line 630:\n  The "https://repo.example/p2/a.json" file could not be downloaded (HTTP/2 504 )\ninstall [--prefer-source] [--dry-run]',
  ),
  poetry: run(
    '  ConnectionError\n  All attempts to connect to files.example failed.\nCannot install attrs.',
  ),
  bun: run('error: GET https://registry.example/a.tgz - 502'),
  deno: run("error: Import 'https://modules.example/a.ts' failed: 500"),
  corepack: run(
    'Internal Error: Server answered with HTTP 503 when performing the request to https://registry.example/pnpm',
  ),
  apk: run(
    'WARNING: fetching https://mirror.example/main: temporary error (try again later)\nERROR: unable to select packages:\n  git (no such package):\n    required by: world[git]',
  ),
  dnf: run(
    "  - Curl error (28): Timeout for https://mirror.example/repomd.xml\nError: Failed to download metadata for repo 'base': Cannot download repomd.xml",
  ),
  chocolatey: run(
    'Failed to fetch results from V2 feed at https://feed.example : The remote server returned an error: (504).\nChocolatey installed 0/1 packages. 1 packages failed.',
  ),
  PowerShell: run(
    'Invoke-WebRequest: Unable to read data from the transport connection: An existing connection was forcibly closed by the remote host.',
  ),
  CocoaPods: run(
    "[!] CDN: trunk URL couldn't be downloaded: https://cdn.example/a.json Response: Timeout was reached",
  ),
  hex: run('** (Mix) Request to https://builds.example/hex.csv failed: :timeout'),
  Bazel: run(
    "ERROR: no such package '@zlib//': java.io.IOException: Error downloading [https://files.example/z.tgz]: GET returned 502\nERROR: Analysis of target '//:app' failed; build aborted\nINFO: Elapsed time: 4s\nINFO: 0 processes.",
  ),
  'Gradle wrapper': run(
    'Exception in thread "main" java.io.IOException: Downloading from https://files.example/g.zip failed: timeout (10000ms)\n\tat org.gradle.wrapper.Install.forceFetch(SourceFile:4)',
  ),
  'Go checksum': run(
    'go: a.example/b@v1.0.0: verifying module: reading https://sum.example/lookup/b: 500',
  ),
  Terraform: run(
    '│ Error: Failed to install provider\n│ Error while installing a/b v1.0.0: unsuccessful request to https://files.example/b.zip: 504',
  ),
  Helm: run(
    'Error: looks like "https://charts.example" is not a valid chart repository or cannot be reached: context deadline exceeded',
  ),
  Playwright: run(
    'Error: Request to https://cdn.example/chromium.zip timed out after 30000ms\nFailed to install browsers\nError: Download failure, code=1',
  ),
  'docker push': run('received unexpected HTTP status: 520 <none>'),
  'docker token': run(
    'ERROR: failed to solve: failed to fetch oauth token: unexpected status from POST request to https://auth.example/token: 522',
  ),
  'git push': run(
    "remote: fatal error in commit_refs\nremote: Internal Server Error\n ! [remote rejected] main -> main (failure)\nerror: failed to push some refs to 'https://github.com/o/r'",
  ),
  aws: run(
    'An error occurred (SlowDown) when calling the PutObject operation (reached max retries: 4): Please reduce your request rate.',
  ),
  gcloud: run('ERROR: (gcloud.run.deploy) UNAVAILABLE: The service is currently unavailable.'),
  gh: run(
    "HTTP 504: We couldn't respond to your request in time. (https://api.github.com/graphql)",
  ),
  'a script with its own last word': run(
    'curl: (56) Recv failure: Connection reset by peer\nERROR: could not set up the toolchain',
  ),
  'setup-node': uses(
    'actions/setup-node@v4',
    ['node-version: 22'],
    '##[error]Unexpected HTTP response: 530',
  ),
  'setup-go': uses(
    'actions/setup-go@v5',
    ['go-version: 1.24'],
    'connect ETIMEDOUT 192.0.2.4:443\n##[error]Unable to find Go version 1.24 for platform linux',
  ),
  'upload-artifact': uses(
    'actions/upload-artifact@v4',
    ['name: a'],
    '##[error]Failed to FinalizeArtifact: Failed to make request after 5 attempts: Request timeout: /twirp/Finalize',
  ),
  'an error page': uses(
    'actions/github-script@v7',
    ['script: a'],
    '##[error]Unhandled error: HttpError: <title>Unicorn! &middot; GitHub</title> status: 503',
  ),
  Coveralls: uses(
    'coverallsapp/github-action@v2',
    ['file: a'],
    '##[error]Bad response: 500 {"message":"Build processing error."}',
  ),
  'an outage in a fork': fromFork(uses('o/setup-tool@v1', ['token: '], '##[error]read ECONNRESET')),
};

const SETUP = {
  'a script without its variable': run("KeyError: 'DEPLOY_TOKEN'"),
  'a name in camel case': run('Error: Need to provide at least one botToken'),
  OIDC: run('Error: Cannot retrieve OIDC token'),
  'a sign-in in a fork': fromFork(uses('o/login-action@v1', ['a: b'], '##[error]Bad request')),
  'docker login': uses(
    'docker/login-action@v3',
    ['logout: true'],
    '##[error]Username and password required',
  ),
  'an empty password on standard input': run(
    'Error: Cannot perform an interactive login from a non TTY device',
  ),
  'docker push': run(
    'ERROR: failed to push images.example/a:1: push access denied, repository does not exist or may require authorization',
  ),
  'a scope': run(
    'ERROR: failed to solve: server message: insufficient_scope: authorization failed',
  ),
  'a protected branch': run(
    "remote: error: GH006: Protected branch update failed for refs/heads/main.\n ! [remote rejected] main -> main (protected branch hook declined)\nerror: failed to push some refs to 'https://github.com/o/r'",
  ),
  'a required input': uses(
    'o/deploy@v1',
    ['site: '],
    '##[error]Input required and not supplied: site',
  ),
  'ssh-agent': uses(
    'o/ssh-agent@v1',
    ['log: true'],
    '##[error]The ssh-private-key argument is empty. Maybe the secret has not been configured.',
  ),
  'an app token': uses(
    'actions/create-github-app-token@v1',
    ['owner: o'],
    'Error: [@octokit/auth-app] appId option is required\n##[error]appId option is required',
  ),
  azure: uses(
    'azure/login@v2',
    ['auth-type: SP'],
    "##[error]Login failed with Error: Not all values are present. Ensure 'client-id' and 'tenant-id' are supplied.",
  ),
  google: uses(
    'google-github-actions/auth@v2',
    ['universe: a'],
    '##[error]the workflow must specify exactly one of "workload_identity_provider" or "credentials_json"!',
  ),
  vercel: run('Error: No existing credentials found. Please run `vercel login` or pass "--token"'),
  wrangler: run(
    "✘ [ERROR] In a non-interactive environment, it's necessary to set a CLOUDFLARE_API_TOKEN environment variable for wrangler to work.",
  ),
  firebase: run('Error: Failed to authenticate, have you run firebase login?'),
  kubectl: run('error: You must be logged in to the server (Unauthorized)'),
  Codecov: run(
    'error - Upload failed: {"message":"Token required because branch is protected"}\n==> Failed to run upload-coverage\n    Exiting...',
  ),
  Sonar: run(
    'ERROR Not authorized. Please check the property sonar.token\nINFO EXECUTION FAILURE\nINFO Total time: 2s',
  ),
  'semantic-release': run('SemanticReleaseError: No npm token specified.'),
  cargo: run('error: no token found, please run `cargo login`'),
  'an empty variable that the error names': uses(
    'o/publish@v1',
    ['SITE_ID: '],
    '##[error]SITE_ID must be defined',
  ),
  'a fork without its secret': fromFork(
    uses(
      'o/deploy@v1',
      ['DEPLOY_KEY: '],
      '##[error]Error loading key "(stdin)": error in libcrypto',
    ),
  ),
};

const CODE = {
  'a service name in PHP': run(
    'Error: getaddrinfo for mysql failed: Temporary failure in name resolution',
  ),
  'a server that it started': run(
    'Listening on http://localhost:3000\nError: Request failed with status code 500',
  ),
  'its own database': run('FATAL: password authentication failed for user "postgres"'),
  'a slow page': run('Error: Timed out waiting for the upload button'),
  'retries of a missing file': run('Error: 404 Not Found\nError: download failed after 3 attempts'),
  'a service name': run('Error: getaddrinfo EAI_AGAIN postgres'),
  'a service name in Python': run(
    'OperationalError: could not translate host name "db" to address: Temporary failure in name resolution',
  ),
  'a service name in Go': run('error: dial tcp: lookup redis on 127.0.0.11:53: no such host'),
  'a service name in curl': run('curl: (6) Could not resolve host: web'),
  'a service URL': run('Error: GET http://api:8080/health returned 503 Service Unavailable'),
  'a private address': run('Error: connect ETIMEDOUT 172.18.0.3:5432'),
  'a cluster name': run('Error: Get "http://shop.default.svc:80": i/o timeout'),
  'a wait for its server': run('Error: Timed out waiting for: http://localhost:3000'),
  'a slow start': run('Error: Timed out waiting 60000ms from config.webServer.'),
  'a slow rollout': run('Error: INSTALLATION FAILED: context deadline exceeded'),
  'a count': run('Error: found 503 problems, see https://docs.example/rules'),
  'a size': run('Error: the download is 512 kB, over the limit'),
  'a missing file': run('curl: (22) The requested URL returned error: 404'),
  'a missing image': run(
    'Error response from daemon: manifest for images.example/a:9 not found: manifest unknown',
  ),
  'a missing key in a file': run('Error: missing required key "name" in config.yml'),
  'a parser token': run("Error: missing token ';' at line 4"),
  'a file mode': run('./ci.sh: line 3: ./login.sh: Permission denied'),
  'a leaked secret': run('Error: 2 secrets found in the history'),
  'a test of a login': run('FAILED a.py::test_login - HTTPError: 401 Unauthorized'),
  'a stale push': run(
    " ! [rejected] main -> main (fetch first)\nerror: failed to push some refs to 'https://github.com/o/r'",
  ),
  'a build in a fork': fromFork(
    uses('o/build@v1', ['CACHE_TOKEN: '], '##[error]The bundle is too large'),
  ),
  'an empty option': uses('o/lint@v1', ['args: '], '##[error]Missing licence header in a.ts'),
};

describe.each([
  ['transient', TRANSIENT],
  ['setup', SETUP],
  ['code', CODE],
])('%s', (kind, logs) => {
  it.each(Object.entries(logs))('%s', (_, log) => {
    expect(diagnoseText(log).kind).toBe(kind);
  });
});
