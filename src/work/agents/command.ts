import { z } from 'zod';
import { UserError } from '../../model/errors.js';
import { shellArgv } from '../sandbox/programs.js';
import { type Agent, type AgentOptions, NO_USAGE } from './agent.js';
import { crash, findAnswer, prose, timeout } from './endings.js';

/** EX_TEMPFAIL of sysexits.h. */
const TEMPORARY_FAILURE = 75;

const reportedUsage = z
  .object({
    tokens: z.int().nonnegative().default(0),
    dollars: z.number().nonnegative().nullable().default(null),
  })
  .nullish();

/** Runs `agent-command`: a JSON brief on standard input, a JSON verdict on standard output. */
export function commandAgent(options: AgentOptions): Agent {
  const { command, key, model, timeoutMinutes, sandbox, hostEnv, log } = options;
  if (!command) throw new UserError('`agent: command` needs `agent-command`.');

  return {
    async call({ brief, prompt, schema, readOnly, isBlind }) {
      const result = await sandbox.run({
        argv: shellArgv(command, hostEnv),
        stdin: JSON.stringify({ ...brief, prompt, schema, readOnly }),
        env: {
          ...(key && { BABYSIT_AGENT_KEY: key }),
          ...(model && { BABYSIT_AGENT_MODEL: model }),
        },
        timeoutMs: timeoutMinutes * 60_000,
        readOnly,
        isBlind,
        holdsKey: true,
      });

      const printed = findAnswer(result.stdout);
      const { usage: reported, ...answer } = printed ?? {};
      const parsed = reportedUsage.safeParse(reported);
      if (!parsed.success) {
        log.warn(`The usage of agent-command is not counted: ${z.prettifyError(parsed.error)}`);
      }
      const usage = parsed.data ?? NO_USAGE;

      if (result.timedOut) return { usage, ...timeout(timeoutMinutes) };
      if (result.exitCode === TEMPORARY_FAILURE) {
        return {
          usage,
          outcome: 'outage',
          detail: `The agent reports an outage. ${result.output}`,
        };
      }
      if (result.exitCode !== 0) return { usage, ...crash(result) };
      return printed ? { usage, outcome: 'answered', answer } : { usage, ...prose(result.stdout) };
    },
  };
}
