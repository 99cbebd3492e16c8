import type { Agent, AgentOptions } from './agent.js';
import { claude } from './claude.js';
import { cliAgent } from './cli/cli-agent.js';
import { codex } from './codex.js';
import { commandAgent } from './command.js';
import { copilot } from './copilot.js';

const DRIVERS = { claude, codex, copilot };
const MAX_DETAIL_CHARS = 1_000;

export function createAgent(options: AgentOptions): Agent {
  // A pasted secret often ends in a line break.
  const key = options.key?.trim() || null;
  const { name } = options;
  const keyed = { ...options, key };
  const agent = name === 'command' ? commandAgent(keyed) : cliAgent(DRIVERS[name], keyed);
  return {
    async call(call) {
      const result = await agent.call(call);
      if (result.outcome === 'answered') return result;
      // The key is masked first, because shortening could leave half a key that no longer matches.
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
