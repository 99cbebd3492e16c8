import type { Diagnosis } from '../../model/diagnosis.js';
import type { Job } from './job-reader.js';

const MAX_SCRIPT_CHARS = 20_000;
const MAX_VALUE_CHARS = 500;

/** The first `run` step that failed, from the header that the runner prints before its output. */
export function loggedStep({ failed: [step], system }: Job): Diagnosis['step'] {
  const { script: lines = [], settings = [] } = step?.header ?? {};
  const script = lines.map(({ text }) => text).join('\n');
  const shell = settings.find((line) => line.startsWith('shell: '))?.slice('shell: '.length);
  if (!script || !shell || script.length > MAX_SCRIPT_CHARS) return undefined;

  const variables = settings
    .filter((line) => line.length <= MAX_VALUE_CHARS)
    .map((line) => /^ {2}(\w+): ?(.*)$/.exec(line))
    .flatMap((match) => (match ? [[match[1] ?? '', match[2] ?? ''] as const] : []));
  return { script, shell, env: Object.fromEntries(variables), system };
}
