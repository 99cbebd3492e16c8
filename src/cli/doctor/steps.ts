import type { WorkflowJob } from '../../ci/workflow.js';
import { UserError } from '../../model/errors.js';
import { hasLocalAgent, type Invocation, type Settings } from '../../model/settings.js';
import { parseInputs, resolveSettings, type Typed } from '../../run/settings/settings.js';
import { AGENT_SECRETS, USER_TOKEN_KIND } from '../init/workflow.js';
import { error, type Remark, warning } from './remark.js';

const OWN_TOKEN = /^\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/i;
/** As in the standard workflow, which has no better token until the App is set up. */
const FALLS_BACK = /\|\|\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/i;
const ONE_SECRET = /^\$\{\{\s*secrets\.(\w+)\s*\}\}$/i;
const SCOPES = ['actions', 'checks', 'contents', 'issues', 'pull-requests', 'statuses'];
const ADVANCE_WRITES = ['actions', 'contents', 'issues', 'pull-requests'];
/** These inputs accept any text, so a `${{ }}` expression in them can be left as it is. */
const FREE_TEXT = ['pr', 'github-token', 'agent-key', 'agent-command'];

/** A step that uses the action, as it will run. */
export interface InstalledStep {
  readonly job: WorkflowJob;
  readonly invocation: Invocation;
  readonly settings: Settings;
}

/** The settings file, and the flags that `doctor` checks as if they stood in it. */
export interface Given {
  readonly file: string | null;
  readonly flags?: Typed;
}

/** The step, or why its inputs would be refused. */
export function readStep(
  job: WorkflowJob,
  inputs: Typed,
  { file, flags }: Given,
): InstalledStep | Remark {
  const known = Object.entries(inputs).map(([name, value]): [string, unknown] => [
    name,
    String(value).includes('${{') && !FREE_TEXT.includes(name) ? '' : value,
  ]);
  try {
    const { invocation, overrides } = parseInputs(Object.fromEntries(known));
    const given = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== ''));
    return { job, invocation, settings: resolveSettings(file, { ...flags, ...given }) };
  } catch (failure) {
    if (!(failure instanceof UserError)) throw failure;
    return error(failure.message, `Correct the with: of the job ${job.id}.`);
  }
}

export function checkStep(step: InstalledStep): Remark[] {
  if (step.invocation.command === 'repair') return [checkKey(step) ?? []].flat();
  const checks = [checkPermissions, checkCache];
  if (step.invocation.command === 'advance') {
    checks.push(checkConcurrency, checkRunner, checkToken, checkKey);
  }
  if (step.invocation.command === 'handoff') checks.push(checkToken);
  return checks.flatMap((check) => check(step) ?? []);
}

/** Whether the step runs the PR's code and the model itself. */
export function runsCode({ invocation: { command }, settings }: InstalledStep): boolean {
  return command === 'repair' || (command === 'advance' && settings['repair-job'] === 'same');
}

function usesOwnToken({ invocation }: InstalledStep): boolean {
  const token = invocation['github-token'];
  return token === null || OWN_TOKEN.test(token);
}

function fallsBack({ invocation }: InstalledStep): boolean {
  return FALLS_BACK.test(invocation['github-token'] ?? '');
}

function checkPermissions(step: InstalledStep): Remark | null {
  if (!usesOwnToken(step) && !fallsBack(step)) return null;
  const { job, invocation, settings } = step;
  const reports = settings['report-issue'] === null ? [] : ['issues'];
  const live = invocation.command === 'advance' ? ADVANCE_WRITES : reports;
  const writes = settings.mode === 'live' ? live : [];
  const granted = (scope: string) =>
    typeof job.permissions === 'string'
      ? job.permissions.replace(/-all$/, '')
      : job.permissions?.[scope];
  const missing = SCOPES.flatMap((scope) => {
    const level = writes.includes(scope) ? 'write' : 'read';
    return granted(scope) === 'write' || granted(scope) === level ? [] : `${scope}: ${level}`;
  });
  if (missing.length === 0) return null;
  const fix = `To its permissions:, add ${missing.join(', ')}`;
  if (fallsBack(step)) {
    return warning(
      `The job ${job.id} can fall back on the workflow's token, which lacks permissions.`,
      `${fix}. Or take the fallback out of github-token.`,
    );
  }
  return job.permissions === undefined
    ? warning(
        `The job ${job.id} has the repository's default permissions, which may be too few.`,
        fix,
      )
    : error(`The job ${job.id} lacks permissions.`, fix);
}

