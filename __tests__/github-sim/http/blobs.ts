import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { MINUTE, type World } from '../world/world.js';
import type { Reply, Request } from './exchange.js';

type Content = () => string | Buffer | Readable;

/** The storage host behind signed URLs. It speaks as much of Azure's blob protocol as is used. */
export class Blobs {
  origin = '';
  private readonly downloads = new Map<string, { type: string; content: Content; until: number }>();
  private readonly uploads = new Map<string, { blocks: Map<string, Buffer>; whole?: Buffer }>();

  constructor(private readonly world: World) {}

  private signed(path: string) {
    return `${this.origin}${path}?sig=signed`;
  }

  downloadUrl(type: string, content: Content) {
    const path = `/storage/downloads/${randomUUID()}`;
    this.downloads.set(path, { type, content, until: this.world.now + MINUTE });
    return this.signed(path);
  }

  uploadUrl(name: string) {
    const path = `/storage/uploads/${encodeURIComponent(name)}`;
    this.uploads.set(path, { blocks: new Map() });
    return this.signed(path);
  }

  uploaded(name: string) {
    return this.uploads.get(`/storage/uploads/${encodeURIComponent(name)}`)?.whole;
  }

  serve({ method, url, headers, body }: Request): Reply {
    if (headers.authorization) throw new Error('a credential was sent to the blob host');
    const download = this.downloads.get(url.pathname);
    if (download && ['GET', 'HEAD'].includes(method)) {
      if (download.until < this.world.now) return { status: 403 };
      return {
        status: 200,
        headers: { 'content-type': download.type },
        content: download.content(),
      };
    }
    const upload = this.uploads.get(url.pathname);
    if (!upload || method !== 'PUT') throw new Error('no such blob');
    const part = url.searchParams.get('comp');
    if (part === 'block') upload.blocks.set(url.searchParams.get('blockid')!, body);
    else if (part === 'blocklist') {
      const ids = [...body.toString().matchAll(/<Latest>([^<]+)</g)];
      upload.whole = Buffer.concat(ids.map(([, id]) => upload.blocks.get(id)!));
    } else upload.whole = body;
    return { status: 201 };
  }
}
