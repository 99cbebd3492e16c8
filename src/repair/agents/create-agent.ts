import type { Agent, AgentOptions } from './agent.js';
import { claude } from './claude.js';
import { cliAgent } from './cli/cli-agent.js';
import { codex } from './codex.js';
import { commandAgent } from './command.js';
import { copilot } from './copilot.js';

const AGENTS: Record<AgentOptions['name'], (options: AgentOptions) => Agent> = {
  claude: (options) => cliAgent(claude, options),
  codex: (options) => cliAgent(codex, options),
  copilot: (options) => cliAgent(copilot, options),
  command: commandAgent,
};

const MAX_DETAIL_CHARS = 1_000;

export function createAgent(options: AgentOptions): Agent {
  // A pasted secret often ends in a line break.
  const key = options.key?.trim() || null;
  const agent = AGENTS[options.name]({ ...options, key });
  return {
    async call(call) {
      const result = await agent.call(call);
      if (result.outcome === 'answered') return result;
      // Before the cut, which could leave half a key that nobody would recognise.
      const detail = (key ? result.detail.replaceAll(key, '***') : result.detail).trim();
      return { ...result, detail: shorten(detail) };
    },
  };
}

/** The start says what happened, and the end of a program's output says why. */
function shorten(text: string): string {
  const half = MAX_DETAIL_CHARS / 2;
  return text.length <= MAX_DETAIL_CHARS ? text : `${text.slice(0, half)} … ${text.slice(-half)}`;
}
