import type { Decision } from '../model/decision.js';
import type { Write } from '../model/effect.js';
import type { Need } from '../model/need.js';
import type { Repair } from '../model/repair.js';
import { count, oneLine } from '../text/words.js';
import { TOOL_NAMES } from './attempts.js';

/** What an advance would do, in order, as imperative phrases. */
export function intentionsOf({ needs, repairs, effects, closing }: Decision): string[] {
  return [
    ...needs.map(workFor),
    ...repairs.flatMap(replayFor),
    ...repairs.map(
      ({ item, tools }) =>
        `try ${tools.map((tool) => TOOL_NAMES[tool]).join(', then ')} on: ${oneLine(item.title, 100)}`,
    ),
    ...[...effects.flat(), ...closing].map(({ summary }) => summary),
  ];
}

function replayFor({ item: { replay } }: Repair): string[] {
  return replay?.job ? [`run what failed in ${oneLine(replay.job.name)}, to reproduce it`] : [];
}

function workFor(need: Need): string {
  switch (need.kind) {
    case 'gate-run':
      return `run ${oneLine(need.args.command)}`;
    case 'judgment':
      return `have the agent judge ${count(need.args.gates.length, 'gate')}`;
    case 'review':
      return 'have the agent review the PR';
    default:
      return `read more from GitHub (${need.kind})`;
  }
}

/** A write word for word, as shadow mode records it. */
export function verbatim(write: Write): string {
  switch (write.kind) {
    case 'push':
      return `${write.commit.message}\n${write.commit.diff}`;
    case 'reply':
    case 'comment':
    case 'edit-comment':
    case 'edit-description':
      return write.body;
    case 'file-issue':
      return `${write.title}\n\n${write.body}`;
    case 'describe':
      return write.section;
    default:
      return JSON.stringify(write);
  }
}

/** The text of a write as a reader sees it, without the marker. */
export function visibleText(write: Write): string {
  return 'body' in write ? write.body.replace(/^<!--.*\n/, '') : '';
}
