import type { Log } from '../../model/log.js';
import type { HostEnv } from '../sandbox/environment.js';
import type { Sandbox } from '../sandbox/sandbox.js';

export interface AgentOptions {
  name: 'claude' | 'codex' | 'copilot' | 'command';
  command: string | null;
  key: string | null;
  model: string | null;
  timeoutMinutes: number;
  sandbox: Sandbox;
  hostEnv: HostEnv;
  log: Log;
}

export interface AgentCall {
  /** `agent: command` gets this on stdin as JSON, together with the prompt, the schema and `readOnly`. */
  brief: Record<string, unknown>;
  prompt: string;
  /** JSON Schema of the answer: all properties required, no additional ones. */
  schema: Record<string, unknown>;
  readOnly: boolean;
  /** It gets no checkout and no tools. */
  isBlind?: boolean;
  /** The relay passes no further request once this many are spent. */
  maxTokens?: number;
}

export interface Usage {
  /** Cache reads are not counted. */
  tokens: number;
  dollars: number | null;
}

export interface Failure {
  outcome: 'prose' | 'bad-key' | 'rate-limit' | 'outage' | 'timeout' | 'out-of-tokens' | 'crashed';
  /** Short, and free of the key. It quotes a model or a child, so it is not to be trusted. */
  detail: string;
}

/** An answer is JSON, but nobody has checked it against the schema. */
export type Ending = { outcome: 'answered'; answer: unknown } | Failure;

export type AgentResult = { usage: Usage } & Ending;

export interface Agent {
  call(call: AgentCall): Promise<AgentResult>;
}

export const NO_USAGE: Usage = { tokens: 0, dollars: null };
