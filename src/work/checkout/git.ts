import { execFile } from 'node:child_process';
import { devNull } from 'node:os';
import { COMMITTER } from '../../model/actor.js';
import type { HostEnv } from '../sandbox/environment.js';

const MAX_OUTPUT_BYTES = 512 * 1024 * 1024;
const TIMEOUT_MS = 15 * 60_000;
const INHERITED = /^(PATH|SYSTEMROOT|(https?|no|all)_proxy|GIT_SSL_\w+|SSL_CERT_\w+)$/i;

export interface Remote {
  readonly url: string;
  readonly token: string;
}

export interface GitResult {
  readonly exitCode: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

export type Git = (args: readonly string[], stdin?: string | Buffer) => Promise<GitResult>;

/** The token is only ever in this environment: not in a file, and not in a command line. */
export function gitIn(
  folder: string,
  remote: Remote,
  hostEnv: HostEnv,
  { pushTo }: { pushTo?: string } = {},
): Git {
  const basic = Buffer.from(`x-access-token:${remote.token}`).toString('base64');
  const config = [
    ...[...new Set([remote.url, pushTo ?? remote.url])].map((url) => [
      `http.${url}.extraheader`,
      `Authorization: Basic ${basic}`,
    ]),
    ...(pushTo ? [] : [[`url.${devNull}.pushInsteadOf`, remote.url]]),
    // Hooks and monitors would be the PR's code, running beside that token.
    ['core.hooksPath', devNull],
    ['core.fsmonitor', 'false'],
    // Line ends follow the repository's rules alone, whatever the machine prefers.
    ['core.autocrlf', 'false'],
    ['core.safecrlf', 'false'],
    ['core.quotePath', 'false'],
    ['credential.helper', ''],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
    ['merge.conflictStyle', 'diff3'],
    ['user.name', COMMITTER.name],
    ['user.email', COMMITTER.email],
  ];
  const env = {
    ...Object.fromEntries(Object.entries(hostEnv).filter(([name]) => INHERITED.test(name))),
    GIT_CONFIG_GLOBAL: devNull,
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_CONFIG_COUNT: String(config.length),
    ...Object.fromEntries(
      config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
  };
  const options = {
    cwd: folder,
    env,
    encoding: 'buffer',
    maxBuffer: MAX_OUTPUT_BYTES,
    timeout: TIMEOUT_MS,
  } as const;

  return (args, stdin = '') =>
    new Promise((resolve) => {
      const child = execFile('git', args, options, (error, stdout, stderr) => {
        const exitCode = error ? (typeof error.code === 'number' ? error.code : 128) : 0;
        resolve({ exitCode, stdout, stderr: stderr.toString() || (error?.message ?? '') });
      });
      // Git may exit without reading, and its exit code says more than the broken pipe.
      child.stdin?.on('error', () => undefined).end(stdin);
    });
}
