import type { HostEnv } from '../../sandbox/environment.js';
import type { ChildResult } from '../../sandbox/run-process.js';
import type { AgentCall, Ending, Usage } from '../agent.js';

/** The parts that differ between the CLIs of Claude, Codex and Copilot. */
export interface Driver {
  program: string;
  /** Installed when PATH has no such program. `script` is the one install script that may run. */
  release: { package: string; version: string; script?: string };
  /** Null if the CLI must hold the real key, because it logs in by itself. */
  upstream(hostEnv: HostEnv): Upstream | null;
  /** What it must reach by itself where it has no upstream. */
  hosts?: readonly string[];
  launch(session: Session): Launch;
  /** `folder` is that of the session, which has ended. */
  read(result: ChildResult, folder: string): Ending & { usage?: Usage };
}

export interface Upstream {
  baseUrl: string;
  /** The only paths under `baseUrl` on which the key may be used. */
  paths: readonly string[];
}

export interface Session {
  call: AgentCall;
  model: string | null;
  /** The relay's address, and a placeholder that only the relay accepts; else the real key. */
  access: { baseUrl: string | null; key: string };
  /** New for each call, so that no earlier child has left settings or hooks in it. */
  folder: string;
  checkout: string;
  isolated: boolean;
}

export interface Launch {
  args: string[];
  env: Record<string, string>;
  stdin: string;
  /** Written into the session's folder first. */
  files?: Record<string, string>;
}
