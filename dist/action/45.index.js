"use strict";export const id=45,ids=[45],modules={84639:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Clone:()=>Clone});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455),node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__),
node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__),
_model_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87206),_text_secrets_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(99690),_text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
71670),_git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(17478),_read_patch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(80475);const ATTRIBUTES=`\
* -filter -ident -working-tree-encoding !diff
`,NETWORK_FAILURE=/unable to access|RPC failed|remote end hung up|could not fetch|early EOF/i;class Clone{folder;fetched=new Set;withHistory=new Set;hasHistory=!1;url;git;constructor(folder,remote,hostEnv){
this.folder=folder,this.git=(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.u)(folder,remote,hostEnv),this.url=remote.url}async init(){const{folder}=this;return await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
mkdir)(folder,{recursive:!0}),await this.text(["init","--quiet","--template="]),await this.text(["remote","add","origin",this.url]),await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,".git/info")),await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(folder,".git/info/attributes"),ATTRIBUTES),this}async fetch(sha){this.fetched.has(sha)||await this.download(this.hasHistory?[]:["--depth=1"],[sha])}async parentsOf(sha){
await this.fetch(sha);const[header=""]=(await this.text(["cat-file","commit",sha])).split(`

`,1);return Array.from(header.matchAll(/^parent (\w+)/gm),([,parent=""])=>parent)}treeOf(commit){return this.text(["rev-parse",`${commit}^{tree}`])}paths(tree){
return(0,_read_patch_js__WEBPACK_IMPORTED_MODULE_4__.Pe)(this.bytes,tree)}read(tree,path){return(0,_read_patch_js__WEBPACK_IMPORTED_MODULE_4__.G)(this.bytes,tree,
path)}async filesWith(tree,text){const{stdout}=await this.git(["grep","-lzF","-e",text,tree,"--"]);return split(stdout).map(name=>name.slice(tree.length+1))}versions(before,after){
return(0,_read_patch_js__WEBPACK_IMPORTED_MODULE_4__.x4)(this.bytes,{before,after})}blob(object){return this.bytes(["cat-file","blob",object])}changes(from,to){
return(0,_read_patch_js__WEBPACK_IMPORTED_MODULE_4__.St)(this.bytes,from,to)}async patch(from,to,only){return(await(0,_read_patch_js__WEBPACK_IMPORTED_MODULE_4__.
Hx)(this.bytes,from,to)).filter(({path})=>only?.includes(path)??!0)}async diff(from,to,only=[]){return(await this.bytes([..._read_patch_js__WEBPACK_IMPORTED_MODULE_4__.
Mu,from,to,"--",...only])).toString()}async exportPatch(from,to){return(await this.bytes([..._read_patch_js__WEBPACK_IMPORTED_MODULE_4__.Mu,"--binary",from,to])).
toString("base64")}async importPatch(from,patch){await this.text(["read-tree","--reset",from]);const apply=["apply","--cached","--whitespace=nowarn"];return patch&&
await this.bytes(apply,Buffer.from(patch,"base64")),this.text(["write-tree"])}async merge(head,base){await this.fetchHistory([head,base]),await this.text(["upda\
te-ref","--stdin"],`update refs/heads/pr ${head}
update refs/heads/base ${base}
`);const options=["--write-tree","--name-only","--no-messages","--allow-unrelated-histories","-z"],result=await this.git(["merge-tree",...options,"pr","base"]),
conflicted=result.exitCode===1&&result.stdout.length>0,[tree="",...conflicts]=split(conflicted?result.stdout:checked(result));return{tree,conflicts}}async isCleanMerge({
sha,onto,merged},base){const{tree,conflicts}=await this.merge(onto,merged);return await this.download([],[sha,base]),(await this.git(["merge-base","--is-ancesto\
r",merged,base])).exitCode===0&&conflicts.length===0&&tree===await this.treeOf(sha)}subjects(side,other,paths){return this.text(["log","--max-count=10","--forma\
t=%s",`${other}..${side}`,"--",...paths])}async commit(tree,parents,message){const sha=await this.text(["commit-tree",tree,...parents.flatMap(parent=>["-p",parent])],
message);return this.fetched.add(sha),this.withHistory.add(sha),sha}async secretsNotIn(tree,secrets){const names=(await this.paths(tree)).join(`
`),absent=[];for(const named of secrets){const secret=(0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_2__.yD)(named);!secret.includes(`
`)&&(names.includes(secret)||(await this.git(["grep","-qF","-f","-",tree,"--"],secret)).exitCode===0)||absent.push(named)}return absent}async tipOf(branch){const ref=`\
refs/heads/${branch}`;return(await this.text(["ls-remote","origin",ref])).split(`
`).find(line=>line.endsWith(`	${ref}`))?.split("	")[0]??null}async fetchHistory(wanted){const missing=wanted.filter(one=>!this.withHistory.has(one));if(missing.
length!==0){await this.download(!this.hasHistory&&this.fetched.size>0?["--depth=2147483647"]:[],missing),this.hasHistory=!0;for(const one of missing)this.withHistory.
add(one)}}async download(options,shas){const fetch=["fetch","--quiet","--no-tags","--filter=blob:none"],result=await this.git([...fetch,...options,"origin",...shas]);
if(result.exitCode!==0)throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__.ad(`git fetch failed: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TN)(result.
stderr)}`);for(const sha of shas)this.fetched.add(sha)}async text(args,stdin){return(await this.bytes(args,stdin)).toString().trimEnd()}async list(args){return split(
await this.bytes(args))}bytes=async(args,stdin)=>checked(await this.git(args,stdin))}function split(output){return output.toString().split("\0").filter(Boolean)}
function checked({exitCode,stdout,stderr}){if(exitCode===0)return stdout;throw new(NETWORK_FAILURE.test(stderr)?_model_errors_js__WEBPACK_IMPORTED_MODULE_5__.ad:
Error)(`git failed: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TN)(stderr,500)}`)}}),1045:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Worker:()=>Worker});var command_list=__webpack_require__(8921),errors=__webpack_require__(87206),agent_answers=__webpack_require__(
21270),words=__webpack_require__(71670),briefing=__webpack_require__(67330),fact_check=__webpack_require__(99362);const CALLS=2;async function judgeGates(work,{
head,gates}){const settled=new Map,problems=new Map;for(let call=0;call<CALLS&&settled.size<gates.length;call++){const open=gates.filter(({gate})=>!settled.has(
gate.id)),items=[];for(const{gate,earlier}of open){const before=earlier&&{passed:earlier.passed,note:earlier.note,changedSince:await(0,briefing.$A)(work,earlier.
head)};items.push({id:gate.id,title:gate.title,detail:gate.body,why:gate.why,earlier:before,rejected:problems.get(gate.id)})}const reply=await work.bench.ask(await(0,briefing.
cc)(work,"judge",{items}),agent_answers.FE);for(const{gate}of open){const judgment="answer"in reply?reply.answer.items.find(({id:id2})=>id2===gate.id):void 0,failure="\
failure"in reply?reply.failure:"it gave no verdict",result=judgment?await judge_confirm(work,judgment):failure;typeof result=="string"?problems.set(gate.id,result):
settled.set(gate.id,result)}if("failure"in reply&&!reply.mendable)break}return gates.map(({gate:{id:id2},digest:digest2})=>({gate:id2,digest:digest2,head,at:work.
now,...settled.get(id2)??{passed:null,note:(0,words.em)(`The agent's answer was of no use: ${problems.get(id2)??""}`)}}))}async function judge_confirm(work,{outcome,
note,citations}){const tree=work.head,text=(0,words.TN)(note,600);if(await(0,fact_check.No)(work,text,{tree,mayLack:outcome==="failed"}))return"its note names a\
 file, line or commit that does not exist";if(outcome==="failed")return{passed:!1,note:text};if(citations.length===0)return"it passed the gate without citing a \
file and line";for(const{path,line}of citations)if(!await(0,fact_check.zV)(work,tree,[path],line))return"it cited a file or line that does not exist";return{passed:!0,
note:`${text} (${(0,words.c3)(citations.map(({path,line})=>(0,words.ik)(path,line)))})`.trim()}}var limits=__webpack_require__(42265),obstructed=__webpack_require__(
20504);const NO_PROJECT={version:1,intent:null,instructions:{},protectedPaths:[],files:[],diff:""};async function readPosts(bench,posts){const reply=await bench.
ask({...NO_PROJECT,task:"read",items:posts},agent_answers.wh).catch(error=>{if(error instanceof obstructed.y||error instanceof limits.Wg)return null;throw error});
return reply&&"answer"in reply?reply.answer:{items:[]}}var review=__webpack_require__(43844),work_ran=__webpack_require__(6096),model_attempt=__webpack_require__(
35024),plans=__webpack_require__(83977),work_work=__webpack_require__(63676),external_node_path_=__webpack_require__(76760),checking_side=__webpack_require__(1697),
litter=__webpack_require__(74473),judges=__webpack_require__(14197),verify=__webpack_require__(33197);const SCRATCH=/(?:^|[/._-])(?:notes?|plan|todo|scratch|debug|tmp|temp|output|repro(?:duce)?|summary|analysis)(?:[._-][^/]*|\d*)$|\.(?:log|out|patch|diff)$|^(?:te?mp|scratch)\//i;
async function withoutScratch(work,{from,tree,listed,items}){const{checkout}=work,patch=await checkout.patch(from,tree),added=patch.filter(({change,mode})=>change===
"added"&&mode.startsWith("100"));if(added.length===0)return{tree,leftOut:[]};const kinds=new Set((await checkout.paths(from)).map(kindOf)),fitsIn=path=>path.includes(
"/")&&kinds.has(kindOf(path)),isScratch=path=>(SCRATCH.test(path)||(0,litter.ww)(path))&&!((0,checking_side.h)(path)&&path.includes("/"))&&!(listed.includes(path)&&
(fitsIn(path)||!SCRATCH.test(path))),isUnclaimed=path=>listed.length>0&&!listed.includes(path)&&!fitsIn(path)&&!(0,checking_side.h)(path),doubted=new Set(added.
filter(({path})=>isScratch(path)||isUnclaimed(path))),kept=new Set(patch.filter(file=>!doubted.has(file))),keepNamedIn=(text,isNamed)=>{for(const file of doubted)
isNamed(text,file.path)&&doubted.delete(file)&&kept.add(file)};for(const{kind,detail}of items)kind!=="failure"&&keepNamedIn(detail,(text,path)=>text.includes(external_node_path_.
posix.basename(path)));for(const file of kept)keepNamedIn(textOf(file),refersTo);const all=[...doubted].map(({path})=>path);if(all.length===0)return{tree,leftOut:[]};
const proofs=items.flatMap(item=>(0,judges.o)(work,item)??[]);let best={tree,leftOut:all,passes:-1};for(const leftOut of[all,all.filter(isScratch),[]]){const lean=await checkout.
graft(tree,from,leftOut);let passes=0;for(const proof of proofs)passes+=Number((await(0,verify.QC)(work,lean,proof)).passed);if(passes>best.passes&&(best={tree:lean,
leftOut,passes}),passes===proofs.length)break}return best}function kindOf(path){return`${external_node_path_.posix.dirname(path)}/*${external_node_path_.posix.extname(
path)}`}function textOf({added}){return added.map(({text})=>text).join(`
`)}function refersTo(text,path){const{base,name,dir}=external_node_path_.posix.parse(path),module=/^(?:index|mod|__init__)$/.test(name)?external_node_path_.posix.
basename(dir):name,imports=text.split(`
`).filter(line=>/\b(?:import|from|require\w*|use|mod|include|source)\b/.test(line));return text.includes(base)||imports.some(line=>line.split(/[^\w-]+/).includes(
module))}var check_answers=__webpack_require__(68641),description_edit=__webpack_require__(2178);function takeDescription(work,progress,{open,answers,text,hasEdits}){
const claimOf=({item})=>answers.find(({id:id2,outcome})=>id2===item.id&&outcome==="fixed"),asking=open.filter(repair2=>(0,description_edit.W0)(repair2)&&claimOf(
repair2));if(work.description===null||text===""||asking.length===0)return open;const inWords=hasEdits&&!open.some(repair2=>!asking.includes(repair2)&&claimOf(repair2))?
[]:asking.filter(repair2=>claimOf(repair2)?.paths.length===0),reason=(0,description_edit.C8)(work.description,text);if(reason)progress.tries.push(...inWords.map(
({item})=>(0,model_attempt.xH)(item,"agent","rejected",{reason})));else{const items=[...progress.description?.items??[],...inWords.map(({item})=>item.id)];progress.
description={text,items}}return open.filter(repair2=>!inWords.includes(repair2))}var generated=__webpack_require__(20864),reproduce=__webpack_require__(52810);async function prepareToEdit(work,tree){
const{trials,judges:judges2,settings:settings2}=work,head=await trials.treeOf(work.head),setup=settings2["setup-command"]===null?null:await trials.setUp(head);setup&&
await(0,reproduce.L1)(work,setup);const[green]=judges2.greenJobs,install2=green&&(()=>trials.job(head,green.plan,{judgesLast:!1}));return await trials.forEditing(
tree,{install:install2}),setup}async function format(work,progress,tree){const{checkout,trials}=work,script=work.settings["fix-command"];if(script===null||progress.
obstacle)return{tree,output:""};const setup=await prepareToEdit(work,tree);let output="";const rewrite=async on=>{const ran=await trials.tool(script,{prepare:()=>trials.
forEditing(on),isUntouched:trials.isUntouched(on)});return on===tree&&!ran.passed&&(output=ran.output),on===tree&&ran.lacksTool&&setup?.passed!==!1&&(progress.obstacle=
new obstructed.y("fix","fix-command needs a tool that the workflow does not install.",ran.output)),checkout.takeRewritten(on)},left=await rewrite(tree),own=[...(0,work_work.
dC)(work),...(await checkout.changes(work.head,tree)).map(({path})=>path)],formatted=await checkout.graft(tree,left,own);return{tree:await(0,generated.D)(work,{
tree:formatted,left},rewrite),output}}var inspection=__webpack_require__(53307),secrets=__webpack_require__(48656),lfs=__webpack_require__(87713),old_tests=__webpack_require__(
61253);const MAX_KEPT_PATCH=12e3;async function vet(work,progress,candidate){const{checkout}=work,{from,tree,patch}=candidate,reject=async(reason,more2={})=>{const paths=patch.
slice(0,200).map(({path})=>path),diff=await checkout.diff(from,tree,paths),keep=diff.length<=MAX_KEPT_PATCH&&(0,secrets.G)(patch,await(0,inspection.$J)(work,patch)).
length===0&&(await(0,lfs.w)(checkout,from,tree)).length===0;return{rejection:{reason,output:"",failedTrees:[],patch:keep?diff:"",...more2},doubts:[],tree,passed:[]}};
if(candidate.flaw)return reject(candidate.flaw);const refusalIn=some=>(0,inspection.II)(work,some.filter(({verdict})=>verdict==="refuse")),objections=await(0,inspection.
uC)(work,candidate),refusal2=refusalIn(objections);if(refusal2)return reject(refusal2);const failedBefore=[...work.tries,...progress.tries].find(({failedTrees})=>failedTrees.
includes(tree));if(failedBefore&&tree!==from){const{result,reason,output}=failedBefore;return reject(result==="rejected"?reason:"the patch returns to a state th\
at has failed before",{output})}const items=[...progress.fixes.map(({item})=>item),...candidate.items??[]],verified=await(0,verify.MX)(work,tree,items);if("fail\
ed"in verified){const{reason,output,items:blamed}=verified.failed;return reject(reason,{output,failedTrees:blamed?[]:[tree]})}const generated2={from:tree,tree:verified.
tree,patch:await checkout.patch(tree,verified.tree)},more=generated2.patch.length>0?await(0,inspection.uC)(work,generated2):[],lateRefusal=refusalIn(more);if(lateRefusal)
return reject(lateRefusal);const doubts=[...objections,...more],{written=[]}=candidate;for(const item of candidate.items?.filter(({kind})=>kind==="failure")??[])
doubts.push(...await(0,old_tests.F)(work,{from:progress.start,tree:verified.tree,item,written}));const counted=await checkout.graft(verified.tree,progress.start,
(0,inspection.wE)(work,patch));return doubts.push(...await(0,verify.DA)(work,counted,items)),{...verified,rejection:null,doubts}}async function settle(work,progress,candidate,claims){
const fixes=claims.map(({fix})=>fix),{rejection,doubts,tree,passed}=await vet(work,progress,{...candidate,items:fixes.map(({item})=>item)});return rejection||(doubts.
length>0?progress.held.push({from:candidate.from,tree,fixes,doubts}):([progress.tree,progress.passed]=[tree,passed],progress.fixes.push(...fixes),progress.tries.
push(...claims.map(({tried})=>tried))),null)}async function settleApart(work,progress,whole,claims){const reject=(some,rejection)=>{rejection&&progress.tries.push(
...some.map(({fix})=>(0,model_attempt.xH)(fix.item,"agent","rejected",rejection)))},objections=claims.length>1?await(0,inspection.uC)(work,whole):[],ownersOf=({
path})=>claims.filter(({fix})=>fix.paths.includes(path));if(objections.length===0||objections.some(one=>ownersOf(one).length===0)){reject(claims,await settle(work,
progress,whole,claims));return}const refusals=objections.filter(({verdict})=>verdict==="refuse"),refused=claims.filter(claim=>refusals.some(one=>ownersOf(one).includes(
claim))),doubted=claims.filter(claim=>!refused.includes(claim)&&objections.some(one=>ownersOf(one).includes(claim))),clean=claims.filter(claim=>!refused.includes(
claim)&&!doubted.includes(claim)),pathsOf=some=>some.flatMap(({fix})=>fix.paths),without=async(left,kept)=>{const paths=[...new Set(pathsOf(left))].filter(path=>!pathsOf(
kept).includes(path)),[from,tree]=[progress.tree,await work.checkout.graft(whole.tree,whole.from,paths)];return{...whole,from,tree,patch:await work.checkout.patch(
from,tree)}},waiting=clean.length>0&&await settle(work,progress,await without([...refused,...doubted],clean),clean)?[...clean,...doubted]:doubted;if(doubted.length>
0){const rejection=await settle(work,progress,await without(refused,[...clean,...doubted]),waiting);refused.length===0&&reject(waiting,rejection)}if(refused.length===
0)return;const culprits=refused.filter(({fix})=>fix.item.kind==="failure"),isSilencing=culprits.length>0&&refusals.every(({silenced})=>silenced!==void 0);reject(
isSilencing?culprits:refused,(await vet(work,progress,whole)).rejection)}const LINES_PER_ITEM=150,MAX_ITEMS_PER_CALL=50;function ordinaryRepair(work,progress){const{
checkout}=work;return{task:"repair",prepare:tree=>prepareToEdit(work,tree),async capture(listed,items){const ignored=await checkout.ignored(listed),folders=ignored.
length>0?(await checkout.paths(progress.tree)).map(path=>external_node_path_.posix.dirname(path)):[],forced=ignored.filter(path=>path.includes("/")&&folders.includes(
external_node_path_.posix.dirname(path))),edits={from:progress.tree,tree:await checkout.capture(void 0,forced),listed,items},{tree,leftOut}=await withoutScratch(
work,edits);return{tree,leftOut:[...leftOut,...ignored.filter(path=>!forced.includes(path))]}},maxChangedLines:fixes=>LINES_PER_ITEM*(fixes+1),async candidate(from,edited){
const{tree}=await format(work,progress,edited),written=(await checkout.changes(from,edited)).map(({path})=>path);return{from,tree,patch:await checkout.patch(from,
tree),written}}}}async function repairWithAgent(work,progress,assignment,repairs){let open=repairs.slice(0,MAX_ITEMS_PER_CALL);for(;open.length>0&&work.bench.hasTimeLeft;){
const setup=await assignment.prepare(progress.tree),judgedBy=(0,briefing.fd)(work,{setup,maxChangedLines:assignment.maxChangedLines(open.length)}),description=progress.
description?.text??work.description??void 0,material={...(0,briefing.x)(work,progress,open),description,judgedBy,...assignment.material},reply=await askUnlessRefused(
work,await(0,briefing.cc)(work,assignment.task,material));if(reply){if("answer"in reply){const{items:answers,description:text}=reply.answer;await checkRound(work,
progress,{assignment,open,answers,text})}else{const failure={reason:reply.failure,output:reply.detail};progress.tries.push(...open.map(({item})=>(0,model_attempt.
xH)(item,"agent",reply.mendable?"rejected":"stuck",failure)))}open=open.filter(({item,attemptsLeft})=>{const tries=progress.tries.filter(tried=>tried.item===item.
id&&tried.tool==="agent");return!(0,work_work.Is)(progress,item)&&!progress.description?.items.includes(item.id)&&tries.length<attemptsLeft&&tries.every(({result})=>result===
"rejected")})}}}async function askUnlessRefused({bench,trials,settings:settings2,head},brief){try{const reply=await bench.ask(brief,agent_answers.B8);return"ans\
wer"in reply&&reply.answer.items.every(({outcome})=>outcome==="stuck")&&bench.blameNetwork(bench.refusedToAgent,""),reply}catch(error){const script=settings2["v\
erify-command"];if(!(error instanceof obstructed.y&&error.what==="network")||script===null)throw error;const missing=bench.refusedToAgent.filter(host=>!bench.access.
isNeeded(host));if(await trials.command(await trials.treeOf(head),script),missing.some(host=>bench.access.isNeeded(host)))return null;throw error}}async function checkRound(work,progress,{
assignment,open,answers,text}){const from=progress.tree,listed=answers.flatMap(({paths})=>paths.map(path=>external_node_path_.posix.normalize(path))),{tree:edited,
leftOut}=await assignment.capture(listed,open.map(({item})=>item)),claimed=progress.fixes.flatMap(({paths})=>paths),unclaimed=(assignment.task==="repair"?await work.
checkout.changes(progress.start,from):[]).map(({path})=>path).filter(path=>!claimed.includes(path)),inFiles=takeDescription(work,progress,{open,answers,text,hasEdits:edited!==
from}),checked=await(0,check_answers.Uw)(work,{open:inFiles,answers,from,tree:edited,unclaimed}),claims=checked.flatMap(({fix,tried})=>fix?{fix:{...fix,leftOut},
tried}:[]);if(progress.tries.push(...checked.flatMap(({fix,tried})=>fix?[]:tried)),claims.length===0)return;const tree=await work.checkout.graft(edited,from,strayEdits(
checked)),candidate=await assignment.candidate(from,tree),formattedAway=(await work.checkout.changes(from,tree)).map(({path})=>path).filter(path=>assignment.task===
"repair"&&!candidate.patch.some(file=>file.path===path)),undone=claims.filter(({fix})=>fix.paths.every(path=>formattedAway.includes(path)));progress.tries.push(
...undone.map(({fix})=>(0,model_attempt.xH)(fix.item,"agent","rejected",{reason:"fix-command undid its edits"})));const left=claims.filter(claim=>!undone.includes(
claim));left.length>0&&await settleApart(work,progress,{...candidate,maxChangedLines:assignment.maxChangedLines(left.length)},left)}function strayEdits(checked){
const needed=checked.flatMap(({fix})=>fix?.paths??[]);return checked.flatMap(({fix,touched})=>fix?[]:touched).filter(path=>!needed.includes(path))}async function heldChange(work,progress){
const{checkout}=work,from=progress.tree;let tree=from;const parts=[];for(const part of progress.held){const joined=await checkout.importPatch(tree,await checkout.
exportPatch(part.from,part.tree)).catch(()=>null);joined&&parts.push(part),tree=joined??tree}const fixes=parts.flatMap(part=>part.fixes),verified=fixes.length>0?
await(0,verify.MX)(work,tree,[...progress.fixes,...fixes].map(({item})=>item)):null;if(!(!verified||"failed"in verified))return changeOf(work,{...verified,from,
fixes,doubts:parts.flatMap(part=>part.doubts)})}async function changeOf(work,{from,tree,fixes,doubts,passed}){return{tree,patch:await work.checkout.exportPatch(
from,tree),fixes:fixes.map(({item,tool,paths,note,isRegenerated,leftOut})=>({item:item.id,tool,paths,note,isRegenerated,leftOut:leftOut?.slice(0,20),proof:proofFor(
work,item)})),mergesBase:work.judges.hasBase,passed:[...passed],doubts:(0,inspection.zM)(work,doubts)}}function proofFor({judges:judges2},{id:id2}){const found=judges2.
reproductions.get(id2);return found?.outcome==="reproduced"?{outcome:"proven",command:found.command}:found&&{outcome:"unproven",why:found.why}}var protected_paths=__webpack_require__(
40366),file_kind=__webpack_require__(81976),shell=__webpack_require__(80542);const COMMANDS={"package-lock.json":"npm install --package-lock-only --ignore-scrip\
ts --no-audit --no-fund","npm-shrinkwrap.json":"npm install --package-lock-only --ignore-scripts --no-audit --no-fund","pnpm-lock.yaml":"pnpm install --lockfile\
-only --no-frozen-lockfile --ignore-scripts","yarn.lock":"if grep -q ^__metadata: yarn.lock; then YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install --mode updat\
e-lockfile; else yarn install --ignore-scripts; fi","bun.lock":"bun install --lockfile-only","uv.lock":"uv lock","poetry.lock":"poetry lock --no-update || poetr\
y lock","pdm.lock":"pdm lock --update-reuse","Cargo.lock":"cargo update --workspace","go.sum":"go mod tidy","Gemfile.lock":"bundle lock","composer.lock":"compos\
er update --minimal-changes --no-install --no-scripts"};function lockCommand(path){const command=COMMANDS[external_node_path_.posix.basename(path)];return command&&
`cd ${(0,shell.TL)(`./${external_node_path_.posix.dirname(path)}`)}
${command}`}async function regenerateLockfiles(work,resolved,lockfiles){const{bench,checkout,trials}=work,isUntouched=bench.budget.calls.length===0;!isUntouched&&
lockfiles.length>0&&await prepareToEdit(work,resolved);let tree=await checkout.graft(resolved,work.base,lockfiles);for(const path of lockfiles){const before=tree;
let output="";for(const script of[work.settings["setup-command"],lockCommand(path)]){if(!script||tree!==before||!await checkout.read(before,path))continue;const ran=await trials.
tool(script,{prepare:()=>trials.forTool(before),isUntouched});ran.passed?tree=await checkout.graft(before,await checkout.takeRewritten(before),[path]):output=ran.
output}if(tree===before)throw new obstructed.y("setup",`${path} conflicts, and could not be regenerated.`,output)}return tree}const MAX_NEW_LINES_PER_FILE=200;async function resolveConflicts(work,progress,repair2){
const{checkout}=work,{item}=repair2,[head,base]=[work.head,work.base],{tree:marked,conflicts}=await checkout.merge(head,base),unfit=await whyUnfit(work,marked,conflicts);
if(unfit){progress.tries.push((0,model_attempt.xH)(item,"agent","stuck",{reason:unfit}));return}const lockfiles=conflicts.filter(file_kind.em),sources=conflicts.
filter(path=>!(0,file_kind.em)(path)),assignment={task:"resolve-conflicts",material:{conflicts:sources,prCommits:await checkout.subjects(head,base,sources),baseCommits:await checkout.
subjects(base,head,sources)},prepare:tree=>work.trials.forEditing(tree).then(()=>null),maxChangedLines:()=>MAX_NEW_LINES_PER_FILE*conflicts.length,capture:async()=>({
tree:await checkout.capture(path=>!lockfiles.includes(path)&&(sources.includes(path)||(0,work_work.dC)(work).includes(path))),leftOut:[]}),candidate:async(_from,resolved)=>{
const tree=await regenerateLockfiles(work,resolved,lockfiles);return(0,inspection.W0)(work,{marked,conflicts},tree)}};if([progress.start,progress.tree,work.judges.
hasBase]=[marked,marked,!0],sources.length>0)return repairWithAgent(work,progress,assignment,[repair2]);const candidate=await assignment.candidate(marked,marked),
fix={item,tool:"agent",paths:lockfiles,isRegenerated:!0,note:`Regenerated ${(0,words.c3)(lockfiles)}.`},rejection=await settle(work,progress,candidate,[{fix,tried:(0,model_attempt.
xH)(item,"agent","fixed")}]);rejection&&progress.tries.push((0,model_attempt.xH)(item,"agent","stuck",rejection))}async function whyUnfit(work,marked,conflicts){
const{checkout}=work,guarded=(0,protected_paths.R)(await checkout.patch(work.head,marked,conflicts),work.protectedPaths);if(guarded.length>0)return`${(0,words.c3)(
guarded.map(({path})=>path))} is protected`;const large=await(0,lfs.Q)(checkout,marked,conflicts);if(large.length>0)return`Git LFS keeps ${(0,words.c3)(large)}`;
const unknown=conflicts.filter(path=>(0,file_kind.em)(path)&&!lockCommand(path));if(unknown.length>0&&work.settings["setup-command"]===null)return`${(0,words.c3)(
unknown)} must be regenerated, and there is no setup-command to do it`;for(const path of conflicts.filter(one=>!(0,file_kind.em)(one))){const text=(await checkout.
read(marked,path))?.toString()??"";if(!/^<{7,} pr/m.test(text))return`${path} is binary, or was moved or deleted on one side`}return null}var settings=__webpack_require__(
34692);async function replayFailures(work,progress,read){const left=[];for(const repair2 of(0,work_work.u_)(work)){const{item}=repair2,found=item.replay&&await(0,reproduce.
CC)(work,item.replay,{read,excerpt:item.detail}).catch(unlessOutOfTime);found&&work.judges.reproductions.set(item.id,found),found?.outcome==="unproven"&&found.isChance&&
item.replay?.mayRerun?progress.tries.push((0,model_attempt.xH)(item,"replay","flaky")):found?.outcome==="unproven"&&item.replay?.isBare?(progress.tries.push((0,model_attempt.
xH)(item,"replay","rejected",{reason:found.why})),left.push({...repair2,tools:repair2.tools.filter(tool=>tool!=="agent")})):left.push(repair2)}const repairs=await withBaseIfNeeded(
work,progress,left);for(const repair2 of repairs)await regenerate(work,progress,repair2);return repairs.filter(({item})=>!(0,work_work.Is)(progress,item))}function unlessOutOfTime(error){
if(error instanceof limits.fg)return{outcome:"unproven",why:limits.hL};throw error}async function withBaseIfNeeded(work,progress,repairs){const needBase=repairs.
filter(({item})=>(0,judges.o)(work,item)?.onlyWithBase),merged=needBase.length>0&&await work.trials.withBase(progress.tree);if(!merged)return repairs;const forbidden=(0,settings.
Ye)(work.settings);if(forbidden){const reason=`it fails only together with ${work.branches.base}, which is not merged in since ${forbidden}`;return progress.tries.
push(...needBase.map(({item})=>(0,model_attempt.xH)(item,"replay","stuck",{reason}))),repairs.filter(repair2=>!needBase.includes(repair2))}return[progress.start,
progress.tree,work.judges.hasBase]=[merged,merged,!0],needBase}async function regenerate(work,progress,{item,tools}){const proof=(0,judges.o)(work,item),from=progress.
tree,verified=proof&&proof.before.left!==proof.before.tree&&await(0,verify.MX)(work,from,[item]),patch=verified&&"tree"in verified?await work.checkout.patch(from,
verified.tree):[];let rejection=null;if(verified&&"tree"in verified&&patch.length>0){const paths=patch.map(({path})=>path),fix={item,tool:"replay",paths,note:`R\
egenerated ${(0,words.c3)(paths,3)}.`};rejection=await settle(work,progress,{from,tree:verified.tree,patch},[{fix,tried:(0,model_attempt.xH)(item,"replay","fixe\
d")}])}tools.includes("replay")&&!(0,work_work.Is)(progress,item)&&progress.tries.push((0,model_attempt.xH)(item,"replay","rejected",rejection??{}))}var actor=__webpack_require__(
25768),external_node_buffer_=__webpack_require__(4573),promises_=__webpack_require__(51455),posts_suggestion=__webpack_require__(95243);async function flawOf(work,suggestion,all){
const{path,startLine,line,original}=suggestion,overlaps=other=>other.path===path&&other.startLine<=line&&startLine<=other.line&&!isSameEdit(other,suggestion);if(all.
some(overlaps))return"it overlaps another suggestion";const head=work.head,bytes=await work.checkout.read(head,path);if(!bytes||!(0,external_node_buffer_.isUtf8)(
bytes))return`${path} is not a UTF-8 text file in this head`;const text=bytes.toString(),edited=(0,posts_suggestion.EB)(text,[suggestion]);if(edited===null)return"\
its lines are not in the file";if(edited===text)return"it changes nothing";if((0,posts_suggestion.BR)(text,suggestion))return"it repeats the lines around its ra\
nge";if(!original||original.commit===head)return null;await work.checkout.fetch(original.commit);const seen=(await work.checkout.read(original.commit,path))?.toString()??
"";return linesAt(seen,original)===linesAt(text,suggestion)?null:"its lines have changed since"}function linesAt(text,{startLine,line}){return text.split(`
`).slice(startLine-1,line).join(`
`)}function isSameEdit(a,b){const edit=({path,startLine,line,lines})=>JSON.stringify([path,startLine,line,lines]);return edit(a)===edit(b)}async function writeSuggestions(work,suggestions){
const{checkout}=work,distinct=suggestions.filter((one,index)=>suggestions.findIndex(other=>isSameEdit(one,other))===index);for(const path of new Set(distinct.map(
suggestion=>suggestion.path))){const text=(await checkout.read(work.head,path))?.toString()??"",edits=distinct.filter(suggestion=>suggestion.path===path);await(0,promises_.
writeFile)((0,external_node_path_.join)(checkout.folder,path),(0,posts_suggestion.EB)(text,edits)??text)}}const MAX_SINGLE_TRIES=10;async function repairMechanically(work,progress,repairs){
const start=progress.tree,reject=(step,rejection)=>{const tool=step.suggestion?"suggestion":"fix-command";progress.tries.push(...step.repairs.map(({item})=>(0,model_attempt.
xH)(item,tool,"rejected",rejection)))},failures=repairs.filter(({tools})=>tools.includes("fix-command")),steps=[];if(failures.length>0){const mended=await mendedByFixCommand(
work,progress,failures);mended.length>0&&steps.push({repairs:mended,suggestion:null})}const offered=repairs.flatMap(repair2=>repair2.suggestion&&repair2.tools.includes(
"suggestion")?{repairs:[repair2],suggestion:repair2.suggestion}:[]),suggestions=offered.map(({suggestion})=>suggestion);for(const step of offered){const flaw=await flawOf(
work,step.suggestion,suggestions);flaw?reject(step,{reason:flaw}):steps.push(step)}if(steps.length===0)return;let kept=[];const attempt=async candidates=>{const{
tree:built}=await build(work,progress,{start,steps:candidates}),items=candidates.flatMap(step=>step.repairs.map(({item})=>item)),patch=await work.checkout.patch(
start,built),vetted=await vet(work,progress,{from:start,tree:built,patch,items});return!vetted.rejection&&vetted.doubts.length===0&&([progress.tree,progress.passed,
kept]=[vetted.tree,vetted.passed,candidates]),{...vetted,changed:patch.map(({path})=>path)}},together=await attempt(steps);for(const[index,step]of kept.length>0?
[]:steps.entries()){const alone=steps.length>1&&index<MAX_SINGLE_TRIES&&work.bench.hasTimeLeft,from=progress.tree,{rejection,doubts,tree,changed:changed2}=alone?
await attempt([...kept,step]):together;rejection?reject(step,rejection):doubts.length>0&&(alone||steps.length===1)&&progress.held.push({from,tree,doubts,fixes:fixesOf(
step,changed2)})}const changed=(await work.checkout.changes(start,progress.tree)).map(({path})=>path);for(const step of kept){const{suggestion}=step;if(suggestion&&
!changed.includes(suggestion.path))reject(step,{reason:"fix-command undid it"});else{const fixes=fixesOf(step,changed);progress.fixes.push(...fixes),progress.tries.
push(...fixes.map(({item,tool})=>(0,model_attempt.xH)(item,tool,"fixed",{failedTrees:suggestion?[]:[start]})))}}}function fixesOf({repairs,suggestion},changed){
return repairs.map(({item})=>suggestion?{item,tool:"suggestion",paths:[suggestion.path],note:`Applied the suggestion of ${(0,actor.Vb)(suggestion.author)}.`,suggester:suggestion.
author}:{item,tool:"fix-command",paths:changed,note:`Ran fix-command on ${(0,words.c3)(changed,3)}.`})}async function mendedByFixCommand(work,progress,failures){
const{tree,output}=await format(work,progress,progress.tree);if(progress.obstacle)return[];const changed=(await work.checkout.changes(progress.tree,tree)).map(({
path})=>path),mended=[];for(const repair2 of failures){const reason=changed.length===0?"it changed none of the PR's files":await whyNotMended(work,repair2.item,
{tree,changed});reason?progress.tries.push((0,model_attempt.xH)(repair2.item,"fix-command","rejected",{reason,output})):mended.push(repair2)}return mended}async function whyNotMended(work,item,{
tree,changed}){const{needsThought,detail}=item,proof=(0,judges.o)(work,item);if(proof)return(await(0,verify.QC)(work,tree,proof)).passed?null:"the step still fa\
ils after it";const named=(0,work_work.dC)(work).filter(path=>detail.includes((0,external_node_path_.basename)(path))),isElsewhere=named.length>0&&!named.some(path=>changed.
includes(path));return!(needsThought===!0||isElsewhere)||await(0,verify.xM)(work)?null:"its changes have nothing to do with this failure"}async function build(work,progress,{
start,steps}){const suggestions=steps.flatMap(({suggestion})=>suggestion??[]);await work.trials.forEditing(start),await writeSuggestions(work,suggestions);const tree=await work.
checkout.capture();return suggestions.length<steps.length?format(work,progress,tree):{tree}}async function repair(work){const{checkout,judges:judges2}=work,start=await work.
trials.treeOf(work.head);await checkout.pointAt(work.head);const progress={start,tree:start,fixes:[],tries:[],held:[],passed:[]};let repairs=(0,work_work.u_)(work);
const conflict=repairs.find(({item})=>item.kind==="conflict");for(const{item}of conflict?[conflict]:repairs)work.bench.options.log.info(`Working on: ${item.title}`);
let held,agentsTurn=conflict!==void 0;try{const read=work.greenJobs.length+Object.keys(work.logs).length>0?await(0,plans.JU)(checkout,start):()=>"";if(judges2.greenJobs=
(0,plans.Ld)(work.greenJobs,read),conflict)await resolveConflicts(work,progress,conflict);else{repairs=await replayFailures(work,progress,read),await repairMechanically(
work,progress,repairs),agentsTurn=!0;const left=repairs.filter(({item,tools})=>tools.includes("agent")&&!(0,work_work.Is)(progress,item));await repairWithAgent(
work,progress,ordinaryRepair(work,progress),left)}held=await heldChange(work,progress)}catch(error){if(error instanceof obstructed.y)progress.obstacle=error;else if(error instanceof
limits.fg)progress.tries.push(...cutShort(conflict?[conflict]:repairs,progress,agentsTurn));else if(!(error instanceof limits.Wg))throw error}const{tree,fixes,passed,
description}=progress,obstacle=progress.obstacle?.asData(),{access,refusedToAgent}=work.bench,advice=refusedToAgent.length>0?`
${access.advice(refusedToAgent)}`:"",tries=progress.tries.filter(({result})=>result!=="fixed").map(tried=>tried.tool==="agent"?{...tried,output:tried.output+advice}:
tried);return fixes.length===0?{held,tries,obstacle,description}:{change:await changeOf(work,{from:progress.start,tree,fixes,passed,doubts:[]}),held,tries,obstacle,
description}}function cutShort(repairs,{tries},agentsTurn){const reason=`${limits.hL} before a patch was checked`;return repairs.flatMap(({item,tools})=>{const tool=tools.
find(one=>one==="agent"===agentsTurn),hasEnded=tries.some(tried=>tried.item===item.id&&(tried.result==="fixed"||tried.tool==="agent"&&tried.result!=="rejected"));
return tool&&!hasEnded?(0,model_attempt.xH)(item,tool,"rejected",{reason}):[]})}var digest=__webpack_require__(20011),machine=__webpack_require__(45540);const REPORT="\
::babysit-pr::",CARRY=`carry() {
  local line name end value
  while IFS= read -r line || [ -n "$line" ]; do
    if [[ $line =~ ^([A-Za-z_][A-Za-z0-9_]*)\\<\\<(.+)$ ]]; then
      name=\${BASH_REMATCH[1]} end=\${BASH_REMATCH[2]} value=
      while IFS= read -r line && [ "$line" != "$end" ]; do value+=$line$'\\n'; done
      export "$name=\${value%$'\\n'}"
    elif [[ $line =~ ^[A-Za-z_][A-Za-z0-9_]*= ]]; then export "$line"; fi
  done <"$GITHUB_ENV"
  while IFS= read -r line || [ -n "$line" ]; do PATH=\${line:+$line:}$PATH; done <"$GITHUB_PATH"
}`,WITHOUT_ROOT=`sudo() { :; }; docker() { :; }; docker-compose() { :; }
`;function jobScript(plan,places,{excused,judgesLast}){const here=text=>text.replace(/\/home\/runner\/work\/([\w.-]+)\/\1(?![\w.-])/g,()=>places.checkout),word=text=>here(
text).split(/(\/home\/runner\/work\/_temp|\/home\/runner(?![\w.-]))/).map((part,index)=>index%2===0?part&&(0,shell.TL)(part):part.endsWith("_temp")?'"$RUNNER_TE\
MP"':'"$HOME"').join("")||"''",exported=env=>Object.entries(env).map(([name,value])=>`export ${name}=${word(value)}`),steps=plan.steps.flatMap((step,index)=>{const isJudged=judgesLast&&
index===plan.steps.length-1,goesOn=!isJudged&&(step.mayFail||excused==="all"||excused.includes(index)),script=(!isJudged&&step.shell.startsWith("bash")?WITHOUT_ROOT:
"")+step.script,shell2=step.shell.replace(/^bash/,"bash --norc").replace("{0}",`"$files/${index}"`);return[`printf '%s\\n' ${word(script)} >"$files/${index}"`,`\
printf '\\n${REPORT}step\\n'`,"(",...exported(step.env),"carry",...exported(step.ownEnv),`cd -- ${word(external_node_path_.posix.join(places.checkout,step.folder))}\
 && exec ${shell2}`,") </dev/null 2>&1",`code=$?; [ $code = 0 ] || { failed+=" ${index}"; ${goesOn?":":"exit $code"}; }`]}),probes=plan.runtimes.map(({name,probe})=>`\
echo "${REPORT}${name} $(${probe} 2>/dev/null | head -n 1)"`);return["export RUNNER_TEMP=$(mktemp -d); files=$(mktemp -d); failed=",...["ENV","PATH","OUTPUT","S\
TEP_SUMMARY"].map(name=>`export GITHUB_${name}=$files/${name}; : >"$GITHUB_${name}"`),...exported(places.env),...places.programs.map(folder=>`PATH=${(0,shell.TL)(
folder)}:$PATH`),CARRY,`report() { printf '\\n${REPORT}failed%s\\n' "$failed"; ${probes.join("; ")||":"}; }; trap report EXIT`,...steps,`exit 0
`].join(`
`)}function readJobOutput(output){const end=output.lastIndexOf(`
${REPORT}failed`),[printed,report2]=end<0?[output,""]:[output.slice(0,end),output.slice(end)],facts=new Map([...report2.matchAll(new RegExp(`^${REPORT}([a-z]+)(\
.*)`,"gm"))].map(([,name="",value=""])=>[name,value]));return{log:printed.split(`
${REPORT}step
`).at(-1)??"",failedSteps:facts.get("failed")?.match(/\d+/g)?.map(Number)??[],versions:Object.fromEntries([...facts].map(([name,value])=>[name,/\d+(\.\d+)+/.exec(
value)?.[0]??""]))}}class Trials{bench;checkout;refs;results=new Map;commits=new Map;untouched=new Set;merge;clean;hasInstalls=!1;constructor(bench,checkout,refs){
this.bench=bench,this.checkout=checkout,this.refs=refs}async treeOf(commit){await this.checkout.fetch(commit);const tree=await this.checkout.treeOf(commit);return this.
commits.has(tree)||this.commits.set(tree,commit),this.untouched.add(tree),tree}async withBase(tree){const{head,base}=this.refs,headTree=await this.treeOf(head),
merged=async commit=>{const{tree:result,conflicts}=await this.checkout.merge(commit,base);return conflicts.length>0?null:(this.commits.has(result)||this.commits.
set(result,await this.checkout.commit(result,[base,commit],"Merge")),result)};return this.merge??={tree:await merged(head)},this.merge.tree&&this.untouched.add(
this.merge.tree),tree===headTree?this.merge.tree:this.merge.tree===headTree?tree:merged(await this.commitOf(tree))}setUp(tree){return this.once(tree,"setup",{isFresh:!1},
()=>Promise.resolve(work_ran.O))}command(tree,...scripts){return this.once(tree,scripts,{isFresh:!1},async(_,isUntouched)=>{let ran=work_ran.O;for(const script of scripts)
ran.passed&&(ran=await this.bench.run(script,{isUntouched}));return ran})}job(tree,plan,{excused=[],judgesLast}){return this.once(tree,[plan,judgesLast],{isFresh:!0},
async(on,isUntouched)=>{const{bench,checkout,refs}=this,sha=await this.commitOf(on);plan.usesHistory&&await checkout.showBase(refs,sha);const cached2=(0,machine.
E)(plan,bench.options.hostEnv),folder=await(0,promises_.realpath)(checkout.folder),env={...cached2.env,...githubVariables(refs,{sha,folder}),...plan.usesHistory&&
checkout.asOwnRemote()},script=jobScript(plan,{...cached2,env,checkout:folder},{excused:isUntouched?"all":excused,judgesLast}),ran=await bench.runJob(script,{isUntouched,
shown:plan.steps.map(step=>(0,words.TN)(step.script,80)).join("; ")}),{log,...report2}=readJobOutput(ran.log);return{...ran,...bench.printed(log,ran),...report2}})}async forEditing(tree,{
install:install2}={}){this.hasInstalls||await install2?.(),this.clean=void 0,await this.checkout.pointAt(this.refs.head),await this.checkout.restore(tree)}async forTool(tree){
await this.wipe(tree),this.clean=void 0}async tool(script,{prepare,isUntouched}){const run=async()=>(await prepare(),this.bench.run(script,{isUntouched})),ran=await run();
if(!ran.refused?.length)return ran;const onHead=await this.command(await this.treeOf(this.refs.head),script);return this.unlessRefused(await run(),onHead)}isUntouched(tree){
return this.untouched.has(tree)}async once(tree,what,options,run){const key=(0,digest.br)([tree,what]),known=this.results.get(key);if(known)return known;let trial=await this.
attempt(tree,options,run);const{refused=[]}=trial;if(refused.length>0&&!this.untouched.has(tree)){const onHead=await this.once(await this.treeOf(this.refs.head),
what,options,run);refused.some(host=>this.bench.access.isNeeded(host)&&!onHead.refused?.includes(host))&&(trial=await this.attempt(tree,{isFresh:!0},run)),this.
unlessRefused(trial,onHead)}return this.results.set(key,trial),trial}unlessRefused(ran,onHead){const news=ran.refused?.filter(host=>!onHead.refused?.includes(host))??
[];return ran.passed||this.bench.blameNetwork(news,ran.output),ran}async attempt(tree,{isFresh},run){const isUntouched=this.untouched.has(tree);(this.clean?.tree!==
tree||isFresh&&this.clean.hasRun)&&(this.clean={tree,setup:await this.layOut(tree),hasRun:!1});const{setup}=this.clean,ran=setup.passed?await run(tree,isUntouched):
setup;this.clean.hasRun||=ran!==work_ran.O;const left=await this.checkout.takeRewritten(tree);return isUntouched&&await this.bench.keepDownloads(),this.hasInstalls=
!0,{failedSteps:[],versions:{},...ran,failedSetup:!setup.passed,tree,left}}async layOut(tree){await this.wipe(tree);const script=this.bench.options.settings["se\
tup-command"];if(script===null)return work_ran.O;const ran=await this.bench.run(script,{isUntouched:this.untouched.has(tree)});return await this.checkout.keepInstalled(),
await this.checkout.restore(tree),ran}async wipe(tree){await this.checkout.pointAt(await this.commitOf(tree)),await this.checkout.wipe(tree),await this.bench.cleanHome(),
this.hasInstalls=!1}async commitOf(tree){const commit=this.commits.get(tree)??await this.checkout.commit(tree,[this.refs.head],"fix: apply the patch");return this.
commits.set(tree,commit),commit}}function githubVariables({branches},{sha,folder}){return{GITHUB_ACTIONS:"true",GITHUB_WORKSPACE:folder,GITHUB_SHA:sha,GITHUB_EVENT_NAME:"\
pull_request",GITHUB_BASE_REF:branches.base,GITHUB_HEAD_REF:branches.head,RUNNER_OS:"Linux"}}var time=__webpack_require__(50816),text_secrets=__webpack_require__(
99690),schemas=__webpack_require__(2503),core_errors=__webpack_require__(37428),json_schema_processors=__webpack_require__(98439),report_brief=__webpack_require__(
5558),json=__webpack_require__(21789);const jsonObject=schemas.g1P(schemas.YjP(),schemas.L5J());function findAnswer(text){const body=text.slice(0,text.lastIndexOf(
"}")+1);return[body.indexOf("{"),body.lastIndexOf(`
{`)+1].map(start=>(0,json.q)(body.slice(start),jsonObject)).find(object=>object!==null)}function answerOrProse(text){const answer=findAnswer(text);return answer?
{outcome:"answered",answer}:prose(text)}function prose(text){return{outcome:"prose",detail:text.trim()||"The agent said nothing."}}function timeout(minutes){return{
outcome:"timeout",detail:`No answer within agent-timeout-minutes (${minutes}).`}}function crash({exitCode,output}){return{outcome:"crashed",detail:`The agent ${exitCode===
null?"was killed":`exited with code ${exitCode}`}. ${output}`}}function refusal(status,message2){return{outcome:isSpentBalance(message2)?"bad-key":outcomeOf(status),
detail:`HTTP ${status} from the model's API: ${message2}`}}function isSpentBalance(message2){return/credit balance is too low|insufficient_quota|exceeded your current quota|billing_(error|hard_limit)/i.
test(message2)}function outcomeOf(status){return[401,402,403].includes(status)?"bad-key":status===429?"rate-limit":status===408||status>=500?"outage":"crashed"}
function isReadOnly({task}){return task==="judge"||task==="review"||task==="read"}async function callAgent(agent,{settings:settings2,secrets:secrets2,calls,log,
maxTokens,deadline},brief,schema){log.info(`Asking the agent (${settings2.agent}): ${brief.task}, ${(0,words.U9)(brief.items.length,"item")}.`);const safeBrief=(0,text_secrets.
$I)(brief,secrets2),result=await agent.call({brief:safeBrief,prompt:(0,report_brief.k)(safeBrief),schema:strictJsonSchema(schema),readOnly:isReadOnly(brief),isBlind:brief.
task==="read",maxTokens}),answer=result.outcome==="answered"?(0,text_secrets.$I)(result.answer??null,secrets2):null,{ruledOut=""}=schemas.Ikc({ruledOut:schemas.
YjP()}).safeParse(answer).data??{};calls.push({task:brief.task,...result.usage,ruledOut:(0,words.TN)(ruledOut,2e3)});const mendable=(failure,detail2="")=>({failure,
detail:detail2,mendable:!0});if(result.outcome==="answered"){const parsed=schema.safeParse(answer);return parsed.success?{answer:parsed.data}:mendable("its verd\
ict did not fit the schema",core_errors.S1(parsed.error))}const detail=(0,text_secrets.a$)(result.detail,secrets2);switch(log.warn(`The agent gave no verdict (${result.
outcome}): ${detail}`),result.outcome){case"bad-key":throw new obstructed.y("agent-key",isSpentBalance(detail)?"The balance of the agent's key is spent.":"The a\
gent's key was refused.",detail);case"rate-limit":throw new obstructed.y("agent-outage","The agent's model is rate limited.",detail);case"outage":throw new obstructed.
y("agent-outage","The agent's model is not available.",detail);case"prose":return mendable("it answered in prose, with no verdict");case"out-of-tokens":if(isReadOnly(
brief))throw new limits.Wg;return mendable("the day's token budget ran out before it had finished");case"timeout":return deadline.hasPassed?{failure:limits.hL,detail:"",
mendable:!1}:{failure:`it ran out of time (${(0,words.U9)(settings2["agent-timeout-minutes"],"minute")})`,detail,mendable:!1};case"crashed":return mendable("its\
 program failed",detail)}}function strictJsonSchema(schema){const json2=json_schema_processors.bl(schema,{override:({jsonSchema})=>{delete jsonSchema.default}});
return delete json2.$schema,json2}const IGNORE_CHECKOUT=["--restricted","--safe-mode","--strict-mcp-config"],NO_TOOLS=["--tools","","--permission-mode","dontAsk"],
READ_TOOLS=["--tools","Read,Glob,Grep","--permission-mode","dontAsk"],EDIT_TOOLS=["--tools","Read,Edit,Write,Glob,Grep,Bash","--allowedTools","Edit,Write,Bash"],
count=schemas.aig().nonnegative().catch(0),report=schemas.Ikc({type:schemas.euz("result"),subtype:schemas.YjP(),is_error:schemas.zMY(),result:schemas.YjP().default(
""),structured_output:schemas.L5J().optional(),api_error_status:schemas.aig().nullish(),total_cost_usd:schemas.aig().nonnegative(),usage:schemas.Ikc({input_tokens:count,
cache_creation_input_tokens:count,output_tokens:count}).optional(),modelUsage:schemas.g1P(schemas.YjP(),schemas.Ikc({inputTokens:count,cacheCreationInputTokens:count,
outputTokens:count})).default({})}),claude={program:"claude",release:{package:"@anthropic-ai/claude-code",version:"2.1.358",script:"install.cjs"},upstream:hostEnv=>({
baseUrl:hostEnv.ANTHROPIC_BASE_URL||"https://api.anthropic.com",paths:["/v1/messages"]}),launch:({call,model,access,folder})=>({args:["-p","--output-format","js\
on","--json-schema",JSON.stringify(call.schema),"--no-session-persistence","--permission-prompts","none",...IGNORE_CHECKOUT,...call.isBlind?NO_TOOLS:call.readOnly?
READ_TOOLS:EDIT_TOOLS,...model?[`--model=${model}`]:[]],env:{[access.key.startsWith("sk-ant-oat")?"CLAUDE_CODE_OAUTH_TOKEN":"ANTHROPIC_API_KEY"]:access.key,...access.
baseUrl&&{ANTHROPIC_BASE_URL:access.baseUrl},CLAUDE_CONFIG_DIR:folder,CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC:"1",DISABLE_AUTOUPDATER:"1"},stdin:call.prompt}),
read(result){const last=(0,json.L)(result.stdout,report).at(-1);return last?{...endingOf(last,result),usage:{tokens:tokensOf(last),dollars:last.total_cost_usd}}:
crash(result)}};function tokensOf({usage:usage2,modelUsage}){const sum=parts=>parts.flatMap(part=>Object.values(part)).reduce((total,each)=>total+each,0);return Math.
max(sum(usage2?[usage2]:[]),sum(Object.values(modelUsage)))}function endingOf(last,result){return last.subtype==="error_max_structured_output_retries"?prose("No\
 answer of the agent matched the schema."):last.is_error&&last.api_error_status?refusal(last.api_error_status,last.result):last.is_error?crash({...result,output:last.
result||last.subtype}):last.structured_output?{outcome:"answered",answer:last.structured_output}:answerOrProse(last.result)}var external_node_fs_=__webpack_require__(
73024);const SYSTEM_PATH="/usr/local/bin:/usr/bin:/bin",TOOL_LOCATIONS=[/^(JAVA_HOME|GOROOT|ANDROID_(HOME|SDK_ROOT|NDK))(_\w+)?$/,/^(RUNNER_TOOL_CACHE|RUSTUP_HOME|DOTNET_ROOT|VIRTUAL_ENV|CONDA_PREFIX|VOLTA_HOME)$/,
/^(PYENV_ROOT|RBENV_ROOT|ASDF_DIR|ASDF_DATA_DIR|LD_LIBRARY_PATH|PKG_CONFIG_PATH)$/,/^(SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|GIT_SSL_CAINFO|PIP_CERT|(CURL|REQUESTS)_CA_BUNDLE)$/],
PLAIN_SETTINGS=[/^(CI|LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|RUNNER_OS|RUNNER_ARCH)$/,/^(GOTOOLCHAIN|RUSTUP_TOOLCHAIN|PYENV_VERSION|RBENV_VERSION|CHROME_BIN)$/],ADDRESSES=/^((https?|no)_proxy|npm_config_registry)$/i,
ACTIONS_OWN=/^((INPUT|ACTIONS|STATE)_.*|GH_TOKEN|GITHUB_(TOKEN|ENV|OUTPUT|STATE|PATH|STEP_SUMMARY))$/i,HOLDS_TOKEN=/[-_](TOKEN|KEY)$/i,SET_BY_SANDBOX=/^(HOME|TMPDIR|PATH)$/;
function pathFolders(hostEnv){return(hostEnv.PATH??SYSTEM_PATH).split(external_node_path_.delimiter).filter(folder=>(0,external_node_path_.isAbsolute)(folder))}
function toolLocations(hostEnv){const rustup=hostEnv.HOME&&(0,external_node_path_.join)(hostEnv.HOME,".rustup");return{...rustup&&(0,external_node_fs_.existsSync)(
rustup)&&{RUSTUP_HOME:rustup},...environment_select(hostEnv,name=>TOOL_LOCATIONS.some(pattern=>pattern.test(name)))}}function inheritedEnvironment(hostEnv){return{
...environment_select(hostEnv,name=>PLAIN_SETTINGS.some(pattern=>pattern.test(name))),...environment_select(hostEnv,(name,value)=>ADDRESSES.test(name)&&!value.includes(
"@")),...toolLocations(hostEnv),PATH:pathFolders(hostEnv).join(external_node_path_.delimiter)}}function passedEnvironment(names,hostEnv,log){const tokens=Object.
values(environment_select(hostEnv,name=>ACTIONS_OWN.test(name)&&HOLDS_TOKEN.test(name))).flatMap(token=>token.trim()||[]);function obstacle(name){const value=Object.
hasOwn(hostEnv,name)?hostEnv[name]:void 0;return ACTIONS_OWN.test(name)?"it belongs to the action":SET_BY_SANDBOX.test(name)?"the sandbox sets it":value===void 0?
"it is not set (letter case counts)":tokens.some(token=>value.includes(token))?"it holds the action's own token":null}const allowed=names.filter(name=>{const reason=obstacle(
name);return reason&&log.warn(`pass-env: ${name} is not passed, because ${reason}.`),!reason});return environment_select(hostEnv,name=>allowed.includes(name))}function environment_select(env,wanted){
return Object.fromEntries(Object.entries(env).flatMap(([name,value])=>value!==void 0&&wanted(name,value)?[[name,value]]:[]))}function findProgram(name,hostEnv){
return pathFolders(hostEnv).map(folder=>(0,external_node_path_.join)(folder,name)).find(isProgram)??null}function isProgram(path){try{return(0,external_node_fs_.
accessSync)(path,external_node_fs_.constants.X_OK),(0,external_node_fs_.statSync)(path).isFile()}catch{return!1}}function shellArgv(script,hostEnv){return[...findProgram(
"bash",hostEnv)?["bash","--norc"]:["sh"],"-e","-c",script]}const NO_USAGE={tokens:0,dollars:null};var external_node_crypto_=__webpack_require__(77598),external_node_events_=__webpack_require__(
78474),external_node_http_=__webpack_require__(37067),undici=__webpack_require__(46752),external_node_net_=__webpack_require__(77030);const NOT_PUBLIC=["0.0.0.0\
/8","10.0.0.0/8","100.64.0.0/10","127.0.0.0/8","169.254.0.0/16","172.16.0.0/12","192.0.0.0/24","192.168.0.0/16","198.18.0.0/15","224.0.0.0/3","::/96","64:ff9b:1\
::/48","fc00::/7","fe80::/9","ff00::/8","168.63.129.16/32"],addresses_closed=new external_node_net_.BlockList;for(const[address="",bits]of NOT_PUBLIC.map(range=>range.
split("/")))addresses_closed.addSubnet(address,Number(bits),familyOf(address));function familyOf(address){return(0,external_node_net_.isIP)(address)===6?"ipv6":
"ipv4"}function plainHost(host){return new URL(`http://${host.replace(/\.+$/,"")}`).hostname.replace(/^\[|\]$|\.+$/g,"")}function isLoopback(host){return["local\
host","127.0.0.1","::1"].includes(host)}function isLocal(host){return(0,external_node_net_.isIP)(host)?addresses_closed.check(host,familyOf(host)):!host.includes(
".")||/\.(?:localhost|local|internal)$/.test(host)}function nextHop(env,host,{isHttp}){const read=(...names)=>names.flatMap(name=>[env[name],env[name.toUpperCase()]]).
find(Boolean),isDirect=(read("no_proxy")??"").toLowerCase().split(/[\s,]+/).filter(Boolean).map(entry=>entry.replace(/^\*?\.|:\d+$/g,"")).some(entry=>entry==="*"||
host===entry||host.endsWith(`.${entry}`)),proxy=isHttp?read("http_proxy","https_proxy"):read("https_proxy","http_proxy");return isDirect||isLoopback(host)?void 0:
proxy?.replace(/^(?!\w+:\/\/)/,"http://")}const model_reply_count=schemas.aig().nonnegative().catch(0),cached=schemas.Ikc({cached_tokens:model_reply_count}).catch(
{cached_tokens:0}),usage=schemas.Ikc({input_tokens:model_reply_count,cache_creation_input_tokens:model_reply_count,prompt_tokens:model_reply_count,input_tokens_details:cached,
prompt_tokens_details:cached,output_tokens:model_reply_count,completion_tokens:model_reply_count}).transform(it=>({input:it.input_tokens+it.cache_creation_input_tokens+
it.prompt_tokens-it.input_tokens_details.cached_tokens-it.prompt_tokens_details.cached_tokens,output:it.output_tokens+it.completion_tokens})),usageHolder=schemas.
Ikc({usage}).transform(it=>it.usage),usageEvent=schemas.KCZ([usageHolder,schemas.Ikc({message:usageHolder}).transform(it=>it.message),schemas.Ikc({response:usageHolder}).
transform(it=>it.response)]),errorHolder=schemas.Ikc({error:schemas._H3({})}),errorEvent=schemas.KCZ([errorHolder,schemas.Ikc({response:errorHolder}),schemas.Ikc(
{type:schemas.euz("error")})]);function tokensIn(reply){const totals=eventsOf(reply).filter(event=>event.includes('"usage"')).flatMap(event=>(0,json.q)(event,usageEvent)??
[]),highest=part=>totals.reduce((most,total)=>Math.max(most,total[part]),0);return highest("input")+highest("output")}function failureIn(reply){const event=eventsOf(
reply).findLast(it=>it.includes('"error"')&&(0,json.q)(it,errorEvent));if(!event)return null;const detail=`The model's API broke off: ${event}`;return isSpentBalance(
event)?{outcome:"bad-key",detail}:/"rate_limit_\w+"/.test(event)?{outcome:"rate-limit",detail}:{outcome:/"(overloaded_error|api_error|server_error|server_is_overloaded)"/.
test(event)?"outage":"crashed",detail}}function eventsOf(reply){return reply.match(/(?<=^data:)[^\n]*/gm)??[reply]}const MAX_REQUESTS=200,MAX_REQUEST_BYTES=32*2**
20,FINAL=400,KEY_HEADERS=["authorization","x-api-key"],CONNECTION_HEADERS=/^(host|connection|keep-alive|upgrade|expect|(transfer|accept)-encoding|content-length)$/,
REPLY_HEADERS=/^(content-type|retry-after|x-should-retry|(x-)?request-id)$/,KEY_KIND=/^sk-ant-[a-z]{3}\d\d-/;async function openRelay(options){const{upstream,key,
hostEnv={},maxTokens=1/0}=options,{hostname,protocol}=new URL(upstream.baseUrl),proxy=nextHop(hostEnv,plainHost(hostname),{isHttp:protocol==="http:"}),dispatcher=proxy?
new undici.ProxyAgent(proxy):new undici.Agent,placeholder=`${KEY_KIND.exec(key)?.[0]??""}placeholder-${(0,external_node_crypto_.randomUUID)()}`,replies=[];let failure=null;
const textOf2=(chunks=[])=>Buffer.concat(chunks).toString(),tokens=()=>replies.reduce((sum,chunks)=>sum+tokensIn(textOf2(chunks)),0);async function serve(request,response){
const{method,url="",headers}=request;if(!KEY_HEADERS.some(name=>headers[name]?.includes(placeholder)))refuse(response,401,"The relay does not know this key.");else if(method!==
"POST"||!upstream.paths.includes(url.split("?",1).join()))refuse(response,404,"The relay only passes requests for a model.");else if(tokens()>=maxTokens)failure=
{outcome:"out-of-tokens",detail:"The token budget is spent."},refuse(response,FINAL,failure.detail);else if(replies.length>=MAX_REQUESTS)failure={outcome:"timeo\
ut",detail:`No answer within ${MAX_REQUESTS} model requests.`},refuse(response,FINAL,failure.detail);else{const chunks=[];replies.push(chunks),await forward(request,
response,chunks)}}async function forward(request,response,chunks){const abandoned=new AbortController;response.on("close",()=>{abandoned.abort()});const body=await readBody(
request),keyWasRefused=failure?.outcome==="bad-key";failure=null;try{const reply=await(0,undici.fetch)(upstream.baseUrl.replace(/\/$/,"")+String(request.url),{method:"\
POST",headers:withKey(request,key),body,redirect:"manual",dispatcher,signal:abandoned.signal}),headers=[...reply.headers].filter(([name])=>REPLY_HEADERS.test(name));
if(!reply.ok){const message2=(await reply.text()).replaceAll(key,"***");failure=refusal(reply.status,message2),keyWasRefused&&failure.outcome==="bad-key"?refuse(
response,FINAL,message2):response.writeHead(reply.status,Object.fromEntries(headers)).end(message2);return}response.writeHead(reply.status,Object.fromEntries(headers));
for await(const chunk of reply.body??[])chunks.push(chunk),response.write(chunk);response.end()}catch(error){if(abandoned.signal.aborted)return;failure={outcome:"\
outage",detail:`The model's API cannot be reached: ${(0,errors.bD)(error instanceof Error?error.cause??error:error)}`},response.headersSent?response.destroy():refuse(
response,502,"The model's API cannot be reached.")}}const server=(0,external_node_http_.createServer)((request,response)=>{serve(request,response).catch(()=>response.
destroy())});await(0,external_node_events_.once)(server.listen(0,"127.0.0.1"),"listening");const{port}=server.address();return{access:{baseUrl:`http://127.0.0.1\
:${port}`,key:placeholder},tokens,failure:()=>failure??failureIn(textOf2(replies.at(-1))),close(){server.close().closeAllConnections(),dispatcher.destroy()}}}function withKey({
headers},key){return Object.entries(headers).filter(([name])=>!CONNECTION_HEADERS.test(name)).map(([name,value])=>KEY_HEADERS.includes(name)?[name,name==="autho\
rization"?`Bearer ${key}`:key]:[name,String(value)])}async function readBody(request){const chunks=[];let bytes=0;for await(const chunk of request){if(bytes+=chunk.
length,bytes>MAX_REQUEST_BYTES)throw new Error("The request is too large.");chunks.push(chunk)}return Buffer.concat(chunks)}function refuse(response,status,message2){
response.writeHead(status,{"content-type":"application/json"}),response.end(JSON.stringify({error:{message:message2}}))}const INSTALL_TIMEOUT_MS=10*6e4;function cliAgent(driver,options){
const{key,model,timeoutMinutes,sandbox,hostEnv}=options;let found=findProgram(driver.program,hostEnv);async function converse(program,call,access){const folder=await sandbox.
newFolder("session"),checkout=await(0,promises_.realpath)(sandbox.checkout),{isolated}=sandbox,launch=driver.launch({call,model,access,folder,checkout,isolated});
for(const[name,text]of Object.entries(launch.files??{}))await(0,promises_.writeFile)((0,external_node_path_.join)(folder,name),text);const unproxied=["127.0.0.1",
hostEnv.no_proxy??hostEnv.NO_PROXY??[]].flat().join(","),result=await sandbox.run({argv:[program,...launch.args],stdin:launch.stdin,env:{...launch.env,NO_PROXY:unproxied,
no_proxy:unproxied},ownFolder:folder,reach:access.baseUrl?{ports:[Number(new URL(access.baseUrl).port)]}:{hosts:driver.hosts},readOnly:call.readOnly,isBlind:call.
isBlind,timeoutMs:timeoutMinutes*6e4}),{usage:usage2=NO_USAGE,...ending}=driver.read(result,folder);return await(0,promises_.rm)(folder,{recursive:!0}).catch(()=>{}),
{usage:usage2,...result.timedOut?timeout(timeoutMinutes):ending}}return{async call(call){if(!key)return badKey("agent-key is empty.");if(/[^!-~]/.test(key))return badKey(
"agent-key holds a space or a character beyond ASCII.");const program=found??await install(driver,options);if(typeof program!="string")return{usage:NO_USAGE,...program};
found=program;const upstream=driver.upstream(hostEnv);if(!upstream)return converse(program,call,{baseUrl:null,key});const relay=await openRelay({upstream,key,hostEnv,
maxTokens:call.maxTokens}),result=await converse(program,call,relay.access).finally(relay.close),usage2={...result.usage,tokens:Math.max(result.usage.tokens,relay.
tokens())};return{...(result.outcome==="answered"?null:relay.failure())??result,usage:usage2}}}}function badKey(detail){return{usage:NO_USAGE,outcome:"bad-key",
detail}}async function install({program,release},{sandbox,log}){const spec=`${release.package}@${release.version}`,folder=await sandbox.newFolder(program),modules2=(0,external_node_path_.
join)(folder,"node_modules"),steps=[["npm","install","--ignore-scripts","--no-audit","--no-fund","--prefix",folder,spec],...release.script?[["node",(0,external_node_path_.
join)(modules2,release.package,release.script)]]:[]];log.info(`Installing ${spec}.`);for(const argv of steps){const{exitCode,output}=await sandbox.run({argv,cwd:folder,
ownFolder:folder,env:{HOME:folder,TMPDIR:folder},readOnly:!0,reach:"machine",timeoutMs:INSTALL_TIMEOUT_MS});if(exitCode!==0)return{outcome:"outage",detail:`Coul\
d not install ${spec}. ${output}`}}return(0,external_node_path_.join)(modules2,".bin",program)}const message=schemas.Ikc({type:schemas.euz("item.completed"),item:schemas.
Ikc({type:schemas.euz("agent_message"),text:schemas.YjP()})}),failedTurn=schemas.Ikc({type:schemas.euz("turn.failed"),error:schemas.Ikc({message:schemas.YjP()})}),
codex={program:"codex",release:{package:"@openai/codex",version:"0.177.3"},upstream:hostEnv=>({baseUrl:hostEnv.OPENAI_BASE_URL||"https://api.openai.com/v1",paths:[
"/responses","/responses/compact"]}),launch:session=>({args:["exec","--json","--ephemeral","--ignore-rules","--output-schema",(0,external_node_path_.join)(session.
folder,"schema.json"),"--sandbox",ownSandbox(session),...session.model?[`--model=${session.model}`]:[],"-"],env:{CODEX_HOME:session.folder,CODEX_API_KEY:session.
access.key},stdin:session.call.prompt,files:{"config.toml":config(session),"schema.json":JSON.stringify(session.call.schema)}}),read(result){if(result.exitCode!==
0){const reason=(0,json.L)(result.stdout,failedTurn).at(-1)?.error.message;return crash({...result,output:reason??result.output})}return answerOrProse((0,json.L)(
result.stdout,message).at(-1)?.item.text??"")}};function ownSandbox({call,isolated}){return call.readOnly&&!isolated?"read-only":"danger-full-access"}function config({
access,checkout,call}){return`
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
shell_tool = ${String(!call.isBlind)}
view_image = ${String(!call.isBlind)}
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
eeds `agent-command`.");return{async call({brief,prompt,schema,readOnly,isBlind}){const result=await sandbox.run({argv:shellArgv(command,hostEnv),stdin:JSON.stringify(
{...brief,prompt,schema,readOnly}),env:{...key&&{BABYSIT_AGENT_KEY:key},...model&&{BABYSIT_AGENT_MODEL:model}},timeoutMs:timeoutMinutes*6e4,readOnly,isBlind,holdsKey:!0}),
printed=findAnswer(result.stdout),{usage:reported,...answer}=printed??{},parsed=reportedUsage.safeParse(reported);parsed.success||log.warn(`The usage of agent-c\
ommand is not counted: ${core_errors.S1(parsed.error)}`);const usage2=parsed.data??NO_USAGE;return result.timedOut?{usage:usage2,...timeout(timeoutMinutes)}:result.
exitCode===TEMPORARY_FAILURE?{usage:usage2,outcome:"outage",detail:`The agent reports an outage. ${result.output}`}:result.exitCode!==0?{usage:usage2,...crash(result)}:
printed?{usage:usage2,outcome:"answered",answer}:{usage:usage2,...prose(result.stdout)}}}}const USAGE_FILE="usage.json",MAX_USAGE_BYTES=2**20,copilot_READ_TOOLS=[
"--available-tools=view,grep,rg,glob","--deny-tool=write","--deny-tool=shell"],copilot_NO_TOOLS=["--available-tools=none"],copilot_EDIT_TOOLS=["--available-tool\
s=view,edit,create,apply_patch,grep,rg,glob,bash,read_bash,stop_bash","--allow-tool=write","--allow-tool=shell","--allow-all-paths","--allow-all-urls"],copilot_message=schemas.
Ikc({type:schemas.euz("assistant.message"),data:schemas.Ikc({content:schemas.YjP()})}),sessionError=schemas.Ikc({type:schemas.euz("session.error"),data:schemas.
Ikc({errorType:schemas.YjP(),message:schemas.YjP(),statusCode:schemas.aig().optional()})}),copilot_count=schemas.aig().nonnegative().default(0),usageFile=schemas.
Ikc({modelMetrics:schemas.g1P(schemas.YjP(),schemas.Ikc({usage:schemas.Ikc({inputTokens:copilot_count,outputTokens:copilot_count,cacheReadTokens:copilot_count})}))}),
OUTCOMES={authentication:"bad-key",authorization:"bad-key",rate_limit:"rate-limit",quota:"bad-key"},copilot={program:"copilot",release:{package:"@github/copilot",
version:"1.0.102"},upstream:({COPILOT_PROVIDER_BASE_URL:baseUrl})=>baseUrl?{baseUrl,paths:["/chat/completions","/responses"]}:null,hosts:["api.github.com","*.gi\
thubcopilot.com"],launch:({call,model,access,folder})=>({args:["--output-format","json","--usage-output-file",(0,external_node_path_.join)(folder,USAGE_FILE),"-\
-no-ask-user","--no-auto-update","--no-remote-export","--disable-client-telemetry","--disable-builtin-mcps","--no-custom-instructions","--secret-env-vars=COPILO\
T_PROVIDER_API_KEY,COPILOT_GITHUB_TOKEN",...call.isBlind?copilot_NO_TOOLS:call.readOnly?copilot_READ_TOOLS:copilot_EDIT_TOOLS,...model?[`--model=${model}`]:[]],
env:{...login(access),COPILOT_HOME:folder,COPILOT_CACHE_HOME:(0,external_node_path_.join)(folder,"cache"),COPILOT_PKG_CACHE_HOME:(0,external_node_path_.join)(folder,
"cache"),COPILOT_AUTO_UPDATE:"false"},stdin:[call.prompt,"Your last message must be one JSON object and nothing else. This is its JSON Schema:",JSON.stringify(call.
schema)].join(`

`)}),read:(result,folder)=>({...copilot_endingOf(result),usage:readUsage((0,external_node_path_.join)(folder,USAGE_FILE))})};function login({baseUrl,key}){return baseUrl?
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
31421),external_node_util_=__webpack_require__(57975);async function unlock(path){const grant=(type,rights)=>`-type ${type} ! -perm -u=${rights} -exec chmod u+${rights}\
 {} ;`.split(" ");await(0,external_node_util_.promisify)(external_node_child_process_.execFile)("find",[path,...grant("d","rwx"),"-o",...grant("f","r")]).catch(
()=>{})}async function removeAll(path){await unlock(path),await(0,promises_.rm)(path,{recursive:!0,force:!0})}var clone=__webpack_require__(84639);class Checkout extends clone.
Clone{installed=new Set;async switchTo(sha){await this.fetch(sha),await this.pointAt(sha),await this.restore(sha)}async pointAt(commit){await this.text(["update\
-ref","--no-deref","HEAD",commit])}async wipe(tree){this.installed.clear(),await(0,promises_.writeFile)((0,external_node_path_.join)(this.folder,".git/info/excl\
ude"),""),await this.restore(tree)}async showBase({head,base,branches},commit){await this.fetchHistory([head,base,"+refs/tags/*:refs/tags/*"]);const refs=[`refs\
/heads/${branches.base}`,`refs/remotes/origin/${branches.base}`];for(const ref of refs)await this.git(["update-ref",ref,base]);for(const range of[`${base}..${commit}`,
`${base}...${commit}`,`${commit}^..${commit}`])await this.git(["diff","--shortstat",range])}asOwnRemote(){return{GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`url.${this.
folder}.insteadOf`,GIT_CONFIG_VALUE_0:this.url}}async takeRewritten(tree){await unlock(this.folder);const edited=await this.edited(),folders=edited.map(path=>external_node_path_.
posix.dirname(path)).filter(folder=>folder!=="."),added=edited.length>0?await this.list(["ls-files","-z","--others","--exclude-standard"]):[],left=edited.length>
0?await this.stage([...edited,...added.filter(path=>!path.endsWith("/")&&folders.includes(external_node_path_.posix.dirname(path)))]):tree;return await this.keepInstalled(),
edited.length>0&&await this.restore(tree),left}async stage(paths){const root=await(0,promises_.realpath)(this.folder),[gone,here]=[[],[]];for(const path of paths){
const folder=(0,external_node_path_.join)(root,external_node_path_.posix.dirname(path));(await(0,promises_.realpath)(folder).catch(()=>null)===folder?here:gone).
push(`${path}\0`)}return gone.length>0&&await this.text(["update-index","--force-remove","-z","--stdin"],gone.join("")),await this.text(["update-index","--add",
"--remove","--replace","-z","--stdin"],here.join("")),this.text(["write-tree"])}async restore(tree){await unlock(this.folder),await this.text(["read-tree","--re\
set","-u",tree]);for(const path of await this.untracked())this.installed.has(path)||await(0,promises_.rm)((0,external_node_path_.join)(this.folder,path),{recursive:!0,
force:!0})}async keepInstalled(){await unlock(this.folder),this.installed=new Set(await this.untracked());const patterns=[...this.installed].map(path=>`/${path.
replace(/[\\*?[ ]/g,"\\$&").replaceAll(`
`,"?")}
`);await(0,promises_.writeFile)((0,external_node_path_.join)(this.folder,".git/info/exclude"),patterns.join(""))}untracked(){return this.list(["ls-files","-z","\
--others","--directory"])}async ignored(paths){const inside=paths.filter(path=>!/^(?:\/|\.\.|$)/.test(path));return(inside.length>0?await this.list(["ls-files",
"-z","--others","--ignored","--exclude-standard","--",...inside]):[]).filter(path=>paths.includes(path)&&!(0,litter.ij)(path))}async capture(keep=()=>!0,forced=[]){
await unlock(this.folder);const edited=await this.edited(),untracked=await this.list(["ls-files","-z","--others","--exclude-standard"]),tracked=untracked.some(file_kind.
em)?await this.list(["ls-files","-z"]):[],added=untracked.filter(path=>!path.endsWith("/")&&!(0,litter.ij)(path)&&!(0,litter.yc)(path,tracked)),paths=[...new Set(
[...edited,...added,...forced])].filter(keep),before=await this.text(["write-tree"]),tree=await this.stage(paths);for(const{path,mode,change}of await this.changes(
before,tree))change!=="deleted"&&mode.startsWith("100")&&await(0,promises_.rm)((0,external_node_path_.join)(this.folder,path));return await this.restore(tree),tree}async edited(){
const paths=[];for(const entry of await this.list(["ls-files","-z","--modified","--stage","--eol"])){const[,mode,object="",ends="",path=""]=/^(\d+) (\w+) \d\t([^\t]*)\t([^]*)$/.
exec(entry)??[],file=(0,external_node_path_.join)(this.folder,path);/^i\/(?:crlf|mixed|-text) +w\/\S/.test(ends)&&((await(0,promises_.lstat)(file)).mode&64?"100\
755":"100644")===mode&&(await this.bytes(["cat-file","--filters",`--path=${path}`,object])).equals(await(0,promises_.readFile)(file))||paths.push(path)}return paths}async graft(tree,from,paths){
const changes=(await this.changes(tree,from)).filter(({path})=>paths.includes(path));return changes.length>0?this.withEntries(tree,changes):tree}async withFile(tree,path,text){
const object=await this.text(["hash-object","-w","--stdin"],text);return this.withEntries(tree,[{path,object,mode:"100644",change:"modified"}])}async withEntries(tree,changes){
const index=await this.text(["write-tree"]);await this.text(["read-tree",tree]);const entries=changes.map(({path,mode,object,change})=>`${change==="deleted"?"0":
mode} ${object}	${path}\0`);await this.text(["update-index","--replace","-z","--index-info"],entries.join(""));const result=await this.text(["write-tree"]);return await this.
text(["read-tree",index]),result}}function entryFor(host,port){return isLoopback(host)?`localhost:${port}`:host}class Access{setting;needed=new Set;constructor(setting){
this.setting=setting}get isOpen(){return this.setting.includes("open")}portsFor({ports=[]}){const listed=this.setting.flatMap(entry=>/^localhost:(\d+)$/.exec(entry)?.[1]??
[]);return[...new Set([...listed.map(Number),...ports])]}permit(written,port,{isUntouched,hosts=[]}){const host=plainHost(written),covers=entry=>{const[name="",
only]=entry.toLowerCase().split(":");return(name.startsWith("*.")?host.endsWith(name.slice(1)):host===name)&&(only===void 0||Number(only)===port)};return this.setting.
some(covers)||this.setting.includes(entryFor(host,port))?"listed":isLocal(host)?"refused":(isUntouched&&this.needed.add(host),this.needed.has(host)||hosts.some(
covers)?"public":"refused")}isNeeded(host){return this.needed.has(host)}advice(refused){const hosts=refused.slice(0,5),line=`network: [${(settings.dP.shape.network.
safeParse(hosts).success?[...this.setting,...hosts]:["open"]).map(one=>JSON.stringify(one)).join(", ")}]`;return`The sandbox refused ${(0,words.c3)(hosts,5)}. T\
his setting would allow it: ${line}`}}const PROXY_PORT=18631,BRIDGE=`
const { connect, createServer } = require('net'), { pipeline } = require('stream');
const [folder, program, ...args] = process.argv.slice(1);
process.title = 'bridge';
const listening = require('fs').readdirSync(folder).flatMap((port) =>
  ['127.0.0.1', '::1'].map((host) => new Promise((done) => {
    const carry = (socket) => pipeline(socket, connect({ path: folder + '/' + port, allowHalfOpen: true }), socket, () => {});
    createServer({ allowHalfOpen: true }, carry).on('error', done).listen(+port, host, done);
  })));
Promise.all(listening).then(() =>
  require('child_process')
    .spawn('/bin/sh', ['-c', 'export NODE_OPTIONS="$BRIDGED_OPTIONS"; unset BRIDGED_OPTIONS; exec "$@"', 'sh', program, ...args], { stdio: 'inherit' })
    .on('exit', (code, signal) => process.exit(code ?? 128 + require('os').constants.signals[signal])));`;function bridged(folder,argv,env){const url=`http://12\
7.0.0.1:${PROXY_PORT}`,own="localhost,127.0.0.1,::1",java=["http","https"].map(scheme=>`-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${PROXY_PORT}`);return{
argv:[process.execPath,"-e",BRIDGE,"--",folder,...argv],env:{...env,HTTP_PROXY:url,HTTPS_PROXY:url,NO_PROXY:own,http_proxy:url,https_proxy:url,no_proxy:own,YARN_HTTP_PROXY:url,
YARN_HTTPS_PROXY:url,NODE_USE_ENV_PROXY:"1",JAVA_TOOL_OPTIONS:[env.JAVA_TOOL_OPTIONS??[],java].flat().join(" "),NODE_OPTIONS:"",BRIDGED_OPTIONS:env.NODE_OPTIONS??
""}}}var external_node_dns_=__webpack_require__(40610),external_node_stream_=__webpack_require__(57075),dist=__webpack_require__(89472);async function openGateway(access,reach,hostEnv){
const folder=await(0,promises_.mkdtemp)("/tmp/babysit-net-"),refused=new Set,proxy=new dist.gq({prepareRequestFunction({hostname,port,isHttp}){const host=plainHost(
hostname),permit=access.permit(hostname,port,reach);if(permit==="refused")throw refused.add(entryFor(host,port)),new dist.GI(`The sandbox of babysit-pr refuses ${host}\
.`,403);const upstreamProxyUrl=nextHop(hostEnv,host,{isHttp});return upstreamProxyUrl||permit==="listed"?{upstreamProxyUrl}:{dnsLookup:publicOnly(()=>refused.add(
host))}}});proxy.server.prependListener("connection",socket=>{Object.defineProperty(socket,"remoteAddress",{value:"sandbox"})});const sockets=new Set,servers=[{
port:PROXY_PORT,server:proxy.server},...access.portsFor(reach).filter(port=>port!==PROXY_PORT).map(port=>({port,server:forwarderTo(port)}))];for(const{port,server}of servers)
server.on("connection",socket=>sockets.add(socket.on("close",()=>sockets.delete(socket)))),await(0,external_node_events_.once)(server.listen((0,external_node_path_.
join)(folder,String(port))),"listening");return{folder,refused,async close(){for(const{server}of servers)server.close();for(const socket of sockets)socket.destroy();
await(0,promises_.rm)(folder,{recursive:!0,force:!0})}}}function publicOnly(onRefusal){return(host,options,done)=>{(0,external_node_dns_.lookup)(host,{...options,
all:!0},(error,found)=>{const open=error?[]:found.filter(({address})=>!isLocal(address)),[first]=open;!error&&!first&&onRefusal(),first?options.all?done(null,open):
done(null,first.address,first.family):done(error??new Error(`${host} has no public address.`),[])})}}function forwarderTo(port){return(0,external_node_net_.createServer)(
{allowHalfOpen:!0},inside=>{(0,external_node_stream_.pipeline)(inside,(0,external_node_net_.connect)({host:"localhost",port,allowHalfOpen:!0}),inside,()=>{})})}
var external_node_timers_promises_=__webpack_require__(58500);const MAX_STDOUT_CHARS=8e6,MAX_OUTPUT_CHARS=16e6,DRAIN_MS=2e3,MAX_TIMER_MS=2**31-1,DIE_WITH_US='( \
(read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';class Tail{maxChars;kept="";constructor(maxChars){this.maxChars=maxChars}append=text=>{this.kept+=
text,this.kept.length>2*this.maxChars&&(this.kept=this.text)};get text(){return this.kept.slice(-this.maxChars)}}async function runProcess(options){const child=(0,external_node_child_process_.
spawn)("/bin/sh",["-c",DIE_WITH_US,"sh",...options.argv],{cwd:options.cwd,env:options.env,detached:!0,stdio:["pipe","pipe","pipe","pipe"]});await(0,external_node_events_.
once)(child,"spawn");const pid=Number(child.pid),closed=(0,external_node_events_.once)(child,"close"),stdout=new Tail(MAX_STDOUT_CHARS),output=new Tail(MAX_OUTPUT_CHARS);
child.stdout.setEncoding("utf8").on("data",stdout.append).on("data",output.append),child.stderr.setEncoding("utf8").on("data",output.append),child.stdin.on("err\
or",()=>{}).end(options.stdin);let timedOut=!1;const timer=setTimeout(()=>{timedOut=!0,killTree(pid)},Math.min(options.timeoutMs,MAX_TIMER_MS));await(0,external_node_events_.
once)(child,"exit"),clearTimeout(timer),killGroup(pid),await Promise.race([closed,(0,external_node_timers_promises_.setTimeout)(DRAIN_MS,null,{ref:!1})]);for(const stream of child.
stdio)stream?.destroy();return{exitCode:child.exitCode,timedOut,stdout:stdout.text,output:output.text}}function killGroup(leader){try{process.kill(-leader,"SIGK\
ILL")}catch{}}function killTree(root){const ps=(0,external_node_child_process_.spawnSync)("/bin/ps",["-A","-o","pid=","-o","ppid="],{encoding:"utf8"}),rows=ps.error?
[]:[...ps.stdout.matchAll(/(\d+) +(\d+)/g)],tree=new Set([root]);for(const pid of tree)for(const[,child,parent]of rows)Number(parent)===pid&&tree.add(Number(child));
tree.forEach(killGroup)}const CONFINEMENT=["--unshare-all","--cap-drop","ALL","--die-with-parent","--new-session","--ro-bind","/","/","--dev","/dev","--proc","/\
proc"],APT="sudo -n apt-get -q -y -o DPkg::Lock::Timeout=120",INSTALL=`${APT} install bubblewrap || { ${APT} update; ${APT} install bubblewrap; }`,ALLOW_NAMESPACES="\
sudo -n sysctl -w kernel.apparmor_restrict_unprivileged_userns=0",SETUP_TIMEOUT_MS=5*6e4,OR_WAIVE="or set `sandbox: false` to run the PR's code without isolatio\
n.";async function prepareBubblewrap(hostEnv,log){if(process.platform!=="linux")return{unavailable:`The sandbox needs Linux. Run this on Linux, ${OR_WAIVE}`};const hosted=hostEnv.
RUNNER_ENVIRONMENT==="github-hosted",env=inheritedEnvironment(hostEnv),run=argv=>runProcess({argv,cwd:"/",env,timeoutMs:SETUP_TIMEOUT_MS});async function setUp(purpose,script){
log.info(`Trying to ${purpose}.`);const result2=await run(["/bin/sh","-c",script]);result2.exitCode!==0&&log.warn(`Could not ${purpose}: ${lastLine(result2)}`)}
hosted&&!findProgram("bwrap",hostEnv)&&await setUp("install bubblewrap",INSTALL);const program=findProgram("bwrap",hostEnv);if(!program)return{unavailable:`bubb\
lewrap is not on PATH. Install that package, ${OR_WAIVE}`};const wrap=(argv,{mounts,cwd,sharesNetwork})=>[program,...CONFINEMENT,...sharesNetwork?["--share-net"]:
[],...mounts.toSorted((a,b)=>a.path.length-b.path.length).flatMap(mountArguments),"--chdir",cwd,"--","/bin/sh","-c",'exec "$@"',"sh",...argv],probe=()=>run(wrap(
["/bin/sh","-c",":"],{mounts:[],cwd:"/"}));let result=await probe();return hosted&&result.exitCode!==0&&(await setUp("allow user namespaces",ALLOW_NAMESPACES),result=
await probe()),result.exitCode===0?{wrap}:{unavailable:`bubblewrap cannot isolate here (${lastLine(result)}). Allow unprivileged user namespaces, which most con\
tainers do not, ${OR_WAIVE}`}}function mountArguments({path,access,source=path}){switch(access){case"hide-folder":return["--tmpfs",path];case"hide-file":return[
"--ro-bind","/dev/null",path];case"read":return["--ro-bind-try",source,path];case"write":return["--bind",source,path]}}function lastLine({output}){return output.
trim().split(`
`).at(-1)||"no message"}var sandbox_paths=__webpack_require__(74005);const CACHES=[".npm/_cacache",".cache/node/corepack",".cache/yarn",".yarn/berry/cache",".lo\
cal/share/pnpm/store",".bun/install/cache",".cache/pip",".cache/uv",".cache/pypoetry/cache","go/pkg/mod",".cargo/registry",".cache/composer",".gradle/caches/mod\
ules-2",".gradle/wrapper"];async function copyDownloads(from,to){for(const cache of CACHES){const[source,target]=[(0,external_node_path_.join)(from,cache),(0,external_node_path_.
join)(to,cache)];(0,sandbox_paths.Ye)(source)===source&&(await removeAll(target),await(0,promises_.mkdir)((0,external_node_path_.dirname)(target),{recursive:!0}),
await(0,external_node_util_.promisify)(external_node_child_process_.execFile)("cp",["-a",source,target]).catch(()=>removeAll(target)))}}async function gitMounts(gitFolder,view,access){
const[ours,theirs]=[(0,external_node_path_.join)(view,"ours"),(0,external_node_path_.join)(view,"theirs")];await unlock(theirs);for(const folder of[ours,theirs])
await(0,promises_.mkdir)(folder,{recursive:!0});const present=(0,sandbox_paths.Mc)(theirs).map(({name})=>name);present.includes("hooks")||await(0,promises_.mkdir)(
(0,external_node_path_.join)(theirs,"hooks"));for(const{name}of(0,sandbox_paths.Mc)(gitFolder)){if(name==="hooks"||name==="config"&&present.includes(name))continue;
const entry=(0,external_node_path_.join)(theirs,name);await(0,promises_.rm)(entry,{recursive:!0,force:!0}),name!=="objects"&&await(0,promises_.cp)((0,external_node_path_.
join)(gitFolder,name),entry,{recursive:!0,preserveTimestamps:!0})}return await(0,promises_.mkdir)((0,external_node_path_.join)(theirs,"objects/info"),{recursive:!0}),
await(0,promises_.writeFile)((0,external_node_path_.join)(theirs,"objects/info/alternates"),`${(0,external_node_path_.join)(ours,"objects")}
`),[{path:ours,source:gitFolder,access:"read"},{path:gitFolder,source:theirs,access}]}const RECORD=/\/lib\/rustlib\/[^/]+$|\/update-hashes\/[^/]+$/,BULKY=/\/share\/doc\/rust\/html$|\/lib\/rustlib\/(src|rustc-src)\/rust\/[^/]+\/[^/]+$/,
COMPILER=/\/bin\/(rustc|rustdoc|clippy-driver)$|\/lib\/librustc_driver[^/]+$/;async function mirrorRustup(from,to,checkout){const copied=(0,sandbox_paths.Mc)(checkout).
some(({name})=>/^(rust-toolchain|Cargo\.toml)/.test(name))?[RECORD,COMPILER]:[RECORD];for(const part of["toolchains","update-hashes"])await mirror((0,external_node_path_.
join)(from,part),(0,external_node_path_.join)(to,part),copied);const others=(await(0,promises_.readFile)((0,external_node_path_.join)(from,"settings.toml"),"utf\
8").catch(()=>'version = "12"')).replace(/^auto_self_update\b.*$/m,"");await(0,promises_.writeFile)((0,external_node_path_.join)(to,"settings.toml"),`auto_self_\
update = "disable"
${others}`)}async function mirror(from,to,copied){await(0,promises_.mkdir)(to,{recursive:!0}),await Promise.all((0,sandbox_paths.Mc)(from).map(entry=>{const[source,
target]=[(0,external_node_path_.join)(from,entry.name),(0,external_node_path_.join)(to,entry.name)];return entry.isDirectory()&&!BULKY.test(source)?mirror(source,
target,copied):(entry.isFile()&&copied.some(pattern=>pattern.test(source))?promises_.copyFile:promises_.symlink)(source,target)}))}const PROGRAM_FOLDERS=[".loca\
l/bin","go/bin",".cargo/bin"];async function prepareInstalls(folder,{home,checkout},hostEnv){const shared=(0,external_node_path_.join)(folder,"shared"),env={NPM_CONFIG_PREFIX:(0,external_node_path_.
join)(home,".local"),GRADLE_USER_HOME:(0,external_node_path_.join)(home,".gradle"),MAVEN_OPTS:`-Duser.home=${home}`},node=(0,sandbox_paths.Ye)(findProgram("node",
hostEnv)??void 0),npmrc=node&&(0,external_node_path_.join)(node,"../../etc/npmrc");npmrc&&(0,external_node_fs_.existsSync)(npmrc)&&(env.NPM_CONFIG_GLOBALCONFIG=
npmrc);const bin=(0,external_node_path_.join)(shared,"bin");await(0,promises_.mkdir)(bin,{recursive:!0});const corepack=findProgram("corepack",hostEnv);corepack&&
await(0,promises_.symlink)(corepack,(0,external_node_path_.join)(bin,"corepack"));const rustup=(0,sandbox_paths.Ye)(toolLocations(hostEnv).RUSTUP_HOME);return rustup&&
(env.RUSTUP_HOME=(0,external_node_path_.join)(shared,"rustup"),await mirrorRustup(rustup,env.RUSTUP_HOME,checkout)),{writable:{path:shared,access:"write"},env,shims:await copyShims(
folder,hostEnv),programs:[...PROGRAM_FOLDERS.map(path=>(0,external_node_path_.join)(home,path)),bin]}}async function copyShims(folder,hostEnv){const mounts=[];for(const name of[
"pyenv","rbenv"]){const root=hostEnv[`${name.toUpperCase()}_ROOT`]??(0,external_node_path_.join)(hostEnv.HOME??"",`.${name}`),path=(0,sandbox_paths.Ye)((0,external_node_path_.
join)(root,"shims"));if(!path||!pathFolders(hostEnv).map(sandbox_paths.Ye).includes(path))continue;const source=(0,external_node_path_.join)(folder,name);await(0,promises_.
cp)(path,source,{recursive:!0,verbatimSymlinks:!0}),mounts.push({path,source,access:"write"})}return mounts}const toolchains_PROGRAM_FOLDERS=["bin",".bin","sbin",
"shims"],MAY_HOLD_LOGINS=/^\/home\/[^/]+$|\/\.[^/]+$|\/\.config\/[^/]+$/,CODE_PARTS=["bin","shims","lib","lib64","libexec","include","Cellar","opt","pyvenv.cfg",
"version","versions","installs","plugins","tools","pyenv.d","rbenv.d"];function toolchainPaths(hostEnv,hidden){const workspace=(0,sandbox_paths.Ye)(hostEnv.GITHUB_WORKSPACE),
inWorkspace=path=>workspace!==null&&(0,sandbox_paths.gR)(workspace,path),isPrivate=folder=>hidden.includes((0,sandbox_paths.Ye)(folder)??folder);function installOf(folder){
const prefix=(0,external_node_path_.dirname)(folder);if(!toolchains_PROGRAM_FOLDERS.includes((0,external_node_path_.basename)(folder))||isPrivate(prefix))return[
folder];const parts=MAY_HOLD_LOGINS.test(prefix)?CODE_PARTS:["."];return[folder,...parts.map(part=>(0,external_node_path_.join)(prefix,part))]}function installOfProgram(program){
const modules2=program.indexOf("/node_modules/");if(modules2>=0)return[(0,external_node_path_.join)(program.slice(0,modules2),"node_modules")];const folder=(0,external_node_path_.
dirname)(program);return toolchains_PROGRAM_FOLDERS.includes((0,external_node_path_.basename)(folder))?installOf(folder):[program]}const folders=pathFolders(hostEnv).
map(folder=>(0,external_node_path_.resolve)(folder)),linked=folders.filter(folder=>!inWorkspace(folder)).flatMap(linkedPrograms);return[...folders.flatMap(installOf),
...linked.flatMap(installOfProgram),...Object.values(toolLocations(hostEnv)).flatMap(value=>value.split(external_node_path_.delimiter))]}function linkedPrograms(folder){
return(0,sandbox_paths.Mc)(folder).filter(entry=>entry.isSymbolicLink()).map(({name})=>(0,external_node_path_.join)(folder,name)).filter(isProgram).flatMap(link=>[
(0,external_node_path_.resolve)(folder,(0,external_node_fs_.readlinkSync)(link)),(0,sandbox_paths.Ye)(link)??link])}const RESOLVER="/etc/resolv.conf",ALWAYS_PRIVATE=[
"/home","/root","/mnt","/media","/tmp","/var/tmp","/run","/var/run","/var/snap"],PRIVATE_PATH_VARIABLES=["HOME","TMPDIR","XDG_CONFIG_HOME","XDG_RUNTIME_DIR","SS\
H_AUTH_SOCK","RUNNER_TEMP","RUNNER_WORKSPACE","GITHUB_WORKSPACE"],RUNNER_FILES=[".runner",".credentials"];function hostMounts(hostEnv,passed){const hidden=privatePaths(
hostEnv),workspace=(0,sandbox_paths.Ye)(hostEnv.GITHUB_WORKSPACE),inWorkspace=path=>!!workspace&&!!path&&(0,sandbox_paths.gR)(workspace,path),wanted=[RESOLVER,...toolchainPaths(
hostEnv,hidden),...Object.values(passed)].filter(path=>!inWorkspace(path)||inWorkspace((0,sandbox_paths.Ye)(path))),workspacePassed=Object.values(passed).map(sandbox_paths.
Ye).includes(workspace),neverShown=hidden.filter(path=>!(workspacePassed&&path===workspace)),mounts=hidden.map(hide),isHidden=path=>mounts.filter(mount=>(0,sandbox_paths.
gR)(mount.path,path)).toSorted((a,b)=>a.path.length-b.path.length).at(-1)?.access.startsWith("hide");for(const{path,source}of withRealPaths(wanted))!isHidden(path)||
neverShown.some(secret=>(0,sandbox_paths.gR)(source,secret))||(mounts.push({path,source,access:"read"}),inWorkspace(source)&&mounts.push(...gitFolders(path).map(
hide)));return mounts}function hide(path){return{path,access:(0,external_node_fs_.statSync)(path).isDirectory()?"hide-folder":"hide-file"}}function withRealPaths(paths){
return[...new Set(paths)].flatMap(written=>{const source=(0,sandbox_paths.Ye)(written);return source?[source,(0,external_node_path_.resolve)(written)].map(path=>({
path,source})):[]}).sort((a,b)=>a.path.length-b.path.length)}function privatePaths(hostEnv){const paths=[...ALWAYS_PRIVATE,...PRIVATE_PATH_VARIABLES.map(name=>hostEnv[name]),
hostEnv.DOCKER_HOST?.replace(/^unix:\/\//,""),...runnerFolders(hostEnv)];return[...new Set(paths.flatMap(path=>(0,sandbox_paths.Ye)(path)??[]))].filter(path=>path!==
"/")}function runnerFolders({RUNNER_TEMP:temp}){if(!temp)return[];const installs=[process.execPath,temp].flatMap(sandbox_paths.Gw).filter(folder=>RUNNER_FILES.some(
file=>(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder,file))));return(0,external_node_path_.basename)(temp)==="_temp"?[...installs,(0,external_node_path_.
dirname)(temp)]:installs}function gitFolders(folder){return(0,sandbox_paths.Mc)(folder).filter(entry=>entry.isDirectory()&&entry.name!=="node_modules").flatMap(
({name})=>name===".git"?(0,external_node_path_.join)(folder,name):gitFolders((0,external_node_path_.join)(folder,name)))}const REGISTRY=/^(@[^\s:=]+:)?registry\s*=\s*https?:\/\/[^\s@?]+$/,
SWITCH=/^[\w-]+\s*=\s*(true|false)$/,FROM_VARIABLE=/^[^\s=@]+\s*=\s*\$\{(\w+)\}$/;async function copyNpmrc(hostEnv,childEnv){const file=hostEnv.NPM_CONFIG_USERCONFIG??
hostEnv.npm_config_userconfig,copy=(0,external_node_path_.join)(childEnv.HOME,".npmrc");if(!file||(0,external_node_fs_.existsSync)(copy))return;const kept=(await(0,promises_.
readFile)(file,"utf8").catch(()=>"")).split(`
`).map(line=>line.trim()).filter(line=>{const variable=FROM_VARIABLE.exec(line)?.[1];return variable?variable in childEnv:REGISTRY.test(line)||SWITCH.test(line)});
await(0,promises_.writeFile)(copy,`${kept.join(`
`)}
`,{flag:"wx"})}async function openSandbox(options){const{hostEnv,log,access:network=new Access([])}=options,scratch=await(0,promises_.realpath)(options.scratch),
home=(0,external_node_path_.join)(scratch,"home"),temp=(0,external_node_path_.join)(scratch,"tmp"),passed=passedEnvironment(options.passEnv,hostEnv,log),bubblewrap=options.
isolate?await prepareBubblewrap(hostEnv,log):null;if(bubblewrap&&"unavailable"in bubblewrap)return bubblewrap;const newFolder=name=>(0,promises_.mkdtemp)((0,external_node_path_.
join)(scratch,`${name}-`)),inherited=inheritedEnvironment(hostEnv),[installFolder,gitView,downloads]=[(0,external_node_path_.join)(scratch,"installs"),(0,external_node_path_.
join)(scratch,"git"),(0,external_node_path_.join)(scratch,"downloads")];async function makeHome(){for(const folder of[home,temp,installFolder,gitView])await removeAll(
folder),await(0,promises_.mkdir)(folder);await copyDownloads(downloads,home);const installs=await prepareInstalls(installFolder,{...options,home},hostEnv),env={
...inherited,...installs.env,...passed,HOME:home,TMPDIR:temp};return await copyNpmrc(hostEnv,env),{installs,env}}let current=await makeHome();const sharedMounts=[
...bubblewrap?hostMounts(hostEnv,passed):[],{path:scratch,access:"read"},{path:home,access:"write"},{path:temp,access:"write"},current.installs.writable];return{
checkout:options.checkout,isolated:bubblewrap!==null,newFolder,async cleanHome(){current=await makeHome()},keepDownloads:()=>copyDownloads(home,downloads),async run(child){
const{installs,env}=current,checkout=await(0,promises_.realpath)(options.checkout),cwd=child.cwd??checkout,access=child.readOnly?"read":"write",mounts=[...sharedMounts,
{path:checkout,access:child.isBlind?"hide-folder":access},...bubblewrap&&!child.isBlind?await gitMounts((0,external_node_path_.join)(checkout,".git"),gitView,access):
[]],isAgent=child.holdsKey===!0||child.ownFolder!==void 0,path=isAgent?[...pathFolders(hostEnv),...installs.programs]:[...installs.programs,...pathFolders(hostEnv)];
child.ownFolder&&mounts.push({path:child.ownFolder,access:"write"}),isAgent||mounts.push(...installs.shims);const{reach={},stdin,timeoutMs}=child,plain={argv:child.
argv,env:{...env,PATH:path.join(external_node_path_.delimiter),...child.env}};if(!bubblewrap||network.isOpen||reach==="machine"){const argv=bubblewrap?.wrap(plain.
argv,{mounts,cwd,sharesNetwork:!0})??plain.argv;return{...await runProcess({argv,env:plain.env,cwd,stdin,timeoutMs}),refused:[]}}const gateway=await openGateway(
network,reach,hostEnv);try{const inside=bridged(gateway.folder,plain.argv,plain.env);mounts.push({path:gateway.folder,access:"read"},{path:process.execPath,access:"\
read"});const argv=bubblewrap.wrap(inside.argv,{mounts,cwd});return{...await runProcess({argv,env:inside.env,cwd,stdin,timeoutMs}),refused:[...gateway.refused]}}finally{
await gateway.close()}}}}const COMMAND_TIMEOUT=30*time.pY,OUTPUT_TAIL=4e3;class Workbench{options;budget={calls:[],tokens:1/0};access;refused=new Set;refusedToAgent=[];isTouched=!1;deadline;root;openCheckout;openSandbox;agent;constructor(options){
this.options=options,this.deadline=options.deadline??new limits.B2,this.access=new Access(options.settings.network)}get hasTimeLeft(){return this.deadline.allowsNewWork}async checkout(){
const{temp,remote,hostEnv}=this.options;return this.root??=await(0,promises_.mkdtemp)((0,external_node_path_.join)(temp,"babysit-pr-")),this.openCheckout??=await new Checkout(
(0,external_node_path_.join)(this.root,"checkout"),remote,hostEnv).init()}run(script,{isUntouched=!1}={}){return this.runArgv(shellArgv(script,this.options.hostEnv),
{isUntouched,shown:script})}async runJob(script,options){const file=(0,external_node_path_.join)(await(await this.sandbox()).newFolder("job"),"job");return await(0,promises_.
writeFile)(file,script),this.runArgv(["bash","--norc",file],options)}async runArgv(argv,{shown,isUntouched}){const sandbox=await this.sandbox();this.options.log.
info(`Running: ${shown}`),this.isTouched||=!isUntouched;const reach={isUntouched:!this.isTouched},result=await sandbox.run({argv,reach,env:{CI:"true"},timeoutMs:COMMAND_TIMEOUT});
if(result.timedOut&&this.deadline.hasPassed)throw new limits.fg(limits.hL);const{exitCode,timedOut,refused}=result;for(const host of refused)this.refused.add(host);
return{passed:exitCode===0,lacksTool:exitCode===127,timedOut,refused,...this.printed(result.output,result)}}printed(log,{timedOut,refused=[]}){const ending=timedOut?
`Stopped after ${(0,words.U9)(COMMAND_TIMEOUT/time.pY,"minute")}.`:"";return{log,output:[(0,text_secrets.a$)(log,this.options.secrets).slice(-OUTPUT_TAIL),ending,
refused.length>0&&this.access.advice(refused)].filter(Boolean).join(`
`).trim()}}async cleanHome(){await this.openSandbox?.cleanHome(),this.isTouched=!1}async keepDownloads(){this.isTouched||await this.openSandbox?.keepDownloads()}async ask(brief,schema){
const agent=await this.openAgent(),secrets2=brief.task==="read"?this.options.secrets:await(await this.checkout()).secretsNotIn("HEAD",this.options.secrets),{deadline}=this;
if(deadline.hasPassed)throw new limits.fg(limits.hL);const{calls,tokens}=this.budget,maxTokens=tokens-(0,words.cz)(calls.map(call=>call.tokens));if(maxTokens<=0)
throw new limits.Wg;[this.isTouched,this.refusedToAgent]=[!0,[]];const options={...this.options,secrets:secrets2,maxTokens,deadline,calls},reply=await callAgent(
agent,options,brief,schema).catch(error=>{throw error instanceof obstructed.y&&error.what==="agent-outage"&&["command","copilot"].includes(options.settings.agent)&&
this.blameNetwork(this.refusedToAgent,error.output),error});return"failure"in reply&&this.blameNetwork(this.refusedToAgent,reply.detail),reply}blameNetwork(refused,output){
if(refused.length>0)throw new obstructed.y("network",this.access.advice(refused),output)}async dispose(){this.root&&await removeAll(this.root).catch(()=>{})}async trySandbox(){
if(this.openSandbox)return this.openSandbox;const{settings:settings2,hostEnv,log}=this.options,{folder:checkout}=await this.checkout(),scratch=(0,external_node_path_.
join)(checkout,"../scratch");await(0,promises_.mkdir)(scratch,{recursive:!0});const opened=await openSandbox({checkout,scratch,hostEnv,log,isolate:settings2.sandbox,
passEnv:settings2["pass-env"],access:this.access});return"unavailable"in opened?opened:this.openSandbox=this.deadline.bound(opened)}async sandbox(){const opened=await this.
trySandbox();if(!("unavailable"in opened))return opened;const reason=`The PR's code cannot be isolated here, so none was run. ${opened.unavailable}`;throw new obstructed.
y("sandbox",reason)}async openAgent(){const{settings:settings2,agentKey:key,hostEnv,log}=this.options,{agent:name}=settings2;if(name==="none"||name==="copilot-c\
loud")throw new Error(`agent: ${name} cannot be called.`);const sandbox=await this.sandbox(),run=async child=>{const result=await sandbox.run(child);this.refusedToAgent=
result.refused;for(const host of result.refused)this.refused.add(host);return result};return this.agent??=createAgent({name,key,hostEnv,log,command:settings2["a\
gent-command"],model:settings2["agent-model"],timeoutMinutes:settings2["agent-timeout-minutes"],sandbox:{...sandbox,run}})}}class Worker{place;bench;trials;hasRunGate=!1;constructor(place){
this.place=place}async carryOut(order){const bench=this.bench??=new Workbench({...this.place,settings:order.settings}),calls=[];bench.budget={calls,tokens:order.
tokens};const nothing={head:order.head,calls,tries:[]};try{if(order.task.kind==="reading")return{...nothing,answer:await readPosts(bench,order.task.args.posts)};
const checkout=await bench.checkout();await checkout.fetch(order.head),(this.trials?.refs.head!==order.head||this.trials.refs.base!==order.base)&&(this.trials=new Trials(
bench,checkout,order));const{trials}=this,work={...order,bench,checkout,trials,judges:(0,judges.K)(),secrets:this.place.secrets};return order.task.kind==="repai\
r"?{...nothing,...await repair(work)}:{...nothing,answer:await this.answer(work,order.task)}}catch(error){return error instanceof obstructed.y?{...nothing,obstacle:error.
asData()}:error instanceof limits.fg||error instanceof limits.Wg?nothing:error instanceof errors.ad?{...nothing,error:{kind:"outage",message:error.message}}:{...nothing,
error:{kind:error instanceof errors.yo?"user":"internal",message:(0,errors.bD)(error)}}}}async answer(work,task){switch(task.kind){case"gate-run":{const stopped=this.
hasRunGate?void 0:{passed:!1,output:`Stopped, since ${limits.hL}.`};return this.hasRunGate=!0,runGate(work,task.args.command).catch(error=>{if(error instanceof limits.
fg)return stopped;throw error})}case"judgment":return await work.trials.forEditing(work.head),judgeGates(work,task.args);case"review":return await work.trials.forEditing(
work.head),(0,review.r)(work,task.args)}}async dispose(){await this.bench?.dispose()}}async function runGate({trials,head},command){const trial=await trials.command(
await trials.treeOf(head),...(0,command_list.M)(command));if(trial.failedSetup)throw(0,work_ran.H)(trial);return{passed:trial.passed,output:trial.output}}})};
