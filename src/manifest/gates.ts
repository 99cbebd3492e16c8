import { UserError } from '../model/errors.js';
import type { ManifestGate } from '../model/manifest.js';
import type { Document, Line } from '../text/markdown/document.js';
import { isRule } from '../text/markdown/list-items.js';
import { checkOf } from './gate-check.js';
import { refuseStrayGates, refuseSwallowedGates } from './lost-gates.js';
import type { Section } from './outline.js';

/** "Deterministic gate" or "Judgment gate", as a line or a sentence of its own. */
const KIND =
  /(?:^[ \t]{0,8}(?:[-+*] )?|(?<=[.!?`)][*_]{0,2} {1,4}))[*_`(]{0,3}(?:(?:kind|type)[*_]{0,2}:[*_ ]{0,5})?(deterministic|judge?ment)[\s-]{1,8}gate[*_`)]{0,3}(?:\.[*_`)]{0,3}(?=\s|$)|(?=[ \t]*$))/gim;
const WHY = /(?:^ {0,3}(?:[-+*] )?|(?<=\. ))[*_]{0,2}why[*_]{0,2} ?:[*_]{0,2}\s*/im;

const HEADING_FORM = 'a heading such as "### AC-1.1 — Title"';

/** Throws on anything that looks like a gate but cannot be read, so that no gate is silently lost. */
export function readGates(document: Document, sections: readonly Section[]): ManifestGate[] {
  refuseSwallowedGates(document);
  const gates: ManifestGate[] = [];
  const firstSeen = new Map<string, number>();

  for (const section of sections) {
    const gate = readGate(document, section);
    if (!gate) continue;
    const line = headingLine(section);
    const earlier = firstSeen.get(gate.id);
    if (earlier !== undefined) {
      throw new UserError(
        `Gate ${gate.id} on line ${line} of the Manifest repeats the id of line ${earlier}. Give each gate its own.`,
      );
    }
    firstSeen.set(gate.id, line);
    gates.push(gate);
  }
  refuseStrayGates(sections, new Set(firstSeen.keys()));
  if (gates.length === 0) {
    throw new UserError(`The Manifest has no gates. Start each with ${HEADING_FORM}.`);
  }
  return gates;
}

function readGate({ codeBlocks }: Document, section: Section): ManifestGate | null {
  const { label, lines, start } = section;
  const prose = lines.map((line) => line.prose).join('\n');
  const [kind, secondKind] = prose.matchAll(KIND);
  const lineAt = (offset: number): number => start + prose.slice(0, offset).split('\n').length;

  if (!label || !kind) {
    if (label?.isGate) {
      throw new UserError(
        `Gate ${label.id} on line ${headingLine(section)} of the Manifest has no kind. End it with "Deterministic gate." or "Judgment gate."`,
      );
    }
    if (!kind) return null;
    refuseStrayGates([section], new Set());
    throw new UserError(
      `Line ${lineAt(kind.index)} of the Manifest closes a gate that has no id. Start it with ${HEADING_FORM}.`,
    );
  }
  if (secondKind) {
    refuseStrayGates([section], new Set([label.id]));
    throw new UserError(
      `Gate ${label.id} has a second kind on line ${lineAt(secondKind.index)} of the Manifest. Keep one, or start the next gate with ${HEADING_FORM}.`,
    );
  }

  const why = whyIn(prose, kind.index);
  const cuts = [{ start: kind.index, end: kind.index + kind[0].length }, ...(why ? [why] : [])];
  const raw = lines.map((line) => line.raw).join('\n');
  const blocks = codeBlocks.filter(
    ({ firstLine }) => firstLine >= start && firstLine < start + lines.length,
  );
  const spoken = lines.map(spokenText).join('\n');
  return {
    id: label.id,
    title: label.title,
    body: withoutClosingRule(without(raw, cuts)),
    why: why?.text ?? null,
    check: checkOf({
      id: label.id,
      title: label.title,
      text: without(spoken, cuts),
      blocks,
      isDeterministic: kind[1]?.toLowerCase() === 'deterministic',
    }),
  };
}

/** A command's code span may wrap onto the next line, which `prose` blanks. */
function spokenText({ raw, prose, block }: Line): string {
  return block === 'paragraph' && /^ +`|^ *$/.test(prose) && !raw.includes('-->') ? raw : prose;
}

/** `Why:` runs to the end of its paragraph, or to the kind. */
function whyIn(prose: string, kindAt: number): { start: number; end: number; text: string } | null {
  const label = WHY.exec(prose);
  if (!label) return null;
  const from = label.index + label[0].length;
  const paragraph =
    prose.slice(from, kindAt >= label.index ? kindAt : undefined).split(/\n *(?:\n|$)/, 1)[0] ?? '';
  const end = Math.min(from + paragraph.length, kindAt >= label.index ? kindAt : Infinity);
  return { start: label.index, end, text: paragraph.replace(/\s+/g, ' ').trim() };
}

function without(text: string, cuts: readonly { start: number; end: number }[]): string {
  return cuts
    .toSorted((a, b) => b.start - a.start)
    .reduce((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
}

function withoutClosingRule(body: string): string {
  const lines = body.split('\n').map((line) => line.trimEnd());
  const last = lines.findLastIndex((line) => line !== '' && !isRule(line));
  return lines
    .slice(0, last + 1)
    .join('\n')
    .trim();
}

function headingLine({ heading }: Section): number {
  return (heading?.firstLine ?? 0) + 1;
}
