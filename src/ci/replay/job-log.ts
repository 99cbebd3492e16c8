import type { JobLog, LoggedStep } from '../../model/proof.js';
import { LineSplitter } from '../diagnosis/line-splitter.js';

const TITLE = /^##\[group\]Run (.*)/;
const BLOCK = /^(with|env):$/;
const ENTRY = /^ {2}([\w.-]+):(?: (.*))?$/;
const END_OF_STEPS = /^(Post job cleanup\.|Cleaning up orphan processes)$/;
const CONTAINERS =
  /^##\[group\](Starting .* (service|job) container|Starting job container|Create local container network)/;
/** A set-up action names the folder of the tool cache that it chose, or else the version. */
const VERSIONS = [
  /hostedtoolcache[/\\][\w-]+[/\\](\d+\.\d+\.\d+)/,
  /^(?:Successfully set up \w+ \(|node: v|go version go)(\d+\.\d+\.\d+)/,
];
const MOST = { steps: 200, headerLines: 500 };

/** Reads what a job ran from its log, where the runner has filled in every expression and variable. */
export async function readJobLog(log: AsyncIterable<string> | Iterable<string>): Promise<JobLog> {
  const job: JobLog = { system: '', hasContainers: false, steps: [] };
  let header: string[] | null = null;
  let [last, hasEnded] = ['', false];
  const lines = new LineSplitter((text) => {
    hasEnded ||= END_OF_STEPS.test(text);
    if (hasEnded) return;
    if (TITLE.test(text)) header = [text];
    else if (header && text === '##[endgroup]') {
      if (job.steps.length < MOST.steps) job.steps.push(...stepFrom(header));
      header = null;
    } else if (header && !text.startsWith('##[') && header.length < MOST.headerLines) {
      header.push(text);
    } else {
      header = null;
      readOutput(job, text, last);
    }
    last = text;
  });
  for await (const chunk of log) lines.write(chunk);
  lines.endLine();
  return job;
}

function readOutput(job: JobLog, text: string, previous: string): void {
  const step = job.steps.at(-1);
  if (!step) {
    if (previous === '##[group]Operating System' || text.startsWith('Image: ')) {
      job.system = `${job.system} ${text}`.trim();
    }
    job.hasContainers ||= CONTAINERS.test(text);
    return;
  }
  // A script may annotate errors and still succeed. When it fails, the runner says so.
  step.failed ||= step.uses
    ? text.startsWith('##[error]')
    : /^##\[error\](Process completed with exit code|.* has timed out)/.test(text);
  if (step.uses) {
    step.version = VERSIONS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? step.version;
  }
}

/** A script may open a group of its own called "Run tests", which has no shell and is no step. */
function stepFrom([title = '', ...lines]: readonly string[]): LoggedStep[] {
  const name = TITLE.exec(title)?.[1]?.trim() ?? '';
  const shellAt = lines.findIndex((line) => /^shell: .*\{0\}/.test(line));
  const isAction =
    shellAt < 0 &&
    /^(\.\/\S*|docker:\/\/\S+|[\w.-]+\/\S+@\S+)$/.test(name) &&
    BLOCK.test(lines[0] ?? 'env:');
  if (!isAction && shellAt < 1) return [];
  const blocks: Record<string, Record<string, string>> = {};
  let [block, key]: [Record<string, string>, string] = [{}, ''];
  for (const line of lines.slice(shellAt + 1)) {
    const [, entry, value = ''] = ENTRY.exec(line) ?? [];
    if (BLOCK.test(line)) block = blocks[line] = {};
    else if (entry) block[(key = entry)] = value;
    // The later lines of a value are not indented.
    else block[key] = `${block[key] ?? ''}\n${line}`;
  }
  return [
    {
      uses: isAction ? name : '',
      script: lines.slice(0, Math.max(0, shellAt)).join('\n'),
      shell: lines[shellAt]?.slice('shell: '.length) ?? '',
      with: blocks['with:'] ?? {},
      env: blocks['env:'] ?? {},
      failed: false,
    },
  ];
}
