import { hasLocalAgent, type Settings } from '../../model/settings.js';
import { prepareBubblewrap } from '../../work/sandbox/bubblewrap.js';
import { findProgram } from '../../work/sandbox/programs.js';
import { terminalLog } from '../terminal.js';
import { ok, type Remark, warning } from './remark.js';

export async function checkSandbox(settings: Settings): Promise<Remark> {
  if (!settings.sandbox) {
    return warning(
      "sandbox is false, so a PR's code can read all that its runner can.",
      'Remove that setting, unless your commands need Docker.',
    );
  }
  const bubblewrap = await prepareBubblewrap(process.env, terminalLog);
  if (!('unavailable' in bubblewrap)) return ok('bubblewrap works on this machine.');
  const runsCode =
    hasLocalAgent(settings) ||
    (settings['fix-command'] ?? settings['verify-command'] ?? settings.manifest) !== null;
  return runsCode
    ? warning(
        "This machine cannot run a PR's code, to tend it or for --run.",
        bubblewrap.unavailable,
      )
    : ok('There is none on this machine, and these settings run no code.');
}

export function checkAgent({ agent }: Settings, key: string | null): Remark {
  if (agent === 'none') return ok('None is set, so no model is called.');
  if (agent === 'copilot-cloud') return ok("Copilot's cloud agent needs nothing on this machine.");
  if (agent === 'command') return ok('agent-command is set. It was not run.');
  if (key === null) {
    return warning(
      `This machine has no key for ${agent}. The workflow has its own, so that matters only if you tend a PR from here.`,
      'Set BABYSIT_AGENT_KEY.',
    );
  }
  const program = findProgram(agent, process.env);
  if (!program && !findProgram('npm', process.env)) {
    return warning(`Neither ${agent} nor npm is on PATH.`, 'Install one of them.');
  }
  return ok(
    `${program ?? `${agent} is installed on first use, and`} has a key, which was not tried.`,
  );
}
