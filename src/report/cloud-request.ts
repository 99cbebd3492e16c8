import type { Attempt } from '../model/attempt.js';
import type { Manifest } from '../model/manifest.js';
import type { Marker } from '../model/marker.js';
import type { Repair } from '../model/repair.js';
import { withMarker } from '../posts/marker.js';
import { clip, short } from '../text/words.js';
import { attemptsSummary } from './attempts.js';
import { REPAIR_RULES } from './brief.js';
import { bullets, fenced, inline, paragraphs, withoutMentions } from './markdown.js';

const DETAIL_BUDGET = 40_000;

/** The agent's brief as a comment, which Copilot's cloud agent takes as its task. */
export function cloudRequestComment(
  marker: Extract<Marker, { kind: 'cloud-request' }>,
  brief: {
    readonly repairs: readonly Repair[];
    readonly manifest: Manifest | null;
    readonly protectedPaths: readonly string[];
    readonly deadEnds: readonly Attempt[];
  },
): string {
  const { repairs, manifest, protectedPaths, deadEnds } = brief;
  const items = repairs.map(({ item, guidance }, index) =>
    paragraphs(
      `**${index + 1}.** ${inline(item.title, 300)}`,
      fenced(withoutMentions(clip(item.detail, DETAIL_BUDGET / repairs.length))),
      guidance && `A maintainer adds: ${inline(guidance)}`,
    ),
  );
  return withMarker(
    marker,
    paragraphs(
      `@copilot please see to the following on ${short(marker.head)}.`,
      manifest && `The PR's intent: ${inline(`${manifest.title}. ${manifest.problem}`)}`,
      manifest?.outcome && `Its outcome: ${inline(manifest.outcome)}`,
      ...items,
      deadEnds.length > 0 &&
        `Already tried:\n${bullets(deadEnds.slice(-6).map((attempt) => inline(attemptsSummary(attempt))))}`,
      bullets([...REPAIR_RULES, `Leave these paths alone: ${inline(protectedPaths.join(', '))}`]),
    ),
  );
}
