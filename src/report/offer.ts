import type { Write } from '../model/effect.js';
import type { Marker } from '../model/marker.js';
import type { LineEdit } from '../posts/line-edits.js';
import { withMarker } from '../posts/marker.js';
import { short } from '../text/words.js';
import { bullets, fenced, inlineNote, paragraphs } from './markdown.js';

/** GitHub takes 65,536 characters. */
const MAX_PATCH = 60_000;

export interface Offer {
  readonly marker: Extract<Marker, { kind: 'offer' }>;
  /** A line for each fix. */
  readonly summaries: readonly string[];
}

function introduction({ marker, summaries }: Offer, how: string): string {
  return paragraphs(
    `Here is a fix for ${short(marker.head)}, which could not be pushed to the fork. ${how}`,
    bullets([...new Set(summaries)].slice(0, 10).map((line) => inlineNote(line))),
  );
}

export function offerAsSuggestions(offer: Offer, edits: readonly LineEdit[]): Write {
  const how =
    edits.length > 1
      ? 'Please commit all suggestions as one batch.'
      : 'Please commit the suggestion.';
  return {
    kind: 'suggest',
    body: withMarker(offer.marker, introduction(offer, how)),
    comments: edits.map(({ lines, ...place }) => ({
      ...place,
      // An empty block deletes the lines, and a block with an empty line does not.
      body: withMarker(
        offer.marker,
        lines.length > 0 ? fenced(`${lines.join('\n')}\n`, 'suggestion') : '```suggestion\n```',
      ),
    })),
  };
}

/** `patch` is in base64, and stays so unless a comment can show it byte for byte. Null if it is too large. */
export function offerAsPatch(offer: Offer, patch: string, isPlain: boolean): Write | null {
  const script = isPlain
    ? `git apply --index <<'END'\n${Buffer.from(patch, 'base64').toString()}END`
    : `base64 -d <<'END' | git apply --index\n${patch.replace(/.{1,76}/g, '$&\n')}END`;
  if (script.length > MAX_PATCH) return null;
  const how = 'Please run this on your branch, then commit and push.';
  const body = paragraphs(introduction(offer, how), fenced(script, isPlain ? 'diff' : 'sh'));
  return { kind: 'comment', body: withMarker(offer.marker, body) };
}
