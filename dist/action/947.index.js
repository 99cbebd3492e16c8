"use strict";export const id=947,ids=[947],modules={40947:((y,M,r)=>{r.d(M,{M:()=>i,dispatch:()=>m});var c=r(55046),B=r(84633),u=r(42694),f=r(55653),p=r(31146),D=r(20011),E=r(
71670),P=r(63676),g=r(56977),j=r(76155),h=r(17624);const O=3;async function m(t,s,n){const{snapshot:e}=t.pr,{jobs:a,obstacles:_}=s.record,o=e.head.sha,l=(0,D.br)(
[o,n],10),I=_.findLast(({what:d})=>d==="agent-outage")?.at??0,T=Math.max(s.look.lastCommandAt,I);if(a.filter(d=>d.task===l&&d.at>=T).length>=O)return i(t,`The r\
epair job ended ${O} times with nothing to show.`);const U=(0,h.Y5)(await(0,g.c)(t,s,n),t.host.secrets);if(!U)return i(t,"The work is too large to be handed to \
the repair job.");const{order:v,packed:L}=U,C=d=>{const S=(0,P.u_)(v).map(({item:Y})=>Y.id),$=(0,j.runUrlOf)(e,d.run),N={...d,url:$,head:o,items:S,task:l,tokens:v.
tokens,isOpen:!0};return t.record({type:"job",job:N}),!0},b=await A(t,a);if(b)return C(b);const x={kind:"dispatch",id:`${(0,E.h0)(o)}-${(0,h.yi)(L)}`,order:L},K=(0,c.
QZ)(t.pr,"start the repair job",x,l);if(t.performer.hasTried(K))return!1;const{outcome:W,detail:R}=await t.performer.perform(K,e);return W==="refused"?i(t,`The \
repair job cannot be started: GitHub says \u201C${(0,E.TN)(R,100)}\u201D. It needs ${p.u8} on ${e.repo.defaultBranch}, which \u201Cbabysit-pr init\u201D writes.`):
W!=="done"||R===""?!0:C({run:Number(R),at:t.host.github.now,order:(0,h.yi)(L)})}async function A({host:t,pr:{snapshot:s}},n){const[e]=await(0,f.wY)(t.github,s),
[a,_=""]=e?.id.split("-")??[];if(!e||a!==(0,E.h0)(s.head.sha))return;const{id:o,createdAt:l}=e.run;return n.every(T=>T.run<o)&&s.now<l+B.p6?{run:o,at:l,order:_}:
void 0}function i(t,s){return t.record({type:"obstacle",what:"job",reason:s,output:"",tooling:(0,u.S)(t.settings)}),!0}}),17624:((y,M,r)=>{r.d(M,{Lx:()=>O,Y5:()=>h,
pR:()=>g,yi:()=>j});var c=r(38522),B=r.n(c),u=r(2503),f=r(32942),p=r(20011),D=r(21789),E=r(99690);const P=64e3,g=u.Ikc({order:u.YjP(),result:u.L5J()});function j(t){
return(0,p.br)(t,24)}function h(t,s){for(let n=t;n;n=A(n)){const e=JSON.stringify({...n,task:m(n.task,s)}),a={[c.constants.BROTLI_PARAM_QUALITY]:9},_=(0,c.brotliCompressSync)(
e,{params:a}).toString("base64");if(_.length<=P)return{order:n,packed:_}}return null}function O(t){return(0,D.q)((0,c.brotliDecompressSync)(Buffer.from(t,"base6\
4")).toString(),f.D)}function m(t,s){if(t.kind!=="repair")return(0,E.od)(t,s);const n=t.repairs.map(e=>({...(0,E.od)(e,s),suggestion:e.suggestion}));return{...t,
repairs:n}}function A(t){const{task:s,files:n,tries:e}=t,a=n.reduce((_,{patch:o})=>Math.max(_,o?.length??0),0);if(a>0){const _=n.map(o=>(o.patch?.length??0)>a/2?
{...o,patch:null}:o);return{...t,files:_}}return e.length>0?{...t,tries:i(e)}:s.kind==="repair"&&s.repairs.length>1?{...t,task:{...s,repairs:i(s.repairs)}}:s.kind===
"reading"&&s.args.posts.length>1?{...t,task:{...s,args:{posts:i(s.args.posts)}}}:null}function i(t){return t.slice(Math.ceil(t.length/2))}})};
