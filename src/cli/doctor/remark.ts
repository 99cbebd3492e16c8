const SHOWN_LINES = 20;

/** An `error` stops babysit-pr from working. With a `warning`, it works less well than it could. */
export type Remark =
  | { readonly level: 'ok'; readonly message: string }
  | { readonly level: 'warning' | 'error'; readonly message: string; readonly fix: string };

export function ok(message: string): Remark {
  return { level: 'ok', message };
}

export function warning(message: string, fix: string): Remark {
  return { level: 'warning', message, fix };
}

export function error(message: string, fix: string): Remark {
  return { level: 'error', message, fix };
}

export function lastLines(output: string): string {
  return output.split('\n').slice(-SHOWN_LINES).join('\n');
}
