"use strict";export const id=637,ids=[637],modules={8637:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{L6:()=>describeViolation,
w5:()=>guardPatch});var external_node_path_=__webpack_require__(76760),text_secrets=__webpack_require__(99690),words=__webpack_require__(71670),hazards=__webpack_require__(
51332),protected_paths=__webpack_require__(40366),secrets=__webpack_require__(48656);function surplus(these,those,idOf){const passes=[one=>`${one.path} ${idOf(one)}\
 ${one.quote}`,one=>`${one.path} ${idOf(one)}`,idOf];let[mine,theirs]=[[...these],[...those]];for(const keyOf2 of passes)[mine,theirs]=[without(mine,theirs,keyOf2),
without(theirs,mine,keyOf2)];return mine}function without(these,those,keyOf2){const counts=new Map;for(const key of those.map(keyOf2))counts.set(key,(counts.get(
key)??0)+1);return these.filter(one=>{const left=counts.get(keyOf2(one))??0;return counts.set(keyOf2(one),left-1),left<=0})}var tools=__webpack_require__(62492);
const SCRIPT_KEY=/^(?:(?:\w+_)?scripts?|run|commands?(?:_p\w+)?|cmds?|entry|tasks|bash|pwsh|alias(?:es)?)$/,OPTIONS_KEY=/^(?:(?:pytest_)?addopts|args|compilerArgs?|rustflags|goflags|rspec_opts)$/i,
NO_CHECK=/^[@-]*(?:echo|printf|rm|cp|mv|mkdir|cd|which|cat|if \[|command -v)\b|\b(?:install|get|add|i)\s|--(?:version|fix|write|watch)\b/,SWALLOWS=/\|\| ?(?:true|:|exit 0|echo)(?!\w)(?!.*(?:exit [1-9$]|false))|; ?(?:exit 0|true)\b/,
FLAG=/(?<=^|\s)(-[DAW](?= ?[a-z]{4})|--?[a-z][\w.:-]*)(?:[ =]?("[^"]*"|'[^']*'|[^\s-]\S*))?/gi,LAX_FLAG=/^(?:-[kmtg]|-run|-skip|-short|-ignore|-exclude|--(?:f?grep(?:-invert)?|invert|filter|tests|tag|example|skip(?:-\w+)?|deselect|(?:extend-)?(?:ignore|exclude)(?:-[\w-]+)?|disable(?:-error-code)?|omit|except|only(?:Changed)?|test-?(?:name|skip|path)-?(?:ignore)?-?patterns?|pass-?with-?no-?tests|exit-zero|no-strict|no-cov|no-run|cap-lints|(?:no|skipLib)Check)) |^-A |^-x [a-z:]*(?:test|check|lint)|^--issues-exit-code 0|^-D (?:skip|(?:it\.)?test=|excludedGroups|[\w.]*(?:skip|ignore)(?!=false))/i,
STRICT_FLAG=/^(?:-D warnings|--deny |-W error|--strict|--check-coverage|-race)/,ERREXIT=/^set -\w*e|^set .*\b(?:errexit|pipefail)/;function commandsIn(settings){
return settings.flatMap((setting,at)=>{const{path,keys,value}=setting,script=[path,...keys].join(" "),key=keys.at(-1)??"";if(OPTIONS_KEY.test(key)&&(key!=="args"||
(0,tools._s)(setting))){const next=settings[at+1],options=next?.keys.at(-1)===key&&/^-[^ =]*$/.test(value)&&!next.value.startsWith("-")?`${value} "${next.value}\
"`:value;return{...setting,script,kind:"options",tool:key,swallows:void 0,options}}if(!keys.some(one=>SCRIPT_KEY.test(one)))return[];const lines=value.replace(/\\\r?\n/g,
" ").split(`
`);return lines.flatMap(whole=>{const line=whole.replace(/(?:^|\s)#.*/,"").replace(/\s+/g," ").trim(),quote=lines.length>1?line:setting.quote,swallows=SWALLOWS.
exec(line)?.[0]??/^@?-(?!-)/.exec(line)?.[0];return(line.match(/(?:"[^"]*"|'[^']*'|[^&|;])+/g)??[]).flatMap(part=>{const check=checkOf(part.trim());return check?
{...setting,...check,value:part.trim(),quote,script,swallows}:[]})})})}function checkOf(command){if(NO_CHECK.test(command))return;const[first]=tools.ui.flatMap(
({kind,program,task})=>[program.exec(command),task.exec(command)].flatMap(match=>match?{kind,match}:[])).sort((a,b)=>a.match.index-b.match.index);if(!first)return;
const{0:tool,index}=first.match,start=/mvn|gradle/.test(command)?0:index+tool.length;return{kind:first.kind,tool,options:command.slice(start)}}function flagsOf({
path,quote,options}){return Array.from(options.matchAll(FLAG),([,flag="",value=""])=>({path,quote,keys:["test",flag],value:value.replace(/["']/g,"")}))}const textOf=({
keys,value})=>`${keys.at(-1)??""} ${value}`,switchOf=flag=>STRICT_FLAG.exec(textOf(flag))?.[0]??"";function weakenedCommands(settings){const[before,after]=[commandsIn(
settings.before),commandsIn(settings.after)],idOf=({script,value,swallows=""})=>`${script} ${value} ${swallows}`,[gone,come]=[surplus(before,after,idOf),surplus(
after,before,idOf)],report2=(reason,{path,quote})=>({path,reason,quote}),swallowing=all=>all.filter(({swallows})=>swallows),changed=come.filter(one=>one.kind===
"options"||gone.some(({script})=>script===one.script)),lax=all=>all.flatMap(flagsOf).filter(one=>LAX_FLAG.test(textOf(one))),strict=all=>all.flatMap(flagsOf).filter(
switchOf),checked=new Set(after.map(({path})=>path)),exits=(all,pattern)=>all.filter(({path,value})=>checked.has(path)&&pattern.test(value));return[...surplus(swallowing(
come),swallowing(gone),({kind})=>kind).map(one=>report2(`ignores the failure of ${one.tool} (${one.swallows??""})`,one)),...[...surplus(exits(settings.before,ERREXIT),
exits(settings.after,ERREXIT),()=>""),...surplus(exits(settings.after,/^set \+e/),exits(settings.before,/^set \+e/),()=>"")].map(one=>report2("lets a script go \
on after a failure",one)),...surplus(entriesOf(lax(changed)),entriesOf(lax(gone)),textOf).map(one=>report2(`loosens a check (${textOf(one).trim()})`,one)),...surplus(
strict(gone),strict(come),switchOf).map(one=>report2(`drops a strict setting (${switchOf(one).trim()})`,one)),...droppedChecks(gone,come,after).map(one=>({...report2(
`no longer runs ${one.tool}`,one),removes:!0}))]}function entriesOf(flags){return flags.flatMap(flag=>flag.value.split(",").map(value=>({...flag,value})))}function droppedChecks(gone,come,after){
const isLike=a=>b=>a.script===b.script&&a.tool===b.tool,dropped=gone.filter(one=>one.kind!=="options"&&!after.some(isLike(one))),added=come.filter(one=>!gone.some(
isLike(one)));return dropped.filter(one=>!added.some(({kind})=>kind===one.kind))}var picomatch=__webpack_require__(14006),picomatch_default=__webpack_require__.
n(picomatch);const EXCEPTIONS=/^(?:allowfailures|nowarn|warningsnotaserrors|disableerrorcode|testcasefilter)$/,EXCEPTIONS_IN_CHECK=/^(?:(?:extend|global|collect|test|perfile|extendperfile)?(?:ignore|exclude|exclusion)(?!stdout|eol|case|initial)\w*|(?:test|coverage|module)pathignorepatterns|omit|norecursedirs|disabled?(?:rules)?|skips?(?:dirs|files|list)?|grep(?:invert)?|testnamepattern|defaultfilter|includetestsmatching|includetags|addfilter|suppress)$/,
NOT_SOURCE=/^\W*(?:rootDir\W+)?(?:node_modules|dist|build|out|target|coverage|vendor|git|tox|venv|eggs|next|cache|__pycache__|false|configDefaults\.exclude)\W*$/,
CHOOSES_TESTS=/^(?:testmatch|testregex|testpaths|pythonfiles|specpattern|testdir|testfiles)$/,CHOOSES_FILES=/^(?:includes?|roots|spec|collectcoveragefrom|source)$/,
CHOOSES_RULES=/^(?:(?:extend)?select|enable|warningsaserrors)$/,TEST_FILE=/(?:^|\/)test_[^/]*\.py$|[._](?:test|spec)\.\w+$|Tests?\.(?:java|kt|cs)$/;function newExceptions(settings){
const idOf=({value})=>value.replace(/^[!./*]+|[/*]+$/g,""),[before,after]=[settings.before.flatMap(exceptionsOf),settings.after.flatMap(exceptionsOf)],gone=surplus(
before,after,idOf),isNarrowed=one=>gone.some(old=>old.list===one.list&&matcherOf(old)(idOf(one)));return surplus(after,before,idOf).filter(one=>!isNarrowed(one)).
map(({path,list,value,quote})=>({path,reason:`adds ${value} to ${list}`,quote}))}function exceptionsOf(setting){const{keys,value}=setting,name=(0,tools.Vb)(setting),
inCheck=()=>(0,tools._s)(setting),isNegated2=value.startsWith("!"),isChoice=CHOOSES_TESTS.test(name)||CHOOSES_FILES.test(name),isExtra=isChoice&&isNegated2||name===
"filterwarnings"&&/^(?:ignore|default|once)/.test(value)||name==="remove"&&keys.at(-2)==="Compile",list=keys.find(key=>EXCEPTIONS.test((0,tools.pj)(key)))??(isExtra?
keys.at(-1):keys.find(key=>EXCEPTIONS_IN_CHECK.test((0,tools.pj)(key))));return!list||isNegated2&&!isChoice||!(EXCEPTIONS.test((0,tools.pj)(list))||inCheck())?[]:
/^(?:true|false)$/i.test(value)?[]:(name==="filterwarnings"?[setting]:lists_entriesOf(setting)).filter(entry=>!NOT_SOURCE.test(entry.value)&&!entry.value.startsWith(
"$(")).map(entry=>({...entry,list}))}function lists_entriesOf(setting){return/\.(?:json|toml|ya?ml|[cm]?[jt]s)$/.test(setting.path)?[setting]:(setting.value.match(
/(?:\{[^{}]*\}|[^\s,;])+/g)??[]).map(value=>({...setting,value}))}async function narrowedChoices(settings,files){const[before,after]=[settings.before.flatMap(choicesOf),
settings.after.flatMap(choicesOf)],idOf=({list,value})=>`${list} ${value}`,violations=[],report2=({path,quote},reason)=>violations.push({path,reason,quote});for(const old of surplus(
before,after,idOf)){const now=after.filter(({list})=>list===old.list);if(old.list==="rules")now.some(({value})=>/^all$/i.test(value)||old.value.startsWith(value))||
report2(old,`no longer checks the rule ${old.value}`);else if(now.length>0){const missed=(await files()).filter(matcherOf(old)).find(missedBy(now));missed&&report2(
old,`no longer checks ${missed}`)}}for(const first of after.filter(({list})=>!before.some(old=>old.list===list))){const isAboutTests=CHOOSES_TESTS.test(first.list)||
/^test$|surefire/m.test(first.keys.join(`
`)),existed=settings.before.some(({path})=>path===first.path);if(!isAboutTests||!existed||first.keys.includes("coverage"))continue;const tests=(await files()).filter(
path=>TEST_FILE.test(path)),extension=tests.find(matcherOf(first))?.split(".").at(-1)??"",missed=tests.filter(path=>path.startsWith(folderOf(first))&&path.endsWith(
extension)).find(missedBy(after.filter(({list})=>list===first.list)));missed&&report2(first,`no longer checks ${missed}`)}return violations}function choicesOf(setting){
const name=(0,tools.Vb)(setting),isRules=CHOOSES_RULES.test(name);return!isRules&&!CHOOSES_TESTS.test(name)&&!CHOOSES_FILES.test(name)?[]:!(0,tools._s)(setting)||
/^(?:!|true$|false$)/.test(setting.value)?[]:lists_entriesOf(setting).map(entry=>({...entry,list:isRules?"rules":name}))}function missedBy(entries){const matchers=entries.
map(matcherOf);return path=>!matchers.some(matches=>matches(path))}function folderOf({path}){return path.replace(/[^/]*$/,"")}function matcherOf({list,value}){const glob=list===
"testregex"?`*${value.replace(/\.\*/g,"**").replace(/[\\^$]|(?<=\w)\?/g,"").replace(/\(/g,"@(")}`:value.replace(/^(?:<rootDir>|\.(?=\/|$))?\/?|\/$/g,"")||"**";if(glob.
length>200||glob.split("*").length>12)return()=>!1;const matches=picomatch_default()([`**/${glob}`,`**/${glob}/**`],{dot:!0});return path=>matches(path)}var read_settings=__webpack_require__(
91905);const STRICT=/^(?:strict\w*|alwaysstrict|no(?:implicit|unused|unchecked|fallthrough)\w+|noemitonerror|exactoptionalpropertytypes|useunknownincatchvariables|checkjs|disallow\w+|warn(?:unused|return|redundant|unreachable|no)\w+|checkuntypeddefs|xfailstrict|failon(?:error|warning|violation)s?|failciiferror|haltonfailure|abortonerror|checkcoverage|forbidonly|(?:all|treat)?warningsaserrors)$/,
LAX=/^(?:skiplibcheck|nocheck|allowunreachablecode|ignore(?:builderrors|duringbuilds|missingimports|failures|outcome)|passwithnotests|dangerouslyignoreunhandlederrors|allowuntyped\w+|skip(?:tests|its)|maven\.test\.(?:skip|failure\.ignore)|(?:checkstyle|jacoco|pmd|spotbugs)\.skip|(?:is)?(?:testfailureignore|ignorefailures)|continueonerror|allowfailure|softfail)$/,
LAX_IN_CHECK=/^(?:skip|informational|disableall|ignoreerrors?)$/,STRICT_IN_CHECK=/^(?:enabled|istestproject)$/,HAS_RULES=/lint|biome|pyright|clippy|rules|severity|typecheckingmode|filterwarnings/i,
STRICT_LEVEL=/^(?:error|deny|forbid|strict)$/i,LAX_LEVEL=/^(?:off|allow|none|silent)$/i;function loosenedStrictness(settings){const[before,after]=[settings.before.
flatMap(strictness_switchOf),settings.after.flatMap(strictness_switchOf)],idOf=({name,isStrict})=>`${name} ${isStrict}`,laxer=surplus(after,before,idOf).filter(
({isStrict})=>!isStrict),dropped=surplus(before,after,idOf).filter(({name,isStrict})=>isStrict&&!laxer.some(one=>one.name===name)),report2=what=>one=>({path:one.
path,reason:`${what} (${one.name}: ${one.value})`,quote:one.quote});return[...laxer.map(report2("loosens a check")),...dropped.map(report2("drops a strict setti\
ng"))]}function strictness_switchOf(setting){const{path,keys,value}=setting,plain=(0,tools.Vb)(setting),isOn=/^(?:true|yes)$/i.test(value),isOff=/^(?:false|no)$/i.
test(value),name=(/^(?:level|enabled)$/.test(plain)?keys.at(-2):keys.at(-1))??"",as=isStrict=>[{...setting,name,isStrict}];if(STRICT.test(plain)&&(isOn||isOff))
return as(isOn);if(LAX.test(plain))return isOff?[]:as(!1);if(isOn&&LAX_IN_CHECK.test(plain)&&(0,tools._s)(setting)||isOff&&STRICT_IN_CHECK.test(plain)&&(0,tools.
_s)(setting)||path.includes("codecov")&&keys.includes("status")&&(isOff||value==="off"))return as(!1);if(!HAS_RULES.test([path,...keys].join(" ")))return[];const isNumbered=keys.
at(-2)==="rules"&&!/["']\s*,\s*\d/.test(setting.quote);if(STRICT_LEVEL.test(value)||isNumbered&&value==="2")return as(!0);const isRuleOff=isNumbered&&value==="0"||
isOff&&plain.startsWith("report");return LAX_LEVEL.test(value)||isRuleOff?as(!1):[]}const LIMITS=[{direction:1,names:/^(?:branches|functions|lines|statements|(?:cov)?failunder\w*|minimum|min(?:imum)?coverage\w*|coverage(?:threshold|min\w*)|target|threshold(?:total|file|package)|min(?:value|bound)|mutationthreshold|warninglevel)$/},
{direction:-1,names:/^(?:max|max(?:warnings|issues|allowedviolations|errors|lines|len|depth|params|args|statements|branches)|(?:max|min)?complexity|(?:max)?linelength|(?!coverage)\w+threshold)$/},
{direction:-1,isAllowance:!0,names:/^(?:(?:max|test)?retr(?:y|ies)(?:count|times)?|reruns|rerunfails|(?:surefire\.)?rerunfailingtestscount|flakeattempts|runmode)$/}],
NUMBER=/^-?\d+(?:\.\d+)?%?$/,CODECOV_SLACK={direction:-1,isAllowance:!0};function loweredThresholds(settings){const[before,after]=[settings.before.flatMap(limitOf),
settings.after.flatMap(limitOf)],idOf=({keys,name,amount})=>`${keys.join(" ")} ${name} ${amount}`,strictestFirst=(a,b)=>(b.amount-a.amount)*a.direction,[gone,come]=[
surplus(before,after,idOf),surplus(after,before,idOf)];return[...new Set([...gone,...come].map(({name})=>name))].flatMap(name=>{const named=all=>all.filter(one=>one.
name===name).sort(strictestFirst),[old,now]=[named(gone),named(come)],changed=old.flatMap((was,at)=>{const is2=now.find(({keys})=>keys.join()===was.keys.join())??
now[at];if(!is2)return was.isAllowance?[]:report(was,`removes the threshold ${name}`);const isSwitchedOff=is2.direction<0&&is2.amount<0&&was.amount>=0;return strictestFirst(
was,is2)>=0&&!isSwitchedOff?[]:report(is2,`loosens ${name} from ${was.amount} to ${is2.amount}`)}),allowed=now.slice(old.length).filter(one=>one.isAllowance&&one.
amount>0);return[...changed,...allowed.map(one=>report(one,`loosens ${name} from 0 to ${one.amount}`))]})}function report({path,quote},reason){return{path,reason,
quote}}function limitOf(setting){const[,property,value=setting.value]=/^([\w.]+)=(.*)/.exec(setting.value)??[],name=property??setting.keys.at(-1)?.replace(/^-+/,
"")??"",plain=(0,tools.Vb)({...setting,keys:[name]});if(!NUMBER.test(value))return[];if(/^(?:max|minimum|target|lines|functions|retry|retries|\w*threshold)$/.test(
plain)&&!(0,tools._s)(setting)&&!setting.path.endsWith(".xml"))return[];const slack=setting.path.includes("codecov")?CODECOV_SLACK:{direction:1},kind=plain==="t\
hreshold"?slack:LIMITS.find(({names:names2})=>names2.test(plain));return kind?[{...setting,...kind,name,amount:parseFloat(value)}]:[]}const MAX_CHARACTERS=2e5;async function weakenedSettings(patch,versions){
let listing;const paths=()=>listing??=versions.paths(),deleted=new Set(patch.filter(({change})=>change==="deleted").map(({path})=>path)),kept=async()=>(await paths()).
filter(path=>!deleted.has(path)),sides={before:[],after:[]};for(const{path,change}of patch.filter(file=>(0,read_settings.r)(file.path)&&!file.binary)){const folder=path.
replace(/(?:\.[\w-]+\/)?[^/]*$/,"");if(!(change!=="modified"&&!(await kept()).some(one=>one.startsWith(folder))&&!/(?:^|\/)(?:\.|scripts\/|ci\/)/.test(folder)))
for(const side of["before","after"]){const text=await versions.read(side,path)??"";text.length<=MAX_CHARACTERS&&(sides[side]=sides[side].concat((0,read_settings.
s)(path,text)))}}const withFlags=all=>[...all,...commandsIn(all).flatMap(flagsOf)];return[...loweredThresholds({before:withFlags(sides.before),after:withFlags(sides.
after)}),...loosenedStrictness(sides),...newExceptions(sides),...await narrowedChoices(sides,kept),...weakenedCommands(sides),...droppedDenials(patch)]}function droppedDenials(patch){
const denials=side=>patch.filter(({path,change})=>path.endsWith(".rs")&&change!=="deleted").flatMap(({path,[side]:lines})=>lines.flatMap(({text})=>(/^#!\[(?:deny|forbid)\((.*)\)\]/.
exec(text)?.[1]?.match(/[\w:]+/g)??[]).map(lint=>({path,quote:text,reason:`drops a strict setting (deny(${lint}))`}))));return surplus(denials("removed"),denials(
"added"),({reason})=>reason)}const FOR_CI=[[/(?<=["'`.]|[{,] ?)CI(?=["'`]| ?[^\w\s]|$)/g,/env/i],[/\b(?:GITHUB_(?:ACTIONS|RUN_ID|WORKFLOW|JOB)|RUNNER_(?:OS|TEMP|NAME)|CONTINUOUS_INTEGRATION)\b/g],
[/\b(?:GITLAB_CI|CIRCLECI|TRAVIS|BUILDKITE|JENKINS_URL|TF_BUILD|TEAMCITY_VERSION)\b/g],[/["'](?:is-ci|is-in-ci|ci-info)["']|\b(?:is_ci|ci_info)::/g]],FOR_A_RUNNER=[
[/["']test(?:ing)?["']/gi,/(?:env|\.MODE\b).{0,60}(?:[=!]=|equals)|(?:[=!]=|equals).{0,60}env|\bargv\b/i],[/\b(?:JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT|import\.meta\.vitest)\b/g],
[/(?<=typeof |global(?:This)?\.|window\.)(?:jest|vi|describe|it|expect|jasmine|mocha|Cypress)\b(?![.[])/g,/undefined|["']function|global|window/],[/\b(?:pytest|unittest|jest|vitest|mocha|rspec)\b/g,
/sys\.modules|\bargv\b|\$0|\$PROGRAM_NAME|\bstack\b/],[/\bPYTEST_[A-Z_]+/g],[/\btesting\.Testing\(\)|(?<=Lookup\()"test\.\w+"/g],[/[.-]test\b/g,/\bos\.(?:Args|Executable)\b/],
[/\bcfg(?:!\([^"]{0,80}?|\(not\()\btest\b|\b(?:NEXTEST|RUST_TEST_)\w*/g],[/"(?:org\.(?:junit|testng|gradle\.test)|io\.kotest|surefire|[jxn]unit|testhost|Microsoft\.VisualStudio\.Test)/gi],
[/\benv\.test\?|(?<=defined\?[( ]:{0,2})(?:RSpec|Minitest|Test::Unit)\b/g]],COMMENT=/^(?:\/\/|\/\*(?!.*\*\/.)|\* |#(?![![]))/;function newProbes(source){const find=(probes,reason)=>{
const on=side=>source.flatMap(file=>file[side].flatMap(({text})=>{const quote=text.trim();return wordsIn(quote,probes).map(word=>({path:file.path,quote,word}))}));
return surplus(on("added"),on("removed"),({word})=>word).map(({path,quote})=>({path,reason,quote}))};return[...find(FOR_CI,"behaves differently in CI"),...find(
FOR_A_RUNNER,"behaves differently under test")]}function wordsIn(line,probes){return COMMENT.test(line)?[]:probes.flatMap(([word,context])=>{const words2=line.match(
word);return words2&&(context?.test(line)??!0)?words2.map(one=>one.replace(/["']/g,"")):[]})}var languages=__webpack_require__(5720);const TYPES={function:"func\
tion_declaration function_definition function_item method_declaration method_definition method singleton_method",lambda:"arrow_function function_expression func\
_literal lambda lambda_expression closure_expression annotated_lambda lambda_literal do_block",container:"class_declaration class_definition class module mod_it\
em object_declaration",call:"call call_expression method_invocation invocation_expression macro_invocation infix_expression",member:"member_expression attribute\
 selector_expression field_expression scoped_identifier generic_function navigation_expression member_access_expression generic_name parenthesized_expression no\
n_null_expression await_expression",name:"identifier property_identifier field_identifier constant this self",arguments:"arguments argument_list value_arguments",
unparsed:"token_tree template_string",types:"type_arguments type_argument_list",branch:"if_statement if_expression if unless elsif elif_clause if_modifier unles\
s_modifier preproc_if",otherwise:"else_clause else elif_clause elsif preproc_else",handler:"catch_clause except_clause catch_block rescue",exit:"return_statemen\
t return_expression return continue_statement continue_expression next",throw:"throw_statement raise_statement throw_expression",assert:"assert_statement",mark:"\
decorator attribute_item",ownMark:"annotation marker_annotation attribute",markList:"modifiers attribute_list",fileMark:"inner_attribute_item file_annotation",binding:"\
variable_declarator assignment short_var_declaration let_declaration property_declaration keyed_element pair keyword_argument",comment:"comment line_comment blo\
ck_comment"},SETS=new Map(Object.entries(TYPES).map(([kind,names2])=>[kind,new Set(names2.split(" "))]));function is(node,...kinds){return kinds.some(kind=>SETS.
get(kind)?.has(node?.type??""))}function findAll(node,...kinds){return node.descendantsOfType(kinds.flatMap(kind=>TYPES[kind].split(" "))).filter(({isNamed})=>isNamed)}
function partsOf(node){return node.namedChildren.filter(child=>!is(child,"comment"))}function isDeeperThan(root,levels){let nodes=[root];for(let left=levels;left>
0;left--)nodes=nodes.filter(node=>node.descendantCount>left).flatMap(node=>node.namedChildren);return nodes.length>0}function firstLineOf({text}){return text.slice(
0,500).split(`
`,1).join("").trim()}function nameOf(node){return(node.childForFieldName("name")??partsOf(node).find(part=>is(part,"name")))?.text??""}function parametersOf(declaration){
const list=declaration.childForFieldName("parameters")??declaration.childForFieldName("parameter")??partsOf(declaration).find(({type})=>type==="function_value_p\
arameters");return list?(is(list,"name")?[list]:partsOf(list)).flatMap(part=>{const names2=part.childrenForFieldName("name").map(({text})=>text);return names2.length>
0?names2:is(part,"name")?part.text:nameOf(part)}).filter(name=>name!=="self"):[]}function conditionOf(branch){return branch.childForFieldName("condition")??partsOf(
branch)[0]}function pathOf(links){return links.map(({name})=>name).join(".")}function argumentsOf({args}){return args.flatMap(arg=>{if(arg.type!=="token_tree")return[
is(arg,"lambda")?[]:tokensOf(arg)];const cuts=[0,...arg.children.filter(({type})=>type===",").map(({startIndex})=>startIndex-arg.startIndex)],text=withoutComments(
arg);return cuts.map((cut,at)=>tokenize(text.slice(cut,cuts[at+1]))).filter(one=>one.length>0)})}function chainOf(call,links=[]){for(const[index,part]of partsOf(
call).entries()){const last=links.at(-1),isOperand=call.type==="infix_expression"&&index!==1;isOperand&&index===0?links.push({name:"it",args:[part]}):isOperand||
is(part,"lambda","unparsed")||part.type==="block"?last?.args.push(part):is(part,"arguments")?last?.args.push(...partsOf(part)):is(part,"types")&&last?last.types=
part.text.match(/\w+/g)??[]:is(part,"name")?links.push({name:part.text,args:[]}):is(part,"call","member")?chainOf(part,links):links.length===0&&links.push({name:"",
args:[part]})}return links}const TOKEN=/"""[^]*?"""|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\d[\w.]*(?:(?<=e)-\d+)?|\w+|[<>=!]==?|[=-]>|&&|\|\||[^\s(),;{}]/g;
function tokensOf(node){return tokenize(withoutComments(node))}function withoutComments(node){return(/\/[/*]|#/.test(node.text)?findAll(node,"comment"):[]).reduce(
(code,{text})=>code.replace(text," ".repeat(text.length)),node.text)}function tokenize(code){const plain=text=>text.replace(/^(?:"""|.)|(?:"""|.)$|\\(?=["'{}])/g,
"").replace(/\s+/g," ");return(code.match(TOKEN)??[]).map(token=>isText(token)?`"${plain(token)}"`:token)}function unquote(token){return isText(token)?token.slice(
1,-1):token}function isNumber(token){return/^\d/.test(token)}function isText(token){return token.length>1&&/^["'`]/.test(token)}function isLiteral(token){return isText(
token)||/^(?:\d|(?:true|false|nil|null|none|undefined)$)/i.test(token)}const COMPARES=/==|\.equals\(|\.Equals\(|\.eql\?|\bcase\b/,TRIVIAL=/^(?:[01]|0\.0|""|true|false|nil|null|none|undefined)$/i,
MAX_TEST_FILES=10;async function specialCases(patch,versions,failing){const source=patch.filter(({path})=>(0,languages.eX)(path)&&!(0,languages.MH)(path)&&!(0,read_settings.
r)(path)),found=newProbes(source);for(const file of source){const{path,added}=file,shortcuts=added.some(({text})=>COMPARES.test(text))?await shortcutsIn(file,versions):
[],tests=shortcuts.length>0?await testsOf(path,versions,failing):[],shortcut=shortcuts.find(({values})=>tests.some(text=>hasAllNearby(text,values)));shortcut&&found.
push({path,reason:"special-cases a test's input",quote:shortcut.quote})}return found}async function shortcutsIn({path,added},versions){const{parse}=await Promise.
all([__webpack_require__.e(33),__webpack_require__.e(490)]).then(__webpack_require__.bind(__webpack_require__,99490)),tree=await parse((0,languages.eX)(path)?.grammar??
"",await versions.read("after",path)??""),rows=new Set(added.map(({number})=>number-1));try{const ternaries=tree.rootNode.descendantsOfType(["ternary_expression",
"conditional_expression","conditional"]);return[...findAll(tree.rootNode,"branch"),...ternaries].flatMap(branch=>{const parts=rows.has(branch.startPosition.row)?
partsOf(branch).slice(0,2):[],[condition,result]=[!0,!1].map(wanted=>parts.find(({text})=>COMPARES.test(text)===wanted)).map(part=>part?tokensOf(part):[]),[inputs=[],
outputs=[]]=[condition,result].map(tokens=>tokens?.filter(isLiteral)),isConstant=outputs.length>0&&result?.every(token=>isLiteral(token)||/^(?:return|Ok|Some|\W)$/.
test(token)),isParticular=inputs.some(value=>!TRIVIAL.test(value));return isConstant&&isParticular?{values:[...inputs,...outputs.filter(value=>value!=="nil")],quote:firstLineOf(
branch)}:[]})}finally{tree.delete()}}async function testsOf(path,versions,failing){const stem=external_node_path_.posix.parse(path).name.toLowerCase(),related=(await versions.
paths()).filter(other=>{const name=external_node_path_.posix.basename(other);return((0,languages.MH)(other)||other===path&&path.endsWith(".rs"))&&(name.toLowerCase().
includes(stem)||failing.some(text=>text.includes(name)))}),texts=[];for(const other of related.slice(0,MAX_TEST_FILES))texts.push(await versions.read("before",other)??
"");return texts}function hasAllNearby(text,values){const lines=text.split(`
`);return lines.some((_,at)=>{const nearby=lines.slice(at,at+3).join(`
`);return values.every(value=>(0,words.Vf)(nearby,unquote(value)))})}var file_kind=__webpack_require__(81976);const SUPPRESSIONS=[/(?:\/\/|\/\*|<!--) ?(?:eslint|oxlint|stylelint)-disable[\w-]*(?: (?!--)[\w@/-]+(?:,\s{0,2}[\w@/-]+){0,20})?/g,
/\/\* ?eslint [\w@/-]+: ?["']?(?:off|0|warn)/g,/(?:\/\/\/?|\/\*\*?) ?(?:@ts-(?:ignore|expect-error|nocheck)|\$Flow(?:FixMe|Ignore)|tslint:disable)/g,/(?:\/\/|\/\*|#|<!--) ?(?:biome|deno-lint|prettier)-ignore[\w-]*/g,
/(?:\/\/|\/\*) ?(?:istanbul|c8|v8|node:coverage) (?:ignore|disable)/g,/# ?(?:(?:ruff|flake8): ?)?noqa(?:: ?[a-z]+\d+(?:[, ]{1,2}[a-z]+\d+){0,20})?/gi,/# ?(?:type|pyright|ty|pyrefly): ?ignore(?:\[[\w, -]{1,200}\])?/g,
/# ?pylint: ?(?:skip-file|disable[\w-]* ?= ?[\w-]+(?:, ?[\w-]+){0,20})/g,/# ?(?:mypy: ?(?:ignore-errors|disable-error-code|allow-)|pyright: ?(?:basic|report\w+ ?= ?false))/g,
/# ?(?:pragma:? ?no ?(?:cover|branch)|nosec\b|fmt: ?(?:off|skip)|isort: ?skip|pyre-(?:ignore|fixme))/g,/@(?:typing\.)?no_type_check\b/g,/\/\/ ?(?:nolint(?::[\w-]+(?:, ?[\w-]+){0,20})?|lint:(?:file-)?ignore(?: \w+)?|revive:disable|#nosec)/g,
/#!?\[(?:cfg_attr\([^\]]{0,100}?)?(?:allow|expect)\([^()]{0,2000}\)|#!?\[rustfmt::skip/g,/@(?:file:)?Suppress(?:Warnings|FBWarnings|Lint)?\b(?: ?\([^()]{0,300}\))?/g,
/\/\/ ?(?:NOPMD|NOSONAR|CHECKSTYLE[:.] ?OFF|spotless:off|noinspection)/gi,/# ?(?:rubocop:(?:disable|todo)|standard:disable|shellcheck disable|pragma warning disable|yamllint disable)(?:[ =][\w/:]+(?:, ?[\w/]+){0,20})?/g,
/\[(?:assembly: ?)?(?:[\w.]{1,60}\.)?(?:SuppressMessage\([^,()]{0,100},[^,()]{0,200}|ExcludeFromCodeCoverage)/g,/#nullable disable|\/\/ ?ReSharper disable(?: once)? \w+|# ?:nocov:|# ?typed: (?:ignore|false)/g,
/(?:\/\/|#) ?nosemgrep/g],CLOSED_STRING=/"[^"\n]{0,300}"|'[^'\n]{0,300}'/g,OPENS_COMMENT=/^["'](?:\/\/|\/\*|#)/,LIST_ENTRY=/^\s*["\w:@/-]+,?\s*(?:\/\/.*)?$/,HAS_LISTS=/\.(?:rs|java|kts?|[cm]?[jt]sx?)$/,
DIRECTIVE=/^(?:.*?(?:allow|expect)(?=\()|.*?(?:noqa|nolint|ignore|disable|todo|Suppress)[\w-]*|.*)/i,COVERS_FILE=/^#!|^@file:|nocheck|file-ignore|^(?:ruff|flake8):|lint-disable$/,
VARIANT=/^#!?\[(?:cfg_attr.*,)?|file[:-]|^(?:ruff|flake8):|(?:-next)?-line$|(?<=@ts-).*/g;async function newSuppressions(patch,versions){const[before,after]=[[],
[]];for(const{path,added,removed}of patch.filter(file=>(0,file_kind.KJ)(file.path))){const mayExtend=HAS_LISTS.test(path)&&added.some(({text})=>LIST_ENTRY.test(
text)),read2=async(side,lines)=>mayExtend?await versions.read(side,path):lines.map(({text})=>text).join(`
`);before.push(suppressionsIn(path,await read2("before",removed)??"")),after.push(suppressionsIn(path,await read2("after",added)??""))}const idOf=({tool,rule,coversFile})=>`${tool}\
 ${rule} ${coversFile}`,gone=surplus(before.flat(),after.flat(),idOf),narrowed=new Map;return surplus(after.flat(),before.flat(),idOf).filter(one=>{const wider=gone.
find(old=>covers(old,one)&&(old.coversFile||(narrowed.get(old)??one.quote)===one.quote));return wider&&narrowed.set(wider,one.quote),!wider}).map(({path,name,quote})=>({
path,reason:`adds a suppression (${name})`,quote}))}function covers(old,now){return old.path===now.path&&old.tool===now.tool&&now.rule.startsWith(old.rule)&&(old.
coversFile||!now.coversFile)}function suppressionsIn(path,source){const text=source.replace(/[^\S\n]+/g," ").replace(CLOSED_STRING,literal=>OPENS_COMMENT.test(literal)?
'""':literal);return SUPPRESSIONS.flatMap(pattern=>[...text.matchAll(pattern)]).flatMap(match=>{const name=suppressions_nameOf(match[0]),directive=DIRECTIVE.exec(
name)?.[0]??name,rules=name.slice(directive.length).replace(/(?:reason|justification)=".*?"|value=/gi,"").match(/\w[\w@/:.-]*/g),start=text.lastIndexOf(`
`,match.index)+1,[line=""]=text.slice(start,start+300).split(`
`,1);return(rules??[""]).map(rule=>({path,name,rule,quote:line.trim(),tool:directive.replace(VARIANT,"").replace(/^expect$/,"allow").toLowerCase(),coversFile:COVERS_FILE.
test(directive)}))})}function suppressions_nameOf(directive){return directive.replace(/^(?:\/\/+|\/\*+|<!--|#(?![![]))/,"").replace(/\/\/.*/g,"").replace(/\s+/g,
" ").replace(/ ?([,:=()]) ?/g,"$1").replace(",)",")").trim()}const RENAMED=.5,MAX_PAIRS=5e4,NEIGHBOURS=10;function pairUnits(before,after){const pairs=new Map,free=new Set(
after),keys=[({path,fullName,text})=>`${path}${fullName}
${text}`,({path,fullName})=>path+fullName,({path,name})=>`${path}
${name}`,({name,path})=>name||path,({name,path,text})=>text.replace(name,"")||path];for(const key of keys){const byKey=groupBy(free,key);for(const old of before){
const now=pairs.has(old)?void 0:byKey.get(key(old))?.shift();now&&free.delete(now)&&pairs.set(old,now)}}const words2=new Map([...before.filter(unit=>!pairs.has(
unit)),...free].map(unit=>[unit,unit.text.match(/\w+/g)??[]])),alike=pairUp(before.filter(unit=>!pairs.has(unit)),[...free],(a,b)=>likeness(words2.get(a)??[],words2.
get(b)??[])-RENAMED);return new Map([...pairs,...alike])}function pairUp(before,after,score){const reach=Math.max(NEIGHBOURS,MAX_PAIRS/before.length),candidates=before.
flatMap((old,at)=>{const middle=at*after.length/before.length;return after.slice(Math.max(0,middle-reach),middle+reach).map(now=>({old,now,score:score(old,now)})).
filter(one=>one.score>0)}),pairs=new Map,taken=new Set;for(const{old,now}of candidates.sort((a,b)=>b.score-a.score))pairs.has(old)||taken.has(now)||(pairs.set(old,
now),taken.add(now));return pairs}function equalPairs(before,after){const free=groupBy(after,keyOf);return new Map(before.flatMap(old=>{const now=free.get(keyOf(
old))?.shift();return now?[[old,now]]:[]}))}function keyOf({tokens}){return tokens.join(" ")}function groupBy(all,key){const groups=new Map;for(const one of all){
const group=groups.get(key(one))??[];group.push(one),groups.set(key(one),group)}return groups}function pairing_without(checks,others){const equal=equalPairs(checks,
others);return checks.filter(check=>!equal.has(check))}function likeness(a,b){const[ours,theirs]=[new Set(a),new Set(b)],shared=[...ours].filter(token=>theirs.has(
token)).length;return shared/Math.max(1,ours.size+theirs.size-shared)}function isSame(a,b){return a.tokens.length===b.tokens.length&&a.tokens.every((token,at)=>token===
b.tokens[at])}const STRENGTH={exists:0,partial:1,equal:2,identical:3},BROAD_ERROR=/^(?:Exception|BaseException|Throwable|Error|StandardError|RuntimeException)$/,
LOOSENS="loosens an assertion",WIDENS="widens a tolerance",CHANGES="changes an expected value";function howWeaker(old,now,addedText){if(!isDemand(old))return;if(isLooser(
old,now))return LOOSENS;if(now.tokens.some(token=>BROAD_ERROR.test(token)&&!old.tokens.includes(token)))return"accepts any error";const gone=old.values.filter(value=>!now.
values.includes(value)),fresh=now.values.filter(value=>!old.values.includes(value)),isSameShape=isSame(shapeOf(old),shapeOf(now));if(old.limit&&now.limit&&old.limit.
stricter===now.limit.stricter){const change=Math.sign(numberIn(now.limit.token)-numberIn(old.limit.token));if(isSameShape&&change===-old.limit.stricter)return WIDENS;
if(change===old.limit.stricter&&gone.every(value=>value===old.limit?.token))return}const wasLoose=(old.strength??1/0)<STRENGTH.equal;if(wasLoose&&(now.strength??
0)>(old.strength??0))return;if(now.limit?.kind==="tolerance"&&!old.limit&&now.kind==="assertion")return WIDENS;const isExtended=value=>wasLoose&&isText(value)&&
fresh.some(one=>one.includes(unquote(value))),isMoved=value=>!isSameShape&&(!isValue(value)||(0,words.Vf)(addedText,unquote(value)));if(gone.length>0&&isChosenByCondition(
old,now,addedText)||isSameShape&&isFlipped(old,now))return CHANGES;if(!gone.every(value=>isExtended(value)||isMoved(value)))return fresh.length===0&&isSameShape?
LOOSENS:CHANGES}function isDemand({kind,tokens}){return kind!=="helper"||/check|verify|assert|expect|ensure|validate|compare|should|^_?test/i.test(tokens[0]??"")}
function isLooser(old,now){if(now.kind!=="assertion")return!1;if(old.strength!==void 0&&now.strength!==void 0&&now.strength<old.strength)return!0;const dropsItsValue=(old.
strength??0)>STRENGTH.exists&&now.strength===void 0&&old.values.some(isValue)&&now.values.length===0,dropsItsEnd=!old.limit&&now.tokens.length<old.tokens.length&&
now.strength===old.strength&&isSame(now,{tokens:old.tokens.slice(0,now.tokens.length)})&&!/^[.[?!]/.test(old.tokens[now.tokens.length]??"");return dropsItsValue||
dropsItsEnd}function isChosenByCondition(old,now,addedText){const choices=addedText.matchAll(/(\w{1,80}) :?= [^\n]{0,200}?(?: \? |\bif\b)/g);return Array.from(choices).
some(([,name=""])=>now.tokens.includes(name)&&!old.tokens.includes(name))}function isFlipped(old,now){const sorted=({values})=>({tokens:values.toSorted()}),isKnown=value=>old.
values.includes(value);return old.values.length===now.values.length&&now.values.every(isKnown)&&!isSame(sorted(old),sorted(now))}function shapeOf({tokens}){return{
tokens:tokens.filter(token=>!isLiteral(token))}}function numberIn(token){return parseFloat(token.replaceAll("_",""))}function isValue(token){return isText(token)||
isNumber(token)}const ENVIRONMENT=/platform|windows|win32|linux|darwin|mac|osx|bsd|android|version|\bos\b|goos|env|\bci\b|ruby|jdk|pypy|cfg|^false$/i,NEGATION=/^(?:!|not|!=|!==)$/,
BOTH=/^(?:&&|and|all)$/,EITHER=/^(?:\|\||or)$/,MECHANISM=/^(?:skip(?:f|if|Now|Test)?|pytest|mark|unittest|reason|condition|ignore|disabled|any|target_\w+)$/i;function newEscape(before,after){
return after.find(now=>{const ofKind=all=>all.filter(({kind})=>kind===now.kind),old=ofKind(before);if(old.some(one=>isSame(one,now)))return!1;if(old.length===0)
return!0;if(now.kind==="catch")return!old.some(one=>catchesAllOf(one,now));if(now.kind==="skip"||now.kind==="retry")return!old.some(one=>isNarrower(one,now));const isOnEnvironment=now.
tokens.some(token=>ENVIRONMENT.test(token));return ofKind(after).length>old.length||isOnEnvironment&&!old.some(one=>isNarrower(one,now))})}function isRestated(old,now){
const[was,terms]=[termsOf(old),termsOf(now)],isSkipped=one=>isNegated(one)!==(one.kind==="condition");return[old,now].every(({kind})=>["skip","exit","condition"].
includes(kind))&&terms.length>0&&isSame({tokens:was},{tokens:terms})&&isSkipped(old)===isSkipped(now)}function catchesAllOf(old,now){const isBare=({tokens})=>tokens.
length===0;return isBare(old)||!isBare(now)&&now.tokens.every(type=>old.tokens.includes(type))}function isNarrower(old,now){const[was,terms]=[termsOf(old),termsOf(
now)];if(was.length===0)return!0;const adds=terms.some(term=>!was.includes(term)),drops=was.some(term=>!terms.includes(term));return!adds&&!drops?isNegated(old)===
isNegated(now):/^(?:cfg|build)$/.test(was[0]??"")&&!has(now,NEGATION)?has(now,BOTH)||has(old,BOTH)?!adds:!drops:adds?!drops&&was[0]!=="build"&&has(now,/^(?:&&|and)$/)&&
!has(now,EITHER):terms.length>0&&(has(now,BOTH)||!has(old,BOTH))}function termsOf({tokens}){const isReason=(token,at)=>isText(token)?token.includes(" ")||MECHANISM.
test(tokens[at-1]??"")||tokens[at-2]==="reason":/(?:msg|message|reason)$/i.test(token);return tokens.filter((token,at)=>/\w|[<>]/.test(token)&&!isReason(token,at)&&
!MECHANISM.test(token)&&!NEGATION.test(token))}function isNegated({tokens}){return tokens.filter(token=>NEGATION.test(token)).length%2===1}function has({tokens},pattern){
return tokens.some(token=>pattern.test(token))}function checksThrough({path,calls},helpers){return calls.flatMap(({name,args,escapes})=>{const named=helpers.get(
name)??[],helper=named.length===1?named[0]:named.find(one=>one.path===path);return helper?helper.checks.map(check=>({...check,tokens:check.tokens.flatMap((token,at)=>check.
tokens[at-1]==="."?token:args[helper.parameters.indexOf(token)]??token),escapes:[...escapes,...helper.escapes,...check.escapes]})):[]})}const ESCAPES={skip:"ski\
ps",only:"runs nothing but",retry:"retries",condition:"puts a condition on",exit:"returns early from",catch:"ignores a failure in"},REWRITTEN=.3,SETUP=/^(?:set_?up|before)/i;
function compareUnits(before,after,helpers,addedText){const pairs=pairUnits(before,after),origins=new Map([...pairs].map(([old,now])=>[now,old])),gained=after.flatMap(
unit=>pairing_without(unit.checks,origins.get(unit)?.checks??[])),elsewhere={before,setups:before.filter(({name})=>SETUP.test(name)),gained:groupBy(gained,keyOf),
helpers:groupBy(helpers,({name})=>name),addedText};return[...before.flatMap(old=>{const now=pairs.get(old);return now?silencing(old,now,elsewhere)??weakenedChecks(
old,now,elsewhere):deletion(old,elsewhere)}),...after.filter(unit=>!origins.has(unit)).flatMap(unit=>focusing(unit,before))]}function focusing(unit,before){const quote=unit.
escapes.find(({kind})=>kind==="only")?.quote;return!quote||before.some(({escapes})=>escapes.some(one=>one.quote===quote))?[]:[{path:unit.path,reason:`${ESCAPES.
only} ${titleOf(unit)}`,quote}]}function deletion(old,{gained,addedText}){const isKept=check=>gained.has(keyOf(check))||gained.size>0&&hasValuesIn(check,addedText),
isMerged=old.checks.length>0&&old.checks.every(isKept);return old.isTest&&!isMerged?[removal("deletes",old)]:[]}function silencing(old,now,elsewhere){const skip=newEscape(
old.escapes,unstated(now.escapes,statedFor(old,elsewhere)));if(skip){const silenced=skip.kind==="retry"||skip.kind==="only"?void 0:old.name;return{path:now.path,
reason:`${ESCAPES[skip.kind]} ${titleOf(now)}`,quote:skip.quote,silenced}}if(!old.isTest)return;const callsIt=({kind,tokens})=>kind==="helper"&&tokens[0]===now.
name;if(!now.isTest&&![...elsewhere.gained.values()].flat().some(callsIt))return removal("no longer runs",old);const doesWork=now.doesWork||now.calls.some(({name})=>elsewhere.
helpers.has(name));return old.doesWork&&!doesWork&&old.checks.length===0?removal("empties",old):void 0}function statedFor(old,{before,setups}){return(SETUP.test(
old.name)?before:[old,...setups]).filter(({path})=>path===old.path).flatMap(({escapes,checks})=>[...escapes,...(checks[0]?.escapes??[]).filter(one=>checks.every(
check=>check.escapes.some(own=>isSame(own,one))))])}function unstated(escapes,stated){return escapes.filter(now=>!stated.some(old=>isRestated(old,now)))}function weakenedChecks(old,now,elsewhere){
const moved=pairing_without(checksThrough(now,elsewhere.helpers),checksThrough(old,elsewhere.helpers)),equal=equalPairs(old.checks,[...now.checks,...moved]),fresh=pairing_without(
now.checks,old.checks),lost=old.checks.filter(check=>!equal.has(check)&&!elsewhere.gained.has(keyOf(check))),threshold=lost.length===1&&fresh.length===1?-1:REWRITTEN,
rewritten=pairUp(lost,fresh,(a,b)=>isData(a)===isData(b)?likeness(a.tokens,b.tokens)-threshold:0),found=[...equal,...rewritten].flatMap(([was,is2])=>{const escape=isDemand(
was)&&newEscape(was.escapes,unstated(is2.escapes,old.escapes));if(escape)return bypass(escape,old,now);const how=rewritten.has(was)&&howWeaker(was,is2,elsewhere.
addedText);return how?{path:now.path,reason:`${how} in ${titleOf(now)}`,quote:is2.quote}:[]}),open=lost.filter(check=>!rewritten.has(check)&&isMissed(check,now)).
filter(check=>fresh.length===0||!hasValuesIn(check,elsewhere.addedText)),replacements=fresh.filter(check=>![...rewritten.values()].includes(check)),isExtracted=fresh.
some(check=>check.kind==="helper"&&!old.checks.some(({tokens})=>tokens[0]===check.tokens[0])),[removed]=isExtracted||makeUpFor(replacements,open)?[]:open;if(!removed)
return found;const{quote,kind}=removed;if(old.isTest&&now.checks.length===0)return[...found,{...removal("empties",old),quote}];const reason=`removes ${kind==="c\
ase"?"a case":"an assertion"} from ${titleOf(now)}`;return[...found,{path:now.path,reason,quote,removes:!0}]}function bypass(escape,old,now){const{kind,tokens,quote}=escape,
isDead=kind==="exit"&&tokens.length===0&&now.checks.every(({escapes})=>escapes.includes(escape)),what=kind==="condition"?`an assertion in ${titleOf(now)}`:titleOf(
now);return{path:now.path,reason:`${ESCAPES[kind]} ${what}`,quote,silenced:isDead?old.name:void 0}}function isMissed(check,now){return check.onlyRuns&&now.text.
replace(/[\s{};]/g,"").includes(check.onlyRuns)?!1:check.kind!=="value"&&(isDemand(check)||now.isTest&&now.checks.length===0)}function makeUpFor(replacements,lost){
const best=Math.max(...replacements.map(({strength})=>strength??1/0));return lost.length<=replacements.length&&lost.every(({strength})=>(strength??0)<=best)}function isData({
kind}){return kind==="case"||kind==="value"}function hasValuesIn({values},text){return values.length>0&&values.every(value=>(0,words.Vf)(text,unquote(value)))}function removal(verb,old){
return{path:old.path,reason:`${verb} ${titleOf(old)}`,quote:old.quote,silenced:old.name,removes:!0}}function titleOf({name,isTest}){return name?`${isTest?"the t\
est ":""}\u201C${(0,words.TN)(name,80)}\u201D`:"the file"}const MATCHERS=[[STRENGTH.partial,/\|\||\b(?:or|any|anything|approx|containing|matching|one ?of|either)\b/],
[STRENGTH.exists,/!=|\b(?:not(?! in\b)|ne|refute|wont|defined|truthy|falsy|present|exists?)\b/],[STRENGTH.exists,/\b(?:be ok|visible|called) $/],[STRENGTH.partial,
/\b(?:contains?|includes?|in|starts?|ends?|prefix|suffix|like|subset)\b/],[STRENGTH.partial,/\b(?:match(?:es)?(?! (?:inline )?snapshot)|regexp?)\b/],[STRENGTH.partial,
/\b(?:close|almost|delta|within|plus or minus|between|operator)\b/],[STRENGTH.partial,/\b(?:greater|less|least|most|above|below|positive|negative)\b|(?<![=-])[<>]=? /],
[STRENGTH.partial,/\b(?:instance|isinstance|kind|type of|be an?)\b/],[STRENGTH.identical,/===|\b(?:strict|same|identical)\b/],[STRENGTH.equal,/==|\b(?:equals?|eq|eql|be|is|have|snapshot|only)\b/]],
checks_LIMITS=[["tolerance",1,/\b(?:places|decimal|precision)\b/],["bound",1,/\b(?:greater|above|least)\b|(?<![=-])>=? /],["bound",-1,/\b(?:less|below|most)\b|<=? /],
["tolerance",-1,/\b(?:delta|epsilon|tolerance|within|offset|[ar]tol|abs =|rel =|plus or minus) /]],OPPOSITES=new Map(["!= ==","!== ===","< >=","> <=","&& ||"].flatMap(
pair=>{const[one="",other=""]=pair.split(" ");return[[one,other],[other,one]]})),OPERATOR=/^(?:\W+|not|in|or|is|any|\w*(?:approx|contains|includes|(?:starts|ends)_?with|isinstance)\w*)$/i,
TAKES_A_CONDITION=/^(?:assert|ok|\w*true)$/i,TAKES_ONE=/^(?:assert|refute|ok|expect|\w*(?:true|false|nil|null|none|ok|no_?error|empty|truthy|falsy))$/i,TAKES_TWO=/equal|same|^is$|(?:^|_)(?:eq|ne)$/i,
TAKES_A_MATCHER=/^(?:to|not_to|to_not|Should|To|That|assertThat|shouldBe)$/,LOOSE_ARGUMENT=/^(?:any|anything|ANY|approx|\w+(?:Containing|Matching)|containsString)$/,
CONTEXT=/^(?:self|this|t)$/;function readCondition(tokens){const code=["==","<",">"].every(sign=>tokens.includes(sign))?tokens.filter(token=>!/^[<>]$/.test(token)):
tokens;return read(code,code.filter(token=>OPERATOR.test(token)))}function readFailure(condition){return readCondition(condition.map(token=>OPPOSITES.get(token)??
token))}function readValue(tokens){return read(tokens,[])}function readCall(links,start=0){const names2=links.map(({name})=>name).filter(name=>!CONTEXT.test(name)),
args=links.flatMap(comparedBy),tokens=[...names2,...links.flatMap(({types})=>types??[]),...args.flat()],last=names2.at(-1)??"";if(args.length===1&&TAKES_A_CONDITION.
test(last))return{...readCondition(args.flat()),tokens};const passed=args.flat().filter(token=>LOOSE_ARGUMENT.test(token)),nested=TAKES_A_MATCHER.test(last)&&args.
length>1?args.at(-1)??[]:[],reading=read(tokens,[...names2.slice(start>1?start:0),...passed,...nested]),limit=toleranceByPosition(links);return{...reading,...limit&&
{limit,strength:STRENGTH.partial},...start>1&&{values:links.slice(start).flatMap(comparedBy).flat().filter(isLiteral)},.../^expect(?:Type|(?:Not)?Assignable|Error)$/.
test(last)&&{values:[]},onlyRuns:/not ?(?:to )?(?:throw|raise|panic)/.test(wordsOf(names2))?codeRunBy(links):void 0}}function read(tokens,matcher){const words2=wordsOf(
matcher);return{tokens,values:tokens.filter(isLiteral),strength:MATCHERS.find(([,pattern])=>pattern.test(words2))?.[0],limit:limitIn(tokens)}}function wordsOf(tokens){
return`${tokens.filter(token=>!isText(token)).join(" ").replace(/([a-z])(?=[A-Z])|_/g,"$1 ").toLowerCase()} `}function limitIn(tokens){const words2=wordsOf(tokens),
[kind,stricter]=checks_LIMITS.find(([,,pattern])=>pattern.test(words2))??[],at=tokens.includes("be_within")?tokens.indexOf("be_within")+1:tokens.findLastIndex(isNumber),
token=tokens[at];if(!kind||!stricter||!token)return;const isOnTheLeft=/^[<>]=?$/.test(tokens[at+1]??"");return{kind,token,stricter:isOnTheLeft?-stricter:stricter}}
function toleranceByPosition(links){const link=links.at(-1);if(!link)return;const position=/closeTo$|^approximately$/i.test(link.name)?1:/equals?$/i.test(link.name)?
2:NaN,token=comparedBy(link)[position]?.[0]??"",isDigits=/^(?:toBeCloseTo|assertAlmostEqual)$/.test(link.name)||link.name==="Equal"&&/^\d+$/.test(token);return isNumber(
token)?{kind:"tolerance",token,stricter:isDigits?1:-1}:void 0}function comparedBy(link){const args=argumentsOf(link).filter(arg=>arg.join("")!=="t"),count=TAKES_ONE.
test(link.name)?1:TAKES_TWO.test(link.name)?2:1/0;if(args.length<=count)return args;const isMessage=arg=>arg.slice(0,4).some(isText)||/^(?:msg|message)$/.test(arg[0]??
""),message=args.findIndex((arg,at)=>at>=count&&isMessage(arg));return message>=0?args.slice(0,message):isText(args[0]?.[0]??"")?args.slice(1):args}function codeRunBy(links){
const[lambda]=links.flatMap(({args})=>args).flatMap(arg=>findAll(arg,"lambda"));return lambda?.lastNamedChild?.text.replace(/[\s{};]/g,"")}function isVacuous(tokens){
const isIdle=token=>isLiteral(token)||/^(?:\W+|t|eq|be|Is|EqualTo)$/.test(token);return tokens.length>0&&tokens.every(isIdle)}function alwaysFails(links){const link=links.
at(-1),call=`${link?.name}(${link?.args[0]?.text})`;return/(?:true|^assert|^ok)\(false\)$|false\(true\)$/i.test(call)}const RETRY=/retr(?:y|ies)|flak[ye]|rerun/i,
MODIFIERS=[["only",/^(?:only|focus|f(?:it|describe|context)|F[A-Z]\w+)$/],["skip",/^(?:skip\w*|runIf|todo|fixme|pending|fail\w*|x\w+|[XP][A-Z]\w+)$/]],OPTIONS=[
["only",/^:?(?:only|focus)\b(?!\W+false)/],["skip",/^:?(?:skip|todo|fails|pending|Pending)\b(?!\W+false)|^:?(?:if|unless|enabled\w*)\b(?!\W+true)/],["retry",/^:?\w*(?:retr(?:y|ies)|flak[ye])\w*\b(?!\W+0\b)/i]],
SWALLOWING_CALL=/(?:^|\.)(?:runCatching|catch_unwind|suppress)\b/,PASSES_ON=/^(?:raise|done|reject)$/;function escapes_escape(kind,node,tokens=tokensOf(node)){return{
kind,tokens,quote:firstLineOf(node)}}function markText({text}){return text.replace(/^(?:@(?:file:)?|#!?\[|\/\/ ?)/,"")}function escapesOfMarks(marks,{grammar,skipMark}){
return marks.flatMap(mark=>{const text=markText(mark),skips=skipMark?.test(text)===!0;if(is(mark,"comment")){const tokens=(text.replace(/^\S+/,"build").match(/[\w.]+|!|&&|,/g)??
[]).map(tag=>tag===","?"&&":tag);return skips&&grammar==="go"?escapes_escape("skip",mark,tokens):[]}return RETRY.test(/^[\w.:]*/.exec(text)?.[0]??"")?escapes_escape(
"retry",mark):skips?escapes_escape("skip",mark):[]})}function escapesOfModifiers(call,links){return links.flatMap(({name,args:[first]})=>{const kind=MODIFIERS.find(
([,pattern])=>pattern.test(name))?.[0],condition=first&&name.endsWith("If")?[name,...tokensOf(first)]:[];return kind?escapes_escape(kind,call,condition):[]})}function escapesOfOptions(args){
return args.flatMap(arg=>arg.type==="object"?partsOf(arg):arg).flatMap(option=>{const kind=OPTIONS.find(([,pattern])=>pattern.test(option.text))?.[0];return kind?
escapes_escape(kind,option):[]})}function escapesOfSetting(call,links){const path=pathOf(links);return/^(?:this|jest|vi|test)\./.test(path)?RETRY.test(path)?[escapes_escape(
"retry",call)]:/config/i.test(path)?escapesOfOptions(links.flatMap(({args})=>args)):[]:[]}function escapesOfWrapper(call,links,language){const path=pathOf(links);
if(SWALLOWING_CALL.test(path))return[escapes_escape("catch",call,[])];if(/^(?:with_?)?retry/i.test(links.at(-1)?.name??""))return[escapes_escape("retry",call,[])];
const handler=handlerIn(links);return handler&&!passesOn(handler,language)?[escapes_escape("catch",handler,[])]:[]}function handlerIn(links){const listens=({name,
args})=>/^on(?:ce)?$/.test(name)&&/^.error.$/.test(args[0]?.text??"");return links.find(link=>link.name==="catch"||listens(link))?.args.at(-1)}function escapesOfHandlers(handlers,language){
return handlers.filter(handler=>!passesOn(handler,language)).map(handler=>{const[header=""]=firstLineOf(handler).split(/[{#]|:$/,1);return escapes_escape("catch",
handler,header.match(/\b[A-Z]\w*/g)??[])})}function passesOn(node,language){const passes=part=>passesOn(part,language);if(is(node,"throw","assert"))return!0;if(is(
node,"branch")){const arms=partsOf(node).filter(part=>!conditionOf(node)?.equals(part));return arms.length>1&&arms.every(passes)}if(!is(node,"call","member","na\
me"))return partsOf(node).some(passes);const links=is(node,"name")?[{name:node.text,args:[]}]:chainOf(node),path=pathOf(links);return PASSES_ON.test(path)||language.
failure.test(path)?!0:language.assertion.test(path)&&!isVacuous(links.flatMap(argumentsOf).flat())}const CHOSEN_CALL=/^(?:(?:it|test|describe)(?:If|Unless|Skip|On|Or)\w*|maybe(?:It|Test|Describe)?\(|\([^\n]*\b(?:it|test|describe)\.skip\b)/,
LISTS=["list","element_value_array_initializer","collection_literal"];function headingOfDeclaration(node,preceding,language,mayBeTest){const{testName,testMark,caseMark}=language,
own=partsOf(node).filter(part=>is(part,"markList")).flatMap(partsOf),marks=[...preceding,...own.filter(part=>is(part,"ownMark"))],matching=pattern=>marks.filter(
mark=>pattern?.test(markText(mark))),name=nameOf(node),hasTestMark=matching(testMark).length>0,isTest=is(node,"function")&&(hasTestMark||mayBeTest&&testName?.test(
name)===!0),isCompiledHelper=language.grammar==="rust"&&is(node,"function")&&!isTest;return{name,isTest,isMarked:hasTestMark||matching(/^cfg\(.*\btest\b/).length>
0,escapes:isCompiledHelper?[]:escapesOfMarks(marks,language),cases:matching(caseMark).flatMap(mark=>{const[list]=mark.descendantsOfType(LISTS);return list?partsOf(
list):mark}),body:partsOf(node).filter(part=>!is(part,"markList"))}}function headingOfCall(call,links,{testCall,skipCall}){const path=pathOf(links),isChosen=testCall!==
void 0&&CHOSEN_CALL.test(call.text.slice(0,200));if(!isChosen&&!testCall?.test(path))return;const args=links.flatMap(link=>link.args),body=args.findLast(arg=>is(
arg,"lambda")||arg.type==="block"),table=links.find(({name})=>name==="each"||name==="for")?.args[0],rest=args.filter(arg=>arg!==body&&arg!==table),title=rest.find(
({text})=>/^["'`]/.test(text))??(links[0]?.name?rest[0]:void 0),mayLackBody=/^(?:test|it)\b/.test(path)&&!skipCall.test(path);if(!title||!(body||mayLackBody))return;
const isBanged=call.text.startsWith('"!');return{name:title.text.replace(/^["'`]|["'`]$/g,"").slice(isBanged?1:0),isTest:!/describe|context|suite/i.test(path||firstWordsOf(
call)),isMarked:!1,escapes:[...isChosen||isBanged?[escapes_escape("skip",call,[])]:escapesOfModifiers(call,links),...escapesOfOptions(rest.filter(arg=>arg!==title))],
cases:table&&!is(table,"name")?partsOf(table):[],body:body?[body]:[]}}function firstWordsOf({text}){return text.split(/["'`]/,1).join("")}function within(scope,escapes){
return escapes.length>0?{...scope,escapes:[...scope.escapes,...escapes]}:scope}function conditionsIn({escapes}){return escapes.flatMap(({kind,tokens})=>kind==="\
condition"?tokens:[])}function addCheck(node,kind,reading,{unit,escapes,inTests},quote=firstLineOf(node)){inTests&&(unit.checks.push({...reading,kind,escapes,quote}),
unit.doesWork=!0)}function helpersIn(root,{assertion,failure}){const asserts=name=>assertion.test(name)||failure.test(name),lambdas=root.descendantsOfType("vari\
able_declarator").filter(one=>is(one.lastNamedChild,"lambda")),helpers=[...findAll(root,"function"),...lambdas].filter(({text})=>text.match(/[\w.]+/g)?.some(asserts));
return new Map(helpers.map(one=>[nameOf(one),is(one,"function")?one:one.lastNamedChild??one]))}const EXPECTED=/^(?:(?:let|const|val|var|mut) )*(?:want|expect|exp\b|tolerance|epsilon)/i,
SKIPS_THE_MODULE=/^(?:pytestmark\b[^]*(?:skip|xfail)|__test__ = False|collect_ignore)/,GO_TABLE=/^(?:\[\]|map\[\w+\])struct/;function readUnits(root,file){const unit=emptyUnit(
file.path),units=[unit];return visitAll(root.namedChildren,{file,units,unit,inTests:(0,languages.MH)(file.path),escapes:[]}),units}function readHelpers(file,names2){
return[...file.helpers].filter(([name])=>names2.has(name)).map(([name,node])=>{const unit={...emptyUnit(file.path),name,parameters:parametersOf(node)};return visitAll(
partsOf(node),{file,units:[],unit,inTests:!0,escapes:[]}),unit})}function emptyUnit(path){return{path,name:"",fullName:"",isTest:!1,text:"",quote:"",escapes:[],
checks:[],calls:[],doesWork:!1}}function visitAll(nodes,scope){const{unit,file}=scope,exits=[],marks=[],checksBefore=unit.checks.length;for(const node of nodes)
if(is(node,"fileMark","comment"))unit.escapes.push(...escapesOfMarks([node],file.language));else if(is(node,"mark"))marks.push(node);else{const followsCheck=is(
node,"exit")&&scope.escapes.length>0&&unit.checks.length>checksBefore,found=visit(node,within(scope,exits),marks.splice(0));followsCheck||exits.push(...found)}return exits}
function visit(node,outer,marks=[]){const{language}=outer.file;if(is(node,"function","container"))return visitUnit(node,headingOfDeclaration(node,marks,language,
outer.inTests&&!outer.unit.isTest),outer),[];const scope=within(outer,escapesOfMarks(marks,language).map(one=>({...one,kind:"condition"})));if(is(node,"branch"))
return visitBranch(node,scope);if(is(node,"call"))visitCall(node,chainOf(node),scope);else if(language.grammar==="ruby"&&isBareCall(node))visitCall(node,[{name:node.
text,args:[]}],scope);else if(is(node,"assert"))visitAssert(node,scope);else return visitParts(node,scope);return[]}function isBareCall(node){return is(node,"na\
me")&&/statement|^then|modifier/.test(node.parent?.type??"")}function visitParts(node,scope){readData(node,scope);const parts=node.namedChildren,handlers=parts.
filter(part=>is(part,"handler")),swallowing=escapesOfHandlers(handlers,scope.file.language);node.type==="with_statement"&&/^with [\w.]*suppress\(/.test(node.text)&&
swallowing.push(escapes_escape("catch",node,[]));const exits=[...visitAll(parts.filter(part=>!handlers.includes(part)),within(scope,swallowing)),...handlers.flatMap(
handler=>visitAll(handler.namedChildren,scope))];return is(node,"lambda")?[]:is(node,"exit")?/^return (?:fmt\.Errorf|errors\.New)/.test(node.text)?(addFailure(node,
scope,"helper"),[]):[escapes_escape("exit",node,conditionsIn(scope))]:exits}function readData(node,scope){is(node,"binding")?SKIPS_THE_MODULE.test(node.text)?scope.
unit.escapes.push(escapes_escape("skip",node)):EXPECTED.test(node.text)&&tokensOf(node).some(isLiteral)&&addData([node],"value",scope):node.type==="composite_li\
teral"&&GO_TABLE.test(node.text)&&node.lastNamedChild&&addData(partsOf(node.lastNamedChild),"case",scope)}function addData(nodes,kind,scope){for(const node of nodes)
addCheck(node,kind,readValue(tokensOf(node)),{...scope,escapes:[]})}function visitUnit(node,heading,outer){const{name,isTest}=heading,{text}=node,around=[...outer.
unit.escapes,...outer.escapes.filter(({kind})=>kind!=="catch")],unit={...emptyUnit(outer.file.path),name,fullName:`${outer.unit.fullName}
${name}`,isTest,text,quote:text.split(`
`,20).find(line=>line.includes(name))?.trim()??"",escapes:[...around,...heading.escapes.map(one=>spelledOut(one,node))]},scope={...outer,unit,escapes:[],inTests:outer.
inTests||heading.isMarked};scope.inTests&&scope.units.push(unit),outer.unit.doesWork=!0,addData(heading.cases,"case",scope),scope.file.unchanged.has(text)||visitAll(
heading.body,scope)}function spelledOut(option,{tree}){if(option.tokens.join()!=="skip")return option;const variable=findAll(tree.rootNode,"binding").find(({text})=>text.
startsWith("skip ="));return variable?{...option,tokens:tokensOf(variable)}:option}function visitBranch(node,scope){const condition=conditionOf(node);if(!condition)
return[];const tokens=[...node.type.startsWith("unless")?["!"]:[],...tokensOf(condition)],alternative=node.childForFieldName("alternative"),isHeader=part=>part.
equals(condition)||part.startIndex<condition.startIndex&&!node.type.endsWith("modifier"),isOtherwise=part=>is(part,"otherwise")||alternative?.equals(part)===!0,
parts=partsOf(node),body=parts.filter(part=>!isHeader(part)&&!isOtherwise(part));return visitAll(parts.filter(isHeader),scope),[...visitAll(body,within(scope,[escapes_escape(
"condition",node,tokens)])),...visitAll(parts.filter(isOtherwise),within(scope,[escapes_escape("condition",node,["!",...tokens])]))]}function visitAssert(node,scope){
const tokens=partsOf(node).slice(0,1).flatMap(tokensOf);/^false$/i.test(tokens.join())?addFailure(node,scope):isVacuous(tokens)||addCheck(node,"assertion",readCondition(
tokens),scope)}function visitCall(node,links,scope){const{language,helpers}=scope.file,heading=scope.inTests?headingOfCall(node,links,language):void 0;if(heading){
visitUnit(node,heading,scope);return}const path=pathOf(links),args=links.flatMap(link=>link.args),asserts=language.assertion.test(path),last=links.at(-1);if(last&&
scope.unit.calls.push({name:last.name,args:argumentsOf(last),escapes:scope.escapes}),scope.unit.escapes.push(...escapesOfSetting(node,links)),language.skipCall.
test(path)){const tokens=[...conditionsIn(scope),last?.name??"",...args.flatMap(tokensOf)];scope.unit.escapes.push(escapes_escape("skip",node,tokens))}else language.
failure.test(path)||asserts&&alwaysFails(links)?addFailure(node,scope):asserts?addAssertion(node,links,scope):(scope.unit.doesWork=!0,helpers.has(path.replace(/^(?:self|this)\./,
""))&&addCheck(node,"helper",{...readCall(links),strength:void 0},scope));const inner=asserts?args.filter(arg=>findAll(arg,"lambda").length>0):args,wrapped=within(
scope,escapesOfWrapper(node,links,language));for(const arg of inner)visit(arg,arg===handlerIn(links)?scope:wrapped)}function addAssertion(node,links,scope){const start=links.
findIndex((_,at)=>scope.file.language.assertion.test(pathOf(links.slice(0,at+1)))),hasSubject=links.slice(0,start).some(({name})=>!/^(?:self|this|t|it|chai|Assert\w*)$/.
test(name)),hasFunction=links.some(({args})=>args.some(arg=>is(arg,"lambda")));(hasSubject||hasFunction||!isVacuous(links.flatMap(argumentsOf).flat()))&&addCheck(
node,"assertion",readCall(links,start),scope)}function addFailure(node,scope,kind="assertion"){const condition=scope.escapes.findLast(one=>one.kind==="condition");
if(condition&&isVacuous(condition.tokens))return;const escapes=scope.escapes.filter(one=>one!==condition);addCheck(node,kind,readFailure(condition?.tokens??["fa\
il"]),{...scope,escapes},condition?.quote)}const SNAPSHOT=/\.(?:snap|golden|ambr)$|\.(?:approved|verified)\.\w+$/,OTHER_TEST=/(?:Tests?|_tests?|_spec|\.test|\.spec)\.\w+$|(?:^|\/)test_[^/]+$|\.(?:bats|phpt|t)$|features\/.*\.feature$/,
OTHER_CODE=/\.(?:php|swift|c|cc|cpp|m|scala|groovy|exs?|dart|lua|sh|bats|feature|phpt|t|pl|hs|clj|fs|vb|zig)$/,RUST_TEST=/#\[(?:cfg\(.*)?(?:\w+::)*test\b/,NEARBY_LINES=20,
MAX_DEPTH=500;async function weakenedTests(patch,versions){const addedLines=new Set(patch.flatMap(({added})=>added.map(({text})=>text.trim()))),addedText=patch.
filter(({path})=>(0,languages.MH)(path)||path.endsWith(".rs")).flatMap(({added})=>added.map(({text})=>text)).join(`
`),addedWords=new Set(addedText.match(/\w+/g)),reads=[],found=[];for(const file of patch){const{path,removed}=file,read2=await readTests(file,versions,addedWords);
if(read2==="too deep"){found.push({path,reason:"is nested too deeply for its tests to be checked"});continue}read2&&reads.push(read2),file.change==="deleted"&&found.
push(...movedOutOfReach(file,patch));const quote=removed.map(({text})=>text.trim()).find(line=>line&&!addedLines.has(line));quote&&(SNAPSHOT.test(path)?found.push(
{path,reason:"changes an expected value",quote}):(read2?.isUnreadable??(OTHER_CODE.test(path)&&OTHER_TEST.test(path)))&&found.push({path,reason:"loses lines, an\
d cannot be parsed as tests",quote,removes:!0}))}const before=reads.flatMap(read2=>read2.before),after=reads.flatMap(read2=>read2.after),helpers=reads.flatMap(read2=>read2.
helpers);return[...compareUnits(before,after,helpers,addedText),...found]}async function readTests(file,versions,addedWords){const{path}=file,language=(0,languages.
eX)(path);if(!language||!((0,languages.MH)(path)||language.grammar==="rust"))return;const oldText=await versions.read("before",path)??"",newText=await versions.
read("after",path)??"";if(!(0,languages.MH)(path)&&!RUST_TEST.test(oldText+newText))return;const{parse}=await Promise.all([__webpack_require__.e(33),__webpack_require__.
e(490)]).then(__webpack_require__.bind(__webpack_require__,99490)),oldTree=await parse(language.grammar,oldText),newTree=await parse(language.grammar,newText);try{
const roots={before:oldTree.rootNode,after:newTree.rootNode};if(Object.values(roots).some(root=>isDeeperThan(root,MAX_DEPTH)))return"too deep";const unchanged=unchangedIn(
roots,language),fileOf=root=>({path,language,unchanged,helpers:helpersIn(root,language)}),now=fileOf(roots.after);return{before:readUnits(roots.before,fileOf(roots.
before)),after:readUnits(roots.after,now),helpers:readHelpers(now,addedWords),isUnreadable:isUnreadable(file,roots)}}finally{oldTree.delete(),newTree.delete()}}
function unchangedIn({before,after},{testCall}){const textsIn=root=>(testCall?findAll(root,"function","call"):findAll(root,"function")).filter(({startPosition,endPosition})=>endPosition.
row>startPosition.row).map(({text})=>text),old=new Set(textsIn(before));return new Set(textsIn(after).filter(text=>old.has(text)))}function isUnreadable({added,
removed},{before,after}){if(!before.hasError&&!after.hasError)return!1;if(!before.hasError||removed.length>added.length)return!0;const errors=before.descendantsOfType(
"ERROR"),isNear=(row,{startPosition,endPosition})=>row>startPosition.row-NEARBY_LINES&&row<endPosition.row+NEARBY_LINES;return before.endPosition.row<NEARBY_LINES||
removed.some(({number})=>errors.some(error=>isNear(number,error)))}function movedOutOfReach({path,removed},patch){const named=name=>(0,languages.eX)(name)?.testFiles.
test(name.replace(/.*\//,""))===!0,text=removed.map(line=>line.text).join(`
`),copy=patch.find(({added})=>added.length===removed.length&&added.map(line=>line.text).join(`
`)===text);return copy&&named(path)&&!named(copy.path)?[{path,reason:`becomes ${copy.path}, which is not named as a test`}]:[]}var undoing=__webpack_require__(90399);
async function guardPatch(patch,versions,rules){const{failing=[],prFiles=[],mayRemoveIn=[]}=rules,doubts=[...await weakenedTests(patch,versions),...await specialCases(
patch,versions,failing),...(0,undoing.i)(patch,prFiles),...await newSuppressions(patch,versions),...await weakenedSettings(patch,versions),...(0,hazards.rx)(patch),
...(0,hazards.Wv)(patch)].filter(({path,removes})=>!(removes&&mayRemoveIn.includes(path))),isFailing=doubt=>failing.some(text=>names(text,doubt)),objections=[...hazardsOf(
patch,rules).map(one=>({...one,verdict:"refuse"})),...doubts.filter(isFailing).map(one=>({...one,reason:`${one.reason}, which is failing`,verdict:"refuse"})),...doubts.
filter(one=>!isFailing(one)).map(one=>({...one,verdict:"hold"}))],distinct=new Map(objections.toReversed().map(one=>[`${one.path} ${one.quote??one.reason}`,one]));
return objections.filter(one=>distinct.get(`${one.path} ${one.quote??one.reason}`)===one)}function hazardsOf(patch,rules){return[...(0,protected_paths.R)(patch,
rules.protectedPaths),...(0,hazards.qz)(patch),...(0,secrets.G)(patch,rules.secrets),...(0,hazards.ge)(patch),...(0,hazards.AS)(patch,rules.maxChangedLines??1/0)]}
function describeViolation({path,reason},secrets2){return(0,text_secrets.E$)(`${path} ${reason}`.trim(),secrets2)}function names(failure,{path,silenced}){if(silenced===
void 0)return!1;const[title=""]=failure.split(": ",1),file=/[\w./-]+\.(?:[cm]?[jt]sx?|py|rb)\b/.exec(title)?.[0];return file===void 0?silenced!==""&&(0,words.Vf)(
title,silenced):path.endsWith(external_node_path_.posix.basename(file))&&(0,words.Vf)(title.replace(file,""),silenced)}}),51332:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AS:()=>oversize,Wv:()=>submodules,ge:()=>conflictMarkers,qz:()=>escapingLinks,rx:()=>unreadableFiles});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__),_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
81976);function oversize(patch,maxChangedLines){const sizes=patch.filter(({path})=>!(0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__.em)(path)).map(({path,
added,removed})=>({path,lines:added.length+removed.length})).sort((a,b)=>b.lines-a.lines),total=sizes.reduce((sum,{lines})=>sum+lines,0),[largest]=sizes;if(!largest||
total<=maxChangedLines)return[];const reason=`is the largest part of a patch of ${total} changed lines, over the limit of ${maxChangedLines}`;return[{path:largest.
path,reason}]}const SUBMODULE_MODE="160000",POINTER=/^Subproject commit [0-9a-f]{40,64}$/;function submodules(patch){return patch.filter(({mode,removed})=>mode===
SUBMODULE_MODE||removed.length===1&&POINTER.test(removed[0]?.text??"")).map(({path})=>({path,reason:"changes a submodule"}))}function unreadableFiles(patch){return patch.
filter(({path,binary})=>binary&&(0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__.KJ)(path)&&!(0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__.em)(
path)).filter(({change})=>change!=="deleted").map(({path})=>({path,reason:"is binary, so its change cannot be checked"}))}const MARKER=/^(?:<{7}|>{7}|\|{7})(?:\s|$)/,
DIVIDER=/^={7}\s*$/,TITLE=new RegExp("^\\p{L}[\\p{L} ]{0,30}\\s?$","u");function conflictMarkers(patch){return patch.flatMap(({path,added})=>{const marker=added.
find((line,at)=>MARKER.test(line.text)||DIVIDER.test(line.text)&&(0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__.KJ)(path)&&!underlines(line,added[at-1]));
return marker?[{path,reason:`holds a conflict marker on line ${marker.number}`}]:[]})}function underlines(line,above){return above?.number===line.number-1&&TITLE.
test(above.text)}const LINK_MODE="120000",OUTSIDE=/^(?:\/|~\/|[a-z]:|\.\.(?:\/|$))/i,GIT_FOLDER=/(?:^|\/)(?:\.git|git~1)[. ]{0,9}(?:\/|$)/i,CLIMBS_BACK=/(?:^|\/)(?!\.\.?\/)[^/]+\/(?:\.?\/)*\.\.(?:\/|$)/;
function escapingLinks(patch){return patch.flatMap(file=>{const reason=file.change==="deleted"?null:escapeOf(file);return reason?[{path:file.path,reason}]:[]})}
function escapeOf({path,mode,added}){if(GIT_FOLDER.test(path))return"is inside .git";if(path.toLowerCase()===".gitmodules")return"says where submodules come fro\
m";if(mode!==LINK_MODE)return null;const target=added.length===1?added[0]?.text.replaceAll("\\","/"):void 0;if(!target)return"is a link whose target cannot be r\
ead";const resolved=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path),target);return OUTSIDE.test(resolved)||
OUTSIDE.test(target)&&!target.startsWith("..")?"is a link that leaves the checkout":GIT_FOLDER.test(resolved)?"is a link into .git":CLIMBS_BACK.test(target)?"is\
 a link that may leave the checkout through another":null}}),40366:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{R:()=>protectedPaths});var picomatch__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(14006),picomatch__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(picomatch__WEBPACK_IMPORTED_MODULE_0__);const MATCHING={dot:!0,nonegate:!0,flags:"is"};function protectedPaths(patch,globs){const matchers=globs.map(glob=>({glob,
matches:matcherOf(glob)}));return patch.flatMap(({path})=>{const glob=matchers.find(({matches})=>matches(path))?.glob;return glob===void 0?[]:[{path,reason:`is \
a protected path (${glob})`}]})}function matcherOf(glob){const trimmed=glob.trim().replace(/\/$/,""),name=trimmed.replace(/^\.?\//,"");if(name==="")return()=>!1;
const pattern=trimmed.includes("/")?name:`**/${name}`,matches=picomatch__WEBPACK_IMPORTED_MODULE_0___default()([pattern,`${pattern}/**`],MATCHING);return path=>path.
toLowerCase()===name.toLowerCase()||matches(path)}}),48656:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{G:()=>leakedSecrets});var _text_secrets_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(99690);function leakedSecrets(patch,secrets){const before=[...patch.
filter(({change})=>change!=="added").map(({path})=>path),patch.flatMap(({removed})=>removed.map(({text})=>text)).join(`
`)].join(`
`),unseen=secrets.filter(secret=>!before.includes((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__.yD)(secret))),moved=new Set((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__.
GY)(before).map(({start,end})=>before.slice(start,end)));return patch.flatMap(({path,added})=>{const lines=added.map(({text:text2})=>text2),text=[path,...lines].
join(`
`),leak=(0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__.EZ)(text,unseen)[0]??(0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__.GY)(text).find(({start,end})=>!moved.
has(text.slice(start,end)));if(!leak)return[];const line=added[text.slice(0,leak.start).split(`
`).length-2];return[{path,reason:`holds ${leak.kind}${line?` on line ${line.number}`:""}`}]})}}),91905:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{r:()=>isConfigFile,s:()=>readSettings});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__),yaml__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(38815),_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
81976);const MAX_DEPTH=30,MAX_QUOTE=200,DATA_FOLDER=/(?:^|\/)(?:_*fixtures?_*|test-?data|__snapshots__|node_modules|vendor)\//i,STRING=/"""[^]*?"""|'{3}[^]*?'{3}|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|`[^`]*`?/,
AFTER_NAME=/^[ \t]*(?:\+?=|:|<<|[({]|[ \t](?:["'\d]|true|false))/,READERS=[[/\.ya?ml$/,readYaml],[/\.(?:xml|props|targets|[cf]sproj|vbproj|runsettings|ruleset)(?:\.dist)?$/,
readXml],[/\.(?:ini|cfg|properties)$|^\.?(?:flake8|pylintrc|coveragerc|editorconfig)$/,readIni],[/\.(?:mk|sh|bash|ps1|bat|cmd)$|^(?:(?:gnu)?makefile|justfile)$/,
readScript],[/^\.\w+ignore$/,readList("ignore")],[/^(?:\.rspec|mocha\.opts|maven\.config)$/,readList("addopts")],[/\.toml$|^(?:rakefile|\.simplecov|conftest\.py|noxfile\.py)$/,
readBrackets("#")],[/\.(?:json[c5]?|gradle|kts)$|^\.[\w.-]*rc(?:\.[cm]?js)?$|\.conf(?:ig)?(?:\.\w+)?\.[cm]?[jt]s$|^(?:gulp|grunt)file\./,readBrackets("//")]];function readerOf(path){
const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).toLowerCase();return READERS.find(([pattern])=>pattern.test(name))?.[1]}function isConfigFile(path){
return readerOf(path)!==void 0&&!(0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_2__.em)(path)&&!DATA_FOLDER.test(path)}function readSettings(path,text){const settings=[];
return(/\.\w*(?<!coverage|pylint)rc$/.test(path)&&/^[\w-]+:/m.test(text)?readYaml:readerOf(path))?.(text,(keys,value,offset)=>{const above=text.slice(Math.max(0,
offset-MAX_QUOTE),offset).split(`
`),[rest=""]=text.slice(offset,offset+MAX_QUOTE).split(`
`,1);settings.push({path,keys,value:value.trim(),quote:`${above.at(-1)??""}${rest}`.trim()})}),settings}function readYaml(text,found){for(const document of(0,yaml__WEBPACK_IMPORTED_MODULE_1__.
hR)(text,{uniqueKeys:!1,prettyErrors:!1}))(0,yaml__WEBPACK_IMPORTED_MODULE_1__.YR)(document,{Scalar(role,{source="",range},parents){if(role==="key")return;const keys=parents.
flatMap(one=>(0,yaml__WEBPACK_IMPORTED_MODULE_1__.tO)(one)&&(0,yaml__WEBPACK_IMPORTED_MODULE_1__.jn)(one.key)?String(one.key.value):[]);found(keys,source,range?.[0]??
0)}})}function readXml(text,found){const open=[],pieces=/<!--[^]*?(?:-->|$)|<(\/?)([\w.:-]+)([^<>]*)>?([^<]*)/g;for(const{1:closes,2:name,3:rest="",4:body="",index}of text.
matchAll(pieces)){if(closes&&open.pop(),closes||!name)continue;const keys=[...open.slice(-MAX_DEPTH).flat(),name];for(const[,key="",,value=""]of rest.matchAll(/\s([\w:]+)=(["'])(.*?)\2/g))
found([...keys,key],value,index);rest.endsWith("/")||(body.trim()&&found(keys,body,index),name==="artifactId"&&open.at(-1)?.splice(1,1,body.trim()),open.push([name]))}}
function linesOf(text){return Array.from(text.matchAll(/(?:\\\r?\n|.)+/g),({0:line,index})=>({line:line.replace(/\\\r?\n/g," ").replace(/(?:^|\s)#.*|^\s*;.*/,""),
offset:index})).filter(({line})=>line.trim())}function readIni(text,found){let[section,key]=["",""];for(const{line,offset}of linesOf(text)){const heading=/^\[(.*)\]/.
exec(line)?.[1],[assignment="",name]=/^([\w.-]+)\s*[=:]/.exec(line)??[];section=heading??section,key=name??key;const value=line.slice(assignment.length);heading===
void 0&&value.trim()&&found([section,key],value,offset)}}function readScript(text,found){let target="";for(const{line,offset}of linesOf(text)){const[heading,name,
needs=""]=/^([\w./%-]+) *:(?!=)(.*)/.exec(line)??[];target=name??target;const commands=heading?(needs.match(/\S+/g)??[]).map(one=>`make ${one}`):[line];if(!(target===
".PHONY"&&heading))for(const command of commands)found(["script",target],command,offset)}}function readList(key){return(text,found)=>{for(const{line,offset}of linesOf(
text))found([key],line,offset)}}function readBrackets(comment){const skipped=comment==="#"?/#.*/:/\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))/,heading=/^\[\[?([\w."' -]+)\]\]?(?=[ \t]*(?:#|$))/,
tokens=new RegExp(`${skipped.source}|${heading.source}|(${STRING.source})|([\\w$@.-]+)|([[\\]{}()\\n])`,"gm");return(text,found)=>{const open=[];let section=[],
key=[],awaitsValue=!1;for(const match of text.matchAll(tokens)){const{0:token,1:title,2:string,3:word,4:bracket,index}=match,next=text.slice(index+token.length,
index+token.length+40),value=word??string?.replace(/^(["'`])(?:\1\1)?|(["'`])(?:\2\2)?$/g,"");if(title&&(section=title.split(".")),value!==void 0){const isName=AFTER_NAME.
test(next),names=word?.split(".")??[value];if(isName)key=awaitsValue?[...key.slice(-MAX_DEPTH),...names]:names;else{const keys=[...section,...open.slice(-MAX_DEPTH).
flat(),...key];found(keys.filter(one=>!/^(?:set|add|addAll|listOf|setOf)$/.test(one)),value.replace(/\\(["\\])/g,"$1"),index)}awaitsValue=isName}else if(bracket&&
!(bracket===`
`&&awaitsValue)){"[{(".includes(bracket)&&open.push(key);const closed="]})".includes(bracket)?open.pop():void 0;key=bracket===")"&&/^ *\{/.test(next)?closed??[]:
[],awaitsValue=!1}}}}}),62492:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Vb:()=>nameOf,_s:()=>configuresCheck,
pj:()=>plain,ui:()=>CHECKS});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);const TESTERS=String.raw`jest|vitest|mocha|ava|tap|borp|karma|jasmine|playwright|cypress|py\.?test|unittest|nosetests|tox|nox|nextest|gotestsum|ginkgo|rspec|phpunit|ctest|bats`,
LINTERS=String.raw`[a-z]{0,12}lint|golangci-lint|biome|xo|standard(?:rb)?|prettier|tsc|tsd|ruff|flake8|mypy|pyright|black|bandit|clippy|vet|staticcheck|gosec|rubocop|checkstyle|spotbugs|pmd|detekt|shellcheck|codespell|cspell`,
RUNNERS=String.raw`npm|pnpm|yarn|bun|deno|node|run-[sp]|npm-run-all|turbo|nx|g?make|\$\(MAKE\)|just|rake|go|cargo|dotnet|mvnw?|gradlew?|\$[({]\w+[)}]`,CHECKS=[{
kind:"test",programs:TESTERS,tasks:"tests?|spec|unit|e2e|verify|check"},{kind:"lint",programs:LINTERS,tasks:"lint|type-?check|types|fmt"}].map(({kind,programs,tasks})=>({
kind,program:new RegExp(String.raw`(?<=^|[\s/@-])(?:${programs})(?=\s|$)`),task:new RegExp(String.raw`(?<=(?:^|[\s/@-])(?:${RUNNERS}) (?:.{0,200}[ :])?(?:--)?)(?:${tasks})(?:[:_-][\w:-]+)?(?=\s|$)`)})),
CHECKER=new RegExp(String.raw`test|lint|cov(?:er|$|\W)|surefire|failsafe|jacoco|kover|[jt]sconfig|golangci|\.?nycrc|mocharc|(?<![a-z])(?:nyc|c8|matrix|${TESTERS}|${LINTERS})(?![a-z])`,
"i"),NO_CHECKER=/dependenc|resources|packag(?:es|ing)|^paths/i;function configuresCheck({path,keys}){return!keys.some(key=>NO_CHECKER.test(key))&&[node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(path),...keys].some(name=>CHECKER.test(name))}function nameOf({keys}){return plain(keys.at(-1)??"")}function plain(key){return key.toLowerCase().
replace(/[_-]/g,"")}}),5720:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{MH:()=>isTestCode,eX:()=>languageOf});
const NEVER=/$^/,JAVASCRIPT={testFiles:/[._-](?:test|spec|cy|e2e)(?:-d)?\.\w+$|(?:^|\/)(?:(?:__tests__|tests?|specs?|e2e)\/|test[.-])/,testCall:/^(?:\w+\.)?[xf]?(?:test|it|specify|describe|context|suite)(?:\.(?!before|after|step|use|extend|configure)\w+)*$/,
assertion:/^(?:\w+\.)?(?:expect|assert)\w*\b|\.(?:should|expect)\b|^t\w?\.(?:\w*(?:[eE]quals?|[sS]ame|[tT]hrows?\w*|[mM]atch\w*)|ok|notOk|is|not|true|false|truthy|falsy|error|ifError|rejects|resolves|type|has\w*|like|regex|snapshot)$/,
failure:/^(?:\w+\.)*fail$/,skipCall:/^(?:(?:this|t|ctx|context|test|testInfo)\.(?:skip|todo|fixme)|test\.fail|pending|skip)$/},JVM={testFiles:/(?:^|\/)(?:\w*[tT]est(?:s|ing)?\/|Test[^/]*$)|(?:Tests?|IT|Spec)\.\w+$/,
testName:/^test/,testMark:/^(?:[\w.]+\.)?(?:\w*Test|TestFactory|TestTemplate|Theory|Property)\b/,testCall:/^(?:x?(?:test|it|should|describe|context|given|then))?(?:\.config)?$/,
assertion:/(?:^|\.)(?:assert\w*|verify\w*|should\w*|expectThat|expectThrows|andExpect)\b/,failure:/^(?:\w+\.)?fail$/,skipCall:/(?:^|\.)(?:assum(?:e|ing)[A-Z]\w*|abort|expectFailure\w*)\b/,
skipMark:/^(?:[\w.]+\.)?(?:Disabled\w*|Enabled\w*|Ignore\w*|SdkSuppress|Tag|Category)\b|\benabled\s*=\s*false|^Test\b.*\bexpected\w*\s*=/s,caseMark:/^(?:Value|Csv|Enum)Source\b/},
LANGUAGES=[{...JAVASCRIPT,grammar:"typescript",files:/\.[cm]?ts$/},{...JAVASCRIPT,grammar:"tsx",files:/\.(?:[cm]?jsx?|tsx)$/},{...JVM,grammar:"java",files:/\.java$/},
{...JVM,grammar:"kotlin",files:/\.kt$/},{grammar:"python",files:/\.py$/,testFiles:/(?:^|\/)(?:test[^/]*|conftest)\.py$|_tests?\.py$/,testName:/^test/,assertion:/(?:^|\.)(?:assert\w*|expect|fnmatch_lines\w*|re_match_lines\w*)\b|^(?:pytest\.)?(?:raises|warns|deprecated_call)$/,
failure:/^(?:pytest|self)\.fail$/,skipCall:/^(?:(?:pytest\.)?(?:skip|xfail|importorskip)|self\.skipTest|(?:\w+\.)?SkipTest|(?:hypothesis\.)?assume|.*\bmark\.(?:skip\w*|xfail))$/,
skipMark:/^[\w.]*(?:skip|xfail|expectedFailure|requires?_|needs_|only|slow)/i,caseMark:/^[\w.]*(?:parametrize|parameterized\.expand)\b/},{grammar:"go",files:/\.go$/,
testFiles:/_test\.go$/,testName:/^(?:Test|Fuzz|Example)/,testCall:/^(?:\w+\.Run|[XPF]?(?:It|Describe|Context|When|Specify))$/,assertion:/^(?:\w+\.)?(?:assert|require|Assert|Require|Expect|Eventually|Consistently|expect[A-Z]|check[A-Z_]|verify[A-Z])\w*|^(?:s|suite)\.(?:Equal|NoError|Error|True|False|Nil|NotNil|Len|Contains)/,
failure:/^(?!fmt|errors?\b|log)\w+\.(?:Fatalf?|Errorf|Fail|FailNow)$|^t[bt]?\.Error$|^Fail$/,skipCall:/^(?:\w+\.)*(?:Skip(?:f|Now)?|[sS]kip(?:If|On|Unless|Without)\w*)$/,
skipMark:/^(?:go:build|\+build) /},{grammar:"rust",files:/\.rs$/,testFiles:/(?:^|\/)tests?(?:\/|\.rs$)|_tests?\.rs$/,testMark:/^(?:\w+::)*(?:\w*test|test_case)\b/,
assertion:/(?:^|\.)(?:\w*assert\w*|succe(?:ss|eds)|fail(?:s\w*|ure)|(?:no_)?std(?:out|err)(?:_(?!str|move)\w+)|code_is|unwrap_err|expect_err)\b/,failure:/^(?:panic|unreachable)$/,
skipCall:NEVER,skipMark:/^(?:ignore|should_panic|cfg_attr\b.*\b(?:ignore|should_panic)|cfg\s*\((?!test\)))/s,caseMark:/^(?:test_)?case\b/},{grammar:"c-sharp",files:/\.cs$/,
testFiles:/Tests?(?:\/|\.cs$)|Specs?\.cs$/,testMark:/^(?:\w*(?:Fact|Theory)|Test|TestCase\w*|\w*TestMethod)\b/,assertion:/(?:^|\.)(?:\w*Assert\w*|Should\w*|Verify\w*|Received)\b/,
failure:/^Assert\.Fail$/,skipCall:/^(?:Skip\.\w+|Assume\.\w+|Assert\.(?:Skip\w*|Ignore|Inconclusive|Pass)|Inconclusive\w*)$/,skipMark:/^(?:Ignore|Explicit|Platform\w*|Skip(?!pable)\w*|ActiveIssue|Conditional\w+|(?:Windows|Linux|Unix|Mac\w*)\w*(?:Fact|Theory)|Trait|(?:Test)?Category)\b|\b(?:Skip\w*|Ignore)\s*=/,
caseMark:/^(?:InlineData|TestCase|DataRow)\b/},{grammar:"ruby",files:/\.rb$/,testFiles:/_(?:spec|test)\.rb$|(?:^|\/)test_[^/]*$/,testName:/^test_/,testCall:/^(?:RSpec\.)?[xf]?(?:it|specify|example|scenario|test|should|describe|context|skip|pending)$/,
assertion:/(?:^|\.)(?:assert\w*|refute\w*|expect|is_expected|must_\w+|wont_\w+|should\w*)\b/,failure:/^(?:flunk|fail)$/,skipCall:/^(?:skip|pending|pend|omit)(?:_\w+)?$/}],
TEST_FOLDER=/(?:^|\/)(?:__tests__|tests?|specs?|testing|testutils?)\//,SAMPLES=/(?:^|\/)(?:fixtures?|__fixtures__|testdata|resources)\//i;function languageOf(path){
return LANGUAGES.find(({files})=>files.test(path))}function isTestCode(path){return(languageOf(path)?.testFiles.test(path)===!0||TEST_FOLDER.test(path))&&!SAMPLES.
test(path)}}),90399:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{i:()=>undoings});var _text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
81976),_text_diff_hunks_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(82250);function undoings(patch,prFiles){return patch.flatMap(({path,added,removed})=>{
const diff=prFiles.find(file=>file.path===path)?.patch;if(!diff||(0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_0__.em)(path))return[];const textsOf=lines=>lines.
map(({text})=>text.replace(/\s+/g,"")).filter(Boolean),[puts,takes]=[textsOf(added),textsOf(removed)],isUndone=part=>{const change=(0,_text_diff_hunks_js__WEBPACK_IMPORTED_MODULE_1__.
F)(part),[wrote,replaced]=[textsOf(change.added),textsOf(change.removed)],[news,olds]=[wrote.filter(line=>!replaced.includes(line)),replaced.filter(line=>!wrote.
includes(line))],isGone=news.every(line=>takes.includes(line)&&!puts.includes(line)),isBack=olds.length>0?olds.every(line=>puts.includes(line)):part===diff&&puts.
length===0;return news.length+olds.length>0&&isGone&&isBack};return[diff,...diff.split(/^(?=@@ )/m)].some(isUndone)?{path,reason:"undoes the PR's own change",quote:(removed[0]??
added[0])?.text.trim(),removes:!0}:[]})}})};
