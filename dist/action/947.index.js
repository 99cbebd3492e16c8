"use strict";export const id=947,ids=[947],modules={40947:((K,M,s)=>{s.d(M,{dispatch:()=>j});var u=s(55046),R=s(84633),E=s(55653),p=s(31146),D=s(20011),l=s(71670),O=s(63676),
P=s(56977),g=s(76155),h=s(17624);const f=3;async function j(e,_,t){const{snapshot:r}=e.pr,{jobs:n,obstacles:a}=_.record,i=r.head.sha,o=c=>(e.obstruct("job",c),!0),
d=(0,D.br)([i,t],10),A=a.findLast(({what:c})=>c==="agent-outage")?.at??0,W=Math.max(_.look.lastCommandAt,A);if(n.filter(c=>c.task===d&&c.at>=W).length>=f)return o(
`The repair job ended ${f} times with nothing to show.`);const B=(0,h.Y5)(await(0,P.c)(e,_,t),e.host.secrets);if(!B)return o("The work is too large to be handed\
 to the repair job.");const{order:I,packed:T}=B,U=c=>{const x=(0,O.u_)(I).map(({item:k})=>k.id),S=(0,g.runUrlOf)(r,c.run),$={...c,url:S,head:i,items:x,task:d,tokens:I.
tokens,isOpen:!0};return e.record({type:"job",job:$}),!0},v=await m(e,n);if(v)return U(v);const y={kind:"dispatch",id:`${(0,l.h0)(i)}-${(0,h.yi)(T)}`,order:T},C=(0,u.
QZ)(e.pr,"start the repair job",y,d);if(e.performer.hasTried(C))return!1;const{outcome:b,detail:L}=await e.performer.perform(C,r);return b==="refused"?o(`The re\
pair job cannot be started: GitHub says \u201C${(0,l.TN)(L,100)}\u201D. It needs ${p.u8} on ${r.repo.defaultBranch}, which \u201Cbabysit-pr init\u201D writes.`):
b!=="done"||L===""?!0:U({run:Number(L),at:e.host.github.now,order:(0,h.yi)(T)})}async function m({host:e,pr:{snapshot:_}},t){const[r]=await(0,E.wY)(e.github,_),
[n,a=""]=r?.id.split("-")??[];if(!r||n!==(0,l.h0)(_.head.sha))return;const{id:i,createdAt:o}=r.run;return t.every(A=>A.run<i)&&_.now<o+R.p6?{run:i,at:o,order:a}:
void 0}}),17624:((K,M,s)=>{s.d(M,{Lx:()=>j,Y5:()=>f,pR:()=>g,yi:()=>h});var u=s(38522),R=s.n(u),E=s(2503),p=s(32942),D=s(20011),l=s(21789),O=s(99690);const P=64e3,
g=E.Ikc({order:E.YjP(),result:E.L5J()});function h(t){return(0,D.br)(t,24)}function f(t,r){for(let n=t;n;n=e(n)){const a=JSON.stringify({...n,task:m(n.task,r)}),
i={[u.constants.BROTLI_PARAM_QUALITY]:9},o=(0,u.brotliCompressSync)(a,{params:i}).toString("base64");if(o.length<=P)return{order:n,packed:o}}return null}function j(t){
return(0,l.q)((0,u.brotliDecompressSync)(Buffer.from(t,"base64")).toString(),p.D)}function m(t,r){if(t.kind!=="repair")return(0,O.od)(t,r);const n=t.repairs.map(
a=>({...(0,O.od)(a,r),suggestion:a.suggestion}));return{...t,repairs:n}}function e(t){const{task:r,files:n,tries:a}=t,i=n.reduce((o,{patch:d})=>Math.max(o,d?.length??
0),0);if(i>0){const o=n.map(d=>(d.patch?.length??0)>i/2?{...d,patch:null}:d);return{...t,files:o}}return a.length>0?{...t,tries:_(a)}:r.kind==="repair"&&r.repairs.
length>1?{...t,task:{...r,repairs:_(r.repairs)}}:r.kind==="reading"&&r.args.posts.length>1?{...t,task:{...r,args:{posts:_(r.args.posts)}}}:null}function _(t){return t.
slice(Math.ceil(t.length/2))}})};
