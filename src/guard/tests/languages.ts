/**
 * What the test frameworks of one language look like. A call is matched by its dotted names, so
 * `expect(x).not.toBe(1)` is `expect.not.toBe`. A mark is an annotation, attribute or decorator,
 * without its `@` or brackets.
 */
export interface Language {
  readonly grammar: string;
  readonly files: RegExp;
  /** The files that its runners collect. */
  readonly testFiles: RegExp;
  /** The name of a function that is a test. */
  readonly testName?: RegExp;
  readonly testMark?: RegExp;
  /** A call that declares a test or a suite by a title and a function. */
  readonly testCall?: RegExp;
  readonly assertion: RegExp;
  /** A call that fails the test whenever it is reached. */
  readonly failure: RegExp;
  readonly skipCall: RegExp;
  readonly skipMark?: RegExp;
  /** A mark that lists the cases of a test. */
  readonly caseMark?: RegExp;
}

const NEVER = /$^/;

const JAVASCRIPT = {
  testFiles:
    /[._-](?:test|spec|cy|e2e)(?:-d)?\.\w+$|(?:^|\/)(?:(?:__tests__|tests?|specs?|e2e)\/|test[.-])/,
  testCall:
    /^(?:\w+\.)?[xf]?(?:test|it|specify|describe|context|suite)(?:\.(?!before|after|step|use|extend|configure)\w+)*$/,
  assertion:
    /^(?:\w+\.)?(?:expect|assert)\w*\b|\.(?:should|expect)\b|^t\w?\.(?:\w*(?:[eE]quals?|[sS]ame|[tT]hrows?\w*|[mM]atch\w*)|ok|notOk|is|not|true|false|truthy|falsy|error|ifError|rejects|resolves|type|has\w*|like|regex|snapshot)$/,
  failure: /^(?:\w+\.)*fail$/,
  skipCall:
    /^(?:(?:this|t|ctx|context|test|testInfo)\.(?:skip|todo|fixme)|test\.fail|pending|skip)$/,
};

const JVM = {
  testFiles: /(?:^|\/)(?:\w*[tT]est(?:s|ing)?\/|Test[^/]*$)|(?:Tests?|IT|Spec)\.\w+$/,
  testName: /^test/,
  testMark: /^(?:[\w.]+\.)?(?:\w*Test|TestFactory|TestTemplate|Theory|Property)\b/,
  // The name is empty in Kotest's `"adds" { }`.
  testCall: /^(?:x?(?:test|it|should|describe|context|given|then))?(?:\.config)?$/,
  assertion: /(?:^|\.)(?:assert\w*|verify\w*|should\w*|expectThat|expectThrows|andExpect)\b/,
  failure: /^(?:\w+\.)?fail$/,
  skipCall: /(?:^|\.)(?:assum(?:e|ing)[A-Z]\w*|abort|expectFailure\w*)\b/,
  skipMark:
    /^(?:[\w.]+\.)?(?:Disabled\w*|Enabled\w*|Ignore\w*|SdkSuppress|Tag|Category)\b|\benabled\s*=\s*false|^Test\b.*\bexpected\w*\s*=/s,
  caseMark: /^(?:Value|Csv|Enum)Source\b/,
};

