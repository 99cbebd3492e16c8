import type { Header } from './step-output.js';

const FETCHING_ACTION =
  /^Run \S*(?:setup|install|toolchain|checkout|cache|artifact|download|upload|login|auth|codecov|coveralls)\S*@/i;
const FETCHING_COMMAND =
  /^(?:sudo )?(?:curl|wget|gh|(?:python3? -m |uv )?[\w-]+ (?:-\S+ )*(?:install|ci|add|update|restore|sync|fetch|pull|push|clone|login|mod download))(?: |$)/;
/** These install by building and testing the project. */
const BUILD_TOOL = /^(?:sudo )?(?:mvn|make|ninja|gradle|helm|cmake)\b/;
const SIGN_IN_ACTION = /^Run \S*[/-](?:login|auth|credentials|token|ssh-agent|import-gpg)\b\S*@/i;
const DELIVERY = /deploy|publish|release|upload|push|login|notif|sonar|snyk|codecov|coveralls/i;

const commandsOf = ({ script }: Header): string[] =>
  script
    .flatMap(({ text }) => text.split(/&&|;/))
    .map((command) => command.trim())
    .filter((command) => !/^(?:$|[#-]|(?:set|cd|echo|export|mkdir) )/.test(command));

/** The step only fetches or sends things, so its network trouble is with a remote host. */
export function onlyTransfers(header?: Header): boolean {
  if (!header) return false;
  if (FETCHING_ACTION.test(header.title.body)) return true;
  const commands = commandsOf(header);
  return (
    commands.length > 0 &&
    commands.every((command) => FETCHING_COMMAND.test(command) && !BUILD_TOOL.test(command))
  );
}

export function signsIn(header?: Header): boolean {
  return SIGN_IN_ACTION.test(header?.title.body ?? '');
}

/** The step hands something to a service, which takes a secret. */
export function delivers(header?: Header): boolean {
  return DELIVERY.test(header?.title.body.replace(/@.*| -.*/, '') ?? '');
}

/**
 * The names under `with` and `env` that have no value. The runner prints a missing secret as an
 * empty value.
 */
export function emptySettings(header?: Header): string[] {
  return (header?.settings ?? []).flatMap((line) => /^ {2}([\w-]+): ?$/.exec(line)?.[1] ?? []);
}
