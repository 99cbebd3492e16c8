import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript';
import ts from 'typescript-eslint';

/** A folder may import only those in later rows, as in docs/architecture.md. */
const layers = [
  ['action', 'cli'],
  ['run'],
  ['effects'],
  ['journal'],
  ['github'],
  ['work'],
  ['guard'],
  ['decide'],
  ['record'],
  ['report'],
  ['ci'],
  ['posts'],
  ['manifest'],
  ['text'],
  ['model'],
];
const pure = layers.flat().slice(layers.flat().indexOf('decide'));

const folderOf = (file) => relative(join(import.meta.dirname, 'src'), file).split(sep)[0];
const rowOf = (folder) => layers.findIndex((row) => row.includes(folder));
const fileOf = (from, specifier) => resolve(dirname(from), specifier.replace(/\.js$/, '.ts'));

const imports = new Map();
function importsOf(file) {
  if (!imports.has(file)) {
    const { importedFiles } = typescript.preProcessFile(readFileSync(file, 'utf8'));
    const own = importedFiles.filter(({ fileName }) => fileName.startsWith('.'));
    imports.set(file, own.map(({ fileName }) => fileOf(file, fileName)).filter(existsSync));
  }
  return imports.get(file);
}

/** The chain of imports that leads from one file to another, if one does. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, path] of chains) {
    if (file === to) return path;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...path, next]);
  }
}

/** The usual plugins let a circle of types pass. */
const importsPointDown = {
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration[source]'(node) {
      const target =
        node.source.value?.startsWith('.') && fileOf(context.filename, node.source.value);
      if (!target || !existsSync(target)) return;
      const [here, there] = [context.filename, target].map(folderOf);
      if (here !== there && rowOf(there) <= rowOf(here)) {
        context.report({ node, message: `${here} may not import ${there}.` });
      }
      const circle = chain(target, context.filename)?.map((file) => basename(file));
      if (circle) context.report({ node, message: `A circle of imports: ${circle.join(' → ')}.` });
    },
  }),
};

const layering = layers
  .slice(1)
  .flat()
  .map((folder) => {
    const forbidden = [
      { regex: '^@actions/core$', message: 'Take a logger as an argument.' },
      folder === 'model' && { regex: '^(?!zod$|\\./)', message: 'model imports only zod.' },
      pure.includes(folder) && {
        regex: '^(node:(?!crypto$|util$|path$|querystring$)|@actions/(?!expressions(/|$)))',
        message: 'This folder is pure.',
      },
    ].filter(Boolean);
    const environment = { object: 'process', property: 'env', message: 'Entry points pass it in.' };
    return {
      files: [`src/${folder}/**`],
      rules: {
        'no-restricted-imports': ['error', { patterns: forbidden }],
        'no-restricted-properties': ['error', environment],
      },
    };
  });

export default defineConfig(
  { ignores: ['dist', 'coverage', '.tools'] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { layout: { rules: { 'imports-point-down': importsPointDown } } },
    rules: {
      'layout/imports-point-down': 'error',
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
