"use strict";export const id=940,ids=[940],modules={91940:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{runSweep:()=>runSweep});var promises_=__webpack_require__(51455),external_node_path_=__webpack_require__(76760),result=__webpack_require__(
65781),flake=__webpack_require__(11608),sweep=__webpack_require__(93305),words=__webpack_require__(71670),markdown=__webpack_require__(54285);const MAX_ISSUE_BODY=65e3,
MAX_CHANGES_SHOWN=50,LOG_LINES_SHOWN=10,RANK_TITLES={conflict:"Conflicts","red-ci":"Red CI",question:"Other open questions",feedback:"Changes requested or threa\
ds unanswered",unreviewed:"No review for over two business days",ready:"Ready to merge",waiting:"Waiting",draft:"Drafts"};function changeText(was,row,now){const{
why}=lineOf(row,now);return was?.head?was.head.sha===row.head?.sha?why:`New commits: ${why}`:`New: ${why}`}function lineOf(row,now){const{standing,misses}=row,waited=(0,words.
p0)(now-row.waitingSince);return misses&&row.nextTryAt!==null?{turn:"maintainers",why:`${standing.reason} ${(0,words.U9)(misses.count,"advance")} in a row came \
to nothing. ${misses.cause??""}`,waited,next:`See the workflow's runs. The next try is at ${(0,words.n$)(row.nextTryAt)}.`}:row.rank==="unreviewed"?{turn:"revie\
wers",why:"Nobody has reviewed it.",waited,next:"Review it."}:{turn:standing.turn,why:standing.reason,waited,next:standing.next}}function sweepReport(view,cut){
let shown=view.state.rows.length,report=render(view,shown,null);for(;cut&&report.length>cut.limit&&shown>0;)shown=Math.floor(shown*Math.min(.95,cut.limit/report.
length)),report=render(view,shown,cut.url);return report}function render(view,shown,wholeUrl){const{state,changes,now,complete}=view,rows=view.rows.slice(0,shown),
sections=sweep.G.map(rank=>{const members=rows.filter(row=>row.rank===rank),lines=members.map(row=>{const{turn,why,waited,next}=lineOf(row,now);return[`${(0,markdown.
nf)(`#${row.number}`,row.url)} ${(0,markdown.mG)(row.title,70)}`,(0,markdown.mG)(turn),(0,markdown.mG)(why,300),waited,(0,markdown.mG)(next,120)]}),body=members.
length>0?(0,markdown.tp)(["PR","Whose move","Why","For","Next"],lines):"None.";return`## ${RANK_TITLES[rank]} (${members.length})

${body}`}),hidden=state.rows.length-shown;return`${(0,markdown.qN)(`# Open pull requests (${rows.length})`,`As of ${(0,words.n$)(now)}.${complete?"":" GitHub di\
d not list every PR, so some may be missing or out of date."}`,state.log.at(-1)?.status==="limit"&&"max-sweeps-per-day is spent, so these rows are from the last\
 sweep that looked.",hidden>0&&`Cut to fit: ${(0,words.U9)(hidden,"more PR")} in ${(0,markdown.nf)("the whole report",wholeUrl)}.`,changeList("## Changed since \
the last sweep",changes),(0,markdown.TM)("The last day",changeList("**Changes**",state.changes.toReversed())),...sections,flakyTests(state.flakes?.tests??[]),"#\
# Today",runLog(state.log),budgets(view))}
`}function flakyTests(tests){const rows=tests.map(({test,workflow,prs,times,minutes,url})=>[(0,markdown.nf)((0,markdown.mG)(test,200),url),(0,markdown.mG)(workflow,
60),...[prs,times,minutes].map(String)]);return rows.length>0&&(0,markdown.qN)(`## Flaky tests of the last ${flake.i0} days (${rows.length})`,(0,markdown.tp)(["\
Test","Workflow","PRs","Passed on a rerun","CI minutes"],rows))}function changeList(title,changes){const shown=changes.slice(0,MAX_CHANGES_SHOWN),lines=shown.map(
({at,number,url,text})=>`${(0,words.n$)(at).slice(5)} ${(0,markdown.nf)(`#${number}`,url)} ${(0,markdown.mG)(text,120)}`),rest=changes.length-shown.length;return(0,markdown.
qN)(`${title} (${shown.length})`,(0,markdown.e5)(lines)||"Nothing.",rest>0&&`And ${(0,words.U9)(rest,"more change")}.`)}function budgets({state,sweepsToday:sweeps,
settings}){const tokens=(0,words.cz)(Object.values(state.tokens.byPr)),limit=settings["max-sweeps-per-day"];return`${(0,words.U9)(sweeps,"sweep")} ${limit===null?
"(no limit)":`of ${limit}`}, and ${(0,words.U9)(tokens,"token")} of ${settings["max-tokens-per-day"].toLocaleString("en-US")}.`}function runLog(log){const rows=log.
slice(-LOG_LINES_SHOWN).map(({at,milliseconds,prs,changes,requests,status})=>[(0,words.n$)(at),(milliseconds/1e3).toFixed(1),prs,changes,requests,status].map(String));
return(0,markdown.TM)("The last sweeps",(0,markdown.tp)(["At","Seconds","PRs","Changes","Requests","Status"],rows))}var flakes=__webpack_require__(75955),time=__webpack_require__(
50816),digest=__webpack_require__(20011);function rankOf({draft,standing,unreviewedSince:unreviewedSince2},now){return draft?"draft":standing.concern?standing.concern:
unreviewedSince2!==null&&now>(0,time.SB)(unreviewedSince2)?"unreviewed":standing.status==="ready"?"ready":"waiting"}function waitingSince(row,now){return(rankOf(
row,now)==="unreviewed"?row.unreviewedSince:null)??row.standing.since}function ranked(rows,now){const order=row=>sweep.G.indexOf(rankOf(row,now));return rows.toSorted(
(a,b)=>order(a)-order(b)||waitingSince(a,now)-waitingSince(b,now)||a.number-b.number)}const PATIENT_MISSES=3,MATRIX_LIMIT=256,FIRST_BACKOFF=30*time.pY;function whyDue(snapshot2,{
lastLook:last,look:look2},isCurrent,settings){if(!last)return"first";if(last.lookAgainAt!==null&&last.lookAgainAt<=snapshot2.now)return"deadline";if(look2.lastCommandAt!==
last.lastCommandAt)return"changed";if(look2.standing.status==="skipped"&&last.standing.status==="skipped")return null;const wouldUpdate=(settings["update-branch"]===
"always"||hidesBehind(snapshot2,last))&&last.base!==snapshot2.base.sha,wouldMerge=settings.merge!=="never"&&last.standing.status==="ready";return!isCurrent||wouldUpdate||
wouldMerge?"changed":null}function hidesBehind({pr},last){return pr.mergeState==="blocked"&&last.standing.status==="ready"&&last.base!==null}function nextTryAt({
misses}){return!misses||misses.count<PATIENT_MISSES?0:misses.at+Math.min(time.d_,FIRST_BACKOFF*2**(misses.count-PATIENT_MISSES))}function sweepsToday(log,now){return log.
filter(({at,status})=>(0,time.kb)(at)===(0,time.kb)(now)&&status!=="limit").length}function isStale(row,{listing:listing2,now,settings}){return listing2&&listing2.
fingerprint!==row.pulse||listing2&&![row.mergeState,"unknown"].includes(listing2.mergeState)||listing2&&row.hidesBehind?!0:row.due===null?(row.lookAgainAt??1/0)<=
now:nextTryAt(row)<=now&&(row.due!=="first"||settings.mode==="shadow")}function listDue({rows,closedAndDue},focus,now){const isListed=row=>focus.includes(row.number)||
nextTryAt(row)<=now&&(focus.length===0||row.due==="deadline"||row.due==="watched"),due=ranked([...rows.values()],now).filter(row=>row.due!==null&&isListed(row));
return[...(due.length>MATRIX_LIMIT?due.toSorted((a,b)=>(a.misses?.count??0)-(b.misses?.count??0)):due).map(({number})=>number),...closedAndDue].slice(0,MATRIX_LIMIT)}
function withRank(row,now){const failing=(row.misses?.count??0)>=PATIENT_MISSES,[rank,since]=[rankOf(row,now),waitingSince(row,now)];return{...row,rank,waitingSince:since,
nextTryAt:failing?nextTryAt(row):null}}function areFlakesDue(before,rows,now){if(!before?.flakes||now-before.flakes.at>=time.d_)return!0;const heads=new Map(before.
rows.filter(({standing})=>standing.concern==="red-ci").map(({number,head})=>[number,head?.sha]));return rows.some(({number,head,standing})=>heads.has(number)&&heads.
get(number)===head?.sha&&standing.concern!=="red-ci")}const SWEEPS_OWN=["report-issue","max-sweeps-per-day","handoff-label"];function inputsDigest(inputs){return(0,digest.
br)(Object.entries(inputs).filter(([name,value])=>value!==""&&!SWEEPS_OWN.includes(name)).sort())}var perform=__webpack_require__(17528),failures=__webpack_require__(
8112),schemas=__webpack_require__(2503),errors=__webpack_require__(87206),pr_fields=__webpack_require__(78371),wire=__webpack_require__(4054);const SUITES="chec\
kSuites(last: 50) { totalCount nodes { status conclusion updatedAt } }",CI=`statusCheckRollup {
  contexts { checkRunCountsByState { state count } }
  commit { status { contexts { context state description } } ${SUITES} }
}
headRef { target { oid ... on Commit { ${SUITES} } } }`,SHOWN_BY={repo:"",head:"headRefOid",base:"baseRefName baseRef @include(if: $withBase) { target { oid } }",
title:"title",labels:"labels(first: 100) { nodes { name } }",draft:"isDraft",queue:"isInMergeQueue",reviewDecision:"reviewDecision",runs:CI,checks:CI,reviews:"r\
eviews { totalCount }",threads:"reviewThreads(last: 100) { totalCount nodes { isResolved } }",comments:"comments(first: 1, orderBy: { field: UPDATED_AT, directi\
on: DESC }) { totalCount nodes { updatedAt } }",reactions:"reactions(last: 1) { totalCount nodes { createdAt } }",body:"updatedAt",state:"updatedAt",autoMerge:"\
updatedAt",events:"updatedAt",requestedReviewers:"updatedAt",unread:"updatedAt",assignees:"updatedAt",editedAt:"updatedAt",mergedBy:"updatedAt",commits:"headRef\
Oid",empty:"headRefOid",firstSuiteAt:CI,id:"",number:"",url:"",author:"",createdAt:"",fork:"",forkOwner:"",now:"",rules:"",mergeState:""},QUERY=(0,wire.B9)("$fi\
rst: Int!, $after: String, $withBase: Boolean!",`pullRequests(states: OPEN, first: $first, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
    ${wire.nW}
    nodes {
      number url createdAt author ${wire.W1} mergeable mergeStateStatus headRefName isCrossRepository
      ${[...new Set(Object.values(SHOWN_BY))].join(" ")}
    }
  }`),listing=schemas._H3({number:schemas.aig(),title:schemas.YjP(),url:schemas.YjP(),createdAt:wire.kB,isDraft:schemas.zMY(),author:wire.eN,labels:wire.WD,mergeable:schemas.
YjP(),mergeStateStatus:schemas.YjP(),baseRefName:schemas.YjP(),headRefName:schemas.YjP(),isCrossRepository:schemas.zMY(),headRefOid:schemas.YjP()}).transform(({
mergeable,mergeStateStatus,headRefName,isCrossRepository,...wire2})=>{const{number,title,url,author,labels,createdAt,isDraft:draft}=wire2,mergeState=(0,pr_fields.
hM)({mergeable,mergeStateStatus});return{number,title,url,author,labels,createdAt,draft,mergeState,base:wire2.baseRefName,head:isCrossRepository?null:headRefName,
fingerprint:(0,digest.br)(wire2),unseenHead:isCrossRepository&&!wire2.statusCheckRollup?wire2.headRefOid:null}}),replySchema=schemas.Ikc({repository:schemas.Ikc(
{pullRequests:(0,wire.MY)(listing.nullable().catch(null))})});async function listOpenPrs(github,{mayGoOn,withBase}){let look2,after=null;for(;;){let found;try{found=
await github.pageSizes.read("listing",first=>readPage(github,{first,after,withBase}))}catch(error){if(error instanceof errors.ad&&look2)return{...look2,complete:!1};
throw error}const complete=(look2?.complete??!0)&&!found.hasHole;if(look2={prs:[...look2?.prs??[],...found.nodes],complete},after=found.next,!after)return look2;
if(!mayGoOn())return{...look2,complete:!1}}}async function readPage(github,variables){const{data,errors:errors2}=await github.partialGraphql(QUERY,variables);for(const error of errors2){
const failure=(0,failures.gR)(error);if(failure instanceof failures.cb||failure instanceof failures.JH||error.path.length<4)throw failure}const{nodes,next,hasHole}=(0,failures.
UV)(replySchema,data).repository.pullRequests,prs=nodes.filter(pr=>pr!==null);return{nodes:await withUnseenSuites(github,prs),next,hasHole:hasHole===!0||prs.length<
nodes.length}}async function withUnseenSuites(github,prs){const heads=prs.flatMap(({number,unseenHead:sha})=>sha?`head${number}: object(oid: ${JSON.stringify(sha)}\
) { ... on Commit { ${SUITES} } }`:[]);if(heads.length===0)return[...prs];const suites=await github.query((0,wire.B9)("",heads.join(" ")),{},schemas._H3({}));return prs.
map(({unseenHead,...pr})=>unseenHead?{...pr,fingerprint:(0,digest.br)([pr.fingerprint,suites[`head${pr.number}`]])}:pr)}var repository=__webpack_require__(90651),
sweep_state=__webpack_require__(80159),text_secrets=__webpack_require__(99690),run_flakes=__webpack_require__(42982),run_host=__webpack_require__(69327),consent=__webpack_require__(
5509),snapshot=__webpack_require__(61073),look=__webpack_require__(51002),fold=__webpack_require__(15582),memory=__webpack_require__(65970),run_needs=__webpack_require__(
55256),observer=__webpack_require__(13954);const RESERVE=100;class RowTable{host;settings;options;rows=new Map;tokensToday=new Map;leftUnread=!1;reader;observer;rateLimited=!1;constructor(host,settings,options){
this.host=host,this.settings=settings,this.options=options,this.reader=new snapshot.a(host.github,host);const needs=(0,run_needs.u)(host,settings,options.defaultBranch);
this.observer=new observer.n(host,settings,needs,this.reader);for(const row of options.before)this.rows.set(row.number,row)}hasBudget=()=>{const{rest,graphql}=this.
host.github.remaining;return!this.rateLimited&&Math.min(rest,graphql)>RESERVE};async stale(listings){const{now}=this.host.github,byNumber=new Map(listings.map(listing2=>[
listing2.number,listing2]));for(const listing2 of listings)this.rows.has(listing2.number)||this.rows.set(listing2.number,this.unreadRow(listing2));const stale=[];
for(const row of this.rows.values()){const moved=()=>this.hasBudget()&&row.due===null&&this.observer.hasMoved(row.watch).catch(()=>!1),listing2=byNumber.get(row.
number);(isStale(row,{listing:listing2,now,settings:this.settings})||await moved())&&stale.push(row)}return stale.sort((a,b)=>Number(b.tended)-Number(a.tended)).
map(({number})=>number)}async read(numbers,listings,{evenIfLow=!1}={}){const byNumber=new Map(listings.map(({number,fingerprint})=>[number,fingerprint])),queue=[
...numbers];for(;queue.length>0&&(evenIfLow||this.hasBudget());){let batch=[];const readBatch=size=>this.reader.readMany(batch=queue.slice(0,size)),snapshots=await this.
host.github.pageSizes.read("batch",readBatch,queue.length).catch(error=>{if(error instanceof errors.ad)return error;throw error});if(snapshots instanceof failures.
JH)break;queue.splice(0,batch.length);for(const number of batch){const read=snapshots instanceof errors.ad?snapshots:snapshots.get(number);await this.update(number,
read,byNumber.get(number)??null)}}this.leftUnread||=queue.length>0||this.rateLimited;for(const number of queue)this.markUnread(number,"too little of the rate li\
mit is left")}async update(number,read,fingerprint){try{if(read instanceof Error)throw read;read?.pr.state==="open"?this.rows.set(number,await this.rowOf(read,fingerprint)):
read&&await this.close(read)}catch(error){const badName=error instanceof errors.yo&&read===error&&this.options.named.includes(number),isHidden=read===error&&fingerprint!==
null;if(badName||error instanceof failures.cb&&!isHidden)throw error;this.rateLimited||=error instanceof failures.JH,this.host.log.warn(`#${number} could not be\
 read: ${(0,errors.bD)(error)}`),this.markUnread(number,(0,errors.bD)(error))}}closedAndDue=[];async close(snapshot2){const{decision,current}=await this.observer.
observe(snapshot2,null),{number,state}=snapshot2.pr;decision.lastLook&&this.tokensToday.set(number,(0,fold.ky)((0,time.kb)(snapshot2.now),decision.record.spending));
const branchToDelete=state==="merged"&&this.settings.merge!=="never"&&snapshot2.head.exists,wasTended=decision.lastLook!==null||this.options.before.some(row=>row.
number===number&&row.due!==null);this.rows.delete(number),branchToDelete&&wasTended&&(!current||current.lookAgainAt!==null)&&this.closedAndDue.push(number)}async rowOf(snapshot2,fingerprint){
const{pr,head,now}=snapshot2,old=this.rows.get(pr.number),{decision,current,standing,settings}=await this.observer.observe(snapshot2,old?.head??null),{lastLook}=decision;
lastLook&&this.tokensToday.set(pr.number,(0,fold.ky)((0,time.kb)(now),decision.record.spending));const tended=decision.wanted||this.options.named.includes(pr.number),
state=(0,digest.br)([decision.look.digest,lastLook]),hasChanged=old!==void 0&&![pr.mergeState,"unknown"].includes(old.mergeState)&&![current?.mergeState,"unknow\
n"].includes(pr.mergeState),isCurrent=current!==null&&!hasChanged;let due=tended?whyDue(snapshot2,decision,isCurrent,settings):null;const wasTried=old?.misses?.
of===state&&old.misses.count>0;tended&&!wasTried&&(due??=whyDue(snapshot2,decision,isCurrent,this.settings)),tended&&this.options.hasNewInputs&&standing.status!==
"skipped"&&(due??="changed"),tended&&current&&!due&&await this.observer.hasMoved(current.watch)&&(due="watched");const misses=due&&old?.misses?.of===state?old.misses:
null,{lookAgainAt,watch}=current&&(tended||standing===current.standing)?current:decision.look;return{number:pr.number,title:pr.title,url:pr.url,draft:pr.draft,tended,
pulse:fingerprint,standing,watch,due,mergeState:pr.mergeState,...tended&&current&&hidesBehind(snapshot2,current)&&{hidesBehind:!0},digest:decision.look.digest,unreviewedSince:unreviewedSince(
snapshot2),head:{sha:head.sha,since:decision.look.headSince},lookAgainAt:lookAgainAt===look.Q&&!tended?null:lookAgainAt,misses:due?misses??{of:state,count:0,at:now,
cause:null}:null}}async explainMisses(){const row=[...this.rows.values()].find(({misses})=>misses?.cause===null&&misses.count>=PATIENT_MISSES-1);if(!row?.misses||
!this.hasBudget())return;const{defaultBranch}=this.options,journal=await this.observer.journalOf(row.number,{defaultBranch,prBranch:null}),last=(0,memory.Mc)(journal.
entries,"run").at(-1),cause=last&&last.at>=row.misses.at?last.reason:"The job was dropped, or died before it could say why.";this.rows.set(row.number,{...row,misses:{
...row.misses,cause}})}unreadRow(listing2){const{number,title,url,draft,createdAt:since,mergeState}=listing2;return{number,title,url,draft,mergeState,tended:(0,consent.
sp)(listing2,this.settings),pulse:null,digest:"",head:null,lookAgainAt:null,watch:[],due:null,misses:null,unreviewedSince:null,standing:{status:"pending",reason:"\
Not read yet.",turn:"babysit-pr",next:"The next sweep reads it.",concern:null,since}}}markUnread(number,why){const row=this.rows.get(number);if(!row)return;const standing={
...row.standing,status:"pending",reason:`Could not be read: ${why}`,turn:"GitHub",next:"The next sweep tries again."};this.rows.set(number,{...row,standing,pulse:null,
due:null})}}function unreviewedSince({pr,reviews,events}){return reviews.some(({author})=>!author.bot&&author.login!==pr.author.login)?null:events.findLast(({kind})=>kind===
"ready-for-review")?.at??pr.createdAt}const IDLE_SWEEPS_TO_STOP=3,MAX_OVERDUE_PER_EVENT=5,MAX_FLAKES_SHOWN=10;async function sweep_sweep(host,scope){const startedAt=performance.
now(),{github,log,secrets}=host,{defaultBranch,settingsFile}=await(0,repository.N)(github),settings=(0,run_host.Q)(host,settingsFile),store=host.storeFor(settings),
before=(0,text_secrets.Du)(await(0,sweep_state.I)(store,defaultBranch),secrets),history=before?.log??[],focus=[...new Set([...scope.named,...scope.about])],full=focus.
length===0,{now}=github;github.pageSizes.restore(before?.pageSizes,now);const limited=full&&sweepsToday(history,now)>=(settings["max-sweeps-per-day"]??1/0),settingsDigest=(0,digest.
br)([settings,settingsFile]),known=(before?.rows??[]).map(row=>before?.settings===settingsDigest?row:{...row,pulse:null}),inputs=inputsDigest(host.overrides),hasNewInputs=(before?.
inputs??inputs)!==inputs,table=new RowTable(host,settings,{defaultBranch,before:known,named:scope.named,hasNewInputs}),complete=limited||(full?await refreshRows(
table,host,{settings,defaultBranch}):await refreshForEvent(table,focus)),listed=limited?[]:listDue(table,focus,now).filter(pr=>!scope.thesePrsOnly||focus.includes(
pr)),rows=ranked([...table.rows.values()],now).map(row=>listed.includes(row.number)&&row.misses?{...row,misses:{...row.misses,count:row.misses.count+1,at:now}}:
row),changes=changesSince((0,text_secrets.$I)(before,secrets),(0,text_secrets.$I)(rows,secrets),now),flakes2=full&&!limited&&table.hasBudget()&&areFlakesDue(before,
rows,now)&&await findFlakes(host,{store,defaultBranch})||before?.flakes,idle=[...history.map(line2=>line2.changes),changes.length].slice(-IDLE_SWEEPS_TO_STOP).filter(
amount=>amount===0),stalled=full&&listed.length===0&&idle.length===IDLE_SWEEPS_TO_STOP,status=limited?"limit":stalled?"no-progress":"success",line={at:now,milliseconds:Math.
round(performance.now()-startedAt),prs:rows.length,changes:changes.length,requests:github.usage.requests,status},sameDay=before?.tokens.day===(0,time.kb)(now)?before.
tokens.byPr:{},lastDay=before?.changes.filter(({at})=>at>now-time.d_)??[],state={format:1,settings:settingsDigest,inputs:limited?before?.inputs:inputs,rows,changes:[
...lastDay,...changes].slice(-500),log:[...history.filter(({at})=>at>now-7*time.d_),line].slice(-2e3),flakes:flakes2,pageSizes:github.pageSizes.toKeep(now),tokens:{
day:(0,time.kb)(now),byPr:{...sameDay,...Object.fromEntries(table.tokensToday)}}},shown=(0,text_secrets.$I)(state,secrets),view={state:shown,rows:shown.rows.map(
row=>withRank(row,now)),sweepsToday:sweepsToday(state.log,now),changes,now,complete,settings};return full&&(await(0,sweep_state.J)(store,(0,text_secrets.od)(state,
secrets)).catch(error=>{log.warn(`The sweep's state was not saved, so the next one reads every PR: ${(0,errors.bD)(error)}`)}),status==="success"&&await publish(
host,settings,{view,url:scope.reportUrl})),{status:table.leftUnread||full&&!complete&&!table.hasBudget()?"pending":status,due:listed,view,full}}async function findFlakes(host,options){
try{const reruns=await new run_flakes.l(host,options).learn();return{at:host.github.now,tests:(0,flakes.bZ)(reruns).slice(0,MAX_FLAKES_SHOWN)}}catch(error){if(!(error instanceof
errors.ad))throw error;host.log.warn(`The flaky tests could not be read: ${error.message}`);return}}async function refreshRows(table,{github},{settings,defaultBranch}){
const{prs:listed,complete}=await listOpenPrs(github,{mayGoOn:table.hasBudget,withBase:settings["update-branch"]==="always"}),prs=withStacks(listed,defaultBranch),
open=new Set(prs.map(({number})=>number)),gone=complete?[...table.rows.values()].filter(({number})=>!open.has(number)):[];for(const{number}of gone)table.rows.delete(
number);const justClosed=gone.filter(({tended})=>tended).map(({number})=>number);return await table.read([...new Set([...await table.stale(prs),...justClosed])],
prs),await table.explainMisses(),complete}async function refreshForEvent(table,focus){await table.read(focus,[],{evenIfLow:!0});const overdue=(await table.stale(
[])).filter(number=>!focus.includes(number)&&table.rows.get(number)?.tended),start=(focus[0]??0)%Math.max(1,overdue.length);return await table.read([...overdue.
slice(start),...overdue.slice(0,start)].slice(0,MAX_OVERDUE_PER_EVENT),[]),!1}function withStacks(prs,defaultBranch){const byHead=new Map(prs.map(({head,number})=>[
head,number]));return prs.map(pr=>{const below=pr.base===defaultBranch?void 0:byHead.get(pr.base);return below?{...pr,fingerprint:(0,digest.br)([pr.fingerprint,
below])}:pr})}function changesSince(before,rows,now){const old=new Map(before?.rows.map(row=>[row.number,row])),then=before?.log.at(-1)?.at??now,differs=(was,row)=>was.
digest!==row.digest||was.standing.reason!==row.standing.reason||rankOf(was,then)!==rankOf(row,now),current=new Set(rows.map(({number})=>number)),change=(row,text)=>({
at:now,number:row.number,url:row.url,text});return[...rows.flatMap(row=>{const was=old.get(row.number);return was&&!differs(was,row)?[]:change(row,changeText(was,
withRank(row,now),now))}),...[...old.values()].filter(({number})=>!current.has(number)).map(row=>change(row,"No longer open."))]}async function publish(host,settings,{
view,url}){const issue=settings["report-issue"];if(issue===null||url===null)return;const body=sweepReport(view,{limit:MAX_ISSUE_BODY,url});try{const write={kind:"\
edit-issue",issue,body},{shadowed}=await(0,perform.D)(host,settings,write);shadowed&&host.log.info(`Shadow mode: would make the report the body of #${issue}.`)}catch(error){
if(error instanceof failures.P_)throw new errors.yo(`report-issue: #${issue} cannot hold the report. ${error.message}`);if(!(error instanceof errors.ad))throw error;
host.log.warn(`The report issue was not updated: ${error.message}`)}}var action_event=__webpack_require__(10533),action_result=__webpack_require__(36013);const REPORT_FILE="\
pr-status-report.md";async function runSweep({host,runner,invocation}){const named=(0,action_event.UB)(host.github,invocation.pr),url=`${runner.repoUrl}/actions\
/runs/${runner.run}`,{status,due,view,full}=await sweep_sweep(host,{named:named===null?[]:[named],about:named===null?await(0,action_event.qn)(host.github):[],thesePrsOnly:(0,action_event.
jX)(),reportUrl:url}),numbers=due.map(number=>`#${number}`),reason=[due.length>0&&`An advance is due for ${(0,words.c3)(numbers,20)}.`,status==="limit"&&"max-sw\
eeps-per-day is spent.",status==="pending"&&"Too little of GitHub's rate limit is left to read every PR."].filter(Boolean).join(" ")||"No advance is due.";status===
"pending"&&host.log.warn(reason);const outputs={prs:due,result:(0,result.w)(view)};if(!full)return{status,reason,outputs};const report=(0,external_node_path_.join)(
runner.workspace,REPORT_FILE);return await(0,promises_.writeFile)(report,sweepReport(view)),{status,reason,outputs:{...outputs,report},summary:sweepReport(view,
{limit:action_result.u,url})}}})};
