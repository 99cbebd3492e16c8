"use strict";export const id=38,ids=[38],modules={21199:((H,z,s)=>{s.d(z,{xg:()=>D,kN:()=>x,Ls:()=>b,UA:()=>J});var t=s(2503),j=s(82250),B=s(71670),U=s(81976);function W(g,v){
const e=new Map(g.map(l=>[l.path,l])),o=new Map(v.map(l=>[l.path,l]));let a=0;for(const l of new Set([...e.keys(),...o.keys()])){const[i,h]=[e.get(l),o.get(l)];
if(i&&i.blob===h?.blob)continue;const A=i?.patch===null||h?.patch===null;if(A&&(0,U.KJ)(l))return null;a+=A?1:K(u(i),u(h))}const r=v.filter(({path:l})=>!e.has(l)&&
(0,U.KJ)(l)).length;return{lines:a,newCodeFiles:r}}function u(g){const{added:v,removed:e}=(0,j.FS)(g?.patch??"");return[...e.map(({text:o})=>`-${o}`),...v.map(({
text:o})=>`+${o}`)]}function K(g,v){const e=new Map;for(const a of g)e.set(a,(e.get(a)??0)+1);for(const a of v)e.set(a,(e.get(a)??0)-1);return(0,B.cz)([...e.values()].
map(Math.abs))||g.filter((a,r)=>a!==v[r]).length}const Y=300,M={added:"added",removed:"deleted"},w=t.Ikc({filename:t.YjP(),previous_filename:t.YjP().optional(),
status:t.YjP(),sha:t.YjP().nullable(),patch:t.YjP().optional()}).transform(({filename:g,previous_filename:v,status:e,sha:o,patch:a})=>({path:g,from:v,blob:o,patch:a??
null,change:M[e]??"modified"})),$=t.Ikc({files:t.YOg(w).default([])}).transform(({files:g})=>g);function J(g,v){return g.list("GET /pulls/{pr}/files",{pr:v},t.YOg(
w))}async function x(g,v){return(await g.list("GET /commits/{sha}",{sha:v},$)).flatMap(({path:o,from:a,change:r,patch:l})=>{const i={path:o,change:r,mode:"10064\
4",binary:l===null&&!a,...(0,j.FS)(l??"")};return a?[{...i,path:a,change:"deleted",added:[],removed:[]},i]:[i]})}function T(g,v,e){return g.find("GET /compare/{\
range}",{range:v,per_page:1},e)}async function b(g,{base:v,from:e,to:o}){const a=await T(g,`${v}...${e}`,$),r=await T(g,`${v}...${o}`,$);return!a||!r||Math.max(
a.length,r.length)>=Y?null:W(a,r)}async function D(g,{head:v,base:e}){return((await T(g,`${e}...${v}`,t.Ikc({behind_by:t.aig()})))?.behind_by??0)>0}}),65039:((H,z,s)=>{
s.d(z,{E3:()=>$,QJ:()=>T,hn:()=>x,j8:()=>Y,kl:()=>M,ov:()=>K});var t=s(2503),j=s(17739),B=s(89271),U=s(85177),W=s(8112),u=s(4054);const K=`number title body las\
tEditedAt author ${u.W1} editor ${u.W1}
  renames: timelineItems(last: 20, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { createdAt actor ${u.W1} } }
  }
  labelings: timelineItems(last: 20, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { createdAt label { name } actor ${u.W1} } }
  }`,Y=t.Ikc({number:t.aig(),title:t.YjP(),body:t.YjP(),lastEditedAt:u.kB.nullable(),author:u.eN,editor:u.eN,renames:(0,u.a9)(t.Ikc({createdAt:u.kB,actor:u.eN})),
labelings:(0,u.a9)(t.Ikc({createdAt:u.kB,label:t.Ikc({name:t.YjP()}),actor:u.eN}))});async function M(b,D){const{editor:g,lastEditedAt:v,renames:e,labelings:o}=b,
a=v?[{actor:g,createdAt:v}]:[];let r=0;for(const l of[...e,...a])await w(l.actor,D)||(r=Math.max(r,l.createdAt));for(const l of o)if(l.createdAt>=r&&await w(l.actor,
D))return!0;return!1}async function w({bot:b,login:D},g){return!b&&await g.has(D)}async function $(b,D,g){const v=(0,u.B9)("$pr: Int!",`pullRequest(number: $pr)\
 { closingIssuesReferences(first: 10) { nodes { ${K} } } }`),e=t.Ikc({pullRequest:t.Ikc({closingIssuesReferences:(0,u.yJ)(Y)})}),{pullRequest:o}=await b.query(v,
{pr:g},e),a=[];for(const r of o.closingIssuesReferences){const{number:l,title:i,body:h}=r;(await w(r.author,D)||await M(r,D))&&a.push({number:l,title:i,body:h})}
return a}const J=t.Ikc({number:t.aig(),body:t.YjP().nullish(),user:t.Ikc({login:t.YjP(),type:t.YjP()}).nullable()});async function x(b,D,{pr:g,finding:v,since:e}){
const o={state:"all",since:new Date(e).toISOString()},a=await b.list("GET /issues",o,t.YOg(J));for(const{number:r,body:l,user:i}of a){const h=(0,U.gY)(l??"");if(h?.
kind==="issue"&&h.pr===g&&h.finding===v&&i&&(i.type==="Bot"||await D.has(i.login)))return r}return null}async function T(b,D){const g=(0,u.B9)("$number: Int!",`\
issueOrPullRequest(number: $number) {
      ... on PullRequest { prState: state body }
      ... on Issue { issueState: state body }
    }`),v=t.Ikc({issueOrPullRequest:t.Ikc({prState:t.YjP().optional(),issueState:t.YjP().optional(),body:t.YjP()})}),e=await b.query(g,{number:D},v).catch((0,W.
l6)(404));if(!e)return{state:"missing",dependsOn:[]};const{prState:o,issueState:a,body:r}=e.issueOrPullRequest;return o==="CLOSED"?{state:"abandoned",dependsOn:[]}:
(o??a)!=="OPEN"?{state:"done",dependsOn:[]}:{state:"open",dependsOn:(0,B.a)((0,j.qJ)(r)).dependsOn}}}),69677:((H,z,s)=>{s.d(z,{iS:()=>r,WN:()=>e,L3:()=>A,I$:()=>a});
var t=s(2503),j=s(96510),B=s(95868);const U=/^##\[group\]Run (.*)/,W=/^(with|env):$/,u=/^ {2}([\w.-]+):(?: (.*))?$/,K=/^(Post job cleanup\.|Cleaning up orphan processes)$/,
Y=/^##\[group\](Starting .* (service|job) container|Starting job container|Create local container network)/,M=[/hostedtoolcache[/\\][\w-]+[/\\](\d+\.\d+\.\d+)/,
/^(?:Successfully set up \w+ \(|node: v|go version go)(\d+\.\d+\.\d+)/],w={steps:200,headerLines:500};async function $(d){const c={system:"",hasContainers:!1,steps:[]};
let p=null,[f,S]=["",!1];const k=new B.g(E=>{S||=K.test(E),!S&&(U.test(E)?p=[E]:p&&E==="##[endgroup]"?(c.steps.length<w.steps&&c.steps.push(...x(p)),p=null):p&&
!E.startsWith("##[")&&p.length<w.headerLines?p.push(E):(p=null,J(c,E,f)),f=E)});for await(const E of d)k.write(E);return k.endLine(),c}function J(d,c,p){const f=d.
steps.at(-1);if(!f){(p==="##[group]Operating System"||c.startsWith("Image: "))&&(d.system=`${d.system} ${c}`.trim()),d.hasContainers||=Y.test(c);return}f.failed||=
f.uses?c.startsWith("##[error]"):/^##\[error\](Process completed with exit code|.* has timed out)/.test(c),f.uses&&(f.version=M.map(S=>S.exec(c)?.[1]).find(Boolean)??
f.version)}function x([d="",...c]){const p=U.exec(d)?.[1]?.trim()??"",f=c.findIndex(y=>/^shell: .*\{0\}/.test(y)),S=f<0&&/^(\.\/\S*|docker:\/\/\S+|[\w.-]+\/\S+@\S+)$/.
test(p)&&W.test(c[0]??"env:");if(!S&&f<1)return[];const k={};let[E,P]=[{},""];for(const y of c.slice(f+1)){const[,R,Q=""]=u.exec(y)??[];W.test(y)?E=k[y]={}:R?E[P=
R]=Q:E[P]=`${E[P]??""}
${y}`}return[{uses:S?p:"",script:c.slice(0,Math.max(0,f)).join(`
`),shell:c[f]?.slice(7)??"",with:k["with:"]??{},env:k["env:"]??{},failed:!1}]}var T=s(87206),b=s(79797),D=s(50816),g=s(1281);const v=2*D.pY;async function e(d,c){
const{job:p,endedAt:f}=c;if(p===null)return{...await h(d,c),expired:!1};const S=await o(d,p,j.h4);if(!S){const P=await h(d,c),y=P.kind!=="code";if(!y&&f!==null&&
d.now<f+v)throw new T.ad("GitHub does not have a failed job's log yet.");return{...P,expired:!y}}const k=S.kind==="cancelled"?await h(d,c):null,E=k?.cause?{kind:k.
kind,cause:k.cause}:{};return{...S,...E,expired:!1}}async function o(d,c,p){const f=await d.download("GET /actions/jobs/{job}/logs",{job:c});return f?.body?p(f.
body.pipeThrough(new TextDecoderStream)).catch(S=>{throw new T.ad(`A job's log broke off: ${(0,T.bD)(S)}`)}):null}function a(d,c){return o(d,c,$)}async function r(d,{
job:c,name:p,workflow:f}){const k=(await d.list("GET /actions/workflows/{workflow}/runs",{workflow:f,status:"success"},g.QX,1)).filter(({fork:R})=>!R).sort((R,Q)=>Q.
run.id-R.run.id)[0],E=k&&(await(0,g.RI)(d,k.run.id)).find(R=>R.name===p&&R.state==="passed"),P=E&&await o(d,E.id,j.G4),y=P&&await o(d,c,R=>(0,j.h4)(R,P));return y?
{kind:y.kind,cause:y.cause}:null}const l=t.Ikc({path:t.YjP(),start_line:t.aig(),annotation_level:t.YjP().nullable(),message:t.YjP().nullable()}),i=t.Ikc({output:t.
Ikc({summary:t.YjP().nullable()})});async function h(d,{check:c,job:p,summary:f}){if(c===null)return(0,j.qR)(f);const S="GET /check-runs/{check}",k=await d.list(
`${S}/annotations`,{check:c},t.YOg(l),1),E=p===null?await d.find(S,{check:c},i):null,P=q=>k.filter(({annotation_level:_})=>_===q).map(({path:_,start_line:et,message:I})=>_===
".github"?I:`${_}:${et}: ${q==="failure"?"error: ":""}${I??""}`),y=q=>(0,j.qR)([f,E?.output.summary,...q].filter(Boolean).join(`
`)),[R,Q]=[P("failure"),P("warning")],X=y(R);return R.length===0&&Q.length>0?{...X,excerpt:y(Q).excerpt}:X}async function A(d,{pr:c,since:p,at:f}){const S=(await(0,g.
v)(d,{event:"merge_group"})).filter(({branch:P})=>P?.includes(`/pr-${c}-`)).filter(({run:P})=>P.createdAt>=p&&P.createdAt<=f).sort((P,y)=>y.run.id-P.run.id),k=S.
filter(({branch:P})=>P===S[0]?.branch),E=[];for(const{run:P}of k.filter(y=>y.run.state!=="passed")){const y=await(0,g.RI)(d,P.id);for(const{id:R,name:Q}of y.filter(
({state:X})=>X==="failed")){const X=await e(d,(0,b.zY)(R));E.push({name:Q,run:P,diagnosis:X})}}return E}}),8280:((H,z,s)=>{s.d(z,{DU:()=>Y,Rj:()=>u,n:()=>K});var t=s(
2503),j=s(87206),B=s(8112),U=s(4054);const W=t.Ikc({permission:t.YjP()});class u{github;known=new Map([["ghost",!1]]);constructor(w){this.github=w}async has(w){
const $=this.known.get(w);if($!==void 0)return $;const J=await this.github.find("GET /collaborators/{login}/permission",{login:w},W).catch(T=>{throw T instanceof
B.P_&&T.status===403?new j.yo(`GitHub does not tell this token whether ${w} has write access, so it is not known who may give commands. Use the token of an App,\
 or of a user who can push to the repository.`):T}),x=["admin","write"].includes(J?.permission??"");return this.known.set(w,x),x}}async function K(M){const w=t.
Ikc({viewer:U.eN});return(await M.graphql("query { viewer { __typename login databaseId } }",{},w)).viewer}async function Y(M,w){return(await M.find("GET /pulls\
/{pull_number}/requested_reviewers",{pull_number:w},t.Ikc({teams:t.YOg(t.Ikc({slug:t.YjP()}))})))?.teams.map(({slug:J})=>J)??[]}}),80159:((H,z,s)=>{s.d(z,{I:()=>u,
J:()=>K});var t=s(93305),j=s(21789),B=s(46390);const U=8,W="babysit-pr-sweep";async function u(Y,M){const w=Y.copies(W,{defaultBranch:M,prBranch:null});return(await(0,B.
Hh)(w,$=>(0,j.q)($,t.d))).value}function K(Y,M){return Y.save(W,JSON.stringify(M),U)}}),93305:((H,z,s)=>{s.d(z,{G:()=>J,d:()=>$});var t=s(2503),j=s(11608),B=s(51002),
U=s(20709),W=s(78203);const u=t.Ikc({number:t.aig(),title:t.YjP(),url:t.YjP(),draft:t.zMY(),tended:t.zMY(),pulse:t.YjP().nullable(),mergeState:t.k5n(U.G),hidesBehind:t.
zMY().optional(),digest:t.YjP(),standing:W.MC,unreviewedSince:t.aig().nullable(),head:t.Ikc({sha:t.YjP(),since:t.aig()}).nullable(),lookAgainAt:t.aig().nullable(),
watch:B.H.shape.watch,due:t.k5n(["first","changed","deadline","watched"]).nullable(),mayRunCode:t.zMY().optional(),misses:t.Ikc({of:t.YjP(),count:t.aig(),at:t.aig(),
cause:t.YjP().nullable()}).nullable()}),K=t.Ikc({at:t.aig(),number:t.aig(),url:t.YjP(),text:t.YjP()}),Y=["success","limit","no-progress"],M=t.Ikc({at:t.aig(),milliseconds:t.
aig(),prs:t.aig(),changes:t.aig(),requests:t.aig(),status:t.k5n(Y)}),w=t.Ikc({since:t.aig(),sizes:t.g1P(t.YjP(),t.Whr().positive())}),$=t.Ikc({format:t.euz(1),settings:t.
YjP(),inputs:t.YjP().optional(),rows:t.YOg(u),changes:t.YOg(K),log:t.YOg(M),flakes:t.Ikc({at:t.aig(),tests:t.YOg(j.$1)}).optional(),pageSizes:w.optional(),tokens:t.
Ikc({day:t.YjP(),byPr:t.g1P(t.YjP(),t.aig())})}),J=["conflict","red-ci","question","feedback","unreviewed","ready","waiting","draft"]}),42982:((H,z,s)=>{s.d(z,{
l:()=>a});var t=s(75955),j=s(2503),B=s(50816),U=s(62254),W=s(1281),u=s(4054);const K=3;async function Y(l,i,h){const A=h===void 0?"GET /actions/runs":"GET /acti\
ons/workflows/{workflow}/runs";return(await l.list(A,h===void 0?{}:{workflow:h},W.QX,(c,p)=>p<K&&c.every(({run:f})=>f.createdAt>=i))).filter(({run:c})=>c.attemptStartedAt>=
i)}const M=j.Ikc({id:j.aig(),name:j.YjP(),conclusion:j.YjP().nullable(),html_url:j.YjP().nullable(),started_at:u.kB,completed_at:u.kB.nullable()});async function w(l,i){
const h=j.Ikc({jobs:j.YOg(M)}).transform(({jobs:c})=>c),A=await l.list("GET /actions/runs/{run}/jobs",{run:i.id,filter:"all"},h,K),d=new Map;for(const{id:c,name:p,
conclusion:f,started_at:S,completed_at:k}of A){const E=A.find(R=>R.name===p&&R.id>c&&R.conclusion==="success"),P=`${p} ${k??""}`;if(f!=="failure"||!E||(d.get(P)?.
job??1/0)<c)continue;const y=Math.max(1,Math.ceil(((k??S)-S)/B.pY));d.set(P,{job:c,minutes:y,url:E.html_url??i.url})}return[...d.values()]}var $=s(69677),J=s(46390),
x=s(87206),T=s(11608),b=s(79797),D=s(21789),g=s(99690);const v="babysit-pr-flakes",e=24,o=3;class a{host;options;cached;listed=new Set;spent=0;constructor(i,h){
this.host=i,this.options=h}async find(i){return(0,t.KT)(await this.known(),i)??(0,t.KT)(await this.learn(i.workflow),i)}async learn(i){const{github:h,secrets:A,
log:d}=this.host,c=await(this.cached??=this.load());if(this.listed.has(i))return this.known();this.listed.add(i);const p=h.usage.requests-this.spent,f=()=>h.usage.
requests-p+o<=(this.options.maxRequests??e),k=(f()?await Y(h,this.since(),i):[]).filter(({run:y,fork:R})=>!R&&y.attempt>1&&y.state!=="running"&&c.get(y.id)?.attempt!==
y.attempt);let E=0;for(const y of k){if(!f())break;c.set(y.run.id,await this.read(y,f)),E++}this.spent=h.usage.requests-p;const P=await this.known();return E>0&&
await this.options.store.save(v,JSON.stringify((0,g.od)({format:1,reruns:P},A)),T.i0).catch(y=>{d.warn(`The flaky tests were not saved, so the next run reads th\
em again: ${(0,x.bD)(y)}`)}),P}since(){return this.host.github.now-T.i0*B.d_}async known(){return[...(await(this.cached??=this.load())).values()].filter(({at:i})=>i>=
this.since())}async load(){const{github:i,secrets:h}=this.host,{store:A,defaultBranch:d}=this.options,c=i.usage.requests,{value:p}=await(0,J.Hh)(A.copies(v,{defaultBranch:d,
prBranch:null}),f=>(0,D.q)(f,T.VJ));return this.spent+=i.usage.requests-c,new Map((0,g.Du)(p?.reruns??[],h).map(f=>[f.id,f]))}async read({run:i,branch:h},A){const{
github:d}=this.host,c=[];for(const{job:p,minutes:f,url:S}of await w(d,i)){if(c.length>0&&!A())break;const k=(0,t.$N)(await(0,$.WN)(d,(0,b.zY)(p)));c.push({url:S,
minutes:f,failures:k.map(E=>({fingerprint:E.fingerprint,test:r(E)}))})}return{id:i.id,attempt:i.attempt,at:i.attemptStartedAt,workflow:i.workflowId??0,workflowName:i.
workflow,branch:h===this.options.defaultBranch?null:h,proofs:c.filter(({failures:p})=>p.length>0)}}}function r({kind:l,file:i,suite:h,name:A,summary:d}){return l!==
"test"?null:A===void 0?d:[i,h,A].filter(Boolean).join(" \u203A ")}}),55218:((H,z,s)=>{s.d(z,{u:()=>_});var t=s(51455),j=s(76760),B=s(81331),U=s(30476),W=s(17121),
u=s(2503),K=s(8112),Y=s(36075),M=s(1281),w=s(4054);const $=I=>`checkSuites(first: 50) { nodes { ${Y.LZ} updatedAt branch { name } ${I} } }`,J=u.Ikc({updatedAt:w.
kB,branch:u.Ikc({name:u.YjP()}).nullable(),workflowRun:u.Ikc({runAttempt:u.aig().optional()}).nullable()}),x=u.Ikc({oid:u.YjP(),checkSuites:(0,w.yJ)(u.E$q(Y.KK.
node,J))}).transform(({oid:I,checkSuites:N})=>N.flatMap(({run:G,branch:m,updatedAt:C,workflowRun:O})=>{const n=O?.runAttempt??C;return G?{run:{...G,attempt:n},sha:I,
branch:m?.name??null}:[]})),T=I=>`ref(qualifiedName: $ref) { target { ... on Commit {
    history(first: $first) { nodes { oid ${$(I)} } }
  } } }`,b=u.Ikc({target:u.Ikc({history:(0,w.yJ)(x)})}).nullable().transform(I=>I?.target.history.flat()??[]);async function D(I,N,G){const m=O=>I.pageSizes.read(
"history",n=>I.query((0,w.B9)("$ref: String!, $first: Int!",T(O)),{ref:`refs/heads/${N}`,first:n},u.Ikc({ref:b}))),{ref:C}=await m("workflowRun { runAttempt }").
catch(O=>{if(O instanceof K.P_&&O.message.includes("runAttempt"))return m("");throw O});return C.filter(O=>O.branch===N&&O.run.state!=="running").filter(({run:O})=>N!==
G||O.event==="push").map(({run:O,sha:n})=>({...O,sha:n})).sort((O,n)=>n.id-O.id)}const g=(0,w.B9)("$ref: String!, $sha: GitObjectID!, $first: Int!",`${T("")}
   object(oid: $sha) { ... on Commit { ${Y.ui.select("first: 100")} } }
   pullRequests(last: 20) { nodes { statusCheckRollup { commit { oid ${$("")} } } } }`),v=u.Ikc({ref:b,object:u.Ikc({statusCheckRollup:u.Ikc({contexts:(0,w.MY)(
Y.ui.node)}).nullable()}),pullRequests:(0,w.yJ)(u.Ikc({statusCheckRollup:u.Ikc({commit:x}).nullable()}))});async function e(I,{branch:N,sha:G}){const[m,{ref:C,object:O,
pullRequests:n}]=await Promise.all([(0,M.v)(I,{event:"pull_request"}),I.pageSizes.read("history",L=>I.query(g,{ref:`refs/heads/${N}`,sha:G,first:L},v))]),V=C.filter(
L=>L.branch===N&&L.run.event==="push"),tt=n.flatMap(({statusCheckRollup:L})=>L?.commit??[]).filter(({run:L})=>L.event==="pull_request").filter(({run:L})=>!m.some(
st=>st.run.id===L.id)),F=O.statusCheckRollup?.contexts.nodes??[];return{runs:[...V,...m,...tt].map(({run:L,branch:st})=>({...L,branch:st})),outside:F.filter(({run:L})=>L===
null).map(({name:L})=>L)}}var o=s(56689),a=s(21199),r=s(55772),l=s(65039),i=s(69677),h=s(9291),A=s(8280),d=s(55653),c=s(82250),p=s(42982),f=s(71657),S=s(14896),
k=s(80159),E=s(85177),P=s(15582),y=s(44652);const R=10;async function Q(I,N){const G=I.settings.mode==="shadow"?q:X,m=new Map;for(const[C,O]of await G(I,N))C!==
N.pr&&m.set(C,Math.max(O,m.get(C)??0));return[...m.values()].reduce((C,O)=>C+O,0)}async function X({host:I,writers:N},{pr:G,day:m}){const C=[];for(const{number:O,
author:n,body:V}of await(0,h.jE)(I.github,m)){const Z=O===G?null:(0,E.gY)(V),tt=Z?.kind==="status"&&(0,y.j)(Z.receipt,{at:0,posts:[]}),F=tt?(0,P.ky)(m,tt.spending):
0;if(F<=0)continue;(n.bot?!(0,f.yX)(n):await N.has(n.login))&&C.push([O,F])}return C}async function q({host:I,settings:N,defaultBranch:G},{pr:m,day:C}){const O=I.
storeFor(N),{tokens:n,rows:V=[]}=await(0,k.I)(O,G)??{},Z=Object.entries(n?.day===C?n.byPr:{}).map(([F,L])=>[Number(F),L]),tt=V.filter(F=>F.due!==null&&F.number!==
m);for(const{number:F}of tt.slice(0,R)){const L={store:O,repo:I.github.repo,pr:F,secrets:I.secrets},{entries:st}=await new S.CQ(L,{defaultBranch:G,prBranch:null}).
open();Z.push([F,(0,P.ky)(C,(0,y.c)(st).reduce(P.AU,P.sU).spending)])}return Z}function _(I,N,G){const{github:m}=I,C=new A.Rj(m),O=new p.l(I,{store:I.storeFor(N),
defaultBranch:G});return{permission:({login:n})=>C.has(n),"requested-teams":({pr:n})=>(0,A.DU)(m,n),viewer:()=>(0,A.n)(m),diagnosis:n=>(0,i.WN)(m,n),cause:n=>(0,i.
iS)(m,n),ejection:async n=>(0,W.oX)(await(0,i.L3)(m,n)),jobs:({run:n})=>(0,M.RI)(m,n),flake:n=>O.find(n),"changed-files":async({pr:n})=>(await(0,a.UA)(m,n)).flatMap(
({path:V,from:Z})=>[V,Z??[]].flat()),"base-runs":({branch:n})=>D(m,n,G),"base-ci":n=>e(m,n),"cloud-agent-runs":async({branch:n})=>(await(0,M.yY)(m,n)).filter(U.
OA),"repair-run":({run:n})=>(0,d.nz)(m,n),commit:async({sha:n})=>(await(0,a.kN)(m,n)).map(c.ek),"own-change":n=>(0,a.Ls)(m,n),behind:n=>(0,a.xg)(m,n),protected:({
branch:n})=>(0,o.bz)(m,n),"classic-checks":({branch:n})=>(0,o.IM)(m,n),"head-file":n=>(0,r._T)(m,n),"workspace-file":({path:n})=>et(I.workspace,n),"linked-issue\
s":({pr:n})=>(0,l.E3)(m,C,n),"planned-issue":n=>(0,l.hn)(m,C,n),dependency:({number:n})=>(0,l.QJ)(m,n),rivals:n=>(0,h.ox)(m,n),"branch-users":({branch:n})=>(0,h.
vM)(m,n),"merge-workflows":async({branch:n,sha:V})=>(0,B.Th)(await(0,r.BV)(m,V),n),"tokens-elsewhere":n=>Q({host:I,settings:N,writers:C,defaultBranch:G},n)}}async function et(I,N){
if(I===null)return null;try{const[G,m]=await Promise.all([(0,t.realpath)(I),(0,t.realpath)((0,j.resolve)(I,N))]);return m.startsWith(G+j.sep)&&!m.split(j.sep).includes(
".git")?(await Promise.all([s.e(457),s.e(261)]).then(s.bind(s,74261))).decode(await(0,t.readFile)(m)):null}catch{return null}}}),25789:((H,z,s)=>{s.d(z,{n:()=>g});
var t=s(49960),j=s(51542),B=s(38202),U=s(99),W=s(55046),u=s(8338),K=s(10230);function Y(v){const{gates:e,repairs:o}=(0,t.L)(v);if(e.length===0)return!1;const{context:a}=(0,u.
yI)(v);return o.length>0||e.some(({verdict:r,concern:l})=>r!=="passed"&&l!==void 0)||a.manifest.path!==null||(0,W.VC)(e,"CI")&&v.settings["agent-review"]||(0,W.
VC)(e,"CI","Reviews")&&(0,K.L)(a).length>0}var M=s(14896),w=s(46390),$=s(87206),J=s(79797),x=s(65970),T=s(20011),b=s(80098);const D={run:"",shadow:!1};class g{host;settings;needs;reader;answers=new Map;constructor(e,o,a,r){
this.host=e,this.settings=o,this.needs=a,this.reader=r}async observe(e,o){const a=o?[{type:"first-sight",head:o.sha,at:o.since,...D}]:[];let r=await this.decision(
e,a,this.settings);if(this.settings.mode==="shadow"&&r.wanted){const f=await this.journalOf(e.pr.number,(0,w.Jj)(e));a.push(...(0,x.Mc)(f.entries,"receipt")),r=
await this.decision(e,a,this.settings)}const l={...this.settings,...r.lastLook?.settings};(0,T.br)(l)!==(0,T.br)(this.settings)&&(r={...await this.decision(e,a,
l),wanted:r.wanted});const i=r.lastLook,h=i&&(0,B.Oz)(i,r.look,await this.isBlockByToken(e,i,r.look))?i:null,{standing:A}=r.look,c=!((h?.lookAgainAt??1/0)<=e.now)&&
h?.standing.status!=="skipped",p=r.wanted?A:(0,U.CL)(r,e.pr);return{decision:r,current:h,settings:l,standing:h&&(r.wanted||c)?h.standing:p,foreseesWork:()=>Y(this.
inputs(e,a,l))}}async isBlockByToken({pr:e,head:o},a,r){if(!(0,B.a2)(a,r))return!1;const l={pr:e.number,head:o.sha};return(0,j.HU)(await(0,b.A)(this.needs,{kind:"\
changed-files",args:l})??[])}journalOf(e,o){const{secrets:a,github:r,storeFor:l}=this.host,i=l(this.settings);return new M.CQ({store:i,repo:r.repo,pr:e,secrets:a},
o).open()}async summaryOf(e){const o=(await this.reader.readMany([e])).get(e);if(!o||o instanceof $.yo)return{status:"closed",draft:!1,head:""};if(o instanceof Error)
throw o;const{decision:a,current:r,standing:l}=await this.observe(o,null);if(!a.look.selected)return{status:"skipped",draft:!1,head:""};const{status:i}=r||this.
settings.agent!=="none"?l:(0,U.CL)(a,o.pr);return{status:i,draft:o.pr.draft,head:o.head.sha}}async hasMoved(e){const o={...this.needs,standing:({number:a})=>this.
summaryOf(a)};for(const{need:a,digest:r}of e)if(await this.learn(o,a),(0,B.I6)(a,this.answers.get((0,x.uS)(a)))!==r)return!0;return!1}decision(e,o,a){const r={...a,
agent:"none","agent-review":!1,"apply-suggestions":[],"fix-command":null,merge:"never","take-turns":!1,"update-branch":"never",manifest:null};return(0,b.C)({decide:()=>(0,t.
L)(this.inputs(e,o,r)),learn:l=>this.learn(this.needs,l)},({kind:l})=>J.Qo[l].cost==="glance")}inputs(e,o,a){const{run:r,secrets:l}=this.host,i=a.mode==="shadow",
h=(0,x.I9)({run:r,shadow:i,entries:o,liveAnswers:this.answers,secrets:l});return{snapshot:e,memory:h,settings:a}}async learn(e,o){this.answers.has((0,x.uS)(o))||
this.answers.set((0,x.uS)(o),await(0,b.A)(e,o))}}})};