const LANGUAGES: readonly Language[] = [
  { ...JAVASCRIPT, grammar: 'typescript', files: /\.[cm]?ts$/ },
  { ...JAVASCRIPT, grammar: 'tsx', files: /\.(?:[cm]?jsx?|tsx)$/ },
  { ...JVM, grammar: 'java', files: /\.java$/ },
  { ...JVM, grammar: 'kotlin', files: /\.kt$/ },
  {
    grammar: 'python',
    files: /\.py$/,
    testFiles: /(?:^|\/)(?:test[^/]*|conftest)\.py$|_tests?\.py$/,
    testName: /^test/,
    assertion:
      /(?:^|\.)(?:assert\w*|expect|fnmatch_lines\w*|re_match_lines\w*)\b|^(?:pytest\.)?(?:raises|warns|deprecated_call)$/,
    failure: /^(?:pytest|self)\.fail$/,
    skipCall:
      /^(?:(?:pytest\.)?(?:skip|xfail|importorskip)|self\.skipTest|(?:\w+\.)?SkipTest|(?:hypothesis\.)?assume|.*\bmark\.(?:skip\w*|xfail))$/,
    skipMark: /^[\w.]*(?:skip|xfail|expectedFailure|requires?_|needs_|only|slow)/i,
    caseMark: /^[\w.]*(?:parametrize|parameterized\.expand)\b/,
  },
  {
    grammar: 'go',
    files: /\.go$/,
    testFiles: /_test\.go$/,
    testName: /^(?:Test|Fuzz|Example)/,
    testCall: /^(?:\w+\.Run|[XPF]?(?:It|Describe|Context|When|Specify))$/,
    assertion:
      /^(?:\w+\.)?(?:assert|require|Assert|Require|Expect|Eventually|Consistently|expect[A-Z]|check[A-Z_]|verify[A-Z])\w*|^(?:s|suite)\.(?:Equal|NoError|Error|True|False|Nil|NotNil|Len|Contains)/,
    failure: /^(?!fmt|errors?\b|log)\w+\.(?:Fatalf?|Errorf|Fail|FailNow)$|^t[bt]?\.Error$|^Fail$/,
    skipCall: /^(?:\w+\.)*(?:Skip(?:f|Now)?|[sS]kip(?:If|On|Unless|Without)\w*)$/,
    skipMark: /^(?:go:build|\+build) /,
  },
  {
    grammar: 'rust',
    files: /\.rs$/,
    testFiles: /(?:^|\/)tests?(?:\/|\.rs$)|_tests?\.rs$/,
    testMark: /^(?:\w+::)*(?:\w*test|test_case)\b/,
    assertion:
      /(?:^|\.)(?:\w*assert\w*|succe(?:ss|eds)|fail(?:s\w*|ure)|(?:no_)?std(?:out|err)(?:_(?!str|move)\w+)|code_is|unwrap_err|expect_err)\b/,
    failure: /^(?:panic|unreachable)$/,
    skipCall: NEVER,
    skipMark: /^(?:ignore|should_panic|cfg_attr\b.*\b(?:ignore|should_panic)|cfg\s*\((?!test\)))/s,
    caseMark: /^(?:test_)?case\b/,
  },
  {
    grammar: 'c-sharp',
    files: /\.cs$/,
    testFiles: /Tests?(?:\/|\.cs$)|Specs?\.cs$/,
    testMark: /^(?:\w*(?:Fact|Theory)|Test|TestCase\w*|\w*TestMethod)\b/,
    assertion: /(?:^|\.)(?:\w*Assert\w*|Should\w*|Verify\w*|Received)\b/,
    failure: /^Assert\.Fail$/,
    skipCall:
      /^(?:Skip\.\w+|Assume\.\w+|Assert\.(?:Skip\w*|Ignore|Inconclusive|Pass)|Inconclusive\w*)$/,
    skipMark:
      /^(?:Ignore|Explicit|Platform\w*|Skip(?!pable)\w*|ActiveIssue|Conditional\w+|(?:Windows|Linux|Unix|Mac\w*)\w*(?:Fact|Theory)|Trait|(?:Test)?Category)\b|\b(?:Skip\w*|Ignore)\s*=/,
    caseMark: /^(?:InlineData|TestCase|DataRow)\b/,
  },
  {
    grammar: 'ruby',
    files: /\.rb$/,
    testFiles: /_(?:spec|test)\.rb$|(?:^|\/)test_[^/]*$/,
    testName: /^test_/,
    testCall:
      /^(?:RSpec\.)?[xf]?(?:it|specify|example|scenario|test|should|describe|context|skip|pending)$/,
    assertion: /(?:^|\.)(?:assert\w*|refute\w*|expect|is_expected|must_\w+|wont_\w+|should\w*)\b/,
    failure: /^(?:flunk|fail)$/,
    skipCall: /^(?:skip|pending|pend|omit)(?:_\w+)?$/,
  },
];

const TEST_FILE =
  /(?:^|\/)test_[^/]+$|(?:Tests?|Spec|[._-](?:tests?|spec|cy|e2e))\.\w+$|\.(?:bats|phpt|t|feature)$/;
export const SNAPSHOT = /\.(?:snap|golden|ambr)$|\.(?:approved|verified)\.\w+$/;
const TEST_FOLDER = /(?:^|\/)(?:__tests__|tests?|specs?|testing|testutils?)\//;
const SAMPLES = /(?:^|\/)(?:fixtures?|__fixtures__|testdata|resources)\//i;

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ files }) => files.test(path));
}

/** A test file, or a helper that tests call. Sample input is neither, even if it is code. */
export function isTestCode(path: string): boolean {
  return (
    (languageOf(path)?.testFiles.test(path) === true || TEST_FOLDER.test(path)) &&
    !SAMPLES.test(path)
  );
}

/** A file that is named as tests are, in any language. The helpers and data that tests share are not. */
export function isTestFile(path: string): boolean {
  return TEST_FILE.test(path);
}
