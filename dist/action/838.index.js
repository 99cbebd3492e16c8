"use strict";export const id=838,ids=[838],modules={65838:((ie,V,h)=>{h.d(V,{L6:()=>Yn,w5:()=>Gn});var C=h(76760),K=h(95141),S=h(99690),N=h(71670),I=h(51332),j=h(40366),F=h(
48656);function g(e,t,s){const n=[i=>`${i.path} ${s(i)} ${i.quote}`,i=>`${i.path} ${s(i)}`,s];let[r,a]=[[...e],[...t]];for(const i of n)[r,a]=[M(r,a,i),M(a,r,i)];
return r}function M(e,t,s){const n=new Map;for(const r of t.map(s))n.set(r,(n.get(r)??0)+1);return e.filter(r=>{const a=n.get(s(r))??0;return n.set(s(r),a-1),a<=
0})}function E({path:e,quote:t},s){return{path:e,reason:s,quote:t}}var x=h(62492);const T=/^(?:(?:\w+_)?scripts?|run|commands?(?:_p\w+)?|cmds?|entry|tasks|bash|pwsh|alias(?:es)?)$/,
P=/^(?:(?:pytest_)?addopts|args|compilerArgs?|rustflags|goflags|rspec_opts)$/i,U=/^[@-]*(?:echo|printf|rm|cp|mv|mkdir|cd|which|cat|if \[|command -v)\b|\b(?:install|get|add|i)\s|--(?:version|fix|write|watch)\b/,
ee=/\|\| ?(?:true|:|exit 0|echo)(?!\w)(?!.*(?:exit [1-9$]|false))|; ?(?:exit 0|true)\b/,Z=/(?<=^|\s)(-[DAW](?= ?[a-z]{4})|--?[a-z][\w.:-]*)(?:[ =]?("[^"]*"|'[^']*'|[^\s-]\S*))?/gi,
z=/^(?:-[kmtg]|-run|-skip|-short|-ignore|-exclude|--(?:f?grep(?:-invert)?|invert|filter|tests|tag|example|skip(?:-\w+)?|deselect|(?:extend-)?(?:ignore|exclude)(?:-[\w-]+)?|disable(?:-error-code)?|omit|except|only(?:Changed)?|test-?(?:name|skip|path)-?(?:ignore)?-?patterns?|pass-?with-?no-?tests|exit-zero|no-strict|no-cov|no-run|cap-lints|(?:no|skipLib)Check)) |^-A |^-x [a-z:]*(?:test|check|lint)|^--issues-exit-code 0|^-D (?:skip|(?:it\.)?test=|excludedGroups|[\w.]*(?:skip|ignore)(?!=false))/i,
J=/^(?:-D warnings|--deny |-W error|--strict|--check-coverage|-race)/,Q=/^set -\w*e|^set .*\b(?:errexit|pipefail)/;function G(e){return e.flatMap((t,s)=>{const{
path:n,keys:r,value:a}=t,i=[n,...r].join(" "),c=r.at(-1)??"";if(P.test(c)&&(c!=="args"||(0,x._s)(t))){const l=e[s+1],p=l?.keys.at(-1)===c&&/^-[^ =]*$/.test(a)&&
!l.value.startsWith("-")?`${a} "${l.value}"`:a;return{...t,script:i,kind:"options",tool:c,swallows:void 0,options:p}}if(!r.some(l=>T.test(l)))return[];const o=a.
replace(/\\\r?\n/g," ").split(`
`);return o.flatMap(l=>{const f=l.replace(/(?:^|\s)#.*/,"").replace(/\s+/g," ").trim(),p=o.length>1?f:t.quote,u=ee.exec(f)?.[0]??/^@?-(?!-)/.exec(f)?.[0];return(f.
match(/(?:"[^"]*"|'[^']*'|[^&|;])+/g)??[]).flatMap(_=>{const k=w(_.trim());return k?{...t,...k,value:_.trim(),quote:p,script:i,swallows:u}:[]})})})}function w(e){
if(U.test(e))return;const[t]=x.ui.flatMap(({kind:a,program:i,task:c})=>[i.exec(e),c.exec(e)].flatMap(o=>o?{kind:a,match:o}:[])).sort((a,i)=>a.match.index-i.match.
index);if(!t)return;const{0:s,index:n}=t.match,r=/mvn|gradle/.test(e)?0:n+s.length;return{kind:t.kind,tool:s,options:e.slice(r)}}function d({path:e,quote:t,options:s}){
return Array.from(s.matchAll(Z),([,n="",r=""])=>({path:e,quote:t,keys:["test",n],value:r.replace(/["']/g,"")}))}const b=({keys:e,value:t})=>`${e.at(-1)??""} ${t}`,
v=e=>J.exec(b(e))?.[0]??"";function $(e){const[t,s]=[G(e.before),G(e.after)],n=({script:u,value:m,swallows:_=""})=>`${u} ${m} ${_}`,[r,a]=[g(t,s,n),g(s,t,n)],i=u=>u.
filter(({swallows:m})=>m),c=a.filter(u=>u.kind==="options"||r.some(({script:m})=>m===u.script)),o=u=>u.flatMap(d).filter(m=>z.test(b(m))),l=u=>u.flatMap(d).filter(
v),f=new Set(s.map(({path:u})=>u)),p=(u,m)=>u.filter(({path:_,value:k})=>f.has(_)&&m.test(k));return[...g(i(a),i(r),({kind:u})=>u).map(u=>E(u,`ignores the failu\
re of ${u.tool} (${u.swallows??""})`)),...[...g(p(e.before,Q),p(e.after,Q),()=>""),...g(p(e.after,/^set \+e/),p(e.before,/^set \+e/),()=>"")].map(u=>E(u,"lets a\
 script go on after a failure")),...g(A(o(c)),A(o(r)),b).map(u=>E(u,`loosens a check (${b(u).trim()})`)),...g(l(r),l(a),v).map(u=>E(u,`drops a strict setting (${v(
u).trim()})`)),...O(r,a,s).map(u=>({...E(u,`no longer runs ${u.tool}`),removes:!0}))]}function A(e){return e.flatMap(t=>t.value.split(",").map(s=>({...t,value:s})))}
function O(e,t,s){const n=i=>c=>i.script===c.script&&i.tool===c.tool,r=e.filter(i=>i.kind!=="options"&&!s.some(n(i))),a=t.filter(i=>!e.some(n(i)));return r.filter(
i=>!a.some(({kind:c})=>c===i.kind))}var L=h(14006),R=h.n(L);const B=/^(?:allowfailures|nowarn|warningsnotaserrors|disableerrorcode|testcasefilter)$/,be=/^(?:(?:extend|global|collect|test|perfile|extendperfile)?(?:ignore|exclude|exclusion)(?!stdout|eol|case|initial)\w*|(?:test|coverage|module)pathignorepatterns|omit|norecursedirs|disabled?(?:rules)?|skips?(?:dirs|files|list)?|grep(?:invert)?|testnamepattern|defaultfilter|includetestsmatching|includetags|addfilter|suppress)$/,
fe=/^\W*(?:rootDir\W+)?(?:node_modules|dist|build|out|target|coverage|vendor|git|tox|venv|eggs|next|cache|__pycache__|false|configDefaults\.exclude)\W*$/,ue=/^(?:testmatch|testregex|testpaths|pythonfiles|specpattern|testdir|testfiles)$/,
ke=/^(?:includes?|roots|spec|collectcoveragefrom|source)$/,Ee=/^(?:(?:extend)?select|enable|warningsaserrors)$/,ae=/(?:^|\/)test_[^/]*\.py$|[._](?:test|spec)\.\w+$|Tests?\.(?:java|kt|cs)$/;
function we(e){const t=({value:i})=>i.replace(/^[!./*]+|[/*]+$/g,""),s=e.before.flatMap($e),n=e.after.flatMap($e),r=g(s,n,t),a=i=>r.some(c=>c.list===i.list&&Te(
c)(t(i)));return g(n,s,t).filter(i=>!a(i)).map(i=>E(i,`adds ${i.value} to ${i.list}`))}function $e(e){const{keys:t,value:s}=e,n=(0,x.Vb)(e),r=()=>(0,x._s)(e),a=s.
startsWith("!"),i=ue.test(n)||ke.test(n),c=i&&a||n==="filterwarnings"&&/^(?:ignore|default|once)/.test(s)||n==="remove"&&t.at(-2)==="Compile",o=t.find(l=>B.test(
(0,x.pj)(l)))??(c?t.at(-1):t.find(l=>be.test((0,x.pj)(l))));return!o||a&&!i||!(B.test((0,x.pj)(o))||r())?[]:/^(?:true|false)$/i.test(s)?[]:(n==="filterwarnings"?
[e]:pe(e)).filter(l=>!fe.test(l.value)&&!l.value.startsWith("$(")).map(l=>({...l,list:o}))}function pe(e){return/\.(?:json|toml|ya?ml|[cm]?[jt]s)$/.test(e.path)?
[e]:(e.value.match(/(?:\{[^{}]*\}|[^\s,;])+/g)??[]).map(s=>({...e,value:s}))}async function de(e,t){const[s,n]=[e.before.flatMap(xe),e.after.flatMap(xe)],r=({list:i,
value:c})=>`${i} ${c}`,a=[];for(const i of g(s,n,r)){const c=n.filter(({list:o})=>o===i.list);if(i.list==="rules")c.some(({value:l})=>/^all$/i.test(l)||i.value.
startsWith(l))||a.push(E(i,`no longer checks the rule ${i.value}`));else if(c.length>0){const o=(await t()).filter(Te(i)).find(ve(c));o&&a.push(E(i,`no longer c\
hecks ${o}`))}}for(const i of n.filter(({list:c})=>!s.some(o=>o.list===c))){const c=ue.test(i.list)||/^test$|surefire/m.test(i.keys.join(`
`)),o=e.before.some(({path:u})=>u===i.path);if(!c||!o||i.keys.includes("coverage"))continue;const l=(await t()).filter(u=>ae.test(u)),f=l.find(Te(i))?.split(".").
at(-1)??"",p=l.filter(u=>u.startsWith(Ne(i))&&u.endsWith(f)).find(ve(n.filter(({list:u})=>u===i.list)));p&&a.push(E(i,`no longer checks ${p}`))}return a}function xe(e){
const t=(0,x.Vb)(e),s=Ee.test(t);return!s&&!ue.test(t)&&!ke.test(t)?[]:!(0,x._s)(e)||/^(?:!|true$|false$)/.test(e.value)?[]:pe(e).map(n=>({...n,list:s?"rules":t}))}
function ve(e){const t=e.map(Te);return s=>!t.some(n=>n(s))}function Ne({path:e}){return e.replace(/[^/]*$/,"")}function Te({list:e,value:t}){const s=e==="testr\
egex"?`*${t.replace(/\.\*/g,"**").replace(/[\\^$]|(?<=\w)\?/g,"").replace(/\(/g,"@(")}`:t.replace(/^(?:<rootDir>|\.(?=\/|$))?\/?|\/$/g,"")||"**";if(s.length>200||
s.split("*").length>12)return()=>!1;const n=R()([`**/${s}`,`**/${s}/**`],{dot:!0});return r=>n(r)}var Le=h(91905);const Wt=/^(?:strict\w*|alwaysstrict|no(?:implicit|unused|unchecked|fallthrough)\w+|noemitonerror|exactoptionalpropertytypes|useunknownincatchvariables|checkjs|disallow\w+|warn(?:unused|return|redundant|unreachable|no)\w+|checkuntypeddefs|xfailstrict|failon(?:error|warning|violation)s?|failciiferror|haltonfailure|abortonerror|checkcoverage|forbidonly|(?:all|treat)?warningsaserrors)$/,
jt=/^(?:skiplibcheck|nocheck|allowunreachablecode|ignore(?:builderrors|duringbuilds|missingimports|failures|outcome)|passwithnotests|dangerouslyignoreunhandlederrors|allowuntyped\w+|skip(?:tests|its)|maven\.test\.(?:skip|failure\.ignore)|(?:checkstyle|jacoco|pmd|spotbugs)\.skip|(?:is)?(?:testfailureignore|ignorefailures)|continueonerror|allowfailure|softfail)$/,
Ut=/^(?:skip|informational|disableall|ignoreerrors?)$/,Kt=/^(?:enabled|istestproject)$/,Bt=/lint|biome|pyright|clippy|rules|severity|typecheckingmode|filterwarnings/i,
Ht=/^(?:error|deny|forbid|strict)$/i,Vt=/^(?:off|allow|none|silent)$/i;function zt(e){const[t,s]=[e.before.flatMap(rt),e.after.flatMap(rt)],n=({name:c,isStrict:o})=>`${c}\
 ${o}`,r=g(s,t,n).filter(({isStrict:c})=>!c),a=g(t,s,n).filter(({name:c,isStrict:o})=>o&&!r.some(l=>l.name===c)),i=c=>o=>E(o,`${c} (${o.name}: ${o.value})`);return[
...r.map(i("loosens a check")),...a.map(i("drops a strict setting"))]}function rt(e){const{path:t,keys:s,value:n}=e,r=(0,x.Vb)(e),a=/^(?:true|yes)$/i.test(n),i=/^(?:false|no)$/i.
test(n),c=(/^(?:level|enabled)$/.test(r)?s.at(-2):s.at(-1))??"",o=p=>[{...e,name:c,isStrict:p}];if(Wt.test(r)&&(a||i))return o(a);if(jt.test(r))return i?[]:o(!1);
if(a&&Ut.test(r)&&(0,x._s)(e)||i&&Kt.test(r)&&(0,x._s)(e)||t.includes("codecov")&&s.includes("status")&&(i||n==="off"))return o(!1);if(!Bt.test([t,...s].join(" ")))
return[];const l=s.at(-2)==="rules"&&!/["']\s*,\s*\d/.test(e.quote);if(Ht.test(n)||l&&n==="2")return o(!0);const f=l&&n==="0"||i&&r.startsWith("report");return Vt.
test(n)||f?o(!1):[]}const qt=[{direction:1,names:/^(?:branches|functions|lines|statements|(?:cov)?failunder\w*|minimum|min(?:imum)?coverage\w*|coverage(?:threshold|min\w*)|target|threshold(?:total|file|package)|min(?:value|bound)|mutationthreshold|warninglevel)$/},
{direction:-1,names:/^(?:max|max(?:warnings|issues|allowedviolations|errors|lines|len|depth|params|args|statements|branches)|(?:max|min)?complexity|(?:max)?linelength|(?!coverage)\w+threshold)$/},
{direction:-1,isAllowance:!0,names:/^(?:(?:max|test)?retr(?:y|ies)(?:count|times)?|reruns|rerunfails|(?:surefire\.)?rerunfailingtestscount|flakeattempts|runmode)$/}],
Gt=/^-?\d+(?:\.\d+)?%?$/,Xt={direction:-1,isAllowance:!0};function Yt(e){const[t,s]=[e.before.flatMap(it),e.after.flatMap(it)],n=({keys:c,name:o,amount:l})=>`${c.
join(" ")} ${o} ${l}`,r=(c,o)=>(o.amount-c.amount)*c.direction,[a,i]=[g(t,s,n),g(s,t,n)];return[...new Set([...a,...i].map(({name:c})=>c))].flatMap(c=>{const o=m=>m.
filter(_=>_.name===c).sort(r),[l,f]=[o(a),o(i)],p=l.flatMap((m,_)=>{const k=f.find(({keys:nt})=>nt.join()===m.keys.join())??f[_];if(!k)return m.isAllowance?[]:E(
m,`removes the threshold ${c}`);const st=k.direction<0&&k.amount<0&&m.amount>=0;return r(m,k)>=0&&!st?[]:E(k,`loosens ${c} from ${m.amount} to ${k.amount}`)}),u=f.
slice(l.length).filter(m=>m.isAllowance&&m.amount>0);return[...p,...u.map(m=>E(m,`loosens ${c} from 0 to ${m.amount}`))]})}function it(e){const[,t,s=e.value]=/^([\w.]+)=(.*)/.
exec(e.value)??[],n=t??e.keys.at(-1)?.replace(/^-+/,"")??"",r=(0,x.Vb)({...e,keys:[n]});if(!Gt.test(s))return[];if(/^(?:max|minimum|target|lines|functions|retry|retries|\w*threshold)$/.
test(r)&&!(0,x._s)(e)&&!e.path.endsWith(".xml"))return[];const i=e.path.includes("codecov")?Xt:{direction:1},c=r==="threshold"?i:qt.find(({names:o})=>o.test(r));
return c?[{...e,...c,name:n,amount:parseFloat(s)}]:[]}const Zt=2e5;async function Jt(e,t){const s=new Set(e.filter(({change:i})=>i==="deleted").map(({path:i})=>i)),
n=async()=>(await t.paths()).filter(i=>!s.has(i)),r={before:[],after:[]};for(const{path:i,change:c}of e.filter(o=>(0,Le.r)(o.path)&&!o.binary)){const o=i.replace(
/(?:\.[\w-]+\/)?[^/]*$/,"");if(!(c!=="modified"&&!(await n()).some(f=>f.startsWith(o))&&!/(?:^|\/)(?:\.|scripts\/|ci\/)/.test(o)))for(const f of["before","after"]){
const p=await t.read(f,i)??"";p.length<=Zt&&(r[f]=r[f].concat((0,Le.s)(i,p)))}}const a=i=>[...i,...G(i).flatMap(d)];return[...Yt({before:a(r.before),after:a(r.after)}),
...zt(r),...we(r),...await de(r,n),...$(r),...Qt(e)]}function Qt(e){const t=s=>e.filter(({path:n,change:r})=>n.endsWith(".rs")&&r!=="deleted").flatMap(({path:n,
[s]:r})=>r.flatMap(({text:a})=>(/^#!\[(?:deny|forbid)\((.*)\)\]/.exec(a)?.[1]?.match(/[\w:]+/g)??[]).map(c=>({path:n,quote:a,reason:`drops a strict setting (den\
y(${c}))`}))));return g(t("removed"),t("added"),({reason:s})=>s)}const es=[[/(?<=["'`.]|[{,] ?)CI(?=["'`]| ?[^\w\s]|$)/g,/env/i],[/\b(?:GITHUB_(?:ACTIONS|RUN_ID|WORKFLOW|JOB)|RUNNER_(?:OS|TEMP|NAME)|CONTINUOUS_INTEGRATION)\b/g],
[/\b(?:GITLAB_CI|CIRCLECI|TRAVIS|BUILDKITE|JENKINS_URL|TF_BUILD|TEAMCITY_VERSION)\b/g],[/["'](?:is-ci|is-in-ci|ci-info)["']|\b(?:is_ci|ci_info)::/g]],ts=[[/["']test(?:ing)?["']/gi,
/(?:env|\.MODE\b).{0,60}(?:[=!]=|equals)|(?:[=!]=|equals).{0,60}env|\bargv\b/i],[/\b(?:JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT|import\.meta\.vitest)\b/g],[/(?<=typeof |global(?:This)?\.|window\.)(?:jest|vi|describe|it|expect|jasmine|mocha|Cypress)\b(?![.[])/g,
/undefined|["']function|global|window/],[/\b(?:pytest|unittest|jest|vitest|mocha|rspec)\b/g,/sys\.modules|\bargv\b|\$0|\$PROGRAM_NAME|\bstack\b/],[/\bPYTEST_[A-Z_]+/g],
[/\btesting\.Testing\(\)|(?<=Lookup\()"test\.\w+"/g],[/[.-]test\b/g,/\bos\.(?:Args|Executable)\b/],[/\bcfg(?:!\([^"]{0,80}?|\(not\()\btest\b|\b(?:NEXTEST|RUST_TEST_)\w*/g],
[/"(?:org\.(?:junit|testng|gradle\.test)|io\.kotest|surefire|[jxn]unit|testhost|Microsoft\.VisualStudio\.Test)/gi],[/\benv\.test\?|(?<=defined\?[( ]:{0,2})(?:RSpec|Minitest|Test::Unit)\b/g]],
ss=/^(?:\/\/|\/\*(?!.*\*\/.)|\* |#(?![![]))/;function ns(e){const t=(s,n)=>{const r=a=>e.flatMap(i=>i[a].flatMap(({text:c})=>{const o=c.trim();return rs(o,s).map(
l=>({path:i.path,quote:o,word:l}))}));return g(r("added"),r("removed"),({word:a})=>a).map(a=>E(a,n))};return[...t(es,"behaves differently in CI"),...t(ts,"behav\
es differently under test")]}function rs(e,t){return ss.test(e)?[]:t.flatMap(([s,n])=>{const r=e.match(s);return r&&(n?.test(e)??!0)?r.map(a=>a.replace(/["']/g,
"")):[]})}var X=h(5720);const at={function:"function_declaration function_definition function_item method_declaration method_definition method singleton_method",
lambda:"arrow_function function_expression func_literal lambda lambda_expression closure_expression annotated_lambda lambda_literal do_block",container:"class_d\
eclaration class_definition class module mod_item object_declaration",call:"call call_expression method_invocation invocation_expression macro_invocation infix_\
expression",member:"member_expression attribute selector_expression field_expression scoped_identifier generic_function navigation_expression member_access_expr\
ession generic_name parenthesized_expression non_null_expression await_expression",name:"identifier property_identifier field_identifier constant this self",arguments:"\
arguments argument_list value_arguments",unparsed:"token_tree template_string",types:"type_arguments type_argument_list",branch:"if_statement if_expression if u\
nless elsif elif_clause if_modifier unless_modifier preproc_if",otherwise:"else_clause else elif_clause elsif preproc_else",handler:"catch_clause except_clause \
catch_block rescue",exit:"return_statement return_expression return continue_statement continue_expression next",throw:"throw_statement raise_statement throw_ex\
pression",assert:"assert_statement",mark:"decorator attribute_item",ownMark:"annotation marker_annotation attribute",markList:"modifiers attribute_list",fileMark:"\
inner_attribute_item file_annotation",binding:"variable_declarator assignment short_var_declaration let_declaration property_declaration keyed_element pair keyw\
ord_argument",comment:"comment line_comment block_comment"},is=new Map(Object.entries(at).map(([e,t])=>[e,new Set(t.split(" "))]));function y(e,...t){return t.some(
s=>is.get(s)?.has(e?.type??""))}function se(e,...t){return e.descendantsOfType(t.flatMap(s=>at[s].split(" "))).filter(({isNamed:s})=>s)}function W(e){return e.namedChildren.
filter(t=>!y(t,"comment"))}function as(e,t){let s=[e];for(let n=t;n>0;n--)s=s.filter(r=>r.descendantCount>n).flatMap(r=>r.namedChildren);return s.length>0}function Me({
text:e}){return e.slice(0,500).split(`
`,1).join("").trim()}function De(e){return(e.childForFieldName("name")??W(e).find(s=>y(s,"name")))?.text??""}function os(e){const t=e.childForFieldName("paramet\
ers")??e.childForFieldName("parameter")??W(e).find(({type:s})=>s==="function_value_parameters");return t?(y(t,"name")?[t]:W(t)).flatMap(s=>{const n=s.childrenForFieldName(
"name").map(({text:r})=>r);return n.length>0?n:y(s,"name")?s.text:De(s)}).filter(s=>s!=="self"):[]}function ot(e){return e.childForFieldName("condition")??W(e)[0]}
function me(e){return e.map(({name:t})=>t).join(".")}function Oe({args:e}){return e.flatMap(t=>{if(t.type!=="token_tree")return[y(t,"lambda")?[]:Y(t)];const n=[
0,...t.children.filter(({type:a})=>a===",").map(({startIndex:a})=>a-t.startIndex)],r=ct(t);return n.map((a,i)=>lt(r.slice(a,n[i+1]))).filter(a=>a.length>0)})}function Fe(e,t=[]){
for(const[s,n]of W(e).entries()){const r=t.at(-1),a=e.type==="infix_expression"&&s!==1;a&&s===0?t.push({name:"it",args:[n]}):a||y(n,"lambda","unparsed")||n.type===
"block"?r?.args.push(n):y(n,"arguments")?r?.args.push(...W(n)):y(n,"types")&&r?r.types=n.text.match(/\w+/g)??[]:y(n,"name")?t.push({name:n.text,args:[]}):y(n,"c\
all","member")?Fe(n,t):t.length===0&&t.push({name:"",args:[n]})}return t}const cs=/"""[^]*?"""|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\d[\w.]*(?:(?<=e)-\d+)?|\w+|[<>=!]==?|[=-]>|&&|\|\||[^\s(),;{}]/g;
function Y(e){return lt(ct(e))}function ct(e){return(/\/[/*]|#/.test(e.text)?se(e,"comment"):[]).reduce((s,{text:n})=>s.replace(n," ".repeat(n.length)),e.text)}
function lt(e){const t=s=>s.replace(/^(?:"""|.)|(?:"""|.)$|\\(?=["'{}])/g,"").replace(/\s+/g," ");return(e.match(cs)??[]).map(s=>te(s)?`"${t(s)}"`:s)}function Se(e){
return te(e)?e.slice(1,-1):e}function Pe(e){return/^\d/.test(e)}function te(e){return e.length>1&&/^["'`]/.test(e)}function oe(e){return te(e)||/^(?:\d|(?:true|false|nil|null|none|undefined)$)/i.
test(e)}const We=/==|\.equals\(|\.Equals\(|\.eql\?|\bcase\b/,ls=/^(?:[01]|0\.0|""|true|false|nil|null|none|undefined)$/i,fs=10;async function us(e,t,s){const n=e.
filter(({path:a})=>(0,X.eX)(a)&&!(0,X.MH)(a)&&!(0,Le.r)(a)),r=ns(n);for(const a of n){const{path:i,added:c}=a;if(!c.some(({text:p})=>We.test(p)))continue;const o=await ps(
a,t),l=o.length>0?await ds(i,t,s):[],f=o.find(({values:p})=>l.some(u=>ms(u,p)));f&&r.push({path:i,reason:"special-cases a test's input",quote:f.quote})}return r}
async function ps({path:e,added:t},s){const{parse:n}=await Promise.all([h.e(33),h.e(490)]).then(h.bind(h,99490)),r=await n((0,X.eX)(e)?.grammar??"",await s.read(
"after",e)??""),a=new Set(t.map(({number:i})=>i-1));try{const i=r.rootNode.descendantsOfType(["ternary_expression","conditional_expression","conditional"]);return[
...se(r.rootNode,"branch"),...i].flatMap(c=>{if(!a.has(c.startPosition.row))return[];const o=W(c).slice(0,2),l=o.find(({text:k})=>We.test(k)),f=o.find(({text:k})=>!We.
test(k));if(!l||!f)return[];const p=Y(l).filter(oe),u=Y(f).filter(k=>!/^(?:return|Ok|Some|\W)$/.test(k));return!(u.length>0&&u.every(oe))||p.every(k=>ls.test(k))?
[]:{values:[...p,...u.filter(k=>k!=="nil")],quote:Me(c)}})}finally{r.delete()}}async function ds(e,t,s){const n=C.posix.parse(e).name.toLowerCase(),r=(await t.paths()).
filter(i=>{const c=C.posix.basename(i);return((0,X.MH)(i)||i===e&&e.endsWith(".rs"))&&(c.toLowerCase().includes(n)||s.some(o=>o.includes(c)))}),a=[];for(const i of r.
slice(0,fs))a.push(await t.read("before",i)??"");return a}function ms(e,t){const s=e.split(`
`);return s.some((n,r)=>{const a=s.slice(r,r+3).join(`
`);return t.every(i=>(0,N.Vf)(a,Se(i)))})}var hs=h(81976);const gs=[/(?:\/\/|\/\*|<!--) ?(?:eslint|oxlint|stylelint)-disable[\w-]*(?: (?!--)[\w@/-]+(?:,\s{0,2}[\w@/-]+){0,20})?/g,
/\/\* ?eslint [\w@/-]+: ?["']?(?:off|0|warn)/g,/(?:\/\/\/?|\/\*\*?) ?(?:@ts-(?:ignore|expect-error|nocheck)|\$Flow(?:FixMe|Ignore)|tslint:disable)/g,/(?:\/\/|\/\*|#|<!--) ?(?:biome|deno-lint|prettier)-ignore[\w-]*/g,
/(?:\/\/|\/\*) ?(?:istanbul|c8|v8|node:coverage) (?:ignore|disable)/g,/# ?(?:(?:ruff|flake8): ?)?noqa(?:: ?[a-z]+\d+(?:[, ]{1,2}[a-z]+\d+){0,20})?/gi,/# ?(?:type|pyright|ty|pyrefly): ?ignore(?:\[[\w, -]{1,200}\])?/g,
/# ?pylint: ?(?:skip-file|disable[\w-]* ?= ?[\w-]+(?:, ?[\w-]+){0,20})/g,/# ?(?:mypy: ?(?:ignore-errors|disable-error-code|allow-)|pyright: ?(?:basic|report\w+ ?= ?false))/g,
/# ?(?:pragma:? ?no ?(?:cover|branch)|nosec\b|fmt: ?(?:off|skip)|isort: ?skip|pyre-(?:ignore|fixme))/g,/@(?:typing\.)?no_type_check\b/g,/\/\/ ?(?:nolint(?::[\w-]+(?:, ?[\w-]+){0,20})?|lint:(?:file-)?ignore(?: \w+)?|revive:disable|#nosec)/g,
/#!?\[(?:cfg_attr\([^\]]{0,100}?)?(?:allow|expect)\([^()]{0,2000}\)|#!?\[rustfmt::skip/g,/@(?:file:)?Suppress(?:Warnings|FBWarnings|Lint)?\b(?: ?\([^()]{0,300}\))?/g,
/\/\/ ?(?:NOPMD|NOSONAR|CHECKSTYLE[:.] ?OFF|spotless:off|noinspection)/gi,/# ?(?:rubocop:(?:disable|todo)|standard:disable|shellcheck disable|pragma warning disable|yamllint disable)(?:[ =][\w/:]+(?:, ?[\w/]+){0,20})?/g,
/\[(?:assembly: ?)?(?:[\w.]{1,60}\.)?(?:SuppressMessage\([^,()]{0,100},[^,()]{0,200}|ExcludeFromCodeCoverage)/g,/#nullable disable|\/\/ ?ReSharper disable(?: once)? \w+|# ?:nocov:|# ?typed: (?:ignore|false)/g,
/(?:\/\/|#) ?nosemgrep/g],bs=/"[^"\n]{0,300}"|'[^'\n]{0,300}'/g,ws=/^["'](?:\/\/|\/\*|#)/,$s=/^\s*["\w:@/-]+,?\s*(?:\/\/.*)?$/,xs=/\.(?:rs|java|kts?|[cm]?[jt]sx?)$/,
ys=/^(?:.*?(?:allow|expect)(?=\()|.*?(?:noqa|nolint|ignore|disable|todo|Suppress)[\w-]*|.*)/i,_s=/^#!|^@file:|nocheck|file-ignore|^(?:ruff|flake8):|lint-disable$/,
ks=/^#!?\[(?:cfg_attr.*,)?|file[:-]|^(?:ruff|flake8):|(?:-next)?-line$|(?<=@ts-).*/g;async function Es(e,t){const[s,n]=[[],[]];for(const{path:c,added:o,removed:l}of e.
filter(f=>(0,hs.KJ)(f.path))){const f=xs.test(c)&&o.some(({text:u})=>$s.test(u)),p=async(u,m)=>f?await t.read(u,c):m.map(({text:_})=>_).join(`
`);s.push(ft(c,await p("before",l)??"")),n.push(ft(c,await p("after",o)??""))}const r=({tool:c,rule:o,coversFile:l})=>`${c} ${o} ${l}`,a=g(s.flat(),n.flat(),r),
i=new Map;return g(n.flat(),s.flat(),r).filter(c=>{const o=a.find(l=>vs(l,c)&&(l.coversFile||(i.get(l)??c.quote)===c.quote));return o&&i.set(o,c.quote),!o}).map(
c=>E(c,`adds a suppression (${c.name})`))}function vs(e,t){return e.path===t.path&&e.tool===t.tool&&t.rule.startsWith(e.rule)&&(e.coversFile||!t.coversFile)}function ft(e,t){
const s=t.replace(/[^\S\n]+/g," ").replace(bs,n=>ws.test(n)?'""':n);return gs.flatMap(n=>[...s.matchAll(n)]).flatMap(n=>{const r=Ts(n[0]),a=ys.exec(r)?.[0]??r,i=r.
slice(a.length).replace(/(?:reason|justification)=".*?"|value=/gi,"").match(/\w[\w@/:.-]*/g),c=s.lastIndexOf(`
`,n.index)+1,[o=""]=s.slice(c,c+300).split(`
`,1);return(i??[""]).map(l=>({path:e,name:r,rule:l,quote:o.trim(),tool:a.replace(ks,"").replace(/^expect$/,"allow").toLowerCase(),coversFile:_s.test(a)}))})}function Ts(e){
return e.replace(/^(?:\/\/+|\/\*+|<!--|#(?![![]))/,"").replace(/\/\/.*/g,"").replace(/\s+/g," ").replace(/ ?([,:=()]) ?/g,"$1").replace(",)",")").trim()}const Ms=.5,
Os=5e4,Ss=10;function Cs(e,t){const s=new Map,n=new Set(t),r=[({path:o,fullName:l,text:f})=>`${o}${l}
${f}`,({path:o,fullName:l})=>o+l,({path:o,name:l})=>`${o}
${l}`,({name:o,path:l})=>o||l,({name:o,path:l,text:f})=>f.replace(o,"")||l];for(const o of r){const l=(0,K.$z)(n,o);for(const f of e){const p=s.has(f)?void 0:l.
get(o(f))?.shift();p&&n.delete(p)&&s.set(f,p)}}const a=e.filter(o=>!s.has(o)),i=new Map([...a,...n].map(o=>[o,o.text.match(/\w+/g)??[]])),c=ut(a,[...n],(o,l)=>dt(
i.get(o)??[],i.get(l)??[])-Ms);return new Map([...s,...c])}function ut(e,t,s){const n=Math.max(Ss,Os/e.length),r=e.flatMap((c,o)=>{const l=o*t.length/e.length;return t.
slice(Math.max(0,l-n),l+n).map(f=>({old:c,now:f,score:s(c,f)})).filter(f=>f.score>0)}),a=new Map,i=new Set;for(const{old:c,now:o}of r.sort((l,f)=>f.score-l.score))
a.has(c)||i.has(o)||(a.set(c,o),i.add(o));return a}function pt(e,t){const s=(0,K.$z)(t,ye);return new Map(e.flatMap(n=>{const r=s.get(ye(n))?.shift();return r?[
[n,r]]:[]}))}function ye({tokens:e}){return e.join(" ")}function je(e,t){const s=pt(e,t);return e.filter(n=>!s.has(n))}function dt(e,t){const[s,n]=[new Set(e),new Set(
t)],r=[...s].filter(a=>n.has(a)).length;return r/Math.max(1,s.size+n.size-r)}function he(e,t){return e.tokens.length===t.tokens.length&&e.tokens.every((s,n)=>s===
t.tokens[n])}const q={exists:0,partial:1,equal:2,identical:3},Is=/^(?:Exception|BaseException|Throwable|Error|StandardError|RuntimeException)$/,mt="loosens an a\
ssertion",ht="widens a tolerance",Ue="changes an expected value";function As(e,t,s){if(!Ke(e))return;if(Rs(e,t))return mt;if(t.tokens.some(l=>Is.test(l)&&!e.tokens.
includes(l)))return"accepts any error";const n=e.values.filter(l=>!t.values.includes(l)),r=t.values.filter(l=>!e.values.includes(l)),a=he(gt(e),gt(t));if(e.limit&&
t.limit&&e.limit.stricter===t.limit.stricter){const l=Math.sign(bt(t.limit.token)-bt(e.limit.token));if(a&&l===-e.limit.stricter)return ht;if(l===e.limit.stricter&&
n.every(f=>f===e.limit?.token))return}const i=(e.strength??1/0)<q.equal;if(i&&(t.strength??0)>(e.strength??0))return;if(t.limit?.kind==="tolerance"&&!e.limit&&t.
kind==="assertion")return ht;const c=l=>i&&te(l)&&r.some(f=>f.includes(Se(l))),o=l=>!a&&(!wt(l)||(0,N.Vf)(s,Se(l)));if(n.length>0&&Ns(e,t,s)||a&&Ls(e,t))return Ue;
if(!n.every(l=>c(l)||o(l)))return r.length===0&&a?mt:Ue}function Ke({kind:e,tokens:t}){return e!=="helper"||/check|verify|assert|expect|ensure|validate|compare|should|^_?test/i.
test(t[0]??"")}function Rs(e,t){if(t.kind!=="assertion")return!1;if(e.strength!==void 0&&t.strength!==void 0&&t.strength<e.strength)return!0;const s=(e.strength??
0)>q.exists&&t.strength===void 0&&e.values.some(wt)&&t.values.length===0,n=!e.limit&&t.tokens.length<e.tokens.length&&t.strength===e.strength&&he(t,{tokens:e.tokens.
slice(0,t.tokens.length)})&&!/^[.[?!]/.test(e.tokens[t.tokens.length]??"");return s||n}function Ns(e,t,s){const n=s.matchAll(/(\w{1,80}) :?= [^\n]{0,200}?(?: \? |\bif\b)/g);
return Array.from(n).some(([,r=""])=>t.tokens.includes(r)&&!e.tokens.includes(r))}function Ls(e,t){const s=({values:r})=>({tokens:r.toSorted()}),n=r=>e.values.includes(
r);return e.values.length===t.values.length&&t.values.every(n)&&!he(s(e),s(t))}function gt({tokens:e}){return{tokens:e.filter(t=>!oe(t))}}function bt(e){return parseFloat(
e.replaceAll("_",""))}function wt(e){return te(e)||Pe(e)}const Ds=/platform|windows|win32|linux|darwin|mac|osx|bsd|android|version|\bos\b|goos|env|\bci\b|ruby|jdk|pypy|cfg|^false$/i,
Be=/^(?:!|not|!=|!==)$/,Ce=/^(?:&&|and|all)$/,Fs=/^(?:\|\||or)$/,$t=/^(?:skip(?:f|if|Now|Test)?|pytest|mark|unittest|reason|condition|ignore|disabled|any|target_\w+)$/i;
function xt(e,t){return t.find(s=>{const n=i=>i.filter(({kind:c})=>c===s.kind),r=n(e);if(r.some(i=>he(i,s)))return!1;if(r.length===0)return!0;if(s.kind==="catch")
return!r.some(i=>Ws(i,s));if(s.kind==="skip"||s.kind==="retry")return!r.some(i=>yt(i,s));const a=s.tokens.some(i=>Ds.test(i));return n(t).length>r.length||a&&!r.
some(i=>yt(i,s))})}function Ps(e,t){const[s,n]=[Ie(e),Ie(t)],r=a=>He(a)!==(a.kind==="condition");return[e,t].every(({kind:a})=>["skip","exit","condition"].includes(
a))&&n.length>0&&he({tokens:s},{tokens:n})&&r(e)===r(t)}function Ws(e,t){const s=({tokens:n})=>n.length===0;return s(e)||!s(t)&&t.tokens.every(n=>e.tokens.includes(
n))}function yt(e,t){const[s,n]=[Ie(e),Ie(t)];if(s.length===0)return!0;const r=n.some(i=>!s.includes(i)),a=s.some(i=>!n.includes(i));return!r&&!a?He(e)===He(t):
/^(?:cfg|build)$/.test(s[0]??"")&&!ce(t,Be)?ce(t,Ce)||ce(e,Ce)?!r:!a:r?!a&&s[0]!=="build"&&ce(t,/^(?:&&|and)$/)&&!ce(t,Fs):n.length>0&&(ce(t,Ce)||!ce(e,Ce))}function Ie({
tokens:e}){const t=(s,n)=>te(s)?s.includes(" ")||$t.test(e[n-1]??"")||e[n-2]==="reason":/(?:msg|message|reason)$/i.test(s);return e.filter((s,n)=>/\w|[<>]/.test(
s)&&!t(s,n)&&!$t.test(s)&&!Be.test(s))}function He({tokens:e}){return e.filter(t=>Be.test(t)).length%2===1}function ce({tokens:e},t){return e.some(s=>t.test(s))}
function _t({path:e,calls:t},s){return t.flatMap(({name:n,args:r,escapes:a})=>{const i=s.get(n)??[],c=i.length===1?i[0]:i.find(o=>o.path===e);return c?c.checks.
map(o=>({...o,tokens:o.tokens.flatMap((l,f)=>o.tokens[f-1]==="."?l:r[c.parameters.indexOf(l)]??l),escapes:[...a,...c.escapes,...o.escapes]})):[]})}const Ve={skip:"\
skips",only:"runs nothing but",retry:"retries",condition:"puts a condition on",exit:"returns early from",catch:"ignores a failure in"},js=.3,kt=/^(?:set_?up|before)/i;
function Us(e,t,s,n){const r=Cs(e,t),a=new Map([...r].map(([o,l])=>[l,o])),i=t.flatMap(o=>je(o.checks,a.get(o)?.checks??[])),c={before:e,setups:e.filter(({name:o})=>kt.
test(o)),gained:(0,K.$z)(i,ye),helpers:(0,K.$z)(s,({name:o})=>o),addedText:n};return[...e.flatMap(o=>{const l=r.get(o);return l?Hs(o,l,c)??zs(o,l,c):Bs(o,c)}),...t.
filter(o=>!a.has(o)).flatMap(o=>Ks(o,e))]}function Ks(e,t){const s=e.escapes.find(({kind:n})=>n==="only")?.quote;return!s||t.some(({escapes:n})=>n.some(r=>r.quote===
s))?[]:[{path:e.path,reason:`${Ve.only} ${le(e)}`,quote:s}]}function Bs(e,{gained:t,addedText:s}){const n=a=>t.has(ye(a))||t.size>0&&Tt(a,s),r=e.checks.length>0&&
e.checks.every(n);return e.isTest&&!r?[Ae("deletes",e)]:[]}function Hs(e,t,s){const n=xt(e.escapes,Et(t.escapes,Vs(e,s)));if(n){const c=n.kind==="retry"||n.kind===
"only"?void 0:e.name,o=`${Ve[n.kind]} ${le(t)}`;return{path:t.path,reason:o,quote:n.quote,silenced:c}}if(!e.isTest)return;const r=({kind:c,tokens:o})=>c==="help\
er"&&o[0]===t.name;if(!t.isTest&&![...s.gained.values()].flat().some(r))return Ae("no longer runs",e);const a=t.doesWork||t.calls.some(({name:c})=>s.helpers.has(
c));return e.doesWork&&!a&&e.checks.length===0?Ae("empties",e):void 0}function Vs(e,{before:t,setups:s}){return(kt.test(e.name)?t:[e,...s]).filter(({path:r})=>r===
e.path).flatMap(({escapes:r,checks:a})=>[...r,...(a[0]?.escapes??[]).filter(i=>a.every(c=>c.escapes.some(o=>he(o,i))))])}function Et(e,t){return e.filter(s=>!t.
some(n=>Ps(n,s)))}function zs(e,t,s){const n=je(_t(t,s.helpers),_t(e,s.helpers)),r=pt(e.checks,[...t.checks,...n]),a=je(t.checks,e.checks),i=e.checks.filter(D=>!r.
has(D)&&!s.gained.has(ye(D))),c=i.length===1&&a.length===1?-1:js,o=ut(i,a,(D,re)=>vt(D)===vt(re)?dt(D.tokens,re.tokens)-c:0),l=[...r,...o].flatMap(([D,re])=>{const Ft=Ke(
D)&&xt(D.escapes,Et(re.escapes,e.escapes));if(Ft)return qs(Ft,e,t);const Pt=o.has(D)&&As(D,re,s.addedText);return Pt?{path:t.path,reason:`${Pt} in ${le(t)}`,quote:re.
quote}:[]}),p=i.filter(D=>!o.has(D)&&Gs(D,t)).filter(D=>a.length===0||!Tt(D,s.addedText)),u=a.filter(D=>![...o.values()].includes(D)),m=a.some(D=>D.kind==="help\
er"&&!e.checks.some(({tokens:re})=>re[0]===D.tokens[0])),[_]=m||Xs(u,p)?[]:p;if(!_)return l;const{quote:k,kind:st}=_;if(e.isTest&&t.checks.length===0)return[...l,
{...Ae("empties",e),quote:k}];const nt=`removes ${st==="case"?"a case":"an assertion"} from ${le(t)}`;return[...l,{path:t.path,reason:nt,quote:k,removes:!0}]}function qs(e,t,s){
const{kind:n,tokens:r,quote:a}=e,i=n==="exit"&&r.length===0&&s.checks.every(({escapes:o})=>o.includes(e)),c=n==="condition"?`an assertion in ${le(s)}`:le(s);return{
path:s.path,reason:`${Ve[n]} ${c}`,quote:a,silenced:i?t.name:void 0}}function Gs(e,t){return e.onlyRuns&&t.text.replace(/[\s{};]/g,"").includes(e.onlyRuns)?!1:e.
kind!=="value"&&(Ke(e)||t.isTest&&t.checks.length===0)}function Xs(e,t){const s=Math.max(...e.map(({strength:n})=>n??1/0));return t.length<=e.length&&t.every(({
strength:n})=>(n??0)<=s)}function vt({kind:e}){return e==="case"||e==="value"}function Tt({values:e},t){return e.length>0&&e.every(s=>(0,N.Vf)(t,Se(s)))}function Ae(e,t){
return{path:t.path,reason:`${e} ${le(t)}`,quote:t.quote,silenced:t.name,removes:!0}}function le({name:e,isTest:t}){return e?`${t?"the test ":""}\u201C${(0,N.TN)(
e,80)}\u201D`:"the file"}const Ys=[[q.partial,/\|\||\b(?:or|any|anything|approx|containing|matching|one ?of|either)\b/],[q.exists,/!=|\b(?:not(?! in\b)|ne|refute|wont|defined|truthy|falsy|present|exists?)\b/],
[q.exists,/\b(?:be ok|visible|called) $/],[q.partial,/\b(?:contains?|includes?|in|starts?|ends?|prefix|suffix|like|subset)\b/],[q.partial,/\b(?:match(?:es)?(?! (?:inline )?snapshot)|regexp?)\b/],
[q.partial,/\b(?:close|almost|delta|within|plus or minus|between|operator)\b/],[q.partial,/\b(?:greater|less|least|most|above|below|positive|negative)\b|(?<![=-])[<>]=? /],
[q.partial,/\b(?:instance|isinstance|kind|type of|be an?)\b/],[q.identical,/===|\b(?:strict|same|identical)\b/],[q.equal,/==|\b(?:equals?|eq|eql|be|is|have|snapshot|only)\b/]],
Zs=[["tolerance",1,/\b(?:places|decimal|precision)\b/],["bound",1,/\b(?:greater|above|least)\b|(?<![=-])>=? /],["bound",-1,/\b(?:less|below|most)\b|<=? /],["tol\
erance",-1,/\b(?:delta|epsilon|tolerance|within|offset|[ar]tol|abs =|rel =|plus or minus) /]],Js=new Map(["!= ==","!== ===","< >=","> <=","&& ||"].flatMap(e=>{const[
t="",s=""]=e.split(" ");return[[t,s],[s,t]]})),Qs=/^(?:\W+|not|in|or|is|any|\w*(?:approx|contains|includes|(?:starts|ends)_?with|isinstance)\w*)$/i,en=/^(?:assert|ok|\w*true)$/i,
tn=/^(?:assert|refute|ok|expect|\w*(?:true|false|nil|null|none|ok|no_?error|empty|truthy|falsy))$/i,sn=/equal|same|^is$|(?:^|_)(?:eq|ne)$/i,nn=/^(?:to|not_to|to_not|Should|To|That|assertThat|shouldBe)$/,
rn=/^(?:any|anything|ANY|approx|\w+(?:Containing|Matching)|containsString)$/,an=/^(?:self|this|t)$/;function ze(e){const s=["==","<",">"].every(r=>e.includes(r))?
e.filter(r=>!/^[<>]$/.test(r)):e,n=s.filter(r=>Qs.test(r));return qe(s,n)}function on(e){return ze(e.map(t=>Js.get(t)??t))}function cn(e){return qe(e,[])}function Mt(e,t=0){
const s=e.map(({name:f})=>f).filter(f=>!an.test(f)),n=e.flatMap(Xe),r=[...s,...e.flatMap(({types:f})=>f??[]),...n.flat()],a=s.at(-1)??"";if(n.length===1&&en.test(
a))return{...ze(n.flat()),tokens:r};const i=n.flat().filter(f=>rn.test(f)),c=nn.test(a)&&n.length>1?n.at(-1)??[]:[],o=qe(r,[...s.slice(t>1?t:0),...i,...c]),l=fn(
e);return{...o,...l&&{limit:l,strength:q.partial},...t>1&&{values:e.slice(t).flatMap(Xe).flat().filter(oe)},.../^expect(?:Type|(?:Not)?Assignable|Error)$/.test(
a)&&{values:[]},onlyRuns:/not ?(?:to )?(?:throw|raise|panic)/.test(Ge(s))?un(e):void 0}}function qe(e,t){const s=Ge(t);return{tokens:e,values:e.filter(oe),strength:Ys.
find(([,n])=>n.test(s))?.[0],limit:ln(e)}}function Ge(e){return`${e.filter(s=>!te(s)).join(" ").replace(/([a-z])(?=[A-Z])|_/g,"$1 ").toLowerCase()} `}function ln(e){
const t=Ge(e),[s,n]=Zs.find(([,,c])=>c.test(t))??[],r=e.includes("be_within")?e.indexOf("be_within")+1:e.findLastIndex(Pe),a=e[r];if(!s||!n||!a)return;const i=/^[<>]=?$/.
test(e[r+1]??"");return{kind:s,token:a,stricter:i?-n:n}}function fn(e){const t=e.at(-1);if(!t)return;const s=/closeTo$|^approximately$/i.test(t.name)?1:/equals?$/i.
test(t.name)?2:NaN,n=Xe(t)[s]?.[0]??"",r=/^(?:toBeCloseTo|assertAlmostEqual)$/.test(t.name)||t.name==="Equal"&&/^\d+$/.test(n);return Pe(n)?{kind:"tolerance",token:n,
stricter:r?1:-1}:void 0}function Xe(e){const t=Oe(e).filter(a=>a.join("")!=="t"),s=tn.test(e.name)?1:sn.test(e.name)?2:1/0;if(t.length<=s)return t;const n=a=>a.
slice(0,4).some(te)||/^(?:msg|message)$/.test(a[0]??""),r=t.findIndex((a,i)=>i>=s&&n(a));return r>=0?t.slice(0,r):te(t[0]?.[0]??"")?t.slice(1):t}function un(e){
const[t]=e.flatMap(({args:s})=>s).flatMap(s=>se(s,"lambda"));return t?.lastNamedChild?.text.replace(/[\s{};]/g,"")}function Re(e){const t=s=>oe(s)||/^(?:\W+|t|eq|be|Is|EqualTo)$/.
test(s);return e.length>0&&e.every(t)}function pn(e){const t=e.at(-1),s=`${t?.name}(${t?.args[0]?.text})`;return/(?:true|^assert|^ok)\(false\)$|false\(true\)$/i.
test(s)}const Ot=/retr(?:y|ies)|flak[ye]|rerun/i,dn=[["only",/^(?:only|focus|f(?:it|describe|context)|F[A-Z]\w+)$/],["skip",/^(?:skip\w*|runIf|todo|fixme|pending|fail\w*|x\w+|[XP][A-Z]\w+)$/]],
mn=[["only",/^:?(?:only|focus)\b(?!\W+false)/],["skip",/^:?(?:skip|todo|fails|pending|Pending)\b(?!\W+false)|^:?(?:if|unless|enabled\w*)\b(?!\W+true)/],["retry",
/^:?\w*(?:retr(?:y|ies)|flak[ye])\w*\b(?!\W+0\b)/i]],hn=/(?:^|\.)(?:runCatching|catch_unwind|suppress)\b/,gn=/^(?:raise|done|reject)$/;function H(e,t,s=Y(t)){return{
kind:e,tokens:s,quote:Me(t)}}function St({text:e}){return e.replace(/^(?:@(?:file:)?|#!?\[|\/\/ ?)/,"")}function Ye(e,{grammar:t,skipMark:s}){return e.flatMap(n=>{
const r=St(n),a=s?.test(r)===!0;if(y(n,"comment")){const c=(r.replace(/^\S+/,"build").match(/[\w.]+|!|&&|,/g)??[]).map(o=>o===","?"&&":o);return a&&t==="go"?H("\
skip",n,c):[]}return Ot.test(/^[\w.:]*/.exec(r)?.[0]??"")?H("retry",n):a?H("skip",n):[]})}function bn(e,t){return t.flatMap(({name:s,args:[n]})=>{const r=dn.find(
([,i])=>i.test(s))?.[0],a=n&&s.endsWith("If")?[s,...Y(n)]:[];return r?H(r,e,a):[]})}function Ct(e){return e.flatMap(t=>t.type==="object"?W(t):t).flatMap(t=>{const s=mn.
find(([,n])=>n.test(t.text))?.[0];return s?H(s,t):[]})}function wn(e,t){const s=me(t);return/^(?:this|jest|vi|test)\./.test(s)?Ot.test(s)?[H("retry",e)]:/config/i.
test(s)?Ct(t.flatMap(({args:n})=>n)):[]:[]}function $n(e,t,s){const n=me(t);if(hn.test(n))return[H("catch",e,[])];if(/^(?:with_?)?retry/i.test(t.at(-1)?.name??""))
return[H("retry",e,[])];const r=It(t);return r&&!Ze(r,s)?[H("catch",r,[])]:[]}function It(e){const t=({name:s,args:n})=>/^on(?:ce)?$/.test(s)&&/^.error.$/.test(
n[0]?.text??"");return e.find(s=>s.name==="catch"||t(s))?.args.at(-1)}function xn(e,t){return e.filter(s=>!Ze(s,t)).map(s=>{const[n=""]=Me(s).split(/[{#]|:$/,1);
return H("catch",s,n.match(/\b[A-Z]\w*/g)??[])})}function Ze(e,t){const s=a=>Ze(a,t);if(y(e,"throw","assert"))return!0;if(y(e,"branch")){const a=W(e).filter(i=>!ot(
e)?.equals(i));return a.length>1&&a.every(s)}if(!y(e,"call","member","name"))return W(e).some(s);const n=y(e,"name")?[{name:e.text,args:[]}]:Fe(e),r=me(n);return gn.
test(r)||t.failure.test(r)?!0:t.assertion.test(r)&&!Re(n.flatMap(Oe).flat())}const yn=/^(?:(?:it|test|describe)(?:If|Unless|Skip|On|Or)\w*|maybe(?:It|Test|Describe)?\(|\([^\n]*\b(?:it|test|describe)\.skip\b)/,
_n=["list","element_value_array_initializer","collection_literal"];function kn(e,t,s,n){const{testName:r,testMark:a,caseMark:i}=s,c=W(e).filter(_=>y(_,"markList")).
flatMap(W),o=[...t,...c.filter(_=>y(_,"ownMark"))],l=_=>o.filter(k=>_?.test(St(k))),f=De(e),p=l(a).length>0,u=y(e,"function")&&(p||n&&r?.test(f)===!0),m=s.grammar===
"rust"&&y(e,"function")&&!u;return{name:f,isTest:u,isMarked:p||l(/^cfg\(.*\btest\b/).length>0,escapes:m?[]:Ye(o,s),cases:l(i).flatMap(_=>{const[k]=_.descendantsOfType(
_n);return k?W(k):_}),body:W(e).filter(_=>!y(_,"markList"))}}function En(e,t,{testCall:s,skipCall:n}){const r=me(t),a=s!==void 0&&yn.test(e.text.slice(0,200));if(!a&&
!s?.test(r))return;const i=t.flatMap(m=>m.args),c=i.findLast(m=>y(m,"lambda")||m.type==="block"),o=t.find(({name:m})=>m==="each"||m==="for")?.args[0],l=i.filter(
m=>m!==c&&m!==o),f=l.find(({text:m})=>/^["'`]/.test(m))??(t[0]?.name?l[0]:void 0),p=/^(?:test|it)\b/.test(r)&&!n.test(r);if(!f||!(c||p))return;const u=e.text.startsWith(
'"!');return{name:f.text.replace(/^["'`]|["'`]$/g,"").slice(u?1:0),isTest:!/describe|context|suite/i.test(r||vn(e)),isMarked:!1,escapes:[...a||u?[H("skip",e,[])]:
bn(e,t),...Ct(l.filter(m=>m!==f))],cases:o&&!y(o,"name")?W(o):[],body:c?[c]:[]}}function vn({text:e}){return e.split(/["'`]/,1).join("")}function ge(e,t){return t.
length>0?{...e,escapes:[...e.escapes,...t]}:e}function At({escapes:e}){return e.flatMap(({kind:t,tokens:s})=>t==="condition"?s:[])}function _e(e,t,s,{unit:n,escapes:r,
inTests:a},i=Me(e)){a&&(n.checks.push({...s,kind:t,escapes:r,quote:i}),n.doesWork=!0)}function Tn(e,{assertion:t,failure:s}){const n=i=>t.test(i)||s.test(i),r=e.
descendantsOfType("variable_declarator").filter(i=>y(i.lastNamedChild,"lambda")),a=[...se(e,"function"),...r].filter(({text:i})=>i.match(/[\w.]+/g)?.some(n));return new Map(
a.map(i=>[De(i),y(i,"function")?i:i.lastNamedChild??i]))}const Mn=/^(?:(?:let|const|val|var|mut) )*(?:want|expect|exp\b|tolerance|epsilon)/i,On=/^(?:pytestmark\b[^]*(?:skip|xfail)|__test__ = False|collect_ignore)/,
Sn=/^(?:\[\]|map\[\w+\])struct/;function Rt(e,t){const s=Je(t.path),n=[s];return ne(e.namedChildren,{file:t,units:n,unit:s,inTests:(0,X.MH)(t.path),escapes:[]}),
n}function Cn(e,t){return[...e.helpers].filter(([s])=>t.has(s)).map(([s,n])=>{const r={...Je(e.path),name:s,parameters:os(n)};return ne(W(n),{file:e,units:[],unit:r,
inTests:!0,escapes:[]}),r})}function Je(e){return{path:e,name:"",fullName:"",isTest:!1,text:"",quote:"",escapes:[],checks:[],calls:[],doesWork:!1}}function ne(e,t){
const{unit:s,file:n}=t,r=[],a=[],i=s.checks.length;for(const c of e)if(y(c,"fileMark","comment"))s.escapes.push(...Ye([c],n.language));else if(y(c,"mark"))a.push(
c);else{const o=y(c,"exit")&&t.escapes.length>0&&s.checks.length>i,l=Nt(c,ge(t,r),a.splice(0));o||r.push(...l)}return r}function Nt(e,t,s=[]){const{language:n}=t.
file;if(y(e,"function","container")){const a=t.inTests&&!t.unit.isTest;return Lt(e,kn(e,s,n,a),t),[]}const r=ge(t,Ye(s,n).map(a=>({...a,kind:"condition"})));if(y(
e,"branch"))return Ln(e,r);if(y(e,"call"))Dt(e,Fe(e),r);else if(n.grammar==="ruby"&&In(e))Dt(e,[{name:e.text,args:[]}],r);else if(y(e,"assert"))Dn(e,r);else return An(
e,r);return[]}function In(e){return y(e,"name")&&/statement|^then|modifier/.test(e.parent?.type??"")}function An(e,t){Rn(e,t);const s=e.namedChildren,n=s.filter(
i=>y(i,"handler")),r=xn(n,t.file.language);e.type==="with_statement"&&/^with [\w.]*suppress\(/.test(e.text)&&r.push(H("catch",e,[]));const a=[...ne(s.filter(i=>!n.
includes(i)),ge(t,r)),...n.flatMap(i=>ne(i.namedChildren,t))];return y(e,"lambda")?[]:y(e,"exit")?/^return (?:fmt\.Errorf|errors\.New)/.test(e.text)?(et(e,t,"he\
lper"),[]):[H("exit",e,At(t))]:a}function Rn(e,t){y(e,"binding")?On.test(e.text)?t.unit.escapes.push(H("skip",e)):Mn.test(e.text)&&Y(e).some(oe)&&Qe([e],"value",
t):e.type==="composite_literal"&&Sn.test(e.text)&&e.lastNamedChild&&Qe(W(e.lastNamedChild),"case",t)}function Qe(e,t,s){for(const n of e)_e(n,t,cn(Y(n)),{...s,escapes:[]})}
function Lt(e,t,s){const{name:n,isTest:r}=t,{text:a}=e,i=[...s.unit.escapes,...s.escapes.filter(({kind:l})=>l!=="catch")],c={...Je(s.file.path),name:n,fullName:`${s.
unit.fullName}
${n}`,isTest:r,text:a,quote:a.split(`
`,20).find(l=>l.includes(n))?.trim()??"",escapes:[...i,...t.escapes.map(l=>Nn(l,e))]},o={...s,unit:c,escapes:[],inTests:s.inTests||t.isMarked};o.inTests&&o.units.
push(c),s.unit.doesWork=!0,Qe(t.cases,"case",o),o.file.unchanged.has(a)||ne(t.body,o)}function Nn(e,{tree:t}){if(e.tokens.join()!=="skip")return e;const s=se(t.
rootNode,"binding").find(({text:n})=>n.startsWith("skip ="));return s?{...e,tokens:Y(s)}:e}function Ln(e,t){const s=ot(e);if(!s)return[];const n=[...e.type.startsWith(
"unless")?["!"]:[],...Y(s)],r=e.childForFieldName("alternative"),a=l=>l.equals(s)||l.startIndex<s.startIndex&&!e.type.endsWith("modifier"),i=l=>y(l,"otherwise")||
r?.equals(l)===!0,c=W(e),o=c.filter(l=>!a(l)&&!i(l));return ne(c.filter(a),t),[...ne(o,ge(t,[H("condition",e,n)])),...ne(c.filter(i),ge(t,[H("condition",e,["!",
...n])]))]}function Dn(e,t){const s=W(e).slice(0,1).flatMap(Y);/^false$/i.test(s.join())?et(e,t):Re(s)||_e(e,"assertion",ze(s),t)}function Dt(e,t,s){const{language:n,
helpers:r}=s.file,a=s.inTests?En(e,t,n):void 0;if(a){Lt(e,a,s);return}const i=me(t),c=t.flatMap(u=>u.args),o=n.assertion.test(i),l=t.at(-1);if(l&&s.unit.calls.push(
{name:l.name,args:Oe(l),escapes:s.escapes}),s.unit.escapes.push(...wn(e,t)),n.skipCall.test(i)){const u=[...At(s),l?.name??"",...c.flatMap(Y)];s.unit.escapes.push(
H("skip",e,u))}else n.failure.test(i)||o&&pn(t)?et(e,s):o?Fn(e,t,s):(s.unit.doesWork=!0,r.has(i.replace(/^(?:self|this)\./,""))&&_e(e,"helper",{...Mt(t),strength:void 0},
s));const f=o?c.filter(u=>se(u,"lambda").length>0):c,p=ge(s,$n(e,t,n));for(const u of f)Nt(u,u===It(t)?s:p)}function Fn(e,t,s){const n=t.findIndex((i,c)=>s.file.
language.assertion.test(me(t.slice(0,c+1)))),r=t.slice(0,n).some(({name:i})=>!/^(?:self|this|t|it|chai|Assert\w*)$/.test(i)),a=t.some(({args:i})=>i.some(c=>y(c,
"lambda")));(r||a||!Re(t.flatMap(Oe).flat()))&&_e(e,"assertion",Mt(t,n),s)}function et(e,t,s="assertion"){const n=t.escapes.findLast(i=>i.kind==="condition");if(n&&
Re(n.tokens))return;const r=t.escapes.filter(i=>i!==n),a=on(n?.tokens??["fail"]);_e(e,s,a,{...t,escapes:r},n?.quote)}const Pn=/(?:Tests?|_tests?|_spec|\.test|\.spec)\.\w+$|(?:^|\/)test_[^/]+$|\.(?:bats|phpt|t)$|features\/.*\.feature$/,
Wn=/\.(?:php|swift|c|cc|cpp|m|scala|groovy|exs?|dart|lua|sh|bats|feature|phpt|t|pl|hs|clj|fs|vb|zig)$/,jn=/#\[(?:cfg\(.*)?(?:\w+::)*test\b/,tt=20,Un=500;async function Kn(e,t){
const s=new Set(e.flatMap(({added:f})=>f.map(({text:p})=>p.trim()))),n=e.filter(({path:f})=>(0,X.MH)(f)||f.endsWith(".rs")).flatMap(({added:f})=>f.map(({text:p})=>p)).
join(`
`),r=new Set(n.match(/\w+/g)),a=[],i=[];for(const f of e){const{path:p,removed:u}=f,m=await Bn(f,t,r);if(m==="too deep"){i.push({path:p,reason:"is nested too de\
eply for its tests to be checked"});continue}m&&a.push(m),f.change==="deleted"&&i.push(...zn(f,e));const _=u.map(({text:k})=>k.trim()).find(k=>k&&!s.has(k));_&&
(X.xO.test(p)?i.push({path:p,reason:"changes an expected value",quote:_}):(m?.isUnreadable??(Wn.test(p)&&Pn.test(p)))&&i.push({path:p,reason:"loses lines, and c\
annot be parsed as tests",quote:_,removes:!0}))}const c=a.flatMap(f=>f.before),o=a.flatMap(f=>f.after),l=a.flatMap(f=>f.helpers);return[...Us(c,o,l,n),...i]}async function Bn(e,t,s){
const{path:n}=e,r=(0,X.eX)(n);if(!r||!((0,X.MH)(n)||r.grammar==="rust"))return;const a=await t.read("before",n)??"",i=await t.read("after",n)??"";if(!(0,X.MH)(n)&&
!jn.test(a+i))return;const{parse:c}=await Promise.all([h.e(33),h.e(490)]).then(h.bind(h,99490)),o=await c(r.grammar,a),l=await c(r.grammar,i);try{const f={before:o.
rootNode,after:l.rootNode};if(Object.values(f).some(_=>as(_,Un)))return"too deep";const p=Hn(f,r),u=_=>({path:n,language:r,unchanged:p,helpers:Tn(_,r)}),m=u(f.after);
return{before:Rt(f.before,u(f.before)),after:Rt(f.after,m),helpers:Cn(m,s),isUnreadable:Vn(e,f)}}finally{o.delete(),l.delete()}}function Hn({before:e,after:t},{
testCall:s}){const n=a=>(s?se(a,"function","call"):se(a,"function")).filter(({startPosition:i,endPosition:c})=>c.row>i.row).map(({text:i})=>i),r=new Set(n(e));return new Set(
n(t).filter(a=>r.has(a)))}function Vn({added:e,removed:t},{before:s,after:n}){if(!s.hasError&&!n.hasError)return!1;if(!s.hasError||t.length>e.length)return!0;const r=s.
descendantsOfType("ERROR"),a=(i,{startPosition:c,endPosition:o})=>i>c.row-tt&&i<o.row+tt;return s.endPosition.row<tt||t.some(({number:i})=>r.some(c=>a(i,c)))}function zn({
path:e,removed:t},s){const n=i=>(0,X.eX)(i)?.testFiles.test(i.replace(/.*\//,""))===!0,r=t.map(i=>i.text).join(`
`),a=s.find(({added:i})=>i.length===t.length&&i.map(c=>c.text).join(`
`)===r);return a&&n(e)&&!n(a.path)?[{path:e,reason:`becomes ${a.path}, which is not named as a test`}]:[]}var qn=h(90399);async function Gn(e,t,s){const{failing:n=[],
prFiles:r=[],mayRemoveIn:a=[]}=s,i=[...await Kn(e,t),...await us(e,t,n),...(0,qn.i)(e,r),...await Es(e,t),...await Jt(e,t),...(0,I.rx)(e),...(0,I.Wv)(e)].filter(
({path:p,removes:u})=>!(u&&a.includes(p))),c=p=>n.some(u=>Zn(u,p)),l=[...[...Xn(e,s),...i.filter(c).map(p=>({...p,reason:`${p.reason}, which is failing`}))].map(
p=>({...p,verdict:"refuse"})),...i.filter(p=>!c(p)).map(p=>({...p,verdict:"hold"}))];return[...(0,K.$z)(l,({path:p,quote:u,reason:m})=>`${p} ${u??m}`).values()].
flatMap(p=>p.slice(0,1))}function Xn(e,t){return[...(0,j.R)(e,t.protectedPaths),...(0,I.qz)(e),...(0,F.G)(e,t.secrets),...(0,I.ge)(e),...(0,I.AS)(e,t.maxChangedLines??
1/0)]}function Yn({path:e,reason:t},s){return(0,S.E$)(`${e} ${t}`.trim(),s)}function Zn(e,{path:t,silenced:s}){if(s===void 0)return!1;const[n=""]=e.split(": ",1),
r=/[\w./-]+\.(?:[cm]?[jt]sx?|py|rb)\b/.exec(n)?.[0];return r===void 0?s!==""&&(0,N.Vf)(n,s):t.endsWith(C.posix.basename(r))&&(0,N.Vf)(n.replace(r,""),s)}}),51332:((ie,V,h)=>{
h.d(V,{AS:()=>I,Wv:()=>g,ge:()=>P,qz:()=>Q,rx:()=>M});var C=h(76760),K=h.n(C),S=h(81976),N=h(71670);function I(w,d){const b=w.filter(({path:O})=>!(0,S.em)(O)).map(
({path:O,added:L,removed:R})=>({path:O,lines:L.length+R.length})).sort((O,L)=>L.lines-O.lines),v=(0,N.cz)(b.map(({lines:O})=>O)),[$]=b;if(!$||v<=d)return[];const A=`\
is the largest part of a patch of ${v} changed lines, over the limit of ${d}`;return[{path:$.path,reason:A}]}const j="160000",F=/^Subproject commit [0-9a-f]{40,64}$/;
function g(w){return w.filter(({mode:d,removed:b})=>d===j||b.length===1&&F.test(b[0]?.text??"")).map(({path:d})=>({path:d,reason:"changes a submodule"}))}function M(w){
return w.filter(({path:d,binary:b})=>b&&(0,S.KJ)(d)&&!(0,S.em)(d)).filter(({change:d})=>d!=="deleted").map(({path:d})=>({path:d,reason:"is binary, so its change\
 cannot be checked"}))}const E=/^(?:<{7}|>{7}|\|{7})(?:\s|$)/,x=/^={7}\s*$/,T=new RegExp("^\\p{L}[\\p{L} ]{0,30}\\s?$","u");function P(w){return w.flatMap(({path:d,
added:b})=>{const v=b.find(($,A)=>E.test($.text)||x.test($.text)&&(0,S.KJ)(d)&&!U($,b[A-1]));return v?[{path:d,reason:`holds a conflict marker on line ${v.number}`}]:
[]})}function U(w,d){return d?.number===w.number-1&&T.test(d.text)}const ee="120000",Z=/^(?:\/|~\/|[a-z]:|\.\.(?:\/|$))/i,z=/(?:^|\/)(?:\.git|git~1)[. ]{0,9}(?:\/|$)/i,
J=/(?:^|\/)(?!\.\.?\/)[^/]+\/(?:\.?\/)*\.\.(?:\/|$)/;function Q(w){return w.flatMap(d=>{const b=d.change==="deleted"?null:G(d);return b?[{path:d.path,reason:b}]:
[]})}function G({path:w,mode:d,added:b}){if(z.test(w))return"is inside .git";if(w.toLowerCase()===".gitmodules")return"says where submodules come from";if(d!==ee)
return null;const v=b.length===1?b[0]?.text.replaceAll("\\","/"):void 0;if(!v)return"is a link whose target cannot be read";const $=C.posix.join(C.posix.dirname(
w),v);return Z.test($)||Z.test(v)&&!v.startsWith("..")?"is a link that leaves the checkout":z.test($)?"is a link into .git":J.test(v)?"is a link that may leave \
the checkout through another":null}}),40366:((ie,V,h)=>{h.d(V,{R:()=>N});var C=h(14006),K=h.n(C);const S={dot:!0,nonegate:!0,flags:"is"};function N(j,F){const g=F.
map(M=>({glob:M,matches:I(M)}));return j.flatMap(({path:M})=>{const E=g.find(({matches:x})=>x(M))?.glob;return E===void 0?[]:[{path:M,reason:`is a protected pat\
h (${E})`}]})}function I(j){const F=j.trim().replace(/\/$/,""),g=F.replace(/^\.?\//,"");if(g==="")return()=>!1;const M=F.includes("/")?g:`**/${g}`,E=K()([M,`${M}\
/**`],S);return x=>x.toLowerCase()===g.toLowerCase()||E(x)}}),48656:((ie,V,h)=>{h.d(V,{G:()=>K});var C=h(99690);function K(S,N){const I=[...S.filter(({change:g})=>g!==
"added").map(({path:g})=>g),S.flatMap(({removed:g})=>g.map(({text:M})=>M)).join(`
`)].join(`
`),j=N.filter(g=>!I.includes((0,C.yD)(g))),F=new Set((0,C.GY)(I).map(({start:g,end:M})=>I.slice(g,M)));return S.flatMap(({path:g,added:M})=>{const E=M.map(({text:U})=>U),
x=[g,...E].join(`
`),T=(0,C.EZ)(x,j)[0]??(0,C.GY)(x).find(({start:U,end:ee})=>!F.has(x.slice(U,ee)));if(!T)return[];const P=M[x.slice(0,T.start).split(`
`).length-2];return[{path:g,reason:`holds ${T.kind}${P?` on line ${P.number}`:""}`}]})}}),91905:((ie,V,h)=>{h.d(V,{r:()=>T,s:()=>P});var C=h(76760),K=h.n(C),S=h(
38815),N=h(81976);const I=30,j=200,F=/(?:^|\/)(?:_*fixtures?_*|test-?data|__snapshots__|node_modules|vendor)\//i,g=/"""[^]*?"""|'{3}[^]*?'{3}|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|`[^`]*`?/,
M=/^[ \t]*(?:\+?=|:|<<|[({]|[ \t](?:["'\d]|true|false))/,E=[[/\.ya?ml$/,U],[/\.(?:xml|props|targets|[cf]sproj|vbproj|runsettings|ruleset)(?:\.dist)?$/,ee],[/\.(?:ini|cfg|properties)$|^\.?(?:flake8|pylintrc|coveragerc|editorconfig)$/,
z],[/\.(?:mk|sh|bash|ps1|bat|cmd)$|^(?:(?:gnu)?makefile|justfile)$/,J],[/^\.\w+ignore$/,Q("ignore")],[/^(?:\.rspec|mocha\.opts|maven\.config)$/,Q("addopts")],[/\.toml$|^(?:rakefile|\.simplecov|conftest\.py|noxfile\.py)$/,
G("#")],[/\.(?:json[c5]?|gradle|kts)$|^\.[\w.-]*rc(?:\.[cm]?js)?$|\.conf(?:ig)?(?:\.\w+)?\.[cm]?[jt]s$|^(?:gulp|grunt)file\./,G("//")]];function x(w){const d=C.
posix.basename(w).toLowerCase();return E.find(([b])=>b.test(d))?.[1]}function T(w){return x(w)!==void 0&&!(0,N.em)(w)&&!F.test(w)}function P(w,d){const b=[];return(/\.\w*(?<!coverage|pylint)rc$/.
test(w)&&/^[\w-]+:/m.test(d)?U:x(w))?.(d,($,A,O)=>{const L=d.slice(Math.max(0,O-j),O).split(`
`),[R=""]=d.slice(O,O+j).split(`
`,1);b.push({path:w,keys:$,value:A.trim(),quote:`${L.at(-1)??""}${R}`.trim()})}),b}function U(w,d){for(const b of(0,S.hR)(w,{uniqueKeys:!1,prettyErrors:!1}))(0,S.
YR)(b,{Scalar(v,{source:$="",range:A},O){if(v==="key")return;const L=O.flatMap(R=>(0,S.tO)(R)&&(0,S.jn)(R.key)?String(R.key.value):[]);d(L,$,A?.[0]??0)}})}function ee(w,d){
const b=[],v=/<!--[^]*?(?:-->|$)|<(\/?)([\w.:-]+)([^<>]*)>?([^<]*)/g;for(const{1:$,2:A,3:O="",4:L="",index:R}of w.matchAll(v)){if($&&b.pop(),$||!A)continue;const B=[
...b.slice(-I).flat(),A];for(const[,be="",,fe=""]of O.matchAll(/\s([\w:]+)=(["'])(.*?)\2/g))d([...B,be],fe,R);O.endsWith("/")||(L.trim()&&d(B,L,R),A==="artifact\
Id"&&b.at(-1)?.splice(1,1,L.trim()),b.push([A]))}}function Z(w){return Array.from(w.matchAll(/(?:\\\r?\n|.)+/g),({0:d,index:b})=>({line:d.replace(/\\\r?\n/g," ").
replace(/(?:^|\s)#.*|^\s*;.*/,""),offset:b})).filter(({line:d})=>d.trim())}function z(w,d){let[b,v]=["",""];for(const{line:$,offset:A}of Z(w)){const O=/^\[(.*)\]/.
exec($)?.[1],[L="",R]=/^([\w.-]+)\s*[=:]/.exec($)??[];b=O??b,v=R??v;const B=$.slice(L.length);O===void 0&&B.trim()&&d([b,v],B,A)}}function J(w,d){let b="";for(const{
line:v,offset:$}of Z(w)){const[A,O,L=""]=/^([\w./%-]+) *:(?!=)(.*)/.exec(v)??[];b=O??b;const R=A?(L.match(/\S+/g)??[]).map(B=>`make ${B}`):[v];if(!(b===".PHONY"&&
A))for(const B of R)d(["script",b],B,$)}}function Q(w){return(d,b)=>{for(const{line:v,offset:$}of Z(d))b([w],v,$)}}function G(w){const d=w==="#"?/#.*/:/\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))/,
b=/^\[\[?([\w."' -]+)\]\]?(?=[ \t]*(?:#|$))/,v=new RegExp(`${d.source}|${b.source}|(${g.source})|([\\w$@.-]+)|([[\\]{}()\\n])`,"gm");return($,A)=>{const O=[];let L=[],
R=[],B=!1;for(const be of $.matchAll(v)){const{0:fe,1:ue,2:ke,3:Ee,4:ae,index:we}=be,$e=$.slice(we+fe.length,we+fe.length+40),pe=Ee??ke?.replace(/^(["'`])(?:\1\1)?|(["'`])(?:\2\2)?$/g,
"");if(ue&&(L=ue.split(".")),pe!==void 0){const de=M.test($e),xe=Ee?.split(".")??[pe];if(de)R=B?[...R.slice(-I),...xe]:xe;else{const ve=[...L,...O.slice(-I).flat(),
...R];A(ve.filter(Ne=>!/^(?:set|add|addAll|listOf|setOf)$/.test(Ne)),pe.replace(/\\(["\\])/g,"$1"),we)}B=de}else if(ae&&!(ae===`
`&&B)){"[{(".includes(ae)&&O.push(R);const de="]})".includes(ae)?O.pop():void 0;R=ae===")"&&/^ *\{/.test($e)?de??[]:[],B=!1}}}}}),62492:((ie,V,h)=>{h.d(V,{Vb:()=>E,
_s:()=>M,pj:()=>x,ui:()=>j});var C=h(76760),K=h.n(C);const S=String.raw`jest|vitest|mocha|ava|tap|borp|karma|jasmine|playwright|cypress|py\.?test|unittest|nosetests|tox|nox|nextest|gotestsum|ginkgo|rspec|phpunit|ctest|bats`,
N=String.raw`[a-z]{0,12}lint|golangci-lint|biome|xo|standard(?:rb)?|prettier|tsc|tsd|ruff|flake8|mypy|pyright|black|bandit|clippy|vet|staticcheck|gosec|rubocop|checkstyle|spotbugs|pmd|detekt|shellcheck|codespell|cspell`,
I=String.raw`npm|pnpm|yarn|bun|deno|node|run-[sp]|npm-run-all|turbo|nx|g?make|\$\(MAKE\)|just|rake|go|cargo|dotnet|mvnw?|gradlew?|\$[({]\w+[)}]`,j=[{kind:"test",
programs:S,tasks:"tests?|spec|unit|e2e|verify|check"},{kind:"lint",programs:N,tasks:"lint|type-?check|types|fmt"}].map(({kind:T,programs:P,tasks:U})=>({kind:T,program:new RegExp(
String.raw`(?<=^|[\s/@-])(?:${P})(?=\s|$)`),task:new RegExp(String.raw`(?<=(?:^|[\s/@-])(?:${I}) (?:.{0,200}[ :])?(?:--)?)(?:${U})(?:[:_-][\w:-]+)?(?=\s|$)`)})),
F=new RegExp(String.raw`test|lint|cov(?:er|$|\W)|surefire|failsafe|jacoco|kover|[jt]sconfig|golangci|\.?nycrc|mocharc|(?<![a-z])(?:nyc|c8|matrix|${S}|${N})(?![a-z])`,
"i"),g=/dependenc|resources|packag(?:es|ing)|^paths/i;function M({path:T,keys:P}){return!P.some(U=>g.test(U))&&[C.posix.basename(T),...P].some(U=>F.test(U))}function E({
keys:T}){return x(T.at(-1)??"")}function x(T){return T.toLowerCase().replace(/[_-]/g,"")}}),5720:((ie,V,h)=>{h.d(V,{MH:()=>E,eX:()=>M,hl:()=>x,xO:()=>j});const C=/$^/,
K={testFiles:/[._-](?:test|spec|cy|e2e)(?:-d)?\.\w+$|(?:^|\/)(?:(?:__tests__|tests?|specs?|e2e)\/|test[.-])/,testCall:/^(?:\w+\.)?[xf]?(?:test|it|specify|describe|context|suite)(?:\.(?!before|after|step|use|extend|configure)\w+)*$/,
assertion:/^(?:\w+\.)?(?:expect|assert)\w*\b|\.(?:should|expect)\b|^t\w?\.(?:\w*(?:[eE]quals?|[sS]ame|[tT]hrows?\w*|[mM]atch\w*)|ok|notOk|is|not|true|false|truthy|falsy|error|ifError|rejects|resolves|type|has\w*|like|regex|snapshot)$/,
failure:/^(?:\w+\.)*fail$/,skipCall:/^(?:(?:this|t|ctx|context|test|testInfo)\.(?:skip|todo|fixme)|test\.fail|pending|skip)$/},S={testFiles:/(?:^|\/)(?:\w*[tT]est(?:s|ing)?\/|Test[^/]*$)|(?:Tests?|IT|Spec)\.\w+$/,
testName:/^test/,testMark:/^(?:[\w.]+\.)?(?:\w*Test|TestFactory|TestTemplate|Theory|Property)\b/,testCall:/^(?:x?(?:test|it|should|describe|context|given|then))?(?:\.config)?$/,
assertion:/(?:^|\.)(?:assert\w*|verify\w*|should\w*|expectThat|expectThrows|andExpect)\b/,failure:/^(?:\w+\.)?fail$/,skipCall:/(?:^|\.)(?:assum(?:e|ing)[A-Z]\w*|abort|expectFailure\w*)\b/,
skipMark:/^(?:[\w.]+\.)?(?:Disabled\w*|Enabled\w*|Ignore\w*|SdkSuppress|Tag|Category)\b|\benabled\s*=\s*false|^Test\b.*\bexpected\w*\s*=/s,caseMark:/^(?:Value|Csv|Enum)Source\b/},
N=[{...K,grammar:"typescript",files:/\.[cm]?ts$/},{...K,grammar:"tsx",files:/\.(?:[cm]?jsx?|tsx)$/},{...S,grammar:"java",files:/\.java$/},{...S,grammar:"kotlin",
files:/\.kt$/},{grammar:"python",files:/\.py$/,testFiles:/(?:^|\/)(?:test[^/]*|conftest)\.py$|_tests?\.py$/,testName:/^test/,assertion:/(?:^|\.)(?:assert\w*|expect|fnmatch_lines\w*|re_match_lines\w*)\b|^(?:pytest\.)?(?:raises|warns|deprecated_call)$/,
failure:/^(?:pytest|self)\.fail$/,skipCall:/^(?:(?:pytest\.)?(?:skip|xfail|importorskip)|self\.skipTest|(?:\w+\.)?SkipTest|(?:hypothesis\.)?assume|.*\bmark\.(?:skip\w*|xfail))$/,
skipMark:/^[\w.]*(?:skip|xfail|expectedFailure|requires?_|needs_|only|slow)/i,caseMark:/^[\w.]*(?:parametrize|parameterized\.expand)\b/},{grammar:"go",files:/\.go$/,
testFiles:/_test\.go$/,testName:/^(?:Test|Fuzz|Example)/,testCall:/^(?:\w+\.Run|[XPF]?(?:It|Describe|Context|When|Specify))$/,assertion:/^(?:\w+\.)?(?:assert|require|Assert|Require|Expect|Eventually|Consistently|expect[A-Z]|check[A-Z_]|verify[A-Z])\w*|^(?:s|suite)\.(?:Equal|NoError|Error|True|False|Nil|NotNil|Len|Contains)/,
failure:/^(?!fmt|errors?\b|log)\w+\.(?:Fatalf?|Errorf|Fail|FailNow)$|^t[bt]?\.Error$|^Fail$/,skipCall:/^(?:\w+\.)*(?:Skip(?:f|Now)?|[sS]kip(?:If|On|Unless|Without)\w*)$/,
skipMark:/^(?:go:build|\+build) /},{grammar:"rust",files:/\.rs$/,testFiles:/(?:^|\/)tests?(?:\/|\.rs$)|_tests?\.rs$/,testMark:/^(?:\w+::)*(?:\w*test|test_case)\b/,
assertion:/(?:^|\.)(?:\w*assert\w*|succe(?:ss|eds)|fail(?:s\w*|ure)|(?:no_)?std(?:out|err)(?:_(?!str|move)\w+)|code_is|unwrap_err|expect_err)\b/,failure:/^(?:panic|unreachable)$/,
skipCall:C,skipMark:/^(?:ignore|should_panic|cfg_attr\b.*\b(?:ignore|should_panic)|cfg\s*\((?!test\)))/s,caseMark:/^(?:test_)?case\b/},{grammar:"c-sharp",files:/\.cs$/,
testFiles:/Tests?(?:\/|\.cs$)|Specs?\.cs$/,testMark:/^(?:\w*(?:Fact|Theory)|Test|TestCase\w*|\w*TestMethod)\b/,assertion:/(?:^|\.)(?:\w*Assert\w*|Should\w*|Verify\w*|Received)\b/,
failure:/^Assert\.Fail$/,skipCall:/^(?:Skip\.\w+|Assume\.\w+|Assert\.(?:Skip\w*|Ignore|Inconclusive|Pass)|Inconclusive\w*)$/,skipMark:/^(?:Ignore|Explicit|Platform\w*|Skip(?!pable)\w*|ActiveIssue|Conditional\w+|(?:Windows|Linux|Unix|Mac\w*)\w*(?:Fact|Theory)|Trait|(?:Test)?Category)\b|\b(?:Skip\w*|Ignore)\s*=/,
caseMark:/^(?:InlineData|TestCase|DataRow)\b/},{grammar:"ruby",files:/\.rb$/,testFiles:/_(?:spec|test)\.rb$|(?:^|\/)test_[^/]*$/,testName:/^test_/,testCall:/^(?:RSpec\.)?[xf]?(?:it|specify|example|scenario|test|should|describe|context|skip|pending)$/,
assertion:/(?:^|\.)(?:assert\w*|refute\w*|expect|is_expected|must_\w+|wont_\w+|should\w*)\b/,failure:/^(?:flunk|fail)$/,skipCall:/^(?:skip|pending|pend|omit)(?:_\w+)?$/}],
I=/(?:^|\/)test_[^/]+$|(?:Tests?|Spec|[._-](?:tests?|spec|cy|e2e))\.\w+$|\.(?:bats|phpt|t|feature)$/,j=/\.(?:snap|golden|ambr)$|\.(?:approved|verified)\.\w+$/,F=/(?:^|\/)(?:__tests__|tests?|specs?|testing|testutils?)\//,
g=/(?:^|\/)(?:fixtures?|__fixtures__|testdata|resources)\//i;function M(T){return N.find(({files:P})=>P.test(T))}function E(T){return(M(T)?.testFiles.test(T)===
!0||F.test(T))&&!g.test(T)}function x(T){return I.test(T)}}),90399:((ie,V,h)=>{h.d(V,{i:()=>N});var C=h(81976),K=h(82250);const S=/^(?:\/[/*]|[#*])/;function N(I,j,{
inPart:F=!1}={}){return I.flatMap(({path:g,added:M,removed:E})=>{const x=j.find(z=>z.path===g)?.patch;if(!x||(0,C.em)(g))return[];const T=z=>z.map(({text:J})=>J.
replace(/\s+/g,"")).filter(Boolean),[P,U]=[T(M),T(E)],ee=z=>{const J=(0,K.FS)(z),[Q,G]=[T(J.added),T(J.removed)],w=Q.filter($=>!G.includes($)),d=G.filter($=>!Q.
includes($)),b=w.every($=>U.includes($)&&!P.includes($)),v=d.length>0?d.every($=>P.includes($)):(F||z===x)&&P.every($=>F&&S.test($));return w.length+d.length>0&&
b&&v};if(![x,...x.split(/^(?=@@ )/m)].some(ee))return[];const Z=(E[0]??M[0])?.text.trim();return{path:g,reason:"undoes the PR's own change",quote:Z,removes:!0}})}})};
