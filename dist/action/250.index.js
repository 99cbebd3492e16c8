"use strict";export const id=250,ids=[250],modules={21199:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{xg:()=>readBehind,
kN:()=>readCommit,_T:()=>readFileAt,Ls:()=>readOwnChange,UA:()=>readPrFiles});var schemas=__webpack_require__(2503),hunks=__webpack_require__(82250),words=__webpack_require__(
71670),file_kind=__webpack_require__(81976);function ownChange(before,after){const old=new Map(before.map(file=>[file.path,file])),current=new Map(after.map(file=>[
file.path,file]));let lines=0;for(const path of new Set([...old.keys(),...current.keys()])){const[was,is]=[old.get(path),current.get(path)];if(was&&was.blob===is?.
blob)continue;const opaque=was?.patch===null||is?.patch===null;if(opaque&&(0,file_kind.KJ)(path))return null;lines+=opaque?1:distance(changedLines(was),changedLines(
is))}const newCodeFiles=after.filter(({path})=>!old.has(path)&&(0,file_kind.KJ)(path)).length;return{lines,newCodeFiles}}function changedLines(file){const{added,
removed}=(0,hunks.F)(file?.patch??"");return[...removed.map(({text})=>`-${text}`),...added.map(({text})=>`+${text}`)]}function distance(a,b){const surplus=new Map;
for(const line of a)surplus.set(line,(surplus.get(line)??0)+1);for(const line of b)surplus.set(line,(surplus.get(line)??0)-1);return(0,words.cz)([...surplus.values()].
map(Math.abs))||a.filter((line,index)=>line!==b[index]).length}const COMPARE_LIMIT=300,CHANGES={added:"added",removed:"deleted"},fileSchema=schemas.Ikc({filename:schemas.
YjP(),previous_filename:schemas.YjP().optional(),status:schemas.YjP(),sha:schemas.YjP().nullable(),patch:schemas.YjP().optional()}).transform(({filename:path,previous_filename:from,
status,sha:blob,patch})=>({path,from,blob,patch:patch??null,change:CHANGES[status]??"modified"})),filesOf=schemas.Ikc({files:schemas.YOg(fileSchema).default([])}).
transform(({files})=>files);function readPrFiles(github,pr){return github.list("GET /pulls/{pr}/files",{pr},schemas.YOg(fileSchema))}async function readCommit(github,sha){
return(await github.list("GET /commits/{sha}",{sha},filesOf)).flatMap(({path,from,change,patch})=>{const file={path,change,mode:"100644",binary:patch===null&&!from,
...(0,hunks.F)(patch??"")};return from?[{...file,path:from,change:"deleted",added:[],removed:[]},file]:[file]})}function compare(github,range,schema){return github.
find("GET /compare/{range}",{range,per_page:1},schema)}async function readOwnChange(github,{base,from,to}){const before=await compare(github,`${base}...${from}`,
filesOf),after=await compare(github,`${base}...${to}`,filesOf);return!before||!after||Math.max(before.length,after.length)>=COMPARE_LIMIT?null:ownChange(before,
after)}async function readBehind(github,{head,base}){return((await compare(github,`${base}...${head}`,schemas.Ikc({behind_by:schemas.aig()})))?.behind_by??0)>0}
async function readFileAt(github,{head,path}){if(path.startsWith("/")||path.split("/").includes(".."))return null;const file=schemas.Ikc({content:schemas.YjP()}).
nullable().catch(null),found=await github.find("GET /contents/{path}",{path,ref:head},file);return found&&Buffer.from(found.content,"base64").toString()}}),69677:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{iS:()=>readCause,WN:()=>readDiagnosis,L3:()=>readMergeGroupFailures,I$:()=>readSteps});var schemas=__webpack_require__(
2503),diagnose=__webpack_require__(96510),line_splitter=__webpack_require__(95868);const TITLE=/^##\[group\]Run (.*)/,BLOCK=/^(with|env):$/,ENTRY=/^ {2}([\w.-]+):(?: (.*))?$/,
END_OF_STEPS=/^(Post job cleanup\.|Cleaning up orphan processes)$/,CONTAINERS=/^##\[group\](Starting .* (service|job) container|Starting job container|Create local container network)/,
VERSIONS=[/hostedtoolcache[/\\][\w-]+[/\\](\d+\.\d+\.\d+)/,/^(?:Successfully set up \w+ \(|node: v|go version go)(\d+\.\d+\.\d+)/],MOST={steps:200,headerLines:500};
async function readJobLog(log){const job={system:"",hasContainers:!1,steps:[]};let header=null,[last,hasEnded]=["",!1];const lines=new line_splitter.g(text=>{hasEnded||=
END_OF_STEPS.test(text),!hasEnded&&(TITLE.test(text)?header=[text]:header&&text==="##[endgroup]"?(job.steps.length<MOST.steps&&job.steps.push(...stepFrom(header)),
header=null):header&&!text.startsWith("##[")&&header.length<MOST.headerLines?header.push(text):(header=null,readOutput(job,text,last)),last=text)});for await(const chunk of log)
lines.write(chunk);return lines.endLine(),job}function readOutput(job,text,previous){const step=job.steps.at(-1);if(!step){(previous==="##[group]Operating Syste\
m"||text.startsWith("Image: "))&&(job.system=`${job.system} ${text}`.trim()),job.hasContainers||=CONTAINERS.test(text);return}step.failed||=step.uses?text.startsWith(
"##[error]"):/^##\[error\](Process completed with exit code|.* has timed out)/.test(text),step.uses&&(step.version=VERSIONS.map(pattern=>pattern.exec(text)?.[1]).
find(Boolean)??step.version)}function stepFrom([title="",...lines]){const name=TITLE.exec(title)?.[1]?.trim()??"",shellAt=lines.findIndex(line=>/^shell: .*\{0\}/.
test(line)),isAction=shellAt<0&&/^(\.\/\S*|docker:\/\/\S+|[\w.-]+\/\S+@\S+)$/.test(name)&&BLOCK.test(lines[0]??"env:");if(!isAction&&shellAt<1)return[];const blocks={};
let[block,key]=[{},""];for(const line of lines.slice(shellAt+1)){const[,entry,value=""]=ENTRY.exec(line)??[];BLOCK.test(line)?block=blocks[line]={}:entry?block[key=
entry]=value:block[key]=`${block[key]??""}
${line}`}return[{uses:isAction?name:"",script:lines.slice(0,Math.max(0,shellAt)).join(`
`),shell:lines[shellAt]?.slice(7)??"",with:blocks["with:"]??{},env:blocks["env:"]??{},failed:!1}]}var errors=__webpack_require__(87206),need=__webpack_require__(
79797),time=__webpack_require__(50816),github_runs=__webpack_require__(1281);const LOG_DELAY=2*time.pY;async function readDiagnosis(github,args){const{job,endedAt}=args;
if(job===null)return{...await diagnoseReport(github,args),expired:!1};const diagnosis=await readLog(github,job,diagnose.h4);if(!diagnosis){const reported2=await diagnoseReport(
github,args),explained=reported2.kind!=="code";if(!explained&&endedAt!==null&&github.now<endedAt+LOG_DELAY)throw new errors.ad("GitHub does not have a failed jo\
b's log yet.");return{...reported2,expired:!explained}}const reported=diagnosis.kind==="cancelled"?await diagnoseReport(github,args):null,better=reported?.excerpt?
{kind:reported.kind,cause:reported.cause}:{};return{...diagnosis,...better,expired:!1}}async function readLog(github,job,read){const log=await github.download("\
GET /actions/jobs/{job}/logs",{job});return log?.body?read(log.body.pipeThrough(new TextDecoderStream)).catch(error=>{throw new errors.ad(`A job's log broke off\
: ${(0,errors.bD)(error)}`)}):null}function readSteps(github,job){return readLog(github,job,readJobLog)}async function readCause(github,{job,name,workflow}){const last=(await github.
list("GET /actions/workflows/{workflow}/runs",{workflow,status:"success"},github_runs.QX,1)).filter(({fork})=>!fork).sort((a,b)=>b.run.id-a.run.id)[0],passed=last&&
(await(0,github_runs.RI)(github,last.run.id)).find(one=>one.name===name&&one.state==="passed"),usual=passed&&await readLog(github,passed.id,diagnose.G4),diagnosis=usual&&
await readLog(github,job,text=>(0,diagnose.h4)(text,usual));return diagnosis?{kind:diagnosis.kind,cause:diagnosis.cause}:null}const annotation=schemas.Ikc({path:schemas.
YjP(),start_line:schemas.aig(),annotation_level:schemas.YjP().nullable(),message:schemas.YjP().nullable()}),outputSchema=schemas.Ikc({output:schemas.Ikc({summary:schemas.
YjP().nullable()})});async function diagnoseReport(github,{check,job,summary}){if(check===null)return(0,diagnose.qR)(summary);const route="GET /check-runs/{chec\
k}",annotations=await github.list(`${route}/annotations`,{check},schemas.YOg(annotation),1),details=job===null?await github.find(route,{check},outputSchema):null,
lines=annotations.filter(({annotation_level:level})=>level==="failure").map(({path,start_line:line,message})=>path===".github"?message:`${path}:${line}: error: ${message??
""}`);return(0,diagnose.qR)([summary,details?.output.summary,...lines].filter(Boolean).join(`
`))}async function readMergeGroupFailures(github,{pr,at}){const runs=(await(0,github_runs.v)(github,{event:"merge_group"})).filter(({run,branch})=>branch?.includes(
`/pr-${pr}-`)&&run.createdAt<=at).sort((a,b)=>b.run.id-a.run.id),lastGroup=runs.filter(({branch})=>branch===runs[0]?.branch),failures=[];for(const{run}of lastGroup.
filter(one=>one.run.state!=="passed")){const jobs=await(0,github_runs.RI)(github,run.id);for(const{id:id2,name}of jobs.filter(({state})=>state==="failed")){const diagnosis=await readDiagnosis(
github,(0,need.zY)(id2));failures.push({job:`${run.workflow} / ${name}`,url:run.url,diagnosis})}}return failures}}),38250:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{learnByWork:()=>learnByWork,publish:()=>publish,repairAndPush:()=>repairAndPush});
var core_rights=__webpack_require__(55083),decide=__webpack_require__(85524);function mayStillPush(before,now,items){return allowsPush(before.snapshot,now)&&isStillWanted(
items,before.decision,now.decision)}function isStillWanted(items,before,now){const isOpen=({gates},item)=>gates.some(({finding})=>finding?.source===item);return now.
look.lastCommandAt===before.look.lastCommandAt&&now.consent.withdrawnAt===before.consent.withdrawnAt&&now.consent.work===before.consent.work&&items.every(item=>isOpen(
now,item)||!isOpen(before,item))}function allowsPush(before,{snapshot:now,decision}){return now.head.sha===before.head.sha&&now.head.exists&&now.base.ref===before.
base.ref&&(before.pr.autoMerge||!now.pr.autoMerge)&&!["skipped","merged","closed"].includes(decision.look.standing.status)&&!decision.gates.some(({blocks,verdict})=>blocks===
"branch"&&verdict!=="passed")}var repair_tooling=__webpack_require__(42694),errors=__webpack_require__(87206),schemas=__webpack_require__(2503),attempt=__webpack_require__(
35024),entry=__webpack_require__(4165),manifest=__webpack_require__(89452),need=__webpack_require__(79797);const changedFileSchema=schemas.Ikc({path:schemas.YjP(),
from:schemas.YjP().optional(),blob:schemas.YjP().nullable(),patch:schemas.YjP().nullable()});var proof=__webpack_require__(91159),repair=__webpack_require__(80156),
model_settings=__webpack_require__(34692);const taskSchema=schemas.gMt("kind",[schemas.Ikc({kind:schemas.euz("repair"),repairs:schemas.YOg(repair.TG).readonly()}),
schemas.Ikc({kind:schemas.euz("gate-run"),args:need.r2["gate-run"]}),schemas.Ikc({kind:schemas.euz("judgment"),args:need.r2.judgment}),schemas.Ikc({kind:schemas.
euz("reading"),args:need.r2.reading}),schemas.Ikc({kind:schemas.euz("review"),args:need.r2.review})]),workOrderSchema=schemas.Ikc({task:taskSchema,settings:model_settings.
dP,head:schemas.YjP(),base:schemas.YjP(),branches:schemas.Ikc({head:schemas.YjP(),base:schemas.YjP()}),logs:schemas.g1P(schemas.YjP(),proof.J8),greenJobs:schemas.
YOg(proof.vE.extend({log:proof.J8})),now:schemas.aig(),commits:schemas.YOg(schemas.Ikc({sha:schemas.YjP(),message:schemas.YjP()})),files:schemas.YOg(changedFileSchema),
description:schemas.YjP().nullable(),commitType:schemas.YjP().optional(),manifest:manifest.r.nullable(),protectedPaths:schemas.YOg(schemas.YjP()).readonly(),isRed:schemas.
zMY(),tries:schemas.YOg(attempt.ZS),ruledOut:schemas.YOg(schemas.YjP()),reviews:schemas.YOg(need.b3),tokens:schemas.aig()}),changeSchema=schemas.Ikc({patch:schemas.
YjP(),tree:schemas.YjP(),fixes:schemas.YOg(schemas.Ikc({item:schemas.YjP(),tool:schemas.k5n(repair.It),paths:schemas.YOg(schemas.YjP()).readonly(),note:schemas.
YjP(),leftOut:schemas.YOg(schemas.YjP()).readonly().optional(),isRegenerated:schemas.zMY().optional(),proof:proof.A_.optional()})).min(1),mergesBase:schemas.zMY().
default(!1),passed:schemas.YOg(schemas.YjP()).default([]),doubts:schemas.YOg(schemas.YjP())}),workResultSchema=schemas.Ikc({head:schemas.YjP(),calls:schemas.YOg(
entry.Vk),answer:schemas.L5J().optional(),change:changeSchema.optional(),held:changeSchema.optional(),description:schemas.Ikc({text:schemas.YjP(),items:schemas.
YOg(schemas.YjP())}).optional(),tries:schemas.YOg(attempt.pY).default([]),obstacle:attempt.zM.pick({what:!0,reason:!0,output:!0}).optional(),error:schemas.Ikc({
kind:schemas.k5n(["outage","user","internal"]),message:schemas.YjP()}).optional()});var description_section=__webpack_require__(17739),words=__webpack_require__(
71670),learn=__webpack_require__(94466),commit_message=__webpack_require__(10579),fact_check=__webpack_require__(99362),inspection=__webpack_require__(53307),old_tests=__webpack_require__(
61253),check_answers=__webpack_require__(68641),agent_answers=__webpack_require__(21270),digest=__webpack_require__(20011),judgment_review=__webpack_require__(43844),
work=__webpack_require__(63676);async function admitTries(scope,tries,tree){const admitted=[];for(const{tool,result,item:id2,...texts}of tries){const ordered=repairFor(
scope,id2,tool);if(!ordered||result==="fixed"||result==="held")continue;const{reason,feedback,output,patch,failedTrees}=texts;admitted.push((0,repair.nK)(result)?
await(0,check_answers.iW)(scope,ordered,{id:id2,outcome:result,note:reason,paths:[]},tree):(0,attempt.xH)(ordered.item,tool,result,{reason,feedback,output,patch,
failedTrees}))}return admitted}const MAX_POINTS=10;async function admitAnswer(scope,answer,description){const{task,head,now:at}=scope;switch(task.kind){case"rep\
air":return;case"reading":{const given=agent_answers.wh.safeParse(answer).data?.items;return given&&task.args.posts.map(({id:id2,by})=>{const[first,second]=given.
filter(one=>one.id===id2),{outcome="unclear",points=[]}=second?{}:first??{},asked=by==="bot"&&outcome==="request"?points.map(point=>(0,words.TN)(point,400)).filter(
Boolean):[];return{post:id2,at,as:outcome,points:asked.length<=MAX_POINTS?asked:[]}})}case"gate-run":return need.VK[task.kind].safeParse(answer).data;case"judgm\
ent":{const given=need.VK.judgment.safeParse(answer).data,admitted=[];for(const{gate,digest:digest2}of given?task.args.gates:[]){const{passed=null,note=""}=given?.
find(one=>one.gate===gate.id)??{},falsehood=await(0,fact_check.No)(scope,note,{tree:head,mayLack:passed!==!0});admitted.push({gate:gate.id,digest:digest2,head,at,
...falsehood?{passed:null,note:(0,words.em)(falsehood)}:{passed,note}})}return given&&admitted}case"review":{const review=need.VK.review.safeParse(answer).data,
failure=review&&await(0,judgment_review.V)(scope,review.summary,review.findings),stamp={head,at,digest:task.args.digest,description:(0,digest.br)(description)};
return review&&{...review,...stamp,...failure&&{failure,summary:"",findings:[],settled:[]}}}}}function repairFor(scope,id2,tool){return(0,work.u_)(scope).find(({
item,tools})=>item.id===id2&&(tools.includes(tool)||tool==="replay"&&item.replay))}async function inspect(scope,repair2,onto=repair2.head){const{checkout}=scope,
{merged,patch,tree,fixes}=repair2,merge=merged===null?null:await checkout.merge(repair2.head,merged),from=merge?.tree??onto;if(await checkout.importPatch(from,patch).
catch(error=>{if(error instanceof errors.ad)throw error;return null})!==tree)return{fixes,refusal:"the patch does not lead to what was verified"};const candidate=merge&&
merged?await(0,inspection.W0)({...scope,base:merged},{marked:from,conflicts:merge.conflicts},tree):{from,tree,patch:await checkout.patch(from,tree)},objections=await(0,inspection.
uC)(scope,candidate),refusal=candidate.flaw??(0,inspection.II)(scope,objections.filter(({verdict})=>verdict==="refuse"));return refusal?{fixes,refusal}:{repair:repair2,
doubts:(0,inspection.zM)(scope,objections)}}async function admit(scope,change,{onto,isHeld}){const{checkout,head,settings,secrets}=scope,claims=change.fixes.flatMap(
claim=>{const ordered=repairFor(scope,claim.item,claim.tool);return ordered?{...claim,item:ordered.item,suggestion:ordered.suggestion}:[]}),asTried=claims.map(({
item,tool})=>(0,attempt.xH)(item,tool,"fixed"));if(claims.length<change.fixes.length)return{fixes:asTried,refusal:"it claims work that was not ordered"};const isConflict=claims.
some(({item})=>item.kind==="conflict");if(change.mergesBase&&!isConflict&&(0,model_settings.Ye)(settings))return{fixes:asTried,refusal:"it merges the base, whic\
h the settings forbid"};const merged=isConflict||change.mergesBase?scope.base:null,inspected=await inspect(scope,{head,merged,patch:change.patch,tree:change.tree,
message:"",fixes:asTried},onto);if("refusal"in inspected)return inspected;const from=merged?(await checkout.merge(head,merged)).tree:onto,patch=await checkout.patch(
from,change.tree),changed=patch.map(({path})=>path),fixes=[];for(const{suggestion,...claim}of claims){const paths=claim.paths.filter(path=>changed.includes(path));
if(paths.length===0)return{fixes:asTried,refusal:"it claims a fix in a file that it does not change"};const said=(0,words.TN)(claim.note,check_answers.EI),note=said!==
""&&!await(0,fact_check.No)(scope,said,{tree:change.tree,changed})?said:(0,check_answers.KT)(patch.filter(({path})=>paths.includes(path)));fixes.push({...claim,
paths,note,passed:change.passed,suggester:claim.tool==="suggestion"?suggestion?.author:void 0})}const written=fixes.flatMap(({tool,paths})=>tool==="agent"?paths:
[]),unproven=[];for(const{item,proof:proof2}of fixes)item.kind==="failure"&&proof2?.outcome!=="proven"&&unproven.push(...await(0,old_tests.J)(scope,{from,tree:change.
tree,item,written}));const doubts=[...new Set([...inspected.doubts,...(0,inspection.zM)(scope,unproven),...change.doubts.map(doubt=>(0,words.TN)(doubt,400))])],
failed=[await checkout.treeOf(head)];return{repair:{...inspected.repair,message:(0,commit_message.df)(fixes,{type:scope.commitType,mergesBase:merged!==null,signOff:settings["\
sign-off"],secrets,isHeld:isHeld||doubts.length>0}),fixes:fixes.map(fix=>(0,attempt.xH)(fix.item,fix.tool,"fixed",{reason:fix.tool==="agent"?fix.note:"",summary:(0,commit_message.
O0)(fix),failedTrees:fix.item.kind==="failure"||fix.item.kind==="gate"?failed:[]}))},doubts:isHeld&&doubts.length===0?["the work asked for a look"]:doubts}}async function commitOf({
checkout},{repair:repair2}){const{head,merged,tree,message}=repair2,only=merged===null?void 0:(await checkout.changes((await checkout.merge(head,merged)).tree,tree)).
map(({path})=>path),parents=merged===null?[head]:[head,merged];return{sha:await checkout.commit(tree,parents,message),tree,parents,message,files:await checkout.
patch(head,tree,only),diff:await checkout.diff(head,tree,only)}}var verdicts=__webpack_require__(55046),description_edit=__webpack_require__(2178);async function publishDescription(run,{
scope,before,tree},{text,items}){const asking=(0,work.u_)(scope).filter(description_edit.W0),old=scope.description;if(old===null||asking.length===0)return[];const ended=(result,reason)=>asking.
filter(({item})=>items.includes(item.id)).map(({item})=>(0,attempt.xH)(item,"agent",result,{reason})),flaw=(0,description_edit.C8)(old,text);if(flaw)return ended(
"rejected",flaw);const added=text.split(`
`).filter(line=>!old.includes(line.trim()));if(await(0,fact_check.No)(scope,added.join(`
`),{tree}))return ended("rejected","its description named a file, line or commit that does not exist");await run.pr.readAgain();const now={decision:await(0,learn.
n)(run),snapshot:run.pr.snapshot};if(!mayStillPush(before,now,items))return[];const{body:current}=now.snapshot.pr;if((0,description_section.qJ)(current).trim()!==
old)return ended("rejected","someone edited the description meanwhile");const section=(0,description_section.ZE)(current),body=section===null?text.trim():(0,description_section.
iG)(text.trim(),section),{outcome,detail}=await run.performer.perform((0,verdicts.QZ)(now,"correct the description",{kind:"edit-description",body},[old,text]),now.
snapshot);return outcome==="done"||outcome==="shadowed"?ended("answered","The description is corrected."):outcome==="refused"?ended("stuck",`GitHub refused the \
description: ${detail}`):[]}var repair_spending=__webpack_require__(58862),changes=__webpack_require__(21199),logs=__webpack_require__(69677),actor=__webpack_require__(
25768),time=__webpack_require__(50816),title=__webpack_require__(67545),fold=__webpack_require__(15582),meet=__webpack_require__(80098);async function orderFor(run,decision,task){
const{host,settings,pr:{snapshot}}=run,{record,manifest:manifest2,protectedPaths,gates,repairs}=decision,usesModel=task.kind==="repair"?task.repairs.some(({tools})=>tools.
includes("agent")):task.kind!=="gate-run",needsFiles=task.kind!=="gate-run"&&task.kind!=="reading",tooling=(0,repair_tooling.S)(settings);return{task,settings,manifest:manifest2,
protectedPaths,head:snapshot.head.sha,base:snapshot.base.sha,branches:{head:snapshot.head.ref,base:snapshot.base.ref},...await logsFor(run,decision,task),now:snapshot.
now,commits:snapshot.commits.map(({sha,message})=>({sha,message})),files:needsFiles?await(0,changes.UA)(host.github,snapshot.pr.number):[],description:await descriptionFor(
run,task),commitType:(0,title.s)(snapshot.pr.title),isRed:gates.some(({concern})=>concern==="red-ci")||repairs.some(({item})=>item.kind==="gate"),tries:record.tries.
map(tried=>tried.tooling===tooling?tried:{...tried,failedTrees:[]}),ruledOut:record.ruledOut,reviews:record.reviews,tokens:usesModel?await tokensLeft(run,record):
0}}async function descriptionFor(run,task){const{author,id:id2,body}=run.pr.snapshot.pr,text=(0,description_section.qJ)(body).trim();return task.kind==="review"?
task.args.descriptionTrusted?text:null:!(task.kind==="repair"&&task.repairs.some(description_edit.W0))||text.length>description_edit.o1?null:(author.bot?(0,actor.
hV)(author):await(0,meet.A)(await run.needs(),{kind:"permission",args:{login:author.login,text:id2}}))?text:null}async function tokensLeft(run,{spending}){const args={
pr:run.pr.snapshot.pr.number,day:(0,time.kb)(run.host.github.now)},elsewhere=await(0,meet.A)(await run.needs(),{kind:"tokens-elsewhere",args});return(0,repair_spending.
b)(run.settings,(0,fold.ky)(args.day,spending),elsewhere??0).left}async function logsFor({host:{github}},{greenJobs},task){const items=task.kind==="repair"?task.
repairs.map(({item})=>item):[],found={logs:{},greenJobs:[]};for(const{id:id2}of items.flatMap(({replay})=>replay?.job??[])){const log=await(0,logs.I$)(github,id2);
log&&(found.logs[id2]=log)}for(const job of items.some(({kind})=>kind==="finding"||kind==="conflict")?greenJobs:[]){const log=await(0,logs.I$)(github,job.id);log&&
found.greenJobs.push({...job,log})}return found}async function learnByWork(run,decision,need2){const order=await orderFor(run,decision,need2),result=await carryOut(
run,order);if(!result)return;const scope=await scopeOf(run,order,need2.kind==="judgment"||need2.kind==="review"),answer=await admitAnswer(scope,result.answer,(0,description_section.
qJ)(run.pr.snapshot.pr.body).trim());answer!==void 0&&(0,learn.k)(run,need2,answer)}async function repairAndPush(run,decision){const{release,repairs}=decision,order=await orderFor(
run,decision,{kind:"repair",repairs:release?[]:repairs});if(release){const scope=await scopeOf(run,order);return push(run,{scope,decision},await inspect(scope,release))}
const result=await carryOut(run,order);return result&&publish(run,decision,{order,result})}async function carryOut(run,order){if(!(0,core_rights.D)(run.pr).mayRunCode)
throw new Error("A fork's code must never be checked out.");return receive(run,order,await(await run.worker()).carryOut(order))}const ERRORS={outage:errors.ad,user:errors.
yo,internal:Error};function receive(run,order,data){const result=workResultSchema.parse(data);for(const call of result.calls)run.record({type:"model-call",...call});
if(result.error)throw new ERRORS[result.error.kind](result.error.message);return result.head!==order.head?null:(result.obstacle&&run.record({type:"obstacle",...result.
obstacle,tooling:(0,repair_tooling.S)(run.settings)}),result)}async function scopeOf(run,order,readsHead=!0){const checkout=await run.clone();return readsHead&&
await checkout.fetch(order.head),{...order,checkout,secrets:run.host.secrets}}async function publish(run,decision,{order,result}){const{snapshot}=run.pr,scope=await scopeOf(
run,order),change=result.change&&await admit(scope,result.change,{onto:order.head,isHeld:!1}),onto=change&&"repair"in change?change.repair.tree:order.head;if(recordTries(
run,await admitTries(scope,result.tries,onto)),change&&"doubts"in change&&change.doubts.length>0)return hold(run,change,order.head),null;const pushed=change?await push(
run,{scope,decision},change):null;if(result.held&&(pushed||!change)&&hold(run,await admit(scope,result.held,{onto,isHeld:!0}),pushed??order.head),result.description&&
!result.held&&(pushed||!change)){const head={...snapshot.head,sha:pushed??order.head},before={decision,snapshot:{...snapshot,head}};recordTries(run,await publishDescription(
run,{scope,before,tree:onto},result.description))}return pushed}function hold(run,change,head){if("refusal"in change){recordRefusal(run,change);return}const{repair:repair2,
doubts}=change;run.record({type:"held",repair:{...repair2,head},reasons:[...doubts],heldAt:run.pr.snapshot.now,runUrl:runUrlOf(run)}),recordTries(run,repair2.fixes.
map(fix=>({...fix,result:"held",reason:(0,words.c3)(doubts,3),summary:void 0})))}function recordRefusal(run,{fixes,refusal}){recordTries(run,fixes.map(fix=>({...fix,
result:"stuck",reason:refusal,summary:void 0})))}function recordTries(run,tries,commit=null){const tooling=(0,repair_tooling.S)(run.settings);for(const tried of tries)
run.record({type:"attempt",...tried,tooling,commit})}async function push(run,{scope,decision},change){if("refusal"in change)return recordRefusal(run,change),null;
const{pr,performer}=run,{head,fixes}=change.repair,commit=await commitOf(scope,change),before={snapshot:pr.snapshot,decision};await pr.readAgain();const now={decision:await(0,learn.
n)(run),snapshot:pr.snapshot};if(!mayStillPush(before,now,fixes.map(({item})=>item)))return null;const summary=`push \u201C${(0,words.TN)(commit.message.split(`\

`,1).join(""))}\u201D`,effect={write:{kind:"push",commit},key:`push:${head}:${commit.tree}`,head,summary},{outcome,detail}=await performer.perform(effect,pr.snapshot);
return outcome==="refused"&&run.record({type:"obstacle",what:"push",reason:`GitHub refused the push: ${detail}`,output:commit.diff.slice(0,2e4),tooling:(0,repair_tooling.
S)(run.settings)}),outcome==="done"&&recordTries(run,fixes,detail),outcome==="shadowed"&&(recordTries(run,fixes,commit.sha),await performer.performAll((0,decide.
N)(run.inputs,commit).map(one=>[{...one,head}]),pr.snapshot)),outcome==="done"?detail:null}function runUrlOf({host,pr}){const id2=/^(\d+)\.\d+$/.exec(host.run)?.[1];
return id2&&pr.snapshot.pr.url.replace(/\/pull\/\d+$/,`/actions/runs/${id2}`)}})};
