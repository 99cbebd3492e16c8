import { COPILOT_SETUP, type ProjectJob } from './ci/jobs.js';
import type { Need } from './ci/needs.js';
import type { Ecosystem, Guess, Role } from './ecosystem.js';
import type { Folder } from './files.js';
import { firstOfEach, readJob, type ReadJob } from './read-job.js';

/** Tests that were left out, and the file that shows why. */
export interface Untested {
  readonly needs: Need;
  readonly source: string;
}

export interface Commands {
  readonly setup: readonly Guess[];
  readonly verify: readonly Guess[];
  /** CI's jobs, those first that the commands came from. */
  readonly jobs: readonly ProjectJob[];
  /** The job whose system packages the commands may need. */
  readonly lead: ProjectJob | undefined;
  readonly isInCi: boolean;
  readonly untested: Untested | undefined;
}

/** Takes the commands of the plainest job that tests a folder, and the checks of the jobs beside it. */
export function commandsFor(
  ecosystem: Ecosystem,
  folder: Folder,
  jobs: readonly ProjectJob[],
): Commands {
  const all = jobs.map((job) => readJob(ecosystem, folder, job)).sort((a, b) => b.score - a.score);
  const withRole = ({ lines }: ReadJob, role: Role) => lines.filter((line) => line.role === role);
  const installs = (one: ReadJob) => withRole(one, 'install').map(({ name }) => name);
  const suits = (one: ReadJob, ours: string[]) =>
    one.job.isPortable && (ecosystem.suits?.(one.job, { its: installs(one), ours }) ?? true);
  const copilot = all.find(({ job }) => COPILOT_SETUP.test(job.path));
  const ci = all.filter((one) => one !== copilot);

  const testing = ci.filter((one) => withRole(one, 'test').length > 0);
  const main = testing.find((one) => !one.needs && suits(one, installs(one)));
  // A plain job of this language may run its tests in a way that cannot be read.
  const plain = ci.filter(
    ({ job, lines, score }) =>
      score >= 0 &&
      (lines.length > 0 || job.actions.some(({ uses }) => ecosystem.action.test(uses))),
  );
  const blocked = main ? undefined : [...testing, ...plain].find(({ needs }) => needs);
  // Copilot's set-up is written for an agent, but only the testing job's is known to suffice for its tests.
  const installer = [copilot, main, blocked].find(
    (one) => one && installs(one).length > 0 && (!main || suits(main, installs(one))),
  );
  const setup = installer ? withRole(installer, 'install') : ecosystem.setup;
  const ours = installer ? installs(installer) : setup.map(({ command }) => command);

  const usable = ci.filter((one) => one.score >= 0 && !one.needs && suits(one, ours));
  const lead = main ?? usable.find((one) => withRole(one, 'check').length > 0);
  const own = (lead?.lines ?? []).filter(
    ({ role }, at, lines) =>
      role !== 'install' && lines.slice(at).some((later) => /test|check/.test(later.role)),
  );
  const beside = usable
    .filter((one) => one !== lead)
    // A check that follows a build may need what it built.
    .flatMap(({ lines }) =>
      lines.filter((_, at) => !lines.slice(0, at).some(({ role }) => role === 'build')),
    )
    .filter(({ role, name }) => role === 'check' && !own.some((line) => line.name === name));
  const fromCi = [...firstOfEach(beside), ...own];

  const untested = blocked?.needs
    ? { needs: blocked.needs, source: blocked.job.path }
    : ci.length === 0 && ecosystem.tests.length > 0
      ? servicesOutsideCi(folder.top)
      : undefined;
  const tests = main || untested ? [] : ecosystem.tests;
  const checks =
    fromCi.length > 0 || (ci.length > 0 && tests.length > 0) ? fromCi : ecosystem.checks;
  const before = ecosystem.beforeSetup;
  return {
    setup: [...(before && setup[0] ? [{ ...setup[0], command: before }] : []), ...setup],
    verify: [...checks, ...tests],
    jobs: [...new Set([copilot, main, blocked, ...plain, ...all])].flatMap((one) => one?.job ?? []),
    lead: (lead ?? copilot ?? plain[0])?.job,
    isInCi: all.some(({ lines }) => lines.length > 0),
    untested,
  };
}

/** With no workflow to learn from, another CI's file shows whether the tests run beside a database. */
function servicesOutsideCi(top: Folder): Untested | undefined {
  const source = top.whichSays(/^\s*services:/m, ['.travis.yml', '.gitlab-ci.yml']);
  return source ? { needs: 'services', source } : undefined;
}
