import { posix } from 'node:path';

/** Only prose counts, since `spec/` often holds tests, and `docs/specs/` an API's schema. */
const SPEC =
  /^(?<folder>(?:docs\/(?:[^/]+\/)*?specs|(?:docs\/)?(?:specs?|\.specify|openspec|\.kiro\/specs))\/)(?<name>.+)\.(?:mdx?|rst|adoc)$/is;
/** What a folder of specs says about itself. */
const NO_SPEC = /^(?:readme|_?index|agents|claude)$|(?:^|\/)(?:spec[-_]|_|0+-)?templates?(?:\/|$)/i;
/** A spec that is a folder is read from the first of these. Its plan and tasks are no specs of their own. */
const MAIN_FILES = ['spec', 'design', 'proposal', 'requirements'];
/** The date or number that a name starts with. */
const ORDINAL = /^(?:(?:issue )?\d+ )+/;
const FILLER = /(?: (?:design|spec|readme|index))+$/;
/** Fewer shared words are a shared subject, as with `mcp-token` and `mcp-token-rotation`. */
const MIN_SHARED_WORDS = 3;

export interface Spec {
  readonly path: string;
  /** The folder in which the repository keeps such specs. */
  readonly folder: string;
  /** Its file and those that belong to it. */
  readonly files: readonly string[];
  readonly topic: string;
}

/** The design specs among the paths of a commit. */
export function specsAmong(paths: readonly string[]): Spec[] {
  const documents = paths.flatMap((path) => {
    const { folder, name } = SPEC.exec(path)?.groups ?? {};
    return folder && name && !NO_SPEC.test(name) ? { path, folder, name } : [];
  });
  const byName = new Map(documents.map((one) => [(one.folder + one.name).toLowerCase(), one.path]));

  const specs = new Map<string, Spec>();
  for (const { path, folder, name } of documents) {
    const homes = foldersAbove(name).flatMap((home) =>
      MAIN_FILES.flatMap((file) => {
        const main = byName.get(`${folder}${home}/${file}`.toLowerCase());
        return main ? { main, title: home } : [];
      }),
    );
    const { main, title } = homes[0] ?? { main: path, title: name.replace(/\/readme$/i, '') };
    const files = [...(specs.get(main)?.files ?? []), path];
    specs.set(main, { path: main, folder, files, topic: topicOf(title) });
  }
  return [...specs.values()];
}

/** The one spec whose name clearly matches the branch's. With several, none is clear. */
export function specNamedLike(branch: string, specs: readonly Spec[]): Spec | null {
  const wanted = topicOf(branch);
  const isWithin = (part: string, whole: string) =>
    part.split(' ').length >= MIN_SHARED_WORDS && ` ${whole} `.includes(` ${part} `);
  const same = specs.filter(({ topic }) => topic !== '' && topic === wanted);
  const close = specs.filter(({ topic }) => isWithin(topic, wanted) || isWithin(wanted, topic));
  const [first, second] = same.length > 0 ? same : close;
  return first && !second ? first : null;
}

/** `feat/438-dark-mode` and `2026-05-14-dark-mode-design` are both about `dark mode`. */
function topicOf(name: string): string {
  const words = posix
    .basename(name)
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words ?? []).join(' ').replace(ORDINAL, '').replace(FILLER, '');
}

/** The outermost comes first, as a spec's own folders may hold a `requirements.md` too. */
function foldersAbove(name: string): string[] {
  const parent = posix.dirname(name);
  return parent === '.' ? [] : [...foldersAbove(parent), parent];
}
