import type { RepositoryWrite, Write } from '../model/effect.js';
import type { Ending, Marker } from '../model/marker.js';
import { isReply } from '../model/repair.js';
import { parseMarker, withMarker } from '../posts/marker.js';
import { digest } from '../text/digest.js';
import { redact, redactAll, seal } from '../text/secrets.js';

const FENCED = /^((`{3,})\w*\n[^]*?\n\2)$/m;

/** Only prose is redacted. Ids and logins address the write, and the guard has checked commits. */
export function withoutSecrets<W extends Write | RepositoryWrite>(
  write: W,
  secrets: readonly string[],
): W {
  return {
    ...write,
    ...('title' in write && { title: redact(write.title, secrets) }),
    ...('body' in write && { body: redactPost(write.body, secrets) }),
    ...('section' in write && { section: redactPost(write.section, secrets) }),
  };
}

/** Markdown without secrets. Its marker stays readable, and its masks do not become emphasis. */
export function redactPost(post: string, secrets: readonly string[]): string {
  const marker = parseMarker(post);
  const start = marker ? post.indexOf('\n') + 1 : 0;
  // Splitting gives prose, a fenced block and that block's fence in turn.
  const parts = post.slice(start).split(FENCED);
  const text = parts
    .map((part, index) =>
      index % 3 === 2 ? '' : redact(part, secrets, index % 3 === 0 ? '\\*\\*\\*' : '***'),
    )
    .join('');
  const safe = marker && redactMarker(marker, secrets);
  return safe && digest(safe) !== digest(marker)
    ? withMarker(safe, text)
    : post.slice(0, start) + text;
}

/** Later runs recognize a post by its marker, so the ids and commits in it must not be masked. */
function redactMarker(marker: Marker, secrets: readonly string[]): Marker {
  if (marker.kind === 'ending') {
    const safe = (ending: Ending) =>
      isReply(ending.outcome) || ending.outcome === 'dropped'
        ? { ...ending, detail: redact(ending.detail, secrets) }
        : ending;
    return { ...safe(marker), ...(marker.others && { others: marker.others.map(safe) }) };
  }
  if (marker.kind !== 'status' || !marker.receipt) return marker;
  const { standing, done, deadEnds, watch, lastFix, held, obstacles, settings } = marker.receipt;
  const { answers } = marker.receipt;
  const hasNoSecret = ([, answer]: [string, unknown]) =>
    digest(redactAll(answer, secrets)) === digest(answer);
  const receipt = {
    ...marker.receipt,
    ...redactAll({ standing, done }, secrets),
    held: held?.map(({ repair, ...shown }) => ({
      ...redactAll(shown, secrets),
      repair: { ...repair, fixes: redactAll(repair.fixes, secrets) },
    })),
    settings: settings && seal(settings, secrets),
    obstacles: obstacles?.map((one) => ({ ...one, reason: redact(one.reason, secrets) })),
    lastFix: lastFix && { ...lastFix, lines: redactAll(lastFix.lines, secrets) },
    deadEnds: deadEnds.map((one) => ({ ...one, reason: redact(one.reason, secrets) })),
    watch: watch.map((one) => ({ ...one, need: seal(one.need, secrets) })),
    // A masked answer would be a wrong one, so it is left to the journal.
    answers: answers && Object.fromEntries(Object.entries(answers).filter(hasNoSecret)),
  };
  return { ...marker, receipt };
}
