"use strict";export const id=883,ids=[883],modules={93883:((M,P,n)=>{n.r(P),n.d(P,{runRepair:()=>k});var t=n(87206),Y=n(31146),c=n(99690),f=n(2267),d=n(85113),m=n(69327),g=n(
17624);const O=7;async function j(i,r){const{temp:e,remote:o,env:s,agentKey:a,secrets:h,log:u}=i,l=(0,g.Lx)(r);if(!l)throw new t.yo("The order cannot be read. B\
oth workflows must use the same version of babysit-pr.");(0,m.c)(i,l.settings);const R=l.settings.sandbox||l.isFork&&"wrap"in await(0,f.W)(s,u),E={...(0,c.Du)(l,
h),settings:{...l.settings,sandbox:R}},y=new d.Worker({temp:e,remote:o,hostEnv:s,agentKey:a,secrets:h,log:u}),D=await(s.ACTIONS_CACHE_MODE==="write"?v(E):y.carryOut(
E).finally(()=>y.dispose())),A=JSON.stringify({order:r,result:I(D,h)});return await i.storeFor({...E.settings,journal:"artifact"}).save(Y.T0,A,O),D}function v({
head:i}){const r=`It can write to the cache, so it ran nothing. Add cache-mode: none to ${Y.u8}.`;return{head:i,calls:[],tries:[],error:{kind:"user",message:r}}}
function I({change:i,held:r,...e},o){const s=a=>a&&{...(0,c.od)(a,o),patch:a.patch};return{...(0,c.od)(e,o),change:s(i),held:s(r)}}var p=n(33566);async function k({
host:i}){const r=(0,p.O1)();if(!r)throw new t.yo(`command: repair belongs in ${Y.u8}, which only an advance starts.`);const{error:e,obstacle:o}=await j(i,r),s=e?.
message??o?.reason;return s&&i.log.warn(s),{status:"success",reason:"The result is uploaded, for the next advance to check."}}}),32942:((M,P,n)=>{n.d(P,{D:()=>I,
O:()=>k});var t=n(2503),Y=n(35024),c=n(4165),f=n(89452),d=n(79797);const m=t.Ikc({path:t.YjP(),from:t.YjP().optional(),blob:t.YjP().nullable(),patch:t.YjP().nullable()});
var g=n(91159),O=n(80156),j=n(34692);const v=t.gMt("kind",[t.Ikc({kind:t.euz("repair"),repairs:t.YOg(O.TG).readonly()}),t.Ikc({kind:t.euz("gate-run"),args:d.r2["\
gate-run"]}),t.Ikc({kind:t.euz("judgment"),args:d.r2.judgment}),t.Ikc({kind:t.euz("reading"),args:d.r2.reading}),t.Ikc({kind:t.euz("review"),args:d.r2.review})]),
I=t.Ikc({task:v,settings:j.dP,head:t.YjP(),base:t.YjP(),branches:t.Ikc({head:t.YjP(),base:t.YjP()}),isFork:t.zMY(),whyNoMerge:t.YjP().nullable(),update:t.Ikc({title:t.
YjP(),dependencies:t.YOg(t.Ikc({name:t.YjP(),from:t.YjP().optional(),to:t.YjP().optional()}))}).optional(),logs:t.g1P(t.YjP(),g.J8),greenJobs:t.YOg(g.vE.extend(
{log:g.J8})),now:t.aig(),commits:t.YOg(t.Ikc({sha:t.YjP(),message:t.YjP()})),files:t.YOg(m),description:t.YjP().nullable(),commitType:t.YjP().optional(),manifest:f.
r.nullable(),protectedPaths:t.YOg(t.YjP()).readonly(),isRed:t.zMY(),tries:t.YOg(Y.ZS),ruledOut:t.YOg(t.YjP()),reviews:t.YOg(d.b3),tokens:t.aig()}),p=t.Ikc({patch:t.
YjP(),tree:t.YjP(),fixes:t.YOg(t.Ikc({item:t.YjP(),tool:t.k5n(O.It),paths:t.YOg(t.YjP()).readonly(),note:t.YjP(),leftOut:t.YOg(t.YjP()).readonly().optional(),isRegenerated:t.
zMY().optional(),proof:g.A_.optional()})).min(1),mergesBase:t.zMY().default(!1),passed:t.YOg(t.YjP()).default([]),doubts:t.YOg(t.YjP())}),k=t.Ikc({head:t.YjP(),
calls:t.YOg(c.Vk),answer:t.L5J().optional(),change:p.optional(),held:p.optional(),description:t.Ikc({text:t.YjP(),items:t.YOg(t.YjP())}).optional(),tries:t.YOg(
Y.pY).default([]),obstacle:Y.zM.pick({what:!0,reason:!0,output:!0}).optional(),error:t.Ikc({kind:t.k5n(["outage","user","internal"]),message:t.YjP()}).optional()})}),
17624:((M,P,n)=>{n.d(P,{Lx:()=>p,Y5:()=>I,pR:()=>j,yi:()=>v});var t=n(38522),Y=n.n(t),c=n(2503),f=n(32942),d=n(20011),m=n(21789),g=n(99690);const O=64e3,j=c.Ikc(
{order:c.YjP(),result:c.L5J()});function v(e){return(0,d.br)(e,24)}function I(e,o){for(let s=e;s;s=i(s)){const a=JSON.stringify({...s,task:k(s.task,o)}),h={[t.constants.
BROTLI_PARAM_QUALITY]:9},u=(0,t.brotliCompressSync)(a,{params:h}).toString("base64");if(u.length<=O)return{order:s,packed:u}}return null}function p(e){return(0,m.
q)((0,t.brotliDecompressSync)(Buffer.from(e,"base64")).toString(),f.D)}function k(e,o){if(e.kind!=="repair")return(0,g.od)(e,o);const s=e.repairs.map(a=>({...(0,g.
od)(a,o),suggestion:a.suggestion}));return{...e,repairs:s}}function i(e){const{task:o,files:s,tries:a}=e,h=s.reduce((u,{patch:l})=>Math.max(u,l?.length??0),0);if(h>
0){const u=s.map(l=>(l.patch?.length??0)>h/2?{...l,patch:null}:l);return{...e,files:u}}return a.length>0?{...e,tries:r(a)}:o.kind==="repair"&&o.repairs.length>1?
{...e,task:{...o,repairs:r(o.repairs)}}:o.kind==="reading"&&o.args.posts.length>1?{...e,task:{...o,args:{posts:r(o.args.posts)}}}:null}function r(e){return e.slice(
Math.ceil(e.length/2))}})};
