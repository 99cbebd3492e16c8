import { type Event, filledIn, holds, startsSweep } from './triggers.js';

export interface StartedJob {
  job: 'sweep' | 'advance';
  event: string;
  runner: string;
  /** What the simulator saw of it. */
  run: any;
}

/** Puts an event through a workflow's triggers and conditions, and runs the action in each job that starts. */
export async function deliver(sim, workflow, event: Event | undefined): Promise<StartedJob[]> {
  if (!event || !startsSweep(workflow, event)) return [];
  const { sweep, advance } = workflow.jobs;
  const swept = succeeded(await sim.sweep({ event, token: 'workflow' }));
  const started: StartedJob[] = [
    { job: 'sweep', event: event.name, runner: sweep['runs-on'], run: swept },
  ];
  const outputs = filledIn(sweep.outputs, { steps: { sweep: { outputs: swept.outputs } } });
  const needs = { sweep: { outputs } };
  if (!holds(advance.if, { needs })) return started;

  for (const pr of JSON.parse(outputs.prs)) {
    const contexts = { needs, matrix: { pr } };
    const { runner } = filledIn({ runner: advance['runs-on'] }, contexts);
    const env = filledIn(advance.env ?? {}, contexts);
    const { 'may-run-code': given = '' } = advance.steps.at(-1).with;
    const inputs = filledIn({ 'may-run-code': given }, { env });
    const run = succeeded(await sim.advance({ pr, event, inputs }));
    started.push({ job: 'advance', event: event.name, runner, run });
    // Unlike those of the workflow's token, an App's comments are events.
    for (const { kind, body } of run.writes)
      if (kind === 'comment') started.push(...(await deliver(sim, workflow, commented(pr, body))));
  }
  return started;
}

function succeeded(run) {
  if (run.exit !== 0) throw new Error(`The action failed:\n${run.log}`);
  return run;
}

const commented = (number: number, body: string) => ({
  name: 'issue_comment',
  payload: {
    action: 'created',
    issue: { number, pull_request: {} },
    comment: { body, user: { type: 'Bot' } },
  },
});
