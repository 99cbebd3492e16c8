import { z } from 'zod';
import { Outage, UserError } from '../model/errors.js';

type Scope = 'actions' | 'checks' | 'contents' | 'issues' | 'pull-requests' | 'statuses';
/** A line of a workflow's `permissions:`. */
export type Permission = `${Scope}: ${'read' | 'write'}`;

/** GitHub understood the request and will not do it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Whether an error is the user's or GitHub's. Any other is a bug, and is shown with its stack. */
export function isExpected(error: unknown): boolean {
  return [UserError, Outage, Refusal].some((kind) => error instanceof kind);
}

export function isNotFound(error: unknown): boolean {
  return error instanceof Refusal && error.status === 404;
}

/** For a `catch`: a refusal with one of these statuses becomes null, and any other error goes on. */
export function nullOn(...statuses: number[]): (error: unknown) => null {
  return (error) => {
    if (error instanceof Refusal && statuses.includes(error.status)) return null;
    throw error;
  };
}

export class MissingPermission extends UserError {
  constructor(...permissions: Permission[]) {
    const lines = permissions.map((permission) => `"${permission}"`).join(' and ');
    super(
      `The token lacks a permission. Add ${lines} to the job's permissions:, or grant it to the App or token in github-token.`,
    );
  }
}

export class RateLimited extends Outage {
  constructor() {
    super("GitHub's rate limit is spent.");
  }
}

/** How a query that is too heavy for GitHub ends. A smaller page may get through. */
export class BrokenReply extends Outage {}

/** A reply of another shape than GitHub promises was cut off, or is a proxy's. */
export function parseReply<T>(schema: z.ZodType<T>, reply: unknown): T {
  const parsed = schema.safeParse(reply);
  if (parsed.success) return parsed.data;
  const where = parsed.error.issues[0]?.path.join('.');
  throw new BrokenReply(`GitHub's reply was empty or incomplete${where ? ` at ${where}` : ''}.`);
}

const SLOW_DOWN = /rate limit|submitted too quickly/i;

/** The permission behind a REST route. */
export function permissionFor(route: string): Permission {
  const level = route.startsWith('GET') ? 'read' : 'write';
  if (route.includes(' /actions/')) return `actions: ${level}`;
  if (route.includes(' /check-runs/')) return `checks: ${level}`;
  if (/\/(merge|update-branch)$/.test(route)) return 'contents: write';
  // Only PRs are labelled, and issues are read over REST only on the way to writing one.
  if (route.includes(' /pulls') || route.endsWith('/labels')) return `pull-requests: ${level}`;
  return route.includes(' /issues') ? 'issues: write' : `contents: ${level}`;
}

const httpErrorSchema = z.object({
  status: z.number(),
  message: z.string(),
  response: z
    .object({ headers: z.record(z.string(), z.unknown()), data: z.unknown().optional() })
    .optional(),
});
const failedQuerySchema = z.object({ errors: z.array(z.unknown()) });

export function httpFailure(error: unknown, permission: Permission): Error {
  const parsed = httpErrorSchema.safeParse(error);
  if (!parsed.success) {
    const timedOut = error instanceof Error && ['AbortError', 'TimeoutError'].includes(error.name);
    return timedOut ? new Outage('GitHub did not answer in time.') : (error as Error);
  }
  const { status, response } = parsed.data;
  const message = parsed.data.message.replace(/ - https?:\/\/\S+$/, '');
  if (!response) return new Outage(`GitHub cannot be reached: ${message}`);
  if (status >= 500) {
    const timedOut = status === 504 || failedQuerySchema.safeParse(response.data).success;
    return new (timedOut ? BrokenReply : Outage)(`GitHub answered ${status}.`);
  }
  if (status === 401) {
    return new UserError(
      `GitHub does not accept the token (${message}). It may have expired, as an App's does after an hour.`,
    );
  }
  const limited = 'retry-after' in response.headers || SLOW_DOWN.test(message);
  if (status === 429 || ([403, 422].includes(status) && limited)) return new RateLimited();
  if (status === 403 && /not accessible by/i.test(message)) {
    return new MissingPermission(permission);
  }
  return new Refusal(status, message);
}

