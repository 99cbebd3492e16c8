import { parse as parseYaml } from 'yaml';
import { z } from 'zod';

const EXPRESSION = /\$\{\{.*?\}\}/gs;

const env = z.record(z.string(), z.string()).catch({});
const folder = { 'working-directory': z.string().optional() };
const inherited = {
  env,
  defaults: z
    .object({ run: z.object(folder) })
    .optional()
    .catch(undefined),
};
const jobSchema = z.object({
  ...inherited,
  name: z.string().optional(),
  'runs-on': z.string().catch(''),
  strategy: z
    .object({ matrix: z.record(z.string(), z.unknown()) })
    .optional()
    .catch(undefined),
  steps: z.array(z.object({ ...folder, env, run: z.string().optional() })).catch([]),
});
const workflowSchema = z.object({ ...inherited, jobs: z.record(z.string(), jobSchema) });
type JobDefinition = z.infer<typeof jobSchema>;

/** What a workflow says of one `run` step. Any of it may still hold expressions. */
export interface WrittenStep {
  readonly script: string;
  readonly folder: string;
  /** The step's own variables. */
  readonly env: Readonly<Record<string, string>>;
  /** Those of its job and its workflow. */
  readonly inheritedEnv: Readonly<Record<string, string>>;
  readonly runsOn: string;
}

export function hasExpression(text: string): boolean {
  return text.includes('${{');
}

/** Finds the step that printed this script in the job of this name. A file that is no workflow has none. */
export function findStep(
  text: string,
  logged: { job: string; script: string },
): WrittenStep | undefined {
  const workflow = read(text);
  if (!workflow) return undefined;
  // A matrix adds its values in brackets, and a reusable workflow puts its caller's name first.
  const names = [logged.job, logged.job.split(' / ').at(-1) ?? ''].flatMap((name) => [
    name,
    name.replace(/ \(.*\)$/, ''),
  ]);
  const jobs = Object.entries(workflow.jobs);
  const named = jobs.filter(([id, { name = id }]) => names.some((one) => expandsTo(name, one)));

  for (const [, job] of [...named, ...jobs]) {
    const steps = job.steps.filter(({ run }) => run !== undefined && expandsTo(run, logged.script));
    const step = steps.find(({ run = '' }) => !hasExpression(run)) ?? steps[0];
    if (!step) continue;
    const written = [step, job.defaults?.run, workflow.defaults?.run]
      .map((one) => one?.['working-directory'])
      .find(Boolean);
    return {
      script: step.run ?? '',
      folder: expandFolder(written ?? '.', job, logged.job),
      env: step.env,
      inheritedEnv: { ...workflow.env, ...job.env },
      runsOn: job['runs-on'],
    };
  }
  return undefined;
}

function read(text: string): z.infer<typeof workflowSchema> | undefined {
  try {
    return workflowSchema.parse(parseYaml(text, { schema: 'failsafe', logLevel: 'error' }));
  } catch {
    return undefined;
  }
}

/** Whether some values of its expressions turn a template into this text. Spaces are ignored. */
function expandsTo(template: string, text: string): boolean {
  const squeeze = (words: string) => words.replace(/\s+/g, '');
  const [first = '', ...later] = template.split(EXPRESSION).map(squeeze);
  const whole = squeeze(text);
  if (later.length === 0) return whole === first;
  let at = whole.startsWith(first) ? first.length : -1;
  for (const part of later) {
    const found = at < 0 ? -1 : whole.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && whole.endsWith(later.at(-1) ?? '');
}

/** A job's name shows which of a matrix's values it ran with. */
function expandFolder(written: string, { strategy }: JobDefinition, name: string): string {
  const shown = name.split(/[\s(),]+/);
  return written.replace(EXPRESSION, (expression) => {
    if (/^\W*github\.workspace\W*$/.test(expression)) return '.';
    const key = /^\W*matrix\.([\w-]+)\W*$/.exec(expression)?.[1] ?? '';
    const values = z.array(z.string()).catch([]).parse(strategy?.matrix[key]);
    return values.find((value) => shown.includes(value)) ?? expression;
  });
}
