"use strict";export const id=155,ids=[155],modules={21199:((ft,tt,r)=>{r.d(tt,{xg:()=>Z,kN:()=>et,Ls:()=>ot,UA:()=>H});var e=r(2503),B=r(82250),st=r(71670),Q=r(81976);function W(j,k){
const M=new Map(j.map(f=>[f.path,f])),$=new Map(k.map(f=>[f.path,f]));let u=0;for(const f of new Set([...M.keys(),...$.keys()])){const[L,A]=[M.get(f),$.get(f)];
if(L&&L.blob===A?.blob)continue;const S=L?.patch===null||A?.patch===null;if(S&&(0,Q.KJ)(f))return null;u+=S?1:V(G(L),G(A))}const w=k.filter(({path:f})=>!M.has(f)&&
(0,Q.KJ)(f)).length;return{lines:u,newCodeFiles:w}}function G(j){const{added:k,removed:M}=(0,B.FS)(j?.patch??"");return[...M.map(({text:$})=>`-${$}`),...k.map(({
text:$})=>`+${$}`)]}function V(j,k){const M=new Map;for(const u of j)M.set(u,(M.get(u)??0)+1);for(const u of k)M.set(u,(M.get(u)??0)-1);return(0,st.cz)([...M.values()].
map(Math.abs))||j.filter((u,w)=>u!==k[w]).length}const z=300,x={added:"added",removed:"deleted"},F=e.Ikc({filename:e.YjP(),previous_filename:e.YjP().optional(),
status:e.YjP(),sha:e.YjP().nullable(),patch:e.YjP().optional()}).transform(({filename:j,previous_filename:k,status:M,sha:$,patch:u})=>({path:j,from:k,blob:$,patch:u??
null,change:x[M]??"modified"})),q=e.Ikc({files:e.YOg(F).default([])}).transform(({files:j})=>j);function H(j,k){return j.list("GET /pulls/{pr}/files",{pr:k},e.YOg(
F))}async function et(j,k){return(await j.list("GET /commits/{sha}",{sha:k},q)).flatMap(({path:$,from:u,change:w,patch:f})=>{const L={path:$,change:w,mode:"1006\
44",binary:f===null&&!u,...(0,B.FS)(f??"")};return u?[{...L,path:u,change:"deleted",added:[],removed:[]},L]:[L]})}function J(j,k,M){return j.find("GET /compare/\
{range}",{range:k,per_page:1},M)}async function ot(j,{base:k,from:M,to:$}){const u=await J(j,`${k}...${M}`,q),w=await J(j,`${k}...${$}`,q);return!u||!w||Math.max(
u.length,w.length)>=z?null:W(u,w)}async function Z(j,{head:k,base:M}){return((await J(j,`${M}...${k}`,e.Ikc({behind_by:e.aig()})))?.behind_by??0)>0}}),69677:((ft,tt,r)=>{
r.d(tt,{iS:()=>w,WN:()=>M,L3:()=>S,I$:()=>u});var e=r(2503),B=r(96510),st=r(95868);const Q=/^##\[group\]Run (.*)/,W=/^(with|env):$/,G=/^ {2}([\w.-]+):(?: (.*))?$/,
V=/^(Post job cleanup\.|Cleaning up orphan processes)$/,z=/^##\[group\](Starting .* (service|job) container|Starting job container|Create local container network)/,
x=[/hostedtoolcache[/\\][\w-]+[/\\](\d+\.\d+\.\d+)/,/^(?:Successfully set up \w+ \(|node: v|go version go)(\d+\.\d+\.\d+)/],F={steps:200,headerLines:500};async function q(l){
const h={system:"",hasContainers:!1,steps:[]};let y=null,[v,I]=["",!1];const E=new st.g(O=>{I||=V.test(O),!I&&(Q.test(O)?y=[O]:y&&O==="##[endgroup]"?(h.steps.length<
F.steps&&h.steps.push(...et(y)),y=null):y&&!O.startsWith("##[")&&y.length<F.headerLines?y.push(O):(y=null,H(h,O,v)),v=O)});for await(const O of l)E.write(O);return E.
endLine(),h}function H(l,h,y){const v=l.steps.at(-1);if(!v){(y==="##[group]Operating System"||h.startsWith("Image: "))&&(l.system=`${l.system} ${h}`.trim()),l.hasContainers||=
z.test(h);return}v.failed||=v.uses?h.startsWith("##[error]"):/^##\[error\](Process completed with exit code|.* has timed out)/.test(h),v.uses&&(v.version=x.map(
I=>I.exec(h)?.[1]).find(Boolean)??v.version)}function et([l="",...h]){const y=Q.exec(l)?.[1]?.trim()??"",v=h.findIndex(C=>/^shell: .*\{0\}/.test(C)),I=v<0&&/^(\.\/\S*|docker:\/\/\S+|[\w.-]+\/\S+@\S+)$/.
test(y)&&W.test(h[0]??"env:");if(!I&&v<1)return[];const E={};let[O,T]=[{},""];for(const C of h.slice(v+1)){const[,N,nt=""]=G.exec(C)??[];W.test(C)?O=E[C]={}:N?O[T=
N]=nt:O[T]=`${O[T]??""}
${C}`}return[{uses:I?y:"",script:h.slice(0,Math.max(0,v)).join(`
`),shell:h[v]?.slice(7)??"",with:E["with:"]??{},env:E["env:"]??{},failed:!1}]}var J=r(87206),ot=r(79797),Z=r(50816),j=r(1281);const k=2*Z.pY;async function M(l,h){
const{job:y,endedAt:v}=h;if(y===null)return{...await A(l,h),expired:!1};const I=await $(l,y,B.h4);if(!I){const T=await A(l,h),C=T.kind!=="code";if(!C&&v!==null&&
l.now<v+k)throw new J.ad("GitHub does not have a failed job's log yet.");return{...T,expired:!C}}const E=I.kind==="cancelled"?await A(l,h):null,O=E?.cause?{kind:E.
kind,cause:E.cause}:{};return{...I,...O,expired:!1}}async function $(l,h,y){const v=await l.download("GET /actions/jobs/{job}/logs",{job:h});return v?.body?y(v.
body.pipeThrough(new TextDecoderStream)).catch(I=>{throw new J.ad(`A job's log broke off: ${(0,J.bD)(I)}`)}):null}function u(l,h){return $(l,h,q)}async function w(l,{
job:h,name:y,workflow:v}){const E=(await l.list("GET /actions/workflows/{workflow}/runs",{workflow:v,status:"success"},j.QX,1)).filter(({fork:N})=>!N).sort((N,nt)=>nt.
run.id-N.run.id)[0],O=E&&(await(0,j.RI)(l,E.run.id)).find(N=>N.name===y&&N.state==="passed"),T=O&&await $(l,O.id,B.G4),C=T&&await $(l,h,N=>(0,B.h4)(N,T));return C?
{kind:C.kind,cause:C.cause}:null}const f=e.Ikc({path:e.YjP(),start_line:e.aig(),annotation_level:e.YjP().nullable(),message:e.YjP().nullable()}),L=e.Ikc({output:e.
Ikc({summary:e.YjP().nullable()})});async function A(l,{check:h,job:y,summary:v}){if(h===null)return(0,B.qR)(v);const I="GET /check-runs/{check}",E=await l.list(
`${I}/annotations`,{check:h},e.YOg(f),1),O=y===null?await l.find(I,{check:h},L):null,T=ct=>E.filter(({annotation_level:X})=>X===ct).map(({path:X,start_line:ut,message:ht})=>X===
".github"?ht:`${X}:${ut}: ${ct==="failure"?"error: ":""}${ht??""}`),C=ct=>(0,B.qR)([v,O?.output.summary,...ct].filter(Boolean).join(`
`)),[N,nt]=[T("failure"),T("warning")],at=C(N);return N.length===0&&nt.length>0?{...at,excerpt:C(nt).excerpt}:at}async function S(l,{pr:h,since:y,at:v}){const I=(await(0,j.
v)(l,{event:"merge_group"})).filter(({branch:T})=>T?.includes(`/pr-${h}-`)).filter(({run:T})=>T.createdAt>=y&&T.createdAt<=v).sort((T,C)=>C.run.id-T.run.id),E=I.
filter(({branch:T})=>T===I[0]?.branch),O=[];for(const{run:T}of E.filter(C=>C.run.state!=="passed")){const C=await(0,j.RI)(l,T.id);for(const{id:N,name:nt}of C.filter(
({state:at})=>at==="failed")){const at=await M(l,(0,ot.zY)(N));O.push({name:nt,run:T,diagnosis:at})}}return O}}),32942:((ft,tt,r)=>{r.d(tt,{D:()=>q,O:()=>et});var e=r(
2503),B=r(35024),st=r(4165),Q=r(89452),W=r(79797);const G=e.Ikc({path:e.YjP(),from:e.YjP().optional(),blob:e.YjP().nullable(),patch:e.YjP().nullable()});var V=r(
91159),z=r(80156),x=r(34692);const F=e.gMt("kind",[e.Ikc({kind:e.euz("repair"),repairs:e.YOg(z.TG).readonly()}),e.Ikc({kind:e.euz("gate-run"),args:W.r2["gate-ru\
n"]}),e.Ikc({kind:e.euz("judgment"),args:W.r2.judgment}),e.Ikc({kind:e.euz("reading"),args:W.r2.reading}),e.Ikc({kind:e.euz("review"),args:W.r2.review})]),q=e.Ikc(
{task:F,settings:x.dP,head:e.YjP(),base:e.YjP(),branches:e.Ikc({head:e.YjP(),base:e.YjP()}),isFork:e.zMY(),whyNoMerge:e.YjP().nullable(),update:e.Ikc({title:e.YjP(),
dependencies:e.YOg(e.Ikc({name:e.YjP(),from:e.YjP().optional(),to:e.YjP().optional()}))}).optional(),logs:e.g1P(e.YjP(),V.J8),greenJobs:e.YOg(V.vE.extend({log:V.
J8})),now:e.aig(),commits:e.YOg(e.Ikc({sha:e.YjP(),message:e.YjP()})),files:e.YOg(G),description:e.YjP().nullable(),commitType:e.YjP().optional(),manifest:Q.r.nullable(),
protectedPaths:e.YOg(e.YjP()).readonly(),isRed:e.zMY(),tries:e.YOg(B.ZS),ruledOut:e.YOg(e.YjP()),reviews:e.YOg(W.b3),tokens:e.aig()}),H=e.Ikc({patch:e.YjP(),tree:e.
YjP(),fixes:e.YOg(e.Ikc({item:e.YjP(),tool:e.k5n(z.It),paths:e.YOg(e.YjP()).readonly(),note:e.YjP(),leftOut:e.YOg(e.YjP()).readonly().optional(),isRegenerated:e.
zMY().optional(),proof:V.A_.optional()})).min(1),mergesBase:e.zMY().default(!1),passed:e.YOg(e.YjP()).default([]),doubts:e.YOg(e.YjP())}),et=e.Ikc({head:e.YjP(),
calls:e.YOg(st.Vk),answer:e.L5J().optional(),change:H.optional(),held:H.optional(),description:e.Ikc({text:e.YjP(),items:e.YOg(e.YjP())}).optional(),tries:e.YOg(
B.pY).default([]),obstacle:B.zM.pick({what:!0,reason:!0,output:!0}).optional(),error:e.Ikc({kind:e.k5n(["outage","user","internal"]),message:e.YjP()}).optional()})}),
56977:((ft,tt,r)=>{r.d(tt,{I:()=>Z,c:()=>ot});var e=r(58302),B=r(55046),st=r(58862),Q=r(42694),W=r(21199),G=r(69677),V=r(63193),z=r(25768),x=r(50816),F=r(2178),
q=r(17739),H=r(67545),et=r(15582),J=r(80098);async function ot(u,w,f){const{settings:L,pr:{snapshot:A}}=u,{record:S,manifest:l,gates:h,repairs:y}=w,v=f.kind==="\
repair"?f.repairs.some(({tools:E})=>E.includes("agent")):f.kind!=="gate-run",I=(0,Q.S)(L);return{task:f,manifest:l,...await Z(u,w,f),head:A.head.sha,base:A.base.
sha,branches:{head:A.head.ref,base:A.base.ref},...await $(u,w,f),now:A.now,commits:A.commits.map(({sha:E,message:O})=>({sha:E,message:O})),description:w.rights.
isDependencyPr?null:await k(u,f),commitType:(0,H.s)(A.pr.title),isRed:h.some(B.Ur)||y.some(({item:E})=>E.kind==="gate"),tries:S.tries.map(E=>E.tooling===I?E:{...E,
failedTrees:[]}),ruledOut:S.ruledOut,reviews:S.reviews,tokens:v?await M(u,S):0}}async function Z({host:u,settings:w,pr:{snapshot:f}},{protectedPaths:L,rights:A},S){
const{number:l,title:h,fork:y}=f.pr,I=S.kind!=="gate-run"&&S.kind!=="reading"?await(0,W.UA)(u.github,l):[];return{settings:y?{...w,"pass-env":[]}:w,protectedPaths:L,
files:I,isFork:y,whyNoMerge:j(w,A),update:A.isDependencyPr?(0,V.P)(h,I):void 0}}function j(u,{mayPush:w,isDependencyPr:f}){return f?e.BC:w?u["update-branch"]===
"never"?"update-branch is never":u.merge==="rebase"?"PRs are merged by rebasing here":null:"the fork takes no push from here"}async function k(u,w){const{author:f,
id:L,body:A}=u.pr.snapshot.pr,S=(0,q.qJ)(A).trim();return w.kind==="review"?w.args.descriptionTrusted?S:null:!(w.kind==="repair"&&w.repairs.some(F.W0))||S.length>
F.o1?null:(f.bot?(0,z.hV)(f):await(0,J.A)(await u.needs(),{kind:"permission",args:{login:f.login,text:L}}))?S:null}async function M(u,{spending:w}){const f={pr:u.
pr.snapshot.pr.number,day:(0,x.kb)(u.host.github.now)},L=await(0,J.A)(await u.needs(),{kind:"tokens-elsewhere",args:f});return(0,st.b)(u.settings,(0,et.ky)(f.day,
w),L??0).left}async function $({host:{github:u}},{greenJobs:w},f){const L=f.kind==="repair"?f.repairs.map(({item:S})=>S):[],A={logs:{},greenJobs:[]};for(const{id:S}of L.
flatMap(({replay:l})=>l?.job??[])){const l=await(0,G.I$)(u,S);l&&(A.logs[S]=l)}for(const S of L.some(({kind:l})=>l==="finding"||l==="conflict")?w:[]){const l=await(0,G.
I$)(u,S.id);l&&A.greenJobs.push({...S,log:l})}return A}}),76155:((ft,tt,r)=>{r.r(tt),r.d(tt,{keepAnswer:()=>Pt,learnByWork:()=>Ct,publish:()=>Et,receive:()=>jt,
recordTries:()=>rt,repairAndPush:()=>Rt,runUrlOf:()=>It});var e=r(49960);function B(t,n,a){return Q(t.snapshot,n)&&st(a,t.decision,n.decision)}function st(t,n,a){
const s=({gates:o},d)=>o.some(({finding:i})=>i?.source===d);return a.look.lastCommandAt===n.look.lastCommandAt&&a.consent.withdrawnAt===n.consent.withdrawnAt&&a.
consent.work===n.consent.work&&a.consent.forkCode===n.consent.forkCode&&t.every(o=>s(a,o)||!s(n,o))}function Q(t,{snapshot:n,decision:a}){return n.head.sha===t.
head.sha&&n.head.exists&&n.base.ref===t.base.ref&&(t.pr.autoMerge||!n.pr.autoMerge)&&!["skipped","merged","closed"].includes(a.look.standing.status)&&!a.gates.some(
({blocks:s,verdict:o})=>s==="branch"&&o!=="passed")}var W=r(42694),G=r(87206),V=r(32942),z=r(17739),x=r(71670),F=r(94466),q=r(58302),H=r(35024),et=r(80156),J=r(
10579),ot=r(99362),Z=r(88556),j=r(48),k=r(68641),M=r(21270),$=r(79797),u=r(20011),w=r(43844),f=r(63676);async function L(t,n,a){const s=[];for(const{tool:o,result:d,
item:i,...p}of n){const c=l(t,i,o);if(!c||d==="fixed"||d==="held")continue;const{reason:m,feedback:g,output:P,patch:Y,failedTrees:D}=p;s.push((0,et.nK)(d)?await(0,k.
iW)(t,c,{id:i,outcome:d,note:m,paths:[]},a):(0,H.xH)(c.item,o,d,{reason:m,feedback:g,output:P,patch:Y,failedTrees:D}))}return s}const A=10;async function S(t,n,a){
const{task:s,head:o,now:d}=t;switch(s.kind){case"repair":return;case"reading":{const i=M.wh.safeParse(n).data?.items;return i&&s.args.posts.map(({id:p,by:c})=>{
const[m,g]=i.filter(R=>R.id===p),{outcome:P="unclear",points:Y=[]}=g?{}:m??{},D=c==="bot"&&P==="request"?Y.map(R=>(0,x.TN)(R,400)).filter(Boolean):[];return{post:p,
at:d,as:P,points:D.length<=A?D:[]}})}case"gate-run":return $.VK[s.kind].safeParse(n).data;case"judgment":{const i=$.VK.judgment.safeParse(n).data,p=[];for(const{
gate:c,digest:m}of i?s.args.gates:[]){const{passed:g=null,note:P=""}=i?.find(D=>D.gate===c.id)??{},Y=await(0,ot.No)(t,P,{tree:o,mayLack:g!==!0});p.push({gate:c.
id,digest:m,head:o,at:d,...Y?{passed:null,note:(0,x.em)(Y)}:{passed:g,note:P}})}return i&&p}case"review":{const i=$.VK.review.safeParse(n).data,p=i&&await(0,w.V)(
t,i.summary,i.findings),c={head:o,at:d,digest:s.args.digest,description:(0,u.br)(a)};return i&&{...i,...c,...p&&{failure:p,summary:"",findings:[],settled:[]}}}}}
function l(t,n,a){return(0,f.u_)(t).find(({item:s,tools:o})=>s.id===n&&(o.includes(a)||a==="replay"&&s.replay))}async function h(t,n,a=n.head){const{checkout:s}=t,
{merged:o,patch:d,tree:i,fixes:p}=n,c=o===null?null:await s.merge(n.head,o),m=c?.tree??a;if(await s.importPatch(m,d).catch(R=>{if(R instanceof G.ad)throw R;return null})!==
i)return{fixes:p,refusal:"the patch does not lead to what was verified"};const P=c&&o?await(0,Z.W0)({...t,base:o},{marked:m,conflicts:c.conflicts},i):{from:m,tree:i,
patch:await s.patch(m,i)},Y=await(0,Z.uC)(t,P),D=P.flaw??(0,Z.II)(t,Y.filter(({verdict:R})=>R==="refuse"));return D?{fixes:p,refusal:D}:{repair:n,doubts:(0,Z.zM)(
t,Y)}}async function y(t,n,{onto:a,isHeld:s}){const{checkout:o,head:d,settings:i,secrets:p}=t,c=n.fixes.flatMap(b=>{const U=l(t,b.item,b.tool);return U?{...b,item:U.
item,suggestion:U.suggestion}:[]}),m=c.map(({item:b,tool:U})=>(0,H.xH)(b,U,"fixed"));if(c.length<n.fixes.length)return{fixes:m,refusal:"it claims work that was \
not ordered"};const g=c.some(({item:b})=>b.kind==="conflict");if(n.mergesBase&&!g&&t.whyNoMerge)return{fixes:m,refusal:`it merges the base, though ${t.whyNoMerge}`};
const P=g||n.mergesBase?t.base:null,Y=await h(t,{head:d,merged:P,patch:n.patch,tree:n.tree,message:"",fixes:m},a);if("refusal"in Y)return Y;const D=P?(await o.merge(
d,P)).tree:a,R=await o.patch(D,n.tree),K=R.map(({path:b})=>b),_=[];for(const{suggestion:b,...U}of c){const mt=U.paths.filter(wt=>K.includes(wt));if(mt.length===
0)return{fixes:m,refusal:"it claims a fix in a file that it does not change"};const gt=(0,x.TN)(U.note,k.EI),Bt=gt!==""&&!await(0,ot.No)(t,gt,{tree:n.tree,changed:K})?
gt:(0,k.KT)(R.filter(({path:wt})=>mt.includes(wt)));_.push({...U,paths:mt,note:Bt,passed:n.passed,suggester:U.tool==="suggestion"?b?.author:void 0})}const it=_.
flatMap(({tool:b,paths:U})=>(0,et.yx)(b)?U:[]),lt=[];for(const{item:b,proof:U}of _)b.kind==="failure"&&U?.outcome!=="proven"&&lt.push(...await(0,j.J)(t,{from:D,
tree:n.tree,item:b,written:it}));const dt=[...new Set([...Y.doubts,...(0,Z.zM)(t,lt),...n.doubts.map(b=>(0,x.TN)(b,400)),...v(t,_)])],Nt=[await o.treeOf(d)];return{
repair:{...Y.repair,message:(0,J.df)(_,{type:t.commitType,mergesBase:P!==null,signOff:i["sign-off"],secrets:p,isHeld:s||dt.length>0}),fixes:_.map(b=>(0,H.xH)(b.
item,b.tool,"fixed",{reason:b.tool==="agent"?b.note:"",summary:(0,J.O0)(b),failedTrees:b.item.kind==="failure"||b.item.kind==="gate"?Nt:[]}))},doubts:s&&dt.length===
0?["the work asked for a look"]:dt}}function v(t,n){const a=({item:o,tool:d})=>l(t,o.id,d)?.guidance==="",s=n.some(o=>o.proof?.outcome!=="proven"&&a(o));return[
...t.update&&s?[`it is not proven, and ${q.BC}`]:[],...t.settings.fixes==="offer"?["the setting fixes is offer"]:[]]}async function I({checkout:t},{repair:n}){const{
head:a,merged:s,tree:o,message:d}=n,i=s===null?void 0:(await t.changes((await t.merge(a,s)).tree,o)).map(({path:m})=>m),p=s===null?[a]:[a,s];return{sha:await t.
commit(o,p,d),tree:o,parents:p,message:d,files:await t.patch(a,o,i),diff:await t.diff(a,o,i)}}var E=r(55046),O=r(2178);const T="The description is corrected.";async function C(t,{
scope:n,before:a,tree:s},{text:o,items:d}){const i=(0,f.u_)(n).filter(O.W0),p=n.description;if(p===null||i.length===0)return[];const c=(it,lt)=>i.filter(({item:dt})=>d.
includes(dt.id)).map(({item:dt})=>(0,H.xH)(dt,"agent",it,{reason:lt})),m=(0,O.C8)(p,o);if(m)return c("rejected",m);if((0,O.cZ)(p,o)){const{editedAt:it=0}=a.snapshot.
pr;return i.every(({item:lt})=>it>=(lt.askedAt??1/0))?c("answered",T):c("rejected","it left the description as it was")}const g=o.split(`
`).filter(it=>!p.includes(it.trim()));if(await(0,ot.No)(n,g.join(`
`),{tree:s}))return c("rejected","its description named a file, line or commit that does not exist");await t.pr.readAgain();const P={decision:await(0,F.n)(t),snapshot:t.
pr.snapshot};if(!B(a,P,d))return[];const{body:Y}=P.snapshot.pr;if((0,z.qJ)(Y).trim()!==p)return c("rejected","someone edited the description meanwhile");const D=(0,z.
ZE)(Y),R=D===null?o.trim():(0,z.iG)(o.trim(),D),{outcome:K,detail:_}=await t.performer.perform((0,E.QZ)(P,"correct the description",{kind:"edit-description",body:R},
[p,o]),P.snapshot);return K==="done"||K==="shadowed"?c("answered",T):K==="refused"?c("stuck",`GitHub refused the description: ${_}`):[]}var N=r(82250),nt=r(95243);
function at({path:t,added:n,removed:a},s,o){const[d,i]=[s.split(`
`),o.split(`
`)],[p,c]=[n,a].map(g=>new Set(g.map(({number:P})=>P))),m=[];for(let[g,P]=[1,1];g<=d.length;g++,P++){const[Y,D]=[g,P];for(;c?.has(g);)g++;for(;p?.has(P);)P++;const R=i.
slice(D-1,P-1);if(g>Y)m.push({path:t,startLine:Y,line:g-1,lines:R});else if(R.length>0){const K=Math.max(1,g-1),_=d[K-1]??"";m.push({path:t,startLine:K,line:K,lines:g>
1?[_,...R]:[...R,_]})}}return(0,nt.EB)(s,m)===o?m:null}function ct({startLine:t,line:n},a){return(0,N.Hs)(a).some(({newStart:s,newLines:o})=>t>=s&&n<s+o)}var X=r(
54285),ut=r(85177);const ht=6e4;function vt({marker:t,summaries:n},a){return(0,X.qN)(`Here is a fix for ${(0,x.h0)(t.head)}, which could not be pushed to the fo\
rk. ${a}`,(0,X.e5)([...new Set(n)].slice(0,10).map(s=>(0,X.WG)(s))))}function Tt(t,n){const a=n.length>1?"Please commit all suggestions as one batch.":"Please c\
ommit the suggestion.";return{kind:"suggest",body:(0,ut.Pe)(t.marker,vt(t,a)),comments:n.map(({lines:s,...o})=>({...o,body:(0,ut.Pe)(t.marker,s.length>0?(0,X.OF)(
`${s.join(`
`)}
`,"suggestion"):"```suggestion\n```")}))}}function At(t,n,a){const s=a?`git apply --index <<'END'
${Buffer.from(n,"base64").toString()}END`:`base64 -d <<'END' | git apply --index
${n.replace(/.{1,76}/g,`$&
`)}END`;if(s.length>ht)return null;const d=(0,X.qN)(vt(t,"Please run this on your branch, then commit and push."),(0,X.OF)(s,a?"diff":"sh"));return{kind:"commen\
t",body:(0,ut.Pe)(t.marker,d)}}var St=r(99690);const Dt=10;async function bt(t,n,{head:a,merged:s,tree:o,fixes:d}){if(s!==null)return!1;const i={marker:{kind:"o\
ffer",head:a,items:d.map(({item:Y})=>Y)},summaries:d.flatMap(({summary:Y})=>Y??[])},p=await n.checkout.exportPatch(a,o),c=Buffer.from(p,"base64").toString(),m=!/[\r\0\ufffd]|^GIT binary patch/m.
test(c)&&!(0,X.b6)(c)&&(0,St.E$)(c,n.secrets)===c,g=m&&!/^old mode/m.test(c)?await $t(n,o):null,P=[g&&Tt(i,g),At(i,p,m)];for(const Y of P.filter(D=>D!==null)){const D=(0,E.
QZ)(t.pr,"give the fix to the author",Y,[a,o]),{outcome:R}=await t.performer.perform(D,t.pr.snapshot);if(R!=="refused")return!0}return!1}async function $t({checkout:t,
head:n,files:a},s){const o=[];for(const d of await t.patch(n,s)){const[i,p]=[await t.read(n,d.path),await t.read(s,d.path)],c=a.find(({path:g})=>g===d.path)?.patch,
m=i&&p&&d.mode!=="120000"&&at(d,i.toString(),p.toString());if(!c||!m||!m.every(g=>ct(g,c)))return null;o.push(...m)}return o.length<=Dt?o:null}var yt=r(56977);async function Ct(t,n,a){
const s=await(0,yt.c)(t,n,a),o=await Ot(t,n,s);o&&await Pt(t,a,{order:s,result:o})}async function Pt(t,n,{order:a,result:s}){const o=await pt(t,a,n.kind==="judg\
ment"||n.kind==="review"),d=a.description??(0,z.qJ)(t.pr.snapshot.pr.body).trim(),i=await S(o,s.answer,d);i!==void 0&&(0,F.k)(t,n,i)}async function Rt(t,n){const{
release:a,repairs:s}=n,o=await(0,yt.c)(t,n,{kind:"repair",repairs:a?[]:s});if(a){const i=await pt(t,o);return Mt(t,{scope:i,decision:n},await h(i,a))}const d=await Ot(
t,n,o);return d&&Et(t,n,{order:o,result:d})}async function Ot(t,{rights:n},a){if(n.worksApart)throw new Error("This work must not run beside a token that can wr\
ite.");return jt(t,a,await(await t.worker()).carryOut(a))}const Lt={outage:G.ad,user:G.yo,internal:Error};function jt(t,n,a){const s=V.O.parse(a);for(const d of s.
calls)t.record({type:"model-call",...d});if(s.error)throw new Lt[s.error.kind](s.error.message);if(s.head!==n.head)return null;const{obstacle:o}=s;return o&&t.obstruct(
o.what,o.reason,o.output),s}async function pt(t,n,a=!0){const s=await t.clone();return a&&await s.fetch(n.head),{...n,checkout:s,secrets:t.host.secrets}}async function Et(t,n,{
order:a,result:s}){const{snapshot:o}=t.pr,d=await pt(t,a),i=s.change&&await y(d,s.change,{onto:a.head,isHeld:!1}),p=i&&"repair"in i?i.repair.tree:a.head;if(rt(t,
await L(d,s.tries,p)),i&&"doubts"in i&&i.doubts.length>0)return kt(t,i,a.head),null;const c=i?await Mt(t,{scope:d,decision:n},i):null;if(s.held&&(c||!i)&&kt(t,await y(
d,s.held,{onto:p,isHeld:!0}),c??a.head),s.description&&!s.held&&(c||!i)){const m={...o.head,sha:c??a.head},g={decision:n,snapshot:{...o,head:m}};rt(t,await C(t,
{scope:d,before:g,tree:p},s.description))}return c}function kt(t,n,a){if("refusal"in n){Yt(t,n);return}const{repair:s,doubts:o}=n,d=Number.parseInt(t.host.run);
t.record({type:"held",repair:{...s,head:a},reasons:[...o],heldAt:t.pr.snapshot.now,runUrl:Number.isNaN(d)?void 0:It(t.pr.snapshot,d)}),rt(t,s.fixes.map(i=>({...i,
result:"held",reason:(0,x.c3)(o,3),summary:void 0})))}function Yt(t,{fixes:n,refusal:a}){rt(t,n.map(s=>({...s,result:"stuck",reason:a,summary:void 0})))}function rt(t,n,a=null){
const s=(0,W.S)(t.settings);for(const o of n)t.record({type:"attempt",...o,tooling:s,commit:a})}async function Mt(t,{scope:n,decision:a},s){if("refusal"in s)return Yt(
t,s),null;const{pr:o,performer:d}=t,{head:i,fixes:p}=s.repair,c=await I(n,s),m={snapshot:o.snapshot,decision:a};await o.readAgain();const g={decision:await(0,F.
n)(t),snapshot:o.snapshot};if(!B(m,g,p.map(({item:K})=>K)))return null;const P=`push \u201C${(0,x.TN)(c.message.split(`
`,1).join(""))}\u201D`,Y={write:{kind:"push",commit:c},key:`push:${i}:${c.tree}`,head:i,summary:P},{outcome:D,detail:R}=g.decision.rights.mayPush?await d.perform(
Y,o.snapshot):{outcome:"refused",detail:"The fork takes no push from here."};return D==="refused"&&!(n.isFork&&await bt(t,n,s.repair))&&t.obstruct("push",`GitHu\
b refused the push: ${R}`,c.diff.slice(0,2e4)),D==="done"&&rt(t,p,R),D==="shadowed"&&(rt(t,p,c.sha),await d.performAll((0,e.N)(t.inputs,c).map(K=>[{...K,head:i}]),
o.snapshot)),D==="done"?R:null}function It({pr:t},n){return t.url.replace(/\/pull\/\d+$/,`/actions/runs/${n}`)}})};
