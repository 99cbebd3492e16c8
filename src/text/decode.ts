import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text as a browser reads it: UTF-8, or the UTF-16 that Windows marks as such. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
