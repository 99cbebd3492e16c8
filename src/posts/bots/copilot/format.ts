import type { Format } from '../text/format.js';
import { SECTION_TITLE } from './body-findings.js';

export const FORMAT: Format = {
  frames: [
    /^copilot review overview$/,
    /^(?:reviewed changes|review details|review findings:?)$/,
    /^note\]$/,
  ],
  verdicts: [
    /^(?:approval recommended|approved|(?:not )?ready to approve|changes recommended|needs a closer look)$/,
  ],
  contents: [
    /^(?:pull request overview|pr overview|what changed in this pr)$/,
    /^(?:show a summary per file|file summaries|files not reviewed \(\d+\))$/,
    // These list its threads.
    /^(?:open|resolved since last review) \(\d+\)$/,
    /^\d+ (?:open (?:finding|issue)s?|resolved since last review)$/,
    SECTION_TITLE,
  ],
  lines: [
    /^copilot reviewed \d+ out of \d+ changed files? in this pull request and generated [\w ]+\.?$/,
    /^(?:files reviewed|comments generated|findings|review (?:effort|effort level|tier)): [\w /·,]+$/,
    /^(?:no|\d+) open (?:finding|issue)s?\W*$/,
    /^file \| \w+ \|$/,
    /^get a fresh assessment by|^once you've addressed the issues copilot identified/,
    /^add (?:copilot custom instructions|a \S+ agent skill)|^your feedback helps us improve/,
  ],
  markers: [/^ccr-overview-v2$/],
};
