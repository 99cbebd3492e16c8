import type { RepositoryWrite, Write } from '../model/effect.js';
import { parseMarker, withMarker } from '../posts/marker.js';
import { digest } from '../text/digest.js';
import { redact, seal, type Secret } from '../text/secrets.js';

const FENCED = /^((`{3,})\w*\n[^]*?\n\2)$/m;

/** Only prose is redacted. Ids and logins address the write, and the guard has checked commits. */
export function withoutSecrets<W extends Write | RepositoryWrite>(
  write: W,
  secrets: readonly Secret[],
): W {
  return {
    ...write,
    ...('title' in write && { title: redact(write.title, secrets) }),
    ...('body' in write && { body: redactPost(write.body, secrets) }),
    ...('section' in write && { section: redactPost(write.section, secrets) }),
  };
}

/** Markdown without secrets. Its marker stays readable, and its masks do not become emphasis. */
export function redactPost(post: string, secrets: readonly Secret[]): string {
  const marker = parseMarker(post);
  const start = marker ? post.indexOf('\n') + 1 : 0;
  // Splitting gives prose, a fenced block and that block's fence in turn.
  const parts = post.slice(start).split(FENCED);
  const text = parts
    .map((part, index) =>
      index % 3 === 2 ? '' : redact(part, secrets, index % 3 === 0 ? '\\*\\*\\*' : '***'),
    )
    .join('');
  const safe = marker && seal(marker, secrets);
  return safe && digest(safe) !== digest(marker)
    ? withMarker(safe, text)
    : post.slice(0, start) + text;
}
