"use strict";export const id=639,ids=[639,261],modules={74261:((T,p,o)=>{o.r(p),o.d(p,{decode:()=>O});var c=o(24838);function O(_){return(0,c.Jv)(_)}}),81976:((T,p,o)=>{o.d(
p,{KJ:()=>b,Wb:()=>d,em:()=>m});var c=o(76760),O=o.n(c);const _=/^(?:.+\.lock|.+\.lockfile|.+[-.]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json|shrinkwrap\.yaml|bun\.lockb|go\.(?:work\.)?sum|package\.resolved|cartfile\.resolved|pylock(?:\..+)?\.toml|gems\.locked|cabal\.project\.freeze)$/,
P=/\.(?:md|markdown|txt|rst|adoc|asciidoc|rtf|pdf|png|jpe?g|gif|webp|avif|bmp|tiff?|ico|icns|mp[34]|mov|webm|wav|ogg|woff2?|[ot]tf|eot)$/,E=/^(?:readme|licen[cs]e(?:-[a-z\d]+)?|copying|notice|authors|contributors|changelog|changes|news)$/,
g=/(?:^|\/)(?:cmakelists|conanfile|runtime|packages|apt|robots|meson_options)\.txt$|(?:requirements|constraints)[^/]{0,60}(?:\/[^/]{1,60})?\.txt$/;function m(l){
return _.test(c.posix.basename(l).toLowerCase())}const y=/^(?:package\.json|pnpm-workspace\.yaml|\.npmrc|pyproject\.toml|setup\.(?:py|cfg)|pipfile|.*(?:requirements|constraints).*\.(?:txt|in)|go\.(?:mod|work)|cargo\.toml|gemfile|.+\.gemspec|pom\.xml|.+\.gradle(?:\.kts)?|.+\.versions\.toml|.+\.(?:[cf]sproj|props)|composer\.json|mix\.exs|pubspec\.yaml|package\.swift)$/;
function d(l){const u=l.toLowerCase();return m(l)||y.test(c.posix.basename(u))||/(?:^|\/)requirements\//.test(u)}function b(l){const u=l.toLowerCase();return g.
test(u)?!0:!P.test(u)&&!E.test(c.posix.basename(u))}}),84639:((T,p,o)=>{o.d(p,{Clone:()=>v});var c=o(51455),O=o.n(c),_=o(76760),P=o.n(_),E=o(87206),g=o(99690),m=o(
71670),y=o(17478),d=o(80475);const b=`* -filter -ident -working-tree-encoding !diff
`,l=/unable to access|RPC failed|remote end hung up|could not fetch|early EOF/i,u=64*1024;class v{folder;fetched=new Set;withHistory=new Set;answers=new Map;hasHistory=!1;url;git;constructor(t,e,s){
this.folder=t,this.git=(0,y.u)(t,e,s),this.url=e.url}async init(){const{folder:t}=this;return await(0,c.mkdir)(t,{recursive:!0}),await this.text(["init","--quie\
t","--template="]),await this.text(["remote","add","origin",this.url]),await(0,c.mkdir)((0,_.join)(t,".git/info")),await(0,c.writeFile)((0,_.join)(t,".git/info/\
attributes"),b),this}async fetch(t){this.fetched.has(t)||await this.download(this.hasHistory?[]:["--depth=1"],[t])}async parentsOf(t){await this.fetch(t);const[
e=""]=(await this.text(["cat-file","commit",t])).split(`

`,1);return Array.from(e.matchAll(/^parent (\w+)/gm),([,s=""])=>s)}async treeOf(t){return(await this.about(t)(["rev-parse",`${t}^{tree}`])).toString().trimEnd()}paths(t){
return(0,d.Pe)(this.about(t),t)}read(t,e){return(0,d.G)(this.about(t),t,e)}async filesWith(t,e){const{stdout:s}=await this.git(["grep","-lzF","-e",e,t,"--"]);return(0,d.
Pf)(s).map(n=>n.slice(t.length+1))}versions(t,e){return(0,d.x4)(this.about(t,e),{before:t,after:e})}blob(t){return this.bytes(["cat-file","blob",t])}changes(t,e){
return(0,d.St)(this.about(t,e),t,e)}async changedPaths(t,e){return(await this.changes(t,e)).map(({path:s})=>s)}async patch(t,e,s){return(await(0,d.Hx)(this.about(
t,e),t,e)).filter(({path:i})=>s?.includes(i)??!0)}async diff(t,e,s=[]){return(await this.bytes([...d.Mu,t,e,"--",...s])).toString()}async exportPatch(t,e){return(await this.
bytes([...d.Mu,"--binary",t,e])).toString("base64")}async importPatch(t,e){await this.text(["read-tree","--reset",t]);const s=["apply","--cached","--whitespace=\
nowarn"];return e&&await this.bytes(s,Buffer.from(e,"base64")),this.text(["write-tree"])}async merge(t,e){await this.fetchHistory([t,e]),await this.text(["updat\
e-ref","--stdin"],`update refs/heads/pr ${t}
update refs/heads/base ${e}
`);const s=["--name-only","--no-messages","--allow-unrelated-histories","-z"],n=await this.git(["merge-tree","--write-tree",...s,"pr","base"]),i=n.exitCode===1&&
n.stdout.length>0,[r="",...h]=(0,d.Pf)(i?n.stdout:D(n));return{tree:r,conflicts:h}}async isCleanMerge({sha:t,onto:e,merged:s},n){const{tree:i,conflicts:r}=await this.
merge(e,s);return await this.download([],[t,n]),(await this.git(["merge-base","--is-ancestor",s,n])).exitCode===0&&r.length===0&&i===await this.treeOf(t)}subjects(t,e,s){
return this.text(["log","--max-count=10","--format=%s",`${e}..${t}`,"--",...s])}async commit(t,e,s){const n=await this.text(["commit-tree",t,...e.flatMap(i=>["-\
p",i])],s);return this.fetched.add(n),this.withHistory.add(n),n}async secretsNotIn(t,e){const s=(await this.paths(t)).join(`
`),n=[];for(const i of e){const r=(0,g.yD)(i);!r.includes(`
`)&&(s.includes(r)||(await this.git(["grep","-qF","-f","-",t,"--"],r)).exitCode===0)||n.push(i)}return n}async fetchHistory(t){const e=t.filter(n=>!this.withHistory.
has(n));if(e.length===0)return;const s=!this.hasHistory&&this.fetched.size>0;await this.download(s?["--depth=2147483647"]:[],e),this.hasHistory=!0;for(const n of e)
this.withHistory.add(n)}async download(t,e){const s=["fetch","--quiet","--no-tags","--filter=blob:none"],n=await this.git([...s,...t,"origin",...e]);if(n.exitCode!==
0)throw new E.ad(`git fetch failed: ${(0,m.TN)(n.stderr)}`);for(const i of e)this.fetched.add(i)}about(...t){return t.every(e=>/^[\da-f]{40,}$/.test(e))?async(e,s)=>{
const n=JSON.stringify([e,s]),i=this.answers.get(n)??await this.bytes(e,s);return i.length<=u&&this.answers.set(n,i),i}:this.bytes}async text(t,e){return(await this.
bytes(t,e)).toString().trimEnd()}bytes=async(t,e)=>D(await this.git(t,e))}function D({exitCode:a,stdout:t,stderr:e}){if(a===0)return t;throw new(l.test(e)?E.ad:
Error)(`git failed: ${(0,m.TN)(e,500)}`)}}),80475:((T,p,o)=>{o.d(p,{G:()=>l,Hx:()=>d,Lc:()=>m,Mu:()=>P,Pe:()=>b,Pf:()=>g,St:()=>y,x4:()=>v});var c=o(74261),O=o(
81976),_=o(82250);const P=["diff","--no-renames","--no-ext-diff","--no-textconv","--no-color"],E={A:"added",D:"deleted"};function g(a){return a.toString().split(
"\0").filter(Boolean)}function m({change:a,mode:t}){return a!=="deleted"&&t.startsWith("100")}async function y(a,t,e){const s=g(await a(["diff-tree","-r","-z","\
--no-renames",t,e]));return s.flatMap((n,i)=>{if(i%2===1)return[];const[r="",h="",,M="",f]=n.slice(1).split(" "),w=f==="A"||f==="D"?E[f]:"modified";return{path:s[i+
1]??"",mode:f==="D"?r:h,object:M,change:w,retyped:f==="T"}})}async function d(a,t,e){const s=await y(a,t,e),i=(await a(["diff-tree","-r","-p","-U0",...P.slice(1),
t,e])).toString().split(/(?<=\n)(?=diff --git )/).reverse();return s.map(({path:r,mode:h,change:M,retyped:f})=>{const w=(i.pop()??"")+(f?i.pop()??"":"");return{
path:r,mode:h,change:M,binary:/^Binary files /m.test(w),...(0,_.FS)(w)}})}async function b(a,t){return g(await a(["ls-tree","-r","-z","--name-only","--full-tree",
t]))}async function l(a,t,e){const s=await a(["ls-tree","-z","--full-tree",t,"--",e]).catch(()=>""),[,n,i]=/^100\d{3} blob (\w+)\t([^]*)\0$/.exec(s.toString())??
[];return n&&i===e?a(["cat-file","blob",n]):null}const u=200;function v(a,t){const e=(i,r)=>{const h=new Map;let M;return async f=>{const w=await(M??=y(a,r,i)),
C=h.has(f)?-1:w.findIndex(x=>x.path===f);if(w[C]?.change==="deleted")return null;const B=(C<0?[]:w.slice(C,C+u)).filter(x=>m(x)&&(0,O.KJ)(x.path)),j=await D(a,B);
for(const[x,I]of B.entries())h.set(I.path,j[x]??"");const A=h.get(f)??await l(a,i,f);return Buffer.isBuffer(A)?(0,c.decode)(A):A}},s={before:e(t.before,t.after),
after:e(t.after,t.before)};let n;return{read:(i,r)=>s[i](r),paths:()=>n??=b(a,t.before)}}async function D(a,t){if(t.length===0)return[];const e=t.map(({object:i})=>`${i}\

`),s=await a(["cat-file","--batch=%(objectsize)"],e.join(""));let n=0;return e.map(()=>{const i=s.indexOf(`
`,n)+1,r=i+Number(s.toString("utf8",n,i));return n=r+1,(0,c.decode)(s.subarray(i,r))})}})};
