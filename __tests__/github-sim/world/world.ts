import { join } from 'node:path';
import { type Account, emailOf, fullLogin, roles } from './accounts.js';
import type { App } from './apps.js';
import type {
  Artifact,
  CacheEntry,
  Entity,
  Pull,
  Run,
  Status,
  Topic,
  Workflow,
} from './entities.js';
import { type NewCommit, Repository } from './repository.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;
export const REPO = { id: 4242, owner: 'acme', name: 'widgets', fullName: 'acme/widgets' };
export const OWNER = { id: 4200, login: REPO.owner };
export const FORK = { id: 4343, owner: 'outsider', name: 'widgets', fullName: 'outsider/widgets' };

export const iso = (time: number) => new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
export const isoOrNull = (time?: number) => (time === undefined ? null : iso(time));

export interface Settings {
  required_checks: string[];
  up_to_date: boolean;
  resolve_threads: boolean;
  approvals: number;
  signatures: boolean | 'all';
  merge_queue: boolean;
  classic: boolean;
  protected: string[];
  copilot_quota: boolean;
  ghes: boolean;
  permissions: Partial<Record<string, 'read' | 'none'>>;
  push_timeouts?: number;
  conflicts_stop_ci?: boolean;
  rate_limit?: number;
  timeout_above_nodes?: number;
  timeout_as?: 'empty' | 'cut-off' | 'null' | 'resource-limits';
  stale_run_lists?: boolean;
  repair_workflow?: boolean;
  forks_refuse_pushes?: boolean;
}

/** One repository on GitHub, and the clock. */
export class World {
  /** A Wednesday morning, far from the edges of a day or a week. */
  now = Date.parse('2026-11-18T10:00:00Z');
  /** The web address, known once the server listens. */
  serverUrl = '';
  readonly git: Repository;
  readonly entities = new Map<string, Entity>();
  readonly topics = new Map<number, Topic>();
  readonly workflows = new Map<string, Workflow>();
  readonly runs: Run[] = [];
  readonly runsBySha = new Map<string, Run[]>();
  readonly statuses = new Map<string, Status[]>();
  readonly signed = new Set<string>();
  /** GraphQL paths, joined with dots, that are forbidden to every token. */
  hidden?: RegExp;
  /** REST paths whose replies break off halfway. */
  cutOff?: RegExp;
  /** The owner is a person, not an organisation. */
  personal = false;
  /** Whose browser visits the web pages. */
  signedIn = { id: roles.maintainer.id, login: roles.maintainer.login };
  readonly apps: App[] = [];
  /** Those that were created as such. A label on an issue or a pull request exists too. */
  readonly labels: string[] = [];
  /** Of Actions. A secret is kept as it was sent: encrypted. */
  readonly secrets = new Map<string, string>();
  readonly variables = new Map<string, string>();
  /** What the organisation shares with the repository. */
  readonly shared = { secrets: new Map<string, string>(), variables: new Map<string, string>() };
  /** The moves of branches and tags, for `driver/workflow-runner.ts`. */
  readonly pushes: { ref: string; sha: string; actor: Account }[] = [];
  /** The checks that classic protection requires, by the branch that an admin put it on. */
  readonly protections = new Map<string, string[]>();
  artifacts: Artifact[] = [];
  caches: CacheEntry[] = [];
  /** Work that GitHub has accepted and not done yet. */
  readonly backlog: (() => void)[] = [];
  private lastId = 1_000_000;

  constructor(
    readonly dir: string,
    readonly settings: Settings,
  ) {
    this.git = new Repository(join(dir, `${REPO.fullName}.git`));
  }

  get url() {
    return `${this.serverUrl}/${REPO.fullName}`;
  }

  get pulls() {
    return [...this.topics.values()].filter(isPull);
  }

  pull(number: number) {
    const topic = this.topics.get(number);
    return topic && isPull(topic) ? topic : undefined;
  }

  nextId() {
    return ++this.lastId;
  }

  nextNumber() {
    let number = this.topics.size + 1;
    while (this.topics.has(number)) number++;
    return number;
  }

  create<T extends Entity>(type: string, fields: Omit<T, keyof Entity>) {
    const id = this.nextId();
    const nodeId = `${type.replace(/[a-z]/g, '')}_${id}`;
    const entity = { type, id, nodeId, createdAt: this.now, ...fields } as T;
    this.entities.set(nodeId, entity);
    return entity;
  }

  identity(account: Account) {
    return { name: fullLogin(account), email: emailOf(account), at: this.now };
  }

  /** The people of this world sign their commits. */
  commitAs(account: Account, commits: Omit<NewCommit, 'author'>[]) {
    const author = this.identity(account);
    const shas = this.git.commitAll(commits.map((commit) => ({ ...commit, author })));
    for (const sha of shas) this.signed.add(sha);
    return shas;
  }

  settle() {
    for (const work of this.backlog.splice(0)) work();
  }
}

export const isPull = (topic: Topic): topic is Pull => topic.type === 'PullRequest';
