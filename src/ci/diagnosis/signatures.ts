/** What a line of output is. */
export type Role =
  /** Names a test that failed. */
  | 'test'
  /** An error of a compiler or linter, or a crash: a failure wherever it stands. */
  | 'diagnostic'
  /** Names the file that the next tests or diagnostics belong to. */
  | 'file'
  /** An error message. Passing tests print these too, so it is not always a failure. */
  | 'error'
  /** What was expected and what came instead. */
  | 'assertion'
  /** A count of results. */
  | 'tally'
  /** A wrapper's report that the command it ran has failed. */
  | 'relay'
  /** A stack frame or a place in a file. */
  | 'frame'
  /** Quoted source code. */
  | 'source'
  | 'warning'
  /** Unknown, but with a word of failure in it. */
  | 'suspect'
  | 'plain'
  /** Advice that a tool prints whatever went wrong. */
  | 'advice'
  /** Progress, and tests that did not fail. */
  | 'progress';

export interface Signature {
  readonly role: Role;
  /** Its groups `file` and `name` identify a test; `message` says why the test failed. */
  readonly pattern: RegExp;
  /** The later lines that explain this one: those that match, or the message right below. */
  readonly detail?: RegExp | 'below';
  /** The line at which the details end. */
  readonly until?: RegExp;
  /** The name is incomplete, so a failure with a fuller name replaces this one. */
  readonly partial?: true;
  /** The name may go on below, up to a line that ends in a colon. */
  readonly nameGoesOn?: true;
  /** The line leaves out its file, which the last `file` line gave. */
  readonly inFile?: true;
  /** Ends a package's output, and is a failure only if the package named no other. */
  readonly closesPackage?: true;
  /** Announces a test, whose detail counts only if the test fails later. */
  readonly announces?: true;
  /** A Go test, whose package is named when the package's output ends. */
  readonly inPackage?: true;
  /** Runs inside a Go test, which then fails too. */
  readonly inGoTest?: true;
  /** A hook that runs a linter, whose diagnostics follow. */
  readonly hook?: true;
  /** A test that did not fail. */
  readonly passed?: true;
}

type Row = Omit<Signature, 'role'> | RegExp;

const rows = (role: Role, ...list: Row[]): Signature[] =>
  list.map((row) => (row instanceof RegExp ? { role, pattern: row } : { role, ...row }));

const passed = (pattern: RegExp): Row => ({ pattern, passed: true });

const GO_MESSAGE = /^\S+\.go:\d+: |^(?:Error|expected|actual|got|want) *:/;

