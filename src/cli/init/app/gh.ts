import { spawnSync } from 'node:child_process';
import { UserError } from '../../../model/errors.js';
import type { RepoName } from '../../../model/snapshot.js';
import { fullName } from '../../../github/address.js';
import { server } from '../../server.js';

const TIMEOUT_MS = 60_000;

type Kind = 'secret' | 'variable';

/** GitHub's CLI, for one repository. It encrypts a secret before it sends it. */
export class Gh {
  private readonly repo: string;

  constructor(repo: RepoName) {
    this.repo = `${server().url.host}/${fullName(repo)}`;
    if (spawnSync('gh', ['variable', 'set', '--help']).status !== 0) {
      throw new UserError(
        '--app stores the key through gh, which is missing or too old to know "gh variable". Get it from https://cli.github.com.',
      );
    }
  }

  /** The value goes in on standard input, as others can read a process's arguments. */
  set(kind: Kind, name: string, value: string): void {
    this.run(this.args(kind, 'set', name), value);
  }

  delete(kind: Kind, name: string): void {
    this.run(this.args(kind, 'delete', name));
  }

  /** The same command, for a person to type. */
  command(kind: Kind, verb: 'set' | 'delete', name: string): string {
    return ['gh', ...this.args(kind, verb, name)].join(' ');
  }

  browser(): string {
    const { status, stdout } = spawnSync('gh', ['config', 'get', 'browser'], { encoding: 'utf8' });
    return status === 0 ? stdout.trim() : '';
  }

  private args(kind: Kind, verb: string, name: string): string[] {
    return [kind, verb, name, '--repo', this.repo];
  }

  private run(args: string[], input = ''): void {
    // gh acts with the token whose rights were checked. Which variable it reads depends on the host.
    const { token } = server();
    const env = { ...process.env, GH_TOKEN: token, GH_ENTERPRISE_TOKEN: token };
    const options = { env, input, encoding: 'utf8', timeout: TIMEOUT_MS } as const;
    const { status, stderr, error } = spawnSync('gh', args, options);
    if (status === 0) return;
    const why = (status === null && error?.message) || stderr.trim();
    throw new UserError(`gh ${args.slice(0, 2).join(' ')} failed: ${why}`);
  }
}
