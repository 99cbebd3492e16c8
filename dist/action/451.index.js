"use strict";export const id=451,ids=[451],modules={6451:((U,h,r)=>{r.d(h,{collect:()=>R});var c=r(55653),B=r(71813),O=r(35024),P=r(31146),p=r(32942),g=r(21789),u=r(99690),j=r(
71670),v=r(63676),T=r(56977),i=r(76155),f=r(17624);async function R(t,e,s){const{github:n,secrets:_}=t.host,o=s.head===t.pr.snapshot.head.sha,a=()=>{t.record({type:"\
job",job:{...s,isOpen:!1}})},l=(0,g.q)(await(0,B.F)(n,s.run,P.T0),f.pR),M=p.O.safeParse((0,u.Du)(l?.result,_)).data,E=l!==null&&(0,f.yi)(l.order)===s.order?(0,u.
Du)((0,f.Lx)(l.order),_):null;if(!E||!M){const W=await(0,c.nz)(n,s.run)==="ended";return a(),W?o&&t.obstruct("job",`The repair job left no result that can be us\
ed: ${s.url}`):D(t,e,s),null}if(!o||!A(E,t.pr.snapshot,e))return a(),(0,i.receive)(t,E,{head:E.head,calls:M.calls}),null;const d={...E,...await(0,T.I)(t,e,E.task)};
d.task.kind==="repair"&&await(await t.clone()).fetch(d.head),a();const{error:L,...m}=M;L&&L.kind!=="outage"&&t.obstruct("job",`The repair job failed: ${(0,j.TN)(
L.message)}`);const I=(0,i.receive)(t,d,m);return I?d.task.kind==="repair"?(0,i.publish)(t,e,{order:d,result:I}):(await(0,i.keepAnswer)(t,d.task,{order:d,result:I}),
null):null}function A(t,{base:e},{repairs:s}){return t.branches.base===e.ref&&(0,v.u_)(t).every(({item:n,tools:_,guidance:o})=>{const a=s.find(l=>l.item.id===n.
id);return a?.guidance===o&&_.every(l=>a.tools.includes(l))})}function D(t,{repairs:e},{tokens:s,head:n,items:_}){if(s>0&&t.record({type:"model-call",task:"lost\
 job",tokens:s,dollars:null,ruledOut:""}),n!==t.pr.snapshot.head.sha)return;const o="its job was never heard of again",a=e.filter(({item:l})=>_.includes(l.id)).
flatMap(({item:l,tools:M})=>M.slice(-1).map(C=>(0,O.xH)(l,C,"rejected",{reason:o})));(0,i.recordTries)(t,a),_.length===0&&t.obstruct("job","The repair job was n\
ever heard of again.")}}),17624:((U,h,r)=>{r.d(h,{Lx:()=>f,Y5:()=>i,pR:()=>v,yi:()=>T});var c=r(38522),B=r.n(c),O=r(2503),P=r(32942),p=r(20011),g=r(21789),u=r(99690);
const j=64e3,v=O.Ikc({order:O.YjP(),result:O.L5J()});function T(t){return(0,p.br)(t,24)}function i(t,e){for(let s=t;s;s=A(s)){const n=JSON.stringify({...s,task:R(
s.task,e)}),_={[c.constants.BROTLI_PARAM_QUALITY]:9},o=(0,c.brotliCompressSync)(n,{params:_}).toString("base64");if(o.length<=j)return{order:s,packed:o}}return null}
function f(t){return(0,g.q)((0,c.brotliDecompressSync)(Buffer.from(t,"base64")).toString(),P.D)}function R(t,e){if(t.kind!=="repair")return(0,u.od)(t,e);const s=t.
repairs.map(n=>({...(0,u.od)(n,e),suggestion:n.suggestion}));return{...t,repairs:s}}function A(t){const{task:e,files:s,tries:n}=t,_=s.reduce((o,{patch:a})=>Math.
max(o,a?.length??0),0);if(_>0){const o=s.map(a=>(a.patch?.length??0)>_/2?{...a,patch:null}:a);return{...t,files:o}}return n.length>0?{...t,tries:D(n)}:e.kind===
"repair"&&e.repairs.length>1?{...t,task:{...e,repairs:D(e.repairs)}}:e.kind==="reading"&&e.args.posts.length>1?{...t,task:{...e,args:{posts:D(e.args.posts)}}}:null}
function D(t){return t.slice(Math.ceil(t.length/2))}})};
