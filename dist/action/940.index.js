"use strict";export const id=940,ids=[940],modules={91940:((gt,X,h)=>{h.r(X),h.d(X,{runSweep:()=>rt});var le=h(51455),ce=h(76760),de=h(65781),he=h(11608),J=h(93305),v=h(71670),
m=h(54285);const fe=65e3,me=50,ge=10,pe={conflict:"Conflicts","red-ci":"Red CI",question:"Other open questions",feedback:"Changes requested or threads unanswere\
d",unreviewed:"No review for over two business days",ready:"Ready to merge",waiting:"Waiting",draft:"Drafts"};function we(n,e,s){const{why:t}=Q(e,s);return n?.head?
n.head.sha===e.head?.sha?t:`New commits: ${t}`:`New: ${t}`}function Q(n,e){const{standing:s,misses:t}=n,a=(0,v.p0)(e-n.waitingSince);return t&&n.nextTryAt!==null?
{turn:"maintainers",why:`${s.reason} ${(0,v.U9)(t.count,"advance")} in a row came to nothing. ${t.cause??""}`,waited:a,next:`See the workflow's runs. The next t\
ry is at ${(0,v.n$)(n.nextTryAt)}.`}:n.rank==="unreviewed"?{turn:"reviewers",why:"Nobody has reviewed it.",waited:a,next:"Review it."}:{turn:s.turn,why:s.reason,
waited:a,next:s.next}}function U(n,e){let s=n.state.rows.length,t=K(n,s,null);for(;e&&t.length>e.limit&&s>0;)s=Math.floor(s*Math.min(.95,e.limit/t.length)),t=K(
n,s,e.url);return t}function K(n,e,s){const{state:t,changes:a,now:o,complete:r}=n,u=n.rows.slice(0,e),i=J.G.map(c=>{const g=u.filter(d=>d.rank===c),p=g.map(d=>{
const{turn:$,why:C,waited:M,next:b}=Q(d,o);return[`${(0,m.nf)(`#${d.number}`,d.url)} ${(0,m.mG)(d.title,70)}`,(0,m.mG)($),(0,m.mG)(C,300),M,(0,m.mG)(b,120)]}),w=g.
length>0?(0,m.tp)(["PR","Whose move","Why","For","Next"],p):"None.";return`## ${pe[c]} (${g.length})

${w}`}),l=t.rows.length-e;return`${(0,m.qN)(`# Open pull requests (${u.length})`,`As of ${(0,v.n$)(o)}.${r?"":" GitHub did not list every PR, so some may be mis\
sing or out of date."}`,t.log.at(-1)?.status==="limit"&&"max-sweeps-per-day is spent, so these rows are from the last sweep that looked.",l>0&&`Cut to fit: ${(0,v.
U9)(l,"more PR")} in ${(0,m.nf)("the whole report",s)}.`,V("## Changed since the last sweep",a),(0,m.TM)("The last day",V("**Changes**",t.changes.toReversed())),
...i,ye(t.flakes?.tests??[]),"## Today",ve(t.log),be(n))}
`}function ye(n){const e=n.map(({test:s,workflow:t,prs:a,times:o,minutes:r,url:u})=>[(0,m.nf)((0,m.mG)(s,200),u),(0,m.mG)(t,60),...[a,o,r].map(String)]);return e.
length>0&&(0,m.qN)(`## Flaky tests of the last ${he.i0} days (${e.length})`,(0,m.tp)(["Test","Workflow","PRs","Passed on a rerun","CI minutes"],e))}function V(n,e){
const s=e.slice(0,me),t=s.map(({at:o,number:r,url:u,text:i})=>`${(0,v.n$)(o).slice(5)} ${(0,m.nf)(`#${r}`,u)} ${(0,m.mG)(i,120)}`),a=e.length-s.length;return(0,m.
qN)(`${n} (${s.length})`,(0,m.e5)(t)||"Nothing.",a>0&&`And ${(0,v.U9)(a,"more change")}.`)}function be({state:n,sweepsToday:e,settings:s}){const t=(0,v.cz)(Object.
values(n.tokens.byPr)),a=s["max-sweeps-per-day"];return`${(0,v.U9)(e,"sweep")} ${a===null?"(no limit)":`of ${a}`}, and ${(0,v.U9)(t,"token")} of ${s["max-tokens\
-per-day"].toLocaleString("en-US")}.`}function ve(n){const e=n.slice(-ge).map(({at:s,milliseconds:t,prs:a,changes:o,requests:r,status:u})=>[(0,v.n$)(s),(t/1e3).
toFixed(1),a,o,r,u].map(String));return(0,m.TM)("The last sweeps",(0,m.tp)(["At","Seconds","PRs","Changes","Requests","Status"],e))}var Se=h(75955),S=h(50816),x=h(
20011);function B({draft:n,standing:e,unreviewedSince:s},t){return n?"draft":e.concern?e.concern:s!==null&&t>(0,S.SB)(s)?"unreviewed":e.status==="ready"?"ready":
"waiting"}function L(n,e){return(B(n,e)==="unreviewed"?n.unreviewedSince:null)??n.standing.since}function Z(n,e){const s=t=>J.G.indexOf(B(t,e));return n.toSorted(
(t,a)=>s(t)-s(a)||L(t,e)-L(a,e)||t.number-a.number)}const P=3,q=256,$e=30*S.pY;function _(n,{lastLook:e,look:s},t,a){if(!e)return"first";if(e.lookAgainAt!==null&&
e.lookAgainAt<=n.now)return"deadline";if(s.lastCommandAt!==e.lastCommandAt)return"changed";if(s.standing.status==="skipped"&&e.standing.status==="skipped")return null;
const r=(a["update-branch"]==="always"||ee(n,e))&&e.base!==n.base.sha,u=a.merge!=="never"&&e.standing.status==="ready";return!t||r||u?"changed":null}function ee({
pr:n},e){return n.mergeState==="blocked"&&e.standing.status==="ready"&&e.base!==null}function j({misses:n}){return!n||n.count<P?0:n.at+Math.min(S.d_,$e*2**(n.count-
P))}function te(n,e){return n.filter(({at:s,status:t})=>(0,S.kb)(s)===(0,S.kb)(e)&&t!=="limit").length}function Ae(n,{listing:e,now:s,settings:t}){return e&&e.fingerprint!==
n.pulse||e&&![n.mergeState,"unknown"].includes(e.mergeState)||e&&n.hidesBehind?!0:n.due===null?(n.lookAgainAt??1/0)<=s:j(n)<=s&&(n.due!=="first"||t.mode==="shad\
ow")}function ke({rows:n,closedAndDue:e},s,t){const a=u=>s.includes(u.number)||j(u)<=t&&(s.length===0||u.due==="deadline"||u.due==="watched"),o=Z([...n.values()],
t).filter(u=>u.due!==null&&a(u));return[...(o.length>q?o.toSorted((u,i)=>(u.misses?.count??0)-(i.misses?.count??0)):o).map(({number:u})=>u),...e].slice(0,q)}function Re(n){
return n!==void 0&&(n.mayRunCode===!0||(n.misses?.count??0)>0)}function ne(n,e){const s=(n.misses?.count??0)>=P,[t,a]=[B(n,e),L(n,e)];return{...n,rank:t,waitingSince:a,
nextTryAt:s?j(n):null}}function Te(n,e,s){if(!n?.flakes||s-n.flakes.at>=S.d_)return!0;const t=new Map(n.rows.filter(({standing:a})=>a.concern==="red-ci").map(({
number:a,head:o})=>[a,o?.sha]));return e.some(({number:a,head:o,standing:r})=>t.has(a)&&t.get(a)===o?.sha&&r.concern!=="red-ci")}const Ne=["report-issue","max-s\
weeps-per-day","handoff-label"];function xe(n){return(0,x.br)(Object.entries(n).filter(([e,s])=>s!==""&&!Ne.includes(e)).sort())}var Ce=h(17528),R=h(8112),y=h(2503),
k=h(87206),Me=h(78371),T=h(4054);const H="checkSuites(last: 50) { totalCount nodes { status conclusion updatedAt } }",G=`statusCheckRollup {
  contexts { checkRunCountsByState { state count } }
  commit { status { contexts { context state description } } ${H} }
}
headRef { target { oid ... on Commit { ${H} } } }`,Oe={repo:"",head:"headRefOid",base:"baseRefName baseRef @include(if: $withBase) { target { oid } }",title:"ti\
tle",labels:"labels(first: 100) { nodes { name } }",draft:"isDraft",forkToPush:"maintainerCanModify",queue:"isInMergeQueue",reviewDecision:"reviewDecision",runs:G,
checks:G,reviews:"reviews { totalCount }",threads:"reviewThreads(last: 100) { totalCount nodes { isResolved } }",comments:"comments(first: 1, orderBy: { field: \
UPDATED_AT, direction: DESC }) { totalCount nodes { updatedAt } }",reactions:"reactions(last: 1) { totalCount nodes { createdAt } }",body:"updatedAt",state:"upd\
atedAt",autoMerge:"updatedAt",events:"updatedAt",requestedReviewers:"updatedAt",unread:"updatedAt",assignees:"updatedAt",editedAt:"updatedAt",mergedBy:"updatedA\
t",commits:"headRefOid",empty:"headRefOid",firstSuiteAt:G,id:"",number:"",url:"",author:"",createdAt:"",fork:"",forkOwner:"",now:"",rules:"",mergeState:""},Be=(0,T.
B9)("$first: Int!, $after: String, $withBase: Boolean!",`pullRequests(states: OPEN, first: $first, after: $after, orderBy: { field: CREATED_AT, direction: ASC }\
) {
    ${T.nW}
    nodes {
      number url createdAt author ${T.W1} mergeable mergeStateStatus headRefName isCrossRepository
      ${[...new Set(Object.values(Oe))].join(" ")}
    }
  }`),Ee=y._H3({number:y.aig(),title:y.YjP(),url:y.YjP(),createdAt:T.kB,isDraft:y.zMY(),author:T.eN,labels:T.WD,mergeable:y.YjP(),mergeStateStatus:y.YjP(),baseRefName:y.
YjP(),headRefName:y.YjP(),isCrossRepository:y.zMY(),headRefOid:y.YjP()}).transform(({mergeable:n,mergeStateStatus:e,headRefName:s,isCrossRepository:t,...a})=>{const{
number:o,title:r,url:u,author:i,labels:l,createdAt:c,isDraft:g}=a,p=(0,Me.hM)({mergeable:n,mergeStateStatus:e});return{number:o,title:r,url:u,author:i,labels:l,
createdAt:c,draft:g,mergeState:p,base:a.baseRefName,head:t?null:s,fingerprint:(0,x.br)(a),unseenHead:t&&!a.statusCheckRollup?a.headRefOid:null}}),Pe=y.Ikc({repository:y.
Ikc({pullRequests:(0,T.MY)(Ee.nullable().catch(null))})});async function Ie(n,{mayGoOn:e,withBase:s}){let t,a=null;for(;;){let o;try{o=await n.pageSizes.read("l\
isting",u=>De(n,{first:u,after:a,withBase:s}))}catch(u){if(u instanceof k.ad&&t)return{...t,complete:!1};throw u}const r=(t?.complete??!0)&&!o.hasHole;if(t={prs:[
...t?.prs??[],...o.nodes],complete:r},a=o.next,!a)return t;if(!e())return{...t,complete:!1}}}async function De(n,e){const{data:s,errors:t}=await n.partialGraphql(
Be,e);for(const i of t){const l=(0,R.gR)(i);if(l instanceof R.cb||l instanceof R.JH||i.path.length<4)throw l}const{nodes:a,next:o,hasHole:r}=(0,R.UV)(Pe,s).repository.
pullRequests,u=a.filter(i=>i!==null);return{nodes:await Ue(n,u),next:o,hasHole:r===!0||u.length<a.length}}async function Ue(n,e){const s=e.flatMap(({number:a,unseenHead:o})=>o?
`head${a}: object(oid: ${JSON.stringify(o)}) { ... on Commit { ${H} } }`:[]);if(s.length===0)return[...e];const t=await n.query((0,T.B9)("",s.join(" ")),{},y._H3(
{}));return e.map(({unseenHead:a,...o})=>a?{...o,fingerprint:(0,x.br)([o.fingerprint,t[`head${o.number}`]])}:o)}var Le=h(90651),se=h(80159),E=h(99690),je=h(42982),
He=h(69327),Ge=h(5509),We=h(61073),ae=h(51002),oe=h(15582),Fe=h(65970),Ye=h(55218),ze=h(25789);const Xe=100;class Je{host;settings;options;rows=new Map;tokensToday=new Map;leftUnread=!1;reader;observer;rateLimited=!1;constructor(e,s,t){
this.host=e,this.settings=s,this.options=t,this.reader=new We.a(e.github,e);const a=(0,Ye.u)(e,s,t.defaultBranch);this.observer=new ze.n(e,s,a,this.reader);for(const o of t.
before)this.rows.set(o.number,o)}hasBudget=()=>{const{rest:e,graphql:s}=this.host.github.remaining;return!this.rateLimited&&Math.min(e,s)>Xe};async stale(e){const{
now:s}=this.host.github,t=new Map(e.map(o=>[o.number,o]));for(const o of e)this.rows.has(o.number)||this.rows.set(o.number,this.unreadRow(o));const a=[];for(const o of this.
rows.values()){const r=()=>this.hasBudget()&&o.due===null&&this.observer.hasMoved(o.watch).catch(()=>!1),u=t.get(o.number);(Ae(o,{listing:u,now:s,settings:this.
settings})||await r())&&a.push(o)}return a.sort((o,r)=>Number(r.tended)-Number(o.tended)).map(({number:o})=>o)}async read(e,s,{evenIfLow:t=!1}={}){const a=new Map(
s.map(({number:r,fingerprint:u})=>[r,u])),o=[...e];for(;o.length>0&&(t||this.hasBudget());){let r=[];const u=l=>this.reader.readMany(r=o.slice(0,l)),i=await this.
host.github.pageSizes.read("batch",u,o.length).catch(l=>{if(l instanceof k.ad)return l;throw l});if(i instanceof R.JH)break;o.splice(0,r.length);for(const l of r){
const c=i instanceof k.ad?i:i.get(l);await this.update(l,c,a.get(l)??null)}}this.leftUnread||=o.length>0||this.rateLimited;for(const r of o)this.markUnread(r,"t\
oo little of the rate limit is left")}async update(e,s,t){try{if(s instanceof Error)throw s;s?.pr.state==="open"?this.rows.set(e,await this.rowOf(s,t)):s&&await this.
close(s)}catch(a){const o=a instanceof k.yo&&s===a&&this.options.named.includes(e),r=s===a&&t!==null;if(o||a instanceof R.cb&&!r)throw a;this.rateLimited||=a instanceof
R.JH,this.host.log.warn(`#${e} could not be read: ${(0,k.bD)(a)}`),this.markUnread(e,(0,k.bD)(a))}}closedAndDue=[];async close(e){const{decision:s,current:t}=await this.
observer.observe(e,null),{number:a,state:o}=e.pr;s.lastLook&&this.tokensToday.set(a,(0,oe.ky)((0,S.kb)(e.now),s.record.spending));const r=o==="merged"&&this.settings.
merge!=="never"&&e.head.exists,u=s.lastLook!==null||this.options.before.some(i=>i.number===a&&i.due!==null);this.rows.delete(a),r&&u&&(!t||t.lookAgainAt!==null)&&
this.closedAndDue.push(a)}async rowOf(e,s){const{pr:t,head:a,now:o}=e,r=this.rows.get(t.number),{decision:u,current:i,standing:l,settings:c,foreseesWork:g}=await this.
observer.observe(e,r?.head??null),{lastLook:p}=u;p&&this.tokensToday.set(t.number,(0,oe.ky)((0,S.kb)(o),u.record.spending));const w=this.options.named.includes(
t.number),d=u.wanted||w,$=(0,x.br)([u.look.digest,p]),C=r!==void 0&&![t.mergeState,"unknown"].includes(r.mergeState)&&![i?.mergeState,"unknown"].includes(t.mergeState),
M=i!==null&&!C;let b=d?_(e,u,M,c):null;const F=r?.misses?.of===$&&r.misses.count>0;d&&!F&&(b??=_(e,u,M,this.settings)),d&&this.options.hasNewInputs&&l.status!==
"skipped"&&(b??="changed"),d&&i&&!b&&await this.observer.hasMoved(i.watch)&&(b="watched");const A=b!==null&&!u.rights.worksApart&&(w||p?.lookAgainAt===ae.Q||g()),
I=b&&r?.misses?.of===$?r.misses:null,{lookAgainAt:N,watch:O}=i&&(d||l===i.standing)?i:u.look;return{number:t.number,title:t.title,url:t.url,draft:t.draft,tended:d,
pulse:s,standing:l,watch:O,due:b,mayRunCode:A,mergeState:t.mergeState,...d&&i&&ee(e,i)&&{hidesBehind:!0},digest:u.look.digest,unreviewedSince:Qe(e),head:{sha:a.
sha,since:u.look.headSince},lookAgainAt:N===ae.Q&&!d?null:N,misses:b?I??{of:$,count:0,at:o,cause:null}:null}}async explainMisses(){const e=[...this.rows.values()].
find(({misses:r})=>r?.cause===null&&r.count>=P-1);if(!e?.misses||!this.hasBudget())return;const{defaultBranch:s}=this.options,t=await this.observer.journalOf(e.
number,{defaultBranch:s,prBranch:null}),a=(0,Fe.Mc)(t.entries,"run").at(-1),o=a&&a.at>=e.misses.at?a.reason:"The job was dropped, or died before it could say wh\
y.";this.rows.set(e.number,{...e,misses:{...e.misses,cause:o}})}unreadRow(e){const{number:s,title:t,url:a,draft:o,createdAt:r,mergeState:u}=e;return{number:s,title:t,
url:a,draft:o,mergeState:u,tended:(0,Ge.sp)(e,this.settings),pulse:null,digest:"",head:null,lookAgainAt:null,watch:[],due:null,misses:null,unreviewedSince:null,
standing:{status:"pending",reason:"Not read yet.",turn:"babysit-pr",next:"The next sweep reads it.",concern:null,since:r}}}markUnread(e,s){const t=this.rows.get(
e);if(!t)return;const a={...t.standing,status:"pending",reason:`Could not be read: ${s}`,turn:"GitHub",next:"The next sweep tries again."};this.rows.set(e,{...t,
standing:a,pulse:null,due:null})}}function Qe({pr:n,reviews:e,events:s}){return e.some(({author:t})=>!t.bot&&t.login!==n.author.login)?null:s.findLast(({kind:t})=>t===
"ready-for-review")?.at??n.createdAt}const re=3,Ke=5,Ve=10;async function Ze(n,e){const s=performance.now(),{github:t,log:a,secrets:o}=n,{defaultBranch:r,settingsFile:u}=await(0,Le.
Nu)(t),i=(0,He.Q)(n,u),l=n.storeFor(i),c=(0,E.Du)(await(0,se.I)(l,r),o),g=c?.log??[],p=[...new Set([...e.named,...e.about])],w=p.length===0,{now:d}=t;t.pageSizes.
restore(c?.pageSizes,d);const $=w&&te(g,d)>=(i["max-sweeps-per-day"]??1/0),C=(0,x.br)([i,u]),M=(c?.rows??[]).map(f=>c?.settings===C?f:{...f,pulse:null}),b=xe(n.
overrides),F=(c?.inputs??b)!==b,A=new Je(n,i,{defaultBranch:r,before:M,named:e.named,hasNewInputs:F}),I=$||(w?await _e(A,n,{settings:i,defaultBranch:r}):await et(
A,p)),N=$?[]:ke(A,p,d).filter(f=>!e.thesePrsOnly||p.includes(f)),O=Z([...A.rows.values()],d).map(f=>N.includes(f.number)&&f.misses?{...f,misses:{...f.misses,count:f.
misses.count+1,at:d}}:f),D=nt((0,E.$I)(c,o),(0,E.$I)(O,o),d),it=w&&!$&&A.hasBudget()&&Te(c,O,d)&&await qe(n,{store:l,defaultBranch:r})||c?.flakes,ut=[...g.map(f=>f.
changes),D.length].slice(-re).filter(f=>f===0),lt=w&&N.length===0&&ut.length===re,Y=$?"limit":lt?"no-progress":"success",ct={at:d,milliseconds:Math.round(performance.
now()-s),prs:O.length,changes:D.length,requests:t.usage.requests,status:Y},dt=c?.tokens.day===(0,S.kb)(d)?c.tokens.byPr:{},ht=c?.changes.filter(({at:f})=>f>d-S.
d_)??[],z={format:1,settings:C,inputs:$?c?.inputs:b,rows:O,changes:[...ht,...D].slice(-500),log:[...g.filter(({at:f})=>f>d-7*S.d_),ct].slice(-2e3),flakes:it,pageSizes:t.
pageSizes.toKeep(d),tokens:{day:(0,S.kb)(d),byPr:{...dt,...Object.fromEntries(A.tokensToday)}}},ie=(0,E.$I)(z,o),ue={state:ie,rows:ie.rows.map(f=>ne(f,d)),sweepsToday:te(
z.log,d),changes:D,now:d,complete:I,settings:i};w&&(await(0,se.J)(l,(0,E.od)(z,o)).catch(f=>{a.warn(`The sweep's state was not saved, so the next one reads ever\
y PR: ${(0,k.bD)(f)}`)}),Y==="success"&&await st(n,i,{view:ue,url:e.reportUrl}));const ft=A.leftUnread||w&&!I&&!A.hasBudget(),mt=N.filter(f=>Re(A.rows.get(f)));
return{status:ft?"pending":Y,due:N,mayRunCode:mt,view:ue,full:w}}async function qe(n,e){try{const s=await new je.l(n,e).learn();return{at:n.github.now,tests:(0,Se.
bZ)(s).slice(0,Ve)}}catch(s){if(!(s instanceof k.ad))throw s;n.log.warn(`The flaky tests could not be read: ${s.message}`);return}}async function _e(n,{github:e},{
settings:s,defaultBranch:t}){const{prs:a,complete:o}=await Ie(e,{mayGoOn:n.hasBudget,withBase:s["update-branch"]==="always"}),r=tt(a,t),u=new Set(r.map(({number:c})=>c)),
i=o?[...n.rows.values()].filter(({number:c})=>!u.has(c)):[];for(const{number:c}of i)n.rows.delete(c);const l=i.filter(({tended:c})=>c).map(({number:c})=>c);return await n.
read([...new Set([...await n.stale(r),...l])],r),await n.explainMisses(),o}async function et(n,e){await n.read(e,[],{evenIfLow:!0});const s=(await n.stale([])).
filter(a=>!e.includes(a)&&n.rows.get(a)?.tended),t=(e[0]??0)%Math.max(1,s.length);return await n.read([...s.slice(t),...s.slice(0,t)].slice(0,Ke),[]),!1}function tt(n,e){
const s=new Map(n.map(({head:t,number:a})=>[t,a]));return n.map(t=>{const a=t.base===e?void 0:s.get(t.base);return a?{...t,fingerprint:(0,x.br)([t.fingerprint,a])}:
t})}function nt(n,e,s){const t=new Map(n?.rows.map(i=>[i.number,i])),a=n?.log.at(-1)?.at??s,o=(i,l)=>i.digest!==l.digest||i.standing.reason!==l.standing.reason||
B(i,a)!==B(l,s),r=new Set(e.map(({number:i})=>i)),u=(i,l)=>({at:s,number:i.number,url:i.url,text:l});return[...e.flatMap(i=>{const l=t.get(i.number);return l&&!o(
l,i)?[]:u(i,we(l,ne(i,s),s))}),...[...t.values()].filter(({number:i})=>!r.has(i)).map(i=>u(i,"No longer open."))]}async function st(n,e,{view:s,url:t}){const a=e["\
report-issue"];if(a===null||t===null)return;const o=U(s,{limit:fe,url:t});try{const r={kind:"edit-issue",issue:a,body:o},{shadowed:u}=await(0,Ce.D)(n,e,r);u&&n.
log.info(`Shadow mode: would make the report the body of #${a}.`)}catch(r){if(r instanceof R.P_)throw new k.yo(`report-issue: #${a} cannot hold the report. ${r.
message}`);if(!(r instanceof k.ad))throw r;n.log.warn(`The report issue was not updated: ${r.message}`)}}var W=h(33566),at=h(36013);const ot="pr-status-report.m\
d";async function rt({host:n,runner:e,invocation:s}){const t=(0,W.UB)(n.github,s.pr),a=`${e.repoUrl}/actions/runs/${e.run}`,{status:o,due:r,mayRunCode:u,view:i,
full:l}=await Ze(n,{named:t===null?[]:[t],about:t===null?await(0,W.qn)(n.github):[],thesePrsOnly:(0,W.jX)(),reportUrl:a}),c=r.map(d=>`#${d}`),g=[r.length>0&&`An\
 advance is due for ${(0,v.c3)(c,20)}.`,o==="limit"&&"max-sweeps-per-day is spent.",o==="pending"&&"Too little of GitHub's rate limit is left to read every PR."].
filter(Boolean).join(" ")||"No advance is due.";o==="pending"&&n.log.warn(g);const p={prs:r,"may-run-code":u,result:(0,de.w)(i)};if(!l)return{status:o,reason:g,
outputs:p};const w=(0,ce.join)(e.workspace,ot);return await(0,le.writeFile)(w,U(i)),{status:o,reason:g,outputs:{...p,report:w},summary:U(i,{limit:at.u,url:a})}}})};
