import type { PatchLine } from '../../../model/patch.js';
import { isConfigFile } from './languages.js';

/** A configuration file's lines without comments or quotes, so that one pattern fits each format. */
export function settingsIn(path: string, lines: readonly PatchLine[]): string {
  if (!isConfigFile(path)) return '';
  return lines
    .map(({ text }) => text.replace(/\s+/g, ' ').replace(/(?:^| )(?:#|\/\/|<!--|\/\* ).*/s, ''))
    .join('\n')
    .replace(/["']/g, '');
}
