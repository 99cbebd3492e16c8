import { Refusal } from '../../world/refusal.js';

const cursorAt = (index: number) => Buffer.from(`cursor:${index}`).toString('base64');

function indexOf(cursor: string) {
  const index = /^cursor:(\d+)$/.exec(Buffer.from(cursor, 'base64').toString())?.[1];
  if (!index) throw new Refusal(422, `\`${cursor}\` does not appear to be a valid cursor.`);
  return Number(index);
}

/** One page of a list, or of the `items` of an object that has more fields for the connection. */
export function page(list: any, { first, last, after, before }: any) {
  const { items, ...extras } = Array.isArray(list) ? { items: list } : list;
  let start = after ? indexOf(after) + 1 : 0;
  let end = before ? Math.min(indexOf(before), items.length) : items.length;
  const filteredCount = Math.max(0, end - start);
  if (first != null) end = Math.min(end, start + first);
  if (last != null) start = Math.max(start, end - last);
  const nodes = items.slice(start, end);
  return {
    nodes,
    edges: () => nodes.map((node: unknown, at: number) => ({ node, cursor: cursorAt(start + at) })),
    totalCount: items.length,
    filteredCount,
    pageCount: nodes.length,
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: nodes.length ? cursorAt(start) : null,
      endCursor: nodes.length ? cursorAt(end - 1) : null,
    },
    ...extras,
  };
}

export function ordered<T extends Record<string, any>>(
  items: T[],
  orderBy?: { field: string; direction: string },
) {
  if (!orderBy) return items;
  const key = { CREATED_AT: 'createdAt', UPDATED_AT: 'updatedAt' }[orderBy.field];
  if (!key) throw new Error(`ordering by ${orderBy.field} is not modelled`);
  const ascending = items.toSorted((a, b) => a[key].toString().localeCompare(b[key]));
  return orderBy.direction === 'DESC' ? ascending.reverse() : ascending;
}
