"use strict";export const id=639,ids=[639],modules={81976:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{KJ:()=>isCodeFile,
Wb:()=>isDependencyFile,em:()=>isLockfile});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);const LOCKFILE=/^(?:.+\.lock|.+\.lockfile|.+[-.]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json|shrinkwrap\.yaml|bun\.lockb|go\.(?:work\.)?sum|package\.resolved|cartfile\.resolved|pylock(?:\..+)?\.toml|gems\.locked|cabal\.project\.freeze)$/,
PROSE_OR_MEDIA=/\.(?:md|markdown|txt|rst|adoc|asciidoc|rtf|pdf|png|jpe?g|gif|webp|avif|bmp|tiff?|ico|icns|mp[34]|mov|webm|wav|ogg|woff2?|[ot]tf|eot)$/,BARE_PROSE=/^(?:readme|licen[cs]e(?:-[a-z\d]+)?|copying|notice|authors|contributors|changelog|changes|news)$/,
TEXT_THAT_RUNS=/(?:^|\/)(?:cmakelists|conanfile|runtime|packages|apt|robots|meson_options)\.txt$|(?:requirements|constraints)[^/]{0,60}(?:\/[^/]{1,60})?\.txt$/;
function isLockfile(path){return LOCKFILE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).toLowerCase())}const LISTS_DEPENDENCIES=/^(?:package\.json|pnpm-workspace\.yaml|\.npmrc|pyproject\.toml|setup\.(?:py|cfg)|pipfile|.*(?:requirements|constraints).*\.(?:txt|in)|go\.(?:mod|work)|cargo\.toml|gemfile|.+\.gemspec|pom\.xml|.+\.gradle(?:\.kts)?|.+\.versions\.toml|.+\.(?:[cf]sproj|props)|composer\.json|mix\.exs|pubspec\.yaml|package\.swift)$/;
function isDependencyFile(path){const lower=path.toLowerCase();return isLockfile(path)||LISTS_DEPENDENCIES.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(
lower))||/(?:^|\/)requirements\//.test(lower)}function isCodeFile(path){const lower=path.toLowerCase();return TEXT_THAT_RUNS.test(lower)?!0:!PROSE_OR_MEDIA.test(
lower)&&!BARE_PROSE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(lower))}}),84639:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Clone:()=>Clone});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455),node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__),node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_1__),_model_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87206),_text_secrets_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
99690),_text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71670),_git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(17478),_read_patch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
80475);const ATTRIBUTES=`* -filter -ident -working-tree-encoding !diff
`,NETWORK_FAILURE=/unable to access|RPC failed|remote end hung up|could not fetch|early EOF/i;class Clone{folder;fetched=new Set;withHistory=new Set;hasHistory=!1;url;git;constructor(folder,remote,hostEnv){
this.folder=folder,this.git=(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.u)(folder,remote,hostEnv),this.url=remote.url}async init(){const{folder}=this;return await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
mkdir)(folder,{recursive:!0}),await this.text(["init","--quiet","--template="]),await this.text(["remote","add","origin",this.url]),await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,".git/info")),await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(folder,".git/info/attributes"),ATTRIBUTES),this}async fetch(sha){this.fetched.has(sha)||await this.download(this.hasHistory?[]:["--depth=1"],[sha])}async parentsOf(sha){
await this.fetch(sha);const[header=""]=(await this.text(["cat-file","commit",sha])).split(`

`,1);return Array.from(header.matchAll(/^parent (\w+)/gm),([,parent=""])=>parent)}treeOf(commit){return this.text(["rev-parse",`${commit}^{tree}`])}paths(tree){
return(0,_read_patch_js__WEBPACK_IMPORTED_MODULE_4__.Pe)(this.bytes,tree)}read(tree,path){return(0,_read_patch_js__WEBPACK_IMPORTED_MODULE_4__.G)(this.bytes,tree,
path)}async filesWith(tree,text){const{stdout}=await this.git(["grep","-lzF","-e",text,tree,"--"]);return split(stdout).map(name=>name.slice(tree.length+1))}versions(before,after){
return(0,_read_patch_js__WEBPACK_IMPORTED_MODULE_4__.x4)(this.bytes,{before,after})}blob(object){return this.bytes(["cat-file","blob",object])}changes(from,to){
return(0,_read_patch_js__WEBPACK_IMPORTED_MODULE_4__.St)(this.bytes,from,to)}async patch(from,to,only){return(await(0,_read_patch_js__WEBPACK_IMPORTED_MODULE_4__.
Hx)(this.bytes,from,to)).filter(({path})=>only?.includes(path)??!0)}async diff(from,to,only=[]){return(await this.bytes([..._read_patch_js__WEBPACK_IMPORTED_MODULE_4__.
Mu,from,to,"--",...only])).toString()}async exportPatch(from,to){return(await this.bytes([..._read_patch_js__WEBPACK_IMPORTED_MODULE_4__.Mu,"--binary",from,to])).
toString("base64")}async importPatch(from,patch){await this.text(["read-tree","--reset",from]);const apply=["apply","--cached","--whitespace=nowarn"];return patch&&
await this.bytes(apply,Buffer.from(patch,"base64")),this.text(["write-tree"])}async merge(head,base){await this.fetchHistory([head,base]),await this.text(["upda\
te-ref","--stdin"],`update refs/heads/pr ${head}
update refs/heads/base ${base}
`);const options=["--write-tree","--name-only","--no-messages","--allow-unrelated-histories","-z"],result=await this.git(["merge-tree",...options,"pr","base"]),
conflicted=result.exitCode===1&&result.stdout.length>0,[tree="",...conflicts]=split(conflicted?result.stdout:checked(result));return{tree,conflicts}}async isCleanMerge({
sha,onto,merged},base){const{tree,conflicts}=await this.merge(onto,merged);return await this.download([],[sha,base]),(await this.git(["merge-base","--is-ancesto\
r",merged,base])).exitCode===0&&conflicts.length===0&&tree===await this.treeOf(sha)}subjects(side,other,paths){return this.text(["log","--max-count=10","--forma\
t=%s",`${other}..${side}`,"--",...paths])}async commit(tree,parents,message){const sha=await this.text(["commit-tree",tree,...parents.flatMap(parent=>["-p",parent])],
message);return this.fetched.add(sha),this.withHistory.add(sha),sha}async secretsNotIn(tree,secrets){const names=(await this.paths(tree)).join(`
`),absent=[];for(const named of secrets){const secret=(0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_2__.yD)(named);!secret.includes(`
`)&&(names.includes(secret)||(await this.git(["grep","-qF","-f","-",tree,"--"],secret)).exitCode===0)||absent.push(named)}return absent}async tipOf(branch){const ref=`\
refs/heads/${branch}`;return(await this.text(["ls-remote","origin",ref])).split(`
`).find(line=>line.endsWith(`	${ref}`))?.split("	")[0]??null}async fetchHistory(wanted){const missing=wanted.filter(one=>!this.withHistory.has(one));if(missing.
length!==0){await this.download(!this.hasHistory&&this.fetched.size>0?["--depth=2147483647"]:[],missing),this.hasHistory=!0;for(const one of missing)this.withHistory.
add(one)}}async download(options,shas){const fetch=["fetch","--quiet","--no-tags","--filter=blob:none"],result=await this.git([...fetch,...options,"origin",...shas]);
if(result.exitCode!==0)throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__.ad(`git fetch failed: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TN)(result.
stderr)}`);for(const sha of shas)this.fetched.add(sha)}async text(args,stdin){return(await this.bytes(args,stdin)).toString().trimEnd()}async list(args){return split(
await this.bytes(args))}bytes=async(args,stdin)=>checked(await this.git(args,stdin))}function split(output){return output.toString().split("\0").filter(Boolean)}
function checked({exitCode,stdout,stderr}){if(exitCode===0)return stdout;throw new(NETWORK_FAILURE.test(stderr)?_model_errors_js__WEBPACK_IMPORTED_MODULE_5__.ad:
Error)(`git failed: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TN)(stderr,500)}`)}}),80475:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>readFileIn,Hx:()=>readPatch,Mu:()=>DIFF,Pe:()=>listPaths,St:()=>readChanges,x4:()=>versionsOf});var _text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
81976),_text_diff_hunks_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(82250);const DIFF=["diff","--no-renames","--no-ext-diff","--no-textconv","--no-color"],
CHANGES={A:"added",D:"deleted"};async function list(git,args){return(await git(args)).toString().split("\0").filter(Boolean)}async function readChanges(git,from,to){
const fields=await list(git,["diff-tree","-r","-z","--no-renames",from,to]);return fields.flatMap((field,index)=>{if(index%2===1)return[];const[oldMode="",mode="",
,object="",status]=field.slice(1).split(" "),change=status==="A"||status==="D"?CHANGES[status]:"modified";return{path:fields[index+1]??"",mode:status==="D"?oldMode:
mode,object,change,retyped:status==="T"}})}async function readPatch(git,from,to){const changes=await readChanges(git,from,to),sections=(await git(["diff-tree","\
-r","-p","-U0",...DIFF.slice(1),from,to])).toString().split(/(?<=\n)(?=diff --git )/).reverse();return changes.map(({path,mode,change,retyped})=>{const text=(sections.
pop()??"")+(retyped?sections.pop()??"":"");return{path,mode,change,binary:/^Binary files /m.test(text),...(0,_text_diff_hunks_js__WEBPACK_IMPORTED_MODULE_1__.F)(
text)}})}function listPaths(git,tree){return list(git,["ls-tree","-r","-z","--name-only","--full-tree",tree])}async function readFileIn(git,tree,path){const listed=await git(
["ls-tree","-z","--full-tree",tree,"--",path]).catch(()=>""),[,object,name]=/^100\d{3} blob (\w+)\t([^]*)\0$/.exec(listed.toString())??[];return object&&name===
path?git(["cat-file","blob",object]):null}const BATCH_SIZE=200;function versionsOf(git,trees){const textsOf=(tree,other)=>{const texts=new Map;let changes;return async path=>{
const files=await(changes??=readChanges(git,other,tree)),at=texts.has(path)?-1:files.findIndex(file=>file.path===path);if(files[at]?.change==="deleted")return null;
const batch=at<0?[]:files.slice(at,at+BATCH_SIZE).filter(file=>file.change!=="deleted"&&file.mode.startsWith("100")&&(0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_0__.
KJ)(file.path)),blobs=await readBlobs(git,batch.map(({object})=>object));for(const[index,file]of batch.entries())texts.set(file.path,blobs[index]??"");return texts.
get(path)??(await readFileIn(git,tree,path))?.toString()??null}},sides={before:textsOf(trees.before,trees.after),after:textsOf(trees.after,trees.before)};let paths;
return{read:(side,path)=>sides[side](path),paths:()=>paths??=listPaths(git,trees.before)}}async function readBlobs(git,objects){if(objects.length===0)return[];const output=await git(
["cat-file","--batch=%(objectsize)"],`${objects.join(`
`)}
`);let at=0;return objects.map(()=>{const start=output.indexOf(`
`,at)+1,end=start+Number(output.toString("utf8",at,start));return at=end+1,output.toString("utf8",start,end)})}})};
