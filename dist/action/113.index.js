"use strict";export const id=113,ids=[113],modules={84639:((gt,tt,p)=>{p.d(tt,{Clone:()=>H});var K=p(51455),Q=p.n(K),U=p(76760),N=p.n(U),W=p(87206),q=p(99690),Z=p(71670),et=p(
17478),C=p(80475);const j=`* -filter -ident -working-tree-encoding !diff
`,D=/unable to access|RPC failed|remote end hung up|could not fetch|early EOF/i,X=64*1024;class H{folder;fetched=new Set;withHistory=new Set;answers=new Map;hasHistory=!1;url;git;constructor(h,w,E){
this.folder=h,this.git=(0,et.u)(h,w,E),this.url=w.url}async init(){const{folder:h}=this;return await(0,K.mkdir)(h,{recursive:!0}),await this.text(["init","--qui\
et","--template="]),await this.text(["remote","add","origin",this.url]),await(0,K.mkdir)((0,U.join)(h,".git/info")),await(0,K.writeFile)((0,U.join)(h,".git/info\
/attributes"),j),this}async fetch(h){this.fetched.has(h)||await this.download(this.hasHistory?[]:["--depth=1"],[h])}async parentsOf(h){await this.fetch(h);const[
w=""]=(await this.text(["cat-file","commit",h])).split(`

`,1);return Array.from(w.matchAll(/^parent (\w+)/gm),([,E=""])=>E)}async treeOf(h){return(await this.about(h)(["rev-parse",`${h}^{tree}`])).toString().trimEnd()}paths(h){
return(0,C.Pe)(this.about(h),h)}read(h,w){return(0,C.G)(this.about(h),h,w)}async filesWith(h,w){const{stdout:E}=await this.git(["grep","-lzF","-e",w,h,"--"]);return(0,C.
Pf)(E).map(d=>d.slice(h.length+1))}versions(h,w){return(0,C.x4)(this.about(h,w),{before:h,after:w})}blob(h){return this.bytes(["cat-file","blob",h])}changes(h,w){
return(0,C.St)(this.about(h,w),h,w)}async changedPaths(h,w){return(await this.changes(h,w)).map(({path:E})=>E)}async patch(h,w,E){return(await(0,C.Hx)(this.about(
h,w),h,w)).filter(({path:R})=>E?.includes(R)??!0)}async diff(h,w,E=[]){return(await this.bytes([...C.Mu,h,w,"--",...E])).toString()}async exportPatch(h,w){return(await this.
bytes([...C.Mu,"--binary",h,w])).toString("base64")}async importPatch(h,w){await this.text(["read-tree","--reset",h]);const E=["apply","--cached","--whitespace=\
nowarn"];return w&&await this.bytes(E,Buffer.from(w,"base64")),this.text(["write-tree"])}async merge(h,w){await this.fetchHistory([h,w]),await this.text(["updat\
e-ref","--stdin"],`update refs/heads/pr ${h}
update refs/heads/base ${w}
`);const E=["--name-only","--no-messages","--allow-unrelated-histories","-z"],d=await this.git(["merge-tree","--write-tree",...E,"pr","base"]),R=d.exitCode===1&&
d.stdout.length>0,[G="",...B]=(0,C.Pf)(R?d.stdout:J(d));return{tree:G,conflicts:B}}async isCleanMerge({sha:h,onto:w,merged:E},d){const{tree:R,conflicts:G}=await this.
merge(w,E);return await this.download([],[h,d]),(await this.git(["merge-base","--is-ancestor",E,d])).exitCode===0&&G.length===0&&R===await this.treeOf(h)}subjects(h,w,E){
return this.text(["log","--max-count=10","--format=%s",`${w}..${h}`,"--",...E])}async commit(h,w,E){const d=await this.text(["commit-tree",h,...w.flatMap(R=>["-\
p",R])],E);return this.fetched.add(d),this.withHistory.add(d),d}async secretsNotIn(h,w){const E=(await this.paths(h)).join(`
`),d=[];for(const R of w){const G=(0,q.yD)(R);!G.includes(`
`)&&(E.includes(G)||(await this.git(["grep","-qF","-f","-",h,"--"],G)).exitCode===0)||d.push(R)}return d}async fetchHistory(h){const w=h.filter(d=>!this.withHistory.
has(d));if(w.length===0)return;const E=!this.hasHistory&&this.fetched.size>0;await this.download(E?["--depth=2147483647"]:[],w),this.hasHistory=!0;for(const d of w)
this.withHistory.add(d)}async download(h,w){const E=["fetch","--quiet","--no-tags","--filter=blob:none"],d=await this.git([...E,...h,"origin",...w]);if(d.exitCode!==
0)throw new W.ad(`git fetch failed: ${(0,Z.TN)(d.stderr)}`);for(const R of w)this.fetched.add(R)}about(...h){return h.every(w=>/^[\da-f]{40,}$/.test(w))?async(w,E)=>{
const d=JSON.stringify([w,E]),R=this.answers.get(d)??await this.bytes(w,E);return R.length<=X&&this.answers.set(d,R),R}:this.bytes}async text(h,w){return(await this.
bytes(h,w)).toString().trimEnd()}bytes=async(h,w)=>J(await this.git(h,w))}function J({exitCode:Y,stdout:h,stderr:w}){if(Y===0)return h;throw new(D.test(w)?W.ad:
Error)(`git failed: ${(0,Z.TN)(w,500)}`)}}),2267:((gt,tt,p)=>{p.d(tt,{W:()=>j});var K=p(40880),Q=p(20428),U=p(24004);const N=["--unshare-all","--cap-drop","ALL",
"--die-with-parent","--new-session","--ro-bind","/","/","--dev","/dev","--proc","/proc"],W="sudo -n apt-get -q -y -o DPkg::Lock::Timeout=120",q=`${W} install bu\
bblewrap || { ${W} update; ${W} install bubblewrap; }`,Z="sudo -n sysctl -w kernel.apparmor_restrict_unprivileged_userns=0",et=5*6e4,C="or set `sandbox: false` \
to run the PR's code without isolation.";async function j(H,J){if(process.platform!=="linux")return{unavailable:`The sandbox needs Linux. Run this on Linux, ${C}`};
const Y=H.RUNNER_ENVIRONMENT==="github-hosted",h=(0,K.aJ)(H),w=M=>(0,U.R)({argv:M,cwd:"/",env:h,timeoutMs:et});async function E(M,z){J.info(`Trying to ${M}.`);const nt=await w(
["/bin/sh","-c",z]);nt.exitCode!==0&&J.warn(`Could not ${M}: ${X(nt)}`)}Y&&!(0,Q.Kp)("bwrap",H)&&await E("install bubblewrap",q);const d=(0,Q.Kp)("bwrap",H);if(!d)
return{unavailable:`bubblewrap is not on PATH. Install that package, ${C}`};const R=(M,{mounts:z,cwd:nt,sharesNetwork:bt})=>[d,...N,...bt?["--share-net"]:[],...z.
toSorted((It,Rt)=>It.path.length-Rt.path.length).flatMap(D),"--chdir",nt,"--","/bin/sh","-c",'exec "$@"',"sh",...M],G=()=>w(R(["/bin/sh","-c",":"],{mounts:[],cwd:"\
/"}));let B=await G();return Y&&B.exitCode!==0&&(await E("allow user namespaces",Z),B=await G()),B.exitCode===0?{wrap:R}:{unavailable:`bubblewrap cannot isolate\
 here (${X(B)}). Allow unprivileged user namespaces, which most containers do not, ${C}`}}function D({path:H,access:J,source:Y=H}){switch(J){case"hide-folder":return[
"--tmpfs",H];case"hide-file":return["--ro-bind","/dev/null",H];case"read":return["--ro-bind-try",Y,H];case"write":return["--bind",Y,H]}}function X({output:H}){return H.
trim().split(`
`).at(-1)||"no message"}}),40880:((gt,tt,p)=>{p.d(tt,{aJ:()=>J,c0:()=>Y,vb:()=>H,zU:()=>X});var K=p(73024),Q=p.n(K),U=p(76760),N=p.n(U);const W="/usr/local/bin:\
/usr/bin:/bin",q=[/^(JAVA_HOME|GOROOT|ANDROID_(HOME|SDK_ROOT|NDK))(_\w+)?$/,/^(RUNNER_TOOL_CACHE|RUSTUP_HOME|DOTNET_ROOT|VIRTUAL_ENV|CONDA_PREFIX|VOLTA_HOME)$/,
/^(PYENV_ROOT|RBENV_ROOT|ASDF_DIR|ASDF_DATA_DIR|LD_LIBRARY_PATH|PKG_CONFIG_PATH)$/,/^(SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|GIT_SSL_CAINFO|PIP_CERT|(CURL|REQUESTS)_CA_BUNDLE)$/],
Z=[/^(CI|LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|RUNNER_OS|RUNNER_ARCH)$/,/^(GOTOOLCHAIN|RUSTUP_TOOLCHAIN|PYENV_VERSION|RBENV_VERSION|CHROME_BIN)$/],et=/^((https?|no)_proxy|npm_config_registry)$/i,
C=/^((INPUT|ACTIONS|STATE)_.*|GH_TOKEN|GITHUB_(TOKEN|ENV|OUTPUT|STATE|PATH|STEP_SUMMARY))$/i,j=/[-_](TOKEN|KEY)$/i,D=/^(HOME|TMPDIR|PATH)$/;function X(w){return(w.
PATH??W).split(U.delimiter).filter(E=>(0,U.isAbsolute)(E))}function H(w){const E=w.HOME&&(0,U.join)(w.HOME,".rustup");return{...E&&(0,K.existsSync)(E)&&{RUSTUP_HOME:E},
...h(w,d=>q.some(R=>R.test(d)))}}function J(w){return{...h(w,E=>Z.some(d=>d.test(E))),...h(w,(E,d)=>et.test(E)&&!d.includes("@")),...H(w),PATH:X(w).join(U.delimiter)}}
function Y(w,E,d){const R=Object.values(h(E,M=>C.test(M)&&j.test(M))).flatMap(M=>M.trim()||[]);function G(M){const z=Object.hasOwn(E,M)?E[M]:void 0;return C.test(
M)?"it belongs to the action":D.test(M)?"the sandbox sets it":z===void 0?"it is not set (letter case counts)":R.some(nt=>z.includes(nt))?"it holds the action's \
own token":null}const B=w.filter(M=>{const z=G(M);return z&&d.warn(`pass-env: ${M} is not passed, because ${z}.`),!z});return h(E,M=>B.includes(M))}function h(w,E){
return Object.fromEntries(Object.entries(w).flatMap(([d,R])=>R!==void 0&&E(d,R)?[[d,R]]:[]))}}),20428:((gt,tt,p)=>{p.d(tt,{$K:()=>et,Kp:()=>q,Vd:()=>Z});var K=p(
73024),Q=p.n(K),U=p(76760),N=p.n(U),W=p(40880);function q(C,j){return(0,W.zU)(j).map(X=>(0,U.join)(X,C)).find(Z)??null}function Z(C){try{return(0,K.accessSync)(
C,K.constants.X_OK),(0,K.statSync)(C).isFile()}catch{return!1}}function et(C,j){return[...q("bash",j)?["bash","--norc"]:["sh"],"-e","-c",C]}}),24004:((gt,tt,p)=>{
p.d(tt,{R:()=>H});var K=p(31421),Q=p.n(K),U=p(78474),N=p.n(U),W=p(58500),q=p.n(W);const Z=8e6,et=16e6,C=2e3,j=2**31-1,D='( (read -r _ <&3; kill -KILL 0) >/dev/n\
ull 2>&1 & ); exec "$@" 3<&-';class X{maxChars;kept="";constructor(w){this.maxChars=w}append=w=>{this.kept+=w,this.kept.length>2*this.maxChars&&(this.kept=this.
text)};get text(){return this.kept.slice(-this.maxChars)}}async function H(h){const w=(0,K.spawn)("/bin/sh",["-c",D,"sh",...h.argv],{cwd:h.cwd,env:h.env,detached:!0,
stdio:["pipe","pipe","pipe","pipe"]});await(0,U.once)(w,"spawn");const E=Number(w.pid),d=(0,U.once)(w,"close"),R=new X(Z),G=new X(et);w.stdout.setEncoding("utf8").
on("data",R.append).on("data",G.append),w.stderr.setEncoding("utf8").on("data",G.append),w.stdin.on("error",()=>{}).end(h.stdin);let B=!1;const M=setTimeout(()=>{
B=!0,Y(E)},Math.min(h.timeoutMs,j));await(0,U.once)(w,"exit"),clearTimeout(M),J(E),await Promise.race([d,(0,W.setTimeout)(C,null,{ref:!1})]);for(const z of w.stdio)
z?.destroy();return{exitCode:w.exitCode,timedOut:B,stdout:R.text,output:G.text}}function J(h){try{process.kill(-h,"SIGKILL")}catch{}}function Y(h){const w=(0,K.
spawnSync)("/bin/ps",["-A","-o","pid=","-o","ppid="],{encoding:"utf8"}),E=w.error?[]:[...w.stdout.matchAll(/(\d+) +(\d+)/g)],d=new Set([h]);for(const R of d)for(const[
,G,B]of E)Number(B)===R&&d.add(Number(G));d.forEach(J)}}),85113:((gt,tt,p)=>{p.d(tt,{Worker:()=>pa});var K=p(8921),Q=p(87206),U=p(21270),N=p(71670),W=p(67330),q=p(
99362);const Z=2;async function et(e,{head:t,gates:n}){const s=new Map,a=new Map;for(let i=0;i<Z&&s.size<n.length;i++){const o=n.filter(({gate:c})=>!s.has(c.id)),
r=[];for(const{gate:c,earlier:u}of o){const f=u&&{passed:u.passed,note:u.note,changedSince:await(0,W.$A)(e,u.head)};r.push({id:c.id,title:c.title,detail:c.body,
why:c.why,earlier:f,rejected:a.get(c.id)})}const l=await e.bench.ask(await(0,W.cc)(e,"judge",{items:r}),U.FE);for(const{gate:c}of o){const u="answer"in l?l.answer.
items.find(({id:g})=>g===c.id):void 0,f="failure"in l?l.failure:"it gave no verdict",m=u?await C(e,u):f;typeof m=="string"?a.set(c.id,m):s.set(c.id,m)}if("failu\
re"in l&&!l.mendable)break}return n.map(({gate:{id:i},digest:o})=>({gate:i,digest:o,head:t,at:e.now,...s.get(i)??{passed:null,note:(0,N.em)(`The agent's answer \
was of no use: ${a.get(i)??""}`)}}))}async function C(e,{outcome:t,note:n,citations:s}){const a=e.head,i=(0,N.TN)(n,600);if(await(0,q.No)(e,i,{tree:a,mayLack:t===
"failed"}))return"its note names a file, line or commit that does not exist";if(t==="failed")return{passed:!1,note:i};if(s.length===0)return"it passed the gate \
without citing a file and line";for(const{path:o,line:r}of s)if(!await(0,q.zV)(e,a,[o],r))return"it cited a file or line that does not exist";return{passed:!0,note:`${i}\
 (${(0,N.c3)(s.map(({path:o,line:r})=>(0,N.ik)(o,r)))})`.trim()}}var j=p(42265),D=p(20504);const X={version:1,intent:null,instructions:{},protectedPaths:[],files:[],
diff:""};async function H(e,t){const n=await e.ask({...X,task:"read",items:t},U.wh).catch(s=>{if(s instanceof D.y||s instanceof j.Wg)return null;throw s});return n&&
"answer"in n?n.answer:{items:[]}}var J=p(43844),Y=p(6096),h=p(35024),w=p(83977),E=p(63676),d=p(76760),R=p(74473),G=p(5720),B=p(14197),M=p(33197);const z=/(?:^|[/._-])(?:notes?|plan|todo|scratch|debug|tmp|temp|output|repro(?:duce)?|summary|analysis)(?:[._-][^/]*|\d*)$|\.(?:log|out|patch|diff)$|^(?:te?mp|scratch)\//i;
async function nt(e,{from:t,tree:n},s,a){const{checkout:i}=e,o=await i.patch(t,n),r=o.filter(({change:O,mode:$})=>O==="added"&&$.startsWith("100"));if(r.length===
0)return{tree:n,leftOut:[]};const l=new Set((await i.paths(t)).map(bt)),c=O=>O.includes("/")&&l.has(bt(O)),u=O=>(0,G.hl)(O)&&O.includes("/"),f=O=>(z.test(O)||(0,R.
ww)(O))&&!u(O)&&!(s.includes(O)&&(c(O)||!z.test(O))),m=O=>s.length>0&&!s.includes(O)&&!c(O)&&!u(O),g=new Set(r.filter(({path:O})=>f(O)||m(O))),v=new Set(o.filter(
O=>!g.has(O))),x=(O,$)=>{for(const S of g)$(O,S.path)&&g.delete(S)&&v.add(S)};for(const{kind:O,detail:$}of a)O!=="failure"&&x($,(S,b)=>S.includes(d.posix.basename(
b)));for(const O of v)x(It(O),Rt);const A=[...g].map(({path:O})=>O);if(A.length===0)return{tree:n,leftOut:[]};const y=a.flatMap(O=>(0,B.o)(e,O)??[]);let T={tree:n,
leftOut:A,passes:-1};for(const O of[A,A.filter(f),[]]){const $=await i.graft(n,t,O);let S=0;for(const b of y)S+=Number((await(0,M.QC)(e,$,b)).passed);if(S>T.passes&&
(T={tree:$,leftOut:O,passes:S}),S===y.length)break}return T}function bt(e){return`${d.posix.dirname(e)}/*${d.posix.extname(e)}`}function It({added:e}){return e.
map(({text:t})=>t).join(`
`)}function Rt(e,t){const{base:n,name:s,dir:a}=d.posix.parse(t),i=/^(?:index|mod|__init__)$/.test(s)?d.posix.basename(a):s,o=e.split(`
`).filter(r=>/\b(?:import|from|require\w*|use|mod|include|source)\b/.test(r));return e.includes(n)||o.some(r=>r.split(/[^\w-]+/).includes(i))}var Kt=p(68641),Gt=p(
2178);function Ne(e,t,{open:n,answers:s,from:a,tree:i},o){const r=({item:m})=>s.find(({id:g,outcome:v})=>g===m.id&&v==="fixed"),l=n.filter(m=>(0,Gt.W0)(m)&&r(m));
if(e.description===null||o===""||l.length===0)return n;const u=i!==a&&!n.some(m=>!l.includes(m)&&r(m))?[]:l.filter(m=>r(m)?.paths.length===0),f=(0,Gt.C8)(e.description,
o);if(f)t.tries.push(...u.map(({item:m})=>(0,h.xH)(m,"agent","rejected",{reason:f})));else{const m=[...t.description?.items??[],...u.map(({item:g})=>g.id)];t.description=
{text:o,items:m}}return n.filter(m=>!u.includes(m))}var Ce=p(20864),Wt=p(52810);async function St(e,t){const{trials:n,judges:s,settings:a}=e,i=await n.treeOf(e.
head),o=a["setup-command"]===null?null:await n.setUp(i);o&&await(0,Wt.L1)(e,o);const[r]=s.greenJobs,l=r&&(()=>n.job(i,r.plan,{judgesLast:!1}));return await n.forEditing(
t,{install:l}),o}async function $t(e,t,n){const{checkout:s,trials:a}=e,i=e.settings["fix-command"];if(i===null||t.obstacle)return{tree:n,output:""};const o=await St(
e,n);let r="";const l=async f=>{const m=await a.tool(i,{prepare:()=>a.forEditing(f),isUntouched:a.isUntouched(f)});return f===n&&!m.passed&&(r=m.output),f===n&&
m.lacksTool&&o?.passed!==!1&&(t.obstacle=new D.y("fix","fix-command needs a tool that the workflow does not install.",m.output)),s.takeRewritten(f)},c=await l(n),
u=await s.graft(n,c,await(0,E.Vw)(e,n));return{tree:await(0,Ce.D)(e,{tree:u,left:c},l),output:r}}var at=p(88556),ke=p(48656),Yt=p(87713),Le=p(48);const Ue=12e3;
async function Mt(e,t,n){const{checkout:s}=e,{from:a,tree:i,patch:o}=n,r=async(b,L={})=>{const P=o.slice(0,200).map(({path:mt})=>mt),F=await s.diff(a,i,P),V=F.length<=
Ue&&(0,ke.G)(o,await(0,at.$J)(e,o)).length===0&&(await(0,Yt.w)(s,a,i)).length===0;return{rejection:{reason:b,output:"",failedTrees:[],patch:V?F:"",...L},doubts:[],
tree:i,passed:[]}};if(n.flaw)return r(n.flaw);const l=b=>(0,at.II)(e,b.filter(({verdict:L})=>L==="refuse")),c=await(0,at.uC)(e,n),u=l(c);if(u)return r(u);const f=[
...e.tries,...t.tries].find(({failedTrees:b})=>b.includes(i));if(f&&i!==a){const{result:b,reason:L,output:P}=f;return r(b==="rejected"?L:"the patch returns to a\
 state that has failed before",{output:P})}const m=[...t.fixes.map(({item:b})=>b),...n.items??[]],g=await(0,M.MX)(e,i,m);if("failed"in g){const{reason:b,output:L,
isOfOneItem:P}=g.failed;return r(b,{output:L,failedTrees:P?[]:[i]})}const v={from:i,tree:g.tree,patch:await s.patch(i,g.tree)},x=v.patch.length>0?await(0,at.uC)(
e,v):[],A=l(x);if(A)return r(A);const y=[...c,...x],{written:T=[]}=n,O={from:t.start,tree:g.tree,written:T};for(const b of n.items??[])y.push(...await(0,Le.F)(e,
{...O,item:b}));const $=(0,at.wE)(e,o),S=await s.graft(g.tree,t.start,$);return y.push(...await(0,M.DA)(e,S,m)),{...g,rejection:null,doubts:y}}async function rt(e,t,n,s){
const a=s.map(({fix:c})=>c),{rejection:i,doubts:o,tree:r,passed:l}=await Mt(e,t,{...n,items:a.map(({item:c})=>c)});return i||(o.length>0?t.held.push({from:n.from,
tree:r,fixes:a,doubts:o}):([t.tree,t.passed]=[r,l],t.fixes.push(...a),t.tries.push(...s.map(({tried:c})=>c))),null)}async function De(e,t,n,s){const a=(y,T)=>{T&&
t.tries.push(...y.map(({fix:O})=>(0,h.xH)(O.item,"agent","rejected",T)))},i=s.length>1?await(0,at.uC)(e,n):[],o=({path:y})=>s.filter(({fix:T})=>T.paths.includes(
y));if(i.length===0||i.some(y=>o(y).length===0)){a(s,await rt(e,t,n,s));return}const r=i.filter(({verdict:y})=>y==="refuse"),l=s.filter(y=>r.some(T=>o(T).includes(
y))),c=s.filter(y=>!l.includes(y)&&i.some(T=>o(T).includes(y))),u=s.filter(y=>!l.includes(y)&&!c.includes(y)),f=y=>y.flatMap(({fix:T})=>T.paths),m=async(y,T)=>{
const O=[...new Set(f(y))].filter(b=>!f(T).includes(b)),[$,S]=[t.tree,await e.checkout.graft(n.tree,n.from,O)];return{...n,from:$,tree:S,patch:await e.checkout.
patch($,S)}},v=u.length>0&&await rt(e,t,await m([...l,...c],u),u)?[...u,...c]:c;if(c.length>0){const y=await m(l,[...u,...c]),T=await rt(e,t,y,v);l.length===0&&
a(v,T)}if(l.length===0)return;const x=l.filter(({fix:y})=>y.item.kind==="failure"),A=x.length>0&&r.every(({silenced:y})=>y!==void 0);a(A?x:l,(await Mt(e,t,n)).rejection)}
const He=150,Be=50;function Fe(e,t){const{checkout:n}=e;return{task:"repair",prepare:s=>St(e,s),async capture(s,a){const i=await n.ignored(s),o=i.length>0?(await n.
paths(t.tree)).map(f=>d.posix.dirname(f)):[],r=i.filter(f=>f.includes("/")&&o.includes(d.posix.dirname(f))),l={from:t.tree,tree:await n.capture(void 0,r)},{tree:c,
leftOut:u}=await nt(e,l,s,a);return{tree:c,leftOut:[...u,...i.filter(f=>!r.includes(f))]}},maxChangedLines:s=>He*(s+1),async candidate(s,a){const{tree:i}=await $t(
e,t,a),o=await n.changedPaths(s,a);return{from:s,tree:i,patch:await n.patch(s,i),written:o}}}}async function zt(e,t,n,s){let a=s.slice(0,Be);for(;a.length>0&&e.
bench.hasTimeLeft;){const i=await n.prepare(t.tree),o=(0,W.fd)(e,{setup:i,maxChangedLines:n.maxChangedLines(a.length)}),r=t.description?.text??e.description??void 0,
l={...(0,W.x)(e,t,a),description:r,judgedBy:o,...n.material},c=await Ke(e,await(0,W.cc)(e,n.task,l));if(c){if("answer"in c)await Ge(e,t,n,a,c.answer);else{const u={
reason:c.failure,output:c.detail};t.tries.push(...a.map(({item:f})=>(0,h.xH)(f,"agent",c.mendable?"rejected":"stuck",u)))}a=a.filter(({item:u,attemptsLeft:f})=>{
const m=t.tries.filter(g=>g.item===u.id&&g.tool==="agent");return!(0,E.Is)(t,u)&&!t.description?.items.includes(u.id)&&m.length<f&&m.every(({result:g})=>g==="re\
jected")})}}}async function Ke({bench:e,trials:t,settings:n,head:s},a){try{const i=await e.ask(a,U.B8);return"answer"in i&&i.answer.items.every(({outcome:o})=>o===
"stuck")&&e.blameNetwork(e.refusedToAgent,""),i}catch(i){const o=n["verify-command"];if(!(i instanceof D.y&&i.what==="network")||o===null)throw i;const r=e.refusedToAgent.
filter(l=>!e.access.isNeeded(l));if(await t.command(await t.treeOf(s),o),r.some(l=>e.access.isNeeded(l)))return null;throw i}}async function Ge(e,t,n,s,{items:a,
description:i}){const{checkout:o}=e,r=t.tree,l=a.flatMap(({paths:P})=>P.map(F=>d.posix.normalize(F))),{tree:c,leftOut:u}=await n.capture(l,s.map(({item:P})=>P)),
f=t.fixes.flatMap(({paths:P})=>P),m=n.task==="repair",v=(m?await o.changedPaths(t.start,r):[]).filter(P=>!f.includes(P)),x={open:s,answers:a,from:r,tree:c,unclaimed:v},
A=Ne(e,t,x,i),y=await(0,Kt.Uw)(e,{...x,open:A}),T=y.flatMap(({fix:P,tried:F})=>P?{fix:{...P,leftOut:u},tried:F}:[]);if(t.tries.push(...y.flatMap(({fix:P,tried:F})=>P?
[]:F)),T.length===0)return;const O=await o.graft(c,r,We(y)),$=await n.candidate(r,O),S=(await o.changedPaths(r,O)).filter(P=>m&&!$.patch.some(F=>F.path===P)),b=[];
for(const P of T){const{item:F,paths:V}=P.fix;V.some(mt=>!S.includes(mt))?b.push(P):t.tries.push((0,Kt.nS)(F,"fix-command undid its edits"))}if(b.length===0)return;
const L=n.maxChangedLines(b.length);await De(e,t,{...$,maxChangedLines:L},b)}function We(e){const t=e.flatMap(({fix:n})=>n?.paths??[]);return e.flatMap(({fix:n,
touched:s})=>n?[]:s).filter(n=>!t.includes(n))}async function Ye(e,t){const{checkout:n}=e,s=t.tree;let a=s;const i=[];for(const c of t.held){const u=await n.importPatch(
a,await n.exportPatch(c.from,c.tree)).catch(()=>null);u&&i.push(c),a=u??a}const o=i.flatMap(c=>c.fixes);if(o.length===0)return;const r=[...t.fixes,...o].map(({item:c})=>c),
l=await(0,M.MX)(e,a,r);if(!("failed"in l))return Vt(e,{...l,from:s,fixes:o,doubts:i.flatMap(c=>c.doubts)})}async function Vt(e,{from:t,tree:n,fixes:s,doubts:a,passed:i}){
return{tree:n,patch:await e.checkout.exportPatch(t,n),fixes:s.map(({item:o,tool:r,paths:l,note:c,isRegenerated:u,leftOut:f})=>({item:o.id,tool:r,paths:l,note:c,
isRegenerated:u,leftOut:f?.slice(0,20),proof:ze(e,o)})),mergesBase:e.judges.hasBase,passed:[...i],doubts:(0,at.zM)(e,a)}}function ze({judges:e},{id:t}){const n=e.
reproductions.get(t);return n?.outcome==="reproduced"?{outcome:"proven",command:n.command}:n&&{outcome:"unproven",why:n.why}}var Ve=p(40366),wt=p(81976),jt=p(80542);
const Xe={"package-lock.json":"npm install --package-lock-only --ignore-scripts --no-audit --no-fund","npm-shrinkwrap.json":"npm install --package-lock-only --i\
gnore-scripts --no-audit --no-fund","pnpm-lock.yaml":"pnpm install --lockfile-only --no-frozen-lockfile --ignore-scripts","yarn.lock":"if grep -q ^__metadata: y\
arn.lock; then YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install --mode update-lockfile; else yarn install --ignore-scripts; fi","bun.lock":"bun install --lockf\
ile-only","uv.lock":"uv lock","poetry.lock":"poetry lock --no-update || poetry lock","pdm.lock":"pdm lock --update-reuse","Cargo.lock":"cargo update --workspace",
"go.sum":"go mod tidy","Gemfile.lock":"bundle lock","composer.lock":"composer update --minimal-changes --no-install --no-scripts"};function Xt(e){const t=Xe[d.posix.
basename(e)];return t&&`cd ${(0,jt.TL)(`./${d.posix.dirname(e)}`)}
${t}`}async function Je(e,t,n){const{bench:s,checkout:a,trials:i}=e,o=s.budget.calls.length===0;!o&&n.length>0&&await St(e,t);let r=await a.graft(t,e.base,n);for(const l of n){
const c=r;let u="";for(const f of[e.settings["setup-command"],Xt(l)]){if(!f||r!==c||!await a.read(c,l))continue;const m=await i.tool(f,{prepare:()=>i.forTool(c),
isUntouched:o});m.passed?r=await a.graft(c,await a.takeRewritten(c),[l]):u=m.output}if(r===c)throw new D.y("setup",`${l} conflicts, and could not be regenerated\
.`,u)}return r}var Ze=p(80178);const Qe=200;async function qe(e,t,n){const{checkout:s,head:a,base:i}=e,{item:o}=n,{tree:r,conflicts:l}=await s.merge(a,i),c=await tn(
e,r,l);if(c){t.tries.push((0,h.xH)(o,"agent","stuck",{reason:c}));return}const u=l.filter(wt.em),f=l.filter(y=>!(0,wt.em)(y)),m={task:"resolve-conflicts",material:{
conflicts:f,prCommits:await s.subjects(a,i,f),baseCommits:await s.subjects(i,a,f)},prepare:y=>e.trials.forEditing(y).then(()=>null),maxChangedLines:()=>Qe*l.length,
async capture(y,T){const O=await s.paths(r),$=b=>f.includes(b)||(0,E.dC)(e).includes(b)||!O.includes(b),S=await s.capture(b=>!u.includes(b)&&$(b));return nt(e,{
from:r,tree:S},y,T)},candidate:async(y,T)=>{const O=await Je(e,T,u);return(0,at.W0)(e,{marked:r,conflicts:l},O)}};if([t.start,t.tree,e.judges.hasBase]=[r,r,!0],
f.length>0)return zt(e,t,m,[n]);const g=await m.candidate(r,r),v=`Regenerated ${(0,N.c3)(u)}.`,A=await rt(e,t,g,[{fix:{item:o,tool:"agent",paths:u,isRegenerated:!0,
note:v},tried:(0,h.xH)(o,"agent","fixed")}]);A&&t.tries.push((0,h.xH)(o,"agent","stuck",A))}async function tn(e,t,n){const{checkout:s}=e,a=(0,Ve.R)(await s.patch(
e.head,t,n),e.protectedPaths);if(a.length>0)return`${(0,N.c3)(a.map(({path:r})=>r))} is protected`;const i=await(0,Yt.Q)(s,t,n);if(i.length>0)return`Git LFS kee\
ps ${(0,N.c3)(i)}`;const o=n.filter(r=>(0,wt.em)(r)&&!Xt(r));if(o.length>0&&e.settings["setup-command"]===null)return`${(0,N.c3)(o)} must be regenerated, and th\
ere is no setup-command to do it`;for(const r of n.filter(l=>!(0,wt.em)(l))){const l=(await s.read(t,r))?.toString()??"";if((0,Ze.z)(l).length===0)return`${r} i\
s binary, or was moved or deleted on one side`}return null}const en="Apply the earlier fix to the rebuilt branch.";async function nn(e,t,n){const{checkout:s}=e,
a=n.filter(({tools:m,item:g})=>m.includes("earlier-fix")&&!(0,E.Is)(t,g)),i=a[0]?.earlier;if(!i)return;const o=t.tree,r=await sn(e,i,o).catch(()=>o),l=await s.patch(
o,r),c=l.map(({path:m})=>m),u=a.map(({item:m})=>({fix:{item:m,tool:"earlier-fix",paths:c,note:en},tried:(0,h.xH)(m,"earlier-fix","fixed")})),f=c.length>0?await rt(
e,t,{from:o,tree:r,patch:l,written:c},u):{reason:"it no longer applies"};f&&t.tries.push(...a.map(({item:m})=>(0,h.xH)(m,"earlier-fix","rejected",f)))}async function sn({
checkout:e},t,n){if("patch"in t)return e.importPatch(n,t.patch);const{from:s,to:a}=t;return await e.fetch(s),await e.fetch(a),e.importPatch(n,await e.exportPatch(
s,a))}async function an(e,t,n){const s=[];for(const i of(0,E.u_)(e)){const{item:o}=i,r=o.replay&&await(0,Wt.CC)(e,o.replay,{read:n,excerpt:o.detail}).catch(on);
r&&e.judges.reproductions.set(o.id,r),r?.outcome==="unproven"&&r.isChance&&o.replay?.mayRerun?t.tries.push((0,h.xH)(o,"replay","flaky")):r?.outcome==="unproven"&&
o.replay?.isBare?(t.tries.push((0,h.xH)(o,"replay","rejected",{reason:r.why})),s.push({...i,tools:i.tools.filter(l=>l!=="agent")})):s.push(i)}const a=await rn(e,
t,s);for(const{item:i,tools:o}of a){const r=await cn(e,t,i);o.includes("replay")&&!(0,E.Is)(t,i)&&t.tries.push((0,h.xH)(i,"replay","rejected",r??{}))}return a.filter(
({item:i})=>!(0,E.Is)(t,i))}function on(e){if(e instanceof j.fg)return{outcome:"unproven",why:j.hL};throw e}async function rn(e,t,n){const s=n.filter(({item:o})=>(0,B.
o)(e,o)?.onlyWithBase),a=s.length>0&&await e.trials.withBase(t.tree);if(!a)return n;const i=e.whyNoMerge;if(i){const o=`it fails only together with ${e.branches.
base}, which is not merged in since ${i}`;return t.tries.push(...s.map(({item:r})=>(0,h.xH)(r,"replay","stuck",{reason:o}))),n.filter(r=>!s.includes(r))}return[
t.start,t.tree,e.judges.hasBase]=[a,a,!0],s}async function cn(e,t,n){const s=(0,B.o)(e,n);if(!s||s.before.left===s.before.tree)return null;const a=t.tree,i=await(0,M.
MX)(e,a,[n]);if("failed"in i||i.tree===a)return null;const o=await e.checkout.patch(a,i.tree),r=o.map(({path:c})=>c),l={item:n,tool:"replay",paths:r,note:`Regen\
erated ${(0,N.c3)(r,3)}.`};return rt(e,t,{from:a,tree:i.tree,patch:o},[{fix:l,tried:(0,h.xH)(n,"replay","fixed")}])}var ln=p(25768),un=p(4573),I=p(51455),Nt=p(95243);
async function dn(e,t,n){const{path:s,startLine:a,line:i,original:o}=t,r=g=>g.path===s&&g.startLine<=i&&a<=g.line&&!Zt(g,t);if(n.some(r))return"it overlaps anot\
her suggestion";const l=e.head,c=await e.checkout.read(l,s);if(!c||!(0,un.isUtf8)(c))return`${s} is not a UTF-8 text file in this head`;const u=c.toString(),f=(0,Nt.
EB)(u,[t]);if(f===null)return"its lines are not in the file";if(f===u)return"it changes nothing";if((0,Nt.BR)(u,t))return"it repeats the lines around its range";
if(!o||o.commit===l)return null;await e.checkout.fetch(o.commit);const m=(await e.checkout.read(o.commit,s))?.toString()??"";return Jt(m,o)===Jt(u,t)?null:"its \
lines have changed since"}function Jt(e,{startLine:t,line:n}){return e.split(`
`).slice(t-1,n).join(`
`)}function Zt(e,t){const n=({path:s,startLine:a,line:i,lines:o})=>JSON.stringify([s,a,i,o]);return n(e)===n(t)}async function fn(e,t){const{checkout:n}=e,s=t.filter(
(a,i)=>t.findIndex(o=>Zt(a,o))===i);for(const a of new Set(s.map(i=>i.path))){const i=(await n.read(e.head,a))?.toString()??"",o=s.filter(r=>r.path===a);await(0,I.
writeFile)((0,d.join)(n.folder,a),(0,Nt.EB)(i,o)??i)}}const hn=10;async function pn(e,t,n){const s=t.tree,a=(g,v)=>{const x=g.suggestion?"suggestion":"fix-comma\
nd";t.tries.push(...g.repairs.map(({item:A})=>(0,h.xH)(A,x,"rejected",v)))},i=n.filter(({tools:g})=>g.includes("fix-command")),o=[];if(i.length>0){const g=await mn(
e,t,i);g.length>0&&o.push({repairs:g,suggestion:null})}const r=n.flatMap(g=>g.suggestion&&g.tools.includes("suggestion")?{repairs:[g],suggestion:g.suggestion}:[]),
l=r.map(({suggestion:g})=>g);for(const g of r){const v=await dn(e,g.suggestion,l);v?a(g,{reason:v}):o.push(g)}if(o.length===0)return;let c=[];const u=async g=>{
const v=await wn(e,t,s,g),x=g.flatMap(T=>T.repairs.map(({item:O})=>O)),A=await e.checkout.patch(s,v),y=await Mt(e,t,{from:s,tree:v,patch:A,items:x});return!y.rejection&&
y.doubts.length===0&&([t.tree,t.passed,c]=[y.tree,y.passed,g]),{...y,changed:A.map(({path:T})=>T)}},f=await u(o);for(const[g,v]of c.length>0?[]:o.entries()){const x=o.
length>1&&g<hn&&e.bench.hasTimeLeft,A=t.tree,{rejection:y,doubts:T,tree:O,changed:$}=x?await u([...c,v]):f;y?a(v,y):T.length>0&&(x||o.length===1)&&t.held.push({
from:A,tree:O,doubts:T,fixes:Qt(v,$)})}const m=await e.checkout.changedPaths(s,t.tree);for(const g of c){const{suggestion:v}=g;if(v&&!m.includes(v.path))a(g,{reason:"\
fix-command undid it"});else{const x=Qt(g,m);t.fixes.push(...x),t.tries.push(...x.map(({item:A,tool:y})=>(0,h.xH)(A,y,"fixed",{failedTrees:v?[]:[s]})))}}}function Qt({
repairs:e,suggestion:t},n){return e.map(({item:s})=>{if(!t){const r=`Ran fix-command on ${(0,N.c3)(n,3)}.`;return{item:s,tool:"fix-command",paths:n,note:r}}const{
path:a,author:i}=t,o=`Applied the suggestion of ${(0,ln.Vb)(i)}.`;return{item:s,tool:"suggestion",paths:[a],note:o}})}async function mn(e,t,n){const{tree:s,output:a}=await $t(
e,t,t.tree);if(t.obstacle)return[];const i=await e.checkout.changedPaths(t.tree,s),o=[];for(const r of n){const l=i.length===0?"it changed none of the PR's file\
s":await gn(e,r.item,{tree:s,changed:i});l?t.tries.push((0,h.xH)(r.item,"fix-command","rejected",{reason:l,output:a})):o.push(r)}return o}async function gn(e,t,{
tree:n,changed:s}){const{needsThought:a,detail:i}=t,o=(0,B.o)(e,t);if(o)return(await(0,M.QC)(e,n,o)).passed?null:"the step still fails after it";const r=(0,E.dC)(
e).filter(u=>i.includes((0,d.basename)(u))),l=r.length>0&&!r.some(u=>s.includes(u));return!(a===!0||l)||await(0,M.xM)(e)?null:"its changes have nothing to do wi\
th this failure"}async function wn(e,t,n,s){const a=s.flatMap(({suggestion:o})=>o??[]);await e.trials.forEditing(n),await fn(e,a);const i=await e.checkout.capture();
return a.length<s.length?(await $t(e,t,i)).tree:i}async function yn(e){const{checkout:t,judges:n}=e,s=await e.trials.treeOf(e.head);await t.pointAt(e.head);const a={
start:s,tree:s,fixes:[],tries:[],held:[],passed:[]};let i=(0,E.u_)(e);const o=i.find(({item:b})=>b.kind==="conflict");for(const{item:b}of o?[o]:i)e.bench.options.
log.info(`Working on: ${b.title}`);let r,l=o!==void 0;try{const b=e.greenJobs.length+Object.keys(e.logs).length>0?await(0,w.JU)(t,s):()=>"";if(n.greenJobs=(0,w.
Ld)(e.greenJobs,b),o)await qe(e,a,o);else{i=await an(e,a,b),await nn(e,a,i),await pn(e,a,i.filter(({item:P})=>!(0,E.Is)(a,P))),l=!0;const L=i.filter(({item:P,tools:F})=>F.
includes("agent")&&!(0,E.Is)(a,P));await zt(e,a,Fe(e,a),L)}r=await Ye(e,a)}catch(b){if(b instanceof D.y)a.obstacle=b;else if(b instanceof j.fg)a.tries.push(...On(
o?[o]:i,a,l));else if(!(b instanceof j.Wg))throw b}const{tree:c,fixes:u,passed:f,description:m}=a,g=a.obstacle?.asData(),{access:v,refused:x,refusedToAgent:A}=e.
bench,y=[...x].filter(b=>A.includes(b)||!v.isNeeded(b)),T=y.length>0?`
${v.advice(y)}`:"",O=a.tries.filter(({result:b})=>b!=="fixed").map(b=>b.tool==="agent"?{...b,output:b.output+T}:b),$={from:a.start,tree:c,fixes:u,passed:f,doubts:[]};
return{change:u.length>0?await Vt(e,$):void 0,held:r,tries:O,obstacle:g,description:m}}function On(e,{tries:t},n){const s=`${j.hL} before a patch was checked`;return e.
flatMap(({item:a,tools:i})=>{const o=i.find(l=>l==="agent"===n),r=t.some(l=>l.item===a.id&&(l.result==="fixed"||l.tool==="agent"&&l.result!=="rejected"));return o&&
!r?(0,h.xH)(a,o,"rejected",{reason:s}):[]})}var En=p(20011),Tn=p(45540);const ct="::babysit-pr::",bn=`carry() {
  local line name end value
  while IFS= read -r line || [ -n "$line" ]; do
    if [[ $line =~ ^([A-Za-z_][A-Za-z0-9_]*)\\<\\<(.+)$ ]]; then
      name=\${BASH_REMATCH[1]} end=\${BASH_REMATCH[2]} value=
      while IFS= read -r line && [ "$line" != "$end" ]; do value+=$line$'\\n'; done
      export "$name=\${value%$'\\n'}"
    elif [[ $line =~ ^[A-Za-z_][A-Za-z0-9_]*= ]]; then export "$line"; fi
  done <"$GITHUB_ENV"
  while IFS= read -r line || [ -n "$line" ]; do PATH=\${line:+$line:}$PATH; done <"$GITHUB_PATH"
}`,_n=`sudo() { :; }; docker() { :; }; docker-compose() { :; }
`;function vn(e,t,{excused:n,judgesLast:s}){const a=c=>c.replace(/\/home\/runner\/work\/([\w.-]+)\/\1(?![\w.-])/g,()=>t.checkout),i=c=>a(c).split(/(\/home\/runner\/work\/_temp|\/home\/runner(?![\w.-]))/).
map((u,f)=>f%2===0?u&&(0,jt.TL)(u):u.endsWith("_temp")?'"$RUNNER_TEMP"':'"$HOME"').join("")||"''",o=c=>Object.entries(c).map(([u,f])=>`export ${u}=${i(f)}`),r=e.
steps.flatMap((c,u)=>{const f=s&&u===e.steps.length-1,m=!f&&(c.mayFail||n==="all"||n.includes(u)),g=(!f&&c.shell.startsWith("bash")?_n:"")+c.script,v=c.shell.replace(
/^bash/,"bash --norc").replace("{0}",`"$files/${u}"`);return[`printf '%s\\n' ${i(g)} >"$files/${u}"`,`printf '\\n${ct}step\\n'`,"(",...o(c.env),"carry",...o(c.ownEnv),
`cd -- ${i(d.posix.join(t.checkout,c.folder))} && exec ${v}`,") </dev/null 2>&1",`code=$?; [ $code = 0 ] || { failed+=" ${u}"; ${m?":":"exit $code"}; }`]}),l=e.
runtimes.map(({name:c,probe:u})=>`echo "${ct}${c} $(${u} 2>/dev/null | head -n 1)"`);return["export RUNNER_TEMP=$(mktemp -d); files=$(mktemp -d); failed=",...["\
ENV","PATH","OUTPUT","STEP_SUMMARY"].map(c=>`export GITHUB_${c}=$files/${c}; : >"$GITHUB_${c}"`),...o(t.env),...t.programs.map(c=>`PATH=${(0,jt.TL)(c)}:$PATH`),
bn,`report() { printf '\\n${ct}failed%s\\n' "$failed"; ${l.join("; ")||":"}; }; trap report EXIT`,...r,`exit 0
`].join(`
`)}function xn(e){const t=e.lastIndexOf(`
${ct}failed`),[n,s]=t<0?[e,""]:[e.slice(0,t),e.slice(t)],a=new Map([...s.matchAll(new RegExp(`^${ct}([a-z]+)(.*)`,"gm"))].map(([,i="",o=""])=>[i,o]));return{log:n.
split(`
${ct}step
`).at(-1)??"",failedSteps:a.get("failed")?.match(/\d+/g)?.map(Number)??[],versions:Object.fromEntries([...a].map(([i,o])=>[i,/\d+(\.\d+)+/.exec(o)?.[0]??""]))}}
class An{bench;checkout;refs;results=new Map;commits=new Map;untouched=new Set;merge;clean;hasInstalls=!1;constructor(t,n,s){this.bench=t,this.checkout=n,this.refs=
s}async treeOf(t){await this.checkout.fetch(t);const n=await this.checkout.treeOf(t);return this.commits.has(n)||this.commits.set(n,t),this.untouched.add(n),n}async withBase(t){
const{head:n,base:s}=this.refs,a=await this.treeOf(n),i=async o=>{const{tree:r,conflicts:l}=await this.checkout.merge(o,s);return l.length>0?null:(this.commits.
has(r)||this.commits.set(r,await this.checkout.commit(r,[s,o],"Merge")),r)};return this.merge??={tree:await i(n)},this.merge.tree&&this.untouched.add(this.merge.
tree),t===a?this.merge.tree:this.merge.tree===a?t:i(await this.commitOf(t))}setUp(t){return this.once(t,"setup",{isFresh:!1},()=>Promise.resolve(Y.O))}command(t,...n){
return this.once(t,n,{isFresh:!1},async(s,a)=>{let i=Y.O;for(const o of n)i.passed&&(i=await this.bench.run(o,{isUntouched:a}));return i})}job(t,n,{excused:s=[],
judgesLast:a}){return this.once(t,[n,a],{isFresh:!0},async(i,o)=>{const{bench:r,checkout:l,refs:c}=this,u=await this.commitOf(i);n.usesHistory&&await l.showBase(
c,u);const f=(0,Tn.E)(n,r.options.hostEnv),m=await(0,I.realpath)(l.folder),g={...f.env,...Pn(c,{sha:u,folder:m}),...n.usesHistory&&l.asOwnRemote()},v=vn(n,{...f,
env:g,checkout:m},{excused:o?"all":s,judgesLast:a}),x=await r.runJob(v,{isUntouched:o,shown:n.steps.map(T=>(0,N.TN)(T.script,80)).join("; ")}),{log:A,...y}=xn(x.
log);return{...x,...r.printed(A,x),...y}})}async forEditing(t,{install:n}={}){this.hasInstalls||await n?.(),this.clean=void 0,await this.checkout.pointAt(this.refs.
head),await this.checkout.restore(t)}async forTool(t){await this.wipe(t),this.clean=void 0}async tool(t,{prepare:n,isUntouched:s}){const a=async()=>(await n(),this.
bench.run(t,{isUntouched:s})),i=await a();if(!i.refused?.length)return i;const o=await this.command(await this.treeOf(this.refs.head),t);return this.unlessRefused(
await a(),o)}isUntouched(t){return this.untouched.has(t)}async once(t,n,s,a){const i=(0,En.br)([t,n]),o=this.results.get(i);if(o)return o;let r=await this.attempt(
t,s,a);const{refused:l=[]}=r;if(l.length>0&&!this.untouched.has(t)){const c=await this.once(await this.treeOf(this.refs.head),n,s,a);l.some(u=>this.bench.access.
isNeeded(u)&&!c.refused?.includes(u))&&(r=await this.attempt(t,{isFresh:!0},a)),this.unlessRefused(r,c)}return this.results.set(i,r),r}unlessRefused(t,n){const s=t.
refused?.filter(a=>!n.refused?.includes(a))??[];return t.passed||this.bench.blameNetwork(s,t.output),t}async attempt(t,{isFresh:n},s){const a=this.untouched.has(
t);(this.clean?.tree!==t||n&&this.clean.hasRun)&&(this.clean={tree:t,setup:await this.layOut(t),hasRun:!1});const{setup:i}=this.clean,o=i.passed?await s(t,a):i;
this.clean.hasRun||=o!==Y.O;const r=await this.checkout.takeRewritten(t);return a&&await this.bench.keepDownloads(),this.hasInstalls=!0,{failedSteps:[],versions:{},
...o,failedSetup:!i.passed,tree:t,left:r}}async layOut(t){await this.wipe(t);const n=this.bench.options.settings["setup-command"];if(n===null)return Y.O;const s=await this.
bench.run(n,{isUntouched:this.untouched.has(t)});return await this.checkout.keepInstalled(),await this.checkout.restore(t),s}async wipe(t){await this.checkout.pointAt(
await this.commitOf(t)),await this.checkout.wipe(t),await this.bench.cleanHome(),this.hasInstalls=!1}async commitOf(t){const n=this.commits.get(t)??await this.checkout.
commit(t,[this.refs.head],"fix: apply the patch");return this.commits.set(t,n),n}}function Pn({branches:e},{sha:t,folder:n}){return{GITHUB_ACTIONS:"true",GITHUB_WORKSPACE:n,
GITHUB_SHA:t,GITHUB_EVENT_NAME:"pull_request",GITHUB_BASE_REF:e.base,GITHUB_HEAD_REF:e.head,RUNNER_OS:"Linux"}}var qt=p(50816),yt=p(99690),_=p(2503),te=p(37428),
In=p(98439),Rn=p(5558),st=p(21789);const Sn=_.g1P(_.YjP(),_.L5J());function ee(e){const t=e.slice(0,e.lastIndexOf("}")+1);return[t.indexOf("{"),t.lastIndexOf(`
{`)+1].map(s=>(0,st.q)(t.slice(s),Sn)).find(s=>s!==null)}function Ct(e){const t=ee(e);return t?{outcome:"answered",answer:t}:kt(e)}function kt(e){return{outcome:"\
prose",detail:e.trim()||"The agent said nothing."}}function ne(e){return{outcome:"timeout",detail:`No answer within agent-timeout-minutes (${e}).`}}function lt({
exitCode:e,output:t}){return{outcome:"crashed",detail:`The agent ${e===null?"was killed":`exited with code ${e}`}. ${t}`}}function Lt(e,t){return{outcome:_t(t)?
"bad-key":$n(e),detail:`HTTP ${e} from the model's API: ${t}`}}function _t(e){return/credit balance is too low|insufficient_quota|exceeded your current quota|billing_(error|hard_limit)/i.
test(e)}function $n(e){return[401,402,403].includes(e)?"bad-key":e===429?"rate-limit":e===408||e>=500?"outage":"crashed"}function se({task:e}){return e==="judge"||
e==="review"||e==="read"}async function Mn(e,t,n,s){const{settings:a,secrets:i,calls:o,log:r,maxTokens:l,deadline:c}=t;r.info(`Asking the agent (${a.agent}): ${n.
task}, ${(0,N.U9)(n.items.length,"item")}.`);const u=(0,yt.$I)(n,i),f=await e.call({brief:u,prompt:(0,Rn.k)(u),schema:jn(s),readOnly:se(n),isBlind:n.task==="rea\
d",maxTokens:l}),m=f.outcome==="answered"?(0,yt.$I)(f.answer??null,i,yt.a$):null,{ruledOut:g=""}=_.Ikc({ruledOut:_.YjP()}).safeParse(m).data??{};o.push({task:n.
task,...f.usage,ruledOut:(0,N.TN)(g,2e3)});const v=(A,y="")=>({failure:A,detail:y,mendable:!0});if(f.outcome==="answered"){const A=s.safeParse(m);return A.success?
{answer:A.data}:v("its verdict did not fit the schema",te.S1(A.error))}const x=(0,yt.a$)(f.detail,i);switch(r.warn(`The agent gave no verdict (${f.outcome}): ${x}`),
f.outcome){case"bad-key":throw new D.y("agent-key",_t(x)?"The balance of the agent's key is spent.":"The agent's key was refused.",x);case"rate-limit":throw new D.
y("agent-outage","The agent's model is rate limited.",x);case"outage":throw new D.y("agent-outage","The agent's model is not available.",x);case"prose":return v(
"it answered in prose, with no verdict");case"out-of-tokens":if(se(n))throw new j.Wg;return v("the day's token budget ran out before it had finished");case"time\
out":return c.hasPassed?{failure:j.hL,detail:"",mendable:!1}:{failure:`it ran out of time (${(0,N.U9)(a["agent-timeout-minutes"],"minute")})`,detail:x,mendable:!1};case"\
crashed":return v("its program failed",x)}}function jn(e){const t=In.bl(e,{override:({jsonSchema:n})=>{delete n.default}});return delete t.$schema,t}const Nn=["\
--restricted","--safe-mode","--strict-mcp-config"],Cn=["--tools","","--permission-mode","dontAsk"],kn=["--tools","Read,Glob,Grep","--permission-mode","dontAsk"],
Ln=["--tools","Read,Edit,Write,Glob,Grep,Bash","--allowedTools","Edit,Write,Bash"],ut=_.aig().nonnegative().catch(0),Un=_.Ikc({type:_.euz("result"),subtype:_.YjP(),
is_error:_.zMY(),result:_.YjP().default(""),structured_output:_.L5J().optional(),api_error_status:_.aig().nullish(),total_cost_usd:_.aig().nonnegative(),usage:_.
Ikc({input_tokens:ut,cache_creation_input_tokens:ut,output_tokens:ut}).optional(),modelUsage:_.g1P(_.YjP(),_.Ikc({inputTokens:ut,cacheCreationInputTokens:ut,outputTokens:ut})).
default({})}),Dn={program:"claude",release:{package:"@anthropic-ai/claude-code",version:"2.1.358",script:"install.cjs"},upstream:e=>({baseUrl:e.ANTHROPIC_BASE_URL||
"https://api.anthropic.com",paths:["/v1/messages"]}),launch:({call:e,model:t,access:n,folder:s})=>({args:["-p","--output-format","json","--json-schema",JSON.stringify(
e.schema),"--no-session-persistence","--permission-prompts","none",...Nn,...e.isBlind?Cn:e.readOnly?kn:Ln,...t?[`--model=${t}`]:[]],env:{[n.key.startsWith("sk-a\
nt-oat")?"CLAUDE_CODE_OAUTH_TOKEN":"ANTHROPIC_API_KEY"]:n.key,...n.baseUrl&&{ANTHROPIC_BASE_URL:n.baseUrl},CLAUDE_CONFIG_DIR:s,CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC:"\
1",DISABLE_AUTOUPDATER:"1"},stdin:e.prompt}),read(e){const t=(0,st.L)(e.stdout,Un).at(-1);return t?{...Bn(t,e),usage:{tokens:Hn(t),dollars:t.total_cost_usd}}:lt(
e)}};function Hn({usage:e,modelUsage:t}){const n=Object.values(t).flatMap(s=>Object.values(s));return Math.max((0,N.cz)(Object.values(e??{})),(0,N.cz)(n))}function Bn(e,t){
return e.subtype==="error_max_structured_output_retries"?kt("No answer of the agent matched the schema."):e.is_error&&e.api_error_status?Lt(e.api_error_status,e.
result):e.is_error?lt({...t,output:e.result||e.subtype}):e.structured_output?{outcome:"answered",answer:e.structured_output}:Ct(e.result)}var dt=p(20428);const Ot={
tokens:0,dollars:null};var Fn=p(77598),ae=p(78474),Kn=p(37067),Ut=p(46752),Et=p(77030);const Gn=["0.0.0.0/8","10.0.0.0/8","100.64.0.0/10","127.0.0.0/8","169.254\
.0.0/16","172.16.0.0/12","192.0.0.0/24","192.168.0.0/16","198.18.0.0/15","224.0.0.0/3","::/96","64:ff9b:1::/48","fc00::/7","fe80::/9","ff00::/8","168.63.129.16/\
32"],ie=new Et.BlockList;for(const[e="",t]of Gn.map(n=>n.split("/")))ie.addSubnet(e,Number(t),oe(e));function oe(e){return(0,Et.isIP)(e)===6?"ipv6":"ipv4"}function Dt(e){
return new URL(`http://${e.replace(/\.+$/,"")}`).hostname.replace(/^\[|\]$|\.+$/g,"")}function re(e){return["localhost","127.0.0.1","::1"].includes(e)}function ce(e){
return(0,Et.isIP)(e)?ie.check(e,oe(e)):!e.includes(".")||/\.(?:localhost|local|internal)$/.test(e)}function le(e,t,{isHttp:n}){const s=(...r)=>r.flatMap(l=>[e[l],
e[l.toUpperCase()]]).find(Boolean),i=(s("no_proxy")??"").toLowerCase().split(/[\s,]+/).filter(Boolean).map(r=>r.replace(/^\*?\.|:\d+$/g,"")).some(r=>r==="*"||t===
r||t.endsWith(`.${r}`)),o=n?s("http_proxy","https_proxy"):s("https_proxy","http_proxy");return i||re(t)?void 0:o?.replace(/^(?!\w+:\/\/)/,"http://")}const ft=_.
aig().nonnegative().catch(0),ue=_.Ikc({cached_tokens:ft}).catch({cached_tokens:0}),Wn=_.Ikc({input_tokens:ft,cache_creation_input_tokens:ft,prompt_tokens:ft,input_tokens_details:ue,
prompt_tokens_details:ue,output_tokens:ft,completion_tokens:ft}).transform(e=>({input:e.input_tokens+e.cache_creation_input_tokens+e.prompt_tokens-e.input_tokens_details.
cached_tokens-e.prompt_tokens_details.cached_tokens,output:e.output_tokens+e.completion_tokens})),Ht=_.Ikc({usage:Wn}).transform(e=>e.usage),Yn=_.KCZ([Ht,_.Ikc(
{message:Ht}).transform(e=>e.message),_.Ikc({response:Ht}).transform(e=>e.response)]),de=_.Ikc({error:_._H3({})}),zn=_.KCZ([de,_.Ikc({response:de}),_.Ikc({type:_.
euz("error")})]);function Vn(e){const t=fe(e).filter(s=>s.includes('"usage"')).flatMap(s=>(0,st.q)(s,Yn)??[]),n=s=>t.reduce((a,i)=>Math.max(a,i[s]),0);return n(
"input")+n("output")}function Xn(e){const t=fe(e).findLast(a=>a.includes('"error"')&&(0,st.q)(a,zn));if(!t)return null;const n=`The model's API broke off: ${t}`;
return _t(t)?{outcome:"bad-key",detail:n}:/"rate_limit_\w+"/.test(t)?{outcome:"rate-limit",detail:n}:{outcome:/"(overloaded_error|api_error|server_error|server_is_overloaded)"/.
test(t)?"outage":"crashed",detail:n}}function fe(e){return e.match(/(?<=^data:)[^\n]*/gm)??[e]}const he=200,Jn=32*2**20,Bt=400,pe=["authorization","x-api-key"],
Zn=/^(host|connection|keep-alive|upgrade|expect|(transfer|accept)-encoding|content-length)$/,Qn=/^(content-type|retry-after|x-should-retry|(x-)?request-id)$/,qn=/^sk-ant-[a-z]{3}\d\d-/;
async function ts(e){const{upstream:t,key:n,hostEnv:s={},maxTokens:a=1/0}=e,{hostname:i,protocol:o}=new URL(t.baseUrl),r=le(s,Dt(i),{isHttp:o==="http:"}),l=r?new Ut.
ProxyAgent(r):new Ut.Agent,c=`${qn.exec(n)?.[0]??""}placeholder-${(0,Fn.randomUUID)()}`,u=[];let f=null;const m=(T=[])=>Buffer.concat(T).toString(),g=()=>(0,N.cz)(
u.map(T=>Vn(m(T))));async function v(T,O){const{method:$,url:S="",headers:b}=T;if(!pe.some(L=>b[L]?.includes(c)))ht(O,401,"The relay does not know this key.");else if($!==
"POST"||!t.paths.includes(S.split("?",1).join()))ht(O,404,"The relay only passes requests for a model.");else if(g()>=a)f={outcome:"out-of-tokens",detail:"The t\
oken budget is spent."},ht(O,Bt,f.detail);else if(u.length>=he)f={outcome:"timeout",detail:`No answer within ${he} model requests.`},ht(O,Bt,f.detail);else{const L=[];
u.push(L),await x(T,O,L)}}async function x(T,O,$){const S=new AbortController;O.on("close",()=>{S.abort()});const b=await ns(T),L=f?.outcome==="bad-key";f=null;
try{const P=await(0,Ut.fetch)(t.baseUrl.replace(/\/$/,"")+String(T.url),{method:"POST",headers:es(T,n),body:b,redirect:"manual",dispatcher:l,signal:S.signal}),F=[
...P.headers].filter(([V])=>Qn.test(V));if(!P.ok){const V=(await P.text()).replaceAll(n,"***");f=Lt(P.status,V),L&&f.outcome==="bad-key"?ht(O,Bt,V):O.writeHead(
P.status,Object.fromEntries(F)).end(V);return}O.writeHead(P.status,Object.fromEntries(F));for await(const V of P.body??[])$.push(V),O.write(V);O.end()}catch(P){
if(S.signal.aborted)return;f={outcome:"outage",detail:`The model's API cannot be reached: ${(0,Q.bD)(P instanceof Error?P.cause??P:P)}`},O.headersSent?O.destroy():
ht(O,502,"The model's API cannot be reached.")}}const A=(0,Kn.createServer)((T,O)=>{v(T,O).catch(()=>O.destroy())});await(0,ae.once)(A.listen(0,"127.0.0.1"),"li\
stening");const{port:y}=A.address();return{access:{baseUrl:`http://127.0.0.1:${y}`,key:c},tokens:g,failure:()=>f??Xn(m(u.at(-1))),close(){A.close().closeAllConnections(),
l.destroy()}}}function es({headers:e},t){return Object.entries(e).filter(([n])=>!Zn.test(n)).map(([n,s])=>pe.includes(n)?[n,n==="authorization"?`Bearer ${t}`:t]:
[n,String(s)])}async function ns(e){const t=[];let n=0;for await(const s of e){if(n+=s.length,n>Jn)throw new Error("The request is too large.");t.push(s)}return Buffer.
concat(t)}function ht(e,t,n){e.writeHead(t,{"content-type":"application/json"}),e.end(JSON.stringify({error:{message:n}}))}const ss=10*6e4;function as(e,t){const{
key:n,model:s,timeoutMinutes:a,sandbox:i,hostEnv:o}=t;let r=(0,dt.Kp)(e.program,o);async function l(c,u,f){const m=await i.newFolder("session"),g=await(0,I.realpath)(
i.checkout),{isolated:v}=i,x=e.launch({call:u,model:s,access:f,folder:m,checkout:g,isolated:v});for(const[$,S]of Object.entries(x.files??{}))await(0,I.writeFile)(
(0,d.join)(m,$),S);const A=["127.0.0.1",o.no_proxy??o.NO_PROXY??[]].flat().join(","),y=await i.run({argv:[c,...x.args],stdin:x.stdin,env:{...x.env,NO_PROXY:A,no_proxy:A},
ownFolder:m,reach:f.baseUrl?{ports:[Number(new URL(f.baseUrl).port)]}:{hosts:e.hosts},readOnly:u.readOnly,isBlind:u.isBlind,timeoutMs:a*6e4}),{usage:T=Ot,...O}=e.
read(y,m);return await(0,I.rm)(m,{recursive:!0}).catch(()=>{}),{usage:T,...y.timedOut?ne(a):O}}return{async call(c){if(!n)return me("agent-key is empty.");if(/[^!-~]/.
test(n))return me("agent-key holds a space or a character beyond ASCII.");const u=r??await is(e,t);if(typeof u!="string")return{usage:Ot,...u};r=u;const f=e.upstream(
o);if(!f)return l(u,c,{baseUrl:null,key:n});const m=await ts({upstream:f,key:n,hostEnv:o,maxTokens:c.maxTokens}),g=await l(u,c,m.access).finally(m.close),v={...g.
usage,tokens:Math.max(g.usage.tokens,m.tokens())};return{...(g.outcome==="answered"?null:m.failure())??g,usage:v}}}}function me(e){return{usage:Ot,outcome:"bad-\
key",detail:e}}async function is({program:e,release:t},{sandbox:n,log:s}){const a=`${t.package}@${t.version}`,i=await n.newFolder(e),o=(0,d.join)(i,"node_module\
s"),r=[["npm","install","--ignore-scripts","--no-audit","--no-fund","--prefix",i,a],...t.script?[["node",(0,d.join)(o,t.package,t.script)]]:[]];s.info(`Installi\
ng ${a}.`);for(const l of r){const{exitCode:c,output:u}=await n.run({argv:l,cwd:i,ownFolder:i,env:{HOME:i,TMPDIR:i},readOnly:!0,reach:"machine",timeoutMs:ss});if(c!==
0)return{outcome:"outage",detail:`Could not install ${a}. ${u}`}}return(0,d.join)(o,".bin",e)}const os=_.Ikc({type:_.euz("item.completed"),item:_.Ikc({type:_.euz(
"agent_message"),text:_.YjP()})}),rs=_.Ikc({type:_.euz("turn.failed"),error:_.Ikc({message:_.YjP()})}),cs={program:"codex",release:{package:"@openai/codex",version:"\
0.177.3"},upstream:e=>({baseUrl:e.OPENAI_BASE_URL||"https://api.openai.com/v1",paths:["/responses","/responses/compact"]}),launch:e=>({args:["exec","--json","--\
ephemeral","--ignore-rules","--skip-git-repo-check","--output-schema",(0,d.join)(e.folder,"schema.json"),"--sandbox",ls(e),...e.model?[`--model=${e.model}`]:[],
"-"],env:{CODEX_HOME:e.folder,CODEX_API_KEY:e.access.key},stdin:e.call.prompt,files:{"config.toml":us(e),"schema.json":JSON.stringify(e.call.schema)}}),read(e){
if(e.exitCode!==0){const t=(0,st.L)(e.stdout,rs).at(-1)?.error.message;return lt({...e,output:t??e.output})}return Ct((0,st.L)(e.stdout,os).at(-1)?.item.text??"")}};
function ls({call:e,isolated:t}){return e.readOnly&&!t?"read-only":"danger-full-access"}function us({access:e,checkout:t,call:n}){return`
model_provider = "relay"
approval_policy = "never"
check_for_update_on_startup = false
web_search = "disabled"
project_doc_max_bytes = 0
allow_login_shell = false
analytics.enabled = false
feedback.enabled = false
skills.include_instructions = false

[features]
plugins = false
apps = false
hooks = false
shell_tool = ${String(!n.isBlind)}
view_image = ${String(!n.isBlind)}
shell_snapshot = false
unbounded_connection_retries = false

[model_providers.relay]
name = "relay"
base_url = ${JSON.stringify(e.baseUrl)}
env_key = "CODEX_API_KEY"
wire_api = "responses"

# The sandbox has already chosen what commands may see.
[shell_environment_policy]
inherit = "all"
ignore_default_excludes = true
exclude = ["CODEX_API_KEY"]

[projects.${JSON.stringify(t)}]
trust_level = "untrusted"
`}const ds=75,fs=_.Ikc({tokens:_.Whr().nonnegative().default(0),dollars:_.aig().nonnegative().nullable().default(null)}).nullish();function hs(e){const{command:t,
key:n,model:s,timeoutMinutes:a,sandbox:i,hostEnv:o,log:r}=e;if(!t)throw new Q.yo("`agent: command` needs `agent-command`.");return{async call({brief:l,prompt:c,
schema:u,readOnly:f,isBlind:m}){const g=await i.run({argv:(0,dt.$K)(t,o),stdin:JSON.stringify({...l,prompt:c,schema:u,readOnly:f}),env:{...n&&{BABYSIT_AGENT_KEY:n},
...s&&{BABYSIT_AGENT_MODEL:s}},timeoutMs:a*6e4,readOnly:f,isBlind:m,holdsKey:!0}),v=ee(g.stdout),{usage:x,...A}=v??{},y=fs.safeParse(x);y.success||r.warn(`The u\
sage of agent-command is not counted: ${te.S1(y.error)}`);const T=y.data??Ot;return g.timedOut?{usage:T,...ne(a)}:g.exitCode===ds?{usage:T,outcome:"outage",detail:`\
The agent reports an outage. ${g.output}`}:g.exitCode!==0?{usage:T,...lt(g)}:v?{usage:T,outcome:"answered",answer:A}:{usage:T,...kt(g.stdout)}}}}var it=p(73024);
const ge="usage.json",ps=2**20,ms=["--available-tools=view,grep,rg,glob","--deny-tool=write","--deny-tool=shell"],gs=["--available-tools=none"],ws=["--available\
-tools=view,edit,create,apply_patch,grep,rg,glob,bash,read_bash,stop_bash","--allow-tool=write","--allow-tool=shell","--allow-all-paths","--allow-all-urls"],ys=_.
Ikc({type:_.euz("assistant.message"),data:_.Ikc({content:_.YjP()})}),Os=_.Ikc({type:_.euz("session.error"),data:_.Ikc({errorType:_.YjP(),message:_.YjP(),statusCode:_.
aig().optional()})}),Ft=_.aig().nonnegative().default(0),Es=_.Ikc({modelMetrics:_.g1P(_.YjP(),_.Ikc({usage:_.Ikc({inputTokens:Ft,outputTokens:Ft,cacheReadTokens:Ft})}))}),
Ts={authentication:"bad-key",authorization:"bad-key",rate_limit:"rate-limit",quota:"bad-key"},bs={program:"copilot",release:{package:"@github/copilot",version:"\
1.0.102"},upstream:({COPILOT_PROVIDER_BASE_URL:e})=>e?{baseUrl:e,paths:["/chat/completions","/responses"]}:null,hosts:["api.github.com","*.githubcopilot.com"],launch:({
call:e,model:t,access:n,folder:s})=>({args:["--output-format","json","--usage-output-file",(0,d.join)(s,ge),"--no-ask-user","--no-auto-update","--no-remote-expo\
rt","--disable-client-telemetry","--disable-builtin-mcps","--no-custom-instructions","--secret-env-vars=COPILOT_PROVIDER_API_KEY,COPILOT_GITHUB_TOKEN",...e.isBlind?
gs:e.readOnly?ms:ws,...t?[`--model=${t}`]:[]],env:{..._s(n),COPILOT_HOME:s,COPILOT_CACHE_HOME:(0,d.join)(s,"cache"),COPILOT_PKG_CACHE_HOME:(0,d.join)(s,"cache"),
COPILOT_AUTO_UPDATE:"false"},stdin:[e.prompt,"Your last message must be one JSON object and nothing else. This is its JSON Schema:",JSON.stringify(e.schema)].join(
`

`)}),read:(e,t)=>({...vs(e),usage:xs((0,d.join)(t,ge))})};function _s({baseUrl:e,key:t}){return e?{COPILOT_OFFLINE:"true",COPILOT_PROVIDER_BASE_URL:e,COPILOT_PROVIDER_API_KEY:t}:
{COPILOT_GITHUB_TOKEN:t}}function vs(e){if(e.exitCode===0)return Ct((0,st.L)(e.stdout,ys).at(-1)?.data.content??"");const t=(0,st.L)(e.stdout,Os).at(-1)?.data;if(!t)
return lt(e);const n=_t(t.message)?"bad-key":Ts[t.errorType];return n?{outcome:n,detail:t.message}:t.statusCode?Lt(t.statusCode,t.message):lt({...e,output:t.message})}
function xs(e){const t=(0,it.lstatSync)(e,{throwIfNoEntry:!1});if(!t?.isFile()||t.size>ps)return Ot;const n=(0,st.q)((0,it.readFileSync)(e,"utf8"),Es)?.modelMetrics??
{},s=Object.values(n).map(({usage:a})=>Math.max(a.inputTokens-a.cacheReadTokens,0)+a.outputTokens);return{tokens:(0,N.cz)(s),dollars:null}}const As={claude:Dn,codex:cs,
copilot:bs},we=1e3;function Ps(e){const t=e.key?.trim()||null,{name:n}=e,s={...e,key:t},a=n==="command"?hs(s):as(As[n],s);return{async call(i){const o=await a.call(
i);if(o.outcome==="answered")return o;const r=(t?o.detail.replaceAll(t,"***"):o.detail).trim();return{...o,detail:Is(r)}}}}function Is(e){const t=we/2;return e.
length<=we?e:`${e.slice(0,t)} \u2026 ${e.slice(-t)}`}var ye=p(31421),Oe=p(57975);async function pt(e){if(!(0,it.existsSync)(e))return;const t=(s,a)=>`-type ${s}\
 ! -perm -u=${a} -exec chmod u+${a} {} ;`.split(" ");await(0,Oe.promisify)(ye.execFile)("find",[e,...t("d","rwx"),"-o",...t("f","r")]).catch(()=>{})}async function vt(e){
await pt(e),await(0,I.rm)(e,{recursive:!0,force:!0})}var Rs=p(84639),Ee=p(80475);class Ss extends Rs.Clone{installed=new Set;async switchTo(t){await this.fetch(
t),await this.pointAt(t),await this.restore(t)}async pointAt(t){await this.text(["update-ref","--no-deref","HEAD",t])}async wipe(t){this.installed.clear(),await(0,I.
writeFile)((0,d.join)(this.folder,".git/info/exclude"),""),await this.restore(t)}async showBase({head:t,base:n,branches:s},a){await this.fetchHistory([t,n,"+ref\
s/tags/*:refs/tags/*"]);const i=[`refs/heads/${s.base}`,`refs/remotes/origin/${s.base}`];for(const o of i)await this.git(["update-ref",o,n]);for(const o of[`${n}\
..${a}`,`${n}...${a}`,`${a}^..${a}`])await this.git(["diff","--shortstat",o])}asOwnRemote(){return{GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:`url.${this.folder}.ins\
teadOf`,GIT_CONFIG_VALUE_0:this.url}}async takeRewritten(t){await pt(this.folder);const n=await this.edited();if(n.length===0)return await this.keepInstalled(),
t;const s=n.map(o=>d.posix.dirname(o)).filter(o=>o!=="."),a=(await this.newFiles()).filter(o=>s.includes(d.posix.dirname(o))),i=await this.stage([...n,...a]);return await this.
keepInstalled(),await this.restore(t),i}async stage(t){const n=await(0,I.realpath)(this.folder),[s,a]=[[],[]];for(const i of t){const o=(0,d.join)(n,d.posix.dirname(
i));(await(0,I.realpath)(o).catch(()=>null)===o?a:s).push(`${i}\0`)}return s.length>0&&await this.text(["update-index","--force-remove","-z","--stdin"],s.join("")),
await this.text(["update-index","--add","--remove","--replace","-z","--stdin"],a.join("")),this.text(["write-tree"])}async restore(t){await pt(this.folder),await this.
text(["read-tree","--reset","-u",t]);for(const n of await this.untracked())this.installed.has(n)||await(0,I.rm)((0,d.join)(this.folder,n),{recursive:!0,force:!0})}async keepInstalled(){
await pt(this.folder),this.installed=new Set(await this.untracked());const t=[...this.installed].map(n=>`/${n.replace(/[\\*?[ ]/g,"\\$&").replaceAll(`
`,"?")}
`);await(0,I.writeFile)((0,d.join)(this.folder,".git/info/exclude"),t.join(""))}async listFiles(...t){return(0,Ee.Pf)(await this.bytes(["ls-files","-z",...t]))}untracked(){
return this.listFiles("--others","--directory")}async newFiles(...t){return(await this.listFiles("--others","--exclude-standard",...t)).filter(s=>!s.endsWith("/"))}async ignored(t){
const n=t.filter(a=>!/^(?:\/|\.\.|$)/.test(a));return(n.length>0?await this.newFiles("--ignored","--",...n):[]).filter(a=>t.includes(a)&&!(0,R.ij)(a))}async capture(t=()=>!0,n=[]){
await pt(this.folder);const s=await this.edited(),a=await this.newFiles(),i=a.some(wt.em)?await this.listFiles():[],o=a.filter(u=>!(0,R.ij)(u)&&!(0,R.yc)(u,i)),
r=[...new Set([...s,...o,...n])].filter(t),l=await this.text(["write-tree"]),c=await this.stage(r);for(const{path:u}of(await this.changes(l,c)).filter(Ee.Lc))await(0,I.
rm)((0,d.join)(this.folder,u));return await this.restore(c),c}async edited(){const t=[];for(const n of await this.listFiles("--modified","--stage","--eol")){const[
,s,a="",i="",o=""]=/^(\d+) (\w+) \d\t([^\t]*)\t([^]*)$/.exec(n)??[],r=(0,d.join)(this.folder,o);/^i\/(?:crlf|mixed|-text) +w\/\S/.test(i)&&((await(0,I.lstat)(r)).
mode&64?"100755":"100644")===s&&(await this.bytes(["cat-file","--filters",`--path=${o}`,a])).equals(await(0,I.readFile)(r))||t.push(o)}return t}async graft(t,n,s){
const a=(await this.changes(t,n)).filter(({path:i})=>s.includes(i));return a.length>0?this.withEntries(t,a):t}async withFile(t,n,s){const a=await this.text(["ha\
sh-object","-w","--stdin"],s);return this.withEntries(t,[{path:n,object:a,mode:"100644",change:"modified"}])}async withEntries(t,n){const s=await this.text(["wr\
ite-tree"]);await this.text(["read-tree",t]);const a=n.map(({path:o,mode:r,object:l,change:c})=>`${c==="deleted"?"0":r} ${l}	${o}\0`);await this.text(["update-i\
ndex","--replace","-z","--index-info"],a.join(""));const i=await this.text(["write-tree"]);return await this.text(["read-tree",s]),i}}var $s=p(34692);const Ms=/^(?=.*(?:connect|refused)).*?(?:localhost|127\.0\.0\.1|::1)\W{1,4}(?:port )?(\d{4,5})\b/im;
function Te(e,t){return re(e)?`localhost:${t}`:e}class be{setting;needed=new Set;constructor(t){this.setting=t}get isOpen(){return this.setting.includes("open")}portsFor({
ports:t=[]}){const n=this.setting.flatMap(s=>/^localhost:(\d+)$/.exec(s)?.[1]??[]);return[...new Set([...n.map(Number),...t])]}permit(t,n,{isUntouched:s,hosts:a=[]}){
const i=Dt(t),o=r=>{const[l="",c]=r.toLowerCase().split(":");return(l.startsWith("*.")?i.endsWith(l.slice(1)):i===l)&&(c===void 0||Number(c)===n)};return this.setting.
some(o)||this.setting.includes(Te(i,n))?"listed":ce(i)?"refused":(s&&this.needed.add(i),this.needed.has(i)||a.some(o)?"public":"refused")}isNeeded(t){return this.
needed.has(t)}hintFor(t){const n=Number(Ms.exec(t)?.[1]);return n&&!this.isOpen&&!this.portsFor({}).includes(n)?`If a service of the job listens there, this set\
ting would allow it: ${this.lineWith([`localhost:${n}`])}`:void 0}advice(t){const n=t.slice(0,5);return`The sandbox refused ${(0,N.c3)(n,5)}. This setting would\
 allow it: ${this.lineWith(n)}`}lineWith(t){return`network: [${($s.dP.shape.network.safeParse(t).success?[...this.setting,...t]:["open"]).map(a=>JSON.stringify(
a)).join(", ")}]`}}const xt=18631,js=`
const { connect, createServer } = require('net'), { pipeline } = require('stream');
const [folder, program, ...args] = process.argv.slice(1);
process.title = 'bridge';
const listening = require('fs').readdirSync(folder).flatMap((port) =>
  ['127.0.0.1', '::1'].map((host) => new Promise((done) => {
    const carry = (socket) => pipeline(socket, connect({ path: folder + '/' + port, allowHalfOpen: true }), socket, () => {});
    createServer({ allowHalfOpen: true }, carry).on('error', done).listen(+port, host, done);
  })));
Promise.all(listening).then(() =>
  require('child_process')
    .spawn('/bin/sh', ['-c', 'export NODE_OPTIONS="$BRIDGED_OPTIONS"; unset BRIDGED_OPTIONS; exec "$@"', 'sh', program, ...args], { stdio: 'inherit' })
    .on('exit', (code, signal) => process.exit(code ?? 128 + require('os').constants.signals[signal])));`;function Ns(e,t,n){const s=`http://127.0.0.1:${xt}`,a="\
localhost,127.0.0.1,::1",i=["http","https"].map(o=>`-D${o}.proxyHost=127.0.0.1 -D${o}.proxyPort=${xt}`);return{argv:[process.execPath,"-e",js,"--",e,...t],env:{
...n,HTTP_PROXY:s,HTTPS_PROXY:s,NO_PROXY:a,http_proxy:s,https_proxy:s,no_proxy:a,YARN_HTTP_PROXY:s,YARN_HTTPS_PROXY:s,NODE_USE_ENV_PROXY:"1",JAVA_TOOL_OPTIONS:[
n.JAVA_TOOL_OPTIONS??[],i].flat().join(" "),NODE_OPTIONS:"",BRIDGED_OPTIONS:n.NODE_OPTIONS??""}}}var Cs=p(40610),ks=p(57075),_e=p(89472);async function Ls(e,t,n){
const s=await(0,I.mkdtemp)("/tmp/babysit-net-"),a=new Set,i=new _e.gq({prepareRequestFunction({hostname:l,port:c,isHttp:u}){const f=Dt(l),m=e.permit(l,c,t);if(m===
"refused")throw a.add(Te(f,c)),new _e.GI(`The sandbox of babysit-pr refuses ${f}.`,403);const g=le(n,f,{isHttp:u});return g||m==="listed"?{upstreamProxyUrl:g}:{
dnsLookup:Us(()=>a.add(f))}}});i.server.prependListener("connection",l=>{Object.defineProperty(l,"remoteAddress",{value:"sandbox"})});const o=new Set,r=[{port:xt,
server:i.server},...e.portsFor(t).filter(l=>l!==xt).map(l=>({port:l,server:Ds(l)}))];for(const{port:l,server:c}of r)c.on("connection",u=>o.add(u.on("close",()=>o.
delete(u)))),await(0,ae.once)(c.listen((0,d.join)(s,String(l))),"listening");return{folder:s,refused:a,async close(){for(const{server:l}of r)l.close();for(const l of o)
l.destroy();await(0,I.rm)(s,{recursive:!0,force:!0})}}}function Us(e){return(t,n,s)=>{(0,Cs.lookup)(t,{...n,all:!0},(a,i)=>{const o=a?[]:i.filter(({address:l})=>!ce(
l)),[r]=o;!a&&!r&&e(),r?n.all?s(null,o):s(null,r.address,r.family):s(a??new Error(`${t} has no public address.`),[])})}}function Ds(e){return(0,Et.createServer)(
{allowHalfOpen:!0},t=>{(0,ks.pipeline)(t,(0,Et.connect)({host:"localhost",port:e,allowHalfOpen:!0}),t,()=>{})})}var Hs=p(2267),k=p(74005);const Bs=[".npm/_cacac\
he",".cache/node/corepack",".cache/yarn",".yarn/berry/cache",".local/share/pnpm/store",".bun/install/cache",".cache/pip",".cache/uv",".cache/pypoetry/cache","go\
/pkg/mod",".cargo/registry",".cache/composer",".gradle/caches/modules-2",".gradle/wrapper"];async function ve(e,t){for(const n of Bs){const[s,a]=[(0,d.join)(e,n),
(0,d.join)(t,n)];(0,k.Ye)(s)===s&&(await vt(a),await(0,I.mkdir)((0,d.dirname)(a),{recursive:!0}),await(0,Oe.promisify)(ye.execFile)("cp",["-a",s,a]).catch(()=>vt(
a)))}}var ot=p(40880);async function Fs(e,t,n){const[s,a]=[(0,d.join)(t,"ours"),(0,d.join)(t,"theirs")];await pt(a);for(const o of[s,a])await(0,I.mkdir)(o,{recursive:!0});
const i=(0,k.Mc)(a).map(({name:o})=>o);i.includes("hooks")||await(0,I.mkdir)((0,d.join)(a,"hooks"));for(const{name:o}of(0,k.Mc)(e)){if(o==="hooks"||o==="config"&&
i.includes(o))continue;const r=(0,d.join)(a,o);await(0,I.rm)(r,{recursive:!0,force:!0}),o!=="objects"&&await(0,I.cp)((0,d.join)(e,o),r,{recursive:!0,preserveTimestamps:!0})}
return await(0,I.mkdir)((0,d.join)(a,"objects/info"),{recursive:!0}),await(0,I.writeFile)((0,d.join)(a,"objects/info/alternates"),`${(0,d.join)(s,"objects")}
`),[{path:s,source:e,access:"read"},{path:e,source:a,access:n}]}const xe=/\/lib\/rustlib\/[^/]+$|\/update-hashes\/[^/]+$/,Ks=/\/share\/doc\/rust\/html$|\/lib\/rustlib\/(src|rustc-src)\/rust\/[^/]+\/[^/]+$/,
Gs=/\/bin\/(rustc|rustdoc|clippy-driver)$|\/lib\/librustc_driver[^/]+$/;async function Ws(e,t,n){const a=(0,k.Mc)(n).some(({name:r})=>/^(rust-toolchain|Cargo\.toml)/.
test(r))?[xe,Gs]:[xe];for(const r of["toolchains","update-hashes"])await Ae((0,d.join)(e,r),(0,d.join)(t,r),a);const o=(await(0,I.readFile)((0,d.join)(e,"settin\
gs.toml"),"utf8").catch(()=>'version = "12"')).replace(/^auto_self_update\b.*$/m,"");await(0,I.writeFile)((0,d.join)(t,"settings.toml"),`auto_self_update = "dis\
able"
${o}`)}async function Ae(e,t,n){await(0,I.mkdir)(t,{recursive:!0}),await Promise.all((0,k.Mc)(e).map(s=>{const[a,i]=[(0,d.join)(e,s.name),(0,d.join)(t,s.name)];
return s.isDirectory()&&!Ks.test(a)?Ae(a,i,n):(s.isFile()&&n.some(r=>r.test(a))?I.copyFile:I.symlink)(a,i)}))}const Ys=[".local/bin","go/bin",".cargo/bin"];async function zs(e,{
home:t,checkout:n},s){const a=(0,d.join)(e,"shared"),i={NPM_CONFIG_PREFIX:(0,d.join)(t,".local"),GRADLE_USER_HOME:(0,d.join)(t,".gradle"),MAVEN_OPTS:`-Duser.hom\
e=${t}`},o=(0,k.Ye)((0,dt.Kp)("node",s)??void 0),r=o&&(0,d.join)(o,"../../etc/npmrc");r&&(0,it.existsSync)(r)&&(i.NPM_CONFIG_GLOBALCONFIG=r);const l=(0,d.join)(
a,"bin");await(0,I.mkdir)(l,{recursive:!0});const c=(0,dt.Kp)("corepack",s);c&&await(0,I.symlink)(c,(0,d.join)(l,"corepack"));const u=(0,k.Ye)((0,ot.vb)(s).RUSTUP_HOME);
return u&&(i.RUSTUP_HOME=(0,d.join)(a,"rustup"),await Ws(u,i.RUSTUP_HOME,n)),{writable:{path:a,access:"write"},env:i,shims:await Vs(e,s),programs:[...Ys.map(f=>(0,d.
join)(t,f)),l]}}async function Vs(e,t){const n=[];for(const s of["pyenv","rbenv"]){const a=t[`${s.toUpperCase()}_ROOT`]??(0,d.join)(t.HOME??"",`.${s}`),i=(0,k.Ye)(
(0,d.join)(a,"shims"));if(!i||!(0,ot.zU)(t).map(k.Ye).includes(i))continue;const o=(0,d.join)(e,s);await(0,I.cp)(i,o,{recursive:!0,verbatimSymlinks:!0}),n.push(
{path:i,source:o,access:"write"})}return n}const Pe=["bin",".bin","sbin","shims"],Xs=/^\/home\/[^/]+$|\/\.[^/]+$|\/\.config\/[^/]+$/,Js=["bin","shims","lib","li\
b64","libexec","include","Cellar","opt","pyvenv.cfg","version","versions","installs","plugins","tools","pyenv.d","rbenv.d"];function Zs(e,t){const n=(0,k.Ye)(e.
GITHUB_WORKSPACE),s=c=>n!==null&&(0,k.gR)(n,c),a=c=>t.includes((0,k.Ye)(c)??c);function i(c){const u=(0,d.dirname)(c);if(!Pe.includes((0,d.basename)(c))||a(u))return[
c];const f=Xs.test(u)?Js:["."];return[c,...f.map(m=>(0,d.join)(u,m))]}function o(c){const u=c.indexOf("/node_modules/");if(u>=0)return[(0,d.join)(c.slice(0,u),"\
node_modules")];const f=(0,d.dirname)(c);return Pe.includes((0,d.basename)(f))?i(f):[c]}const r=(0,ot.zU)(e).map(c=>(0,d.resolve)(c)),l=r.filter(c=>!s(c)).flatMap(
Qs);return[...r.flatMap(i),...l.flatMap(o),...Object.values((0,ot.vb)(e)).flatMap(c=>c.split(d.delimiter))]}function Qs(e){return(0,k.Mc)(e).filter(t=>t.isSymbolicLink()).
map(({name:t})=>(0,d.join)(e,t)).filter(dt.Vd).flatMap(t=>[(0,d.resolve)(e,(0,it.readlinkSync)(t)),(0,k.Ye)(t)??t])}const qs="/etc/resolv.conf",ta=["/home","/ro\
ot","/mnt","/media","/tmp","/var/tmp","/run","/var/run","/var/snap"],ea=["HOME","TMPDIR","XDG_CONFIG_HOME","XDG_RUNTIME_DIR","SSH_AUTH_SOCK","RUNNER_TEMP","RUNN\
ER_WORKSPACE","GITHUB_WORKSPACE"],na=[".runner",".credentials"];function sa(e,t){const n=ia(e),s=(0,k.Ye)(e.GITHUB_WORKSPACE),a=u=>!!s&&!!u&&(0,k.gR)(s,u),i=[qs,
...Zs(e,n),...Object.values(t)].filter(u=>!a(u)||a((0,k.Ye)(u))),o=Object.values(t).map(k.Ye).includes(s),r=n.filter(u=>!(o&&u===s)),l=n.map(Ie),c=u=>l.filter(f=>(0,k.
gR)(f.path,u)).toSorted((f,m)=>f.path.length-m.path.length).at(-1)?.access.startsWith("hide");for(const{path:u,source:f}of aa(i))!c(u)||r.some(m=>(0,k.gR)(f,m))||
(l.push({path:u,source:f,access:"read"}),a(f)&&l.push(...Re(u).map(Ie)));return l}function Ie(e){return{path:e,access:(0,it.statSync)(e).isDirectory()?"hide-fol\
der":"hide-file"}}function aa(e){return[...new Set(e)].flatMap(t=>{const n=(0,k.Ye)(t);return n?[n,(0,d.resolve)(t)].map(s=>({path:s,source:n})):[]}).sort((t,n)=>t.
path.length-n.path.length)}function ia(e){const t=[...ta,...ea.map(n=>e[n]),e.DOCKER_HOST?.replace(/^unix:\/\//,""),...oa(e)];return[...new Set(t.flatMap(n=>(0,k.
Ye)(n)??[]))].filter(n=>n!=="/")}function oa({RUNNER_TEMP:e}){if(!e)return[];const t=[process.execPath,e].flatMap(k.Gw).filter(n=>na.some(s=>(0,it.existsSync)((0,d.
join)(n,s))));return(0,d.basename)(e)==="_temp"?[...t,(0,d.dirname)(e)]:t}function Re(e){return(0,k.Mc)(e).filter(t=>t.isDirectory()&&t.name!=="node_modules").flatMap(
({name:t})=>t===".git"?(0,d.join)(e,t):Re((0,d.join)(e,t)))}const ra=/^(@[^\s:=]+:)?registry\s*=\s*https?:\/\/[^\s@?]+$/,ca=/^[\w-]+\s*=\s*(true|false)$/,la=/^[^\s=@]+\s*=\s*\$\{(\w+)\}$/;
async function ua(e,t){const n=e.NPM_CONFIG_USERCONFIG??e.npm_config_userconfig,s=(0,d.join)(t.HOME,".npmrc");if(!n||(0,it.existsSync)(s))return;const i=(await(0,I.
readFile)(n,"utf8").catch(()=>"")).split(`
`).map(o=>o.trim()).filter(o=>{const r=la.exec(o)?.[1];return r?r in t:ra.test(o)||ca.test(o)});await(0,I.writeFile)(s,`${i.join(`
`)}
`,{flag:"wx"})}var Se=p(24004);async function da(e){const{hostEnv:t,log:n,access:s=new be([])}=e,a=await(0,I.realpath)(e.scratch),i=(0,d.join)(a,"home"),o=(0,d.
join)(a,"tmp"),r=(0,ot.c0)(e.passEnv,t,n),l=e.isolate?await(0,Hs.W)(t,n):null;if(l&&"unavailable"in l)return l;const c=y=>(0,I.mkdtemp)((0,d.join)(a,`${y}-`)),u=(0,ot.
aJ)(t),f=(0,d.join)(a,"installs"),m=(0,d.join)(a,"git"),g=(0,d.join)(a,"downloads");async function v(){for(const O of[i,o,f,m])await vt(O),await(0,I.mkdir)(O);await ve(
g,i);const y=await zs(f,{...e,home:i},t),T={...u,...y.env,...r,HOME:i,TMPDIR:o};return await ua(t,T),{installs:y,env:T}}let x=await v();const A=[...l?sa(t,r):[],
{path:a,access:"read"},{path:i,access:"write"},{path:o,access:"write"},x.installs.writable];return{checkout:e.checkout,isolated:l!==null,newFolder:c,async cleanHome(){
x=await v()},keepDownloads:()=>ve(i,g),async run(y){const{installs:T,env:O}=x,$=await(0,I.realpath)(e.checkout),S=y.cwd??$,b=y.readOnly?"read":"write",L=[...A,{
path:$,access:y.isBlind?"hide-folder":b},...l&&!y.isBlind?await Fs((0,d.join)($,".git"),m,b):[]],P=y.holdsKey===!0||y.ownFolder!==void 0,F=P?[...(0,ot.zU)(t),...T.
programs]:[...T.programs,...(0,ot.zU)(t)];y.ownFolder&&L.push({path:y.ownFolder,access:"write"}),P||L.push(...T.shims);const{reach:V={},stdin:mt,timeoutMs:Me}=y,
Tt={argv:y.argv,env:{...O,PATH:F.join(d.delimiter),...y.env}};if(!l||s.isOpen||V==="machine"){const Pt=l?.wrap(Tt.argv,{mounts:L,cwd:S,sharesNetwork:!0})??Tt.argv;
return{...await(0,Se.R)({argv:Pt,env:Tt.env,cwd:S,stdin:mt,timeoutMs:Me}),refused:[]}}const At=await Ls(s,V,t);try{const Pt=Ns(At.folder,Tt.argv,Tt.env);L.push(
{path:At.folder,access:"read"},{path:process.execPath,access:"read"});const je=l.wrap(Pt.argv,{mounts:L,cwd:S});return{...await(0,Se.R)({argv:je,env:Pt.env,cwd:S,
stdin:mt,timeoutMs:Me}),refused:[...At.refused]}}finally{await At.close()}}}}const $e=30*qt.pY,fa=4e3;class ha{options;budget={calls:[],tokens:1/0};access;refused=new Set;refusedToAgent=[];isTouched=!1;deadline;root;openCheckout;openSandbox;agent;constructor(t){
this.options=t,this.deadline=t.deadline??new j.B2,this.access=new be(t.settings.network)}get hasTimeLeft(){return this.deadline.allowsNewWork}async checkout(){const{
temp:t,remote:n,hostEnv:s}=this.options;return this.root??=await(0,I.mkdtemp)((0,d.join)(t,"babysit-pr-")),this.openCheckout??=await new Ss((0,d.join)(this.root,
"checkout"),n,s).init()}run(t,{isUntouched:n=!1}={}){return this.runArgv((0,dt.$K)(t,this.options.hostEnv),{isUntouched:n,shown:t})}async runJob(t,n){const s=(0,d.
join)(await(await this.sandbox()).newFolder("job"),"job");return await(0,I.writeFile)(s,t),this.runArgv(["bash","--norc",s],n)}async runArgv(t,{shown:n,isUntouched:s}){
const a=await this.sandbox();this.options.log.info(`Running: ${n}`),this.isTouched||=!s;const i={isUntouched:!this.isTouched},o=await a.run({argv:t,reach:i,env:{
CI:"true"},timeoutMs:$e});if(o.timedOut&&this.deadline.hasPassed)throw new j.fg(j.hL);const{exitCode:r,timedOut:l,refused:c}=o;for(const u of c)this.refused.add(
u);return{passed:r===0,lacksTool:r===127,timedOut:l,refused:c,...this.printed(o.output,{...o,passed:r===0})}}printed(t,{passed:n,timedOut:s,refused:a=[]}){const i=s?
`Stopped after ${(0,N.U9)($e/qt.pY,"minute")}.`:"",o=(0,yt.a$)(t,this.options.secrets).slice(-fa);return{log:t,output:[o,i,a.length>0?this.access.advice(a):!n&&
this.options.settings.sandbox&&this.access.hintFor(o)].filter(Boolean).join(`
`).trim()}}async cleanHome(){await this.openSandbox?.cleanHome(),this.isTouched=!1}async keepDownloads(){this.isTouched||await this.openSandbox?.keepDownloads()}async ask(t,n){
const s=await this.openAgent(),a=t.task==="read"?this.options.secrets:await(await this.checkout()).secretsNotIn("HEAD",this.options.secrets),{deadline:i}=this;if(i.
hasPassed)throw new j.fg(j.hL);const{calls:o,tokens:r}=this.budget,l=r-(0,N.cz)(o.map(f=>f.tokens));if(l<=0)throw new j.Wg;[this.isTouched,this.refusedToAgent]=
[!0,[]];const c={...this.options,secrets:a,maxTokens:l,deadline:i,calls:o},u=await Mn(s,c,t,n).catch(f=>{throw f instanceof D.y&&f.what==="agent-outage"&&["comm\
and","copilot"].includes(c.settings.agent)&&this.blameNetwork(this.refusedToAgent,f.output),f});return"failure"in u&&this.blameNetwork(this.refusedToAgent,u.detail),
u}blameNetwork(t,n){if(t.length>0)throw new D.y("network",this.access.advice(t),n)}async dispose(){this.root&&await vt(this.root).catch(()=>{})}async trySandbox(){
if(this.openSandbox)return this.openSandbox;const{settings:t,hostEnv:n,log:s}=this.options,{folder:a}=await this.checkout(),i=(0,d.join)(a,"../scratch");await(0,I.
mkdir)(i,{recursive:!0});const o=await da({checkout:a,scratch:i,hostEnv:n,log:s,isolate:t.sandbox,passEnv:t["pass-env"],access:this.access});return"unavailable"in
o?o:this.openSandbox=this.deadline.bound(o)}async sandbox(){const t=await this.trySandbox();if(!("unavailable"in t))return t;const n=`The PR's code cannot be is\
olated here, so none was run. ${t.unavailable}`;throw new D.y("sandbox",n)}async openAgent(){const{settings:t,agentKey:n,hostEnv:s,log:a}=this.options,{agent:i}=t;
if(i==="none"||i==="copilot-cloud")throw new Error(`agent: ${i} cannot be called.`);const o=await this.sandbox(),r=async l=>{const c=await o.run(l);this.refusedToAgent=
c.refused;for(const u of c.refused)this.refused.add(u);return c};return this.agent??=Ps({name:i,key:n,hostEnv:s,log:a,command:t["agent-command"],model:t["agent-\
model"],timeoutMinutes:t["agent-timeout-minutes"],sandbox:{...o,run:r}})}}class pa{place;bench;trials;hasRunGate=!1;constructor(t){this.place=t}async carryOut(t){
const n=this.bench??=new ha({...this.place,settings:t.settings}),s=[];n.budget={calls:s,tokens:t.tokens};const a={head:t.head,calls:s,tries:[]};try{if(t.task.kind===
"reading")return{...a,answer:await H(n,t.task.args.posts)};const i=await n.checkout();await i.fetch(t.head),(this.trials?.refs.head!==t.head||this.trials.refs.base!==
t.base)&&(this.trials=new An(n,i,t));const{trials:o}=this,r={...t,bench:n,checkout:i,trials:o,judges:(0,B.K)(),secrets:this.place.secrets};return t.task.kind===
"repair"?{...a,...await yn(r)}:{...a,answer:await this.answer(r,t.task)}}catch(i){return i instanceof D.y?{...a,obstacle:i.asData()}:i instanceof j.fg||i instanceof
j.Wg?a:i instanceof Q.ad?{...a,error:{kind:"outage",message:i.message}}:{...a,error:{kind:i instanceof Q.yo?"user":"internal",message:(0,Q.bD)(i)}}}}async answer(t,n){
switch(n.kind){case"gate-run":{const s=this.hasRunGate?void 0:{passed:!1,output:`Stopped, since ${j.hL}.`};return this.hasRunGate=!0,ma(t,n.args.command).catch(
a=>{if(a instanceof j.fg)return s;throw a})}case"judgment":return await t.trials.forEditing(t.head),et(t,n.args);case"review":return await t.trials.forEditing(t.
head),(0,J.r)(t,n.args)}}async dispose(){await this.bench?.dispose()}}async function ma({trials:e,head:t},n){const s=await e.command(await e.treeOf(t),...(0,K.M)(
n));if(s.failedSetup)throw(0,Y.H)(s);return{passed:s.passed,output:s.output}}})};
