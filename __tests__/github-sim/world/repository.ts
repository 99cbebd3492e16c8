import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type Files = Record<string, string | null>;
export interface Identity {
  name: string;
  email: string;
  at: number;
}
export interface Commit {
  sha: string;
  tree: string;
  parents: string[];
  author: Identity;
  committer: Identity;
  message: string;
}
export interface NewCommit {
  parent?: string;
  files: Files;
  message: string;
  author: Identity;
}

export const gitEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_LITERAL_PATHSPECS: '1',
};

const CONFIG = `[core]
bare = true
quotePath = false
fsync = none
[http]
receivepack = true
[uploadpack]
allowFilter = true
allowAnySHA1InWant = true
[receive]
autogc = false
hideRefs = refs/pull
denyDeleteCurrent = refuse
`;

const signature = ({ name, email, at }: Identity) =>
  `${name} <${email}> ${Math.floor(at / 1000)} +0000`;
const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** What a SHA names is the same in every repository, and most worlds start from the same commits. */
const answers = new Map<string, ReturnType<Repository['attempt']>>();
const objects = new Map<string, ReturnType<Repository['object']>>();
const contents = new Map<string, Buffer>();

/** A real bare repository. What git has said once is remembered, since spawning it is the cost. */
export class Repository {
  refs = new Map<string, string>();
  private readonly commits = new Map<string, Commit>();
  private readonly merges = new Map<string, ReturnType<Repository['attempt']>>();

  constructor(readonly dir: string) {
    for (const folder of ['objects', 'refs/heads', 'hooks'])
      mkdirSync(join(dir, folder), { recursive: true });
    writeFileSync(join(dir, 'HEAD'), 'ref: refs/heads/main\n');
    writeFileSync(join(dir, 'config'), CONFIG);
  }

  attempt(args: string[], input?: string | Buffer, env = {}) {
    const { status, stdout, stderr, error } = spawnSync('git', args, {
      input,
      env: { ...gitEnv, GIT_DIR: this.dir, ...env },
      maxBuffer: Infinity,
    });
    if (error) throw error;
    return { ok: status === 0, stdout, stderr };
  }

  run(args: string[], input?: string | Buffer, env = {}) {
    const { ok, stdout, stderr } = this.attempt(args, input, env);
    if (!ok) throw new Error(`git ${args.join(' ')}: ${stderr}`);
    return stdout.toString().trimEnd();
  }

  /** For questions that name objects by SHA, whose answer cannot change, and which write nothing. */
  ask(...args: string[]) {
    const key = args.join('\0');
    const answer = answers.get(key) ?? this.attempt(args);
    if (answer.ok) answers.set(key, answer);
    return answer;
  }

  branch(name: string) {
    return this.refs.get(`refs/heads/${name}`);
  }