function checkCache({ job, settings }: InstalledStep): Remark | null {
  if (settings.journal !== 'cache' || job['cache-mode'] === 'write') return null;
  return warning(
    `The job ${job.id} cannot save to the cache under workflow_run or issue_comment.`,
    'Give it cache-mode: write, or use journal: artifact.',
  );
}

function checkConcurrency({ job: { id, concurrency }, invocation }: InstalledStep): Remark | null {
  const pr = invocation.pr ?? "${{ the PR's number }}";
  const fix = `Give it concurrency: { group: 'babysit-pr-${pr}', cancel-in-progress: false }`;
  if (!concurrency || /github\.(run_id|run_number|sha)\b/.test(concurrency.group)) {
    return error(`The job ${id} can advance one PR twice at once, and post twice.`, fix);
  }
  if (concurrency['cancel-in-progress'].toLowerCase() !== 'false') {
    return error(`The job ${id} cancels an advance that is at work.`, fix);
  }
  if (/\bpr\b|number|head_branch|head_ref/.test(/\$\{\{.*/s.exec(concurrency.group)?.[0] ?? '')) {
    return null;
  }
  return warning(
    `The concurrency group of the job ${id} is not the PR's, so runs get dropped.`,
    fix,
  );
}

function checkRunner({ job }: InstalledStep): Remark | null {
  const containers = JSON.stringify(job.container ?? job.services ?? null);
  const mayBeSmall = job['runs-on'].includes('ubuntu-slim');
  if (!mayBeSmall || containers === 'null' || containers.includes('may-run-code')) return null;
  return error(
    `The job ${job.id} can run on ubuntu-slim, which starts no containers.`,
    'Give it runs-on: ubuntu-latest.',
  );
}

function checkToken(step: InstalledStep): Remark | null {
  if (!usesOwnToken(step)) return null;
  const { job, invocation, settings } = step;
  if (invocation.command === 'handoff' || settings.agent === 'copilot-cloud') {
    return error(
      `The job ${job.id} uses the workflow's token, which Copilot's cloud agent ignores.`,
      `Pass a user's token as github-token. ${USER_TOKEN_KIND}`,
    );
  }
  return warning(
    `The job ${job.id} pushes with the workflow's token, so CI waits for approval after each fix.`,
    "Pass an App's token as github-token, from actions/create-github-app-token.",
  );
}

function checkKey(step: InstalledStep): Remark | null {
  const { job, invocation, settings } = step;
  const keyIsOwnToken = OWN_TOKEN.test(invocation['agent-key'] ?? '');
  if (settings.agent === 'copilot' && keyIsOwnToken && (usesOwnToken(step) || fallsBack(step))) {
    return error(
      `The job ${job.id} gives Copilot's CLI a token that it may push with, and the CLI's commands can read it.`,
      'As agent-key, pass a token that can only call Copilot: ${{ secrets.COPILOT_GITHUB_TOKEN }}',
    );
  }
  const needsKey = hasLocalAgent(settings) && settings.agent !== 'command' && runsCode(step);
  if (!needsKey) return null;
  const own = AGENT_SECRETS[settings.agent];
  const line = `agent-key: \${{ secrets.${own ?? ''} }}`;
  if (invocation['agent-key'] === null) {
    return error(
      `The job ${job.id} has no key for agent: ${settings.agent}.`,
      `To its with:, add ${line}`,
    );
  }
  const passed = ONE_SECRET.exec(invocation['agent-key'])?.[1]?.toUpperCase();
  const { claude, codex, copilot } = AGENT_SECRETS;
  if (passed === own || ![claude, codex, copilot].some((name) => name === passed)) return null;
  return warning(
    `The job ${job.id} gives ${passed ?? ''} to agent: ${settings.agent}, and that is the name of another agent's key.`,
    `In its with:, write ${line}`,
  );
}
