/** The proxy's port inside the sandbox. A project's own servers are unlikely to want it. */
export const PROXY_PORT = 18631;

/** Runs inside the sandbox: carries each loopback port to its Unix socket, and then starts the command. */
const BRIDGE = `
const { connect, createServer } = require('net'), { pipeline } = require('stream');
const [folder, program, ...args] = process.argv.slice(1);
process.title = 'bridge';
const listening = require('fs').readdirSync(folder).flatMap((port) =>
  ['127.0.0.1', '::1'].map((host) => new Promise((done) => {
    const carry = (socket) => pipeline(socket, connect({ path: folder + '/' + port, allowHalfOpen: true }), socket, () => {});
    createServer({ allowHalfOpen: true }, carry).on('error', done).listen(+port, host, done);
  })));
Promise.all(listening).then(() =>
  require('child_process')
    .spawn('/bin/sh', ['-c', 'export NODE_OPTIONS="$BRIDGED_OPTIONS"; unset BRIDGED_OPTIONS; exec "$@"', 'sh', program, ...args], { stdio: 'inherit' })
    .on('exit', (code, signal) => process.exit(code ?? 128 + require('os').constants.signals[signal])));`;

/** A command behind the bridge, with the variables by which its tools find the proxy. */
export function bridged(
  folder: string,
  argv: readonly string[],
  env: Readonly<Record<string, string>>,
): { argv: string[]; env: Record<string, string> } {
  const url = `http://127.0.0.1:${PROXY_PORT}`;
  const own = 'localhost,127.0.0.1,::1';
  const java = ['http', 'https'].map(
    (scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${PROXY_PORT}`,
  );
  return {
    argv: [process.execPath, '-e', BRIDGE, '--', folder, ...argv],
    env: {
      ...env,
      ...{ HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: own },
      ...{ http_proxy: url, https_proxy: url, no_proxy: own },
      // Yarn 4, Node's own `fetch` and Java ignore the usual variables.
      ...{ YARN_HTTP_PROXY: url, YARN_HTTPS_PROXY: url, NODE_USE_ENV_PROXY: '1' },
      JAVA_TOOL_OPTIONS: [env.JAVA_TOOL_OPTIONS ?? [], java].flat().join(' '),
      // The project's options are meant for its own Node, and may load files that the bridge must not.
      ...{ NODE_OPTIONS: '', BRIDGED_OPTIONS: env.NODE_OPTIONS ?? '' },
    },
  };
}