export const graphqlErrorSchema = z.object({
  type: z.string().optional(),
  message: z.string(),
  path: z.array(z.union([z.string(), z.number()])).default([]),
});
export type GraphqlError = z.infer<typeof graphqlErrorSchema>;

/** The permission behind a field. The deepest field of an error's path decides. */
const FIELD_PERMISSIONS: Readonly<Record<string, Permission>> = {
  workflowRun: 'actions: read',
  status: 'statuses: read',
  checkSuites: 'checks: read',
  checkSuite: 'checks: read',
  settingsFile: 'contents: read',
  baseRef: 'contents: read',
  headRef: 'contents: read',
  defaultBranchRef: 'contents: read',
  commit: 'contents: read',
  object: 'contents: read',
  issue: 'issues: read',
  issues: 'issues: read',
  closingIssuesReferences: 'issues: read',
};

export function graphqlFailure(
  { type, message, path }: GraphqlError,
  permission?: Permission,
): Error {
  if (type?.startsWith('RATE_LIMIT') || SLOW_DOWN.test(message)) return new RateLimited();
  if (/not accessible by/i.test(message) || type === 'INSUFFICIENT_SCOPES') {
    return new MissingPermission(...(permission ? [permission] : permissionsAt(path)));
  }
  if (isTooHeavy({ type, message, path })) {
    return new BrokenReply(`GitHub could not answer a query: ${message}`);
  }
  if (type === 'NOT_FOUND') return new Refusal(404, message);
  // An error with no path means that the schema rejected the request, so a retry cannot help.
  const rejected = type === undefined && path.length === 0;
  if (rejected || type === 'FORBIDDEN' || type === 'UNPROCESSABLE') {
    return new Refusal(422, message);
  }
  return new Outage(`GitHub could not answer a query: ${message}`);
}

export function isTooHeavy({ type, message, path }: GraphqlError): boolean {
  return (
    type === 'RESOURCE_LIMITS_EXCEEDED' ||
    (type === undefined && path.length === 0 && /something went wrong|time(d )?out/i.test(message))
  );
}

/** A token may be denied a team, classic rules or a private fork. Their absence makes no gate pass. */
const MAY_BE_HIDDEN = ['requestedReviewer', 'refUpdateRule', 'headRef', 'headRepository'];
/**
 * GitHub denies every item of these lists to a token that lacks a permission, so the error names
 * the permission.
 */
const NEED_A_PERMISSION = ['contexts', 'checkSuites'];
/** The lists of other PRs, by their names in our queries. Any field of such a PR may be hidden. */
const NEIGHBOURS = ['associatedPullRequests', 'rivals', 'above', 'beside'];

/** Whether the error only explains a null, which the query's schema deals with. */
export function isHiddenNode({ type, path }: GraphqlError): boolean {
  const last = path.at(-1);
  const isNeighbour = path.slice(0, -2).some((name) => NEIGHBOURS.includes(String(name)));
  if (typeof last === 'string' && !isNeighbour) return MAY_BE_HIDDEN.includes(last);
  const isDenied = type === 'FORBIDDEN' && !NEED_A_PERMISSION.includes(String(path.at(-3)));
  return last !== undefined && (isDenied || type === 'NOT_FOUND');
}

function permissionsAt(path: GraphqlError['path']): Permission[] {
  const field = path.findLast((name) => name === 'statusCheckRollup' || name in FIELD_PERMISSIONS);
  // The rollup mixes checks and commit statuses, and the error does not say which was denied.
  if (field === 'statusCheckRollup') return ['checks: read', 'statuses: read'];
  return [FIELD_PERMISSIONS[field ?? ''] ?? 'pull-requests: read'];
}

/** A temporary failure, which a later run can retry. */
export class QuotaSpent extends Refusal {}
