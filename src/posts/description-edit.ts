import type { Repair } from '../model/repair.js';
import { holdsIn } from './hold.js';

export const MAX_DESCRIPTION = 20_000;

const NAMES_DESCRIPTION =
  /\bdescription\b|\b(?:pr|pull request)(?:['’]s)? (?:body|text|summary)\b/i;

/** Markup, a link, a mention, a reference, a box to tick or a command: what GitHub, a bot or babysit-pr acts on. */
const ACTS =
  /<|&#?\w+;|```|~~~|\]\(|\]:|\[[ x]\]|:\/\/|www\.|@[\w-]|#\d|\bGH-\d|^\W*\/[a-z]|\bmanifest\W*:|\bdepends on\W*$|\[[^[\]]{0,20}\b(?:skip|ci)\b|BREAKING[ -]CHANGE|Release-As|-by:/i;

/** Whether a writer's request names the description. Only then may the agent change it. */
export function asksForDescription({ item, tools, guidance }: Repair): boolean {
  return (
    item.kind === 'finding' &&
    tools.includes('agent') &&
    NAMES_DESCRIPTION.test(item.byPerson ? `${guidance}\n${item.detail}` : guidance)
  );
}

/** Why a model's text may not take the description's place, if it may not. It may change prose alone. */
export function flawOfDescription(before: string, after: string): string | null {
  if (after.trim() === '') return 'its description was empty';
  if (after.length > MAX_DESCRIPTION) return 'its description was too long';
  const acting = (text: string) =>
    [...linesOf(text).filter((line) => ACTS.test(line)), ...holdsIn(text)].join('\n');
  return acting(before) === acting(after)
    ? null
    : 'it changed a line of the description that has a link, a mention, a reference, markup or a hold';
}

export function isSameText(before: string, after: string): boolean {
  return linesOf(before).join('\n') === linesOf(after).join('\n');
}

function linesOf(text: string): string[] {
  return text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
}
