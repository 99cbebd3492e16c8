"use strict";export const id=36,ids=[36,261],modules={97363:((nt,z,t)=>{t.d(z,{u:()=>T,r:()=>K});var x=t(76760),X=t(70620),L=t(96856);const U=/\$\{\{(.*?)\}\}/gs,R={github:{
event_name:"pull_request"},runner:{os:"Linux"},steps:{}};function S(e,s){const $=[...e.matchAll(U)].map(([,N=""])=>I(N,s)?.coerceString());if($.includes(void 0))
return null;const F=e.replace(U,()=>$.shift()??"");return F.includes("${{")?null:F}function P(e,s){const $=e.replace(/^\s*\$\{\{(.*)\}\}\s*$/s,"$1").replace(/\b(success|always)\(\)/g,
"true").replace(/\b(failure|cancelled)\(\)/g,"false");if(/\b(steps|needs)\.[\w-]*(change|filter|skip)[\w-]*\.outputs/i.test($))return!0;if(/\bgithub\.(?!event_name\b)/.
test($))return null;const F=I($,{...s,...R});return F&&(0,L.vN)(F)}function I(e,s){try{const $=new X.iX(new X.JG(e).lex().tokens,Object.keys(s),[]).parse(),F=JSON.
parse(JSON.stringify(s),X.p.eD);return new X.oi($,F).evaluate()}catch{return null}}function r(e,s){return Object.fromEntries(Object.entries(e).flatMap(([$,F])=>{
const N=S(F,s);return N===null?[]:[[$,N]]}))}var g=t(2503),A=t(81331);const u=4,n=/\$\{\{.*?\}\}/gs;function v(e,s,$){const F=e.defaults?.run["working-directory"],
N=e.steps.map(Y=>({...Y,"working-directory":Y["working-directory"]??(Y.run?F:void 0),shell:Y.shell??e.defaults?.run.shell}));return m(N,{contexts:s,read:$,depth:0})}
function m(e,{contexts:s,read:$,depth:F}){return e.flatMap(N=>{const Y=N.uses.startsWith("./")&&F<u?x.posix.normalize(N.uses):null,Q=Y&&(0,A.Xh)($(x.posix.join(
Y,"action.yml"))||$(x.posix.join(Y,"action.yaml")));if(!Q)return{...N,contexts:s};const st=Q.runs.steps.map(q=>({...q,if:N.if??q.if,"continue-on-error":N["conti\
nue-on-error"]??q["continue-on-error"],env:{...N.env,...q.env,GITHUB_ACTION_PATH:`\${{ github.workspace }}/${Y}`}})),tt=i(Q.inputs,r(N.with,s));return m(st,{contexts:{
...s,inputs:tt},read:$,depth:F+1})})}function i(e,s){return{...Object.fromEntries(Object.entries(e).map(([$,F])=>[$,F.default])),...s}}function c({path:e,name:s},$,F={},N=0){
const Y=N<u?(0,A.lV)(e,$(e)):void 0;if(!Y)return;const Q=i(Y.inputs,F),st=(q,et)=>[et,et.replace(/ \(.*\)$/,"")].some(at=>E(q.name??q.id,at)),tt=q=>(q.name??q.id).
replace(n,"").length;for(const q of Y.jobs.toSorted((et,at)=>tt(at)-tt(et))){const[et="",...at]=s.split(" / "),it={inputs:Q,matrix:l(q,s)};if(!q.calls&&st(q,s))
return{job:q,contexts:it};if(q.calls?.startsWith("./")&&st(q,et))return c({path:q.calls.slice(2),name:at.join(" / ")},$,r(q.with,it),N+1)}}function l({strategy:e},s){
const{include:$,...F}=e.matrix,N=s.split(/[\s(),]+/),Y=et=>typeof et=="string"?N.includes(et):et instanceof Object&&Object.values(et).every(Y),Q=Object.entries(
F).flatMap(([et,at])=>Array.isArray(at)&&at.some(Y)?[[et,at.find(Y)]]:[]),st=g.YOg(g.g1P(g.YjP(),g.L5J())).catch([]).parse($),tt=et=>Object.values(et).filter(Y).
length,[q]=st.filter(et=>tt(et)>0).sort((et,at)=>tt(at)-tt(et));return{...q,...Object.fromEntries(Q)}}function E(e,s){const $=st=>st.replace(/\s+/g,""),[F="",...N]=e.
split(n).map($),Y=$(s);if(N.length===0)return Y===F;let Q=Y.startsWith(F)?F.length:-1;for(const st of N){const tt=Q<0?-1:Y.indexOf(st,Q);Q=tt<0?-1:tt+st.length}
return Q>=0&&Y.endsWith(N.at(-1)??"")}var y=t(80542);const D=(e,s,$)=>({runtime:{name:e,cache:s,probe:$,input:`${e}-version`}}),B=e=>({script:e}),b=(e,s)=>`comm\
and -v ${e} >/dev/null || ${s}`,d=e=>({script:e,prepares:!0}),W=(e,s)=>d(()=>b(e,s)),C=(e="")=>/^v?(\d+\.\d+\.\d+)$/.exec(e)?.[1],h=(e,s,$)=>{const F=C(s),N=`py\
thon3 -m pip install --quiet --user --break-system-packages ${e}${F?`==${F}`:""}`;return`${F?N:b(e,N)}
${e} ${$}`},M=[[/^actions\/(checkout|cache(\/\w+)?|upload-(pages-)?artifact)$|harden-runner|rust-cache|ccache|problem-matcher|setup-gradle|wrapper-validation|paths-filter|codecov|coveralls|test-report/,
{}],[/^actions\/setup-node$/,D("node",/^node$/,"node --version")],[/^actions\/setup-python$/,D("python",/^Python$/,"python --version")],[/^actions\/setup-go$/,D(
"go",/^go$/,"go version")],[/^actions\/setup-java$/,D("java",/^Java_/,"java --version")],[/^actions\/setup-dotnet$/,D("dotnet",/^dotnet$/,"dotnet --version")],[
/^shivammathur\/setup-php$/,D("php",/^PHP$/,"php --version")],[/^ruby\/setup-ruby$/,{...D("ruby",/^Ruby$/,"ruby --version"),prepares:!0,script:e=>e["bundler-cac\
he"]==="true"?`bundle config set --local path vendor/bundle
bundle install`:":"}],[/rust-toolchain$|^actions-rs\/toolchain$/,d(({toolchain:e="stable",components:s=""})=>`rustup toolchain install ${(0,y.TL)(e)} --profile \
minimal ${s.split(/[\s,]+/).filter(Boolean).map($=>`-c ${(0,y.TL)($)}`).join(" ")}
rustup default ${(0,y.TL)(e)}`)],[/^pnpm\/action-setup$/,d(({version:e="latest",run_install:s})=>`${b("pnpm",`npm install --global ${(0,y.TL)(`pnpm@${e}`)}`)}${s===
"true"?`
pnpm install`:""}`)],[/^oven-sh\/setup-bun$/,W("bun","npm install --global bun")],[/^astral-sh\/setup-uv$|^hynek\/setup-cached-uv$/,W("uv","python3 -m pip insta\
ll --user --break-system-packages uv")],[/install-poetry$|actions-poetry$/,W("poetry","python3 -m pip install --user --break-system-packages poetry")],[/^ramsey\/composer-install$/,
d(({"dependency-versions":e="locked"})=>`composer ${e==="locked"?"install":"update"}${e==="lowest"?" --prefer-lowest --prefer-stable":""} --no-interaction`)],[/^bahmutov\/npm-install$/,
d(()=>"if [ -f yarn.lock ]; then yarn --frozen-lockfile; else npm ci; fi")],[/^nick-(fields|invision)\/retry$|^wandalen\/wretry\.action/,B(e=>e.command??null)],
[/xvfb(-action)?$/,B(({run:e})=>e?`xvfb-run -a bash -ec ${(0,y.TL)(e)}`:null)],[/^borales\/actions-yarn$/,B(({cmd:e=""})=>`yarn ${e}`)],[/^gradle\/gradle-build-action$/,
B(e=>e.arguments?`./gradlew ${e.arguments.replaceAll(`
`," ")}`:":")],[/^actions-rs\/cargo$/,B(e=>e["use-cross"]==="true"?null:`cargo ${e.command??""} ${e.args??""}`)],[/^actions-rs\/clippy-check$/,B(({args:e=""})=>`\
cargo clippy ${e}`)],[/^golangci\/golangci-lint-action$/,B(({args:e=""})=>`golangci-lint run ${e}`)],[/\/ruff-action$/,B(({version:e,args:s="check",src:$="."})=>h(
"ruff",e,`${s} ${$}`))],[/^psf\/black$/,B(({version:e,options:s="--check --diff",src:$="."})=>h("black",e,`${s} ${$}`))],[/^pre-commit\/action$/,B(({extra_args:e="\
--all-files"})=>h("pre-commit",void 0,`run --show-diff-on-failure ${e}`))],[/^crate-ci\/typos$/,B(({files:e=".",config:s})=>h("typos",void 0,`${s?`--config ${(0,y.
TL)(s)} `:""}${e}`))],[/\/actions-codespell$/,B(({path:e=".",skip:s})=>h("codespell",void 0,`${s?`--skip ${(0,y.TL)(s)} `:""}${e}`))],[/^zizmorcore\/zizmor-action$/,
B(({version:e,inputs:s=".",persona:$="regular"})=>h("zizmor",e,`--offline --persona ${(0,y.TL)($)} ${s}`))]];function j(e){const s=e.replace(/@.*/,"").toLowerCase();
return M.find(([$])=>$.test(s))?.[1]}function _(e,s){const $=[];let F=0;for(const N of e){const Y=tt=>N.uses?tt.uses===N.uses:tt.run!==""&&E(tt.run,N.script),Q=s.
findIndex((tt,q)=>q>=F&&Y(tt)),st=$.at(-1);Q>=0?($.push(...s.slice(F,Q).flatMap(f),{...N,written:s[Q]}),F=Q+1):st?.written&&st.uses&&j(st.uses)&&s.length>0?$[$.
length-1]={...st,failed:st.failed||N.failed}:(!N.uses.startsWith("./")||s.some(({uses:tt})=>tt===N.uses))&&$.push({...N,written:void 0})}return $}function f(e){
const{uses:s,run:$,contexts:F}=e,N=S($,F);if(!(s?e.if===void 0&&j(s)?.runtime:e.if?.includes("cache-hit"))||N===null)return[];const Q=r(e.with,F);return[{uses:s,
script:N,shell:"",with:Q,env:{},failed:!1,written:e}]}const w="***",o=/\bwindows\b|^[A-Z]:\\|\b(macos|mac ?os x|osx)\b/i,a="bash -e {0}",O=/^(sudo|docker(-compose)?|podman)$/,
p=/^(exit|false|echo|printf|cat|test|\[\[?|fi|\})$/,T="/home/runner/work/repo/repo";function K(e,s,{read:$,hasFailed:F}){const{job:N,contexts:Y={}}=c(e,$)??{},Q={
...Y,github:{workspace:T},env:N?.env??{}},st=`${S(N?.["runs-on"]??"",Q)??""} ${s.system}`.trim(),tt=_(s.steps,N?v(N,Q,$):[]);if([st,e.name,...tt.map(({shell:Z})=>Z)].
some(Z=>o.test(Z)))return{why:"the job ran on another operating system"};const q=F?k(tt):tt.at(-1);if(!q)return{why:"its log shows no command that checks anythi\
ng"};const et=tt.slice(0,tt.indexOf(q)+1),at=et.filter(({uses:Z})=>Z.startsWith("actions/checkout@")),it=at[0]?.with.path??".",lt=r(N?.env??{},Q),ut=et.map(Z=>({
step:Z,plan:J(Z,{inherited:lt,root:it},F&&Z===q)})),rt=ut.at(-1)?.plan;if(F&&!(rt&&"script"in rt))return rt??{why:"the step that failed only sets the job up"};const ot=ut.
flatMap(({plan:Z})=>Z&&"script"in Z?Z:[]);if(!ut.some(({step:Z,plan:ct})=>ct&&"script"in ct&&!ct.mayFail&&!j(Z.uses)?.prepares))return{why:"it runs no command t\
hat can be repeated here"};const dt={"a step has a secret":ot.some(({lacksSecret:Z})=>Z),"a step needs root or Docker":ot.flatMap(({script:Z})=>V(Z)).some(Z=>O.
test(Z)),"the job has services or a container":s.hasContainers||N?.services||N?.container,"the job checks out more than the repository":at.length>1||at.some(Z=>/true|recursive/.
test(`${Z.with.submodules??""}${Z.with.lfs??""}`))};return{job:`${e.path} ${N?.id??e.name.replace(/ \(.*\)$/,"")}`,steps:ot,system:st,runtimes:et.flatMap(Z=>G(Z,
ct=>$(x.posix.relative(it,ct)))),usesHistory:at.some(Z=>(Z.with["fetch-depth"]??"1")!=="1")||ot.some(({script:Z})=>/\borigin\b|GITHUB_BASE_REF|HEAD[~^]|\bgit .*\b[\da-f]{40}\b/.
test(Z)),differences:[...ut.flatMap(({plan:Z})=>Z&&"why"in Z?Z.why:[]),...Object.entries(dt).flatMap(([Z,ct])=>ct?Z:[])]}}function G(e,s){const $=j(e.uses)?.runtime;
if(!$)return[];const F=e.with[`${$.input}-file`],N=e.version??e.with[$.input]??e.written?.with[$.input];return N?[{...$,version:N}]:F?[{...$,version:/^v?([\d.]+)$/.
exec(s(F).trim())?.[1]??null}]:[]}function H({written:e}){return e!==void 0&&P(e["continue-on-error"]??"false",e.contexts)===!0}function k(e){const s=e.filter(Q=>Q.
failed&&!H(Q)),$=s.find(({written:Q})=>Q)??s.at(-1)??e.findLast(({failed:Q})=>Q)??e.at(-1);if(!$||$.uses)return $;const F=V($.script);if(!F.every(Q=>p.test(Q)))
return $;const N=e.slice(0,e.indexOf($)),Y=F.some(Q=>/^(test|\[|cat)/.test(Q));return N.findLast(Q=>Q.failed)??(Y?$:N.findLast(H))}function V(e){return(0,y.ib)(
e).map(([s=""])=>s)}function J(e,{inherited:s,root:$},F){const{written:N,uses:Y}=e,Q=j(Y);if(Y&&Q&&!Q.script)return;const st=N?.contexts??{},tt=N?.run&&!N.run.includes(
"${{")?N.run:void 0,q=Y?Q?.script?.(e.with):tt??e.script;if(!q)return{why:`the step is an action's (${Y.replace(/@.*/,"")})`};if(tt===void 0&&q.includes(w))return{
why:"the step uses a secret"};if(q.includes("/_actions/"))return{why:"the step runs an action's own files"};if(F&&V(q).includes("sudo"))return{why:"the step nee\
ds root"};const et=(Y?"":e.shell.replace(/^\S*\//,""))||a;if(!/^(bash|sh|python3?|node)( [\w-]+)* \{0\}$/.test(et))return{why:"the step does not run in bash or \
sh"};const at=Y?e.with["working-directory"]??".":S(N?.["working-directory"]??".",st),it=at===null?"..":x.posix.relative(x.posix.join(T,$),x.posix.resolve(T,at));
if(it.startsWith("..")&&$===".")return{why:"the step's folder is not one of the checkout's"};const lt=Object.keys(N?.env??{}),rt=Object.entries({...s,...e.env,...r(
N?.env??{},st)}).filter(([ot])=>/^[A-Za-z_]\w*$/.test(ot)&&!/^(PATH|HOME)$/.test(ot)).filter(([,ot])=>!ot.includes(w)&&!ot.includes("hostedtoolcache"));return{script:q,
shell:et,folder:it.startsWith("..")?".":it||".",env:Object.fromEntries(rt.filter(([ot])=>!lt.includes(ot))),ownEnv:Object.fromEntries(rt.filter(([ot])=>lt.includes(
ot))),mayFail:!F&&H(e),lacksSecret:lt.some(ot=>e.env[ot]?.includes(w)??/secrets\.|github\.token/.test(N?.env[ot]??""))}}}),80542:((nt,z,t)=>{t.d(z,{TL:()=>I,ib:()=>S});
const x=/(?:[^\s'"]|'[^']*'|"[^"]*")+/g,X=/^\w+=/,L=/^(if|then|else|elif|do|while|until|!|time|env|exec|nice|xvfb-run|cross-env|\{)$/;function U(u){const n=(u.match(
x)??[]).map(m=>m.replace(/'([^']*)'|"([^"]*)"/g,"$1$2")),v=n.findIndex(m=>!X.test(m)&&!L.test(m));return v<0?[]:n.slice(v)}function R(u,n=/^$/){return u.filter(
(v,m)=>!v.startsWith("-")&&!n.test(u[m-1]??" "))}function S(u){return r(P(u)).flatMap(n=>g(n.replace(/\d?>&\d|&>/g,">"),/&&|\|\||[;|&()`]/g)).map(U).filter(n=>n.
length>0)}function P(u){const n=u.matchAll(/^[ \t]*(?:export )?(\w+) *[:?]?= *(?! )["']?([^"'$`\r\n]*)["']?\r?$/gm),v=new Map([...n].map(([,m,i])=>[m,i]));return u.
replace(/\$[({](\w+)[)}]|\$(\w+)/g,(m,i,c)=>v.get(i??c)??m)}function I(u){return/^[\w./@:=,+-]+$/.test(u)?u:`'${u.replaceAll("'","'\\''")}'`}function r(u){return u.
replace(/(?<![ \t])[ \t]*\\\r?\n\s*/g," ").split(`
`).map(n=>n.slice(0,/(^|\s)#|$/.exec(A(n))?.index).trim()).filter(n=>n!=="")}function g(u,n){const v=[...A(u).matchAll(n)];return[0,...v.map(({index:i,0:c})=>i+
c.length)].map((i,c)=>u.slice(i,v[c]?.index).trim()).filter(Boolean)}function A(u){return u.replace(/'[^']*'|"[^"]*"/g,n=>"_".repeat(n.length))}}),74473:((nt,z,t)=>{
t.d(z,{V_:()=>I,ij:()=>r,ww:()=>g,yc:()=>u});var x=t(76760),X=t.n(x);const L=/(?:^|\/)(?:node_modules|bower_components|\.pnpm-store|\.npm|\.yarn\/(?:cache|unplugged)|__pycache__|\.(?:pytest|mypy|ruff)_cache|\.hypothesis|\.tox|\.nox|\.?venv|\.eggs|[^/]+\.egg-info|htmlcov|\.ipynb_checkpoints|\.nyc_output|\.cache|\.parcel-cache|\.turbo|\.next|\.nuxt|\.svelte-kit|\.gradle|\.terraform|\.dart_tool|\.bundle|CMakeFiles|\.idea|\.vs|playwright-report)(?:\/|$)/,
U=/(?:^|\/)(?:dist|build|_build|out|target|obj|coverage|test-results)\//,R=/(?:^|\/)(?:src|lib|app|internal|pkg|cmd|scripts|tools|docs?|tests?|__tests__|spec|fixtures|testdata)(?:\/|$)/,
S=/^[^/]+\/[^/]+\.(?:py|go|rs|sh|(?<!\.d\.)ts)$/,P=[/\.(?:py[co]|class|o|tsbuildinfo|profraw|gcda|gcno|orig|rej|bak|sw[op]|tmp|pid)$|~$/,/(?:^|\/)(?:\.DS_Store|Thumbs\.db|\.eslintcache|\.stylelintcache|\.coverage(?:\.[^/]+)?|nohup\.out)$/,
/(?:^|\/)(?:lcov\.info|coverage\.(?:xml|out)|junit\.xml|core\.\d+|\.#[^/]+|#[^/]+#)$/,/[._](?:BACKUP|BASE|LOCAL|REMOTE)[._]\d+(?:\.\w+)?$/];function I(n){return r(
n)||g(n)}function r(n){return L.test(n)||P.some(v=>v.test(n))?!0:n.endsWith(".log")&&!R.test(n)}function g(n){const v=U.exec(n);return!v||R.test(n.slice(0,v.index))?
!1:!S.test(n.slice(v.index).replace(/^\//,""))}const A=[["package-lock.json","npm-shrinkwrap.json","yarn.lock","pnpm-lock.yaml","bun.lock","bun.lockb","deno.loc\
k"],["uv.lock","poetry.lock","Pipfile.lock","pdm.lock","pylock.toml"]];function u(n,v){const m=x.posix.basename(n),i=A.find(c=>c.includes(m))?.filter(c=>c!==m)??
[];return v.some(c=>i.includes(x.posix.basename(c))&&n.startsWith(c.replace(/[^/]*$/,"")))}}),63193:((nt,z,t)=>{t.d(z,{P0:()=>r,Yh:()=>A,gK:()=>g});var x=t(81976),
X=t(82250),L=t(71670),U=t(5720);const R=/\b(?:bump|update|upgrade) (?:(?:dependency|module|rust crate|plugin) )?(\S+)(?: requirement)?(?: from (\S+))? to (\S+)/i,
S=/(@?[a-z][\w./-]*?)(?:\[.*?\])?[^\w\n./-]+(?:version\W+)?v?(\d[\w.+-]*)/gi,P=1e3,I=50;function r(v,m){const[,i,c,l]=R.exec(v)??[],E=m.flatMap(({path:B,patch:b})=>b&&
A(B)&&!(0,x.em)(B)?u(b):[]),y=[...i?[{name:i,from:c,to:l}]:[],...E],D=new Map(y.map(B=>[B.name,B]));return{title:(0,L.TN)(v),dependencies:[...D.values()].slice(
0,I)}}function g({title:v}){return R.test(v)}function A(v){return(0,x.Wb)(v)||(0,U.eX)(v)===void 0}function u(v){const{added:m,removed:i}=(0,X.FS)(v),c=n(i);return[
...n(m)].flatMap(([l,E])=>E===c.get(l)||l==="version"?[]:{name:l,from:c.get(l),to:E})}function n(v){const m=v.flatMap(({text:i})=>[...i.slice(0,P).matchAll(S)]);
return new Map(m.map(([,i="",c=""])=>[i,c]))}}),2178:((nt,z,t)=>{t.d(z,{C8:()=>S,W0:()=>R,cZ:()=>P,o1:()=>X});var x=t(67350);const X=2e4,L=/\bdescription\b|\b(?:pr|pull request)(?:['’]s)? (?:body|text|summary)\b/i,
U=/<|&#?\w+;|```|~~~|\]\(|\]:|\[[ x]\]|:\/\/|www\.|@[\w-]|#\d|\bGH-\d|^\W*\/[a-z]|\bmanifest\W*:|\bdepends on\W*$|\[[^[\]]{0,20}\b(?:skip|ci)\b|BREAKING[ -]CHANGE|Release-As|-by:/i;
function R({item:r,tools:g,guidance:A}){return r.kind==="finding"&&g.includes("agent")&&L.test(r.byPerson?`${A}
${r.detail}`:A)}function S(r,g){if(g.trim()==="")return"its description was empty";if(g.length>X)return"its description was too long";const A=u=>[...I(u).filter(
n=>U.test(n)),...(0,x.a5)(u)].join(`
`);return A(r)===A(g)?null:"it changed a line of the description that has a link, a mention, a reference, markup or a hold"}function P(r,g){return I(r).join(`
`)===I(g).join(`
`)}function I(r){return r.trim().split(/\r\n?|\n/).map(g=>g.trimEnd())}}),74261:((nt,z,t)=>{t.r(z),t.d(z,{decode:()=>X});var x=t(24838);function X(L){return(0,x.
Jv)(L)}}),67330:((nt,z,t)=>{t.d(z,{$A:()=>u,cc:()=>I,fd:()=>A,x:()=>r});var x=t(6574),X=t(81976),L=t(71670),U=t(14197),R=t(63676);const S=["AGENTS.md","CLAUDE.m\
d",".github/copilot-instructions.md","NORTH_STAR.md"],P={instructions:16e3,diff:6e4,detail:12e3,deadEnds:6,files:500,commits:30};async function I(n,v,m){const{checkout:i,
manifest:c,protectedPaths:l}=n;await i.fetch(n.base);const E={};for(const d of S){const W=(await i.read(n.base,d))?.toString();W&&(E[d]=(0,L.$Q)(W,P.instructions))}
const y=n.files.toSorted((d,W)=>Number((0,X.em)(d.path))-Number((0,X.em)(W.path))),D=Math.max(P.diff/4,P.diff/y.length),B=y.filter(({path:d})=>!n.update||!(0,X.
em)(d)).map(({path:d,patch:W})=>`--- ${d}
${(0,L.$Q)(W??"(not shown)",D)}`),b=c&&{...c,gates:c.gates.map(({id:d,title:W})=>`${d}: ${W}`)};return{version:1,task:v,intent:b,instructions:E,protectedPaths:l,
files:y.slice(0,P.files).map(({path:d})=>d),commits:n.commits.slice(-P.commits).map(({sha:d,message:W})=>`${(0,L.h0)(d)} ${(0,L.TN)(W.split(`
`,1).join(""))}`),diff:(0,L.$Q)(B.join(`
`),P.diff),dependencyUpdate:n.update,...m}}function r(n,v,m){const i=[...n.tries,...v.tries.map(l=>({...l,commit:null}))];return{items:m.map(({item:l,guidance:E})=>{
const{id:y,kind:D,title:B,path:b,line:d,detail:W,causes:C}=l,h=i.filter(M=>M.causes.some(j=>C.includes(j)));return{id:y,kind:D,title:B,path:b,line:d,detail:(0,L.
$Q)(W,P.detail),guidance:E,mustPass:g((0,U.o)(n,l)),deadEnds:h.slice(-P.deadEnds).map(M=>({outcome:`${(0,x.nX)(M)} ${M.result==="fixed"?"It came back.":M.feedback}`.
trim(),output:M.output,patch:(0,L.$Q)(M.patch,4e3),undone:M.patch?"This patch was undone. The files are as they were before it.":void 0}))}}),ruledOut:n.ruledOut.
slice(-P.deadEnds)}}function g(n){if(!n)return null;const v=n.plan?.steps.map(({script:m,folder:i,env:c,ownEnv:l})=>({script:m,folder:i,env:{...c,...l}}))??[];return{
script:n.command,...v.at(-1),after:v.slice(0,-1).map(({script:m,folder:i})=>({script:m,folder:i}))}}function A(n,{setup:v,maxChangedLines:m}){const{settings:i,judges:c}=n;
return{setupCommand:i["setup-command"],dependenciesInstalled:v?v.passed:c.greenJobs.length>0||[...c.reproductions.values()].some(({plan:l})=>l),greenJobs:c.greenJobs.
map(({label:l,plan:E})=>({label:l,steps:E.steps.map(({script:y,folder:D})=>({script:y,folder:D}))})),mergedWithBase:c.hasBase,setupFailure:v?.passed===!1?`setup\
-command fails on this head, and must pass on your patch:
${v.output}`:null,fixCommand:i["fix-command"],verifyCommand:i["verify-command"],maxChangedLines:m,network:i.sandbox&&!n.bench.access.isOpen?"Only the hosts that\
 the PR's own commands use can be reached. Do not work around that: if the fix needs another, say so.":null,refusedHosts:[...n.bench.refused].filter(l=>!n.bench.
access.isNeeded(l)).slice(0,20),minutes:i["agent-timeout-minutes"],git:"The clone is offline, and may be shallow. git status and git diff work. Whatever else yo\
u do with git is thrown away."}}async function u(n,v){await n.checkout.fetch(v);const m=(0,R.dC)(n).slice(0,300);return(0,L.$Q)(await n.checkout.diff(v,n.head,m),
3e4)}}),87713:((nt,z,t)=>{t.d(z,{Q:()=>S,w:()=>P});var x=t(51455),X=t.n(x),L=t(76760),U=t.n(L),R=t(80475);async function S(I,r,g){const A=new Map;for(const n of await I.
paths(r)){if((0,L.basename)(n)!==".gitattributes"||n.split("/").includes(".."))continue;const v=n.slice(0,-(0,L.basename)(n).length),m=g.some(i=>i.startsWith(v))&&
await I.read(r,n);m&&A.set(n,m)}if(![...A.values()].some(n=>n.includes("lfs")))return[];const u=await(0,x.mkdtemp)((0,L.join)(I.folder,"../attributes-"));try{await I.
text(["init","--quiet","--template=",u]);for(const[m,i]of A)await(0,x.mkdir)((0,L.dirname)((0,L.join)(u,m)),{recursive:!0}),await(0,x.writeFile)((0,L.join)(u,m),
i);const v=(await I.text(["-C",u,"check-attr","-z","--stdin","filter"],g.map(m=>`${m}\0`).join(""))).split("\0");return g.filter((m,i)=>v[i*3+2]==="lfs")}finally{
await(0,x.rm)(u,{recursive:!0,force:!0})}}async function P(I,r,g){const A=(await I.changes(r,g)).filter(R.Lc).map(({path:n})=>n),u=await S(I,r,A);return[...new Set(
[...u,...await S(I,g,A)])]}}),80475:((nt,z,t)=>{t.d(z,{G:()=>A,Hx:()=>r,Lc:()=>P,Mu:()=>U,Pe:()=>g,Pf:()=>S,St:()=>I,x4:()=>n});var x=t(74261),X=t(81976),L=t(82250);
const U=["diff","--no-renames","--no-ext-diff","--no-textconv","--no-color"],R={A:"added",D:"deleted"};function S(m){return m.toString().split("\0").filter(Boolean)}
function P({change:m,mode:i}){return m!=="deleted"&&i.startsWith("100")}async function I(m,i,c){const l=S(await m(["diff-tree","-r","-z","--no-renames",i,c]));return l.
flatMap((E,y)=>{if(y%2===1)return[];const[D="",B="",,b="",d]=E.slice(1).split(" "),W=d==="A"||d==="D"?R[d]:"modified";return{path:l[y+1]??"",mode:d==="D"?D:B,object:b,
change:W,retyped:d==="T"}})}async function r(m,i,c){const l=await I(m,i,c),y=(await m(["diff-tree","-r","-p","-U0",...U.slice(1),i,c])).toString().split(/(?<=\n)(?=diff --git )/).
reverse();return l.map(({path:D,mode:B,change:b,retyped:d})=>{const W=(y.pop()??"")+(d?y.pop()??"":"");return{path:D,mode:B,change:b,binary:/^Binary files /m.test(
W),...(0,L.FS)(W)}})}async function g(m,i){return S(await m(["ls-tree","-r","-z","--name-only","--full-tree",i]))}async function A(m,i,c){const l=await m(["ls-t\
ree","-z","--full-tree",i,"--",c]).catch(()=>""),[,E,y]=/^100\d{3} blob (\w+)\t([^]*)\0$/.exec(l.toString())??[];return E&&y===c?m(["cat-file","blob",E]):null}const u=200;
function n(m,i){const c=(y,D)=>{const B=new Map;let b;return async d=>{const W=await(b??=I(m,D,y)),C=B.has(d)?-1:W.findIndex(f=>f.path===d);if(W[C]?.change==="d\
eleted")return null;const M=(C<0?[]:W.slice(C,C+u)).filter(f=>P(f)&&(0,X.KJ)(f.path)),j=await v(m,M);for(const[f,w]of M.entries())B.set(w.path,j[f]??"");const _=B.
get(d)??await A(m,y,d);return Buffer.isBuffer(_)?(0,x.decode)(_):_}},l={before:c(i.before,i.after),after:c(i.after,i.before)};let E;return{read:(y,D)=>l[y](D),paths:()=>E??=
g(m,i.before)}}async function v(m,i){if(i.length===0)return[];const c=i.map(({object:y})=>`${y}
`),l=await m(["cat-file","--batch=%(objectsize)"],c.join(""));let E=0;return c.map(()=>{const y=l.indexOf(`
`,E)+1,D=y+Number(l.toString("utf8",E,y));return E=D+1,(0,x.decode)(l.subarray(y,D))})}}),60303:((nt,z,t)=>{t.d(z,{h:()=>d});const x=/\b(?:(?:add|adjust|chang|correct|creat|delet|edit|fix|modif|mov|patch|regenerat|remov|renam|replac|rewr|tweak|updat)(?:e|es|ed|s|y|ied|ote|ite|ing)?|bumped|dropped|extracted|guarded|implemented|refactored|simplified|wrapped|documented(?= (?:it|this|the))|set(?= (?:it|the|`)))\b/gi,
X=/(?:\b(?:not|never|without|no|already)|n['’]t) (?:(?:need|have) to |been )?$/i,L=/^(?:delet|dropp|mov|remov|renam|replac)\w* (?:the )?(?:\w+ file |file )?`?$/i,
U=/^add\w* (?:\w+ ){0,3}tests? .*\b(?:in|to) `?$/i,R=/\b(?:after|already|as|because|before|but|by|for|from|if|kept|leaving|left|like|match\w*|mirror\w*|not|of|per|see|since|so|than|that|unless|when|where|which|while|with|without|to (?:[a-z]+ ){1,3}in|(?:\w+ed|shown|seen|found|thrown) (?:in|at) `?$|failing|(?:call\w*|us(?:e[sd]?|ing)|import\w*)(?! in `?$))(?!\w)/i,
S=/^`? (?:now (?!pass|compile|build|work|get|receive|see|succeed)|(?:was|is|has been) (?:changed|edited|fixed|updated)\b)/,P=/^`?,? (?:\w+ ){0,2}(?:unchanged|untouched|alone|as it (?:is|was)|no changes?|already)\b/i,
I=/(?:^|[/._-])(?:tests?|spec)[/._-]/i,r=/\b(?:no|not|never|missing|absent|non-?existent|gone|stale|wrong|old|typo|misspel\w+|instead of|delet\w+|remov\w+|renam\w+|mov\w+|generat\w+|writ(?:es|ten)|emits|outputs|ignored|built|optional|if (?:present|it exists)|at run ?time)\b|n['’]t\b/i,
g=/[.;!?] /,A=/[,:] (?!which|that)| (?:because|since|as) /;function u(C,h,M){const j=C.split(g).at(-1)??"",_=M.split(g)[0]??"",f=[...j.matchAll(x)].at(-1),w=f&&
!X.test(j.slice(0,f.index))?j.slice(f.index):"";if(L.test(w))return"removed";if(S.test(_)||n(w,h,_)&&!P.test(_))return"changed";const o=`${j.split(A).at(-1)??""}\
 ${_.split(A)[0]??""}`;return w!==""&&/\bfrom `?$/.test(j)&&/^`? to /.test(_)||r.test(o)?"absent":null}function n(C,h,M){return U.test(C)?!0:/^fix/i.test(C)&&(I.
test(h)||/\b(?:by \w+ing|via)\b/.test(M))?!1:C!==""&&!R.test(C.replace(/^\w+/,""))}const v=/\.([cm]?[jt]sx?|vue|py|go|rs|java|kt|rb|cs|cpp|cc|c|h|swift|php|sh|sql|md|txt|ya?ml|toml|json|xml|html|s?css|lock)$/,
m=/^([A-Z]\w*|node|next|nuxt|vue|three|d3|express|chart|moment|highlight)\.js$|^(res|result|response|resp|req|request|r|this|mutex|mu)\.\w+$|^\w\.\w$/,i=/^(?:\.\/)?([\w@$+.()[\]/-]*\.[A-Za-z]\w*)(?:(?::|#L)(\d+)(?:[-–]L?(\d+)|:\d+)?)?$/,
c=/\b(?:lines? |L(?=\d\d))(\d+)(?: ?(?:[-–]|to|and|through) ?L?(\d+))?\b(?! ?(?:char|col|byte))/gi,l=/\b(?:commits?|sha|revision) `?([0-9a-f]{7,40})\b/gi,E=/^(?:\.\.?\/)+|^[@$]\w{0,3}\/|^\/.*?\/_*work\/([\w.-]+)\/\1\//,
y=/\b(?:checksum|digest|hash|id|key|colou?r|etag|pin(?:ned|s)?)\b[^.;]{0,40}$/i,D=/^(?!ed25519$)(?=.*\d)(?=.*[a-f])[0-9a-f]{7,40}$/i,B=/(?:[^\s"'`“”‘’()[\]<>,;*—–]|–(?=L?\d)|\[{1,2}[\w.]{1,40}\]{1,2}(?=[/.]\S)|\([\w.-]{1,40}\)(?=\/))+/g,
b=200;function d(C){const h=[...C.matchAll(B)].filter(({0:a})=>a.length<300&&!a.includes("://")).map(({0:a,index:O})=>({word:a.replace(/[.:!?]+$/,""),index:O})),
M=a=>C.slice(Math.max(0,a-b),a),j=h.flatMap(({word:a,index:O})=>{const[,p,T,K]=i.exec(a.replace(E,""))??[],G=O+a.length;if(!p||C[G]==="("||/(?<!\*)\*$/.test(C.slice(
Math.max(0,O-2),O)))return[];const H=K??T,k=W(p,H!==void 0),V=u(M(O),p,C.slice(G,G+b));return[{path:p,line:H===void 0?null:Number(H),certain:k,said:V}]}),_=[...C.
matchAll(c)].map(([,a,O])=>Number(O??a)),f=[...C.matchAll(l)].map(([,a=""])=>a),w=h.filter(({word:a,index:O})=>D.test(a)&&!y.test(M(O))),o=[...f,...w.map(({word:a})=>a)];
return{files:j,lines:_,commits:[...new Set(o.map(a=>a.toLowerCase()))]}}function W(C,h){return C.startsWith("/")?!1:h?v.test(C)||C.includes("/"):v.test(C)&&!m.test(
C)&&!/^\.\w+$/.test(C)}}),99362:((nt,z,t)=>{t.d(z,{$8:()=>U,No:()=>L,zV:()=>S});var x=t(74473),X=t(60303);async function L(P,I,{tree:r,changed:g,about:A,mayLack:u}){
const{files:n,lines:v,commits:m}=(0,X.h)(I),i=[P.base,...P.commits.map(({sha:y})=>y)],c=m.find(y=>!i.some(D=>D.startsWith(y)));if(c)return`${c} is not a commit \
of this PR`;const l=n.length>0?[...await R(P,r),...g??[]]:[],E=A?[A]:[];for(const{path:y,line:D,certain:B,said:b}of n){const d=l.filter(C=>U(C,y));if(d.length===
0){const C=u===!0||b==="absent"||b==="removed";if(!B||(0,x.V_)(y)&&b!=="changed"||D===null&&C)continue;return`${y} is not in the repository`}if((b==="changed"||
b==="removed")&&g&&!d.some(C=>g.includes(C)))return`${y} is not changed by the patch`;if(D!==null&&!await S(P,r,d,D))return`${y} has no line ${D}`;E.push(...d)}
for(const y of v){const D=[...E,...g??[]];if(D.length>0&&!await S(P,r,D,y))return`there is no line ${y}`}return null}function U(P,I){return[P,P.replace(/\.([cm]?)tsx?$/,
".$1js")].some(r=>r===I||r.endsWith(`/${I}`)||r.endsWith(` ${I}`))}async function R(P,I){const r=P.files.flatMap(({path:g,from:A})=>[g,A??g]);return[...await P.
checkout.paths(I),...r,"NORTH_STAR.md"]}async function S({checkout:P},I,r,g){for(const A of r.slice(0,20)){const u=(await P.read(I,A))?.toString();if(u&&g>=1&&g<=
u.replace(/\n$/,"").split(`
`).length)return!0}return!1}}),88556:((nt,z,t)=>{t.d(z,{W0:()=>j,uC:()=>b,zM:()=>h,II:()=>C,wE:()=>d,$J:()=>M});var x=t(76760),X=t(65838),L=t(51332),U=t(48656),
R=t(81976),S=t(82250),P=t(63193);function I(_,f,w){const o=({text:a})=>a.replace(/\s+|,\s*$/g,"");return _.flatMap(({path:a,added:O,removed:p})=>{const T=f.find(
$=>$.path===a&&(0,P.Yh)(a)),K=new Set(O.map(o)),G=new Set(p.map(o).filter($=>!K.has($)));if(T&&(T.patch===null||(0,S.FS)(T.patch).added.some($=>G.has(o($)))))return{
path:a,reason:"changes the update itself"};const k=(0,R.Wb)(a)||T!==void 0,V=new Set(p.map(o)),J=[...O.filter($=>!V.has(o($))),...p.filter($=>G.has(o($)))],s=w.
dependencies.find(({name:$})=>J.some(({text:F})=>r(F,$)&&(k||/\d\.[\dx]|[@^~=]\d/.test(F))))?.name??(k&&!(0,P.gK)(w)&&"one of the updates");return s?{path:a,reason:`\
may lower, pin or remove ${s}`}:[]})}function r(_,f){const w=o=>` ${o.toLowerCase().replace(/[^\w-]+/g," ").replaceAll("_","-").trim()} `;return w(_).includes(w(
f.split(":").at(-1)??f))}var g=t(71670),A=t(87713),u=t(80475),n=t(80178);async function v({checkout:_,head:f,base:w},{marked:o,tree:a}){const O=[];for(const p of await _.
changedPaths(o,a)){if((0,R.em)(p))continue;const T=(0,n.z)((await _.read(o,p))?.toString()??"");for(const[K,G]of[[f,"the base"],[w,"the PR"]]){const H=async s=>m(
await _.text([...u.Mu,"-U0",K,s,"--",p])),k=await H(a),V=new Set(k.flatMap(({text:s})=>s.split(`
`))),J=(await H(o)).find(s=>!T.some($=>c($,s.after))&&(i(s.text,V)||!k.some(({before:$,text:F})=>c($,s.before)||F.includes(s.text))));if(!J)continue;const e=`lo\
ses a change of ${G} that had merged cleanly, at line ${J.after[0]}`;O.push({path:p,reason:e})}}return O}function m(_){const f=(w,o)=>[w,w+Math.max(0,o-1)];return(0,S.
Hs)(_).map(({oldStart:w,oldLines:o,newStart:a,newLines:O,changes:p})=>({before:f(w,o),after:f(a,O),text:p.map(({content:T})=>`${T}
`).join("")}))}function i(_,f){const w=_.split(`
`).filter(o=>!f.has(o));return["+","-"].every(o=>w.some(a=>a.startsWith(o)))}function c(_,f){return _[0]<=f[1]&&f[0]<=_[1]}var l=t(90399),E=t(75988),y=t(63676);
const D=20;async function B(_,f){const{checkout:w,head:o}=_,a=(0,y.u_)(_).flatMap(({item:K,guidance:G})=>G?[K.path]:[]),O=a.includes(null)?[]:f.filter(({path:K})=>!a.
includes(K)),p=_.commits.filter(E.YM),T=[];for(const{sha:K}of O.length>0?p.slice(-D):[]){const[G,H]=await w.parentsOf(K);if(G===void 0||H!==void 0)continue;await w.
fetch(G);const k=await w.changedPaths(G,K);for(const V of O.filter(({path:J})=>k.includes(J))){const{path:J}=V;for(const e of new Set([K,o])){const s={path:J,blob:null,
patch:await w.diff(G,e,[J])};(0,l.i)([V],[s],{inPart:!0}).length>0&&T.push({path:J,reason:`takes back the earlier fix ${(0,g.h0)(K)}`})}}}return T}async function b(_,f){
const{checkout:w}=_,o=(0,y.S3)(_),{from:a,tree:O,patch:p,parents:T,maxChangedLines:K=1/0,written:G}=f,H={protectedPaths:_.protectedPaths,secrets:await M(_,p),failing:o.
flatMap(({tests:s=[]})=>s),prFiles:T?[]:_.files,mayRemoveIn:d(_,p)},k=p.filter(({path:s})=>G?.includes(s)??!0),V=[...await W(_,f),...(0,L.AS)(k,K)].map(s=>({...s,
verdict:"refuse"}));for(const s of T??[a])V.push(...await(0,X.w5)(p,w.versions(s,O),H));const J=T?await v(_,{marked:a,tree:O}):await B(_,p);if(_.update&&J.push(
...I(p,_.files,_.update)),V.push(...J.map(s=>({...s,verdict:"hold"}))),!T)return V;const e=new Set(p.flatMap(({added:s,removed:$})=>[...s,...$].map(({text:F})=>F.
trim())));return V.filter(({quote:s})=>s===void 0||[...e].some($=>$.includes(s)))}function d(_,f){const w=f.map(({path:o})=>o);return(0,y.S3)(_).flatMap(({ordersRemoval:o,
path:a,detail:O})=>o?a??w.filter(p=>O.includes((0,x.basename)(p))):[])}async function W(_,{from:f,tree:w}){const{checkout:o}=_;return(await(0,A.w)(o,f,w)).map(a=>({
path:a,reason:"is a file that Git LFS keeps"}))}function C(_,f){const w=h(_,f);return w.length>0?`the patch was refused, since ${(0,g.c3)(w,3)}`:null}function h(_,f){
return[...new Set(f.map(w=>(0,X.L6)(w,_.secrets)))]}async function M(_,f){const{secrets:w}=_;return(0,U.G)(f,w).length>0?_.checkout.secretsNotIn(_.head,w):w}async function j(_,{
marked:f,conflicts:w},o){const{checkout:a}=_,p=[...(await a.patch(f,o)).filter(({path:K})=>!w.includes(K)),...await a.patch(_.base,o,w.filter(R.em))],T={from:f,
tree:o,patch:p,parents:[_.head,_.base]};for(const K of w.filter(G=>!(0,R.em)(G))){const[G,H]=[await a.read(f,K),await a.read(o,K)];if(!G||!H)return{...T,flaw:`i\
t removed ${K}, which both sides keep`};p.push({path:K,change:"modified",mode:"100644",binary:!1,...(0,n.D)(G.toString(),H.toString())})}return T}}),43844:((nt,z,t)=>{
t.d(z,{V:()=>A,r:()=>g});var x=t(21270),X=t(20011),L=t(99690),U=t(71670),R=t(67330),S=t(99362),P=t(63676);const I=2,r=20;async function g(u,n){const{head:v,manifest:m}=n,
{description:i,reviews:c}=u,l={head:v,digest:n.digest,description:"",at:u.now},E=c.findLast(b=>b.failure===null&&b.digest===n.digest),y=c.flatMap(({findings:b})=>b).
map(b=>({id:(0,X.zK)(b.path,b.text),...b})),D={items:[],gates:m.gates.map(({id:b,title:d,body:W})=>({id:b,title:d,body:W})),description:i,changedSince:E?await(0,R.
$A)(u,E.head):null,earlierFindings:y};let B={failure:"",detail:""};for(let b=0;b<I;b++){const d=`${B.failure} ${B.detail}`.trim()||void 0,W=await u.bench.ask(await(0,R.
cc)(u,"review",{...D,rejected:d}),x.Ql);if("failure"in W){if(B=W,W.mendable)continue;break}const C=(0,U.TN)((0,L.E$)(W.answer.summary,u.secrets),2e3),h=W.answer.
findings.slice(0,r).map(j=>({...j,text:(0,U.TN)(j.text,1e3)})),M=await A(u,C,h);if(M===null){const j=(0,P.dC)(u),_=y.filter(({kind:w,path:o})=>w==="out-of-bound\
s"&&o!==null&&!j.includes(o)),f=[...W.answer.settled,..._.map(({id:w})=>w)];return{...l,failure:null,summary:C,findings:h,settled:f}}B={failure:"it named a file\
, line or commit that does not exist",detail:M}}return{...l,failure:`Its answer was of no use: ${B.failure}.`,summary:"",findings:[],settled:[]}}async function A(u,n,v){
const m=u.head,i=(0,P.dC)(u);for(const{path:c,line:l}of v)if(!(c===null||l===null&&i.includes(c))&&!await(0,S.zV)(u,m,[c],l??1))return`there is no ${(0,U.ik)(c,
l)}`;return(0,S.No)(u,n,{tree:m})}}),20504:((nt,z,t)=>{t.d(z,{y:()=>x});class x extends Error{what;output;constructor(L,U,R=""){super(U),this.what=L,this.output=
R}asData(){return{what:this.what,reason:this.message,output:this.output}}}}),48:((nt,z,t)=>{t.d(z,{F:()=>W,J:()=>h});var x=t(76760),X=t(96510),L=t(91905),U=t(62492),
R=t(5720);const S=[/^(?:support|helpers?)\//,/(?:^|\/)(?:[\w.-]*[._-])?_*(?:tests?|specs?|e2e|cypress|test-?(?:data|utils?|helpers?|suite|cases)|fixtures?|mocks?|snapshots?|goldens?|expected|cassettes)_*\//i,
/(?:^|[/._-])(?:tests?|conftest|setupTests|test-?(?:utils?|helpers?)|fixtures?|mocks?|expected|baseline)(?:[._-][^/]*)?$/i,/(?:^|\/)(?:(?:jest|vitest|mocha)[._-]setup|setup[._-]?(?:jest|vitest))[^/]*$/i,
R.xO],P=/^(?:src|lib|app)\//,I=/(?:^|\/)\.?(?:scripts?|ci|tools|hack|tasks)\/|check|lint|verify|validate/i,r=/^(?:package\.json|composer\.json|(?:gnu)?makefile|justfile|taskfile\.ya?ml)$/i,
g=/(?<=^|[;&|({]|\b(?:then|do|if|exec|source|run|(?:ba|z)?sh|node|tsx|ts-node|python[\d.]*|ruby|perl|php|pwsh)\s|!\s|\.\s)\s*(?:(?:-[\w=-]+|\w+=\S*)\s+)*["'@]?([\w./-]+)/gm,
A=/^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{[^]*?^\}/gm;async function u(o,a,{command:O,data:p}){const T=await i(O,a,o),K=[];for(const G of o){const{path:H}=G;if((0,R.
MH)(H)||(0,R.hl)(H)||S.some(k=>k.test(H))||T.has(H)||p.includes(H)||G.change==="added"&&n(H,O))K.push({file:G});else if((0,L.r)(H)||H.endsWith(".rs")){const k=await a.
read("before",H)??"",V=await a.read("after",H)??"",[J,e]=[k,V].map(s=>s.match(A)?.join(`
`));J!==void 0&&J!==e?K.push({file:G,withOldTests:`${V.replace(A,"")}
${J}
`}):v(H,k)!==v(H,V)&&K.push({file:G})}}return K}function n(o,a){const[O=""]=o.replace(/\.\w+$/,"").split("/",1);return a.includes(`-m ${O}`)||O==="sitecustomize"||
o.endsWith("/go.mod")}function v(o,a){if((0,U._s)({path:o,keys:[],value:"",quote:""})&&!o.endsWith(".rs"))return a;const O=(0,L.s)(o,a).filter(p=>(0,U._s)(p)||m(
p));return JSON.stringify(O.map(({keys:p,value:T})=>[p,T]))}function m({path:o,keys:a}){return r.test(x.posix.basename(o))&&/^(?:scripts?|tasks)$/.test(a[0]??"")}
async function i(o,a,O){const p=(await a.paths()).filter(V=>!P.test(V)),T=V=>{const J=Array.from(V.matchAll(g),([,e=""])=>x.posix.normalize(e));return p.filter(
e=>J.some(s=>e===s||s.includes(".")&&e.endsWith(`/${s}`)))},K=V=>{const J=new Set(V.split(/[^\w.-]+/)),e=s=>s.replace(/\.py$/,"").replaceAll("/",".");return p.filter(
s=>I.test(s)&&s.includes(".")&&(J.has(x.posix.basename(s))||J.has(e(s))))},G=V=>O.some(({path:J})=>J.startsWith(V.replace(/[^/]*$/,""))),H=new Set([...T(o),...K(
o)]),k=V=>{for(const J of[...T(V),...K(V)])I.test(J)&&H.add(J)};for(const V of p.filter(J=>r.test(x.posix.basename(J))&&G(J))){const J=(0,L.s)(V,await a.read("b\
efore",V)??"").filter(m);for(const{keys:e,value:s}of J){const $=o.split(/\s+/).includes(e[1]??"");for(const F of $?T(s):[])H.add(F);k(s)}}for(const V of H)k(await a.
read("before",V)??"");return H}var c=t(8921),l=t(81976),E=t(71670),y=t(88556),D=t(14197),B=t(33197),b=t(63676);const d=/\.(?:jsonl?|ya?ml|toml|ini|cfg|[ct]sv|txt|xml|html|out)$/;
async function W(o,a){const{item:O}=a,p=(0,D.o)(o,O),T=p?.command??O.command;if(T===void 0)return O.kind==="failure"?h(o,a):[];const K=await M(o,{...a,item:p?O:
C(O)},T);if(K.length===0)return[];const G=K.map(({file:J})=>J.path);let H=await o.checkout.graft(a.tree,a.from,G);for(const{file:J,withOldTests:e}of K)e&&(H=await o.
checkout.withFile(H,J.path,e));if((await(p?(0,B.QC)(o,H,p):o.trials.command(H,...(0,c.M)(T)))).passed)return[];const V=`changes what ${(0,E.TN)(T,100)} checks, \
which fails without that change`;return G.map(J=>({path:J,reason:V}))}function C(o){const{failures:a}=(0,X.qR)(o.detail),O=a.flatMap(({kind:p,summary:T})=>p==="\
test"?T:[]);return{...o,tests:O,hasDiagnostics:a.some(({kind:p})=>p==="diagnostic")}}async function h(o,a){const{item:O,from:p}=a,T=(await o.checkout.paths(p)).
some(k=>(0,R.hl)(k)&&f(O,k)),K=({path:k,change:V})=>V!=="added"&&(!T||f(O,k)),G=O.detail.match(/(?<=^##\[group\]Run ).*/gm)??[],H=[o.settings["verify-command"]??
"",...G].join(`
`);return(await M(o,a,H)).filter(({file:k})=>!(0,R.hl)(k.path)||K(k)).map(({file:{path:k}})=>({path:k,reason:"is part of the failed check, which could not be re\
played here"}))}async function M(o,{from:a,tree:O,item:p,written:T},K){const{checkout:G}=o,H=await G.patch(a,O),k=(0,y.wE)(o,H),V=({path:s,added:$})=>$.length===
0&&k.includes(s),J=s=>!p.tests?.length&&(!T.includes(s.path)||(0,R.eX)(s.path)!==void 0&&w(s)&&f(p,s.path)||p.hasDiagnostics===!0&&_(s.path)&&f(p,s.path));return(await u(
H,G.versions(a,O),{command:K,data:await j(o,a,H)})).filter(({file:s})=>!V(s)&&!J(s))}async function j(o,a,O){const p=[];for(const{path:T}of O.filter(K=>d.test(K.
path))){if((0,l.Wb)(T)||(0,b.dC)(o).includes(T))continue;(await o.checkout.filesWith(a,x.posix.basename(T))).some(G=>(0,R.hl)(G)||(0,R.MH)(G))&&p.push(T)}return p}
function _(o){return(0,R.eX)(o)!==void 0&&((0,R.MH)(o)||o.endsWith(".rs"))}function f({detail:o,tests:a=[]},O){const p=x.posix.basename(O);return o.includes(p)||
a.some(T=>T.includes(p.replace(/\.\w+$/,"")))}function w({added:o,removed:a}){const O=p=>p.map(({text:T})=>T.replace(/[\s;,'"]/g,"")).join("");return O(o)===O(a)}}),
6096:((nt,z,t)=>{t.d(z,{H:()=>L,O:()=>X});var x=t(20504);const X={passed:!0,lacksTool:!1,output:"",log:""};function L({lacksTool:U,output:R}){const S=U?"needs a\
 tool that the workflow does not install":"failed";return new x.y("setup",`setup-command ${S}, so nothing could be run.`,R)}}),68641:((nt,z,t)=>{t.d(z,{EI:()=>g,
KT:()=>i,Uw:()=>A,iW:()=>c,nS:()=>u});var x=t(76760),X=t.n(x),L=t(5720),U=t(35024),R=t(80156),S=t(71670),P=t(60303),I=t(99362),r=t(63676);const g=600;async function A(l,E){
const y=await l.checkout.changedPaths(E.from,E.tree),D=[];for(const B of E.open){const{item:b}=B,d=E.answers.find(({id:M})=>M===b.id),W=b.kind==="finding"&&d?E.
unclaimed.filter(M=>d.paths.includes(M)):[],C=[...new Set([...y,...W])],h=n(b,d,C);if(d?.outcome==="fixed"||d?.outcome==="already-fixed"&&d.paths.some(M=>h.includes(
M)))D.push({touched:h,...await v(l,E,{item:b,answer:d,changed:C})});else{const M=d?await c(l,B,d,E.from):u(b,"it gave no verdict on this");D.push({touched:h,tried:M})}}
return D}function u(l,E,y=""){return(0,U.xH)(l,"agent","rejected",{reason:E,feedback:y})}function n(l,E,y){const D=(E?.paths??[]).map(b=>x.posix.normalize(b)),B=[
...D.filter(b=>b===l.path),...D,l.path];return[...new Set(B.flatMap(b=>y.filter(d=>d===b)))]}async function v(l,{answers:E,from:y,tree:D,unclaimed:B},{item:b,answer:d,
changed:W}){if(W.length===0)return{tried:u(b,"it claimed a fix and changed nothing")};const C=E.filter(({outcome:a})=>a==="fixed").length===1,h=m(l,{item:b,answer:d,
changed:W},C);if(h.length===0)return{tried:u(b,`it claimed a fix and did not change ${b.path??""}`,"If the fix is in another file, list that file in paths.")};const M=(0,S.
TN)(d.note,g),j=M!==""&&!await(0,I.No)(l,M,{tree:D,changed:W}),_=h.some(a=>B.includes(a))?l.head:y,f=j?M:i(await l.checkout.patch(_,D,h)),o=b.kind==="failure"||
b.kind==="gate"?[await l.checkout.treeOf(l.head)]:[];return{tried:(0,U.xH)(b,"agent","fixed",{reason:f,failedTrees:o}),fix:{item:b,tool:"agent",paths:h,note:f}}}
function m(l,{item:E,answer:y,changed:D},B){const b=(0,P.h)(y.note).files.flatMap(({path:C})=>D.filter(h=>(0,I.$8)(h,C))),d=[...new Set([...n(E,y,D),...b])];if(d.
length>0)return d;const W=D.filter(C=>!(0,r.S3)(l).some(h=>h.path===C));return E.path===null?W.length>0?W:D:B?D.filter(L.MH):[]}function i(l){const E=l.map(({path:y,
added:D,removed:B})=>`${y} (+${D.length} \u2212${B.length})`);return`Changed ${(0,S.c3)(E,3)}.`}async function c(l,{item:E,guidance:y},D,B){const b=(0,S.TN)(D.note,
g),d=await(0,I.No)(l,b,{tree:B,about:E.path}),W=y!==""&&["declined","follow-up"].includes(D.outcome),h=E.kind===(D.outcome==="flaky"?"failure":"finding")&&!W?D.
outcome:"stuck";return(0,R.nK)(h)?h==="follow-up"&&!E.nonBlocking?u(E,"it put off a request that its writer did not call non-blocking"):b===""?u(E,"it changed n\
othing and gave no reason"):d?u(E,"its note named a file, line or commit that does not exist",d):(0,U.xH)(E,"agent",h,{reason:b}):(0,U.xH)(E,"agent",h,d?{feedback:b}:
{reason:b})}}),80178:((nt,z,t)=>{t.d(z,{D:()=>U,z:()=>R});const[x,X]=[/^<{7,} pr/,/^>{7,} base/],L=[{marker:x,weight:1},{marker:/^\|{7,} /,weight:-1},{marker:/^={7,}\r?$/,
weight:1},{marker:X,weight:1}];function U(P,I){const r=new Map,g=[];let[A,u]=[0,1];for(const{number:i,text:c}of S(P)){const l=L[A];l?.marker.test(c)?[A,u]=[(A+1)%
L.length,l.weight]:(r.set(c,(r.get(c)??0)+u),u<0&&g.push({number:i,text:c}))}const n=(i,c)=>{const l=r.get(i)??0;return Math.sign(l)!==c?!1:(r.set(i,l-c),!0)},v=S(
I).filter(({text:i})=>!n(i,1)),m=g.filter(({text:i})=>n(i,-1));return{added:[...v,...m],removed:S(P).filter(({text:i})=>n(i,1))}}function R(P){const I=g=>S(P).flatMap(
({number:A,text:u})=>g.test(u)?A:[]),r=I(X);return I(x).map((g,A)=>[g,r[A]??g])}function S(P){return P.split(`
`).map((I,r)=>({number:r+1,text:I}))}}),20864:((nt,z,t)=>{t.d(z,{D:()=>S});var x=t(53916),X=t.n(x),L=t(40366),U=t(20011),R=t(63676);async function S(P,{tree:I,left:r},g){
const{checkout:A,trials:u}=P;if(r===I)return I;const n=await A.patch(I,r),v=(0,L.R)(n,P.protectedPaths).map(({path:d})=>d),m=await u.treeOf(P.base),i=await A.patch(
m,await g(m)),c=await(0,R.Vw)(P,I),l=({added:d,removed:W})=>(0,U.br)((W.length>0?W:d).map(({text:C})=>C)),E=d=>i.some(W=>W.path===d.path&&(!c.includes(d.path)||
l(W)===l(d))),y=n.filter(d=>!v.includes(d.path)&&!E(d)),D=y.filter(({change:d})=>d!=="deleted").map(({path:d})=>(0,x.dirname)(d)),B=d=>D.includes((0,x.dirname)(
d))&&(0,x.dirname)(d)!==".",b=y.flatMap(({path:d,change:W})=>W!=="deleted"||B(d)?d:[]);return A.graft(I,r,b)}}),14197:((nt,z,t)=>{t.d(z,{K:()=>x,o:()=>X});function x(){
return{reproductions:new Map,greenJobs:[],hasBase:!1}}function X({judges:L},{id:U}){const R=L.reproductions.get(U);return R?.outcome==="reproduced"?R:void 0}}),
45540:((nt,z,t)=>{t.d(z,{E:()=>S,r:()=>I});var x=t(73024),X=t.n(x),L=t(76760),U=t.n(L),R=t(74005);function S({runtimes:r},{RUNNER_TOOL_CACHE:g=""}){const A=r.flatMap(
({name:n,version:v,cache:m})=>{if(v===null)return[];const i=(0,R.Mc)(g).filter(E=>m.test(E.name)).flatMap(E=>(0,R.Mc)((0,L.join)(g,E.name)).map(y=>({has:y.name,
home:(0,L.join)(g,E.name,y.name,process.arch)}))).filter(({home:E})=>(0,x.existsSync)((0,L.join)(E,"bin"))).sort((E,y)=>y.has.localeCompare(E.has,"en",{numeric:!0})),
c=v.split(".").slice(0,["node","java"].includes(n)?1:2).join("."),l=i.find(({has:E})=>P(E,v))??i.find(({has:E})=>P(E,c));return l?{name:n,home:l.home}:[]}),u={};
for(const{name:n,home:v}of A)n==="java"&&(u.JAVA_HOME=v),n==="python"&&(u.LD_LIBRARY_PATH=(0,L.join)(v,"lib"));return{programs:A.map(({home:n})=>(0,L.join)(n,"b\
in")),env:u}}function P(r,g){return`${r.replace(/[-+].*/,"")}.`.startsWith(`${g.replace(/^v|(\.[x*])+$/g,"")}.`)}function I(r,{versions:g,failedSteps:A},u){const n=/ubuntu-(\d\d)\./i.
exec(r.system)?.[1],v=/\barm(64)?\b/i.test(r.system),m=n!==void 0&&u.ImageOS!==`ubuntu${n}`||v!==(process.arch==="arm64")||process.platform!=="linux"||r.system.
includes("self-hosted"),i=A.some(c=>!r.steps[c]?.mayFail);return[...r.differences,...r.runtimes.flatMap(({name:c,version:l})=>l===null?`CI's version of ${c} is \
not known`:P(g[c]??"",l)?[]:`CI had ${c} ${l}`),...m?["CI had another system"]:[],...i?["an earlier step fails here"]:[]]}}),83977:((nt,z,t)=>{t.d(z,{JU:()=>R,Kc:()=>I,
Ld:()=>S});var x=t(97363),X=t(74261);const L=/^\.github\/workflows\/[^/]+\.ya?ml$|(^|\/)(action\.ya?ml|\.nvmrc|\.[a-z]+-version)$/,U=100;async function R(r,g){const A=new Map,
u=(await r.paths(g)).filter(n=>L.test(n)&&!n.includes("node_modules/"));for(const n of u.slice(0,U))A.set(n,(0,X.decode)(await r.read(g,n)??Buffer.alloc(0)));return n=>A.
get(n)??""}function S(r,g){const A=r.flatMap(({log:u,...n})=>{const v=(0,x.r)(n,u,{read:g,hasFailed:!1});return"why"in v?[]:{...n,plan:v}});return A.filter(u=>A.
find(({plan:n})=>n.job===u.plan.job)===u)}function P({steps:r},{failedSteps:g}){return g.find(A=>!r[A]?.mayFail&&!r[A]?.lacksSecret)}function I(r,g){return g.passed&&
P(r,g)===void 0}}),52810:((nt,z,t)=>{t.d(z,{CC:()=>g,L1:()=>m,PY:()=>v,oQ:()=>n,xM:()=>u});var x=t(57975),X=t.n(x),L=t(96510),U=t(97363),R=t(48228),S=t(10579),P=t(
6096),I=t(45540);const r=/^[ \t]*::(error|warning|notice)(?: .*?)?::(.*)$/gm;async function g(i,{job:c,failures:l},{read:E,excerpt:y}){const{trials:D,settings:B}=i,
b=await D.treeOf(i.head),d=O=>({outcome:"unproven",why:O});if(!c){const O=B["verify-command"];if(O===null)return d("the check ran outside Actions, and no verify\
-command is set");const p=await D.command(b,O);return await m(i,p),p.passed?d(`${(0,S.qM)(O)} passes here without it too`):p.lacksTool?d(A):{outcome:"reproduced",
command:O,plan:null,testsMerge:!1,onlyWithBase:!1,before:p}}const W=i.logs[c.id],C=W?(0,U.r)(c,W,{read:E,hasFailed:!0}):{why:"its log has expired"};if("why"in C)
return d(C.why);const h=c.testsMerge&&await D.withBase(b)||b,M=await D.job(h,C,{judgesLast:!0});await m(i,M);const{script:j="",lacksSecret:_=!1}=C.steps.at(-1)??
{};if(M.passed){const[O]=(0,I.r)(C,M,i.bench.options.hostEnv),p=`${(0,S.qM)(j)} passes here without it too${O?`, though ${O}`:""}`;return{...d(p),plan:C,isChance:O===
void 0}}const f=await i.checkout.changedPaths(h,M.left),w=u(i,M);if(!(f.some(O=>y.includes(O))&&w.every(({kind:O})=>O!=="test"))&&!n(w,l)){const O=_?"the step u\
ses a secret":"the step fails in another way here";return{...d(M.lacksTool?A:O),plan:C}}const a=h!==b&&(await D.job(b,C,{judgesLast:!0})).passed;return{outcome:"\
reproduced",command:j,plan:C,testsMerge:c.testsMerge,onlyWithBase:a,before:M}}const A="a tool that the check needs is not installed here";function u({checkout:i},{
log:c}){const l=c.replaceAll(i.folder,U.u).replace(r,(E,y,D)=>`##[${y}]${D.replace(/%0A|%0D|%25/g,decodeURIComponent)}`);return(0,L.qR)(`${l}
##[error]Process completed with exit code 1.`).failures}function n(i,c){const l=i.filter(E=>!(0,R.Ok)(E).some(y=>c.includes(y)));return l.some(({kind:E})=>E==="\
test"||E==="diagnostic")?!1:l.length<i.length||i.length+c.length===0}function v(i,c,l){const E=y=>new Set(u(i,y).map(({fingerprint:D})=>D));return!c.passed&&!l.
passed&&(0,x.isDeepStrictEqual)(E(c),E(l))}async function m(i,c){if(!c.failedSetup)return;const{trials:l}=i;if(!(i.isRed&&!c.lacksTool&&(0,L.qR)(c.log).kind==="\
code")||v(i,c,await l.setUp(await l.treeOf(i.base))))throw(0,P.H)(c)}}),33197:((nt,z,t)=>{t.d(z,{xM:()=>W,DA:()=>C,QC:()=>l,MX:()=>i});var x=t(76760),X=t(96510),
L=t(57975),U=t(71670);const R=[{line:/^\s*(?:Tests:? |test result: |=* ?\d+ \w+.* in [\d.]+ ?s)/,ran:/(\d+) (?:passed|failed)\b/g},{line:/^\s*\d+ (?:passing|failing|passed|failed)(?: \(\S+\))?$/,
ran:/^\s*(\d+)/g},{line:/^[#ℹ] (?:pass|fail) +\d+$/,ran:/(\d+)/g},{line:/Tests run: \d+.*Skipped: \d+$/,ran:/run: (\d+)/g,less:/Skipped: (\d+)/g},{line:/^\s*(?:Passed|Failed)! +- /,
ran:/(?:Passed|Failed): +(\d+)/g},{line:/^\d+ (?:examples?|runs?), \d+ /,ran:/^(\d+)/g,less:/(\d+) (?:pending|skips?)/g},{line:/^(?:Ran \d+ tests? in |(?:OK|FAILED) \()/,
ran:/^Ran (\d+)/g,less:/skipped=(\d+)/g}];function S(h){const M=(0,L.stripVTControlCharacters)(h).split(/\r?\n/).filter(({length:f})=>f<300),j=(f,w)=>w?(0,U.cz)(
[...f.matchAll(w)].map(o=>Number(o[1]))):0,_=M.flatMap(f=>{const w=R.find(o=>o.line.test(f));return w?j(f,w.ran)-j(f,w.less):[]});if(_.length>0)return(0,U.cz)(_);
if(M.some(f=>/^\W*no tests? (?:found|ran|files found)\b/i.test(f)))return 0;if(M.some(f=>f.startsWith("=== RUN")))return M.filter(f=>/^\s*--- (?:PASS|FAIL)/.test(
f)).length}var P=t(81976),I=t(99690),r=t(20504),g=t(63676),A=t(20864),u=t(14197),n=t(83977),v=t(52810);const m=4e3;async function i(h,M,j){const _=await y(h,M,j);
let f=M;const w=new Set;let o=[];for(let a=0;a<_.length;a++){const O=_[a];if(!O)break;const p=await c(h,f,O.testsMerge),T=await O.run(p);if(T.failedSetup)return await(0,v.
L1)(h,await h.trials.setUp(await h.trials.treeOf(h.head))),{failed:{reason:"the patch fails setup-command",output:T.output}};if(T.left!==p&&!w.has(O)){w.add(O);
const{left:K}=await O.run(f),G=async k=>(await O.run(k)).left,H=await(0,A.D)(h,{tree:f,left:K},G);if(H!==f){[f,a,o]=[H,-1,[]];continue}}if(O.passes?.(T)??T.passed)
o.push(O);else{const K=await O.blame(T,o);if(K)return{failed:K}}}return{tree:f,passed:o.flatMap(({name:a})=>a??[])}}async function c(h,M,j=!1){return j&&!h.judges.
hasBase&&await h.trials.withBase(M)||M}async function l(h,M,j){return E(h,await c(h,M,j.testsMerge),j)}function E({trials:h},M,{plan:j,command:_,before:f}){return j?
h.job(M,j,{excused:f.failedSteps,judgesLast:!0}):h.command(M,_)}async function y(h,M,j){const{trials:_,settings:f,judges:w}=h,o=j.flatMap(T=>{const K=(0,u.o)(h,
T);if(!K)return[];const G=H=>{const k=K.plan?.steps[H.failedSteps.at(-1)??-1]?.script??K.command;return{reason:`${(0,U.TN)(k,100)} ${k===K.command?"still ":""}f\
ails with the patch`,output:b(h,H),isOfOneItem:!0}};return[{run:H=>E(h,H,K),testsMerge:K.testsMerge,blame:G}]}),a=j.some(({kind:T})=>T==="finding"||T==="conflic\
t")?w.greenJobs.map(T=>D(h,T)):[],O=f["verify-command"],p=[...o,...a];return O!==null&&p.push({name:"verify-command",run:T=>_.command(T,O),blame:(T,K)=>B(h,T,{script:O,
others:K})}),p.length===0&&await d(h,M,j)&&p.push({run:T=>_.setUp(T),blame:()=>null}),p}function D(h,{label:M,plan:j,testsMerge:_}){const{trials:f}=h,w=j.steps.
flatMap(({lacksSecret:p},T)=>p?T:[]),o=p=>f.job(p,j,{excused:w,judgesLast:!1}),a=({failedSteps:p})=>p.filter(T=>!j.steps[T]?.mayFail);return{name:j.steps.every(
({script:p})=>!/\bdocker\b/.test(p))?M:void 0,run:o,testsMerge:_,passes:p=>p.passed&&a(p).length===0,async blame(p){const T=await o(await c(h,await f.treeOf(h.head),
_));return(!p.passed||a(p).some(G=>!T.failedSteps.includes(G)))&&(0,n.Kc)(j,T)?{reason:`the patch breaks ${M}`,output:b(h,p)}:null}}}async function B(h,M,{script:j,
others:_}){const{trials:f}=h,w={reason:"the patch fails verify-command",output:b(h,M)},o=(0,g.S3)(h).flatMap(({replay:p})=>p?.failures??[]),a=await f.command(await f.
treeOf(h.head),j);if(await(0,v.L1)(h,a),h.isRed&&!M.lacksTool){if(o.length>0&&_.length===0&&(0,v.oQ)((0,v.xM)(h,M),o)||!(0,v.PY)(h,M,a)||!(0,v.PY)(h,M,await f.command(
await f.treeOf(h.base),j)))return w}else if(a.passed)return w;if(_.length>0&&!M.lacksTool&&(0,v.PY)(h,M,a))return null;const O=M.lacksTool?"needs a tool that th\
e workflow does not install":"fails on the untouched head too";throw new r.y("verify",`verify-command ${O}, so no patch can be checked.`,a.output)}function b({secrets:h},{
log:M,output:j}){if(M.length<=m)return j;const{failures:_,excerpt:f}=(0,X.qR)(`${(0,I.a$)(M,h)}
##[error]Process completed with exit code 1.`);return _.some(({kind:o})=>o==="test"||o==="diagnostic")?`${(0,U.$Q)(_.map(({summary:o})=>o).join(`
`),m/4)}

${(0,U.$Q)(f,m/2)}
\u2026
${j.slice(-m/5)}`:j}async function d({checkout:h,settings:M,head:j},_,f){const w=M["setup-command"];if(w===null)return!1;const o=a=>(0,P.Wb)(a)||w.includes((0,x.
basename)(a));return f.some(({kind:a})=>a==="failure")||(await h.changedPaths(j,_)).some(o)}async function W({settings:h,trials:M,head:j}){const _=h["verify-com\
mand"];return _!==null&&!(await M.command(await M.treeOf(j),_)).passed}async function C(h,M,j){for(const _ of j){const f=(0,u.o)(h,_),w=f&&S(f.before.log);if(!f||
w===void 0)continue;const o=S((await l(h,M,f)).log)??1/0;if(o>=w)continue;return[{path:"",reason:`${(0,U.TN)(f.command,100)} now runs ${(0,U.U9)(o,"test")} in p\
lace of ${w}`}]}return[]}}),74005:((nt,z,t)=>{t.d(z,{Gw:()=>I,Mc:()=>S,Ye:()=>R,gR:()=>P});var x=t(73024),X=t.n(x),L=t(76760),U=t.n(L);function R(r){try{return r&&
(0,L.isAbsolute)(r)?x.realpathSync.native(r):null}catch{return null}}function S(r){try{return(0,x.readdirSync)(r,{withFileTypes:!0})}catch{return[]}}function P(r,g){
return r==="/"||g===r||g.startsWith(`${r}/`)}function I(r){const g=(0,L.dirname)(r);return g===r?[]:[g,...I(g)]}}),63676:((nt,z,t)=>{t.d(z,{Is:()=>R,S3:()=>X,Vw:()=>U,
dC:()=>L,u_:()=>x});function x({task:S}){return S.kind==="repair"?S.repairs:[]}function X(S){return x(S).map(({item:P})=>P)}function L({files:S}){return S.map(({
path:P})=>P)}async function U(S,P){return[...L(S),...await S.checkout.changedPaths(S.head,P)]}function R({fixes:S,held:P},I){return[...S,...P.flatMap(r=>r.fixes)].
some(r=>r.item===I)}})};
