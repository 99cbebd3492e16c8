import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Log } from '../../model/log.js';

export type HostEnv = Readonly<Record<string, string | undefined>>;

const SYSTEM_PATH = '/usr/local/bin:/usr/bin:/bin';

/** Variables that name a folder or file that tools read. The sandbox shows what they name. */
const TOOL_LOCATIONS = [
  /^(JAVA_HOME|GOROOT|ANDROID_(HOME|SDK_ROOT|NDK))(_\w+)?$/,
  /^(RUNNER_TOOL_CACHE|RUSTUP_HOME|DOTNET_ROOT|VIRTUAL_ENV|CONDA_PREFIX|VOLTA_HOME)$/,
  /^(PYENV_ROOT|RBENV_ROOT|ASDF_DIR|ASDF_DATA_DIR|LD_LIBRARY_PATH|PKG_CONFIG_PATH)$/,
  /^(SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|GIT_SSL_CAINFO|PIP_CERT|(CURL|REQUESTS)_CA_BUNDLE)$/,
];
const PLAIN_SETTINGS = [
  /^(CI|LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|RUNNER_OS|RUNNER_ARCH)$/,
  /^(GOTOOLCHAIN|RUSTUP_TOOLCHAIN|PYENV_VERSION|RBENV_VERSION|CHROME_BIN)$/,
];
/** Inherited unless they hold a password, as in `http://name:password@host`. */
const ADDRESSES = /^((https?|no)_proxy|npm_config_registry)$/i;

/** These hold the action's tokens, or name the files through which a step steers the job. */
const ACTIONS_OWN =
  /^((INPUT|ACTIONS|STATE)_.*|GH_TOKEN|GITHUB_(TOKEN|ENV|OUTPUT|STATE|PATH|STEP_SUMMARY))$/i;
const HOLDS_TOKEN = /[-_](TOKEN|KEY)$/i;
const SET_BY_SANDBOX = /^(HOME|TMPDIR|PATH)$/;

/** Relative entries are dropped, because they would find programs among the PR's files. */
export function pathFolders(hostEnv: HostEnv): string[] {
  return (hostEnv.PATH ?? SYSTEM_PATH).split(delimiter).filter((folder) => isAbsolute(folder));
}

export function toolLocations(hostEnv: HostEnv): Record<string, string> {
  // rustup looks under HOME by default, and a child process gets a different HOME.
  const rustup = hostEnv.HOME && join(hostEnv.HOME, '.rustup');
  return {
    ...(rustup && existsSync(rustup) && { RUSTUP_HOME: rustup }),
    ...select(hostEnv, (name) => TOOL_LOCATIONS.some((pattern) => pattern.test(name))),
  };
}

export function inheritedEnvironment(hostEnv: HostEnv): Record<string, string> {
  return {
    ...select(hostEnv, (name) => PLAIN_SETTINGS.some((pattern) => pattern.test(name))),
    ...select(hostEnv, (name, value) => ADDRESSES.test(name) && !value.includes('@')),
    ...toolLocations(hostEnv),
    PATH: pathFolders(hostEnv).join(delimiter),
  };
}

/** Returns the variables that `pass-env` names, and warns about each one that cannot be passed. */
export function passedEnvironment(
  names: readonly string[],
  hostEnv: HostEnv,
  log: Log,
): Record<string, string> {
  const tokens = Object.values(
    select(hostEnv, (name) => ACTIONS_OWN.test(name) && HOLDS_TOKEN.test(name)),
  ).flatMap((token) => token.trim() || []);

  function obstacle(name: string): string | null {
    const value = Object.hasOwn(hostEnv, name) ? hostEnv[name] : undefined;
    if (ACTIONS_OWN.test(name)) return 'it belongs to the action';
    if (SET_BY_SANDBOX.test(name)) return 'the sandbox sets it';
    if (value === undefined) return 'it is not set (letter case counts)';
    return tokens.some((token) => value.includes(token)) ? "it holds the action's own token" : null;
  }

  const allowed = names.filter((name) => {
    const reason = obstacle(name);
    if (reason) log.warn(`pass-env: ${name} is not passed, because ${reason}.`);
    return !reason;
  });
  return select(hostEnv, (name) => allowed.includes(name));
}

function select(
  env: HostEnv,
  wanted: (name: string, value: string) => boolean,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      value !== undefined && wanted(name, value) ? [[name, value] as const] : [],
    ),
  );
}
