"use strict";export const id=929,ids=[929],modules={21199:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{xg:()=>readBehind,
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
nullable().catch(null),found=await github.find("GET /contents/{path}",{path,ref:head},file);return found&&Buffer.from(found.content,"base64").toString()}}),65039:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{E3:()=>readLinkedIssues,QJ:()=>readDependency,hn:()=>findPlannedIssue,j8:()=>issueSchema,kl:()=>isLabelledByWriter,ov:()=>ISSUE_FIELDS});
var zod__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(2503),_posts_description_section_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(17739),_manifest_description_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
89271),_posts_marker_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(85177),_failures_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(8112),_wire_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
4054);const ISSUE_FIELDS=`number title body lastEditedAt author ${_wire_js__WEBPACK_IMPORTED_MODULE_3__.W1} editor ${_wire_js__WEBPACK_IMPORTED_MODULE_3__.W1}
  renames: timelineItems(last: 20, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { createdAt actor ${_wire_js__WEBPACK_IMPORTED_MODULE_3__.W1} } }
  }
  labelings: timelineItems(last: 20, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { createdAt label { name } actor ${_wire_js__WEBPACK_IMPORTED_MODULE_3__.W1} } }
  }`,issueSchema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({number:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),title:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),body:zod__WEBPACK_IMPORTED_MODULE_4__.
