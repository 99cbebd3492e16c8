import type { Step } from '../driver/format.js';
import type { Observed } from '../driver/simulation.js';
import type { Write } from '../http/client.js';
import type { Jobs } from '../world/runs.js';
import { commandOf, type Moment } from './play.js';

const WIDTH = 96;
const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const paths = (files: object) => Object.keys(files).join(', ') || 'an empty commit';

const results = (jobs: Jobs) =>
  Object.entries(jobs)
    .map(([name, { result }]) => `${name} ${result}`)
    .join(', ');

function gist(body: string) {
  const [line] = body
    .replace(/<!--[^]*?-->/g, '')
    .trim()
    .split('\n');
  return line.length > WIDTH ? `${line.slice(0, WIDTH - 1)}…` : line;
}

function describe(step: Step) {
  const { wait, push, ci, add, set, base, lose_journal, eject, edit } = step;
  if (wait !== undefined) return [`${plural(wait, 'minute')} later.`];
  if (push) return [`The author pushes ${paths(push)}.`];
  if (step.work) return ['The repair job runs.'];
  if (step.rebase) return ['The author rebases and force-pushes.'];
  if (step.rewind) return [`The author force-pushes ${plural(step.rewind, 'commit')} away.`];
  if (step.resolve) return [`A maintainer resolves thread ${step.resolve}.`];
  if (step.unresolve) return [`A maintainer reopens thread ${step.unresolve}.`];
  if (edit)
    return [
      `${edit.by.restLogin} edits a ${edit.review ? 'review' : 'comment'}: ${gist(edit.body)}`,
    ];
  if (ci) return [`CI reports ${results(ci)}.`];
  if (base) return [`Main receives ${paths(base.files)}.`];
  if (eject) return [`The merge queue ejects it: ${results(eject)}.`];
  if (lose_journal) return ['Every artifact and cache entry is lost.'];
  if (set)
    return Object.entries({
      ...set,
      ...(set.requested && { requested: set.requested.map(({ restLogin }) => restLogin) }),
    }).map(([key, value]) => `Now ${key} is ${JSON.stringify(value)}.`);
  if (!add) return [];
  return [
    ...add.runs.map((run) => `${run.workflow} runs: ${run.result ?? results(run.jobs ?? {})}.`),
    ...Object.entries(add.statuses).map(([context, { state }]) => `${context} reports ${state}.`),
    ...add.reviews.map(({ by, state }) => `${by.restLogin} reviews: ${state.toLowerCase()}.`),
    ...add.threads.map(({ by, body }) => `${by.restLogin} opens a thread: ${gist(body)}`),
    ...add.replies.map(({ by, body }) => `${by.restLogin} replies: ${gist(body)}`),
    ...add.comments.map(({ by, body }) => `${by.restLogin} comments: ${gist(body)}`),
    ...add.reactions.map(
      ({ by, content, removed }) =>
        `${by.restLogin} ${removed ? 'takes back' : 'reacts with'} ${content}.`,
    ),
  ];
}

const writeLine = ({ kind, body }: Write) =>
  `    + ${[kind, gist(body)].filter(Boolean).join(': ')}`;

function describeRun(step: Step, run: Observed) {
  const command = commandOf(step);
  const { status, reason, prs } = run.outputs;
  const ending = run.killed ? 'killed' : run.exit ? `exit ${run.exit}` : (status ?? 'no status');
  const cost = [
    plural(run.requests, 'request'),
    ...(run.agent_calls ? [plural(run.agent_calls, 'agent call')] : []),
  ];
  return [
    `▶ ${command}${command === 'advance' && step.pr ? ` #${step.pr}` : ''}: ${ending} (${cost.join(', ')})`,
    ...(reason ? [`    ${reason}`] : []),
    ...(prs ? [`    to advance: ${prs}`] : []),
    ...(run.struck ? [`    ! ${step.fault!.then} at ${step.fault!.at}`] : []),
    ...run.writes.map(writeLine),
  ];
}

/** The lines that tell one step. */
export function narrate({ step, run, misses }: Moment, { verbose }: { verbose: boolean }) {
  const logged = run?.log.trimEnd().split('\n') ?? [];
  const shown = verbose
    ? logged
    : misses.length
      ? logged.filter((line) => line.startsWith('::error'))
      : [];
  const about = step.pr === 1 ? '' : `#${step.pr}: `;
  return [
    ...(step.say ? ['', ...step.say.trimEnd().split('\n')] : []),
    ...(run ? describeRun(step, run) : describe(step).map((line) => `· ${about}${line}`)),
    ...shown.map((line) => `    | ${line}`),
    ...misses.map((miss) => `    ✗ ${miss}`),
  ].map((line) => line && `  ${line}`);
}
