import { spawnSync } from 'node:child_process';
import { isEnterpriseServer } from '../github/address.js';
import { GitHub } from '../github/client.js';
import { UserError } from '../model/errors.js';
import type { RepoName } from '../model/snapshot.js';
import { Exit, EXIT, secrets } from './terminal.js';

/** The GitHub that the environment names. No remote or argument can send the token elsewhere. */
class Server {
  readonly url: URL;
  readonly apiUrl: string;
  private knownToken: string | undefined;

  constructor() {
    const { GITHUB_API_URL: api, GITHUB_SERVER_URL: web, GH_HOST: host } = process.env;
    if (api) {
      const { origin } = urlOf('GITHUB_API_URL', api);
      this.url = urlOf('GITHUB_SERVER_URL', web || origin.replace('//api.', '//'));
      this.apiUrl = api.trim().replace(/\/$/, '');
    } else {
      this.url = urlOf(
        'GH_HOST',
        `https://${host?.trim().replace(/^https:\/\//, '') || 'github.com'}`,
      );
      this.apiUrl = this.isEnterpriseServer
        ? `${this.url.origin}/api/v3`
        : `https://api.${this.url.host}`;
    }
  }

  get isEnterpriseServer(): boolean {
    return isEnterpriseServer(this.url);
  }

  get token(): string {
    if (this.knownToken) return this.knownToken;
    const { GH_TOKEN, GITHUB_TOKEN } = process.env;
    const token = GH_TOKEN?.trim() || GITHUB_TOKEN?.trim() || tokenOfGh(this.url.host);
    if (!token) {
      throw new Exit(
        EXIT.noToken,
        `There is no token for ${this.url.host}. Run "gh auth login", or set GH_TOKEN.`,
      );
    }
    secrets.push(token);
    return (this.knownToken = token);
  }

  connect({ owner, name }: RepoName, { timeoutMs }: { timeoutMs?: number } = {}): GitHub {
    return new GitHub({ token: this.token, apiUrl: this.apiUrl, repo: { owner, name }, timeoutMs });
  }

  /** Whether an address on `host` means this server. */
  answersTo(host: string): boolean {
    const own = this.url.hostname;
    const sshAlias = !host.includes('.') || host.startsWith(`${own}-`);
    // An API address may belong to a proxy, so with one set, the server could have any host name.
    const unnamed = Boolean(process.env.GITHUB_API_URL);
    return [own, `ssh.${own}`, `www.${own}`, `api.${own}`].includes(host) || sshAlias || unnamed;
  }
}

let current: Server | undefined;

/** It is made on first use, so that a wrong GH_HOST stops only the commands that need GitHub. */
export function server(): Server {
  return (current ??= new Server());
}

function urlOf(variable: string, text: string): URL {
  if (/^\s*https?:/.test(text) && URL.canParse(text)) return new URL(text);
  throw new UserError(`${variable} does not make a web address: ${text}`);
}

function tokenOfGh(host: string): string | null {
  const gh = spawnSync('gh', ['auth', 'token', '--hostname', host], { encoding: 'utf8' });
  return gh.status === 0 ? gh.stdout.trim() : null;
}
