import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { truthy } from '@actions/expressions/result';
import { Cron } from 'croner';

export interface Event {
  name: string;
  payload?: Record<string, any>;
}

/** Uses GitHub's own implementation of its expressions. */
function evaluate(expression: string, contexts: object) {
  const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), []).parse();
  return new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate();
}

export function holds(condition: string | undefined, contexts: object): boolean {
  return condition === undefined || truthy(evaluate(condition, contexts));
}

/** A mapping of a workflow, with each `${{ }}` replaced by its value. */
export function filledIn(texts: Record<string, string>, contexts: object): Record<string, string> {
  const fill = (text: string) =>
    text.replace(/\$\{\{(.*?)\}\}/gs, (_, inside) => evaluate(inside, contexts).coerceString());
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, fill(text)]));
}

/** Whether an event gets past a workflow's `on:` and its sweep's `if:`. Names match as they are written. */
export function startsSweep({ on, jobs }, { name, payload = {} }: Event): boolean {
  if (!(name in on)) return false;
  const filters = name === 'schedule' ? {} : (on[name] ?? {});
  const other = Object.keys(filters).find((key) => !['types', 'workflows', 'inputs'].includes(key));
  if (other) throw new Error(`The filter ${other} of ${name} is not modelled.`);
  const { types, workflows } = filters;
  if (types && !types.includes(payload.action)) return false;
  if (workflows && !workflows.includes(payload.workflow_run.name)) return false;
  const repository = 'acme/widgets';
  const event = { repository: { default_branch: 'main' }, ...payload };
  return holds(jobs.sweep.if, { github: { event_name: name, repository, event } });
}

/** The times at which a workflow's schedule is due. */
export function ticks({ on }, from: number, until: number): number[] {
  return on.schedule
    .flatMap(({ cron, timezone = 'UTC' }) => {
      const line = new Cron(cron, { timezone });
      const times: number[] = [];
      for (let at = from; (at = line.nextRun(new Date(at)).getTime()) < until;) times.push(at);
      return times;
    })
    .sort((a, b) => a - b);
}
