import { answersTo, type Actor } from '../model/actor.js';
import type { Settings } from '../model/settings.js';

export function isSelected(
  pr: { readonly author: Actor; readonly labels: readonly string[] },
  settings: Settings,
): boolean {
  return settings.select.some((selector) => {
    const name = selector.slice(selector.indexOf(':') + 1).trim();
    if (selector.startsWith('author:')) return answersTo(pr.author, name);
    return (
      selector === 'all' || pr.labels.some((label) => label.toLowerCase() === name.toLowerCase())
    );
  });
}
