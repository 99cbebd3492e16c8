"use strict";export const id=155,ids=[155],modules={21199:((ft,tt,r)=>{r.d(tt,{xg:()=>q,kN:()=>et,Ls:()=>nt,UA:()=>H});var e=r(2503),x=r(82250),ot=r(71670),Q=r(81976);function W(j,k){
const M=new Map(j.map(p=>[p.path,p])),D=new Map(k.map(p=>[p.path,p]));let I=0;for(const p of new Set([...M.keys(),...D.keys()])){const[y,L]=[M.get(p),D.get(p)];
if(y&&y.blob===L?.blob)continue;const R=y?.patch===null||L?.patch===null;if(R&&(0,Q.KJ)(p))return null;I+=R?1:F(J(y),J(L))}const w=k.filter(({path:p})=>!M.has(p)&&
(0,Q.KJ)(p)).length;return{lines:I,newCodeFiles:w}}function J(j){const{added:k,removed:M}=(0,x.FS)(j?.patch??"");return[...M.map(({text:D})=>`-${D}`),...k.map(({
text:D})=>`+${D}`)]}function F(j,k){const M=new Map;for(const I of j)M.set(I,(M.get(I)??0)+1);for(const I of k)M.set(I,(M.get(I)??0)-1);return(0,ot.cz)([...M.values()].
map(Math.abs))||j.filter((I,w)=>I!==k[w]).length}const G=300,B={added:"added",removed:"deleted"},z=e.Ikc({filename:e.YjP(),previous_filename:e.YjP().optional(),
status:e.YjP(),sha:e.YjP().nullable(),patch:e.YjP().optional()}).transform(({filename:j,previous_filename:k,status:M,sha:D,patch:I})=>({path:j,from:k,blob:D,patch:I??
null,change:B[M]??"modified"})),V=e.Ikc({files:e.YOg(z).default([])}).transform(({files:j})=>j);function H(j,k){return j.list("GET /pulls/{pr}/files",{pr:k},e.YOg(
z))}async function et(j,k){return(await j.list("GET /commits/{sha}",{sha:k},V)).flatMap(({path:D,from:I,change:w,patch:p})=>{const y={path:D,change:w,mode:"1006\
44",binary:p===null&&!I,...(0,x.FS)(p??"")};return I?[{...y,path:I,change:"deleted",added:[],removed:[]},y]:[y]})}function Z(j,k,M){return j.find("GET /compare/\
{range}",{range:k,per_page:1},M)}async function nt(j,{base:k,from:M,to:D}){const I=await Z(j,`${k}...${M}`,V),w=await Z(j,`${k}...${D}`,V);return!I||!w||Math.max(
I.length,w.length)>=G?null:W(I,w)}async function q(j,{head:k,base:M}){return((await Z(j,`${M}...${k}`,e.Ikc({behind_by:e.aig()})))?.behind_by??0)>0}}),69677:((ft,tt,r)=>{
r.d(tt,{iS:()=>w,WN:()=>M,L3:()=>R,I$:()=>I});var e=r(2503),x=r(96510),ot=r(95868);const Q=/^##\[group\]Run (.*)/,W=/^(with|env):$/,J=/^ {2}([\w.-]+):(?: (.*))?$/,
F=/^(Post job cleanup\.|Cleaning up orphan processes)$/,G=/^##\[group\](Starting .* (service|job) container|Starting job container|Create local container network)/,
B=[/hostedtoolcache[/\\][\w-]+[/\\](\d+\.\d+\.\d+)/,/^(?:Successfully set up \w+ \(|node: v|go version go)(\d+\.\d+\.\d+)/],z={steps:200,headerLines:500};async function V(u){
const c={system:"",hasContainers:!1,steps:[]};let P=null,[m,T]=["",!1];const $=new ot.g(h=>{T||=F.test(h),!T&&(Q.test(h)?P=[h]:P&&h==="##[endgroup]"?(c.steps.length<
z.steps&&c.steps.push(...et(P)),P=null):P&&!h.startsWith("##[")&&P.length<z.headerLines?P.push(h):(P=null,H(c,h,m)),m=h)});for await(const h of u)$.write(h);return $.
endLine(),c}function H(u,c,P){const m=u.steps.at(-1);if(!m){(P==="##[group]Operating System"||c.startsWith("Image: "))&&(u.system=`${u.system} ${c}`.trim()),u.hasContainers||=
G.test(c);return}m.failed||=m.uses?c.startsWith("##[error]"):/^##\[error\](Process completed with exit code|.* has timed out)/.test(c),m.uses&&(m.version=B.map(
T=>T.exec(c)?.[1]).find(Boolean)??m.version)}function et([u="",...c]){const P=Q.exec(u)?.[1]?.trim()??"",m=c.findIndex(b=>/^shell: .*\{0\}/.test(b)),T=m<0&&/^(\.\/\S*|docker:\/\/\S+|[\w.-]+\/\S+@\S+)$/.
test(P)&&W.test(c[0]??"env:");if(!T&&m<1)return[];const $={};let[h,E]=[{},""];for(const b of c.slice(m+1)){const[,N,st=""]=J.exec(b)??[];W.test(b)?h=$[b]={}:N?h[E=
N]=st:h[E]=`${h[E]??""}
${b}`}return[{uses:T?P:"",script:c.slice(0,Math.max(0,m)).join(`
`),shell:c[m]?.slice(7)??"",with:$["with:"]??{},env:$["env:"]??{},failed:!1}]}var Z=r(87206),nt=r(79797),q=r(50816),j=r(1281);const k=2*q.pY;async function M(u,c){
const{job:P,endedAt:m}=c;if(P===null)return{...await L(u,c),expired:!1};const T=await D(u,P,x.h4);if(!T){const E=await L(u,c),b=E.kind!=="code";if(!b&&m!==null&&
u.now<m+k)throw new Z.ad("GitHub does not have a failed job's log yet.");return{...E,expired:!b}}const $=T.kind==="cancelled"?await L(u,c):null,h=$?.cause?{kind:$.
kind,cause:$.cause}:{};return{...T,...h,expired:!1}}async function D(u,c,P){const m=await u.download("GET /actions/jobs/{job}/logs",{job:c});return m?.body?P(m.
body.pipeThrough(new TextDecoderStream)).catch(T=>{throw new Z.ad(`A job's log broke off: ${(0,Z.bD)(T)}`)}):null}function I(u,c){return D(u,c,V)}async function w(u,{
job:c,name:P,workflow:m}){const $=(await u.list("GET /actions/workflows/{workflow}/runs",{workflow:m,status:"success"},j.QX,1)).filter(({fork:N})=>!N).sort((N,st)=>st.
run.id-N.run.id)[0],h=$&&(await(0,j.RI)(u,$.run.id)).find(N=>N.name===P&&N.state==="passed"),E=h&&await D(u,h.id,x.G4),b=E&&await D(u,c,N=>(0,x.h4)(N,E));return b?
{kind:b.kind,cause:b.cause}:null}const p=e.Ikc({path:e.YjP(),start_line:e.aig(),annotation_level:e.YjP().nullable(),message:e.YjP().nullable()}),y=e.Ikc({output:e.
Ikc({summary:e.YjP().nullable()})});async function L(u,{check:c,job:P,summary:m}){if(c===null)return(0,x.qR)(m);const T="GET /check-runs/{check}",$=await u.list(
`${T}/annotations`,{check:c},e.YOg(p),1),h=P===null?await u.find(T,{check:c},y):null,E=ct=>$.filter(({annotation_level:X})=>X===ct).map(({path:X,start_line:ut,message:ht})=>X===
".github"?ht:`${X}:${ut}: ${ct==="failure"?"error: ":""}${ht??""}`),b=ct=>(0,x.qR)([m,h?.output.summary,...ct].filter(Boolean).join(`
`)),[N,st]=[E("failure"),E("warning")],at=b(N);return N.length===0&&st.length>0?{...at,excerpt:b(st).excerpt}:at}async function R(u,{pr:c,since:P,at:m}){const T=(await(0,j.
v)(u,{event:"merge_group"})).filter(({branch:E})=>E?.includes(`/pr-${c}-`)).filter(({run:E})=>E.createdAt>=P&&E.createdAt<=m).sort((E,b)=>b.run.id-E.run.id),$=T.
filter(({branch:E})=>E===T[0]?.branch),h=[];for(const{run:E}of $.filter(b=>b.run.state!=="passed")){const b=await(0,j.RI)(u,E.id);for(const{id:N,name:st}of b.filter(
({state:at})=>at==="failed")){const at=await M(u,(0,nt.zY)(N));h.push({name:st,run:E,diagnosis:at})}}return h}}),32942:((ft,tt,r)=>{r.d(tt,{D:()=>V,O:()=>et});var e=r(
2503),x=r(35024),ot=r(4165),Q=r(89452),W=r(79797);const J=e.Ikc({path:e.YjP(),from:e.YjP().optional(),blob:e.YjP().nullable(),patch:e.YjP().nullable()});var F=r(
91159),G=r(80156),B=r(34692);const z=e.gMt("kind",[e.Ikc({kind:e.euz("repair"),repairs:e.YOg(G.TG).readonly()}),e.Ikc({kind:e.euz("gate-run"),args:W.r2["gate-ru\
n"]}),e.Ikc({kind:e.euz("judgment"),args:W.r2.judgment}),e.Ikc({kind:e.euz("reading"),args:W.r2.reading}),e.Ikc({kind:e.euz("review"),args:W.r2.review})]),V=e.Ikc(
{task:z,settings:B.dP,head:e.YjP(),base:e.YjP(),branches:e.Ikc({head:e.YjP(),base:e.YjP()}),isFork:e.zMY(),whyNoMerge:e.YjP().nullable(),update:e.Ikc({title:e.YjP(),
dependencies:e.YOg(e.Ikc({name:e.YjP(),from:e.YjP().optional(),to:e.YjP().optional()}))}).optional(),logs:e.g1P(e.YjP(),F.J8),greenJobs:e.YOg(F.vE.extend({log:F.
J8})),now:e.aig(),commits:e.YOg(e.Ikc({sha:e.YjP(),message:e.YjP()})),files:e.YOg(J),description:e.YjP().nullable(),commitType:e.YjP().optional(),manifest:Q.r.nullable(),
protectedPaths:e.YOg(e.YjP()).readonly(),isRed:e.zMY(),tries:e.YOg(x.ZS),ruledOut:e.YOg(e.YjP()),reviews:e.YOg(W.b3),tokens:e.aig()}),H=e.Ikc({patch:e.YjP(),tree:e.
YjP(),fixes:e.YOg(e.Ikc({item:e.YjP(),tool:e.k5n(G.It),paths:e.YOg(e.YjP()).readonly(),note:e.YjP(),leftOut:e.YOg(e.YjP()).readonly().optional(),isRegenerated:e.
zMY().optional(),proof:F.A_.optional()})).min(1),mergesBase:e.zMY().default(!1),passed:e.YOg(e.YjP()).default([]),doubts:e.YOg(e.YjP())}),et=e.Ikc({head:e.YjP(),
calls:e.YOg(ot.Vk),answer:e.L5J().optional(),change:H.optional(),held:H.optional(),description:e.Ikc({text:e.YjP(),items:e.YOg(e.YjP())}).optional(),tries:e.YOg(
x.pY).default([]),obstacle:x.zM.pick({what:!0,reason:!0,output:!0}).optional(),error:e.Ikc({kind:e.k5n(["outage","user","internal"]),message:e.YjP()}).optional()})}),
56977:((ft,tt,r)=>{r.d(tt,{I:()=>j,c:()=>q});var e=r(58302),x=r(55046),ot=r(76222),Q=r(58862),W=r(42694),J=r(21199),F=r(69677),G=r(63193),B=r(25768),z=r(50816),
V=r(2178),H=r(17739),et=r(67545),Z=r(15582),nt=r(80098);async function q(w,p,y){const{settings:L,pr:{snapshot:R}}=w,{record:u,manifest:c,gates:P,repairs:m}=p,T=y.
kind==="repair"?y.repairs.some(({tools:h})=>h.includes("agent")):y.kind!=="gate-run",$=(0,W.S)(L);return{task:y,manifest:c,...await j(w,p,y),head:R.head.sha,base:R.
base.sha,branches:{head:R.head.ref,base:R.base.ref},...await I(w,p,y),now:R.now,commits:R.commits.map(({sha:h,message:E})=>({sha:h,message:E})),description:await M(
w,p,y),commitType:(0,et.s)(R.pr.title),isRed:P.some(x.Ur)||m.some(({item:h})=>h.kind==="gate"),tries:u.tries.map(h=>h.tooling===$?h:{...h,failedTrees:[]}),ruledOut:u.
ruledOut,reviews:u.reviews,tokens:T?await D(w,u):0}}async function j({host:w,settings:p,pr:{snapshot:y}},{protectedPaths:L,rights:R},u){const{number:c,title:P,fork:m}=y.
pr,$=u.kind!=="gate-run"&&u.kind!=="reading"?await(0,J.UA)(w.github,c):[];return{settings:m?{...p,"pass-env":[]}:p,protectedPaths:L,files:$,isFork:m,whyNoMerge:k(
p,R),update:R.isDependencyPr?(0,G.P0)(P,$):void 0}}function k(w,{mayPush:p,isDependencyPr:y}){return y?e.BC:p?w["update-branch"]==="never"?"update-branch is nev\
er":w.merge==="rebase"?"PRs are merged by rebasing here":null:"the fork takes no push from here"}async function M(w,p,y){if(p.rights.isDependencyPr)return null;
const{author:L,id:R,body:u}=w.pr.snapshot.pr,c=(0,H.qJ)(u).trim();if(y.kind==="review")return y.args.descriptionTrusted?c:null;const P=y.kind==="repair"&&y.repairs.
some(V.W0),m=(0,ot.M)(p,w.pr.snapshot.pr)?.as==="hold";return!P||m||c.length>V.o1?null:(L.bot?(0,B.hV)(L):await(0,nt.A)(await w.needs(),{kind:"permission",args:{
login:L.login,text:R}}))?c:null}async function D(w,{spending:p}){const y={pr:w.pr.snapshot.pr.number,day:(0,z.kb)(w.host.github.now)},L=await(0,nt.A)(await w.needs(),
{kind:"tokens-elsewhere",args:y});return(0,Q.b)(w.settings,(0,Z.ky)(y.day,p),L??0).left}async function I({host:{github:w}},{greenJobs:p},y){const L=y.kind==="re\
pair"?y.repairs.map(({item:u})=>u):[],R={logs:{},greenJobs:[]};for(const{id:u}of L.flatMap(({replay:c})=>c?.job??[])){const c=await(0,F.I$)(w,u);c&&(R.logs[u]=c)}
for(const u of L.some(({kind:c})=>c==="finding"||c==="conflict")?p:[]){const c=await(0,F.I$)(w,u.id);c&&R.greenJobs.push({...u,log:c})}return R}}),76155:((ft,tt,r)=>{
r.r(tt),r.d(tt,{keepAnswer:()=>Pt,learnByWork:()=>Ct,publish:()=>Et,receive:()=>jt,recordTries:()=>rt,repairAndPush:()=>Rt,runUrlOf:()=>It});var e=r(49960);function x(t,n,a){
return Q(t.snapshot,n)&&ot(a,t.decision,n.decision)}function ot(t,n,a){const s=({gates:o},d)=>o.some(({finding:i})=>i?.source===d);return a.look.lastCommandAt===
n.look.lastCommandAt&&a.consent.withdrawnAt===n.consent.withdrawnAt&&a.consent.work===n.consent.work&&a.consent.forkCode===n.consent.forkCode&&t.every(o=>s(a,o)||
!s(n,o))}function Q(t,{snapshot:n,decision:a}){return n.head.sha===t.head.sha&&n.head.exists&&n.base.ref===t.base.ref&&(t.pr.autoMerge||!n.pr.autoMerge)&&!["ski\
pped","merged","closed"].includes(a.look.standing.status)&&!a.gates.some(({blocks:s,verdict:o})=>s==="branch"&&o!=="passed")}var W=r(42694),J=r(87206),F=r(32942),
G=r(17739),B=r(71670),z=r(94466),V=r(58302),H=r(35024),et=r(80156),Z=r(10579),nt=r(99362),q=r(88556),j=r(48),k=r(68641),M=r(21270),D=r(79797),I=r(20011),w=r(43844),
p=r(63676);async function y(t,n,a){const s=[];for(const{tool:o,result:d,item:i,...f}of n){const l=u(t,i,o);if(!l||d==="fixed"||d==="held")continue;const{reason:g,
feedback:v,output:O,patch:Y,failedTrees:A}=f;s.push((0,et.nK)(d)?await(0,k.iW)(t,l,{id:i,outcome:d,note:g,paths:[]},a):(0,H.xH)(l.item,o,d,{reason:g,feedback:v,
output:O,patch:Y,failedTrees:A}))}return s}const L=10;async function R(t,n,a){const{task:s,head:o,now:d}=t;switch(s.kind){case"repair":return;case"reading":{const i=M.
wh.safeParse(n).data?.items;return i&&s.args.posts.map(({id:f,by:l})=>{const[g,v]=i.filter(C=>C.id===f),{outcome:O="unclear",points:Y=[]}=v?{}:g??{},A=l==="bot"&&
O==="request"?Y.map(C=>(0,B.TN)(C,400)).filter(Boolean):[];return{post:f,at:d,as:O,points:A.length<=L?A:[]}})}case"gate-run":return D.VK[s.kind].safeParse(n).data;case"\
judgment":{const i=D.VK.judgment.safeParse(n).data,f=[];for(const{gate:l,digest:g}of i?s.args.gates:[]){const{passed:v=null,note:O=""}=i?.find(A=>A.gate===l.id)??
{},Y=await(0,nt.No)(t,O,{tree:o,mayLack:v!==!0});f.push({gate:l.id,digest:g,head:o,at:d,...Y?{passed:null,note:(0,B.em)(Y)}:{passed:v,note:O}})}return i&&f}case"\
review":{const i=D.VK.review.safeParse(n).data,f=i&&await(0,w.V)(t,i.summary,i.findings),l={head:o,at:d,digest:s.args.digest,description:(0,I.br)(a)};return i&&
{...i,...l,...f&&{failure:f,summary:"",findings:[],settled:[]}}}}}function u(t,n,a){return(0,p.u_)(t).find(({item:s,tools:o})=>s.id===n&&(o.includes(a)||a==="re\
play"&&s.replay))}async function c(t,n,a=n.head){const{checkout:s}=t,{merged:o,patch:d,tree:i,fixes:f}=n,l=o===null?null:await s.merge(n.head,o),g=l?.tree??a;if(await s.
importPatch(g,d).catch(C=>{if(C instanceof J.ad)throw C;return null})!==i)return{fixes:f,refusal:"the patch does not lead to what was verified"};const O=l&&o?await(0,q.
W0)({...t,base:o},{marked:g,conflicts:l.conflicts},i):{from:g,tree:i,patch:await s.patch(g,i)},Y=await(0,q.uC)(t,O),A=O.flaw??(0,q.II)(t,Y.filter(({verdict:C})=>C===
"refuse"));return A?{fixes:f,refusal:A}:{repair:n,doubts:(0,q.zM)(t,Y)}}async function P(t,n,{onto:a,isHeld:s}){const{checkout:o,head:d,settings:i,secrets:f}=t,
l=n.fixes.flatMap(S=>{const U=u(t,S.item,S.tool);return U?{...S,item:U.item,suggestion:U.suggestion}:[]}),g=l.map(({item:S,tool:U})=>(0,H.xH)(S,U,"fixed"));if(l.
length<n.fixes.length)return{fixes:g,refusal:"it claims work that was not ordered"};const v=l.some(({item:S})=>S.kind==="conflict");if(n.mergesBase&&!v&&t.whyNoMerge)
return{fixes:g,refusal:`it merges the base, though ${t.whyNoMerge}`};const O=v||n.mergesBase?t.base:null,Y=await c(t,{head:d,merged:O,patch:n.patch,tree:n.tree,
message:"",fixes:g},a);if("refusal"in Y)return Y;const A=O?(await o.merge(d,O)).tree:a,C=await o.patch(A,n.tree),K=C.map(({path:S})=>S),_=[];for(const{suggestion:S,
...U}of l){const mt=U.paths.filter(wt=>K.includes(wt));if(mt.length===0)return{fixes:g,refusal:"it claims a fix in a file that it does not change"};const gt=(0,B.
TN)(U.note,k.EI),xt=gt!==""&&!await(0,nt.No)(t,gt,{tree:n.tree,changed:K})?gt:(0,k.KT)(C.filter(({path:wt})=>mt.includes(wt)));_.push({...U,paths:mt,note:xt,passed:n.
passed,suggester:U.tool==="suggestion"?S?.author:void 0})}const it=_.flatMap(({tool:S,paths:U})=>(0,et.yx)(S)?U:[]),lt=[];for(const{item:S,proof:U}of _)S.kind===
"failure"&&U?.outcome!=="proven"&&lt.push(...await(0,j.J)(t,{from:A,tree:n.tree,item:S,written:it}));const dt=[...new Set([...Y.doubts,...(0,q.zM)(t,lt),...n.doubts.
map(S=>(0,B.TN)(S,400)),...m(t,_)])],Nt=[await o.treeOf(d)];return{repair:{...Y.repair,message:(0,Z.df)(_,{type:t.commitType,mergesBase:O!==null,signOff:i["sign\
-off"],secrets:f,isHeld:s||dt.length>0}),fixes:_.map(S=>(0,H.xH)(S.item,S.tool,"fixed",{reason:S.tool==="agent"?S.note:"",summary:(0,Z.O0)(S),failedTrees:S.item.
kind==="failure"||S.item.kind==="gate"?Nt:[]}))},doubts:s&&dt.length===0?["the work asked for a look"]:dt}}function m(t,n){const a=({item:o,tool:d})=>u(t,o.id,d)?.
guidance==="",s=n.some(o=>o.proof?.outcome!=="proven"&&a(o));return[...t.update&&s?[`it is not proven, and ${V.BC}`]:[],...t.settings.fixes==="offer"?["the sett\
ings say \u201Cfixes: offer\u201D"]:[]]}async function T({checkout:t},{repair:n}){const{head:a,merged:s,tree:o,message:d}=n,i=s===null?void 0:(await t.changes((await t.
merge(a,s)).tree,o)).map(({path:g})=>g),f=s===null?[a]:[a,s];return{sha:await t.commit(o,f,d),tree:o,parents:f,message:d,files:await t.patch(a,o,i),diff:await t.
diff(a,o,i)}}var $=r(55046),h=r(2178);const E="The description is corrected.";async function b(t,{scope:n,before:a,tree:s},{text:o,items:d}){const i=(0,p.u_)(n).
filter(h.W0),f=n.description;if(f===null||i.length===0)return[];const l=(it,lt)=>i.filter(({item:dt})=>d.includes(dt.id)).map(({item:dt})=>(0,H.xH)(dt,"agent",it,
{reason:lt})),g=(0,h.C8)(f,o);if(g)return l("rejected",g);if((0,h.cZ)(f,o)){const{editedAt:it=0}=a.snapshot.pr;return i.every(({item:lt})=>it>=(lt.askedAt??1/0))?
l("answered",E):l("rejected","it left the description as it was")}const v=o.split(`
`).filter(it=>!f.includes(it.trim()));if(await(0,nt.No)(n,v.join(`
`),{tree:s}))return l("rejected","its description named a file, line or commit that does not exist");if(n.settings.fixes==="offer")return l("stuck","the setting\
s say \u201Cfixes: offer\u201D, so a person has to edit the description");await t.pr.readAgain();const O={decision:await(0,z.n)(t),snapshot:t.pr.snapshot};if(!x(
a,O,d))return[];const{body:Y}=O.snapshot.pr;if((0,G.qJ)(Y).trim()!==f)return l("rejected","someone edited the description meanwhile");const A=(0,G.ZE)(Y),C=A===
null?o.trim():(0,G.iG)(o.trim(),A),{outcome:K,detail:_}=await t.performer.perform((0,$.QZ)(O,"correct the description",{kind:"edit-description",body:C},[f,o]),O.
snapshot);return K==="done"||K==="shadowed"?l("answered",E):K==="refused"?l("stuck",`GitHub refused the description: ${_}`):[]}var N=r(82250),st=r(95243);function at({
path:t,added:n,removed:a},s,o){const[d,i]=[s.split(`
`),o.split(`
`)],[f,l]=[n,a].map(v=>new Set(v.map(({number:O})=>O))),g=[];for(let[v,O]=[1,1];v<=d.length;v++,O++){const[Y,A]=[v,O];for(;l?.has(v);)v++;for(;f?.has(O);)O++;const C=i.
slice(A-1,O-1);if(v>Y)g.push({path:t,startLine:Y,line:v-1,lines:C});else if(C.length>0){const K=Math.max(1,v-1),_=d[K-1]??"";g.push({path:t,startLine:K,line:K,lines:v>
1?[_,...C]:[...C,_]})}}return(0,st.EB)(s,g)===o?g:null}function ct({startLine:t,line:n},a){return(0,N.Hs)(a).some(({newStart:s,newLines:o})=>t>=s&&n<s+o)}var X=r(
54285),ut=r(85177);const ht=6e4;function vt({marker:t,summaries:n},a){return(0,X.qN)(`Here is a fix for ${(0,B.h0)(t.head)}, which could not be pushed to the fo\
rk. ${a}`,(0,X.e5)([...new Set(n)].slice(0,10).map(s=>(0,X.WG)(s))))}function Tt(t,n){const a=n.length>1?"Please commit all suggestions as one batch.":"Please c\
ommit the suggestion.";return{kind:"suggest",body:(0,ut.Pe)(t.marker,vt(t,a)),comments:n.map(({lines:s,...o})=>({...o,body:(0,ut.Pe)(t.marker,s.length>0?(0,X.OF)(
`${s.join(`
`)}
`,"suggestion"):"```suggestion\n```")}))}}function At(t,n,a){const s=a?`git apply --index <<'END'
${Buffer.from(n,"base64").toString()}END`:`base64 -d <<'END' | git apply --index
${n.replace(/.{1,76}/g,`$&
`)}END`;if(s.length>ht)return null;const d=(0,X.qN)(vt(t,"Please run this on your branch, then commit and push."),(0,X.OF)(s,a?"diff":"sh"));return{kind:"commen\
t",body:(0,ut.Pe)(t.marker,d)}}var St=r(99690);const Dt=10;async function $t(t,n,{head:a,merged:s,tree:o,fixes:d}){if(s!==null)return!1;const i={marker:{kind:"o\
ffer",head:a,items:d.map(({item:Y})=>Y)},summaries:d.flatMap(({summary:Y})=>Y??[])},f=await n.checkout.exportPatch(a,o),l=Buffer.from(f,"base64").toString(),g=!/[\r\0\ufffd]|^GIT binary patch/m.
test(l)&&!(0,X.b6)(l)&&(0,St.E$)(l,n.secrets)===l,v=g&&!/^old mode/m.test(l)?await bt(n,o):null,O=[v&&Tt(i,v),At(i,f,g)];for(const Y of O.filter(A=>A!==null)){const A=(0,$.
QZ)(t.pr,"give the fix to the author",Y,[a,o]),{outcome:C}=await t.performer.perform(A,t.pr.snapshot);if(C!=="refused")return!0}return!1}async function bt({checkout:t,
head:n,files:a},s){const o=[];for(const d of await t.patch(n,s)){const[i,f]=[await t.read(n,d.path),await t.read(s,d.path)],l=a.find(({path:v})=>v===d.path)?.patch,
g=i&&f&&d.mode!=="120000"&&at(d,i.toString(),f.toString());if(!l||!g||!g.every(v=>ct(v,l)))return null;o.push(...g)}return o.length<=Dt?o:null}var yt=r(56977);async function Ct(t,n,a){
const s=await(0,yt.c)(t,n,a),o=await Ot(t,n,s);o&&await Pt(t,a,{order:s,result:o})}async function Pt(t,n,{order:a,result:s}){const o=await pt(t,a,n.kind==="judg\
ment"||n.kind==="review"),d=a.description??(0,G.qJ)(t.pr.snapshot.pr.body).trim(),i=await R(o,s.answer,d);i!==void 0&&(0,z.k)(t,n,i)}async function Rt(t,n){const{
release:a,repairs:s}=n,o=await(0,yt.c)(t,n,{kind:"repair",repairs:a?[]:s});if(a){const i=await pt(t,o);return Mt(t,{scope:i,decision:n},await c(i,a))}const d=await Ot(
t,n,o);return d&&Et(t,n,{order:o,result:d})}async function Ot(t,{rights:n},a){if(n.worksApart)throw new Error("This work must not run beside a token that can wr\
ite.");return jt(t,a,await(await t.worker()).carryOut(a))}const Lt={outage:J.ad,user:J.yo,internal:Error};function jt(t,n,a){const s=F.O.parse(a);for(const d of s.
calls)t.record({type:"model-call",...d});if(s.error)throw new Lt[s.error.kind](s.error.message);if(s.head!==n.head)return null;const{obstacle:o}=s;return o&&t.obstruct(
o.what,o.reason,o.output),s}async function pt(t,n,a=!0){const s=await t.clone();return a&&await s.fetch(n.head),{...n,checkout:s,secrets:t.host.secrets}}async function Et(t,n,{
order:a,result:s}){const{snapshot:o}=t.pr,d=await pt(t,a),i=s.change&&await P(d,s.change,{onto:a.head,isHeld:!1}),f=i&&"repair"in i?i.repair.tree:a.head;if(rt(t,
await y(d,s.tries,f)),i&&"doubts"in i&&i.doubts.length>0)return kt(t,i,a.head),null;const l=i?await Mt(t,{scope:d,decision:n},i):null;if(s.held&&(l||!i)&&kt(t,await P(
d,s.held,{onto:f,isHeld:!0}),l??a.head),s.description&&!s.held&&(l||!i)){const g={...o.head,sha:l??a.head},v={decision:n,snapshot:{...o,head:g}};rt(t,await b(t,
{scope:d,before:v,tree:f},s.description))}return l}function kt(t,n,a){if("refusal"in n){Yt(t,n);return}const{repair:s,doubts:o}=n,d=Number.parseInt(t.host.run);
t.record({type:"held",repair:{...s,head:a},reasons:[...o],heldAt:t.pr.snapshot.now,runUrl:Number.isNaN(d)?void 0:It(t.pr.snapshot,d)}),rt(t,s.fixes.map(i=>({...i,
result:"held",reason:(0,B.c3)(o,3),summary:void 0})))}function Yt(t,{fixes:n,refusal:a}){rt(t,n.map(s=>({...s,result:"stuck",reason:a,summary:void 0})))}function rt(t,n,a=null){
const s=(0,W.S)(t.settings);for(const o of n)t.record({type:"attempt",...o,tooling:s,commit:a})}async function Mt(t,{scope:n,decision:a},s){if("refusal"in s)return Yt(
t,s),null;const{pr:o,performer:d}=t,{head:i,fixes:f}=s.repair,l=await T(n,s),g={snapshot:o.snapshot,decision:a};await o.readAgain();const v={decision:await(0,z.
n)(t),snapshot:o.snapshot};if(!x(g,v,f.map(({item:K})=>K)))return null;const O=`push \u201C${(0,B.TN)(l.message.split(`
`,1).join(""))}\u201D`,Y={write:{kind:"push",commit:l},key:`push:${i}:${l.tree}`,head:i,summary:O},{outcome:A,detail:C}=v.decision.rights.mayPush?await d.perform(
Y,o.snapshot):{outcome:"refused",detail:"The fork takes no push from here."};return A==="refused"&&!(n.isFork&&await $t(t,n,s.repair))&&t.obstruct("push",`GitHu\
b refused the push: ${C}`,l.diff.slice(0,2e4)),A==="done"&&rt(t,f,C),A==="shadowed"&&(rt(t,f,l.sha),await d.performAll((0,e.N)(t.inputs,l).map(K=>[{...K,head:i}]),
o.snapshot)),A==="done"?C:null}function It({pr:t},n){return t.url.replace(/\/pull\/\d+$/,`/actions/runs/${n}`)}})};
