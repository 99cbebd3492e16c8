"use strict";export const id=313,ids=[313],modules={96510:((me,D,m)=>{m.d(D,{h4:()=>ys,qR:()=>ks,G4:()=>Is});var _=m(48228),I=m(71670),W=m(77598);const u=241,C=/(?<![^\s'"(=[])(?:file:\/\/)?(?:[A-Z]:)?(?:\/[\w.-]+){0,4}?\/(?:_{0,2}work|__w|a)\/([\w.-]+)\/\1\//g,
U=[[/\\+/g,"/"],[/\s+/g," "],[/\/(?:tmp|_?temp|var\/folders)\/[^\s'":,)\]]+\/([a-z_-]+\.\w+)\b/gi,"/<tmp>/$1"],[/\/(?:tmp|_?temp|var\/folders)\/[^\s'":,)\]]+/gi,
"/<tmp>"],[C,""],[/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{9,}\b/gi,"<id>"],[/(localhost|127\.0\.0\.1|::1\]?):\d{4,5}\b/g,"$1"],[/(\.[a-z]\w{0,9})(?:(?::\d+){1,2}|:? ?[([]\d+(?:, ?\d+){0,3}[)\]])(?!\w)/gi,
"$1"],[/ (?:\((?:line \d+|retry #\d+|[\d.]+ ?m?s)\)|\[[\d.]+ ?m?s\]|\d+ms)(?: ─+)?$| ─+$/g,""]],O=[[/\b\d{4}[-/]\d\d[-/]\d\d(?:[T _]\d\d[:_]\d\d[\d:_.,]*(?:Z|[+-]\d\d:?\d\d)?)?/g,
"<time>"],[/\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\w{3} \d\d?|\d\d? \w{3})(?: \d{4})? )?\d\d?:\d\d:\d\d(?:[.,]\d+)?/g,"<time>"],[/(?<![\w.])(?:\d+[hm] ?){0,2}\d+(?:\.\d+)? ?(?:[nµum]?s|m|(?:milli)?sec(?:ond)?s?|min(?:ute)?s?)\b/g,
"<time>"],[/\b\d{1,3}(?:\.\d{1,3}){3}:\d+|(?<=\(|IP: )\d{1,3}(?:\.\d{1,3}){3}|:::\d+/g,"<address>"],[/\b(line|column|port|pid|process|goroutine|seed|attempt|request[ _-]?id)\b['"]?[ =:#]{1,3}\d[\w:-]*/gi,
"$1"],[/^\d+:\d+ |\b(Dockerfile|Makefile|node):\d+|==\d+==|\b\d+ (?=Killed|Segm|Abort)/g,"$1"],[/^(?:@@ [-+\d, ]+ @@|index \w+\.\.\w+)|\+0x[\da-f]+/g,""],[/\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}\b|(?<![\d.])[1-3]\d{9,12}\b|(?<=@)[\da-f]{6,8}\b/g,
"<id>"]],b=(t,e)=>e.reduce((n,[s,r])=>n.replace(s,r),t).trim();function g(t){return b(t,U)}function S(t){return b(g(t),O)}function k(t){return t.replace(C,"").replace(
/\s+/g," ")}function x(t){return(0,I.$Q)(k(t),u)}function w(t){return(0,W.createHash)("sha256").update(t.join(`
`)).digest("hex").slice(0,16)}const E=(t,...e)=>e.map(n=>n instanceof RegExp?{role:t,pattern:n}:{role:t,...n}),B=t=>({pattern:t,passed:!0}),z=/^\S+\.go:\d+: |^(?:Error|expected|actual|got|want) *:/,
ne=[...E("progress",{pattern:/^=== (?:RUN|CONT|NAME) +(?<name>\S+)/,announces:!0,detail:z},{pattern:/^\[ RUN +\] (?<name>\S+)/,announces:!0,detail:/^(?:Which is|Value of|Actual|Expected)\b/},
B(/^(?:[✓✔√○↓✅]|(?:PASS(?:ED)?|SKIP(?:PED)?|XFAIL|XPASS|Passed|Skipped|ok)\s|--- (?:PASS|SKIP)|=== PAUSE)/),B(/^\[ *(?:OK|PASSED|SKIPPED|-+|=+) *\]|^\(pass\)|^# Subtest:|^\? +\S+\s+\[no test/),
B(/(?: \.\.\. ?(?:ok|ignored|skipped)\b| (?:PASSED|SKIPPED|XFAIL|XPASS)(?: [[( ]|$)|\.\.(?:Passed|Skipped)$|\. +Passed +\d|['"] (?:passed|started) (?:\(|at |after ))/),
/^(?:Downloading|Downloaded|Download|Compiling|Checking|Collecting|Installing|Unpacking|Extracting|Preparing to|Selecting previously|Setting up|Requirement already|Using cached|Resolving deltas|Receiving objects|Updating files|remote: (?:Counting|Compressing|Enumerating)|Progress|go: downloading|copying|creating|adding|inflating)\b(?!.*(?:[Ff]ail|[Ee]rror|FAIL|ERROR))/,
/^(?:(?:Get|Hit|Ign):\d|\[ *\d+(?:%|\/\d+)\] (?:Building|Linking|Built|Compiling|Generating)|[\d.]+s (?:call|setup|teardown) |[\da-f]{12}: [A-Z]|(?:extracting )?sha256:|DONE [\d.]+s$|CACHED$|CANCELED$|> Task \S+(?: [A-Z]+-[A-Z-]+)?$)/,
/^##\[(?:endgroup|start-action|end-action|debug)|^[^\p{L}\p{N}]*$|^(?:\S+ )?[.sx]+ +\[ *\d+%\]$/u,/^(?:Failures|Errors|failures|Failed tests|Failed examples):$|^● Console$/,
/(?:errors|failures|^Failed [a-z ]+):? +0$/i),...E("advice",/^(?:npm (?:error|ERR!)(?:$| (?:A complete log|Log files|path |command |workspace |location |errno |syscall |network (?:This is|In most|If you|'proxy)|\S+debug\S*\.log))|npm notice|\[notice\]|info Visit |Node\.js v\d|Node \d+ is being deprecated|\(Use `node )/,
/^(?:\[ERROR\](?:$| +(?:-> \[Help|\[Help|To see the full|Re-run Maven|For more information|After correcting|mvn <args>|location: |Please refer to|See ))|\* (?:Try|Get more help)|> (?:Run with|Get more help)|\d+ actionable tasks?:|Deprecated Gradle|You can use '--warning)/,
/^(?:note: (?:run with|Some details|This error originates)|For more information|Some errors have detailed|hint: |See '\S+ \S+ --help'|Run 'docker |View build details|Executing the custom container|(?:Snapshots|Time|Duration|Start at|Total time|Finished at):? +\d|Time Elapsed|Ran all test suites|(?:Finished|Completed) in \d)/),
...E("tally",/^(?:Tests?(?: Suites| Files)?:? +\d+ |Tests run: \d|\[(?:ERROR|WARNING)\] Tests run: \d|test result: |Summary \[|(?:Failed|Passed)! +- |Total tests: |Ran \d+ tests? |FAILED \(\w+=|Executed \d+ tests?|\d+% tests passed|DONE \d+ tests)/,
/^(?:=+ |[✖✘×!]+ |Found |\[ +FAILED +\] )?\d+ (?:failed|failing|passed|passing|problems?|errors?|Error\(s\)|examples?,|tests?(?: completed)?,|runs,|issues?|files? (?:would|inspected|reformatted))(?![\w])/,
/^(?:[#ℹ] (?:tests|pass|fail) \d|(?:Failed|Passed): +\d+$|\[warn\] Code style issues|⎯+ Failed \w+ \d|=+ (?:FAILURES|ERRORS|short test summary info) =|Summary of all failing tests|✖ failing tests:)/),
...E("relay",/^(?:Error: )?(?:Process completed with exit code|The process '[^']*' failed with exit code|The operation was cancell?ed|A task was cancell?ed)|\bStep script exited with code/,
/^(?:g?make(?:\[\d+\])?: \*\*\* (?:\[|Waiting)|ninja: build stopped|error: (?:could not compile|aborting due to|test (?:run )?failed|build failed|\d+ targets? failed|[Rr]ecipe .* failed|script ".*" exited|subprocess-exited)|(?:collect2|clang\S*): error: (?:ld returned|linker command)|FAILED: (?:\[code=\d+\] )?\S+\.(?:o|obj)\b|compilation terminated)/,
/^(?:\[?ELIFECYCLE|\[?ERR_PNPM_RECURSIVE|(?:error|ERROR:?) +(?:Command failed with exit|run failed|command finished with)|npm (?:error|ERR!) (?:Lifecycle script|code (?:\d+|ELIFECYCLE)$|Test failed|Exit status)|nox > (?:Command|Session) .*failed|[Ee]xit (?:status|code):? \d+$|exiting with code|FAIL$)/,
/^(?:BUILD FAIL|FAILURE: Build|Failed with errors in |Execution failed for task '\S+'\.$|Build FAILED|Test Run Failed|> Task \S+ FAILED|\* What went wrong|> (?:There were failing tests|Compilation failed)|\[ERROR\] (?:COMPILATION ERROR|Failures:|Errors:|Failed to execute goal .*(?:Compilation failure|test failures))|Errors while running CTest|The following tests FAILED)/,
/^(?:buildx \w*\s?failed with: )?(?:ERROR: )?(?:failed to build: )?(?:target \S+ )?(?:failed to solve: )?process ".*did not complete successfully/,/^(?:Traceback \(most recent|During handling of the above|The above exception was)/),
...E("test",/^(?:FAILED|ERROR) (?:\[[\d.]+s\] )?(?<file>[^\s:]+\.\w+)(?:::(?<name>[^[]+?(?:\[.*?\])?))?(?: - (?<message>.*))?$/,{pattern:/^(?<name>[^\s:]+::\S.*?) (?:FAILED|ERROR)(?: +\[.*)?$/,
partial:!0},{pattern:/^_+ (?:ERROR (?:collecting|at \w+ of) |\[doctest\] )?(?<name>[^_ ].*?) _+$/,detail:/^E /,partial:!0},{pattern:/^(?:FAIL|ERROR): (?<name>\w+ \([\w.]+\).*)/,
detail:/^[\w.]*(?:Error|Exception)\b/},{pattern:/^● (?!\w+ Warning:?$)(?<name>.+)/,detail:"below",inFile:!0},{pattern:/^FAIL +(?<name>(?:\S+ +)?\S+\.\w+ [>[] .+)/,
detail:"below"},{pattern:/^✖ (?<name>.+) \([\d.]+ms\)$/,detail:"below",partial:!0},{pattern:/^(?:✕|\(fail\)|[×✗✘](?=.*\d ?m?s\)?$)) +(?:\d+ +(?=\[))?(?<name>.+)/,
partial:!0},{pattern:/^not ok \d+ (?:- )?(?<name>(?!.*# (?:TODO|SKIP)).+)/,detail:/^(?!(?:duration_ms|location|type|failureType):|---|error: \|)/,until:/^(?:stack:|\.\.\.$|ok \d|# |1\.\.)/},
{pattern:/^(?:---|===) FAIL: (?:(?<suite>\S+) (?=Test))?(?<name>\S+)/,inPackage:!0,detail:z,partial:!0},{pattern:/^FAIL\s+(?<name>\S+)(?:\t| +[\d.]+s$| \[\w+ failed\])/,
closesPackage:!0},{pattern:/^\[(?:FAIL|Fail|PANICKED!|Panic!|TIMEDOUT|INTERRUPTED)\] (?!in \[)(?<name>.*\[(?:It|(?:Just|Synchronized|Report)?(?:Before|After)\w+|DeferCleanup[^\]]*)\].*)/,
detail:"below",inGoTest:!0},{pattern:/^test (?<name>.+) \.\.\. FAILED/,partial:!0},{pattern:/^thread '(?<name>[^']+)' (?:\(\d+\) )?panicked at (?:'(?<message>.*)')?/,
detail:"below",partial:!0},/^(?:FAIL|SIG[A-Z]+|TIMEOUT) \[[ \d.]+s\] (?:\([ \d/]+\) )?(?<file>\S+) (?<name>.+)/,{pattern:/^(?:\[ERROR\] )?(?<name>[\w$]\S*)(?: --)? +Time elapsed: .*<<< (?:FAILURE|ERROR)/,
detail:"below"},{pattern:/^\[ERROR\] {2,}(?<name>[A-Z][\w$]*\.[\w$]+)(?::\d+|>| »)\S* ?(?<message>.*)/,partial:!0},{pattern:/^(?<name>[\w.$]+(?: \S+)*? > .+) FAILED(?: \(.*\))?$/,
detail:"below"},{pattern:/^Failed (?<name>\S.*) \[(?:< )?\d[\w .]*\]$/,detail:"below"},{pattern:/^\[xUnit\.net [\d:.]+\] +(?<name>.+) \[FAIL\]$/,partial:!0},/^rspec '?(?<file>[^\s:[]+)\S* # (?<name>.+)/,
{pattern:/^\d+\) (?:Failure:|Error:)$/,detail:"below"},{pattern:/^\d+\) (?<name>\S.*)/,detail:"below",partial:!0,nameGoesOn:!0},/^\[ +FAILED +\] (?<name>[^\s,]+)/,
/^\d+ - (?<name>.+) \((?<message>Failed|SEGFAULT|Timeout|Subprocess aborted|Not Run)\)/,/^Test [Cc]ase '(?<name>.+)' failed/,/^(?<name>\/\/\S+) +(?:FAILED|TIMEOUT) in /,
{pattern:/^(?<name>\w(?:[^.]|\.(?!\.\.))*)\.{3,}Failed$/,detail:"below",hook:!0}),...E("file",{pattern:/^FAIL +(?:\S+ +)??(?<file>\S+\.\w+)(?: \(.*\))?$/,partial:!0},
/^(?<file>(?:[A-Z]:)?[\w./\\@[\]()+-]+\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css|json|ya?ml|md))$/),...E("warning",/^(?:##\[warning\]|\[?warn(?:ing)?\b(?!\] \S+\.\w+$)|npm warn|W: |w: |\(node:\d+\) |\d+:\d+ +warning )/i,
/^\S+:? (?:- )?(?:warning|note)\b[\w ]{0,12}:|^\S+:\d+: \w*Warning: /,/^\S+:\d+:? (?:- )?[[(]?(?:\w*warn(?:ing)?|info(?:rmation)?|notice|hint)[\]):]|^⚠|^● \w+ Warning:?$/i),
...E("diagnostic",/^(?:\S+ ){0,3}?[^\s:(]*(?::[^\s:(]+)?(?::\d+(?::\d+)?:?|\([\d,]+\) ?:)(?: -)? (?:fatal )?error\b/,/^(?:\S+ ?: )?(?:fatal )?error (?!NU1301)[A-Z]{1,6}\d{3,5}\b/,
{pattern:/^\d+:\d+ +(?:error|Error:|✖) /,inFile:!0},{pattern:/^\[ERROR\] \S+\.\w+:\[?\d+/,detail:/^(?:\[ERROR\] +)?symbol: /,partial:!0},/^e: \S+\.kts?\b/,{pattern:/^error\[[\w-]+\]: |^[A-Z]{1,4}\d{3,4} (?:\[\*\] )?[A-Z`]/,
detail:/^--> /},/^(?:vet: )?[^\s:]+\.\w+:\d+:\d+:? (?!required from|in |In |note|warning)\S/,/^\[warn\] \S+\.\w+$|^[Ww]ould reformat:? \S|^Diff in \S+/,/: (?:undefined reference to|multiple definition of) |\bthreshold .{0,60}not met/,
{pattern:/^CMake Error\b/,detail:"below"},/^(?:panic: |fatal error: |Fatal Python error: |FATAL ERROR: |WARNING: DATA RACE|SUMMARY: \w+Sanitizer)|\bSegmentation fault\b/),
...E("plain",{pattern:/\[(?:It|(?:Just)?(?:Before|After)(?:Each|All|Suite))\](?! at: | - )(?<!^\[FAILED\].*)/,announces:!0,detail:/^\[(?:FAILED|PANICKED|TIMEDOUT)\] (?!in \[)|^<[^>]+>: |^(?:not )?to [a-z]+\b/,
until:/^-{20,}$/}),...E("source",/^(?:>? ?\d+ +[|│]|\| |\d+:\d+ *$|[~^]{2,})/,/^(?:raise|throw|except|catch|return|def|if|with|import|from) \S.*[:;({)]$|^\++ [\w[]\S*(?:=| -|$)/),
...E("frame",/^(?:at (?:async |new )?\S+(?: \[as \S+)?(?: ?\(.*| in .*)?$|File ".*", line \d|❯ (?:\S+ )?\S+:\d+|--> \S|# \S+:\d+|from \S+:\d+|#\d+ +0x|\d+: +(?:0x|[\w<]\S*::)|\.\.\. \d+ more|goroutine \d|test at \S+:\d|Stack Trace:|stack backtrace:)/,
/^\S+\.\w+:\d+(?::\d+)?(?::? in \S+| \+0x\w+|:(?: \w+)?)?$/),...E("assertion",/^(?:E {2,}\S|> {2,}\S|[-+]? ?(?:Expected|Received|Actual|expected|actual|received|got|want|left|right|but was)\b|expect\(|assert(?:ion)?\b|Assert\.|Failure\/Error:|Error (?:Message|Trace):|\S+_test\.go:\d+: )/),
...E("error",{pattern:/^npm (?:error|ERR!) /,detail:/^npm (?:error|ERR!) (?!code )/},{pattern:/^error: /,detail:/^(?:--> |Caused by)/},/^(?:Uncaught |Unhandled |Caused by: |Exception in thread "[^"]*" |[a-z ]{1,20}: )?[\w.$:]*(?:Error|Exception|Failure|Interrupt)(?: \[\w+\]| \(\w+\))?(?::|$)/,
/^(?:\[?(?:error|fatal|critical|fail(?:ed|ure)?)(?![\w/-]|\.\w)|E: |Err:\d|\[?ERR_|[❌✗⨯×✖✘]|\S{1,80}: (?:fatal |internal )?error\b|curl: \(\d|g?make\S* \*\*\*)/i,
/: (?:command not found|No such file or directory|Permission denied|unbound variable|Broken pipe)$|^Killed$|\(core dumped\)/),...E("suspect",/(?<![\w/.-])(?:errors?|fail(?:s|ed|ures?|ing)?|fatal|exception|panic(?:ked)?|abort(?:ed|ing)?|crash(?:ed)?|denied|refus(?:ed|ing)|cannot|can't|could ?not|couldn't|unable to|did not|does not|not (?:found|accessible|allowed|permitted|supported)|no \w+ found|invalid|missing|unexpected|mismatch(?:ed)?|timed? ?out|killed|exceed(?:s|ed)|out of (?:memory|date|sync|bounds)|violations?|vulnerabilit\w+|conflicts?|regression|must|sig(?:segv|abrt|kill|int|term))(?![\w/-]|\.\w)/i,
/[a-z](?:Error|Exception|Failure)\b|\bE[A-Z]{5,}\b|^>>> |\bHTTP\S{0,4} [45]\d\d\b|^> \[.{1,80}\] RUN /)],Z=600,H="##[error]",se=new RegExp(`^(?:${[/##\[(?:error|group)\]/,
/#\d+ (?:\d+\.\d+ |(?! *0x))|\d+\.\d{2,3} /,/[a-z][\w.-]{0,60}[-_]\d+ +\| /,/[@a-z][\w@/-]{0,60}(?::[a-z][\w-]{0,40}| (?:build|test|lint))(?::[\w-]{1,40})?: /,/[│┃] |➤ YN\d{4}: (?:[┌└·] )?/,
/\[gw\d+\] \[ *\d+%\] /,/\[INFO\] |\d+>(?=\S)/,/\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]? /].map(({source:t})=>t).join("|")}){1,3}`);function re(t,e){
const n=t.replace(se,"").trimStart(),s=n.slice(0,Z),r=ne.find(({pattern:i})=>i.test(s)),o=t.startsWith(H),c=r?.role??"plain";return o&&!["test","diagnostic","re\
lay","advice","tally","warning"].includes(c)?{index:e,text:t,body:n,role:"error",annotated:o}:{index:e,text:t,body:n,role:c,signature:r,annotated:o}}function j({
role:t}){return!["progress","advice","relay","tally","frame","source","warning"].includes(t)}function P({text:t}){return t.replace(se,"").search(/\S|$/)}const ge={
error:10,suspect:5,assertion:4,plain:1},be=25,ie=.7,we=1e3,Y=/\bexit(?:ed|ing)?(?: with)?(?: (?:exit|non-zero))?[ -]?(?:code|status)\W{0,3}[1-9]|\breturned (?:a )?non-zero/i,
Ee=/\b(?:\w*error|errors|err|fatal|fail\w*|exception|abort\w*|exit\w*|code|status|build\w*|compil\w+|command|process|script|task|job|step|tests?|checks?|run|retries|attempts?|some|many|too|one|more|there|were|was|has|have|had|been|the|with|for|due|and|occurred|found|encountered|because|of|or|to|an?|in|see|above|below|previous|following|logs?|details|output|npm|during|while|finished|completed|\d+)\b/gi,
Se=/\b(?:failed|failures?|errors)(?: \([^()]*\))?[.!]*$/i,oe=/^[a-z][\w ()/+-]*(?: {2,}|: +)[\d.]+ ?\w?%?$/i,Me=/^(?:npm \w+)?\W*(?:https?|if|to|please|see|try|run|use|for (?:more|details|help)|you (?:can|may)|learn more|read more|note|help|hint|tip|info|debug)\b/i,
Ae=/\b(?:retrying|ignor(?:ed|ing)|skipping|continuing|falling back|non-fatal)\b/i,ae=/^(?:(?:>+ +)?\d+ +[-+|]|\d+$|[-+]{1,3}(?:\s|$)|@@ |\$ |\[command\]|##\[)/,
Re=/^[a-z/.][\w./-]*: \S/,p=/\bcode [A-Z\d_]+$/,A=/^\^[-^~]* \w+/,y=/^(?:diff -|--- \S+\.\w)/,F=/^(?:[-+ \\]|@@ |index |(?:new|deleted|old) (?:file )?mode )/,T=/^(?:-->|╭─|┌─|on \S+ line \d)/;
function N(t){const e=V(t),n=t.slice(Math.max(0,e-we),e);let s=!1;const r=n.map((d,f)=>s&&F.test(d.text)?0:(s=y.test(d.text),s?4:ce(n,f))),o=mt(n,r);let c=0;const i=n.
map(()=>0);for(let d=n.length-1;d>=0;d--){const f=(r[d]??0)*(d>=o&&!n[d]?.annotated?.1:1);i[d]=f/(1+c/be),f>0&&d<o&&!J(n,d)&&c++}const l=Math.max(0,...i);if(l===
0)return;const a=l>1.5?ie:1;return n[i.findIndex(d=>d>=l*a)]}function v(t){const e=t.replace(Ee,"").match(new RegExp("\\p{L}{2,}","gu"))??[],n=Y.exec(t);return n?
!/: \D{8}/.test(t.slice(n.index+n[0].length)):e.length===0||p.test(t)||e.length<4&&Se.test(t)}function V(t){const e=t.findLastIndex(({annotated:s})=>s)+1||t.length,
n=t.findLastIndex(({body:s},r)=>r<e&&/^\+ exit [1-9]/.test(s));return n>0?n:e}function ce(t,e){const n=t[e];if(!n)return 0;const{role:s,body:r,annotated:o}=n;if(s===
"warning"&&o)return 2;if(A.test(r))return 8;let c=s==="suspect"&&Re.test(r)?10:ge[s]??0;if(c===0||ae.test(r)||oe.test(r))return 0;const[i,l]=[t[e-1],t[e+1]];return l&&
T.test(l.body)?15:v(r)?Math.min(c,1.2)*(Y.test(r)?.5:1):((Me.test(r)||Ae.test(r))&&(c*=.15),s==="plain"&&i&&G(i)&&(c*=4),s==="plain"&&i?.role==="plain"&&K(i,n)&&
(c*=.5),s!=="error"&&r.endsWith(":")&&(c*=.6),J(t,e)&&(c*=.4),o&&(c*=1.5),s==="error"&&ht(t,e)&&(c*=2),s!=="plain"&&t.slice(e+1,e+3).some(pt)&&(c*=1.3),c)}function G({
role:t,body:e}){return t!=="error"&&t!=="suspect"?!1:e.endsWith(":")||v(e)&&!Y.test(e)&&!oe.test(e)}function J(t,e){const n=s=>s?.body.split(" ")[0];return t[e]?.
role!=="error"||n(t[e-1])!==n(t[e])?!1:t.slice(Math.max(0,e-3),e).some(s=>n(s)===n(t[e])&&!v(s.body))}function K(t,e){return/^[a-z]+ /.test(e.body)&&t.body.length>
40&&/[\w,]$/.test(t.body)}function pt({body:t}){return Y.test(t)}function ht(t,e){const n=t[e-1];if(t[e+1]?.role==="frame"&&t[e+1]?.body.startsWith("at "))return!0;
const s=t.slice(Math.max(0,e-7),e);return!!n&&P(n)>0&&s.some(({body:r})=>r.startsWith('File "'))}function mt(t,e){const n=({text:l})=>/^(?:##\[group\]|::group::)/.
test(l),s=t.findLastIndex(n),r=t.findLastIndex(({text:l})=>/^(?:##\[endgroup\]|::endgroup::)/.test(l)),o=r>s&&e.slice(r).every(l=>l<1),c=t.slice(Math.max(0,s-3),
Math.max(0,s)).some(({body:l})=>l.startsWith("+ ")),i=e.slice(Math.max(0,s-30),Math.max(0,s)).some(l=>l>1);return s>0&&o&&(i||c)?s:t.length}const Te=200,gt=130,
Ce=80,bt=/\b(?:too many|[1-9]\d*) warnings?\b|warnings (?:\w+ ){0,2}as errors/i,wt=/(?<!\S)([!-~]{25})[!-~]{15,}([!-~]{45})(?!\S)/g,Et=/(?<![^\s'"(=])(?:\/?[\w.@+-]+\/){3,}(?=[\w.@+-]+\/[\w.@+-])/g;
function $e(t){const e=t.namedFailures().filter(({outage:c})=>!c),n=e.find(({kind:c})=>c!=="error")??e[0];if(!n)return St(t);const{title:s=n.summary,reason:r}=n;
if(!r)return s;const o=Math.max(gt,Te-r.length-2);return(0,I.$Q)(`${De(s,o)}: ${r}`,Te)}function St(t){const{lines:e}=t,n=N(e)??t.closingLines().at(-1);if(!n)return"";
const s=e.indexOf(n),r=n.body.endsWith(":")?e.slice(s+1,s+2).find(j):bt.test(n.body)?e.slice(0,s).findLast(({role:o})=>o==="warning"):void 0;return r?`${n.body}\
 ${r.body}`:n.body}function De(t,e=Te){const n=k(t);if(n.length<=e)return n;const s=n.replace(Et,"\u2026/").replace(wt,"$1\u2026$2");if(s.length<=e)return s;if(/[a-z)'"`]\. [A-Z]/.
exec(s.slice(0,e))&&!s.slice(e).includes(": "))return(0,I.$Q)(s,e);const o=s.slice(-Ce).replace(/^[\uDC00-\uDFFF]/,"");return`${(0,I.$Q)(s,e-Ce)}${o}`}const L=(...t)=>new RegExp(
t.map(({source:e})=>e).join("|"),"i"),We=L(/runner has received a shutdown signal|lost communication with the server/,/was not acquired by runner|runner .{0,60}(?:encountered an error while running|did not connect)/,
/pod failed to come online|spot instance .{0,30}(?:interrupt|terminat|reclaim)|node was (?:preempted|shut down)/,/GitHub Actions has encountered an internal error/),
Ue=/exceeded the maximum execution time|^The (?:action|step) .{0,200}has timed out/i,ye=L(/^(?:Error: )?(?:The operation|A task|The (?:run|job|strategy configuration)) was cancell?ed/,
/^Cancell?ing since a higher priority|\bstep cancell?ed\b|^received SIG(?:INT|TERM)/),He=/\b(?:Assertion|Syntax|Reference|Import|ModuleNotFound|Attribute|Name|Key|Value)Error\b|\bTypeError: (?!fetch failed|terminated)/,
je=L(He,/\b(?:E404|ERESOLVE|ETARGET)\b|\b404\b.{0,5}not found|manifest unknown|from versions: \d|unknown revision|couldn't find remote ref/),At=/\b(?:falling back|continuing|ignoring|non-fatal|succeeded|successfully)\b|^added \d+ packages/i,
Ge=L(/fetch|download|install|connect|resol(?:ve|ution)|pull|push|clon(?:e|ing)|upload|transfer|request|response|retr(?:y|ies|iev)|attempt|network|registry|repositor|index|http|proxy|archive/,
/^npm (?:error|ERR!) |exit(?:ed)? (?:with )?(?:code|status)|non-zero|failed to (?:solve|build|get|load|query)|matching distribution|satisfies the req|(?:locate|select|such) package|unexpected end of file|not in gzip|\btar: |giving up|aborting/),
Be=/\b(?:fail(?:ed|ure)|aborted|exiting|could not|unable to)\b|^(?:INFO\b|fatal: )/i,Rt=L(/\b(?:https?|wss?|tcp|ssh|git|postgres\w*|mysql|redis|mongodb|amqp):\/\/(?:[^\s/@]{1,100}@)?/,
/\b(?:ENOTFOUND|EAI_AGAIN|UnknownHostException:|getaddrinfo for|resolve host(?:name)?:?) |\blookup (?=\S+(?: on |:))/,/\bhost(?: ?name)?(?:[=:] ?| (?=['"]))|\bconnect\w* to (?=[\w-]+\.\w)/,
/\b(?:to|tcp) (?=[\w.-]{1,100}(?::\d| port \d))/),Tt=new RegExp(`(?:${Rt.source})['"]?([a-z][\\w.-]{0,100})`,"gi"),yt=/localhost|\b127\.0\.0\.1\b|\b0\.0\.0\.0|::1\b|\.sock\b|\w\.(?:test|invalid|local|svc|internal)(?![\w.-])/i,
_t=/(?<![\w.-])(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+(?![\w.-])/,It=/[\d.]{7,15}:\d+->|(?:[\d.]{7,15}|\[::1\]):53\b/g,kt=/\b(?:see|visit|more|details|refer|docs?)\b[\w :]{0,20}https?:\S+/gi;
function $(t){const e=t.replace(It,"").replace(kt,"");if(yt.test(e))return"own";const n=[...e.matchAll(Tt)].map(([,r=""])=>r.replace(/\.+$/,"")),s=n.filter(r=>r.
includes("."));return s.some(r=>!/\b(?:example\.|mock\b|fake\b)/i.test(r))?"remote":n.length>s.length||_t.test(e)?"own":void 0}const _e=/(?:408|429|50[0234]|52\d|530)(?![\w/%-]|[.,:]\d| (?:[kmg]i?b|ms|bytes)\b)/.
source,ze=L(/\b(?:EAI_AGAIN|ENOTFOUND)\b|(?:not|n't|unable to|failed to) (?:be )?(?:resolve|lookup) (?:host|proxy|address)|name ?resolution|failure resolving|\bdns (?:error|lookup|resolution)/,
/(?:name|host|service)\b.{0,30}\b(?:not known|not be resolved)|no such host|UnknownHost|server misbehaving/,/\bE(?:CONN(?:RESET|ABORTED)|(?:SOCKET)?TIMEDOUT|(?:NET|HOST)UNREACH)\b|ERR_(?:SOCKET|CONNECT|HEADERS|BODY)_TIMEOUT|UND_ERR_SOCKET|no route to host/,
/\b(?:connection|socket|network|remote (?:end|host)|peer|handshake)(?: \w+){0,2}[ _]?(?:reset|time[d ]{0,2}out|abort|broken|fail|closed (?:by|before|pre|un|con|without)|forcibly|lost|h[au]ng up|unreachable|terminat)|\b(?:network|socket) ?(?:error|exception)|(?:^|: )fetch failed$/,
/\b(?:connect|read|request|open|i\/o|client)[ .]?time[d ]{0,2}out|HttpClient\.Timeout|\bcurl(?::| error)? \(?(?:6|7|18|28|35|52|55|56|92)\b/,/early EOF|unexpected disconnect|Incomplete ?Read|empty reply|stream error: stream|GOAWAY|\b(?:SSL|TLS|GnuTLS).{0,40}(?:SYSCALL|EOF|recv error|non-properly|bad record)|EOF occurred|before secure TLS/,
/bad ?gateway|(?:service|server|backend)s?(?: \w+){0,2} ?(?:un|n't |not )available|gateway ?time-?out|internal ?server ?error|from (?:an )?intermediary/,new RegExp(
`(?:\\b(?:HTTP(?:/[\\d.]+|Error)?|status(?:[ _]?code)?|response(?: code)?|returned|responded with|error|too many)[ :='"(]{1,4}|\\bcode E|_FETCH_)${_e}|\\b${_e} \
Server Error`),/too ?many ?requests|rate[ -]?limit(?:ed|.{0,20}(?:exceeded|reached|hit))|(?:exceeded|reached|hit).{0,30}rate[ -]?limit|(?:request rate|rate exceeded)\b|Throttl(?:ed|ingException)/,
/hash sum mismatch|mirror sync|(?:all|any) mirror|could not get lock|(?:resource|text file) busy/),Ye=L(/(?<!test )\btime[d ]{0,2}out\b(?![=-]|:? \d+$| waiting| retrying)|TimeoutE|deadline exceeded|\bEOF\b|\bpremature|broken pipe|unavailable|unreachable|overloaded|temporar(?:y (?:error|fail)|ily)|try again later/,
/(?:connection |CONN)refused|\b(?:not|n't|unable to|failed to|error|attempts to) (?:be )?(?:connect|reach|establish|sending request)|trouble with your network|after \d+ (?:attempts|retries|tries)|(?:max\w*|too many) retries|server.{0,20}(?:error|fail)/,
new RegExp(`(?:[:-] |\\(|\\b(?:with|got|code) |https?:\\S{1,300} )${_e}`)),Ke=/download|upload|\b(?:pull|push|clon)(?:e|ed|ing)?\b(?! request)|\bregistry|\bmirror|:443\b|port[ =]443\b/i,
xt=/request|respon|fetch|connect|transfer|reach|retriev|access|\b(?:get|head|post|put|read|reading|import|dial)\b/i;function Q(t,e=!1){const n=ze.test(t);return!n&&
!Ye.test(t)||$(t)==="own"?!1:n||e||Ke.test(t)||Xe(t)}function Xe(t){return $(t)==="remote"&&(xt.test(t)||Ke.test(t))}function Lt(t){return(ze.test(t)||Ye.test(t))&&
$(t)==="own"}const Ot=L(/\bun(?:authori[sz]ed|authenticated)\b|\bnot (?:authori[sz]ed|authenticated|logged in|accessible by)|must be (?:logged in|authenticated)|interactive login|ENEEDAUTH/,
/\b(?:auth(?:entication|ori[sz]ation)?|log[ -]?in)(?: \w+)? (?:fail|error|required|denied)|(?:failed to|unable to|could not|error|requires?) (?:authenticat|authori[sz]|log(?:ging)? ?in\b)/,
/\bE40[13]\b|_FETCH_40[13]|\b40[13]\b.{0,20}forbidden|forbidden.{0,5}403|(?:HTTP\S{0,5}|status(?: ?code)?|response|error)[ :='"(]{1,4}40[123]\b/,/access ?denied|\bdenied: |permission_denied|permission denied \(|permission to \S+ denied|insufficient[ _](?:scope|permission|privilege)|(?:not|n't) have (?:\w+ ){0,2}(?:permission|access)|access .{0,30}not granted/,
/protected branch|repository rule violation|refusing to allow|not (?:allowed to (?:be used|deploy|push)|permitted to)/),Nt=L(/(?<![a-z])token(?![a-z]| ['"`]\W)|(?<![a-z])(?:secrets?|password|passphrase|username)(?![a-z])|credential/,
/(?:api|access|private|ssh|deploy|licen[cs]e|signing|record|account|auth)[ _-]?(?:key|token)|\b(?:app|client|tenant)[ _-]?id\b|_(?:key|pat)\b/),Pt=L(/\b(?:missing|empty|unset|undefined|required|invalid|incorrect|bad|wrong|expired|revoked|blank)\b|\bno (?!such|\w+ (?:leak|detect))/,
/(?:\b(?:can)?not|n't|\bunable to|\bfailed to) (?:been |be )?(?:set|provided?|suppl|specif|defined|configured|found|find|load|retrieve|locate|read|get|valid|present|available)/,
/\b(?:must|please|need to|necessary to|to use .{1,60},) (?:be )?(?:set|provide|supply|specif|define|pass)/),Ft=/\binput required\b|\b(?:missing|empty) (?:required )?input\b(?! file)|\b(?:input|parameter) ['"`]?[\w-]+['"`]? (?:is )?(?:required|missing|empty)|Parameter required/i,
vt=L(/spending limit|payments have failed|billing issue|storage quota has been hit|budget is preventing|payment required/,/\b(?:missing|requires?|required|needs?|must have|add|no|without|waiting for)\b[^.]{0,50}\blabels?\b(?! (?:element|prop|attr))|\blabels? (?:is |are )?(?:required|missing|error)|\bdo[ -]not[ -]merge\b/,
/(?:requires?|needs?|awaiting|waiting for)\b[^.]{0,30}\bapprovals?\b|approval (?:is )?required|\bsign(?:ed)? (?:the|our) (?:CLA|Contributor License)/),Mt=/\b(?:pars(?:e|er|ing)|syntax|(?:unexpected|unknown) token|property ['"`]|vulnerab\w+|hard-?coded|for user ['"])|\bin type\b/i,
Ct=/\S{0,200}\/\S*|\b[\w-]{1,60}\.(?:[cm]?[jt]sx?|py|go|rs|rb|java)\b/g,qe=80;function Ie(t,e){if(vt.test(t)||Ft.test(t))return!0;if(Mt.test(t))return!1;if(Ot.test(
t))return $(t)!=="own";const n=t.replace(Ct," ");return[...n.matchAll(new RegExp(Pt,"gi"))].some(({index:r})=>{const o=n.slice(Math.max(0,r-qe),r+qe),c=o.split(
/[^\w-]+/);return de(o)||e.some(i=>c.includes(i))})}function de(t){return Nt.test(t.replace(/([a-z])([A-Z])/g,"$1 $2"))}const $t=/^Run \S*(?:setup|install|toolchain|checkout|cache|artifact|download|upload|login|auth|codecov|coveralls)\S*@/i,
Dt=/^(?:sudo )?(?:curl|wget|gh|(?:python3? -m |uv )?[\w-]+ (?:-\S+ )*(?:install|ci|add|update|restore|sync|fetch|pull|push|clone|login|mod download))(?: |$)/,Wt=/^(?:sudo )?(?:mvn|make|ninja|gradle|helm|cmake)\b/,
Ut=/^Run \S*[/-](?:login|auth|credentials|token|ssh-agent|import-gpg)\b\S*@/i,Ht=/deploy|publish|release|upload|push|login|notif|sonar|snyk|codecov|coveralls/i,
jt=({script:t})=>t.flatMap(({text:e})=>e.split(/&&|;/)).map(e=>e.trim()).filter(e=>!/^(?:$|[#-]|(?:set|cd|echo|export|mkdir) )/.test(e));function Ze(t){if(!t)return!1;
if($t.test(t.title.body))return!0;const e=jt(t);return e.length>0&&e.every(n=>Dt.test(n)&&!Wt.test(n))}function Gt(t){return Ut.test(t?.title.body??"")}function Bt(t){
return Ht.test(t?.title.body.replace(/@.*| -.*/,"")??"")}function ke(t){return(t?.settings??[]).flatMap(e=>/^ {2}([\w-]+): ?$/.exec(e)?.[1]??[])}const xe=4,zt=10,
Yt=10,Kt=3,Xt=15,Le=({role:t})=>t==="error"||t==="suspect";function qt(t,e){const n=t.closingLines(),s=n.find(({role:c,body:i})=>c==="error"&&He.test(i));if(s)return Zt(
s.body)?{kind:"setup",cause:s.body}:void 0;const r=Jt(Vt(n),t);if(r)return en(r,t)?void 0:r;const o=n.findLast(Le);return o&&tn(t,e)?{kind:"setup",cause:o.body}:
void 0}function Zt(t){const e=/\b[A-Z]+_[A-Z_]+\b/.exec(t)?.[0]??"";return de(e)&&(t.startsWith("KeyError")||Ie(t,[]))}function Vt(t){const e=t.at(-1),n=t.findLastIndex(
s=>s!==e&&["relay","error"].includes(s.role)&&e?.body.endsWith(s.body));return e?.annotated&&n>=0&&!t[n]?.annotated?t.slice(0,n+1):t}function Jt(t,{header:e}){const n=Ze(
e),s=ke(e);let r=0,o=!1;for(const[c,i]of[...t.entries()].reverse()){const{role:l,body:a}=i;if(["progress","advice","frame","source"].includes(l))continue;if(l===
"warning"){if(o&&r===0&&!/cache/i.test(a)&&Q(a,n))return{kind:"transient",cause:a};continue}if(l==="tally"&&/[1-9]\d* fail|fail\w*[:=] ?[1-9]/i.test(a))return;if(l===
"relay"||l==="tally"||a.startsWith("[command]"))continue;if(je.test(a)||At.test(a)&&l!=="error"||Lt(a))return;const d=t.slice(0,c).filter(j).slice(-Kt),f=n||d.some(
h=>Le(h)&&Xe(h.body));if(Q(a,f&&l!=="plain"))return d.some(R=>Le(R)&&je.test(R.body))?void 0:{kind:"transient",cause:a};if(Ie(a,s)){const h=d.find(R=>Q(R.body));
return h?{kind:"transient",cause:h.body}:{kind:"setup",cause:a}}if(Ge.test(a)?o||=l==="error":r+=Qt(i),r>=(n?zt:xe))break}}function Qt(t){const{role:e,body:n}=t;
return e==="error"?xe/(Be.test(n)?2:1):P(t)>0||Be.test(n)||de(n)?0:e==="plain"?1:xe/2}function en({kind:t,cause:e},n){const s=n.closingLines();if(t==="transient"){
const i=Ze(n.header)?[]:s.filter(j).slice(-Xt),l=[...n.header?.script??[],...i];return $(e)!=="remote"&&l.some(({text:a})=>$(a)==="own")}const r=s.findLast(({body:i})=>i===
e),o=ke(n.header),c=s.filter(({role:i,index:l})=>i==="error"&&l<(r?.index??0));return r?.role!=="error"&&c.length>0&&!c.some(({body:i})=>Ie(i,o)||Ge.test(i))}function tn(t,e){
const{header:n}=t,s=ke(n).some(de);if(Gt(n))return s||!e;const r=t.closingLines().filter(j).length<=Yt;return s&&!e&&r&&Bt(n)}function nn({failed:t,hasSecrets:e}){
const n=t.map(r=>({step:r,result:sn(r,e)}));return(n.find(({step:r,result:o})=>o.kind==="code"&&r.namedFailures().length>0)??n[0])?.result??{kind:"code",cause:""}}
function sn(t,e){const n=t.closingLines(),s=t.namedFailures(),r=n.filter(({annotated:f})=>f||!t.hasError),o=f=>r.findLast(({role:h,body:R})=>!["progress","test"].
includes(h)&&f.test(R))?.body,c=o(Ue);if(c)return{kind:"code",cause:s[0]?.summary??c};const i=o(We);if(i&&s.length===0)return{kind:"transient",cause:i};const l=o(
ye),a=l&&rn(t);return a?{kind:"transient",cause:a}:l&&!i?{kind:"cancelled",cause:l}:s.find(({outage:f})=>!f)?{kind:"code",cause:$e(t)}:s[0]?.outage?{kind:"trans\
ient",cause:s[0].outage}:qt(t,e)??{kind:"code",cause:$e(t)}}function rn(t){if(!t.header)return t.closingLines().slice(-3).find(({role:e,body:n})=>e==="warning"&&
$(n)==="remote"&&ye.test(n.replace(/^.*Error: /,"")))?.body}const on=/^Run \S+\/alls-green@/,an=/\b(?:success|failure|cancelled|skipped)\b|\bneeds\.\S{1,100}\.result/,
cn=/\b(?:jobs?|checks?|dependenc\w+|needs|upstream|matrix)\b/i,dn=/^(?:$|[^a-z./$]|\w+=|(?:if|then|elif|else|fi|for|while|read|do|done|case|esac|in|echo|printf|exit|test|true|false|set|jq|grep|declare|local|break|continue|success|failure|cancelled|skipped)(?![\w-]))/i;
function ln({failed:t,didWork:e}){return t.every(({header:n})=>n?[n.title,n.action].some(s=>s&&on.test(s.body))?!0:!e&&un(n):!1)}function un({title:t,script:e,settings:n}){
const r=(e.length>0?e.map(({text:i})=>i):[t.body.slice(4)]).join(`
`);return r.replace(/\$\(/g,";").replace(/"[^";]*"|'[^']*'/g,'""').split(/[\n;|&]|\b(?:if|then|do|else) /).every(i=>dn.test(i.trim()))?r.trim()==="exit 1"||cn.test(
r)||[r,...n].some(i=>an.test(i)):!1}const le={test:{own:100,context:.5},diagnostic:{own:100,context:.5},tally:{own:80,context:.5},error:{own:70,context:1.2},assertion:{
own:45,context:1.3},relay:{own:45,context:.5},suspect:{own:24,context:1.1},file:{own:6,context:1.2},frame:{own:6,context:1},warning:{own:4,context:.4},source:{own:1,
context:.6},plain:{own:2,context:.8},advice:{own:.5,context:.1},progress:{own:.1,context:.04}},fn=110,pn={failure:60,frame:25},hn=2,mn=.7,gn=/(?<![\w.-])[\w.-]{1,80}\.[a-z]{1,6}(?=[:(" ]|$)/,
bn=90,Oe={below:6,above:1.5,fromTheEnd:12},ue={below:40,above:6},wn=.6,En=["test","diagnostic","error","assertion","suspect","relay"],Ne=/node_modules|node:internal|(?:site|dist)-packages|\/lib\/python|\/rustc\/|\.cargo\/|\/gems\/|\/go\/(?:src|pkg)|\/src\/(?:runtime|testing)\/|^at (?:java|jdk|sun|org\.(?:junit|gradle|apache\.maven)|System|Microsoft)\b|^\d+: +(?:core|std|__)/;
function Ve(t){const e=t.map(Tn),n=Rn(t,e),s=t.map(()=>0),r=(a,d,f,h,R)=>{for(let M=1;M<=h;M++){const q=a+f*M,he=t[q];if(!he||Math.abs(he.index-(t[a]?.index??he.
index))>h)return;const Ps=d*R/(R+M-1);s[q]=Math.max(s[q]??0,Ps*le[he.role].context)}};t.forEach(({role:a},d)=>{if(!En.includes(a))return;const f=(n[d]??0)*wn;f<
1||(r(d,f,1,ue.below,Oe.below),r(d,f,-1,ue.above,Oe.above))});const o=t.findLastIndex(({annotated:a})=>a)+1||t.length;r(o,bn,-1,o,Oe.fromTheEnd);const c=t.map((a,d)=>{
const f=a.role==="frame"&&Ne.test(a.body);return(s[d]??0)*(f?.2:1)}),[i,l]=[X(),X()];for(const a of Je(c.map((d,f)=>d+(n[f]??0)))){const d=t[a];if(!d)continue;const f=i(
d.body),h=(c[a]??0)/(1+l(e[a]??"")/3);c[a]=((n[a]??0)+h)/(1+f*(d.role==="assertion"?1:8))}return c}function Sn(t,e){const n=An(t);return Je(Ve(n)).slice(0,e).flatMap(
s=>n[s]??[])}function An(t){const e=t.map(()=>!1);return t.forEach(({role:n},s)=>{le[n].own<le.suspect.own||e.fill(!0,Math.max(0,s-ue.above),s+ue.below)}),t.filter(
(n,s)=>e[s])}function Rn(t,e){const[n,s,r,o]=[X(),X(),X(),X()];let c=0;return t.map((i,l)=>{const a=i.annotated&&i.role!=="advice"?fn:le[i.role].own;if(n(i.body)>
0)return 0;const d=s(e[l]??""),f=d>0?0:r(i.signature),h=i.role==="test"||i.role==="diagnostic",R=h&&i.body.includes("fatal error")?hn:1,M=a*R/(1+d*(h?.7:1.5))/(1+
f/10);if(!h&&i.role!=="frame")return M;const q=Ne.test(i.body)?void 0:gn.exec(i.body)?.[0];return!q||o(q)>0?i.signature?.partial?M*mn:M:Math.max(M,pn[h?"failure":
"frame"]/(1+c++/20))})}function Tn({body:t,role:e}){const n=t.slice(0,200).replace(/"[^"]*"|'[^']*'|`[^`]*`|\[[^[\]]*\]/g,"").split(" "),s=e==="test"?/^\W*\d/:/[/\\]|^\W*\d|\d\W*\d\W*[a-z]/,
r=n.filter(o=>!s.test(o)).join(" ");return r.length<4?t.replace(/\d+/g,""):r.replace(/(?<![A-Z\d])\d+/g,"")}function Je(t){return[...t.keys()].sort((e,n)=>(t[n]??
0)-(t[e]??0))}function X(){const t=new Map;return e=>{const n=t.get(e)??0;return t.set(e,n+1),n}}const yn=8192,Pe="\u2026",_n=Buffer.byteLength(`${Pe}
`),Qe={telling:500,other:240},In=250,fe=1e3,kn=60,ee={laterFailure:.6,earlier:.05},et=.3,xn=100;function Ln({name:t,failed:e,earlier:n},s){const r=e.some(({hasError:a})=>a)?
ee.earlier:ee.laterFailure,o=[...t?[pe(t,fe)]:[],...e.flatMap((a,d)=>tt(a,d?ee.laterFailure:1,s)),...n.filter(a=>r>ee.earlier||!On(a)).flatMap(a=>tt(a,r,""))].filter(
({worth:a})=>a>=et),c=new Map;let i=yn,l=!1;o.sort((a,d)=>Number(a.passed)-Number(d.passed)||d.worth-a.worth);for(const{index:a,text:d,passed:f}of o){if(f&&l)break;
const h=Number(c.has(a-1))+Number(c.has(a+1)),R=Buffer.byteLength(d)+1+_n*(1-h);l||=R>i,!(R>i)&&(i-=R,c.set(a,d))}return[...c].sort(([a],[d])=>a-d).flatMap(([a,
d],f)=>f===0||c.has(a-1)?[d]:[Pe,d]).join(`
`)}function On({header:t}){return!t?.title.body.startsWith("Run ")||t.title.body.startsWith("Run actions/checkout@")}function tt({header:t,lines:e},n,s){const r=Ve(
e),o=e.findLast(({body:d})=>d===s),c=e.findLast(({annotated:d})=>d),i=e.length<=xn?et*3:0,l=e.map((d,f)=>{const h=n>ee.earlier&&(d===o||d===c);return pe(d,n*(h?
fe:Math.max(r[f]??0,i)))});if(!t)return l;const a=t.script.slice(1).map((d,f)=>pe(d,n*kn/(1+f/3)));return[pe(t.title,n*n*fe),...a,...l]}function pe({index:t,text:e,
role:n,signature:s},r){const o=["test","diagnostic","error","assertion","suspect","relay"].includes(n),c=(0,I.$Q)(e,(o?Qe.telling:Qe.other)+Pe.length),i=r<fe&&!!(s?.
passed??s?.announces)&&n==="progress";return{index:t,passed:i,text:c,worth:r/(1+c.length/In)}}const Nn=[/^(?:\S+ +(?:› )?)?(?<file>\S+\.\w+) [›>] (?:(?<suite>.+) [›>] )?(?<name>.+)/,
/^(?<suite>.*?) ?\[It\] (?<name>.+)/,/^(?<name>\w+) \((?<suite>[\w.]+?)(?:\.\k<name>)?\)$/,/^(?:(?<file>[^\s:]+\.\w+)::)?(?:(?<suite>[\w:/\\]+)::)?(?<name>\w+(?:(?:\[| with data).*)?)$/,
/^(?<suite>[\w.$+`/]+)[.#](?<name>[\w$]+(?:[([].*|\/\d+)?)$/,/^(?<suite>.+) [›>] (?<name>.+)/],Pn=/(?<![^\s('])((?:[A-Z]:)?[\w@./\\-]+\.[a-z]{1,6}):(?:line )?\d/,
Fn=/(?:^|[/._-])(?:tests?|specs?|e2e)[/._-]|Tests?\.\w+$|Spec\.\w+$/;function vn({line:t,file:e,suite:n,name:s,fileInTrace:r}){const o=s===void 0?"":g(s),i=(t.signature?.
inPackage?[]:Nn).map(a=>a.exec(o)?.groups).find(Boolean)??{};if(t.signature?.closesPackage)return{suite:o};const l=e??i.file??r;return{file:l&&g(l).replace(/^\.\//,
""),suite:n??(i.suite===""?void 0:i.suite),name:i.name??(o===""?void 0:o)}}function Mn({role:t,body:e}){if(!(t==="frame"||t==="assertion"||e.startsWith("locatio\
n: "))||Ne.test(e))return;const s=Pn.exec(e.replace("file://",""))?.[1];return s&&Fn.test(g(s))?s:void 0}const Cn=1e3,$n=100,Dn=20,Wn=/::| [›>] |[./#]/g,Un=/^(?:error: )?'?\d+ subtests? failed/,
Hn=/\[(?:build|setup) failed\]|\berror TS\d/,jn=/\d+[:,]\d+|[:(]\d+/;class te{entries=new Map;overflow=0n;awaitingPackage=new Set;specs=new Set;subtests=new Set;hook;add(e){
const{line:n,details:s}=e,{id:r,title:o,place:c}=Yn(e),i=s.length>0?w(s.map(S)):"";if(this.givesWay(e))return;const l=(e.suite??"")+r,a=this.entries.get(l)??{id:r,
kind:Bn(e),identity:{},goPackage:e.suite,title:o,partial:n.signature?.partial??!1,reasons:new Set,places:new Set};if(this.entries.size>=Cn&&!this.entries.has(l)||
a.reasons.size+a.places.size>=$n){this.overflow+=BigInt(`0x${w([r,i])}`);return}i&&a.reasons.add(i),a.places.add(c),a.reason??=Gn(s),a.outage??=e.outage,a.partial&&=
n.signature?.partial??!1,a.kind==="test"&&(a.identity=nt([a.identity,vn(e)])),this.entries.set(l,a);const{inPackage:f,inGoTest:h,hook:R}=n.signature??{};if(f&&!a.
goPackage&&this.awaitingPackage.add(a),h&&this.specs.add(a),n.body.startsWith("not ok ")&&this.subtests.add(a),R)this.hook={id:r,index:n.index};else if(this.hook&&
a.kind==="diagnostic"){if(this.entries.has(this.hook.id)&&n.index>this.hook.index+Dn)return;this.entries.delete(this.hook.id)}}closePackage(e){for(const n of this.
awaitingPackage)this.entries.delete(n.id),n.goPackage=e,this.entries.set(e+n.id,n);this.awaitingPackage.clear(),this.specs.clear()}givesWay({line:e,details:n}){
const s=e.signature?.inPackage??n.some(o=>Un.test(o)),r=e.signature?.inPackage?this.specs:this.subtests;return!s||r.size===0?!1:(r.clear(),!0)}list(){const e=[...this.
entries.values()],n=new Map(e.map(o=>[o,[]]));for(const o of e.filter(({partial:c})=>c)){const c=e.filter(i=>i!==o&&zn(i,o));for(const i of c)n.get(i)?.push(o);
c.length>0&&n.delete(o)}const s=[...n].flatMap(([o,c])=>Kn(o,c));if(this.overflow===0n)return s;const r=w([this.overflow.toString()]);return[...s,{fingerprint:r,
summary:"More failures than can be listed"}]}}function Gn(t){const e=t.find(n=>!n.endsWith(":"));return e?.endsWith("Expected")?t.join(" "):e}function Bn({line:{
role:t,signature:e,body:n},details:s}){return t==="diagnostic"||e?.hook?"diagnostic":t!=="test"&&t!=="file"?"error":[n,...s].some(r=>Hn.test(r))?"diagnostic":"t\
est"}function zn(t,{id:e,goPackage:n=""}){const s=t.goPackage??"",r=s===n;return t.id.includes(e)&&(r||!n||s.endsWith(`/${n}`))}function nt(t){const e=n=>t.find(
s=>s[n])?.[n];return{file:e("file"),suite:e("suite"),name:e("name")}}function Yn(t){const{line:e,file:n,name:s,details:r}=t;if(e.role==="file"||e.role==="test"&&
(s??n)){const a=[n,s].filter(f=>f!==void 0);return{id:`\u203A${a.map(g).join("\u203A").replace(Wn,"\u203A")}\u203A`,title:a.join(" \u203A "),place:""}}const o=n?
`${n} ${e.body}`:e.body,c=r.find(a=>a.startsWith("--> ")),i=[n,e.body,c??(e.role==="test"?r[0]:"")],l=e.role==="diagnostic"||c!==void 0;return{id:`${i.map(a=>S(
a??"")).join(" ")}
`,title:o,place:l&&jn.exec(c??e.body)?.[0]||""}}function Kn(t,e){const n=[t,...e],s=[...new Set(n.flatMap(({reasons:f})=>[...f]))].sort(),r=n.find(f=>f.reason)?.
reason?.replace(/^E +/,""),{title:o,goPackage:c}=t,i=x(r?`${o}: ${r}`:o),l=nt([{suite:c},...n.map(f=>f.identity)]),a=(c??"")+t.id,d=n.find(f=>f.outage)?.outage;
return[...t.places].map((f,h)=>({kind:t.kind,fingerprint:w([a,...s,String(h)]),subject:w([a]),...t.kind==="test"&&l,title:o,reason:r,summary:h===0?i:`${i} (agai\
n at ${f.replace(/^[:(]/,"")})`,outage:d}))}const Xn=20,qn=1e3,Zn=1e3,Vn=1e3,Jn=3,Qn=["test","diagnostic","tally","file","error"],es=["error","assertion","suspe\
ct","plain"];class ts{onMention;onPackage;open;stacked=[];inMessage=!1;file;suites=new Map;packageNamedAFailure=!1;announced=new Map;constructor(e,n){this.onMention=
e,this.onPackage=n}read(e){if(e.body.startsWith("\u25B6 ")&&this.suites.set(P(e),e.body.slice(2)),this.open&&this.explain(this.open,e))return;const{role:n,signature:s}=e;
if(n==="test"&&this.endsFailedSuite(e)){this.close();return}if(!(!Qn.includes(n)&&!s?.announces)){if(this.open?.line.role==="test"&&is(e)){n==="file"?this.file=
e.body:this.onMention({line:e,details:[],lastIndex:e.index});return}this.open&&ns(this.open,e)&&this.stacked.length<qn?this.stacked.push(this.open):this.close(),
n!=="tally"&&this.begin(e)}}close(){const e=this.open;if(this.open=void 0,!e)return;const{details:n,outage:s}=e;for(const r of this.stacked.splice(0))this.onMention(
{...r,details:n,outage:s});e.line.signature?.announces?e.name&&e.details.length>0&&(this.announced.size>=Zn&&this.announced.clear(),this.announced.set(e.name,e.
details)):this.onMention(rs(ss(e)))}endsFailedSuite(e){const n=P(e),s=this.suites.get(n);return s===void 0||!e.body.startsWith(`\u2716 ${s} (`)?!1:(this.suites.
delete(n),this.open!==void 0&&P(this.open.line)>n)}begin(e){const{signature:n,body:s,role:r}=e,o=n?.pattern.exec(s.slice(0,Z))?.groups??{},{suite:c,name:i=n?.announces&&
s,message:l,file:a=n?.inFile&&this.file}=o;if(r==="file"&&(this.file=a,!n?.partial))return;if(n?.closesPackage){const h=this.packageNamedAFailure;if(this.packageNamedAFailure=
!1,i&&this.onPackage(i),h)return}else(r==="test"||r==="diagnostic")&&(this.packageNamedAFailure=!0);const d=r==="test"?this.announced.get(i??"")??[]:[],f=l?[l]:
[...d];this.open={line:e,file:a,suite:c,name:i,details:f,lastIndex:e.index,outage:f.find(st)},this.inMessage=n?.detail==="below"}explain(e,n){const{signature:s,
role:r}=e.line,o=s?.detail,c=r==="test"||s?.announces,i=c?Vn:Jn+e.details.length;if(!o||n.index-e.line.index>i||s.until?.test(n.body))return this.close(),!1;if(n.
role==="test"||n.role==="advice")return this.inMessage=!1,!1;r==="test"&&(e.fileInTrace??=Mn(n)),c&&!e.outage&&as(n)&&(e.outage=n.body),this.inMessage&&=os(e.line,
n);const l=o==="below"?this.inMessage:o.test(n.body);return l&&e.details.length<Xn&&e.details.push(n.body),l&&(e.lastIndex=n.index),l}}function ns({line:t},{role:e,
signature:n,index:s}){return s===t.index+1&&n===t.signature&&e==="test"&&n?.detail==="below"&&!n.partial}function ss(t){const{line:e,name:n,details:s}=t;if(!e.signature?.
nameGoesOn)return t;const r=s.findIndex(c=>c.includes(":"));if(!s[r]?.endsWith(":")||/Error|Exception/.test(s[r]))return t;const o=[n,...s.slice(0,r+1)].join(" \
\u203A ").slice(0,-1);return{...t,name:o,details:s.slice(r+1)}}function rs(t){const{line:e,details:n}=t;if(e.role!=="diagnostic")return t;const s=[e.body,...n],
r=s.some(o=>/https?:\/\//.test(o));return{...t,outage:r?s.find(o=>Q(o)):void 0}}function is({role:t,signature:e}){return t==="error"||t==="file"&&!e?.partial}function os(t,e){
const n=e.index===t.index+1,s=e.role==="progress"&&/^[-+ ]*[[\]{}(),]+$/.test(e.body);return(es.includes(e.role)||s)&&!e.annotated&&!e.body.startsWith("---- ")&&
(n||P(e)>=Math.min(P(t),2)||e.role==="assertion")}function st(t){return Q(t)&&$(t)==="remote"&&!/\b(?:assert|expect|mock)/i.test(t)}function as({role:t,body:e}){
return(t==="error"||t==="assertion")&&!e.startsWith(">")&&st(e)}const cs=2e4,ds=3e6,ls=1e3,rt=200,it=12,us=/^(?:(?:[-*MADR]|\?\?|modified:|deleted:) +)?[\w@./\\-]+\.[a-z]\w*$/,
fs=5e3;class Fe{header;lines=[];hasError=!1;chars=0;named=new te;errors=new te;annotations=new te;explanations=new Set;testFailed=!1;lastReported=-1;mentions=new ts(
this.record.bind(this),e=>{this.named.closePackage(e)});constructor(e){this.header=e}read(e){this.mentions.read(e),e.role==="tally"&&this.testFailed&&(this.errors=
new te),this.hasError||=e.annotated,this.lines.push(e),this.chars+=e.text.length,(this.lines.length>cs||this.chars>ds)&&this.shrink()}end(){this.mentions.close()}shrink(){
const e=new Set([...Sn(this.lines,ls),...this.lines.slice(-rt)]);this.lines=this.lines.filter(n=>e.has(n)),this.chars=0}closingLines(){const e=this.lines.findLastIndex(
({annotated:n})=>n)+1||this.lines.length;return this.lines.slice(Math.max(0,e-rt),e)}namedFailures(){return this.named.list()}failures(){const e=this.namedFailures(),
n=[...e,...this.errors.list(),...this.annotations.list()];if(e.length>0)return n;const s=this.closingLines().filter(j),r=s.slice(-it),o=ps(s),c=r.at(-1),i=n.length>
0&&(c?.index??0)<=this.lastReported;if(!c||i&&o.length===0)return n;const l=new Set([...r,...o].map(({body:f})=>S(f))),a=w([...l].sort()),d=N(this.lines)??c;return[
...n,{kind:"closing",fingerprint:a,summary:x(d.body)}]}record(e){const{line:n,details:s}=e;if(n.role==="error"&&!s[0]?.startsWith("--> ")){if(this.lastReported=
Math.max(this.lastReported,e.lastIndex),this.explanations.has(w([n.body])))return;(n.annotated?this.annotations:this.errors).add(e);return}this.named.add(e),n.role===
"test"&&(this.testFailed=!0,this.errors=new te),s[0]&&this.explanations.size<fs&&this.explanations.add(w([s[0]]))}}function ps(t){const e=t.findIndex(({body:s})=>/^(?:diff -|@@ -\d)/.
test(s));if(e>=0)return t.slice(e);const n=t.filter(({body:s})=>us.test(s));return t.slice(-it).some(s=>n.includes(s))?n:[]}const ot="##[group]Run ",at=/^(?:shell: |with:$|env:$)/,
hs=/^(?:Post job cleanup\.|Cleaning up orphan processes|Stop and remove container: .*)$/,ms=/^##\[end-action .*outcome=failure;conclusion=success/,gs=/^##\[group\]Run (?:echo |\S*(?:checkout|harden-runner)@)/,
ct=500,bs=20,ws=3;function dt(t){return w([S(t)])}class lt{usual;count=0;name;system;lastText="";step=new Fe;title;header;inCleanup=!1;errorWasAllowed=!1;didWork=!1;hasSecrets=!0;failed=[];earlier=[];constructor(e){
this.usual=e}read(e){const n=re(e,this.count++);this.lastText==="##[group]Operating System"&&(this.system??=e),this.lastText=e,/^Secret source: (?:None|Dependabot)$/.
test(e)&&(this.hasSecrets=!1),this.title&&this.settleTitle(this.title,n),!(this.header&&this.readHeader(this.header,n))&&(e.startsWith(ot)?this.title=n:e.startsWith(
"Complete job name: ")?this.name??=n:hs.test(e)?(this.begin(new Fe),this.inCleanup=!0):(this.errorWasAllowed||=ms.test(e),(n.role==="relay"||!this.usual?.has(dt(
e)))&&this.step.read(n)))}end(){this.title&&this.step.read(this.title),this.finishStep("at-the-end");const{name:e,system:n="",failed:s,earlier:r,didWork:o,hasSecrets:c}=this,
i={name:e,system:n,failed:s,earlier:r,didWork:o,hasSecrets:c};if(s.length>0)return i;const l=r.findLast(({hasError:d})=>d)??r.at(-1)??this.step,a=r.filter(d=>d!==
l);return{...i,failed:[l],earlier:a,seemsPassed:!0}}settleTitle(e,n){this.title=void 0;const s=e.text.slice(ot.length).trim();if(!(n.text.trim()===s)&&!at.test(
n.text)&&n.text!=="##[endgroup]"){this.step.read(e);return}const o=this.step.lines.length===0?this.step.header:void 0,c=o?.script.length===0?o.title:void 0;this.
header={title:e,action:c,script:[],settings:[]},o&&n.text.startsWith("shell: ")||this.begin(new Fe(this.header))}readHeader({script:e,settings:n},s){if(s.text.startsWith(
"##["))return this.header=void 0,s.text==="##[endgroup]";const r=n.length>0||at.test(s.text);return r&&n.length<ct&&n.push(s.text),!r&&e.length<ct&&e.push(s),!0}begin(e){
this.finishStep("before-another"),this.step=e,this.errorWasAllowed=!1}finishStep(e){const{step:n}=this;n.end();const s=this.errorWasAllowed||e==="before-another"&&
Es(n);n.hasError&&!s?(this.failed.length>0&&n.shrink(),this.failed.length===bs&&this.failed.pop(),this.failed.push(n)):this.failed.length===0&&!this.inCleanup&&
n.lines.length>0&&(this.earlier=[...this.earlier,n].slice(-ws),this.didWork||=n.header!==void 0&&!gs.test(n.header.title.text))}}function Es(t){const e=({annotated:n,
role:s,body:r})=>n&&(s==="relay"||[Ue,ye,We].some(o=>o.test(r)));return t.hasError&&!!t.header?.script.length&&!t.lines.some(e)}var ve=m(95868);const Ss=2e4,As=500;
function Rs({failed:[t],system:e}){const{script:n=[],settings:s=[]}=t?.header??{},r=n.map(({text:i})=>i).join(`
`),o=s.find(i=>i.startsWith("shell: "))?.slice(7);if(!r||!o||r.length>Ss)return;const c=s.filter(i=>i.length<=As).map(i=>/^ {2}(\w+): ?(.*)$/.exec(i)).flatMap(i=>i?
[[i[1]??"",i[2]??""]]:[]);return{script:r,shell:o,env:Object.fromEntries(c),system:e}}const ut=50,Ts=2;async function ys(t,e){const n=new lt(e),s=new ve.g(n.read.
bind(n));for await(const r of t)s.write(r);return s.endLine(),ft(n.end())}const _s=2e5;async function Is(t){const e=new Set,n=new ve.g(s=>{e.size<_s&&e.add(dt(s))});
for await(const s of t)n.write(s);return n.endLine(),e}function ks(t){return ft(xs(t))}function xs(t){const e=new lt;return new ve.g(e.read.bind(e)).write(`${t}\

`),e.end()}function ft(t){const{kind:e,cause:n}=nn(t);return{kind:e,cause:De(n),excerpt:Ln(t,n),failures:Ns(Os([...Ls(t),...t.failed.flatMap(s=>s.failures())])),
sumsUp:e==="code"&&ln(t),step:Rs(t)}}function Ls({failed:t,earlier:e}){return t.every(({lines:s})=>s.length<=Ts)?e.flatMap(s=>s.namedFailures()):[]}function Os(t){
return[...new Map(t.map(n=>[n.fingerprint,n])).values()].map(n=>_.Ig.parse(n))}function Ns(t){if(t.length<=ut)return t;const e=t.map(({fingerprint:s})=>s).sort().
slice(ut-1),n=new Set(e);return[...t.filter(({fingerprint:s})=>!n.has(s)),{fingerprint:w(e),summary:`${e.length} more failures`}]}}),95868:((me,D,m)=>{m.d(D,{g:()=>C});
const _=1500,I=500,W=new RegExp("^(?:\\P{ASCII}{0,3}\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z ?|\\uFEFF)","u"),u=/(?:\x1b|\^\[)(?:\[[\d;?]*[A-Za-z]|\(B|\]8;[^\x07\x1b]{0,500}(?:\x07|\x1b\\))/g;
class C{onLine;head="";tail="";length=0;constructor(b){this.onLine=b}write(b){let g=0;for(const{index:S}of b.matchAll(/[\r\n]/g))this.append(b.slice(g,S)),this.
endLine(),g=S+1;this.append(b.slice(g))}endLine(){const b=this.length>_+I?" \u2026 ":"",g=this.head+b+this.tail;this.head=this.tail="",this.length=0;const S=g.replace(
W,"").replace(u,"").trimEnd();S&&this.onLine(U(S))}append(b){const g=_-this.head.length;this.head+=b.slice(0,g),b.length>g&&(this.tail=(this.tail+b.slice(g)).slice(
-I)),this.length+=b.length}}function U(O){return Buffer.from(O).toString()}}),81331:((me,D,m)=>{m.d(D,{Th:()=>Ee,Xh:()=>we,lV:()=>ie});var _=m(14006),I=m.n(_),W=m(
38815),u=m(2503),C=m(961),U=m(37428),O=m(87206);const b=/(^|\/)babysit-pr(@|\/?$)/i,g=u.g1P(u.YjP(),u.L5J()),S=u.KCZ([u.YjP().transform(p=>[p]),u.YOg(u.YjP())]),
k=u.KCZ([u.YjP(),u.g1P(u.YjP(),u.YjP())]).optional(),x=u.KCZ([u.YjP().transform(p=>({group:p,"cancel-in-progress":"false"})),u.Ikc({group:u.YjP(),"cancel-in-pro\
gress":u.YjP().default("false")})]).optional(),w=u.YjP().optional().catch(void 0),E=u.g1P(u.YjP(),u.YjP().catch("")).catch({}),B=u.Ikc({"working-directory":w,shell:w}),
z=u.g1P(u.YjP(),u.Ikc({default:w}).catch({})).catch({}),ne={permissions:k,concurrency:x,"cache-mode":u.YjP().optional(),env:E,defaults:u.Ikc({run:B}).optional().
catch(void 0)},Z={name:w,if:w,"continue-on-error":w,with:E},H=S.optional().catch(void 0),se=u.Ikc({types:H,branches:H,"branches-ignore":H,tags:H,"tags-ignore":H}).
catch({}),re=u.Ikc({uses:u.YjP().default(""),run:u.YjP().catch(""),...Z,...B.shape,env:E}),j=u.Ikc({...ne,...Z,uses:u.YjP().optional(),"runs-on":S.transform(p=>p.
join(" ")).catch(""),container:u.L5J().optional(),services:u.L5J().optional(),strategy:u.Ikc({matrix:g}).catch({matrix:{}}),steps:u.YOg(re).default([])}),P=u.Ikc(
{...ne,name:u.YjP().optional(),"run-name":w,on:u.KCZ([S.transform(p=>Object.fromEntries(p.map(A=>[A,""]))),g]),jobs:u.g1P(u.YjP(),j)}),ge=u.Ikc({inputs:z,runs:u.
Ikc({steps:u.YOg(re)})});function be(p,A){const{name:y,"run-name":F="",on:T,jobs:N,...v}=Ae(p,A);return{path:p,name:y||p,runName:F,events:Object.keys(T),filters:u.
g1P(u.YjP(),se).parse(T),follows:u.Ikc({workflows:S}).safeParse(T.workflow_run).data?.workflows??[],inputs:u.Ikc({inputs:z}).safeParse(T.workflow_call).data?.inputs??
{},dispatchInputs:Object.keys(u.Ikc({inputs:z}).safeParse(T.workflow_dispatch).data?.inputs??{}),jobs:Object.entries(N).map(([V,{uses:ce,...G}])=>({...v,...G,env:{
...v.env,...G.env},defaults:{run:{...v.defaults?.run,...G.defaults?.run}},id:V,calls:ce,uses:G.steps.filter(oe).map(J=>Re(J.with))}))}}function ie(p,A){try{return be(
p,A)}catch{return}}function we(p){try{return ge.parse(ae(p))}catch{return}}function Y({jobs:p}){return p.some(({uses:A})=>A.length>0)}function Ee(p,A){return p.
flatMap(({path:y,text:F})=>{const T=ie(y,F);if(!T)return[];const{push:N,pull_request:v,pull_request_target:V}=T.filters;return[(N?.tags??N?.["tags-ignore"])&&!(N.
branches??N["branches-ignore"])?void 0:N,...[v,V].filter(K=>K?.types?.includes("closed"))].some(K=>K&&Se(K,A))&&!Y(T)?T.name:[]})}function Se(p,A){const y=F=>F.
filter(T=>/[^!]/.test(T)).findLast(T=>I().isMatch(A,T.replace(/^!/,"").replace(/\*\*/g,"{*,*/**}")))?.startsWith("!")===!1;return p.branches?y(p.branches):!y(p["\
branches-ignore"]??[])}function oe({uses:p}){return b.test(p)}function Me(p){return p.replace(/[\\*?+[\]]|^!/g,"\\$&").replace(new RegExp("(\\$\\{\\{|\\p{Cc})+",
"gu"),"*")}function Ae(p,A){try{return P.parse(ae(A))}catch(y){const F=y instanceof C.G?U.S1(y):(0,O.bD)(y);throw new O.yo(`${p} cannot be read as a workflow: ${F.
trimEnd()}`)}}function ae(p){return(0,W.qg)(p,{schema:"failsafe",logLevel:"error"})}function Re(p){return Object.fromEntries(Object.entries(p).map(([A,y])=>[A.toLowerCase(),
y]))}}),81976:((me,D,m)=>{m.d(D,{KJ:()=>S,Wb:()=>g,em:()=>O});var _=m(76760),I=m.n(_);const W=/^(?:.+\.lock|.+\.lockfile|.+[-.]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json|shrinkwrap\.yaml|bun\.lockb|go\.(?:work\.)?sum|package\.resolved|cartfile\.resolved|pylock(?:\..+)?\.toml|gems\.locked|cabal\.project\.freeze)$/,
u=/\.(?:md|markdown|txt|rst|adoc|asciidoc|rtf|pdf|png|jpe?g|gif|webp|avif|bmp|tiff?|ico|icns|mp[34]|mov|webm|wav|ogg|woff2?|[ot]tf|eot)$/,C=/^(?:readme|licen[cs]e(?:-[a-z\d]+)?|copying|notice|authors|contributors|changelog|changes|news)$/,
U=/(?:^|\/)(?:cmakelists|conanfile|runtime|packages|apt|robots|meson_options)\.txt$|(?:requirements|constraints)[^/]{0,60}(?:\/[^/]{1,60})?\.txt$/;function O(k){
return W.test(_.posix.basename(k).toLowerCase())}const b=/^(?:package\.json|pnpm-workspace\.yaml|\.npmrc|pyproject\.toml|setup\.(?:py|cfg)|pipfile|.*(?:requirements|constraints).*\.(?:txt|in)|go\.(?:mod|work)|cargo\.toml|gemfile|.+\.gemspec|pom\.xml|.+\.gradle(?:\.kts)?|.+\.versions\.toml|.+\.(?:[cf]sproj|props)|composer\.json|mix\.exs|pubspec\.yaml|package\.swift)$/;
function g(k){const x=k.toLowerCase();return O(k)||b.test(_.posix.basename(x))||/(?:^|\/)requirements\//.test(x)}function S(k){const x=k.toLowerCase();return U.
test(x)?!0:!u.test(x)&&!C.test(_.posix.basename(x))}})};
