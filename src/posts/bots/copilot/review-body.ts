import type { ReviewBody } from '../../../model/review-body.js';
import { readBodyFindings } from './body-findings.js';
import { readCaveat, readConclusion } from './conclusion.js';
import { labelOf, OVERVIEW_TITLE } from './label.js';
import { readMarkdown, type Document } from '../../../text/markdown/document.js';

/** Reads a Copilot review's body. What cannot be read is `unknown` or `incomplete`, never clean. */
export function parseReviewBody(body: string): ReviewBody {
  const document = readMarkdown(body);
  if (!document) {
    return { kind: 'review', wording: 'unknown', headline: '', findings: [], incomplete: true };
  }
  const failure = readFailure(document);
  if (failure) return failure;

  const { findings, missing, overview } = readBodyFindings(document.lines);
  const { wording, headline, threadless } = readConclusion(document, overview);
  const incomplete = missing || threadless > findings.length;
  return { kind: 'review', wording, headline, findings, incomplete, caveat: readCaveat(overview) };
}

const FAILURE =
  /^copilot (?:encountered an error|(?:(?:was|is) unable to|(?:wasn't|was not|isn't) able to|could not|couldn't|cannot|can't) review)/;

/** The first match wins. A failure with no stated cause counts as an error, so it is tried again. */
const CAUSES = [
  ['quota', /quota|premium requests|budget|(?:usage|spending|monthly) limit/],
  ['error', /\berror\b|timed out/],
  ['refusal', /because|any files|exceeds|eligible/],
] as const;

/** A real review may quote these sentences, so only one that opens the body counts. */
function readFailure({ lines }: Document): Exclude<ReviewBody, { kind: 'review' }> | null {
  const said = lines.map(({ prose }) => prose.trim());
  const start = said.findIndex((line) => line !== '' && !OVERVIEW_TITLE.test(labelOf(line)));
  if (start < 0) return null;
  const end = said.indexOf('', start);
  const cause = said.slice(start, end < 0 ? undefined : end).join(' ');
  const label = labelOf(cause);
  // A real overview can open with such words too, but it also counts the files that it reviewed.
  const hasTally = said.some((line) => /^copilot reviewed \d/i.test(line));
  if (!FAILURE.test(label) || hasTally) return null;
  return { kind: CAUSES.find(([, words]) => words.test(label))?.[0] ?? 'error', cause };
}
