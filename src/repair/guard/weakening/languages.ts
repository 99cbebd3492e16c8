const EXTENSIONS = {
  javascript: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
  python: /\.pyi?$/,
  go: /\.go$/,
  rust: /\.rs$/,
  java: /\.(?:java|kt|scala|groovy)$/,
  ruby: /\.rb$/,
  csharp: /\.cs$/,
} as const;

export type Language = keyof typeof EXTENSIONS;
export type ByLanguage = Readonly<Record<Language, RegExp>>;

/** The files that each language's runners collect. Rust keeps tests beside the code. */
const TEST_FILE: ByLanguage = {
  javascript:
    /[._-](?:test|spec|cy|e2e)\.\w+$|(?:^|\/)(?:(?:__tests__|tests?|specs?|e2e)\/|test[.-])/,
  python: /(?:^|\/)(?:test[^/]*|conftest)\.py$|_tests?\.py$/,
  go: /_test\.go$/,
  rust: /\.rs$/,
  java: /(?:^|\/)(?:\w*[tT]ests?\/|Test[^/]*$)|(?:Tests?|IT|Spec)\.\w+$/,
  ruby: /_(?:spec|test)\.rb$/,
  csharp: /Tests?(?:\/|\.cs$)/,
};

const TEST_SUPPORT = /(?:^|\/)(?:tests?|testing|testutils?)\//;

const CONFIG_FILE =
  /\.(?:jsonc?|json5|ya?ml|toml|ini|cfg|xml|gradle|kts|properties|props|csproj|mk|sh)$|(?:^|\/)(?:\.[\w.-]*(?:rc|ignore)(?:\.[cm]?js)?|\.flake8|pylintrc|makefile|justfile|(?:nox|gulp|grunt)file\.\w+)$|\.conf(?:ig)?\.[cm]?[jt]s$/i;

export function languageOf(path: string): Language | undefined {
  return (Object.keys(EXTENSIONS) as Language[]).find((name) => EXTENSIONS[name].test(path));
}

export function isTestFile(path: string): boolean {
  const language = languageOf(path);
  return language !== undefined && TEST_FILE[language].test(path);
}

/** A test file, or a helper that tests call. */
export function isTestCode(path: string): boolean {
  return isTestFile(path) || TEST_SUPPORT.test(path);
}

export function isConfigFile(path: string): boolean {
  return CONFIG_FILE.test(path) && !/lock\.\w+$|(?:^|\/)(?:fixtures|testdata)\//.test(path);
}
