import type { Settings } from '../../model/settings.js';
import { digest } from '../../text/digest.js';

/** The settings that decide whether a repair can succeed. */
export function toolingOf(settings: Settings): string {
  const { agent, sandbox } = settings;
  const commands = (['setup', 'fix', 'verify', 'agent'] as const).map(
    (name) => settings[`${name}-command`],
  );
  const { 'agent-model': model, 'pass-env': passEnv, 'protected-paths': paths } = settings;
  return digest([agent, sandbox, commands, model, passEnv, paths, ...settings.network]);
}
