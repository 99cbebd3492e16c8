import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 6 * 60_000;
const REQUEST_TIMEOUT_MS = 60_000;
const POLL_SECONDS = 5;

export interface Target {
  apiUrl: string;
  /** `OWNER/REPO` */
  repo: string;
  /** A public repository with a hundred open PRs, which is only read. */
  busyRepo: string;
  tokens: { user: string; app?: string };
  /** How long a second of waiting lasts. Only a simulator can bear less than 1,000. */
  secondMs: number;
}
export interface Request {
  method: string;
  path: string;
  body?: object;
}
export interface Reply {
  status: number;
  body: any;
}
export type Exchange = { token: string; request: Request; reply: Reply };

/** Says why a row cannot be tried here. Any other error is a fault of the run. */
export class NotTried extends Error {}

/** GitHub asks for a second between writes, so those of all sessions stand in one line. */
let writeTurn: Promise<unknown> = Promise.resolve();

/** One probe's talk with GitHub, with the record of it. */
export class Session {
  readonly exchanges: Exchange[] = [];

  constructor(
    readonly target: Target,
    private readonly signal?: AbortSignal,
  ) {}

  get user() {
    return this.token('user', (request) => this.send(this.target.tokens.user, request));
  }

  /** The user, off the record. */
  protected get onlooker() {
    const { repo, tokens } = this.target;
    return new Token('user', repo, (request) => this.send(tokens.user, request));
  }

  get app() {
    const { app } = this.target.tokens;
    if (!app) throw new NotTried('LIVE_APP_TOKEN is not set');
    return this.token('app', (request) => this.send(app, request));
  }

  pause(seconds: number) {
    return sleep(seconds * this.target.secondMs, undefined, { signal: this.signal });
  }

  /** Looks again and again, and gives the first thing that it finds. */
  async until(what: string, look: () => Promise<any>) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
      const found = await look();
      if (found) return found;
      await this.pause(POLL_SECONDS);
    }
    throw new Error(`Gave up waiting for ${what}.`);
  }

  protected token(name: string, send: (request: Request) => Promise<Reply>) {
    return new Token(name, this.target.repo, async (request) => {
      const reply = await send(request);
      // Waiting repeats a request, and the record needs only the replies that differ.
      const exchange = { token: name, request, reply };
      if (JSON.stringify(exchange) !== JSON.stringify(this.exchanges.at(-1)))
        this.exchanges.push(exchange);
      return reply;
    });
  }

  private async send(token: string, { method, path, body }: Request, tries = 3): Promise<Reply> {
    const reads = method === 'GET' || path === '/graphql';
    if (!reads) await (writeTurn = writeTurn.catch(() => {}).then(() => this.pause(1)));
    this.signal?.throwIfAborted();
    // A request under way is not aborted, or it could take effect after the clean-up.
    const response = await fetch(this.target.apiUrl + path, {
      method,
      headers: { authorization: `Bearer ${token}`, 'x-github-api-version': '2022-11-28' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const text = await response.text();
    if (reads && response.status >= 500 && tries > 1) {
      await this.pause(POLL_SECONDS);
      return this.send(token, { method, path, body }, tries - 1);
    }
    const isJson = text && response.headers.get('content-type')?.includes('json');
    return { status: response.status, body: isJson ? JSON.parse(text) : text };
  }
}

/** Sends requests as one account. A route such as `GET /pulls` starts at the repository. */
export class Token {
  constructor(
    readonly name: string,
    private readonly repo: string,
    private readonly send: (request: Request) => Promise<Reply>,
  ) {}

  attempt(route: string, body?: object) {
    const [method, path = ''] = route.split(' ');
    return this.send({ method, path: `/repos/${this.repo}${path}`, body });
  }

  /** Gives the body of the reply, and throws on a refusal. */
  async rest(route: string, body?: object) {
    const reply = await this.attempt(route, body);
    if (reply.status >= 300) throw this.failure(route, reply);
    return reply.body;
  }

  graphql(query: string, variables?: object) {
    return this.send({ method: 'POST', path: '/graphql', body: { query, variables } });
  }

  /** Reads fields of a PR through GraphQL. One that is hidden from this token is null. */
  async pr(number: number, fields: string) {
    const [owner, name] = this.repo.split('/');
    const query = `{ repository(owner: "${owner}", name: "${name}") { pullRequest(number: ${number}) { ${fields} } } }`;
    const reply = await this.graphql(query);
    const pr = reply.body.data?.repository?.pullRequest;
    if (!pr) throw this.failure(`A query of #${number}`, reply);
    return pr;
  }

  failure(what: string, { status, body }: Reply) {
    const message = body.message ?? body.errors?.[0]?.message ?? 'no message';
    return new Error(`${what} with the ${this.name}'s token got ${status}: ${message}`);
  }
}
