import { expect, test } from '@jest/globals';
import { isCodeFile, isLockfile } from '../../../src/text/diff/file-kind.js';

test('knows lockfiles by name', () => {
  const lockfiles = ['a/package-lock.json', 'pnpm-lock.yaml', 'Cargo.lock', 'go.sum', 'bun.lockb'];
  const others = ['package.json', 'src/lock.ts', 'clock.json', 'go.mod', 'yarn.lock/a.js'];
  expect([...lockfiles, ...others].filter(isLockfile)).toEqual(lockfiles);
});

test('takes for code whatever is not surely prose or media', () => {
  const code = [
    'a.ts',
    'Makefile',
    'a.svg',
    'CMakeLists.txt',
    'requirements/dev.txt',
    'license.js',
  ];
  const others = ['README.MD', 'docs/notes.txt', 'LICENSE', 'logo.png'];
  expect([...code, ...others].filter(isCodeFile)).toEqual(code);
});
