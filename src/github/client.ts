import { getOctokit } from '@actions/github';
import { z } from 'zod';
import { messageOf, Outage } from '../model/errors.js';
import type { RepoName } from '../model/snapshot.js';
import { VERSION } from '../model/version.js';
import {
  type GraphqlError,
  graphqlErrorSchema,
  graphqlFailure,
  httpFailure,
  isHiddenNode,
  isTooHeavy,
  nullOn,
  parseReply,
  type Permission,
  permissionFor,
} from './failures.js';
import { paceOf } from './pace.js';
import { PageSizes } from './page-sizes.js';

const REQUEST_TIMEOUT_MS = 60_000;
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
export const PAGE_SIZE = 100;

export interface Connection {
  readonly token: string;
  readonly apiUrl: string;
  readonly repo: RepoName;
  readonly timeoutMs?: number;
}

/** A route under `/repos/{owner}/{repo}`, such as `GET /pulls/{pr}`. */
type Route = `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} ${string}`;

const graphqlReplySchema = z.object({
  data: z.looseObject({ rateLimit: z.object({ cost: z.number() }).nullish() }).nullish(),
  errors: z.array(graphqlErrorSchema).default([]),
});

/** A client for one repository. It never retries, because the next run first reads what happened. */
export class GitHub {
  readonly repo: RepoName;
  readonly usage = { requests: 0, points: 0 };
  /** What is left of the hour's rate limits, as of the last reply. */
  readonly remaining = { rest: Infinity, graphql: Infinity };
  readonly pageSizes = new PageSizes();
  /** GitHub's clock, as of the last reply. */
  now = Date.now();
  private readonly octokit: ReturnType<typeof getOctokit>;

  constructor(
    private readonly connection: Connection,
    readonly pace = paceOf(connection.apiUrl),
  ) {
    this.repo = connection.repo;
    this.octokit = getOctokit(connection.token, {
      baseUrl: connection.apiUrl,
      userAgent: `babysit-pr/${VERSION}`,
    });
  }

  async rest<T>(route: Route, params: object, schema: z.ZodType<T>): Promise<T> {
    return parseReply(schema, (await this.send(route, params)).data);
  }

  async write(route: Route, params: object): Promise<void> {
    await this.send(route, params);
  }

  /** For a route outside the repository that takes no token. Octokit adds the token in its hook. */
  async withoutToken<T>(route: Route, params: object, schema: z.ZodType<T>): Promise<T> {
    const request = { hook: null };
    const reply = await this.request(route, { ...params, request }, 'rest', permissionFor(route));
    return parseReply(schema, reply.data);
  }

  /** Null where GitHub answers 404. */
  find<T>(route: Route, params: object, schema: z.ZodType<T>): Promise<T | null> {
    return this.rest(route, params, schema).catch(nullOn(404));
  }

  /** Every item of a list, or its first `pages` pages, or its pages for as long as `pages` says to go on. */
  async list<T>(
    route: Route,
    params: object,
    page: z.ZodType<T[]>,
    pages: number | ((items: T[], number: number) => boolean) = Infinity,
  ): Promise<T[]> {
    const items: T[] = [];
    for (let number = 1; ; number++) {
      const reply = await this.send(route, { ...params, per_page: PAGE_SIZE, page: number });
      const found = parseReply(page, reply.data);
      items.push(...found);
      const goesOn = typeof pages === 'number' ? number < pages : pages(found, number);
      if (!goesOn || !reply.headers.link?.includes('rel="next"')) break;
    }
    return items;
  }

  /** Follows a redirect to storage, which must not see the token. Null when the file is gone. */
  async download(route: Route, params: object): Promise<Response | null> {
    const redirect = await this.send(route, params, { redirect: 'manual' }).catch(nullOn(404, 410));
    if (!redirect) return null;
    const url = parseReply(z.url(), redirect.headers.location);
    // The client's own fetch knows the runner's proxy.
    const get = (this.octokit.request.endpoint.DEFAULTS.request?.fetch ?? fetch) as typeof fetch;
    const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
    const response = await get(url, { signal }).catch((error: unknown) => {
      throw new Outage(`A download from GitHub failed: ${messageOf(error)}`);
    });
    if (response.status === 404) return null;
    if (!response.ok) throw new Outage(`A download from GitHub failed with ${response.status}.`);
    return response;
  }

  /** Sends a `repositoryQuery`. The schema describes the fields inside the repository. */
  async query<T>(text: string, variables: object, schema: z.ZodType<T>): Promise<T> {
    return (await this.graphql(text, variables, z.object({ repository: schema }))).repository;
  }

  async graphql<T>(
    query: string,
    variables: object,
    schema: z.ZodType<T>,
    permission?: Permission,
  ): Promise<T> {
    const { data, errors } = await this.partialGraphql(query, variables, permission);
    if (errors[0]) throw graphqlFailure(errors[0], permission);
    return parseReply(schema, data);
  }

  /** For a query whose parts can fail one by one. A query may use `$owner` and `$name`. */
  async partialGraphql(
    query: string,
    variables: object,
    permission?: Permission,
  ): Promise<{ data: unknown; errors: GraphqlError[] }> {
    const url = `${this.connection.apiUrl.replace(/(\/v3)?\/?$/, '')}/graphql`;
    const repo = query.includes('$owner') ? this.repo : {};
    const body = { query, variables: { ...repo, ...variables } };
    const needed = permission ?? 'pull-requests: read';
    const reply = await this.request(`POST ${url}`, body, 'graphql', needed);
    const { data, errors } = parseReply(graphqlReplySchema, reply.data);
    this.usage.points += data?.rateLimit?.cost ?? 1;
    const fatal = data ? errors.find(isTooHeavy) : errors[0];
    if (fatal) throw graphqlFailure(fatal, permission);
    return {
      data: parseReply(z.looseObject({}), data),
      errors: errors.filter((error) => !isHiddenNode(error)),
    };
  }

  private send(route: Route, params: object, request: object = {}) {
    const { owner, name: repo } = this.repo;
    const full = route.replace(' ', ' /repos/{owner}/{repo}').replace(/\/$/, '');
    return this.request(full, { owner, repo, ...params, request }, 'rest', permissionFor(route));
  }

  private async request(
    route: string,
    params: { readonly request?: object; readonly [name: string]: unknown },
    api: 'rest' | 'graphql',
    permission: Permission,
  ): Promise<{ data: unknown; headers: Headers }> {
    this.usage.requests += 1;
    const isWrite =
      api === 'rest' ? !route.startsWith('GET') : String(params.query).startsWith('mutation');
    const send = () =>
      this.octokit.request(route, {
        ...params,
        headers: { 'x-github-api-version': '2022-11-28' },
        request: {
          ...params.request,
          signal: AbortSignal.timeout(this.connection.timeoutMs ?? REQUEST_TIMEOUT_MS),
        },
      });
    try {
      const reply = await (isWrite ? this.pace.write(send) : send());
      const headers = parseReply(headersSchema, reply.headers);
      this.now = headers.date ?? this.now;
      this.remaining[api] = headers['x-ratelimit-remaining'] ?? this.remaining[api];
      return { data: reply.data, headers };
    } catch (error) {
      throw httpFailure(error, permission);
    }
  }
}

const headersSchema = z.object({
  date: z.string().transform(Date.parse).optional(),
  link: z.string().optional(),
  location: z.string().optional(),
  'x-ratelimit-remaining': z.coerce.number().optional(),
});
type Headers = z.infer<typeof headersSchema>;
