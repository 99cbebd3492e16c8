import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';

export interface Request {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  json?: unknown;
  content?: string | Buffer | Readable;
}

export const jsonOf = ({ body }: Request) =>
  body.length ? JSON.parse(body.toString()) : undefined;

export function tokenOf({ headers }: Request) {
  const [scheme, value = ''] = (headers.authorization ?? '').split(' ');
  if (scheme.toLowerCase() !== 'basic') return value;
  return Buffer.from(value, 'base64').toString().split(':')[1];
}
