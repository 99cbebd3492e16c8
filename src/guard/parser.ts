import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { Language, Parser, type Tree } from 'web-tree-sitter';

let started: Promise<void> | undefined;
const parsers = new Map<string, Promise<Parser>>();

/** Parses a text with one of the grammars in `dist/grammars`. The caller must delete the tree. */
export async function parse(grammar: string, text: string): Promise<Tree> {
  const parser = parsers.get(grammar) ?? open(grammar);
  parsers.set(grammar, parser);
  const tree = (await parser).parse(text);
  if (!tree) throw new Error(`The ${grammar} parser gave no tree.`);
  return tree;
}

async function open(grammar: string): Promise<Parser> {
  await (started ??= load('runtime').then((wasmBinary) => Parser.init({ wasmBinary })));
  return new Parser().setLanguage(await Language.load(await load(grammar)));
}

/** This file and the bundles all lie two folders below the package's root, so one path serves them all. */
async function load(name: string): Promise<Buffer> {
  const file = import.meta.url.replace(/(\/[^/]+){3}$/, `/dist/grammars/${name}.wasm.gz`);
  return gunzipSync(await readFile(fileURLToPath(file)));
}
