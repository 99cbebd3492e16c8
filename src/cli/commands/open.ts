import { text as readAll } from 'node:stream/consumers';
import { setImmediate as noticeCtrlC } from 'node:timers/promises';
import { Command } from 'commander';
import { firstLabel, isSelected } from '../../decide/commands/consent.js';
import { Performer, writeToRepository } from '../../effects/perform.js';
import { isSameRepo } from '../../github/address.js';
import { readBranchPrs } from '../../github/branch-prs.js';
import { readRepository } from '../../github/repository.js';
import { SnapshotReader } from '../../github/snapshot.js';
import type { NewPr } from '../../model/effect.js';
import { messageOf, UserError } from '../../model/errors.js';
import { hasLocalAgent, type Settings } from '../../model/settings.js';
import { copilotBot } from '../../posts/bots/copilot/copilot.js';
import { bullets } from '../../report/markdown.js';
import { adoptSettings, type Host } from '../../run/host.js';
import { redactAll } from '../../text/secrets.js';
import { terminalHost } from '../host.js';
import { readText } from '../local-files.js';
import { describeByAgent } from '../open/agent-description.js';
import {
  type Branch,
  push,
  pushRemoteOf,
  readCommits,
  rebaseIfUnpublished,
  remoteOf,
  requireCleanBranch,
  subjectOf,
  verify,
} from '../open/branch.js';
import { placeholdersIn, withoutGuidance } from '../open/pr-template.js';
import { findSpecs, withSpecLinks } from '../open/spec-links.js';
import { type Flags, flagsOf, withCommonFlags, withExamples } from '../options.js';
import { chooseRepo } from '../repository.js';
import { EXIT, print, printJson, tell } from '../terminal.js';

interface OpenFlags extends Flags {
  readonly title?: string;
  readonly bodyFile?: string;
  readonly base?: string;
  readonly draft?: true;
}

export function openCommand(): Command {
  const command = new Command('open')
    .summary('Verify and push this branch, and open its PR')
    .description(
      'Check the commits, rebase them if they are unpublished, run verify-command, push, and open the PR.',
    )
    .option('-t, --title <text>', "the title (default: the first commit's subject)")
    .option('-F, --body-file <file>', 'the description, or - for standard input')
    .option('-B, --base <branch>', 'the branch to merge into (default: the default branch)')
    .option('-d, --draft', 'open it as a draft')
    .action(() => open(flagsOf(command)));
  return withExamples(withCommonFlags(command), {
    'open --body-file ../pr.md': 'With your own description',
    'open --agent claude': "The agent fills the repository's template",
    'open --mode shadow': 'Show the PR, and change nothing',
  });
}

async function open(flags: OpenFlags): Promise<void> {
  const name = requireCleanBranch();
  const repo = chooseRepo(flags);
  const host = terminalHost(repo, flags);
  const { defaultBranch, settingsFile } = await readRepository(host.github);
  const settings = adoptSettings(host, settingsFile);
  const base = flags.base ?? defaultBranch;
  if (name === base || name === defaultBranch) {
    throw new UserError(`This is ${name}. Put your commits on a branch: git switch -c NAME`);
  }

  const pushTo = pushRemoteOf(name, repo);
  const existing = (await readBranchPrs(host.github, [name])).find(
    ({ state, headRepo }) => state === 'open' && headRepo && isSameRepo(headRepo, pushTo.repo),
  );
  if (existing) throw new UserError(`${name} already has a PR: ${existing.url}`);
  const branch = { name, pushTo, ...readCommits(remoteOf(repo), base) };
  const describe = await describerFor(host, settings, branch, flags.bodyFile);
  const specs = findSpecs(branch, host.log);

  if (settings.mode === 'live') rebaseIfUnpublished(branch);
  if (settings['verify-command'] !== null) verify(settings['verify-command']);
  const title = flags.title?.trim() || subjectOf(branch.messages[0] ?? '');
  const head = `${pushTo.repo.owner}:${name}`;
  const draft = flags.draft ?? false;
  const pr: NewPr = {
    ...redactAll({ title, body: withSpecLinks(await describe(), specs, repo) }, host.secrets),
    head,
    base,
    draft,
  };

  await noticeCtrlC();
  if (settings.mode === 'live') push(branch);
  const { opened } = await writeToRepository(host, settings, { kind: 'open-pr', ...pr });
  if (!opened) {
    if (flags.json) printJson({ number: null, url: null, ...pr });
    else print(['bold', pr.title], `\n\n${pr.body}\n`);
    tell('Shadow mode: nothing was rebased, pushed or opened. Add --mode live to do that.');
    return;
  }
  if (flags.json) printJson({ ...opened, ...pr });
  else print(opened.url);
  await enrol(host, settings, opened.number).catch((error: unknown) => {
    host.log.warn(
      `The PR is open, but its label or review request is missing: ${messageOf(error)}`,
    );
    process.exitCode = EXIT.failed;
  });
}

/** The user's own text is checked at once, but the agent is asked only after verify-command passes. */
async function describerFor(
  host: Host,
  settings: Settings,
  branch: Branch,
  file: string | undefined,
): Promise<() => Promise<string> | string> {
  const { template } = branch;
  const filled = (source: string, text: string) => {
    const body = withoutGuidance(text, template);
    const left = placeholdersIn(body, template);
    if (left.length === 0) return body;
    throw new UserError(`${source} is not filled in, so nothing was pushed:\n${bullets(left)}`);
  };
  if (file !== undefined) {
    const body =
      file === '-'
        ? filled('The description', await readAll(process.stdin))
        : filled(file, readText(file));
    return () => body;
  }
  if (hasLocalAgent(settings)) {
    return async () =>
      filled("The agent's description", await describeByAgent(host, settings, branch));
  }
  if (template !== null) {
    throw new UserError(
      'This repository has a PR template. Fill in a copy and pass it with --body-file, or choose an --agent.',
    );
  }
  const [first = '', ...more] = branch.messages;
  const details = more.length === 0 && first.slice(first.indexOf('\n')).trim();
  return () => details || bullets(branch.messages.map(subjectOf));
}

/** Gives the PR the label that selects it, and the review that it will need. */
async function enrol(host: Host, settings: Settings, number: number): Promise<void> {
  const { github, log } = host;
  const snapshot = await new SnapshotReader(github, { ownWorkflow: null }).read(number);
  const label = firstLabel(settings);
  if (label && !isSelected(snapshot.pr, settings)) {
    await writeToRepository(host, settings, { kind: 'label', pr: number, label });
    log.info(`Labelled it ${label}.`);
  }
  if (settings['copilot-review'] === 'required') {
    const summary = "request Copilot's review";
    const effect = { write: copilotBot.trigger, key: '', head: snapshot.head.sha, summary };
    const performer = new Performer({ ...host, shadow: false });
    const { outcome, detail } = await performer.perform(effect, snapshot);
    if (outcome !== 'done') throw new UserError(detail);
    log.info("Requested Copilot's review.");
  }
}
