"use strict";export const id=155,ids=[155],modules={21199:((ut,nt,r)=>{r.d(nt,{xg:()=>tt,kN:()=>_,Ls:()=>st,UA:()=>z});var e=r(2503),x=r(82250),ot=r(71670),Q=r(81976);function B(k,I){
const A=new Map(k.map(j=>[j.path,j])),l=new Map(I.map(j=>[j.path,j]));let u=0;for(const j of new Set([...A.keys(),...l.keys()])){const[Y,M]=[A.get(j),l.get(j)];
if(Y&&Y.blob===M?.blob)continue;const R=Y?.patch===null||M?.patch===null;if(R&&(0,Q.KJ)(j))return null;u+=R?1:J(H(Y),H(M))}const v=I.filter(({path:j})=>!A.has(j)&&
(0,Q.KJ)(j)).length;return{lines:u,newCodeFiles:v}}function H(k){const{added:I,removed:A}=(0,x.FS)(k?.patch??"");return[...A.map(({text:l})=>`-${l}`),...I.map(({
text:l})=>`+${l}`)]}function J(k,I){const A=new Map;for(const u of k)A.set(u,(A.get(u)??0)+1);for(const u of I)A.set(u,(A.get(u)??0)-1);return(0,ot.cz)([...A.values()].
map(Math.abs))||k.filter((u,v)=>u!==I[v]).length}const G=300,W={added:"added",removed:"deleted"},U=e.Ikc({filename:e.YjP(),previous_filename:e.YjP().optional(),
status:e.YjP(),sha:e.YjP().nullable(),patch:e.YjP().optional()}).transform(({filename:k,previous_filename:I,status:A,sha:l,patch:u})=>({path:k,from:I,blob:l,patch:u??
null,change:W[A]??"modified"})),q=e.Ikc({files:e.YOg(U).default([])}).transform(({files:k})=>k);function z(k,I){return k.list("GET /pulls/{pr}/files",{pr:I},e.YOg(
U))}async function _(k,I){return(await k.list("GET /commits/{sha}",{sha:I},q)).flatMap(({path:l,from:u,change:v,patch:j})=>{const Y={path:l,change:v,mode:"10064\
4",binary:j===null&&!u,...(0,x.FS)(j??"")};return u?[{...Y,path:u,change:"deleted",added:[],removed:[]},Y]:[Y]})}function V(k,I,A){return k.find("GET /compare/{\
range}",{range:I,per_page:1},A)}async function st(k,{base:I,from:A,to:l}){const u=await V(k,`${I}...${A}`,q),v=await V(k,`${I}...${l}`,q);return!u||!v||Math.max(
u.length,v.length)>=G?null:B(u,v)}async function tt(k,{head:I,base:A}){return((await V(k,`${A}...${I}`,e.Ikc({behind_by:e.aig()})))?.behind_by??0)>0}}),69677:((ut,nt,r)=>{
r.d(nt,{iS:()=>v,WN:()=>A,L3:()=>R,I$:()=>u});var e=r(2503),x=r(96510),ot=r(95868);const Q=/^##\[group\]Run (.*)/,B=/^(with|env):$/,H=/^ {2}([\w.-]+):(?: (.*))?$/,
J=/^(Post job cleanup\.|Cleaning up orphan processes)$/,G=/^##\[group\](Starting .* (service|job) container|Starting job container|Create local container network)/,
W=[/hostedtoolcache[/\\][\w-]+[/\\](\d+\.\d+\.\d+)/,/^(?:Successfully set up \w+ \(|node: v|go version go)(\d+\.\d+\.\d+)/],U={steps:200,headerLines:500};async function q(p){
const f={system:"",hasContainers:!1,steps:[]};let E=null,[g,P]=["",!1];const D=new ot.g(y=>{P||=J.test(y),!P&&(Q.test(y)?E=[y]:E&&y==="##[endgroup]"?(f.steps.length<
U.steps&&f.steps.push(..._(E)),E=null):E&&!y.startsWith("##[")&&E.length<U.headerLines?E.push(y):(E=null,z(f,y,g)),g=y)});for await(const y of p)D.write(y);return D.
endLine(),f}function z(p,f,E){const g=p.steps.at(-1);if(!g){(E==="##[group]Operating System"||f.startsWith("Image: "))&&(p.system=`${p.system} ${f}`.trim()),p.hasContainers||=
G.test(f);return}g.failed||=g.uses?f.startsWith("##[error]"):/^##\[error\](Process completed with exit code|.* has timed out)/.test(f),g.uses&&(g.version=W.map(
P=>P.exec(f)?.[1]).find(Boolean)??g.version)}function _([p="",...f]){const E=Q.exec(p)?.[1]?.trim()??"",g=f.findIndex(N=>/^shell: .*\{0\}/.test(N)),P=g<0&&/^(\.\/\S*|docker:\/\/\S+|[\w.-]+\/\S+@\S+)$/.
test(E)&&B.test(f[0]??"env:");if(!P&&g<1)return[];const D={};let[y,C]=[{},""];for(const N of f.slice(g+1)){const[,L,Z=""]=H.exec(N)??[];B.test(N)?y=D[N]={}:L?y[C=
L]=Z:y[C]=`${y[C]??""}
${N}`}return[{uses:P?E:"",script:f.slice(0,Math.max(0,g)).join(`
`),shell:f[g]?.slice(7)??"",with:D["with:"]??{},env:D["env:"]??{},failed:!1}]}var V=r(87206),st=r(79797),tt=r(50816),k=r(1281);const I=2*tt.pY;async function A(p,f){
const{job:E,endedAt:g}=f;if(E===null)return{...await M(p,f),expired:!1};const P=await l(p,E,x.h4);if(!P){const C=await M(p,f),N=C.kind!=="code";if(!N&&g!==null&&
p.now<g+I)throw new V.ad("GitHub does not have a failed job's log yet.");return{...C,expired:!N}}const D=P.kind==="cancelled"?await M(p,f):null,y=D?.cause?{kind:D.
kind,cause:D.cause}:{};return{...P,...y,expired:!1}}async function l(p,f,E){const g=await p.download("GET /actions/jobs/{job}/logs",{job:f});return g?.body?E(g.
body.pipeThrough(new TextDecoderStream)).catch(P=>{throw new V.ad(`A job's log broke off: ${(0,V.bD)(P)}`)}):null}function u(p,f){return l(p,f,q)}async function v(p,{
job:f,name:E,workflow:g}){const D=(await p.list("GET /actions/workflows/{workflow}/runs",{workflow:g,status:"success"},k.QX,1)).filter(({fork:L})=>!L).sort((L,Z)=>Z.
run.id-L.run.id)[0],y=D&&(await(0,k.RI)(p,D.run.id)).find(L=>L.name===E&&L.state==="passed"),C=y&&await l(p,y.id,x.G4),N=C&&await l(p,f,L=>(0,x.h4)(L,C));return N?
{kind:N.kind,cause:N.cause}:null}const j=e.Ikc({path:e.YjP(),start_line:e.aig(),annotation_level:e.YjP().nullable(),message:e.YjP().nullable()}),Y=e.Ikc({output:e.
Ikc({summary:e.YjP().nullable()})});async function M(p,{check:f,job:E,summary:g}){if(f===null)return(0,x.qR)(g);const P="GET /check-runs/{check}",D=await p.list(
`${P}/annotations`,{check:f},e.YOg(j),1),y=E===null?await p.find(P,{check:f},Y):null,C=dt=>D.filter(({annotation_level:X})=>X===dt).map(({path:X,start_line:lt,message:ht})=>X===
".github"?ht:`${X}:${lt}: ${dt==="failure"?"error: ":""}${ht??""}`),N=dt=>(0,x.qR)([g,y?.output.summary,...dt].filter(Boolean).join(`
`)),[L,Z]=[C("failure"),C("warning")],ft=N(L);return L.length===0&&Z.length>0?{...ft,excerpt:N(Z).excerpt}:ft}async function R(p,{pr:f,at:E}){const g=(await(0,k.
v)(p,{event:"merge_group"})).filter(({run:y,branch:C})=>C?.includes(`/pr-${f}-`)&&y.createdAt<=E).sort((y,C)=>C.run.id-y.run.id),P=g.filter(({branch:y})=>y===g[0]?.
branch),D=[];for(const{run:y}of P.filter(C=>C.run.state!=="passed")){const C=await(0,k.RI)(p,y.id);for(const{id:N,name:L}of C.filter(({state:Z})=>Z==="failed")){
const Z=await A(p,(0,st.zY)(N));D.push({name:L,run:y,diagnosis:Z})}}return D}}),32942:((ut,nt,r)=>{r.d(nt,{D:()=>q,O:()=>_});var e=r(2503),x=r(35024),ot=r(4165),
Q=r(89452),B=r(79797);const H=e.Ikc({path:e.YjP(),from:e.YjP().optional(),blob:e.YjP().nullable(),patch:e.YjP().nullable()});var J=r(91159),G=r(80156),W=r(34692);
const U=e.gMt("kind",[e.Ikc({kind:e.euz("repair"),repairs:e.YOg(G.TG).readonly()}),e.Ikc({kind:e.euz("gate-run"),args:B.r2["gate-run"]}),e.Ikc({kind:e.euz("judg\
ment"),args:B.r2.judgment}),e.Ikc({kind:e.euz("reading"),args:B.r2.reading}),e.Ikc({kind:e.euz("review"),args:B.r2.review})]),q=e.Ikc({task:U,settings:W.dP,head:e.
YjP(),base:e.YjP(),branches:e.Ikc({head:e.YjP(),base:e.YjP()}),isFork:e.zMY(),whyNoMerge:e.YjP().nullable(),update:e.Ikc({title:e.YjP(),dependencies:e.YOg(e.Ikc(
{name:e.YjP(),from:e.YjP().optional(),to:e.YjP().optional()}))}).optional(),logs:e.g1P(e.YjP(),J.J8),greenJobs:e.YOg(J.vE.extend({log:J.J8})),now:e.aig(),commits:e.
YOg(e.Ikc({sha:e.YjP(),message:e.YjP()})),files:e.YOg(H),description:e.YjP().nullable(),commitType:e.YjP().optional(),manifest:Q.r.nullable(),protectedPaths:e.YOg(
e.YjP()).readonly(),isRed:e.zMY(),tries:e.YOg(x.ZS),ruledOut:e.YOg(e.YjP()),reviews:e.YOg(B.b3),tokens:e.aig()}),z=e.Ikc({patch:e.YjP(),tree:e.YjP(),fixes:e.YOg(
e.Ikc({item:e.YjP(),tool:e.k5n(G.It),paths:e.YOg(e.YjP()).readonly(),note:e.YjP(),leftOut:e.YOg(e.YjP()).readonly().optional(),isRegenerated:e.zMY().optional(),
proof:J.A_.optional()})).min(1),mergesBase:e.zMY().default(!1),passed:e.YOg(e.YjP()).default([]),doubts:e.YOg(e.YjP())}),_=e.Ikc({head:e.YjP(),calls:e.YOg(ot.Vk),
answer:e.L5J().optional(),change:z.optional(),held:z.optional(),description:e.Ikc({text:e.YjP(),items:e.YOg(e.YjP())}).optional(),tries:e.YOg(x.pY).default([]),
obstacle:x.zM.pick({what:!0,reason:!0,output:!0}).optional(),error:e.Ikc({kind:e.k5n(["outage","user","internal"]),message:e.YjP()}).optional()})}),56977:((ut,nt,r)=>{
r.d(nt,{I:()=>st,c:()=>V});var e=r(58302),x=r(58862),ot=r(42694),Q=r(21199),B=r(69677),H=r(63193),J=r(25768),G=r(50816),W=r(2178),U=r(17739),q=r(67545),z=r(15582),
_=r(80098);async function V(l,u,v){const{settings:j,pr:{snapshot:Y}}=l,{record:M,manifest:R,gates:p,repairs:f}=u,E=v.kind==="repair"?v.repairs.some(({tools:P})=>P.
includes("agent")):v.kind!=="gate-run",g=(0,ot.S)(j);return{task:v,manifest:R,...await st(l,u,v),head:Y.head.sha,base:Y.base.sha,branches:{head:Y.head.ref,base:Y.
base.ref},...await A(l,u,v),now:Y.now,commits:Y.commits.map(({sha:P,message:D})=>({sha:P,message:D})),description:u.rights.isDependencyPr?null:await k(l,v),commitType:(0,q.
s)(Y.pr.title),isRed:p.some(({concern:P})=>P==="red-ci")||f.some(({item:P})=>P.kind==="gate"),tries:M.tries.map(P=>P.tooling===g?P:{...P,failedTrees:[]}),ruledOut:M.
ruledOut,reviews:M.reviews,tokens:E?await I(l,M):0}}async function st({host:l,settings:u,pr:{snapshot:v}},{protectedPaths:j,rights:Y},M){const{number:R,title:p,
fork:f}=v.pr,g=M.kind!=="gate-run"&&M.kind!=="reading"?await(0,Q.UA)(l.github,R):[];return{settings:f?{...u,"pass-env":[]}:u,protectedPaths:j,files:g,isFork:f,whyNoMerge:tt(
u,Y),update:Y.isDependencyPr?(0,H.P)(p,g):void 0}}function tt(l,{mayPush:u,isDependencyPr:v}){return v?e.BC:u?l["update-branch"]==="never"?"update-branch is nev\
er":l.merge==="rebase"?"PRs are merged by rebasing here":null:"the fork takes no push from here"}async function k(l,u){const{author:v,id:j,body:Y}=l.pr.snapshot.
pr,M=(0,U.qJ)(Y).trim();return u.kind==="review"?u.args.descriptionTrusted?M:null:!(u.kind==="repair"&&u.repairs.some(W.W0))||M.length>W.o1?null:(v.bot?(0,J.hV)(
v):await(0,_.A)(await l.needs(),{kind:"permission",args:{login:v.login,text:j}}))?M:null}async function I(l,{spending:u}){const v={pr:l.pr.snapshot.pr.number,day:(0,G.
kb)(l.host.github.now)},j=await(0,_.A)(await l.needs(),{kind:"tokens-elsewhere",args:v});return(0,x.b)(l.settings,(0,z.ky)(v.day,u),j??0).left}async function A({
host:{github:l}},{greenJobs:u},v){const j=v.kind==="repair"?v.repairs.map(({item:M})=>M):[],Y={logs:{},greenJobs:[]};for(const{id:M}of j.flatMap(({replay:R})=>R?.
job??[])){const R=await(0,B.I$)(l,M);R&&(Y.logs[M]=R)}for(const M of j.some(({kind:R})=>R==="finding"||R==="conflict")?u:[]){const R=await(0,B.I$)(l,M.id);R&&Y.
greenJobs.push({...M,log:R})}return Y}}),76155:((ut,nt,r)=>{r.r(nt),r.d(nt,{keepAnswer:()=>Pt,learnByWork:()=>Ct,publish:()=>kt,receive:()=>jt,recordTries:()=>at,
repairAndPush:()=>Rt,runUrlOf:()=>It});var e=r(49960);function x(t,n,a){return Q(t.snapshot,n)&&ot(a,t.decision,n.decision)}function ot(t,n,a){const s=({gates:o},d)=>o.
some(({finding:i})=>i?.source===d);return a.look.lastCommandAt===n.look.lastCommandAt&&a.consent.withdrawnAt===n.consent.withdrawnAt&&a.consent.work===n.consent.
work&&a.consent.forkCode===n.consent.forkCode&&t.every(o=>s(a,o)||!s(n,o))}function Q(t,{snapshot:n,decision:a}){return n.head.sha===t.head.sha&&n.head.exists&&
n.base.ref===t.base.ref&&(t.pr.autoMerge||!n.pr.autoMerge)&&!["skipped","merged","closed"].includes(a.look.standing.status)&&!a.gates.some(({blocks:s,verdict:o})=>s===
"branch"&&o!=="passed")}var B=r(42694),H=r(87206),J=r(32942),G=r(17739),W=r(71670),U=r(94466),q=r(58302),z=r(35024),_=r(80156),V=r(10579),st=r(99362),tt=r(88556),
k=r(48),I=r(68641),A=r(21270),l=r(79797),u=r(20011),v=r(43844),j=r(63676);async function Y(t,n,a){const s=[];for(const{tool:o,result:d,item:i,...h}of n){const c=p(
t,i,o);if(!c||d==="fixed"||d==="held")continue;const{reason:m,feedback:w,output:O,patch:T,failedTrees:S}=h;s.push((0,_.nK)(d)?await(0,I.iW)(t,c,{id:i,outcome:d,
note:m,paths:[]},a):(0,z.xH)(c.item,o,d,{reason:m,feedback:w,output:O,patch:T,failedTrees:S}))}return s}const M=10;async function R(t,n,a){const{task:s,head:o,now:d}=t;
switch(s.kind){case"repair":return;case"reading":{const i=A.wh.safeParse(n).data?.items;return i&&s.args.posts.map(({id:h,by:c})=>{const[m,w]=i.filter($=>$.id===
h),{outcome:O="unclear",points:T=[]}=w?{}:m??{},S=c==="bot"&&O==="request"?T.map($=>(0,W.TN)($,400)).filter(Boolean):[];return{post:h,at:d,as:O,points:S.length<=
M?S:[]}})}case"gate-run":return l.VK[s.kind].safeParse(n).data;case"judgment":{const i=l.VK.judgment.safeParse(n).data,h=[];for(const{gate:c,digest:m}of i?s.args.
gates:[]){const{passed:w=null,note:O=""}=i?.find(S=>S.gate===c.id)??{},T=await(0,st.No)(t,O,{tree:o,mayLack:w!==!0});h.push({gate:c.id,digest:m,head:o,at:d,...T?
{passed:null,note:(0,W.em)(T)}:{passed:w,note:O}})}return i&&h}case"review":{const i=l.VK.review.safeParse(n).data,h=i&&await(0,v.V)(t,i.summary,i.findings),c={
head:o,at:d,digest:s.args.digest,description:(0,u.br)(a)};return i&&{...i,...c,...h&&{failure:h,summary:"",findings:[],settled:[]}}}}}function p(t,n,a){return(0,j.
u_)(t).find(({item:s,tools:o})=>s.id===n&&(o.includes(a)||a==="replay"&&s.replay))}async function f(t,n,a=n.head){const{checkout:s}=t,{merged:o,patch:d,tree:i,fixes:h}=n,
c=o===null?null:await s.merge(n.head,o),m=c?.tree??a;if(await s.importPatch(m,d).catch($=>{if($ instanceof H.ad)throw $;return null})!==i)return{fixes:h,refusal:"\
the patch does not lead to what was verified"};const O=c&&o?await(0,tt.W0)({...t,base:o},{marked:m,conflicts:c.conflicts},i):{from:m,tree:i,patch:await s.patch(
m,i)},T=await(0,tt.uC)(t,O),S=O.flaw??(0,tt.II)(t,T.filter(({verdict:$})=>$==="refuse"));return S?{fixes:h,refusal:S}:{repair:n,doubts:(0,tt.zM)(t,T)}}async function E(t,n,{
onto:a,isHeld:s}){const{checkout:o,head:d,settings:i,secrets:h}=t,c=n.fixes.flatMap(b=>{const K=p(t,b.item,b.tool);return K?{...b,item:K.item,suggestion:K.suggestion}:
[]}),m=c.map(({item:b,tool:K})=>(0,z.xH)(b,K,"fixed"));if(c.length<n.fixes.length)return{fixes:m,refusal:"it claims work that was not ordered"};const w=c.some(({
item:b})=>b.kind==="conflict");if(n.mergesBase&&!w&&t.whyNoMerge)return{fixes:m,refusal:`it merges the base, though ${t.whyNoMerge}`};const O=w||n.mergesBase?t.
base:null,T=await f(t,{head:d,merged:O,patch:n.patch,tree:n.tree,message:"",fixes:m},a);if("refusal"in T)return T;const S=O?(await o.merge(d,O)).tree:a,$=await o.
patch(S,n.tree),F=$.map(({path:b})=>b),et=[];for(const{suggestion:b,...K}of c){const mt=K.paths.filter(wt=>F.includes(wt));if(mt.length===0)return{fixes:m,refusal:"\
it claims a fix in a file that it does not change"};const gt=(0,W.TN)(K.note,I.EI),xt=gt!==""&&!await(0,st.No)(t,gt,{tree:n.tree,changed:F})?gt:(0,I.KT)($.filter(
({path:wt})=>mt.includes(wt)));et.push({...K,paths:mt,note:xt,passed:n.passed,suggester:K.tool==="suggestion"?b?.author:void 0})}const rt=et.flatMap(({tool:b,paths:K})=>(0,_.
yx)(b)?K:[]),ct=[];for(const{item:b,proof:K}of et)b.kind==="failure"&&K?.outcome!=="proven"&&ct.push(...await(0,k.J)(t,{from:S,tree:n.tree,item:b,written:rt}));
const it=[...new Set([...T.doubts,...(0,tt.zM)(t,ct),...n.doubts.map(b=>(0,W.TN)(b,400)),...g(t,et)])],Lt=[await o.treeOf(d)];return{repair:{...T.repair,message:(0,V.
df)(et,{type:t.commitType,mergesBase:O!==null,signOff:i["sign-off"],secrets:h,isHeld:s||it.length>0}),fixes:et.map(b=>(0,z.xH)(b.item,b.tool,"fixed",{reason:b.tool===
"agent"?b.note:"",summary:(0,V.O0)(b),failedTrees:b.item.kind==="failure"||b.item.kind==="gate"?Lt:[]}))},doubts:s&&it.length===0?["the work asked for a look"]:
it}}function g(t,n){const a=({item:o,tool:d})=>p(t,o.id,d)?.guidance==="",s=n.some(o=>o.proof?.outcome!=="proven"&&a(o));return[...t.update&&s?[`it is not prove\
n, and ${q.BC}`]:[],...t.settings.fixes==="offer"?["the setting fixes is offer"]:[]]}async function P({checkout:t},{repair:n}){const{head:a,merged:s,tree:o,message:d}=n,
i=s===null?void 0:(await t.changes((await t.merge(a,s)).tree,o)).map(({path:m})=>m),h=s===null?[a]:[a,s];return{sha:await t.commit(o,h,d),tree:o,parents:h,message:d,
files:await t.patch(a,o,i),diff:await t.diff(a,o,i)}}var D=r(55046),y=r(2178);const C="The description is corrected.";async function N(t,{scope:n,before:a,tree:s},{
text:o,items:d}){const i=(0,j.u_)(n).filter(y.W0),h=n.description;if(h===null||i.length===0)return[];const c=(rt,ct)=>i.filter(({item:it})=>d.includes(it.id)).map(
({item:it})=>(0,z.xH)(it,"agent",rt,{reason:ct})),m=(0,y.C8)(h,o);if(m)return c("rejected",m);if((0,y.cZ)(h,o)){const{editedAt:rt=0}=a.snapshot.pr;return i.every(
({item:ct})=>rt>=(ct.askedAt??1/0))?c("answered",C):c("rejected","it left the description as it was")}const w=o.split(`
`).filter(rt=>!h.includes(rt.trim()));if(await(0,st.No)(n,w.join(`
`),{tree:s}))return c("rejected","its description named a file, line or commit that does not exist");await t.pr.readAgain();const O={decision:await(0,U.n)(t),snapshot:t.
pr.snapshot};if(!x(a,O,d))return[];const{body:T}=O.snapshot.pr;if((0,G.qJ)(T).trim()!==h)return c("rejected","someone edited the description meanwhile");const S=(0,G.
ZE)(T),$=S===null?o.trim():(0,G.iG)(o.trim(),S),{outcome:F,detail:et}=await t.performer.perform((0,D.QZ)(O,"correct the description",{kind:"edit-description",body:$},
[h,o]),O.snapshot);return F==="done"||F==="shadowed"?c("answered",C):F==="refused"?c("stuck",`GitHub refused the description: ${et}`):[]}var L=r(82250),Z=r(95243);
function ft({path:t,added:n,removed:a},s,o){const[d,i]=[s.split(`
`),o.split(`
`)],[h,c]=[n,a].map(w=>new Set(w.map(({number:O})=>O))),m=[];for(let[w,O]=[1,1];w<=d.length;w++,O++){const[T,S]=[w,O];for(;c?.has(w);)w++;for(;h?.has(O);)O++;const $=i.
slice(S-1,O-1);if(w>T)m.push({path:t,startLine:T,line:w-1,lines:$});else if($.length>0){const F=Math.max(1,w-1),et=d[F-1]??"";m.push({path:t,startLine:F,line:F,
lines:w>1?[et,...$]:[...$,et]})}}return(0,Z.EB)(s,m)===o?m:null}function dt({startLine:t,line:n},a){return(0,L.Hs)(a).some(({newStart:s,newLines:o})=>t>=s&&n<s+
o)}var X=r(54285),lt=r(85177);const ht=6e4;function vt({marker:t,summaries:n},a){return(0,X.qN)(`Here is a fix for ${(0,W.h0)(t.head)}, which could not be pushe\
d to the fork. ${a}`,(0,X.e5)([...new Set(n)].slice(0,10).map(s=>(0,X.WG)(s))))}function Tt(t,n){const a=n.length>1?"Please commit all suggestions as one batch.":
"Please commit the suggestion.";return{kind:"suggest",body:(0,lt.Pe)(t.marker,vt(t,a)),comments:n.map(({lines:s,...o})=>({...o,body:(0,lt.Pe)(t.marker,s.length>
0?(0,X.OF)(`${s.join(`
`)}
`,"suggestion"):"```suggestion\n```")}))}}function At(t,n,a){const s=a?`git apply --index <<'END'
${Buffer.from(n,"base64").toString()}END`:`base64 -d <<'END' | git apply --index
${n.replace(/.{1,76}/g,`$&
`)}END`;if(s.length>ht)return null;const d=(0,X.qN)(vt(t,"Please run this on your branch, then commit and push."),(0,X.OF)(s,a?"diff":"sh"));return{kind:"commen\
t",body:(0,lt.Pe)(t.marker,d)}}var St=r(99690);const bt=10;async function $t(t,n,{head:a,merged:s,tree:o,fixes:d}){if(s!==null)return!1;const i={marker:{kind:"o\
ffer",head:a,items:d.map(({item:T})=>T)},summaries:d.flatMap(({summary:T})=>T??[])},h=await n.checkout.exportPatch(a,o),c=Buffer.from(h,"base64").toString(),m=!/[\r\0\ufffd]|^GIT binary patch/m.
test(c)&&!(0,X.b6)(c)&&(0,St.E$)(c,n.secrets)===c,w=m&&!/^old mode/m.test(c)?await Dt(n,o):null,O=[w&&Tt(i,w),At(i,h,m)];for(const T of O.filter(S=>S!==null)){const S=(0,D.
QZ)(t.pr,"give the fix to the author",T,[a,o]),{outcome:$}=await t.performer.perform(S,t.pr.snapshot);if($!=="refused")return!0}return!1}async function Dt({checkout:t,
head:n,files:a},s){const o=[];for(const d of await t.patch(n,s)){const[i,h]=[await t.read(n,d.path),await t.read(s,d.path)],c=a.find(({path:w})=>w===d.path)?.patch,
m=i&&h&&d.mode!=="120000"&&ft(d,i.toString(),h.toString());if(!c||!m||!m.every(w=>dt(w,c)))return null;o.push(...m)}return o.length<=bt?o:null}var yt=r(56977);async function Ct(t,n,a){
const s=await(0,yt.c)(t,n,a),o=await Ot(t,n,s);o&&await Pt(t,a,{order:s,result:o})}async function Pt(t,n,{order:a,result:s}){const o=await pt(t,a,n.kind==="judg\
ment"||n.kind==="review"),d=a.description??(0,G.qJ)(t.pr.snapshot.pr.body).trim(),i=await R(o,s.answer,d);i!==void 0&&(0,U.k)(t,n,i)}async function Rt(t,n){const{
release:a,repairs:s}=n,o=await(0,yt.c)(t,n,{kind:"repair",repairs:a?[]:s});if(a){const i=await pt(t,o);return Mt(t,{scope:i,decision:n},await f(i,a))}const d=await Ot(
t,n,o);return d&&kt(t,n,{order:o,result:d})}async function Ot(t,{rights:n},a){if(n.worksApart)throw new Error("This work must not run beside a token that can wr\
ite.");return jt(t,a,await(await t.worker()).carryOut(a))}const Nt={outage:H.ad,user:H.yo,internal:Error};function jt(t,n,a){const s=J.O.parse(a);for(const o of s.
calls)t.record({type:"model-call",...o});if(s.error)throw new Nt[s.error.kind](s.error.message);return s.head!==n.head?null:(s.obstacle&&t.record({type:"obstacl\
e",...s.obstacle,tooling:(0,B.S)(t.settings)}),s)}async function pt(t,n,a=!0){const s=await t.clone();return a&&await s.fetch(n.head),{...n,checkout:s,secrets:t.
host.secrets}}async function kt(t,n,{order:a,result:s}){const{snapshot:o}=t.pr,d=await pt(t,a),i=s.change&&await E(d,s.change,{onto:a.head,isHeld:!1}),h=i&&"rep\
air"in i?i.repair.tree:a.head;if(at(t,await Y(d,s.tries,h)),i&&"doubts"in i&&i.doubts.length>0)return Et(t,i,a.head),null;const c=i?await Mt(t,{scope:d,decision:n},
i):null;if(s.held&&(c||!i)&&Et(t,await E(d,s.held,{onto:h,isHeld:!0}),c??a.head),s.description&&!s.held&&(c||!i)){const m={...o.head,sha:c??a.head},w={decision:n,
snapshot:{...o,head:m}};at(t,await N(t,{scope:d,before:w,tree:h},s.description))}return c}function Et(t,n,a){if("refusal"in n){Yt(t,n);return}const{repair:s,doubts:o}=n,
d=Number.parseInt(t.host.run);t.record({type:"held",repair:{...s,head:a},reasons:[...o],heldAt:t.pr.snapshot.now,runUrl:Number.isNaN(d)?void 0:It(t.pr.snapshot,
d)}),at(t,s.fixes.map(i=>({...i,result:"held",reason:(0,W.c3)(o,3),summary:void 0})))}function Yt(t,{fixes:n,refusal:a}){at(t,n.map(s=>({...s,result:"stuck",reason:a,
summary:void 0})))}function at(t,n,a=null){const s=(0,B.S)(t.settings);for(const o of n)t.record({type:"attempt",...o,tooling:s,commit:a})}async function Mt(t,{
scope:n,decision:a},s){if("refusal"in s)return Yt(t,s),null;const{pr:o,performer:d}=t,{head:i,fixes:h}=s.repair,c=await P(n,s),m={snapshot:o.snapshot,decision:a};
await o.readAgain();const w={decision:await(0,U.n)(t),snapshot:o.snapshot};if(!x(m,w,h.map(({item:F})=>F)))return null;const O=`push \u201C${(0,W.TN)(c.message.
split(`
`,1).join(""))}\u201D`,T={write:{kind:"push",commit:c},key:`push:${i}:${c.tree}`,head:i,summary:O},{outcome:S,detail:$}=w.decision.rights.mayPush?await d.perform(
T,o.snapshot):{outcome:"refused",detail:"The fork takes no push from here."};return S==="refused"&&!(n.isFork&&await $t(t,n,s.repair))&&t.record({type:"obstacle",
what:"push",reason:`GitHub refused the push: ${$}`,output:c.diff.slice(0,2e4),tooling:(0,B.S)(t.settings)}),S==="done"&&at(t,h,$),S==="shadowed"&&(at(t,h,c.sha),
await d.performAll((0,e.N)(t.inputs,c).map(F=>[{...F,head:i}]),o.snapshot)),S==="done"?$:null}function It({pr:t},n){return t.url.replace(/\/pull\/\d+$/,`/action\
s/runs/${n}`)}})};
