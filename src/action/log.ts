import * as core from '@actions/core';
import type { Log } from '../model/log.js';
import { redact } from '../parse/secrets.js';

/** The runner obeys `::name` at the start of a line, and `##[name]` anywhere in one. */
export function defuse(text: string): string {
  return text.replace(/^([^\S\n\r]|\u0085)*:(?=:)|##(?=\[)/gm, '$&\u200b');
}

export function actionLog(secrets: readonly string[]): Log {
  const clean = (text: string) => defuse(redact(text, secrets));
  return {
    info: (message) => {
      core.info(clean(message));
    },
    warn: (message) => {
      core.warning(clean(message));
    },
  };
}
