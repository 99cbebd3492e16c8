import type { Call } from '../call.js';
import type { Reply } from '../exchange.js';

/** Takes the parameters of the path and the query, and the body. */
export type Handler = (call: Call, params: any, body: any) => Reply;
/** By GitHub's operation id. */
export type Handlers = Record<string, Handler>;

export const ok = (json: unknown): Reply => ({ status: 200, json });
export const created = (json: unknown): Reply => ({ status: 201, json });
export const redirect = (location: string): Reply => ({ status: 302, headers: { location } });

export const plain = (content: string | Buffer): Reply => ({
  status: 200,
  headers: { 'content-type': 'text/plain; charset=utf-8' },
  content,
});

export const accepts = (call: Call, format: 'raw' | 'diff') =>
  call.request.headers.accept?.includes(`.${format}`) ?? false;

/** Guards each handler of a table with one permission: to read for a GET, else to write. */
export const needing = (scope: string, handlers: Handlers): Handlers =>
  Object.fromEntries(
    Object.entries(handlers).map(([id, handler]): [string, Handler] => [
      id,
      (call, params, body) => {
        call.demand(scope, call.request.method === 'GET' ? 'read' : 'write');
        return handler(call, params, body);
      },
    ]),
  );

/** One page with its `Link` header: a bare list, or a count and the list under `key`. */
export function paged<T>(call: Call, items: T[], shape: (item: T) => unknown, key?: string): Reply {
  const { url } = call.request;
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const last = Math.ceil(items.length / size);
  const neighbours = {
    ...(page > 1 && { prev: page - 1, first: 1 }),
    ...(page < last && { next: page + 1, last }),
  };
  const link = Object.entries(neighbours)
    .map(([relation, number]) => {
      const target = new URL(url);
      target.searchParams.set('page', String(number));
      return `<${target}>; rel="${relation}"`;
    })
    .join(', ');
  const list = items.slice((page - 1) * size, page * size).map(shape);
  const json = key ? { total_count: items.length, [key]: list } : list;
  return { status: 200, headers: link ? { link } : {}, json };
}

/** A filter that is not modelled must not pass for one that matched everything. */
export function refuseUnmodelled(params: object, ...names: string[]) {
  for (const name of names) if (name in params) throw new Error(`${name} is not modelled`);
}