  /** Refs are never packed here, so each is one file. */
  setRef(ref: string, sha: string | undefined) {
    const file = join(this.dir, ref);
    if (sha === undefined) {
      rmSync(file);
      this.refs.delete(ref);
      return;
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${sha}\n`);
    this.refs.set(ref, sha);
  }

  reloadRefs() {
    const lines = this.run(['for-each-ref', '--format=%(refname) %(objectname)']).split('\n');
    this.refs = new Map(lines.map((line) => line.split(' ') as [string, string]));
  }

  /** The commit that a branch, ref or SHA names. */
  resolve(name: string): string | undefined {
    if (this.commits.has(name)) return name;
    const ref = [name, `refs/${name}`, `refs/heads/${name === 'HEAD' ? 'main' : name}`].find(
      (candidate) => this.refs.has(candidate),
    );
    if (ref) return this.refs.get(ref);
    const args = ['rev-parse', '--verify', '--end-of-options', `${name}^{commit}`];
    const { ok, stdout } = this.attempt(args);
    return ok ? stdout.toString().trim() : undefined;
  }

  commitAll(commits: NewCommit[]) {
    const stream = commits.flatMap(({ parent, files, message, author }, index) => [
      `commit refs/import\nmark :${index + 1}\ncommitter ${signature(author)}\n`,
      data(`${message}\n`),
      parent ? `from ${parent}\n` : '',
      ...Object.entries(files).map(([path, text]) =>
        text === null
          ? `D ${JSON.stringify(path)}\n`
          : `M 100644 inline ${JSON.stringify(path)}\n${data(text)}`,
      ),
      `\nget-mark :${index + 1}\nls :${index + 1} ""\nreset refs/import\n\n`,
    ]);
    const names = this.run(['fast-import', '--quiet'], stream.join('')).match(/\w{40}/g) ?? [];
    return commits.map(({ parent, message, author: { name, email, at } }, index) => {
      const [sha, tree] = names.slice(2 * index, 2 * index + 2);
      const author = { name, email, at: Math.floor(at / 1000) * 1000 };
      const parents = parent ? [parent] : [];
      const commit = { sha, tree, parents, author, committer: author, message: message.trimEnd() };
      this.commits.set(sha, commit);
      return sha;
    });
  }

  commitTree(commit: Omit<Commit, 'sha'>) {
    const text = [
      `tree ${commit.tree}`,
      ...commit.parents.map((parent) => `parent ${parent}`),
      `author ${signature(commit.author)}`,
      `committer ${signature(commit.committer)}`,
      `\n${commit.message}`,
    ].join('\n');
    return this.run(['hash-object', '-t', 'commit', '-w', '--stdin'], text);
  }

  commit(sha: string) {
    if (!this.commits.has(sha)) this.load(sha);
    return this.commits.get(sha)!;
  }

  private load(tip: string) {
    const format = '--format=%H%n%T%n%P%n%an%n%ae%n%at%n%cn%n%ce%n%ct%n%B';
    for (const record of this.run(['log', '-z', format, '--stdin'], tip).split('\0')) {
      if (!record) continue;
      const [sha, tree, parents, ...rest] = record.split('\n');
      const [author, committer] = [0, 3].map((at) => ({
        name: rest[at],
        email: rest[at + 1],
        at: Number(rest[at + 2]) * 1000,
      }));
      const message = rest.slice(6).join('\n').trimEnd();
      const parentShas = parents.split(' ').filter(Boolean);
      this.commits.set(sha, { sha, tree, parents: parentShas, author, committer, message });
    }
  }

  /** A commit and all before it, parents first. */
  ancestry(sha: string, seen = new Set<string>()) {
    if (seen.has(sha)) return seen;
    for (const parent of this.commit(sha).parents) this.ancestry(parent, seen);
    return seen.add(sha);
  }

  /** The commits of `base..head`, oldest first. */
  between(base: string, head: string) {
    const known = this.ancestry(base);
    return [...this.ancestry(head)].filter((sha) => !known.has(sha)).map((sha) => this.commit(sha));
  }

  mergeBase(one: string, other: string) {
    const known = this.ancestry(one);
    return [...this.ancestry(other)].findLast((sha) => known.has(sha))!;
  }

  /** The merged tree, or undefined on a conflict. */
  mergedTree(base: string, head: string) {
    if (this.ancestry(head).has(base)) return this.commit(head).tree;
    const key = `${base} ${head}`;
    if (!this.merges.has(key))
      this.merges.set(key, this.attempt(['merge-tree', '--write-tree', base, head]));
    const { ok, stdout } = this.merges.get(key)!;
    return ok ? stdout.toString().trim() : undefined;
  }

  object(name: string) {
    const { stdout } = this.attempt(['cat-file', '--batch'], `${name}\n`);
    const header = /^(\w{40}) (\w+) (\d+)\n/.exec(stdout.subarray(0, 80).toString());
    if (!header) return undefined;
    return { sha: header[1], type: header[2], content: stdout.subarray(header[0].length, -1) };
  }

  /** The object at a path of a commit. */
  objectAt(sha: string, path: string) {
    const name = `${sha}:${path}`;
    if (!this.commits.has(sha)) return this.object(name);
    if (!objects.has(name)) objects.set(name, this.object(name));
    return objects.get(name);
  }

  entries(tree: string, ...options: string[]) {
    const listing = this.ask('ls-tree', '-z', '-l', ...options, tree).stdout.toString();
    return [...listing.matchAll(/(\d+) (\w+) (\w+) +(\S+)\t([^\0]+)\0/g)].map(
      ([, mode, type, sha, size, path]) => ({ mode, type, sha, size: Number(size) || 0, path }),
    );
  }

  files(sha: string): Record<string, string> {
    const blobs = this.entries(sha, '-r').filter(({ type }) => type === 'blob');
    const wanted = blobs.map((blob) => `${blob.sha}\n`).join('');
    const stdout = contents.get(wanted) ?? this.attempt(['cat-file', '--batch'], wanted).stdout;
    contents.set(wanted, stdout);
    let end = -1;
    return Object.fromEntries(
      blobs.map(({ path, size }) => {
        const start = stdout.indexOf('\n', end + 1) + 1;
        end = start + size;
        return [path, stdout.subarray(start, end).toString()];
      }),
    );
  }
}
