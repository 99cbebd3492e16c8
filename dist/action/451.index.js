"use strict";export const id=451,ids=[451,947],modules={6451:((b,T,r)=>{r.d(T,{collect:()=>B});var u=r(55653),U=r(71813),D=r(35024),v=r(31146),A=r(32942),L=r(21789),O=r(99690),
R=r(71670),I=r(63676),m=r(56977),l=r(76155),f=r(40947),P=r(17624);async function B(t,n,e){const{github:a,secrets:_}=t.host,o=e.head===t.pr.snapshot.head.sha,i=()=>{
t.record({type:"job",job:{...e,isOpen:!1}})},d=(0,L.q)(await(0,U.F)(a,e.run,v.T0),P.pR),h=A.O.safeParse((0,O.Du)(d?.result,_)).data,M=d!==null&&(0,P.yi)(d.order)===
e.order?(0,O.Du)((0,P.Lx)(d.order),_):null;if(!M||!h){const K=await(0,u.nz)(a,e.run)==="ended";return i(),K?o&&(0,f.M)(t,`The repair job left no result that can\
 be used: ${e.url}`):s(t,n,e),null}if(!o||!c(M,t.pr.snapshot,n))return i(),(0,l.receive)(t,M,{head:M.head,calls:h.calls}),null;const E={...M,...await(0,m.I)(t,n,
M.task)};E.task.kind==="repair"&&await(await t.clone()).fetch(E.head),i();const{error:p,...C}=h;p&&p.kind!=="outage"&&(0,f.M)(t,`The repair job failed: ${(0,R.TN)(
p.message)}`);const j=(0,l.receive)(t,E,C);return j?E.task.kind==="repair"?(0,l.publish)(t,n,{order:E,result:j}):(await(0,l.keepAnswer)(t,E.task,{order:E,result:j}),
null):null}function c(t,{base:n},{repairs:e}){return t.branches.base===n.ref&&(0,I.u_)(t).every(({item:a,tools:_,guidance:o})=>{const i=e.find(d=>d.item.id===a.
id);return i?.guidance===o&&_.every(d=>i.tools.includes(d))})}function s(t,{repairs:n},{tokens:e,head:a,items:_}){if(e>0&&t.record({type:"model-call",task:"lost\
 job",tokens:e,dollars:null,ruledOut:""}),a!==t.pr.snapshot.head.sha)return;const o="its job was never heard of again",i=n.filter(({item:d})=>_.includes(d.id)).
flatMap(({item:d,tools:h})=>h.slice(-1).map(W=>(0,D.xH)(d,W,"rejected",{reason:o})));(0,l.recordTries)(t,i),_.length===0&&(0,f.M)(t,"The repair job was never he\
ard of again.")}}),40947:((b,T,r)=>{r.d(T,{M:()=>c,dispatch:()=>P});var u=r(55046),U=r(84633),D=r(42694),v=r(55653),A=r(31146),L=r(20011),O=r(71670),R=r(63676),
I=r(56977),m=r(76155),l=r(17624);const f=3;async function P(s,t,n){const{snapshot:e}=s.pr,{jobs:a,obstacles:_}=t.record,o=e.head.sha,i=(0,L.br)([o,n],10),d=_.findLast(
({what:g})=>g==="agent-outage")?.at??0,h=Math.max(t.look.lastCommandAt,d);if(a.filter(g=>g.task===i&&g.at>=h).length>=f)return c(s,`The repair job ended ${f} ti\
mes with nothing to show.`);const M=(0,l.Y5)(await(0,I.c)(s,t,n),s.host.secrets);if(!M)return c(s,"The work is too large to be handed to the repair job.");const{
order:E,packed:p}=M,C=g=>{const $=(0,R.u_)(E).map(({item:Y})=>Y.id),w=(0,m.runUrlOf)(e,g.run),N={...g,url:w,head:o,items:$,task:i,tokens:E.tokens,isOpen:!0};return s.
record({type:"job",job:N}),!0},j=await B(s,a);if(j)return C(j);const K={kind:"dispatch",id:`${(0,O.h0)(o)}-${(0,l.yi)(p)}`,order:p},x=(0,u.QZ)(s.pr,"start the r\
epair job",K,i);if(s.performer.hasTried(x))return!1;const{outcome:S,detail:y}=await s.performer.perform(x,e);return S==="refused"?c(s,`The repair job cannot be \
started: GitHub says \u201C${(0,O.TN)(y,100)}\u201D. It needs ${A.u8} on ${e.repo.defaultBranch}, which \u201Cbabysit-pr init\u201D writes.`):S!=="done"||y===""?
!0:C({run:Number(y),at:s.host.github.now,order:(0,l.yi)(p)})}async function B({host:s,pr:{snapshot:t}},n){const[e]=await(0,v.wY)(s.github,t),[a,_=""]=e?.id.split(
"-")??[];if(!e||a!==(0,O.h0)(t.head.sha))return;const{id:o,createdAt:i}=e.run;return n.every(h=>h.run<o)&&t.now<i+U.p6?{run:o,at:i,order:_}:void 0}function c(s,t){
return s.record({type:"obstacle",what:"job",reason:t,output:"",tooling:(0,D.S)(s.settings)}),!0}}),17624:((b,T,r)=>{r.d(T,{Lx:()=>f,Y5:()=>l,pR:()=>I,yi:()=>m});
var u=r(38522),U=r.n(u),D=r(2503),v=r(32942),A=r(20011),L=r(21789),O=r(99690);const R=64e3,I=D.Ikc({order:D.YjP(),result:D.L5J()});function m(s){return(0,A.br)(
s,24)}function l(s,t){for(let n=s;n;n=B(n)){const e=JSON.stringify({...n,task:P(n.task,t)}),a={[u.constants.BROTLI_PARAM_QUALITY]:9},_=(0,u.brotliCompressSync)(
e,{params:a}).toString("base64");if(_.length<=R)return{order:n,packed:_}}return null}function f(s){return(0,L.q)((0,u.brotliDecompressSync)(Buffer.from(s,"base6\
4")).toString(),v.D)}function P(s,t){if(s.kind!=="repair")return(0,O.od)(s,t);const n=s.repairs.map(e=>({...(0,O.od)(e,t),suggestion:e.suggestion}));return{...s,
repairs:n}}function B(s){const{task:t,files:n,tries:e}=s,a=n.reduce((_,{patch:o})=>Math.max(_,o?.length??0),0);if(a>0){const _=n.map(o=>(o.patch?.length??0)>a/2?
{...o,patch:null}:o);return{...s,files:_}}return e.length>0?{...s,tries:c(e)}:t.kind==="repair"&&t.repairs.length>1?{...s,task:{...t,repairs:c(t.repairs)}}:t.kind===
"reading"&&t.args.posts.length>1?{...s,task:{...t,args:{posts:c(t.args.posts)}}}:null}function c(s){return s.slice(Math.ceil(s.length/2))}})};
