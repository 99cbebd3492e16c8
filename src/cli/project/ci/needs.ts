import { allCommands, operandsOf } from '../../../ci/shell.js';

const STARTS_SERVICE =
  /\bdocker[ -]compose\b.* up\b|\bdocker run\b.* (-p|--publish)\b|\b(systemctl start|service \S+ start)\b/;
const SERVICE_ACTION =
  /postgres|mysql|mariadb|mongo|redis|elasticsearch|rabbitmq|localstack|compose-action|kind-action/i;
const INSTALLS_BROWSER = /\b(playwright\S*|cypress|browsers) install\b/;
const USES_BROWSER = /e2e|browser|playwright test|cypress run/;

/** What a job's tests need that the sandbox does not have. */
export type Need = 'services' | 'a browser' | 'a build in another language';

export function needOf(scripts: readonly string[], actions: readonly string[]): Need | undefined {
  const lines = scripts.flatMap(allCommands).map((words) => words.join(' '));
  const startsService =
    lines.some((line) => STARTS_SERVICE.test(line)) ||
    actions.some((uses) => SERVICE_ACTION.test(uses));
  if (startsService) return 'services';
  // Where one command plainly uses the browser, the other tests do without it.
  const others = lines.filter((line) => !INSTALLS_BROWSER.test(line));
  return others.length < lines.length && !others.some((line) => USES_BROWSER.test(line))
    ? 'a browser'
    : undefined;
}

/** What the scripts install from Ubuntu's own archive. */
export function systemPackages(scripts: readonly string[]): string[] {
  if (scripts.some((script) => /add-apt-repo|apt-add-repo|sources\.list|dpkg --add/.test(script))) {
    return [];
  }
  return scripts.flatMap(allCommands).flatMap((words) => {
    const [, list = ''] =
      /^sudo .*\bapt(?:-get)? install (.*)/.exec(operandsOf(words, /^-[ot]$/).join(' ')) ?? [];
    return list
      .split(' ')
      .filter((name) => /^[a-z][a-z\d+.-]+$/.test(name) && !name.endsWith('.deb'));
  });
}