/** The first match wins. Patterns see a line without its indent and its tool prefix. */
export const SIGNATURES: readonly Signature[] = [
  // A passing test may be named after any error, so these come first.
  ...rows(
    'progress',
    { pattern: /^=== (?:RUN|CONT|NAME) +(?<name>\S+)/, announces: true, detail: GO_MESSAGE },
    {
      pattern: /^\[ RUN +\] (?<name>\S+)/,
      announces: true,
      detail: /^(?:Which is|Value of|Actual|Expected)\b/,
    },
    passed(
      /^(?:[✓✔√○↓✅]|(?:PASS(?:ED)?|SKIP(?:PED)?|XFAIL|XPASS|Passed|Skipped|ok)\s|--- (?:PASS|SKIP)|=== PAUSE)/,
    ),
    passed(/^\[ *(?:OK|PASSED|SKIPPED|-+|=+) *\]|^\(pass\)|^# Subtest:|^\? +\S+\s+\[no test/),
    passed(
      /(?: \.\.\. ?(?:ok|ignored|skipped)\b| (?:PASSED|SKIPPED|XFAIL|XPASS)(?: [[( ]|$)|\.\.(?:Passed|Skipped)$|\. +Passed +\d|['"] (?:passed|started) (?:\(|at |after ))/,
    ),
    /^(?:Downloading|Downloaded|Download|Compiling|Checking|Collecting|Installing|Unpacking|Extracting|Preparing to|Selecting previously|Setting up|Requirement already|Using cached|Resolving deltas|Receiving objects|Updating files|remote: (?:Counting|Compressing|Enumerating)|Progress|go: downloading|copying|creating|adding|inflating)\b(?!.*(?:[Ff]ail|[Ee]rror|FAIL|ERROR))/,
    /^(?:(?:Get|Hit|Ign):\d|\[ *\d+(?:%|\/\d+)\] (?:Building|Linking|Built|Compiling|Generating)|[\d.]+s (?:call|setup|teardown) |[\da-f]{12}: [A-Z]|(?:extracting )?sha256:|DONE [\d.]+s$|CACHED$|CANCELED$|> Task \S+(?: [A-Z]+-[A-Z-]+)?$)/,
    /^##\[(?:endgroup|start-action|end-action|debug)|^[^\p{L}\p{N}]*$|^(?:\S+ )?[.sx]+ +\[ *\d+%\]$/u,
    /^(?:Failures|Errors|failures|Failed tests|Failed examples):$|^● Console$/,
    /(?:errors|failures|^Failed [a-z ]+):? +0$/i,
  ),
  ...rows(
    'advice',
    /^(?:npm (?:error|ERR!)(?:$| (?:A complete log|Log files|path |command |workspace |location |errno |syscall |network (?:This is|In most|If you|'proxy)|\S+debug\S*\.log))|npm notice|\[notice\]|info Visit |Node\.js v\d|Node \d+ is being deprecated|\(Use `node )/,
    /^(?:\[ERROR\](?:$| +(?:-> \[Help|\[Help|To see the full|Re-run Maven|For more information|After correcting|mvn <args>|location: |Please refer to|See ))|\* (?:Try|Get more help)|> (?:Run with|Get more help)|\d+ actionable tasks?:|Deprecated Gradle|You can use '--warning)/,
    /^(?:note: (?:run with|Some details|This error originates)|For more information|Some errors have detailed|hint: |See '\S+ \S+ --help'|Run 'docker |View build details|Executing the custom container|(?:Snapshots|Time|Duration|Start at|Total time|Finished at):? +\d|Time Elapsed|Ran all test suites|(?:Finished|Completed) in \d)/,
  ),
  ...rows(
    'tally',
    /^(?:Tests?(?: Suites| Files)?:? +\d+ |Tests run: \d|\[(?:ERROR|WARNING)\] Tests run: \d|test result: |Summary \[|(?:Failed|Passed)! +- |Total tests: |Ran \d+ tests? |FAILED \(\w+=|Executed \d+ tests?|\d+% tests passed|DONE \d+ tests)/,
    /^(?:=+ |[✖✘×!]+ |Found |\[ +FAILED +\] )?\d+ (?:failed|failing|passed|passing|problems?|errors?|Error\(s\)|examples?,|tests?(?: completed)?,|runs,|issues?|files? (?:would|inspected|reformatted))(?![\w])/,
    /^(?:[#ℹ] (?:tests|pass|fail) \d|(?:Failed|Passed): +\d+$|\[warn\] Code style issues|⎯+ Failed \w+ \d|=+ (?:FAILURES|ERRORS|short test summary info) =|Summary of all failing tests|✖ failing tests:)/,
  ),
  ...rows(
    'relay',
    /^(?:Error: )?(?:Process completed with exit code|The process '[^']*' failed with exit code|The operation was cancell?ed|A task was cancell?ed)|\bStep script exited with code/,
    /^(?:g?make(?:\[\d+\])?: \*\*\* (?:\[|Waiting)|ninja: build stopped|error: (?:could not compile|aborting due to|test (?:run )?failed|build failed|\d+ targets? failed|[Rr]ecipe .* failed|script ".*" exited|subprocess-exited)|(?:collect2|clang\S*): error: (?:ld returned|linker command)|FAILED: (?:\[code=\d+\] )?\S+\.(?:o|obj)\b|compilation terminated)/,
    /^(?:\[?ELIFECYCLE|\[?ERR_PNPM_RECURSIVE|(?:error|ERROR:?) +(?:Command failed with exit|run failed|command finished with)|npm (?:error|ERR!) (?:Lifecycle script|code (?:\d+|ELIFECYCLE)$|Test failed|Exit status)|nox > (?:Command|Session) .*failed|[Ee]xit (?:status|code):? \d+$|exiting with code|FAIL$)/,
    /^(?:BUILD FAIL|FAILURE: Build|Failed with errors in |Execution failed for task '\S+'\.$|Build FAILED|Test Run Failed|> Task \S+ FAILED|\* What went wrong|> (?:There were failing tests|Compilation failed)|\[ERROR\] (?:COMPILATION ERROR|Failures:|Errors:|Failed to execute goal .*(?:Compilation failure|test failures))|Errors while running CTest|The following tests FAILED)/,
    /^(?:buildx \w*\s?failed with: )?(?:ERROR: )?(?:failed to build: )?(?:target \S+ )?(?:failed to solve: )?process ".*did not complete successfully/,
    /^(?:Traceback \(most recent|During handling of the above|The above exception was)/,
  ),
  ...rows(
    'test',
    // pytest and unittest
    /^(?:FAILED|ERROR) (?:\[[\d.]+s\] )?(?<file>[^\s:]+\.\w+)(?:::(?<name>[^[]+?(?:\[.*?\])?))?(?: - (?<message>.*))?$/,
    { pattern: /^(?<name>[^\s:]+::\S.*?) (?:FAILED|ERROR)(?: +\[.*)?$/, partial: true },
    {
      pattern: /^_+ (?:ERROR (?:collecting|at \w+ of) |\[doctest\] )?(?<name>[^_ ].*?) _+$/,
      detail: /^E /,
      partial: true,
    },
    {
      pattern: /^(?:FAIL|ERROR): (?<name>\w+ \([\w.]+\).*)/,
      detail: /^[\w.]*(?:Error|Exception)\b/,
    },
    // jest, vitest, node:test, TAP, mocha and Playwright
    { pattern: /^● (?!\w+ Warning:?$)(?<name>.+)/, detail: 'below', inFile: true },
    { pattern: /^FAIL +(?<name>(?:\S+ +)?\S+\.\w+ [>[] .+)/, detail: 'below' },
    { pattern: /^✖ (?<name>.+) \([\d.]+ms\)$/, detail: 'below', partial: true },
    {
      pattern: /^(?:✕|\(fail\)|[×✗✘](?=.*\d ?m?s\)?$)) +(?:\d+ +(?=\[))?(?<name>.+)/,
      partial: true,
    },
    {
      pattern: /^not ok \d+ (?:- )?(?<name>(?!.*# (?:TODO|SKIP)).+)/,
      detail: /^(?!(?:duration_ms|location|type|failureType):|---|error: \|)/,
      until: /^(?:stack:|\.\.\.$|ok \d|# |1\.\.)/,
    },
    // Go
    {
      pattern: /^(?:---|===) FAIL: (?:(?<suite>\S+) (?=Test))?(?<name>\S+)/,
      inPackage: true,
      detail: GO_MESSAGE,
      partial: true,
    },
    { pattern: /^FAIL\s+(?<name>\S+)(?:\t| +[\d.]+s$| \[\w+ failed\])/, closesPackage: true },
    // Ginkgo
    {
      pattern:
        /^\[(?:FAIL|Fail|PANICKED!|Panic!|TIMEDOUT|INTERRUPTED)\] (?!in \[)(?<name>.*\[(?:It|(?:Just|Synchronized|Report)?(?:Before|After)\w+|DeferCleanup[^\]]*)\].*)/,
      detail: 'below',
      inGoTest: true,
    },
    // cargo and nextest
    { pattern: /^test (?<name>.+) \.\.\. FAILED/, partial: true },
    {
      pattern: /^thread '(?<name>[^']+)' (?:\(\d+\) )?panicked at (?:'(?<message>.*)')?/,
      detail: 'below',
      partial: true,
    },
    /^(?:FAIL|SIG[A-Z]+|TIMEOUT) \[[ \d.]+s\] (?:\([ \d/]+\) )?(?<file>\S+) (?<name>.+)/,
    // Maven, Gradle and dotnet
    {
      pattern: /^(?:\[ERROR\] )?(?<name>[\w$]\S*)(?: --)? +Time elapsed: .*<<< (?:FAILURE|ERROR)/,
      detail: 'below',
    },
    {
      pattern: /^\[ERROR\] {2,}(?<name>[A-Z][\w$]*\.[\w$]+)(?::\d+|>| »)\S* ?(?<message>.*)/,
      partial: true,
    },
    { pattern: /^(?<name>[\w.$]+(?: \S+)*? > .+) FAILED(?: \(.*\))?$/, detail: 'below' },
    { pattern: /^Failed (?<name>\S.*) \[(?:< )?\d[\w .]*\]$/, detail: 'below' },
    { pattern: /^\[xUnit\.net [\d:.]+\] +(?<name>.+) \[FAIL\]$/, partial: true },
    // rspec, minitest and PHPUnit; mocha and Playwright number their failures likewise
    /^rspec '?(?<file>[^\s:[]+)\S* # (?<name>.+)/,
    { pattern: /^\d+\) (?:Failure:|Error:)$/, detail: 'below' },
    { pattern: /^\d+\) (?<name>\S.*)/, detail: 'below', partial: true, nameGoesOn: true },
    // GoogleTest, CTest, XCTest, Bazel and pre-commit
    /^\[ +FAILED +\] (?<name>[^\s,]+)/,
    /^\d+ - (?<name>.+) \((?<message>Failed|SEGFAULT|Timeout|Subprocess aborted|Not Run)\)/,
    /^Test [Cc]ase '(?<name>.+)' failed/,
    /^(?<name>\/\/\S+) +(?:FAILED|TIMEOUT) in /,
    { pattern: /^(?<name>\w(?:[^.]|\.(?!\.\.))*)\.{3,}Failed$/, detail: 'below', hook: true },
  ),
  ...rows(
    'file',
    { pattern: /^FAIL +(?:\S+ +)??(?<file>\S+\.\w+)(?: \(.*\))?$/, partial: true },
    /^(?<file>(?:[A-Z]:)?[\w./\\@[\]()+-]+\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css|json|ya?ml|md))$/,
  ),
  ...rows(
    'warning',
    /^(?:##\[warning\]|\[?warn(?:ing)?\b(?!\] \S+\.\w+$)|npm warn|W: |w: |\(node:\d+\) |\d+:\d+ +warning )/i,
    /^\S+:? (?:- )?(?:warning|note)\b[\w ]{0,12}:|^\S+:\d+: \w*Warning: /,
    /^\S+:\d+:? (?:- )?[[(]?(?:\w*warn(?:ing)?|info(?:rmation)?|notice|hint)[\]):]|^⚠|^● \w+ Warning:?$/i,
  ),
  ...rows(
    'diagnostic',
    // tsc, mypy, pyright, GCC, Clang, MSVC, javac, dotnet and Swift
    /^(?:\S+ ){0,3}?[^\s:(]*(?::[^\s:(]+)?(?::\d+(?::\d+)?:?|\([\d,]+\) ?:)(?: -)? (?:fatal )?error\b/,
    /^(?:\S+ ?: )?(?:fatal )?error (?!NU1301)[A-Z]{1,6}\d{3,5}\b/,
    { pattern: /^\d+:\d+ +(?:error|Error:|✖) /, inFile: true },
    { pattern: /^\[ERROR\] \S+\.\w+:\[?\d+/, detail: /^(?:\[ERROR\] +)?symbol: /, partial: true },
    /^e: \S+\.kts?\b/,
    { pattern: /^error\[[\w-]+\]: |^[A-Z]{1,4}\d{3,4} (?:\[\*\] )?[A-Z`]/, detail: /^--> / },
    // go vet, golangci-lint, flake8, ruff, RuboCop and Biome
    /^(?:vet: )?[^\s:]+\.\w+:\d+:\d+:? (?!required from|in |In |note|warning)\S/,
    /^\[warn\] \S+\.\w+$|^[Ww]ould reformat:? \S|^Diff in \S+/,
    /: (?:undefined reference to|multiple definition of) |\bthreshold .{0,60}not met/,
    { pattern: /^CMake Error\b/, detail: 'below' },
    /^(?:panic: |fatal error: |Fatal Python error: |FATAL ERROR: |WARNING: DATA RACE|SUMMARY: \w+Sanitizer)|\bSegmentation fault\b/,
  ),
  // Ginkgo gives a spec's message under its name, and lists the failed specs at the end.
  ...rows('plain', {
    pattern:
      /\[(?:It|(?:Just)?(?:Before|After)(?:Each|All|Suite))\](?! at: | - )(?<!^\[FAILED\].*)/,
    announces: true,
    detail: /^\[(?:FAILED|PANICKED|TIMEDOUT)\] (?!in \[)|^<[^>]+>: |^(?:not )?to [a-z]+\b/,
    until: /^-{20,}$/,
  }),
  ...rows(
    'source',
    /^(?:>? ?\d+ +[|│]|\| |\d+:\d+ *$|[~^]{2,})/,
    /^(?:raise|throw|except|catch|return|def|if|with|import|from) \S.*[:;({)]$|^\++ [\w[]\S*(?:=| -|$)/,
  ),
  ...rows(
    'frame',
    /^(?:at (?:async |new )?\S+(?: \[as \S+)?(?: ?\(.*| in .*)?$|File ".*", line \d|❯ (?:\S+ )?\S+:\d+|--> \S|# \S+:\d+|from \S+:\d+|#\d+ +0x|\d+: +(?:0x|[\w<]\S*::)|\.\.\. \d+ more|goroutine \d|test at \S+:\d|Stack Trace:|stack backtrace:)/,
    /^\S+\.\w+:\d+(?::\d+)?(?::? in \S+| \+0x\w+|:(?: \w+)?)?$/,
  ),
  ...rows(
    'assertion',
    /^(?:E {2,}\S|> {2,}\S|[-+]? ?(?:Expected|Received|Actual|expected|actual|received|got|want|left|right|but was)\b|expect\(|assert(?:ion)?\b|Assert\.|Failure\/Error:|Error (?:Message|Trace):|\S+_test\.go:\d+: )/,
  ),
  ...rows(
    'error',
    { pattern: /^npm (?:error|ERR!) /, detail: /^npm (?:error|ERR!) (?!code )/ },

    { pattern: /^error: /, detail: /^(?:--> |Caused by)/ },
    /^(?:Uncaught |Unhandled |Caused by: |Exception in thread "[^"]*" |[a-z ]{1,20}: )?[\w.$:]*(?:Error|Exception|Failure|Interrupt)(?: \[\w+\]| \(\w+\))?(?::|$)/,
    /^(?:\[?(?:error|fatal|critical|fail(?:ed|ure)?)(?![\w/-]|\.\w)|E: |Err:\d|\[?ERR_|[❌✗⨯×✖✘]|\S{1,80}: (?:fatal |internal )?error\b|curl: \(\d|g?make\S* \*\*\*)/i,
    /: (?:command not found|No such file or directory|Permission denied|unbound variable|Broken pipe)$|^Killed$|\(core dumped\)/,
  ),
  ...rows(
    'suspect',
    /(?<![\w/.-])(?:errors?|fail(?:s|ed|ures?|ing)?|fatal|exception|panic(?:ked)?|abort(?:ed|ing)?|crash(?:ed)?|denied|refus(?:ed|ing)|cannot|can't|could ?not|couldn't|unable to|did not|does not|not (?:found|accessible|allowed|permitted|supported)|no \w+ found|invalid|missing|unexpected|mismatch(?:ed)?|timed? ?out|killed|exceed(?:s|ed)|out of (?:memory|date|sync|bounds)|violations?|vulnerabilit\w+|conflicts?|regression|must|sig(?:segv|abrt|kill|int|term))(?![\w/-]|\.\w)/i,
    /[a-z](?:Error|Exception|Failure)\b|\bE[A-Z]{5,}\b|^>>> |\bHTTP\S{0,4} [45]\d\d\b|^> \[.{1,80}\] RUN /,
  ),
];
