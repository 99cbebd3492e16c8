import { unescape } from 'node:querystring';
import { fullName } from '../../github/address.js';
import type { Log } from '../../model/log.js';
import type { RepoName } from '../../model/snapshot.js';
import { inline, link, paragraphs } from '../../report/markdown.js';
import { listOf } from '../../text/words.js';
import { git } from '../local-git.js';
import { server } from '../server.js';
import { type Branch, pathsOf } from './branch.js';
import { specNamedLike, specsAmong } from './specs.js';

interface BranchSpecs {
  readonly paths: readonly string[];
  /** The commit to read them in. It is `HEAD` by name, since a rebase may still change its id. */
  readonly revision: string;
}

/** The specs that the branch adds, else those that it changes, else the one that is named like it. */
export function findSpecs({ name, base }: Branch, log: Log): BranchSpecs {
  const own = specsAmong(pathsOf('HEAD'));
  const touched = (filter: string) => {
    const flags = ['--name-only', '--no-relative', '--find-renames', `--diff-filter=${filter}`];
    return new Set(git('diff', '-z', ...flags, `${base}...HEAD`).split('\0'));
  };
  const [added, changed] = [touched('A'), touched('AMR')];
  const found = [
    own.filter(({ path }) => added.has(path)),
    own.filter(({ files }) => files.some((path) => changed.has(path))),
  ].find(({ length }) => length > 0);
  if (found) return { paths: found.map(({ path }) => path), revision: 'HEAD' };

  const kept = specsAmong(pathsOf(base));
  const named = specNamedLike(name, kept);
  if (!named && kept.length > 0) {
    const folders = listOf([...new Set(kept.map(({ folder }) => folder))]);
    log.warn(
      `This repository keeps specs in ${folders}, and this branch has none: it changes none, and no name clearly matches ${name}.`,
    );
  }
  return { paths: named ? [named.path] : [], revision: base };
}

/**
 * A relative link does not work in a description, and a link to the branch breaks when that is
 * deleted. A commit of a PR stays readable in the base's repository, even if it came from a fork.
 */
export function withSpecLinks(
  body: string,
  { paths, revision }: BranchSpecs,
  repo: RepoName,
): string {
  const addresses = body.match(/https?:\/\/\S+/g)?.map((url) => unescape(url)) ?? [];
  const missing = paths.filter((path) => !addresses.some((url) => url.includes(`/${path}`)));
  if (missing.length === 0) return body;
  const root = `${server().url.origin}/${fullName(repo)}/blob/${git('rev-parse', revision)}`;
  const links = missing.map((path) =>
    link(inline(path), `${root}/${path.split('/').map(encodeURIComponent).join('/')}`, Infinity),
  );
  return paragraphs(body, `${links.length > 1 ? 'Specs' : 'Spec'}: ${listOf(links)}`);
}
