import { sign } from 'node:crypto';
import { z } from 'zod';
import type { GitHub } from './client.js';
import { noSuchRepository } from './repository.js';

/** GitHub refuses a token of an App that is good for more than ten minutes, or is from the future. */
const TOKEN_SECONDS = { before: 60, after: 480 };

const homeSchema = z
  .object({
    id: z.number(),
    name: z.string(),
    html_url: z.url(),
    owner: z.object({ id: z.number(), login: z.string(), type: z.string() }),
    permissions: z.object({ admin: z.boolean() }).optional(),
  })
  .transform(({ id, name, html_url: url, owner, permissions }) => ({
    id,
    name,
    url,
    owner: { id: owner.id, login: owner.login, isOrganisation: owner.type === 'Organization' },
    isAdmin: permissions?.admin ?? false,
  }));
/** The repository that an App is made for. */
export type AppHome = z.infer<typeof homeSchema>;

const appSchema = z
  .object({
    id: z.number(),
    slug: z.string(),
    html_url: z.url(),
    owner: z.object({ id: z.number(), login: z.string() }),
    client_id: z.string(),
    pem: z.string(),
  })
  .transform(({ html_url: url, client_id: clientId, pem: key, ...app }) => ({
    ...app,
    url,
    clientId,
    key,
  }));
export type NewApp = z.infer<typeof appSchema>;

export async function readAppHome(github: GitHub): Promise<AppHome> {
  const home = await github.find('GET /', {}, homeSchema);
  if (!home) throw noSuchRepository(github);
  return home;
}

/** The names of the Actions variables or secrets of the repository, or that its organisation shares with it. */
export function readNames(
  github: GitHub,
  kind: 'variables' | 'secrets',
  of: 'repository' | 'organisation',
): Promise<string[]> {
  const page = z
    .object({ [kind]: z.array(z.object({ name: z.string() })) })
    .transform((reply) => reply[kind]?.map(({ name }) => name) ?? []);
  return github.list(`GET /actions/${of === 'repository' ? '' : 'organization-'}${kind}`, {}, page);
}

/** Returns false if the label exists, in any case of its letters. */
export async function createLabel(github: GitHub, name: string): Promise<boolean> {
  if (await github.find('GET /labels/{name}', { name }, z.object({}))) return false;
  await github.write('POST /labels', { name, description: 'babysit-pr tends this pull request' });
  return true;
}

/** Trades the code that ends the manifest flow for the App and its key. It works only once. */
export function redeemCode(github: GitHub, code: string): Promise<NewApp> {
  return github.withoutToken('POST /app-manifests/{code}/conversions', { code }, appSchema);
}

/** The token with which an App asks about itself. */
export function tokenOfApp({ id, key }: NewApp, now: number): string {
  const seconds = Math.floor(now / 1000);
  const claims = {
    iss: id,
    iat: seconds - TOKEN_SECONDS.before,
    exp: seconds + TOKEN_SECONDS.after,
  };
  const signed = [{ alg: 'RS256', typ: 'JWT' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
}

/** `asApp` is a client that signs in with `tokenOfApp`. */
export async function isInstalled(asApp: GitHub): Promise<boolean> {
  return (await asApp.find('GET /installation', {}, z.object({ id: z.number() }))) !== null;
}
