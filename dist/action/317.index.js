"use strict";export const id=317,ids=[317],modules={57698:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{tend:()=>tend});
var decide=__webpack_require__(1174),summary=__webpack_require__(99),model_effect=__webpack_require__(40904),errors=__webpack_require__(87206),trailer=__webpack_require__(
37092),report_notices=__webpack_require__(81263),core_memory=__webpack_require__(83639),model_need=__webpack_require__(79797),agent_answers=__webpack_require__(
21270),words=__webpack_require__(71670),file_kind=__webpack_require__(43228),attempts=__webpack_require__(6574);async function prPaths(work2){return(await work2.
prFiles()).map(({path})=>path)}function tryOf(item,tool,result,more={}){const blank={reason:"",feedback:"",output:"",patch:"",failedTrees:[]};return{item:item.id,
causes:[...item.causes],tool,result,...blank,...more}}function isSettled({fixes,held},item){return[...fixes,...held.flatMap(one=>one.fixes)].some(fix=>fix.item===
item)}const INSTRUCTION_FILES=["AGENTS.md","CLAUDE.md",".github/copilot-instructions.md","NORTH_STAR.md"],MOST={instructions:16e3,diff:6e4,detail:12e3,deadEnds:6,
files:500,commits:30};async function briefFor(work2,task,material){const{checkout,snapshot,manifest,protectedPaths:protectedPaths2}=work2;await checkout.fetch(snapshot.
base.sha);const instructions={};for(const path of INSTRUCTION_FILES){const text=(await checkout.read(snapshot.base.sha,path))?.toString();text&&(instructions[path]=
(0,words.$Q)(text,MOST.instructions))}const files=(await work2.prFiles()).toSorted((a,b)=>Number((0,file_kind.em)(a.path))-Number((0,file_kind.em)(b.path))),share=Math.
max(MOST.diff/4,MOST.diff/files.length),diffs=files.map(({path,patch})=>`--- ${path}
${(0,words.$Q)(patch??"(not shown)",share)}`),intent=manifest&&{...manifest,gates:manifest.gates.map(({id:id2,title})=>`${id2}: ${title}`)};return{version:1,task,
intent,instructions,protectedPaths:protectedPaths2,files:files.slice(0,MOST.files).map(({path})=>path),commits:snapshot.commits.slice(-MOST.commits).map(({sha,message:message2})=>`${(0,words.
h0)(sha)} ${(0,words.TN)(message2.split(`
`,1).join(""))}`),diff:(0,words.$Q)(diffs.join(`
`),MOST.diff),...material}}function repairMaterial(work2,progress,repairs){const history=[...work2.journal.filter(entry=>entry.type==="attempt"),...progress.tries.
map(tried=>({...tried,commit:null}))],items=repairs.map(({item:{id:id2,kind,title,path,line,detail,causes,proof},guidance})=>({id:id2,kind,title,path,line,detail:(0,words.
$Q)(detail,MOST.detail),guidance,mustPass:proof?.outcome==="reproduced"?proof.command:null,deadEnds:history.filter(tried=>tried.causes.some(cause=>causes.includes(
cause))).slice(-MOST.deadEnds).map(tried=>({outcome:`${(0,attempts.nX)(tried)} ${tried.result==="fixed"?"It came back.":tried.feedback}`.trim(),output:tried.output,
patch:(0,words.$Q)(tried.patch,4e3),undone:tried.patch?"This patch was undone. The files are as they were before it.":void 0}))})),ruledOut=work2.journal.flatMap(
entry=>entry.type==="model-call"&&entry.ruledOut||[]);return{items,ruledOut:ruledOut.slice(-MOST.deadEnds)}}function termsOf({bench},{setup,maxChangedLines}){const{
settings}=bench.options;return{setupCommand:settings["setup-command"],dependenciesInstalled:settings["setup-command"]!==null&&setup?.passed===!0,setupFailure:setup?.
passed===!1?`setup-command fails on this head, and must pass on your patch:
${setup.output}`:null,fixCommand:settings["fix-command"],verifyCommand:settings["verify-command"],maxChangedLines,minutes:settings["agent-timeout-minutes"],git:"\
The clone is shallow, offline and read-only to you. git status and git diff work. log, blame, stash, checkout and commit do not."}}async function changedSince(work2,commit){
await work2.checkout.fetch(commit);const ownPaths=(await prPaths(work2)).slice(0,300);return(0,words.$Q)(await work2.checkout.diff(commit,work2.snapshot.head.sha,
ownPaths),3e4)}const EDITS=/\b(?:(?:add|adjust|chang|correct|creat|delet|edit|fix|modif|mov|patch|regenerat|remov|renam|replac|rewr|tweak|updat)(?:e|es|ed|s|y|ied|ote|ite|ing)?|bumped|dropped|extracted|guarded|implemented|refactored|simplified|wrapped|documented(?= (?:it|this|the))|set(?= (?:it|the|`)))\b/gi,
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
includes("/"):FILE_ENDING.test(path)&&!LOOKALIKE.test(path)&&!/^\.\w+$/.test(path)}var external_node_path_=__webpack_require__(76760);const TOOL_FOLDER=/(?:^|\/)(?:node_modules|bower_components|\.pnpm-store|\.npm|\.yarn\/(?:cache|unplugged)|__pycache__|\.(?:pytest|mypy|ruff)_cache|\.hypothesis|\.tox|\.nox|\.?venv|\.eggs|[^/]+\.egg-info|htmlcov|\.ipynb_checkpoints|\.nyc_output|\.cache|\.parcel-cache|\.turbo|\.next|\.nuxt|\.svelte-kit|\.gradle|\.terraform|\.dart_tool|\.bundle|CMakeFiles|\.idea|\.vs|playwright-report)(?:\/|$)/,
OUTPUT_FOLDER=/(?:^|\/)(?:dist|build|_build|out|target|obj|coverage|test-results)\//,SOURCE_FOLDER=/(?:^|\/)(?:src|lib|app|internal|pkg|cmd|scripts|tools|docs?|tests?|__tests__|spec|fixtures|testdata)(?:\/|$)/,
HAND_WRITTEN=/^[^/]+\/[^/]+\.(?:py|go|rs|sh|(?<!\.d\.)ts)$/,LEFTOVER_FILE=[/\.(?:py[co]|class|o|tsbuildinfo|profraw|gcda|gcno|orig|rej|bak|sw[op]|tmp|pid)$|~$/,
/(?:^|\/)(?:\.DS_Store|Thumbs\.db|\.eslintcache|\.stylelintcache|\.coverage(?:\.[^/]+)?|nohup\.out)$/,/(?:^|\/)(?:lcov\.info|coverage\.(?:xml|out)|junit\.xml|core\.\d+|\.#[^/]+|#[^/]+#)$/,
/[._](?:BACKUP|BASE|LOCAL|REMOTE)[._]\d+(?:\.\w+)?$/];function isLitter(path){if(TOOL_FOLDER.test(path)||LEFTOVER_FILE.some(pattern=>pattern.test(path)))return!0;
if(path.endsWith(".log"))return!SOURCE_FOLDER.test(path);const output=OUTPUT_FOLDER.exec(path);return!output||SOURCE_FOLDER.test(path.slice(0,output.index))?!1:
!HAND_WRITTEN.test(path.slice(output.index).replace(/^\//,""))}const RIVAL_LOCKFILES=[["package-lock.json","npm-shrinkwrap.json","yarn.lock","pnpm-lock.yaml","b\
un.lock","bun.lockb","deno.lock"],["uv.lock","poetry.lock","Pipfile.lock","pdm.lock","pylock.toml"]];function isSecondLockfile(path,tracked){const name=external_node_path_.
posix.basename(path),rivals=RIVAL_LOCKFILES.find(names2=>names2.includes(name))?.filter(one=>one!==name)??[];return tracked.some(other=>rivals.includes(external_node_path_.
posix.basename(other))&&path.startsWith(other.replace(/[^/]*$/,"")))}async function falsehoodIn(work2,text,{tree,changed,about,mayLack}){const{files,lines,commits}=claimsIn(
text),{base,commits:own}=work2.snapshot,unknownCommit=commits.find(id2=>![base,...own].some(({sha})=>sha.startsWith(id2)));if(unknownCommit)return`${unknownCommit}\
 is not a commit of this PR`;const paths=files.length>0?[...await knownPaths(work2,tree),...changed??[]]:[],named=about?[about]:[];for(const{path,line,certain,said}of files){
const matches=paths.filter(known=>isNamedBy(known,path));if(matches.length===0){const isExcused=mayLack===!0||said==="absent"||said==="removed";if(!certain||isLitter(
path)&&said!=="changed"||line===null&&isExcused)continue;return`${path} is not in the repository`}if((said==="changed"||said==="removed")&&changed&&!matches.some(
match=>changed.includes(match)))return`${path} is not changed by the patch`;if(line!==null&&!await anyHasLine(work2,tree,matches,line))return`${path} has no lin\
e ${line}`;named.push(...matches)}for(const line of lines){const candidates=[...named,...changed??[]];if(candidates.length>0&&!await anyHasLine(work2,tree,candidates,
line))return`there is no line ${line}`}return null}function isNamedBy(path,name){return[path,path.replace(/\.([cm]?)tsx?$/,".$1js")].some(one=>one===name||one.endsWith(
`/${name}`)||one.endsWith(` ${name}`))}async function knownPaths(work2,tree){const touched=(await work2.prFiles()).flatMap(({path,from})=>[path,from??path]);return[
...await work2.checkout.paths(tree),...touched,"NORTH_STAR.md"]}async function anyHasLine({checkout},tree,paths,line){for(const path of paths.slice(0,20)){const text=(await checkout.
read(tree,path))?.toString();if(text&&line>=1&&line<=text.replace(/\n$/,"").split(`
`).length)return!0}return!1}const CALLS=2;async function judgeGates(work2,{head,gates}){const settled=new Map,problems=new Map;for(let call=0;call<CALLS&&settled.
size<gates.length;call++){const open=gates.filter(({gate})=>!settled.has(gate.id)),items=[];for(const{gate,earlier}of open){const before=earlier&&{passed:earlier.
passed,note:earlier.note,changedSince:await changedSince(work2,earlier.head)};items.push({id:gate.id,title:gate.title,detail:gate.body,why:gate.why,earlier:before,
rejected:problems.get(gate.id)})}const reply=await work2.bench.ask(await briefFor(work2,"judge",{items}),agent_answers.FE);for(const{gate}of open){const judgment="\
answer"in reply?reply.answer.items.find(({id:id2})=>id2===gate.id):void 0,failure="failure"in reply?reply.failure:"it gave no verdict",result=judgment?await judge_confirm(
work2,judgment):failure;typeof result=="string"?problems.set(gate.id,result):settled.set(gate.id,result)}if("failure"in reply&&!reply.mendable)break}return gates.
map(({gate:{id:id2},digest:digest2})=>({gate:id2,digest:digest2,head,at:work2.snapshot.now,...settled.get(id2)??{passed:null,note:(0,words.em)(`The agent's answ\
er was of no use: ${problems.get(id2)??""}`)}}))}async function judge_confirm(work2,{outcome,note,citations}){const tree=work2.snapshot.head.sha,text=(0,words.TN)(
note,600);if(await falsehoodIn(work2,text,{tree,mayLack:outcome==="failed"}))return"its note names a file, line or commit that does not exist";if(outcome==="fai\
led")return{passed:!1,note:text};if(citations.length===0)return"it passed the gate without citing a file and line";for(const{path,line}of citations)if(!await anyHasLine(
work2,tree,[path],line))return"it cited a file or line that does not exist";return{passed:!0,note:`${text} (${(0,words.c3)(citations.map(({path,line})=>(0,words.
ik)(path,line)))})`.trim()}}var time=__webpack_require__(50816);const RUN_MINUTES=50,LAST_START_MINUTES=35,TIME_IS_UP=`the run's ${RUN_MINUTES} minutes ran out`;
class OutOfTime extends Error{}class OutOfTokens extends Error{}class Deadline{startedAt=performance.now();get allowsNewWork(){return performance.now()-this.startedAt<
LAST_START_MINUTES*time.pY}get msLeft(){return Math.max(0,this.startedAt+RUN_MINUTES*time.pY-performance.now())}get hasPassed(){return this.msLeft<1e3}bound(sandbox){
return{...sandbox,run:child=>sandbox.run({...child,timeoutMs:Math.min(child.timeoutMs,this.msLeft)})}}}class Obstructed extends Error{what;output;constructor(what,reason,output=""){
super(reason),this.what=what,this.output=output}}var diagnose=__webpack_require__(13343),external_node_util_=__webpack_require__(57975);const TALLIES=[{line:/^\s*(?:Tests:? |test result: |=* ?\d+ \w+.* in [\d.]+ ?s)/,
ran:/(\d+) (?:passed|failed)\b/g},{line:/^\s*\d+ (?:passing|failing|passed|failed)(?: \(\S+\))?$/,ran:/^\s*(\d+)/g},{line:/^[#ℹ] (?:pass|fail) +\d+$/,ran:/(\d+)/g},
{line:/Tests run: \d+.*Skipped: \d+$/,ran:/run: (\d+)/g,less:/Skipped: (\d+)/g},{line:/^\s*(?:Passed|Failed)! +- /,ran:/(?:Passed|Failed): +(\d+)/g},{line:/^\d+ (?:examples?|runs?), \d+ /,
ran:/^(\d+)/g,less:/(\d+) (?:pending|skips?)/g},{line:/^(?:Ran \d+ tests? in |(?:OK|FAILED) \()/,ran:/^Ran (\d+)/g,less:/skipped=(\d+)/g}];function countTests(output){
const lines=(0,external_node_util_.stripVTControlCharacters)(output).split(/\r?\n/).filter(({length})=>length<300),total=(line,pattern)=>pattern?(0,words.cz)([...line.
matchAll(pattern)].map(match=>Number(match[1]))):0,counts=lines.flatMap(line=>{const tally=TALLIES.find(one=>one.line.test(line));return tally?total(line,tally.
ran)-total(line,tally.less):[]});if(counts.length>0)return(0,words.cz)(counts);if(lines.some(line=>/^\W*no tests? (?:found|ran|files found)\b/i.test(line)))return 0;
if(lines.some(line=>line.startsWith("=== RUN")))return lines.filter(line=>/^\s*--- (?:PASS|FAIL)/.test(line)).length}var diagnosis=__webpack_require__(48228),digest=__webpack_require__(
20011),promises_=__webpack_require__(51455),command_list=__webpack_require__(95325),text_secrets=__webpack_require__(99690),schemas=__webpack_require__(2503),core_errors=__webpack_require__(
37428),json_schema_processors=__webpack_require__(98439),report_brief=__webpack_require__(5558),json=__webpack_require__(21789);const jsonObject=schemas.g1P(schemas.
YjP(),schemas.L5J());function findAnswer(text){const body=text.slice(0,text.lastIndexOf("}")+1);return[body.indexOf("{"),body.lastIndexOf(`
{`)+1].map(start=>(0,json.q)(body.slice(start),jsonObject)).find(object=>object!==null)}function answerOrProse(text){const answer=findAnswer(text);return answer?
{outcome:"answered",answer}:prose(text)}function prose(text){return{outcome:"prose",detail:text.trim()||"The agent said nothing."}}function timeout(minutes){return{
outcome:"timeout",detail:`No answer within agent-timeout-minutes (${minutes}).`}}function crash({exitCode,output}){return{outcome:"crashed",detail:`The agent ${exitCode===
null?"was killed":`exited with code ${exitCode}`}. ${output}`}}function refusal(status,message2){return{outcome:isSpentBalance(message2)?"bad-key":outcomeOf(status),
detail:`HTTP ${status} from the model's API: ${message2}`}}function isSpentBalance(message2){return/credit balance is too low|insufficient_quota|exceeded your current quota|billing_(error|hard_limit)/i.
test(message2)}function outcomeOf(status){return[401,402,403].includes(status)?"bad-key":status===429?"rate-limit":status===408||status>=500?"outage":"crashed"}
function isReadOnly({task}){return task==="judge"||task==="review"}async function callAgent(agent,{settings,secrets,record,log,maxTokens,deadline},brief,schema){
log.info(`Asking the agent (${settings.agent}): ${brief.task}, ${(0,words.U9)(brief.items.length,"item")}.`);const safeBrief=(0,text_secrets.$I)(brief,secrets),
result=await agent.call({brief:safeBrief,prompt:(0,report_brief.k)(safeBrief),schema:strictJsonSchema(schema),readOnly:isReadOnly(brief),maxTokens}),answer=result.
outcome==="answered"?(0,text_secrets.$I)(result.answer??null,secrets):null,{ruledOut=""}=schemas.Ikc({ruledOut:schemas.YjP()}).safeParse(answer).data??{};record(
{type:"model-call",task:brief.task,...result.usage,ruledOut:(0,words.TN)(ruledOut,2e3)});const mendable=(failure,detail2="")=>({failure,detail:detail2,mendable:!0});
if(result.outcome==="answered"){const parsed=schema.safeParse(answer);return parsed.success?{answer:parsed.data}:mendable("its verdict did not fit the schema",core_errors.
S1(parsed.error))}const{detail}=result;switch(log.warn(`The agent gave no verdict (${result.outcome}): ${detail}`),result.outcome){case"bad-key":throw new Obstructed(
"agent-key",isSpentBalance(detail)?"The balance of the agent's key is spent.":"The agent's key was refused.",detail);case"rate-limit":throw new Obstructed("agen\
t-outage","The agent's model is rate limited.",detail);case"outage":throw new Obstructed("agent-outage","The agent's model is not available.",detail);case"prose":
return mendable("it answered in prose, with no verdict");case"out-of-tokens":if(isReadOnly(brief))throw new OutOfTokens;return mendable("the day's token budget \
ran out before it had finished");case"timeout":return deadline.hasPassed?{failure:TIME_IS_UP,detail:"",mendable:!1}:{failure:`it ran out of time (${(0,words.U9)(
settings["agent-timeout-minutes"],"minute")})`,detail,mendable:!1};case"crashed":return{failure:"its program failed",detail,mendable:!1}}}function strictJsonSchema(schema){
const json2=json_schema_processors.bl(schema,{override:({jsonSchema})=>{delete jsonSchema.default}});return delete json2.$schema,json2}const IGNORE_CHECKOUT=["-\
-restricted","--safe-mode","--strict-mcp-config"],READ_TOOLS=["--tools","Read,Glob,Grep","--permission-mode","dontAsk"],EDIT_TOOLS=["--tools","Read,Edit,Write,G\
lob,Grep,Bash","--allowedTools","Edit,Write,Bash"],count=schemas.aig().nonnegative().catch(0),report=schemas.Ikc({type:schemas.euz("result"),subtype:schemas.YjP(),
is_error:schemas.zMY(),result:schemas.YjP().default(""),structured_output:schemas.L5J().optional(),api_error_status:schemas.aig().nullish(),total_cost_usd:schemas.
aig().nonnegative(),usage:schemas.Ikc({input_tokens:count,cache_creation_input_tokens:count,output_tokens:count}).optional(),modelUsage:schemas.g1P(schemas.YjP(),
schemas.Ikc({inputTokens:count,cacheCreationInputTokens:count,outputTokens:count})).default({})}),claude={program:"claude",release:{package:"@anthropic-ai/claud\
e-code",version:"2.1.358",script:"install.cjs"},upstream:hostEnv=>({baseUrl:hostEnv.ANTHROPIC_BASE_URL||"https://api.anthropic.com",paths:["/v1/messages"]}),launch:({
call,model,access,folder:folder2})=>({args:["-p","--output-format","json","--json-schema",JSON.stringify(call.schema),"--no-session-persistence","--permission-p\
rompts","none",...IGNORE_CHECKOUT,...call.readOnly?READ_TOOLS:EDIT_TOOLS,...model?[`--model=${model}`]:[]],env:{[access.key.startsWith("sk-ant-oat")?"CLAUDE_COD\
E_OAUTH_TOKEN":"ANTHROPIC_API_KEY"]:access.key,...access.baseUrl&&{ANTHROPIC_BASE_URL:access.baseUrl},CLAUDE_CONFIG_DIR:folder2,CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC:"\
1",DISABLE_AUTOUPDATER:"1"},stdin:call.prompt}),read(result){const last=(0,json.L)(result.stdout,report).at(-1);return last?{...endingOf(last,result),usage:{tokens:tokensOf(
last),dollars:last.total_cost_usd}}:crash(result)}};function tokensOf({usage:usage2,modelUsage}){const sum=parts=>parts.flatMap(part=>Object.values(part)).reduce(
(total,each)=>total+each,0);return Math.max(sum(usage2?[usage2]:[]),sum(Object.values(modelUsage)))}function endingOf(last,result){return last.subtype==="error_\
max_structured_output_retries"?prose("No answer of the agent matched the schema."):last.is_error&&last.api_error_status?refusal(last.api_error_status,last.result):
last.is_error?crash({...result,output:last.result||last.subtype}):last.structured_output?{outcome:"answered",answer:last.structured_output}:answerOrProse(last.result)}
var external_node_fs_=__webpack_require__(73024);const SYSTEM_PATH="/usr/local/bin:/usr/bin:/bin",TOOL_LOCATIONS=[/^(JAVA_HOME|GOROOT|ANDROID_(HOME|SDK_ROOT|NDK))(_\w+)?$/,
/^(RUNNER_TOOL_CACHE|RUSTUP_HOME|DOTNET_ROOT|VIRTUAL_ENV|CONDA_PREFIX|VOLTA_HOME)$/,/^(PYENV_ROOT|RBENV_ROOT|ASDF_DIR|ASDF_DATA_DIR|LD_LIBRARY_PATH|PKG_CONFIG_PATH)$/,
/^(SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|GIT_SSL_CAINFO|PIP_CERT|(CURL|REQUESTS)_CA_BUNDLE)$/],PLAIN_SETTINGS=[/^(CI|LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|RUNNER_OS|RUNNER_ARCH)$/,
/^(GOTOOLCHAIN|RUSTUP_TOOLCHAIN|PYENV_VERSION|RBENV_VERSION|CHROME_BIN)$/],ADDRESSES=/^((https?|no)_proxy|npm_config_registry)$/i,ACTIONS_OWN=/^((INPUT|ACTIONS|STATE)_.*|GH_TOKEN|GITHUB_(TOKEN|ENV|OUTPUT|STATE|PATH|STEP_SUMMARY))$/i,
HOLDS_TOKEN=/[-_](TOKEN|KEY)$/i,SET_BY_SANDBOX=/^(HOME|TMPDIR|PATH)$/;function pathFolders(hostEnv){return(hostEnv.PATH??SYSTEM_PATH).split(external_node_path_.
delimiter).filter(folder2=>(0,external_node_path_.isAbsolute)(folder2))}function toolLocations(hostEnv){const rustup=hostEnv.HOME&&(0,external_node_path_.join)(
hostEnv.HOME,".rustup");return{...rustup&&(0,external_node_fs_.existsSync)(rustup)&&{RUSTUP_HOME:rustup},...environment_select(hostEnv,name=>TOOL_LOCATIONS.some(
pattern=>pattern.test(name)))}}function inheritedEnvironment(hostEnv){return{...environment_select(hostEnv,name=>PLAIN_SETTINGS.some(pattern=>pattern.test(name))),
...environment_select(hostEnv,(name,value)=>ADDRESSES.test(name)&&!value.includes("@")),...toolLocations(hostEnv),PATH:pathFolders(hostEnv).join(external_node_path_.
delimiter)}}function passedEnvironment(names2,hostEnv,log){const tokens=Object.values(environment_select(hostEnv,name=>ACTIONS_OWN.test(name)&&HOLDS_TOKEN.test(
name))).flatMap(token=>token.trim()||[]);function obstacle(name){const value=Object.hasOwn(hostEnv,name)?hostEnv[name]:void 0;return ACTIONS_OWN.test(name)?"it \
belongs to the action":SET_BY_SANDBOX.test(name)?"the sandbox sets it":value===void 0?"it is not set (letter case counts)":tokens.some(token=>value.includes(token))?
"it holds the action's own token":null}const allowed=names2.filter(name=>{const reason=obstacle(name);return reason&&log.warn(`pass-env: ${name} is not passed, \
because ${reason}.`),!reason});return environment_select(hostEnv,name=>allowed.includes(name))}function environment_select(env2,wanted){return Object.fromEntries(
Object.entries(env2).flatMap(([name,value])=>value!==void 0&&wanted(name,value)?[[name,value]]:[]))}function findProgram(name,hostEnv){return pathFolders(hostEnv).
map(folder2=>(0,external_node_path_.join)(folder2,name)).find(isProgram)??null}function isProgram(path){try{return(0,external_node_fs_.accessSync)(path,external_node_fs_.
constants.X_OK),(0,external_node_fs_.statSync)(path).isFile()}catch{return!1}}function shellArgv({script,folder:folder2=".",env:env2={},pipefail},hostEnv){const bash=findProgram(
"bash",hostEnv),shell=bash?[bash,"--norc",...pipefail?["-o","pipefail"]:[]]:["sh"],variables=Object.entries(env2).map(([name,value])=>`${name}=${value}`),enter=[
"sh","-c",'cd -- "$0" && exec env "$@"',folder2,...variables];return[...folder2==="."&&variables.length===0?[]:enter,...shell,"-e","-c",script]}const NO_USAGE={
tokens:0,dollars:null};var external_node_crypto_=__webpack_require__(77598),external_node_events_=__webpack_require__(78474),external_node_http_=__webpack_require__(
37067);const model_reply_count=schemas.aig().nonnegative().catch(0),cached=schemas.Ikc({cached_tokens:model_reply_count}).catch({cached_tokens:0}),usage=schemas.
Ikc({input_tokens:model_reply_count,cache_creation_input_tokens:model_reply_count,prompt_tokens:model_reply_count,input_tokens_details:cached,prompt_tokens_details:cached,
output_tokens:model_reply_count,completion_tokens:model_reply_count}).transform(it=>({input:it.input_tokens+it.cache_creation_input_tokens+it.prompt_tokens-it.input_tokens_details.
cached_tokens-it.prompt_tokens_details.cached_tokens,output:it.output_tokens+it.completion_tokens})),usageHolder=schemas.Ikc({usage}).transform(it=>it.usage),usageEvent=schemas.
KCZ([usageHolder,schemas.Ikc({message:usageHolder}).transform(it=>it.message),schemas.Ikc({response:usageHolder}).transform(it=>it.response)]),errorHolder=schemas.
Ikc({error:schemas._H3({})}),errorEvent=schemas.KCZ([errorHolder,schemas.Ikc({response:errorHolder}),schemas.Ikc({type:schemas.euz("error")})]);function tokensIn(reply){
const totals=eventsOf(reply).filter(event=>event.includes('"usage"')).flatMap(event=>(0,json.q)(event,usageEvent)??[]),highest=part=>totals.reduce((most,total)=>Math.
max(most,total[part]),0);return highest("input")+highest("output")}function failureIn(reply){const event=eventsOf(reply).findLast(it=>it.includes('"error"')&&(0,json.
q)(it,errorEvent));if(!event)return null;const detail=`The model's API broke off: ${event}`;return isSpentBalance(event)?{outcome:"bad-key",detail}:/"rate_limit_\w+"/.
test(event)?{outcome:"rate-limit",detail}:{outcome:/"(overloaded_error|api_error|server_error|server_is_overloaded)"/.test(event)?"outage":"crashed",detail}}function eventsOf(reply){
return reply.match(/(?<=^data:)[^\n]*/gm)??[reply]}const MAX_REQUESTS=200,MAX_REQUEST_BYTES=32*2**20,FINAL=400,KEY_HEADERS=["authorization","x-api-key"],CONNECTION_HEADERS=/^(host|connection|keep-alive|upgrade|expect|(transfer|accept)-encoding|content-length)$/,
REPLY_HEADERS=/^(content-type|retry-after|x-should-retry|(x-)?request-id)$/,KEY_KIND=/^sk-ant-[a-z]{3}\d\d-/;async function openRelay(options){const{upstream,key,
maxTokens=1/0}=options,placeholder=`${KEY_KIND.exec(key)?.[0]??""}placeholder-${(0,external_node_crypto_.randomUUID)()}`,replies=[];let failure=null;const textOf2=(chunks=[])=>Buffer.
concat(chunks).toString(),tokens=()=>replies.reduce((sum,chunks)=>sum+tokensIn(textOf2(chunks)),0);async function serve(request,response){const{method,url="",headers}=request;
if(!KEY_HEADERS.some(name=>headers[name]?.includes(placeholder)))refuse(response,401,"The relay does not know this key.");else if(method!=="POST"||!upstream.paths.
includes(url.split("?",1).join()))refuse(response,404,"The relay only passes requests for a model.");else if(tokens()>=maxTokens)failure={outcome:"out-of-tokens",
detail:"The token budget is spent."},refuse(response,FINAL,failure.detail);else if(replies.length>=MAX_REQUESTS)failure={outcome:"timeout",detail:`No answer wit\
hin ${MAX_REQUESTS} model requests.`},refuse(response,FINAL,failure.detail);else{const chunks=[];replies.push(chunks),await forward(request,response,chunks)}}async function forward(request,response,chunks){
const abandoned=new AbortController;response.on("close",()=>{abandoned.abort()});const body=await readBody(request),keyWasRefused=failure?.outcome==="bad-key";failure=
null;try{const reply=await fetch(upstream.baseUrl.replace(/\/$/,"")+String(request.url),{method:"POST",headers:withKey(request,key),body,redirect:"manual",signal:abandoned.
signal}),headers=[...reply.headers].filter(([name])=>REPLY_HEADERS.test(name));if(!reply.ok){const message2=(await reply.text()).replaceAll(key,"***");failure=refusal(
reply.status,message2),keyWasRefused&&failure.outcome==="bad-key"?refuse(response,FINAL,message2):response.writeHead(reply.status,Object.fromEntries(headers)).end(
message2);return}response.writeHead(reply.status,Object.fromEntries(headers));for await(const chunk of reply.body??[])chunks.push(chunk),response.write(chunk);response.
end()}catch(error){if(abandoned.signal.aborted)return;failure={outcome:"outage",detail:`The model's API cannot be reached: ${(0,errors.bD)(error instanceof Error?
error.cause??error:error)}`},response.headersSent?response.destroy():refuse(response,502,"The model's API cannot be reached.")}}const server=(0,external_node_http_.
createServer)((request,response)=>{serve(request,response).catch(()=>response.destroy())});await(0,external_node_events_.once)(server.listen(0,"127.0.0.1"),"lis\
tening");const{port}=server.address();return{access:{baseUrl:`http://127.0.0.1:${port}`,key:placeholder},tokens,failure:()=>failure??failureIn(textOf2(replies.at(
-1))),close(){server.close().closeAllConnections()}}}function withKey({headers},key){return Object.entries(headers).filter(([name])=>!CONNECTION_HEADERS.test(name)).
map(([name,value])=>KEY_HEADERS.includes(name)?[name,name==="authorization"?`Bearer ${key}`:key]:[name,String(value)])}async function readBody(request){const chunks=[];
let bytes=0;for await(const chunk of request){if(bytes+=chunk.length,bytes>MAX_REQUEST_BYTES)throw new Error("The request is too large.");chunks.push(chunk)}return Buffer.
concat(chunks)}function refuse(response,status,message2){response.writeHead(status,{"content-type":"application/json"}),response.end(JSON.stringify({error:{message:message2}}))}
const INSTALL_TIMEOUT_MS=10*6e4;function cliAgent(driver,options){const{key,model,timeoutMinutes,sandbox,hostEnv}=options;let found=findProgram(driver.program,hostEnv);
async function converse(program,call,access){const folder2=await sandbox.newFolder("session"),checkout=await(0,promises_.realpath)(sandbox.checkout),{isolated}=sandbox,
launch=driver.launch({call,model,access,folder:folder2,checkout,isolated});for(const[name,text]of Object.entries(launch.files??{}))await(0,promises_.writeFile)(
(0,external_node_path_.join)(folder2,name),text);const unproxied=["127.0.0.1",hostEnv.no_proxy??hostEnv.NO_PROXY??[]].flat().join(","),result=await sandbox.run(
{argv:[program,...launch.args],stdin:launch.stdin,env:{...launch.env,NO_PROXY:unproxied,no_proxy:unproxied},ownFolder:folder2,readOnly:call.readOnly,timeoutMs:timeoutMinutes*
6e4}),{usage:usage2=NO_USAGE,...ending}=driver.read(result,folder2);return await(0,promises_.rm)(folder2,{recursive:!0}).catch(()=>{}),{usage:usage2,...result.timedOut?
timeout(timeoutMinutes):ending}}return{async call(call){if(!key)return badKey("agent-key is empty.");if(/[^!-~]/.test(key))return badKey("agent-key holds a spac\
e or a character beyond ASCII.");const program=found??await install(driver,options);if(typeof program!="string")return{usage:NO_USAGE,...program};found=program;
const upstream=driver.upstream(hostEnv);if(!upstream)return converse(program,call,{baseUrl:null,key});const relay=await openRelay({upstream,key,maxTokens:call.maxTokens}),
result=await converse(program,call,relay.access).finally(relay.close),usage2={...result.usage,tokens:Math.max(result.usage.tokens,relay.tokens())};return{...(result.
outcome==="answered"?null:relay.failure())??result,usage:usage2}}}}function badKey(detail){return{usage:NO_USAGE,outcome:"bad-key",detail}}async function install({
program,release},{sandbox,log}){const spec=`${release.package}@${release.version}`,folder2=await sandbox.newFolder(program),modules2=(0,external_node_path_.join)(
folder2,"node_modules"),steps=[["npm","install","--ignore-scripts","--no-audit","--no-fund","--prefix",folder2,spec],...release.script?[["node",(0,external_node_path_.
join)(modules2,release.package,release.script)]]:[]];log.info(`Installing ${spec}.`);for(const argv of steps){const{exitCode,output}=await sandbox.run({argv,cwd:folder2,
ownFolder:folder2,env:{HOME:folder2,TMPDIR:folder2},readOnly:!0,timeoutMs:INSTALL_TIMEOUT_MS});if(exitCode!==0)return{outcome:"outage",detail:`Could not install\
 ${spec}. ${output}`}}return(0,external_node_path_.join)(modules2,".bin",program)}const message=schemas.Ikc({type:schemas.euz("item.completed"),item:schemas.Ikc(
{type:schemas.euz("agent_message"),text:schemas.YjP()})}),failedTurn=schemas.Ikc({type:schemas.euz("turn.failed"),error:schemas.Ikc({message:schemas.YjP()})}),codex={
program:"codex",release:{package:"@openai/codex",version:"0.177.3"},upstream:hostEnv=>({baseUrl:hostEnv.OPENAI_BASE_URL||"https://api.openai.com/v1",paths:["/re\
sponses","/responses/compact"]}),launch:session=>({args:["exec","--json","--ephemeral","--ignore-rules","--output-schema",(0,external_node_path_.join)(session.folder,
"schema.json"),"--sandbox",ownSandbox(session),...session.model?[`--model=${session.model}`]:[],"-"],env:{CODEX_HOME:session.folder,CODEX_API_KEY:session.access.
key},stdin:session.call.prompt,files:{"config.toml":config(session),"schema.json":JSON.stringify(session.call.schema)}}),read(result){if(result.exitCode!==0){const reason=(0,json.
L)(result.stdout,failedTurn).at(-1)?.error.message;return crash({...result,output:reason??result.output})}return answerOrProse((0,json.L)(result.stdout,message).
at(-1)?.item.text??"")}};function ownSandbox({call,isolated}){return call.readOnly&&!isolated?"read-only":"danger-full-access"}function config({access,checkout}){
return`
model_provider = "relay"
approval_policy = "never"
check_for_update_on_startup = false
web_search = "disabled"
project_doc_max_bytes = 0
allow_login_shell = false
analytics.enabled = false
feedback.enabled = false
skills.include_instructions = false

[features]
plugins = false
apps = false
hooks = false
shell_snapshot = false
unbounded_connection_retries = false

[model_providers.relay]
name = "relay"
base_url = ${JSON.stringify(access.baseUrl)}
env_key = "CODEX_API_KEY"
wire_api = "responses"

# The sandbox has already chosen what commands may see.
[shell_environment_policy]
inherit = "all"
ignore_default_excludes = true
exclude = ["CODEX_API_KEY"]

[projects.${JSON.stringify(checkout)}]
trust_level = "untrusted"
`}const TEMPORARY_FAILURE=75,reportedUsage=schemas.Ikc({tokens:schemas.Whr().nonnegative().default(0),dollars:schemas.aig().nonnegative().nullable().default(null)}).
nullish();function commandAgent(options){const{command,key,model,timeoutMinutes,sandbox,hostEnv,log}=options;if(!command)throw new errors.yo("`agent: command` n\
eeds `agent-command`.");return{async call({brief,prompt,schema,readOnly}){const result=await sandbox.run({argv:shellArgv({script:command},hostEnv),stdin:JSON.stringify(
{...brief,prompt,schema,readOnly}),env:{...key&&{BABYSIT_AGENT_KEY:key},...model&&{BABYSIT_AGENT_MODEL:model}},timeoutMs:timeoutMinutes*6e4,readOnly,holdsKey:!0}),
printed=findAnswer(result.stdout),{usage:reported,...answer}=printed??{},parsed=reportedUsage.safeParse(reported);parsed.success||log.warn(`The usage of agent-c\
ommand is not counted: ${core_errors.S1(parsed.error)}`);const usage2=parsed.data??NO_USAGE;return result.timedOut?{usage:usage2,...timeout(timeoutMinutes)}:result.
exitCode===TEMPORARY_FAILURE?{usage:usage2,outcome:"outage",detail:`The agent reports an outage. ${result.output}`}:result.exitCode!==0?{usage:usage2,...crash(result)}:
printed?{usage:usage2,outcome:"answered",answer}:{usage:usage2,...prose(result.stdout)}}}}const USAGE_FILE="usage.json",MAX_USAGE_BYTES=2**20,copilot_READ_TOOLS=[
"--available-tools=view,grep,rg,glob","--deny-tool=write","--deny-tool=shell"],copilot_EDIT_TOOLS=["--available-tools=view,edit,create,apply_patch,grep,rg,glob,\
bash,read_bash,stop_bash","--allow-tool=write","--allow-tool=shell","--allow-all-paths","--allow-all-urls"],copilot_message=schemas.Ikc({type:schemas.euz("assis\
tant.message"),data:schemas.Ikc({content:schemas.YjP()})}),sessionError=schemas.Ikc({type:schemas.euz("session.error"),data:schemas.Ikc({errorType:schemas.YjP(),
message:schemas.YjP(),statusCode:schemas.aig().optional()})}),copilot_count=schemas.aig().nonnegative().default(0),usageFile=schemas.Ikc({modelMetrics:schemas.g1P(
schemas.YjP(),schemas.Ikc({usage:schemas.Ikc({inputTokens:copilot_count,outputTokens:copilot_count,cacheReadTokens:copilot_count})}))}),OUTCOMES={authentication:"\
bad-key",authorization:"bad-key",rate_limit:"rate-limit",quota:"bad-key"},copilot={program:"copilot",release:{package:"@github/copilot",version:"1.0.102"},upstream:({
COPILOT_PROVIDER_BASE_URL:baseUrl})=>baseUrl?{baseUrl,paths:["/chat/completions","/responses"]}:null,launch:({call,model,access,folder:folder2})=>({args:["--out\
put-format","json","--usage-output-file",(0,external_node_path_.join)(folder2,USAGE_FILE),"--no-ask-user","--no-auto-update","--no-remote-export","--disable-cli\
ent-telemetry","--disable-builtin-mcps","--no-custom-instructions","--secret-env-vars=COPILOT_PROVIDER_API_KEY,COPILOT_GITHUB_TOKEN",...call.readOnly?copilot_READ_TOOLS:
copilot_EDIT_TOOLS,...model?[`--model=${model}`]:[]],env:{...login(access),COPILOT_HOME:folder2,COPILOT_CACHE_HOME:(0,external_node_path_.join)(folder2,"cache"),
COPILOT_PKG_CACHE_HOME:(0,external_node_path_.join)(folder2,"cache"),COPILOT_AUTO_UPDATE:"false"},stdin:[call.prompt,"Your last message must be one JSON object \
and nothing else. This is its JSON Schema:",JSON.stringify(call.schema)].join(`

`)}),read:(result,folder2)=>({...copilot_endingOf(result),usage:readUsage((0,external_node_path_.join)(folder2,USAGE_FILE))})};function login({baseUrl,key}){return baseUrl?
{COPILOT_OFFLINE:"true",COPILOT_PROVIDER_BASE_URL:baseUrl,COPILOT_PROVIDER_API_KEY:key}:{COPILOT_GITHUB_TOKEN:key}}function copilot_endingOf(result){if(result.exitCode===
0)return answerOrProse((0,json.L)(result.stdout,copilot_message).at(-1)?.data.content??"");const error=(0,json.L)(result.stdout,sessionError).at(-1)?.data;if(!error)
return crash(result);const outcome=isSpentBalance(error.message)?"bad-key":OUTCOMES[error.errorType];return outcome?{outcome,detail:error.message}:error.statusCode?
refusal(error.statusCode,error.message):crash({...result,output:error.message})}function readUsage(path){const file=(0,external_node_fs_.lstatSync)(path,{throwIfNoEntry:!1});
if(!file?.isFile()||file.size>MAX_USAGE_BYTES)return NO_USAGE;const models=(0,json.q)((0,external_node_fs_.readFileSync)(path,"utf8"),usageFile)?.modelMetrics??
{};return{tokens:Object.values(models).map(({usage:usage2})=>Math.max(usage2.inputTokens-usage2.cacheReadTokens,0)+usage2.outputTokens).reduce((sum,each)=>sum+each,
0),dollars:null}}const DRIVERS={claude,codex,copilot},MAX_DETAIL_CHARS=1e3;function createAgent(options){const key=options.key?.trim()||null,{name}=options,keyed={
...options,key},agent=name==="command"?commandAgent(keyed):cliAgent(DRIVERS[name],keyed);return{async call(call){const result=await agent.call(call);if(result.outcome===
"answered")return result;const detail=(key?result.detail.replaceAll(key,"***"):result.detail).trim();return{...result,detail:shorten(detail)}}}}function shorten(text){
const half=MAX_DETAIL_CHARS/2;return text.length<=MAX_DETAIL_CHARS?text:`${text.slice(0,half)} \u2026 ${text.slice(-half)}`}var external_node_child_process_=__webpack_require__(
31421);async function unlock(path){const grant=(type,rights)=>`-type ${type} ! -perm -u=${rights} -exec chmod u+${rights} {} ;`.split(" ");await(0,external_node_util_.
promisify)(external_node_child_process_.execFile)("find",[path,...grant("d","rwx"),"-o",...grant("f","r")]).catch(()=>{})}async function removeAll(path){await unlock(
path),await(0,promises_.rm)(path,{recursive:!0,force:!0})}var external_node_os_=__webpack_require__(48161),actor=__webpack_require__(25768);const MAX_OUTPUT_BYTES=512*
1024*1024,TIMEOUT_MS=15*6e4,INHERITED=/^(PATH|SYSTEMROOT|(https?|no|all)_proxy|GIT_SSL_\w+|SSL_CERT_\w+)$/i;function gitIn(folder2,remote,hostEnv){const basic=Buffer.
from(`x-access-token:${remote.token}`).toString("base64"),config2=[[`http.${remote.url}.extraheader`,`Authorization: Basic ${basic}`],["core.hooksPath",external_node_os_.
devNull],["core.fsmonitor","false"],["core.autocrlf","false"],["core.safecrlf","false"],["core.quotePath","false"],["credential.helper",""],["gc.auto","0"],["ma\
intenance.auto","false"],["merge.conflictStyle","diff3"],["user.name",actor.xr.name],["user.email",actor.xr.email]],env2={...Object.fromEntries(Object.entries(hostEnv).
filter(([name])=>INHERITED.test(name))),GIT_CONFIG_GLOBAL:external_node_os_.devNull,GIT_TERMINAL_PROMPT:"0",GIT_LITERAL_PATHSPECS:"1",GIT_CONFIG_COUNT:String(config2.
length),...Object.fromEntries(config2.flatMap(([key,value],index)=>[[`GIT_CONFIG_KEY_${index}`,key],[`GIT_CONFIG_VALUE_${index}`,value]]))},options={cwd:folder2,
env:env2,encoding:"buffer",maxBuffer:MAX_OUTPUT_BYTES,timeout:TIMEOUT_MS};return(args,stdin="")=>new Promise(resolve=>{(0,external_node_child_process_.execFile)(
"git",args,options,(error,stdout,stderr)=>{const exitCode=error?typeof error.code=="number"?error.code:128:0;resolve({exitCode,stdout,stderr:stderr.toString()||
(error?.message??"")})}).stdin?.on("error",()=>{}).end(stdin)})}var hunks=__webpack_require__(36494);const DIFF=["diff","--no-renames","--no-ext-diff","--no-tex\
tconv","--no-color"],CHANGES={A:"added",D:"deleted"};async function list(git,args){return(await git(args)).toString().split("\0").filter(Boolean)}async function readChanges(git,from,to){
const fields=await list(git,["diff-tree","-r","-z","--no-renames",from,to]);return fields.flatMap((field,index)=>{if(index%2===1)return[];const[oldMode="",mode="",
,object="",status]=field.slice(1).split(" "),change=status==="A"||status==="D"?CHANGES[status]:"modified";return{path:fields[index+1]??"",mode:status==="D"?oldMode:
mode,object,change,retyped:status==="T"}})}async function readPatch(git,from,to){const changes2=await readChanges(git,from,to),sections=(await git(["diff-tree",
"-r","-p","-U0",...DIFF.slice(1),from,to])).toString().split(/(?<=\n)(?=diff --git )/).reverse();return changes2.map(({path,mode,change,retyped})=>{const text=(sections.
pop()??"")+(retyped?sections.pop()??"":"");return{path,mode,change,binary:/^Binary files /m.test(text),...(0,hunks.F)(text)}})}function listPaths(git,tree){return list(
git,["ls-tree","-r","-z","--name-only","--full-tree",tree])}async function readFileIn(git,tree,path){const listed=await git(["ls-tree","-z","--full-tree",tree,"\
--",path]).catch(()=>""),[,object,name]=/^100\d{3} blob (\w+)\t([^]*)\0$/.exec(listed.toString())??[];return object&&name===path?git(["cat-file","blob",object]):
null}const BATCH_SIZE=200;function versionsOf(git,trees){const textsOf=(tree,other)=>{const texts=new Map;let changes2;return async path=>{const files=await(changes2??=
readChanges(git,other,tree)),at=texts.has(path)?-1:files.findIndex(file=>file.path===path);if(files[at]?.change==="deleted")return null;const batch=at<0?[]:files.
slice(at,at+BATCH_SIZE).filter(file=>file.change!=="deleted"&&file.mode.startsWith("100")&&(0,file_kind.KJ)(file.path)),blobs=await readBlobs(git,batch.map(({object})=>object));
for(const[index,file]of batch.entries())texts.set(file.path,blobs[index]??"");return texts.get(path)??(await readFileIn(git,tree,path))?.toString()??null}},sides={
before:textsOf(trees.before,trees.after),after:textsOf(trees.after,trees.before)};let paths;return{read:(side,path)=>sides[side](path),paths:()=>paths??=listPaths(
git,trees.before)}}async function readBlobs(git,objects){if(objects.length===0)return[];const output=await git(["cat-file","--batch=%(objectsize)"],`${objects.join(
`
`)}
`);let at=0;return objects.map(()=>{const start=output.indexOf(`
`,at)+1,end=start+Number(output.toString("utf8",at,start));return at=end+1,output.toString("utf8",start,end)})}const ATTRIBUTES=`* -filter -ident -working-tree-\
encoding !diff
`,NETWORK_FAILURE=/unable to access|RPC failed|remote end hung up|could not fetch|early EOF/i;class Checkout{folder;git;fetched=new Set;installed=new Set;hasHistory=!1;constructor(folder2,git){
this.folder=folder2,this.git=git}static async create(folder2,remote,hostEnv){await(0,promises_.mkdir)(folder2,{recursive:!0});const checkout=new Checkout(folder2,
gitIn(folder2,remote,hostEnv));return await checkout.text(["init","--quiet","--template="]),await checkout.text(["remote","add","origin",remote.url]),await(0,promises_.
mkdir)((0,external_node_path_.join)(folder2,".git/info")),await(0,promises_.writeFile)((0,external_node_path_.join)(folder2,".git/info/attributes"),ATTRIBUTES),
checkout}async fetch(sha){this.fetched.has(sha)||await this.download(this.hasHistory?[]:["--depth=1"],[sha])}async switchTo(sha){await this.fetch(sha),await this.
text(["update-ref","--no-deref","HEAD",sha]),await this.restore(sha)}async restore(tree){await unlock(this.folder),await this.text(["read-tree","--reset","-u",tree]);
for(const path of await this.untracked())this.installed.has(path)||await(0,promises_.rm)((0,external_node_path_.join)(this.folder,path),{recursive:!0,force:!0})}async keepInstalled(){
await unlock(this.folder),this.installed=new Set(await this.untracked());const patterns=[...this.installed].map(path=>`/${path.replace(/[\\*?[ ]/g,"\\$&").replaceAll(
`
`,"?")}
`);await(0,promises_.writeFile)((0,external_node_path_.join)(this.folder,".git/info/exclude"),patterns.join(""))}forgetInstalled(){this.installed.clear()}untracked(){
return this.list(["ls-files","-z","--others","--directory"])}async capture(keep=()=>!0){await unlock(this.folder);const edited=await this.edited(),untracked=await this.
list(["ls-files","-z","--others","--exclude-standard"]),tracked=untracked.some(file_kind.em)?await this.list(["ls-files","-z"]):[],added=untracked.filter(path=>!path.
endsWith("/")&&!isLitter(path)&&!isSecondLockfile(path,tracked)),paths=[...new Set([...edited,...added])].filter(keep),before=await this.text(["write-tree"]);await this.
text(["update-index","--add","--remove","--replace","-z","--stdin"],paths.map(path=>`${path}\0`).join(""));const tree=await this.text(["write-tree"]);for(const{
path,mode,change}of await this.changes(before,tree))change!=="deleted"&&mode.startsWith("100")&&await(0,promises_.rm)((0,external_node_path_.join)(this.folder,path));
return await this.restore(tree),tree}async edited(){const paths=[];for(const entry of await this.list(["ls-files","-z","--modified","--stage","--eol"])){const[,
mode,object="",ends="",path=""]=/^(\d+) (\w+) \d\t([^\t]*)\t([^]*)$/.exec(entry)??[],file=(0,external_node_path_.join)(this.folder,path);/^i\/(?:crlf|mixed|-text) +w\/\S/.
test(ends)&&((await(0,promises_.lstat)(file)).mode&64?"100755":"100644")===mode&&(await this.bytes(["cat-file","--filters",`--path=${path}`,object])).equals(await(0,promises_.
readFile)(file))||paths.push(path)}return paths}async revert(tree,to,paths){return paths.length===0?tree:(await this.restore(tree),await this.text(["restore","-\
-staged","--worktree",`--source=${to}`,"--",...paths]),this.text(["write-tree"]))}treeOf(commit){return this.text(["rev-parse",`${commit}^{tree}`])}paths(tree){
return listPaths(this.bytes,tree)}read(tree,path){return readFileIn(this.bytes,tree,path)}versions(before,after){return versionsOf(this.bytes,{before,after})}blob(object){
return this.bytes(["cat-file","blob",object])}changes(from,to){return readChanges(this.bytes,from,to)}async patch(from,to,only){return(await readPatch(this.bytes,
from,to)).filter(({path})=>only?.includes(path)??!0)}async diff(from,to,only=[]){return(await this.bytes([...DIFF,from,to,"--",...only])).toString()}async exportPatch(from,to){
return(await this.bytes([...DIFF,"--binary",from,to])).toString("base64")}async importPatch(from,patch){await this.text(["read-tree","--reset",from]);const apply=[
"apply","--cached","--whitespace=nowarn"];return patch&&await this.bytes(apply,Buffer.from(patch,"base64")),this.text(["write-tree"])}async merge(head,base){const shallow=!this.
hasHistory&&this.fetched.size>0;await this.download(shallow?["--depth=2147483647"]:[],[head,base]),this.hasHistory=!0,await this.text(["update-ref","--stdin"],`\
update refs/heads/pr ${head}
update refs/heads/base ${base}
`);const options=["--write-tree","--name-only","--no-messages","--allow-unrelated-histories","-z"],result=await this.git(["merge-tree",...options,"pr","base"]),
conflicted=result.exitCode===1&&result.stdout.length>0,[tree="",...conflicts]=split(conflicted?result.stdout:checked(result));return{tree,conflicts}}async isCleanMerge({
sha,onto,merged},base){const{tree,conflicts}=await this.merge(onto,merged);return await this.download([],[sha,base]),(await this.git(["merge-base","--is-ancesto\
r",merged,base])).exitCode===0&&conflicts.length===0&&tree===await this.treeOf(sha)}subjects(side,other,paths){return this.text(["log","--max-count=10","--forma\
t=%s",`${other}..${side}`,"--",...paths])}async commit(tree,parents,message2){const sha=await this.text(["commit-tree",tree,...parents.flatMap(parent=>["-p",parent])],
message2);return this.fetched.add(sha),sha}async secretsNotIn(tree,secrets){const names2=(await this.paths(tree)).join(`
`),absent=[];for(const secret of secrets)!secret.includes(`
`)&&(names2.includes(secret)||(await this.git(["grep","-qF","-f","-",tree,"--"],secret)).exitCode===0)||absent.push(secret);return absent}async tipOf(branch){const ref=`\
refs/heads/${branch}`;return(await this.text(["ls-remote","origin",ref])).split(`
`).find(line=>line.endsWith(`	${ref}`))?.split("	")[0]??null}async download(options,shas){const fetch2=["fetch","--quiet","--no-tags","--filter=blob:none"],result=await this.
git([...fetch2,...options,"origin",...shas]);if(result.exitCode!==0)throw new errors.ad(`git fetch failed: ${(0,words.TN)(result.stderr)}`);for(const sha of shas)
this.fetched.add(sha)}async text(args,stdin){return(await this.bytes(args,stdin)).toString().trimEnd()}async list(args){return split(await this.bytes(args))}bytes=async(args,stdin)=>checked(
await this.git(args,stdin))}function split(output){return output.toString().split("\0").filter(Boolean)}function checked({exitCode,stdout,stderr}){if(exitCode===
0)return stdout;throw new(NETWORK_FAILURE.test(stderr)?errors.ad:Error)(`git failed: ${(0,words.TN)(stderr,500)}`)}var external_node_timers_promises_=__webpack_require__(
58500);const MAX_STDOUT_CHARS=8e6,MAX_OUTPUT_CHARS=1e6,DRAIN_MS=2e3,MAX_TIMER_MS=2**31-1,DIE_WITH_US='( (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec \
"$@" 3<&-';class Tail{maxChars;kept="";constructor(maxChars){this.maxChars=maxChars}append=text=>{this.kept+=text,this.kept.length>2*this.maxChars&&(this.kept=this.
text)};get text(){return this.kept.slice(-this.maxChars)}}async function runProcess(options){const child=(0,external_node_child_process_.spawn)("/bin/sh",["-c",
DIE_WITH_US,"sh",...options.argv],{cwd:options.cwd,env:options.env,detached:!0,stdio:["pipe","pipe","pipe","pipe"]});await(0,external_node_events_.once)(child,"\
spawn");const pid=Number(child.pid),closed=(0,external_node_events_.once)(child,"close"),stdout=new Tail(MAX_STDOUT_CHARS),output=new Tail(MAX_OUTPUT_CHARS);child.
stdout.setEncoding("utf8").on("data",stdout.append).on("data",output.append),child.stderr.setEncoding("utf8").on("data",output.append),child.stdin.on("error",()=>{}).
end(options.stdin);let timedOut=!1;const timer=setTimeout(()=>{timedOut=!0,killTree(pid)},Math.min(options.timeoutMs,MAX_TIMER_MS));await(0,external_node_events_.
once)(child,"exit"),clearTimeout(timer),killGroup(pid),await Promise.race([closed,(0,external_node_timers_promises_.setTimeout)(DRAIN_MS,null,{ref:!1})]);for(const stream of child.
stdio)stream?.destroy();return{exitCode:child.exitCode,timedOut,stdout:stdout.text,output:output.text}}function killGroup(leader){try{process.kill(-leader,"SIGK\
ILL")}catch{}}function killTree(root){const ps=(0,external_node_child_process_.spawnSync)("/bin/ps",["-A","-o","pid=","-o","ppid="],{encoding:"utf8"}),rows=ps.error?
[]:[...ps.stdout.matchAll(/(\d+) +(\d+)/g)],tree=new Set([root]);for(const pid of tree)for(const[,child,parent]of rows)Number(parent)===pid&&tree.add(Number(child));
tree.forEach(killGroup)}const CONFINEMENT=["--unshare-all","--share-net","--cap-drop","ALL","--die-with-parent","--new-session","--ro-bind","/","/","--dev","/de\
v","--proc","/proc"],APT="sudo -n apt-get -q -y -o DPkg::Lock::Timeout=120",INSTALL=`${APT} install bubblewrap || { ${APT} update; ${APT} install bubblewrap; }`,
ALLOW_NAMESPACES="sudo -n sysctl -w kernel.apparmor_restrict_unprivileged_userns=0",SETUP_TIMEOUT_MS=5*6e4,OR_WAIVE="or set `sandbox: false` to run the PR's cod\
e without isolation.";async function prepareBubblewrap(hostEnv,log){if(process.platform!=="linux")return{unavailable:`The sandbox needs Linux. Run this on Linux\
, ${OR_WAIVE}`};const hosted=hostEnv.RUNNER_ENVIRONMENT==="github-hosted",env2=inheritedEnvironment(hostEnv),run=argv=>runProcess({argv,cwd:"/",env:env2,timeoutMs:SETUP_TIMEOUT_MS});
async function setUp(purpose,script){log.info(`Trying to ${purpose}.`);const result2=await run(["/bin/sh","-c",script]);result2.exitCode!==0&&log.warn(`Could no\
t ${purpose}: ${lastLine(result2)}`)}hosted&&!findProgram("bwrap",hostEnv)&&await setUp("install bubblewrap",INSTALL);const program=findProgram("bwrap",hostEnv);
if(!program)return{unavailable:`bubblewrap is not on PATH. Install that package, ${OR_WAIVE}`};const wrap=(argv,mounts,cwd)=>[program,...CONFINEMENT,...mounts.toSorted(
(a,b)=>a.path.length-b.path.length).flatMap(mountArguments),"--chdir",cwd,"--","/bin/sh","-c",'exec "$@"',"sh",...argv],probe=()=>run(wrap(["/bin/sh","-c",":"],
[],"/"));let result=await probe();return hosted&&result.exitCode!==0&&(await setUp("allow user namespaces",ALLOW_NAMESPACES),result=await probe()),result.exitCode===
0?{wrap}:{unavailable:`bubblewrap cannot isolate here (${lastLine(result)}). Allow unprivileged user namespaces, which most containers do not, ${OR_WAIVE}`}}function mountArguments({
path,access,source=path}){switch(access){case"hide-folder":return["--tmpfs",path];case"hide-file":return["--ro-bind","/dev/null",path];case"read":return["--ro-b\
ind-try",source,path];case"write":return["--bind",source,path]}}function lastLine({output}){return output.trim().split(`
`).at(-1)||"no message"}function realPath(path){try{return path&&(0,external_node_path_.isAbsolute)(path)?external_node_fs_.realpathSync.native(path):null}catch{
return null}}function entriesOf(folder2){try{return(0,external_node_fs_.readdirSync)(folder2,{withFileTypes:!0})}catch{return[]}}function contains(folder2,path){
return folder2==="/"||path===folder2||path.startsWith(`${folder2}/`)}function ancestorsOf(path){const parent=(0,external_node_path_.dirname)(path);return parent===
path?[]:[parent,...ancestorsOf(parent)]}async function gitMounts(gitFolder,view,access){const[ours,theirs]=[(0,external_node_path_.join)(view,"ours"),(0,external_node_path_.
join)(view,"theirs")];await unlock(theirs);for(const folder2 of[ours,theirs])await(0,promises_.mkdir)(folder2,{recursive:!0});const present=entriesOf(theirs).map(
({name})=>name);present.includes("hooks")||await(0,promises_.mkdir)((0,external_node_path_.join)(theirs,"hooks"));for(const{name}of entriesOf(gitFolder)){if(name===
"hooks"||name==="config"&&present.includes(name))continue;const entry=(0,external_node_path_.join)(theirs,name);await(0,promises_.rm)(entry,{recursive:!0,force:!0}),
name==="config"||name==="HEAD"?await(0,promises_.copyFile)((0,external_node_path_.join)(gitFolder,name),entry,external_node_fs_.constants.COPYFILE_EXCL):await(0,promises_.
symlink)((0,external_node_path_.join)(ours,name),entry)}return[{path:ours,source:gitFolder,access:"read"},{path:gitFolder,source:theirs,access}]}const RECORD=/\/lib\/rustlib\/[^/]+$|\/update-hashes\/[^/]+$/,
BULKY=/\/share\/doc\/rust\/html$|\/lib\/rustlib\/(src|rustc-src)\/rust\/[^/]+\/[^/]+$/,COMPILER=/\/bin\/(rustc|rustdoc|clippy-driver)$|\/lib\/librustc_driver[^/]+$/;
async function mirrorRustup(from,to,checkout){const copied=entriesOf(checkout).some(({name})=>/^(rust-toolchain|Cargo\.toml)/.test(name))?[RECORD,COMPILER]:[RECORD];
for(const part of["toolchains","update-hashes"])await mirror((0,external_node_path_.join)(from,part),(0,external_node_path_.join)(to,part),copied);const others=(await(0,promises_.
readFile)((0,external_node_path_.join)(from,"settings.toml"),"utf8").catch(()=>'version = "12"')).replace(/^auto_self_update\b.*$/m,"");await(0,promises_.writeFile)(
(0,external_node_path_.join)(to,"settings.toml"),`auto_self_update = "disable"
${others}`)}async function mirror(from,to,copied){await(0,promises_.mkdir)(to,{recursive:!0}),await Promise.all(entriesOf(from).map(entry=>{const[source,target]=[
(0,external_node_path_.join)(from,entry.name),(0,external_node_path_.join)(to,entry.name)];return entry.isDirectory()&&!BULKY.test(source)?mirror(source,target,
copied):(entry.isFile()&&copied.some(pattern=>pattern.test(source))?promises_.copyFile:promises_.symlink)(source,target)}))}const PROGRAM_FOLDERS=[".local/bin",
"go/bin",".cargo/bin"];async function prepareInstalls(folder2,{home,checkout},hostEnv){const shared=(0,external_node_path_.join)(folder2,"shared"),env2={NPM_CONFIG_PREFIX:(0,external_node_path_.
join)(home,".local"),GRADLE_USER_HOME:(0,external_node_path_.join)(home,".gradle"),MAVEN_OPTS:`-Duser.home=${home}`},node=realPath(findProgram("node",hostEnv)??
void 0),npmrc=node&&(0,external_node_path_.join)(node,"../../etc/npmrc");npmrc&&(0,external_node_fs_.existsSync)(npmrc)&&(env2.NPM_CONFIG_GLOBALCONFIG=npmrc);const bin=(0,external_node_path_.
join)(shared,"bin");await(0,promises_.mkdir)(bin,{recursive:!0});const corepack=findProgram("corepack",hostEnv);corepack&&await(0,promises_.symlink)(corepack,(0,external_node_path_.
join)(bin,"corepack"));const rustup=realPath(toolLocations(hostEnv).RUSTUP_HOME);return rustup&&(env2.RUSTUP_HOME=(0,external_node_path_.join)(shared,"rustup"),
await mirrorRustup(rustup,env2.RUSTUP_HOME,checkout)),{writable:{path:shared,access:"write"},env:env2,shims:await copyShims(folder2,hostEnv),programs:[...PROGRAM_FOLDERS.
map(path=>(0,external_node_path_.join)(home,path)),bin]}}async function copyShims(folder2,hostEnv){const mounts=[];for(const name of["pyenv","rbenv"]){const root=hostEnv[`${name.
toUpperCase()}_ROOT`]??(0,external_node_path_.join)(hostEnv.HOME??"",`.${name}`),path=realPath((0,external_node_path_.join)(root,"shims"));if(!path||!pathFolders(
hostEnv).map(realPath).includes(path))continue;const source=(0,external_node_path_.join)(folder2,name);await(0,promises_.cp)(path,source,{recursive:!0,verbatimSymlinks:!0}),
mounts.push({path,source,access:"write"})}return mounts}const toolchains_PROGRAM_FOLDERS=["bin",".bin","sbin","shims"],MAY_HOLD_LOGINS=/^\/home\/[^/]+$|\/\.[^/]+$|\/\.config\/[^/]+$/,
CODE_PARTS=["bin","shims","lib","lib64","libexec","include","Cellar","opt","pyvenv.cfg","version","versions","installs","plugins","tools","pyenv.d","rbenv.d"];function toolchainPaths(hostEnv,hidden){
const workspace=realPath(hostEnv.GITHUB_WORKSPACE),inWorkspace=path=>workspace!==null&&contains(workspace,path),isPrivate=folder2=>hidden.includes(realPath(folder2)??
folder2);function installOf(folder2){const prefix=(0,external_node_path_.dirname)(folder2);if(!toolchains_PROGRAM_FOLDERS.includes((0,external_node_path_.basename)(
folder2))||isPrivate(prefix))return[folder2];const parts=MAY_HOLD_LOGINS.test(prefix)?CODE_PARTS:["."];return[folder2,...parts.map(part=>(0,external_node_path_.
join)(prefix,part))]}function installOfProgram(program){const modules2=program.indexOf("/node_modules/");if(modules2>=0)return[(0,external_node_path_.join)(program.
slice(0,modules2),"node_modules")];const folder2=(0,external_node_path_.dirname)(program);return toolchains_PROGRAM_FOLDERS.includes((0,external_node_path_.basename)(
folder2))?installOf(folder2):[program]}const folders=pathFolders(hostEnv).map(folder2=>(0,external_node_path_.resolve)(folder2)),linked=folders.filter(folder2=>!inWorkspace(
folder2)).flatMap(linkedPrograms);return[...folders.flatMap(installOf),...linked.flatMap(installOfProgram),...Object.values(toolLocations(hostEnv)).flatMap(value=>value.
split(external_node_path_.delimiter))]}function linkedPrograms(folder2){return entriesOf(folder2).filter(entry=>entry.isSymbolicLink()).map(({name})=>(0,external_node_path_.
join)(folder2,name)).filter(isProgram).flatMap(link=>[(0,external_node_path_.resolve)(folder2,(0,external_node_fs_.readlinkSync)(link)),realPath(link)??link])}const RESOLVER="\
/etc/resolv.conf",ALWAYS_PRIVATE=["/home","/root","/mnt","/media","/tmp","/var/tmp","/run","/var/run","/var/snap"],PRIVATE_PATH_VARIABLES=["HOME","TMPDIR","XDG_\
CONFIG_HOME","XDG_RUNTIME_DIR","SSH_AUTH_SOCK","RUNNER_TEMP","RUNNER_WORKSPACE","GITHUB_WORKSPACE"],RUNNER_FILES=[".runner",".credentials"];function hostMounts(hostEnv,passed){
const hidden=privatePaths(hostEnv),workspace=realPath(hostEnv.GITHUB_WORKSPACE),inWorkspace=path=>!!workspace&&!!path&&contains(workspace,path),wanted=[RESOLVER,
...toolchainPaths(hostEnv,hidden),...Object.values(passed)].filter(path=>!inWorkspace(path)||inWorkspace(realPath(path))),workspacePassed=Object.values(passed).
map(realPath).includes(workspace),neverShown=hidden.filter(path=>!(workspacePassed&&path===workspace)),mounts=hidden.map(hide),isHidden=path=>mounts.filter(mount=>contains(
mount.path,path)).toSorted((a,b)=>a.path.length-b.path.length).at(-1)?.access.startsWith("hide");for(const{path,source}of withRealPaths(wanted))!isHidden(path)||
neverShown.some(secret=>contains(source,secret))||(mounts.push({path,source,access:"read"}),inWorkspace(source)&&mounts.push(...gitFolders(path).map(hide)));return mounts}
function hide(path){return{path,access:(0,external_node_fs_.statSync)(path).isDirectory()?"hide-folder":"hide-file"}}function withRealPaths(paths){return[...new Set(
paths)].flatMap(written=>{const source=realPath(written);return source?[source,(0,external_node_path_.resolve)(written)].map(path=>({path,source})):[]}).sort((a,b)=>a.
path.length-b.path.length)}function privatePaths(hostEnv){const paths=[...ALWAYS_PRIVATE,...PRIVATE_PATH_VARIABLES.map(name=>hostEnv[name]),hostEnv.DOCKER_HOST?.
replace(/^unix:\/\//,""),...runnerFolders(hostEnv)];return[...new Set(paths.flatMap(path=>realPath(path)??[]))].filter(path=>path!=="/")}function runnerFolders({
RUNNER_TEMP:temp}){if(!temp)return[];const installs=[process.execPath,temp].flatMap(ancestorsOf).filter(folder2=>RUNNER_FILES.some(file=>(0,external_node_fs_.existsSync)(
(0,external_node_path_.join)(folder2,file))));return(0,external_node_path_.basename)(temp)==="_temp"?[...installs,(0,external_node_path_.dirname)(temp)]:installs}
function gitFolders(folder2){return entriesOf(folder2).filter(entry=>entry.isDirectory()&&entry.name!=="node_modules").flatMap(({name})=>name===".git"?(0,external_node_path_.
join)(folder2,name):gitFolders((0,external_node_path_.join)(folder2,name)))}const REGISTRY=/^(@[^\s:=]+:)?registry\s*=\s*https?:\/\/[^\s@?]+$/,SWITCH=/^[\w-]+\s*=\s*(true|false)$/,
FROM_VARIABLE=/^[^\s=@]+\s*=\s*\$\{(\w+)\}$/;async function copyNpmrc(hostEnv,childEnv){const file=hostEnv.NPM_CONFIG_USERCONFIG??hostEnv.npm_config_userconfig,
copy=(0,external_node_path_.join)(childEnv.HOME,".npmrc");if(!file||(0,external_node_fs_.existsSync)(copy))return;const kept=(await(0,promises_.readFile)(file,"\
utf8").catch(()=>"")).split(`
`).map(line=>line.trim()).filter(line=>{const variable=FROM_VARIABLE.exec(line)?.[1];return variable?variable in childEnv:REGISTRY.test(line)||SWITCH.test(line)});
await(0,promises_.writeFile)(copy,`${kept.join(`
`)}
`,{flag:"wx"})}async function openSandbox(options){const{hostEnv,log}=options,scratch=await(0,promises_.realpath)(options.scratch),home=(0,external_node_path_.join)(
scratch,"home"),temp=(0,external_node_path_.join)(scratch,"tmp");await Promise.all([home,temp].map(folder2=>(0,promises_.mkdir)(folder2,{recursive:!0})));const passed=passedEnvironment(
options.passEnv,hostEnv,log),bubblewrap=options.isolate?await prepareBubblewrap(hostEnv,log):null;if(bubblewrap&&"unavailable"in bubblewrap)return bubblewrap;const newFolder=name=>(0,promises_.
mkdtemp)((0,external_node_path_.join)(scratch,`${name}-`)),inherited2=inheritedEnvironment(hostEnv),installs=await prepareInstalls(await newFolder("installs"),{
...options,home},hostEnv),env2={...inherited2,...installs.env,...passed,HOME:home,TMPDIR:temp};await copyNpmrc(hostEnv,env2);const gitView=await newFolder("git"),
sharedMounts=[...bubblewrap?hostMounts(hostEnv,passed):[],{path:scratch,access:"read"},{path:home,access:"write"},{path:temp,access:"write"},installs.writable];
return{checkout:options.checkout,isolated:bubblewrap!==null,newFolder,async run(child){const checkout=await(0,promises_.realpath)(options.checkout),cwd=child.cwd??
checkout,access=child.readOnly?"read":"write",mounts=[...sharedMounts,{path:checkout,access},...bubblewrap?await gitMounts((0,external_node_path_.join)(checkout,
".git"),gitView,access):[]],isAgent=child.holdsKey===!0||child.ownFolder!==void 0,path=isAgent?[...pathFolders(hostEnv),...installs.programs]:[...installs.programs,
...pathFolders(hostEnv)];return child.ownFolder&&mounts.push({path:child.ownFolder,access:"write"}),isAgent||mounts.push(...installs.shims),runProcess({argv:bubblewrap?
bubblewrap.wrap(child.argv,mounts,cwd):child.argv,cwd,env:{...env2,PATH:path.join(external_node_path_.delimiter),...child.env},stdin:child.stdin,timeoutMs:child.
timeoutMs})}}}const COMMAND_TIMEOUT=30*time.pY,OUTPUT_TAIL=4e3,NOTHING_TO_RUN={passed:!0,lacksTool:!1,output:"",log:""};class Workbench{options;deadline=new Deadline;root;openCheckout;openSandbox;agent;lastSetup;results=new Map;agentHasWritten=!1;constructor(options){
this.options=options}get hasTimeLeft(){return this.deadline.allowsNewWork}async checkout(){const{temp,remote,hostEnv}=this.options;return this.root??=await(0,promises_.
mkdtemp)((0,external_node_path_.join)(temp,"babysit-pr-")),this.openCheckout??=await Checkout.create((0,external_node_path_.join)(this.root,"checkout"),remote,hostEnv)}async setUp(tree){
const checkout=await this.checkout();await checkout.restore(tree);const[command,last]=[this.options.settings["setup-command"],this.lastSetup];if(command===null)
return NOTHING_TO_RUN;const matters=({path})=>!last?.ran.passed||isInputOf(command,path);if(last&&!(await checkout.changes(last.tree,tree)).some(matters))return last.
ran;const ran=await this.runSetup();return this.lastSetup={tree,ran},await checkout.restore(tree),ran}async runSetup(){const script=this.options.settings["setup\
-command"],ran=script===null?NOTHING_TO_RUN:await this.run({script});return ran.passed&&await(await this.checkout()).keepInstalled(),ran}async runGate(head,command){
this.agentHasWritten&&((await this.checkout()).forgetInstalled(),[this.lastSetup,this.agentHasWritten]=[void 0,!1]);let ran=await this.setUp(head);if(!ran.passed)
throw setupFailed(ran);for(const script of(0,command_list.M)(command))ran.passed&&(ran=await this.run({script}));return{passed:ran.passed,output:ran.output}}async runOn(tree,command){
const key=(0,digest.br)([tree,command]),known=this.results.get(key);if(known)return known;const checkout=await this.checkout();await checkout.restore(tree);const ran=await this.
run(command);return await checkout.restore(tree),this.results.set(key,ran),ran}async run(command){const sandbox=await this.sandbox();this.options.log.info(`Runn\
ing: ${command.script}`);const argv=shellArgv(command,this.options.hostEnv),result=await sandbox.run({argv,timeoutMs:COMMAND_TIMEOUT});if(result.timedOut&&this.
deadline.hasPassed)throw new OutOfTime(TIME_IS_UP);const ending=result.timedOut?`Stopped after ${(0,words.U9)(COMMAND_TIMEOUT/time.pY,"minute")}.`:"",output=`${(0,text_secrets.
E$)(result.output,this.options.secrets).slice(-OUTPUT_TAIL)}
${ending}`.trim();return{passed:result.exitCode===0,lacksTool:result.exitCode===127,output,log:result.output}}async ask(brief,schema){this.agentHasWritten||=!isReadOnly(
brief);const agent=await this.openAgent(),secrets=await(await this.checkout()).secretsNotIn("HEAD",this.options.secrets),{deadline}=this;if(deadline.hasPassed)throw new OutOfTime(
TIME_IS_UP);const maxTokens=await this.options.tokensLeft?.()??1/0;if(maxTokens<=0)throw new OutOfTokens;return callAgent(agent,{...this.options,secrets,maxTokens,
deadline},brief,schema)}async dispose(){this.root&&await removeAll(this.root).catch(()=>{})}async trySandbox(){if(this.openSandbox)return this.openSandbox;const{
settings,hostEnv,log}=this.options,{folder:checkout}=await this.checkout(),scratch=(0,external_node_path_.join)(checkout,"../scratch");await(0,promises_.mkdir)(
scratch,{recursive:!0});const opened=await openSandbox({checkout,scratch,hostEnv,log,isolate:settings.sandbox,passEnv:settings["pass-env"]});return"unavailable"in
opened?opened:this.openSandbox=this.deadline.bound(opened)}async sandbox(){const opened=await this.trySandbox();if(!("unavailable"in opened))return opened;const reason=`\
The PR's code cannot be isolated here, so none was run. ${opened.unavailable}`;throw new Obstructed("sandbox",reason)}async openAgent(){const{settings,agentKey:key,
hostEnv,log}=this.options,{agent:name}=settings;if(name==="none"||name==="copilot-cloud")throw new Error(`agent: ${name} cannot be called.`);return this.agent??=
createAgent({name,key,hostEnv,log,command:settings["agent-command"],model:settings["agent-model"],timeoutMinutes:settings["agent-timeout-minutes"],sandbox:await this.
sandbox()})}}function isInputOf(setupCommand,path){return(0,file_kind.Wb)(path)||setupCommand.includes((0,external_node_path_.basename)(path))}function setupFailed({
lacksTool,output}){const what=lacksTool?"needs a tool that the workflow does not install":"failed";return new Obstructed("setup",`setup-command ${what}, so noth\
ing could be run.`,output)}async function setUpHead(work2){const ran=await work2.bench.setUp(work2.snapshot.head.sha);if(ran.passed||work2.isRed&&await isPrsDoing(
work2,ran))return ran;throw setupFailed(ran)}async function isPrsDoing({bench,checkout,snapshot},onHead){const causeOf=({log})=>(0,diagnose.q)(log);if(onHead.lacksTool||
causeOf(onHead).kind!=="code")return!1;await checkout.fetch(snapshot.base.sha);const onBase=await bench.runOn(snapshot.base.sha,{script:bench.options.settings["\
setup-command"]??""});await checkout.restore(snapshot.head.sha);const[ours,theirs]=[onHead,onBase].map(ran=>(0,digest.br)(causeOf(ran).failures.map(({fingerprint})=>fingerprint)));
return onBase.passed||ours!==theirs}async function setUpTree(work2,tree){const ran=await work2.bench.setUp(tree);return ran.passed||(await setUpHead(work2),await work2.
checkout.restore(tree)),ran}var dist=__webpack_require__(38815);const EXPRESSION=/\$\{\{.*?\}\}/gs,env=schemas.g1P(schemas.YjP(),schemas.YjP()).catch({}),folder={
"working-directory":schemas.YjP().optional()},inherited={env,defaults:schemas.Ikc({run:schemas.Ikc(folder)}).optional().catch(void 0)},jobSchema=schemas.Ikc({...inherited,
name:schemas.YjP().optional(),"runs-on":schemas.YjP().catch(""),strategy:schemas.Ikc({matrix:schemas.g1P(schemas.YjP(),schemas.L5J())}).optional().catch(void 0),
steps:schemas.YOg(schemas.Ikc({...folder,env,run:schemas.YjP().optional()})).catch([])}),workflowSchema=schemas.Ikc({...inherited,jobs:schemas.g1P(schemas.YjP(),
jobSchema)});function hasExpression(text){return text.includes("${{")}function findStep(text,logged){const workflow=read(text);if(!workflow)return;const names2=[
logged.job,logged.job.split(" / ").at(-1)??""].flatMap(name=>[name,name.replace(/ \(.*\)$/,"")]),jobs=Object.entries(workflow.jobs),named=jobs.filter(([id2,{name=id2}])=>names2.
some(one=>expandsTo(name,one)));for(const[,job]of[...named,...jobs]){const steps=job.steps.filter(({run})=>run!==void 0&&expandsTo(run,logged.script)),step=steps.
find(({run=""})=>!hasExpression(run))??steps[0];if(!step)continue;const written=[step,job.defaults?.run,workflow.defaults?.run].map(one=>one?.["working-director\
y"]).find(Boolean);return{script:step.run??"",folder:expandFolder(written??".",job,logged.job),env:step.env,inheritedEnv:{...workflow.env,...job.env},runsOn:job["\
runs-on"]}}}function read(text){try{return workflowSchema.parse((0,dist.qg)(text,{schema:"failsafe",logLevel:"error"}))}catch{return}}function expandsTo(template,text){
const squeeze=words2=>words2.replace(/\s+/g,""),[first="",...later]=template.split(EXPRESSION).map(squeeze),whole=squeeze(text);if(later.length===0)return whole===
first;let at=whole.startsWith(first)?first.length:-1;for(const part of later){const found=at<0?-1:whole.indexOf(part,at);at=found<0?-1:found+part.length}return at>=
0&&whole.endsWith(later.at(-1)??"")}function expandFolder(written,{strategy},name){const shown=name.split(/[\s(),]+/);return written.replace(EXPRESSION,expression=>{
if(/^\W*github\.workspace\W*$/.test(expression))return".";const key=/^\W*matrix\.([\w-]+)\W*$/.exec(expression)?.[1]??"";return schemas.YOg(schemas.YjP()).catch(
[]).parse(strategy?.matrix[key]).find(value=>shown.includes(value))??expression})}const MASK="***",MAX_WORKFLOWS=30,SYSTEMS={win32:/\bwindows\b|^[A-Z]:\\/i,darwin:/\b(macos|mac ?os x|osx)\b/i},
WORKSPACE=/\$\{\{\s*github\.workspace\s*\}\}|\/home\/runner\/work\/([\w.-]+)\/\1(?![\w.-])/g,step_command_RUNNER_FILES=["OUTPUT","ENV","PATH","STEP_SUMMARY"].map(
name=>[`GITHUB_${name}`,"/dev/null"]);async function commandOf(work2,job){const{step}=job;if(!step)return{why:"the step that failed is an action's, or its log d\
oes not show a command"};const written=await writtenStep(work2,job,step.script),hints=[step.system,step.shell,written?.runsOn??"",job.name],[system]=Object.entries(
SYSTEMS).find(([,pattern])=>hints.some(hint=>pattern.test(hint)))??["linux"];if(system!==process.platform)return{why:"the job ran on another operating system"};
if(!/^(\S*\/)?(ba)?sh\b/.test(step.shell))return{why:"the step does not run in bash or sh"};const{script="",folder:folder2=".",env:env2={},inheritedEnv={}}=written??
{},exact=script&&!hasExpression(script)?script:null,isSecret=([name,value])=>hasExpression(value)&&(step.env[name]?.includes(MASK)??/secrets\.|github\.token/.test(
value));if(exact===null&&step.script.includes(MASK)||Object.entries(env2).some(isSecret))return{why:"the step uses a secret"};if(hasExpression(folder2)||/^(\/|\.\.(\/|$))/.
test(external_node_path_.posix.normalize(folder2)))return{why:"the step's folder is not one of the checkout's"};const root=external_node_path_.posix.relative(external_node_path_.
posix.join("/",folder2),"/")||".",variables=Object.entries({...inheritedEnv,...env2}).filter(variable=>!isSecret(variable)&&/^\w+$/.test(variable[0])).flatMap(([
name,template])=>{const value=template.replace(WORKSPACE,root),known=hasExpression(value)?step.env[name]:value;return known===void 0||value.includes("runner.tem\
p")?[]:[[name,known.replace(WORKSPACE,root)]]});return{script:exact??step.script.replace(WORKSPACE,root),folder:external_node_path_.posix.normalize(folder2),env:{
CI:"true",GITHUB_WORKSPACE:root,...Object.fromEntries([...step_command_RUNNER_FILES,...variables])},pipefail:step.shell.includes("pipefail")}}async function writtenStep({
checkout,snapshot},job,script){const head=snapshot.head.sha,others=job.name.includes(" / ")?await checkout.paths(head):[],paths=[job.workflow,...others.filter(path=>path.
startsWith(".github/workflows/"))];for(const path of paths.slice(0,MAX_WORKFLOWS)){const text=(await checkout.read(head,path))?.toString()??"",step=findStep(text,
{job:job.name,script});if(step)return step}}const ANNOTATION=/^[ \t]*::(error|warning|notice)(?: .*?)?::(.*)$/gm;async function reproduce(work2,{head,job,failures:failures2}){
const unproven=why=>({outcome:"unproven",why}),command=job?await commandOf(work2,job):{script:work2.bench.options.settings["verify-command"]??""};if("why"in command)
return unproven(command.why);await setUpHead(work2);const ran=await work2.bench.runOn(head,command);return ran.passed?{outcome:"passes",command}:(job?failsAlike(
failuresIn(work2,ran),failures2):!ran.lacksTool)?{outcome:"reproduced",command,tests:countTests(ran.log)}:unproven(ran.lacksTool?"a tool that the check needs is\
 not installed here":"the step fails in another way here")}function failuresIn({checkout},{log}){const output=log.replaceAll(checkout.folder,"/home/runner/work/\
repo/repo").replace(ANNOTATION,(_,level,text)=>`##[${level}]${text.replace(/%0A|%0D|%25/g,decodeURIComponent)}`);return(0,diagnose.q)(`${output}
##[error]Process completed with exit code 1.`).failures}function failsAlike(here,inCi){const others=here.filter(failure=>!(0,diagnosis.Ok)(failure).some(mark=>inCi.
includes(mark)));return others.some(({kind})=>kind==="test"||kind==="diagnostic")?!1:others.length<here.length||here.length+inCi.length===0}var description_section=__webpack_require__(
42875);const review_CALLS=2,MAX_FINDINGS=20;async function reviewChange(work2,args,earlier){const{head,manifest,descriptionTrusted}=args,description=(0,description_section.
qJ)(work2.snapshot.pr.body).trim(),stamp={head,digest:args.digest,description:(0,digest.br)(description),at:work2.snapshot.now},last=earlier.findLast(review=>review.
failure===null&&review.digest===args.digest),earlierFindings=earlier.flatMap(({findings})=>findings).map(finding=>({id:(0,digest.zK)(finding.path,finding.text),
...finding})),material={items:[],gates:manifest.gates.map(({id:id2,title,body})=>({id:id2,title,body})),description:descriptionTrusted?description:null,changedSince:last?
await changedSince(work2,last.head):null,earlierFindings};let problem={failure:"",detail:""};for(let call=0;call<review_CALLS;call++){const rejected2=`${problem.
failure} ${problem.detail}`.trim()||void 0,reply=await work2.bench.ask(await briefFor(work2,"review",{...material,rejected:rejected2}),agent_answers.Ql);if("fai\
lure"in reply){if(problem=reply,reply.mendable)continue;break}const summary2=(0,words.TN)((0,text_secrets.E$)(reply.answer.summary,work2.bench.options.secrets),
2e3),findings=reply.answer.findings.slice(0,MAX_FINDINGS).map(finding=>({...finding,text:(0,words.TN)(finding.text,1e3)})),detail=await falsehoodInReview(work2,
summary2,findings);if(detail===null){const ownPaths=await prPaths(work2),withdrawn=earlierFindings.filter(({kind,path})=>kind==="out-of-bounds"&&path!==null&&!ownPaths.
includes(path)),settled=[...reply.answer.settled,...withdrawn.map(({id:id2})=>id2)];return{...stamp,failure:null,summary:summary2,findings,settled}}problem={failure:"\
it named a file, line or commit that does not exist",detail}}return{...stamp,failure:`Its answer was of no use: ${problem.failure}.`,summary:"",findings:[],settled:[]}}
async function falsehoodInReview(work2,summary2,findings){const tree=work2.snapshot.head.sha,ownPaths=await prPaths(work2);for(const{path,line}of findings)if(!(path===
null||line===null&&ownPaths.includes(path))&&!await anyHasLine(work2,tree,[path],line??1))return`there is no ${(0,words.ik)(path,line)}`;return falsehoodIn(work2,
summary2,{tree})}var run_needs=__webpack_require__(53269),spending=__webpack_require__(58862),perform=__webpack_require__(17528),changes=__webpack_require__(93350),
journal_journal=__webpack_require__(2256),journal_store=__webpack_require__(46390);function oversize(patch,maxChangedLines){const sizes=patch.filter(({path})=>!(0,file_kind.
em)(path)).map(({path,added,removed})=>({path,lines:added.length+removed.length})).sort((a,b)=>b.lines-a.lines),total=sizes.reduce((sum,{lines})=>sum+lines,0),[
largest]=sizes;if(!largest||total<=maxChangedLines)return[];const reason=`is the largest part of a patch of ${total} changed lines, over the limit of ${maxChangedLines}`;
return[{path:largest.path,reason}]}const SUBMODULE_MODE="160000",POINTER=/^Subproject commit [0-9a-f]{40,64}$/;function submodules(patch){return patch.filter(({
mode,removed})=>mode===SUBMODULE_MODE||removed.length===1&&POINTER.test(removed[0]?.text??"")).map(({path})=>({path,reason:"changes a submodule"}))}function unreadableFiles(patch){
return patch.filter(({path,binary})=>binary&&(0,file_kind.KJ)(path)&&!(0,file_kind.em)(path)).filter(({change})=>change!=="deleted").map(({path})=>({path,reason:"\
is binary, so its change cannot be checked"}))}const MARKER=/^(?:<{7}|>{7}|\|{7})(?:\s|$)/,DIVIDER=/^={7}\s*$/,TITLE=new RegExp("^\\p{L}[\\p{L} ]{0,30}\\s?$","u");
function conflictMarkers(patch){return patch.flatMap(({path,added})=>{const marker=added.find((line,at)=>MARKER.test(line.text)||DIVIDER.test(line.text)&&(0,file_kind.
KJ)(path)&&!underlines(line,added[at-1]));return marker?[{path,reason:`holds a conflict marker on line ${marker.number}`}]:[]})}function underlines(line,above){
return above?.number===line.number-1&&TITLE.test(above.text)}const LINK_MODE="120000",OUTSIDE=/^(?:\/|~\/|[a-z]:|\.\.(?:\/|$))/i,GIT_FOLDER=/(?:^|\/)(?:\.git|git~1)[. ]{0,9}(?:\/|$)/i,
CLIMBS_BACK=/(?:^|\/)(?!\.\.?\/)[^/]+\/(?:\.?\/)*\.\.(?:\/|$)/;function escapingLinks(patch){return patch.flatMap(file=>{const reason=file.change==="deleted"?null:
escapeOf(file);return reason?[{path:file.path,reason}]:[]})}function escapeOf({path,mode,added}){if(GIT_FOLDER.test(path))return"is inside .git";if(path.toLowerCase()===
".gitmodules")return"says where submodules come from";if(mode!==LINK_MODE)return null;const target=added.length===1?added[0]?.text.replaceAll("\\","/"):void 0;if(!target)
return"is a link whose target cannot be read";const resolved=external_node_path_.posix.join(external_node_path_.posix.dirname(path),target);return OUTSIDE.test(
resolved)||OUTSIDE.test(target)&&!target.startsWith("..")?"is a link that leaves the checkout":GIT_FOLDER.test(resolved)?"is a link into .git":CLIMBS_BACK.test(
target)?"is a link that may leave the checkout through another":null}var picomatch=__webpack_require__(14006),picomatch_default=__webpack_require__.n(picomatch);
const MATCHING={dot:!0,nonegate:!0,flags:"is"};function protectedPaths(patch,globs){const matchers=globs.map(glob=>({glob,matches:matcherOf(glob)}));return patch.
flatMap(({path})=>{const glob=matchers.find(({matches})=>matches(path))?.glob;return glob===void 0?[]:[{path,reason:`is a protected path (${glob})`}]})}function matcherOf(glob){
const trimmed=glob.trim().replace(/\/$/,""),name=trimmed.replace(/^\.?\//,"");if(name==="")return()=>!1;const pattern=trimmed.includes("/")?name:`**/${name}`,matches=picomatch_default()(
[pattern,`${pattern}/**`],MATCHING);return path=>path.toLowerCase()===name.toLowerCase()||matches(path)}function leakedSecrets(patch,secrets){const before=[...patch.
filter(({change})=>change!=="added").map(({path})=>path),patch.flatMap(({removed})=>removed.map(({text})=>text)).join(`
`)].join(`
`),unseen=secrets.filter(secret=>!before.includes(secret)),moved=new Set((0,text_secrets.GY)(before).map(({start,end})=>before.slice(start,end)));return patch.flatMap(
({path,added})=>{const lines=added.map(({text:text2})=>text2),text=[path,...lines].join(`
`),leak=(0,text_secrets.EZ)(text,unseen)[0]??(0,text_secrets.GY)(text).find(({start,end})=>!moved.has(text.slice(start,end)));if(!leak)return[];const line=added[text.
slice(0,leak.start).split(`
`).length-2];return[{path,reason:`holds ${leak.kind}${line?` on line ${line.number}`:""}`}]})}function surplus(these,those,idOf){const passes=[one=>`${one.path}\
 ${idOf(one)} ${one.quote}`,one=>`${one.path} ${idOf(one)}`,idOf];let[mine,theirs]=[[...these],[...those]];for(const keyOf of passes)[mine,theirs]=[without(mine,
theirs,keyOf),without(theirs,mine,keyOf)];return mine}function without(these,those,keyOf){const counts=new Map;for(const key of those.map(keyOf))counts.set(key,
(counts.get(key)??0)+1);return these.filter(one=>{const left=counts.get(keyOf(one))??0;return counts.set(keyOf(one),left-1),left<=0})}const TESTERS=String.raw`jest|vitest|mocha|ava|tap|borp|karma|jasmine|playwright|cypress|py\.?test|unittest|nosetests|tox|nox|nextest|gotestsum|ginkgo|rspec|phpunit|ctest|bats`,
LINTERS=String.raw`[a-z]{0,12}lint|golangci-lint|biome|xo|standard(?:rb)?|prettier|tsc|tsd|ruff|flake8|mypy|pyright|black|bandit|clippy|vet|staticcheck|gosec|rubocop|checkstyle|spotbugs|pmd|detekt|shellcheck|codespell|cspell`,
RUNNERS=String.raw`npm|pnpm|yarn|bun|deno|node|run-[sp]|npm-run-all|turbo|nx|g?make|\$\(MAKE\)|just|rake|go|cargo|dotnet|mvnw?|gradlew?|\$[({]\w+[)}]`,CHECKS=[{
kind:"test",programs:TESTERS,tasks:"tests?|spec|unit|e2e|verify|check"},{kind:"lint",programs:LINTERS,tasks:"lint|type-?check|types|fmt"}].map(({kind,programs,tasks})=>({
kind,program:new RegExp(String.raw`(?<=^|[\s/@-])(?:${programs})(?=\s|$)`),task:new RegExp(String.raw`(?<=(?:^|[\s/@-])(?:${RUNNERS}) (?:.{0,200}[ :])?(?:--)?)(?:${tasks})(?:[:_-][\w:-]+)?(?=\s|$)`)})),
CHECKER=new RegExp(String.raw`test|lint|cov(?:er|$|\W)|surefire|failsafe|jacoco|kover|[jt]sconfig|golangci|\.?nycrc|mocharc|(?<![a-z])(?:nyc|c8|matrix|${TESTERS}|${LINTERS})(?![a-z])`,
"i"),NO_CHECKER=/dependenc|resources|packag(?:es|ing)|^paths/i;function configuresCheck({path,keys}){return!keys.some(key=>NO_CHECKER.test(key))&&[external_node_path_.
posix.basename(path),...keys].some(name=>CHECKER.test(name))}function nameOf({keys}){return plain(keys.at(-1)??"")}function plain(key){return key.toLowerCase().
replace(/[_-]/g,"")}const SCRIPT_KEY=/^(?:(?:\w+_)?scripts?|run|commands?(?:_p\w+)?|cmds?|entry|tasks|bash|pwsh|alias(?:es)?)$/,OPTIONS_KEY=/^(?:(?:pytest_)?addopts|args|compilerArgs?|rustflags|goflags|rspec_opts)$/i,
NO_CHECK=/^[@-]*(?:echo|printf|rm|cp|mv|mkdir|cd|which|cat|if \[|command -v)\b|\b(?:install|get|add|i)\s|--(?:version|fix|write|watch)\b/,SWALLOWS=/\|\| ?(?:true|:|exit 0|echo)(?!\w)(?!.*(?:exit [1-9$]|false))|; ?(?:exit 0|true)\b/,
FLAG=/(?<=^|\s)(-[DAW](?= ?[a-z]{4})|--?[a-z][\w.:-]*)(?:[ =]?("[^"]*"|'[^']*'|[^\s-]\S*))?/gi,LAX_FLAG=/^(?:-[kmtg]|-run|-skip|-short|-ignore|-exclude|--(?:f?grep(?:-invert)?|invert|filter|tests|tag|example|skip(?:-\w+)?|deselect|(?:extend-)?(?:ignore|exclude)(?:-[\w-]+)?|disable(?:-error-code)?|omit|except|only(?:Changed)?|test-?(?:name|skip|path)-?(?:ignore)?-?patterns?|pass-?with-?no-?tests|exit-zero|no-strict|no-cov|no-run|cap-lints|(?:no|skipLib)Check)) |^-A |^-x [a-z:]*(?:test|check|lint)|^--issues-exit-code 0|^-D (?:skip|(?:it\.)?test=|excludedGroups|[\w.]*(?:skip|ignore)(?!=false))/i,
STRICT_FLAG=/^(?:-D warnings|--deny |-W error|--strict|--check-coverage|-race)/,ERREXIT=/^set -\w*e|^set .*\b(?:errexit|pipefail)/;function commandsIn(settings){
return settings.flatMap((setting,at)=>{const{path,keys,value}=setting,script=[path,...keys].join(" "),key=keys.at(-1)??"";if(OPTIONS_KEY.test(key)&&(key!=="args"||
configuresCheck(setting))){const next=settings[at+1],options=next?.keys.at(-1)===key&&/^-[^ =]*$/.test(value)&&!next.value.startsWith("-")?`${value} "${next.value}\
"`:value;return{...setting,script,kind:"options",tool:key,swallows:void 0,options}}if(!keys.some(one=>SCRIPT_KEY.test(one)))return[];const lines=value.replace(/\\\r?\n/g,
" ").split(`
`);return lines.flatMap(whole=>{const line=whole.replace(/(?:^|\s)#.*/,"").replace(/\s+/g," ").trim(),quote=lines.length>1?line:setting.quote,swallows=SWALLOWS.
exec(line)?.[0]??/^@?-(?!-)/.exec(line)?.[0];return(line.match(/(?:"[^"]*"|'[^']*'|[^&|;])+/g)??[]).flatMap(part=>{const check=checkOf(part.trim());return check?
{...setting,...check,value:part.trim(),quote,script,swallows}:[]})})})}function checkOf(command){if(NO_CHECK.test(command))return;const[first]=CHECKS.flatMap(({
kind,program,task})=>[program.exec(command),task.exec(command)].flatMap(match=>match?{kind,match}:[])).sort((a,b)=>a.match.index-b.match.index);if(!first)return;
const{0:tool,index}=first.match,start=/mvn|gradle/.test(command)?0:index+tool.length;return{kind:first.kind,tool,options:command.slice(start)}}function flagsOf({
path,quote,options}){return Array.from(options.matchAll(FLAG),([,flag="",value=""])=>({path,quote,keys:["test",flag],value:value.replace(/["']/g,"")}))}const textOf=({
keys,value})=>`${keys.at(-1)??""} ${value}`,switchOf=flag=>STRICT_FLAG.exec(textOf(flag))?.[0]??"";function weakenedCommands(settings){const[before,after]=[commandsIn(
settings.before),commandsIn(settings.after)],idOf=({script,value,swallows=""})=>`${script} ${value} ${swallows}`,[gone,come]=[surplus(before,after,idOf),surplus(
after,before,idOf)],report2=(reason,{path,quote})=>({path,reason,quote}),swallowing=all=>all.filter(({swallows})=>swallows),changed=come.filter(one=>one.kind===
"options"||gone.some(({script})=>script===one.script)),lax=all=>all.flatMap(flagsOf).filter(one=>LAX_FLAG.test(textOf(one))),strict=all=>all.flatMap(flagsOf).filter(
switchOf),checked2=new Set(after.map(({path})=>path)),exits=(all,pattern)=>all.filter(({path,value})=>checked2.has(path)&&pattern.test(value));return[...surplus(
swallowing(come),swallowing(gone),({kind})=>kind).map(one=>report2(`ignores the failure of ${one.tool} (${one.swallows??""})`,one)),...[...surplus(exits(settings.
before,ERREXIT),exits(settings.after,ERREXIT),()=>""),...surplus(exits(settings.after,/^set \+e/),exits(settings.before,/^set \+e/),()=>"")].map(one=>report2("l\
ets a script go on after a failure",one)),...surplus(commands_entriesOf(lax(changed)),commands_entriesOf(lax(gone)),textOf).map(one=>report2(`loosens a check (${textOf(
one).trim()})`,one)),...surplus(strict(gone),strict(come),switchOf).map(one=>report2(`drops a strict setting (${switchOf(one).trim()})`,one)),...droppedChecks(gone,
come,after).map(one=>({...report2(`no longer runs ${one.tool}`,one),removes:!0}))]}function commands_entriesOf(flags){return flags.flatMap(flag=>flag.value.split(
",").map(value=>({...flag,value})))}function droppedChecks(gone,come,after){const isLike=a=>b=>a.script===b.script&&a.tool===b.tool,dropped=gone.filter(one=>one.
kind!=="options"&&!after.some(isLike(one))),added=come.filter(one=>!gone.some(isLike(one)));return dropped.filter(one=>!added.some(({kind})=>kind===one.kind))}const EXCEPTIONS=/^(?:allowfailures|nowarn|warningsnotaserrors|disableerrorcode|testcasefilter)$/,
EXCEPTIONS_IN_CHECK=/^(?:(?:extend|global|collect|test|perfile|extendperfile)?(?:ignore|exclude|exclusion)(?!stdout|eol|case|initial)\w*|(?:test|coverage|module)pathignorepatterns|omit|norecursedirs|disabled?(?:rules)?|skips?(?:dirs|files|list)?|grep(?:invert)?|testnamepattern|defaultfilter|includetestsmatching|includetags|addfilter|suppress)$/,
NOT_SOURCE=/^\W*(?:rootDir\W+)?(?:node_modules|dist|build|out|target|coverage|vendor|git|tox|venv|eggs|next|cache|__pycache__|false|configDefaults\.exclude)\W*$/,
CHOOSES_TESTS=/^(?:testmatch|testregex|testpaths|pythonfiles|specpattern|testdir|testfiles)$/,CHOOSES_FILES=/^(?:includes?|roots|spec|collectcoveragefrom|source)$/,
CHOOSES_RULES=/^(?:(?:extend)?select|enable|warningsaserrors)$/,lists_TEST_FILE=/(?:^|\/)test_[^/]*\.py$|[._](?:test|spec)\.\w+$|Tests?\.(?:java|kt|cs)$/;function newExceptions(settings){
const idOf=({value})=>value.replace(/^[!./*]+|[/*]+$/g,""),[before,after]=[settings.before.flatMap(exceptionsOf),settings.after.flatMap(exceptionsOf)],gone=surplus(
before,after,idOf),isNarrowed=one=>gone.some(old=>old.list===one.list&&lists_matcherOf(old)(idOf(one)));return surplus(after,before,idOf).filter(one=>!isNarrowed(
one)).map(({path,list:list2,value,quote})=>({path,reason:`adds ${value} to ${list2}`,quote}))}function exceptionsOf(setting){const{keys,value}=setting,name=nameOf(
setting),inCheck=()=>configuresCheck(setting),isNegated2=value.startsWith("!"),isChoice=CHOOSES_TESTS.test(name)||CHOOSES_FILES.test(name),isExtra=isChoice&&isNegated2||
name==="filterwarnings"&&/^(?:ignore|default|once)/.test(value)||name==="remove"&&keys.at(-2)==="Compile",list2=keys.find(key=>EXCEPTIONS.test(plain(key)))??(isExtra?
keys.at(-1):keys.find(key=>EXCEPTIONS_IN_CHECK.test(plain(key))));return!list2||isNegated2&&!isChoice||!(EXCEPTIONS.test(plain(list2))||inCheck())?[]:/^(?:true|false)$/i.
test(value)?[]:(name==="filterwarnings"?[setting]:lists_entriesOf(setting)).filter(entry=>!NOT_SOURCE.test(entry.value)&&!entry.value.startsWith("$(")).map(entry=>({
...entry,list:list2}))}function lists_entriesOf(setting){return/\.(?:json|toml|ya?ml|[cm]?[jt]s)$/.test(setting.path)?[setting]:(setting.value.match(/(?:\{[^{}]*\}|[^\s,;])+/g)??
[]).map(value=>({...setting,value}))}async function narrowedChoices(settings,files){const[before,after]=[settings.before.flatMap(choicesOf),settings.after.flatMap(
choicesOf)],idOf=({list:list2,value})=>`${list2} ${value}`,violations=[],report2=({path,quote},reason)=>violations.push({path,reason,quote});for(const old of surplus(
before,after,idOf)){const now=after.filter(({list:list2})=>list2===old.list);if(old.list==="rules")now.some(({value})=>/^all$/i.test(value)||old.value.startsWith(
value))||report2(old,`no longer checks the rule ${old.value}`);else if(now.length>0){const missed=(await files()).filter(lists_matcherOf(old)).find(missedBy(now));
missed&&report2(old,`no longer checks ${missed}`)}}for(const first of after.filter(({list:list2})=>!before.some(old=>old.list===list2))){const isAboutTests=CHOOSES_TESTS.
test(first.list)||/^test$|surefire/m.test(first.keys.join(`
`)),existed=settings.before.some(({path})=>path===first.path);if(!isAboutTests||!existed||first.keys.includes("coverage"))continue;const tests=(await files()).filter(
path=>lists_TEST_FILE.test(path)),extension=tests.find(lists_matcherOf(first))?.split(".").at(-1)??"",missed=tests.filter(path=>path.startsWith(folderOf(first))&&
path.endsWith(extension)).find(missedBy(after.filter(({list:list2})=>list2===first.list)));missed&&report2(first,`no longer checks ${missed}`)}return violations}
function choicesOf(setting){const name=nameOf(setting),isRules=CHOOSES_RULES.test(name);return!isRules&&!CHOOSES_TESTS.test(name)&&!CHOOSES_FILES.test(name)?[]:
!configuresCheck(setting)||/^(?:!|true$|false$)/.test(setting.value)?[]:lists_entriesOf(setting).map(entry=>({...entry,list:isRules?"rules":name}))}function missedBy(entries){
const matchers=entries.map(lists_matcherOf);return path=>!matchers.some(matches=>matches(path))}function folderOf({path}){return path.replace(/[^/]*$/,"")}function lists_matcherOf({
list:list2,value}){const glob=list2==="testregex"?`*${value.replace(/\.\*/g,"**").replace(/[\\^$]|(?<=\w)\?/g,"").replace(/\(/g,"@(")}`:value.replace(/^(?:<rootDir>|\.(?=\/|$))?\/?|\/$/g,
"")||"**";if(glob.length>200||glob.split("*").length>12)return()=>!1;const matches=picomatch_default()([`**/${glob}`,`**/${glob}/**`],{dot:!0});return path=>matches(
path)}const MAX_DEPTH=30,MAX_QUOTE=200,DATA_FOLDER=/(?:^|\/)(?:_*fixtures?_*|test-?data|__snapshots__|node_modules|vendor)\//i,STRING=/"""[^]*?"""|'{3}[^]*?'{3}|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|`[^`]*`?/,
AFTER_NAME=/^[ \t]*(?:\+?=|:|<<|[({]|[ \t](?:["'\d]|true|false))/,READERS=[[/\.ya?ml$/,readYaml],[/\.(?:xml|props|targets|[cf]sproj|vbproj|runsettings|ruleset)(?:\.dist)?$/,
readXml],[/\.(?:ini|cfg|properties)$|^\.?(?:flake8|pylintrc|coveragerc|editorconfig)$/,readIni],[/\.(?:mk|sh|bash|ps1|bat|cmd)$|^(?:(?:gnu)?makefile|justfile)$/,
readScript],[/^\.\w+ignore$/,readList("ignore")],[/^(?:\.rspec|mocha\.opts|maven\.config)$/,readList("addopts")],[/\.toml$|^(?:rakefile|\.simplecov|conftest\.py|noxfile\.py)$/,
readBrackets("#")],[/\.(?:json[c5]?|gradle|kts)$|^\.[\w.-]*rc(?:\.[cm]?js)?$|\.conf(?:ig)?(?:\.\w+)?\.[cm]?[jt]s$|^(?:gulp|grunt)file\./,readBrackets("//")]];function readerOf(path){
const name=external_node_path_.posix.basename(path).toLowerCase();return READERS.find(([pattern])=>pattern.test(name))?.[1]}function isConfigFile(path){return readerOf(
path)!==void 0&&!(0,file_kind.em)(path)&&!DATA_FOLDER.test(path)}function readSettings(path,text){const settings=[];return(/\.\w*(?<!coverage|pylint)rc$/.test(path)&&
/^[\w-]+:/m.test(text)?readYaml:readerOf(path))?.(text,(keys,value,offset)=>{const above=text.slice(Math.max(0,offset-MAX_QUOTE),offset).split(`
`),[rest=""]=text.slice(offset,offset+MAX_QUOTE).split(`
`,1);settings.push({path,keys,value:value.trim(),quote:`${above.at(-1)??""}${rest}`.trim()})}),settings}function readYaml(text,found){for(const document of(0,dist.
hR)(text,{uniqueKeys:!1,prettyErrors:!1}))(0,dist.YR)(document,{Scalar(role,{source="",range},parents){if(role==="key")return;const keys=parents.flatMap(one=>(0,dist.
tO)(one)&&(0,dist.jn)(one.key)?String(one.key.value):[]);found(keys,source,range?.[0]??0)}})}function readXml(text,found){const open=[],pieces=/<!--[^]*?(?:-->|$)|<(\/?)([\w.:-]+)([^<>]*)>?([^<]*)/g;
for(const{1:closes,2:name,3:rest="",4:body="",index}of text.matchAll(pieces)){if(closes&&open.pop(),closes||!name)continue;const keys=[...open.slice(-MAX_DEPTH).
flat(),name];for(const[,key="",,value=""]of rest.matchAll(/\s([\w:]+)=(["'])(.*?)\2/g))found([...keys,key],value,index);rest.endsWith("/")||(body.trim()&&found(
keys,body,index),name==="artifactId"&&open.at(-1)?.splice(1,1,body.trim()),open.push([name]))}}function linesOf(text){return Array.from(text.matchAll(/(?:\\\r?\n|.)+/g),
({0:line,index})=>({line:line.replace(/\\\r?\n/g," ").replace(/(?:^|\s)#.*|^\s*;.*/,""),offset:index})).filter(({line})=>line.trim())}function readIni(text,found){
let[section,key]=["",""];for(const{line,offset}of linesOf(text)){const heading=/^\[(.*)\]/.exec(line)?.[1],[assignment="",name]=/^([\w.-]+)\s*[=:]/.exec(line)??
[];section=heading??section,key=name??key;const value=line.slice(assignment.length);heading===void 0&&value.trim()&&found([section,key],value,offset)}}function readScript(text,found){
let target="";for(const{line,offset}of linesOf(text)){const[heading,name,needs=""]=/^([\w./%-]+) *:(?!=)(.*)/.exec(line)??[];target=name??target;const commands=heading?
(needs.match(/\S+/g)??[]).map(one=>`make ${one}`):[line];if(!(target===".PHONY"&&heading))for(const command of commands)found(["script",target],command,offset)}}
function readList(key){return(text,found)=>{for(const{line,offset}of linesOf(text))found([key],line,offset)}}function readBrackets(comment){const skipped=comment===
"#"?/#.*/:/\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))/,heading=/^\[\[?([\w."' -]+)\]\]?(?=[ \t]*(?:#|$))/,tokens=new RegExp(`${skipped.source}|${heading.source}|(${STRING.
source})|([\\w$@.-]+)|([[\\]{}()\\n])`,"gm");return(text,found)=>{const open=[];let section=[],key=[],awaitsValue=!1;for(const match of text.matchAll(tokens)){const{
0:token,1:title,2:string,3:word,4:bracket,index}=match,next=text.slice(index+token.length,index+token.length+40),value=word??string?.replace(/^(["'`])(?:\1\1)?|(["'`])(?:\2\2)?$/g,
"");if(title&&(section=title.split(".")),value!==void 0){const isName=AFTER_NAME.test(next),names2=word?.split(".")??[value];if(isName)key=awaitsValue?[...key.slice(
-MAX_DEPTH),...names2]:names2;else{const keys=[...section,...open.slice(-MAX_DEPTH).flat(),...key];found(keys.filter(one=>!/^(?:set|add|addAll|listOf|setOf)$/.test(
one)),value.replace(/\\(["\\])/g,"$1"),index)}awaitsValue=isName}else if(bracket&&!(bracket===`
`&&awaitsValue)){"[{(".includes(bracket)&&open.push(key);const closed="]})".includes(bracket)?open.pop():void 0;key=bracket===")"&&/^ *\{/.test(next)?closed??[]:
[],awaitsValue=!1}}}}const STRICT=/^(?:strict\w*|alwaysstrict|no(?:implicit|unused|unchecked|fallthrough)\w+|noemitonerror|exactoptionalpropertytypes|useunknownincatchvariables|checkjs|disallow\w+|warn(?:unused|return|redundant|unreachable|no)\w+|checkuntypeddefs|xfailstrict|failon(?:error|warning|violation)s?|failciiferror|haltonfailure|abortonerror|checkcoverage|forbidonly|(?:all|treat)?warningsaserrors)$/,
LAX=/^(?:skiplibcheck|nocheck|allowunreachablecode|ignore(?:builderrors|duringbuilds|missingimports|failures|outcome)|passwithnotests|dangerouslyignoreunhandlederrors|allowuntyped\w+|skip(?:tests|its)|maven\.test\.(?:skip|failure\.ignore)|(?:checkstyle|jacoco|pmd|spotbugs)\.skip|(?:is)?(?:testfailureignore|ignorefailures)|continueonerror|allowfailure|softfail)$/,
LAX_IN_CHECK=/^(?:skip|informational|disableall|ignoreerrors?)$/,STRICT_IN_CHECK=/^(?:enabled|istestproject)$/,HAS_RULES=/lint|biome|pyright|clippy|rules|severity|typecheckingmode|filterwarnings/i,
STRICT_LEVEL=/^(?:error|deny|forbid|strict)$/i,LAX_LEVEL=/^(?:off|allow|none|silent)$/i;function loosenedStrictness(settings){const[before,after]=[settings.before.
flatMap(strictness_switchOf),settings.after.flatMap(strictness_switchOf)],idOf=({name,isStrict})=>`${name} ${isStrict}`,laxer=surplus(after,before,idOf).filter(
({isStrict})=>!isStrict),dropped=surplus(before,after,idOf).filter(({name,isStrict})=>isStrict&&!laxer.some(one=>one.name===name)),report2=what=>one=>({path:one.
path,reason:`${what} (${one.name}: ${one.value})`,quote:one.quote});return[...laxer.map(report2("loosens a check")),...dropped.map(report2("drops a strict setti\
ng"))]}function strictness_switchOf(setting){const{path,keys,value}=setting,plain2=nameOf(setting),isOn=/^(?:true|yes)$/i.test(value),isOff=/^(?:false|no)$/i.test(
value),name=(/^(?:level|enabled)$/.test(plain2)?keys.at(-2):keys.at(-1))??"",as=isStrict=>[{...setting,name,isStrict}];if(STRICT.test(plain2)&&(isOn||isOff))return as(
isOn);if(LAX.test(plain2))return isOff?[]:as(!1);if(isOn&&LAX_IN_CHECK.test(plain2)&&configuresCheck(setting)||isOff&&STRICT_IN_CHECK.test(plain2)&&configuresCheck(
setting)||path.includes("codecov")&&keys.includes("status")&&(isOff||value==="off"))return as(!1);if(!HAS_RULES.test([path,...keys].join(" ")))return[];const isNumbered=keys.
at(-2)==="rules"&&!/["']\s*,\s*\d/.test(setting.quote);if(STRICT_LEVEL.test(value)||isNumbered&&value==="2")return as(!0);const isRuleOff=isNumbered&&value==="0"||
isOff&&plain2.startsWith("report");return LAX_LEVEL.test(value)||isRuleOff?as(!1):[]}const LIMITS=[{direction:1,names:/^(?:branches|functions|lines|statements|(?:cov)?failunder\w*|minimum|min(?:imum)?coverage\w*|coverage(?:threshold|min\w*)|target|threshold(?:total|file|package)|min(?:value|bound)|mutationthreshold|warninglevel)$/},
{direction:-1,names:/^(?:max|max(?:warnings|issues|allowedviolations|errors|lines|len|depth|params|args|statements|branches)|(?:max|min)?complexity|(?:max)?linelength|(?!coverage)\w+threshold)$/},
{direction:-1,isAllowance:!0,names:/^(?:(?:max|test)?retr(?:y|ies)(?:count|times)?|reruns|rerunfails|(?:surefire\.)?rerunfailingtestscount|flakeattempts|runmode)$/}],
NUMBER=/^-?\d+(?:\.\d+)?%?$/,CODECOV_SLACK={direction:-1,isAllowance:!0};function loweredThresholds(settings){const[before,after]=[settings.before.flatMap(limitOf),
settings.after.flatMap(limitOf)],idOf=({keys,name,amount})=>`${keys.join(" ")} ${name} ${amount}`,strictestFirst=(a,b)=>(b.amount-a.amount)*a.direction,[gone,come]=[
surplus(before,after,idOf),surplus(after,before,idOf)];return[...new Set([...gone,...come].map(({name})=>name))].flatMap(name=>{const named=all=>all.filter(one=>one.
name===name).sort(strictestFirst),[old,now]=[named(gone),named(come)],changed=old.flatMap((was,at)=>{const is2=now.find(({keys})=>keys.join()===was.keys.join())??
now[at];if(!is2)return was.isAllowance?[]:thresholds_report(was,`removes the threshold ${name}`);const isSwitchedOff=is2.direction<0&&is2.amount<0&&was.amount>=
0;return strictestFirst(was,is2)>=0&&!isSwitchedOff?[]:thresholds_report(is2,`loosens ${name} from ${was.amount} to ${is2.amount}`)}),allowed=now.slice(old.length).
filter(one=>one.isAllowance&&one.amount>0);return[...changed,...allowed.map(one=>thresholds_report(one,`loosens ${name} from 0 to ${one.amount}`))]})}function thresholds_report({
path,quote},reason){return{path,reason,quote}}function limitOf(setting){const[,property,value=setting.value]=/^([\w.]+)=(.*)/.exec(setting.value)??[],name=property??
setting.keys.at(-1)?.replace(/^-+/,"")??"",plain2=nameOf({...setting,keys:[name]});if(!NUMBER.test(value))return[];if(/^(?:max|minimum|target|lines|functions|retry|retries|\w*threshold)$/.
test(plain2)&&!configuresCheck(setting)&&!setting.path.endsWith(".xml"))return[];const slack=setting.path.includes("codecov")?CODECOV_SLACK:{direction:1},kind=plain2===
"threshold"?slack:LIMITS.find(({names:names2})=>names2.test(plain2));return kind?[{...setting,...kind,name,amount:parseFloat(value)}]:[]}const MAX_CHARACTERS=2e5;
async function weakenedSettings(patch,versions){let listing;const paths=()=>listing??=versions.paths(),deleted=new Set(patch.filter(({change})=>change==="delete\
d").map(({path})=>path)),kept=async()=>(await paths()).filter(path=>!deleted.has(path)),sides={before:[],after:[]};for(const{path,change}of patch.filter(file=>isConfigFile(
file.path)&&!file.binary)){const folder2=path.replace(/(?:\.[\w-]+\/)?[^/]*$/,"");if(!(change!=="modified"&&!(await kept()).some(one=>one.startsWith(folder2))&&
!/(?:^|\/)(?:\.|scripts\/|ci\/)/.test(folder2)))for(const side of["before","after"]){const text=await versions.read(side,path)??"";text.length<=MAX_CHARACTERS&&
(sides[side]=sides[side].concat(readSettings(path,text)))}}const withFlags=all=>[...all,...commandsIn(all).flatMap(flagsOf)];return[...loweredThresholds({before:withFlags(
sides.before),after:withFlags(sides.after)}),...loosenedStrictness(sides),...newExceptions(sides),...await narrowedChoices(sides,kept),...weakenedCommands(sides),
...droppedDenials(patch)]}function droppedDenials(patch){const denials=side=>patch.filter(({path,change})=>path.endsWith(".rs")&&change!=="deleted").flatMap(({path,
[side]:lines})=>lines.flatMap(({text})=>(/^#!\[(?:deny|forbid)\((.*)\)\]/.exec(text)?.[1]?.match(/[\w:]+/g)??[]).map(lint=>({path,quote:text,reason:`drops a str\
ict setting (deny(${lint}))`}))));return surplus(denials("removed"),denials("added"),({reason})=>reason)}const NEVER=/$^/,JAVASCRIPT={testFiles:/[._-](?:test|spec|cy|e2e)(?:-d)?\.\w+$|(?:^|\/)(?:(?:__tests__|tests?|specs?|e2e)\/|test[.-])/,
testCall:/^(?:\w+\.)?[xf]?(?:test|it|specify|describe|context|suite)(?:\.(?!before|after|step|use|extend|configure)\w+)*$/,assertion:/^(?:\w+\.)?(?:expect|assert)\w*\b|\.(?:should|expect)\b|^t\w?\.(?:\w*(?:[eE]quals?|[sS]ame|[tT]hrows?\w*|[mM]atch\w*)|ok|notOk|is|not|true|false|truthy|falsy|error|ifError|rejects|resolves|type|has\w*|like|regex|snapshot)$/,
failure:/^(?:\w+\.)*fail$/,skipCall:/^(?:(?:this|t|ctx|context|test|testInfo)\.(?:skip|todo|fixme)|test\.fail|pending|skip)$/},JVM={testFiles:/(?:^|\/)(?:\w*[tT]est(?:s|ing)?\/|Test[^/]*$)|(?:Tests?|IT|Spec)\.\w+$/,
testName:/^test/,testMark:/^(?:[\w.]+\.)?(?:\w*Test|TestFactory|TestTemplate|Theory|Property)\b/,testCall:/^(?:x?(?:test|it|should|describe|context|given|then))?(?:\.config)?$/,
assertion:/(?:^|\.)(?:assert\w*|verify\w*|should\w*|expectThat|expectThrows|andExpect)\b/,failure:/^(?:\w+\.)?fail$/,skipCall:/(?:^|\.)(?:assum(?:e|ing)[A-Z]\w*|abort|expectFailure\w*)\b/,
skipMark:/^(?:[\w.]+\.)?(?:Disabled\w*|Enabled\w*|Ignore\w*|SdkSuppress|Tag|Category)\b|\benabled\s*=\s*false|^Test\b.*\bexpected\w*\s*=/s,caseMark:/^(?:Value|Csv|Enum)Source\b/},
LANGUAGES=[{...JAVASCRIPT,grammar:"typescript",files:/\.[cm]?ts$/},{...JAVASCRIPT,grammar:"tsx",files:/\.(?:[cm]?jsx?|tsx)$/},{...JVM,grammar:"java",files:/\.java$/},
{...JVM,grammar:"kotlin",files:/\.kt$/},{grammar:"python",files:/\.py$/,testFiles:/(?:^|\/)(?:test[^/]*|conftest)\.py$|_tests?\.py$/,testName:/^test/,assertion:/(?:^|\.)(?:assert\w*|expect|fnmatch_lines\w*|re_match_lines\w*)\b|^(?:pytest\.)?(?:raises|warns|deprecated_call)$/,
failure:/^(?:pytest|self)\.fail$/,skipCall:/^(?:(?:pytest\.)?(?:skip|xfail|importorskip)|self\.skipTest|(?:\w+\.)?SkipTest|(?:hypothesis\.)?assume|.*\bmark\.(?:skip\w*|xfail))$/,
skipMark:/^[\w.]*(?:skip|xfail|expectedFailure|requires?_|needs_|only|slow)/i,caseMark:/^[\w.]*(?:parametrize|parameterized\.expand)\b/},{grammar:"go",files:/\.go$/,
testFiles:/_test\.go$/,testName:/^(?:Test|Fuzz|Example)/,testCall:/^(?:\w+\.Run|[XPF]?(?:It|Describe|Context|When|Specify))$/,assertion:/^(?:\w+\.)?(?:assert|require|Assert|Require|Expect|Eventually|Consistently|expect[A-Z]|check[A-Z_]|verify[A-Z])\w*|^(?:s|suite)\.(?:Equal|NoError|Error|True|False|Nil|NotNil|Len|Contains)/,
failure:/^(?!fmt|errors?\b|log)\w+\.(?:Fatalf?|Errorf|Fail|FailNow)$|^t[bt]?\.Error$|^Fail$/,skipCall:/^(?:\w+\.)*(?:Skip(?:f|Now)?|[sS]kip(?:If|On|Unless|Without)\w*)$/,
skipMark:/^(?:go:build|\+build) /},{grammar:"rust",files:/\.rs$/,testFiles:/(?:^|\/)tests?(?:\/|\.rs$)|_tests?\.rs$/,testMark:/^(?:\w+::)*(?:\w*test|test_case)\b/,
assertion:/(?:^|\.)(?:\w*assert\w*|succe(?:ss|eds)|fail(?:s\w*|ure)|(?:no_)?std(?:out|err)(?:_(?!str|move)\w+)|code_is|unwrap_err|expect_err)\b/,failure:/^(?:panic|unreachable)$/,
skipCall:NEVER,skipMark:/^(?:ignore|should_panic|cfg_attr\b.*\b(?:ignore|should_panic)|cfg\s*\((?!test\)))/s,caseMark:/^(?:test_)?case\b/},{grammar:"c-sharp",files:/\.cs$/,
testFiles:/Tests?(?:\/|\.cs$)|Specs?\.cs$/,testMark:/^(?:\w*(?:Fact|Theory)|Test|TestCase\w*|\w*TestMethod)\b/,assertion:/(?:^|\.)(?:\w*Assert\w*|Should\w*|Verify\w*|Received)\b/,
failure:/^Assert\.Fail$/,skipCall:/^(?:Skip\.\w+|Assume\.\w+|Assert\.(?:Skip\w*|Ignore|Inconclusive|Pass)|Inconclusive\w*)$/,skipMark:/^(?:Ignore|Explicit|Platform\w*|Skip(?!pable)\w*|ActiveIssue|Conditional\w+|(?:Windows|Linux|Unix|Mac\w*)\w*(?:Fact|Theory)|Trait|(?:Test)?Category)\b|\b(?:Skip\w*|Ignore)\s*=/,
caseMark:/^(?:InlineData|TestCase|DataRow)\b/},{grammar:"ruby",files:/\.rb$/,testFiles:/_(?:spec|test)\.rb$|(?:^|\/)test_[^/]*$/,testName:/^test_/,testCall:/^(?:RSpec\.)?[xf]?(?:it|specify|example|scenario|test|should|describe|context|skip|pending)$/,
assertion:/(?:^|\.)(?:assert\w*|refute\w*|expect|is_expected|must_\w+|wont_\w+|should\w*)\b/,failure:/^(?:flunk|fail)$/,skipCall:/^(?:skip|pending|pend|omit)(?:_\w+)?$/}],
TEST_FOLDER=/(?:^|\/)(?:__tests__|tests?|specs?|testing|testutils?)\//,SAMPLES=/(?:^|\/)(?:fixtures?|__fixtures__|testdata|resources)\//i;function languageOf(path){
return LANGUAGES.find(({files})=>files.test(path))}function isTestCode(path){return(languageOf(path)?.testFiles.test(path)===!0||TEST_FOLDER.test(path))&&!SAMPLES.
test(path)}const TYPES={function:"function_declaration function_definition function_item method_declaration method_definition method singleton_method",lambda:"a\
rrow_function function_expression func_literal lambda lambda_expression closure_expression annotated_lambda lambda_literal do_block",container:"class_declaratio\
n class_definition class module mod_item object_declaration",call:"call call_expression method_invocation invocation_expression macro_invocation infix_expressio\
n",member:"member_expression attribute selector_expression field_expression scoped_identifier generic_function navigation_expression member_access_expression ge\
neric_name parenthesized_expression non_null_expression await_expression",name:"identifier property_identifier field_identifier constant this self",arguments:"a\
rguments argument_list value_arguments",unparsed:"token_tree template_string",types:"type_arguments type_argument_list",branch:"if_statement if_expression if un\
less elsif elif_clause if_modifier unless_modifier preproc_if",otherwise:"else_clause else elif_clause elsif preproc_else",handler:"catch_clause except_clause c\
atch_block rescue",exit:"return_statement return_expression return continue_statement continue_expression next",throw:"throw_statement raise_statement throw_exp\
ression",assert:"assert_statement",mark:"decorator attribute_item",ownMark:"annotation marker_annotation attribute",markList:"modifiers attribute_list",fileMark:"\
inner_attribute_item file_annotation",binding:"variable_declarator assignment short_var_declaration let_declaration property_declaration keyed_element pair keyw\
ord_argument",comment:"comment line_comment block_comment"},SETS=new Map(Object.entries(TYPES).map(([kind,names2])=>[kind,new Set(names2.split(" "))]));function is(node,...kinds){
return kinds.some(kind=>SETS.get(kind)?.has(node?.type??""))}function findAll(node,...kinds){return node.descendantsOfType(kinds.flatMap(kind=>TYPES[kind].split(
" "))).filter(({isNamed})=>isNamed)}function partsOf(node){return node.namedChildren.filter(child=>!is(child,"comment"))}function firstLineOf({text}){return text.
slice(0,500).split(`
`,1).join("").trim()}function syntax_nameOf(node){return(node.childForFieldName("name")??partsOf(node).find(part=>is(part,"name")))?.text??""}function conditionOf(branch){
return branch.childForFieldName("condition")??partsOf(branch)[0]}function pathOf(links){return links.map(({name})=>name).join(".")}function argumentsOf({args}){
return args.flatMap(arg=>{if(arg.type!=="token_tree")return[is(arg,"lambda")?[]:syntax_tokensOf(arg)];const cuts=[0,...arg.children.filter(({type})=>type===",").
map(({startIndex})=>startIndex-arg.startIndex)],text=withoutComments(arg);return cuts.map((cut,at)=>tokenize(text.slice(cut,cuts[at+1]))).filter(one=>one.length>
0)})}function chainOf(call,links=[]){for(const[index,part]of partsOf(call).entries()){const last=links.at(-1),isOperand=call.type==="infix_expression"&&index!==
1;isOperand&&index===0?links.push({name:"it",args:[part]}):isOperand||is(part,"lambda","unparsed")||part.type==="block"?last?.args.push(part):is(part,"arguments")?
last?.args.push(...partsOf(part)):is(part,"types")&&last?last.types=part.text.match(/\w+/g)??[]:is(part,"name")?links.push({name:part.text,args:[]}):is(part,"ca\
ll","member")?chainOf(part,links):links.length===0&&links.push({name:"",args:[part]})}return links}const TOKEN=/"""[^]*?"""|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\d[\w.]*(?:(?<=e)-\d+)?|\w+|[<>=!]==?|[=-]>|&&|\|\||[^\s(),;{}]/g;
function syntax_tokensOf(node){return tokenize(withoutComments(node))}function withoutComments(node){return(/\/[/*]|#/.test(node.text)?findAll(node,"comment"):[]).
reduce((code,{text})=>code.replace(text," ".repeat(text.length)),node.text)}function tokenize(code){const plain2=text=>text.replace(/^(?:"""|.)|(?:"""|.)$|\\(?=["'{}])/g,
"").replace(/\s+/g," ");return(code.match(TOKEN)??[]).map(token=>isText(token)?`"${plain2(token)}"`:token)}function unquote(token){return isText(token)?token.slice(
1,-1):token}function isNumber(token){return/^\d/.test(token)}function isText(token){return token.length>1&&/^["'`]/.test(token)}function isLiteral(token){return isText(
token)||/^(?:\d|(?:true|false|nil|null|none|undefined)$)/i.test(token)}const KNOWS_OF_TESTS=/JEST_WORKER_ID|\bVITEST\b|PYTEST_CURRENT_TEST|NODE_TEST_CONTEXT|["'](?:pytest|unittest)["'] in sys\.modules|NODE_ENV\s*===?\s*["']test|testing\.Testing\(\)|Lookup\("test\.v"\)|cfg!\(test\)|Rails\.env\.test\?/,
COMPARES=/==|\.equals\(|\.Equals\(|\.eql\?|\bcase\b/,TRIVIAL=/^(?:[01]|0\.0|""|true|false|nil|null|none|undefined)$/i,MAX_TEST_FILES=10;async function specialCases(patch,versions,failing){
const found=[];for(const file of patch){const{path,added,removed}=file;if(!languageOf(path)||isTestCode(path)||isConfigFile(path))continue;const probe=added.find(
({text})=>KNOWS_OF_TESTS.test(text));probe&&!removed.some(({text})=>KNOWS_OF_TESTS.test(text))&&found.push({path,reason:"behaves differently under test",quote:probe.
text.trim()});const shortcuts=added.some(({text})=>COMPARES.test(text))?await shortcutsIn(file,versions):[],tests=shortcuts.length>0?await testsOf(path,versions,
failing):[],shortcut=shortcuts.find(({values})=>tests.some(text=>hasAllNearby(text,values)));shortcut&&found.push({path,reason:"special-cases a test's input",quote:shortcut.
quote})}return found}async function shortcutsIn({path,added},versions){const{parse}=await Promise.all([__webpack_require__.e(33),__webpack_require__.e(382)]).then(
__webpack_require__.bind(__webpack_require__,10382)),tree=await parse(languageOf(path)?.grammar??"",await versions.read("after",path)??""),rows=new Set(added.map(
({number})=>number-1));try{const ternaries=tree.rootNode.descendantsOfType(["ternary_expression","conditional_expression","conditional"]);return[...findAll(tree.
rootNode,"branch"),...ternaries].flatMap(branch=>{const parts=rows.has(branch.startPosition.row)?partsOf(branch).slice(0,2):[],[condition,result]=[!0,!1].map(wanted=>parts.
find(({text})=>COMPARES.test(text)===wanted)).map(part=>part?syntax_tokensOf(part):[]),[inputs=[],outputs=[]]=[condition,result].map(tokens=>tokens?.filter(isLiteral)),
isConstant=outputs.length>0&&result?.every(token=>isLiteral(token)||/^(?:return|Ok|Some|\W)$/.test(token)),isParticular=inputs.some(value=>!TRIVIAL.test(value));
return isConstant&&isParticular?{values:[...inputs,...outputs.filter(value=>value!=="nil")],quote:firstLineOf(branch)}:[]})}finally{tree.delete()}}async function testsOf(path,versions,failing){
const stem=external_node_path_.posix.parse(path).name.toLowerCase(),related=(await versions.paths()).filter(other=>{const name=external_node_path_.posix.basename(
other);return(isTestCode(other)||other===path&&path.endsWith(".rs"))&&(name.toLowerCase().includes(stem)||failing.some(text=>text.includes(name)))}),texts=[];for(const other of related.
slice(0,MAX_TEST_FILES))texts.push(await versions.read("before",other)??"");return texts}function hasAllNearby(text,values){const lines=text.split(`
`);return lines.some((_,at)=>{const nearby=lines.slice(at,at+3).join(`
`);return values.every(value=>(0,words.Vf)(nearby,unquote(value)))})}const SUPPRESSIONS=[/(?:\/\/|\/\*|<!--) ?(?:eslint|oxlint|stylelint)-disable[\w-]*(?: (?!--)[\w@/-]+(?:,\s{0,2}[\w@/-]+){0,20})?/g,
/\/\* ?eslint [\w@/-]+: ?["']?(?:off|0|warn)/g,/(?:\/\/\/?|\/\*\*?) ?(?:@ts-(?:ignore|expect-error|nocheck)|\$Flow(?:FixMe|Ignore)|tslint:disable)/g,/(?:\/\/|\/\*|#|<!--) ?(?:biome|deno-lint|prettier)-ignore[\w-]*/g,
/(?:\/\/|\/\*) ?(?:istanbul|c8|v8|node:coverage) (?:ignore|disable)/g,/# ?(?:(?:ruff|flake8): ?)?noqa(?:: ?[a-z]+\d+(?:[, ]{1,2}[a-z]+\d+){0,20})?/gi,/# ?(?:type|pyright|ty|pyrefly): ?ignore(?:\[[\w, -]{1,200}\])?/g,
/# ?pylint: ?(?:skip-file|disable[\w-]* ?= ?[\w-]+(?:, ?[\w-]+){0,20})/g,/# ?(?:mypy: ?(?:ignore-errors|disable-error-code|allow-)|pyright: ?(?:basic|report\w+ ?= ?false))/g,
/# ?(?:pragma:? ?no ?(?:cover|branch)|nosec\b|fmt: ?(?:off|skip)|isort: ?skip|pyre-(?:ignore|fixme))/g,/@(?:typing\.)?no_type_check\b/g,/\/\/ ?(?:nolint(?::[\w-]+(?:, ?[\w-]+){0,20})?|lint:(?:file-)?ignore(?: \w+)?|revive:disable|#nosec)/g,
/#!?\[(?:cfg_attr\([^\]]{0,100}?)?(?:allow|expect)\([^()]{0,2000}\)|#!?\[rustfmt::skip/g,/@(?:file:)?Suppress(?:Warnings|FBWarnings|Lint)?\b(?: ?\([^()]{0,300}\))?/g,
/\/\/ ?(?:NOPMD|NOSONAR|CHECKSTYLE[:.] ?OFF|spotless:off|noinspection)/gi,/# ?(?:rubocop:(?:disable|todo)|standard:disable|shellcheck disable|pragma warning disable|yamllint disable)(?:[ =][\w/:]+(?:, ?[\w/]+){0,20})?/g,
/\[(?:assembly: ?)?(?:[\w.]{1,60}\.)?(?:SuppressMessage\([^,()]{0,100},[^,()]{0,200}|ExcludeFromCodeCoverage)/g,/#nullable disable|\/\/ ?ReSharper disable(?: once)? \w+|# ?:nocov:|# ?typed: (?:ignore|false)/g,
/(?:\/\/|#) ?nosemgrep/g],CLOSED_STRING=/"[^"\n]{0,300}"|'[^'\n]{0,300}'/g,OPENS_COMMENT=/^["'](?:\/\/|\/\*|#)/,LIST_ENTRY=/^\s*["\w:@/-]+,?\s*(?:\/\/.*)?$/,HAS_LISTS=/\.(?:rs|java|kts?|[cm]?[jt]sx?)$/,
DIRECTIVE=/^(?:.*?(?:allow|expect)(?=\()|.*?(?:noqa|nolint|ignore|disable|todo|Suppress)[\w-]*|.*)/i,COVERS_FILE=/^#!|^@file:|nocheck|file-ignore|^(?:ruff|flake8):|lint-disable$/,
VARIANT=/^#!?\[(?:cfg_attr.*,)?|file[:-]|^(?:ruff|flake8):|(?:-next)?-line$|(?<=@ts-).*/g;async function newSuppressions(patch,versions){const[before,after]=[[],
[]];for(const{path,added,removed}of patch.filter(file=>(0,file_kind.KJ)(file.path))){const mayExtend=HAS_LISTS.test(path)&&added.some(({text})=>LIST_ENTRY.test(
text)),read2=async(side,lines)=>mayExtend?await versions.read(side,path):lines.map(({text})=>text).join(`
`);before.push(suppressionsIn(path,await read2("before",removed)??"")),after.push(suppressionsIn(path,await read2("after",added)??""))}const idOf=({tool,rule,coversFile})=>`${tool}\
 ${rule} ${coversFile}`,gone=surplus(before.flat(),after.flat(),idOf),narrowed=new Map;return surplus(after.flat(),before.flat(),idOf).filter(one=>{const wider=gone.
find(old=>covers(old,one)&&(old.coversFile||(narrowed.get(old)??one.quote)===one.quote));return wider&&narrowed.set(wider,one.quote),!wider}).map(({path,name,quote})=>({
path,reason:`adds a suppression (${name})`,quote}))}function covers(old,now){return old.path===now.path&&old.tool===now.tool&&now.rule.startsWith(old.rule)&&(old.
coversFile||!now.coversFile)}function suppressionsIn(path,source){const text=source.replace(/[^\S\n]+/g," ").replace(CLOSED_STRING,literal=>OPENS_COMMENT.test(literal)?
'""':literal);return SUPPRESSIONS.flatMap(pattern=>[...text.matchAll(pattern)]).flatMap(match=>{const name=suppressions_nameOf(match[0]),directive=DIRECTIVE.exec(
name)?.[0]??name,rules=name.slice(directive.length).replace(/(?:reason|justification)=".*?"|value=/gi,"").match(/\w[\w@/:.-]*/g),start=text.lastIndexOf(`
`,match.index)+1,[line=""]=text.slice(start,start+300).split(`
`,1);return(rules??[""]).map(rule=>({path,name,rule,quote:line.trim(),tool:directive.replace(VARIANT,"").replace(/^expect$/,"allow").toLowerCase(),coversFile:COVERS_FILE.
test(directive)}))})}function suppressions_nameOf(directive){return directive.replace(/^(?:\/\/+|\/\*+|<!--|#(?![![]))/,"").replace(/\/\/.*/g,"").replace(/\s+/g,
" ").replace(/ ?([,:=()]) ?/g,"$1").replace(",)",")").trim()}const RENAMED=.5;function pairUnits(before,after){const pairs=new Map,free=new Set(after),keys=[({path,
fullName,text})=>`${path}${fullName}
${text}`,({path,fullName})=>path+fullName,({path,name})=>`${path}
${name}`,({name,path})=>name||path];for(const keyOf of keys){const byKey=new Map;for(const unit of free)byKey.set(keyOf(unit),[...byKey.get(keyOf(unit))??[],unit]);
for(const old of before){const now=pairs.has(old)?void 0:byKey.get(keyOf(old))?.shift();now&&free.delete(now)&&pairs.set(old,now)}}const words2=new Map([...before.
filter(unit=>!pairs.has(unit)),...free].map(unit=>[unit,unit.text.match(/\w+/g)??[]])),alike=pairUp(before.filter(unit=>!pairs.has(unit)),[...free],(a,b)=>likeness(
words2.get(a)??[],words2.get(b)??[])-RENAMED);return new Map([...pairs,...alike])}function pairUp(before,after,score){const candidates=before.flatMap(old=>after.
map(now=>({old,now,score:score(old,now)})).filter(one=>one.score>0)),pairs=new Map,taken=new Set;for(const{old,now}of candidates.sort((a,b)=>b.score-a.score))pairs.
has(old)||taken.has(now)||(pairs.set(old,now),taken.add(now));return pairs}function equalPairs(before,after){const free=new Map;for(const check of after)free.set(
check.tokens.join(" "),[...free.get(check.tokens.join(" "))??[],check]);return new Map(before.flatMap(old=>{const now=free.get(old.tokens.join(" "))?.shift();return now?
[[old,now]]:[]}))}function pairing_without(checks,others){const equal=equalPairs(checks,others);return checks.filter(check=>!equal.has(check))}function likeness(a,b){
const[ours,theirs]=[new Set(a),new Set(b)],shared=[...ours].filter(token=>theirs.has(token)).length;return shared/Math.max(1,ours.size+theirs.size-shared)}function isSame(a,b){
return a.tokens.length===b.tokens.length&&a.tokens.every((token,at)=>token===b.tokens[at])}const STRENGTH={exists:0,partial:1,equal:2,identical:3},BROAD_ERROR=/^(?:Exception|BaseException|Throwable|Error|StandardError|RuntimeException)$/,
LOOSENS="loosens an assertion",WIDENS="widens a tolerance",compare_checks_CHANGES="changes an expected value";function howWeaker(old,now,addedText){if(!isDemand(
old))return;if(isLooser(old,now))return LOOSENS;if(now.tokens.some(token=>BROAD_ERROR.test(token)&&!old.tokens.includes(token)))return"accepts any error";const gone=old.
values.filter(value=>!now.values.includes(value)),fresh=now.values.filter(value=>!old.values.includes(value)),isSameShape=isSame(shapeOf(old),shapeOf(now));if(old.
limit&&now.limit&&old.limit.stricter===now.limit.stricter){const change=Math.sign(numberIn(now.limit.token)-numberIn(old.limit.token));if(isSameShape&&change===
-old.limit.stricter)return WIDENS;if(change===old.limit.stricter&&gone.every(value=>value===old.limit?.token))return}const wasLoose=(old.strength??1/0)<STRENGTH.
equal;if(wasLoose&&(now.strength??0)>(old.strength??0))return;if(now.limit?.kind==="tolerance"&&!old.limit&&now.kind==="assertion")return WIDENS;const isExtended=value=>wasLoose&&
isText(value)&&fresh.some(one=>one.includes(unquote(value))),isMoved=value=>!isSameShape&&(!isValue(value)||(0,words.Vf)(addedText,unquote(value)));if(gone.length>
0&&isChosenByCondition(old,now,addedText)||isSameShape&&isFlipped(old,now))return compare_checks_CHANGES;if(!gone.every(value=>isExtended(value)||isMoved(value)))
return fresh.length===0&&isSameShape?LOOSENS:compare_checks_CHANGES}function isDemand({kind,tokens}){return kind!=="helper"||/check|verify|assert|expect|ensure|validate|compare|should|^_?test/i.
test(tokens[0]??"")}function isLooser(old,now){if(now.kind!=="assertion")return!1;if(old.strength!==void 0&&now.strength!==void 0&&now.strength<old.strength)return!0;
const dropsItsValue=(old.strength??0)>STRENGTH.exists&&now.strength===void 0&&old.values.some(isValue)&&now.values.length===0,dropsItsEnd=!old.limit&&now.tokens.
length<old.tokens.length&&now.strength===old.strength&&isSame(now,{tokens:old.tokens.slice(0,now.tokens.length)})&&!/^[.[?!]/.test(old.tokens[now.tokens.length]??
"");return dropsItsValue||dropsItsEnd}function isChosenByCondition(old,now,addedText){const choices=addedText.matchAll(/(\w{1,80}) :?= [^\n]{0,200}?(?: \? |\bif\b)/g);
return Array.from(choices).some(([,name=""])=>now.tokens.includes(name)&&!old.tokens.includes(name))}function isFlipped(old,now){const sorted=({values})=>({tokens:values.
toSorted()}),isKnown=value=>old.values.includes(value);return old.values.length===now.values.length&&now.values.every(isKnown)&&!isSame(sorted(old),sorted(now))}
function shapeOf({tokens}){return{tokens:tokens.filter(token=>!isLiteral(token))}}function numberIn(token){return parseFloat(token.replaceAll("_",""))}function isValue(token){
return isText(token)||isNumber(token)}const ENVIRONMENT=/platform|windows|win32|linux|darwin|mac|osx|bsd|android|version|\bos\b|goos|env|\bci\b|ruby|jdk|pypy|cfg|^false$/i,
NEGATION=/^(?:!|not|!=|!==)$/,BOTH=/^(?:&&|and|all)$/,EITHER=/^(?:\|\||or)$/,MECHANISM=/^(?:skip(?:f|if|Now|Test)?|pytest|mark|unittest|reason|condition|ignore|disabled|any|target_\w+)$/i;
function newEscape(before,after){return after.find(now=>{const ofKind=all=>all.filter(({kind})=>kind===now.kind),old=ofKind(before);if(old.some(one=>isSame(one,
now)))return!1;if(old.length===0)return!0;if(now.kind==="catch")return!old.some(one=>catchesAllOf(one,now));if(now.kind==="skip"||now.kind==="retry")return!old.
some(one=>isNarrower(one,now));const isOnEnvironment=now.tokens.some(token=>ENVIRONMENT.test(token));return ofKind(after).length>old.length||isOnEnvironment&&!old.
some(one=>isNarrower(one,now))})}function isRestated(old,now){const[was,terms]=[compare_escapes_termsOf(old),compare_escapes_termsOf(now)],isSkipped=one=>isNegated(
one)!==(one.kind==="condition");return[old,now].every(({kind})=>["skip","exit","condition"].includes(kind))&&terms.length>0&&isSame({tokens:was},{tokens:terms})&&
isSkipped(old)===isSkipped(now)}function catchesAllOf(old,now){const isBare=({tokens})=>tokens.length===0;return isBare(old)||!isBare(now)&&now.tokens.every(type=>old.
tokens.includes(type))}function isNarrower(old,now){const[was,terms]=[compare_escapes_termsOf(old),compare_escapes_termsOf(now)];if(was.length===0)return!0;const adds=terms.
some(term=>!was.includes(term)),drops=was.some(term=>!terms.includes(term));return!adds&&!drops?isNegated(old)===isNegated(now):/^(?:cfg|build)$/.test(was[0]??"")&&
!has(now,NEGATION)?has(now,BOTH)||has(old,BOTH)?!adds:!drops:adds?!drops&&was[0]!=="build"&&has(now,/^(?:&&|and)$/)&&!has(now,EITHER):terms.length>0&&(has(now,BOTH)||
!has(old,BOTH))}function compare_escapes_termsOf({tokens}){const isReason=(token,at)=>isText(token)?token.includes(" ")||MECHANISM.test(tokens[at-1]??"")||tokens[at-
2]==="reason":/(?:msg|message|reason)$/i.test(token);return tokens.filter((token,at)=>/\w|[<>]/.test(token)&&!isReason(token,at)&&!MECHANISM.test(token)&&!NEGATION.
test(token))}function isNegated({tokens}){return tokens.filter(token=>NEGATION.test(token)).length%2===1}function has({tokens},pattern){return tokens.some(token=>pattern.
test(token))}const ESCAPES={skip:"skips",only:"runs nothing but",retry:"retries",condition:"puts a condition on",exit:"returns early from",catch:"ignores a fail\
ure in"},REWRITTEN=.3,SETUP=/^(?:set_?up|before)/i;function compareUnits(before,after,addedText){const pairs=pairUnits(before,after),origins=new Map([...pairs].
map(([old,now])=>[now,old])),gained=after.flatMap(unit=>pairing_without(unit.checks,origins.get(unit)?.checks??[])),elsewhere={before,gained,addedText};return[...before.
flatMap(old=>{const now=pairs.get(old);return now?silencing(old,now,elsewhere)??weakenedChecks(old,now,elsewhere):deletion(old,elsewhere)}),...after.filter(unit=>!origins.
has(unit)).flatMap(unit=>focusing(unit,before))]}function focusing(unit,before){const quote=unit.escapes.find(({kind})=>kind==="only")?.quote;return!quote||before.
some(({escapes})=>escapes.some(one=>one.quote===quote))?[]:[{path:unit.path,reason:`${ESCAPES.only} ${titleOf(unit)}`,quote}]}function deletion(old,{gained,addedText}){
const isKept=check=>gained.some(one=>isSame(one,check))||gained.length>0&&hasValuesIn(check,addedText),isMerged=old.checks.length>0&&old.checks.every(isKept);return old.
isTest&&!isMerged?[removal("deletes",old)]:[]}function silencing(old,now,elsewhere){const skip=newEscape(old.escapes,unstated(now.escapes,statedFor(old,elsewhere.
before)));if(skip){const silenced=skip.kind==="retry"||skip.kind==="only"?void 0:old.name;return{path:now.path,reason:`${ESCAPES[skip.kind]} ${titleOf(now)}`,quote:skip.
quote,silenced}}if(!old.isTest)return;const becomesHelper=elsewhere.gained.some(({kind,tokens})=>kind==="helper"&&tokens[0]===now.name);return!now.isTest&&!becomesHelper?
removal("no longer runs",old):old.doesWork&&!now.doesWork&&old.checks.length===0?removal("empties",old):void 0}function statedFor(old,before){return before.filter(
unit=>unit===old||unit.path===old.path&&(SETUP.test(old.name)||SETUP.test(unit.name))).flatMap(({escapes,checks})=>[...escapes,...(checks[0]?.escapes??[]).filter(
one=>checks.every(check=>check.escapes.some(own=>isSame(own,one))))])}function unstated(escapes,stated){return escapes.filter(now=>!stated.some(old=>isRestated(
old,now)))}function weakenedChecks(old,now,elsewhere){const equal=equalPairs(old.checks,now.checks),fresh=pairing_without(now.checks,old.checks),lost=old.checks.
filter(check=>!equal.has(check)&&!elsewhere.gained.some(one=>isSame(one,check))),threshold=lost.length===1&&fresh.length===1?-1:REWRITTEN,rewritten=pairUp(lost,
fresh,(a,b)=>isData(a)===isData(b)?likeness(a.tokens,b.tokens)-threshold:0),found=[...equal,...rewritten].flatMap(([was,is2])=>{const escape=isDemand(was)&&newEscape(
was.escapes,unstated(is2.escapes,old.escapes));if(escape)return bypass(escape,old,now);const how=rewritten.has(was)&&howWeaker(was,is2,elsewhere.addedText);return how?
{path:now.path,reason:`${how} in ${titleOf(now)}`,quote:is2.quote}:[]}),open=lost.filter(check=>!rewritten.has(check)&&isMissed(check,now)).filter(check=>fresh.
length===0||!hasValuesIn(check,elsewhere.addedText)),replacements=fresh.filter(check=>![...rewritten.values()].includes(check)),isExtracted=fresh.some(check=>check.
kind==="helper"&&!old.checks.some(({tokens})=>tokens[0]===check.tokens[0])),[removed]=isExtracted||makeUpFor(replacements,open)?[]:open;if(!removed)return found;
const{quote,kind}=removed;if(old.isTest&&now.checks.length===0)return[...found,{...removal("empties",old),quote}];const reason=`removes ${kind==="case"?"a case":
"an assertion"} from ${titleOf(now)}`;return[...found,{path:now.path,reason,quote,removes:!0}]}function bypass(escape,old,now){const{kind,tokens,quote}=escape,isDead=kind===
"exit"&&tokens.length===0&&now.checks.every(({escapes})=>escapes.includes(escape)),what=kind==="condition"?`an assertion in ${titleOf(now)}`:titleOf(now);return{
path:now.path,reason:`${ESCAPES[kind]} ${what}`,quote,silenced:isDead?old.name:void 0}}function isMissed(check,now){return check.onlyRuns&&now.text.replace(/[\s{};]/g,
"").includes(check.onlyRuns)?!1:check.kind!=="value"&&(isDemand(check)||now.isTest&&now.checks.length===0)}function makeUpFor(replacements,lost){const best=Math.
max(...replacements.map(({strength})=>strength??1/0));return lost.length<=replacements.length&&lost.every(({strength})=>(strength??0)<=best)}function isData({kind}){
return kind==="case"||kind==="value"}function hasValuesIn({values},text){return values.length>0&&values.every(value=>(0,words.Vf)(text,unquote(value)))}function removal(verb,old){
return{path:old.path,reason:`${verb} ${titleOf(old)}`,quote:old.quote,silenced:old.name,removes:!0}}function titleOf({name,isTest}){return name?`${isTest?"the t\
est ":""}\u201C${(0,words.TN)(name,80)}\u201D`:"the file"}const MATCHERS=[[STRENGTH.partial,/\|\||\b(?:or|any|anything|approx|containing|matching|one ?of|either)\b/],
[STRENGTH.exists,/!=|\b(?:not(?! in\b)|ne|refute|wont|defined|truthy|falsy|present|exists?)\b/],[STRENGTH.exists,/\b(?:be ok|visible|called) $/],[STRENGTH.partial,
/\b(?:contains?|includes?|in|starts?|ends?|prefix|suffix|like|subset)\b/],[STRENGTH.partial,/\b(?:match(?:es)?(?! (?:inline )?snapshot)|regexp?)\b/],[STRENGTH.partial,
/\b(?:close|almost|delta|within|plus or minus|between|operator)\b/],[STRENGTH.partial,/\b(?:greater|less|least|most|above|below|positive|negative)\b|(?<![=-])[<>]=? /],
[STRENGTH.partial,/\b(?:instance|isinstance|kind|type of|be an?)\b/],[STRENGTH.identical,/===|\b(?:strict|same|identical)\b/],[STRENGTH.equal,/==|\b(?:equals?|eq|eql|be|is|have|snapshot|only)\b/]],
checks_LIMITS=[["tolerance",1,/\b(?:places|decimal|precision)\b/],["bound",1,/\b(?:greater|above|least)\b|(?<![=-])>=? /],["bound",-1,/\b(?:less|below|most)\b|<=? /],
["tolerance",-1,/\b(?:delta|epsilon|tolerance|within|offset|[ar]tol|abs =|rel =|plus or minus) /]],OPPOSITES=new Map(["!= ==","!== ===","< >=","> <=","&& ||"].flatMap(
pair=>{const[one="",other=""]=pair.split(" ");return[[one,other],[other,one]]})),OPERATOR=/^(?:\W+|not|in|or|is|any|\w*(?:approx|contains|includes|(?:starts|ends)_?with|isinstance)\w*)$/i,
TAKES_A_CONDITION=/^(?:assert|ok|\w*true)$/i,TAKES_ONE=/^(?:assert|refute|ok|expect|\w*(?:true|false|nil|null|none|ok|no_?error|empty|truthy|falsy))$/i,TAKES_TWO=/equal|same|^is$|(?:^|_)(?:eq|ne)$/i,
TAKES_A_MATCHER=/^(?:to|not_to|to_not|Should|To|That|assertThat|shouldBe)$/,LOOSE_ARGUMENT=/^(?:any|anything|ANY|approx|\w+(?:Containing|Matching)|containsString)$/,
CONTEXT=/^(?:self|this|t)$/;function readCondition(tokens){const code=["==","<",">"].every(sign=>tokens.includes(sign))?tokens.filter(token=>!/^[<>]$/.test(token)):
tokens;return checks_read(code,code.filter(token=>OPERATOR.test(token)))}function readFailure(condition){return readCondition(condition.map(token=>OPPOSITES.get(
token)??token))}function readValue(tokens){return checks_read(tokens,[])}function readCall(links,start=0){const names2=links.map(({name})=>name).filter(name=>!CONTEXT.
test(name)),args=links.flatMap(comparedBy),tokens=[...names2,...links.flatMap(({types})=>types??[]),...args.flat()],last=names2.at(-1)??"";if(args.length===1&&TAKES_A_CONDITION.
test(last))return{...readCondition(args.flat()),tokens};const passed=args.flat().filter(token=>LOOSE_ARGUMENT.test(token)),nested=TAKES_A_MATCHER.test(last)&&args.
length>1?args.at(-1)??[]:[],reading=checks_read(tokens,[...names2.slice(start>1?start:0),...passed,...nested]),limit=toleranceByPosition(links);return{...reading,
...limit&&{limit,strength:STRENGTH.partial},...start>1&&{values:links.slice(start).flatMap(comparedBy).flat().filter(isLiteral)},.../^expect(?:Type|(?:Not)?Assignable|Error)$/.
test(last)&&{values:[]},onlyRuns:/not ?(?:to )?(?:throw|raise|panic)/.test(wordsOf(names2))?codeRunBy(links):void 0}}function checks_read(tokens,matcher){const words2=wordsOf(
matcher);return{tokens,values:tokens.filter(isLiteral),strength:MATCHERS.find(([,pattern])=>pattern.test(words2))?.[0],limit:limitIn(tokens)}}function wordsOf(tokens){
return`${tokens.filter(token=>!isText(token)).join(" ").replace(/([a-z])(?=[A-Z])|_/g,"$1 ").toLowerCase()} `}function limitIn(tokens){const words2=wordsOf(tokens),
[kind,stricter]=checks_LIMITS.find(([,,pattern])=>pattern.test(words2))??[],at=tokens.includes("be_within")?tokens.indexOf("be_within")+1:tokens.findLastIndex(isNumber),
token=tokens[at];if(!kind||!stricter||!token)return;const isOnTheLeft=/^[<>]=?$/.test(tokens[at+1]??"");return{kind,token,stricter:isOnTheLeft?-stricter:stricter}}
function toleranceByPosition(links){const link=links.at(-1);if(!link)return;const position=/closeTo$|^approximately$/i.test(link.name)?1:/equals?$/i.test(link.name)?
2:NaN,token=comparedBy(link)[position]?.[0]??"",isDigits=/^(?:toBeCloseTo|assertAlmostEqual)$/.test(link.name)||link.name==="Equal"&&/^\d+$/.test(token);return isNumber(
token)?{kind:"tolerance",token,stricter:isDigits?1:-1}:void 0}function comparedBy(link){const args=argumentsOf(link).filter(arg=>arg.join("")!=="t"),count2=TAKES_ONE.
test(link.name)?1:TAKES_TWO.test(link.name)?2:1/0;if(args.length<=count2)return args;const isMessage=arg=>arg.slice(0,4).some(isText)||/^(?:msg|message)$/.test(
arg[0]??""),message2=args.findIndex((arg,at)=>at>=count2&&isMessage(arg));return message2>=0?args.slice(0,message2):isText(args[0]?.[0]??"")?args.slice(1):args}
function codeRunBy(links){const[lambda]=links.flatMap(({args})=>args).flatMap(arg=>findAll(arg,"lambda"));return lambda?.lastNamedChild?.text.replace(/[\s{};]/g,
"")}function isVacuous(tokens){const isIdle=token=>isLiteral(token)||/^(?:\W+|t|eq|be|Is|EqualTo)$/.test(token);return tokens.length>0&&tokens.every(isIdle)}function alwaysFails(links){
const link=links.at(-1),call=`${link?.name}(${link?.args[0]?.text})`;return/(?:true|^assert|^ok)\(false\)$|false\(true\)$/i.test(call)}const RETRY=/retr(?:y|ies)|flak[ye]|rerun/i,
MODIFIERS=[["only",/^(?:only|focus|f(?:it|describe|context)|F[A-Z]\w+)$/],["skip",/^(?:skip\w*|runIf|todo|fixme|pending|fail\w*|x\w+|[XP][A-Z]\w+)$/]],OPTIONS=[
["only",/^:?(?:only|focus)\b(?!\W+false)/],["skip",/^:?(?:skip|todo|fails|pending|Pending)\b(?!\W+false)|^:?(?:if|unless|enabled\w*)\b(?!\W+true)/],["retry",/^:?\w*(?:retr(?:y|ies)|flak[ye])\w*\b(?!\W+0\b)/i]],
SWALLOWING_CALL=/(?:^|\.)(?:runCatching|catch_unwind|suppress)\b/,PASSES_ON=/^(?:raise|done|reject)$/;function escapes_escape(kind,node,tokens=syntax_tokensOf(node)){
return{kind,tokens,quote:firstLineOf(node)}}function markText({text}){return text.replace(/^(?:@(?:file:)?|#!?\[|\/\/ ?)/,"")}function escapesOfMarks(marks,{grammar,
skipMark}){return marks.flatMap(mark=>{const text=markText(mark),skips=skipMark?.test(text)===!0;if(is(mark,"comment")){const tokens=(text.replace(/^\S+/,"build").
match(/[\w.]+|!|&&|,/g)??[]).map(tag=>tag===","?"&&":tag);return skips&&grammar==="go"?escapes_escape("skip",mark,tokens):[]}return RETRY.test(/^[\w.:]*/.exec(text)?.[0]??
"")?escapes_escape("retry",mark):skips?escapes_escape("skip",mark):[]})}function escapesOfModifiers(call,links){return links.flatMap(({name,args:[first]})=>{const kind=MODIFIERS.
find(([,pattern])=>pattern.test(name))?.[0],condition=first&&name.endsWith("If")?[name,...syntax_tokensOf(first)]:[];return kind?escapes_escape(kind,call,condition):
[]})}function escapesOfOptions(args){return args.flatMap(arg=>arg.type==="object"?partsOf(arg):arg).flatMap(option=>{const kind=OPTIONS.find(([,pattern])=>pattern.
test(option.text))?.[0];return kind?escapes_escape(kind,option):[]})}function escapesOfSetting(call,links){const path=pathOf(links);return/^(?:this|jest|vi|test)\./.
test(path)?RETRY.test(path)?[escapes_escape("retry",call)]:/config/i.test(path)?escapesOfOptions(links.flatMap(({args})=>args)):[]:[]}function escapesOfWrapper(call,links,language){
const path=pathOf(links);if(SWALLOWING_CALL.test(path))return[escapes_escape("catch",call,[])];if(/^(?:with_?)?retry/i.test(links.at(-1)?.name??""))return[escapes_escape(
"retry",call,[])];const handler=handlerIn(links);return handler&&!passesOn(handler,language)?[escapes_escape("catch",handler,[])]:[]}function handlerIn(links){const listens=({
name,args})=>/^on(?:ce)?$/.test(name)&&/^.error.$/.test(args[0]?.text??"");return links.find(link=>link.name==="catch"||listens(link))?.args.at(-1)}function escapesOfHandlers(handlers,language){
return handlers.filter(handler=>!passesOn(handler,language)).map(handler=>{const[header=""]=firstLineOf(handler).split(/[{#]|:$/,1);return escapes_escape("catch",
handler,header.match(/\b[A-Z]\w*/g)??[])})}function passesOn(node,language){const passes=part=>passesOn(part,language);if(is(node,"throw","assert"))return!0;if(is(
node,"branch")){const arms=partsOf(node).filter(part=>!conditionOf(node)?.equals(part));return arms.length>1&&arms.every(passes)}if(!is(node,"call","member","na\
me"))return partsOf(node).some(passes);const links=is(node,"name")?[{name:node.text,args:[]}]:chainOf(node),path=pathOf(links);return PASSES_ON.test(path)||language.
failure.test(path)?!0:language.assertion.test(path)&&!isVacuous(links.flatMap(argumentsOf).flat())}const CHOSEN_CALL=/^(?:(?:it|test|describe)(?:If|Unless|Skip|On|Or)\w*|maybe(?:It|Test|Describe)?\(|\([^\n]*\b(?:it|test|describe)\.skip\b)/,
LISTS=["list","element_value_array_initializer","collection_literal"];function headingOfDeclaration(node,preceding,language,mayBeTest){const{testName,testMark,caseMark}=language,
own=partsOf(node).filter(part=>is(part,"markList")).flatMap(partsOf),marks=[...preceding,...own.filter(part=>is(part,"ownMark"))],matching=pattern=>marks.filter(
mark=>pattern?.test(markText(mark))),name=syntax_nameOf(node),hasTestMark=matching(testMark).length>0,isTest=is(node,"function")&&(hasTestMark||mayBeTest&&testName?.
test(name)===!0),isCompiledHelper=language.grammar==="rust"&&is(node,"function")&&!isTest;return{name,isTest,isMarked:hasTestMark||matching(/^cfg\(.*\btest\b/).
length>0,escapes:isCompiledHelper?[]:escapesOfMarks(marks,language),cases:matching(caseMark).flatMap(mark=>{const[list2]=mark.descendantsOfType(LISTS);return list2?
partsOf(list2):mark}),body:partsOf(node).filter(part=>!is(part,"markList"))}}function headingOfCall(call,links,{testCall,skipCall}){const path=pathOf(links),isChosen=testCall!==
void 0&&CHOSEN_CALL.test(call.text.slice(0,200));if(!isChosen&&!testCall?.test(path))return;const args=links.flatMap(link=>link.args),body=args.findLast(arg=>is(
arg,"lambda")||arg.type==="block"),table=links.find(({name})=>name==="each"||name==="for")?.args[0],rest=args.filter(arg=>arg!==body&&arg!==table),title=rest.find(
({text})=>/^["'`]/.test(text))??(links[0]?.name?rest[0]:void 0),mayLackBody=/^(?:test|it)\b/.test(path)&&!skipCall.test(path);if(!title||!(body||mayLackBody))return;
const isBanged=call.text.startsWith('"!');return{name:title.text.replace(/^["'`]|["'`]$/g,"").slice(isBanged?1:0),isTest:!/describe|context|suite/i.test(path||firstWordsOf(
call)),isMarked:!1,escapes:[...isChosen||isBanged?[escapes_escape("skip",call,[])]:escapesOfModifiers(call,links),...escapesOfOptions(rest.filter(arg=>arg!==title))],
cases:table&&!is(table,"name")?partsOf(table):[],body:body?[body]:[]}}function firstWordsOf({text}){return text.split(/["'`]/,1).join("")}function within(scope,escapes){
return escapes.length>0?{...scope,escapes:[...scope.escapes,...escapes]}:scope}function conditionsIn({escapes}){return escapes.flatMap(({kind,tokens})=>kind==="\
condition"?tokens:[])}function addCheck(node,kind,reading,{unit,escapes,inTests},quote=firstLineOf(node)){inTests&&(unit.checks.push({...reading,kind,escapes,quote}),
unit.doesWork=!0)}function helpersIn(root,{assertion,failure}){const asserts=name=>assertion.test(name)||failure.test(name),lambdas=root.descendantsOfType("vari\
able_declarator").filter(one=>is(one.lastNamedChild,"lambda")),helpers=[...findAll(root,"function"),...lambdas].filter(({text})=>text.match(/[\w.]+/g)?.some(asserts));
return new Set(helpers.map(syntax_nameOf))}const EXPECTED=/^(?:(?:let|const|val|var|mut) )*(?:want|expect|exp\b|tolerance|epsilon)/i,SKIPS_THE_MODULE=/^(?:pytestmark\b[^]*(?:skip|xfail)|__test__ = False|collect_ignore)/,
GO_TABLE=/^(?:\[\]|map\[\w+\])struct/;function readUnits(root,file){const{path}=file,unit={path,name:"",fullName:"",isTest:!1,text:"",quote:"",escapes:[],checks:[],
doesWork:!1},units=[unit];return visitAll(root.namedChildren,{file,units,unit,inTests:isTestCode(path),escapes:[]}),units}function visitAll(nodes,scope){const{unit,
file}=scope,exits=[],marks=[],checksBefore=unit.checks.length;for(const node of nodes)if(is(node,"fileMark","comment"))unit.escapes.push(...escapesOfMarks([node],
file.language));else if(is(node,"mark"))marks.push(node);else{const followsCheck=is(node,"exit")&&scope.escapes.length>0&&unit.checks.length>checksBefore,found=visit(
node,within(scope,exits),marks.splice(0));followsCheck||exits.push(...found)}return exits}function visit(node,outer,marks=[]){const{language}=outer.file;if(is(node,
"function","container"))return visitUnit(node,headingOfDeclaration(node,marks,language,outer.inTests&&!outer.unit.isTest),outer),[];const scope=within(outer,escapesOfMarks(
marks,language).map(one=>({...one,kind:"condition"})));if(is(node,"branch"))return visitBranch(node,scope);if(is(node,"call"))visitCall(node,chainOf(node),scope);else if(language.
grammar==="ruby"&&isBareCall(node))visitCall(node,[{name:node.text,args:[]}],scope);else if(is(node,"assert"))visitAssert(node,scope);else return visitParts(node,
scope);return[]}function isBareCall(node){return is(node,"name")&&/statement|^then|modifier/.test(node.parent?.type??"")}function visitParts(node,scope){readData(
node,scope);const parts=node.namedChildren,handlers=parts.filter(part=>is(part,"handler")),swallowing=escapesOfHandlers(handlers,scope.file.language);node.type===
"with_statement"&&/^with [\w.]*suppress\(/.test(node.text)&&swallowing.push(escapes_escape("catch",node,[]));const exits=[...visitAll(parts.filter(part=>!handlers.
includes(part)),within(scope,swallowing)),...handlers.flatMap(handler=>visitAll(handler.namedChildren,scope))];return is(node,"lambda")?[]:is(node,"exit")?/^return (?:fmt\.Errorf|errors\.New)/.
test(node.text)?(addFailure(node,scope,"helper"),[]):[escapes_escape("exit",node,conditionsIn(scope))]:exits}function readData(node,scope){is(node,"binding")?SKIPS_THE_MODULE.
test(node.text)?scope.unit.escapes.push(escapes_escape("skip",node)):EXPECTED.test(node.text)&&syntax_tokensOf(node).some(isLiteral)&&addData([node],"value",scope):
node.type==="composite_literal"&&GO_TABLE.test(node.text)&&node.lastNamedChild&&addData(partsOf(node.lastNamedChild),"case",scope)}function addData(nodes,kind,scope){
for(const node of nodes)addCheck(node,kind,readValue(syntax_tokensOf(node)),{...scope,escapes:[]})}function visitUnit(node,heading,outer){const{name,isTest}=heading,
{text}=node,around=[...outer.unit.escapes,...outer.escapes.filter(({kind})=>kind!=="catch")],unit={path:outer.file.path,name,fullName:`${outer.unit.fullName}
${name}`,isTest,text,quote:text.split(`
`,20).find(line=>line.includes(name))?.trim()??"",escapes:[...around,...heading.escapes.map(one=>spelledOut(one,node))],checks:[],doesWork:!1},scope={...outer,unit,
escapes:[],inTests:outer.inTests||heading.isMarked};scope.inTests&&scope.units.push(unit),outer.unit.doesWork=!0,addData(heading.cases,"case",scope),scope.file.
unchanged.has(text)||visitAll(heading.body,scope)}function spelledOut(option,{tree}){if(option.tokens.join()!=="skip")return option;const variable=findAll(tree.
rootNode,"binding").find(({text})=>text.startsWith("skip ="));return variable?{...option,tokens:syntax_tokensOf(variable)}:option}function visitBranch(node,scope){
const condition=conditionOf(node);if(!condition)return[];const tokens=[...node.type.startsWith("unless")?["!"]:[],...syntax_tokensOf(condition)],alternative=node.
childForFieldName("alternative"),isHeader=part=>part.equals(condition)||part.startIndex<condition.startIndex&&!node.type.endsWith("modifier"),isOtherwise=part=>is(
part,"otherwise")||alternative?.equals(part)===!0,parts=partsOf(node),body=parts.filter(part=>!isHeader(part)&&!isOtherwise(part));return visitAll(parts.filter(
isHeader),scope),[...visitAll(body,within(scope,[escapes_escape("condition",node,tokens)])),...visitAll(parts.filter(isOtherwise),within(scope,[escapes_escape("\
condition",node,["!",...tokens])]))]}function visitAssert(node,scope){const tokens=partsOf(node).slice(0,1).flatMap(syntax_tokensOf);/^false$/i.test(tokens.join())?
addFailure(node,scope):isVacuous(tokens)||addCheck(node,"assertion",readCondition(tokens),scope)}function visitCall(node,links,scope){const{language,helpers}=scope.
file,heading=scope.inTests?headingOfCall(node,links,language):void 0;if(heading){visitUnit(node,heading,scope);return}const path=pathOf(links),args=links.flatMap(
link=>link.args),asserts=language.assertion.test(path);if(scope.unit.escapes.push(...escapesOfSetting(node,links)),language.skipCall.test(path)){const tokens=[...conditionsIn(
scope),links.at(-1)?.name??"",...args.flatMap(syntax_tokensOf)];scope.unit.escapes.push(escapes_escape("skip",node,tokens))}else language.failure.test(path)||asserts&&
alwaysFails(links)?addFailure(node,scope):asserts?addAssertion(node,links,scope):(scope.unit.doesWork=!0,helpers.has(path.replace(/^(?:self|this)\./,""))&&addCheck(
node,"helper",{...readCall(links),strength:void 0},scope));const inner=asserts?args.filter(arg=>findAll(arg,"lambda").length>0):args,wrapped=within(scope,escapesOfWrapper(
node,links,language));for(const arg of inner)visit(arg,arg===handlerIn(links)?scope:wrapped)}function addAssertion(node,links,scope){const start=links.findIndex(
(_,at)=>scope.file.language.assertion.test(pathOf(links.slice(0,at+1)))),hasSubject=links.slice(0,start).some(({name})=>!/^(?:self|this|t|it|chai|Assert\w*)$/.test(
name)),hasFunction=links.some(({args})=>args.some(arg=>is(arg,"lambda")));(hasSubject||hasFunction||!isVacuous(links.flatMap(argumentsOf).flat()))&&addCheck(node,
"assertion",readCall(links,start),scope)}function addFailure(node,scope,kind="assertion"){const condition=scope.escapes.findLast(one=>one.kind==="condition");if(condition&&
isVacuous(condition.tokens))return;const escapes=scope.escapes.filter(one=>one!==condition);addCheck(node,kind,readFailure(condition?.tokens??["fail"]),{...scope,
escapes},condition?.quote)}const SNAPSHOT=/\.(?:snap|golden|ambr)$|\.(?:approved|verified)\.\w+$/,OTHER_TEST=/(?:Tests?|_tests?|_spec|\.test|\.spec)\.\w+$|(?:^|\/)test_[^/]+$|\.(?:bats|phpt|t)$|features\/.*\.feature$/,
OTHER_CODE=/\.(?:php|swift|c|cc|cpp|m|scala|groovy|exs?|dart|lua|sh|bats|feature|phpt|t|pl|hs|clj|fs|vb|zig)$/,RUST_TEST=/#\[(?:cfg\(.*)?(?:\w+::)*test\b/,NEARBY_LINES=20;
async function weakenedTests(patch,versions){const addedLines=new Set(patch.flatMap(({added})=>added.map(({text})=>text.trim()))),reads=[],found=[];for(const file of patch){
const{path,removed}=file,read2=await readTests(file,versions);read2&&reads.push(read2),file.change==="deleted"&&found.push(...movedOutOfReach(file,patch));const quote=removed.
map(({text})=>text.trim()).find(line=>line&&!addedLines.has(line));quote&&(SNAPSHOT.test(path)?found.push({path,reason:"changes an expected value",quote}):(read2?.
isUnreadable??(OTHER_CODE.test(path)&&OTHER_TEST.test(path)))&&found.push({path,reason:"loses lines, and cannot be parsed as tests",quote,removes:!0}))}const addedText=patch.
filter(({path})=>isTestCode(path)||path.endsWith(".rs")).flatMap(({added})=>added.map(({text})=>text)).join(`
`),before=reads.flatMap(read2=>read2.before),after=reads.flatMap(read2=>read2.after);return[...compareUnits(before,after,addedText),...found]}async function readTests(file,versions){
const{path}=file,language=languageOf(path);if(!language||!(isTestCode(path)||language.grammar==="rust"))return;const oldText=await versions.read("before",path)??
"",newText=await versions.read("after",path)??"";if(!isTestCode(path)&&!RUST_TEST.test(oldText+newText))return;const{parse}=await Promise.all([__webpack_require__.
e(33),__webpack_require__.e(382)]).then(__webpack_require__.bind(__webpack_require__,10382)),oldTree=await parse(language.grammar,oldText),newTree=await parse(language.
grammar,newText);try{const roots={before:oldTree.rootNode,after:newTree.rootNode},unchanged=unchangedIn(roots,language),unitsOf=root=>readUnits(root,{path,language,
unchanged,helpers:helpersIn(root,language)});return{before:unitsOf(roots.before),after:unitsOf(roots.after),isUnreadable:isUnreadable(file,roots)}}finally{oldTree.
delete(),newTree.delete()}}function unchangedIn({before,after},{testCall}){const textsIn=root=>(testCall?findAll(root,"function","call"):findAll(root,"function")).
filter(({startPosition,endPosition})=>endPosition.row>startPosition.row).map(({text})=>text),old=new Set(textsIn(before));return new Set(textsIn(after).filter(text=>old.
has(text)))}function isUnreadable({added,removed},{before,after}){if(!before.hasError&&!after.hasError)return!1;if(!before.hasError||removed.length>added.length)
return!0;const errors2=before.descendantsOfType("ERROR"),isNear=(row,{startPosition,endPosition})=>row>startPosition.row-NEARBY_LINES&&row<endPosition.row+NEARBY_LINES;
return before.endPosition.row<NEARBY_LINES||removed.some(({number})=>errors2.some(error=>isNear(number,error)))}function movedOutOfReach({path,removed},patch){const named=name=>languageOf(
name)?.testFiles.test(name.replace(/.*\//,""))===!0,text=removed.map(line=>line.text).join(`
`),copy=patch.find(({added})=>added.length===removed.length&&added.map(line=>line.text).join(`
`)===text);return copy&&named(path)&&!named(copy.path)?[{path,reason:`becomes ${copy.path}, which is not named as a test`}]:[]}function undoings(patch,prFiles){
return patch.flatMap(({path,added,removed})=>{const diff=prFiles.find(file=>file.path===path)?.patch;if(!diff||(0,file_kind.em)(path))return[];const textsOf=lines=>lines.
map(({text})=>text.replace(/\s+/g,"")).filter(Boolean),[puts,takes]=[textsOf(added),textsOf(removed)],isUndone=part=>{const change=(0,hunks.F)(part),[wrote,replaced]=[
textsOf(change.added),textsOf(change.removed)],[news,olds]=[wrote.filter(line=>!replaced.includes(line)),replaced.filter(line=>!wrote.includes(line))],isGone=news.
every(line=>takes.includes(line)&&!puts.includes(line)),isBack=olds.length>0?olds.every(line=>puts.includes(line)):part===diff&&puts.length===0;return news.length+
olds.length>0&&isGone&&isBack};return[diff,...diff.split(/^(?=@@ )/m)].some(isUndone)?{path,reason:"undoes the PR's own change",quote:(removed[0]??added[0])?.text.
trim(),removes:!0}:[]})}async function guardPatch(patch,versions,rules){const{failing=[],prFiles=[],mayRemoveIn=[]}=rules,doubts=[...await weakenedTests(patch,versions),
...await specialCases(patch,versions,failing),...undoings(patch,prFiles),...await newSuppressions(patch,versions),...await weakenedSettings(patch,versions),...unreadableFiles(
patch),...submodules(patch)].filter(({path,removes})=>!(removes&&mayRemoveIn.includes(path))),isFailing=doubt=>failing.some(text=>names(text,doubt)),objections=[
...hazardsOf(patch,rules).map(one=>({...one,verdict:"refuse"})),...doubts.filter(isFailing).map(one=>({...one,reason:`${one.reason}, which is failing`,verdict:"\
refuse"})),...doubts.filter(one=>!isFailing(one)).map(one=>({...one,verdict:"hold"}))],distinct=new Map(objections.toReversed().map(one=>[`${one.path} ${one.quote??
one.reason}`,one]));return objections.filter(one=>distinct.get(`${one.path} ${one.quote??one.reason}`)===one)}function hazardsOf(patch,rules){return[...protectedPaths(
patch,rules.protectedPaths),...escapingLinks(patch),...leakedSecrets(patch,rules.secrets),...conflictMarkers(patch),...oversize(patch,rules.maxChangedLines??1/0)]}
function describeViolation({path,reason},secrets){return(0,text_secrets.E$)(`${path} ${reason}`.trim(),secrets)}function names(failure,{path,silenced}){if(silenced===
void 0)return!1;const[title=""]=failure.split(": ",1),file=/[\w./-]+\.(?:[cm]?[jt]sx?|py|rb)\b/.exec(title)?.[0];return file===void 0?silenced!==""&&(0,words.Vf)(
title,silenced):path.endsWith(external_node_path_.posix.basename(file))&&(0,words.Vf)(title.replace(file,""),silenced)}const MAX_CHANGED_LINES=1e3;async function guardCommit(checkout,{
sha,...rules}){await checkout.fetch(sha);const parent=/^parent (\w+)/m.exec(await checkout.text(["cat-file","commit",sha]))?.[1]??sha;await checkout.fetch(parent);
const patch=await checkout.patch(parent,sha);return(await guardPatch(patch,checkout.versions(parent,sha),{...rules,maxChangedLines:MAX_CHANGED_LINES})).map(one=>describeViolation(
one,rules.secrets))}var observer=__webpack_require__(13954);async function openAdvance(read2){const{host,settings,pr}=read2,{github,secrets,run}=host,{repo}=pr.
snapshot,{number}=pr.snapshot.pr,options={store:host.storeFor(settings,pr.snapshot),repo,pr:number,secrets,onChange:host.onJournalChange},journal=await journal_journal.
CQ.open(options,(0,journal_store.Jj)(pr.snapshot)),shadow=settings.mode==="shadow",record=fact=>{journal.append({at:github.now,run,head:pr.snapshot.head.sha,shadow,
...fact})},tokensLeft=async()=>{const day=(0,time.kb)(github.now),here=(0,spending.ky)(day,(0,decide.L)(inputsOf(advance)).receipt.spending),elsewhere=await needs["\
tokens-elsewhere"]?.({pr:number,day});return(0,spending.bD)(settings,here,elsewhere??0).left},bench=new Workbench({...host,hostEnv:host.env,settings,record,tokensLeft}),
performer=new perform.P({...host,shadow,record,checkout:()=>bench.checkout()}),needs=(0,run_needs.readingNeeds)(host,settings,repo.defaultBranch),reading={...needs,
standing:({number:number2})=>new observer.n(host,settings,needs,pr.reader).summaryOf(number2),"commit-guard":async args=>guardCommit(await bench.checkout(),{...args,
secrets}),"clean-merge":async args=>(await bench.checkout()).isCleanMerge(args,pr.snapshot.base.sha),conflicts:async({head,other})=>(await(await bench.checkout()).
merge(head,other)).conflicts},advance={...read2,journal,record,bench,performer,reading};return advance}function inputsOf({host,settings,origin,pr,journal}){const{
snapshot,liveAnswers}=pr,shadow=settings.mode==="shadow",memory=(0,core_memory.I9)({run:host.run,shadow,entries:journal.entries,liveAnswers});return{snapshot,memory,
settings,origin}}function recordObstacle({record,settings},obstacle){const{what,message:reason,output}=obstacle;record({type:"obstacle",what,reason,output,tooling:(0,core_memory.
Sq)(settings)})}async function workFor(run,{manifest,protectedPaths:protectedPaths2,gates,repairs}){const{bench,host}=run,{snapshot,memory,settings}=inputsOf(run);
if(snapshot.pr.fork)throw new Error("A fork's code must never be checked out.");const checkout=await bench.checkout();await checkout.switchTo(snapshot.head.sha);
let files;const prFiles=()=>files??=(0,changes.UA)(host.github,snapshot.pr.number),[journal,tooling]=[memory.entries,(0,core_memory.Sq)(settings)],isRed=gates.some(
({concern})=>concern==="red-ci")||repairs.some(({item})=>item.kind==="gate");return{bench,checkout,snapshot,manifest,protectedPaths:protectedPaths2,journal,tooling,
isRed,items:repairs.map(({item})=>item),prFiles}}function learn(run,only){return(0,run_needs.decideAndLearn)({decide:()=>(0,decide.L)(inputsOf(run)),learn:need=>remember(
run,run.reading,need)},({kind})=>only?kind===only:model_need.Qo[kind].cost!=="work")}async function learnByWork(run,decision,need){const hadAllTheTime=!run.journal.
entries.some(entry=>entry.run===run.host.run&&entry.type==="learned"&&entry.kind==="gate-run"),work2=await workFor(run,decision),table={"gate-run":({head,command})=>run.
bench.runGate(head,command),reproduction:args=>reproduce(work2,args),judgment:args=>judgeGates(work2,args),review:args=>reviewChange(work2,args,(0,core_memory.Bw)(
inputsOf(run).memory,"review"))};try{await remember(run,table,need)}catch(error){if(error instanceof Obstructed)recordObstacle(run,error);else if(error instanceof
OutOfTime){const fallback=answersWithoutTime(hadAllTheTime);need.kind in fallback&&await remember(run,fallback,need)}else if(!(error instanceof OutOfTokens))throw error}}
function answersWithoutTime(hadAllTheTime){const stopped={passed:!1,output:`Stopped, since ${TIME_IS_UP}.`};return{reproduction:()=>Promise.resolve({outcome:"un\
proven",why:TIME_IS_UP}),...hadAllTheTime&&{"gate-run":()=>Promise.resolve(stopped)}}}async function remember({record,pr},table,need){const[key,answer]=[(0,core_memory.
uS)(need),await(0,run_needs.meet)(table,need)];model_need.Qo[need.kind].kept?record({type:"learned",kind:need.kind,key,answer}):pr.liveAnswers.set(key,answer)}var other_job=__webpack_require__(
84464),advance_result=__webpack_require__(80066),consent=__webpack_require__(5509),model_receipt=__webpack_require__(53717),own_comments=__webpack_require__(71657);
function troubleOf(sources,{message:message2,isOutage}){const[own]=(0,own_comments.SO)({ownComments:(0,own_comments.po)(sources)},"status"),{now}=sources.snapshot,
since=own?.marker.troubleSince??now,status=isOutage&&now<since+time.d_?"pending":"needs-human",reason=`The PR could not be judged: ${(0,words.em)((0,words.TN)(message2,
600))}`,standing={status,reason,since,concern:status==="pending"?null:"question",turn:status==="pending"?"babysit-pr":"maintainers",next:status==="pending"?"The\
 next run tries again.":"See the workflow's last run."},last=own?.marker.receipt,receipt=last?{...last,standing,lookAgainAt:model_receipt.Q}:null;return{status,
reason,since,receipt,statusComment:own?.comment??null}}var without_secrets=__webpack_require__(40110),failures=__webpack_require__(8112),report_status=__webpack_require__(
16934),status_text=__webpack_require__(90134);async function writeStatusComment({pr:{snapshot},host,performer,settings,record},decision){const shadow=settings.mode===
"shadow",{receipt,statusComment:existing}=decision;if(snapshot.pr.state!=="open"&&!decision.lastReceipt&&performer.performed.length===0||snapshot.unread.length>
0&&!existing||decision.consent.work==="none"&&!existing)return!1;if(shadow?(0,digest.br)((0,text_secrets.$I)(receipt,host.secrets))===(0,digest.br)((0,text_secrets.
$I)(decision.lastReceipt,host.secrets)):(0,status_text.x)(decision,host.secrets))return!0;const effect=statusEffect(existing,(0,status_text.q)(decision,host.secrets,
{shadow}),receipt.head),{outcome}=await(shadow?performer.perform(effect,snapshot):performer.attempt(effect,snapshot));return shadow&&record({type:"receipt",receipt}),
outcome==="done"||outcome==="shadowed"}async function reportTrouble(run,error){const{pr:{snapshot},host,performer,settings}=run;if(settings.mode==="shadow"||error instanceof
failures.JH||snapshot.pr.state!=="open")return null;const isExpected=[errors.yo,errors.ad,failures.P_].some(kind=>error instanceof kind),message2=(0,text_secrets.
E$)(`${isExpected?"":"Internal error: "}${(0,errors.bD)(error)}`,host.secrets);try{const inputs=inputsOf(run),trouble=troubleOf({...inputs,know:(kind,args)=>inputs.
memory.answers.get((0,core_memory.uS)({kind,args}))},{message:message2,isOutage:error instanceof errors.ad}),{statusComment:existing}=trouble,mayPost=!run.settingsError&&
(0,consent.sp)(snapshot.pr,settings)&&snapshot.unread.length===0&&!performer.performed.some(({effect})=>effect.key.startsWith(model_effect.j)),body=(0,without_secrets.
K)((0,report_status.Bc)(trouble),host.secrets);return(existing?existing.body!==body:mayPost)&&await performer.attempt(statusEffect(existing,body,snapshot.head.sha),
snapshot),trouble}catch(second){return host.log.warn(`The status comment could not be brought up to date: ${(0,errors.bD)(second)}`),null}}function statusEffect(existing,body,head){
return{write:existing?{kind:"edit-comment",comment:existing.id,body}:{kind:"comment",body},key:model_effect.j+(0,digest.br)(body),head,summary:"write the status\
 comment"}}const DIED="its run ended before the repair did";class PaidWork{run;lost;isOnRecord=!1;constructor(run){this.run=run}async mayStart(decision,repairs){
if(this.isOnRecord)return!0;const{run}=this;let problem="The journal is turned off.";if(run.settings.journal!=="none"){if(!this.lost){this.lost=await this.attemptsOfLostRuns();
for(const attempt of this.lost)run.journal.append(attempt);if(this.lost.length>0)return!1}try{return await this.save(this.lost,repairs),this.isOnRecord=!0}catch(error){
problem=`The journal cannot be saved: ${(0,errors.bD)(error)}`}}if(this.isOnRecord=run.settings.mode==="live"&&await writeStatusComment(run,decision),!this.isOnRecord){
const reason=`No model was called, since its cost could not be recorded. ${problem}`;recordObstacle(run,new Obstructed("journal",reason))}return!1}countDeath(repairs,error){
const{journal,host,record}=this.run,ours={entries:journal.entries.filter(({run})=>run===host.run)};if((error instanceof errors.ad||error instanceof errors.yo)&&
(0,core_memory.Mc)(ours,"model-call").length===0)return;const settled=(0,core_memory.Mc)(ours,"attempt").filter(({tool,result})=>result==="fixed"||tool==="agent"&&
result!=="rejected");this.deathsOf(repairs).filter(({item})=>!settled.some(tried=>tried.item===item)).forEach(record)}open(store){const{host,pr:{snapshot}}=this.
run,pr=snapshot.pr.number,options={store,pr,repo:snapshot.repo,secrets:host.secrets};return journal_journal.CQ.open({...options,name:(0,journal_journal.jL)(pr)},
(0,journal_store.Jj)(snapshot))}async attemptsOfLostRuns(){const{journal,host,settings}=this.run,started=await this.open(host.storeFor(settings)),accounted=new Set(
journal.entries.filter(entry=>entry.type==="run"||entry.type==="attempt"&&entry.tool==="agent").map(({run})=>run));return(0,core_memory.Mc)(started,"attempt").filter(
({run})=>!accounted.has(run))}async save(lost,repairs){const{host,pr,settings}=this.run,started=await this.open({...host.storeFor(settings),copies:()=>[]});for(const attempt of lost)
started.append(attempt);const[head,shadow]=[pr.snapshot.head.sha,settings.mode==="shadow"],stamp={at:host.github.now,run:host.run,head,shadow},facts=repairs.length>
0?this.deathsOf(repairs):[{type:"first-sight"}];for(const fact of facts)started.append({...stamp,...fact});await started.save()}deathsOf(repairs){const tooling=(0,core_memory.
Sq)(this.run.settings);return repairs.map(({item})=>({type:"attempt",...tryOf(item,"agent","rejected",{reason:DIED}),tooling,commit:null}))}}function mayStillPush(before,now,items){
return allowsPush(before.snapshot,now)&&isStillWanted(items,before.decision,now.decision)}function isStillWanted(items,before,now){const isOpen=({gates},item)=>gates.
some(({finding})=>finding?.source===item);return now.receipt.lastCommandAt===before.receipt.lastCommandAt&&now.consent.withdrawnAt===before.consent.withdrawnAt&&
now.consent.work===before.consent.work&&items.every(item=>isOpen(now,item)||!isOpen(before,item))}function allowsPush(before,{snapshot:now,decision}){return now.
head.sha===before.head.sha&&now.head.exists&&now.base.ref===before.base.ref&&(before.pr.autoMerge||!now.pr.autoMerge)&&!["skipped","merged","closed"].includes(decision.
receipt.standing.status)&&!decision.gates.some(({blocks,verdict})=>blocks==="branch"&&verdict!=="passed")}var markdown=__webpack_require__(54285);const MAX_SUBJECT=72;
function commitMessage(fixes,{signOff,secrets,isHeld=!1}){const byModel=fixes.some(({tool,suggester,isRegenerated})=>tool==="agent"?!isRegenerated:suggester?.bot),
trailers=[...fixes.map(({item,paths:[first=null]})=>{const path=item.kind==="finding"?first:null;return(0,trailer.pp)({item:item.id,causes:item.causes,path,askedAt:item.
askedAt})}),...isHeld?[(0,trailer.Ey)("person")]:byModel?[]:[(0,trailer.Ey)("tool")],...new Set(fixes.flatMap(({suggester})=>suggester?coAuthor(suggester):[])),
...signOff?[`Signed-off-by: ${actor.xr.name} <${actor.xr.email}>`]:[]],shown=(0,text_secrets.$I)(fixes,secrets),body=(0,markdown.e5)([...new Set(shown.map(fixSummary))].
map(inert));return`${(0,markdown.qN)(inert(subject(shown)),body,trailers.join(`
`))}
`}function fixSummary({item,note}){const about=item.check??(item.kind==="finding"?`Review of ${(0,words.ik)(item.path&&commit_message_plain(item.path),item.line)}`:
item.kind);return`${(0,words.TN)(about,100)}: ${(0,words.em)(note)} ${proofOf(item)}`.trim()}function commit_message_plain(path){return/^[\p{L}\p{N} _$+./()[\]-]+$/u.
test(path)?path:"a file"}function proofOf({proof}){if(!proof)return"";if(proof.outcome==="unproven")return`The fix is not proven, since ${proof.why}.`;const command=`\
\`${(0,words.TN)(onOneLine(proof.command.script).replaceAll("`","'"),200)}\``;return proof.outcome==="reproduced"?`${command} failed before and passes now.`:`Th\
e fix is not proven, since ${command} passes here without it too.`}function onOneLine(script){return script.replaceAll(`\\
`," ").split(`
`).map(line=>line.trim()).filter(line=>line!==""&&!line.startsWith("#")).map(line=>/(?:\b(?:then|else|do)|[;&|{(])$/.test(line)?line:`${line};`).join(" ").replace(
/;$/,"")}function subject(fixes){if(fixes.some(({item})=>item.kind==="conflict"))return"chore: merge the base branch and resolve conflicts";const files=(0,words.
c3)([...new Set(fixes.flatMap(({paths})=>paths.map(path=>commit_message_plain(external_node_path_.posix.basename(path)))))],2);if(fixes.every(({tool})=>tool==="\
suggestion"))return(0,words.TN)(`fix: apply ${(0,words.U9)(fixes.length,"review suggestion")} to ${files}`,MAX_SUBJECT);const notes=new Set(fixes.map(({note})=>note)),
[first=""]=(fixes.find(({tool})=>tool==="agent")??fixes[0])?.note.split(/(?<!\b(?:e\.g|i\.e|vs))[.;] |\.$/)??[],more=notes.size>1?`, and ${notes.size-1} more`:"",
what=first.split(" ").length<3?`change ${files}`:first.replace(/^[A-Z](?=[a-z]*\b)(?!\S*[./])/,letter=>letter.toLowerCase());return`fix: ${shortened(what,MAX_SUBJECT-
5-more.length)}${more}`}function shortened(text,length){if(text.length<=length)return text;const clause=[...text.matchAll(/, | (?:so|because|since|instead of|rather than|which) /g)].
map(({index})=>text.slice(0,index)).findLast(start=>start.length<=length&&start.split("`").length%2===1);return(0,words.TN)(clause&&clause.split(" ").length>=3?
clause:text,length)}function inert(text){return(0,words.VP)((0,words.TN)(text,1e3)).replace(/https?:\/\/\S+?\/(issue|pull)s?\/(?=\d)/gi,"$1 ").replace(/ ?#(?=\d)| ?\bGH-(?=\d)/gi,
" no. ").replace(/\[([^[\]]*(?:skip|\bno[ _-]?ci\b)[^[\]]*)\]/gi,"($1)").replace(/\*\*\*(NO_CI)\*\*\*/g,"$1").replace(/\b(skip-checks|[\w-]+-by|Babysit-\w+|BREAKING[ -]CHANGE|Release-As):/gi,
"$1").replace(/(?<!\w)@+(?=[\w-])/g,"")}function coAuthor({login:login2,bot,id:id2}){const name=bot?`${login2}[bot]`:login2;return`Co-authored-by: ${name} <${id2===
null?"":`${id2}+`}${name}@users.noreply.github.com>`}const SECTIONS=[{marker:/^<{7,} pr/,weight:1},{marker:/^\|{7,} /,weight:-1},{marker:/^={7,}\r?$/,weight:1},
{marker:/^>{7,} base/,weight:1}];function resolutionPatch(marked,resolved){const expected=new Map,ancestral=[];let[section,weight]=[0,1];for(const{number,text}of resolution_linesOf(
marked)){const next=SECTIONS[section];next?.marker.test(text)?[section,weight]=[(section+1)%SECTIONS.length,next.weight]:(expected.set(text,(expected.get(text)??
0)+weight),weight<0&&ancestral.push({number,text}))}const take=(text,step)=>{const left=expected.get(text)??0;return Math.sign(left)!==step?!1:(expected.set(text,
left-step),!0)},novel=resolution_linesOf(resolved).filter(({text})=>!take(text,1)),replaced=ancestral.filter(({text})=>take(text,-1));return{added:[...novel,...replaced],
removed:resolution_linesOf(marked).filter(({text})=>take(text,1))}}function resolution_linesOf(text){return text.split(`
`).map((line,index)=>({number:index+1,text:line}))}var repair=__webpack_require__(80156);const MAX_NOTE=600;async function checkAnswers(work2,round){const edited=(await work2.
checkout.changes(round.from,round.tree)).map(({path})=>path),checked2=[];for(const repair2 of round.open){const{item}=repair2,answer=round.answers.find(({id:id2})=>id2===
item.id),earlier=item.kind==="finding"&&answer?round.unclaimed.filter(path=>answer.paths.includes(path)):[],changed=[...new Set([...edited,...earlier])],touched=namedBy(
item,answer,changed);if(answer?.outcome==="fixed"||answer?.outcome==="already-fixed"&&answer.paths.some(path=>touched.includes(path)))checked2.push({touched,...await checkFix(
work2,round,{item,answer,changed})});else{const tried=answer?await checkWords(work2,repair2,answer,round.from):rejected(item,"it gave no verdict on this");checked2.
push({touched,tried})}}return checked2}function rejected(item,reason,feedback=""){return tryOf(item,"agent","rejected",{reason,feedback})}function namedBy(item,answer,changed){
const listed=(answer?.paths??[]).map(path=>external_node_path_.posix.normalize(path)),named=[...listed.filter(path=>path===item.path),...listed,item.path];return[
...new Set(named.flatMap(path=>changed.filter(one=>one===path)))]}async function checkFix(work2,{answers,from,tree,unclaimed},{item,answer,changed}){if(changed.
length===0)return{tried:rejected(item,"it claimed a fix and changed nothing")};const alone=answers.filter(({outcome})=>outcome==="fixed").length===1,paths=filesOfFix(
item,answer,{changed,alone,others:work2.items.map(({path})=>path)});if(paths.length===0)return{tried:rejected(item,`it claimed a fix and did not change ${item.path??
""}`,"If the fix is in another file, list that file in paths.")};const said=(0,words.TN)(answer.note,MAX_NOTE),isSound=said!==""&&!await falsehoodIn(work2,said,
{tree,changed}),since=paths.some(path=>unclaimed.includes(path))?work2.snapshot.head.sha:from,note=isSound?said:describePatch(await work2.checkout.patch(since,tree,
paths)),failedTrees=item.kind==="failure"||item.kind==="gate"?[await work2.checkout.treeOf(work2.snapshot.head.sha)]:[];return{tried:tryOf(item,"agent","fixed",
{reason:note,failedTrees}),fix:{item,tool:"agent",paths,note}}}function filesOfFix(item,answer,{changed,alone,others}){const inNote=claimsIn(answer.note).files.
flatMap(({path:name})=>changed.filter(path=>isNamedBy(path,name))),named=[...new Set([...namedBy(item,answer,changed),...inNote])];if(named.length>0)return named;
const unowned=changed.filter(path=>!others.includes(path));return item.path===null?unowned.length>0?unowned:changed:alone?changed.filter(isTestCode):[]}function describePatch(patch){
const files=patch.map(({path,added,removed})=>`${path} (+${added.length} \u2212${removed.length})`);return`Changed ${(0,words.c3)(files,3)}.`}async function checkWords(work2,{
item,guidance},answer,tree){const note=(0,words.TN)(answer.note,MAX_NOTE),falsehood=await falsehoodIn(work2,note,{tree,about:item.path}),overrules=guidance!==""&&
["declined","follow-up"].includes(answer.outcome),outcome=item.kind===(answer.outcome==="flaky"?"failure":"finding")&&!overrules?answer.outcome:"stuck";return(0,repair.
nK)(outcome)?outcome==="follow-up"&&!item.nonBlocking?rejected(item,"it put off a request that its writer did not call non-blocking"):note===""?rejected(item,"i\
t changed nothing and gave no reason"):falsehood?rejected(item,"its note named a file, line or commit that does not exist",falsehood):tryOf(item,"agent",outcome,
{reason:note}):tryOf(item,"agent",outcome,falsehood?{feedback:note}:{reason:note})}const MAX_OUTPUT=4e3;async function verify(work2,tree,items){const{bench}=work2,
script=bench.options.settings["verify-command"],proofs=items.flatMap(({proof})=>proof?.outcome==="reproduced"?proof.command:[]);if(script===null&&proofs.length===
0&&!await bearsOnSetup(work2,tree,items))return null;const setup=await setUpTree(work2,tree);if(!setup.passed)return{reason:"the patch fails setup-command",output:setup.
output};const verified=script===null?null:await bench.runOn(tree,{script});if(verified&&!verified.passed)return await requireWorkingVerify(work2,verified),{reason:"\
the patch fails verify-command",output:whatFailed(work2,verified)};for(const command of proofs){const ran=await bench.runOn(tree,command),proven=items.filter(({
proof})=>proof?.outcome==="reproduced"&&(0,digest.br)(proof.command)===(0,digest.br)(command));if(!ran.passed)return{reason:`${(0,words.TN)(command.script,100)}\
 still fails with the patch`,output:whatFailed(work2,ran),items:proven}}return null}function whatFailed({bench},{log,output}){if(log.length<=MAX_OUTPUT)return output;
const{failures:failures2,excerpt}=(0,diagnose.q)(`${(0,text_secrets.E$)(log,bench.options.secrets)}
##[error]Process completed with exit code 1.`);return failures2.some(({kind})=>kind==="test"||kind==="diagnostic")?`${(0,words.$Q)(failures2.map(({summary:summary2})=>summary2).
join(`
`),MAX_OUTPUT/4)}

${(0,words.$Q)(excerpt,MAX_OUTPUT/2)}
\u2026
${output.slice(-MAX_OUTPUT/5)}`:output}async function bearsOnSetup({bench,checkout,snapshot},tree,items){const command=bench.options.settings["setup-command"];if(command===
null)return!1;const changes2=await checkout.changes(snapshot.head.sha,tree);return items.some(({kind})=>kind==="failure")||changes2.some(({path})=>isInputOf(command,
path))}async function failsOnHead(work2){const script=work2.bench.options.settings["verify-command"];if(script===null)return null;await setUpHead(work2);const ran=await work2.
bench.runOn(work2.snapshot.head.sha,{script});return ran.passed?null:ran}async function requireWorkingVerify(work2,onPatch){const onHead=work2.isRed&&!onPatch.lacksTool?
null:await failsOnHead(work2);if(!onHead)return;const reason="verify-command fails on the untouched head too, so no patch can be checked.";throw new Obstructed(
"verify",reason,onHead.output)}async function fewerTests({bench},tree,items){for(const{proof}of items){if(proof?.outcome!=="reproduced"||proof.tests===void 0)continue;
const now=countTests((await bench.runOn(tree,proof.command)).log)??1/0,reason=`${(0,words.TN)(proof.command.script,100)} now runs ${(0,words.U9)(now,"test")} in\
 place of ${proof.tests}`;if(now<proof.tests)return[{path:"",reason}]}return[]}var external_node_buffer_=__webpack_require__(4573),parse_suggestion=__webpack_require__(
30715);async function flawOf(work2,suggestion,all){const{path,startLine,line,original}=suggestion,overlaps=other=>other.path===path&&other.startLine<=line&&startLine<=
other.line&&!isSameEdit(other,suggestion);if(all.some(overlaps))return"it overlaps another suggestion";const head=work2.snapshot.head.sha,bytes=await work2.checkout.
read(head,path);if(!bytes||!(0,external_node_buffer_.isUtf8)(bytes))return`${path} is not a UTF-8 text file in this head`;const text=bytes.toString(),edited=(0,parse_suggestion.
EB)(text,[suggestion]);if(edited===null)return"its lines are not in the file";if(edited===text)return"it changes nothing";if((0,parse_suggestion.BR)(text,suggestion))
return"it repeats the lines around its range";if(!original||original.commit===head)return null;await work2.checkout.fetch(original.commit);const seen=(await work2.
checkout.read(original.commit,path))?.toString()??"";return linesAt(seen,original)===linesAt(text,suggestion)?null:"its lines have changed since"}function linesAt(text,{
startLine,line}){return text.split(`
`).slice(startLine-1,line).join(`
`)}function isSameEdit(a,b){const edit=({path,startLine,line,lines})=>JSON.stringify([path,startLine,line,lines]);return edit(a)===edit(b)}async function writeSuggestions({
checkout,snapshot},suggestions){const distinct=suggestions.filter((one,index)=>suggestions.findIndex(other=>isSameEdit(one,other))===index);for(const path of new Set(
distinct.map(suggestion=>suggestion.path))){const text=(await checkout.read(snapshot.head.sha,path))?.toString()??"",edits=distinct.filter(suggestion=>suggestion.
path===path);await(0,promises_.writeFile)((0,external_node_path_.join)(checkout.folder,path),(0,parse_suggestion.EB)(text,edits)??text)}}async function lfsPaths(checkout,tree,paths){
const rules=new Map;for(const file of await checkout.paths(tree)){if((0,external_node_path_.basename)(file)!==".gitattributes"||file.split("/").includes(".."))continue;
const folder2=file.slice(0,-(0,external_node_path_.basename)(file).length),text=paths.some(path=>path.startsWith(folder2))&&await checkout.read(tree,file);text&&
rules.set(file,text)}if(![...rules.values()].some(text=>text.includes("lfs")))return[];const probe=await(0,promises_.mkdtemp)((0,external_node_path_.join)(checkout.
folder,"../attributes-"));try{await checkout.text(["init","--quiet","--template=",probe]);for(const[file,text]of rules)await(0,promises_.mkdir)((0,external_node_path_.
dirname)((0,external_node_path_.join)(probe,file)),{recursive:!0}),await(0,promises_.writeFile)((0,external_node_path_.join)(probe,file),text);const fields=(await checkout.
text(["-C",probe,"check-attr","-z","--stdin","filter"],paths.map(path=>`${path}\0`).join(""))).split("\0");return paths.filter((_path,index)=>fields[index*3+2]===
"lfs")}finally{await(0,promises_.rm)(probe,{recursive:!0,force:!0})}}async function lfsWrites(checkout,from,to){const written=(await checkout.changes(from,to)).
filter(({change,mode})=>change!=="deleted"&&mode.startsWith("100")).map(({path})=>path),before=await lfsPaths(checkout,from,written);return[...new Set([...before,
...await lfsPaths(checkout,to,written)])]}const MAX_KEPT_PATCH=12e3;async function vet(work2,progress,candidate){const{checkout}=work2,{from,tree,patch}=candidate,
reject=async(reason,more={})=>{const paths=patch.slice(0,200).map(({path})=>path),diff=await checkout.diff(from,tree,paths),keep=diff.length<=MAX_KEPT_PATCH&&leakedSecrets(
patch,await secretsFor(work2,patch)).length===0&&(await lfsWrites(checkout,from,tree)).length===0;return{rejection:{reason,output:"",failedTrees:[],patch:keep?diff:
"",...more},holds:[]}};if(candidate.flaw)return reject(candidate.flaw);const objections=await objectionsTo(work2,candidate),refusal2=refusalFor(work2,objections.
filter(({verdict})=>verdict==="refuse"));if(refusal2)return reject(refusal2);const failedBefore=[...work2.journal.filter(entry=>entry.type==="attempt"),...progress.
tries].find(tried=>tried.failedTrees.includes(tree)&&(!("tooling"in tried)||tried.tooling===work2.tooling));if(failedBefore){const{result,reason,output}=failedBefore;
return reject(result==="rejected"?reason:"the patch returns to a state that has failed before",{output})}const items=[...progress.fixes.map(({item})=>item),...candidate.
items??[]],failed=await verify(work2,tree,items);if(failed)return reject(failed.reason,{output:failed.output,failedTrees:failed.items?[]:[tree]});const mayShrink=work2.
items.some(({ordersRemoval})=>ordersRemoval);return{rejection:null,holds:[...objections,...mayShrink?[]:await fewerTests(work2,tree,items)]}}async function objectionsTo(work2,candidate){
const{checkout,items}=work2,{from,tree,patch,parents,maxChangedLines}=candidate,rules={protectedPaths:work2.protectedPaths,secrets:await secretsFor(work2,patch),
maxChangedLines,failing:items.flatMap(({tests=[]})=>tests),prFiles:parents?[]:await work2.prFiles(),mayRemoveIn:items.flatMap(({ordersRemoval,path,detail})=>ordersRemoval?
path??patch.map(file=>file.path).filter(name=>detail.includes((0,external_node_path_.basename)(name))):[])},objections=(await largeFiles(work2,candidate)).map(one=>({
...one,verdict:"refuse"}));for(const before of parents??[from])objections.push(...await guardPatch(patch,checkout.versions(before,tree),rules));if(!parents)return objections;
const own=new Set(patch.flatMap(({added,removed})=>[...added,...removed].map(({text})=>text.trim())));return objections.filter(({quote})=>quote===void 0||[...own].
some(line=>line.includes(quote)))}async function hazardIn(work2,candidate){const rules={protectedPaths:work2.protectedPaths,secrets:await secretsFor(work2,candidate.
patch)};return refusalFor(work2,[...await largeFiles(work2,candidate),...hazardsOf(candidate.patch,rules)])}async function largeFiles({checkout},{from,tree}){return(await lfsWrites(
checkout,from,tree)).map(path=>({path,reason:"is a file that Git LFS keeps"}))}function refusalFor(work2,violations){const reasons=reasonsOf(work2,violations);return reasons.
length>0?`the patch was refused, since ${(0,words.c3)(reasons,3)}`:null}function reasonsOf({bench},violations){return[...new Set(violations.map(one=>describeViolation(
one,bench.options.secrets)))]}async function secretsFor({bench,checkout,snapshot},patch){const{secrets}=bench.options;return leakedSecrets(patch,secrets).length>
0?checkout.secretsNotIn(snapshot.head.sha,secrets):secrets}const MAX_SINGLE_TRIES=10;async function repairMechanically(work2,progress,repairs){const start=progress.
tree,reject=(step,rejection)=>{const tool=step.suggestion?"suggestion":"fix-command";progress.tries.push(...step.repairs.map(({item})=>tryOf(item,tool,"rejected",
rejection)))},failures2=repairs.filter(({tools})=>tools.includes("fix-command")),steps=[];if(failures2.length>0){const mended=await mendedByFixCommand(work2,progress,
failures2);mended.length>0&&steps.push({repairs:mended,suggestion:null})}const offered=repairs.flatMap(repair2=>repair2.suggestion&&repair2.tools.includes("sugg\
estion")?{repairs:[repair2],suggestion:repair2.suggestion}:[]),suggestions=offered.map(({suggestion})=>suggestion);for(const step of offered){const flaw=await flawOf(
work2,step.suggestion,suggestions);flaw?reject(step,{reason:flaw}):steps.push(step)}if(steps.length===0)return;let kept=[];const attempt=async candidates=>{const{
tree}=await build(work2,start,candidates),items=candidates.flatMap(step=>step.repairs.map(({item})=>item)),patch=await work2.checkout.patch(start,tree),vetted=await vet(
work2,progress,{from:start,tree,patch,items});return!vetted.rejection&&vetted.holds.length===0&&([progress.tree,kept]=[tree,candidates]),{...vetted,tree,changed:patch.
map(({path})=>path)}},together=await attempt(steps);for(const[index,step]of kept.length>0?[]:steps.entries()){const alone=steps.length>1&&index<MAX_SINGLE_TRIES&&
work2.bench.hasTimeLeft,from=progress.tree,{rejection,holds,tree,changed:changed2}=alone?await attempt([...kept,step]):together;rejection?reject(step,rejection):
holds.length>0&&(alone||steps.length===1)&&progress.held.push({from,tree,holds,fixes:fixesOf(step,changed2)})}const changed=(await work2.checkout.changes(start,
progress.tree)).map(({path})=>path);for(const step of kept){const{suggestion}=step;if(suggestion&&!changed.includes(suggestion.path))reject(step,{reason:"fix-co\
mmand undid it"});else{const fixes=fixesOf(step,changed);progress.fixes.push(...fixes),progress.tries.push(...fixes.map(({item,tool})=>tryOf(item,tool,"fixed",{
failedTrees:suggestion?[]:[start]})))}}}function fixesOf({repairs,suggestion},changed){return repairs.map(({item})=>suggestion?{item,tool:"suggestion",paths:[suggestion.
path],note:`Applied the suggestion of ${(0,actor.Vb)(suggestion.author)}.`,suggester:suggestion.author}:{item,tool:"fix-command",paths:changed,note:`Ran fix-com\
mand on ${(0,words.c3)(changed,3)}.`})}async function mendedByFixCommand(work2,progress,failures2){const{tree,output}=await build(work2,progress.tree,[{repairs:failures2,
suggestion:null}]),changed=(await work2.checkout.changes(progress.tree,tree)).map(({path})=>path),mended=[];for(const repair2 of failures2){const reason=changed.
length===0?"it changed none of the PR's files":await whyNotMended(work2,repair2.item,{tree,changed});reason?progress.tries.push(tryOf(repair2.item,"fix-command",
"rejected",{reason,output})):mended.push(repair2)}return mended}async function whyNotMended(work2,{proof,needsThought,detail},{tree,changed}){if(proof?.outcome===
"reproduced")return(await work2.bench.runOn(tree,proof.command)).passed?null:"the step still fails after it";const named=(await prPaths(work2)).filter(path=>detail.
includes((0,external_node_path_.basename)(path))),isElsewhere=named.length>0&&!named.some(path=>changed.includes(path));return!(needsThought===!0||isElsewhere)||
await failsOnHead(work2)!==null?null:"its changes have nothing to do with this failure"}async function build(work2,start,steps){const{checkout}=work2,suggestions=steps.
flatMap(({suggestion})=>suggestion??[]),formats=suggestions.length<steps.length,setup=formats?await setUpTree(work2,start):await checkout.restore(start).then(()=>null);
return setup?.passed===!1?{tree:start,output:setup.output}:(await writeSuggestions(work2,suggestions),formats?format(work2,await prPaths(work2)):{tree:await checkout.
capture(),output:""})}async function format({bench,checkout},paths){const script=bench.options.settings["fix-command"],ran=script===null?null:await bench.run({script}),
own=new Set(paths);return{tree:await checkout.capture(path=>own.has(path)),output:ran?.passed===!1?ran.output:""}}async function settle(work2,progress,candidate,claims){
const fixes=claims.map(({fix})=>fix),{rejection,holds}=await vet(work2,progress,{...candidate,items:fixes.map(({item})=>item)});return rejection||(holds.length>
0?progress.held.push({from:candidate.from,tree:candidate.tree,fixes,holds}):(progress.tree=candidate.tree,progress.fixes.push(...fixes),progress.tries.push(...claims.
map(({tried})=>tried))),null)}async function settleApart(work2,progress,whole,claims){const reject=(some,rejection)=>{rejection&&progress.tries.push(...some.map(
({fix})=>tryOf(fix.item,"agent","rejected",rejection)))},objections=claims.length>1?await objectionsTo(work2,whole):[],ownersOf=({path})=>claims.filter(({fix})=>fix.
paths.includes(path));if(objections.length===0||objections.some(one=>ownersOf(one).length===0)){reject(claims,await settle(work2,progress,whole,claims));return}
const refusals=objections.filter(({verdict})=>verdict==="refuse"),refused=claims.filter(claim=>refusals.some(one=>ownersOf(one).includes(claim))),doubted=claims.
filter(claim=>!refused.includes(claim)&&objections.some(one=>ownersOf(one).includes(claim))),clean=claims.filter(claim=>!refused.includes(claim)&&!doubted.includes(
claim)),pathsOf=some=>some.flatMap(({fix})=>fix.paths),without2=async(left,kept)=>{const paths=[...new Set(pathsOf(left))].filter(path=>!pathsOf(kept).includes(
path)),[from,tree]=[progress.tree,await work2.checkout.revert(whole.tree,whole.from,paths)];return{...whole,from,tree,patch:await work2.checkout.patch(from,tree)}},
waiting=clean.length>0&&await settle(work2,progress,await without2([...refused,...doubted],clean),clean)?[...clean,...doubted]:doubted;if(doubted.length>0){const rejection=await settle(
work2,progress,await without2(refused,[...clean,...doubted]),waiting);refused.length===0&&reject(waiting,rejection)}if(refused.length===0)return;const culprits=refused.
filter(({fix})=>fix.item.kind==="failure"),isSilencing=culprits.length>0&&refusals.every(({silenced})=>silenced!==void 0);reject(isSilencing?culprits:refused,(await vet(
work2,progress,whole)).rejection)}const LINES_PER_ITEM=150,MAX_ITEMS_PER_CALL=50;function ordinaryRepair(work2){const{checkout}=work2;return{task:"repair",prepare:tree=>setUpTree(
work2,tree),capture:()=>checkout.capture(),maxChangedLines:fixes=>LINES_PER_ITEM*(fixes+1),async candidate(from,edited){const tree=await formatted(work2,from,edited);
return{from,tree,patch:await checkout.patch(from,tree)}}}}async function formatted(work2,from,tree){const{bench,checkout}=work2;return bench.options.settings["f\
ix-command"]===null||!(await bench.setUp(tree)).passed?tree:(await format(work2,(await checkout.changes(from,tree)).map(({path})=>path))).tree}async function repairWithAgent(work2,progress,assignment,repairs){
let open=repairs.slice(0,MAX_ITEMS_PER_CALL);for(;open.length>0&&work2.bench.hasTimeLeft;){const setup=await assignment.prepare(progress.tree),judgedBy=termsOf(
work2,{setup,maxChangedLines:assignment.maxChangedLines(open.length)}),material={...repairMaterial(work2,progress,open),judgedBy,...assignment.material},reply=await work2.
bench.ask(await briefFor(work2,assignment.task,material),agent_answers.B8);if("answer"in reply)await checkRound(work2,progress,{assignment,open,answers:reply.answer.
items});else{const failure={reason:reply.failure,output:reply.detail};progress.tries.push(...open.map(({item})=>tryOf(item,"agent",reply.mendable?"rejected":"st\
uck",failure)))}open=open.filter(({item,attemptsLeft})=>{const tries=progress.tries.filter(tried=>tried.item===item.id&&tried.tool==="agent");return!isSettled(progress,
item)&&tries.length<attemptsLeft&&tries.every(({result})=>result==="rejected")})}}async function checkRound(work2,progress,{assignment,open,answers}){const from=progress.
tree,edited=await assignment.capture(),claimed=progress.fixes.flatMap(({paths})=>paths),unclaimed=(assignment.task==="repair"?await work2.checkout.changes(work2.
snapshot.head.sha,from):[]).map(({path})=>path).filter(path=>!claimed.includes(path)),checked2=await checkAnswers(work2,{open,answers,from,tree:edited,unclaimed}),
claims=checked2.flatMap(({fix,tried})=>fix?{fix,tried}:[]);if(progress.tries.push(...checked2.flatMap(({fix,tried})=>fix?[]:tried)),claims.length===0)return;const tree=await work2.
checkout.revert(edited,from,strayEdits(checked2)),candidate=await assignment.candidate(from,tree),formattedAway=(await work2.checkout.changes(from,tree)).map(({
path})=>path).filter(path=>assignment.task==="repair"&&!candidate.patch.some(file=>file.path===path)),undone=claims.filter(({fix})=>fix.paths.every(path=>formattedAway.
includes(path)));progress.tries.push(...undone.map(({fix})=>tryOf(fix.item,"agent","rejected",{reason:"fix-command undid its edits"})));const left=claims.filter(
claim=>!undone.includes(claim));left.length>0&&await settleApart(work2,progress,{...candidate,maxChangedLines:assignment.maxChangedLines(left.length)},left)}function strayEdits(checked2){
const needed=checked2.flatMap(({fix})=>fix?.paths??[]);return checked2.flatMap(({fix,touched})=>fix?[]:touched).filter(path=>!needed.includes(path))}const MAX_NEW_LINES_PER_FILE=200;
async function resolveConflicts(work2,progress,repair2){const{checkout,snapshot}=work2,{item}=repair2,[head,base]=[snapshot.head.sha,snapshot.base.sha],{tree:marked,
conflicts}=await checkout.merge(head,base),unfit=await whyUnfit(work2,marked,conflicts);if(unfit){progress.tries.push(tryOf(item,"agent","stuck",{reason:unfit}));
return}const lockfiles=conflicts.filter(file_kind.em),sources=conflicts.filter(path=>!(0,file_kind.em)(path)),assignment={task:"resolve-conflicts",material:{conflicts:sources,
prCommits:await checkout.subjects(head,base,sources),baseCommits:await checkout.subjects(base,head,sources)},prepare:tree=>checkout.restore(tree).then(()=>null),
maxChangedLines:()=>MAX_NEW_LINES_PER_FILE*conflicts.length,capture:()=>checkout.capture(path=>sources.includes(path)),candidate:async(from,resolved)=>{const tree=await regenerate(
work2,resolved,lockfiles),share=await ownShare(work2,{marked,tree},sources);return{from,tree,...share,parents:[head,base]}}};if(progress.tree=marked,sources.length>
0)return repairWithAgent(work2,progress,assignment,[repair2]);const candidate=await assignment.candidate(marked,marked),fix={item,tool:"agent",paths:lockfiles,isRegenerated:!0,
note:`Regenerated ${(0,words.c3)(lockfiles)}.`},rejection=await settle(work2,progress,candidate,[{fix,tried:tryOf(item,"agent","fixed")}]);rejection&&progress.tries.
push(tryOf(item,"agent","stuck",rejection))}async function whyUnfit(work2,marked,conflicts){const{checkout,bench,snapshot}=work2,guarded=protectedPaths(await checkout.
patch(snapshot.head.sha,marked,conflicts),work2.protectedPaths);if(guarded.length>0)return`${(0,words.c3)(guarded.map(({path})=>path))} is protected`;const large=await lfsPaths(
checkout,marked,conflicts);if(large.length>0)return`Git LFS keeps ${(0,words.c3)(large)}`;const lockfiles=conflicts.filter(file_kind.em);if(lockfiles.length>0&&
bench.options.settings["setup-command"]===null)return`${(0,words.c3)(lockfiles)} must be regenerated, and there is no setup-command to do it`;for(const path of conflicts.
filter(one=>!(0,file_kind.em)(one))){const text=(await checkout.read(marked,path))?.toString()??"";if(!/^<{7,} pr/m.test(text))return`${path} is binary, or was \
moved or deleted on one side`}return null}async function regenerate({bench,checkout,snapshot},tree,lockfiles){if(lockfiles.length===0)return tree;await checkout.
restore(tree);for(const path of lockfiles){const theirs=await checkout.read(snapshot.base.sha,path);if(!theirs||!await checkout.read(tree,path))throw notRegenerated(
path);await(0,promises_.writeFile)((0,external_node_path_.join)(checkout.folder,path),theirs)}const setup=await bench.runSetup();if(!setup.passed)throw setupFailed(
setup);const regenerated=await checkout.capture(path=>lockfiles.includes(path)),changed=(await checkout.changes(snapshot.base.sha,regenerated)).map(({path})=>path),
untouched=lockfiles.find(path=>!changed.includes(path));if(untouched)throw notRegenerated(untouched);return regenerated}function notRegenerated(path){return new Obstructed(
"setup",`${path} conflicts, and setup-command does not regenerate it.`)}async function ownShare({checkout},trees,paths){const patch=[];for(const path of paths){
const marked=await checkout.read(trees.marked,path),resolved=await checkout.read(trees.tree,path);if(!marked||!resolved)return{patch,flaw:`it removed ${path}, w\
hich both sides keep`};patch.push({path,change:"modified",mode:"100644",binary:!1,...resolutionPatch(marked.toString(),resolved.toString())})}return{patch}}async function prepare({
bench,checkout,snapshot},{from,tree,merged,fixes,tries,isHeld}){const{settings,secrets}=bench.options,summaries=new Map(fixes.map(fix=>[fix.item.id,fixSummary(fix)]));
return{head:snapshot.head.sha,merged,tree,patch:await checkout.exportPatch(from,tree),message:commitMessage(fixes,{signOff:settings["sign-off"],secrets,isHeld}),
fixes:tries.map(tried=>({...tried,summary:summaries.get(tried.item)}))}}async function commitRepair(work2,{head,merged,patch,tree,message:message2}){const{checkout}=work2,
merge=merged===null?null:await checkout.merge(head,merged),from=merge?.tree??head;if(await checkout.importPatch(from,patch)!==tree)return{refusal:"the patch doe\
s not lead to what was verified"};const files=await checkout.patch(head,tree,merge?.conflicts),sources=merge?.conflicts.filter(path=>!(0,file_kind.em)(path))??[],
own=merge?(await ownShare(work2,{marked:from,tree},sources)).patch:files,refusal2=await hazardIn(work2,{from,tree,patch:own});if(refusal2)return{refusal:refusal2};
const parents=merged===null?[head]:[head,merged];return{sha:await checkout.commit(tree,parents,message2),tree,parents,message:message2,files,diff:await checkout.
diff(head,tree,merge?.conflicts)}}async function heldPatch(work2,progress,merged){const{checkout}=work2,from=progress.tree;let tree=from;const parts=[];for(const part of progress.
held){const joined=await checkout.importPatch(tree,await checkout.exportPatch(part.from,part.tree)).catch(()=>null);joined&&parts.push(part),tree=joined??tree}const fixes=parts.
flatMap(part=>part.fixes);if(fixes.length===0||await verify(work2,tree,fixes.map(({item})=>item)))return null;const holds=parts.flatMap(part=>part.holds),tries=fixes.
map(({item,tool,note})=>tryOf(item,tool,"fixed",{reason:tool==="agent"?note:""}));return{repair:await prepare(work2,{from,tree,merged,fixes,tries,isHeld:!0}),reasons:reasonsOf(
work2,holds),heldAt:work2.snapshot.now}}async function repair_repair(work2,{repairs}){const{checkout,snapshot}=work2,head=snapshot.head.sha,progress={tree:await checkout.
treeOf(head),fixes:[],tries:[],held:[]},conflict=repairs.find(({item})=>item.kind==="conflict");for(const{item}of conflict?[conflict]:repairs)work2.bench.options.
log.info(`Working on: ${item.title}`);const merged=conflict?snapshot.base.sha:null;let held=null,obstacle=null,agentsTurn=conflict!==void 0;try{if(conflict)await resolveConflicts(
work2,progress,conflict);else{await repairMechanically(work2,progress,repairs),agentsTurn=!0;const left=repairs.filter(({item,tools})=>tools.includes("agent")&&
!isSettled(progress,item));await repairWithAgent(work2,progress,ordinaryRepair(work2),left)}held=await heldPatch(work2,progress,merged)}catch(error){if(error instanceof
Obstructed)obstacle=error;else if(error instanceof OutOfTime)progress.tries.push(...cutShort(conflict?[conflict]:repairs,progress,agentsTurn));else if(!(error instanceof
OutOfTokens))throw error}const{tree,fixes,tries}=progress,failed=tries.filter(({result})=>result!=="fixed");if(fixes.length===0)return{prepared:null,held,failed,
obstacle};const from=merged?(await checkout.merge(head,merged)).tree:head,done=tries.filter(tried=>!failed.includes(tried));return{prepared:await prepare(work2,
{from,tree,merged,fixes,tries:done}),held,failed,obstacle}}function cutShort(repairs,{tries},agentsTurn){const reason=`${TIME_IS_UP} before a patch was checked`;
return repairs.flatMap(({item,tools})=>{const tool=tools.find(one=>one==="agent"===agentsTurn),hasEnded=tries.some(tried=>tried.item===item.id&&(tried.result===
"fixed"||tried.tool==="agent"&&tried.result!=="rejected"));return tool&&!hasEnded?tryOf(item,tool,"rejected",{reason}):[]})}async function repairAndPush(run,decision){
const before={snapshot:run.pr.snapshot,decision};if(decision.release)return publishRepair(run,decision.release,before);const{prepared,held}=await prepareRepair(
run,decision),pushed=prepared&&await publishRepair(run,prepared,before);if(held&&(pushed||!prepared)){const{repair:repair2,reasons}=held;run.record({type:"held",
...held,repair:{...repair2,head:pushed??repair2.head}}),recordTries(run,repair2.fixes.map(fix=>({...fix,result:"held",reason:(0,words.c3)(reasons,3),summary:void 0})),
null)}return pushed}async function prepareRepair(run,decision){const{prepared,held,failed,obstacle}=await repair_repair(await workFor(run,decision),decision);return recordTries(
run,failed,null),obstacle&&recordObstacle(run,obstacle),{prepared,held}}function recordTries(run,tries,commit){const tooling=(0,core_memory.Sq)(run.settings);for(const tried of tries)
run.record({type:"attempt",...tried,tooling,commit})}async function publishRepair(run,prepared,before){const{pr,performer}=run,{head,fixes}=prepared,commit=await commitRepair(
await workFor(run,before.decision),prepared);if("refusal"in commit){const stuck=fixes.map(fix=>({...fix,result:"stuck",reason:commit.refusal}));return recordTries(
run,stuck,null),null}await pr.readAgain();const now={decision:await learn(run),snapshot:pr.snapshot},items=fixes.map(({item})=>item);if(!mayStillPush(before,now,
items))return null;const summary2=`push \u201C${(0,words.TN)(commit.message.split(`
`,1).join(""))}\u201D`,key=`push:${head}:${commit.tree}`,push={write:{kind:"push",commit},key,head,summary:summary2},{outcome,detail}=await performer.perform(push,
pr.snapshot);if(outcome==="refused"){const reason=`GitHub refused the push: ${detail}`;recordObstacle(run,new Obstructed("push",reason,commit.diff.slice(0,2e4)))}
if(outcome==="done"&&recordTries(run,fixes,detail),outcome==="shadowed"){recordTries(run,fixes,commit.sha);const chains=(0,decide.N)(inputsOf(run),commit).map(effect=>[
{...effect,head}]);await performer.performAll(chains,pr.snapshot)}return outcome==="done"?detail:null}const MAX_STEPS=30;async function takeSteps(run){const{pr,
performer,journal}=run;let head=pr.tip;const movedTo=()=>{const sha=pr.tip;return sha===head||performer.made.some(({kind})=>kind==="update-branch")?null:sha},countTries=()=>journal.
entries.filter(({type})=>type==="attempt"||type==="obstacle").length,paidWork=new PaidWork(run);let repairsStalled=!1,mergeConfirmed=!1;for(let step=0;step<MAX_STEPS&&
!movedTo();step++){const decision=await learn(run);decision.notes.forEach(run.record);const chains=decision.effects.filter(([first])=>first&&!performer.hasTried(
first)),headChanged=performer.made.some(write=>(0,model_effect.C)(write,"movesHead")),{hasTimeLeft}=run.bench,need=decision.needs.find(({kind})=>hasTimeLeft&&model_need.
Qo[kind].cost==="work");if(need)(need.kind!=="judgment"&&need.kind!=="review"||await paidWork.mayStart(decision,[]))&&await learnByWork(run,decision,need),mergeConfirmed=
!1;else if((decision.release||decision.repairs.length>0)&&hasTimeLeft&&!headChanged&&!repairsStalled){const paid=decision.repairs.filter(({tools})=>!decision.release&&
tools.includes("agent"));if(paid.length===0||await paidWork.mayStart(decision,paid)){const triedBefore=countTries();try{head=await repairAndPush(run,decision)??
head}catch(error){throw paidWork.countDeath(paid,error),error}repairsStalled=countTries()===triedBefore}}else{if(chains.length===0)return null;chains.flat().some(
({write})=>(0,model_effect.C)(write,"merges"))&&!mergeConfirmed?mergeConfirmed=!0:await performer.performAll(chains,pr.snapshot)}await pr.readAgain()}return await learn(
run,"permission"),movedTo()}async function tend(read2,startedAt){const{host,origin,settings,pr}=read2,run=await openAdvance(read2),ended=end2=>(0,advance_result.
B)(host,startedAt,end2,{...read2,entries:run.journal.entries,performed:run.performer.performed});let end;try{if(run.settingsError&&!await isPaused(run))throw run.
settingsError;if(origin.by==="event"&&!(await learn(run,"permission")).wanted)return ended({status:"skipped",reason:(0,report_notices.L2)(pr.snapshot.pr.number,
settings)});end=await work(run)}catch(error){if(end={status:(await reportTrouble(run,error))?.status??"pending",reason:(0,errors.bD)(error)},!(error instanceof errors.
ad))throw await tend_close(run,{...ended(end),status:"failed"}),error;host.log.warn((0,report_notices.be)(error))}const result=ended(end);return await tend_close(
run,result),result}async function isPaused(run){const{paused,statusComment}=await learn(run,"permission");return paused&&statusComment!==null}async function work(run){
const{pr,journal,performer}=run,first=await learn(run),{lastReceipt}=first;(journal.found==="nothing"||journal.found==="damaged")&&lastReceipt&&run.record({type:"\
rebuilt",receipt:lastReceipt}),first.receipt.unknownSince!==null&&lastReceipt?.mergeState!=="unknown"&&await pr.readAgain();const movedTo=await takeSteps(run);if(!movedTo){
const chains=(0,decide.L)(inputsOf(run)).closing.map(one=>[one]);await performer.performAll(chains,pr.snapshot)}const last=(0,decide.L)(inputsOf(run)),decision=movedTo?
(0,summary.r7)(last,(0,report_notices.a1)(movedTo)):last,notices=[(0,report_notices.vZ)(journal.found,run.settings,lastReceipt!==null),sawAnotherAdvance(run,{first,
last,moved:movedTo!==null})?(0,report_notices.GN)(pr.snapshot.pr.number):null].filter(notice=>notice!==null);await writeStatusComment(run,decision);const{status,
reason}=decision.receipt.standing;return{status,reason,decision,notices}}function sawAnotherAdvance({host,pr,performer},{first,last,moved}){const{commits}=pr.snapshot,
theirCommit=moved&&(0,trailer.aw)(commits.at(-1)?.message??"").length>0,weWrote=performer.performed.some(({effect})=>effect.key.startsWith(model_effect.j)),theirComment=first.
postedTwice||!weWrote&&last.statusComment?.body!==first.statusComment?.body;return theirCommit||theirComment||(0,other_job.i)(host,pr.snapshot)}async function tend_close({
host,journal,performer,bench,record},{status,reason,cost}){(journal.changed||performer.performed.length>0||status==="failed")&&record({type:"run",status,reason,
cost}),await journal.save().catch(error=>{host.log.warn(`The journal was not saved, so the next run starts from GitHub: ${(0,errors.bD)(error)}`)}),await bench.
dispose()}}),13954:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{n:()=>Observer});var _decide_core_memory_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
83639),_decide_decide_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(1174),_decide_merge_token_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(51542),_decide_status_receipt_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
36991),_decide_status_summary_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(99),_journal_journal_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(2256),
_journal_store_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(46390),_model_errors_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(87206),_model_need_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
79797),_text_digest_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(20011),_text_secrets_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(99690),_needs_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
53269);const NO_RUN={run:"",shadow:!1};class Observer{host;settings;needs;reader;answers=new Map;constructor(host,settings,needs,reader){this.host=host,this.settings=
settings,this.needs=needs,this.reader=reader}async observe(snapshot,firstSight){const entries=firstSight?[{type:"first-sight",head:firstSight.sha,at:firstSight.
since,...NO_RUN}]:[];let decision=await this.decision(snapshot,entries,this.settings);if(this.settings.mode==="shadow"&&decision.wanted){const journal=await this.
journalOf(snapshot.pr.number,(0,_journal_store_js__WEBPACK_IMPORTED_MODULE_6__.Jj)(snapshot));entries.push(...(0,_decide_core_memory_js__WEBPACK_IMPORTED_MODULE_0__.
Mc)(journal,"receipt")),decision=await this.decision(snapshot,entries,this.settings)}const settings={...this.settings,...(0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_9__.
Du)(decision.lastReceipt?.settings??{},this.host.secrets)};(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_8__.br)(settings)!==(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_8__.
br)(this.settings)&&(decision={...await this.decision(snapshot,entries,settings),wanted:decision.wanted});const last=decision.lastReceipt,receipt=last&&(0,_decide_status_receipt_js__WEBPACK_IMPORTED_MODULE_3__.
Oz)(last,decision.receipt,await this.isBlockByToken(snapshot,last,decision.receipt))?last:null,{standing}=decision.receipt,informative=!((receipt?.lookAgainAt??
1/0)<=snapshot.now)&&receipt?.standing.status!=="skipped";return receipt&&(decision.wanted||informative)?{decision,receipt,settings,standing:receipt.standing}:{
decision,receipt,settings,standing:decision.wanted?standing:(0,_decide_status_summary_js__WEBPACK_IMPORTED_MODULE_4__.CL)(decision,snapshot.pr)}}async isBlockByToken({
pr,head},last,now){if(!(0,_decide_status_receipt_js__WEBPACK_IMPORTED_MODULE_3__.a2)(last,now))return!1;const args={pr:pr.number,head:head.sha};return(0,_decide_merge_token_js__WEBPACK_IMPORTED_MODULE_2__.
HU)(await(0,_needs_js__WEBPACK_IMPORTED_MODULE_10__.meet)(this.needs,{kind:"changed-files",args})??[])}journalOf(pr,provenance){const{secrets,github,storeFor}=this.
host,store=storeFor(this.settings);return _journal_journal_js__WEBPACK_IMPORTED_MODULE_5__.CQ.open({store,repo:github.repo,pr,secrets},provenance)}async summaryOf(number){
const snapshot=(await this.reader.readMany([number])).get(number);if(!snapshot||snapshot instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_11__.yo)return{status:"\
closed",draft:!1,head:""};if(snapshot instanceof Error)throw snapshot;const{decision,receipt,standing}=await this.observe(snapshot,null);if(!decision.receipt.selected)
return{status:"skipped",draft:!1,head:""};const{status}=receipt||this.settings.agent!=="none"?standing:(0,_decide_status_summary_js__WEBPACK_IMPORTED_MODULE_4__.
CL)(decision,snapshot.pr);return{status,draft:snapshot.pr.draft,head:snapshot.head.sha}}async hasMoved(watch){const table={...this.needs,standing:({number})=>this.
summaryOf(number)};for(const{need,digest:before}of(0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_9__.Du)(watch,this.host.secrets))if(await this.learn(table,need),
(0,_decide_status_receipt_js__WEBPACK_IMPORTED_MODULE_3__.I6)(need,this.answers.get((0,_decide_core_memory_js__WEBPACK_IMPORTED_MODULE_0__.uS)(need)))!==before)
return!0;return!1}decision(snapshot,entries,given){const settings={...given,agent:"none","agent-review":!1,"apply-suggestions":[],"fix-command":null,merge:"neve\
r","take-turns":!1,"update-branch":"never",manifest:null},shadow=settings.mode==="shadow",memory=()=>(0,_decide_core_memory_js__WEBPACK_IMPORTED_MODULE_0__.I9)(
{run:this.host.run,shadow,entries,liveAnswers:this.answers});return(0,_needs_js__WEBPACK_IMPORTED_MODULE_10__.decideAndLearn)({decide:()=>(0,_decide_decide_js__WEBPACK_IMPORTED_MODULE_1__.
L)({snapshot,memory:memory(),settings}),learn:need=>this.learn(this.needs,need)},({kind})=>_model_need_js__WEBPACK_IMPORTED_MODULE_7__.Qo[kind].cost==="glance")}async learn(table,need){
this.answers.has((0,_decide_core_memory_js__WEBPACK_IMPORTED_MODULE_0__.uS)(need))||this.answers.set((0,_decide_core_memory_js__WEBPACK_IMPORTED_MODULE_0__.uS)(
need),await(0,_needs_js__WEBPACK_IMPORTED_MODULE_10__.meet)(table,need))}}})};
