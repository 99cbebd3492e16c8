"use strict";export const id=721,ids=[721],modules={97363:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{u:()=>WORKSPACE,
r:()=>planReplay});var external_node_path_=__webpack_require__(76760),dist=__webpack_require__(70620),result=__webpack_require__(96856);const EXPRESSION=/\$\{\{(.*?)\}\}/gs,
USUAL_RUN={github:{event_name:"pull_request"},runner:{os:"Linux"},steps:{}};function expand(text,contexts){const values=[...text.matchAll(EXPRESSION)].map(([,expression=""])=>evaluate(
expression,contexts)?.coerceString());if(values.includes(void 0))return null;const filled=text.replace(EXPRESSION,()=>values.shift()??"");return filled.includes(
"${{")?null:filled}function isMet(condition,contexts){const expression=condition.replace(/^\s*\$\{\{(.*)\}\}\s*$/s,"$1").replace(/\b(success|always)\(\)/g,"true").
replace(/\b(failure|cancelled)\(\)/g,"false");if(/\b(steps|needs)\.[\w-]*(change|filter|skip)[\w-]*\.outputs/i.test(expression))return!0;if(/\bgithub\.(?!event_name\b)/.
test(expression))return null;const value=evaluate(expression,{...contexts,...USUAL_RUN});return value&&(0,result.vN)(value)}function evaluate(expression,contexts){
try{const tree=new dist.iX(new dist.JG(expression).lex().tokens,Object.keys(contexts),[]).parse(),values=JSON.parse(JSON.stringify(contexts),dist.p.eD);return new dist.
oi(tree,values).evaluate()}catch{return null}}function expandAll(all,contexts){return Object.fromEntries(Object.entries(all).flatMap(([name,value])=>{const filled=expand(
value,contexts);return filled===null?[]:[[name,filled]]}))}var schemas=__webpack_require__(2503),ci_workflow=__webpack_require__(81331);const MAX_DEPTH=4,job_steps_EXPRESSION=/\$\{\{.*?\}\}/gs;
function stepsOf(job,contexts,read){const folder=job.defaults?.run["working-directory"],steps=job.steps.map(step=>({...step,"working-directory":step["working-di\
rectory"]??(step.run?folder:void 0),shell:step.shell??job.defaults?.run.shell}));return flatten(steps,{contexts,read,depth:0})}function flatten(steps,{contexts,
read,depth}){return steps.flatMap(step=>{const folder=step.uses.startsWith("./")&&depth<MAX_DEPTH?external_node_path_.posix.normalize(step.uses):null,action=folder&&
(0,ci_workflow.Xh)(read(external_node_path_.posix.join(folder,"action.yml"))||read(external_node_path_.posix.join(folder,"action.yaml")));if(!action)return{...step,
contexts};const inner=action.runs.steps.map(one=>({...one,if:step.if??one.if,"continue-on-error":step["continue-on-error"]??one["continue-on-error"],env:{...step.
env,...one.env,GITHUB_ACTION_PATH:`\${{ github.workspace }}/${folder}`}})),inputs=withDefaults(action.inputs,expandAll(step.with,contexts));return flatten(inner,
{contexts:{...contexts,inputs},read,depth:depth+1})})}function withDefaults(declared,given){return{...Object.fromEntries(Object.entries(declared).map(([name,one])=>[
name,one.default])),...given}}function findJob({path,name},read,given={},depth=0){const workflow=depth<MAX_DEPTH?(0,ci_workflow.lV)(path,read(path)):void 0;if(!workflow)
return;const inputs=withDefaults(workflow.inputs,given),isNamed=(job,shown)=>[shown,shown.replace(/ \(.*\)$/,"")].some(one=>expandsTo(job.name??job.id,one)),literalLength=job=>(job.
name??job.id).replace(job_steps_EXPRESSION,"").length;for(const job of workflow.jobs.toSorted((a,b)=>literalLength(b)-literalLength(a))){const[caller="",...rest]=name.
split(" / "),contexts={inputs,matrix:matrixEntry(job,name)};if(!job.calls&&isNamed(job,name))return{job,contexts};if(job.calls?.startsWith("./")&&isNamed(job,caller))
return findJob({path:job.calls.slice(2),name:rest.join(" / ")},read,expandAll(job.with,contexts),depth+1)}}function matrixEntry({strategy},name){const{include,...axes}=strategy.
matrix,shown=name.split(/[\s(),]+/),isShown=value=>typeof value=="string"?shown.includes(value):value instanceof Object&&Object.values(value).every(isShown),chosen=Object.
entries(axes).flatMap(([axis,values])=>Array.isArray(values)&&values.some(isShown)?[[axis,values.find(isShown)]]:[]),entries=schemas.YOg(schemas.g1P(schemas.YjP(),
schemas.L5J())).catch([]).parse(include),score=entry=>Object.values(entry).filter(isShown).length,[best]=entries.filter(entry=>score(entry)>0).sort((a,b)=>score(
b)-score(a));return{...best,...Object.fromEntries(chosen)}}function expandsTo(template,text){const squeeze=words=>words.replace(/\s+/g,""),[first="",...later]=template.
split(job_steps_EXPRESSION).map(squeeze),whole=squeeze(text);if(later.length===0)return whole===first;let at=whole.startsWith(first)?first.length:-1;for(const part of later){
const found=at<0?-1:whole.indexOf(part,at);at=found<0?-1:found+part.length}return at>=0&&whole.endsWith(later.at(-1)??"")}var ci_shell=__webpack_require__(80542);
const runtime=(name,cache,probe)=>({runtime:{name,cache,probe,input:`${name}-version`}}),command=script=>({script}),unlessPresent=(program,install)=>`command -v\
 ${program} >/dev/null || ${install}`,installer=(program,install)=>({prepares:!0,script:inputs=>unlessPresent(program,install(inputs))}),exact=(version="")=>/^v?(\d+\.\d+\.\d+)$/.
