import { UserError } from '../model/errors.js';
import type { Manifest } from '../model/manifest.js';
import { MAX_CHARACTERS, readMarkdown } from '../text/markdown/document.js';
import { withoutInvisibles } from '../text/markdown/typography.js';
import { readGates } from './gates.js';
import { readIntent } from './intent.js';
import { outline } from './outline.js';

/** Reads a Manifest in the Markdown format of the manifest-dev tools. Throws a `UserError`. */
export function parseManifest(text: string): Manifest {
  const undecoded = text.search(/(?![\t-\r])\p{Cc}|\uFFFD/u);
  if (undecoded >= 0) {
    const line = text.slice(0, undecoded).split('\n').length;
    throw new UserError(
      `The Manifest is not plain UTF-8 text: line ${line} has a control code or another encoding. Save it as UTF-8 Markdown.`,
    );
  }
  // Word processors and web pages leave spaces that look plain and are not.
  const document = readMarkdown(withoutInvisibles(text).replace(/\p{Zs}/gu, ' '));
  if (!document) {
    throw new UserError(
      `The Manifest is too large or too deeply nested. Keep it to ${MAX_CHARACTERS} characters, with lists and quotations that are plainly laid out.`,
    );
  }
  const sections = outline(document);
  return { ...readIntent(sections), gates: readGates(document, sections) };
}