YjP(),lastEditedAt:_wire_js__WEBPACK_IMPORTED_MODULE_3__.kB.nullable(),author:_wire_js__WEBPACK_IMPORTED_MODULE_3__.eN,editor:_wire_js__WEBPACK_IMPORTED_MODULE_3__.
eN,renames:(0,_wire_js__WEBPACK_IMPORTED_MODULE_3__.a9)(zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({createdAt:_wire_js__WEBPACK_IMPORTED_MODULE_3__.kB,actor:_wire_js__WEBPACK_IMPORTED_MODULE_3__.
eN})),labelings:(0,_wire_js__WEBPACK_IMPORTED_MODULE_3__.a9)(zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({createdAt:_wire_js__WEBPACK_IMPORTED_MODULE_3__.kB,label:zod__WEBPACK_IMPORTED_MODULE_4__.
Ikc({name:zod__WEBPACK_IMPORTED_MODULE_4__.YjP()}),actor:_wire_js__WEBPACK_IMPORTED_MODULE_3__.eN}))});async function isLabelledByWriter(issue,writers){const{editor,
lastEditedAt,renames,labelings}=issue,bodyEdits=lastEditedAt?[{actor:editor,createdAt:lastEditedAt}]:[];let trustedSince=0;for(const edit of[...renames,...bodyEdits])
await writes(edit.actor,writers)||(trustedSince=Math.max(trustedSince,edit.createdAt));for(const labeling of labelings)if(labeling.createdAt>=trustedSince&&await writes(
labeling.actor,writers))return!0;return!1}async function writes({bot,login},writers){return!bot&&await writers.has(login)}async function readLinkedIssues(github,writers,pr){
const query=(0,_wire_js__WEBPACK_IMPORTED_MODULE_3__.B9)("$pr: Int!",`pullRequest(number: $pr) { closingIssuesReferences(first: 10) { nodes { ${ISSUE_FIELDS} } \
} }`),schema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({pullRequest:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({closingIssuesReferences:(0,_wire_js__WEBPACK_IMPORTED_MODULE_3__.
yJ)(issueSchema)})}),{pullRequest}=await github.query(query,{pr},schema),vouched=[];for(const issue of pullRequest.closingIssuesReferences){const{number,title,body}=issue;
(await writes(issue.author,writers)||await isLabelledByWriter(issue,writers))&&vouched.push({number,title,body})}return vouched}const listedIssue=zod__WEBPACK_IMPORTED_MODULE_4__.
Ikc({number:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),body:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().nullish(),user:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({login:zod__WEBPACK_IMPORTED_MODULE_4__.
YjP(),type:zod__WEBPACK_IMPORTED_MODULE_4__.YjP()}).nullable()});async function findPlannedIssue(github,writers,{pr,finding,since}){const params={state:"all",since:new Date(
since).toISOString()},issues=await github.list("GET /issues",params,zod__WEBPACK_IMPORTED_MODULE_4__.YOg(listedIssue));for(const{number,body,user}of issues){const marker=(0,_posts_marker_js__WEBPACK_IMPORTED_MODULE_1__.
gY)(body??"");if(marker?.kind==="issue"&&marker.pr===pr&&marker.finding===finding&&user&&(user.type==="Bot"||await writers.has(user.login)))return number}return null}
async function readDependency(github,number){const query=(0,_wire_js__WEBPACK_IMPORTED_MODULE_3__.B9)("$number: Int!",`issueOrPullRequest(number: $number) {
      ... on PullRequest { prState: state body }
      ... on Issue { issueState: state body }
    }`),schema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({issueOrPullRequest:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({prState:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),
issueState:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),body:zod__WEBPACK_IMPORTED_MODULE_4__.YjP()})}),found=await github.query(query,{number},schema).catch(
(0,_failures_js__WEBPACK_IMPORTED_MODULE_2__.l6)(404));if(!found)return{state:"missing",dependsOn:[]};const{prState,issueState,body}=found.issueOrPullRequest;return prState===
"CLOSED"?{state:"abandoned",dependsOn:[]}:(prState??issueState)!=="OPEN"?{state:"done",dependsOn:[]}:{state:"open",dependsOn:(0,_manifest_description_js__WEBPACK_IMPORTED_MODULE_0__.
a)((0,_posts_description_section_js__WEBPACK_IMPORTED_MODULE_5__.qJ)(body)).dependsOn}}}),69677:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
github,(0,need.zY)(id2));failures.push({job:`${run.workflow} / ${name}`,url:run.url,diagnosis})}}return failures}}),8280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DU:()=>readRequestedTeams,Rj:()=>Writers,n:()=>readViewer});var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
2503),_model_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87206),_failures_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8112),_wire_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
4054);const access=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({permission:zod__WEBPACK_IMPORTED_MODULE_2__.YjP()});class Writers{github;known=new Map([["ghost",!1]]);constructor(github){
this.github=github}async has(login){const known=this.known.get(login);if(known!==void 0)return known;const found=await this.github.find("GET /collaborators/{log\
in}/permission",{login},access).catch(error=>{throw error instanceof _failures_js__WEBPACK_IMPORTED_MODULE_0__.P_&&error.status===403?new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__.
yo(`GitHub does not tell this token whether ${login} has write access, so it is not known who may give commands. Use the token of an App, or of a user who can p\
ush to the repository.`):error}),writes=["admin","write"].includes(found?.permission??"");return this.known.set(login,writes),writes}}async function readViewer(github){
const schema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({viewer:_wire_js__WEBPACK_IMPORTED_MODULE_1__.eN});return(await github.graphql("query { viewer { __typename lo\
gin databaseId } }",{},schema)).viewer}async function readRequestedTeams(github,pr){return(await github.find("GET /pulls/{pull_number}/requested_reviewers",{pull_number:pr},
zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({teams:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({slug:zod__WEBPACK_IMPORTED_MODULE_2__.YjP()}))})))?.
teams.map(({slug})=>slug)??[]}}),80159:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I:()=>loadSweepState,
J:()=>saveSweepState});var _model_sweep_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(93305),_text_json_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
21789),_store_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(46390);const KEPT_DAYS=8,NAME="babysit-pr-sweep";async function loadSweepState(store,defaultBranch){
const copies=store.copies(NAME,{defaultBranch,prBranch:null});return(await(0,_store_js__WEBPACK_IMPORTED_MODULE_1__.Hh)(copies,text=>(0,_text_json_js__WEBPACK_IMPORTED_MODULE_2__.
q)(text,_model_sweep_js__WEBPACK_IMPORTED_MODULE_0__.d))).value}function saveSweepState(store,state){return store.save(NAME,JSON.stringify(state),KEPT_DAYS)}}),
93305:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G:()=>RANKS,d:()=>sweepStateSchema});var zod__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
2503),_flake_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(11608),_look_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51002),_snapshot_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
20709),_status_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(78203);const rowSchema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({number:zod__WEBPACK_IMPORTED_MODULE_4__.
aig(),title:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),url:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),draft:zod__WEBPACK_IMPORTED_MODULE_4__.zMY(),tended:zod__WEBPACK_IMPORTED_MODULE_4__.
zMY(),pulse:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().nullable(),mergeState:zod__WEBPACK_IMPORTED_MODULE_4__.k5n(_snapshot_js__WEBPACK_IMPORTED_MODULE_2__.G),hidesBehind:zod__WEBPACK_IMPORTED_MODULE_4__.
zMY().optional(),digest:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),standing:_status_js__WEBPACK_IMPORTED_MODULE_3__.MC,unreviewedSince:zod__WEBPACK_IMPORTED_MODULE_4__.
aig().nullable(),head:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({sha:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),since:zod__WEBPACK_IMPORTED_MODULE_4__.aig()}).nullable(),
lookAgainAt:zod__WEBPACK_IMPORTED_MODULE_4__.aig().nullable(),watch:_look_js__WEBPACK_IMPORTED_MODULE_1__.H.shape.watch,due:zod__WEBPACK_IMPORTED_MODULE_4__.k5n(
["first","changed","deadline","watched"]).nullable(),misses:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({of:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),count:zod__WEBPACK_IMPORTED_MODULE_4__.
aig(),at:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),cause:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().nullable()}).nullable()}),changeSchema=zod__WEBPACK_IMPORTED_MODULE_4__.
Ikc({at:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),number:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),url:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),text:zod__WEBPACK_IMPORTED_MODULE_4__.
YjP()}),SWEEP_STATUSES=["success","limit","no-progress"],logLineSchema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({at:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),milliseconds:zod__WEBPACK_IMPORTED_MODULE_4__.
aig(),prs:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),changes:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),requests:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),status:zod__WEBPACK_IMPORTED_MODULE_4__.
k5n(SWEEP_STATUSES)}),pageSizesSchema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({since:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),sizes:zod__WEBPACK_IMPORTED_MODULE_4__.
g1P(zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),zod__WEBPACK_IMPORTED_MODULE_4__.Whr().positive())}),sweepStateSchema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({format:zod__WEBPACK_IMPORTED_MODULE_4__.
euz(1),settings:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),inputs:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),rows:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(rowSchema),
changes:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(changeSchema),log:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(logLineSchema),flakes:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({
at:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),tests:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(_flake_js__WEBPACK_IMPORTED_MODULE_0__.$1)}).optional(),pageSizes:pageSizesSchema.
optional(),tokens:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({day:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),byPr:zod__WEBPACK_IMPORTED_MODULE_4__.g1P(zod__WEBPACK_IMPORTED_MODULE_4__.
YjP(),zod__WEBPACK_IMPORTED_MODULE_4__.aig())})}),RANKS=["conflict","red-ci","question","feedback","unreviewed","ready","waiting","draft"]}),42982:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{l:()=>Flakes});var flakes=__webpack_require__(75955),schemas=__webpack_require__(2503),time=__webpack_require__(50816),
client=__webpack_require__(62254),github_runs=__webpack_require__(1281),wire=__webpack_require__(4054);const MAX_PAGES=3;async function listRunsSince(github,since,workflow){
const route=workflow===void 0?"GET /actions/runs":"GET /actions/workflows/{workflow}/runs";return(await github.list(route,workflow===void 0?{}:{workflow},github_runs.
QX,(page,number)=>number<MAX_PAGES&&page.every(({run})=>run.createdAt>=since))).filter(({run})=>run.attemptStartedAt>=since)}const jobSchema=schemas.Ikc({id:schemas.
aig(),name:schemas.YjP(),conclusion:schemas.YjP().nullable(),html_url:schemas.YjP().nullable(),started_at:wire.kB,completed_at:wire.kB.nullable()});async function readRecoveries(github,run){
const page=schemas.Ikc({jobs:schemas.YOg(jobSchema)}).transform(({jobs:jobs2})=>jobs2),jobs=await github.list("GET /actions/runs/{run}/jobs",{run:run.id,filter:"\
all"},page,MAX_PAGES),recoveries=new Map;for(const{id:id2,name,conclusion,started_at:start,completed_at:end}of jobs){const pass=jobs.find(later=>later.name===name&&
later.id>id2&&later.conclusion==="success"),key=`${name} ${end??""}`;if(conclusion!=="failure"||!pass||(recoveries.get(key)?.job??1/0)<id2)continue;const minutes=Math.
max(1,Math.ceil(((end??start)-start)/time.pY));recoveries.set(key,{job:id2,minutes,url:pass.html_url??run.url})}return[...recoveries.values()]}var logs=__webpack_require__(
69677),journal_store=__webpack_require__(46390),errors=__webpack_require__(87206),flake=__webpack_require__(11608),need=__webpack_require__(79797),json=__webpack_require__(
21789),text_secrets=__webpack_require__(99690);const NAME="babysit-pr-flakes",MAX_REQUESTS=24,REQUESTS_PER_STEP=3;class Flakes{host;options;cached;listed=new Set;spent=0;constructor(host,options){
this.host=host,this.options=options}async find(args){return(0,flakes.KT)(await this.known(),args)??(0,flakes.KT)(await this.learn(args.workflow),args)}async learn(workflow){
const{github,secrets,log}=this.host,cache=await(this.cached??=this.load());if(this.listed.has(workflow))return this.known();this.listed.add(workflow);const start=github.
usage.requests-this.spent,hasBudget=()=>github.usage.requests-start+REQUESTS_PER_STEP<=(this.options.maxRequests??MAX_REQUESTS),unread=(hasBudget()?await listRunsSince(
github,this.since(),workflow):[]).filter(({run,fork})=>!fork&&run.attempt>1&&run.state!=="running"&&cache.get(run.id)?.attempt!==run.attempt);let learned=0;for(const listed of unread){
if(!hasBudget())break;cache.set(listed.run.id,await this.read(listed,hasBudget)),learned++}this.spent=github.usage.requests-start;const reruns=await this.known();
return learned>0&&await this.options.store.save(NAME,JSON.stringify((0,text_secrets.od)({format:1,reruns},secrets)),flake.i0).catch(error=>{log.warn(`The flaky \
tests were not saved, so the next run reads them again: ${(0,errors.bD)(error)}`)}),reruns}since(){return this.host.github.now-flake.i0*time.d_}async known(){return[
...(await(this.cached??=this.load())).values()].filter(({at})=>at>=this.since())}async load(){const{github,secrets}=this.host,{store,defaultBranch}=this.options,
before=github.usage.requests,{value}=await(0,journal_store.Hh)(store.copies(NAME,{defaultBranch,prBranch:null}),text=>(0,json.q)(text,flake.VJ));return this.spent+=
github.usage.requests-before,new Map((0,text_secrets.Du)(value?.reruns??[],secrets).map(rerun=>[rerun.id,rerun]))}async read({run,branch},hasBudget){const{github}=this.
host,proofs=[];for(const{job,minutes,url}of await readRecoveries(github,run)){if(proofs.length>0&&!hasBudget())break;const failures=(0,flakes.$N)(await(0,logs.WN)(
github,(0,need.zY)(job)));proofs.push({url,minutes,failures:failures.map(failure=>({fingerprint:failure.fingerprint,test:testOf(failure)}))})}return{id:run.id,attempt:run.
attempt,at:run.attemptStartedAt,workflow:run.workflowId??0,workflowName:run.workflow,branch:branch===this.options.defaultBranch?null:branch,proofs:proofs.filter(
({failures})=>failures.length>0)}}}function testOf({kind,file,suite,name,summary}){return kind!=="test"?null:name===void 0?summary:[file,suite,name].filter(Boolean).
join(" \u203A ")}}),55256:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{u:()=>readingNeeds});var promises_=__webpack_require__(
51455),external_node_path_=__webpack_require__(76760),workflow=__webpack_require__(81331),checks=__webpack_require__(30476),merge_queue=__webpack_require__(17121),
schemas=__webpack_require__(2503),failures=__webpack_require__(8112),pr_checks=__webpack_require__(36075),runs=__webpack_require__(1281),wire=__webpack_require__(
4054);const suitesWith=fields=>`checkSuites(first: 50) { nodes { ${pr_checks.LZ} updatedAt branch { name } ${fields} } }`,suiteExtras=schemas.Ikc({updatedAt:wire.
kB,branch:schemas.Ikc({name:schemas.YjP()}).nullable(),workflowRun:schemas.Ikc({runAttempt:schemas.aig().optional()}).nullable()}),runsOfCommit=schemas.Ikc({oid:schemas.
YjP(),checkSuites:(0,wire.yJ)(schemas.E$q(pr_checks.KK.node,suiteExtras))}).transform(({oid:sha,checkSuites})=>checkSuites.flatMap(({run,branch,updatedAt,workflowRun})=>{
const attempt=workflowRun?.runAttempt??updatedAt;return run?{run:{...run,attempt},sha,branch:branch?.name??null}:[]})),historyWith=fields=>`ref(qualifiedName: $\
ref) { target { ... on Commit {
    history(first: $first) { nodes { oid ${suitesWith(fields)} } }
  } } }`,base_ci_history=schemas.Ikc({target:schemas.Ikc({history:(0,wire.yJ)(runsOfCommit)})}).nullable().transform(ref=>ref?.target.history.flat()??[]);async function readBaseRuns(github,branch,defaultBranch){
const read=fields=>github.pageSizes.read("history",first=>github.query((0,wire.B9)("$ref: String!, $first: Int!",historyWith(fields)),{ref:`refs/heads/${branch}`,
first},schemas.Ikc({ref:base_ci_history}))),{ref:runs2}=await read("workflowRun { runAttempt }").catch(error=>{if(error instanceof failures.P_&&error.message.includes(
"runAttempt"))return read("");throw error});return runs2.filter(found=>found.branch===branch&&found.run.state!=="running").filter(({run})=>branch!==defaultBranch||
run.event==="push").map(({run,sha})=>({...run,sha})).sort((a,b)=>b.id-a.id)}const BASE_CI=(0,wire.B9)("$ref: String!, $sha: GitObjectID!, $first: Int!",`${historyWith(
"")}
   object(oid: $sha) { ... on Commit { ${pr_checks.ui.select("first: 100")} } }
   pullRequests(last: 20) { nodes { statusCheckRollup { commit { oid ${suitesWith("")} } } } }`),baseCiSchema=schemas.Ikc({ref:base_ci_history,object:schemas.Ikc(
{statusCheckRollup:schemas.Ikc({contexts:(0,wire.MY)(pr_checks.ui.node)}).nullable()}),pullRequests:(0,wire.yJ)(schemas.Ikc({statusCheckRollup:schemas.Ikc({commit:runsOfCommit}).
nullable()}))});async function readBaseCi(github,{branch,sha}){const[listed,{ref,object,pullRequests}]=await Promise.all([(0,runs.v)(github,{event:"pull_request"}),
github.pageSizes.read("history",first=>github.query(BASE_CI,{ref:`refs/heads/${branch}`,sha,first},baseCiSchema))]),pushes=ref.filter(found=>found.branch===branch&&
found.run.event==="push"),unlisted=pullRequests.flatMap(({statusCheckRollup})=>statusCheckRollup?.commit??[]).filter(({run})=>run.event==="pull_request").filter(
({run})=>!listed.some(other=>other.run.id===run.id)),checks2=object.statusCheckRollup?.contexts.nodes??[];return{runs:[...pushes,...listed,...unlisted].map(({run,
branch:branch2})=>({...run,branch:branch2})),outside:checks2.filter(({run})=>run===null).map(({name})=>name)}}var branch_rules=__webpack_require__(56689),changes=__webpack_require__(
21199),issues=__webpack_require__(65039),logs=__webpack_require__(69677),other_prs=__webpack_require__(9291),people=__webpack_require__(8280);const entry=schemas.
Ikc({name:schemas.YjP(),object:schemas.Ikc({text:schemas.YjP().nullish()}).nullable()});async function readWorkflowFiles(github,sha){const query=(0,wire.B9)("$f\
older: String!","object(expression: $folder) { ... on Tree { entries { name object { ... on Blob { text } } } } }"),schema=schemas.Ikc({object:schemas.Ikc({entries:schemas.
YOg(entry).default([])}).nullable()}),{object}=await github.query(query,{folder:`${sha}:.github/workflows`},schema);return(object?.entries??[]).filter(({name})=>/\.ya?ml$/.
test(name)).map(({name,object:object2})=>({path:`.github/workflows/${name}`,text:object2?.text??""}))}var hunks=__webpack_require__(82250),run_flakes=__webpack_require__(
42982),own_comments=__webpack_require__(71657),journal=__webpack_require__(14896),sweep_state=__webpack_require__(80159),posts_marker=__webpack_require__(85177),
fold=__webpack_require__(15582),migrate=__webpack_require__(44652);const MAX_JOURNALS=10;async function tokensElsewhere(sources,args){const read=sources.settings.
mode==="shadow"?fromJournals:fromStatusComments,most=new Map;for(const[pr,tokens]of await read(sources,args))pr!==args.pr&&most.set(pr,Math.max(tokens,most.get(
pr)??0));return[...most.values()].reduce((sum,tokens)=>sum+tokens,0)}async function fromStatusComments({host,writers},{pr,day}){const spent=[];for(const{number,
author,body}of await(0,other_prs.jE)(host.github,day)){const marker=number===pr?null:(0,posts_marker.gY)(body),record=marker?.kind==="status"&&(0,migrate.j)(marker.
receipt,{at:0,posts:[]}),tokens=record?(0,fold.ky)(day,record.spending):0;if(tokens<=0)continue;(author.bot?!(0,own_comments.yX)(author):await writers.has(author.
login))&&spent.push([number,tokens])}return spent}async function fromJournals({host,settings,defaultBranch},{pr,day}){const store=host.storeFor(settings),{tokens,
rows=[]}=await(0,sweep_state.I)(store,defaultBranch)??{},spent=Object.entries(tokens?.day===day?tokens.byPr:{}).map(([number,amount])=>[Number(number),amount]),
due=rows.filter(row=>row.due!==null&&row.number!==pr);for(const{number}of due.slice(0,MAX_JOURNALS)){const options={store,repo:host.github.repo,pr:number,secrets:host.
secrets},{entries}=await new journal.CQ(options,{defaultBranch,prBranch:null}).open();spent.push([number,(0,fold.ky)(day,(0,migrate.c)(entries).reduce(fold.AU,fold.
sU).spending)])}return spent}function readingNeeds(host,settings,defaultBranch){const{github}=host,writers=new people.Rj(github),flakes=new run_flakes.l(host,{store:host.
storeFor(settings),defaultBranch});return{permission:({login})=>writers.has(login),"requested-teams":({pr})=>(0,people.DU)(github,pr),viewer:()=>(0,people.n)(github),
diagnosis:args=>(0,logs.WN)(github,args),cause:args=>(0,logs.iS)(github,args),ejection:async args=>(0,merge_queue.oX)(await(0,logs.L3)(github,args)),jobs:({run})=>(0,runs.
RI)(github,run),flake:args=>flakes.find(args),"changed-files":async({pr})=>(await(0,changes.UA)(github,pr)).flatMap(({path,from})=>[path,from??[]].flat()),"base\
-runs":({branch})=>readBaseRuns(github,branch,defaultBranch),"base-ci":args=>readBaseCi(github,args),"cloud-agent-runs":async({branch})=>(await(0,runs.yY)(github,
branch)).filter(checks.OA),commit:async({sha})=>(await(0,changes.kN)(github,sha)).map(hunks.e),"own-change":args=>(0,changes.Ls)(github,args),behind:args=>(0,changes.
xg)(github,args),protected:({branch})=>(0,branch_rules.bz)(github,branch),"classic-checks":({branch})=>(0,branch_rules.IM)(github,branch),"head-file":args=>(0,changes.
_T)(github,args),"workspace-file":({path})=>readInside(host.workspace,path),"linked-issues":({pr})=>(0,issues.E3)(github,writers,pr),"planned-issue":args=>(0,issues.
hn)(github,writers,args),dependency:({number})=>(0,issues.QJ)(github,number),rivals:args=>(0,other_prs.ox)(github,args),"branch-users":({branch})=>(0,other_prs.
vM)(github,branch),"merge-workflows":async({branch,sha})=>(0,workflow.Th)(await readWorkflowFiles(github,sha),branch),"tokens-elsewhere":args=>tokensElsewhere({
host,settings,writers,defaultBranch},args)}}async function readInside(workspace,path){if(workspace===null)return null;try{const[root,file]=await Promise.all([(0,promises_.
realpath)(workspace),(0,promises_.realpath)((0,external_node_path_.resolve)(workspace,path))]);return file.startsWith(root+external_node_path_.sep)&&!file.split(
external_node_path_.sep).includes(".git")?await(0,promises_.readFile)(file,"utf8"):null}catch{return null}}}),13954:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{n:()=>Observer});var _decide_decide_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(85524),_decide_merge_token_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
51542),_decide_status_look_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(38202),_decide_status_summary_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
99),_journal_journal_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(14896),_journal_store_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(46390),_model_errors_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
87206),_model_need_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(79797),_record_memory_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(65970),_text_digest_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
20011),_meet_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(80098);const NO_RUN={run:"",shadow:!1};class Observer{host;settings;needs;reader;answers=new Map;constructor(host,settings,needs,reader){
this.host=host,this.settings=settings,this.needs=needs,this.reader=reader}async observe(snapshot,firstSight){const entries=firstSight?[{type:"first-sight",head:firstSight.
sha,at:firstSight.since,...NO_RUN}]:[];let decision=await this.decision(snapshot,entries,this.settings);if(this.settings.mode==="shadow"&&decision.wanted){const journal=await this.
journalOf(snapshot.pr.number,(0,_journal_store_js__WEBPACK_IMPORTED_MODULE_5__.Jj)(snapshot));entries.push(...(0,_record_memory_js__WEBPACK_IMPORTED_MODULE_7__.
Mc)(journal.entries,"receipt")),decision=await this.decision(snapshot,entries,this.settings)}const settings={...this.settings,...decision.lastLook?.settings};(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_8__.
br)(settings)!==(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_8__.br)(this.settings)&&(decision={...await this.decision(snapshot,entries,settings),wanted:decision.
wanted});const last=decision.lastLook,current=last&&(0,_decide_status_look_js__WEBPACK_IMPORTED_MODULE_2__.Oz)(last,decision.look,await this.isBlockByToken(snapshot,
last,decision.look))?last:null,{standing}=decision.look,informative=!((current?.lookAgainAt??1/0)<=snapshot.now)&&current?.standing.status!=="skipped";return current&&
(decision.wanted||informative)?{decision,current,settings,standing:current.standing}:{decision,current,settings,standing:decision.wanted?standing:(0,_decide_status_summary_js__WEBPACK_IMPORTED_MODULE_3__.
CL)(decision,snapshot.pr)}}async isBlockByToken({pr,head},last,now){if(!(0,_decide_status_look_js__WEBPACK_IMPORTED_MODULE_2__.a2)(last,now))return!1;const args={
pr:pr.number,head:head.sha};return(0,_decide_merge_token_js__WEBPACK_IMPORTED_MODULE_1__.HU)(await(0,_meet_js__WEBPACK_IMPORTED_MODULE_9__.A)(this.needs,{kind:"\
changed-files",args})??[])}journalOf(pr,provenance){const{secrets,github,storeFor}=this.host,store=storeFor(this.settings);return new _journal_journal_js__WEBPACK_IMPORTED_MODULE_4__.
CQ({store,repo:github.repo,pr,secrets},provenance).open()}async summaryOf(number){const snapshot=(await this.reader.readMany([number])).get(number);if(!snapshot||
snapshot instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_10__.yo)return{status:"closed",draft:!1,head:""};if(snapshot instanceof Error)throw snapshot;const{
decision,current,standing}=await this.observe(snapshot,null);if(!decision.look.selected)return{status:"skipped",draft:!1,head:""};const{status}=current||this.settings.
agent!=="none"?standing:(0,_decide_status_summary_js__WEBPACK_IMPORTED_MODULE_3__.CL)(decision,snapshot.pr);return{status,draft:snapshot.pr.draft,head:snapshot.
head.sha}}async hasMoved(watch){const table={...this.needs,standing:({number})=>this.summaryOf(number)};for(const{need,digest:before}of watch)if(await this.learn(
table,need),(0,_decide_status_look_js__WEBPACK_IMPORTED_MODULE_2__.I6)(need,this.answers.get((0,_record_memory_js__WEBPACK_IMPORTED_MODULE_7__.uS)(need)))!==before)
return!0;return!1}decision(snapshot,entries,given){const settings={...given,agent:"none","agent-review":!1,"apply-suggestions":[],"fix-command":null,merge:"neve\
r","take-turns":!1,"update-branch":"never",manifest:null},shadow=settings.mode==="shadow",memory=()=>(0,_record_memory_js__WEBPACK_IMPORTED_MODULE_7__.I9)({run:this.
host.run,shadow,entries,liveAnswers:this.answers,secrets:this.host.secrets});return(0,_meet_js__WEBPACK_IMPORTED_MODULE_9__.C)({decide:()=>(0,_decide_decide_js__WEBPACK_IMPORTED_MODULE_0__.
L)({snapshot,memory:memory(),settings}),learn:need=>this.learn(this.needs,need)},({kind})=>_model_need_js__WEBPACK_IMPORTED_MODULE_6__.Qo[kind].cost==="glance")}async learn(table,need){
this.answers.has((0,_record_memory_js__WEBPACK_IMPORTED_MODULE_7__.uS)(need))||this.answers.set((0,_record_memory_js__WEBPACK_IMPORTED_MODULE_7__.uS)(need),await(0,_meet_js__WEBPACK_IMPORTED_MODULE_9__.
A)(table,need))}}})};
