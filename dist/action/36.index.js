"use strict";export const id=36,ids=[36,261],modules={97363:((st,z,e)=>{e.d(z,{u:()=>I,r:()=>K});var T=e(76760),X=e(70620),L=e(96856);const B=/\$\{\{(.*?)\}\}/gs,R={github:{
event_name:"pull_request"},runner:{os:"Linux"},steps:{}};function C(t,E){const S=[...t.matchAll(B)].map(([,U=""])=>A(U,E)?.coerceString());if(S.includes(void 0))
return null;const G=t.replace(B,()=>S.shift()??"");return G.includes("${{")?null:G}function w(t,E){const S=t.replace(/^\s*\$\{\{(.*)\}\}\s*$/s,"$1").replace(/\b(success|always)\(\)/g,
"true").replace(/\b(failure|cancelled)\(\)/g,"false");if(/\b(steps|needs)\.[\w-]*(change|filter|skip)[\w-]*\.outputs/i.test(S))return!0;if(/\bgithub\.(?!event_name\b)/.
test(S))return null;const G=A(S,{...E,...R});return G&&(0,L.vN)(G)}function A(t,E){try{const S=new X.iX(new X.JG(t).lex().tokens,Object.keys(E),[]).parse(),G=JSON.
parse(JSON.stringify(E),X.p.eD);return new X.oi(S,G).evaluate()}catch{return null}}function i(t,E){return Object.fromEntries(Object.entries(t).flatMap(([S,G])=>{
const U=C(G,E);return U===null?[]:[[S,U]]}))}var g=e(2503),x=e(81331);const u=4,n=/\$\{\{.*?\}\}/gs;function v(t,E,S){const G=t.defaults?.run["working-directory"],
U=t.steps.map(V=>({...V,"working-directory":V["working-directory"]??(V.run?G:void 0),shell:V.shell??t.defaults?.run.shell}));return p(U,{contexts:E,read:S,depth:0})}
function p(t,{contexts:E,read:S,depth:G}){return t.flatMap(U=>{const V=U.uses.startsWith("./")&&G<u?T.posix.normalize(U.uses):null,tt=V&&(0,x.Xh)(S(T.posix.join(
V,"action.yml"))||S(T.posix.join(V,"action.yaml")));if(!tt)return{...U,contexts:E};const J=tt.runs.steps.map(k=>({...k,if:U.if??k.if,"continue-on-error":U["cont\
inue-on-error"]??k["continue-on-error"],env:{...U.env,...k.env,GITHUB_ACTION_PATH:`\${{ github.workspace }}/${V}`}})),et=s(tt.inputs,i(U.with,E));return p(J,{contexts:{
...E,inputs:et},read:S,depth:G+1})})}function s(t,E){return{...Object.fromEntries(Object.entries(t).map(([S,G])=>[S,G.default])),...E}}function c({path:t,name:E},S,G={},U=0){
const V=U<u?(0,x.lV)(t,S(t)):void 0;if(!V)return;const tt=s(V.inputs,G),J=(k,nt)=>[nt,nt.replace(/ \(.*\)$/,"")].some(at=>_(k.name??k.id,at)),et=k=>(k.name??k.id).
replace(n,"").length;for(const k of V.jobs.toSorted((nt,at)=>et(at)-et(nt))){const[nt="",...at]=E.split(" / "),it={inputs:tt,matrix:h(k,E)};if(!k.calls&&J(k,E))
return{job:k,contexts:it};if(k.calls?.startsWith("./")&&J(k,nt))return c({path:k.calls.slice(2),name:at.join(" / ")},S,i(k.with,it),U+1)}}function h({strategy:t},E){
const{include:S,...G}=t.matrix,U=E.split(/[\s(),]+/),V=nt=>typeof nt=="string"?U.includes(nt):nt instanceof Object&&Object.values(nt).every(V),tt=Object.entries(
G).flatMap(([nt,at])=>Array.isArray(at)&&at.some(V)?[[nt,at.find(V)]]:[]),J=g.YOg(g.g1P(g.YjP(),g.L5J())).catch([]).parse(S),et=nt=>Object.values(nt).filter(V).
length,[k]=J.filter(nt=>et(nt)>0).sort((nt,at)=>et(at)-et(nt));return{...k,...Object.fromEntries(tt)}}function _(t,E){const S=J=>J.replace(/\s+/g,""),[G="",...U]=t.
split(n).map(S),V=S(E);if(U.length===0)return V===G;let tt=V.startsWith(G)?G.length:-1;for(const J of U){const et=tt<0?-1:V.indexOf(J,tt);tt=et<0?-1:et+J.length}
return tt>=0&&V.endsWith(U.at(-1)??"")}var O=e(80542);const $=(t,E,S)=>({runtime:{name:t,cache:E,probe:S,input:`${t}-version`}}),N=t=>({script:t}),M=(t,E)=>`com\
mand -v ${t} >/dev/null || ${E}`,m=t=>({script:t,prepares:!0}),W=(t,E)=>m(()=>M(t,E)),j=(t="")=>/^v?(\d+\.\d+\.\d+)$/.exec(t)?.[1],d=(t,E,S)=>{const G=j(E),U=`p\
ython3 -m pip install --quiet --user --break-system-packages ${t}${G?`==${G}`:""}`;return`${G?U:M(t,U)}
${t} ${S}`},y=[[/^actions\/(checkout|cache(\/\w+)?|upload-(pages-)?artifact)$|harden-runner|rust-cache|ccache|problem-matcher|setup-gradle|wrapper-validation|paths-filter|codecov|coveralls|test-report/,
{}],[/^actions\/setup-node$/,$("node",/^node$/,"node --version")],[/^actions\/setup-python$/,$("python",/^Python$/,"python --version")],[/^actions\/setup-go$/,$(
"go",/^go$/,"go version")],[/^actions\/setup-java$/,$("java",/^Java_/,"java --version")],[/^actions\/setup-dotnet$/,$("dotnet",/^dotnet$/,"dotnet --version")],[
/^shivammathur\/setup-php$/,$("php",/^PHP$/,"php --version")],[/^ruby\/setup-ruby$/,{...$("ruby",/^Ruby$/,"ruby --version"),prepares:!0,script:t=>t["bundler-cac\
he"]==="true"?`bundle config set --local path vendor/bundle
bundle install`:":"}],[/rust-toolchain$|^actions-rs\/toolchain$/,m(({toolchain:t="stable",components:E=""})=>`rustup toolchain install ${(0,O.TL)(t)} --profile \
minimal ${E.split(/[\s,]+/).filter(Boolean).map(S=>`-c ${(0,O.TL)(S)}`).join(" ")}
rustup default ${(0,O.TL)(t)}`)],[/^pnpm\/action-setup$/,m(({version:t="latest",run_install:E})=>`${M("pnpm",`npm install --global ${(0,O.TL)(`pnpm@${t}`)}`)}${E===
"true"?`
pnpm install`:""}`)],[/^oven-sh\/setup-bun$/,W("bun","npm install --global bun")],[/^astral-sh\/setup-uv$|^hynek\/setup-cached-uv$/,W("uv","python3 -m pip insta\
ll --user --break-system-packages uv")],[/install-poetry$|actions-poetry$/,W("poetry","python3 -m pip install --user --break-system-packages poetry")],[/^ramsey\/composer-install$/,
m(({"dependency-versions":t="locked"})=>`composer ${t==="locked"?"install":"update"}${t==="lowest"?" --prefer-lowest --prefer-stable":""} --no-interaction`)],[/^bahmutov\/npm-install$/,
m(()=>"if [ -f yarn.lock ]; then yarn --frozen-lockfile; else npm ci; fi")],[/^nick-(fields|invision)\/retry$|^wandalen\/wretry\.action/,N(t=>t.command??null)],
[/xvfb(-action)?$/,N(({run:t})=>t?`xvfb-run -a bash -ec ${(0,O.TL)(t)}`:null)],[/^borales\/actions-yarn$/,N(({cmd:t=""})=>`yarn ${t}`)],[/^gradle\/gradle-build-action$/,
N(t=>t.arguments?`./gradlew ${t.arguments.replaceAll(`
`," ")}`:":")],[/^actions-rs\/cargo$/,N(t=>t["use-cross"]==="true"?null:`cargo ${t.command??""} ${t.args??""}`)],[/^actions-rs\/clippy-check$/,N(({args:t=""})=>`\
cargo clippy ${t}`)],[/^golangci\/golangci-lint-action$/,N(({args:t=""})=>`golangci-lint run ${t}`)],[/\/ruff-action$/,N(({version:t,args:E="check",src:S="."})=>d(
"ruff",t,`${E} ${S}`))],[/^psf\/black$/,N(({version:t,options:E="--check --diff",src:S="."})=>d("black",t,`${E} ${S}`))],[/^pre-commit\/action$/,N(({extra_args:t="\
--all-files"})=>d("pre-commit",void 0,`run --show-diff-on-failure ${t}`))],[/^crate-ci\/typos$/,N(({files:t=".",config:E})=>d("typos",void 0,`${E?`--config ${(0,O.
TL)(E)} `:""}${t}`))],[/\/actions-codespell$/,N(({path:t=".",skip:E})=>d("codespell",void 0,`${E?`--skip ${(0,O.TL)(E)} `:""}${t}`))],[/^zizmorcore\/zizmor-action$/,
N(({version:t,inputs:E=".",persona:S="regular"})=>d("zizmor",t,`--offline --persona ${(0,O.TL)(S)} ${E}`))]];function o(t){const E=t.replace(/@.*/,"").toLowerCase();
return y.find(([S])=>S.test(E))?.[1]}function b(t,E){const S=[];let G=0;for(const U of t){const V=et=>U.uses?et.uses===U.uses:et.run!==""&&_(et.run,U.script),tt=E.
findIndex((et,k)=>k>=G&&V(et)),J=S.at(-1);tt>=0?(S.push(...E.slice(G,tt).flatMap(f),{...U,written:E[tt]}),G=tt+1):J?.written&&J.uses&&o(J.uses)&&E.length>0?S[S.
length-1]={...J,failed:J.failed||U.failed}:(!U.uses.startsWith("./")||E.some(({uses:et})=>et===U.uses))&&S.push({...U,written:void 0})}return S}function f(t){const{
uses:E,run:S,contexts:G}=t,U=C(S,G);if(!(E?t.if===void 0&&o(E)?.runtime:t.if?.includes("cache-hit"))||U===null)return[];const tt=i(t.with,G);return[{uses:E,script:U,
shell:"",with:tt,env:{},failed:!1,written:t}]}const P="***",r=/\bwindows\b|^[A-Z]:\\|\b(macos|mac ?os x|osx)\b/i,a="bash -e {0}",l=/^(sudo|docker(-compose)?|podman)$/,
D=/^(exit|false|echo|printf|cat|test|\[\[?|fi|\})$/,I="/home/runner/work/repo/repo";function K(t,E,{read:S,hasFailed:G}){const{job:U,contexts:V={}}=c(t,S)??{},tt={
...V,github:{workspace:I},env:U?.env??{}},J=`${C(U?.["runs-on"]??"",tt)??""} ${E.system}`.trim(),et=b(E.steps,U?v(U,tt,S):[]);if([J,t.name,...et.map(({shell:Q})=>Q)].
some(Q=>r.test(Q)))return{why:"the job ran on another operating system"};const k=G?Y(et):et.at(-1);if(!k)return{why:"its log shows no command that checks anythi\
ng"};const nt=et.slice(0,et.indexOf(k)+1),at=nt.filter(({uses:Q})=>Q.startsWith("actions/checkout@")),it=at[0]?.with.path??".",lt=i(U?.env??{},tt),ut=nt.map(Q=>({
step:Q,plan:q(Q,{inherited:lt,root:it},G&&Q===k)})),rt=ut.at(-1)?.plan;if(G&&!(rt&&"script"in rt))return rt??{why:"the step that failed only sets the job up"};const ot=ut.
flatMap(({plan:Q})=>Q&&"script"in Q?Q:[]);if(!ut.some(({step:Q,plan:ct})=>ct&&"script"in ct&&!ct.mayFail&&!o(Q.uses)?.prepares))return{why:"it runs no command t\
hat can be repeated here"};const dt={"a step has a secret":ot.some(({lacksSecret:Q})=>Q),"a step needs root or Docker":ot.flatMap(({script:Q})=>Z(Q)).some(Q=>l.
test(Q)),"the job has services or a container":E.hasContainers||U?.services||U?.container,"the job checks out more than the repository":at.length>1||at.some(Q=>/true|recursive/.
test(`${Q.with.submodules??""}${Q.with.lfs??""}`))};return{job:`${t.path} ${U?.id??t.name.replace(/ \(.*\)$/,"")}`,steps:ot,system:J,runtimes:nt.flatMap(Q=>H(Q,
ct=>S(T.posix.relative(it,ct)))),usesHistory:at.some(Q=>(Q.with["fetch-depth"]??"1")!=="1")||ot.some(({script:Q})=>/\borigin\b|GITHUB_BASE_REF|HEAD[~^]|\bgit .*\b[\da-f]{40}\b/.
test(Q)),differences:[...ut.flatMap(({plan:Q})=>Q&&"why"in Q?Q.why:[]),...Object.entries(dt).flatMap(([Q,ct])=>ct?Q:[])]}}function H(t,E){const S=o(t.uses)?.runtime;
if(!S)return[];const G=t.with[`${S.input}-file`],U=t.version??t.with[S.input]??t.written?.with[S.input];return U?[{...S,version:U}]:G?[{...S,version:/^v?([\d.]+)$/.
exec(E(G).trim())?.[1]??null}]:[]}function F({written:t}){return t!==void 0&&w(t["continue-on-error"]??"false",t.contexts)===!0}function Y(t){const E=t.filter(J=>J.
failed&&!F(J)),S=E.find(({written:J})=>J)??E.at(-1)??t.findLast(({failed:J})=>J)??t.at(-1);if(!S||S.uses)return S;const G=Z(S.script);if(!G.every(J=>D.test(J)))
return S;const U=t.slice(0,t.indexOf(S)),V=U.findLast(J=>J.failed)??U.findLast(F),tt=G.some(J=>/^(test|\[|cat)/.test(J));return V??(tt?S:void 0)}function Z(t){return(0,O.
ib)(t).map(([E=""])=>E)}function q(t,{inherited:E,root:S},G){const{written:U,uses:V}=t,tt=o(V);if(V&&tt&&!tt.script)return;const J=U?.contexts??{},et=U?.run&&!U.
run.includes("${{")?U.run:void 0,k=V?tt?.script?.(t.with):et??t.script;if(!k)return{why:`the step is an action's (${V.replace(/@.*/,"")})`};if(et===void 0&&k.includes(
P))return{why:"the step uses a secret"};if(k.includes("/_actions/"))return{why:"the step runs an action's own files"};if(G&&Z(k).includes("sudo"))return{why:"th\
e step needs root"};const nt=(V?"":t.shell.replace(/^\S*\//,""))||a;if(!/^(bash|sh|python3?|node)( [\w-]+)* \{0\}$/.test(nt))return{why:"the step does not run i\
n bash or sh"};const at=V?t.with["working-directory"]??".":C(U?.["working-directory"]??".",J),it=at===null?"..":T.posix.relative(T.posix.join(I,S),T.posix.resolve(
I,at));if(it.startsWith("..")&&S===".")return{why:"the step's folder is not one of the checkout's"};const lt=Object.keys(U?.env??{}),rt=Object.entries({...E,...t.
env,...i(U?.env??{},J)}).filter(([ot])=>/^[A-Za-z_]\w*$/.test(ot)&&!/^(PATH|HOME)$/.test(ot)).filter(([,ot])=>!ot.includes(P)&&!ot.includes("hostedtoolcache"));
return{script:k,shell:nt,folder:it.startsWith("..")?".":it||".",env:Object.fromEntries(rt.filter(([ot])=>!lt.includes(ot))),ownEnv:Object.fromEntries(rt.filter(
([ot])=>lt.includes(ot))),mayFail:!G&&F(t),lacksSecret:lt.some(ot=>t.env[ot]?.includes(P)??/secrets\.|github\.token/.test(U?.env[ot]??""))}}}),80542:((st,z,e)=>{
e.d(z,{TL:()=>A,ib:()=>C});const T=/(?:[^\s'"]|'[^']*'|"[^"]*")+/g,X=/^\w+=/,L=/^(if|then|else|elif|do|while|until|!|time|env|exec|nice|xvfb-run|cross-env|\{)$/;
function B(u){const n=(u.match(T)??[]).map(p=>p.replace(/'([^']*)'|"([^"]*)"/g,"$1$2")),v=n.findIndex(p=>!X.test(p)&&!L.test(p));return v<0?[]:n.slice(v)}function R(u,n=/^$/){
return u.filter((v,p)=>!v.startsWith("-")&&!n.test(u[p-1]??" "))}function C(u){return i(w(u)).flatMap(n=>g(n.replace(/\d?>&\d|&>/g,">"),/&&|\|\||[;|&()`]/g)).map(
B).filter(n=>n.length>0)}function w(u){const n=u.matchAll(/^[ \t]*(?:export )?(\w+) *[:?]?= *(?! )["']?([^"'$`\r\n]*)["']?\r?$/gm),v=new Map([...n].map(([,p,s])=>[
p,s]));return u.replace(/\$[({](\w+)[)}]|\$(\w+)/g,(p,s,c)=>v.get(s??c)??p)}function A(u){return/^[\w./@:=,+-]+$/.test(u)?u:`'${u.replaceAll("'","'\\''")}'`}function i(u){
return u.replace(/(?<![ \t])[ \t]*\\\r?\n\s*/g," ").split(`
`).map(n=>n.slice(0,/(^|\s)#|$/.exec(x(n))?.index).trim()).filter(n=>n!=="")}function g(u,n){const v=[...x(u).matchAll(n)];return[0,...v.map(({index:s,0:c})=>s+
c.length)].map((s,c)=>u.slice(s,v[c]?.index).trim()).filter(Boolean)}function x(u){return u.replace(/'[^']*'|"[^"]*"/g,n=>"_".repeat(n.length))}}),74473:((st,z,e)=>{
e.d(z,{V_:()=>A,ij:()=>i,ww:()=>g,yc:()=>u});var T=e(76760),X=e.n(T);const L=/(?:^|\/)(?:node_modules|bower_components|\.pnpm-store|\.npm|\.yarn\/(?:cache|unplugged)|__pycache__|\.(?:pytest|mypy|ruff)_cache|\.hypothesis|\.tox|\.nox|\.?venv|\.eggs|[^/]+\.egg-info|htmlcov|\.ipynb_checkpoints|\.nyc_output|\.cache|\.parcel-cache|\.turbo|\.next|\.nuxt|\.svelte-kit|\.gradle|\.terraform|\.dart_tool|\.bundle|CMakeFiles|\.idea|\.vs|playwright-report)(?:\/|$)/,
B=/(?:^|\/)(?:dist|build|_build|out|target|obj|coverage|test-results)\//,R=/(?:^|\/)(?:src|lib|app|internal|pkg|cmd|scripts|tools|docs?|tests?|__tests__|spec|fixtures|testdata)(?:\/|$)/,
C=/^[^/]+\/[^/]+\.(?:py|go|rs|sh|(?<!\.d\.)ts)$/,w=[/\.(?:py[co]|class|o|tsbuildinfo|profraw|gcda|gcno|orig|rej|bak|sw[op]|tmp|pid)$|~$/,/(?:^|\/)(?:\.DS_Store|Thumbs\.db|\.eslintcache|\.stylelintcache|\.coverage(?:\.[^/]+)?|nohup\.out)$/,
/(?:^|\/)(?:lcov\.info|coverage\.(?:xml|out)|junit\.xml|core\.\d+|\.#[^/]+|#[^/]+#)$/,/[._](?:BACKUP|BASE|LOCAL|REMOTE)[._]\d+(?:\.\w+)?$/];function A(n){return i(
n)||g(n)}function i(n){return L.test(n)||w.some(v=>v.test(n))?!0:n.endsWith(".log")&&!R.test(n)}function g(n){const v=B.exec(n);return!v||R.test(n.slice(0,v.index))?
!1:!C.test(n.slice(v.index).replace(/^\//,""))}const x=[["package-lock.json","npm-shrinkwrap.json","yarn.lock","pnpm-lock.yaml","bun.lock","bun.lockb","deno.loc\
k"],["uv.lock","poetry.lock","Pipfile.lock","pdm.lock","pylock.toml"]];function u(n,v){const p=T.posix.basename(n),s=x.find(c=>c.includes(p))?.filter(c=>c!==p)??
[];return v.some(c=>s.includes(T.posix.basename(c))&&n.startsWith(c.replace(/[^/]*$/,"")))}}),63193:((st,z,e)=>{e.d(z,{P:()=>i,Y:()=>g});var T=e(81976),X=e(82250),
L=e(71670),B=e(5720);const R=/\b(?:bump|update|upgrade) (?:(?:dependency|module|rust crate|plugin) )?(\S+)(?: requirement)?(?: from (\S+))? to (\S+)/i,C=/(@?[a-z][\w./-]*?)(?:\[.*?\])?[^\w\n./-]+(?:version\W+)?v?(\d[\w.+-]*)/gi,
w=1e3,A=50;function i(n,v){const[,p,s,c]=R.exec(n)??[],h=v.flatMap(({path:$,patch:N})=>N&&g($)&&!(0,T.em)($)?x(N):[]),_=[...p?[{name:p,from:s,to:c}]:[],...h],O=new Map(
_.map($=>[$.name,$]));return{title:(0,L.TN)(n),dependencies:[...O.values()].slice(0,A)}}function g(n){return(0,T.Wb)(n)||(0,B.eX)(n)===void 0}function x(n){const{
added:v,removed:p}=(0,X.FS)(n),s=u(p);return[...u(v)].flatMap(([c,h])=>h===s.get(c)||c==="version"?[]:{name:c,from:s.get(c),to:h})}function u(n){const v=n.flatMap(
({text:p})=>[...p.slice(0,w).matchAll(C)]);return new Map(v.map(([,p="",s=""])=>[p,s]))}}),2178:((st,z,e)=>{e.d(z,{C8:()=>C,W0:()=>R,cZ:()=>w,o1:()=>X});var T=e(
67350);const X=2e4,L=/\bdescription\b|\b(?:pr|pull request)(?:['’]s)? (?:body|text|summary)\b/i,B=/<|&#?\w+;|```|~~~|\]\(|\]:|\[[ x]\]|:\/\/|www\.|@[\w-]|#\d|\bGH-\d|^\W*\/[a-z]|\bmanifest\W*:|\bdepends on\W*$|\[[^[\]]{0,20}\b(?:skip|ci)\b|BREAKING[ -]CHANGE|Release-As|-by:/i;
function R({item:i,tools:g,guidance:x}){return i.kind==="finding"&&g.includes("agent")&&L.test(i.byPerson?`${x}
${i.detail}`:x)}function C(i,g){if(g.trim()==="")return"its description was empty";if(g.length>X)return"its description was too long";const x=u=>[...A(u).filter(
n=>B.test(n)),...(0,T.a5)(u)].join(`
`);return x(i)===x(g)?null:"it changed a line of the description that has a link, a mention, a reference, markup or a hold"}function w(i,g){return A(i).join(`
`)===A(g).join(`
`)}function A(i){return i.trim().split(/\r\n?|\n/).map(g=>g.trimEnd())}}),74261:((st,z,e)=>{e.r(z),e.d(z,{decode:()=>X});var T=e(24838);function X(L){return(0,T.
Jv)(L)}}),67330:((st,z,e)=>{e.d(z,{$A:()=>u,cc:()=>A,fd:()=>x,x:()=>i});var T=e(6574),X=e(81976),L=e(71670),B=e(14197),R=e(63676);const C=["AGENTS.md","CLAUDE.m\
d",".github/copilot-instructions.md","NORTH_STAR.md"],w={instructions:16e3,diff:6e4,detail:12e3,deadEnds:6,files:500,commits:30};async function A(n,v,p){const{checkout:s,
manifest:c,protectedPaths:h}=n;await s.fetch(n.base);const _={};for(const m of C){const W=(await s.read(n.base,m))?.toString();W&&(_[m]=(0,L.$Q)(W,w.instructions))}
const O=n.files.toSorted((m,W)=>Number((0,X.em)(m.path))-Number((0,X.em)(W.path))),$=Math.max(w.diff/4,w.diff/O.length),N=O.filter(({path:m})=>!n.update||!(0,X.
em)(m)).map(({path:m,patch:W})=>`--- ${m}
${(0,L.$Q)(W??"(not shown)",$)}`),M=c&&{...c,gates:c.gates.map(({id:m,title:W})=>`${m}: ${W}`)};return{version:1,task:v,intent:M,instructions:_,protectedPaths:h,
files:O.slice(0,w.files).map(({path:m})=>m),commits:n.commits.slice(-w.commits).map(({sha:m,message:W})=>`${(0,L.h0)(m)} ${(0,L.TN)(W.split(`
`,1).join(""))}`),diff:(0,L.$Q)(N.join(`
`),w.diff),dependencyUpdate:n.update,...p}}function i(n,v,p){const s=[...n.tries,...v.tries.map(h=>({...h,commit:null}))];return{items:p.map(({item:h,guidance:_})=>{
const{id:O,kind:$,title:N,path:M,line:m,detail:W,causes:j}=h,d=s.filter(y=>y.causes.some(o=>j.includes(o)));return{id:O,kind:$,title:N,path:M,line:m,detail:(0,L.
$Q)(W,w.detail),guidance:_,mustPass:g((0,B.o)(n,h)),deadEnds:d.slice(-w.deadEnds).map(y=>({outcome:`${(0,T.nX)(y)} ${y.result==="fixed"?"It came back.":y.feedback}`.
trim(),output:y.output,patch:(0,L.$Q)(y.patch,4e3),undone:y.patch?"This patch was undone. The files are as they were before it.":void 0}))}}),ruledOut:n.ruledOut.
slice(-w.deadEnds)}}function g(n){if(!n)return null;const v=n.plan?.steps.map(({script:p,folder:s,env:c,ownEnv:h})=>({script:p,folder:s,env:{...c,...h}}))??[];return{
script:n.command,...v.at(-1),after:v.slice(0,-1).map(({script:p,folder:s})=>({script:p,folder:s}))}}function x(n,{setup:v,maxChangedLines:p}){const{settings:s,judges:c}=n;
return{setupCommand:s["setup-command"],dependenciesInstalled:v?v.passed:c.greenJobs.length>0||[...c.reproductions.values()].some(({plan:h})=>h),greenJobs:c.greenJobs.
map(({label:h,plan:_})=>({label:h,steps:_.steps.map(({script:O,folder:$})=>({script:O,folder:$}))})),mergedWithBase:c.hasBase,setupFailure:v?.passed===!1?`setup\
-command fails on this head, and must pass on your patch:
${v.output}`:null,fixCommand:s["fix-command"],verifyCommand:s["verify-command"],maxChangedLines:p,network:s.sandbox&&!n.bench.access.isOpen?"Only the hosts that\
 the PR's own commands use can be reached. Do not work around that: if the fix needs another, say so.":null,refusedHosts:[...n.bench.refused].filter(h=>!n.bench.
access.isNeeded(h)).slice(0,20),minutes:s["agent-timeout-minutes"],git:"The clone is offline, and may be shallow. git status and git diff work. Whatever else yo\
u do with git is thrown away."}}async function u(n,v){await n.checkout.fetch(v);const p=(0,R.dC)(n).slice(0,300);return(0,L.$Q)(await n.checkout.diff(v,n.head,p),
3e4)}}),87713:((st,z,e)=>{e.d(z,{Q:()=>C,w:()=>w});var T=e(51455),X=e.n(T),L=e(76760),B=e.n(L),R=e(80475);async function C(A,i,g){const x=new Map;for(const n of await A.
paths(i)){if((0,L.basename)(n)!==".gitattributes"||n.split("/").includes(".."))continue;const v=n.slice(0,-(0,L.basename)(n).length),p=g.some(s=>s.startsWith(v))&&
await A.read(i,n);p&&x.set(n,p)}if(![...x.values()].some(n=>n.includes("lfs")))return[];const u=await(0,T.mkdtemp)((0,L.join)(A.folder,"../attributes-"));try{await A.
text(["init","--quiet","--template=",u]);for(const[p,s]of x)await(0,T.mkdir)((0,L.dirname)((0,L.join)(u,p)),{recursive:!0}),await(0,T.writeFile)((0,L.join)(u,p),
s);const v=(await A.text(["-C",u,"check-attr","-z","--stdin","filter"],g.map(p=>`${p}\0`).join(""))).split("\0");return g.filter((p,s)=>v[s*3+2]==="lfs")}finally{
await(0,T.rm)(u,{recursive:!0,force:!0})}}async function w(A,i,g){const x=(await A.changes(i,g)).filter(R.Lc).map(({path:n})=>n),u=await C(A,i,x);return[...new Set(
[...u,...await C(A,g,x)])]}}),80475:((st,z,e)=>{e.d(z,{G:()=>x,Hx:()=>i,Lc:()=>w,Mu:()=>B,Pe:()=>g,Pf:()=>C,St:()=>A,x4:()=>n});var T=e(74261),X=e(81976),L=e(82250);
const B=["diff","--no-renames","--no-ext-diff","--no-textconv","--no-color"],R={A:"added",D:"deleted"};function C(p){return p.toString().split("\0").filter(Boolean)}
function w({change:p,mode:s}){return p!=="deleted"&&s.startsWith("100")}async function A(p,s,c){const h=C(await p(["diff-tree","-r","-z","--no-renames",s,c]));return h.
flatMap((_,O)=>{if(O%2===1)return[];const[$="",N="",,M="",m]=_.slice(1).split(" "),W=m==="A"||m==="D"?R[m]:"modified";return{path:h[O+1]??"",mode:m==="D"?$:N,object:M,
change:W,retyped:m==="T"}})}async function i(p,s,c){const h=await A(p,s,c),O=(await p(["diff-tree","-r","-p","-U0",...B.slice(1),s,c])).toString().split(/(?<=\n)(?=diff --git )/).
reverse();return h.map(({path:$,mode:N,change:M,retyped:m})=>{const W=(O.pop()??"")+(m?O.pop()??"":"");return{path:$,mode:N,change:M,binary:/^Binary files /m.test(
W),...(0,L.FS)(W)}})}async function g(p,s){return C(await p(["ls-tree","-r","-z","--name-only","--full-tree",s]))}async function x(p,s,c){const h=await p(["ls-t\
ree","-z","--full-tree",s,"--",c]).catch(()=>""),[,_,O]=/^100\d{3} blob (\w+)\t([^]*)\0$/.exec(h.toString())??[];return _&&O===c?p(["cat-file","blob",_]):null}const u=200;
function n(p,s){const c=(O,$)=>{const N=new Map;let M;return async m=>{const W=await(M??=A(p,$,O)),j=N.has(m)?-1:W.findIndex(f=>f.path===m);if(W[j]?.change==="d\
eleted")return null;const y=(j<0?[]:W.slice(j,j+u)).filter(f=>w(f)&&(0,X.KJ)(f.path)),o=await v(p,y);for(const[f,P]of y.entries())N.set(P.path,o[f]??"");const b=N.
get(m)??await x(p,O,m);return Buffer.isBuffer(b)?(0,T.decode)(b):b}},h={before:c(s.before,s.after),after:c(s.after,s.before)};let _;return{read:(O,$)=>h[O]($),paths:()=>_??=
g(p,s.before)}}async function v(p,s){if(s.length===0)return[];const c=s.map(({object:O})=>`${O}
`),h=await p(["cat-file","--batch=%(objectsize)"],c.join(""));let _=0;return c.map(()=>{const O=h.indexOf(`
`,_)+1,$=O+Number(h.toString("utf8",_,O));return _=$+1,(0,T.decode)(h.subarray(O,$))})}}),60303:((st,z,e)=>{e.d(z,{h:()=>m});const T=/\b(?:(?:add|adjust|chang|correct|creat|delet|edit|fix|modif|mov|patch|regenerat|remov|renam|replac|rewr|tweak|updat)(?:e|es|ed|s|y|ied|ote|ite|ing)?|bumped|dropped|extracted|guarded|implemented|refactored|simplified|wrapped|documented(?= (?:it|this|the))|set(?= (?:it|the|`)))\b/gi,
X=/(?:\b(?:not|never|without|no|already)|n['’]t) (?:(?:need|have) to |been )?$/i,L=/^(?:delet|dropp|mov|remov|renam|replac)\w* (?:the )?(?:\w+ file |file )?`?$/i,
B=/^add\w* (?:\w+ ){0,3}tests? .*\b(?:in|to) `?$/i,R=/\b(?:after|already|as|because|before|but|by|for|from|if|kept|leaving|left|like|match\w*|mirror\w*|not|of|per|see|since|so|than|that|unless|when|where|which|while|with|without|to (?:[a-z]+ ){1,3}in|(?:\w+ed|shown|seen|found|thrown) (?:in|at) `?$|failing|(?:call\w*|us(?:e[sd]?|ing)|import\w*)(?! in `?$))(?!\w)/i,
C=/^`? (?:now (?!pass|compile|build|work|get|receive|see|succeed)|(?:was|is|has been) (?:changed|edited|fixed|updated)\b)/,w=/^`?,? (?:\w+ ){0,2}(?:unchanged|untouched|alone|as it (?:is|was)|no changes?|already)\b/i,
A=/(?:^|[/._-])(?:tests?|spec)[/._-]/i,i=/\b(?:no|not|never|missing|absent|non-?existent|gone|stale|wrong|old|typo|misspel\w+|instead of|delet\w+|remov\w+|renam\w+|mov\w+|generat\w+|writ(?:es|ten)|emits|outputs|ignored|built|optional|if (?:present|it exists)|at run ?time)\b|n['’]t\b/i,
g=/[.;!?] /,x=/[,:] (?!which|that)| (?:because|since|as) /;function u(j,d,y){const o=j.split(g).at(-1)??"",b=y.split(g)[0]??"",f=[...o.matchAll(T)].at(-1),P=f&&
!X.test(o.slice(0,f.index))?o.slice(f.index):"";if(L.test(P))return"removed";if(C.test(b)||n(P,d,b)&&!w.test(b))return"changed";const r=`${o.split(x).at(-1)??""}\
 ${b.split(x)[0]??""}`;return P!==""&&/\bfrom `?$/.test(o)&&/^`? to /.test(b)||i.test(r)?"absent":null}function n(j,d,y){return B.test(j)?!0:/^fix/i.test(j)&&(A.
test(d)||/\b(?:by \w+ing|via)\b/.test(y))?!1:j!==""&&!R.test(j.replace(/^\w+/,""))}const v=/\.([cm]?[jt]sx?|vue|py|go|rs|java|kt|rb|cs|cpp|cc|c|h|swift|php|sh|sql|md|txt|ya?ml|toml|json|xml|html|s?css|lock)$/,
p=/^([A-Z]\w*|node|next|nuxt|vue|three|d3|express|chart|moment|highlight)\.js$|^(res|result|response|resp|req|request|r|this|mutex|mu)\.\w+$|^\w\.\w$/,s=/^(?:\.\/)?([\w@$+.()[\]/-]*\.[A-Za-z]\w*)(?:(?::|#L)(\d+)(?:[-–]L?(\d+)|:\d+)?)?$/,
c=/\b(?:lines? |L(?=\d\d))(\d+)(?: ?(?:[-–]|to|and|through) ?L?(\d+))?\b(?! ?(?:char|col|byte))/gi,h=/\b(?:commits?|sha|revision) `?([0-9a-f]{7,40})\b/gi,_=/^(?:\.\.?\/)+|^[@$]\w{0,3}\/|^\/.*?\/_*work\/([\w.-]+)\/\1\//,
O=/\b(?:checksum|digest|hash|id|key|colou?r|etag|pin(?:ned|s)?)\b[^.;]{0,40}$/i,$=/^(?!ed25519$)(?=.*\d)(?=.*[a-f])[0-9a-f]{7,40}$/i,N=/(?:[^\s"'`“”‘’()[\]<>,;*—–]|–(?=L?\d)|\[{1,2}[\w.]{1,40}\]{1,2}(?=[/.]\S)|\([\w.-]{1,40}\)(?=\/))+/g,
M=200;function m(j){const d=[...j.matchAll(N)].filter(({0:a})=>a.length<300&&!a.includes("://")).map(({0:a,index:l})=>({word:a.replace(/[.:!?]+$/,""),index:l})),
y=a=>j.slice(Math.max(0,a-M),a),o=d.flatMap(({word:a,index:l})=>{const[,D,I,K]=s.exec(a.replace(_,""))??[],H=l+a.length;if(!D||j[H]==="("||/(?<!\*)\*$/.test(j.slice(
Math.max(0,l-2),l)))return[];const F=K??I,Y=W(D,F!==void 0),Z=u(y(l),D,j.slice(H,H+M));return[{path:D,line:F===void 0?null:Number(F),certain:Y,said:Z}]}),b=[...j.
matchAll(c)].map(([,a,l])=>Number(l??a)),f=[...j.matchAll(h)].map(([,a=""])=>a),P=d.filter(({word:a,index:l})=>$.test(a)&&!O.test(y(l))),r=[...f,...P.map(({word:a})=>a)];
return{files:o,lines:b,commits:[...new Set(r.map(a=>a.toLowerCase()))]}}function W(j,d){return j.startsWith("/")?!1:d?v.test(j)||j.includes("/"):v.test(j)&&!p.test(
j)&&!/^\.\w+$/.test(j)}}),99362:((st,z,e)=>{e.d(z,{$8:()=>B,No:()=>L,zV:()=>C});var T=e(74473),X=e(60303);async function L(w,A,{tree:i,changed:g,about:x,mayLack:u}){
const{files:n,lines:v,commits:p}=(0,X.h)(A),s=[w.base,...w.commits.map(({sha:O})=>O)],c=p.find(O=>!s.some($=>$.startsWith(O)));if(c)return`${c} is not a commit \
of this PR`;const h=n.length>0?[...await R(w,i),...g??[]]:[],_=x?[x]:[];for(const{path:O,line:$,certain:N,said:M}of n){const m=h.filter(j=>B(j,O));if(m.length===
0){const j=u===!0||M==="absent"||M==="removed";if(!N||(0,T.V_)(O)&&M!=="changed"||$===null&&j)continue;return`${O} is not in the repository`}if((M==="changed"||
M==="removed")&&g&&!m.some(j=>g.includes(j)))return`${O} is not changed by the patch`;if($!==null&&!await C(w,i,m,$))return`${O} has no line ${$}`;_.push(...m)}
for(const O of v){const $=[..._,...g??[]];if($.length>0&&!await C(w,i,$,O))return`there is no line ${O}`}return null}function B(w,A){return[w,w.replace(/\.([cm]?)tsx?$/,
".$1js")].some(i=>i===A||i.endsWith(`/${A}`)||i.endsWith(` ${A}`))}async function R(w,A){const i=w.files.flatMap(({path:g,from:x})=>[g,x??g]);return[...await w.
checkout.paths(A),...i,"NORTH_STAR.md"]}async function C({checkout:w},A,i,g){for(const x of i.slice(0,20)){const u=(await w.read(A,x))?.toString();if(u&&g>=1&&g<=
u.replace(/\n$/,"").split(`
`).length)return!0}return!1}}),88556:((st,z,e)=>{e.d(z,{W0:()=>y,uC:()=>N,zM:()=>j,II:()=>W,wE:()=>M,$J:()=>d});var T=e(76760),X=e(65838),L=e(51332),B=e(48656),
R=e(81976),C=e(82250),w=e(63193);function A(o,b,{dependencies:f}){const P=({text:r})=>r.replace(/\s+|,\s*$/g,"");return o.flatMap(({path:r,added:a,removed:l})=>{
const D=b.find(t=>t.path===r&&(0,w.Y)(r)),I=new Set(a.map(P)),K=new Set(l.map(P).filter(t=>!I.has(t)));if(D&&(D.patch===null||(0,C.FS)(D.patch).added.some(t=>K.
has(P(t)))))return{path:r,reason:"changes the update itself"};const F=(0,R.Wb)(r)||D!==void 0,Y=new Set(l.map(P)),Z=[...a.filter(t=>!Y.has(P(t))),...l.filter(t=>K.
has(P(t)))],q=f.find(({name:t})=>Z.some(({text:E})=>i(E,t)&&(F||/\d\.[\dx]|[@^~=]\d/.test(E))));return q?{path:r,reason:`may lower, pin or remove ${q.name}`}:[]})}
function i(o,b){const f=P=>` ${P.toLowerCase().replace(/[^\w-]+/g," ").replaceAll("_","-").trim()} `;return f(o).includes(f(b.split(":").at(-1)??b))}var g=e(71670),
x=e(87713),u=e(80475),n=e(80178);async function v({checkout:o,head:b,base:f},{marked:P,tree:r}){const a=[];for(const l of await o.changedPaths(P,r)){if((0,R.em)(
l))continue;const D=(0,n.z)((await o.read(P,l))?.toString()??"");for(const[I,K]of[[b,"the base"],[f,"the PR"]]){const H=async q=>p(await o.text([...u.Mu,"-U0",I,
q,"--",l])),F=await H(r),Y=(await H(P)).find(q=>!D.some(t=>s(t,q.after))&&!F.some(({before:t,text:E})=>s(t,q.before)||E.includes(q.text)));if(!Y)continue;const Z=`\
loses a change of ${K} that had merged cleanly, at line ${Y.after[0]}`;a.push({path:l,reason:Z})}}return a}function p(o){const b=(f,P)=>[f,f+Math.max(0,P-1)];return(0,C.
Hs)(o).map(({oldStart:f,oldLines:P,newStart:r,newLines:a,changes:l})=>({before:b(f,P),after:b(r,a),text:l.map(({content:D})=>`${D}
`).join("")}))}function s(o,b){return o[0]<=b[1]&&b[0]<=o[1]}var c=e(90399),h=e(75988),_=e(63676);const O=20;async function $(o,b){const{checkout:f,head:P}=o,r=(0,_.
u_)(o).flatMap(({item:I,guidance:K})=>K?[I.path]:[]),a=r.includes(null)?[]:b.filter(({path:I})=>!r.includes(I)),l=o.commits.filter(h.YM),D=[];for(const{sha:I}of a.
length>0?l.slice(-O):[]){const[K,H]=await f.parentsOf(I);if(K===void 0||H!==void 0)continue;await f.fetch(K);const F=await f.changedPaths(K,I);for(const Y of a.
filter(({path:Z})=>F.includes(Z))){const{path:Z}=Y;for(const q of new Set([I,P])){const t={path:Z,blob:null,patch:await f.diff(K,q,[Z])};(0,c.i)([Y],[t]).length>
0&&D.push({path:Z,reason:`takes back the earlier fix ${(0,g.h0)(I)}`})}}}return D}async function N(o,b){const{checkout:f}=o,P=(0,_.S3)(o),{from:r,tree:a,patch:l,
parents:D,maxChangedLines:I=1/0,written:K}=b,H={protectedPaths:o.protectedPaths,secrets:await d(o,l),failing:P.flatMap(({tests:t=[]})=>t),prFiles:D?[]:o.files,mayRemoveIn:M(
o,l)},F=l.filter(({path:t})=>K?.includes(t)??!0),Y=[...await m(o,b),...(0,L.AS)(F,I)].map(t=>({...t,verdict:"refuse"}));for(const t of D??[r])Y.push(...await(0,X.
w5)(l,f.versions(t,a),H));const Z=D?await v(o,{marked:r,tree:a}):await $(o,l);if(o.update&&Z.push(...A(l,o.files,o.update)),Y.push(...Z.map(t=>({...t,verdict:"h\
old"}))),!D)return Y;const q=new Set(l.flatMap(({added:t,removed:E})=>[...t,...E].map(({text:S})=>S.trim())));return Y.filter(({quote:t})=>t===void 0||[...q].some(
E=>E.includes(t)))}function M(o,b){const f=b.map(({path:P})=>P);return(0,_.S3)(o).flatMap(({ordersRemoval:P,path:r,detail:a})=>P?r??f.filter(l=>a.includes((0,T.
basename)(l))):[])}async function m(o,{from:b,tree:f}){const{checkout:P}=o;return(await(0,x.w)(P,b,f)).map(r=>({path:r,reason:"is a file that Git LFS keeps"}))}
function W(o,b){const f=j(o,b);return f.length>0?`the patch was refused, since ${(0,g.c3)(f,3)}`:null}function j(o,b){return[...new Set(b.map(f=>(0,X.L6)(f,o.secrets)))]}
async function d(o,b){const{secrets:f}=o;return(0,B.G)(b,f).length>0?o.checkout.secretsNotIn(o.head,f):f}async function y(o,{marked:b,conflicts:f},P){const{checkout:r}=o,
l=[...(await r.patch(b,P)).filter(({path:I})=>!f.includes(I)),...await r.patch(o.base,P,f.filter(R.em))],D={from:b,tree:P,patch:l,parents:[o.head,o.base]};for(const I of f.
filter(K=>!(0,R.em)(K))){const[K,H]=[await r.read(b,I),await r.read(P,I)];if(!K||!H)return{...D,flaw:`it removed ${I}, which both sides keep`};l.push({path:I,change:"\
modified",mode:"100644",binary:!1,...(0,n.D)(K.toString(),H.toString())})}return D}}),43844:((st,z,e)=>{e.d(z,{V:()=>x,r:()=>g});var T=e(21270),X=e(20011),L=e(99690),
B=e(71670),R=e(67330),C=e(99362),w=e(63676);const A=2,i=20;async function g(u,n){const{head:v,manifest:p}=n,{description:s,reviews:c}=u,h={head:v,digest:n.digest,
description:"",at:u.now},_=c.findLast(M=>M.failure===null&&M.digest===n.digest),O=c.flatMap(({findings:M})=>M).map(M=>({id:(0,X.zK)(M.path,M.text),...M})),$={items:[],
gates:p.gates.map(({id:M,title:m,body:W})=>({id:M,title:m,body:W})),description:s,changedSince:_?await(0,R.$A)(u,_.head):null,earlierFindings:O};let N={failure:"",
detail:""};for(let M=0;M<A;M++){const m=`${N.failure} ${N.detail}`.trim()||void 0,W=await u.bench.ask(await(0,R.cc)(u,"review",{...$,rejected:m}),T.Ql);if("fail\
ure"in W){if(N=W,W.mendable)continue;break}const j=(0,B.TN)((0,L.E$)(W.answer.summary,u.secrets),2e3),d=W.answer.findings.slice(0,i).map(o=>({...o,text:(0,B.TN)(
o.text,1e3)})),y=await x(u,j,d);if(y===null){const o=(0,w.dC)(u),b=O.filter(({kind:P,path:r})=>P==="out-of-bounds"&&r!==null&&!o.includes(r)),f=[...W.answer.settled,
...b.map(({id:P})=>P)];return{...h,failure:null,summary:j,findings:d,settled:f}}N={failure:"it named a file, line or commit that does not exist",detail:y}}return{
...h,failure:`Its answer was of no use: ${N.failure}.`,summary:"",findings:[],settled:[]}}async function x(u,n,v){const p=u.head,s=(0,w.dC)(u);for(const{path:c,
line:h}of v)if(!(c===null||h===null&&s.includes(c))&&!await(0,C.zV)(u,p,[c],h??1))return`there is no ${(0,B.ik)(c,h)}`;return(0,C.No)(u,n,{tree:p})}}),20504:((st,z,e)=>{
e.d(z,{y:()=>T});class T extends Error{what;output;constructor(L,B,R=""){super(B),this.what=L,this.output=R}asData(){return{what:this.what,reason:this.message,output:this.
output}}}}),48:((st,z,e)=>{e.d(z,{F:()=>W,J:()=>d});var T=e(76760),X=e(96510),L=e(91905),B=e(62492),R=e(5720);const C=[/^(?:support|helpers?)\//,/(?:^|\/)(?:[\w.-]*[._-])?_*(?:tests?|specs?|e2e|cypress|test-?(?:data|utils?|helpers?|suite|cases)|fixtures?|mocks?|snapshots?|goldens?|expected|cassettes)_*\//i,
/(?:^|[/._-])(?:tests?|conftest|setupTests|test-?(?:utils?|helpers?)|fixtures?|mocks?|expected|baseline)(?:[._-][^/]*)?$/i,R.xO],w=/^(?:src|lib|app)\//,A=/(?:^|\/)\.?(?:scripts?|ci|tools|hack|tasks)\/|check|lint|verify|validate/i,
i=/^(?:package\.json|composer\.json|(?:gnu)?makefile|justfile|taskfile\.ya?ml)$/i,g=/(?<=^|[;&|({]|\b(?:then|do|if|exec|source|run|(?:ba|z)?sh|node|tsx|ts-node|python[\d.]*|ruby|perl|php|pwsh)\s|!\s|\.\s)\s*(?:(?:-[\w=-]+|\w+=\S*)\s+)*["'@]?([\w./-]+)/gm,
x=/^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{[^]*?^\}/gm;async function u(r,a,{command:l,data:D}){const I=await s(l,a),K=[];for(const H of r){const{path:F}=H;if((0,R.
MH)(F)||(0,R.hl)(F)||C.some(Y=>Y.test(F))||I.has(F)||D.includes(F)||H.change==="added"&&n(F,l))K.push({file:H});else if((0,L.r)(F)||F.endsWith(".rs")){const Y=await a.
read("before",F)??"",Z=await a.read("after",F)??"",[q,t]=[Y,Z].map(E=>E.match(x)?.join(`
`));q!==void 0&&q!==t?K.push({file:H,withOldTests:`${Z.replace(x,"")}
${q}
`}):v(F,Y)!==v(F,Z)&&K.push({file:H})}}return K}function n(r,a){const[l=""]=r.replace(/\.\w+$/,"").split("/",1);return a.includes(`-m ${l}`)||l==="sitecustomize"||
r.endsWith("/go.mod")}function v(r,a){if((0,B._s)({path:r,keys:[],value:"",quote:""})&&!r.endsWith(".rs"))return a;const l=(0,L.s)(r,a).filter(D=>(0,B._s)(D)||p(
D));return JSON.stringify(l.map(({keys:D,value:I})=>[D,I]))}function p({path:r,keys:a}){return i.test(T.posix.basename(r))&&/^(?:scripts?|tasks)$/.test(a[0]??"")}
async function s(r,a){const l=(await a.paths()).filter(K=>!w.test(K)),D=K=>{const H=Array.from(K.matchAll(g),([,F=""])=>T.posix.normalize(F));return l.filter(F=>H.
some(Y=>F===Y||Y.includes(".")&&F.endsWith(`/${Y}`)))},I=new Set(D(r));for(const K of l.filter(H=>i.test(H))){const H=(0,L.s)(K,await a.read("before",K)??"").filter(
p);for(const{keys:F,value:Y}of H){const Z=r.split(/\s+/).includes(F[1]??"");for(const q of D(Y))(Z||A.test(q))&&I.add(q)}}for(const K of I){const H=D(await a.read(
"before",K)??"");for(const F of H)A.test(F)&&I.add(F)}return I}var c=e(8921),h=e(81976),_=e(71670),O=e(88556),$=e(14197),N=e(33197),M=e(63676);const m=/\.(?:jsonl?|ya?ml|toml|ini|cfg|[ct]sv|txt|xml|html|out)$/;
async function W(r,a){const{item:l}=a,D=(0,$.o)(r,l),I=D?.command??l.command;if(I===void 0)return l.kind==="failure"?d(r,a):[];const K=await y(r,{...a,item:D?l:
j(l)},I);if(K.length===0)return[];const H=K.map(({file:q})=>q.path);let F=await r.checkout.graft(a.tree,a.from,H);for(const{file:q,withOldTests:t}of K)t&&(F=await r.
checkout.withFile(F,q.path,t));if((await(D?(0,N.QC)(r,F,D):r.trials.command(F,...(0,c.M)(I)))).passed)return[];const Z=`changes what ${(0,_.TN)(I,100)} checks, \
which fails without that change`;return H.map(q=>({path:q,reason:Z}))}function j(r){const{failures:a}=(0,X.qR)(r.detail),l=a.flatMap(({kind:D,summary:I})=>D==="\
test"?I:[]);return{...r,tests:l,hasDiagnostics:a.some(({kind:D})=>D==="diagnostic")}}async function d(r,a){const{item:l,from:D}=a,I=(await r.checkout.paths(D)).
some(H=>(0,R.hl)(H)&&f(l,H)),K=({path:H,change:F})=>F!=="added"&&(!I||f(l,H));return(await y(r,a,r.settings["verify-command"]??"")).filter(({file:H})=>!(0,R.hl)(
H.path)||K(H)).map(({file:{path:H}})=>({path:H,reason:"is part of the failed check, which could not be replayed here"}))}async function y(r,{from:a,tree:l,item:D,
written:I},K){const{checkout:H}=r,F=await H.patch(a,l),Y=(0,O.wE)(r,F),Z=({path:E,added:S})=>S.length===0&&Y.includes(E),q=E=>!D.tests?.length&&(!I.includes(E.path)||
(0,R.eX)(E.path)!==void 0&&P(E)||D.hasDiagnostics===!0&&b(E.path)&&f(D,E.path));return(await u(F,H.versions(a,l),{command:K,data:await o(r,a,F)})).filter(({file:E})=>!Z(
E)&&!q(E))}async function o(r,a,l){const D=[];for(const{path:I}of l.filter(K=>m.test(K.path))){if((0,h.Wb)(I)||(0,M.dC)(r).includes(I))continue;(await r.checkout.
filesWith(a,T.posix.basename(I))).some(H=>(0,R.hl)(H)||(0,R.MH)(H))&&D.push(I)}return D}function b(r){return(0,R.eX)(r)!==void 0&&((0,R.MH)(r)||r.endsWith(".rs"))}
function f({detail:r,tests:a=[]},l){const D=T.posix.basename(l);return r.includes(D)||a.some(I=>I.includes(D.replace(/\.\w+$/,"")))}function P({added:r,removed:a}){
const l=D=>D.map(({text:I})=>I.replace(/[\s;,'"]/g,"")).join("");return l(r)===l(a)}}),6096:((st,z,e)=>{e.d(z,{H:()=>L,O:()=>X});var T=e(20504);const X={passed:!0,
lacksTool:!1,output:"",log:""};function L({lacksTool:B,output:R}){const C=B?"needs a tool that the workflow does not install":"failed";return new T.y("setup",`s\
etup-command ${C}, so nothing could be run.`,R)}}),68641:((st,z,e)=>{e.d(z,{EI:()=>g,KT:()=>s,Uw:()=>x,iW:()=>c,nS:()=>u});var T=e(76760),X=e.n(T),L=e(5720),B=e(
35024),R=e(80156),C=e(71670),w=e(60303),A=e(99362),i=e(63676);const g=600;async function x(h,_){const O=await h.checkout.changedPaths(_.from,_.tree),$=[];for(const N of _.
open){const{item:M}=N,m=_.answers.find(({id:y})=>y===M.id),W=M.kind==="finding"&&m?_.unclaimed.filter(y=>m.paths.includes(y)):[],j=[...new Set([...O,...W])],d=n(
M,m,j);if(m?.outcome==="fixed"||m?.outcome==="already-fixed"&&m.paths.some(y=>d.includes(y)))$.push({touched:d,...await v(h,_,{item:M,answer:m,changed:j})});else{
const y=m?await c(h,N,m,_.from):u(M,"it gave no verdict on this");$.push({touched:d,tried:y})}}return $}function u(h,_,O=""){return(0,B.xH)(h,"agent","rejected",
{reason:_,feedback:O})}function n(h,_,O){const $=(_?.paths??[]).map(M=>T.posix.normalize(M)),N=[...$.filter(M=>M===h.path),...$,h.path];return[...new Set(N.flatMap(
M=>O.filter(m=>m===M)))]}async function v(h,{answers:_,from:O,tree:$,unclaimed:N},{item:M,answer:m,changed:W}){if(W.length===0)return{tried:u(M,"it claimed a fi\
x and changed nothing")};const j=_.filter(({outcome:a})=>a==="fixed").length===1,d=p(h,{item:M,answer:m,changed:W},j);if(d.length===0)return{tried:u(M,`it claim\
ed a fix and did not change ${M.path??""}`,"If the fix is in another file, list that file in paths.")};const y=(0,C.TN)(m.note,g),o=y!==""&&!await(0,A.No)(h,y,{
tree:$,changed:W}),b=d.some(a=>N.includes(a))?h.head:O,f=o?y:s(await h.checkout.patch(b,$,d)),r=M.kind==="failure"||M.kind==="gate"?[await h.checkout.treeOf(h.head)]:
[];return{tried:(0,B.xH)(M,"agent","fixed",{reason:f,failedTrees:r}),fix:{item:M,tool:"agent",paths:d,note:f}}}function p(h,{item:_,answer:O,changed:$},N){const M=(0,w.
h)(O.note).files.flatMap(({path:j})=>$.filter(d=>(0,A.$8)(d,j))),m=[...new Set([...n(_,O,$),...M])];if(m.length>0)return m;const W=$.filter(j=>!(0,i.S3)(h).some(
d=>d.path===j));return _.path===null?W.length>0?W:$:N?$.filter(L.MH):[]}function s(h){const _=h.map(({path:O,added:$,removed:N})=>`${O} (+${$.length} \u2212${N.
length})`);return`Changed ${(0,C.c3)(_,3)}.`}async function c(h,{item:_,guidance:O},$,N){const M=(0,C.TN)($.note,g),m=await(0,A.No)(h,M,{tree:N,about:_.path}),W=O!==
""&&["declined","follow-up"].includes($.outcome),d=_.kind===($.outcome==="flaky"?"failure":"finding")&&!W?$.outcome:"stuck";return(0,R.nK)(d)?d==="follow-up"&&!_.
nonBlocking?u(_,"it put off a request that its writer did not call non-blocking"):M===""?u(_,"it changed nothing and gave no reason"):m?u(_,"its note named a fi\
le, line or commit that does not exist",m):(0,B.xH)(_,"agent",d,{reason:M}):(0,B.xH)(_,"agent",d,m?{feedback:M}:{reason:M})}}),80178:((st,z,e)=>{e.d(z,{D:()=>B,
z:()=>R});const[T,X]=[/^<{7,} pr/,/^>{7,} base/],L=[{marker:T,weight:1},{marker:/^\|{7,} /,weight:-1},{marker:/^={7,}\r?$/,weight:1},{marker:X,weight:1}];function B(w,A){
const i=new Map,g=[];let[x,u]=[0,1];for(const{number:s,text:c}of C(w)){const h=L[x];h?.marker.test(c)?[x,u]=[(x+1)%L.length,h.weight]:(i.set(c,(i.get(c)??0)+u),
u<0&&g.push({number:s,text:c}))}const n=(s,c)=>{const h=i.get(s)??0;return Math.sign(h)!==c?!1:(i.set(s,h-c),!0)},v=C(A).filter(({text:s})=>!n(s,1)),p=g.filter(
({text:s})=>n(s,-1));return{added:[...v,...p],removed:C(w).filter(({text:s})=>n(s,1))}}function R(w){const A=g=>C(w).flatMap(({number:x,text:u})=>g.test(u)?x:[]),
i=A(X);return A(T).map((g,x)=>[g,i[x]??g])}function C(w){return w.split(`
`).map((A,i)=>({number:i+1,text:A}))}}),20864:((st,z,e)=>{e.d(z,{D:()=>C});var T=e(53916),X=e.n(T),L=e(40366),B=e(20011),R=e(63676);async function C(w,{tree:A,left:i},g){
const{checkout:x,trials:u}=w;if(i===A)return A;const n=await x.patch(A,i),v=(0,L.R)(n,w.protectedPaths).map(({path:m})=>m),p=await u.treeOf(w.base),s=await x.patch(
p,await g(p)),c=await(0,R.Vw)(w,A),h=({added:m,removed:W})=>(0,B.br)([m,W].map(j=>j.map(({text:d})=>d))),_=m=>s.some(W=>W.path===m.path&&(!c.includes(m.path)||h(
W)===h(m))),O=n.filter(m=>!v.includes(m.path)&&!_(m)),$=O.filter(({change:m})=>m!=="deleted").map(({path:m})=>(0,T.dirname)(m)),N=m=>$.includes((0,T.dirname)(m))&&
(0,T.dirname)(m)!==".",M=O.flatMap(({path:m,change:W})=>W!=="deleted"||N(m)?m:[]);return x.graft(A,i,M)}}),14197:((st,z,e)=>{e.d(z,{K:()=>T,o:()=>X});function T(){
return{reproductions:new Map,greenJobs:[],hasBase:!1}}function X({judges:L},{id:B}){const R=L.reproductions.get(B);return R?.outcome==="reproduced"?R:void 0}}),
45540:((st,z,e)=>{e.d(z,{E:()=>C,r:()=>A});var T=e(73024),X=e.n(T),L=e(76760),B=e.n(L),R=e(74005);function C({runtimes:i},{RUNNER_TOOL_CACHE:g=""}){const x=i.flatMap(
({name:n,version:v,cache:p})=>{if(v===null)return[];const s=(0,R.Mc)(g).filter(_=>p.test(_.name)).flatMap(_=>(0,R.Mc)((0,L.join)(g,_.name)).map(O=>({has:O.name,
home:(0,L.join)(g,_.name,O.name,process.arch)}))).filter(({home:_})=>(0,T.existsSync)((0,L.join)(_,"bin"))).sort((_,O)=>O.has.localeCompare(_.has,"en",{numeric:!0})),
c=v.split(".").slice(0,["node","java"].includes(n)?1:2).join("."),h=s.find(({has:_})=>w(_,v))??s.find(({has:_})=>w(_,c));return h?{name:n,home:h.home}:[]}),u={};
for(const{name:n,home:v}of x)n==="java"&&(u.JAVA_HOME=v),n==="python"&&(u.LD_LIBRARY_PATH=(0,L.join)(v,"lib"));return{programs:x.map(({home:n})=>(0,L.join)(n,"b\
in")),env:u}}function w(i,g){return`${i.replace(/[-+].*/,"")}.`.startsWith(`${g.replace(/^v|(\.[x*])+$/g,"")}.`)}function A(i,{versions:g,failedSteps:x},u){const n=/ubuntu-(\d\d)\./i.
exec(i.system)?.[1],v=/\barm(64)?\b/i.test(i.system),p=n!==void 0&&u.ImageOS!==`ubuntu${n}`||v!==(process.arch==="arm64")||process.platform!=="linux"||i.system.
includes("self-hosted"),s=x.some(c=>!i.steps[c]?.mayFail);return[...i.differences,...i.runtimes.flatMap(({name:c,version:h})=>h===null?`CI's version of ${c} is \
not known`:w(g[c]??"",h)?[]:`CI had ${c} ${h}`),...p?["CI had another system"]:[],...s?["an earlier step fails here"]:[]]}}),83977:((st,z,e)=>{e.d(z,{JU:()=>R,Kc:()=>A,
Ld:()=>C});var T=e(97363),X=e(74261);const L=/^\.github\/workflows\/[^/]+\.ya?ml$|(^|\/)(action\.ya?ml|\.nvmrc|\.[a-z]+-version)$/,B=100;async function R(i,g){const x=new Map,
u=(await i.paths(g)).filter(n=>L.test(n)&&!n.includes("node_modules/"));for(const n of u.slice(0,B))x.set(n,(0,X.decode)(await i.read(g,n)??Buffer.alloc(0)));return n=>x.
get(n)??""}function C(i,g){const x=i.flatMap(({log:u,...n})=>{const v=(0,T.r)(n,u,{read:g,hasFailed:!1});return"why"in v?[]:{...n,plan:v}});return x.filter(u=>x.
find(({plan:n})=>n.job===u.plan.job)===u)}function w({steps:i},{failedSteps:g}){return g.find(x=>!i[x]?.mayFail&&!i[x]?.lacksSecret)}function A(i,g){return g.passed&&
w(i,g)===void 0}}),52810:((st,z,e)=>{e.d(z,{CC:()=>g,L1:()=>p,PY:()=>v,oQ:()=>n,xM:()=>u});var T=e(57975),X=e.n(T),L=e(96510),B=e(97363),R=e(48228),C=e(10579),w=e(
6096),A=e(45540);const i=/^[ \t]*::(error|warning|notice)(?: .*?)?::(.*)$/gm;async function g(s,{job:c,failures:h},{read:_,excerpt:O}){const{trials:$,settings:N}=s,
M=await $.treeOf(s.head),m=l=>({outcome:"unproven",why:l});if(!c){const l=N["verify-command"];if(l===null)return m("the check ran outside Actions, and no verify\
-command is set");const D=await $.command(M,l);return await p(s,D),D.passed?m(`${(0,C.qM)(l)} passes here without it too`):D.lacksTool?m(x):{outcome:"reproduced",
command:l,plan:null,testsMerge:!1,onlyWithBase:!1,before:D}}const W=s.logs[c.id],j=W?(0,B.r)(c,W,{read:_,hasFailed:!0}):{why:"its log has expired"};if("why"in j)
return m(j.why);const d=c.testsMerge&&await $.withBase(M)||M,y=await $.job(d,j,{judgesLast:!0});await p(s,y);const{script:o="",lacksSecret:b=!1}=j.steps.at(-1)??
{};if(y.passed){const[l]=(0,A.r)(j,y,s.bench.options.hostEnv),D=`${(0,C.qM)(o)} passes here without it too${l?`, though ${l}`:""}`;return{...m(D),plan:j,isChance:l===
void 0}}const f=await s.checkout.changedPaths(d,y.left),P=u(s,y);if(!(f.some(l=>O.includes(l))&&P.every(({kind:l})=>l!=="test"))&&!n(P,h)){const l=b?"the step u\
ses a secret":"the step fails in another way here";return{...m(y.lacksTool?x:l),plan:j}}const a=d!==M&&(await $.job(M,j,{judgesLast:!0})).passed;return{outcome:"\
reproduced",command:o,plan:j,testsMerge:c.testsMerge,onlyWithBase:a,before:y}}const x="a tool that the check needs is not installed here";function u({checkout:s},{
log:c}){const h=c.replaceAll(s.folder,B.u).replace(i,(_,O,$)=>`##[${O}]${$.replace(/%0A|%0D|%25/g,decodeURIComponent)}`);return(0,L.qR)(`${h}
##[error]Process completed with exit code 1.`).failures}function n(s,c){const h=s.filter(_=>!(0,R.Ok)(_).some(O=>c.includes(O)));return h.some(({kind:_})=>_==="\
test"||_==="diagnostic")?!1:h.length<s.length||s.length+c.length===0}function v(s,c,h){const _=O=>new Set(u(s,O).map(({fingerprint:$})=>$));return!c.passed&&!h.
passed&&(0,T.isDeepStrictEqual)(_(c),_(h))}async function p(s,c){if(!c.failedSetup)return;const{trials:h}=s;if(!(s.isRed&&!c.lacksTool&&(0,L.qR)(c.log).kind==="\
code")||v(s,c,await h.setUp(await h.treeOf(s.base))))throw(0,w.H)(c)}}),33197:((st,z,e)=>{e.d(z,{xM:()=>W,DA:()=>j,QC:()=>h,MX:()=>s});var T=e(76760),X=e(96510),
L=e(57975),B=e(71670);const R=[{line:/^\s*(?:Tests:? |test result: |=* ?\d+ \w+.* in [\d.]+ ?s)/,ran:/(\d+) (?:passed|failed)\b/g},{line:/^\s*\d+ (?:passing|failing|passed|failed)(?: \(\S+\))?$/,
ran:/^\s*(\d+)/g},{line:/^[#ℹ] (?:pass|fail) +\d+$/,ran:/(\d+)/g},{line:/Tests run: \d+.*Skipped: \d+$/,ran:/run: (\d+)/g,less:/Skipped: (\d+)/g},{line:/^\s*(?:Passed|Failed)! +- /,
ran:/(?:Passed|Failed): +(\d+)/g},{line:/^\d+ (?:examples?|runs?), \d+ /,ran:/^(\d+)/g,less:/(\d+) (?:pending|skips?)/g},{line:/^(?:Ran \d+ tests? in |(?:OK|FAILED) \()/,
ran:/^Ran (\d+)/g,less:/skipped=(\d+)/g}];function C(d){const y=(0,L.stripVTControlCharacters)(d).split(/\r?\n/).filter(({length:f})=>f<300),o=(f,P)=>P?(0,B.cz)(
[...f.matchAll(P)].map(r=>Number(r[1]))):0,b=y.flatMap(f=>{const P=R.find(r=>r.line.test(f));return P?o(f,P.ran)-o(f,P.less):[]});if(b.length>0)return(0,B.cz)(b);
if(y.some(f=>/^\W*no tests? (?:found|ran|files found)\b/i.test(f)))return 0;if(y.some(f=>f.startsWith("=== RUN")))return y.filter(f=>/^\s*--- (?:PASS|FAIL)/.test(
f)).length}var w=e(81976),A=e(99690),i=e(20504),g=e(63676),x=e(20864),u=e(14197),n=e(83977),v=e(52810);const p=4e3;async function s(d,y,o){const b=await O(d,y,o);
let f=y;const P=new Set;let r=[];for(let a=0;a<b.length;a++){const l=b[a];if(!l)break;const D=await c(d,f,l.testsMerge),I=await l.run(D);if(I.failedSetup)return await(0,v.
L1)(d,await d.trials.setUp(await d.trials.treeOf(d.head))),{failed:{reason:"the patch fails setup-command",output:I.output}};if(I.left!==D&&!P.has(l)){P.add(l);
const{left:K}=await l.run(f),H=async Y=>(await l.run(Y)).left,F=await(0,x.D)(d,{tree:f,left:K},H);if(F!==f){[f,a,r]=[F,-1,[]];continue}}if(l.passes?.(I)??I.passed)
r.push(l);else{const K=await l.blame(I,r);if(K)return{failed:K}}}return{tree:f,passed:r.flatMap(({name:a})=>a??[])}}async function c(d,y,o=!1){return o&&!d.judges.
hasBase&&await d.trials.withBase(y)||y}async function h(d,y,o){return _(d,await c(d,y,o.testsMerge),o)}function _({trials:d},y,{plan:o,command:b,before:f}){return o?
d.job(y,o,{excused:f.failedSteps,judgesLast:!0}):d.command(y,b)}async function O(d,y,o){const{trials:b,settings:f,judges:P}=d,r=o.flatMap(I=>{const K=(0,u.o)(d,
I);if(!K)return[];const H=F=>{const Y=K.plan?.steps[F.failedSteps.at(-1)??-1]?.script??K.command;return{reason:`${(0,B.TN)(Y,100)} ${Y===K.command?"still ":""}f\
ails with the patch`,output:M(d,F),isOfOneItem:!0}};return[{run:F=>_(d,F,K),testsMerge:K.testsMerge,blame:H}]}),a=o.some(({kind:I})=>I==="finding"||I==="conflic\
t")?P.greenJobs.map(I=>$(d,I)):[],l=f["verify-command"],D=[...r,...a];return l!==null&&D.push({name:"verify-command",run:I=>b.command(I,l),blame:(I,K)=>N(d,I,{script:l,
others:K})}),D.length===0&&await m(d,y,o)&&D.push({run:I=>b.setUp(I),blame:()=>null}),D}function $(d,{label:y,plan:o,testsMerge:b}){const{trials:f}=d,P=o.steps.
flatMap(({lacksSecret:a},l)=>a?l:[]),r=a=>f.job(a,o,{excused:P,judgesLast:!1});return{name:y,run:r,testsMerge:b,passes:a=>(0,n.Kc)(o,a),async blame(a){const l=await f.
treeOf(d.head);return(0,n.Kc)(o,await r(await c(d,l,b)))?{reason:`the patch breaks ${y}`,output:M(d,a)}:null}}}async function N(d,y,{script:o,others:b}){const{trials:f}=d,
P={reason:"the patch fails verify-command",output:M(d,y)},r=(0,g.S3)(d).flatMap(({replay:D})=>D?.failures??[]),a=await f.command(await f.treeOf(d.head),o);if(await(0,v.
L1)(d,a),d.isRed&&!y.lacksTool){if(r.length>0&&b.length===0&&(0,v.oQ)((0,v.xM)(d,y),r)||!(0,v.PY)(d,y,a)||!(0,v.PY)(d,y,await f.command(await f.treeOf(d.base),o)))
return P}else if(a.passed)return P;if(b.length>0&&!y.lacksTool&&(0,v.PY)(d,y,a))return null;const l=y.lacksTool?"needs a tool that the workflow does not install":
"fails on the untouched head too";throw new i.y("verify",`verify-command ${l}, so no patch can be checked.`,a.output)}function M({secrets:d},{log:y,output:o}){if(y.
length<=p)return o;const{failures:b,excerpt:f}=(0,X.qR)(`${(0,A.a$)(y,d)}
##[error]Process completed with exit code 1.`);return b.some(({kind:r})=>r==="test"||r==="diagnostic")?`${(0,B.$Q)(b.map(({summary:r})=>r).join(`
`),p/4)}

${(0,B.$Q)(f,p/2)}
\u2026
${o.slice(-p/5)}`:o}async function m({checkout:d,settings:y,head:o},b,f){const P=y["setup-command"];if(P===null)return!1;const r=a=>(0,w.Wb)(a)||P.includes((0,T.
basename)(a));return f.some(({kind:a})=>a==="failure")||(await d.changedPaths(o,b)).some(r)}async function W({settings:d,trials:y,head:o}){const b=d["verify-com\
mand"];return b!==null&&!(await y.command(await y.treeOf(o),b)).passed}async function j(d,y,o){for(const b of o){const f=(0,u.o)(d,b),P=f&&C(f.before.log);if(!f||
P===void 0)continue;const r=C((await h(d,y,f)).log)??1/0;if(r>=P)continue;return[{path:"",reason:`${(0,B.TN)(f.command,100)} now runs ${(0,B.U9)(r,"test")} in p\
lace of ${P}`}]}return[]}}),74005:((st,z,e)=>{e.d(z,{Gw:()=>A,Mc:()=>C,Ye:()=>R,gR:()=>w});var T=e(73024),X=e.n(T),L=e(76760),B=e.n(L);function R(i){try{return i&&
(0,L.isAbsolute)(i)?T.realpathSync.native(i):null}catch{return null}}function C(i){try{return(0,T.readdirSync)(i,{withFileTypes:!0})}catch{return[]}}function w(i,g){
return i==="/"||g===i||g.startsWith(`${i}/`)}function A(i){const g=(0,L.dirname)(i);return g===i?[]:[g,...A(g)]}}),63676:((st,z,e)=>{e.d(z,{Is:()=>R,S3:()=>X,Vw:()=>B,
dC:()=>L,u_:()=>T});function T({task:C}){return C.kind==="repair"?C.repairs:[]}function X(C){return T(C).map(({item:w})=>w)}function L({files:C}){return C.map(({
path:w})=>w)}async function B(C,w){return[...L(C),...await C.checkout.changedPaths(C.head,w)]}function R({fixes:C,held:w},A){return[...C,...w.flatMap(i=>i.fixes)].
some(i=>i.item===A)}})};
