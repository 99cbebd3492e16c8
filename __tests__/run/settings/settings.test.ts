import { expect, test } from '@jest/globals';
import { UserError } from '../../../src/model/errors.js';
import { parseInputs, resolveSettings } from '../../../src/run/settings/settings.js';

const FILE = 'mode: shadow\nmax-reruns: 0\nsandbox: false\nignore-checks: [docs, CI / lint]\n';
const defaults = resolveSettings(null, {});

test('with no settings it changes no code, calls no model and never merges', () => {
  expect(defaults).toMatchObject({
    select: ['label:babysit'],
    'apply-suggestions': [],
    'fix-command': null,
    agent: 'none',
    merge: 'never',
    sandbox: true,
  });
});

test.each(['', '# Nothing yet.\n', '---\n', 'mode:\nmerge: ~\n'])('%j sets nothing', (file) => {
  expect(resolveSettings(file, {})).toEqual(defaults);
});

test.each([
  ['as documented', FILE],
  ['with CR, after a comment', `# Settings\r${FILE.replaceAll('\n', '\r')}`],
  ['with a BOM and CRLF', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  ['with capitals', FILE.replace('shadow', 'Shadow').replace('false', 'False')],
  ['with quotes', FILE.replace('0', '"0"').replace('false', "'no'")],
  ['with commas', FILE.replace(/[[\]]/g, '')],
  ['with lines', FILE.replace(/\[.*/, '|\n  docs\n  CI / lint')],
])('a file is read %s', (_, file) => {
  expect(resolveSettings(file, {})).toEqual({
    ...defaults,
    mode: 'shadow',
    'max-reruns': 0,
    sandbox: false,
    'ignore-checks': ['docs', 'CI / lint'],
  });
});

test('an input beats the file, unless it is empty', () => {
  const inputs = { mode: '', 'max-reruns': '4', 'ignore-checks': 'none' };
  expect(resolveSettings(FILE, inputs)).toMatchObject({
    mode: 'shadow',
    'max-reruns': 4,
    'ignore-checks': [],
  });
});

test.each([
  ['agent-model', '5.10', '5.10'],
  ['verify-command', 'true', 'true'],
  ['max-tokens-per-pr', '1,000,000', 1_000_000],
  ['report-issue', '"#12"', 12],
  ['select', '[label:needs care, author:octocat]', ['label:needs care', 'author:octocat']],
])('%s: %s means what was typed', (key, typed, value) => {
  expect(resolveSettings(`${key}: ${typed}`, {})).toHaveProperty([key], value);
});

test.each([
  ['max_reruns: 1', /max_reruns is not a setting\. Did you mean max-reruns\?/],
  ['constructor: 1', /constructor is not a setting/],
  ['merge: sqash', /merge: "sqash" is not valid\. Did you mean squash\?/],
  ['forks: true', /forks: "true" is not valid\. It takes never, approved/],
  ['sandbox: flase', /sandbox: "flase" is not valid\. Did you mean false\?/],
  ['max-reruns: -1', /max-reruns: "-1" is not valid/],
  ['max-reruns: 1.5', /max-reruns: "1.5" is not valid/],
  ['select: babysit', /select: "babysit" is not valid.*label:NAME/],
  ['github-token: abc', /github-token can only be an input/],
  ['agent: command', /needs agent-command/],
  ['mode: live\nmode: shadow', /babysit-pr\.yml is not valid YAML/],
  ['- mode: live', /must hold "key: value" lines/],
  ['mod: live\nmerge: yes', /mod is not a setting[^]*merge: "yes"/],
])('%j is refused with its cause', (file, message) => {
  expect(() => resolveSettings(file, {})).toThrow(UserError);
  expect(() => resolveSettings(file, {})).toThrow(message);
});

test('inputs are split into what to run and what overrides the file', () => {
  expect(parseInputs({ command: 'Sweep', pr: '#3', 'github-token': 't', mode: 'shadow' })).toEqual({
    invocation: {
      command: 'sweep',
      pr: '#3',
      'github-token': 't',
      'agent-key': null,
      'may-run-code': true,
    },
    overrides: { mode: 'shadow' },
  });
});

test.each([
  'verify-command: ! grep -q debugger a.js',
  'verify-command: !grep -q "a: b" a.js',
  'verify-command: !! true',
  'protected-paths:\n  - src/**\n  - !docs/**',
  'protected-paths: [src/**, !docs/**]',
  'protected-paths: !docs/{a,b}',
  'report-issue: #12',
  'report-issue:   #12 # the weekly report\r\nmode: live',
  'verify-command: grep -v #TODO a.js',
  'verify-command: grep -q "a # b" a.js',
  'ignore-checks:\n  - build #2',
  'ignore-checks:\n  - #2\n  - docs',
  'select:\n  - label: team #1',
])('refuses %j by name, with the fix', (file) => {
  const [key] = file.split(':');
  expect(() => resolveSettings(file, {})).toThrow(new RegExp(`${key}: YAML reads .* in quotes`));
});

test.each([
  ['verify-command: npm test # it\'s "quick', 'npm test'],
  ['verify-command: grep "it\'s" a#b # why', 'grep "it\'s" a#b'],
  ['verify-command: "! grep #x a" #why', '! grep #x a'],
  ['verify-command: |\n  ! grep #x a', '! grep #x a'],
  ['verify-command: test ! -f a\n#mode: live', 'test ! -f a'],
  ['verify-command: !!str true', 'true'],
  ['report-issue: # none yet', null],
  ['report-issue:\n#12', null],
  ['mode: shadow #live', 'shadow'],
  ['max-reruns: 1 #once', 1],
  ['ignore-checks: #slow\n  - docs # why', ['docs']],
])('reads %j as written', (file, value) => {
  expect(resolveSettings(file, {})[file.split(':')[0]]).toEqual(value);
});
