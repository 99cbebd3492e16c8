import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { makeRunner, plant } from './runner.js';

/** Like Ubuntu 24.04: bubblewrap is missing, and once installed AppArmor stops it. */
function ubuntu(environment) {
  const runner = makeRunner();
  const { root, bin } = runner;
  runner.hostEnv.RUNNER_ENVIRONMENT = environment;
  rmSync(join(bin, 'bwrap'), { force: true });
  const bwrap = `#!/bin/sh\n[ -e ${root}/allowed ] || { echo 'bwrap: Permission denied' >&2; exit 1; }`;
  plant(join(root, 'bwrap'), bwrap);
  plant(
    join(bin, 'sudo'),
    `#!/bin/sh
    echo "$*" >> ${root}/sudo.log
    case "$*" in
      *update) touch ${root}/updated ;;
      *install*) [ -e ${root}/updated ] && cp ${root}/bwrap ${bin} ;;
      *sysctl*) touch ${root}/allowed ;;
    esac`,
  );
  return { ...runner, bwrap, sudoLog: join(root, 'sudo.log') };
}

(process.platform === 'linux' ? describe : describe.skip)('setting bubblewrap up', () => {
  test('a GitHub-hosted runner gets the package and the sysctl, once', async () => {
    const { open, sudoLog } = ubuntu('github-hosted');
    expect((await open()).isolated).toBe(true);
    await open();
    expect(readFileSync(sudoLog, 'utf8').trim().split('\n')).toEqual(
      [/install bubblewrap$/, /update$/, /install bubblewrap$/, /unprivileged_userns=0$/].map(
        (command) => expect.stringMatching(command),
      ),
    );
  });

  test.each(['self-hosted', undefined])('%s gets a remedy, and no sudo', async (environment) => {
    const { tryOpen, bin, bwrap, sudoLog } = ubuntu(environment);
    expect(await tryOpen()).toEqual({
      unavailable: expect.stringMatching(/not on PATH.*`sandbox: false`/),
    });
    plant(join(bin, 'bwrap'), bwrap);
    expect(await tryOpen()).toEqual({
      unavailable: expect.stringMatching(/Permission denied.*user namespaces/),
    });
    expect(existsSync(sudoLog)).toBe(false);
  });

  test('`sandbox: false` sets nothing up', async () => {
    const { open, sudoLog } = ubuntu('github-hosted');
    expect((await open({ isolate: false })).isolated).toBe(false);
    expect(existsSync(sudoLog)).toBe(false);
  });
});
