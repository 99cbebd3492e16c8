import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** A folder may import the layers before its own, and the folders beside it. */
const layers = [
  ['model'],
  ['decide', 'parse', 'diagnose', 'report'],
  ['github', 'journal', 'repair'],
  ['effects'],
  ['run'],
  ['action', 'cli'],
];
const entryPoints = layers.length - 1;

const layering = layers.map((folders, index) => {
  const above = layers.slice(index + 1).flat();
  const forbidden = [
    index < entryPoints && {
      regex: `^(\\.\\./)+(${above.join('|')})/`,
      message: `${folders.join(', ')} may not import a later layer.`,
    },
    index < entryPoints && { regex: '^@actions/core$', message: 'Take a logger as an argument.' },
    index === 0 && { regex: '^(?!zod$|\\./)', message: 'model imports only zod.' },
    index === 1 && {
      regex: '^(node:(?!crypto$|util$|path$)|@actions/)',
      message: 'This folder is pure.',
    },
  ].filter(Boolean);
  return {
    files: folders.map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-imports': ['error', { patterns: forbidden }],
      'no-restricted-properties':
        index < entryPoints
          ? ['error', { object: 'process', property: 'env', message: 'Entry points pass it in.' }]
          : 'off',
    },
  };
});

export default defineConfig(
  { ignores: ['dist', 'coverage', '.tools'] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      curly: ['error', 'multi-line'],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  layering,
  {
    files: ['__tests__/**/*.{ts,js,mjs}', '*.js'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
);
