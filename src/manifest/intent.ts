import type { Manifest } from '../model/manifest.js';
import { isRule, listItems, startsItem } from '../text/markdown/list-items.js';
import { topicOf, type Section, type Topic } from './outline.js';

const TITLE = /^[*_]*definition[*_]*\s*[:\p{Pd}][*_]*\s*/iu;
/** `Problem:`, `**Problem:**`, `**Problem** —` or `**Problem.**`, perhaps as a list item. */
const FIELD =
  /^ {0,3}(?:[-+*] +|\d[.)] +)?[*_]{0,2}([a-z][a-z -]{5,20}?)(?:[:.][*_]{1,2}|[*_]{0,2} ?(?::|\p{Pd} )|[*_]{2}|$)/iu;
const FIELD_TOPICS: readonly (Topic | null)[] = ['problem', 'outcome', 'appetite', 'outOfBounds'];

/** Everything in a Manifest except its gates. */
export function readIntent(sections: readonly Section[]): Omit<Manifest, 'gates'> {
  const passages = sections.flatMap(passagesOf);
  const linesOn = (topic: Topic): string[] =>
    passages.filter((passage) => passage.topic === topic).flatMap(({ lines }) => lines);
  const textOn = (topic: Topic): string => linesOn(topic).join('\n').trim();
  const outcome = textOn('outcome');
  return {
    title: titleOf(sections),
    problem: textOn('problem') || textOn('intent'),
    ...(outcome && { outcome }),
    appetite: textOn('appetite'),
    outOfBounds: textOn('outOfBounds'),
    guidance: textOn('guidance'),
    assumptions: assumptionsIn(linesOn('assumptions')),
  };
}

function titleOf(sections: readonly Section[]): string {
  const titles = sections.flatMap(({ heading, topic, label }) =>
    heading && !topic && !label?.isGate ? [heading] : [],
  );
  const title = titles.find(({ text }) => TITLE.test(text)) ?? titles.find((h) => h.depth === 1);
  return title?.text.replace(TITLE, '').replaceAll('**', '') ?? '';
}

/** Intent's fields are headings of their own, or labels within it. */
function passagesOf({ topic, label, lines }: Section): { topic: Topic | null; lines: string[] }[] {
  if (label) return [];
  const hasFields = topic === null || topic === 'intent' || FIELD_TOPICS.includes(topic);
  const passages = [{ topic, lines: [] as string[] }];
  for (const { raw, prose, block } of lines) {
    if (isRule(prose)) continue;
    const text = (block === 'html' ? prose : raw).trimEnd();
    const [lead = '', name = ''] = (hasFields ? FIELD.exec(prose.trimEnd()) : null) ?? [];
    const field = topicOf(name);
    if (FIELD_TOPICS.includes(field)) {
      passages.push({ topic: field, lines: [text.slice(lead.length)] });
    } else passages.at(-1)?.lines.push(text);
  }
  return passages;
}

/** Gives one entry for each list item, and for each paragraph or heading outside a list. */
function assumptionsIn(lines: readonly string[]): string[] {
  const asItems = lines.map((line, at) => {
    const opensParagraph = /^\S/.test(line) && !lines[at - 1] && !startsItem(line);
    return opensParagraph || line.startsWith('#') ? `- ${line.replace(/^#+/, '')}` : line;
  });
  return listItems(asItems)
    .map(({ text }) => text)
    .filter((text) => !/^\W*(?:none|n\/a)\W*$/i.test(text));
}