exec(version)?.[1],fromPypi=(name,version,rest)=>{const pinned=exact(version),install=`python3 -m pip install --quiet --user --break-system-packages ${name}${pinned?
`==${pinned}`:""}`;return`${pinned?install:unlessPresent(name,install)}
${name} ${rest}`},ACTIONS=[[/^actions\/(checkout|cache(\/\w+)?|upload-(pages-)?artifact)$|harden-runner|rust-cache|ccache|problem-matcher|setup-gradle|wrapper-validation|paths-filter|codecov|coveralls|test-report/,
{}],[/^actions\/setup-node$/,runtime("node",/^node$/,"node --version")],[/^actions\/setup-python$/,runtime("python",/^Python$/,"python --version")],[/^actions\/setup-go$/,
runtime("go",/^go$/,"go version")],[/^actions\/setup-java$/,runtime("java",/^Java_/,"java --version")],[/^actions\/setup-dotnet$/,runtime("dotnet",/^dotnet$/,"d\
otnet --version")],[/^shivammathur\/setup-php$/,runtime("php",/^PHP$/,"php --version")],[/^ruby\/setup-ruby$/,{...runtime("ruby",/^Ruby$/,"ruby --version"),prepares:!0,
script:inputs=>inputs["bundler-cache"]==="true"?`bundle config set --local path vendor/bundle
bundle install`:":"}],[/rust-toolchain$|^actions-rs\/toolchain$/,{prepares:!0,script:({toolchain="stable",components=""})=>`rustup toolchain install ${(0,ci_shell.
TL)(toolchain)} --profile minimal ${components.split(/[\s,]+/).filter(Boolean).map(one=>`-c ${(0,ci_shell.TL)(one)}`).join(" ")}
rustup default ${(0,ci_shell.TL)(toolchain)}`}],[/^pnpm\/action-setup$/,{prepares:!0,script:({version="latest",run_install:install})=>`${unlessPresent("pnpm",`n\
pm install --global ${(0,ci_shell.TL)(`pnpm@${version}`)}`)}${install==="true"?`
pnpm install`:""}`}],[/^oven-sh\/setup-bun$/,installer("bun",()=>"npm install --global bun")],[/^astral-sh\/setup-uv$|^hynek\/setup-cached-uv$/,installer("uv",()=>"\
python3 -m pip install --user --break-system-packages uv")],[/install-poetry$|actions-poetry$/,installer("poetry",()=>"python3 -m pip install --user --break-sys\
tem-packages poetry")],[/^ramsey\/composer-install$/,{prepares:!0,script:({"dependency-versions":versions="locked"})=>`composer ${versions==="locked"?"install":
"update"}${versions==="lowest"?" --prefer-lowest --prefer-stable":""} --no-interaction`}],[/^bahmutov\/npm-install$/,{prepares:!0,script:()=>"if [ -f yarn.lock \
]; then yarn --frozen-lockfile; else npm ci; fi"}],[/^nick-(fields|invision)\/retry$|^wandalen\/wretry\.action/,command(inputs=>inputs.command??null)],[/xvfb(-action)?$/,
command(({run})=>run?`xvfb-run -a bash -ec ${(0,ci_shell.TL)(run)}`:null)],[/^borales\/actions-yarn$/,command(({cmd=""})=>`yarn ${cmd}`)],[/^gradle\/gradle-build-action$/,
command(inputs=>inputs.arguments?`./gradlew ${inputs.arguments.replaceAll(`
`," ")}`:":")],[/^actions-rs\/cargo$/,command(inputs=>inputs["use-cross"]==="true"?null:`cargo ${inputs.command??""} ${inputs.args??""}`)],[/^actions-rs\/clippy-check$/,
command(({args=""})=>`cargo clippy ${args}`)],[/^golangci\/golangci-lint-action$/,command(({args=""})=>`golangci-lint run ${args}`)],[/\/ruff-action$/,command(({
version,args="check",src="."})=>fromPypi("ruff",version,`${args} ${src}`))],[/^psf\/black$/,command(({version,options="--check --diff",src="."})=>fromPypi("blac\
k",version,`${options} ${src}`))],[/^pre-commit\/action$/,command(({extra_args:args="--all-files"})=>fromPypi("pre-commit",void 0,`run --show-diff-on-failure ${args}`))],
[/^crate-ci\/typos$/,command(({files=".",config})=>fromPypi("typos",void 0,`${config?`--config ${(0,ci_shell.TL)(config)} `:""}${files}`))],[/\/actions-codespell$/,
command(({path=".",skip})=>fromPypi("codespell",void 0,`${skip?`--skip ${(0,ci_shell.TL)(skip)} `:""}${path}`))],[/^zizmorcore\/zizmor-action$/,command(({version,
inputs=".",persona="regular"})=>fromPypi("zizmor",version,`--offline --persona ${(0,ci_shell.TL)(persona)} ${inputs}`))]];function knownAction(uses){const name=uses.
replace(/@.*/,"").toLowerCase();return ACTIONS.find(([pattern])=>pattern.test(name))?.[1]}function align(logged,written){const steps=[];let next=0;for(const step of logged){
const fits=one=>step.uses?one.uses===step.uses:one.run!==""&&expandsTo(one.run,step.script),at=written.findIndex((one,index)=>index>=next&&fits(one)),last=steps.
at(-1);at>=0?(steps.push(...written.slice(next,at).flatMap(unlogged),{...step,written:written[at]}),next=at+1):last?.written&&last.uses&&knownAction(last.uses)&&
written.length>0?steps[steps.length-1]={...last,failed:last.failed||step.failed}:(!step.uses.startsWith("./")||written.some(({uses})=>uses===step.uses))&&steps.
push({...step,written:void 0})}return steps}function unlogged(written){const{uses,run,contexts}=written,script=expand(run,contexts);return!(uses?written.if===void 0&&
knownAction(uses)?.runtime:written.if?.includes("cache-hit"))||script===null?[]:[{uses,script,shell:"",with:expandAll(written.with,contexts),env:{},failed:!1,written}]}
const MASK="***",OTHER_SYSTEM=/\bwindows\b|^[A-Z]:\\|\b(macos|mac ?os x|osx)\b/i,USUAL_SHELL="bash -e {0}",NEEDS_MORE=/^(sudo|docker(-compose)?|podman)$/,ONLY_REPORTS=/^(exit|false|echo|printf|cat|test|\[\[?|fi|\})$/,
WORKSPACE="/home/runner/work/repo/repo";function planReplay(ciJob,log,{read,hasFailed}){const{job,contexts={}}=findJob(ciJob,read)??{},known={...contexts,github:{
workspace:WORKSPACE},env:job?.env??{}},system=`${expand(job?.["runs-on"]??"",known)??""} ${log.system}`.trim(),all=align(log.steps,job?stepsOf(job,known,read):[]);
if([system,ciJob.name,...all.map(({shell})=>shell)].some(hint=>OTHER_SYSTEM.test(hint)))return{why:"the job ran on another operating system"};const target=hasFailed?
stepThatFailed(all):all.at(-1);if(!target)return{why:"its log shows no command that checks anything"};const ran=all.slice(0,all.indexOf(target)+1),checkouts=ran.
filter(({uses})=>uses.startsWith("actions/checkout@")),root=checkouts[0]?.with.path??".",inherited=expandAll(job?.env??{},known),planned=ran.map(step=>({step,plan:planStep(
step,{inherited,root,isJudged:hasFailed&&step===target})})),last=planned.at(-1)?.plan;if(hasFailed&&!(last&&"script"in last))return last??{why:"the step that fa\
iled only sets the job up"};const steps=planned.flatMap(({plan})=>plan&&"script"in plan?plan:[]);return planned.some(({step,plan})=>plan&&"script"in plan&&!plan.
mayFail&&!knownAction(step.uses)?.prepares)?{job:`${ciJob.path} ${job?.id??ciJob.name.replace(/ \(.*\)$/,"")}`,steps,system,runtimes:ran.flatMap(step=>{const runtime2=knownAction(
step.uses)?.runtime,version=runtime2&&(step.version??step.with[runtime2.input]??step.with[`${runtime2.input}-file`]??step.written?.with[runtime2.input]);return runtime2&&
version?{...runtime2,version}:[]}),usesHistory:checkouts.some(step=>(step.with["fetch-depth"]??"1")!=="1")||steps.some(({script})=>/\borigin\b|GITHUB_BASE_REF|HEAD[~^]|\bgit .*\b[\da-f]{40}\b/.
test(script)),differences:[...planned.flatMap(({plan})=>plan&&"why"in plan?plan.why:[]),...steps.some(({lacksSecret})=>lacksSecret)?["a step has a secret"]:[],...steps.
some(({script})=>needsMore(script))?["a step needs root or Docker"]:[],...log.hasContainers||job?.services||job?.container?["the job has services or a container"]:
[],...checkouts.length>1||checkouts.some(step=>/true|recursive/.test(`${step.with.submodules??""}${step.with.lfs??""}`))?["the job checks out more than the repo\
sitory"]:[]]}:{why:"it runs no command that can be repeated here"}}function mayFail({written}){return written!==void 0&&isMet(written["continue-on-error"]??"fal\
se",written.contexts)===!0}function stepThatFailed(steps){const failed=steps.filter(step2=>step2.failed&&!mayFail(step2)),step=failed.find(({written})=>written)??
failed.at(-1)??steps.findLast(({failed:failed2})=>failed2)??steps.at(-1);if(!step||step.uses||!(0,ci_shell.ib)(step.script).every(([program=""])=>ONLY_REPORTS.test(
program)))return step;const earlier=steps.slice(0,steps.indexOf(step));return earlier.findLast(one=>one.failed)??earlier.findLast(mayFail)??((0,ci_shell.ib)(step.
script).some(([program=""])=>/^(test|\[|cat)/.test(program))?step:void 0)}function needsMore(script){return(0,ci_shell.ib)(script).some(([program=""])=>NEEDS_MORE.
test(program))}function planStep(step,{inherited,root,isJudged}){const{written,uses}=step,action=knownAction(uses);if(uses&&action&&!action.script)return;const contexts=written?.
contexts??{},exact2=written?.run&&!written.run.includes("${{")?written.run:void 0,script=uses?action?.script?.(step.with):exact2??step.script;if(!script)return{
why:`the step is an action's (${uses.replace(/@.*/,"")})`};if(exact2===void 0&&script.includes(MASK))return{why:"the step uses a secret"};if(script.includes("/_\
actions/"))return{why:"the step runs an action's own files"};if(isJudged&&(0,ci_shell.ib)(script).some(([program])=>program==="sudo"))return{why:"the step needs\
 root"};const shell=(uses?"":step.shell.replace(/^\S*\//,""))||USUAL_SHELL;if(!/^(bash|sh|python3?|node)( [\w-]+)* \{0\}$/.test(shell))return{why:"the step does\
 not run in bash or sh"};const named=uses?step.with["working-directory"]??".":expand(written?.["working-directory"]??".",contexts),folder=named===null?"..":external_node_path_.
posix.relative(external_node_path_.posix.join(WORKSPACE,root),external_node_path_.posix.resolve(WORKSPACE,named));if(folder.startsWith("..")&&root===".")return{
why:"the step's folder is not one of the checkout's"};const own=Object.keys(written?.env??{}),usable=Object.entries({...inherited,...step.env,...expandAll(written?.
env??{},contexts)}).filter(([name])=>/^[A-Za-z_]\w*$/.test(name)&&!/^(PATH|HOME)$/.test(name)).filter(([,value])=>!value.includes(MASK)&&!value.includes("hosted\
toolcache"));return{script,shell,folder:folder.startsWith("..")?".":folder||".",env:Object.fromEntries(usable.filter(([name])=>!own.includes(name))),ownEnv:Object.
fromEntries(usable.filter(([name])=>own.includes(name))),mayFail:!isJudged&&mayFail(step),lacksSecret:own.some(name=>step.env[name]?.includes(MASK)??/secrets\.|github\.token/.
test(written?.env[name]??""))}}}),80542:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{TL:()=>quoted,
ib:()=>allCommands});const WORD=/(?:[^\s'"]|'[^']*'|"[^"]*")+/g,ASSIGNMENT=/^\w+=/,LEAD_INS=/^(if|then|else|elif|do|while|until|!|time|env|exec|nice|xvfb-run|cross-env|\{)$/;
function wordsOf(command){const words=(command.match(WORD)??[]).map(word=>word.replace(/'([^']*)'|"([^"]*)"/g,"$1$2")),start=words.findIndex(word=>!ASSIGNMENT.test(
word)&&!LEAD_INS.test(word));return start<0?[]:words.slice(start)}function operandsOf(words,valued=/^$/){return words.filter((word,at)=>!word.startsWith("-")&&!valued.
test(words[at-1]??" "))}function allCommands(script){return linesOf(withValues(script)).flatMap(line=>splitOn(line.replace(/\d?>&\d|&>/g,">"),/&&|\|\||[;|&()`]/g)).
map(wordsOf).filter(words=>words.length>0)}function withValues(text){const settings=text.matchAll(/^[ \t]*(?:export )?(\w+) *[:?]?= *(?! )["']?([^"'$`\r\n]*)["']?\r?$/gm),
values=new Map([...settings].map(([,name,value])=>[name,value]));return text.replace(/\$[({](\w+)[)}]|\$(\w+)/g,(whole,braced,bare)=>values.get(braced??bare)??whole)}
function quoted(text){return/^[\w./@:=,+-]+$/.test(text)?text:`'${text.replaceAll("'","'\\''")}'`}function linesOf(script){return script.replace(/(?<![ \t])[ \t]*\\\r?\n\s*/g,
" ").split(`
`).map(line=>line.slice(0,/(^|\s)#|$/.exec(masked(line))?.index).trim()).filter(line=>line!=="")}function splitOn(line,separator){const cuts=[...masked(line).matchAll(
separator)];return[0,...cuts.map(({index,0:found})=>index+found.length)].map((start,at)=>line.slice(start,cuts[at]?.index).trim()).filter(Boolean)}function masked(line){
return line.replace(/'[^']*'|"[^"]*"/g,text=>"_".repeat(text.length))}}),1697:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Y:()=>checkingSide,h:()=>isTestFile});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__),_settings_read_settings_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(91905),_settings_tools_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
62492),_tests_languages_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(5720);const TEST_FILE=/(?:^|\/)test_[^/]+$|(?:Tests?|Spec|[._-](?:tests?|spec|cy|e2e))\.\w+$|\.(?:bats|phpt|t|feature)$/,
SUPPORT=[/^(?:support|helpers?)\//,/(?:^|\/)(?:[\w.-]*[._-])?_*(?:tests?|specs?|e2e|cypress|test-?(?:data|utils?|helpers?|suite|cases)|fixtures?|mocks?|snapshots?|goldens?|expected|cassettes)_*\//i,
/(?:^|[/._-])(?:tests?|conftest|setupTests|test-?(?:utils?|helpers?)|fixtures?|mocks?|expected|baseline)(?:[._-][^/]*)?$/i,/\.(?:snap|golden|ambr)$|\.(?:approved|verified)\.\w+$/],
SOURCE_FOLDER=/^(?:src|lib|app)\//,TOOLING=/(?:^|\/)\.?(?:scripts?|ci|tools|hack|tasks)\/|check|lint|verify|validate/i,TASK_FILE=/^(?:package\.json|composer\.json|(?:gnu)?makefile|justfile|taskfile\.ya?ml)$/i,
PROGRAM=/(?<=^|[;&|({]|\b(?:then|do|if|exec|source|run|(?:ba|z)?sh|node|tsx|ts-node|python[\d.]*|ruby|perl|php|pwsh)\s|!\s|\.\s)\s*(?:(?:-[\w=-]+|\w+=\S*)\s+)*["'@]?([\w./-]+)/gm,
RUST_TESTS=/^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{[^]*?^\}/gm;function isTestFile(path){return TEST_FILE.test(path)}async function checkingSide(patch,versions,{
command,data}){const scripts=await scriptsRunBy(command,versions),found=[];for(const file of patch){const{path}=file;if((0,_tests_languages_js__WEBPACK_IMPORTED_MODULE_3__.
MH)(path)||isTestFile(path)||SUPPORT.some(one=>one.test(path))||scripts.has(path)||data.includes(path)||file.change==="added"&&redirects(path,command))found.push(
{file});else if((0,_settings_read_settings_js__WEBPACK_IMPORTED_MODULE_1__.r)(path)||path.endsWith(".rs")){const before=await versions.read("before",path)??"",after=await versions.
read("after",path)??"",[oldTests,newTests]=[before,after].map(text=>text.match(RUST_TESTS)?.join(`
`));oldTests!==void 0&&oldTests!==newTests?found.push({file,withOldTests:`${after.replace(RUST_TESTS,"")}
${oldTests}
`}):checksIn(path,before)!==checksIn(path,after)&&found.push({file})}}return found}function redirects(path,command){const[top=""]=path.replace(/\.\w+$/,"").split(
"/",1);return command.includes(`-m ${top}`)||top==="sitecustomize"||path.endsWith("/go.mod")}function checksIn(path,text){if((0,_settings_tools_js__WEBPACK_IMPORTED_MODULE_2__.
_s)({path,keys:[],value:"",quote:""})&&!path.endsWith(".rs"))return text;const settings=(0,_settings_read_settings_js__WEBPACK_IMPORTED_MODULE_1__.s)(path,text).
filter(one=>(0,_settings_tools_js__WEBPACK_IMPORTED_MODULE_2__._s)(one)||isTask(one));return JSON.stringify(settings.map(({keys,value})=>[keys,value]))}function isTask({
path,keys}){return TASK_FILE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))&&/^(?:scripts?|tasks)$/.test(keys[0]??"")}async function scriptsRunBy(command,versions){
const paths=(await versions.paths()).filter(path=>!SOURCE_FOLDER.test(path)),programsIn=text=>{const names=Array.from(text.matchAll(PROGRAM),([,name=""])=>node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.normalize(name));return paths.filter(path=>names.some(name=>path===name||name.includes(".")&&path.endsWith(`/${name}`)))},found=new Set(programsIn(command));
for(const path of paths.filter(one=>TASK_FILE.test(one))){const tasks=(0,_settings_read_settings_js__WEBPACK_IMPORTED_MODULE_1__.s)(path,await versions.read("be\
fore",path)??"").filter(isTask);for(const{keys,value}of tasks){const isCalled=command.split(/\s+/).includes(keys[1]??"");for(const script of programsIn(value))(isCalled||
TOOLING.test(script))&&found.add(script)}}for(const path of found){const called=programsIn(await versions.read("before",path)??"");for(const script of called)TOOLING.
test(script)&&found.add(script)}return found}}),74473:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{V_:()=>isLitter,ij:()=>isLeftover,ww:()=>isBuildOutput,yc:()=>isSecondLockfile});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);const TOOL_FOLDER=/(?:^|\/)(?:node_modules|bower_components|\.pnpm-store|\.npm|\.yarn\/(?:cache|unplugged)|__pycache__|\.(?:pytest|mypy|ruff)_cache|\.hypothesis|\.tox|\.nox|\.?venv|\.eggs|[^/]+\.egg-info|htmlcov|\.ipynb_checkpoints|\.nyc_output|\.cache|\.parcel-cache|\.turbo|\.next|\.nuxt|\.svelte-kit|\.gradle|\.terraform|\.dart_tool|\.bundle|CMakeFiles|\.idea|\.vs|playwright-report)(?:\/|$)/,
OUTPUT_FOLDER=/(?:^|\/)(?:dist|build|_build|out|target|obj|coverage|test-results)\//,SOURCE_FOLDER=/(?:^|\/)(?:src|lib|app|internal|pkg|cmd|scripts|tools|docs?|tests?|__tests__|spec|fixtures|testdata)(?:\/|$)/,
HAND_WRITTEN=/^[^/]+\/[^/]+\.(?:py|go|rs|sh|(?<!\.d\.)ts)$/,LEFTOVER_FILE=[/\.(?:py[co]|class|o|tsbuildinfo|profraw|gcda|gcno|orig|rej|bak|sw[op]|tmp|pid)$|~$/,
/(?:^|\/)(?:\.DS_Store|Thumbs\.db|\.eslintcache|\.stylelintcache|\.coverage(?:\.[^/]+)?|nohup\.out)$/,/(?:^|\/)(?:lcov\.info|coverage\.(?:xml|out)|junit\.xml|core\.\d+|\.#[^/]+|#[^/]+#)$/,
/[._](?:BACKUP|BASE|LOCAL|REMOTE)[._]\d+(?:\.\w+)?$/];function isLitter(path){return isLeftover(path)||isBuildOutput(path)}function isLeftover(path){return TOOL_FOLDER.
test(path)||LEFTOVER_FILE.some(pattern=>pattern.test(path))?!0:path.endsWith(".log")&&!SOURCE_FOLDER.test(path)}function isBuildOutput(path){const output=OUTPUT_FOLDER.
exec(path);return!output||SOURCE_FOLDER.test(path.slice(0,output.index))?!1:!HAND_WRITTEN.test(path.slice(output.index).replace(/^\//,""))}const RIVAL_LOCKFILES=[
["package-lock.json","npm-shrinkwrap.json","yarn.lock","pnpm-lock.yaml","bun.lock","bun.lockb","deno.lock"],["uv.lock","poetry.lock","Pipfile.lock","pdm.lock","\
pylock.toml"]];function isSecondLockfile(path,tracked){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path),rivals=RIVAL_LOCKFILES.find(names=>names.
includes(name))?.filter(one=>one!==name)??[];return tracked.some(other=>rivals.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(other))&&path.startsWith(
other.replace(/[^/]*$/,"")))}}),2178:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C8:()=>flawOfDescription,
W0:()=>asksForDescription,o1:()=>MAX_DESCRIPTION});var _hold_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(67350);const MAX_DESCRIPTION=2e4,NAMES_DESCRIPTION=/\bdescription\b|\b(?:pr|pull request)(?:['’]s)? (?:body|text|summary)\b/i,
ACTS=/<|&#?\w+;|```|~~~|\]\(|\]:|\[[ x]\]|:\/\/|www\.|@[\w-]|#\d|\bGH-\d|^\W*\/[a-z]|\bmanifest\W*:|\bdepends on\W*$|\[[^[\]]{0,20}\b(?:skip|ci)\b|BREAKING[ -]CHANGE|Release-As|-by:/i;
function asksForDescription({item,tools,guidance}){return item.kind==="finding"&&tools.includes("agent")&&NAMES_DESCRIPTION.test(item.byPerson?`${guidance}
${item.detail}`:guidance)}function flawOfDescription(before,after){if(after.trim()==="")return"its description was empty";if(after.length>MAX_DESCRIPTION)return"\
its description was too long";if(linesOf(before).join(`
`)===linesOf(after).join(`
`))return"it left the description as it was";const acting=text=>[...linesOf(text).filter(line=>ACTS.test(line)),...(0,_hold_js__WEBPACK_IMPORTED_MODULE_0__.a5)(
text)].join(`
`);return acting(before)===acting(after)?null:"it changed a line of the description that has a link, a mention, a reference, markup or a hold"}function linesOf(text){
return text.trim().split(/\r\n?|\n/).map(line=>line.trimEnd())}}),10579:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{O0:()=>fixSummary,df:()=>commitMessage,qM:()=>asCode});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__),_model_actor_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(25768),_posts_trailer_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
75988),_text_secrets_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(99690),_text_words_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(71670),_markdown_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
54285);const MAX_SUBJECT=72;function commitMessage(fixes,{signOff,secrets,isHeld=!1,mergesBase=!1,type="fix"}){const byModel=fixes.some(({tool,suggester,isRegenerated})=>tool===
"agent"?!isRegenerated:suggester?.bot),trailers=[(0,_posts_trailer_js__WEBPACK_IMPORTED_MODULE_2__.pp)(isHeld?"person":byModel?"model":"tool",fixes.map(trailerOf)),
...new Set(fixes.flatMap(({suggester})=>suggester?coAuthor(suggester):[])),...signOff?[`Signed-off-by: ${_model_actor_js__WEBPACK_IMPORTED_MODULE_1__.xr.name} <${_model_actor_js__WEBPACK_IMPORTED_MODULE_1__.
xr.email}>`]:[]],shown=(0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_3__.$I)(fixes,secrets),body=(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__.e5)([...new Set(shown.
map(fixSummary))].map(inert));return`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__.qN)(inert(subject(shown,type)),mergesBase&&fixes.some(({item})=>item.kind===
"failure")&&"The base is merged in, since CI failed only together with it.",body,trailers.join(`
`))}
`}function trailerOf({item:{id:id2,kind,causes,path,askedAt},paths:[first]}){if(kind!=="finding")return{causes};const file=first===void 0||first===path?void 0:(0,_posts_trailer_js__WEBPACK_IMPORTED_MODULE_2__.
cO)(first);return{causes,finding:(0,_posts_trailer_js__WEBPACK_IMPORTED_MODULE_2__.cO)(id2),file,askedAt}}function fixSummary({item,note,proof,passed=[],leftOut=[]}){
const omitted=leftOut.length>0?`Left out of the commit: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.c3)(leftOut.map(plain),5)}.`:"",about=item.check??(item.
kind==="finding"?`Review of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.ik)(item.path&&plain(item.path),item.line)}`:item.kind);return[`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.
TN)(about,100)}:`,(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.em)(note),proofText(proof,passed).trim(),omitted].filter(Boolean).join(" ")}function plain(path){
return/^[\p{L}\p{N} _$+./()[\]-]+$/u.test(path)?path:"a file"}function proofText(proof,passed){const verified=passed.length>0?`Verified by ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.
c3)(passed.map(name=>(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TN)(name,80)))}.`:"";return proof?.outcome==="proven"?`${asCode(proof.command)} failed befor\
e and passes now.`:proof?`The fix is not proven, since ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TN)(proof.why,300)}. ${verified}`:verified}function asCode(script){
return`\`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TN)(onOneLine(script).replaceAll("`","'"),200)}\``}function onOneLine(script){return script.replaceAll(
`\\
`," ").split(`
`).map(line=>line.trim()).filter(line=>line!==""&&!line.startsWith("#")).map(line=>/(?:\b(?:then|else|do)|[;&|{(])$/.test(line)?line:`${line};`).join(" ").replace(
/;$/,"")}function subject(all,type){if(all.some(({item})=>item.kind==="conflict"))return _posts_trailer_js__WEBPACK_IMPORTED_MODULE_2__.SE;const fixes=all.filter(
({tool})=>tool!=="fix-command"),lead=fixes.find(({tool})=>tool==="agent")??fixes.find(({tool})=>tool==="replay");if(fixes.length===0)return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.
TN)(`style: format ${filesOf(all)}`,MAX_SUBJECT);if(!lead){const suggestions=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.U9)(fixes.length,"review suggestion");
return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TN)(`${type}: apply ${suggestions} to ${filesOf(fixes)}`,MAX_SUBJECT)}const notes=new Set(fixes.map(({note})=>note)),
[first=""]=lead.note.split(/(?<!\b(?:e\.g|i\.e|vs))[.;] |\.$/),more=notes.size>1?`, and ${notes.size-1} more`:"",what=first.split(" ").length<3||/\(\+\d+ −\d+\)/.
test(first)?purposeOf(lead):first.replace(/^[A-Z](?=[a-z]*\b)(?!\S*[./])/,letter=>letter.toLowerCase());return`${type}: ${shortened(what,MAX_SUBJECT-type.length-
2-more.length)}${more}`}function purposeOf(fix){const{kind,check}=fix.item;return kind==="finding"?`address the review of ${filesOf([fix])}`:check?`make ${check}\
 pass`:`meet the Manifest's gate in ${filesOf([fix])}`}function filesOf(fixes){const names=fixes.flatMap(({paths})=>paths.map(path=>plain(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(path))));return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.c3)([...new Set(names)],2)}function shortened(text,length){if(text.length<=length)return text;
const clause=[...text.matchAll(/, | (?:so|because|since|instead of|rather than|which) /g)].map(({index})=>text.slice(0,index)).findLast(start=>start.length<=length&&
start.split("`").length%2===1);return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TN)(clause&&clause.split(" ").length>=3?clause:text,length)}function inert(text){
return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.VP)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TN)(text,1e3)).replace(/https?:\/\/\S+?\/(issue|pull)s?\/(?=\d)/gi,
"$1 ").replace(/ ?#(?=\d)| ?\bGH-(?=\d)/gi," no. ").replace(/\[([^[\]]*(?:skip|\bno[ _-]?ci\b)[^[\]]*)\]/gi,"($1)").replace(/\*\*\*(NO_CI)\*\*\*/g,"$1").replace(
/\b(skip-checks|[\w-]+-by|Babysit-\w+|BREAKING[ -]CHANGE|Release-As):/gi,"$1").replace(/(?<!\w)@+(?=[\w-])/g,"")}function coAuthor({login,bot,id:id2}){const name=bot?
`${login}[bot]`:login;return`Co-authored-by: ${name} <${id2===null?"":`${id2}+`}${name}@users.noreply.github.com>`}}),67330:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$A:()=>changedSince,cc:()=>briefFor,fd:()=>termsOf,x:()=>repairMaterial});var _report_attempts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
6574),_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(81976),_text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(71670),_replay_judges_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
14197),_work_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(63676);const INSTRUCTION_FILES=["AGENTS.md","CLAUDE.md",".github/copilot-instructions.md","NORT\
H_STAR.md"],MOST={instructions:16e3,diff:6e4,detail:12e3,deadEnds:6,files:500,commits:30};async function briefFor(work,task,material){const{checkout,manifest,protectedPaths}=work;
await checkout.fetch(work.base);const instructions={};for(const path of INSTRUCTION_FILES){const text=(await checkout.read(work.base,path))?.toString();text&&(instructions[path]=
(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(text,MOST.instructions))}const files=work.files.toSorted((a,b)=>Number((0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__.
em)(a.path))-Number((0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__.em)(b.path))),share=Math.max(MOST.diff/4,MOST.diff/files.length),diffs=files.map(({path,
patch})=>`--- ${path}
${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(patch??"(not shown)",share)}`),intent=manifest&&{...manifest,gates:manifest.gates.map(({id:id2,title})=>`${id2}\
: ${title}`)};return{version:1,task,intent,instructions,protectedPaths,files:files.slice(0,MOST.files).map(({path})=>path),commits:work.commits.slice(-MOST.commits).
map(({sha,message})=>`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.h0)(sha)} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TN)(message.split(`
`,1).join(""))}`),diff:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(diffs.join(`
`),MOST.diff),...material}}function repairMaterial(work,progress,repairs){const history=[...work.tries,...progress.tries.map(tried=>({...tried,commit:null}))];return{
items:repairs.map(({item,item:{id:id2,kind,title,path,line,detail,causes},guidance})=>({id:id2,kind,title,path,line,detail:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
$Q)(detail,MOST.detail),guidance,mustPass:mustPass((0,_replay_judges_js__WEBPACK_IMPORTED_MODULE_3__.o)(work,item)),deadEnds:history.filter(tried=>tried.causes.
some(cause=>causes.includes(cause))).slice(-MOST.deadEnds).map(tried=>({outcome:`${(0,_report_attempts_js__WEBPACK_IMPORTED_MODULE_0__.nX)(tried)} ${tried.result===
"fixed"?"It came back.":tried.feedback}`.trim(),output:tried.output,patch:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(tried.patch,4e3),undone:tried.patch?
"This patch was undone. The files are as they were before it.":void 0}))})),ruledOut:work.ruledOut.slice(-MOST.deadEnds)}}function mustPass(proof){if(!proof)return null;
const steps=proof.plan?.steps.map(({script,folder,env,ownEnv})=>({script,folder,env:{...env,...ownEnv}}))??[];return{script:proof.command,...steps.at(-1),after:steps.
slice(0,-1).map(({script,folder})=>({script,folder}))}}function termsOf(work,{setup,maxChangedLines}){const{settings,judges}=work;return{setupCommand:settings["\
setup-command"],dependenciesInstalled:setup?setup.passed:judges.greenJobs.length>0||[...judges.reproductions.values()].some(({plan})=>plan),greenJobs:judges.greenJobs.
map(({label,plan})=>({label,steps:plan.steps.map(({script,folder})=>({script,folder}))})),mergedWithBase:judges.hasBase,setupFailure:setup?.passed===!1?`setup-c\
ommand fails on this head, and must pass on your patch:
${setup.output}`:null,fixCommand:settings["fix-command"],verifyCommand:settings["verify-command"],maxChangedLines,network:settings.sandbox&&!work.bench.access.isOpen?
"Only the hosts that the PR's own commands use can be reached. Do not work around that: if the fix needs another, say so.":null,refusedHosts:[...work.bench.refused].
filter(host=>!work.bench.access.isNeeded(host)).slice(0,20),minutes:settings["agent-timeout-minutes"],git:"The clone is offline, and may be shallow. git status \
and git diff work. Whatever else you do with git is thrown away."}}async function changedSince(work,commit){await work.checkout.fetch(commit);const ownPaths=(0,_work_js__WEBPACK_IMPORTED_MODULE_4__.
dC)(work).slice(0,300);return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(await work.checkout.diff(commit,work.head,ownPaths),3e4)}}),87713:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Q:()=>lfsPaths,w:()=>lfsWrites});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455),node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__),node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_1__);async function lfsPaths(checkout,tree,paths){const rules=new Map;for(const file of await checkout.paths(tree)){if((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
basename)(file)!==".gitattributes"||file.split("/").includes(".."))continue;const folder=file.slice(0,-(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file).
length),text=paths.some(path=>path.startsWith(folder))&&await checkout.read(tree,file);text&&rules.set(file,text)}if(![...rules.values()].some(text=>text.includes(
"lfs")))return[];const probe=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.folder,"../\
attributes-"));try{await checkout.text(["init","--quiet","--template=",probe]);for(const[file,text]of rules)await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(probe,file)),{recursive:!0}),await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(probe,file),text);const fields=(await checkout.text(["-C",probe,"check-attr","-z","--stdin","filter"],
paths.map(path=>`${path}\0`).join(""))).split("\0");return paths.filter((_path,index)=>fields[index*3+2]==="lfs")}finally{await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
rm)(probe,{recursive:!0,force:!0})}}async function lfsWrites(checkout,from,to){const written=(await checkout.changes(from,to)).filter(({change,mode})=>change!==
"deleted"&&mode.startsWith("100")).map(({path})=>path),before=await lfsPaths(checkout,from,written);return[...new Set([...before,...await lfsPaths(checkout,to,written)])]}}),
80475:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G:()=>readFileIn,Hx:()=>readPatch,Mu:()=>DIFF,
Pe:()=>listPaths,St:()=>readChanges,x4:()=>versionsOf});var _text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(81976),_text_diff_hunks_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
82250);const DIFF=["diff","--no-renames","--no-ext-diff","--no-textconv","--no-color"],CHANGES={A:"added",D:"deleted"};async function list(git,args){return(await git(
args)).toString().split("\0").filter(Boolean)}async function readChanges(git,from,to){const fields=await list(git,["diff-tree","-r","-z","--no-renames",from,to]);
return fields.flatMap((field,index)=>{if(index%2===1)return[];const[oldMode="",mode="",,object="",status]=field.slice(1).split(" "),change=status==="A"||status===
"D"?CHANGES[status]:"modified";return{path:fields[index+1]??"",mode:status==="D"?oldMode:mode,object,change,retyped:status==="T"}})}async function readPatch(git,from,to){
const changes=await readChanges(git,from,to),sections=(await git(["diff-tree","-r","-p","-U0",...DIFF.slice(1),from,to])).toString().split(/(?<=\n)(?=diff --git )/).
reverse();return changes.map(({path,mode,change,retyped})=>{const text=(sections.pop()??"")+(retyped?sections.pop()??"":"");return{path,mode,change,binary:/^Binary files /m.
test(text),...(0,_text_diff_hunks_js__WEBPACK_IMPORTED_MODULE_1__.F)(text)}})}function listPaths(git,tree){return list(git,["ls-tree","-r","-z","--name-only","-\
-full-tree",tree])}async function readFileIn(git,tree,path){const listed=await git(["ls-tree","-z","--full-tree",tree,"--",path]).catch(()=>""),[,object,name]=/^100\d{3} blob (\w+)\t([^]*)\0$/.
exec(listed.toString())??[];return object&&name===path?git(["cat-file","blob",object]):null}const BATCH_SIZE=200;function versionsOf(git,trees){const textsOf=(tree,other)=>{
const texts=new Map;let changes;return async path=>{const files=await(changes??=readChanges(git,other,tree)),at=texts.has(path)?-1:files.findIndex(file=>file.path===
path);if(files[at]?.change==="deleted")return null;const batch=at<0?[]:files.slice(at,at+BATCH_SIZE).filter(file=>file.change!=="deleted"&&file.mode.startsWith(
"100")&&(0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_0__.KJ)(file.path)),blobs=await readBlobs(git,batch.map(({object})=>object));for(const[index,file]of batch.
entries())texts.set(file.path,blobs[index]??"");return texts.get(path)??(await readFileIn(git,tree,path))?.toString()??null}},sides={before:textsOf(trees.before,
trees.after),after:textsOf(trees.after,trees.before)};let paths;return{read:(side,path)=>sides[side](path),paths:()=>paths??=listPaths(git,trees.before)}}async function readBlobs(git,objects){
if(objects.length===0)return[];const output=await git(["cat-file","--batch=%(objectsize)"],`${objects.join(`
`)}
`);let at=0;return objects.map(()=>{const start=output.indexOf(`
`,at)+1,end=start+Number(output.toString("utf8",at,start));return at=end+1,output.toString("utf8",start,end)})}}),60303:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{h:()=>claimsIn});const EDITS=/\b(?:(?:add|adjust|chang|correct|creat|delet|edit|fix|modif|mov|patch|regenerat|remov|renam|replac|rewr|tweak|updat)(?:e|es|ed|s|y|ied|ote|ite|ing)?|bumped|dropped|extracted|guarded|implemented|refactored|simplified|wrapped|documented(?= (?:it|this|the))|set(?= (?:it|the|`)))\b/gi,
DENIED=/(?:\b(?:not|never|without|no|already)|n['’]t) (?:(?:need|have) to |been )?$/i,REMOVES_IT=/^(?:delet|dropp|mov|remov|renam|replac)\w* (?:the )?(?:\w+ file |file )?`?$/i,
ADDS_A_TEST=/^add\w* (?:\w+ ){0,3}tests? .*\b(?:in|to) `?$/i,ASIDE=/\b(?:after|already|as|because|before|but|by|for|from|if|kept|leaving|left|like|match\w*|mirror\w*|not|of|per|see|since|so|than|that|unless|when|where|which|while|with|without|to (?:[a-z]+ ){1,3}in|(?:\w+ed|shown|seen|found|thrown) (?:in|at) `?$|failing|(?:call\w*|us(?:e[sd]?|ing)|import\w*)(?! in `?$))(?!\w)/i,
EDITED=/^`? (?:now (?!pass|compile|build|work|get|receive|see|succeed)|(?:was|is|has been) (?:changed|edited|fixed|updated)\b)/,UNEDITED=/^`?,? (?:\w+ ){0,2}(?:unchanged|untouched|alone|as it (?:is|was)|no changes?|already)\b/i,
TEST_FILE=/(?:^|[/._-])(?:tests?|spec)[/._-]/i,ABSENCE=/\b(?:no|not|never|missing|absent|non-?existent|gone|stale|wrong|old|typo|misspel\w+|instead of|delet\w+|remov\w+|renam\w+|mov\w+|generat\w+|writ(?:es|ten)|emits|outputs|ignored|built|optional|if (?:present|it exists)|at run ?time)\b|n['’]t\b/i,
SENTENCE_END=/[.;!?] /,CLAUSE_END=/[,:] (?!which|that)| (?:because|since|as) /;function saidOfFile(textBefore,path,textAfter){const before=textBefore.split(SENTENCE_END).
at(-1)??"",after=textAfter.split(SENTENCE_END)[0]??"",verb=[...before.matchAll(EDITS)].at(-1),edit=verb&&!DENIED.test(before.slice(0,verb.index))?before.slice(verb.
index):"";if(REMOVES_IT.test(edit))return"removed";if(EDITED.test(after)||isPlaceOf(edit,path,after)&&!UNEDITED.test(after))return"changed";const clause=`${before.
split(CLAUSE_END).at(-1)??""} ${after.split(CLAUSE_END)[0]??""}`;return edit!==""&&/\bfrom `?$/.test(before)&&/^`? to /.test(after)||ABSENCE.test(clause)?"absen\
t":null}function isPlaceOf(edit,path,after){return ADDS_A_TEST.test(edit)?!0:/^fix/i.test(edit)&&(TEST_FILE.test(path)||/\b(?:by \w+ing|via)\b/.test(after))?!1:
edit!==""&&!ASIDE.test(edit.replace(/^\w+/,""))}const FILE_ENDING=/\.([cm]?[jt]sx?|vue|py|go|rs|java|kt|rb|cs|cpp|cc|c|h|swift|php|sh|sql|md|txt|ya?ml|toml|json|xml|html|s?css|lock)$/,
LOOKALIKE=/^([A-Z]\w*|node|next|nuxt|vue|three|d3|express|chart|moment|highlight)\.js$|^(res|result|response|resp|req|request|r|this|mutex|mu)\.\w+$|^\w\.\w$/,FILE=/^(?:\.\/)?([\w@$+.()[\]/-]*\.[A-Za-z]\w*)(?:(?::|#L)(\d+)(?:[-–]L?(\d+)|:\d+)?)?$/,
LINES=/\b(?:lines? |L(?=\d\d))(\d+)(?: ?(?:[-–]|to|and|through) ?L?(\d+))?\b(?! ?(?:char|col|byte))/gi,NAMED_COMMIT=/\b(?:commits?|sha|revision) `?([0-9a-f]{7,40})\b/gi,
PATH_PREFIX=/^(?:\.\.?\/)+|^[@$]\w{0,3}\/|^\/.*?\/_*work\/([\w.-]+)\/\1\//,OTHER_HEX=/\b(?:checksum|digest|hash|id|key|colou?r|etag|pin(?:ned|s)?)\b[^.;]{0,40}$/i,
BARE_COMMIT=/^(?!ed25519$)(?=.*\d)(?=.*[a-f])[0-9a-f]{7,40}$/i,WORD=/(?:[^\s"'`“”‘’()[\]<>,;*—–]|–(?=L?\d)|\[{1,2}[\w.]{1,40}\]{1,2}(?=[/.]\S)|\([\w.-]{1,40}\)(?=\/))+/g,
MAX_CONTEXT=200;function claimsIn(text){const found=[...text.matchAll(WORD)].filter(({0:word})=>word.length<300&&!word.includes("://")).map(({0:word,index})=>({
word:word.replace(/[.:!?]+$/,""),index})),textBefore=index=>text.slice(Math.max(0,index-MAX_CONTEXT),index),files=found.flatMap(({word,index})=>{const[,path,first,
last]=FILE.exec(word.replace(PATH_PREFIX,""))??[],end=index+word.length;if(!path||text[end]==="("||/(?<!\*)\*$/.test(text.slice(Math.max(0,index-2),index)))return[];
const line=last??first,certain=isCertain(path,line!==void 0),said=saidOfFile(textBefore(index),path,text.slice(end,end+MAX_CONTEXT));return[{path,line:line===void 0?
null:Number(line),certain,said}]}),lines=[...text.matchAll(LINES)].map(([,first,last])=>Number(last??first)),named=[...text.matchAll(NAMED_COMMIT)].map(([,sha=""])=>sha),
bare=found.filter(({word,index})=>BARE_COMMIT.test(word)&&!OTHER_HEX.test(textBefore(index))),commits=[...named,...bare.map(({word})=>word)];return{files,lines,
commits:[...new Set(commits.map(sha=>sha.toLowerCase()))]}}function isCertain(path,hasLine){return path.startsWith("/")?!1:hasLine?FILE_ENDING.test(path)||path.
includes("/"):FILE_ENDING.test(path)&&!LOOKALIKE.test(path)&&!/^\.\w+$/.test(path)}}),99362:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$8:()=>isNamedBy,No:()=>falsehoodIn,zV:()=>anyHasLine});var _guard_litter_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
74473),_claims_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(60303);async function falsehoodIn(work,text,{tree,changed,about,mayLack}){const{files,lines,commits}=(0,_claims_js__WEBPACK_IMPORTED_MODULE_1__.
h)(text),own=[work.base,...work.commits.map(({sha})=>sha)],unknownCommit=commits.find(id2=>!own.some(sha=>sha.startsWith(id2)));if(unknownCommit)return`${unknownCommit}\
 is not a commit of this PR`;const paths=files.length>0?[...await knownPaths(work,tree),...changed??[]]:[],named=about?[about]:[];for(const{path,line,certain,said}of files){
const matches=paths.filter(known=>isNamedBy(known,path));if(matches.length===0){const isExcused=mayLack===!0||said==="absent"||said==="removed";if(!certain||(0,_guard_litter_js__WEBPACK_IMPORTED_MODULE_0__.
V_)(path)&&said!=="changed"||line===null&&isExcused)continue;return`${path} is not in the repository`}if((said==="changed"||said==="removed")&&changed&&!matches.
some(match=>changed.includes(match)))return`${path} is not changed by the patch`;if(line!==null&&!await anyHasLine(work,tree,matches,line))return`${path} has no\
 line ${line}`;named.push(...matches)}for(const line of lines){const candidates=[...named,...changed??[]];if(candidates.length>0&&!await anyHasLine(work,tree,candidates,
line))return`there is no line ${line}`}return null}function isNamedBy(path,name){return[path,path.replace(/\.([cm]?)tsx?$/,".$1js")].some(one=>one===name||one.endsWith(
`/${name}`)||one.endsWith(` ${name}`))}async function knownPaths(work,tree){const touched=work.files.flatMap(({path,from})=>[path,from??path]);return[...await work.
checkout.paths(tree),...touched,"NORTH_STAR.md"]}async function anyHasLine({checkout},tree,paths,line){for(const path of paths.slice(0,20)){const text=(await checkout.
read(tree,path))?.toString();if(text&&line>=1&&line<=text.replace(/\n$/,"").split(`
`).length)return!0}return!1}}),53307:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{W0:()=>mergeCandidate,
uC:()=>objectionsTo,zM:()=>reasonsOf,II:()=>refusalFor,wE:()=>removalsOrderedIn,$J:()=>secretsFor});var external_node_path_=__webpack_require__(76760),guard=__webpack_require__(
8637),hazards=__webpack_require__(51332),guard_secrets=__webpack_require__(48656),file_kind=__webpack_require__(81976),words=__webpack_require__(71670),lfs=__webpack_require__(
87713),read_patch=__webpack_require__(80475);async function droppedChanges({checkout,head,base},{marked,tree}){const found=[];for(const{path}of await checkout.changes(
marked,tree)){if((0,file_kind.em)(path))continue;const conflicts=conflictsIn((await checkout.read(marked,path))?.toString()??"");for(const[side,other]of[[head,"\
the base"],[base,"the PR"]]){const hunksTo=async to=>hunksIn(await checkout.text([...read_patch.Mu,"-U0",side,to,"--",path])),kept=await hunksTo(tree),lost=(await hunksTo(
marked)).find(hunk=>!conflicts.some(conflict=>overlap(conflict,hunk.after))&&!kept.some(({before,text})=>overlap(before,hunk.before)||text.includes(hunk.text)));
lost&&found.push({path,reason:`loses a change of ${other} that had merged cleanly, at line ${lost.after[0]}`})}}return found}function hunksIn(diff){const range=(start="",length="\
1")=>[Number(start),Number(start)+Math.max(0,Number(length)-1)];return Array.from(`${diff}
`.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@[^\n]*\n((?:[-+\\][^\n]*\n)*)/gm),([,a,b,c,d,text=""])=>({before:range(a,b),after:range(c,d),text}))}function conflictsIn(text){
const linesWith=marker=>text.split(`
`).flatMap((line,index)=>marker.test(line)?index+1:[]),ends=linesWith(/^>{7,} base/);return linesWith(/^<{7,} pr/).map((start,index)=>[start,ends[index]??start])}
function overlap(a,b){return a[0]<=b[1]&&b[0]<=a[1]}var undoing=__webpack_require__(90399),trailer=__webpack_require__(75988),work_work=__webpack_require__(63676);
const MAX_COMMITS=20;async function takenBack(work,patch){const{checkout,head}=work,commanded=(0,work_work.u_)(work).flatMap(({item,guidance})=>guidance?[item.path]:
[]),files=commanded.includes(null)?[]:patch.filter(({path})=>!commanded.includes(path)),ours=work.commits.filter(({message})=>(0,trailer.aw)(message).length>0),
found=[];for(const{sha}of files.length>0?ours.slice(-MAX_COMMITS):[]){const[parent,merged]=await checkout.parentsOf(sha);if(parent===void 0||merged!==void 0)continue;
await checkout.fetch(parent);const changed=(await checkout.changes(parent,sha)).map(({path})=>path);for(const file of files.filter(({path})=>changed.includes(path))){
const{path}=file;for(const to of new Set([sha,head])){const fix={path,blob:null,patch:await checkout.diff(parent,to,[path])};(0,undoing.i)([file],[fix]).length>
0&&found.push({path,reason:`takes back the earlier fix ${(0,words.h0)(sha)}`})}}}return found}const SECTIONS=[{marker:/^<{7,} pr/,weight:1},{marker:/^\|{7,} /,weight:-1},
{marker:/^={7,}\r?$/,weight:1},{marker:/^>{7,} base/,weight:1}];function resolutionPatch(marked,resolved){const expected=new Map,ancestral=[];let[section,weight]=[
0,1];for(const{number,text}of linesOf(marked)){const next=SECTIONS[section];next?.marker.test(text)?[section,weight]=[(section+1)%SECTIONS.length,next.weight]:(expected.
set(text,(expected.get(text)??0)+weight),weight<0&&ancestral.push({number,text}))}const take=(text,step)=>{const left=expected.get(text)??0;return Math.sign(left)!==
step?!1:(expected.set(text,left-step),!0)},novel=linesOf(resolved).filter(({text})=>!take(text,1)),replaced=ancestral.filter(({text})=>take(text,-1));return{added:[
...novel,...replaced],removed:linesOf(marked).filter(({text})=>take(text,1))}}function linesOf(text){return text.split(`
`).map((line,index)=>({number:index+1,text:line}))}async function objectionsTo(work,candidate){const{checkout}=work,items=(0,work_work.S3)(work),{from,tree,patch,
parents,maxChangedLines=1/0,written}=candidate,rules={protectedPaths:work.protectedPaths,secrets:await secretsFor(work,patch),failing:items.flatMap(({tests=[]})=>tests),
prFiles:parents?[]:work.files,mayRemoveIn:removalsOrderedIn(work,patch)},byHand=patch.filter(({path})=>written?.includes(path)??!0),objections=[...await largeFiles(
work,candidate),...(0,hazards.AS)(byHand,maxChangedLines)].map(one=>({...one,verdict:"refuse"}));for(const before of parents??[from])objections.push(...await(0,guard.
w5)(patch,checkout.versions(before,tree),rules));const doubts=parents?await droppedChanges(work,{marked:from,tree}):await takenBack(work,patch);if(objections.push(
...doubts.map(one=>({...one,verdict:"hold"}))),!parents)return objections;const own=new Set(patch.flatMap(({added,removed})=>[...added,...removed].map(({text})=>text.
trim())));return objections.filter(({quote})=>quote===void 0||[...own].some(line=>line.includes(quote)))}function removalsOrderedIn(work,patch){const paths=patch.
map(({path})=>path);return(0,work_work.S3)(work).flatMap(({ordersRemoval,path,detail})=>ordersRemoval?path??paths.filter(one=>detail.includes((0,external_node_path_.
basename)(one))):[])}async function largeFiles(work,{from,tree}){const{checkout}=work;return(await(0,lfs.w)(checkout,from,tree)).map(path=>({path,reason:"is a f\
ile that Git LFS keeps"}))}function refusalFor(work,violations){const reasons=reasonsOf(work,violations);return reasons.length>0?`the patch was refused, since ${(0,words.
c3)(reasons,3)}`:null}function reasonsOf(work,violations){return[...new Set(violations.map(one=>(0,guard.L6)(one,work.secrets)))]}async function secretsFor(work,patch){
const{secrets}=work;return(0,guard_secrets.G)(patch,secrets).length>0?work.checkout.secretsNotIn(work.head,secrets):secrets}async function mergeCandidate(work,{
marked,conflicts},tree){const{checkout}=work,patch=[...(await checkout.patch(marked,tree)).filter(({path})=>!conflicts.includes(path)),...await checkout.patch(work.
base,tree,conflicts.filter(file_kind.em))],candidate={from:marked,tree,patch,parents:[work.head,work.base]};for(const path of conflicts.filter(one=>!(0,file_kind.
em)(one))){const[before,after]=[await checkout.read(marked,path),await checkout.read(tree,path)];if(!before||!after)return{...candidate,flaw:`it removed ${path}\
, which both sides keep`};patch.push({path,change:"modified",mode:"100644",binary:!1,...resolutionPatch(before.toString(),after.toString())})}return candidate}}),
43844:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{V:()=>falsehoodInReview,r:()=>reviewChange});
var _model_agent_answers_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21270),_text_digest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(20011),_text_secrets_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
99690),_text_words_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(71670),_agents_briefing_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(67330),_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
99362),_work_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(63676);const CALLS=2,MAX_FINDINGS=20;async function reviewChange(work,args){const{head,manifest}=args,
{description,reviews:earlier}=work,stamp={head,digest:args.digest,description:"",at:work.now},last=earlier.findLast(review=>review.failure===null&&review.digest===
args.digest),earlierFindings=earlier.flatMap(({findings})=>findings).map(finding=>({id:(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__.zK)(finding.path,finding.
text),...finding})),material={items:[],gates:manifest.gates.map(({id:id2,title,body})=>({id:id2,title,body})),description,changedSince:last?await(0,_agents_briefing_js__WEBPACK_IMPORTED_MODULE_3__.
$A)(work,last.head):null,earlierFindings};let problem={failure:"",detail:""};for(let call=0;call<CALLS;call++){const rejected=`${problem.failure} ${problem.detail}`.
trim()||void 0,reply=await work.bench.ask(await(0,_agents_briefing_js__WEBPACK_IMPORTED_MODULE_3__.cc)(work,"review",{...material,rejected}),_model_agent_answers_js__WEBPACK_IMPORTED_MODULE_0__.
Ql);if("failure"in reply){if(problem=reply,reply.mendable)continue;break}const summary=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TN)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_2__.
E$)(reply.answer.summary,work.secrets),2e3),findings=reply.answer.findings.slice(0,MAX_FINDINGS).map(finding=>({...finding,text:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.
TN)(finding.text,1e3)})),detail=await falsehoodInReview(work,summary,findings);if(detail===null){const ownPaths=(0,_work_js__WEBPACK_IMPORTED_MODULE_6__.dC)(work),
withdrawn=earlierFindings.filter(({kind,path})=>kind==="out-of-bounds"&&path!==null&&!ownPaths.includes(path)),settled=[...reply.answer.settled,...withdrawn.map(
({id:id2})=>id2)];return{...stamp,failure:null,summary,findings,settled}}problem={failure:"it named a file, line or commit that does not exist",detail}}return{...stamp,
failure:`Its answer was of no use: ${problem.failure}.`,summary:"",findings:[],settled:[]}}async function falsehoodInReview(work,summary,findings){const tree=work.
head,ownPaths=(0,_work_js__WEBPACK_IMPORTED_MODULE_6__.dC)(work);for(const{path,line}of findings)if(!(path===null||line===null&&ownPaths.includes(path))&&!await(0,_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__.
zV)(work,tree,[path],line??1))return`there is no ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.ik)(path,line)}`;return(0,_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__.
No)(work,summary,{tree})}}),20504:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{y:()=>Obstructed});
class Obstructed extends Error{what;output;constructor(what,reason,output=""){super(reason),this.what=what,this.output=output}asData(){return{what:this.what,reason:this.
message,output:this.output}}}}),61253:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{F:()=>judgeByOldTests,
J:()=>unprovenEdits});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_path__WEBPACK_IMPORTED_MODULE_0__),_guard_checking_side_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(1697),_guard_tests_languages_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
5720),_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(81976),_text_words_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(71670),_inspection_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
53307),_replay_judges_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(14197),_replay_verify_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(33197),_work_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
63676);const DATA=/\.(?:jsonl?|ya?ml|toml|ini|cfg|[ct]sv|txt|xml|html|out)$/;async function judgeByOldTests(work,mending){const{checkout}=work,proof=(0,_replay_judges_js__WEBPACK_IMPORTED_MODULE_6__.
o)(work,mending.item);if(!proof)return unprovenEdits(work,mending);const edits=await checkingEdits(work,mending,proof.plan?.steps.at(-1)?.script??proof.command);
if(edits.length===0)return[];let tree=await checkout.graft(mending.tree,mending.from,edits.map(({file})=>file.path));for(const{file,withOldTests}of edits)withOldTests!==
void 0&&(tree=await checkout.withFile(tree,file.path,withOldTests));if((await(0,_replay_verify_js__WEBPACK_IMPORTED_MODULE_5__.QC)(work,tree,proof)).passed)return[];
const reason=`changes what ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.TN)(proof.command,100)} checks, which fails without that change`;return edits.map(({
file:{path}})=>({path,reason}))}async function unprovenEdits(work,mending){const{item,from}=mending,knowsFile=(await work.checkout.paths(from)).some(path=>(0,_guard_checking_side_js__WEBPACK_IMPORTED_MODULE_1__.
h)(path)&&names(item,path)),mayBeFailing=({path,change})=>change!=="added"&&(!knowsFile||names(item,path));return(await checkingEdits(work,mending,work.settings["\
verify-command"]??"")).filter(({file})=>!(0,_guard_checking_side_js__WEBPACK_IMPORTED_MODULE_1__.h)(file.path)||mayBeFailing(file)).map(({file:{path}})=>({path,
reason:"is part of the failed check, which could not be replayed here"}))}async function checkingEdits(work,{from,tree,item,written},command){const{checkout}=work,
patch=await checkout.patch(from,tree),ordered=(0,_inspection_js__WEBPACK_IMPORTED_MODULE_4__.wE)(work,patch),isOrdered=({path,added})=>added.length===0&&ordered.
includes(path),isStatic=file=>!item.tests?.length&&(!written.includes(file.path)||(0,_guard_tests_languages_js__WEBPACK_IMPORTED_MODULE_2__.eX)(file.path)!==void 0&&
isLayoutOnly(file)||item.hasDiagnostics===!0&&isTestSource(file.path)&&names(item,file.path));return(await(0,_guard_checking_side_js__WEBPACK_IMPORTED_MODULE_1__.
Y)(patch,checkout.versions(from,tree),{command,data:await dataOfTests(work,from,patch)})).filter(({file})=>!isOrdered(file)&&!isStatic(file))}async function dataOfTests(work,from,patch){
const found=[];for(const{path}of patch.filter(file=>DATA.test(file.path))){if((0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_3__.Wb)(path)||(0,_work_js__WEBPACK_IMPORTED_MODULE_8__.
dC)(work).includes(path))continue;(await work.checkout.filesWith(from,node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))).some(reader=>(0,_guard_checking_side_js__WEBPACK_IMPORTED_MODULE_1__.
h)(reader)||(0,_guard_tests_languages_js__WEBPACK_IMPORTED_MODULE_2__.MH)(reader))&&found.push(path)}return found}function isTestSource(path){return(0,_guard_tests_languages_js__WEBPACK_IMPORTED_MODULE_2__.
eX)(path)!==void 0&&((0,_guard_tests_languages_js__WEBPACK_IMPORTED_MODULE_2__.MH)(path)||path.endsWith(".rs"))}function names({detail,tests=[]},path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(path);return detail.includes(name)||tests.some(test=>test.includes(name.replace(/\.\w+$/,"")))}function isLayoutOnly({added,removed}){const bare=lines=>lines.
map(({text})=>text.replace(/[\s;,'"]/g,"")).join("");return bare(added)===bare(removed)}}),6096:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>setupFailed,O:()=>NOTHING_TO_RUN});var _obstructed_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(20504);const NOTHING_TO_RUN={
passed:!0,lacksTool:!1,output:"",log:""};function setupFailed({lacksTool,output}){const what=lacksTool?"needs a tool that the workflow does not install":"failed";
return new _obstructed_js__WEBPACK_IMPORTED_MODULE_0__.y("setup",`setup-command ${what}, so nothing could be run.`,output)}}),68641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EI:()=>MAX_NOTE,KT:()=>describePatch,Uw:()=>checkAnswers,iW:()=>checkWords});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__),_guard_tests_languages_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
5720),_model_attempt_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(35024),_model_repair_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(80156),_text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
71670),_facts_claims_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(60303),_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(99362),_work_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
63676);const MAX_NOTE=600;async function checkAnswers(work,round){const edited=(await work.checkout.changes(round.from,round.tree)).map(({path})=>path),checked=[];
for(const repair of round.open){const{item}=repair,answer=round.answers.find(({id:id2})=>id2===item.id),earlier=item.kind==="finding"&&answer?round.unclaimed.filter(
path=>answer.paths.includes(path)):[],changed=[...new Set([...edited,...earlier])],touched=namedBy(item,answer,changed);if(answer?.outcome==="fixed"||answer?.outcome===
"already-fixed"&&answer.paths.some(path=>touched.includes(path)))checked.push({touched,...await checkFix(work,round,{item,answer,changed})});else{const tried=answer?
await checkWords(work,repair,answer,round.from):rejected(item,"it gave no verdict on this");checked.push({touched,tried})}}return checked}function rejected(item,reason,feedback=""){
return(0,_model_attempt_js__WEBPACK_IMPORTED_MODULE_2__.xH)(item,"agent","rejected",{reason,feedback})}function namedBy(item,answer,changed){const listed=(answer?.
paths??[]).map(path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path)),named=[...listed.filter(path=>path===item.path),...listed,item.path];return[...new Set(
named.flatMap(path=>changed.filter(one=>one===path)))]}async function checkFix(work,{answers,from,tree,unclaimed},{item,answer,changed}){if(changed.length===0)return{
tried:rejected(item,"it claimed a fix and changed nothing")};const alone=answers.filter(({outcome})=>outcome==="fixed").length===1,paths=filesOfFix(item,answer,
{changed,alone,others:(0,_work_js__WEBPACK_IMPORTED_MODULE_5__.S3)(work).map(({path})=>path)});if(paths.length===0)return{tried:rejected(item,`it claimed a fix \
and did not change ${item.path??""}`,"If the fix is in another file, list that file in paths.")};const said=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TN)(answer.
note,MAX_NOTE),isSound=said!==""&&!await(0,_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__.No)(work,said,{tree,changed}),since=paths.some(path=>unclaimed.includes(
path))?work.head:from,note=isSound?said:describePatch(await work.checkout.patch(since,tree,paths)),failedTrees=item.kind==="failure"||item.kind==="gate"?[await work.
checkout.treeOf(work.head)]:[];return{tried:(0,_model_attempt_js__WEBPACK_IMPORTED_MODULE_2__.xH)(item,"agent","fixed",{reason:note,failedTrees}),fix:{item,tool:"\
agent",paths,note}}}function filesOfFix(item,answer,{changed,alone,others}){const inNote=(0,_facts_claims_js__WEBPACK_IMPORTED_MODULE_7__.h)(answer.note).files.
flatMap(({path:name})=>changed.filter(path=>(0,_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__.$8)(path,name))),named=[...new Set([...namedBy(item,answer,changed),
...inNote])];if(named.length>0)return named;const unowned=changed.filter(path=>!others.includes(path));return item.path===null?unowned.length>0?unowned:changed:
alone?changed.filter(_guard_tests_languages_js__WEBPACK_IMPORTED_MODULE_1__.MH):[]}function describePatch(patch){const files=patch.map(({path,added,removed})=>`${path}\
 (+${added.length} \u2212${removed.length})`);return`Changed ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.c3)(files,3)}.`}async function checkWords(work,{item,
guidance},answer,tree){const note=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TN)(answer.note,MAX_NOTE),falsehood=await(0,_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__.
No)(work,note,{tree,about:item.path}),overrules=guidance!==""&&["declined","follow-up"].includes(answer.outcome),outcome=item.kind===(answer.outcome==="flaky"?"\
failure":"finding")&&!overrules?answer.outcome:"stuck";return(0,_model_repair_js__WEBPACK_IMPORTED_MODULE_3__.nK)(outcome)?outcome==="follow-up"&&!item.nonBlocking?
rejected(item,"it put off a request that its writer did not call non-blocking"):note===""?rejected(item,"it changed nothing and gave no reason"):falsehood?rejected(
item,"its note named a file, line or commit that does not exist",falsehood):(0,_model_attempt_js__WEBPACK_IMPORTED_MODULE_2__.xH)(item,"agent",outcome,{reason:note}):
(0,_model_attempt_js__WEBPACK_IMPORTED_MODULE_2__.xH)(item,"agent",outcome,falsehood?{feedback:note}:{reason:note})}}),20864:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>withRewritten});var node_path_posix__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53916),node_path_posix__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__),_guard_protected_paths_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(40366),_text_digest_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
20011),_work_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(63676);async function withRewritten(work,{tree,left},again){const{checkout,trials}=work;if(left===
tree)return tree;const rewritten=await checkout.patch(tree,left),guarded=(0,_guard_protected_paths_js__WEBPACK_IMPORTED_MODULE_1__.R)(rewritten,work.protectedPaths).
map(({path})=>path),base=await trials.treeOf(work.base),onBase=await checkout.patch(base,await again(base)),own=[...(0,_work_js__WEBPACK_IMPORTED_MODULE_3__.dC)(
work),...(await checkout.changes(work.head,tree)).map(({path})=>path)],linesOf=({added,removed})=>(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_2__.br)([added,removed].
map(lines=>lines.map(({text})=>text))),isUsual=file=>onBase.some(other=>other.path===file.path&&(!own.includes(file.path)||linesOf(other)===linesOf(file))),changed=rewritten.
filter(file=>!guarded.includes(file.path)&&!isUsual(file)),written=changed.filter(({change})=>change!=="deleted").map(({path})=>(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.
dirname)(path)),kept=changed.filter(({path,change})=>change!=="deleted"||written.includes((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path))&&(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.
dirname)(path)!==".");return checkout.graft(tree,left,kept.map(({path})=>path))}}),14197:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{K:()=>noJudges,o:()=>proofOf});function noJudges(){return{reproductions:new Map,greenJobs:[],hasBase:!1}}function proofOf({judges},{id:id2}){
const found=judges.reproductions.get(id2);return found?.outcome==="reproduced"?found:void 0}}),45540:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{E:()=>cachedRuntimes,r:()=>differencesFromCi});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024),node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__),node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_1__),_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(74005);function cachedRuntimes({runtimes},{RUNNER_TOOL_CACHE:cache}){
const homes=runtimes.flatMap(({name,version,cache:isFolder})=>{const installed=(0,_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_2__.Mc)(cache??"").filter(entry=>isFolder.
test(entry.name)).flatMap(tool=>(0,_sandbox_paths_js__WEBPACK_IMPORTED_MODULE_2__.Mc)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cache??"",tool.name)).map(
entry=>({has:entry.name,home:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cache??"",tool.name,entry.name,process.arch)}))).filter(({home})=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home,"bin"))).sort((a,b)=>b.has.localeCompare(a.has,"en",{numeric:!0})),line=version.split(".").slice(
0,["node","java"].includes(name)?1:2).join("."),best=installed.find(({has})=>isVersion(has,version))??installed.find(({has})=>isVersion(has,line));return best?{
name,home:best.home}:[]}),variables=homes.flatMap(({name,home})=>name==="java"?[["JAVA_HOME",home]]:name==="python"?[["LD_LIBRARY_PATH",(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(home,"lib")]]:[]);return{programs:homes.map(({home})=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home,"bin")),env:Object.fromEntries(variables)}}function isVersion(has,wanted){
return`${has.replace(/[-+].*/,"")}.`.startsWith(`${wanted.replace(/^v|(\.[x*])+$/g,"")}.`)}function differencesFromCi(plan,{versions,failedSteps},hostEnv){const release=/ubuntu-(\d\d)\./i.
exec(plan.system)?.[1],isArm=/\barm(64)?\b/i.test(plan.system);return[...plan.differences,...plan.runtimes.filter(({name,version})=>!isVersion(versions[name]??"",
version)).map(({name,version})=>`CI had ${name} ${version}`),...release&&hostEnv.ImageOS!==`ubuntu${release}`||isArm!==(process.arch==="arm64")||process.platform!==
"linux"||plan.system.includes("self-hosted")?["CI had another system"]:[],...failedSteps.some(index=>!plan.steps[index]?.mayFail)?["an earlier step fails here"]:
[]]}}),83977:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{JU:()=>ciFilesOf,Kc:()=>passesAgain,
Ld:()=>planGreenJobs});var _ci_replay_plan_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(97363);const CI_FILE=/^\.github\/workflows\/[^/]+\.ya?ml$|(^|\/)action\.ya?ml$/,
MAX_FILES=100;async function ciFilesOf(checkout,tree){const texts=new Map;for(const path of(await checkout.paths(tree)).filter(one=>CI_FILE.test(one)&&!one.includes(
"node_modules/")).slice(0,MAX_FILES))texts.set(path,(await checkout.read(tree,path))?.toString()??"");return path=>texts.get(path)??""}function planGreenJobs(jobs,read){
const planned=jobs.flatMap(({log,...job})=>{const plan=(0,_ci_replay_plan_js__WEBPACK_IMPORTED_MODULE_0__.r)(job,log,{read,hasFailed:!1});return"why"in plan?[]:
{...job,plan}});return planned.filter(job=>planned.find(({plan})=>plan.job===job.plan.job)===job)}function passesAgain({steps},{passed,failedSteps}){return passed&&
failedSteps.every(index=>steps[index]?.mayFail===!0||steps[index]?.lacksSecret===!0)}}),52810:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{CC:()=>reproduce,L1:()=>requireSetUp,PY:()=>failAlike,oQ:()=>showsFailures,xM:()=>failuresIn});var _ci_diagnosis_diagnose_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
96510),_ci_replay_plan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(97363),_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48228),_report_commit_message_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
10579),_text_digest_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(20011),_ran_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(6096),_machine_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
45540);const ANNOTATION=/^[ \t]*::(error|warning|notice)(?: .*?)?::(.*)$/gm;async function reproduce(work,{job,failures},{read,excerpt}){const{trials,settings}=work,
head=await trials.treeOf(work.head),unproven=why=>({outcome:"unproven",why});if(!job){const command2=settings["verify-command"];if(command2===null)return unproven(
"the check ran outside Actions, and no verify-command is set");const before2=await trials.command(head,command2);return await requireSetUp(work,before2),before2.
passed?unproven(`${(0,_report_commit_message_js__WEBPACK_IMPORTED_MODULE_3__.qM)(command2)} passes here without it too`):before2.lacksTool?unproven(LACKS_TOOL):
{outcome:"reproduced",command:command2,plan:null,testsMerge:!1,onlyWithBase:!1,before:before2}}const log=work.logs[job.id],plan=log?(0,_ci_replay_plan_js__WEBPACK_IMPORTED_MODULE_1__.
r)(job,log,{read,hasFailed:!0}):{why:"its log has expired"};if("why"in plan)return unproven(plan.why);const tested=job.testsMerge&&await trials.withBase(head)||
head,before=await trials.job(tested,plan,{judgesLast:!0});await requireSetUp(work,before);const{script:command="",lacksSecret=!1}=plan.steps.at(-1)??{};if(before.
passed){const[difference]=(0,_machine_js__WEBPACK_IMPORTED_MODULE_6__.r)(plan,before,work.bench.options.hostEnv),why=`${(0,_report_commit_message_js__WEBPACK_IMPORTED_MODULE_3__.
qM)(command)} passes here without it too${difference?`, though ${difference}`:""}`;return{...unproven(why),plan,isChance:difference===void 0}}const rewritten=await work.
checkout.changes(tested,before.left),here=failuresIn(work,before);if(!(rewritten.some(({path})=>excerpt.includes(path))&&here.every(({kind})=>kind!=="test"))&&!showsFailures(
here,failures))return{...unproven(before.lacksTool?LACKS_TOOL:lacksSecret?"the step uses a secret":"the step fails in another way here"),plan};const onlyWithBase=tested!==
head&&(await trials.job(head,plan,{judgesLast:!0})).passed;return{outcome:"reproduced",command,plan,testsMerge:job.testsMerge,onlyWithBase,before}}const LACKS_TOOL="\
a tool that the check needs is not installed here";function failuresIn({checkout},{log}){const output=log.replaceAll(checkout.folder,_ci_replay_plan_js__WEBPACK_IMPORTED_MODULE_1__.
u).replace(ANNOTATION,(_,level,text)=>`##[${level}]${text.replace(/%0A|%0D|%25/g,decodeURIComponent)}`);return(0,_ci_diagnosis_diagnose_js__WEBPACK_IMPORTED_MODULE_0__.
qR)(`${output}
##[error]Process completed with exit code 1.`).failures}function showsFailures(here,inCi){const others=here.filter(failure=>!(0,_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_2__.
Ok)(failure).some(mark=>inCi.includes(mark)));return others.some(({kind})=>kind==="test"||kind==="diagnostic")?!1:others.length<here.length||here.length+inCi.length===
0}function failAlike(work,a,b){const[ours,theirs]=[a,b].map(ran=>(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__.br)(failuresIn(work,ran).map(({fingerprint})=>fingerprint).
sort()));return!a.passed&&!b.passed&&ours===theirs}async function requireSetUp(work,onHead){if(!onHead.failedSetup)return;const{trials}=work;if(!(work.isRed&&!onHead.
lacksTool&&(0,_ci_diagnosis_diagnose_js__WEBPACK_IMPORTED_MODULE_0__.qR)(onHead.log).kind==="code")||failAlike(work,onHead,await trials.setUp(await trials.treeOf(
work.base))))throw(0,_ran_js__WEBPACK_IMPORTED_MODULE_5__.H)(onHead)}}),33197:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{xM:()=>failsOnHead,DA:()=>fewerTests,QC:()=>tryAgain,MX:()=>verify});var external_node_path_=__webpack_require__(76760),diagnose=__webpack_require__(
96510),external_node_util_=__webpack_require__(57975),words=__webpack_require__(71670);const TALLIES=[{line:/^\s*(?:Tests:? |test result: |=* ?\d+ \w+.* in [\d.]+ ?s)/,
ran:/(\d+) (?:passed|failed)\b/g},{line:/^\s*\d+ (?:passing|failing|passed|failed)(?: \(\S+\))?$/,ran:/^\s*(\d+)/g},{line:/^[#ℹ] (?:pass|fail) +\d+$/,ran:/(\d+)/g},
{line:/Tests run: \d+.*Skipped: \d+$/,ran:/run: (\d+)/g,less:/Skipped: (\d+)/g},{line:/^\s*(?:Passed|Failed)! +- /,ran:/(?:Passed|Failed): +(\d+)/g},{line:/^\d+ (?:examples?|runs?), \d+ /,
ran:/^(\d+)/g,less:/(\d+) (?:pending|skips?)/g},{line:/^(?:Ran \d+ tests? in |(?:OK|FAILED) \()/,ran:/^Ran (\d+)/g,less:/skipped=(\d+)/g}];function countTests(output){
const lines=(0,external_node_util_.stripVTControlCharacters)(output).split(/\r?\n/).filter(({length})=>length<300),total=(line,pattern)=>pattern?(0,words.cz)([...line.
matchAll(pattern)].map(match=>Number(match[1]))):0,counts=lines.flatMap(line=>{const tally=TALLIES.find(one=>one.line.test(line));return tally?total(line,tally.
ran)-total(line,tally.less):[]});if(counts.length>0)return(0,words.cz)(counts);if(lines.some(line=>/^\W*no tests? (?:found|ran|files found)\b/i.test(line)))return 0;
if(lines.some(line=>line.startsWith("=== RUN")))return lines.filter(line=>/^\s*--- (?:PASS|FAIL)/.test(line)).length}var file_kind=__webpack_require__(81976),text_secrets=__webpack_require__(
99690),obstructed=__webpack_require__(20504),work_work=__webpack_require__(63676),generated=__webpack_require__(20864),replay_judges=__webpack_require__(14197),
plans=__webpack_require__(83977),reproduce=__webpack_require__(52810);const MAX_OUTPUT=4e3;async function verify(work,patched,items){const checks=await checksFor(
work,patched,items);let tree=patched;const hasGenerated=new Set;let passed=[];for(let index=0;index<checks.length;index++){const check=checks[index];if(!check)break;
const tested=await asTested(work,tree,check),trial=await check.run(tested);if(trial.failedSetup)return await(0,reproduce.L1)(work,await work.trials.setUp(await work.
trials.treeOf(work.head))),{failed:{reason:"the patch fails setup-command",output:trial.output}};if(trial.left!==tested&&!hasGenerated.has(check)){hasGenerated.
add(check);const{left}=await check.run(tree),next=await(0,generated.D)(work,{tree,left},async base=>(await check.run(base)).left);if(next!==tree){[tree,index,passed]=
[next,-1,[]];continue}}const failed=check.passes(trial)?null:await check.blame(trial,passed);if(failed)return{failed};check.passes(trial)&&passed.push(check)}return{
tree,passed:passed.flatMap(({name})=>name??[])}}async function asTested(work,tree,{testsMerge}){return testsMerge&&!work.judges.hasBase&&await work.trials.withBase(
tree)||tree}async function tryAgain(work,tree,proof){return runProof(work,await asTested(work,tree,proof),proof)}function runProof({trials},tree,{plan,command,before}){
return plan?trials.job(tree,plan,{excused:before.failedSteps,judgesLast:!0}):trials.command(tree,command)}async function checksFor(work,tree,items){const{trials,
settings,judges}=work,passes=({passed})=>passed,proofs=items.flatMap(item=>{const proof=(0,replay_judges.o)(work,item);if(!proof)return[];const blame=trial=>{const script2=proof.
plan?.steps[trial.failedSteps.at(-1)??-1]?.script??proof.command,reason=`${(0,words.TN)(script2,100)} ${script2===proof.command?"still ":""}fails with the patch`;
return Promise.resolve({reason,output:whatFailed(work,trial),items:[item]})};return[{run:one=>runProof(work,one,proof),testsMerge:proof.testsMerge,passes,blame}]}),
green=items.some(({kind})=>kind==="finding"||kind==="conflict")?judges.greenJobs.map(job=>greenCheck(work,job)):[],script=settings["verify-command"],checks=[...proofs,
...green];return script!==null&&checks.push({name:"verify-command",run:one=>trials.command(one,script),testsMerge:!1,passes,blame:(trial,others)=>blameVerify(work,
trial,{script,others})}),checks.length===0&&await bearsOnSetup(work,tree,items)&&checks.push({run:one=>trials.setUp(one),testsMerge:!1,passes,blame:()=>Promise.
resolve(null)}),checks}function greenCheck(work,{label,plan,testsMerge}){const{trials}=work,excused=plan.steps.flatMap(({lacksSecret},index)=>lacksSecret?index:
[]),run=tree=>trials.job(tree,plan,{excused,judgesLast:!1});return{name:label,run,testsMerge,passes:trial=>(0,plans.Kc)(plan,trial),async blame(trial){const head=await trials.
treeOf(work.head);return(0,plans.Kc)(plan,await run(await asTested(work,head,{testsMerge})))?{reason:`the patch breaks ${label}`,output:whatFailed(work,trial)}:
null}}}async function blameVerify(work,trial,{script,others}){const{trials}=work,failed={reason:"the patch fails verify-command",output:whatFailed(work,trial)},
inCi=(0,work_work.S3)(work).flatMap(({replay})=>replay?.failures??[]),onHead=await trials.command(await trials.treeOf(work.head),script);if(await(0,reproduce.L1)(
work,onHead),work.isRed&&!trial.lacksTool){if(inCi.length>0&&others.length===0&&(0,reproduce.oQ)((0,reproduce.xM)(work,trial),inCi)||!(0,reproduce.PY)(work,trial,
onHead)||!(0,reproduce.PY)(work,trial,await trials.command(await trials.treeOf(work.base),script)))return failed}else if(onHead.passed)return failed;if(others.length>
0&&!trial.lacksTool&&(0,reproduce.PY)(work,trial,onHead))return null;const why=trial.lacksTool?"needs a tool that the workflow does not install":"fails on the u\
ntouched head too";throw new obstructed.y("verify",`verify-command ${why}, so no patch can be checked.`,onHead.output)}function whatFailed({secrets},{log,output}){
if(log.length<=MAX_OUTPUT)return output;const{failures,excerpt}=(0,diagnose.qR)(`${(0,text_secrets.a$)(log,secrets)}
##[error]Process completed with exit code 1.`);return failures.some(({kind})=>kind==="test"||kind==="diagnostic")?`${(0,words.$Q)(failures.map(({summary})=>summary).
join(`
`),MAX_OUTPUT/4)}

${(0,words.$Q)(excerpt,MAX_OUTPUT/2)}
\u2026
${output.slice(-MAX_OUTPUT/5)}`:output}async function bearsOnSetup({checkout,settings,head},tree,items){const command=settings["setup-command"];if(command===null)
return!1;const isInput=({path})=>(0,file_kind.Wb)(path)||command.includes((0,external_node_path_.basename)(path));return items.some(({kind})=>kind==="failure")||
(await checkout.changes(head,tree)).some(isInput)}async function failsOnHead({settings,trials,head}){const script=settings["verify-command"];return script!==null&&
!(await trials.command(await trials.treeOf(head),script)).passed}async function fewerTests(work,tree,items){for(const item of items){const proof=(0,replay_judges.
o)(work,item),before=proof&&countTests(proof.before.log);if(!proof||before===void 0)continue;const now=countTests((await tryAgain(work,tree,proof)).log)??1/0;if(now<
before)return[{path:"",reason:`${(0,words.TN)(proof.command,100)} now runs ${(0,words.U9)(now,"test")} in place of ${before}`}]}return[]}}),74005:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Gw:()=>ancestorsOf,Mc:()=>entriesOf,Ye:()=>realPath,gR:()=>contains});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024),node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__),node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
76760),node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);function realPath(path){try{return path&&(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
isAbsolute)(path)?node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path):null}catch{return null}}function entriesOf(folder){try{return(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
readdirSync)(folder,{withFileTypes:!0})}catch{return[]}}function contains(folder,path){return folder==="/"||path===folder||path.startsWith(`${folder}/`)}function ancestorsOf(path){
const parent=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);return parent===path?[]:[parent,...ancestorsOf(parent)]}}),63676:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Is:()=>isSettled,S3:()=>itemsOf,dC:()=>prPaths,u_:()=>repairsOf});function repairsOf({task}){return task.kind==="repa\
ir"?task.repairs:[]}function itemsOf(order){return repairsOf(order).map(({item})=>item)}function prPaths({files}){return files.map(({path})=>path)}function isSettled({
fixes,held},item){return[...fixes,...held.flatMap(one=>one.fixes)].some(fix=>fix.item===item)}})};
