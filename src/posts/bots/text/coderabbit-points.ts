import type { Point } from '../../../model/statement.js';
import { foldsOf, type Markup, replaceFolds } from './markup.js';
import { itemsOf, pointOf } from './points.js';
import { severityOfLabel } from './severity.js';

/** A count stands in brackets or, since autumn 2026, after a colon. */
const SECTION =
  /\b(?:(\w{1,20}) comments(?: failed to post)?|comments failed to post)(?: \(|: )(\d+)/i;
/** CodeRabbit's sections of files that it read, and of prompts that repeat its points. */
const NO_POINTS = /\badditional context|\bprompt for|\bwith AI agents/i;
/** This section is mostly praise. Only a point in it has a severity. */
const MIXED = /^additional$/i;
const FILE = /^(.+?)(?:-\d+-\d+)?(?: \(\d+\)|: \d+)$/;
const PLACE = /<code>([^<]+?):(\d+)(?:-\d+)?<\/code>/;
const RANGE = /^(?:Line range hint )?`?L?(\d+)(?:-L?\d+)?`?:\s*/;
const DEEPEST = 5;

/** The points that CodeRabbit folds into a body, and how many its headings or markers announce. */
export function foldedPoints({ prose, hidden, restore }: Markup): {
  points: Point[];
  announced: number;
} {
  const points: Point[] = [];
  let announced = 0;
  const count = (heading: string) => {
    const match = NO_POINTS.test(heading) ? null : SECTION.exec(heading);
    if (!MIXED.test(match?.[1] ?? '')) announced += Number(match?.[2] ?? 0);
    return match && (match[1] ?? 'failed');
  };
  const add = (section: string, text: string, path?: string, line?: string) => {
    const point = pointOf(text.replace(/<\/?d[ld]>/g, ''), path, line);
    if (MIXED.test(section) && !point.severity) return;
    if (MIXED.test(section)) announced += 1;
    points.push({ ...point, severity: point.severity ?? severityOfLabel(section) });
  };

  const walk = (text: string, section: string | null, depth: number): void => {
    if (depth > DEEPEST) return;
    if (section === null) {
      replaceFolds(text)
        .match(/^[> ]*(?:\*\*|#).*/gm)
        ?.forEach(count);
    }
    for (const { summary, content } of foldsOf(text)) {
      const place = PLACE.exec(summary);
      if (place) {
        const said = unquote(restore(content)).replace(/^`[^`\n]+:\d[\d-]*`$/m, '');
        const title = restore(summary.replace(PLACE, '').replace(/<[^<>]*>/g, ''));
        const parts = title.split('·').map((part) => part.trim());
        const label = parts.find(severityOfLabel);
        const name = parts.filter((part) => part && part !== label).join(' ');
        const whole = said.includes(name.slice(0, 30)) ? said : `${name}\n${said}`;
        add(label ?? section ?? '', whole, place[1], place[2]);
      } else if (section !== null) {
        const path = FILE.exec(restore(summary))?.[1];
        for (const item of itemsOf(content, (line) => RANGE.test(unquote(restore(line))))) {
          const said = unquote(restore(item));
          add(section, said.replace(RANGE, ''), path, RANGE.exec(said)?.[1]);
        }
      } else if (!NO_POINTS.test(summary)) walk(content, count(summary), depth + 1);
    }
  };
  walk(prose, null, 0);
  const marked = new Set(hidden.filter((note) => note.startsWith('cr-comment:'))).size;
  return { points, announced: Math.max(announced, marked) };
}

/** CodeRabbit puts its points about lines outside the diff in a quotation. */
function unquote(text: string): string {
  return /^(?:<blockquote>)?\s*>/.test(text) ? text.replace(/^> ?/gm, '') : text;
}
