import { z } from 'zod';
import type { Actor } from '../model/actor.js';
import { SETTINGS_PATH } from '../model/settings.js';
import type { CheckState } from '../model/snapshot.js';

export const time = z.string().transform(Date.parse);

const GHOST: Actor = { login: 'ghost', bot: false, id: null };

export const ACTOR = '{ __typename login ... on User { databaseId } ... on Bot { databaseId } }';
export const actor = z
  .object({
    __typename: z.string(),
    login: z.string().optional(),
    databaseId: z.number().nullish(),
  })
  .nullable()
  .transform((wire): Actor =>
    wire?.login === undefined
      ? GHOST
      : {
          login: wire.login.replace(/\[bot\]$/, ''),
          bot: wire.__typename === 'Bot' || wire.login.endsWith('[bot]'),
          id: wire.databaseId ?? null,
        },
  );

export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

export interface Page<T> {
  readonly nodes: T[];
  /** The cursor to go on from, if there is more. */
  readonly next: string | null;
  /** Whether GitHub hid an item, which is then left out. */
  readonly hasHole?: boolean;
}

function itemOrHole<T>(node: z.ZodType<T>): z.ZodType<T[]> {
  return node
    .transform((item) => [item])
    .nullable()
    .transform((item) => item ?? []);
}

/** For a list that is still useful when GitHub hides some of its items. */
export function visibleNodes<T>(node: z.ZodType<T>): z.ZodType<T[]> {
  return nodes(itemOrHole(node)).transform((items) => items.flat());
}

export function page<T>(node: z.ZodType<T>): z.ZodType<Page<T>> {
  return z
    .object({
      nodes: z.array(itemOrHole(node)),
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    })
    .transform(({ nodes, pageInfo }) => ({
      nodes: nodes.flat(),
      hasHole: nodes.some((item) => item.length === 0),
      next: pageInfo.hasNextPage ? pageInfo.endCursor : null,
    }));
}

export function nodes<T>(node: z.ZodType<T>): z.ZodType<T[]> {
  return z.object({ nodes: z.array(node) }).transform((connection) => connection.nodes);
}

export const labels = nodes(z.object({ name: z.string() }).transform(({ name }) => name));

/** Every query asks for its rate limit cost, so that the run can report it. */
export function repositoryQuery(variables: string, fields: string): string {
  return `query($owner: String!, $name: String!${variables && `, ${variables}`}) {
    rateLimit { cost }
    repository(owner: $owner, name: $name) { ${fields} }
  }`;
}

export const BLOB = '{ ... on Blob { oid text } }';
/** A folder has neither field. */
export const blob = z.object({ oid: z.string().optional(), text: z.string().nullish() });

/** The settings come from the default branch, so that a PR cannot change its own. */
export const REPOSITORY_FIELDS = `
  id defaultBranchRef { name }
  settingsFile: object(expression: "HEAD:${SETTINGS_PATH}") ${BLOB}`;

export const repositoryFields = z.object({
  id: z.string(),
  defaultBranchRef: z.object({ name: z.string() }),
  settingsFile: blob.nullable(),
});

const CONCLUSIONS: Readonly<Record<string, CheckState>> = {
  success: 'passed',
  neutral: 'passed',
  skipped: 'passed',
  cancelled: 'cancelled',
  stale: 'cancelled',
  action_required: 'held',
  startup_failure: 'not-started',
};

/** A conclusion that is not known here is a failure. */
export function stateOf(status: string | null, conclusion: string | null): CheckState {
  if (status?.toLowerCase() === 'action_required') return 'held';
  if (status?.toLowerCase() !== 'completed') return 'running';
  return CONCLUSIONS[conclusion?.toLowerCase() ?? ''] ?? 'failed';
}
