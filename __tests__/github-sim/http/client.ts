import { randomBytes } from 'node:crypto';
import { type Account, roles } from '../world/accounts.js';
import type { Run } from '../world/entities.js';

export const WRITE_KINDS = [
  'push',
  'reply',
  'resolve',
  'request-review',
  'rerun',
  'update-branch',
  'merge',
  'delete-branch',
  'ready',
  'comment',
  'edit-comment',
  'edit-body',
  'other',
] as const;
export const MISHAPS = [
  'lost-response',
  'kill',
  'head-moves',
  'server-error',
  'rate-limit',
] as const;

export type WriteKind = (typeof WRITE_KINDS)[number];
export type Mishap = (typeof MISHAPS)[number];
export type TokenKind = 'app' | 'user' | 'workflow';
export interface Write {
  kind: WriteKind;
  body: string;
}
export type Transfer = 'fetch' | 'upload';
export interface Fault {
  /** The first write of a kind, the Nth request (API requests and git pushes, from 1) or the Nth transfer of a kind. */
  at: WriteKind | number | `${Transfer} ${number}`;
  then: Mishap;
}
export interface RequestRecord {
  api: 'rest' | 'graphql' | 'git';
  method: string;
  path: string;
  body?: any;
  status?: number;
}

const base64url = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** One holder of a token, and all that GitHub saw it do. */
export class Client {
  token: string;
  account: Account;
  readonly requests: RequestRecord[] = [];
  readonly writes: Write[] = [];
  /** Packs that git asked for, and calls of the artifact service. No rate limit counts them. */
  readonly transfers = { fetch: 0, upload: 0 };
  points = 0;
  /** Narrows the token as a job's `permissions:` do: a scope that is not named is denied. */
  permissions?: Record<string, string>;
  /** The fault that is yet to strike. */
  fault?: Fault;
  /** The rate limits that a fault has spent. */
  readonly spent = new Set<string>();
  kill = () => {};
  moveHead = () => {};
  /** Set for a job: what its runtime token stands for. */
  job?: { run: Run; ref: string; cacheMode: string; runtimeToken: string };

  constructor(readonly kind: TokenKind) {
    const secret = randomBytes(18).toString('hex');
    this.token = `${kind === 'user' ? 'ghp' : 'ghs'}_${secret}`;
    this.account = kind === 'user' ? roles.author : roles[kind];
  }

  /** Nothing that its holder sends from now on is accepted. */
  revoke() {
    this.token = `revoked-${this.token}`;
    if (this.job) this.job.runtimeToken = this.token;
  }

  actAsJob(run: Run, ref: string, cacheMode: string) {
    const claims = { scp: `Actions.Results:run-${run.id}:job-${run.id}` };
    const signature = randomBytes(16).toString('base64url');
    const runtimeToken = [base64url({ alg: 'HS256' }), base64url(claims), signature].join('.');
    this.job = { run, ref, cacheMode, runtimeToken };
    return this.job;
  }
}
