"use strict";export const id=142,ids=[142],modules={89379:((A,W,f)=>{const u=Symbol("SemVer ANY");class m{static get ANY(){return u}constructor(E,y){if(y=R(y),E instanceof m){
if(E.loose===!!y.loose)return E;E=E.value}E=E.trim().split(/\s+/).join(" "),p("comparator",E,y),this.options=y,this.loose=!!y.loose,this.parse(E),this.semver===
u?this.value="":this.value=this.operator+this.semver.version,p("comp",this)}parse(E){const y=this.options.loose?w[T.COMPARATORLOOSE]:w[T.COMPARATOR],b=E.match(y);
if(!b)throw new TypeError(`Invalid comparator: ${E}`);this.operator=b[1]!==void 0?b[1]:"",this.operator==="="&&(this.operator=""),b[2]?this.semver=new O(b[2],this.
options.loose):this.semver=u}toString(){return this.value}test(E){if(p("Comparator.test",E,this.options.loose),this.semver===u||E===u)return!0;if(typeof E=="str\
ing")try{E=new O(E,this.options)}catch{return!1}return L(E,this.operator,this.semver,this.options)}intersects(E,y){if(!(E instanceof m))throw new TypeError("a C\
omparator is required");return this.operator===""?this.value===""?!0:new v(E.value,y).test(this.value):E.operator===""?E.value===""?!0:new v(this.value,y).test(
E.semver):(y=R(y),y.includePrerelease&&(this.value==="<0.0.0-0"||E.value==="<0.0.0-0")||!y.includePrerelease&&(this.value.startsWith("<0.0.0")||E.value.startsWith(
"<0.0.0"))?!1:!!(this.operator.startsWith(">")&&E.operator.startsWith(">")||this.operator.startsWith("<")&&E.operator.startsWith("<")||this.semver.version===E.semver.
version&&this.operator.includes("=")&&E.operator.includes("=")||L(this.semver,"<",E.semver,y)&&this.operator.startsWith(">")&&E.operator.startsWith("<")||L(this.
semver,">",E.semver,y)&&this.operator.startsWith("<")&&E.operator.startsWith(">")))}}A.exports=m;const R=f(70356),{safeRe:w,t:T}=f(95471),L=f(28646),p=f(1159),O=f(
7163),v=f(96782)}),96782:((A,W,f)=>{const u=/\s+/g;class m{constructor(U,X){if(X=T(X),U instanceof m)return U.loose===!!X.loose&&U.includePrerelease===!!X.includePrerelease?
U:new m(U.raw,X);if(U instanceof L)return this.raw=U.value,this.set=[[U]],this.formatted=void 0,this;if(this.options=X,this.loose=!!X.loose,this.includePrerelease=
!!X.includePrerelease,this.raw=U.trim().replace(u," "),this.set=this.raw.split("||").map(Y=>this.parseRange(Y.trim())).filter(Y=>Y.length),!this.set.length)throw new TypeError(
`Invalid SemVer Range: ${this.raw}`);if(this.set.length>1){const Y=this.set[0];if(this.set=this.set.filter(J=>!re(J[0])),this.set.length===0)this.set=[Y];else if(this.
set.length>1){for(const J of this.set)if(J.length===1&&ae(J[0])){this.set=[J];break}}}this.formatted=void 0}get range(){if(this.formatted===void 0){this.formatted=
"";for(let U=0;U<this.set.length;U++){U>0&&(this.formatted+="||");const X=this.set[U];for(let Y=0;Y<X.length;Y++)Y>0&&(this.formatted+=" "),this.formatted+=X[Y].
toString().trim()}}return this.formatted}format(){return this.range}toString(){return this.range}parseRange(U){U=U.replace(_,"");const Y=((this.options.includePrerelease&&
H)|(this.options.loose&&Z))+":"+U,J=w.get(Y);if(J)return J;const j=this.options.loose,K=j?k[y.HYPHENRANGELOOSE]:k[y.HYPHENRANGE];U=U.replace(K,He(this.options.includePrerelease)),
p("hyphen replace",U),U=v(U),p("comparator trim",U),U=U.replace(k[y.TILDETRIM],b),p("tilde trim",U),U=U.replace(k[y.CARETTRIM],S),p("caret trim",U);let te=U.split(
" ").map(ce=>ye(ce,this.options)).join(" ").split(/\s+/).map(ce=>Be(ce,this.options));j&&(te=te.filter(ce=>(p("loose invalid filter",ce,this.options),!!ce.match(
k[y.COMPARATORLOOSE])))),p("range list",te);const ee=new Map,ne=te.map(ce=>new L(ce,this.options));for(const ce of ne){if(re(ce))return[ce];ee.set(ce.value,ce)}
ee.size>1&&ee.has("")&&ee.delete("");const pe=[...ee.values()];return w.set(Y,pe),pe}intersects(U,X){if(!(U instanceof m))throw new TypeError("a Range is requir\
ed");return this.set.some(Y=>de(Y,X)&&U.set.some(J=>de(J,X)&&Y.every(j=>J.every(K=>j.intersects(K,X)))))}test(U){if(!U)return!1;if(typeof U=="string")try{U=new O(
U,this.options)}catch{return!1}for(let X=0;X<this.set.length;X++)if(Ye(this.set[X],U,this.options))return!0;return!1}}A.exports=m;const R=f(61383),w=new R,T=f(70356),
L=f(89379),p=f(1159),O=f(7163),v=f(69737),{safeRe:k,src:E,t:y,tildeTrimReplace:b,caretTrimReplace:S}=f(95471),{FLAG_INCLUDE_PRERELEASE:H,FLAG_LOOSE:Z}=f(45101),
_=new RegExp(E[y.BUILD],"g"),re=P=>P.value==="<0.0.0-0",ae=P=>P.value==="",de=(P,U)=>{let X=!0;const Y=P.slice();let J=Y.pop();for(;X&&Y.length;)X=Y.every(j=>J.
intersects(j,U)),J=Y.pop();return X},ye=(P,U)=>(P=P.replace(k[y.BUILD],""),p("comp",P,U),P=F(P,U),p("caret",P),P=z(P,U),p("tildes",P),P=se(P,U),p("xrange",P),P=
Le(P,U),p("stars",P),P),q=P=>!P||P.toLowerCase()==="x"||P==="*",$=(P,U,X)=>q(P)&&!q(U)||q(U)&&X&&!q(X),z=(P,U)=>P.trim().split(/\s+/).map(X=>I(X,U)).join(" "),I=(P,U)=>{
const X=U.loose?k[y.TILDELOOSE]:k[y.TILDE],Y=U.includePrerelease?"-0":"";return P.replace(X,(J,j,K,te,ee)=>{p("tilde",P,J,j,K,te,ee);let ne;return q(j)?ne="":q(
K)?ne=`>=${j}.0.0${Y} <${+j+1}.0.0-0`:q(te)?ne=`>=${j}.${K}.0${Y} <${j}.${+K+1}.0-0`:ee?(p("replaceTilde pr",ee),ne=`>=${j}.${K}.${te}-${ee} <${j}.${+K+1}.0-0`):
ne=`>=${j}.${K}.${te} <${j}.${+K+1}.0-0`,p("tilde return",ne),ne})},F=(P,U)=>P.trim().split(/\s+/).map(X=>ie(X,U)).join(" "),ie=(P,U)=>{p("caret",P,U);const X=U.
loose?k[y.CARETLOOSE]:k[y.CARET],Y=U.includePrerelease?"-0":"";return P.replace(X,(J,j,K,te,ee)=>{p("caret",P,J,j,K,te,ee);let ne;return q(j)?ne="":q(K)?ne=`>=${j}\
.0.0${Y} <${+j+1}.0.0-0`:q(te)?j==="0"?ne=`>=${j}.${K}.0${Y} <${j}.${+K+1}.0-0`:ne=`>=${j}.${K}.0${Y} <${+j+1}.0.0-0`:ee?(p("replaceCaret pr",ee),j==="0"?K==="0"?
ne=`>=${j}.${K}.${te}-${ee} <${j}.${K}.${+te+1}-0`:ne=`>=${j}.${K}.${te}-${ee} <${j}.${+K+1}.0-0`:ne=`>=${j}.${K}.${te}-${ee} <${+j+1}.0.0-0`):(p("no pr"),j==="\
0"?K==="0"?ne=`>=${j}.${K}.${te} <${j}.${K}.${+te+1}-0`:ne=`>=${j}.${K}.${te} <${j}.${+K+1}.0-0`:ne=`>=${j}.${K}.${te} <${+j+1}.0.0-0`),p("caret return",ne),ne})},
se=(P,U)=>(p("replaceXRanges",P,U),P.split(/\s+/).map(X=>oe(X,U)).join(" ")),oe=(P,U)=>{P=P.trim();const X=U.loose?k[y.XRANGELOOSE]:k[y.XRANGE];return P.replace(
X,(Y,J,j,K,te,ee)=>{if(p("xRange",P,Y,J,j,K,te,ee),$(j,K,te))return P;const ne=q(j),pe=ne||q(K),ce=pe||q(te),Ae=ce;return J==="="&&Ae&&(J=""),ee=U.includePrerelease?
"-0":"",ne?J===">"||J==="<"?Y="<0.0.0-0":Y="*":J&&Ae?(pe&&(K=0),te=0,J===">"?(J=">=",pe?(j=+j+1,K=0,te=0):(K=+K+1,te=0)):J==="<="&&(J="<",pe?j=+j+1:K=+K+1),J===
"<"&&(ee="-0"),Y=`${J+j}.${K}.${te}${ee}`):pe?Y=`>=${j}.0.0${ee} <${+j+1}.0.0-0`:ce&&(Y=`>=${j}.${K}.0${ee} <${j}.${+K+1}.0-0`),p("xRange return",Y),Y})},Le=(P,U)=>(p(
"replaceStars",P,U),P.trim().replace(k[y.STAR],"")),Be=(P,U)=>(p("replaceGTE0",P,U),P.trim().replace(k[U.includePrerelease?y.GTE0PRE:y.GTE0],"")),He=P=>(U,X,Y,J,j,K,te,ee,ne,pe,ce,Ae)=>(q(
Y)?X="":q(J)?X=`>=${Y}.0.0${P?"-0":""}`:q(j)?X=`>=${Y}.${J}.0${P?"-0":""}`:K?X=`>=${X}`:X=`>=${X}${P?"-0":""}`,q(ne)?ee="":q(pe)?ee=`<${+ne+1}.0.0-0`:q(ce)?ee=`\
<${ne}.${+pe+1}.0-0`:Ae?ee=`<=${ne}.${pe}.${ce}-${Ae}`:P?ee=`<${ne}.${pe}.${+ce+1}-0`:ee=`<=${ee}`,`${X} ${ee}`.trim()),Ye=(P,U,X)=>{for(let Y=0;Y<P.length;Y++)
if(!P[Y].test(U))return!1;if(U.prerelease.length&&!X.includePrerelease){for(let Y=0;Y<P.length;Y++)if(p(P[Y].semver),P[Y].semver!==L.ANY&&P[Y].semver.prerelease.
length>0){const J=P[Y].semver;if(J.major===U.major&&J.minor===U.minor&&J.patch===U.patch)return!0}return!1}return!0}}),7163:((A,W,f)=>{const u=f(1159),{MAX_LENGTH:m,
MAX_SAFE_INTEGER:R}=f(45101),{safeRe:w,t:T}=f(95471),L=f(70356),{compareIdentifiers:p}=f(73348),O=(k,E)=>{const y=E.split(".");if(y.length>k.length)return!1;for(let b=0;b<
y.length;b++)if(p(k[b],y[b])!==0)return!1;return!0};class v{constructor(E,y){if(y=L(y),E instanceof v){if(E.loose===!!y.loose&&E.includePrerelease===!!y.includePrerelease)
return E;E=E.version}else if(typeof E!="string")throw new TypeError(`Invalid version. Must be a string. Got type "${typeof E}".`);if(E.length>m)throw new TypeError(
`version is longer than ${m} characters`);u("SemVer",E,y),this.options=y,this.loose=!!y.loose,this.includePrerelease=!!y.includePrerelease;const b=E.trim().match(
y.loose?w[T.LOOSE]:w[T.FULL]);if(!b)throw new TypeError(`Invalid Version: ${E}`);if(this.raw=E,this.major=+b[1],this.minor=+b[2],this.patch=+b[3],this.major>R||
this.major<0)throw new TypeError("Invalid major version");if(this.minor>R||this.minor<0)throw new TypeError("Invalid minor version");if(this.patch>R||this.patch<
0)throw new TypeError("Invalid patch version");b[4]?this.prerelease=b[4].split(".").map(S=>{if(/^[0-9]+$/.test(S)){const H=+S;if(H>=0&&H<R)return H}return S}):this.
prerelease=[],this.build=b[5]?b[5].split("."):[],this.format()}format(){return this.version=`${this.major}.${this.minor}.${this.patch}`,this.prerelease.length&&
(this.version+=`-${this.prerelease.join(".")}`),this.version}toString(){return this.version}compare(E){if(u("SemVer.compare",this.version,this.options,E),!(E instanceof
v)){if(typeof E=="string"&&E===this.version)return 0;E=new v(E,this.options)}return E.version===this.version?0:this.compareMain(E)||this.comparePre(E)}compareMain(E){
return E instanceof v||(E=new v(E,this.options)),this.major<E.major?-1:this.major>E.major?1:this.minor<E.minor?-1:this.minor>E.minor?1:this.patch<E.patch?-1:this.
patch>E.patch?1:0}comparePre(E){if(E instanceof v||(E=new v(E,this.options)),this.prerelease.length&&!E.prerelease.length)return-1;if(!this.prerelease.length&&E.
prerelease.length)return 1;if(!this.prerelease.length&&!E.prerelease.length)return 0;let y=0;do{const b=this.prerelease[y],S=E.prerelease[y];if(u("prerelease co\
mpare",y,b,S),b===void 0&&S===void 0)return 0;if(S===void 0)return 1;if(b===void 0)return-1;if(b===S)continue;return p(b,S)}while(++y)}compareBuild(E){E instanceof
v||(E=new v(E,this.options));let y=0;do{const b=this.build[y],S=E.build[y];if(u("build compare",y,b,S),b===void 0&&S===void 0)return 0;if(S===void 0)return 1;if(b===
void 0)return-1;if(b===S)continue;return p(b,S)}while(++y)}inc(E,y,b){if(E.startsWith("pre")){if(!y&&b===!1)throw new Error("invalid increment argument: identif\
ier is empty");if(y){const S=`-${y}`.match(this.options.loose?w[T.PRERELEASELOOSE]:w[T.PRERELEASE]);if(!S||S[1]!==y)throw new Error(`invalid identifier: ${y}`)}}
switch(E){case"premajor":this.prerelease.length=0,this.patch=0,this.minor=0,this.major++,this.inc("pre",y,b);break;case"preminor":this.prerelease.length=0,this.
patch=0,this.minor++,this.inc("pre",y,b);break;case"prepatch":this.prerelease.length=0,this.inc("patch",y,b),this.inc("pre",y,b);break;case"prerelease":this.prerelease.
length===0&&this.inc("patch",y,b),this.inc("pre",y,b);break;case"release":if(this.prerelease.length===0)throw new Error(`version ${this.raw} is not a prerelease`);
this.prerelease.length=0;break;case"major":(this.minor!==0||this.patch!==0||this.prerelease.length===0)&&this.major++,this.minor=0,this.patch=0,this.prerelease=
[];break;case"minor":(this.patch!==0||this.prerelease.length===0)&&this.minor++,this.patch=0,this.prerelease=[];break;case"patch":this.prerelease.length===0&&this.
patch++,this.prerelease=[];break;case"pre":{const S=Number(b)?1:0;if(this.prerelease.length===0)this.prerelease=[S];else{let H=this.prerelease.length;for(;--H>=
0;)typeof this.prerelease[H]=="number"&&(this.prerelease[H]++,H=-2);if(H===-1){if(y===this.prerelease.join(".")&&b===!1)throw new Error("invalid increment argum\
ent: identifier already exists");this.prerelease.push(S)}}if(y){let H=[y,S];if(b===!1&&(H=[y]),O(this.prerelease,y)){const Z=this.prerelease[y.split(".").length];
isNaN(Z)&&(this.prerelease=H)}else this.prerelease=H}break}default:throw new Error(`invalid increment argument: ${E}`)}return this.raw=this.format(),this.build.
length&&(this.raw+=`+${this.build.join(".")}`),this}}A.exports=v}),1799:((A,W,f)=>{const u=f(16353),m=(R,w)=>{const T=u(R.trim().replace(/^[=v]+/,""),w);return T?
T.version:null};A.exports=m}),28646:((A,W,f)=>{const u=f(55082),m=f(4974),R=f(16599),w=f(41236),T=f(3872),L=f(56717),p=(O,v,k,E)=>{switch(v){case"===":return typeof O==
"object"&&(O=O.version),typeof k=="object"&&(k=k.version),O===k;case"!==":return typeof O=="object"&&(O=O.version),typeof k=="object"&&(k=k.version),O!==k;case"":case"\
=":case"==":return u(O,k,E);case"!=":return m(O,k,E);case">":return R(O,k,E);case">=":return w(O,k,E);case"<":return T(O,k,E);case"<=":return L(O,k,E);default:throw new TypeError(
`Invalid operator: ${v}`)}};A.exports=p}),35385:((A,W,f)=>{const u=f(7163),m=f(16353),{safeRe:R,t:w}=f(95471),T=(L,p)=>{if(L instanceof u)return L;if(typeof L==
"number"&&(L=String(L)),typeof L!="string")return null;p=p||{};let O=null;if(!p.rtl)O=L.match(p.includePrerelease?R[w.COERCEFULL]:R[w.COERCE]);else{const S=p.includePrerelease?
R[w.COERCERTLFULL]:R[w.COERCERTL];let H;for(;(H=S.exec(L))&&(!O||O.index+O[0].length!==L.length);)(!O||H.index+H[0].length!==O.index+O[0].length)&&(O=H),S.lastIndex=
H.index+H[1].length+H[2].length;S.lastIndex=-1}if(O===null)return null;const v=O[2],k=O[3]||"0",E=O[4]||"0",y=p.includePrerelease&&O[5]?`-${O[5]}`:"",b=p.includePrerelease&&
O[6]?`+${O[6]}`:"";return m(`${v}.${k}.${E}${y}${b}`,p)};A.exports=T}),37648:((A,W,f)=>{const u=f(7163),m=(R,w,T)=>{const L=new u(R,T),p=new u(w,T);return L.compare(
p)||L.compareBuild(p)};A.exports=m}),56874:((A,W,f)=>{const u=f(78469),m=(R,w)=>u(R,w,!0);A.exports=m}),78469:((A,W,f)=>{const u=f(7163),m=(R,w,T)=>new u(R,T).compare(
new u(w,T));A.exports=m}),70711:((A,W,f)=>{const u=f(16353),m=(R,w)=>{const T=u(R,null,!0),L=u(w,null,!0),p=T.compare(L);if(p===0)return null;const O=p>0,v=O?T:
L,k=O?L:T,E=!!v.prerelease.length;if(!!k.prerelease.length&&!E){if(!k.patch&&!k.minor)return"major";if(k.compareMain(v)===0)return k.minor&&!k.patch?"minor":"pa\
tch"}const b=E?"pre":"";return T.major!==L.major?b+"major":T.minor!==L.minor?b+"minor":T.patch!==L.patch?b+"patch":"prerelease"};A.exports=m}),55082:((A,W,f)=>{
const u=f(78469),m=(R,w,T)=>u(R,w,T)===0;A.exports=m}),16599:((A,W,f)=>{const u=f(78469),m=(R,w,T)=>u(R,w,T)>0;A.exports=m}),41236:((A,W,f)=>{const u=f(78469),m=(R,w,T)=>u(
R,w,T)>=0;A.exports=m}),62338:((A,W,f)=>{const u=f(7163),m=(R,w,T,L,p)=>{typeof T=="string"&&(p=L,L=T,T=void 0);try{return new u(R instanceof u?R.version:R,T).inc(
w,L,p).version}catch{return null}};A.exports=m}),3872:((A,W,f)=>{const u=f(78469),m=(R,w,T)=>u(R,w,T)<0;A.exports=m}),56717:((A,W,f)=>{const u=f(78469),m=(R,w,T)=>u(
R,w,T)<=0;A.exports=m}),68511:((A,W,f)=>{const u=f(7163),m=(R,w)=>new u(R,w).major;A.exports=m}),32603:((A,W,f)=>{const u=f(7163),m=(R,w)=>new u(R,w).minor;A.exports=
m}),4974:((A,W,f)=>{const u=f(78469),m=(R,w,T)=>u(R,w,T)!==0;A.exports=m}),16353:((A,W,f)=>{const u=f(7163),m=(R,w,T=!1)=>{if(R instanceof u)return R;try{return new u(
R,w)}catch(L){if(!T)return null;throw L}};A.exports=m}),48756:((A,W,f)=>{const u=f(7163),m=(R,w)=>new u(R,w).patch;A.exports=m}),15714:((A,W,f)=>{const u=f(16353),
m=(R,w)=>{const T=u(R,w);return T&&T.prerelease.length?T.prerelease:null};A.exports=m}),32173:((A,W,f)=>{const u=f(78469),m=(R,w,T)=>u(w,R,T);A.exports=m}),87192:((A,W,f)=>{
const u=f(37648),m=(R,w)=>R.sort((T,L)=>u(L,T,w));A.exports=m}),68011:((A,W,f)=>{const u=f(96782),m=(R,w,T)=>{try{w=new u(w,T)}catch{return!1}return w.test(R)};
A.exports=m}),29872:((A,W,f)=>{const u=f(37648),m=(R,w)=>R.sort((T,L)=>u(T,L,w));A.exports=m}),16114:((A,W,f)=>{const u=f(16353),m=f(45101),R=f(7163),w=(O,v,k)=>{
if(!m.RELEASE_TYPES.includes(v))return null;const E=T(O,k);return E&&L(E,v)},T=(O,v)=>{const k=O instanceof R?O.version:O;return u(k,v)},L=(O,v)=>{if(p(v))return O.
version;switch(O.prerelease=[],v){case"major":O.minor=0,O.patch=0;break;case"minor":O.patch=0;break}return O.format()},p=O=>O.startsWith("pre");A.exports=w}),58780:((A,W,f)=>{
const u=f(16353),m=(R,w)=>{const T=u(R,w);return T?T.version:null};A.exports=m}),62088:((A,W,f)=>{const u=f(95471),m=f(45101),R=f(7163),w=f(73348),T=f(16353),L=f(
58780),p=f(1799),O=f(62338),v=f(70711),k=f(68511),E=f(32603),y=f(48756),b=f(15714),S=f(78469),H=f(32173),Z=f(56874),_=f(37648),re=f(29872),ae=f(87192),de=f(16599),
ye=f(3872),q=f(55082),$=f(4974),z=f(41236),I=f(56717),F=f(28646),ie=f(35385),se=f(16114),oe=f(89379),Le=f(96782),Be=f(68011),He=f(54750),Ye=f(73193),P=f(68595),
U=f(51866),X=f(64737),Y=f(10280),J=f(12276),j=f(15213),K=f(23465),te=f(82028),ee=f(61489);A.exports={parse:T,valid:L,clean:p,inc:O,diff:v,major:k,minor:E,patch:y,
prerelease:b,compare:S,rcompare:H,compareLoose:Z,compareBuild:_,sort:re,rsort:ae,gt:de,lt:ye,eq:q,neq:$,gte:z,lte:I,cmp:F,coerce:ie,truncate:se,Comparator:oe,Range:Le,
satisfies:Be,toComparators:He,maxSatisfying:Ye,minSatisfying:P,minVersion:U,validRange:X,outside:Y,gtr:J,ltr:j,intersects:K,simplifyRange:te,subset:ee,SemVer:R,
re:u.re,src:u.src,tokens:u.t,SEMVER_SPEC_VERSION:m.SEMVER_SPEC_VERSION,RELEASE_TYPES:m.RELEASE_TYPES,compareIdentifiers:w.compareIdentifiers,rcompareIdentifiers:w.
rcompareIdentifiers}}),45101:(A=>{const W="2.0.0",u=Number.MAX_SAFE_INTEGER||9007199254740991,m=16,R=250,w=["	",`
`,"\v","\f","\r"," ","\xA0","\u1680","\u2000","\u2001","\u2002","\u2003","\u2004","\u2005","\u2006","\u2007","\u2008","\u2009","\u200A","\u2028","\u2029","\u202F",
"\u205F","\u3000","\uFEFF"],T=["major","premajor","minor","preminor","patch","prepatch","prerelease"];A.exports={MAX_LENGTH:256,MAX_SAFE_COMPONENT_LENGTH:m,MAX_SAFE_BUILD_LENGTH:R,
MAX_SAFE_INTEGER:u,WHITESPACE_CHARACTERS:w,RELEASE_TYPES:T,SEMVER_SPEC_VERSION:W,FLAG_INCLUDE_PRERELEASE:1,FLAG_LOOSE:2}}),1159:(A=>{const W=typeof process=="ob\
ject"&&process.env&&process.env.NODE_DEBUG&&/\bsemver\b/i.test(process.env.NODE_DEBUG)?(...f)=>console.error("SEMVER",...f):()=>{};A.exports=W}),73348:(A=>{const W=/^[0-9]+$/,
f=(m,R)=>{if(typeof m=="number"&&typeof R=="number")return m===R?0:m<R?-1:1;const w=W.test(m),T=W.test(R);return w&&T&&(m=+m,R=+R),m===R?0:w&&!T?-1:T&&!w?1:m<R?
-1:1},u=(m,R)=>f(R,m);A.exports={compareIdentifiers:f,rcompareIdentifiers:u}}),61383:(A=>{class W{constructor(){this.max=1e3,this.map=new Map}get(u){const m=this.
map.get(u);if(m!==void 0)return this.map.delete(u),this.map.set(u,m),m}delete(u){return this.map.delete(u)}set(u,m){if(!this.delete(u)&&m!==void 0){if(this.map.
size>=this.max){const w=this.map.keys().next().value;this.delete(w)}this.map.set(u,m)}return this}}A.exports=W}),70356:(A=>{const W=Object.freeze({loose:!0}),f=Object.
freeze({}),u=m=>m?typeof m!="object"?W:m:f;A.exports=u}),95471:((A,W,f)=>{const{MAX_SAFE_COMPONENT_LENGTH:u,MAX_SAFE_BUILD_LENGTH:m,MAX_LENGTH:R}=f(45101),w=f(1159);
W=A.exports={};const T=W.re=[],L=W.safeRe=[],p=W.src=[],O=W.safeSrc=[],v=W.t={};let k=0;const E="[a-zA-Z0-9-]",y=[["\\s",1],["\\d",R],[E,m]],b=H=>{for(const[Z,_]of y)
H=H.split(`${Z}*`).join(`${Z}{0,${_}}`).split(`${Z}+`).join(`${Z}{1,${_}}`);return H},S=(H,Z,_)=>{const re=b(Z),ae=k++;w(H,ae,Z),v[H]=ae,p[ae]=Z,O[ae]=re,T[ae]=
new RegExp(Z,_?"g":void 0),L[ae]=new RegExp(re,_?"g":void 0)};S("NUMERICIDENTIFIER","0|[1-9]\\d*"),S("NUMERICIDENTIFIERLOOSE","\\d+"),S("NONNUMERICIDENTIFIER",`\
\\d*[a-zA-Z-]${E}*`),S("MAINVERSION",`(${p[v.NUMERICIDENTIFIER]})\\.(${p[v.NUMERICIDENTIFIER]})\\.(${p[v.NUMERICIDENTIFIER]})`),S("MAINVERSIONLOOSE",`(${p[v.NUMERICIDENTIFIERLOOSE]}\
)\\.(${p[v.NUMERICIDENTIFIERLOOSE]})\\.(${p[v.NUMERICIDENTIFIERLOOSE]})`),S("PRERELEASEIDENTIFIER",`(?:${p[v.NONNUMERICIDENTIFIER]}|${p[v.NUMERICIDENTIFIER]})`),
S("PRERELEASEIDENTIFIERLOOSE",`(?:${p[v.NONNUMERICIDENTIFIER]}|${p[v.NUMERICIDENTIFIERLOOSE]})`),S("PRERELEASE",`(?:-(${p[v.PRERELEASEIDENTIFIER]}(?:\\.${p[v.PRERELEASEIDENTIFIER]}\
)*))`),S("PRERELEASELOOSE",`(?:-?(${p[v.PRERELEASEIDENTIFIERLOOSE]}(?:\\.${p[v.PRERELEASEIDENTIFIERLOOSE]})*))`),S("BUILDIDENTIFIER",`${E}+`),S("BUILD",`(?:\\+(${p[v.
BUILDIDENTIFIER]}(?:\\.${p[v.BUILDIDENTIFIER]})*))`),S("FULLPLAIN",`v?${p[v.MAINVERSION]}${p[v.PRERELEASE]}?${p[v.BUILD]}?`),S("FULL",`^${p[v.FULLPLAIN]}$`),S("\
LOOSEPLAIN",`[v=\\s]*${p[v.MAINVERSIONLOOSE]}${p[v.PRERELEASELOOSE]}?${p[v.BUILD]}?`),S("LOOSE",`^${p[v.LOOSEPLAIN]}$`),S("GTLT","((?:<|>)?=?)"),S("XRANGEIDENTI\
FIERLOOSE",`${p[v.NUMERICIDENTIFIERLOOSE]}|x|X|\\*`),S("XRANGEIDENTIFIER",`${p[v.NUMERICIDENTIFIER]}|x|X|\\*`),S("XRANGEPLAIN",`[v=\\s]*(${p[v.XRANGEIDENTIFIER]}\
)(?:\\.(${p[v.XRANGEIDENTIFIER]})(?:\\.(${p[v.XRANGEIDENTIFIER]})(?:${p[v.PRERELEASE]})?${p[v.BUILD]}?)?)?`),S("XRANGEPLAINLOOSE",`[v=\\s]*(${p[v.XRANGEIDENTIFIERLOOSE]}\
)(?:\\.(${p[v.XRANGEIDENTIFIERLOOSE]})(?:\\.(${p[v.XRANGEIDENTIFIERLOOSE]})(?:${p[v.PRERELEASELOOSE]})?${p[v.BUILD]}?)?)?`),S("XRANGE",`^${p[v.GTLT]}\\s*${p[v.XRANGEPLAIN]}\
$`),S("XRANGELOOSE",`^${p[v.GTLT]}\\s*${p[v.XRANGEPLAINLOOSE]}$`),S("COERCEPLAIN",`(^|[^\\d])(\\d{1,${u}})(?:\\.(\\d{1,${u}}))?(?:\\.(\\d{1,${u}}))?`),S("COERCE",
`${p[v.COERCEPLAIN]}(?:$|[^\\d])`),S("COERCEFULL",p[v.COERCEPLAIN]+`(?:${p[v.PRERELEASE]})?(?:${p[v.BUILD]})?(?:$|[^\\d])`),S("COERCERTL",p[v.COERCE],!0),S("COE\
RCERTLFULL",p[v.COERCEFULL],!0),S("LONETILDE","(?:~>?)"),S("TILDETRIM",`(\\s*)${p[v.LONETILDE]}\\s+`,!0),W.tildeTrimReplace="$1~",S("TILDE",`^${p[v.LONETILDE]}${p[v.
XRANGEPLAIN]}$`),S("TILDELOOSE",`^${p[v.LONETILDE]}${p[v.XRANGEPLAINLOOSE]}$`),S("LONECARET","(?:\\^)"),S("CARETTRIM",`(\\s*)${p[v.LONECARET]}\\s+`,!0),W.caretTrimReplace=
"$1^",S("CARET",`^${p[v.LONECARET]}${p[v.XRANGEPLAIN]}$`),S("CARETLOOSE",`^${p[v.LONECARET]}${p[v.XRANGEPLAINLOOSE]}$`),S("COMPARATORLOOSE",`^${p[v.GTLT]}\\s*(${p[v.
LOOSEPLAIN]})$|^$`),S("COMPARATOR",`^${p[v.GTLT]}\\s*(${p[v.FULLPLAIN]})$|^$`),S("COMPARATORTRIM",`(\\s*)${p[v.GTLT]}\\s*(${p[v.LOOSEPLAIN]}|${p[v.XRANGEPLAIN]}\
)`,!0),W.comparatorTrimReplace="$1$2$3",S("HYPHENRANGE",`^\\s*(${p[v.XRANGEPLAIN]})\\s+-\\s+(${p[v.XRANGEPLAIN]})\\s*$`),S("HYPHENRANGELOOSE",`^\\s*(${p[v.XRANGEPLAINLOOSE]}\
)\\s+-\\s+(${p[v.XRANGEPLAINLOOSE]})\\s*$`),S("STAR","(<|>)?=?\\s*\\*"),S("GTE0","^\\s*>=\\s*0\\.0\\.0\\s*$"),S("GTE0PRE","^\\s*>=\\s*0\\.0\\.0-0\\s*$")}),69737:((A,W,f)=>{
const{MAX_LENGTH:u,MAX_SAFE_BUILD_LENGTH:m,WHITESPACE_CHARACTERS:R}=f(45101),w=new Uint8Array(65536);for(const $ of R)w[$.charCodeAt(0)]=1;const T=$=>$!==void 0&&
w[$.charCodeAt(0)]===1,L=$=>$==="v"||$==="="||T($),p=$=>$!==void 0&&$>="0"&&$<="9",O=$=>$!==void 0&&($>="a"&&$<="z"||$>="A"&&$<="Z"),v=$=>p($)||O($)||$==="-",k=$=>p(
$)||$==="x"||$==="X"||$==="*",E=($,z,I,F)=>{if(!p($[z]))return z;if(z>=F.start&&z<F.end)return Math.min(z+I,F.end);if(z>=F.previousStart&&z<F.previousEnd)return Math.
min(z+I,F.previousEnd);let ie=z+1;for(;p($[ie]);)ie++;return F.previousStart=F.start,F.previousEnd=F.end,F.start=z,F.end=ie,Math.min(z+I,ie)},y=($,z,I,F)=>!I&&$[z]===
"0"?z+1:E($,z,I?u:u+1,F),b=($,z,I,F)=>{const ie=E($,z,u,F);if(O($[ie])||$[ie]==="-"){let se=ie+1;const oe=se+m;for(;se<oe&&v($[se]);)se++;return se}return y($,z,
I,F)},S=($,z,I,F)=>{const ie=$[z]==="-";if(!I&&!ie)return z;const se=z+(ie?1:0);let oe=b($,se,I,F);if(oe===se){if(!I||!ie)return z;oe=b($,z,I,F)}for(;$[oe]===".";){
const Le=b($,oe+1,I,F);if(Le===oe+1)break;oe=Le}return oe},H=($,z)=>{let I=z;for(;I-z<m&&v($[I]);)I++;return I},Z=($,z)=>{if($[z]!=="+")return z;let I=H($,z+1);
if(I===z+1)return z;for(;$[I]===".";){const F=H($,I+1);if(F===I+1)break;I=F}return I},_=($,z,I)=>{let F=z;for(let se=0;se<3;se++){const oe=y($,F,!0,I);if(oe===F)
return z;if(F=oe,se<2){if($[F]!==".")return z;F++}}const ie=S($,F,!0,I);return Z($,ie)},re=($,z,I)=>p($[z])?y($,z,!1,I):k($[z])?z+1:z,ae=($,z,I)=>{let F=re($,z,
I);for(let se=0;se<2;se++){if($[F]!==".")return F;const oe=re($,F+1,I);if(oe===F+1)return F;F=oe}const ie=S($,F,!1,I);return Z($,ie)},de=($,z,I)=>{const F=_($,z,
I);return F!==z?F:ae($,z,I)},ye=($,z)=>{let I=z;return T($[I])&&I++,($[I]==="<"||$[I]===">")&&I++,$[I]==="="&&I++,T($[I])?I:-1},q=$=>{let z="",I=0,F=0;const ie={
start:-1,end:-1,previousStart:-1,previousEnd:-1};for(;F<$.length;){const se=F;if($[F]==="<"||$[F]===">")F++;else if(!L($[F])&&!k($[F])){F++;continue}for(;F<$.length&&
L($[F]);)F++;if(!k($[F]))continue;const oe=ye($,se);oe!==-1&&(z+=$.slice(I,oe),I=oe+1),F=de($,F,ie)}return z+$.slice(I)};A.exports=q}),12276:((A,W,f)=>{const u=f(
10280),m=(R,w,T)=>u(R,w,">",T);A.exports=m}),23465:((A,W,f)=>{const u=f(96782),m=(R,w,T)=>(R=new u(R,T),w=new u(w,T),R.intersects(w,T));A.exports=m}),15213:((A,W,f)=>{
const u=f(10280),m=(R,w,T)=>u(R,w,"<",T);A.exports=m}),73193:((A,W,f)=>{const u=f(7163),m=f(96782),R=(w,T,L)=>{let p=null,O=null,v=null;try{v=new m(T,L)}catch{return null}
return w.forEach(k=>{v.test(k)&&(!p||O.compare(k)===-1)&&(p=k,O=new u(p,L))}),p};A.exports=R}),68595:((A,W,f)=>{const u=f(7163),m=f(96782),R=(w,T,L)=>{let p=null,
O=null,v=null;try{v=new m(T,L)}catch{return null}return w.forEach(k=>{v.test(k)&&(!p||O.compare(k)===1)&&(p=k,O=new u(p,L))}),p};A.exports=R}),51866:((A,W,f)=>{
const u=f(7163),m=f(96782),R=f(16599),w=(T,L)=>{T=new m(T,L);let p=new u("0.0.0");if(T.test(p)||(p=new u("0.0.0-0"),T.test(p)))return p;p=null;for(let O=0;O<T.set.
length;++O){const v=T.set[O];let k=null;v.forEach(E=>{const y=new u(E.semver.version);switch(E.operator){case">":y.prerelease.length===0?y.patch++:y.prerelease.
push(0),y.raw=y.format();case"":case">=":(!k||R(y,k))&&(k=y);break;case"<":case"<=":break;default:throw new Error(`Unexpected operation: ${E.operator}`)}}),k&&(!p||
R(p,k))&&(p=k)}return p&&T.test(p)?p:null};A.exports=w}),10280:((A,W,f)=>{const u=f(7163),m=f(89379),{ANY:R}=m,w=f(96782),T=f(68011),L=f(16599),p=f(3872),O=f(56717),
v=f(41236),k=(E,y,b,S)=>{E=new u(E,S),y=new w(y,S);let H,Z,_,re,ae;switch(b){case">":H=L,Z=O,_=p,re=">",ae=">=";break;case"<":H=p,Z=v,_=L,re="<",ae="<=";break;default:
throw new TypeError('Must provide a hilo val of "<" or ">"')}if(T(E,y,S))return!1;for(let de=0;de<y.set.length;++de){const ye=y.set[de];let q=null,$=null;if(ye.
forEach(z=>{z.semver===R&&(z=new m(">=0.0.0")),q=q||z,$=$||z,H(z.semver,q.semver,S)?q=z:_(z.semver,$.semver,S)&&($=z)}),q.operator===re||q.operator===ae||(!$.operator||
$.operator===re)&&Z(E,$.semver))return!1;if($.operator===ae&&_(E,$.semver))return!1}return!0};A.exports=k}),82028:((A,W,f)=>{const u=f(68011),m=f(78469);A.exports=
(R,w,T)=>{const L=[];let p=null,O=null;const v=R.sort((b,S)=>m(b,S,T));for(const b of v)u(b,w,T)?(O=b,p||(p=b)):(O&&L.push([p,O]),O=null,p=null);p&&L.push([p,null]);
const k=[];for(const[b,S]of L)b===S?k.push(b):!S&&b===v[0]?k.push("*"):S?b===v[0]?k.push(`<=${S}`):k.push(`${b} - ${S}`):k.push(`>=${b}`);const E=k.join(" || "),
y=typeof w.raw=="string"?w.raw:String(w);return E.length<y.length?E:w}}),61489:((A,W,f)=>{const u=f(96782),m=f(89379),{ANY:R}=m,w=f(68011),T=f(78469),L=(y,b,S={})=>{
if(y===b)return!0;y=new u(y,S),b=new u(b,S);let H=!1;e:for(const Z of y.set){for(const _ of b.set){const re=v(Z,_,S);if(H=H||re!==null,re)continue e}if(H)return!1}
return!0},p=[new m(">=0.0.0-0")],O=[new m(">=0.0.0")],v=(y,b,S)=>{if(y===b)return!0;if(y.length===1&&y[0].semver===R){if(b.length===1&&b[0].semver===R)return!0;
S.includePrerelease?y=p:y=O}if(b.length===1&&b[0].semver===R){if(S.includePrerelease)return!0;b=O}const H=new Set;let Z,_;for(const I of y)I.operator===">"||I.operator===
">="?Z=k(Z,I,S):I.operator==="<"||I.operator==="<="?_=E(_,I,S):H.add(I.semver);if(H.size>1)return null;let re;if(Z&&_){if(re=T(Z.semver,_.semver,S),re>0)return null;
if(re===0&&(Z.operator!==">="||_.operator!=="<="))return null}for(const I of H){if(Z&&!w(I,String(Z),S)||_&&!w(I,String(_),S))return null;for(const F of b)if(!w(
I,String(F),S))return!1;return!0}let ae,de,ye,q,$=_&&!S.includePrerelease&&_.semver.prerelease.length?_.semver:!1,z=Z&&!S.includePrerelease&&Z.semver.prerelease.
length?Z.semver:!1;$&&$.prerelease.length===1&&_.operator==="<"&&$.prerelease[0]===0&&($=!1);for(const I of b){if(q=q||I.operator===">"||I.operator===">=",ye=ye||
I.operator==="<"||I.operator==="<=",Z){if(z&&I.semver.prerelease&&I.semver.prerelease.length&&I.semver.major===z.major&&I.semver.minor===z.minor&&I.semver.patch===
z.patch&&(z=!1),I.operator===">"||I.operator===">="){if(ae=k(Z,I,S),ae===I&&ae!==Z)return!1}else if(Z.operator===">="&&!I.test(Z.semver))return!1}if(_){if($&&I.
semver.prerelease&&I.semver.prerelease.length&&I.semver.major===$.major&&I.semver.minor===$.minor&&I.semver.patch===$.patch&&($=!1),I.operator==="<"||I.operator===
"<="){if(de=E(_,I,S),de===I&&de!==_)return!1}else if(_.operator==="<="&&!I.test(_.semver))return!1}if(!I.operator&&(_||Z)&&re!==0)return!1}return!(Z&&ye&&!_&&re!==
0||_&&q&&!Z&&re!==0||z||$)},k=(y,b,S)=>{if(!y)return b;const H=T(y.semver,b.semver,S);return H>0?y:H<0||b.operator===">"&&y.operator===">="?b:y},E=(y,b,S)=>{if(!y)
return b;const H=T(y.semver,b.semver,S);return H<0?y:H>0||b.operator==="<"&&y.operator==="<="?b:y};A.exports=L}),54750:((A,W,f)=>{const u=f(96782),m=(R,w)=>new u(
R,w).set.map(T=>T.map(L=>L.value).join(" ").trim().split(" "));A.exports=m}),64737:((A,W,f)=>{const u=f(96782),m=(R,w)=>{try{return new u(R,w).range||"*"}catch{
return null}};A.exports=m}),38658:((A,W,f)=>{const u=f(64012);A.exports={version:u.version}}),60142:((A,W,f)=>{f.d(W,{restoreCache:()=>Kr,saveCache:()=>_r});var u=f(
33838),m=f(16928),R=f(41955),w=f(79896);function T(s){const e={followSymbolicLinks:!0,implicitDescendants:!0,matchDirectories:!0,omitBrokenSymbolicLinks:!0,excludeHiddenFiles:!1};
return s&&(typeof s.followSymbolicLinks=="boolean"&&(e.followSymbolicLinks=s.followSymbolicLinks,u.Yz(`followSymbolicLinks '${e.followSymbolicLinks}'`)),typeof s.
implicitDescendants=="boolean"&&(e.implicitDescendants=s.implicitDescendants,u.Yz(`implicitDescendants '${e.implicitDescendants}'`)),typeof s.matchDirectories==
"boolean"&&(e.matchDirectories=s.matchDirectories,u.Yz(`matchDirectories '${e.matchDirectories}'`)),typeof s.omitBrokenSymbolicLinks=="boolean"&&(e.omitBrokenSymbolicLinks=
s.omitBrokenSymbolicLinks,u.Yz(`omitBrokenSymbolicLinks '${e.omitBrokenSymbolicLinks}'`)),typeof s.excludeHiddenFiles=="boolean"&&(e.excludeHiddenFiles=s.excludeHiddenFiles,
u.Yz(`excludeHiddenFiles '${e.excludeHiddenFiles}'`))),e}var L=f(42613);const p=process.platform==="win32";function O(s){if(s=b(s),p&&/^\\\\[^\\]+(\\[^\\]+)?$/.
test(s))return s;let e=m.dirname(s);return p&&/^\\\\[^\\]+\\[^\\]+\\$/.test(e)&&(e=b(e)),e}function v(s,e){if(L(s,"ensureAbsoluteRoot parameter 'root' must not \
be empty"),L(e,"ensureAbsoluteRoot parameter 'itemPath' must not be empty"),k(e))return e;if(p){if(e.match(/^[A-Z]:[^\\/]|^[A-Z]:$/i)){let t=process.cwd();return L(
t.match(/^[A-Z]:\\/i),`Expected current directory to start with an absolute drive root. Actual '${t}'`),e[0].toUpperCase()===t[0].toUpperCase()?e.length===2?`${e[0]}\
:\\${t.substr(3)}`:(t.endsWith("\\")||(t+="\\"),`${e[0]}:\\${t.substr(3)}${e.substr(2)}`):`${e[0]}:\\${e.substr(2)}`}else if(y(e).match(/^\\$|^\\[^\\]/)){const t=process.
cwd();return L(t.match(/^[A-Z]:\\/i),`Expected current directory to start with an absolute drive root. Actual '${t}'`),`${t[0]}:\\${e.substr(1)}`}}return L(k(s),
"ensureAbsoluteRoot parameter 'root' must have an absolute root"),s.endsWith("/")||p&&s.endsWith("\\")||(s+=m.sep),s+e}function k(s){return L(s,"hasAbsoluteRoot\
 parameter 'itemPath' must not be empty"),s=y(s),p?s.startsWith("\\\\")||/^[A-Z]:\\/i.test(s):s.startsWith("/")}function E(s){return L(s,"isRooted parameter 'it\
emPath' must not be empty"),s=y(s),p?s.startsWith("\\")||/^[A-Z]:/i.test(s):s.startsWith("/")}function y(s){return s=s||"",p?(s=s.replace(/\//g,"\\"),(/^\\\\+[^\\]/.
test(s)?"\\":"")+s.replace(/\\\\+/g,"\\")):s.replace(/\/\/+/g,"/")}function b(s){return s?(s=y(s),!s.endsWith(m.sep)||s===m.sep||p&&/^[A-Z]:\\$/i.test(s)?s:s.substr(
0,s.length-1)):""}var S;(function(s){s[s.None=0]="None",s[s.Directory=1]="Directory",s[s.File=2]="File",s[s.All=3]="All"})(S||(S={}));const H=process.platform===
"win32";function Z(s){s=s.filter(n=>!n.negate);const e={};for(const n of s){const i=H?n.searchPath.toUpperCase():n.searchPath;e[i]="candidate"}const t=[];for(const n of s){
const i=H?n.searchPath.toUpperCase():n.searchPath;if(e[i]==="included")continue;let r=!1,o=i,a=O(o);for(;a!==o;){if(e[a]){r=!0;break}o=a,a=O(o)}r||(t.push(n.searchPath),
e[i]="included")}return t}function _(s,e){let t=S.None;for(const n of s)n.negate?t&=~n.match(e):t|=n.match(e);return t}function re(s,e){return s.some(t=>!t.negate&&
t.partialMatch(e))}var ae=f(70857);const de=(s,e,t)=>{const n=s instanceof RegExp?ye(s,t):s,i=e instanceof RegExp?ye(e,t):e,r=n!==null&&i!=null&&q(n,i,t);return r&&
{start:r[0],end:r[1],pre:t.slice(0,r[0]),body:t.slice(r[0]+n.length,r[1]),post:t.slice(r[1]+i.length)}},ye=(s,e)=>{const t=e.match(s);return t?t[0]:null},q=(s,e,t)=>{
let n,i,r,o,a,l=t.indexOf(s),c=t.indexOf(e,l+1),h=l;if(l>=0&&c>0){if(s===e)return[l,c];for(n=[],r=t.length;h>=0&&!a;){if(h===l)n.push(h),l=t.indexOf(s,h+1);else if(n.
length===1){const d=n.pop();d!==void 0&&(a=[d,c])}else i=n.pop(),i!==void 0&&i<r&&(r=i,o=c),c=t.indexOf(e,h+1);h=l<c&&l>=0?l:c}n.length&&o!==void 0&&(a=[r,o])}return a},
$="\0SLASH"+Math.random().toFixed(16)+"",z="\0OPEN"+Math.random().toFixed(16)+"",I="\0CLOSE"+Math.random().toFixed(16)+"",F="\0COMMA"+Math.random().toFixed(16)+
"",ie="\0PERIOD"+Math.random().toFixed(16)+"",se="\0RCLOS"+Math.random().toFixed(16)+"",oe=new RegExp($,"g"),Le=new RegExp(z,"g"),Be=new RegExp(I,"g"),He=new RegExp(
F,"g"),Ye=new RegExp(ie,"g"),P=new RegExp(se,"g"),U=/\\\\/g,X=/\\{/g,Y=/\\}/g,J=/\\,/g,j=/\\\./g,K=1e5,te=4e6,ee=1e3,ne=1e3,pe=2e7,ce=16;function Ae(s){return isNaN(
s)?s.charCodeAt(0):parseInt(s,10)}function Kn(s){return s.indexOf("\\")===-1?s:s.replace(U,$).replace(X,z).replace(Y,I).replace(J,F).replace(j,ie)}function wt(s){
return s.indexOf("\0")===-1?s:s.replace(oe,"\\").replace(Le,"{").replace(Be,"}").replace(P,"}").replace(He,",").replace(Ye,".")}function vt(s,e){for(let t=0;t<e.
length;t++)s.push(e[t])}function Ft(s,e){return e.escaped||e.rewrote?wt(s).length:s.length}function Wt(s,e,t){if(t.remaining<0)return;const n=q("{","}",e),i=n!==
void 0&&e.indexOf("{")<n[0];if(t.remaining-=n&&!i?n[1]+1:s.length,!(!n||t.remaining<0))return{end:n[1],pre:s.slice(0,n[0]),body:s.slice(n[0]+1,n[1]),post:s.slice(
n[1]+1),unmatched:i}}function Zn(s,e){e.remaining-=s.length;const t=[];for(let r=0;r<s.length;r++){const o=s.charCodeAt(r);o===123?t.push(r):o===125&&t.length&&
t.pop()}let n="",i=0;for(let r=0;r<t.length;r++){const o=t[r];n+=s.slice(i,o)+"\0",i=o+1}return n+s.slice(i)}function Jn(s,e){if(e.remaining-=s.length,e.remaining<
0)return!1;let t=!1;for(let n=s.length-1;n>=0;n--){const i=s.charCodeAt(n);if(i===125)t=!0;else if(i===10||i===13||i===8232||i===8233)t=!1;else if(i===44&&t&&s.
charCodeAt(n+1)!==44)return!0}return!1}const Gt=/^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/,jt=/^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;function _n(s,e,t){if(s.indexOf(
"..")===-1||(t.remaining-=s.length,t.remaining<0))return"none";const n=[];let i=!1;for(let r=0;r<s.length;r++){const o=s.charCodeAt(r);if(o===123){const a=n[n.length-
1];a&&(a.hasChild=!0),n.push({start:r,dollar:r>0&&s.charCodeAt(r-1)===36,hasChild:!1,hasSeqDots:!1,hasValid:!1})}else if(o===125){const a=n.pop();if(!a)continue;
const l=n.length+1;let c=!1;if(!a.dollar){if(a.hasChild)c=!a.hasSeqDots&&a.hasValid;else if(a.hasSeqDots&&l<=e){const h=s.slice(a.start+1,r);c=Gt.test(h)||jt.test(
h)}}if(c){const h=n[n.length-1];h?h.hasValid=!0:i=!0}}else if(o===46&&s.charCodeAt(r+1)===46){const a=n[n.length-1];if(a)s.charCodeAt(r+2)!==125&&!s.startsWith(
se,r+2)&&(a.hasSeqDots=!0);else if(r+2<s.length&&!s.startsWith(se,r+2))return"topLevelSeq"}}return i?"nestedSeq":"none"}function Qn(s,e){const t=Math.min(s.length,
e.remaining+1);let n=0,i=!1;for(let r=0;r<t;r++){const o=s.charCodeAt(r);if(o===123)n++;else if(o===125){if(n>0)n--;else if(i)return e.remaining-=r+1,r}else n===
0&&(o===44||o===46&&s.charCodeAt(r+1)===46&&s.charCodeAt(r+2)!==125&&!s.startsWith(se,r+2))&&(i=!0)}return e.remaining-=s.length,-1}function qn(s,e){const t=[];
let n="";for(;;){const i=Wt(s,s,e);if(e.remaining<0)return;if(!i){const c=s.split(",");return c[0]=n+c[0],vt(t,c),t}const{pre:r,body:o,post:a}=i,l=r.split(",");
if(l[0]=n+l[0],l[l.length-1]+="{"+o+"}",!a.length)return vt(t,l),t;n=l.pop(),vt(t,l),s=a}}function Ve(s,e){return s===void 0||isNaN(s)?e:s}function es(s,e={}){if(!s)
return[];const t=Ve(e.max,K),n=Ve(e.maxLength,te),i=Ve(e.maxDepth,ee),r=Ve(e.maxRewrites,ne),o=Ve(e.maxSteps,pe);s.slice(0,2)==="{}"&&(s="\\{\\}"+s.slice(2));const a=Kn(
s),l={remaining:o,rewrote:!1,escaped:a!==s},c=qe(a,t,n,i,0,r,l,!0);return a===s&&!l.rewrote?c:c.map(wt)}function Bt(s){return"{"+s+"}"}function Ht(s){return/^-?0\d/.
test(s)}function ts(s,e){return s<=e}function ns(s,e){return s>=e}function Fe(s,e,t,n,i,r,o,a,l=[]){const c=[];let h=0,d;const C=a.escaped||a.rewrote,g=Ft(t,a),
D=[],N=[];e:for(let V=0;V<s.length;V++){const x=s[V]+t,M=C?(e[V]??s[V].length)+g:x.length;let B=n,Q=D;o&&!x&&(d||(d=n.filter(ue=>ue)),B=d,Q=N);for(let ue=0;ue<B.
length;ue++){if(c.length>=i)break e;const Me=B[ue],zt=C?Q[ue]??=wt(Me).length:Me.length,xe=M+zt;if(h+xe>r)break e;c.push(x+Me),C&&l.push(xe),h+=xe}}return a.remaining-=
c.length,c}function ss(s,e,t,n,i){const r=s.split(/\.\./),o=[];if(r[0]===void 0||r[1]===void 0)return o;const a=Ae(r[0]),l=Ae(r[1]),c=Math.max(r[0].length,r[1].
length);let h=r.length===3&&r[2]!==void 0?Math.max(Math.abs(Ae(r[2])),1):1,d=ts;l<a&&(h*=-1,d=ns);const g=Ht(r[0])||Ht(r[1]),D=g?c:1;let N=0;for(let V=a;d(V,l)&&
o.length<t;V+=h){if(i.remaining-=D,i.remaining<0)return;let x;if(e)x=String.fromCharCode(V),x==="\\"&&(x="");else if(x=String(V),g){const M=c-x.length;if(M>0){const B=new Array(
M+1).join("0");V<0?x="-"+B+x.slice(1):x=B+x}}if(N+x.length>n)break;o.push(x),N+=x.length}return o}function qe(s,e,t,n,i,r,o,a){if(o.remaining-=ce,i>n)return[s];
let l=[""],c=[],h=0,d=!1,C=!0,g=s,D=!1,N=!1,V="";for(;;){const x=Wt(s,g,o);if(!x){const he=V+s;return Fe(l,c,he,[""],e,t,d,o)}x.unmatched&&(g=Zn(g,o));const M=V+
x.pre,B=()=>Fe(l,c,M+"{"+x.body+"}"+x.post,[""],e,t,d,o);if(/\$$/.test(x.pre)){V="";const he=[];if(l=Fe(l,c,M+"{"+x.body+"}",[""],e,t,d&&!x.post.length,o,he),c=
he,C=!1,!x.post.length)break;s=x.post,g=g.slice(x.end+1);continue}const Q=Gt.test(x.body),ue=jt.test(x.body),Me=Q||ue,zt=x.body.indexOf(",")>=0;if(!Me&&!zt){const he=_n(
x.body,n-i,o);if(o.remaining<0)return B();if(x.post.length&&he!=="topLevelSeq"){if(!D&&h<r){if(Jn(x.post,o)){h++,o.rewrote=!0,s=x.pre+"{"+x.body+se+x.post,g=g.slice(
0,x.end)+se+g.slice(x.end+1),a=!0;continue}if(o.remaining<0)return B();D=!0}if(!N){const Ne=Qn(x.post,o);if(o.remaining<0)return B();if(Ne>=0){C=!1,V=M+"{"+x.body+
"}"+x.post.slice(0,Ne+1),s=x.post.slice(Ne+1),g=g.slice(x.end+1+Ne+1);continue}N=!0}}if(he==="nestedSeq"){const Ne=qe(x.body,e,t,n,i+1,r,o,!1);if(o.remaining<0)
return B();V="",C=!1;const Qe=[],Re=Fe(l,c,M,Ne.map(Bt),e,t,d&&!x.post.length,o,Qe);if(o.remaining<0)return B();if(l=Re,c=Qe,!x.post.length)break;s=x.post,g=g.slice(
x.end+1);continue}C=!1,V=M+"{"+x.body+"}",s=x.post,g=g.slice(x.end+1);continue}V="",C&&(d=a&&!Me,C=!1);let xe;if(Me){if(xe=ss(x.body,ue,e,t,o),!xe)return B()}else{
let he=qn(x.body,o);if(!he)return B();if(he.length===1&&he[0]!==void 0){if(he=qe(he[0],e,t,n,i+1,r,o,!1).map(Bt),o.remaining<0)return B();if(he.length===1){const Re=[],
Et=Fe(l,c,M+he[0],[""],e,t,d&&!x.post.length,o,Re);if(o.remaining<0)return B();if(l=Et,c=Re,!x.post.length)break;s=x.post,g=g.slice(x.end+1);continue}}let Ne=d&&
!x.post.length&&!M;for(let Re=0;Ne&&Re<l.length;Re++)l[Re]&&(Ne=!1);xe=[];let Qe=0;e:for(let Re=0;Re<he.length;Re++){const Et=qe(he[Re],e,t,n,i+1,r,o,!1);if(o.remaining<
0)return B();for(let Pt=0;Pt<Et.length;Pt++){const Mt=Et[Pt];if(Ne&&!Mt)continue;const Xn=Ft(Mt,o);if(xe.length>=e||Qe+Xn>t)break e;xe.push(Mt),Qe+=Xn}}}const Vn=[],
ei=Fe(l,c,M,xe,e,t,d&&!x.post.length,o,Vn);if(o.remaining<0)return B();if(l=ei,c=Vn,!x.post.length)break;s=x.post,g=g.slice(x.end+1)}return l}const rs=1024*64,et=s=>{
if(typeof s!="string")throw new TypeError("invalid pattern");if(s.length>rs)throw new TypeError("pattern is too long")},is={"[:alnum:]":["\\p{L}\\p{Nl}\\p{Nd}",
!0],"[:alpha:]":["\\p{L}\\p{Nl}",!0],"[:ascii:]":["\\x00-\\x7f",!1],"[:blank:]":["\\p{Zs}\\t",!0],"[:cntrl:]":["\\p{Cc}",!0],"[:digit:]":["\\p{Nd}",!0],"[:graph\
:]":["\\p{Z}\\p{C}",!0,!0],"[:lower:]":["\\p{Ll}",!0],"[:print:]":["\\p{C}",!0],"[:punct:]":["\\p{P}",!0],"[:space:]":["\\p{Z}\\t\\r\\n\\v\\f",!0],"[:upper:]":[
"\\p{Lu}",!0],"[:word:]":["\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}",!0],"[:xdigit:]":["A-Fa-f0-9",!1]},Xe=s=>s.replace(/[[\]\\-]/g,"\\$&"),os=s=>s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g,
"\\$&"),Yt=s=>s.join(""),as=(s,e)=>{const t=e;if(s.charAt(t)!=="[")throw new Error("not in a brace expression");const n=[],i=[];let r=t+1,o=!1,a=!1,l=!1,c=!1,h=t,
d="";e:for(;r<s.length;){const N=s.charAt(r);if((N==="!"||N==="^")&&r===t+1){c=!0,r++;continue}if(N==="]"&&o&&!l){h=r+1;break}if(o=!0,N==="\\"&&!l){l=!0,r++;continue}
if(N==="["&&!l){for(const[V,[x,M,B]]of Object.entries(is))if(s.startsWith(V,r)){if(d)return["$.",!1,s.length-t,!0];r+=V.length,B?i.push(x):n.push(x),a=a||M;continue e}}
if(l=!1,d){N>d?n.push(Xe(d)+"-"+Xe(N)):N===d&&n.push(Xe(N)),d="",r++;continue}if(s.startsWith("-]",r+1)){n.push(Xe(N+"-")),r+=2;continue}if(s.startsWith("-",r+1)){
d=N,r+=2;continue}n.push(Xe(N)),r++}if(h<r)return["",!1,0,!1];if(!n.length&&!i.length)return["$.",!1,s.length-t,!0];if(i.length===0&&n.length===1&&/^\\?.$/.test(
n[0])&&!c){const N=n[0].length===2?n[0].slice(-1):n[0];return[os(N),!1,h-t,!1]}const C="["+(c?"^":"")+Yt(n)+"]",g="["+(c?"":"^")+Yt(i)+"]";return[n.length&&i.length?
"("+C+"|"+g+")":n.length?C:g,a,h-t,!0]},Ke=(s,{windowsPathsNoEscape:e=!1,magicalBraces:t=!0}={})=>t?e?s.replace(/\[([^/\\])\]/g,"$1"):s.replace(/((?!\\).|^)\[([^/\\])\]/g,
"$1$2").replace(/\\([^/])/g,"$1"):e?s.replace(/\[([^/\\{}])\]/g,"$1"):s.replace(/((?!\\).|^)\[([^/\\{}])\]/g,"$1$2").replace(/\\([^/{}])/g,"$1");var ge;const cs=new Set(
["!","?","+","*","@"]),St=s=>cs.has(s),Vt=s=>St(s.type),ls=new Map([["!",["@"]],["?",["?","@"]],["@",["@"]],["*",["*","+","?","@"]],["+",["+","@"]]]),us=new Map(
[["!",["?"]],["@",["?"]],["+",["?","*"]]]),hs=new Map([["!",["?","@"]],["?",["?","@"]],["@",["?","@"]],["*",["*","+","?","@"]],["+",["+","@","?","*"]]]),Xt=new Map(
[["!",new Map([["!","@"]])],["?",new Map([["*","*"],["+","*"]])],["@",new Map([["!","!"],["?","?"],["@","@"],["*","*"],["+","+"]])],["+",new Map([["?","*"],["*",
"*"]])]]),ds="(?!(?:^|/)\\.\\.?(?:$|/))",tt="(?!\\.)",ps=new Set(["[","."]),ms=new Set(["..","."]),ys=new Set("().*{}+?[]^$\\!"),gs=s=>s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g,
"\\$&"),$t="[^/]",Kt=$t+"*?",Zt=$t+"+?";let Es=0;class Ct{type;#n;#s;#r=!1;#e=[];#t;#a;#l;#c=!1;#i;#o;#u=!1;id=++Es;get depth(){return(this.#t?.depth??-1)+1}[Symbol.
for("nodejs.util.inspect.custom")](){return{"@@type":"AST",id:this.id,type:this.type,root:this.#n.id,parent:this.#t?.id,depth:this.depth,partsLength:this.#e.length,
parts:this.#e}}constructor(e,t,n={}){this.type=e,e&&(this.#s=!0),this.#t=t,this.#n=this.#t?this.#t.#n:this,this.#i=this.#n===this?n:this.#n.#i,this.#l=this.#n===
this?[]:this.#n.#l,e==="!"&&!this.#n.#c&&this.#l.push(this),this.#a=this.#t?this.#t.#e.length:0}get hasMagic(){if(this.#s!==void 0)return this.#s;for(const e of this.#e)
if(typeof e!="string"&&(e.type||e.hasMagic))return this.#s=!0;return this.#s}toString(){return this.#o!==void 0?this.#o:this.type?this.#o=this.type+"("+this.#e.
map(e=>String(e)).join("|")+")":this.#o=this.#e.map(e=>String(e)).join("")}#g(){if(this!==this.#n)throw new Error("should only call on root");if(this.#c)return this;
this.toString(),this.#c=!0;let e;for(;e=this.#l.pop();){if(e.type!=="!")continue;let t=e,n=t.#t;for(;n;){for(let i=t.#a+1;!n.type&&i<n.#e.length;i++)for(const r of e.#e){
if(typeof r=="string")throw new Error("string part in extglob AST??");r.copyIn(n.#e[i])}t=n,n=t.#t}}return this}push(...e){for(const t of e)if(t!==""){if(typeof t!=
"string"&&!(t instanceof ge&&t.#t===this))throw new Error("invalid part: "+t);this.#e.push(t)}}toJSON(){const e=this.type===null?this.#e.slice().map(t=>typeof t==
"string"?t:t.toJSON()):[this.type,...this.#e.map(t=>t.toJSON())];return this.isStart()&&!this.type&&e.unshift([]),this.isEnd()&&(this===this.#n||this.#n.#c&&this.#t?.
type==="!")&&e.push({}),e}isStart(){if(this.#n===this)return!0;if(!this.#t?.isStart())return!1;if(this.#a===0)return!0;const e=this.#t;for(let t=0;t<this.#a;t++){
const n=e.#e[t];if(!(n instanceof ge&&n.type==="!"))return!1}return!0}isEnd(){if(this.#n===this||this.#t?.type==="!")return!0;if(!this.#t?.isEnd())return!1;if(!this.
type)return this.#t?.isEnd();const e=this.#t?this.#t.#e.length:0;return this.#a===e-1}copyIn(e){typeof e=="string"?this.push(e):this.push(e.clone(this))}clone(e){
const t=new ge(this.type,e);for(const n of this.#e)t.copyIn(n);return t}static#h(e,t,n,i,r){const o=i.maxExtglobRecursion??2;let a=!1,l=!1,c=-1,h=!1;if(t.type===
null){let N=n,V="";for(;N<e.length;){const x=e.charAt(N++);if(a||x==="\\"){a=!a,V+=x;continue}if(l){N===c+1?(x==="^"||x==="!")&&(h=!0):x==="]"&&!(N===c+2&&h)&&(l=
!1),V+=x;continue}else if(x==="["){l=!0,c=N,h=!1,V+=x;continue}if(!i.noext&&St(x)&&e.charAt(N)==="("&&r<=o){t.push(V),V="";const B=new ge(x,t);N=ge.#h(e,B,N,i,r+
1),t.push(B);continue}V+=x}return t.push(V),N}let d=n+1,C=new ge(null,t);const g=[];let D="";for(;d<e.length;){const N=e.charAt(d++);if(a||N==="\\"){a=!a,D+=N;continue}
if(l){d===c+1?(N==="^"||N==="!")&&(h=!0):N==="]"&&!(d===c+2&&h)&&(l=!1),D+=N;continue}else if(N==="["){l=!0,c=d,h=!1,D+=N;continue}if(!i.noext&&St(N)&&e.charAt(
d)==="("&&(r<=o||t&&t.#f(N))){const x=t&&t.#f(N)?0:1;C.push(D),D="";const M=new ge(N,C);C.push(M),d=ge.#h(e,M,d,i,r+x);continue}if(N==="|"){C.push(D),D="",g.push(
C),C=new ge(null,t);continue}if(N===")")return D===""&&t.#e.length===0&&(t.#u=!0),C.push(D),D="",t.push(...g,C),d;D+=N}return t.type=null,t.#s=void 0,t.#e=[e.substring(
n-1)],d}#E(e){return this.#p(e,us)}#p(e,t=ls){if(!e||typeof e!="object"||e.type!==null||e.#e.length!==1||this.type===null)return!1;const n=e.#e[0];return!n||typeof n!=
"object"||n.type===null?!1:this.#f(n.type,t)}#f(e,t=hs){return!!t.get(this.type)?.includes(e)}#w(e,t){const n=e.#e[0],i=new ge(null,n,this.options);i.#e.push(""),
n.push(i),this.#m(e,t)}#m(e,t){const n=e.#e[0];this.#e.splice(t,1,...n.#e);for(const i of n.#e)typeof i=="object"&&(i.#t=this);this.#o=void 0}#v(e){return!!Xt.get(
this.type)?.has(e)}#S(e){if(!e||typeof e!="object"||e.type!==null||e.#e.length!==1||this.type===null||this.#e.length!==1)return!1;const t=e.#e[0];return!t||typeof t!=
"object"||t.type===null?!1:this.#v(t.type)}#$(e){const t=Xt.get(this.type),n=e.#e[0],i=t?.get(n.type);if(!i)return!1;this.#e=n.#e;for(const r of this.#e)typeof r==
"object"&&(r.#t=this);this.type=i,this.#o=void 0,this.#u=!1}static fromGlob(e,t={}){const n=new ge(null,void 0,t);return ge.#h(e,n,0,t,0),n}toMMPattern(){if(this!==
this.#n)return this.#n.toMMPattern();const e=this.toString(),[t,n,i,r]=this.toRegExpSource();if(!(i||this.#s||this.#i.nocase&&!this.#i.nocaseMagicOnly&&e.toUpperCase()!==
e.toLowerCase()))return n;const a=(this.#i.nocase?"i":"")+(r?"u":"");return Object.assign(new RegExp(`^${t}$`,a),{_src:t,_glob:e})}get options(){return this.#i}toRegExpSource(e){
const t=e??!!this.#i.dot;if(this.#n===this&&(this.#d(),this.#g()),!Vt(this)){const l=this.isStart()&&this.isEnd()&&!this.#e.some(g=>typeof g!="string"),c=this.#e.
map(g=>{const[D,N,V,x]=typeof g=="string"?ge.#C(g,this.#s,l):g.toRegExpSource(e);return this.#s=this.#s||V,this.#r=this.#r||x,D}).join("");let h="";if(this.isStart()&&
typeof this.#e[0]=="string"&&!(this.#e.length===1&&ms.has(this.#e[0]))){const D=ps,N=t&&D.has(c.charAt(0))||c.startsWith("\\.")&&D.has(c.charAt(2))||c.startsWith(
"\\.\\.")&&D.has(c.charAt(4)),V=!t&&!e&&D.has(c.charAt(0));h=N?ds:V?tt:""}let d="";return this.isEnd()&&this.#n.#c&&this.#t?.type==="!"&&(d="(?:$|\\/)"),[h+c+d,
Ke(c),this.#s=!!this.#s,this.#r]}const n=this.type==="*"||this.type==="+",i=this.type==="!"?"(?:(?!(?:":"(?:";let r=this.#y(t);if(this.isStart()&&this.isEnd()&&
!r&&this.type!=="!"){const l=this.toString(),c=this;return c.#e=[l],c.type=null,c.#s=void 0,[l,Ke(this.toString()),!1,!1]}let o=!n||e||t||!tt?"":this.#y(!0);o===
r&&(o=""),o&&(r=`(?:${r})(?:${o})*?`);let a="";if(this.type==="!"&&this.#u)a=(this.isStart()&&!t?tt:"")+Zt;else{const l=this.type==="!"?"))"+(this.isStart()&&!t&&
!e?tt:"")+Kt+")":this.type==="@"?")":this.type==="?"?")?":this.type==="+"&&o?")":this.type==="*"&&o?")?":`)${this.type}`;a=i+r+l}return[a,Ke(r),this.#s=!!this.#s,
this.#r]}#d(){if(Vt(this)){let e=0,t=!1;do{t=!0;for(let n=0;n<this.#e.length;n++){const i=this.#e[n];typeof i=="object"&&(i.#d(),this.#p(i)?(t=!1,this.#m(i,n)):
this.#E(i)?(t=!1,this.#w(i,n)):this.#S(i)&&(t=!1,this.#$(i)))}}while(!t&&++e<10)}else for(const e of this.#e)typeof e=="object"&&e.#d();this.#o=void 0}#y(e){return this.#e.
map(t=>{if(typeof t=="string")throw new Error("string type in extglob ast??");const[n,i,r,o]=t.toRegExpSource(e);return this.#r=this.#r||o,n}).filter(t=>!(this.
isStart()&&this.isEnd())||!!t).join("|")}static#C(e,t,n=!1){let i=!1,r="",o=!1,a=!1;for(let l=0;l<e.length;l++){const c=e.charAt(l);if(i){i=!1,r+=(ys.has(c)?"\\":
"")+c;continue}if(c==="*"){if(a)continue;a=!0,r+=n&&/^[*]+$/.test(e)?Zt:Kt,t=!0;continue}else a=!1;if(c==="\\"){l===e.length-1?r+="\\\\":i=!0;continue}if(c==="["){
const[h,d,C,g]=as(e,l);if(C){r+=h,o=o||d,l+=C-1,t=t||g;continue}}if(c==="?"){r+=$t,t=!0;continue}r+=gs(c)}return[r,Ke(e),!!t,o]}}ge=Ct;const ws=(s,{windowsPathsNoEscape:e=!1,
magicalBraces:t=!1}={})=>t?e?s.replace(/[?*()[\]{}]/g,"[$&]"):s.replace(/[?*()[\]\\{}]/g,"\\$&"):e?s.replace(/[?*()[\]]/g,"[$&]"):s.replace(/[?*()[\]\\]/g,"\\$&"),
me=(s,e,t={})=>(et(e),!t.nocomment&&e.charAt(0)==="#"?!1:new Ze(e,t).match(s)),vs=/^\*+([^+@!?*[(]*)$/,Ss=s=>e=>!e.startsWith(".")&&e.endsWith(s),$s=s=>e=>e.endsWith(
s),Cs=s=>(s=s.toLowerCase(),e=>!e.startsWith(".")&&e.toLowerCase().endsWith(s)),Rs=s=>(s=s.toLowerCase(),e=>e.toLowerCase().endsWith(s)),Ts=/^\*+\.\*+$/,bs=s=>!s.
startsWith(".")&&s.includes("."),xs=s=>s!=="."&&s!==".."&&s.includes("."),Ns=/^\.\*+$/,As=s=>s!=="."&&s!==".."&&s.startsWith("."),Is=/^\*+$/,Os=s=>s.length!==0&&
!s.startsWith("."),Ls=s=>s.length!==0&&s!=="."&&s!=="..",ks=/^\?+([^+@!?*[(]*)?$/,Ds=([s,e=""])=>{const t=Jt([s]);return e?(e=e.toLowerCase(),n=>t(n)&&n.toLowerCase().
endsWith(e)):t},Us=([s,e=""])=>{const t=_t([s]);return e?(e=e.toLowerCase(),n=>t(n)&&n.toLowerCase().endsWith(e)):t},zs=([s,e=""])=>{const t=_t([s]);return e?n=>t(
n)&&n.endsWith(e):t},Ps=([s,e=""])=>{const t=Jt([s]);return e?n=>t(n)&&n.endsWith(e):t},Jt=([s])=>{const e=s.length;return t=>t.length===e&&!t.startsWith(".")},
_t=([s])=>{const e=s.length;return t=>t.length===e&&t!=="."&&t!==".."},Qt=typeof process=="object"&&process?typeof process.env=="object"&&process.env&&process.env.
__MINIMATCH_TESTING_PLATFORM__||process.platform:"posix",qt={win32:{sep:"\\"},posix:{sep:"/"}},Ms=Qt==="win32"?qt.win32.sep:qt.posix.sep;me.sep=Ms;const fe=Symbol(
"globstar **");me.GLOBSTAR=fe;const Fs="[^/]"+"*?",Ws="(?:(?!(?:\\/|^)(?:\\.{1,2})($|\\/)).)*?",Gs="(?:(?!(?:\\/|^)\\.).)*?",js=(s,e={})=>t=>me(t,s,e);me.filter=
js;const Se=(s,e={})=>Object.assign({},s,e),Bs=s=>{if(!s||typeof s!="object"||!Object.keys(s).length)return me;const e=me;return Object.assign((n,i,r={})=>e(n,i,
Se(s,r)),{Minimatch:class extends e.Minimatch{constructor(i,r={}){super(i,Se(s,r))}static defaults(i){return e.defaults(Se(s,i)).Minimatch}},AST:class extends e.
AST{constructor(i,r,o={}){super(i,r,Se(s,o))}static fromGlob(i,r={}){return e.AST.fromGlob(i,Se(s,r))}},unescape:(n,i={})=>e.unescape(n,Se(s,i)),escape:(n,i={})=>e.
escape(n,Se(s,i)),filter:(n,i={})=>e.filter(n,Se(s,i)),defaults:n=>e.defaults(Se(s,n)),makeRe:(n,i={})=>e.makeRe(n,Se(s,i)),braceExpand:(n,i={})=>e.braceExpand(
n,Se(s,i)),match:(n,i,r={})=>e.match(n,i,Se(s,r)),sep:e.sep,GLOBSTAR:fe})};me.defaults=Bs;const en=(s,e={})=>(et(s),e.nobrace||!/\{(?:(?!\{).)*\}/.test(s)?[s]:es(
s,{max:e.braceExpandMax}));me.braceExpand=en;const Hs=(s,e={})=>new Ze(s,e).makeRe();me.makeRe=Hs;const Ys=(s,e,t={})=>{const n=new Ze(e,t);return s=s.filter(i=>n.
match(i)),n.options.nonull&&!s.length&&s.push(e),s};me.match=Ys;const tn=/[?*]|[+@!]\(.*?\)|\[|\]/,Vs=s=>s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g,"\\$&");class Ze{options;set;pattern;windowsPathsNoEscape;nonegate;negate;comment;empty;preserveMultipleSlashes;partial;globSet;globParts;nocase;isWindows;platform;windowsNoMagicRoot;maxGlobstarRecursion;regexp;constructor(e,t={}){
et(e),t=t||{},this.options=t,this.maxGlobstarRecursion=t.maxGlobstarRecursion??200,this.pattern=e,this.platform=t.platform||Qt,this.isWindows=this.platform==="w\
in32";const n="allowWindowsEscape";this.windowsPathsNoEscape=!!t.windowsPathsNoEscape||t[n]===!1,this.windowsPathsNoEscape&&(this.pattern=this.pattern.replace(/\\/g,
"/")),this.preserveMultipleSlashes=!!t.preserveMultipleSlashes,this.regexp=null,this.negate=!1,this.nonegate=!!t.nonegate,this.comment=!1,this.empty=!1,this.partial=
!!t.partial,this.nocase=!!this.options.nocase,this.windowsNoMagicRoot=t.windowsNoMagicRoot!==void 0?t.windowsNoMagicRoot:!!(this.isWindows&&this.nocase),this.globSet=
[],this.globParts=[],this.set=[],this.make()}hasMagic(){if(this.options.magicalBraces&&this.set.length>1)return!0;for(const e of this.set)for(const t of e)if(typeof t!=
"string")return!0;return!1}debug(...e){}make(){const e=this.pattern,t=this.options;if(!t.nocomment&&e.charAt(0)==="#"){this.comment=!0;return}if(!e){this.empty=
!0;return}this.parseNegate(),this.globSet=[...new Set(this.braceExpand())],t.debug&&(this.debug=(...r)=>console.error(...r)),this.debug(this.pattern,this.globSet);
const n=this.globSet.map(r=>this.slashSplit(r));this.globParts=this.preprocess(n),this.debug(this.pattern,this.globParts);let i=this.globParts.map((r,o,a)=>{if(this.
isWindows&&this.windowsNoMagicRoot){const l=r[0]===""&&r[1]===""&&(r[2]==="?"||!tn.test(r[2]))&&!tn.test(r[3]),c=/^[a-z]:/i.test(r[0]);if(l)return[...r.slice(0,
4),...r.slice(4).map(h=>this.parse(h))];if(c)return[r[0],...r.slice(1).map(h=>this.parse(h))]}return r.map(l=>this.parse(l))});if(this.debug(this.pattern,i),this.
set=i.filter(r=>r.indexOf(!1)===-1),this.isWindows)for(let r=0;r<this.set.length;r++){const o=this.set[r];o[0]===""&&o[1]===""&&this.globParts[r][2]==="?"&&typeof o[3]==
"string"&&/^[a-z]:$/i.test(o[3])&&(o[2]="?")}this.debug(this.pattern,this.set)}preprocess(e){if(this.options.noglobstar)for(const n of e)for(let i=0;i<n.length;i++)
n[i]==="**"&&(n[i]="*");const{optimizationLevel:t=1}=this.options;return t>=2?(e=this.firstPhasePreProcess(e),e=this.secondPhasePreProcess(e)):t>=1?e=this.levelOneOptimize(
e):e=this.adjascentGlobstarOptimize(e),e}adjascentGlobstarOptimize(e){return e.map(t=>{let n=-1;for(;(n=t.indexOf("**",n+1))!==-1;){let i=n;for(;t[i+1]==="**";)
i++;i!==n&&t.splice(n,i-n)}return t})}levelOneOptimize(e){return e.map(t=>(t=t.reduce((n,i)=>{const r=n[n.length-1];return i==="**"&&r==="**"?n:i===".."&&r&&r!==
".."&&r!=="."&&r!=="**"?(n.pop(),n):(n.push(i),n)},[]),t.length===0?[""]:t))}levelTwoFileOptimize(e){Array.isArray(e)||(e=this.slashSplit(e));let t=!1;do{if(t=!1,
!this.preserveMultipleSlashes){for(let i=1;i<e.length-1;i++){const r=e[i];i===1&&r===""&&e[0]===""||(r==="."||r==="")&&(t=!0,e.splice(i,1),i--)}e[0]==="."&&e.length===
2&&(e[1]==="."||e[1]==="")&&(t=!0,e.pop())}let n=0;for(;(n=e.indexOf("..",n+1))!==-1;){const i=e[n-1];i&&i!=="."&&i!==".."&&i!=="**"&&!(this.isWindows&&/^[a-z]:$/i.
test(i))&&(t=!0,e.splice(n-1,2),n-=2)}}while(t);return e.length===0?[""]:e}firstPhasePreProcess(e){let t=!1;do{t=!1;for(let n of e){let i=-1;for(;(i=n.indexOf("\
**",i+1))!==-1;){let o=i;for(;n[o+1]==="**";)o++;o>i&&n.splice(i+1,o-i);let a=n[i+1];const l=n[i+2],c=n[i+3];if(a!==".."||!l||l==="."||l===".."||!c||c==="."||c===
"..")continue;t=!0,n.splice(i,1);const h=n.slice(0);h[i]="**",e.push(h),i--}if(!this.preserveMultipleSlashes){for(let o=1;o<n.length-1;o++){const a=n[o];o===1&&
a===""&&n[0]===""||(a==="."||a==="")&&(t=!0,n.splice(o,1),o--)}n[0]==="."&&n.length===2&&(n[1]==="."||n[1]==="")&&(t=!0,n.pop())}let r=0;for(;(r=n.indexOf("..",
r+1))!==-1;){const o=n[r-1];if(o&&o!=="."&&o!==".."&&o!=="**"){t=!0;const l=r===1&&n[r+1]==="**"?["."]:[];n.splice(r-1,2,...l),n.length===0&&n.push(""),r-=2}}}}while(t);
return e}secondPhasePreProcess(e){for(let t=0;t<e.length-1;t++)for(let n=t+1;n<e.length;n++){const i=this.partsMatch(e[t],e[n],!this.preserveMultipleSlashes);if(i){
e[t]=[],e[n]=i;break}}return e.filter(t=>t.length)}partsMatch(e,t,n=!1){let i=0,r=0,o=[],a="";for(;i<e.length&&r<t.length;)if(e[i]===t[r])o.push(a==="b"?t[r]:e[i]),
i++,r++;else if(n&&e[i]==="**"&&t[r]===e[i+1])o.push(e[i]),i++;else if(n&&t[r]==="**"&&e[i]===t[r+1])o.push(t[r]),r++;else if(e[i]==="*"&&t[r]&&(this.options.dot||
!t[r].startsWith("."))&&t[r]!=="**"){if(a==="b")return!1;a="a",o.push(e[i]),i++,r++}else if(t[r]==="*"&&e[i]&&(this.options.dot||!e[i].startsWith("."))&&e[i]!==
"**"){if(a==="a")return!1;a="b",o.push(t[r]),i++,r++}else return!1;return e.length===t.length&&o}parseNegate(){if(this.nonegate)return;const e=this.pattern;let t=!1,
n=0;for(let i=0;i<e.length&&e.charAt(i)==="!";i++)t=!t,n++;n&&(this.pattern=e.slice(n)),this.negate=t}matchOne(e,t,n=!1){let i=0,r=0;if(this.isWindows){const a=typeof e[0]==
"string"&&/^[a-z]:$/i.test(e[0]),l=!a&&e[0]===""&&e[1]===""&&e[2]==="?"&&/^[a-z]:$/i.test(e[3]),c=typeof t[0]=="string"&&/^[a-z]:$/i.test(t[0]),h=!c&&t[0]===""&&
t[1]===""&&t[2]==="?"&&typeof t[3]=="string"&&/^[a-z]:$/i.test(t[3]),d=l?3:a?0:void 0,C=h?3:c?0:void 0;if(typeof d=="number"&&typeof C=="number"){const[g,D]=[e[d],
t[C]];g.toLowerCase()===D.toLowerCase()&&(t[C]=g,r=C,i=d)}}const{optimizationLevel:o=1}=this.options;return o>=2&&(e=this.levelTwoFileOptimize(e)),t.includes(fe)?
this.#n(e,t,n,i,r):this.#r(e,t,n,i,r)}#n(e,t,n,i,r){const o=t.indexOf(fe,r),a=t.lastIndexOf(fe),[l,c,h]=n?[t.slice(r,o),t.slice(o+1),[]]:[t.slice(r,o),t.slice(o+
1,a),t.slice(a+1)];if(l.length){const M=e.slice(i,i+l.length);if(!this.#r(M,l,n,0,0))return!1;i+=l.length,r+=l.length}let d=0;if(h.length){if(h.length+i>e.length)
return!1;let M=e.length-h.length;if(this.#r(e,h,n,M,0))d=h.length;else{if(e[e.length-1]!==""||i+h.length===e.length||(M--,!this.#r(e,h,n,M,0)))return!1;d=h.length+
1}}if(!c.length){let M=!!d;for(let B=i;B<e.length-d;B++){const Q=String(e[B]);if(M=!0,Q==="."||Q===".."||!this.options.dot&&Q.startsWith("."))return!1}return n||
M}const C=[[[],0]];let g=C[0],D=0;const N=[0];for(const M of c)M===fe?(N.push(D),g=[[],0],C.push(g)):(g[0].push(M),D++);let V=C.length-1;const x=e.length-d;for(const M of C)
M[1]=x-(N[V--]+M[0].length);return!!this.#s(e,C,i,0,n,0,!!d)}#s(e,t,n,i,r,o,a){const l=t[i];if(!l){for(let d=n;d<e.length;d++){a=!0;const C=e[d];if(C==="."||C===
".."||!this.options.dot&&C.startsWith("."))return!1}return a}const[c,h]=l;for(;n<=h;){if(this.#r(e.slice(0,n+c.length),c,r,n,0)&&o<this.maxGlobstarRecursion){const g=this.#s(
e,t,n+c.length,i+1,r,o+1,a);if(g!==!1)return g}const C=e[n];if(C==="."||C===".."||!this.options.dot&&C.startsWith("."))return!1;n++}return r||null}#r(e,t,n,i,r){
let o,a,l,c;for(o=i,a=r,c=e.length,l=t.length;o<c&&a<l;o++,a++){this.debug("matchOne loop");let h=t[a],d=e[o];if(this.debug(t,h,d),h===!1||h===fe)return!1;let C;
if(typeof h=="string"?(C=d===h,this.debug("string match",h,d,C)):(C=h.test(d),this.debug("pattern match",h,d,C)),!C)return!1}if(o===c&&a===l)return!0;if(o===c)return n;
if(a===l)return o===c-1&&e[o]==="";throw new Error("wtf?")}braceExpand(){return en(this.pattern,this.options)}parse(e){et(e);const t=this.options;if(e==="**")return fe;
if(e==="")return"";let n,i=null;(n=e.match(Is))?i=t.dot?Ls:Os:(n=e.match(vs))?i=(t.nocase?t.dot?Rs:Cs:t.dot?$s:Ss)(n[1]):(n=e.match(ks))?i=(t.nocase?t.dot?Us:Ds:
t.dot?zs:Ps)(n):(n=e.match(Ts))?i=t.dot?xs:bs:(n=e.match(Ns))&&(i=As);const r=Ct.fromGlob(e,this.options).toMMPattern();return i&&typeof r=="object"&&Reflect.defineProperty(
r,"test",{value:i}),r}makeRe(){if(this.regexp||this.regexp===!1)return this.regexp;const e=this.set;if(!e.length)return this.regexp=!1,this.regexp;const t=this.
options,n=t.noglobstar?Fs:t.dot?Ws:Gs,i=new Set(t.nocase?["i"]:[]);let r=e.map(l=>{const c=l.map(d=>{if(d instanceof RegExp)for(const C of d.flags.split(""))i.add(
C);return typeof d=="string"?Vs(d):d===fe?fe:d._src});c.forEach((d,C)=>{const g=c[C+1],D=c[C-1];d!==fe||D===fe||(D===void 0?g!==void 0&&g!==fe?c[C+1]="(?:\\/|"+
n+"\\/)?"+g:c[C]=n:g===void 0?c[C-1]=D+"(?:\\/|\\/"+n+")?":g!==fe&&(c[C-1]=D+"(?:\\/|\\/"+n+"\\/)"+g,c[C+1]=fe))});const h=c.filter(d=>d!==fe);if(this.partial&&
h.length>=1){const d=[];for(let C=1;C<=h.length;C++)d.push(h.slice(0,C).join("/"));return"(?:"+d.join("|")+")"}return h.join("/")}).join("|");const[o,a]=e.length>
1?["(?:",")"]:["",""];r="^"+o+r+a+"$",this.partial&&(r="^(?:\\/|"+o+r.slice(1,-1)+a+")$"),this.negate&&(r="^(?!"+r+").+$");try{this.regexp=new RegExp(r,[...i].join(
""))}catch{this.regexp=!1}return this.regexp}slashSplit(e){return this.preserveMultipleSlashes?e.split("/"):this.isWindows&&/^\/\/[^/]+/.test(e)?["",...e.split(
/\/+/)]:e.split(/\/+/)}match(e,t=this.partial){if(this.debug("match",e,this.pattern),this.comment)return!1;if(this.empty)return e==="";if(e==="/"&&t)return!0;const n=this.
options;this.isWindows&&(e=e.split("\\").join("/"));const i=this.slashSplit(e);this.debug(this.pattern,"split",i);const r=this.set;this.debug(this.pattern,"set",
r);let o=i[i.length-1];if(!o)for(let a=i.length-2;!o&&a>=0;a--)o=i[a];for(const a of r){let l=i;if(n.matchBase&&a.length===1&&(l=[o]),this.matchOne(l,a,t))return n.
flipNegate?!0:!this.negate}return n.flipNegate?!1:this.negate}static defaults(e){return me.defaults(e).Minimatch}}me.AST=Ct,me.Minimatch=Ze,me.escape=ws,me.unescape=
Ke;const Xs=process.platform==="win32";class nt{constructor(e){if(this.segments=[],typeof e=="string")if(L(e,"Parameter 'itemPath' must not be empty"),e=b(e),!E(
e))this.segments=e.split(m.sep);else{let t=e,n=O(t);for(;n!==t;){const i=m.basename(t);this.segments.unshift(i),t=n,n=O(t)}this.segments.unshift(t)}else{L(e.length>
0,"Parameter 'itemPath' must not be an empty array");for(let t=0;t<e.length;t++){let n=e[t];L(n,"Parameter 'itemPath' must not contain any empty segments"),n=y(
e[t]),t===0&&E(n)?(n=b(n),L(n===O(n),"Parameter 'itemPath' root segment contains information for multiple segments"),this.segments.push(n)):(L(!n.includes(m.sep),
"Parameter 'itemPath' contains unexpected path separators"),this.segments.push(n))}}}toString(){let e=this.segments[0],t=e.endsWith(m.sep)||Xs&&/^[A-Z]:$/i.test(
e);for(let n=1;n<this.segments.length;n++)t?t=!1:e+=m.sep,e+=this.segments[n];return e}}const Ie=process.platform==="win32";class we{constructor(e,t=!1,n,i){this.
negate=!1;let r;if(typeof e=="string")r=e.trim();else{n=n||[],L(n.length,"Parameter 'segments' must not empty");const c=we.getLiteral(n[0]);L(c&&k(c),"Parameter\
 'segments' first element must be a root path"),r=new nt(n).toString().trim(),e&&(r=`!${r}`)}for(;r.startsWith("!");)this.negate=!this.negate,r=r.substr(1).trim();
r=we.fixupPattern(r,i),this.segments=new nt(r).segments,this.trailingSeparator=y(r).endsWith(m.sep),r=b(r);let o=!1;const a=this.segments.map(c=>we.getLiteral(c)).
filter(c=>!o&&!(o=c===""));this.searchPath=new nt(a).toString(),this.rootRegExp=new RegExp(we.regExpEscape(a[0]),Ie?"i":""),this.isImplicitPattern=t;const l={dot:!0,
nobrace:!0,nocase:Ie,nocomment:!0,noext:!0,nonegate:!0};r=Ie?r.replace(/\\/g,"/"):r,this.minimatch=new Ze(r,l)}match(e){return this.segments[this.segments.length-
1]==="**"?(e=y(e),!e.endsWith(m.sep)&&this.isImplicitPattern===!1&&(e=`${e}${m.sep}`)):e=b(e),this.minimatch.match(e)?this.trailingSeparator?S.Directory:S.All:S.
None}partialMatch(e){return e=b(e),O(e)===e?this.rootRegExp.test(e):this.minimatch.matchOne(e.split(Ie?/\\+/:/\/+/),this.minimatch.set[0],!0)}static globEscape(e){
return(Ie?e:e.replace(/\\/g,"\\\\")).replace(/(\[)(?=[^/]+\])/g,"[[]").replace(/\?/g,"[?]").replace(/\*/g,"[*]")}static fixupPattern(e,t){L(e,"pattern cannot be\
 empty");const n=new nt(e).segments.map(i=>we.getLiteral(i));if(L(n.every((i,r)=>(i!=="."||r===0)&&i!==".."),`Invalid pattern '${e}'. Relative pathing '.' and '\
..' is not allowed.`),L(!E(e)||n[0],`Invalid pattern '${e}'. Root segment must not contain globs.`),e=y(e),e==="."||e.startsWith(`.${m.sep}`))e=we.globEscape(process.
cwd())+e.substr(1);else if(e==="~"||e.startsWith(`~${m.sep}`))t=t||ae.homedir(),L(t,"Unable to determine HOME directory"),L(k(t),`Expected HOME directory to be \
a rooted path. Actual '${t}'`),e=we.globEscape(t)+e.substr(1);else if(Ie&&(e.match(/^[A-Z]:$/i)||e.match(/^[A-Z]:[^\\]/i))){let i=v("C:\\dummy-root",e.substr(0,
2));e.length>2&&!i.endsWith("\\")&&(i+="\\"),e=we.globEscape(i)+e.substr(2)}else if(Ie&&(e==="\\"||e.match(/^\\[^\\]/))){let i=v("C:\\dummy-root","\\");i.endsWith(
"\\")||(i+="\\"),e=we.globEscape(i)+e.substr(1)}else e=v(we.globEscape(process.cwd()),e);return y(e)}static getLiteral(e){let t="";for(let n=0;n<e.length;n++){const i=e[n];
if(i==="\\"&&!Ie&&n+1<e.length){t+=e[++n];continue}else{if(i==="*"||i==="?")return"";if(i==="["&&n+1<e.length){let r="",o=-1;for(let a=n+1;a<e.length;a++){const l=e[a];
if(l==="\\"&&!Ie&&a+1<e.length){r+=e[++a];continue}else if(l==="]"){o=a;break}else r+=l}if(o>=0){if(r.length>1)return"";if(r){t+=r,n=o;continue}}}}t+=i}return t}static regExpEscape(e){
return e.replace(/[[\\^$.|?*+()]/g,"\\$&")}}class nn{constructor(e,t){this.path=e,this.level=t}}var Rt=function(s,e,t,n){function i(r){return r instanceof t?r:new t(
function(o){o(r)})}return new(t||(t=Promise))(function(r,o){function a(h){try{c(n.next(h))}catch(d){o(d)}}function l(h){try{c(n.throw(h))}catch(d){o(d)}}function c(h){
h.done?r(h.value):i(h.value).then(a,l)}c((n=n.apply(s,e||[])).next())})},Ks=function(s){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is no\
t defined.");var e=s[Symbol.asyncIterator],t;return e?e.call(s):(s=typeof __values=="function"?__values(s):s[Symbol.iterator](),t={},n("next"),n("throw"),n("ret\
urn"),t[Symbol.asyncIterator]=function(){return this},t);function n(r){t[r]=s[r]&&function(o){return new Promise(function(a,l){o=s[r](o),i(a,l,o.done,o.value)})}}
function i(r,o,a,l){Promise.resolve(l).then(function(c){r({value:c,done:a})},o)}},ke=function(s){return this instanceof ke?(this.v=s,this):new ke(s)},Zs=function(s,e,t){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var n=t.apply(s,e||[]),i,r=[];return i=Object.create((typeof AsyncIterator==
"function"?AsyncIterator:Object).prototype),a("next"),a("throw"),a("return",o),i[Symbol.asyncIterator]=function(){return this},i;function o(g){return function(D){
return Promise.resolve(D).then(g,d)}}function a(g,D){n[g]&&(i[g]=function(N){return new Promise(function(V,x){r.push([g,N,V,x])>1||l(g,N)})},D&&(i[g]=D(i[g])))}
function l(g,D){try{c(n[g](D))}catch(N){C(r[0][3],N)}}function c(g){g.value instanceof ke?Promise.resolve(g.value.v).then(h,d):C(r[0][2],g)}function h(g){l("nex\
t",g)}function d(g){l("throw",g)}function C(g,D){g(D),r.shift(),r.length&&l(r[0][0],r[0][1])}};const Js=process.platform==="win32";class st{constructor(e){this.
patterns=[],this.searchPaths=[],this.options=T(e)}getSearchPaths(){return this.searchPaths.slice()}glob(){return Rt(this,void 0,void 0,function*(){var e,t,n,i;const r=[];
try{for(var o=!0,a=Ks(this.globGenerator()),l;l=yield a.next(),e=l.done,!e;o=!0){i=l.value,o=!1;const c=i;r.push(c)}}catch(c){t={error:c}}finally{try{!o&&!e&&(n=
a.return)&&(yield n.call(a))}finally{if(t)throw t.error}}return r})}globGenerator(){return Zs(this,arguments,function*(){const t=T(this.options),n=[];for(const o of this.
patterns)n.push(o),t.implicitDescendants&&(o.trailingSeparator||o.segments[o.segments.length-1]!=="**")&&n.push(new we(o.negate,!0,o.segments.concat("**")));const i=[];
for(const o of Z(n)){u.Yz(`Search path '${o}'`);try{yield ke(w.promises.lstat(o))}catch(a){if(a.code==="ENOENT")continue;throw a}i.unshift(new nn(o,1))}const r=[];
for(;i.length;){const o=i.pop(),a=_(n,o.path),l=!!a||re(n,o.path);if(!a&&!l)continue;const c=yield ke(st.stat(o,t,r));if(c&&!(t.excludeHiddenFiles&&m.basename(o.
path).match(/^\./)))if(c.isDirectory()){if(a&S.Directory&&t.matchDirectories)yield yield ke(o.path);else if(!l)continue;const h=o.level+1,d=(yield ke(w.promises.
readdir(o.path))).map(C=>new nn(m.join(o.path,C),h));i.push(...d.reverse())}else a&S.File&&(yield yield ke(o.path))}})}static create(e,t){return Rt(this,void 0,
void 0,function*(){const n=new st(t);Js&&(e=e.replace(/\r\n/g,`
`),e=e.replace(/\r/g,`
`));const i=e.split(`
`).map(r=>r.trim());for(const r of i)!r||r.startsWith("#")||n.patterns.push(new we(r));return n.searchPaths.push(...Z(n.patterns)),n})}static stat(e,t,n){return Rt(
this,void 0,void 0,function*(){let i;if(t.followSymbolicLinks)try{i=yield w.promises.stat(e.path)}catch(r){if(r.code==="ENOENT"){if(t.omitBrokenSymbolicLinks){u.
Yz(`Broken symlink '${e.path}'`);return}throw new Error(`No information found for the path '${e.path}'. This may indicate a broken symbolic link.`)}throw r}else
i=yield w.promises.lstat(e.path);if(i.isDirectory()&&t.followSymbolicLinks){const r=yield w.promises.realpath(e.path);for(;n.length>=e.level;)n.pop();if(n.some(
o=>o===r)){u.Yz(`Symlink cycle detected for path '${e.path}' and realpath '${r}'`);return}n.push(r)}return i})}}var sn=f(76982),_s=f(2203),rn=f(39023),Qs=function(s,e,t,n){
function i(r){return r instanceof t?r:new t(function(o){o(r)})}return new(t||(t=Promise))(function(r,o){function a(h){try{c(n.next(h))}catch(d){o(d)}}function l(h){
try{c(n.throw(h))}catch(d){o(d)}}function c(h){h.done?r(h.value):i(h.value).then(a,l)}c((n=n.apply(s,e||[])).next())})},qs=function(s){if(!Symbol.asyncIterator)
throw new TypeError("Symbol.asyncIterator is not defined.");var e=s[Symbol.asyncIterator],t;return e?e.call(s):(s=typeof __values=="function"?__values(s):s[Symbol.
iterator](),t={},n("next"),n("throw"),n("return"),t[Symbol.asyncIterator]=function(){return this},t);function n(r){t[r]=s[r]&&function(o){return new Promise(function(a,l){
o=s[r](o),i(a,l,o.done,o.value)})}}function i(r,o,a,l){Promise.resolve(l).then(function(c){r({value:c,done:a})},o)}};function ni(s,e){return Qs(this,arguments,void 0,
function*(t,n,i=!1){var r,o,a,l,c;const h=i?core.info:core.debug;let d=!1;const C=n||((c=process.env.GITHUB_WORKSPACE)!==null&&c!==void 0?c:process.cwd()),g=crypto.
createHash("sha256");let D=0;try{for(var N=!0,V=qs(t.globGenerator()),x;x=yield V.next(),r=x.done,!r;N=!0){l=x.value,N=!1;const M=l;if(h(M),!M.startsWith(`${C}${path.
sep}`)){h(`Ignore '${M}' since it is not under GITHUB_WORKSPACE.`);continue}if(fs.statSync(M).isDirectory()){h(`Skip directory '${M}'.`);continue}const B=crypto.
createHash("sha256");yield util.promisify(stream.pipeline)(fs.createReadStream(M),B),g.write(B.digest()),D++,d||(d=!0)}}catch(M){o={error:M}}finally{try{!N&&!r&&
(a=V.return)&&(yield a.call(V))}finally{if(o)throw o.error}}return g.end(),d?(h(`Found ${D} files to hash.`),g.digest("hex")):(h("No matches found for glob"),"")})}
var on=function(s,e,t,n){function i(r){return r instanceof t?r:new t(function(o){o(r)})}return new(t||(t=Promise))(function(r,o){function a(h){try{c(n.next(h))}catch(d){
o(d)}}function l(h){try{c(n.throw(h))}catch(d){o(d)}}function c(h){h.done?r(h.value):i(h.value).then(a,l)}c((n=n.apply(s,e||[])).next())})};function an(s,e){return on(
this,void 0,void 0,function*(){return yield st.create(s,e)})}function si(s){return on(this,arguments,void 0,function*(e,t="",n,i=!1){let r=!0;n&&typeof n.followSymbolicLinks==
"boolean"&&(r=n.followSymbolicLinks);const o=yield an(e,{followSymbolicLinks:r});return _hashFiles(o,t,i)})}var Ue=f(88701),er=f(62088),rt;(function(s){s.Gzip="\
cache.tgz",s.Zstd="cache.tzst"})(rt||(rt={}));var ve;(function(s){s.Gzip="gzip",s.ZstdWithoutLong="zstd-without-long",s.Zstd="zstd"})(ve||(ve={}));var $e;(function(s){
s.GNU="gnu",s.BSD="bsd"})($e||($e={}));const Tt=2,bt=5e3,cn=5e3,ln=`${process.env.PROGRAMFILES}\\Git\\usr\\bin\\tar.exe`,tr=`${process.env.SYSTEMDRIVE}\\Windows\\\
System32\\tar.exe`,it="cache.tar",un="manifest.txt",ri=10*Math.pow(1024,3),hn="cache read denied:";var We=function(s,e,t,n){function i(r){return r instanceof t?
r:new t(function(o){o(r)})}return new(t||(t=Promise))(function(r,o){function a(h){try{c(n.next(h))}catch(d){o(d)}}function l(h){try{c(n.throw(h))}catch(d){o(d)}}
function c(h){h.done?r(h.value):i(h.value).then(a,l)}c((n=n.apply(s,e||[])).next())})},nr=function(s){if(!Symbol.asyncIterator)throw new TypeError("Symbol.async\
Iterator is not defined.");var e=s[Symbol.asyncIterator],t;return e?e.call(s):(s=typeof __values=="function"?__values(s):s[Symbol.iterator](),t={},n("next"),n("\
throw"),n("return"),t[Symbol.asyncIterator]=function(){return this},t);function n(r){t[r]=s[r]&&function(o){return new Promise(function(a,l){o=s[r](o),i(a,l,o.done,
o.value)})}}function i(r,o,a,l){Promise.resolve(l).then(function(c){r({value:c,done:a})},o)}};const sr="1.0";function Je(){return We(this,void 0,void 0,function*(){
const s=process.platform==="win32";let e=process.env.RUNNER_TEMP||"";if(!e){let n;s?n=process.env.USERPROFILE||"C:\\":process.platform==="darwin"?n="/Users":n="\
/home",e=m.join(n,"actions","temp")}const t=m.join(e,sn.randomUUID());return yield Ue.U$(t),t})}function ze(s){return w.statSync(s).size}function fn(s){return We(
this,void 0,void 0,function*(){var e,t,n,i,r;const o=[],a=(r=process.env.GITHUB_WORKSPACE)!==null&&r!==void 0?r:process.cwd(),l=yield an(s.join(`
`),{implicitDescendants:!1});try{for(var c=!0,h=nr(l.globGenerator()),d;d=yield h.next(),e=d.done,!e;c=!0){i=d.value,c=!1;const C=i,g=m.relative(a,C).replace(new RegExp(
`\\${m.sep}`,"g"),"/");u.Yz(`Matched: ${g}`),g===""?o.push("."):o.push(`${g}`)}}catch(C){t={error:C}}finally{try{!c&&!e&&(n=h.return)&&(yield n.call(h))}finally{
if(t)throw t.error}}return o})}function ot(s){return We(this,void 0,void 0,function*(){return rn.promisify(w.unlink)(s)})}function dn(s){return We(this,arguments,
void 0,function*(e,t=[]){let n="";t.push("--version"),u.Yz(`Checking ${e} ${t.join(" ")}`);try{yield R.m(`${e}`,t,{ignoreReturnCode:!0,silent:!0,listeners:{stdout:i=>n+=
i.toString(),stderr:i=>n+=i.toString()}})}catch(i){u.Yz(i.message)}return n=n.trim(),u.Yz(n),n})}function at(){return We(this,void 0,void 0,function*(){const s=yield dn(
"zstd",["--quiet"]),e=er.clean(s);return u.Yz(`zstd version: ${e}`),s===""?ve.Gzip:ve.ZstdWithoutLong})}function Ge(s){return s===ve.Gzip?rt.Gzip:rt.Zstd}function rr(){
return We(this,void 0,void 0,function*(){return w.existsSync(ln)?ln:(yield dn("tar")).toLowerCase().includes("gnu tar")?Ue.K7("tar"):""})}function pn(s,e){if(e===
void 0)throw Error(`Expected ${s} but value was undefiend`);return e}function ct(s,e,t=!1){const n=s.slice();return e&&n.push(e),process.platform==="win32"&&!t&&
n.push("windows-only"),n.push(sr),sn.createHash("sha256").update(n.join("|")).digest("hex")}function ir(){const s=process.env.ACTIONS_RUNTIME_TOKEN;if(!s)throw new Error(
"Unable to get the ACTIONS_RUNTIME_TOKEN env variable");return s}var le=f(44942),mn=f(92145),or=f(87016),yn=f(29790);class ii extends Error{constructor(e=[]){let t="\
No files were found to upload";e.length>0&&(t+=`: ${e.join(", ")}`),super(t),this.files=e,this.name="FilesNotFoundError"}}class ar extends Error{constructor(e){
super(e),this.name="InvalidResponseError"}}class oi extends Error{constructor(e="Cache not found"){super(e),this.name="CacheNotFoundError"}}class ai extends Error{constructor(e="\
@actions/cache v4.1.4+, actions/cache/save@v4+ and actions/cache/restore@v4+ are not currently supported on GHES."){super(e),this.name="GHESNotSupportedError"}}
class xt extends Error{constructor(e){const t=`Unable to make request: ${e}
If you are using self-hosted runners, please make sure your runner has access to all GitHub endpoints: https://docs.github.com/en/actions/hosting-your-own-runne\
rs/managing-self-hosted-runners/about-self-hosted-runners#communication-between-self-hosted-runners-and-github`;super(t),this.code=e,this.name="NetworkError"}}xt.
isNetworkErrorCode=s=>s?["ECONNRESET","ENOTFOUND","ETIMEDOUT","ECONNREFUSED","EHOSTUNREACH"].includes(s):!1;class lt extends Error{constructor(){super(`Cache st\
orage quota has been hit. Unable to upload any new cache entries.
More info on storage limits: https://docs.github.com/en/billing/managing-billing-for-github-actions/about-billing-for-github-actions#calculating-minute-and-stor\
age-spending`),this.name="UsageError"}}lt.isUsageErrorMessage=s=>s?s.includes("insufficient usage"):!1;class gn extends Error{constructor(e){super(e),this.name=
"RateLimitError"}}var cr=function(s,e,t,n){function i(r){return r instanceof t?r:new t(function(o){o(r)})}return new(t||(t=Promise))(function(r,o){function a(h){
try{c(n.next(h))}catch(d){o(d)}}function l(h){try{c(n.throw(h))}catch(d){o(d)}}function c(h){h.done?r(h.value):i(h.value).then(a,l)}c((n=n.apply(s,e||[])).next())})};
class lr{constructor(e){this.contentLength=e,this.sentBytes=0,this.displayedComplete=!1,this.startTime=Date.now()}setSentBytes(e){this.sentBytes=e}getTransferredBytes(){
return this.sentBytes}isDone(){return this.getTransferredBytes()===this.contentLength}display(){if(this.displayedComplete)return;const e=this.sentBytes,t=(100*(e/
this.contentLength)).toFixed(1),n=Date.now()-this.startTime,i=(e/(1024*1024)/(n/1e3)).toFixed(1);u.pq(`Sent ${e} of ${this.contentLength} (${t}%), ${i} MBs/sec`),
this.isDone()&&(this.displayedComplete=!0)}onProgress(){return e=>{this.setSentBytes(e.loadedBytes)}}startDisplayTimer(e=1e3){const t=()=>{this.display(),this.isDone()||
(this.timeoutHandle=setTimeout(t,e))};this.timeoutHandle=setTimeout(t,e)}stopDisplayTimer(){this.timeoutHandle&&(clearTimeout(this.timeoutHandle),this.timeoutHandle=
void 0),this.display()}}function ur(s,e,t){return cr(this,void 0,void 0,function*(){var n;const i=new yn.jl(s),r=i.getBlockBlobClient(),o=new lr((n=t?.archiveSizeBytes)!==
null&&n!==void 0?n:0),a={blockSize:t?.uploadChunkSize,concurrency:t?.uploadConcurrency,maxSingleShotSize:128*1024*1024,onProgress:o.onProgress()};try{o.startDisplayTimer(),
u.Yz(`BlobClient: ${i.name}:${i.accountName}:${i.containerName}`);const l=yield r.uploadFile(e,a);if(l._response.status>=400)throw new ar(`uploadCacheArchiveSDK\
: upload failed with status code ${l._response.status}`);return l}catch(l){throw u.$e(`uploadCacheArchiveSDK: internal error uploading cache archive: ${l.message}`),
l}finally{o.stopDisplayTimer()}})}var hr=f(20181),ut=function(s,e,t,n){function i(r){return r instanceof t?r:new t(function(o){o(r)})}return new(t||(t=Promise))(
function(r,o){function a(h){try{c(n.next(h))}catch(d){o(d)}}function l(h){try{c(n.throw(h))}catch(d){o(d)}}function c(h){h.done?r(h.value):i(h.value).then(a,l)}
c((n=n.apply(s,e||[])).next())})};function Nt(s){return s?s>=200&&s<300:!1}function fr(s){return s?s>=500:!0}function dr(s){return s?[le.Hv.BadGateway,le.Hv.ServiceUnavailable,
le.Hv.GatewayTimeout].includes(s):!1}function pr(s){return ut(this,void 0,void 0,function*(){return new Promise(e=>setTimeout(e,s))})}function En(s,e,t){return ut(
this,arguments,void 0,function*(n,i,r,o=Tt,a=bt,l=void 0){let c="",h=1;for(;h<=o;){let d,C,g=!1;try{d=yield i()}catch(D){l&&(d=l(D)),g=!0,c=D.message}if(d&&(C=r(
d),!fr(C)))return d;if(C&&(g=dr(C),c=`Cache service responded with ${C}`),u.Yz(`${n} - Attempt ${h} of ${o} failed with error: ${c}`),!g){u.Yz(`${n} - Error is \
not retryable`);break}yield pr(a),h++}throw Error(`${n} failed: ${c}`)})}function ht(s,e){return ut(this,arguments,void 0,function*(t,n,i=Tt,r=bt){return yield En(
t,n,o=>o.statusCode,i,r,o=>{if(o instanceof le.Kg)return{statusCode:o.statusCode,result:null,headers:{},error:o}})})}function ft(s,e){return ut(this,arguments,void 0,
function*(t,n,i=Tt,r=bt){return yield En(t,n,o=>o.message.statusCode,i,r)})}var Ce=function(s,e,t,n){function i(r){return r instanceof t?r:new t(function(o){o(r)})}
return new(t||(t=Promise))(function(r,o){function a(h){try{c(n.next(h))}catch(d){o(d)}}function l(h){try{c(n.throw(h))}catch(d){o(d)}}function c(h){h.done?r(h.value):
i(h.value).then(a,l)}c((n=n.apply(s,e||[])).next())})};function mr(s,e){return Ce(this,void 0,void 0,function*(){yield rn.promisify(_s.pipeline)(s.message,e)})}
class wn{constructor(e){this.contentLength=e,this.segmentIndex=0,this.segmentSize=0,this.segmentOffset=0,this.receivedBytes=0,this.displayedComplete=!1,this.startTime=
Date.now()}nextSegment(e){this.segmentOffset=this.segmentOffset+this.segmentSize,this.segmentIndex=this.segmentIndex+1,this.segmentSize=e,this.receivedBytes=0,u.
Yz(`Downloading segment at offset ${this.segmentOffset} with length ${this.segmentSize}...`)}setReceivedBytes(e){this.receivedBytes=e}getTransferredBytes(){return this.
segmentOffset+this.receivedBytes}isDone(){return this.getTransferredBytes()===this.contentLength}display(){if(this.displayedComplete)return;const e=this.segmentOffset+
this.receivedBytes,t=(100*(e/this.contentLength)).toFixed(1),n=Date.now()-this.startTime,i=(e/(1024*1024)/(n/1e3)).toFixed(1);u.pq(`Received ${e} of ${this.contentLength}\
 (${t}%), ${i} MBs/sec`),this.isDone()&&(this.displayedComplete=!0)}onProgress(){return e=>{this.setReceivedBytes(e.loadedBytes)}}startDisplayTimer(e=1e3){const t=()=>{
this.display(),this.isDone()||(this.timeoutHandle=setTimeout(t,e))};this.timeoutHandle=setTimeout(t,e)}stopDisplayTimer(){this.timeoutHandle&&(clearTimeout(this.
timeoutHandle),this.timeoutHandle=void 0),this.display()}}function At(s,e){return Ce(this,void 0,void 0,function*(){const t=w.createWriteStream(e),n=new le.Qq("\
actions/cache"),i=yield ft("downloadCache",()=>Ce(this,void 0,void 0,function*(){return n.get(s)}));i.message.socket.setTimeout(cn,()=>{i.message.destroy(),u.Yz(
`Aborting download, socket timed out after ${cn} ms`)}),yield mr(i,t);const r=i.message.headers["content-length"];if(r){const o=parseInt(r),a=ze(e);if(a!==o)throw new Error(
`Incomplete download. Expected file size: ${o}, actual file size: ${a}`)}else u.Yz("Unable to validate download, no Content-Length header")})}function yr(s,e,t){
return Ce(this,void 0,void 0,function*(){var n;const i=yield w.promises.open(e,"w"),r=new le.Qq("actions/cache",void 0,{socketTimeout:t.timeoutInMs,keepAlive:!0});
try{const a=(yield ft("downloadCacheMetadata",()=>Ce(this,void 0,void 0,function*(){return yield r.request("HEAD",s,null,{})}))).message.headers["content-length"];
if(a==null)throw new Error("Content-Length not found on blob response");const l=parseInt(a);if(Number.isNaN(l))throw new Error(`Could not interpret Content-Leng\
th: ${l}`);const c=[],h=4*1024*1024;for(let M=0;M<l;M+=h){const B=Math.min(h,l-M);c.push({offset:M,promiseGetter:()=>Ce(this,void 0,void 0,function*(){return yield gr(
r,s,M,B)})})}c.reverse();let d=0,C=0;const g=new wn(l);g.startDisplayTimer();const D=g.onProgress(),N=[];let V;const x=()=>Ce(this,void 0,void 0,function*(){const M=yield Promise.
race(Object.values(N));yield i.write(M.buffer,0,M.count,M.offset),d--,delete N[M.offset],C+=M.count,D({loadedBytes:C})});for(;V=c.pop();)N[V.offset]=V.promiseGetter(),
d++,d>=((n=t.downloadConcurrency)!==null&&n!==void 0?n:10)&&(yield x());for(;d>0;)yield x()}finally{r.dispose(),yield i.close()}})}function gr(s,e,t,n){return Ce(
this,void 0,void 0,function*(){let r=0;for(;;)try{const a=yield vn(3e4,Er(s,e,t,n));if(typeof a=="string")throw new Error("downloadSegmentRetry failed due to ti\
meout");return a}catch(o){if(r>=5)throw o;r++}})}function Er(s,e,t,n){return Ce(this,void 0,void 0,function*(){const i=yield ft("downloadCachePart",()=>Ce(this,
void 0,void 0,function*(){return yield s.get(e,{Range:`bytes=${t}-${t+n-1}`})}));if(!i.readBodyBuffer)throw new Error("Expected HttpClientResponse to implement \
readBodyBuffer");return{offset:t,count:n,buffer:yield i.readBodyBuffer()}})}function wr(s,e,t){return Ce(this,void 0,void 0,function*(){var n;const i=new yn.wG(
s,void 0,{retryOptions:{tryTimeoutInMs:t.timeoutInMs}}),o=(n=(yield i.getProperties()).contentLength)!==null&&n!==void 0?n:-1;if(o<0)u.Yz("Unable to determine c\
ontent length, downloading file with http-client..."),yield At(s,e);else{const a=Math.min(134217728,hr.constants.MAX_LENGTH),l=new wn(o),c=w.openSync(e,"w");try{
l.startDisplayTimer();const h=new AbortController,d=h.signal;for(;!l.isDone();){const C=l.segmentOffset+l.segmentSize,g=Math.min(a,o-C);l.nextSegment(g);const D=yield vn(
t.segmentTimeoutInMs||36e5,i.downloadToBuffer(C,g,{abortSignal:d,concurrency:t.downloadConcurrency,onProgress:l.onProgress()}));if(D==="timeout")throw h.abort(),
new Error("Aborting cache download as the download time exceeded the timeout.");Buffer.isBuffer(D)&&w.writeFileSync(c,D)}}finally{l.stopDisplayTimer(),w.closeSync(
c)}}})}const vn=(s,e)=>Ce(void 0,void 0,void 0,function*(){let t;const n=new Promise(i=>{t=setTimeout(()=>i("timeout"),s)});return Promise.race([e,n]).then(i=>(clearTimeout(
t),i))});function Sn(s){const e={useAzureSdk:!1,uploadConcurrency:4,uploadChunkSize:33554432};return s&&(typeof s.useAzureSdk=="boolean"&&(e.useAzureSdk=s.useAzureSdk),
typeof s.uploadConcurrency=="number"&&(e.uploadConcurrency=s.uploadConcurrency),typeof s.uploadChunkSize=="number"&&(e.uploadChunkSize=s.uploadChunkSize)),e.uploadConcurrency=
isNaN(Number(process.env.CACHE_UPLOAD_CONCURRENCY))?e.uploadConcurrency:Math.min(32,Number(process.env.CACHE_UPLOAD_CONCURRENCY)),e.uploadChunkSize=isNaN(Number(
process.env.CACHE_UPLOAD_CHUNK_SIZE))?e.uploadChunkSize:Math.min(128*1024*1024,Number(process.env.CACHE_UPLOAD_CHUNK_SIZE)*1024*1024),u.Yz(`Use Azure SDK: ${e.useAzureSdk}`),
u.Yz(`Upload concurrency: ${e.uploadConcurrency}`),u.Yz(`Upload chunk size: ${e.uploadChunkSize}`),e}function vr(s){const e={useAzureSdk:!1,concurrentBlobDownloads:!0,
downloadConcurrency:8,timeoutInMs:3e4,segmentTimeoutInMs:6e5,lookupOnly:!1};s&&(typeof s.useAzureSdk=="boolean"&&(e.useAzureSdk=s.useAzureSdk),typeof s.concurrentBlobDownloads==
"boolean"&&(e.concurrentBlobDownloads=s.concurrentBlobDownloads),typeof s.downloadConcurrency=="number"&&(e.downloadConcurrency=s.downloadConcurrency),typeof s.
timeoutInMs=="number"&&(e.timeoutInMs=s.timeoutInMs),typeof s.segmentTimeoutInMs=="number"&&(e.segmentTimeoutInMs=s.segmentTimeoutInMs),typeof s.lookupOnly=="bo\
olean"&&(e.lookupOnly=s.lookupOnly));const t=process.env.SEGMENT_DOWNLOAD_TIMEOUT_MINS;return t&&!isNaN(Number(t))&&isFinite(Number(t))&&(e.segmentTimeoutInMs=Number(
t)*60*1e3),u.Yz(`Use Azure SDK: ${e.useAzureSdk}`),u.Yz(`Download concurrency: ${e.downloadConcurrency}`),u.Yz(`Request timeout (ms): ${e.timeoutInMs}`),u.Yz(`C\
ache segment download timeout mins env var: ${process.env.SEGMENT_DOWNLOAD_TIMEOUT_MINS}`),u.Yz(`Segment download timeout (ms): ${e.segmentTimeoutInMs}`),u.Yz(`\
Lookup only: ${e.lookupOnly}`),e}function $n(){const e=new URL(process.env.GITHUB_SERVER_URL||"https://github.com").hostname.trimEnd().toUpperCase(),t=e==="GITH\
UB.COM",n=e.endsWith(".GHE.COM"),i=e.endsWith(".LOCALHOST");return!t&&!n&&!i}function It(){return $n()?"v1":process.env.ACTIONS_CACHE_SERVICE_V2?"v2":"v1"}const Cn=[
"none","read","write","write-only"];function Rn(){return(process.env.ACTIONS_CACHE_MODE||"").trim().toLowerCase()}function Sr(s){return Cn.includes(s)?s==="read"||
s==="write":!0}function $r(s){return Cn.includes(s)?s==="write"||s==="write-only":!0}function Tn(){const s=It();switch(s){case"v1":return process.env.ACTIONS_CACHE_URL||
process.env.ACTIONS_RESULTS_URL||"";case"v2":return process.env.ACTIONS_RESULTS_URL||"";default:throw new Error(`Unsupported cache service version: ${s}`)}}var Cr=f(
38658);function bn(){return`@actions/cache-${Cr.version}`}var Ee=function(s,e,t,n){function i(r){return r instanceof t?r:new t(function(o){o(r)})}return new(t||
(t=Promise))(function(r,o){function a(h){try{c(n.next(h))}catch(d){o(d)}}function l(h){try{c(n.throw(h))}catch(d){o(d)}}function c(h){h.done?r(h.value):i(h.value).
then(a,l)}c((n=n.apply(s,e||[])).next())})};function _e(s){const e=Tn();if(!e)throw new Error("Cache Service Url not found, unable to restore cache.");const t=`${e}\
_apis/artifactcache/${s}`;return u.Yz(`Resource Url: ${t}`),t}function Rr(s,e){return`${s};api-version=${e}`}function Tr(){return{headers:{Accept:Rr("applicatio\
n/json","6.0-preview.1")}}}function Ot(){const s=process.env.ACTIONS_RUNTIME_TOKEN||"",e=new mn.tZ(s);return new le.Qq(bn(),[e],Tr())}function br(s,e,t){return Ee(
this,void 0,void 0,function*(){var n;const i=Ot(),r=ct(e,t?.compressionMethod,t?.enableCrossOsArchive),o=`cache?keys=${encodeURIComponent(s.join(","))}&version=${r}`,
a=yield ht("getCacheEntry",()=>Ee(this,void 0,void 0,function*(){return i.getJson(_e(o))}));if(a.statusCode===204)return u._o()&&(yield xr(s[0],i,r)),null;if(!Nt(
a.statusCode)){const h=(n=a.error)===null||n===void 0?void 0:n.message;throw h?.includes(hn)?new Error(h):new Error(`Cache service responded with ${a.statusCode}`)}
const l=a.result,c=l?.archiveLocation;if(!c)throw new Error("Cache not found.");return u.Pq(c),u.Yz("Cache Result:"),u.Yz(JSON.stringify(l)),l})}function xr(s,e,t){
return Ee(this,void 0,void 0,function*(){const n=`caches?key=${encodeURIComponent(s)}`,i=yield ht("listCache",()=>Ee(this,void 0,void 0,function*(){return e.getJson(
_e(n))}));if(i.statusCode===200){const r=i.result,o=r?.totalCount;if(o&&o>0){u.Yz(`No matching cache found for cache key '${s}', version '${t} and scope ${process.
env.GITHUB_REF}. There exist one or more cache(s) with similar key but they have different version or scope. See more info on cache matching here: https://docs.\
github.com/en/actions/using-workflows/caching-dependencies-to-speed-up-workflows#matching-a-cache-key 
Other caches with similar key:`);for(const a of r?.artifactCaches||[])u.Yz(`Cache Key: ${a?.cacheKey}, Cache Version: ${a?.cacheVersion}, Cache Scope: ${a?.scope}\
, Cache Created: ${a?.creationTime}`)}}})}function xn(s,e,t){return Ee(this,void 0,void 0,function*(){const n=new or.URL(s),i=vr(t);n.hostname.endsWith(".blob.c\
ore.windows.net")?i.useAzureSdk?yield wr(s,e,i):i.concurrentBlobDownloads?yield yr(s,e,i):yield At(s,e):yield At(s,e)})}function Nr(s,e,t){return Ee(this,void 0,
void 0,function*(){const n=Ot(),i=ct(e,t?.compressionMethod,t?.enableCrossOsArchive),r={key:s,version:i,cacheSize:t?.cacheSize};return yield ht("reserveCache",()=>Ee(
this,void 0,void 0,function*(){return n.postJson(_e("caches"),r)}))})}function Nn(s,e){return`bytes ${s}-${e}/*`}function Ar(s,e,t,n,i){return Ee(this,void 0,void 0,
function*(){u.Yz(`Uploading chunk of size ${i-n+1} bytes at offset ${n} with content range: ${Nn(n,i)}`);const r={"Content-Type":"application/octet-stream","Con\
tent-Range":Nn(n,i)},o=yield ft(`uploadChunk (start: ${n}, end: ${i})`,()=>Ee(this,void 0,void 0,function*(){return s.sendStream("PATCH",e,t(),r)}));if(!Nt(o.message.
statusCode))throw new Error(`Cache service responded with ${o.message.statusCode} during upload chunk.`)})}function Ir(s,e,t,n){return Ee(this,void 0,void 0,function*(){
const i=ze(t),r=_e(`caches/${e.toString()}`),o=w.openSync(t,"r"),a=Sn(n),l=pn("uploadConcurrency",a.uploadConcurrency),c=pn("uploadChunkSize",a.uploadChunkSize),
h=[...new Array(l).keys()];u.Yz("Awaiting all uploads");let d=0;try{yield Promise.all(h.map(()=>Ee(this,void 0,void 0,function*(){for(;d<i;){const C=Math.min(i-
d,c),g=d,D=d+C-1;d+=c,yield Ar(s,r,()=>w.createReadStream(t,{fd:o,start:g,end:D,autoClose:!1}).on("error",N=>{throw new Error(`Cache upload failed because file \
read failed with ${N.message}`)}),g,D)}})))}finally{w.closeSync(o)}})}function Or(s,e,t){return Ee(this,void 0,void 0,function*(){const n={size:t};return yield ht(
"commitCache",()=>Ee(this,void 0,void 0,function*(){return s.postJson(_e(`caches/${e.toString()}`),n)}))})}function An(s,e,t,n){return Ee(this,void 0,void 0,function*(){
if(Sn(n).useAzureSdk){if(!t)throw new Error("Azure Storage SDK can only be used when a signed URL is provided.");yield ur(t,e,n)}else{const r=Ot();u.Yz("Upload \
cache"),yield Ir(r,s,e,n),u.Yz("Commiting cache");const o=ze(e);u.pq(`Cache Size: ~${Math.round(o/(1024*1024))} MB (${o} B)`);const a=yield Or(r,s,o);if(!Nt(a.statusCode))
throw new Error(`Cache service responded with ${a.statusCode} during commit cache.`);u.pq("Cache saved successfully")}})}var Lr=f(44420),G=f(68886);class kr extends G.
MessageType{constructor(){super("github.actions.results.entities.v1.CacheScope",[{no:1,name:"scope",kind:"scalar",T:9},{no:2,name:"permission",kind:"scalar",T:3}])}create(e){
const t={scope:"",permission:"0"};return globalThis.Object.defineProperty(t,G.MESSAGE_TYPE,{enumerable:!1,value:this}),e!==void 0&&(0,G.reflectionMergePartial)(
this,t,e),t}internalBinaryRead(e,t,n,i){let r=i??this.create(),o=e.pos+t;for(;e.pos<o;){let[a,l]=e.tag();switch(a){case 1:r.scope=e.string();break;case 2:r.permission=
e.int64().toString();break;default:let c=n.readUnknownField;if(c==="throw")throw new globalThis.Error(`Unknown field ${a} (wire type ${l}) for ${this.typeName}`);
let h=e.skip(l);c!==!1&&(c===!0?G.UnknownFieldHandler.onRead:c)(this.typeName,r,a,l,h)}}return r}internalBinaryWrite(e,t,n){e.scope!==""&&t.tag(1,G.WireType.LengthDelimited).
string(e.scope),e.permission!=="0"&&t.tag(2,G.WireType.Varint).int64(e.permission);let i=n.writeUnknownFields;return i!==!1&&(i==!0?G.UnknownFieldHandler.onWrite:
i)(this.typeName,e,t),t}}const Lt=new kr;class Dr extends G.MessageType{constructor(){super("github.actions.results.entities.v1.CacheMetadata",[{no:1,name:"repo\
sitory_id",kind:"scalar",T:3},{no:2,name:"scope",kind:"message",repeat:1,T:()=>Lt}])}create(e){const t={repositoryId:"0",scope:[]};return globalThis.Object.defineProperty(
t,G.MESSAGE_TYPE,{enumerable:!1,value:this}),e!==void 0&&(0,G.reflectionMergePartial)(this,t,e),t}internalBinaryRead(e,t,n,i){let r=i??this.create(),o=e.pos+t;for(;e.
pos<o;){let[a,l]=e.tag();switch(a){case 1:r.repositoryId=e.int64().toString();break;case 2:r.scope.push(Lt.internalBinaryRead(e,e.uint32(),n));break;default:let c=n.
readUnknownField;if(c==="throw")throw new globalThis.Error(`Unknown field ${a} (wire type ${l}) for ${this.typeName}`);let h=e.skip(l);c!==!1&&(c===!0?G.UnknownFieldHandler.
onRead:c)(this.typeName,r,a,l,h)}}return r}internalBinaryWrite(e,t,n){e.repositoryId!=="0"&&t.tag(1,G.WireType.Varint).int64(e.repositoryId);for(let r=0;r<e.scope.
length;r++)Lt.internalBinaryWrite(e.scope[r],t.tag(2,G.WireType.LengthDelimited).fork(),n).join();let i=n.writeUnknownFields;return i!==!1&&(i==!0?G.UnknownFieldHandler.
onWrite:i)(this.typeName,e,t),t}}const Oe=new Dr;class Ur extends G.MessageType{constructor(){super("github.actions.results.api.v1.CreateCacheEntryRequest",[{no:1,
name:"metadata",kind:"message",T:()=>Oe},{no:2,name:"key",kind:"scalar",T:9},{no:3,name:"version",kind:"scalar",T:9}])}create(e){const t={key:"",version:""};return globalThis.
Object.defineProperty(t,G.MESSAGE_TYPE,{enumerable:!1,value:this}),e!==void 0&&(0,G.reflectionMergePartial)(this,t,e),t}internalBinaryRead(e,t,n,i){let r=i??this.
create(),o=e.pos+t;for(;e.pos<o;){let[a,l]=e.tag();switch(a){case 1:r.metadata=Oe.internalBinaryRead(e,e.uint32(),n,r.metadata);break;case 2:r.key=e.string();break;case 3:
r.version=e.string();break;default:let c=n.readUnknownField;if(c==="throw")throw new globalThis.Error(`Unknown field ${a} (wire type ${l}) for ${this.typeName}`);
let h=e.skip(l);c!==!1&&(c===!0?G.UnknownFieldHandler.onRead:c)(this.typeName,r,a,l,h)}}return r}internalBinaryWrite(e,t,n){e.metadata&&Oe.internalBinaryWrite(e.
metadata,t.tag(1,G.WireType.LengthDelimited).fork(),n).join(),e.key!==""&&t.tag(2,G.WireType.LengthDelimited).string(e.key),e.version!==""&&t.tag(3,G.WireType.LengthDelimited).
string(e.version);let i=n.writeUnknownFields;return i!==!1&&(i==!0?G.UnknownFieldHandler.onWrite:i)(this.typeName,e,t),t}}const In=new Ur;class zr extends G.MessageType{constructor(){
super("github.actions.results.api.v1.CreateCacheEntryResponse",[{no:1,name:"ok",kind:"scalar",T:8},{no:2,name:"signed_upload_url",kind:"scalar",T:9},{no:3,name:"\
message",kind:"scalar",T:9}])}create(e){const t={ok:!1,signedUploadUrl:"",message:""};return globalThis.Object.defineProperty(t,G.MESSAGE_TYPE,{enumerable:!1,value:this}),
e!==void 0&&(0,G.reflectionMergePartial)(this,t,e),t}internalBinaryRead(e,t,n,i){let r=i??this.create(),o=e.pos+t;for(;e.pos<o;){let[a,l]=e.tag();switch(a){case 1:
r.ok=e.bool();break;case 2:r.signedUploadUrl=e.string();break;case 3:r.message=e.string();break;default:let c=n.readUnknownField;if(c==="throw")throw new globalThis.
Error(`Unknown field ${a} (wire type ${l}) for ${this.typeName}`);let h=e.skip(l);c!==!1&&(c===!0?G.UnknownFieldHandler.onRead:c)(this.typeName,r,a,l,h)}}return r}internalBinaryWrite(e,t,n){
e.ok!==!1&&t.tag(1,G.WireType.Varint).bool(e.ok),e.signedUploadUrl!==""&&t.tag(2,G.WireType.LengthDelimited).string(e.signedUploadUrl),e.message!==""&&t.tag(3,G.
WireType.LengthDelimited).string(e.message);let i=n.writeUnknownFields;return i!==!1&&(i==!0?G.UnknownFieldHandler.onWrite:i)(this.typeName,e,t),t}}const On=new zr;
class Pr extends G.MessageType{constructor(){super("github.actions.results.api.v1.FinalizeCacheEntryUploadRequest",[{no:1,name:"metadata",kind:"message",T:()=>Oe},
{no:2,name:"key",kind:"scalar",T:9},{no:3,name:"size_bytes",kind:"scalar",T:3},{no:4,name:"version",kind:"scalar",T:9}])}create(e){const t={key:"",sizeBytes:"0",
version:""};return globalThis.Object.defineProperty(t,G.MESSAGE_TYPE,{enumerable:!1,value:this}),e!==void 0&&(0,G.reflectionMergePartial)(this,t,e),t}internalBinaryRead(e,t,n,i){
let r=i??this.create(),o=e.pos+t;for(;e.pos<o;){let[a,l]=e.tag();switch(a){case 1:r.metadata=Oe.internalBinaryRead(e,e.uint32(),n,r.metadata);break;case 2:r.key=
e.string();break;case 3:r.sizeBytes=e.int64().toString();break;case 4:r.version=e.string();break;default:let c=n.readUnknownField;if(c==="throw")throw new globalThis.
Error(`Unknown field ${a} (wire type ${l}) for ${this.typeName}`);let h=e.skip(l);c!==!1&&(c===!0?G.UnknownFieldHandler.onRead:c)(this.typeName,r,a,l,h)}}return r}internalBinaryWrite(e,t,n){
e.metadata&&Oe.internalBinaryWrite(e.metadata,t.tag(1,G.WireType.LengthDelimited).fork(),n).join(),e.key!==""&&t.tag(2,G.WireType.LengthDelimited).string(e.key),
e.sizeBytes!=="0"&&t.tag(3,G.WireType.Varint).int64(e.sizeBytes),e.version!==""&&t.tag(4,G.WireType.LengthDelimited).string(e.version);let i=n.writeUnknownFields;
return i!==!1&&(i==!0?G.UnknownFieldHandler.onWrite:i)(this.typeName,e,t),t}}const Ln=new Pr;class Mr extends G.MessageType{constructor(){super("github.actions.\
results.api.v1.FinalizeCacheEntryUploadResponse",[{no:1,name:"ok",kind:"scalar",T:8},{no:2,name:"entry_id",kind:"scalar",T:3},{no:3,name:"message",kind:"scalar",
T:9}])}create(e){const t={ok:!1,entryId:"0",message:""};return globalThis.Object.defineProperty(t,G.MESSAGE_TYPE,{enumerable:!1,value:this}),e!==void 0&&(0,G.reflectionMergePartial)(
this,t,e),t}internalBinaryRead(e,t,n,i){let r=i??this.create(),o=e.pos+t;for(;e.pos<o;){let[a,l]=e.tag();switch(a){case 1:r.ok=e.bool();break;case 2:r.entryId=e.
int64().toString();break;case 3:r.message=e.string();break;default:let c=n.readUnknownField;if(c==="throw")throw new globalThis.Error(`Unknown field ${a} (wire \
type ${l}) for ${this.typeName}`);let h=e.skip(l);c!==!1&&(c===!0?G.UnknownFieldHandler.onRead:c)(this.typeName,r,a,l,h)}}return r}internalBinaryWrite(e,t,n){e.
ok!==!1&&t.tag(1,G.WireType.Varint).bool(e.ok),e.entryId!=="0"&&t.tag(2,G.WireType.Varint).int64(e.entryId),e.message!==""&&t.tag(3,G.WireType.LengthDelimited).
string(e.message);let i=n.writeUnknownFields;return i!==!1&&(i==!0?G.UnknownFieldHandler.onWrite:i)(this.typeName,e,t),t}}const kn=new Mr;class Fr extends G.MessageType{constructor(){
super("github.actions.results.api.v1.GetCacheEntryDownloadURLRequest",[{no:1,name:"metadata",kind:"message",T:()=>Oe},{no:2,name:"key",kind:"scalar",T:9},{no:3,
name:"restore_keys",kind:"scalar",repeat:2,T:9},{no:4,name:"version",kind:"scalar",T:9}])}create(e){const t={key:"",restoreKeys:[],version:""};return globalThis.
Object.defineProperty(t,G.MESSAGE_TYPE,{enumerable:!1,value:this}),e!==void 0&&(0,G.reflectionMergePartial)(this,t,e),t}internalBinaryRead(e,t,n,i){let r=i??this.
create(),o=e.pos+t;for(;e.pos<o;){let[a,l]=e.tag();switch(a){case 1:r.metadata=Oe.internalBinaryRead(e,e.uint32(),n,r.metadata);break;case 2:r.key=e.string();break;case 3:
r.restoreKeys.push(e.string());break;case 4:r.version=e.string();break;default:let c=n.readUnknownField;if(c==="throw")throw new globalThis.Error(`Unknown field\
 ${a} (wire type ${l}) for ${this.typeName}`);let h=e.skip(l);c!==!1&&(c===!0?G.UnknownFieldHandler.onRead:c)(this.typeName,r,a,l,h)}}return r}internalBinaryWrite(e,t,n){
e.metadata&&Oe.internalBinaryWrite(e.metadata,t.tag(1,G.WireType.LengthDelimited).fork(),n).join(),e.key!==""&&t.tag(2,G.WireType.LengthDelimited).string(e.key);
for(let r=0;r<e.restoreKeys.length;r++)t.tag(3,G.WireType.LengthDelimited).string(e.restoreKeys[r]);e.version!==""&&t.tag(4,G.WireType.LengthDelimited).string(e.
version);let i=n.writeUnknownFields;return i!==!1&&(i==!0?G.UnknownFieldHandler.onWrite:i)(this.typeName,e,t),t}}const Dn=new Fr;class Wr extends G.MessageType{constructor(){
super("github.actions.results.api.v1.GetCacheEntryDownloadURLResponse",[{no:1,name:"ok",kind:"scalar",T:8},{no:2,name:"signed_download_url",kind:"scalar",T:9},{
no:3,name:"matched_key",kind:"scalar",T:9}])}create(e){const t={ok:!1,signedDownloadUrl:"",matchedKey:""};return globalThis.Object.defineProperty(t,G.MESSAGE_TYPE,
{enumerable:!1,value:this}),e!==void 0&&(0,G.reflectionMergePartial)(this,t,e),t}internalBinaryRead(e,t,n,i){let r=i??this.create(),o=e.pos+t;for(;e.pos<o;){let[
a,l]=e.tag();switch(a){case 1:r.ok=e.bool();break;case 2:r.signedDownloadUrl=e.string();break;case 3:r.matchedKey=e.string();break;default:let c=n.readUnknownField;
if(c==="throw")throw new globalThis.Error(`Unknown field ${a} (wire type ${l}) for ${this.typeName}`);let h=e.skip(l);c!==!1&&(c===!0?G.UnknownFieldHandler.onRead:
c)(this.typeName,r,a,l,h)}}return r}internalBinaryWrite(e,t,n){e.ok!==!1&&t.tag(1,G.WireType.Varint).bool(e.ok),e.signedDownloadUrl!==""&&t.tag(2,G.WireType.LengthDelimited).
string(e.signedDownloadUrl),e.matchedKey!==""&&t.tag(3,G.WireType.LengthDelimited).string(e.matchedKey);let i=n.writeUnknownFields;return i!==!1&&(i==!0?G.UnknownFieldHandler.
onWrite:i)(this.typeName,e,t),t}}const Un=new Wr,ci=new Lr.C0("github.actions.results.api.v1.CacheService",[{name:"CreateCacheEntry",options:{},I:In,O:On},{name:"\
FinalizeCacheEntryUpload",options:{},I:Ln,O:kn},{name:"GetCacheEntryDownloadURL",options:{},I:Dn,O:Un}]);class Gr{constructor(e){this.rpc=e,this.CreateCacheEntry.
bind(this),this.FinalizeCacheEntryUpload.bind(this),this.GetCacheEntryDownloadURL.bind(this)}CreateCacheEntry(e){const t=In.toJson(e,{useProtoFieldName:!0,emitDefaultValues:!1});
return this.rpc.request("github.actions.results.api.v1.CacheService","CreateCacheEntry","application/json",t).then(i=>On.fromJson(i,{ignoreUnknownFields:!0}))}FinalizeCacheEntryUpload(e){
const t=Ln.toJson(e,{useProtoFieldName:!0,emitDefaultValues:!1});return this.rpc.request("github.actions.results.api.v1.CacheService","FinalizeCacheEntryUpload",
"application/json",t).then(i=>kn.fromJson(i,{ignoreUnknownFields:!0}))}GetCacheEntryDownloadURL(e){const t=Dn.toJson(e,{useProtoFieldName:!0,emitDefaultValues:!1});
return this.rpc.request("github.actions.results.api.v1.CacheService","GetCacheEntryDownloadURL","application/json",t).then(i=>Un.fromJson(i,{ignoreUnknownFields:!0}))}}
class li{constructor(e){this.rpc=e,this.CreateCacheEntry.bind(this),this.FinalizeCacheEntryUpload.bind(this),this.GetCacheEntryDownloadURL.bind(this)}CreateCacheEntry(e){
const t=CreateCacheEntryRequest.toBinary(e);return this.rpc.request("github.actions.results.api.v1.CacheService","CreateCacheEntry","application/protobuf",t).then(
i=>CreateCacheEntryResponse.fromBinary(i))}FinalizeCacheEntryUpload(e){const t=FinalizeCacheEntryUploadRequest.toBinary(e);return this.rpc.request("github.actio\
ns.results.api.v1.CacheService","FinalizeCacheEntryUpload","application/protobuf",t).then(i=>FinalizeCacheEntryUploadResponse.fromBinary(i))}GetCacheEntryDownloadURL(e){
const t=GetCacheEntryDownloadURLRequest.toBinary(e);return this.rpc.request("github.actions.results.api.v1.CacheService","GetCacheEntryDownloadURL","application\
/protobuf",t).then(i=>GetCacheEntryDownloadURLResponse.fromBinary(i))}}function zn(s){if(s)try{const t=new URL(s).searchParams.get("sig");t&&((0,u.Pq)(t),(0,u.Pq)(
encodeURIComponent(t)))}catch(e){(0,u.Yz)(`Failed to parse URL: ${s} ${e instanceof Error?e.message:String(e)}`)}}function jr(s){if(typeof s!="object"||s===null){
(0,u.Yz)("body is not an object or is null");return}"signed_upload_url"in s&&typeof s.signed_upload_url=="string"&&zn(s.signed_upload_url),"signed_download_url"in
s&&typeof s.signed_download_url=="string"&&zn(s.signed_download_url)}var dt=function(s,e,t,n){function i(r){return r instanceof t?r:new t(function(o){o(r)})}return new(t||
(t=Promise))(function(r,o){function a(h){try{c(n.next(h))}catch(d){o(d)}}function l(h){try{c(n.throw(h))}catch(d){o(d)}}function c(h){h.done?r(h.value):i(h.value).
then(a,l)}c((n=n.apply(s,e||[])).next())})};class Br{constructor(e,t,n,i){this.maxAttempts=5,this.baseRetryIntervalMilliseconds=3e3,this.retryMultiplier=1.5;const r=ir();
this.baseUrl=Tn(),t&&(this.maxAttempts=t),n&&(this.baseRetryIntervalMilliseconds=n),i&&(this.retryMultiplier=i),this.httpClient=new le.Qq(e,[new mn.tZ(r)])}request(e,t,n,i){
return dt(this,void 0,void 0,function*(){const r=new URL(`/twirp/${e}/${t}`,this.baseUrl).href;(0,u.Yz)(`[Request] ${t} ${r}`);const o={"Content-Type":n};try{const{
body:a}=yield this.retryableRequest(()=>dt(this,void 0,void 0,function*(){return this.httpClient.post(r,JSON.stringify(i),o)}));return a}catch(a){throw new Error(
`Failed to ${t}: ${a.message}`)}})}retryableRequest(e){return dt(this,void 0,void 0,function*(){let t=0,n="",i="";for(;t<this.maxAttempts;){let r=!1;try{const a=yield e(),
l=a.message.statusCode;i=yield a.readBody(),(0,u.Yz)(`[Response] - ${a.message.statusCode}`),(0,u.Yz)(`Headers: ${JSON.stringify(a.message.headers,null,2)}`);const c=JSON.
parse(i);if(jr(c),(0,u.Yz)(`Body: ${JSON.stringify(c,null,2)}`),this.isSuccessStatusCode(l))return{response:a,body:c};if(r=this.isRetryableHttpStatusCode(l),n=`\
Failed request: (${l}) ${a.message.statusMessage}`,c.msg){if(lt.isUsageErrorMessage(c.msg))throw new lt;n=`${n}: ${c.msg}`}if(l===le.Hv.TooManyRequests){const h=a.
message.headers["retry-after"];if(h){const d=parseInt(h,10);!isNaN(d)&&d>0&&(0,u.$e)(`You've hit a rate limit, your rate limit will reset in ${d} seconds`)}throw new gn(
`Rate limited: ${n}`)}}catch(a){if(a instanceof SyntaxError&&(0,u.Yz)(`Raw Body: ${i}`),a instanceof lt||a instanceof gn)throw a;if(xt.isNetworkErrorCode(a?.code))
throw new xt(a?.code);r=!0,n=a.message}if(!r)throw new Error(`Received non-retryable error: ${n}`);if(t+1===this.maxAttempts)throw new Error(`Failed to make req\
uest after ${this.maxAttempts} attempts: ${n}`);const o=this.getExponentialRetryTimeMilliseconds(t);(0,u.pq)(`Attempt ${t+1} of ${this.maxAttempts} failed with \
error: ${n}. Retrying request in ${o} ms...`),yield this.sleep(o),t++}throw new Error("Request failed")})}isSuccessStatusCode(e){return e?e>=200&&e<300:!1}isRetryableHttpStatusCode(e){
return e?[le.Hv.BadGateway,le.Hv.GatewayTimeout,le.Hv.InternalServerError,le.Hv.ServiceUnavailable].includes(e):!1}sleep(e){return dt(this,void 0,void 0,function*(){
return new Promise(t=>setTimeout(t,e))})}getExponentialRetryTimeMilliseconds(e){if(e<0)throw new Error("attempt should be a positive integer");if(e===0)return this.
baseRetryIntervalMilliseconds;const t=this.baseRetryIntervalMilliseconds*Math.pow(this.retryMultiplier,e),n=t*this.retryMultiplier;return Math.trunc(Math.random()*
(n-t)+t)}}function Pn(s){const e=new Br(bn(),s?.maxAttempts,s?.retryIntervalMs,s?.retryMultiplier);return new Gr(e)}var be=function(s,e,t,n){function i(r){return r instanceof
t?r:new t(function(o){o(r)})}return new(t||(t=Promise))(function(r,o){function a(h){try{c(n.next(h))}catch(d){o(d)}}function l(h){try{c(n.throw(h))}catch(d){o(d)}}
function c(h){h.done?r(h.value):i(h.value).then(a,l)}c((n=n.apply(s,e||[])).next())})};const De=process.platform==="win32";function Hr(){return be(this,void 0,void 0,
function*(){switch(process.platform){case"win32":{const s=yield rr(),e=tr;if(s)return{path:s,type:$e.GNU};if((0,w.existsSync)(e))return{path:e,type:$e.BSD};break}case"\
darwin":{const s=yield Ue.K7("gtar",!1);return s?{path:s,type:$e.GNU}:{path:yield Ue.K7("tar",!0),type:$e.BSD}}default:break}return{path:yield Ue.K7("tar",!0),type:$e.
GNU}})}function Yr(s,e,t){return be(this,arguments,void 0,function*(n,i,r,o=""){const a=[`"${n.path}"`],l=Ge(i),c="cache.tar",h=Fn(),d=n.type===$e.BSD&&i!==ve.Gzip&&
De;switch(r){case"create":a.push("--posix","-cf",d?c:l.replace(new RegExp(`\\${m.sep}`,"g"),"/"),"--exclude",d?c:l.replace(new RegExp(`\\${m.sep}`,"g"),"/"),"-P",
"-C",h.replace(new RegExp(`\\${m.sep}`,"g"),"/"),"--files-from",un);break;case"extract":a.push("-xf",d?c:o.replace(new RegExp(`\\${m.sep}`,"g"),"/"),"-P","-C",d?
kt(h):h.replace(new RegExp(`\\${m.sep}`,"g"),"/"));break;case"list":a.push("-tf",d?c:o.replace(new RegExp(`\\${m.sep}`,"g"),"/"),"-P");break}if(n.type===$e.GNU)
switch(process.platform){case"win32":a.push("--force-local");break;case"darwin":a.push("--delay-directory-restore");break}return a})}function Mn(s,e){return be(
this,arguments,void 0,function*(t,n,i=""){let r;const o=yield Hr(),a=yield Yr(o,t,n,i),l=n!=="create"?yield Vr(o,t,i):yield Xr(o,t),c=o.type===$e.BSD&&t!==ve.Gzip&&
De;return c&&n!=="create"?r=[[...l].join(" "),[...a].join(" ")]:r=[[...a].join(" "),[...l].join(" ")],{commands:c?r:[r.join(" ")],requiresTempDirectory:c&&n!=="\
create"}})}function Fn(){var s;return(s=process.env.GITHUB_WORKSPACE)!==null&&s!==void 0?s:process.cwd()}function kt(s){return`"${m.resolve(s).replace(new RegExp(
`\\${m.sep}`,"g"),"/")}"`}function Vr(s,e,t){return be(this,void 0,void 0,function*(){const n=s.type===$e.BSD&&e!==ve.Gzip&&De;switch(e){case ve.Zstd:return n?[
"zstd -d --long=30 --force -o",it,kt(t)]:["--use-compress-program",De?'"zstd -d --long=30"':"unzstd --long=30"];case ve.ZstdWithoutLong:return n?["zstd -d --for\
ce -o",it,kt(t)]:["--use-compress-program",De?'"zstd -d"':"unzstd"];default:return["-z"]}})}function Xr(s,e){return be(this,void 0,void 0,function*(){const t=Ge(
e),n=s.type===$e.BSD&&e!==ve.Gzip&&De;switch(e){case ve.Zstd:return n?["zstd -T0 --long=30 --force -o",t.replace(new RegExp(`\\${m.sep}`,"g"),"/"),it]:["--use-c\
ompress-program",De?'"zstd -T0 --long=30"':"zstdmt --long=30"];case ve.ZstdWithoutLong:return n?["zstd -T0 --force -o",t.replace(new RegExp(`\\${m.sep}`,"g"),"/"),
it]:["--use-compress-program",De?'"zstd -T0"':"zstdmt"];default:return["-z"]}})}function Wn(s,e){return be(this,void 0,void 0,function*(){for(const t of s)try{yield(0,R.
m)(t,void 0,{cwd:e,env:Object.assign(Object.assign({},process.env),{MSYS:"winsymlinks:nativestrict"})})}catch(n){throw new Error(`${t.split(" ")[0]} failed with\
 error: ${n?.message}`)}})}function Gn(s,e,t){return be(this,void 0,void 0,function*(){const{commands:n,requiresTempDirectory:i}=yield Mn(e,t,s),r=i?yield Je():
void 0;try{yield Wn(n,r)}finally{if(r)try{yield Ue.Yz(r)}catch(o){u.Yz(`Failed to delete temporary tar directory: ${o}`)}}})}function pt(s,e){return be(this,void 0,
void 0,function*(){yield Gn(s,e,"list")})}function jn(s,e){return be(this,void 0,void 0,function*(){const t=Fn();yield Ue.U$(t),yield Gn(s,e,"extract")})}function Bn(s,e,t){
return be(this,void 0,void 0,function*(){(0,w.writeFileSync)(m.join(s,un),e.join(`
`));const{commands:n}=yield Mn(t,"create");yield Wn(n,s)})}var je=function(s,e,t,n){function i(r){return r instanceof t?r:new t(function(o){o(r)})}return new(t||
(t=Promise))(function(r,o){function a(h){try{c(n.next(h))}catch(d){o(d)}}function l(h){try{c(n.throw(h))}catch(d){o(d)}}function c(h){h.done?r(h.value):i(h.value).
then(a,l)}c((n=n.apply(s,e||[])).next())})};class Te extends Error{constructor(e){super(e),this.name="ValidationError",Object.setPrototypeOf(this,Te.prototype)}}
class Pe extends Error{constructor(e){super(e),this.name="ReserveCacheError",Object.setPrototypeOf(this,Pe.prototype)}}const Dt="cache write denied:";class mt extends Pe{constructor(e){
super(e),this.name="CacheWriteDeniedError",Object.setPrototypeOf(this,mt.prototype)}}const Hn=hn;class yt extends Error{constructor(e){super(e),this.name="Cache\
ReadDeniedError",Object.setPrototypeOf(this,yt.prototype)}}class gt extends Error{constructor(e){super(e),this.name="FinalizeCacheError",Object.setPrototypeOf(this,
gt.prototype)}}function Yn(s){if(!s||s.length===0)throw new Te("Path Validation Error: At least one directory or file path is required")}function Ut(s){if(s.length>
512)throw new Te(`Key Validation Error: ${s} cannot be larger than 512 characters.`);if(!/^[^,]*$/.test(s))throw new Te(`Key Validation Error: ${s} cannot conta\
in commas.`)}function ui(){return getCacheServiceVersion()==="v2"?!!process.env.ACTIONS_RESULTS_URL:!!process.env.ACTIONS_CACHE_URL}function Kr(s,e,t,n){return je(
this,arguments,void 0,function*(i,r,o,a,l=!1){const c=It();u.Yz(`Cache service version: ${c}`),Yn(i);const h=Rn();if(!Sr(h)){u.pq(`Cache restore skipped: the ef\
fective cache-mode '${h}' does not permit reads.`),u.Yz(`Skipped restore for paths [${i.join(", ")}] with primary key '${r}'.`);return}return c==="v2"?yield Jr(
i,r,o,a,l):yield Zr(i,r,o,a,l)})}function Zr(s,e,t,n){return je(this,arguments,void 0,function*(i,r,o,a,l=!1){var c;o=o||[];const h=[r,...o];if(u.Yz("Resolved K\
eys:"),u.Yz(JSON.stringify(h)),h.length>10)throw new Te("Key Validation Error: Keys are limited to a maximum of 10.");for(const g of h)Ut(g);const d=yield at();
let C="";try{let g;try{g=yield br(h,i,{compressionMethod:d,enableCrossOsArchive:l})}catch(N){const V=(c=N?.message)!==null&&c!==void 0?c:"";throw V.includes(Hn)?
new yt(V):N}if(!g?.archiveLocation)return;if(a?.lookupOnly)return u.pq("Lookup only - skipping download"),g.cacheKey;C=m.join(yield Je(),Ge(d)),u.Yz(`Archive Pa\
th: ${C}`),yield xn(g.archiveLocation,C,a),u._o()&&(yield pt(C,d));const D=ze(C);return u.pq(`Cache Size: ~${Math.round(D/(1024*1024))} MB (${D} B)`),yield jn(C,
d),u.pq("Cache restored successfully"),g.cacheKey}catch(g){const D=g;if(D.name===Te.name)throw g;D instanceof le.Kg&&typeof D.statusCode=="number"&&D.statusCode>=
500?u.z3(`Failed to restore: ${g.message}`):u.$e(`Failed to restore: ${g.message}`)}finally{try{yield ot(C)}catch(g){u.Yz(`Failed to delete archive: ${g}`)}}})}
function Jr(s,e,t,n){return je(this,arguments,void 0,function*(i,r,o,a,l=!1){var c;a=Object.assign(Object.assign({},a),{useAzureSdk:!0}),o=o||[];const h=[r,...o];
if(u.Yz("Resolved Keys:"),u.Yz(JSON.stringify(h)),h.length>10)throw new Te("Key Validation Error: Keys are limited to a maximum of 10.");for(const C of h)Ut(C);
let d="";try{const C=Pn(),g=yield at(),D={key:r,restoreKeys:o,version:ct(i,g,l)};let N;try{N=yield C.GetCacheEntryDownloadURL(D)}catch(M){const B=(c=M?.message)!==
null&&c!==void 0?c:"";throw B.includes(Hn)?new yt(B):M}if(!N.ok){u.Yz(`Cache not found for version ${D.version} of keys: ${h.join(", ")}`);return}if(D.key!==N.matchedKey?
u.pq(`Cache hit for restore-key: ${N.matchedKey}`):u.pq(`Cache hit for: ${N.matchedKey}`),a?.lookupOnly)return u.pq("Lookup only - skipping download"),N.matchedKey;
d=m.join(yield Je(),Ge(g)),u.Yz(`Archive path: ${d}`),u.Yz(`Starting download of archive to: ${d}`),yield xn(N.signedDownloadUrl,d,a);const x=ze(d);return u.pq(
`Cache Size: ~${Math.round(x/(1024*1024))} MB (${x} B)`),u._o()&&(yield pt(d,g)),yield jn(d,g),u.pq("Cache restored successfully"),N.matchedKey}catch(C){const g=C;
if(g.name===Te.name)throw C;g instanceof le.Kg&&typeof g.statusCode=="number"&&g.statusCode>=500?u.z3(`Failed to restore: ${C.message}`):u.$e(`Failed to restore\
: ${C.message}`)}finally{try{d&&(yield ot(d))}catch(C){u.Yz(`Failed to delete archive: ${C}`)}}})}function _r(s,e,t){return je(this,arguments,void 0,function*(n,i,r,o=!1){
const a=It();u.Yz(`Cache service version: ${a}`),Yn(n),Ut(i);const l=Rn();return $r(l)?a==="v2"?yield qr(n,i,r,o):yield Qr(n,i,r,o):(u.pq(`Cache save skipped: t\
he effective cache-mode '${l}' does not permit writes.`),u.Yz(`Skipped save for paths [${n.join(", ")}] with key '${i}'.`),-1)})}function Qr(s,e,t){return je(this,
arguments,void 0,function*(n,i,r,o=!1){var a,l,c,h,d,C;const g=yield at();let D=-1;const N=yield fn(n);if(u.Yz("Cache Paths:"),u.Yz(`${JSON.stringify(N)}`),N.length===
0)throw new Error("Path Validation Error: Path(s) specified in the action for caching do(es) not exist, hence no cache is being saved.");const V=yield Je(),x=m.
join(V,Ge(g));u.Yz(`Archive Path: ${x}`);try{yield Bn(V,N,g),u._o()&&(yield pt(x,g));const M=10*1024*1024*1024,B=ze(x);if(u.Yz(`File Size: ${B}`),B>M&&!$n())throw new Error(
`Cache size of ~${Math.round(B/(1024*1024))} MB (${B} B) is over the 10GB limit, not saving cache.`);u.Yz("Reserving Cache");const Q=yield Nr(i,n,{compressionMethod:g,
enableCrossOsArchive:o,cacheSize:B});if(!((a=Q?.result)===null||a===void 0)&&a.cacheId)D=(l=Q?.result)===null||l===void 0?void 0:l.cacheId;else{if(Q?.statusCode===
400)throw new Error((h=(c=Q?.error)===null||c===void 0?void 0:c.message)!==null&&h!==void 0?h:`Cache size of ~${Math.round(B/(1024*1024))} MB (${B} B) is over t\
he data cap limit, not saving cache.`);{const ue=(d=Q?.error)===null||d===void 0?void 0:d.message;throw ue?.startsWith(Dt)?new mt(`Unable to reserve cache with \
key ${i}. More details: ${ue}`):new Pe(`Unable to reserve cache with key ${i}, another job may be creating this cache. More details: ${(C=Q?.error)===null||C===
void 0?void 0:C.message}`)}}u.Yz(`Saving Cache (ID: ${D})`),yield An(D,x,"",r)}catch(M){const B=M;if(B.name===Te.name)throw M;B.name===Pe.name?u.pq(`Failed to s\
ave: ${B.message}`):B instanceof le.Kg&&typeof B.statusCode=="number"&&B.statusCode>=500?u.z3(`Failed to save: ${B.message}`):u.$e(`Failed to save: ${B.message}`)}finally{
try{yield ot(x)}catch(M){u.Yz(`Failed to delete archive: ${M}`)}}return D})}function qr(s,e,t){return je(this,arguments,void 0,function*(n,i,r,o=!1){var a;r=Object.
assign(Object.assign({},r),{uploadChunkSize:64*1024*1024,uploadConcurrency:8,useAzureSdk:!0});const l=yield at(),c=Pn();let h=-1;const d=yield fn(n);if(u.Yz("Ca\
che Paths:"),u.Yz(`${JSON.stringify(d)}`),d.length===0)throw new Error("Path Validation Error: Path(s) specified in the action for caching do(es) not exist, hen\
ce no cache is being saved.");const C=yield Je(),g=m.join(C,Ge(l));u.Yz(`Archive Path: ${g}`);try{yield Bn(C,d,l),u._o()&&(yield pt(g,l));const D=ze(g);u.Yz(`Fi\
le Size: ${D}`),r.archiveSizeBytes=D,u.Yz("Reserving Cache");const N=ct(n,l,o),V={key:i,version:N};let x;try{const Q=yield c.CreateCacheEntry(V);if(!Q.ok)throw Q.
message&&!Q.message.startsWith(Dt)&&u.$e(`Cache reservation failed: ${Q.message}`),new Error(Q.message||"Response was not ok");x=Q.signedUploadUrl}catch(Q){u.Yz(
`Failed to reserve cache: ${Q}`);const ue=(a=Q?.message)!==null&&a!==void 0?a:"";throw ue.startsWith(Dt)?new mt(`Unable to reserve cache with key ${i}. More det\
ails: ${ue}`):new Pe(`Unable to reserve cache with key ${i}, another job may be creating this cache.`)}u.Yz(`Attempting to upload cache located at: ${g}`),yield An(
h,g,x,r);const M={key:i,version:N,sizeBytes:`${D}`},B=yield c.FinalizeCacheEntryUpload(M);if(u.Yz(`FinalizeCacheEntryUploadResponse: ${B.ok}`),!B.ok)throw B.message?
new gt(B.message):new Error(`Unable to finalize cache with key ${i}, another job may be finalizing this cache.`);h=parseInt(B.entryId)}catch(D){const N=D;if(N.name===
Te.name)throw D;N.name===Pe.name?u.pq(`Failed to save: ${N.message}`):N.name===gt.name?u.$e(N.message):N instanceof le.Kg&&typeof N.statusCode=="number"&&N.statusCode>=
500?u.z3(`Failed to save: ${N.message}`):u.$e(`Failed to save: ${N.message}`)}finally{try{yield ot(g)}catch(D){u.Yz(`Failed to delete archive: ${D}`)}}return h})}}),
64012:(A=>{A.exports=JSON.parse('{"name":"@actions/cache","version":"6.3.0","description":"Actions cache lib","keywords":["github","actions","cache"],"homepage"\
:"https://github.com/actions/toolkit/tree/main/packages/cache","license":"MIT","type":"module","main":"lib/cache.js","types":"lib/cache.d.ts","exports":{".":{"t\
ypes":"./lib/cache.d.ts","import":"./lib/cache.js"}},"directories":{"lib":"lib","test":"__tests__"},"files":["lib","!.DS_Store"],"publishConfig":{"access":"publ\
ic"},"repository":{"type":"git","url":"git+https://github.com/actions/toolkit.git","directory":"packages/cache"},"scripts":{"audit-moderate":"npm install && npm\
 audit --json --audit-level=moderate > audit.json","test":"echo \\"Error: run tests from root\\" && exit 1","tsc":"tsc && cp src/internal/shared/package-version.c\
js lib/internal/shared/"},"bugs":{"url":"https://github.com/actions/toolkit/issues"},"dependencies":{"@actions/core":"^3.0.1","@actions/exec":"^3.0.0","@actions\
/glob":"^0.7.0","@actions/http-client":"^4.0.1","@actions/io":"^3.0.2","@azure/core-rest-pipeline":"~1.23.0","@azure/storage-blob":"~12.31.0","@protobuf-ts/runt\
ime-rpc":"^2.11.1","semver":"^7.8.5"},"devDependencies":{"@protobuf-ts/plugin":"^2.11.1","@types/node":"^25.9.8","@types/semver":"^7.8.0","typescript":"^5.9.3"}\
,"overrides":{"uri-js":"npm:uri-js-replace@^1.0.1","node-fetch":"^3.3.2"}}')})};
