"use strict";export const id=313,ids=[313],modules={96510:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{h4:()=>diagnose,
qR:()=>diagnoseText,G4:()=>usualLines});var diagnosis=__webpack_require__(48228),external_node_crypto_=__webpack_require__(77598);const rows=(role,...list)=>list.
map(row=>row instanceof RegExp?{role,pattern:row}:{role,...row}),passed=pattern=>({pattern,passed:!0}),GO_MESSAGE=/^\S+\.go:\d+: |^(?:Error|expected|actual|got|want) *:/,
SIGNATURES=[...rows("progress",{pattern:/^=== (?:RUN|CONT|NAME) +(?<name>\S+)/,announces:!0,detail:GO_MESSAGE},{pattern:/^\[ RUN +\] (?<name>\S+)/,announces:!0,
detail:/^(?:Which is|Value of|Actual|Expected)\b/},passed(/^(?:[✓✔√○↓✅]|(?:PASS(?:ED)?|SKIP(?:PED)?|XFAIL|XPASS|Passed|Skipped|ok)\s|--- (?:PASS|SKIP)|=== PAUSE)/),
passed(/^\[ *(?:OK|PASSED|SKIPPED|-+|=+) *\]|^\(pass\)|^# Subtest:|^\? +\S+\s+\[no test/),passed(/(?: \.\.\. ?(?:ok|ignored|skipped)\b| (?:PASSED|SKIPPED|XFAIL|XPASS)(?: [[( ]|$)|\.\.(?:Passed|Skipped)$|\. +Passed +\d|['"] (?:passed|started) (?:\(|at |after ))/),
/^(?:Downloading|Downloaded|Download|Compiling|Checking|Collecting|Installing|Unpacking|Extracting|Preparing to|Selecting previously|Setting up|Requirement already|Using cached|Resolving deltas|Receiving objects|Updating files|remote: (?:Counting|Compressing|Enumerating)|Progress|go: downloading|copying|creating|adding|inflating)\b(?!.*(?:[Ff]ail|[Ee]rror|FAIL|ERROR))/,
/^(?:(?:Get|Hit|Ign):\d|\[ *\d+(?:%|\/\d+)\] (?:Building|Linking|Built|Compiling|Generating)|[\d.]+s (?:call|setup|teardown) |[\da-f]{12}: [A-Z]|(?:extracting )?sha256:|DONE [\d.]+s$|CACHED$|CANCELED$|> Task \S+(?: [A-Z]+-[A-Z-]+)?$)/,
/^##\[(?:endgroup|start-action|end-action|debug)|^[^\p{L}\p{N}]*$|^(?:\S+ )?[.sx]+ +\[ *\d+%\]$/u,/^(?:Failures|Errors|failures|Failed tests|Failed examples):$|^● Console$/,
/(?:errors|failures|^Failed [a-z ]+):? +0$/i),...rows("advice",/^(?:npm (?:error|ERR!)(?:$| (?:A complete log|Log files|path |command |workspace |location |errno |syscall |network (?:This is|In most|If you|'proxy)|\S+debug\S*\.log))|npm notice|\[notice\]|info Visit |Node\.js v\d|Node \d+ is being deprecated|\(Use `node )/,
/^(?:\[ERROR\](?:$| +(?:-> \[Help|\[Help|To see the full|Re-run Maven|For more information|After correcting|mvn <args>|location: |Please refer to|See ))|\* (?:Try|Get more help)|> (?:Run with|Get more help)|\d+ actionable tasks?:|Deprecated Gradle|You can use '--warning)/,
/^(?:note: (?:run with|Some details|This error originates)|For more information|Some errors have detailed|hint: |See '\S+ \S+ --help'|Run 'docker |View build details|Executing the custom container|(?:Snapshots|Time|Duration|Start at|Total time|Finished at):? +\d|Time Elapsed|Ran all test suites|(?:Finished|Completed) in \d)/),
...rows("tally",/^(?:Tests?(?: Suites| Files)?:? +\d+ |Tests run: \d|\[(?:ERROR|WARNING)\] Tests run: \d|test result: |Summary \[|(?:Failed|Passed)! +- |Total tests: |Ran \d+ tests? |FAILED \(\w+=|Executed \d+ tests?|\d+% tests passed|DONE \d+ tests)/,
/^(?:=+ |[✖✘×!]+ |Found |\[ +FAILED +\] )?\d+ (?:failed|failing|passed|passing|problems?|errors?|Error\(s\)|examples?,|tests?(?: completed)?,|runs,|issues?|files? (?:would|inspected|reformatted))(?![\w])/,
/^(?:[#ℹ] (?:tests|pass|fail) \d|(?:Failed|Passed): +\d+$|\[warn\] Code style issues|⎯+ Failed \w+ \d|=+ (?:FAILURES|ERRORS|short test summary info) =|Summary of all failing tests|✖ failing tests:)/),
...rows("relay",/^(?:Error: )?(?:Process completed with exit code|The process '[^']*' failed with exit code|The operation was cancell?ed|A task was cancell?ed)|\bStep script exited with code/,
/^(?:g?make(?:\[\d+\])?: \*\*\* (?:\[|Waiting)|ninja: build stopped|error: (?:could not compile|aborting due to|test (?:run )?failed|build failed|\d+ targets? failed|[Rr]ecipe .* failed|script ".*" exited|subprocess-exited)|(?:collect2|clang\S*): error: (?:ld returned|linker command)|FAILED: (?:\[code=\d+\] )?\S+\.(?:o|obj)\b|compilation terminated)/,
/^(?:\[?ELIFECYCLE|\[?ERR_PNPM_RECURSIVE|(?:error|ERROR:?) +(?:Command failed with exit|run failed|command finished with)|npm (?:error|ERR!) (?:Lifecycle script|code (?:\d+|ELIFECYCLE)$|Test failed|Exit status)|nox > (?:Command|Session) .*failed|[Ee]xit (?:status|code):? \d+$|exiting with code|FAIL$)/,
/^(?:BUILD FAIL|FAILURE: Build|Failed with errors in |Execution failed for task '\S+'\.$|Build FAILED|Test Run Failed|> Task \S+ FAILED|\* What went wrong|> (?:There were failing tests|Compilation failed)|\[ERROR\] (?:COMPILATION ERROR|Failures:|Errors:|Failed to execute goal .*(?:Compilation failure|test failures))|Errors while running CTest|The following tests FAILED)/,
/^(?:buildx \w*\s?failed with: )?(?:ERROR: )?(?:failed to build: )?(?:target \S+ )?(?:failed to solve: )?process ".*did not complete successfully/,/^(?:Traceback \(most recent|During handling of the above|The above exception was)/),
...rows("test",/^(?:FAILED|ERROR) (?:\[[\d.]+s\] )?(?<file>[^\s:]+\.\w+)(?:::(?<name>[^[]+?(?:\[.*?\])?))?(?: - (?<message>.*))?$/,{pattern:/^(?<name>[^\s:]+::\S.*?) (?:FAILED|ERROR)(?: +\[.*)?$/,
partial:!0},{pattern:/^_+ (?:ERROR (?:collecting|at \w+ of) |\[doctest\] )?(?<name>[^_ ].*?) _+$/,detail:/^E /,partial:!0},{pattern:/^(?:FAIL|ERROR): (?<name>\w+ \([\w.]+\).*)/,
detail:/^[\w.]*(?:Error|Exception)\b/},{pattern:/^● (?!\w+ Warning:?$)(?<name>.+)/,detail:"below",inFile:!0},{pattern:/^FAIL +(?<name>(?:\S+ +)?\S+\.\w+ [>[] .+)/,
detail:"below"},{pattern:/^✖ (?<name>.+) \([\d.]+ms\)$/,detail:"below",partial:!0},{pattern:/^(?:✕|\(fail\)|[×✗✘](?=.*\d ?m?s\)?$)) +(?:\d+ +(?=\[))?(?<name>.+)/,
partial:!0},{pattern:/^not ok \d+ (?:- )?(?<name>(?!.*# (?:TODO|SKIP)).+)/,detail:/^(?!(?:duration_ms|location|type|failureType):|---|error: \|)/,until:/^(?:stack:|\.\.\.$|ok \d|# |1\.\.)/},
{pattern:/^(?:---|===) FAIL: (?:(?<suite>\S+) (?=Test))?(?<name>\S+)/,inPackage:!0,detail:GO_MESSAGE,partial:!0},{pattern:/^FAIL\s+(?<name>\S+)(?:\t| +[\d.]+s$| \[\w+ failed\])/,
closesPackage:!0},{pattern:/^\[(?:FAIL|Fail|PANICKED!|Panic!|TIMEDOUT|INTERRUPTED)\] (?!in \[)(?<name>.*\[(?:It|(?:Just|Synchronized|Report)?(?:Before|After)\w+|DeferCleanup[^\]]*)\].*)/,
detail:"below",inGoTest:!0},{pattern:/^test (?<name>.+) \.\.\. FAILED/,partial:!0},{pattern:/^thread '(?<name>[^']+)' (?:\(\d+\) )?panicked at (?:'(?<message>.*)')?/,
detail:"below",partial:!0},/^(?:FAIL|SIG[A-Z]+|TIMEOUT) \[[ \d.]+s\] (?:\([ \d/]+\) )?(?<file>\S+) (?<name>.+)/,{pattern:/^(?:\[ERROR\] )?(?<name>[\w$]\S*)(?: --)? +Time elapsed: .*<<< (?:FAILURE|ERROR)/,
detail:"below"},{pattern:/^\[ERROR\] {2,}(?<name>[A-Z][\w$]*\.[\w$]+)(?::\d+|>| »)\S* ?(?<message>.*)/,partial:!0},{pattern:/^(?<name>[\w.$]+(?: \S+)*? > .+) FAILED(?: \(.*\))?$/,
detail:"below"},{pattern:/^Failed (?<name>\S.*) \[(?:< )?\d[\w .]*\]$/,detail:"below"},{pattern:/^\[xUnit\.net [\d:.]+\] +(?<name>.+) \[FAIL\]$/,partial:!0},/^rspec '?(?<file>[^\s:[]+)\S* # (?<name>.+)/,
{pattern:/^\d+\) (?:Failure:|Error:)$/,detail:"below"},{pattern:/^\d+\) (?<name>\S.*)/,detail:"below",partial:!0,nameGoesOn:!0},/^\[ +FAILED +\] (?<name>[^\s,]+)/,
/^\d+ - (?<name>.+) \((?<message>Failed|SEGFAULT|Timeout|Subprocess aborted|Not Run)\)/,/^Test [Cc]ase '(?<name>.+)' failed/,/^(?<name>\/\/\S+) +(?:FAILED|TIMEOUT) in /,
{pattern:/^(?<name>\w(?:[^.]|\.(?!\.\.))*)\.{3,}Failed$/,detail:"below",hook:!0}),...rows("file",{pattern:/^FAIL +(?:\S+ +)??(?<file>\S+\.\w+)(?: \(.*\))?$/,partial:!0},
/^(?<file>(?:[A-Z]:)?[\w./\\@[\]()+-]+\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css|json|ya?ml|md))$/),...rows("warning",/^(?:##\[warning\]|\[?warn(?:ing)?\b(?!\] \S+\.\w+$)|npm warn|W: |w: |\(node:\d+\) |\d+:\d+ +warning )/i,
/^\S+:? (?:- )?(?:warning|note)\b[\w ]{0,12}:|^\S+:\d+: \w*Warning: /,/^\S+:\d+:? (?:- )?[[(]?(?:\w*warn(?:ing)?|info(?:rmation)?|notice|hint)[\]):]|^⚠|^● \w+ Warning:?$/i),
...rows("diagnostic",/^(?:\S+ ){0,3}?[^\s:(]*(?::[^\s:(]+)?(?::\d+(?::\d+)?:?|\([\d,]+\) ?:)(?: -)? (?:fatal )?error\b/,/^(?:\S+ ?: )?(?:fatal )?error (?!NU1301)[A-Z]{1,6}\d{3,5}\b/,
{pattern:/^\d+:\d+ +(?:error|Error:|✖) /,inFile:!0},{pattern:/^\[ERROR\] \S+\.\w+:\[?\d+/,detail:/^(?:\[ERROR\] +)?symbol: /,partial:!0},/^e: \S+\.kts?\b/,{pattern:/^error\[[\w-]+\]: |^[A-Z]{1,4}\d{3,4} (?:\[\*\] )?[A-Z`]/,
detail:/^--> /},/^(?:vet: )?[^\s:]+\.\w+:\d+:\d+:? (?!required from|in |In |note|warning)\S/,/^\[warn\] \S+\.\w+$|^[Ww]ould reformat:? \S|^Diff in \S+/,/: (?:undefined reference to|multiple definition of) |\bthreshold .{0,60}not met/,
{pattern:/^CMake Error\b/,detail:"below"},/^(?:panic: |fatal error: |Fatal Python error: |FATAL ERROR: |WARNING: DATA RACE|SUMMARY: \w+Sanitizer)|\bSegmentation fault\b/),
...rows("plain",{pattern:/\[(?:It|(?:Just)?(?:Before|After)(?:Each|All|Suite))\](?! at: | - )(?<!^\[FAILED\].*)/,announces:!0,detail:/^\[(?:FAILED|PANICKED|TIMEDOUT)\] (?!in \[)|^<[^>]+>: |^(?:not )?to [a-z]+\b/,
until:/^-{20,}$/}),...rows("source",/^(?:>? ?\d+ +[|│]|\| |\d+:\d+ *$|[~^]{2,})/,/^(?:raise|throw|except|catch|return|def|if|with|import|from) \S.*[:;({)]$|^\++ [\w[]\S*(?:=| -|$)/),
...rows("frame",/^(?:at (?:async |new )?\S+(?: \[as \S+)?(?: ?\(.*| in .*)?$|File ".*", line \d|❯ (?:\S+ )?\S+:\d+|--> \S|# \S+:\d+|from \S+:\d+|#\d+ +0x|\d+: +(?:0x|[\w<]\S*::)|\.\.\. \d+ more|goroutine \d|test at \S+:\d|Stack Trace:|stack backtrace:)/,
/^\S+\.\w+:\d+(?::\d+)?(?::? in \S+| \+0x\w+|:(?: \w+)?)?$/),...rows("assertion",/^(?:E {2,}\S|> {2,}\S|[-+]? ?(?:Expected|Received|Actual|expected|actual|received|got|want|left|right|but was)\b|expect\(|assert(?:ion)?\b|Assert\.|Failure\/Error:|Error (?:Message|Trace):|\S+_test\.go:\d+: )/),
...rows("error",{pattern:/^npm (?:error|ERR!) /,detail:/^npm (?:error|ERR!) (?!code )/},{pattern:/^error: /,detail:/^(?:--> |Caused by)/},/^(?:Uncaught |Unhandled |Caused by: |Exception in thread "[^"]*" |[a-z ]{1,20}: )?[\w.$:]*(?:Error|Exception|Failure|Interrupt)(?: \[\w+\]| \(\w+\))?(?::|$)/,
/^(?:\[?(?:error|fatal|critical|fail(?:ed|ure)?)(?![\w/-]|\.\w)|E: |Err:\d|\[?ERR_|[❌✗⨯×✖✘]|\S{1,80}: (?:fatal |internal )?error\b|curl: \(\d|g?make\S* \*\*\*)/i,
/: (?:command not found|No such file or directory|Permission denied|unbound variable|Broken pipe)$|^Killed$|\(core dumped\)/),...rows("suspect",/(?<![\w/.-])(?:errors?|fail(?:s|ed|ures?|ing)?|fatal|exception|panic(?:ked)?|abort(?:ed|ing)?|crash(?:ed)?|denied|refus(?:ed|ing)|cannot|can't|could ?not|couldn't|unable to|did not|does not|not (?:found|accessible|allowed|permitted|supported)|no \w+ found|invalid|missing|unexpected|mismatch(?:ed)?|timed? ?out|killed|exceed(?:s|ed)|out of (?:memory|date|sync|bounds)|violations?|vulnerabilit\w+|conflicts?|regression|must|sig(?:segv|abrt|kill|int|term))(?![\w/-]|\.\w)/i,
/[a-z](?:Error|Exception|Failure)\b|\bE[A-Z]{5,}\b|^>>> |\bHTTP\S{0,4} [45]\d\d\b|^> \[.{1,80}\] RUN /)],SIGNATURE_CHARS=600,ANNOTATION="##[error]",PREFIX=new RegExp(
`^(?:${[/##\[(?:error|group)\]/,/#\d+ (?:\d+\.\d+ |(?! *0x))|\d+\.\d{2,3} /,/[a-z][\w.-]{0,60}[-_]\d+ +\| /,/[@a-z][\w@/-]{0,60}(?::[a-z][\w-]{0,40}| (?:build|test|lint))(?::[\w-]{1,40})?: /,
/[│┃] |➤ YN\d{4}: (?:[┌└·] )?/,/\[gw\d+\] \[ *\d+%\] /,/\[INFO\] |\d+>(?=\S)/,/\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]? /].map(({source})=>source).
join("|")}){1,3}`);function readLine(text,index){const body=text.replace(PREFIX,"").trimStart(),start=body.slice(0,SIGNATURE_CHARS),signature=SIGNATURES.find(({
pattern})=>pattern.test(start)),annotated=text.startsWith(ANNOTATION),role=signature?.role??"plain";return annotated&&!["test","diagnostic","relay","advice","ta\
lly","warning"].includes(role)?{index,text,body,role:"error",annotated}:{index,text,body,role,signature,annotated}}function isMeaningful({role}){return!["progre\
ss","advice","relay","tally","frame","source","warning"].includes(role)}function indentOf({text}){return text.replace(PREFIX,"").search(/\S|$/)}function clip(text,chars){
return text.length<=chars?text:`${text.slice(0,chars).replace(/[\uD800-\uDBFF]$/,"")}\u2026`}const SUMMARY_CHARS=240,WORKSPACE=/(?<![^\s'"(=[])(?:file:\/\/)?(?:[A-Z]:)?(?:\/[\w.-]+){0,4}?\/(?:_{0,2}work|__w|a)\/([\w.-]+)\/\1\//g,
IN_NAMES=[[/\\+/g,"/"],[/\s+/g," "],[/\/(?:tmp|_?temp|var\/folders)\/[^\s'":,)\]]+\/([a-z_-]+\.\w+)\b/gi,"/<tmp>/$1"],[/\/(?:tmp|_?temp|var\/folders)\/[^\s'":,)\]]+/gi,
"/<tmp>"],[WORKSPACE,""],[/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{9,}\b/gi,"<id>"],[/(localhost|127\.0\.0\.1|::1\]?):\d{4,5}\b/g,"$1"],[/(\.[a-z]\w{0,9})(?:(?::\d+){1,2}|:? ?[([]\d+(?:, ?\d+){0,3}[)\]])(?!\w)/gi,
"$1"],[/ (?:\((?:line \d+|retry #\d+|[\d.]+ ?m?s)\)|\[[\d.]+ ?m?s\]|\d+ms)(?: ─+)?$| ─+$/g,""]],IN_MESSAGES=[[/\b\d{4}[-/]\d\d[-/]\d\d(?:[T _]\d\d[:_]\d\d[\d:_.,]*(?:Z|[+-]\d\d:?\d\d)?)?/g,
"<time>"],[/\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\w{3} \d\d?|\d\d? \w{3})(?: \d{4})? )?\d\d?:\d\d:\d\d(?:[.,]\d+)?/g,"<time>"],[/(?<![\w.])(?:\d+[hm] ?){0,2}\d+(?:\.\d+)? ?(?:[nµum]?s|m|(?:milli)?sec(?:ond)?s?|min(?:ute)?s?)\b/g,
"<time>"],[/\b\d{1,3}(?:\.\d{1,3}){3}:\d+|(?<=\(|IP: )\d{1,3}(?:\.\d{1,3}){3}|:::\d+/g,"<address>"],[/\b(line|column|port|pid|process|goroutine|seed|attempt|request[ _-]?id)\b['"]?[ =:#]{1,3}\d[\w:-]*/gi,
"$1"],[/^\d+:\d+ |\b(Dockerfile|Makefile|node):\d+|==\d+==|\b\d+ (?=Killed|Segm|Abort)/g,"$1"],[/^(?:@@ [-+\d, ]+ @@|index \w+\.\.\w+)|\+0x[\da-f]+/g,""],[/\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}\b|(?<![\d.])[1-3]\d{9,12}\b|(?<=@)[\da-f]{6,8}\b/g,
"<id>"]],rewritten=(text,rewrites)=>rewrites.reduce((result,[pattern,by])=>result.replace(pattern,by),text).trim();function stableName(name){return rewritten(name,
IN_NAMES)}function stableMessage(message){return rewritten(stableName(message),IN_MESSAGES)}function withoutWorkspace(text){return text.replace(WORKSPACE,"").replace(
/\s+/g," ")}function summarise(text){return clip(withoutWorkspace(text),SUMMARY_CHARS)}function fingerprintOf(parts){return(0,external_node_crypto_.createHash)(
"sha256").update(parts.join(`
`)).digest("hex").slice(0,16)}const WORTH={error:10,suspect:5,assertion:4,plain:1},HALF_DISTANCE=25,EARLIER_SHARE=.7,MAX_LINES=1e3,EXIT_STATUS=/\bexit(?:ed|ing)?(?: with)?(?: (?:exit|non-zero))?[ -]?(?:code|status)\W{0,3}[1-9]|\breturned (?:a )?non-zero/i,
EMPTY_WORDS=/\b(?:\w*error|errors|err|fatal|fail\w*|exception|abort\w*|exit\w*|code|status|build\w*|compil\w+|command|process|script|task|job|step|tests?|checks?|run|retries|attempts?|some|many|too|one|more|there|were|was|has|have|had|been|the|with|for|due|and|occurred|found|encountered|because|of|or|to|an?|in|see|above|below|previous|following|logs?|details|output|npm|during|while|finished|completed|\d+)\b/gi,
ENDS_IN_FAILURE=/\b(?:failed|failures?|errors)(?: \([^()]*\))?[.!]*$/i,COUNTER=/^[a-z][\w ()/+-]*(?: {2,}|: +)[\d.]+ ?\w?%?$/i,HINT=/^(?:npm \w+)?\W*(?:https?|if|to|please|see|try|run|use|for (?:more|details|help)|you (?:can|may)|learn more|read more|note|help|hint|tip|info|debug)\b/i,
CARRIES_ON=/\b(?:retrying|ignor(?:ed|ing)|skipping|continuing|falling back|non-fatal)\b/i,DIFF_OR_ECHO=/^(?:(?:>+ +)?\d+ +[-+|]|\d+$|[-+]{1,3}(?:\s|$)|@@ |\$ |\[command\]|##\[)/,
SHELL_ERROR=/^[a-z/.][\w./-]*: \S/,ONLY_A_CODE=/\bcode [A-Z\d_]+$/,UNDERLINES=/^\^[-^~]* \w+/,DIFF_START=/^(?:diff -|--- \S+\.\w)/,IN_DIFF=/^(?:[-+ \\]|@@ |index |(?:new|deleted|old) (?:file )?mode )/,
PLACE=/^(?:-->|╭─|┌─|on \S+ line \d)/;function tellingLine(output){const end=endOf(output),lines=output.slice(Math.max(0,end-MAX_LINES),end);let inDiff=!1;
const worths=lines.map((line,at)=>inDiff&&IN_DIFF.test(line.text)?0:(inDiff=DIFF_START.test(line.text),inDiff?4:worthOf(lines,at))),epilogue=epilogueStart(lines,
worths);let distance=0;const scores=lines.map(()=>0);for(let at=lines.length-1;at>=0;at--){const worth=(worths[at]??0)*(at>=epilogue&&!lines[at]?.annotated?.1:1);
scores[at]=worth/(1+distance/HALF_DISTANCE),worth>0&&at<epilogue&&!continuesError(lines,at)&&distance++}const best=Math.max(0,...scores);if(best===0)return;const share=best>
1.5?EARLIER_SHARE:1;return lines[scores.findIndex(score=>score>=best*share)]}function isWrapper(text){const rest=text.replace(EMPTY_WORDS,"").match(new RegExp("\
\\p{L}{2,}","gu"))??[],status=EXIT_STATUS.exec(text);return status?!/: \D{8}/.test(text.slice(status.index+status[0].length)):rest.length===0||ONLY_A_CODE.test(
text)||rest.length<4&&ENDS_IN_FAILURE.test(text)}function endOf(lines){const end=lines.findLastIndex(({annotated})=>annotated)+1||lines.length,exit=lines.findLastIndex(
({body},at)=>at<end&&/^\+ exit [1-9]/.test(body));return exit>0?exit:end}function worthOf(lines,at){const line=lines[at];if(!line)return 0;const{role,body,annotated}=line;
if(role==="warning"&&annotated)return 2;if(UNDERLINES.test(body))return 8;let worth=role==="suspect"&&SHELL_ERROR.test(body)?10:WORTH[role]??0;if(worth===0||DIFF_OR_ECHO.
test(body)||COUNTER.test(body))return 0;const[above,below]=[lines[at-1],lines[at+1]];return below&&PLACE.test(below.body)?15:isWrapper(body)?Math.min(worth,1.2)*
(EXIT_STATUS.test(body)?.5:1):((HINT.test(body)||CARRIES_ON.test(body))&&(worth*=.15),role==="plain"&&above&&announces(above)&&(worth*=4),role==="plain"&&above?.
role==="plain"&&wrapsOnto(above,line)&&(worth*=.5),role!=="error"&&body.endsWith(":")&&(worth*=.6),continuesError(lines,at)&&(worth*=.4),annotated&&(worth*=1.5),
role==="error"&&endsTrace(lines,at)&&(worth*=2),role!=="plain"&&lines.slice(at+1,at+3).some(reportsExit)&&(worth*=1.3),worth)}function announces({role,body}){return role!==
"error"&&role!=="suspect"?!1:body.endsWith(":")||isWrapper(body)&&!EXIT_STATUS.test(body)&&!COUNTER.test(body)}function continuesError(lines,at){const markOf=line=>line?.
body.split(" ")[0];return lines[at]?.role!=="error"||markOf(lines[at-1])!==markOf(lines[at])?!1:lines.slice(Math.max(0,at-3),at).some(line=>markOf(line)===markOf(
lines[at])&&!isWrapper(line.body))}function wrapsOnto(above,line){return/^[a-z]+ /.test(line.body)&&above.body.length>40&&/[\w,]$/.test(above.body)}function reportsExit({
body}){return EXIT_STATUS.test(body)}function endsTrace(lines,at){const above=lines[at-1];if(lines[at+1]?.role==="frame"&&lines[at+1]?.body.startsWith("at "))return!0;
const frames=lines.slice(Math.max(0,at-7),at);return!!above&&indentOf(above)>0&&frames.some(({body})=>body.startsWith('File "'))}function epilogueStart(lines,worths){
const isOpen=({text})=>/^(?:##\[group\]|::group::)/.test(text),start=lines.findLastIndex(isOpen),close=lines.findLastIndex(({text})=>/^(?:##\[endgroup\]|::endgroup::)/.
test(text)),isLast=close>start&&worths.slice(close).every(worth=>worth<1),isTrap=lines.slice(Math.max(0,start-3),Math.max(0,start)).some(({body})=>body.startsWith(
"+ ")),failedBefore=worths.slice(Math.max(0,start-30),Math.max(0,start)).some(worth=>worth>1);return start>0&&isLast&&(failedBefore||isTrap)?start:lines.length}
const CAUSE_CHARS=200,TITLE_CHARS=130,END_CHARS=80,COUNTS_WARNINGS=/\b(?:too many|[1-9]\d*) warnings?\b|warnings (?:\w+ ){0,2}as errors/i,LONG_WORD=/(?<!\S)([!-~]{25})[!-~]{15,}([!-~]{45})(?!\S)/g,
LONG_PATH=/(?<![^\s'"(=])(?:\/?[\w.@+-]+\/){3,}(?=[\w.@+-]+\/[\w.@+-])/g;function causeLine(step){const named=step.namedFailures().filter(({outage})=>!outage),first=named.
find(({kind})=>kind!=="error")??named[0];if(!first)return unnamedCause(step);const{title=first.summary,reason}=first;if(!reason)return title;const room=Math.max(
TITLE_CHARS,CAUSE_CHARS-reason.length-2);return clip(`${shortened(title,room)}: ${reason}`,CAUSE_CHARS-1)}function unnamedCause(step){const{lines}=step,line=tellingLine(
lines)??step.closingLines().at(-1);if(!line)return"";const at=lines.indexOf(line),subject=line.body.endsWith(":")?lines.slice(at+1,at+2).find(isMeaningful):COUNTS_WARNINGS.
test(line.body)?lines.slice(0,at).findLast(({role})=>role==="warning"):void 0;return subject?`${line.body} ${subject.body}`:line.body}function shortened(line,chars=CAUSE_CHARS){
const whole=withoutWorkspace(line);if(whole.length<=chars)return whole;const text=whole.replace(LONG_PATH,"\u2026/").replace(LONG_WORD,"$1\u2026$2");if(text.length<=
chars)return text;if(/[a-z)'"`]\. [A-Z]/.exec(text.slice(0,chars))&&!text.slice(chars).includes(": "))return clip(text,chars-1);const end=text.slice(-END_CHARS).
replace(/^[\uDC00-\uDFFF]/,"");return`${clip(text,chars-END_CHARS-1)}${end}`}const anyOf=(...patterns)=>new RegExp(patterns.map(({source})=>source).join("|"),"i"),
LOST_RUNNER=anyOf(/runner has received a shutdown signal|lost communication with the server/,/was not acquired by runner|runner .{0,60}(?:encountered an error while running|did not connect)/,
/pod failed to come online|spot instance .{0,30}(?:interrupt|terminat|reclaim)|node was (?:preempted|shut down)/,/GitHub Actions has encountered an internal error/),
TIME_LIMIT=/exceeded the maximum execution time|^The (?:action|step) .{0,200}has timed out/i,CANCELLATION=anyOf(/^(?:Error: )?(?:The operation|A task|The (?:run|job|strategy configuration)) was cancell?ed/,
/^Cancell?ing since a higher priority|\bstep cancell?ed\b|^received SIG(?:INT|TERM)/),PROGRAM_ERROR=/\b(?:Assertion|Syntax|Reference|Import|ModuleNotFound|Attribute|Name|Key|Value)Error\b|\bTypeError: (?!fetch failed|terminated)/,
LASTING=anyOf(PROGRAM_ERROR,/\b(?:E404|ERESOLVE|ETARGET)\b|\b404\b.{0,5}not found|manifest unknown|from versions: \d|unknown revision|couldn't find remote ref/),
RECOVERY=/\b(?:falling back|continuing|ignoring|non-fatal|succeeded|successfully)\b|^added \d+ packages/i,AFTERMATH=anyOf(/fetch|download|install|connect|resol(?:ve|ution)|pull|push|clon(?:e|ing)|upload|transfer|request|response|retr(?:y|ies|iev)|attempt|network|registry|repositor|index|http|proxy|archive/,
/^npm (?:error|ERR!) |exit(?:ed)? (?:with )?(?:code|status)|non-zero|failed to (?:solve|build|get|load|query)|matching distribution|satisfies the req|(?:locate|select|such) package|unexpected end of file|not in gzip|\btar: |giving up|aborting/),
GAVE_UP=/\b(?:fail(?:ed|ure)|aborted|exiting|could not|unable to)\b|^(?:INFO\b|fatal: )/i,BEFORE_A_HOST=anyOf(/\b(?:https?|wss?|tcp|ssh|git|postgres\w*|mysql|redis|mongodb|amqp):\/\/(?:[^\s/@]{1,100}@)?/,
/\b(?:ENOTFOUND|EAI_AGAIN|UnknownHostException:|getaddrinfo for|resolve host(?:name)?:?) |\blookup (?=\S+(?: on |:))/,/\bhost(?: ?name)?(?:[=:] ?| (?=['"]))|\bconnect\w* to (?=[\w-]+\.\w)/,
/\b(?:to|tcp) (?=[\w.-]{1,100}(?::\d| port \d))/),HOST=new RegExp(`(?:${BEFORE_A_HOST.source})['"]?([a-z][\\w.-]{0,100})`,"gi"),OWN_ADDRESS=/localhost|\b127\.0\.0\.1\b|\b0\.0\.0\.0|::1\b|\.sock\b|\w\.(?:test|invalid|local|svc|internal)(?![\w.-])/i,
PRIVATE_ADDRESS=/(?<![\w.-])(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+(?![\w.-])/,NOT_THE_PARTY=/[\d.]{7,15}:\d+->|(?:[\d.]{7,15}|\[::1\]):53\b/g,
HELP_LINK=/\b(?:see|visit|more|details|refer|docs?)\b[\w :]{0,20}https?:\S+/gi;function partyIn(text){const said=text.replace(NOT_THE_PARTY,"").replace(HELP_LINK,
"");if(OWN_ADDRESS.test(said))return"own";const hosts=[...said.matchAll(HOST)].map(([,host=""])=>host.replace(/\.+$/,"")),dotted=hosts.filter(host=>host.includes(
"."));return dotted.some(host=>!/\b(?:example\.|mock\b|fake\b)/i.test(host))?"remote":hosts.length>dotted.length||PRIVATE_ADDRESS.test(said)?"own":void 0}const STATUS=/(?:408|429|50[0234]|52\d|530)(?![\w/%-]|[.,:]\d| (?:[kmg]i?b|ms|bytes)\b)/.
source,SURE_SYMPTOM=anyOf(/\b(?:EAI_AGAIN|ENOTFOUND)\b|(?:not|n't|unable to|failed to) (?:be )?(?:resolve|lookup) (?:host|proxy|address)|name ?resolution|failure resolving|\bdns (?:error|lookup|resolution)/,
/(?:name|host|service)\b.{0,30}\b(?:not known|not be resolved)|no such host|UnknownHost|server misbehaving/,/\bE(?:CONN(?:RESET|ABORTED)|(?:SOCKET)?TIMEDOUT|(?:NET|HOST)UNREACH)\b|ERR_(?:SOCKET|CONNECT|HEADERS|BODY)_TIMEOUT|UND_ERR_SOCKET|no route to host/,
/\b(?:connection|socket|network|remote (?:end|host)|peer|handshake)(?: \w+){0,2}[ _]?(?:reset|time[d ]{0,2}out|abort|broken|fail|closed (?:by|before|pre|un|con|without)|forcibly|lost|h[au]ng up|unreachable|terminat)|\b(?:network|socket) ?(?:error|exception)|(?:^|: )fetch failed$/,
/\b(?:connect|read|request|open|i\/o|client)[ .]?time[d ]{0,2}out|HttpClient\.Timeout|\bcurl(?::| error)? \(?(?:6|7|18|28|35|52|55|56|92)\b/,/early EOF|unexpected disconnect|Incomplete ?Read|empty reply|stream error: stream|GOAWAY|\b(?:SSL|TLS|GnuTLS).{0,40}(?:SYSCALL|EOF|recv error|non-properly|bad record)|EOF occurred|before secure TLS/,
/bad ?gateway|(?:service|server|backend)s?(?: \w+){0,2} ?(?:un|n't |not )available|gateway ?time-?out|internal ?server ?error|from (?:an )?intermediary/,new RegExp(
`(?:\\b(?:HTTP(?:/[\\d.]+|Error)?|status(?:[ _]?code)?|response(?: code)?|returned|responded with|error|too many)[ :='"(]{1,4}|\\bcode E|_FETCH_)${STATUS}|\\b${STATUS}\
 Server Error`),/too ?many ?requests|rate[ -]?limit(?:ed|.{0,20}(?:exceeded|reached|hit))|(?:exceeded|reached|hit).{0,30}rate[ -]?limit|(?:request rate|rate exceeded)\b|Throttl(?:ed|ingException)/,
/hash sum mismatch|mirror sync|(?:all|any) mirror|could not get lock|(?:resource|text file) busy/),VAGUE_SYMPTOM=anyOf(/(?<!test )\btime[d ]{0,2}out\b(?![=-]|:? \d+$| waiting| retrying)|TimeoutE|deadline exceeded|\bEOF\b|\bpremature|broken pipe|unavailable|unreachable|overloaded|temporar(?:y (?:error|fail)|ily)|try again later/,
/(?:connection |CONN)refused|\b(?:not|n't|unable to|failed to|error|attempts to) (?:be )?(?:connect|reach|establish|sending request)|trouble with your network|after \d+ (?:attempts|retries|tries)|(?:max\w*|too many) retries|server.{0,20}(?:error|fail)/,
new RegExp(`(?:[:-] |\\(|\\b(?:with|got|code) |https?:\\S{1,300} )${STATUS}`)),TRANSFER=/download|upload|\b(?:pull|push|clon)(?:e|ed|ing)?\b(?! request)|\bregistry|\bmirror|:443\b|port[ =]443\b/i,
REQUEST=/request|respon|fetch|connect|transfer|reach|retriev|access|\b(?:get|head|post|put|read|reading|import|dial)\b/i;function isOutage(text,isKnownRemote=!1){
const isSure=SURE_SYMPTOM.test(text);return!isSure&&!VAGUE_SYMPTOM.test(text)||partyIn(text)==="own"?!1:isSure||isKnownRemote||TRANSFER.test(text)||isRemoteRequest(
text)}function isRemoteRequest(text){return partyIn(text)==="remote"&&(REQUEST.test(text)||TRANSFER.test(text))}function isOwnServiceDown(text){return(SURE_SYMPTOM.
test(text)||VAGUE_SYMPTOM.test(text))&&partyIn(text)==="own"}const REFUSAL=anyOf(/\bun(?:authori[sz]ed|authenticated)\b|\bnot (?:authori[sz]ed|authenticated|logged in|accessible by)|must be (?:logged in|authenticated)|interactive login|ENEEDAUTH/,
/\b(?:auth(?:entication|ori[sz]ation)?|log[ -]?in)(?: \w+)? (?:fail|error|required|denied)|(?:failed to|unable to|could not|error|requires?) (?:authenticat|authori[sz]|log(?:ging)? ?in\b)/,
/\bE40[13]\b|_FETCH_40[13]|\b40[13]\b.{0,20}forbidden|forbidden.{0,5}403|(?:HTTP\S{0,5}|status(?: ?code)?|response|error)[ :='"(]{1,4}40[123]\b/,/access ?denied|\bdenied: |permission_denied|permission denied \(|permission to \S+ denied|insufficient[ _](?:scope|permission|privilege)|(?:not|n't) have (?:\w+ ){0,2}(?:permission|access)|access .{0,30}not granted/,
/protected branch|repository rule violation|refusing to allow|not (?:allowed to (?:be used|deploy|push)|permitted to)/),CREDENTIAL=anyOf(/(?<![a-z])token(?![a-z]| ['"`]\W)|(?<![a-z])(?:secrets?|password|passphrase|username)(?![a-z])|credential/,
/(?:api|access|private|ssh|deploy|licen[cs]e|signing|record|account|auth)[ _-]?(?:key|token)|\b(?:app|client|tenant)[ _-]?id\b|_(?:key|pat)\b/),LACK=anyOf(/\b(?:missing|empty|unset|undefined|required|invalid|incorrect|bad|wrong|expired|revoked|blank)\b|\bno (?!such|\w+ (?:leak|detect))/,
/(?:\b(?:can)?not|n't|\bunable to|\bfailed to) (?:been |be )?(?:set|provided?|suppl|specif|defined|configured|found|find|load|retrieve|locate|read|get|valid|present|available)/,
/\b(?:must|please|need to|necessary to|to use .{1,60},) (?:be )?(?:set|provide|supply|specif|define|pass)/),REQUIRED_INPUT=/\binput required\b|\b(?:missing|empty) (?:required )?input\b(?! file)|\b(?:input|parameter) ['"`]?[\w-]+['"`]? (?:is )?(?:required|missing|empty)|Parameter required/i,
GATE=anyOf(/spending limit|payments have failed|billing issue|storage quota has been hit|budget is preventing|payment required/,/\b(?:missing|requires?|required|needs?|must have|add|no|without|waiting for)\b[^.]{0,50}\blabels?\b(?! (?:element|prop|attr))|\blabels? (?:is |are )?(?:required|missing|error)|\bdo[ -]not[ -]merge\b/,
/(?:requires?|needs?|awaiting|waiting for)\b[^.]{0,30}\bapprovals?\b|approval (?:is )?required|\bsign(?:ed)? (?:the|our) (?:CLA|Contributor License)/),ABOUT_THE_PROJECT=/\b(?:pars(?:e|er|ing)|syntax|(?:unexpected|unknown) token|property ['"`]|vulnerab\w+|hard-?coded|for user ['"])|\bin type\b/i,
PATH=/\S{0,200}\/\S*|\b[\w-]{1,60}\.(?:[cm]?[jt]sx?|py|go|rs|rb|java)\b/g,NEARBY_CHARS=80;function needsAPerson(text,emptySettings2){if(GATE.test(text)||REQUIRED_INPUT.
test(text))return!0;if(ABOUT_THE_PROJECT.test(text))return!1;if(REFUSAL.test(text))return partyIn(text)!=="own";const words=text.replace(PATH," ");return[...words.
matchAll(new RegExp(LACK,"gi"))].some(({index})=>{const near=words.slice(Math.max(0,index-NEARBY_CHARS),index+NEARBY_CHARS),names=near.split(/[^\w-]+/);return isCredential(
near)||emptySettings2.some(name=>names.includes(name))})}function isCredential(text){return CREDENTIAL.test(text.replace(/([a-z])([A-Z])/g,"$1 $2"))}const FETCHING_ACTION=/^Run \S*(?:setup|install|toolchain|checkout|cache|artifact|download|upload|login|auth|codecov|coveralls)\S*@/i,
FETCHING_COMMAND=/^(?:sudo )?(?:curl|wget|gh|(?:python3? -m |uv )?[\w-]+ (?:-\S+ )*(?:install|ci|add|update|restore|sync|fetch|pull|push|clone|login|mod download))(?: |$)/,
BUILD_TOOL=/^(?:sudo )?(?:mvn|make|ninja|gradle|helm|cmake)\b/,SIGN_IN_ACTION=/^Run \S*[/-](?:login|auth|credentials|token|ssh-agent|import-gpg)\b\S*@/i,DELIVERY=/deploy|publish|release|upload|push|login|notif|sonar|snyk|codecov|coveralls/i,
commandsOf=({script})=>script.flatMap(({text})=>text.split(/&&|;/)).map(command=>command.trim()).filter(command=>!/^(?:$|[#-]|(?:set|cd|echo|export|mkdir) )/.test(
command));function onlyTransfers(header){if(!header)return!1;if(FETCHING_ACTION.test(header.title.body))return!0;const commands=commandsOf(header);return commands.
length>0&&commands.every(command=>FETCHING_COMMAND.test(command)&&!BUILD_TOOL.test(command))}function signsIn(header){return SIGN_IN_ACTION.test(header?.title.body??
"")}function delivers(header){return DELIVERY.test(header?.title.body.replace(/@.*| -.*/,"")??"")}function emptySettings(header){return(header?.settings??[]).flatMap(
line=>/^ {2}([\w-]+): ?$/.exec(line)?.[1]??[])}const MAX_UNRELATED_LINES=4,MAX_UNRELATED_LINES_OF_A_TRANSFER=10,MAX_LINES_WITHOUT_A_SECRET=10,LINES_OF_A_MESSAGE=3,
RECENT_LINES=15,isComplaint=({role})=>role==="error"||role==="suspect";function outsideCause(step,hasSecrets){const closing=step.closingLines(),crash=closing.find(
({role,body})=>role==="error"&&PROGRAM_ERROR.test(body));if(crash)return lacksAVariable(crash.body)?{kind:"setup",cause:crash.body}:void 0;const found=lastSymptom(
withoutActionEpilogue(closing),step);if(found)return isDoubtful(found,step)?void 0:found;const error=closing.findLast(isComplaint);return error&&lacksASecret(step,
hasSecrets)?{kind:"setup",cause:error.body}:void 0}function lacksAVariable(crash){const variable=/\b[A-Z]+_[A-Z_]+\b/.exec(crash)?.[0]??"";return isCredential(variable)&&
(crash.startsWith("KeyError")||needsAPerson(crash,[]))}function withoutActionEpilogue(closing){const last=closing.at(-1),quoted=closing.findLastIndex(line=>line!==
last&&["relay","error"].includes(line.role)&&last?.body.endsWith(line.body));return last?.annotated&&quoted>=0&&!closing[quoted]?.annotated?closing.slice(0,quoted+
1):closing}function lastSymptom(closing,{header}){const transfers=onlyTransfers(header),empty=emptySettings(header);let unrelated=0,requestFailed=!1;for(const[at,
line]of[...closing.entries()].reverse()){const{role,body}=line;if(["progress","advice","frame","source"].includes(role))continue;if(role==="warning"){if(requestFailed&&
unrelated===0&&!/cache/i.test(body)&&isOutage(body,transfers))return{kind:"transient",cause:body};continue}if(role==="tally"&&/[1-9]\d* fail|fail\w*[:=] ?[1-9]/i.
test(body))return;if(role==="relay"||role==="tally"||body.startsWith("[command]"))continue;if(LASTING.test(body)||RECOVERY.test(body)&&role!=="error"||isOwnServiceDown(
body))return;const above=closing.slice(0,at).filter(isMeaningful).slice(-LINES_OF_A_MESSAGE),isRemote=transfers||above.some(each=>isComplaint(each)&&isRemoteRequest(
each.body));if(isOutage(body,isRemote&&role!=="plain"))return above.some(each=>isComplaint(each)&&LASTING.test(each.body))?void 0:{kind:"transient",cause:body};
if(needsAPerson(body,empty)){const outage=above.find(each=>isOutage(each.body));return outage?{kind:"transient",cause:outage.body}:{kind:"setup",cause:body}}if(AFTERMATH.
test(body)?requestFailed||=role==="error":unrelated+=weightOf(line),unrelated>=(transfers?MAX_UNRELATED_LINES_OF_A_TRANSFER:MAX_UNRELATED_LINES))break}}function weightOf(line){
const{role,body}=line;return role==="error"?MAX_UNRELATED_LINES/(GAVE_UP.test(body)?2:1):indentOf(line)>0||GAVE_UP.test(body)||isCredential(body)?0:role==="plai\
n"?1:MAX_UNRELATED_LINES/2}function isDoubtful({kind,cause},step){const closing=step.closingLines();if(kind==="transient"){const recent=onlyTransfers(step.header)?
[]:closing.filter(isMeaningful).slice(-RECENT_LINES),context=[...step.header?.script??[],...recent];return partyIn(cause)!=="remote"&&context.some(({text})=>partyIn(
text)==="own")}const line=closing.findLast(({body})=>body===cause),empty=emptySettings(step.header),errors=closing.filter(({role,index})=>role==="error"&&index<
(line?.index??0));return line?.role!=="error"&&errors.length>0&&!errors.some(({body})=>needsAPerson(body,empty)||AFTERMATH.test(body))}function lacksASecret(step,hasSecrets){
const{header}=step,isEmpty=emptySettings(header).some(isCredential);if(signsIn(header))return isEmpty||!hasSecrets;const isShort=step.closingLines().filter(isMeaningful).
length<=MAX_LINES_WITHOUT_A_SECRET;return isEmpty&&!hasSecrets&&isShort&&delivers(header)}function classify({failed,hasSecrets}){const results=failed.map(step=>({
step,result:classifyStep(step,hasSecrets)}));return(results.find(({step,result})=>result.kind==="code"&&step.namedFailures().length>0)??results[0])?.result??{kind:"\
code",cause:""}}function classifyStep(step,hasSecrets){const closing=step.closingLines(),named=step.namedFailures(),fromRunner=closing.filter(({annotated})=>annotated||
!step.hasError),said=pattern=>fromRunner.findLast(({role,body})=>!["progress","test"].includes(role)&&pattern.test(body))?.body,timeLimit=said(TIME_LIMIT);if(timeLimit)
return{kind:"code",cause:named[0]?.summary??timeLimit};const lostRunner=said(LOST_RUNNER);if(lostRunner&&named.length===0)return{kind:"transient",cause:lostRunner};
const cancellation=said(CANCELLATION),stalled=cancellation&&stalledDownload(step);return stalled?{kind:"transient",cause:stalled}:cancellation&&!lostRunner?{kind:"\
cancelled",cause:cancellation}:named.find(({outage})=>!outage)?{kind:"code",cause:causeLine(step)}:named[0]?.outage?{kind:"transient",cause:named[0].outage}:outsideCause(
step,hasSecrets)??{kind:"code",cause:causeLine(step)}}function stalledDownload(step){if(!step.header)return step.closingLines().slice(-3).find(({role,body})=>role===
"warning"&&partyIn(body)==="remote"&&CANCELLATION.test(body.replace(/^.*Error: /,"")))?.body}const AGGREGATOR_ACTION=/^Run \S+\/alls-green@/,RESULT=/\b(?:success|failure|cancelled|skipped)\b|\bneeds\.\S{1,100}\.result/,
BLAMES_JOBS=/\b(?:jobs?|checks?|dependenc\w+|needs|upstream|matrix)\b/i,ONLY_COMPARES=/^(?:$|[^a-z./$]|\w+=|(?:if|then|elif|else|fi|for|while|read|do|done|case|esac|in|echo|printf|exit|test|true|false|set|jq|grep|declare|local|break|continue|success|failure|cancelled|skipped)(?![\w-]))/i;
function sumsUp({failed,didWork}){return failed.every(({header})=>header?[header.title,header.action].some(line=>line&&AGGREGATOR_ACTION.test(line.body))?!0:!didWork&&
comparesResults(header):!1)}function comparesResults({title,script,settings}){const text=(script.length>0?script.map(({text:text2})=>text2):[title.body.slice(4)]).
join(`
`);return text.replace(/\$\(/g,";").replace(/"[^";]*"|'[^']*'/g,'""').split(/[\n;|&]|\b(?:if|then|do|else) /).every(command=>ONLY_COMPARES.test(command.trim()))?
text.trim()==="exit 1"||BLAMES_JOBS.test(text)||[text,...settings].some(each=>RESULT.test(each)):!1}const relevance_WORTH={test:{own:100,context:.5},diagnostic:{
own:100,context:.5},tally:{own:80,context:.5},error:{own:70,context:1.2},assertion:{own:45,context:1.3},relay:{own:45,context:.5},suspect:{own:24,context:1.1},file:{
own:6,context:1.2},frame:{own:6,context:1},warning:{own:4,context:.4},source:{own:1,context:.6},plain:{own:2,context:.8},advice:{own:.5,context:.1},progress:{own:.1,
context:.04}},ANNOTATION_WORTH=110,NEW_FILE_WORTH={failure:60,frame:25},FATAL_FACTOR=2,PARTIAL_SHARE=.7,FILE_NAME=/(?<![\w.-])[\w.-]{1,80}\.[a-z]{1,6}(?=[:(" ]|$)/,
LAST_LINE_WORTH=90,relevance_HALF_DISTANCE={below:6,above:1.5,fromTheEnd:12},REACH_LINES={below:40,above:6},CONTEXT_SHARE=.6,ANCHORS=["test","diagnostic","error",
"assertion","suspect","relay"],LIBRARY_PATH=/node_modules|node:internal|(?:site|dist)-packages|\/lib\/python|\/rustc\/|\.cargo\/|\/gems\/|\/go\/(?:src|pkg)|\/src\/(?:runtime|testing)\/|^at (?:java|jdk|sun|org\.(?:junit|gradle|apache\.maven)|System|Microsoft)\b|^\d+: +(?:core|std|__)/;
function relevanceOf(lines){const shapes=lines.map(shapeOf),own=ownWorth(lines,shapes),borrowed=lines.map(()=>0),lend=(from,worth,step,reach,half)=>{for(let distance=1;distance<=
reach;distance++){const at=from+step*distance,line=lines[at];if(!line||Math.abs(line.index-(lines[from]?.index??line.index))>reach)return;const share=worth*half/
(half+distance-1);borrowed[at]=Math.max(borrowed[at]??0,share*relevance_WORTH[line.role].context)}};lines.forEach(({role},at)=>{if(!ANCHORS.includes(role))return;
const worth=(own[at]??0)*CONTEXT_SHARE;worth<1||(lend(at,worth,1,REACH_LINES.below,relevance_HALF_DISTANCE.below),lend(at,worth,-1,REACH_LINES.above,relevance_HALF_DISTANCE.
above))});const end=lines.findLastIndex(({annotated})=>annotated)+1||lines.length;lend(end,LAST_LINE_WORTH,-1,end,relevance_HALF_DISTANCE.fromTheEnd);const scores=lines.
map((line,at)=>{const isLibraryFrame=line.role==="frame"&&LIBRARY_PATH.test(line.body);return(borrowed[at]??0)*(isLibraryFrame?.2:1)}),[sameText,sameShape]=[counter(),
counter()];for(const at of bestFirst(scores.map((score,at2)=>score+(own[at2]??0)))){const line=lines[at];if(!line)continue;const repeats=sameText(line.body),context=(scores[at]??
0)/(1+sameShape(shapes[at]??"")/3);scores[at]=((own[at]??0)+context)/(1+repeats*(line.role==="assertion"?1:8))}return scores}function mostRelevant(lines,count){
const candidates=nearFailures(lines);return bestFirst(relevanceOf(candidates)).slice(0,count).flatMap(at=>candidates[at]??[])}function nearFailures(lines){const near=lines.
map(()=>!1);return lines.forEach(({role},at)=>{relevance_WORTH[role].own<relevance_WORTH.suspect.own||near.fill(!0,Math.max(0,at-REACH_LINES.above),at+REACH_LINES.
below)}),lines.filter((_,at)=>near[at])}function ownWorth(lines,shapes){const[sameText,sameShape,sameSignature,sameFile]=[counter(),counter(),counter(),counter()];
let files=0;return lines.map((line,at)=>{const full=line.annotated&&line.role!=="advice"?ANNOTATION_WORTH:relevance_WORTH[line.role].own;if(sameText(line.body)>
0)return 0;const alike=sameShape(shapes[at]??""),kindred=alike>0?0:sameSignature(line.signature),isNamed=line.role==="test"||line.role==="diagnostic",urgency=isNamed&&
line.body.includes("fatal error")?FATAL_FACTOR:1,worth=full*urgency/(1+alike*(isNamed?.7:1.5))/(1+kindred/10);if(!isNamed&&line.role!=="frame")return worth;const file=LIBRARY_PATH.
test(line.body)?void 0:FILE_NAME.exec(line.body)?.[0];return!file||sameFile(file)>0?line.signature?.partial?worth*PARTIAL_SHARE:worth:Math.max(worth,NEW_FILE_WORTH[isNamed?
"failure":"frame"]/(1+files++/20))})}function shapeOf({body,role}){const words=body.slice(0,200).replace(/"[^"]*"|'[^']*'|`[^`]*`|\[[^[\]]*\]/g,"").split(" "),varies=role===
"test"?/^\W*\d/:/[/\\]|^\W*\d|\d\W*\d\W*[a-z]/,shape=words.filter(word=>!varies.test(word)).join(" ");return shape.length<4?body.replace(/\d+/g,""):shape.replace(
/(?<![A-Z\d])\d+/g,"")}function bestFirst(scores){return[...scores.keys()].sort((a,b)=>(scores[b]??0)-(scores[a]??0))}function counter(){const counts=new Map;return key=>{
const count=counts.get(key)??0;return counts.set(key,count+1),count}}const EXCERPT_BYTES=8192,GAP="\u2026",GAP_BYTES=Buffer.byteLength(`${GAP}
`),LINE_CHARS={telling:500,other:240},DOUBLE_COST_BYTES=250,ESSENTIAL=1e3,SCRIPT_WORTH=60,STEP_WEIGHT={laterFailure:.6,earlier:.05},MIN_WORTH=.3,SHORT_STEP_LINES=100;
function excerptOf({name,failed,earlier},cause){const earlierWeight=failed.some(({hasError})=>hasError)?STEP_WEIGHT.earlier:STEP_WEIGHT.laterFailure,candidates=[
...name?[candidate(name,ESSENTIAL)]:[],...failed.flatMap((step,nth)=>candidatesOf(step,nth?STEP_WEIGHT.laterFailure:1,cause)),...earlier.filter(step=>earlierWeight>
STEP_WEIGHT.earlier||!isRoutine(step)).flatMap(step=>candidatesOf(step,earlierWeight,""))].filter(({worth})=>worth>=MIN_WORTH),chosen=new Map;let room=EXCERPT_BYTES,
isFull=!1;candidates.sort((a,b)=>Number(a.passed)-Number(b.passed)||b.worth-a.worth);for(const{index,text,passed:passed2}of candidates){if(passed2&&isFull)break;
const neighbours=Number(chosen.has(index-1))+Number(chosen.has(index+1)),cost=Buffer.byteLength(text)+1+GAP_BYTES*(1-neighbours);isFull||=cost>room,!(cost>room)&&
(room-=cost,chosen.set(index,text))}return[...chosen].sort(([a],[b])=>a-b).flatMap(([index,text],nth)=>nth===0||chosen.has(index-1)?[text]:[GAP,text]).join(`
`)}function isRoutine({header}){return!header?.title.body.startsWith("Run ")||header.title.body.startsWith("Run actions/checkout@")}function candidatesOf({header,
lines},weight,cause){const scores=relevanceOf(lines),causeLine2=lines.findLast(({body})=>body===cause),lastError=lines.findLast(({annotated})=>annotated),floor=lines.
length<=SHORT_STEP_LINES?MIN_WORTH*3:0,output=lines.map((line,at)=>{const isEssential=weight>STEP_WEIGHT.earlier&&(line===causeLine2||line===lastError);return candidate(
line,weight*(isEssential?ESSENTIAL:Math.max(scores[at]??0,floor)))});if(!header)return output;const script=header.script.slice(1).map((line,nth)=>candidate(line,
weight*SCRIPT_WORTH/(1+nth/3)));return[candidate(header.title,weight*weight*ESSENTIAL),...script,...output]}function candidate({index,text,role,signature},worth){
const isTelling=["test","diagnostic","error","assertion","suspect","relay"].includes(role),shown=clip(text,isTelling?LINE_CHARS.telling:LINE_CHARS.other),passed2=worth<
ESSENTIAL&&!!(signature?.passed??signature?.announces)&&role==="progress";return{index,passed:passed2,text:shown,worth:worth/(1+shown.length/DOUBLE_COST_BYTES)}}
const FORMS=[/^(?:\S+ +(?:› )?)?(?<file>\S+\.\w+) [›>] (?:(?<suite>.+) [›>] )?(?<name>.+)/,/^(?<suite>.*?) ?\[It\] (?<name>.+)/,/^(?<name>\w+) \((?<suite>[\w.]+?)(?:\.\k<name>)?\)$/,
/^(?:(?<file>[^\s:]+\.\w+)::)?(?:(?<suite>[\w:/\\]+)::)?(?<name>\w+(?:(?:\[| with data).*)?)$/,/^(?<suite>[\w.$+`/]+)[.#](?<name>[\w$]+(?:[([].*|\/\d+)?)$/,/^(?<suite>.+) [›>] (?<name>.+)/],
SOURCE_FILE=/(?<![^\s('])((?:[A-Z]:)?[\w@./\\-]+\.[a-z]{1,6}):(?:line )?\d/,TEST_FILE=/(?:^|[/._-])(?:tests?|specs?|e2e)[/._-]|Tests?\.\w+$|Spec\.\w+$/;function identityOf({
line,file,suite,name,fileInTrace}){const whole=name===void 0?"":stableName(name),parts=(line.signature?.inPackage?[]:FORMS).map(form=>form.exec(whole)?.groups).
find(Boolean)??{};if(line.signature?.closesPackage)return{suite:whole};const path=file??parts.file??fileInTrace;return{file:path&&stableName(path).replace(/^\.\//,
""),suite:suite??(parts.suite===""?void 0:parts.suite),name:parts.name??(whole===""?void 0:whole)}}function testFileIn({role,body}){if(!(role==="frame"||role===
"assertion"||body.startsWith("location: "))||LIBRARY_PATH.test(body))return;const file=SOURCE_FILE.exec(body.replace("file://",""))?.[1];return file&&TEST_FILE.
test(stableName(file))?file:void 0}const MAX_ENTRIES=1e3,MAX_PER_ENTRY=100,HOOK_REACH_LINES=20,SEPARATOR=/::| [›>] |[./#]/g,SUBTESTS_FAILED=/^(?:error: )?'?\d+ subtests? failed/,
DID_NOT_COMPILE=/\[(?:build|setup) failed\]|\berror TS\d/,failure_ledger_PLACE=/\d+[:,]\d+|[:(]\d+/;class FailureLedger{entries=new Map;overflow=0n;awaitingPackage=new Set;specs=new Set;subtests=new Set;hook;add(mention){
const{line,details}=mention,{id:id2,title,place}=identify(mention),reason=details.length>0?fingerprintOf(details.map(stableMessage)):"";if(this.givesWay(mention))
return;const key=(mention.suite??"")+id2,entry=this.entries.get(key)??{id:id2,kind:kindOf(mention),identity:{},goPackage:mention.suite,title,partial:line.signature?.
partial??!1,reasons:new Set,places:new Set};if(this.entries.size>=MAX_ENTRIES&&!this.entries.has(key)||entry.reasons.size+entry.places.size>=MAX_PER_ENTRY){this.
overflow+=BigInt(`0x${fingerprintOf([id2,reason])}`);return}reason&&entry.reasons.add(reason),entry.places.add(place),entry.reason??=reasonIn(details),entry.outage??=
mention.outage,entry.partial&&=line.signature?.partial??!1,entry.kind==="test"&&(entry.identity=merged([entry.identity,identityOf(mention)])),this.entries.set(key,
entry);const{inPackage,inGoTest,hook}=line.signature??{};if(inPackage&&!entry.goPackage&&this.awaitingPackage.add(entry),inGoTest&&this.specs.add(entry),line.body.
startsWith("not ok ")&&this.subtests.add(entry),hook)this.hook={id:id2,index:line.index};else if(this.hook&&entry.kind==="diagnostic"){if(this.entries.has(this.
hook.id)&&line.index>this.hook.index+HOOK_REACH_LINES)return;this.entries.delete(this.hook.id)}}closePackage(name){for(const entry of this.awaitingPackage)this.
entries.delete(entry.id),entry.goPackage=name,this.entries.set(name+entry.id,entry);this.awaitingPackage.clear(),this.specs.clear()}givesWay({line,details}){const wraps=line.
signature?.inPackage??details.some(text=>SUBTESTS_FAILED.test(text)),inside=line.signature?.inPackage?this.specs:this.subtests;return!wraps||inside.size===0?!1:
(inside.clear(),!0)}list(){const entries=[...this.entries.values()],absorbed=new Map(entries.map(entry=>[entry,[]]));for(const entry of entries.filter(({partial})=>partial)){
const fuller=entries.filter(other=>other!==entry&&isFuller(other,entry));for(const other of fuller)absorbed.get(other)?.push(entry);fuller.length>0&&absorbed.delete(
entry)}const failures=[...absorbed].flatMap(([entry,others])=>describe(entry,others));if(this.overflow===0n)return failures;const fingerprint=fingerprintOf([this.
overflow.toString()]);return[...failures,{fingerprint,summary:"More failures than can be listed"}]}}function reasonIn(details){const reason=details.find(detail=>!detail.
endsWith(":"));return reason?.endsWith("Expected")?details.join(" "):reason}function kindOf({line:{role,signature,body},details}){return role==="diagnostic"||signature?.
hook?"diagnostic":role!=="test"&&role!=="file"?"error":[body,...details].some(text=>DID_NOT_COMPILE.test(text))?"diagnostic":"test"}function isFuller(other,{id:id2,
goPackage=""}){const otherPackage=other.goPackage??"",isSame=otherPackage===goPackage;return other.id.includes(id2)&&(isSame||!goPackage||otherPackage.endsWith(
`/${goPackage}`))}function merged(identities){const first=part=>identities.find(each=>each[part])?.[part];return{file:first("file"),suite:first("suite"),name:first(
"name")}}function identify({line,file,name,details}){if(line.role==="file"||line.role==="test"&&(name??file)){const parts=[file,name].filter(part=>part!==void 0);
return{id:`\u203A${parts.map(stableName).join("\u203A").replace(SEPARATOR,"\u203A")}\u203A`,title:parts.join(" \u203A "),place:""}}const title=file?`${file} ${line.
body}`:line.body,location=details.find(detail=>detail.startsWith("--> ")),id2=[file,line.body,location??(line.role==="test"?details[0]:"")],hasPlace=line.role===
"diagnostic"||location!==void 0;return{id:`${id2.map(part=>stableMessage(part??"")).join(" ")}
`,title,place:hasPlace&&failure_ledger_PLACE.exec(location??line.body)?.[0]||""}}function describe(entry,absorbed){const all=[entry,...absorbed],reasons=[...new Set(
all.flatMap(({reasons:reasons2})=>[...reasons2]))].sort(),reason=all.find(each=>each.reason)?.reason?.replace(/^E +/,""),{title,goPackage}=entry,summary=summarise(
reason?`${title}: ${reason}`:title),identity=merged([{suite:goPackage},...all.map(each=>each.identity)]),id2=(goPackage??"")+entry.id,outage=all.find(each=>each.
outage)?.outage;return[...entry.places].map((place,nth)=>({kind:entry.kind,fingerprint:fingerprintOf([id2,...reasons,String(nth)]),subject:fingerprintOf([id2]),
...entry.kind==="test"&&identity,title,reason,summary:nth===0?summary:`${summary} (again at ${place.replace(/^[:(]/,"")})`,outage}))}const MAX_DETAILS=20,MAX_STACKED_TESTS=1e3,
MAX_ANNOUNCED_TESTS=1e3,TEST_REACH_LINES=1e3,DIAGNOSTIC_REACH_LINES=3,BOUNDARIES=["test","diagnostic","tally","file","error"],MESSAGE_ROLES=["error","assertion",
"suspect","plain"];class MentionReader{onMention;onPackage;open;stacked=[];inMessage=!1;file;suites=new Map;packageNamedAFailure=!1;announced=new Map;constructor(onMention,onPackage){
this.onMention=onMention,this.onPackage=onPackage}read(line){if(line.body.startsWith("\u25B6 ")&&this.suites.set(indentOf(line),line.body.slice(2)),this.open&&this.
explain(this.open,line))return;const{role,signature}=line;if(role==="test"&&this.endsFailedSuite(line)){this.close();return}if(!(!BOUNDARIES.includes(role)&&!signature?.
announces)){if(this.open?.line.role==="test"&&isOutput(line)){role==="file"?this.file=line.body:this.onMention({line,details:[],lastIndex:line.index});return}this.
open&&sharesMessage(this.open,line)&&this.stacked.length<MAX_STACKED_TESTS?this.stacked.push(this.open):this.close(),role!=="tally"&&this.begin(line)}}close(){const mention=this.
open;if(this.open=void 0,!mention)return;const{details,outage}=mention;for(const above of this.stacked.splice(0))this.onMention({...above,details,outage});mention.
line.signature?.announces?mention.name&&mention.details.length>0&&(this.announced.size>=MAX_ANNOUNCED_TESTS&&this.announced.clear(),this.announced.set(mention.name,
mention.details)):this.onMention(withOwnOutage(withWholeName(mention)))}endsFailedSuite(line){const indent=indentOf(line),suite=this.suites.get(indent);return suite===
void 0||!line.body.startsWith(`\u2716 ${suite} (`)?!1:(this.suites.delete(indent),this.open!==void 0&&indentOf(this.open.line)>indent)}begin(line){const{signature,
body,role}=line,groups=signature?.pattern.exec(body.slice(0,SIGNATURE_CHARS))?.groups??{},{suite,name=signature?.announces&&body,message,file=signature?.inFile&&
this.file}=groups;if(role==="file"&&(this.file=file,!signature?.partial))return;if(signature?.closesPackage){const explained=this.packageNamedAFailure;if(this.packageNamedAFailure=
!1,name&&this.onPackage(name),explained)return}else(role==="test"||role==="diagnostic")&&(this.packageNamedAFailure=!0);const earlier=role==="test"?this.announced.
get(name??"")??[]:[],details=message?[message]:[...earlier];this.open={line,file,suite,name,details,lastIndex:line.index,outage:details.find(isRemoteOutage)},this.
inMessage=signature?.detail==="below"}explain(mention,line){const{signature,role}=mention.line,detail=signature?.detail,isTest=role==="test"||signature?.announces,
reach=isTest?TEST_REACH_LINES:DIAGNOSTIC_REACH_LINES+mention.details.length;if(!detail||line.index-mention.line.index>reach||signature.until?.test(line.body))return this.
close(),!1;if(line.role==="test"||line.role==="advice")return this.inMessage=!1,!1;role==="test"&&(mention.fileInTrace??=testFileIn(line)),isTest&&!mention.outage&&
isReportedOutage(line)&&(mention.outage=line.body),this.inMessage&&=continuesMessage(mention.line,line);const explains=detail==="below"?this.inMessage:detail.test(
line.body);return explains&&mention.details.length<MAX_DETAILS&&mention.details.push(line.body),explains&&(mention.lastIndex=line.index),explains}}function sharesMessage({
line:above},{role,signature,index}){return index===above.index+1&&signature===above.signature&&role==="test"&&signature?.detail==="below"&&!signature.partial}function withWholeName(mention){
const{line,name,details}=mention;if(!line.signature?.nameGoesOn)return mention;const end=details.findIndex(detail=>detail.includes(":"));if(!details[end]?.endsWith(
":")||/Error|Exception/.test(details[end]))return mention;const whole=[name,...details.slice(0,end+1)].join(" \u203A ").slice(0,-1);return{...mention,name:whole,
details:details.slice(end+1)}}function withOwnOutage(mention){const{line,details}=mention;if(line.role!=="diagnostic")return mention;const texts=[line.body,...details],
isDownload=texts.some(text=>/https?:\/\//.test(text));return{...mention,outage:isDownload?texts.find(text=>isOutage(text)):void 0}}function isOutput({role,signature}){
return role==="error"||role==="file"&&!signature?.partial}function continuesMessage(head,line){const isFirst=line.index===head.index+1,isBracket=line.role==="pr\
ogress"&&/^[-+ ]*[[\]{}(),]+$/.test(line.body);return(MESSAGE_ROLES.includes(line.role)||isBracket)&&!line.annotated&&!line.body.startsWith("---- ")&&(isFirst||
indentOf(line)>=Math.min(indentOf(head),2)||line.role==="assertion")}function isRemoteOutage(text){return isOutage(text)&&partyIn(text)==="remote"&&!/\b(?:assert|expect|mock)/i.
test(text)}function isReportedOutage({role,body}){return(role==="error"||role==="assertion")&&!body.startsWith(">")&&isRemoteOutage(body)}const step_output_MAX_LINES=2e4,
MAX_CHARS=3e6,KEPT_LINES=1e3,CLOSING_LINES=200,FINGERPRINT_LINES=12,BARE_PATH=/^(?:(?:[-*MADR]|\?\?|modified:|deleted:) +)?[\w@./\\-]+\.[a-z]\w*$/,MAX_EXPLANATIONS=5e3;
class StepOutput{header;lines=[];hasError=!1;chars=0;named=new FailureLedger;errors=new FailureLedger;annotations=new FailureLedger;explanations=new Set;testFailed=!1;lastReported=-1;mentions=new MentionReader(
this.record.bind(this),name=>{this.named.closePackage(name)});constructor(header){this.header=header}read(line){this.mentions.read(line),line.role==="tally"&&this.
testFailed&&(this.errors=new FailureLedger),this.hasError||=line.annotated,this.lines.push(line),this.chars+=line.text.length,(this.lines.length>step_output_MAX_LINES||
this.chars>MAX_CHARS)&&this.shrink()}end(){this.mentions.close()}shrink(){const kept=new Set([...mostRelevant(this.lines,KEPT_LINES),...this.lines.slice(-CLOSING_LINES)]);
this.lines=this.lines.filter(line=>kept.has(line)),this.chars=0}closingLines(){const end=this.lines.findLastIndex(({annotated})=>annotated)+1||this.lines.length;
return this.lines.slice(Math.max(0,end-CLOSING_LINES),end)}namedFailures(){return this.named.list()}failures(){const named=this.namedFailures(),listed=[...named,
...this.errors.list(),...this.annotations.list()];if(named.length>0)return listed;const meaningful=this.closingLines().filter(isMeaningful),closing=meaningful.slice(
-FINGERPRINT_LINES),files=filesAtFault(meaningful),last=closing.at(-1),endsInAnError=listed.length>0&&(last?.index??0)<=this.lastReported;if(!last||endsInAnError&&
files.length===0)return listed;const evidence=new Set([...closing,...files].map(({body})=>stableMessage(body))),fingerprint=fingerprintOf([...evidence].sort()),
telling=tellingLine(this.lines)??last;return[...listed,{kind:"closing",fingerprint,summary:summarise(telling.body)}]}record(mention){const{line,details}=mention;
if(line.role==="error"&&!details[0]?.startsWith("--> ")){if(this.lastReported=Math.max(this.lastReported,mention.lastIndex),this.explanations.has(fingerprintOf(
[line.body])))return;(line.annotated?this.annotations:this.errors).add(mention);return}this.named.add(mention),line.role==="test"&&(this.testFailed=!0,this.errors=
new FailureLedger),details[0]&&this.explanations.size<MAX_EXPLANATIONS&&this.explanations.add(fingerprintOf([details[0]]))}}function filesAtFault(lines){const diff=lines.
findIndex(({body})=>/^(?:diff -|@@ -\d)/.test(body));if(diff>=0)return lines.slice(diff);const paths=lines.filter(({body})=>BARE_PATH.test(body));return lines.slice(
-FINGERPRINT_LINES).some(line=>paths.includes(line))?paths:[]}const STEP_TITLE="##[group]Run ",SETTINGS=/^(?:shell: |with:$|env:$)/,CLEANUP=/^(?:Post job cleanup\.|Cleaning up orphan processes|Stop and remove container: .*)$/,
ERROR_WAS_ALLOWED=/^##\[end-action .*outcome=failure;conclusion=success/,PREPARATION=/^##\[group\]Run (?:echo |\S*(?:checkout|harden-runner)@)/,MAX_HEADER_LINES=500,
MAX_FAILED_STEPS=20,EARLIER_STEPS=3;function keyOfLine(text){return fingerprintOf([stableMessage(text)])}class JobReader{usual;count=0;name;system;lastText="";step=new StepOutput;title;header;inCleanup=!1;errorWasAllowed=!1;didWork=!1;hasSecrets=!0;failed=[];earlier=[];constructor(usual){
this.usual=usual}read(text){const line=readLine(text,this.count++);this.lastText==="##[group]Operating System"&&(this.system??=text),this.lastText=text,/^Secret source: (?:None|Dependabot)$/.
test(text)&&(this.hasSecrets=!1),this.title&&this.settleTitle(this.title,line),!(this.header&&this.readHeader(this.header,line))&&(text.startsWith(STEP_TITLE)?this.
title=line:text.startsWith("Complete job name: ")?this.name??=line:CLEANUP.test(text)?(this.begin(new StepOutput),this.inCleanup=!0):(this.errorWasAllowed||=ERROR_WAS_ALLOWED.
test(text),(line.role==="relay"||!this.usual?.has(keyOfLine(text)))&&this.step.read(line)))}end(){this.title&&this.step.read(this.title),this.finishStep("at-the\
-end");const{name,system="",failed,earlier,didWork,hasSecrets}=this;if(failed.length>0)return{name,system,failed,earlier,didWork,hasSecrets};const suspect=earlier.
findLast(({hasError})=>hasError)??earlier.at(-1)??this.step;return{name,system,failed:[suspect],earlier:earlier.filter(step=>step!==suspect),didWork,hasSecrets}}settleTitle(title,next){
this.title=void 0;const command=title.text.slice(STEP_TITLE.length).trim();if(!(next.text.trim()===command)&&!SETTINGS.test(next.text)&&next.text!=="##[endgroup\
]"){this.step.read(title);return}const silent=this.step.lines.length===0?this.step.header:void 0,action=silent?.script.length===0?silent.title:void 0;this.header=
{title,action,script:[],settings:[]},silent&&next.text.startsWith("shell: ")||this.begin(new StepOutput(this.header))}readHeader({script,settings},line){if(line.
text.startsWith("##["))return this.header=void 0,line.text==="##[endgroup]";const inSettings=settings.length>0||SETTINGS.test(line.text);return inSettings&&settings.
length<MAX_HEADER_LINES&&settings.push(line.text),!inSettings&&script.length<MAX_HEADER_LINES&&script.push(line),!0}begin(step){this.finishStep("before-another"),
this.step=step,this.errorWasAllowed=!1}finishStep(position){const{step}=this;step.end();const wentOn=this.errorWasAllowed||position==="before-another"&&scriptSucceeded(
step);step.hasError&&!wentOn?(this.failed.length>0&&step.shrink(),this.failed.length===MAX_FAILED_STEPS&&this.failed.pop(),this.failed.push(step)):this.failed.length===
0&&!this.inCleanup&&step.lines.length>0&&(this.earlier=[...this.earlier,step].slice(-EARLIER_STEPS),this.didWork||=step.header!==void 0&&!PREPARATION.test(step.
header.title.text))}}function scriptSucceeded(step){const endsTheStep=({annotated,role,body})=>annotated&&(role==="relay"||[TIME_LIMIT,CANCELLATION,LOST_RUNNER].
some(end=>end.test(body)));return step.hasError&&!!step.header?.script.length&&!step.lines.some(endsTheStep)}var line_splitter=__webpack_require__(95868);const MAX_SCRIPT_CHARS=2e4,
MAX_VALUE_CHARS=500;function loggedStep({failed:[step],system}){const{script:lines=[],settings=[]}=step?.header??{},script=lines.map(({text})=>text).join(`
`),shell=settings.find(line=>line.startsWith("shell: "))?.slice(7);if(!script||!shell||script.length>MAX_SCRIPT_CHARS)return;const variables=settings.filter(line=>line.
length<=MAX_VALUE_CHARS).map(line=>/^ {2}(\w+): ?(.*)$/.exec(line)).flatMap(match=>match?[[match[1]??"",match[2]??""]]:[]);return{script,shell,env:Object.fromEntries(
variables),system}}const MAX_FAILURES=50,MAX_REPORTING_LINES=2;async function diagnose(log,usual){const reader=new JobReader(usual),lines=new line_splitter.g(reader.
read.bind(reader));for await(const chunk of log)lines.write(chunk);return lines.endLine(),diagnoseJob(reader.end())}const MAX_USUAL_LINES=2e5;async function usualLines(log){
const usual=new Set,lines=new line_splitter.g(text=>{usual.size<MAX_USUAL_LINES&&usual.add(keyOfLine(text))});for await(const chunk of log)lines.write(chunk);return lines.
endLine(),usual}function diagnoseText(text){const reader=new JobReader;return new line_splitter.g(reader.read.bind(reader)).write(`${text}
`),diagnoseJob(reader.end())}function diagnoseJob(job){const{kind,cause}=classify(job);return{kind,cause:shortened(cause),excerpt:excerptOf(job,cause),failures:capped(
distinct([...reportedFailures(job),...job.failed.flatMap(step=>step.failures())])),sumsUp:kind==="code"&&sumsUp(job),step:loggedStep(job)}}function reportedFailures({
failed,earlier}){return failed.every(({lines})=>lines.length<=MAX_REPORTING_LINES)?earlier.flatMap(step=>step.namedFailures()):[]}function distinct(failures){return[
...new Map(failures.map(failure=>[failure.fingerprint,failure])).values()].map(failure=>diagnosis.Ig.parse(failure))}function capped(failures){if(failures.length<=
MAX_FAILURES)return failures;const rest=failures.map(({fingerprint})=>fingerprint).sort().slice(MAX_FAILURES-1),unlisted=new Set(rest);return[...failures.filter(
({fingerprint})=>!unlisted.has(fingerprint)),{fingerprint:fingerprintOf(rest),summary:`${rest.length} more failures`}]}}),95868:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>LineSplitter});const HEAD_CHARS=1500,TAIL_CHARS=500,TIMESTAMP=/^\uFEFF?(?:\d{4}-\d\d-\d\dT[\d:.]+Z ?)?/,COLOUR=/(?:\x1b|\^\[)(?:\[[\d;?]*[A-Za-z]|\(B|\]8;[^\x07\x1b]{0,500}(?:\x07|\x1b\\))/g;
class LineSplitter{onLine;head="";tail="";length=0;constructor(onLine){this.onLine=onLine}write(chunk){let start=0;for(const{index}of chunk.matchAll(/[\r\n]/g))
this.append(chunk.slice(start,index)),this.endLine(),start=index+1;this.append(chunk.slice(start))}endLine(){const gap=this.length>HEAD_CHARS+TAIL_CHARS?" \u2026 ":
"",raw=this.head+gap+this.tail;this.head=this.tail="",this.length=0;const text=raw.replace(TIMESTAMP,"").replace(COLOUR,"").trimEnd();text&&this.onLine(detached(
text))}append(piece){const room=HEAD_CHARS-this.head.length;this.head+=piece.slice(0,room),piece.length>room&&(this.tail=(this.tail+piece.slice(room)).slice(-TAIL_CHARS)),
this.length+=piece.length}}function detached(text){return Buffer.from(text).toString()}}),81331:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Th:()=>startedByMerge,Xh:()=>compositeActionIn,lV:()=>workflowIn});var picomatch__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
14006),picomatch__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__),yaml__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
38815),zod__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2503),zod__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(961),zod__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
37428),_model_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87206);const ACTION=/(^|\/)babysit-pr(@|\/?$)/i,mapping=zod__WEBPACK_IMPORTED_MODULE_1__.
g1P(zod__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod__WEBPACK_IMPORTED_MODULE_1__.L5J()),names=zod__WEBPACK_IMPORTED_MODULE_1__.KCZ([zod__WEBPACK_IMPORTED_MODULE_1__.
YjP().transform(name=>[name]),zod__WEBPACK_IMPORTED_MODULE_1__.YOg(zod__WEBPACK_IMPORTED_MODULE_1__.YjP())]),permissions=zod__WEBPACK_IMPORTED_MODULE_1__.KCZ([zod__WEBPACK_IMPORTED_MODULE_1__.
YjP(),zod__WEBPACK_IMPORTED_MODULE_1__.g1P(zod__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod__WEBPACK_IMPORTED_MODULE_1__.YjP())]).optional(),concurrency=zod__WEBPACK_IMPORTED_MODULE_1__.
KCZ([zod__WEBPACK_IMPORTED_MODULE_1__.YjP().transform(group=>({group,"cancel-in-progress":"false"})),zod__WEBPACK_IMPORTED_MODULE_1__.Ikc({group:zod__WEBPACK_IMPORTED_MODULE_1__.
YjP(),"cancel-in-progress":zod__WEBPACK_IMPORTED_MODULE_1__.YjP().default("false")})]).optional(),text=zod__WEBPACK_IMPORTED_MODULE_1__.YjP().optional().catch(void 0),
texts=zod__WEBPACK_IMPORTED_MODULE_1__.g1P(zod__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod__WEBPACK_IMPORTED_MODULE_1__.YjP().catch("")).catch({}),runDefaults=zod__WEBPACK_IMPORTED_MODULE_1__.
Ikc({"working-directory":text,shell:text}),inputs=zod__WEBPACK_IMPORTED_MODULE_1__.g1P(zod__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod__WEBPACK_IMPORTED_MODULE_1__.Ikc(
{default:text}).catch({})).catch({}),shared={permissions,concurrency,"cache-mode":zod__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),env:texts,defaults:zod__WEBPACK_IMPORTED_MODULE_1__.
Ikc({run:runDefaults}).optional().catch(void 0)},common={name:text,if:text,"continue-on-error":text,with:texts},optionalNames=names.optional().catch(void 0),filtersSchema=zod__WEBPACK_IMPORTED_MODULE_1__.
Ikc({types:optionalNames,branches:optionalNames,"branches-ignore":optionalNames,tags:optionalNames,"tags-ignore":optionalNames}).catch({}),stepSchema=zod__WEBPACK_IMPORTED_MODULE_1__.
Ikc({uses:zod__WEBPACK_IMPORTED_MODULE_1__.YjP().default(""),run:zod__WEBPACK_IMPORTED_MODULE_1__.YjP().catch(""),...common,...runDefaults.shape,env:texts}),jobSchema=zod__WEBPACK_IMPORTED_MODULE_1__.
Ikc({...shared,...common,uses:zod__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),"runs-on":names.transform(labels=>labels.join(" ")).catch(""),container:zod__WEBPACK_IMPORTED_MODULE_1__.
L5J().optional(),services:zod__WEBPACK_IMPORTED_MODULE_1__.L5J().optional(),strategy:zod__WEBPACK_IMPORTED_MODULE_1__.Ikc({matrix:mapping}).catch({matrix:{}}),steps:zod__WEBPACK_IMPORTED_MODULE_1__.
YOg(stepSchema).default([])}),workflowSchema=zod__WEBPACK_IMPORTED_MODULE_1__.Ikc({...shared,name:zod__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),on:zod__WEBPACK_IMPORTED_MODULE_1__.
KCZ([names.transform(events=>Object.fromEntries(events.map(event=>[event,""]))),mapping]),jobs:zod__WEBPACK_IMPORTED_MODULE_1__.g1P(zod__WEBPACK_IMPORTED_MODULE_1__.
YjP(),jobSchema)}),actionSchema=zod__WEBPACK_IMPORTED_MODULE_1__.Ikc({inputs,runs:zod__WEBPACK_IMPORTED_MODULE_1__.Ikc({steps:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(
stepSchema)})});function parseWorkflow(path,text2){const{name,on,jobs,...inherited}=read(path,text2);return{path,name:name||path,events:Object.keys(on),filters:zod__WEBPACK_IMPORTED_MODULE_1__.
g1P(zod__WEBPACK_IMPORTED_MODULE_1__.YjP(),filtersSchema).parse(on),follows:zod__WEBPACK_IMPORTED_MODULE_1__.Ikc({workflows:names}).safeParse(on.workflow_run).data?.
workflows??[],inputs:zod__WEBPACK_IMPORTED_MODULE_1__.Ikc({inputs}).safeParse(on.workflow_call).data?.inputs??{},jobs:Object.entries(jobs).map(([id2,{uses:calls,
...job}])=>({...inherited,...job,env:{...inherited.env,...job.env},defaults:{run:{...inherited.defaults?.run,...job.defaults?.run}},id:id2,calls,uses:job.steps.
filter(isOurStep).map(step=>inLowerCase(step.with))}))}}function workflowIn(path,text2){try{return parseWorkflow(path,text2)}catch{return}}function compositeActionIn(text2){
try{return actionSchema.parse(readYaml(text2))}catch{return}}function usesAction({jobs}){return jobs.some(({uses})=>uses.length>0)}function startedByMerge(files,branch){
return files.flatMap(({path,text:text2})=>{const workflow=workflowIn(path,text2);if(!workflow)return[];const{push,pull_request:pull,pull_request_target:target}=workflow.
filters;return[(push?.tags??push?.["tags-ignore"])&&!(push.branches??push["branches-ignore"])?void 0:push,...[pull,target].filter(one=>one?.types?.includes("clo\
sed"))].some(filters=>filters&&takesBranch(filters,branch))&&!usesAction(workflow)?workflow.name:[]})}function takesBranch(filters,branch){const isAmong=patterns=>patterns.
filter(pattern=>/[^!]/.test(pattern)).findLast(pattern=>picomatch__WEBPACK_IMPORTED_MODULE_2___default().isMatch(branch,pattern.replace(/^!/,"").replace(/\*\*/g,
"{*,*/**}")))?.startsWith("!")===!1;return filters.branches?isAmong(filters.branches):!isAmong(filters["branches-ignore"]??[])}function isOurStep({uses}){return ACTION.
test(uses)}function asPattern(name){return name.replace(/[\\*?+[\]]|^!/g,"\\$&").replace(new RegExp("(\\$\\{\\{|\\p{Cc})+","gu"),"*")}function read(path,text2){
try{return workflowSchema.parse(readYaml(text2))}catch(error){const why=error instanceof zod__WEBPACK_IMPORTED_MODULE_3__.G?zod__WEBPACK_IMPORTED_MODULE_4__.S1(
error):(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__.bD)(error);throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`${path} cannot be read as a workf\
low: ${why.trimEnd()}`)}}function readYaml(text2){return(0,yaml__WEBPACK_IMPORTED_MODULE_0__.qg)(text2,{schema:"failsafe",logLevel:"error"})}function inLowerCase(inputs2){
return Object.fromEntries(Object.entries(inputs2).map(([key,value])=>[key.toLowerCase(),value]))}}),81976:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{KJ:()=>isCodeFile,Wb:()=>isDependencyFile,em:()=>isLockfile});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);const LOCKFILE=/^(?:.+\.lock|.+\.lockfile|.+[-.]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json|shrinkwrap\.yaml|bun\.lockb|go\.(?:work\.)?sum|package\.resolved|cartfile\.resolved|pylock(?:\..+)?\.toml|gems\.locked|cabal\.project\.freeze)$/,
PROSE_OR_MEDIA=/\.(?:md|markdown|txt|rst|adoc|asciidoc|rtf|pdf|png|jpe?g|gif|webp|avif|bmp|tiff?|ico|icns|mp[34]|mov|webm|wav|ogg|woff2?|[ot]tf|eot)$/,BARE_PROSE=/^(?:readme|licen[cs]e(?:-[a-z\d]+)?|copying|notice|authors|contributors|changelog|changes|news)$/,
TEXT_THAT_RUNS=/(?:^|\/)(?:cmakelists|conanfile|runtime|packages|apt|robots|meson_options)\.txt$|(?:requirements|constraints)[^/]{0,60}(?:\/[^/]{1,60})?\.txt$/;
function isLockfile(path){return LOCKFILE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).toLowerCase())}const LISTS_DEPENDENCIES=/^(?:package\.json|pnpm-workspace\.yaml|\.npmrc|pyproject\.toml|setup\.(?:py|cfg)|pipfile|.*(?:requirements|constraints).*\.(?:txt|in)|go\.(?:mod|work)|cargo\.toml|gemfile|.+\.gemspec|pom\.xml|.+\.gradle(?:\.kts)?|.+\.versions\.toml|.+\.(?:[cf]sproj|props)|composer\.json|mix\.exs|pubspec\.yaml|package\.swift)$/;
function isDependencyFile(path){const lower=path.toLowerCase();return isLockfile(path)||LISTS_DEPENDENCIES.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(
lower))||/(?:^|\/)requirements\//.test(lower)}function isCodeFile(path){const lower=path.toLowerCase();return TEXT_THAT_RUNS.test(lower)?!0:!PROSE_OR_MEDIA.test(
lower)&&!BARE_PROSE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(lower))}})};
