import { markerSchema, type Marker } from '../model/marker.js';
import { VERSION } from '../model/version.js';
import { parseJson } from '../text/json.js';

// Only a first line counts, so that quoted or echoed text can never become a marker.
const MARKER = /^<!-- babysit-pr \S+ ([a-z-]+) ([A-Za-z0-9+/=]*) -->/;

export function withMarker(marker: Marker, body: string): string {
  const payload = Buffer.from(JSON.stringify(marker)).toString('base64');
  return `<!-- babysit-pr ${VERSION} ${marker.kind} ${payload} -->\n${body}`;
}

export function isMarked(body: string): boolean {
  return body.startsWith('<!-- babysit-pr ');
}

export function parseMarker(body: string): Marker | null {
  const [, kind, payload = ''] = MARKER.exec(body) ?? [];
  if (kind === undefined) return null;
  const marker = parseJson(Buffer.from(payload, 'base64').toString(), markerSchema);
  return marker ?? (kind === 'status' ? { kind, receipt: null } : null);
}

/** A bot wants its command first, so this comment's marker comes last. */
export function triggerComment(trigger: string, head: string): string {
  return `${trigger}\n\n<!-- babysit-pr head ${head} -->`;
}

export function triggeredHead(body: string): string | undefined {
  return /\n<!-- babysit-pr head (\w+) -->$/.exec(body)?.[1];
}
