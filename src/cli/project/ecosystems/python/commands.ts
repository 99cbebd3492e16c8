import { posix } from 'node:path';
import { operandsOf } from '../../../../ci/shell.js';
import type { Reading } from '../../ecosystem.js';
import type { Folder } from '../../files.js';
import { hasPlainTox, type Manager } from './config.js';

const VALUED =
  /^(--(group|only-group|extra|with|python|package|directory|project|resolution|source|rcfile)|-p|-W|-X)$/;
const RUNNERS = /^(uvx?|poetry|pipx|run|tool|python[\d.]*|coverage)$/;
const CHECKERS = /^(ruff|flake8|pylint|mypy|pyright|basedpyright|ty|black|isort|pycodestyle)$/;
const OTHER_ENVIRONMENT = /doc|release|build|pre-commit|style|fix|format|fmt|packag|combine|report/;
const CHECK_ENVIRONMENT = /lint|typ|mypy|flake|ruff/;
const TEST_ENVIRONMENT = /test|unit|cov|\bpy|\d/;
const PREPARES =
  /^(maturin develop|setup\.py build_ext|manage\.py (migrate|collectstatic|compilemessages))/;
const TESTERS = /^(pytest|py\.test|unittest|tox|nox)$/;

export function read(
  folder: Folder,
  manager: Manager,
  words: readonly string[],
  variables: readonly string[],
): Reading | null {
  const operands = operandsOf(words, VALUED).map((word, at) => (at ? word : posix.basename(word)));
  const [program = ''] = operands;
  const [tool = '', ...rest] = operands.slice(operands.findIndex((word) => !RUNNERS.test(word)));
  const isManaged = /^(uvx?|poetry)$/.test(program);
  if (isManaged && !program.startsWith(manager)) return null;

  if (isManaged && /^(sync|install|venv)$/.test(tool) && !operands.includes('python')) {
    return {
      role: 'install',
      name: words.join(' '),
      isExact: tool === 'sync' && !words.includes('pip') && !words.includes('--inexact'),
    };
  }
  if (isManaged && /^(add|remove|update)$/.test(tool)) return { role: 'alters', name: tool };
  if (/^pip3?$/.test(tool)) {
    if (rest[0] === 'uninstall') return { role: 'alters', name: tool };
    // The toolchain has the manager itself, and the machine's Python cannot be written.
    const isOurs =
      rest[0] === 'install' && (isManaged ? !words.includes('--system') : manager === 'pip');
    return isOurs ? { role: 'install', name: words.join(' '), adapt: editable } : null;
  }

  const prefix = isManaged || manager === 'pip' ? undefined : `${manager} run `;
  const name = [tool, ...(/^(ruff|tox|nox|hatch)$/.test(tool) ? rest : [])].join(' ');
  if (tool === 'hatch') {
    const isCheck = rest[0] === 'fmt' && words.includes('--check');
    if (isCheck) return { role: 'check', name };
    return /^(run \S*(test|cov|lint|typ)|test)/.test(rest.join(' '))
      ? readEnvironment(rest.join(' '), { name })
      : null;
  }
  if (/^[tn]ox$/.test(tool)) {
    const all = [...variables, ...words].join(' ');
    const environment = /(?:\s-e|\s-s|--session|TOXENV)[ =]?(\S+)/.exec(all)?.[1];
    if (environment) return readEnvironment(environment, { name, prefix });
    // With no environment named, it would run every version of Python.
    const isPlain = tool === 'tox' && !words.includes('--') && hasPlainTox(folder);
    return isPlain ? { role: 'test', name, prefix, adapt: (command) => `${command} -e py` } : null;
  }
  if (PREPARES.test([tool, ...rest].join(' '))) {
    return { role: 'build', name: words.join(' '), prefix };
  }
  if (TESTERS.test(tool) || (tool.endsWith('manage.py') && rest[0] === 'test')) {
    return { role: 'test', name, prefix };
  }
  const writes =
    /^(black|isort|ruff format)\b/.test(name) &&
    !words.some((word) => /^(--check|--diff|-c$)/.test(word));
  return CHECKERS.test(tool) && !writes && !words.includes('--fix')
    ? { role: 'check', name, prefix }
    : null;
}

/** An installed copy of the project would have the tests run the code from before a fix. */
function editable(command: string): string {
  return command.replace(/(?<!-e|--editable) (?=(["']?)\.(\[\S+\])?\1( |$))/, ' -e ');
}

/** Reads an environment of tox, nox or hatch by its name. */
function readEnvironment(environment: string, line: Omit<Reading, 'role'>): Reading | null {
  if (OTHER_ENVIRONMENT.test(environment)) return null;
  if (CHECK_ENVIRONMENT.test(environment)) return { ...line, role: 'check' };
  return TEST_ENVIRONMENT.test(environment) ? { ...line, role: 'test' } : null;
}
