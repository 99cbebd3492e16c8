"use strict";export const id=794,ids=[794],modules={89659:(function(ee,G,A){var l=this&&this.__createBinding||(Object.create?(function(p,w,g,B){B===void 0&&(B=g);var y=Object.
getOwnPropertyDescriptor(w,g);(!y||("get"in y?!w.__esModule:y.writable||y.configurable))&&(y={enumerable:!0,get:function(){return w[g]}}),Object.defineProperty(
p,B,y)}):(function(p,w,g,B){B===void 0&&(B=g),p[B]=w[g]})),m=this&&this.__setModuleDefault||(Object.create?(function(p,w){Object.defineProperty(p,"default",{enumerable:!0,
value:w})}):function(p,w){p.default=w}),Q=this&&this.__importStar||(function(){var p=function(w){return p=Object.getOwnPropertyNames||function(g){var B=[];for(var y in g)
Object.prototype.hasOwnProperty.call(g,y)&&(B[B.length]=y);return B},p(w)};return function(w){if(w&&w.__esModule)return w;var g={};if(w!=null)for(var B=p(w),y=0;y<
B.length;y++)B[y]!=="default"&&l(g,w,B[y]);return m(g,w),g}})(),C=this&&this.__awaiter||function(p,w,g,B){function y(S){return S instanceof g?S:new g(function(N){
N(S)})}return new(g||(g=Promise))(function(S,N){function L(Z){try{Y(B.next(Z))}catch(j){N(j)}}function M(Z){try{Y(B.throw(Z))}catch(j){N(j)}}function Y(Z){Z.done?
S(Z.value):y(Z.value).then(L,M)}Y((B=B.apply(p,w||[])).next())})};Object.defineProperty(G,"__esModule",{value:!0}),G.HttpClient=G.HttpClientResponse=G.HttpClientError=
G.MediaTypes=G.Headers=G.HttpCodes=void 0,G.getProxyUrl=r,G.isHttps=F;const f=Q(A(58611)),h=Q(A(65692)),a=Q(A(83335)),c=Q(A(20770)),n=A(46752);var i;(function(p){
p[p.OK=200]="OK",p[p.MultipleChoices=300]="MultipleChoices",p[p.MovedPermanently=301]="MovedPermanently",p[p.ResourceMoved=302]="ResourceMoved",p[p.SeeOther=303]=
"SeeOther",p[p.NotModified=304]="NotModified",p[p.UseProxy=305]="UseProxy",p[p.SwitchProxy=306]="SwitchProxy",p[p.TemporaryRedirect=307]="TemporaryRedirect",p[p.
PermanentRedirect=308]="PermanentRedirect",p[p.BadRequest=400]="BadRequest",p[p.Unauthorized=401]="Unauthorized",p[p.PaymentRequired=402]="PaymentRequired",p[p.
Forbidden=403]="Forbidden",p[p.NotFound=404]="NotFound",p[p.MethodNotAllowed=405]="MethodNotAllowed",p[p.NotAcceptable=406]="NotAcceptable",p[p.ProxyAuthenticationRequired=
407]="ProxyAuthenticationRequired",p[p.RequestTimeout=408]="RequestTimeout",p[p.Conflict=409]="Conflict",p[p.Gone=410]="Gone",p[p.TooManyRequests=429]="TooManyR\
equests",p[p.InternalServerError=500]="InternalServerError",p[p.NotImplemented=501]="NotImplemented",p[p.BadGateway=502]="BadGateway",p[p.ServiceUnavailable=503]=
"ServiceUnavailable",p[p.GatewayTimeout=504]="GatewayTimeout"})(i||(G.HttpCodes=i={}));var s;(function(p){p.Accept="accept",p.ContentType="content-type"})(s||(G.
Headers=s={}));var t;(function(p){p.ApplicationJson="application/json"})(t||(G.MediaTypes=t={}));function r(p){const w=a.getProxyUrl(new URL(p));return w?w.href:
""}const o=[i.MovedPermanently,i.ResourceMoved,i.SeeOther,i.TemporaryRedirect,i.PermanentRedirect],u=[i.BadGateway,i.ServiceUnavailable,i.GatewayTimeout],d=["OP\
TIONS","GET","DELETE","HEAD"],R=10,b=5;class D extends Error{constructor(w,g){super(w),this.name="HttpClientError",this.statusCode=g,Object.setPrototypeOf(this,
D.prototype)}}G.HttpClientError=D;class T{constructor(w){this.message=w}readBody(){return C(this,void 0,void 0,function*(){return new Promise(w=>C(this,void 0,void 0,
function*(){let g=Buffer.alloc(0);this.message.on("data",B=>{g=Buffer.concat([g,B])}),this.message.on("end",()=>{w(g.toString())})}))})}readBodyBuffer(){return C(
this,void 0,void 0,function*(){return new Promise(w=>C(this,void 0,void 0,function*(){const g=[];this.message.on("data",B=>{g.push(B)}),this.message.on("end",()=>{
w(Buffer.concat(g))})}))})}}G.HttpClientResponse=T;function F(p){return new URL(p).protocol==="https:"}class v{constructor(w,g,B){this._ignoreSslError=!1,this._allowRedirects=
!0,this._allowRedirectDowngrade=!1,this._maxRedirects=50,this._allowRetries=!1,this._maxRetries=1,this._keepAlive=!1,this._disposed=!1,this.userAgent=this._getUserAgentWithOrchestrationId(
w),this.handlers=g||[],this.requestOptions=B,B&&(B.ignoreSslError!=null&&(this._ignoreSslError=B.ignoreSslError),this._socketTimeout=B.socketTimeout,B.allowRedirects!=
null&&(this._allowRedirects=B.allowRedirects),B.allowRedirectDowngrade!=null&&(this._allowRedirectDowngrade=B.allowRedirectDowngrade),B.maxRedirects!=null&&(this.
_maxRedirects=Math.max(B.maxRedirects,0)),B.keepAlive!=null&&(this._keepAlive=B.keepAlive),B.allowRetries!=null&&(this._allowRetries=B.allowRetries),B.maxRetries!=
null&&(this._maxRetries=B.maxRetries))}options(w,g){return C(this,void 0,void 0,function*(){return this.request("OPTIONS",w,null,g||{})})}get(w,g){return C(this,
void 0,void 0,function*(){return this.request("GET",w,null,g||{})})}del(w,g){return C(this,void 0,void 0,function*(){return this.request("DELETE",w,null,g||{})})}post(w,g,B){
return C(this,void 0,void 0,function*(){return this.request("POST",w,g,B||{})})}patch(w,g,B){return C(this,void 0,void 0,function*(){return this.request("PATCH",
w,g,B||{})})}put(w,g,B){return C(this,void 0,void 0,function*(){return this.request("PUT",w,g,B||{})})}head(w,g){return C(this,void 0,void 0,function*(){return this.
request("HEAD",w,null,g||{})})}sendStream(w,g,B,y){return C(this,void 0,void 0,function*(){return this.request(w,g,B,y)})}getJson(w){return C(this,arguments,void 0,
function*(g,B={}){B[s.Accept]=this._getExistingOrDefaultHeader(B,s.Accept,t.ApplicationJson);const y=yield this.get(g,B);return this._processResponse(y,this.requestOptions)})}postJson(w,g){
return C(this,arguments,void 0,function*(B,y,S={}){const N=JSON.stringify(y,null,2);S[s.Accept]=this._getExistingOrDefaultHeader(S,s.Accept,t.ApplicationJson),S[s.
ContentType]=this._getExistingOrDefaultContentTypeHeader(S,t.ApplicationJson);const L=yield this.post(B,N,S);return this._processResponse(L,this.requestOptions)})}putJson(w,g){
return C(this,arguments,void 0,function*(B,y,S={}){const N=JSON.stringify(y,null,2);S[s.Accept]=this._getExistingOrDefaultHeader(S,s.Accept,t.ApplicationJson),S[s.
ContentType]=this._getExistingOrDefaultContentTypeHeader(S,t.ApplicationJson);const L=yield this.put(B,N,S);return this._processResponse(L,this.requestOptions)})}patchJson(w,g){
return C(this,arguments,void 0,function*(B,y,S={}){const N=JSON.stringify(y,null,2);S[s.Accept]=this._getExistingOrDefaultHeader(S,s.Accept,t.ApplicationJson),S[s.
ContentType]=this._getExistingOrDefaultContentTypeHeader(S,t.ApplicationJson);const L=yield this.patch(B,N,S);return this._processResponse(L,this.requestOptions)})}request(w,g,B,y){
return C(this,void 0,void 0,function*(){if(this._disposed)throw new Error("Client has already been disposed.");const S=new URL(g);let N=this._prepareRequest(w,S,
y);const L=this._allowRetries&&d.includes(w)?this._maxRetries+1:1;let M=0,Y;do{if(Y=yield this.requestRaw(N,B),Y&&Y.message&&Y.message.statusCode===i.Unauthorized){
let j;for(const he of this.handlers)if(he.canHandleAuthentication(Y)){j=he;break}return j?j.handleAuthentication(this,N,B):Y}let Z=this._maxRedirects;for(;Y.message.
statusCode&&o.includes(Y.message.statusCode)&&this._allowRedirects&&Z>0;){const j=Y.message.headers.location;if(!j)break;const he=new URL(j);if(S.protocol==="ht\
tps:"&&S.protocol!==he.protocol&&!this._allowRedirectDowngrade)throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security\
 reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");if(yield Y.readBody(),he.hostname!==S.hostname)for(const ge in y)
ge.toLowerCase()==="authorization"&&delete y[ge];N=this._prepareRequest(w,he,y),Y=yield this.requestRaw(N,B),Z--}if(!Y.message.statusCode||!u.includes(Y.message.
statusCode))return Y;M+=1,M<L&&(yield Y.readBody(),yield this._performExponentialBackoff(M))}while(M<L);return Y})}dispose(){this._agent&&this._agent.destroy(),
this._disposed=!0}requestRaw(w,g){return C(this,void 0,void 0,function*(){return new Promise((B,y)=>{function S(N,L){N?y(N):L?B(L):y(new Error("Unknown error"))}
this.requestRawWithCallback(w,g,S)})})}requestRawWithCallback(w,g,B){typeof g=="string"&&(w.options.headers||(w.options.headers={}),w.options.headers["Content-L\
ength"]=Buffer.byteLength(g,"utf8"));let y=!1;function S(M,Y){y||(y=!0,B(M,Y))}const N=w.httpModule.request(w.options,M=>{const Y=new T(M);S(void 0,Y)});let L;N.
on("socket",M=>{L=M}),N.setTimeout(this._socketTimeout||3*6e4,()=>{L&&L.end(),S(new Error(`Request timeout: ${w.options.path}`))}),N.on("error",function(M){S(M)}),
g&&typeof g=="string"&&N.write(g,"utf8"),g&&typeof g!="string"?(g.on("close",function(){N.end()}),g.pipe(N)):N.end()}getAgent(w){const g=new URL(w);return this.
_getAgent(g)}getAgentDispatcher(w){const g=new URL(w),B=a.getProxyUrl(g);if(B&&B.hostname)return this._getProxyAgentDispatcher(g,B)}_prepareRequest(w,g,B){const y={};
y.parsedUrl=g;const S=y.parsedUrl.protocol==="https:";y.httpModule=S?h:f;const N=S?443:80;if(y.options={},y.options.host=y.parsedUrl.hostname,y.options.port=y.parsedUrl.
port?parseInt(y.parsedUrl.port):N,y.options.path=(y.parsedUrl.pathname||"")+(y.parsedUrl.search||""),y.options.method=w,y.options.headers=this._mergeHeaders(B),
this.userAgent!=null&&(y.options.headers["user-agent"]=this.userAgent),y.options.agent=this._getAgent(y.parsedUrl),this.handlers)for(const L of this.handlers)L.
prepareRequest(y.options);return y}_mergeHeaders(w){return this.requestOptions&&this.requestOptions.headers?Object.assign({},E(this.requestOptions.headers),E(w||
{})):E(w||{})}_getExistingOrDefaultHeader(w,g,B){let y;if(this.requestOptions&&this.requestOptions.headers){const N=E(this.requestOptions.headers)[g];N&&(y=typeof N==
"number"?N.toString():N)}const S=w[g];return S!==void 0?typeof S=="number"?S.toString():S:y!==void 0?y:B}_getExistingOrDefaultContentTypeHeader(w,g){let B;if(this.
requestOptions&&this.requestOptions.headers){const S=E(this.requestOptions.headers)[s.ContentType];S&&(typeof S=="number"?B=String(S):Array.isArray(S)?B=S.join(
", "):B=S)}const y=w[s.ContentType];return y!==void 0?typeof y=="number"?String(y):Array.isArray(y)?y.join(", "):y:B!==void 0?B:g}_getAgent(w){let g;const B=a.getProxyUrl(
w),y=B&&B.hostname;if(this._keepAlive&&y&&(g=this._proxyAgent),y||(g=this._agent),g)return g;const S=w.protocol==="https:";let N=100;if(this.requestOptions&&(N=
this.requestOptions.maxSockets||f.globalAgent.maxSockets),B&&B.hostname){const L={maxSockets:N,keepAlive:this._keepAlive,proxy:Object.assign(Object.assign({},(B.
username||B.password)&&{proxyAuth:`${B.username}:${B.password}`}),{host:B.hostname,port:B.port})};let M;const Y=B.protocol==="https:";S?M=Y?c.httpsOverHttps:c.httpsOverHttp:
M=Y?c.httpOverHttps:c.httpOverHttp,g=M(L),this._proxyAgent=g}if(!g){const L={keepAlive:this._keepAlive,maxSockets:N};g=S?new h.Agent(L):new f.Agent(L),this._agent=
g}return S&&this._ignoreSslError&&(g.options=Object.assign(g.options||{},{rejectUnauthorized:!1})),g}_getProxyAgentDispatcher(w,g){let B;if(this._keepAlive&&(B=
this._proxyAgentDispatcher),B)return B;const y=w.protocol==="https:";return B=new n.ProxyAgent(Object.assign({uri:g.href,pipelining:this._keepAlive?1:0},(g.username||
g.password)&&{token:`Basic ${Buffer.from(`${g.username}:${g.password}`).toString("base64")}`})),this._proxyAgentDispatcher=B,y&&this._ignoreSslError&&(B.options=
Object.assign(B.options.requestTls||{},{rejectUnauthorized:!1})),B}_getUserAgentWithOrchestrationId(w){const g=w||"actions/http-client",B=process.env.ACTIONS_ORCHESTRATION_ID;
if(B){const y=B.replace(/[^a-z0-9_.-]/gi,"_");return`${g} actions_orchestration_id/${y}`}return g}_performExponentialBackoff(w){return C(this,void 0,void 0,function*(){
w=Math.min(R,w);const g=b*Math.pow(2,w);return new Promise(B=>setTimeout(()=>B(),g))})}_processResponse(w,g){return C(this,void 0,void 0,function*(){return new Promise(
(B,y)=>C(this,void 0,void 0,function*(){const S=w.message.statusCode||0,N={statusCode:S,result:null,headers:{}};S===i.NotFound&&B(N);function L(Z,j){if(typeof j==
"string"){const he=new Date(j);if(!isNaN(he.valueOf()))return he}return j}let M,Y;try{Y=yield w.readBody(),Y&&Y.length>0&&(g&&g.deserializeDates?M=JSON.parse(Y,
L):M=JSON.parse(Y),N.result=M),N.headers=w.message.headers}catch{}if(S>299){let Z;M&&M.message?Z=M.message:Y&&Y.length>0?Z=Y:Z=`Failed request: (${S})`;const j=new D(
Z,S);j.result=N.result,y(j)}else B(N)}))})}}G.HttpClient=v;const E=p=>Object.keys(p).reduce((w,g)=>(w[g.toLowerCase()]=p[g],w),{})}),83335:((ee,G)=>{Object.defineProperty(
G,"__esModule",{value:!0}),G.getProxyUrl=A,G.checkBypass=l;function A(C){const f=C.protocol==="https:";if(l(C))return;const h=f?process.env.https_proxy||process.
env.HTTPS_PROXY:process.env.http_proxy||process.env.HTTP_PROXY;if(h)try{return new Q(h)}catch{if(!h.startsWith("http://")&&!h.startsWith("https://"))return new Q(
`http://${h}`)}else return}function l(C){if(!C.hostname)return!1;const f=C.hostname;if(m(f))return!0;const h=process.env.no_proxy||process.env.NO_PROXY||"";if(!h)
return!1;let a;C.port?a=Number(C.port):C.protocol==="http:"?a=80:C.protocol==="https:"&&(a=443);const c=[C.hostname.toUpperCase()];typeof a=="number"&&c.push(`${c[0]}\
:${a}`);for(const n of h.split(",").map(i=>i.trim().toUpperCase()).filter(i=>i))if(n==="*"||c.some(i=>i===n||i.endsWith(`.${n}`)||n.startsWith(".")&&i.endsWith(
`${n}`)))return!0;return!1}function m(C){const f=C.toLowerCase();return f==="localhost"||f.startsWith("127.")||f.startsWith("[::1]")||f.startsWith("[0:0:0:0:0:0\
:0:1]")}class Q extends URL{constructor(f,h){super(f,h),this._decodedUsername=decodeURIComponent(super.username),this._decodedPassword=decodeURIComponent(super.
password)}get username(){return this._decodedUsername}get password(){return this._decodedPassword}}}),21916:((ee,G)=>{var A;A=!0,A=G.kp=void 0;var l=new Uint32Array(
65536),m=function(h,a){for(var c=h.length,n=a.length,i=1<<c-1,s=-1,t=0,r=c,o=c;o--;)l[h.charCodeAt(o)]|=1<<o;for(o=0;o<n;o++){var u=l[a.charCodeAt(o)],d=u|t;u|=
(u&s)+s^s,t|=~(u|s),s&=u,t&i&&r++,s&i&&r--,t=t<<1|1,s=s<<1|~(d|t),t&=d}for(o=c;o--;)l[h.charCodeAt(o)]=0;return r},Q=function(h,a){for(var c=a.length,n=h.length,
i=[],s=[],t=Math.ceil(c/32),r=Math.ceil(n/32),o=0;o<t;o++)s[o]=-1,i[o]=0;for(var u=0;u<r-1;u++){for(var d=0,R=-1,b=u*32,D=Math.min(32,n)+b,T=b;T<D;T++)l[h.charCodeAt(
T)]|=1<<T;for(var o=0;o<c;o++){var F=l[a.charCodeAt(o)],v=s[o/32|0]>>>o&1,E=i[o/32|0]>>>o&1,p=F|d,w=((F|E)&R)+R^R|F|E,g=d|~(w|R),B=R&w;g>>>31^v&&(s[o/32|0]^=1<<
o),B>>>31^E&&(i[o/32|0]^=1<<o),g=g<<1|v,B=B<<1|E,R=B|~(p|g),d=g&p}for(var T=b;T<D;T++)l[h.charCodeAt(T)]=0}for(var y=0,S=-1,N=u*32,L=Math.min(32,n-N)+N,T=N;T<L;T++)
l[h.charCodeAt(T)]|=1<<T;for(var M=n,o=0;o<c;o++){var F=l[a.charCodeAt(o)],v=s[o/32|0]>>>o&1,E=i[o/32|0]>>>o&1,p=F|y,w=((F|E)&S)+S^S|F|E,g=y|~(w|S),B=S&w;M+=g>>>
n-1&1,M-=B>>>n-1&1,g>>>31^v&&(s[o/32|0]^=1<<o),B>>>31^E&&(i[o/32|0]^=1<<o),g=g<<1|v,B=B<<1|E,S=B|~(p|g),y=g&p}for(var T=N;T<L;T++)l[h.charCodeAt(T)]=0;return M},
C=function(h,a){if(h.length<a.length){var c=a;a=h,h=c}return a.length===0?h.length:h.length<=32?m(h,a):Q(h,a)};A=C;var f=function(h,a){for(var c=1/0,n=0,i=0;i<a.
length;i++){var s=C(h,a[i]);s<c&&(c=s,n=i)}return a[n]};G.kp=f}),82673:(ee=>{ee.exports=n=>{if(!n)return[];if(typeof n!="string"||n.match(/^\s+$/))return[];const i=n.
split(`
`);if(i.length===0)return[];const s=[];let t=null,r=null,o=0,u=0,d=null;const R=ge=>{r?.changes.push({type:"normal",normal:!0,ln1:o++,ln2:u++,content:ge}),d.oldLines--,
d.newLines--},b=ge=>{const[Re,Le]=l(ge)??[];t={chunks:[],deletions:0,additions:0,from:Re,to:Le},s.push(t)},D=()=>{(!t||t.chunks.length)&&b()},T=(ge,Re)=>{D(),t.
new=!0,t.newMode=Re[1],t.from="/dev/null"},F=(ge,Re)=>{D(),t.deleted=!0,t.oldMode=Re[1],t.to="/dev/null"},v=(ge,Re)=>{D(),t.oldMode=Re[1]},E=(ge,Re)=>{D(),t.newMode=
Re[1]},p=(ge,Re)=>{D(),t.index=ge.split(" ").slice(1),Re[1]&&(t.oldMode=t.newMode=Re[1].trim())},w=ge=>{D(),t.from=Q(ge)},g=ge=>{D(),t.to=Q(ge)},B=ge=>+(ge||1),
y=(ge,Re)=>{t||b(ge);const[Le,Ze,rt,tt]=Re.slice(1);o=+Le,u=+rt,r={content:ge,changes:[],oldStart:+Le,oldLines:B(Ze),newStart:+rt,newLines:B(tt)},d={oldLines:B(
Ze),newLines:B(tt)},t.chunks.push(r)},S=ge=>{r&&(r.changes.push({type:"del",del:!0,ln:o++,content:ge}),t.deletions++,d.oldLines--)},N=ge=>{r&&(r.changes.push({type:"\
add",add:!0,ln:u++,content:ge}),t.additions++,d.newLines--)},L=ge=>{if(!r)return;const[Re]=r.changes.slice(-1);r.changes.push({type:Re.type,[Re.type]:!0,ln1:Re.
ln1,ln2:Re.ln2,ln:Re.ln,content:ge})},M=[[/^diff\s/,b],[/^new file mode (\d+)$/,T],[/^deleted file mode (\d+)$/,F],[/^old mode (\d+)$/,v],[/^new mode (\d+)$/,E],
[/^index\s[\da-zA-Z]+\.\.[\da-zA-Z]+(\s(\d+))?$/,p],[/^---\s/,w],[/^\+\+\+\s/,g],[/^@@\s+-(\d+),?(\d+)?\s+\+(\d+),?(\d+)?\s@@/,y],[/^\\ No newline at end of file$/,
L]],Y=[[/^\\ No newline at end of file$/,L],[/^-/,S],[/^\+/,N],[/^\s*/,R]],Z=ge=>{for(const[Re,Le]of Y){const Ze=ge.match(Re);if(Ze){Le(ge,Ze);break}}d.oldLines===
0&&d.newLines===0&&(d=null)},j=ge=>{for(const[Re,Le]of M){const Ze=ge.match(Re);if(Ze){Le(ge,Ze);break}}},he=ge=>{d?Z(ge):j(ge)};for(const ge of i)he(ge);return s};
const G=/(a|i|w|c|o|1|2)\/.*(?=["']? ["']?(b|i|w|c|o|1|2)\/)|(b|i|w|c|o|1|2)\/.*$/g,A=/^(a|b|i|w|c|o|1|2)\//,l=n=>n?.match(G)?.map(i=>i.replace(A,"").replace(/("|')$/,
"")),m=/^\\?['"]|\\?['"]$/g,Q=n=>{let i=C(n,"-+").trim();return i=h(i),i.replace(m,"").replace(A,"")},C=(n,i)=>{if(n=c(n),!i&&String.prototype.trimLeft)return n.
trimLeft();const s=a(i);return n.replace(new RegExp(`^${s}+`),"")},f=/\t.*|\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d(.\d+)?\s(\+|-)\d\d\d\d/,h=n=>{const i=f.exec(n);return i&&
(n=n.substring(0,i.index).trim()),n},a=n=>n==null?"\\s":n instanceof RegExp?n.source:`[${c(n).replace(/([.*+?^=!:${}()|[\]/\\])/g,"\\$1")}]`,c=n=>`${n??""}`}),14006:((ee,G,A)=>{
const l=A(98016),m=A(64059);function Q(C,f,h=!1){return f&&(f.windows===null||f.windows===void 0)&&(f={...f,windows:m.isWindows()}),l(C,f,h)}Object.assign(Q,l),
ee.exports=Q}),5595:(ee=>{const A="[^\\\\/]",h="(?=.)",a="[^/]",c="(?:\\/|$)",n="(?:^|\\/)",i=`\\.{1,2}${c}`,s="(?!\\.)",t=`(?!${n}${i})`,r=`(?!\\.{0,1}${c})`,o=`\
(?!${i})`,u="[^.\\/]",d=`${a}*?`,b={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:h,QMARK:a,END_ANCHOR:c,DOTS_SLASH:i,NO_DOT:s,
NO_DOTS:t,NO_DOT_SLASH:r,NO_DOTS_SLASH:o,QMARK_NO_DOT:u,STAR:d,START_ANCHOR:n,SEP:"/"},D={...b,SLASH_LITERAL:"[\\\\/]",QMARK:A,STAR:`${A}*?`,DOTS_SLASH:"\\.{1,2}\
(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",
QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},T={__proto__:null,alnum:"a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",
blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:" \\t\
\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};ee.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:T,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,
REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,
REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,
CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,
CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,CHAR_FORM_FEED:12,
CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,
CHAR_NO_BREAK_SPACE:160,CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,
CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(F){return{"!":{type:"ne\
gate",open:"(?:(?!(?:",close:`))${F.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"(?:",close:")+"},"*":{type:"star",open:"(?:",close:"\
)*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(F){return F===!0?D:b}}}),78265:((ee,G,A)=>{const l=A(5595),m=A(64059),{MAX_LENGTH:Q,POSIX_REGEX_SOURCE:C,REGEX_NON_SPECIAL_CHARS:f,
REGEX_SPECIAL_CHARS_BACKREF:h,REPLACEMENTS:a}=l,c=(T,F)=>{if(typeof F.expandRange=="function")return F.expandRange(...T,F);T.sort();const v=`[${T.join("-")}]`;try{
new RegExp(v)}catch{return T.map(p=>m.escapeRegex(p)).join("..")}return v},n=(T,F)=>`Missing ${T}: "${F}" - use "\\\\${F}" to match literal characters`,i=T=>{const F=[];
let v=0,E=0,p=0,w="",g=!1;for(const B of T){if(g===!0){w+=B,g=!1;continue}if(B==="\\"){w+=B,g=!0;continue}if(B==='"'){p=p===1?0:1,w+=B;continue}if(p===0){if(B===
"[")v++;else if(B==="]"&&v>0)v--;else if(v===0){if(B==="(")E++;else if(B===")"&&E>0)E--;else if(B==="|"&&E===0){F.push(w),w="";continue}}}w+=B}return F.push(w),
F},s=T=>{let F=!1;for(const v of T){if(F===!0){F=!1;continue}if(v==="\\"){F=!0;continue}if(/[?*+@!()[\]{}]/.test(v))return!1}return!0},t=T=>{let F=T.trim(),v=!0;
for(;v===!0;)v=!1,/^@\([^\\()[\]{}|]+\)$/.test(F)&&(F=F.slice(2,-1),v=!0);if(s(F))return F.replace(/\\(.)/g,"$1")},r=T=>{const F=T.map(t).filter(Boolean);for(let v=0;v<
F.length;v++)for(let E=v+1;E<F.length;E++){const p=F[v],w=F[E],g=p[0];if(!(!g||p!==g.repeat(p.length)||w!==g.repeat(w.length))&&(p===w||p.startsWith(w)||w.startsWith(
p)))return!0}return!1},o=(T,F=!0)=>{if(T[0]!=="+"&&T[0]!=="*"||T[1]!=="(")return;let v=0,E=0,p=0,w=!1;for(let g=1;g<T.length;g++){const B=T[g];if(w===!0){w=!1;continue}
if(B==="\\"){w=!0;continue}if(B==='"'){p=p===1?0:1;continue}if(p!==1){if(B==="["){v++;continue}if(B==="]"&&v>0){v--;continue}if(!(v>0)){if(B==="("){E++;continue}
if(B===")"&&(E--,E===0))return F===!0&&g!==T.length-1?void 0:{type:T[0],body:T.slice(2,g),end:g}}}}},u=T=>`${T.length===1?m.escapeRegex(T[0]):`[${T.map(v=>m.escapeRegex(
v)).join("")}]`}*`,d=T=>{let F=0;const v=[];for(;F<T.length;){const E=o(T.slice(F),!1);if(!E||E.type!=="*")return;const p=i(E.body).map(g=>g.trim());if(p.length!==
1)return;const w=t(p[0]);if(!w||w.length!==1)return;v.push(w),F+=E.end+1}if(!(v.length<1))return v},R=T=>{let F=0,v=T.trim(),E=o(v);for(;E;)F++,v=E.body.trim(),
E=o(v);return F},b=(T,F)=>{if(F.maxExtglobRecursion===!1)return{risky:!1};const v=typeof F.maxExtglobRecursion=="number"?F.maxExtglobRecursion:l.DEFAULT_MAX_EXTGLOB_RECURSION,
E=i(T).map(B=>B.trim());if(E.length>1&&(E.some(B=>B==="")||E.some(B=>/^[*?]+$/.test(B))||r(E)))return{risky:!0};const p=[];let w=!1,g=!0;for(const B of E){const y=d(
B);if(y){w=!0,p.push(...y);continue}const S=t(B);if(S&&S.length===1){p.push(S);continue}if(g=!1,R(B)>v)return{risky:!0}}return w?g?{risky:!0,safeOutput:u([...new Set(
p)])}:{risky:!0}:{risky:!1}},D=(T,F)=>{if(typeof T!="string")throw new TypeError("Expected a string");T=a[T]||T;const v={...F},E=typeof v.maxLength=="number"?Math.
min(Q,v.maxLength):Q;let p=T.length;if(p>E)throw new SyntaxError(`Input length: ${p}, exceeds maximum allowed length: ${E}`);const w={type:"bos",value:"",output:v.
prepend||""},g=[w],B=v.capture?"":"?:",y=l.globChars(v.windows),S=l.extglobChars(y),{DOT_LITERAL:N,PLUS_LITERAL:L,SLASH_LITERAL:M,ONE_CHAR:Y,DOTS_SLASH:Z,NO_DOT:j,
NO_DOT_SLASH:he,NO_DOTS_SLASH:ge,QMARK:Re,QMARK_NO_DOT:Le,STAR:Ze,START_ANCHOR:rt}=y,tt=qe=>`(${B}(?:(?!${rt}${qe.dot?Z:N}).)*?)`,$e=v.dot?"":j,et=v.dot?Re:Le;let Fe=v.
bash===!0?tt(v):Ze;v.capture&&(Fe=`(${Fe})`),typeof v.noext=="boolean"&&(v.noextglob=v.noext);const ce={input:T,index:-1,start:0,dot:v.dot===!0,consumed:"",output:"",
prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:g};T=m.removePrefix(T,ce),p=T.length;const _e=[],Ce=[],ot=[];let Be=w,
Ae;const Ne=()=>ce.index===p-1,Oe=ce.peek=(qe=1)=>T[ce.index+qe],Pe=ce.advance=()=>T[++ce.index]||"",ut=()=>T.slice(ce.index+1),bt=(qe="",Me=0)=>{ce.consumed+=qe,
ce.index+=Me},Nt=qe=>{ce.output+=qe.output!=null?qe.output:qe.value,bt(qe.value)},$t=()=>{let qe=1;for(;Oe()==="!"&&(Oe(2)!=="("||Oe(3)==="?");)Pe(),ce.start++,
qe++;return qe%2===0?!1:(ce.negated=!0,ce.start++,!0)},It=qe=>{ce[qe]++,ot.push(qe)},Et=qe=>{ce[qe]--,ot.pop()},lt=qe=>{if(Be.type==="globstar"){const Me=ce.braces>
0&&(qe.type==="comma"||qe.type==="brace"),_=qe.extglob===!0||_e.length&&(qe.type==="pipe"||qe.type==="paren");qe.type!=="slash"&&qe.type!=="paren"&&!Me&&!_&&(ce.
output=ce.output.slice(0,-Be.output.length),Be.type="star",Be.value="*",Be.output=Fe,ce.output+=Be.output)}if(_e.length&&qe.type!=="paren"&&(_e[_e.length-1].inner+=
qe.value),(qe.value||qe.output)&&Nt(qe),Be&&Be.type==="text"&&qe.type==="text"){Be.output=(Be.output||Be.value)+qe.value,Be.value+=qe.value;return}qe.prev=Be,g.
push(qe),Be=qe},vt=(qe,Me)=>{const _={...S[Me],conditions:1,inner:""};_.prev=Be,_.parens=ce.parens,_.output=ce.output,_.startIndex=ce.index,_.tokensIndex=g.length;
const H=(v.capture?"(":"")+_.open;It("parens"),lt({type:qe,value:Me,output:ce.output?"":Y}),lt({type:"paren",extglob:!0,value:Pe(),output:H}),_e.push(_)},Qt=qe=>{
const Me=T.slice(qe.startIndex,ce.index+1),_=T.slice(qe.startIndex+2,ce.index),H=b(_,v);if((qe.type==="plus"||qe.type==="star")&&H.risky){const Ee=H.safeOutput?
(qe.output?"":Y)+(v.capture?`(${H.safeOutput})`:H.safeOutput):void 0,se=g[qe.tokensIndex];se.type="text",se.value=Me,se.output=Ee||m.escapeRegex(Me);for(let be=qe.
tokensIndex+1;be<g.length;be++)g[be].value="",g[be].output="",delete g[be].suffix;ce.output=qe.output+se.output,ce.backtrack=!0,lt({type:"paren",extglob:!0,value:Ae,
output:""}),Et("parens");return}let W=qe.close+(v.capture?")":""),ae;if(qe.type==="negate"){let Ee=Fe;if(qe.inner&&qe.inner.length>1&&qe.inner.includes("/")&&(Ee=
tt(v)),(Ee!==Fe||Ne()||/^\)+$/.test(ut()))&&(W=qe.close=`)$))${Ee}`),qe.inner.includes("*")&&(ae=ut())&&/^\.[^\\/.]+$/.test(ae)){const se=D(ae,{...F,fastpaths:!1}).
output;W=qe.close=`)${se})${Ee})`}qe.prev.type==="bos"&&(ce.negatedExtglob=!0)}lt({type:"paren",extglob:!0,value:Ae,output:W}),Et("parens")};if(v.fastpaths!==!1&&
!/(^[*!]|[/()[\]{}"])/.test(T)){let qe=!1,Me=T.replace(h,(_,H,W,ae,Ee,se)=>ae==="\\"?(qe=!0,_):ae==="?"?H?H+ae+(Ee?Re.repeat(Ee.length):""):se===0?et+(Ee?Re.repeat(
Ee.length):""):Re.repeat(W.length):ae==="."?N.repeat(W.length):ae==="*"?H?H+ae+(Ee?Fe:""):Fe:H?_:`\\${_}`);return qe===!0&&(v.unescape===!0?Me=Me.replace(/\\/g,
""):Me=Me.replace(/\\+/g,_=>_.length%2===0?"\\\\":_?"\\":"")),Me===T&&v.contains===!0?(ce.output=T,ce):(ce.output=m.wrapOutput(Me,ce,F),ce)}for(;!Ne();){if(Ae=Pe(),
Ae==="\0")continue;if(Ae==="\\"){const _=Oe();if(_==="/"&&v.bash!==!0||_==="."||_===";")continue;if(!_){Ae+="\\",lt({type:"text",value:Ae});continue}const H=/^\\+/.
exec(ut());let W=0;if(H&&H[0].length>2&&(W=H[0].length,ce.index+=W,W%2!==0&&(Ae+="\\")),v.unescape===!0?Ae=Pe():Ae+=Pe(),ce.brackets===0){lt({type:"text",value:Ae});
continue}}if(ce.brackets>0&&(Ae!=="]"||Be.value==="["||Be.value==="[^")){if(v.posix!==!1&&Ae===":"){const _=Be.value.slice(1);if(_.includes("[")&&(Be.posix=!0,_.
includes(":"))){const H=Be.value.lastIndexOf("["),W=Be.value.slice(0,H),ae=Be.value.slice(H+2),Ee=C[ae];if(Ee){Be.value=W+Ee,ce.backtrack=!0,Pe(),!w.output&&g.indexOf(
Be)===1&&(w.output=Y);continue}}}(Ae==="["&&Oe()!==":"||Ae==="-"&&Oe()==="]")&&(Ae=`\\${Ae}`),Ae==="]"&&(Be.value==="["||Be.value==="[^")&&(Ae=`\\${Ae}`),v.posix===
!0&&Ae==="!"&&Be.value==="["&&(Ae="^"),Be.value+=Ae,Nt({value:Ae});continue}if(ce.quotes===1&&Ae!=='"'){Ae=m.escapeRegex(Ae),Be.value+=Ae,Nt({value:Ae});continue}
if(Ae==='"'){ce.quotes=ce.quotes===1?0:1,v.keepQuotes===!0&&lt({type:"text",value:Ae});continue}if(Ae==="("){It("parens"),lt({type:"paren",value:Ae});continue}if(Ae===
")"){if(ce.parens===0&&v.strictBrackets===!0)throw new SyntaxError(n("opening","("));const _=_e[_e.length-1];if(_&&ce.parens===_.parens+1){Qt(_e.pop());continue}
lt({type:"paren",value:Ae,output:ce.parens?")":"\\)"}),Et("parens");continue}if(Ae==="["){if(v.nobracket===!0||!ut().includes("]")){if(v.nobracket!==!0&&v.strictBrackets===
!0)throw new SyntaxError(n("closing","]"));Ae=`\\${Ae}`}else It("brackets");lt({type:"bracket",value:Ae});continue}if(Ae==="]"){if(v.nobracket===!0||Be&&Be.type===
"bracket"&&Be.value.length===1){lt({type:"text",value:Ae,output:`\\${Ae}`});continue}if(ce.brackets===0){if(v.strictBrackets===!0)throw new SyntaxError(n("openi\
ng","["));lt({type:"text",value:Ae,output:`\\${Ae}`});continue}Et("brackets");const _=Be.value.slice(1);if(Be.posix!==!0&&_[0]==="^"&&!_.includes("/")&&(Ae=`/${Ae}`),
Be.value+=Ae,Nt({value:Ae}),v.literalBrackets===!1||m.hasRegexChars(_))continue;const H=m.escapeRegex(Be.value);if(ce.output=ce.output.slice(0,-Be.value.length),
v.literalBrackets===!0){ce.output+=H,Be.value=H;continue}Be.value=`(${B}${H}|${Be.value})`,ce.output+=Be.value;continue}if(Ae==="{"&&v.nobrace!==!0){It("braces");
const _={type:"brace",value:Ae,output:"(",outputIndex:ce.output.length,tokensIndex:ce.tokens.length};Ce.push(_),lt(_);continue}if(Ae==="}"){const _=Ce[Ce.length-
1];if(v.nobrace===!0||!_){lt({type:"text",value:Ae,output:Ae});continue}let H=")";if(_.dots===!0){const W=g.slice(),ae=[];for(let Ee=W.length-1;Ee>=0&&(g.pop(),
W[Ee].type!=="brace");Ee--)W[Ee].type!=="dots"&&ae.unshift(W[Ee].value);H=c(ae,v),ce.backtrack=!0}if(_.comma!==!0&&_.dots!==!0){const W=ce.output.slice(0,_.outputIndex),
ae=ce.tokens.slice(_.tokensIndex);_.value=_.output="\\{",Ae=H="\\}",ce.output=W;for(const Ee of ae)ce.output+=Ee.output||Ee.value}lt({type:"brace",value:Ae,output:H}),
Et("braces"),Ce.pop();continue}if(Ae==="|"){_e.length>0&&_e[_e.length-1].conditions++,lt({type:"text",value:Ae});continue}if(Ae===","){let _=Ae;const H=Ce[Ce.length-
1];H&&ot[ot.length-1]==="braces"&&(H.comma=!0,_="|"),lt({type:"comma",value:Ae,output:_});continue}if(Ae==="/"){if(Be.type==="dot"&&ce.index===ce.start+1){ce.start=
ce.index+1,ce.consumed="",ce.output="",g.pop(),Be=w;continue}lt({type:"slash",value:Ae,output:M});continue}if(Ae==="."){if(ce.braces>0&&Be.type==="dot"){Be.value===
"."&&(Be.output=N);const _=Ce[Ce.length-1];Be.type="dots",Be.output+=Ae,Be.value+=Ae,_.dots=!0;continue}if(ce.braces+ce.parens===0&&Be.type!=="bos"&&Be.type!=="\
slash"){lt({type:"text",value:Ae,output:N});continue}lt({type:"dot",value:Ae,output:N});continue}if(Ae==="?"){if(!(Be&&Be.value==="(")&&v.noextglob!==!0&&Oe()===
"("&&Oe(2)!=="?"){vt("qmark",Ae);continue}if(Be&&Be.type==="paren"){const H=Oe();let W=Ae;(Be.value==="("&&!/[!=<:]/.test(H)||H==="<"&&!/<([!=]|\w+>)/.test(ut()))&&
(W=`\\${Ae}`),lt({type:"text",value:Ae,output:W});continue}if(v.dot!==!0&&(Be.type==="slash"||Be.type==="bos")){lt({type:"qmark",value:Ae,output:Le});continue}lt(
{type:"qmark",value:Ae,output:Re});continue}if(Ae==="!"){if(v.noextglob!==!0&&Oe()==="("&&(Oe(2)!=="?"||!/[!=<:]/.test(Oe(3)))){vt("negate",Ae);continue}if(v.nonegate!==
!0&&ce.index===0){$t();continue}}if(Ae==="+"){if(v.noextglob!==!0&&Oe()==="("&&Oe(2)!=="?"){vt("plus",Ae);continue}if(Be&&Be.value==="("||v.regex===!1){lt({type:"\
plus",value:Ae,output:L});continue}if(Be&&(Be.type==="bracket"||Be.type==="paren"||Be.type==="brace")||ce.parens>0){lt({type:"plus",value:Ae});continue}lt({type:"\
plus",value:L});continue}if(Ae==="@"){if(v.noextglob!==!0&&Oe()==="("&&Oe(2)!=="?"){lt({type:"at",extglob:!0,value:Ae,output:""});continue}lt({type:"text",value:Ae});
continue}if(Ae!=="*"){(Ae==="$"||Ae==="^")&&(Ae=`\\${Ae}`);const _=f.exec(ut());_&&(Ae+=_[0],ce.index+=_[0].length),lt({type:"text",value:Ae});continue}if(Be&&(Be.
type==="globstar"||Be.star===!0)){Be.type="star",Be.star=!0,Be.value+=Ae,Be.output=Fe,ce.backtrack=!0,ce.globstar=!0,bt(Ae);continue}let qe=ut();if(v.noextglob!==
!0&&/^\([^?]/.test(qe)){vt("star",Ae);continue}if(Be.type==="star"){if(v.noglobstar===!0){bt(Ae);continue}const _=Be.prev,H=_.prev,W=_.type==="slash"||_.type===
"bos",ae=H&&(H.type==="star"||H.type==="globstar");if(v.bash===!0&&(!W||qe[0]&&qe[0]!=="/")){lt({type:"star",value:Ae,output:""});continue}const Ee=ce.braces>0&&
(_.type==="comma"||_.type==="brace"),se=_e.length&&(_.type==="pipe"||_.type==="paren");if(!W&&_.type!=="paren"&&!Ee&&!se){lt({type:"star",value:Ae,output:""});continue}
for(;qe.slice(0,3)==="/**";){const Ve=T[ce.index+4];if(Ve&&Ve!=="/")break;qe=qe.slice(3),bt("/**",3)}const be=Ne()||ce.parens>0&&qe===")".repeat(ce.parens)&&!_e.
some(Ve=>Ve.type==="negate");if(_.type==="bos"&&Ne()){Be.type="globstar",Be.value+=Ae,Be.output=tt(v),ce.output=Be.output,ce.globstar=!0,bt(Ae);continue}if(_.type===
"slash"&&_.prev.type!=="bos"&&!ae&&be){ce.output=ce.output.slice(0,-(_.output+Be.output).length),_.output=`(?:${_.output}`,Be.type="globstar",Be.output=tt(v)+(v.
strictSlashes?")":"|$)"),Be.value+=Ae,ce.globstar=!0,ce.output+=_.output+Be.output,bt(Ae);continue}if(_.type==="slash"&&_.prev.type!=="bos"&&qe[0]==="/"){const Ve=qe[1]!==
void 0?"|$":"";ce.output=ce.output.slice(0,-(_.output+Be.output).length),_.output=`(?:${_.output}`,Be.type="globstar",Be.output=`${tt(v)}${M}|${M}${Ve})`,Be.value+=
Ae,ce.output+=_.output+Be.output,ce.globstar=!0,bt(Ae+Pe()),lt({type:"slash",value:"/",output:""});continue}if(_.type==="bos"&&qe[0]==="/"){Be.type="globstar",Be.
value+=Ae,Be.output=`(?:^|${M}|${tt(v)}${M})`,ce.output=Be.output,ce.globstar=!0,bt(Ae+Pe()),lt({type:"slash",value:"/",output:""});continue}ce.output=ce.output.
slice(0,-Be.output.length),Be.type="globstar",Be.output=tt(v),Be.value+=Ae,ce.output+=Be.output,ce.globstar=!0,bt(Ae);continue}const Me={type:"star",value:Ae,output:Fe};
if(v.bash===!0){Me.output=".*?",(Be.type==="bos"||Be.type==="slash")&&(Me.output=$e+Me.output),lt(Me);continue}if(Be&&(Be.type==="bracket"||Be.type==="paren")&&
v.regex===!0){Me.output=Ae,lt(Me);continue}(ce.index===ce.start||Be.type==="slash"||Be.type==="dot")&&(Be.type==="dot"?(ce.output+=he,Be.output+=he):v.dot===!0?
(ce.output+=ge,Be.output+=ge):(ce.output+=$e,Be.output+=$e),Oe()!=="*"&&(ce.output+=Y,Be.output+=Y)),lt(Me)}for(;ce.brackets>0;){if(v.strictBrackets===!0)throw new SyntaxError(
n("closing","]"));ce.output=m.escapeLast(ce.output,"["),Et("brackets")}for(;ce.parens>0;){if(v.strictBrackets===!0)throw new SyntaxError(n("closing",")"));ce.output=
m.escapeLast(ce.output,"("),Et("parens")}for(;ce.braces>0;){if(v.strictBrackets===!0)throw new SyntaxError(n("closing","}"));ce.output=m.escapeLast(ce.output,"{"),
Et("braces")}if(v.strictSlashes!==!0&&(Be.type==="star"||Be.type==="bracket")&&lt({type:"maybe_slash",value:"",output:`${M}?`}),ce.backtrack===!0){ce.output="";
for(const qe of ce.tokens)ce.output+=qe.output!=null?qe.output:qe.value,qe.suffix&&(ce.output+=qe.suffix)}return ce};D.fastpaths=(T,F)=>{const v={...F},E=typeof v.
maxLength=="number"?Math.min(Q,v.maxLength):Q,p=T.length;if(p>E)throw new SyntaxError(`Input length: ${p}, exceeds maximum allowed length: ${E}`);T=a[T]||T;const{
DOT_LITERAL:w,SLASH_LITERAL:g,ONE_CHAR:B,DOTS_SLASH:y,NO_DOT:S,NO_DOTS:N,NO_DOTS_SLASH:L,STAR:M,START_ANCHOR:Y}=l.globChars(v.windows),Z=v.dot?N:S,j=v.dot?L:S,he=v.
capture?"":"?:",ge={negated:!1,prefix:""};let Re=v.bash===!0?".*?":M;v.capture&&(Re=`(${Re})`);const Le=$e=>$e.noglobstar===!0?Re:`(${he}(?:(?!${Y}${$e.dot?y:w}\
).)*?)`,Ze=$e=>{switch($e){case"*":return`${Z}${B}${Re}`;case".*":return`${w}${B}${Re}`;case"*.*":return`${Z}${Re}${w}${B}${Re}`;case"*/*":return`${Z}${Re}${g}${B}${j}${Re}`;case"\
**":return Z+Le(v);case"**/*":return`(?:${Z}${Le(v)}${g})?${j}${B}${Re}`;case"**/*.*":return`(?:${Z}${Le(v)}${g})?${j}${Re}${w}${B}${Re}`;case"**/.*":return`(?:${Z}${Le(
v)}${g})?${w}${B}${Re}`;default:{const et=/^(.*?)\.(\w+)$/.exec($e);if(!et)return;const Fe=Ze(et[1]);return Fe?Fe+w+et[2]:void 0}}},rt=m.removePrefix(T,ge);let tt=Ze(
rt);return tt&&v.strictSlashes!==!0&&(tt+=`${g}?`),tt},ee.exports=D}),98016:((ee,G,A)=>{const l=A(31781),m=A(78265),Q=A(64059),C=A(5595),f=a=>a&&typeof a=="obje\
ct"&&!Array.isArray(a),h=(a,c,n=!1)=>{if(Array.isArray(a)){const R=a.map(D=>h(D,c,n));return D=>{for(const T of R){const F=T(D);if(F)return F}return!1}}const i=f(
a)&&a.tokens&&a.input;if(a===""||typeof a!="string"&&!i)throw new TypeError("Expected pattern to be a non-empty string");const s=c||{},t=s.windows,r=i?h.compileRe(
a,c):h.makeRe(a,c,!1,!0),o=r.state;delete r.state;let u=()=>!1;if(s.ignore){const R={...c,ignore:null,onMatch:null,onResult:null};u=h(s.ignore,R,n)}const d=(R,b=!1)=>{
const{isMatch:D,match:T,output:F}=h.test(R,r,c,{glob:a,posix:t}),v={glob:a,state:o,regex:r,posix:t,input:R,output:F,match:T,isMatch:D};return typeof s.onResult==
"function"&&s.onResult(v),D===!1?(v.isMatch=!1,b?v:!1):u(R)?(typeof s.onIgnore=="function"&&s.onIgnore(v),v.isMatch=!1,b?v:!1):(typeof s.onMatch=="function"&&s.
onMatch(v),b?v:!0)};return n&&(d.state=o),d};h.test=(a,c,n,{glob:i,posix:s}={})=>{if(typeof a!="string")throw new TypeError("Expected input to be a string");if(a===
"")return{isMatch:!1,output:""};const t=n||{},r=t.format||(s?Q.toPosixSlashes:null);let o=a===i,u=o&&r?r(a):a;return o===!1&&(u=r?r(a):a,o=u===i),(o===!1||t.capture===
!0)&&(t.matchBase===!0||t.basename===!0?o=h.matchBase(a,c,n,s):o=c.exec(u)),{isMatch:!!o,match:o,output:u}},h.matchBase=(a,c,n,i=n&&n.windows)=>(c instanceof RegExp?
c:h.makeRe(c,n)).test(Q.basename(a,{windows:i})),h.isMatch=(a,c,n)=>h(c,n)(a),h.parse=(a,c)=>Array.isArray(a)?a.map(n=>h.parse(n,c)):m(a,{...c,fastpaths:!1}),h.
scan=(a,c)=>l(a,c),h.compileRe=(a,c,n=!1,i=!1)=>{if(n===!0)return a.output;const s=c||{},t=s.contains?"":"^",r=s.contains?"":"$";let o=`${t}(?:${a.output})${r}`;
a&&a.negated===!0&&(o=`^(?!${o}).*$`);const u=h.toRegex(o,c);return i===!0&&(u.state=a),u},h.makeRe=(a,c={},n=!1,i=!1)=>{if(!a||typeof a!="string")throw new TypeError(
"Expected a non-empty string");let s={negated:!1,fastpaths:!0};return c.fastpaths!==!1&&(a[0]==="."||a[0]==="*")&&(s.output=m.fastpaths(a,c)),s.output||(s=m(a,c)),
h.compileRe(s,c,n,i)},h.toRegex=(a,c)=>{try{const n=c||{};return new RegExp(a,n.flags||(n.nocase?"i":""))}catch(n){if(c&&c.debug===!0)throw n;return/$^/}},h.constants=
C,ee.exports=h}),31781:((ee,G,A)=>{const l=A(64059),{CHAR_ASTERISK:m,CHAR_AT:Q,CHAR_BACKWARD_SLASH:C,CHAR_COMMA:f,CHAR_DOT:h,CHAR_EXCLAMATION_MARK:a,CHAR_FORWARD_SLASH:c,
CHAR_LEFT_CURLY_BRACE:n,CHAR_LEFT_PARENTHESES:i,CHAR_LEFT_SQUARE_BRACKET:s,CHAR_PLUS:t,CHAR_QUESTION_MARK:r,CHAR_RIGHT_CURLY_BRACE:o,CHAR_RIGHT_PARENTHESES:u,CHAR_RIGHT_SQUARE_BRACKET:d}=A(
5595),R=T=>T===c||T===C,b=T=>{T.isPrefix!==!0&&(T.depth=T.isGlobstar?1/0:1)},D=(T,F)=>{const v=F||{},E=T.length-1,p=v.parts===!0||v.tokens===!0||v.scanToEnd===!0,
w=[],g=[],B=[];let y=T,S=-1,N=0,L=0,M=!1,Y=!1,Z=!1,j=!1,he=!1,ge=!1,Re=!1,Le=!1,Ze=!1,rt=!1,tt=0,$e,et,Fe={value:"",depth:0,isGlob:!1};const ce=()=>S>=E,_e=()=>y.
charCodeAt(S+1),Ce=()=>($e=et,y.charCodeAt(++S));for(;S<E;){et=Ce();let Oe;if(et===C){Re=Fe.backslashes=!0,et=Ce(),et===n&&(ge=!0);continue}if(ge===!0||et===n){
for(tt++;ce()!==!0&&(et=Ce());){if(et===C){Re=Fe.backslashes=!0,Ce();continue}if(et===n){tt++;continue}if(ge!==!0&&et===h&&(et=Ce())===h){if(M=Fe.isBrace=!0,Z=Fe.
isGlob=!0,rt=!0,p===!0)continue;break}if(ge!==!0&&et===f){if(M=Fe.isBrace=!0,Z=Fe.isGlob=!0,rt=!0,p===!0)continue;break}if(et===o&&(tt--,tt===0)){ge=!1,M=Fe.isBrace=
!0,rt=!0;break}}if(p===!0)continue;break}if(et===c){if(w.push(S),g.push(Fe),Fe={value:"",depth:0,isGlob:!1},rt===!0)continue;if($e===h&&S===N+1){N+=2;continue}L=
S+1;continue}if(v.noext!==!0&&(et===t||et===Q||et===m||et===r||et===a)===!0&&_e()===i){if(Z=Fe.isGlob=!0,j=Fe.isExtglob=!0,rt=!0,et===a&&S===N&&(Ze=!0),p===!0){
let ut=0;for(;ce()!==!0&&(et=Ce());){if(et===C){Re=Fe.backslashes=!0,Ce();continue}if(et===i){ut++;continue}if(et===u&&--ut===0){rt=!0;break}}continue}break}if(et===
m){if($e===m&&(he=Fe.isGlobstar=!0),Z=Fe.isGlob=!0,rt=!0,p===!0)continue;break}if(et===r){if(Z=Fe.isGlob=!0,rt=!0,p===!0)continue;break}if(et===s){for(;ce()!==!0&&
(Oe=Ce());){if(Oe===C){Re=Fe.backslashes=!0,Ce();continue}if(Oe===d){Y=Fe.isBracket=!0,Z=Fe.isGlob=!0,rt=!0;break}}if(p===!0)continue;break}if(v.nonegate!==!0&&
et===a&&S===N){Le=Fe.negated=!0,N++;continue}if(v.noparen!==!0&&et===i){if(Z=Fe.isGlob=!0,p===!0){let Pe=1;for(;ce()!==!0&&(et=Ce());){if(et===C){Re=Fe.backslashes=
!0,Ce();continue}if(et===i){Pe++;continue}if(et===u&&--Pe===0){rt=!0;break}}continue}break}if(Z===!0){if(rt=!0,p===!0)continue;break}}v.noext===!0&&(j=!1,Z=!1);
let ot=y,Be="",Ae="";N>0&&(Be=y.slice(0,N),y=y.slice(N),L-=N),ot&&Z===!0&&L>0?(ot=y.slice(0,L),Ae=y.slice(L)):Z===!0?(ot="",Ae=y):ot=y,ot&&ot!==""&&ot!=="/"&&ot!==
y&&R(ot.charCodeAt(ot.length-1))&&(ot=ot.slice(0,-1)),v.unescape===!0&&(Ae&&(Ae=l.removeBackslashes(Ae)),ot&&Re===!0&&(ot=l.removeBackslashes(ot)));const Ne={prefix:Be,
input:T,start:N,base:ot,glob:Ae,isBrace:M,isBracket:Y,isGlob:Z,isExtglob:j,isGlobstar:he,negated:Le,negatedExtglob:Ze};if(v.tokens===!0&&(Ne.maxDepth=0,R(et)||g.
push(Fe),Ne.tokens=g),v.parts===!0||v.tokens===!0){let Oe;for(let bt=0;bt<w.length;bt++){const Nt=Oe!==void 0?Oe+1:N,$t=w[bt],It=T.slice(Nt,$t);v.tokens&&(bt===
0&&N!==0?(g[bt].isPrefix=!0,g[bt].value=Be):g[bt].value=It,b(g[bt]),Ne.maxDepth+=g[bt].depth),$t>=N&&(B.push(It),Oe=$t)}const Pe=Oe!==void 0?Oe+1:N,ut=T.slice(Pe);
B.push(ut),v.tokens&&Oe&&Oe+1<T.length&&(g[g.length-1].value=ut,b(g[g.length-1]),Ne.maxDepth+=g[g.length-1].depth),Ne.slashes=w,Ne.parts=B}return Ne};ee.exports=
D}),64059:((ee,G,A)=>{const{REGEX_BACKSLASH:l,REGEX_REMOVE_BACKSLASH:m,REGEX_SPECIAL_CHARS:Q,REGEX_SPECIAL_CHARS_GLOBAL:C}=A(5595);G.isObject=f=>f!==null&&typeof f==
"object"&&!Array.isArray(f),G.hasRegexChars=f=>Q.test(f),G.isRegexChar=f=>f.length===1&&G.hasRegexChars(f),G.escapeRegex=f=>f.replace(C,"\\$1"),G.toPosixSlashes=
f=>f.replace(l,"/"),G.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){const f=navigator.platform.toLowerCase();return f==="win32"||f==="windows"}return typeof process<
"u"&&process.platform?process.platform==="win32":!1},G.removeBackslashes=f=>f.replace(m,h=>h==="\\"?"":h),G.escapeLast=(f,h,a)=>{const c=f.lastIndexOf(h,a);return c===
-1?f:f[c-1]==="\\"?G.escapeLast(f,h,c-1):`${f.slice(0,c)}\\${f.slice(c)}`},G.removePrefix=(f,h={})=>{let a=f;return a.startsWith("./")&&(a=a.slice(2),h.prefix="\
./"),a},G.wrapOutput=(f,h={},a={})=>{const c=a.contains?"":"^",n=a.contains?"":"$";let i=`${c}(?:${f})${n}`;return h.negated===!0&&(i=`(?:^(?!${i}).*$)`),i},G.basename=
(f,{windows:h}={})=>{const a=f.split(h?/[\\/]/:"/"),c=a[a.length-1];return c===""?a[a.length-2]:c}}),18629:(ee=>{const c=/^xn--/,n=/[^\0-\x7F]/,i=/[\x2E\u3002\uFF0E\uFF61]/g,
s={overflow:"Overflow: input needs wider integers to process","not-basic":"Illegal input >= 0x80 (not a basic code point)","invalid-input":"Invalid input"},t=35,
r=Math.floor,o=String.fromCharCode;function u(y){throw new RangeError(s[y])}function d(y,S){const N=[];let L=y.length;for(;L--;)N[L]=S(y[L]);return N}function R(y,S){
const N=y.split("@");let L="";N.length>1&&(L=N[0]+"@",y=N[1]),y=y.replace(i,".");const M=y.split("."),Y=d(M,S).join(".");return L+Y}function b(y){const S=[];let N=0;
const L=y.length;for(;N<L;){const M=y.charCodeAt(N++);if(M>=55296&&M<=56319&&N<L){const Y=y.charCodeAt(N++);(Y&64512)==56320?S.push(((M&1023)<<10)+(Y&1023)+65536):
(S.push(M),N--)}else S.push(M)}return S}const D=y=>String.fromCodePoint(...y),T=function(y){return y>=48&&y<58?26+(y-48):y>=65&&y<91?y-65:y>=97&&y<123?y-97:36},
F=function(y,S){return y+22+75*(y<26)-((S!=0)<<5)},v=function(y,S,N){let L=0;for(y=N?r(y/700):y>>1,y+=r(y/S);y>t*26>>1;L+=36)y=r(y/t);return r(L+(t+1)*y/(y+38))},
E=function(y){const S=[],N=y.length;let L=0,M=128,Y=72,Z=y.lastIndexOf("-");Z<0&&(Z=0);for(let j=0;j<Z;++j)y.charCodeAt(j)>=128&&u("not-basic"),S.push(y.charCodeAt(
j));for(let j=Z>0?Z+1:0;j<N;){const he=L;for(let Re=1,Le=36;;Le+=36){j>=N&&u("invalid-input");const Ze=T(y.charCodeAt(j++));Ze>=36&&u("invalid-input"),Ze>r((2147483647-
L)/Re)&&u("overflow"),L+=Ze*Re;const rt=Le<=Y?1:Le>=Y+26?26:Le-Y;if(Ze<rt)break;const tt=36-rt;Re>r(2147483647/tt)&&u("overflow"),Re*=tt}const ge=S.length+1;Y=v(
L-he,ge,he==0),r(L/ge)>2147483647-M&&u("overflow"),M+=r(L/ge),L%=ge,S.splice(L++,0,M)}return String.fromCodePoint(...S)},p=function(y){const S=[];y=b(y);const N=y.
length;let L=128,M=0,Y=72;for(const he of y)he<128&&S.push(o(he));const Z=S.length;let j=Z;for(Z&&S.push("-");j<N;){let he=2147483647;for(const Re of y)Re>=L&&Re<
he&&(he=Re);const ge=j+1;he-L>r((2147483647-M)/ge)&&u("overflow"),M+=(he-L)*ge,L=he;for(const Re of y)if(Re<L&&++M>2147483647&&u("overflow"),Re===L){let Le=M;for(let Ze=36;;Ze+=
36){const rt=Ze<=Y?1:Ze>=Y+26?26:Ze-Y;if(Le<rt)break;const tt=Le-rt,$e=36-rt;S.push(o(F(rt+tt%$e,0))),Le=r(tt/$e)}S.push(o(F(Le,0))),Y=v(M,ge,j===Z),M=0,++j}++M,
++L}return S.join("")},B={version:"2.3.1",ucs2:{decode:b,encode:D},decode:E,encode:p,toASCII:function(y){return R(y,function(S){return n.test(S)?"xn--"+p(S):S})},
toUnicode:function(y){return R(y,function(S){return c.test(S)?E(S.slice(4).toLowerCase()):S})}};ee.exports=B}),20770:((ee,G,A)=>{ee.exports=A(20218)}),20218:((ee,G,A)=>{
var l=A(69278),m=A(64756),Q=A(58611),C=A(65692),f=A(24434),h=A(42613),a=A(39023);G.httpOverHttp=c,G.httpsOverHttp=n,G.httpOverHttps=i,G.httpsOverHttps=s;function c(R){
var b=new t(R);return b.request=Q.request,b}function n(R){var b=new t(R);return b.request=Q.request,b.createSocket=r,b.defaultPort=443,b}function i(R){var b=new t(
R);return b.request=C.request,b}function s(R){var b=new t(R);return b.request=C.request,b.createSocket=r,b.defaultPort=443,b}function t(R){var b=this;b.options=
R||{},b.proxyOptions=b.options.proxy||{},b.maxSockets=b.options.maxSockets||Q.Agent.defaultMaxSockets,b.requests=[],b.sockets=[],b.on("free",function(T,F,v,E){for(var p=o(
F,v,E),w=0,g=b.requests.length;w<g;++w){var B=b.requests[w];if(B.host===p.host&&B.port===p.port){b.requests.splice(w,1),B.request.onSocket(T);return}}T.destroy(),
b.removeSocket(T)})}a.inherits(t,f.EventEmitter),t.prototype.addRequest=function(b,D,T,F){var v=this,E=u({request:b},v.options,o(D,T,F));if(v.sockets.length>=this.
maxSockets){v.requests.push(E);return}v.createSocket(E,function(p){p.on("free",w),p.on("close",g),p.on("agentRemove",g),b.onSocket(p);function w(){v.emit("free",
p,E)}function g(B){v.removeSocket(p),p.removeListener("free",w),p.removeListener("close",g),p.removeListener("agentRemove",g)}})},t.prototype.createSocket=function(b,D){
var T=this,F={};T.sockets.push(F);var v=u({},T.proxyOptions,{method:"CONNECT",path:b.host+":"+b.port,agent:!1,headers:{host:b.host+":"+b.port}});b.localAddress&&
(v.localAddress=b.localAddress),v.proxyAuth&&(v.headers=v.headers||{},v.headers["Proxy-Authorization"]="Basic "+new Buffer(v.proxyAuth).toString("base64")),d("m\
aking CONNECT request");var E=T.request(v);E.useChunkedEncodingByDefault=!1,E.once("response",p),E.once("upgrade",w),E.once("connect",g),E.once("error",B),E.end();
function p(y){y.upgrade=!0}function w(y,S,N){process.nextTick(function(){g(y,S,N)})}function g(y,S,N){if(E.removeAllListeners(),S.removeAllListeners(),y.statusCode!==
200){d("tunneling socket could not be established, statusCode=%d",y.statusCode),S.destroy();var L=new Error("tunneling socket could not be established, statusCo\
de="+y.statusCode);L.code="ECONNRESET",b.request.emit("error",L),T.removeSocket(F);return}if(N.length>0){d("got illegal response body from proxy"),S.destroy();var L=new Error(
"got illegal response body from proxy");L.code="ECONNRESET",b.request.emit("error",L),T.removeSocket(F);return}return d("tunneling connection has established"),
T.sockets[T.sockets.indexOf(F)]=S,D(S)}function B(y){E.removeAllListeners(),d(`tunneling socket could not be established, cause=%s
`,y.message,y.stack);var S=new Error("tunneling socket could not be established, cause="+y.message);S.code="ECONNRESET",b.request.emit("error",S),T.removeSocket(
F)}},t.prototype.removeSocket=function(b){var D=this.sockets.indexOf(b);if(D!==-1){this.sockets.splice(D,1);var T=this.requests.shift();T&&this.createSocket(T,function(F){
T.request.onSocket(F)})}};function r(R,b){var D=this;t.prototype.createSocket.call(D,R,function(T){var F=R.request.getHeader("host"),v=u({},D.options,{socket:T,
servername:F?F.replace(/:.*$/,""):R.host}),E=m.connect(0,v);D.sockets[D.sockets.indexOf(T)]=E,b(E)})}function o(R,b,D){return typeof R=="string"?{host:R,port:b,
localAddress:D}:R}function u(R){for(var b=1,D=arguments.length;b<D;++b){var T=arguments[b];if(typeof T=="object")for(var F=Object.keys(T),v=0,E=F.length;v<E;++v){
var p=F[v];T[p]!==void 0&&(R[p]=T[p])}}return R}var d;process.env.NODE_DEBUG&&/\btunnel\b/.test(process.env.NODE_DEBUG)?d=function(){var R=Array.prototype.slice.
call(arguments);typeof R[0]=="string"?R[0]="TUNNEL: "+R[0]:R.unshift("TUNNEL:"),console.error.apply(console,R)}:d=function(){},G.debug=d}),46752:((ee,G,A)=>{const l=A(
23701),m=A(30883),Q=A(30628),C=A(837),f=A(57405),h=A(76672),a=A(53137),c=A(30050),n=A(68707),i=A(3440),{InvalidArgumentError:s}=n,t=A(56615),r=A(59136),o=A(47365),
u=A(47501),d=A(94004),R=A(52429),b=A(17816),{getGlobalDispatcher:D,setGlobalDispatcher:T}=A(32581),F=A(58155),v=A(8754),E=A(25092);Object.assign(m.prototype,t),
ee.exports.Dispatcher=m,ee.exports.Client=l,ee.exports.Pool=Q,ee.exports.BalancedPool=C,ee.exports.Agent=f,ee.exports.ProxyAgent=h,ee.exports.EnvHttpProxyAgent=
a,ee.exports.RetryAgent=c,ee.exports.RetryHandler=b,ee.exports.DecoratorHandler=F,ee.exports.RedirectHandler=v,ee.exports.createRedirectInterceptor=E,ee.exports.
interceptors={redirect:A(21514),retry:A(92026),dump:A(88060),dns:A(70379)},ee.exports.buildConnector=r,ee.exports.errors=n,ee.exports.util={parseHeaders:i.parseHeaders,
headerNameToString:i.headerNameToString};function p(Ze){return(rt,tt,$e)=>{if(typeof tt=="function"&&($e=tt,tt=null),!rt||typeof rt!="string"&&typeof rt!="objec\
t"&&!(rt instanceof URL))throw new s("invalid url");if(tt!=null&&typeof tt!="object")throw new s("invalid opts");if(tt&&tt.path!=null){if(typeof tt.path!="strin\
g")throw new s("invalid opts.path");let ce=tt.path;tt.path.startsWith("/")||(ce=`/${ce}`),rt=new URL(i.parseOrigin(rt).origin+ce)}else tt||(tt=typeof rt=="objec\
t"?rt:{}),rt=i.parseURL(rt);const{agent:et,dispatcher:Fe=D()}=tt;if(et)throw new s("unsupported opts.agent. Did you mean opts.client?");return Ze.call(Fe,{...tt,
origin:rt.origin,path:rt.search?`${rt.pathname}${rt.search}`:rt.pathname,method:tt.method||(tt.body?"PUT":"GET")},$e)}}ee.exports.setGlobalDispatcher=T,ee.exports.
getGlobalDispatcher=D;const w=A(54398).fetch;ee.exports.fetch=async function(rt,tt=void 0){try{return await w(rt,tt)}catch($e){throw $e&&typeof $e=="object"&&Error.
captureStackTrace($e),$e}},ee.exports.Headers=A(60660).Headers,ee.exports.Response=A(99051).Response,ee.exports.Request=A(9967).Request,ee.exports.FormData=A(35910).
FormData,ee.exports.File=globalThis.File??A(4573).File,ee.exports.FileReader=A(48355).FileReader;const{setGlobalOrigin:g,getGlobalOrigin:B}=A(51059);ee.exports.
setGlobalOrigin=g,ee.exports.getGlobalOrigin=B;const{CacheStorage:y}=A(3245),{kConstruct:S}=A(20109);ee.exports.caches=new y(S);const{deleteCookie:N,getCookies:L,
getSetCookies:M,setCookie:Y}=A(79061);ee.exports.deleteCookie=N,ee.exports.getCookies=L,ee.exports.getSetCookies=M,ee.exports.setCookie=Y;const{parseMIMEType:Z,
serializeAMimeType:j}=A(51900);ee.exports.parseMIMEType=Z,ee.exports.serializeAMimeType=j;const{CloseEvent:he,ErrorEvent:ge,MessageEvent:Re}=A(15188);ee.exports.
WebSocket=A(13726).WebSocket,ee.exports.CloseEvent=he,ee.exports.ErrorEvent=ge,ee.exports.MessageEvent=Re,ee.exports.request=p(t.request),ee.exports.stream=p(t.
stream),ee.exports.pipeline=p(t.pipeline),ee.exports.connect=p(t.connect),ee.exports.upgrade=p(t.upgrade),ee.exports.MockClient=o,ee.exports.MockPool=d,ee.exports.
MockAgent=u,ee.exports.mockErrors=R;const{EventSource:Le}=A(21238);ee.exports.EventSource=Le}),80158:((ee,G,A)=>{const{addAbortListener:l}=A(3440),{RequestAbortedError:m}=A(
68707),Q=Symbol("kListener"),C=Symbol("kSignal");function f(c){c.abort?c.abort(c[C]?.reason):c.reason=c[C]?.reason??new m,a(c)}function h(c,n){if(c.reason=null,
c[C]=null,c[Q]=null,!!n){if(n.aborted){f(c);return}c[C]=n,c[Q]=()=>{f(c)},l(c[C],c[Q])}}function a(c){c[C]&&("removeEventListener"in c[C]?c[C].removeEventListener(
"abort",c[Q]):c[C].removeListener("abort",c[Q]),c[C]=null,c[Q]=null)}ee.exports={addSignal:h,removeSignal:a}}),34660:((ee,G,A)=>{const l=A(34589),{AsyncResource:m}=A(
16698),{InvalidArgumentError:Q,SocketError:C}=A(68707),f=A(3440),{addSignal:h,removeSignal:a}=A(80158);class c extends m{constructor(s,t){if(!s||typeof s!="obje\
ct")throw new Q("invalid opts");if(typeof t!="function")throw new Q("invalid callback");const{signal:r,opaque:o,responseHeaders:u}=s;if(r&&typeof r.on!="functio\
n"&&typeof r.addEventListener!="function")throw new Q("signal must be an EventEmitter or EventTarget");super("UNDICI_CONNECT"),this.opaque=o||null,this.responseHeaders=
u||null,this.callback=t,this.abort=null,h(this,r)}onConnect(s,t){if(this.reason){s(this.reason);return}l(this.callback),this.abort=s,this.context=t}onHeaders(){
throw new C("bad connect",null)}onUpgrade(s,t,r){const{callback:o,opaque:u,context:d}=this;a(this),this.callback=null;let R=t;R!=null&&(R=this.responseHeaders===
"raw"?f.parseRawHeaders(t):f.parseHeaders(t)),this.runInAsyncScope(o,null,null,{statusCode:s,headers:R,socket:r,opaque:u,context:d})}onError(s){const{callback:t,
opaque:r}=this;a(this),t&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(t,null,s,{opaque:r})}))}}function n(i,s){if(s===void 0)return new Promise(
(t,r)=>{n.call(this,i,(o,u)=>o?r(o):t(u))});try{const t=new c(i,s);this.dispatch({...i,method:"CONNECT"},t)}catch(t){if(typeof s!="function")throw t;const r=i?.
opaque;queueMicrotask(()=>s(t,{opaque:r}))}}ee.exports=n}),76862:((ee,G,A)=>{const{Readable:l,Duplex:m,PassThrough:Q}=A(57075),{InvalidArgumentError:C,InvalidReturnValueError:f,
RequestAbortedError:h}=A(68707),a=A(3440),{AsyncResource:c}=A(16698),{addSignal:n,removeSignal:i}=A(80158),s=A(34589),t=Symbol("resume");class r extends l{constructor(){
super({autoDestroy:!0}),this[t]=null}_read(){const{[t]:b}=this;b&&(this[t]=null,b())}_destroy(b,D){this._read(),D(b)}}class o extends l{constructor(b){super({autoDestroy:!0}),
this[t]=b}_read(){this[t]()}_destroy(b,D){!b&&!this._readableState.endEmitted&&(b=new h),D(b)}}class u extends c{constructor(b,D){if(!b||typeof b!="object")throw new C(
"invalid opts");if(typeof D!="function")throw new C("invalid handler");const{signal:T,method:F,opaque:v,onInfo:E,responseHeaders:p}=b;if(T&&typeof T.on!="functi\
on"&&typeof T.addEventListener!="function")throw new C("signal must be an EventEmitter or EventTarget");if(F==="CONNECT")throw new C("invalid method");if(E&&typeof E!=
"function")throw new C("invalid onInfo callback");super("UNDICI_PIPELINE"),this.opaque=v||null,this.responseHeaders=p||null,this.handler=D,this.abort=null,this.
context=null,this.onInfo=E||null,this.req=new r().on("error",a.nop),this.ret=new m({readableObjectMode:b.objectMode,autoDestroy:!0,read:()=>{const{body:w}=this;
w?.resume&&w.resume()},write:(w,g,B)=>{const{req:y}=this;y.push(w,g)||y._readableState.destroyed?B():y[t]=B},destroy:(w,g)=>{const{body:B,req:y,res:S,ret:N,abort:L}=this;
!w&&!N._readableState.endEmitted&&(w=new h),L&&w&&L(),a.destroy(B,w),a.destroy(y,w),a.destroy(S,w),i(this),g(w)}}).on("prefinish",()=>{const{req:w}=this;w.push(
null)}),this.res=null,n(this,T)}onConnect(b,D){const{ret:T,res:F}=this;if(this.reason){b(this.reason);return}s(!F,"pipeline cannot be retried"),s(!T.destroyed),
this.abort=b,this.context=D}onHeaders(b,D,T){const{opaque:F,handler:v,context:E}=this;if(b<200){if(this.onInfo){const w=this.responseHeaders==="raw"?a.parseRawHeaders(
D):a.parseHeaders(D);this.onInfo({statusCode:b,headers:w})}return}this.res=new o(T);let p;try{this.handler=null;const w=this.responseHeaders==="raw"?a.parseRawHeaders(
D):a.parseHeaders(D);p=this.runInAsyncScope(v,null,{statusCode:b,headers:w,opaque:F,body:this.res,context:E})}catch(w){throw this.res.on("error",a.nop),w}if(!p||
typeof p.on!="function")throw new f("expected Readable");p.on("data",w=>{const{ret:g,body:B}=this;!g.push(w)&&B.pause&&B.pause()}).on("error",w=>{const{ret:g}=this;
a.destroy(g,w)}).on("end",()=>{const{ret:w}=this;w.push(null)}).on("close",()=>{const{ret:w}=this;w._readableState.ended||a.destroy(w,new h)}),this.body=p}onData(b){
const{res:D}=this;return D.push(b)}onComplete(b){const{res:D}=this;D.push(null)}onError(b){const{ret:D}=this;this.handler=null,a.destroy(D,b)}}function d(R,b){try{
const D=new u(R,b);return this.dispatch({...R,body:D.req},D),D.ret}catch(D){return new Q().destroy(D)}}ee.exports=d}),14043:((ee,G,A)=>{const l=A(34589),{Readable:m}=A(
49927),{InvalidArgumentError:Q,RequestAbortedError:C}=A(68707),f=A(3440),{getResolveErrorBodyCallback:h}=A(87655),{AsyncResource:a}=A(16698);class c extends a{constructor(s,t){
if(!s||typeof s!="object")throw new Q("invalid opts");const{signal:r,method:o,opaque:u,body:d,onInfo:R,responseHeaders:b,throwOnError:D,highWaterMark:T}=s;try{if(typeof t!=
"function")throw new Q("invalid callback");if(T&&(typeof T!="number"||T<0))throw new Q("invalid highWaterMark");if(r&&typeof r.on!="function"&&typeof r.addEventListener!=
"function")throw new Q("signal must be an EventEmitter or EventTarget");if(o==="CONNECT")throw new Q("invalid method");if(R&&typeof R!="function")throw new Q("i\
nvalid onInfo callback");super("UNDICI_REQUEST")}catch(F){throw f.isStream(d)&&f.destroy(d.on("error",f.nop),F),F}this.method=o,this.responseHeaders=b||null,this.
opaque=u||null,this.callback=t,this.res=null,this.abort=null,this.body=d,this.trailers={},this.context=null,this.onInfo=R||null,this.throwOnError=D,this.highWaterMark=
T,this.signal=r,this.reason=null,this.removeAbortListener=null,f.isStream(d)&&d.on("error",F=>{this.onError(F)}),this.signal&&(this.signal.aborted?this.reason=this.
signal.reason??new C:this.removeAbortListener=f.addAbortListener(this.signal,()=>{this.reason=this.signal.reason??new C,this.res?f.destroy(this.res.on("error",f.
nop),this.reason):this.abort&&this.abort(this.reason),this.removeAbortListener&&(this.res?.off("close",this.removeAbortListener),this.removeAbortListener(),this.
removeAbortListener=null)}))}onConnect(s,t){if(this.reason){s(this.reason);return}l(this.callback),this.abort=s,this.context=t}onHeaders(s,t,r,o){const{callback:u,
opaque:d,abort:R,context:b,responseHeaders:D,highWaterMark:T}=this,F=D==="raw"?f.parseRawHeaders(t):f.parseHeaders(t);if(s<200){this.onInfo&&this.onInfo({statusCode:s,
headers:F});return}const v=D==="raw"?f.parseHeaders(t):F,E=v["content-type"],p=v["content-length"],w=new m({resume:r,abort:R,contentType:E,contentLength:this.method!==
"HEAD"&&p?Number(p):null,highWaterMark:T});this.removeAbortListener&&w.on("close",this.removeAbortListener),this.callback=null,this.res=w,u!==null&&(this.throwOnError&&
s>=400?this.runInAsyncScope(h,null,{callback:u,body:w,contentType:E,statusCode:s,statusMessage:o,headers:F}):this.runInAsyncScope(u,null,null,{statusCode:s,headers:F,
trailers:this.trailers,opaque:d,body:w,context:b}))}onData(s){return this.res.push(s)}onComplete(s){f.parseHeaders(s,this.trailers),this.res.push(null)}onError(s){
const{res:t,callback:r,body:o,opaque:u}=this;r&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(r,null,s,{opaque:u})})),t&&(this.res=null,queueMicrotask(
()=>{f.destroy(t,s)})),o&&(this.body=null,f.destroy(o,s)),this.removeAbortListener&&(t?.off("close",this.removeAbortListener),this.removeAbortListener(),this.removeAbortListener=
null)}}function n(i,s){if(s===void 0)return new Promise((t,r)=>{n.call(this,i,(o,u)=>o?r(o):t(u))});try{this.dispatch(i,new c(i,s))}catch(t){if(typeof s!="funct\
ion")throw t;const r=i?.opaque;queueMicrotask(()=>s(t,{opaque:r}))}}ee.exports=n,ee.exports.RequestHandler=c}),3560:((ee,G,A)=>{const l=A(34589),{finished:m,PassThrough:Q}=A(
57075),{InvalidArgumentError:C,InvalidReturnValueError:f}=A(68707),h=A(3440),{getResolveErrorBodyCallback:a}=A(87655),{AsyncResource:c}=A(16698),{addSignal:n,removeSignal:i}=A(
80158);class s extends c{constructor(o,u,d){if(!o||typeof o!="object")throw new C("invalid opts");const{signal:R,method:b,opaque:D,body:T,onInfo:F,responseHeaders:v,
throwOnError:E}=o;try{if(typeof d!="function")throw new C("invalid callback");if(typeof u!="function")throw new C("invalid factory");if(R&&typeof R.on!="functio\
n"&&typeof R.addEventListener!="function")throw new C("signal must be an EventEmitter or EventTarget");if(b==="CONNECT")throw new C("invalid method");if(F&&typeof F!=
"function")throw new C("invalid onInfo callback");super("UNDICI_STREAM")}catch(p){throw h.isStream(T)&&h.destroy(T.on("error",h.nop),p),p}this.responseHeaders=v||
null,this.opaque=D||null,this.factory=u,this.callback=d,this.res=null,this.abort=null,this.context=null,this.trailers=null,this.body=T,this.onInfo=F||null,this.
throwOnError=E||!1,this.responseStarted=!1,h.isStream(T)&&T.on("error",p=>{this.onError(p)}),n(this,R)}onConnect(o,u){if(this.reason){o(this.reason);return}l(this.
callback),this.abort=o,this.context=u}onHeaders(o,u,d,R){const{factory:b,opaque:D,context:T,callback:F,responseHeaders:v}=this,E=v==="raw"?h.parseRawHeaders(u):
h.parseHeaders(u);if(o<200){this.onInfo&&this.onInfo({statusCode:o,headers:E});return}this.factory=null;let p;if(this.throwOnError&&o>=400){const B=(v==="raw"?h.
parseHeaders(u):E)["content-type"];p=new Q,this.callback=null,this.runInAsyncScope(a,null,{callback:F,body:p,contentType:B,statusCode:o,statusMessage:R,headers:E})}else{
if(b===null)return;if(p=this.runInAsyncScope(b,null,{statusCode:o,headers:E,opaque:D,context:T}),!p||typeof p.write!="function"||typeof p.end!="function"||typeof p.
on!="function")throw new f("expected Writable");m(p,{readable:!1},g=>{const{callback:B,res:y,opaque:S,trailers:N,abort:L}=this;this.res=null,(g||!y.readable)&&h.
destroy(y,g),this.callback=null,B&&this.runInAsyncScope(B,null,g||null,{opaque:S,trailers:N}),g&&L()}),this.responseStarted=!0}return p.on("drain",d),this.res=p,
(p.writableNeedDrain!==void 0?p.writableNeedDrain:p._writableState?.needDrain)!==!0}onData(o){const{res:u}=this;return u?u.write(o):!0}onComplete(o){const{res:u}=this;
i(this),u&&(this.trailers=h.parseHeaders(o),u.end())}onError(o){const{res:u,callback:d,opaque:R,body:b}=this;i(this),this.factory=null,u?(this.res=null,h.destroy(
u,o)):d&&!this.responseStarted&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(d,null,o,{opaque:R})})),b&&(this.body=null,h.destroy(b,o))}}function t(r,o,u){
if(u===void 0)return new Promise((d,R)=>{t.call(this,r,o,(b,D)=>b?R(b):d(D))});try{this.dispatch(r,new s(r,o,u))}catch(d){if(typeof u!="function")throw d;const R=r?.
opaque;queueMicrotask(()=>u(d,{opaque:R}))}}ee.exports=t}),61882:((ee,G,A)=>{const{InvalidArgumentError:l,SocketError:m}=A(68707),{AsyncResource:Q}=A(16698),C=A(
3440),{addSignal:f,removeSignal:h}=A(80158),a=A(34589);class c extends Q{constructor(s,t){if(!s||typeof s!="object")throw new l("invalid opts");if(typeof t!="fu\
nction")throw new l("invalid callback");const{signal:r,opaque:o,responseHeaders:u}=s;if(r&&typeof r.on!="function"&&typeof r.addEventListener!="function")throw new l(
"signal must be an EventEmitter or EventTarget");super("UNDICI_UPGRADE"),this.responseHeaders=u||null,this.opaque=o||null,this.callback=t,this.abort=null,this.context=
null,f(this,r)}onConnect(s,t){if(this.reason){s(this.reason);return}a(this.callback),this.abort=s,this.context=null}onHeaders(){throw new m("bad upgrade",null)}onUpgrade(s,t,r){
a(s===101);const{callback:o,opaque:u,context:d}=this;h(this),this.callback=null;const R=this.responseHeaders==="raw"?C.parseRawHeaders(t):C.parseHeaders(t);this.
runInAsyncScope(o,null,null,{headers:R,socket:r,opaque:u,context:d})}onError(s){const{callback:t,opaque:r}=this;h(this),t&&(this.callback=null,queueMicrotask(()=>{
this.runInAsyncScope(t,null,s,{opaque:r})}))}}function n(i,s){if(s===void 0)return new Promise((t,r)=>{n.call(this,i,(o,u)=>o?r(o):t(u))});try{const t=new c(i,s);
this.dispatch({...i,method:i.method||"GET",upgrade:i.protocol||"Websocket"},t)}catch(t){if(typeof s!="function")throw t;const r=i?.opaque;queueMicrotask(()=>s(t,
{opaque:r}))}}ee.exports=n}),56615:((ee,G,A)=>{ee.exports.request=A(14043),ee.exports.stream=A(3560),ee.exports.pipeline=A(76862),ee.exports.upgrade=A(61882),ee.
exports.connect=A(34660)}),49927:((ee,G,A)=>{const l=A(34589),{Readable:m}=A(57075),{RequestAbortedError:Q,NotSupportedError:C,InvalidArgumentError:f,AbortError:h}=A(
68707),a=A(3440),{ReadableStreamFrom:c}=A(3440),n=Symbol("kConsume"),i=Symbol("kReading"),s=Symbol("kBody"),t=Symbol("kAbort"),r=Symbol("kContentType"),o=Symbol(
"kContentLength"),u=()=>{};class d extends m{constructor({resume:B,abort:y,contentType:S="",contentLength:N,highWaterMark:L=64*1024}){super({autoDestroy:!0,read:B,
highWaterMark:L}),this._readableState.dataEmitted=!1,this[t]=y,this[n]=null,this[s]=null,this[r]=S,this[o]=N,this[i]=!1}destroy(B){return!B&&!this._readableState.
endEmitted&&(B=new Q),B&&this[t](),super.destroy(B)}_destroy(B,y){this[i]?y(B):setImmediate(()=>{y(B)})}on(B,...y){return(B==="data"||B==="readable")&&(this[i]=
!0),super.on(B,...y)}addListener(B,...y){return this.on(B,...y)}off(B,...y){const S=super.off(B,...y);return(B==="data"||B==="readable")&&(this[i]=this.listenerCount(
"data")>0||this.listenerCount("readable")>0),S}removeListener(B,...y){return this.off(B,...y)}push(B){return this[n]&&B!==null?(p(this[n],B),this[i]?super.push(
B):!0):super.push(B)}async text(){return D(this,"text")}async json(){return D(this,"json")}async blob(){return D(this,"blob")}async bytes(){return D(this,"bytes")}async arrayBuffer(){
return D(this,"arrayBuffer")}async formData(){throw new C}get bodyUsed(){return a.isDisturbed(this)}get body(){return this[s]||(this[s]=c(this),this[n]&&(this[s].
getReader(),l(this[s].locked))),this[s]}async dump(B){let y=Number.isFinite(B?.limit)?B.limit:131072;const S=B?.signal;if(S!=null&&(typeof S!="object"||!("abort\
ed"in S)))throw new f("signal must be an AbortSignal");return S?.throwIfAborted(),this._readableState.closeEmitted?null:await new Promise((N,L)=>{this[o]>y&&this.
destroy(new h);const M=()=>{this.destroy(S.reason??new h)};S?.addEventListener("abort",M),this.on("close",function(){S?.removeEventListener("abort",M),S?.aborted?
L(S.reason??new h):N(null)}).on("error",u).on("data",function(Y){y-=Y.length,y<=0&&this.destroy()}).resume()})}}function R(g){return g[s]&&g[s].locked===!0||g[n]}
function b(g){return a.isDisturbed(g)||R(g)}async function D(g,B){return l(!g[n]),new Promise((y,S)=>{if(b(g)){const N=g._readableState;N.destroyed&&N.closeEmitted===
!1?g.on("error",L=>{S(L)}).on("close",()=>{S(new TypeError("unusable"))}):S(N.errored??new TypeError("unusable"))}else queueMicrotask(()=>{g[n]={type:B,stream:g,
resolve:y,reject:S,length:0,body:[]},g.on("error",function(N){w(this[n],N)}).on("close",function(){this[n].body!==null&&w(this[n],new Q)}),T(g[n])})})}function T(g){
if(g.body===null)return;const{_readableState:B}=g.stream;if(B.bufferIndex){const y=B.bufferIndex,S=B.buffer.length;for(let N=y;N<S;N++)p(g,B.buffer[N])}else for(const y of B.
buffer)p(g,y);for(B.endEmitted?E(this[n]):g.stream.on("end",function(){E(this[n])}),g.stream.resume();g.stream.read()!=null;);}function F(g,B){if(g.length===0||
B===0)return"";const y=g.length===1?g[0]:Buffer.concat(g,B),S=y.length,N=S>2&&y[0]===239&&y[1]===187&&y[2]===191?3:0;return y.utf8Slice(N,S)}function v(g,B){if(g.
length===0||B===0)return new Uint8Array(0);if(g.length===1)return new Uint8Array(g[0]);const y=new Uint8Array(Buffer.allocUnsafeSlow(B).buffer);let S=0;for(let N=0;N<
g.length;++N){const L=g[N];y.set(L,S),S+=L.length}return y}function E(g){const{type:B,body:y,resolve:S,stream:N,length:L}=g;try{B==="text"?S(F(y,L)):B==="json"?
S(JSON.parse(F(y,L))):B==="arrayBuffer"?S(v(y,L).buffer):B==="blob"?S(new Blob(y,{type:N[r]})):B==="bytes"&&S(v(y,L)),w(g)}catch(M){N.destroy(M)}}function p(g,B){
g.length+=B.length,g.body.push(B)}function w(g,B){g.body!==null&&(B?g.reject(B):g.resolve(),g.type=null,g.stream=null,g.resolve=null,g.reject=null,g.length=0,g.
body=null)}ee.exports={Readable:d,chunksDecode:F}}),87655:((ee,G,A)=>{const l=A(34589),{ResponseStatusCodeError:m}=A(68707),{chunksDecode:Q}=A(49927),C=128*1024;
async function f({callback:c,body:n,contentType:i,statusCode:s,statusMessage:t,headers:r}){l(n);let o=[],u=0;try{for await(const D of n)if(o.push(D),u+=D.length,
u>C){o=[],u=0;break}}catch{o=[],u=0}const d=`Response status code ${s}${t?`: ${t}`:""}`;if(s===204||!i||!u){queueMicrotask(()=>c(new m(d,s,r)));return}const R=Error.
stackTraceLimit;Error.stackTraceLimit=0;let b;try{h(i)?b=JSON.parse(Q(o,u)):a(i)&&(b=Q(o,u))}catch{}finally{Error.stackTraceLimit=R}queueMicrotask(()=>c(new m(d,
s,r,b)))}const h=c=>c.length>15&&c[11]==="/"&&c[0]==="a"&&c[1]==="p"&&c[2]==="p"&&c[3]==="l"&&c[4]==="i"&&c[5]==="c"&&c[6]==="a"&&c[7]==="t"&&c[8]==="i"&&c[9]===
"o"&&c[10]==="n"&&c[12]==="j"&&c[13]==="s"&&c[14]==="o"&&c[15]==="n",a=c=>c.length>4&&c[4]==="/"&&c[0]==="t"&&c[1]==="e"&&c[2]==="x"&&c[3]==="t";ee.exports={getResolveErrorBodyCallback:f,
isContentTypeApplicationJson:h,isContentTypeText:a}}),59136:((ee,G,A)=>{const l=A(77030),m=A(34589),Q=A(3440),{InvalidArgumentError:C,ConnectTimeoutError:f}=A(68707),
h=A(96603);function a(){}let c,n;global.FinalizationRegistry&&!(process.env.NODE_V8_COVERAGE||process.env.UNDICI_NO_FG)?n=class{constructor(o){this._maxCachedSessions=
o,this._sessionCache=new Map,this._sessionRegistry=new global.FinalizationRegistry(u=>{if(this._sessionCache.size<this._maxCachedSessions)return;const d=this._sessionCache.
get(u);d!==void 0&&d.deref()===void 0&&this._sessionCache.delete(u)})}get(o){const u=this._sessionCache.get(o);return u?u.deref():null}set(o,u){this._maxCachedSessions!==
0&&(this._sessionCache.set(o,new WeakRef(u)),this._sessionRegistry.register(u,o))}}:n=class{constructor(o){this._maxCachedSessions=o,this._sessionCache=new Map}get(o){
return this._sessionCache.get(o)}set(o,u){if(this._maxCachedSessions!==0){if(this._sessionCache.size>=this._maxCachedSessions){const{value:d}=this._sessionCache.
keys().next();this._sessionCache.delete(d)}this._sessionCache.set(o,u)}}};function i({allowH2:r,maxCachedSessions:o,socketPath:u,timeout:d,session:R,...b}){if(o!=
null&&(!Number.isInteger(o)||o<0))throw new C("maxCachedSessions must be a positive integer or zero");const D={path:u,...b},T=new n(o??100);return d=d??1e4,r=r??
!1,function({hostname:v,host:E,protocol:p,port:w,servername:g,localAddress:B,httpSocket:y},S){let N;if(p==="https:"){c||(c=A(41692)),g=g||D.servername||Q.getServerName(
E)||null;const M=g||v;m(M);const Y=R||T.get(M)||null;w=w||443,N=c.connect({highWaterMark:16384,...D,servername:g,session:Y,localAddress:B,ALPNProtocols:r?["http\
/1.1","h2"]:["http/1.1"],socket:y,port:w,host:v}),N.on("session",function(Z){T.set(M,Z)})}else m(!y,"httpSocket can only be sent on TLS update"),w=w||80,N=l.connect(
{highWaterMark:64*1024,...D,localAddress:B,port:w,host:v});if(D.keepAlive==null||D.keepAlive){const M=D.keepAliveInitialDelay===void 0?6e4:D.keepAliveInitialDelay;
N.setKeepAlive(!0,M)}const L=s(new WeakRef(N),{timeout:d,hostname:v,port:w});return N.setNoDelay(!0).once(p==="https:"?"secureConnect":"connect",function(){if(queueMicrotask(
L),S){const M=S;S=null,M(null,this)}}).on("error",function(M){if(queueMicrotask(L),S){const Y=S;S=null,Y(M)}}),N}}const s=process.platform==="win32"?(r,o)=>{if(!o.
timeout)return a;let u=null,d=null;const R=h.setFastTimeout(()=>{u=setImmediate(()=>{d=setImmediate(()=>t(r.deref(),o))})},o.timeout);return()=>{h.clearFastTimeout(
R),clearImmediate(u),clearImmediate(d)}}:(r,o)=>{if(!o.timeout)return a;let u=null;const d=h.setFastTimeout(()=>{u=setImmediate(()=>{t(r.deref(),o)})},o.timeout);
return()=>{h.clearFastTimeout(d),clearImmediate(u)}};function t(r,o){if(r==null)return;let u="Connect Timeout Error";Array.isArray(r.autoSelectFamilyAttemptedAddresses)?
u+=` (attempted addresses: ${r.autoSelectFamilyAttemptedAddresses.join(", ")},`:u+=` (attempted address: ${o.hostname}:${o.port},`,u+=` timeout: ${o.timeout}ms)`,
Q.destroy(r,new f(u))}ee.exports=i}),10735:(ee=>{const G={},A=["Accept","Accept-Encoding","Accept-Language","Accept-Ranges","Access-Control-Allow-Credentials","\
Access-Control-Allow-Headers","Access-Control-Allow-Methods","Access-Control-Allow-Origin","Access-Control-Expose-Headers","Access-Control-Max-Age","Access-Cont\
rol-Request-Headers","Access-Control-Request-Method","Age","Allow","Alt-Svc","Alt-Used","Authorization","Cache-Control","Clear-Site-Data","Connection","Content-\
Disposition","Content-Encoding","Content-Language","Content-Length","Content-Location","Content-Range","Content-Security-Policy","Content-Security-Policy-Report\
-Only","Content-Type","Cookie","Cross-Origin-Embedder-Policy","Cross-Origin-Opener-Policy","Cross-Origin-Resource-Policy","Date","Device-Memory","Downlink","ECT",
"ETag","Expect","Expect-CT","Expires","Forwarded","From","Host","If-Match","If-Modified-Since","If-None-Match","If-Range","If-Unmodified-Since","Keep-Alive","La\
st-Modified","Link","Location","Max-Forwards","Origin","Permissions-Policy","Pragma","Proxy-Authenticate","Proxy-Authorization","RTT","Range","Referer","Referre\
r-Policy","Refresh","Retry-After","Sec-WebSocket-Accept","Sec-WebSocket-Extensions","Sec-WebSocket-Key","Sec-WebSocket-Protocol","Sec-WebSocket-Version","Server",
"Server-Timing","Service-Worker-Allowed","Service-Worker-Navigation-Preload","Set-Cookie","SourceMap","Strict-Transport-Security","Supports-Loading-Mode","TE","\
Timing-Allow-Origin","Trailer","Transfer-Encoding","Upgrade","Upgrade-Insecure-Requests","User-Agent","Vary","Via","WWW-Authenticate","X-Content-Type-Options","\
X-DNS-Prefetch-Control","X-Frame-Options","X-Permitted-Cross-Domain-Policies","X-Powered-By","X-Requested-With","X-XSS-Protection"];for(let l=0;l<A.length;++l){
const m=A[l],Q=m.toLowerCase();G[m]=G[Q]=Q}Object.setPrototypeOf(G,null),ee.exports={wellknownHeaderNames:A,headerNameLowerCasedRecord:G}}),42414:((ee,G,A)=>{const l=A(
53053),m=A(57975),Q=m.debuglog("undici"),C=m.debuglog("fetch"),f=m.debuglog("websocket");let h=!1;const a={beforeConnect:l.channel("undici:client:beforeConnect"),
connected:l.channel("undici:client:connected"),connectError:l.channel("undici:client:connectError"),sendHeaders:l.channel("undici:client:sendHeaders"),create:l.
channel("undici:request:create"),bodySent:l.channel("undici:request:bodySent"),headers:l.channel("undici:request:headers"),trailers:l.channel("undici:request:tr\
ailers"),error:l.channel("undici:request:error"),open:l.channel("undici:websocket:open"),close:l.channel("undici:websocket:close"),socketError:l.channel("undici\
:websocket:socket_error"),ping:l.channel("undici:websocket:ping"),pong:l.channel("undici:websocket:pong")};if(Q.enabled||C.enabled){const c=C.enabled?C:Q;l.channel(
"undici:client:beforeConnect").subscribe(n=>{const{connectParams:{version:i,protocol:s,port:t,host:r}}=n;c("connecting to %s using %s%s",`${r}${t?`:${t}`:""}`,s,
i)}),l.channel("undici:client:connected").subscribe(n=>{const{connectParams:{version:i,protocol:s,port:t,host:r}}=n;c("connected to %s using %s%s",`${r}${t?`:${t}`:
""}`,s,i)}),l.channel("undici:client:connectError").subscribe(n=>{const{connectParams:{version:i,protocol:s,port:t,host:r},error:o}=n;c("connection to %s using \
%s%s errored - %s",`${r}${t?`:${t}`:""}`,s,i,o.message)}),l.channel("undici:client:sendHeaders").subscribe(n=>{const{request:{method:i,path:s,origin:t}}=n;c("se\
nding request to %s %s/%s",i,t,s)}),l.channel("undici:request:headers").subscribe(n=>{const{request:{method:i,path:s,origin:t},response:{statusCode:r}}=n;c("rec\
eived response to %s %s/%s - HTTP %d",i,t,s,r)}),l.channel("undici:request:trailers").subscribe(n=>{const{request:{method:i,path:s,origin:t}}=n;c("trailers rece\
ived from %s %s/%s",i,t,s)}),l.channel("undici:request:error").subscribe(n=>{const{request:{method:i,path:s,origin:t},error:r}=n;c("request to %s %s/%s errored \
- %s",i,t,s,r.message)}),h=!0}if(f.enabled){if(!h){const c=Q.enabled?Q:f;l.channel("undici:client:beforeConnect").subscribe(n=>{const{connectParams:{version:i,protocol:s,
port:t,host:r}}=n;c("connecting to %s%s using %s%s",r,t?`:${t}`:"",s,i)}),l.channel("undici:client:connected").subscribe(n=>{const{connectParams:{version:i,protocol:s,
port:t,host:r}}=n;c("connected to %s%s using %s%s",r,t?`:${t}`:"",s,i)}),l.channel("undici:client:connectError").subscribe(n=>{const{connectParams:{version:i,protocol:s,
port:t,host:r},error:o}=n;c("connection to %s%s using %s%s errored - %s",r,t?`:${t}`:"",s,i,o.message)}),l.channel("undici:client:sendHeaders").subscribe(n=>{const{
request:{method:i,path:s,origin:t}}=n;c("sending request to %s %s/%s",i,t,s)})}l.channel("undici:websocket:open").subscribe(c=>{const{address:{address:n,port:i}}=c;
f("connection opened %s%s",n,i?`:${i}`:"")}),l.channel("undici:websocket:close").subscribe(c=>{const{websocket:n,code:i,reason:s}=c;f("closed connection to %s -\
 %s %s",n.url,i,s)}),l.channel("undici:websocket:socket_error").subscribe(c=>{f("connection errored - %s",c.message)}),l.channel("undici:websocket:ping").subscribe(
c=>{f("ping received")}),l.channel("undici:websocket:pong").subscribe(c=>{f("pong received")})}ee.exports={channels:a}}),68707:(ee=>{const G=Symbol.for("undici.\
error.UND_ERR");class A extends Error{constructor(Ce){super(Ce),this.name="UndiciError",this.code="UND_ERR"}static[Symbol.hasInstance](Ce){return Ce&&Ce[G]===!0}[G]=!0}
const l=Symbol.for("undici.error.UND_ERR_CONNECT_TIMEOUT");class m extends A{constructor(Ce){super(Ce),this.name="ConnectTimeoutError",this.message=Ce||"Connect\
 Timeout Error",this.code="UND_ERR_CONNECT_TIMEOUT"}static[Symbol.hasInstance](Ce){return Ce&&Ce[l]===!0}[l]=!0}const Q=Symbol.for("undici.error.UND_ERR_HEADERS\
_TIMEOUT");class C extends A{constructor(Ce){super(Ce),this.name="HeadersTimeoutError",this.message=Ce||"Headers Timeout Error",this.code="UND_ERR_HEADERS_TIMEO\
UT"}static[Symbol.hasInstance](Ce){return Ce&&Ce[Q]===!0}[Q]=!0}const f=Symbol.for("undici.error.UND_ERR_HEADERS_OVERFLOW");class h extends A{constructor(Ce){super(
Ce),this.name="HeadersOverflowError",this.message=Ce||"Headers Overflow Error",this.code="UND_ERR_HEADERS_OVERFLOW"}static[Symbol.hasInstance](Ce){return Ce&&Ce[f]===
!0}[f]=!0}const a=Symbol.for("undici.error.UND_ERR_BODY_TIMEOUT");class c extends A{constructor(Ce){super(Ce),this.name="BodyTimeoutError",this.message=Ce||"Bod\
y Timeout Error",this.code="UND_ERR_BODY_TIMEOUT"}static[Symbol.hasInstance](Ce){return Ce&&Ce[a]===!0}[a]=!0}const n=Symbol.for("undici.error.UND_ERR_RESPONSE_\
STATUS_CODE");class i extends A{constructor(Ce,ot,Be,Ae){super(Ce),this.name="ResponseStatusCodeError",this.message=Ce||"Response Status Code Error",this.code="\
UND_ERR_RESPONSE_STATUS_CODE",this.body=Ae,this.status=ot,this.statusCode=ot,this.headers=Be}static[Symbol.hasInstance](Ce){return Ce&&Ce[n]===!0}[n]=!0}const s=Symbol.
for("undici.error.UND_ERR_INVALID_ARG");class t extends A{constructor(Ce){super(Ce),this.name="InvalidArgumentError",this.message=Ce||"Invalid Argument Error",this.
code="UND_ERR_INVALID_ARG"}static[Symbol.hasInstance](Ce){return Ce&&Ce[s]===!0}[s]=!0}const r=Symbol.for("undici.error.UND_ERR_INVALID_RETURN_VALUE");class o extends A{constructor(Ce){
super(Ce),this.name="InvalidReturnValueError",this.message=Ce||"Invalid Return Value Error",this.code="UND_ERR_INVALID_RETURN_VALUE"}static[Symbol.hasInstance](Ce){
return Ce&&Ce[r]===!0}[r]=!0}const u=Symbol.for("undici.error.UND_ERR_ABORT");class d extends A{constructor(Ce){super(Ce),this.name="AbortError",this.message=Ce||
"The operation was aborted",this.code="UND_ERR_ABORT"}static[Symbol.hasInstance](Ce){return Ce&&Ce[u]===!0}[u]=!0}const R=Symbol.for("undici.error.UND_ERR_ABORT\
ED");class b extends d{constructor(Ce){super(Ce),this.name="AbortError",this.message=Ce||"Request aborted",this.code="UND_ERR_ABORTED"}static[Symbol.hasInstance](Ce){
return Ce&&Ce[R]===!0}[R]=!0}const D=Symbol.for("undici.error.UND_ERR_INFO");class T extends A{constructor(Ce){super(Ce),this.name="InformationalError",this.message=
Ce||"Request information",this.code="UND_ERR_INFO"}static[Symbol.hasInstance](Ce){return Ce&&Ce[D]===!0}[D]=!0}const F=Symbol.for("undici.error.UND_ERR_REQ_CONT\
ENT_LENGTH_MISMATCH");class v extends A{constructor(Ce){super(Ce),this.name="RequestContentLengthMismatchError",this.message=Ce||"Request body length does not m\
atch content-length header",this.code="UND_ERR_REQ_CONTENT_LENGTH_MISMATCH"}static[Symbol.hasInstance](Ce){return Ce&&Ce[F]===!0}[F]=!0}const E=Symbol.for("undi\
ci.error.UND_ERR_RES_CONTENT_LENGTH_MISMATCH");class p extends A{constructor(Ce){super(Ce),this.name="ResponseContentLengthMismatchError",this.message=Ce||"Resp\
onse body length does not match content-length header",this.code="UND_ERR_RES_CONTENT_LENGTH_MISMATCH"}static[Symbol.hasInstance](Ce){return Ce&&Ce[E]===!0}[E]=!0}
const w=Symbol.for("undici.error.UND_ERR_DESTROYED");class g extends A{constructor(Ce){super(Ce),this.name="ClientDestroyedError",this.message=Ce||"The client i\
s destroyed",this.code="UND_ERR_DESTROYED"}static[Symbol.hasInstance](Ce){return Ce&&Ce[w]===!0}[w]=!0}const B=Symbol.for("undici.error.UND_ERR_CLOSED");class y extends A{constructor(Ce){
super(Ce),this.name="ClientClosedError",this.message=Ce||"The client is closed",this.code="UND_ERR_CLOSED"}static[Symbol.hasInstance](Ce){return Ce&&Ce[B]===!0}[B]=!0}
const S=Symbol.for("undici.error.UND_ERR_SOCKET");class N extends A{constructor(Ce,ot){super(Ce),this.name="SocketError",this.message=Ce||"Socket error",this.code=
"UND_ERR_SOCKET",this.socket=ot}static[Symbol.hasInstance](Ce){return Ce&&Ce[S]===!0}[S]=!0}const L=Symbol.for("undici.error.UND_ERR_NOT_SUPPORTED");class M extends A{constructor(Ce){
super(Ce),this.name="NotSupportedError",this.message=Ce||"Not supported error",this.code="UND_ERR_NOT_SUPPORTED"}static[Symbol.hasInstance](Ce){return Ce&&Ce[L]===
!0}[L]=!0}const Y=Symbol.for("undici.error.UND_ERR_BPL_MISSING_UPSTREAM");class Z extends A{constructor(Ce){super(Ce),this.name="MissingUpstreamError",this.message=
Ce||"No upstream has been added to the BalancedPool",this.code="UND_ERR_BPL_MISSING_UPSTREAM"}static[Symbol.hasInstance](Ce){return Ce&&Ce[Y]===!0}[Y]=!0}const j=Symbol.
for("undici.error.UND_ERR_HTTP_PARSER");class he extends Error{constructor(Ce,ot,Be){super(Ce),this.name="HTTPParserError",this.code=ot?`HPE_${ot}`:void 0,this.
data=Be?Be.toString():void 0}static[Symbol.hasInstance](Ce){return Ce&&Ce[j]===!0}[j]=!0}const ge=Symbol.for("undici.error.UND_ERR_RES_EXCEEDED_MAX_SIZE");class Re extends A{constructor(Ce){
super(Ce),this.name="ResponseExceededMaxSizeError",this.message=Ce||"Response content exceeded max size",this.code="UND_ERR_RES_EXCEEDED_MAX_SIZE"}static[Symbol.
hasInstance](Ce){return Ce&&Ce[ge]===!0}[ge]=!0}const Le=Symbol.for("undici.error.UND_ERR_REQ_RETRY");class Ze extends A{constructor(Ce,ot,{headers:Be,data:Ae}){
super(Ce),this.name="RequestRetryError",this.message=Ce||"Request retry error",this.code="UND_ERR_REQ_RETRY",this.statusCode=ot,this.data=Ae,this.headers=Be}static[Symbol.
hasInstance](Ce){return Ce&&Ce[Le]===!0}[Le]=!0}const rt=Symbol.for("undici.error.UND_ERR_RESPONSE");class tt extends A{constructor(Ce,ot,{headers:Be,data:Ae}){
super(Ce),this.name="ResponseError",this.message=Ce||"Response error",this.code="UND_ERR_RESPONSE",this.statusCode=ot,this.data=Ae,this.headers=Be}static[Symbol.
hasInstance](Ce){return Ce&&Ce[rt]===!0}[rt]=!0}const $e=Symbol.for("undici.error.UND_ERR_PRX_TLS");class et extends A{constructor(Ce,ot,Be){super(ot,{cause:Ce,
...Be??{}}),this.name="SecureProxyConnectionError",this.message=ot||"Secure Proxy Connection failed",this.code="UND_ERR_PRX_TLS",this.cause=Ce}static[Symbol.hasInstance](Ce){
return Ce&&Ce[$e]===!0}[$e]=!0}const Fe=Symbol.for("undici.error.UND_ERR_WS_MESSAGE_SIZE_EXCEEDED");class ce extends A{constructor(Ce){super(Ce),this.name="Mess\
ageSizeExceededError",this.message=Ce||"Max decompressed message size exceeded",this.code="UND_ERR_WS_MESSAGE_SIZE_EXCEEDED"}static[Symbol.hasInstance](Ce){return Ce&&
Ce[Fe]===!0}get[Fe](){return!0}}ee.exports={AbortError:d,HTTPParserError:he,UndiciError:A,HeadersTimeoutError:C,HeadersOverflowError:h,BodyTimeoutError:c,RequestContentLengthMismatchError:v,
ConnectTimeoutError:m,ResponseStatusCodeError:i,InvalidArgumentError:t,InvalidReturnValueError:o,RequestAbortedError:b,ClientDestroyedError:g,ClientClosedError:y,
InformationalError:T,SocketError:N,NotSupportedError:M,ResponseContentLengthMismatchError:p,BalancedPoolMissingUpstreamError:Z,ResponseExceededMaxSizeError:Re,RequestRetryError:Ze,
ResponseError:tt,SecureProxyConnectionError:et,MessageSizeExceededError:ce}}),44655:((ee,G,A)=>{const{InvalidArgumentError:l,NotSupportedError:m}=A(68707),Q=A(34589),
{isValidHTTPToken:C,isValidHeaderValue:f,isStream:h,destroy:a,isBuffer:c,isFormDataLike:n,isIterable:i,isBlobLike:s,buildURL:t,validateHandler:r,getServerName:o,
normalizedMethodRecords:u}=A(3440),{channels:d}=A(42414),{headerNameLowerCasedRecord:R}=A(10735),b=/[^\u0021-\u00ff]/,D=Symbol("handler");class T{constructor(E,{
path:p,method:w,body:g,headers:B,query:y,idempotent:S,blocking:N,upgrade:L,headersTimeout:M,bodyTimeout:Y,reset:Z,throwOnError:j,expectContinue:he,servername:ge},Re){
if(typeof p!="string")throw new l("path must be a string");if(p[0]!=="/"&&!(p.startsWith("http://")||p.startsWith("https://"))&&w!=="CONNECT")throw new l("path \
must be an absolute URL or start with a slash");if(b.test(p))throw new l("invalid request path");if(typeof w!="string")throw new l("method must be a string");if(u[w]===
void 0&&!C(w))throw new l("invalid request method");if(L&&typeof L!="string")throw new l("upgrade must be a string");if(L&&!f(L))throw new l("invalid upgrade he\
ader");if(M!=null&&(!Number.isFinite(M)||M<0))throw new l("invalid headersTimeout");if(Y!=null&&(!Number.isFinite(Y)||Y<0))throw new l("invalid bodyTimeout");if(Z!=
null&&typeof Z!="boolean")throw new l("invalid reset");if(he!=null&&typeof he!="boolean")throw new l("invalid expectContinue");if(this.headersTimeout=M,this.bodyTimeout=
Y,this.throwOnError=j===!0,this.method=w,this.abort=null,g==null)this.body=null;else if(h(g)){this.body=g;const Le=this.body._readableState;(!Le||!Le.autoDestroy)&&
(this.endHandler=function(){a(this)},this.body.on("end",this.endHandler)),this.errorHandler=Ze=>{this.abort?this.abort(Ze):this.error=Ze},this.body.on("error",this.
errorHandler)}else if(c(g))this.body=g.byteLength?g:null;else if(ArrayBuffer.isView(g))this.body=g.buffer.byteLength?Buffer.from(g.buffer,g.byteOffset,g.byteLength):
null;else if(g instanceof ArrayBuffer)this.body=g.byteLength?Buffer.from(g):null;else if(typeof g=="string")this.body=g.length?Buffer.from(g):null;else if(n(g)||
i(g)||s(g))this.body=g;else throw new l("body must be a string, a Buffer, a Readable stream, an iterable, or an async iterable");if(this.completed=!1,this.aborted=
!1,this.upgrade=L||null,this.path=y?t(p,y):p,this.origin=E,this.idempotent=S??(w==="HEAD"||w==="GET"),this.blocking=N??!1,this.reset=Z??null,this.host=null,this.
contentLength=null,this.contentType=null,this.headers=[],this.expectContinue=he??!1,Array.isArray(B)){if(B.length%2!==0)throw new l("headers array must be even");
for(let Le=0;Le<B.length;Le+=2)F(this,B[Le],B[Le+1])}else if(B&&typeof B=="object")if(B[Symbol.iterator])for(const Le of B){if(!Array.isArray(Le)||Le.length!==2)
throw new l("headers must be in key-value pair format");F(this,Le[0],Le[1])}else{const Le=Object.keys(B);for(let Ze=0;Ze<Le.length;++Ze)F(this,Le[Ze],B[Le[Ze]])}else if(B!=
null)throw new l("headers must be an object or an array");r(Re,w,L),this.servername=ge||o(this.host),this[D]=Re,d.create.hasSubscribers&&d.create.publish({request:this})}onBodySent(E){
if(this[D].onBodySent)try{return this[D].onBodySent(E)}catch(p){this.abort(p)}}onRequestSent(){if(d.bodySent.hasSubscribers&&d.bodySent.publish({request:this}),
this[D].onRequestSent)try{return this[D].onRequestSent()}catch(E){this.abort(E)}}onConnect(E){if(Q(!this.aborted),Q(!this.completed),this.error)E(this.error);else
return this.abort=E,this[D].onConnect(E)}onResponseStarted(){return this[D].onResponseStarted?.()}onHeaders(E,p,w,g){Q(!this.aborted),Q(!this.completed),d.headers.
hasSubscribers&&d.headers.publish({request:this,response:{statusCode:E,headers:p,statusText:g}});try{return this[D].onHeaders(E,p,w,g)}catch(B){this.abort(B)}}onData(E){
Q(!this.aborted),Q(!this.completed);try{return this[D].onData(E)}catch(p){return this.abort(p),!1}}onUpgrade(E,p,w,g=""){this.onFinally(),Q(!this.aborted),Q(!this.
completed),E!==null&&this.#e(E,p,g);const B=this[D].onUpgrade(E,p,w);return this.aborted||(this.completed=!0,E!==null&&this.#t()),B}onUpgradeResponse(E,p,w,g=""){
Q(!this.aborted),Q(this.completed),d.headers.hasSubscribers&&this.#e(E,w(p),g),this.#t()}onUpgradeError(E){Q(!this.aborted),Q(this.completed),d.error.hasSubscribers&&
d.error.publish({request:this,error:E})}#e(E,p,w){d.headers.hasSubscribers&&d.headers.publish({request:this,response:{statusCode:E,headers:p,statusText:w}})}#t(){
d.trailers.hasSubscribers&&d.trailers.publish({request:this,trailers:[]})}onComplete(E){this.onFinally(),Q(!this.aborted),this.completed=!0,d.trailers.hasSubscribers&&
d.trailers.publish({request:this,trailers:E});try{return this[D].onComplete(E)}catch(p){this.onError(p)}}onError(E){if(this.onFinally(),d.error.hasSubscribers&&
d.error.publish({request:this,error:E}),!this.aborted)return this.aborted=!0,this[D].onError(E)}onFinally(){this.errorHandler&&(this.body.off("error",this.errorHandler),
this.errorHandler=null),this.endHandler&&(this.body.off("end",this.endHandler),this.endHandler=null)}addHeader(E,p){return F(this,E,p),this}}function F(v,E,p){if(p&&
typeof p=="object"&&!Array.isArray(p))throw new l(`invalid ${E} header`);if(p===void 0)return;let w=R[E];if(w===void 0&&(w=E.toLowerCase(),R[w]===void 0&&!C(w)))
throw new l("invalid header key");if(Array.isArray(p)){const g=[];for(let B=0;B<p.length;B++)if(typeof p[B]=="string"){if(!f(p[B]))throw new l(`invalid ${E} hea\
der`);g.push(p[B])}else if(p[B]===null)g.push("");else{if(typeof p[B]=="object")throw new l(`invalid ${E} header`);{const y=`${p[B]}`;if(!f(y))throw new l(`inva\
lid ${E} header`);g.push(y)}}p=g}else if(typeof p=="string"){if(!f(p))throw new l(`invalid ${E} header`)}else if(p===null)p="";else if(p=`${p}`,!f(p))throw new l(
`invalid ${E} header`);if(w==="host"){if(v.host!==null)throw new l("duplicate host header");if(typeof p!="string")throw new l("invalid host header");v.host=p}else if(w===
"content-length"){if(v.contentLength!==null)throw new l("duplicate content-length header");if(v.contentLength=parseInt(p,10),!Number.isFinite(v.contentLength))throw new l(
"invalid content-length header")}else if(v.contentType===null&&w==="content-type")v.contentType=p,v.headers.push(E,p);else{if(w==="transfer-encoding"||w==="keep\
-alive"||w==="upgrade")throw new l(`invalid ${w} header`);if(w==="connection"){const g=typeof p=="string"?p.toLowerCase():null;if(g!=="close"&&g!=="keep-alive")
throw new l("invalid connection header");g==="close"&&(v.reset=!0)}else{if(w==="expect")throw new m("expect header not supported");v.headers.push(E,p)}}}ee.exports=
T}),36443:(ee=>{ee.exports={kClose:Symbol("close"),kDestroy:Symbol("destroy"),kDispatch:Symbol("dispatch"),kUrl:Symbol("url"),kWriting:Symbol("writing"),kResuming:Symbol(
"resuming"),kQueue:Symbol("queue"),kConnect:Symbol("connect"),kConnecting:Symbol("connecting"),kKeepAliveDefaultTimeout:Symbol("default keep alive timeout"),kKeepAliveMaxTimeout:Symbol(
"max keep alive timeout"),kKeepAliveTimeoutThreshold:Symbol("keep alive timeout threshold"),kKeepAliveTimeoutValue:Symbol("keep alive timeout"),kKeepAlive:Symbol(
"keep alive"),kHeadersTimeout:Symbol("headers timeout"),kBodyTimeout:Symbol("body timeout"),kServerName:Symbol("server name"),kLocalAddress:Symbol("local addres\
s"),kHost:Symbol("host"),kNoRef:Symbol("no ref"),kBodyUsed:Symbol("used"),kBody:Symbol("abstracted request body"),kRunning:Symbol("running"),kBlocking:Symbol("b\
locking"),kPending:Symbol("pending"),kSize:Symbol("size"),kBusy:Symbol("busy"),kQueued:Symbol("queued"),kFree:Symbol("free"),kConnected:Symbol("connected"),kClosed:Symbol(
"closed"),kNeedDrain:Symbol("need drain"),kReset:Symbol("reset"),kDestroyed:Symbol.for("nodejs.stream.destroyed"),kResume:Symbol("resume"),kOnError:Symbol("on e\
rror"),kMaxHeadersSize:Symbol("max headers size"),kRunningIdx:Symbol("running index"),kPendingIdx:Symbol("pending index"),kError:Symbol("error"),kClients:Symbol(
"clients"),kClient:Symbol("client"),kParser:Symbol("parser"),kOnDestroyed:Symbol("destroy callbacks"),kPipelining:Symbol("pipelining"),kSocket:Symbol("socket"),
kHostHeader:Symbol("host header"),kConnector:Symbol("connector"),kStrictContentLength:Symbol("strict content length"),kMaxRedirections:Symbol("maxRedirections"),
kMaxRequests:Symbol("maxRequestsPerClient"),kProxy:Symbol("proxy agent options"),kCounter:Symbol("socket request counter"),kInterceptors:Symbol("dispatch interc\
eptors"),kMaxResponseSize:Symbol("max response size"),kHTTP2Session:Symbol("http2Session"),kHTTP2SessionState:Symbol("http2Session state"),kRetryHandlerDefaultRetry:Symbol(
"retry agent default retry"),kConstruct:Symbol("constructable"),kListeners:Symbol("listeners"),kHTTPContext:Symbol("http context"),kMaxConcurrentStreams:Symbol(
"max concurrent streams"),kNoProxyAgent:Symbol("no proxy agent"),kHttpProxyAgent:Symbol("http proxy agent"),kHttpsProxyAgent:Symbol("https proxy agent")}}),67752:((ee,G,A)=>{
const{wellknownHeaderNames:l,headerNameLowerCasedRecord:m}=A(10735);class Q{value=null;left=null;middle=null;right=null;code;constructor(a,c,n){if(n===void 0||n>=
a.length)throw new TypeError("Unreachable");if((this.code=a.charCodeAt(n))>127)throw new TypeError("key must be ascii string");a.length!==++n?this.middle=new Q(
a,c,n):this.value=c}add(a,c){const n=a.length;if(n===0)throw new TypeError("Unreachable");let i=0,s=this;for(;;){const t=a.charCodeAt(i);if(t>127)throw new TypeError(
"key must be ascii string");if(s.code===t)if(n===++i){s.value=c;break}else if(s.middle!==null)s=s.middle;else{s.middle=new Q(a,c,i);break}else if(s.code<t)if(s.
left!==null)s=s.left;else{s.left=new Q(a,c,i);break}else if(s.right!==null)s=s.right;else{s.right=new Q(a,c,i);break}}}search(a){const c=a.length;let n=0,i=this;
for(;i!==null&&n<c;){let s=a[n];for(s<=90&&s>=65&&(s|=32);i!==null;){if(s===i.code){if(c===++n)return i;i=i.middle;break}i=i.code<s?i.left:i.right}}return null}}
class C{node=null;insert(a,c){this.node===null?this.node=new Q(a,c,0):this.node.add(a,c)}lookup(a){return this.node?.search(a)?.value??null}}const f=new C;for(let h=0;h<
l.length;++h){const a=m[l[h]];f.insert(a,a)}ee.exports={TernarySearchTree:C,tree:f}}),3440:((ee,G,A)=>{const l=A(34589),{kDestroyed:m,kBodyUsed:Q,kListeners:C,kBody:f}=A(
36443),{IncomingMessage:h}=A(37067),a=A(57075),c=A(77030),{Blob:n}=A(4573),i=A(57975),{stringify:s}=A(41792),{EventEmitter:t}=A(78474),{InvalidArgumentError:r}=A(
68707),{headerNameLowerCasedRecord:o}=A(10735),{tree:u}=A(67752),[d,R]=process.versions.node.split(".").map(_=>Number(_));class b{constructor(H){this[f]=H,this[Q]=
!1}async*[Symbol.asyncIterator](){l(!this[Q],"disturbed"),this[Q]=!0,yield*this[f]}}function D(_){return F(_)?(Y(_)===0&&_.on("data",function(){l(!1)}),typeof _.
readableDidRead!="boolean"&&(_[Q]=!1,t.prototype.on.call(_,"data",function(){this[Q]=!0})),_):_&&typeof _.pipeTo=="function"?new b(_):_&&typeof _!="string"&&!ArrayBuffer.
isView(_)&&M(_)?new b(_):_}function T(){}function F(_){return _&&typeof _=="object"&&typeof _.pipe=="function"&&typeof _.on=="function"}function v(_){if(_===null)
return!1;if(_ instanceof n)return!0;if(typeof _!="object")return!1;{const H=_[Symbol.toStringTag];return(H==="Blob"||H==="File")&&("stream"in _&&typeof _.stream==
"function"||"arrayBuffer"in _&&typeof _.arrayBuffer=="function")}}function E(_,H){if(_.includes("?")||_.includes("#"))throw new Error('Query params cannot be pa\
ssed when url already contains "?" or "#".');const W=s(H);return W&&(_+="?"+W),_}function p(_){const H=parseInt(_,10);return H===Number(_)&&H>=0&&H<=65535}function w(_){
return _!=null&&_[0]==="h"&&_[1]==="t"&&_[2]==="t"&&_[3]==="p"&&(_[4]===":"||_[4]==="s"&&_[5]===":")}function g(_){if(typeof _=="string"){if(_=new URL(_),!w(_.origin||
_.protocol))throw new r("Invalid URL protocol: the URL must start with `http:` or `https:`.");return _}if(!_||typeof _!="object")throw new r("Invalid URL: The U\
RL argument must be a non-null object.");if(!(_ instanceof URL)){if(_.port!=null&&_.port!==""&&p(_.port)===!1)throw new r("Invalid URL: port must be a valid int\
eger or a string representation of an integer.");if(_.path!=null&&typeof _.path!="string")throw new r("Invalid URL path: the path must be a string or null/undef\
ined.");if(_.pathname!=null&&typeof _.pathname!="string")throw new r("Invalid URL pathname: the pathname must be a string or null/undefined.");if(_.hostname!=null&&
typeof _.hostname!="string")throw new r("Invalid URL hostname: the hostname must be a string or null/undefined.");if(_.origin!=null&&typeof _.origin!="string")throw new r(
"Invalid URL origin: the origin must be a string or null/undefined.");if(!w(_.origin||_.protocol))throw new r("Invalid URL protocol: the URL must start with `ht\
tp:` or `https:`.");const H=_.port!=null?_.port:_.protocol==="https:"?443:80;let W=_.origin!=null?_.origin:`${_.protocol||""}//${_.hostname||""}:${H}`,ae=_.path!=
null?_.path:`${_.pathname||""}${_.search||""}`;return W[W.length-1]==="/"&&(W=W.slice(0,W.length-1)),ae&&ae[0]!=="/"&&(ae=`/${ae}`),new URL(`${W}${ae}`)}if(!w(_.
origin||_.protocol))throw new r("Invalid URL protocol: the URL must start with `http:` or `https:`.");return _}function B(_){if(_=g(_),_.pathname!=="/"||_.search||
_.hash)throw new r("invalid url");return _}function y(_){if(_[0]==="["){const W=_.indexOf("]");return l(W!==-1),_.substring(1,W)}const H=_.indexOf(":");return H===
-1?_:_.substring(0,H)}function S(_){if(!_)return null;l(typeof _=="string");const H=y(_);return c.isIP(H)?"":H}function N(_){return JSON.parse(JSON.stringify(_))}
function L(_){return _!=null&&typeof _[Symbol.asyncIterator]=="function"}function M(_){return _!=null&&(typeof _[Symbol.iterator]=="function"||typeof _[Symbol.asyncIterator]==
"function")}function Y(_){if(_==null)return 0;if(F(_)){const H=_._readableState;return H&&H.objectMode===!1&&H.ended===!0&&Number.isFinite(H.length)?H.length:null}else{
if(v(_))return _.size!=null?_.size:null;if(tt(_))return _.byteLength}return null}function Z(_){return _&&!!(_.destroyed||_[m]||a.isDestroyed?.(_))}function j(_,H){
_==null||!F(_)||Z(_)||(typeof _.destroy=="function"?(Object.getPrototypeOf(_).constructor===h&&(_.socket=null),_.destroy(H)):H&&queueMicrotask(()=>{_.emit("erro\
r",H)}),_.destroyed!==!0&&(_[m]=!0))}const he=/timeout=(\d+)/;function ge(_){const H=_.toString().match(he);return H?parseInt(H[1],10)*1e3:null}function Re(_){return typeof _==
"string"?o[_]??_.toLowerCase():u.lookup(_)??_.toString("latin1").toLowerCase()}function Le(_){return u.lookup(_)??_.toString("latin1").toLowerCase()}function Ze(_,H){
H===void 0&&(H={});for(let W=0;W<_.length;W+=2){const ae=Re(_[W]);let Ee=H[ae];if(Ee)typeof Ee=="string"&&(Ee=[Ee],H[ae]=Ee),Ee.push(_[W+1].toString("utf8"));else{
const se=_[W+1];typeof se=="string"?H[ae]=se:H[ae]=Array.isArray(se)?se.map(be=>be.toString("utf8")):se.toString("utf8")}}return"content-length"in H&&"content-d\
isposition"in H&&(H["content-disposition"]=Buffer.from(H["content-disposition"]).toString("latin1")),H}function rt(_){const H=_.length,W=new Array(H);let ae=!1,
Ee=-1,se,be,Ve=0;for(let Ct=0;Ct<_.length;Ct+=2)se=_[Ct],be=_[Ct+1],typeof se!="string"&&(se=se.toString()),typeof be!="string"&&(be=be.toString("utf8")),Ve=se.
length,Ve===14&&se[7]==="-"&&(se==="content-length"||se.toLowerCase()==="content-length")?ae=!0:Ve===19&&se[7]==="-"&&(se==="content-disposition"||se.toLowerCase()===
"content-disposition")&&(Ee=Ct+1),W[Ct]=se,W[Ct+1]=be;return ae&&Ee!==-1&&(W[Ee]=Buffer.from(W[Ee]).toString("latin1")),W}function tt(_){return _ instanceof Uint8Array||
Buffer.isBuffer(_)}function $e(_,H,W){if(!_||typeof _!="object")throw new r("handler must be an object");if(typeof _.onConnect!="function")throw new r("invalid \
onConnect method");if(typeof _.onError!="function")throw new r("invalid onError method");if(typeof _.onBodySent!="function"&&_.onBodySent!==void 0)throw new r("\
invalid onBodySent method");if(W||H==="CONNECT"){if(typeof _.onUpgrade!="function")throw new r("invalid onUpgrade method")}else{if(typeof _.onHeaders!="function")
throw new r("invalid onHeaders method");if(typeof _.onData!="function")throw new r("invalid onData method");if(typeof _.onComplete!="function")throw new r("inva\
lid onComplete method")}}function et(_){return!!(_&&(a.isDisturbed(_)||_[Q]))}function Fe(_){return!!(_&&a.isErrored(_))}function ce(_){return!!(_&&a.isReadable(
_))}function _e(_){return{localAddress:_.localAddress,localPort:_.localPort,remoteAddress:_.remoteAddress,remotePort:_.remotePort,remoteFamily:_.remoteFamily,timeout:_.
timeout,bytesWritten:_.bytesWritten,bytesRead:_.bytesRead}}function Ce(_){let H;return new ReadableStream({async start(){H=_[Symbol.asyncIterator]()},async pull(W){
const{done:ae,value:Ee}=await H.next();if(ae)queueMicrotask(()=>{W.close(),W.byobRequest?.respond(0)});else{const se=Buffer.isBuffer(Ee)?Ee:Buffer.from(Ee);se.byteLength&&
W.enqueue(new Uint8Array(se))}return W.desiredSize>0},async cancel(W){await H.return()},type:"bytes"})}function ot(_){return _&&typeof _=="object"&&typeof _.append==
"function"&&typeof _.delete=="function"&&typeof _.get=="function"&&typeof _.getAll=="function"&&typeof _.has=="function"&&typeof _.set=="function"&&_[Symbol.toStringTag]===
"FormData"}function Be(_,H){return"addEventListener"in _?(_.addEventListener("abort",H,{once:!0}),()=>_.removeEventListener("abort",H)):(_.addListener("abort",H),
()=>_.removeListener("abort",H))}const Ae=typeof String.prototype.toWellFormed=="function",Ne=typeof String.prototype.isWellFormed=="function";function Oe(_){return Ae?
`${_}`.toWellFormed():i.toUSVString(_)}function Pe(_){return Ne?`${_}`.isWellFormed():Oe(_)===`${_}`}function ut(_){switch(_){case 34:case 40:case 41:case 44:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 123:case 125:
return!1;default:return _>=33&&_<=126}}function bt(_){if(_.length===0)return!1;for(let H=0;H<_.length;++H)if(!ut(_.charCodeAt(H)))return!1;return!0}const Nt=/[^\t\x20-\x7e\x80-\xff]/;
function $t(_){return!Nt.test(_)}function It(_){if(_==null||_==="")return{start:0,end:null,size:null};const H=_?_.match(/^bytes (\d+)-(\d+)\/(\d+)?$/):null;return H?
{start:parseInt(H[1]),end:H[2]?parseInt(H[2]):null,size:H[3]?parseInt(H[3]):null}:null}function Et(_,H,W){return(_[C]??=[]).push([H,W]),_.on(H,W),_}function lt(_){
for(const[H,W]of _[C]??[])_.removeListener(H,W);_[C]=null}function vt(_,H,W){try{H.onError(W),l(H.aborted)}catch(ae){_.emit("error",ae)}}const Qt=Object.create(
null);Qt.enumerable=!0;const qe={delete:"DELETE",DELETE:"DELETE",get:"GET",GET:"GET",head:"HEAD",HEAD:"HEAD",options:"OPTIONS",OPTIONS:"OPTIONS",post:"POST",POST:"\
POST",put:"PUT",PUT:"PUT"},Me={...qe,patch:"patch",PATCH:"PATCH"};Object.setPrototypeOf(qe,null),Object.setPrototypeOf(Me,null),ee.exports={kEnumerableProperty:Qt,
nop:T,isDisturbed:et,isErrored:Fe,isReadable:ce,toUSVString:Oe,isUSVString:Pe,isBlobLike:v,parseOrigin:B,parseURL:g,getServerName:S,isStream:F,isIterable:M,isAsyncIterable:L,
isDestroyed:Z,headerNameToString:Re,bufferToLowerCasedHeaderName:Le,addListener:Et,removeAllListeners:lt,errorRequest:vt,parseRawHeaders:rt,parseHeaders:Ze,parseKeepAliveTimeout:ge,
destroy:j,bodyLength:Y,deepClone:N,ReadableStreamFrom:Ce,isBuffer:tt,validateHandler:$e,getSocketInfo:_e,isFormDataLike:ot,buildURL:E,addAbortListener:Be,isValidHTTPToken:bt,
isValidHeaderValue:$t,isTokenCharCode:ut,parseRangeHeader:It,normalizedMethodRecordsBase:qe,normalizedMethodRecords:Me,isValidPort:p,isHttpOrHttpsPrefixed:w,nodeMajor:d,
nodeMinor:R,safeHTTPMethods:["GET","HEAD","OPTIONS","TRACE"],wrapRequestBody:D}}),57405:((ee,G,A)=>{const{InvalidArgumentError:l}=A(68707),{kClients:m,kRunning:Q,
kClose:C,kDestroy:f,kDispatch:h,kInterceptors:a}=A(36443),c=A(21841),n=A(30628),i=A(23701),s=A(3440),t=A(25092),r=Symbol("onConnect"),o=Symbol("onDisconnect"),u=Symbol(
"onConnectionError"),d=Symbol("maxRedirections"),R=Symbol("onDrain"),b=Symbol("factory"),D=Symbol("options");function T(v,E){return E&&E.connections===1?new i(v,
E):new n(v,E)}class F extends c{constructor({factory:E=T,maxRedirections:p=0,connect:w,tls:g,...B}={}){if(typeof E!="function")throw new l("factory must be a fu\
nction.");if(w!=null&&typeof w!="function"&&typeof w!="object")throw new l("connect must be a function or an object");if(!Number.isInteger(p)||p<0)throw new l("\
maxRedirections must be a positive number");super(B),w&&typeof w!="function"&&(w={...w}),g&&typeof g!="function"&&(g={...g}),this[a]=B.interceptors?.Agent&&Array.
isArray(B.interceptors.Agent)?B.interceptors.Agent:[t({maxRedirections:p})],this[D]={...s.deepClone(B),connect:w,tls:g},this[D].interceptors=B.interceptors?{...B.
interceptors}:void 0,this[d]=p,this[b]=E,this[m]=new Map,this[R]=(y,S)=>{this.emit("drain",y,[this,...S])},this[r]=(y,S)=>{this.emit("connect",y,[this,...S])},this[o]=
(y,S,N)=>{this.emit("disconnect",y,[this,...S],N)},this[u]=(y,S,N)=>{this.emit("connectionError",y,[this,...S],N)}}get[Q](){let E=0;for(const p of this[m].values())
E+=p[Q];return E}[h](E,p){let w;if(E.origin&&(typeof E.origin=="string"||E.origin instanceof URL))w=String(E.origin);else throw new l("opts.origin must be a non\
-empty string or URL.");let g=this[m].get(w);return g||(g=this[b](E.origin,this[D]).on("drain",this[R]).on("connect",this[r]).on("disconnect",this[o]).on("conne\
ctionError",this[u]),this[m].set(w,g)),g.dispatch(E,p)}async[C](){const E=[];for(const p of this[m].values())E.push(p.close());this[m].clear(),await Promise.all(
E)}async[f](E){const p=[];for(const w of this[m].values())p.push(w.destroy(E));this[m].clear(),await Promise.all(p)}}ee.exports=F}),837:((ee,G,A)=>{const{BalancedPoolMissingUpstreamError:l,
InvalidArgumentError:m}=A(68707),{PoolBase:Q,kClients:C,kNeedDrain:f,kAddClient:h,kRemoveClient:a,kGetDispatcher:c}=A(42128),n=A(30628),{kUrl:i,kInterceptors:s}=A(
36443),{parseOrigin:t}=A(3440),r=Symbol("factory"),o=Symbol("options"),u=Symbol("kGreatestCommonDivisor"),d=Symbol("kCurrentWeight"),R=Symbol("kIndex"),b=Symbol(
"kWeight"),D=Symbol("kMaxWeightPerServer"),T=Symbol("kErrorPenalty");function F(p,w){if(p===0)return w;for(;w!==0;){const g=w;w=p%w,p=g}return p}function v(p,w){
return new n(p,w)}class E extends Q{constructor(w=[],{factory:g=v,...B}={}){if(super(),this[o]=B,this[R]=-1,this[d]=0,this[D]=this[o].maxWeightPerServer||100,this[T]=
this[o].errorPenalty||15,Array.isArray(w)||(w=[w]),typeof g!="function")throw new m("factory must be a function.");this[s]=B.interceptors?.BalancedPool&&Array.isArray(
B.interceptors.BalancedPool)?B.interceptors.BalancedPool:[],this[r]=g;for(const y of w)this.addUpstream(y);this._updateBalancedPoolStats()}addUpstream(w){const g=t(
w).origin;if(this[C].find(y=>y[i].origin===g&&y.closed!==!0&&y.destroyed!==!0))return this;const B=this[r](g,Object.assign({},this[o]));this[h](B),B.on("connect",
()=>{B[b]=Math.min(this[D],B[b]+this[T])}),B.on("connectionError",()=>{B[b]=Math.max(1,B[b]-this[T]),this._updateBalancedPoolStats()}),B.on("disconnect",(...y)=>{
const S=y[2];S&&S.code==="UND_ERR_SOCKET"&&(B[b]=Math.max(1,B[b]-this[T]),this._updateBalancedPoolStats())});for(const y of this[C])y[b]=this[D];return this._updateBalancedPoolStats(),
this}_updateBalancedPoolStats(){let w=0;for(let g=0;g<this[C].length;g++)w=F(this[C][g][b],w);this[u]=w}removeUpstream(w){const g=t(w).origin,B=this[C].find(y=>y[i].
origin===g&&y.closed!==!0&&y.destroyed!==!0);return B&&this[a](B),this}get upstreams(){return this[C].filter(w=>w.closed!==!0&&w.destroyed!==!0).map(w=>w[i].origin)}[c](){
if(this[C].length===0)throw new l;if(!this[C].find(S=>!S[f]&&S.closed!==!0&&S.destroyed!==!0)||this[C].map(S=>S[f]).reduce((S,N)=>S&&N,!0))return;let B=0,y=this[C].
findIndex(S=>!S[f]);for(;B++<this[C].length;){this[R]=(this[R]+1)%this[C].length;const S=this[C][this[R]];if(S[b]>this[C][y][b]&&!S[f]&&(y=this[R]),this[R]===0&&
(this[d]=this[d]-this[u],this[d]<=0&&(this[d]=this[D])),S[b]>=this[d]&&!S[f])return S}return this[d]=this[C][y][b],this[R]=y,this[C][y]}}ee.exports=E}),637:((ee,G,A)=>{
const l=A(34589),m=A(3440),{channels:Q}=A(42414),C=A(96603),{RequestContentLengthMismatchError:f,ResponseContentLengthMismatchError:h,RequestAbortedError:a,InvalidArgumentError:c,
HeadersTimeoutError:n,HeadersOverflowError:i,SocketError:s,InformationalError:t,BodyTimeoutError:r,HTTPParserError:o,ResponseExceededMaxSizeError:u}=A(68707),{kUrl:d,
kReset:R,kClient:b,kParser:D,kBlocking:T,kRunning:F,kPending:v,kSize:E,kWriting:p,kQueue:w,kNoRef:g,kKeepAliveDefaultTimeout:B,kHostHeader:y,kPendingIdx:S,kRunningIdx:N,
kError:L,kPipelining:M,kSocket:Y,kKeepAliveTimeoutValue:Z,kMaxHeadersSize:j,kKeepAliveMaxTimeout:he,kKeepAliveTimeoutThreshold:ge,kHeadersTimeout:Re,kBodyTimeout:Le,
kStrictContentLength:Ze,kMaxRequests:rt,kCounter:tt,kMaxResponseSize:$e,kOnError:et,kResume:Fe,kHTTPContext:ce}=A(36443),_e=A(52824),Ce=Buffer.alloc(0),ot=Buffer[Symbol.
species],Be=m.addListener,Ae=m.removeAllListeners,Ne=Symbol("kIdleSocketValidation"),Oe=Symbol("kIdleSocketValidationTimeout"),Pe=Symbol("kSocketUsed");let ut;async function bt(){
const it=process.env.JEST_WORKER_ID?A(63870):void 0;let pe;try{pe=await WebAssembly.compile(A(53434))}catch{pe=await WebAssembly.compile(it||A(63870))}return await WebAssembly.
instantiate(pe,{env:{wasm_on_url:(te,re,K)=>0,wasm_on_status:(te,re,K)=>{l(It.ptr===te);const Ie=re-vt+Et.byteOffset;return It.onStatus(new ot(Et.buffer,Ie,K))||
0},wasm_on_message_begin:te=>(l(It.ptr===te),It.onMessageBegin()||0),wasm_on_header_field:(te,re,K)=>{l(It.ptr===te);const Ie=re-vt+Et.byteOffset;return It.onHeaderField(
new ot(Et.buffer,Ie,K))||0},wasm_on_header_value:(te,re,K)=>{l(It.ptr===te);const Ie=re-vt+Et.byteOffset;return It.onHeaderValue(new ot(Et.buffer,Ie,K))||0},wasm_on_headers_complete:(te,re,K,Ie)=>(l(
It.ptr===te),It.onHeadersComplete(re,!!K,!!Ie)||0),wasm_on_body:(te,re,K)=>{l(It.ptr===te);const Ie=re-vt+Et.byteOffset;return It.onBody(new ot(Et.buffer,Ie,K))||
0},wasm_on_message_complete:te=>(l(It.ptr===te),It.onMessageComplete()||0)}})}let Nt=null,$t=bt();$t.catch();let It=null,Et=null,lt=0,vt=null;const Qt=0,qe=1,Me=2|
qe,_=4|qe,H=8|Qt;class W{constructor(pe,te,{exports:re}){l(Number.isFinite(pe[j])&&pe[j]>0),this.llhttp=re,this.ptr=this.llhttp.llhttp_alloc(_e.TYPE.RESPONSE),this.
client=pe,this.socket=te,this.timeout=null,this.timeoutValue=null,this.timeoutType=null,this.statusCode=null,this.statusText="",this.upgrade=!1,this.headers=[],
this.headersSize=0,this.headersMaxSize=pe[j],this.shouldKeepAlive=!1,this.paused=!1,this.resume=this.resume.bind(this),this.bytesRead=0,this.keepAlive="",this.contentLength=
"",this.connection="",this.maxResponseSize=pe[$e]}setTimeout(pe,te){pe!==this.timeoutValue||te&qe^this.timeoutType&qe?(this.timeout&&(C.clearTimeout(this.timeout),
this.timeout=null),pe&&(te&qe?this.timeout=C.setFastTimeout(ae,pe,new WeakRef(this)):(this.timeout=setTimeout(ae,pe,new WeakRef(this)),this.timeout.unref())),this.
timeoutValue=pe):this.timeout&&this.timeout.refresh&&this.timeout.refresh(),this.timeoutType=te}resume(){this.socket.destroyed||!this.paused||(l(this.ptr!=null),
l(It==null),this.llhttp.llhttp_resume(this.ptr),l(this.timeoutType===_),this.timeout&&this.timeout.refresh&&this.timeout.refresh(),this.paused=!1,this.execute(this.
socket.read()||Ce),this.readMore())}readMore(){for(;!this.paused&&this.ptr;){const pe=this.socket.read();if(pe===null)break;this.execute(pe)}}execute(pe){l(this.
ptr!=null),l(It==null),l(!this.paused);const{socket:te,llhttp:re}=this;pe.length>lt&&(vt&&re.free(vt),lt=Math.ceil(pe.length/4096)*4096,vt=re.malloc(lt)),new Uint8Array(
re.memory.buffer,vt,lt).set(pe);try{let K;try{Et=pe,It=this,K=re.llhttp_execute(this.ptr,vt,pe.length)}catch(ke){throw ke}finally{It=null,Et=null}const Ie=re.llhttp_get_error_pos(
this.ptr)-vt;if(K!==_e.ERROR.OK){const ke=pe.subarray(Ie);if(K===_e.ERROR.PAUSED_UPGRADE)this.onUpgrade(ke);else if(K===_e.ERROR.PAUSED)this.paused=!0,te.unshift(
ke);else throw this.createError(K,ke)}}catch(K){m.destroy(te,K)}}finish(){l(It===null),l(this.ptr!=null);const{llhttp:pe}=this;if(this.paused){let re;do pe.llhttp_resume(
this.ptr),this.paused=!1,re=this.socket.read()||Ce,this.execute(re);while(this.paused&&re.length>0);this.paused&&(pe.llhttp_resume(this.ptr),this.paused=!1)}let te;
try{It=this,te=pe.llhttp_finish(this.ptr)}finally{It=null}return te===_e.ERROR.OK?null:te===_e.ERROR.PAUSED||te===_e.ERROR.PAUSED_UPGRADE?(this.paused=!0,null):
this.createError(te,Ce)}createError(pe,te){const{llhttp:re,contentLength:K,bytesRead:Ie}=this;if(K&&Ie!==parseInt(K,10))return new h;const ke=re.llhttp_get_error_reason(
this.ptr);let Te="";if(ke){const Ue=new Uint8Array(re.memory.buffer,ke).indexOf(0);Te="Response does not match the HTTP/1.1 protocol ("+Buffer.from(re.memory.buffer,
ke,Ue).toString()+")"}return new o(Te,_e.ERROR[pe],te)}destroy(){l(this.ptr!=null),l(It==null),this.llhttp.llhttp_free(this.ptr),this.ptr=null,this.timeout&&C.clearTimeout(
this.timeout),this.timeout=null,this.timeoutValue=null,this.timeoutType=null,this.paused=!1}onStatus(pe){this.statusText=pe.toString()}onMessageBegin(){const{socket:pe,
client:te}=this;if(pe.destroyed)return-1;if(te[F]===0)return m.destroy(pe,new s("bad response",m.getSocketInfo(pe))),-1;const re=te[w][te[N]];if(!re)return-1;re.
onResponseStarted()}onHeaderField(pe){const te=this.headers.length;(te&1)===0?this.headers.push(pe):this.headers[te-1]=Buffer.concat([this.headers[te-1],pe]),this.
trackHeader(pe.length)}onHeaderValue(pe){let te=this.headers.length;(te&1)===1?(this.headers.push(pe),te+=1):this.headers[te-1]=Buffer.concat([this.headers[te-1],
pe]);const re=this.headers[te-2];if(re.length===10){const K=m.bufferToLowerCasedHeaderName(re);K==="keep-alive"?this.keepAlive+=pe.toString():K==="connection"&&
(this.connection+=pe.toString())}else re.length===14&&m.bufferToLowerCasedHeaderName(re)==="content-length"&&(this.contentLength+=pe.toString());this.trackHeader(
pe.length)}trackHeader(pe){this.headersSize+=pe,this.headersSize>=this.headersMaxSize&&m.destroy(this.socket,new i)}onUpgrade(pe){const{upgrade:te,client:re,socket:K,
headers:Ie,statusCode:ke,statusText:Te}=this;l(te),l(re[Y]===K),l(!K.destroyed),l(!this.paused),l((Ie.length&1)===0);const Ue=re[w][re[N]];l(Ue),l(Ue.upgrade||Ue.
method==="CONNECT"),this.statusCode=null,this.statusText="",this.shouldKeepAlive=null,this.headers=[],this.headersSize=0,K.unshift(pe),K[D].destroy(),K[D]=null,
K[b]=null,K[L]=null,Ae(K),re[Y]=null,re[ce]=null,re[w][re[N]++]=null,re.emit("disconnect",re[d],[re],new t("upgrade"));try{Ue.onUpgrade(ke,Ie,K,Te)}catch(Je){m.
errorRequest(re,Ue,Je),m.destroy(K,Je)}re[Fe]()}onHeadersComplete(pe,te,re){const{client:K,socket:Ie,headers:ke,statusText:Te}=this;if(Ie.destroyed)return-1;if(K[F]===
0)return m.destroy(Ie,new s("bad response",m.getSocketInfo(Ie))),-1;const Ue=K[w][K[N]];if(!Ue)return-1;if(l(!this.upgrade),l(this.statusCode<200),pe===100)return m.
destroy(Ie,new s("bad response",m.getSocketInfo(Ie))),-1;if(te&&!Ue.upgrade)return m.destroy(Ie,new s("bad upgrade",m.getSocketInfo(Ie))),-1;if(l(this.timeoutType===
Me),this.statusCode=pe,this.shouldKeepAlive=re||Ue.method==="HEAD"&&!Ie[R]&&this.connection.toLowerCase()==="keep-alive",this.statusCode>=200){const ct=Ue.bodyTimeout!=
null?Ue.bodyTimeout:K[Le];this.setTimeout(ct,_)}else this.timeout&&this.timeout.refresh&&this.timeout.refresh();if(Ue.method==="CONNECT")return l(K[F]===1),this.
upgrade=!0,2;if(te)return l(K[F]===1),this.upgrade=!0,2;if(l((this.headers.length&1)===0),this.headers=[],this.headersSize=0,this.shouldKeepAlive&&K[M]){const ct=this.
keepAlive?m.parseKeepAliveTimeout(this.keepAlive):null;if(ct!=null){const Mt=Math.min(ct-K[ge],K[he]);Mt<=0?Ie[R]=!0:K[Z]=Mt}else K[Z]=K[B]}else Ie[R]=!0;const Je=Ue.
onHeaders(pe,ke,this.resume,Te)===!1;return Ue.aborted?-1:Ue.method==="HEAD"||pe<200?1:(Ie[T]&&(Ie[T]=!1,K[Fe]()),Je?_e.ERROR.PAUSED:0)}onBody(pe){const{client:te,
socket:re,statusCode:K,maxResponseSize:Ie}=this;if(re.destroyed)return-1;const ke=te[w][te[N]];if(l(ke),l(this.timeoutType===_),this.timeout&&this.timeout.refresh&&
this.timeout.refresh(),l(K>=200),Ie>-1&&this.bytesRead+pe.length>Ie)return m.destroy(re,new u),-1;if(this.bytesRead+=pe.length,ke.onData(pe)===!1)return _e.ERROR.
PAUSED}onMessageComplete(){const{client:pe,socket:te,statusCode:re,upgrade:K,headers:Ie,contentLength:ke,bytesRead:Te,shouldKeepAlive:Ue}=this;if(te.destroyed&&
(!re||Ue))return-1;if(K)return;l(re>=100),l((this.headers.length&1)===0);const Je=pe[w][pe[N]];if(l(Je),this.statusCode=null,this.statusText="",this.bytesRead=0,
this.contentLength="",this.keepAlive="",this.connection="",this.headers=[],this.headersSize=0,!(re<200)){if(Je.method!=="HEAD"&&ke&&Te!==parseInt(ke,10))return m.
destroy(te,new h),-1;if(Je.onComplete(Ie),pe[w][pe[N]++]=null,te[Pe]=!0,te[p])return l(pe[F]===0),m.destroy(te,new t("reset")),_e.ERROR.PAUSED;if(Ue){if(te[R]&&
pe[F]===0)return m.destroy(te,new t("reset")),_e.ERROR.PAUSED;pe[M]==null||pe[M]===1?setImmediate(()=>pe[Fe]()):pe[Fe]()}else return m.destroy(te,new t("reset")),
_e.ERROR.PAUSED}}}function ae(it){const{socket:pe,timeoutType:te,client:re,paused:K}=it.deref();te===Me?(!pe[p]||pe.writableNeedDrain||re[F]>1)&&(l(!K,"cannot b\
e paused while waiting for headers"),m.destroy(pe,new n)):te===_?K||m.destroy(pe,new r):te===H&&(l(re[F]===0&&re[Z]),m.destroy(pe,new t("socket idle timeout")))}
async function Ee(it,pe){it[Y]=pe,Nt||(Nt=await $t,$t=null),pe[g]=!1,pe[p]=!1,pe[R]=!1,pe[T]=!1,pe[Ne]=0,pe[Oe]=null,pe[Pe]=!1,pe[D]=new W(it,pe,Nt),Be(pe,"erro\
r",function(re){const K=this[D];if(re.code==="ECONNRESET"&&K.statusCode&&!K.shouldKeepAlive){const Ie=K.finish();Ie&&(this[L]=Ie,this[b][et](Ie));return}this[L]=
re,this[b][et](re)}),Be(pe,"readable",function(){const re=this[D];re&&re.readMore()}),Be(pe,"end",function(){const re=this[D];if(re.statusCode&&!re.shouldKeepAlive){
const K=re.finish();K&&m.destroy(this,K);return}m.destroy(this,new s("other side closed",m.getSocketInfo(this)))}),Be(pe,"close",function(){const re=this[b],K=this[D];
se(this),K&&(!this[L]&&K.statusCode&&!K.shouldKeepAlive&&(this[L]=K.finish()||this[L]),this[D].destroy(),this[D]=null);const Ie=this[L]||new s("closed",m.getSocketInfo(
this));if(re[Y]=null,re[ce]=null,re.destroyed){l(re[v]===0);const ke=re[w].splice(re[N]);for(let Te=0;Te<ke.length;Te++){const Ue=ke[Te];m.errorRequest(re,Ue,Ie)}}else if(re[F]>
0&&Ie.code!=="UND_ERR_INFO"){const ke=re[w][re[N]];re[w][re[N]++]=null,m.errorRequest(re,ke,Ie)}re[S]=re[N],l(re[F]===0),re.emit("disconnect",re[d],[re],Ie),re[Fe]()});
let te=!1;return pe.on("close",()=>{te=!0}),{version:"h1",defaultPipelining:1,write(...re){return At(it,...re)},resume(){Ve(it)},destroy(re,K){te?queueMicrotask(
K):pe.destroy(re).on("close",K)},get destroyed(){return pe.destroyed},busy(re){return!!(pe[p]||pe[R]||pe[T]||pe[Ne]===1||re&&(it[F]>0&&!re.idempotent||it[F]>0&&
(re.upgrade||re.method==="CONNECT")||it[F]>0&&m.bodyLength(re.body)!==0&&(m.isStream(re.body)||m.isAsyncIterable(re.body)||m.isFormDataLike(re.body))))}}}function se(it){
it[Oe]&&(clearImmediate(it[Oe]),it[Oe]=null),it[Ne]=0}function be(it,pe){pe[Ne]=1,pe[Oe]=setImmediate(()=>{pe[Oe]=null,pe[Ne]=2,it[Y]===pe&&!pe.destroyed&&it[Fe]()})}
function Ve(it){const pe=it[Y];if(pe&&!pe.destroyed){if(it[E]===0?!pe[g]&&pe.unref&&(pe.unref(),pe[g]=!0):pe[g]&&pe.ref&&(pe.ref(),pe[g]=!1),it[F]===0&&it[v]>0&&
pe[Pe]){if(pe[Ne]===0)return be(it,pe),pe[D].readMore(),pe.destroyed,void 0;if(pe[Ne]===1)return pe[D].readMore(),pe.destroyed,void 0}if(it[F]===0&&(pe[D].readMore(),
pe.destroyed))return;if(it[E]===0)pe[D].timeoutType!==H&&pe[D].setTimeout(it[Z],H);else if(it[F]>0&&pe[D].statusCode<200&&pe[D].timeoutType!==Me){const te=it[w][it[N]],
re=te.headersTimeout!=null?te.headersTimeout:it[Re];pe[D].setTimeout(re,Me)}}}function Ct(it){return it!=="GET"&&it!=="HEAD"&&it!=="OPTIONS"&&it!=="TRACE"&&it!==
"CONNECT"}function At(it,pe){const{method:te,path:re,host:K,upgrade:Ie,blocking:ke,reset:Te}=pe;let{body:Ue,headers:Je,contentLength:ct}=pe;const Mt=te==="PUT"||
te==="POST"||te==="PATCH"||te==="QUERY"||te==="PROPFIND"||te==="PROPPATCH";if(m.isFormDataLike(Ue)){ut||(ut=A(84492).extractBody);const[qt,un]=ut(Ue);pe.contentType==
null&&Je.push("content-type",un),Ue=qt.stream,ct=qt.length}else if(m.isBlobLike(Ue)&&pe.contentType==null){const qt=Ue.type;if(qt){const un=`${qt}`;if(!m.isValidHeaderValue(
un))return m.errorRequest(it,pe,new c("invalid content-type header")),!1;Je.push("content-type",un)}}Ue&&typeof Ue.read=="function"&&Ue.read(0);const xt=m.bodyLength(
Ue);if(ct=xt??ct,ct===null&&(ct=pe.contentLength),ct===0&&!Mt&&(ct=null),Ct(te)&&ct>0&&pe.contentLength!==null&&pe.contentLength!==ct){if(it[Ze])return m.errorRequest(
it,pe,new f),!1;process.emitWarning(new f)}const Lt=it[Y];se(Lt);const Jt=qt=>{if(!pe.aborted){if(pe.completed){(pe.upgrade||pe.method==="CONNECT")&&m.destroy(Lt,
new t("aborted"));return}m.errorRequest(it,pe,qt||new a),m.destroy(Ue),m.destroy(Lt,new t("aborted"))}};try{pe.onConnect(Jt)}catch(qt){m.errorRequest(it,pe,qt)}
if(pe.aborted)return!1;te==="HEAD"&&(Lt[R]=!0),(Ie||te==="CONNECT")&&(Lt[R]=!0),Te!=null&&(Lt[R]=Te),it[rt]&&Lt[tt]++>=it[rt]&&(Lt[R]=!0),ke&&(Lt[T]=!0);let wt=`${te}\
 ${re} HTTP/1.1\r
`;if(typeof K=="string"?wt+=`host: ${K}\r
`:wt+=it[y],Ie?wt+=`connection: upgrade\r
upgrade: ${Ie}\r
`:it[M]&&!Lt[R]?wt+=`connection: keep-alive\r
`:wt+=`connection: close\r
`,Array.isArray(Je))for(let qt=0;qt<Je.length;qt+=2){const un=Je[qt+0],Zt=Je[qt+1];if(Array.isArray(Zt))for(let an=0;an<Zt.length;an++)wt+=`${un}: ${Zt[an]}\r
`;else wt+=`${un}: ${Zt}\r
`}return Q.sendHeaders.hasSubscribers&&Q.sendHeaders.publish({request:pe,headers:wt,socket:Lt}),!Ue||xt===0?Rt(Jt,null,it,pe,Lt,ct,wt,Mt):m.isBuffer(Ue)?Rt(Jt,Ue,
it,pe,Lt,ct,wt,Mt):m.isBlobLike(Ue)?typeof Ue.stream=="function"?Ot(Jt,Ue.stream(),it,pe,Lt,ct,wt,Mt):nn(Jt,Ue,it,pe,Lt,ct,wt,Mt):m.isStream(Ue)?dt(Jt,Ue,it,pe,
Lt,ct,wt,Mt):m.isIterable(Ue)?Ot(Jt,Ue,it,pe,Lt,ct,wt,Mt):l(!1),!0}function dt(it,pe,te,re,K,Ie,ke,Te){l(Ie!==0||te[F]===0,"stream body cannot be pipelined");let Ue=!1;
const Je=new sn({abort:it,socket:K,request:re,contentLength:Ie,client:te,expectsPayload:Te,header:ke}),ct=function(Jt){if(!Ue)try{!Je.write(Jt)&&this.pause&&this.
pause()}catch(wt){m.destroy(this,wt)}},Mt=function(){Ue||pe.resume&&pe.resume()},xt=function(){if(queueMicrotask(()=>{pe.removeListener("error",Lt)}),!Ue){const Jt=new a;
queueMicrotask(()=>Lt(Jt))}},Lt=function(Jt){if(!Ue){if(Ue=!0,l(K.destroyed||K[p]&&te[F]<=1),K.off("drain",Mt).off("error",Lt),pe.removeListener("data",ct).removeListener(
"end",Lt).removeListener("close",xt),!Jt)try{Je.end()}catch(wt){Jt=wt}Je.destroy(Jt),Jt&&(Jt.code!=="UND_ERR_INFO"||Jt.message!=="reset")?m.destroy(pe,Jt):m.destroy(
pe)}};pe.on("data",ct).on("end",Lt).on("error",Lt).on("close",xt),pe.resume&&pe.resume(),K.on("drain",Mt).on("error",Lt),pe.errorEmitted??pe.errored?setImmediate(
()=>Lt(pe.errored)):(pe.endEmitted??pe.readableEnded)&&setImmediate(()=>Lt(null)),(pe.closeEmitted??pe.closed)&&setImmediate(xt)}function Rt(it,pe,te,re,K,Ie,ke,Te){
try{pe?m.isBuffer(pe)&&(l(Ie===pe.byteLength,"buffer body must have content length"),K.cork(),K.write(`${ke}content-length: ${Ie}\r
\r
`,"latin1"),K.write(pe),K.uncork(),re.onBodySent(pe),!Te&&re.reset!==!1&&(K[R]=!0)):Ie===0?K.write(`${ke}content-length: 0\r
\r
`,"latin1"):(l(Ie===null,"no body must not have content length"),K.write(`${ke}\r
`,"latin1")),re.onRequestSent(),te[Fe]()}catch(Ue){it(Ue)}}async function nn(it,pe,te,re,K,Ie,ke,Te){l(Ie===pe.size,"blob body must have content length");try{if(Ie!=
null&&Ie!==pe.size)throw new f;const Ue=Buffer.from(await pe.arrayBuffer());K.cork(),K.write(`${ke}content-length: ${Ie}\r
\r
`,"latin1"),K.write(Ue),K.uncork(),re.onBodySent(Ue),re.onRequestSent(),!Te&&re.reset!==!1&&(K[R]=!0),te[Fe]()}catch(Ue){it(Ue)}}async function Ot(it,pe,te,re,K,Ie,ke,Te){
l(Ie!==0||te[F]===0,"iterator body cannot be pipelined");let Ue=null;function Je(){if(Ue){const xt=Ue;Ue=null,xt()}}const ct=()=>new Promise((xt,Lt)=>{l(Ue===null),
K[L]?Lt(K[L]):Ue=xt});K.on("close",Je).on("drain",Je);const Mt=new sn({abort:it,socket:K,request:re,contentLength:Ie,client:te,expectsPayload:Te,header:ke});try{
for await(const xt of pe){if(K[L])throw K[L];Mt.write(xt)||await ct()}Mt.end()}catch(xt){Mt.destroy(xt)}finally{K.off("close",Je).off("drain",Je)}}class sn{constructor({
abort:pe,socket:te,request:re,contentLength:K,client:Ie,expectsPayload:ke,header:Te}){this.socket=te,this.request=re,this.contentLength=K,this.client=Ie,this.bytesWritten=
0,this.expectsPayload=ke,this.header=Te,this.abort=pe,te[p]=!0}write(pe){const{socket:te,request:re,contentLength:K,client:Ie,bytesWritten:ke,expectsPayload:Te,
header:Ue}=this;if(te[L])throw te[L];if(te.destroyed)return!1;const Je=Buffer.byteLength(pe);if(!Je)return!0;if(K!==null&&ke+Je>K){if(Ie[Ze])throw new f;process.
emitWarning(new f)}te.cork(),ke===0&&(!Te&&re.reset!==!1&&(te[R]=!0),K===null?te.write(`${Ue}transfer-encoding: chunked\r
`,"latin1"):te.write(`${Ue}content-length: ${K}\r
\r
`,"latin1")),K===null&&te.write(`\r
${Je.toString(16)}\r
`,"latin1"),this.bytesWritten+=Je;const ct=te.write(pe);return te.uncork(),re.onBodySent(pe),ct||te[D].timeout&&te[D].timeoutType===Me&&te[D].timeout.refresh&&te[D].
timeout.refresh(),ct}end(){const{socket:pe,contentLength:te,client:re,bytesWritten:K,expectsPayload:Ie,header:ke,request:Te}=this;if(Te.onRequestSent(),pe[p]=!1,
pe[L])throw pe[L];if(!pe.destroyed){if(K===0?Ie?pe.write(`${ke}content-length: 0\r
\r
`,"latin1"):pe.write(`${ke}\r
`,"latin1"):te===null&&pe.write(`\r
0\r
\r
`,"latin1"),te!==null&&K!==te){if(re[Ze])throw new f;process.emitWarning(new f)}pe[D].timeout&&pe[D].timeoutType===Me&&pe[D].timeout.refresh&&pe[D].timeout.refresh(),
re[Fe]()}}destroy(pe){const{socket:te,client:re,abort:K}=this;te[p]=!1,pe&&(l(re[F]<=1,"pipeline should only contain this request"),K(pe))}}ee.exports=Ee}),88788:((ee,G,A)=>{
const l=A(34589),{errorMonitor:m}=A(78474),{pipeline:Q}=A(57075),C=A(3440),{RequestContentLengthMismatchError:f,RequestAbortedError:h,SocketError:a,InformationalError:c}=A(
68707),{kUrl:n,kReset:i,kClient:s,kRunning:t,kPending:r,kQueue:o,kPendingIdx:u,kRunningIdx:d,kError:R,kSocket:b,kStrictContentLength:D,kOnError:T,kMaxConcurrentStreams:F,
kHTTP2Session:v,kResume:E,kSize:p,kHTTPContext:w}=A(36443),g=Symbol("open streams");let B,y=!1,S;try{S=A(32467)}catch{S={constants:{}}}const{constants:{HTTP2_HEADER_AUTHORITY:N,
HTTP2_HEADER_METHOD:L,HTTP2_HEADER_PATH:M,HTTP2_HEADER_SCHEME:Y,HTTP2_HEADER_CONTENT_LENGTH:Z,HTTP2_HEADER_EXPECT:j,HTTP2_HEADER_STATUS:he}}=S;function ge(Ae){const Ne=[];
for(const[Oe,Pe]of Object.entries(Ae))if(Array.isArray(Pe))for(const ut of Pe)Ne.push(Buffer.from(Oe),Buffer.from(ut));else Ne.push(Buffer.from(Oe),Buffer.from(
Pe));return Ne}function Re(Ae){const{[he]:Ne,...Oe}=Ae;return ge(Oe)}async function Le(Ae,Ne){Ae[b]=Ne,y||(y=!0,process.emitWarning("H2 support is experimental,\
 expect them to change at any time.",{code:"UNDICI-H2"}));const Oe=S.connect(Ae[n],{createConnection:()=>Ne,peerMaxConcurrentStreams:Ae[F]});Oe[g]=0,Oe[s]=Ae,Oe[b]=
Ne,C.addListener(Oe,"error",rt),C.addListener(Oe,"frameError",tt),C.addListener(Oe,"end",$e),C.addListener(Oe,"goaway",et),C.addListener(Oe,"close",function(){const{
[s]:ut}=this,{[b]:bt}=ut,Nt=this[b][R]||this[R]||new a("closed",C.getSocketInfo(bt));if(ut[v]=null,ut.destroyed){l(ut[r]===0);const $t=ut[o].splice(ut[d]);for(let It=0;It<
$t.length;It++){const Et=$t[It];C.errorRequest(ut,Et,Nt)}}}),Oe.unref(),Ae[v]=Oe,Ne[v]=Oe,C.addListener(Ne,"error",function(ut){this[R]=ut,this[s][T](ut)}),C.addListener(
Ne,"end",function(){C.destroy(this,new a("other side closed",C.getSocketInfo(this)))}),C.addListener(Ne,"close",function(){const ut=this[R]||new a("closed",C.getSocketInfo(
this));Ae[b]=null,this[v]!=null&&this[v].destroy(ut),Ae[u]=Ae[d],l(Ae[t]===0),Ae.emit("disconnect",Ae[n],[Ae],ut),Ae[E]()});let Pe=!1;return Ne.on("close",()=>{
Pe=!0}),{version:"h2",defaultPipelining:1/0,write(...ut){return ce(Ae,...ut)},resume(){Ze(Ae)},destroy(ut,bt){Pe?queueMicrotask(bt):Ne.destroy(ut).on("close",bt)},
get destroyed(){return Ne.destroyed},busy(){return!1}}}function Ze(Ae){const Ne=Ae[b];Ne?.destroyed===!1&&(Ae[p]===0&&Ae[F]===0?(Ne.unref(),Ae[v].unref()):(Ne.ref(),
Ae[v].ref()))}function rt(Ae){this[b][R]=Ae,this[s][T](Ae)}function tt(Ae,Ne,Oe){if(Oe===0){const Pe=new c(`HTTP/2: "frameError" received - type ${Ae}, code ${Ne}`);
this[b][R]=Pe,this[s][T](Pe)}}function $e(){const Ae=new a("other side closed",C.getSocketInfo(this[b]));this.destroy(Ae),C.destroy(this[b],Ae)}function et(Ae){
const Ne=this[R]||new a(`HTTP/2: "GOAWAY" frame received with code ${Ae}`,C.getSocketInfo(this)),Oe=this[s];if(Oe[b]=null,Oe[w]=null,this[v]!=null&&(this[v].destroy(
Ne),this[v]=null),C.destroy(this[b],Ne),Oe[d]<Oe[o].length){const Pe=Oe[o][Oe[d]];Oe[o][Oe[d]++]=null,C.errorRequest(Oe,Pe,Ne),Oe[u]=Oe[d]}l(Oe[t]===0),Oe.emit(
"disconnect",Oe[n],[Oe],Ne),Oe[E]()}function Fe(Ae){return Ae!=="GET"&&Ae!=="HEAD"&&Ae!=="OPTIONS"&&Ae!=="TRACE"&&Ae!=="CONNECT"}function ce(Ae,Ne){const Oe=Ae[v],
{method:Pe,path:ut,host:bt,upgrade:Nt,expectContinue:$t,signal:It,headers:Et}=Ne;let{body:lt}=Ne;if(Nt)return C.errorRequest(Ae,Ne,new Error("Upgrade not suppor\
ted for H2")),!1;const vt={};for(let se=0;se<Et.length;se+=2){const be=Et[se+0],Ve=Et[se+1];if(Array.isArray(Ve))for(let Ct=0;Ct<Ve.length;Ct++)vt[be]?vt[be]+=`\
,${Ve[Ct]}`:vt[be]=Ve[Ct];else vt[be]=Ve}let Qt;const{hostname:qe,port:Me}=Ae[n];vt[N]=bt||`${qe}${Me?`:${Me}`:""}`,vt[L]=Pe;const _=se=>{if(!Ne.aborted){if(Ne.
completed){Pe==="CONNECT"&&Qt!=null&&C.destroy(Qt,se||new h);return}se=se||new h,C.errorRequest(Ae,Ne,se),Qt!=null&&C.destroy(Qt,se),C.destroy(lt,se),Ae[o][Ae[d]++]=
null,Ae[E]()}};try{Ne.onConnect(_)}catch(se){C.errorRequest(Ae,Ne,se)}if(Ne.aborted)return!1;if(Pe==="CONNECT"){Oe.ref(),Qt=Oe.request(vt,{endStream:!1,signal:It});
let se=!1;const be=At=>{se=!0,Qt.off(m,Ve),Ne.onUpgradeResponse(Number(At[he]),At,Re)},Ve=At=>{se=!0,Qt.off("response",be),Ne.onUpgradeError(At)},Ct=()=>{try{Ne.
onUpgrade(null,null,Qt)}catch(At){Qt.off("response",be),_(At);return}Ne.aborted||(Qt.off("error",_),Qt.once(m,Ve),Ae[o][Ae[d]++]=null)};return Qt.once("response",
be),Qt.once("error",_),++Oe[g],Ct(),Qt.once("close",()=>{!se&&Ne.completed&&(Qt.off("response",be),Qt.off(m,Ve),Ne.onUpgradeError(new c(`HTTP/2: "stream error" \
received - code ${Qt.rstCode}`))),Oe[g]-=1,Oe[g]===0&&Oe.unref()}),!0}vt[M]=ut,vt[Y]="https";const H=Pe==="PUT"||Pe==="POST"||Pe==="PATCH";lt&&typeof lt.read=="\
function"&&lt.read(0);let W=C.bodyLength(lt);if(C.isFormDataLike(lt)){B??=A(84492).extractBody;const[se,be]=B(lt);vt["content-type"]=be,lt=se.stream,W=se.length}
if(W==null&&(W=Ne.contentLength),(W===0||!H)&&(W=null),Fe(Pe)&&W>0&&Ne.contentLength!=null&&Ne.contentLength!==W){if(Ae[D])return C.errorRequest(Ae,Ne,new f),!1;
process.emitWarning(new f)}W!=null&&(l(lt,"no body must not have content length"),vt[Z]=`${W}`),Oe.ref();const ae=Pe==="GET"||Pe==="HEAD"||lt===null;return $t?(vt[j]=
"100-continue",Qt=Oe.request(vt,{endStream:ae,signal:It}),Qt.once("continue",Ee)):(Qt=Oe.request(vt,{endStream:ae,signal:It}),Ee()),++Oe[g],Qt.once("response",se=>{
const{[he]:be,...Ve}=se;if(Ne.onResponseStarted(),Ne.aborted){const Ct=new h;C.errorRequest(Ae,Ne,Ct),C.destroy(Qt,Ct);return}Ne.onHeaders(Number(be),ge(Ve),Qt.
resume.bind(Qt),"")===!1&&Qt.pause(),Qt.on("data",Ct=>{Ne.onData(Ct)===!1&&Qt.pause()})}),Qt.once("end",()=>{(Qt.state?.state==null||Qt.state.state<6)&&Ne.onComplete(
[]),Oe[g]===0&&Oe.unref(),_(new c("HTTP/2: stream half-closed (remote)")),Ae[o][Ae[d]++]=null,Ae[u]=Ae[d],Ae[E]()}),Qt.once("close",()=>{Oe[g]-=1,Oe[g]===0&&Oe.
unref()}),Qt.once("error",function(se){_(se)}),Qt.once("frameError",(se,be)=>{_(new c(`HTTP/2: "frameError" received - type ${se}, code ${be}`))}),!0;function Ee(){
!lt||W===0?_e(_,Qt,null,Ae,Ne,Ae[b],W,H):C.isBuffer(lt)?_e(_,Qt,lt,Ae,Ne,Ae[b],W,H):C.isBlobLike(lt)?typeof lt.stream=="function"?Be(_,Qt,lt.stream(),Ae,Ne,Ae[b],
W,H):ot(_,Qt,lt,Ae,Ne,Ae[b],W,H):C.isStream(lt)?Ce(_,Ae[b],H,Qt,lt,Ae,Ne,W):C.isIterable(lt)?Be(_,Qt,lt,Ae,Ne,Ae[b],W,H):l(!1)}}function _e(Ae,Ne,Oe,Pe,ut,bt,Nt,$t){
try{Oe!=null&&C.isBuffer(Oe)&&(l(Nt===Oe.byteLength,"buffer body must have content length"),Ne.cork(),Ne.write(Oe),Ne.uncork(),Ne.end(),ut.onBodySent(Oe)),$t||(bt[i]=
!0),ut.onRequestSent(),Pe[E]()}catch(It){Ae(It)}}function Ce(Ae,Ne,Oe,Pe,ut,bt,Nt,$t){l($t!==0||bt[t]===0,"stream body cannot be pipelined");const It=Q(ut,Pe,lt=>{
lt?(C.destroy(It,lt),Ae(lt)):(C.removeAllListeners(It),Nt.onRequestSent(),Oe||(Ne[i]=!0),bt[E]())});C.addListener(It,"data",Et);function Et(lt){Nt.onBodySent(lt)}}
async function ot(Ae,Ne,Oe,Pe,ut,bt,Nt,$t){l(Nt===Oe.size,"blob body must have content length");try{if(Nt!=null&&Nt!==Oe.size)throw new f;const It=Buffer.from(await Oe.
arrayBuffer());Ne.cork(),Ne.write(It),Ne.uncork(),Ne.end(),ut.onBodySent(It),ut.onRequestSent(),$t||(bt[i]=!0),Pe[E]()}catch(It){Ae(It)}}async function Be(Ae,Ne,Oe,Pe,ut,bt,Nt,$t){
l(Nt!==0||Pe[t]===0,"iterator body cannot be pipelined");let It=null;function Et(){if(It){const vt=It;It=null,vt()}}const lt=()=>new Promise((vt,Qt)=>{l(It===null),
bt[R]?Qt(bt[R]):It=vt});Ne.on("close",Et).on("drain",Et);try{for await(const vt of Oe){if(bt[R])throw bt[R];const Qt=Ne.write(vt);ut.onBodySent(vt),Qt||await lt()}
Ne.end(),ut.onRequestSent(),$t||(bt[i]=!0),Pe[E]()}catch(vt){Ae(vt)}finally{Ne.off("close",Et).off("drain",Et)}}ee.exports=Le}),23701:((ee,G,A)=>{const l=A(34589),
m=A(77030),Q=A(37067),C=A(3440),{channels:f}=A(42414),h=A(44655),a=A(21841),{InvalidArgumentError:c,InformationalError:n,ClientDestroyedError:i}=A(68707),s=A(59136),
{kUrl:t,kServerName:r,kClient:o,kBusy:u,kConnect:d,kResuming:R,kRunning:b,kPending:D,kSize:T,kQueue:F,kConnected:v,kConnecting:E,kNeedDrain:p,kKeepAliveDefaultTimeout:w,
kHostHeader:g,kPendingIdx:B,kRunningIdx:y,kError:S,kPipelining:N,kKeepAliveTimeoutValue:L,kMaxHeadersSize:M,kKeepAliveMaxTimeout:Y,kKeepAliveTimeoutThreshold:Z,
kHeadersTimeout:j,kBodyTimeout:he,kStrictContentLength:ge,kConnector:Re,kMaxRedirections:Le,kMaxRequests:Ze,kCounter:rt,kClose:tt,kDestroy:$e,kDispatch:et,kInterceptors:Fe,
kLocalAddress:ce,kMaxResponseSize:_e,kOnError:Ce,kHTTPContext:ot,kMaxConcurrentStreams:Be,kResume:Ae}=A(36443),Ne=A(637),Oe=A(88788);let Pe=!1;const ut=Symbol("\
kClosedResolve"),bt=()=>{};function Nt(Me){return Me[N]??Me[ot]?.defaultPipelining??1}class $t extends a{constructor(_,{interceptors:H,maxHeaderSize:W,headersTimeout:ae,
socketTimeout:Ee,requestTimeout:se,connectTimeout:be,bodyTimeout:Ve,idleTimeout:Ct,keepAlive:At,keepAliveTimeout:dt,maxKeepAliveTimeout:Rt,keepAliveMaxTimeout:nn,
keepAliveTimeoutThreshold:Ot,socketPath:sn,pipelining:it,tls:pe,strictContentLength:te,maxCachedSessions:re,maxRedirections:K,connect:Ie,maxRequestsPerClient:ke,
localAddress:Te,maxResponseSize:Ue,autoSelectFamily:Je,autoSelectFamilyAttemptTimeout:ct,maxConcurrentStreams:Mt,allowH2:xt,webSocket:Lt,eventSource:Jt}={}){if(super(
{webSocket:Lt,eventSource:Jt}),At!==void 0)throw new c("unsupported keepAlive, use pipelining=0 instead");if(Ee!==void 0)throw new c("unsupported socketTimeout,\
 use headersTimeout & bodyTimeout instead");if(se!==void 0)throw new c("unsupported requestTimeout, use headersTimeout & bodyTimeout instead");if(Ct!==void 0)throw new c(
"unsupported idleTimeout, use keepAliveTimeout instead");if(Rt!==void 0)throw new c("unsupported maxKeepAliveTimeout, use keepAliveMaxTimeout instead");if(W!=null&&
!Number.isFinite(W))throw new c("invalid maxHeaderSize");if(sn!=null&&typeof sn!="string")throw new c("invalid socketPath");if(be!=null&&(!Number.isFinite(be)||
be<0))throw new c("invalid connectTimeout");if(dt!=null&&(!Number.isFinite(dt)||dt<=0))throw new c("invalid keepAliveTimeout");if(nn!=null&&(!Number.isFinite(nn)||
nn<=0))throw new c("invalid keepAliveMaxTimeout");if(Ot!=null&&!Number.isFinite(Ot))throw new c("invalid keepAliveTimeoutThreshold");if(ae!=null&&(!Number.isInteger(
ae)||ae<0))throw new c("headersTimeout must be a positive integer or zero");if(Ve!=null&&(!Number.isInteger(Ve)||Ve<0))throw new c("bodyTimeout must be a positi\
ve integer or zero");if(Ie!=null&&typeof Ie!="function"&&typeof Ie!="object")throw new c("connect must be a function or an object");if(K!=null&&(!Number.isInteger(
K)||K<0))throw new c("maxRedirections must be a positive number");if(ke!=null&&(!Number.isInteger(ke)||ke<0))throw new c("maxRequestsPerClient must be a positiv\
e number");if(Te!=null&&(typeof Te!="string"||m.isIP(Te)===0))throw new c("localAddress must be valid string IP address");if(Ue!=null&&(!Number.isInteger(Ue)||Ue<
-1))throw new c("maxResponseSize must be a positive number");if(ct!=null&&(!Number.isInteger(ct)||ct<-1))throw new c("autoSelectFamilyAttemptTimeout must be a p\
ositive number");if(xt!=null&&typeof xt!="boolean")throw new c("allowH2 must be a valid boolean value");if(Mt!=null&&(typeof Mt!="number"||Mt<1))throw new c("ma\
xConcurrentStreams must be a positive integer, greater than 0");typeof Ie!="function"&&(Ie=s({...pe,maxCachedSessions:re,allowH2:xt,socketPath:sn,timeout:be,...Je?
{autoSelectFamily:Je,autoSelectFamilyAttemptTimeout:ct}:void 0,...Ie})),H?.Client&&Array.isArray(H.Client)?(this[Fe]=H.Client,Pe||(Pe=!0,process.emitWarning("Cl\
ient.Options#interceptor is deprecated. Use Dispatcher#compose instead.",{code:"UNDICI-CLIENT-INTERCEPTOR-DEPRECATED"}))):this[Fe]=[It({maxRedirections:K})],this[t]=
C.parseOrigin(_),this[Re]=Ie,this[N]=it??1,this[M]=W||Q.maxHeaderSize,this[w]=dt??4e3,this[Y]=nn??6e5,this[Z]=Ot??2e3,this[L]=this[w],this[r]=null,this[ce]=Te??
null,this[R]=0,this[p]=0,this[g]=`host: ${this[t].hostname}${this[t].port?`:${this[t].port}`:""}\r
`,this[he]=Ve??3e5,this[j]=ae??3e5,this[ge]=te??!0,this[Le]=K,this[Ze]=ke,this[ut]=null,this[_e]=Ue>-1?Ue:-1,this[Be]=Mt??100,this[ot]=null,this[F]=[],this[y]=0,
this[B]=0,this[Ae]=wt=>Qt(this,wt),this[Ce]=wt=>Et(this,wt)}get pipelining(){return this[N]}set pipelining(_){this[N]=_,this[Ae](!0)}get[D](){return this[F].length-
this[B]}get[b](){return this[B]-this[y]}get[T](){return this[F].length-this[y]}get[v](){return!!this[ot]&&!this[E]&&!this[ot].destroyed}get[u](){return!!(this[ot]?.
busy(null)||this[T]>=(Nt(this)||1)||this[D]>0)}[d](_){lt(this),this.once("connect",_)}[et](_,H){const W=_.origin||this[t].origin,ae=new h(W,_,H);return this[F].
push(ae),this[R]||(C.bodyLength(ae.body)==null&&C.isIterable(ae.body)?(this[R]=1,queueMicrotask(()=>Qt(this))):this[Ae](!0)),this[R]&&this[p]!==2&&this[u]&&(this[p]=
2),this[p]<2}async[tt](){return new Promise(_=>{this[T]?this[ut]=_:_(null)})}async[$e](_){return new Promise(H=>{const W=this[F].splice(this[B]);for(let Ee=0;Ee<
W.length;Ee++){const se=W[Ee];C.errorRequest(this,se,_)}const ae=()=>{this[ut]&&(this[ut](),this[ut]=null),H(null)};this[ot]?(this[ot].destroy(_,ae),this[ot]=null):
queueMicrotask(ae),this[Ae]()})}}const It=A(25092);function Et(Me,_){if(Me[b]===0&&_.code!=="UND_ERR_INFO"&&_.code!=="UND_ERR_SOCKET"){l(Me[B]===Me[y]);const H=Me[F].
splice(Me[y]);for(let W=0;W<H.length;W++){const ae=H[W];C.errorRequest(Me,ae,_)}l(Me[T]===0)}}async function lt(Me){l(!Me[E]),l(!Me[ot]);let{host:_,hostname:H,protocol:W,
port:ae}=Me[t];if(H[0]==="["){const Ee=H.indexOf("]");l(Ee!==-1);const se=H.substring(1,Ee);l(m.isIP(se)),H=se}Me[E]=!0,f.beforeConnect.hasSubscribers&&f.beforeConnect.
publish({connectParams:{host:_,hostname:H,protocol:W,port:ae,version:Me[ot]?.version,servername:Me[r],localAddress:Me[ce]},connector:Me[Re]});try{const Ee=await new Promise(
(se,be)=>{Me[Re]({host:_,hostname:H,protocol:W,port:ae,servername:Me[r],localAddress:Me[ce]},(Ve,Ct)=>{Ve?be(Ve):se(Ct)})});if(Me.destroyed){C.destroy(Ee.on("er\
ror",bt),new i);return}l(Ee);try{Me[ot]=Ee.alpnProtocol==="h2"?await Oe(Me,Ee):await Ne(Me,Ee)}catch(se){throw Ee.destroy().on("error",bt),se}Me[E]=!1,Ee[rt]=0,
Ee[Ze]=Me[Ze],Ee[o]=Me,Ee[S]=null,f.connected.hasSubscribers&&f.connected.publish({connectParams:{host:_,hostname:H,protocol:W,port:ae,version:Me[ot]?.version,servername:Me[r],
localAddress:Me[ce]},connector:Me[Re],socket:Ee}),Me.emit("connect",Me[t],[Me])}catch(Ee){if(Me.destroyed)return;if(Me[E]=!1,f.connectError.hasSubscribers&&f.connectError.
publish({connectParams:{host:_,hostname:H,protocol:W,port:ae,version:Me[ot]?.version,servername:Me[r],localAddress:Me[ce]},connector:Me[Re],error:Ee}),Ee.code===
"ERR_TLS_CERT_ALTNAME_INVALID")for(l(Me[b]===0);Me[D]>0&&Me[F][Me[B]].servername===Me[r];){const se=Me[F][Me[B]++];C.errorRequest(Me,se,Ee)}else Et(Me,Ee);Me.emit(
"connectionError",Me[t],[Me],Ee)}Me[Ae]()}function vt(Me){Me[p]=0,Me.emit("drain",Me[t],[Me])}function Qt(Me,_){Me[R]!==2&&(Me[R]=2,qe(Me,_),Me[R]=0,Me[y]>256&&
(Me[F].splice(0,Me[y]),Me[B]-=Me[y],Me[y]=0))}function qe(Me,_){for(;;){if(Me.destroyed){l(Me[D]===0);return}if(Me[ut]&&!Me[T]){Me[ut](),Me[ut]=null;return}if(Me[ot]&&
Me[ot].resume(),Me[u])Me[p]=2;else if(Me[p]===2){_?(Me[p]=1,queueMicrotask(()=>vt(Me))):vt(Me);continue}if(Me[D]===0||Me[b]>=(Nt(Me)||1))return;const H=Me[F][Me[B]];
if(Me[t].protocol==="https:"&&Me[r]!==H.servername){if(Me[b]>0)return;Me[r]=H.servername,Me[ot]?.destroy(new n("servername changed"),()=>{Me[ot]=null,Qt(Me)})}if(Me[E])
return;if(!Me[ot]){lt(Me);return}if(Me[ot].destroyed||Me[ot].busy(H))return;!H.aborted&&Me[ot].write(H)?Me[B]++:Me[F].splice(Me[B],1)}}ee.exports=$t}),21841:((ee,G,A)=>{
const l=A(4573),m=A(30883),{ClientDestroyedError:Q,ClientClosedError:C,InvalidArgumentError:f}=A(68707),{kDestroy:h,kClose:a,kClosed:c,kDestroyed:n,kDispatch:i,
kInterceptors:s}=A(36443),t=Symbol("onDestroyed"),r=Symbol("onClosed"),o=Symbol("Intercepted Dispatch"),u=Symbol("webSocketOptions"),d=Symbol("eventSourceOption\
s");class R extends m{constructor(D){super(),this[n]=!1,this[t]=null,this[c]=!1,this[r]=[],this[u]=D?.webSocket??{},this[d]=D?.eventSource??{}}get webSocketOptions(){
return{maxFragments:this[u].maxFragments??131072,maxPayloadSize:this[u].maxPayloadSize??128*1024*1024}}get eventSourceOptions(){return{maxEventSize:this[d].maxEventSize??
l.kStringMaxLength}}get destroyed(){return this[n]}get closed(){return this[c]}get interceptors(){return this[s]}set interceptors(D){if(D){for(let T=D.length-1;T>=
0;T--)if(typeof this[s][T]!="function")throw new f("interceptor must be an function")}this[s]=D}close(D){if(D===void 0)return new Promise((F,v)=>{this.close((E,p)=>E?
v(E):F(p))});if(typeof D!="function")throw new f("invalid callback");if(this[n]){queueMicrotask(()=>D(new Q,null));return}if(this[c]){this[r]?this[r].push(D):queueMicrotask(
()=>D(null,null));return}this[c]=!0,this[r].push(D);const T=()=>{const F=this[r];this[r]=null;for(let v=0;v<F.length;v++)F[v](null,null)};this[a]().then(()=>this.
destroy()).then(()=>{queueMicrotask(T)})}destroy(D,T){if(typeof D=="function"&&(T=D,D=null),T===void 0)return new Promise((v,E)=>{this.destroy(D,(p,w)=>p?E(p):v(
w))});if(typeof T!="function")throw new f("invalid callback");if(this[n]){this[t]?this[t].push(T):queueMicrotask(()=>T(null,null));return}D||(D=new Q),this[n]=!0,
this[t]=this[t]||[],this[t].push(T);const F=()=>{const v=this[t];this[t]=null;for(let E=0;E<v.length;E++)v[E](null,null)};this[h](D).then(()=>{queueMicrotask(F)})}[o](D,T){
if(!this[s]||this[s].length===0)return this[o]=this[i],this[i](D,T);let F=this[i].bind(this);for(let v=this[s].length-1;v>=0;v--)F=this[s][v](F);return this[o]=
F,F(D,T)}dispatch(D,T){if(!T||typeof T!="object")throw new f("handler must be an object");try{if(!D||typeof D!="object")throw new f("opts must be an object.");if(this[n]||
this[t])throw new Q;if(this[c])throw new C;return this[o](D,T)}catch(F){if(typeof T.onError!="function")throw new f("invalid onError method");return T.onError(F),
!1}}}ee.exports=R}),30883:((ee,G,A)=>{const l=A(78474);class m extends l{dispatch(){throw new Error("not implemented")}close(){throw new Error("not implemented")}destroy(){
throw new Error("not implemented")}compose(...f){const h=Array.isArray(f[0])?f[0]:f;let a=this.dispatch.bind(this);for(const c of h)if(c!=null){if(typeof c!="fu\
nction")throw new TypeError(`invalid interceptor, expected function received ${typeof c}`);if(a=c(a),a==null||typeof a!="function"||a.length!==2)throw new TypeError(
"invalid interceptor")}return new Q(this,a)}}class Q extends m{#e=null;#t=null;constructor(f,h){super(),this.#e=f,this.#t=h}dispatch(...f){this.#t(...f)}close(...f){
return this.#e.close(...f)}destroy(...f){return this.#e.destroy(...f)}}ee.exports=m}),53137:((ee,G,A)=>{const l=A(21841),{kClose:m,kDestroy:Q,kClosed:C,kDestroyed:f,
kDispatch:h,kNoProxyAgent:a,kHttpProxyAgent:c,kHttpsProxyAgent:n}=A(36443),i=A(76672),s=A(57405),t={"http:":80,"https:":443};let r=!1;class o extends l{#e=null;#t=null;#n=null;constructor(d={}){
super(),this.#n=d,r||(r=!0,process.emitWarning("EnvHttpProxyAgent is experimental, expect them to change at any time.",{code:"UNDICI-EHPA"}));const{httpProxy:R,
httpsProxy:b,noProxy:D,...T}=d,{connect:F,tls:v,requestTls:E}=T,p=typeof F=="function"?void 0:F,w=typeof v=="object"?v:void 0;this[a]=new s(E&&typeof F!="functi\
on"?{...T,connect:{...E,...F}}:T);const g=p||w?{...T,requestTls:{...w,...E,...p}}:T,B=R??process.env.http_proxy??process.env.HTTP_PROXY;B?this[c]=new i({...g,uri:B}):
this[c]=this[a];const y=b??process.env.https_proxy??process.env.HTTPS_PROXY;y?this[n]=new i({...g,uri:y}):this[n]=this[c],this.#s()}[h](d,R){const b=new URL(d.origin);
return this.#r(b).dispatch(d,R)}async[m](){await this[a].close(),this[c][C]||await this[c].close(),this[n][C]||await this[n].close()}async[Q](d){await this[a].destroy(
d),this[c][f]||await this[c].destroy(d),this[n][f]||await this[n].destroy(d)}#r(d){let{protocol:R,host:b,port:D}=d;return b=b.replace(/:\d*$/,"").toLowerCase(),
D=Number.parseInt(D,10)||t[R]||0,this.#o(b,D)?R==="https:"?this[n]:this[c]:this[a]}#o(d,R){if(this.#i&&this.#s(),this.#t.length===0)return!0;if(this.#e==="*")return!1;
for(let b=0;b<this.#t.length;b++){const D=this.#t[b];if(!(D.port&&D.port!==R)){if(/^[.*]/.test(D.hostname)){if(d.endsWith(D.hostname.replace(/^\*/,"")))return!1}else if(d===
D.hostname)return!1}}return!0}#s(){const d=this.#n.noProxy??this.#A,R=d.split(/[,\s]/),b=[];for(let D=0;D<R.length;D++){const T=R[D];if(!T)continue;const F=T.match(
/^(.+):(\d+)$/);b.push({hostname:(F?F[1]:T).toLowerCase(),port:F?Number.parseInt(F[2],10):0})}this.#e=d,this.#t=b}get#i(){return this.#n.noProxy!==void 0?!1:this.#e!==
this.#A}get#A(){return process.env.no_proxy??process.env.NO_PROXY??""}}ee.exports=o}),64660:(ee=>{class l{constructor(){this.bottom=0,this.top=0,this.list=new Array(
2048),this.next=null}isEmpty(){return this.top===this.bottom}isFull(){return(this.top+1&2047)===this.bottom}push(Q){this.list[this.top]=Q,this.top=this.top+1&2047}shift(){
const Q=this.list[this.bottom];return Q===void 0?null:(this.list[this.bottom]=void 0,this.bottom=this.bottom+1&2047,Q)}}ee.exports=class{constructor(){this.head=
this.tail=new l}isEmpty(){return this.head.isEmpty()}push(Q){this.head.isFull()&&(this.head=this.head.next=new l),this.head.push(Q)}shift(){const Q=this.tail,C=Q.
shift();return Q.isEmpty()&&Q.next!==null&&(this.tail=Q.next),C}}}),42128:((ee,G,A)=>{const l=A(21841),m=A(64660),{kConnected:Q,kSize:C,kRunning:f,kPending:h,kQueued:a,
kBusy:c,kFree:n,kUrl:i,kClose:s,kDestroy:t,kDispatch:r}=A(36443),o=A(43246),u=Symbol("clients"),d=Symbol("needDrain"),R=Symbol("queue"),b=Symbol("closed resolve"),
D=Symbol("onDrain"),T=Symbol("onConnect"),F=Symbol("onDisconnect"),v=Symbol("onConnectionError"),E=Symbol("get dispatcher"),p=Symbol("add client"),w=Symbol("rem\
ove client"),g=Symbol("stats");class B extends l{constructor(S){super(S),this[R]=new m,this[u]=[],this[a]=0;const N=this;this[D]=function(M,Y){const Z=N[R];let j=!1;
for(;!j;){const he=Z.shift();if(!he)break;N[a]--,j=!this.dispatch(he.opts,he.handler)}this[d]=j,!this[d]&&N[d]&&(N[d]=!1,N.emit("drain",M,[N,...Y])),N[b]&&Z.isEmpty()&&
Promise.all(N[u].map(he=>he.close())).then(N[b])},this[T]=(L,M)=>{N.emit("connect",L,[N,...M])},this[F]=(L,M,Y)=>{N.emit("disconnect",L,[N,...M],Y)},this[v]=(L,M,Y)=>{
N.emit("connectionError",L,[N,...M],Y)},this[g]=new o(this)}get[c](){return this[d]}get[Q](){return this[u].filter(S=>S[Q]).length}get[n](){return this[u].filter(
S=>S[Q]&&!S[d]).length}get[h](){let S=this[a];for(const{[h]:N}of this[u])S+=N;return S}get[f](){let S=0;for(const{[f]:N}of this[u])S+=N;return S}get[C](){let S=this[a];
for(const{[C]:N}of this[u])S+=N;return S}get stats(){return this[g]}async[s](){this[R].isEmpty()?await Promise.all(this[u].map(S=>S.close())):await new Promise(
S=>{this[b]=S})}async[t](S){for(;;){const N=this[R].shift();if(!N)break;N.handler.onError(S)}await Promise.all(this[u].map(N=>N.destroy(S)))}[r](S,N){const L=this[E]();
return L?L.dispatch(S,N)||(L[d]=!0,this[d]=!this[E]()):(this[d]=!0,this[R].push({opts:S,handler:N}),this[a]++),!this[d]}[p](S){return S.on("drain",this[D]).on("\
connect",this[T]).on("disconnect",this[F]).on("connectionError",this[v]),this[u].push(S),this[d]&&queueMicrotask(()=>{this[d]&&this[D](S[i],[this,S])}),this}[w](S){
S.close(()=>{const N=this[u].indexOf(S);N!==-1&&this[u].splice(N,1)}),this[d]=this[u].some(N=>!N[d]&&N.closed!==!0&&N.destroyed!==!0)}}ee.exports={PoolBase:B,kClients:u,
kNeedDrain:d,kAddClient:p,kRemoveClient:w,kGetDispatcher:E}}),43246:((ee,G,A)=>{const{kFree:l,kConnected:m,kPending:Q,kQueued:C,kRunning:f,kSize:h}=A(36443),a=Symbol(
"pool");class c{constructor(i){this[a]=i}get connected(){return this[a][m]}get free(){return this[a][l]}get pending(){return this[a][Q]}get queued(){return this[a][C]}get running(){
return this[a][f]}get size(){return this[a][h]}}ee.exports=c}),30628:((ee,G,A)=>{const{PoolBase:l,kClients:m,kNeedDrain:Q,kAddClient:C,kGetDispatcher:f}=A(42128),
h=A(23701),{InvalidArgumentError:a}=A(68707),c=A(3440),{kUrl:n,kInterceptors:i}=A(36443),s=A(59136),t=Symbol("options"),r=Symbol("connections"),o=Symbol("factor\
y");function u(R,b){return new h(R,b)}class d extends l{constructor(b,{connections:D,factory:T=u,connect:F,connectTimeout:v,tls:E,maxCachedSessions:p,socketPath:w,
autoSelectFamily:g,autoSelectFamilyAttemptTimeout:B,allowH2:y,...S}={}){if(D!=null&&(!Number.isFinite(D)||D<0))throw new a("invalid connections");if(typeof T!="\
function")throw new a("factory must be a function.");if(F!=null&&typeof F!="function"&&typeof F!="object")throw new a("connect must be a function or an object");
typeof F!="function"&&(F=s({...E,maxCachedSessions:p,allowH2:y,socketPath:w,timeout:v,...g?{autoSelectFamily:g,autoSelectFamilyAttemptTimeout:B}:void 0,...F})),
super(S),this[i]=S.interceptors?.Pool&&Array.isArray(S.interceptors.Pool)?S.interceptors.Pool:[],this[r]=D||null,this[n]=c.parseOrigin(b),this[t]={...c.deepClone(
S),connect:F,allowH2:y},this[t].interceptors=S.interceptors?{...S.interceptors}:void 0,this[o]=T,this.on("connectionError",(N,L,M)=>{for(const Y of L){const Z=this[m].
indexOf(Y);Z!==-1&&this[m].splice(Z,1)}})}[f](){for(const b of this[m])if(!b[Q])return b;if(!this[r]||this[m].length<this[r]){const b=this[o](this[n],this[t]);return this[C](
b),b}}}ee.exports=d}),76672:((ee,G,A)=>{const{kProxy:l,kClose:m,kDestroy:Q,kDispatch:C,kInterceptors:f}=A(36443),{URL:h}=A(73136),a=A(57405),c=A(30628),n=A(21841),
{InvalidArgumentError:i,RequestAbortedError:s,SecureProxyConnectionError:t}=A(68707),r=A(59136),o=A(23701),u=Symbol("proxy agent"),d=Symbol("proxy client"),R=Symbol(
"proxy headers"),b=Symbol("request tls settings"),D=Symbol("proxy tls settings"),T=Symbol("connect endpoint function"),F=Symbol("tunnel proxy");function v(N){return N===
"https:"?443:80}function E(N,L){return new c(N,L)}const p=()=>{};function w(N,L){return L.connections===1?new o(N,L):new c(N,L)}class g extends n{#e;constructor(L,{
headers:M={},connect:Y,factory:Z}){if(super(),!L)throw new i("Proxy URL is mandatory");this[R]=M,Z?this.#e=Z(L,{connect:Y}):this.#e=new o(L,{connect:Y})}[C](L,M){
const Y=M.onHeaders;M.onHeaders=function(ge,Re,Le){if(ge===407){typeof M.onError=="function"&&M.onError(new i("Proxy Authentication Required (407)"));return}Y&&
Y.call(this,ge,Re,Le)};const{origin:Z,path:j="/",headers:he={}}=L;if(L.path=Z+j,!("host"in he)&&!("Host"in he)){const{host:ge}=new h(Z);he.host=ge}return L.headers=
{...this[R],...he},this.#e[C](L,M)}async[m](){return this.#e.close()}async[Q](L){return this.#e.destroy(L)}}class B extends n{constructor(L){if(super(),!L||typeof L==
"object"&&!(L instanceof h)&&!L.uri)throw new i("Proxy uri is mandatory");const{clientFactory:M=E}=L;if(typeof M!="function")throw new i("Proxy opts.clientFacto\
ry must be a function.");const{proxyTunnel:Y=!0}=L,Z=this.#e(L),{href:j,origin:he,port:ge,protocol:Re,username:Le,password:Ze,hostname:rt}=Z;if(this[l]={uri:j,protocol:Re},
this[f]=L.interceptors?.ProxyAgent&&Array.isArray(L.interceptors.ProxyAgent)?L.interceptors.ProxyAgent:[],this[b]=L.requestTls,this[D]=L.proxyTls,this[R]={...L.
headers},this[F]=Y,L.auth&&L.token)throw new i("opts.auth cannot be used in combination with opts.token");L.auth?this[R]["proxy-authorization"]=`Basic ${L.auth}`:
L.token?this[R]["proxy-authorization"]=L.token:Le&&Ze&&(this[R]["proxy-authorization"]=`Basic ${Buffer.from(`${decodeURIComponent(Le)}:${decodeURIComponent(Ze)}`).
toString("base64")}`);const tt=r({...L.proxyTls});this[T]=r({...L.requestTls});const $e=L.factory||w,et=(Fe,ce)=>{const{protocol:_e}=new h(Fe);return!this[F]&&_e===
"http:"&&this[l].protocol==="http:"?new g(this[l].uri,{headers:this[R],connect:tt,factory:$e}):$e(Fe,ce)};this[d]=M(Z,{connect:tt}),this[u]=new a({...L,factory:et,
connect:async(Fe,ce)=>{let _e=Fe.host;Fe.port||(_e+=`:${v(Fe.protocol)}`);try{const{socket:Ce,statusCode:ot}=await this[d].connect({origin:he,port:ge,path:_e,signal:Fe.
signal,headers:{...this[R],host:Fe.host},servername:this[D]?.servername||rt});if(ot!==200&&(Ce.on("error",p).destroy(),ce(new s(`Proxy response (${ot}) !== 200 \
when HTTP Tunneling`))),Fe.protocol!=="https:"){ce(null,Ce);return}let Be;this[b]?Be=this[b].servername:Be=Fe.servername,this[T]({...Fe,servername:Be,httpSocket:Ce},
ce)}catch(Ce){Ce.code==="ERR_TLS_CERT_ALTNAME_INVALID"?ce(new t(Ce)):ce(Ce)}}})}dispatch(L,M){const Y=y(L.headers);if(S(Y),Y&&!("host"in Y)&&!("Host"in Y)){const{
host:Z}=new h(L.origin);Y.host=Z}return this[u].dispatch({...L,headers:Y},M)}#e(L){return typeof L=="string"?new h(L):L instanceof h?L:new h(L.uri)}async[m](){await this[u].
close(),await this[d].close()}async[Q](){await this[u].destroy(),await this[d].destroy()}}function y(N){if(Array.isArray(N)){const L={};for(let M=0;M<N.length;M+=
2)L[N[M]]=N[M+1];return L}return N}function S(N){if(N&&Object.keys(N).find(M=>M.toLowerCase()==="proxy-authorization"))throw new i("Proxy-Authorization should b\
e sent in ProxyAgent constructor")}ee.exports=B}),30050:((ee,G,A)=>{const l=A(30883),m=A(17816);class Q extends l{#e=null;#t=null;constructor(f,h={}){super(h),this.#e=
f,this.#t=h}dispatch(f,h){const a=new m({...f,retryOptions:this.#t},{dispatch:this.#e.dispatch.bind(this.#e),handler:h});return this.#e.dispatch(f,a)}close(){return this.#e.
close()}destroy(){return this.#e.destroy()}}ee.exports=Q}),32581:((ee,G,A)=>{const l=Symbol.for("undici.globalDispatcher.1"),{InvalidArgumentError:m}=A(68707),Q=A(
57405);let C;h()===void 0&&f(new Q);function f(a){if(!a||typeof a.dispatch!="function")throw new m("Argument agent must implement Agent");try{Object.defineProperty(
globalThis,l,{value:a,writable:!0,enumerable:!1,configurable:!1})}catch(c){if(c instanceof TypeError){C=a;return}throw c}}function h(){return globalThis[l]??C}ee.
exports={setGlobalDispatcher:f,getGlobalDispatcher:h}}),58155:(ee=>{ee.exports=class{#e;constructor(A){if(typeof A!="object"||A===null)throw new TypeError("hand\
ler must be an object");this.#e=A}onConnect(...A){return this.#e.onConnect?.(...A)}onError(...A){return this.#e.onError?.(...A)}onUpgrade(...A){return this.#e.onUpgrade?.(
...A)}onResponseStarted(...A){return this.#e.onResponseStarted?.(...A)}onHeaders(...A){return this.#e.onHeaders?.(...A)}onData(...A){return this.#e.onData?.(...A)}onComplete(...A){
return this.#e.onComplete?.(...A)}onBodySent(...A){return this.#e.onBodySent?.(...A)}}}),8754:((ee,G,A)=>{const l=A(3440),{kBodyUsed:m}=A(36443),Q=A(34589),{InvalidArgumentError:C}=A(
68707),f=A(78474),h=[300,301,302,303,307,308],a=Symbol("body");class c{constructor(o){this[a]=o,this[m]=!1}async*[Symbol.asyncIterator](){Q(!this[m],"disturbed"),
this[m]=!0,yield*this[a]}}class n{constructor(o,u,d,R){if(u!=null&&(!Number.isInteger(u)||u<0))throw new C("maxRedirections must be a positive number");l.validateHandler(
R,d.method,d.upgrade),this.dispatch=o,this.location=null,this.abort=null,this.opts={...d,maxRedirections:0},this.maxRedirections=u,this.handler=R,this.history=[],
this.redirectionLimitReached=!1,l.isStream(this.opts.body)?(l.bodyLength(this.opts.body)===0&&this.opts.body.on("data",function(){Q(!1)}),typeof this.opts.body.
readableDidRead!="boolean"&&(this.opts.body[m]=!1,f.prototype.on.call(this.opts.body,"data",function(){this[m]=!0}))):this.opts.body&&typeof this.opts.body.pipeTo==
"function"?this.opts.body=new c(this.opts.body):this.opts.body&&typeof this.opts.body!="string"&&!ArrayBuffer.isView(this.opts.body)&&l.isIterable(this.opts.body)&&
(this.opts.body=new c(this.opts.body))}onConnect(o){this.abort=o,this.handler.onConnect(o,{history:this.history})}onUpgrade(o,u,d){this.handler.onUpgrade(o,u,d)}onError(o){
this.handler.onError(o)}onHeaders(o,u,d,R){if(this.location=this.history.length>=this.maxRedirections||l.isDisturbed(this.opts.body)?null:i(o,u),this.opts.throwOnMaxRedirect&&
this.history.length>=this.maxRedirections){this.request&&this.request.abort(new Error("max redirects")),this.redirectionLimitReached=!0,this.abort(new Error("ma\
x redirects"));return}if(this.opts.origin&&this.history.push(new URL(this.opts.path,this.opts.origin)),!this.location)return this.handler.onHeaders(o,u,d,R);const{
origin:b,pathname:D,search:T}=l.parseURL(new URL(this.location,this.opts.origin&&new URL(this.opts.path,this.opts.origin))),F=T?`${D}${T}`:D,v=!this.opts.origin||
new URL(this.opts.origin).origin!==b;this.opts.headers=t(this.opts.headers,o===303,v),this.opts.path=F,v&&this.opts.servername!=null&&(this.opts.servername=null),
this.opts.origin=b,this.opts.maxRedirections=0,this.opts.query=null,o===303&&this.opts.method!=="HEAD"&&(this.opts.method="GET",this.opts.body=null)}onData(o){if(!this.
location)return this.handler.onData(o)}onComplete(o){this.location?(this.location=null,this.abort=null,this.dispatch(this.opts,this)):this.handler.onComplete(o)}onBodySent(o){
this.handler.onBodySent&&this.handler.onBodySent(o)}}function i(r,o){if(h.indexOf(r)===-1)return null;for(let u=0;u<o.length;u+=2)if(o[u].length===8&&l.headerNameToString(
o[u])==="location")return o[u+1]}function s(r,o,u){if(r.length===4)return l.headerNameToString(r)==="host";if(o&&l.headerNameToString(r).startsWith("content-"))
return!0;if(u&&(r.length===13||r.length===6||r.length===19)){const d=l.headerNameToString(r);return d==="authorization"||d==="cookie"||d==="proxy-authorization"}
return!1}function t(r,o,u){const d=[];if(Array.isArray(r))for(let R=0;R<r.length;R+=2)s(r[R],o,u)||d.push(r[R],r[R+1]);else if(r&&typeof r=="object")for(const R of Object.
keys(r))s(R,o,u)||d.push(R,r[R]);else Q(r==null,"headers must be an object or an array");return d}ee.exports=n}),17816:((ee,G,A)=>{const l=A(34589),{kRetryHandlerDefaultRetry:m}=A(
36443),{RequestRetryError:Q}=A(68707),{isDisturbed:C,parseHeaders:f,parseRangeHeader:h,wrapRequestBody:a}=A(3440);function c(s){const t=Date.now();return new Date(
s).getTime()-t}function n(s,t,r,o){const u=s["content-length"];if(u==null||!Number.isFinite(t.start)||!Number.isFinite(t.end))return null;const d=Number(u),R=t.
end-t.start+1;return!Number.isFinite(d)||d!==R?new Q("Content-Length mismatch",r,{headers:s,data:{count:o}}):null}class i{constructor(t,r){const{retryOptions:o,
...u}=t,{retry:d,maxRetries:R,maxTimeout:b,minTimeout:D,timeoutFactor:T,methods:F,errorCodes:v,retryAfter:E,statusCodes:p}=o??{};this.dispatch=r.dispatch,this.handler=
r.handler,this.opts={...u,body:a(t.body)},this.abort=null,this.aborted=!1,this.retryOpts={retry:d??i[m],retryAfter:E??!0,maxTimeout:b??30*1e3,minTimeout:D??500,
timeoutFactor:T??2,maxRetries:R??5,methods:F??["GET","HEAD","OPTIONS","PUT","DELETE","TRACE"],statusCodes:p??[500,502,503,504,429],errorCodes:v??["ECONNRESET","\
ECONNREFUSED","ENOTFOUND","ENETDOWN","ENETUNREACH","EHOSTDOWN","EHOSTUNREACH","EPIPE","UND_ERR_SOCKET"]},this.retryCount=0,this.retryCountCheckpoint=0,this.start=
0,this.end=null,this.etag=null,this.resume=null,this.headersSent=!1,this.handler.onConnect(w=>{this.aborted=!0,this.abort?this.abort(w):this.reason=w})}checkpointResponseEnd(t,r){
if(this.end==null&&this.opts.method!=="HEAD"){const o=t["content-length"];this.end=o!=null?Number(o)-1:null,l(this.end==null||Number.isFinite(this.end),"invalid\
 content-length")}this.resume=this.end!=null?r:null}onRequestSent(){this.handler.onRequestSent&&this.handler.onRequestSent()}onUpgrade(t,r,o){this.handler.onUpgrade&&
this.handler.onUpgrade(t,r,o)}onConnect(t){this.aborted?t(this.reason):this.abort=t}onBodySent(t){if(this.handler.onBodySent)return this.handler.onBodySent(t)}static[m](t,{
state:r,opts:o},u){const{statusCode:d,code:R,headers:b}=t,{method:D,retryOptions:T}=o,{maxRetries:F,minTimeout:v,maxTimeout:E,timeoutFactor:p,statusCodes:w,errorCodes:g,
methods:B}=T,{counter:y}=r;if(R&&R!=="UND_ERR_REQ_RETRY"&&!g.includes(R)){u(t);return}if(Array.isArray(B)&&!B.includes(D)){u(t);return}if(d!=null&&Array.isArray(
w)&&!w.includes(d)){u(t);return}if(y>F){u(t);return}let S=b?.["retry-after"];S&&(S=Number(S),S=Number.isNaN(S)?c(S):S*1e3);const N=S>0?Math.min(S,E):Math.min(v*
p**(y-1),E);setTimeout(()=>u(null),N)}onHeaders(t,r,o,u){const d=f(r);if(this.retryCount+=1,t>=300)return!this.headersSent&&this.retryOpts.statusCodes.includes(
t)===!1?(this.headersSent=!0,this.checkpointResponseEnd(d,o),this.handler.onHeaders(t,r,o,u)):(this.abort(new Q("Request failed",t,{headers:d,data:{count:this.retryCount}})),
!1);if(this.resume!=null){if(this.resume=null,t!==206&&(this.start>0||t!==200))return this.abort(new Q("server does not support the range header and the payload\
 was partially consumed",t,{headers:d,data:{count:this.retryCount}})),!1;const b=h(d["content-range"]);if(!b)return this.abort(new Q("Content-Range mismatch",t,
{headers:d,data:{count:this.retryCount}})),!1;if(this.etag!=null&&this.etag!==d.etag)return this.abort(new Q("ETag mismatch",t,{headers:d,data:{count:this.retryCount}})),
!1;const D=n(d,b,t,this.retryCount);if(D!=null)return this.abort(D),!1;const{start:T,size:F,end:v=F-1}=b;return this.start!==T||this.end!=null&&this.end!==v?(this.
abort(new Q("Content-Range mismatch",t,{headers:d,data:{count:this.retryCount}})),!1):(this.resume=o,!0)}if(this.end==null){if(t===206){const b=h(d["content-ran\
ge"]);if(b==null)return this.headersSent=!0,this.handler.onHeaders(t,r,o,u);const D=n(d,b,t,this.retryCount);if(D!=null)return this.abort(D),!1;const{start:T,size:F,
end:v=F-1}=b;l(T!=null&&Number.isFinite(T),"content-range mismatch"),l(v!=null&&Number.isFinite(v),"invalid content-length"),this.start=T,this.end=v}if(this.end==
null){const b=d["content-length"];this.end=b!=null?Number(b)-1:null}return l(Number.isFinite(this.start)),l(this.end==null||Number.isFinite(this.end),"invalid c\
ontent-length"),this.resume=o,this.headersSent=!0,this.etag=d.etag!=null?d.etag:null,this.etag!=null&&this.etag.startsWith("W/")&&(this.etag=null),this.handler.
onHeaders(t,r,o,u)}const R=new Q("Request failed",t,{headers:d,data:{count:this.retryCount}});return this.abort(R),!1}onData(t){return this.start+=t.length,this.
handler.onData(t)}onComplete(t){return this.retryCount=0,this.handler.onComplete(t)}onError(t){if(this.aborted||C(this.opts.body)||this.headersSent&&this.resume==
null)return this.handler.onError(t);this.retryCount-this.retryCountCheckpoint>0?this.retryCount=this.retryCountCheckpoint+(this.retryCount-this.retryCountCheckpoint):
this.retryCount+=1,this.retryOpts.retry(t,{state:{counter:this.retryCount},opts:{retryOptions:this.retryOpts,...this.opts}},r.bind(this));function r(o){if(o!=null||
this.aborted||C(this.opts.body))return this.handler.onError(o);if(this.start!==0){const u={range:`bytes=${this.start}-${this.end??""}`};this.etag!=null&&(u["if-\
match"]=this.etag),this.opts={...this.opts,headers:{...this.opts.headers,...u}}}try{this.retryCountCheckpoint=this.retryCount,this.dispatch(this.opts,this)}catch(u){
this.handler.onError(u)}}}}ee.exports=i}),70379:((ee,G,A)=>{const{isIP:l}=A(77030),{lookup:m}=A(40610),Q=A(58155),{InvalidArgumentError:C,InformationalError:f}=A(
68707),h=Math.pow(2,31)-1;class a{#e=0;#t=0;#n=new Map;dualStack=!0;affinity=null;lookup=null;pick=null;constructor(i){this.#e=i.maxTTL,this.#t=i.maxItems,this.
dualStack=i.dualStack,this.affinity=i.affinity,this.lookup=i.lookup??this.#r,this.pick=i.pick??this.#o}get full(){return this.#n.size===this.#t}runLookup(i,s,t){
const r=this.#n.get(i.hostname);if(r==null&&this.full){t(null,i.origin);return}const o={affinity:this.affinity,dualStack:this.dualStack,lookup:this.lookup,pick:this.
pick,...s.dns,maxTTL:this.#e,maxItems:this.#t};if(r==null)this.lookup(i,o,(u,d)=>{if(u||d==null||d.length===0){t(u??new f("No DNS entries found"));return}this.setRecords(
i,d);const R=this.#n.get(i.hostname),b=this.pick(i,R,o.affinity);let D;typeof b.port=="number"?D=`:${b.port}`:i.port!==""?D=`:${i.port}`:D="",t(null,`${i.protocol}\
//${b.family===6?`[${b.address}]`:b.address}${D}`)});else{const u=this.pick(i,r,o.affinity);if(u==null){this.#n.delete(i.hostname),this.runLookup(i,s,t);return}
let d;typeof u.port=="number"?d=`:${u.port}`:i.port!==""?d=`:${i.port}`:d="",t(null,`${i.protocol}//${u.family===6?`[${u.address}]`:u.address}${d}`)}}#r(i,s,t){
m(i.hostname,{all:!0,family:this.dualStack===!1?this.affinity:0,order:"ipv4first"},(r,o)=>{if(r)return t(r);const u=new Map;for(const d of o)u.set(`${d.address}\
:${d.family}`,d);t(null,u.values())})}#o(i,s,t){let r=null;const{records:o,offset:u}=s;let d;if(this.dualStack?(t==null&&(u==null||u===h?(s.offset=0,t=4):(s.offset++,
t=(s.offset&1)===1?6:4)),o[t]!=null&&o[t].ips.length>0?d=o[t]:d=o[t===4?6:4]):d=o[t],d==null||d.ips.length===0)return r;d.offset==null||d.offset===h?d.offset=0:
d.offset++;const R=d.offset%d.ips.length;return r=d.ips[R]??null,r==null?r:Date.now()-r.timestamp>r.ttl?(d.ips.splice(R,1),this.pick(i,s,t)):r}setRecords(i,s){const t=Date.
now(),r={records:{4:null,6:null}};for(const o of s){o.timestamp=t,typeof o.ttl=="number"?o.ttl=Math.min(o.ttl,this.#e):o.ttl=this.#e;const u=r.records[o.family]??
{ips:[]};u.ips.push(o),r.records[o.family]=u}this.#n.set(i.hostname,r)}getHandler(i,s){return new c(this,i,s)}}class c extends Q{#e=null;#t=null;#n=null;#r=null;#o=null;constructor(i,{
origin:s,handler:t,dispatch:r},o){super(t),this.#o=s,this.#r=t,this.#t={...o},this.#e=i,this.#n=r}onError(i){switch(i.code){case"ETIMEDOUT":case"ECONNREFUSED":{
if(this.#e.dualStack){this.#e.runLookup(this.#o,this.#t,(s,t)=>{if(s)return this.#r.onError(s);const r={...this.#t,origin:t};this.#n(r,this)});return}this.#r.onError(
i);return}case"ENOTFOUND":this.#e.deleteRecord(this.#o);default:this.#r.onError(i);break}}}ee.exports=n=>{if(n?.maxTTL!=null&&(typeof n?.maxTTL!="number"||n?.maxTTL<
0))throw new C("Invalid maxTTL. Must be a positive number");if(n?.maxItems!=null&&(typeof n?.maxItems!="number"||n?.maxItems<1))throw new C("Invalid maxItems. M\
ust be a positive number and greater than zero");if(n?.affinity!=null&&n?.affinity!==4&&n?.affinity!==6)throw new C("Invalid affinity. Must be either 4 or 6");if(n?.
dualStack!=null&&typeof n?.dualStack!="boolean")throw new C("Invalid dualStack. Must be a boolean");if(n?.lookup!=null&&typeof n?.lookup!="function")throw new C(
"Invalid lookup. Must be a function");if(n?.pick!=null&&typeof n?.pick!="function")throw new C("Invalid pick. Must be a function");const i=n?.dualStack??!0;let s;
i?s=n?.affinity??null:s=n?.affinity??4;const t={maxTTL:n?.maxTTL??1e4,lookup:n?.lookup??null,pick:n?.pick??null,dualStack:i,affinity:s,maxItems:n?.maxItems??1/0},
r=new a(t);return o=>function(d,R){const b=d.origin.constructor===URL?d.origin:new URL(d.origin);return l(b.hostname)!==0?o(d,R):(r.runLookup(b,d,(D,T)=>{if(D)return R.
onError(D);let F=null;F={...d,servername:b.hostname,origin:T,headers:{host:b.hostname,...d.headers}},o(F,r.getHandler({origin:b,dispatch:o,handler:R},d))}),!0)}}}),
88060:((ee,G,A)=>{const l=A(3440),{InvalidArgumentError:m,RequestAbortedError:Q}=A(68707),C=A(58155);class f extends C{#e=1024*1024;#t=null;#n=!1;#r=!1;#o=0;#s=null;#i=null;constructor({
maxSize:c},n){if(super(n),c!=null&&(!Number.isFinite(c)||c<1))throw new m("maxSize must be a number greater than 0");this.#e=c??this.#e,this.#i=n}onConnect(c){this.#t=
c,this.#i.onConnect(this.#A.bind(this))}#A(c){this.#r=!0,this.#s=c}onHeaders(c,n,i,s){const r=l.parseHeaders(n)["content-length"];if(r!=null&&r>this.#e)throw new Q(
`Response size (${r}) larger than maxSize (${this.#e})`);return this.#r?!0:this.#i.onHeaders(c,n,i,s)}onError(c){this.#n||(c=this.#s??c,this.#i.onError(c))}onData(c){
return this.#o=this.#o+c.length,this.#o>=this.#e&&(this.#n=!0,this.#r?this.#i.onError(this.#s):this.#i.onComplete([])),!0}onComplete(c){if(!this.#n){if(this.#r){
this.#i.onError(this.reason);return}this.#i.onComplete(c)}}}function h({maxSize:a}={maxSize:1024*1024}){return c=>function(i,s){const{dumpMaxSize:t=a}=i,r=new f(
{maxSize:t},s);return c(i,r)}}ee.exports=h}),25092:((ee,G,A)=>{const l=A(8754);function m({maxRedirections:Q}){return C=>function(h,a){const{maxRedirections:c=Q}=h;
if(!c)return C(h,a);const n=new l(C,c,h,a);return h={...h,maxRedirections:0},C(h,n)}}ee.exports=m}),21514:((ee,G,A)=>{const l=A(8754);ee.exports=m=>{const Q=m?.
maxRedirections;return C=>function(h,a){const{maxRedirections:c=Q,...n}=h;if(!c)return C(h,a);const i=new l(C,c,h,a);return C(n,i)}}}),92026:((ee,G,A)=>{const l=A(
17816);ee.exports=m=>Q=>function(f,h){return Q(f,new l({...f,retryOptions:{...m,...f.retryOptions}},{handler:h,dispatch:Q}))}}),52824:((ee,G,A)=>{Object.defineProperty(
G,"__esModule",{value:!0}),G.SPECIAL_HEADERS=G.HEADER_STATE=G.MINOR=G.MAJOR=G.CONNECTION_TOKEN_CHARS=G.HEADER_CHARS=G.TOKEN=G.STRICT_TOKEN=G.HEX=G.URL_CHAR=G.STRICT_URL_CHAR=
G.USERINFO_CHARS=G.MARK=G.ALPHANUM=G.NUM=G.HEX_MAP=G.NUM_MAP=G.ALPHA=G.FINISH=G.H_METHOD_MAP=G.METHOD_MAP=G.METHODS_RTSP=G.METHODS_ICE=G.METHODS_HTTP=G.METHODS=
G.LENIENT_FLAGS=G.FLAGS=G.TYPE=G.ERROR=void 0;const l=A(50172);var m;(function(n){n[n.OK=0]="OK",n[n.INTERNAL=1]="INTERNAL",n[n.STRICT=2]="STRICT",n[n.LF_EXPECTED=
3]="LF_EXPECTED",n[n.UNEXPECTED_CONTENT_LENGTH=4]="UNEXPECTED_CONTENT_LENGTH",n[n.CLOSED_CONNECTION=5]="CLOSED_CONNECTION",n[n.INVALID_METHOD=6]="INVALID_METHOD",
n[n.INVALID_URL=7]="INVALID_URL",n[n.INVALID_CONSTANT=8]="INVALID_CONSTANT",n[n.INVALID_VERSION=9]="INVALID_VERSION",n[n.INVALID_HEADER_TOKEN=10]="INVALID_HEADE\
R_TOKEN",n[n.INVALID_CONTENT_LENGTH=11]="INVALID_CONTENT_LENGTH",n[n.INVALID_CHUNK_SIZE=12]="INVALID_CHUNK_SIZE",n[n.INVALID_STATUS=13]="INVALID_STATUS",n[n.INVALID_EOF_STATE=
14]="INVALID_EOF_STATE",n[n.INVALID_TRANSFER_ENCODING=15]="INVALID_TRANSFER_ENCODING",n[n.CB_MESSAGE_BEGIN=16]="CB_MESSAGE_BEGIN",n[n.CB_HEADERS_COMPLETE=17]="C\
B_HEADERS_COMPLETE",n[n.CB_MESSAGE_COMPLETE=18]="CB_MESSAGE_COMPLETE",n[n.CB_CHUNK_HEADER=19]="CB_CHUNK_HEADER",n[n.CB_CHUNK_COMPLETE=20]="CB_CHUNK_COMPLETE",n[n.
PAUSED=21]="PAUSED",n[n.PAUSED_UPGRADE=22]="PAUSED_UPGRADE",n[n.PAUSED_H2_UPGRADE=23]="PAUSED_H2_UPGRADE",n[n.USER=24]="USER"})(m=G.ERROR||(G.ERROR={}));var Q;(function(n){
n[n.BOTH=0]="BOTH",n[n.REQUEST=1]="REQUEST",n[n.RESPONSE=2]="RESPONSE"})(Q=G.TYPE||(G.TYPE={}));var C;(function(n){n[n.CONNECTION_KEEP_ALIVE=1]="CONNECTION_KEEP\
_ALIVE",n[n.CONNECTION_CLOSE=2]="CONNECTION_CLOSE",n[n.CONNECTION_UPGRADE=4]="CONNECTION_UPGRADE",n[n.CHUNKED=8]="CHUNKED",n[n.UPGRADE=16]="UPGRADE",n[n.CONTENT_LENGTH=
32]="CONTENT_LENGTH",n[n.SKIPBODY=64]="SKIPBODY",n[n.TRAILING=128]="TRAILING",n[n.TRANSFER_ENCODING=512]="TRANSFER_ENCODING"})(C=G.FLAGS||(G.FLAGS={}));var f;(function(n){
n[n.HEADERS=1]="HEADERS",n[n.CHUNKED_LENGTH=2]="CHUNKED_LENGTH",n[n.KEEP_ALIVE=4]="KEEP_ALIVE"})(f=G.LENIENT_FLAGS||(G.LENIENT_FLAGS={}));var h;(function(n){n[n.
DELETE=0]="DELETE",n[n.GET=1]="GET",n[n.HEAD=2]="HEAD",n[n.POST=3]="POST",n[n.PUT=4]="PUT",n[n.CONNECT=5]="CONNECT",n[n.OPTIONS=6]="OPTIONS",n[n.TRACE=7]="TRACE",
n[n.COPY=8]="COPY",n[n.LOCK=9]="LOCK",n[n.MKCOL=10]="MKCOL",n[n.MOVE=11]="MOVE",n[n.PROPFIND=12]="PROPFIND",n[n.PROPPATCH=13]="PROPPATCH",n[n.SEARCH=14]="SEARCH",
n[n.UNLOCK=15]="UNLOCK",n[n.BIND=16]="BIND",n[n.REBIND=17]="REBIND",n[n.UNBIND=18]="UNBIND",n[n.ACL=19]="ACL",n[n.REPORT=20]="REPORT",n[n.MKACTIVITY=21]="MKACTI\
VITY",n[n.CHECKOUT=22]="CHECKOUT",n[n.MERGE=23]="MERGE",n[n["M-SEARCH"]=24]="M-SEARCH",n[n.NOTIFY=25]="NOTIFY",n[n.SUBSCRIBE=26]="SUBSCRIBE",n[n.UNSUBSCRIBE=27]=
"UNSUBSCRIBE",n[n.PATCH=28]="PATCH",n[n.PURGE=29]="PURGE",n[n.MKCALENDAR=30]="MKCALENDAR",n[n.LINK=31]="LINK",n[n.UNLINK=32]="UNLINK",n[n.SOURCE=33]="SOURCE",n[n.
PRI=34]="PRI",n[n.DESCRIBE=35]="DESCRIBE",n[n.ANNOUNCE=36]="ANNOUNCE",n[n.SETUP=37]="SETUP",n[n.PLAY=38]="PLAY",n[n.PAUSE=39]="PAUSE",n[n.TEARDOWN=40]="TEARDOWN",
n[n.GET_PARAMETER=41]="GET_PARAMETER",n[n.SET_PARAMETER=42]="SET_PARAMETER",n[n.REDIRECT=43]="REDIRECT",n[n.RECORD=44]="RECORD",n[n.FLUSH=45]="FLUSH"})(h=G.METHODS||
(G.METHODS={})),G.METHODS_HTTP=[h.DELETE,h.GET,h.HEAD,h.POST,h.PUT,h.CONNECT,h.OPTIONS,h.TRACE,h.COPY,h.LOCK,h.MKCOL,h.MOVE,h.PROPFIND,h.PROPPATCH,h.SEARCH,h.UNLOCK,
h.BIND,h.REBIND,h.UNBIND,h.ACL,h.REPORT,h.MKACTIVITY,h.CHECKOUT,h.MERGE,h["M-SEARCH"],h.NOTIFY,h.SUBSCRIBE,h.UNSUBSCRIBE,h.PATCH,h.PURGE,h.MKCALENDAR,h.LINK,h.UNLINK,
h.PRI,h.SOURCE],G.METHODS_ICE=[h.SOURCE],G.METHODS_RTSP=[h.OPTIONS,h.DESCRIBE,h.ANNOUNCE,h.SETUP,h.PLAY,h.PAUSE,h.TEARDOWN,h.GET_PARAMETER,h.SET_PARAMETER,h.REDIRECT,
h.RECORD,h.FLUSH,h.GET,h.POST],G.METHOD_MAP=l.enumToMap(h),G.H_METHOD_MAP={},Object.keys(G.METHOD_MAP).forEach(n=>{/^H/.test(n)&&(G.H_METHOD_MAP[n]=G.METHOD_MAP[n])});
var a;(function(n){n[n.SAFE=0]="SAFE",n[n.SAFE_WITH_CB=1]="SAFE_WITH_CB",n[n.UNSAFE=2]="UNSAFE"})(a=G.FINISH||(G.FINISH={})),G.ALPHA=[];for(let n=65;n<=90;n++)G.
ALPHA.push(String.fromCharCode(n)),G.ALPHA.push(String.fromCharCode(n+32));G.NUM_MAP={0:0,1:1,2:2,3:3,4:4,5:5,6:6,7:7,8:8,9:9},G.HEX_MAP={0:0,1:1,2:2,3:3,4:4,5:5,
6:6,7:7,8:8,9:9,A:10,B:11,C:12,D:13,E:14,F:15,a:10,b:11,c:12,d:13,e:14,f:15},G.NUM=["0","1","2","3","4","5","6","7","8","9"],G.ALPHANUM=G.ALPHA.concat(G.NUM),G.
MARK=["-","_",".","!","~","*","'","(",")"],G.USERINFO_CHARS=G.ALPHANUM.concat(G.MARK).concat(["%",";",":","&","=","+","$",","]),G.STRICT_URL_CHAR=["!",'"',"$","\
%","&","'","(",")","*","+",",","-",".","/",":",";","<","=",">","@","[","\\","]","^","_","`","{","|","}","~"].concat(G.ALPHANUM),G.URL_CHAR=G.STRICT_URL_CHAR.concat(
["	","\f"]);for(let n=128;n<=255;n++)G.URL_CHAR.push(n);G.HEX=G.NUM.concat(["a","b","c","d","e","f","A","B","C","D","E","F"]),G.STRICT_TOKEN=["!","#","$","%","&",
"'","*","+","-",".","^","_","`","|","~"].concat(G.ALPHANUM),G.TOKEN=G.STRICT_TOKEN.concat([" "]),G.HEADER_CHARS=["	"];for(let n=32;n<=255;n++)n!==127&&G.HEADER_CHARS.
push(n);G.CONNECTION_TOKEN_CHARS=G.HEADER_CHARS.filter(n=>n!==44),G.MAJOR=G.NUM_MAP,G.MINOR=G.MAJOR;var c;(function(n){n[n.GENERAL=0]="GENERAL",n[n.CONNECTION=1]=
"CONNECTION",n[n.CONTENT_LENGTH=2]="CONTENT_LENGTH",n[n.TRANSFER_ENCODING=3]="TRANSFER_ENCODING",n[n.UPGRADE=4]="UPGRADE",n[n.CONNECTION_KEEP_ALIVE=5]="CONNECTI\
ON_KEEP_ALIVE",n[n.CONNECTION_CLOSE=6]="CONNECTION_CLOSE",n[n.CONNECTION_UPGRADE=7]="CONNECTION_UPGRADE",n[n.TRANSFER_ENCODING_CHUNKED=8]="TRANSFER_ENCODING_CHU\
NKED"})(c=G.HEADER_STATE||(G.HEADER_STATE={})),G.SPECIAL_HEADERS={connection:c.CONNECTION,"content-length":c.CONTENT_LENGTH,"proxy-connection":c.CONNECTION,"tra\
nsfer-encoding":c.TRANSFER_ENCODING,upgrade:c.UPGRADE}}),63870:((ee,G,A)=>{const{Buffer:l}=A(4573);ee.exports=l.from("AGFzbQEAAAABJwdgAX8Bf2ADf39/AX9gAX8AYAJ/fw\
BgBH9/f38Bf2AAAGADf39/AALLAQgDZW52GHdhc21fb25faGVhZGVyc19jb21wbGV0ZQAEA2VudhV3YXNtX29uX21lc3NhZ2VfYmVnaW4AAANlbnYLd2FzbV9vbl91cmwAAQNlbnYOd2FzbV9vbl9zdGF0dXMAAQ\
NlbnYUd2FzbV9vbl9oZWFkZXJfZmllbGQAAQNlbnYUd2FzbV9vbl9oZWFkZXJfdmFsdWUAAQNlbnYMd2FzbV9vbl9ib2R5AAEDZW52GHdhc21fb25fbWVzc2FnZV9jb21wbGV0ZQAAAy0sBQYAAAIAAAAAAAACAQ\
IAAgICAAADAAAAAAMDAwMBAQEBAQEBAQEAAAIAAAAEBQFwARISBQMBAAIGCAF/AUGA1AQLB9EFIgZtZW1vcnkCAAtfaW5pdGlhbGl6ZQAIGV9faW5kaXJlY3RfZnVuY3Rpb25fdGFibGUBAAtsbGh0dHBfaW5pdA\
AJGGxsaHR0cF9zaG91bGRfa2VlcF9hbGl2ZQAvDGxsaHR0cF9hbGxvYwALBm1hbGxvYwAxC2xsaHR0cF9mcmVlAAwEZnJlZQAMD2xsaHR0cF9nZXRfdHlwZQANFWxsaHR0cF9nZXRfaHR0cF9tYWpvcgAOFWxsaH\
R0cF9nZXRfaHR0cF9taW5vcgAPEWxsaHR0cF9nZXRfbWV0aG9kABAWbGxodHRwX2dldF9zdGF0dXNfY29kZQAREmxsaHR0cF9nZXRfdXBncmFkZQASDGxsaHR0cF9yZXNldAATDmxsaHR0cF9leGVjdXRlABQUbG\
xodHRwX3NldHRpbmdzX2luaXQAFQ1sbGh0dHBfZmluaXNoABYMbGxodHRwX3BhdXNlABcNbGxodHRwX3Jlc3VtZQAYG2xsaHR0cF9yZXN1bWVfYWZ0ZXJfdXBncmFkZQAZEGxsaHR0cF9nZXRfZXJybm8AGhdsbG\
h0dHBfZ2V0X2Vycm9yX3JlYXNvbgAbF2xsaHR0cF9zZXRfZXJyb3JfcmVhc29uABwUbGxodHRwX2dldF9lcnJvcl9wb3MAHRFsbGh0dHBfZXJybm9fbmFtZQAeEmxsaHR0cF9tZXRob2RfbmFtZQAfEmxsaHR0cF\
9zdGF0dXNfbmFtZQAgGmxsaHR0cF9zZXRfbGVuaWVudF9oZWFkZXJzACEhbGxodHRwX3NldF9sZW5pZW50X2NodW5rZWRfbGVuZ3RoACIdbGxodHRwX3NldF9sZW5pZW50X2tlZXBfYWxpdmUAIyRsbGh0dHBfc2\
V0X2xlbmllbnRfdHJhbnNmZXJfZW5jb2RpbmcAJBhsbGh0dHBfbWVzc2FnZV9uZWVkc19lb2YALgkXAQBBAQsRAQIDBAUKBgcrLSwqKSglJyYK07MCLBYAQYjQACgCAARAAAtBiNAAQQE2AgALFAAgABAwIAAgAj\
YCOCAAIAE6ACgLFAAgACAALwEyIAAtAC4gABAvEAALHgEBf0HAABAyIgEQMCABQYAINgI4IAEgADoAKCABC48MAQd/AkAgAEUNACAAQQhrIgEgAEEEaygCACIAQXhxIgRqIQUCQCAAQQFxDQAgAEEDcUUNASABIA\
EoAgAiAGsiAUGc0AAoAgBJDQEgACAEaiEEAkACQEGg0AAoAgAgAUcEQCAAQf8BTQRAIABBA3YhAyABKAIIIgAgASgCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBQsgAiAANgIIIAAgAjYCDAwECyABKAIYIQ\
YgASABKAIMIgBHBEAgACABKAIIIgI2AgggAiAANgIMDAMLIAFBFGoiAygCACICRQRAIAEoAhAiAkUNAiABQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFKA\
IEIgBBA3FBA0cNAiAFIABBfnE2AgRBlNAAIAQ2AgAgBSAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCABKAIcIgJBAnRBvNIAaiIDKAIAIAFGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADA\
ILIAZBEEEUIAYoAhAgAUYbaiAANgIAIABFDQELIAAgBjYCGCABKAIQIgIEQCAAIAI2AhAgAiAANgIYCyABQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAFTw0AIAUoAgQiAEEBcUUNAAJAAkACQAJAIA\
BBAnFFBEBBpNAAKAIAIAVGBEBBpNAAIAE2AgBBmNAAQZjQACgCACAEaiIANgIAIAEgAEEBcjYCBCABQaDQACgCAEcNBkGU0ABBADYCAEGg0ABBADYCAAwGC0Gg0AAoAgAgBUYEQEGg0AAgATYCAEGU0ABBlNAAKA\
IAIARqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAAwGCyAAQXhxIARqIQQgAEH/AU0EQCAAQQN2IQMgBSgCCCIAIAUoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAULIAIgADYCCCAAIAI2AgwMBAsgBSgCGC\
EGIAUgBSgCDCIARwRAQZzQACgCABogACAFKAIIIgI2AgggAiAANgIMDAMLIAVBFGoiAygCACICRQRAIAUoAhAiAkUNAiAFQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBAD\
YCAAwCCyAFIABBfnE2AgQgASAEaiAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCAFKAIcIgJBAnRBvNIAaiIDKAIAIAVGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAh\
AgBUYbaiAANgIAIABFDQELIAAgBjYCGCAFKAIQIgIEQCAAIAI2AhAgAiAANgIYCyAFQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAEaiAENgIAIAEgBEEBcjYCBCABQaDQACgCAEcNAEGU0AAgBDYCAA\
wBCyAEQf8BTQRAIARBeHFBtNAAaiEAAn9BjNAAKAIAIgJBASAEQQN2dCIDcUUEQEGM0AAgAiADcjYCACAADAELIAAoAggLIgIgATYCDCAAIAE2AgggASAANgIMIAEgAjYCCAwBC0EfIQIgBEH///8HTQRAIARBJi\
AEQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAgsgASACNgIcIAFCADcCECACQQJ0QbzSAGohAAJAQZDQACgCACIDQQEgAnQiB3FFBEAgACABNgIAQZDQACADIAdyNgIAIAEgADYCGCABIAE2AgggASABNgIMDAELIARBGS\
ACQQF2a0EAIAJBH0cbdCECIAAoAgAhAAJAA0AgACIDKAIEQXhxIARGDQEgAkEddiEAIAJBAXQhAiADIABBBHFqQRBqIgcoAgAiAA0ACyAHIAE2AgAgASADNgIYIAEgATYCDCABIAE2AggMAQsgAygCCCIAIAE2Ag\
wgAyABNgIIIAFBADYCGCABIAM2AgwgASAANgIIC0Gs0ABBrNAAKAIAQQFrIgBBfyAAGzYCAAsLBwAgAC0AKAsHACAALQAqCwcAIAAtACsLBwAgAC0AKQsHACAALwEyCwcAIAAtAC4LQAEEfyAAKAIYIQEgAC0ALS\
ECIAAtACghAyAAKAI4IQQgABAwIAAgBDYCOCAAIAM6ACggACACOgAtIAAgATYCGAu74gECB38DfiABIAJqIQQCQCAAIgIoAgwiAA0AIAIoAgQEQCACIAE2AgQLIwBBEGsiCCQAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAIoAhwiA0EBaw7dAdoBAdkBAgMEBQYHCAkKCwwNDtgBDxDXARES1gETFBUWFxgZGh\
vgAd8BHB0e1QEfICEiIyQl1AEmJygpKiss0wHSAS0u0QHQAS8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRtsBR0hJSs8BzgFLzQFMzAFNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3BxcnN0dXZ3eH\
l6e3x9fn+AAYEBggGDAYQBhQGGAYcBiAGJAYoBiwGMAY0BjgGPAZABkQGSAZMBlAGVAZYBlwGYAZkBmgGbAZwBnQGeAZ8BoAGhAaIBowGkAaUBpgGnAagBqQGqAasBrAGtAa4BrwGwAbEBsgGzAbQBtQG2AbcByw\
HKAbgByQG5AcgBugG7AbwBvQG+Ab8BwAHBAcIBwwHEAcUBxgEA3AELQQAMxgELQQ4MxQELQQ0MxAELQQ8MwwELQRAMwgELQRMMwQELQRQMwAELQRUMvwELQRYMvgELQRgMvQELQRkMvAELQRoMuwELQRsMugELQR\
wMuQELQR0MuAELQQgMtwELQR4MtgELQSAMtQELQR8MtAELQQcMswELQSEMsgELQSIMsQELQSMMsAELQSQMrwELQRIMrgELQREMrQELQSUMrAELQSYMqwELQScMqgELQSgMqQELQcMBDKgBC0EqDKcBC0ErDKYBC0\
EsDKUBC0EtDKQBC0EuDKMBC0EvDKIBC0HEAQyhAQtBMAygAQtBNAyfAQtBDAyeAQtBMQydAQtBMgycAQtBMwybAQtBOQyaAQtBNQyZAQtBxQEMmAELQQsMlwELQToMlgELQTYMlQELQQoMlAELQTcMkwELQTgMkg\
ELQTwMkQELQTsMkAELQT0MjwELQQkMjgELQSkMjQELQT4MjAELQT8MiwELQcAADIoBC0HBAAyJAQtBwgAMiAELQcMADIcBC0HEAAyGAQtBxQAMhQELQcYADIQBC0EXDIMBC0HHAAyCAQtByAAMgQELQckADIABC0\
HKAAx/C0HLAAx+C0HNAAx9C0HMAAx8C0HOAAx7C0HPAAx6C0HQAAx5C0HRAAx4C0HSAAx3C0HTAAx2C0HUAAx1C0HWAAx0C0HVAAxzC0EGDHILQdcADHELQQUMcAtB2AAMbwtBBAxuC0HZAAxtC0HaAAxsC0HbAA\
xrC0HcAAxqC0EDDGkLQd0ADGgLQd4ADGcLQd8ADGYLQeEADGULQeAADGQLQeIADGMLQeMADGILQQIMYQtB5AAMYAtB5QAMXwtB5gAMXgtB5wAMXQtB6AAMXAtB6QAMWwtB6gAMWgtB6wAMWQtB7AAMWAtB7QAMVw\
tB7gAMVgtB7wAMVQtB8AAMVAtB8QAMUwtB8gAMUgtB8wAMUQtB9AAMUAtB9QAMTwtB9gAMTgtB9wAMTQtB+AAMTAtB+QAMSwtB+gAMSgtB+wAMSQtB/AAMSAtB/QAMRwtB/gAMRgtB/wAMRQtBgAEMRAtBgQEMQw\
tBggEMQgtBgwEMQQtBhAEMQAtBhQEMPwtBhgEMPgtBhwEMPQtBiAEMPAtBiQEMOwtBigEMOgtBiwEMOQtBjAEMOAtBjQEMNwtBjgEMNgtBjwEMNQtBkAEMNAtBkQEMMwtBkgEMMgtBkwEMMQtBlAEMMAtBlQEMLw\
tBlgEMLgtBlwEMLQtBmAEMLAtBmQEMKwtBmgEMKgtBmwEMKQtBnAEMKAtBnQEMJwtBngEMJgtBnwEMJQtBoAEMJAtBoQEMIwtBogEMIgtBowEMIQtBpAEMIAtBpQEMHwtBpgEMHgtBpwEMHQtBqAEMHAtBqQEMGw\
tBqgEMGgtBqwEMGQtBrAEMGAtBrQEMFwtBrgEMFgtBAQwVC0GvAQwUC0GwAQwTC0GxAQwSC0GzAQwRC0GyAQwQC0G0AQwPC0G1AQwOC0G2AQwNC0G3AQwMC0G4AQwLC0G5AQwKC0G6AQwJC0G7AQwIC0HGAQwHC0\
G8AQwGC0G9AQwFC0G+AQwEC0G/AQwDC0HAAQwCC0HCAQwBC0HBAQshAwNAAkACQAJAAkACQAJAAkACQAJAIAICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkAgAgJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADDsYBAAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHyAhIyUmKCorLC8wMTIzNDU2Nzk6Ozw9lANAQkRFRklLTk9QUVJTVFVWWFpbXF1eX2BhYmNkZW\
ZnaGpsb3Bxc3V2eHl6e3x/gAGBAYIBgwGEAYUBhgGHAYgBiQGKAYsBjAGNAY4BjwGQAZEBkgGTAZQBlQGWAZcBmAGZAZoBmwGcAZ0BngGfAaABoQGiAaMBpAGlAaYBpwGoAakBqgGrAawBrQGuAa8BsAGxAbIBsw\
G0AbUBtgG3AbgBuQG6AbsBvAG9Ab4BvwHAAcEBwgHDAcQBxQHGAccByAHJAcsBzAHNAc4BzwGKA4kDiAOHA4QDgwOAA/sC+gL5AvgC9wL0AvMC8gLLAsECsALZAQsgASAERw3wAkHdASEDDLMDCyABIARHDcgBQc\
MBIQMMsgMLIAEgBEcNe0H3ACEDDLEDCyABIARHDXBB7wAhAwywAwsgASAERw1pQeoAIQMMrwMLIAEgBEcNZUHoACEDDK4DCyABIARHDWJB5gAhAwytAwsgASAERw0aQRghAwysAwsgASAERw0VQRIhAwyrAwsgAS\
AERw1CQcUAIQMMqgMLIAEgBEcNNEE/IQMMqQMLIAEgBEcNMkE8IQMMqAMLIAEgBEcNK0ExIQMMpwMLIAItAC5BAUYNnwMMwQILQQAhAAJAAkACQCACLQAqRQ0AIAItACtFDQAgAi8BMCIDQQJxRQ0BDAILIAIvAT\
AiA0EBcUUNAQtBASEAIAItAChBAUYNACACLwEyIgVB5ABrQeQASQ0AIAVBzAFGDQAgBUGwAkYNACADQcAAcQ0AQQAhACADQYgEcUGABEYNACADQShxQQBHIQALIAJBADsBMCACQQA6AC8gAEUN3wIgAkIANwMgDO\
ACC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAARQ3MASAAQRVHDd0CIAJBBDYCHCACIAE2AhQgAkGwGDYCECACQRU2AgxBACEDDKQDCyABIARGBEBBBiEDDKQDCyABQQFqIQFBACEAAkAgAi\
gCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAA3ZAgwcCyACQgA3AyBBEiEDDIkDCyABIARHDRZBHSEDDKEDCyABIARHBEAgAUEBaiEBQRAhAwyIAwtBByEDDKADCyACIAIpAyAiCiAEIAFrrSILfSIMQgAgCi\
AMWhs3AyAgCiALWA3UAkEIIQMMnwMLIAEgBEcEQCACQQk2AgggAiABNgIEQRQhAwyGAwtBCSEDDJ4DCyACKQMgQgBSDccBIAIgAi8BMEGAAXI7ATAMQgsgASAERw0/QdAAIQMMnAMLIAEgBEYEQEELIQMMnAMLIA\
FBAWohAUEAIQACQCACKAI4IgNFDQAgAygCUCIDRQ0AIAIgAxEAACEACyAADc8CDMYBC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ3GASAAQRVHDc0CIAJBCzYCHCACIAE2AhQgAkGCGT\
YCECACQRU2AgxBACEDDJoDC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ0MIABBFUcNygIgAkEaNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMmQMLQQAhAAJAIAIoAjgiA0UNAC\
ADKAJMIgNFDQAgAiADEQAAIQALIABFDcQBIABBFUcNxwIgAkELNgIcIAIgATYCFCACQZEXNgIQIAJBFTYCDEEAIQMMmAMLIAEgBEYEQEEPIQMMmAMLIAEtAAAiAEE7Rg0HIABBDUcNxAIgAUEBaiEBDMMBC0EAIQ\
ACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3DASAAQRVHDcICIAJBDzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJYDCwNAIAEtAABB8DVqLQAAIgBBAUcEQCAAQQJHDcECIAIoAgQhAE\
EAIQMgAkEANgIEIAIgACABQQFqIgEQLSIADcICDMUBCyAEIAFBAWoiAUcNAAtBEiEDDJUDC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3FASAAQRVHDb0CIAJBGzYCHCACIAE2AhQgAk\
GRFzYCECACQRU2AgxBACEDDJQDCyABIARGBEBBFiEDDJQDCyACQQo2AgggAiABNgIEQQAhAAJAIAIoAjgiA0UNACADKAJIIgNFDQAgAiADEQAAIQALIABFDcIBIABBFUcNuQIgAkEVNgIcIAIgATYCFCACQYIZNg\
IQIAJBFTYCDEEAIQMMkwMLIAEgBEcEQANAIAEtAABB8DdqLQAAIgBBAkcEQAJAIABBAWsOBMQCvQIAvgK9AgsgAUEBaiEBQQghAwz8AgsgBCABQQFqIgFHDQALQRUhAwyTAwtBFSEDDJIDCwNAIAEtAABB8DlqLQ\
AAIgBBAkcEQCAAQQFrDgTFArcCwwK4ArcCCyAEIAFBAWoiAUcNAAtBGCEDDJEDCyABIARHBEAgAkELNgIIIAIgATYCBEEHIQMM+AILQRkhAwyQAwsgAUEBaiEBDAILIAEgBEYEQEEaIQMMjwMLAkAgAS0AAEENaw\
4UtQG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwEAvwELQQAhAyACQQA2AhwgAkGvCzYCECACQQI2AgwgAiABQQFqNgIUDI4DCyABIARGBEBBGyEDDI4DCyABLQAAIgBBO0cEQCAAQQ1HDbECIA\
FBAWohAQy6AQsgAUEBaiEBC0EiIQMM8wILIAEgBEYEQEEcIQMMjAMLQgAhCgJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEwaw43wQLAAgABAgMEBQYH0AHQAdAB0AHQAdAB0A\
EICQoLDA3QAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdABDg8QERIT0AELQgIhCgzAAgtCAyEKDL8CC0IEIQoMvgILQgUhCgy9AgtCBiEKDLwCC0IHIQoMuwILQgghCg\
y6AgtCCSEKDLkCC0IKIQoMuAILQgshCgy3AgtCDCEKDLYCC0INIQoMtQILQg4hCgy0AgtCDyEKDLMCC0IKIQoMsgILQgshCgyxAgtCDCEKDLACC0INIQoMrwILQg4hCgyuAgtCDyEKDK0CC0IAIQoCQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBMGsON8ACvwIAAQIDBAUGB74CvgK+Ar4CvgK+Ar4CCAkKCwwNvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar\
4CvgK+Ag4PEBESE74CC0ICIQoMvwILQgMhCgy+AgtCBCEKDL0CC0IFIQoMvAILQgYhCgy7AgtCByEKDLoCC0IIIQoMuQILQgkhCgy4AgtCCiEKDLcCC0ILIQoMtgILQgwhCgy1AgtCDSEKDLQCC0IOIQoMswILQg\
8hCgyyAgtCCiEKDLECC0ILIQoMsAILQgwhCgyvAgtCDSEKDK4CC0IOIQoMrQILQg8hCgysAgsgAiACKQMgIgogBCABa60iC30iDEIAIAogDFobNwMgIAogC1gNpwJBHyEDDIkDCyABIARHBEAgAkEJNgIIIAIgAT\
YCBEElIQMM8AILQSAhAwyIAwtBASEFIAIvATAiA0EIcUUEQCACKQMgQgBSIQULAkAgAi0ALgRAQQEhACACLQApQQVGDQEgA0HAAHFFIAVxRQ0BC0EAIQAgA0HAAHENAEECIQAgA0EIcQ0AIANBgARxBEACQCACLQ\
AoQQFHDQAgAi0ALUEKcQ0AQQUhAAwCC0EEIQAMAQsgA0EgcUUEQAJAIAItAChBAUYNACACLwEyIgBB5ABrQeQASQ0AIABBzAFGDQAgAEGwAkYNAEEEIQAgA0EocUUNAiADQYgEcUGABEYNAgtBACEADAELQQBBAy\
ACKQMgUBshAAsgAEEBaw4FvgIAsAEBpAKhAgtBESEDDO0CCyACQQE6AC8MhAMLIAEgBEcNnQJBJCEDDIQDCyABIARHDRxBxgAhAwyDAwtBACEAAkAgAigCOCIDRQ0AIAMoAkQiA0UNACACIAMRAAAhAAsgAEUNJy\
AAQRVHDZgCIAJB0AA2AhwgAiABNgIUIAJBkRg2AhAgAkEVNgIMQQAhAwyCAwsgASAERgRAQSghAwyCAwtBACEDIAJBADYCBCACQQw2AgggAiABIAEQKiIARQ2UAiACQSc2AhwgAiABNgIUIAIgADYCDAyBAwsgAS\
AERgRAQSkhAwyBAwsgAS0AACIAQSBGDRMgAEEJRw2VAiABQQFqIQEMFAsgASAERwRAIAFBAWohAQwWC0EqIQMM/wILIAEgBEYEQEErIQMM/wILIAEtAAAiAEEJRyAAQSBHcQ2QAiACLQAsQQhHDd0CIAJBADoALA\
zdAgsgASAERgRAQSwhAwz+AgsgAS0AAEEKRw2OAiABQQFqIQEMsAELIAEgBEcNigJBLyEDDPwCCwNAIAEtAAAiAEEgRwRAIABBCmsOBIQCiAKIAoQChgILIAQgAUEBaiIBRw0AC0ExIQMM+wILQTIhAyABIARGDf\
oCIAIoAgAiACAEIAFraiEHIAEgAGtBA2ohBgJAA0AgAEHwO2otAAAgAS0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDQEgAEEDRgRAQQYhAQziAgsgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAc2AgAM+wILIA\
JBADYCAAyGAgtBMyEDIAQgASIARg35AiAEIAFrIAIoAgAiAWohByAAIAFrQQhqIQYCQANAIAFB9DtqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBCEYEQEEFIQEM4QILIAFBAWohASAEIA\
BBAWoiAEcNAAsgAiAHNgIADPoCCyACQQA2AgAgACEBDIUCC0E0IQMgBCABIgBGDfgCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgJAA0AgAUHQwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw\
0BIAFBBUYEQEEHIQEM4AILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPkCCyACQQA2AgAgACEBDIQCCyABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRg0JDIECCyAEIAFBAWoiAUcNAAtBMCEDDP\
gCC0EwIQMM9wILIAEgBEcEQANAIAEtAAAiAEEgRwRAIABBCmsOBP8B/gH+Af8B/gELIAQgAUEBaiIBRw0AC0E4IQMM9wILQTghAwz2AgsDQCABLQAAIgBBIEcgAEEJR3EN9gEgBCABQQFqIgFHDQALQTwhAwz1Ag\
sDQCABLQAAIgBBIEcEQAJAIABBCmsOBPkBBAT5AQALIABBLEYN9QEMAwsgBCABQQFqIgFHDQALQT8hAwz0AgtBwAAhAyABIARGDfMCIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAEGAQGstAAAgAS0AAE\
EgckcNASAAQQZGDdsCIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPQCCyACQQA2AgALQTYhAwzZAgsgASAERgRAQcEAIQMM8gILIAJBDDYCCCACIAE2AgQgAi0ALEEBaw4E+wHuAewB6wHUAgsgAUEBaiEBDP\
oBCyABIARHBEADQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxIgBBCUYNACAAQSBGDQACQAJAAkACQCAAQeMAaw4TAAMDAwMDAwMBAwMDAwMDAwMDAgMLIAFBAWohAUExIQMM3AILIAFBAWohAUEyIQ\
MM2wILIAFBAWohAUEzIQMM2gILDP4BCyAEIAFBAWoiAUcNAAtBNSEDDPACC0E1IQMM7wILIAEgBEcEQANAIAEtAABBgDxqLQAAQQFHDfcBIAQgAUEBaiIBRw0AC0E9IQMM7wILQT0hAwzuAgtBACEAAkAgAigCOC\
IDRQ0AIAMoAkAiA0UNACACIAMRAAAhAAsgAEUNASAAQRVHDeYBIAJBwgA2AhwgAiABNgIUIAJB4xg2AhAgAkEVNgIMQQAhAwztAgsgAUEBaiEBC0E8IQMM0gILIAEgBEYEQEHCACEDDOsCCwJAA0ACQCABLQAAQQ\
lrDhgAAswCzALRAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAgDMAgsgBCABQQFqIgFHDQALQcIAIQMM6wILIAFBAWohASACLQAtQQFxRQ3+AQtBLCEDDNACCyABIARHDd4BQcQAIQMM6AILA0\
AgAS0AAEGQwABqLQAAQQFHDZwBIAQgAUEBaiIBRw0AC0HFACEDDOcCCyABLQAAIgBBIEYN/gEgAEE6Rw3AAiACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgAN3gEM3QELQccAIQMgBCABIgBGDeUCIAQgAWsgAi\
gCACIBaiEHIAAgAWtBBWohBgNAIAFBkMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvwIgAUEFRg3CAiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzlAgtByAAhAyAEIAEiAEYN5AIgBC\
ABayACKAIAIgFqIQcgACABa0EJaiEGA0AgAUGWwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw2+AkECIAFBCUYNwgIaIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOQCCyABIARGBEBByQ\
AhAwzkAgsCQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxQe4Aaw4HAL8CvwK/Ar8CvwIBvwILIAFBAWohAUE+IQMMywILIAFBAWohAUE/IQMMygILQcoAIQMgBCABIgBGDeICIAQgAWsgAigCACIBai\
EGIAAgAWtBAWohBwNAIAFBoMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvAIgAUEBRg2+AiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBjYCAAziAgtBywAhAyAEIAEiAEYN4QIgBCABayACKA\
IAIgFqIQcgACABa0EOaiEGA0AgAUGiwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw27AiABQQ5GDb4CIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOECC0HMACEDIAQgASIARg3gAiAEIA\
FrIAIoAgAiAWohByAAIAFrQQ9qIQYDQCABQcDCAGotAAAgAC0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDboCQQMgAUEPRg2+AhogAUEBaiEBIAQgAEEBaiIARw0ACyACIAc2AgAM4AILQc0AIQMgBCABIg\
BGDd8CIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFB0MIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNuQJBBCABQQVGDb0CGiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzfAgsgAS\
AERgRAQc4AIQMM3wILAkACQAJAAkAgAS0AACIAQSByIAAgAEHBAGtB/wFxQRpJG0H/AXFB4wBrDhMAvAK8ArwCvAK8ArwCvAK8ArwCvAK8ArwCAbwCvAK8AgIDvAILIAFBAWohAUHBACEDDMgCCyABQQFqIQFBwg\
AhAwzHAgsgAUEBaiEBQcMAIQMMxgILIAFBAWohAUHEACEDDMUCCyABIARHBEAgAkENNgIIIAIgATYCBEHFACEDDMUCC0HPACEDDN0CCwJAAkAgAS0AAEEKaw4EAZABkAEAkAELIAFBAWohAQtBKCEDDMMCCyABIA\
RGBEBB0QAhAwzcAgsgAS0AAEEgRw0AIAFBAWohASACLQAtQQFxRQ3QAQtBFyEDDMECCyABIARHDcsBQdIAIQMM2QILQdMAIQMgASAERg3YAiACKAIAIgAgBCABa2ohBiABIABrQQFqIQUDQCABLQAAIABB1sIAai\
0AAEcNxwEgAEEBRg3KASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBjYCAAzYAgsgASAERgRAQdUAIQMM2AILIAEtAABBCkcNwgEgAUEBaiEBDMoBCyABIARGBEBB1gAhAwzXAgsCQAJAIAEtAABBCmsOBADDAcMBAc\
MBCyABQQFqIQEMygELIAFBAWohAUHKACEDDL0CC0EAIQACQCACKAI4IgNFDQAgAygCPCIDRQ0AIAIgAxEAACEACyAADb8BQc0AIQMMvAILIAItAClBIkYNzwIMiQELIAQgASIFRgRAQdsAIQMM1AILQQAhAEEBIQ\
FBASEGQQAhAwJAAn8CQAJAAkACQAJAAkACQCAFLQAAQTBrDgrFAcQBAAECAwQFBgjDAQtBAgwGC0EDDAULQQQMBAtBBQwDC0EGDAILQQcMAQtBCAshA0EAIQFBACEGDL0BC0EJIQNBASEAQQAhAUEAIQYMvAELIA\
EgBEYEQEHdACEDDNMCCyABLQAAQS5HDbgBIAFBAWohAQyIAQsgASAERw22AUHfACEDDNECCyABIARHBEAgAkEONgIIIAIgATYCBEHQACEDDLgCC0HgACEDDNACC0HhACEDIAEgBEYNzwIgAigCACIAIAQgAWtqIQ\
UgASAAa0EDaiEGA0AgAS0AACAAQeLCAGotAABHDbEBIABBA0YNswEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMzwILQeIAIQMgASAERg3OAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYDQCABLQAAIABB5s\
IAai0AAEcNsAEgAEECRg2vASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAzOAgtB4wAhAyABIARGDc0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgNAIAEtAAAgAEHpwgBqLQAARw2vASAAQQNGDa0BIABBAW\
ohACAEIAFBAWoiAUcNAAsgAiAFNgIADM0CCyABIARGBEBB5QAhAwzNAgsgAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANqgFB1gAhAwyzAgsgASAERwRAA0AgAS0AACIAQSBHBE\
ACQAJAAkAgAEHIAGsOCwABswGzAbMBswGzAbMBswGzAQKzAQsgAUEBaiEBQdIAIQMMtwILIAFBAWohAUHTACEDDLYCCyABQQFqIQFB1AAhAwy1AgsgBCABQQFqIgFHDQALQeQAIQMMzAILQeQAIQMMywILA0AgAS\
0AAEHwwgBqLQAAIgBBAUcEQCAAQQJrDgOnAaYBpQGkAQsgBCABQQFqIgFHDQALQeYAIQMMygILIAFBAWogASAERw0CGkHnACEDDMkCCwNAIAEtAABB8MQAai0AACIAQQFHBEACQCAAQQJrDgSiAaEBoAEAnwELQd\
cAIQMMsQILIAQgAUEBaiIBRw0AC0HoACEDDMgCCyABIARGBEBB6QAhAwzIAgsCQCABLQAAIgBBCmsOGrcBmwGbAbQBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBpAGbAZsBAJkBCyABQQFqCy\
EBQQYhAwytAgsDQCABLQAAQfDGAGotAABBAUcNfSAEIAFBAWoiAUcNAAtB6gAhAwzFAgsgAUEBaiABIARHDQIaQesAIQMMxAILIAEgBEYEQEHsACEDDMQCCyABQQFqDAELIAEgBEYEQEHtACEDDMMCCyABQQFqCy\
EBQQQhAwyoAgsgASAERgRAQe4AIQMMwQILAkACQAJAIAEtAABB8MgAai0AAEEBaw4HkAGPAY4BAHwBAo0BCyABQQFqIQEMCwsgAUEBagyTAQtBACEDIAJBADYCHCACQZsSNgIQIAJBBzYCDCACIAFBAWo2AhQMwA\
ILAkADQCABLQAAQfDIAGotAAAiAEEERwRAAkACQCAAQQFrDgeUAZMBkgGNAQAEAY0BC0HaACEDDKoCCyABQQFqIQFB3AAhAwypAgsgBCABQQFqIgFHDQALQe8AIQMMwAILIAFBAWoMkQELIAQgASIARgRAQfAAIQ\
MMvwILIAAtAABBL0cNASAAQQFqIQEMBwsgBCABIgBGBEBB8QAhAwy+AgsgAC0AACIBQS9GBEAgAEEBaiEBQd0AIQMMpQILIAFBCmsiA0EWSw0AIAAhAUEBIAN0QYmAgAJxDfkBC0EAIQMgAkEANgIcIAIgADYCFC\
ACQYwcNgIQIAJBBzYCDAy8AgsgASAERwRAIAFBAWohAUHeACEDDKMCC0HyACEDDLsCCyABIARGBEBB9AAhAwy7AgsCQCABLQAAQfDMAGotAABBAWsOA/cBcwCCAQtB4QAhAwyhAgsgASAERwRAA0AgAS0AAEHwyg\
BqLQAAIgBBA0cEQAJAIABBAWsOAvkBAIUBC0HfACEDDKMCCyAEIAFBAWoiAUcNAAtB8wAhAwy6AgtB8wAhAwy5AgsgASAERwRAIAJBDzYCCCACIAE2AgRB4AAhAwygAgtB9QAhAwy4AgsgASAERgRAQfYAIQMMuA\
ILIAJBDzYCCCACIAE2AgQLQQMhAwydAgsDQCABLQAAQSBHDY4CIAQgAUEBaiIBRw0AC0H3ACEDDLUCCyABIARGBEBB+AAhAwy1AgsgAS0AAEEgRw16IAFBAWohAQxbC0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ\
0AIAIgAxEAACEACyAADXgMgAILIAEgBEYEQEH6ACEDDLMCCyABLQAAQcwARw10IAFBAWohAUETDHYLQfsAIQMgASAERg2xAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYDQCABLQAAIABB8M4Aai0AAEcNcyAAQQ\
VGDXUgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMsQILIAEgBEYEQEH8ACEDDLECCwJAAkAgAS0AAEHDAGsODAB0dHR0dHR0dHR0AXQLIAFBAWohAUHmACEDDJgCCyABQQFqIQFB5wAhAwyXAgtB/QAhAyABIA\
RGDa8CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDXIgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADLACCyACQQA2AgAgBkEBaiEBQRAMcwtB/gAhAyABIARGDa\
4CIAIoAgAiACAEIAFraiEFIAEgAGtBBWohBgJAA0AgAS0AACAAQfbOAGotAABHDXEgAEEFRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK8CCyACQQA2AgAgBkEBaiEBQRYMcgtB/wAhAyABIARGDa0CIA\
IoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQfzOAGotAABHDXAgAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK4CCyACQQA2AgAgBkEBaiEBQQUMcQsgASAERgRAQYABIQMMrQILIA\
EtAABB2QBHDW4gAUEBaiEBQQgMcAsgASAERgRAQYEBIQMMrAILAkACQCABLQAAQc4Aaw4DAG8BbwsgAUEBaiEBQesAIQMMkwILIAFBAWohAUHsACEDDJICCyABIARGBEBBggEhAwyrAgsCQAJAIAEtAABByABrDg\
gAbm5ubm5uAW4LIAFBAWohAUHqACEDDJICCyABQQFqIQFB7QAhAwyRAgtBgwEhAyABIARGDakCIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQYDPAGotAABHDWwgAEECRg0BIABBAWohACAEIA\
FBAWoiAUcNAAsgAiAFNgIADKoCCyACQQA2AgAgBkEBaiEBQQAMbQtBhAEhAyABIARGDagCIAIoAgAiACAEIAFraiEFIAEgAGtBBGohBgJAA0AgAS0AACAAQYPPAGotAABHDWsgAEEERg0BIABBAWohACAEIAFBAW\
oiAUcNAAsgAiAFNgIADKkCCyACQQA2AgAgBkEBaiEBQSMMbAsgASAERgRAQYUBIQMMqAILAkACQCABLQAAQcwAaw4IAGtra2trawFrCyABQQFqIQFB7wAhAwyPAgsgAUEBaiEBQfAAIQMMjgILIAEgBEYEQEGGAS\
EDDKcCCyABLQAAQcUARw1oIAFBAWohAQxgC0GHASEDIAEgBEYNpQIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGAkADQCABLQAAIABBiM8Aai0AAEcNaCAAQQNGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2Ag\
AMpgILIAJBADYCACAGQQFqIQFBLQxpC0GIASEDIAEgBEYNpAIgAigCACIAIAQgAWtqIQUgASAAa0EIaiEGAkADQCABLQAAIABB0M8Aai0AAEcNZyAAQQhGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpQ\
ILIAJBADYCACAGQQFqIQFBKQxoCyABIARGBEBBiQEhAwykAgtBASABLQAAQd8ARw1nGiABQQFqIQEMXgtBigEhAyABIARGDaICIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgNAIAEtAAAgAEGMzwBqLQAARw1kIA\
BBAUYN+gEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMogILQYsBIQMgASAERg2hAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGOzwBqLQAARw1kIABBAkYNASAAQQFqIQAgBCABQQFqIg\
FHDQALIAIgBTYCAAyiAgsgAkEANgIAIAZBAWohAUECDGULQYwBIQMgASAERg2gAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHwzwBqLQAARw1jIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQ\
ALIAIgBTYCAAyhAgsgAkEANgIAIAZBAWohAUEfDGQLQY0BIQMgASAERg2fAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHyzwBqLQAARw1iIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIA\
IgBTYCAAygAgsgAkEANgIAIAZBAWohAUEJDGMLIAEgBEYEQEGOASEDDJ8CCwJAAkAgAS0AAEHJAGsOBwBiYmJiYgFiCyABQQFqIQFB+AAhAwyGAgsgAUEBaiEBQfkAIQMMhQILQY8BIQMgASAERg2dAiACKAIAIg\
AgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGRzwBqLQAARw1gIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyeAgsgAkEANgIAIAZBAWohAUEYDGELQZABIQMgASAERg2cAiACKAIAIgAgBC\
ABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGXzwBqLQAARw1fIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAydAgsgAkEANgIAIAZBAWohAUEXDGALQZEBIQMgASAERg2bAiACKAIAIgAgBCABa2\
ohBSABIABrQQZqIQYCQANAIAEtAAAgAEGazwBqLQAARw1eIABBBkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAycAgsgAkEANgIAIAZBAWohAUEVDF8LQZIBIQMgASAERg2aAiACKAIAIgAgBCABa2ohBS\
ABIABrQQVqIQYCQANAIAEtAAAgAEGhzwBqLQAARw1dIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAybAgsgAkEANgIAIAZBAWohAUEeDF4LIAEgBEYEQEGTASEDDJoCCyABLQAAQcwARw1bIAFBAW\
ohAUEKDF0LIAEgBEYEQEGUASEDDJkCCwJAAkAgAS0AAEHBAGsODwBcXFxcXFxcXFxcXFxcAVwLIAFBAWohAUH+ACEDDIACCyABQQFqIQFB/wAhAwz/AQsgASAERgRAQZUBIQMMmAILAkACQCABLQAAQcEAaw4DAF\
sBWwsgAUEBaiEBQf0AIQMM/wELIAFBAWohAUGAASEDDP4BC0GWASEDIAEgBEYNlgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBp88Aai0AAEcNWSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw\
0ACyACIAU2AgAMlwILIAJBADYCACAGQQFqIQFBCwxaCyABIARGBEBBlwEhAwyWAgsCQAJAAkACQCABLQAAQS1rDiMAW1tbW1tbW1tbW1tbW1tbW1tbW1tbW1sBW1tbW1sCW1tbA1sLIAFBAWohAUH7ACEDDP8BCy\
ABQQFqIQFB/AAhAwz+AQsgAUEBaiEBQYEBIQMM/QELIAFBAWohAUGCASEDDPwBC0GYASEDIAEgBEYNlAIgAigCACIAIAQgAWtqIQUgASAAa0EEaiEGAkADQCABLQAAIABBqc8Aai0AAEcNVyAAQQRGDQEgAEEBai\
EAIAQgAUEBaiIBRw0ACyACIAU2AgAMlQILIAJBADYCACAGQQFqIQFBGQxYC0GZASEDIAEgBEYNkwIgAigCACIAIAQgAWtqIQUgASAAa0EFaiEGAkADQCABLQAAIABBrs8Aai0AAEcNViAAQQVGDQEgAEEBaiEAIA\
QgAUEBaiIBRw0ACyACIAU2AgAMlAILIAJBADYCACAGQQFqIQFBBgxXC0GaASEDIAEgBEYNkgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBtM8Aai0AAEcNVSAAQQFGDQEgAEEBaiEAIAQgAU\
EBaiIBRw0ACyACIAU2AgAMkwILIAJBADYCACAGQQFqIQFBHAxWC0GbASEDIAEgBEYNkQIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBts8Aai0AAEcNVCAAQQFGDQEgAEEBaiEAIAQgAUEBai\
IBRw0ACyACIAU2AgAMkgILIAJBADYCACAGQQFqIQFBJwxVCyABIARGBEBBnAEhAwyRAgsCQAJAIAEtAABB1ABrDgIAAVQLIAFBAWohAUGGASEDDPgBCyABQQFqIQFBhwEhAwz3AQtBnQEhAyABIARGDY8CIAIoAg\
AiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbjPAGotAABHDVIgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADJACCyACQQA2AgAgBkEBaiEBQSYMUwtBngEhAyABIARGDY4CIAIoAgAiAC\
AEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbrPAGotAABHDVEgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI8CCyACQQA2AgAgBkEBaiEBQQMMUgtBnwEhAyABIARGDY0CIAIoAgAiACAEIA\
FraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDVAgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI4CCyACQQA2AgAgBkEBaiEBQQwMUQtBoAEhAyABIARGDYwCIAIoAgAiACAEIAFrai\
EFIAEgAGtBA2ohBgJAA0AgAS0AACAAQbzPAGotAABHDU8gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI0CCyACQQA2AgAgBkEBaiEBQQ0MUAsgASAERgRAQaEBIQMMjAILAkACQCABLQAAQcYAaw\
4LAE9PT09PT09PTwFPCyABQQFqIQFBiwEhAwzzAQsgAUEBaiEBQYwBIQMM8gELIAEgBEYEQEGiASEDDIsCCyABLQAAQdAARw1MIAFBAWohAQxGCyABIARGBEBBowEhAwyKAgsCQAJAIAEtAABByQBrDgcBTU1NTU\
0ATQsgAUEBaiEBQY4BIQMM8QELIAFBAWohAUEiDE0LQaQBIQMgASAERg2IAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHAzwBqLQAARw1LIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIA\
IgBTYCAAyJAgsgAkEANgIAIAZBAWohAUEdDEwLIAEgBEYEQEGlASEDDIgCCwJAAkAgAS0AAEHSAGsOAwBLAUsLIAFBAWohAUGQASEDDO8BCyABQQFqIQFBBAxLCyABIARGBEBBpgEhAwyHAgsCQAJAAkACQAJAIA\
EtAABBwQBrDhUATU1NTU1NTU1NTQFNTQJNTQNNTQRNCyABQQFqIQFBiAEhAwzxAQsgAUEBaiEBQYkBIQMM8AELIAFBAWohAUGKASEDDO8BCyABQQFqIQFBjwEhAwzuAQsgAUEBaiEBQZEBIQMM7QELQacBIQMgAS\
AERg2FAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHtzwBqLQAARw1IIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyGAgsgAkEANgIAIAZBAWohAUERDEkLQagBIQMgASAERg\
2EAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHCzwBqLQAARw1HIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyFAgsgAkEANgIAIAZBAWohAUEsDEgLQakBIQMgASAERg2DAi\
ACKAIAIgAgBCABa2ohBSABIABrQQRqIQYCQANAIAEtAAAgAEHFzwBqLQAARw1GIABBBEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyEAgsgAkEANgIAIAZBAWohAUErDEcLQaoBIQMgASAERg2CAiACKA\
IAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHKzwBqLQAARw1FIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyDAgsgAkEANgIAIAZBAWohAUEUDEYLIAEgBEYEQEGrASEDDIICCwJAAk\
ACQAJAIAEtAABBwgBrDg8AAQJHR0dHR0dHR0dHRwNHCyABQQFqIQFBkwEhAwzrAQsgAUEBaiEBQZQBIQMM6gELIAFBAWohAUGVASEDDOkBCyABQQFqIQFBlgEhAwzoAQsgASAERgRAQawBIQMMgQILIAEtAABBxQ\
BHDUIgAUEBaiEBDD0LQa0BIQMgASAERg3/ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHNzwBqLQAARw1CIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyAAgsgAkEANgIAIA\
ZBAWohAUEODEMLIAEgBEYEQEGuASEDDP8BCyABLQAAQdAARw1AIAFBAWohAUElDEILQa8BIQMgASAERg39ASACKAIAIgAgBCABa2ohBSABIABrQQhqIQYCQANAIAEtAAAgAEHQzwBqLQAARw1AIABBCEYNASAAQQ\
FqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz+AQsgAkEANgIAIAZBAWohAUEqDEELIAEgBEYEQEGwASEDDP0BCwJAAkAgAS0AAEHVAGsOCwBAQEBAQEBAQEABQAsgAUEBaiEBQZoBIQMM5AELIAFBAWohAUGbASEDDO\
MBCyABIARGBEBBsQEhAwz8AQsCQAJAIAEtAABBwQBrDhQAPz8/Pz8/Pz8/Pz8/Pz8/Pz8/AT8LIAFBAWohAUGZASEDDOMBCyABQQFqIQFBnAEhAwziAQtBsgEhAyABIARGDfoBIAIoAgAiACAEIAFraiEFIAEgAG\
tBA2ohBgJAA0AgAS0AACAAQdnPAGotAABHDT0gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPsBCyACQQA2AgAgBkEBaiEBQSEMPgtBswEhAyABIARGDfkBIAIoAgAiACAEIAFraiEFIAEgAGtBBm\
ohBgJAA0AgAS0AACAAQd3PAGotAABHDTwgAEEGRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPoBCyACQQA2AgAgBkEBaiEBQRoMPQsgASAERgRAQbQBIQMM+QELAkACQAJAIAEtAABBxQBrDhEAPT09PT\
09PT09AT09PT09Aj0LIAFBAWohAUGdASEDDOEBCyABQQFqIQFBngEhAwzgAQsgAUEBaiEBQZ8BIQMM3wELQbUBIQMgASAERg33ASACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEHkzwBqLQAARw\
06IABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz4AQsgAkEANgIAIAZBAWohAUEoDDsLQbYBIQMgASAERg32ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHqzwBqLQAARw05IA\
BBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz3AQsgAkEANgIAIAZBAWohAUEHDDoLIAEgBEYEQEG3ASEDDPYBCwJAAkAgAS0AAEHFAGsODgA5OTk5OTk5OTk5OTkBOQsgAUEBaiEBQaEBIQMM3QELIA\
FBAWohAUGiASEDDNwBC0G4ASEDIAEgBEYN9AEgAigCACIAIAQgAWtqIQUgASAAa0ECaiEGAkADQCABLQAAIABB7c8Aai0AAEcNNyAAQQJGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9QELIAJBADYCAC\
AGQQFqIQFBEgw4C0G5ASEDIAEgBEYN8wEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8M8Aai0AAEcNNiAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9AELIAJBADYCACAGQQ\
FqIQFBIAw3C0G6ASEDIAEgBEYN8gEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8s8Aai0AAEcNNSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8wELIAJBADYCACAGQQFqIQ\
FBDww2CyABIARGBEBBuwEhAwzyAQsCQAJAIAEtAABByQBrDgcANTU1NTUBNQsgAUEBaiEBQaUBIQMM2QELIAFBAWohAUGmASEDDNgBC0G8ASEDIAEgBEYN8AEgAigCACIAIAQgAWtqIQUgASAAa0EHaiEGAkADQC\
ABLQAAIABB9M8Aai0AAEcNMyAAQQdGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8QELIAJBADYCACAGQQFqIQFBGww0CyABIARGBEBBvQEhAwzwAQsCQAJAAkAgAS0AAEHCAGsOEgA0NDQ0NDQ0NDQBND\
Q0NDQ0AjQLIAFBAWohAUGkASEDDNgBCyABQQFqIQFBpwEhAwzXAQsgAUEBaiEBQagBIQMM1gELIAEgBEYEQEG+ASEDDO8BCyABLQAAQc4ARw0wIAFBAWohAQwsCyABIARGBEBBvwEhAwzuAQsCQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQcEAaw4VAAECAz8EBQY/Pz8HCAkKCz8MDQ4PPwsgAUEBaiEBQegAIQMM4wELIAFBAWohAUHpACEDDOIBCyABQQFqIQFB7gAhAwzhAQsgAUEBaiEBQfIAIQMM4AELIA\
FBAWohAUHzACEDDN8BCyABQQFqIQFB9gAhAwzeAQsgAUEBaiEBQfcAIQMM3QELIAFBAWohAUH6ACEDDNwBCyABQQFqIQFBgwEhAwzbAQsgAUEBaiEBQYQBIQMM2gELIAFBAWohAUGFASEDDNkBCyABQQFqIQFBkg\
EhAwzYAQsgAUEBaiEBQZgBIQMM1wELIAFBAWohAUGgASEDDNYBCyABQQFqIQFBowEhAwzVAQsgAUEBaiEBQaoBIQMM1AELIAEgBEcEQCACQRA2AgggAiABNgIEQasBIQMM1AELQcABIQMM7AELQQAhAAJAIAIoAj\
giA0UNACADKAI0IgNFDQAgAiADEQAAIQALIABFDV4gAEEVRw0HIAJB0QA2AhwgAiABNgIUIAJBsBc2AhAgAkEVNgIMQQAhAwzrAQsgAUEBaiABIARHDQgaQcIBIQMM6gELA0ACQCABLQAAQQprDgQIAAALAAsgBC\
ABQQFqIgFHDQALQcMBIQMM6QELIAEgBEcEQCACQRE2AgggAiABNgIEQQEhAwzQAQtBxAEhAwzoAQsgASAERgRAQcUBIQMM6AELAkACQCABLQAAQQprDgQBKCgAKAsgAUEBagwJCyABQQFqDAULIAEgBEYEQEHGAS\
EDDOcBCwJAAkAgAS0AAEEKaw4XAQsLAQsLCwsLCwsLCwsLCwsLCwsLCwALCyABQQFqIQELQbABIQMMzQELIAEgBEYEQEHIASEDDOYBCyABLQAAQSBHDQkgAkEAOwEyIAFBAWohAUGzASEDDMwBCwNAIAEhAAJAIA\
EgBEcEQCABLQAAQTBrQf8BcSIDQQpJDQEMJwtBxwEhAwzmAQsCQCACLwEyIgFBmTNLDQAgAiABQQpsIgU7ATIgBUH+/wNxIANB//8Dc0sNACAAQQFqIQEgAiADIAVqIgM7ATIgA0H//wNxQegHSQ0BCwtBACEDIA\
JBADYCHCACQcEJNgIQIAJBDTYCDCACIABBAWo2AhQM5AELIAJBADYCHCACIAE2AhQgAkHwDDYCECACQRs2AgxBACEDDOMBCyACKAIEIQAgAkEANgIEIAIgACABECYiAA0BIAFBAWoLIQFBrQEhAwzIAQsgAkHBAT\
YCHCACIAA2AgwgAiABQQFqNgIUQQAhAwzgAQsgAigCBCEAIAJBADYCBCACIAAgARAmIgANASABQQFqCyEBQa4BIQMMxQELIAJBwgE2AhwgAiAANgIMIAIgAUEBajYCFEEAIQMM3QELIAJBADYCHCACIAE2AhQgAk\
GXCzYCECACQQ02AgxBACEDDNwBCyACQQA2AhwgAiABNgIUIAJB4xA2AhAgAkEJNgIMQQAhAwzbAQsgAkECOgAoDKwBC0EAIQMgAkEANgIcIAJBrws2AhAgAkECNgIMIAIgAUEBajYCFAzZAQtBAiEDDL8BC0ENIQ\
MMvgELQSYhAwy9AQtBFSEDDLwBC0EWIQMMuwELQRghAwy6AQtBHCEDDLkBC0EdIQMMuAELQSAhAwy3AQtBISEDDLYBC0EjIQMMtQELQcYAIQMMtAELQS4hAwyzAQtBPSEDDLIBC0HLACEDDLEBC0HOACEDDLABC0\
HYACEDDK8BC0HZACEDDK4BC0HbACEDDK0BC0HxACEDDKwBC0H0ACEDDKsBC0GNASEDDKoBC0GXASEDDKkBC0GpASEDDKgBC0GvASEDDKcBC0GxASEDDKYBCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB8R\
s2AhAgAkEGNgIMDL0BCyACQQA2AgAgBkEBaiEBQSQLOgApIAIoAgQhACACQQA2AgQgAiAAIAEQJyIARQRAQeUAIQMMowELIAJB+QA2AhwgAiABNgIUIAIgADYCDEEAIQMMuwELIABBFUcEQCACQQA2AhwgAiABNg\
IUIAJBzA42AhAgAkEgNgIMQQAhAwy7AQsgAkH4ADYCHCACIAE2AhQgAkHKGDYCECACQRU2AgxBACEDDLoBCyACQQA2AhwgAiABNgIUIAJBjhs2AhAgAkEGNgIMQQAhAwy5AQsgAkEANgIcIAIgATYCFCACQf4RNg\
IQIAJBBzYCDEEAIQMMuAELIAJBADYCHCACIAE2AhQgAkGMHDYCECACQQc2AgxBACEDDLcBCyACQQA2AhwgAiABNgIUIAJBww82AhAgAkEHNgIMQQAhAwy2AQsgAkEANgIcIAIgATYCFCACQcMPNgIQIAJBBzYCDE\
EAIQMMtQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0RIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMtAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0gIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMsw\
ELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0iIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMsgELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0OIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMsQELIAIoAg\
QhACACQQA2AgQgAiAAIAEQJSIARQ0dIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMsAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0fIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMrwELIABBP0cNASABQQ\
FqCyEBQQUhAwyUAQtBACEDIAJBADYCHCACIAE2AhQgAkH9EjYCECACQQc2AgwMrAELIAJBADYCHCACIAE2AhQgAkHcCDYCECACQQc2AgxBACEDDKsBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNByACQeUANg\
IcIAIgATYCFCACIAA2AgxBACEDDKoBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNFiACQdMANgIcIAIgATYCFCACIAA2AgxBACEDDKkBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNGCACQdIANgIcIAIgAT\
YCFCACIAA2AgxBACEDDKgBCyACQQA2AhwgAiABNgIUIAJBxgo2AhAgAkEHNgIMQQAhAwynAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQMgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwymAQsgAigCBCEAIA\
JBADYCBCACIAAgARAlIgBFDRIgAkHTADYCHCACIAE2AhQgAiAANgIMQQAhAwylAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRQgAkHSADYCHCACIAE2AhQgAiAANgIMQQAhAwykAQsgAigCBCEAIAJBADYCBC\
ACIAAgARAlIgBFDQAgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwyjAQtB1QAhAwyJAQsgAEEVRwRAIAJBADYCHCACIAE2AhQgAkG5DTYCECACQRo2AgxBACEDDKIBCyACQeQANgIcIAIgATYCFCACQeMXNgIQIA\
JBFTYCDEEAIQMMoQELIAJBADYCACAGQQFqIQEgAi0AKSIAQSNrQQtJDQQCQCAAQQZLDQBBASAAdEHKAHFFDQAMBQtBACEDIAJBADYCHCACIAE2AhQgAkH3CTYCECACQQg2AgwMoAELIAJBADYCACAGQQFqIQEgAi\
0AKUEhRg0DIAJBADYCHCACIAE2AhQgAkGbCjYCECACQQg2AgxBACEDDJ8BCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJBkDM2AhAgAkEINgIMDJ0BCyACQQA2AgAgBkEBaiEBIAItAClBI0kNACACQQA2Ah\
wgAiABNgIUIAJB0wk2AhAgAkEINgIMQQAhAwycAQtB0QAhAwyCAQsgAS0AAEEwayIAQf8BcUEKSQRAIAIgADoAKiABQQFqIQFBzwAhAwyCAQsgAigCBCEAIAJBADYCBCACIAAgARAoIgBFDYYBIAJB3gA2AhwgAi\
ABNgIUIAIgADYCDEEAIQMMmgELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ2GASACQdwANgIcIAIgATYCFCACIAA2AgxBACEDDJkBCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMhwELIAJB2gA2Ah\
wgAiAFNgIUIAIgADYCDAyYAQtBACEBQQEhAwsgAiADOgArIAVBAWohAwJAAkACQCACLQAtQRBxDQACQAJAAkAgAi0AKg4DAQACBAsgBkUNAwwCCyAADQEMAgsgAUUNAQsgAigCBCEAIAJBADYCBCACIAAgAxAoIg\
BFBEAgAyEBDAILIAJB2AA2AhwgAiADNgIUIAIgADYCDEEAIQMMmAELIAIoAgQhACACQQA2AgQgAiAAIAMQKCIARQRAIAMhAQyHAQsgAkHZADYCHCACIAM2AhQgAiAANgIMQQAhAwyXAQtBzAAhAwx9CyAAQRVHBE\
AgAkEANgIcIAIgATYCFCACQZQNNgIQIAJBITYCDEEAIQMMlgELIAJB1wA2AhwgAiABNgIUIAJByRc2AhAgAkEVNgIMQQAhAwyVAQtBACEDIAJBADYCHCACIAE2AhQgAkGAETYCECACQQk2AgwMlAELIAIoAgQhAC\
ACQQA2AgQgAiAAIAEQJSIARQ0AIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMkwELQckAIQMMeQsgAkEANgIcIAIgATYCFCACQcEoNgIQIAJBBzYCDCACQQA2AgBBACEDDJEBCyACKAIEIQBBACEDIAJBADYCBC\
ACIAAgARAlIgBFDQAgAkHSADYCHCACIAE2AhQgAiAANgIMDJABC0HIACEDDHYLIAJBADYCACAFIQELIAJBgBI7ASogAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANAQtBxwAhAw\
xzCyAAQRVGBEAgAkHRADYCHCACIAE2AhQgAkHjFzYCECACQRU2AgxBACEDDIwBC0EAIQMgAkEANgIcIAIgATYCFCACQbkNNgIQIAJBGjYCDAyLAQtBACEDIAJBADYCHCACIAE2AhQgAkGgGTYCECACQR42AgwMig\
ELIAEtAABBOkYEQCACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgBFDQEgAkHDADYCHCACIAA2AgwgAiABQQFqNgIUDIoBC0EAIQMgAkEANgIcIAIgATYCFCACQbERNgIQIAJBCjYCDAyJAQsgAUEBaiEBQTshAw\
xvCyACQcMANgIcIAIgADYCDCACIAFBAWo2AhQMhwELQQAhAyACQQA2AhwgAiABNgIUIAJB8A42AhAgAkEcNgIMDIYBCyACIAIvATBBEHI7ATAMZgsCQCACLwEwIgBBCHFFDQAgAi0AKEEBRw0AIAItAC1BCHFFDQ\
MLIAIgAEH3+wNxQYAEcjsBMAwECyABIARHBEACQANAIAEtAABBMGsiAEH/AXFBCk8EQEE1IQMMbgsgAikDICIKQpmz5syZs+bMGVYNASACIApCCn4iCjcDICAKIACtQv8BgyILQn+FVg0BIAIgCiALfDcDICAEIA\
FBAWoiAUcNAAtBOSEDDIUBCyACKAIEIQBBACEDIAJBADYCBCACIAAgAUEBaiIBECoiAA0MDHcLQTkhAwyDAQsgAi0AMEEgcQ0GQcUBIQMMaQtBACEDIAJBADYCBCACIAEgARAqIgBFDQQgAkE6NgIcIAIgADYCDC\
ACIAFBAWo2AhQMgQELIAItAChBAUcNACACLQAtQQhxRQ0BC0E3IQMMZgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIABEAgAkE7NgIcIAIgADYCDCACIAFBAWo2AhQMfwsgAUEBaiEBDG4LIAJBCDoALAwECy\
ABQQFqIQEMbQtBACEDIAJBADYCHCACIAE2AhQgAkHkEjYCECACQQQ2AgwMewsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ1sIAJBNzYCHCACIAE2AhQgAiAANgIMDHoLIAIgAi8BMEEgcjsBMAtBMCEDDF\
8LIAJBNjYCHCACIAE2AhQgAiAANgIMDHcLIABBLEcNASABQQFqIQBBASEBAkACQAJAAkACQCACLQAsQQVrDgQDAQIEAAsgACEBDAQLQQIhAQwBC0EEIQELIAJBAToALCACIAIvATAgAXI7ATAgACEBDAELIAIgAi\
8BMEEIcjsBMCAAIQELQTkhAwxcCyACQQA6ACwLQTQhAwxaCyABIARGBEBBLSEDDHMLAkACQANAAkAgAS0AAEEKaw4EAgAAAwALIAQgAUEBaiIBRw0AC0EtIQMMdAsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKi\
IARQ0CIAJBLDYCHCACIAE2AhQgAiAANgIMDHMLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAS0AAEENRgRAIAIoAgQhAEEAIQMgAk\
EANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAi0ALUEBcQRAQcQBIQMMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIADQEMZQtBLyEDDFcLIAJBLjYCHC\
ACIAE2AhQgAiAANgIMDG8LQQAhAyACQQA2AhwgAiABNgIUIAJB8BQ2AhAgAkEDNgIMDG4LQQEhAwJAAkACQAJAIAItACxBBWsOBAMBAgAECyACIAIvATBBCHI7ATAMAwtBAiEDDAELQQQhAwsgAkEBOgAsIAIgAi\
8BMCADcjsBMAtBKiEDDFMLQQAhAyACQQA2AhwgAiABNgIUIAJB4Q82AhAgAkEKNgIMDGsLQQEhAwJAAkACQAJAAkACQCACLQAsQQJrDgcFBAQDAQIABAsgAiACLwEwQQhyOwEwDAMLQQIhAwwBC0EEIQMLIAJBAT\
oALCACIAIvATAgA3I7ATALQSshAwxSC0EAIQMgAkEANgIcIAIgATYCFCACQasSNgIQIAJBCzYCDAxqC0EAIQMgAkEANgIcIAIgATYCFCACQf0NNgIQIAJBHTYCDAxpCyABIARHBEADQCABLQAAQSBHDUggBCABQQ\
FqIgFHDQALQSUhAwxpC0ElIQMMaAsgAi0ALUEBcQRAQcMBIQMMTwsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKSIABEAgAkEmNgIcIAIgADYCDCACIAFBAWo2AhQMaAsgAUEBaiEBDFwLIAFBAWohASACLwEwIg\
BBgAFxBEBBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAEUNBiAAQRVHDR8gAkEFNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMZwsCQCAAQaAEcUGgBEcNACACLQAtQQJxDQBBACEDIA\
JBADYCHCACIAE2AhQgAkGWEzYCECACQQQ2AgwMZwsgAgJ/IAIvATBBFHFBFEYEQEEBIAItAChBAUYNARogAi8BMkHlAEYMAQsgAi0AKUEFRgs6AC5BACEAAkAgAigCOCIDRQ0AIAMoAiQiA0UNACACIAMRAAAhAA\
sCQAJAAkACQAJAIAAOFgIBAAQEBAQEBAQEBAQEBAQEBAQEBAMECyACQQE6AC4LIAIgAi8BMEHAAHI7ATALQSchAwxPCyACQSM2AhwgAiABNgIUIAJBpRY2AhAgAkEVNgIMQQAhAwxnC0EAIQMgAkEANgIcIAIgAT\
YCFCACQdULNgIQIAJBETYCDAxmC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAADQELQQ4hAwxLCyAAQRVGBEAgAkECNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMZAtBACEDIAJBAD\
YCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMYwtBACEDIAJBADYCHCACIAE2AhQgAkGqHDYCECACQQ82AgwMYgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEgCqdqIgEQKyIARQ0AIAJBBTYCHCACIAE2AhQgAiAANg\
IMDGELQQ8hAwxHC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxfC0IBIQoLIAFBAWohAQJAIAIpAyAiC0L//////////w9YBEAgAiALQgSGIAqENwMgDAELQQAhAyACQQA2AhwgAiABNgIUIAJBrQ\
k2AhAgAkEMNgIMDF4LQSQhAwxEC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxcCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAsIgBFBEAgAUEBaiEBDFILIAJBFzYCHCACIAA2AgwgAiABQQFqNg\
IUDFsLIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQRY2AhwgAiAANgIMIAIgAUEBajYCFAxbC0EfIQMMQQtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMWQsgAi\
gCBCEAQQAhAyACQQA2AgQgAiAAIAEQLSIARQRAIAFBAWohAQxQCyACQRQ2AhwgAiAANgIMIAIgAUEBajYCFAxYCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABEC0iAEUEQCABQQFqIQEMAQsgAkETNgIcIAIgAD\
YCDCACIAFBAWo2AhQMWAtBHiEDDD4LQQAhAyACQQA2AhwgAiABNgIUIAJBxgw2AhAgAkEjNgIMDFYLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABEC0iAEUEQCABQQFqIQEMTgsgAkERNgIcIAIgADYCDCACIAFBAW\
o2AhQMVQsgAkEQNgIcIAIgATYCFCACIAA2AgwMVAtBACEDIAJBADYCHCACIAE2AhQgAkHGDDYCECACQSM2AgwMUwtBACEDIAJBADYCHCACIAE2AhQgAkHAFTYCECACQQI2AgwMUgsgAigCBCEAQQAhAyACQQA2Ag\
QCQCACIAAgARAtIgBFBEAgAUEBaiEBDAELIAJBDjYCHCACIAA2AgwgAiABQQFqNgIUDFILQRshAww4C0EAIQMgAkEANgIcIAIgATYCFCACQcYMNgIQIAJBIzYCDAxQCyACKAIEIQBBACEDIAJBADYCBAJAIAIgAC\
ABECwiAEUEQCABQQFqIQEMAQsgAkENNgIcIAIgADYCDCACIAFBAWo2AhQMUAtBGiEDDDYLQQAhAyACQQA2AhwgAiABNgIUIAJBmg82AhAgAkEiNgIMDE4LIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQ\
RAIAFBAWohAQwBCyACQQw2AhwgAiAANgIMIAIgAUEBajYCFAxOC0EZIQMMNAtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMTAsgAEEVRwRAQQAhAyACQQA2AhwgAiABNgIUIAJBgww2AhAgAkETNg\
IMDEwLIAJBCjYCHCACIAE2AhQgAkHkFjYCECACQRU2AgxBACEDDEsLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABIAqnaiIBECsiAARAIAJBBzYCHCACIAE2AhQgAiAANgIMDEsLQRMhAwwxCyAAQRVHBEBBACEDIA\
JBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMSgsgAkEeNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMSQtBACEAAkAgAigCOCIDRQ0AIAMoAiwiA0UNACACIAMRAAAhAAsgAEUNQSAAQRVGBEAgAkEDNg\
IcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMSQtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMSAtBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMRwtBACEDIAJBADYCHCACIAE2Ah\
QgAkGnDjYCECACQRI2AgwMRgsgAkEAOgAvIAItAC1BBHFFDT8LIAJBADoALyACQQE6ADRBACEDDCsLQQAhAyACQQA2AhwgAkHkETYCECACQQc2AgwgAiABQQFqNgIUDEMLAkADQAJAIAEtAABBCmsOBAACAgACCy\
AEIAFBAWoiAUcNAAtB3QEhAwxDCwJAAkAgAi0ANEEBRw0AQQAhAAJAIAIoAjgiA0UNACADKAJYIgNFDQAgAiADEQAAIQALIABFDQAgAEEVRw0BIAJB3AE2AhwgAiABNgIUIAJB1RY2AhAgAkEVNgIMQQAhAwxEC0\
HBASEDDCoLIAJBADYCHCACIAE2AhQgAkHpCzYCECACQR82AgxBACEDDEILAkACQCACLQAoQQFrDgIEAQALQcABIQMMKQtBuQEhAwwoCyACQQI6AC9BACEAAkAgAigCOCIDRQ0AIAMoAgAiA0UNACACIAMRAAAhAA\
sgAEUEQEHCASEDDCgLIABBFUcEQCACQQA2AhwgAiABNgIUIAJBpAw2AhAgAkEQNgIMQQAhAwxBCyACQdsBNgIcIAIgATYCFCACQfoWNgIQIAJBFTYCDEEAIQMMQAsgASAERgRAQdoBIQMMQAsgAS0AAEHIAEYNAS\
ACQQE6ACgLQawBIQMMJQtBvwEhAwwkCyABIARHBEAgAkEQNgIIIAIgATYCBEG+ASEDDCQLQdkBIQMMPAsgASAERgRAQdgBIQMMPAsgAS0AAEHIAEcNBCABQQFqIQFBvQEhAwwiCyABIARGBEBB1wEhAww7CwJAAk\
AgAS0AAEHFAGsOEAAFBQUFBQUFBQUFBQUFBQEFCyABQQFqIQFBuwEhAwwiCyABQQFqIQFBvAEhAwwhC0HWASEDIAEgBEYNOSACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGD0ABqLQAARw0DIA\
BBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw6CyACKAIEIQAgAkIANwMAIAIgACAGQQFqIgEQJyIARQRAQcYBIQMMIQsgAkHVATYCHCACIAE2AhQgAiAANgIMQQAhAww5C0HUASEDIAEgBEYNOCACKA\
IAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEGB0ABqLQAARw0CIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw5CyACQYEEOwEoIAIoAgQhACACQgA3AwAgAiAAIAZBAWoiARAnIgANAw\
wCCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB2Bs2AhAgAkEINgIMDDYLQboBIQMMHAsgAkHTATYCHCACIAE2AhQgAiAANgIMQQAhAww0C0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACy\
AARQ0AIABBFUYNASACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwwzC0HkACEDDBkLIAJB+AA2AhwgAiABNgIUIAJByhg2AhAgAkEVNgIMQQAhAwwxC0HSASEDIAQgASIARg0wIAQgAWsgAigCACIBai\
EFIAAgAWtBBGohBgJAA0AgAC0AACABQfzPAGotAABHDQEgAUEERg0DIAFBAWohASAEIABBAWoiAEcNAAsgAiAFNgIADDELIAJBADYCHCACIAA2AhQgAkGQMzYCECACQQg2AgwgAkEANgIAQQAhAwwwCyABIARHBE\
AgAkEONgIIIAIgATYCBEG3ASEDDBcLQdEBIQMMLwsgAkEANgIAIAZBAWohAQtBuAEhAwwUCyABIARGBEBB0AEhAwwtCyABLQAAQTBrIgBB/wFxQQpJBEAgAiAAOgAqIAFBAWohAUG2ASEDDBQLIAIoAgQhACACQQ\
A2AgQgAiAAIAEQKCIARQ0UIAJBzwE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAsgASAERgRAQc4BIQMMLAsCQCABLQAAQS5GBEAgAUEBaiEBDAELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0VIAJBzQE2AhwgAi\
ABNgIUIAIgADYCDEEAIQMMLAtBtQEhAwwSCyAEIAEiBUYEQEHMASEDDCsLQQAhAEEBIQFBASEGQQAhAwJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAIAUtAABBMGsOCgoJAAECAwQFBggLC0ECDAYLQQMMBQtBBA\
wEC0EFDAMLQQYMAgtBBwwBC0EICyEDQQAhAUEAIQYMAgtBCSEDQQEhAEEAIQFBACEGDAELQQAhAUEBIQMLIAIgAzoAKyAFQQFqIQMCQAJAIAItAC1BEHENAAJAAkACQCACLQAqDgMBAAIECyAGRQ0DDAILIAANAQ\
wCCyABRQ0BCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMAwsgAkHJATYCHCACIAM2AhQgAiAANgIMQQAhAwwtCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMGAsgAkHKATYCHCACIAM2Ah\
QgAiAANgIMQQAhAwwsCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMFgsgAkHLATYCHCACIAU2AhQgAiAANgIMDCsLQbQBIQMMEQtBACEAAkAgAigCOCIDRQ0AIAMoAjwiA0UNACACIAMRAAAhAAsCQC\
AABEAgAEEVRg0BIAJBADYCHCACIAE2AhQgAkGUDTYCECACQSE2AgxBACEDDCsLQbIBIQMMEQsgAkHIATYCHCACIAE2AhQgAkHJFzYCECACQRU2AgxBACEDDCkLIAJBADYCACAGQQFqIQFB9QAhAwwPCyACLQApQQ\
VGBEBB4wAhAwwPC0HiACEDDA4LIAAhASACQQA2AgALIAJBADoALEEJIQMMDAsgAkEANgIAIAdBAWohAUHAACEDDAsLQQELOgAsIAJBADYCACAGQQFqIQELQSkhAwwIC0E4IQMMBwsCQCABIARHBEADQCABLQAAQY\
A+ai0AACIAQQFHBEAgAEECRw0DIAFBAWohAQwFCyAEIAFBAWoiAUcNAAtBPiEDDCELQT4hAwwgCwsgAkEAOgAsDAELQQshAwwEC0E6IQMMAwsgAUEBaiEBQS0hAwwCCyACIAE6ACwgAkEANgIAIAZBAWohAUEMIQ\
MMAQsgAkEANgIAIAZBAWohAUEKIQMMAAsAC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwXC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwWC0EAIQMgAkEANgIcIAIgATYCFCACQb\
cQNgIQIAJBCTYCDAwVC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwUC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwTC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDA\
wSC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwRC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwQC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwPC0EAIQMgAkEANg\
IcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwOC0EAIQMgAkEANgIcIAIgATYCFCACQcASNgIQIAJBCzYCDAwNC0EAIQMgAkEANgIcIAIgATYCFCACQZUJNgIQIAJBCzYCDAwMC0EAIQMgAkEANgIcIAIgATYCFCACQe\
EPNgIQIAJBCjYCDAwLC0EAIQMgAkEANgIcIAIgATYCFCACQfsPNgIQIAJBCjYCDAwKC0EAIQMgAkEANgIcIAIgATYCFCACQfEZNgIQIAJBAjYCDAwJC0EAIQMgAkEANgIcIAIgATYCFCACQcQUNgIQIAJBAjYCDA\
wIC0EAIQMgAkEANgIcIAIgATYCFCACQfIVNgIQIAJBAjYCDAwHCyACQQI2AhwgAiABNgIUIAJBnBo2AhAgAkEWNgIMQQAhAwwGC0EBIQMMBQtB1AAhAyABIARGDQQgCEEIaiEJIAIoAgAhBQJAAkAgASAERwRAIA\
VB2MIAaiEHIAQgBWogAWshACAFQX9zQQpqIgUgAWohBgNAIAEtAAAgBy0AAEcEQEECIQcMAwsgBUUEQEEAIQcgBiEBDAMLIAVBAWshBSAHQQFqIQcgBCABQQFqIgFHDQALIAAhBSAEIQELIAlBATYCACACIAU2Ag\
AMAQsgAkEANgIAIAkgBzYCAAsgCSABNgIEIAgoAgwhACAIKAIIDgMBBAIACwALIAJBADYCHCACQbUaNgIQIAJBFzYCDCACIABBAWo2AhRBACEDDAILIAJBADYCHCACIAA2AhQgAkHKGjYCECACQQk2AgxBACEDDA\
ELIAEgBEYEQEEiIQMMAQsgAkEJNgIIIAIgATYCBEEhIQMLIAhBEGokACADRQRAIAIoAgwhAAwBCyACIAM2AhxBACEAIAIoAgQiAUUNACACIAEgBCACKAIIEQEAIgFFDQAgAiAENgIUIAIgATYCDCABIQALIAALvg\
IBAn8gAEEAOgAAIABB3ABqIgFBAWtBADoAACAAQQA6AAIgAEEAOgABIAFBA2tBADoAACABQQJrQQA6AAAgAEEAOgADIAFBBGtBADoAAEEAIABrQQNxIgEgAGoiAEEANgIAQdwAIAFrQXxxIgIgAGoiAUEEa0EANg\
IAAkAgAkEJSQ0AIABBADYCCCAAQQA2AgQgAUEIa0EANgIAIAFBDGtBADYCACACQRlJDQAgAEEANgIYIABBADYCFCAAQQA2AhAgAEEANgIMIAFBEGtBADYCACABQRRrQQA2AgAgAUEYa0EANgIAIAFBHGtBADYCAC\
ACIABBBHFBGHIiAmsiAUEgSQ0AIAAgAmohAANAIABCADcDGCAAQgA3AxAgAEIANwMIIABCADcDACAAQSBqIQAgAUEgayIBQR9LDQALCwtWAQF/AkAgACgCDA0AAkACQAJAAkAgAC0ALw4DAQADAgsgACgCOCIBRQ\
0AIAEoAiwiAUUNACAAIAERAAAiAQ0DC0EADwsACyAAQcMWNgIQQQ4hAQsgAQsaACAAKAIMRQRAIABB0Rs2AhAgAEEVNgIMCwsUACAAKAIMQRVGBEAgAEEANgIMCwsUACAAKAIMQRZGBEAgAEEANgIMCwsHACAAKA\
IMCwcAIAAoAhALCQAgACABNgIQCwcAIAAoAhQLFwAgAEEkTwRAAAsgAEECdEGgM2ooAgALFwAgAEEuTwRAAAsgAEECdEGwNGooAgALvwkBAX9B6yghAQJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB5ABrDvQDY2IAAWFhYWFhYQIDBAVhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYW\
FhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhBgcICQoLDA0OD2FhYWFhEGFhYWFhYWFhYWFhEWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYW\
FhYWFhYWFhYWFhYWFhYRITFBUWFxgZGhthYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhHB0eHy\
AhIiMkJSYnKCkqKywtLi8wMTIzNDU2YTc4OTphYWFhYWFhYTthYWE8YWFhYT0+P2FhYWFhYWFhQGFhQWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYUJDREVGR0hJSktMTU5PUFFSU2FhYWFhYWFhVFVWV1\
hZWlthXF1hYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFeYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhX2BhC0HhJw8LQaQhDwtByywPC0H+MQ8LQcAkDwtBqyQPC0GNKA8LQeImDwtBgD\
APC0G5Lw8LQdckDwtB7x8PC0HhHw8LQfofDwtB8iAPC0GoLw8LQa4yDwtBiDAPC0HsJw8LQYIiDwtBjh0PC0HQLg8LQcojDwtBxTIPC0HfHA8LQdIcDwtBxCAPC0HXIA8LQaIfDwtB7S4PC0GrMA8LQdQlDwtBzC\
4PC0H6Lg8LQfwrDwtB0jAPC0HxHQ8LQbsgDwtB9ysPC0GQMQ8LQdcxDwtBoi0PC0HUJw8LQeArDwtBnywPC0HrMQ8LQdUfDwtByjEPC0HeJQ8LQdQeDwtB9BwPC0GnMg8LQbEdDwtBoB0PC0G5MQ8LQbwwDwtBki\
EPC0GzJg8LQeksDwtBrB4PC0HUKw8LQfcmDwtBgCYPC0GwIQ8LQf4eDwtBjSMPC0GJLQ8LQfciDwtBoDEPC0GuHw8LQcYlDwtB6B4PC0GTIg8LQcIvDwtBwx0PC0GLLA8LQeEdDwtBjS8PC0HqIQ8LQbQtDwtB0i\
8PC0HfMg8LQdIyDwtB8DAPC0GpIg8LQfkjDwtBmR4PC0G1LA8LQZswDwtBkjIPC0G2Kw8LQcIiDwtB+DIPC0GeJQ8LQdAiDwtBuh4PC0GBHg8LAAtB1iEhAQsgAQsWACAAIAAtAC1B/gFxIAFBAEdyOgAtCxkAIA\
AgAC0ALUH9AXEgAUEAR0EBdHI6AC0LGQAgACAALQAtQfsBcSABQQBHQQJ0cjoALQsZACAAIAAtAC1B9wFxIAFBAEdBA3RyOgAtCz4BAn8CQCAAKAI4IgNFDQAgAygCBCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw\
0AIABBxhE2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCCCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9go2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCDCIDRQ0AIAAgASACIAFrIAMRAQ\
AiBEF/Rw0AIABB7Ro2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCECIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlRA2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCFCIDRQ0AIAAgASACIA\
FrIAMRAQAiBEF/Rw0AIABBqhs2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCGCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7RM2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCKCIDRQ0AIA\
AgASACIAFrIAMRAQAiBEF/Rw0AIABB9gg2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCHCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBwhk2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCIC\
IDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlBQ2AhBBGCEECyAEC1kBAn8CQCAALQAoQQFGDQAgAC8BMiIBQeQAa0HkAEkNACABQcwBRg0AIAFBsAJGDQAgAC8BMCIAQcAAcQ0AQQEhAiAAQYgEcUGABEYNAC\
AAQShxRSECCyACC4wBAQJ/AkACQAJAIAAtACpFDQAgAC0AK0UNACAALwEwIgFBAnFFDQEMAgsgAC8BMCIBQQFxRQ0BC0EBIQIgAC0AKEEBRg0AIAAvATIiAEHkAGtB5ABJDQAgAEHMAUYNACAAQbACRg0AIAFBwA\
BxDQBBACECIAFBiARxQYAERg0AIAFBKHFBAEchAgsgAgtXACAAQRhqQgA3AwAgAEIANwMAIABBOGpCADcDACAAQTBqQgA3AwAgAEEoakIANwMAIABBIGpCADcDACAAQRBqQgA3AwAgAEEIakIANwMAIABB3QE2Ah\
wLBgAgABAyC5otAQt/IwBBEGsiCiQAQaTQACgCACIJRQRAQeTTACgCACIFRQRAQfDTAEJ/NwIAQejTAEKAgISAgIDAADcCAEHk0wAgCkEIakFwcUHYqtWqBXMiBTYCAEH40wBBADYCAEHI0wBBADYCAAtBzNMAQY\
DUBDYCAEGc0ABBgNQENgIAQbDQACAFNgIAQazQAEF/NgIAQdDTAEGArAM2AgADQCABQcjQAGogAUG80ABqIgI2AgAgAiABQbTQAGoiAzYCACABQcDQAGogAzYCACABQdDQAGogAUHE0ABqIgM2AgAgAyACNgIAIA\
FB2NAAaiABQczQAGoiAjYCACACIAM2AgAgAUHU0ABqIAI2AgAgAUEgaiIBQYACRw0AC0GM1ARBwasDNgIAQajQAEH00wAoAgA2AgBBmNAAQcCrAzYCAEGk0ABBiNQENgIAQcz/B0E4NgIAQYjUBCEJCwJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB7AFNBEBBjNAAKAIAIgZBECAAQRNqQXBxIABBC0kbIgRBA3YiAHYiAUEDcQRAAkAgAUEBcSAAckEBcyICQQN0IgBBtNAAaiIBIABBvNAAaigCACIAKAIIIgNGBE\
BBjNAAIAZBfiACd3E2AgAMAQsgASADNgIIIAMgATYCDAsgAEEIaiEBIAAgAkEDdCICQQNyNgIEIAAgAmoiACAAKAIEQQFyNgIEDBELQZTQACgCACIIIARPDQEgAQRAAkBBAiAAdCICQQAgAmtyIAEgAHRxaCIAQQ\
N0IgJBtNAAaiIBIAJBvNAAaigCACICKAIIIgNGBEBBjNAAIAZBfiAAd3EiBjYCAAwBCyABIAM2AgggAyABNgIMCyACIARBA3I2AgQgAEEDdCIAIARrIQUgACACaiAFNgIAIAIgBGoiBCAFQQFyNgIEIAgEQCAIQX\
hxQbTQAGohAEGg0AAoAgAhAwJ/QQEgCEEDdnQiASAGcUUEQEGM0AAgASAGcjYCACAADAELIAAoAggLIgEgAzYCDCAAIAM2AgggAyAANgIMIAMgATYCCAsgAkEIaiEBQaDQACAENgIAQZTQACAFNgIADBELQZDQAC\
gCACILRQ0BIAtoQQJ0QbzSAGooAgAiACgCBEF4cSAEayEFIAAhAgNAAkAgAigCECIBRQRAIAJBFGooAgAiAUUNAQsgASgCBEF4cSAEayIDIAVJIQIgAyAFIAIbIQUgASAAIAIbIQAgASECDAELCyAAKAIYIQkgAC\
gCDCIDIABHBEBBnNAAKAIAGiADIAAoAggiATYCCCABIAM2AgwMEAsgAEEUaiICKAIAIgFFBEAgACgCECIBRQ0DIABBEGohAgsDQCACIQcgASIDQRRqIgIoAgAiAQ0AIANBEGohAiADKAIQIgENAAsgB0EANgIADA\
8LQX8hBCAAQb9/Sw0AIABBE2oiAUFwcSEEQZDQACgCACIIRQ0AQQAgBGshBQJAAkACQAJ/QQAgBEGAAkkNABpBHyAEQf///wdLDQAaIARBJiABQQh2ZyIAa3ZBAXEgAEEBdGtBPmoLIgZBAnRBvNIAaigCACICRQ\
RAQQAhAUEAIQMMAQtBACEBIARBGSAGQQF2a0EAIAZBH0cbdCEAQQAhAwNAAkAgAigCBEF4cSAEayIHIAVPDQAgAiEDIAciBQ0AQQAhBSACIQEMAwsgASACQRRqKAIAIgcgByACIABBHXZBBHFqQRBqKAIAIgJGGy\
ABIAcbIQEgAEEBdCEAIAINAAsLIAEgA3JFBEBBACEDQQIgBnQiAEEAIABrciAIcSIARQ0DIABoQQJ0QbzSAGooAgAhAQsgAUUNAQsDQCABKAIEQXhxIARrIgIgBUkhACACIAUgABshBSABIAMgABshAyABKAIQIg\
AEfyAABSABQRRqKAIACyIBDQALCyADRQ0AIAVBlNAAKAIAIARrTw0AIAMoAhghByADIAMoAgwiAEcEQEGc0AAoAgAaIAAgAygCCCIBNgIIIAEgADYCDAwOCyADQRRqIgIoAgAiAUUEQCADKAIQIgFFDQMgA0EQai\
ECCwNAIAIhBiABIgBBFGoiAigCACIBDQAgAEEQaiECIAAoAhAiAQ0ACyAGQQA2AgAMDQtBlNAAKAIAIgMgBE8EQEGg0AAoAgAhAQJAIAMgBGsiAkEQTwRAIAEgBGoiACACQQFyNgIEIAEgA2ogAjYCACABIARBA3\
I2AgQMAQsgASADQQNyNgIEIAEgA2oiACAAKAIEQQFyNgIEQQAhAEEAIQILQZTQACACNgIAQaDQACAANgIAIAFBCGohAQwPC0GY0AAoAgAiAyAESwRAIAQgCWoiACADIARrIgFBAXI2AgRBpNAAIAA2AgBBmNAAIA\
E2AgAgCSAEQQNyNgIEIAlBCGohAQwPC0EAIQEgBAJ/QeTTACgCAARAQezTACgCAAwBC0Hw0wBCfzcCAEHo0wBCgICEgICAwAA3AgBB5NMAIApBDGpBcHFB2KrVqgVzNgIAQfjTAEEANgIAQcjTAEEANgIAQYCABA\
siACAEQccAaiIFaiIGQQAgAGsiB3EiAk8EQEH80wBBMDYCAAwPCwJAQcTTACgCACIBRQ0AQbzTACgCACIIIAJqIQAgACABTSAAIAhLcQ0AQQAhAUH80wBBMDYCAAwPC0HI0wAtAABBBHENBAJAAkAgCQRAQczTAC\
EBA0AgASgCACIAIAlNBEAgACABKAIEaiAJSw0DCyABKAIIIgENAAsLQQAQMyIAQX9GDQUgAiEGQejTACgCACIBQQFrIgMgAHEEQCACIABrIAAgA2pBACABa3FqIQYLIAQgBk8NBSAGQf7///8HSw0FQcTTACgCAC\
IDBEBBvNMAKAIAIgcgBmohASABIAdNDQYgASADSw0GCyAGEDMiASAARw0BDAcLIAYgA2sgB3EiBkH+////B0sNBCAGEDMhACAAIAEoAgAgASgCBGpGDQMgACEBCwJAIAYgBEHIAGpPDQAgAUF/Rg0AQezTACgCAC\
IAIAUgBmtqQQAgAGtxIgBB/v///wdLBEAgASEADAcLIAAQM0F/RwRAIAAgBmohBiABIQAMBwtBACAGaxAzGgwECyABIgBBf0cNBQwDC0EAIQMMDAtBACEADAoLIABBf0cNAgtByNMAQcjTACgCAEEEcjYCAAsgAk\
H+////B0sNASACEDMhAEEAEDMhASAAQX9GDQEgAUF/Rg0BIAAgAU8NASABIABrIgYgBEE4ak0NAQtBvNMAQbzTACgCACAGaiIBNgIAQcDTACgCACABSQRAQcDTACABNgIACwJAAkACQEGk0AAoAgAiAgRAQczTAC\
EBA0AgACABKAIAIgMgASgCBCIFakYNAiABKAIIIgENAAsMAgtBnNAAKAIAIgFBAEcgACABT3FFBEBBnNAAIAA2AgALQQAhAUHQ0wAgBjYCAEHM0wAgADYCAEGs0ABBfzYCAEGw0ABB5NMAKAIANgIAQdjTAEEANg\
IAA0AgAUHI0ABqIAFBvNAAaiICNgIAIAIgAUG00ABqIgM2AgAgAUHA0ABqIAM2AgAgAUHQ0ABqIAFBxNAAaiIDNgIAIAMgAjYCACABQdjQAGogAUHM0ABqIgI2AgAgAiADNgIAIAFB1NAAaiACNgIAIAFBIGoiAU\
GAAkcNAAtBeCAAa0EPcSIBIABqIgIgBkE4ayIDIAFrIgFBAXI2AgRBqNAAQfTTACgCADYCAEGY0AAgATYCAEGk0AAgAjYCACAAIANqQTg2AgQMAgsgACACTQ0AIAIgA0kNACABKAIMQQhxDQBBeCACa0EPcSIAIA\
JqIgNBmNAAKAIAIAZqIgcgAGsiAEEBcjYCBCABIAUgBmo2AgRBqNAAQfTTACgCADYCAEGY0AAgADYCAEGk0AAgAzYCACACIAdqQTg2AgQMAQsgAEGc0AAoAgBJBEBBnNAAIAA2AgALIAAgBmohA0HM0wAhAQJAAk\
ACQANAIAMgASgCAEcEQCABKAIIIgENAQwCCwsgAS0ADEEIcUUNAQtBzNMAIQEDQCABKAIAIgMgAk0EQCADIAEoAgRqIgUgAksNAwsgASgCCCEBDAALAAsgASAANgIAIAEgASgCBCAGajYCBCAAQXggAGtBD3FqIg\
kgBEEDcjYCBCADQXggA2tBD3FqIgYgBCAJaiIEayEBIAIgBkYEQEGk0AAgBDYCAEGY0ABBmNAAKAIAIAFqIgA2AgAgBCAAQQFyNgIEDAgLQaDQACgCACAGRgRAQaDQACAENgIAQZTQAEGU0AAoAgAgAWoiADYCAC\
AEIABBAXI2AgQgACAEaiAANgIADAgLIAYoAgQiBUEDcUEBRw0GIAVBeHEhCCAFQf8BTQRAIAVBA3YhAyAGKAIIIgAgBigCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBwsgAiAANgIIIAAgAjYCDAwGCyAGKA\
IYIQcgBiAGKAIMIgBHBEAgACAGKAIIIgI2AgggAiAANgIMDAULIAZBFGoiAigCACIFRQRAIAYoAhAiBUUNBCAGQRBqIQILA0AgAiEDIAUiAEEUaiICKAIAIgUNACAAQRBqIQIgACgCECIFDQALIANBADYCAAwEC0\
F4IABrQQ9xIgEgAGoiByAGQThrIgMgAWsiAUEBcjYCBCAAIANqQTg2AgQgAiAFQTcgBWtBD3FqQT9rIgMgAyACQRBqSRsiA0EjNgIEQajQAEH00wAoAgA2AgBBmNAAIAE2AgBBpNAAIAc2AgAgA0EQakHU0wApAg\
A3AgAgA0HM0wApAgA3AghB1NMAIANBCGo2AgBB0NMAIAY2AgBBzNMAIAA2AgBB2NMAQQA2AgAgA0EkaiEBA0AgAUEHNgIAIAUgAUEEaiIBSw0ACyACIANGDQAgAyADKAIEQX5xNgIEIAMgAyACayIFNgIAIAIgBU\
EBcjYCBCAFQf8BTQRAIAVBeHFBtNAAaiEAAn9BjNAAKAIAIgFBASAFQQN2dCIDcUUEQEGM0AAgASADcjYCACAADAELIAAoAggLIgEgAjYCDCAAIAI2AgggAiAANgIMIAIgATYCCAwBC0EfIQEgBUH///8HTQRAIA\
VBJiAFQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAQsgAiABNgIcIAJCADcCECABQQJ0QbzSAGohAEGQ0AAoAgAiA0EBIAF0IgZxRQRAIAAgAjYCAEGQ0AAgAyAGcjYCACACIAA2AhggAiACNgIIIAIgAjYCDAwBCyAFQR\
kgAUEBdmtBACABQR9HG3QhASAAKAIAIQMCQANAIAMiACgCBEF4cSAFRg0BIAFBHXYhAyABQQF0IQEgACADQQRxakEQaiIGKAIAIgMNAAsgBiACNgIAIAIgADYCGCACIAI2AgwgAiACNgIIDAELIAAoAggiASACNg\
IMIAAgAjYCCCACQQA2AhggAiAANgIMIAIgATYCCAtBmNAAKAIAIgEgBE0NAEGk0AAoAgAiACAEaiICIAEgBGsiAUEBcjYCBEGY0AAgATYCAEGk0AAgAjYCACAAIARBA3I2AgQgAEEIaiEBDAgLQQAhAUH80wBBMD\
YCAAwHC0EAIQALIAdFDQACQCAGKAIcIgJBAnRBvNIAaiIDKAIAIAZGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAdBEEEUIAcoAhAgBkYbaiAANgIAIABFDQELIAAgBzYCGCAGKAIQIgIEQC\
AAIAI2AhAgAiAANgIYCyAGQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAIaiEBIAYgCGoiBigCBCEFCyAGIAVBfnE2AgQgASAEaiABNgIAIAQgAUEBcjYCBCABQf8BTQRAIAFBeHFBtNAAaiEAAn9BjN\
AAKAIAIgJBASABQQN2dCIBcUUEQEGM0AAgASACcjYCACAADAELIAAoAggLIgEgBDYCDCAAIAQ2AgggBCAANgIMIAQgATYCCAwBC0EfIQUgAUH///8HTQRAIAFBJiABQQh2ZyIAa3ZBAXEgAEEBdGtBPmohBQsgBC\
AFNgIcIARCADcCECAFQQJ0QbzSAGohAEGQ0AAoAgAiAkEBIAV0IgNxRQRAIAAgBDYCAEGQ0AAgAiADcjYCACAEIAA2AhggBCAENgIIIAQgBDYCDAwBCyABQRkgBUEBdmtBACAFQR9HG3QhBSAAKAIAIQACQANAIA\
AiAigCBEF4cSABRg0BIAVBHXYhACAFQQF0IQUgAiAAQQRxakEQaiIDKAIAIgANAAsgAyAENgIAIAQgAjYCGCAEIAQ2AgwgBCAENgIIDAELIAIoAggiACAENgIMIAIgBDYCCCAEQQA2AhggBCACNgIMIAQgADYCCA\
sgCUEIaiEBDAILAkAgB0UNAAJAIAMoAhwiAUECdEG80gBqIgIoAgAgA0YEQCACIAA2AgAgAA0BQZDQACAIQX4gAXdxIgg2AgAMAgsgB0EQQRQgBygCECADRhtqIAA2AgAgAEUNAQsgACAHNgIYIAMoAhAiAQRAIA\
AgATYCECABIAA2AhgLIANBFGooAgAiAUUNACAAQRRqIAE2AgAgASAANgIYCwJAIAVBD00EQCADIAQgBWoiAEEDcjYCBCAAIANqIgAgACgCBEEBcjYCBAwBCyADIARqIgIgBUEBcjYCBCADIARBA3I2AgQgAiAFai\
AFNgIAIAVB/wFNBEAgBUF4cUG00ABqIQACf0GM0AAoAgAiAUEBIAVBA3Z0IgVxRQRAQYzQACABIAVyNgIAIAAMAQsgACgCCAsiASACNgIMIAAgAjYCCCACIAA2AgwgAiABNgIIDAELQR8hASAFQf///wdNBEAgBU\
EmIAVBCHZnIgBrdkEBcSAAQQF0a0E+aiEBCyACIAE2AhwgAkIANwIQIAFBAnRBvNIAaiEAQQEgAXQiBCAIcUUEQCAAIAI2AgBBkNAAIAQgCHI2AgAgAiAANgIYIAIgAjYCCCACIAI2AgwMAQsgBUEZIAFBAXZrQQ\
AgAUEfRxt0IQEgACgCACEEAkADQCAEIgAoAgRBeHEgBUYNASABQR12IQQgAUEBdCEBIAAgBEEEcWpBEGoiBigCACIEDQALIAYgAjYCACACIAA2AhggAiACNgIMIAIgAjYCCAwBCyAAKAIIIgEgAjYCDCAAIAI2Ag\
ggAkEANgIYIAIgADYCDCACIAE2AggLIANBCGohAQwBCwJAIAlFDQACQCAAKAIcIgFBAnRBvNIAaiICKAIAIABGBEAgAiADNgIAIAMNAUGQ0AAgC0F+IAF3cTYCAAwCCyAJQRBBFCAJKAIQIABGG2ogAzYCACADRQ\
0BCyADIAk2AhggACgCECIBBEAgAyABNgIQIAEgAzYCGAsgAEEUaigCACIBRQ0AIANBFGogATYCACABIAM2AhgLAkAgBUEPTQRAIAAgBCAFaiIBQQNyNgIEIAAgAWoiASABKAIEQQFyNgIEDAELIAAgBGoiByAFQQ\
FyNgIEIAAgBEEDcjYCBCAFIAdqIAU2AgAgCARAIAhBeHFBtNAAaiEBQaDQACgCACEDAn9BASAIQQN2dCICIAZxRQRAQYzQACACIAZyNgIAIAEMAQsgASgCCAsiAiADNgIMIAEgAzYCCCADIAE2AgwgAyACNgIIC0\
Gg0AAgBzYCAEGU0AAgBTYCAAsgAEEIaiEBCyAKQRBqJAAgAQtDACAARQRAPwBBEHQPCwJAIABB//8DcQ0AIABBAEgNACAAQRB2QAAiAEF/RgRAQfzTAEEwNgIAQX8PCyAAQRB0DwsACwvcPyIAQYAICwkBAAAAAg\
AAAAMAQZQICwUEAAAABQBBpAgLCQYAAAAHAAAACABB3AgLii1JbnZhbGlkIGNoYXIgaW4gdXJsIHF1ZXJ5AFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fYm9keQBDb250ZW50LUxlbmd0aCBvdmVyZmxvdwBDaH\
VuayBzaXplIG92ZXJmbG93AFJlc3BvbnNlIG92ZXJmbG93AEludmFsaWQgbWV0aG9kIGZvciBIVFRQL3gueCByZXF1ZXN0AEludmFsaWQgbWV0aG9kIGZvciBSVFNQL3gueCByZXF1ZXN0AEV4cGVjdGVkIFNPVV\
JDRSBtZXRob2QgZm9yIElDRS94LnggcmVxdWVzdABJbnZhbGlkIGNoYXIgaW4gdXJsIGZyYWdtZW50IHN0YXJ0AEV4cGVjdGVkIGRvdABTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3N0YXR1cwBJbnZhbGlkIH\
Jlc3BvbnNlIHN0YXR1cwBJbnZhbGlkIGNoYXJhY3RlciBpbiBjaHVuayBleHRlbnNpb25zAFVzZXIgY2FsbGJhY2sgZXJyb3IAYG9uX3Jlc2V0YCBjYWxsYmFjayBlcnJvcgBgb25fY2h1bmtfaGVhZGVyYCBjYW\
xsYmFjayBlcnJvcgBgb25fbWVzc2FnZV9iZWdpbmAgY2FsbGJhY2sgZXJyb3IAYG9uX2NodW5rX2V4dGVuc2lvbl92YWx1ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX3N0YXR1c19jb21wbGV0ZWAgY2FsbGJhY2sgZX\
Jyb3IAYG9uX3ZlcnNpb25fY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl91cmxfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19jb21wbGV0ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX2hlYWRlcl\
92YWx1ZV9jb21wbGV0ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX21lc3NhZ2VfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9tZXRob2RfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9oZWFkZXJfZmllbG\
RfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19leHRlbnNpb25fbmFtZWAgY2FsbGJhY2sgZXJyb3IAVW5leHBlY3RlZCBjaGFyIGluIHVybCBzZXJ2ZXIASW52YWxpZCBoZWFkZXIgdmFsdWUgY2\
hhcgBJbnZhbGlkIGhlYWRlciBmaWVsZCBjaGFyAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fdmVyc2lvbgBJbnZhbGlkIG1pbm9yIHZlcnNpb24ASW52YWxpZCBtYWpvciB2ZXJzaW9uAEV4cGVjdGVkIHNwYW\
NlIGFmdGVyIHZlcnNpb24ARXhwZWN0ZWQgQ1JMRiBhZnRlciB2ZXJzaW9uAEludmFsaWQgSFRUUCB2ZXJzaW9uAEludmFsaWQgaGVhZGVyIHRva2VuAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fdXJsAEludm\
FsaWQgY2hhcmFjdGVycyBpbiB1cmwAVW5leHBlY3RlZCBzdGFydCBjaGFyIGluIHVybABEb3VibGUgQCBpbiB1cmwARW1wdHkgQ29udGVudC1MZW5ndGgASW52YWxpZCBjaGFyYWN0ZXIgaW4gQ29udGVudC1MZW\
5ndGgARHVwbGljYXRlIENvbnRlbnQtTGVuZ3RoAEludmFsaWQgY2hhciBpbiB1cmwgcGF0aABDb250ZW50LUxlbmd0aCBjYW4ndCBiZSBwcmVzZW50IHdpdGggVHJhbnNmZXItRW5jb2RpbmcASW52YWxpZCBjaG\
FyYWN0ZXIgaW4gY2h1bmsgc2l6ZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2hlYWRlcl92YWx1ZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2NodW5rX2V4dGVuc2lvbl92YWx1ZQBJbnZhbGlkIGNoYX\
JhY3RlciBpbiBjaHVuayBleHRlbnNpb25zIHZhbHVlAE1pc3NpbmcgZXhwZWN0ZWQgTEYgYWZ0ZXIgaGVhZGVyIHZhbHVlAEludmFsaWQgYFRyYW5zZmVyLUVuY29kaW5nYCBoZWFkZXIgdmFsdWUASW52YWxpZC\
BjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBxdW90ZSB2YWx1ZQBJbnZhbGlkIGNoYXJhY3RlciBpbiBjaHVuayBleHRlbnNpb25zIHF1b3RlZCB2YWx1ZQBQYXVzZWQgYnkgb25faGVhZGVyc19jb21wbG\
V0ZQBJbnZhbGlkIEVPRiBzdGF0ZQBvbl9yZXNldCBwYXVzZQBvbl9jaHVua19oZWFkZXIgcGF1c2UAb25fbWVzc2FnZV9iZWdpbiBwYXVzZQBvbl9jaHVua19leHRlbnNpb25fdmFsdWUgcGF1c2UAb25fc3RhdH\
VzX2NvbXBsZXRlIHBhdXNlAG9uX3ZlcnNpb25fY29tcGxldGUgcGF1c2UAb25fdXJsX2NvbXBsZXRlIHBhdXNlAG9uX2NodW5rX2NvbXBsZXRlIHBhdXNlAG9uX2hlYWRlcl92YWx1ZV9jb21wbGV0ZSBwYXVzZQ\
Bvbl9tZXNzYWdlX2NvbXBsZXRlIHBhdXNlAG9uX21ldGhvZF9jb21wbGV0ZSBwYXVzZQBvbl9oZWFkZXJfZmllbGRfY29tcGxldGUgcGF1c2UAb25fY2h1bmtfZXh0ZW5zaW9uX25hbWUgcGF1c2UAVW5leHBlY3\
RlZCBzcGFjZSBhZnRlciBzdGFydCBsaW5lAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fY2h1bmtfZXh0ZW5zaW9uX25hbWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBuYW1lAFBhdX\
NlIG9uIENPTk5FQ1QvVXBncmFkZQBQYXVzZSBvbiBQUkkvVXBncmFkZQBFeHBlY3RlZCBIVFRQLzIgQ29ubmVjdGlvbiBQcmVmYWNlAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fbWV0aG9kAEV4cGVjdGVkIH\
NwYWNlIGFmdGVyIG1ldGhvZABTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2hlYWRlcl9maWVsZABQYXVzZWQASW52YWxpZCB3b3JkIGVuY291bnRlcmVkAEludmFsaWQgbWV0aG9kIGVuY291bnRlcmVkAFVuZX\
hwZWN0ZWQgY2hhciBpbiB1cmwgc2NoZW1hAFJlcXVlc3QgaGFzIGludmFsaWQgYFRyYW5zZmVyLUVuY29kaW5nYABTV0lUQ0hfUFJPWFkAVVNFX1BST1hZAE1LQUNUSVZJVFkAVU5QUk9DRVNTQUJMRV9FTlRJVF\
kAQ09QWQBNT1ZFRF9QRVJNQU5FTlRMWQBUT09fRUFSTFkATk9USUZZAEZBSUxFRF9ERVBFTkRFTkNZAEJBRF9HQVRFV0FZAFBMQVkAUFVUAENIRUNLT1VUAEdBVEVXQVlfVElNRU9VVABSRVFVRVNUX1RJTUVPVV\
QATkVUV09SS19DT05ORUNUX1RJTUVPVVQAQ09OTkVDVElPTl9USU1FT1VUAExPR0lOX1RJTUVPVVQATkVUV09SS19SRUFEX1RJTUVPVVQAUE9TVABNSVNESVJFQ1RFRF9SRVFVRVNUAENMSUVOVF9DTE9TRURfUk\
VRVUVTVABDTElFTlRfQ0xPU0VEX0xPQURfQkFMQU5DRURfUkVRVUVTVABCQURfUkVRVUVTVABIVFRQX1JFUVVFU1RfU0VOVF9UT19IVFRQU19QT1JUAFJFUE9SVABJTV9BX1RFQVBPVABSRVNFVF9DT05URU5UAE\
5PX0NPTlRFTlQAUEFSVElBTF9DT05URU5UAEhQRV9JTlZBTElEX0NPTlNUQU5UAEhQRV9DQl9SRVNFVABHRVQASFBFX1NUUklDVABDT05GTElDVABURU1QT1JBUllfUkVESVJFQ1QAUEVSTUFORU5UX1JFRElSRU\
NUAENPTk5FQ1QATVVMVElfU1RBVFVTAEhQRV9JTlZBTElEX1NUQVRVUwBUT09fTUFOWV9SRVFVRVNUUwBFQVJMWV9ISU5UUwBVTkFWQUlMQUJMRV9GT1JfTEVHQUxfUkVBU09OUwBPUFRJT05TAFNXSVRDSElOR1\
9QUk9UT0NPTFMAVkFSSUFOVF9BTFNPX05FR09USUFURVMATVVMVElQTEVfQ0hPSUNFUwBJTlRFUk5BTF9TRVJWRVJfRVJST1IAV0VCX1NFUlZFUl9VTktOT1dOX0VSUk9SAFJBSUxHVU5fRVJST1IASURFTlRJVF\
lfUFJPVklERVJfQVVUSEVOVElDQVRJT05fRVJST1IAU1NMX0NFUlRJRklDQVRFX0VSUk9SAElOVkFMSURfWF9GT1JXQVJERURfRk9SAFNFVF9QQVJBTUVURVIAR0VUX1BBUkFNRVRFUgBIUEVfVVNFUgBTRUVfT1\
RIRVIASFBFX0NCX0NIVU5LX0hFQURFUgBNS0NBTEVOREFSAFNFVFVQAFdFQl9TRVJWRVJfSVNfRE9XTgBURUFSRE9XTgBIUEVfQ0xPU0VEX0NPTk5FQ1RJT04ASEVVUklTVElDX0VYUElSQVRJT04ARElTQ09OTk\
VDVEVEX09QRVJBVElPTgBOT05fQVVUSE9SSVRBVElWRV9JTkZPUk1BVElPTgBIUEVfSU5WQUxJRF9WRVJTSU9OAEhQRV9DQl9NRVNTQUdFX0JFR0lOAFNJVEVfSVNfRlJPWkVOAEhQRV9JTlZBTElEX0hFQURFUl\
9UT0tFTgBJTlZBTElEX1RPS0VOAEZPUkJJRERFTgBFTkhBTkNFX1lPVVJfQ0FMTQBIUEVfSU5WQUxJRF9VUkwAQkxPQ0tFRF9CWV9QQVJFTlRBTF9DT05UUk9MAE1LQ09MAEFDTABIUEVfSU5URVJOQUwAUkVRVU\
VTVF9IRUFERVJfRklFTERTX1RPT19MQVJHRV9VTk9GRklDSUFMAEhQRV9PSwBVTkxJTksAVU5MT0NLAFBSSQBSRVRSWV9XSVRIAEhQRV9JTlZBTElEX0NPTlRFTlRfTEVOR1RIAEhQRV9VTkVYUEVDVEVEX0NPTl\
RFTlRfTEVOR1RIAEZMVVNIAFBST1BQQVRDSABNLVNFQVJDSABVUklfVE9PX0xPTkcAUFJPQ0VTU0lORwBNSVNDRUxMQU5FT1VTX1BFUlNJU1RFTlRfV0FSTklORwBNSVNDRUxMQU5FT1VTX1dBUk5JTkcASFBFX0\
lOVkFMSURfVFJBTlNGRVJfRU5DT0RJTkcARXhwZWN0ZWQgQ1JMRgBIUEVfSU5WQUxJRF9DSFVOS19TSVpFAE1PVkUAQ09OVElOVUUASFBFX0NCX1NUQVRVU19DT01QTEVURQBIUEVfQ0JfSEVBREVSU19DT01QTE\
VURQBIUEVfQ0JfVkVSU0lPTl9DT01QTEVURQBIUEVfQ0JfVVJMX0NPTVBMRVRFAEhQRV9DQl9DSFVOS19DT01QTEVURQBIUEVfQ0JfSEVBREVSX1ZBTFVFX0NPTVBMRVRFAEhQRV9DQl9DSFVOS19FWFRFTlNJT0\
5fVkFMVUVfQ09NUExFVEUASFBFX0NCX0NIVU5LX0VYVEVOU0lPTl9OQU1FX0NPTVBMRVRFAEhQRV9DQl9NRVNTQUdFX0NPTVBMRVRFAEhQRV9DQl9NRVRIT0RfQ09NUExFVEUASFBFX0NCX0hFQURFUl9GSUVMRF\
9DT01QTEVURQBERUxFVEUASFBFX0lOVkFMSURfRU9GX1NUQVRFAElOVkFMSURfU1NMX0NFUlRJRklDQVRFAFBBVVNFAE5PX1JFU1BPTlNFAFVOU1VQUE9SVEVEX01FRElBX1RZUEUAR09ORQBOT1RfQUNDRVBUQU\
JMRQBTRVJWSUNFX1VOQVZBSUxBQkxFAFJBTkdFX05PVF9TQVRJU0ZJQUJMRQBPUklHSU5fSVNfVU5SRUFDSEFCTEUAUkVTUE9OU0VfSVNfU1RBTEUAUFVSR0UATUVSR0UAUkVRVUVTVF9IRUFERVJfRklFTERTX1\
RPT19MQVJHRQBSRVFVRVNUX0hFQURFUl9UT09fTEFSR0UAUEFZTE9BRF9UT09fTEFSR0UASU5TVUZGSUNJRU5UX1NUT1JBR0UASFBFX1BBVVNFRF9VUEdSQURFAEhQRV9QQVVTRURfSDJfVVBHUkFERQBTT1VSQ0\
UAQU5OT1VOQ0UAVFJBQ0UASFBFX1VORVhQRUNURURfU1BBQ0UAREVTQ1JJQkUAVU5TVUJTQ1JJQkUAUkVDT1JEAEhQRV9JTlZBTElEX01FVEhPRABOT1RfRk9VTkQAUFJPUEZJTkQAVU5CSU5EAFJFQklORABVTk\
FVVEhPUklaRUQATUVUSE9EX05PVF9BTExPV0VEAEhUVFBfVkVSU0lPTl9OT1RfU1VQUE9SVEVEAEFMUkVBRFlfUkVQT1JURUQAQUNDRVBURUQATk9UX0lNUExFTUVOVEVEAExPT1BfREVURUNURUQASFBFX0NSX0\
VYUEVDVEVEAEhQRV9MRl9FWFBFQ1RFRABDUkVBVEVEAElNX1VTRUQASFBFX1BBVVNFRABUSU1FT1VUX09DQ1VSRUQAUEFZTUVOVF9SRVFVSVJFRABQUkVDT05ESVRJT05fUkVRVUlSRUQAUFJPWFlfQVVUSEVOVE\
lDQVRJT05fUkVRVUlSRUQATkVUV09SS19BVVRIRU5USUNBVElPTl9SRVFVSVJFRABMRU5HVEhfUkVRVUlSRUQAU1NMX0NFUlRJRklDQVRFX1JFUVVJUkVEAFVQR1JBREVfUkVRVUlSRUQAUEFHRV9FWFBJUkVEAF\
BSRUNPTkRJVElPTl9GQUlMRUQARVhQRUNUQVRJT05fRkFJTEVEAFJFVkFMSURBVElPTl9GQUlMRUQAU1NMX0hBTkRTSEFLRV9GQUlMRUQATE9DS0VEAFRSQU5TRk9STUFUSU9OX0FQUExJRUQATk9UX01PRElGSU\
VEAE5PVF9FWFRFTkRFRABCQU5EV0lEVEhfTElNSVRfRVhDRUVERUQAU0lURV9JU19PVkVSTE9BREVEAEhFQUQARXhwZWN0ZWQgSFRUUC8AAF4TAAAmEwAAMBAAAPAXAACdEwAAFRIAADkXAADwEgAAChAAAHUSAA\
CtEgAAghMAAE8UAAB/EAAAoBUAACMUAACJEgAAixQAAE0VAADUEQAAzxQAABAYAADJFgAA3BYAAMERAADgFwAAuxQAAHQUAAB8FQAA5RQAAAgXAAAfEAAAZRUAAKMUAAAoFQAAAhUAAJkVAAAsEAAAixkAAE8PAA\
DUDgAAahAAAM4QAAACFwAAiQ4AAG4TAAAcEwAAZhQAAFYXAADBEwAAzRMAAGwTAABoFwAAZhcAAF8XAAAiEwAAzg8AAGkOAADYDgAAYxYAAMsTAACqDgAAKBcAACYXAADFEwAAXRYAAOgRAABnEwAAZRMAAPIWAA\
BzEwAAHRcAAPkWAADzEQAAzw4AAM4VAAAMEgAAsxEAAKURAABhEAAAMhcAALsTAEH5NQsBAQBBkDYL4AEBAQIBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB/TcLAQEAQZE4C14CAwICAgICAAACAgACAgACAgICAgICAgICAAQAAAAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAAAAAg\
ICAgICAgICAgICAgICAgICAgICAgICAgICAgIAAgACAEH9OQsBAQBBkToLXgIAAgICAgIAAAICAAICAAICAgICAgICAgIAAwAEAAAAAgICAgICAgICAgICAgICAgICAgICAgICAgIAAAACAgICAgICAgICAgICAg\
ICAgICAgICAgICAgICAgACAAIAQfA7Cw1sb3NlZWVwLWFsaXZlAEGJPAsBAQBBoDwL4AEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBBiT4LAQEAQaA+C+cBAQEBAQEBAQEBAQEBAgEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQFjaHVua2VkAEGwwAALXwEBAAEBAQEBAAABAQABAQABAQEBAQEBAQEBAAAAAAAAAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAAAAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEAAQABAEGQwgALIWVjdGlvbmVudC1sZW5ndGhvbnJveHktY29ubmVjdGlvbgBBwMIACy1yYW5zZmVyLWVuY29kaW5ncGdyYWRlDQoNCg0KU00NCg0KVFRQL0NFL1RTUC8AQfnCAA\
sFAQIAAQMAQZDDAAvgAQQBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAE\
H5xAALBQECAAEDAEGQxQAL4AEEAQEFAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQBB+cYACwQBAAABAEGRxwAL3wEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAEH6yAALBAEAAAIAQZDJAAtfAwQAAAQEBAQEBAQEBAQEBQQEBAQEBAQEBAQEBAAEAAYHBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQABAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAAAAQAQf\
rKAAsEAQAAAQBBkMsACwEBAEGqywALQQIAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwAAAAAAAAMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAEH6zAALBAEAAAEAQZDNAAsBAQBBms0ACwYCAAAAAA\
IAQbHNAAs6AwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwBB8M4AC5YBTk9VTkNFRUNLT1VUTkVDVEVURUNSSUJFTFVTSEVURUFEU0VBUkNIUkdFQ1RJVk\
lUWUxFTkRBUlZFT1RJRllQVElPTlNDSFNFQVlTVEFUQ0hHRU9SRElSRUNUT1JUUkNIUEFSQU1FVEVSVVJDRUJTQ1JJQkVBUkRPV05BQ0VJTkROS0NLVUJTQ1JJQkVIVFRQL0FEVFAv","base64")}),53434:((ee,G,A)=>{
const{Buffer:l}=A(4573);ee.exports=l.from("AGFzbQEAAAABJwdgAX8Bf2ADf39/AX9gAX8AYAJ/fwBgBH9/f38Bf2AAAGADf39/AALLAQgDZW52GHdhc21fb25faGVhZGVyc19jb21wbGV0ZQAEA2Vud\
hV3YXNtX29uX21lc3NhZ2VfYmVnaW4AAANlbnYLd2FzbV9vbl91cmwAAQNlbnYOd2FzbV9vbl9zdGF0dXMAAQNlbnYUd2FzbV9vbl9oZWFkZXJfZmllbGQAAQNlbnYUd2FzbV9vbl9oZWFkZXJfdmFsdWUAAQNlb\
nYMd2FzbV9vbl9ib2R5AAEDZW52GHdhc21fb25fbWVzc2FnZV9jb21wbGV0ZQAAAy0sBQYAAAIAAAAAAAACAQIAAgICAAADAAAAAAMDAwMBAQEBAQEBAQEAAAIAAAAEBQFwARISBQMBAAIGCAF/AUGA1AQLB9EFI\
gZtZW1vcnkCAAtfaW5pdGlhbGl6ZQAIGV9faW5kaXJlY3RfZnVuY3Rpb25fdGFibGUBAAtsbGh0dHBfaW5pdAAJGGxsaHR0cF9zaG91bGRfa2VlcF9hbGl2ZQAvDGxsaHR0cF9hbGxvYwALBm1hbGxvYwAxC2xsa\
HR0cF9mcmVlAAwEZnJlZQAMD2xsaHR0cF9nZXRfdHlwZQANFWxsaHR0cF9nZXRfaHR0cF9tYWpvcgAOFWxsaHR0cF9nZXRfaHR0cF9taW5vcgAPEWxsaHR0cF9nZXRfbWV0aG9kABAWbGxodHRwX2dldF9zdGF0d\
XNfY29kZQAREmxsaHR0cF9nZXRfdXBncmFkZQASDGxsaHR0cF9yZXNldAATDmxsaHR0cF9leGVjdXRlABQUbGxodHRwX3NldHRpbmdzX2luaXQAFQ1sbGh0dHBfZmluaXNoABYMbGxodHRwX3BhdXNlABcNbGxod\
HRwX3Jlc3VtZQAYG2xsaHR0cF9yZXN1bWVfYWZ0ZXJfdXBncmFkZQAZEGxsaHR0cF9nZXRfZXJybm8AGhdsbGh0dHBfZ2V0X2Vycm9yX3JlYXNvbgAbF2xsaHR0cF9zZXRfZXJyb3JfcmVhc29uABwUbGxodHRwX\
2dldF9lcnJvcl9wb3MAHRFsbGh0dHBfZXJybm9fbmFtZQAeEmxsaHR0cF9tZXRob2RfbmFtZQAfEmxsaHR0cF9zdGF0dXNfbmFtZQAgGmxsaHR0cF9zZXRfbGVuaWVudF9oZWFkZXJzACEhbGxodHRwX3NldF9sZ\
W5pZW50X2NodW5rZWRfbGVuZ3RoACIdbGxodHRwX3NldF9sZW5pZW50X2tlZXBfYWxpdmUAIyRsbGh0dHBfc2V0X2xlbmllbnRfdHJhbnNmZXJfZW5jb2RpbmcAJBhsbGh0dHBfbWVzc2FnZV9uZWVkc19lb2YAL\
gkXAQBBAQsRAQIDBAUKBgcrLSwqKSglJyYK77MCLBYAQYjQACgCAARAAAtBiNAAQQE2AgALFAAgABAwIAAgAjYCOCAAIAE6ACgLFAAgACAALwEyIAAtAC4gABAvEAALHgEBf0HAABAyIgEQMCABQYAINgI4IAEgA\
DoAKCABC48MAQd/AkAgAEUNACAAQQhrIgEgAEEEaygCACIAQXhxIgRqIQUCQCAAQQFxDQAgAEEDcUUNASABIAEoAgAiAGsiAUGc0AAoAgBJDQEgACAEaiEEAkACQEGg0AAoAgAgAUcEQCAAQf8BTQRAIABBA3YhA\
yABKAIIIgAgASgCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBQsgAiAANgIIIAAgAjYCDAwECyABKAIYIQYgASABKAIMIgBHBEAgACABKAIIIgI2AgggAiAANgIMDAMLIAFBFGoiAygCACICRQRAIAEoAhAiA\
kUNAiABQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFKAIEIgBBA3FBA0cNAiAFIABBfnE2AgRBlNAAIAQ2AgAgBSAENgIAIAEgBEEBcjYCBAwDC0EAIQALI\
AZFDQACQCABKAIcIgJBAnRBvNIAaiIDKAIAIAFGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgAUYbaiAANgIAIABFDQELIAAgBjYCGCABKAIQIgIEQCAAIAI2AhAgAiAAN\
gIYCyABQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAFTw0AIAUoAgQiAEEBcUUNAAJAAkACQAJAIABBAnFFBEBBpNAAKAIAIAVGBEBBpNAAIAE2AgBBmNAAQZjQACgCACAEaiIANgIAIAEgAEEBcjYCB\
CABQaDQACgCAEcNBkGU0ABBADYCAEGg0ABBADYCAAwGC0Gg0AAoAgAgBUYEQEGg0AAgATYCAEGU0ABBlNAAKAIAIARqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAAwGCyAAQXhxIARqIQQgAEH/AU0EQCAAQQN2I\
QMgBSgCCCIAIAUoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAULIAIgADYCCCAAIAI2AgwMBAsgBSgCGCEGIAUgBSgCDCIARwRAQZzQACgCABogACAFKAIIIgI2AgggAiAANgIMDAMLIAVBFGoiAygCACICR\
QRAIAUoAhAiAkUNAiAFQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFIABBfnE2AgQgASAEaiAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCAFKAIcI\
gJBAnRBvNIAaiIDKAIAIAVGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgBUYbaiAANgIAIABFDQELIAAgBjYCGCAFKAIQIgIEQCAAIAI2AhAgAiAANgIYCyAFQRRqKAIAI\
gJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAEaiAENgIAIAEgBEEBcjYCBCABQaDQACgCAEcNAEGU0AAgBDYCAAwBCyAEQf8BTQRAIARBeHFBtNAAaiEAAn9BjNAAKAIAIgJBASAEQQN2dCIDcUUEQEGM0AAgAiADc\
jYCACAADAELIAAoAggLIgIgATYCDCAAIAE2AgggASAANgIMIAEgAjYCCAwBC0EfIQIgBEH///8HTQRAIARBJiAEQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAgsgASACNgIcIAFCADcCECACQQJ0QbzSAGohAAJAQZDQA\
CgCACIDQQEgAnQiB3FFBEAgACABNgIAQZDQACADIAdyNgIAIAEgADYCGCABIAE2AgggASABNgIMDAELIARBGSACQQF2a0EAIAJBH0cbdCECIAAoAgAhAAJAA0AgACIDKAIEQXhxIARGDQEgAkEddiEAIAJBAXQhA\
iADIABBBHFqQRBqIgcoAgAiAA0ACyAHIAE2AgAgASADNgIYIAEgATYCDCABIAE2AggMAQsgAygCCCIAIAE2AgwgAyABNgIIIAFBADYCGCABIAM2AgwgASAANgIIC0Gs0ABBrNAAKAIAQQFrIgBBfyAAGzYCAAsLB\
wAgAC0AKAsHACAALQAqCwcAIAAtACsLBwAgAC0AKQsHACAALwEyCwcAIAAtAC4LQAEEfyAAKAIYIQEgAC0ALSECIAAtACghAyAAKAI4IQQgABAwIAAgBDYCOCAAIAM6ACggACACOgAtIAAgATYCGAu74gECB38Df\
iABIAJqIQQCQCAAIgIoAgwiAA0AIAIoAgQEQCACIAE2AgQLIwBBEGsiCCQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQ\
AJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQ\
AJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQ\
AJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQ\
AJAAkACQAJAAkACQAJAIAIoAhwiA0EBaw7dAdoBAdkBAgMEBQYHCAkKCwwNDtgBDxDXARES1gETFBUWFxgZGhvgAd8BHB0e1QEfICEiIyQl1AEmJygpKiss0wHSAS0u0QHQAS8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ\
0RFRtsBR0hJSs8BzgFLzQFMzAFNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3BxcnN0dXZ3eHl6e3x9fn+AAYEBggGDAYQBhQGGAYcBiAGJAYoBiwGMAY0BjgGPAZABkQGSAZMBlAGVAZYBlwGYA\
ZkBmgGbAZwBnQGeAZ8BoAGhAaIBowGkAaUBpgGnAagBqQGqAasBrAGtAa4BrwGwAbEBsgGzAbQBtQG2AbcBywHKAbgByQG5AcgBugG7AbwBvQG+Ab8BwAHBAcIBwwHEAcUBxgEA3AELQQAMxgELQQ4MxQELQQ0Mx\
AELQQ8MwwELQRAMwgELQRMMwQELQRQMwAELQRUMvwELQRYMvgELQRgMvQELQRkMvAELQRoMuwELQRsMugELQRwMuQELQR0MuAELQQgMtwELQR4MtgELQSAMtQELQR8MtAELQQcMswELQSEMsgELQSIMsQELQSMMs\
AELQSQMrwELQRIMrgELQREMrQELQSUMrAELQSYMqwELQScMqgELQSgMqQELQcMBDKgBC0EqDKcBC0ErDKYBC0EsDKUBC0EtDKQBC0EuDKMBC0EvDKIBC0HEAQyhAQtBMAygAQtBNAyfAQtBDAyeAQtBMQydAQtBM\
gycAQtBMwybAQtBOQyaAQtBNQyZAQtBxQEMmAELQQsMlwELQToMlgELQTYMlQELQQoMlAELQTcMkwELQTgMkgELQTwMkQELQTsMkAELQT0MjwELQQkMjgELQSkMjQELQT4MjAELQT8MiwELQcAADIoBC0HBAAyJA\
QtBwgAMiAELQcMADIcBC0HEAAyGAQtBxQAMhQELQcYADIQBC0EXDIMBC0HHAAyCAQtByAAMgQELQckADIABC0HKAAx/C0HLAAx+C0HNAAx9C0HMAAx8C0HOAAx7C0HPAAx6C0HQAAx5C0HRAAx4C0HSAAx3C0HTA\
Ax2C0HUAAx1C0HWAAx0C0HVAAxzC0EGDHILQdcADHELQQUMcAtB2AAMbwtBBAxuC0HZAAxtC0HaAAxsC0HbAAxrC0HcAAxqC0EDDGkLQd0ADGgLQd4ADGcLQd8ADGYLQeEADGULQeAADGQLQeIADGMLQeMADGILQ\
QIMYQtB5AAMYAtB5QAMXwtB5gAMXgtB5wAMXQtB6AAMXAtB6QAMWwtB6gAMWgtB6wAMWQtB7AAMWAtB7QAMVwtB7gAMVgtB7wAMVQtB8AAMVAtB8QAMUwtB8gAMUgtB8wAMUQtB9AAMUAtB9QAMTwtB9gAMTgtB9\
wAMTQtB+AAMTAtB+QAMSwtB+gAMSgtB+wAMSQtB/AAMSAtB/QAMRwtB/gAMRgtB/wAMRQtBgAEMRAtBgQEMQwtBggEMQgtBgwEMQQtBhAEMQAtBhQEMPwtBhgEMPgtBhwEMPQtBiAEMPAtBiQEMOwtBigEMOgtBi\
wEMOQtBjAEMOAtBjQEMNwtBjgEMNgtBjwEMNQtBkAEMNAtBkQEMMwtBkgEMMgtBkwEMMQtBlAEMMAtBlQEMLwtBlgEMLgtBlwEMLQtBmAEMLAtBmQEMKwtBmgEMKgtBmwEMKQtBnAEMKAtBnQEMJwtBngEMJgtBn\
wEMJQtBoAEMJAtBoQEMIwtBogEMIgtBowEMIQtBpAEMIAtBpQEMHwtBpgEMHgtBpwEMHQtBqAEMHAtBqQEMGwtBqgEMGgtBqwEMGQtBrAEMGAtBrQEMFwtBrgEMFgtBAQwVC0GvAQwUC0GwAQwTC0GxAQwSC0GzA\
QwRC0GyAQwQC0G0AQwPC0G1AQwOC0G2AQwNC0G3AQwMC0G4AQwLC0G5AQwKC0G6AQwJC0G7AQwIC0HGAQwHC0G8AQwGC0G9AQwFC0G+AQwEC0G/AQwDC0HAAQwCC0HCAQwBC0HBAQshAwNAAkACQAJAAkACQAJAA\
kACQAJAIAICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAA\
kACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAA\
kACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAgJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAA\
kACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAA\
kACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAn8CQAJAA\
kACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAA\
kACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADDsYBAAECAwQFBgcICQoLDA0ODxAREhMUF\
RYXGBkaGxwdHyAhIyUmKCorLC8wMTIzNDU2Nzk6Ozw9lANAQkRFRklLTk9QUVJTVFVWWFpbXF1eX2BhYmNkZWZnaGpsb3Bxc3V2eHl6e3x/gAGBAYIBgwGEAYUBhgGHAYgBiQGKAYsBjAGNAY4BjwGQAZEBkgGTA\
ZQBlQGWAZcBmAGZAZoBmwGcAZ0BngGfAaABoQGiAaMBpAGlAaYBpwGoAakBqgGrAawBrQGuAa8BsAGxAbIBswG0AbUBtgG3AbgBuQG6AbsBvAG9Ab4BvwHAAcEBwgHDAcQBxQHGAccByAHJAcsBzAHNAc4BzwGKA\
4kDiAOHA4QDgwOAA/sC+gL5AvgC9wL0AvMC8gLLAsECsALZAQsgASAERw3wAkHdASEDDLMDCyABIARHDcgBQcMBIQMMsgMLIAEgBEcNe0H3ACEDDLEDCyABIARHDXBB7wAhAwywAwsgASAERw1pQeoAIQMMrwMLI\
AEgBEcNZUHoACEDDK4DCyABIARHDWJB5gAhAwytAwsgASAERw0aQRghAwysAwsgASAERw0VQRIhAwyrAwsgASAERw1CQcUAIQMMqgMLIAEgBEcNNEE/IQMMqQMLIAEgBEcNMkE8IQMMqAMLIAEgBEcNK0ExIQMMp\
wMLIAItAC5BAUYNnwMMwQILQQAhAAJAAkACQCACLQAqRQ0AIAItACtFDQAgAi8BMCIDQQJxRQ0BDAILIAIvATAiA0EBcUUNAQtBASEAIAItAChBAUYNACACLwEyIgVB5ABrQeQASQ0AIAVBzAFGDQAgBUGwAkYNA\
CADQcAAcQ0AQQAhACADQYgEcUGABEYNACADQShxQQBHIQALIAJBADsBMCACQQA6AC8gAEUN3wIgAkIANwMgDOACC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAARQ3MASAAQRVHDd0CIAJBB\
DYCHCACIAE2AhQgAkGwGDYCECACQRU2AgxBACEDDKQDCyABIARGBEBBBiEDDKQDCyABQQFqIQFBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAA3ZAgwcCyACQgA3AyBBEiEDDIkDCyABIARHD\
RZBHSEDDKEDCyABIARHBEAgAUEBaiEBQRAhAwyIAwtBByEDDKADCyACIAIpAyAiCiAEIAFrrSILfSIMQgAgCiAMWhs3AyAgCiALWA3UAkEIIQMMnwMLIAEgBEcEQCACQQk2AgggAiABNgIEQRQhAwyGAwtBCSEDD\
J4DCyACKQMgQgBSDccBIAIgAi8BMEGAAXI7ATAMQgsgASAERw0/QdAAIQMMnAMLIAEgBEYEQEELIQMMnAMLIAFBAWohAUEAIQACQCACKAI4IgNFDQAgAygCUCIDRQ0AIAIgAxEAACEACyAADc8CDMYBC0EAIQACQ\
CACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ3GASAAQRVHDc0CIAJBCzYCHCACIAE2AhQgAkGCGTYCECACQRU2AgxBACEDDJoDC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAAR\
Q0MIABBFUcNygIgAkEaNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMmQMLQQAhAAJAIAIoAjgiA0UNACADKAJMIgNFDQAgAiADEQAAIQALIABFDcQBIABBFUcNxwIgAkELNgIcIAIgATYCFCACQZEXNgIQI\
AJBFTYCDEEAIQMMmAMLIAEgBEYEQEEPIQMMmAMLIAEtAAAiAEE7Rg0HIABBDUcNxAIgAUEBaiEBDMMBC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3DASAAQRVHDcICIAJBDzYCHCACI\
AE2AhQgAkGRFzYCECACQRU2AgxBACEDDJYDCwNAIAEtAABB8DVqLQAAIgBBAUcEQCAAQQJHDcECIAIoAgQhAEEAIQMgAkEANgIEIAIgACABQQFqIgEQLSIADcICDMUBCyAEIAFBAWoiAUcNAAtBEiEDDJUDC0EAI\
QACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3FASAAQRVHDb0CIAJBGzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJQDCyABIARGBEBBFiEDDJQDCyACQQo2AgggAiABNgIEQQAhAAJAI\
AIoAjgiA0UNACADKAJIIgNFDQAgAiADEQAAIQALIABFDcIBIABBFUcNuQIgAkEVNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMkwMLIAEgBEcEQANAIAEtAABB8DdqLQAAIgBBAkcEQAJAIABBAWsOBMQCv\
QIAvgK9AgsgAUEBaiEBQQghAwz8AgsgBCABQQFqIgFHDQALQRUhAwyTAwtBFSEDDJIDCwNAIAEtAABB8DlqLQAAIgBBAkcEQCAAQQFrDgTFArcCwwK4ArcCCyAEIAFBAWoiAUcNAAtBGCEDDJEDCyABIARHBEAgA\
kELNgIIIAIgATYCBEEHIQMM+AILQRkhAwyQAwsgAUEBaiEBDAILIAEgBEYEQEEaIQMMjwMLAkAgAS0AAEENaw4UtQG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwEAvwELQQAhAyACQQA2AhwgA\
kGvCzYCECACQQI2AgwgAiABQQFqNgIUDI4DCyABIARGBEBBGyEDDI4DCyABLQAAIgBBO0cEQCAAQQ1HDbECIAFBAWohAQy6AQsgAUEBaiEBC0EiIQMM8wILIAEgBEYEQEEcIQMMjAMLQgAhCgJAAkACQAJAAkACQ\
AJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEwaw43wQLAAgABAgMEBQYH0AHQAdAB0AHQAdAB0AEICQoLDA3QAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQA\
dABDg8QERIT0AELQgIhCgzAAgtCAyEKDL8CC0IEIQoMvgILQgUhCgy9AgtCBiEKDLwCC0IHIQoMuwILQgghCgy6AgtCCSEKDLkCC0IKIQoMuAILQgshCgy3AgtCDCEKDLYCC0INIQoMtQILQg4hCgy0AgtCDyEKD\
LMCC0IKIQoMsgILQgshCgyxAgtCDCEKDLACC0INIQoMrwILQg4hCgyuAgtCDyEKDK0CC0IAIQoCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBMGsON8ACvwIAAQIDBAUGB74Cv\
gK+Ar4CvgK+Ar4CCAkKCwwNvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ag4PEBESE74CC0ICIQoMvwILQgMhCgy+AgtCBCEKDL0CC0IFIQoMvAILQgYhCgy7AgtCB\
yEKDLoCC0IIIQoMuQILQgkhCgy4AgtCCiEKDLcCC0ILIQoMtgILQgwhCgy1AgtCDSEKDLQCC0IOIQoMswILQg8hCgyyAgtCCiEKDLECC0ILIQoMsAILQgwhCgyvAgtCDSEKDK4CC0IOIQoMrQILQg8hCgysAgsgA\
iACKQMgIgogBCABa60iC30iDEIAIAogDFobNwMgIAogC1gNpwJBHyEDDIkDCyABIARHBEAgAkEJNgIIIAIgATYCBEElIQMM8AILQSAhAwyIAwtBASEFIAIvATAiA0EIcUUEQCACKQMgQgBSIQULAkAgAi0ALgRAQ\
QEhACACLQApQQVGDQEgA0HAAHFFIAVxRQ0BC0EAIQAgA0HAAHENAEECIQAgA0EIcQ0AIANBgARxBEACQCACLQAoQQFHDQAgAi0ALUEKcQ0AQQUhAAwCC0EEIQAMAQsgA0EgcUUEQAJAIAItAChBAUYNACACLwEyI\
gBB5ABrQeQASQ0AIABBzAFGDQAgAEGwAkYNAEEEIQAgA0EocUUNAiADQYgEcUGABEYNAgtBACEADAELQQBBAyACKQMgUBshAAsgAEEBaw4FvgIAsAEBpAKhAgtBESEDDO0CCyACQQE6AC8MhAMLIAEgBEcNnQJBJ\
CEDDIQDCyABIARHDRxBxgAhAwyDAwtBACEAAkAgAigCOCIDRQ0AIAMoAkQiA0UNACACIAMRAAAhAAsgAEUNJyAAQRVHDZgCIAJB0AA2AhwgAiABNgIUIAJBkRg2AhAgAkEVNgIMQQAhAwyCAwsgASAERgRAQSghA\
wyCAwtBACEDIAJBADYCBCACQQw2AgggAiABIAEQKiIARQ2UAiACQSc2AhwgAiABNgIUIAIgADYCDAyBAwsgASAERgRAQSkhAwyBAwsgAS0AACIAQSBGDRMgAEEJRw2VAiABQQFqIQEMFAsgASAERwRAIAFBAWohA\
QwWC0EqIQMM/wILIAEgBEYEQEErIQMM/wILIAEtAAAiAEEJRyAAQSBHcQ2QAiACLQAsQQhHDd0CIAJBADoALAzdAgsgASAERgRAQSwhAwz+AgsgAS0AAEEKRw2OAiABQQFqIQEMsAELIAEgBEcNigJBLyEDDPwCC\
wNAIAEtAAAiAEEgRwRAIABBCmsOBIQCiAKIAoQChgILIAQgAUEBaiIBRw0AC0ExIQMM+wILQTIhAyABIARGDfoCIAIoAgAiACAEIAFraiEHIAEgAGtBA2ohBgJAA0AgAEHwO2otAAAgAS0AACIFQSByIAUgBUHBA\
GtB/wFxQRpJG0H/AXFHDQEgAEEDRgRAQQYhAQziAgsgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAc2AgAM+wILIAJBADYCAAyGAgtBMyEDIAQgASIARg35AiAEIAFrIAIoAgAiAWohByAAIAFrQQhqIQYCQANAIAFB9\
DtqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBCEYEQEEFIQEM4QILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPoCCyACQQA2AgAgACEBDIUCC0E0IQMgBCABIgBGDfgCIAQgAWsgA\
igCACIBaiEHIAAgAWtBBWohBgJAA0AgAUHQwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBBUYEQEEHIQEM4AILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPkCCyACQQA2AgAgA\
CEBDIQCCyABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRg0JDIECCyAEIAFBAWoiAUcNAAtBMCEDDPgCC0EwIQMM9wILIAEgBEcEQANAIAEtAAAiAEEgRwRAIABBCmsOBP8B/gH+Af8B/gELIAQgAUEBa\
iIBRw0AC0E4IQMM9wILQTghAwz2AgsDQCABLQAAIgBBIEcgAEEJR3EN9gEgBCABQQFqIgFHDQALQTwhAwz1AgsDQCABLQAAIgBBIEcEQAJAIABBCmsOBPkBBAT5AQALIABBLEYN9QEMAwsgBCABQQFqIgFHDQALQ\
T8hAwz0AgtBwAAhAyABIARGDfMCIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAEGAQGstAAAgAS0AAEEgckcNASAAQQZGDdsCIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPQCCyACQQA2AgALQTYhA\
wzZAgsgASAERgRAQcEAIQMM8gILIAJBDDYCCCACIAE2AgQgAi0ALEEBaw4E+wHuAewB6wHUAgsgAUEBaiEBDPoBCyABIARHBEADQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxIgBBCUYNACAAQSBGD\
QACQAJAAkACQCAAQeMAaw4TAAMDAwMDAwMBAwMDAwMDAwMDAgMLIAFBAWohAUExIQMM3AILIAFBAWohAUEyIQMM2wILIAFBAWohAUEzIQMM2gILDP4BCyAEIAFBAWoiAUcNAAtBNSEDDPACC0E1IQMM7wILIAEgB\
EcEQANAIAEtAABBgDxqLQAAQQFHDfcBIAQgAUEBaiIBRw0AC0E9IQMM7wILQT0hAwzuAgtBACEAAkAgAigCOCIDRQ0AIAMoAkAiA0UNACACIAMRAAAhAAsgAEUNASAAQRVHDeYBIAJBwgA2AhwgAiABNgIUIAJB4\
xg2AhAgAkEVNgIMQQAhAwztAgsgAUEBaiEBC0E8IQMM0gILIAEgBEYEQEHCACEDDOsCCwJAA0ACQCABLQAAQQlrDhgAAswCzALRAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAgDMAgsgBCABQ\
QFqIgFHDQALQcIAIQMM6wILIAFBAWohASACLQAtQQFxRQ3+AQtBLCEDDNACCyABIARHDd4BQcQAIQMM6AILA0AgAS0AAEGQwABqLQAAQQFHDZwBIAQgAUEBaiIBRw0AC0HFACEDDOcCCyABLQAAIgBBIEYN/gEgA\
EE6Rw3AAiACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgAN3gEM3QELQccAIQMgBCABIgBGDeUCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFBkMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQ\
f8BcUcNvwIgAUEFRg3CAiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzlAgtByAAhAyAEIAEiAEYN5AIgBCABayACKAIAIgFqIQcgACABa0EJaiEGA0AgAUGWwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8Bc\
UEaSRtB/wFxRw2+AkECIAFBCUYNwgIaIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOQCCyABIARGBEBByQAhAwzkAgsCQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxQe4Aaw4HAL8CvwK/Ar8Cv\
wIBvwILIAFBAWohAUE+IQMMywILIAFBAWohAUE/IQMMygILQcoAIQMgBCABIgBGDeICIAQgAWsgAigCACIBaiEGIAAgAWtBAWohBwNAIAFBoMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNv\
AIgAUEBRg2+AiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBjYCAAziAgtBywAhAyAEIAEiAEYN4QIgBCABayACKAIAIgFqIQcgACABa0EOaiEGA0AgAUGiwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/\
wFxRw27AiABQQ5GDb4CIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOECC0HMACEDIAQgASIARg3gAiAEIAFrIAIoAgAiAWohByAAIAFrQQ9qIQYDQCABQcDCAGotAAAgAC0AACIFQSByIAUgBUHBAGtB/wFxQ\
RpJG0H/AXFHDboCQQMgAUEPRg2+AhogAUEBaiEBIAQgAEEBaiIARw0ACyACIAc2AgAM4AILQc0AIQMgBCABIgBGDd8CIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFB0MIAai0AACAALQAAIgVBIHIgBSAFQ\
cEAa0H/AXFBGkkbQf8BcUcNuQJBBCABQQVGDb0CGiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzfAgsgASAERgRAQc4AIQMM3wILAkACQAJAAkAgAS0AACIAQSByIAAgAEHBAGtB/wFxQRpJG0H/AXFB4wBrD\
hMAvAK8ArwCvAK8ArwCvAK8ArwCvAK8ArwCAbwCvAK8AgIDvAILIAFBAWohAUHBACEDDMgCCyABQQFqIQFBwgAhAwzHAgsgAUEBaiEBQcMAIQMMxgILIAFBAWohAUHEACEDDMUCCyABIARHBEAgAkENNgIIIAIgA\
TYCBEHFACEDDMUCC0HPACEDDN0CCwJAAkAgAS0AAEEKaw4EAZABkAEAkAELIAFBAWohAQtBKCEDDMMCCyABIARGBEBB0QAhAwzcAgsgAS0AAEEgRw0AIAFBAWohASACLQAtQQFxRQ3QAQtBFyEDDMECCyABIARHD\
csBQdIAIQMM2QILQdMAIQMgASAERg3YAiACKAIAIgAgBCABa2ohBiABIABrQQFqIQUDQCABLQAAIABB1sIAai0AAEcNxwEgAEEBRg3KASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBjYCAAzYAgsgASAERgRAQdUAI\
QMM2AILIAEtAABBCkcNwgEgAUEBaiEBDMoBCyABIARGBEBB1gAhAwzXAgsCQAJAIAEtAABBCmsOBADDAcMBAcMBCyABQQFqIQEMygELIAFBAWohAUHKACEDDL0CC0EAIQACQCACKAI4IgNFDQAgAygCPCIDRQ0AI\
AIgAxEAACEACyAADb8BQc0AIQMMvAILIAItAClBIkYNzwIMiQELIAQgASIFRgRAQdsAIQMM1AILQQAhAEEBIQFBASEGQQAhAwJAAn8CQAJAAkACQAJAAkACQCAFLQAAQTBrDgrFAcQBAAECAwQFBgjDAQtBAgwGC\
0EDDAULQQQMBAtBBQwDC0EGDAILQQcMAQtBCAshA0EAIQFBACEGDL0BC0EJIQNBASEAQQAhAUEAIQYMvAELIAEgBEYEQEHdACEDDNMCCyABLQAAQS5HDbgBIAFBAWohAQyIAQsgASAERw22AUHfACEDDNECCyABI\
ARHBEAgAkEONgIIIAIgATYCBEHQACEDDLgCC0HgACEDDNACC0HhACEDIAEgBEYNzwIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGA0AgAS0AACAAQeLCAGotAABHDbEBIABBA0YNswEgAEEBaiEAIAQgAUEBaiIBR\
w0ACyACIAU2AgAMzwILQeIAIQMgASAERg3OAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYDQCABLQAAIABB5sIAai0AAEcNsAEgAEECRg2vASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAzOAgtB4wAhAyABI\
ARGDc0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgNAIAEtAAAgAEHpwgBqLQAARw2vASAAQQNGDa0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADM0CCyABIARGBEBB5QAhAwzNAgsgAUEBaiEBQQAhAAJAI\
AIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANqgFB1gAhAwyzAgsgASAERwRAA0AgAS0AACIAQSBHBEACQAJAAkAgAEHIAGsOCwABswGzAbMBswGzAbMBswGzAQKzAQsgAUEBaiEBQdIAIQMMtwILIAFBA\
WohAUHTACEDDLYCCyABQQFqIQFB1AAhAwy1AgsgBCABQQFqIgFHDQALQeQAIQMMzAILQeQAIQMMywILA0AgAS0AAEHwwgBqLQAAIgBBAUcEQCAAQQJrDgOnAaYBpQGkAQsgBCABQQFqIgFHDQALQeYAIQMMygILI\
AFBAWogASAERw0CGkHnACEDDMkCCwNAIAEtAABB8MQAai0AACIAQQFHBEACQCAAQQJrDgSiAaEBoAEAnwELQdcAIQMMsQILIAQgAUEBaiIBRw0AC0HoACEDDMgCCyABIARGBEBB6QAhAwzIAgsCQCABLQAAIgBBC\
msOGrcBmwGbAbQBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBpAGbAZsBAJkBCyABQQFqCyEBQQYhAwytAgsDQCABLQAAQfDGAGotAABBAUcNfSAEIAFBAWoiAUcNAAtB6gAhAwzFAgsgAUEBa\
iABIARHDQIaQesAIQMMxAILIAEgBEYEQEHsACEDDMQCCyABQQFqDAELIAEgBEYEQEHtACEDDMMCCyABQQFqCyEBQQQhAwyoAgsgASAERgRAQe4AIQMMwQILAkACQAJAIAEtAABB8MgAai0AAEEBaw4HkAGPAY4BA\
HwBAo0BCyABQQFqIQEMCwsgAUEBagyTAQtBACEDIAJBADYCHCACQZsSNgIQIAJBBzYCDCACIAFBAWo2AhQMwAILAkADQCABLQAAQfDIAGotAAAiAEEERwRAAkACQCAAQQFrDgeUAZMBkgGNAQAEAY0BC0HaACEDD\
KoCCyABQQFqIQFB3AAhAwypAgsgBCABQQFqIgFHDQALQe8AIQMMwAILIAFBAWoMkQELIAQgASIARgRAQfAAIQMMvwILIAAtAABBL0cNASAAQQFqIQEMBwsgBCABIgBGBEBB8QAhAwy+AgsgAC0AACIBQS9GBEAgA\
EEBaiEBQd0AIQMMpQILIAFBCmsiA0EWSw0AIAAhAUEBIAN0QYmAgAJxDfkBC0EAIQMgAkEANgIcIAIgADYCFCACQYwcNgIQIAJBBzYCDAy8AgsgASAERwRAIAFBAWohAUHeACEDDKMCC0HyACEDDLsCCyABIARGB\
EBB9AAhAwy7AgsCQCABLQAAQfDMAGotAABBAWsOA/cBcwCCAQtB4QAhAwyhAgsgASAERwRAA0AgAS0AAEHwygBqLQAAIgBBA0cEQAJAIABBAWsOAvkBAIUBC0HfACEDDKMCCyAEIAFBAWoiAUcNAAtB8wAhAwy6A\
gtB8wAhAwy5AgsgASAERwRAIAJBDzYCCCACIAE2AgRB4AAhAwygAgtB9QAhAwy4AgsgASAERgRAQfYAIQMMuAILIAJBDzYCCCACIAE2AgQLQQMhAwydAgsDQCABLQAAQSBHDY4CIAQgAUEBaiIBRw0AC0H3ACEDD\
LUCCyABIARGBEBB+AAhAwy1AgsgAS0AAEEgRw16IAFBAWohAQxbC0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAADXgMgAILIAEgBEYEQEH6ACEDDLMCCyABLQAAQcwARw10IAFBAWohAUETD\
HYLQfsAIQMgASAERg2xAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYDQCABLQAAIABB8M4Aai0AAEcNcyAAQQVGDXUgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMsQILIAEgBEYEQEH8ACEDDLECCwJAAkAgA\
S0AAEHDAGsODAB0dHR0dHR0dHR0AXQLIAFBAWohAUHmACEDDJgCCyABQQFqIQFB5wAhAwyXAgtB/QAhAyABIARGDa8CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDXIgAEECR\
g0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADLACCyACQQA2AgAgBkEBaiEBQRAMcwtB/gAhAyABIARGDa4CIAIoAgAiACAEIAFraiEFIAEgAGtBBWohBgJAA0AgAS0AACAAQfbOAGotAABHDXEgAEEFRg0BI\
ABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK8CCyACQQA2AgAgBkEBaiEBQRYMcgtB/wAhAyABIARGDa0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQfzOAGotAABHDXAgAEEDRg0BIABBA\
WohACAEIAFBAWoiAUcNAAsgAiAFNgIADK4CCyACQQA2AgAgBkEBaiEBQQUMcQsgASAERgRAQYABIQMMrQILIAEtAABB2QBHDW4gAUEBaiEBQQgMcAsgASAERgRAQYEBIQMMrAILAkACQCABLQAAQc4Aaw4DAG8Bb\
wsgAUEBaiEBQesAIQMMkwILIAFBAWohAUHsACEDDJICCyABIARGBEBBggEhAwyrAgsCQAJAIAEtAABByABrDggAbm5ubm5uAW4LIAFBAWohAUHqACEDDJICCyABQQFqIQFB7QAhAwyRAgtBgwEhAyABIARGDakCI\
AIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQYDPAGotAABHDWwgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKoCCyACQQA2AgAgBkEBaiEBQQAMbQtBhAEhAyABIARGDagCIAIoA\
gAiACAEIAFraiEFIAEgAGtBBGohBgJAA0AgAS0AACAAQYPPAGotAABHDWsgAEEERg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKkCCyACQQA2AgAgBkEBaiEBQSMMbAsgASAERgRAQYUBIQMMqAILAkACQ\
CABLQAAQcwAaw4IAGtra2trawFrCyABQQFqIQFB7wAhAwyPAgsgAUEBaiEBQfAAIQMMjgILIAEgBEYEQEGGASEDDKcCCyABLQAAQcUARw1oIAFBAWohAQxgC0GHASEDIAEgBEYNpQIgAigCACIAIAQgAWtqIQUgA\
SAAa0EDaiEGAkADQCABLQAAIABBiM8Aai0AAEcNaCAAQQNGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpgILIAJBADYCACAGQQFqIQFBLQxpC0GIASEDIAEgBEYNpAIgAigCACIAIAQgAWtqIQUgASAAa\
0EIaiEGAkADQCABLQAAIABB0M8Aai0AAEcNZyAAQQhGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpQILIAJBADYCACAGQQFqIQFBKQxoCyABIARGBEBBiQEhAwykAgtBASABLQAAQd8ARw1nGiABQQFqI\
QEMXgtBigEhAyABIARGDaICIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgNAIAEtAAAgAEGMzwBqLQAARw1kIABBAUYN+gEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMogILQYsBIQMgASAERg2hAiACKAIAI\
gAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGOzwBqLQAARw1kIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyiAgsgAkEANgIAIAZBAWohAUECDGULQYwBIQMgASAERg2gAiACKAIAIgAgB\
CABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHwzwBqLQAARw1jIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyhAgsgAkEANgIAIAZBAWohAUEfDGQLQY0BIQMgASAERg2fAiACKAIAIgAgBCABa\
2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHyzwBqLQAARw1iIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAygAgsgAkEANgIAIAZBAWohAUEJDGMLIAEgBEYEQEGOASEDDJ8CCwJAAkAgAS0AAEHJA\
GsOBwBiYmJiYgFiCyABQQFqIQFB+AAhAwyGAgsgAUEBaiEBQfkAIQMMhQILQY8BIQMgASAERg2dAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGRzwBqLQAARw1gIABBBUYNASAAQQFqIQAgB\
CABQQFqIgFHDQALIAIgBTYCAAyeAgsgAkEANgIAIAZBAWohAUEYDGELQZABIQMgASAERg2cAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGXzwBqLQAARw1fIABBAkYNASAAQQFqIQAgBCABQ\
QFqIgFHDQALIAIgBTYCAAydAgsgAkEANgIAIAZBAWohAUEXDGALQZEBIQMgASAERg2bAiACKAIAIgAgBCABa2ohBSABIABrQQZqIQYCQANAIAEtAAAgAEGazwBqLQAARw1eIABBBkYNASAAQQFqIQAgBCABQQFqI\
gFHDQALIAIgBTYCAAycAgsgAkEANgIAIAZBAWohAUEVDF8LQZIBIQMgASAERg2aAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGhzwBqLQAARw1dIABBBUYNASAAQQFqIQAgBCABQQFqIgFHD\
QALIAIgBTYCAAybAgsgAkEANgIAIAZBAWohAUEeDF4LIAEgBEYEQEGTASEDDJoCCyABLQAAQcwARw1bIAFBAWohAUEKDF0LIAEgBEYEQEGUASEDDJkCCwJAAkAgAS0AAEHBAGsODwBcXFxcXFxcXFxcXFxcAVwLI\
AFBAWohAUH+ACEDDIACCyABQQFqIQFB/wAhAwz/AQsgASAERgRAQZUBIQMMmAILAkACQCABLQAAQcEAaw4DAFsBWwsgAUEBaiEBQf0AIQMM/wELIAFBAWohAUGAASEDDP4BC0GWASEDIAEgBEYNlgIgAigCACIAI\
AQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBp88Aai0AAEcNWSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlwILIAJBADYCACAGQQFqIQFBCwxaCyABIARGBEBBlwEhAwyWAgsCQAJAAkACQ\
CABLQAAQS1rDiMAW1tbW1tbW1tbW1tbW1tbW1tbW1tbW1sBW1tbW1sCW1tbA1sLIAFBAWohAUH7ACEDDP8BCyABQQFqIQFB/AAhAwz+AQsgAUEBaiEBQYEBIQMM/QELIAFBAWohAUGCASEDDPwBC0GYASEDIAEgB\
EYNlAIgAigCACIAIAQgAWtqIQUgASAAa0EEaiEGAkADQCABLQAAIABBqc8Aai0AAEcNVyAAQQRGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlQILIAJBADYCACAGQQFqIQFBGQxYC0GZASEDIAEgBEYNk\
wIgAigCACIAIAQgAWtqIQUgASAAa0EFaiEGAkADQCABLQAAIABBrs8Aai0AAEcNViAAQQVGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlAILIAJBADYCACAGQQFqIQFBBgxXC0GaASEDIAEgBEYNkgIgA\
igCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBtM8Aai0AAEcNVSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkwILIAJBADYCACAGQQFqIQFBHAxWC0GbASEDIAEgBEYNkQIgAigCA\
CIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBts8Aai0AAEcNVCAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkgILIAJBADYCACAGQQFqIQFBJwxVCyABIARGBEBBnAEhAwyRAgsCQAJAI\
AEtAABB1ABrDgIAAVQLIAFBAWohAUGGASEDDPgBCyABQQFqIQFBhwEhAwz3AQtBnQEhAyABIARGDY8CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbjPAGotAABHDVIgAEEBRg0BIABBAWohA\
CAEIAFBAWoiAUcNAAsgAiAFNgIADJACCyACQQA2AgAgBkEBaiEBQSYMUwtBngEhAyABIARGDY4CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbrPAGotAABHDVEgAEEBRg0BIABBAWohACAEI\
AFBAWoiAUcNAAsgAiAFNgIADI8CCyACQQA2AgAgBkEBaiEBQQMMUgtBnwEhAyABIARGDY0CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDVAgAEECRg0BIABBAWohACAEIAFBA\
WoiAUcNAAsgAiAFNgIADI4CCyACQQA2AgAgBkEBaiEBQQwMUQtBoAEhAyABIARGDYwCIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQbzPAGotAABHDU8gAEEDRg0BIABBAWohACAEIAFBAWoiA\
UcNAAsgAiAFNgIADI0CCyACQQA2AgAgBkEBaiEBQQ0MUAsgASAERgRAQaEBIQMMjAILAkACQCABLQAAQcYAaw4LAE9PT09PT09PTwFPCyABQQFqIQFBiwEhAwzzAQsgAUEBaiEBQYwBIQMM8gELIAEgBEYEQEGiA\
SEDDIsCCyABLQAAQdAARw1MIAFBAWohAQxGCyABIARGBEBBowEhAwyKAgsCQAJAIAEtAABByQBrDgcBTU1NTU0ATQsgAUEBaiEBQY4BIQMM8QELIAFBAWohAUEiDE0LQaQBIQMgASAERg2IAiACKAIAIgAgBCABa\
2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHAzwBqLQAARw1LIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyJAgsgAkEANgIAIAZBAWohAUEdDEwLIAEgBEYEQEGlASEDDIgCCwJAAkAgAS0AAEHSA\
GsOAwBLAUsLIAFBAWohAUGQASEDDO8BCyABQQFqIQFBBAxLCyABIARGBEBBpgEhAwyHAgsCQAJAAkACQAJAIAEtAABBwQBrDhUATU1NTU1NTU1NTQFNTQJNTQNNTQRNCyABQQFqIQFBiAEhAwzxAQsgAUEBaiEBQ\
YkBIQMM8AELIAFBAWohAUGKASEDDO8BCyABQQFqIQFBjwEhAwzuAQsgAUEBaiEBQZEBIQMM7QELQacBIQMgASAERg2FAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHtzwBqLQAARw1IIABBA\
kYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyGAgsgAkEANgIAIAZBAWohAUERDEkLQagBIQMgASAERg2EAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHCzwBqLQAARw1HIABBAkYNA\
SAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyFAgsgAkEANgIAIAZBAWohAUEsDEgLQakBIQMgASAERg2DAiACKAIAIgAgBCABa2ohBSABIABrQQRqIQYCQANAIAEtAAAgAEHFzwBqLQAARw1GIABBBEYNASAAQ\
QFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyEAgsgAkEANgIAIAZBAWohAUErDEcLQaoBIQMgASAERg2CAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHKzwBqLQAARw1FIABBAkYNASAAQQFqI\
QAgBCABQQFqIgFHDQALIAIgBTYCAAyDAgsgAkEANgIAIAZBAWohAUEUDEYLIAEgBEYEQEGrASEDDIICCwJAAkACQAJAIAEtAABBwgBrDg8AAQJHR0dHR0dHR0dHRwNHCyABQQFqIQFBkwEhAwzrAQsgAUEBaiEBQ\
ZQBIQMM6gELIAFBAWohAUGVASEDDOkBCyABQQFqIQFBlgEhAwzoAQsgASAERgRAQawBIQMMgQILIAEtAABBxQBHDUIgAUEBaiEBDD0LQa0BIQMgASAERg3/ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAI\
AEtAAAgAEHNzwBqLQAARw1CIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyAAgsgAkEANgIAIAZBAWohAUEODEMLIAEgBEYEQEGuASEDDP8BCyABLQAAQdAARw1AIAFBAWohAUElDEILQa8BIQMgA\
SAERg39ASACKAIAIgAgBCABa2ohBSABIABrQQhqIQYCQANAIAEtAAAgAEHQzwBqLQAARw1AIABBCEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz+AQsgAkEANgIAIAZBAWohAUEqDEELIAEgBEYEQEGwA\
SEDDP0BCwJAAkAgAS0AAEHVAGsOCwBAQEBAQEBAQEABQAsgAUEBaiEBQZoBIQMM5AELIAFBAWohAUGbASEDDOMBCyABIARGBEBBsQEhAwz8AQsCQAJAIAEtAABBwQBrDhQAPz8/Pz8/Pz8/Pz8/Pz8/Pz8/AT8LI\
AFBAWohAUGZASEDDOMBCyABQQFqIQFBnAEhAwziAQtBsgEhAyABIARGDfoBIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQdnPAGotAABHDT0gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgA\
iAFNgIADPsBCyACQQA2AgAgBkEBaiEBQSEMPgtBswEhAyABIARGDfkBIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAS0AACAAQd3PAGotAABHDTwgAEEGRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFN\
gIADPoBCyACQQA2AgAgBkEBaiEBQRoMPQsgASAERgRAQbQBIQMM+QELAkACQAJAIAEtAABBxQBrDhEAPT09PT09PT09AT09PT09Aj0LIAFBAWohAUGdASEDDOEBCyABQQFqIQFBngEhAwzgAQsgAUEBaiEBQZ8BI\
QMM3wELQbUBIQMgASAERg33ASACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEHkzwBqLQAARw06IABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz4AQsgAkEANgIAIAZBAWohAUEoD\
DsLQbYBIQMgASAERg32ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHqzwBqLQAARw05IABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz3AQsgAkEANgIAIAZBAWohAUEHDDoLI\
AEgBEYEQEG3ASEDDPYBCwJAAkAgAS0AAEHFAGsODgA5OTk5OTk5OTk5OTkBOQsgAUEBaiEBQaEBIQMM3QELIAFBAWohAUGiASEDDNwBC0G4ASEDIAEgBEYN9AEgAigCACIAIAQgAWtqIQUgASAAa0ECaiEGAkADQ\
CABLQAAIABB7c8Aai0AAEcNNyAAQQJGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9QELIAJBADYCACAGQQFqIQFBEgw4C0G5ASEDIAEgBEYN8wEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABL\
QAAIABB8M8Aai0AAEcNNiAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9AELIAJBADYCACAGQQFqIQFBIAw3C0G6ASEDIAEgBEYN8gEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAI\
ABB8s8Aai0AAEcNNSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8wELIAJBADYCACAGQQFqIQFBDww2CyABIARGBEBBuwEhAwzyAQsCQAJAIAEtAABByQBrDgcANTU1NTUBNQsgAUEBaiEBQaUBI\
QMM2QELIAFBAWohAUGmASEDDNgBC0G8ASEDIAEgBEYN8AEgAigCACIAIAQgAWtqIQUgASAAa0EHaiEGAkADQCABLQAAIABB9M8Aai0AAEcNMyAAQQdGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8QELI\
AJBADYCACAGQQFqIQFBGww0CyABIARGBEBBvQEhAwzwAQsCQAJAAkAgAS0AAEHCAGsOEgA0NDQ0NDQ0NDQBNDQ0NDQ0AjQLIAFBAWohAUGkASEDDNgBCyABQQFqIQFBpwEhAwzXAQsgAUEBaiEBQagBIQMM1gELI\
AEgBEYEQEG+ASEDDO8BCyABLQAAQc4ARw0wIAFBAWohAQwsCyABIARGBEBBvwEhAwzuAQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQcEAaw4VAAECAz8EBQY/Pz8HCAkKCz8MDQ4PPwsgA\
UEBaiEBQegAIQMM4wELIAFBAWohAUHpACEDDOIBCyABQQFqIQFB7gAhAwzhAQsgAUEBaiEBQfIAIQMM4AELIAFBAWohAUHzACEDDN8BCyABQQFqIQFB9gAhAwzeAQsgAUEBaiEBQfcAIQMM3QELIAFBAWohAUH6A\
CEDDNwBCyABQQFqIQFBgwEhAwzbAQsgAUEBaiEBQYQBIQMM2gELIAFBAWohAUGFASEDDNkBCyABQQFqIQFBkgEhAwzYAQsgAUEBaiEBQZgBIQMM1wELIAFBAWohAUGgASEDDNYBCyABQQFqIQFBowEhAwzVAQsgA\
UEBaiEBQaoBIQMM1AELIAEgBEcEQCACQRA2AgggAiABNgIEQasBIQMM1AELQcABIQMM7AELQQAhAAJAIAIoAjgiA0UNACADKAI0IgNFDQAgAiADEQAAIQALIABFDV4gAEEVRw0HIAJB0QA2AhwgAiABNgIUIAJBs\
Bc2AhAgAkEVNgIMQQAhAwzrAQsgAUEBaiABIARHDQgaQcIBIQMM6gELA0ACQCABLQAAQQprDgQIAAALAAsgBCABQQFqIgFHDQALQcMBIQMM6QELIAEgBEcEQCACQRE2AgggAiABNgIEQQEhAwzQAQtBxAEhAwzoA\
QsgASAERgRAQcUBIQMM6AELAkACQCABLQAAQQprDgQBKCgAKAsgAUEBagwJCyABQQFqDAULIAEgBEYEQEHGASEDDOcBCwJAAkAgAS0AAEEKaw4XAQsLAQsLCwsLCwsLCwsLCwsLCwsLCwALCyABQQFqIQELQbABI\
QMMzQELIAEgBEYEQEHIASEDDOYBCyABLQAAQSBHDQkgAkEAOwEyIAFBAWohAUGzASEDDMwBCwNAIAEhAAJAIAEgBEcEQCABLQAAQTBrQf8BcSIDQQpJDQEMJwtBxwEhAwzmAQsCQCACLwEyIgFBmTNLDQAgAiABQ\
QpsIgU7ATIgBUH+/wNxIANB//8Dc0sNACAAQQFqIQEgAiADIAVqIgM7ATIgA0H//wNxQegHSQ0BCwtBACEDIAJBADYCHCACQcEJNgIQIAJBDTYCDCACIABBAWo2AhQM5AELIAJBADYCHCACIAE2AhQgAkHwDDYCE\
CACQRs2AgxBACEDDOMBCyACKAIEIQAgAkEANgIEIAIgACABECYiAA0BIAFBAWoLIQFBrQEhAwzIAQsgAkHBATYCHCACIAA2AgwgAiABQQFqNgIUQQAhAwzgAQsgAigCBCEAIAJBADYCBCACIAAgARAmIgANASABQ\
QFqCyEBQa4BIQMMxQELIAJBwgE2AhwgAiAANgIMIAIgAUEBajYCFEEAIQMM3QELIAJBADYCHCACIAE2AhQgAkGXCzYCECACQQ02AgxBACEDDNwBCyACQQA2AhwgAiABNgIUIAJB4xA2AhAgAkEJNgIMQQAhAwzbA\
QsgAkECOgAoDKwBC0EAIQMgAkEANgIcIAJBrws2AhAgAkECNgIMIAIgAUEBajYCFAzZAQtBAiEDDL8BC0ENIQMMvgELQSYhAwy9AQtBFSEDDLwBC0EWIQMMuwELQRghAwy6AQtBHCEDDLkBC0EdIQMMuAELQSAhA\
wy3AQtBISEDDLYBC0EjIQMMtQELQcYAIQMMtAELQS4hAwyzAQtBPSEDDLIBC0HLACEDDLEBC0HOACEDDLABC0HYACEDDK8BC0HZACEDDK4BC0HbACEDDK0BC0HxACEDDKwBC0H0ACEDDKsBC0GNASEDDKoBC0GXA\
SEDDKkBC0GpASEDDKgBC0GvASEDDKcBC0GxASEDDKYBCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB8Rs2AhAgAkEGNgIMDL0BCyACQQA2AgAgBkEBaiEBQSQLOgApIAIoAgQhACACQQA2AgQgAiAAIAEQJ\
yIARQRAQeUAIQMMowELIAJB+QA2AhwgAiABNgIUIAIgADYCDEEAIQMMuwELIABBFUcEQCACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwy7AQsgAkH4ADYCHCACIAE2AhQgAkHKGDYCECACQRU2AgxBA\
CEDDLoBCyACQQA2AhwgAiABNgIUIAJBjhs2AhAgAkEGNgIMQQAhAwy5AQsgAkEANgIcIAIgATYCFCACQf4RNgIQIAJBBzYCDEEAIQMMuAELIAJBADYCHCACIAE2AhQgAkGMHDYCECACQQc2AgxBACEDDLcBCyACQ\
QA2AhwgAiABNgIUIAJBww82AhAgAkEHNgIMQQAhAwy2AQsgAkEANgIcIAIgATYCFCACQcMPNgIQIAJBBzYCDEEAIQMMtQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0RIAJB5QA2AhwgAiABNgIUIAIgADYCD\
EEAIQMMtAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0gIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMswELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0iIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMs\
gELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0OIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMsQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0dIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMsAELIAIoA\
gQhACACQQA2AgQgAiAAIAEQJSIARQ0fIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMrwELIABBP0cNASABQQFqCyEBQQUhAwyUAQtBACEDIAJBADYCHCACIAE2AhQgAkH9EjYCECACQQc2AgwMrAELIAJBADYCH\
CACIAE2AhQgAkHcCDYCECACQQc2AgxBACEDDKsBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNByACQeUANgIcIAIgATYCFCACIAA2AgxBACEDDKoBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNFiACQdMAN\
gIcIAIgATYCFCACIAA2AgxBACEDDKkBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNGCACQdIANgIcIAIgATYCFCACIAA2AgxBACEDDKgBCyACQQA2AhwgAiABNgIUIAJBxgo2AhAgAkEHNgIMQQAhAwynAQsgA\
igCBCEAIAJBADYCBCACIAAgARAlIgBFDQMgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwymAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRIgAkHTADYCHCACIAE2AhQgAiAANgIMQQAhAwylAQsgAigCBCEAI\
AJBADYCBCACIAAgARAlIgBFDRQgAkHSADYCHCACIAE2AhQgAiAANgIMQQAhAwykAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQAgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwyjAQtB1QAhAwyJAQsgAEEVR\
wRAIAJBADYCHCACIAE2AhQgAkG5DTYCECACQRo2AgxBACEDDKIBCyACQeQANgIcIAIgATYCFCACQeMXNgIQIAJBFTYCDEEAIQMMoQELIAJBADYCACAGQQFqIQEgAi0AKSIAQSNrQQtJDQQCQCAAQQZLDQBBASAAd\
EHKAHFFDQAMBQtBACEDIAJBADYCHCACIAE2AhQgAkH3CTYCECACQQg2AgwMoAELIAJBADYCACAGQQFqIQEgAi0AKUEhRg0DIAJBADYCHCACIAE2AhQgAkGbCjYCECACQQg2AgxBACEDDJ8BCyACQQA2AgALQQAhA\
yACQQA2AhwgAiABNgIUIAJBkDM2AhAgAkEINgIMDJ0BCyACQQA2AgAgBkEBaiEBIAItAClBI0kNACACQQA2AhwgAiABNgIUIAJB0wk2AhAgAkEINgIMQQAhAwycAQtB0QAhAwyCAQsgAS0AAEEwayIAQf8BcUEKS\
QRAIAIgADoAKiABQQFqIQFBzwAhAwyCAQsgAigCBCEAIAJBADYCBCACIAAgARAoIgBFDYYBIAJB3gA2AhwgAiABNgIUIAIgADYCDEEAIQMMmgELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ2GASACQdwANgIcI\
AIgATYCFCACIAA2AgxBACEDDJkBCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMhwELIAJB2gA2AhwgAiAFNgIUIAIgADYCDAyYAQtBACEBQQEhAwsgAiADOgArIAVBAWohAwJAAkACQCACLQAtQRBxD\
QACQAJAAkAgAi0AKg4DAQACBAsgBkUNAwwCCyAADQEMAgsgAUUNAQsgAigCBCEAIAJBADYCBCACIAAgAxAoIgBFBEAgAyEBDAILIAJB2AA2AhwgAiADNgIUIAIgADYCDEEAIQMMmAELIAIoAgQhACACQQA2AgQgA\
iAAIAMQKCIARQRAIAMhAQyHAQsgAkHZADYCHCACIAM2AhQgAiAANgIMQQAhAwyXAQtBzAAhAwx9CyAAQRVHBEAgAkEANgIcIAIgATYCFCACQZQNNgIQIAJBITYCDEEAIQMMlgELIAJB1wA2AhwgAiABNgIUIAJBy\
Rc2AhAgAkEVNgIMQQAhAwyVAQtBACEDIAJBADYCHCACIAE2AhQgAkGAETYCECACQQk2AgwMlAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0AIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMkwELQckAIQMMe\
QsgAkEANgIcIAIgATYCFCACQcEoNgIQIAJBBzYCDCACQQA2AgBBACEDDJEBCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAlIgBFDQAgAkHSADYCHCACIAE2AhQgAiAANgIMDJABC0HIACEDDHYLIAJBADYCACAFI\
QELIAJBgBI7ASogAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANAQtBxwAhAwxzCyAAQRVGBEAgAkHRADYCHCACIAE2AhQgAkHjFzYCECACQRU2AgxBACEDDIwBC0EAIQMgAkEAN\
gIcIAIgATYCFCACQbkNNgIQIAJBGjYCDAyLAQtBACEDIAJBADYCHCACIAE2AhQgAkGgGTYCECACQR42AgwMigELIAEtAABBOkYEQCACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgBFDQEgAkHDADYCHCACIAA2A\
gwgAiABQQFqNgIUDIoBC0EAIQMgAkEANgIcIAIgATYCFCACQbERNgIQIAJBCjYCDAyJAQsgAUEBaiEBQTshAwxvCyACQcMANgIcIAIgADYCDCACIAFBAWo2AhQMhwELQQAhAyACQQA2AhwgAiABNgIUIAJB8A42A\
hAgAkEcNgIMDIYBCyACIAIvATBBEHI7ATAMZgsCQCACLwEwIgBBCHFFDQAgAi0AKEEBRw0AIAItAC1BCHFFDQMLIAIgAEH3+wNxQYAEcjsBMAwECyABIARHBEACQANAIAEtAABBMGsiAEH/AXFBCk8EQEE1IQMMb\
gsgAikDICIKQpmz5syZs+bMGVYNASACIApCCn4iCjcDICAKIACtQv8BgyILQn+FVg0BIAIgCiALfDcDICAEIAFBAWoiAUcNAAtBOSEDDIUBCyACKAIEIQBBACEDIAJBADYCBCACIAAgAUEBaiIBECoiAA0MDHcLQ\
TkhAwyDAQsgAi0AMEEgcQ0GQcUBIQMMaQtBACEDIAJBADYCBCACIAEgARAqIgBFDQQgAkE6NgIcIAIgADYCDCACIAFBAWo2AhQMgQELIAItAChBAUcNACACLQAtQQhxRQ0BC0E3IQMMZgsgAigCBCEAQQAhAyACQ\
QA2AgQgAiAAIAEQKiIABEAgAkE7NgIcIAIgADYCDCACIAFBAWo2AhQMfwsgAUEBaiEBDG4LIAJBCDoALAwECyABQQFqIQEMbQtBACEDIAJBADYCHCACIAE2AhQgAkHkEjYCECACQQQ2AgwMewsgAigCBCEAQQAhA\
yACQQA2AgQgAiAAIAEQKiIARQ1sIAJBNzYCHCACIAE2AhQgAiAANgIMDHoLIAIgAi8BMEEgcjsBMAtBMCEDDF8LIAJBNjYCHCACIAE2AhQgAiAANgIMDHcLIABBLEcNASABQQFqIQBBASEBAkACQAJAAkACQCACL\
QAsQQVrDgQDAQIEAAsgACEBDAQLQQIhAQwBC0EEIQELIAJBAToALCACIAIvATAgAXI7ATAgACEBDAELIAIgAi8BMEEIcjsBMCAAIQELQTkhAwxcCyACQQA6ACwLQTQhAwxaCyABIARGBEBBLSEDDHMLAkACQANAA\
kAgAS0AAEEKaw4EAgAAAwALIAQgAUEBaiIBRw0AC0EtIQMMdAsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ0CIAJBLDYCHCACIAE2AhQgAiAANgIMDHMLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiA\
EUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAS0AAEENRgRAIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgA\
i0ALUEBcQRAQcQBIQMMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIADQEMZQtBLyEDDFcLIAJBLjYCHCACIAE2AhQgAiAANgIMDG8LQQAhAyACQQA2AhwgAiABNgIUIAJB8BQ2AhAgAkEDNgIMDG4LQQEhA\
wJAAkACQAJAIAItACxBBWsOBAMBAgAECyACIAIvATBBCHI7ATAMAwtBAiEDDAELQQQhAwsgAkEBOgAsIAIgAi8BMCADcjsBMAtBKiEDDFMLQQAhAyACQQA2AhwgAiABNgIUIAJB4Q82AhAgAkEKNgIMDGsLQQEhA\
wJAAkACQAJAAkACQCACLQAsQQJrDgcFBAQDAQIABAsgAiACLwEwQQhyOwEwDAMLQQIhAwwBC0EEIQMLIAJBAToALCACIAIvATAgA3I7ATALQSshAwxSC0EAIQMgAkEANgIcIAIgATYCFCACQasSNgIQIAJBCzYCD\
AxqC0EAIQMgAkEANgIcIAIgATYCFCACQf0NNgIQIAJBHTYCDAxpCyABIARHBEADQCABLQAAQSBHDUggBCABQQFqIgFHDQALQSUhAwxpC0ElIQMMaAsgAi0ALUEBcQRAQcMBIQMMTwsgAigCBCEAQQAhAyACQQA2A\
gQgAiAAIAEQKSIABEAgAkEmNgIcIAIgADYCDCACIAFBAWo2AhQMaAsgAUEBaiEBDFwLIAFBAWohASACLwEwIgBBgAFxBEBBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAEUNBiAAQRVHDR8gA\
kEFNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMZwsCQCAAQaAEcUGgBEcNACACLQAtQQJxDQBBACEDIAJBADYCHCACIAE2AhQgAkGWEzYCECACQQQ2AgwMZwsgAgJ/IAIvATBBFHFBFEYEQEEBIAItAChBA\
UYNARogAi8BMkHlAEYMAQsgAi0AKUEFRgs6AC5BACEAAkAgAigCOCIDRQ0AIAMoAiQiA0UNACACIAMRAAAhAAsCQAJAAkACQAJAIAAOFgIBAAQEBAQEBAQEBAQEBAQEBAQEBAMECyACQQE6AC4LIAIgAi8BMEHAA\
HI7ATALQSchAwxPCyACQSM2AhwgAiABNgIUIAJBpRY2AhAgAkEVNgIMQQAhAwxnC0EAIQMgAkEANgIcIAIgATYCFCACQdULNgIQIAJBETYCDAxmC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEAC\
yAADQELQQ4hAwxLCyAAQRVGBEAgAkECNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMZAtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMYwtBACEDIAJBADYCHCACIAE2AhQgAkGqHDYCECACQ\
Q82AgwMYgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEgCqdqIgEQKyIARQ0AIAJBBTYCHCACIAE2AhQgAiAANgIMDGELQQ8hAwxHC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxfC0IBIQoLIAFBA\
WohAQJAIAIpAyAiC0L//////////w9YBEAgAiALQgSGIAqENwMgDAELQQAhAyACQQA2AhwgAiABNgIUIAJBrQk2AhAgAkEMNgIMDF4LQSQhAwxEC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxcC\
yACKAIEIQBBACEDIAJBADYCBCACIAAgARAsIgBFBEAgAUEBaiEBDFILIAJBFzYCHCACIAA2AgwgAiABQQFqNgIUDFsLIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQRY2AhwgA\
iAANgIMIAIgAUEBajYCFAxbC0EfIQMMQQtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQLSIARQRAIAFBAWohAQxQCyACQRQ2AhwgAiAANgIMIAIgA\
UEBajYCFAxYCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABEC0iAEUEQCABQQFqIQEMAQsgAkETNgIcIAIgADYCDCACIAFBAWo2AhQMWAtBHiEDDD4LQQAhAyACQQA2AhwgAiABNgIUIAJBxgw2AhAgAkEjNgIMD\
FYLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABEC0iAEUEQCABQQFqIQEMTgsgAkERNgIcIAIgADYCDCACIAFBAWo2AhQMVQsgAkEQNgIcIAIgATYCFCACIAA2AgwMVAtBACEDIAJBADYCHCACIAE2AhQgAkHGDDYCE\
CACQSM2AgwMUwtBACEDIAJBADYCHCACIAE2AhQgAkHAFTYCECACQQI2AgwMUgsgAigCBCEAQQAhAyACQQA2AgQCQCACIAAgARAtIgBFBEAgAUEBaiEBDAELIAJBDjYCHCACIAA2AgwgAiABQQFqNgIUDFILQRshA\
ww4C0EAIQMgAkEANgIcIAIgATYCFCACQcYMNgIQIAJBIzYCDAxQCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABECwiAEUEQCABQQFqIQEMAQsgAkENNgIcIAIgADYCDCACIAFBAWo2AhQMUAtBGiEDDDYLQQAhA\
yACQQA2AhwgAiABNgIUIAJBmg82AhAgAkEiNgIMDE4LIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQQw2AhwgAiAANgIMIAIgAUEBajYCFAxOC0EZIQMMNAtBACEDIAJBADYCH\
CACIAE2AhQgAkGaDzYCECACQSI2AgwMTAsgAEEVRwRAQQAhAyACQQA2AhwgAiABNgIUIAJBgww2AhAgAkETNgIMDEwLIAJBCjYCHCACIAE2AhQgAkHkFjYCECACQRU2AgxBACEDDEsLIAIoAgQhAEEAIQMgAkEAN\
gIEIAIgACABIAqnaiIBECsiAARAIAJBBzYCHCACIAE2AhQgAiAANgIMDEsLQRMhAwwxCyAAQRVHBEBBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMSgsgAkEeNgIcIAIgATYCFCACQfkXNgIQIAJBF\
TYCDEEAIQMMSQtBACEAAkAgAigCOCIDRQ0AIAMoAiwiA0UNACACIAMRAAAhAAsgAEUNQSAAQRVGBEAgAkEDNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMSQtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCE\
CACQRI2AgwMSAtBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMRwtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMRgsgAkEAOgAvIAItAC1BBHFFDT8LIAJBADoALyACQQE6ADRBACEDD\
CsLQQAhAyACQQA2AhwgAkHkETYCECACQQc2AgwgAiABQQFqNgIUDEMLAkADQAJAIAEtAABBCmsOBAACAgACCyAEIAFBAWoiAUcNAAtB3QEhAwxDCwJAAkAgAi0ANEEBRw0AQQAhAAJAIAIoAjgiA0UNACADKAJYI\
gNFDQAgAiADEQAAIQALIABFDQAgAEEVRw0BIAJB3AE2AhwgAiABNgIUIAJB1RY2AhAgAkEVNgIMQQAhAwxEC0HBASEDDCoLIAJBADYCHCACIAE2AhQgAkHpCzYCECACQR82AgxBACEDDEILAkACQCACLQAoQQFrD\
gIEAQALQcABIQMMKQtBuQEhAwwoCyACQQI6AC9BACEAAkAgAigCOCIDRQ0AIAMoAgAiA0UNACACIAMRAAAhAAsgAEUEQEHCASEDDCgLIABBFUcEQCACQQA2AhwgAiABNgIUIAJBpAw2AhAgAkEQNgIMQQAhAwxBC\
yACQdsBNgIcIAIgATYCFCACQfoWNgIQIAJBFTYCDEEAIQMMQAsgASAERgRAQdoBIQMMQAsgAS0AAEHIAEYNASACQQE6ACgLQawBIQMMJQtBvwEhAwwkCyABIARHBEAgAkEQNgIIIAIgATYCBEG+ASEDDCQLQdkBI\
QMMPAsgASAERgRAQdgBIQMMPAsgAS0AAEHIAEcNBCABQQFqIQFBvQEhAwwiCyABIARGBEBB1wEhAww7CwJAAkAgAS0AAEHFAGsOEAAFBQUFBQUFBQUFBQUFBQEFCyABQQFqIQFBuwEhAwwiCyABQQFqIQFBvAEhA\
wwhC0HWASEDIAEgBEYNOSACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGD0ABqLQAARw0DIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw6CyACKAIEIQAgAkIANwMAIAIgACAGQ\
QFqIgEQJyIARQRAQcYBIQMMIQsgAkHVATYCHCACIAE2AhQgAiAANgIMQQAhAww5C0HUASEDIAEgBEYNOCACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEGB0ABqLQAARw0CIABBAUYNASAAQQFqI\
QAgBCABQQFqIgFHDQALIAIgBTYCAAw5CyACQYEEOwEoIAIoAgQhACACQgA3AwAgAiAAIAZBAWoiARAnIgANAwwCCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB2Bs2AhAgAkEINgIMDDYLQboBIQMMHAsgA\
kHTATYCHCACIAE2AhQgAiAANgIMQQAhAww0C0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAARQ0AIABBFUYNASACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwwzC0HkACEDDBkLI\
AJB+AA2AhwgAiABNgIUIAJByhg2AhAgAkEVNgIMQQAhAwwxC0HSASEDIAQgASIARg0wIAQgAWsgAigCACIBaiEFIAAgAWtBBGohBgJAA0AgAC0AACABQfzPAGotAABHDQEgAUEERg0DIAFBAWohASAEIABBAWoiA\
EcNAAsgAiAFNgIADDELIAJBADYCHCACIAA2AhQgAkGQMzYCECACQQg2AgwgAkEANgIAQQAhAwwwCyABIARHBEAgAkEONgIIIAIgATYCBEG3ASEDDBcLQdEBIQMMLwsgAkEANgIAIAZBAWohAQtBuAEhAwwUCyABI\
ARGBEBB0AEhAwwtCyABLQAAQTBrIgBB/wFxQQpJBEAgAiAAOgAqIAFBAWohAUG2ASEDDBQLIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0UIAJBzwE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAsgASAERgRAQc4BI\
QMMLAsCQCABLQAAQS5GBEAgAUEBaiEBDAELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0VIAJBzQE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAtBtQEhAwwSCyAEIAEiBUYEQEHMASEDDCsLQQAhAEEBIQFBASEGQ\
QAhAwJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAIAUtAABBMGsOCgoJAAECAwQFBggLC0ECDAYLQQMMBQtBBAwEC0EFDAMLQQYMAgtBBwwBC0EICyEDQQAhAUEAIQYMAgtBCSEDQQEhAEEAIQFBACEGDAELQQAhA\
UEBIQMLIAIgAzoAKyAFQQFqIQMCQAJAIAItAC1BEHENAAJAAkACQCACLQAqDgMBAAIECyAGRQ0DDAILIAANAQwCCyABRQ0BCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMAwsgAkHJATYCHCACIAM2A\
hQgAiAANgIMQQAhAwwtCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMGAsgAkHKATYCHCACIAM2AhQgAiAANgIMQQAhAwwsCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMFgsgAkHLATYCH\
CACIAU2AhQgAiAANgIMDCsLQbQBIQMMEQtBACEAAkAgAigCOCIDRQ0AIAMoAjwiA0UNACACIAMRAAAhAAsCQCAABEAgAEEVRg0BIAJBADYCHCACIAE2AhQgAkGUDTYCECACQSE2AgxBACEDDCsLQbIBIQMMEQsgA\
kHIATYCHCACIAE2AhQgAkHJFzYCECACQRU2AgxBACEDDCkLIAJBADYCACAGQQFqIQFB9QAhAwwPCyACLQApQQVGBEBB4wAhAwwPC0HiACEDDA4LIAAhASACQQA2AgALIAJBADoALEEJIQMMDAsgAkEANgIAIAdBA\
WohAUHAACEDDAsLQQELOgAsIAJBADYCACAGQQFqIQELQSkhAwwIC0E4IQMMBwsCQCABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRw0DIAFBAWohAQwFCyAEIAFBAWoiAUcNAAtBPiEDDCELQT4hAwwgC\
wsgAkEAOgAsDAELQQshAwwEC0E6IQMMAwsgAUEBaiEBQS0hAwwCCyACIAE6ACwgAkEANgIAIAZBAWohAUEMIQMMAQsgAkEANgIAIAZBAWohAUEKIQMMAAsAC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBC\
TYCDAwXC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwWC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwVC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwUC0EAIQMgA\
kEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwTC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwSC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwRC0EAIQMgAkEANgIcIAIgATYCF\
CACQZwRNgIQIAJBCTYCDAwQC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwPC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwOC0EAIQMgAkEANgIcIAIgATYCFCACQcASNgIQIAJBC\
zYCDAwNC0EAIQMgAkEANgIcIAIgATYCFCACQZUJNgIQIAJBCzYCDAwMC0EAIQMgAkEANgIcIAIgATYCFCACQeEPNgIQIAJBCjYCDAwLC0EAIQMgAkEANgIcIAIgATYCFCACQfsPNgIQIAJBCjYCDAwKC0EAIQMgA\
kEANgIcIAIgATYCFCACQfEZNgIQIAJBAjYCDAwJC0EAIQMgAkEANgIcIAIgATYCFCACQcQUNgIQIAJBAjYCDAwIC0EAIQMgAkEANgIcIAIgATYCFCACQfIVNgIQIAJBAjYCDAwHCyACQQI2AhwgAiABNgIUIAJBn\
Bo2AhAgAkEWNgIMQQAhAwwGC0EBIQMMBQtB1AAhAyABIARGDQQgCEEIaiEJIAIoAgAhBQJAAkAgASAERwRAIAVB2MIAaiEHIAQgBWogAWshACAFQX9zQQpqIgUgAWohBgNAIAEtAAAgBy0AAEcEQEECIQcMAwsgB\
UUEQEEAIQcgBiEBDAMLIAVBAWshBSAHQQFqIQcgBCABQQFqIgFHDQALIAAhBSAEIQELIAlBATYCACACIAU2AgAMAQsgAkEANgIAIAkgBzYCAAsgCSABNgIEIAgoAgwhACAIKAIIDgMBBAIACwALIAJBADYCHCACQ\
bUaNgIQIAJBFzYCDCACIABBAWo2AhRBACEDDAILIAJBADYCHCACIAA2AhQgAkHKGjYCECACQQk2AgxBACEDDAELIAEgBEYEQEEiIQMMAQsgAkEJNgIIIAIgATYCBEEhIQMLIAhBEGokACADRQRAIAIoAgwhAAwBC\
yACIAM2AhxBACEAIAIoAgQiAUUNACACIAEgBCACKAIIEQEAIgFFDQAgAiAENgIUIAIgATYCDCABIQALIAALvgIBAn8gAEEAOgAAIABB3ABqIgFBAWtBADoAACAAQQA6AAIgAEEAOgABIAFBA2tBADoAACABQQJrQ\
QA6AAAgAEEAOgADIAFBBGtBADoAAEEAIABrQQNxIgEgAGoiAEEANgIAQdwAIAFrQXxxIgIgAGoiAUEEa0EANgIAAkAgAkEJSQ0AIABBADYCCCAAQQA2AgQgAUEIa0EANgIAIAFBDGtBADYCACACQRlJDQAgAEEAN\
gIYIABBADYCFCAAQQA2AhAgAEEANgIMIAFBEGtBADYCACABQRRrQQA2AgAgAUEYa0EANgIAIAFBHGtBADYCACACIABBBHFBGHIiAmsiAUEgSQ0AIAAgAmohAANAIABCADcDGCAAQgA3AxAgAEIANwMIIABCADcDA\
CAAQSBqIQAgAUEgayIBQR9LDQALCwtWAQF/AkAgACgCDA0AAkACQAJAAkAgAC0ALw4DAQADAgsgACgCOCIBRQ0AIAEoAiwiAUUNACAAIAERAAAiAQ0DC0EADwsACyAAQcMWNgIQQQ4hAQsgAQsaACAAKAIMRQRAI\
ABB0Rs2AhAgAEEVNgIMCwsUACAAKAIMQRVGBEAgAEEANgIMCwsUACAAKAIMQRZGBEAgAEEANgIMCwsHACAAKAIMCwcAIAAoAhALCQAgACABNgIQCwcAIAAoAhQLFwAgAEEkTwRAAAsgAEECdEGgM2ooAgALFwAgA\
EEuTwRAAAsgAEECdEGwNGooAgALvwkBAX9B6yghAQJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQ\
AJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB5ABrDvQDY\
2IAAWFhYWFhYQIDBAVhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhBgcICQoLDA0OD2FhYWFhEGFhYWFhY\
WFhYWFhEWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYRITFBUWFxgZGhthYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhY\
WFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2YTc4OTphYWFhYWFhYTthYWE8YWFhYT0+P2FhYWFhYWFhQ\
GFhQWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYUJDREVGR0hJSktMTU5PUFFSU2FhYWFhYWFhVFVWV1hZWlthXF1hYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFeYWFhYWFhYWFhYWFhYWFhYWFhY\
WFhYWFhYWFhYWFhYWFhYWFhX2BhC0HhJw8LQaQhDwtByywPC0H+MQ8LQcAkDwtBqyQPC0GNKA8LQeImDwtBgDAPC0G5Lw8LQdckDwtB7x8PC0HhHw8LQfofDwtB8iAPC0GoLw8LQa4yDwtBiDAPC0HsJw8LQYIiD\
wtBjh0PC0HQLg8LQcojDwtBxTIPC0HfHA8LQdIcDwtBxCAPC0HXIA8LQaIfDwtB7S4PC0GrMA8LQdQlDwtBzC4PC0H6Lg8LQfwrDwtB0jAPC0HxHQ8LQbsgDwtB9ysPC0GQMQ8LQdcxDwtBoi0PC0HUJw8LQeArD\
wtBnywPC0HrMQ8LQdUfDwtByjEPC0HeJQ8LQdQeDwtB9BwPC0GnMg8LQbEdDwtBoB0PC0G5MQ8LQbwwDwtBkiEPC0GzJg8LQeksDwtBrB4PC0HUKw8LQfcmDwtBgCYPC0GwIQ8LQf4eDwtBjSMPC0GJLQ8LQfciD\
wtBoDEPC0GuHw8LQcYlDwtB6B4PC0GTIg8LQcIvDwtBwx0PC0GLLA8LQeEdDwtBjS8PC0HqIQ8LQbQtDwtB0i8PC0HfMg8LQdIyDwtB8DAPC0GpIg8LQfkjDwtBmR4PC0G1LA8LQZswDwtBkjIPC0G2Kw8LQcIiD\
wtB+DIPC0GeJQ8LQdAiDwtBuh4PC0GBHg8LAAtB1iEhAQsgAQsWACAAIAAtAC1B/gFxIAFBAEdyOgAtCxkAIAAgAC0ALUH9AXEgAUEAR0EBdHI6AC0LGQAgACAALQAtQfsBcSABQQBHQQJ0cjoALQsZACAAIAAtA\
C1B9wFxIAFBAEdBA3RyOgAtCz4BAn8CQCAAKAI4IgNFDQAgAygCBCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBxhE2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCCCIDRQ0AIAAgASACIAFrIAMRA\
QAiBEF/Rw0AIABB9go2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCDCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7Ro2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCECIDRQ0AIAAgASACI\
AFrIAMRAQAiBEF/Rw0AIABBlRA2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCFCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBqhs2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCGCIDRQ0AI\
AAgASACIAFrIAMRAQAiBEF/Rw0AIABB7RM2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCKCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9gg2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCH\
CIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBwhk2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCICIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlBQ2AhBBGCEECyAEC1kBAn8CQCAALQAoQQFGD\
QAgAC8BMiIBQeQAa0HkAEkNACABQcwBRg0AIAFBsAJGDQAgAC8BMCIAQcAAcQ0AQQEhAiAAQYgEcUGABEYNACAAQShxRSECCyACC4wBAQJ/AkACQAJAIAAtACpFDQAgAC0AK0UNACAALwEwIgFBAnFFDQEMAgsgA\
C8BMCIBQQFxRQ0BC0EBIQIgAC0AKEEBRg0AIAAvATIiAEHkAGtB5ABJDQAgAEHMAUYNACAAQbACRg0AIAFBwABxDQBBACECIAFBiARxQYAERg0AIAFBKHFBAEchAgsgAgtzACAAQRBq/QwAAAAAAAAAAAAAAAAAA\
AAA/QsDACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQTBq/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQSBq/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQd0BNgIcCwYAIAAQMguaLQELfyMAQRBrIgokAEGk0AAoA\
gAiCUUEQEHk0wAoAgAiBUUEQEHw0wBCfzcCAEHo0wBCgICEgICAwAA3AgBB5NMAIApBCGpBcHFB2KrVqgVzIgU2AgBB+NMAQQA2AgBByNMAQQA2AgALQczTAEGA1AQ2AgBBnNAAQYDUBDYCAEGw0AAgBTYCAEGs0\
ABBfzYCAEHQ0wBBgKwDNgIAA0AgAUHI0ABqIAFBvNAAaiICNgIAIAIgAUG00ABqIgM2AgAgAUHA0ABqIAM2AgAgAUHQ0ABqIAFBxNAAaiIDNgIAIAMgAjYCACABQdjQAGogAUHM0ABqIgI2AgAgAiADNgIAIAFB1\
NAAaiACNgIAIAFBIGoiAUGAAkcNAAtBjNQEQcGrAzYCAEGo0ABB9NMAKAIANgIAQZjQAEHAqwM2AgBBpNAAQYjUBDYCAEHM/wdBODYCAEGI1AQhCQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAAQ\
ewBTQRAQYzQACgCACIGQRAgAEETakFwcSAAQQtJGyIEQQN2IgB2IgFBA3EEQAJAIAFBAXEgAHJBAXMiAkEDdCIAQbTQAGoiASAAQbzQAGooAgAiACgCCCIDRgRAQYzQACAGQX4gAndxNgIADAELIAEgAzYCCCADI\
AE2AgwLIABBCGohASAAIAJBA3QiAkEDcjYCBCAAIAJqIgAgACgCBEEBcjYCBAwRC0GU0AAoAgAiCCAETw0BIAEEQAJAQQIgAHQiAkEAIAJrciABIAB0cWgiAEEDdCICQbTQAGoiASACQbzQAGooAgAiAigCCCIDR\
gRAQYzQACAGQX4gAHdxIgY2AgAMAQsgASADNgIIIAMgATYCDAsgAiAEQQNyNgIEIABBA3QiACAEayEFIAAgAmogBTYCACACIARqIgQgBUEBcjYCBCAIBEAgCEF4cUG00ABqIQBBoNAAKAIAIQMCf0EBIAhBA3Z0I\
gEgBnFFBEBBjNAAIAEgBnI2AgAgAAwBCyAAKAIICyIBIAM2AgwgACADNgIIIAMgADYCDCADIAE2AggLIAJBCGohAUGg0AAgBDYCAEGU0AAgBTYCAAwRC0GQ0AAoAgAiC0UNASALaEECdEG80gBqKAIAIgAoAgRBe\
HEgBGshBSAAIQIDQAJAIAIoAhAiAUUEQCACQRRqKAIAIgFFDQELIAEoAgRBeHEgBGsiAyAFSSECIAMgBSACGyEFIAEgACACGyEAIAEhAgwBCwsgACgCGCEJIAAoAgwiAyAARwRAQZzQACgCABogAyAAKAIIIgE2A\
gggASADNgIMDBALIABBFGoiAigCACIBRQRAIAAoAhAiAUUNAyAAQRBqIQILA0AgAiEHIAEiA0EUaiICKAIAIgENACADQRBqIQIgAygCECIBDQALIAdBADYCAAwPC0F/IQQgAEG/f0sNACAAQRNqIgFBcHEhBEGQ0\
AAoAgAiCEUNAEEAIARrIQUCQAJAAkACf0EAIARBgAJJDQAaQR8gBEH///8HSw0AGiAEQSYgAUEIdmciAGt2QQFxIABBAXRrQT5qCyIGQQJ0QbzSAGooAgAiAkUEQEEAIQFBACEDDAELQQAhASAEQRkgBkEBdmtBA\
CAGQR9HG3QhAEEAIQMDQAJAIAIoAgRBeHEgBGsiByAFTw0AIAIhAyAHIgUNAEEAIQUgAiEBDAMLIAEgAkEUaigCACIHIAcgAiAAQR12QQRxakEQaigCACICRhsgASAHGyEBIABBAXQhACACDQALCyABIANyRQRAQ\
QAhA0ECIAZ0IgBBACAAa3IgCHEiAEUNAyAAaEECdEG80gBqKAIAIQELIAFFDQELA0AgASgCBEF4cSAEayICIAVJIQAgAiAFIAAbIQUgASADIAAbIQMgASgCECIABH8gAAUgAUEUaigCAAsiAQ0ACwsgA0UNACAFQ\
ZTQACgCACAEa08NACADKAIYIQcgAyADKAIMIgBHBEBBnNAAKAIAGiAAIAMoAggiATYCCCABIAA2AgwMDgsgA0EUaiICKAIAIgFFBEAgAygCECIBRQ0DIANBEGohAgsDQCACIQYgASIAQRRqIgIoAgAiAQ0AIABBE\
GohAiAAKAIQIgENAAsgBkEANgIADA0LQZTQACgCACIDIARPBEBBoNAAKAIAIQECQCADIARrIgJBEE8EQCABIARqIgAgAkEBcjYCBCABIANqIAI2AgAgASAEQQNyNgIEDAELIAEgA0EDcjYCBCABIANqIgAgACgCB\
EEBcjYCBEEAIQBBACECC0GU0AAgAjYCAEGg0AAgADYCACABQQhqIQEMDwtBmNAAKAIAIgMgBEsEQCAEIAlqIgAgAyAEayIBQQFyNgIEQaTQACAANgIAQZjQACABNgIAIAkgBEEDcjYCBCAJQQhqIQEMDwtBACEBI\
AQCf0Hk0wAoAgAEQEHs0wAoAgAMAQtB8NMAQn83AgBB6NMAQoCAhICAgMAANwIAQeTTACAKQQxqQXBxQdiq1aoFczYCAEH40wBBADYCAEHI0wBBADYCAEGAgAQLIgAgBEHHAGoiBWoiBkEAIABrIgdxIgJPBEBB/\
NMAQTA2AgAMDwsCQEHE0wAoAgAiAUUNAEG80wAoAgAiCCACaiEAIAAgAU0gACAIS3ENAEEAIQFB/NMAQTA2AgAMDwtByNMALQAAQQRxDQQCQAJAIAkEQEHM0wAhAQNAIAEoAgAiACAJTQRAIAAgASgCBGogCUsNA\
wsgASgCCCIBDQALC0EAEDMiAEF/Rg0FIAIhBkHo0wAoAgAiAUEBayIDIABxBEAgAiAAayAAIANqQQAgAWtxaiEGCyAEIAZPDQUgBkH+////B0sNBUHE0wAoAgAiAwRAQbzTACgCACIHIAZqIQEgASAHTQ0GIAEgA\
0sNBgsgBhAzIgEgAEcNAQwHCyAGIANrIAdxIgZB/v///wdLDQQgBhAzIQAgACABKAIAIAEoAgRqRg0DIAAhAQsCQCAGIARByABqTw0AIAFBf0YNAEHs0wAoAgAiACAFIAZrakEAIABrcSIAQf7///8HSwRAIAEhA\
AwHCyAAEDNBf0cEQCAAIAZqIQYgASEADAcLQQAgBmsQMxoMBAsgASIAQX9HDQUMAwtBACEDDAwLQQAhAAwKCyAAQX9HDQILQcjTAEHI0wAoAgBBBHI2AgALIAJB/v///wdLDQEgAhAzIQBBABAzIQEgAEF/Rg0BI\
AFBf0YNASAAIAFPDQEgASAAayIGIARBOGpNDQELQbzTAEG80wAoAgAgBmoiATYCAEHA0wAoAgAgAUkEQEHA0wAgATYCAAsCQAJAAkBBpNAAKAIAIgIEQEHM0wAhAQNAIAAgASgCACIDIAEoAgQiBWpGDQIgASgCC\
CIBDQALDAILQZzQACgCACIBQQBHIAAgAU9xRQRAQZzQACAANgIAC0EAIQFB0NMAIAY2AgBBzNMAIAA2AgBBrNAAQX82AgBBsNAAQeTTACgCADYCAEHY0wBBADYCAANAIAFByNAAaiABQbzQAGoiAjYCACACIAFBt\
NAAaiIDNgIAIAFBwNAAaiADNgIAIAFB0NAAaiABQcTQAGoiAzYCACADIAI2AgAgAUHY0ABqIAFBzNAAaiICNgIAIAIgAzYCACABQdTQAGogAjYCACABQSBqIgFBgAJHDQALQXggAGtBD3EiASAAaiICIAZBOGsiA\
yABayIBQQFyNgIEQajQAEH00wAoAgA2AgBBmNAAIAE2AgBBpNAAIAI2AgAgACADakE4NgIEDAILIAAgAk0NACACIANJDQAgASgCDEEIcQ0AQXggAmtBD3EiACACaiIDQZjQACgCACAGaiIHIABrIgBBAXI2AgQgA\
SAFIAZqNgIEQajQAEH00wAoAgA2AgBBmNAAIAA2AgBBpNAAIAM2AgAgAiAHakE4NgIEDAELIABBnNAAKAIASQRAQZzQACAANgIACyAAIAZqIQNBzNMAIQECQAJAAkADQCADIAEoAgBHBEAgASgCCCIBDQEMAgsLI\
AEtAAxBCHFFDQELQczTACEBA0AgASgCACIDIAJNBEAgAyABKAIEaiIFIAJLDQMLIAEoAgghAQwACwALIAEgADYCACABIAEoAgQgBmo2AgQgAEF4IABrQQ9xaiIJIARBA3I2AgQgA0F4IANrQQ9xaiIGIAQgCWoiB\
GshASACIAZGBEBBpNAAIAQ2AgBBmNAAQZjQACgCACABaiIANgIAIAQgAEEBcjYCBAwIC0Gg0AAoAgAgBkYEQEGg0AAgBDYCAEGU0ABBlNAAKAIAIAFqIgA2AgAgBCAAQQFyNgIEIAAgBGogADYCAAwICyAGKAIEI\
gVBA3FBAUcNBiAFQXhxIQggBUH/AU0EQCAFQQN2IQMgBigCCCIAIAYoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAcLIAIgADYCCCAAIAI2AgwMBgsgBigCGCEHIAYgBigCDCIARwRAIAAgBigCCCICNgIII\
AIgADYCDAwFCyAGQRRqIgIoAgAiBUUEQCAGKAIQIgVFDQQgBkEQaiECCwNAIAIhAyAFIgBBFGoiAigCACIFDQAgAEEQaiECIAAoAhAiBQ0ACyADQQA2AgAMBAtBeCAAa0EPcSIBIABqIgcgBkE4ayIDIAFrIgFBA\
XI2AgQgACADakE4NgIEIAIgBUE3IAVrQQ9xakE/ayIDIAMgAkEQakkbIgNBIzYCBEGo0ABB9NMAKAIANgIAQZjQACABNgIAQaTQACAHNgIAIANBEGpB1NMAKQIANwIAIANBzNMAKQIANwIIQdTTACADQQhqNgIAQ\
dDTACAGNgIAQczTACAANgIAQdjTAEEANgIAIANBJGohAQNAIAFBBzYCACAFIAFBBGoiAUsNAAsgAiADRg0AIAMgAygCBEF+cTYCBCADIAMgAmsiBTYCACACIAVBAXI2AgQgBUH/AU0EQCAFQXhxQbTQAGohAAJ/Q\
YzQACgCACIBQQEgBUEDdnQiA3FFBEBBjNAAIAEgA3I2AgAgAAwBCyAAKAIICyIBIAI2AgwgACACNgIIIAIgADYCDCACIAE2AggMAQtBHyEBIAVB////B00EQCAFQSYgBUEIdmciAGt2QQFxIABBAXRrQT5qIQELI\
AIgATYCHCACQgA3AhAgAUECdEG80gBqIQBBkNAAKAIAIgNBASABdCIGcUUEQCAAIAI2AgBBkNAAIAMgBnI2AgAgAiAANgIYIAIgAjYCCCACIAI2AgwMAQsgBUEZIAFBAXZrQQAgAUEfRxt0IQEgACgCACEDAkADQ\
CADIgAoAgRBeHEgBUYNASABQR12IQMgAUEBdCEBIAAgA0EEcWpBEGoiBigCACIDDQALIAYgAjYCACACIAA2AhggAiACNgIMIAIgAjYCCAwBCyAAKAIIIgEgAjYCDCAAIAI2AgggAkEANgIYIAIgADYCDCACIAE2A\
ggLQZjQACgCACIBIARNDQBBpNAAKAIAIgAgBGoiAiABIARrIgFBAXI2AgRBmNAAIAE2AgBBpNAAIAI2AgAgACAEQQNyNgIEIABBCGohAQwIC0EAIQFB/NMAQTA2AgAMBwtBACEACyAHRQ0AAkAgBigCHCICQQJ0Q\
bzSAGoiAygCACAGRgRAIAMgADYCACAADQFBkNAAQZDQACgCAEF+IAJ3cTYCAAwCCyAHQRBBFCAHKAIQIAZGG2ogADYCACAARQ0BCyAAIAc2AhggBigCECICBEAgACACNgIQIAIgADYCGAsgBkEUaigCACICRQ0AI\
ABBFGogAjYCACACIAA2AhgLIAEgCGohASAGIAhqIgYoAgQhBQsgBiAFQX5xNgIEIAEgBGogATYCACAEIAFBAXI2AgQgAUH/AU0EQCABQXhxQbTQAGohAAJ/QYzQACgCACICQQEgAUEDdnQiAXFFBEBBjNAAIAEgA\
nI2AgAgAAwBCyAAKAIICyIBIAQ2AgwgACAENgIIIAQgADYCDCAEIAE2AggMAQtBHyEFIAFB////B00EQCABQSYgAUEIdmciAGt2QQFxIABBAXRrQT5qIQULIAQgBTYCHCAEQgA3AhAgBUECdEG80gBqIQBBkNAAK\
AIAIgJBASAFdCIDcUUEQCAAIAQ2AgBBkNAAIAIgA3I2AgAgBCAANgIYIAQgBDYCCCAEIAQ2AgwMAQsgAUEZIAVBAXZrQQAgBUEfRxt0IQUgACgCACEAAkADQCAAIgIoAgRBeHEgAUYNASAFQR12IQAgBUEBdCEFI\
AIgAEEEcWpBEGoiAygCACIADQALIAMgBDYCACAEIAI2AhggBCAENgIMIAQgBDYCCAwBCyACKAIIIgAgBDYCDCACIAQ2AgggBEEANgIYIAQgAjYCDCAEIAA2AggLIAlBCGohAQwCCwJAIAdFDQACQCADKAIcIgFBA\
nRBvNIAaiICKAIAIANGBEAgAiAANgIAIAANAUGQ0AAgCEF+IAF3cSIINgIADAILIAdBEEEUIAcoAhAgA0YbaiAANgIAIABFDQELIAAgBzYCGCADKAIQIgEEQCAAIAE2AhAgASAANgIYCyADQRRqKAIAIgFFDQAgA\
EEUaiABNgIAIAEgADYCGAsCQCAFQQ9NBEAgAyAEIAVqIgBBA3I2AgQgACADaiIAIAAoAgRBAXI2AgQMAQsgAyAEaiICIAVBAXI2AgQgAyAEQQNyNgIEIAIgBWogBTYCACAFQf8BTQRAIAVBeHFBtNAAaiEAAn9Bj\
NAAKAIAIgFBASAFQQN2dCIFcUUEQEGM0AAgASAFcjYCACAADAELIAAoAggLIgEgAjYCDCAAIAI2AgggAiAANgIMIAIgATYCCAwBC0EfIQEgBUH///8HTQRAIAVBJiAFQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAQsgA\
iABNgIcIAJCADcCECABQQJ0QbzSAGohAEEBIAF0IgQgCHFFBEAgACACNgIAQZDQACAEIAhyNgIAIAIgADYCGCACIAI2AgggAiACNgIMDAELIAVBGSABQQF2a0EAIAFBH0cbdCEBIAAoAgAhBAJAA0AgBCIAKAIEQ\
XhxIAVGDQEgAUEddiEEIAFBAXQhASAAIARBBHFqQRBqIgYoAgAiBA0ACyAGIAI2AgAgAiAANgIYIAIgAjYCDCACIAI2AggMAQsgACgCCCIBIAI2AgwgACACNgIIIAJBADYCGCACIAA2AgwgAiABNgIICyADQQhqI\
QEMAQsCQCAJRQ0AAkAgACgCHCIBQQJ0QbzSAGoiAigCACAARgRAIAIgAzYCACADDQFBkNAAIAtBfiABd3E2AgAMAgsgCUEQQRQgCSgCECAARhtqIAM2AgAgA0UNAQsgAyAJNgIYIAAoAhAiAQRAIAMgATYCECABI\
AM2AhgLIABBFGooAgAiAUUNACADQRRqIAE2AgAgASADNgIYCwJAIAVBD00EQCAAIAQgBWoiAUEDcjYCBCAAIAFqIgEgASgCBEEBcjYCBAwBCyAAIARqIgcgBUEBcjYCBCAAIARBA3I2AgQgBSAHaiAFNgIAIAgEQ\
CAIQXhxQbTQAGohAUGg0AAoAgAhAwJ/QQEgCEEDdnQiAiAGcUUEQEGM0AAgAiAGcjYCACABDAELIAEoAggLIgIgAzYCDCABIAM2AgggAyABNgIMIAMgAjYCCAtBoNAAIAc2AgBBlNAAIAU2AgALIABBCGohAQsgC\
kEQaiQAIAELQwAgAEUEQD8AQRB0DwsCQCAAQf//A3ENACAAQQBIDQAgAEEQdkAAIgBBf0YEQEH80wBBMDYCAEF/DwsgAEEQdA8LAAsL3D8iAEGACAsJAQAAAAIAAAADAEGUCAsFBAAAAAUAQaQICwkGAAAABwAAA\
AgAQdwIC4otSW52YWxpZCBjaGFyIGluIHVybCBxdWVyeQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2JvZHkAQ29udGVudC1MZW5ndGggb3ZlcmZsb3cAQ2h1bmsgc2l6ZSBvdmVyZmxvdwBSZXNwb25zZSBvd\
mVyZmxvdwBJbnZhbGlkIG1ldGhvZCBmb3IgSFRUUC94LnggcmVxdWVzdABJbnZhbGlkIG1ldGhvZCBmb3IgUlRTUC94LnggcmVxdWVzdABFeHBlY3RlZCBTT1VSQ0UgbWV0aG9kIGZvciBJQ0UveC54IHJlcXVlc\
3QASW52YWxpZCBjaGFyIGluIHVybCBmcmFnbWVudCBzdGFydABFeHBlY3RlZCBkb3QAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9zdGF0dXMASW52YWxpZCByZXNwb25zZSBzdGF0dXMASW52YWxpZCBjaGFyY\
WN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucwBVc2VyIGNhbGxiYWNrIGVycm9yAGBvbl9yZXNldGAgY2FsbGJhY2sgZXJyb3IAYG9uX2NodW5rX2hlYWRlcmAgY2FsbGJhY2sgZXJyb3IAYG9uX21lc3NhZ2VfYmVna\
W5gIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19leHRlbnNpb25fdmFsdWVgIGNhbGxiYWNrIGVycm9yAGBvbl9zdGF0dXNfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl92ZXJzaW9uX2NvbXBsZXRlYCBjY\
WxsYmFjayBlcnJvcgBgb25fdXJsX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fY2h1bmtfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9oZWFkZXJfdmFsdWVfY29tcGxldGVgIGNhbGxiYWNrIGVyc\
m9yAGBvbl9tZXNzYWdlX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fbWV0aG9kX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25faGVhZGVyX2ZpZWxkX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb\
25fY2h1bmtfZXh0ZW5zaW9uX25hbWVgIGNhbGxiYWNrIGVycm9yAFVuZXhwZWN0ZWQgY2hhciBpbiB1cmwgc2VydmVyAEludmFsaWQgaGVhZGVyIHZhbHVlIGNoYXIASW52YWxpZCBoZWFkZXIgZmllbGQgY2hhc\
gBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3ZlcnNpb24ASW52YWxpZCBtaW5vciB2ZXJzaW9uAEludmFsaWQgbWFqb3IgdmVyc2lvbgBFeHBlY3RlZCBzcGFjZSBhZnRlciB2ZXJzaW9uAEV4cGVjdGVkIENST\
EYgYWZ0ZXIgdmVyc2lvbgBJbnZhbGlkIEhUVFAgdmVyc2lvbgBJbnZhbGlkIGhlYWRlciB0b2tlbgBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3VybABJbnZhbGlkIGNoYXJhY3RlcnMgaW4gdXJsAFVuZXhwZ\
WN0ZWQgc3RhcnQgY2hhciBpbiB1cmwARG91YmxlIEAgaW4gdXJsAEVtcHR5IENvbnRlbnQtTGVuZ3RoAEludmFsaWQgY2hhcmFjdGVyIGluIENvbnRlbnQtTGVuZ3RoAER1cGxpY2F0ZSBDb250ZW50LUxlbmd0a\
ABJbnZhbGlkIGNoYXIgaW4gdXJsIHBhdGgAQ29udGVudC1MZW5ndGggY2FuJ3QgYmUgcHJlc2VudCB3aXRoIFRyYW5zZmVyLUVuY29kaW5nAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIHNpemUAU3BhbiBjY\
WxsYmFjayBlcnJvciBpbiBvbl9oZWFkZXJfdmFsdWUAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9jaHVua19leHRlbnNpb25fdmFsdWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyB2Y\
Wx1ZQBNaXNzaW5nIGV4cGVjdGVkIExGIGFmdGVyIGhlYWRlciB2YWx1ZQBJbnZhbGlkIGBUcmFuc2Zlci1FbmNvZGluZ2AgaGVhZGVyIHZhbHVlAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIGV4dGVuc2lvb\
nMgcXVvdGUgdmFsdWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBxdW90ZWQgdmFsdWUAUGF1c2VkIGJ5IG9uX2hlYWRlcnNfY29tcGxldGUASW52YWxpZCBFT0Ygc3RhdGUAb25fcmVzZ\
XQgcGF1c2UAb25fY2h1bmtfaGVhZGVyIHBhdXNlAG9uX21lc3NhZ2VfYmVnaW4gcGF1c2UAb25fY2h1bmtfZXh0ZW5zaW9uX3ZhbHVlIHBhdXNlAG9uX3N0YXR1c19jb21wbGV0ZSBwYXVzZQBvbl92ZXJzaW9uX\
2NvbXBsZXRlIHBhdXNlAG9uX3VybF9jb21wbGV0ZSBwYXVzZQBvbl9jaHVua19jb21wbGV0ZSBwYXVzZQBvbl9oZWFkZXJfdmFsdWVfY29tcGxldGUgcGF1c2UAb25fbWVzc2FnZV9jb21wbGV0ZSBwYXVzZQBvb\
l9tZXRob2RfY29tcGxldGUgcGF1c2UAb25faGVhZGVyX2ZpZWxkX2NvbXBsZXRlIHBhdXNlAG9uX2NodW5rX2V4dGVuc2lvbl9uYW1lIHBhdXNlAFVuZXhwZWN0ZWQgc3BhY2UgYWZ0ZXIgc3RhcnQgbGluZQBTc\
GFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2NodW5rX2V4dGVuc2lvbl9uYW1lAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIGV4dGVuc2lvbnMgbmFtZQBQYXVzZSBvbiBDT05ORUNUL1VwZ3JhZGUAUGF1c2Ugb\
24gUFJJL1VwZ3JhZGUARXhwZWN0ZWQgSFRUUC8yIENvbm5lY3Rpb24gUHJlZmFjZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX21ldGhvZABFeHBlY3RlZCBzcGFjZSBhZnRlciBtZXRob2QAU3BhbiBjYWxsY\
mFjayBlcnJvciBpbiBvbl9oZWFkZXJfZmllbGQAUGF1c2VkAEludmFsaWQgd29yZCBlbmNvdW50ZXJlZABJbnZhbGlkIG1ldGhvZCBlbmNvdW50ZXJlZABVbmV4cGVjdGVkIGNoYXIgaW4gdXJsIHNjaGVtYQBSZ\
XF1ZXN0IGhhcyBpbnZhbGlkIGBUcmFuc2Zlci1FbmNvZGluZ2AAU1dJVENIX1BST1hZAFVTRV9QUk9YWQBNS0FDVElWSVRZAFVOUFJPQ0VTU0FCTEVfRU5USVRZAENPUFkATU9WRURfUEVSTUFORU5UTFkAVE9PX\
0VBUkxZAE5PVElGWQBGQUlMRURfREVQRU5ERU5DWQBCQURfR0FURVdBWQBQTEFZAFBVVABDSEVDS09VVABHQVRFV0FZX1RJTUVPVVQAUkVRVUVTVF9USU1FT1VUAE5FVFdPUktfQ09OTkVDVF9USU1FT1VUAENPT\
k5FQ1RJT05fVElNRU9VVABMT0dJTl9USU1FT1VUAE5FVFdPUktfUkVBRF9USU1FT1VUAFBPU1QATUlTRElSRUNURURfUkVRVUVTVABDTElFTlRfQ0xPU0VEX1JFUVVFU1QAQ0xJRU5UX0NMT1NFRF9MT0FEX0JBT\
EFOQ0VEX1JFUVVFU1QAQkFEX1JFUVVFU1QASFRUUF9SRVFVRVNUX1NFTlRfVE9fSFRUUFNfUE9SVABSRVBPUlQASU1fQV9URUFQT1QAUkVTRVRfQ09OVEVOVABOT19DT05URU5UAFBBUlRJQUxfQ09OVEVOVABIU\
EVfSU5WQUxJRF9DT05TVEFOVABIUEVfQ0JfUkVTRVQAR0VUAEhQRV9TVFJJQ1QAQ09ORkxJQ1QAVEVNUE9SQVJZX1JFRElSRUNUAFBFUk1BTkVOVF9SRURJUkVDVABDT05ORUNUAE1VTFRJX1NUQVRVUwBIUEVfS\
U5WQUxJRF9TVEFUVVMAVE9PX01BTllfUkVRVUVTVFMARUFSTFlfSElOVFMAVU5BVkFJTEFCTEVfRk9SX0xFR0FMX1JFQVNPTlMAT1BUSU9OUwBTV0lUQ0hJTkdfUFJPVE9DT0xTAFZBUklBTlRfQUxTT19ORUdPV\
ElBVEVTAE1VTFRJUExFX0NIT0lDRVMASU5URVJOQUxfU0VSVkVSX0VSUk9SAFdFQl9TRVJWRVJfVU5LTk9XTl9FUlJPUgBSQUlMR1VOX0VSUk9SAElERU5USVRZX1BST1ZJREVSX0FVVEhFTlRJQ0FUSU9OX0VSU\
k9SAFNTTF9DRVJUSUZJQ0FURV9FUlJPUgBJTlZBTElEX1hfRk9SV0FSREVEX0ZPUgBTRVRfUEFSQU1FVEVSAEdFVF9QQVJBTUVURVIASFBFX1VTRVIAU0VFX09USEVSAEhQRV9DQl9DSFVOS19IRUFERVIATUtDQ\
UxFTkRBUgBTRVRVUABXRUJfU0VSVkVSX0lTX0RPV04AVEVBUkRPV04ASFBFX0NMT1NFRF9DT05ORUNUSU9OAEhFVVJJU1RJQ19FWFBJUkFUSU9OAERJU0NPTk5FQ1RFRF9PUEVSQVRJT04ATk9OX0FVVEhPUklUQ\
VRJVkVfSU5GT1JNQVRJT04ASFBFX0lOVkFMSURfVkVSU0lPTgBIUEVfQ0JfTUVTU0FHRV9CRUdJTgBTSVRFX0lTX0ZST1pFTgBIUEVfSU5WQUxJRF9IRUFERVJfVE9LRU4ASU5WQUxJRF9UT0tFTgBGT1JCSURER\
U4ARU5IQU5DRV9ZT1VSX0NBTE0ASFBFX0lOVkFMSURfVVJMAEJMT0NLRURfQllfUEFSRU5UQUxfQ09OVFJPTABNS0NPTABBQ0wASFBFX0lOVEVSTkFMAFJFUVVFU1RfSEVBREVSX0ZJRUxEU19UT09fTEFSR0VfV\
U5PRkZJQ0lBTABIUEVfT0sAVU5MSU5LAFVOTE9DSwBQUkkAUkVUUllfV0lUSABIUEVfSU5WQUxJRF9DT05URU5UX0xFTkdUSABIUEVfVU5FWFBFQ1RFRF9DT05URU5UX0xFTkdUSABGTFVTSABQUk9QUEFUQ0gAT\
S1TRUFSQ0gAVVJJX1RPT19MT05HAFBST0NFU1NJTkcATUlTQ0VMTEFORU9VU19QRVJTSVNURU5UX1dBUk5JTkcATUlTQ0VMTEFORU9VU19XQVJOSU5HAEhQRV9JTlZBTElEX1RSQU5TRkVSX0VOQ09ESU5HAEV4c\
GVjdGVkIENSTEYASFBFX0lOVkFMSURfQ0hVTktfU0laRQBNT1ZFAENPTlRJTlVFAEhQRV9DQl9TVEFUVVNfQ09NUExFVEUASFBFX0NCX0hFQURFUlNfQ09NUExFVEUASFBFX0NCX1ZFUlNJT05fQ09NUExFVEUAS\
FBFX0NCX1VSTF9DT01QTEVURQBIUEVfQ0JfQ0hVTktfQ09NUExFVEUASFBFX0NCX0hFQURFUl9WQUxVRV9DT01QTEVURQBIUEVfQ0JfQ0hVTktfRVhURU5TSU9OX1ZBTFVFX0NPTVBMRVRFAEhQRV9DQl9DSFVOS\
19FWFRFTlNJT05fTkFNRV9DT01QTEVURQBIUEVfQ0JfTUVTU0FHRV9DT01QTEVURQBIUEVfQ0JfTUVUSE9EX0NPTVBMRVRFAEhQRV9DQl9IRUFERVJfRklFTERfQ09NUExFVEUAREVMRVRFAEhQRV9JTlZBTElEX\
0VPRl9TVEFURQBJTlZBTElEX1NTTF9DRVJUSUZJQ0FURQBQQVVTRQBOT19SRVNQT05TRQBVTlNVUFBPUlRFRF9NRURJQV9UWVBFAEdPTkUATk9UX0FDQ0VQVEFCTEUAU0VSVklDRV9VTkFWQUlMQUJMRQBSQU5HR\
V9OT1RfU0FUSVNGSUFCTEUAT1JJR0lOX0lTX1VOUkVBQ0hBQkxFAFJFU1BPTlNFX0lTX1NUQUxFAFBVUkdFAE1FUkdFAFJFUVVFU1RfSEVBREVSX0ZJRUxEU19UT09fTEFSR0UAUkVRVUVTVF9IRUFERVJfVE9PX\
0xBUkdFAFBBWUxPQURfVE9PX0xBUkdFAElOU1VGRklDSUVOVF9TVE9SQUdFAEhQRV9QQVVTRURfVVBHUkFERQBIUEVfUEFVU0VEX0gyX1VQR1JBREUAU09VUkNFAEFOTk9VTkNFAFRSQUNFAEhQRV9VTkVYUEVDV\
EVEX1NQQUNFAERFU0NSSUJFAFVOU1VCU0NSSUJFAFJFQ09SRABIUEVfSU5WQUxJRF9NRVRIT0QATk9UX0ZPVU5EAFBST1BGSU5EAFVOQklORABSRUJJTkQAVU5BVVRIT1JJWkVEAE1FVEhPRF9OT1RfQUxMT1dFR\
ABIVFRQX1ZFUlNJT05fTk9UX1NVUFBPUlRFRABBTFJFQURZX1JFUE9SVEVEAEFDQ0VQVEVEAE5PVF9JTVBMRU1FTlRFRABMT09QX0RFVEVDVEVEAEhQRV9DUl9FWFBFQ1RFRABIUEVfTEZfRVhQRUNURUQAQ1JFQ\
VRFRABJTV9VU0VEAEhQRV9QQVVTRUQAVElNRU9VVF9PQ0NVUkVEAFBBWU1FTlRfUkVRVUlSRUQAUFJFQ09ORElUSU9OX1JFUVVJUkVEAFBST1hZX0FVVEhFTlRJQ0FUSU9OX1JFUVVJUkVEAE5FVFdPUktfQVVUS\
EVOVElDQVRJT05fUkVRVUlSRUQATEVOR1RIX1JFUVVJUkVEAFNTTF9DRVJUSUZJQ0FURV9SRVFVSVJFRABVUEdSQURFX1JFUVVJUkVEAFBBR0VfRVhQSVJFRABQUkVDT05ESVRJT05fRkFJTEVEAEVYUEVDVEFUS\
U9OX0ZBSUxFRABSRVZBTElEQVRJT05fRkFJTEVEAFNTTF9IQU5EU0hBS0VfRkFJTEVEAExPQ0tFRABUUkFOU0ZPUk1BVElPTl9BUFBMSUVEAE5PVF9NT0RJRklFRABOT1RfRVhURU5ERUQAQkFORFdJRFRIX0xJT\
UlUX0VYQ0VFREVEAFNJVEVfSVNfT1ZFUkxPQURFRABIRUFEAEV4cGVjdGVkIEhUVFAvAABeEwAAJhMAADAQAADwFwAAnRMAABUSAAA5FwAA8BIAAAoQAAB1EgAArRIAAIITAABPFAAAfxAAAKAVAAAjFAAAiRIAA\
IsUAABNFQAA1BEAAM8UAAAQGAAAyRYAANwWAADBEQAA4BcAALsUAAB0FAAAfBUAAOUUAAAIFwAAHxAAAGUVAACjFAAAKBUAAAIVAACZFQAALBAAAIsZAABPDwAA1A4AAGoQAADOEAAAAhcAAIkOAABuEwAAHBMAA\
GYUAABWFwAAwRMAAM0TAABsEwAAaBcAAGYXAABfFwAAIhMAAM4PAABpDgAA2A4AAGMWAADLEwAAqg4AACgXAAAmFwAAxRMAAF0WAADoEQAAZxMAAGUTAADyFgAAcxMAAB0XAAD5FgAA8xEAAM8OAADOFQAADBIAA\
LMRAAClEQAAYRAAADIXAAC7EwBB+TULAQEAQZA2C+ABAQECAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBA\
QEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBA\
QEBAQEBAQEBAQEBAQEBAQEAQf03CwEBAEGROAteAgMCAgICAgAAAgIAAgIAAgICAgICAgICAgAEAAAAAAACAgICAgICAgICAgICAgICAgICAgICAgICAgAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAgICA\
AIAAgBB/TkLAQEAQZE6C14CAAICAgICAAACAgACAgACAgICAgICAgICAAMABAAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAAAAAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAAgACAEHwOwsNbG9zZ\
WVlcC1hbGl2ZQBBiTwLAQEAQaA8C+ABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAA\
QEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBA\
QEBAQEBAQEAQYk+CwEBAEGgPgvnAQEBAQEBAQEBAQEBAQIBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBA\
QEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBA\
QEBAQEBY2h1bmtlZABBsMAAC18BAQABAQEBAQAAAQEAAQEAAQEBAQEBAQEBAQAAAAAAAAABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQAAAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEAAQBBkMIAC\
yFlY3Rpb25lbnQtbGVuZ3Rob25yb3h5LWNvbm5lY3Rpb24AQcDCAAstcmFuc2Zlci1lbmNvZGluZ3BncmFkZQ0KDQoNClNNDQoNClRUUC9DRS9UU1AvAEH5wgALBQECAAEDAEGQwwAL4AEEAQEBAQEBAQEBAQEBA\
QEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBA\
QEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+cQACwUBAgABAwBBkMUAC+ABBAEBBQEBAQEBA\
QEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBA\
QEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQfnGAAsEAQAAAQBBkccAC98BAQEAAQEBA\
QEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBA\
QEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+sgACwQBAAACAEGQyQALXwMEAAAEB\
AQEBAQEBAQEBAUEBAQEBAQEBAQEBAQABAAGBwQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEAAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQAAAAEAEH6ygALBAEAAAEAQZDLAAsBAQBBqssAC0ECAAAAA\
AAAAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwBB+swACwQBAAABAEGQzQALAQEAQZrNAAsGAgAAAAACAEGxzQALOgMDAwMDAwMDAwMDAwMDAwMDAwMDA\
wMDAwMDAAAAAAAAAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAQfDOAAuWAU5PVU5DRUVDS09VVE5FQ1RFVEVDUklCRUxVU0hFVEVBRFNFQVJDSFJHRUNUSVZJVFlMRU5EQVJWRU9USUZZUFRJT05TQ0hTRUFZU\
1RBVENIR0VPUkRJUkVDVE9SVFJDSFBBUkFNRVRFUlVSQ0VCU0NSSUJFQVJET1dOQUNFSU5ETktDS1VCU0NSSUJFSFRUUC9BRFRQLw==","base64")}),50172:((ee,G)=>{Object.defineProperty(G,"__\
esModule",{value:!0}),G.enumToMap=void 0;function A(l){const m={};return Object.keys(l).forEach(Q=>{const C=l[Q];typeof C=="number"&&(m[Q]=C)}),m}G.enumToMap=A}),
47501:((ee,G,A)=>{const{kClients:l}=A(36443),m=A(57405),{kAgent:Q,kMockAgentSet:C,kMockAgentGet:f,kDispatches:h,kIsMockActive:a,kNetConnect:c,kGetNetConnect:n,kOptions:i,
kFactory:s}=A(91117),t=A(47365),r=A(94004),{matchValue:o,buildMockOptions:u}=A(53397),{InvalidArgumentError:d,UndiciError:R}=A(68707),b=A(30883),D=A(91529),T=A(
56142);class F extends b{constructor(E){if(super(E),this[c]=!0,this[a]=!0,E?.agent&&typeof E.agent.dispatch!="function")throw new d("Argument opts.agent must im\
plement Agent");const p=E?.agent?E.agent:new m(E);this[Q]=p,this[l]=p[l],this[i]=u(E)}get(E){let p=this[f](E);return p||(p=this[s](E),this[C](E,p)),p}dispatch(E,p){
return this.get(E.origin),this[Q].dispatch(E,p)}async close(){await this[Q].close(),this[l].clear()}deactivate(){this[a]=!1}activate(){this[a]=!0}enableNetConnect(E){
if(typeof E=="string"||typeof E=="function"||E instanceof RegExp)Array.isArray(this[c])?this[c].push(E):this[c]=[E];else if(typeof E>"u")this[c]=!0;else throw new d(
"Unsupported matcher. Must be one of String|Function|RegExp.")}disableNetConnect(){this[c]=!1}get isMockActive(){return this[a]}[C](E,p){this[l].set(E,p)}[s](E){
const p=Object.assign({agent:this},this[i]);return this[i]&&this[i].connections===1?new t(E,p):new r(E,p)}[f](E){const p=this[l].get(E);if(p)return p;if(typeof E!=
"string"){const w=this[s]("http://localhost:9999");return this[C](E,w),w}for(const[w,g]of Array.from(this[l]))if(g&&typeof w!="string"&&o(w,E)){const B=this[s](
E);return this[C](E,B),B[h]=g[h],B}}[n](){return this[c]}pendingInterceptors(){const E=this[l];return Array.from(E.entries()).flatMap(([p,w])=>w[h].map(g=>({...g,
origin:p}))).filter(({pending:p})=>p)}assertNoPendingInterceptors({pendingInterceptorsFormatter:E=new T}={}){const p=this.pendingInterceptors();if(p.length===0)
return;const w=new D("interceptor","interceptors").pluralize(p.length);throw new R(`
${w.count} ${w.noun} ${w.is} pending:

${E.format(p)}
`.trim())}}ee.exports=F}),47365:((ee,G,A)=>{const{promisify:l}=A(57975),m=A(23701),{buildMockDispatch:Q}=A(53397),{kDispatches:C,kMockAgent:f,kClose:h,kOriginalClose:a,
kOrigin:c,kOriginalDispatch:n,kConnected:i}=A(91117),{MockInterceptor:s}=A(31511),t=A(36443),{InvalidArgumentError:r}=A(68707);class o extends m{constructor(d,R){
if(super(d,R),!R||!R.agent||typeof R.agent.dispatch!="function")throw new r("Argument opts.agent must implement Agent");this[f]=R.agent,this[c]=d,this[C]=[],this[i]=
1,this[n]=this.dispatch,this[a]=this.close.bind(this),this.dispatch=Q.call(this),this.close=this[h]}get[t.kConnected](){return this[i]}intercept(d){return new s(
d,this[C])}async[h](){await l(this[a])(),this[i]=0,this[f][t.kClients].delete(this[c])}}ee.exports=o}),52429:((ee,G,A)=>{const{UndiciError:l}=A(68707),m=Symbol.
for("undici.error.UND_MOCK_ERR_MOCK_NOT_MATCHED");class Q extends l{constructor(f){super(f),Error.captureStackTrace(this,Q),this.name="MockNotMatchedError",this.
message=f||"The request does not match any registered mock dispatches",this.code="UND_MOCK_ERR_MOCK_NOT_MATCHED"}static[Symbol.hasInstance](f){return f&&f[m]===
!0}[m]=!0}ee.exports={MockNotMatchedError:Q}}),31511:((ee,G,A)=>{const{getResponseData:l,buildKey:m,addMockDispatch:Q}=A(53397),{kDispatches:C,kDispatchKey:f,kDefaultHeaders:h,
kDefaultTrailers:a,kContentLength:c,kMockDispatch:n}=A(91117),{InvalidArgumentError:i}=A(68707),{buildURL:s}=A(3440);class t{constructor(u){this[n]=u}delay(u){if(typeof u!=
"number"||!Number.isInteger(u)||u<=0)throw new i("waitInMs must be a valid integer > 0");return this[n].delay=u,this}persist(){return this[n].persist=!0,this}times(u){
if(typeof u!="number"||!Number.isInteger(u)||u<=0)throw new i("repeatTimes must be a valid integer > 0");return this[n].times=u,this}}class r{constructor(u,d){if(typeof u!=
"object")throw new i("opts must be an object");if(typeof u.path>"u")throw new i("opts.path must be defined");if(typeof u.method>"u"&&(u.method="GET"),typeof u.path==
"string")if(u.query)u.path=s(u.path,u.query);else{const R=new URL(u.path,"data://");u.path=R.pathname+R.search}typeof u.method=="string"&&(u.method=u.method.toUpperCase()),
this[f]=m(u),this[C]=d,this[h]={},this[a]={},this[c]=!1}createMockScopeDispatchData({statusCode:u,data:d,responseOptions:R}){const b=l(d),D=this[c]?{"content-le\
ngth":b.length}:{},T={...this[h],...D,...R.headers},F={...this[a],...R.trailers};return{statusCode:u,data:d,headers:T,trailers:F}}validateReplyParameters(u){if(typeof u.
statusCode>"u")throw new i("statusCode must be defined");if(typeof u.responseOptions!="object"||u.responseOptions===null)throw new i("responseOptions must be an\
 object")}reply(u){if(typeof u=="function"){const D=F=>{const v=u(F);if(typeof v!="object"||v===null)throw new i("reply options callback must return an object");
const E={data:"",responseOptions:{},...v};return this.validateReplyParameters(E),{...this.createMockScopeDispatchData(E)}},T=Q(this[C],this[f],D);return new t(T)}
const d={statusCode:u,data:arguments[1]===void 0?"":arguments[1],responseOptions:arguments[2]===void 0?{}:arguments[2]};this.validateReplyParameters(d);const R=this.
createMockScopeDispatchData(d),b=Q(this[C],this[f],R);return new t(b)}replyWithError(u){if(typeof u>"u")throw new i("error must be defined");const d=Q(this[C],this[f],
{error:u});return new t(d)}defaultReplyHeaders(u){if(typeof u>"u")throw new i("headers must be defined");return this[h]=u,this}defaultReplyTrailers(u){if(typeof u>
"u")throw new i("trailers must be defined");return this[a]=u,this}replyContentLength(){return this[c]=!0,this}}ee.exports.MockInterceptor=r,ee.exports.MockScope=
t}),94004:((ee,G,A)=>{const{promisify:l}=A(57975),m=A(30628),{buildMockDispatch:Q}=A(53397),{kDispatches:C,kMockAgent:f,kClose:h,kOriginalClose:a,kOrigin:c,kOriginalDispatch:n,
kConnected:i}=A(91117),{MockInterceptor:s}=A(31511),t=A(36443),{InvalidArgumentError:r}=A(68707);class o extends m{constructor(d,R){if(super(d,R),!R||!R.agent||
typeof R.agent.dispatch!="function")throw new r("Argument opts.agent must implement Agent");this[f]=R.agent,this[c]=d,this[C]=[],this[i]=1,this[n]=this.dispatch,
this[a]=this.close.bind(this),this.dispatch=Q.call(this),this.close=this[h]}get[t.kConnected](){return this[i]}intercept(d){return new s(d,this[C])}async[h](){await l(
this[a])(),this[i]=0,this[f][t.kClients].delete(this[c])}}ee.exports=o}),91117:(ee=>{ee.exports={kAgent:Symbol("agent"),kOptions:Symbol("options"),kFactory:Symbol(
"factory"),kDispatches:Symbol("dispatches"),kDispatchKey:Symbol("dispatch key"),kDefaultHeaders:Symbol("default headers"),kDefaultTrailers:Symbol("default trail\
ers"),kContentLength:Symbol("content length"),kMockAgent:Symbol("mock agent"),kMockAgentSet:Symbol("mock agent set"),kMockAgentGet:Symbol("mock agent get"),kMockDispatch:Symbol(
"mock dispatch"),kClose:Symbol("close"),kOriginalClose:Symbol("original agent close"),kOrigin:Symbol("origin"),kIsMockActive:Symbol("is mock active"),kNetConnect:Symbol(
"net connect"),kGetNetConnect:Symbol("get net connect"),kConnected:Symbol("connected")}}),53397:((ee,G,A)=>{const{MockNotMatchedError:l}=A(52429),{kDispatches:m,
kMockAgent:Q,kOriginalDispatch:C,kOrigin:f,kGetNetConnect:h}=A(91117),{buildURL:a}=A(3440),{STATUS_CODES:c}=A(37067),{types:{isPromise:n}}=A(57975);function i(S,N){
return typeof S=="string"?S===N:S instanceof RegExp?S.test(N):typeof S=="function"?S(N)===!0:!1}function s(S){return Object.fromEntries(Object.entries(S).map(([
N,L])=>[N.toLocaleLowerCase(),L]))}function t(S,N){if(Array.isArray(S)){for(let L=0;L<S.length;L+=2)if(S[L].toLocaleLowerCase()===N.toLocaleLowerCase())return S[L+
1];return}else return typeof S.get=="function"?S.get(N):s(S)[N.toLocaleLowerCase()]}function r(S){const N=S.slice(),L=[];for(let M=0;M<N.length;M+=2)L.push([N[M],
N[M+1]]);return Object.fromEntries(L)}function o(S,N){if(typeof S.headers=="function")return Array.isArray(N)&&(N=r(N)),S.headers(N?s(N):{});if(typeof S.headers>
"u")return!0;if(typeof N!="object"||typeof S.headers!="object")return!1;for(const[L,M]of Object.entries(S.headers)){const Y=t(N,L);if(!i(M,Y))return!1}return!0}
function u(S){if(typeof S!="string")return S;const N=S.split("?");if(N.length!==2)return S;const L=new URLSearchParams(N.pop());return L.sort(),[...N,L.toString()].
join("?")}function d(S,{path:N,method:L,body:M,headers:Y}){const Z=i(S.path,N),j=i(S.method,L),he=typeof S.body<"u"?i(S.body,M):!0,ge=o(S,Y);return Z&&j&&he&&ge}
function R(S){return Buffer.isBuffer(S)||S instanceof Uint8Array||S instanceof ArrayBuffer?S:typeof S=="object"?JSON.stringify(S):S.toString()}function b(S,N){const L=N.
query?a(N.path,N.query):N.path,M=typeof L=="string"?u(L):L;let Y=S.filter(({consumed:Z})=>!Z).filter(({path:Z})=>i(u(Z),M));if(Y.length===0)throw new l(`Mock di\
spatch not matched for path '${M}'`);if(Y=Y.filter(({method:Z})=>i(Z,N.method)),Y.length===0)throw new l(`Mock dispatch not matched for method '${N.method}' on \
path '${M}'`);if(Y=Y.filter(({body:Z})=>typeof Z<"u"?i(Z,N.body):!0),Y.length===0)throw new l(`Mock dispatch not matched for body '${N.body}' on path '${M}'`);if(Y=
Y.filter(Z=>o(Z,N.headers)),Y.length===0){const Z=typeof N.headers=="object"?JSON.stringify(N.headers):N.headers;throw new l(`Mock dispatch not matched for head\
ers '${Z}' on path '${M}'`)}return Y[0]}function D(S,N,L){const M={timesInvoked:0,times:1,persist:!1,consumed:!1},Y=typeof L=="function"?{callback:L}:{...L},Z={
...M,...N,pending:!0,data:{error:null,...Y}};return S.push(Z),Z}function T(S,N){const L=S.findIndex(M=>M.consumed?d(M,N):!1);L!==-1&&S.splice(L,1)}function F(S){
const{path:N,method:L,body:M,headers:Y,query:Z}=S;return{path:N,method:L,body:M,headers:Y,query:Z}}function v(S){const N=Object.keys(S),L=[];for(let M=0;M<N.length;++M){
const Y=N[M],Z=S[Y],j=Buffer.from(`${Y}`);if(Array.isArray(Z))for(let he=0;he<Z.length;++he)L.push(j,Buffer.from(`${Z[he]}`));else L.push(j,Buffer.from(`${Z}`))}
return L}function E(S){return c[S]||"unknown"}async function p(S){const N=[];for await(const L of S)N.push(L);return Buffer.concat(N).toString("utf8")}function w(S,N){
const L=F(S),M=b(this[m],L);M.timesInvoked++,M.data.callback&&(M.data={...M.data,...M.data.callback(S)});const{data:{statusCode:Y,data:Z,headers:j,trailers:he,error:ge},
delay:Re,persist:Le}=M,{timesInvoked:Ze,times:rt}=M;if(M.consumed=!Le&&Ze>=rt,M.pending=Ze<rt,ge!==null)return T(this[m],L),N.onError(ge),!0;typeof Re=="number"&&
Re>0?setTimeout(()=>{tt(this[m])},Re):tt(this[m]);function tt(et,Fe=Z){const ce=Array.isArray(S.headers)?r(S.headers):S.headers,_e=typeof Fe=="function"?Fe({...S,
headers:ce}):Fe;if(n(_e)){_e.then(Ae=>tt(et,Ae));return}const Ce=R(_e),ot=v(j),Be=v(he);N.onConnect?.(Ae=>N.onError(Ae),null),N.onHeaders?.(Y,ot,$e,E(Y)),N.onData?.(
Buffer.from(Ce)),N.onComplete?.(Be),T(et,L)}function $e(){}return!0}function g(){const S=this[Q],N=this[f],L=this[C];return function(Y,Z){if(S.isMockActive)try{
w.call(this,Y,Z)}catch(j){if(j instanceof l){const he=S[h]();if(he===!1)throw new l(`${j.message}: subsequent request to origin ${N} was not allowed (net.connec\
t disabled)`);if(B(he,N))L.call(this,Y,Z);else throw new l(`${j.message}: subsequent request to origin ${N} was not allowed (net.connect is not enabled for this\
 origin)`)}else throw j}else L.call(this,Y,Z)}}function B(S,N){const L=new URL(N);return S===!0?!0:!!(Array.isArray(S)&&S.some(M=>i(M,L.host)))}function y(S){if(S){
const{agent:N,...L}=S;return L}}ee.exports={getResponseData:R,getMockDispatch:b,addMockDispatch:D,deleteMockDispatch:T,buildKey:F,generateKeyValues:v,matchValue:i,
getResponse:p,getStatusText:E,mockDispatch:w,buildMockDispatch:g,checkNetConnect:B,buildMockOptions:y,getHeaderByName:t,buildHeadersFromArray:r}}),56142:((ee,G,A)=>{
const{Transform:l}=A(57075),{Console:m}=A(37540),Q=process.versions.icu?"\u2705":"Y ",C=process.versions.icu?"\u274C":"N ";ee.exports=class{constructor({disableColors:h}={}){
this.transform=new l({transform(a,c,n){n(null,a)}}),this.logger=new m({stdout:this.transform,inspectOptions:{colors:!h&&!process.env.CI}})}format(h){const a=h.map(
({method:c,path:n,data:{statusCode:i},persist:s,times:t,timesInvoked:r,origin:o})=>({Method:c,Origin:o,Path:n,"Status code":i,Persistent:s?Q:C,Invocations:r,Remaining:s?
1/0:t-r}));return this.logger.table(a),this.transform.read().toString()}}}),91529:(ee=>{const G={pronoun:"it",is:"is",was:"was",this:"this"},A={pronoun:"they",is:"\
are",was:"were",this:"these"};ee.exports=class{constructor(m,Q){this.singular=m,this.plural=Q}pluralize(m){const Q=m===1,C=Q?G:A,f=Q?this.singular:this.plural;return{
...C,count:m,noun:f}}}}),96603:(ee=>{let G=0;const A=1e3,l=(A>>1)-1;let m;const Q=Symbol("kFastTimer"),C=[],f=-2,h=-1,a=0,c=1;function n(){G+=l;let t=0,r=C.length;
for(;t<r;){const o=C[t];o._state===a?(o._idleStart=G-l,o._state=c):o._state===c&&G>=o._idleStart+o._idleTimeout&&(o._state=h,o._idleStart=-1,o._onTimeout(o._timerArg)),
o._state===h?(o._state=f,--r!==0&&(C[t]=C[r])):++t}C.length=r,C.length!==0&&i()}function i(){m?m.refresh():(clearTimeout(m),m=setTimeout(n,l),m.unref&&m.unref())}
class s{[Q]=!0;_state=f;_idleTimeout=-1;_idleStart=-1;_onTimeout;_timerArg;constructor(r,o,u){this._onTimeout=r,this._idleTimeout=o,this._timerArg=u,this.refresh()}refresh(){
this._state===f&&C.push(this),(!m||C.length===1)&&i(),this._state=a}clear(){this._state=h,this._idleStart=-1}}ee.exports={setTimeout(t,r,o){return r<=A?setTimeout(
t,r,o):new s(t,r,o)},clearTimeout(t){t[Q]?t.clear():clearTimeout(t)},setFastTimeout(t,r,o){return new s(t,r,o)},clearFastTimeout(t){t.clear()},now(){return G},tick(t=0){
G+=t-A+1,n(),n()},reset(){G=0,C.length=0,clearTimeout(m),m=null},kFastTimer:Q}}),89634:((ee,G,A)=>{const{kConstruct:l}=A(20109),{urlEquals:m,getFieldValues:Q}=A(
76798),{kEnumerableProperty:C,isDisturbed:f}=A(3440),{webidl:h}=A(45893),{Response:a,cloneResponse:c,fromInnerResponse:n}=A(99051),{Request:i,fromInnerRequest:s}=A(
9967),{kState:t}=A(93627),{fetching:r}=A(54398),{urlIsHttpHttpsScheme:o,createDeferredPromise:u,readAllBytes:d}=A(73168),R=A(34589);class b{#e;constructor(){arguments[0]!==
l&&h.illegalConstructor(),h.util.markAsUncloneable(this),this.#e=arguments[1]}async match(F,v={}){h.brandCheck(this,b);const E="Cache.match";h.argumentLengthCheck(
arguments,1,E),F=h.converters.RequestInfo(F,E,"request"),v=h.converters.CacheQueryOptions(v,E,"options");const p=this.#o(F,v,1);if(p.length!==0)return p[0]}async matchAll(F=void 0,v={}){
h.brandCheck(this,b);const E="Cache.matchAll";return F!==void 0&&(F=h.converters.RequestInfo(F,E,"request")),v=h.converters.CacheQueryOptions(v,E,"options"),this.#o(
F,v)}async add(F){h.brandCheck(this,b);const v="Cache.add";h.argumentLengthCheck(arguments,1,v),F=h.converters.RequestInfo(F,v,"request");const E=[F];return await this.
addAll(E)}async addAll(F){h.brandCheck(this,b);const v="Cache.addAll";h.argumentLengthCheck(arguments,1,v);const E=[],p=[];for(let M of F){if(M===void 0)throw h.
errors.conversionFailed({prefix:v,argument:"Argument 1",types:["undefined is not allowed"]});if(M=h.converters.RequestInfo(M),typeof M=="string")continue;const Y=M[t];
if(!o(Y.url)||Y.method!=="GET")throw h.errors.exception({header:v,message:"Expected http/s scheme when method is not GET."})}const w=[];for(const M of F){const Y=new i(
M)[t];if(!o(Y.url))throw h.errors.exception({header:v,message:"Expected http/s scheme."});Y.initiator="fetch",Y.destination="subresource",p.push(Y);const Z=u();
w.push(r({request:Y,processResponse(j){if(j.type==="error"||j.status===206||j.status<200||j.status>299)Z.reject(h.errors.exception({header:"Cache.addAll",message:"\
Received an invalid status code or the request failed."}));else if(j.headersList.contains("vary")){const he=Q(j.headersList.get("vary"));for(const ge of he)if(ge===
"*"){Z.reject(h.errors.exception({header:"Cache.addAll",message:"invalid vary field value"}));for(const Re of w)Re.abort();return}}},processResponseEndOfBody(j){
if(j.aborted){Z.reject(new DOMException("aborted","AbortError"));return}Z.resolve(j)}})),E.push(Z.promise)}const B=await Promise.all(E),y=[];let S=0;for(const M of B){
const Y={type:"put",request:p[S],response:M};y.push(Y),S++}const N=u();let L=null;try{this.#t(y)}catch(M){L=M}return queueMicrotask(()=>{L===null?N.resolve(void 0):
N.reject(L)}),N.promise}async put(F,v){h.brandCheck(this,b);const E="Cache.put";h.argumentLengthCheck(arguments,2,E),F=h.converters.RequestInfo(F,E,"request"),v=
h.converters.Response(v,E,"response");let p=null;if(F instanceof i?p=F[t]:p=new i(F)[t],!o(p.url)||p.method!=="GET")throw h.errors.exception({header:E,message:"\
Expected an http/s scheme when method is not GET"});const w=v[t];if(w.status===206)throw h.errors.exception({header:E,message:"Got 206 status"});if(w.headersList.
contains("vary")){const Y=Q(w.headersList.get("vary"));for(const Z of Y)if(Z==="*")throw h.errors.exception({header:E,message:"Got * vary field value"})}if(w.body&&
(f(w.body.stream)||w.body.stream.locked))throw h.errors.exception({header:E,message:"Response body is locked or disturbed"});const g=c(w),B=u();if(w.body!=null){
const Z=w.body.stream.getReader();d(Z).then(B.resolve,B.reject)}else B.resolve(void 0);const y=[],S={type:"put",request:p,response:g};y.push(S);const N=await B.
promise;g.body!=null&&(g.body.source=N);const L=u();let M=null;try{this.#t(y)}catch(Y){M=Y}return queueMicrotask(()=>{M===null?L.resolve():L.reject(M)}),L.promise}async delete(F,v={}){
h.brandCheck(this,b);const E="Cache.delete";h.argumentLengthCheck(arguments,1,E),F=h.converters.RequestInfo(F,E,"request"),v=h.converters.CacheQueryOptions(v,E,
"options");let p=null;if(F instanceof i){if(p=F[t],p.method!=="GET"&&!v.ignoreMethod)return!1}else R(typeof F=="string"),p=new i(F)[t];const w=[],g={type:"delet\
e",request:p,options:v};w.push(g);const B=u();let y=null,S;try{S=this.#t(w)}catch(N){y=N}return queueMicrotask(()=>{y===null?B.resolve(!!S?.length):B.reject(y)}),
B.promise}async keys(F=void 0,v={}){h.brandCheck(this,b);const E="Cache.keys";F!==void 0&&(F=h.converters.RequestInfo(F,E,"request")),v=h.converters.CacheQueryOptions(
v,E,"options");let p=null;if(F!==void 0)if(F instanceof i){if(p=F[t],p.method!=="GET"&&!v.ignoreMethod)return[]}else typeof F=="string"&&(p=new i(F)[t]);const w=u(),
g=[];if(F===void 0)for(const B of this.#e)g.push(B[0]);else{const B=this.#n(p,v);for(const y of B)g.push(y[0])}return queueMicrotask(()=>{const B=[];for(const y of g){
const S=s(y,new AbortController().signal,"immutable");B.push(S)}w.resolve(Object.freeze(B))}),w.promise}#t(F){const v=this.#e,E=[...v],p=[],w=[];try{for(const g of F){
if(g.type!=="delete"&&g.type!=="put")throw h.errors.exception({header:"Cache.#batchCacheOperations",message:'operation type does not match "delete" or "put"'});
if(g.type==="delete"&&g.response!=null)throw h.errors.exception({header:"Cache.#batchCacheOperations",message:"delete operation should not have an associated re\
sponse"});if(this.#n(g.request,g.options,p).length)throw new DOMException("???","InvalidStateError");let B;if(g.type==="delete"){if(B=this.#n(g.request,g.options),
B.length===0)return[];for(const y of B){const S=v.indexOf(y);R(S!==-1),v.splice(S,1)}}else if(g.type==="put"){if(g.response==null)throw h.errors.exception({header:"\
Cache.#batchCacheOperations",message:"put operation should have an associated response"});const y=g.request;if(!o(y.url))throw h.errors.exception({header:"Cache\
.#batchCacheOperations",message:"expected http or https scheme"});if(y.method!=="GET")throw h.errors.exception({header:"Cache.#batchCacheOperations",message:"no\
t get method"});if(g.options!=null)throw h.errors.exception({header:"Cache.#batchCacheOperations",message:"options must not be defined"});B=this.#n(g.request);for(const S of B){
const N=v.indexOf(S);R(N!==-1),v.splice(N,1)}v.push([g.request,g.response]),p.push([g.request,g.response])}w.push([g.request,g.response])}return w}catch(g){throw this.#e.
length=0,this.#e=E,g}}#n(F,v,E){const p=[],w=E??this.#e;for(const g of w){const[B,y]=g;this.#r(F,B,y,v)&&p.push(g)}return p}#r(F,v,E=null,p){const w=new URL(F.url),
g=new URL(v.url);if(p?.ignoreSearch&&(g.search="",w.search=""),!m(w,g,!0))return!1;if(E==null||p?.ignoreVary||!E.headersList.contains("vary"))return!0;const B=Q(
E.headersList.get("vary"));for(const y of B){if(y==="*")return!1;const S=v.headersList.get(y),N=F.headersList.get(y);if(S!==N)return!1}return!0}#o(F,v,E=1/0){let p=null;
if(F!==void 0)if(F instanceof i){if(p=F[t],p.method!=="GET"&&!v.ignoreMethod)return[]}else typeof F=="string"&&(p=new i(F)[t]);const w=[];if(F===void 0)for(const B of this.#e)
w.push(B[1]);else{const B=this.#n(p,v);for(const y of B)w.push(y[1])}const g=[];for(const B of w){const y=n(B,"immutable");if(g.push(y.clone()),g.length>=E)break}
return Object.freeze(g)}}Object.defineProperties(b.prototype,{[Symbol.toStringTag]:{value:"Cache",configurable:!0},match:C,matchAll:C,add:C,addAll:C,put:C,delete:C,
keys:C});const D=[{key:"ignoreSearch",converter:h.converters.boolean,defaultValue:()=>!1},{key:"ignoreMethod",converter:h.converters.boolean,defaultValue:()=>!1},
{key:"ignoreVary",converter:h.converters.boolean,defaultValue:()=>!1}];h.converters.CacheQueryOptions=h.dictionaryConverter(D),h.converters.MultiCacheQueryOptions=
h.dictionaryConverter([...D,{key:"cacheName",converter:h.converters.DOMString}]),h.converters.Response=h.interfaceConverter(a),h.converters["sequence<RequestInf\
o>"]=h.sequenceConverter(h.converters.RequestInfo),ee.exports={Cache:b}}),3245:((ee,G,A)=>{const{kConstruct:l}=A(20109),{Cache:m}=A(89634),{webidl:Q}=A(45893),{
kEnumerableProperty:C}=A(3440);class f{#e=new Map;constructor(){arguments[0]!==l&&Q.illegalConstructor(),Q.util.markAsUncloneable(this)}async match(a,c={}){if(Q.
brandCheck(this,f),Q.argumentLengthCheck(arguments,1,"CacheStorage.match"),a=Q.converters.RequestInfo(a),c=Q.converters.MultiCacheQueryOptions(c),c.cacheName!=null){
if(this.#e.has(c.cacheName)){const n=this.#e.get(c.cacheName);return await new m(l,n).match(a,c)}}else for(const n of this.#e.values()){const s=await new m(l,n).
match(a,c);if(s!==void 0)return s}}async has(a){Q.brandCheck(this,f);const c="CacheStorage.has";return Q.argumentLengthCheck(arguments,1,c),a=Q.converters.DOMString(
a,c,"cacheName"),this.#e.has(a)}async open(a){Q.brandCheck(this,f);const c="CacheStorage.open";if(Q.argumentLengthCheck(arguments,1,c),a=Q.converters.DOMString(
a,c,"cacheName"),this.#e.has(a)){const i=this.#e.get(a);return new m(l,i)}const n=[];return this.#e.set(a,n),new m(l,n)}async delete(a){Q.brandCheck(this,f);const c="\
CacheStorage.delete";return Q.argumentLengthCheck(arguments,1,c),a=Q.converters.DOMString(a,c,"cacheName"),this.#e.delete(a)}async keys(){return Q.brandCheck(this,
f),[...this.#e.keys()]}}Object.defineProperties(f.prototype,{[Symbol.toStringTag]:{value:"CacheStorage",configurable:!0},match:C,has:C,open:C,delete:C,keys:C}),
ee.exports={CacheStorage:f}}),20109:((ee,G,A)=>{ee.exports={kConstruct:A(36443).kConstruct}}),76798:((ee,G,A)=>{const l=A(34589),{URLSerializer:m}=A(51900),{isValidHeaderName:Q}=A(
73168);function C(h,a,c=!1){const n=m(h,c),i=m(a,c);return n===i}function f(h){l(h!==null);const a=[];for(let c of h.split(","))c=c.trim(),Q(c)&&a.push(c);return a}
ee.exports={urlEquals:C,getFieldValues:f}}),71276:(ee=>{ee.exports={maxAttributeValueSize:1024,maxNameValuePairSize:4096}}),79061:((ee,G,A)=>{const{parseSetCookie:l}=A(
11978),{stringify:m}=A(57797),{webidl:Q}=A(45893),{Headers:C}=A(60660);function f(n){Q.argumentLengthCheck(arguments,1,"getCookies"),Q.brandCheck(n,C,{strict:!1});
const i=n.get("cookie"),s={};if(!i)return s;for(const t of i.split(";")){const[r,...o]=t.split("=");s[r.trim()]=o.join("=")}return s}function h(n,i,s){Q.brandCheck(
n,C,{strict:!1});const t="deleteCookie";Q.argumentLengthCheck(arguments,2,t),i=Q.converters.DOMString(i,t,"name"),s=Q.converters.DeleteCookieAttributes(s),c(n,{
name:i,value:"",expires:new Date(0),...s})}function a(n){Q.argumentLengthCheck(arguments,1,"getSetCookies"),Q.brandCheck(n,C,{strict:!1});const i=n.getSetCookie();
return i?i.map(s=>l(s)):[]}function c(n,i){Q.argumentLengthCheck(arguments,2,"setCookie"),Q.brandCheck(n,C,{strict:!1}),i=Q.converters.Cookie(i);const s=m(i);s&&
n.append("Set-Cookie",s)}Q.converters.DeleteCookieAttributes=Q.dictionaryConverter([{converter:Q.nullableConverter(Q.converters.DOMString),key:"path",defaultValue:()=>null},
{converter:Q.nullableConverter(Q.converters.DOMString),key:"domain",defaultValue:()=>null}]),Q.converters.Cookie=Q.dictionaryConverter([{converter:Q.converters.
DOMString,key:"name"},{converter:Q.converters.DOMString,key:"value"},{converter:Q.nullableConverter(n=>typeof n=="number"?Q.converters["unsigned long long"](n):
new Date(n)),key:"expires",defaultValue:()=>null},{converter:Q.nullableConverter(Q.converters["long long"]),key:"maxAge",defaultValue:()=>null},{converter:Q.nullableConverter(
Q.converters.DOMString),key:"domain",defaultValue:()=>null},{converter:Q.nullableConverter(Q.converters.DOMString),key:"path",defaultValue:()=>null},{converter:Q.
nullableConverter(Q.converters.boolean),key:"secure",defaultValue:()=>null},{converter:Q.nullableConverter(Q.converters.boolean),key:"httpOnly",defaultValue:()=>null},
{converter:Q.converters.USVString,key:"sameSite",allowedValues:["Strict","Lax","None"]},{converter:Q.sequenceConverter(Q.converters.DOMString),key:"unparsed",defaultValue:()=>new Array(
0)}]),ee.exports={getCookies:f,deleteCookie:h,getSetCookies:a,setCookie:c}}),11978:((ee,G,A)=>{const{maxNameValuePairSize:l,maxAttributeValueSize:m}=A(71276),{isCTLExcludingHtab:Q}=A(
57797),{collectASequenceOfCodePointsFast:C}=A(51900),f=A(34589);function h(c){if(Q(c))return null;let n="",i="",s="",t="";if(c.includes(";")){const r={position:0};
n=C(";",c,r),i=c.slice(r.position)}else n=c;if(!n.includes("="))t=n;else{const r={position:0};s=C("=",n,r),t=n.slice(r.position+1)}return s=s.trim(),t=t.trim(),
s.length+t.length>l?null:{name:s,value:t,...a(i)}}function a(c,n={}){if(c.length===0)return n;f(c[0]===";"),c=c.slice(1);let i="";c.includes(";")?(i=C(";",c,{position:0}),
c=c.slice(i.length)):(i=c,c="");let s="",t="";if(i.includes("=")){const o={position:0};s=C("=",i,o),t=i.slice(o.position+1)}else s=i;if(s=s.trim(),t=t.trim(),t.
length>m)return a(c,n);const r=s.toLowerCase();if(r==="expires"){const o=new Date(t);n.expires=o}else if(r==="max-age"){const o=t.charCodeAt(0);if((o<48||o>57)&&
t[0]!=="-"||!/^\d+$/.test(t))return a(c,n);const u=Number(t);n.maxAge=u}else if(r==="domain"){let o=t;o[0]==="."&&(o=o.slice(1)),o=o.toLowerCase(),n.domain=o}else if(r===
"path"){let o="";t.length===0||t[0]!=="/"?o="/":o=t,n.path=o}else if(r==="secure")n.secure=!0;else if(r==="httponly")n.httpOnly=!0;else if(r==="samesite"){const o=t.
toLowerCase();o==="none"?n.sameSite="None":o==="strict"?n.sameSite="Strict":o==="lax"&&(n.sameSite="Lax")}else n.unparsed??=[],n.unparsed.push(`${s}=${t}`);return a(
c,n)}ee.exports={parseSetCookie:h,parseUnparsedAttributes:a}}),57797:(ee=>{function G(s){for(let t=0;t<s.length;++t){const r=s.charCodeAt(t);if(r>=0&&r<=8||r>=10&&
r<=31||r===127)return!0}return!1}function A(s){for(let t=0;t<s.length;++t){const r=s.charCodeAt(t);if(r<33||r>126||r===34||r===40||r===41||r===60||r===62||r===64||
r===44||r===59||r===58||r===92||r===47||r===91||r===93||r===63||r===61||r===123||r===125)throw new Error("Invalid cookie name")}}function l(s){let t=s.length,r=0;
if(s[0]==='"'){if(t===1||s[t-1]!=='"')throw new Error("Invalid cookie value");--t,++r}for(;r<t;){const o=s.charCodeAt(r++);if(o<33||o>126||o===34||o===44||o===59||
o===92)throw new Error("Invalid cookie value")}}function m(s){for(let t=0;t<s.length;++t){const r=s.charCodeAt(t);if(r<32||r>126||r===59)throw new Error("Invali\
d cookie path")}}function Q(s){return s>=48&&s<=57||s>=65&&s<=90||s>=97&&s<=122}function C(s){if(s===" ")return;if(s.length>255)throw new Error("Invalid cookie \
domain");let t=0;for(let r=0;r<s.length;++r){const o=s.charCodeAt(r);if(o===46){if(t===0)throw new Error("Invalid cookie domain");if(s.charCodeAt(r-1)===45)throw new Error(
"Invalid cookie domain");t=0;continue}if(t===0&&!Q(o))throw new Error("Invalid cookie domain");if(!Q(o)&&o!==45)throw new Error("Invalid cookie domain");if(++t>
63)throw new Error("Invalid cookie domain")}if(t===0||s.charCodeAt(s.length-1)===45)throw new Error("Invalid cookie domain")}const f=["Sun","Mon","Tue","Wed","T\
hu","Fri","Sat"],h=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],a=Array(61).fill(0).map((s,t)=>t.toString().padStart(2,"0"));function c(s){
return typeof s=="number"&&(s=new Date(s)),`${f[s.getUTCDay()]}, ${a[s.getUTCDate()]} ${h[s.getUTCMonth()]} ${s.getUTCFullYear()} ${a[s.getUTCHours()]}:${a[s.getUTCMinutes()]}\
:${a[s.getUTCSeconds()]} GMT`}function n(s){if(s<0)throw new Error("Invalid cookie max-age")}function i(s){if(s.name.length===0)return null;A(s.name),l(s.value);
const t=[`${s.name}=${s.value}`];s.name.startsWith("__Secure-")&&(s.secure=!0),s.name.startsWith("__Host-")&&(s.secure=!0,s.domain=null,s.path="/"),s.secure&&t.
push("Secure"),s.httpOnly&&t.push("HttpOnly"),typeof s.maxAge=="number"&&(n(s.maxAge),t.push(`Max-Age=${s.maxAge}`)),s.domain&&(C(s.domain),t.push(`Domain=${s.domain}`)),
s.path&&(m(s.path),t.push(`Path=${s.path}`)),s.expires&&s.expires.toString()!=="Invalid Date"&&t.push(`Expires=${c(s.expires)}`),s.sameSite&&t.push(`SameSite=${s.
sameSite}`);for(const r of s.unparsed){if(!r.includes("="))throw new Error("Invalid unparsed");const[o,...u]=r.split("="),d=o.trim(),R=u.join("=");A(d),l(R),t.push(
`${d}=${R}`)}return t.join("; ")}ee.exports={isCTLExcludingHtab:G,validateCookieName:A,validateCookiePath:m,validateCookieValue:l,toIMFDate:c,stringify:i}}),24031:((ee,G,A)=>{
const l=A(4573),{Transform:m}=A(57075),{isASCIINumber:Q,isValidLastEventId:C}=A(94811),f=[239,187,191],h=10,a=13,c=58,n=32,i=l.kStringMaxLength,s=Buffer.from("d\
ata"),t=Buffer.from("event"),r=Buffer.from("id"),o=Buffer.from("retry"),u=1024,d=131072,R=128;function b(E,p){if(p>=E.length)return!1;for(let w=p;w<E.length;w++)
if(E[w]<48||E[w]>57)return!1;return!0}function D(E,p){for(let w=p;w<E.length;w++)if(E[w]===0)return!1;return!0}function T(E,p,w){if(p!==w.length)return!1;for(let g=0;g<
p;g++)if(E[g]!==w[g])return!1;return!0}function F(){const E=new Error("EventSource message size exceeded");return E.aborted=!1,E}class v extends m{state=null;checkBOM=!0;crlfCheck=!1;eventEndCheck=!1;chunks=[];chunkIndex=0;pos=0;lineChunkIndex=0;linePos=0;lineLength=0;eventSize=0;eventFieldSizes={
data:0,event:0,id:0,retry:0};dataLineCount=0;maxEventSize;maxDataLines;maxBufferedChunks;event={data:void 0,event:void 0,id:void 0,retry:void 0};constructor(p={}){
p.readableObjectMode=!0,super(p),this.state=p.eventSourceSettings||{},this.maxEventSize=p.maxEventSize??i;const w=this.maxEventSize>0?Math.min(d,Math.max(u,Math.
floor(this.maxEventSize/R))):0;this.maxDataLines=w,this.maxBufferedChunks=w,p.push&&(this.push=p.push)}_transform(p,w,g){if(p.length===0){g();return}if(this.maxEventSize>
0&&this.chunks.length>=this.maxBufferedChunks&&p[0]!==h&&p[0]!==a){g(F());return}if(this.chunks.push(p),this.checkBOM&&this.handleBOM()){g();return}for(;this.hasCurrentByte();){
const B=this.currentByte();if(this.eventEndCheck){if(this.crlfCheck){if(B===h){this.crlfCheck=!1,this.consumeCurrentByte();continue}this.crlfCheck=!1}if(B===h||
B===a){B===a&&(this.crlfCheck=!0),this.consumeCurrentByte(),this.hasPendingEvent()&&this.processEvent(this.event),this.clearEvent();continue}this.eventEndCheck=
!1;continue}if(B===h||B===a){B===a&&(this.crlfCheck=!0);try{this.parseLine(this.readLine(),this.event)}catch(y){g(y);return}this.consumeCurrentByte(),this.eventEndCheck=
!0;continue}if(this.maxEventSize>0&&++this.lineLength>this.maxEventSize+7){g(F());return}this.advanceCursor()}g()}_destroy(p,w){this.chunks.length=0,this.clearEvent(),
super._destroy(p,w)}parseLine(p,w){if(p.length===0)return;const g=p.indexOf(c);if(g===0)return;let B=p.length,y=p.length;if(g!==-1&&(B=g,y=g+1,p[y]===n&&++y),T(
p,B,s)){if(this.maxEventSize>0&&this.dataLineCount>=this.maxDataLines)throw F();const S=p.length-y,N=this.eventFieldSizes.data+(w.data===void 0?0:1)+S;this.setEventFieldSize(
"data",N);const L=p.toString("utf8",y);w.data===void 0?w.data=L:w.data+=`
${L}`,this.dataLineCount++;return}if(T(p,B,o)){b(p,y)&&(this.setEventFieldSize("retry",p.length-y),w.retry=p.toString("utf8",y));return}if(T(p,B,r)){D(p,y)&&(this.
setEventFieldSize("id",p.length-y),w.id=p.toString("utf8",y));return}T(p,B,t)&&y<p.length&&(this.setEventFieldSize("event",p.length-y),w.event=p.toString("utf8",
y))}setEventFieldSize(p,w){const g=this.eventSize-this.eventFieldSizes[p]+w;if(this.maxEventSize>0&&g>this.maxEventSize)throw F();this.eventSize=g,this.eventFieldSizes[p]=
w}processEvent(p){p.retry&&Q(p.retry)&&(this.state.reconnectionTime=parseInt(p.retry,10)),p.id&&C(p.id)&&(this.state.lastEventId=p.id),p.data!==void 0&&this.push(
{type:p.event||"message",options:{data:p.data,lastEventId:this.state.lastEventId,origin:this.state.origin}})}clearEvent(){this.event.data=void 0,this.event.event=
void 0,this.event.id=void 0,this.event.retry=void 0,this.eventSize=0,this.dataLineCount=0,this.eventFieldSizes.data=0,this.eventFieldSizes.event=0,this.eventFieldSizes.
id=0,this.eventFieldSizes.retry=0}hasPendingEvent(){return this.event.data!==void 0||this.event.event!==void 0||this.event.id!==void 0||this.event.retry!==void 0}hasCurrentByte(){
return this.chunkIndex<this.chunks.length&&this.pos<this.chunks[this.chunkIndex].length}currentByte(){return this.chunks[this.chunkIndex][this.pos]}consumeCurrentByte(){
this.advanceCursor(),this.syncLineStartToCursor()}advanceCursor(){for(this.pos++;this.chunkIndex<this.chunks.length&&this.pos>=this.chunks[this.chunkIndex].length;)
this.chunkIndex++,this.pos=0}syncLineStartToCursor(){this.lineChunkIndex=this.chunkIndex,this.linePos=this.pos,this.lineLength=0,this.dropConsumedChunks()}dropConsumedChunks(){
if(this.lineChunkIndex>0){const p=this.lineChunkIndex;this.chunks.splice(0,p),this.lineChunkIndex=0,this.chunkIndex-=p}this.chunkIndex===this.chunks.length&&(this.
chunks.length=0,this.chunkIndex=0,this.pos=0,this.lineChunkIndex=0,this.linePos=0)}readLine(){if(this.lineChunkIndex===this.chunkIndex)return this.chunks[this.chunkIndex].
subarray(this.linePos,this.pos);const p=[];let w=0;for(let g=this.lineChunkIndex;g<=this.chunkIndex;g++){const B=this.chunks[g],y=g===this.lineChunkIndex?this.linePos:
0,S=g===this.chunkIndex?this.pos:B.length,N=B.subarray(y,S);w+=N.length,p.push(N)}return Buffer.concat(p,w)}peekBufferedByte(p){let w=this.lineChunkIndex,g=this.
linePos;for(;w<this.chunks.length;){const B=this.chunks[w],y=B.length-g;if(p<y)return B[g+p];p-=y,w++,g=0}}discardLeadingBytes(p){for(;p>0&&this.lineChunkIndex<
this.chunks.length;){const g=this.chunks[this.lineChunkIndex].length-this.linePos;p<g?(this.linePos+=p,p=0):(p-=g,this.lineChunkIndex++,this.linePos=0)}this.chunkIndex=
this.lineChunkIndex,this.pos=this.linePos,this.dropConsumedChunks()}handleBOM(){const p=this.peekBufferedByte(0),w=this.peekBufferedByte(1),g=this.peekBufferedByte(
2);return w===void 0?(p===f[0]||(this.checkBOM=!1),!0):g===void 0?p===f[0]&&w===f[1]?!0:(this.checkBOM=!1,!1):(p===f[0]&&w===f[1]&&g===f[2]&&this.discardLeadingBytes(
3),this.checkBOM=!1,!this.hasCurrentByte())}}ee.exports={EventSourceStream:v}}),21238:((ee,G,A)=>{const{pipeline:l}=A(57075),{fetching:m}=A(54398),{makeRequest:Q}=A(
9967),{webidl:C}=A(45893),{EventSourceStream:f}=A(24031),{parseMIMEType:h}=A(51900),{createFastMessageEvent:a}=A(15188),{isNetworkError:c}=A(99051),{delay:n}=A(
94811),{kEnumerableProperty:i}=A(3440),{environmentSettingsObject:s}=A(73168),{getGlobalDispatcher:t}=A(32581);let r=!1;const o=3e3,u=0,d=1,R=2,b="anonymous",D="\
use-credentials";class T extends EventTarget{#e={open:null,error:null,message:null};#t=null;#n=!1;#r=u;#o=null;#s=null;#i;#A;constructor(E,p={}){super(),C.util.
markAsUncloneable(this);const w="EventSource constructor";C.argumentLengthCheck(arguments,1,w),r||(r=!0,process.emitWarning("EventSource is experimental, expect\
 them to change at any time.",{code:"UNDICI-ES"})),E=C.converters.USVString(E,w,"url"),p=C.converters.EventSourceInitDict(p,w,"eventSourceInitDict"),this.#i=p.dispatcher,
this.#A={lastEventId:"",reconnectionTime:o};const g=s;let B;try{B=new URL(E,g.settingsObject.baseUrl),this.#A.origin=B.origin}catch(N){throw new DOMException(N,
"SyntaxError")}this.#t=B.href;let y=b;p.withCredentials&&(y=D,this.#n=!0);const S={redirect:"follow",keepalive:!0,mode:"cors",credentials:y==="anonymous"?"same-\
origin":"omit",referrer:"no-referrer"};S.client=s.settingsObject,S.headersList=[["accept",{name:"accept",value:"text/event-stream"}]],S.cache="no-store",S.initiator=
"other",S.urlList=[new URL(this.#t)],this.#o=Q(S),this.#c()}get readyState(){return this.#r}get url(){return this.#t}get withCredentials(){return this.#n}#c(){if(this.#r===
R)return;this.#r=u;const E={request:this.#o,dispatcher:this.#i},p=w=>{c(w)&&(this.dispatchEvent(new Event("error")),this.close()),this.#a()};E.processResponseEndOfBody=
p,E.processResponse=w=>{if(c(w))if(w.aborted){this.close(),this.dispatchEvent(new Event("error"));return}else{this.#a();return}const g=w.headersList.get("conten\
t-type",!0),B=g!==null?h(g):"failure",y=B!=="failure"&&B.essence==="text/event-stream";if(w.status!==200||y===!1){this.close(),this.dispatchEvent(new Event("err\
or"));return}this.#r=d,this.dispatchEvent(new Event("open")),this.#A.origin=w.urlList[w.urlList.length-1].origin;const S=new f({eventSourceSettings:this.#A,maxEventSize:this.#i.
eventSourceOptions?.maxEventSize,push:N=>{this.dispatchEvent(a(N.type,N.options))}});l(w.body.stream,S,N=>{N?.aborted===!1&&(this.close(),this.dispatchEvent(new Event(
"error")))})},this.#s=m(E)}async#a(){this.#r!==R&&(this.#r=u,this.dispatchEvent(new Event("error")),await n(this.#A.reconnectionTime),this.#r===u&&(this.#A.lastEventId.
length&&this.#o.headersList.set("last-event-id",this.#A.lastEventId,!0),this.#c()))}close(){C.brandCheck(this,T),this.#r!==R&&(this.#r=R,this.#s.abort(),this.#o=
null)}get onopen(){return this.#e.open}set onopen(E){this.#e.open&&this.removeEventListener("open",this.#e.open),typeof E=="function"?(this.#e.open=E,this.addEventListener(
"open",E)):this.#e.open=null}get onmessage(){return this.#e.message}set onmessage(E){this.#e.message&&this.removeEventListener("message",this.#e.message),typeof E==
"function"?(this.#e.message=E,this.addEventListener("message",E)):this.#e.message=null}get onerror(){return this.#e.error}set onerror(E){this.#e.error&&this.removeEventListener(
"error",this.#e.error),typeof E=="function"?(this.#e.error=E,this.addEventListener("error",E)):this.#e.error=null}}const F={CONNECTING:{__proto__:null,configurable:!1,
enumerable:!0,value:u,writable:!1},OPEN:{__proto__:null,configurable:!1,enumerable:!0,value:d,writable:!1},CLOSED:{__proto__:null,configurable:!1,enumerable:!0,
value:R,writable:!1}};Object.defineProperties(T,F),Object.defineProperties(T.prototype,F),Object.defineProperties(T.prototype,{close:i,onerror:i,onmessage:i,onopen:i,
readyState:i,url:i,withCredentials:i}),C.converters.EventSourceInitDict=C.dictionaryConverter([{key:"withCredentials",converter:C.converters.boolean,defaultValue:()=>!1},
{key:"dispatcher",converter:C.converters.any,defaultValue:()=>t()}]),ee.exports={EventSource:T,defaultReconnectionTime:o}}),94811:(ee=>{function G(m){return m.indexOf(
"\0")===-1}function A(m){if(m.length===0)return!1;for(let Q=0;Q<m.length;Q++)if(m.charCodeAt(Q)<48||m.charCodeAt(Q)>57)return!1;return!0}function l(m){return new Promise(
Q=>{setTimeout(Q,m).unref()})}ee.exports={isValidLastEventId:G,isASCIINumber:A,delay:l}}),84492:((ee,G,A)=>{const l=A(3440),{ReadableStreamFrom:m,isBlobLike:Q,isReadableStreamLike:C,
readableStreamClose:f,createDeferredPromise:h,fullyReadBody:a,extractMimeType:c,utf8DecodeBytes:n}=A(73168),{FormData:i}=A(35910),{kState:s}=A(93627),{webidl:t}=A(
45893),{Blob:r}=A(4573),o=A(34589),{isErrored:u,isDisturbed:d}=A(57075),{isArrayBuffer:R}=A(73429),{serializeAMimeType:b}=A(51900),{multipartFormDataParser:D}=A(
50116);let T;try{const j=A(77598);T=he=>j.randomInt(0,he)}catch{T=j=>Math.floor(Math.random(j))}const F=new TextEncoder;function v(){}const E=globalThis.FinalizationRegistry&&
process.version.indexOf("v18")!==0;let p;E&&(p=new FinalizationRegistry(j=>{const he=j.deref();he&&!he.locked&&!d(he)&&!u(he)&&he.cancel("Response object has be\
en garbage collected").catch(v)}));function w(j,he=!1){let ge=null;j instanceof ReadableStream?ge=j:Q(j)?ge=j.stream():ge=new ReadableStream({async pull($e){const et=typeof Le==
"string"?F.encode(Le):Le;et.byteLength&&$e.enqueue(et),queueMicrotask(()=>f($e))},start(){},type:"bytes"}),o(C(ge));let Re=null,Le=null,Ze=null,rt=null;if(typeof j==
"string")Le=j,rt="text/plain;charset=UTF-8";else if(j instanceof URLSearchParams)Le=j.toString(),rt="application/x-www-form-urlencoded;charset=UTF-8";else if(R(
j))Le=new Uint8Array(j.slice());else if(ArrayBuffer.isView(j))Le=new Uint8Array(j.buffer.slice(j.byteOffset,j.byteOffset+j.byteLength));else if(l.isFormDataLike(
j)){const $e=`----formdata-undici-0${`${T(1e11)}`.padStart(11,"0")}`,et=`--${$e}\r
Content-Disposition: form-data`;const Fe=Ae=>Ae.replace(/\n/g,"%0A").replace(/\r/g,"%0D").replace(/"/g,"%22"),ce=Ae=>Ae.replace(/\r?\n|\r/g,`\r
`),_e=[],Ce=new Uint8Array([13,10]);Ze=0;let ot=!1;for(const[Ae,Ne]of j)if(typeof Ne=="string"){const Oe=F.encode(et+`; name="${Fe(ce(Ae))}"\r
\r
${ce(Ne)}\r
`);_e.push(Oe),Ze+=Oe.byteLength}else{const Oe=F.encode(`${et}; name="${Fe(ce(Ae))}"`+(Ne.name?`; filename="${Fe(Ne.name)}"`:"")+`\r
Content-Type: ${Ne.type||"application/octet-stream"}\r
\r
`);_e.push(Oe,Ne,Ce),typeof Ne.size=="number"?Ze+=Oe.byteLength+Ne.size+Ce.byteLength:ot=!0}const Be=F.encode(`--${$e}--\r
`);_e.push(Be),Ze+=Be.byteLength,ot&&(Ze=null),Le=j,Re=async function*(){for(const Ae of _e)Ae.stream?yield*Ae.stream():yield Ae},rt=`multipart/form-data; bound\
ary=${$e}`}else if(Q(j))Le=j,Ze=j.size,j.type&&(rt=j.type);else if(typeof j[Symbol.asyncIterator]=="function"){if(he)throw new TypeError("keepalive");if(l.isDisturbed(
j)||j.locked)throw new TypeError("Response body object should not be disturbed or locked");ge=j instanceof ReadableStream?j:m(j)}if((typeof Le=="string"||l.isBuffer(
Le))&&(Ze=Buffer.byteLength(Le)),Re!=null){let $e;ge=new ReadableStream({async start(){$e=Re(j)[Symbol.asyncIterator]()},async pull(et){const{value:Fe,done:ce}=await $e.
next();if(ce)queueMicrotask(()=>{et.close(),et.byobRequest?.respond(0)});else if(!u(ge)){const _e=new Uint8Array(Fe);_e.byteLength&&et.enqueue(_e)}return et.desiredSize>
0},async cancel(et){await $e.return()},type:"bytes"})}return[{stream:ge,source:Le,length:Ze},rt]}function g(j,he=!1){return j instanceof ReadableStream&&(o(!l.isDisturbed(
j),"The body has already been consumed."),o(!j.locked,"The stream is locked.")),w(j,he)}function B(j,he){const[ge,Re]=he.stream.tee();return he.stream=ge,{stream:Re,
length:he.length,source:he.source}}function y(j){if(j.aborted)throw new DOMException("The operation was aborted.","AbortError")}function S(j){return{blob(){return L(
this,ge=>{let Re=Z(this);return Re===null?Re="":Re&&(Re=b(Re)),new r([ge],{type:Re})},j)},arrayBuffer(){return L(this,ge=>new Uint8Array(ge).buffer,j)},text(){return L(
this,n,j)},json(){return L(this,Y,j)},formData(){return L(this,ge=>{const Re=Z(this);if(Re!==null)switch(Re.essence){case"multipart/form-data":{const Le=D(ge,Re);
if(Le==="failure")throw new TypeError("Failed to parse body as FormData.");const Ze=new i;return Ze[s]=Le,Ze}case"application/x-www-form-urlencoded":{const Le=new URLSearchParams(
ge.toString()),Ze=new i;for(const[rt,tt]of Le)Ze.append(rt,tt);return Ze}}throw new TypeError('Content-Type was not one of "multipart/form-data" or "application\
/x-www-form-urlencoded".')},j)},bytes(){return L(this,ge=>new Uint8Array(ge),j)}}}function N(j){Object.assign(j.prototype,S(j))}async function L(j,he,ge){if(t.brandCheck(
j,ge),M(j))throw new TypeError("Body is unusable: Body has already been read");y(j[s]);const Re=h(),Le=rt=>Re.reject(rt),Ze=rt=>{try{Re.resolve(he(rt))}catch(tt){
Le(tt)}};return j[s].body==null?(Ze(Buffer.allocUnsafe(0)),Re.promise):(await a(j[s].body,Ze,Le),Re.promise)}function M(j){const he=j[s].body;return he!=null&&(he.
stream.locked||l.isDisturbed(he.stream))}function Y(j){return JSON.parse(n(j))}function Z(j){const he=j[s].headersList,ge=c(he);return ge==="failure"?null:ge}ee.
exports={extractBody:w,safelyExtractBody:g,cloneBody:B,mixinBody:N,streamRegistry:p,hasFinalizationRegistry:E,bodyUnusable:M}}),4495:(ee=>{const G=["GET","HEAD",
"POST"],A=new Set(G),l=[101,204,205,304],m=[301,302,303,307,308],Q=new Set(m),C=["1","7","9","11","13","15","17","19","20","21","22","23","25","37","42","43","5\
3","69","77","79","87","95","101","102","103","104","109","110","111","113","115","117","119","123","135","137","139","143","161","179","389","427","465","512",
"513","514","515","526","530","531","532","540","548","554","556","563","587","601","636","989","990","993","995","1719","1720","1723","2049","3659","4045","419\
0","5060","5061","6000","6566","6665","6666","6667","6668","6669","6679","6697","10080"],f=new Set(C),h=["","no-referrer","no-referrer-when-downgrade","same-ori\
gin","origin","strict-origin","origin-when-cross-origin","strict-origin-when-cross-origin","unsafe-url"],a=new Set(h),c=["follow","manual","error"],n=["GET","HE\
AD","OPTIONS","TRACE"],i=new Set(n),s=["navigate","same-origin","no-cors","cors"],t=["omit","same-origin","include"],r=["default","no-store","reload","no-cache",
"force-cache","only-if-cached"],o=["content-encoding","content-language","content-location","content-type","content-length"],u=["half"],d=["CONNECT","TRACE","TR\
ACK"],R=new Set(d),b=["audio","audioworklet","font","image","manifest","paintworklet","script","style","track","video","xslt",""],D=new Set(b);ee.exports={subresource:b,
forbiddenMethods:d,requestBodyHeader:o,referrerPolicy:h,requestRedirect:c,requestMode:s,requestCredentials:t,requestCache:r,redirectStatus:m,corsSafeListedMethods:G,
nullBodyStatus:l,safeMethods:n,badPorts:C,requestDuplex:u,subresourceSet:D,badPortsSet:f,redirectStatusSet:Q,corsSafeListedMethodsSet:A,safeMethodsSet:i,forbiddenMethodsSet:R,
referrerPolicySet:a}}),51900:((ee,G,A)=>{const l=A(34589),m=new TextEncoder,Q=/^[!#$%&'*+\-.^_|~A-Za-z0-9]+$/,C=/[\u000A\u000D\u0009\u0020]/,f=/[\u0009\u000A\u000C\u000D\u0020]/g,
h=/^[\u0009\u0020-\u007E\u0080-\u00FF]+$/;function a(g){l(g.protocol==="data:");let B=c(g,!0);B=B.slice(5);const y={position:0};let S=i(",",B,y);const N=S.length;
if(S=v(S,!0,!0),y.position>=B.length)return"failure";y.position++;const L=B.slice(N+1);let M=s(L);if(/;(\u0020){0,}base64$/i.test(S)){const Z=p(M);if(M=d(Z),M===
"failure")return"failure";S=S.slice(0,-6),S=S.replace(/(\u0020)+$/,""),S=S.slice(0,-1)}S.startsWith(";")&&(S="text/plain"+S);let Y=u(S);return Y==="failure"&&(Y=
u("text/plain;charset=US-ASCII")),{mimeType:Y,body:M}}function c(g,B=!1){if(!B)return g.href;const y=g.href,S=g.hash.length,N=S===0?y:y.substring(0,y.length-S);
return!S&&y.endsWith("#")?N.slice(0,-1):N}function n(g,B,y){let S="";for(;y.position<B.length&&g(B[y.position]);)S+=B[y.position],y.position++;return S}function i(g,B,y){
const S=B.indexOf(g,y.position),N=y.position;return S===-1?(y.position=B.length,B.slice(N)):(y.position=S,B.slice(N,y.position))}function s(g){const B=m.encode(
g);return o(B)}function t(g){return g>=48&&g<=57||g>=65&&g<=70||g>=97&&g<=102}function r(g){return g>=48&&g<=57?g-48:(g&223)-55}function o(g){const B=g.length,y=new Uint8Array(
B);let S=0;for(let N=0;N<B;++N){const L=g[N];L!==37?y[S++]=L:L===37&&!(t(g[N+1])&&t(g[N+2]))?y[S++]=37:(y[S++]=r(g[N+1])<<4|r(g[N+2]),N+=2)}return B===S?y:y.subarray(
0,S)}function u(g){g=T(g,!0,!0);const B={position:0},y=i("/",g,B);if(y.length===0||!Q.test(y)||B.position>g.length)return"failure";B.position++;let S=i(";",g,B);
if(S=T(S,!1,!0),S.length===0||!Q.test(S))return"failure";const N=y.toLowerCase(),L=S.toLowerCase(),M={type:N,subtype:L,parameters:new Map,essence:`${N}/${L}`};for(;B.
position<g.length;){B.position++,n(j=>C.test(j),g,B);let Y=n(j=>j!==";"&&j!=="=",g,B);if(Y=Y.toLowerCase(),B.position<g.length){if(g[B.position]===";")continue;
B.position++}if(B.position>g.length)break;let Z=null;if(g[B.position]==='"')Z=R(g,B,!0),i(";",g,B);else if(Z=i(";",g,B),Z=T(Z,!1,!0),Z.length===0)continue;Y.length!==
0&&Q.test(Y)&&(Z.length===0||h.test(Z))&&!M.parameters.has(Y)&&M.parameters.set(Y,Z)}return M}function d(g){g=g.replace(f,"");let B=g.length;if(B%4===0&&g.charCodeAt(
B-1)===61&&(--B,g.charCodeAt(B-1)===61&&--B),B%4===1||/[^+/0-9A-Za-z]/.test(g.length===B?g:g.substring(0,B)))return"failure";const y=Buffer.from(g,"base64");return new Uint8Array(
y.buffer,y.byteOffset,y.byteLength)}function R(g,B,y){const S=B.position;let N="";for(l(g[B.position]==='"'),B.position++;N+=n(M=>M!=='"'&&M!=="\\",g,B),!(B.position>=
g.length);){const L=g[B.position];if(B.position++,L==="\\"){if(B.position>=g.length){N+="\\";break}N+=g[B.position],B.position++}else{l(L==='"');break}}return y?
N:g.slice(S,B.position)}function b(g){l(g!=="failure");const{parameters:B,essence:y}=g;let S=y;for(let[N,L]of B.entries())S+=";",S+=N,S+="=",Q.test(L)||(L=L.replace(
/(\\|")/g,"\\$1"),L='"'+L,L+='"'),S+=L;return S}function D(g){return g===13||g===10||g===9||g===32}function T(g,B=!0,y=!0){return E(g,B,y,D)}function F(g){return g===
13||g===10||g===9||g===12||g===32}function v(g,B=!0,y=!0){return E(g,B,y,F)}function E(g,B,y,S){let N=0,L=g.length-1;if(B)for(;N<g.length&&S(g.charCodeAt(N));)N++;
if(y)for(;L>0&&S(g.charCodeAt(L));)L--;return N===0&&L===g.length-1?g:g.slice(N,L+1)}function p(g){const B=g.length;if(65535>B)return String.fromCharCode.apply(
null,g);let y="",S=0,N=65535;for(;S<B;)S+N>B&&(N=B-S),y+=String.fromCharCode.apply(null,g.subarray(S,S+=N));return y}function w(g){switch(g.essence){case"applic\
ation/ecmascript":case"application/javascript":case"application/x-ecmascript":case"application/x-javascript":case"text/ecmascript":case"text/javascript":case"te\
xt/javascript1.0":case"text/javascript1.1":case"text/javascript1.2":case"text/javascript1.3":case"text/javascript1.4":case"text/javascript1.5":case"text/jscript":case"\
text/livescript":case"text/x-ecmascript":case"text/x-javascript":return"text/javascript";case"application/json":case"text/json":return"application/json";case"im\
age/svg+xml":return"image/svg+xml";case"text/xml":case"application/xml":return"application/xml"}return g.subtype.endsWith("+json")?"application/json":g.subtype.
endsWith("+xml")?"application/xml":""}ee.exports={dataURLProcessor:a,URLSerializer:c,collectASequenceOfCodePoints:n,collectASequenceOfCodePointsFast:i,stringPercentDecode:s,
parseMIMEType:u,collectAnHTTPQuotedString:R,serializeAMimeType:b,removeChars:E,removeHTTPWhitespace:T,minimizeSupportedMimeType:w,HTTP_TOKEN_CODEPOINTS:Q,isomorphicDecode:p}}),
66653:((ee,G,A)=>{const{kConnected:l,kSize:m}=A(36443);class Q{constructor(h){this.value=h}deref(){return this.value[l]===0&&this.value[m]===0?void 0:this.value}}
class C{constructor(h){this.finalizer=h}register(h,a){h.on&&h.on("disconnect",()=>{h[l]===0&&h[m]===0&&this.finalizer(a)})}unregister(h){}}ee.exports=function(){
return process.env.NODE_V8_COVERAGE&&process.version.startsWith("v18")?(process._rawDebug("Using compatibility WeakRef and FinalizationRegistry"),{WeakRef:Q,FinalizationRegistry:C}):
{WeakRef,FinalizationRegistry}}}),27114:((ee,G,A)=>{const{Blob:l,File:m}=A(4573),{kState:Q}=A(93627),{webidl:C}=A(45893);class f{constructor(c,n,i={}){const s=n,
t=i.type,r=i.lastModified??Date.now();this[Q]={blobLike:c,name:s,type:t,lastModified:r}}stream(...c){return C.brandCheck(this,f),this[Q].blobLike.stream(...c)}arrayBuffer(...c){
return C.brandCheck(this,f),this[Q].blobLike.arrayBuffer(...c)}slice(...c){return C.brandCheck(this,f),this[Q].blobLike.slice(...c)}text(...c){return C.brandCheck(
this,f),this[Q].blobLike.text(...c)}get size(){return C.brandCheck(this,f),this[Q].blobLike.size}get type(){return C.brandCheck(this,f),this[Q].blobLike.type}get name(){
return C.brandCheck(this,f),this[Q].name}get lastModified(){return C.brandCheck(this,f),this[Q].lastModified}get[Symbol.toStringTag](){return"File"}}C.converters.
Blob=C.interfaceConverter(l);function h(a){return a instanceof m||a&&(typeof a.stream=="function"||typeof a.arrayBuffer=="function")&&a[Symbol.toStringTag]==="F\
ile"}ee.exports={FileLike:f,isFileLike:h}}),50116:((ee,G,A)=>{const{isUSVString:l,bufferToLowerCasedHeaderName:m}=A(3440),{utf8DecodeBytes:Q}=A(73168),{HTTP_TOKEN_CODEPOINTS:C,
isomorphicDecode:f}=A(51900),{isFileLike:h}=A(27114),{makeEntry:a}=A(35910),c=A(34589),{File:n}=A(4573),i=globalThis.File??n,s=Buffer.from('form-data; name="'),
t=Buffer.from("; filename"),r=Buffer.from("--"),o=Buffer.from(`--\r
`);function u(E){for(let p=0;p<E.length;++p)if((E.charCodeAt(p)&-128)!==0)return!1;return!0}function d(E){const p=E.length;if(p<27||p>70)return!1;for(let w=0;w<
p;++w){const g=E.charCodeAt(w);if(!(g>=48&&g<=57||g>=65&&g<=90||g>=97&&g<=122||g===39||g===45||g===95))return!1}return!0}function R(E,p){c(p!=="failure"&&p.essence===
"multipart/form-data");const w=p.parameters.get("boundary");if(w===void 0)return"failure";const g=Buffer.from(`--${w}`,"utf8"),B=[],y={position:0};for(;E[y.position]===
13&&E[y.position+1]===10;)y.position+=2;let S=E.length;for(;E[S-1]===10&&E[S-2]===13;)S-=2;for(S!==E.length&&(E=E.subarray(0,S));;){if(E.subarray(y.position,y.position+
g.length).equals(g))y.position+=g.length;else return"failure";if(y.position===E.length-2&&v(E,r,y)||y.position===E.length-4&&v(E,o,y))return B;if(E[y.position]!==
13||E[y.position+1]!==10)return"failure";y.position+=2;const N=b(E,y);if(N==="failure")return"failure";let{name:L,filename:M,contentType:Y,encoding:Z}=N;y.position+=
2;let j;{const ge=E.indexOf(g.subarray(2),y.position);if(ge===-1)return"failure";j=E.subarray(y.position,ge-4),y.position+=j.length,Z==="base64"&&(j=Buffer.from(
j.toString(),"base64"))}if(E[y.position]!==13||E[y.position+1]!==10)return"failure";y.position+=2;let he;M!==null?(Y??="text/plain",u(Y)||(Y=""),he=new i([j],M,
{type:Y})):he=Q(Buffer.from(j)),c(l(L)),c(typeof he=="string"&&l(he)||h(he)),B.push(a(L,he,M))}}function b(E,p){let w=null,g=null,B=null,y=null;for(;;){if(E[p.position]===
13&&E[p.position+1]===10)return w===null?"failure":{name:w,filename:g,contentType:B,encoding:y};let S=T(N=>N!==10&&N!==13&&N!==58,E,p);if(S=F(S,!0,!0,N=>N===9||
N===32),!C.test(S.toString())||E[p.position]!==58)return"failure";switch(p.position++,T(N=>N===32||N===9,E,p),m(S)){case"content-disposition":{if(w=g=null,!v(E,
s,p)||(p.position+=17,w=D(E,p),w===null))return"failure";if(v(E,t,p)){let N=p.position+t.length;if(E[N]===42&&(p.position+=1,N+=1),E[N]!==61||E[N+1]!==34||(p.position+=
12,g=D(E,p),g===null))return"failure"}break}case"content-type":{let N=T(L=>L!==10&&L!==13,E,p);N=F(N,!1,!0,L=>L===9||L===32),B=f(N);break}case"content-transfer-\
encoding":{let N=T(L=>L!==10&&L!==13,E,p);N=F(N,!1,!0,L=>L===9||L===32),y=f(N);break}default:T(N=>N!==10&&N!==13,E,p)}if(E[p.position]!==13&&E[p.position+1]!==10)
return"failure";p.position+=2}}function D(E,p){c(E[p.position-1]===34);let w=T(g=>g!==10&&g!==13&&g!==34,E,p);return E[p.position]!==34?null:(p.position++,w=new TextDecoder().
decode(w).replace(/%0A/ig,`
`).replace(/%0D/ig,"\r").replace(/%22/g,'"'),w)}function T(E,p,w){let g=w.position;for(;g<p.length&&E(p[g]);)++g;return p.subarray(w.position,w.position=g)}function F(E,p,w,g){
let B=0,y=E.length-1;if(p)for(;B<E.length&&g(E[B]);)B++;if(w)for(;y>0&&g(E[y]);)y--;return B===0&&y===E.length-1?E:E.subarray(B,y+1)}function v(E,p,w){if(E.length<
p.length)return!1;for(let g=0;g<p.length;g++)if(p[g]!==E[w.position+g])return!1;return!0}ee.exports={multipartFormDataParser:R,validateBoundary:d}}),35910:((ee,G,A)=>{
const{isBlobLike:l,iteratorMixin:m}=A(73168),{kState:Q}=A(93627),{kEnumerableProperty:C}=A(3440),{FileLike:f,isFileLike:h}=A(27114),{webidl:a}=A(45893),{File:c}=A(
4573),n=A(57975),i=globalThis.File??c;class s{constructor(o){if(a.util.markAsUncloneable(this),o!==void 0)throw a.errors.conversionFailed({prefix:"FormData cons\
tructor",argument:"Argument 1",types:["undefined"]});this[Q]=[]}append(o,u,d=void 0){a.brandCheck(this,s);const R="FormData.append";if(a.argumentLengthCheck(arguments,
2,R),arguments.length===3&&!l(u))throw new TypeError("Failed to execute 'append' on 'FormData': parameter 2 is not of type 'Blob'");o=a.converters.USVString(o,R,
"name"),u=l(u)?a.converters.Blob(u,R,"value",{strict:!1}):a.converters.USVString(u,R,"value"),d=arguments.length===3?a.converters.USVString(d,R,"filename"):void 0;
const b=t(o,u,d);this[Q].push(b)}delete(o){a.brandCheck(this,s);const u="FormData.delete";a.argumentLengthCheck(arguments,1,u),o=a.converters.USVString(o,u,"nam\
e"),this[Q]=this[Q].filter(d=>d.name!==o)}get(o){a.brandCheck(this,s);const u="FormData.get";a.argumentLengthCheck(arguments,1,u),o=a.converters.USVString(o,u,"\
name");const d=this[Q].findIndex(R=>R.name===o);return d===-1?null:this[Q][d].value}getAll(o){a.brandCheck(this,s);const u="FormData.getAll";return a.argumentLengthCheck(
arguments,1,u),o=a.converters.USVString(o,u,"name"),this[Q].filter(d=>d.name===o).map(d=>d.value)}has(o){a.brandCheck(this,s);const u="FormData.has";return a.argumentLengthCheck(
arguments,1,u),o=a.converters.USVString(o,u,"name"),this[Q].findIndex(d=>d.name===o)!==-1}set(o,u,d=void 0){a.brandCheck(this,s);const R="FormData.set";if(a.argumentLengthCheck(
arguments,2,R),arguments.length===3&&!l(u))throw new TypeError("Failed to execute 'set' on 'FormData': parameter 2 is not of type 'Blob'");o=a.converters.USVString(
o,R,"name"),u=l(u)?a.converters.Blob(u,R,"name",{strict:!1}):a.converters.USVString(u,R,"name"),d=arguments.length===3?a.converters.USVString(d,R,"name"):void 0;
const b=t(o,u,d),D=this[Q].findIndex(T=>T.name===o);D!==-1?this[Q]=[...this[Q].slice(0,D),b,...this[Q].slice(D+1).filter(T=>T.name!==o)]:this[Q].push(b)}[n.inspect.
custom](o,u){const d=this[Q].reduce((b,D)=>(b[D.name]?Array.isArray(b[D.name])?b[D.name].push(D.value):b[D.name]=[b[D.name],D.value]:b[D.name]=D.value,b),{__proto__:null});
u.depth??=o,u.colors??=!0;const R=n.formatWithOptions(u,d);return`FormData ${R.slice(R.indexOf("]")+2)}`}}m("FormData",s,Q,"name","value"),Object.defineProperties(
s.prototype,{append:C,delete:C,get:C,getAll:C,has:C,set:C,[Symbol.toStringTag]:{value:"FormData",configurable:!0}});function t(r,o,u){if(typeof o!="string"){if(h(
o)||(o=o instanceof Blob?new i([o],"blob",{type:o.type}):new f(o,"blob",{type:o.type})),u!==void 0){const d={type:o.type,lastModified:o.lastModified};o=o instanceof
c?new i([o],u,d):new f(o,u,d)}}return{name:r,value:o}}ee.exports={FormData:s,makeEntry:t}}),51059:(ee=>{const G=Symbol.for("undici.globalOrigin.1");function A(){
return globalThis[G]}function l(m){if(m===void 0){Object.defineProperty(globalThis,G,{value:void 0,writable:!0,enumerable:!1,configurable:!1});return}const Q=new URL(
m);if(Q.protocol!=="http:"&&Q.protocol!=="https:")throw new TypeError(`Only http & https urls are allowed, received ${Q.protocol}`);Object.defineProperty(globalThis,
G,{value:Q,writable:!0,enumerable:!1,configurable:!1})}ee.exports={getGlobalOrigin:A,setGlobalOrigin:l}}),60660:((ee,G,A)=>{const{kConstruct:l}=A(36443),{kEnumerableProperty:m}=A(
3440),{iteratorMixin:Q,isValidHeaderName:C,isValidHeaderValue:f}=A(73168),{webidl:h}=A(45893),a=A(34589),c=A(57975),n=Symbol("headers map"),i=Symbol("headers ma\
p sorted");function s(v){return v===10||v===13||v===9||v===32}function t(v){let E=0,p=v.length;for(;p>E&&s(v.charCodeAt(p-1));)--p;for(;p>E&&s(v.charCodeAt(E));)
++E;return E===0&&p===v.length?v:v.substring(E,p)}function r(v,E){if(Array.isArray(E))for(let p=0;p<E.length;++p){const w=E[p];if(w.length!==2)throw h.errors.exception(
{header:"Headers constructor",message:`expected name/value pair to be length 2, found ${w.length}.`});o(v,w[0],w[1])}else if(typeof E=="object"&&E!==null){const p=Object.
keys(E);for(let w=0;w<p.length;++w)o(v,p[w],E[p[w]])}else throw h.errors.conversionFailed({prefix:"Headers constructor",argument:"Argument 1",types:["sequence<s\
equence<ByteString>>","record<ByteString, ByteString>"]})}function o(v,E,p){if(p=t(p),C(E)){if(!f(p))throw h.errors.invalidArgument({prefix:"Headers.append",value:p,
type:"header value"})}else throw h.errors.invalidArgument({prefix:"Headers.append",value:E,type:"header name"});if(b(v)==="immutable")throw new TypeError("immut\
able");return T(v).append(E,p,!1)}function u(v,E){return v[0]<E[0]?-1:1}class d{cookies=null;constructor(E){E instanceof d?(this[n]=new Map(E[n]),this[i]=E[i],this.
cookies=E.cookies===null?null:[...E.cookies]):(this[n]=new Map(E),this[i]=null)}contains(E,p){return this[n].has(p?E:E.toLowerCase())}clear(){this[n].clear(),this[i]=
null,this.cookies=null}append(E,p,w){this[i]=null;const g=w?E:E.toLowerCase(),B=this[n].get(g);if(B){const y=g==="cookie"?"; ":", ";this[n].set(g,{name:B.name,value:`${B.
value}${y}${p}`})}else this[n].set(g,{name:E,value:p});g==="set-cookie"&&(this.cookies??=[]).push(p)}set(E,p,w){this[i]=null;const g=w?E:E.toLowerCase();g==="se\
t-cookie"&&(this.cookies=[p]),this[n].set(g,{name:E,value:p})}delete(E,p){this[i]=null,p||(E=E.toLowerCase()),E==="set-cookie"&&(this.cookies=null),this[n].delete(
E)}get(E,p){return this[n].get(p?E:E.toLowerCase())?.value??null}*[Symbol.iterator](){for(const{0:E,1:{value:p}}of this[n])yield[E,p]}get entries(){const E={};if(this[n].
size!==0)for(const{name:p,value:w}of this[n].values())E[p]=w;return E}rawValues(){return this[n].values()}get entriesList(){const E=[];if(this[n].size!==0)for(const{
0:p,1:{name:w,value:g}}of this[n])if(p==="set-cookie")for(const B of this.cookies)E.push([w,B]);else E.push([w,g]);return E}toSortedArray(){const E=this[n].size,
p=new Array(E);if(E<=32){if(E===0)return p;const w=this[n][Symbol.iterator](),g=w.next().value;p[0]=[g[0],g[1].value],a(g[1].value!==null);for(let B=1,y=0,S=0,N=0,
L=0,M,Y;B<E;++B){for(Y=w.next().value,M=p[B]=[Y[0],Y[1].value],a(M[1]!==null),N=0,S=B;N<S;)L=N+(S-N>>1),p[L][0]<=M[0]?N=L+1:S=L;if(B!==L){for(y=B;y>N;)p[y]=p[--y];
p[N]=M}}if(!w.next().done)throw new TypeError("Unreachable");return p}else{let w=0;for(const{0:g,1:{value:B}}of this[n])p[w++]=[g,B],a(B!==null);return p.sort(u)}}}
class R{#e;#t;constructor(E=void 0){h.util.markAsUncloneable(this),E!==l&&(this.#t=new d,this.#e="none",E!==void 0&&(E=h.converters.HeadersInit(E,"Headers contr\
uctor","init"),r(this,E)))}append(E,p){h.brandCheck(this,R),h.argumentLengthCheck(arguments,2,"Headers.append");const w="Headers.append";return E=h.converters.ByteString(
E,w,"name"),p=h.converters.ByteString(p,w,"value"),o(this,E,p)}delete(E){if(h.brandCheck(this,R),h.argumentLengthCheck(arguments,1,"Headers.delete"),E=h.converters.
ByteString(E,"Headers.delete","name"),!C(E))throw h.errors.invalidArgument({prefix:"Headers.delete",value:E,type:"header name"});if(this.#e==="immutable")throw new TypeError(
"immutable");this.#t.contains(E,!1)&&this.#t.delete(E,!1)}get(E){h.brandCheck(this,R),h.argumentLengthCheck(arguments,1,"Headers.get");const p="Headers.get";if(E=
h.converters.ByteString(E,p,"name"),!C(E))throw h.errors.invalidArgument({prefix:p,value:E,type:"header name"});return this.#t.get(E,!1)}has(E){h.brandCheck(this,
R),h.argumentLengthCheck(arguments,1,"Headers.has");const p="Headers.has";if(E=h.converters.ByteString(E,p,"name"),!C(E))throw h.errors.invalidArgument({prefix:p,
value:E,type:"header name"});return this.#t.contains(E,!1)}set(E,p){h.brandCheck(this,R),h.argumentLengthCheck(arguments,2,"Headers.set");const w="Headers.set";
if(E=h.converters.ByteString(E,w,"name"),p=h.converters.ByteString(p,w,"value"),p=t(p),C(E)){if(!f(p))throw h.errors.invalidArgument({prefix:w,value:p,type:"hea\
der value"})}else throw h.errors.invalidArgument({prefix:w,value:E,type:"header name"});if(this.#e==="immutable")throw new TypeError("immutable");this.#t.set(E,
p,!1)}getSetCookie(){h.brandCheck(this,R);const E=this.#t.cookies;return E?[...E]:[]}get[i](){if(this.#t[i])return this.#t[i];const E=[],p=this.#t.toSortedArray(),
w=this.#t.cookies;if(w===null||w.length===1)return this.#t[i]=p;for(let g=0;g<p.length;++g){const{0:B,1:y}=p[g];if(B==="set-cookie")for(let S=0;S<w.length;++S)E.
push([B,w[S]]);else E.push([B,y])}return this.#t[i]=E}[c.inspect.custom](E,p){return p.depth??=E,`Headers ${c.formatWithOptions(p,this.#t.entries)}`}static getHeadersGuard(E){
return E.#e}static setHeadersGuard(E,p){E.#e=p}static getHeadersList(E){return E.#t}static setHeadersList(E,p){E.#t=p}}const{getHeadersGuard:b,setHeadersGuard:D,
getHeadersList:T,setHeadersList:F}=R;Reflect.deleteProperty(R,"getHeadersGuard"),Reflect.deleteProperty(R,"setHeadersGuard"),Reflect.deleteProperty(R,"getHeader\
sList"),Reflect.deleteProperty(R,"setHeadersList"),Q("Headers",R,i,0,1),Object.defineProperties(R.prototype,{append:m,delete:m,get:m,has:m,set:m,getSetCookie:m,
[Symbol.toStringTag]:{value:"Headers",configurable:!0},[c.inspect.custom]:{enumerable:!1}}),h.converters.HeadersInit=function(v,E,p){if(h.util.Type(v)==="Object"){
const w=Reflect.get(v,Symbol.iterator);if(!c.types.isProxy(v)&&w===R.prototype.entries)try{return T(v).entriesList}catch{}return typeof w=="function"?h.converters["\
sequence<sequence<ByteString>>"](v,E,p,w.bind(v)):h.converters["record<ByteString, ByteString>"](v,E,p)}throw h.errors.conversionFailed({prefix:"Headers constru\
ctor",argument:"Argument 1",types:["sequence<sequence<ByteString>>","record<ByteString, ByteString>"]})},ee.exports={fill:r,compareHeaderName:u,Headers:R,HeadersList:d,
getHeadersGuard:b,setHeadersGuard:D,setHeadersList:F,getHeadersList:T}}),54398:((ee,G,A)=>{const{makeNetworkError:l,makeAppropriateNetworkError:m,filterResponse:Q,
makeResponse:C,fromInnerResponse:f}=A(99051),{HeadersList:h}=A(60660),{Request:a,cloneRequest:c}=A(9967),n=A(38522),{bytesMatch:i,makePolicyContainer:s,clonePolicyContainer:t,
requestBadPort:r,TAOCheck:o,appendRequestOriginHeader:u,responseLocationURL:d,requestCurrentURL:R,setRequestReferrerPolicyOnRedirect:b,tryUpgradeRequestToAPotentiallyTrustworthyURL:D,
createOpaqueTimingInfo:T,appendFetchMetadata:F,corsCheck:v,crossOriginResourcePolicyCheck:E,determineRequestsReferrer:p,coarsenedSharedCurrentTime:w,createDeferredPromise:g,
isBlobLike:B,sameOrigin:y,isCancelled:S,isAborted:N,isErrorLike:L,fullyReadBody:M,readableStreamClose:Y,isomorphicEncode:Z,urlIsLocal:j,urlIsHttpHttpsScheme:he,
urlHasHttpsScheme:ge,clampAndCoarsenConnectionTimingInfo:Re,simpleRangeHeaderValue:Le,buildContentRange:Ze,createInflate:rt,extractMimeType:tt}=A(73168),{kState:$e,
kDispatcher:et}=A(93627),Fe=A(34589),{safelyExtractBody:ce,extractBody:_e}=A(84492),{redirectStatusSet:Ce,nullBodyStatus:ot,safeMethodsSet:Be,requestBodyHeader:Ae,
subresourceSet:Ne}=A(4495),Oe=A(78474),{Readable:Pe,pipeline:ut,finished:bt}=A(57075),{addAbortListener:Nt,isErrored:$t,isReadable:It,bufferToLowerCasedHeaderName:Et}=A(
3440),{dataURLProcessor:lt,serializeAMimeType:vt,minimizeSupportedMimeType:Qt}=A(51900),{getGlobalDispatcher:qe}=A(32581),{webidl:Me}=A(45893),{STATUS_CODES:_}=A(
37067),H=["GET","HEAD"],W=typeof __UNDICI_IS_NODE__<"u"||typeof esbuildDetection<"u"?"node":"undici";let ae;class Ee extends Oe{constructor(Ie){super(),this.dispatcher=
Ie,this.connection=null,this.dump=!1,this.state="ongoing"}terminate(Ie){this.state==="ongoing"&&(this.state="terminated",this.connection?.destroy(Ie),this.emit(
"terminated",Ie))}abort(Ie){this.state==="ongoing"&&(this.state="aborted",Ie||(Ie=new DOMException("The operation was aborted.","AbortError")),this.serializedAbortReason=
Ie,this.connection?.destroy(Ie),this.emit("terminated",Ie))}}function se(K){Ve(K,"fetch")}function be(K,Ie=void 0){Me.argumentLengthCheck(arguments,1,"globalThi\
s.fetch");let ke=g(),Te;try{Te=new a(K,Ie)}catch(Jt){return ke.reject(Jt),ke.promise}const Ue=Te[$e];if(Te.signal.aborted)return At(ke,Ue,null,Te.signal.reason),
ke.promise;Ue.client.globalObject?.constructor?.name==="ServiceWorkerGlobalScope"&&(Ue.serviceWorkers="none");let ct=null,Mt=!1,xt=null;return Nt(Te.signal,()=>{
Mt=!0,Fe(xt!=null),xt.abort(Te.signal.reason);const Jt=ct?.deref();At(ke,Ue,Jt,Te.signal.reason)}),xt=dt({request:Ue,processResponseEndOfBody:se,processResponse:Jt=>{
if(!Mt){if(Jt.aborted){At(ke,Ue,ct,xt.serializedAbortReason);return}if(Jt.type==="error"){ke.reject(new TypeError("fetch failed",{cause:Jt.error}));return}ct=new WeakRef(
f(Jt,"immutable")),ke.resolve(ct.deref()),ke=null}},dispatcher:Te[et]}),ke.promise}function Ve(K,Ie="other"){if(K.type==="error"&&K.aborted||!K.urlList?.length)
return;const ke=K.urlList[0];let Te=K.timingInfo,Ue=K.cacheState;he(ke)&&Te!==null&&(K.timingAllowPassed||(Te=T({startTime:Te.startTime}),Ue=""),Te.endTime=w(),
K.timingInfo=Te,Ct(Te,ke.href,Ie,globalThis,Ue))}const Ct=performance.markResourceTiming;function At(K,Ie,ke,Te){if(K&&K.reject(Te),Ie.body!=null&&It(Ie.body?.stream)&&
Ie.body.stream.cancel(Te).catch(Je=>{if(Je.code!=="ERR_INVALID_STATE")throw Je}),ke==null)return;const Ue=ke[$e];Ue.body!=null&&It(Ue.body?.stream)&&Ue.body.stream.
cancel(Te).catch(Je=>{if(Je.code!=="ERR_INVALID_STATE")throw Je})}function dt({request:K,processRequestBodyChunkLength:Ie,processRequestEndOfBody:ke,processResponse:Te,
processResponseEndOfBody:Ue,processResponseConsumeBody:Je,useParallelQueue:ct=!1,dispatcher:Mt=qe()}){Fe(Mt);let xt=null,Lt=!1;K.client!=null&&(xt=K.client.globalObject,
Lt=K.client.crossOriginIsolatedCapability);const Jt=w(Lt),wt=T({startTime:Jt}),qt={controller:new Ee(Mt),request:K,timingInfo:wt,processRequestBodyChunkLength:Ie,
processRequestEndOfBody:ke,processResponse:Te,processResponseConsumeBody:Je,processResponseEndOfBody:Ue,taskDestination:xt,crossOriginIsolatedCapability:Lt};return Fe(
!K.body||K.body.stream),K.window==="client"&&(K.window=K.client?.globalObject?.constructor?.name==="Window"?K.client:"no-window"),K.origin==="client"&&(K.origin=
K.client.origin),K.policyContainer==="client"&&(K.client!=null?K.policyContainer=t(K.client.policyContainer):K.policyContainer=s()),K.headersList.contains("acce\
pt",!0)||K.headersList.append("accept","*/*",!0),K.headersList.contains("accept-language",!0)||K.headersList.append("accept-language","*",!0),K.priority,Ne.has(
K.destination),Rt(qt).catch(un=>{qt.controller.terminate(un)}),qt.controller}async function Rt(K,Ie=!1){const ke=K.request;let Te=null;if(ke.localURLsOnly&&!j(R(
ke))&&(Te=l("local URLs only")),D(ke),r(ke)==="blocked"&&(Te=l("bad port")),ke.referrerPolicy===""&&(ke.referrerPolicy=ke.policyContainer.referrerPolicy),ke.referrer!==
"no-referrer"&&(ke.referrer=p(ke)),Te===null&&(Te=await(async()=>{const Je=R(ke);return y(Je,ke.url)&&ke.responseTainting==="basic"||Je.protocol==="data:"||ke.mode===
"navigate"||ke.mode==="websocket"?(ke.responseTainting="basic",await nn(K)):ke.mode==="same-origin"?l('request mode cannot be "same-origin"'):ke.mode==="no-cors"?
ke.redirect!=="follow"?l('redirect mode cannot be "follow" for "no-cors" request'):(ke.responseTainting="opaque",await nn(K)):he(R(ke))?(ke.responseTainting="co\
rs",await it(K)):l("URL scheme must be a HTTP(S) scheme")})()),Ie)return Te;Te.status!==0&&!Te.internalResponse&&(ke.responseTainting,ke.responseTainting==="bas\
ic"?Te=Q(Te,"basic"):ke.responseTainting==="cors"?Te=Q(Te,"cors"):ke.responseTainting==="opaque"?Te=Q(Te,"opaque"):Fe(!1));let Ue=Te.status===0?Te:Te.internalResponse;
if(Ue.urlList.length===0&&Ue.urlList.push(...ke.urlList),ke.timingAllowFailed||(Te.timingAllowPassed=!0),Te.type==="opaque"&&Ue.status===206&&Ue.rangeRequested&&
!ke.headers.contains("range",!0)&&(Te=Ue=l()),Te.status!==0&&(ke.method==="HEAD"||ke.method==="CONNECT"||ot.includes(Ue.status))&&(Ue.body=null,K.controller.dump=
!0),ke.integrity){const Je=Mt=>sn(K,l(Mt));if(ke.responseTainting==="opaque"||Te.body==null){Je(Te.error);return}const ct=Mt=>{if(!i(Mt,ke.integrity)){Je("integ\
rity mismatch");return}Te.body=ce(Mt)[0],sn(K,Te)};await M(Te.body,ct,Je)}else sn(K,Te)}function nn(K){if(S(K)&&K.request.redirectCount===0)return Promise.resolve(
m(K));const{request:Ie}=K,{protocol:ke}=R(Ie);switch(ke){case"about:":return Promise.resolve(l("about scheme is not supported"));case"blob:":{ae||(ae=A(4573).resolveObjectURL);
const Te=R(Ie);if(Te.search.length!==0)return Promise.resolve(l("NetworkError when attempting to fetch resource."));const Ue=ae(Te.toString());if(Ie.method!=="G\
ET"||!B(Ue))return Promise.resolve(l("invalid method"));const Je=C(),ct=Ue.size,Mt=Z(`${ct}`),xt=Ue.type;if(Ie.headersList.contains("range",!0)){Je.rangeRequested=
!0;const Lt=Ie.headersList.get("range",!0),Jt=Le(Lt,!0);if(Jt==="failure")return Promise.resolve(l("failed to fetch the data URL"));let{rangeStartValue:wt,rangeEndValue:qt}=Jt;
if(wt===null)wt=ct-qt,qt=wt+qt-1;else{if(wt>=ct)return Promise.resolve(l("Range start is greater than the blob's size."));(qt===null||qt>=ct)&&(qt=ct-1)}const un=Ue.
slice(wt,qt,xt),Zt=_e(un);Je.body=Zt[0];const an=Z(`${un.size}`),mn=Ze(wt,qt,ct);Je.status=206,Je.statusText="Partial Content",Je.headersList.set("content-lengt\
h",an,!0),Je.headersList.set("content-type",xt,!0),Je.headersList.set("content-range",mn,!0)}else{const Lt=_e(Ue);Je.statusText="OK",Je.body=Lt[0],Je.headersList.
set("content-length",Mt,!0),Je.headersList.set("content-type",xt,!0)}return Promise.resolve(Je)}case"data:":{const Te=R(Ie),Ue=lt(Te);if(Ue==="failure")return Promise.
resolve(l("failed to fetch the data URL"));const Je=vt(Ue.mimeType);return Promise.resolve(C({statusText:"OK",headersList:[["content-type",{name:"Content-Type",
value:Je}]],body:ce(Ue.body)[0]}))}case"file:":return Promise.resolve(l("not implemented... yet..."));case"http:":case"https:":return it(K).catch(Te=>l(Te));default:
return Promise.resolve(l("unknown scheme"))}}function Ot(K,Ie){K.request.done=!0,K.processResponseDone!=null&&queueMicrotask(()=>K.processResponseDone(Ie))}function sn(K,Ie){
let ke=K.timingInfo;const Te=()=>{const Je=Date.now();K.request.destination==="document"&&(K.controller.fullTimingInfo=ke),K.controller.reportTimingSteps=()=>{if(K.
request.url.protocol!=="https:")return;ke.endTime=Je;let Mt=Ie.cacheState;const xt=Ie.bodyInfo;Ie.timingAllowPassed||(ke=T(ke),Mt="");let Lt=0;if(K.request.mode!==
"navigator"||!Ie.hasCrossOriginRedirects){Lt=Ie.status;const Jt=tt(Ie.headersList);Jt!=="failure"&&(xt.contentType=Qt(Jt))}K.request.initiatorType!=null&&Ct(ke,
K.request.url.href,K.request.initiatorType,globalThis,Mt,xt,Lt)};const ct=()=>{K.request.done=!0,K.processResponseEndOfBody!=null&&queueMicrotask(()=>K.processResponseEndOfBody(
Ie)),K.request.initiatorType!=null&&K.controller.reportTimingSteps()};queueMicrotask(()=>ct())};K.processResponse!=null&&queueMicrotask(()=>{K.processResponse(Ie),
K.processResponse=null});const Ue=Ie.type==="error"?Ie:Ie.internalResponse??Ie;Ue.body==null?Te():bt(Ue.body.stream,()=>{Te()})}async function it(K){const Ie=K.
request;let ke=null,Te=null;const Ue=K.timingInfo;if(Ie.serviceWorkers,ke===null){if(Ie.redirect==="follow"&&(Ie.serviceWorkers="none"),Te=ke=await te(K),Ie.responseTainting===
"cors"&&v(Ie,ke)==="failure")return l("cors failure");o(Ie,ke)==="failure"&&(Ie.timingAllowFailed=!0)}return(Ie.responseTainting==="opaque"||ke.type==="opaque")&&
E(Ie.origin,Ie.client,Ie.destination,Te)==="blocked"?l("blocked"):(Ce.has(Te.status)&&(Ie.redirect!=="manual"&&K.controller.connection.destroy(void 0,!1),Ie.redirect===
"error"?ke=l("unexpected redirect"):Ie.redirect==="manual"?ke=Te:Ie.redirect==="follow"?ke=await pe(K,ke):Fe(!1)),ke.timingInfo=Ue,ke)}function pe(K,Ie){const ke=K.
request,Te=Ie.internalResponse?Ie.internalResponse:Ie;let Ue;try{if(Ue=d(Te,R(ke).hash),Ue==null)return Ie}catch(ct){return Promise.resolve(l(ct))}if(!he(Ue))return Promise.
resolve(l("URL scheme must be a HTTP(S) scheme"));if(ke.redirectCount===20)return Promise.resolve(l("redirect count exceeded"));if(ke.redirectCount+=1,ke.mode===
"cors"&&(Ue.username||Ue.password)&&!y(ke,Ue))return Promise.resolve(l('cross origin not allowed for request mode "cors"'));if(ke.responseTainting==="cors"&&(Ue.
username||Ue.password))return Promise.resolve(l('URL cannot contain credentials for request mode "cors"'));if(Te.status!==303&&ke.body!=null&&ke.body.source==null)
return Promise.resolve(l());if([301,302].includes(Te.status)&&ke.method==="POST"||Te.status===303&&!H.includes(ke.method)){ke.method="GET",ke.body=null;for(const ct of Ae)
ke.headersList.delete(ct)}y(R(ke),Ue)||(ke.headersList.delete("authorization",!0),ke.headersList.delete("proxy-authorization",!0),ke.headersList.delete("cookie",
!0),ke.headersList.delete("host",!0)),ke.body!=null&&(Fe(ke.body.source!=null),ke.body=ce(ke.body.source)[0]);const Je=K.timingInfo;return Je.redirectEndTime=Je.
postRedirectStartTime=w(K.crossOriginIsolatedCapability),Je.redirectStartTime===0&&(Je.redirectStartTime=Je.startTime),ke.urlList.push(Ue),b(ke,Te),Rt(K,!0)}async function te(K,Ie=!1,ke=!1){
const Te=K.request;let Ue=null,Je=null,ct=null;const Mt=null,xt=!1;Te.window==="no-window"&&Te.redirect==="error"?(Ue=K,Je=Te):(Je=c(Te),Ue={...K},Ue.request=Je);
const Lt=Te.credentials==="include"||Te.credentials==="same-origin"&&Te.responseTainting==="basic",Jt=Je.body?Je.body.length:null;let wt=null;if(Je.body==null&&
["POST","PUT"].includes(Je.method)&&(wt="0"),Jt!=null&&(wt=Z(`${Jt}`)),wt!=null&&Je.headersList.append("content-length",wt,!0),Jt!=null&&Je.keepalive,Je.referrer instanceof
URL&&Je.headersList.append("referer",Z(Je.referrer.href),!0),u(Je),F(Je),Je.headersList.contains("user-agent",!0)||Je.headersList.append("user-agent",W),Je.cache===
"default"&&(Je.headersList.contains("if-modified-since",!0)||Je.headersList.contains("if-none-match",!0)||Je.headersList.contains("if-unmodified-since",!0)||Je.
headersList.contains("if-match",!0)||Je.headersList.contains("if-range",!0))&&(Je.cache="no-store"),Je.cache==="no-cache"&&!Je.preventNoCacheCacheControlHeaderModification&&
!Je.headersList.contains("cache-control",!0)&&Je.headersList.append("cache-control","max-age=0",!0),(Je.cache==="no-store"||Je.cache==="reload")&&(Je.headersList.
contains("pragma",!0)||Je.headersList.append("pragma","no-cache",!0),Je.headersList.contains("cache-control",!0)||Je.headersList.append("cache-control","no-cach\
e",!0)),Je.headersList.contains("range",!0)&&Je.headersList.append("accept-encoding","identity",!0),Je.headersList.contains("accept-encoding",!0)||(ge(R(Je))?Je.
headersList.append("accept-encoding","br, gzip, deflate",!0):Je.headersList.append("accept-encoding","gzip, deflate",!0)),Je.headersList.delete("host",!0),Mt==null&&
(Je.cache="no-store"),Je.cache!=="no-store"&&Je.cache,ct==null){if(Je.cache==="only-if-cached")return l("only if cached");const qt=await re(Ue,Lt,ke);!Be.has(Je.
method)&&qt.status>=200&&qt.status<=399,xt&&qt.status,ct==null&&(ct=qt)}if(ct.urlList=[...Je.urlList],Je.headersList.contains("range",!0)&&(ct.rangeRequested=!0),
ct.requestIncludesCredentials=Lt,ct.status===407)return Te.window==="no-window"?l():S(K)?m(K):l("proxy authentication required");if(ct.status===421&&!ke&&(Te.body==
null||Te.body.source!=null)){if(S(K))return m(K);K.controller.connection.destroy(),ct=await te(K,Ie,!0)}return ct}async function re(K,Ie=!1,ke=!1){Fe(!K.controller.
connection||K.controller.connection.destroyed),K.controller.connection={abort:null,destroyed:!1,destroy(Zt,an=!0){this.destroyed||(this.destroyed=!0,an&&this.abort?.(
Zt??new DOMException("The operation was aborted.","AbortError")))}};const Te=K.request;let Ue=null;const Je=K.timingInfo;null==null&&(Te.cache="no-store");const Mt=ke?
"yes":"no";Te.mode;let xt=null;if(Te.body==null&&K.processRequestEndOfBody)queueMicrotask(()=>K.processRequestEndOfBody());else if(Te.body!=null){const Zt=async function*(hn){
S(K)||(yield hn,K.processRequestBodyChunkLength?.(hn.byteLength))},an=()=>{S(K)||K.processRequestEndOfBody&&K.processRequestEndOfBody()},mn=hn=>{S(K)||(hn.name===
"AbortError"?K.controller.abort():K.controller.terminate(hn))};xt=(async function*(){try{for await(const hn of Te.body.stream)yield*Zt(hn);an()}catch(hn){mn(hn)}})()}
try{const{body:Zt,status:an,statusText:mn,headersList:hn,socket:Sn}=await un({body:xt});if(Sn)Ue=C({status:an,statusText:mn,headersList:hn,socket:Sn});else{const ln=Zt[Symbol.
asyncIterator]();K.controller.next=()=>ln.next(),Ue=C({status:an,statusText:mn,headersList:hn})}}catch(Zt){return Zt.name==="AbortError"?(K.controller.connection.
destroy(),m(K,Zt)):l(Zt)}const Lt=async()=>{await K.controller.resume()},Jt=Zt=>{S(K)||K.controller.abort(Zt)},wt=new ReadableStream({async start(Zt){K.controller.
controller=Zt},async pull(Zt){await Lt(Zt)},async cancel(Zt){await Jt(Zt)},type:"bytes"});Ue.body={stream:wt,source:null,length:null},K.controller.resume||K.controller.
on("terminated",qt),K.controller.resume=async()=>{for(;;){let Zt,an;try{const{done:hn,value:Sn}=await K.controller.next();if(N(K))break;Zt=hn?void 0:Sn}catch(hn){
K.controller.ended&&!Je.encodedBodySize?Zt=void 0:(Zt=hn,an=!0)}if(Zt===void 0){Y(K.controller.controller),Ot(K,Ue);return}if(Je.decodedBodySize+=Zt?.byteLength??
0,an){K.controller.terminate(Zt);return}const mn=new Uint8Array(Zt);if(mn.byteLength&&K.controller.controller.enqueue(mn),$t(wt)){K.controller.terminate();return}
if(K.controller.controller.desiredSize<=0)return}};function qt(Zt){N(K)?(Ue.aborted=!0,It(wt)&&K.controller.controller.error(K.controller.serializedAbortReason)):
It(wt)&&K.controller.controller.error(new TypeError("terminated",{cause:L(Zt)?Zt:void 0})),K.controller.connection.destroy()}return Ue;function un({body:Zt}){const an=R(
Te),mn=K.controller.dispatcher;return new Promise((hn,Sn)=>mn.dispatch({path:an.pathname+an.search,origin:an.origin,method:Te.method,body:mn.isMockActive?Te.body&&
(Te.body.source||Te.body.stream):Zt,headers:Te.headersList.entries,maxRedirections:0,upgrade:Te.mode==="websocket"?"websocket":void 0},{body:null,abort:null,onConnect(ln){
const{connection:wn}=K.controller;Je.finalConnectionTimingInfo=Re(void 0,Je.postRedirectStartTime,K.crossOriginIsolatedCapability),wn.destroyed?ln(new DOMException(
"The operation was aborted.","AbortError")):(K.controller.on("terminated",ln),this.abort=wn.abort=ln),Je.finalNetworkRequestStartTime=w(K.crossOriginIsolatedCapability)},
onResponseStarted(){Je.finalNetworkResponseStartTime=w(K.crossOriginIsolatedCapability)},onHeaders(ln,wn,Hn,On){if(ln<200)return;let Tn="";const vn=new h;for(let St=0;St<
wn.length;St+=2)vn.append(Et(wn[St]),wn[St+1].toString("latin1"),!0);Tn=vn.get("location",!0);const yn=[],Xn=Tn&&Te.redirect==="follow"&&Ce.has(ln);if(Te.method!==
"HEAD"&&Te.method!=="CONNECT"&&!ot.includes(ln)&&!Xn){const St=vn.get("content-encoding",!0),Rn=St?St.toLowerCase().split(","):[],bn=5;if(Rn.length>bn)return this.
abort(new Error(`too many content-encodings in response: ${Rn.length}, maximum allowed is ${bn}`)),!0;for(let Fn=Rn.length-1;Fn>=0;--Fn){const Vn=Rn[Fn].trim();
if(Vn==="x-gzip"||Vn==="gzip")yn.push(n.createGunzip({flush:n.constants.Z_SYNC_FLUSH,finishFlush:n.constants.Z_SYNC_FLUSH}));else if(Vn==="deflate")yn.push(rt({
flush:n.constants.Z_SYNC_FLUSH,finishFlush:n.constants.Z_SYNC_FLUSH}));else if(Vn==="br")yn.push(n.createBrotliDecompress({flush:n.constants.BROTLI_OPERATION_FLUSH,
finishFlush:n.constants.BROTLI_OPERATION_FLUSH}));else{yn.length=0;break}}}this.body=new Pe({read:Hn});const jn=this.onError.bind(this);return hn({status:ln,statusText:On,
headersList:vn,body:yn.length?ut(this.body,...yn,St=>{St&&this.onError(St)}).on("error",jn):this.body.on("error",jn)}),!0},onData(ln){if(K.controller.dump)return;
const wn=ln;return Je.encodedBodySize+=wn.byteLength,this.body.push(wn)},onComplete(){this.abort&&K.controller.off("terminated",this.abort),K.controller.ended=!0,
this.body.push(null)},onError(ln){this.abort&&K.controller.off("terminated",this.abort),this.body?.destroy(ln),K.controller.terminate(ln),Sn(ln)},onUpgrade(ln,wn,Hn){
if(ln!==101)return;const On=new h;for(let Tn=0;Tn<wn.length;Tn+=2)On.append(Et(wn[Tn]),wn[Tn+1].toString("latin1"),!0);return hn({status:ln,statusText:_[ln],headersList:On,
socket:Hn}),!0}}))}}ee.exports={fetch:be,Fetch:Ee,fetching:dt,finalizeAndReportTiming:Ve}}),9967:((ee,G,A)=>{const{extractBody:l,mixinBody:m,cloneBody:Q,bodyUnusable:C}=A(
84492),{Headers:f,fill:h,HeadersList:a,setHeadersGuard:c,getHeadersGuard:n,setHeadersList:i,getHeadersList:s}=A(60660),{FinalizationRegistry:t}=A(66653)(),r=A(3440),
o=A(57975),{isValidHTTPToken:u,sameOrigin:d,environmentSettingsObject:R}=A(73168),{forbiddenMethodsSet:b,corsSafeListedMethodsSet:D,referrerPolicy:T,requestRedirect:F,
requestMode:v,requestCredentials:E,requestCache:p,requestDuplex:w}=A(4495),{kEnumerableProperty:g,normalizedMethodRecordsBase:B,normalizedMethodRecords:y}=r,{kHeaders:S,
kSignal:N,kState:L,kDispatcher:M}=A(93627),{webidl:Y}=A(45893),{URLSerializer:Z}=A(51900),{kConstruct:j}=A(36443),he=A(34589),{getMaxListeners:ge,setMaxListeners:Re,
getEventListeners:Le,defaultMaxListeners:Ze}=A(78474),rt=Symbol("abortController"),tt=new t(({signal:Be,abort:Ae})=>{Be.removeEventListener("abort",Ae)}),$e=new WeakMap;
function et(Be){return Ae;function Ae(){const Ne=Be.deref();if(Ne!==void 0){tt.unregister(Ae),this.removeEventListener("abort",Ae),Ne.abort(this.reason);const Oe=$e.
get(Ne.signal);if(Oe!==void 0){if(Oe.size!==0){for(const Pe of Oe){const ut=Pe.deref();ut!==void 0&&ut.abort(this.reason)}Oe.clear()}$e.delete(Ne.signal)}}}}let Fe=!1;
class ce{constructor(Ae,Ne={}){if(Y.util.markAsUncloneable(this),Ae===j)return;const Oe="Request constructor";Y.argumentLengthCheck(arguments,1,Oe),Ae=Y.converters.
RequestInfo(Ae,Oe,"input"),Ne=Y.converters.RequestInit(Ne,Oe,"init");let Pe=null,ut=null;const bt=R.settingsObject.baseUrl;let Nt=null;if(typeof Ae=="string"){this[M]=
Ne.dispatcher;let H;try{H=new URL(Ae,bt)}catch(W){throw new TypeError("Failed to parse URL from "+Ae,{cause:W})}if(H.username||H.password)throw new TypeError("R\
equest cannot be constructed from a URL that includes credentials: "+Ae);Pe=_e({urlList:[H]}),ut="cors"}else this[M]=Ne.dispatcher||Ae[M],he(Ae instanceof ce),Pe=
Ae[L],Nt=Ae[N];const $t=R.settingsObject.origin;let It="client";if(Pe.window?.constructor?.name==="EnvironmentSettingsObject"&&d(Pe.window,$t)&&(It=Pe.window),Ne.
window!=null)throw new TypeError(`'window' option '${It}' must be null`);"window"in Ne&&(It="no-window"),Pe=_e({method:Pe.method,headersList:Pe.headersList,unsafeRequest:Pe.
unsafeRequest,client:R.settingsObject,window:It,priority:Pe.priority,origin:Pe.origin,referrer:Pe.referrer,referrerPolicy:Pe.referrerPolicy,mode:Pe.mode,credentials:Pe.
credentials,cache:Pe.cache,redirect:Pe.redirect,integrity:Pe.integrity,keepalive:Pe.keepalive,reloadNavigation:Pe.reloadNavigation,historyNavigation:Pe.historyNavigation,
urlList:[...Pe.urlList]});const Et=Object.keys(Ne).length!==0;if(Et&&(Pe.mode==="navigate"&&(Pe.mode="same-origin"),Pe.reloadNavigation=!1,Pe.historyNavigation=
!1,Pe.origin="client",Pe.referrer="client",Pe.referrerPolicy="",Pe.url=Pe.urlList[Pe.urlList.length-1],Pe.urlList=[Pe.url]),Ne.referrer!==void 0){const H=Ne.referrer;
if(H==="")Pe.referrer="no-referrer";else{let W;try{W=new URL(H,bt)}catch(ae){throw new TypeError(`Referrer "${H}" is not a valid URL.`,{cause:ae})}W.protocol===
"about:"&&W.hostname==="client"||$t&&!d(W,R.settingsObject.baseUrl)?Pe.referrer="client":Pe.referrer=W}}Ne.referrerPolicy!==void 0&&(Pe.referrerPolicy=Ne.referrerPolicy);
let lt;if(Ne.mode!==void 0?lt=Ne.mode:lt=ut,lt==="navigate")throw Y.errors.exception({header:"Request constructor",message:"invalid request mode navigate."});if(lt!=
null&&(Pe.mode=lt),Ne.credentials!==void 0&&(Pe.credentials=Ne.credentials),Ne.cache!==void 0&&(Pe.cache=Ne.cache),Pe.cache==="only-if-cached"&&Pe.mode!=="same-\
origin")throw new TypeError("'only-if-cached' can be set only with 'same-origin' mode");if(Ne.redirect!==void 0&&(Pe.redirect=Ne.redirect),Ne.integrity!=null&&(Pe.
integrity=String(Ne.integrity)),Ne.keepalive!==void 0&&(Pe.keepalive=!!Ne.keepalive),Ne.method!==void 0){let H=Ne.method;const W=y[H];if(W!==void 0)Pe.method=W;else{
if(!u(H))throw new TypeError(`'${H}' is not a valid HTTP method.`);const ae=H.toUpperCase();if(b.has(ae))throw new TypeError(`'${H}' HTTP method is unsupported.`);
H=B[ae]??H,Pe.method=H}!Fe&&Pe.method==="patch"&&(process.emitWarning("Using `patch` is highly likely to result in a `405 Method Not Allowed`. `PATCH` is much m\
ore likely to succeed.",{code:"UNDICI-FETCH-patch"}),Fe=!0)}Ne.signal!==void 0&&(Nt=Ne.signal),this[L]=Pe;const vt=new AbortController;if(this[N]=vt.signal,Nt!=
null){if(!Nt||typeof Nt.aborted!="boolean"||typeof Nt.addEventListener!="function")throw new TypeError("Failed to construct 'Request': member signal is not of t\
ype AbortSignal.");if(Nt.aborted)vt.abort(Nt.reason);else{this[rt]=vt;const H=new WeakRef(vt),W=et(H);try{(typeof ge=="function"&&ge(Nt)===Ze||Le(Nt,"abort").length>=
Ze)&&Re(1500,Nt)}catch{}r.addAbortListener(Nt,W),tt.register(vt,{signal:Nt,abort:W},W)}}if(this[S]=new f(j),i(this[S],Pe.headersList),c(this[S],"request"),lt===
"no-cors"){if(!D.has(Pe.method))throw new TypeError(`'${Pe.method} is unsupported in no-cors mode.`);c(this[S],"request-no-cors")}if(Et){const H=s(this[S]),W=Ne.
headers!==void 0?Ne.headers:new a(H);if(H.clear(),W instanceof a){for(const{name:ae,value:Ee}of W.rawValues())H.append(ae,Ee,!1);H.cookies=W.cookies}else h(this[S],
W)}const Qt=Ae instanceof ce?Ae[L].body:null;if((Ne.body!=null||Qt!=null)&&(Pe.method==="GET"||Pe.method==="HEAD"))throw new TypeError("Request with GET/HEAD me\
thod cannot have body.");let qe=null;if(Ne.body!=null){const[H,W]=l(Ne.body,Pe.keepalive);qe=H,W&&!s(this[S]).contains("content-type",!0)&&this[S].append("conte\
nt-type",W)}const Me=qe??Qt;if(Me!=null&&Me.source==null){if(qe!=null&&Ne.duplex==null)throw new TypeError("RequestInit: duplex option is required when sending \
a body.");if(Pe.mode!=="same-origin"&&Pe.mode!=="cors")throw new TypeError('If request is made from ReadableStream, mode should be "same-origin" or "cors"');Pe.
useCORSPreflightFlag=!0}let _=Me;if(qe==null&&Qt!=null){if(C(Ae))throw new TypeError("Cannot construct a Request with a Request object that has already been use\
d.");const H=new TransformStream;Qt.stream.pipeThrough(H),_={source:Qt.source,length:Qt.length,stream:H.readable}}this[L].body=_}get method(){return Y.brandCheck(
this,ce),this[L].method}get url(){return Y.brandCheck(this,ce),Z(this[L].url)}get headers(){return Y.brandCheck(this,ce),this[S]}get destination(){return Y.brandCheck(
this,ce),this[L].destination}get referrer(){return Y.brandCheck(this,ce),this[L].referrer==="no-referrer"?"":this[L].referrer==="client"?"about:client":this[L].
referrer.toString()}get referrerPolicy(){return Y.brandCheck(this,ce),this[L].referrerPolicy}get mode(){return Y.brandCheck(this,ce),this[L].mode}get credentials(){
return this[L].credentials}get cache(){return Y.brandCheck(this,ce),this[L].cache}get redirect(){return Y.brandCheck(this,ce),this[L].redirect}get integrity(){return Y.
brandCheck(this,ce),this[L].integrity}get keepalive(){return Y.brandCheck(this,ce),this[L].keepalive}get isReloadNavigation(){return Y.brandCheck(this,ce),this[L].
reloadNavigation}get isHistoryNavigation(){return Y.brandCheck(this,ce),this[L].historyNavigation}get signal(){return Y.brandCheck(this,ce),this[N]}get body(){return Y.
brandCheck(this,ce),this[L].body?this[L].body.stream:null}get bodyUsed(){return Y.brandCheck(this,ce),!!this[L].body&&r.isDisturbed(this[L].body.stream)}get duplex(){
return Y.brandCheck(this,ce),"half"}clone(){if(Y.brandCheck(this,ce),C(this))throw new TypeError("unusable");const Ae=Ce(this[L]),Ne=new AbortController;if(this.
signal.aborted)Ne.abort(this.signal.reason);else{let Oe=$e.get(this.signal);Oe===void 0&&(Oe=new Set,$e.set(this.signal,Oe));const Pe=new WeakRef(Ne);Oe.add(Pe),
r.addAbortListener(Ne.signal,et(Pe))}return ot(Ae,Ne.signal,n(this[S]))}[o.inspect.custom](Ae,Ne){Ne.depth===null&&(Ne.depth=2),Ne.colors??=!0;const Oe={method:this.
method,url:this.url,headers:this.headers,destination:this.destination,referrer:this.referrer,referrerPolicy:this.referrerPolicy,mode:this.mode,credentials:this.
credentials,cache:this.cache,redirect:this.redirect,integrity:this.integrity,keepalive:this.keepalive,isReloadNavigation:this.isReloadNavigation,isHistoryNavigation:this.
isHistoryNavigation,signal:this.signal};return`Request ${o.formatWithOptions(Ne,Oe)}`}}m(ce);function _e(Be){return{method:Be.method??"GET",localURLsOnly:Be.localURLsOnly??
!1,unsafeRequest:Be.unsafeRequest??!1,body:Be.body??null,client:Be.client??null,reservedClient:Be.reservedClient??null,replacesClientId:Be.replacesClientId??"",
window:Be.window??"client",keepalive:Be.keepalive??!1,serviceWorkers:Be.serviceWorkers??"all",initiator:Be.initiator??"",destination:Be.destination??"",priority:Be.
priority??null,origin:Be.origin??"client",policyContainer:Be.policyContainer??"client",referrer:Be.referrer??"client",referrerPolicy:Be.referrerPolicy??"",mode:Be.
mode??"no-cors",useCORSPreflightFlag:Be.useCORSPreflightFlag??!1,credentials:Be.credentials??"same-origin",useCredentials:Be.useCredentials??!1,cache:Be.cache??
"default",redirect:Be.redirect??"follow",integrity:Be.integrity??"",cryptoGraphicsNonceMetadata:Be.cryptoGraphicsNonceMetadata??"",parserMetadata:Be.parserMetadata??
"",reloadNavigation:Be.reloadNavigation??!1,historyNavigation:Be.historyNavigation??!1,userActivation:Be.userActivation??!1,taintedOrigin:Be.taintedOrigin??!1,redirectCount:Be.
redirectCount??0,responseTainting:Be.responseTainting??"basic",preventNoCacheCacheControlHeaderModification:Be.preventNoCacheCacheControlHeaderModification??!1,
done:Be.done??!1,timingAllowFailed:Be.timingAllowFailed??!1,urlList:Be.urlList,url:Be.urlList[0],headersList:Be.headersList?new a(Be.headersList):new a}}function Ce(Be){
const Ae=_e({...Be,body:null});return Be.body!=null&&(Ae.body=Q(Ae,Be.body)),Ae}function ot(Be,Ae,Ne){const Oe=new ce(j);return Oe[L]=Be,Oe[N]=Ae,Oe[S]=new f(j),
i(Oe[S],Be.headersList),c(Oe[S],Ne),Oe}Object.defineProperties(ce.prototype,{method:g,url:g,headers:g,redirect:g,clone:g,signal:g,duplex:g,destination:g,body:g,
bodyUsed:g,isHistoryNavigation:g,isReloadNavigation:g,keepalive:g,integrity:g,cache:g,credentials:g,attribute:g,referrerPolicy:g,referrer:g,mode:g,[Symbol.toStringTag]:{
value:"Request",configurable:!0}}),Y.converters.Request=Y.interfaceConverter(ce),Y.converters.RequestInfo=function(Be,Ae,Ne){return typeof Be=="string"?Y.converters.
USVString(Be,Ae,Ne):Be instanceof ce?Y.converters.Request(Be,Ae,Ne):Y.converters.USVString(Be,Ae,Ne)},Y.converters.AbortSignal=Y.interfaceConverter(AbortSignal),
Y.converters.RequestInit=Y.dictionaryConverter([{key:"method",converter:Y.converters.ByteString},{key:"headers",converter:Y.converters.HeadersInit},{key:"body",
converter:Y.nullableConverter(Y.converters.BodyInit)},{key:"referrer",converter:Y.converters.USVString},{key:"referrerPolicy",converter:Y.converters.DOMString,allowedValues:T},
{key:"mode",converter:Y.converters.DOMString,allowedValues:v},{key:"credentials",converter:Y.converters.DOMString,allowedValues:E},{key:"cache",converter:Y.converters.
DOMString,allowedValues:p},{key:"redirect",converter:Y.converters.DOMString,allowedValues:F},{key:"integrity",converter:Y.converters.DOMString},{key:"keepalive",
converter:Y.converters.boolean},{key:"signal",converter:Y.nullableConverter(Be=>Y.converters.AbortSignal(Be,"RequestInit","signal",{strict:!1}))},{key:"window",
converter:Y.converters.any},{key:"duplex",converter:Y.converters.DOMString,allowedValues:w},{key:"dispatcher",converter:Y.converters.any}]),ee.exports={Request:ce,
makeRequest:_e,fromInnerRequest:ot,cloneRequest:Ce}}),99051:((ee,G,A)=>{const{Headers:l,HeadersList:m,fill:Q,getHeadersGuard:C,setHeadersGuard:f,setHeadersList:h}=A(
60660),{extractBody:a,cloneBody:c,mixinBody:n,hasFinalizationRegistry:i,streamRegistry:s,bodyUnusable:t}=A(84492),r=A(3440),o=A(57975),{kEnumerableProperty:u}=r,
{isValidReasonPhrase:d,isCancelled:R,isAborted:b,isBlobLike:D,serializeJavascriptValueToJSONString:T,isErrorLike:F,isomorphicEncode:v,environmentSettingsObject:E}=A(
73168),{redirectStatusSet:p,nullBodyStatus:w}=A(4495),{kState:g,kHeaders:B}=A(93627),{webidl:y}=A(45893),{FormData:S}=A(35910),{URLSerializer:N}=A(51900),{kConstruct:L}=A(
36443),M=A(34589),{types:Y}=A(57975),Z=new TextEncoder("utf-8");class j{static error(){return et(Re(),"immutable")}static json(ce,_e={}){y.argumentLengthCheck(arguments,
1,"Response.json"),_e!==null&&(_e=y.converters.ResponseInit(_e));const Ce=Z.encode(T(ce)),ot=a(Ce),Be=et(ge({}),"response");return $e(Be,_e,{body:ot[0],type:"ap\
plication/json"}),Be}static redirect(ce,_e=302){y.argumentLengthCheck(arguments,1,"Response.redirect"),ce=y.converters.USVString(ce),_e=y.converters["unsigned s\
hort"](_e);let Ce;try{Ce=new URL(ce,E.settingsObject.baseUrl)}catch(Ae){throw new TypeError(`Failed to parse URL from ${ce}`,{cause:Ae})}if(!p.has(_e))throw new RangeError(
`Invalid status code ${_e}`);const ot=et(ge({}),"immutable");ot[g].status=_e;const Be=v(N(Ce));return ot[g].headersList.append("location",Be,!0),ot}constructor(ce=null,_e={}){
if(y.util.markAsUncloneable(this),ce===L)return;ce!==null&&(ce=y.converters.BodyInit(ce)),_e=y.converters.ResponseInit(_e),this[g]=ge({}),this[B]=new l(L),f(this[B],
"response"),h(this[B],this[g].headersList);let Ce=null;if(ce!=null){const[ot,Be]=a(ce);Ce={body:ot,type:Be}}$e(this,_e,Ce)}get type(){return y.brandCheck(this,j),
this[g].type}get url(){y.brandCheck(this,j);const ce=this[g].urlList,_e=ce[ce.length-1]??null;return _e===null?"":N(_e,!0)}get redirected(){return y.brandCheck(
this,j),this[g].urlList.length>1}get status(){return y.brandCheck(this,j),this[g].status}get ok(){return y.brandCheck(this,j),this[g].status>=200&&this[g].status<=
299}get statusText(){return y.brandCheck(this,j),this[g].statusText}get headers(){return y.brandCheck(this,j),this[B]}get body(){return y.brandCheck(this,j),this[g].
body?this[g].body.stream:null}get bodyUsed(){return y.brandCheck(this,j),!!this[g].body&&r.isDisturbed(this[g].body.stream)}clone(){if(y.brandCheck(this,j),t(this))
throw y.errors.exception({header:"Response.clone",message:"Body has already been consumed."});const ce=he(this[g]);return i&&this[g].body?.stream&&s.register(this,
new WeakRef(this[g].body.stream)),et(ce,C(this[B]))}[o.inspect.custom](ce,_e){_e.depth===null&&(_e.depth=2),_e.colors??=!0;const Ce={status:this.status,statusText:this.
statusText,headers:this.headers,body:this.body,bodyUsed:this.bodyUsed,ok:this.ok,redirected:this.redirected,type:this.type,url:this.url};return`Response ${o.formatWithOptions(
_e,Ce)}`}}n(j),Object.defineProperties(j.prototype,{type:u,url:u,status:u,ok:u,redirected:u,statusText:u,headers:u,clone:u,body:u,bodyUsed:u,[Symbol.toStringTag]:{
value:"Response",configurable:!0}}),Object.defineProperties(j,{json:u,redirect:u,error:u});function he(Fe){if(Fe.internalResponse)return rt(he(Fe.internalResponse),
Fe.type);const ce=ge({...Fe,body:null});return Fe.body!=null&&(ce.body=c(ce,Fe.body)),ce}function ge(Fe){return{aborted:!1,rangeRequested:!1,timingAllowPassed:!1,
requestIncludesCredentials:!1,type:"default",status:200,timingInfo:null,cacheState:"",statusText:"",...Fe,headersList:Fe?.headersList?new m(Fe?.headersList):new m,
urlList:Fe?.urlList?[...Fe.urlList]:[]}}function Re(Fe){const ce=F(Fe);return ge({type:"error",status:0,error:ce?Fe:new Error(Fe&&String(Fe)),aborted:Fe&&Fe.name===
"AbortError"})}function Le(Fe){return Fe.type==="error"&&Fe.status===0}function Ze(Fe,ce){return ce={internalResponse:Fe,...ce},new Proxy(Fe,{get(_e,Ce){return Ce in
ce?ce[Ce]:_e[Ce]},set(_e,Ce,ot){return M(!(Ce in ce)),_e[Ce]=ot,!0}})}function rt(Fe,ce){if(ce==="basic")return Ze(Fe,{type:"basic",headersList:Fe.headersList});
if(ce==="cors")return Ze(Fe,{type:"cors",headersList:Fe.headersList});if(ce==="opaque")return Ze(Fe,{type:"opaque",urlList:Object.freeze([]),status:0,statusText:"",
body:null});if(ce==="opaqueredirect")return Ze(Fe,{type:"opaqueredirect",status:0,statusText:"",headersList:[],body:null});M(!1)}function tt(Fe,ce=null){return M(
R(Fe)),b(Fe)?Re(Object.assign(new DOMException("The operation was aborted.","AbortError"),{cause:ce})):Re(Object.assign(new DOMException("Request was cancelled."),
{cause:ce}))}function $e(Fe,ce,_e){if(ce.status!==null&&(ce.status<200||ce.status>599))throw new RangeError('init["status"] must be in the range of 200 to 599, \
inclusive.');if("statusText"in ce&&ce.statusText!=null&&!d(String(ce.statusText)))throw new TypeError("Invalid statusText");if("status"in ce&&ce.status!=null&&(Fe[g].
status=ce.status),"statusText"in ce&&ce.statusText!=null&&(Fe[g].statusText=ce.statusText),"headers"in ce&&ce.headers!=null&&Q(Fe[B],ce.headers),_e){if(w.includes(
Fe.status))throw y.errors.exception({header:"Response constructor",message:`Invalid response status code ${Fe.status}`});Fe[g].body=_e.body,_e.type!=null&&!Fe[g].
headersList.contains("content-type",!0)&&Fe[g].headersList.append("content-type",_e.type,!0)}}function et(Fe,ce){const _e=new j(L);return _e[g]=Fe,_e[B]=new l(L),
h(_e[B],Fe.headersList),f(_e[B],ce),i&&Fe.body?.stream&&s.register(_e,new WeakRef(Fe.body.stream)),_e}y.converters.ReadableStream=y.interfaceConverter(ReadableStream),
y.converters.FormData=y.interfaceConverter(S),y.converters.URLSearchParams=y.interfaceConverter(URLSearchParams),y.converters.XMLHttpRequestBodyInit=function(Fe,ce,_e){
return typeof Fe=="string"?y.converters.USVString(Fe,ce,_e):D(Fe)?y.converters.Blob(Fe,ce,_e,{strict:!1}):ArrayBuffer.isView(Fe)||Y.isArrayBuffer(Fe)?y.converters.
BufferSource(Fe,ce,_e):r.isFormDataLike(Fe)?y.converters.FormData(Fe,ce,_e,{strict:!1}):Fe instanceof URLSearchParams?y.converters.URLSearchParams(Fe,ce,_e):y.converters.
DOMString(Fe,ce,_e)},y.converters.BodyInit=function(Fe,ce,_e){return Fe instanceof ReadableStream?y.converters.ReadableStream(Fe,ce,_e):Fe?.[Symbol.asyncIterator]?
Fe:y.converters.XMLHttpRequestBodyInit(Fe,ce,_e)},y.converters.ResponseInit=y.dictionaryConverter([{key:"status",converter:y.converters["unsigned short"],defaultValue:()=>200},
{key:"statusText",converter:y.converters.ByteString,defaultValue:()=>""},{key:"headers",converter:y.converters.HeadersInit}]),ee.exports={isNetworkError:Le,makeNetworkError:Re,
makeResponse:ge,makeAppropriateNetworkError:tt,filterResponse:rt,Response:j,cloneResponse:he,fromInnerResponse:et}}),93627:(ee=>{ee.exports={kUrl:Symbol("url"),
kHeaders:Symbol("headers"),kSignal:Symbol("signal"),kState:Symbol("state"),kDispatcher:Symbol("dispatcher")}}),73168:((ee,G,A)=>{const{Transform:l}=A(57075),m=A(
38522),{redirectStatusSet:Q,referrerPolicySet:C,badPortsSet:f}=A(4495),{getGlobalOrigin:h}=A(51059),{collectASequenceOfCodePoints:a,collectAnHTTPQuotedString:c,
removeChars:n,parseMIMEType:i}=A(51900),{performance:s}=A(643),{isBlobLike:t,ReadableStreamFrom:r,isValidHTTPToken:o,normalizedMethodRecordsBase:u}=A(3440),d=A(
34589),{isUint8Array:R}=A(73429),{webidl:b}=A(45893);let D=[],T;try{T=A(77598);const te=["sha256","sha384","sha512"];D=T.getHashes().filter(re=>te.includes(re))}catch{}
function F(te){const re=te.urlList,K=re.length;return K===0?null:re[K-1].toString()}function v(te,re){if(!Q.has(te.status))return null;let K=te.headersList.get(
"location",!0);return K!==null&&N(K)&&(E(K)||(K=p(K)),K=new URL(K,F(te))),K&&!K.hash&&(K.hash=re),K}function E(te){for(let re=0;re<te.length;++re){const K=te.charCodeAt(
re);if(K>126||K<32)return!1}return!0}function p(te){return Buffer.from(te,"binary").toString("utf8")}function w(te){return te.urlList[te.urlList.length-1]}function g(te){
const re=w(te);return Ee(re)&&f.has(re.port)?"blocked":"allowed"}function B(te){return te instanceof Error||te?.constructor?.name==="Error"||te?.constructor?.name===
"DOMException"}function y(te){for(let re=0;re<te.length;++re){const K=te.charCodeAt(re);if(!(K===9||K>=32&&K<=126||K>=128&&K<=255))return!1}return!0}const S=o;function N(te){
return(te[0]==="	"||te[0]===" "||te[te.length-1]==="	"||te[te.length-1]===" "||te.includes(`
`)||te.includes("\r")||te.includes("\0"))===!1}function L(te,re){const{headersList:K}=re,Ie=(K.get("referrer-policy",!0)??"").split(",");let ke="";if(Ie.length>
0)for(let Te=Ie.length;Te!==0;Te--){const Ue=Ie[Te-1].trim();if(C.has(Ue)){ke=Ue;break}}ke!==""&&(te.referrerPolicy=ke)}function M(){return"allowed"}function Y(){
return"success"}function Z(){return"success"}function j(te){let re=null;re=te.mode,te.headersList.set("sec-fetch-mode",re,!0)}function he(te){let re=te.origin;if(!(re===
"client"||re===void 0)){if(te.responseTainting==="cors"||te.mode==="websocket")te.headersList.append("origin",re,!0);else if(te.method!=="GET"&&te.method!=="HEA\
D"){switch(te.referrerPolicy){case"no-referrer":re=null;break;case"no-referrer-when-downgrade":case"strict-origin":case"strict-origin-when-cross-origin":te.origin&&
ae(te.origin)&&!ae(w(te))&&(re=null);break;case"same-origin":Oe(te,w(te))||(re=null);break;default:}te.headersList.append("origin",re,!0)}}}function ge(te,re){return te}
function Re(te,re,K){return!te?.startTime||te.startTime<re?{domainLookupStartTime:re,domainLookupEndTime:re,connectionStartTime:re,connectionEndTime:re,secureConnectionStartTime:re,
ALPNNegotiatedProtocol:te?.ALPNNegotiatedProtocol}:{domainLookupStartTime:ge(te.domainLookupStartTime,K),domainLookupEndTime:ge(te.domainLookupEndTime,K),connectionStartTime:ge(
te.connectionStartTime,K),connectionEndTime:ge(te.connectionEndTime,K),secureConnectionStartTime:ge(te.secureConnectionStartTime,K),ALPNNegotiatedProtocol:te.ALPNNegotiatedProtocol}}
function Le(te){return ge(s.now(),te)}function Ze(te){return{startTime:te.startTime??0,redirectStartTime:0,redirectEndTime:0,postRedirectStartTime:te.startTime??
0,finalServiceWorkerStartTime:0,finalNetworkResponseStartTime:0,finalNetworkRequestStartTime:0,endTime:0,encodedBodySize:0,decodedBodySize:0,finalConnectionTimingInfo:null}}
function rt(){return{referrerPolicy:"strict-origin-when-cross-origin"}}function tt(te){return{referrerPolicy:te.referrerPolicy}}function $e(te){const re=te.referrerPolicy;
d(re);let K=null;if(te.referrer==="client"){const Je=h();if(!Je||Je.origin==="null")return"no-referrer";K=new URL(Je)}else te.referrer instanceof URL&&(K=te.referrer);
let Ie=et(K);const ke=et(K,!0);Ie.toString().length>4096&&(Ie=ke);const Te=Oe(te,Ie),Ue=Fe(Ie)&&!Fe(te.url);switch(re){case"origin":return ke??et(K,!0);case"uns\
afe-url":return Ie;case"same-origin":return Te?ke:"no-referrer";case"origin-when-cross-origin":return Te?Ie:ke;case"strict-origin-when-cross-origin":{const Je=w(
te);return Oe(Ie,Je)?Ie:Fe(Ie)&&!Fe(Je)?"no-referrer":ke}default:return Ue?"no-referrer":ke}}function et(te,re){return d(te instanceof URL),te=new URL(te),te.protocol===
"file:"||te.protocol==="about:"||te.protocol==="blank:"?"no-referrer":(te.username="",te.password="",te.hash="",re&&(te.pathname="",te.search=""),te)}function Fe(te){
if(!(te instanceof URL))return!1;if(te.href==="about:blank"||te.href==="about:srcdoc"||te.protocol==="data:"||te.protocol==="file:")return!0;return re(te.origin);
function re(K){if(K==null||K==="null")return!1;const Ie=new URL(K);return!!(Ie.protocol==="https:"||Ie.protocol==="wss:"||/^127(?:\.[0-9]+){0,2}\.[0-9]+$|^\[(?:0*:)*?:?0*1\]$/.
test(Ie.hostname)||Ie.hostname==="localhost"||Ie.hostname.includes("localhost.")||Ie.hostname.endsWith(".localhost"))}}function ce(te,re){if(T===void 0)return!0;
const K=Ce(re);if(K==="no metadata"||K.length===0)return!0;const Ie=ot(K),ke=Be(K,Ie);for(const Te of ke){const Ue=Te.algo,Je=Te.hash;let ct=T.createHash(Ue).update(
te).digest("base64");if(ct[ct.length-1]==="="&&(ct[ct.length-2]==="="?ct=ct.slice(0,-2):ct=ct.slice(0,-1)),Ae(ct,Je))return!0}return!1}const _e=/(?<algo>sha256|sha384|sha512)-((?<hash>[A-Za-z0-9+/]+|[A-Za-z0-9_-]+)={0,2}(?:\s|$)( +[!-~]*)?)?/i;
function Ce(te){const re=[];let K=!0;for(const Ie of te.split(" ")){K=!1;const ke=_e.exec(Ie);if(ke===null||ke.groups===void 0||ke.groups.algo===void 0)continue;
const Te=ke.groups.algo.toLowerCase();D.includes(Te)&&re.push(ke.groups)}return K===!0?"no metadata":re}function ot(te){let re=te[0].algo;if(re[3]==="5")return re;
for(let K=1;K<te.length;++K){const Ie=te[K];if(Ie.algo[3]==="5"){re="sha512";break}else{if(re[3]==="3")continue;Ie.algo[3]==="3"&&(re="sha384")}}return re}function Be(te,re){
if(te.length===1)return te;let K=0;for(let Ie=0;Ie<te.length;++Ie)te[Ie].algo===re&&(te[K++]=te[Ie]);return te.length=K,te}function Ae(te,re){if(te.length!==re.
length)return!1;for(let K=0;K<te.length;++K)if(te[K]!==re[K]){if(te[K]==="+"&&re[K]==="-"||te[K]==="/"&&re[K]==="_")continue;return!1}return!0}function Ne(te){}
function Oe(te,re){return te.origin===re.origin&&te.origin==="null"||te.protocol===re.protocol&&te.hostname===re.hostname&&te.port===re.port}function Pe(){let te,
re;return{promise:new Promise((Ie,ke)=>{te=Ie,re=ke}),resolve:te,reject:re}}function ut(te){return te.controller.state==="aborted"}function bt(te){return te.controller.
state==="aborted"||te.controller.state==="terminated"}function Nt(te){return u[te.toLowerCase()]??te}function $t(te){const re=JSON.stringify(te);if(re===void 0)
throw new TypeError("Value is not JSON serializable");return d(typeof re=="string"),re}const It=Object.getPrototypeOf(Object.getPrototypeOf([][Symbol.iterator]()));
function Et(te,re,K=0,Ie=1){class ke{#e;#t;#n;constructor(Ue,Je){this.#e=Ue,this.#t=Je,this.#n=0}next(){if(typeof this!="object"||this===null||!(#e in this))throw new TypeError(
`'next' called on an object that does not implement interface ${te} Iterator.`);const Ue=this.#n,Je=this.#e[re],ct=Je.length;if(Ue>=ct)return{value:void 0,done:!0};
const{[K]:Mt,[Ie]:xt}=Je[Ue];this.#n=Ue+1;let Lt;switch(this.#t){case"key":Lt=Mt;break;case"value":Lt=xt;break;case"key+value":Lt=[Mt,xt];break}return{value:Lt,
done:!1}}}return delete ke.prototype.constructor,Object.setPrototypeOf(ke.prototype,It),Object.defineProperties(ke.prototype,{[Symbol.toStringTag]:{writable:!1,
enumerable:!1,configurable:!0,value:`${te} Iterator`},next:{writable:!0,enumerable:!0,configurable:!0}}),function(Te,Ue){return new ke(Te,Ue)}}function lt(te,re,K,Ie=0,ke=1){
const Te=Et(te,K,Ie,ke),Ue={keys:{writable:!0,enumerable:!0,configurable:!0,value:function(){return b.brandCheck(this,re),Te(this,"key")}},values:{writable:!0,enumerable:!0,
configurable:!0,value:function(){return b.brandCheck(this,re),Te(this,"value")}},entries:{writable:!0,enumerable:!0,configurable:!0,value:function(){return b.brandCheck(
this,re),Te(this,"key+value")}},forEach:{writable:!0,enumerable:!0,configurable:!0,value:function(ct,Mt=globalThis){if(b.brandCheck(this,re),b.argumentLengthCheck(
arguments,1,`${te}.forEach`),typeof ct!="function")throw new TypeError(`Failed to execute 'forEach' on '${te}': parameter 1 is not of type 'Function'.`);for(const{
0:xt,1:Lt}of Te(this,"key+value"))ct.call(Mt,Lt,xt,this)}}};return Object.defineProperties(re.prototype,{...Ue,[Symbol.iterator]:{writable:!0,enumerable:!1,configurable:!0,
value:Ue.entries.value}})}async function vt(te,re,K){const Ie=re,ke=K;let Te;try{Te=te.stream.getReader()}catch(Ue){ke(Ue);return}try{Ie(await H(Te))}catch(Ue){
ke(Ue)}}function Qt(te){return te instanceof ReadableStream||te[Symbol.toStringTag]==="ReadableStream"&&typeof te.tee=="function"}function qe(te){try{te.close(),
te.byobRequest?.respond(0)}catch(re){if(!re.message.includes("Controller is already closed")&&!re.message.includes("ReadableStream is already closed"))throw re}}
const Me=/[^\x00-\xFF]/;function _(te){return d(!Me.test(te)),te}async function H(te){const re=[];let K=0;for(;;){const{done:Ie,value:ke}=await te.read();if(Ie)
return Buffer.concat(re,K);if(!R(ke))throw new TypeError("Received non-Uint8Array chunk");re.push(ke),K+=ke.length}}function W(te){d("protocol"in te);const re=te.
protocol;return re==="about:"||re==="blob:"||re==="data:"}function ae(te){return typeof te=="string"&&te[5]===":"&&te[0]==="h"&&te[1]==="t"&&te[2]==="t"&&te[3]===
"p"&&te[4]==="s"||te.protocol==="https:"}function Ee(te){d("protocol"in te);const re=te.protocol;return re==="http:"||re==="https:"}function se(te,re){const K=te;
if(!K.startsWith("bytes"))return"failure";const Ie={position:5};if(re&&a(ct=>ct==="	"||ct===" ",K,Ie),K.charCodeAt(Ie.position)!==61)return"failure";Ie.position++,
re&&a(ct=>ct==="	"||ct===" ",K,Ie);const ke=a(ct=>{const Mt=ct.charCodeAt(0);return Mt>=48&&Mt<=57},K,Ie),Te=ke.length?Number(ke):null;if(re&&a(ct=>ct==="	"||ct===
" ",K,Ie),K.charCodeAt(Ie.position)!==45)return"failure";Ie.position++,re&&a(ct=>ct==="	"||ct===" ",K,Ie);const Ue=a(ct=>{const Mt=ct.charCodeAt(0);return Mt>=48&&
Mt<=57},K,Ie),Je=Ue.length?Number(Ue):null;return Ie.position<K.length||Je===null&&Te===null||Te>Je?"failure":{rangeStartValue:Te,rangeEndValue:Je}}function be(te,re,K){
let Ie="bytes ";return Ie+=_(`${te}`),Ie+="-",Ie+=_(`${re}`),Ie+="/",Ie+=_(`${K}`),Ie}class Ve extends l{#e;constructor(re){super(),this.#e=re}_transform(re,K,Ie){
if(!this._inflateStream){if(re.length===0){Ie();return}this._inflateStream=(re[0]&15)===8?m.createInflate(this.#e):m.createInflateRaw(this.#e),this._inflateStream.
on("data",this.push.bind(this)),this._inflateStream.on("end",()=>this.push(null)),this._inflateStream.on("error",ke=>this.destroy(ke))}this._inflateStream.write(
re,K,Ie)}_final(re){this._inflateStream&&(this._inflateStream.end(),this._inflateStream=null),re()}}function Ct(te){return new Ve(te)}function At(te){let re=null,
K=null,Ie=null;const ke=Rt("content-type",te);if(ke===null)return"failure";for(const Te of ke){const Ue=i(Te);Ue==="failure"||Ue.essence==="*/*"||(Ie=Ue,Ie.essence!==
K?(re=null,Ie.parameters.has("charset")&&(re=Ie.parameters.get("charset")),K=Ie.essence):!Ie.parameters.has("charset")&&re!==null&&Ie.parameters.set("charset",re))}
return Ie??"failure"}function dt(te){const re=te,K={position:0},Ie=[];let ke="";for(;K.position<re.length;){if(ke+=a(Te=>Te!=='"'&&Te!==",",re,K),K.position<re.
length)if(re.charCodeAt(K.position)===34){if(ke+=c(re,K),K.position<re.length)continue}else d(re.charCodeAt(K.position)===44),K.position++;ke=n(ke,!0,!0,Te=>Te===
9||Te===32),Ie.push(ke),ke=""}return Ie}function Rt(te,re){const K=re.get(te,!0);return K===null?null:dt(K)}const nn=new TextDecoder;function Ot(te){return te.length===
0?"":(te[0]===239&&te[1]===187&&te[2]===191&&(te=te.subarray(3)),nn.decode(te))}class sn{get baseUrl(){return h()}get origin(){return this.baseUrl?.origin}policyContainer=rt()}
class it{settingsObject=new sn}const pe=new it;ee.exports={isAborted:ut,isCancelled:bt,isValidEncodedURL:E,createDeferredPromise:Pe,ReadableStreamFrom:r,tryUpgradeRequestToAPotentiallyTrustworthyURL:Ne,
clampAndCoarsenConnectionTimingInfo:Re,coarsenedSharedCurrentTime:Le,determineRequestsReferrer:$e,makePolicyContainer:rt,clonePolicyContainer:tt,appendFetchMetadata:j,
appendRequestOriginHeader:he,TAOCheck:Z,corsCheck:Y,crossOriginResourcePolicyCheck:M,createOpaqueTimingInfo:Ze,setRequestReferrerPolicyOnRedirect:L,isValidHTTPToken:o,
requestBadPort:g,requestCurrentURL:w,responseURL:F,responseLocationURL:v,isBlobLike:t,isURLPotentiallyTrustworthy:Fe,isValidReasonPhrase:y,sameOrigin:Oe,normalizeMethod:Nt,
serializeJavascriptValueToJSONString:$t,iteratorMixin:lt,createIterator:Et,isValidHeaderName:S,isValidHeaderValue:N,isErrorLike:B,fullyReadBody:vt,bytesMatch:ce,
isReadableStreamLike:Qt,readableStreamClose:qe,isomorphicEncode:_,urlIsLocal:W,urlHasHttpsScheme:ae,urlIsHttpHttpsScheme:Ee,readAllBytes:H,simpleRangeHeaderValue:se,
buildContentRange:be,parseMetadata:Ce,createInflate:Ct,extractMimeType:At,getDecodeSplit:Rt,utf8DecodeBytes:Ot,environmentSettingsObject:pe}}),45893:((ee,G,A)=>{
const{types:l,inspect:m}=A(57975),{markAsUncloneable:Q}=A(75919),{toUSVString:C}=A(3440),f={};f.converters={},f.util={},f.errors={},f.errors.exception=function(h){
return new TypeError(`${h.header}: ${h.message}`)},f.errors.conversionFailed=function(h){const a=h.types.length===1?"":" one of",c=`${h.argument} could not be c\
onverted to${a}: ${h.types.join(", ")}.`;return f.errors.exception({header:h.prefix,message:c})},f.errors.invalidArgument=function(h){return f.errors.exception(
{header:h.prefix,message:`"${h.value}" is an invalid ${h.type}.`})},f.brandCheck=function(h,a,c){if(c?.strict!==!1){if(!(h instanceof a)){const n=new TypeError(
"Illegal invocation");throw n.code="ERR_INVALID_THIS",n}}else if(h?.[Symbol.toStringTag]!==a.prototype[Symbol.toStringTag]){const n=new TypeError("Illegal invoc\
ation");throw n.code="ERR_INVALID_THIS",n}},f.argumentLengthCheck=function({length:h},a,c){if(h<a)throw f.errors.exception({message:`${a} argument${a!==1?"s":""}\
 required, but${h?" only":""} ${h} found.`,header:c})},f.illegalConstructor=function(){throw f.errors.exception({header:"TypeError",message:"Illegal constructor"})},
f.util.Type=function(h){switch(typeof h){case"undefined":return"Undefined";case"boolean":return"Boolean";case"string":return"String";case"symbol":return"Symbol";case"\
number":return"Number";case"bigint":return"BigInt";case"function":case"object":return h===null?"Null":"Object"}},f.util.markAsUncloneable=Q||(()=>{}),f.util.ConvertToInt=
function(h,a,c,n){let i,s;a===64?(i=Math.pow(2,53)-1,c==="unsigned"?s=0:s=Math.pow(-2,53)+1):c==="unsigned"?(s=0,i=Math.pow(2,a)-1):(s=Math.pow(-2,a)-1,i=Math.pow(
2,a-1)-1);let t=Number(h);if(t===0&&(t=0),n?.enforceRange===!0){if(Number.isNaN(t)||t===Number.POSITIVE_INFINITY||t===Number.NEGATIVE_INFINITY)throw f.errors.exception(
{header:"Integer conversion",message:`Could not convert ${f.util.Stringify(h)} to an integer.`});if(t=f.util.IntegerPart(t),t<s||t>i)throw f.errors.exception({header:"\
Integer conversion",message:`Value must be between ${s}-${i}, got ${t}.`});return t}return!Number.isNaN(t)&&n?.clamp===!0?(t=Math.min(Math.max(t,s),i),Math.floor(
t)%2===0?t=Math.floor(t):t=Math.ceil(t),t):Number.isNaN(t)||t===0&&Object.is(0,t)||t===Number.POSITIVE_INFINITY||t===Number.NEGATIVE_INFINITY?0:(t=f.util.IntegerPart(
t),t=t%Math.pow(2,a),c==="signed"&&t>=Math.pow(2,a)-1?t-Math.pow(2,a):t)},f.util.IntegerPart=function(h){const a=Math.floor(Math.abs(h));return h<0?-1*a:a},f.util.
Stringify=function(h){switch(f.util.Type(h)){case"Symbol":return`Symbol(${h.description})`;case"Object":return m(h);case"String":return`"${h}"`;default:return`${h}`}},
f.sequenceConverter=function(h){return(a,c,n,i)=>{if(f.util.Type(a)!=="Object")throw f.errors.exception({header:c,message:`${n} (${f.util.Stringify(a)}) is not \
iterable.`});const s=typeof i=="function"?i():a?.[Symbol.iterator]?.(),t=[];let r=0;if(s===void 0||typeof s.next!="function")throw f.errors.exception({header:c,
message:`${n} is not iterable.`});for(;;){const{done:o,value:u}=s.next();if(o)break;t.push(h(u,c,`${n}[${r++}]`))}return t}},f.recordConverter=function(h,a){return(c,n,i)=>{
if(f.util.Type(c)!=="Object")throw f.errors.exception({header:n,message:`${i} ("${f.util.Type(c)}") is not an Object.`});const s={};if(!l.isProxy(c)){const r=[...Object.
getOwnPropertyNames(c),...Object.getOwnPropertySymbols(c)];for(const o of r){const u=h(o,n,i),d=a(c[o],n,i);s[u]=d}return s}const t=Reflect.ownKeys(c);for(const r of t)
if(Reflect.getOwnPropertyDescriptor(c,r)?.enumerable){const u=h(r,n,i),d=a(c[r],n,i);s[u]=d}return s}},f.interfaceConverter=function(h){return(a,c,n,i)=>{if(i?.
strict!==!1&&!(a instanceof h))throw f.errors.exception({header:c,message:`Expected ${n} ("${f.util.Stringify(a)}") to be an instance of ${h.name}.`});return a}},
f.dictionaryConverter=function(h){return(a,c,n)=>{const i=f.util.Type(a),s={};if(i==="Null"||i==="Undefined")return s;if(i!=="Object")throw f.errors.exception({
header:c,message:`Expected ${a} to be one of: Null, Undefined, Object.`});for(const t of h){const{key:r,defaultValue:o,required:u,converter:d}=t;if(u===!0&&!Object.
hasOwn(a,r))throw f.errors.exception({header:c,message:`Missing required key "${r}".`});let R=a[r];const b=Object.hasOwn(t,"defaultValue");if(b&&R!==null&&(R??=
o()),u||b||R!==void 0){if(R=d(R,c,`${n}.${r}`),t.allowedValues&&!t.allowedValues.includes(R))throw f.errors.exception({header:c,message:`${R} is not an accepted\
 type. Expected one of ${t.allowedValues.join(", ")}.`});s[r]=R}}return s}},f.nullableConverter=function(h){return(a,c,n)=>a===null?a:h(a,c,n)},f.converters.DOMString=
function(h,a,c,n){if(h===null&&n?.legacyNullToEmptyString)return"";if(typeof h=="symbol")throw f.errors.exception({header:a,message:`${c} is a symbol, which can\
not be converted to a DOMString.`});return String(h)},f.converters.ByteString=function(h,a,c){const n=f.converters.DOMString(h,a,c);for(let i=0;i<n.length;i++)if(n.
charCodeAt(i)>255)throw new TypeError(`Cannot convert argument to a ByteString because the character at index ${i} has a value of ${n.charCodeAt(i)} which is gr\
eater than 255.`);return n},f.converters.USVString=C,f.converters.boolean=function(h){return!!h},f.converters.any=function(h){return h},f.converters["long long"]=
function(h,a,c){return f.util.ConvertToInt(h,64,"signed",void 0,a,c)},f.converters["unsigned long long"]=function(h,a,c){return f.util.ConvertToInt(h,64,"unsign\
ed",void 0,a,c)},f.converters["unsigned long"]=function(h,a,c){return f.util.ConvertToInt(h,32,"unsigned",void 0,a,c)},f.converters["unsigned short"]=function(h,a,c,n){
return f.util.ConvertToInt(h,16,"unsigned",n,a,c)},f.converters.ArrayBuffer=function(h,a,c,n){if(f.util.Type(h)!=="Object"||!l.isAnyArrayBuffer(h))throw f.errors.
conversionFailed({prefix:a,argument:`${c} ("${f.util.Stringify(h)}")`,types:["ArrayBuffer"]});if(n?.allowShared===!1&&l.isSharedArrayBuffer(h))throw f.errors.exception(
{header:"ArrayBuffer",message:"SharedArrayBuffer is not allowed."});if(h.resizable||h.growable)throw f.errors.exception({header:"ArrayBuffer",message:"Received \
a resizable ArrayBuffer."});return h},f.converters.TypedArray=function(h,a,c,n,i){if(f.util.Type(h)!=="Object"||!l.isTypedArray(h)||h.constructor.name!==a.name)
throw f.errors.conversionFailed({prefix:c,argument:`${n} ("${f.util.Stringify(h)}")`,types:[a.name]});if(i?.allowShared===!1&&l.isSharedArrayBuffer(h.buffer))throw f.
errors.exception({header:"ArrayBuffer",message:"SharedArrayBuffer is not allowed."});if(h.buffer.resizable||h.buffer.growable)throw f.errors.exception({header:"\
ArrayBuffer",message:"Received a resizable ArrayBuffer."});return h},f.converters.DataView=function(h,a,c,n){if(f.util.Type(h)!=="Object"||!l.isDataView(h))throw f.
errors.exception({header:a,message:`${c} is not a DataView.`});if(n?.allowShared===!1&&l.isSharedArrayBuffer(h.buffer))throw f.errors.exception({header:"ArrayBu\
ffer",message:"SharedArrayBuffer is not allowed."});if(h.buffer.resizable||h.buffer.growable)throw f.errors.exception({header:"ArrayBuffer",message:"Received a \
resizable ArrayBuffer."});return h},f.converters.BufferSource=function(h,a,c,n){if(l.isAnyArrayBuffer(h))return f.converters.ArrayBuffer(h,a,c,{...n,allowShared:!1});
if(l.isTypedArray(h))return f.converters.TypedArray(h,h.constructor,a,c,{...n,allowShared:!1});if(l.isDataView(h))return f.converters.DataView(h,a,c,{...n,allowShared:!1});
throw f.errors.conversionFailed({prefix:a,argument:`${c} ("${f.util.Stringify(h)}")`,types:["BufferSource"]})},f.converters["sequence<ByteString>"]=f.sequenceConverter(
f.converters.ByteString),f.converters["sequence<sequence<ByteString>>"]=f.sequenceConverter(f.converters["sequence<ByteString>"]),f.converters["record<ByteStrin\
g, ByteString>"]=f.recordConverter(f.converters.ByteString,f.converters.ByteString),ee.exports={webidl:f}}),22607:(ee=>{function G(A){if(!A)return"failure";switch(A.
trim().toLowerCase()){case"unicode-1-1-utf-8":case"unicode11utf8":case"unicode20utf8":case"utf-8":case"utf8":case"x-unicode20utf8":return"UTF-8";case"866":case"\
cp866":case"csibm866":case"ibm866":return"IBM866";case"csisolatin2":case"iso-8859-2":case"iso-ir-101":case"iso8859-2":case"iso88592":case"iso_8859-2":case"iso_8\
859-2:1987":case"l2":case"latin2":return"ISO-8859-2";case"csisolatin3":case"iso-8859-3":case"iso-ir-109":case"iso8859-3":case"iso88593":case"iso_8859-3":case"is\
o_8859-3:1988":case"l3":case"latin3":return"ISO-8859-3";case"csisolatin4":case"iso-8859-4":case"iso-ir-110":case"iso8859-4":case"iso88594":case"iso_8859-4":case"\
iso_8859-4:1988":case"l4":case"latin4":return"ISO-8859-4";case"csisolatincyrillic":case"cyrillic":case"iso-8859-5":case"iso-ir-144":case"iso8859-5":case"iso8859\
5":case"iso_8859-5":case"iso_8859-5:1988":return"ISO-8859-5";case"arabic":case"asmo-708":case"csiso88596e":case"csiso88596i":case"csisolatinarabic":case"ecma-11\
4":case"iso-8859-6":case"iso-8859-6-e":case"iso-8859-6-i":case"iso-ir-127":case"iso8859-6":case"iso88596":case"iso_8859-6":case"iso_8859-6:1987":return"ISO-8859\
-6";case"csisolatingreek":case"ecma-118":case"elot_928":case"greek":case"greek8":case"iso-8859-7":case"iso-ir-126":case"iso8859-7":case"iso88597":case"iso_8859-\
7":case"iso_8859-7:1987":case"sun_eu_greek":return"ISO-8859-7";case"csiso88598e":case"csisolatinhebrew":case"hebrew":case"iso-8859-8":case"iso-8859-8-e":case"is\
o-ir-138":case"iso8859-8":case"iso88598":case"iso_8859-8":case"iso_8859-8:1988":case"visual":return"ISO-8859-8";case"csiso88598i":case"iso-8859-8-i":case"logica\
l":return"ISO-8859-8-I";case"csisolatin6":case"iso-8859-10":case"iso-ir-157":case"iso8859-10":case"iso885910":case"l6":case"latin6":return"ISO-8859-10";case"iso\
-8859-13":case"iso8859-13":case"iso885913":return"ISO-8859-13";case"iso-8859-14":case"iso8859-14":case"iso885914":return"ISO-8859-14";case"csisolatin9":case"iso\
-8859-15":case"iso8859-15":case"iso885915":case"iso_8859-15":case"l9":return"ISO-8859-15";case"iso-8859-16":return"ISO-8859-16";case"cskoi8r":case"koi":case"koi\
8":case"koi8-r":case"koi8_r":return"KOI8-R";case"koi8-ru":case"koi8-u":return"KOI8-U";case"csmacintosh":case"mac":case"macintosh":case"x-mac-roman":return"macin\
tosh";case"iso-8859-11":case"iso8859-11":case"iso885911":case"tis-620":case"windows-874":return"windows-874";case"cp1250":case"windows-1250":case"x-cp1250":return"\
windows-1250";case"cp1251":case"windows-1251":case"x-cp1251":return"windows-1251";case"ansi_x3.4-1968":case"ascii":case"cp1252":case"cp819":case"csisolatin1":case"\
ibm819":case"iso-8859-1":case"iso-ir-100":case"iso8859-1":case"iso88591":case"iso_8859-1":case"iso_8859-1:1987":case"l1":case"latin1":case"us-ascii":case"window\
s-1252":case"x-cp1252":return"windows-1252";case"cp1253":case"windows-1253":case"x-cp1253":return"windows-1253";case"cp1254":case"csisolatin5":case"iso-8859-9":case"\
iso-ir-148":case"iso8859-9":case"iso88599":case"iso_8859-9":case"iso_8859-9:1989":case"l5":case"latin5":case"windows-1254":case"x-cp1254":return"windows-1254";case"\
cp1255":case"windows-1255":case"x-cp1255":return"windows-1255";case"cp1256":case"windows-1256":case"x-cp1256":return"windows-1256";case"cp1257":case"windows-125\
7":case"x-cp1257":return"windows-1257";case"cp1258":case"windows-1258":case"x-cp1258":return"windows-1258";case"x-mac-cyrillic":case"x-mac-ukrainian":return"x-m\
ac-cyrillic";case"chinese":case"csgb2312":case"csiso58gb231280":case"gb2312":case"gb_2312":case"gb_2312-80":case"gbk":case"iso-ir-58":case"x-gbk":return"GBK";case"\
gb18030":return"gb18030";case"big5":case"big5-hkscs":case"cn-big5":case"csbig5":case"x-x-big5":return"Big5";case"cseucpkdfmtjapanese":case"euc-jp":case"x-euc-jp":
return"EUC-JP";case"csiso2022jp":case"iso-2022-jp":return"ISO-2022-JP";case"csshiftjis":case"ms932":case"ms_kanji":case"shift-jis":case"shift_jis":case"sjis":case"\
windows-31j":case"x-sjis":return"Shift_JIS";case"cseuckr":case"csksc56011987":case"euc-kr":case"iso-ir-149":case"korean":case"ks_c_5601-1987":case"ks_c_5601-198\
9":case"ksc5601":case"ksc_5601":case"windows-949":return"EUC-KR";case"csiso2022kr":case"hz-gb-2312":case"iso-2022-cn":case"iso-2022-cn-ext":case"iso-2022-kr":case"\
replacement":return"replacement";case"unicodefffe":case"utf-16be":return"UTF-16BE";case"csunicode":case"iso-10646-ucs-2":case"ucs-2":case"unicode":case"unicodef\
eff":case"utf-16":case"utf-16le":return"UTF-16LE";case"x-user-defined":return"x-user-defined";default:return"failure"}}ee.exports={getEncoding:G}}),48355:((ee,G,A)=>{
const{staticPropertyDescriptors:l,readOperation:m,fireAProgressEvent:Q}=A(53610),{kState:C,kError:f,kResult:h,kEvents:a,kAborted:c}=A(20961),{webidl:n}=A(45893),
{kEnumerableProperty:i}=A(3440);class s extends EventTarget{constructor(){super(),this[C]="empty",this[h]=null,this[f]=null,this[a]={loadend:null,error:null,abort:null,
load:null,progress:null,loadstart:null}}readAsArrayBuffer(r){n.brandCheck(this,s),n.argumentLengthCheck(arguments,1,"FileReader.readAsArrayBuffer"),r=n.converters.
Blob(r,{strict:!1}),m(this,r,"ArrayBuffer")}readAsBinaryString(r){n.brandCheck(this,s),n.argumentLengthCheck(arguments,1,"FileReader.readAsBinaryString"),r=n.converters.
Blob(r,{strict:!1}),m(this,r,"BinaryString")}readAsText(r,o=void 0){n.brandCheck(this,s),n.argumentLengthCheck(arguments,1,"FileReader.readAsText"),r=n.converters.
Blob(r,{strict:!1}),o!==void 0&&(o=n.converters.DOMString(o,"FileReader.readAsText","encoding")),m(this,r,"Text",o)}readAsDataURL(r){n.brandCheck(this,s),n.argumentLengthCheck(
arguments,1,"FileReader.readAsDataURL"),r=n.converters.Blob(r,{strict:!1}),m(this,r,"DataURL")}abort(){if(this[C]==="empty"||this[C]==="done"){this[h]=null;return}
this[C]==="loading"&&(this[C]="done",this[h]=null),this[c]=!0,Q("abort",this),this[C]!=="loading"&&Q("loadend",this)}get readyState(){switch(n.brandCheck(this,s),
this[C]){case"empty":return this.EMPTY;case"loading":return this.LOADING;case"done":return this.DONE}}get result(){return n.brandCheck(this,s),this[h]}get error(){
return n.brandCheck(this,s),this[f]}get onloadend(){return n.brandCheck(this,s),this[a].loadend}set onloadend(r){n.brandCheck(this,s),this[a].loadend&&this.removeEventListener(
"loadend",this[a].loadend),typeof r=="function"?(this[a].loadend=r,this.addEventListener("loadend",r)):this[a].loadend=null}get onerror(){return n.brandCheck(this,
s),this[a].error}set onerror(r){n.brandCheck(this,s),this[a].error&&this.removeEventListener("error",this[a].error),typeof r=="function"?(this[a].error=r,this.addEventListener(
"error",r)):this[a].error=null}get onloadstart(){return n.brandCheck(this,s),this[a].loadstart}set onloadstart(r){n.brandCheck(this,s),this[a].loadstart&&this.removeEventListener(
"loadstart",this[a].loadstart),typeof r=="function"?(this[a].loadstart=r,this.addEventListener("loadstart",r)):this[a].loadstart=null}get onprogress(){return n.
brandCheck(this,s),this[a].progress}set onprogress(r){n.brandCheck(this,s),this[a].progress&&this.removeEventListener("progress",this[a].progress),typeof r=="fu\
nction"?(this[a].progress=r,this.addEventListener("progress",r)):this[a].progress=null}get onload(){return n.brandCheck(this,s),this[a].load}set onload(r){n.brandCheck(
this,s),this[a].load&&this.removeEventListener("load",this[a].load),typeof r=="function"?(this[a].load=r,this.addEventListener("load",r)):this[a].load=null}get onabort(){
return n.brandCheck(this,s),this[a].abort}set onabort(r){n.brandCheck(this,s),this[a].abort&&this.removeEventListener("abort",this[a].abort),typeof r=="function"?
(this[a].abort=r,this.addEventListener("abort",r)):this[a].abort=null}}s.EMPTY=s.prototype.EMPTY=0,s.LOADING=s.prototype.LOADING=1,s.DONE=s.prototype.DONE=2,Object.
defineProperties(s.prototype,{EMPTY:l,LOADING:l,DONE:l,readAsArrayBuffer:i,readAsBinaryString:i,readAsText:i,readAsDataURL:i,abort:i,readyState:i,result:i,error:i,
onloadstart:i,onprogress:i,onload:i,onabort:i,onerror:i,onloadend:i,[Symbol.toStringTag]:{value:"FileReader",writable:!1,enumerable:!1,configurable:!0}}),Object.
defineProperties(s,{EMPTY:l,LOADING:l,DONE:l}),ee.exports={FileReader:s}}),88573:((ee,G,A)=>{const{webidl:l}=A(45893),m=Symbol("ProgressEvent state");class Q extends Event{constructor(f,h={}){
f=l.converters.DOMString(f,"ProgressEvent constructor","type"),h=l.converters.ProgressEventInit(h??{}),super(f,h),this[m]={lengthComputable:h.lengthComputable,loaded:h.
loaded,total:h.total}}get lengthComputable(){return l.brandCheck(this,Q),this[m].lengthComputable}get loaded(){return l.brandCheck(this,Q),this[m].loaded}get total(){
return l.brandCheck(this,Q),this[m].total}}l.converters.ProgressEventInit=l.dictionaryConverter([{key:"lengthComputable",converter:l.converters.boolean,defaultValue:()=>!1},
{key:"loaded",converter:l.converters["unsigned long long"],defaultValue:()=>0},{key:"total",converter:l.converters["unsigned long long"],defaultValue:()=>0},{key:"\
bubbles",converter:l.converters.boolean,defaultValue:()=>!1},{key:"cancelable",converter:l.converters.boolean,defaultValue:()=>!1},{key:"composed",converter:l.converters.
boolean,defaultValue:()=>!1}]),ee.exports={ProgressEvent:Q}}),20961:(ee=>{ee.exports={kState:Symbol("FileReader state"),kResult:Symbol("FileReader result"),kError:Symbol(
"FileReader error"),kLastProgressEventFired:Symbol("FileReader last progress event fired timestamp"),kEvents:Symbol("FileReader events"),kAborted:Symbol("FileRe\
ader aborted")}}),53610:((ee,G,A)=>{const{kState:l,kError:m,kResult:Q,kAborted:C,kLastProgressEventFired:f}=A(20961),{ProgressEvent:h}=A(88573),{getEncoding:a}=A(
22607),{serializeAMimeType:c,parseMIMEType:n}=A(51900),{types:i}=A(57975),{StringDecoder:s}=A(13193),{btoa:t}=A(4573),r={enumerable:!0,writable:!1,configurable:!1};
function o(T,F,v,E){if(T[l]==="loading")throw new DOMException("Invalid state","InvalidStateError");T[l]="loading",T[Q]=null,T[m]=null;const w=F.stream().getReader(),
g=[];let B=w.read(),y=!0;(async()=>{for(;!T[C];)try{const{done:S,value:N}=await B;if(y&&!T[C]&&queueMicrotask(()=>{u("loadstart",T)}),y=!1,!S&&i.isUint8Array(N))
g.push(N),(T[f]===void 0||Date.now()-T[f]>=50)&&!T[C]&&(T[f]=Date.now(),queueMicrotask(()=>{u("progress",T)})),B=w.read();else if(S){queueMicrotask(()=>{T[l]="d\
one";try{const L=d(g,v,F.type,E);if(T[C])return;T[Q]=L,u("load",T)}catch(L){T[m]=L,u("error",T)}T[l]!=="loading"&&u("loadend",T)});break}}catch(S){if(T[C])return;
queueMicrotask(()=>{T[l]="done",T[m]=S,u("error",T),T[l]!=="loading"&&u("loadend",T)});break}})()}function u(T,F){const v=new h(T,{bubbles:!1,cancelable:!1});F.
dispatchEvent(v)}function d(T,F,v,E){switch(F){case"DataURL":{let p="data:";const w=n(v||"application/octet-stream");w!=="failure"&&(p+=c(w)),p+=";base64,";const g=new s(
"latin1");for(const B of T)p+=t(g.write(B));return p+=t(g.end()),p}case"Text":{let p="failure";if(E&&(p=a(E)),p==="failure"&&v){const w=n(v);w!=="failure"&&(p=a(
w.parameters.get("charset")))}return p==="failure"&&(p="UTF-8"),R(T,p)}case"ArrayBuffer":return D(T).buffer;case"BinaryString":{let p="";const w=new s("latin1");
for(const g of T)p+=w.write(g);return p+=w.end(),p}}}function R(T,F){const v=D(T),E=b(v);let p=0;E!==null&&(F=E,p=E==="UTF-8"?3:2);const w=v.slice(p);return new TextDecoder(
F).decode(w)}function b(T){const[F,v,E]=T;return F===239&&v===187&&E===191?"UTF-8":F===254&&v===255?"UTF-16BE":F===255&&v===254?"UTF-16LE":null}function D(T){const F=T.
reduce((E,p)=>E+p.byteLength,0);let v=0;return T.reduce((E,p)=>(E.set(p,v),v+=p.byteLength,E),new Uint8Array(F))}ee.exports={staticPropertyDescriptors:r,readOperation:o,
fireAProgressEvent:u}}),86897:((ee,G,A)=>{const{uid:l,states:m,sentCloseFrameState:Q,emptyBuffer:C,opcodes:f}=A(20736),{kReadyState:h,kSentClose:a,kByteParser:c,
kReceivedClose:n,kResponse:i}=A(61216),{fireEvent:s,failWebsocketConnection:t,isConnecting:r,isClosing:o,isClosed:u,isEstablished:d,parseExtensions:R}=A(98625),
{channels:b}=A(42414),{CloseEvent:D}=A(15188),{makeRequest:T}=A(9967),{fetching:F}=A(54398),{Headers:v,getHeadersList:E}=A(60660),{getDecodeSplit:p}=A(73168),{WebsocketFrameSend:w}=A(
3264);let g;try{g=A(77598)}catch{}function B(M,Y,Z,j,he,ge){const Re=M;Re.protocol=M.protocol==="ws:"?"http:":"https:";const Le=T({urlList:[Re],client:Z,serviceWorkers:"\
none",referrer:"no-referrer",mode:"websocket",credentials:"include",cache:"no-store",redirect:"error"});if(ge.headers){const $e=E(new v(ge.headers));Le.headersList=
$e}const Ze=g.randomBytes(16).toString("base64");Le.headersList.append("sec-websocket-key",Ze),Le.headersList.append("sec-websocket-version","13");for(const $e of Y)
Le.headersList.append("sec-websocket-protocol",$e);return Le.headersList.append("sec-websocket-extensions","permessage-deflate; client_max_window_bits"),F({request:Le,
useParallelQueue:!0,dispatcher:ge.dispatcher,processResponse($e){if($e.type==="error"||$e.status!==101){r(j)&&t(j,"Received network error or non-101 status code\
.");return}if(Y.length!==0&&!$e.headersList.get("Sec-WebSocket-Protocol")){t(j,"Server did not respond with sent protocols.");return}if($e.headersList.get("Upgr\
ade")?.toLowerCase()!=="websocket"){t(j,'Server did not set Upgrade header to "websocket".');return}if($e.headersList.get("Connection")?.toLowerCase()!=="upgrad\
e"){t(j,'Server did not set Connection header to "upgrade".');return}const et=$e.headersList.get("Sec-WebSocket-Accept"),Fe=g.createHash("sha1").update(Ze+l).digest(
"base64");if(et!==Fe){t(j,"Incorrect hash received in Sec-WebSocket-Accept header.");return}const ce=$e.headersList.get("Sec-WebSocket-Extensions");let _e;if(ce!==
null&&(_e=R(ce),!_e.has("permessage-deflate"))){t(j,"Sec-WebSocket-Extensions header does not match.");return}const Ce=$e.headersList.get("Sec-WebSocket-Protoco\
l");if(Ce!==null){const ot=p("sec-websocket-protocol",Le.headersList);if(ot===null||!ot.includes(Ce)){t(j,"Protocol was not set in the opening handshake.");return}}
$e.socket.on("data",S),$e.socket.on("close",N),$e.socket.on("error",L),b.open.hasSubscribers&&b.open.publish({address:$e.socket.address(),protocol:Ce,extensions:ce}),
he($e,_e)}})}function y(M,Y,Z,j){if(!(o(M)||u(M)))if(!d(M))t(M,"Connection was closed before it was established."),M[h]=m.CLOSING;else if(M[a]===Q.NOT_SENT){M[a]=
Q.PROCESSING;const he=new w;Y!==void 0&&Z===void 0?(he.frameData=Buffer.allocUnsafe(2),he.frameData.writeUInt16BE(Y,0)):Y!==void 0&&Z!==void 0?(he.frameData=Buffer.
allocUnsafe(2+j),he.frameData.writeUInt16BE(Y,0),he.frameData.write(Z,2,"utf-8")):he.frameData=C,M[i].socket.write(he.createFrame(f.CLOSE)),M[a]=Q.SENT,M[h]=m.CLOSING}else
M[h]=m.CLOSING}function S(M){this.ws[c].write(M)||this.pause()}function N(){const{ws:M}=this,{[i]:Y}=M;Y.socket.off("data",S),Y.socket.off("close",N),Y.socket.off(
"error",L);const Z=M[a]===Q.SENT&&M[n];let j=1005,he="";const ge=M[c].closingInfo;ge&&!ge.error?(j=ge.code??1005,he=ge.reason):M[n]||(j=1006),M[h]=m.CLOSED,s("c\
lose",M,(Re,Le)=>new D(Re,Le),{wasClean:Z,code:j,reason:he}),b.close.hasSubscribers&&b.close.publish({websocket:M,code:j,reason:he})}function L(M){const{ws:Y}=this;
Y[h]=m.CLOSING,b.socketError.hasSubscribers&&b.socketError.publish(M),this.destroy()}ee.exports={establishWebSocketConnection:B,closeWebSocketConnection:y}}),20736:(ee=>{
const G="258EAFA5-E914-47DA-95CA-C5AB0DC85B11",A={enumerable:!0,writable:!1,configurable:!1},l={CONNECTING:0,OPEN:1,CLOSING:2,CLOSED:3},m={NOT_SENT:0,PROCESSING:1,
SENT:2},Q={CONTINUATION:0,TEXT:1,BINARY:2,CLOSE:8,PING:9,PONG:10},C=2**16-1,f={INFO:0,PAYLOADLENGTH_16:2,PAYLOADLENGTH_64:3,READ_DATA:4},h=Buffer.allocUnsafe(0),
a={string:1,typedArray:2,arrayBuffer:3,blob:4};ee.exports={uid:G,sentCloseFrameState:m,staticPropertyDescriptors:A,states:l,opcodes:Q,maxUnsigned16Bit:C,parserStates:f,
emptyBuffer:h,sendHints:a}}),15188:((ee,G,A)=>{const{webidl:l}=A(45893),{kEnumerableProperty:m}=A(3440),{kConstruct:Q}=A(36443),{MessagePort:C}=A(75919);class f extends Event{#e;constructor(s,t={}){
if(s===Q){super(arguments[1],arguments[2]),l.util.markAsUncloneable(this);return}const r="MessageEvent constructor";l.argumentLengthCheck(arguments,1,r),s=l.converters.
DOMString(s,r,"type"),t=l.converters.MessageEventInit(t,r,"eventInitDict"),super(s,t),this.#e=t,l.util.markAsUncloneable(this)}get data(){return l.brandCheck(this,
f),this.#e.data}get origin(){return l.brandCheck(this,f),this.#e.origin}get lastEventId(){return l.brandCheck(this,f),this.#e.lastEventId}get source(){return l.
brandCheck(this,f),this.#e.source}get ports(){return l.brandCheck(this,f),Object.isFrozen(this.#e.ports)||Object.freeze(this.#e.ports),this.#e.ports}initMessageEvent(s,t=!1,r=!1,o=null,u="",d="",R=null,b=[]){
return l.brandCheck(this,f),l.argumentLengthCheck(arguments,1,"MessageEvent.initMessageEvent"),new f(s,{bubbles:t,cancelable:r,data:o,origin:u,lastEventId:d,source:R,
ports:b})}static createFastMessageEvent(s,t){const r=new f(Q,s,t);return r.#e=t,r.#e.data??=null,r.#e.origin??="",r.#e.lastEventId??="",r.#e.source??=null,r.#e.
ports??=[],r}}const{createFastMessageEvent:h}=f;delete f.createFastMessageEvent;class a extends Event{#e;constructor(s,t={}){const r="CloseEvent constructor";l.
argumentLengthCheck(arguments,1,r),s=l.converters.DOMString(s,r,"type"),t=l.converters.CloseEventInit(t),super(s,t),this.#e=t,l.util.markAsUncloneable(this)}get wasClean(){
return l.brandCheck(this,a),this.#e.wasClean}get code(){return l.brandCheck(this,a),this.#e.code}get reason(){return l.brandCheck(this,a),this.#e.reason}}class c extends Event{#e;constructor(s,t){
const r="ErrorEvent constructor";l.argumentLengthCheck(arguments,1,r),super(s,t),l.util.markAsUncloneable(this),s=l.converters.DOMString(s,r,"type"),t=l.converters.
ErrorEventInit(t??{}),this.#e=t}get message(){return l.brandCheck(this,c),this.#e.message}get filename(){return l.brandCheck(this,c),this.#e.filename}get lineno(){
return l.brandCheck(this,c),this.#e.lineno}get colno(){return l.brandCheck(this,c),this.#e.colno}get error(){return l.brandCheck(this,c),this.#e.error}}Object.defineProperties(
f.prototype,{[Symbol.toStringTag]:{value:"MessageEvent",configurable:!0},data:m,origin:m,lastEventId:m,source:m,ports:m,initMessageEvent:m}),Object.defineProperties(
a.prototype,{[Symbol.toStringTag]:{value:"CloseEvent",configurable:!0},reason:m,code:m,wasClean:m}),Object.defineProperties(c.prototype,{[Symbol.toStringTag]:{value:"\
ErrorEvent",configurable:!0},message:m,filename:m,lineno:m,colno:m,error:m}),l.converters.MessagePort=l.interfaceConverter(C),l.converters["sequence<MessagePort\
>"]=l.sequenceConverter(l.converters.MessagePort);const n=[{key:"bubbles",converter:l.converters.boolean,defaultValue:()=>!1},{key:"cancelable",converter:l.converters.
boolean,defaultValue:()=>!1},{key:"composed",converter:l.converters.boolean,defaultValue:()=>!1}];l.converters.MessageEventInit=l.dictionaryConverter([...n,{key:"\
data",converter:l.converters.any,defaultValue:()=>null},{key:"origin",converter:l.converters.USVString,defaultValue:()=>""},{key:"lastEventId",converter:l.converters.
DOMString,defaultValue:()=>""},{key:"source",converter:l.nullableConverter(l.converters.MessagePort),defaultValue:()=>null},{key:"ports",converter:l.converters["\
sequence<MessagePort>"],defaultValue:()=>new Array(0)}]),l.converters.CloseEventInit=l.dictionaryConverter([...n,{key:"wasClean",converter:l.converters.boolean,
defaultValue:()=>!1},{key:"code",converter:l.converters["unsigned short"],defaultValue:()=>0},{key:"reason",converter:l.converters.USVString,defaultValue:()=>""}]),
l.converters.ErrorEventInit=l.dictionaryConverter([...n,{key:"message",converter:l.converters.DOMString,defaultValue:()=>""},{key:"filename",converter:l.converters.
USVString,defaultValue:()=>""},{key:"lineno",converter:l.converters["unsigned long"],defaultValue:()=>0},{key:"colno",converter:l.converters["unsigned long"],defaultValue:()=>0},
{key:"error",converter:l.converters.any}]),ee.exports={MessageEvent:f,CloseEvent:a,ErrorEvent:c,createFastMessageEvent:h}}),3264:((ee,G,A)=>{const{maxUnsigned16Bit:l}=A(
20736),m=16386;let Q,C=null,f=m;try{Q=A(77598)}catch{Q={randomFillSync:function(n,i,s){for(let t=0;t<n.length;++t)n[t]=Math.random()*255|0;return n}}}function h(){
return f===m&&(f=0,Q.randomFillSync(C??=Buffer.allocUnsafe(m),0,m)),[C[f++],C[f++],C[f++],C[f++]]}class a{constructor(n){this.frameData=n}createFrame(n){const i=this.
frameData,s=h(),t=i?.byteLength??0;let r=t,o=6;t>l?(o+=8,r=127):t>125&&(o+=2,r=126);const u=Buffer.allocUnsafe(t+o);u[0]=u[1]=0,u[0]|=128,u[0]=(u[0]&240)+n;u[o-
4]=s[0],u[o-3]=s[1],u[o-2]=s[2],u[o-1]=s[3],u[1]=r,r===126?u.writeUInt16BE(t,2):r===127&&(u[2]=u[3]=0,u.writeUIntBE(t,4,6)),u[1]|=128;for(let d=0;d<t;++d)u[o+d]=
i[d]^s[d&3];return u}}ee.exports={WebsocketFrameSend:a}}),19469:((ee,G,A)=>{const{createInflateRaw:l,Z_DEFAULT_WINDOWBITS:m}=A(38522),{isValidClientWindowBits:Q}=A(
98625),{MessageSizeExceededError:C}=A(68707),f=Buffer.from([0,0,255,255]),h=Symbol("kBuffer"),a=Symbol("kLength");class c{#e;#t={};#n=0;constructor(i,s){this.#t.
serverNoContextTakeover=i.has("server_no_context_takeover"),this.#t.serverMaxWindowBits=i.get("server_max_window_bits"),this.#n=s.maxPayloadSize}decompress(i,s,t){
if(!this.#e){let r=m;if(this.#t.serverMaxWindowBits){if(!Q(this.#t.serverMaxWindowBits)){t(new Error("Invalid server_max_window_bits"));return}r=Number.parseInt(
this.#t.serverMaxWindowBits)}try{this.#e=l({windowBits:r})}catch(o){t(o);return}this.#e[h]=[],this.#e[a]=0,this.#e.on("data",o=>{if(this.#e[a]+=o.length,this.#n>
0&&this.#e[a]>this.#n){t(new C),this.#e.removeAllListeners(),this.#e.destroy(),this.#e=null;return}this.#e[h].push(o)}),this.#e.on("error",o=>{this.#e=null,t(o)})}
this.#e.write(i),s&&this.#e.write(f),this.#e.flush(()=>{if(!this.#e)return;const r=Buffer.concat(this.#e[h],this.#e[a]);this.#e[h].length=0,this.#e[a]=0,t(null,
r)})}}ee.exports={PerMessageDeflate:c}}),81652:((ee,G,A)=>{const{Writable:l}=A(57075),m=A(34589),{parserStates:Q,opcodes:C,states:f,emptyBuffer:h,sentCloseFrameState:a}=A(
20736),{kReadyState:c,kSentClose:n,kResponse:i,kReceivedClose:s}=A(61216),{channels:t}=A(42414),{isValidStatusCode:r,isValidOpcode:o,failWebsocketConnection:u,websocketMessageReceived:d,
utf8Decode:R,isControlFrame:b,isTextBinaryFrame:D,isContinuationFrame:T}=A(98625),{WebsocketFrameSend:F}=A(3264),{closeWebSocketConnection:v}=A(86897),{PerMessageDeflate:E}=A(
19469),{MessageSizeExceededError:p}=A(68707);function w(B,y,S){v(B,y,S,Buffer.byteLength(S)),u(B,S)}class g extends l{#e=[];#t=0;#n=0;#r=!1;#o=Q.INFO;#s={};#i=[];#A;#c;#a;constructor(y,S,N={}){
super(),this.ws=y,this.#A=S??new Map,this.#c=N.maxFragments??0,this.#a=N.maxPayloadSize??0,this.#A.has("permessage-deflate")&&this.#A.set("permessage-deflate",new E(
S,N))}_write(y,S,N){this.#e.push(y),this.#n+=y.length,this.#r=!0,this.run(N)}#l(){return this.#a>0&&!b(this.#s.opcode)&&this.#s.payloadLength+this.#t>this.#a?(w(
this.ws,1009,"Payload size exceeds maximum allowed size"),!1):!0}run(y){for(;this.#r;)if(this.#o===Q.INFO){if(this.#n<2)return y();const S=this.consume(2),N=(S[0]&
128)!==0,L=S[0]&15,M=(S[1]&128)===128,Y=!N&&L!==C.CONTINUATION,Z=S[1]&127,j=S[0]&64,he=S[0]&32,ge=S[0]&16;if(!o(L))return u(this.ws,"Invalid opcode received"),y();
if(M)return u(this.ws,"Frame cannot be masked"),y();if(j!==0&&!this.#A.has("permessage-deflate")){u(this.ws,"Expected RSV1 to be clear.");return}if(he!==0||ge!==
0){u(this.ws,"RSV1, RSV2, RSV3 must be clear");return}if(Y&&!D(L)){u(this.ws,"Invalid frame type was fragmented.");return}if(D(L)&&this.#i.length>0){u(this.ws,"\
Expected continuation frame");return}if(this.#s.fragmented&&Y){u(this.ws,"Fragmented frame exceeded 125 bytes.");return}if((Z>125||Y)&&b(L)){u(this.ws,"Control \
frame either too large or fragmented");return}if(T(L)&&this.#i.length===0&&!this.#s.compressed){u(this.ws,"Unexpected continuation frame");return}if(Z<=125){if(this.#s.
payloadLength=Z,this.#o=Q.READ_DATA,!this.#l())return}else Z===126?this.#o=Q.PAYLOADLENGTH_16:Z===127&&(this.#o=Q.PAYLOADLENGTH_64);D(L)&&(this.#s.binaryType=L,
this.#s.compressed=j!==0),this.#s.opcode=L,this.#s.masked=M,this.#s.fin=N,this.#s.fragmented=Y}else if(this.#o===Q.PAYLOADLENGTH_16){if(this.#n<2)return y();const S=this.
consume(2);if(this.#s.payloadLength=S.readUInt16BE(0),this.#o=Q.READ_DATA,!this.#l())return}else if(this.#o===Q.PAYLOADLENGTH_64){if(this.#n<8)return y();const S=this.
consume(8),N=S.readUInt32BE(0),L=S.readUInt32BE(4);if(N!==0||L>2**31-1){u(this.ws,"Received payload length > 2^31 bytes.");return}if(this.#s.payloadLength=L,this.#o=
Q.READ_DATA,!this.#l())return}else if(this.#o===Q.READ_DATA){if(this.#n<this.#s.payloadLength)return y();const S=this.consume(this.#s.payloadLength);if(b(this.#s.
opcode)){this.#r=this.parseControlFrame(S),this.#o=Q.INFO;const N=this.ws[i].socket;if(this.#r&&N.writableNeedDrain){this.#r=!1,N.once("drain",()=>{this.destroyed||
(this.#r=!0,this.run(y))});return}}else if(this.#s.compressed){this.#A.get("permessage-deflate").decompress(S,this.#s.fin,(N,L)=>{if(N){const M=N instanceof p?1009:
1007;w(this.ws,M,N.message);return}if(this.writeFragments(L)){if(this.#a>0&&this.#t>this.#a){w(this.ws,1009,new p().message);return}if(!this.#s.fin){this.#o=Q.INFO,
this.#r=!0,this.run(y);return}d(this.ws,this.#s.binaryType,this.consumeFragments()),this.#r=!0,this.#o=Q.INFO,this.run(y)}}),this.#r=!1;break}else{if(!this.writeFragments(
S))return;if(this.#a>0&&this.#t>this.#a){w(this.ws,1009,new p().message);return}!this.#s.fragmented&&this.#s.fin&&d(this.ws,this.#s.binaryType,this.consumeFragments()),
this.#o=Q.INFO}}}consume(y){if(y>this.#n)throw new Error("Called consume() before buffers satiated.");if(y===0)return h;if(this.#e[0].length===y)return this.#n-=
this.#e[0].length,this.#e.shift();const S=Buffer.allocUnsafe(y);let N=0;for(;N!==y;){const L=this.#e[0],{length:M}=L;if(M+N===y){S.set(this.#e.shift(),N);break}else if(M+
N>y){S.set(L.subarray(0,y-N),N),this.#e[0]=L.subarray(y-N);break}else S.set(this.#e.shift(),N),N+=L.length}return this.#n-=y,S}writeFragments(y){return this.#c>
0&&this.#i.length===this.#c?(w(this.ws,1008,"Too many message fragments"),!1):(this.#t+=y.length,this.#i.push(y),!0)}consumeFragments(){const y=this.#i;if(y.length===
1)return this.#t=0,y.shift();const S=Buffer.concat(y,this.#t);return this.#i=[],this.#t=0,S}parseCloseBody(y){m(y.length!==1);let S;if(y.length>=2&&(S=y.readUInt16BE(
0)),S!==void 0&&!r(S))return{code:1002,reason:"Invalid status code",error:!0};let N=y.subarray(2);N[0]===239&&N[1]===187&&N[2]===191&&(N=N.subarray(3));try{N=R(
N)}catch{return{code:1007,reason:"Invalid UTF-8",error:!0}}return{code:S,reason:N,error:!1}}parseControlFrame(y){const{opcode:S,payloadLength:N}=this.#s;if(S===
C.CLOSE){if(N===1)return u(this.ws,"Received close frame with a 1-byte body."),!1;if(this.#s.closeInfo=this.parseCloseBody(y),this.#s.closeInfo.error){const{code:L,
reason:M}=this.#s.closeInfo;return v(this.ws,L,M,M.length),u(this.ws,M),!1}if(this.ws[n]!==a.SENT){let L=h;this.#s.closeInfo.code&&(L=Buffer.allocUnsafe(2),L.writeUInt16BE(
this.#s.closeInfo.code,0));const M=new F(L);this.ws[i].socket.write(M.createFrame(C.CLOSE),Y=>{Y||(this.ws[n]=a.SENT)})}return this.ws[c]=f.CLOSING,this.ws[s]=!0,
!1}else if(S===C.PING){if(!this.ws[s]){const L=new F(y);this.ws[i].socket.write(L.createFrame(C.PONG)),t.ping.hasSubscribers&&t.ping.publish({payload:y})}}else S===
C.PONG&&t.pong.hasSubscribers&&t.pong.publish({payload:y});return!0}get closingInfo(){return this.#s.closeInfo}}ee.exports={ByteParser:g}}),13900:((ee,G,A)=>{const{
WebsocketFrameSend:l}=A(3264),{opcodes:m,sendHints:Q}=A(20736),C=A(64660),f=Buffer[Symbol.species];class h{#e=new C;#t=!1;#n;constructor(i){this.#n=i}add(i,s,t){
if(t!==Q.blob){const o=a(i,t);if(!this.#t)this.#n.write(o,s);else{const u={promise:null,callback:s,frame:o};this.#e.push(u)}return}const r={promise:i.arrayBuffer().
then(o=>{r.promise=null,r.frame=a(o,t)}),callback:s,frame:null};this.#e.push(r),this.#t||this.#r()}async#r(){this.#t=!0;const i=this.#e;for(;!i.isEmpty();){const s=i.
shift();s.promise!==null&&await s.promise,this.#n.write(s.frame,s.callback),s.callback=s.frame=null}this.#t=!1}}function a(n,i){return new l(c(n,i)).createFrame(
i===Q.string?m.TEXT:m.BINARY)}function c(n,i){switch(i){case Q.string:return Buffer.from(n);case Q.arrayBuffer:case Q.blob:return new f(n);case Q.typedArray:return new f(
n.buffer,n.byteOffset,n.byteLength)}}ee.exports={SendQueue:h}}),61216:(ee=>{ee.exports={kWebSocketURL:Symbol("url"),kReadyState:Symbol("ready state"),kController:Symbol(
"controller"),kResponse:Symbol("response"),kBinaryType:Symbol("binary type"),kSentClose:Symbol("sent close"),kReceivedClose:Symbol("received close"),kByteParser:Symbol(
"byte parser")}}),98625:((ee,G,A)=>{const{kReadyState:l,kController:m,kResponse:Q,kBinaryType:C,kWebSocketURL:f}=A(61216),{states:h,opcodes:a}=A(20736),{ErrorEvent:c,
CloseEvent:n,createFastMessageEvent:i}=A(15188),{isUtf8:s}=A(4573),{collectASequenceOfCodePointsFast:t,removeHTTPWhitespace:r}=A(51900);function o(Y){return Y[l]===
h.CONNECTING}function u(Y){return Y[l]===h.OPEN}function d(Y){return Y[l]===h.CLOSING}function R(Y){return Y[l]===h.CLOSED}function b(Y,Z,j=(ge,Re)=>new Event(ge,
Re),he={}){const ge=j(Y,he);Z.dispatchEvent(ge)}function D(Y,Z,j){if(Y[l]!==h.OPEN)return;let he;if(Z===a.TEXT)try{he=M(j)}catch{E(Y,"Received invalid UTF-8 in \
text frame.");return}else Z===a.BINARY&&(Y[C]==="blob"?he=new Blob([j]):he=T(j));b("message",Y,i,{origin:Y[f].origin,data:he})}function T(Y){return Y.byteLength===
Y.buffer.byteLength?Y.buffer:Y.buffer.slice(Y.byteOffset,Y.byteOffset+Y.byteLength)}function F(Y){if(Y.length===0)return!1;for(let Z=0;Z<Y.length;++Z){const j=Y.
charCodeAt(Z);if(j<33||j>126||j===34||j===40||j===41||j===44||j===47||j===58||j===59||j===60||j===61||j===62||j===63||j===64||j===91||j===92||j===93||j===123||j===
125)return!1}return!0}function v(Y){return Y>=1e3&&Y<1015?Y!==1004&&Y!==1005&&Y!==1006:Y>=3e3&&Y<=4999}function E(Y,Z){const{[m]:j,[Q]:he}=Y;j.abort(),he?.socket&&
!he.socket.destroyed&&he.socket.destroy();const ge=o(Y);ge&&(Y[l]=h.CLOSED),Z&&b("error",Y,(Re,Le)=>new c(Re,Le),{error:new Error(Z),message:Z}),ge&&b("close",Y,
(Re,Le)=>new n(Re,Le),{wasClean:!1,code:1006})}function p(Y){return Y===a.CLOSE||Y===a.PING||Y===a.PONG}function w(Y){return Y===a.CONTINUATION}function g(Y){return Y===
a.TEXT||Y===a.BINARY}function B(Y){return g(Y)||w(Y)||p(Y)}function y(Y){const Z={position:0},j=new Map;for(;Z.position<Y.length;){const he=t(";",Y,Z),[ge,Re=""]=he.
split("=");j.set(r(ge,!0,!1),r(Re,!1,!0)),Z.position++}return j}function S(Y){if(Y.length===0)return!1;for(let j=0;j<Y.length;j++){const he=Y.charCodeAt(j);if(he<
48||he>57)return!1}const Z=Number.parseInt(Y,10);return Z>=8&&Z<=15}const N=typeof process.versions.icu=="string",L=N?new TextDecoder("utf-8",{fatal:!0}):void 0,
M=N?L.decode.bind(L):function(Y){if(s(Y))return Y.toString("utf-8");throw new TypeError("Invalid utf-8 received.")};ee.exports={isConnecting:o,isEstablished:u,isClosing:d,
isClosed:R,fireEvent:b,isValidSubprotocol:F,isValidStatusCode:v,failWebsocketConnection:E,websocketMessageReceived:D,utf8Decode:M,isControlFrame:p,isContinuationFrame:w,
isTextBinaryFrame:g,isValidOpcode:B,parseExtensions:y,isValidClientWindowBits:S}}),13726:((ee,G,A)=>{const{webidl:l}=A(45893),{URLSerializer:m}=A(51900),{environmentSettingsObject:Q}=A(
73168),{staticPropertyDescriptors:C,states:f,sentCloseFrameState:h,sendHints:a}=A(20736),{kWebSocketURL:c,kReadyState:n,kController:i,kBinaryType:s,kResponse:t,
kSentClose:r,kByteParser:o}=A(61216),{isConnecting:u,isEstablished:d,isClosing:R,isValidSubprotocol:b,fireEvent:D}=A(98625),{establishWebSocketConnection:T,closeWebSocketConnection:F}=A(
86897),{ByteParser:v}=A(81652),{kEnumerableProperty:E,isBlobLike:p}=A(3440),{getGlobalDispatcher:w}=A(32581),{types:g}=A(57975),{ErrorEvent:B,CloseEvent:y}=A(15188),
{SendQueue:S}=A(13900);class N extends EventTarget{#e={open:null,error:null,close:null,message:null};#t=0;#n="";#r="";#o;constructor(Z,j=[]){super(),l.util.markAsUncloneable(
this);const he="WebSocket constructor";l.argumentLengthCheck(arguments,1,he);const ge=l.converters["DOMString or sequence<DOMString> or WebSocketInit"](j,he,"op\
tions");Z=l.converters.USVString(Z,he,"url"),j=ge.protocols;const Re=Q.settingsObject.baseUrl;let Le;try{Le=new URL(Z,Re)}catch(rt){throw new DOMException(rt,"S\
yntaxError")}if(Le.protocol==="http:"?Le.protocol="ws:":Le.protocol==="https:"&&(Le.protocol="wss:"),Le.protocol!=="ws:"&&Le.protocol!=="wss:")throw new DOMException(
`Expected a ws: or wss: protocol, got ${Le.protocol}`,"SyntaxError");if(Le.hash||Le.href.endsWith("#"))throw new DOMException("Got fragment","SyntaxError");if(typeof j==
"string"&&(j=[j]),j.length!==new Set(j.map(rt=>rt.toLowerCase())).size)throw new DOMException("Invalid Sec-WebSocket-Protocol value","SyntaxError");if(j.length>
0&&!j.every(rt=>b(rt)))throw new DOMException("Invalid Sec-WebSocket-Protocol value","SyntaxError");this[c]=new URL(Le.href);const Ze=Q.settingsObject;this[i]=T(
Le,j,Ze,this,(rt,tt)=>this.#s(rt,tt),ge),this[n]=N.CONNECTING,this[r]=h.NOT_SENT,this[s]="blob"}close(Z=void 0,j=void 0){l.brandCheck(this,N);const he="WebSocke\
t.close";if(Z!==void 0&&(Z=l.converters["unsigned short"](Z,he,"code",{clamp:!0})),j!==void 0&&(j=l.converters.USVString(j,he,"reason")),Z!==void 0&&Z!==1e3&&(Z<
3e3||Z>4999))throw new DOMException("invalid code","InvalidAccessError");let ge=0;if(j!==void 0&&(ge=Buffer.byteLength(j),ge>123))throw new DOMException(`Reason\
 must be less than 123 bytes; received ${ge}`,"SyntaxError");F(this,Z,j,ge)}send(Z){l.brandCheck(this,N);const j="WebSocket.send";if(l.argumentLengthCheck(arguments,
1,j),Z=l.converters.WebSocketSendData(Z,j,"data"),u(this))throw new DOMException("Sent before connected.","InvalidStateError");if(!(!d(this)||R(this)))if(typeof Z==
"string"){const he=Buffer.byteLength(Z);this.#t+=he,this.#o.add(Z,()=>{this.#t-=he},a.string)}else g.isArrayBuffer(Z)?(this.#t+=Z.byteLength,this.#o.add(Z,()=>{
this.#t-=Z.byteLength},a.arrayBuffer)):ArrayBuffer.isView(Z)?(this.#t+=Z.byteLength,this.#o.add(Z,()=>{this.#t-=Z.byteLength},a.typedArray)):p(Z)&&(this.#t+=Z.size,
this.#o.add(Z,()=>{this.#t-=Z.size},a.blob))}get readyState(){return l.brandCheck(this,N),this[n]}get bufferedAmount(){return l.brandCheck(this,N),this.#t}get url(){
return l.brandCheck(this,N),m(this[c])}get extensions(){return l.brandCheck(this,N),this.#r}get protocol(){return l.brandCheck(this,N),this.#n}get onopen(){return l.
brandCheck(this,N),this.#e.open}set onopen(Z){l.brandCheck(this,N),this.#e.open&&this.removeEventListener("open",this.#e.open),typeof Z=="function"?(this.#e.open=
Z,this.addEventListener("open",Z)):this.#e.open=null}get onerror(){return l.brandCheck(this,N),this.#e.error}set onerror(Z){l.brandCheck(this,N),this.#e.error&&
this.removeEventListener("error",this.#e.error),typeof Z=="function"?(this.#e.error=Z,this.addEventListener("error",Z)):this.#e.error=null}get onclose(){return l.
brandCheck(this,N),this.#e.close}set onclose(Z){l.brandCheck(this,N),this.#e.close&&this.removeEventListener("close",this.#e.close),typeof Z=="function"?(this.#e.
close=Z,this.addEventListener("close",Z)):this.#e.close=null}get onmessage(){return l.brandCheck(this,N),this.#e.message}set onmessage(Z){l.brandCheck(this,N),this.#e.
message&&this.removeEventListener("message",this.#e.message),typeof Z=="function"?(this.#e.message=Z,this.addEventListener("message",Z)):this.#e.message=null}get binaryType(){
return l.brandCheck(this,N),this[s]}set binaryType(Z){l.brandCheck(this,N),Z!=="blob"&&Z!=="arraybuffer"?this[s]="blob":this[s]=Z}#s(Z,j){this[t]=Z;const he=this[i]?.
dispatcher?.webSocketOptions,ge=he?.maxFragments,Re=he?.maxPayloadSize,Le=new v(this,j,{maxFragments:ge,maxPayloadSize:Re});Le.on("drain",L),Le.on("error",M.bind(
this)),Z.socket.ws=this,this[o]=Le,this.#o=new S(Z.socket),this[n]=f.OPEN;const Ze=Z.headersList.get("sec-websocket-extensions");Ze!==null&&(this.#r=Ze);const rt=Z.
headersList.get("sec-websocket-protocol");rt!==null&&(this.#n=rt),D("open",this)}}N.CONNECTING=N.prototype.CONNECTING=f.CONNECTING,N.OPEN=N.prototype.OPEN=f.OPEN,
N.CLOSING=N.prototype.CLOSING=f.CLOSING,N.CLOSED=N.prototype.CLOSED=f.CLOSED,Object.defineProperties(N.prototype,{CONNECTING:C,OPEN:C,CLOSING:C,CLOSED:C,url:E,readyState:E,
bufferedAmount:E,onopen:E,onerror:E,onclose:E,close:E,onmessage:E,binaryType:E,send:E,extensions:E,protocol:E,[Symbol.toStringTag]:{value:"WebSocket",writable:!1,
enumerable:!1,configurable:!0}}),Object.defineProperties(N,{CONNECTING:C,OPEN:C,CLOSING:C,CLOSED:C}),l.converters["sequence<DOMString>"]=l.sequenceConverter(l.converters.
DOMString),l.converters["DOMString or sequence<DOMString>"]=function(Y,Z,j){return l.util.Type(Y)==="Object"&&Symbol.iterator in Y?l.converters["sequence<DOMStr\
ing>"](Y):l.converters.DOMString(Y,Z,j)},l.converters.WebSocketInit=l.dictionaryConverter([{key:"protocols",converter:l.converters["DOMString or sequence<DOMStr\
ing>"],defaultValue:()=>new Array(0)},{key:"dispatcher",converter:l.converters.any,defaultValue:()=>w()},{key:"headers",converter:l.nullableConverter(l.converters.
HeadersInit)}]),l.converters["DOMString or sequence<DOMString> or WebSocketInit"]=function(Y){return l.util.Type(Y)==="Object"&&!(Symbol.iterator in Y)?l.converters.
WebSocketInit(Y):{protocols:l.converters["DOMString or sequence<DOMString>"](Y)}},l.converters.WebSocketSendData=function(Y){if(l.util.Type(Y)==="Object"){if(p(
Y))return l.converters.Blob(Y,{strict:!1});if(ArrayBuffer.isView(Y)||g.isArrayBuffer(Y))return l.converters.BufferSource(Y)}return l.converters.USVString(Y)};function L(){
this.ws[t].socket.resume()}function M(Y){let Z,j;Y instanceof y?(Z=Y.reason,j=Y.code):Z=Y.message,D("error",this,()=>new B("error",{error:Y,message:Z})),F(this,
j)}ee.exports={WebSocket:N}}),57349:((ee,G,A)=>{var l=A(41127),m=A(63301),Q=A(84454),C=A(92223),f=A(87103),h=A(90334),a=A(13142);function c(i,s,t,r,o,u){const d=t.
type==="block-map"?f.resolveBlockMap(i,s,t,r,u):t.type==="block-seq"?h.resolveBlockSeq(i,s,t,r,u):a.resolveFlowCollection(i,s,t,r,u),R=d.constructor;return o===
"!"||o===R.tagName?(d.tag=R.tagName,d):(o&&(d.tag=o),d)}function n(i,s,t,r,o){const u=r.tag,d=u?s.directives.tagName(u.source,v=>o(u,"TAG_RESOLVE_FAILED",v)):null;
if(t.type==="block-seq"){const{anchor:v,newlineAfterProp:E}=r,p=v&&u?v.offset>u.offset?v:u:v??u;p&&(!E||E.offset<p.offset)&&o(p,"MISSING_CHAR","Missing newline \
after block sequence props")}const R=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!u||!d||d==="!"||d===Q.YAMLMap.tagName&&
R==="map"||d===C.YAMLSeq.tagName&&R==="seq")return c(i,s,t,o,d);let b=s.schema.tags.find(v=>v.tag===d&&v.collection===R);if(!b){const v=s.schema.knownTags[d];if(v?.
collection===R)s.schema.tags.push(Object.assign({},v,{default:!1})),b=v;else return v?o(u,"BAD_COLLECTION_TYPE",`${v.tag} used for ${R} collection, but expects ${v.
collection??"scalar"}`,!0):o(u,"TAG_RESOLVE_FAILED",`Unresolved tag: ${d}`,!0),c(i,s,t,o,d)}const D=c(i,s,t,o,d,b),T=b.resolve?.(D,v=>o(u,"TAG_RESOLVE_FAILED",v),
s.options)??D,F=l.isNode(T)?T:new m.Scalar(T);return F.range=D.range,F.tag=d,b?.format&&(F.format=b.format),F}G.composeCollection=n}),23683:((ee,G,A)=>{var l=A(
3021),m=A(45937),Q=A(17788),C=A(34631);function f(h,a,{offset:c,start:n,value:i,end:s},t){const r=Object.assign({_directives:a},h),o=new l.Document(void 0,r),u={
atKey:!1,atRoot:!0,directives:o.directives,options:o.options,schema:o.schema},d=C.resolveProps(n,{indicator:"doc-start",next:i??s?.[0],offset:c,onError:t,parentIndent:0,
startOnNewline:!0});d.found&&(o.directives.docStart=!0,i&&(i.type==="block-map"||i.type==="block-seq")&&!d.hasNewline&&t(d.end,"MISSING_CHAR","Block collection \
cannot start on same line with directives-end marker")),o.contents=i?m.composeNode(u,i,d,t):m.composeEmptyNode(u,d.end,n,null,d,t);const R=o.contents.range[2],b=Q.
resolveEnd(s,R,!1,t);return b.comment&&(o.comment=b.comment),o.range=[c,R,b.offset],o}G.composeDoc=f}),45937:((ee,G,A)=>{var l=A(4065),m=A(41127),Q=A(57349),C=A(
5413),f=A(17788),h=A(22599);const a={composeNode:c,composeEmptyNode:n};function c(s,t,r,o){const u=s.atKey,{spaceBefore:d,comment:R,anchor:b,tag:D}=r;let T,F=!0;
switch(t.type){case"alias":T=i(s,t,o),(b||D)&&o(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":case"block-scalar":T=C.composeScalar(s,t,D,o),b&&(T.anchor=b.source.substring(1));break;case"block-map":case"block-seq":case"flow-collecti\
on":try{T=Q.composeCollection(a,s,t,r,o),b&&(T.anchor=b.source.substring(1))}catch(v){const E=v instanceof Error?v.message:String(v);o(t,"RESOURCE_EXHAUSTION",E)}
break;default:{const v=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;o(t,"UNEXPECTED_TOKEN",v),F=!1}}return T??(T=n(s,t.offset,void 0,null,r,
o)),b&&T.anchor===""&&o(b,"BAD_ALIAS","Anchor cannot be an empty string"),u&&s.options.stringKeys&&(!m.isScalar(T)||typeof T.value!="string"||T.tag&&T.tag!=="ta\
g:yaml.org,2002:str")&&o(D??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),d&&(T.spaceBefore=!0),R&&(t.type==="scalar"&&t.source===""?T.comment=
R:T.commentBefore=R),s.options.keepSourceTokens&&F&&(T.srcToken=t),T}function n(s,t,r,o,{spaceBefore:u,comment:d,anchor:R,tag:b,end:D},T){const F={type:"scalar",
offset:h.emptyScalarPosition(t,r,o),indent:-1,source:""},v=C.composeScalar(s,F,b,T);return R&&(v.anchor=R.source.substring(1),v.anchor===""&&T(R,"BAD_ALIAS","An\
chor cannot be an empty string")),u&&(v.spaceBefore=!0),d&&(v.comment=d,v.range[2]=D),v}function i({options:s},{offset:t,source:r,end:o},u){const d=new l.Alias(
r.substring(1));d.source===""&&u(t,"BAD_ALIAS","Alias cannot be an empty string"),d.source.endsWith(":")&&u(t+r.length-1,"BAD_ALIAS","Alias ending in : is ambig\
uous",!0);const R=t+r.length,b=f.resolveEnd(o,R,s.strict,u);return d.range=[t,R,b.offset],b.comment&&(d.comment=b.comment),d}G.composeEmptyNode=n,G.composeNode=
c}),5413:((ee,G,A)=>{var l=A(41127),m=A(63301),Q=A(48913),C=A(76842);function f(c,n,i,s){const{value:t,type:r,comment:o,range:u}=n.type==="block-scalar"?Q.resolveBlockScalar(
c,n,s):C.resolveFlowScalar(n,c.options.strict,s),d=i?c.directives.tagName(i.source,D=>s(i,"TAG_RESOLVE_FAILED",D)):null;let R;c.options.stringKeys&&c.atKey?R=c.
schema[l.SCALAR]:d?R=h(c.schema,t,d,i,s):n.type==="scalar"?R=a(c,t,n,s):R=c.schema[l.SCALAR];let b;try{const D=R.resolve(t,T=>s(i??n,"TAG_RESOLVE_FAILED",T),c.options);
b=l.isScalar(D)?D:new m.Scalar(D)}catch(D){const T=D instanceof Error?D.message:String(D);s(i??n,"TAG_RESOLVE_FAILED",T),b=new m.Scalar(t)}return b.range=u,b.source=
t,r&&(b.type=r),d&&(b.tag=d),R.format&&(b.format=R.format),o&&(b.comment=o),b}function h(c,n,i,s,t){if(i==="!")return c[l.SCALAR];const r=[];for(const u of c.tags)
if(!u.collection&&u.tag===i)if(u.default&&u.test)r.push(u);else return u;for(const u of r)if(u.test?.test(n))return u;const o=c.knownTags[i];return o&&!o.collection?
(c.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(t(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${i}`,i!=="tag:yaml.org,2002:str"),c[l.SCALAR])}function a({
atKey:c,directives:n,schema:i},s,t,r){const o=i.tags.find(u=>(u.default===!0||c&&u.default==="key")&&u.test?.test(s))||i[l.SCALAR];if(i.compat){const u=i.compat.
find(d=>d.default&&d.test?.test(s))??i[l.SCALAR];if(o.tag!==u.tag){const d=n.tagString(o.tag),R=n.tagString(u.tag),b=`Value may be parsed as either ${d} or ${R}`;
r(t,"TAG_RESOLVE_FAILED",b,!0)}}return o}G.composeScalar=f}),89984:((ee,G,A)=>{var l=A(932),m=A(61342),Q=A(3021),C=A(91464),f=A(41127),h=A(23683),a=A(17788);function c(s){
if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];const{offset:t,source:r}=s;return[t,t+(typeof r=="string"?r.length:1)]}
function n(s){let t="",r=!1,o=!1;for(let u=0;u<s.length;++u){const d=s[u];switch(d[0]){case"#":t+=(t===""?"":o?`

`:`
`)+(d.substring(1)||" "),r=!0,o=!1;break;case"%":s[u+1]?.[0]!=="#"&&(u+=1),r=!1;break;default:r||(o=!0),r=!1}}return{comment:t,afterEmptyLine:o}}class i{constructor(t={}){
this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(r,o,u,d)=>{const R=c(r);d?this.warnings.push(new C.YAMLWarning(
R,o,u)):this.errors.push(new C.YAMLParseError(R,o,u))},this.directives=new m.Directives({version:t.version||"1.2"}),this.options=t}decorate(t,r){const{comment:o,
afterEmptyLine:u}=n(this.prelude);if(o){const d=t.contents;if(r)t.comment=t.comment?`${t.comment}
${o}`:o;else if(u||t.directives.docStart||!d)t.commentBefore=o;else if(f.isCollection(d)&&!d.flow&&d.items.length>0){let R=d.items[0];f.isPair(R)&&(R=R.key);const b=R.
commentBefore;R.commentBefore=b?`${o}
${b}`:o}else{const R=d.commentBefore;d.commentBefore=R?`${o}
${R}`:o}}if(r){for(let d=0;d<this.errors.length;++d)t.errors.push(this.errors[d]);for(let d=0;d<this.warnings.length;++d)t.warnings.push(this.warnings[d])}else t.
errors=this.errors,t.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:n(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(t,r=!1,o=-1){for(const u of t)yield*this.next(u);yield*this.end(r,o)}*next(t){switch(l.env.LOG_STREAM&&
console.dir(t,{depth:null}),t.type){case"directive":this.directives.add(t.source,(r,o,u)=>{const d=c(t);d[0]+=r,this.onError(d,"BAD_DIRECTIVE",o,u)}),this.prelude.
push(t.source),this.atDirectives=!0;break;case"document":{const r=h.composeDoc(this.options,this.directives,t,this.onError);this.atDirectives&&!r.directives.docStart&&
this.onError(t,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(r,!1),this.doc&&(yield this.doc),this.doc=r,this.atDirectives=!1;
break}case"byte-order-mark":case"space":break;case"comment":case"newline":this.prelude.push(t.source);break;case"error":{const r=t.source?`${t.message}: ${JSON.
stringify(t.source)}`:t.message,o=new C.YAMLParseError(c(t),"UNEXPECTED_TOKEN",r);this.atDirectives||!this.doc?this.errors.push(o):this.doc.errors.push(o);break}case"\
doc-end":{if(!this.doc){const o="Unexpected doc-end without preceding document";this.errors.push(new C.YAMLParseError(c(t),"UNEXPECTED_TOKEN",o));break}this.doc.
directives.docEnd=!0;const r=a.resolveEnd(t.end,t.offset+t.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),r.comment){const o=this.
doc.comment;this.doc.comment=o?`${o}
${r.comment}`:r.comment}this.doc.range[2]=r.offset;break}default:this.errors.push(new C.YAMLParseError(c(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,r=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(t){const o=Object.assign({_directives:this.directives},this.options),u=new Q.Document(
void 0,o);this.atDirectives&&this.onError(r,"MISSING_CHAR","Missing directives-end indicator line"),u.range=[0,r,r],this.decorate(u,!1),yield u}}}G.Composer=i}),
87103:((ee,G,A)=>{var l=A(57165),m=A(84454),Q=A(34631),C=A(9499),f=A(74051),h=A(81187);const a="All mapping items must start at the same column";function c({composeNode:n,
composeEmptyNode:i},s,t,r,o){const u=o?.nodeClass??m.YAMLMap,d=new u(s.schema);s.atRoot&&(s.atRoot=!1);let R=t.offset,b=null;for(const D of t.items){const{start:T,
key:F,sep:v,value:E}=D,p=Q.resolveProps(T,{indicator:"explicit-key-ind",next:F??v?.[0],offset:R,onError:r,parentIndent:t.indent,startOnNewline:!0}),w=!p.found;if(w){
if(F&&(F.type==="block-seq"?r(R,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in F&&F.indent!==t.indent&&r(R,"BAD_I\
NDENT",a)),!p.anchor&&!p.tag&&!v){b=p.end,p.comment&&(d.comment?d.comment+=`
`+p.comment:d.comment=p.comment);continue}(p.newlineAfterProp||C.containsNewline(F))&&r(F??T[T.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a\
 single line")}else p.found?.indent!==t.indent&&r(R,"BAD_INDENT",a);s.atKey=!0;const g=p.end,B=F?n(s,F,p,r):i(s,g,T,null,p,r);s.schema.compat&&f.flowIndentCheck(
t.indent,F,r),s.atKey=!1,h.mapIncludes(s,d.items,B)&&r(g,"DUPLICATE_KEY","Map keys must be unique");const y=Q.resolveProps(v??[],{indicator:"map-value-ind",next:E,
offset:B.range[2],onError:r,parentIndent:t.indent,startOnNewline:!F||F.type==="block-scalar"});if(R=y.end,y.found){w&&(E?.type==="block-map"&&!y.hasNewline&&r(R,
"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),s.options.strict&&p.start<y.found.offset-1024&&r(B.range,"KEY_OVER_1024_CHARS","T\
he : indicator must be at most 1024 chars after the start of an implicit block mapping key"));const S=E?n(s,E,y,r):i(s,R,v,null,y,r);s.schema.compat&&f.flowIndentCheck(
t.indent,E,r),R=S.range[2];const N=new l.Pair(B,S);s.options.keepSourceTokens&&(N.srcToken=D),d.items.push(N)}else{w&&r(B.range,"MISSING_CHAR","Implicit map key\
s need to be followed by map values"),y.comment&&(B.comment?B.comment+=`
`+y.comment:B.comment=y.comment);const S=new l.Pair(B);s.options.keepSourceTokens&&(S.srcToken=D),d.items.push(S)}}return b&&b<R&&r(b,"IMPOSSIBLE","Map comment \
with trailing content"),d.range=[t.offset,R,b??R],d}G.resolveBlockMap=c}),48913:((ee,G,A)=>{var l=A(63301);function m(f,h,a){const c=h.offset,n=Q(h,f.options.strict,
a);if(!n)return{value:"",type:null,comment:"",range:[c,c,c]};const i=n.mode===">"?l.Scalar.BLOCK_FOLDED:l.Scalar.BLOCK_LITERAL,s=h.source?C(h.source):[];let t=s.
length;for(let T=s.length-1;T>=0;--T){const F=s[T][1];if(F===""||F==="\r")t=T;else break}if(t===0){const T=n.chomp==="+"&&s.length>0?`
`.repeat(Math.max(1,s.length-1)):"";let F=c+n.length;return h.source&&(F+=h.source.length),{value:T,type:i,comment:n.comment,range:[c,F,F]}}let r=h.indent+n.indent,
o=h.offset+n.length,u=0;for(let T=0;T<t;++T){const[F,v]=s[T];if(v===""||v==="\r")n.indent===0&&F.length>r&&(r=F.length);else{F.length<r&&a(o+F.length,"MISSING_C\
HAR","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),n.indent===0&&(r=F.length),u=T,r===0&&!f.atRoot&&a(o,"BA\
D_INDENT","Block scalar values in collections must be indented");break}o+=F.length+v.length+1}for(let T=s.length-1;T>=t;--T)s[T][0].length>r&&(t=T+1);let d="",R="",
b=!1;for(let T=0;T<u;++T)d+=s[T][0].slice(r)+`
`;for(let T=u;T<t;++T){let[F,v]=s[T];o+=F.length+v.length+1;const E=v[v.length-1]==="\r";if(E&&(v=v.slice(0,-1)),v&&F.length<r){const w=`Block scalar lines must\
 not be less indented than their ${n.indent?"explicit indentation indicator":"first line"}`;a(o-v.length-(E?2:1),"BAD_INDENT",w),F=""}i===l.Scalar.BLOCK_LITERAL?
(d+=R+F.slice(r)+v,R=`
`):F.length>r||v[0]==="	"?(R===" "?R=`
`:!b&&R===`
`&&(R=`

`),d+=R+F.slice(r)+v,R=`
`,b=!0):v===""?R===`
`?d+=`
`:R=`
`:(d+=R+v,R=" ",b=!1)}switch(n.chomp){case"-":break;case"+":for(let T=t;T<s.length;++T)d+=`
`+s[T][0].slice(r);d[d.length-1]!==`
`&&(d+=`
`);break;default:d+=`
`}const D=c+n.length+h.source.length;return{value:d,type:i,comment:n.comment,range:[c,D,D]}}function Q({offset:f,props:h},a,c){if(h[0].type!=="block-scalar-head\
er")return c(h[0],"IMPOSSIBLE","Block scalar header not found"),null;const{source:n}=h[0],i=n[0];let s=0,t="",r=-1;for(let R=1;R<n.length;++R){const b=n[R];if(!t&&
(b==="-"||b==="+"))t=b;else{const D=Number(b);!s&&D?s=D:r===-1&&(r=f+R)}}r!==-1&&c(r,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${n}`);let o=!1,
u="",d=n.length;for(let R=1;R<h.length;++R){const b=h[R];switch(b.type){case"space":o=!0;case"newline":d+=b.source.length;break;case"comment":a&&!o&&c(b,"MISSIN\
G_CHAR","Comments must be separated from other tokens by white space characters"),d+=b.source.length,u=b.source.substring(1);break;case"error":c(b,"UNEXPECTED_T\
OKEN",b.message),d+=b.source.length;break;default:{const D=`Unexpected token in block scalar header: ${b.type}`;c(b,"UNEXPECTED_TOKEN",D);const T=b.source;T&&typeof T==
"string"&&(d+=T.length)}}}return{mode:i,indent:s,chomp:t,comment:u,length:d}}function C(f){const h=f.split(/\n( *)/),a=h[0],c=a.match(/^( *)/),i=[c?.[1]?[c[1],a.
slice(c[1].length)]:["",a]];for(let s=1;s<h.length;s+=2)i.push([h[s],h[s+1]]);return i}G.resolveBlockScalar=m}),90334:((ee,G,A)=>{var l=A(92223),m=A(34631),Q=A(
74051);function C({composeNode:f,composeEmptyNode:h},a,c,n,i){const s=i?.nodeClass??l.YAMLSeq,t=new s(a.schema);a.atRoot&&(a.atRoot=!1),a.atKey&&(a.atKey=!1);let r=c.
offset,o=null;for(const{start:u,value:d}of c.items){const R=m.resolveProps(u,{indicator:"seq-item-ind",next:d,offset:r,onError:n,parentIndent:c.indent,startOnNewline:!0});
if(!R.found)if(R.anchor||R.tag||d)d?.type==="block-seq"?n(R.end,"BAD_INDENT","All sequence items must start at the same column"):n(r,"MISSING_CHAR","Sequence it\
em without - indicator");else{o=R.end,R.comment&&(t.comment=R.comment);continue}const b=d?f(a,d,R,n):h(a,R.end,u,null,R,n);a.schema.compat&&Q.flowIndentCheck(c.
indent,d,n),r=b.range[2],t.items.push(b)}return t.range=[c.offset,r,o??r],t}G.resolveBlockSeq=C}),17788:((ee,G)=>{function A(l,m,Q,C){let f="";if(l){let h=!1,a="";
for(const c of l){const{source:n,type:i}=c;switch(i){case"space":h=!0;break;case"comment":{Q&&!h&&C(c,"MISSING_CHAR","Comments must be separated from other toke\
ns by white space characters");const s=n.substring(1)||" ";f?f+=a+s:f=s,a="";break}case"newline":f&&(a+=n),h=!0;break;default:C(c,"UNEXPECTED_TOKEN",`Unexpected\
 ${i} at node end`)}m+=n.length}}return{comment:f,offset:m}}G.resolveEnd=A}),13142:((ee,G,A)=>{var l=A(41127),m=A(57165),Q=A(84454),C=A(92223),f=A(17788),h=A(34631),
a=A(9499),c=A(81187);const n="Block collections are not allowed within flow collections",i=t=>t&&(t.type==="block-map"||t.type==="block-seq");function s({composeNode:t,
composeEmptyNode:r},o,u,d,R){const b=u.start.source==="{",D=b?"flow map":"flow sequence",T=R?.nodeClass??(b?Q.YAMLMap:C.YAMLSeq),F=new T(o.schema);F.flow=!0;const v=o.
atRoot;v&&(o.atRoot=!1),o.atKey&&(o.atKey=!1);let E=u.offset+u.start.source.length;for(let y=0;y<u.items.length;++y){const S=u.items[y],{start:N,key:L,sep:M,value:Y}=S,
Z=h.resolveProps(N,{flow:D,indicator:"explicit-key-ind",next:L??M?.[0],offset:E,onError:d,parentIndent:u.indent,startOnNewline:!1});if(!Z.found){if(!Z.anchor&&!Z.
tag&&!M&&!Y){y===0&&Z.comma?d(Z.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${D}`):y<u.items.length-1&&d(Z.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${D}`),
Z.comment&&(F.comment?F.comment+=`
`+Z.comment:F.comment=Z.comment),E=Z.end;continue}!b&&o.options.strict&&a.containsNewline(L)&&d(L,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs\
 need to be on a single line")}if(y===0)Z.comma&&d(Z.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${D}`);else if(Z.comma||d(Z.start,"MISSING_CHAR",`Missing , betwe\
en ${D} items`),Z.comment){let j="";e:for(const he of N)switch(he.type){case"comma":case"space":break;case"comment":j=he.source.substring(1);break e;default:break e}
if(j){let he=F.items[F.items.length-1];l.isPair(he)&&(he=he.value??he.key),he.comment?he.comment+=`
`+j:he.comment=j,Z.comment=Z.comment.substring(j.length+1)}}if(!b&&!M&&!Z.found){const j=Y?t(o,Y,Z,d):r(o,Z.end,M,null,Z,d);F.items.push(j),E=j.range[2],i(Y)&&d(
j.range,"BLOCK_IN_FLOW",n)}else{o.atKey=!0;const j=Z.end,he=L?t(o,L,Z,d):r(o,j,N,null,Z,d);i(L)&&d(he.range,"BLOCK_IN_FLOW",n),o.atKey=!1;const ge=h.resolveProps(
M??[],{flow:D,indicator:"map-value-ind",next:Y,offset:he.range[2],onError:d,parentIndent:u.indent,startOnNewline:!1});if(ge.found){if(!b&&!Z.found&&o.options.strict){
if(M)for(const Ze of M){if(Ze===ge.found)break;if(Ze.type==="newline"){d(Ze,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a singl\
e line");break}}Z.start<ge.found.offset-1024&&d(ge.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow s\
equence key")}}else Y&&("source"in Y&&Y.source?.[0]===":"?d(Y,"MISSING_CHAR",`Missing space after : in ${D}`):d(ge.start,"MISSING_CHAR",`Missing , or : between ${D}\
 items`));const Re=Y?t(o,Y,ge,d):ge.found?r(o,ge.end,M,null,ge,d):null;Re?i(Y)&&d(Re.range,"BLOCK_IN_FLOW",n):ge.comment&&(he.comment?he.comment+=`
`+ge.comment:he.comment=ge.comment);const Le=new m.Pair(he,Re);if(o.options.keepSourceTokens&&(Le.srcToken=S),b){const Ze=F;c.mapIncludes(o,Ze.items,he)&&d(j,"D\
UPLICATE_KEY","Map keys must be unique"),Ze.items.push(Le)}else{const Ze=new Q.YAMLMap(o.schema);Ze.flow=!0,Ze.items.push(Le);const rt=(Re??he).range;Ze.range=[
he.range[0],rt[1],rt[2]],F.items.push(Ze)}E=Re?Re.range[2]:ge.end}}const p=b?"}":"]",[w,...g]=u.end;let B=E;if(w?.source===p)B=w.offset+w.source.length;else{const y=D[0].
toUpperCase()+D.substring(1),S=v?`${y} must end with a ${p}`:`${y} in block collection must be sufficiently indented and end with a ${p}`;d(E,v?"MISSING_CHAR":"\
BAD_INDENT",S),w&&w.source.length!==1&&g.unshift(w)}if(g.length>0){const y=f.resolveEnd(g,B,o.options.strict,d);y.comment&&(F.comment?F.comment+=`
`+y.comment:F.comment=y.comment),F.range=[u.offset,B,y.offset]}else F.range=[u.offset,B,B];return F}G.resolveFlowCollection=s}),76842:((ee,G,A)=>{var l=A(63301),
m=A(17788);function Q(s,t,r){const{offset:o,type:u,source:d,end:R}=s;let b,D;const T=(E,p,w)=>r(o+E,p,w);switch(u){case"scalar":b=l.Scalar.PLAIN,D=C(d,T);break;case"\
single-quoted-scalar":b=l.Scalar.QUOTE_SINGLE,D=f(d,T);break;case"double-quoted-scalar":b=l.Scalar.QUOTE_DOUBLE,D=a(d,T);break;default:return r(s,"UNEXPECTED_TO\
KEN",`Expected a flow scalar value, but found: ${u}`),{value:"",type:null,comment:"",range:[o,o+d.length,o+d.length]}}const F=o+d.length,v=m.resolveEnd(R,F,t,r);
return{value:D,type:b,comment:v.comment,range:[o,F,v.offset]}}function C(s,t){let r="";switch(s[0]){case"	":r="a tab character";break;case",":r="flow indicator \
character ,";break;case"%":r="directive indicator character %";break;case"|":case">":{r=`block scalar indicator ${s[0]}`;break}case"@":case"`":{r=`reserved char\
acter ${s[0]}`;break}}return r&&t(0,"BAD_SCALAR_START",`Plain value cannot start with ${r}`),h(s)}function f(s,t){return(s[s.length-1]!=="'"||s.length===1)&&t(s.
length,"MISSING_CHAR","Missing closing 'quote"),h(s.slice(1,-1)).replace(/''/g,"'")}function h(s){const t=/(.*?)\r?\n/sy;let r=t.exec(s);if(!r)return s;let o,u;
try{o=new RegExp("(?<![ 	])[ 	]+$"),u=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{o=/[ \t]+$/,u=/^[ \t]+|[ \t]+$/g}let d=r[1].replace(o,""),R=" ",b=t.lastIndex;
for(;r=t.exec(s);){const T=r[1].replace(u,"");T===""?R===`
`?d+=R:R=`
`:(d+=R+T,R=" "),b=t.lastIndex}const D=/[ \t]*(.*)/sy;return D.lastIndex=b,r=D.exec(s),d+R+(r?.[1]??"")}function a(s,t){let r="";for(let o=1;o<s.length-1;++o){const u=s[o];
if(!(u==="\r"&&s[o+1]===`
`))if(u===`
`){const{fold:d,offset:R}=c(s,o);r+=d,o=R}else if(u==="\\"){let d=s[++o];const R=n[d];if(R)r+=R;else if(d===`
`)for(d=s[o+1];d===" "||d==="	";)d=s[++o+1];else if(d==="\r"&&s[o+1]===`
`)for(d=s[++o+1];d===" "||d==="	";)d=s[++o+1];else if(d==="x"||d==="u"||d==="U"){const b=d==="x"?2:d==="u"?4:8;r+=i(s,o+1,b,t),o+=b}else{const b=s.substr(o-1,2);
t(o-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${b}`),r+=b}}else if(u===" "||u==="	"){const d=o;let R=s[o+1];for(;R===" "||R==="	";)R=s[++o+1];R!==`
`&&!(R==="\r"&&s[o+2]===`
`)&&(r+=o>d?s.slice(d,o+1):u)}else r+=u}return(s[s.length-1]!=='"'||s.length===1)&&t(s.length,"MISSING_CHAR",'Missing closing "quote'),r}function c(s,t){let r="",
o=s[t+1];for(;(o===" "||o==="	"||o===`
`||o==="\r")&&!(o==="\r"&&s[t+2]!==`
`);)o===`
`&&(r+=`
`),t+=1,o=s[t+1];return r||(r=" "),{fold:r,offset:t}}const n={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function i(s,t,r,o){const u=s.substr(t,r),R=u.length===
r&&/^[0-9a-fA-F]+$/.test(u)?parseInt(u,16):NaN;try{return String.fromCodePoint(R)}catch{const b=s.substr(t-2,r+2);return o(t-2,"BAD_DQ_ESCAPE",`Invalid escape s\
equence ${b}`),b}}G.resolveFlowScalar=Q}),34631:((ee,G)=>{function A(l,{flow:m,indicator:Q,next:C,offset:f,onError:h,parentIndent:a,startOnNewline:c}){let n=!1,
i=c,s=c,t="",r="",o=!1,u=!1,d=null,R=null,b=null,D=null,T=null,F=null,v=null;for(const w of l)switch(u&&(w.type!=="space"&&w.type!=="newline"&&w.type!=="comma"&&
h(w.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),u=!1),d&&(i&&w.type!=="comment"&&w.type!=="newline"&&h(d,"TAB\
_AS_INDENT","Tabs are not allowed as indentation"),d=null),w.type){case"space":!m&&(Q!=="doc-start"||C?.type!=="flow-collection")&&w.source.includes("	")&&(d=w),
s=!0;break;case"comment":{s||h(w,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const g=w.source.substring(1)||" ";t?t+=
r+g:t=g,r="",i=!1;break}case"newline":i?t?t+=w.source:(!F||Q!=="seq-item-ind")&&(n=!0):r+=w.source,i=!0,o=!0,(R||b)&&(D=w),s=!0;break;case"anchor":R&&h(w,"MULTI\
PLE_ANCHORS","A node can have at most one anchor"),w.source.endsWith(":")&&h(w.offset+w.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),R=w,v??
(v=w.offset),i=!1,s=!1,u=!0;break;case"tag":{b&&h(w,"MULTIPLE_TAGS","A node can have at most one tag"),b=w,v??(v=w.offset),i=!1,s=!1,u=!0;break}case Q:(R||b)&&h(
w,"BAD_PROP_ORDER",`Anchors and tags must be after the ${w.source} indicator`),F&&h(w,"UNEXPECTED_TOKEN",`Unexpected ${w.source} in ${m??"collection"}`),F=w,i=Q===
"seq-item-ind"||Q==="explicit-key-ind",s=!1;break;case"comma":if(m){T&&h(w,"UNEXPECTED_TOKEN",`Unexpected , in ${m}`),T=w,i=!1,s=!1;break}default:h(w,"UNEXPECTE\
D_TOKEN",`Unexpected ${w.type} token`),i=!1,s=!1}const E=l[l.length-1],p=E?E.offset+E.source.length:f;return u&&C&&C.type!=="space"&&C.type!=="newline"&&C.type!==
"comma"&&(C.type!=="scalar"||C.source!=="")&&h(C.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),d&&(i&&d.indent<=
a||C?.type==="block-map"||C?.type==="block-seq")&&h(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:T,found:F,spaceBefore:n,comment:t,hasNewline:o,
anchor:R,tag:b,newlineAfterProp:D,end:p,start:v??p}}G.resolveProps=A}),9499:((ee,G)=>{function A(l){if(!l)return null;switch(l.type){case"alias":case"scalar":case"\
double-quoted-scalar":case"single-quoted-scalar":if(l.source.includes(`
`))return!0;if(l.end){for(const m of l.end)if(m.type==="newline")return!0}return!1;case"flow-collection":for(const m of l.items){for(const Q of m.start)if(Q.type===
"newline")return!0;if(m.sep){for(const Q of m.sep)if(Q.type==="newline")return!0}if(A(m.key)||A(m.value))return!0}return!1;default:return!0}}G.containsNewline=A}),
22599:((ee,G)=>{function A(l,m,Q){if(m){Q??(Q=m.length);for(let C=Q-1;C>=0;--C){let f=m[C];switch(f.type){case"space":case"comment":case"newline":l-=f.source.length;
continue}for(f=m[++C];f?.type==="space";)l+=f.source.length,f=m[++C];break}}return l}G.emptyScalarPosition=A}),74051:((ee,G,A)=>{var l=A(9499);function m(Q,C,f){
if(C?.type==="flow-collection"){const h=C.end[0];h.indent===Q&&(h.source==="]"||h.source==="}")&&l.containsNewline(C)&&f(h,"BAD_INDENT","Flow end indicator shou\
ld be more indented than parent",!0)}}G.flowIndentCheck=m}),81187:((ee,G,A)=>{var l=A(41127);function m(Q,C,f){const{uniqueKeys:h}=Q.options;if(h===!1)return!1;
const a=typeof h=="function"?h:(c,n)=>c===n||l.isScalar(c)&&l.isScalar(n)&&c.value===n.value;return C.some(c=>a(c.key,f))}G.mapIncludes=m}),3021:((ee,G,A)=>{var l=A(
4065),m=A(40101),Q=A(41127),C=A(57165),f=A(74043),h=A(45840),a=A(6829),c=A(71596),n=A(83661),i=A(42404),s=A(61342);class t{constructor(u,d,R){this.commentBefore=
null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,Q.NODE_TYPE,{value:Q.DOC});let b=null;typeof d=="function"||Array.isArray(d)?b=
d:R===void 0&&d&&(R=d,d=void 0);const D=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,
version:"1.2"},R);this.options=D;let{version:T}=D;R?._directives?(this.directives=R._directives.atDocument(),this.directives.yaml.explicit&&(T=this.directives.yaml.
version)):this.directives=new s.Directives({version:T}),this.setSchema(T,R),this.contents=u===void 0?null:this.createNode(u,b,R)}clone(){const u=Object.create(t.
prototype,{[Q.NODE_TYPE]:{value:Q.DOC}});return u.commentBefore=this.commentBefore,u.comment=this.comment,u.errors=this.errors.slice(),u.warnings=this.warnings.
slice(),u.options=Object.assign({},this.options),this.directives&&(u.directives=this.directives.clone()),u.schema=this.schema.clone(),u.contents=Q.isNode(this.contents)?
this.contents.clone(u.schema):this.contents,this.range&&(u.range=this.range.slice()),u}add(u){r(this.contents)&&this.contents.add(u)}addIn(u,d){r(this.contents)&&
this.contents.addIn(u,d)}createAlias(u,d){if(!u.anchor){const R=c.anchorNames(this);u.anchor=!d||R.has(d)?c.findNewAnchor(d||"a",R):d}return new l.Alias(u.anchor)}createNode(u,d,R){
let b;if(typeof d=="function")u=d.call({"":u},"",u),b=d;else if(Array.isArray(d)){const N=M=>typeof M=="number"||M instanceof String||M instanceof Number,L=d.filter(
N).map(String);L.length>0&&(d=d.concat(L)),b=d}else R===void 0&&d&&(R=d,d=void 0);const{aliasDuplicateObjects:D,anchorPrefix:T,flow:F,keepUndefined:v,onTagObj:E,
tag:p}=R??{},{onAnchor:w,setAnchors:g,sourceObjects:B}=c.createNodeAnchors(this,T||"a"),y={aliasDuplicateObjects:D??!0,keepUndefined:v??!1,onAnchor:w,onTagObj:E,
replacer:b,schema:this.schema,sourceObjects:B},S=i.createNode(u,p,y);return F&&Q.isCollection(S)&&(S.flow=!0),g(),S}createPair(u,d,R={}){const b=this.createNode(
u,null,R),D=this.createNode(d,null,R);return new C.Pair(b,D)}delete(u){return r(this.contents)?this.contents.delete(u):!1}deleteIn(u){return m.isEmptyPath(u)?this.
contents==null?!1:(this.contents=null,!0):r(this.contents)?this.contents.deleteIn(u):!1}get(u,d){return Q.isCollection(this.contents)?this.contents.get(u,d):void 0}getIn(u,d){
return m.isEmptyPath(u)?!d&&Q.isScalar(this.contents)?this.contents.value:this.contents:Q.isCollection(this.contents)?this.contents.getIn(u,d):void 0}has(u){return Q.
isCollection(this.contents)?this.contents.has(u):!1}hasIn(u){return m.isEmptyPath(u)?this.contents!==void 0:Q.isCollection(this.contents)?this.contents.hasIn(u):
!1}set(u,d){this.contents==null?this.contents=m.collectionFromPath(this.schema,[u],d):r(this.contents)&&this.contents.set(u,d)}setIn(u,d){m.isEmptyPath(u)?this.
contents=d:this.contents==null?this.contents=m.collectionFromPath(this.schema,Array.from(u),d):r(this.contents)&&this.contents.setIn(u,d)}setSchema(u,d={}){typeof u==
"number"&&(u=String(u));let R;switch(u){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new s.Directives({version:"1.1"}),R={resolveKnownTags:!1,
schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=u:this.directives=new s.Directives({version:u}),R={resolveKnownTags:!0,
schema:"core"};break;case null:this.directives&&delete this.directives,R=null;break;default:{const b=JSON.stringify(u);throw new Error(`Expected '1.1', '1.2' or\
 null as first argument, but found: ${b}`)}}if(d.schema instanceof Object)this.schema=d.schema;else if(R)this.schema=new h.Schema(Object.assign(R,d));else throw new Error(
"With a null YAML version, the { schema: Schema } option is required")}toJS({json:u,jsonArg:d,mapAsMap:R,maxAliasCount:b,onAnchor:D,reviver:T}={}){const F={anchors:new Map,
doc:this,keep:!u,mapAsMap:R===!0,mapKeyWarned:!1,maxAliasCount:typeof b=="number"?b:100},v=f.toJS(this.contents,d??"",F);if(typeof D=="function")for(const{count:E,
res:p}of F.anchors.values())D(p,E);return typeof T=="function"?n.applyReviver(T,{"":v},"",v):v}toJSON(u,d){return this.toJS({json:!0,jsonArg:u,mapAsMap:!1,onAnchor:d})}toString(u={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in u&&(!Number.isInteger(u.indent)||Number(u.indent)<=0)){const d=JSON.
stringify(u.indent);throw new Error(`"indent" option must be a positive integer, not ${d}`)}return a.stringifyDocument(this,u)}}function r(o){if(Q.isCollection(
o))return!0;throw new Error("Expected a YAML collection as document contents")}G.Document=t}),71596:((ee,G,A)=>{var l=A(41127),m=A(10204);function Q(a){if(/[\x00-\x19\s,[\]{}]/.
test(a)){const n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(a)}`;throw new Error(n)}return!0}function C(a){const c=new Set;return m.
visit(a,{Value(n,i){i.anchor&&c.add(i.anchor)}}),c}function f(a,c){for(let n=1;;++n){const i=`${a}${n}`;if(!c.has(i))return i}}function h(a,c){const n=[],i=new Map;
let s=null;return{onAnchor:t=>{n.push(t),s??(s=C(a));const r=f(c,s);return s.add(r),r},setAnchors:()=>{for(const t of n){const r=i.get(t);if(typeof r=="object"&&
r.anchor&&(l.isScalar(r.node)||l.isCollection(r.node)))r.node.anchor=r.anchor;else{const o=new Error("Failed to resolve repeated object (this should not happen)");
throw o.source=t,o}}},sourceObjects:i}}G.anchorIsValid=Q,G.anchorNames=C,G.createNodeAnchors=h,G.findNewAnchor=f}),83661:((ee,G)=>{function A(l,m,Q,C){if(C&&typeof C==
"object")if(Array.isArray(C))for(let f=0,h=C.length;f<h;++f){const a=C[f],c=A(l,C,String(f),a);c===void 0?delete C[f]:c!==a&&(C[f]=c)}else if(C instanceof Map)for(const f of Array.
from(C.keys())){const h=C.get(f),a=A(l,C,f,h);a===void 0?C.delete(f):a!==h&&C.set(f,a)}else if(C instanceof Set)for(const f of Array.from(C)){const h=A(l,C,f,f);
h===void 0?C.delete(f):h!==f&&(C.delete(f),C.add(h))}else for(const[f,h]of Object.entries(C)){const a=A(l,C,f,h);a===void 0?delete C[f]:a!==h&&(C[f]=a)}return l.
call(m,Q,C)}G.applyReviver=A}),42404:((ee,G,A)=>{var l=A(4065),m=A(41127),Q=A(63301);const C="tag:yaml.org,2002:";function f(a,c,n){if(c){const i=n.filter(t=>t.
tag===c),s=i.find(t=>!t.format)??i[0];if(!s)throw new Error(`Tag ${c} not found`);return s}return n.find(i=>i.identify?.(a)&&!i.format)}function h(a,c,n){if(m.isDocument(
a)&&(a=a.contents),m.isNode(a))return a;if(m.isPair(a)){const b=n.schema[m.MAP].createNode?.(n.schema,null,n);return b.items.push(a),b}(a instanceof String||a instanceof
Number||a instanceof Boolean||typeof BigInt<"u"&&a instanceof BigInt)&&(a=a.valueOf());const{aliasDuplicateObjects:i,onAnchor:s,onTagObj:t,schema:r,sourceObjects:o}=n;
let u;if(i&&a&&typeof a=="object"){if(u=o.get(a),u)return u.anchor??(u.anchor=s(a)),new l.Alias(u.anchor);u={anchor:null,node:null},o.set(a,u)}c?.startsWith("!!")&&
(c=C+c.slice(2));let d=f(a,c,r.tags);if(!d){if(a&&typeof a.toJSON=="function"&&(a=a.toJSON()),!a||typeof a!="object"){const b=new Q.Scalar(a);return u&&(u.node=
b),b}d=a instanceof Map?r[m.MAP]:Symbol.iterator in Object(a)?r[m.SEQ]:r[m.MAP]}t&&(t(d),delete n.onTagObj);const R=d?.createNode?d.createNode(n.schema,a,n):typeof d?.
nodeClass?.from=="function"?d.nodeClass.from(n.schema,a,n):new Q.Scalar(a);return c?R.tag=c:d.default||(R.tag=d.tag),u&&(u.node=R),R}G.createNode=h}),61342:((ee,G,A)=>{
var l=A(41127),m=A(10204);const Q={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},C=h=>h.replace(/[!,[\]{}]/g,a=>Q[a]);class f{constructor(a,c){this.
docStart=null,this.docEnd=!1,this.yaml=Object.assign({},f.defaultYaml,a),this.tags=Object.assign({},f.defaultTags,c)}clone(){const a=new f(this.yaml,this.tags);
return a.docStart=this.docStart,a}atDocument(){const a=new f(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.
atNextDocument=!1,this.yaml={explicit:f.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},f.defaultTags);break}return a}add(a,c){this.atNextDocument&&
(this.yaml={explicit:f.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},f.defaultTags),this.atNextDocument=!1);const n=a.trim().split(/[ \t]+/),i=n.
shift();switch(i){case"%TAG":{if(n.length!==2&&(c(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;const[s,t]=n;return this.tags[s]=t,!0}case"\
%YAML":{if(this.yaml.explicit=!0,n.length!==1)return c(0,"%YAML directive should contain exactly one part"),!1;const[s]=n;if(s==="1.1"||s==="1.2")return this.yaml.
version=s,!0;{const t=/^\d+\.\d+$/.test(s);return c(6,`Unsupported YAML version ${s}`,t),!1}}default:return c(0,`Unknown directive ${i}`,!0),!1}}tagName(a,c){if(a===
"!")return"!";if(a[0]!=="!")return c(`Not a valid tag: ${a}`),null;if(a[1]==="<"){const t=a.slice(2,-1);return t==="!"||t==="!!"?(c(`Verbatim tags aren't resolv\
ed, so ${a} is invalid.`),null):(a[a.length-1]!==">"&&c("Verbatim tags must end with a >"),t)}const[,n,i]=a.match(/^(.*!)([^!]*)$/s);i||c(`The ${a} tag has no s\
uffix`);const s=this.tags[n];if(s)try{return s+decodeURIComponent(i)}catch(t){return c(String(t)),null}return n==="!"?a:(c(`Could not resolve tag: ${a}`),null)}tagString(a){
for(const[c,n]of Object.entries(this.tags))if(a.startsWith(n))return c+C(a.substring(n.length));return a[0]==="!"?a:`!<${a}>`}toString(a){const c=this.yaml.explicit?
[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.tags);let i;if(a&&n.length>0&&l.isNode(a.contents)){const s={};m.visit(a.contents,(t,r)=>{l.isNode(
r)&&r.tag&&(s[r.tag]=!0)}),i=Object.keys(s)}else i=[];for(const[s,t]of n)s==="!!"&&t==="tag:yaml.org,2002:"||(!a||i.some(r=>r.startsWith(t)))&&c.push(`%TAG ${s}\
 ${t}`);return c.join(`
`)}}f.defaultYaml={explicit:!1,version:"1.2"},f.defaultTags={"!!":"tag:yaml.org,2002:"},G.Directives=f}),91464:((ee,G)=>{class A extends Error{constructor(f,h,a,c){
super(),this.name=f,this.code=a,this.message=c,this.pos=h}}class l extends A{constructor(f,h,a){super("YAMLParseError",f,h,a)}}class m extends A{constructor(f,h,a){
super("YAMLWarning",f,h,a)}}const Q=(C,f)=>h=>{if(h.pos[0]===-1)return;h.linePos=h.pos.map(s=>f.linePos(s));const{line:a,col:c}=h.linePos[0];h.message+=` at lin\
e ${a}, column ${c}`;let n=c-1,i=C.substring(f.lineStarts[a-1],f.lineStarts[a]).replace(/[\n\r]+$/,"");if(n>=60&&i.length>80){const s=Math.min(n-39,i.length-79);
i="\u2026"+i.substring(s),n-=s-1}if(i.length>80&&(i=i.substring(0,79)+"\u2026"),a>1&&/^ *$/.test(i.substring(0,n))){let s=C.substring(f.lineStarts[a-2],f.lineStarts[a-
1]);s.length>80&&(s=s.substring(0,79)+`\u2026
`),i=s+i}if(/[^ ]/.test(i)){let s=1;const t=h.linePos[1];t?.line===a&&t.col>c&&(s=Math.max(1,Math.min(t.col-c,80-n)));const r=" ".repeat(n)+"^".repeat(s);h.message+=
`:

${i}
${r}
`}};G.YAMLError=A,G.YAMLParseError=l,G.YAMLWarning=m,G.prettifyError=Q}),38815:((ee,G,A)=>{var l,m=A(89984),Q=A(3021),C=A(45840),f=A(91464),h=A(4065),a=A(41127),
c=A(57165),n=A(63301),i=A(84454),s=A(92223),t=A(3461),r=A(40361),o=A(66628),u=A(3456),d=A(84047),R=A(10204);l=m.Composer,l=Q.Document,l=C.Schema,l=f.YAMLError,l=
f.YAMLParseError,l=f.YAMLWarning,l=h.Alias,l=a.isAlias,l=a.isCollection,l=a.isDocument,G.jh=a.isMap,l=a.isNode,G.tO=a.isPair,G.jn=a.isScalar,l=a.isSeq,l=c.Pair,
l=n.Scalar,l=i.YAMLMap,l=s.YAMLSeq,l=t,l=r.Lexer,l=o.LineCounter,l=u.Parser,G.qg=d.parse,G.hR=d.parseAllDocuments,G.Tp=d.parseDocument,l=d.stringify,G.YR=R.visit,
l=R.visitAsync}),57249:((ee,G,A)=>{var l=A(932);function m(C,...f){C==="debug"&&console.log(...f)}function Q(C,f){(C==="debug"||C==="warn")&&(typeof l.emitWarning==
"function"?l.emitWarning(f):console.warn(f))}G.debug=m,G.warn=Q}),4065:((ee,G,A)=>{var l=A(71596),m=A(10204),Q=A(41127),C=A(66673),f=A(74043);class h extends C.
NodeBase{constructor(n){super(Q.ALIAS),this.source=n,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(n,i){if(i?.
maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let s;i?.aliasResolveCache?s=i.aliasResolveCache:(s=[],m.visit(n,{Node:(r,o)=>{(Q.isAlias(
o)||Q.hasAnchor(o))&&s.push(o)}}),i&&(i.aliasResolveCache=s));let t;for(const r of s){if(r===this)break;r.anchor===this.source&&(t=r)}if(t&&i){const{anchors:r,doc:o,
maxAliasCount:u}=i;let d=r.get(t);if(d||(f.toJS(t,null,i),d=r.get(t)),d?.res===void 0){const R="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(
R)}if(u>=0&&(d.count+=1,d.aliasCount===0&&(d.aliasCount=a(o,t,r)),d.count*d.aliasCount>u)){const R="Excessive alias count indicates a resource exhaustion attack";
throw new ReferenceError(R)}}return t}toJSON(n,i){if(!i)return{source:this.source};const s=this.resolve(i.doc,i);if(!s){const t=`Unresolved alias (the anchor mu\
st be set before the alias): ${this.source}`;throw new ReferenceError(t)}return i.anchors.get(s).res}toString(n,i,s){const t=`*${this.source}`;if(n){if(l.anchorIsValid(
this.source),n.options.verifyAliasOrder&&!n.anchors.has(this.source)){const r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(
r)}if(n.implicitKey)return`${t} `}return t}}function a(c,n,i){if(Q.isAlias(n)){const s=n.resolve(c),t=i&&s&&i.get(s);return t?t.count*t.aliasCount:0}else if(Q.isCollection(
n)){let s=0;for(const t of n.items){const r=a(c,t,i);r>s&&(s=r)}return s}else if(Q.isPair(n)){const s=a(c,n.key,i),t=a(c,n.value,i);return Math.max(s,t)}return 1}
G.Alias=h}),40101:((ee,G,A)=>{var l=A(42404),m=A(41127),Q=A(66673);function C(a,c,n){let i=n;for(let s=c.length-1;s>=0;--s){const t=c[s];if(typeof t=="number"&&
Number.isInteger(t)&&t>=0){const r=[];r[t]=i,i=r}else i=new Map([[t,i]])}return l.createNode(i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error(
"This should not happen, please report a bug.")},schema:a,sourceObjects:new Map})}const f=a=>a==null||typeof a=="object"&&!!a[Symbol.iterator]().next().done;class h extends Q.
NodeBase{constructor(c,n){super(c),Object.defineProperty(this,"schema",{value:n,configurable:!0,enumerable:!1,writable:!0})}clone(c){const n=Object.create(Object.
getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return c&&(n.schema=c),n.items=n.items.map(i=>m.isNode(i)||m.isPair(i)?i.clone(c):i),this.range&&(n.
range=this.range.slice()),n}addIn(c,n){if(f(c))this.add(n);else{const[i,...s]=c,t=this.get(i,!0);if(m.isCollection(t))t.addIn(s,n);else if(t===void 0&&this.schema)
this.set(i,C(this.schema,s,n));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${s}`)}}deleteIn(c){const[n,...i]=c;if(i.length===0)return this.
delete(n);const s=this.get(n,!0);if(m.isCollection(s))return s.deleteIn(i);throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}getIn(c,n){
const[i,...s]=c,t=this.get(i,!0);return s.length===0?!n&&m.isScalar(t)?t.value:t:m.isCollection(t)?t.getIn(s,n):void 0}hasAllNullValues(c){return this.items.every(
n=>{if(!m.isPair(n))return!1;const i=n.value;return i==null||c&&m.isScalar(i)&&i.value==null&&!i.commentBefore&&!i.comment&&!i.tag})}hasIn(c){const[n,...i]=c;if(i.
length===0)return this.has(n);const s=this.get(n,!0);return m.isCollection(s)?s.hasIn(i):!1}setIn(c,n){const[i,...s]=c;if(s.length===0)this.set(i,n);else{const t=this.
get(i,!0);if(m.isCollection(t))t.setIn(s,n);else if(t===void 0&&this.schema)this.set(i,C(this.schema,s,n));else throw new Error(`Expected YAML collection at ${i}\
. Remaining path: ${s}`)}}}G.Collection=h,G.collectionFromPath=C,G.isEmptyPath=f}),66673:((ee,G,A)=>{var l=A(83661),m=A(41127),Q=A(74043);class C{constructor(h){
Object.defineProperty(this,m.NODE_TYPE,{value:h})}clone(){const h=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return this.
range&&(h.range=this.range.slice()),h}toJS(h,{mapAsMap:a,maxAliasCount:c,onAnchor:n,reviver:i}={}){if(!m.isDocument(h))throw new TypeError("A document argument \
is required");const s={anchors:new Map,doc:h,keep:!0,mapAsMap:a===!0,mapKeyWarned:!1,maxAliasCount:typeof c=="number"?c:100},t=Q.toJS(this,"",s);if(typeof n=="f\
unction")for(const{count:r,res:o}of s.anchors.values())n(o,r);return typeof i=="function"?l.applyReviver(i,{"":t},"",t):t}}G.NodeBase=C}),57165:((ee,G,A)=>{var l=A(
42404),m=A(59748),Q=A(97104),C=A(41127);function f(a,c,n){const i=l.createNode(a,void 0,n),s=l.createNode(c,void 0,n);return new h(i,s)}class h{constructor(c,n=null){
Object.defineProperty(this,C.NODE_TYPE,{value:C.PAIR}),this.key=c,this.value=n}clone(c){let{key:n,value:i}=this;return C.isNode(n)&&(n=n.clone(c)),C.isNode(i)&&
(i=i.clone(c)),new h(n,i)}toJSON(c,n){const i=n?.mapAsMap?new Map:{};return Q.addPairToJSMap(n,i,this)}toString(c,n,i){return c?.doc?m.stringifyPair(this,c,n,i):
JSON.stringify(this)}}G.Pair=h,G.createPair=f}),63301:((ee,G,A)=>{var l=A(41127),m=A(66673),Q=A(74043);const C=h=>!h||typeof h!="function"&&typeof h!="object";class f extends m.
NodeBase{constructor(a){super(l.SCALAR),this.value=a}toJSON(a,c){return c?.keep?this.value:Q.toJS(this.value,a,c)}toString(){return String(this.value)}}f.BLOCK_FOLDED=
"BLOCK_FOLDED",f.BLOCK_LITERAL="BLOCK_LITERAL",f.PLAIN="PLAIN",f.QUOTE_DOUBLE="QUOTE_DOUBLE",f.QUOTE_SINGLE="QUOTE_SINGLE",G.Scalar=f,G.isScalarValue=C}),84454:((ee,G,A)=>{
var l=A(61212),m=A(97104),Q=A(40101),C=A(41127),f=A(57165),h=A(63301);function a(n,i){const s=C.isScalar(i)?i.value:i;for(const t of n)if(C.isPair(t)&&(t.key===
i||t.key===s||C.isScalar(t.key)&&t.key.value===s))return t}class c extends Q.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(i){super(
C.MAP,i),this.items=[]}static from(i,s,t){const{keepUndefined:r,replacer:o}=t,u=new this(i),d=(R,b)=>{if(typeof o=="function")b=o.call(s,R,b);else if(Array.isArray(
o)&&!o.includes(R))return;(b!==void 0||r)&&u.items.push(f.createPair(R,b,t))};if(s instanceof Map)for(const[R,b]of s)d(R,b);else if(s&&typeof s=="object")for(const R of Object.
keys(s))d(R,s[R]);return typeof i.sortMapEntries=="function"&&u.items.sort(i.sortMapEntries),u}add(i,s){let t;C.isPair(i)?t=i:!i||typeof i!="object"||!("key"in i)?
t=new f.Pair(i,i?.value):t=new f.Pair(i.key,i.value);const r=a(this.items,t.key),o=this.schema?.sortMapEntries;if(r){if(!s)throw new Error(`Key ${t.key} already\
 set`);C.isScalar(r.value)&&h.isScalarValue(t.value)?r.value.value=t.value:r.value=t.value}else if(o){const u=this.items.findIndex(d=>o(t,d)<0);u===-1?this.items.
push(t):this.items.splice(u,0,t)}else this.items.push(t)}delete(i){const s=a(this.items,i);return s?this.items.splice(this.items.indexOf(s),1).length>0:!1}get(i,s){
const r=a(this.items,i)?.value;return(!s&&C.isScalar(r)?r.value:r)??void 0}has(i){return!!a(this.items,i)}set(i,s){this.add(new f.Pair(i,s),!0)}toJSON(i,s,t){const r=t?
new t:s?.mapAsMap?new Map:{};s?.onCreate&&s.onCreate(r);for(const o of this.items)m.addPairToJSMap(s,r,o);return r}toString(i,s,t){if(!i)return JSON.stringify(this);
for(const r of this.items)if(!C.isPair(r))throw new Error(`Map items must all be pairs; found ${JSON.stringify(r)} instead`);return!i.allNullValues&&this.hasAllNullValues(
!1)&&(i=Object.assign({},i,{allNullValues:!0})),l.stringifyCollection(this,i,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:i.indent||"",onChompKeep:t,
onComment:s})}}G.YAMLMap=c,G.findPair=a}),92223:((ee,G,A)=>{var l=A(42404),m=A(61212),Q=A(40101),C=A(41127),f=A(63301),h=A(74043);class a extends Q.Collection{static get tagName(){
return"tag:yaml.org,2002:seq"}constructor(i){super(C.SEQ,i),this.items=[]}add(i){this.items.push(i)}delete(i){const s=c(i);return typeof s!="number"?!1:this.items.
splice(s,1).length>0}get(i,s){const t=c(i);if(typeof t!="number")return;const r=this.items[t];return!s&&C.isScalar(r)?r.value:r}has(i){const s=c(i);return typeof s==
"number"&&s<this.items.length}set(i,s){const t=c(i);if(typeof t!="number")throw new Error(`Expected a valid index, not ${i}.`);const r=this.items[t];C.isScalar(
r)&&f.isScalarValue(s)?r.value=s:this.items[t]=s}toJSON(i,s){const t=[];s?.onCreate&&s.onCreate(t);let r=0;for(const o of this.items)t.push(h.toJS(o,String(r++),
s));return t}toString(i,s,t){return i?m.stringifyCollection(this,i,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(i.indent||"")+"  ",onChompKeep:t,
onComment:s}):JSON.stringify(this)}static from(i,s,t){const{replacer:r}=t,o=new this(i);if(s&&Symbol.iterator in Object(s)){let u=0;for(let d of s){if(typeof r==
"function"){const R=s instanceof Set?d:String(u++);d=r.call(s,R,d)}o.items.push(l.createNode(d,void 0,t))}}return o}}function c(n){let i=C.isScalar(n)?n.value:n;
return i&&typeof i=="string"&&(i=Number(i)),typeof i=="number"&&Number.isInteger(i)&&i>=0?i:null}G.YAMLSeq=a}),97104:((ee,G,A)=>{var l=A(57249),m=A(90452),Q=A(2148),
C=A(41127),f=A(74043);function h(c,n,{key:i,value:s}){if(C.isNode(i)&&i.addToJSMap)i.addToJSMap(c,n,s);else if(m.isMergeKey(c,i))m.addMergeToJSMap(c,n,s);else{const t=f.
toJS(i,"",c);if(n instanceof Map)n.set(t,f.toJS(s,t,c));else if(n instanceof Set)n.add(t);else{const r=a(i,t,c),o=f.toJS(s,r,c);r in n?Object.defineProperty(n,r,
{value:o,writable:!0,enumerable:!0,configurable:!0}):n[r]=o}}return n}function a(c,n,i){if(n===null)return"";if(typeof n!="object")return String(n);if(C.isNode(
c)&&i?.doc){const s=Q.createStringifyContext(i.doc,{});s.anchors=new Set;for(const r of i.anchors.keys())s.anchors.add(r.anchor);s.inFlow=!0,s.inStringifyKey=!0;
const t=c.toString(s);if(!i.mapKeyWarned){let r=JSON.stringify(t);r.length>40&&(r=r.substring(0,36)+'..."'),l.warn(i.doc.options.logLevel,`Keys with collection \
values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),i.mapKeyWarned=!0}return t}return JSON.stringify(n)}G.addPairToJSMap=
h}),41127:((ee,G)=>{const A=Symbol.for("yaml.alias"),l=Symbol.for("yaml.document"),m=Symbol.for("yaml.map"),Q=Symbol.for("yaml.pair"),C=Symbol.for("yaml.scalar"),
f=Symbol.for("yaml.seq"),h=Symbol.for("yaml.node.type"),a=d=>!!d&&typeof d=="object"&&d[h]===A,c=d=>!!d&&typeof d=="object"&&d[h]===l,n=d=>!!d&&typeof d=="objec\
t"&&d[h]===m,i=d=>!!d&&typeof d=="object"&&d[h]===Q,s=d=>!!d&&typeof d=="object"&&d[h]===C,t=d=>!!d&&typeof d=="object"&&d[h]===f;function r(d){if(d&&typeof d==
"object")switch(d[h]){case m:case f:return!0}return!1}function o(d){if(d&&typeof d=="object")switch(d[h]){case A:case m:case C:case f:return!0}return!1}const u=d=>(s(
d)||r(d))&&!!d.anchor;G.ALIAS=A,G.DOC=l,G.MAP=m,G.NODE_TYPE=h,G.PAIR=Q,G.SCALAR=C,G.SEQ=f,G.hasAnchor=u,G.isAlias=a,G.isCollection=r,G.isDocument=c,G.isMap=n,G.
isNode=o,G.isPair=i,G.isScalar=s,G.isSeq=t}),74043:((ee,G,A)=>{var l=A(41127);function m(Q,C,f){if(Array.isArray(Q))return Q.map((h,a)=>m(h,String(a),f));if(Q&&
typeof Q.toJSON=="function"){if(!f||!l.hasAnchor(Q))return Q.toJSON(C,f);const h={aliasCount:0,count:1,res:void 0};f.anchors.set(Q,h),f.onCreate=c=>{h.res=c,delete f.
onCreate};const a=Q.toJSON(C,f);return f.onCreate&&f.onCreate(a),a}return typeof Q=="bigint"&&!f?.keep?Number(Q):Q}G.toJS=m}),60110:((ee,G,A)=>{var l=A(48913),m=A(
76842),Q=A(91464),C=A(83069);function f(s,t=!0,r){if(s){const o=(u,d,R)=>{const b=typeof u=="number"?u:Array.isArray(u)?u[0]:u.offset;if(r)r(b,d,R);else throw new Q.
YAMLParseError([b,b+1],d,R)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return m.resolveFlowScalar(s,t,o);case"block-scal\
ar":return l.resolveBlockScalar({options:{strict:t}},s,o)}}return null}function h(s,t){const{implicitKey:r=!1,indent:o,inFlow:u=!1,offset:d=-1,type:R="PLAIN"}=t,
b=C.stringifyString({type:R,value:s},{implicitKey:r,indent:o>0?" ".repeat(o):"",inFlow:u,options:{blockQuote:!0,lineWidth:-1}}),D=t.end??[{type:"newline",offset:-1,
indent:o,source:`
`}];switch(b[0]){case"|":case">":{const T=b.indexOf(`
`),F=b.substring(0,T),v=b.substring(T+1)+`
`,E=[{type:"block-scalar-header",offset:d,indent:o,source:F}];return n(E,D)||E.push({type:"newline",offset:-1,indent:o,source:`
`}),{type:"block-scalar",offset:d,indent:o,props:E,source:v}}case'"':return{type:"double-quoted-scalar",offset:d,indent:o,source:b,end:D};case"'":return{type:"s\
ingle-quoted-scalar",offset:d,indent:o,source:b,end:D};default:return{type:"scalar",offset:d,indent:o,source:b,end:D}}}function a(s,t,r={}){let{afterKey:o=!1,implicitKey:u=!1,
inFlow:d=!1,type:R}=r,b="indent"in s?s.indent:null;if(o&&typeof b=="number"&&(b+=2),!R)switch(s.type){case"single-quoted-scalar":R="QUOTE_SINGLE";break;case"dou\
ble-quoted-scalar":R="QUOTE_DOUBLE";break;case"block-scalar":{const T=s.props[0];if(T.type!=="block-scalar-header")throw new Error("Invalid block scalar header");
R=T.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:R="PLAIN"}const D=C.stringifyString({type:R,value:t},{implicitKey:u||b===null,indent:b!==null&&
b>0?" ".repeat(b):"",inFlow:d,options:{blockQuote:!0,lineWidth:-1}});switch(D[0]){case"|":case">":c(s,D);break;case'"':i(s,D,"double-quoted-scalar");break;case"\
'":i(s,D,"single-quoted-scalar");break;default:i(s,D,"scalar")}}function c(s,t){const r=t.indexOf(`
`),o=t.substring(0,r),u=t.substring(r+1)+`
`;if(s.type==="block-scalar"){const d=s.props[0];if(d.type!=="block-scalar-header")throw new Error("Invalid block scalar header");d.source=o,s.source=u}else{const{
offset:d}=s,R="indent"in s?s.indent:-1,b=[{type:"block-scalar-header",offset:d,indent:R,source:o}];n(b,"end"in s?s.end:void 0)||b.push({type:"newline",offset:-1,
indent:R,source:`
`});for(const D of Object.keys(s))D!=="type"&&D!=="offset"&&delete s[D];Object.assign(s,{type:"block-scalar",indent:R,props:b,source:u})}}function n(s,t){if(t)for(const r of t)
switch(r.type){case"space":case"comment":s.push(r);break;case"newline":return s.push(r),!0}return!1}function i(s,t,r){switch(s.type){case"scalar":case"double-qu\
oted-scalar":case"single-quoted-scalar":s.type=r,s.source=t;break;case"block-scalar":{const o=s.props.slice(1);let u=t.length;s.props[0].type==="block-scalar-he\
ader"&&(u-=s.props[0].source.length);for(const d of o)d.offset+=u;delete s.props,Object.assign(s,{type:r,source:t,end:o});break}case"block-map":case"block-seq":{
const u={type:"newline",offset:s.offset+t.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:r,source:t,end:[u]});break}default:{const o="indent"in s?s.indent:-1,u="end"in s&&Array.isArray(s.end)?s.end.filter(d=>d.
type==="space"||d.type==="comment"||d.type==="newline"):[];for(const d of Object.keys(s))d!=="type"&&d!=="offset"&&delete s[d];Object.assign(s,{type:r,indent:o,
source:t,end:u})}}}G.createScalarToken=h,G.resolveAsScalar=f,G.setScalarValue=a}),91733:((ee,G)=>{const A=Q=>"type"in Q?l(Q):m(Q);function l(Q){switch(Q.type){case"\
block-scalar":{let C="";for(const f of Q.props)C+=l(f);return C+Q.source}case"block-map":case"block-seq":{let C="";for(const f of Q.items)C+=m(f);return C}case"\
flow-collection":{let C=Q.start.source;for(const f of Q.items)C+=m(f);for(const f of Q.end)C+=f.source;return C}case"document":{let C=m(Q);if(Q.end)for(const f of Q.
end)C+=f.source;return C}default:{let C=Q.source;if("end"in Q&&Q.end)for(const f of Q.end)C+=f.source;return C}}}function m({start:Q,key:C,sep:f,value:h}){let a="";
for(const c of Q)a+=c.source;if(C&&(a+=l(C)),f)for(const c of f)a+=c.source;return h&&(a+=l(h)),a}G.stringify=A}),97715:((ee,G)=>{const A=Symbol("break visit"),
l=Symbol("skip children"),m=Symbol("remove item");function Q(f,h){"type"in f&&f.type==="document"&&(f={start:f.start,value:f.value}),C(Object.freeze([]),f,h)}Q.
BREAK=A,Q.SKIP=l,Q.REMOVE=m,Q.itemAtPath=(f,h)=>{let a=f;for(const[c,n]of h){const i=a?.[c];if(i&&"items"in i)a=i.items[n];else return}return a},Q.parentCollection=
(f,h)=>{const a=Q.itemAtPath(f,h.slice(0,-1)),c=h[h.length-1][0],n=a?.[c];if(n&&"items"in n)return n;throw new Error("Parent collection not found")};function C(f,h,a){
let c=a(h,f);if(typeof c=="symbol")return c;for(const n of["key","value"]){const i=h[n];if(i&&"items"in i){for(let s=0;s<i.items.length;++s){const t=C(Object.freeze(
f.concat([[n,s]])),i.items[s],a);if(typeof t=="number")s=t-1;else{if(t===A)return A;t===m&&(i.items.splice(s,1),s-=1)}}typeof c=="function"&&n==="key"&&(c=c(h,f))}}
return typeof c=="function"?c(h,f):c}G.visit=Q}),3461:((ee,G,A)=>{var l=A(60110),m=A(91733),Q=A(97715);const C="\uFEFF",f="",h="",a="",c=t=>!!t&&"items"in t,
n=t=>!!t&&(t.type==="scalar"||t.type==="single-quoted-scalar"||t.type==="double-quoted-scalar"||t.type==="block-scalar");function i(t){switch(t){case C:return"<\
BOM>";case f:return"<DOC>";case h:return"<FLOW_END>";case a:return"<SCALAR>";default:return JSON.stringify(t)}}function s(t){switch(t){case C:return"byte-order-\
mark";case f:return"doc-mode";case h:return"flow-error-end";case a:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(t[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}G.createScalarToken=l.createScalarToken,G.resolveAsScalar=l.resolveAsScalar,G.setScalarValue=l.setScalarValue,
G.stringify=m.stringify,G.visit=Q.visit,G.BOM=C,G.DOCUMENT=f,G.FLOW_END=h,G.SCALAR=a,G.isCollection=c,G.isScalar=n,G.prettyToken=i,G.tokenType=s}),40361:((ee,G,A)=>{
var l=A(3461);function m(n){switch(n){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}const Q=new Set("0123456789ABCDEFabcdef"),C=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy\
z-#;/?:@&=+$_.!~*'()"),f=new Set(",[]{}"),h=new Set(` ,[]{}
\r	`),a=n=>!n||h.has(n);class c{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.
indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(i,s=!1){if(i){if(typeof i!="string")throw TypeError("source is not a string");
this.buffer=this.buffer?this.buffer+i:i,this.lineEndPos=null}this.atEnd=!s;let t=this.next??"stream";for(;t&&(s||this.hasChars(1));)t=yield*this.parseNext(t)}atLineEnd(){
let i=this.pos,s=this.buffer[i];for(;s===" "||s==="	";)s=this.buffer[++i];return!s||s==="#"||s===`
`?!0:s==="\r"?this.buffer[i+1]===`
`:!1}charAt(i){return this.buffer[this.pos+i]}continueScalar(i){let s=this.buffer[i];if(this.indentNext>0){let t=0;for(;s===" ";)s=this.buffer[++t+i];if(s==="\r"){
const r=this.buffer[t+i+1];if(r===`
`||!r&&!this.atEnd)return i+t+1}return s===`
`||t>=this.indentNext||!s&&!this.atEnd?i+t:-1}if(s==="-"||s==="."){const t=this.buffer.substr(i,3);if((t==="---"||t==="...")&&m(this.buffer[i+3]))return-1}return i}getLine(){
let i=this.lineEndPos;return(typeof i!="number"||i!==-1&&i<this.pos)&&(i=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=i),i===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[i-1]==="\r"&&(i-=1),this.buffer.substring(this.pos,i))}hasChars(i){
return this.pos+i<=this.buffer.length}setNext(i){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=i,null}peek(i){return this.
buffer.substr(this.pos,i)}*parseNext(i){switch(i){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-st\
art":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let i=this.getLine();
if(i===null)return this.setNext("stream");if(i[0]===l.BOM&&(yield*this.pushCount(1),i=i.substring(1)),i[0]==="%"){let s=i.length,t=i.indexOf("#");for(;t!==-1;){
const o=i[t-1];if(o===" "||o==="	"){s=t-1;break}else t=i.indexOf("#",t+1)}for(;;){const o=i[s-1];if(o===" "||o==="	")s-=1;else break}const r=(yield*this.pushCount(
s))+(yield*this.pushSpaces(!0));return yield*this.pushCount(i.length-r),this.pushNewline(),"stream"}if(this.atLineEnd()){const s=yield*this.pushSpaces(!0);return yield*this.
pushCount(i.length-s),yield*this.pushNewline(),"stream"}return yield l.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){const i=this.charAt(0);if(!i&&!this.
atEnd)return this.setNext("line-start");if(i==="-"||i==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");const s=this.peek(3);if((s==="-\
--"||s==="...")&&m(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,s==="---"?"doc":"stream"}return this.indentValue=yield*this.
pushSpaces(!1),this.indentNext>this.indentValue&&!m(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){const[i,
s]=this.peek(2);if(!s&&!this.atEnd)return this.setNext("block-start");if((i==="-"||i==="?"||i===":")&&m(s)){const t=(yield*this.pushCount(1))+(yield*this.pushSpaces(
!0));return this.indentNext=this.indentValue+1,this.indentValue+=t,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);const i=this.getLine();if(i===
null)return this.setNext("doc");let s=yield*this.pushIndicators();switch(i[s]){case"#":yield*this.pushCount(i.length-s);case void 0:return yield*this.pushNewline(),
yield*this.parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),
"doc";case"*":return yield*this.pushUntil(a),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return s+=yield*this.parseBlockScalarHeader(),
s+=yield*this.pushSpaces(!0),yield*this.pushCount(i.length-s),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let i,s,t=-1;do i=yield*this.pushNewline(),i>0?(s=yield*this.pushSpaces(!1),this.indentValue=t=s):s=0,s+=yield*this.pushSpaces(!0);while(i+s>0);const r=this.getLine();
if(r===null)return this.setNext("flow");if((t!==-1&&t<this.indentNext&&r[0]!=="#"||t===0&&(r.startsWith("---")||r.startsWith("..."))&&m(r[3]))&&!(t===this.indentNext-
1&&this.flowLevel===1&&(r[0]==="]"||r[0]==="}")))return this.flowLevel=0,yield l.FLOW_END,yield*this.parseLineStart();let o=0;for(;r[o]===",";)o+=yield*this.pushCount(
1),o+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(o+=yield*this.pushIndicators(),r[o]){case void 0:return"flow";case"#":return yield*this.pushCount(r.length-
o),"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,
this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(a),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{const u=this.charAt(1);if(this.flowKey||m(u)||u===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){const i=this.charAt(0);let s=this.buffer.indexOf(i,this.pos+1);if(i==="'")for(;s!==-1&&this.buffer[s+1]===
"'";)s=this.buffer.indexOf("'",s+2);else for(;s!==-1;){let o=0;for(;this.buffer[s-1-o]==="\\";)o+=1;if(o%2===0)break;s=this.buffer.indexOf('"',s+1)}const t=this.
buffer.substring(0,s);let r=t.indexOf(`
`,this.pos);if(r!==-1){for(;r!==-1;){const o=this.continueScalar(r+1);if(o===-1)break;r=t.indexOf(`
`,o)}r!==-1&&(s=r-(t[r-1]==="\r"?2:1))}if(s===-1){if(!this.atEnd)return this.setNext("quoted-scalar");s=this.buffer.length}return yield*this.pushToIndex(s+1,!1),
this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let i=this.pos;for(;;){const s=this.buffer[++i];if(s==="\
+")this.blockScalarKeep=!0;else if(s>"0"&&s<="9")this.blockScalarIndent=Number(s)-1;else if(s!=="-")break}return yield*this.pushUntil(s=>m(s)||s==="#")}*parseBlockScalar(){
let i=this.pos-1,s=0,t;e:for(let o=this.pos;t=this.buffer[o];++o)switch(t){case" ":s+=1;break;case`
`:i=o,s=0;break;case"\r":{const u=this.buffer[o+1];if(!u&&!this.atEnd)return this.setNext("block-scalar");if(u===`
`)break}default:break e}if(!t&&!this.atEnd)return this.setNext("block-scalar");if(s>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=s:this.indentNext=
this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{const o=this.continueScalar(i+1);if(o===-1)break;i=this.buffer.indexOf(`
`,o)}while(i!==-1);if(i===-1){if(!this.atEnd)return this.setNext("block-scalar");i=this.buffer.length}}let r=i+1;for(t=this.buffer[r];t===" ";)t=this.buffer[++r];
if(t==="	"){for(;t==="	"||t===" "||t==="\r"||t===`
`;)t=this.buffer[++r];i=r-1}else if(!this.blockScalarKeep)do{let o=i-1,u=this.buffer[o];u==="\r"&&(u=this.buffer[--o]);const d=o;for(;u===" ";)u=this.buffer[--o];
if(u===`
`&&o>=this.pos&&o+1+s>d)i=o;else break}while(!0);return yield l.SCALAR,yield*this.pushToIndex(i+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){const i=this.
flowLevel>0;let s=this.pos-1,t=this.pos-1,r;for(;r=this.buffer[++t];)if(r===":"){const o=this.buffer[t+1];if(m(o)||i&&f.has(o))break;s=t}else if(m(r)){let o=this.
buffer[t+1];if(r==="\r"&&(o===`
`?(t+=1,r=`
`,o=this.buffer[t+1]):s=t),o==="#"||i&&f.has(o))break;if(r===`
`){const u=this.continueScalar(t+1);if(u===-1)break;t=Math.max(t,u-2)}}else{if(i&&f.has(r))break;s=t}return!r&&!this.atEnd?this.setNext("plain-scalar"):(yield l.
SCALAR,yield*this.pushToIndex(s+1,!0),i?"flow":"doc")}*pushCount(i){return i>0?(yield this.buffer.substr(this.pos,i),this.pos+=i,i):0}*pushToIndex(i,s){const t=this.
buffer.slice(this.pos,i);return t?(yield t,this.pos+=t.length,t.length):(s&&(yield""),0)}*pushIndicators(){let i=0;e:for(;;){switch(this.charAt(0)){case"!":i+=yield*this.
pushTag(),i+=yield*this.pushSpaces(!0);continue e;case"&":i+=yield*this.pushUntil(a),i+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{const s=this.
flowLevel>0,t=this.charAt(1);if(m(t)||s&&f.has(t)){s?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,i+=yield*this.pushCount(1),i+=yield*this.
pushSpaces(!0);continue e}}}break e}return i}*pushTag(){if(this.charAt(1)==="<"){let i=this.pos+2,s=this.buffer[i];for(;!m(s)&&s!==">";)s=this.buffer[++i];return yield*this.
pushToIndex(s===">"?i+1:i,!1)}else{let i=this.pos+1,s=this.buffer[i];for(;s;)if(C.has(s))s=this.buffer[++i];else if(s==="%"&&Q.has(this.buffer[i+1])&&Q.has(this.
buffer[i+2]))s=this.buffer[i+=3];else break;return yield*this.pushToIndex(i,!1)}}*pushNewline(){const i=this.buffer[this.pos];return i===`
`?yield*this.pushCount(1):i==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(i){let s=this.pos-1,t;do t=this.buffer[++s];while(t===" "||i&&t==="	");const r=s-this.pos;return r>0&&(yield this.buffer.
substr(this.pos,r),this.pos=s),r}*pushUntil(i){let s=this.pos,t=this.buffer[s];for(;!i(t);)t=this.buffer[++s];return yield*this.pushToIndex(s,!1)}}G.Lexer=c}),66628:((ee,G)=>{
class A{constructor(){this.lineStarts=[],this.addNewLine=m=>this.lineStarts.push(m),this.linePos=m=>{let Q=0,C=this.lineStarts.length;for(;Q<C;){const h=Q+C>>1;
this.lineStarts[h]<m?Q=h+1:C=h}if(this.lineStarts[Q]===m)return{line:Q+1,col:1};if(Q===0)return{line:0,col:m};const f=this.lineStarts[Q-1];return{line:Q,col:m-f+
1}}}}G.LineCounter=A}),3456:((ee,G,A)=>{var l=A(932),m=A(3461),Q=A(40361);function C(t,r){for(let o=0;o<t.length;++o)if(t[o].type===r)return!0;return!1}function f(t){
for(let r=0;r<t.length;++r)switch(t[r].type){case"space":case"comment":case"newline":break;default:return r}return-1}function h(t){switch(t?.type){case"alias":case"\
scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function a(t){switch(t.type){case"document":return t.
start;case"block-map":{const r=t.items[t.items.length-1];return r.sep??r.start}case"block-seq":return t.items[t.items.length-1].start;default:return[]}}function c(t){
if(t.length===0)return[];let r=t.length;e:for(;--r>=0;)switch(t[r].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newl\
ine":break e}for(;t[++r]?.type==="space";);return t.splice(r,t.length)}function n(t,r){if(r.length<1e5)Array.prototype.push.apply(t,r);else for(let o=0;o<r.length;++o)
t.push(r[o])}function i(t){if(t.start.type==="flow-seq-start")for(const r of t.items)r.sep&&!r.value&&!C(r.start,"explicit-key-ind")&&!C(r.sep,"map-value-ind")&&
(r.key&&(r.value=r.key),delete r.key,h(r.value)?r.value.end?n(r.value.end,r.sep):r.value.end=r.sep:n(r.start,r.sep),delete r.sep)}class s{constructor(r){this.atNewLine=
!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Q.Lexer,this.onNewLine=r}*parse(r,o=!1){
this.onNewLine&&this.offset===0&&this.onNewLine(0);for(const u of this.lexer.lex(r,o))yield*this.next(u);o||(yield*this.end())}*next(r){if(this.source=r,l.env.LOG_TOKENS&&
console.log("|",m.prettyToken(r)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=r.length;return}const o=m.tokenType(r);if(o)if(o==="scalar")this.
atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=o,yield*this.step(),o){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.
onNewLine(this.offset+r.length);break;case"space":this.atNewLine&&r[0]===" "&&(this.indent+=r.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-\
item-ind":this.atNewLine&&(this.indent+=r.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=r.length}else{const u=`\
Not a YAML token: ${r}`;yield*this.pop({type:"error",offset:this.offset,message:u,source:r}),this.offset+=r.length}}*end(){for(;this.stack.length>0;)yield*this.
pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){const r=this.peek(1);if(this.type==="doc-end"&&r?.
type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!r)return yield*this.
stream();switch(r.type){case"document":return yield*this.document(r);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.
scalar(r);case"block-scalar":return yield*this.blockScalar(r);case"block-map":return yield*this.blockMap(r);case"block-seq":return yield*this.blockSequence(r);case"\
flow-collection":return yield*this.flowCollection(r);case"doc-end":return yield*this.documentEnd(r)}yield*this.pop()}peek(r){return this.stack[this.stack.length-
r]}*pop(r){const o=r??this.stack.pop();if(!o)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===
0)yield o;else{const u=this.peek(1);switch(o.type==="block-scalar"?o.indent="indent"in u?u.indent:0:o.type==="flow-collection"&&u.type==="document"&&(o.indent=0),
o.type==="flow-collection"&&i(o),u.type){case"document":u.value=o;break;case"block-scalar":u.props.push(o);break;case"block-map":{const d=u.items[u.items.length-
1];if(d.value){u.items.push({start:[],key:o,sep:[]}),this.onKeyLine=!0;return}else if(d.sep)d.value=o;else{Object.assign(d,{key:o,sep:[]}),this.onKeyLine=!d.explicitKey;
return}break}case"block-seq":{const d=u.items[u.items.length-1];d.value?u.items.push({start:[],value:o}):d.value=o;break}case"flow-collection":{const d=u.items[u.
items.length-1];!d||d.value?u.items.push({start:[],key:o,sep:[]}):d.sep?d.value=o:Object.assign(d,{key:o,sep:[]});return}default:yield*this.pop(),yield*this.pop(
o)}if((u.type==="document"||u.type==="block-map"||u.type==="block-seq")&&(o.type==="block-map"||o.type==="block-seq")){const d=o.items[o.items.length-1];d&&!d.sep&&
!d.value&&d.start.length>0&&f(d.start)===-1&&(o.indent===0||d.start.every(R=>R.type!=="comment"||R.indent<o.indent))&&(u.type==="document"?u.end=d.start:u.items.
push({start:d.start}),o.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"\
byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{const r={type:"document",offset:this.offset,
start:[]};this.type==="doc-start"&&r.start.push(this.sourceToken),this.stack.push(r);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type}\
 token in YAML stream`,source:this.source}}*document(r){if(r.value)return yield*this.lineEnd(r);switch(this.type){case"doc-start":{f(r.start)!==-1?(yield*this.pop(),
yield*this.step()):r.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":r.start.push(this.sourceToken);return}const o=this.
startBlockValue(r);o?this.stack.push(o):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(r){
if(this.type==="map-value-ind"){const o=a(this.peek(2)),u=c(o);let d;r.end?(d=r.end,d.push(this.sourceToken),delete r.end):d=[this.sourceToken];const R={type:"b\
lock-map",offset:r.offset,indent:r.indent,items:[{start:u,key:r,sep:d}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=R}else yield*this.lineEnd(r)}*blockScalar(r){
switch(this.type){case"space":case"comment":case"newline":r.props.push(this.sourceToken);return;case"scalar":if(r.source=this.source,this.atNewLine=!0,this.indent=
0,this.onNewLine){let o=this.source.indexOf(`
`)+1;for(;o!==0;)this.onNewLine(this.offset+o),o=this.source.indexOf(`
`,o)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(r){const o=r.items[r.items.length-1];switch(this.type){case"newline":if(this.
onKeyLine=!1,o.value){const u="end"in o.value?o.value.end:void 0;(Array.isArray(u)?u[u.length-1]:void 0)?.type==="comment"?u?.push(this.sourceToken):r.items.push(
{start:[this.sourceToken]})}else o.sep?o.sep.push(this.sourceToken):o.start.push(this.sourceToken);return;case"space":case"comment":if(o.value)r.items.push({start:[
this.sourceToken]});else if(o.sep)o.sep.push(this.sourceToken);else{if(this.atIndentedComment(o.start,r.indent)){const d=r.items[r.items.length-2]?.value?.end;if(Array.
isArray(d)){n(d,o.start),d.push(this.sourceToken),r.items.pop();return}}o.start.push(this.sourceToken)}return}if(this.indent>=r.indent){const u=!this.onKeyLine&&
this.indent===r.indent,d=u&&(o.sep||o.explicitKey)&&this.type!=="seq-item-ind";let R=[];if(d&&o.sep&&!o.value){const b=[];for(let D=0;D<o.sep.length;++D){const T=o.
sep[D];switch(T.type){case"newline":b.push(D);break;case"space":break;case"comment":T.indent>r.indent&&(b.length=0);break;default:b.length=0}}b.length>=2&&(R=o.
sep.splice(b[1]))}switch(this.type){case"anchor":case"tag":d||o.value?(R.push(this.sourceToken),r.items.push({start:R}),this.onKeyLine=!0):o.sep?o.sep.push(this.
sourceToken):o.start.push(this.sourceToken);return;case"explicit-key-ind":!o.sep&&!o.explicitKey?(o.start.push(this.sourceToken),o.explicitKey=!0):d||o.value?(R.
push(this.sourceToken),r.items.push({start:R,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],
explicitKey:!0}]}),this.onKeyLine=!0;return;case"map-value-ind":if(o.explicitKey)if(o.sep)if(o.value)r.items.push({start:[],key:null,sep:[this.sourceToken]});else if(C(
o.sep,"map-value-ind"))this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:R,key:null,sep:[this.sourceToken]}]});else if(h(o.key)&&
!C(o.sep,"newline")){const b=c(o.start),D=o.key,T=o.sep;T.push(this.sourceToken),delete o.key,delete o.sep,this.stack.push({type:"block-map",offset:this.offset,
indent:this.indent,items:[{start:b,key:D,sep:T}]})}else R.length>0?o.sep=o.sep.concat(R,this.sourceToken):o.sep.push(this.sourceToken);else if(C(o.start,"newlin\
e"))Object.assign(o,{key:null,sep:[this.sourceToken]});else{const b=c(o.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:b,
key:null,sep:[this.sourceToken]}]})}else o.sep?o.value||d?r.items.push({start:R,key:null,sep:[this.sourceToken]}):C(o.sep,"map-value-ind")?this.stack.push({type:"\
block-map",offset:this.offset,indent:this.indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):o.sep.push(this.sourceToken):Object.assign(o,{key:null,sep:[
this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const b=this.flowScalar(this.type);
d||o.value?(r.items.push({start:R,key:b,sep:[]}),this.onKeyLine=!0):o.sep?this.stack.push(b):(Object.assign(o,{key:b,sep:[]}),this.onKeyLine=!0);return}default:{
const b=this.startBlockValue(r);if(b){if(b.type==="block-seq"){if(!o.explicitKey&&o.sep&&!C(o.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"\
Unexpected block-seq-ind on same line with key",source:this.source});return}}else u&&r.items.push({start:R});this.stack.push(b);return}}}}yield*this.pop(),yield*this.
step()}*blockSequence(r){const o=r.items[r.items.length-1];switch(this.type){case"newline":if(o.value){const u="end"in o.value?o.value.end:void 0;(Array.isArray(
u)?u[u.length-1]:void 0)?.type==="comment"?u?.push(this.sourceToken):r.items.push({start:[this.sourceToken]})}else o.start.push(this.sourceToken);return;case"sp\
ace":case"comment":if(o.value)r.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(o.start,r.indent)){const d=r.items[r.items.length-2]?.value?.
end;if(Array.isArray(d)){n(d,o.start),d.push(this.sourceToken),r.items.pop();return}}o.start.push(this.sourceToken)}return;case"anchor":case"tag":if(o.value||this.
indent<=r.indent)break;o.start.push(this.sourceToken);return;case"seq-item-ind":if(this.indent!==r.indent)break;o.value||C(o.start,"seq-item-ind")?r.items.push(
{start:[this.sourceToken]}):o.start.push(this.sourceToken);return}if(this.indent>r.indent){const u=this.startBlockValue(r);if(u){this.stack.push(u);return}}yield*this.
pop(),yield*this.step()}*flowCollection(r){const o=r.items[r.items.length-1];if(this.type==="flow-error-end"){let u;do yield*this.pop(),u=this.peek(1);while(u?.
type==="flow-collection")}else if(r.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!o||o.sep?r.items.push({start:[this.sourceToken]}):o.start.
push(this.sourceToken);return;case"map-value-ind":!o||o.value?r.items.push({start:[],key:null,sep:[this.sourceToken]}):o.sep?o.sep.push(this.sourceToken):Object.
assign(o,{key:null,sep:[this.sourceToken]});return;case"space":case"comment":case"newline":case"anchor":case"tag":!o||o.value?r.items.push({start:[this.sourceToken]}):
o.sep?o.sep.push(this.sourceToken):o.start.push(this.sourceToken);return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const d=this.
flowScalar(this.type);!o||o.value?r.items.push({start:[],key:d,sep:[]}):o.sep?this.stack.push(d):Object.assign(o,{key:d,sep:[]});return}case"flow-map-end":case"\
flow-seq-end":r.end.push(this.sourceToken);return}const u=this.startBlockValue(r);u?this.stack.push(u):(yield*this.pop(),yield*this.step())}else{const u=this.peek(
2);if(u.type==="block-map"&&(this.type==="map-value-ind"&&u.indent===r.indent||this.type==="newline"&&!u.items[u.items.length-1].sep))yield*this.pop(),yield*this.
step();else if(this.type==="map-value-ind"&&u.type!=="flow-collection"){const d=a(u),R=c(d);i(r);const b=r.end.splice(1,r.end.length);b.push(this.sourceToken);const D={
type:"block-map",offset:r.offset,indent:r.indent,items:[{start:R,key:r,sep:b}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=D}else yield*this.lineEnd(r)}}flowScalar(r){
if(this.onNewLine){let o=this.source.indexOf(`
`)+1;for(;o!==0;)this.onNewLine(this.offset+o),o=this.source.indexOf(`
`,o)+1}return{type:r,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(r){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;const o=a(r),u=c(o);return u.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:u,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;const o=a(r),u=c(o);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:u,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(r,o){return this.type!=="comment"||this.indent<=o?!1:r.every(u=>u.type==="newline"||u.type==="space")}*documentEnd(r){this.type!==
"doc-mode"&&(r.end?r.end.push(this.sourceToken):r.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(r){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
r.end?r.end.push(this.sourceToken):r.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}G.Parser=s}),84047:((ee,G,A)=>{var l=A(89984),m=A(3021),
Q=A(91464),C=A(57249),f=A(41127),h=A(66628),a=A(3456);function c(r){const o=r.prettyErrors!==!1;return{lineCounter:r.lineCounter||o&&new h.LineCounter||null,prettyErrors:o}}
function n(r,o={}){const{lineCounter:u,prettyErrors:d}=c(o),R=new a.Parser(u?.addNewLine),b=new l.Composer(o),D=Array.from(b.compose(R.parse(r)));if(d&&u)for(const T of D)
T.errors.forEach(Q.prettifyError(r,u)),T.warnings.forEach(Q.prettifyError(r,u));return D.length>0?D:Object.assign([],{empty:!0},b.streamInfo())}function i(r,o={}){
const{lineCounter:u,prettyErrors:d}=c(o),R=new a.Parser(u?.addNewLine),b=new l.Composer(o);let D=null;for(const T of b.compose(R.parse(r),!0,r.length))if(!D)D=T;else if(D.
options.logLevel!=="silent"){D.errors.push(new Q.YAMLParseError(T.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use YAML.parseAll\
Documents()"));break}return d&&u&&(D.errors.forEach(Q.prettifyError(r,u)),D.warnings.forEach(Q.prettifyError(r,u))),D}function s(r,o,u){let d;typeof o=="functio\
n"?d=o:u===void 0&&o&&typeof o=="object"&&(u=o);const R=i(r,u);if(!R)return null;if(R.warnings.forEach(b=>C.warn(R.options.logLevel,b)),R.errors.length>0){if(R.
options.logLevel!=="silent")throw R.errors[0];R.errors=[]}return R.toJS(Object.assign({reviver:d},u))}function t(r,o,u){let d=null;if(typeof o=="function"||Array.
isArray(o)?d=o:u===void 0&&o&&(u=o),typeof u=="string"&&(u=u.length),typeof u=="number"){const R=Math.round(u);u=R<1?void 0:R>8?{indent:8}:{indent:R}}if(r===void 0){
const{keepUndefined:R}=u??o??{};if(!R)return}return f.isDocument(r)&&!d?r.toString(u):new m.Document(r,d,u).toString(u)}G.parse=s,G.parseAllDocuments=n,G.parseDocument=
i,G.stringify=t}),45840:((ee,G,A)=>{var l=A(41127),m=A(47451),Q=A(1706),C=A(66464),f=A(90018);const h=(c,n)=>c.key<n.key?-1:c.key>n.key?1:0;class a{constructor({
compat:n,customTags:i,merge:s,resolveKnownTags:t,schema:r,sortMapEntries:o,toStringDefaults:u}){this.compat=Array.isArray(n)?f.getTags(n,"compat"):n?f.getTags(null,
n):null,this.name=typeof r=="string"&&r||"core",this.knownTags=t?f.coreKnownTags:{},this.tags=f.getTags(i,this.name,s),this.toStringOptions=u??null,Object.defineProperty(
this,l.MAP,{value:m.map}),Object.defineProperty(this,l.SCALAR,{value:C.string}),Object.defineProperty(this,l.SEQ,{value:Q.seq}),this.sortMapEntries=typeof o=="f\
unction"?o:o===!0?h:null}clone(){const n=Object.create(a.prototype,Object.getOwnPropertyDescriptors(this));return n.tags=this.tags.slice(),n}}G.Schema=a}),47451:((ee,G,A)=>{
var l=A(41127),m=A(84454);const Q={collection:"map",default:!0,nodeClass:m.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(C,f){return l.isMap(C)||f("Expected a map\
ping for this tag"),C},createNode:(C,f,h)=>m.YAMLMap.from(C,f,h)};G.map=Q}),73632:((ee,G,A)=>{var l=A(63301);const m={identify:Q=>Q==null,createNode:()=>new l.Scalar(
null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new l.Scalar(null),stringify:({source:Q},C)=>typeof Q=="string"&&m.test.test(
Q)?Q:C.options.nullStr};G.nullTag=m}),1706:((ee,G,A)=>{var l=A(41127),m=A(92223);const Q={collection:"seq",default:!0,nodeClass:m.YAMLSeq,tag:"tag:yaml.org,2002\
:seq",resolve(C,f){return l.isSeq(C)||f("Expected a sequence for this tag"),C},createNode:(C,f,h)=>m.YAMLSeq.from(C,f,h)};G.seq=Q}),66464:((ee,G,A)=>{var l=A(83069);
const m={identify:Q=>typeof Q=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:Q=>Q,stringify(Q,C,f,h){return C=Object.assign({actualString:!0},C),l.stringifyString(
Q,C,f,h)}};G.string=m}),73959:((ee,G,A)=>{var l=A(63301);const m={identify:Q=>typeof Q=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
resolve:Q=>new l.Scalar(Q[0]==="t"||Q[0]==="T"),stringify({source:Q,value:C},f){if(Q&&m.test.test(Q)){const h=Q[0]==="t"||Q[0]==="T";if(C===h)return Q}return C?
f.options.trueStr:f.options.falseStr}};G.boolTag=m}),38405:((ee,G,A)=>{var l=A(63301),m=A(28689);const Q={identify:h=>typeof h=="number",default:!0,tag:"tag:yam\
l.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:h=>h.slice(-3).toLowerCase()==="nan"?NaN:h[0]==="-"?Number.NEGATIVE_INFINITY:Number.
POSITIVE_INFINITY,stringify:m.stringifyNumber},C={identify:h=>typeof h=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:h=>parseFloat(h),stringify(h){const a=Number(h.value);return isFinite(a)?a.toExponential():m.stringifyNumber(h)}},f={identify:h=>typeof h=="number",default:!0,
tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(h){const a=new l.Scalar(parseFloat(h)),c=h.indexOf(".");return c!==-1&&h[h.length-
1]==="0"&&(a.minFractionDigits=h.length-c-1),a},stringify:m.stringifyNumber};G.float=f,G.floatExp=C,G.floatNaN=Q}),59874:((ee,G,A)=>{var l=A(28689);const m=c=>typeof c==
"bigint"||Number.isInteger(c),Q=(c,n,i,{intAsBigInt:s})=>s?BigInt(c):parseInt(c.substring(n),i);function C(c,n,i){const{value:s}=c;return m(s)&&s>=0?i+s.toString(
n):l.stringifyNumber(c)}const f={identify:c=>m(c)&&c>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(c,n,i)=>Q(c,2,8,i),stringify:c=>C(
c,8,"0o")},h={identify:m,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(c,n,i)=>Q(c,0,10,i),stringify:l.stringifyNumber},a={identify:c=>m(
c)&&c>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(c,n,i)=>Q(c,2,16,i),stringify:c=>C(c,16,"0x")};G.int=h,G.intHex=a,
G.intOct=f}),70896:((ee,G,A)=>{var l=A(47451),m=A(73632),Q=A(1706),C=A(66464),f=A(73959),h=A(38405),a=A(59874);const c=[l.map,Q.seq,C.string,m.nullTag,f.boolTag,
a.intOct,a.int,a.intHex,h.floatNaN,h.floatExp,h.float];G.schema=c}),33559:((ee,G,A)=>{var l=A(63301),m=A(47451),Q=A(1706);function C(n){return typeof n=="bigint"||
Number.isInteger(n)}const f=({value:n})=>JSON.stringify(n),h=[{identify:n=>typeof n=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:n=>n,stringify:f},{
identify:n=>n==null,createNode:()=>new l.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:f},{identify:n=>typeof n==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:n=>n==="true",stringify:f},{identify:C,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,
resolve:(n,i,{intAsBigInt:s})=>s?BigInt(n):parseInt(n,10),stringify:({value:n})=>C(n)?n.toString():JSON.stringify(n)},{identify:n=>typeof n=="number",default:!0,
tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:n=>parseFloat(n),stringify:f}],a={default:!0,tag:"",test:/^/,
resolve(n,i){return i(`Unresolved plain scalar ${JSON.stringify(n)}`),n}},c=[m.map,Q.seq].concat(h,a);G.schema=c}),90018:((ee,G,A)=>{var l=A(47451),m=A(73632),Q=A(
1706),C=A(66464),f=A(73959),h=A(38405),a=A(59874),c=A(70896),n=A(33559),i=A(56083),s=A(90452),t=A(50303),r=A(18385),o=A(35913),u=A(81528),d=A(24371);const R=new Map(
[["core",c.schema],["failsafe",[l.map,Q.seq,C.string]],["json",n.schema],["yaml11",o.schema],["yaml-1.1",o.schema]]),b={binary:i.binary,bool:f.boolTag,float:h.float,
floatExp:h.floatExp,floatNaN:h.floatNaN,floatTime:d.floatTime,int:a.int,intHex:a.intHex,intOct:a.intOct,intTime:d.intTime,map:l.map,merge:s.merge,null:m.nullTag,
omap:t.omap,pairs:r.pairs,seq:Q.seq,set:u.set,timestamp:d.timestamp},D={"tag:yaml.org,2002:binary":i.binary,"tag:yaml.org,2002:merge":s.merge,"tag:yaml.org,2002\
:omap":t.omap,"tag:yaml.org,2002:pairs":r.pairs,"tag:yaml.org,2002:set":u.set,"tag:yaml.org,2002:timestamp":d.timestamp};function T(F,v,E){const p=R.get(v);if(p&&
!F)return E&&!p.includes(s.merge)?p.concat(s.merge):p.slice();let w=p;if(!w)if(Array.isArray(F))w=[];else{const g=Array.from(R.keys()).filter(B=>B!=="yaml11").map(
B=>JSON.stringify(B)).join(", ");throw new Error(`Unknown schema "${v}"; use one of ${g} or define customTags array`)}if(Array.isArray(F))for(const g of F)w=w.concat(
g);else typeof F=="function"&&(w=F(w.slice()));return E&&(w=w.concat(s.merge)),w.reduce((g,B)=>{const y=typeof B=="string"?b[B]:B;if(!y){const S=JSON.stringify(
B),N=Object.keys(b).map(L=>JSON.stringify(L)).join(", ");throw new Error(`Unknown custom tag ${S}; use one of ${N}`)}return g.includes(y)||g.push(y),g},[])}G.coreKnownTags=
D,G.getTags=T}),56083:((ee,G,A)=>{var l=A(20181),m=A(63301),Q=A(83069);const C={identify:f=>f instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(f,h){
if(typeof l.Buffer=="function")return l.Buffer.from(f,"base64");if(typeof atob=="function"){const a=atob(f.replace(/[\n\r]/g,"")),c=new Uint8Array(a.length);for(let n=0;n<
a.length;++n)c[n]=a.charCodeAt(n);return c}else return h("This environment does not support reading binary tags; either Buffer or atob is required"),f},stringify({
comment:f,type:h,value:a},c,n,i){if(!a)return"";const s=a;let t;if(typeof l.Buffer=="function")t=s instanceof l.Buffer?s.toString("base64"):l.Buffer.from(s.buffer).
toString("base64");else if(typeof btoa=="function"){let r="";for(let o=0;o<s.length;++o)r+=String.fromCharCode(s[o]);t=btoa(r)}else throw new Error("This enviro\
nment does not support writing binary tags; either Buffer or btoa is required");if(h??(h=m.Scalar.BLOCK_LITERAL),h!==m.Scalar.QUOTE_DOUBLE){const r=Math.max(c.options.
lineWidth-c.indent.length,c.options.minContentWidth),o=Math.ceil(t.length/r),u=new Array(o);for(let d=0,R=0;d<o;++d,R+=r)u[d]=t.substr(R,r);t=u.join(h===m.Scalar.
BLOCK_LITERAL?`
`:" ")}return Q.stringifyString({comment:f,type:h,value:t},c,n,i)}};G.binary=C}),88398:((ee,G,A)=>{var l=A(63301);function m({value:f,source:h},a){return h&&(f?
Q:C).test.test(h)?h:f?a.options.trueStr:a.options.falseStr}const Q={identify:f=>f===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
resolve:()=>new l.Scalar(!0),stringify:m},C={identify:f=>f===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new l.
Scalar(!1),stringify:m};G.falseTag=C,G.trueTag=Q}),35782:((ee,G,A)=>{var l=A(63301),m=A(28689);const Q={identify:h=>typeof h=="number",default:!0,tag:"tag:yaml.\
org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:h=>h.slice(-3).toLowerCase()==="nan"?NaN:h[0]==="-"?Number.NEGATIVE_INFINITY:Number.
POSITIVE_INFINITY,stringify:m.stringifyNumber},C={identify:h=>typeof h=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:h=>parseFloat(h.replace(/_/g,"")),stringify(h){const a=Number(h.value);return isFinite(a)?a.toExponential():m.stringifyNumber(h)}},f={identify:h=>typeof h==
"number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(h){const a=new l.Scalar(parseFloat(h.replace(/_/g,""))),c=h.indexOf(
".");if(c!==-1){const n=h.substring(c+1).replace(/_/g,"");n[n.length-1]==="0"&&(a.minFractionDigits=n.length)}return a},stringify:m.stringifyNumber};G.float=f,G.
floatExp=C,G.floatNaN=Q}),10873:((ee,G,A)=>{var l=A(28689);const m=n=>typeof n=="bigint"||Number.isInteger(n);function Q(n,i,s,{intAsBigInt:t}){const r=n[0];if((r===
"-"||r==="+")&&(i+=1),n=n.substring(i).replace(/_/g,""),t){switch(s){case 2:n=`0b${n}`;break;case 8:n=`0o${n}`;break;case 16:n=`0x${n}`;break}const u=BigInt(n);
return r==="-"?BigInt(-1)*u:u}const o=parseInt(n,s);return r==="-"?-1*o:o}function C(n,i,s){const{value:t}=n;if(m(t)){const r=t.toString(i);return t<0?"-"+s+r.substr(
1):s+r}return l.stringifyNumber(n)}const f={identify:m,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(n,i,s)=>Q(n,2,2,s),stringify:n=>C(
n,2,"0b")},h={identify:m,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(n,i,s)=>Q(n,1,8,s),stringify:n=>C(n,8,"0")},a={identify:m,
default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(n,i,s)=>Q(n,0,10,s),stringify:l.stringifyNumber},c={identify:m,default:!0,tag:"tag:ya\
ml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(n,i,s)=>Q(n,2,16,s),stringify:n=>C(n,16,"0x")};G.int=a,G.intBin=f,G.intHex=c,G.intOct=h}),90452:((ee,G,A)=>{
var l=A(41127),m=A(63301);const Q="<<",C={identify:n=>n===Q||typeof n=="symbol"&&n.description===Q,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.
assign(new m.Scalar(Symbol(Q)),{addToJSMap:h}),stringify:()=>Q},f=(n,i)=>(C.identify(i)||l.isScalar(i)&&(!i.type||i.type===m.Scalar.PLAIN)&&C.identify(i.value))&&
n?.doc.schema.tags.some(s=>s.tag===C.tag&&s.default);function h(n,i,s){const t=c(n,s);if(l.isSeq(t))for(const r of t.items)a(n,i,r);else if(Array.isArray(t))for(const r of t)
a(n,i,r);else a(n,i,t)}function a(n,i,s){const t=c(n,s);if(!l.isMap(t))throw new Error("Merge sources must be maps or map aliases");const r=t.toJSON(null,n,Map);
for(const[o,u]of r)i instanceof Map?i.has(o)||i.set(o,u):i instanceof Set?i.add(o):Object.prototype.hasOwnProperty.call(i,o)||Object.defineProperty(i,o,{value:u,
writable:!0,enumerable:!0,configurable:!0});return i}function c(n,i){return n&&l.isAlias(i)?i.resolve(n.doc,n):i}G.addMergeToJSMap=h,G.isMergeKey=f,G.merge=C}),
50303:((ee,G,A)=>{var l=A(41127),m=A(74043),Q=A(84454),C=A(92223),f=A(18385);class h extends C.YAMLSeq{constructor(){super(),this.add=Q.YAMLMap.prototype.add.bind(
this),this.delete=Q.YAMLMap.prototype.delete.bind(this),this.get=Q.YAMLMap.prototype.get.bind(this),this.has=Q.YAMLMap.prototype.has.bind(this),this.set=Q.YAMLMap.
prototype.set.bind(this),this.tag=h.tag}toJSON(n,i){if(!i)return super.toJSON(n);const s=new Map;i?.onCreate&&i.onCreate(s);for(const t of this.items){let r,o;if(l.
isPair(t)?(r=m.toJS(t.key,"",i),o=m.toJS(t.value,r,i)):r=m.toJS(t,"",i),s.has(r))throw new Error("Ordered maps must not include duplicate keys");s.set(r,o)}return s}static from(n,i,s){
const t=f.createPairs(n,i,s),r=new this;return r.items=t.items,r}}h.tag="tag:yaml.org,2002:omap";const a={collection:"seq",identify:c=>c instanceof Map,nodeClass:h,
default:!1,tag:"tag:yaml.org,2002:omap",resolve(c,n){const i=f.resolvePairs(c,n),s=[];for(const{key:t}of i.items)l.isScalar(t)&&(s.includes(t.value)?n(`Ordered \
maps must not include duplicate keys: ${t.value}`):s.push(t.value));return Object.assign(new h,i)},createNode:(c,n,i)=>h.from(c,n,i)};G.YAMLOMap=h,G.omap=a}),18385:((ee,G,A)=>{
var l=A(41127),m=A(57165),Q=A(63301),C=A(92223);function f(c,n){if(l.isSeq(c))for(let i=0;i<c.items.length;++i){let s=c.items[i];if(!l.isPair(s)){if(l.isMap(s)){
s.items.length>1&&n("Each pair must have its own sequence indicator");const t=s.items[0]||new m.Pair(new Q.Scalar(null));if(s.commentBefore&&(t.key.commentBefore=
t.key.commentBefore?`${s.commentBefore}
${t.key.commentBefore}`:s.commentBefore),s.comment){const r=t.value??t.key;r.comment=r.comment?`${s.comment}
${r.comment}`:s.comment}s=t}c.items[i]=l.isPair(s)?s:new m.Pair(s)}}else n("Expected a sequence for this tag");return c}function h(c,n,i){const{replacer:s}=i,t=new C.
YAMLSeq(c);t.tag="tag:yaml.org,2002:pairs";let r=0;if(n&&Symbol.iterator in Object(n))for(let o of n){typeof s=="function"&&(o=s.call(n,String(r++),o));let u,d;
if(Array.isArray(o))if(o.length===2)u=o[0],d=o[1];else throw new TypeError(`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){const R=Object.keys(
o);if(R.length===1)u=R[0],d=o[u];else throw new TypeError(`Expected tuple with one key, not ${R.length} keys`)}else u=o;t.items.push(m.createPair(u,d,i))}return t}
const a={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:f,createNode:h};G.createPairs=h,G.pairs=a,G.resolvePairs=f}),35913:((ee,G,A)=>{var l=A(
47451),m=A(73632),Q=A(1706),C=A(66464),f=A(56083),h=A(88398),a=A(35782),c=A(10873),n=A(90452),i=A(50303),s=A(18385),t=A(81528),r=A(24371);const o=[l.map,Q.seq,C.
string,m.nullTag,h.trueTag,h.falseTag,c.intBin,c.intOct,c.int,c.intHex,a.floatNaN,a.floatExp,a.float,f.binary,n.merge,i.omap,s.pairs,t.set,r.intTime,r.floatTime,
r.timestamp];G.schema=o}),81528:((ee,G,A)=>{var l=A(41127),m=A(57165),Q=A(84454);class C extends Q.YAMLMap{constructor(a){super(a),this.tag=C.tag}add(a){let c;l.
isPair(a)?c=a:a&&typeof a=="object"&&"key"in a&&"value"in a&&a.value===null?c=new m.Pair(a.key,null):c=new m.Pair(a,null),Q.findPair(this.items,c.key)||this.items.
push(c)}get(a,c){const n=Q.findPair(this.items,a);return!c&&l.isPair(n)?l.isScalar(n.key)?n.key.value:n.key:n}set(a,c){if(typeof c!="boolean")throw new Error(`E\
xpected boolean value for set(key, value) in a YAML set, not ${typeof c}`);const n=Q.findPair(this.items,a);n&&!c?this.items.splice(this.items.indexOf(n),1):!n&&
c&&this.items.push(new m.Pair(a))}toJSON(a,c){return super.toJSON(a,c,Set)}toString(a,c,n){if(!a)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.
toString(Object.assign({},a,{allNullValues:!0}),c,n);throw new Error("Set items must all have null values")}static from(a,c,n){const{replacer:i}=n,s=new this(a);
if(c&&Symbol.iterator in Object(c))for(let t of c)typeof i=="function"&&(t=i.call(c,t,t)),s.items.push(m.createPair(t,null,n));return s}}C.tag="tag:yaml.org,200\
2:set";const f={collection:"map",identify:h=>h instanceof Set,nodeClass:C,default:!1,tag:"tag:yaml.org,2002:set",createNode:(h,a,c)=>C.from(h,a,c),resolve(h,a){
if(l.isMap(h)){if(h.hasAllNullValues(!0))return Object.assign(new C,h);a("Set items must all have null values")}else a("Expected a mapping for this tag");return h}};
G.YAMLSet=C,G.set=f}),24371:((ee,G,A)=>{var l=A(28689);function m(a,c){const n=a[0],i=n==="-"||n==="+"?a.substring(1):a,s=r=>c?BigInt(r):Number(r),t=i.replace(/_/g,
"").split(":").reduce((r,o)=>r*s(60)+s(o),s(0));return n==="-"?s(-1)*t:t}function Q(a){let{value:c}=a,n=r=>r;if(typeof c=="bigint")n=r=>BigInt(r);else if(isNaN(
c)||!isFinite(c))return l.stringifyNumber(a);let i="";c<0&&(i="-",c*=n(-1));const s=n(60),t=[c%s];return c<60?t.unshift(0):(c=(c-t[0])/s,t.unshift(c%s),c>=60&&(c=
(c-t[0])/s,t.unshift(c))),i+t.map(r=>String(r).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}const C={identify:a=>typeof a=="bigint"||Number.isInteger(a),
default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(a,c,{intAsBigInt:n})=>m(a,n),stringify:Q},f={identify:a=>typeof a==
"number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:a=>m(a,!1),stringify:Q},h={identify:a=>a instanceof
Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-\
9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(a){const c=a.match(h.test);if(!c)throw new Error("!!timestamp expects a date, starting with yyy\
y-mm-dd");const[,n,i,s,t,r,o]=c.map(Number),u=c[7]?Number((c[7]+"00").substr(1,3)):0;let d=Date.UTC(n,i-1,s,t||0,r||0,o||0,u);const R=c[8];if(R&&R!=="Z"){let b=m(
R,!1);Math.abs(b)<30&&(b*=60),d-=6e4*b}return new Date(d)},stringify:({value:a})=>a?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};G.floatTime=f,G.intTime=
C,G.timestamp=h}),34475:((ee,G)=>{const A="flow",l="block",m="quoted";function Q(f,h,a="flow",{indentAtStart:c,lineWidth:n=80,minContentWidth:i=20,onFold:s,onOverflow:t}={}){
if(!n||n<0)return f;n<i&&(i=0);const r=Math.max(1+i,1+n-h.length);if(f.length<=r)return f;const o=[],u={};let d=n-h.length;typeof c=="number"&&(c>n-Math.max(2,i)?
o.push(0):d=n-c);let R,b,D=!1,T=-1,F=-1,v=-1;a===l&&(T=C(f,T,h.length),T!==-1&&(d=T+r));for(let p;p=f[T+=1];){if(a===m&&p==="\\"){switch(F=T,f[T+1]){case"x":T+=
3;break;case"u":T+=5;break;case"U":T+=9;break;default:T+=1}v=T}if(p===`
`)a===l&&(T=C(f,T,h.length)),d=T+h.length+r,R=void 0;else{if(p===" "&&b&&b!==" "&&b!==`
`&&b!=="	"){const w=f[T+1];w&&w!==" "&&w!==`
`&&w!=="	"&&(R=T)}if(T>=d)if(R)o.push(R),d=R+r,R=void 0;else if(a===m){for(;b===" "||b==="	";)b=p,p=f[T+=1],D=!0;const w=T>v+1?T-2:F-1;if(u[w])return f;o.push(w),
u[w]=!0,d=w+r,R=void 0}else D=!0}b=p}if(D&&t&&t(),o.length===0)return f;s&&s();let E=f.slice(0,o[0]);for(let p=0;p<o.length;++p){const w=o[p],g=o[p+1]||f.length;
w===0?E=`
${h}${f.slice(0,g)}`:(a===m&&u[w]&&(E+=`${f[w]}\\`),E+=`
${h}${f.slice(w+1,g)}`)}return E}function C(f,h,a){let c=h,n=h+1,i=f[n];for(;i===" "||i==="	";)if(h<n+a)i=f[++h];else{do i=f[++h];while(i&&i!==`
`);c=h,n=h+1,i=f[n]}return c}G.FOLD_BLOCK=l,G.FOLD_FLOW=A,G.FOLD_QUOTED=m,G.foldFlowLines=Q}),2148:((ee,G,A)=>{var l=A(71596),m=A(41127),Q=A(59799),C=A(83069);function f(n,i){
const s=Object.assign({blockQuote:!0,commentString:Q.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,
falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"t\
rue",verifyAliasOrder:!0},n.schema.toStringOptions,i);let t;switch(s.collectionStyle){case"block":t=!1;break;case"flow":t=!0;break;default:t=null}return{anchors:new Set,
doc:n,flowCollectionPadding:s.flowCollectionPadding?" ":"",indent:"",indentStep:typeof s.indent=="number"?" ".repeat(s.indent):"  ",inFlow:t,options:s}}function h(n,i){
if(i.tag){const r=n.filter(o=>o.tag===i.tag);if(r.length>0)return r.find(o=>o.format===i.format)??r[0]}let s,t;if(m.isScalar(i)){t=i.value;let r=n.filter(o=>o.identify?.(
t));if(r.length>1){const o=r.filter(u=>u.test);o.length>0&&(r=o)}s=r.find(o=>o.format===i.format)??r.find(o=>!o.format)}else t=i,s=n.find(r=>r.nodeClass&&t instanceof
r.nodeClass);if(!s){const r=t?.constructor?.name??(t===null?"null":typeof t);throw new Error(`Tag not resolved for ${r} value`)}return s}function a(n,i,{anchors:s,
doc:t}){if(!t.directives)return"";const r=[],o=(m.isScalar(n)||m.isCollection(n))&&n.anchor;o&&l.anchorIsValid(o)&&(s.add(o),r.push(`&${o}`));const u=n.tag??(i.
default?null:i.tag);return u&&r.push(t.directives.tagString(u)),r.join(" ")}function c(n,i,s,t){if(m.isPair(n))return n.toString(i,s,t);if(m.isAlias(n)){if(i.doc.
directives)return n.toString(i);if(i.resolvedAliases?.has(n))throw new TypeError("Cannot stringify circular structure without alias nodes");i.resolvedAliases?i.
resolvedAliases.add(n):i.resolvedAliases=new Set([n]),n=n.resolve(i.doc)}let r;const o=m.isNode(n)?n:i.doc.createNode(n,{onTagObj:R=>r=R});r??(r=h(i.doc.schema.
tags,o));const u=a(o,r,i);u.length>0&&(i.indentAtStart=(i.indentAtStart??0)+u.length+1);const d=typeof r.stringify=="function"?r.stringify(o,i,s,t):m.isScalar(o)?
C.stringifyString(o,i,s,t):o.toString(i,s,t);return u?m.isScalar(o)||d[0]==="{"||d[0]==="["?`${u} ${d}`:`${u}
${i.indent}${d}`:d}G.createStringifyContext=f,G.stringify=c}),61212:((ee,G,A)=>{var l=A(41127),m=A(2148),Q=A(59799);function C(c,n,i){return(n.inFlow??c.flow?h:
f)(c,n,i)}function f({comment:c,items:n},i,{blockItemPrefix:s,flowChars:t,itemIndent:r,onChompKeep:o,onComment:u}){const{indent:d,options:{commentString:R}}=i,b=Object.
assign({},i,{indent:r,type:null});let D=!1;const T=[];for(let v=0;v<n.length;++v){const E=n[v];let p=null;if(l.isNode(E))!D&&E.spaceBefore&&T.push(""),a(i,T,E.commentBefore,
D),E.comment&&(p=E.comment);else if(l.isPair(E)){const g=l.isNode(E.key)?E.key:null;g&&(!D&&g.spaceBefore&&T.push(""),a(i,T,g.commentBefore,D))}D=!1;let w=m.stringify(
E,b,()=>p=null,()=>D=!0);p&&(w+=Q.lineComment(w,r,R(p))),D&&p&&(D=!1),T.push(s+w)}let F;if(T.length===0)F=t.start+t.end;else{F=T[0];for(let v=1;v<T.length;++v){
const E=T[v];F+=E?`
${d}${E}`:`
`}}return c?(F+=`
`+Q.indentComment(R(c),d),u&&u()):D&&o&&o(),F}function h({items:c},n,{flowChars:i,itemIndent:s}){const{indent:t,indentStep:r,flowCollectionPadding:o,options:{commentString:u}}=n;
s+=r;const d=Object.assign({},n,{indent:s,inFlow:!0,type:null});let R=!1,b=0;const D=[];for(let v=0;v<c.length;++v){const E=c[v];let p=null;if(l.isNode(E))E.spaceBefore&&
D.push(""),a(n,D,E.commentBefore,!1),E.comment&&(p=E.comment);else if(l.isPair(E)){const g=l.isNode(E.key)?E.key:null;g&&(g.spaceBefore&&D.push(""),a(n,D,g.commentBefore,
!1),g.comment&&(R=!0));const B=l.isNode(E.value)?E.value:null;B?(B.comment&&(p=B.comment),B.commentBefore&&(R=!0)):E.value==null&&g?.comment&&(p=g.comment)}p&&(R=
!0);let w=m.stringify(E,d,()=>p=null);R||(R=D.length>b||w.includes(`
`)),v<c.length-1?w+=",":n.options.trailingComma&&(n.options.lineWidth>0&&(R||(R=D.reduce((g,B)=>g+B.length+2,2)+(w.length+2)>n.options.lineWidth)),R&&(w+=",")),
p&&(w+=Q.lineComment(w,s,u(p))),D.push(w),b=D.length}const{start:T,end:F}=i;if(D.length===0)return T+F;if(!R){const v=D.reduce((E,p)=>E+p.length+2,2);R=n.options.
lineWidth>0&&v>n.options.lineWidth}if(R){let v=T;for(const E of D)v+=E?`
${r}${t}${E}`:`
`;return`${v}
${t}${F}`}else return`${T}${o}${D.join(" ")}${o}${F}`}function a({indent:c,options:{commentString:n}},i,s,t){if(s&&t&&(s=s.replace(/^\n+/,"")),s){const r=Q.indentComment(
n(s),c);i.push(r.trimStart())}}G.stringifyCollection=C}),59799:((ee,G)=>{const A=Q=>Q.replace(/^(?!$)(?: $)?/gm,"#");function l(Q,C){return/^\n+$/.test(Q)?Q.substring(
1):C?Q.replace(/^(?! *$)/gm,C):Q}const m=(Q,C,f)=>Q.endsWith(`
`)?l(f,C):f.includes(`
`)?`
`+l(f,C):(Q.endsWith(" ")?"":" ")+f;G.indentComment=l,G.lineComment=m,G.stringifyComment=A}),6829:((ee,G,A)=>{var l=A(41127),m=A(2148),Q=A(59799);function C(f,h){
const a=[];let c=h.directives===!0;if(h.directives!==!1&&f.directives){const r=f.directives.toString(f);r?(a.push(r),c=!0):f.directives.docStart&&(c=!0)}c&&a.push(
"---");const n=m.createStringifyContext(f,h),{commentString:i}=n.options;if(f.commentBefore){a.length!==1&&a.unshift("");const r=i(f.commentBefore);a.unshift(Q.
indentComment(r,""))}let s=!1,t=null;if(f.contents){if(l.isNode(f.contents)){if(f.contents.spaceBefore&&c&&a.push(""),f.contents.commentBefore){const u=i(f.contents.
commentBefore);a.push(Q.indentComment(u,""))}n.forceBlockIndent=!!f.comment,t=f.contents.comment}const r=t?void 0:()=>s=!0;let o=m.stringify(f.contents,n,()=>t=
null,r);t&&(o+=Q.lineComment(o,"",i(t))),(o[0]==="|"||o[0]===">")&&a[a.length-1]==="---"?a[a.length-1]=`--- ${o}`:a.push(o)}else a.push(m.stringify(f.contents,n));
if(f.directives?.docEnd)if(f.comment){const r=i(f.comment);r.includes(`
`)?(a.push("..."),a.push(Q.indentComment(r,""))):a.push(`... ${r}`)}else a.push("...");else{let r=f.comment;r&&s&&(r=r.replace(/^\n+/,"")),r&&((!s||t)&&a[a.length-
1]!==""&&a.push(""),a.push(Q.indentComment(i(r),"")))}return a.join(`
`)+`
`}G.stringifyDocument=C}),28689:((ee,G)=>{function A({format:l,minFractionDigits:m,tag:Q,value:C}){if(typeof C=="bigint")return String(C);const f=typeof C=="num\
ber"?C:Number(C);if(!isFinite(f))return isNaN(f)?".nan":f<0?"-.inf":".inf";let h=Object.is(C,-0)?"-0":JSON.stringify(C);if(!l&&m&&(!Q||Q==="tag:yaml.org,2002:fl\
oat")&&/^-?\d/.test(h)&&!h.includes("e")){let a=h.indexOf(".");a<0&&(a=h.length,h+=".");let c=m-(h.length-a-1);for(;c-- >0;)h+="0"}return h}G.stringifyNumber=A}),
59748:((ee,G,A)=>{var l=A(41127),m=A(63301),Q=A(2148),C=A(59799);function f({key:h,value:a},c,n,i){const{allNullValues:s,doc:t,indent:r,indentStep:o,options:{commentString:u,
indentSeq:d,simpleKeys:R}}=c;let b=l.isNode(h)&&h.comment||null;if(R){if(b)throw new Error("With simple keys, key nodes cannot have comments");if(l.isCollection(
h)||!l.isNode(h)&&typeof h=="object"){const S="With simple keys, collection cannot be used as a key value";throw new Error(S)}}let D=!R&&(!h||b&&a==null&&!c.inFlow||
l.isCollection(h)||(l.isScalar(h)?h.type===m.Scalar.BLOCK_FOLDED||h.type===m.Scalar.BLOCK_LITERAL:typeof h=="object"));c=Object.assign({},c,{allNullValues:!1,implicitKey:!D&&
(R||!s),indent:r+o});let T=!1,F=!1,v=Q.stringify(h,c,()=>T=!0,()=>F=!0);if(!D&&!c.inFlow&&v.length>1024){if(R)throw new Error("With simple keys, single line sca\
lar must not span more than 1024 characters");D=!0}if(c.inFlow){if(s||a==null)return T&&n&&n(),v===""?"?":D?`? ${v}`:v}else if(s&&!R||a==null&&D)return v=`? ${v}`,
b&&!T?v+=C.lineComment(v,c.indent,u(b)):F&&i&&i(),v;T&&(b=null),D?(b&&(v+=C.lineComment(v,c.indent,u(b))),v=`? ${v}
${r}:`):(v=`${v}:`,b&&(v+=C.lineComment(v,c.indent,u(b))));let E,p,w;l.isNode(a)?(E=!!a.spaceBefore,p=a.commentBefore,w=a.comment):(E=!1,p=null,w=null,a&&typeof a==
"object"&&(a=t.createNode(a))),c.implicitKey=!1,!D&&!b&&l.isScalar(a)&&(c.indentAtStart=v.length+1),F=!1,!d&&o.length>=2&&!c.inFlow&&!D&&l.isSeq(a)&&!a.flow&&!a.
tag&&!a.anchor&&(c.indent=c.indent.substring(2));let g=!1;const B=Q.stringify(a,c,()=>g=!0,()=>F=!0);let y=" ";if(b||E||p){if(y=E?`
`:"",p){const S=u(p);y+=`
${C.indentComment(S,c.indent)}`}B===""&&!c.inFlow?y===`
`&&w&&(y=`

`):y+=`
${c.indent}`}else if(!D&&l.isCollection(a)){const S=B[0],N=B.indexOf(`
`),L=N!==-1,M=c.inFlow??a.flow??a.items.length===0;if(L||!M){let Y=!1;if(L&&(S==="&"||S==="!")){let Z=B.indexOf(" ");S==="&"&&Z!==-1&&Z<N&&B[Z+1]==="!"&&(Z=B.indexOf(
" ",Z+1)),(Z===-1||N<Z)&&(Y=!0)}Y||(y=`
${c.indent}`)}}else(B===""||B[0]===`
`)&&(y="");return v+=y+B,c.inFlow?g&&n&&n():w&&!g?v+=C.lineComment(v,c.indent,u(w)):F&&i&&i(),v}G.stringifyPair=f}),83069:((ee,G,A)=>{var l=A(63301),m=A(34475);
const Q=(r,o)=>({indentAtStart:o?r.indent.length:r.indentAtStart,lineWidth:r.options.lineWidth,minContentWidth:r.options.minContentWidth}),C=r=>/^(%|---|\.\.\.)/m.
test(r);function f(r,o,u){if(!o||o<0)return!1;const d=o-u,R=r.length;if(R<=d)return!1;for(let b=0,D=0;b<R;++b)if(r[b]===`
`){if(b-D>d)return!0;if(D=b+1,R-D<=d)return!1}return!0}function h(r,o){const u=JSON.stringify(r);if(o.options.doubleQuotedAsJSON)return u;const{implicitKey:d}=o,
R=o.options.doubleQuotedMinMultiLineLength,b=o.indent||(C(r)?"  ":"");let D="",T=0;for(let F=0,v=u[F];v;v=u[++F])if(v===" "&&u[F+1]==="\\"&&u[F+2]==="n"&&(D+=u.
slice(T,F)+"\\ ",F+=1,T=F,v="\\"),v==="\\")switch(u[F+1]){case"u":{D+=u.slice(T,F);const E=u.substr(F+2,4);switch(E){case"0000":D+="\\0";break;case"0007":D+="\\a";
break;case"000b":D+="\\v";break;case"001b":D+="\\e";break;case"0085":D+="\\N";break;case"00a0":D+="\\_";break;case"2028":D+="\\L";break;case"2029":D+="\\P";break;default:
E.substr(0,2)==="00"?D+="\\x"+E.substr(2):D+=u.substr(F,6)}F+=5,T=F+1}break;case"n":if(d||u[F+2]==='"'||u.length<R)F+=1;else{for(D+=u.slice(T,F)+`

`;u[F+2]==="\\"&&u[F+3]==="n"&&u[F+4]!=='"';)D+=`
`,F+=2;D+=b,u[F+2]===" "&&(D+="\\"),F+=1,T=F+1}break;default:F+=1}return D=T?D+u.slice(T):u,d?D:m.foldFlowLines(D,b,m.FOLD_QUOTED,Q(o,!1))}function a(r,o){if(o.
options.singleQuote===!1||o.implicitKey&&r.includes(`
`)||/[ \t]\n|\n[ \t]/.test(r))return h(r,o);const u=o.indent||(C(r)?"  ":""),d="'"+r.replace(/'/g,"''").replace(/\n+/g,`$&
${u}`)+"'";return o.implicitKey?d:m.foldFlowLines(d,u,m.FOLD_FLOW,Q(o,!1))}function c(r,o){const{singleQuote:u}=o.options;let d;if(u===!1)d=h;else{const R=r.includes(
'"'),b=r.includes("'");R&&!b?d=a:b&&!R?d=h:d=u?a:h}return d(r,o)}let n;try{n=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{n=/\n+(?!\n|$)/g}function i({comment:r,type:o,value:u},d,R,b){const{blockQuote:D,commentString:T,lineWidth:F}=d.options;if(!D||/\n[\t ]+$/.test(
u))return c(u,d);const v=d.indent||(d.forceBlockIndent||C(u)?"  ":""),E=D==="literal"?!0:D==="folded"||o===l.Scalar.BLOCK_FOLDED?!1:o===l.Scalar.BLOCK_LITERAL?!0:
!f(u,F,v.length);if(!u)return E?`|
`:`>
`;let p,w;for(w=u.length;w>0;--w){const Z=u[w-1];if(Z!==`
`&&Z!=="	"&&Z!==" ")break}let g=u.substring(w);const B=g.indexOf(`
`);B===-1?p="-":u===g||B!==g.length-1?(p="+",b&&b()):p="",g&&(u=u.slice(0,-g.length),g[g.length-1]===`
`&&(g=g.slice(0,-1)),g=g.replace(n,`$&${v}`));let y=!1,S,N=-1;for(S=0;S<u.length;++S){const Z=u[S];if(Z===" ")y=!0;else if(Z===`
`)N=S;else break}let L=u.substring(0,N<S?N+1:S);L&&(u=u.substring(L.length),L=L.replace(/\n+/g,`$&${v}`));let Y=(y?v?"2":"1":"")+p;if(r&&(Y+=" "+T(r.replace(/ ?[\r\n]+/g,
" ")),R&&R()),!E){const Z=u.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${v}`);let j=!1;const he=Q(d,!0);D!=="folded"&&o!==l.Scalar.BLOCK_FOLDED&&
(he.onOverflow=()=>{j=!0});const ge=m.foldFlowLines(`${L}${Z}${g}`,v,m.FOLD_BLOCK,he);if(!j)return`>${Y}
${v}${ge}`}return u=u.replace(/\n+/g,`$&${v}`),`|${Y}
${v}${L}${u}${g}`}function s(r,o,u,d){const{type:R,value:b}=r,{actualString:D,implicitKey:T,indent:F,indentStep:v,inFlow:E}=o;if(T&&b.includes(`
`)||E&&/[[\]{},]/.test(b))return c(b,o);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(b))return T||E||!b.includes(
`
`)?c(b,o):i(r,o,u,d);if(!T&&!E&&R!==l.Scalar.PLAIN&&b.includes(`
`))return i(r,o,u,d);if(C(b)){if(F==="")return o.forceBlockIndent=!0,i(r,o,u,d);if(T&&F===v)return c(b,o)}const p=b.replace(/\n+/g,`$&
${F}`);if(D){const w=y=>y.default&&y.tag!=="tag:yaml.org,2002:str"&&y.test?.test(p),{compat:g,tags:B}=o.doc.schema;if(B.some(w)||g?.some(w))return c(b,o)}return T?
p:m.foldFlowLines(p,F,m.FOLD_FLOW,Q(o,!1))}function t(r,o,u,d){const{implicitKey:R,inFlow:b}=o,D=typeof r.value=="string"?r:Object.assign({},r,{value:String(r.value)});
let{type:T}=r;T!==l.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(D.value)&&(T=l.Scalar.QUOTE_DOUBLE);const F=E=>{switch(E){case l.
Scalar.BLOCK_FOLDED:case l.Scalar.BLOCK_LITERAL:return R||b?c(D.value,o):i(D,o,u,d);case l.Scalar.QUOTE_DOUBLE:return h(D.value,o);case l.Scalar.QUOTE_SINGLE:return a(
D.value,o);case l.Scalar.PLAIN:return s(D,o,u,d);default:return null}};let v=F(T);if(v===null){const{defaultKeyType:E,defaultStringType:p}=o.options,w=R&&E||p;if(v=
F(w),v===null)throw new Error(`Unsupported default string type ${w}`)}return v}G.stringifyString=t}),10204:((ee,G,A)=>{var l=A(41127);const m=Symbol("break visi\
t"),Q=Symbol("skip children"),C=Symbol("remove node");function f(t,r){const o=n(r);l.isDocument(t)?h(null,t.contents,o,Object.freeze([t]))===C&&(t.contents=null):
h(null,t,o,Object.freeze([]))}f.BREAK=m,f.SKIP=Q,f.REMOVE=C;function h(t,r,o,u){const d=i(t,r,o,u);if(l.isNode(d)||l.isPair(d))return s(t,u,d),h(t,d,o,u);if(typeof d!=
"symbol"){if(l.isCollection(r)){u=Object.freeze(u.concat(r));for(let R=0;R<r.items.length;++R){const b=h(R,r.items[R],o,u);if(typeof b=="number")R=b-1;else{if(b===
m)return m;b===C&&(r.items.splice(R,1),R-=1)}}}else if(l.isPair(r)){u=Object.freeze(u.concat(r));const R=h("key",r.key,o,u);if(R===m)return m;R===C&&(r.key=null);
const b=h("value",r.value,o,u);if(b===m)return m;b===C&&(r.value=null)}}return d}async function a(t,r){const o=n(r);l.isDocument(t)?await c(null,t.contents,o,Object.
freeze([t]))===C&&(t.contents=null):await c(null,t,o,Object.freeze([]))}a.BREAK=m,a.SKIP=Q,a.REMOVE=C;async function c(t,r,o,u){const d=await i(t,r,o,u);if(l.isNode(
d)||l.isPair(d))return s(t,u,d),c(t,d,o,u);if(typeof d!="symbol"){if(l.isCollection(r)){u=Object.freeze(u.concat(r));for(let R=0;R<r.items.length;++R){const b=await c(
R,r.items[R],o,u);if(typeof b=="number")R=b-1;else{if(b===m)return m;b===C&&(r.items.splice(R,1),R-=1)}}}else if(l.isPair(r)){u=Object.freeze(u.concat(r));const R=await c(
"key",r.key,o,u);if(R===m)return m;R===C&&(r.key=null);const b=await c("value",r.value,o,u);if(b===m)return m;b===C&&(r.value=null)}}return d}function n(t){return typeof t==
"object"&&(t.Collection||t.Node||t.Value)?Object.assign({Alias:t.Node,Map:t.Node,Scalar:t.Node,Seq:t.Node},t.Value&&{Map:t.Value,Scalar:t.Value,Seq:t.Value},t.Collection&&
{Map:t.Collection,Seq:t.Collection},t):t}function i(t,r,o,u){if(typeof o=="function")return o(t,r,u);if(l.isMap(r))return o.Map?.(t,r,u);if(l.isSeq(r))return o.
Seq?.(t,r,u);if(l.isPair(r))return o.Pair?.(t,r,u);if(l.isScalar(r))return o.Scalar?.(t,r,u);if(l.isAlias(r))return o.Alias?.(t,r,u)}function s(t,r,o){const u=r[r.
length-1];if(l.isCollection(u))u.items[t]=o;else if(l.isPair(u))t==="key"?u.key=o:u.value=o;else if(l.isDocument(u))u.contents=o;else{const d=l.isAlias(u)?"alia\
s":"scalar";throw new Error(`Cannot replace node with ${d} parent`)}}G.visit=f,G.visitAsync=a}),33838:((ee,G,A)=>{A.d(G,{Yz:()=>ut,z3:()=>bt,V4:()=>Ce,pq:()=>It,
_o:()=>Pe,LZ:()=>Qt,C1:()=>Oe,uH:()=>Ae,Pq:()=>ce,$e:()=>Nt});var l=A(70857);function m(_){return _==null?"":typeof _=="string"||_ instanceof String?_:JSON.stringify(
_)}function Q(_){return Object.keys(_).length?{title:_.title,file:_.file,line:_.startLine,endLine:_.endLine,col:_.startColumn,endColumn:_.endColumn}:{}}function C(_,H,W){
const ae=new a(_,H,W);process.stdout.write(ae.toString()+l.EOL)}function f(_,H=""){C(_,{},H)}const h="::";class a{constructor(H,W,ae){H||(H="missing.command"),this.
command=H,this.properties=W,this.message=ae}toString(){let H=h+this.command;if(this.properties&&Object.keys(this.properties).length>0){H+=" ";let W=!0;for(const ae in this.
properties)if(this.properties.hasOwnProperty(ae)){const Ee=this.properties[ae];Ee&&(W?W=!1:H+=",",H+=`${ae}=${n(Ee)}`)}}return H+=`${h}${c(this.message)}`,H}}function c(_){
return m(_).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function n(_){return m(_).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").
replace(/:/g,"%3A").replace(/,/g,"%2C")}var i=A(76982),s=A(79896);function t(_,H){const W=process.env[`GITHUB_${_}`];if(!W)throw new Error(`Unable to find envir\
onment variable for file command ${_}`);if(!s.existsSync(W))throw new Error(`Missing file at path: ${W}`);s.appendFileSync(W,`${m(H)}${l.EOL}`,{encoding:"utf8"})}
function r(_,H){const W=`ghadelimiter_${i.randomUUID()}`,ae=m(H);if(_.includes(W))throw new Error(`Unexpected input: name should not contain the delimiter "${W}\
"`);if(ae.includes(W))throw new Error(`Unexpected input: value should not contain the delimiter "${W}"`);return`${_}<<${W}${l.EOL}${ae}${l.EOL}${W}`}var o=A(16928),
u=A(44942),d=A(92145),R=function(_,H,W,ae){function Ee(se){return se instanceof W?se:new W(function(be){be(se)})}return new(W||(W=Promise))(function(se,be){function Ve(dt){
try{At(ae.next(dt))}catch(Rt){be(Rt)}}function Ct(dt){try{At(ae.throw(dt))}catch(Rt){be(Rt)}}function At(dt){dt.done?se(dt.value):Ee(dt.value).then(Ve,Ct)}At((ae=
ae.apply(_,H||[])).next())})};class b{static createHttpClient(H=!0,W=10){const ae={allowRetries:H,maxRetries:W};return new HttpClient("actions/oidc-client",[new BearerCredentialHandler(
b.getRequestToken())],ae)}static getRequestToken(){const H=process.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN;if(!H)throw new Error("Unable to get ACTIONS_ID_TOKEN_REQU\
EST_TOKEN env variable");return H}static getIDTokenUrl(){const H=process.env.ACTIONS_ID_TOKEN_REQUEST_URL;if(!H)throw new Error("Unable to get ACTIONS_ID_TOKEN_\
REQUEST_URL env variable");return H}static getCall(H){return R(this,void 0,void 0,function*(){var W;const se=(W=(yield b.createHttpClient().getJson(H).catch(be=>{
throw new Error(`Failed to get ID Token. 
 
        Error Code : ${be.statusCode}
 
        Error Message: ${be.message}`)})).result)===null||W===void 0?void 0:W.value;if(!se)throw new Error("Response json body do not have ID Token field");return se})}static getIDToken(H){
return R(this,void 0,void 0,function*(){try{let W=b.getIDTokenUrl();if(H){const Ee=encodeURIComponent(H);W=`${W}&audience=${Ee}`}debug(`ID token url is ${W}`);const ae=yield b.
getCall(W);return setSecret(ae),ae}catch(W){throw new Error(`Error message: ${W.message}`)}})}}var D=function(_,H,W,ae){function Ee(se){return se instanceof W?se:
new W(function(be){be(se)})}return new(W||(W=Promise))(function(se,be){function Ve(dt){try{At(ae.next(dt))}catch(Rt){be(Rt)}}function Ct(dt){try{At(ae.throw(dt))}catch(Rt){
be(Rt)}}function At(dt){dt.done?se(dt.value):Ee(dt.value).then(Ve,Ct)}At((ae=ae.apply(_,H||[])).next())})};const{access:T,appendFile:F,writeFile:v}=s.promises,E="\
GITHUB_STEP_SUMMARY",p="https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary";class w{constructor(){this._buffer=
""}filePath(){return D(this,void 0,void 0,function*(){if(this._filePath)return this._filePath;const H=process.env[E];if(!H)throw new Error(`Unable to find envir\
onment variable for $${E}. Check if your runtime environment supports job summaries.`);try{yield T(H,s.constants.R_OK|s.constants.W_OK)}catch{throw new Error(`U\
nable to access summary file: '${H}'. Check if the file has correct read/write permissions.`)}return this._filePath=H,this._filePath})}wrap(H,W,ae={}){const Ee=Object.
entries(ae).map(([se,be])=>` ${se}="${be}"`).join("");return W?`<${H}${Ee}>${W}</${H}>`:`<${H}${Ee}>`}write(H){return D(this,void 0,void 0,function*(){const W=!!H?.
overwrite,ae=yield this.filePath();return yield(W?v:F)(ae,this._buffer,{encoding:"utf8"}),this.emptyBuffer()})}clear(){return D(this,void 0,void 0,function*(){return this.
emptyBuffer().write({overwrite:!0})})}stringify(){return this._buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){return this._buffer="",this}addRaw(H,W=!1){
return this._buffer+=H,W?this.addEOL():this}addEOL(){return this.addRaw(l.EOL)}addCodeBlock(H,W){const ae=Object.assign({},W&&{lang:W}),Ee=this.wrap("pre",this.
wrap("code",H),ae);return this.addRaw(Ee).addEOL()}addList(H,W=!1){const ae=W?"ol":"ul",Ee=H.map(be=>this.wrap("li",be)).join(""),se=this.wrap(ae,Ee);return this.
addRaw(se).addEOL()}addTable(H){const W=H.map(Ee=>{const se=Ee.map(be=>{if(typeof be=="string")return this.wrap("td",be);const{header:Ve,data:Ct,colspan:At,rowspan:dt}=be,
Rt=Ve?"th":"td",nn=Object.assign(Object.assign({},At&&{colspan:At}),dt&&{rowspan:dt});return this.wrap(Rt,Ct,nn)}).join("");return this.wrap("tr",se)}).join(""),
ae=this.wrap("table",W);return this.addRaw(ae).addEOL()}addDetails(H,W){const ae=this.wrap("details",this.wrap("summary",H)+W);return this.addRaw(ae).addEOL()}addImage(H,W,ae){
const{width:Ee,height:se}=ae||{},be=Object.assign(Object.assign({},Ee&&{width:Ee}),se&&{height:se}),Ve=this.wrap("img",null,Object.assign({src:H,alt:W},be));return this.
addRaw(Ve).addEOL()}addHeading(H,W){const ae=`h${W}`,Ee=["h1","h2","h3","h4","h5","h6"].includes(ae)?ae:"h1",se=this.wrap(Ee,H);return this.addRaw(se).addEOL()}addSeparator(){
const H=this.wrap("hr",null);return this.addRaw(H).addEOL()}addBreak(){const H=this.wrap("br",null);return this.addRaw(H).addEOL()}addQuote(H,W){const ae=Object.
assign({},W&&{cite:W}),Ee=this.wrap("blockquote",H,ae);return this.addRaw(Ee).addEOL()}addLink(H,W){const ae=this.wrap("a",H,{href:W});return this.addRaw(ae).addEOL()}}
const g=new w,B=null,y=null;function S(_){return _.replace(/[\\]/g,"/")}function N(_){return _.replace(/[/]/g,"\\")}function L(_){return _.replace(/[/\\]/g,path.
sep)}var M=A(41955),Y=function(_,H,W,ae){function Ee(se){return se instanceof W?se:new W(function(be){be(se)})}return new(W||(W=Promise))(function(se,be){function Ve(dt){
try{At(ae.next(dt))}catch(Rt){be(Rt)}}function Ct(dt){try{At(ae.throw(dt))}catch(Rt){be(Rt)}}function At(dt){dt.done?se(dt.value):Ee(dt.value).then(Ve,Ct)}At((ae=
ae.apply(_,H||[])).next())})};const Z=()=>Y(void 0,void 0,void 0,function*(){const{stdout:_}=yield exec.getExecOutput('powershell -command "(Get-CimInstance -Cl\
assName Win32_OperatingSystem).Version"',void 0,{silent:!0}),{stdout:H}=yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_Operati\
ngSystem).Caption"',void 0,{silent:!0});return{name:H.trim(),version:_.trim()}}),j=()=>Y(void 0,void 0,void 0,function*(){var _,H,W,ae;const{stdout:Ee}=yield exec.
getExecOutput("sw_vers",void 0,{silent:!0}),se=(H=(_=Ee.match(/ProductVersion:\s*(.+)/))===null||_===void 0?void 0:_[1])!==null&&H!==void 0?H:"";return{name:(ae=
(W=Ee.match(/ProductName:\s*(.+)/))===null||W===void 0?void 0:W[1])!==null&&ae!==void 0?ae:"",version:se}}),he=()=>Y(void 0,void 0,void 0,function*(){const{stdout:_}=yield exec.
getExecOutput("lsb_release",["-i","-r","-s"],{silent:!0}),[H,W]=_.trim().split(`
`);return{name:H,version:W}}),ge=l.platform(),Re=l.arch(),Le=ge==="win32",Ze=ge==="darwin",rt=ge==="linux";function tt(){return Y(this,void 0,void 0,function*(){
return Object.assign(Object.assign({},yield Le?Z():Ze?j():he()),{platform:ge,arch:Re,isWindows:Le,isMacOS:Ze,isLinux:rt})})}var $e=function(_,H,W,ae){function Ee(se){
return se instanceof W?se:new W(function(be){be(se)})}return new(W||(W=Promise))(function(se,be){function Ve(dt){try{At(ae.next(dt))}catch(Rt){be(Rt)}}function Ct(dt){
try{At(ae.throw(dt))}catch(Rt){be(Rt)}}function At(dt){dt.done?se(dt.value):Ee(dt.value).then(Ve,Ct)}At((ae=ae.apply(_,H||[])).next())})},et;(function(_){_[_.Success=
0]="Success",_[_.Failure=1]="Failure"})(et||(et={}));function Fe(_,H){const W=toCommandValue(H);if(process.env[_]=W,process.env.GITHUB_ENV||"")return issueFileCommand(
"ENV",prepareKeyValueMessage(_,H));issueCommand("set-env",{name:_},W)}function ce(_){C("add-mask",{},_)}function _e(_){process.env.GITHUB_PATH||""?issueFileCommand(
"PATH",_):issueCommand("add-path",{},_),process.env.PATH=`${_}${path.delimiter}${process.env.PATH}`}function Ce(_,H){const W=process.env[`INPUT_${_.replace(/ /g,
"_").toUpperCase()}`]||"";if(H&&H.required&&!W)throw new Error(`Input required and not supplied: ${_}`);return H&&H.trimWhitespace===!1?W:W.trim()}function ot(_,H){
const W=Ce(_,H).split(`
`).filter(ae=>ae!=="");return H&&H.trimWhitespace===!1?W:W.map(ae=>ae.trim())}function Be(_,H){const W=["true","True","TRUE"],ae=["false","False","FALSE"],Ee=Ce(
_,H);if(W.includes(Ee))return!0;if(ae.includes(Ee))return!1;throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${_}
Support boolean input list: \`true | True | TRUE | false | False | FALSE\``)}function Ae(_,H){if(process.env.GITHUB_OUTPUT||"")return t("OUTPUT",r(_,H));process.
stdout.write(l.EOL),C("set-output",{name:_},m(H))}function Ne(_){issue("echo",_?"on":"off")}function Oe(_){process.exitCode=et.Failure,bt(_)}function Pe(){return process.
env.RUNNER_DEBUG==="1"}function ut(_){C("debug",{},_)}function bt(_,H={}){C("error",Q(H),_ instanceof Error?_.toString():_)}function Nt(_,H={}){C("warning",Q(H),
_ instanceof Error?_.toString():_)}function $t(_,H={}){issueCommand("notice",toCommandProperties(H),_ instanceof Error?_.toString():_)}function It(_){process.stdout.
write(_+l.EOL)}function Et(_){issue("group",_)}function lt(){issue("endgroup")}function vt(_,H){return $e(this,void 0,void 0,function*(){Et(_);let W;try{W=yield H()}finally{
lt()}return W})}function Qt(_,H){if(process.env.GITHUB_STATE||"")return t("STATE",r(_,H));C("save-state",{name:_},m(H))}function qe(_){return process.env[`STATE\
_${_}`]||""}function Me(_){return $e(this,void 0,void 0,function*(){return yield OidcClient.getIDToken(_)})}}),41955:((ee,G,A)=>{A.d(G,{m:()=>u});var l=A(13193),
m=A(70857),Q=A(24434),C=A(35317),f=A(16928),h=A(88701),a=A(90),c=A(53557),n=function(R,b,D,T){function F(v){return v instanceof D?v:new D(function(E){E(v)})}return new(D||
(D=Promise))(function(v,E){function p(B){try{g(T.next(B))}catch(y){E(y)}}function w(B){try{g(T.throw(B))}catch(y){E(y)}}function g(B){B.done?v(B.value):F(B.value).
then(p,w)}g((T=T.apply(R,b||[])).next())})};const i=process.platform==="win32";class s extends Q.EventEmitter{constructor(b,D,T){if(super(),!b)throw new Error("\
Parameter 'toolPath' cannot be null or empty.");this.toolPath=b,this.args=D||[],this.options=T||{}}_debug(b){this.options.listeners&&this.options.listeners.debug&&
this.options.listeners.debug(b)}_getCommandString(b,D){const T=this._getSpawnFileName(),F=this._getSpawnArgs(b);let v=D?"":"[command]";if(i)if(this._isCmdFile()){
v+=T;for(const E of F)v+=` ${E}`}else if(b.windowsVerbatimArguments){v+=`"${T}"`;for(const E of F)v+=` ${E}`}else{v+=this._windowsQuoteCmdArg(T);for(const E of F)
v+=` ${this._windowsQuoteCmdArg(E)}`}else{v+=T;for(const E of F)v+=` ${E}`}return v}_processLineBuffer(b,D,T){try{let F=D+b.toString(),v=F.indexOf(m.EOL);for(;v>
-1;){const E=F.substring(0,v);T(E),F=F.substring(v+m.EOL.length),v=F.indexOf(m.EOL)}return F}catch(F){return this._debug(`error processing line. Failed with err\
or ${F}`),""}}_getSpawnFileName(){return i&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(b){if(i&&this._isCmdFile()){let D=`/D /\
S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;for(const T of this.args)D+=" ",D+=b.windowsVerbatimArguments?T:this._windowsQuoteCmdArg(T);return D+='"',[D]}
return this.args}_endsWith(b,D){return b.endsWith(D)}_isCmdFile(){const b=this.toolPath.toUpperCase();return this._endsWith(b,".CMD")||this._endsWith(b,".BAT")}_windowsQuoteCmdArg(b){
if(!this._isCmdFile())return this._uvQuoteCmdArg(b);if(!b)return'""';const D=[" ","	","&","(",")","[","]","{","}","^","=",";","!","'","+",",","`","~","|","<",">",
'"'];let T=!1;for(const E of b)if(D.some(p=>p===E)){T=!0;break}if(!T)return b;let F='"',v=!0;for(let E=b.length;E>0;E--)F+=b[E-1],v&&b[E-1]==="\\"?F+="\\":b[E-1]===
'"'?(v=!0,F+='"'):v=!1;return F+='"',F.split("").reverse().join("")}_uvQuoteCmdArg(b){if(!b)return'""';if(!b.includes(" ")&&!b.includes("	")&&!b.includes('"'))return b;
if(!b.includes('"')&&!b.includes("\\"))return`"${b}"`;let D='"',T=!0;for(let F=b.length;F>0;F--)D+=b[F-1],T&&b[F-1]==="\\"?D+="\\":b[F-1]==='"'?(T=!0,D+="\\"):T=
!1;return D+='"',D.split("").reverse().join("")}_cloneExecOptions(b){b=b||{};const D={cwd:b.cwd||process.cwd(),env:b.env||process.env,silent:b.silent||!1,windowsVerbatimArguments:b.
windowsVerbatimArguments||!1,failOnStdErr:b.failOnStdErr||!1,ignoreReturnCode:b.ignoreReturnCode||!1,delay:b.delay||1e4};return D.outStream=b.outStream||process.
stdout,D.errStream=b.errStream||process.stderr,D}_getSpawnOptions(b,D){b=b||{};const T={};return T.cwd=b.cwd,T.env=b.env,T.windowsVerbatimArguments=b.windowsVerbatimArguments||
this._isCmdFile(),b.windowsVerbatimArguments&&(T.argv0=`"${D}"`),T}exec(){return n(this,void 0,void 0,function*(){return!a.Qh(this.toolPath)&&(this.toolPath.includes(
"/")||i&&this.toolPath.includes("\\"))&&(this.toolPath=f.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),this.toolPath=yield h.K7(this.toolPath,
!0),new Promise((b,D)=>n(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),this._debug("arguments:");for(const g of this.args)this._debug(
`   ${g}`);const T=this._cloneExecOptions(this.options);!T.silent&&T.outStream&&T.outStream.write(this._getCommandString(T)+m.EOL);const F=new r(T,this.toolPath);
if(F.on("debug",g=>{this._debug(g)}),this.options.cwd&&!(yield a.t2(this.options.cwd)))return D(new Error(`The cwd: ${this.options.cwd} does not exist!`));const v=this.
_getSpawnFileName(),E=C.spawn(v,this._getSpawnArgs(T),this._getSpawnOptions(this.options,v));let p="";E.stdout&&E.stdout.on("data",g=>{this.options.listeners&&this.
options.listeners.stdout&&this.options.listeners.stdout(g),!T.silent&&T.outStream&&T.outStream.write(g),p=this._processLineBuffer(g,p,B=>{this.options.listeners&&
this.options.listeners.stdline&&this.options.listeners.stdline(B)})});let w="";if(E.stderr&&E.stderr.on("data",g=>{F.processStderr=!0,this.options.listeners&&this.
options.listeners.stderr&&this.options.listeners.stderr(g),!T.silent&&T.errStream&&T.outStream&&(T.failOnStdErr?T.errStream:T.outStream).write(g),w=this._processLineBuffer(
g,w,B=>{this.options.listeners&&this.options.listeners.errline&&this.options.listeners.errline(B)})}),E.on("error",g=>{F.processError=g.message,F.processExited=
!0,F.processClosed=!0,F.CheckComplete()}),E.on("exit",g=>{F.processExitCode=g,F.processExited=!0,this._debug(`Exit code ${g} received from tool '${this.toolPath}\
'`),F.CheckComplete()}),E.on("close",g=>{F.processExitCode=g,F.processExited=!0,F.processClosed=!0,this._debug(`STDIO streams have closed for tool '${this.toolPath}\
'`),F.CheckComplete()}),F.on("done",(g,B)=>{p.length>0&&this.emit("stdline",p),w.length>0&&this.emit("errline",w),E.removeAllListeners(),g?D(g):b(B)}),this.options.
input){if(!E.stdin)throw new Error("child process missing stdin");E.stdin.end(this.options.input)}}))})}}function t(R){const b=[];let D=!1,T=!1,F="";function v(E){
T&&E!=='"'&&(F+="\\"),F+=E,T=!1}for(let E=0;E<R.length;E++){const p=R.charAt(E);if(p==='"'){T?v(p):D=!D;continue}if(p==="\\"&&T){v(p);continue}if(p==="\\"&&D){T=
!0;continue}if(p===" "&&!D){F.length>0&&(b.push(F),F="");continue}v(p)}return F.length>0&&b.push(F.trim()),b}class r extends Q.EventEmitter{constructor(b,D){if(super(),
this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,this.delay=1e4,this.done=!1,this.timeout=null,!D)throw new Error(
"toolPath must not be empty");this.options=b,this.toolPath=D,b.delay&&(this.delay=b.delay)}CheckComplete(){this.done||(this.processClosed?this._setResult():this.
processExited&&(this.timeout=(0,c.setTimeout)(r.HandleTimeout,this.delay,this)))}_debug(b){this.emit("debug",b)}_setResult(){let b;this.processExited&&(this.processError?
b=new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`):
this.processExitCode!==0&&!this.options.ignoreReturnCode?b=new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&
this.options.failOnStdErr&&(b=new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`))),this.timeout&&(clearTimeout(
this.timeout),this.timeout=null),this.done=!0,this.emit("done",b,this.processExitCode)}static HandleTimeout(b){if(!b.done){if(!b.processClosed&&b.processExited){
const D=`The STDIO streams did not close within ${b.delay/1e3} seconds of the exit event from process '${b.toolPath}'. This may indicate a child process inherit\
ed the STDIO streams and has not yet exited.`;b._debug(D)}b._setResult()}}}var o=function(R,b,D,T){function F(v){return v instanceof D?v:new D(function(E){E(v)})}
return new(D||(D=Promise))(function(v,E){function p(B){try{g(T.next(B))}catch(y){E(y)}}function w(B){try{g(T.throw(B))}catch(y){E(y)}}function g(B){B.done?v(B.value):
F(B.value).then(p,w)}g((T=T.apply(R,b||[])).next())})};function u(R,b,D){return o(this,void 0,void 0,function*(){const T=t(R);if(T.length===0)throw new Error("P\
arameter 'commandLine' cannot be null or empty.");const F=T[0];return b=T.slice(1).concat(b||[]),new s(F,b,D).exec()})}function d(R,b,D){return o(this,void 0,void 0,
function*(){var T,F;let v="",E="";const p=new StringDecoder("utf8"),w=new StringDecoder("utf8"),g=(T=D?.listeners)===null||T===void 0?void 0:T.stdout,B=(F=D?.listeners)===
null||F===void 0?void 0:F.stderr,y=M=>{E+=w.write(M),B&&B(M)},S=M=>{v+=p.write(M),g&&g(M)},N=Object.assign(Object.assign({},D?.listeners),{stdout:S,stderr:y}),L=yield u(
R,b,Object.assign(Object.assign({},D),{listeners:N}));return v+=p.end(),E+=w.end(),{exitCode:L,stdout:v,stderr:E}})}}),37157:((ee,G,A)=>{A.d(G,{o:()=>Q});var l=A(
79896),m=A(70857);class Q{constructor(){var f,h,a;if(this.payload={},process.env.GITHUB_EVENT_PATH)if((0,l.existsSync)(process.env.GITHUB_EVENT_PATH))this.payload=
JSON.parse((0,l.readFileSync)(process.env.GITHUB_EVENT_PATH,{encoding:"utf8"}));else{const c=process.env.GITHUB_EVENT_PATH;process.stdout.write(`GITHUB_EVENT_PA\
TH ${c} does not exist${m.EOL}`)}this.eventName=process.env.GITHUB_EVENT_NAME,this.sha=process.env.GITHUB_SHA,this.ref=process.env.GITHUB_REF,this.workflow=process.
env.GITHUB_WORKFLOW,this.action=process.env.GITHUB_ACTION,this.actor=process.env.GITHUB_ACTOR,this.job=process.env.GITHUB_JOB,this.runAttempt=parseInt(process.env.
GITHUB_RUN_ATTEMPT,10),this.runNumber=parseInt(process.env.GITHUB_RUN_NUMBER,10),this.runId=parseInt(process.env.GITHUB_RUN_ID,10),this.apiUrl=(f=process.env.GITHUB_API_URL)!==
null&&f!==void 0?f:"https://api.github.com",this.serverUrl=(h=process.env.GITHUB_SERVER_URL)!==null&&h!==void 0?h:"https://github.com",this.graphqlUrl=(a=process.
env.GITHUB_GRAPHQL_URL)!==null&&a!==void 0?a:"https://api.github.com/graphql"}get issue(){const f=this.payload;return Object.assign(Object.assign({},this.repo),
{number:(f.issue||f.pull_request||f).number})}get repo(){if(process.env.GITHUB_REPOSITORY){const[f,h]=process.env.GITHUB_REPOSITORY.split("/");return{owner:f,repo:h}}
if(this.payload.repository)return{owner:this.payload.repository.owner.login,repo:this.payload.repository.name};throw new Error("context.repo requires a GITHUB_R\
EPOSITORY environment variable like 'owner/repo'")}}}),61351:((ee,G,A)=>{A.d(G,{Q:()=>C});var l=A(37157),m=A(85555);const Q=new l.o;function C(f,h,...a){const c=m.
gq.plugin(...a);return new c((0,m.EG)(f,h))}}),85555:((ee,G,A)=>{A.d(G,{gq:()=>En,NT:()=>gn,EG:()=>Gn});var l=A(37157),m=A(89659),Q=A(46752),C=function($,oe,ie,ye){
function we(Ye){return Ye instanceof ie?Ye:new ie(function(Xe){Xe(Ye)})}return new(ie||(ie=Promise))(function(Ye,Xe){function at(Yt){try{jt(ye.next(Yt))}catch(Wt){
Xe(Wt)}}function Tt(Yt){try{jt(ye.throw(Yt))}catch(Wt){Xe(Wt)}}function jt(Yt){Yt.done?Ye(Yt.value):we(Yt.value).then(at,Tt)}jt((ye=ye.apply($,oe||[])).next())})};
function f($,oe){if(!$&&!oe.auth)throw new Error("Parameter token or opts.auth is required");if($&&oe.auth)throw new Error("Parameters token and opts.auth may n\
ot both be specified");return typeof oe.auth=="string"?oe.auth:`token ${$}`}function h($){return new m.HttpClient().getAgent($)}function a($){return new m.HttpClient().
getAgentDispatcher($)}function c($){const oe=a($);return(ye,we)=>C(this,void 0,void 0,function*(){return(0,Q.fetch)(ye,Object.assign(Object.assign({},we),{dispatcher:oe}))})}
function n(){return process.env.GITHUB_API_URL||"https://api.github.com"}function i($){var oe;const ie=(oe=process.env.ACTIONS_ORCHESTRATION_ID)===null||oe===void 0?
void 0:oe.trim();if(ie){const we=`actions_orchestration_id/${ie.replace(/[^a-z0-9_.-]/gi,"_")}`;return $?.includes(we)?$:`${$?`${$} `:""}${we}`}return $}function s(){
return typeof navigator=="object"&&"userAgent"in navigator?navigator.userAgent:typeof process=="object"&&process.version!==void 0?`Node.js/${process.version.substr(
1)} (${process.platform}; ${process.arch})`:"<environment undetectable>"}function t($,oe,ie,ye){if(typeof ie!="function")throw new Error("method for before hook\
 must be a function");return ye||(ye={}),Array.isArray(oe)?oe.reverse().reduce((we,Ye)=>t.bind(null,$,Ye,we,ye),ie)():Promise.resolve().then(()=>$.registry[oe]?
$.registry[oe].reduce((we,Ye)=>Ye.hook.bind(null,we,ye),ie)():ie(ye))}function r($,oe,ie,ye){const we=ye;$.registry[ie]||($.registry[ie]=[]),oe==="before"&&(ye=
(Ye,Xe)=>Promise.resolve().then(we.bind(null,Xe)).then(Ye.bind(null,Xe))),oe==="after"&&(ye=(Ye,Xe)=>{let at;return Promise.resolve().then(Ye.bind(null,Xe)).then(
Tt=>(at=Tt,we(at,Xe))).then(()=>at)}),oe==="error"&&(ye=(Ye,Xe)=>Promise.resolve().then(Ye.bind(null,Xe)).catch(at=>we(at,Xe))),$.registry[ie].push({hook:ye,orig:we})}
function o($,oe,ie){if(!$.registry[oe])return;const ye=$.registry[oe].map(we=>we.orig).indexOf(ie);ye!==-1&&$.registry[oe].splice(ye,1)}const u=Function.bind,d=u.
bind(u);function R($,oe,ie){const ye=d(o,null).apply(null,ie?[oe,ie]:[oe]);$.api={remove:ye},$.remove=ye,["before","error","after","wrap"].forEach(we=>{const Ye=ie?
[oe,we,ie]:[oe,we];$[we]=$.api[we]=d(r,null).apply(null,Ye)})}function b(){const $=Symbol("Singular"),oe={registry:{}},ie=t.bind(null,oe,$);return R(ie,oe,$),ie}
function D(){const $={registry:{}},oe=t.bind(null,$);return R(oe,$),oe}const T={Singular:b,Collection:D};var F="0.0.0-development",v=`octokit-endpoint.js/${F} ${s()}`,
E={method:"GET",baseUrl:"https://api.github.com",headers:{accept:"application/vnd.github.v3+json","user-agent":v},mediaType:{format:""}};function p($){return $?
Object.keys($).reduce((oe,ie)=>(oe[ie.toLowerCase()]=$[ie],oe),{}):{}}function w($){if(typeof $!="object"||$===null||Object.prototype.toString.call($)!=="[objec\
t Object]")return!1;const oe=Object.getPrototypeOf($);if(oe===null)return!0;const ie=Object.prototype.hasOwnProperty.call(oe,"constructor")&&oe.constructor;return typeof ie==
"function"&&ie instanceof ie&&Function.prototype.call(ie)===Function.prototype.call($)}function g($,oe){const ie=Object.assign({},$);return Object.keys(oe).forEach(
ye=>{w(oe[ye])?ye in $?ie[ye]=g($[ye],oe[ye]):Object.assign(ie,{[ye]:oe[ye]}):Object.assign(ie,{[ye]:oe[ye]})}),ie}function B($){for(const oe in $)$[oe]===void 0&&
delete $[oe];return $}function y($,oe,ie){if(typeof oe=="string"){let[we,Ye]=oe.split(" ");ie=Object.assign(Ye?{method:we,url:Ye}:{url:we},ie)}else ie=Object.assign(
{},oe);ie.headers=p(ie.headers),B(ie),B(ie.headers);const ye=g($||{},ie);return ie.url==="/graphql"&&($&&$.mediaType.previews?.length&&(ye.mediaType.previews=$.
mediaType.previews.filter(we=>!ye.mediaType.previews.includes(we)).concat(ye.mediaType.previews)),ye.mediaType.previews=(ye.mediaType.previews||[]).map(we=>we.replace(
/-preview/,""))),ye}function S($,oe){const ie=/\?/.test($)?"&":"?",ye=Object.keys(oe);return ye.length===0?$:$+ie+ye.map(we=>we==="q"?"q="+oe.q.split("+").map(encodeURIComponent).
join("+"):`${we}=${encodeURIComponent(oe[we])}`).join("&")}var N=/\{[^{}}]+\}/g;function L($){return $.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g,"").split(/,/)}function M($){
const oe=$.match(N);return oe?oe.map(L).reduce((ie,ye)=>ie.concat(ye),[]):[]}function Y($,oe){const ie={__proto__:null};for(const ye of Object.keys($))oe.indexOf(
ye)===-1&&(ie[ye]=$[ye]);return ie}function Z($){return $.split(/(%[0-9A-Fa-f]{2})/g).map(function(oe){return/%[0-9A-Fa-f]/.test(oe)||(oe=encodeURI(oe).replace(
/%5B/g,"[").replace(/%5D/g,"]")),oe}).join("")}function j($){return encodeURIComponent($).replace(/[!'()*]/g,function(oe){return"%"+oe.charCodeAt(0).toString(16).
toUpperCase()})}function he($,oe,ie){return oe=$==="+"||$==="#"?Z(oe):j(oe),ie?j(ie)+"="+oe:oe}function ge($){return $!=null}function Re($){return $===";"||$===
"&"||$==="?"}function Le($,oe,ie,ye){var we=$[ie],Ye=[];if(ge(we)&&we!=="")if(typeof we=="string"||typeof we=="number"||typeof we=="bigint"||typeof we=="boolean")
we=we.toString(),ye&&ye!=="*"&&(we=we.substring(0,parseInt(ye,10))),Ye.push(he(oe,we,Re(oe)?ie:""));else if(ye==="*")Array.isArray(we)?we.filter(ge).forEach(function(Xe){
Ye.push(he(oe,Xe,Re(oe)?ie:""))}):Object.keys(we).forEach(function(Xe){ge(we[Xe])&&Ye.push(he(oe,we[Xe],Xe))});else{const Xe=[];Array.isArray(we)?we.filter(ge).
forEach(function(at){Xe.push(he(oe,at))}):Object.keys(we).forEach(function(at){ge(we[at])&&(Xe.push(j(at)),Xe.push(he(oe,we[at].toString())))}),Re(oe)?Ye.push(j(
ie)+"="+Xe.join(",")):Xe.length!==0&&Ye.push(Xe.join(","))}else oe===";"?ge(we)&&Ye.push(j(ie)):we===""&&(oe==="&"||oe==="?")?Ye.push(j(ie)+"="):we===""&&Ye.push(
"");return Ye}function Ze($){return{expand:rt.bind(null,$)}}function rt($,oe){var ie=["+","#",".","/",";","?","&"];return $=$.replace(/\{([^\{\}]+)\}|([^\{\}]+)/g,
function(ye,we,Ye){if(we){let at="";const Tt=[];if(ie.indexOf(we.charAt(0))!==-1&&(at=we.charAt(0),we=we.substr(1)),we.split(/,/g).forEach(function(jt){var Yt=/([^:\*]*)(?::(\d+)|(\*))?/.
exec(jt);Tt.push(...Le(oe,at,Yt[1],Yt[2]||Yt[3]))}),at&&at!=="+"){var Xe=",";return at==="?"?Xe="&":at!=="#"&&(Xe=at),(Tt.length!==0?at:"")+Tt.join(Xe)}else return Tt.
join(",")}else return Z(Ye)}),$==="/"?$:$.replace(/\/$/,"")}function tt($){let oe=$.method.toUpperCase(),ie=($.url||"/").replace(/:([a-z]\w+)/g,"{$1}"),ye=Object.
assign({},$.headers),we,Ye=Y($,["method","baseUrl","url","headers","request","mediaType"]);const Xe=M(ie);ie=Ze(ie).expand(Ye),/^http/.test(ie)||(ie=$.baseUrl+ie);
const at=Object.keys($).filter(Yt=>Xe.includes(Yt)).concat("baseUrl"),Tt=Y(Ye,at);if(!/application\/octet-stream/i.test(ye.accept)&&($.mediaType.format&&(ye.accept=
ye.accept.split(/,/).map(Yt=>Yt.replace(/application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,`application/vnd$1$2.${$.mediaType.format}`)).join(",")),ie.endsWith(
"/graphql")&&$.mediaType.previews?.length)){const Yt=ye.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g)||[];ye.accept=Yt.concat($.mediaType.previews).map(Wt=>{const on=$.
mediaType.format?`.${$.mediaType.format}`:"+json";return`application/vnd.github.${Wt}-preview${on}`}).join(",")}return["GET","HEAD"].includes(oe)?ie=S(ie,Tt):"d\
ata"in Tt?we=Tt.data:Object.keys(Tt).length&&(we=Tt),!ye["content-type"]&&typeof we<"u"&&(ye["content-type"]="application/json; charset=utf-8"),["PATCH","PUT"].
includes(oe)&&typeof we>"u"&&(we=""),Object.assign({method:oe,url:ie,headers:ye},typeof we<"u"?{body:we}:null,$.request?{request:$.request}:null)}function $e($,oe,ie){
return tt(y($,oe,ie))}function et($,oe){const ie=y($,oe),ye=$e.bind(null,ie);return Object.assign(ye,{DEFAULTS:ie,defaults:et.bind(null,ie),merge:y.bind(null,ie),
parse:tt})}var Fe=et(null,E);const ce=32,_e=9,Ce=59,ot=61,Be=34,Ae=92,Ne=44,Oe=1,Pe=2,ut=4,bt=8,Nt=16,$t=65280,It=Oe|$t,Et=new Uint8Array(256);Et[_e]|=Pe,Et[ce]|=
Pe,Et[Ce]|=ut,Et[Ne]|=bt;for(let $=128;$<=255;$++)Et[$]|=Oe;for(const $ of"!#$%&'*+-.^_`|~")Et[$.charCodeAt(0)]|=Nt;for(let $=48;$<=57;$++)Et[$]|=Nt;for(let $=65;$<=
90;$++)Et[$]|=Oe|Nt;for(let $=97;$<=122;$++)Et[$]|=Nt;const lt=(()=>{const $=function(){};return $.prototype=Object.create(null),$})();function vt($,oe=0,ie=$.length){
let ye=!1;for(let we=oe;we<ie;we++){const Ye=$.charCodeAt(we);if(Ye===47){if(ye||we===oe||we>=ie-1)return!1;ye=!0}else if(!qe(Ye))return!1}return ye}function Qt($,oe=0,ie=$.
length){if(oe>=ie)return!1;for(let ye=oe;ye<ie;ye++)if(!qe($.charCodeAt(ye)))return!1;return!0}function qe($){return(Et[$]&Nt)!==0}function Me($){const oe=$.length;
if(oe===0)return'""';let ie=0;for(;ie<oe&&qe($.charCodeAt(ie));)ie++;if(ie===oe)return $;let ye='"',we=0;for(;ie<oe;){const Ye=$.charCodeAt(ie);if(Ye!==_e&&(Ye<
ce||Ye===127||Ye>255))throw new TypeError(`Invalid parameter value: ${$}`);(Ye===34||Ye===92)&&(ye+=`${$.slice(we,ie)}\\`,we=ie),ie++}return`${ye}${$.slice(we)}\
"`}function _($){const{type:oe,parameters:ie}=$;if(!oe||!vt(oe))throw new TypeError(`Invalid type: ${oe}`);let ye=oe;if(ie)for(const we of Object.keys(ie)){if(!Qt(
we))throw new TypeError(`Invalid parameter name: ${we}`);ye+=`; ${we}=${Me(ie[we])}`}return ye}function H($,oe){const ie=ut|(oe?.comma===!0?bt:0),ye=$.length;let we=oe?.
start??0;for(;(Et[$.charCodeAt(we)]&Pe)!==0;)we++;let Ye=we,Xe=0,at=-1,Tt=oe?.parameters===!1?bt:0;for(;Ye<ye;){const on=$.charCodeAt(Ye),fn=Et[on];if((fn&ie)!==
0){Tt|=fn&bt;break}(fn&Pe)!==0?at===-1&&(at=Ye):at=-1,Xe|=on&$t|fn,Ye++}const jt=at===-1?Ye:at,Yt=$.slice(we,jt),Wt=(Xe&It)===0?Yt:Yt.toLowerCase();return Ye===
ye||Tt!==0?{type:Wt,index:Ye,parameters:new lt}:W($,Wt,Ye,ye,ie)}function W($,oe,ie,ye,we){const Ye=new lt;e:for(;ie<ye;){for(ie++;(Et[$.charCodeAt(ie)]&Pe)!==0;)
ie++;const Xe=ie;let at=0,Tt=-1;for(;ie<ye;){const jt=$.charCodeAt(ie),Yt=Et[jt];if((Yt&we)!==0){if((Yt&bt)!==0)break e;continue e}if(jt===ot){const Wt=Tt===-1?
ie:Tt,on=$.slice(Xe,Wt),fn=(at&It)===0?on:on.toLowerCase();for(ie++;(Et[$.charCodeAt(ie)]&Pe)!==0;)ie++;if(ie<ye&&$.charCodeAt(ie)===Be){const Dn=++ie;let rn=!1;
for(;ie<ye;){const dn=$.charCodeAt(ie);if(dn===Be){Ye[fn]===void 0&&(Ye[fn]=rn?ae($,Dn,ie):$.slice(Dn,ie)),ie++;let Zn=0;for(;ie<ye;){const zn=$.charCodeAt(ie),
Nn=Et[zn];if((Nn&we)!==0){Zn=Nn&bt;break}ie++}if(Zn!==0)break e;continue e}if(dn===Ae&&ie+1<ye){rn=!0,ie+=2;continue}ie++}continue e}const _n=ie;let kn=0,Xt=-1;
for(;ie<ye;){const Dn=$.charCodeAt(ie),rn=Et[Dn];if((rn&we)!==0){kn=rn&bt;break}(rn&Pe)!==0?Xt===-1&&(Xt=ie):Xt=-1,ie++}if(Ye[fn]===void 0){const Dn=Xt===-1?ie:
Xt;Ye[fn]=$.slice(_n,Dn)}if(kn!==0)break e;continue e}(Yt&Pe)!==0?Tt===-1&&(Tt=ie):Tt=-1,at|=jt&$t|Yt,ie++}}return{type:oe,index:ie,parameters:Ye}}function ae($,oe,ie){
let ye="";for(let we=oe;we<ie;we++)$.charCodeAt(we)===Ae&&(ye+=$.slice(oe,we),oe=++we);return ye+$.slice(oe,ie)}const Ee=/^-?\d+$/,se=/^-?\d+n+$/,be=JSON.stringify,
Ve=JSON.parse,Ct=/^-?\d+n$/,At=/([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g,dt=/([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g,Rt=$=>$===void 0||typeof $=="function"||typeof $=="\
symbol",nn=$=>typeof JSON.isRawJSON=="function"&&JSON.isRawJSON($),Ot=$=>typeof $!="string"?$:Ct.test($)?BigInt($.slice(0,-1)):se.test($)?$.slice(0,-1):$,sn=($,oe,ie,ye,we)=>typeof $!=
"function"?ye:$.call(oe,ie,ye,we),it=($,oe,ie)=>{let ye="";typeof ie=="number"?ye=" ".repeat(Math.min(10,Math.max(0,Math.floor(ie)))):typeof ie=="string"&&(ye=ie.
slice(0,10));const we=typeof oe=="function",Ye=Array.isArray(oe)?new Set(oe.map(String)):null,Xe="rawJSON"in JSON,at=(Xt,Dn,rn)=>(rn!==null&&typeof rn=="object"&&
typeof rn.toJSON=="function"&&(rn=rn.toJSON(Dn)),we&&(rn=oe.call(Xt,Dn,rn)),rn!==null&&typeof rn=="object"&&(rn instanceof Number||rn instanceof String||rn instanceof
Boolean)&&(rn=rn.valueOf()),!Xe&&typeof rn=="string"&&se.test(rn)?rn+"n":typeof rn=="bigint"?Xe?JSON.rawJSON(rn.toString()):rn.toString()+"n":rn),Tt=at({"":$},"",
$);if(Rt(Tt))return;const jt=Tt===null||typeof Tt!="object",Yt=nn(Tt);if(jt||Yt)return be(Tt);const Wt=(Xt,Dn,rn)=>{const dn=Array.isArray(rn);return{parent:Xt,
key:Dn,val:rn,isArray:dn,length:dn?rn.length:0,keys:dn?null:Object.keys(rn),index:0,first:!0}},on=[];let fn=0;const _n=[Wt({"":Tt},"",Tt)],kn=new WeakSet([Tt]);
for(;_n.length>0;){const Xt=_n[_n.length-1];Xt.index===0&&(on.push(Xt.isArray?"[":"{"),fn++);let Dn=!1;if(Xt.isArray)if(Xt.index<Xt.length){Xt.first||on.push(","),
ye&&on.push(`
`+ye.repeat(fn));const rn=Xt.val[Xt.index],dn=at(Xt.val,String(Xt.index),rn);if(Rt(dn))on.push("null"),Xt.first=!1,Xt.index++;else{const Zn=dn!==null&&typeof dn==
"object",zn=nn(dn);if(Zn&&!zn){if(kn.has(dn))throw new TypeError("Converting circular structure to JSON");kn.add(dn),_n.push(Wt(Xt.val,String(Xt.index),dn)),Xt.
first=!1,Xt.index++}else on.push(be(dn)),Xt.first=!1,Xt.index++}}else Dn=!0;else{for(;Xt.index<Xt.keys.length;){const dn=Xt.keys[Xt.index++];if(Ye&&!Ye.has(dn))
continue;const zn=Xt.val[dn],Nn=at(Xt.val,dn,zn);if(Rt(Nn))continue;Xt.first||on.push(","),ye?on.push(`
`+ye.repeat(fn)+be(dn)+": "):on.push(be(dn)+":");const ls=Nn!==null&&typeof Nn=="object",ps=nn(Nn);if(ls&&!ps){if(kn.has(Nn))throw new TypeError("Converting cir\
cular structure to JSON");kn.add(Nn),_n.push(Wt(Xt.val,dn,Nn)),Xt.first=!1;break}else on.push(be(Nn)),Xt.first=!1}Xt.index>=Xt.keys.length&&_n[_n.length-1]===Xt&&
(Dn=!0)}Dn&&(fn--,!Xt.first&&ye&&on.push(`
`+ye.repeat(fn)),on.push(Xt.isArray?"]":"}"),kn.delete(Xt.val),_n.pop())}return on.join("")},pe=($,oe,ie)=>{const ye=typeof $=="function",we=Array.isArray($)?new Set(
$.map(String)):null;let Ye=!0;return function(Xe,at){const Tt=typeof this=="object"&&this!==null&&!Array.isArray(this),jt=!Ye&&we!==null&&Tt&&!we.has(String(Xe));
if(Ye=!1,!jt)return ye&&(at=$.call(this,Xe,at)),ie&&typeof at=="string"&&se.test(at)?at+"n":typeof at=="bigint"?oe(at):at}},te=($,oe,ie)=>{try{if("rawJSON"in JSON)
return be($,pe(oe,Xe=>JSON.rawJSON(Xe.toString()),!1),ie);if(!$&&typeof $!="bigint")return be($,oe,ie);const we=be($,pe(oe,Xe=>Xe.toString()+"n",!0),ie);return we===
void 0?void 0:we.replace(At,"$1$2$3").replace(dt,"$1$2$3")}catch(ye){if(ye instanceof RangeError){const we=it($,oe,ie);return we===void 0?void 0:"rawJSON"in JSON?
we:we.replace(At,"$1$2$3").replace(dt,"$1$2$3")}throw ye}},re=new Map,K=()=>{const $=JSON.parse.toString();if(re.has($))return re.get($);try{const oe=JSON.parse(
"1",(ie,ye,we)=>!!we?.source&&we.source==="1");return re.set($,oe),oe}catch{return re.set($,!1),!1}},Ie=function($,oe,ie,ye){return oe=Ot(oe),sn(ye,this,$,oe,ie)},
ke=($,oe)=>JSON.parse($,function(ie,ye,we){const Xe=typeof ye=="number"&&(ye>Number.MAX_SAFE_INTEGER||ye<Number.MIN_SAFE_INTEGER),Tt=we!==void 0&&typeof we.source==
"string"&&Ee.test(we.source);return Xe&&Tt&&(ye=BigInt(we.source)),sn(oe,this,ie,ye,we)}),Te=Number.MAX_SAFE_INTEGER.toString(),Ue=Te.length,Je=/"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g,
ct=/^"-?\d+n+"$/,Mt=new Set([" ","	","\r",`
`]),xt=($,oe)=>{let ie=oe;for(;Mt.has($[ie]);)ie++;return $[ie]===":"},Lt=($,oe)=>{const ie={"":$},ye=[{parent:ie,key:"",visited:!1}];for(;ye.length>0;){const we=ye[ye.
length-1];if(we.visited){const{parent:Ye,key:Xe}=we;let at=Ot(Ye[Xe]);at=sn(oe,Ye,Xe,at),at===void 0?Reflect.deleteProperty(Ye,Xe):Reflect.defineProperty(Ye,Xe,
{value:at,writable:!0,enumerable:!0,configurable:!0}),ye.pop()}else{we.visited=!0;const Ye=we.parent[we.key];if(Ye!==null&&typeof Ye=="object"){const at=Object.
keys(Ye);for(let Tt=at.length-1;Tt>=0;Tt--)ye.push({parent:Ye,key:at[Tt],visited:!1})}}}return ie[""]},Jt=$=>$.replace(Je,(oe,ie,ye,we,Ye)=>{const Xe=oe[0]==='"';
if(Xe&&ct.test(oe)){const Wt=Ye+oe.length;return xt($,Wt)?oe:oe.slice(0,-1)+'n"'}const Tt=ye||we,jt=ie&&(ie.length<Ue||ie.length===Ue&&ie<=Te);return Xe||Tt||jt?
oe:'"'+oe+'n"'}),wt=($,oe)=>typeof $!="function"?$:function(...ie){try{return Reflect.apply($,this,ie)}catch(ye){throw oe(),ye}},qt=($,oe)=>{if(typeof $!="strin\
g"||!$)return Ve($,oe);let ie=!1;const ye=wt(oe,()=>{ie=!0});try{if(K())return ke($,ye);const we=Jt($);return Ve(we,function(Ye,Xe,at){return Ie.call(this,Ye,Xe,
at,ye)})}catch(we){if(we instanceof RangeError&&!ie){const Ye=Jt($),Xe=Ve(Ye);return Lt(Xe,oe)}throw we}};var un=A(31015),Zt="10.0.19",an={headers:{"user-agent":`\
octokit-request.js/${Zt} ${s()}`}};function mn($){if(typeof $!="object"||$===null||Object.prototype.toString.call($)!=="[object Object]")return!1;const oe=Object.
getPrototypeOf($);if(oe===null)return!0;const ie=Object.prototype.hasOwnProperty.call(oe,"constructor")&&oe.constructor;return typeof ie=="function"&&ie instanceof
ie&&Function.prototype.call(ie)===Function.prototype.call($)}var hn=()=>"";async function Sn($){const oe=$.request?.fetch||globalThis.fetch;if(!oe)throw new Error(
"fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more at https://github.com/octokit/octokit.js/#fetch-missing");
const ie=$.request?.log||console,ye=$.request?.parseSuccessResponseBody!==!1,we=mn($.body)||Array.isArray($.body)?te($.body):$.body,Ye=Object.fromEntries(Object.
entries($.headers).map(([Wt,on])=>[Wt,String(on)]));let Xe;try{Xe=await oe($.url,{method:$.method,body:we,redirect:$.request?.redirect,headers:Ye,signal:$.request?.
signal,...$.body&&{duplex:"half"}})}catch(Wt){let on="Unknown Error";if(Wt instanceof Error){if(Wt.name==="AbortError")throw Wt.status=500,Wt;on=Wt.message,Wt.name===
"TypeError"&&"cause"in Wt&&(Wt.cause instanceof Error?on=Wt.cause.message:typeof Wt.cause=="string"&&(on=Wt.cause))}const fn=new un.G(on,500,{request:$});throw fn.
cause=Wt,fn}const at=Xe.status,Tt=Xe.url,jt=Object.fromEntries(Xe.headers),Yt={url:Tt,status:at,headers:jt,data:""};if("deprecation"in jt){const Wt=jt.link&&jt.
link.match(/<([^<>]+)>; rel="deprecation"/),on=Wt&&Wt.pop();ie.warn(`[@octokit/request] "${$.method} ${$.url}" is deprecated. It is scheduled to be removed on ${jt.
sunset}${on?`. See ${on}`:""}`)}if(at===204||at===205)return Yt;if($.method==="HEAD"){if(at<400)return Yt;throw new un.G(Xe.statusText,at,{response:Yt,request:$})}
if(at===304)throw Yt.data=await ln(Xe),new un.G("Not modified",at,{response:Yt,request:$});if(at>=400)throw Yt.data=await ln(Xe),new un.G(Hn(Yt.data),at,{response:Yt,
request:$});return Yt.data=ye?await ln(Xe):Xe.body,Yt}async function ln($){const oe=$.headers.get("content-type");if(!oe)return $.text().catch(hn);const ie=H(oe);
if(wn(ie)){let ye="";try{return ye=await $.text(),qt(ye)}catch{return ye}}else return ie.type.startsWith("text/")||ie.parameters.charset?.toLowerCase()==="utf-8"&&
ie.type!=="application/octet-stream"?$.text().catch(hn):$.arrayBuffer().catch(()=>new ArrayBuffer(0))}function wn($){return $.type==="application/json"||$.type===
"application/graphql-response+json"||$.type==="application/scim+json"}function Hn($){if(typeof $=="string")return $;if($ instanceof ArrayBuffer)return"Unknown e\
rror";if(typeof $=="object"&&$!==null&&"message"in $){const oe=$,ie="documentation_url"in oe?` - ${oe.documentation_url}`:"";return Array.isArray(oe.errors)?`${oe.
message}: ${oe.errors.map(ye=>te(ye)).join(", ")}${ie}`:`${oe.message}${ie}`}return`Unknown error: ${te($)}`}function On($,oe){const ie=$.defaults(oe);return Object.
assign(function(we,Ye){const Xe=ie.merge(we,Ye);if(!Xe.request||!Xe.request.hook)return Sn(ie.parse(Xe));const at=(Tt,jt)=>Sn(ie.parse(ie.merge(Tt,jt)));return Object.
assign(at,{endpoint:ie,defaults:On.bind(null,ie)}),Xe.request.hook(at,Xe)},{endpoint:ie,defaults:On.bind(null,ie)})}var Tn=On(Fe,an);var vn="0.0.0-development";
function yn($){return`Request failed due to following response errors:
`+$.errors.map(oe=>` - ${oe.message}`).join(`
`)}var Xn=class extends Error{constructor($,oe,ie){super(yn(ie)),this.request=$,this.headers=oe,this.response=ie,this.errors=ie.errors,this.data=ie.data,Error.captureStackTrace&&
Error.captureStackTrace(this,this.constructor)}request;headers;response;name="GraphqlResponseError";errors;data},jn=["method","baseUrl","url","headers","request",
"query","mediaType","operationName"],St=["query","method","url"],Rn=/\/api\/v3\/?$/;function bn($,oe,ie){if(ie){if(typeof oe=="string"&&"query"in ie)return Promise.
reject(new Error('[@octokit/graphql] "query" cannot be used as variable name'));for(const Xe in ie)if(St.includes(Xe))return Promise.reject(new Error(`[@octokit\
/graphql] "${Xe}" cannot be used as variable name`))}const ye=typeof oe=="string"?Object.assign({query:oe},ie):oe,we=Object.keys(ye).reduce((Xe,at)=>jn.includes(
at)?(Xe[at]=ye[at],Xe):(Xe.variables||(Xe.variables={}),Xe.variables[at]=ye[at],Xe),{}),Ye=ye.baseUrl||$.endpoint.DEFAULTS.baseUrl;return Rn.test(Ye)&&(we.url=Ye.
replace(Rn,"/api/graphql")),$(we).then(Xe=>{if(Xe.data.errors){const at={};for(const Tt of Object.keys(Xe.headers))at[Tt]=Xe.headers[Tt];throw new Xn(we,at,Xe.data)}
return Xe.data.data})}function Fn($,oe){const ie=$.defaults(oe);return Object.assign((we,Ye)=>bn(ie,we,Ye),{defaults:Fn.bind(null,ie),endpoint:ie.endpoint})}var Vn=Fn(
Tn,{headers:{"user-agent":`octokit-graphql.js/${vn} ${s()}`},method:"POST",url:"/graphql"});function Kn($){return Fn($,{method:"POST",url:"/graphql"})}var ts="(\
?:[a-zA-Z0-9_-]+)",Wn="\\.",ns=new RegExp(`^${ts}${Wn}${ts}${Wn}${ts}$`),ss=ns.test.bind(ns);async function rs($){const oe=ss($),ie=$.startsWith("v1.")||$.startsWith(
"ghs_"),ye=$.startsWith("ghu_");return{type:"token",token:$,tokenType:oe?"app":ie?"installation":ye?"user-to-server":"oauth"}}function de($){return $.split(/\./).
length===3?`bearer ${$}`:`token ${$}`}async function Qe($,oe,ie,ye){const we=oe.endpoint.merge(ie,ye);return we.headers.authorization=de($),oe(we)}var Bt=function(oe){
if(!oe)throw new Error("[@octokit/auth-token] No token passed to createTokenAuth");if(typeof oe!="string")throw new Error("[@octokit/auth-token] Token passed to\
 createTokenAuth is not a string");return oe=oe.replace(/^(token|bearer) +/i,""),Object.assign(rs.bind(null,oe),{hook:Qe.bind(null,oe)})};const en="7.0.8",pn=()=>{},
In=console.warn.bind(console),Mn=console.error.bind(console);function qn($={}){return typeof $.debug!="function"&&($.debug=pn),typeof $.info!="function"&&($.info=
pn),typeof $.warn!="function"&&($.warn=In),typeof $.error!="function"&&($.error=Mn),$}const xn=`octokit-core.js/${en} ${s()}`;class as{static VERSION=en;static defaults(oe){
return class extends this{constructor(...ye){const we=ye[0]||{};if(typeof oe=="function"){super(oe(we));return}super(Object.assign({},oe,we,we.userAgent&&oe.userAgent?
{userAgent:`${we.userAgent} ${oe.userAgent}`}:null))}}}static plugins=[];static plugin(...oe){const ie=this.plugins;return class extends this{static plugins=ie.
concat(oe.filter(we=>!ie.includes(we)))}}constructor(oe={}){const ie=new T.Collection,ye={baseUrl:Tn.endpoint.DEFAULTS.baseUrl,headers:{},request:Object.assign(
{},oe.request,{hook:ie.bind(null,"request")}),mediaType:{previews:[],format:""}};if(ye.headers["user-agent"]=oe.userAgent?`${oe.userAgent} ${xn}`:xn,oe.baseUrl&&
(ye.baseUrl=oe.baseUrl),oe.previews&&(ye.mediaType.previews=oe.previews),oe.timeZone&&(ye.headers["time-zone"]=oe.timeZone),this.request=Tn.defaults(ye),this.graphql=
Kn(this.request).defaults(ye),this.log=qn(oe.log),this.hook=ie,oe.authStrategy){const{authStrategy:Ye,...Xe}=oe,at=Ye(Object.assign({request:this.request,log:this.
log,octokit:this,octokitOptions:Xe},oe.auth));ie.wrap("request",at.hook),this.auth=at}else if(!oe.auth)this.auth=async()=>({type:"unauthenticated"});else{const Ye=Bt(
oe.auth);ie.wrap("request",Ye.hook),this.auth=Ye}const we=this.constructor;for(let Ye=0;Ye<we.plugins.length;++Ye)Object.assign(this,we.plugins[Ye](this,oe))}request;graphql;log;hook;auth}
const os="17.0.0";var $n={actions:{addCustomLabelsToSelfHostedRunnerForOrg:["POST /orgs/{org}/actions/runners/{runner_id}/labels"],addCustomLabelsToSelfHostedRunnerForRepo:[
"POST /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],addRepoAccessToSelfHostedRunnerGroupInOrg:["PUT /orgs/{org}/actions/runner-groups/{runner_group\
_id}/repositories/{repository_id}"],addSelectedRepoToOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],addSelectedRepoToOrgVariable:[
"PUT /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],approveWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/approve"],cancelWorkflowRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel"],createEnvironmentVariable:["POST /repos/{owner}/{repo}/environments/{environment_name}/variables"],createHostedRunnerForOrg:[
"POST /orgs/{org}/actions/hosted-runners"],createOrUpdateEnvironmentSecret:["PUT /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],createOrUpdateOrgSecret:[
"PUT /orgs/{org}/actions/secrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}"],createOrgVariable:["POST /\
orgs/{org}/actions/variables"],createRegistrationTokenForOrg:["POST /orgs/{org}/actions/runners/registration-token"],createRegistrationTokenForRepo:["POST /repo\
s/{owner}/{repo}/actions/runners/registration-token"],createRemoveTokenForOrg:["POST /orgs/{org}/actions/runners/remove-token"],createRemoveTokenForRepo:["POST \
/repos/{owner}/{repo}/actions/runners/remove-token"],createRepoVariable:["POST /repos/{owner}/{repo}/actions/variables"],createWorkflowDispatch:["POST /repos/{o\
wner}/{repo}/actions/workflows/{workflow_id}/dispatches"],deleteActionsCacheById:["DELETE /repos/{owner}/{repo}/actions/caches/{cache_id}"],deleteActionsCacheByKey:[
"DELETE /repos/{owner}/{repo}/actions/caches{?key,ref}"],deleteArtifact:["DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],deleteCustomImageFromOrg:[
"DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],deleteCustomImageVersionFromOrg:["DELETE /orgs/{org}/actions/hosted-runners/ima\
ges/custom/{image_definition_id}/versions/{version}"],deleteEnvironmentSecret:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_nam\
e}"],deleteEnvironmentVariable:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],deleteHostedRunnerForOrg:["DELETE /orgs/{org}/a\
ctions/hosted-runners/{hosted_runner_id}"],deleteOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}"],deleteOrgVariable:["DELETE /orgs/{org}/actions/v\
ariables/{name}"],deleteRepoSecret:["DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}"],deleteRepoVariable:["DELETE /repos/{owner}/{repo}/actions/vari\
ables/{name}"],deleteSelfHostedRunnerFromOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}"],deleteSelfHostedRunnerFromRepo:["DELETE /repos/{owner}/{repo}/ac\
tions/runners/{runner_id}"],deleteWorkflowRun:["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}"],deleteWorkflowRunLogs:["DELETE /repos/{owner}/{repo}/action\
s/runs/{run_id}/logs"],disableSelectedRepositoryGithubActionsOrganization:["DELETE /orgs/{org}/actions/permissions/repositories/{repository_id}"],disableWorkflow:[
"PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable"],downloadArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_forma\
t}"],downloadJobLogsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs"],downloadWorkflowRunAttemptLogs:["GET /repos/{owner}/{repo}/actions/r\
uns/{run_id}/attempts/{attempt_number}/logs"],downloadWorkflowRunLogs:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],enableSelectedRepositoryGithubActionsOrganization:[
"PUT /orgs/{org}/actions/permissions/repositories/{repository_id}"],enableWorkflow:["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable"],forceCancelWorkflowRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/force-cancel"],generateRunnerJitconfigForOrg:["POST /orgs/{org}/actions/runners/generate-jitconfig"],generateRunnerJitconfigForRepo:[
"POST /repos/{owner}/{repo}/actions/runners/generate-jitconfig"],getActionsCacheList:["GET /repos/{owner}/{repo}/actions/caches"],getActionsCacheUsage:["GET /re\
pos/{owner}/{repo}/actions/cache/usage"],getActionsCacheUsageByRepoForOrg:["GET /orgs/{org}/actions/cache/usage-by-repository"],getActionsCacheUsageForOrg:["GET\
 /orgs/{org}/actions/cache/usage"],getAllowedActionsOrganization:["GET /orgs/{org}/actions/permissions/selected-actions"],getAllowedActionsRepository:["GET /rep\
os/{owner}/{repo}/actions/permissions/selected-actions"],getArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],getCustomImageForOrg:["GET /o\
rgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],getCustomImageVersionForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image\
_definition_id}/versions/{version}"],getCustomOidcSubClaimForRepo:["GET /repos/{owner}/{repo}/actions/oidc/customization/sub"],getEnvironmentPublicKey:["GET /re\
pos/{owner}/{repo}/environments/{environment_name}/secrets/public-key"],getEnvironmentSecret:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets\
/{secret_name}"],getEnvironmentVariable:["GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],getGithubActionsDefaultWorkflowPermissionsOrganization:[
"GET /orgs/{org}/actions/permissions/workflow"],getGithubActionsDefaultWorkflowPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permissions/workflow"],
getGithubActionsPermissionsOrganization:["GET /orgs/{org}/actions/permissions"],getGithubActionsPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permis\
sions"],getHostedRunnerForOrg:["GET /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],getHostedRunnersGithubOwnedImagesForOrg:["GET /orgs/{org}/actions/ho\
sted-runners/images/github-owned"],getHostedRunnersLimitsForOrg:["GET /orgs/{org}/actions/hosted-runners/limits"],getHostedRunnersMachineSpecsForOrg:["GET /orgs\
/{org}/actions/hosted-runners/machine-sizes"],getHostedRunnersPartnerImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/partner"],getHostedRunnersPlatformsForOrg:[
"GET /orgs/{org}/actions/hosted-runners/platforms"],getJobForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}"],getOrgPublicKey:["GET /orgs/{org}/a\
ctions/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}"],getOrgVariable:["GET /orgs/{org}/actions/variables/{name}"],getPendingDeploymentsForRun:[
"GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],getRepoPermissions:["GET /repos/{owner}/{repo}/actions/permissions",{},{renamed:["actions",
"getGithubActionsPermissionsRepository"]}],getRepoPublicKey:["GET /repos/{owner}/{repo}/actions/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/a\
ctions/secrets/{secret_name}"],getRepoVariable:["GET /repos/{owner}/{repo}/actions/variables/{name}"],getReviewsForRun:["GET /repos/{owner}/{repo}/actions/runs/\
{run_id}/approvals"],getSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}"],getSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/ru\
nners/{runner_id}"],getWorkflow:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}"],getWorkflowAccessToRepository:["GET /repos/{owner}/{repo}/actions/\
permissions/access"],getWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}"],getWorkflowRunAttempt:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/\
attempts/{attempt_number}"],getWorkflowRunUsage:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing"],getWorkflowUsage:["GET /repos/{owner}/{repo}/actions/\
workflows/{workflow_id}/timing"],listArtifactsForRepo:["GET /repos/{owner}/{repo}/actions/artifacts"],listCustomImageVersionsForOrg:["GET /orgs/{org}/actions/ho\
sted-runners/images/custom/{image_definition_id}/versions"],listCustomImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom"],listEnvironmentSecrets:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/secrets"],listEnvironmentVariables:["GET /repos/{owner}/{repo}/environments/{environment_name}/variab\
les"],listGithubHostedRunnersInGroupForOrg:["GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-runners"],listHostedRunnersForOrg:["GET /orgs/{org}/\
actions/hosted-runners"],listJobsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs"],listJobsForWorkflowRunAttempt:["GET /repos/{owner}/{rep\
o}/actions/runs/{run_id}/attempts/{attempt_number}/jobs"],listLabelsForSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}/labels"],listLabelsForSelfHostedRunnerForRepo:[
"GET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],listOrgSecrets:["GET /orgs/{org}/actions/secrets"],listOrgVariables:["GET /orgs/{org}/actions/va\
riables"],listRepoOrganizationSecrets:["GET /repos/{owner}/{repo}/actions/organization-secrets"],listRepoOrganizationVariables:["GET /repos/{owner}/{repo}/actio\
ns/organization-variables"],listRepoSecrets:["GET /repos/{owner}/{repo}/actions/secrets"],listRepoVariables:["GET /repos/{owner}/{repo}/actions/variables"],listRepoWorkflows:[
"GET /repos/{owner}/{repo}/actions/workflows"],listRunnerApplicationsForOrg:["GET /orgs/{org}/actions/runners/downloads"],listRunnerApplicationsForRepo:["GET /r\
epos/{owner}/{repo}/actions/runners/downloads"],listSelectedReposForOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}/repositories"],listSelectedReposForOrgVariable:[
"GET /orgs/{org}/actions/variables/{name}/repositories"],listSelectedRepositoriesEnabledGithubActionsOrganization:["GET /orgs/{org}/actions/permissions/reposito\
ries"],listSelfHostedRunnersForOrg:["GET /orgs/{org}/actions/runners"],listSelfHostedRunnersForRepo:["GET /repos/{owner}/{repo}/actions/runners"],listWorkflowRunArtifacts:[
"GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts"],listWorkflowRuns:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"],listWorkflowRunsForRepo:[
"GET /repos/{owner}/{repo}/actions/runs"],reRunJobForWorkflowRun:["POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun"],reRunWorkflow:["POST /repos/{owner}/\
{repo}/actions/runs/{run_id}/rerun"],reRunWorkflowFailedJobs:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs"],removeAllCustomLabelsFromSelfHostedRunnerForOrg:[
"DELETE /orgs/{org}/actions/runners/{runner_id}/labels"],removeAllCustomLabelsFromSelfHostedRunnerForRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner\
_id}/labels"],removeCustomLabelFromSelfHostedRunnerForOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}"],removeCustomLabelFromSelfHostedRunnerForRepo:[
"DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}/rep\
ositories/{repository_id}"],removeSelectedRepoFromOrgVariable:["DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],reviewCustomGatesForRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule"],reviewPendingDeploymentsForRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}\
/pending_deployments"],setAllowedActionsOrganization:["PUT /orgs/{org}/actions/permissions/selected-actions"],setAllowedActionsRepository:["PUT /repos/{owner}/{\
repo}/actions/permissions/selected-actions"],setCustomLabelsForSelfHostedRunnerForOrg:["PUT /orgs/{org}/actions/runners/{runner_id}/labels"],setCustomLabelsForSelfHostedRunnerForRepo:[
"PUT /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],setCustomOidcSubClaimForRepo:["PUT /repos/{owner}/{repo}/actions/oidc/customization/sub"],setGithubActionsDefaultWorkflowPermissionsOrganization:[
"PUT /orgs/{org}/actions/permissions/workflow"],setGithubActionsDefaultWorkflowPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions/workflow"],
setGithubActionsPermissionsOrganization:["PUT /orgs/{org}/actions/permissions"],setGithubActionsPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/permis\
sions"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories"],setSelectedReposForOrgVariable:["PUT /orgs/{org}/actions/var\
iables/{name}/repositories"],setSelectedRepositoriesEnabledGithubActionsOrganization:["PUT /orgs/{org}/actions/permissions/repositories"],setWorkflowAccessToRepository:[
"PUT /repos/{owner}/{repo}/actions/permissions/access"],updateEnvironmentVariable:["PATCH /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],
updateHostedRunnerForOrg:["PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],updateOrgVariable:["PATCH /orgs/{org}/actions/variables/{name}"],updateRepoVariable:[
"PATCH /repos/{owner}/{repo}/actions/variables/{name}"]},activity:{checkRepoIsStarredByAuthenticatedUser:["GET /user/starred/{owner}/{repo}"],deleteRepoSubscription:[
"DELETE /repos/{owner}/{repo}/subscription"],deleteThreadSubscription:["DELETE /notifications/threads/{thread_id}/subscription"],getFeeds:["GET /feeds"],getRepoSubscription:[
"GET /repos/{owner}/{repo}/subscription"],getThread:["GET /notifications/threads/{thread_id}"],getThreadSubscriptionForAuthenticatedUser:["GET /notifications/th\
reads/{thread_id}/subscription"],listEventsForAuthenticatedUser:["GET /users/{username}/events"],listNotificationsForAuthenticatedUser:["GET /notifications"],listOrgEventsForAuthenticatedUser:[
"GET /users/{username}/events/orgs/{org}"],listPublicEvents:["GET /events"],listPublicEventsForRepoNetwork:["GET /networks/{owner}/{repo}/events"],listPublicEventsForUser:[
"GET /users/{username}/events/public"],listPublicOrgEvents:["GET /orgs/{org}/events"],listReceivedEventsForUser:["GET /users/{username}/received_events"],listReceivedPublicEventsForUser:[
"GET /users/{username}/received_events/public"],listRepoEvents:["GET /repos/{owner}/{repo}/events"],listRepoNotificationsForAuthenticatedUser:["GET /repos/{owne\
r}/{repo}/notifications"],listReposStarredByAuthenticatedUser:["GET /user/starred"],listReposStarredByUser:["GET /users/{username}/starred"],listReposWatchedByUser:[
"GET /users/{username}/subscriptions"],listStargazersForRepo:["GET /repos/{owner}/{repo}/stargazers"],listWatchedReposForAuthenticatedUser:["GET /user/subscript\
ions"],listWatchersForRepo:["GET /repos/{owner}/{repo}/subscribers"],markNotificationsAsRead:["PUT /notifications"],markRepoNotificationsAsRead:["PUT /repos/{ow\
ner}/{repo}/notifications"],markThreadAsDone:["DELETE /notifications/threads/{thread_id}"],markThreadAsRead:["PATCH /notifications/threads/{thread_id}"],setRepoSubscription:[
"PUT /repos/{owner}/{repo}/subscription"],setThreadSubscription:["PUT /notifications/threads/{thread_id}/subscription"],starRepoForAuthenticatedUser:["PUT /user\
/starred/{owner}/{repo}"],unstarRepoForAuthenticatedUser:["DELETE /user/starred/{owner}/{repo}"]},apps:{addRepoToInstallation:["PUT /user/installations/{install\
ation_id}/repositories/{repository_id}",{},{renamed:["apps","addRepoToInstallationForAuthenticatedUser"]}],addRepoToInstallationForAuthenticatedUser:["PUT /user\
/installations/{installation_id}/repositories/{repository_id}"],checkToken:["POST /applications/{client_id}/token"],createFromManifest:["POST /app-manifests/{co\
de}/conversions"],createInstallationAccessToken:["POST /app/installations/{installation_id}/access_tokens"],deleteAuthorization:["DELETE /applications/{client_i\
d}/grant"],deleteInstallation:["DELETE /app/installations/{installation_id}"],deleteToken:["DELETE /applications/{client_id}/token"],getAuthenticated:["GET /app"],
getBySlug:["GET /apps/{app_slug}"],getInstallation:["GET /app/installations/{installation_id}"],getOrgInstallation:["GET /orgs/{org}/installation"],getRepoInstallation:[
"GET /repos/{owner}/{repo}/installation"],getSubscriptionPlanForAccount:["GET /marketplace_listing/accounts/{account_id}"],getSubscriptionPlanForAccountStubbed:[
"GET /marketplace_listing/stubbed/accounts/{account_id}"],getUserInstallation:["GET /users/{username}/installation"],getWebhookConfigForApp:["GET /app/hook/conf\
ig"],getWebhookDelivery:["GET /app/hook/deliveries/{delivery_id}"],listAccountsForPlan:["GET /marketplace_listing/plans/{plan_id}/accounts"],listAccountsForPlanStubbed:[
"GET /marketplace_listing/stubbed/plans/{plan_id}/accounts"],listInstallationReposForAuthenticatedUser:["GET /user/installations/{installation_id}/repositories"],
listInstallationRequestsForAuthenticatedApp:["GET /app/installation-requests"],listInstallations:["GET /app/installations"],listInstallationsForAuthenticatedUser:[
"GET /user/installations"],listPlans:["GET /marketplace_listing/plans"],listPlansStubbed:["GET /marketplace_listing/stubbed/plans"],listReposAccessibleToInstallation:[
"GET /installation/repositories"],listSubscriptionsForAuthenticatedUser:["GET /user/marketplace_purchases"],listSubscriptionsForAuthenticatedUserStubbed:["GET /\
user/marketplace_purchases/stubbed"],listWebhookDeliveries:["GET /app/hook/deliveries"],redeliverWebhookDelivery:["POST /app/hook/deliveries/{delivery_id}/attem\
pts"],removeRepoFromInstallation:["DELETE /user/installations/{installation_id}/repositories/{repository_id}",{},{renamed:["apps","removeRepoFromInstallationFor\
AuthenticatedUser"]}],removeRepoFromInstallationForAuthenticatedUser:["DELETE /user/installations/{installation_id}/repositories/{repository_id}"],resetToken:["\
PATCH /applications/{client_id}/token"],revokeInstallationAccessToken:["DELETE /installation/token"],scopeToken:["POST /applications/{client_id}/token/scoped"],
suspendInstallation:["PUT /app/installations/{installation_id}/suspended"],unsuspendInstallation:["DELETE /app/installations/{installation_id}/suspended"],updateWebhookConfigForApp:[
"PATCH /app/hook/config"]},billing:{getGithubActionsBillingOrg:["GET /orgs/{org}/settings/billing/actions"],getGithubActionsBillingUser:["GET /users/{username}/\
settings/billing/actions"],getGithubBillingPremiumRequestUsageReportOrg:["GET /organizations/{org}/settings/billing/premium_request/usage"],getGithubBillingPremiumRequestUsageReportUser:[
"GET /users/{username}/settings/billing/premium_request/usage"],getGithubBillingUsageReportOrg:["GET /organizations/{org}/settings/billing/usage"],getGithubBillingUsageReportUser:[
"GET /users/{username}/settings/billing/usage"],getGithubPackagesBillingOrg:["GET /orgs/{org}/settings/billing/packages"],getGithubPackagesBillingUser:["GET /us\
ers/{username}/settings/billing/packages"],getSharedStorageBillingOrg:["GET /orgs/{org}/settings/billing/shared-storage"],getSharedStorageBillingUser:["GET /use\
rs/{username}/settings/billing/shared-storage"]},campaigns:{createCampaign:["POST /orgs/{org}/campaigns"],deleteCampaign:["DELETE /orgs/{org}/campaigns/{campaig\
n_number}"],getCampaignSummary:["GET /orgs/{org}/campaigns/{campaign_number}"],listOrgCampaigns:["GET /orgs/{org}/campaigns"],updateCampaign:["PATCH /orgs/{org}\
/campaigns/{campaign_number}"]},checks:{create:["POST /repos/{owner}/{repo}/check-runs"],createSuite:["POST /repos/{owner}/{repo}/check-suites"],get:["GET /repo\
s/{owner}/{repo}/check-runs/{check_run_id}"],getSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}"],listAnnotations:["GET /repos/{owner}/{repo}/ch\
eck-runs/{check_run_id}/annotations"],listForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-runs"],listForSuite:["GET /repos/{owner}/{repo}/check-suites/{c\
heck_suite_id}/check-runs"],listSuitesForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-suites"],rerequestRun:["POST /repos/{owner}/{repo}/check-runs/{chec\
k_run_id}/rerequest"],rerequestSuite:["POST /repos/{owner}/{repo}/check-suites/{check_suite_id}/rerequest"],setSuitesPreferences:["PATCH /repos/{owner}/{repo}/c\
heck-suites/preferences"],update:["PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}"]},codeScanning:{commitAutofix:["POST /repos/{owner}/{repo}/code-scanni\
ng/alerts/{alert_number}/autofix/commits"],createAutofix:["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],createVariantAnalysis:["POST\
 /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses"],deleteAnalysis:["DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}{?confirm_delet\
e}"],deleteCodeqlDatabase:["DELETE /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}"],getAlert:["GET /repos/{owner}/{repo}/code-scanning/alerts/{\
alert_number}",{},{renamedParameters:{alert_id:"alert_number"}}],getAnalysis:["GET /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}"],getAutofix:["GET\
 /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],getCodeqlDatabase:["GET /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}"],getDefaultSetup:[
"GET /repos/{owner}/{repo}/code-scanning/default-setup"],getSarif:["GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}"],getVariantAnalysis:["GET /repos/\
{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}"],getVariantAnalysisRepoTask:["GET /repos/{owner}/{repo}/code-scanning/codeql/\
variant-analyses/{codeql_variant_analysis_id}/repos/{repo_owner}/{repo_name}"],listAlertInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number\
}/instances"],listAlertsForOrg:["GET /orgs/{org}/code-scanning/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/code-scanning/alerts"],listAlertsInstances:[
"GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances",{},{renamed:["codeScanning","listAlertInstances"]}],listCodeqlDatabases:["GET /repos/{\
owner}/{repo}/code-scanning/codeql/databases"],listRecentAnalyses:["GET /repos/{owner}/{repo}/code-scanning/analyses"],updateAlert:["PATCH /repos/{owner}/{repo}\
/code-scanning/alerts/{alert_number}"],updateDefaultSetup:["PATCH /repos/{owner}/{repo}/code-scanning/default-setup"],uploadSarif:["POST /repos/{owner}/{repo}/c\
ode-scanning/sarifs"]},codeSecurity:{attachConfiguration:["POST /orgs/{org}/code-security/configurations/{configuration_id}/attach"],attachEnterpriseConfiguration:[
"POST /enterprises/{enterprise}/code-security/configurations/{configuration_id}/attach"],createConfiguration:["POST /orgs/{org}/code-security/configurations"],createConfigurationForEnterprise:[
"POST /enterprises/{enterprise}/code-security/configurations"],deleteConfiguration:["DELETE /orgs/{org}/code-security/configurations/{configuration_id}"],deleteConfigurationForEnterprise:[
"DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],detachConfiguration:["DELETE /orgs/{org}/code-security/configurations/detach"],
getConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}"],getConfigurationForRepository:["GET /repos/{owner}/{repo}/code-security-con\
figuration"],getConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations"],getConfigurationsForOrg:["GET /orgs/{org}/code-securi\
ty/configurations"],getDefaultConfigurations:["GET /orgs/{org}/code-security/configurations/defaults"],getDefaultConfigurationsForEnterprise:["GET /enterprises/\
{enterprise}/code-security/configurations/defaults"],getRepositoriesForConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}/repositor\
ies"],getRepositoriesForEnterpriseConfiguration:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}/repositories"],getSingleConfigurationForEnterprise:[
"GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],setConfigurationAsDefault:["PUT /orgs/{org}/code-security/configurations/{confi\
guration_id}/defaults"],setConfigurationAsDefaultForEnterprise:["PUT /enterprises/{enterprise}/code-security/configurations/{configuration_id}/defaults"],updateConfiguration:[
"PATCH /orgs/{org}/code-security/configurations/{configuration_id}"],updateEnterpriseConfiguration:["PATCH /enterprises/{enterprise}/code-security/configuration\
s/{configuration_id}"]},codesOfConduct:{getAllCodesOfConduct:["GET /codes_of_conduct"],getConductCode:["GET /codes_of_conduct/{key}"]},codespaces:{addRepositoryForSecretForAuthenticatedUser:[
"PUT /user/codespaces/secrets/{secret_name}/repositories/{repository_id}"],addSelectedRepoToOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/reposit\
ories/{repository_id}"],checkPermissionsForDevcontainer:["GET /repos/{owner}/{repo}/codespaces/permissions_check"],codespaceMachinesForAuthenticatedUser:["GET /\
user/codespaces/{codespace_name}/machines"],createForAuthenticatedUser:["POST /user/codespaces"],createOrUpdateOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{s\
ecret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],createOrUpdateSecretForAuthenticatedUser:["PUT /user/codes\
paces/secrets/{secret_name}"],createWithPrForAuthenticatedUser:["POST /repos/{owner}/{repo}/pulls/{pull_number}/codespaces"],createWithRepoForAuthenticatedUser:[
"POST /repos/{owner}/{repo}/codespaces"],deleteForAuthenticatedUser:["DELETE /user/codespaces/{codespace_name}"],deleteFromOrganization:["DELETE /orgs/{org}/mem\
bers/{username}/codespaces/{codespace_name}"],deleteOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}"],deleteRepoSecret:["DELETE /repos/{owner}/{\
repo}/codespaces/secrets/{secret_name}"],deleteSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}"],exportForAuthenticatedUser:["POST /u\
ser/codespaces/{codespace_name}/exports"],getCodespacesForUserInOrg:["GET /orgs/{org}/members/{username}/codespaces"],getExportDetailsForAuthenticatedUser:["GET\
 /user/codespaces/{codespace_name}/exports/{export_id}"],getForAuthenticatedUser:["GET /user/codespaces/{codespace_name}"],getOrgPublicKey:["GET /orgs/{org}/cod\
espaces/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}"],getPublicKeyForAuthenticatedUser:["GET /user/codespaces/secrets/p\
ublic-key"],getRepoPublicKey:["GET /repos/{owner}/{repo}/codespaces/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/codespaces/secrets/{secret_na\
me}"],getSecretForAuthenticatedUser:["GET /user/codespaces/secrets/{secret_name}"],listDevcontainersInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}\
/codespaces/devcontainers"],listForAuthenticatedUser:["GET /user/codespaces"],listInOrganization:["GET /orgs/{org}/codespaces",{},{renamedParameters:{org_id:"or\
g"}}],listInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces"],listOrgSecrets:["GET /orgs/{org}/codespaces/secrets"],listRepoSecrets:["GET \
/repos/{owner}/{repo}/codespaces/secrets"],listRepositoriesForSecretForAuthenticatedUser:["GET /user/codespaces/secrets/{secret_name}/repositories"],listSecretsForAuthenticatedUser:[
"GET /user/codespaces/secrets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],preFlightWithRepoForAuthenticatedUser:[
"GET /repos/{owner}/{repo}/codespaces/new"],publishForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/publish"],removeRepositoryForSecretForAuthenticatedUser:[
"DELETE /user/codespaces/secrets/{secret_name}/repositories/{repository_id}"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_na\
me}/repositories/{repository_id}"],repoMachinesForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces/machines"],setRepositoriesForSecretForAuthenticatedUser:[
"PUT /user/codespaces/secrets/{secret_name}/repositories"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],startForAuthenticatedUser:[
"POST /user/codespaces/{codespace_name}/start"],stopForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/stop"],stopInOrganization:["POST /orgs/{org}/m\
embers/{username}/codespaces/{codespace_name}/stop"],updateForAuthenticatedUser:["PATCH /user/codespaces/{codespace_name}"]},copilot:{addCopilotSeatsForTeams:["\
POST /orgs/{org}/copilot/billing/selected_teams"],addCopilotSeatsForUsers:["POST /orgs/{org}/copilot/billing/selected_users"],cancelCopilotSeatAssignmentForTeams:[
"DELETE /orgs/{org}/copilot/billing/selected_teams"],cancelCopilotSeatAssignmentForUsers:["DELETE /orgs/{org}/copilot/billing/selected_users"],copilotMetricsForOrganization:[
"GET /orgs/{org}/copilot/metrics"],copilotMetricsForTeam:["GET /orgs/{org}/team/{team_slug}/copilot/metrics"],getCopilotOrganizationDetails:["GET /orgs/{org}/co\
pilot/billing"],getCopilotSeatDetailsForUser:["GET /orgs/{org}/members/{username}/copilot"],listCopilotSeats:["GET /orgs/{org}/copilot/billing/seats"]},credentials:{
revoke:["POST /credentials/revoke"]},dependabot:{addSelectedRepoToOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],createOrUpdateOrgSecret:[
"PUT /orgs/{org}/dependabot/secrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],deleteOrgSecret:["DE\
LETE /orgs/{org}/dependabot/secrets/{secret_name}"],deleteRepoSecret:["DELETE /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],getAlert:["GET /repos/{ow\
ner}/{repo}/dependabot/alerts/{alert_number}"],getOrgPublicKey:["GET /orgs/{org}/dependabot/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/dependabot/secre\
ts/{secret_name}"],getRepoPublicKey:["GET /repos/{owner}/{repo}/dependabot/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/dependabot/secrets/{se\
cret_name}"],listAlertsForEnterprise:["GET /enterprises/{enterprise}/dependabot/alerts"],listAlertsForOrg:["GET /orgs/{org}/dependabot/alerts"],listAlertsForRepo:[
"GET /repos/{owner}/{repo}/dependabot/alerts"],listOrgSecrets:["GET /orgs/{org}/dependabot/secrets"],listRepoSecrets:["GET /repos/{owner}/{repo}/dependabot/secr\
ets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/dependabot/secrets/{secret_name}/repositories"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/depen\
dabot/secrets/{secret_name}/repositories/{repository_id}"],repositoryAccessForOrg:["GET /organizations/{org}/dependabot/repository-access"],setRepositoryAccessDefaultLevel:[
"PUT /organizations/{org}/dependabot/repository-access/default-level"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositor\
ies"],updateAlert:["PATCH /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],updateRepositoryAccessForOrg:["PATCH /organizations/{org}/dependabot/reposito\
ry-access"]},dependencyGraph:{createRepositorySnapshot:["POST /repos/{owner}/{repo}/dependency-graph/snapshots"],diffRange:["GET /repos/{owner}/{repo}/dependenc\
y-graph/compare/{basehead}"],exportSbom:["GET /repos/{owner}/{repo}/dependency-graph/sbom"]},emojis:{get:["GET /emojis"]},enterpriseTeamMemberships:{add:["PUT /\
enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],bulkAdd:["POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/add"],bulkRemove:[
"POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/remove"],get:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],
list:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships"],remove:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{userna\
me}"]},enterpriseTeamOrganizations:{add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],bulkAdd:["POST /enterprises/{enterprise}/t\
eams/{enterprise-team}/organizations/add"],bulkRemove:["POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/remove"],delete:["DELETE /enterpris\
es/{enterprise}/teams/{enterprise-team}/organizations/{org}"],getAssignment:["GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],getAssignments:[
"GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations"]},enterpriseTeams:{create:["POST /enterprises/{enterprise}/teams"],delete:["DELETE /enterp\
rises/{enterprise}/teams/{team_slug}"],get:["GET /enterprises/{enterprise}/teams/{team_slug}"],list:["GET /enterprises/{enterprise}/teams"],update:["PATCH /ente\
rprises/{enterprise}/teams/{team_slug}"]},gists:{checkIsStarred:["GET /gists/{gist_id}/star"],create:["POST /gists"],createComment:["POST /gists/{gist_id}/comme\
nts"],delete:["DELETE /gists/{gist_id}"],deleteComment:["DELETE /gists/{gist_id}/comments/{comment_id}"],fork:["POST /gists/{gist_id}/forks"],get:["GET /gists/{\
gist_id}"],getComment:["GET /gists/{gist_id}/comments/{comment_id}"],getRevision:["GET /gists/{gist_id}/{sha}"],list:["GET /gists"],listComments:["GET /gists/{g\
ist_id}/comments"],listCommits:["GET /gists/{gist_id}/commits"],listForUser:["GET /users/{username}/gists"],listForks:["GET /gists/{gist_id}/forks"],listPublic:[
"GET /gists/public"],listStarred:["GET /gists/starred"],star:["PUT /gists/{gist_id}/star"],unstar:["DELETE /gists/{gist_id}/star"],update:["PATCH /gists/{gist_i\
d}"],updateComment:["PATCH /gists/{gist_id}/comments/{comment_id}"]},git:{createBlob:["POST /repos/{owner}/{repo}/git/blobs"],createCommit:["POST /repos/{owner}\
/{repo}/git/commits"],createRef:["POST /repos/{owner}/{repo}/git/refs"],createTag:["POST /repos/{owner}/{repo}/git/tags"],createTree:["POST /repos/{owner}/{repo\
}/git/trees"],deleteRef:["DELETE /repos/{owner}/{repo}/git/refs/{ref}"],getBlob:["GET /repos/{owner}/{repo}/git/blobs/{file_sha}"],getCommit:["GET /repos/{owner\
}/{repo}/git/commits/{commit_sha}"],getRef:["GET /repos/{owner}/{repo}/git/ref/{ref}"],getTag:["GET /repos/{owner}/{repo}/git/tags/{tag_sha}"],getTree:["GET /re\
pos/{owner}/{repo}/git/trees/{tree_sha}"],listMatchingRefs:["GET /repos/{owner}/{repo}/git/matching-refs/{ref}"],updateRef:["PATCH /repos/{owner}/{repo}/git/ref\
s/{ref}"]},gitignore:{getAllTemplates:["GET /gitignore/templates"],getTemplate:["GET /gitignore/templates/{name}"]},hostedCompute:{createNetworkConfigurationForOrg:[
"POST /orgs/{org}/settings/network-configurations"],deleteNetworkConfigurationFromOrg:["DELETE /orgs/{org}/settings/network-configurations/{network_configuratio\
n_id}"],getNetworkConfigurationForOrg:["GET /orgs/{org}/settings/network-configurations/{network_configuration_id}"],getNetworkSettingsForOrg:["GET /orgs/{org}/\
settings/network-settings/{network_settings_id}"],listNetworkConfigurationsForOrg:["GET /orgs/{org}/settings/network-configurations"],updateNetworkConfigurationForOrg:[
"PATCH /orgs/{org}/settings/network-configurations/{network_configuration_id}"]},interactions:{getRestrictionsForAuthenticatedUser:["GET /user/interaction-limit\
s"],getRestrictionsForOrg:["GET /orgs/{org}/interaction-limits"],getRestrictionsForRepo:["GET /repos/{owner}/{repo}/interaction-limits"],getRestrictionsForYourPublicRepos:[
"GET /user/interaction-limits",{},{renamed:["interactions","getRestrictionsForAuthenticatedUser"]}],removeRestrictionsForAuthenticatedUser:["DELETE /user/intera\
ction-limits"],removeRestrictionsForOrg:["DELETE /orgs/{org}/interaction-limits"],removeRestrictionsForRepo:["DELETE /repos/{owner}/{repo}/interaction-limits"],
removeRestrictionsForYourPublicRepos:["DELETE /user/interaction-limits",{},{renamed:["interactions","removeRestrictionsForAuthenticatedUser"]}],setRestrictionsForAuthenticatedUser:[
"PUT /user/interaction-limits"],setRestrictionsForOrg:["PUT /orgs/{org}/interaction-limits"],setRestrictionsForRepo:["PUT /repos/{owner}/{repo}/interaction-limi\
ts"],setRestrictionsForYourPublicRepos:["PUT /user/interaction-limits",{},{renamed:["interactions","setRestrictionsForAuthenticatedUser"]}]},issues:{addAssignees:[
"POST /repos/{owner}/{repo}/issues/{issue_number}/assignees"],addBlockedByDependency:["POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],
addLabels:["POST /repos/{owner}/{repo}/issues/{issue_number}/labels"],addSubIssue:["POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"],checkUserCanBeAssigned:[
"GET /repos/{owner}/{repo}/assignees/{assignee}"],checkUserCanBeAssignedToIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}"],create:[
"POST /repos/{owner}/{repo}/issues"],createComment:["POST /repos/{owner}/{repo}/issues/{issue_number}/comments"],createLabel:["POST /repos/{owner}/{repo}/labels"],
createMilestone:["POST /repos/{owner}/{repo}/milestones"],deleteComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}"],deleteLabel:["DELETE /repo\
s/{owner}/{repo}/labels/{name}"],deleteMilestone:["DELETE /repos/{owner}/{repo}/milestones/{milestone_number}"],get:["GET /repos/{owner}/{repo}/issues/{issue_nu\
mber}"],getComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}"],getEvent:["GET /repos/{owner}/{repo}/issues/events/{event_id}"],getLabel:["GET /re\
pos/{owner}/{repo}/labels/{name}"],getMilestone:["GET /repos/{owner}/{repo}/milestones/{milestone_number}"],getParent:["GET /repos/{owner}/{repo}/issues/{issue_\
number}/parent"],list:["GET /issues"],listAssignees:["GET /repos/{owner}/{repo}/assignees"],listComments:["GET /repos/{owner}/{repo}/issues/{issue_number}/comme\
nts"],listCommentsForRepo:["GET /repos/{owner}/{repo}/issues/comments"],listDependenciesBlockedBy:["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies\
/blocked_by"],listDependenciesBlocking:["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocking"],listEvents:["GET /repos/{owner}/{repo}/issues/{\
issue_number}/events"],listEventsForRepo:["GET /repos/{owner}/{repo}/issues/events"],listEventsForTimeline:["GET /repos/{owner}/{repo}/issues/{issue_number}/tim\
eline"],listForAuthenticatedUser:["GET /user/issues"],listForOrg:["GET /orgs/{org}/issues"],listForRepo:["GET /repos/{owner}/{repo}/issues"],listLabelsForMilestone:[
"GET /repos/{owner}/{repo}/milestones/{milestone_number}/labels"],listLabelsForRepo:["GET /repos/{owner}/{repo}/labels"],listLabelsOnIssue:["GET /repos/{owner}/\
{repo}/issues/{issue_number}/labels"],listMilestones:["GET /repos/{owner}/{repo}/milestones"],listSubIssues:["GET /repos/{owner}/{repo}/issues/{issue_number}/su\
b_issues"],lock:["PUT /repos/{owner}/{repo}/issues/{issue_number}/lock"],removeAllLabels:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels"],removeAssignees:[
"DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees"],removeDependencyBlockedBy:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/dependencies/bloc\
ked_by/{issue_id}"],removeLabel:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}"],removeSubIssue:["DELETE /repos/{owner}/{repo}/issues/{issue\
_number}/sub_issue"],reprioritizeSubIssue:["PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority"],setLabels:["PUT /repos/{owner}/{repo}/issues\
/{issue_number}/labels"],unlock:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/lock"],update:["PATCH /repos/{owner}/{repo}/issues/{issue_number}"],updateComment:[
"PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"],updateLabel:["PATCH /repos/{owner}/{repo}/labels/{name}"],updateMilestone:["PATCH /repos/{owner}/{re\
po}/milestones/{milestone_number}"]},licenses:{get:["GET /licenses/{license}"],getAllCommonlyUsed:["GET /licenses"],getForRepo:["GET /repos/{owner}/{repo}/licen\
se"]},markdown:{render:["POST /markdown"],renderRaw:["POST /markdown/raw",{headers:{"content-type":"text/plain; charset=utf-8"}}]},meta:{get:["GET /meta"],getAllVersions:[
"GET /versions"],getOctocat:["GET /octocat"],getZen:["GET /zen"],root:["GET /"]},migrations:{deleteArchiveForAuthenticatedUser:["DELETE /user/migrations/{migrat\
ion_id}/archive"],deleteArchiveForOrg:["DELETE /orgs/{org}/migrations/{migration_id}/archive"],downloadArchiveForOrg:["GET /orgs/{org}/migrations/{migration_id}\
/archive"],getArchiveForAuthenticatedUser:["GET /user/migrations/{migration_id}/archive"],getStatusForAuthenticatedUser:["GET /user/migrations/{migration_id}"],
getStatusForOrg:["GET /orgs/{org}/migrations/{migration_id}"],listForAuthenticatedUser:["GET /user/migrations"],listForOrg:["GET /orgs/{org}/migrations"],listReposForAuthenticatedUser:[
"GET /user/migrations/{migration_id}/repositories"],listReposForOrg:["GET /orgs/{org}/migrations/{migration_id}/repositories"],listReposForUser:["GET /user/migr\
ations/{migration_id}/repositories",{},{renamed:["migrations","listReposForAuthenticatedUser"]}],startForAuthenticatedUser:["POST /user/migrations"],startForOrg:[
"POST /orgs/{org}/migrations"],unlockRepoForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/repos/{repo_name}/lock"],unlockRepoForOrg:["DELETE /orgs/\
{org}/migrations/{migration_id}/repos/{repo_name}/lock"]},oidc:{getOidcCustomSubTemplateForOrg:["GET /orgs/{org}/actions/oidc/customization/sub"],updateOidcCustomSubTemplateForOrg:[
"PUT /orgs/{org}/actions/oidc/customization/sub"]},orgs:{addSecurityManagerTeam:["PUT /orgs/{org}/security-managers/teams/{team_slug}",{},{deprecated:"octokit.r\
est.orgs.addSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#add-a-security-manager-team"}],assignTeamToOrgRole:["PU\
T /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],assignUserToOrgRole:["PUT /orgs/{org}/organization-roles/users/{username}/{role_id}"],blockUser:[
"PUT /orgs/{org}/blocks/{username}"],cancelInvitation:["DELETE /orgs/{org}/invitations/{invitation_id}"],checkBlockedUser:["GET /orgs/{org}/blocks/{username}"],
checkMembershipForUser:["GET /orgs/{org}/members/{username}"],checkPublicMembershipForUser:["GET /orgs/{org}/public_members/{username}"],convertMemberToOutsideCollaborator:[
"PUT /orgs/{org}/outside_collaborators/{username}"],createArtifactStorageRecord:["POST /orgs/{org}/artifacts/metadata/storage-record"],createInvitation:["POST /\
orgs/{org}/invitations"],createIssueType:["POST /orgs/{org}/issue-types"],createWebhook:["POST /orgs/{org}/hooks"],customPropertiesForOrgsCreateOrUpdateOrganizationValues:[
"PATCH /organizations/{org}/org-properties/values"],customPropertiesForOrgsGetOrganizationValues:["GET /organizations/{org}/org-properties/values"],customPropertiesForReposCreateOrUpdateOrganizationDefinition:[
"PUT /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposCreateOrUpdateOrganizationDefinitions:["PATCH /orgs/{org}/properties/schema"],
customPropertiesForReposCreateOrUpdateOrganizationValues:["PATCH /orgs/{org}/properties/values"],customPropertiesForReposDeleteOrganizationDefinition:["DELETE /\
orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposGetOrganizationDefinition:["GET /orgs/{org}/properties/schema/{custom_property_nam\
e}"],customPropertiesForReposGetOrganizationDefinitions:["GET /orgs/{org}/properties/schema"],customPropertiesForReposGetOrganizationValues:["GET /orgs/{org}/pr\
operties/values"],delete:["DELETE /orgs/{org}"],deleteAttestationsBulk:["POST /orgs/{org}/attestations/delete-request"],deleteAttestationsById:["DELETE /orgs/{o\
rg}/attestations/{attestation_id}"],deleteAttestationsBySubjectDigest:["DELETE /orgs/{org}/attestations/digest/{subject_digest}"],deleteIssueType:["DELETE /orgs\
/{org}/issue-types/{issue_type_id}"],deleteWebhook:["DELETE /orgs/{org}/hooks/{hook_id}"],disableSelectedRepositoryImmutableReleasesOrganization:["DELETE /orgs/\
{org}/settings/immutable-releases/repositories/{repository_id}"],enableSelectedRepositoryImmutableReleasesOrganization:["PUT /orgs/{org}/settings/immutable-rele\
ases/repositories/{repository_id}"],get:["GET /orgs/{org}"],getImmutableReleasesSettings:["GET /orgs/{org}/settings/immutable-releases"],getImmutableReleasesSettingsRepositories:[
"GET /orgs/{org}/settings/immutable-releases/repositories"],getMembershipForAuthenticatedUser:["GET /user/memberships/orgs/{org}"],getMembershipForUser:["GET /o\
rgs/{org}/memberships/{username}"],getOrgRole:["GET /orgs/{org}/organization-roles/{role_id}"],getOrgRulesetHistory:["GET /orgs/{org}/rulesets/{ruleset_id}/hist\
ory"],getOrgRulesetVersion:["GET /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}"],getWebhook:["GET /orgs/{org}/hooks/{hook_id}"],getWebhookConfigForOrg:[
"GET /orgs/{org}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}"],list:["GET /organizations"],listAppInstallations:[
"GET /orgs/{org}/installations"],listArtifactStorageRecords:["GET /orgs/{org}/artifacts/{subject_digest}/metadata/storage-records"],listAttestationRepositories:[
"GET /orgs/{org}/attestations/repositories"],listAttestations:["GET /orgs/{org}/attestations/{subject_digest}"],listAttestationsBulk:["POST /orgs/{org}/attestat\
ions/bulk-list{?per_page,before,after}"],listBlockedUsers:["GET /orgs/{org}/blocks"],listFailedInvitations:["GET /orgs/{org}/failed_invitations"],listForAuthenticatedUser:[
"GET /user/orgs"],listForUser:["GET /users/{username}/orgs"],listInvitationTeams:["GET /orgs/{org}/invitations/{invitation_id}/teams"],listIssueTypes:["GET /org\
s/{org}/issue-types"],listMembers:["GET /orgs/{org}/members"],listMembershipsForAuthenticatedUser:["GET /user/memberships/orgs"],listOrgRoleTeams:["GET /orgs/{o\
rg}/organization-roles/{role_id}/teams"],listOrgRoleUsers:["GET /orgs/{org}/organization-roles/{role_id}/users"],listOrgRoles:["GET /orgs/{org}/organization-rol\
es"],listOrganizationFineGrainedPermissions:["GET /orgs/{org}/organization-fine-grained-permissions"],listOutsideCollaborators:["GET /orgs/{org}/outside_collabo\
rators"],listPatGrantRepositories:["GET /orgs/{org}/personal-access-tokens/{pat_id}/repositories"],listPatGrantRequestRepositories:["GET /orgs/{org}/personal-ac\
cess-token-requests/{pat_request_id}/repositories"],listPatGrantRequests:["GET /orgs/{org}/personal-access-token-requests"],listPatGrants:["GET /orgs/{org}/pers\
onal-access-tokens"],listPendingInvitations:["GET /orgs/{org}/invitations"],listPublicMembers:["GET /orgs/{org}/public_members"],listSecurityManagerTeams:["GET \
/orgs/{org}/security-managers",{},{deprecated:"octokit.rest.orgs.listSecurityManagerTeams() is deprecated, see https://docs.github.com/rest/orgs/security-manage\
rs#list-security-manager-teams"}],listWebhookDeliveries:["GET /orgs/{org}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /orgs/{org}/hooks"],pingWebhook:["POST\
 /orgs/{org}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:["POST /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeMember:["DELETE /orgs\
/{org}/members/{username}"],removeMembershipForUser:["DELETE /orgs/{org}/memberships/{username}"],removeOutsideCollaborator:["DELETE /orgs/{org}/outside_collabo\
rators/{username}"],removePublicMembershipForAuthenticatedUser:["DELETE /orgs/{org}/public_members/{username}"],removeSecurityManagerTeam:["DELETE /orgs/{org}/s\
ecurity-managers/teams/{team_slug}",{},{deprecated:"octokit.rest.orgs.removeSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-\
managers#remove-a-security-manager-team"}],reviewPatGrantRequest:["POST /orgs/{org}/personal-access-token-requests/{pat_request_id}"],reviewPatGrantRequestsInBulk:[
"POST /orgs/{org}/personal-access-token-requests"],revokeAllOrgRolesTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}"],revokeAllOrgRolesUser:["DEL\
ETE /orgs/{org}/organization-roles/users/{username}"],revokeOrgRoleTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],revokeOrgRoleUser:[
"DELETE /orgs/{org}/organization-roles/users/{username}/{role_id}"],setImmutableReleasesSettings:["PUT /orgs/{org}/settings/immutable-releases"],setImmutableReleasesSettingsRepositories:[
"PUT /orgs/{org}/settings/immutable-releases/repositories"],setMembershipForUser:["PUT /orgs/{org}/memberships/{username}"],setPublicMembershipForAuthenticatedUser:[
"PUT /orgs/{org}/public_members/{username}"],unblockUser:["DELETE /orgs/{org}/blocks/{username}"],update:["PATCH /orgs/{org}"],updateIssueType:["PUT /orgs/{org}\
/issue-types/{issue_type_id}"],updateMembershipForAuthenticatedUser:["PATCH /user/memberships/orgs/{org}"],updatePatAccess:["POST /orgs/{org}/personal-access-to\
kens/{pat_id}"],updatePatAccesses:["POST /orgs/{org}/personal-access-tokens"],updateWebhook:["PATCH /orgs/{org}/hooks/{hook_id}"],updateWebhookConfigForOrg:["PA\
TCH /orgs/{org}/hooks/{hook_id}/config"]},packages:{deletePackageForAuthenticatedUser:["DELETE /user/packages/{package_type}/{package_name}"],deletePackageForOrg:[
"DELETE /orgs/{org}/packages/{package_type}/{package_name}"],deletePackageForUser:["DELETE /users/{username}/packages/{package_type}/{package_name}"],deletePackageVersionForAuthenticatedUser:[
"DELETE /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],deletePackageVersionForOrg:["DELETE /orgs/{org}/packages/{package_type}/{pa\
ckage_name}/versions/{package_version_id}"],deletePackageVersionForUser:["DELETE /users/{username}/packages/{package_type}/{package_name}/versions/{package_vers\
ion_id}"],getAllPackageVersionsForAPackageOwnedByAnOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions",{},{renamed:["packages","getAllPackage\
VersionsForPackageOwnedByOrg"]}],getAllPackageVersionsForAPackageOwnedByTheAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions",{},{renamed:[
"packages","getAllPackageVersionsForPackageOwnedByAuthenticatedUser"]}],getAllPackageVersionsForPackageOwnedByAuthenticatedUser:["GET /user/packages/{package_ty\
pe}/{package_name}/versions"],getAllPackageVersionsForPackageOwnedByOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions"],getAllPackageVersionsForPackageOwnedByUser:[
"GET /users/{username}/packages/{package_type}/{package_name}/versions"],getPackageForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}"],getPackageForOrganization:[
"GET /orgs/{org}/packages/{package_type}/{package_name}"],getPackageForUser:["GET /users/{username}/packages/{package_type}/{package_name}"],getPackageVersionForAuthenticatedUser:[
"GET /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],getPackageVersionForOrganization:["GET /orgs/{org}/packages/{package_type}/{pa\
ckage_name}/versions/{package_version_id}"],getPackageVersionForUser:["GET /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id\
}"],listDockerMigrationConflictingPackagesForAuthenticatedUser:["GET /user/docker/conflicts"],listDockerMigrationConflictingPackagesForOrganization:["GET /orgs/\
{org}/docker/conflicts"],listDockerMigrationConflictingPackagesForUser:["GET /users/{username}/docker/conflicts"],listPackagesForAuthenticatedUser:["GET /user/p\
ackages"],listPackagesForOrganization:["GET /orgs/{org}/packages"],listPackagesForUser:["GET /users/{username}/packages"],restorePackageForAuthenticatedUser:["P\
OST /user/packages/{package_type}/{package_name}/restore{?token}"],restorePackageForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/restore{?token\
}"],restorePackageForUser:["POST /users/{username}/packages/{package_type}/{package_name}/restore{?token}"],restorePackageVersionForAuthenticatedUser:["POST /us\
er/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"],restorePackageVersionForOrg:["POST /orgs/{org}/packages/{package_type}/{packag\
e_name}/versions/{package_version_id}/restore"],restorePackageVersionForUser:["POST /users/{username}/packages/{package_type}/{package_name}/versions/{package_v\
ersion_id}/restore"]},privateRegistries:{createOrgPrivateRegistry:["POST /orgs/{org}/private-registries"],deleteOrgPrivateRegistry:["DELETE /orgs/{org}/private-\
registries/{secret_name}"],getOrgPrivateRegistry:["GET /orgs/{org}/private-registries/{secret_name}"],getOrgPublicKey:["GET /orgs/{org}/private-registries/publi\
c-key"],listOrgPrivateRegistries:["GET /orgs/{org}/private-registries"],updateOrgPrivateRegistry:["PATCH /orgs/{org}/private-registries/{secret_name}"]},projects:{
addItemForOrg:["POST /orgs/{org}/projectsV2/{project_number}/items"],addItemForUser:["POST /users/{username}/projectsV2/{project_number}/items"],deleteItemForOrg:[
"DELETE /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],deleteItemForUser:["DELETE /users/{username}/projectsV2/{project_number}/items/{item_id}"],getFieldForOrg:[
"GET /orgs/{org}/projectsV2/{project_number}/fields/{field_id}"],getFieldForUser:["GET /users/{username}/projectsV2/{project_number}/fields/{field_id}"],getForOrg:[
"GET /orgs/{org}/projectsV2/{project_number}"],getForUser:["GET /users/{username}/projectsV2/{project_number}"],getOrgItem:["GET /orgs/{org}/projectsV2/{project\
_number}/items/{item_id}"],getUserItem:["GET /users/{username}/projectsV2/{project_number}/items/{item_id}"],listFieldsForOrg:["GET /orgs/{org}/projectsV2/{proj\
ect_number}/fields"],listFieldsForUser:["GET /users/{username}/projectsV2/{project_number}/fields"],listForOrg:["GET /orgs/{org}/projectsV2"],listForUser:["GET \
/users/{username}/projectsV2"],listItemsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/items"],listItemsForUser:["GET /users/{username}/projectsV2/{projec\
t_number}/items"],updateItemForOrg:["PATCH /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],updateItemForUser:["PATCH /users/{username}/projectsV2/{pro\
ject_number}/items/{item_id}"]},pulls:{checkIfMerged:["GET /repos/{owner}/{repo}/pulls/{pull_number}/merge"],create:["POST /repos/{owner}/{repo}/pulls"],createReplyForReviewComment:[
"POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies"],createReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],createReviewComment:[
"POST /repos/{owner}/{repo}/pulls/{pull_number}/comments"],deletePendingReview:["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],deleteReviewComment:[
"DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}"],dismissReview:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals"],get:[
"GET /repos/{owner}/{repo}/pulls/{pull_number}"],getReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],getReviewComment:["GET /repos/{\
owner}/{repo}/pulls/comments/{comment_id}"],list:["GET /repos/{owner}/{repo}/pulls"],listCommentsForReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/revie\
ws/{review_id}/comments"],listCommits:["GET /repos/{owner}/{repo}/pulls/{pull_number}/commits"],listFiles:["GET /repos/{owner}/{repo}/pulls/{pull_number}/files"],
listRequestedReviewers:["GET /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],listReviewComments:["GET /repos/{owner}/{repo}/pulls/{pull_number}/\
comments"],listReviewCommentsForRepo:["GET /repos/{owner}/{repo}/pulls/comments"],listReviews:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],merge:["\
PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge"],removeRequestedReviewers:["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],requestReviewers:[
"POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],submitReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events"],
update:["PATCH /repos/{owner}/{repo}/pulls/{pull_number}"],updateBranch:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch"],updateReview:["PUT /repo\
s/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],updateReviewComment:["PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}"]},rateLimit:{get:["GET\
 /rate_limit"]},reactions:{createForCommitComment:["POST /repos/{owner}/{repo}/comments/{comment_id}/reactions"],createForIssue:["POST /repos/{owner}/{repo}/iss\
ues/{issue_number}/reactions"],createForIssueComment:["POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],createForPullRequestReviewComment:["P\
OST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],createForRelease:["POST /repos/{owner}/{repo}/releases/{release_id}/reactions"],createForTeamDiscussionCommentInOrg:[
"POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],createForTeamDiscussionInOrg:["POST /orgs/{org}/teams/\
{team_slug}/discussions/{discussion_number}/reactions"],deleteForCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}"],deleteForIssue:[
"DELETE /repos/{owner}/{repo}/issues/{issue_number}/reactions/{reaction_id}"],deleteForIssueComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/\
reactions/{reaction_id}"],deleteForPullRequestComment:["DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}"],deleteForRelease:["DE\
LETE /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}"],deleteForTeamDiscussion:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussio\
n_number}/reactions/{reaction_id}"],deleteForTeamDiscussionComment:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_numb\
er}/reactions/{reaction_id}"],listForCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}/reactions"],listForIssue:["GET /repos/{owner}/{repo}/issues\
/{issue_number}/reactions"],listForIssueComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],listForPullRequestReviewComment:["GET /repo\
s/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],listForRelease:["GET /repos/{owner}/{repo}/releases/{release_id}/reactions"],listForTeamDiscussionCommentInOrg:[
"GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],listForTeamDiscussionInOrg:["GET /orgs/{org}/teams/{tea\
m_slug}/discussions/{discussion_number}/reactions"]},repos:{acceptInvitation:["PATCH /user/repository_invitations/{invitation_id}",{},{renamed:["repos","acceptI\
nvitationForAuthenticatedUser"]}],acceptInvitationForAuthenticatedUser:["PATCH /user/repository_invitations/{invitation_id}"],addAppAccessRestrictions:["POST /r\
epos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],addCollaborator:["PUT /repos/{owner}/{repo}/collaborators/{username}"],
addStatusCheckContexts:["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],addTeamAccessRestrictions:[
"POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",{},{mapToData:"teams"}],addUserAccessRestrictions:["POST /repos/{owner}/{repo}/bran\
ches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],cancelPagesDeployment:["POST /repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}/\
cancel"],checkAutomatedSecurityFixes:["GET /repos/{owner}/{repo}/automated-security-fixes"],checkCollaborator:["GET /repos/{owner}/{repo}/collaborators/{usernam\
e}"],checkImmutableReleases:["GET /repos/{owner}/{repo}/immutable-releases"],checkPrivateVulnerabilityReporting:["GET /repos/{owner}/{repo}/private-vulnerabilit\
y-reporting"],checkVulnerabilityAlerts:["GET /repos/{owner}/{repo}/vulnerability-alerts"],codeownersErrors:["GET /repos/{owner}/{repo}/codeowners/errors"],compareCommits:[
"GET /repos/{owner}/{repo}/compare/{base}...{head}"],compareCommitsWithBasehead:["GET /repos/{owner}/{repo}/compare/{basehead}"],createAttestation:["POST /repos\
/{owner}/{repo}/attestations"],createAutolink:["POST /repos/{owner}/{repo}/autolinks"],createCommitComment:["POST /repos/{owner}/{repo}/commits/{commit_sha}/com\
ments"],createCommitSignatureProtection:["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],createCommitStatus:["POST /repos/{owner}\
/{repo}/statuses/{sha}"],createDeployKey:["POST /repos/{owner}/{repo}/keys"],createDeployment:["POST /repos/{owner}/{repo}/deployments"],createDeploymentBranchPolicy:[
"POST /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies"],createDeploymentProtectionRule:["POST /repos/{owner}/{repo}/environment\
s/{environment_name}/deployment_protection_rules"],createDeploymentStatus:["POST /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"],createDispatchEvent:[
"POST /repos/{owner}/{repo}/dispatches"],createForAuthenticatedUser:["POST /user/repos"],createFork:["POST /repos/{owner}/{repo}/forks"],createInOrg:["POST /org\
s/{org}/repos"],createOrUpdateEnvironment:["PUT /repos/{owner}/{repo}/environments/{environment_name}"],createOrUpdateFileContents:["PUT /repos/{owner}/{repo}/c\
ontents/{path}"],createOrgRuleset:["POST /orgs/{org}/rulesets"],createPagesDeployment:["POST /repos/{owner}/{repo}/pages/deployments"],createPagesSite:["POST /r\
epos/{owner}/{repo}/pages"],createRelease:["POST /repos/{owner}/{repo}/releases"],createRepoRuleset:["POST /repos/{owner}/{repo}/rulesets"],createUsingTemplate:[
"POST /repos/{template_owner}/{template_repo}/generate"],createWebhook:["POST /repos/{owner}/{repo}/hooks"],customPropertiesForReposCreateOrUpdateRepositoryValues:[
"PATCH /repos/{owner}/{repo}/properties/values"],customPropertiesForReposGetRepositoryValues:["GET /repos/{owner}/{repo}/properties/values"],declineInvitation:[
"DELETE /user/repository_invitations/{invitation_id}",{},{renamed:["repos","declineInvitationForAuthenticatedUser"]}],declineInvitationForAuthenticatedUser:["DE\
LETE /user/repository_invitations/{invitation_id}"],delete:["DELETE /repos/{owner}/{repo}"],deleteAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{br\
anch}/protection/restrictions"],deleteAdminBranchProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],deleteAnEnvironment:["D\
ELETE /repos/{owner}/{repo}/environments/{environment_name}"],deleteAutolink:["DELETE /repos/{owner}/{repo}/autolinks/{autolink_id}"],deleteBranchProtection:["D\
ELETE /repos/{owner}/{repo}/branches/{branch}/protection"],deleteCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}"],deleteCommitSignatureProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],deleteDeployKey:["DELETE /repos/{owner}/{repo}/keys/{key_id}"],deleteDeployment:[
"DELETE /repos/{owner}/{repo}/deployments/{deployment_id}"],deleteDeploymentBranchPolicy:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployme\
nt-branch-policies/{branch_policy_id}"],deleteFile:["DELETE /repos/{owner}/{repo}/contents/{path}"],deleteInvitation:["DELETE /repos/{owner}/{repo}/invitations/\
{invitation_id}"],deleteOrgRuleset:["DELETE /orgs/{org}/rulesets/{ruleset_id}"],deletePagesSite:["DELETE /repos/{owner}/{repo}/pages"],deletePullRequestReviewProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],deleteRelease:["DELETE /repos/{owner}/{repo}/releases/{release_id}"],
deleteReleaseAsset:["DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}"],deleteRepoRuleset:["DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}"],deleteWebhook:[
"DELETE /repos/{owner}/{repo}/hooks/{hook_id}"],disableAutomatedSecurityFixes:["DELETE /repos/{owner}/{repo}/automated-security-fixes"],disableDeploymentProtectionRule:[
"DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}"],disableImmutableReleases:["DELETE /repos/{owner\
}/{repo}/immutable-releases"],disablePrivateVulnerabilityReporting:["DELETE /repos/{owner}/{repo}/private-vulnerability-reporting"],disableVulnerabilityAlerts:[
"DELETE /repos/{owner}/{repo}/vulnerability-alerts"],downloadArchive:["GET /repos/{owner}/{repo}/zipball/{ref}",{},{renamed:["repos","downloadZipballArchive"]}],
downloadTarballArchive:["GET /repos/{owner}/{repo}/tarball/{ref}"],downloadZipballArchive:["GET /repos/{owner}/{repo}/zipball/{ref}"],enableAutomatedSecurityFixes:[
"PUT /repos/{owner}/{repo}/automated-security-fixes"],enableImmutableReleases:["PUT /repos/{owner}/{repo}/immutable-releases"],enablePrivateVulnerabilityReporting:[
"PUT /repos/{owner}/{repo}/private-vulnerability-reporting"],enableVulnerabilityAlerts:["PUT /repos/{owner}/{repo}/vulnerability-alerts"],generateReleaseNotes:[
"POST /repos/{owner}/{repo}/releases/generate-notes"],get:["GET /repos/{owner}/{repo}"],getAccessRestrictions:["GET /repos/{owner}/{repo}/branches/{branch}/prot\
ection/restrictions"],getAdminBranchProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],getAllDeploymentProtectionRules:["GET /\
repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],getAllEnvironments:["GET /repos/{owner}/{repo}/environments"],getAllStatusCheckContexts:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts"],getAllTopics:["GET /repos/{owner}/{repo}/topics"],getAppsWithAccessToProtectedBranch:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps"],getAutolink:["GET /repos/{owner}/{repo}/autolinks/{autolink_id}"],getBranch:["GET /r\
epos/{owner}/{repo}/branches/{branch}"],getBranchProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection"],getBranchRules:["GET /repos/{owner}/{repo\
}/rules/branches/{branch}"],getClones:["GET /repos/{owner}/{repo}/traffic/clones"],getCodeFrequencyStats:["GET /repos/{owner}/{repo}/stats/code_frequency"],getCollaboratorPermissionLevel:[
"GET /repos/{owner}/{repo}/collaborators/{username}/permission"],getCombinedStatusForRef:["GET /repos/{owner}/{repo}/commits/{ref}/status"],getCommit:["GET /rep\
os/{owner}/{repo}/commits/{ref}"],getCommitActivityStats:["GET /repos/{owner}/{repo}/stats/commit_activity"],getCommitComment:["GET /repos/{owner}/{repo}/commen\
ts/{comment_id}"],getCommitSignatureProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],getCommunityProfileMetrics:["GET /\
repos/{owner}/{repo}/community/profile"],getContent:["GET /repos/{owner}/{repo}/contents/{path}"],getContributorsStats:["GET /repos/{owner}/{repo}/stats/contrib\
utors"],getCustomDeploymentProtectionRule:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}"],getDeployKey:[
"GET /repos/{owner}/{repo}/keys/{key_id}"],getDeployment:["GET /repos/{owner}/{repo}/deployments/{deployment_id}"],getDeploymentBranchPolicy:["GET /repos/{owner\
}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],getDeploymentStatus:["GET /repos/{owner}/{repo}/deployments/{deployment\
_id}/statuses/{status_id}"],getEnvironment:["GET /repos/{owner}/{repo}/environments/{environment_name}"],getLatestPagesBuild:["GET /repos/{owner}/{repo}/pages/b\
uilds/latest"],getLatestRelease:["GET /repos/{owner}/{repo}/releases/latest"],getOrgRuleSuite:["GET /orgs/{org}/rulesets/rule-suites/{rule_suite_id}"],getOrgRuleSuites:[
"GET /orgs/{org}/rulesets/rule-suites"],getOrgRuleset:["GET /orgs/{org}/rulesets/{ruleset_id}"],getOrgRulesets:["GET /orgs/{org}/rulesets"],getPages:["GET /repo\
s/{owner}/{repo}/pages"],getPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/{build_id}"],getPagesDeployment:["GET /repos/{owner}/{repo}/pages/deployments/{p\
ages_deployment_id}"],getPagesHealthCheck:["GET /repos/{owner}/{repo}/pages/health"],getParticipationStats:["GET /repos/{owner}/{repo}/stats/participation"],getPullRequestReviewProtection:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],getPunchCardStats:["GET /repos/{owner}/{repo}/stats/punch_card"],getReadme:[
"GET /repos/{owner}/{repo}/readme"],getReadmeInDirectory:["GET /repos/{owner}/{repo}/readme/{dir}"],getRelease:["GET /repos/{owner}/{repo}/releases/{release_id}"],
getReleaseAsset:["GET /repos/{owner}/{repo}/releases/assets/{asset_id}"],getReleaseByTag:["GET /repos/{owner}/{repo}/releases/tags/{tag}"],getRepoRuleSuite:["GE\
T /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}"],getRepoRuleSuites:["GET /repos/{owner}/{repo}/rulesets/rule-suites"],getRepoRuleset:["GET /repos/\
{owner}/{repo}/rulesets/{ruleset_id}"],getRepoRulesetHistory:["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history"],getRepoRulesetVersion:["GET /repos/{own\
er}/{repo}/rulesets/{ruleset_id}/history/{version_id}"],getRepoRulesets:["GET /repos/{owner}/{repo}/rulesets"],getStatusChecksProtection:["GET /repos/{owner}/{r\
epo}/branches/{branch}/protection/required_status_checks"],getTeamsWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrict\
ions/teams"],getTopPaths:["GET /repos/{owner}/{repo}/traffic/popular/paths"],getTopReferrers:["GET /repos/{owner}/{repo}/traffic/popular/referrers"],getUsersWithAccessToProtectedBranch:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users"],getViews:["GET /repos/{owner}/{repo}/traffic/views"],getWebhook:["GET /repos/{owner\
}/{repo}/hooks/{hook_id}"],getWebhookConfigForRepo:["GET /repos/{owner}/{repo}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /repos/{owner}/{repo}/hooks/{ho\
ok_id}/deliveries/{delivery_id}"],listActivities:["GET /repos/{owner}/{repo}/activity"],listAttestations:["GET /repos/{owner}/{repo}/attestations/{subject_diges\
t}"],listAutolinks:["GET /repos/{owner}/{repo}/autolinks"],listBranches:["GET /repos/{owner}/{repo}/branches"],listBranchesForHeadCommit:["GET /repos/{owner}/{r\
epo}/commits/{commit_sha}/branches-where-head"],listCollaborators:["GET /repos/{owner}/{repo}/collaborators"],listCommentsForCommit:["GET /repos/{owner}/{repo}/\
commits/{commit_sha}/comments"],listCommitCommentsForRepo:["GET /repos/{owner}/{repo}/comments"],listCommitStatusesForRef:["GET /repos/{owner}/{repo}/commits/{r\
ef}/statuses"],listCommits:["GET /repos/{owner}/{repo}/commits"],listContributors:["GET /repos/{owner}/{repo}/contributors"],listCustomDeploymentRuleIntegrations:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/apps"],listDeployKeys:["GET /repos/{owner}/{repo}/keys"],listDeploymentBranchPolicies:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies"],listDeploymentStatuses:["GET /repos/{owner}/{repo}/deployments/{deployme\
nt_id}/statuses"],listDeployments:["GET /repos/{owner}/{repo}/deployments"],listForAuthenticatedUser:["GET /user/repos"],listForOrg:["GET /orgs/{org}/repos"],listForUser:[
"GET /users/{username}/repos"],listForks:["GET /repos/{owner}/{repo}/forks"],listInvitations:["GET /repos/{owner}/{repo}/invitations"],listInvitationsForAuthenticatedUser:[
"GET /user/repository_invitations"],listLanguages:["GET /repos/{owner}/{repo}/languages"],listPagesBuilds:["GET /repos/{owner}/{repo}/pages/builds"],listPublic:[
"GET /repositories"],listPullRequestsAssociatedWithCommit:["GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls"],listReleaseAssets:["GET /repos/{owner}/{repo}\
/releases/{release_id}/assets"],listReleases:["GET /repos/{owner}/{repo}/releases"],listTags:["GET /repos/{owner}/{repo}/tags"],listTeams:["GET /repos/{owner}/{\
repo}/teams"],listWebhookDeliveries:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /repos/{owner}/{repo}/hooks"],merge:["POST /repo\
s/{owner}/{repo}/merges"],mergeUpstream:["POST /repos/{owner}/{repo}/merge-upstream"],pingWebhook:["POST /repos/{owner}/{repo}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:[
"POST /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeAppAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/pro\
tection/restrictions/apps",{},{mapToData:"apps"}],removeCollaborator:["DELETE /repos/{owner}/{repo}/collaborators/{username}"],removeStatusCheckContexts:["DELET\
E /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],removeStatusCheckProtection:["DELETE /repos/{ow\
ner}/{repo}/branches/{branch}/protection/required_status_checks"],removeTeamAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restr\
ictions/teams",{},{mapToData:"teams"}],removeUserAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"\
users"}],renameBranch:["POST /repos/{owner}/{repo}/branches/{branch}/rename"],replaceAllTopics:["PUT /repos/{owner}/{repo}/topics"],requestPagesBuild:["POST /re\
pos/{owner}/{repo}/pages/builds"],setAdminBranchProtection:["POST /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],setAppAccessRestrictions:[
"PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],setStatusCheckContexts:["PUT /repos/{owner}/{repo}/branches/{b\
ranch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],setTeamAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection\
/restrictions/teams",{},{mapToData:"teams"}],setUserAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"\
users"}],testPushWebhook:["POST /repos/{owner}/{repo}/hooks/{hook_id}/tests"],transfer:["POST /repos/{owner}/{repo}/transfer"],update:["PATCH /repos/{owner}/{re\
po}"],updateBranchProtection:["PUT /repos/{owner}/{repo}/branches/{branch}/protection"],updateCommitComment:["PATCH /repos/{owner}/{repo}/comments/{comment_id}"],
updateDeploymentBranchPolicy:["PUT /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],updateInformationAboutPagesSite:[
"PUT /repos/{owner}/{repo}/pages"],updateInvitation:["PATCH /repos/{owner}/{repo}/invitations/{invitation_id}"],updateOrgRuleset:["PUT /orgs/{org}/rulesets/{rul\
eset_id}"],updatePullRequestReviewProtection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],updateRelease:["PATCH /r\
epos/{owner}/{repo}/releases/{release_id}"],updateReleaseAsset:["PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}"],updateRepoRuleset:["PUT /repos/{owner}\
/{repo}/rulesets/{ruleset_id}"],updateStatusCheckPotection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks",{},{renamed:["repo\
s","updateStatusCheckProtection"]}],updateStatusCheckProtection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],updateWebhook:[
"PATCH /repos/{owner}/{repo}/hooks/{hook_id}"],updateWebhookConfigForRepo:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}/config"],uploadReleaseAsset:["POST /repo\
s/{owner}/{repo}/releases/{release_id}/assets{?name,label}",{baseUrl:"https://uploads.github.com"}]},search:{code:["GET /search/code"],commits:["GET /search/com\
mits"],issuesAndPullRequests:["GET /search/issues"],labels:["GET /search/labels"],repos:["GET /search/repositories"],topics:["GET /search/topics"],users:["GET /\
search/users"]},secretScanning:{createPushProtectionBypass:["POST /repos/{owner}/{repo}/secret-scanning/push-protection-bypasses"],getAlert:["GET /repos/{owner}\
/{repo}/secret-scanning/alerts/{alert_number}"],getScanHistory:["GET /repos/{owner}/{repo}/secret-scanning/scan-history"],listAlertsForOrg:["GET /orgs/{org}/sec\
ret-scanning/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/secret-scanning/alerts"],listLocationsForAlert:["GET /repos/{owner}/{repo}/secret-scanning/a\
lerts/{alert_number}/locations"],listOrgPatternConfigs:["GET /orgs/{org}/secret-scanning/pattern-configurations"],updateAlert:["PATCH /repos/{owner}/{repo}/secr\
et-scanning/alerts/{alert_number}"],updateOrgPatternConfigs:["PATCH /orgs/{org}/secret-scanning/pattern-configurations"]},securityAdvisories:{createFork:["POST \
/repos/{owner}/{repo}/security-advisories/{ghsa_id}/forks"],createPrivateVulnerabilityReport:["POST /repos/{owner}/{repo}/security-advisories/reports"],createRepositoryAdvisory:[
"POST /repos/{owner}/{repo}/security-advisories"],createRepositoryAdvisoryCveRequest:["POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/cve"],getGlobalAdvisory:[
"GET /advisories/{ghsa_id}"],getRepositoryAdvisory:["GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}"],listGlobalAdvisories:["GET /advisories"],listOrgRepositoryAdvisories:[
"GET /orgs/{org}/security-advisories"],listRepositoryAdvisories:["GET /repos/{owner}/{repo}/security-advisories"],updateRepositoryAdvisory:["PATCH /repos/{owner\
}/{repo}/security-advisories/{ghsa_id}"]},teams:{addOrUpdateMembershipForUserInOrg:["PUT /orgs/{org}/teams/{team_slug}/memberships/{username}"],addOrUpdateRepoPermissionsInOrg:[
"PUT /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],checkPermissionsForRepoInOrg:["GET /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],create:["POST \
/orgs/{org}/teams"],createDiscussionCommentInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"],createDiscussionInOrg:["POST /o\
rgs/{org}/teams/{team_slug}/discussions"],deleteDiscussionCommentInOrg:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_\
number}"],deleteDiscussionInOrg:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],deleteInOrg:["DELETE /orgs/{org}/teams/{team_slug}"],getByName:[
"GET /orgs/{org}/teams/{team_slug}"],getDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],getDiscussionInOrg:[
"GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],getMembershipForUserInOrg:["GET /orgs/{org}/teams/{team_slug}/memberships/{username}"],list:[
"GET /orgs/{org}/teams"],listChildInOrg:["GET /orgs/{org}/teams/{team_slug}/teams"],listDiscussionCommentsInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/\
{discussion_number}/comments"],listDiscussionsInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions"],listForAuthenticatedUser:["GET /user/teams"],listMembersInOrg:[
"GET /orgs/{org}/teams/{team_slug}/members"],listPendingInvitationsInOrg:["GET /orgs/{org}/teams/{team_slug}/invitations"],listReposInOrg:["GET /orgs/{org}/team\
s/{team_slug}/repos"],removeMembershipForUserInOrg:["DELETE /orgs/{org}/teams/{team_slug}/memberships/{username}"],removeRepoInOrg:["DELETE /orgs/{org}/teams/{t\
eam_slug}/repos/{owner}/{repo}"],updateDiscussionCommentInOrg:["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],
updateDiscussionInOrg:["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],updateInOrg:["PATCH /orgs/{org}/teams/{team_slug}"]},users:{addEmailForAuthenticated:[
"POST /user/emails",{},{renamed:["users","addEmailForAuthenticatedUser"]}],addEmailForAuthenticatedUser:["POST /user/emails"],addSocialAccountForAuthenticatedUser:[
"POST /user/social_accounts"],block:["PUT /user/blocks/{username}"],checkBlocked:["GET /user/blocks/{username}"],checkFollowingForUser:["GET /users/{username}/f\
ollowing/{target_user}"],checkPersonIsFollowedByAuthenticated:["GET /user/following/{username}"],createGpgKeyForAuthenticated:["POST /user/gpg_keys",{},{renamed:[
"users","createGpgKeyForAuthenticatedUser"]}],createGpgKeyForAuthenticatedUser:["POST /user/gpg_keys"],createPublicSshKeyForAuthenticated:["POST /user/keys",{},
{renamed:["users","createPublicSshKeyForAuthenticatedUser"]}],createPublicSshKeyForAuthenticatedUser:["POST /user/keys"],createSshSigningKeyForAuthenticatedUser:[
"POST /user/ssh_signing_keys"],deleteAttestationsBulk:["POST /users/{username}/attestations/delete-request"],deleteAttestationsById:["DELETE /users/{username}/a\
ttestations/{attestation_id}"],deleteAttestationsBySubjectDigest:["DELETE /users/{username}/attestations/digest/{subject_digest}"],deleteEmailForAuthenticated:[
"DELETE /user/emails",{},{renamed:["users","deleteEmailForAuthenticatedUser"]}],deleteEmailForAuthenticatedUser:["DELETE /user/emails"],deleteGpgKeyForAuthenticated:[
"DELETE /user/gpg_keys/{gpg_key_id}",{},{renamed:["users","deleteGpgKeyForAuthenticatedUser"]}],deleteGpgKeyForAuthenticatedUser:["DELETE /user/gpg_keys/{gpg_ke\
y_id}"],deletePublicSshKeyForAuthenticated:["DELETE /user/keys/{key_id}",{},{renamed:["users","deletePublicSshKeyForAuthenticatedUser"]}],deletePublicSshKeyForAuthenticatedUser:[
"DELETE /user/keys/{key_id}"],deleteSocialAccountForAuthenticatedUser:["DELETE /user/social_accounts"],deleteSshSigningKeyForAuthenticatedUser:["DELETE /user/ss\
h_signing_keys/{ssh_signing_key_id}"],follow:["PUT /user/following/{username}"],getAuthenticated:["GET /user"],getById:["GET /user/{account_id}"],getByUsername:[
"GET /users/{username}"],getContextForUser:["GET /users/{username}/hovercard"],getGpgKeyForAuthenticated:["GET /user/gpg_keys/{gpg_key_id}",{},{renamed:["users",
"getGpgKeyForAuthenticatedUser"]}],getGpgKeyForAuthenticatedUser:["GET /user/gpg_keys/{gpg_key_id}"],getPublicSshKeyForAuthenticated:["GET /user/keys/{key_id}",
{},{renamed:["users","getPublicSshKeyForAuthenticatedUser"]}],getPublicSshKeyForAuthenticatedUser:["GET /user/keys/{key_id}"],getSshSigningKeyForAuthenticatedUser:[
"GET /user/ssh_signing_keys/{ssh_signing_key_id}"],list:["GET /users"],listAttestations:["GET /users/{username}/attestations/{subject_digest}"],listAttestationsBulk:[
"POST /users/{username}/attestations/bulk-list{?per_page,before,after}"],listBlockedByAuthenticated:["GET /user/blocks",{},{renamed:["users","listBlockedByAuthe\
nticatedUser"]}],listBlockedByAuthenticatedUser:["GET /user/blocks"],listEmailsForAuthenticated:["GET /user/emails",{},{renamed:["users","listEmailsForAuthentic\
atedUser"]}],listEmailsForAuthenticatedUser:["GET /user/emails"],listFollowedByAuthenticated:["GET /user/following",{},{renamed:["users","listFollowedByAuthenti\
catedUser"]}],listFollowedByAuthenticatedUser:["GET /user/following"],listFollowersForAuthenticatedUser:["GET /user/followers"],listFollowersForUser:["GET /user\
s/{username}/followers"],listFollowingForUser:["GET /users/{username}/following"],listGpgKeysForAuthenticated:["GET /user/gpg_keys",{},{renamed:["users","listGp\
gKeysForAuthenticatedUser"]}],listGpgKeysForAuthenticatedUser:["GET /user/gpg_keys"],listGpgKeysForUser:["GET /users/{username}/gpg_keys"],listPublicEmailsForAuthenticated:[
"GET /user/public_emails",{},{renamed:["users","listPublicEmailsForAuthenticatedUser"]}],listPublicEmailsForAuthenticatedUser:["GET /user/public_emails"],listPublicKeysForUser:[
"GET /users/{username}/keys"],listPublicSshKeysForAuthenticated:["GET /user/keys",{},{renamed:["users","listPublicSshKeysForAuthenticatedUser"]}],listPublicSshKeysForAuthenticatedUser:[
"GET /user/keys"],listSocialAccountsForAuthenticatedUser:["GET /user/social_accounts"],listSocialAccountsForUser:["GET /users/{username}/social_accounts"],listSshSigningKeysForAuthenticatedUser:[
"GET /user/ssh_signing_keys"],listSshSigningKeysForUser:["GET /users/{username}/ssh_signing_keys"],setPrimaryEmailVisibilityForAuthenticated:["PATCH /user/email\
/visibility",{},{renamed:["users","setPrimaryEmailVisibilityForAuthenticatedUser"]}],setPrimaryEmailVisibilityForAuthenticatedUser:["PATCH /user/email/visibilit\
y"],unblock:["DELETE /user/blocks/{username}"],unfollow:["DELETE /user/following/{username}"],updateAuthenticated:["PATCH /user"]}};const Bn=new Map;for(const[$,
oe]of Object.entries($n))for(const[ie,ye]of Object.entries(oe)){const[we,Ye,Xe]=ye,[at,Tt]=we.split(/ /),jt=Object.assign({method:at,url:Tt},Ye);Bn.has($)||Bn.set(
$,new Map),Bn.get($).set(ie,{scope:$,methodName:ie,endpointDefaults:jt,decorations:Xe})}const Pn={has({scope:$},oe){return Bn.get($).has(oe)},getOwnPropertyDescriptor($,oe){
return{value:this.get($,oe),configurable:!0,writable:!0,enumerable:!0}},defineProperty($,oe,ie){return Object.defineProperty($.cache,oe,ie),!0},deleteProperty($,oe){
return delete $.cache[oe],!0},ownKeys({scope:$}){return[...Bn.get($).keys()]},set($,oe,ie){return $.cache[oe]=ie},get({octokit:$,scope:oe,cache:ie},ye){if(ie[ye])
return ie[ye];const we=Bn.get(oe).get(ye);if(!we)return;const{endpointDefaults:Ye,decorations:Xe}=we;return Xe?ie[ye]=V($,oe,ye,Ye,Xe):ie[ye]=$.request.defaults(
Ye),ie[ye]}};function O($){const oe={};for(const ie of Bn.keys())oe[ie]=new Proxy({octokit:$,scope:ie,cache:{}},Pn);return oe}function V($,oe,ie,ye,we){const Ye=$.
request.defaults(ye);function Xe(...at){let Tt=Ye.endpoint.merge(...at);if(we.mapToData)return Tt=Object.assign({},Tt,{data:Tt[we.mapToData],[we.mapToData]:void 0}),
Ye(Tt);if(we.renamed){const[jt,Yt]=we.renamed;$.log.warn(`octokit.${oe}.${ie}() has been renamed to octokit.${jt}.${Yt}()`)}if(we.deprecated&&$.log.warn(we.deprecated),
we.renamedParameters){const jt=Ye.endpoint.merge(...at);for(const[Yt,Wt]of Object.entries(we.renamedParameters))Yt in jt&&($.log.warn(`"${Yt}" parameter is depr\
ecated for "octokit.${oe}.${ie}()". Use "${Wt}" instead`),Wt in jt||(jt[Wt]=jt[Yt]),delete jt[Yt]);return Ye(jt)}return Ye(...at)}return Object.assign(Xe,Ye)}function X($){
return{rest:O($)}}X.VERSION=os;function le($){const oe=O($);return{...oe,rest:oe}}le.VERSION=os;var ue="0.0.0-development";function Se($){if(!$.data)return{...$,
data:[]};if(!(("total_count"in $.data||"total_commits"in $.data)&&!("url"in $.data)))return $;const ie=$.data.incomplete_results,ye=$.data.repository_selection,
we=$.data.total_count,Ye=$.data.total_commits;delete $.data.incomplete_results,delete $.data.repository_selection,delete $.data.total_count,delete $.data.total_commits;
const Xe=Object.keys($.data)[0],at=$.data[Xe];return $.data=at,typeof ie<"u"&&($.data.incomplete_results=ie),typeof ye<"u"&&($.data.repository_selection=ye),$.data.
total_count=we,$.data.total_commits=Ye,$}function Ke($,oe,ie){const ye=typeof oe=="function"?oe.endpoint(ie):$.request.endpoint(oe,ie),we=typeof oe=="function"?
oe:$.request,Ye=ye.method,Xe=ye.headers;let at=ye.url;return{[Symbol.asyncIterator]:()=>({async next(){if(!at)return{done:!0};try{const Tt=await we({method:Ye,url:at,
headers:Xe}),jt=Se(Tt);if(at=((jt.headers.link||"").match(/<([^<>]+)>;\s*rel="next"/)||[])[1],!at&&"total_commits"in jt.data){const Yt=new URL(jt.url),Wt=Yt.searchParams,
on=parseInt(Wt.get("page")||"1",10),fn=parseInt(Wt.get("per_page")||"250",10);on*fn<jt.data.total_commits&&(Wt.set("page",String(on+1)),at=Yt.toString())}return{
value:jt}}catch(Tt){if(Tt.status!==409)throw Tt;return at="",{value:{status:200,headers:{},data:[]}}}}})}}function gt($,oe,ie,ye){return typeof ie=="function"&&
(ye=ie,ie=void 0),mt($,[],Ke($,oe,ie)[Symbol.asyncIterator](),ye)}function mt($,oe,ie,ye){return ie.next().then(we=>{if(we.done)return oe;let Ye=!1;function Xe(){
Ye=!0}return oe=oe.concat(ye?ye(we.value,Xe):we.value.data),Ye?oe:mt($,oe,ie,ye)})}var nt=Object.assign(gt,{iterator:Ke}),ht=null;function Vt($){return typeof $==
"string"?ht.includes($):!1}function Kt($){return{paginate:Object.assign(gt.bind(null,$),{iterator:Ke.bind(null,$)})}}Kt.VERSION=ue;const Pt=new l.o,Gt=n(),gn={baseUrl:Gt,
request:{agent:h(Gt),fetch:c(Gt)}},En=as.plugin(X,Kt).defaults(gn);function Gn($,oe){const ie=Object.assign({},oe||{}),ye=f($,ie);ye&&(ie.auth=ye);const we=i(ie.
userAgent);return we&&(ie.userAgent=we),ie}}),92145:((ee,G,A)=>{A.d(G,{tZ:()=>Q});var l=function(f,h,a,c){function n(i){return i instanceof a?i:new a(function(s){
s(i)})}return new(a||(a=Promise))(function(i,s){function t(u){try{o(c.next(u))}catch(d){s(d)}}function r(u){try{o(c.throw(u))}catch(d){s(d)}}function o(u){u.done?
i(u.value):n(u.value).then(t,r)}o((c=c.apply(f,h||[])).next())})};class m{constructor(h,a){this.username=h,this.password=a}prepareRequest(h){if(!h.headers)throw Error(
"The request has no headers");h.headers.Authorization=`Basic ${Buffer.from(`${this.username}:${this.password}`).toString("base64")}`}canHandleAuthentication(){return!1}handleAuthentication(){
return l(this,void 0,void 0,function*(){throw new Error("not implemented")})}}class Q{constructor(h){this.token=h}prepareRequest(h){if(!h.headers)throw Error("T\
he request has no headers");h.headers.Authorization=`Bearer ${this.token}`}canHandleAuthentication(){return!1}handleAuthentication(){return l(this,void 0,void 0,
function*(){throw new Error("not implemented")})}}class C{constructor(h){this.token=h}prepareRequest(h){if(!h.headers)throw Error("The request has no headers");
h.headers.Authorization=`Basic ${Buffer.from(`PAT:${this.token}`).toString("base64")}`}canHandleAuthentication(){return!1}handleAuthentication(){return l(this,void 0,
void 0,function*(){throw new Error("not implemented")})}}}),44942:((ee,G,A)=>{A.d(G,{Qq:()=>p,Kg:()=>F,Hv:()=>t});var l=A(58611),m=A.t(l,2),Q=A(65692),C=A.t(Q,2);
function f(g){const B=g.protocol==="https:";if(h(g))return;const y=B?process.env.https_proxy||process.env.HTTPS_PROXY:process.env.http_proxy||process.env.HTTP_PROXY;
if(y)try{return new c(y)}catch{if(!y.startsWith("http://")&&!y.startsWith("https://"))return new c(`http://${y}`)}else return}function h(g){if(!g.hostname)return!1;
const B=g.hostname;if(a(B))return!0;const y=process.env.no_proxy||process.env.NO_PROXY||"";if(!y)return!1;let S;g.port?S=Number(g.port):g.protocol==="http:"?S=80:
g.protocol==="https:"&&(S=443);const N=[g.hostname.toUpperCase()];typeof S=="number"&&N.push(`${N[0]}:${S}`);for(const L of y.split(",").map(M=>M.trim().toUpperCase()).
filter(M=>M))if(L==="*"||N.some(M=>M===L||M.endsWith(`.${L}`)||L.startsWith(".")&&M.endsWith(`${L}`)))return!0;return!1}function a(g){const B=g.toLowerCase();return B===
"localhost"||B.startsWith("127.")||B.startsWith("[::1]")||B.startsWith("[0:0:0:0:0:0:0:1]")}class c extends URL{constructor(B,y){super(B,y),this._decodedUsername=
decodeURIComponent(super.username),this._decodedPassword=decodeURIComponent(super.password)}get username(){return this._decodedUsername}get password(){return this.
_decodedPassword}}var n=A(20770),i=A(46752),s=function(g,B,y,S){function N(L){return L instanceof y?L:new y(function(M){M(L)})}return new(y||(y=Promise))(function(L,M){
function Y(he){try{j(S.next(he))}catch(ge){M(ge)}}function Z(he){try{j(S.throw(he))}catch(ge){M(ge)}}function j(he){he.done?L(he.value):N(he.value).then(Y,Z)}j(
(S=S.apply(g,B||[])).next())})},t;(function(g){g[g.OK=200]="OK",g[g.MultipleChoices=300]="MultipleChoices",g[g.MovedPermanently=301]="MovedPermanently",g[g.ResourceMoved=
302]="ResourceMoved",g[g.SeeOther=303]="SeeOther",g[g.NotModified=304]="NotModified",g[g.UseProxy=305]="UseProxy",g[g.SwitchProxy=306]="SwitchProxy",g[g.TemporaryRedirect=
307]="TemporaryRedirect",g[g.PermanentRedirect=308]="PermanentRedirect",g[g.BadRequest=400]="BadRequest",g[g.Unauthorized=401]="Unauthorized",g[g.PaymentRequired=
402]="PaymentRequired",g[g.Forbidden=403]="Forbidden",g[g.NotFound=404]="NotFound",g[g.MethodNotAllowed=405]="MethodNotAllowed",g[g.NotAcceptable=406]="NotAccep\
table",g[g.ProxyAuthenticationRequired=407]="ProxyAuthenticationRequired",g[g.RequestTimeout=408]="RequestTimeout",g[g.Conflict=409]="Conflict",g[g.Gone=410]="G\
one",g[g.TooManyRequests=429]="TooManyRequests",g[g.InternalServerError=500]="InternalServerError",g[g.NotImplemented=501]="NotImplemented",g[g.BadGateway=502]=
"BadGateway",g[g.ServiceUnavailable=503]="ServiceUnavailable",g[g.GatewayTimeout=504]="GatewayTimeout"})(t||(t={}));var r;(function(g){g.Accept="accept",g.ContentType=
"content-type"})(r||(r={}));var o;(function(g){g.ApplicationJson="application/json"})(o||(o={}));function u(g){const B=pm.getProxyUrl(new URL(g));return B?B.href:
""}const d=[t.MovedPermanently,t.ResourceMoved,t.SeeOther,t.TemporaryRedirect,t.PermanentRedirect],R=[t.BadGateway,t.ServiceUnavailable,t.GatewayTimeout],b=["OP\
TIONS","GET","DELETE","HEAD"],D=10,T=5;class F extends Error{constructor(B,y){super(B),this.name="HttpClientError",this.statusCode=y,Object.setPrototypeOf(this,
F.prototype)}}class v{constructor(B){this.message=B}readBody(){return s(this,void 0,void 0,function*(){return new Promise(B=>s(this,void 0,void 0,function*(){let y=Buffer.
alloc(0);this.message.on("data",S=>{y=Buffer.concat([y,S])}),this.message.on("end",()=>{B(y.toString())})}))})}readBodyBuffer(){return s(this,void 0,void 0,function*(){
return new Promise(B=>s(this,void 0,void 0,function*(){const y=[];this.message.on("data",S=>{y.push(S)}),this.message.on("end",()=>{B(Buffer.concat(y))})}))})}}
function E(g){return new URL(g).protocol==="https:"}class p{constructor(B,y,S){this._ignoreSslError=!1,this._allowRedirects=!0,this._allowRedirectDowngrade=!1,this.
_maxRedirects=50,this._allowRetries=!1,this._maxRetries=1,this._keepAlive=!1,this._disposed=!1,this.userAgent=this._getUserAgentWithOrchestrationId(B),this.handlers=
y||[],this.requestOptions=S,S&&(S.ignoreSslError!=null&&(this._ignoreSslError=S.ignoreSslError),this._socketTimeout=S.socketTimeout,S.allowRedirects!=null&&(this.
_allowRedirects=S.allowRedirects),S.allowRedirectDowngrade!=null&&(this._allowRedirectDowngrade=S.allowRedirectDowngrade),S.maxRedirects!=null&&(this._maxRedirects=
Math.max(S.maxRedirects,0)),S.keepAlive!=null&&(this._keepAlive=S.keepAlive),S.allowRetries!=null&&(this._allowRetries=S.allowRetries),S.maxRetries!=null&&(this.
_maxRetries=S.maxRetries))}options(B,y){return s(this,void 0,void 0,function*(){return this.request("OPTIONS",B,null,y||{})})}get(B,y){return s(this,void 0,void 0,
function*(){return this.request("GET",B,null,y||{})})}del(B,y){return s(this,void 0,void 0,function*(){return this.request("DELETE",B,null,y||{})})}post(B,y,S){
return s(this,void 0,void 0,function*(){return this.request("POST",B,y,S||{})})}patch(B,y,S){return s(this,void 0,void 0,function*(){return this.request("PATCH",
B,y,S||{})})}put(B,y,S){return s(this,void 0,void 0,function*(){return this.request("PUT",B,y,S||{})})}head(B,y){return s(this,void 0,void 0,function*(){return this.
request("HEAD",B,null,y||{})})}sendStream(B,y,S,N){return s(this,void 0,void 0,function*(){return this.request(B,y,S,N)})}getJson(B){return s(this,arguments,void 0,
function*(y,S={}){S[r.Accept]=this._getExistingOrDefaultHeader(S,r.Accept,o.ApplicationJson);const N=yield this.get(y,S);return this._processResponse(N,this.requestOptions)})}postJson(B,y){
return s(this,arguments,void 0,function*(S,N,L={}){const M=JSON.stringify(N,null,2);L[r.Accept]=this._getExistingOrDefaultHeader(L,r.Accept,o.ApplicationJson),L[r.
ContentType]=this._getExistingOrDefaultContentTypeHeader(L,o.ApplicationJson);const Y=yield this.post(S,M,L);return this._processResponse(Y,this.requestOptions)})}putJson(B,y){
return s(this,arguments,void 0,function*(S,N,L={}){const M=JSON.stringify(N,null,2);L[r.Accept]=this._getExistingOrDefaultHeader(L,r.Accept,o.ApplicationJson),L[r.
ContentType]=this._getExistingOrDefaultContentTypeHeader(L,o.ApplicationJson);const Y=yield this.put(S,M,L);return this._processResponse(Y,this.requestOptions)})}patchJson(B,y){
return s(this,arguments,void 0,function*(S,N,L={}){const M=JSON.stringify(N,null,2);L[r.Accept]=this._getExistingOrDefaultHeader(L,r.Accept,o.ApplicationJson),L[r.
ContentType]=this._getExistingOrDefaultContentTypeHeader(L,o.ApplicationJson);const Y=yield this.patch(S,M,L);return this._processResponse(Y,this.requestOptions)})}request(B,y,S,N){
return s(this,void 0,void 0,function*(){if(this._disposed)throw new Error("Client has already been disposed.");const L=new URL(y);let M=this._prepareRequest(B,L,
N);const Y=this._allowRetries&&b.includes(B)?this._maxRetries+1:1;let Z=0,j;do{if(j=yield this.requestRaw(M,S),j&&j.message&&j.message.statusCode===t.Unauthorized){
let ge;for(const Re of this.handlers)if(Re.canHandleAuthentication(j)){ge=Re;break}return ge?ge.handleAuthentication(this,M,S):j}let he=this._maxRedirects;for(;j.
message.statusCode&&d.includes(j.message.statusCode)&&this._allowRedirects&&he>0;){const ge=j.message.headers.location;if(!ge)break;const Re=new URL(ge);if(L.protocol===
"https:"&&L.protocol!==Re.protocol&&!this._allowRedirectDowngrade)throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for secur\
ity reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");if(yield j.readBody(),Re.hostname!==L.hostname)for(const Le in N)
Le.toLowerCase()==="authorization"&&delete N[Le];M=this._prepareRequest(B,Re,N),j=yield this.requestRaw(M,S),he--}if(!j.message.statusCode||!R.includes(j.message.
statusCode))return j;Z+=1,Z<Y&&(yield j.readBody(),yield this._performExponentialBackoff(Z))}while(Z<Y);return j})}dispose(){this._agent&&this._agent.destroy(),
this._disposed=!0}requestRaw(B,y){return s(this,void 0,void 0,function*(){return new Promise((S,N)=>{function L(M,Y){M?N(M):Y?S(Y):N(new Error("Unknown error"))}
this.requestRawWithCallback(B,y,L)})})}requestRawWithCallback(B,y,S){typeof y=="string"&&(B.options.headers||(B.options.headers={}),B.options.headers["Content-L\
ength"]=Buffer.byteLength(y,"utf8"));let N=!1;function L(Z,j){N||(N=!0,S(Z,j))}const M=B.httpModule.request(B.options,Z=>{const j=new v(Z);L(void 0,j)});let Y;M.
on("socket",Z=>{Y=Z}),M.setTimeout(this._socketTimeout||3*6e4,()=>{Y&&Y.end(),L(new Error(`Request timeout: ${B.options.path}`))}),M.on("error",function(Z){L(Z)}),
y&&typeof y=="string"&&M.write(y,"utf8"),y&&typeof y!="string"?(y.on("close",function(){M.end()}),y.pipe(M)):M.end()}getAgent(B){const y=new URL(B);return this.
_getAgent(y)}getAgentDispatcher(B){const y=new URL(B),S=f(y);if(S&&S.hostname)return this._getProxyAgentDispatcher(y,S)}_prepareRequest(B,y,S){const N={};N.parsedUrl=
y;const L=N.parsedUrl.protocol==="https:";N.httpModule=L?C:m;const M=L?443:80;if(N.options={},N.options.host=N.parsedUrl.hostname,N.options.port=N.parsedUrl.port?
parseInt(N.parsedUrl.port):M,N.options.path=(N.parsedUrl.pathname||"")+(N.parsedUrl.search||""),N.options.method=B,N.options.headers=this._mergeHeaders(S),this.
userAgent!=null&&(N.options.headers["user-agent"]=this.userAgent),N.options.agent=this._getAgent(N.parsedUrl),this.handlers)for(const Y of this.handlers)Y.prepareRequest(
N.options);return N}_mergeHeaders(B){return this.requestOptions&&this.requestOptions.headers?Object.assign({},w(this.requestOptions.headers),w(B||{})):w(B||{})}_getExistingOrDefaultHeader(B,y,S){
let N;if(this.requestOptions&&this.requestOptions.headers){const M=w(this.requestOptions.headers)[y];M&&(N=typeof M=="number"?M.toString():M)}const L=B[y];return L!==
void 0?typeof L=="number"?L.toString():L:N!==void 0?N:S}_getExistingOrDefaultContentTypeHeader(B,y){let S;if(this.requestOptions&&this.requestOptions.headers){const L=w(
this.requestOptions.headers)[r.ContentType];L&&(typeof L=="number"?S=String(L):Array.isArray(L)?S=L.join(", "):S=L)}const N=B[r.ContentType];return N!==void 0?typeof N==
"number"?String(N):Array.isArray(N)?N.join(", "):N:S!==void 0?S:y}_getAgent(B){let y;const S=f(B),N=S&&S.hostname;if(this._keepAlive&&N&&(y=this._proxyAgent),N||
(y=this._agent),y)return y;const L=B.protocol==="https:";let M=100;if(this.requestOptions&&(M=this.requestOptions.maxSockets||l.globalAgent.maxSockets),S&&S.hostname){
const Y={maxSockets:M,keepAlive:this._keepAlive,proxy:Object.assign(Object.assign({},(S.username||S.password)&&{proxyAuth:`${S.username}:${S.password}`}),{host:S.
hostname,port:S.port})};let Z;const j=S.protocol==="https:";L?Z=j?n.httpsOverHttps:n.httpsOverHttp:Z=j?n.httpOverHttps:n.httpOverHttp,y=Z(Y),this._proxyAgent=y}
if(!y){const Y={keepAlive:this._keepAlive,maxSockets:M};y=L?new Q.Agent(Y):new l.Agent(Y),this._agent=y}return L&&this._ignoreSslError&&(y.options=Object.assign(
y.options||{},{rejectUnauthorized:!1})),y}_getProxyAgentDispatcher(B,y){let S;if(this._keepAlive&&(S=this._proxyAgentDispatcher),S)return S;const N=B.protocol===
"https:";return S=new i.ProxyAgent(Object.assign({uri:y.href,pipelining:this._keepAlive?1:0},(y.username||y.password)&&{token:`Basic ${Buffer.from(`${y.username}\
:${y.password}`).toString("base64")}`})),this._proxyAgentDispatcher=S,N&&this._ignoreSslError&&(S.options=Object.assign(S.options.requestTls||{},{rejectUnauthorized:!1})),
S}_getUserAgentWithOrchestrationId(B){const y=B||"actions/http-client",S=process.env.ACTIONS_ORCHESTRATION_ID;if(S){const N=S.replace(/[^a-z0-9_.-]/gi,"_");return`${y}\
 actions_orchestration_id/${N}`}return y}_performExponentialBackoff(B){return s(this,void 0,void 0,function*(){B=Math.min(D,B);const y=T*Math.pow(2,B);return new Promise(
S=>setTimeout(()=>S(),y))})}_processResponse(B,y){return s(this,void 0,void 0,function*(){return new Promise((S,N)=>s(this,void 0,void 0,function*(){const L=B.message.
statusCode||0,M={statusCode:L,result:null,headers:{}};L===t.NotFound&&S(M);function Y(he,ge){if(typeof ge=="string"){const Re=new Date(ge);if(!isNaN(Re.valueOf()))
return Re}return ge}let Z,j;try{j=yield B.readBody(),j&&j.length>0&&(y&&y.deserializeDates?Z=JSON.parse(j,Y):Z=JSON.parse(j),M.result=Z),M.headers=B.message.headers}catch{}
if(L>299){let he;Z&&Z.message?he=Z.message:j&&j.length>0?he=j:he=`Failed request: (${L})`;const ge=new F(he,L);ge.result=M.result,N(ge)}else S(M)}))})}}const w=g=>Object.
keys(g).reduce((B,y)=>(B[y.toLowerCase()]=g[y],B),{})}),90:((ee,G,A)=>{A.d(G,{Ck:()=>a,H8:()=>d,Qh:()=>v,rm:()=>s,t2:()=>T,vr:()=>E});var l=A(79896),m=A(16928),
Q=function(B,y,S,N){function L(M){return M instanceof S?M:new S(function(Y){Y(M)})}return new(S||(S=Promise))(function(M,Y){function Z(ge){try{he(N.next(ge))}catch(Re){
Y(Re)}}function j(ge){try{he(N.throw(ge))}catch(Re){Y(Re)}}function he(ge){ge.done?M(ge.value):L(ge.value).then(Z,j)}he((N=N.apply(B,y||[])).next())})};const{chmod:C,
copyFile:f,lstat:h,mkdir:a,open:c,readdir:n,rename:i,rm:s,rmdir:t,stat:r,symlink:o,unlink:u}=l.promises,d=process.platform==="win32";function R(B){return Q(this,
void 0,void 0,function*(){const y=yield fs.promises.readlink(B);return d&&!y.endsWith("\\")?`${y}\\`:y})}const b=268435456,D=l.constants.O_RDONLY;function T(B){
return Q(this,void 0,void 0,function*(){try{yield r(B)}catch(y){if(y.code==="ENOENT")return!1;throw y}return!0})}function F(B){return Q(this,arguments,void 0,function*(y,S=!1){
return(S?yield r(y):yield h(y)).isDirectory()})}function v(B){if(B=p(B),!B)throw new Error('isRooted() parameter "p" cannot be empty');return d?B.startsWith("\\")||
/^[A-Z]:/i.test(B):B.startsWith("/")}function E(B,y){return Q(this,void 0,void 0,function*(){let S;try{S=yield r(B)}catch(L){L.code!=="ENOENT"&&console.log(`Une\
xpected error attempting to determine if executable file exists '${B}': ${L}`)}if(S&&S.isFile()){if(d){const L=m.extname(B).toUpperCase();if(y.some(M=>M.toUpperCase()===
L))return B}else if(w(S))return B}const N=B;for(const L of y){B=N+L,S=void 0;try{S=yield r(B)}catch(M){M.code!=="ENOENT"&&console.log(`Unexpected error attempti\
ng to determine if executable file exists '${B}': ${M}`)}if(S&&S.isFile()){if(d){try{const M=m.dirname(B),Y=m.basename(B).toUpperCase();for(const Z of yield n(M))
if(Y===Z.toUpperCase()){B=m.join(M,Z);break}}catch(M){console.log(`Unexpected error attempting to determine the actual case of the file '${B}': ${M}`)}return B}else if(w(
S))return B}}return""})}function p(B){return B=B||"",d?(B=B.replace(/\//g,"\\"),B.replace(/\\\\+/g,"\\")):B.replace(/\/\/+/g,"/")}function w(B){return(B.mode&1)>
0||(B.mode&8)>0&&process.getgid!==void 0&&B.gid===process.getgid()||(B.mode&64)>0&&process.getuid!==void 0&&B.uid===process.getuid()}function g(){var B;return(B=
process.env.COMSPEC)!==null&&B!==void 0?B:"cmd.exe"}}),88701:((ee,G,A)=>{A.d(G,{K7:()=>n,U$:()=>c,Yz:()=>a});var l=A(42613),m=A(16928),Q=A(90),C=function(o,u,d,R){
function b(D){return D instanceof d?D:new d(function(T){T(D)})}return new(d||(d=Promise))(function(D,T){function F(p){try{E(R.next(p))}catch(w){T(w)}}function v(p){
try{E(R.throw(p))}catch(w){T(w)}}function E(p){p.done?D(p.value):b(p.value).then(F,v)}E((R=R.apply(o,u||[])).next())})};function f(o,u){return C(this,arguments,
void 0,function*(d,R,b={}){const{force:D,recursive:T,copySourceDirectory:F}=s(b),v=(yield ioUtil.exists(R))?yield ioUtil.stat(R):null;if(v&&v.isFile()&&!D)return;
const E=v&&v.isDirectory()&&F?path.join(R,path.basename(d)):R;if(!(yield ioUtil.exists(d)))throw new Error(`no such file or directory: ${d}`);if((yield ioUtil.stat(
d)).isDirectory())if(T)yield t(d,E,0,D);else throw new Error(`Failed to copy. ${d} is a directory, but tried to copy without recursive flag.`);else{if(path.relative(
d,E)==="")throw new Error(`'${E}' and '${d}' are the same file`);yield r(d,E,D)}})}function h(o,u){return C(this,arguments,void 0,function*(d,R,b={}){if(yield ioUtil.
exists(R)){let D=!0;if((yield ioUtil.isDirectory(R))&&(R=path.join(R,path.basename(d)),D=yield ioUtil.exists(R)),D)if(b.force==null||b.force)yield a(R);else throw new Error(
"Destination already exists")}yield c(path.dirname(R)),yield ioUtil.rename(d,R)})}function a(o){return C(this,void 0,void 0,function*(){if(Q.H8&&/[*"<>|]/.test(
o))throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');try{yield Q.rm(o,{force:!0,maxRetries:3,recursive:!0,retryDelay:300})}catch(u){
throw new Error(`File was unable to be removed ${u}`)}})}function c(o){return C(this,void 0,void 0,function*(){(0,l.ok)(o,"a path argument must be provided"),yield Q.
Ck(o,{recursive:!0})})}function n(o,u){return C(this,void 0,void 0,function*(){if(!o)throw new Error("parameter 'tool' is required");if(u){const R=yield n(o,!1);
if(!R)throw Q.H8?new Error(`Unable to locate executable file: ${o}. Please verify either the file path exists or the file can be found within a directory specif\
ied by the PATH environment variable. Also verify the file has a valid extension for an executable file.`):new Error(`Unable to locate executable file: ${o}. Pl\
ease verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to veri\
fy the file is executable.`);return R}const d=yield i(o);return d&&d.length>0?d[0]:""})}function i(o){return C(this,void 0,void 0,function*(){if(!o)throw new Error(
"parameter 'tool' is required");const u=[];if(Q.H8&&process.env.PATHEXT)for(const b of process.env.PATHEXT.split(m.delimiter))b&&u.push(b);if(Q.Qh(o)){const b=yield Q.
vr(o,u);return b?[b]:[]}if(o.includes(m.sep))return[];const d=[];if(process.env.PATH)for(const b of process.env.PATH.split(m.delimiter))b&&d.push(b);const R=[];
for(const b of d){const D=yield Q.vr(m.join(b,o),u);D&&R.push(D)}return R})}function s(o){const u=o.force==null?!0:o.force,d=!!o.recursive,R=o.copySourceDirectory==
null?!0:!!o.copySourceDirectory;return{force:u,recursive:d,copySourceDirectory:R}}function t(o,u,d,R){return C(this,void 0,void 0,function*(){if(d>=255)return;d++,
yield c(u);const b=yield ioUtil.readdir(o);for(const D of b){const T=`${o}/${D}`,F=`${u}/${D}`;(yield ioUtil.lstat(T)).isDirectory()?yield t(T,F,d,R):yield r(T,
F,R)}yield ioUtil.chmod(u,(yield ioUtil.stat(o)).mode)})}function r(o,u,d){return C(this,void 0,void 0,function*(){if((yield ioUtil.lstat(o)).isSymbolicLink()){
try{yield ioUtil.lstat(u),yield ioUtil.unlink(u)}catch(b){b.code==="EPERM"&&(yield ioUtil.chmod(u,"0666"),yield ioUtil.unlink(u))}const R=yield ioUtil.readlink(
o);yield ioUtil.symlink(R,u,ioUtil.IS_WINDOWS?"junction":null)}else(!(yield ioUtil.exists(u))||d)&&(yield ioUtil.copyFile(o,u))})}}),31015:((ee,G,A)=>{A.d(G,{G:()=>l});
class l extends Error{name;status;request;response;constructor(Q,C,f){super(Q,{cause:f.cause}),this.name="HttpError",this.status=Number.parseInt(C),Number.isNaN(
this.status)&&(this.status=0);"response"in f&&(this.response=f.response);const h=Object.assign({},f.request);f.request.headers.authorization&&(h.headers=Object.
assign({},f.request.headers,{authorization:f.request.headers.authorization.replace(/(?<! ) .*$/," [REDACTED]")})),h.url=h.url.replace(/\bclient_secret=\w+/g,"cl\
ient_secret=[REDACTED]").replace(/\baccess_token=\w+/g,"access_token=[REDACTED]"),this.request=h}}}),65251:((ee,G,A)=>{A.d(G,{A:()=>Ns});var l={};A.r(l),A.d(l,{
decode:()=>h,encode:()=>i,format:()=>s,parse:()=>B});var m={};A.r(m),A.d(m,{Any:()=>y,Cc:()=>S,Cf:()=>N,P:()=>L,S:()=>M,Z:()=>Y});const Q={};function C(e){let k=Q[e];
if(k)return k;k=Q[e]=[];for(let U=0;U<128;U++){const P=String.fromCharCode(U);k.push(P)}for(let U=0;U<e.length;U++){const P=e.charCodeAt(U);k[P]="%"+("0"+P.toString(
16).toUpperCase()).slice(-2)}return k}function f(e,k){typeof k!="string"&&(k=f.defaultChars);const U=C(k);return e.replace(/(%[a-f0-9]{2})+/gi,function(P){let x="";
for(let z=0,ne=P.length;z<ne;z+=3){const q=parseInt(P.slice(z+1,z+3),16);if(q<128){x+=U[q];continue}if((q&224)===192&&z+3<ne){const fe=parseInt(P.slice(z+4,z+6),
16);if((fe&192)===128){const De=q<<6&1984|fe&63;De<128?x+="\uFFFD\uFFFD":x+=String.fromCharCode(De),z+=3;continue}}if((q&240)===224&&z+6<ne){const fe=parseInt(P.
slice(z+4,z+6),16),De=parseInt(P.slice(z+7,z+9),16);if((fe&192)===128&&(De&192)===128){const ze=q<<12&61440|fe<<6&4032|De&63;ze<2048||ze>=55296&&ze<=57343?x+="\uFFFD\
\uFFFD\uFFFD":x+=String.fromCharCode(ze),z+=6;continue}}if((q&248)===240&&z+9<ne){const fe=parseInt(P.slice(z+4,z+6),16),De=parseInt(P.slice(z+7,z+9),16),ze=parseInt(
P.slice(z+10,z+12),16);if((fe&192)===128&&(De&192)===128&&(ze&192)===128){let xe=q<<18&1835008|fe<<12&258048|De<<6&4032|ze&63;xe<65536||xe>1114111?x+="\uFFFD\uFFFD\uFFFD\uFFFD":
(xe-=65536,x+=String.fromCharCode(55296+(xe>>10),56320+(xe&1023))),z+=9;continue}}x+="\uFFFD"}return x})}f.defaultChars=";/?:@&=+$,#",f.componentChars="";const h=f,
a={};function c(e){let k=a[e];if(k)return k;k=a[e]=[];for(let U=0;U<128;U++){const P=String.fromCharCode(U);/^[0-9a-z]$/i.test(P)?k.push(P):k.push("%"+("0"+U.toString(
16).toUpperCase()).slice(-2))}for(let U=0;U<e.length;U++)k[e.charCodeAt(U)]=e[U];return k}function n(e,k,U){typeof k!="string"&&(U=k,k=n.defaultChars),typeof U>
"u"&&(U=!0);const P=c(k);let x="";for(let z=0,ne=e.length;z<ne;z++){const q=e.charCodeAt(z);if(U&&q===37&&z+2<ne&&/^[0-9a-f]{2}$/i.test(e.slice(z+1,z+3))){x+=e.
slice(z,z+3),z+=2;continue}if(q<128){x+=P[q];continue}if(q>=55296&&q<=57343){if(q>=55296&&q<=56319&&z+1<ne){const fe=e.charCodeAt(z+1);if(fe>=56320&&fe<=57343){
x+=encodeURIComponent(e[z]+e[z+1]),z++;continue}}x+="%EF%BF%BD";continue}x+=encodeURIComponent(e[z])}return x}n.defaultChars=";/?:@&=+$,-_.!~*'()#",n.componentChars=
"-_.!~*'()";const i=n;function s(e){let k="";return k+=e.protocol||"",k+=e.slashes?"//":"",k+=e.auth?e.auth+"@":"",e.hostname&&e.hostname.indexOf(":")!==-1?k+="\
["+e.hostname+"]":k+=e.hostname||"",k+=e.port?":"+e.port:"",k+=e.pathname||"",k+=e.search||"",k+=e.hash||"",k}function t(){this.protocol=null,this.slashes=null,
this.auth=null,this.port=null,this.hostname=null,this.hash=null,this.search=null,this.pathname=null}const r=/^([a-z0-9.+-]+:)/i,o=/:[0-9]*$/,u=/^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/,
d=["<",">",'"',"`"," ","\r",`
`,"	"],R=["{","}","|","\\","^","`"].concat(d),b=["'"].concat(R),D=["%","/","?",";","#"].concat(b),T=["/","?","#"],F=255,v=/^[+a-z0-9A-Z_-]{0,63}$/,E=/^([+a-z0-9A-Z_-]{0,63})(.*)$/,
p={javascript:!0,"javascript:":!0},w={http:!0,https:!0,ftp:!0,gopher:!0,file:!0,"http:":!0,"https:":!0,"ftp:":!0,"gopher:":!0,"file:":!0};function g(e,k){if(e&&
e instanceof t)return e;const U=new t;return U.parse(e,k),U}t.prototype.parse=function(e,k){let U,P,x,z=e;if(z=z.trim(),!k&&e.split("#").length===1){const De=u.
exec(z);if(De)return this.pathname=De[1],De[2]&&(this.search=De[2]),this}let ne=r.exec(z);if(ne&&(ne=ne[0],U=ne.toLowerCase(),this.protocol=ne,z=z.substr(ne.length)),
(k||ne||z.match(/^\/\/[^@\/]+@[^@\/]+/))&&(x=z.substr(0,2)==="//",x&&!(ne&&p[ne])&&(z=z.substr(2),this.slashes=!0)),!p[ne]&&(x||ne&&!w[ne])){let De=-1;for(let ve=0;ve<
T.length;ve++)P=z.indexOf(T[ve]),P!==-1&&(De===-1||P<De)&&(De=P);let ze,xe;De===-1?xe=z.lastIndexOf("@"):xe=z.lastIndexOf("@",De),xe!==-1&&(ze=z.slice(0,xe),z=z.
slice(xe+1),this.auth=ze),De=-1;for(let ve=0;ve<D.length;ve++)P=z.indexOf(D[ve]),P!==-1&&(De===-1||P<De)&&(De=P);De===-1&&(De=z.length),z[De-1]===":"&&De--;const st=z.
slice(0,De);z=z.slice(De),this.parseHost(st),this.hostname=this.hostname||"";const We=this.hostname[0]==="["&&this.hostname[this.hostname.length-1]==="]";if(!We){
const ve=this.hostname.split(/\./);for(let Dt=0,ft=ve.length;Dt<ft;Dt++){const yt=ve[Dt];if(yt&&!yt.match(v)){let Ht="";for(let pt=0,_t=yt.length;pt<_t;pt++)yt.
charCodeAt(pt)>127?Ht+="x":Ht+=yt[pt];if(!Ht.match(v)){const pt=ve.slice(0,Dt),_t=ve.slice(Dt+1),kt=yt.match(E);kt&&(pt.push(kt[1]),_t.unshift(kt[2])),_t.length&&
(z=_t.join(".")+z),this.hostname=pt.join(".");break}}}}this.hostname.length>F&&(this.hostname=""),We&&(this.hostname=this.hostname.substr(1,this.hostname.length-
2))}const q=z.indexOf("#");q!==-1&&(this.hash=z.substr(q),z=z.slice(0,q));const fe=z.indexOf("?");return fe!==-1&&(this.search=z.substr(fe),z=z.slice(0,fe)),z&&
(this.pathname=z),w[U]&&this.hostname&&!this.pathname&&(this.pathname=""),this},t.prototype.parseHost=function(e){let k=o.exec(e);k&&(k=k[0],k!==":"&&(this.port=
k.substr(1)),e=e.substr(0,e.length-k.length)),e&&(this.hostname=e)};const B=g,y=/[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
S=/[\0-\x1F\x7F-\x9F]/,N=/[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/,
L=/[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/,
M=/[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/,
Y=/[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/,Z=[8364,0,8218,402,8222,8230,8224,8225,710,8240,352,8249,338,0,381,0,0,8216,8217,8220,8221,8226,8211,
8212,732,8482,353,8250,339,0,382,376];function j(e){return e===0||e>=55296&&e<=57343||e>1114111}function he(e){return j(e)?65533:e>=128&&e<=159&&Z[e-128]||e}function ge(e){
return j(e)?65533:e}function Re(e){return e-1>>>0<127||e-160>>>0<55136?String.fromCharCode(e):String.fromCodePoint(he(e))}const Le=(()=>{const e=new Uint8Array(
127);let k=0;for(let U=33;U<=126;U++)U!==34&&U!==36&&U!==92&&(e[U]=k++);return e})();function Ze(e,k,U,P,x,z){const q=e.length,fe=z*90;let De=0;const ze=()=>{const tn=Le[e.
charCodeAt(De++)];return tn<z?tn:tn*91-fe+Le[e.charCodeAt(De++)]},xe=U-P,st=U+x,We=new Int32Array(st);We.fill(-1,P,z),We.fill(-1,z+xe,st);const ve=new Int32Array(
st),Dt=new Int32Array(st);function ft(tn,I){let J=0,me=I;const Ge=I+tn;for(;me<Ge;){const He=Le[e.charCodeAt(De++)];if(He<89)J+=He,We[me++]=J;else if(He===89){let je=Le[e.
charCodeAt(De++)]+2;for(;je--;)We[me++]=++J}else{const je=Le[e.charCodeAt(De++)];J+=89+(je<90?je*91+Le[e.charCodeAt(De++)]:Le[e.charCodeAt(De++)]*8281+Le[e.charCodeAt(
De++)]*91+Le[e.charCodeAt(De++)]),We[me++]=J}}}ft(P,0),ft(xe,z);const yt=new Int32Array(x*2);let Ht=0,pt=0;function _t(tn,I){for(let J=0;J<tn;J++){const me=I+J,
Ge=ze(),He=ze();yt[pt*2]=Ge,yt[pt*2+1]=He,pt+=1,ve[me]=Ht;const je=(We[Ge]<0?Dt[Ge]:1)+(We[He]<0?Dt[He]:1);Dt[me]=je,Ht+=je}}_t(x-z+P,z+xe),_t(z-P,P);const kt=new Uint16Array(
Ht);let Ft=0;for(let tn=0;tn<pt;tn++)for(let I=0;I<2;I++){const J=yt[tn*2+I],me=We[J];if(me<0){let Ge=ve[J];const He=Ge+Dt[J];for(;Ge<He;)kt[Ft++]=kt[Ge++]}else
kt[Ft++]=me}const zt=new Uint16Array(k);let Cn=0;for(;De<q;){let tn=Le[e.charCodeAt(De++)];tn>=z&&(tn=tn*91-fe+Le[e.charCodeAt(De++)]);const I=We[tn];if(I<0){let J=ve[tn];
const me=J+Dt[tn];for(;J<me;)zt[Cn++]=kt[J++]}else zt[Cn++]=I}return zt}const rt=Ze("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%\
'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#\
&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G\
~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3\
%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*\
}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#\
<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#\
&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%\
##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!\
9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'\
%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)\
%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')\
37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U\
!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj\
>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(X\
a,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6V\
yw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcR\
h7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQ\
t{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2s\
bB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu\
34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd\
6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&\
a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)\
sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta\
1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY\
#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unR\
n]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!\
#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQ\
Rh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaE\
X0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;\
!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!h\
Nw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/\
vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v\
0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H\
|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'\
Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'\
!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiow\
zikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka\
#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'\
(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^Nv\
dRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[P\
w;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6A\
Rns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~\
DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmN\
g8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq\
&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx\
!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?z\
Dhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA\
~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`\
-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys\
=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay\
<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5R\
kX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y\
&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba\
{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_\
=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&\
3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3\
+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09W\
obz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjId\
ea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<\
5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{\
wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{T\
b7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv\
]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9\
A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(\
@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwER\
l/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw\
6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJ\
t|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`\
fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z\
+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwq\
kgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wka\
Nw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978\
H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJ\
j5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>\
w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!\
c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7d\
hzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRj\
rRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-\
Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaX\
Rf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuN\
Bc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3\
Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJ\
v3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+\
wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJv\
j!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xX\
fB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<J\
w3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO\
:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9W\
hOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]u\
Npn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT\
(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRl\
C@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5v\
uRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xa\
Rk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;R\
i`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB\
!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%Ro\
NRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj\
&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?\
rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkib\
Rid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*M\
ArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!\
a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}i\
x,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(\
x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2\
@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.\
%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr\
!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm\
3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X\
1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{m\
x3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&O\
uNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXu\
eu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5\
@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvs\
u)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)jav\
YrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;\
h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P",13494,2713,49,25,61);var tt;(function(e){e[e.VALUE_LENGTH=49152]="VALUE_LENGTH",e[e.FLAG13=8192]="FLAG13",
e[e.BRANCH_LENGTH=8064]="BRANCH_LENGTH",e[e.JUMP_TABLE=127]="JUMP_TABLE",e[e.VALUE_MASK=8191]="VALUE_MASK"})(tt||(tt={}));var $e;(function(e){e[e.AMP=38]="AMP",
e[e.NUM=35]="NUM",e[e.SEMI=59]="SEMI",e[e.EQUALS=61]="EQUALS",e[e.ZERO=48]="ZERO",e[e.NINE=57]="NINE",e[e.LOWER_A=97]="LOWER_A",e[e.LOWER_X=120]="LOWER_X"})($e||
($e={}));const et=32,Fe=21,ce=2097151,_e=2047;let Ce=0;function ot(e){const k=e>>>Fe;return k===_e?Ce:k}function Be(e){return e-$e.ZERO>>>0<=9}function Ae(e){return(e|
et)-$e.LOWER_A>>>0<=5}function Ne(e){return(e|et)-$e.LOWER_A>>>0<=25}function Oe(e){return e===$e.EQUALS||Ne(e)||Be(e)}var Pe;(function(e){e[e.EntityStart=0]="E\
ntityStart",e[e.NumericStart=1]="NumericStart",e[e.NumericDecimal=2]="NumericDecimal",e[e.NumericHex=3]="NumericHex",e[e.NamedEntity=4]="NamedEntity"})(Pe||(Pe=
{}));var ut;(function(e){e[e.Legacy=0]="Legacy",e[e.Strict=1]="Strict",e[e.Attribute=2]="Attribute"})(ut||(ut={}));class bt{decodeTree;emitCodePoint;errors;state=Pe.
EntityStart;consumed=1;result=0;treeIndex=0;excess=1;decodeMode=ut.Strict;runConsumed=0;constructor(k,U,P){this.decodeTree=k,this.emitCodePoint=U,this.errors=P}startEntity(k){
this.decodeMode=k,this.state=Pe.EntityStart,this.result=0,this.treeIndex=0,this.excess=1,this.consumed=1,this.runConsumed=0}write(k,U){switch(this.state){case Pe.
EntityStart:return k.charCodeAt(U)===$e.NUM?(this.state=Pe.NumericStart,this.consumed+=1,this.stateNumericStart(k,U+1)):(this.state=Pe.NamedEntity,this.stateNamedEntity(
k,U));case Pe.NumericStart:return this.stateNumericStart(k,U);case Pe.NumericDecimal:return this.stateNumericDecimal(k,U);case Pe.NumericHex:return this.stateNumericHex(
k,U);default:return this.stateNamedEntity(k,U)}}stateNumericStart(k,U){return U>=k.length?-1:(k.charCodeAt(U)|et)===$e.LOWER_X?(this.state=Pe.NumericHex,this.consumed+=
1,this.stateNumericHex(k,U+1)):(this.state=Pe.NumericDecimal,this.stateNumericDecimal(k,U))}stateNumericHex(k,U){const P=k.length;let{result:x}=this,{consumed:z}=this;
for(;U<P;){const ne=k.charCodeAt(U);if(Be(ne)||Ae(ne)){const q=ne<=$e.NINE?ne-$e.ZERO:(ne|et)-$e.LOWER_A+10;x=x*16+q,z+=1,U+=1}else return this.result=x,this.consumed=
z,this.emitNumericEntity(ne,3)}return this.result=x,this.consumed=z,-1}stateNumericDecimal(k,U){const P=k.length;let{result:x}=this,{consumed:z}=this;for(;U<P;){
const ne=k.charCodeAt(U)-$e.ZERO;if(ne>>>0>9)return this.result=x,this.consumed=z,this.emitNumericEntity(ne+$e.ZERO,2);x=x*10+ne,z+=1,U+=1}return this.result=x,
this.consumed=z,-1}emitNumericEntity(k,U){if(this.consumed<=U)return this.errors?.absenceOfDigitsInNumericCharacterReference(this.consumed),0;if(k===$e.SEMI)this.
consumed+=1;else if(this.decodeMode===ut.Strict)return 0;return this.emitCodePoint((this.decodeTree===xmlDecodeTree?replaceCodePointXML:replaceCodePoint)(this.result),
this.consumed),this.errors&&(k!==$e.SEMI&&this.errors.missingSemicolonAfterCharacterReference(),this.errors.validateNumericCharacterReference(this.result)),this.
consumed}flushAndEmitLegacyOrReject(k,U,P,x){return this.consumed=k,this.excess=U,this.result===0||this.decodeMode===ut.Attribute&&(x===0||U>1||Oe(P))?0:this.emitNotTerminatedNamedEntity()}stateNamedEntity(k,U){
const{decodeTree:P}=this,x=k.length,z=this.decodeMode===ut.Strict;let{treeIndex:ne}=this,{excess:q}=this,{consumed:fe}=this,De=P[ne];for(;U<x;){for(;(De&(BinTrieFlags.
VALUE_LENGTH|BinTrieFlags.FLAG13))===0&&(De&BinTrieFlags.JUMP_TABLE)!==0;){const We=k.charCodeAt(U),ve=De&BinTrieFlags.JUMP_TABLE,Dt=(De&BinTrieFlags.BRANCH_LENGTH)>>
7;if(Dt===0){if(We!==ve)return this.flushAndEmitLegacyOrReject(fe,q,We,0);ne+=1}else{const ft=We-ve;if(ft>>>0>=Dt)return this.flushAndEmitLegacyOrReject(fe,q,We,
0);const yt=P[ne+1+ft];if(yt===0)return this.flushAndEmitLegacyOrReject(fe,q,We,0);ne=ne+Dt+yt&65535}if(De=P[ne],U+=1,q+=1,U>=x)break}if(U>=x)break;if((De&(BinTrieFlags.
VALUE_LENGTH|BinTrieFlags.FLAG13))===BinTrieFlags.FLAG13){const We=(De&BinTrieFlags.BRANCH_LENGTH)>>7;let{runConsumed:ve}=this;if(ve===0){const Dt=k.charCodeAt(
U);if(Dt!==(De&BinTrieFlags.JUMP_TABLE))return this.flushAndEmitLegacyOrReject(fe,q,Dt,0);U+=1,q+=1,ve=1}for(;ve<We;){if(U>=x)return this.treeIndex=ne,this.excess=
q,this.consumed=fe,this.runConsumed=ve,-1;const Dt=ve-1,yt=P[ne+1+(Dt>>1)]>>((Dt&1)<<3)&255,Ht=k.charCodeAt(U);if(Ht!==yt)return this.runConsumed=0,this.flushAndEmitLegacyOrReject(
fe,q,Ht,0);U+=1,q+=1,ve+=1}this.runConsumed=0,ne+=1+(We>>1),De=P[ne];continue}const ze=De>>>14,xe=k.charCodeAt(U);if(ze!==0){if(!z&&(De&BinTrieFlags.FLAG13)===0&&
(this.result=ne,fe+=q-1,q=1),xe===$e.SEMI)return this.emitNamedEntityData(ne,ze,fe+q);if(ze===1)return this.flushAndEmitLegacyOrReject(fe,q,xe,ze)}const st=Nt(P,
De,ne+(ze||1),xe);if(st<0)return this.flushAndEmitLegacyOrReject(fe,q,xe,ze);ne=st,De=P[ne],U+=1,q+=1}return!z&&De>>>14&&(De&BinTrieFlags.FLAG13)===0&&(this.result=
ne,fe+=q-1,q=1),this.treeIndex=ne,this.excess=q,this.consumed=fe,-1}emitNotTerminatedNamedEntity(){const{result:k,decodeTree:U}=this,P=U[k]>>>14;return this.emitNamedEntityData(
k,P,this.consumed),this.errors?.missingSemicolonAfterCharacterReference(),this.consumed}emitNamedEntityData(k,U,P){const{decodeTree:x}=this;return this.emitCodePoint(
U===1?x[k]&BinTrieFlags.VALUE_MASK:x[k+1],P),U===3&&this.emitCodePoint(x[k+2],P),P}end(){switch(this.state){case Pe.NamedEntity:return this.result!==0&&(this.decodeMode!==
ut.Attribute||this.result===this.treeIndex)?this.emitNotTerminatedNamedEntity():0;case Pe.NumericDecimal:return this.emitNumericEntity(0,2);case Pe.NumericHex:return this.
emitNumericEntity(0,3);case Pe.NumericStart:return this.errors?.absenceOfDigitsInNumericCharacterReference(this.consumed),0;default:return 0}}}function Nt(e,k,U,P){
const x=(k&tt.BRANCH_LENGTH)>>7,z=k&tt.JUMP_TABLE;if(z){if(x===0)return P===z?U:-1;const fe=P-z;if(fe>>>0>=x)return-1;const De=e[U+fe];return De===0?-1:U+x+De-1&
65535}if(x===0)return-1;const ne=x+1>>1,q=U+ne+x;for(let fe=0;fe<x;fe++){const ze=e[U+(fe>>1)]>>((fe&1)<<3)&255;if(ze===P){const xe=U+ne+fe;return q+e[xe]&65535}
if(ze>P)return-1}return-1}function $t(e,k,U){return U===1?String.fromCharCode(e[k]&tt.VALUE_MASK):U===2?String.fromCharCode(e[k+1]):String.fromCharCode(e[k+1],e[k+
2])}function It(e,k,U){let P=k+1,x=0,z=P;if(P<U&&(e.charCodeAt(P)|et)===$e.LOWER_X)for(P+=1,z=P;P<U;){const q=e.charCodeAt(P);if(Be(q))x=x*16+(q-$e.ZERO);else if(Ae(
q))x=x*16+((q|et)-$e.LOWER_A+10);else break;P+=1}else for(;P<U;){const q=e.charCodeAt(P)-$e.ZERO;if(q>>>0>9)break;x=x*10+q,P+=1}if(P===z)return 0;P<U&&e.charCodeAt(
P)===$e.SEMI&&(P+=1),x>1114111&&(x=1114112);let ne=P-k;return ne>=_e&&(Ce=ne,ne=_e),ne<<Fe|x}function Et(e,k,U){const P=rt;let x=e.indexOf("&");if(x<0)return e;
const z=e.length;let ne=0,q="";const fe=P[0],De=fe&tt.JUMP_TABLE,ze=(fe&tt.BRANCH_LENGTH)>>7;do{const xe=x+1,st=e.charCodeAt(xe);let We,ve;if(st===$e.NUM){const Dt=It(
e,xe,z);We=ot(Dt),k&&We>0&&e.charCodeAt(xe+We-1)!==$e.SEMI&&(We=0),ve=We===0?"":Re(Dt&ce)}else if(Ne(st)){We=0,ve="";const Dt=st-De;let ft;if(Dt>>>0<ze){const kt=P[1+
Dt];ft=kt===0?-1:ze+kt&65535}else ft=-1;let yt=0,Ht=0,pt=ft<0?0:P[ft],_t=xe+1;e:for(;_t<z;){for(;(pt&(tt.VALUE_LENGTH|tt.FLAG13))===0&&(pt&tt.JUMP_TABLE)!==0;){
const Cn=pt&tt.JUMP_TABLE,tn=(pt&tt.BRANCH_LENGTH)>>7;if(tn===0){if(e.charCodeAt(_t)!==Cn)break e;ft+=1}else{const I=e.charCodeAt(_t)-Cn;if(I>>>0>=tn)break e;const J=P[ft+
1+I];if(J===0)break e;ft=ft+tn+J&65535}if(pt=P[ft],_t+=1,_t>=z)break e}if((pt&(tt.VALUE_LENGTH|tt.FLAG13))===tt.FLAG13){const Cn=(pt&tt.BRANCH_LENGTH)>>7;if(e.charCodeAt(
_t)!==(pt&tt.JUMP_TABLE))break;_t+=1;const tn=Cn-1;let I=ft+1,J=0;for(;J+1<tn;J+=2){const me=P[I];if(e.charCodeAt(_t)!==(me&255)||(_t+=1,e.charCodeAt(_t)!==(me>>
8&255)))break e;_t+=1,I+=1}if(J<tn){if(e.charCodeAt(_t)!==(P[I]&255))break;_t+=1}ft+=1+(Cn>>1),pt=P[ft];continue}const kt=pt>>>14,Ft=e.charCodeAt(_t);if(kt!==0){
if(Ft===$e.SEMI){We=_t-xe+1,ve=kt===1?String.fromCharCode(pt&tt.VALUE_MASK):$t(P,ft,kt);break}if(!k&&(pt&tt.FLAG13)===0&&(We=_t-xe,yt=ft,Ht=kt),kt===1)break}const zt=Nt(
P,pt,ft+(kt||1),Ft);if(zt<0)break;ft=zt,pt=P[ft],_t+=1}if(ve===""){const kt=pt>>>14;kt!==0&&!k&&(pt&tt.FLAG13)===0&&(We=_t-xe,yt=ft,Ht=kt),We>0&&(ve=$t(P,yt,Ht))}}else
We=0,ve="";We===0||U&&st!==$e.NUM&&e.charCodeAt(xe+We-1)!==$e.SEMI&&xe+We<z&&Oe(e.charCodeAt(xe+We))?x=xe:(ne<x&&(q+=e.slice(ne,x)),q+=ve,x=ne=xe+We),e.charCodeAt(
x)!==$e.AMP&&(x=e.indexOf("&",x))}while(x>=0);return q+e.slice(ne)}function lt(e,k=ut.Legacy){return Et(e,k===ut.Strict,k===ut.Attribute)}function vt(e){return Et(
e,!1,!0)}function Qt(e){return Et(e,!0,!1)}function qe(e){let k=e.indexOf("&");if(k<0)return e;let U=0,P="";do{const x=k+1;let z=0,ne="";const q=e.charCodeAt(x);
if(q===$e.NUM){const fe=It(e,x,e.length);if(z=ot(fe),z===0||e.charCodeAt(x+z-1)!==$e.SEMI)z=0;else{const De=fe&ce;ne=De-1>>>0<55295?String.fromCharCode(De):String.
fromCodePoint(replaceCodePointXML(De))}}else switch(q){case 108:case 103:{e.charCodeAt(x+1)===116&&e.charCodeAt(x+2)===$e.SEMI&&(z=3,ne=q===108?"<":">");break}case 97:{
const fe=e.charCodeAt(x+1);fe===109&&e.charCodeAt(x+2)===112&&e.charCodeAt(x+3)===$e.SEMI?(z=4,ne="&"):fe===112&&e.charCodeAt(x+2)===111&&e.charCodeAt(x+3)===115&&
e.charCodeAt(x+4)===$e.SEMI&&(z=5,ne="'");break}case 113:{e.charCodeAt(x+1)===117&&e.charCodeAt(x+2)===111&&e.charCodeAt(x+3)===116&&e.charCodeAt(x+4)===$e.SEMI&&
(z=5,ne='"');break}}z>0?(U<k&&(P+=e.slice(U,k)),P+=ne,k=U=x+z):k=x,k=e.charCodeAt(k)===$e.AMP?k:e.indexOf("&",k)}while(k>=0);return P+e.slice(U)}var Me=class{src_Any=y.
source;src_Cc=S.source;src_Z=Y.source;src_P=L.source;src_ZPCc=[this.src_Z,this.src_P,this.src_Cc].join("|");src_ZCc=[this.src_Z,this.src_Cc].join("|");cache={};opts={
maxLength:1e4,urlAuth:!1,schema_names:[]};constructor(e={}){this.opts={...this.opts,...e}}set(e={}){return this.opts={...this.opts,...e},this.cache={},this}escapeRE(e){
return e.replace(/[.?*+^$[\]\\(){}|-]/g,"\\$&")}nestedPairRE(e,k,U=4){const P=this.escapeRE(e),x=this.escapeRE(k),z=`(?:(?!${this.src_ZCc}|${P}|${x}).)`;let ne=`${P}${z}\
{0,1000}${x}`;for(let q=2;q<=U;q++)ne=`${P}(?:${z}|${ne}){0,1000}${x}`;return ne}get_text_separators(){return this.cache.text_separators??=/[><\uff5c]/}get_pseudo_letter(){
return this.cache.src_pseudo_letter??=new RegExp(`(?:(?!${this.get_text_separators().source}|${this.src_ZPCc})(?:${this.src_Any}))`)}get_ipv4_addr(){return this.
cache.src_ip4??=new RegExp("(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])")}get_ipv6_addr(){const e="\
[0-9A-Fa-f]{1,4}",k=`(?:(?:${e}:${e})|${this.get_ipv4_addr().source})`;return this.cache.src_ip6_addr??=new RegExp(`(?:(?:${e}:){6}${k}|::(?:${e}:){5}${k}|(?:${e}\
)?::(?:${e}:){4}${k}|(?:(?:${e}:){0,1}${e})?::(?:${e}:){3}${k}|(?:(?:${e}:){0,2}${e})?::(?:${e}:){2}${k}|(?:(?:${e}:){0,3}${e})?::${e}:${k}|(?:(?:${e}:){0,4}${e}\
)?::${k}|(?:(?:${e}:){0,5}${e})?::${e}|(?:(?:${e}:){0,6}${e})?::)`)}get_ipv6_url_host(){return this.cache.src_ip6_host??=new RegExp(`\\[${this.get_ipv6_addr().source}\
\\]`)}get_ipv6_mail_host(){return this.cache.src_ipv6_mail_host??=new RegExp(`\\[IPv6:${this.get_ipv6_addr().source}\\]`)}get_auth(){return this.cache.src_auth??=
new RegExp(`(?:(?:(?!${this.src_ZCc}|[@/\\[\\]()]).){1,50}@)?`)}get_port(){return this.cache.src_port??=new RegExp("(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-\
2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?")}get_host_terminator(){return this.cache.src_host_terminator??=new RegExp(`(?=$|${this.get_text_separators().source}|${this.src_ZPCc}\
)(?!${this.opts["---"]?"-(?!--)|":"-|"}_|:\\d|\\.-|\\.(?!$|${this.src_ZPCc}))`)}get_path_terminator(){return this.cache.src_path_terminator??=new RegExp(`${this.
src_ZPCc}|${this.get_text_separators().source}`)}get_path(){return this.cache.src_path??=new RegExp(`(?:[/?#](?:${this.nestedPairRE("[","]")}|${this.nestedPairRE(
"(",")")}|${this.nestedPairRE("{","}")}|\\"(?:(?!${this.src_ZCc}|["]).){1,100}\\"|\\'(?:(?!${this.src_ZCc}|[']).){1,100}\\'|\\'(?=${this.get_pseudo_letter().source}\
|[-]|:[a-zA-Z0-9])|\\.{2,20}[:]?[a-zA-Z0-9%/&]|\\.(?!${this.src_ZCc}|[.)]|$)|`+(this.opts["---"]?"\\-(?!--(?:[^-]|$))(?:-{0,19})|":"\\-{1,20}|")+`,(?!${this.src_ZCc}\
|$)|;(?!${this.src_ZCc}|$)|\\!{1,20}(?!${this.src_ZCc}|[!]|$)|\\?(?!${this.src_ZCc}|[?]|$)|`+this.get_path_extra().source+`[\\\\/:%@#&=_~*]|(?!${this.get_path_terminator().
source}).){1,${this.opts.maxLength}}|\\/)?`)}get_mail_name(){return this.cache.src_mail_name??=new RegExp("[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9](?:[-!#$%&'*+/=?^_`{|}~\
a-zA-Z0-9]|[.](?=[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9])){0,63}")}get_xn(){return this.cache.src_xn??=new RegExp("xn--[a-z0-9\\-]{1,59}")}get_tld(){if(this.cache.tld)return this.
cache.tld;const e=[...new Set(this.opts.tlds||[])].sort().reverse().join("|");return this.cache.tld=new RegExp(`${e||"$#none#$"}|${this.get_xn().source}`),this.
cache.tld}get_domain_root(){return this.cache.src_domain_root??=new RegExp("(?:"+this.get_xn().source+`|${this.get_pseudo_letter().source}{1,63})`)}get_domain(){
return this.cache.src_domain??=new RegExp(`(?:(?:${this.get_pseudo_letter().source})|(?:${this.get_pseudo_letter().source}(?:-|${this.get_pseudo_letter().source}\
){0,61}${this.get_pseudo_letter().source}))`)}get_url_host_port(){return this.cache.url_host_port??=new RegExp("(?:"+this.get_ipv6_url_host().source+`|(?:(?:(?:${this.
get_domain().source})\\.){0,10}${this.get_domain().source}))`+this.get_port().source+this.get_host_terminator().source)}get_fuzzy_url_host(){return this.cache.fuzzy_url_host??=
new RegExp(`(?:(?:${this.get_domain().source})\\.){1,10}(?:${this.get_tld().source})`+this.get_host_terminator().source,"i")}get_mail_host(){return this.cache.src_mail_host??=
new RegExp("(?:"+this.get_ipv6_mail_host().source+`|(?:(?:(?:${this.get_domain().source})\\.){0,4}${this.get_domain().source}))`+this.get_host_terminator().source)}get_fuzzy_mail_host(){
return this.cache.src_fuzzy_mail_host??=new RegExp("(?:"+this.get_ipv6_mail_host().source+`|(?:(?:(?:${this.get_domain().source})[.]){1,4}${this.get_domain_root().
source}))`+this.get_host_terminator().source)}get_path_extra(){return this.cache.src_path_extra??=new RegExp("")}get_fuzzy_mail_host_search(){return this.cache.
mail_fuzzy_host_search??=new RegExp(`@${this.get_fuzzy_mail_host().source}`,"ig")}get_tld_search(){return this.cache.tld_search??=new RegExp(`\\.(?:${this.get_tld().
source})`+this.get_host_terminator().source,"ig")}get_fuzzy_ipv4_search(){return this.cache.fuzzy_ipv4_search??=new RegExp(`(?:^|(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${this.
src_ZPCc}))(${this.get_ipv4_addr().source})`+this.get_host_terminator().source,"ig")}get_fuzzy_link_host_validator(){return this.cache.fuzzy_link_host_validator??=
new RegExp(`(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${this.src_ZPCc})((?![$+<=>^\`|\uFF5C])${this.get_fuzzy_url_host().source})$`,"i")}get_fuzzy_link_host_at_start_validator(){
return this.cache.fuzzy_link_host_at_start_validator??=new RegExp(`(?:^|(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${this.src_ZPCc}))((?![$+<=>^\`|\uFF5C])${this.get_fuzzy_url_host().
source})$`,"i")}get_path_validator(){return this.cache.path_validator??=new RegExp(this.get_path().source,"iy")}get_http_validator(){return this.cache.http_validator??=
new RegExp("\\/\\/"+(this.opts.urlAuth?this.get_auth().source:"")+this.get_url_host_port().source+this.get_path().source,"iy")}get_relative_proto_validator(){return this.
cache.relative_proto_validator??=new RegExp((this.opts.urlAuth?this.get_auth().source:"")+`(?:localhost|${this.get_ipv6_url_host().source}|(?:(?:${this.get_domain().
source})[.]){1,10}${this.get_domain_root().source})`+this.get_port().source+this.get_host_terminator().source+this.get_path().source,"iy")}get_mail_name_validator(){
return this.cache.mail_name_validator??=new RegExp(`(?:^|${this.get_text_separators().source}|"|\\(|${this.src_ZCc})(${this.get_mail_name().source})$`)}get_mailto_validator(){
return this.cache.mailto_validator??=new RegExp(`${this.get_mail_name().source}@${this.get_mail_host().source}`,"iy")}get_schema_names(){return this.cache.schema_names??=
new RegExp((this.opts.schema_names||[]).map(e=>this.escapeRE(e)).join("|"))}get_schema_search(){return this.cache.schema_search??=new RegExp(`(^|(?!_)(?:[><\uFF5C]|${this.
src_ZPCc}))(${this.get_schema_names().source})`,"ig")}get_schema_at_start(){return this.cache.schema_at_start??=new RegExp(`^${this.get_schema_search().source}`,
"i")}},_={validate:(e,k,U)=>{const P=U.re.get_http_validator();P.lastIndex=k;const x=P.exec(e);return x?x[0].length:0},normalize:(e,k)=>k.normalize(e)},H={"http\
:":_,"https:":_,"ftp:":_,"//":{validate:function(e,k,U){if(k>=3&&(e[k-3]===":"||e[k-3]==="/"))return 0;const P=U.re.get_relative_proto_validator();P.lastIndex=k;
const x=P.exec(e);return x?x[0].length:0},normalize:(e,k)=>k.normalize(e)},"mailto:":{validate:function(e,k,U){const P=U.re.get_mailto_validator();P.lastIndex=k;
const x=P.exec(e);return x?x[0].length:0},normalize:(e,k)=>k.normalize(e)}},W="a:cdefgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrs\
tu|f:ijkmor|g:abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcikrstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eo\
suw|s:abcdeghijklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw",ae="biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|\
\u0440\u0444";function Ee(){const e=ae.split("|");return W.split("|").forEach(k=>{const U=k.indexOf(":"),P=k.slice(0,U);for(const x of k.slice(U+1))e.push(P+x)}),
e}var se={fuzzyLink:!1,fuzzyEmail:!0,fuzzyIP:!1,"---":!1,tlds:Ee(),urlAuth:!1,maxLength:1e4},be=class{schema;index;lastIndex;raw;text;url;constructor(e,k,U,P){const x=e.
slice(U,P);this.schema=k.toLowerCase(),this.index=U,this.lastIndex=P,this.raw=x,this.text=x,this.url=x}},Ve=class{__opts__;__schemas__;re;constructor(e={}){const{
rebuilder:k,...U}=e;this.__opts__={...se,...U},this.__schemas__={...H},this.re=k||new Me,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)})}add(e,k=null){
if(!k)delete this.__schemas__[e];else{const U={normalize:(P,x)=>x.normalize(P),...k};this.__schemas__[e]=U}return this.re.set({...this.__opts__,schema_names:Object.
keys(this.__schemas__)}),this}set(e={}){return this.__opts__={...this.__opts__,...e},this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),
this}test(e){if(!e.length)return!1;let k,U;for(U=this.re.get_schema_search(),U.lastIndex=0;(k=U.exec(e))!==null;)if(this.testSchemaAt(e,k[2],U.lastIndex))return!0;
if(this.__opts__.fuzzyLink&&this.__schemas__["http:"]&&(this.__opts__.fuzzyIP&&(U=this.re.get_fuzzy_ipv4_search(),U.lastIndex=0,U.test(e))||this.findFuzzyLinkHost(
e,0)))return!0;if(this.__opts__.fuzzyEmail&&this.__schemas__["mailto:"]&&e.indexOf("@")>=0){const P=this.re.get_fuzzy_mail_host_search(),x=this.re.get_mail_name_validator();
for(P.lastIndex=0;(k=P.exec(e))!==null;){const z=e.slice(Math.max(0,k.index-65),k.index);if(x.test(z))return!0}}return!1}findFuzzyLinkHost(e,k){const U=this.re.
get_tld_search();U.lastIndex=k;let P;for(;(P=U.exec(e))!==null;){let x=Math.max(0,k-2,P.index-64);x>0&&e.charCodeAt(x)>=56320&&e.charCodeAt(x)<=57343&&e.charCodeAt(
x-1)>=55296&&e.charCodeAt(x-1)<=56319&&x--;const z=(x===0?this.re.get_fuzzy_link_host_at_start_validator():this.re.get_fuzzy_link_host_validator()).exec(e.slice(
x,U.lastIndex));if(!z)continue;const ne=U.lastIndex-z[1].length;if(!(ne<k)){if(this.__opts__["---"]&&e[U.lastIndex]==="-"){const q=this.re.get_fuzzy_url_host().
exec(e.slice(ne));if(q&&q[0].length>z[1].length)continue}return{schema:"",index:ne,lastIndex:U.lastIndex}}}}testSchemaAt(e,k,U){return this.__schemas__[k.toLowerCase()]?
this.__schemas__[k.toLowerCase()].validate(e.slice(0,U+this.__opts__.maxLength),U,this):0}match(e){const k=[],U=this.re.get_schema_search();let P,x,z,ne,q,fe,De,
ze,xe=!1,st=!this.__opts__.fuzzyLink||!this.__schemas__["http:"],We=st||!this.__opts__.fuzzyIP,ve=!1,Dt=0;if(!e.length)return null;for(U.lastIndex=0,We||(P=this.
re.get_fuzzy_ipv4_search(),P.lastIndex=0),this.__opts__.fuzzyEmail&&this.__schemas__["mailto:"]&&(x=this.re.get_fuzzy_mail_host_search(),x.lastIndex=0,z=this.re.
get_mail_name_validator());;){const ft=Math.max(Dt-1,0);if(x&&z&&!ve&&(!De||De.index<Dt))for(x.lastIndex<ft&&(x.lastIndex=ft);;){const kt=x.exec(e);if(!kt){ve=!0,
De=void 0;break}const Ft=z.exec(e.slice(Math.max(0,kt.index-65),kt.index));if(Ft){if(De={schema:"mailto:",index:kt.index-Ft[1].length,lastIndex:kt.index+kt[0].length},
De.index>=Dt)break;x.lastIndex<ft&&(x.lastIndex=ft)}}if((!st||!We)&&(!fe||fe.index<Dt)){if(!st&&(!ne||ne.index<Dt)&&(ne=this.findFuzzyLinkHost(e,Dt),ne||(st=!0)),
P&&!We&&(!q||q.index<Dt))for(P.lastIndex<Dt-2&&(P.lastIndex=Dt-2);;){const kt=P.exec(e);if(!kt){We=!0,q=void 0;break}if(q={schema:"",index:P.lastIndex-kt[1].length,
lastIndex:P.lastIndex},q.index>=Dt)break}fe=ne,q&&(!fe||q.index<=fe.index)&&(fe=q)}let yt=De;(!yt||fe&&fe.index<yt.index)&&(yt=fe);let Ht;if(!xe)for(;;){if(!ze){
U.lastIndex<ft&&(U.lastIndex=ft);const zt=U.exec(e);if(!zt){xe=!0;break}ze={schema:zt[2],index:zt.index+zt[1].length,lastIndex:zt.index+zt[0].length}}if(ze.index<
Dt){ze=void 0;continue}if(yt&&ze.index>yt.index)break;const kt=ze;ze=void 0;const Ft=this.testSchemaAt(e,kt.schema,kt.lastIndex);if(Ft){Ht={schema:kt.schema,index:kt.
index,lastIndex:kt.lastIndex+Ft};break}}let pt=Ht;if((!pt||De&&(De.index<pt.index||De.index===pt.index&&De.lastIndex>pt.lastIndex))&&(pt=De),fe&&(!pt||fe.index<=
pt.index)){const kt=this.re.get_path_validator();kt.lastIndex=fe.lastIndex;const Ft=kt.exec(e);fe={schema:"",index:fe.index,lastIndex:Ft?kt.lastIndex:fe.lastIndex}}
if((!pt||fe&&(fe.index<pt.index||fe.index===pt.index&&fe.lastIndex>pt.lastIndex))&&(pt=fe),!pt)break;pt===De?De=void 0:pt===fe&&(fe=void 0);const _t=new be(e,pt.
schema,pt.index,pt.lastIndex);_t.schema?this.__schemas__[_t.schema].normalize(_t,this):this.normalize(_t),k.push(_t),Dt=pt.lastIndex}return k.length?k:null}matchAtStart(e){
if(!e.length)return null;const k=this.re.get_schema_at_start().exec(e);if(!k)return null;const U=this.testSchemaAt(e,k[2],k[0].length);if(!U)return null;const P=new be(
e,k[2],k.index+k[1].length,k.index+k[0].length+U);return this.__schemas__[P.schema].normalize(P,this),P}tlds(e,k=!1){return e=Array.isArray(e)?e:[e],k?this.__opts__.
tlds=this.__opts__.tlds.concat(e):this.__opts__.tlds=e,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}normalize(e){e.schema||(e.
url=`http://${e.url}`),e.schema==="mailto:"&&!/^mailto:/i.test(e.url)&&(e.url=`mailto:${e.url}`)}};function Ct(e={}){return new Ve(e)}var At=A(18629);var dt=Object.
defineProperty,Rt=(e,k)=>{let U=Object.setPrototypeOf({},null);for(var P in e)dt(U,P,{get:e[P],enumerable:!0});return k&1||dt(U,Symbol.toStringTag,{value:"Modul\
e"}),k&2?U:Object.preventExtensions(U)},nn=Rt({arrayReplaceAt:()=>sn,asciiTrim:()=>Sn,callable:()=>Ot,escapeHtml:()=>xt,escapeRE:()=>Jt,fromCodePoint:()=>pe,isMdAsciiPunct:()=>an,
isPunctChar:()=>un,isPunctCharCode:()=>Zt,isSpace:()=>wt,isValidEntityCode:()=>it,isWhiteSpace:()=>qt,lib:()=>ln,normalizeReference:()=>mn,unescapeAll:()=>Te,unescapeMd:()=>ke});
function Ot(e){const k=function(...U){return Reflect.construct(e,U,new.target&&new.target!==k?new.target:e)};return Object.defineProperty(k,"name",{value:e.name}),
Object.setPrototypeOf(k,e),k.prototype=e.prototype,k}function sn(e,k,U){return[].concat(e.slice(0,k),U,e.slice(k+1))}function it(e){return!(e>=55296&&e<=57343||
e>=64976&&e<=65007||(e&65535)===65535||(e&65535)===65534||e>=0&&e<=8||e===11||e>=14&&e<=31||e>=127&&e<=159||e>1114111)}function pe(e){if(e>65535){e-=65536;const k=55296+
(e>>10),U=56320+(e&1023);return String.fromCharCode(k,U)}return String.fromCharCode(e)}var te=/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g,re=new RegExp(`${te.source}\
|${/&([a-z#][a-z0-9]{1,31});/gi.source}`,"gi"),K=/^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;function Ie(e,k){if(k.charCodeAt(0)===35&&K.test(k)){const P=k[1].toLowerCase()===
"x"?parseInt(k.slice(2),16):parseInt(k.slice(1),10);return it(P)?pe(P):e}const U=Qt(e);return U!==e?U:e}function ke(e){return e.indexOf("\\")<0?e:e.replace(te,"\
$1")}function Te(e){return e.indexOf("\\")<0&&e.indexOf("&")<0?e:e.replace(re,function(k,U,P){return U||Ie(k,P)})}var Ue=/[&<>"]/,Je=/[&<>"]/g,ct={"&":"&amp;","\
<":"&lt;",">":"&gt;",'"':"&quot;"};function Mt(e){return ct[e]}function xt(e){return Ue.test(e)?e.replace(Je,Mt):e}var Lt=/[.?*+^$[\]\\(){}|-]/g;function Jt(e){
return e.replace(Lt,"\\$&")}function wt(e){switch(e){case 9:case 32:return!0}return!1}function qt(e){if(e>=8192&&e<=8202)return!0;switch(e){case 9:case 10:case 11:case 12:case 13:case 32:case 160:case 5760:case 8239:case 8287:case 12288:
return!0}return!1}function un(e){return L.test(e)||M.test(e)}function Zt(e){return e<128?an(e):un(pe(e))}function an(e){switch(e){case 33:case 34:case 35:case 36:case 37:case 38:case 39:case 40:case 41:case 42:case 43:case 44:case 45:case 46:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 124:case 125:case 126:
return!0;default:return!1}}function mn(e){return e=Sn(e).replace(/[ \t\n\r]+/g," "),e.toLowerCase().toUpperCase()}function hn(e){return e===32||e===9||e===10||e===
13}function Sn(e){let k=0;for(;k<e.length&&hn(e.charCodeAt(k));k++);let U=e.length-1;for(;U>=k&&hn(e.charCodeAt(U));U--);return e.slice(k,U+1)}var ln={mdurl:l,ucmicro:m};
function wn(e,k,U){var P,x;const z=U?(P=e.linkLabelEnds)!==null&&P!==void 0?P:e.linkLabelEnds=new Map:(x=e.imageLabelEnds)!==null&&x!==void 0?x:e.imageLabelEnds=
new Map,ne=e.posMax,q=z.get(k);if(q!==void 0)return q<ne?q:-1;const fe=e.pos;let De=-1,ze=1;for(e.pos=k+1;e.pos<ne;){var xe;const st=e.src.charCodeAt(e.pos);if(st===
93&&(ze--,ze===0)){De=e.pos;break}const We=e.pos;if(e.md.inline.skipToken(e),st!==91)continue;if(e.pos!==We+1){if(U)break;continue}const ve=z.get(We);if(ve===-1)
break;const Dt=ve??((xe=e.linkLabelEnds)===null||xe===void 0?void 0:xe.get(We));Dt!==void 0&&Dt>=0&&(e.pos=Dt),ze++}return e.pos=fe,(De>=0||ne===e.src.length)&&
z.set(k,De),De}function Hn(e,k,U){let P,x=k;const z={ok:!1,pos:0,str:""};if(e.charCodeAt(x)===60){for(x++;x<U;){if(P=e.charCodeAt(x),P===10||P===60)return z;if(P===
62)return z.pos=x+1,z.str=Te(e.slice(k+1,x)),z.ok=!0,z;if(P===92&&x+1<U&&an(e.charCodeAt(x+1))){x+=2;continue}x++}return z}let ne=0;for(;x<U&&(P=e.charCodeAt(x),
!(P===32||P<32||P===127));){if(P===92&&x+1<U&&an(e.charCodeAt(x+1))){x+=2;continue}if(P===40&&(ne++,ne>32))return z;if(P===41){if(ne===0)break;ne--}x++}return k===
x||ne!==0||(z.str=Te(e.slice(k,x)),z.pos=x,z.ok=!0),z}function On(e,k,U,P){let x,z=k;const ne={ok:!1,can_continue:!1,pos:0,str:"",marker:0};if(P)ne.str=P.str,ne.
marker=P.marker;else{if(z>=U)return ne;let q=e.charCodeAt(z);if(q!==34&&q!==39&&q!==40)return ne;k++,z++,q===40&&(q=41),ne.marker=q}for(;z<U;){if(x=e.charCodeAt(
z),x===ne.marker)return ne.pos=z+1,ne.str+=Te(e.slice(k,z)),ne.ok=!0,ne;if(x===40&&ne.marker===41)return ne;x===92&&z+1<U&&z++,z++}return ne.can_continue=!0,ne.
str+=Te(e.slice(k,z)),ne}var Tn=Rt({parseLinkDestination:()=>Hn,parseLinkLabel:()=>wn,parseLinkTitle:()=>On}),vn=class{constructor(e,k,U){this.map=null,this.level=
0,this.children=null,this.content="",this.markup="",this.info="",this.block=!1,this.hidden=!1,this.type=e,this.tag=k,this.attrs=null,this.nesting=U,this.meta=null}attrIndex(e){
if(!this.attrs)return-1;const k=this.attrs;for(let U=0,P=k.length;U<P;U++)if(k[U][0]===e)return U;return-1}attrPush(e){this.attrs?this.attrs.push(e):this.attrs=
[e]}attrSet(e,k){const U=this.attrIndex(e),P=[e,k];U<0?this.attrPush(P):this.attrs[U]=P}attrGet(e){const k=this.attrIndex(e);let U=null;return k>=0&&(U=this.attrs[k][1]),
U}attrJoin(e,k){const U=this.attrIndex(e);U<0?this.attrPush([e,k]):this.attrs[U][1]=`${this.attrs[U][1]} ${k}`}};function yn(e){"@babel/helpers - typeof";return yn=
typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(k){return typeof k}:function(k){return k&&typeof Symbol=="function"&&k.constructor===Symbol&&
k!==Symbol.prototype?"symbol":typeof k},yn(e)}function Xn(e,k){if(yn(e)!="object"||!e)return e;var U;if(typeof Symbol<"u"&&(U=e[Symbol.toPrimitive])!==void 0){var P=U.
call(e,k||"default");if(yn(P)!="object")return P;throw new TypeError("@@toPrimitive must return a primitive value.")}return(k==="string"?String:Number)(e)}function jn(e){
var k=Xn(e,"string");return yn(k)=="symbol"?k:k+""}function St(e,k,U){return(k=jn(k))in e?Object.defineProperty(e,k,{value:U,enumerable:!0,configurable:!0,writable:!0}):
e[k]=U,e}var Rn=class{constructor(){St(this,"__rules__",[]),St(this,"__cache__",null)}__find__(e){for(let k=0;k<this.__rules__.length;k++)if(this.__rules__[k].name===
e)return k;return-1}__compile__(){const e=new Set;this.__rules__.forEach(k=>{k.enabled&&k.alt.forEach(U=>{U&&e.add(U)})}),this.__cache__=Object.create(null),this.
__cache__[""]=[],this.__rules__.forEach(k=>{k.enabled&&this.__cache__[""].push(k.fn)}),e.forEach(k=>{this.__cache__[k]=[],this.__rules__.forEach(U=>{U.enabled&&
U.alt.indexOf(k)>=0&&this.__cache__[k].push(U.fn)})})}at(e,k,U={}){const P=this.__find__(e);if(P===-1)throw new Error(`Parser rule not found: ${e}`);this.__rules__[P].
fn=k,this.__rules__[P].alt=U.alt||[],this.__cache__=null}before(e,k,U,P={}){const x=this.__find__(e);if(x===-1)throw new Error(`Parser rule not found: ${e}`);this.
__rules__.splice(x,0,{name:k,enabled:!0,fn:U,alt:P.alt||[]}),this.__cache__=null}after(e,k,U,P={}){const x=this.__find__(e);if(x===-1)throw new Error(`Parser ru\
le not found: ${e}`);this.__rules__.splice(x+1,0,{name:k,enabled:!0,fn:U,alt:P.alt||[]}),this.__cache__=null}push(e,k,U={}){this.__rules__.push({name:e,enabled:!0,
fn:k,alt:U.alt||[]}),this.__cache__=null}enable(e,k=!1){Array.isArray(e)||(e=[e]);const U=[];return e.forEach(P=>{const x=this.__find__(P);if(x<0){if(k)return;throw new Error(
`Rules manager: invalid rule name ${P}`)}this.__rules__[x].enabled=!0,U.push(P)}),this.__cache__=null,U}enableOnly(e,k=!1){Array.isArray(e)||(e=[e]),this.__rules__.
forEach(U=>{U.enabled=!1}),this.enable(e,k)}disable(e,k=!1){Array.isArray(e)||(e=[e]);const U=[];return e.forEach(P=>{const x=this.__find__(P);if(x<0){if(k)return;
throw new Error(`Rules manager: invalid rule name ${P}`)}this.__rules__[x].enabled=!1,U.push(P)}),this.__cache__=null,U}getRules(e){return this.__cache__||this.
__compile__(),this.__cache__[e]||[]}},bn={};bn.code_inline=function(e,k,U,P,x){const z=e[k];return`<code${x.renderAttrs(z)}>${xt(z.content)}</code>`},bn.code_block=
function(e,k,U,P,x){const z=e[k];return`<pre${x.renderAttrs(z)}><code>${xt(e[k].content)}</code></pre>
`},bn.fence=function(e,k,U,P,x){const z=e[k],ne=z.info?Te(z.info).trim():"";let q="",fe="";if(ne){const ze=ne.split(/(\s+)/g);q=ze[0],fe=ze.slice(2).join("")}let De;
if(U.highlight?De=U.highlight(z.content,q,fe)||xt(z.content):De=xt(z.content),De.indexOf("<pre")===0)return De+`
`;if(ne){const ze=z.attrIndex("class"),xe=z.attrs?z.attrs.slice():[];ze<0?xe.push(["class",`${U.langPrefix}${q}`]):(xe[ze]=[xe[ze][0],xe[ze][1]],xe[ze][1]+=` ${U.
langPrefix}${q}`);const st={attrs:xe};return`<pre><code${x.renderAttrs(st)}>${De}</code></pre>
`}return`<pre><code${x.renderAttrs(z)}>${De}</code></pre>
`},bn.image=function(e,k,U,P,x){const z=e[k];return z.attrs[z.attrIndex("alt")][1]=x.renderInlineAsText(z.children,U,P),x.renderToken(e,k,U)},bn.hardbreak=function(e,k,U){
return U.xhtmlOut?`<br />
`:`<br>
`},bn.softbreak=function(e,k,U){return U.breaks?U.xhtmlOut?`<br />
`:`<br>
`:`
`},bn.text=function(e,k){return xt(e[k].content)},bn.html_block=function(e,k){return e[k].content},bn.html_inline=function(e,k){return e[k].content};var Fn=class{constructor(){
St(this,"rules",Object.assign({},bn))}renderAttrs(e){let k,U,P;if(!e.attrs)return"";for(P="",k=0,U=e.attrs.length;k<U;k++)P+=` ${xt(e.attrs[k][0])}="${xt(String(
e.attrs[k][1]))}"`;return P}renderToken(e,k,U){const P=e[k];let x="";if(P.hidden)return"";let z=k-1;for(;z>=0&&e[z].hidden&&e[z].nesting===0;)z--;P.block&&P.nesting!==
-1&&z>=0&&e[z].hidden&&e[z].nesting===-1&&(x+=`
`),x+=(P.nesting===-1?"</":"<")+P.tag,x+=this.renderAttrs(P),P.nesting===0&&U.xhtmlOut&&(x+=" /");let ne=!1;if(P.block&&(ne=!0,P.nesting===1)){let q=k+1;for(;q<
e.length&&e[q].hidden&&e[q].nesting===0;)q++;if(q<e.length){const fe=e[q];(fe.type==="inline"||fe.hidden||fe.nesting===-1&&fe.tag===P.tag)&&(ne=!1)}}return x+=ne?
`>
`:">",x}renderInline(e,k,U){let P="";const x=this.rules;for(let z=0,ne=e.length;z<ne;z++){const q=e[z].type;typeof x[q]<"u"?P+=x[q](e,z,k,U,this):P+=this.renderToken(
e,z,k)}return P}renderInlineAsText(e,k,U){let P="";for(let x=0,z=e.length;x<z;x++)switch(e[x].type){case"text":case"code_inline":P+=e[x].content;break;case"imag\
e":P+=this.renderInlineAsText(e[x].children,k,U);break;case"html_inline":case"html_block":P+=e[x].content;break;case"softbreak":case"hardbreak":P+=`
`}return P}render(e,k,U){let P="";const x=this.rules;for(let z=0,ne=e.length;z<ne;z++){const q=e[z].type;q==="inline"?P+=this.renderInline(e[z].children,k,U):typeof x[q]<
"u"?P+=x[q](e,z,k,U,this):P+=this.renderToken(e,z,k)}return P}},Vn=class{constructor(e,k,U){St(this,"tokens",[]),St(this,"inlineMode",!1),St(this,"Token",vn),this.
src=e,this.env=U,this.md=k}},Kn=/\r\n?/g,ts=/\0/g;function Wn(e){let k=e.src;k.indexOf("\r")>=0&&(k=k.replace(Kn,`
`)),k.indexOf("\0")>=0&&(k=k.replace(ts,"\uFFFD")),e.src=k}function ns(e){let k;e.inlineMode?(k=new e.Token("inline","",0),k.content=e.src,k.map=[0,1],k.children=
[],e.tokens.push(k)):e.md.block.parse(e.src,e.md,e.env,e.tokens)}function ss(e){const k=e.tokens;let U=0;for(let P=0;P<k.length;P++)k[P].type!=="reference_defin\
ition"&&(P!==U&&(k[U]=k[P]),U++);k.length!==U&&(k.length=U)}function rs(e){var k;const U=e.tokens;!((k=e.env)===null||k===void 0)&&k.references&&(e.env.referenceBudget=
Math.max(1e5,e.src.length));for(let P=0,x=U.length;P<x;P++){const z=U[P];z.type==="inline"&&e.md.inline.parse(z.content,e.md,e.env,z.children)}}function de(e){return/^<a[>\s]/i.
test(e)}function Qe(e){return/^<\/a\s*>/i.test(e)}function Bt(e){const k=e.tokens;if(e.md.options.linkify)for(let U=0,P=k.length;U<P;U++){if(k[U].type!=="inline"||
!e.md.linkify.test(k[U].content))continue;const x=k[U].children,z=[];let ne=0;for(let q=x.length-1;q>=0;q--){const fe=x[q];if(fe.type==="link_close"){for(q--;x[q].
level!==fe.level&&x[q].type!=="link_open";)q--;continue}if(fe.type==="html_inline"&&(de(fe.content)&&ne>0&&ne--,Qe(fe.content)&&ne++),!(ne>0)&&fe.type==="text"&&
e.md.linkify.test(fe.content)){const De=fe.content;let ze=e.md.linkify.match(De);const xe=[];let st=fe.level,We=0;ze.length>0&&ze[0].index===0&&q>0&&x[q-1].type===
"text_special"&&(ze=ze.slice(1));for(let ve=0;ve<ze.length;ve++){const Dt=ze[ve].url,ft=e.md.normalizeLink(Dt);if(!e.md.validateLink(ft))continue;let yt=ze[ve].
text;ze[ve].schema?ze[ve].schema==="mailto:"&&!/^mailto:/i.test(yt)?yt=e.md.normalizeLinkText(`mailto:${yt}`).replace(/^mailto:/,""):yt=e.md.normalizeLinkText(yt):
yt=e.md.normalizeLinkText(`http://${yt}`).replace(/^http:\/\//,"");const Ht=ze[ve].index;if(Ht>We){const Ft=new e.Token("text","",0);Ft.content=De.slice(We,Ht),
Ft.level=st,xe.push(Ft)}const pt=new e.Token("link_open","a",1);pt.attrs=[["href",ft]],pt.level=st++,pt.markup="linkify",pt.info="auto",xe.push(pt);const _t=new e.
Token("text","",0);_t.content=yt,_t.level=st,xe.push(_t);const kt=new e.Token("link_close","a",-1);kt.level=--st,kt.markup="linkify",kt.info="auto",xe.push(kt),
We=ze[ve].lastIndex}if(We<De.length){const ve=new e.Token("text","",0);ve.content=De.slice(We),ve.level=st,xe.push(ve)}z.push({index:q,nodes:xe})}}if(z.length>0){
let q=x.length;for(const xe of z)q+=xe.nodes.length-1;const fe=new Array(q);let De=0,ze=0;z.reverse();for(let xe=0;xe<x.length;xe++){const st=z[De];if(st?.index===
xe){for(const We of st.nodes)fe[ze++]=We;De++}else fe[ze++]=x[xe]}k[U].children=fe}}}var en=/\+-|\.\.|\?\?\?\?|!!!!|,,|--/,pn=/\((c|tm|r)\)/i,In=/\((c|tm|r)\)/gi,
Mn={c:"\xA9",r:"\xAE",tm:"\u2122"};function qn(e,k){return Mn[k.toLowerCase()]}function xn(e){let k=0;for(let U=e.length-1;U>=0;U--){const P=e[U];P.type==="text"&&
!k&&(P.content=P.content.replace(In,qn)),P.type==="link_open"&&P.info==="auto"&&k--,P.type==="link_close"&&P.info==="auto"&&k++}}function as(e){let k=0;for(let U=e.
length-1;U>=0;U--){const P=e[U];P.type==="text"&&!k&&en.test(P.content)&&(P.content=P.content.replace(/\+-/g,"\xB1").replace(/\.{2,}/g,"\u2026").replace(/([?!])…/g,
"$1..").replace(/([?!]){4,}/g,"$1$1$1").replace(/,{2,}/g,",").replace(/(^|[^-])---(?=[^-]|$)/gm,"$1\u2014").replace(/(^|\s)--(?=\s|$)/gm,"$1\u2013").replace(/(^|[^-\s])--(?=[^-\s]|$)/gm,
"$1\u2013")),P.type==="link_open"&&P.info==="auto"&&k--,P.type==="link_close"&&P.info==="auto"&&k++}}function os(e){let k;if(e.md.options.typographer)for(k=e.tokens.
length-1;k>=0;k--)e.tokens[k].type==="inline"&&(pn.test(e.tokens[k].content)&&xn(e.tokens[k].children),en.test(e.tokens[k].content)&&as(e.tokens[k].children))}var cs=/['"]/,
$n=/['"]/g,Bn="\u2019",Pn=1e3;function O(e,k,U){for(;e.length>U;){const P=e.pop();P.isSingleQuote?k.single=P.prevSameQuoteIdx:k.double=P.prevSameQuoteIdx}}function V(e,k,U,P){
e[k]||(e[k]=[]),e[k].push({pos:U,ch:P})}function X(e,k){let U="",P=0;k.sort((x,z)=>x.pos-z.pos);for(let x=0;x<k.length;x++){const z=k[x];U+=e.slice(P,z.pos)+z.ch,
P=z.pos+1}return U+e.slice(P)}function le(e,k){let U;const P=[],x={single:-1,double:-1},z={};for(let ne=0;ne<e.length;ne++){const q=e[ne],fe=e[ne].level;for(U=P.
length-1;U>=0&&!(P[U].level<=fe);U--);if(O(P,x,U+1),q.type!=="text")continue;const De=q.content;let ze=0;const xe=De.length;e:for(;ze<xe;){$n.lastIndex=ze;const st=$n.
exec(De);if(!st)break;let We=!0,ve=!0;ze=st.index+1;const Dt=st[0]==="'";let ft=32;if(st.index-1>=0)ft=De.charCodeAt(st.index-1);else for(U=ne-1;U>=0&&!(e[U].type===
"softbreak"||e[U].type==="hardbreak");U--)if(e[U].content){ft=e[U].content.charCodeAt(e[U].content.length-1);break}let yt=32;if(ze<xe)yt=De.charCodeAt(ze);else for(U=
ne+1;U<e.length&&!(e[U].type==="softbreak"||e[U].type==="hardbreak");U++)if(e[U].content){yt=e[U].content.charCodeAt(0);break}const Ht=Zt(ft),pt=Zt(yt),_t=qt(ft),
kt=qt(yt);if(kt?We=!1:pt&&(_t||Ht||(We=!1)),_t?ve=!1:Ht&&(kt||pt||(ve=!1)),yt===34&&st[0]==='"'&&ft>=48&&ft<=57&&(ve=We=!1),We&&ve&&(We=Ht,ve=pt),!We&&!ve){Dt&&
V(z,ne,st.index,Bn);continue}if(ve&&(U=Dt?x.single:x.double,U>=0&&P[U].level===fe)){const Ft=P[U];let zt,Cn;Dt?(zt=k.md.options.quotes[2],Cn=k.md.options.quotes[3]):
(zt=k.md.options.quotes[0],Cn=k.md.options.quotes[1]),V(z,ne,st.index,Cn),V(z,Ft.tokenIdx,Ft.contentPos,zt),O(P,x,U);continue e}if(We){if(P.length>=Pn)return;P.
push({tokenIdx:ne,contentPos:st.index,isSingleQuote:Dt,level:fe,prevSameQuoteIdx:Dt?x.single:x.double}),Dt?x.single=P.length-1:x.double=P.length-1}else ve&&Dt&&
V(z,ne,st.index,Bn)}}Object.keys(z).forEach(function(ne){const q=Number(ne);e[q].content=X(e[q].content,z[ne])})}function ue(e){if(e.md.options.typographer)for(let k=e.
tokens.length-1;k>=0;k--)e.tokens[k].type!=="inline"||!cs.test(e.tokens[k].content)||le(e.tokens[k].children,e)}function Se(e){let k,U;const P=e.length;for(k=0;k<
P;k++)e[k].type==="text_special"&&(e[k].type="text");for(k=U=0;k<P;k++)e[k].type==="text"&&k+1<P&&e[k+1].type==="text"?e[k+1].content=e[k].content+e[k+1].content:
(k!==U&&(e[U]=e[k]),U++);k!==U&&(e.length=U)}function Ke(e){let k,U;const P=e.tokens,x=P.length;for(let z=0;z<x;z++){if(P[z].type!=="inline")continue;const ne=P[z].
children,q=ne.length;for(k=0;k<q;k++)ne[k].type==="text_special"&&(ne[k].type="text"),ne[k].children&&Se(ne[k].children);for(k=U=0;k<q;k++)ne[k].type==="text"&&
k+1<q&&ne[k+1].type==="text"?ne[k+1].content=ne[k].content+ne[k+1].content:(k!==U&&(ne[U]=ne[k]),U++);k!==U&&(ne.length=U)}}var gt=[["normalize",Wn],["block",ns],
["strip_references",ss],["inline",rs],["linkify",Bt],["replacements",os],["smartquotes",ue],["text_join",Ke]],mt=class{constructor(){St(this,"ruler",new Rn),St(
this,"State",Vn);for(let e=0;e<gt.length;e++)this.ruler.push(gt[e][0],gt[e][1])}process(e){const k=this.ruler.getRules("");for(let U=0,P=k.length;U<P;U++)k[U](e)}},
nt=class{constructor(e,k,U,P){St(this,"bMarks",[]),St(this,"eMarks",[]),St(this,"tShift",[]),St(this,"sCount",[]),St(this,"bsCount",[]),St(this,"blkIndent",0),St(
this,"line",0),St(this,"lineMax",0),St(this,"tight",!1),St(this,"listIndent",-1),St(this,"afterReference",!1),St(this,"parentType","root"),St(this,"level",0),St(
this,"Token",vn),this.src=e,this.md=k,this.env=U,this.tokens=P;const x=this.src;for(let z=0,ne=0,q=0,fe=0,De=x.length,ze=!1;ne<De;ne++){const xe=x.charCodeAt(ne);
if(!ze)if(wt(xe)){q++,xe===9?fe+=4-fe%4:fe++;continue}else ze=!0;(xe===10||ne===De-1)&&(xe!==10&&ne++,this.bMarks.push(z),this.eMarks.push(ne),this.tShift.push(
q),this.sCount.push(fe),this.bsCount.push(0),ze=!1,q=0,fe=0,z=ne+1)}this.bMarks.push(x.length),this.eMarks.push(x.length),this.tShift.push(0),this.sCount.push(0),
this.bsCount.push(0),this.lineMax=this.bMarks.length-1}push(e,k,U){const P=new vn(e,k,U);return P.block=!0,U<0&&this.level--,P.level=this.level,U>0&&this.level++,
this.tokens.push(P),P}isEmpty(e){return this.bMarks[e]+this.tShift[e]>=this.eMarks[e]}skipEmptyLines(e){for(let k=this.lineMax;e<k&&!(this.bMarks[e]+this.tShift[e]<
this.eMarks[e]);e++);return e}skipSpaces(e){for(let k=this.src.length;e<k&&wt(this.src.charCodeAt(e));e++);return e}skipSpacesBack(e,k){if(e<=k)return e;for(;e>
k;)if(!wt(this.src.charCodeAt(--e)))return e+1;return e}skipChars(e,k){for(let U=this.src.length;e<U&&this.src.charCodeAt(e)===k;e++);return e}skipCharsBack(e,k,U){
if(e<=U)return e;for(;e>U;)if(k!==this.src.charCodeAt(--e))return e+1;return e}getLines(e,k,U,P){if(e>=k)return"";const x=new Array(k-e);for(let z=0,ne=e;ne<k;ne++,
z++){let q=0;const fe=this.bMarks[ne];let De=fe,ze;for(ne+1<k||P?ze=this.eMarks[ne]+1:ze=this.eMarks[ne];De<ze&&q<U;){const xe=this.src.charCodeAt(De);if(wt(xe))
xe===9?q+=4-(q+this.bsCount[ne])%4:q++;else if(De-fe<this.tShift[ne])q++;else break;De++}q>U?x[z]=new Array(q-U+1).join(" ")+this.src.slice(De,ze):x[z]=this.src.
slice(De,ze)}return x.join("")}};function ht(e,k){const U=e.bMarks[k]+e.tShift[k],P=e.eMarks[k];return e.src.slice(U,P)}function Vt(e){const k=[],U=e.length;let P=0,
x=e.charCodeAt(P),z=!1,ne=0,q="";for(;P<U;)x===124&&(z?(q+=e.substring(ne,P-1),ne=P):(k.push(q+e.substring(ne,P)),q="",ne=P+1)),z=x===92,P++,x=e.charCodeAt(P);return k.
push(q+e.substring(ne)),k}function Kt(e,k,U,P){var x,z,ne;if(e.afterReference&&!P||k+2>U)return!1;let q=k+1;if(e.sCount[q]<e.blkIndent||e.sCount[q]-e.blkIndent>=
4)return!1;let fe=e.bMarks[q]+e.tShift[q];if(fe>=e.eMarks[q])return!1;const De=e.src.charCodeAt(fe++);if(De!==124&&De!==45&&De!==58||fe>=e.eMarks[q])return!1;const ze=e.
src.charCodeAt(fe++);if(ze!==124&&ze!==45&&ze!==58&&!wt(ze)||De===45&&wt(ze))return!1;for(;fe<e.eMarks[q];){const Ft=e.src.charCodeAt(fe);if(Ft!==124&&Ft!==45&&
Ft!==58&&!wt(Ft))return!1;fe++}let xe=ht(e,k+1),st=xe.split("|");const We=[];for(let Ft=0;Ft<st.length;Ft++){const zt=st[Ft].trim();if(!zt){if(Ft===0||Ft===st.length-
1)continue;return!1}if(!/^:?-+:?$/.test(zt))return!1;zt.charCodeAt(zt.length-1)===58?We.push(zt.charCodeAt(0)===58?"center":"right"):zt.charCodeAt(0)===58?We.push(
"left"):We.push("")}if(xe=ht(e,k).trim(),xe.indexOf("|")===-1||e.sCount[k]-e.blkIndent>=4)return!1;st=Vt(xe),st.length&&st[0]===""&&st.shift(),st.length&&st[st.
length-1]===""&&st.pop();const ve=st.length;if(ve===0||ve!==We.length)return!1;if(P)return!0;(x=e.env)!==null&&x!==void 0||(e.env={}),(ne=(z=e.env).tableCellBudget)!==
null&&ne!==void 0||(z.tableCellBudget=1e5);const Dt=e.parentType;e.parentType="table";const ft=e.md.block.ruler.getRules("blockquote"),yt=e.push("table_open","t\
able",1),Ht=[k,0];yt.map=Ht;const pt=e.push("thead_open","thead",1);pt.map=[k,k+1];const _t=e.push("tr_open","tr",1);_t.map=[k,k+1];for(let Ft=0;Ft<st.length;Ft++){
const zt=e.push("th_open","th",1);We[Ft]&&(zt.attrs=[["style",`text-align:${We[Ft]}`]]);const Cn=e.push("inline","",0);Cn.content=st[Ft].trim(),Cn.children=[],e.
push("th_close","th",-1)}e.push("tr_close","tr",-1),e.push("thead_close","thead",-1);let kt;for(q=k+2;q<U&&!(e.sCount[q]<e.blkIndent);q++){let Ft=!1;for(let tn=0,
I=ft.length;tn<I;tn++)if(ft[tn](e,q,U,!0)){Ft=!0;break}if(Ft||(xe=ht(e,q).trim(),!xe)||e.sCount[q]-e.blkIndent>=4)break;st=Vt(xe),st.length&&st[0]===""&&st.shift(),
st.length&&st[st.length-1]===""&&st.pop();const zt=Math.max(0,ve-st.length);if(zt>e.env.tableCellBudget)break;if(e.env.tableCellBudget-=zt,q===k+2){const tn=e.push(
"tbody_open","tbody",1);tn.map=kt=[k+2,0]}const Cn=e.push("tr_open","tr",1);Cn.map=[q,q+1];for(let tn=0;tn<ve;tn++){const I=e.push("td_open","td",1);We[tn]&&(I.
attrs=[["style",`text-align:${We[tn]}`]]);const J=e.push("inline","",0);J.content=st[tn]?st[tn].trim():"",J.children=[],e.push("td_close","td",-1)}e.push("tr_cl\
ose","tr",-1)}return kt&&(e.push("tbody_close","tbody",-1),kt[1]=q),e.push("table_close","table",-1),Ht[1]=q,e.parentType=Dt,e.line=q,!0}function Pt(e,k,U,P){if(e.
afterReference&&!P||e.sCount[k]-e.blkIndent<4)return!1;let x=k+1,z=x;for(;x<U;){if(e.isEmpty(x)){x++;continue}if(e.sCount[x]-e.blkIndent>=4){x++,z=x;continue}break}
e.line=z;const ne=e.push("code_block","code",0);return ne.content=e.getLines(k,z,4+e.blkIndent,!1)+`
`,ne.map=[k,e.line],!0}function Gt(e,k,U,P){if(e.afterReference&&!P)return!1;let x=e.bMarks[k]+e.tShift[k],z=e.eMarks[k];if(e.sCount[k]-e.blkIndent>=4||x+3>z)return!1;
const ne=e.src.charCodeAt(x);if(ne!==126&&ne!==96)return!1;let q=x;x=e.skipChars(x,ne);let fe=x-q;if(fe<3)return!1;const De=e.src.slice(q,x),ze=e.src.slice(x,z);
if(ne===96&&ze.indexOf(String.fromCharCode(ne))>=0)return!1;if(P)return!0;let xe=k,st=!1;for(;xe++,!(xe>=U||(x=q=e.bMarks[xe]+e.tShift[xe],z=e.eMarks[xe],x<z&&e.
sCount[xe]<e.blkIndent));)if(e.src.charCodeAt(x)===ne&&!(e.sCount[xe]-e.blkIndent>=4)&&(x=e.skipChars(x,ne),!(x-q<fe)&&(x=e.skipSpaces(x),!(x<z)))){st=!0;break}
fe=e.sCount[k],e.line=xe+(st?1:0);const We=e.push("fence","code",0);return We.info=ze,We.content=e.getLines(k+1,xe,fe,!0),We.markup=De,We.map=[k,e.line],!0}function gn(e,k,U,P){
let x=e.bMarks[k]+e.tShift[k],z=e.eMarks[k];const ne=e.lineMax;if(e.sCount[k]<0||e.sCount[k]-e.blkIndent>=4||e.src.charCodeAt(x)!==62)return!1;if(P)return!0;const q=[],
fe=[],De=[],ze=[],xe=e.md.block.ruler.getRules("blockquote"),st=e.parentType;e.parentType="blockquote";let We=!1,ve;for(ve=k;ve<U;ve++){const pt=e.sCount[ve]-e.
blkIndent;if(x=e.bMarks[ve]+e.tShift[ve],z=e.eMarks[ve],x>=z)break;if(e.src.charCodeAt(x++)===62&&pt>=0&&pt<4){let kt=e.sCount[ve]+1,Ft,zt;e.src.charCodeAt(x)===
32?(x++,kt++,zt=!1,Ft=!0):e.src.charCodeAt(x)===9?(Ft=!0,(e.bsCount[ve]+kt)%4===3?(x++,kt++,zt=!1):zt=!0):Ft=!1;let Cn=kt;for(q.push(e.bMarks[ve]),e.bMarks[ve]=
x;x<z;){const tn=e.src.charCodeAt(x);if(wt(tn))tn===9?Cn+=4-(Cn+e.bsCount[ve]+(zt?1:0))%4:Cn++;else break;x++}We=x>=z,fe.push(e.bsCount[ve]),e.bsCount[ve]=e.sCount[ve]+
1+(Ft?1:0),De.push(e.sCount[ve]),e.sCount[ve]=Cn-kt,ze.push(e.tShift[ve]),e.tShift[ve]=x-e.bMarks[ve];continue}if(We)break;let _t=!1;for(let kt=0,Ft=xe.length;kt<
Ft;kt++)if(xe[kt](e,ve,U,!0)){_t=!0;break}if(_t){e.lineMax=ve,e.blkIndent!==0&&(q.push(e.bMarks[ve]),fe.push(e.bsCount[ve]),ze.push(e.tShift[ve]),De.push(e.sCount[ve]),
e.sCount[ve]-=e.blkIndent);break}q.push(e.bMarks[ve]),fe.push(e.bsCount[ve]),ze.push(e.tShift[ve]),De.push(e.sCount[ve]),e.sCount[ve]=-1}const Dt=e.blkIndent;e.
blkIndent=0;const ft=e.push("blockquote_open","blockquote",1);ft.markup=">";const yt=[k,0];ft.map=yt,e.md.block.tokenize(e,k,ve);const Ht=e.push("blockquote_clo\
se","blockquote",-1);Ht.markup=">",e.lineMax=ne,e.parentType=st,yt[1]=e.line;for(let pt=0;pt<ze.length;pt++)e.bMarks[pt+k]=q[pt],e.tShift[pt+k]=ze[pt],e.sCount[pt+
k]=De[pt],e.bsCount[pt+k]=fe[pt];return e.blkIndent=Dt,!0}function En(e,k,U,P){if(e.afterReference&&!P)return!1;const x=e.eMarks[k];if(e.sCount[k]-e.blkIndent>=
4)return!1;let z=e.bMarks[k]+e.tShift[k];const ne=e.src.charCodeAt(z++);if(ne!==42&&ne!==45&&ne!==95)return!1;let q=1;for(;z<x;){const De=e.src.charCodeAt(z++);
if(De!==ne&&!wt(De))return!1;De===ne&&q++}if(q<3)return!1;if(P)return!0;e.line=k+1;const fe=e.push("hr","hr",0);return fe.map=[k,e.line],fe.markup=Array(q+1).join(
String.fromCharCode(ne)),!0}function Gn(e,k){const U=e.eMarks[k];let P=e.bMarks[k]+e.tShift[k];const x=e.src.charCodeAt(P++);return x!==42&&x!==45&&x!==43||P<U&&
!wt(e.src.charCodeAt(P))?-1:P}function $(e,k){const U=e.bMarks[k]+e.tShift[k],P=e.eMarks[k];let x=U;if(x+1>=P)return-1;let z=e.src.charCodeAt(x++);if(z<48||z>57)
return-1;for(;;){if(x>=P)return-1;if(z=e.src.charCodeAt(x++),z>=48&&z<=57){if(x-U>=10)return-1;continue}if(z===41||z===46)break;return-1}return x<P&&(z=e.src.charCodeAt(
x),!wt(z))?-1:x}function oe(e,k){const U=e.level+2;for(let P=k+2,x=e.tokens.length-2;P<x;P++)e.tokens[P].level===U&&e.tokens[P].type==="paragraph_open"&&(e.tokens[P+
2].hidden=!0,e.tokens[P].hidden=!0,P+=2)}function ie(e,k,U,P){if(e.afterReference&&!P)return!1;let x,z,ne,q,fe=k,De=!0;if(e.sCount[fe]-e.blkIndent>=4||e.listIndent>=
0&&e.sCount[fe]-e.listIndent>=4&&e.sCount[fe]<e.blkIndent)return!1;let ze=!1;P&&(e.parentType==="paragraph"||e.parentType==="reference")&&e.sCount[fe]>=e.blkIndent&&
(ze=!0);let xe,st,We;if((We=$(e,fe))>=0){if(xe=!0,ne=e.bMarks[fe]+e.tShift[fe],st=Number(e.src.slice(ne,We-1)),ze&&st!==1)return!1}else if((We=Gn(e,fe))>=0)xe=!1;else
return!1;if(ze&&e.skipSpaces(We)>=e.eMarks[fe])return!1;if(P)return!0;const ve=e.src.charCodeAt(We-1),Dt=e.tokens.length;xe?(q=e.push("ordered_list_open","ol",1),
st!==1&&(q.attrs=[["start",st]])):q=e.push("bullet_list_open","ul",1);const ft=[fe,0];q.map=ft,q.markup=String.fromCharCode(ve);let yt=!1;const Ht=e.md.block.ruler.
getRules("list"),pt=e.parentType;for(e.parentType="list";fe<U;){z=We,x=e.eMarks[fe];const _t=e.sCount[fe]+We-(e.bMarks[fe]+e.tShift[fe]);let kt=_t;for(;z<x;){const je=e.
src.charCodeAt(z);if(je===9)kt+=4-(kt+e.bsCount[fe])%4;else if(je===32)kt++;else break;z++}const Ft=z;let zt;Ft>=x?zt=1:zt=kt-_t,zt>4&&(zt=1);const Cn=_t+zt;q=e.
push("list_item_open","li",1),q.markup=String.fromCharCode(ve);const tn=[fe,0];q.map=tn,xe&&(q.info=e.src.slice(ne,We-1));const I=e.tight,J=e.tShift[fe],me=e.sCount[fe],
Ge=e.listIndent;if(e.listIndent=e.blkIndent,e.blkIndent=Cn,e.tight=!0,e.tShift[fe]=Ft-e.bMarks[fe],e.sCount[fe]=kt,Ft>=x&&e.isEmpty(fe+1)?e.line=Math.min(e.line+
2,U):e.md.block.tokenize(e,fe,U),(!e.tight||yt)&&(De=!1),yt=e.line-fe>1&&e.isEmpty(e.line-1),e.blkIndent=e.listIndent,e.listIndent=Ge,e.tShift[fe]=J,e.sCount[fe]=
me,e.tight=I,q=e.push("list_item_close","li",-1),q.markup=String.fromCharCode(ve),fe=e.line,tn[1]=fe,fe>=U||e.sCount[fe]<e.blkIndent||e.sCount[fe]-e.blkIndent>=
4)break;let He=!1;for(let je=0,Ut=Ht.length;je<Ut;je++)if(Ht[je](e,fe,U,!0)){He=!0;break}if(He)break;if(xe){if(We=$(e,fe),We<0)break;ne=e.bMarks[fe]+e.tShift[fe]}else if(We=
Gn(e,fe),We<0)break;if(ve!==e.src.charCodeAt(We-1))break}return xe?q=e.push("ordered_list_close","ol",-1):q=e.push("bullet_list_close","ul",-1),q.markup=String.
fromCharCode(ve),ft[1]=fe,e.line=fe,e.parentType=pt,De&&oe(e,Dt),!0}var ye=999;function we(e){let k=e.length;for(let U=0;U<e.length-1;U++){const P=e.charCodeAt(
U);if(P<55296||P>56319)continue;const x=e.charCodeAt(U+1);x>=56320&&x<=57343&&(k--,U++)}return k}function Ye(e,k){return Math.min(e.eMarks[k]+1,e.src.length)}function Xe(e,k){
const U=e.lineMax;if(k>=U||e.isEmpty(k))return-1;let P=!1;if(e.sCount[k]-e.blkIndent>3&&(P=!0),e.sCount[k]<0&&(P=!0),!P){const x=e.md.block.ruler.getRules("refe\
rence"),z=e.parentType;e.parentType="reference";let ne=!1;for(let q=0,fe=x.length;q<fe;q++)if(x[q](e,k,U,!0)){ne=!0;break}if(e.parentType=z,ne)return-1}return e.
bMarks[k]+e.tShift[k]}function at(e,k,U,P){const x=e.src;let z=e.bMarks[k]+e.tShift[k],ne=k+1;if(e.sCount[k]-e.blkIndent>=4&&(P||!e.afterReference)||x.charCodeAt(
z)!==91)return!1;let q=Ye(e,k),fe="",De=-1,ze=++z;for(;z<q;){if(fe.length+z-ze>ye*2)return!1;let Ft=x.charCodeAt(z);if(Ft===91)return!1;if(Ft===93){De=z;break}if(Ft===
92&&(Ft=x.charCodeAt(++z)),Ft===10&&z<q){const zt=Xe(e,ne);if(zt<0)return!1;fe+=x.slice(ze,q),z=ze=zt,q=Ye(e,ne++);continue}z++}if(De<0||x.charCodeAt(De+1)!==58||
(fe+=x.slice(ze,De),fe.length>ye&&we(fe)>ye))return!1;for(z=De+2;z<q;){const Ft=x.charCodeAt(z);if(Ft===10){const zt=Xe(e,ne);if(zt<0)break;z=zt,q=Ye(e,ne++)}else if(wt(
Ft))z++;else break}const xe=e.md.helpers.parseLinkDestination(x,z,q);if(!xe.ok)return!1;const st=e.md.normalizeLink(xe.str);if(!e.md.validateLink(st))return!1;z=
xe.pos;const We=z,ve=q,Dt=ne;for(;z<q;){const Ft=x.charCodeAt(z);if(Ft===10){const zt=Xe(e,ne);if(zt<0)break;z=zt,q=Ye(e,ne++)}else if(wt(Ft))z++;else break}const ft=z;
let yt=e.md.helpers.parseLinkTitle(x,z,q);for(;yt.can_continue;){const Ft=Xe(e,ne);if(Ft<0)break;z=Ft,q=Ye(e,ne++),yt=e.md.helpers.parseLinkTitle(x,z,q,yt)}let Ht;
for(ft!==We&&yt.ok?(Ht=yt.str,z=yt.pos):(Ht="",z=We,q=ve,ne=Dt);z<q&&wt(x.charCodeAt(z));)z++;if(z<q&&x.charCodeAt(z)!==10&&Ht)for(Ht="",z=We,q=ve,ne=Dt;z<q&&wt(
x.charCodeAt(z));)z++;if(z<q&&x.charCodeAt(z)!==10)return!1;const pt=mn(fe);if(!pt)return!1;if(P)return!0;typeof e.env.references>"u"&&(e.env.references={}),typeof e.
env.references[pt]>"u"&&(e.env.references[pt]={title:Ht,href:st});const _t=e.push("reference_definition","",0);_t.map=[k,ne],_t.hidden=!0;const kt=Object.create(
null);return kt.label=pt,_t.meta=kt,e.line=ne,!0}var Tt=["address","article","aside","base","basefont","blockquote","body","caption","center","col","colgroup","\
dd","details","dialog","dir","div","dl","dt","fieldset","figcaption","figure","footer","form","frame","frameset","h1","h2","h3","h4","h5","h6","head","header","\
hr","html","iframe","legend","li","link","main","menu","menuitem","nav","noframes","ol","optgroup","option","p","param","search","section","summary","table","tb\
ody","td","tfoot","th","thead","title","tr","track","ul"],jt="[a-zA-Z_:][a-zA-Z0-9:._-]*",Yt=`(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*")`,Wt="[ \\t\\n\\r]",on=`\
<[A-Za-z][A-Za-z0-9\\-]*${`(?:${Wt}+${jt}(?:${Wt}*=${Wt}*${Yt})?)`}*${Wt}*\\/?>`,fn=`<\\/[A-Za-z][A-Za-z0-9\\-]*${Wt}*>`;new RegExp(`^(?:${on}|${fn}|<!---?>|<!-\
-(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)`);var _n=new RegExp(`^(?:${on}|${fn})`),kn=[[/^<(script|pre|style|textarea)(?=([ \t]|>|$))/i,
/<\/(script|pre|style|textarea)>/i,!0],[/^<!--/,/-->/,!0],[/^<\?/,/\?>/,!0],[/^<![A-Za-z]/,/>/,!0],[/^<!\[CDATA\[/,/\]\]>/,!0],[new RegExp(`^</?(${Tt.join("|")}\
)(?=([ \\t]|/?>|$))`,"i"),/^$/,!0],[new RegExp(`${_n.source}[ \\t]*$`),/^$/,!1]];function Xt(e,k,U,P){if(e.afterReference&&!P)return!1;let x=e.bMarks[k]+e.tShift[k],
z=e.eMarks[k];if(e.sCount[k]-e.blkIndent>=4||!e.md.options.html||e.src.charCodeAt(x)!==60)return!1;let ne=e.src.slice(x,z),q=0;for(;q<kn.length&&!kn[q][0].test(
ne);q++);if(q===kn.length)return!1;if(P)return kn[q][2];let fe=k+1;const De=kn[q][1].test("");if(!kn[q][1].test(ne)){for(;fe<U&&!(e.sCount[fe]<e.blkIndent&&(De||
!e.isEmpty(fe)));fe++)if(x=e.bMarks[fe]+e.tShift[fe],z=e.eMarks[fe],ne=e.src.slice(x,z),kn[q][1].test(ne)){ne.length!==0&&fe++;break}}e.line=fe;const ze=e.push(
"html_block","",0);return ze.map=[k,fe],ze.content=e.getLines(k,fe,e.blkIndent,!0),!0}function Dn(e,k,U,P){if(e.afterReference&&!P)return!1;let x=e.bMarks[k]+e.
tShift[k],z=e.eMarks[k];if(e.sCount[k]-e.blkIndent>=4)return!1;let ne=e.src.charCodeAt(x);if(ne!==35||x>=z)return!1;let q=1;for(ne=e.src.charCodeAt(++x);ne===35&&
x<z&&q<=6;)q++,ne=e.src.charCodeAt(++x);if(q>6||x<z&&!wt(ne))return!1;if(P)return!0;z=e.skipSpacesBack(z,x);const fe=e.skipCharsBack(z,35,x);fe>x&&wt(e.src.charCodeAt(
fe-1))&&(z=fe),e.line=k+1;const De=e.push("heading_open",`h${q}`,1);De.markup="########".slice(0,q),De.map=[k,e.line];const ze=e.push("inline","",0);ze.content=
Sn(e.src.slice(x,z)),ze.map=[k,e.line],ze.children=[];const xe=e.push("heading_close",`h${q}`,-1);return xe.markup="########".slice(0,q),!0}function rn(e,k){if(e.
sCount[k]<e.blkIndent)return 0;const U=e.bMarks[k]+e.tShift[k],P=e.src.charCodeAt(U);return P!==45&&P!==61?0:e.skipSpaces(e.skipChars(U,P))>=e.eMarks[k]?P:0}function dn(e,k,U,P){
if(P)return rn(e,k)!==0;if(e.sCount[k]-e.blkIndent>=4&&!e.afterReference)return!1;const x=e.md.block.ruler.getRules("paragraph"),z=e.parentType;e.parentType="pa\
ragraph";let ne=0,q=k+1;for(;q<U&&!e.isEmpty(q);q++){if(e.sCount[q]-e.blkIndent>3)continue;if(ne=rn(e,q),ne)break;if(e.sCount[q]<0)continue;let We=!1;for(let ve=0,
Dt=x.length;ve<Dt;ve++)if(x[ve](e,q,U,!0)){We=!0;break}if(We)break}if(!ne)return e.parentType=z,!1;const fe=ne===61?1:2,De=Sn(e.getLines(k,q,e.blkIndent,!1));e.
line=q+1;const ze=e.push("heading_open",`h${fe}`,1);ze.markup=String.fromCharCode(ne),ze.map=[k,e.line];const xe=e.push("inline","",0);xe.content=De,xe.map=[k,e.
line-1],xe.children=[];const st=e.push("heading_close",`h${fe}`,-1);return st.markup=ze.markup,e.parentType=z,!0}function Zn(e,k,U){const P=e.md.block.ruler.getRules(
"paragraph"),x=e.parentType;let z=k+1;for(e.parentType="paragraph";z<U&&!e.isEmpty(z);z++){if(e.sCount[z]-e.blkIndent>3||e.sCount[z]<0)continue;let De=!1;for(let ze=0,
xe=P.length;ze<xe;ze++)if(P[ze](e,z,U,!0)){De=!0;break}if(De)break}const ne=Sn(e.getLines(k,z,e.blkIndent,!1));e.line=z;const q=e.push("paragraph_open","p",1);q.
map=[k,e.line];const fe=e.push("inline","",0);return fe.content=ne,fe.map=[k,e.line],fe.children=[],e.push("paragraph_close","p",-1),e.parentType=x,!0}var zn=[[
"table",Kt,["paragraph","reference"]],["code",Pt],["fence",Gt,["paragraph","reference","blockquote","list"]],["blockquote",gn,["paragraph","reference","blockquo\
te","list"]],["hr",En,["paragraph","reference","blockquote","list"]],["list",ie,["paragraph","reference","blockquote"]],["reference",at],["html_block",Xt,["para\
graph","reference","blockquote"]],["heading",Dn,["paragraph","reference","blockquote"]],["lheading",dn,["reference"]],["paragraph",Zn]],Nn=class{constructor(){St(
this,"ruler",new Rn),St(this,"State",nt);for(let e=0;e<zn.length;e++)this.ruler.push(zn[e][0],zn[e][1],{alt:(zn[e][2]||[]).slice()})}tokenize(e,k,U){const P=this.
ruler.getRules(""),x=P.length,z=e.md.options.maxNesting,ne=e.afterReference;e.afterReference=!1;let q=k,fe=!1;for(;q<U&&(e.line=q=e.skipEmptyLines(q),!(q>=U));){
if(e.afterReference&&e.sCount[q]>=0&&e.sCount[q]-e.blkIndent<4){const xe=this.ruler.getRules("paragraph"),st=e.parentType;e.parentType="paragraph";for(let We=0;We<
xe.length;We++)if(xe[We](e,q,U,!0)){e.afterReference=!1;break}e.parentType=st}if(e.sCount[q]<e.blkIndent&&!e.afterReference)break;if(e.level>=z){e.line=U;break}
const De=e.line;let ze=!1;for(let xe=0;xe<x;xe++)if(ze=P[xe](e,q,U,!1),ze){if(De>=e.line)throw new Error("block rule didn't increment state.line");e.afterReference=
P[xe]===at&&e.line<U&&!e.isEmpty(e.line);break}if(!ze)throw new Error("none of the block rules matched");e.tight=!fe,e.isEmpty(e.line-1)&&(fe=!0),q=e.line,q<U&&
e.isEmpty(q)&&(fe=!0,q++,e.line=q)}e.afterReference=ne}parse(e,k,U,P){if(!e)return;const x=new this.State(e,k,U,P);this.tokenize(x,x.line,x.lineMax)}},ls=class{constructor(e,k,U,P){
St(this,"pos",0),St(this,"level",0),St(this,"pending",""),St(this,"pendingLevel",0),St(this,"cache",{}),St(this,"linkLabelEnds",void 0),St(this,"imageLabelEnds",
void 0),St(this,"backticks",{}),St(this,"backticksScanned",!1),St(this,"linkLevel",0),St(this,"delimiters",[]),St(this,"_prev_delimiters",[]),St(this,"Token",vn),
this.src=e,this.env=U,this.md=k,this.tokens=P,this.tokens_meta=Array(P.length),this.posMax=e.length,this.htmlCommentEnd=e.length,this.htmlCdataEnd=e.length,this.
htmlPiEnd=e.length,this.htmlDeclarationEnd=e.length}pushPending(){const e=new vn("text","",0);return e.content=this.pending,e.level=this.pendingLevel,this.tokens.
push(e),this.pending="",e}push(e,k,U){this.pending&&this.pushPending();const P=new vn(e,k,U);let x;return U<0&&(this.level--,this.delimiters=this._prev_delimiters.
pop()),P.level=this.level,U>0&&(this.level++,this._prev_delimiters.push(this.delimiters),this.delimiters=[],x={delimiters:this.delimiters}),this.pendingLevel=this.
level,this.tokens.push(P),this.tokens_meta.push(x),P}scanDelims(e,k){const U=this.posMax,P=this.src.charCodeAt(e);let x;if(e===0)x=32;else if(e===1)x=this.src.charCodeAt(
0),(x&63488)===55296&&(x=65533);else if(x=this.src.charCodeAt(e-1),(x&64512)===56320){const ve=this.src.charCodeAt(e-2);x=(ve&64512)===55296?65536+(ve-55296<<10)+
(x-56320):65533}else(x&64512)===55296&&(x=65533);let z=e;for(;z<U&&this.src.charCodeAt(z)===P;)z++;const ne=z-e;let q=z<U?this.src.charCodeAt(z):32;if((q&64512)===
55296){const ve=this.src.charCodeAt(z+1);q=(ve&64512)===56320?65536+(q-55296<<10)+(ve-56320):65533}else(q&64512)===56320&&(q=65533);const fe=Zt(x),De=Zt(q),ze=qt(
x),xe=qt(q),st=!xe&&(!De||ze||fe),We=!ze&&(!fe||xe||De);return{can_open:st&&(k||!We||fe),can_close:We&&(k||!st||De),length:ne}}};function ps(e){switch(e){case 10:case 33:case 35:case 36:case 37:case 38:case 42:case 43:case 45:case 58:case 60:case 61:case 62:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 125:case 126:
return!0;default:return!1}}function Ls(e,k){let U=e.pos;for(;U<e.posMax&&!ps(e.src.charCodeAt(U));)U++;return U===e.pos?!1:(k||(e.pending+=e.src.slice(e.pos,U)),
e.pos=U,!0)}function ys(e){return e>=65&&e<=90||e>=97&&e<=122}function Ms(e){return e>=65&&e<=90||e>=97&&e<=122||e>=48&&e<=57||e===43||e===45||e===46}function ws(e,k){
if(k||!e.md.options.linkify||e.linkLevel>0)return!1;const U=e.pos,P=e.posMax;if(U+3>P||e.src.charCodeAt(U)!==58||e.src.charCodeAt(U+1)!==47||e.src.charCodeAt(U+
2)!==47)return!1;const x=U-Math.min(10,e.pending.length,U);let z=U;for(;z>x&&Ms(e.src.charCodeAt(z-1));)z--;if(z===U||!ys(e.src.charCodeAt(z)))return!1;const ne=U-
z,q=e.md.linkify.matchAtStart(e.src.slice(z,P));if(!q)return!1;let fe=q.url;if(fe.length<=ne)return!1;let De=fe.length;for(;De>0&&fe.charCodeAt(De-1)===42;)De--;
De!==fe.length&&(fe=fe.slice(0,De));const ze=e.md.normalizeLink(fe);if(!e.md.validateLink(ze))return!1;e.pending=e.pending.slice(0,-ne);const xe=e.push("link_op\
en","a",1);xe.attrs=[["href",ze]],xe.markup="linkify",xe.info="auto";const st=e.push("text","",0);st.content=e.md.normalizeLinkText(fe);const We=e.push("link_cl\
ose","a",-1);return We.markup="linkify",We.info="auto",e.pos+=fe.length-ne,!0}function us(e,k){let U=e.pos;if(e.src.charCodeAt(U)!==10)return!1;const P=e.pending.
length-1,x=e.posMax;if(!k)if(P>=0&&e.pending.charCodeAt(P)===32)if(P>=1&&e.pending.charCodeAt(P-1)===32){let z=P-1;for(;z>=1&&e.pending.charCodeAt(z-1)===32;)z--;
e.pending=e.pending.slice(0,z),e.push("hardbreak","br",0)}else e.pending=e.pending.slice(0,-1),e.push("softbreak","br",0);else e.push("softbreak","br",0);for(U++;U<
x&&wt(e.src.charCodeAt(U));)U++;return e.pos=U,!0}var hs=[];for(let e=0;e<256;e++)hs.push(0);"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(e){
hs[e.charCodeAt(0)]=1});function js(e,k){let U=e.pos;const P=e.posMax;if(e.src.charCodeAt(U)!==92||(U++,U>=P))return!1;let x=e.src.charCodeAt(U);if(x===10){for(k||
e.push("hardbreak","br",0),U++;U<P&&(x=e.src.charCodeAt(U),!!wt(x));)U++;return e.pos=U,!0}if(x===32){if(!k){const q=e.push("text_special","",0);q.content="\\",
q.markup="\\",q.info="escape"}return e.pos=U,!0}let z=e.src[U];if(x>=55296&&x<=56319&&U+1<P){const q=e.src.charCodeAt(U+1);q>=56320&&q<=57343&&(z+=e.src[U+1],U++)}
const ne="\\"+z;if(!k){const q=e.push("text_special","",0);x<256&&hs[x]!==0?q.content=z:q.content=ne,q.markup=ne,q.info="escape"}return e.pos=U+1,!0}function Ks(e){
const k={};let U=0;for(;(U=e.indexOf("`",U))!==-1;){const P=U;for(;e.charCodeAt(++U)===96;);k[U-P]=P}return k}function xs(e,k){var U;const P=e.pos;if(e.src.charCodeAt(
P)!==96)return!1;const x=e.posMax;let z=P+1;for(;z<x&&e.src.charCodeAt(z)===96;)z++;const ne=e.src.slice(P,z),q=ne.length;if(e.backticksScanned||(e.backticks=Ks(
e.src),e.backticksScanned=!0),((U=e.backticks[q])!==null&&U!==void 0?U:-1)>=z){let fe=z,De;for(;(De=e.src.indexOf("`",fe))!==-1&&De<x;){for(fe=De+1;e.src.charCodeAt(
fe)===96;)fe++;if(fe>x)break;if(fe-De===q){if(!k){const ze=e.push("code_inline","code",0);ze.markup=ne;let xe=e.src.slice(z,De).replace(/\n/g," ");xe.startsWith(
" ")&&xe.endsWith(" ")&&/[^ ]/.test(xe)&&(xe=xe.slice(1,-1)),ze.content=xe}return e.pos=fe,!0}}}return k||(e.pending+=ne),e.pos=z,!0}function Xs(e,k){const U=e.
pos,P=e.src.charCodeAt(U);if(k||P!==126)return!1;const x=e.scanDelims(e.pos,!0);let z=x.length;const ne=String.fromCharCode(P);if(z<2)return!1;let q;z%2&&(q=e.push(
"text","",0),q.content=ne,z--);for(let fe=0;fe<z;fe+=2)q=e.push("text","",0),q.content=ne+ne,e.delimiters.push({marker:P,length:0,token:e.tokens.length-1,end:-1,
open:x.can_open,close:x.can_close});return e.pos+=x.length,!0}function bs(e,k){let U;const P=[],x=k.length;for(let z=0;z<x;z++){const ne=k[z];if(ne.marker!==126||
ne.end===-1)continue;const q=k[ne.end];U=e.tokens[ne.token],U.type="s_open",U.tag="s",U.nesting=1,U.markup="~~",U.content="",U=e.tokens[q.token],U.type="s_close",
U.tag="s",U.nesting=-1,U.markup="~~",U.content="",e.tokens[q.token-1].type==="text"&&e.tokens[q.token-1].content==="~"&&P.push(q.token-1)}for(;P.length;){const z=P.
pop();let ne=z+1;for(;ne<e.tokens.length&&e.tokens[ne].type==="s_close";)ne++;ne--,z!==ne&&(U=e.tokens[ne],e.tokens[ne]=e.tokens[z],e.tokens[z]=U)}}function qs(e){
const k=e.tokens_meta,U=e.tokens_meta.length;bs(e,e.delimiters);for(let x=0;x<U;x++){var P;const z=(P=k[x])===null||P===void 0?void 0:P.delimiters;z&&bs(e,z)}}var is={
tokenize:Xs,postProcess:qs};function Es(e,k){const U=e.pos,P=e.src.charCodeAt(U);if(k||P!==95&&P!==42)return!1;const x=e.scanDelims(e.pos,P===42);for(let z=0;z<
x.length;z++){const ne=e.push("text","",0);ne.content=String.fromCharCode(P),e.delimiters.push({marker:P,length:x.length,token:e.tokens.length-1,end:-1,open:x.can_open,
close:x.can_close})}return e.pos+=x.length,!0}function Gs(e,k){const U=k.length;for(let P=U-1;P>=0;P--){const x=k[P];if(x.marker!==95&&x.marker!==42||x.end===-1)
continue;const z=k[x.end],ne=P>0&&k[P-1].end===x.end+1&&k[P-1].marker===x.marker&&k[P-1].token===x.token-1&&k[x.end+1].token===z.token+1,q=String.fromCharCode(x.
marker),fe=e.tokens[x.token];fe.type=ne?"strong_open":"em_open",fe.tag=ne?"strong":"em",fe.nesting=1,fe.markup=ne?q+q:q,fe.content="";const De=e.tokens[z.token];
De.type=ne?"strong_close":"em_close",De.tag=ne?"strong":"em",De.nesting=-1,De.markup=ne?q+q:q,De.content="",ne&&(e.tokens[k[P-1].token].content="",e.tokens[k[x.
end+1].token].content="",P--)}}function Os(e){const k=e.tokens_meta,U=e.tokens_meta.length;Gs(e,e.delimiters);for(let x=0;x<U;x++){var P;const z=(P=k[x])===null||
P===void 0?void 0:P.delimiters;z&&Gs(e,z)}}var ks={tokenize:Es,postProcess:Os};function Ps(e,k){let U,P,x,z,ne="",q="",fe=e.pos,De=!0;if(e.src.charCodeAt(e.pos)!==
91)return!1;const ze=e.pos,xe=e.posMax,st=e.pos+1,We=e.md.helpers.parseLinkLabel(e,e.pos,!0);if(We<0)return!1;let ve=We+1;if(ve<xe&&e.src.charCodeAt(ve)===40){for(ve++;ve<
xe&&(U=e.src.charCodeAt(ve),!(!wt(U)&&U!==10));ve++);if(fe=ve,x=e.md.helpers.parseLinkDestination(e.src,ve,e.posMax),x.ok){for(ne=e.md.normalizeLink(x.str),e.md.
validateLink(ne)?ve=x.pos:ne="",fe=ve;ve<xe&&(U=e.src.charCodeAt(ve),!(!wt(U)&&U!==10));ve++);if(x=e.md.helpers.parseLinkTitle(e.src,ve,e.posMax),ve<xe&&fe!==ve&&
x.ok)for(q=x.str,ve=x.pos;ve<xe&&(U=e.src.charCodeAt(ve),!(!wt(U)&&U!==10));ve++);}ve<xe&&e.src.charCodeAt(ve)===41?(ve++,De=!1):ve=We+1}if(De){if(typeof e.env.
references>"u")return!1;if(ve<xe&&e.src.charCodeAt(ve)===91){let ft=ve+1,yt=!1;for(let Ht=0;ft<xe&&Ht<=999&&(U=e.src.charCodeAt(ft),!(!yt&&U===91));Ht++){if(!yt&&
U===93){P=e.src.slice(ve+1,ft),ve=ft+1;break}if(yt=!yt&&U===92,ft++,U>=55296&&U<=56319&&ft<xe){const pt=e.src.charCodeAt(ft);pt>=56320&&pt<=57343&&ft++}}}if(!P){
if(We-st>1998)return!1;if(We-st>999){let ft=0;for(let yt=st;yt<We;yt++){if(++ft>999)return!1;e.src.codePointAt(yt)>65535&&yt++}}P=e.src.slice(st,We)}if(P=mn(P),
z=e.env.references[P],!z)return e.pos=ze,!1;if(ne=z.href,q=z.title,e.env.referenceBudget!==void 0){var Dt;const ft=ne.length+((Dt=q?.length)!==null&&Dt!==void 0?
Dt:0);if(ft>e.env.referenceBudget)return e.pos=ze,!1;k||(e.env.referenceBudget-=ft)}}if(!k){e.pos=st,e.posMax=We;const ft=e.push("link_open","a",1),yt=[["href",
ne]];if(ft.attrs=yt,q&&yt.push(["title",q]),P){const Ht=Object.create(null);Ht.label=P,ft.meta=Ht}e.linkLevel++,e.md.inline.tokenize(e),e.linkLevel--,e.push("li\
nk_close","a",-1)}return e.pos=ve,e.posMax=xe,!0}function er(e,k){let U,P,x,z,ne="",q="",fe=e.pos,De=!0;if(e.src.charCodeAt(e.pos)!==33||e.src.charCodeAt(e.pos+
1)!==91)return!1;const ze=e.pos,xe=e.posMax,st=e.pos+2,We=e.md.helpers.parseLinkLabel(e,e.pos+1,!1);if(We<0)return!1;let ve=We+1;if(ve<xe&&e.src.charCodeAt(ve)===
40){for(ve++;ve<xe&&(U=e.src.charCodeAt(ve),!(!wt(U)&&U!==10));ve++);if(fe=ve,x=e.md.helpers.parseLinkDestination(e.src,ve,e.posMax),x.ok){for(ne=e.md.normalizeLink(
x.str),e.md.validateLink(ne)?ve=x.pos:ne="",fe=ve;ve<xe&&(U=e.src.charCodeAt(ve),!(!wt(U)&&U!==10));ve++);if(x=e.md.helpers.parseLinkTitle(e.src,ve,e.posMax),ve<
xe&&fe!==ve&&x.ok)for(q=x.str,ve=x.pos;ve<xe&&(U=e.src.charCodeAt(ve),!(!wt(U)&&U!==10));ve++);}ve<xe&&e.src.charCodeAt(ve)===41?(ve++,De=!1):ve=We+1}if(De){if(typeof e.
env.references>"u")return!1;if(ve<xe&&e.src.charCodeAt(ve)===91){let ft=ve+1,yt=!1;for(let Ht=0;ft<xe&&Ht<=999&&(U=e.src.charCodeAt(ft),!(!yt&&U===91));Ht++){if(!yt&&
U===93){P=e.src.slice(ve+1,ft),ve=ft+1;break}if(yt=!yt&&U===92,ft++,U>=55296&&U<=56319&&ft<xe){const pt=e.src.charCodeAt(ft);pt>=56320&&pt<=57343&&ft++}}}if(!P){
if(We-st>1998)return!1;if(We-st>999){let ft=0;for(let yt=st;yt<We;yt++){if(++ft>999)return!1;e.src.codePointAt(yt)>65535&&yt++}}P=e.src.slice(st,We)}if(P=mn(P),
z=e.env.references[P],!z)return e.pos=ze,!1;if(ne=z.href,q=z.title,e.env.referenceBudget!==void 0){var Dt;const ft=ne.length+((Dt=q?.length)!==null&&Dt!==void 0?
Dt:0);if(ft>e.env.referenceBudget)return e.pos=ze,!1;k||(e.env.referenceBudget-=ft)}}if(!k){const ft=e.push("image","img",0),yt=[["src",ne],["alt",""]];if(ft.attrs=
yt,ft.children=[],ft.content=e.src.slice(st,We),st<We){const{tokens:Ht,tokens_meta:pt,delimiters:_t,_prev_delimiters:kt,level:Ft,linkLevel:zt}=e;e.pos=st,e.posMax=
We,e.tokens=ft.children,e.tokens_meta=[],e.delimiters=[],e._prev_delimiters=[],e.level=e.pendingLevel=0,e.linkLevel=0,e.md.inline.tokenize(e);for(const Cn of e.
md.inline.ruler2.getRules(""))Cn(e);e.tokens=Ht,e.tokens_meta=pt,e.delimiters=_t,e._prev_delimiters=kt,e.level=e.pendingLevel=Ft,e.linkLevel=zt}if(q&&yt.push(["\
title",q]),P){const Ht=Object.create(null);Ht.label=P,ft.meta=Ht}}return e.pos=ve,e.posMax=xe,!0}var _s=/^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/,
Rs=/^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;function Cs(e,k){let U=e.pos;if(e.src.charCodeAt(U)!==60)return!1;const P=e.pos,x=e.posMax;for(;;){if(++U>=
x)return!1;const ne=e.src.charCodeAt(U);if(ne===60)return!1;if(ne===62)break}const z=e.src.slice(P+1,U);if(Rs.test(z)){const ne=e.md.normalizeLink(z);if(!e.md.validateLink(
ne))return!1;if(!k){const q=e.push("link_open","a",1);q.attrs=[["href",ne]],q.markup="autolink",q.info="auto";const fe=e.push("text","",0);fe.content=e.md.normalizeLinkText(
z);const De=e.push("link_close","a",-1);De.markup="autolink",De.info="auto"}return e.pos+=z.length+2,!0}if(_s.test(z)){const ne=e.md.normalizeLink(`mailto:${z}`);
if(!e.md.validateLink(ne))return!1;if(!k){const q=e.push("link_open","a",1);q.attrs=[["href",ne]],q.markup="autolink",q.info="auto";const fe=e.push("text","",0);
fe.content=e.md.normalizeLinkText(z);const De=e.push("link_close","a",-1);De.markup="autolink",De.info="auto"}return e.pos+=z.length+2,!0}return!1}function Is(e){
return/^<a[>\s]/i.test(e)}function Ds(e){return/^<\/a\s*>/i.test(e)}function Ss(e){const k=e|32;return k>=97&&k<=122}function Ts(e,k){const U=e.src;if(U.startsWith(
"<!--",k)){const P=k+4;if(U.startsWith(">",P))return P+1;if(U.startsWith("->",P))return P+2;if(P>e.htmlCommentEnd)return-1;const x=U.indexOf("-->",P);if(x>=0)return x+
3;e.htmlCommentEnd=U.lastIndexOf("-->",P-1)}else if(U.startsWith("<![CDATA[",k)){const P=k+9;if(P>e.htmlCdataEnd)return-1;const x=U.indexOf("]]>",P);if(x>=0)return x+
3;e.htmlCdataEnd=U.lastIndexOf("]]>",P-1)}else if(U.charCodeAt(k+1)===63){const P=k+2;if(P>e.htmlPiEnd)return-1;const x=U.indexOf("?>",P);if(x>=0)return x+2;e.htmlPiEnd=
U.lastIndexOf("?>",P-1)}else if(Ss(U.charCodeAt(k+2))){const P=k+3;if(P>e.htmlDeclarationEnd)return-1;const x=U.indexOf(">",P);if(x>=0)return x+1;e.htmlDeclarationEnd=
U.lastIndexOf(">",P-1)}return-1}function Bs(e,k){if(!e.md.options.html)return!1;const U=e.posMax,P=e.pos;if(e.src.charCodeAt(P)!==60||P+2>=U)return!1;let x;const z=e.
src.charCodeAt(P+1);if(z===33||z===63)x=Ts(e,P);else if(z===47||Ss(z)){const ne=e.src.slice(P).match(_n);x=ne?P+ne[0].length:-1}else return!1;if(x<0)return!1;if(!k){
const ne=e.push("html_inline","",0);ne.content=e.src.slice(P,x),Is(ne.content)&&e.linkLevel++,Ds(ne.content)&&e.linkLevel--}return e.pos=x,!0}var tr=/^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i,
Js=/^&([a-z][a-z0-9]{1,31});/i;function Ys(e,k){const U=e.pos,P=e.posMax;if(e.src.charCodeAt(U)!==38||U+1>=P)return!1;if(e.src.charCodeAt(U+1)===35){const x=e.src.
slice(U).match(tr);if(x){if(!k){const z=x[1][0].toLowerCase()==="x"?parseInt(x[1].slice(1),16):parseInt(x[1],10),ne=e.push("text_special","",0);ne.content=it(z)?
pe(z):pe(65533),ne.markup=x[0],ne.info="entity"}return e.pos+=x[0].length,!0}}else{const x=e.src.slice(U).match(Js);if(x){const z=Qt(x[0]);if(z!==x[0]){if(!k){const ne=e.
push("text_special","",0);ne.content=z,ne.markup=x[0],ne.info="entity"}return e.pos+=x[0].length,!0}}}return!1}function vs(e){const k={},U=e.length;if(!U)return;
let P=0,x=-2;const z=[];for(let ne=0;ne<U;ne++){const q=e[ne];if(z.push(0),(e[P].marker!==q.marker||x!==q.token-1)&&(P=ne),x=q.token,q.length=q.length||0,!q.close)
continue;k.hasOwnProperty(q.marker)||(k[q.marker]=[-1,-1,-1,-1,-1,-1]);const fe=k[q.marker][(q.open?3:0)+q.length%3];let De=P-z[P]-1,ze=De;for(;De>fe;De-=z[De]+
1){const xe=e[De];if(xe.marker===q.marker&&xe.open&&xe.end<0){let st=!1;if((xe.close||q.open)&&(xe.length+q.length)%3===0&&(xe.length%3!==0||q.length%3!==0)&&(st=
!0),!st){const We=De>0&&!e[De-1].open?z[De-1]+1:0;z[ne]=ne-De+We,z[De]=We,q.open=!1,xe.end=ne,xe.close=!1,ze=-1,x=-2;break}}}ze!==-1&&(k[q.marker][(q.open?3:0)+
(q.length||0)%3]=ze)}}function Hs(e){const k=e.tokens_meta,U=e.tokens_meta.length;vs(e.delimiters);for(let x=0;x<U;x++){var P;const z=(P=k[x])===null||P===void 0?
void 0:P.delimiters;z&&vs(z)}}function Fs(e){let k,U,P=0;const x=e.tokens,z=e.tokens.length;for(k=U=0;k<z;k++)x[k].nesting<0&&P--,x[k].level=P,x[k].nesting>0&&P++,
x[k].type==="text"&&k+1<z&&x[k+1].type==="text"?x[k+1].content=x[k].content+x[k+1].content:(k!==U&&(x[U]=x[k]),U++);k!==U&&(x.length=U)}var ms=[["text",Ls],["li\
nkify",ws],["newline",us],["escape",js],["backticks",xs],["strikethrough",is.tokenize],["emphasis",ks.tokenize],["link",Ps],["image",er],["autolink",Cs],["html_\
inline",Bs],["entity",Ys]],Qs=[["balance_pairs",Hs],["strikethrough",is.postProcess],["emphasis",ks.postProcess],["fragments_join",Fs]],Vs=class{constructor(){St(
this,"ruler",new Rn),St(this,"ruler2",new Rn),St(this,"State",ls);for(let e=0;e<ms.length;e++)this.ruler.push(ms[e][0],ms[e][1]);for(let e=0;e<Qs.length;e++)this.
ruler2.push(Qs[e][0],Qs[e][1])}skipToken(e){const k=e.pos,U=this.ruler.getRules(""),P=U.length,x=e.md.options.maxNesting,z=e.cache;if(typeof z[k]<"u"){e.pos=z[k];
return}let ne=!1;if(e.level<x){for(let q=0;q<P;q++)if(e.level++,ne=U[q](e,!0),e.level--,ne){if(k>=e.pos)throw new Error("inline rule didn't increment state.pos");
break}}else e.pos=e.posMax;ne||e.pos++,z[k]=e.pos}tokenize(e){const k=this.ruler.getRules(""),U=k.length,P=e.posMax,x=e.md.options.maxNesting;for(;e.pos<P;){const z=e.
pos;let ne=!1;if(e.level<x){for(let q=0;q<U;q++)if(ne=k[q](e,!1),ne){if(z>=e.pos)throw new Error("inline rule didn't increment state.pos");break}}if(ne){if(e.pos>=
P)break;continue}e.pending+=e.src[e.pos++]}e.pending&&e.pushPending()}parse(e,k,U,P){if(!e)return;const x=new this.State(e,k,U,P);this.tokenize(x);const z=this.
ruler2.getRules(""),ne=z.length;for(let q=0;q<ne;q++)z[q](x)}},zs={default:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,
quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:100},components:{core:{},block:{},inline:{}}},zero:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"\
language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","block","strip_referen\
ces","inline","text_join"]},block:{rules:["paragraph"]},inline:{rules:["text"],rules2:["balance_pairs","fragments_join"]}}},commonmark:{options:{html:!0,xhtmlOut:!0,
breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize",
"block","strip_references","inline","text_join"]},block:{rules:["blockquote","code","fence","heading","hr","html_block","lheading","list","reference","paragraph"]},
inline:{rules:["autolink","backticks","emphasis","entity","escape","html_inline","image","link","newline","text"],rules2:["balance_pairs","emphasis","fragments_\
join"]}}}},Ws=/^(vbscript|javascript|file|data):/,$s=/^data:image\/(gif|png|jpeg|webp);/,Zs=["http:","https:","mailto:"],Jn=class{validateLink(e){const k=e.trim().
toLowerCase();return Ws.test(k)?$s.test(k):!0}normalizeLink(e){const k=B(e,!0);if(k.hostname&&(!k.protocol||Zs.indexOf(k.protocol)>=0))try{k.hostname=At.toASCII(
k.hostname)}catch{}return k.auth&&(k.auth=i(k.auth)),k.hostname&&(k.hostname=i(k.hostname)),k.pathname&&(k.pathname=i(k.pathname)),k.search&&(k.search=i(k.search)),
k.hash&&(k.hash=i(k.hash)),s(k)}normalizeLinkText(e){const k=B(e,!0);if(k.hostname&&(!k.protocol||Zs.indexOf(k.protocol)>=0))try{k.hostname=At.toUnicode(k.hostname)}catch{}
return h(s(k),h.defaultChars+"%")}constructor(...e){St(this,"inline",new Vs),St(this,"block",new Nn),St(this,"core",new mt),St(this,"renderer",new Fn),St(this,"\
linkify",new Ve),St(this,"utils",nn),St(this,"helpers",Object.assign({},Tn));const[k,U]=e;typeof k=="string"?(this.configure(k),U&&this.set(U)):(this.configure(
"default"),this.set(k||{}))}set(e){return Object.assign(this.options,e),this}configure(e){let k;if(typeof e=="string"){const x=e;if(k=zs[x],!k)throw new Error(`\
Wrong 'markdown-it' preset "${x}", check name`)}else k=e;if(!k)throw new Error("Wrong `markdown-it` preset, can't be empty");k.options&&(this.options={...k.options});
const U=k.components;if(U){var P;["core","block","inline"].forEach(z=>{var ne;const q=(ne=U[z])===null||ne===void 0?void 0:ne.rules;q&&this[z].ruler.enableOnly(
q)});const x=(P=U.inline)===null||P===void 0?void 0:P.rules2;x&&this.inline.ruler2.enableOnly(x)}return this}enable(e,k=!1){let U=[];Array.isArray(e)||(e=[e]),[
"core","block","inline"].forEach(x=>{U=U.concat(this[x].ruler.enable(e,!0))}),U=U.concat(this.inline.ruler2.enable(e,!0));const P=e.filter(x=>U.indexOf(x)<0);if(P.
length&&!k)throw new Error(`MarkdownIt. Failed to enable unknown rule(s): ${P}`);return this}disable(e,k=!1){let U=[];Array.isArray(e)||(e=[e]),["core","block",
"inline"].forEach(x=>{U=U.concat(this[x].ruler.disable(e,!0))}),U=U.concat(this.inline.ruler2.disable(e,!0));const P=e.filter(x=>U.indexOf(x)<0);if(P.length&&!k)
throw new Error(`MarkdownIt. Failed to disable unknown rule(s): ${P}`);return this}use(e,...k){return e.apply(e,[this,...k]),this}parse(e,k){if(typeof e!="strin\
g")throw new Error("Input data should be a String");const U=new this.core.State(e,this,k);return this.core.process(U),U.tokens}render(e,k={}){return this.renderer.
render(this.parse(e,k),this.options,k)}parseInline(e,k){const U=new this.core.State(e,this,k);return U.inlineMode=!0,this.core.process(U),U.tokens}renderInline(e,k={}){
return this.renderer.render(this.parseInline(e,k),this.options,k)}};St(Jn,"Token",vn),St(Jn,"Ruler",Rn),St(Jn,"Renderer",Fn),St(Jn,"ParserCore",mt),St(Jn,"State\
Core",Vn),St(Jn,"ParserBlock",Nn),St(Jn,"StateBlock",nt),St(Jn,"ParserInline",Vs),St(Jn,"StateInline",ls);var Ns=Ot(Jn)}),49567:((ee,G,A)=>{A.d(G,{ai:()=>C});var l=A(
43759),m=A(2503);function Q(c){return core._coercedString(schemas.ZodString,c)}function C(c){return l.qG(m.rSt,c)}function f(c){return core._coercedBoolean(schemas.
ZodBoolean,c)}function h(c){return core._coercedBigint(schemas.ZodBigInt,c)}function a(c){return core._coercedDate(schemas.ZodDate,c)}}),961:((ee,G,A)=>{A.d(G,{
G:()=>a,g:()=>c});var l=A(37428),m=A(88532),Q=A(54723);const C=new WeakSet([Object.prototype,Error.prototype]);function f(n,i,s){Object.defineProperty(n,i,{configurable:!0,
enumerable:!1,get(){const t=s(this);return Object.defineProperty(this,i,{value:t,configurable:!0,writable:!0}),t},set(t){Object.defineProperty(this,i,{value:t,configurable:!0,
writable:!0})}})}const h=(n,i)=>{l.a$.init(n,i),n.name="ZodError";const s=Object.getPrototypeOf(n);C.has(s)||(C.add(s),f(s,"format",t=>r=>l.Wk(t,r)),f(s,"flatte\
n",t=>r=>l.JM(t,r)),f(s,"addIssue",t=>r=>{t.issues.push(r),t.message=JSON.stringify(t.issues,Q.k8,2)}),f(s,"addIssues",t=>r=>{t.issues.push(...r),t.message=JSON.
stringify(t.issues,Q.k8,2)}),Object.defineProperty(s,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},a=m.xI("ZodError",h),c=m.
xI("ZodError",h,void 0,{Parent:Error})}),2503:((ee,G,A)=>{A.d(G,{naA:()=>on,WFD:()=>gt,Vb4:()=>is,l1C:()=>Ts,rSt:()=>Pn,YOg:()=>fn,zMY:()=>mt,gMt:()=>ps,k5n:()=>Es,
Whr:()=>X,E$q:()=>ys,euz:()=>ks,_H3:()=>rn,aig:()=>O,Ikc:()=>Xt,vkY:()=>tn,g1P:()=>hs,rej:()=>Dn,YjP:()=>nn,uEf:()=>zt,PVZ:()=>ws,KCZ:()=>Zn,L5J:()=>Ye,OZ5:()=>Lt});
var l=A(88532),m=A(54723);class Q extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}}
const C="~memo",f=[];function h(I){return I!==null&&typeof I=="object"}function a(I){return I.map(J=>J.path?{...J,path:J.path.slice()}:{...J})}const c=new WeakMap,
n=0,i=1,s=2;function t(I,J,me){const Ge=c.get(I);if(Ge!==void 0)return Ge?s:n;if(J.has(I))return s;J.add(I);let He=n;const je=Qn=>{if(He!==s&&Qn?._zod){const Un=t(
Qn,J,me);Un>He&&(He=Un)}},Ut=(Qn,Un)=>{let Ln=n;for(const es of Reflect.ownKeys(Qn)){const gs=Object.getOwnPropertyDescriptor(Qn,es);if(Un&&!gs.enumerable)continue;
const As=gs.get?i:gs.value?._zod?t(gs.value,J,me):n;As>Ln&&(Ln=As)}return Ln},cn=Qn=>{Qn>He&&(He=Qn)},An=I._zod.def,Yn=An.type;switch(Yn){case"object":{const Qn=m.
MO(An);cn(Qn?Ut(Qn,!0):i),je(An.catchall);break}case"array":je(An.element);break;case"tuple":for(const Qn of An.items)je(Qn);je(An.rest);break;case"record":case"\
map":je(An.keyType),je(An.valueType);break;case"set":je(An.valueType);break;case"union":for(const Qn of An.options)je(Qn);break;case"intersection":je(An.left),je(
An.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":je(An.innerType);
break;case"pipe":je(An.in),je(An.out);break;case"function":je(An.input),je(An.output);break;case"lazy":{const Qn=An._cachedInner??(me?I._zod.innerType:void 0);cn(
Qn?t(Qn,J,!1):i);break}case"template_literal":case"string":case"number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"\
never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custom":break;default:for(const Qn in An){const Un=Object.
getOwnPropertyDescriptor(An,Qn);if(!Un||Un.get)continue;const Ln=Un.value;if(!(!Ln||typeof Ln!="object")){if(Ln._zod)je(Ln);else if(Array.isArray(Ln))for(const es of Ln)
je(es)}}}return J.delete(I),r(I,He)}function r(I,J){return J!==i&&c.set(I,J===s),J}function o(I){return t(I,new Set,!0)!==n}function u(I,J){let me=I.buckets.get(
J);return me||(me=new WeakMap,I.buckets.set(J,me)),me}let d;const R=[],b={alloc(I,J,me){const Ge=d;if(!Ge)return me;d=void 0;const He={value:me,issues:null};return Ge.
set(J.value,He),R.push(He),me},guard(I){var J;(J=I._zod).deferred??(J.deferred=[]),I._zod.deferred.push(()=>{const me=I._zod.parse,Ge=(He,je)=>{if(je.direction!==
"backward"&&T(je,He.value))throw new Q;return me(He,je)};I._zod.parse=Ge,I._zod.run===me&&(I._zod.run=Ge)})},attach(I){var J;let me,Ge=!1,He,je;(J=I._zod).deferred??
(J.deferred=[]),I._zod.deferred.push(()=>{const Ut=I._zod.parse,cn=(An,Yn)=>{if(me===void 0){const ds=t(I,new Set,!1);if(ds===n)return I._zod.parse=Ut,I._zod.run===
cn&&(I._zod.run=Ut),Ut(An,Yn);ds===s||Ge?me=!0:Ge=!0}const Qn=An.value;if(!h(Qn))return Ut(An,Yn);let Un=Yn[C];Un||(Un={buckets:new WeakMap,backEdges:void 0},Yn[C]=
Un);let Ln;He===Yn?Ln=je:(Ln=u(Un,I),He=Yn,je=Ln);const es=Ln.get(Qn);if(es)return An.value=es.value,es.issues?es.issues.length&&An.issues.push(...a(es.issues)):
(An.memo=!0,Un.backEdges??(Un.backEdges=new WeakSet),Un.backEdges.add(es.value)),An;d=Ln;const gs=R.length,As=Ut(An,Yn);d=void 0;const Us=R.length>gs?R.pop():void 0;
return As instanceof Promise?As.then(ds=>(Us&&(Us.issues=ds.issues.length?a(ds.issues):f),ds)):(Us&&(Us.issues=As.issues.length?a(As.issues):f),As)};I._zod.parse=
cn,I._zod.run===Ut&&(I._zod.run=cn)})}};function D(){return b}function T(I,J){const me=I[C]?.backEdges;return me!==void 0&&h(J)&&me.has(J)}var F=A(56985),v=A(29396),
E=A(43759),p=A(98439),w=A(87509);const g=()=>{const I={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to\
 have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function J(je){return I[je]??null}const me={regex:"input",email:"email address",url:"\
URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"\
ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"\
credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},Ge={nan:"NaN"};function He(je,Ut){return je==="number"&&typeof Ut=="number"&&!Number.isFinite(
Ut)?String(Ut):Ge[je]??je}return je=>{switch(je.code){case"invalid_type":{const Ut=He(je.expected),cn=m.GW(je.input),An=He(cn,je.input);return`Invalid input: ex\
pected ${Ut}, received ${An}`}case"invalid_value":return je.values.length===1?`Invalid input: expected ${m.B7(je.values[0])}`:`Invalid option: expected one of ${m.
jw(je.values,"|")}`;case"too_big":{const Ut=je.exact?"exactly ":je.inclusive?"<=":"<",cn=J(je.origin);return cn?`Too big: expected ${je.origin??"value"} to have\
 ${Ut}${je.maximum.toString()} ${cn.unit??"elements"}`:`Too big: expected ${je.origin??"value"} to be ${Ut}${je.maximum.toString()}`}case"too_small":{const Ut=je.
exact?"exactly ":je.inclusive?">=":">",cn=J(je.origin);return cn?`Too small: expected ${je.origin} to have ${Ut}${je.minimum.toString()} ${cn.unit}`:`Too small:\
 expected ${je.origin} to be ${Ut}${je.minimum.toString()}`}case"invalid_format":{const Ut=je;return Ut.format==="starts_with"?`Invalid string: must start with \
"${Ut.prefix}"`:Ut.format==="ends_with"?`Invalid string: must end with "${Ut.suffix}"`:Ut.format==="includes"?`Invalid string: must include "${Ut.includes}"`:Ut.
format==="regex"?`Invalid string: must match pattern ${Ut.pattern}`:`Invalid ${me[Ut.format]??je.format}`}case"not_multiple_of":return`Invalid number: must be a\
 multiple of ${je.divisor}`;case"unrecognized_keys":return`Unrecognized key${je.keys.length>1?"s":""}: ${m.jw(je.keys,", ")}`;case"invalid_key":return`Invalid k\
ey in ${je.origin}`;case"invalid_union":return je.options&&Array.isArray(je.options)&&je.options.length>0?`Invalid discriminator value. Expected ${je.options.map(
cn=>`'${cn}'`).join(" | ")}`:je.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${je.
origin}`;default:return"Invalid input"}}};function B(){return{localeError:g()}}var y=A(37428);function S(I,J){return{callee:J?.callee??I,Err:J?.Err}}const N=I=>{
const J=(me,Ge,He,je)=>{const Ut=He?{...He,async:!1}:{async:!1},cn=me._zod.run({value:Ge,issues:[]},Ut);if(cn instanceof Promise)throw new l.GT;if(cn.issues.length){
const An=new(je?.Err??I)(cn.issues.map(Yn=>m.iR(Yn,Ut,l.$W())));throw m.gx(An,je?.callee??J),An}return cn.value};return J},L=N(y.Kd),M=I=>{const J=async(me,Ge,He,je)=>{
const Ut=He?{...He,async:!0}:{async:!0};let cn=me._zod.run({value:Ge,issues:[]},Ut);if(cn instanceof Promise&&(cn=await cn),cn.issues.length){const An=new(je?.Err??
I)(cn.issues.map(Yn=>m.iR(Yn,Ut,l.$W())));throw m.gx(An,je?.callee??J),An}return cn.value};return J},Y=M(y.Kd),Z=I=>(J,me,Ge)=>{const He=Ge?{...Ge,async:!1}:{async:!1},
je=J._zod.run({value:me,issues:[]},He);if(je instanceof Promise)throw new l.GT;return je.issues.length?he(I,je.issues,He):{success:!0,data:je.value}},j=Z(y.Kd);
function he(I,J,me){let Ge;return{success:!1,get error(){return Ge||(Ge=new I(J.map(He=>m.iR(He,me,l.$W()))),J=void 0,me=void 0),Ge},set error(He){Ge=He,J=void 0,
me=void 0}}}const ge=I=>async(J,me,Ge)=>{const He=Ge?{...Ge,async:!0}:{async:!0};let je=J._zod.run({value:me,issues:[]},He);return je instanceof Promise&&(je=await je),
je.issues.length?he(I,je.issues,He):{success:!0,data:je.value}},Re=ge(y.Kd),Le=Symbol.for("zod.compile.invalid"),Ze=Symbol.for("zod.compile.fallback"),rt=((I,J,me)=>{
const Ge=I._zod.bag.validator;if(Ge!==void 0){if(Ge(J)!==Le)return!0;if(Ge.definite===!0&&me===void 0)return!1}return tt(I,J,me)});function tt(I,J,me){const Ge=me?
{...me,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},He=I._zod.bag.fallbackRun;let je;if(He?(Ge[Ze]=!0,je=He({value:J,issues:[]},Ge)):je=I._zod.run({value:J,
issues:[]},Ge),je instanceof Promise)throw new l.GT;return je.issues.length===0}const $e=async(I,J,me)=>{const Ge=me?{...me,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0};
let He=I._zod.run({value:J,issues:[]},Ge);return He instanceof Promise&&(He=await He),He.issues.length===0},et=I=>{const J=N(I),me=(Ge,He,je,Ut)=>{const cn=je?{
...je,direction:"backward"}:{direction:"backward"};return J(Ge,He,cn,S(me,Ut))};return me},Fe=et(y.Kd),ce=I=>{const J=N(I),me=(Ge,He,je,Ut)=>J(Ge,He,je,S(me,Ut));
return me},_e=ce(y.Kd),Ce=I=>{const J=M(I),me=async(Ge,He,je,Ut)=>{const cn=je?{...je,direction:"backward"}:{direction:"backward"};return await J(Ge,He,cn,S(me,
Ut))};return me},ot=Ce(y.Kd),Be=I=>{const J=M(I),me=async(Ge,He,je,Ut)=>await J(Ge,He,je,S(me,Ut));return me},Ae=Be(y.Kd),Ne=I=>(J,me,Ge)=>{const He=Ge?{...Ge,direction:"\
backward"}:{direction:"backward"};return Z(I)(J,me,He)},Oe=Ne(y.Kd),Pe=I=>(J,me,Ge)=>Z(I)(J,me,Ge),ut=Pe(y.Kd),bt=I=>async(J,me,Ge)=>{const He=Ge?{...Ge,direction:"\
backward"}:{direction:"backward"};return ge(I)(J,me,He)},Nt=bt(y.Kd),$t=I=>async(J,me,Ge)=>ge(I)(J,me,Ge),It=$t(y.Kd);var Et=A(961);const lt=N(Et.g),vt=M(Et.g),
Qt=Z(Et.g),qe=ge(Et.g),Me=et(Et.g),_=ce(Et.g),H=Ce(Et.g),W=Be(Et.g),ae=Ne(Et.g),Ee=Pe(Et.g),se=bt(Et.g),be=$t(Et.g);function Ve(){l.cr.localeError||l.$W(B())}function Ct(){
l.cr.memoizer||l.$W({memoizer:D()})}const At=l.xI("ZodType",(I,J)=>(Ve(),F.W4.init(I,J),I.def=J,I.type=J.type,I),{check(...I){const J=this.def;return this.clone(
m.zM(J,{checks:[...J.checks??[],...I.map(me=>typeof me=="function"?{_zod:{check:me,def:{check:"custom"},onattach:[]}}:me)]}),{parent:!0})},with(...I){return this.
check(...I)},clone(I,J){return m.o8(this,I,J)},brand(){return this},register(I,J){return I.add(this,J),this},refine(I,J){return this.check(yt(I,J))},superRefine(I,J){
return this.check(Ht(I,J))},overwrite(I){return this.check(E.bS(I))},optional(){return Is(this)},exactOptional(){return Ss(this)},nullable(){return Bs(this)},nullish(){
return Is(Bs(this))},nonoptional(I){return ms(this,I)},array(){return fn(this)},or(I){return Zn([this,I])},and(I){return ys(this,I)},transform(I){return Ns(this,
Rs(I))},default(I){return Ys(this,I)},prefault(I){return Hs(this,I)},catch(I){return Ws(this,I)},pipe(I){return Ns(this,I)},readonly(){return z(this)},describe(I){
const J=this.clone();return v.fd.add(J,{description:I}),J},meta(...I){if(I.length===0)return v.fd.get(this);const J=this.clone();return v.fd.add(J,I[0]),J},isOptional(){
return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(I,...J){return J.length===0?I(this):I(this,...J)},get"~standard"(){
return m.jD(this,"~standard",{...F.YK(this),jsonSchema:{input:(0,w.uE)(this,"input"),output:(0,w.uE)(this,"output")}})},set"~standard"(I){m.qh(this,"~standard",
I)},parse:function I(J,me){return lt(this,J,me,{callee:I})},parseAsync:async function I(J,me){return await vt(this,J,me,{callee:I})},safeParse(I,J){return Qt(this,
I,J)},async safeParseAsync(I,J){return qe(this,I,J)},get spa(){return this?.safeParseAsync},set spa(I){m.qh(this,"spa",I)},validate(I,J){return rt(this,I,J)},validateAsync(I,J){
return $e(this,I,J)},encode:function I(J,me){return Me(this,J,me,{callee:I})},decode:function I(J,me){return _(this,J,me,{callee:I})},encodeAsync:async function I(J,me){
return await H(this,J,me,{callee:I})},decodeAsync:async function I(J,me){return await W(this,J,me,{callee:I})},safeEncode(I,J){return ae(this,I,J)},safeDecode(I,J){
return Ee(this,I,J)},async safeEncodeAsync(I,J){return se(this,I,J)},async safeDecodeAsync(I,J){return be(this,I,J)},toJSONSchema(I){return(0,w.OA)(this,{})(I)},
get description(){return v.fd.get(this)?.description},get _def(){return this._zod.def}}),dt=l.xI("_ZodString",(I,J)=>{F.$v.init(I,J),At.init(I,J),I._zod.processJSONSchema=
(me,Ge,He)=>p.SW(I,me,Ge,He)},m.un({format:I=>p.Fs(I).format??null,minLength:I=>p.Fs(I).minimum??null,maxLength:I=>p.Fs(I).maximum??null},{regex(...I){return this.
check(E.Fk(...I))},includes(...I){return this.check(E.dR(...I))},startsWith(...I){return this.check(E.$S(...I))},endsWith(...I){return this.check(E.ER(...I))},min(...I){
return this.check(E.m9(...I))},max(...I){return this.check(E.Eb(...I))},length(...I){return this.check(E.YA(...I))},nonempty(...I){return this.check(E.m9(1,...I))},
lowercase(I){return this.check(E.hH(I))},uppercase(I){return this.check(E.qF(I))},trim(){return this.check(E.WN())},normalize(...I){return this.check(E.lo(...I))},
toLowerCase(){return this.check(E.Il())},toUpperCase(){return this.check(E.xY())},slugify(){return this.check(E.TL())}})),Rt=l.xI("ZodString",(I,J)=>{F.$v.init(
I,J),dt.init(I,J)},{email(I){return this.check(E.Mu(re,I))},url(I){return this.check(E.Fn(xt,I))},jwt(I){return this.check(E.rk(Mn,I))},emoji(I){return this.check(
E.aC(wt,I))},guid(I){return this.check(E.tB(Ie,I))},uuid(I){return this.check(E.Be(Te,I))},uuidv4(I){return this.check(E.nA(Te,I))},uuidv6(I){return this.check(
E.pY(Te,I))},uuidv7(I){return this.check(E.wA(Te,I))},nanoid(I){return this.check(E.Dl(un,I))},cuid(I){return this.check(E.fs(an,I))},cuid2(I){return this.check(
E.Bj(hn,I))},ulid(I){return this.check(E.Ct(ln,I))},base64(I){return this.check(E.rt(Wn,I))},base64url(I){return this.check(E.cU(ss,I))},xid(I){return this.check(
E.Pw(Hn,I))},ksuid(I){return this.check(E._z(Tn,I))},ipv4(I){return this.check(E.Ny(yn,I))},ipv6(I){return this.check(E.$O(Rn,I))},cidrv4(I){return this.check(E.
Uy(Fn,I))},cidrv6(I){return this.check(E.gP(Kn,I))},e164(I){return this.check(E.KB(de,I))},datetime(I){return this.check(E.G1(sn,I))},date(I){return this.check(
E.db(it,I))},time(I){return this.check(E.Kn(pe,I))},duration(I){return this.check(E.f2(te,I))}});function nn(I){return E.Rl(Rt,I)}const Ot=l.xI("ZodStringFormat",
(I,J)=>{F.EY.init(I,J),dt.init(I,J)}),sn=l.xI("ZodISODateTime",(I,J)=>{F.Ko.init(I,J),Ot.init(I,J)}),it=l.xI("ZodISODate",(I,J)=>{F.v1.init(I,J),Ot.init(I,J)}),
pe=l.xI("ZodISOTime",(I,J)=>{F.Ax.init(I,J),Ot.init(I,J)}),te=l.xI("ZodISODuration",(I,J)=>{F.$N.init(I,J),Ot.init(I,J)}),re=l.xI("ZodEmail",(I,J)=>{F.qG.init(I,
J),Ot.init(I,J)});function K(I){return core._email(re,I)}const Ie=l.xI("ZodGUID",(I,J)=>{F.Zc.init(I,J),Ot.init(I,J)});function ke(I){return core._guid(Ie,I)}const Te=l.
xI("ZodUUID",(I,J)=>{F.Zn.init(I,J),Ot.init(I,J)});function Ue(I){return core._uuid(Te,I)}function Je(I){return core._uuidv4(Te,I)}function ct(I){return core._uuidv6(
Te,I)}function Mt(I){return core._uuidv7(Te,I)}const xt=l.xI("ZodURL",(I,J)=>{F.VY.init(I,J),Ot.init(I,J)});function Lt(I){return E.Fn(xt,I)}function Jt(I){return core.
_url(xt,{protocol:regexes.httpProtocol,hostname:regexes.domain,...util.normalizeParams(I)})}const wt=l.xI("ZodEmoji",(I,J)=>{F.cG.init(I,J),Ot.init(I,J)});function qt(I){
return core._emoji(wt,I)}const un=l.xI("ZodNanoID",(I,J)=>{F.Py.init(I,J),Ot.init(I,J)});function Zt(I){return core._nanoid(un,I)}const an=l.xI("ZodCUID",(I,J)=>{
F.bl.init(I,J),Ot.init(I,J)});function mn(I){return core._cuid(an,I)}const hn=l.xI("ZodCUID2",(I,J)=>{F.Zu.init(I,J),Ot.init(I,J)});function Sn(I){return core._cuid2(
hn,I)}const ln=l.xI("ZodULID",(I,J)=>{F.g5.init(I,J),Ot.init(I,J)});function wn(I){return core._ulid(ln,I)}const Hn=l.xI("ZodXID",(I,J)=>{F.TF.init(I,J),Ot.init(
I,J)});function On(I){return core._xid(Hn,I)}const Tn=l.xI("ZodKSUID",(I,J)=>{F.GY.init(I,J),Ot.init(I,J)});function vn(I){return core._ksuid(Tn,I)}const yn=l.xI(
"ZodIPv4",(I,J)=>{F.Lc.init(I,J),Ot.init(I,J)});function Xn(I){return core._ipv4(yn,I)}const jn=null;function St(I){return core._mac(jn,I)}const Rn=l.xI("ZodIPv\
6",(I,J)=>{F.Zy.init(I,J),Ot.init(I,J)});function bn(I){return core._ipv6(Rn,I)}const Fn=l.xI("ZodCIDRv4",(I,J)=>{F.CI.init(I,J),Ot.init(I,J)});function Vn(I){return core.
_cidrv4(Fn,I)}const Kn=l.xI("ZodCIDRv6",(I,J)=>{F.Cn.init(I,J),Ot.init(I,J)});function ts(I){return core._cidrv6(Kn,I)}const Wn=l.xI("ZodBase64",(I,J)=>{F.Dq.init(
I,J),Ot.init(I,J)});function ns(I){return core._base64(Wn,I)}const ss=l.xI("ZodBase64URL",(I,J)=>{F.CQ.init(I,J),Ot.init(I,J)});function rs(I){return core._base64url(
ss,I)}const de=l.xI("ZodE164",(I,J)=>{F.Oy.init(I,J),Ot.init(I,J)});function Qe(I){return core._e164(de,I)}const Bt=null;function en(I){return core._creditCard(
Bt,I)}const pn=null;function In(I){return core._iban(pn,I)}const Mn=l.xI("ZodJWT",(I,J)=>{F.h8.init(I,J),Ot.init(I,J)});function qn(I){return core._jwt(Mn,I)}const xn=null;
function as(I,J,me={}){return core._stringFormat(xn,I,J,me)}function os(I){return core._stringFormat(xn,"hostname",regexes.hostname,I)}function cs(I){return core.
_stringFormat(xn,"hex",regexes.hex,I)}function $n(I){return core._stringFormat(xn,"currency_code",regexes.currencyCode,I)}function Bn(I,J){const me=J?.enc??"hex",
Ge=`${I}_${me}`,He=core.regexes[Ge];if(!He)throw new Error(`Unrecognized hash format: ${Ge}`);return core._stringFormat(xn,Ge,He,J)}const Pn=l.xI("ZodNumber",(I,J)=>{
F.vz.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.Wg(I,me,Ge,He),I.isFinite=!0},m.un({minValue:I=>{const{minimum:J,exclusiveMinimum:me}=p.Fs(I);
return Math.max(J??Number.NEGATIVE_INFINITY,me??Number.NEGATIVE_INFINITY)},maxValue:I=>{const{maximum:J,exclusiveMaximum:me}=p.Fs(I);return Math.min(J??Number.POSITIVE_INFINITY,
me??Number.POSITIVE_INFINITY)},isInt:I=>{const{isInt:J,multipleOf:me}=p.Fs(I);return!!J||!!me?.some(Number.isSafeInteger)},format:I=>p.Fs(I).format??null},{gt(I,J){
return this.check(E.Tx(I,J))},gte(I,J){return this.check(E.qm(I,J))},min(I,J){return this.check(E.qm(I,J))},lt(I,J){return this.check(E.Au(I,J))},lte(I,J){return this.
check(E.Zm(I,J))},max(I,J){return this.check(E.Zm(I,J))},int(I){return this.check(X(I))},safe(I){return this.check(X(I))},positive(I){return this.check(E.Tx(0,I))},
nonnegative(I){return this.check(E.qm(0,I))},negative(I){return this.check(E.Au(0,I))},nonpositive(I){return this.check(E.Zm(0,I))},multipleOf(I,J){return this.
check(E.Hi(I,J))},step(I,J){return this.check(E.Hi(I,J))},finite(){return this}}));function O(I){return E.F7(Pn,I)}const V=l.xI("ZodNumberFormat",(I,J)=>{F.I.init(
I,J),Pn.init(I,J)});function X(I){return E.LK(V,I)}function le(I){return core._float32(V,I)}function ue(I){return core._float64(V,I)}function Se(I){return core.
_int32(V,I)}function Ke(I){return core._uint32(V,I)}const gt=l.xI("ZodBoolean",(I,J)=>{F.sF.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.dO(I,me,
Ge,He)});function mt(I){return E._L(gt,I)}const nt=l.xI("ZodBigInt",(I,J)=>{F.BN.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.Y8(I,me,Ge,He)},m.
un({minValue:I=>p.Fs(I).minimum??null,maxValue:I=>p.Fs(I).maximum??null,format:I=>p.Fs(I).format??null},{gte(I,J){return this.check(E.qm(I,J))},min(I,J){return this.
check(E.qm(I,J))},gt(I,J){return this.check(E.Tx(I,J))},lt(I,J){return this.check(E.Au(I,J))},lte(I,J){return this.check(E.Zm(I,J))},max(I,J){return this.check(
E.Zm(I,J))},positive(I){return this.check(E.Tx(BigInt(0),I))},negative(I){return this.check(E.Au(BigInt(0),I))},nonpositive(I){return this.check(E.Zm(BigInt(0),
I))},nonnegative(I){return this.check(E.qm(BigInt(0),I))},multipleOf(I,J){return this.check(E.Hi(I,J))}}));function ht(I){return core._bigint(nt,I)}const Vt=null;
function Kt(I){return core._int64(Vt,I)}function Pt(I){return core._uint64(Vt,I)}const Gt=null;function gn(I){return core._symbol(Gt,I)}const En=null;function Gn(I){
return core._undefined(En,I)}const $=null;function oe(I){return core._null($,I)}const ie=null;function ye(){return core._any(ie)}const we=l.xI("ZodUnknown",(I,J)=>{
F.GP.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.NV(I,me,Ge,He)});function Ye(){return E.em(we)}const Xe=l.xI("ZodNever",(I,J)=>{F.Um.init(I,J),
At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.RH(I,me,Ge,He)});function at(I){return E.G8(Xe,I)}const Tt=null;function jt(I){return core._void(Tt,I)}const Yt=l.
xI("ZodDate",(I,J)=>{F.o5.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.Fl(I,me,Ge,He),I.min=(me,Ge)=>I.check(E.qm(me,Ge)),I.max=(me,Ge)=>I.check(
E.Zm(me,Ge))},m.un({minDate:I=>{const{minimum:J}=p.Fs(I);return J?new Date(J):null},maxDate:I=>{const{maximum:J}=p.Fs(I);return J?new Date(J):null}},{}));function Wt(I){
return core._date(Yt,I)}const on=l.xI("ZodArray",(I,J)=>{Ct(),F.$p.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.cY(I,me,Ge,He),I.element=J.element},
{min(I,J){return this.check(E.m9(I,J))},nonempty(I){return this.check(E.m9(1,I))},max(I,J){return this.check(E.Eb(I,J))},length(I,J){return this.check(E.YA(I,J))},
unwrap(){return this.element}});function fn(I,J){return E.dZ(on,I,J)}function _n(I){const J=I._zod.def.shape;return Es(Object.keys(J))}const kn=l.xI("ZodObject",
(I,J)=>{Ct(),F.w.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.Ec(I,me,Ge,He),m.X(I,"shape",me=>me._zod.def.shape,!1)},{keyof(){return Es(Object.
keys(this._zod.def.shape))},catchall(I){return this.clone(m.zM(this._zod.def,{catchall:I}))},passthrough(){return this.clone(m.zM(this._zod.def,{catchall:Ye()}))},
loose(){return this.clone(m.zM(this._zod.def,{catchall:Ye()}))},strict(){return this.clone(m.zM(this._zod.def,{catchall:at()}))},strip(){return this.clone(m.zM(
this._zod.def,{catchall:void 0}))},extend(I){return m.X$(this,I)},safeExtend(I){return m.W0(this,I)},merge(I){return m.h1(this,I)},pick(I){return m.Up(this,I)},
omit(I){return m.cJ(this,I)},partial(...I){return m.OH(Cs,this,I[0])},exactPartial(...I){return m.OH(Ds,this,I[0],"exactPartial")},required(...I){return m.mw(Fs,
this,I[0])}});function Xt(I,J){const me={type:"object",shape:I??{},...m.A2(J)};return new kn(me)}function Dn(I,J){return new kn({type:"object",shape:I,catchall:at(),
...m.A2(J)})}function rn(I,J){return new kn({type:"object",shape:I,catchall:Ye(),...m.A2(J)})}const dn=l.xI("ZodUnion",(I,J)=>{F.cu.init(I,J),At.init(I,J),I._zod.
processJSONSchema=(me,Ge,He)=>p.iC(I,me,Ge,He),I.options=J.options});function Zn(I,J){return new dn({type:"union",options:I,...m.A2(J)})}const zn=null;function Nn(I,J){
return new zn({type:"union",options:I,inclusive:!1,...util.normalizeParams(J)})}const ls=l.xI("ZodDiscriminatedUnion",(I,J)=>{dn.init(I,J),F.P0.init(I,J)});function ps(I,J,me){
return new ls({type:"union",options:J,discriminator:I,...m.A2(me)})}const Ls=l.xI("ZodIntersection",(I,J)=>{F.LJ.init(I,J),At.init(I,J),I._zod.processJSONSchema=
(me,Ge,He)=>p.i_(I,me,Ge,He)});function ys(I,J){return new Ls({type:"intersection",left:I,right:J})}const Ms=l.xI("ZodTuple",(I,J)=>{Ct(),F.G3.init(I,J),At.init(
I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.CN(I,me,Ge,He)},{rest(I){return this.clone({...this._zod.def,rest:I})},partial(){const I=this._zod.def;if(I.checks?.
length)throw new Error(".partial() cannot be used on tuple schemas containing refinements");return this.clone({...I,items:I.items.map(J=>new Cs({type:"optional",
innerType:J}))})}});function ws(I,J,me){const Ge=J instanceof F.W4,He=Ge?me:J,je=Ge?J:null;return new Ms({type:"tuple",items:I,rest:je,...m.A2(He)})}const us=l.
xI("ZodRecord",(I,J)=>{Ct(),F.h.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.GC(I,me,Ge,He),I.keyType=J.keyType,I.valueType=J.valueType});function hs(I,J,me){
return!J||!J._zod?new us({type:"record",keyType:nn(),valueType:I,...m.A2(J)}):new us({type:"record",keyType:I,valueType:J,...m.A2(me)})}function js(I,J,me){return new us(
{type:"record",keyType:I,valueType:J,...util.normalizeParams(me),partial:!0})}function Ks(I,J,me){return new us({type:"record",keyType:I,valueType:J,mode:"loose",
...util.normalizeParams(me)})}const xs=null;function Xs(I,J,me){return new xs({type:"map",keyType:I,valueType:J,...util.normalizeParams(me)})}const bs=null;function qs(I,J){
return new bs({type:"set",valueType:I,...util.normalizeParams(J)})}const is=l.xI("ZodEnum",(I,J)=>{F.VO.init(I,J),At.init(I,J),I._zod.processJSONSchema=(Ge,He,je)=>p.
C0(I,Ge,He,je),I.enum=J.entries,I.options=[...I._zod.values];const me=new Set(Object.keys(J.entries));I.extract=(Ge,He)=>{const je={};for(const Ut of Ge)if(me.has(
Ut))je[Ut]=J.entries[Ut];else throw new Error(`Key ${Ut} not found in enum`);return new is({...J,checks:[],...m.A2(He),entries:je})},I.exclude=(Ge,He)=>{const je={
...J.entries};for(const Ut of Ge)if(me.has(Ut))delete je[Ut];else throw new Error(`Key ${Ut} not found in enum`);return new is({...J,checks:[],...m.A2(He),entries:je})}});
function Es(I,J){const me=Array.isArray(I)?Object.fromEntries(I.map(Ge=>[Ge,Ge])):I;return new is({type:"enum",entries:me,...m.A2(J)})}function Gs(I,J){return new is(
{type:"enum",entries:I,...util.normalizeParams(J)})}const Os=l.xI("ZodLiteral",(I,J)=>{F.nu.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.Yv(I,me,
Ge,He),I.values=new Set(J.values),Object.defineProperty(I,"value",{get(){if(J.values.length>1)throw new Error("This schema contains multiple valid literal value\
s. Use `.values` instead.");return J.values[0]}})});function ks(I,J){return new Os({type:"literal",values:Array.isArray(I)?I:[I],...m.A2(J)})}const Ps=null;function er(I){
return core._file(Ps,I)}const _s=l.xI("ZodTransform",(I,J)=>{Ct(),F.Wc.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.xi(I,me,Ge,He),I._zod.parse=
(me,Ge)=>{if(Ge.direction==="backward")throw new l.cV(I.constructor.name);me.addIssue=je=>{if(typeof je=="string")me.issues.push(m.sn(je,me.value,J));else{const Ut=je;
Ut.fatal&&(Ut.continue=!1),Ut.code??(Ut.code="custom"),"input"in Ut||(Ut.input=me.value),Ut.inst??(Ut.inst=I),me.issues.push(m.sn(Ut))}};const He=J.transform(me.
value,me);return He instanceof Promise?He.then(je=>(me.value=je,me)):(me.value=He,me)}});function Rs(I){return new _s({type:"transform",transform:I})}const Cs=l.
xI("ZodOptional",(I,J)=>{F.ig.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.$k(I,me,Ge,He),I.unwrap=()=>I._zod.def.innerType});function Is(I){return new Cs(
{type:"optional",innerType:I})}const Ds=l.xI("ZodExactOptional",(I,J)=>{F.RL.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.$k(I,me,Ge,He),I.unwrap=
()=>I._zod.def.innerType});function Ss(I){return new Ds({type:"optional",innerType:I})}const Ts=l.xI("ZodNullable",(I,J)=>{F.qc.init(I,J),At.init(I,J),I._zod.processJSONSchema=
(me,Ge,He)=>p.yq(I,me,Ge,He),I.unwrap=()=>I._zod.def.innerType});function Bs(I){return new Ts({type:"nullable",innerType:I})}function tr(I){return Is(Bs(I))}const Js=l.
xI("ZodDefault",(I,J)=>{F.rv.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.mh(I,me,Ge,He),I.unwrap=()=>I._zod.def.innerType,I.removeDefault=I.unwrap});
function Ys(I,J){return new Js({type:"default",innerType:I,get defaultValue(){return typeof J=="function"?J():m.yG(J)}})}const vs=l.xI("ZodPrefault",(I,J)=>{F.VF.
init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.A(I,me,Ge,He),I.unwrap=()=>I._zod.def.innerType});function Hs(I,J){return new vs({type:"prefault",
innerType:I,get defaultValue(){return typeof J=="function"?J():m.yG(J)}})}const Fs=l.xI("ZodNonOptional",(I,J)=>{F.N$.init(I,J),At.init(I,J),I._zod.processJSONSchema=
(me,Ge,He)=>p.cR(I,me,Ge,He),I.unwrap=()=>I._zod.def.innerType});function ms(I,J){return new Fs({type:"nonoptional",innerType:I,...m.A2(J)})}const Qs=null;function Vs(I){
return new Qs({type:"success",innerType:I})}const zs=l.xI("ZodCatch",(I,J)=>{F.t$.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.Q9(I,me,Ge,He),I.
unwrap=()=>I._zod.def.innerType,I.removeCatch=I.unwrap});function Ws(I,J){return new zs({type:"catch",innerType:I,catchValue:typeof J=="function"?J:m.SS(J)})}const $s=null;
function Zs(I){return core._nan($s,I)}const Jn=l.xI("ZodPipe",(I,J)=>{F._m.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.fs(I,me,Ge,He),I.in=J.in,
I.out=J.out});function Ns(I,J){return new Jn({type:"pipe",in:I,out:J})}const e=l.xI("ZodCodec",(I,J)=>{Jn.init(I,J),F.YY.init(I,J)});function k(I,J,me){return new e(
{type:"pipe",in:I,out:J,transform:me.decode,reverseTransform:me.encode})}function U(I){const J=I._zod.def;return new e({type:"pipe",in:J.out,out:J.in,transform:J.
reverseTransform,reverseTransform:J.transform})}const P=l.xI("ZodPreprocess",(I,J)=>{Jn.init(I,J),F.KX.init(I,J)}),x=l.xI("ZodReadonly",(I,J)=>{F.Sb.init(I,J),At.
init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.$X(I,me,Ge,He),I.unwrap=()=>I._zod.def.innerType});function z(I){return new x({type:"readonly",innerType:I})}const ne=null;
function q(I,J){return new ne({type:"template_literal",parts:I,...util.normalizeParams(J)})}const fe=null;function De(I){return new fe({type:"lazy",getter:I})}const ze=null;
function xe(I){return new ze({type:"promise",innerType:I})}const st=null;function We(I){return new st({type:"function",input:Array.isArray(I?.input)?ws(I?.input):
I?.input??fn(Ye()),output:I?.output??Ye()})}const ve=l.xI("ZodCustom",(I,J)=>{F.b0.init(I,J),At.init(I,J),I._zod.processJSONSchema=(me,Ge,He)=>p.A6(I,me,Ge,He)});
function Dt(I){const J=new core.$ZodCheck({check:"custom"});return J._zod.check=I,J}function ft(I,J){return core._custom(ve,I??(()=>!0),J)}function yt(I,J={}){return E.
fU(ve,I,J)}function Ht(I,J){return E.MB(I,J)}const pt=E.q0,_t=E.mI,kt=l.xI("ZodInstanceOf",(I,J)=>{ve.init(I,J)},{properties(I,J){return this.check(E.T2(I,J))}});
function Ft(I,J={}){const me=new kt({type:"custom",check:"custom",fn:Ge=>Ge instanceof I,abort:!0,...util.normalizeParams(J)});return me._zod.bag.Class=I,me._zod.
check=Ge=>{Ge.value instanceof I||Ge.issues.push({code:"invalid_type",expected:I.name,input:Ge.value,inst:me,path:[...me._zod.def.path??[]]})},me}const zt=(...I)=>E.
fI({Codec:e,Boolean:gt,String:Rt},...I);function Cn(I){const J=De(()=>Zn([nn(I),O(),mt(),oe(),fn(J),hs(nn(),J)]));return J}function tn(I,J){return new P({type:"\
pipe",in:Rs(I),out:J})}}),43759:((ee,G,A)=>{A.d(G,{$O:()=>E,$S:()=>sn,Au:()=>lt,Be:()=>i,Bj:()=>b,Ct:()=>D,Dl:()=>d,ER:()=>it,Eb:()=>Ve,F7:()=>Re,Fk:()=>dt,Fn:()=>o,
G1:()=>Z,G8:()=>bt,Hi:()=>ae,Il:()=>Te,KB:()=>S,Kn:()=>he,LK:()=>Ze,MB:()=>Kn,Mu:()=>c,Ny:()=>v,Pw:()=>T,Rl:()=>h,T2:()=>te,TL:()=>Je,Tx:()=>Qt,Uy:()=>w,WN:()=>ke,
YA:()=>At,Zm:()=>vt,_L:()=>Fe,_z:()=>F,aC:()=>u,bS:()=>K,cU:()=>y,dR:()=>Ot,dZ:()=>ct,db:()=>j,em:()=>ut,f2:()=>ge,fI:()=>ss,fU:()=>Vn,fs:()=>R,gP:()=>g,hH:()=>Rt,
lo:()=>Ie,m9:()=>Ct,mI:()=>ns,nA:()=>s,pY:()=>t,q0:()=>Wn,qF:()=>nn,qG:()=>Le,qm:()=>qe,rk:()=>M,rt:()=>B,tB:()=>n,wA:()=>r,xY:()=>Ue});var l=A(44890),m=A(29396),
Q=A(56985),C=A(54723);function f(de){return de.checks&&(de.checks=[...de.checks]),de}function h(de,Qe){return new de(f({type:"string",...C.A2(Qe)}))}function a(de,Qe){
return new de(f({type:"string",coerce:!0,...util.normalizeParams(Qe)}))}function c(de,Qe){return new de({type:"string",format:"email",check:"string_format",abort:!1,
...C.A2(Qe)})}function n(de,Qe){return new de({type:"string",format:"guid",check:"string_format",abort:!1,...C.A2(Qe)})}function i(de,Qe){return new de({type:"s\
tring",format:"uuid",check:"string_format",abort:!1,...C.A2(Qe)})}function s(de,Qe){return new de({type:"string",format:"uuid",check:"string_format",abort:!1,version:"\
v4",...C.A2(Qe)})}function t(de,Qe){return new de({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...C.A2(Qe)})}function r(de,Qe){return new de(
{type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...C.A2(Qe)})}function o(de,Qe){return new de({type:"string",format:"url",check:"string\
_format",abort:!1,...C.A2(Qe)})}function u(de,Qe){return new de({type:"string",format:"emoji",check:"string_format",abort:!1,...C.A2(Qe)})}function d(de,Qe){return new de(
{type:"string",format:"nanoid",check:"string_format",abort:!1,...C.A2(Qe)})}function R(de,Qe){return new de({type:"string",format:"cuid",check:"string_format",abort:!1,
...C.A2(Qe)})}function b(de,Qe){return new de({type:"string",format:"cuid2",check:"string_format",abort:!1,...C.A2(Qe)})}function D(de,Qe){return new de({type:"\
string",format:"ulid",check:"string_format",abort:!1,...C.A2(Qe)})}function T(de,Qe){return new de({type:"string",format:"xid",check:"string_format",abort:!1,...C.
A2(Qe)})}function F(de,Qe){return new de({type:"string",format:"ksuid",check:"string_format",abort:!1,...C.A2(Qe)})}function v(de,Qe){return new de({type:"strin\
g",format:"ipv4",check:"string_format",abort:!1,...C.A2(Qe)})}function E(de,Qe){return new de({type:"string",format:"ipv6",check:"string_format",abort:!1,...C.A2(
Qe)})}function p(de,Qe){return new de({type:"string",format:"mac",check:"string_format",abort:!1,...util.normalizeParams(Qe)})}function w(de,Qe){return new de({
type:"string",format:"cidrv4",check:"string_format",abort:!1,...C.A2(Qe)})}function g(de,Qe){return new de({type:"string",format:"cidrv6",check:"string_format",
abort:!1,...C.A2(Qe)})}function B(de,Qe){return new de({type:"string",format:"base64",check:"string_format",abort:!1,...C.A2(Qe)})}function y(de,Qe){return new de(
{type:"string",format:"base64url",check:"string_format",abort:!1,...C.A2(Qe)})}function S(de,Qe){return new de({type:"string",format:"e164",check:"string_format",
abort:!1,...C.A2(Qe)})}function N(de,Qe){return new de({type:"string",format:"credit_card",check:"string_format",abort:!1,...util.normalizeParams(Qe)})}function L(de,Qe){
return new de({type:"string",format:"iban",check:"string_format",abort:!1,...util.normalizeParams(Qe)})}function M(de,Qe){return new de({type:"string",format:"j\
wt",check:"string_format",abort:!1,...C.A2(Qe)})}const Y={Any:null,Minute:-1,Second:0,Millisecond:3,Microsecond:6};function Z(de,Qe){return new de({type:"string",
format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...C.A2(Qe)})}function j(de,Qe){return new de({type:"string",format:"date",check:"stri\
ng_format",...C.A2(Qe)})}function he(de,Qe){return new de({type:"string",format:"time",check:"string_format",precision:null,...C.A2(Qe)})}function ge(de,Qe){return new de(
{type:"string",format:"duration",check:"string_format",...C.A2(Qe)})}function Re(de,Qe){return new de(f({type:"number",checks:[],...C.A2(Qe)}))}function Le(de,Qe){
return new de(f({type:"number",coerce:!0,checks:[],...C.A2(Qe)}))}function Ze(de,Qe){return new de({type:"number",check:"number_format",abort:!1,format:"safeint",
...C.A2(Qe)})}function rt(de,Qe){return new de({type:"number",check:"number_format",abort:!1,format:"float32",...util.normalizeParams(Qe)})}function tt(de,Qe){return new de(
{type:"number",check:"number_format",abort:!1,format:"float64",...util.normalizeParams(Qe)})}function $e(de,Qe){return new de({type:"number",check:"number_forma\
t",abort:!1,format:"int32",...util.normalizeParams(Qe)})}function et(de,Qe){return new de({type:"number",check:"number_format",abort:!1,format:"uint32",...util.
normalizeParams(Qe)})}function Fe(de,Qe){return new de({type:"boolean",...C.A2(Qe)})}function ce(de,Qe){return new de({type:"boolean",coerce:!0,...util.normalizeParams(
Qe)})}function _e(de,Qe){return new de({type:"bigint",...util.normalizeParams(Qe)})}function Ce(de,Qe){return new de({type:"bigint",coerce:!0,...util.normalizeParams(
Qe)})}function ot(de,Qe){return new de({type:"bigint",check:"bigint_format",abort:!1,format:"int64",...util.normalizeParams(Qe)})}function Be(de,Qe){return new de(
{type:"bigint",check:"bigint_format",abort:!1,format:"uint64",...util.normalizeParams(Qe)})}function Ae(de,Qe){return new de({type:"symbol",...util.normalizeParams(
Qe)})}function Ne(de,Qe){return new de({type:"undefined",...util.normalizeParams(Qe)})}function Oe(de,Qe){return new de({type:"null",...util.normalizeParams(Qe)})}
function Pe(de){return new de({type:"any"})}function ut(de){return new de({type:"unknown"})}function bt(de,Qe){return new de({type:"never",...C.A2(Qe)})}function Nt(de,Qe){
return new de({type:"void",...util.normalizeParams(Qe)})}function $t(de,Qe){return new de({type:"date",...util.normalizeParams(Qe)})}function It(de,Qe){return new de(
{type:"date",coerce:!0,...util.normalizeParams(Qe)})}function Et(de,Qe){return new de({type:"nan",...util.normalizeParams(Qe)})}function lt(de,Qe){return new l.
sm({check:"less_than",...C.A2(Qe),value:de,inclusive:!1})}function vt(de,Qe){return new l.sm({check:"less_than",...C.A2(Qe),value:de,inclusive:!0})}function Qt(de,Qe){
return new l.J_({check:"greater_than",...C.A2(Qe),value:de,inclusive:!1})}function qe(de,Qe){return new l.J_({check:"greater_than",...C.A2(Qe),value:de,inclusive:!0})}
function Me(de){return Qt(0,de)}function _(de){return lt(0,de)}function H(de){return vt(0,de)}function W(de){return qe(0,de)}function ae(de,Qe){return new l.Jk(
{check:"multiple_of",...C.A2(Qe),value:de})}function Ee(de,Qe){return new checks.$ZodCheckMaxSize({check:"max_size",...util.normalizeParams(Qe),maximum:de})}function se(de,Qe){
return new checks.$ZodCheckMinSize({check:"min_size",...util.normalizeParams(Qe),minimum:de})}function be(de,Qe){return new checks.$ZodCheckSizeEquals({check:"s\
ize_equals",...util.normalizeParams(Qe),size:de})}function Ve(de,Qe){return new l.Yk({check:"max_length",...C.A2(Qe),maximum:de})}function Ct(de,Qe){return new l.
Kk({check:"min_length",...C.A2(Qe),minimum:de})}function At(de,Qe){return new l.RM({check:"length_equals",...C.A2(Qe),length:de})}function dt(de,Qe){return new l.
DG({check:"string_format",format:"regex",...C.A2(Qe),pattern:de})}function Rt(de){return new l.NI({check:"string_format",format:"lowercase",...C.A2(de)})}function nn(de){
return new l.kH({check:"string_format",format:"uppercase",...C.A2(de)})}function Ot(de,Qe){return new l.Tt({check:"string_format",format:"includes",...C.A2(Qe),
includes:de})}function sn(de,Qe){return new l.J({check:"string_format",format:"starts_with",...C.A2(Qe),prefix:de})}function it(de,Qe){return new l.E6({check:"s\
tring_format",format:"ends_with",...C.A2(Qe),suffix:de})}function pe(de,Qe,Bt){return new checks.$ZodCheckProperty({check:"property",property:de,schema:Qe,...util.
normalizeParams(Bt)})}function te(de,Qe){return new l.nJ({check:"properties",shape:de,...C.A2(Qe)})}function re(de,Qe){return new checks.$ZodCheckMimeType({check:"\
mime_type",mime:de,...util.normalizeParams(Qe)})}function K(de){return new l.v$({check:"overwrite",tx:de})}function Ie(de){return K(Qe=>Qe.normalize(de))}function ke(){
return K(de=>de.trim())}function Te(){return K(de=>de.toLowerCase())}function Ue(){return K(de=>de.toUpperCase())}function Je(){return K(de=>C.Yv(de))}function ct(de,Qe,Bt){
return new de({type:"array",element:Qe,...C.A2(Bt)})}function Mt(de,Qe,Bt){return new de({type:"union",options:Qe,...util.normalizeParams(Bt)})}function xt(de,Qe,Bt){
return new de({type:"union",options:Qe,inclusive:!1,...util.normalizeParams(Bt)})}function Lt(de,Qe,Bt,en){return new de({type:"union",options:Bt,discriminator:Qe,
...util.normalizeParams(en)})}function Jt(de,Qe,Bt){return new de({type:"intersection",left:Qe,right:Bt})}function wt(de,Qe,Bt,en){const pn=Bt instanceof schemas.
$ZodType,In=pn?en:Bt,Mn=pn?Bt:null;return new de({type:"tuple",items:Qe,rest:Mn,...util.normalizeParams(In)})}function qt(de,Qe,Bt,en){return new de({type:"reco\
rd",keyType:Qe,valueType:Bt,...util.normalizeParams(en)})}function un(de,Qe,Bt,en){return new de({type:"map",keyType:Qe,valueType:Bt,...util.normalizeParams(en)})}
function Zt(de,Qe,Bt){return new de({type:"set",valueType:Qe,...util.normalizeParams(Bt)})}function an(de,Qe,Bt){const en=Array.isArray(Qe)?Object.fromEntries(Qe.
map(pn=>[pn,pn])):Qe;return new de({type:"enum",entries:en,...util.normalizeParams(Bt)})}function mn(de,Qe,Bt){return new de({type:"enum",entries:Qe,...util.normalizeParams(
Bt)})}function hn(de,Qe,Bt){return new de({type:"literal",values:Array.isArray(Qe)?Qe:[Qe],...util.normalizeParams(Bt)})}function Sn(de,Qe){return new de({type:"\
file",...util.normalizeParams(Qe)})}function ln(de,Qe){return new de({type:"transform",transform:Qe})}function wn(de,Qe){return new de({type:"optional",innerType:Qe})}
function Hn(de,Qe){return new de({type:"nullable",innerType:Qe})}function On(de,Qe,Bt){return new de({type:"default",innerType:Qe,get defaultValue(){return typeof Bt==
"function"?Bt():util.shallowClone(Bt)}})}function Tn(de,Qe,Bt){return new de({type:"nonoptional",innerType:Qe,...util.normalizeParams(Bt)})}function vn(de,Qe){return new de(
{type:"success",innerType:Qe})}function yn(de,Qe,Bt){return new de({type:"catch",innerType:Qe,catchValue:typeof Bt=="function"?Bt:util.constantCatch(Bt)})}function Xn(de,Qe,Bt){
return new de({type:"pipe",in:Qe,out:Bt})}function jn(de,Qe){return new de({type:"readonly",innerType:Qe})}function St(de,Qe,Bt){return new de({type:"template_l\
iteral",parts:Qe,...util.normalizeParams(Bt)})}function Rn(de,Qe){return new de({type:"lazy",getter:Qe})}function bn(de,Qe){return new de({type:"promise",innerType:Qe})}
function Fn(de,Qe,Bt){const en=util.normalizeParams(Bt);return en.abort??(en.abort=!0),new de({type:"custom",check:"custom",fn:Qe,...en})}function Vn(de,Qe,Bt){
return new de({type:"custom",check:"custom",fn:Qe,...C.A2(Bt)})}function Kn(de,Qe){const Bt=ts(en=>(en.addIssue=pn=>{if(typeof pn=="string")en.issues.push(C.sn(
pn,en.value,Bt._zod.def));else{const In=pn;In.fatal&&(In.continue=!1),In.code??(In.code="custom"),"input"in In||(In.input=en.value),In.inst??(In.inst=Bt),In.continue??
(In.continue=!Bt._zod.def.abort),en.issues.push(C.sn(In))}},de(en.value,en)),Qe);return Bt}function ts(de,Qe){const Bt=new l.QP({check:"custom",...C.A2(Qe)});return Bt.
_zod.check=de,Bt}function Wn(de){const Qe=new l.QP({check:"describe"});return Qe._zod.onattach=[Bt=>{const en=m.fd.get(Bt)??{};m.fd.add(Bt,{...en,description:de})}],
Qe._zod.check=()=>{},Qe}function ns(de){const Qe=new l.QP({check:"meta"});return Qe._zod.onattach=[Bt=>{const en=m.fd.get(Bt)??{};m.fd.add(Bt,{...en,...de})}],Qe.
_zod.check=()=>{},Qe}function ss(de,Qe){const Bt=C.A2(Qe);let en=Bt.truthy??["true","1","yes","on","y","enabled"],pn=Bt.falsy??["false","0","no","off","n","disa\
bled"];Bt.case!=="sensitive"&&(en=en.map(Bn=>typeof Bn=="string"?Bn.toLowerCase():Bn),pn=pn.map(Bn=>typeof Bn=="string"?Bn.toLowerCase():Bn));const In=new Set(en),
Mn=new Set(pn),qn=de.Codec??Q.YY,xn=de.Boolean??Q.sF,as=de.String??Q.$v,os=new as({type:"string",error:Bt.error}),cs=new xn({type:"boolean",error:Bt.error}),$n=new qn(
{type:"pipe",in:os,out:cs,transform:((Bn,Pn)=>{let O=Bn;return Bt.case!=="sensitive"&&(O=O.toLowerCase()),In.has(O)?!0:Mn.has(O)?!1:(Pn.issues.push({code:"inval\
id_value",expected:"stringbool",values:[...In,...Mn],input:Pn.value,inst:$n,continue:!1}),{})}),reverseTransform:((Bn,Pn)=>Bn===!0?en[0]||"true":pn[0]||"false"),
error:Bt.error});return $n._zod.bag.truthy=en,$n._zod.bag.falsy=pn,$n._zod.bag.case=Bt.case??"insensitive",$n}function rs(de,Qe,Bt,en={}){const pn=util.normalizeParams(
en),In={check:"string_format",type:"string",format:Qe,fn:typeof Bt=="function"?Bt:qn=>Bt.test(qn),...pn};return Bt instanceof RegExp&&(In.pattern=Bt),new de(In)}}),
44890:((ee,G,A)=>{A.d(G,{DG:()=>T,E6:()=>w,J:()=>p,J_:()=>n,Jk:()=>i,KH:()=>s,Kk:()=>R,NI:()=>F,QP:()=>C,RM:()=>b,Tt:()=>E,Yk:()=>d,kH:()=>v,nJ:()=>y,ql:()=>D,sm:()=>c,
v$:()=>N});var l=A(88532),m=A(23908),Q=A(54723);const C=l.xI("$ZodCheck",(L,M)=>{var Y;L._zod??(L._zod={}),L._zod.def=M,(Y=L._zod).onattach??(Y.onattach=[])}),f=L=>{
const M=L.value;return!util.nullish(M)&&M.size!==void 0},h=L=>{const M=L.value;return!Q.cl(M)&&M.length!==void 0},a={number:"number",bigint:"bigint",object:"dat\
e"},c=l.xI("$ZodCheckLessThan",(L,M)=>{C.init(L,M);const Y=a[typeof M.value];L._zod.check=Z=>{(M.inclusive?Z.value<=M.value:Z.value<M.value)||Z.issues.push({origin:a[typeof Z.
value]??Y,code:"too_big",maximum:typeof M.value=="object"?M.value.getTime():M.value,input:Z.value,inclusive:M.inclusive,inst:L,continue:!M.abort})}}),n=l.xI("$Z\
odCheckGreaterThan",(L,M)=>{C.init(L,M);const Y=a[typeof M.value];L._zod.check=Z=>{(M.inclusive?Z.value>=M.value:Z.value>M.value)||Z.issues.push({origin:a[typeof Z.
value]??Y,code:"too_small",minimum:typeof M.value=="object"?M.value.getTime():M.value,input:Z.value,inclusive:M.inclusive,inst:L,continue:!M.abort})}}),i=l.xI("\
$ZodCheckMultipleOf",(L,M)=>{C.init(L,M),L._zod.check=Y=>{if(typeof Y.value!=typeof M.value)throw new Error("Cannot mix number and bigint in multiple_of check.");
(typeof Y.value=="bigint"?M.value!==BigInt(0)&&Y.value%M.value===BigInt(0):Q.LG(Y.value,M.value)===0)||Y.issues.push({origin:typeof Y.value,code:"not_multiple_o\
f",divisor:M.value,input:Y.value,inst:L,continue:!M.abort})}}),s=l.xI("$ZodCheckNumberFormat",(L,M)=>{C.init(L,M),M.format=M.format||"float64";const Y=M.format?.
includes("int"),Z=Y?"int":"number",[j,he]=Q.zH[M.format];L._zod.check=ge=>{const Re=ge.value;if(Y){if(!Number.isInteger(Re)){ge.issues.push({expected:Z,format:M.
format,code:"invalid_type",continue:!1,input:Re,inst:L});return}if(!Number.isSafeInteger(Re)){Re>0?ge.issues.push({input:Re,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,
note:"Integers must be within the safe integer range.",inst:L,origin:Z,inclusive:!0,continue:!M.abort}):ge.issues.push({input:Re,code:"too_small",minimum:Number.
MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:L,origin:Z,inclusive:!0,continue:!M.abort});return}}Re<j&&ge.issues.push({origin:"n\
umber",input:Re,code:"too_small",minimum:j,inclusive:!0,inst:L,continue:!M.abort}),Re>he&&ge.issues.push({origin:"number",input:Re,code:"too_big",maximum:he,inclusive:!0,
inst:L,continue:!M.abort})}}),t=null,r=null,o=null,u=null,d=l.xI("$ZodCheckMaxLength",(L,M)=>{var Y;C.init(L,M),(Y=L._zod.def).when??(Y.when=h),L._zod.check=Z=>{
const j=Z.value,he=j.length;if((typeof j=="string"&&he>M.maximum?Q.O7(j):he)<=M.maximum)return;const Re=Q.Rc(j);Z.issues.push({origin:Re,code:"too_big",maximum:M.
maximum,inclusive:!0,input:j,inst:L,continue:!M.abort})}}),R=l.xI("$ZodCheckMinLength",(L,M)=>{var Y;C.init(L,M),(Y=L._zod.def).when??(Y.when=h),L._zod.check=Z=>{
const j=Z.value,he=j.length;if((typeof j=="string"&&he>=M.minimum&&he<M.minimum*2?Q.O7(j):he)>=M.minimum)return;const Re=Q.Rc(j);Z.issues.push({origin:Re,code:"\
too_small",minimum:M.minimum,inclusive:!0,input:j,inst:L,continue:!M.abort})}}),b=l.xI("$ZodCheckLengthEquals",(L,M)=>{var Y;C.init(L,M),(Y=L._zod.def).when??(Y.
when=h),L._zod.check=Z=>{const j=Z.value,he=j.length,ge=typeof j=="string"&&he>=M.length&&he<=M.length*2?Q.O7(j):he;if(ge===M.length)return;const Re=Q.Rc(j),Le=ge>
M.length;Z.issues.push({origin:Re,...Le?{code:"too_big",maximum:M.length}:{code:"too_small",minimum:M.length},inclusive:!0,exact:!0,input:Z.value,inst:L,continue:!M.
abort})}}),D=l.xI("$ZodCheckStringFormat",(L,M)=>{var Y,Z;C.init(L,M),M.pattern?(Y=L._zod).check??(Y.check=j=>{M.pattern.lastIndex=0,!M.pattern.test(j.value)&&j.
issues.push({origin:"string",code:"invalid_format",format:M.format,input:j.value,...M.pattern?{pattern:M.pattern.toString()}:{},inst:L,continue:!M.abort})}):(Z=
L._zod).check??(Z.check=()=>{})}),T=l.xI("$ZodCheckRegex",(L,M)=>{D.init(L,M),L._zod.check=Y=>{M.pattern.lastIndex=0,!M.pattern.test(Y.value)&&Y.issues.push({origin:"\
string",code:"invalid_format",format:"regex",input:Y.value,pattern:M.pattern.toString(),inst:L,continue:!M.abort})}}),F=l.xI("$ZodCheckLowerCase",(L,M)=>{M.pattern??
(M.pattern=m.AC),D.init(L,M)}),v=l.xI("$ZodCheckUpperCase",(L,M)=>{M.pattern??(M.pattern=m.Zv),D.init(L,M)}),E=l.xI("$ZodCheckIncludes",(L,M)=>{C.init(L,M);const Y=Q.
sD(M.includes),Z=new RegExp(typeof M.position=="number"?`^.{${M.position},}${Y}`:Y);M.pattern=Z,L._zod.check=j=>{j.value.includes(M.includes,M.position)||j.issues.
push({origin:"string",code:"invalid_format",format:"includes",includes:M.includes,input:j.value,inst:L,continue:!M.abort})}}),p=l.xI("$ZodCheckStartsWith",(L,M)=>{
C.init(L,M);const Y=new RegExp(`^${Q.sD(M.prefix)}.*`);M.pattern??(M.pattern=Y),L._zod.check=Z=>{Z.value.startsWith(M.prefix)||Z.issues.push({origin:"string",code:"\
invalid_format",format:"starts_with",prefix:M.prefix,input:Z.value,inst:L,continue:!M.abort})}}),w=l.xI("$ZodCheckEndsWith",(L,M)=>{C.init(L,M);const Y=new RegExp(
`.*${Q.sD(M.suffix)}$`);M.pattern??(M.pattern=Y),L._zod.check=Z=>{Z.value.endsWith(M.suffix)||Z.issues.push({origin:"string",code:"invalid_format",format:"ends_\
with",suffix:M.suffix,input:Z.value,inst:L,continue:!M.abort})}});function g(L,M,Y){L.issues.length&&M.issues.push(...Q.lQ(Y,L.issues))}const B=null,y=l.xI("$Zo\
dCheckProperties",(L,M)=>{C.init(L,M),Q.jD(L,Symbol.iterator,function*(){yield L});let Y;L._zod.check=Z=>{if(Z.value==null){Z.issues.push({expected:"object",code:"\
invalid_type",input:Z.value,inst:L});return}Y??(Y=Reflect.ownKeys(M.shape).map(ge=>[ge,M.shape[ge]]));const j=Z.value;let he;for(const[ge,Re]of Y){const Le=Re._zod.
run({value:j[ge],issues:[]},{});Le instanceof Promise?(he??(he=[]),he.push(Le.then(Ze=>g(Ze,Z,ge)))):g(Le,Z,ge)}if(he)return Promise.all(he).then(()=>{})}}),S=null,
N=l.xI("$ZodCheckOverwrite",(L,M)=>{C.init(L,M),L._zod.check=Y=>{Y.value=M.tx(Y.value)}})}),37428:((ee,G,A)=>{A.d(G,{JM:()=>t,Kd:()=>i,S1:()=>d,Wk:()=>r,a$:()=>n});
var l=A(88532),m=A(54723);function Q(){const R=this._zod;return R.message??(R.message=JSON.stringify(R.def,m.k8,2)),R.message}function C(R){this._zod.message=R}
const f={get:Q,set:C,enumerable:!0,configurable:!0},h={value:void 0,enumerable:!1},a=new WeakSet([Object.prototype,Error.prototype]),c=(R,b)=>{R.name="$ZodError",
h.value=b,Object.defineProperty(R,"issues",h),h.value=void 0,Object.defineProperty(R,"message",f);const D=Object.getPrototypeOf(R);a.has(D)||(a.add(D),Object.defineProperty(
D,"toString",{configurable:!0,enumerable:!1,get(){const T=()=>this.message;return Object.defineProperty(this,"toString",{value:T,configurable:!0,writable:!0}),T},
set(T){Object.defineProperty(this,"toString",{value:T,configurable:!0,writable:!0})}}))},n=(0,l.xI)("$ZodError",c),i=(0,l.xI)("$ZodError",c,void 0,{Parent:Error});
function s(R,b,D){return Object.prototype.hasOwnProperty.call(R,b)||(b==="__proto__"?Object.defineProperty(R,b,{value:D(),writable:!0,enumerable:!0,configurable:!0}):
R[b]=D()),R[b]}function t(R,b=D=>D.message){const D={},T=[];for(const F of R.issues)F.path.length>0?s(D,F.path[0],()=>[]).push(b(F)):T.push(b(F));return{formErrors:T,
fieldErrors:D}}function r(R,b=D=>D.message){const D={_errors:[]},T=(F,v=[])=>{for(const E of F.issues)if(E.code==="invalid_union"&&E.errors.length)E.errors.map(
p=>T({issues:p},[...v,...E.path]));else if(E.code==="invalid_key")T({issues:E.issues},[...v,...E.path]);else if(E.code==="invalid_element")T({issues:E.issues},[
...v,...E.path]);else{const p=[...v,...E.path];if(p.length===0)D._errors.push(b(E));else{let w=D,g=0;for(;g<p.length;){const B=p[g],y=g===p.length-1;if(B==="_er\
rors"){y&&w._errors.push(b(E)),g++;continue}Object.prototype.hasOwnProperty.call(w,B)||Object.defineProperty(w,B,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});
const S=w[B];y&&S._errors.push(b(E)),w=S,g++}}}};return T(R),D}function o(R,b=D=>D.message){const D={errors:[]},T=(F,v=[])=>{var E;for(const p of F.issues)if(p.
code==="invalid_union"&&p.errors.length)p.errors.map(w=>T({issues:w},[...v,...p.path]));else if(p.code==="invalid_key")T({issues:p.issues},[...v,...p.path]);else if(p.
code==="invalid_element")T({issues:p.issues},[...v,...p.path]);else{const w=[...v,...p.path];if(w.length===0){D.errors.push(b(p));continue}let g=D,B=0;for(;B<w.
length;){const y=w[B],S=B===w.length-1;typeof y=="string"?(g.properties??(g.properties={}),Object.prototype.hasOwnProperty.call(g.properties,y)||Object.defineProperty(
g.properties,y,{value:{errors:[]},enumerable:!0,writable:!0,configurable:!0}),g=g.properties[y]):(g.items??(g.items=[]),(E=g.items)[y]??(E[y]={errors:[]}),g=g.items[y]),
S&&g.errors.push(b(p)),B++}}};return T(R),D}function u(R){const b=[],D=R.map(T=>typeof T=="object"?T.key:T);for(const T of D)typeof T=="number"?b.push(`[${T}]`):
typeof T=="symbol"?b.push(`[${JSON.stringify(String(T))}]`):/[^\w$]/.test(T)?b.push(`[${JSON.stringify(T)}]`):(b.length&&b.push("."),b.push(T));return b.join("")}
function d(R){const b=[],D=[...R.issues].sort((T,F)=>(T.path??[]).length-(F.path??[]).length);for(const T of D)b.push(`\u2716 ${T.message}`),T.path?.length&&b.push(
`  \u2192 at ${u(T.path)}`);return b.join(`
`)}}),98439:((ee,G,A)=>{A.d(G,{$X:()=>lt,$k:()=>Qt,A:()=>$t,A6:()=>Re,C0:()=>M,CN:()=>Ce,Ec:()=>Fe,Fl:()=>L,Fs:()=>d,GC:()=>Ne,NV:()=>N,Q9:()=>It,RH:()=>y,SW:()=>T,
Wg:()=>F,Y8:()=>E,Yv:()=>Y,bl:()=>_,cR:()=>Pe,cY:()=>$e,dO:()=>v,fs:()=>Et,iC:()=>ce,i_:()=>_e,mh:()=>Nt,xi:()=>Ze,yq:()=>Oe});var l=A(23908),m=A(56985),Q=A(87509),
C=A(54723);const f=(H,W,ae)=>{(H[W]===void 0||ae>H[W])&&(H[W]=ae)},h=(H,W,ae)=>{(H[W]===void 0||ae<H[W])&&(H[W]=ae)},a=(H,W)=>{f(H,"minimum",W),h(H,"maximum",W)},
c=(H,W)=>{H.multipleOf??(H.multipleOf=[]),H.multipleOf.includes(W)||H.multipleOf.push(W)},n=(H,W)=>{H.patterns??(H.patterns=new Set),H.patterns.add(W)},i=(H,W)=>{
H.mime=H.mime?H.mime.filter(ae=>W.includes(ae)):[...W]},s=(H,W)=>{H.format=W,W.includes("int")&&(H.isInt=!0)},t=(H,W)=>f(H,"minimum",W.minimum),r=(H,W)=>h(H,"ma\
ximum",W.maximum),o=H=>(W,ae)=>{s(W,ae.format);const[Ee,se]=H[ae.format];f(W,"minimum",Ee),h(W,"maximum",se)},u={greater_than:(H,W)=>f(H,W.inclusive?"minimum":"\
exclusiveMinimum",W.value),less_than:(H,W)=>h(H,W.inclusive?"maximum":"exclusiveMaximum",W.value),multiple_of:(H,W)=>c(H,W.value),number_format:o(C.zH),bigint_format:o(
C.NR),min_length:t,max_length:r,length_equals:(H,W)=>a(H,W.length),min_size:t,max_size:r,size_equals:(H,W)=>a(H,W.size),string_format:(H,W)=>{s(H,W.format),W.pattern&&
n(H,W.pattern),(W.format==="base64"||W.format==="base64url")&&(H.contentEncoding=W.format),(W.local||W.precision===-1)&&(H.laxFormat=!0)},mime_type:(H,W)=>i(H,W.
mime)};function d(H){const W={},ae=H._zod.def,Ee=H._zod.traits.has("$ZodCheck")?[H,...ae.checks??[]]:ae.checks??[];for(const be of Ee)u[be._zod.def.check]?.(W,be.
_zod.def);const se=H._zod.bag;se.minimum!==void 0&&f(W,"minimum",se.minimum),se.exclusiveMinimum!==void 0&&f(W,"exclusiveMinimum",se.exclusiveMinimum),se.maximum!==
void 0&&h(W,"maximum",se.maximum),se.exclusiveMaximum!==void 0&&h(W,"exclusiveMaximum",se.exclusiveMaximum),se.multipleOf!==void 0&&c(W,se.multipleOf),se.format!==
void 0&&(W.format??(W.format=se.format),se.format.includes("int")&&(W.isInt=!0)),se.mime&&i(W,se.mime);for(const be of se.patterns??[])n(W,be);return W}const R={
guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},b=new Map([[m.cq,l.K3],[m.xE,l.r0]]),D=H=>b.get(H)??H,T=(H,W,ae,Ee)=>{const se=ae;
se.type="string";const{minimum:be,maximum:Ve,format:Ct,patterns:At,contentEncoding:dt,laxFormat:Rt}=d(H);if(typeof be=="number"&&(se.minLength=be),typeof Ve=="n\
umber"&&(se.maxLength=Ve),Ct&&(se.format=R[Ct]??Ct,se.format===""&&delete se.format,(Ct==="time"||Rt)&&delete se.format),dt&&(se.contentEncoding=dt),At&&At.size>
0){const nn=[...At].map(D);nn.length===1?se.pattern=nn[0].source:nn.length>1&&(se.allOf=[...nn.map(Ot=>({...W.target==="draft-07"||W.target==="draft-04"||W.target===
"openapi-3.0"?{type:"string"}:{},pattern:Ot.source}))])}},F=(H,W,ae,Ee)=>{const se=ae,{minimum:be,maximum:Ve,multipleOf:Ct,exclusiveMaximum:At,exclusiveMinimum:dt,
isInt:Rt}=d(H);se.type=Rt?"integer":"number";const nn=typeof dt=="number"&&dt>=(be??Number.NEGATIVE_INFINITY),Ot=typeof At=="number"&&At<=(Ve??Number.POSITIVE_INFINITY),
sn=W.target==="draft-04"||W.target==="openapi-3.0";if(nn?sn?(se.minimum=dt,se.exclusiveMinimum=!0):se.exclusiveMinimum=dt:typeof be=="number"&&(se.minimum=be),Ot?
sn?(se.maximum=At,se.exclusiveMaximum=!0):se.exclusiveMaximum=At:typeof Ve=="number"&&(se.maximum=Ve),Ct){const it=new Set;for(const re of Ct)Number.isFinite(re)&&
re!==0?it.add(Math.abs(re)):(0,Q._S)(H,W,se,Ee,`A multipleOf divisor of ${re} cannot be represented in JSON Schema`);const[pe,...te]=it;pe!==void 0&&(se.multipleOf=
pe),te.length&&(se.allOf=[...se.allOf??[],...te.map(re=>({multipleOf:re}))])}},v=(H,W,ae,Ee)=>{ae.type="boolean"},E=(H,W,ae,Ee)=>{(0,Q._S)(H,W,ae,Ee,"BigInt can\
not be represented in JSON Schema")},p=(H,W,ae,Ee)=>{(0,Q._S)(H,W,ae,Ee,"Symbols cannot be represented in JSON Schema")},w=(H,W,ae,Ee)=>{W.target==="openapi-3.0"?
(ae.type="string",ae.nullable=!0,ae.enum=[null]):ae.type="null"},g=(H,W,ae,Ee)=>{(0,Q._S)(H,W,ae,Ee,"Undefined cannot be represented in JSON Schema")},B=(H,W,ae,Ee)=>{
(0,Q._S)(H,W,ae,Ee,"Void cannot be represented in JSON Schema")},y=(H,W,ae,Ee)=>{ae.not={}},S=(H,W,ae,Ee)=>{},N=(H,W,ae,Ee)=>{},L=(H,W,ae,Ee)=>{(0,Q._S)(H,W,ae,
Ee,"Date cannot be represented in JSON Schema")},M=(H,W,ae,Ee)=>{const se=H._zod.def,be=(0,C.w5)(se.entries);if(be.length===0){ae.not={};return}be.every(Ve=>typeof Ve==
"number")&&(ae.type="number"),be.every(Ve=>typeof Ve=="string")&&(ae.type="string"),ae.enum=be},Y=(H,W,ae,Ee)=>{const se=H._zod.def;if(se.values.length===0){ae.
not={};return}const be=[];for(const Ve of se.values)if(Ve===void 0){if((0,Q._S)(H,W,ae,Ee,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof Ve==
"bigint"){if((0,Q._S)(H,W,ae,Ee,"BigInt literals cannot be represented in JSON Schema"))return;be.push(Number(Ve))}else be.push(Ve);if(be.length!==0)if(be.length===
1){const Ve=be[0];ae.type=Ve===null?"null":typeof Ve,W.target==="draft-04"||W.target==="openapi-3.0"?ae.enum=[Ve]:ae.const=Ve}else be.every(Ve=>typeof Ve=="numb\
er")&&(ae.type="number"),be.every(Ve=>typeof Ve=="string")&&(ae.type="string"),be.every(Ve=>typeof Ve=="boolean")&&(ae.type="boolean"),be.every(Ve=>Ve===null)&&
(ae.type="null"),ae.enum=be},Z=(H,W,ae,Ee)=>{(0,Q._S)(H,W,ae,Ee,"NaN cannot be represented in JSON Schema")},j=(H,W,ae,Ee)=>{const se=ae,be=H._zod.pattern;if(!be)
throw new Error("Pattern not found in template literal");se.type="string",se.pattern=be.source},he=(H,W,ae,Ee)=>{const se=ae;se.type="string",se.format="binary",
se.contentEncoding="binary";const{minimum:be,maximum:Ve,mime:Ct}=d(H);be!==void 0&&(se.minLength=be),Ve!==void 0&&(se.maxLength=Ve),Ct&&(Ct.length===0?se.not={}:
Ct.length===1?se.contentMediaType=Ct[0]:se.anyOf=Ct.map(At=>({contentMediaType:At})))},ge=(H,W,ae,Ee)=>{ae.type="boolean"},Re=(H,W,ae,Ee)=>{(0,Q._S)(H,W,ae,Ee,"\
Custom types cannot be represented in JSON Schema")},Le=(H,W,ae,Ee)=>{(0,Q._S)(H,W,ae,Ee,"Function types cannot be represented in JSON Schema")},Ze=(H,W,ae,Ee)=>{
(0,Q._S)(H,W,ae,Ee,"Transforms cannot be represented in JSON Schema")},rt=(H,W,ae,Ee)=>{(0,Q._S)(H,W,ae,Ee,"Map cannot be represented in JSON Schema")},tt=(H,W,ae,Ee)=>{
(0,Q._S)(H,W,ae,Ee,"Set cannot be represented in JSON Schema")},$e=(H,W,ae,Ee)=>{const se=ae,be=H._zod.def,{minimum:Ve,maximum:Ct}=d(H);typeof Ve=="number"&&(se.
minItems=Ve),typeof Ct=="number"&&(se.maxItems=Ct),se.type="array",se.items=(0,Q.Lp)(be.element,W,{...Ee,path:[...Ee.path,"items"]})};function et(H){const W=H._zod.
def;return W.type==="pipe"&&W.in._zod.traits.has("$ZodTransform")?et(W.out):W.type==="catch"?et(W.innerType):H._zod.optin}const Fe=(H,W,ae,Ee)=>{const se=ae,be=H.
_zod.def,Ve=be.shape;if(Object.getOwnPropertySymbols(Ve).length&&(0,Q._S)(H,W,se,Ee,"Symbol keys cannot be represented in JSON Schema"))return;se.type="object",
se.properties={};for(const dt in Ve)(0,C.Vy)(se.properties,dt,(0,Q.Lp)(Ve[dt],W,{...Ee,path:[...Ee.path,"properties",dt]}));const At=[];for(const dt of Object.keys(
Ve)){const Rt=be.shape[dt];(W.io==="input"?et(Rt)===void 0:Rt._zod.optout===void 0)&&At.push(dt)}At.length>0&&(se.required=At),be.catchall?._zod.def.type==="nev\
er"?se.additionalProperties=!1:be.catchall?be.catchall&&(se.additionalProperties=(0,Q.Lp)(be.catchall,W,{...Ee,path:[...Ee.path,"additionalProperties"]})):W.io===
"output"&&(se.additionalProperties=!1)},ce=(H,W,ae,Ee)=>{const se=H._zod.def,be=se.inclusive===!1,Ve=se.options.map((Ct,At)=>(0,Q.Lp)(Ct,W,{...Ee,path:[...Ee.path,
be?"oneOf":"anyOf",At]}));be?ae.oneOf=Ve:ae.anyOf=Ve},_e=(H,W,ae,Ee)=>{const se=H._zod.def,be=(0,Q.Lp)(se.left,W,{...Ee,path:[...Ee.path,"allOf",0]}),Ve=(0,Q.Lp)(
se.right,W,{...Ee,path:[...Ee.path,"allOf",1]}),Ct=dt=>"allOf"in dt&&Object.keys(dt).length===1,At=[...Ct(be)?be.allOf:[be],...Ct(Ve)?Ve.allOf:[Ve]];ae.allOf=At,
W.intersections.push(At)},Ce=(H,W,ae,Ee)=>{const se=ae,be=H._zod.def;se.type="array";const Ve=W.target==="draft-2020-12"?"prefixItems":"items",Ct=W.target==="dr\
aft-2020-12"||W.target==="openapi-3.0"?"items":"additionalItems",At=be.items.map((pe,te)=>(0,Q.Lp)(pe,W,{...Ee,path:[...Ee.path,Ve,te]})),dt=be.rest?(0,Q.Lp)(be.
rest,W,{...Ee,path:[...Ee.path,Ct,...W.target==="openapi-3.0"?[be.items.length]:[]]}):null;let Rt=be.items.length;for(;Rt>0;){const pe=be.items[Rt-1];if(!(W.io===
"input"?et(pe)!==void 0:pe._zod.optout==="optional"))break;Rt--}const nn=be.items.length,Ot=!be.rest;W.target==="draft-2020-12"?(se.prefixItems=At,Ot?se.items=!1:
dt&&(se.items=dt),Rt>0&&(se.minItems=Rt),Ot&&(se.maxItems=nn)):W.target==="openapi-3.0"?(se.items={anyOf:At},dt&&se.items.anyOf.push(dt),Rt>0&&(se.minItems=Rt),
Ot&&(se.maxItems=nn)):(se.items=At,Ot?se.additionalItems=!1:dt&&(se.additionalItems=dt),Rt>0&&(se.minItems=Rt),Ot&&(se.maxItems=nn));const{minimum:sn,maximum:it}=d(
H);typeof sn=="number"&&(se.minItems=sn),typeof it=="number"&&(se.maxItems=it)};function ot(H,W,ae){if(W.$ref){if(ae.has(W))return W;ae.add(W);const it=H.get(W)?.
def;if(!it)return W;const pe=ot(H,it,ae);return pe===it?W:pe}for(const it of["anyOf","oneOf"]){const pe=W[it];if(!Array.isArray(pe))continue;const te=pe.map(re=>ot(
H,re,ae));te.some((re,K)=>re!==pe[K])&&(W={...W,[it]:te})}const Ee=Array.isArray(W.type)?W.type:[W.type],se=!Ee.includes("string")&&Ee.some(it=>it==="number"||it===
"integer"),be=W.enum??(W.const!==void 0?[W.const]:void 0);if(!se&&!be?.some(it=>typeof it=="number"))return W;const{minimum:Ve,maximum:Ct,exclusiveMinimum:At,exclusiveMaximum:dt,
multipleOf:Rt,format:nn,id:Ot,...sn}=W;return sn.enum?sn.enum=sn.enum.map(it=>typeof it=="number"?String(it):it):typeof sn.const=="number"&&(sn.const=String(sn.
const)),se&&(sn.type="string",be||(sn.pattern=(Ee.includes("number")?l.ai:l.nd).source)),sn}const Be=new WeakMap;function Ae(H){const W=new Map;for(const Ee of H.
seen.values())Ee.def&&!W.has(Ee.schema)&&W.set(Ee.schema,Ee);const ae=new Map;for(const Ee of Be.get(H)??[]){const se=H.seen.get(Ee),be=(se?.def??se?.schema)?.propertyNames;
if(!be||be===!0||ae.has(be))continue;const Ve=ot(W,be,new Set);Ve!==be&&ae.set(be,Ve)}if(ae.size)for(const Ee of H.seen.values())for(const se of[Ee.schema,Ee.def]){
const be=se&&ae.get(se.propertyNames);be&&(se.propertyNames=be)}}const Ne=(H,W,ae,Ee)=>{const se=ae,be=H._zod.def;se.type="object";const Ve=be.keyType,Ct=d(Ve).
patterns;if(be.mode==="loose"&&Ct&&Ct.size>0){const Rt=(0,Q.Lp)(be.valueType,W,{...Ee,path:[...Ee.path,"patternProperties","*"]});se.patternProperties={};for(const nn of Ct)
(0,C.Vy)(se.patternProperties,D(nn).source,Rt)}else{if(W.target==="draft-07"||W.target==="draft-2020-12"){se.propertyNames=(0,Q.Lp)(be.keyType,W,{...Ee,path:[...Ee.
path,"propertyNames"]});let Rt=Be.get(W);Rt||(Rt=[],Be.set(W,Rt),W.deferred.push(()=>Ae(W))),Rt.push(H)}se.additionalProperties=(0,Q.Lp)(be.valueType,W,{...Ee,path:[
...Ee.path,"additionalProperties"]})}const At=Ve._zod.values,dt=W.io==="input"&&et(be.valueType)!==void 0;if(At&&!be.partial&&!dt){const Rt=[...At].filter(nn=>typeof nn==
"string"||typeof nn=="number");Rt.length>0&&(se.required=Rt.map(String))}},Oe=(H,W,ae,Ee)=>{const se=H._zod.def,be=(0,Q.Lp)(se.innerType,W,Ee),Ve=W.seen.get(H);
W.target==="openapi-3.0"?(Ve.ref=se.innerType,ae.nullable=!0):ae.anyOf=[be,{type:"null"}]},Pe=(H,W,ae,Ee)=>{const se=H._zod.def;(0,Q.Lp)(se.innerType,W,Ee);const be=W.
seen.get(H);be.ref=se.innerType},ut=Symbol();function bt(H,W,ae,Ee,se){let be=!1;const Ve=JSON.stringify(H,(Ct,At)=>typeof At!="bigint"?At:(be=!0,null));return be?
((0,Q._S)(W,ae,Ee,se,"BigInt defaults cannot be represented in JSON Schema"),ut):JSON.parse(Ve)}const Nt=(H,W,ae,Ee)=>{const se=H._zod.def;(0,Q.Lp)(se.innerType,
W,Ee);const be=W.seen.get(H);be.ref=se.innerType;const Ve=bt(se.defaultValue,H,W,ae,Ee);Ve!==ut&&(ae.default=Ve)},$t=(H,W,ae,Ee)=>{const se=H._zod.def;(0,Q.Lp)(
se.innerType,W,Ee);const be=W.seen.get(H);if(be.ref=se.innerType,W.io!=="input")return;const Ve=bt(se.defaultValue,H,W,ae,Ee);Ve!==ut&&(ae._prefault=Ve)},It=(H,W,ae,Ee)=>{
const se=H._zod.def;(0,Q.Lp)(se.innerType,W,Ee);const be=W.seen.get(H);be.ref=se.innerType;let Ve;try{Ve=se.catchValue(void 0)}catch{(0,Q._S)(H,W,ae,Ee,"Dynamic\
 catch values are not supported in JSON Schema");return}ae.default=Ve},Et=(H,W,ae,Ee)=>{const se=H._zod.def,be=se.in._zod.traits.has("$ZodTransform"),Ve=W.io===
"input"?be?se.out:se.in:se.out;(0,Q.Lp)(Ve,W,Ee);const Ct=W.seen.get(H);Ct.ref=Ve},lt=(H,W,ae,Ee)=>{const se=H._zod.def;(0,Q.Lp)(se.innerType,W,Ee);const be=W.seen.
get(H);be.ref=se.innerType,ae.readOnly=!0},vt=(H,W,ae,Ee)=>{const se=H._zod.def;(0,Q.Lp)(se.innerType,W,Ee);const be=W.seen.get(H);be.ref=se.innerType},Qt=(H,W,ae,Ee)=>{
const se=H._zod.def;(0,Q.Lp)(se.innerType,W,Ee);const be=W.seen.get(H);be.ref=se.innerType},Me={string:T,number:F,boolean:v,bigint:E,symbol:p,null:w,undefined:g,
void:B,never:y,any:S,unknown:N,date:L,enum:M,literal:Y,nan:Z,template_literal:j,file:he,success:ge,custom:Re,function:Le,transform:Ze,map:rt,set:tt,array:$e,object:Fe,
union:ce,intersection:_e,tuple:Ce,record:Ne,nullable:Oe,nonoptional:Pe,default:Nt,prefault:$t,catch:It,pipe:Et,readonly:lt,promise:vt,optional:Qt,lazy:(H,W,ae,Ee)=>{
const se=H._zod.innerType;(0,Q.Lp)(se,W,Ee);const be=W.seen.get(H);be.ref=se}};function _(H,W){if("_idmap"in H){const Ee=H,se=(0,Q.az)({...W,processors:Me}),be={};
for(const At of Ee._idmap.entries()){const[dt,Rt]=At;(0,Q.Lp)(Rt,se)}const Ve={},Ct={registry:Ee,uri:W?.uri,defs:be};se.external=Ct;for(const At of Ee._idmap.entries()){
const[dt,Rt]=At;(0,Q.Wb)(se,Rt),(0,C.Vy)(Ve,dt,(0,Q.jE)(se,Rt))}if(Object.keys(be).length>0){const At=se.target==="draft-2020-12"?"$defs":"definitions";Ve.__shared=
{[At]:be}}return{schemas:Ve}}const ae=(0,Q.az)({...W,processors:Me});return(0,Q.Lp)(H,ae),(0,Q.Wb)(ae,H),(0,Q.jE)(ae,H)}}),23908:((ee,G,A)=>{A.d(G,{AC:()=>Ae,Ak:()=>h,
D2:()=>a,F:()=>M,Gl:()=>m,K3:()=>y,Os:()=>i,Rp:()=>u,Z0:()=>Q,Zg:()=>v,Zv:()=>Ne,ai:()=>_e,fO:()=>f,gF:()=>l,gp:()=>$e,hQ:()=>Y,kB:()=>rt,kM:()=>C,l7:()=>B,nd:()=>ce,
o:()=>Fe,p0:()=>c,p6:()=>Le,r0:()=>S,uR:()=>s,uX:()=>E,ug:()=>p,w$:()=>tt,zM:()=>Ce,zr:()=>g});const l=/^[cC][0-9a-z]{6,}$/,m=/^[0-9a-z]+$/,Q=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,
C=/^[0-9a-vA-V]{20}$/,f=/^[A-Za-z0-9]{27}$/,h=/^[a-zA-Z0-9_-]{21}$/;function a(se){return new RegExp(`^[a-zA-Z0-9_-]{${se}}$`)}const c=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,
n=/^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/,
i=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,s=se=>se?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${se}[0-9a-fA-F]{3}-[89\
abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,
t=null,r=null,o=null,u=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,d=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,
R=/^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/,b=/^[^\s@"]{1,64}@[^\s@]{1,255}$/u,
D=null,T=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,F="^(?=[\\s\\S]*[\\\
p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function v(){return new RegExp(F,"u")}const E=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
p=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
w=se=>{const be=util.escapeRegex(se??":");return new RegExp(`^(?:[0-9A-F]{2}${be}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${be}){5}[0-9a-f]{2}$`)},g=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
B=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
y=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,S=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,N=/^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/,
L=/^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/,M=/^https?$/,Y=/^\+[1-9]\d{6,14}$/,Z=/^\d(?:[ -]?\d){11,18}$/,j=/^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/,
he=/^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/,ge="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[0\
2])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function Re(se){return new RegExp(`^${se}$`)}const Le=Re(ge);function Ze(se){
const be="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof se.precision=="number"?se.precision===-1?`${be}`:se.precision===0?`${be}:[0-5]\\d`:`${be}:[0-5]\\d\\.\\d{${se.
precision}}`:se.seconds?`${be}:[0-5]\\d(?:\\.\\d+)?`:`${be}(?::[0-5]\\d(?:\\.\\d+)?)?`}function rt(se){return new RegExp(`^${Ze(se)}$`)}function tt(se){const be=[
"Z"];se.offset&&be.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");const Ve=`${Ze({precision:se.precision,seconds:!0})}(?:${be.join("|")})`,Ct=se.local?`${Ve}|${Ze({precision:se.
precision})}`:Ve;return new RegExp(`^${ge}T(?:${Ct})$`)}const $e=/^[\s\S]{0,}$/,et=se=>{const be=se?`[\\s\\S]{${se?.minimum??0},${se?.maximum??""}}`:"[\\s\\S]*";
return new RegExp(`^${be}$`)},Fe=/^-?\d+n?$/,ce=/^-?\d+$/,_e=/^-?\d+(?:\.\d+)?$/,Ce=/^(?:true|false)$/i,ot=/^null$/i,Be=/^undefined$/i,Ae=/^[^A-Z]*$/,Ne=/^[^a-z]*$/,
Oe=/^[0-9a-fA-F]*$/;function Pe(se,be){return new RegExp(`^[A-Za-z0-9+/]{${se}}${be}$`)}function ut(se){return new RegExp(`^[A-Za-z0-9_-]{${se}}$`)}const bt=/^[0-9a-fA-F]{32}$/,
Nt=null,$t=null,It=/^[0-9a-fA-F]{40}$/,Et=null,lt=null,vt=/^[0-9a-fA-F]{64}$/,Qt=null,qe=null,Me=/^[0-9a-fA-F]{96}$/,_=null,H=null,W=/^[0-9a-fA-F]{128}$/,ae=null,
Ee=null}),29396:((ee,G,A)=>{A.d(G,{fd:()=>h});var l;const m=null,Q=null;class C{constructor(){this._map=new WeakMap,this._idmap=new Map}add(c,...n){const i=n[0];
return this._map.set(c,i),i&&typeof i=="object"&&"id"in i&&this._idmap.set(i.id,c),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(c){
const n=this._map.get(c);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(c),this}get(c){const n=c._zod.parent;if(n){const i={...this.
get(n)??{}};delete i.id;const s={...i,...this._map.get(c)};return Object.keys(s).length?s:void 0}return this._map.get(c)}has(c){return this._map.has(c)}}function f(){
return new C}(l=globalThis).__zod_globalRegistry??(l.__zod_globalRegistry=f());const h=globalThis.__zod_globalRegistry}),56985:((ee,G,A)=>{A.d(G,{$p:()=>sn,Dq:()=>_e,
CQ:()=>Be,BN:()=>Me,sF:()=>qe,CI:()=>tt,Cn:()=>et,bl:()=>y,Zu:()=>S,t$:()=>ns,YY:()=>Qe,b0:()=>Bn,o5:()=>Ct,rv:()=>Rn,P0:()=>xt,Oy:()=>Ae,qG:()=>u,cG:()=>g,VO:()=>Hn,
RL:()=>jn,Zc:()=>r,Lc:()=>ge,Zy:()=>Ze,v1:()=>Z,Ko:()=>Y,$N:()=>he,Ax:()=>j,LJ:()=>Lt,h8:()=>Et,GY:()=>M,nu:()=>On,Py:()=>B,Um:()=>be,N$:()=>Vn,qc:()=>St,vz:()=>vt,
I:()=>Qt,w:()=>Ie,ig:()=>Xn,_m:()=>rs,VF:()=>Fn,KX:()=>pn,Sb:()=>In,h:()=>mn,$v:()=>s,EY:()=>t,Wc:()=>vn,G3:()=>qt,W4:()=>a,g5:()=>N,VY:()=>w,Zn:()=>o,cu:()=>Te,
GP:()=>se,TF:()=>L,cq:()=>ce,xE:()=>Ce,YK:()=>i});var l=A(44890),m=A(88532);class Q{constructor(V=[],X={}){this.content=[],this.indent=0,this.args=V,this.closed=
X}indented(V){this.indent+=1;try{V(this)}finally{this.indent-=1}}write(V){if(typeof V=="function"){V(this,{execution:"sync"}),V(this,{execution:"async"});return}
const le=V.split(`
`).filter(Ke=>Ke),ue=Math.min(...le.map(Ke=>Ke.length-Ke.trimStart().length)),Se=le.map(Ke=>Ke.slice(ue)).map(Ke=>" ".repeat(this.indent*2)+Ke);for(const Ke of Se)
this.content.push(Ke)}compile(){const V=Function,X=this?.content??[""];return new V(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${X.join(`
`)}
};`)(...Object.values(this.closed))}}var C=A(23908),f=A(54723);const h={major:4,minor:6,patch:7},a=m.xI("$ZodType",(O,V)=>{var X;O??(O={}),O._zod.def=V,O._zod.bag=
O._zod.bag||{},O._zod.version=h;const le=O._zod.def.checks,ue=O._zod.traits.has("$ZodCheck")?[O,...le??[]]:le?.length?[...le]:[];for(const Se of ue)for(const Ke of Se.
_zod.onattach)Ke(O);if(ue.length===0)(X=O._zod).deferred??(X.deferred=[]),O._zod.deferred?.push(()=>{O._zod.run=O._zod.parse});else{const Se=(gt,mt,nt)=>{if(gt.
memo)return gt;let ht=f.QH(gt),Vt;for(const Kt of mt){if(Kt._zod.def.when){if(f.rL(gt)||!Kt._zod.def.when(gt))continue}else if(ht)continue;const Pt=gt.issues.length,
Gt=Kt._zod.check(gt);if(Gt instanceof Promise&&nt?.async===!1)throw new m.GT;if(Vt||Gt instanceof Promise)Vt=(Vt??Promise.resolve()).then(async()=>{await Gt,gt.
issues.length!==Pt&&(f.d3(gt.issues,Pt,O),ht||(ht=f.QH(gt,Pt)))});else{if(gt.issues.length===Pt)continue;f.d3(gt.issues,Pt,O),ht||(ht=f.QH(gt,Pt))}}return Vt?Vt.
then(()=>gt):gt},Ke=(gt,mt,nt)=>{if(f.QH(gt))return gt.aborted=!0,gt;const ht=Se(mt,ue,nt);if(ht instanceof Promise){if(nt.async===!1)throw new m.GT;return ht.then(
Vt=>O._zod.parse(Vt,nt))}return O._zod.parse(ht,nt)};O._zod.run=(gt,mt)=>{if(mt.skipChecks)return O._zod.parse(gt,mt);if(mt.direction==="backward"){const ht=O._zod.
parse({value:gt.value,issues:[]},{...mt,skipChecks:!0});return ht instanceof Promise?ht.then(Vt=>Ke(Vt,gt,mt)):Ke(ht,gt,mt)}const nt=O._zod.parse(gt,mt);if(nt instanceof
Promise){if(mt.async===!1)throw new m.GT;return nt.then(ht=>Se(ht,ue,mt))}return Se(nt,ue,mt)}}},{get"~standard"(){return f.jD(this,"~standard",i(this))},set"~s\
tandard"(O){f.qh(this,"~standard",O)}}),c=(O,V)=>O.issues.length?{issues:O.issues.map(X=>f.iR(X,V,m.$W()))}:{value:O.value};async function n(O,V){const X={async:!0};
return c(await O._zod.run({value:V,issues:[]},X),X)}function i(O){return{validate:V=>{const X={async:!1};try{const le=O._zod.run({value:V,issues:[]},X);if(!(le instanceof
Promise))return c(le,X)}catch{}return n(O,V)},vendor:"zod",version:1}}const s=m.xI("$ZodString",(O,V)=>{a.init(O,V),O._zod.pattern=V.pattern??C.gp,O._zod.parse=
(X,le)=>{if(V.coerce)try{X.value=String(X.value)}catch{}return typeof X.value=="string"||X.issues.push({expected:"string",code:"invalid_type",input:X.value,inst:O}),
X}}),t=m.xI("$ZodStringFormat",(O,V)=>{l.ql.init(O,V),s.init(O,V)}),r=m.xI("$ZodGUID",(O,V)=>{V.pattern??(V.pattern=C.Os),t.init(O,V)}),o=m.xI("$ZodUUID",(O,V)=>{
if(V.version){const le={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[V.version];if(le===void 0)throw new Error(`Invalid UUID version: "${V.version}"`);V.pattern??(V.
pattern=C.uR(le))}else V.pattern??(V.pattern=C.uR());t.init(O,V)}),u=m.xI("$ZodEmail",(O,V)=>{V.pattern??(V.pattern=C.Rp),t.init(O,V)}),d=1,R=2;function b(O){try{
return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(O):(new URL(O),!0)}catch{return!1}}function D(O,V){return!("normalize"in V)&&!("hostname"in V)&&
!("protocol"in V)?b(O)||R:T(O,V)}function T(O,V){if(!V.normalize&&V.protocol?.source===C.F.source&&!/^https?:\/\//i.test(O))return d;try{if(typeof URL<"u"){const X=URL;
if(typeof X.parse=="function")return X.parse(O)??R}return new URL(O)}catch{return R}}const F=/[\t\n\r]/g;function v(O){return O.replace(F,"")}function E(O,V){return V.
lastIndex=0,V.test(O.hostname)}function p(O,V){return V.lastIndex=0,V.test(O.protocol.endsWith(":")?O.protocol.slice(0,-1):O.protocol)}const w=m.xI("$ZodURL",(O,V)=>{
t.init(O,V),O._zod.check=X=>{try{const le=X.value.trim(),ue=D(le,V);if(ue===d){X.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:X.
value,inst:O,continue:!V.abort});return}if(ue===R){X.issues.push({code:"invalid_format",format:"url",input:X.value,inst:O,continue:!V.abort});return}if(ue===!0){
X.value=v(le);return}V.hostname&&!E(ue,V.hostname)&&X.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:V.hostname.source,input:X.
value,inst:O,continue:!V.abort}),V.protocol&&!p(ue,V.protocol)&&X.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:V.protocol.source,
input:X.value,inst:O,continue:!V.abort}),X.value=V.normalize?ue.href:v(le);return}catch{X.issues.push({code:"invalid_format",format:"url",input:X.value,inst:O,continue:!V.
abort})}}}),g=m.xI("$ZodEmoji",(O,V)=>{V.pattern??(V.pattern=C.Zg()),t.init(O,V)}),B=m.xI("$ZodNanoID",(O,V)=>{if(V.length!==void 0&&(!Number.isInteger(V.length)||
V.length<1))throw new Error(`Invalid nanoid length: ${V.length}`);V.pattern??(V.pattern=V.length===void 0?C.Ak:C.D2(V.length)),t.init(O,V)}),y=m.xI("$ZodCUID",(O,V)=>{
V.pattern??(V.pattern=C.gF),t.init(O,V)}),S=m.xI("$ZodCUID2",(O,V)=>{V.pattern??(V.pattern=C.Gl),t.init(O,V)}),N=m.xI("$ZodULID",(O,V)=>{V.pattern??(V.pattern=C.
Z0),t.init(O,V)}),L=m.xI("$ZodXID",(O,V)=>{V.pattern??(V.pattern=C.kM),t.init(O,V)}),M=m.xI("$ZodKSUID",(O,V)=>{V.pattern??(V.pattern=C.fO),t.init(O,V)}),Y=m.xI(
"$ZodISODateTime",(O,V)=>{V.pattern??(V.pattern=C.w$(V)),t.init(O,V)}),Z=m.xI("$ZodISODate",(O,V)=>{V.pattern??(V.pattern=C.p6),t.init(O,V)}),j=m.xI("$ZodISOTim\
e",(O,V)=>{V.pattern??(V.pattern=C.kB(V)),t.init(O,V)}),he=m.xI("$ZodISODuration",(O,V)=>{V.pattern??(V.pattern=C.p0),t.init(O,V)}),ge=m.xI("$ZodIPv4",(O,V)=>{V.
pattern??(V.pattern=C.uX),t.init(O,V)}),Re=/^[0-9a-fA-F:.]+$/;function Le(O){return Re.test(O)?b(`http://[${O}]`):!1}const Ze=m.xI("$ZodIPv6",(O,V)=>{V.pattern??
(V.pattern=C.ug),t.init(O,V),O._zod.check=X=>{Le(X.value)||X.issues.push({code:"invalid_format",format:"ipv6",input:X.value,inst:O,continue:!V.abort})}}),rt=null,
tt=m.xI("$ZodCIDRv4",(O,V)=>{V.pattern??(V.pattern=C.zr),t.init(O,V)});function $e(O){const V=O.split("/");if(V.length!==2)return!1;const[X,le]=V;if(!le)return!1;
const ue=Number(le);return`${ue}`!==le||ue<0||ue>128?!1:Le(X)}const et=m.xI("$ZodCIDRv6",(O,V)=>{V.pattern??(V.pattern=C.l7),t.init(O,V),O._zod.check=X=>{$e(X.value)||
X.issues.push({code:"invalid_format",format:"cidrv6",input:X.value,inst:O,continue:!V.abort})}});function Fe(O){if(O==="")return!0;if(/\s/.test(O)||O.length%4!==
0)return!1;try{return atob(O),!0}catch{return!1}}const ce=/^[0-9a-zA-Z+/]*={0,2}$/,_e=m.xI("$ZodBase64",(O,V)=>{V.pattern??(V.pattern=ce),t.init(O,V),O._zod.check=
X=>{Fe(X.value)||X.issues.push({code:"invalid_format",format:"base64",input:X.value,inst:O,continue:!V.abort})}}),Ce=/^[A-Za-z0-9_-]*$/;function ot(O){if(!Ce.test(
O))return!1;const V=O.replace(/[-_]/g,le=>le==="-"?"+":"/"),X=V.padEnd(Math.ceil(V.length/4)*4,"=");return Fe(X)}const Be=m.xI("$ZodBase64URL",(O,V)=>{V.pattern??
(V.pattern=Ce),t.init(O,V),O._zod.check=X=>{ot(X.value)||X.issues.push({code:"invalid_format",format:"base64url",input:X.value,inst:O,continue:!V.abort})}}),Ae=m.
xI("$ZodE164",(O,V)=>{V.pattern??(V.pattern=C.hQ),t.init(O,V)}),Ne=/[- ]/g;function Oe(O){let V=O.length,X=1,le=0;for(;V;){const ue=O.charCodeAt(--V)-48;X^=1,le+=
X?[0,2,4,6,8,1,3,5,7,9][ue]:ue}return le%10===0}function Pe(O){return regexes.creditCard.test(O)?Oe(O.replace(Ne,"")):!1}const ut=null;function bt(O){let V=0;const X=O.
length;for(let le=4;le<X;le++){const ue=O.charCodeAt(le);V=(ue>=65?V*100+(ue-55):V*10+(ue-48))%97}for(let le=0;le<4;le++){const ue=O.charCodeAt(le);V=(ue>=65?V*
100+(ue-55):V*10+(ue-48))%97}return V===1}function Nt(O){return regexes.iban.test(O)?bt(O):!1}const $t=null;function It(O,V=null){try{const X=O.split(".");if(X.
length!==3)return!1;const[le]=X;if(!le)return!1;const ue=JSON.parse(atob(le));return!("typ"in ue&&ue?.typ!=="JWT"||!ue.alg||V&&(!("alg"in ue)||ue.alg!==V))}catch{
return!1}}const Et=m.xI("$ZodJWT",(O,V)=>{t.init(O,V),O._zod.check=X=>{It(X.value,V.alg)||X.issues.push({code:"invalid_format",format:"jwt",input:X.value,inst:O,
continue:!V.abort})}}),lt=null,vt=m.xI("$ZodNumber",(O,V)=>{a.init(O,V),O._zod.pattern=C.ai,O._zod.parse=(X,le)=>{if(V.coerce)try{X.value=Number(X.value)}catch{}
const ue=X.value;if(typeof ue=="number"&&!Number.isNaN(ue)&&Number.isFinite(ue))return X;const Se=typeof ue=="number"?Number.isNaN(ue)?"NaN":Number.isFinite(ue)?
void 0:String(ue):void 0;return X.issues.push({expected:"number",code:"invalid_type",input:ue,inst:O,...Se?{received:Se}:{}}),X}}),Qt=m.xI("$ZodNumberFormat",(O,V)=>{
l.KH.init(O,V),vt.init(O,V)}),qe=m.xI("$ZodBoolean",(O,V)=>{a.init(O,V),O._zod.pattern=C.zM,O._zod.parse=(X,le)=>{if(V.coerce)try{X.value=!!X.value}catch{}const ue=X.
value;return typeof ue=="boolean"||X.issues.push({expected:"boolean",code:"invalid_type",input:ue,inst:O}),X}}),Me=m.xI("$ZodBigInt",(O,V)=>{a.init(O,V),O._zod.
pattern=C.o,O._zod.parse=(X,le)=>{if(V.coerce)try{X.value=BigInt(X.value)}catch{}return typeof X.value=="bigint"||X.issues.push({expected:"bigint",code:"invalid\
_type",input:X.value,inst:O}),X}}),_=null,H=null,W=null,ae=null,Ee=null,se=m.xI("$ZodUnknown",(O,V)=>{a.init(O,V),O._zod.parse=X=>X}),be=m.xI("$ZodNever",(O,V)=>{
a.init(O,V),O._zod.parse=(X,le)=>(X.issues.push({expected:"never",code:"invalid_type",input:X.value,inst:O}),X)}),Ve=null,Ct=m.xI("$ZodDate",(O,V)=>{a.init(O,V),
O._zod.parse=(X,le)=>{if(V.coerce)try{X.value=new Date(X.value)}catch{}const ue=X.value,Se=ue instanceof Date;return Se&&!Number.isNaN(ue.getTime())||X.issues.push(
{expected:"date",code:"invalid_type",input:ue,...Se?{received:"Invalid Date"}:{},inst:O}),X}});function At(O,V){const X=f.hi(O._zod.def.checks);if(!X.length)return;
const le=Math.min(...X.map(Se=>Se[0])),ue=O._zod.parse;O._zod.parse=(Se,Ke)=>{const gt=V(Se.value);if(gt>le&&!Ke?.skipChecks&&Ke?.direction!=="backward"){for(const[
mt,nt]of f.hi(O._zod.def.checks))if(gt>mt&&nt._zod.def.when(Se)){const ht=Se.issues.length;return nt._zod.check(Se),Se.issues[ht].continue=!1,f.d3(Se.issues,ht,
O),Se}}return ue(Se,Ke)}}const dt=O=>Array.isArray(O)?O.length:-1,Rt=O=>O instanceof Map?O.size:-1,nn=O=>O instanceof Set?O.size:-1;function Ot(O,V,X){O.issues.
length&&V.issues.push(...f.lQ(X,O.issues)),V.value[X]=O.value}const sn=m.xI("$ZodArray",(O,V)=>{a.init(O,V);const X=m.cr.memoizer;X?.attach(O),O._zod.parse=(le,ue)=>{
const Se=le.value;if(!Array.isArray(Se))return le.issues.push({expected:"array",code:"invalid_type",input:Se,inst:O}),le;le.value=X?X.alloc(O,le,Array(Se.length),
ue):Array(Se.length);const Ke=[],gt=ue?.abortEarly;for(let mt=0;mt<Se.length;mt++){const nt=Se[mt],ht=V.element._zod.run({value:nt,issues:[]},ue);if(ht instanceof
Promise)Ke.push(ht.then(Vt=>Ot(Vt,le,mt)));else if(Ot(ht,le,mt),gt&&ht.issues.length!==0&&f.QH(ht))break}return Ke.length?Promise.all(Ke).then(()=>le):le},At(O,
dt)});function it(O,V,X,le,ue,Se){const Ke=X in le,gt=Se==="optional";if(!(!Ke&&gt&&ue==="optional")){if(O.issues.length){if(ue!==void 0&&gt&&!Ke)return;V.issues.
push(...f.lQ(X,O.issues))}if(!Ke&&ue===void 0){O.issues.length||V.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[X]});return}O.value===
void 0?(Ke||ue==="defaulted"&&!gt)&&(V.value[X]=void 0):V.value[X]=O.value}}const pe=[];function te(O){const V=Object.keys(O.shape),X=Object.getOwnPropertySymbols(
O.shape),le=X.length?X:pe,ue=le.length?[...V,...le]:V;for(const Ke of ue)if(!O.shape?.[Ke]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at ke\
y "${String(Ke)}": expected a Zod schema`);const Se=f.NM(O.shape);return{...O,allKeys:ue,symbolKeys:le,keySet:new Set(V),numKeys:V.length,optionalKeys:new Set(Se)}}
function re(O,V,X,le,ue,Se,Ke){const gt=[],mt=ue.keySet,nt=ue.catchall._zod,ht=nt.def.type,Vt=nt.optin,Kt=nt.optout;let Pt=0;for(const Gt in V){if(Ke&&X.issues.
length!==Pt){if(f.QH(X,Pt))break;Pt=X.issues.length}if(mt.has(Gt))continue;if(Gt==="__proto__"){ht==="never"&&gt.push(Gt);continue}if(ht==="never"){gt.push(Gt);
continue}const gn=nt.run({value:V[Gt],issues:[]},le);gn instanceof Promise?O.push(gn.then(En=>it(En,X,Gt,V,Vt,Kt))):it(gn,X,Gt,V,Vt,Kt)}return gt.length&&X.issues.
push({code:"unrecognized_keys",keys:gt,input:V,inst:Se,continue:!0}),O.length?Promise.all(O).then(()=>X):X}const K=m.xI("$ZodObject",(O,V)=>{a.init(O,V);const X=Object.
getOwnPropertyDescriptor(V,"shape"),le=X?.get?X.get.raw:V.shape??{};if(le){const nt=()=>{const ht={...le};return Object.defineProperty(V,"shape",{value:ht}),nt.
raw=ht,ht};nt.raw=le,Object.defineProperty(V,"shape",{get:nt})}const ue=f.PO(()=>te(V));f.v5(O,"propValues",nt=>{const ht=nt.def.shape,Vt={};for(const Kt in ht){
const Pt=ht[Kt]._zod;if(Pt.values){Object.prototype.hasOwnProperty.call(Vt,Kt)||f.Vy(Vt,Kt,new Set);for(const Gt of Pt.values)Vt[Kt].add(Gt);Pt.optin!==void 0&&
Vt[Kt].add(void 0)}}return Vt});const Se=f.Gv,Ke=V.catchall;let gt;const mt=m.cr.memoizer;mt?.attach(O),O._zod.parse=(nt,ht)=>{gt??(gt=ue.value);const Vt=nt.value;
if(!Se(Vt))return nt.issues.push({expected:"object",code:"invalid_type",input:Vt,inst:O}),nt;nt.value=mt?mt.alloc(O,nt,{},ht):{};const Kt=[],Pt=gt.shape,Gt=ht?.
abortEarly;let gn=nt.issues.length;for(const En of gt.allKeys){if(Gt&&nt.issues.length!==gn){if(f.QH(nt,gn))break;gn=nt.issues.length}if(En==="__proto__")continue;
const Gn=Pt[En],$=Gn._zod.optin,oe=Gn._zod.optout,ie=Gn._zod.run({value:Vt[En],issues:[]},ht);ie instanceof Promise?Kt.push(ie.then(ye=>it(ye,nt,En,Vt,$,oe))):it(
ie,nt,En,Vt,$,oe)}return Ke?re(Kt,Vt,nt,ht,ue.value,O,Gt===!0):Kt.length?Promise.all(Kt).then(()=>nt):nt}}),Ie=m.xI("$ZodObjectJIT",(O,V)=>{K.init(O,V);const X=O.
_zod.parse,le=f.PO(()=>te(V)),ue=m.cr.memoizer,Se=Pt=>{const Gt=le.value,gn=Gt.symbolKeys,En=new Q(["payload","ctx"],{shape:Pt,inst:O,memo:ue,syms:gn}),Gn=ye=>`\
shape[${ye}]._zod.run({ value: input[${ye}], issues: [] }, ctx)`,$=(ye,we)=>`
          let ${ye}_ab = false;
          for (let i = 0; i < ${ye}.issues.length; i++) {
            const iss = ${ye}.issues[i];
            iss.path = iss.path ? [${we}, ...iss.path] : [${we}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${ye}_ab = true;
          }
          if (${ye}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;En.write("const input = payload.value;");const oe=Object.create(null);let ie=0;for(const ye of Gt.allKeys)oe[ye]=`key_${ie++}`;En.write(ue?"const n\
ewResult = memo.alloc(inst, payload, {}, ctx);":"const newResult = {};");for(const ye of Gt.allKeys){if(ye==="__proto__")continue;const we=oe[ye],Ye=typeof ye==
"symbol"?`syms[${gn.indexOf(ye)}]`:f.UQ(ye),Xe=`${Ye} in input`,at=Pt[ye],Tt=at?._zod?.optin,jt=Tt!==void 0,Yt=at?._zod?.optout==="optional";if(En.write(`const ${we}\
 = ${Gn(Ye)};`),jt&&Yt){const Wt=Tt==="optional"?`${we}_present`:`${we}.value !== undefined || ${we}_present`;En.write(`
        const ${we}_present = ${Xe};
        if (!${we}.issues.length || ${we}_present) {
          if (${we}.issues.length) {${$(we,Ye)}
          }

          if (${Wt}) {
            newResult[${Ye}] = ${we}.value;
          }
        }

      `)}else jt?(En.write(`
        if (${we}.issues.length) {${$(we,Ye)}
        }
      `),Tt==="defaulted"?En.write(`newResult[${Ye}] = ${we}.value;`):En.write(`
        if (${we}.value !== undefined || ${Xe}) {
          newResult[${Ye}] = ${we}.value;
        }
      `)):En.write(`
        const ${we}_present = ${Xe};
        if (${we}.issues.length) {${$(we,Ye)}
        }
        if (!${we}_present && !${we}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${Ye}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${we}_present) {
          newResult[${Ye}] = ${we}.value;
        }

      `)}return En.write("payload.value = newResult;"),En.write("return payload;"),En.compile()};let Ke;const gt=f.Gv,mt=!m.cr.jitless,nt=f.hI,ht=mt&&nt.value,Vt=V.
catchall;let Kt;O._zod.parse=(Pt,Gt)=>{Kt??(Kt=le.value);const gn=Pt.value;return gt(gn)?mt&&ht&&Gt?.async===!1&&Gt.jitless!==!0?(Ke||(Ke=Se(V.shape)),Pt=Ke(Pt,
Gt),Vt?re([],gn,Pt,Gt,Kt,O,Gt?.abortEarly===!0):Pt):X(Pt,Gt):(Pt.issues.push({expected:"object",code:"invalid_type",input:gn,inst:O}),Pt)}});function ke(O,V,X,le){
for(const Se of O)if(Se.issues.length===0)return V.value=Se.value,V;const ue=O.filter(Se=>!f.QH(Se));return ue.length===1?(V.value=ue[0].value,ue[0]):(V.issues.
push({code:"invalid_union",input:V.value,inst:X,errors:O.map(Se=>Se.issues.map(Ke=>f.iR(Ke,le,m.$W())))}),V)}const Te=m.xI("$ZodUnion",(O,V)=>{a.init(O,V),f.v5(
O,"optin",le=>le.def.options.some(ue=>ue._zod.optin==="defaulted")?"defaulted":le.def.options.some(ue=>ue._zod.optin!==void 0)?"optional":void 0),f.v5(O,"optout",
le=>le.def.options.some(ue=>ue._zod.optout==="optional")?"optional":void 0),f.v5(O,"values",le=>{if(le.def.options.every(ue=>ue._zod.values))return new Set(le.def.
options.flatMap(ue=>Array.from(ue._zod.values)))}),f.v5(O,"pattern",le=>{if(le.def.options.every(ue=>ue._zod.pattern)){const ue=le.def.options.map(Se=>Se._zod.pattern);
return new RegExp(`^(${ue.map(Se=>f.p6(Se.source)).join("|")})$`)}});const X=V.options.length===1?V.options[0]._zod.run:null;O._zod.parse=(le,ue)=>{if(X)return X(
le,ue);let Se=!1;const Ke=[];for(const gt of V.options){const mt=gt._zod.run({value:le.value,issues:[]},ue);if(mt instanceof Promise)Ke.push(mt),Se=!0;else{if(mt.
issues.length===0)return mt;Ke.push(mt)}}return Se?Promise.all(Ke).then(gt=>ke(gt,le,O,ue)):ke(Ke,le,O,ue)}});function Ue(O,V,X,le){const ue=[];for(let Se=0;Se<
O.length;Se++)O[Se].issues.length===0&&ue.push(Se);return ue.length===1?(V.value=O[ue[0]].value,V):(ue.length===0?V.issues.push({code:"invalid_union",input:V.value,
inst:X,errors:O.map(Se=>Se.issues.map(Ke=>util.finalizeIssue(Ke,le,core.config())))}):V.issues.push({code:"invalid_union",input:V.value,inst:X,errors:[],inclusive:!1,
matches:ue}),V)}const Je=null;function ct(O,V){const X=O._zod;let le=X.bag.optionsMap;le||(le=Mt(X.def),X.bag.optionsMap=le);const ue=le.get(V);if(ue===null)throw new Error(
`Ambiguous discriminator value "${String(V)}"`);return ue}function Mt(O){const V=new Map;for(const X of O.options){const le=X._zod.propValues?.[O.discriminator];
if(!le||le.size===0)throw new Error(`Invalid discriminated union option at index "${O.options.indexOf(X)}"`);for(const ue of le)if(V.has(ue)){if(ue!==void 0)throw new Error(
`Duplicate discriminator value "${String(ue)}"`);V.set(ue,null)}else V.set(ue,X)}return V}const xt=m.xI("$ZodDiscriminatedUnion",(O,V)=>{V.inclusive=!1,Te.init(
O,V);const X=O._zod.parse;f.v5(O,"propValues",ue=>{const Se={};let Ke=0;for(const gt of ue.def.options){const mt=gt._zod.propValues;if(!mt||Object.keys(mt).length===
0)throw new Error(`Invalid discriminated union option at index "${ue.def.options.indexOf(gt)}"`);mt[ue.def.discriminator]?.has(void 0)&&Ke++;for(const[nt,ht]of Object.
entries(mt)){Object.prototype.hasOwnProperty.call(Se,nt)||f.Vy(Se,nt,new Set);for(const Vt of ht)Se[nt].add(Vt)}}return!ue.def.unionFallback&&Ke>1&&Se[ue.def.discriminator]?.
delete(void 0),Se}),V.options.forEach((ue,Se)=>{const Ke=f.MO(ue._zod.def);if(Ke&&!Object.prototype.hasOwnProperty.call(Ke,V.discriminator))throw new Error(`Inv\
alid discriminated union option at index "${Se}"`)});const le=f.PO(()=>Mt(V));O._zod.parse=(ue,Se)=>{const Ke=ue.value;if(!f.Gv(Ke))return ue.issues.push({code:"\
invalid_type",expected:"object",input:Ke,inst:O}),ue;const gt=Ke?.[V.discriminator],mt=le.value.get(gt);return mt&&(gt!==void 0||Se.direction!=="backward")?mt._zod.
run(ue,Se):V.unionFallback||Se.direction==="backward"?X(ue,Se):(ue.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:V.
discriminator,options:Array.from(le.value.keys()).filter(nt=>le.value.get(nt)!==null),input:Ke,path:[V.discriminator],inst:O}),ue)}}),Lt=m.xI("$ZodIntersection",
(O,V)=>{a.init(O,V),O._zod.parse=(X,le)=>{const ue=X.value,Se=V.left._zod.run({value:ue,issues:[]},le),Ke=V.right._zod.run({value:ue,issues:[]},le);return Se instanceof
Promise||Ke instanceof Promise?Promise.all([Se,Ke]).then(([mt,nt])=>wt(X,mt,nt)):wt(X,Se,Ke)}});function Jt(O,V){if(O===V)return{valid:!0,data:O};if(O instanceof
Date&&V instanceof Date&&+O==+V)return{valid:!0,data:O};if(f.Qd(O)&&f.Qd(V)){const X=Object.keys(V),le=Object.keys(O).filter(Se=>X.indexOf(Se)!==-1),ue={...O,...V};
Object.prototype.hasOwnProperty.call(ue,"__proto__")&&delete ue.__proto__;for(const Se of le){if(Se==="__proto__")continue;const Ke=Jt(O[Se],V[Se]);if(!Ke.valid)
return{valid:!1,mergeErrorPath:[Se,...Ke.mergeErrorPath]};ue[Se]=Ke.data}return{valid:!0,data:ue}}if(Array.isArray(O)&&Array.isArray(V)){if(O.length!==V.length)
return{valid:!1,mergeErrorPath:[]};const X=[];for(let le=0;le<O.length;le++){const ue=O[le],Se=V[le],Ke=Jt(ue,Se);if(!Ke.valid)return{valid:!1,mergeErrorPath:[le,
...Ke.mergeErrorPath]};X.push(Ke.data)}return{valid:!0,data:X}}return{valid:!1,mergeErrorPath:[]}}function wt(O,V,X){const le=new Map;let ue;const Se=new Map,Ke=(nt,ht)=>{
let Vt;if(nt.code==="unrecognized_keys"&&!nt.path?.length)ue??(ue=nt),Vt=nt.keys;else if(nt.code==="invalid_key"&&nt.origin==="record"&&nt.path?.length===1){const Kt=String(
nt.path[0]);Se.has(Kt)||Se.set(Kt,nt),Vt=[Kt]}else return!1;for(const Kt of Vt)le.has(Kt)||le.set(Kt,{}),le.get(Kt)[ht]=!0;return!0};for(const nt of V.issues)Ke(
nt,"l")||O.issues.push(nt);for(const nt of X.issues)Ke(nt,"r")||O.issues.push(nt);const gt=[...le].filter(([,nt])=>nt.l&&nt.r).map(([nt])=>nt);if(gt.length){const nt=ue?
gt.filter(ht=>ue.keys.includes(ht)):[];nt.length&&O.issues.push({...ue,keys:nt});for(const ht of gt)!nt.includes(ht)&&Se.has(ht)&&O.issues.push(Se.get(ht))}const mt=Jt(
V.value,X.value);if(!mt.valid){if(f.QH(O))return O;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(mt.mergeErrorPath)}`)}return O.value=mt.
data,O}const qt=m.xI("$ZodTuple",(O,V)=>{a.init(O,V);const X=V.items,le=m.cr.memoizer;le?.attach(O),O._zod.parse=(ue,Se)=>{const Ke=ue.value;if(!Array.isArray(Ke))
return ue.issues.push({input:Ke,inst:O,expected:"tuple",code:"invalid_type"}),ue;ue.value=le?le.alloc(O,ue,[],Se):[];const gt=[],mt=un(X,"optin"),nt=un(X,"optou\
t");if(!V.rest){if(Ke.length<mt)return ue.issues.push({code:"too_small",minimum:mt,inclusive:!0,input:Ke,inst:O,origin:"array"}),ue;Ke.length>X.length&&ue.issues.
push({code:"too_big",maximum:X.length,inclusive:!0,input:Ke,inst:O,origin:"array"})}const ht=new Array(X.length),Vt=V.rest?Se?.abortEarly:void 0;let Kt=!1;for(let Pt=0;Pt<
X.length;Pt++){const Gt=X[Pt]._zod.run({value:Ke[Pt],issues:[]},Se);Gt instanceof Promise?gt.push(Gt.then(gn=>{ht[Pt]=gn})):(ht[Pt]=Gt,Vt&&!Kt&&Gt.issues.length&&
(Kt=f.QH(Gt)))}if(V.rest&&!Kt){let Pt=X.length-1;const Gt=Ke.slice(X.length);let gn=ue.issues.length;for(const En of Gt){if(Vt&&ue.issues.length!==gn){if(f.QH(ue,
gn))break;gn=ue.issues.length}Pt++;const Gn=V.rest._zod.run({value:En,issues:[]},Se);Gn instanceof Promise?gt.push(Gn.then($=>Zt($,ue,Pt))):Zt(Gn,ue,Pt)}}return gt.
length?Promise.all(gt).then(()=>an(ht,ue,X,Ke,nt)):an(ht,ue,X,Ke,nt)}});function un(O,V){for(let X=O.length-1;X>=0;X--)if(!(V==="optin"?O[X]._zod.optin!==void 0:
O[X]._zod.optout==="optional"))return X+1;return 0}function Zt(O,V,X){O.issues.length&&V.issues.push(...f.lQ(X,O.issues)),V.value[X]=O.value}function an(O,V,X,le,ue){
for(let Se=0;Se<X.length;Se++){const Ke=O[Se],gt=Se<le.length;if(!gt&&Se>=ue&&X[Se]._zod.optin==="optional"){V.value.length=Se;break}if(Ke.issues.length){if(!gt&&
Se>=ue){V.value.length=Se;break}V.issues.push(...f.lQ(Se,Ke.issues))}V.value[Se]=Ke.value}for(let Se=V.value.length-1;Se>=le.length&&(X[Se]._zod.optout==="optio\
nal"&&V.value[Se]===void 0);Se--)V.value.length=Se;return V}const mn=m.xI("$ZodRecord",(O,V)=>{a.init(O,V);const X=m.cr.memoizer;X?.attach(O),O._zod.parse=(le,ue)=>{
const Se=le.value;if(!f.Qd(Se))return le.issues.push({expected:"record",code:"invalid_type",input:Se,inst:O}),le;const Ke=[],gt=V.keyType._zod.values;if(gt&&!V.
partial){le.value=X?X.alloc(O,le,{},ue):{};const mt=new Set;for(const ht of gt)if(typeof ht=="string"||typeof ht=="number"||typeof ht=="symbol"){if(mt.add(typeof ht==
"number"?ht.toString():ht),ht==="__proto__")continue;const Vt=V.keyType._zod.run({value:ht,issues:[]},ue);if(Vt instanceof Promise)throw new Error("Async schema\
s not supported in object keys currently");if(Vt.issues.length){le.issues.push({code:"invalid_key",origin:"record",issues:Vt.issues.map(Gt=>f.iR(Gt,ue,m.$W())),
input:ht,path:[ht],inst:O});continue}const Kt=Vt.value;if(Kt==="__proto__")continue;const Pt=V.valueType._zod.run({value:Se[ht],issues:[]},ue);Pt instanceof Promise?
Ke.push(Pt.then(Gt=>{Gt.issues.length&&le.issues.push(...f.lQ(ht,Gt.issues)),le.value[Kt]=Gt.value})):(Pt.issues.length&&le.issues.push(...f.lQ(ht,Pt.issues)),le.
value[Kt]=Pt.value)}let nt;for(const ht in Se)if(!mt.has(ht))if(V.mode==="loose"){if(ht==="__proto__")continue;le.value[ht]=Se[ht]}else nt=nt??[],nt.push(ht);nt&&
nt.length>0&&le.issues.push({code:"unrecognized_keys",input:Se,inst:O,keys:nt,continue:!0})}else{le.value=X?X.alloc(O,le,{},ue):{};let mt;for(const nt of Reflect.
ownKeys(Se)){if(nt==="__proto__"||!Object.prototype.propertyIsEnumerable.call(Se,nt))continue;let ht=V.keyType._zod.run({value:nt,issues:[]},ue);if(ht instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof nt=="string"&&C.ai.test(nt)&&ht.issues.length){const Gt=V.keyType._zod.
run({value:Number(nt),issues:[]},ue);if(Gt instanceof Promise)throw new Error("Async schemas not supported in object keys currently");Gt.issues.length===0&&(ht=
Gt)}if(ht.issues.length){V.mode==="loose"?le.value[nt]=Se[nt]:gt?(mt=mt??[],mt.push(nt)):le.issues.push({code:"invalid_key",origin:"record",issues:ht.issues.map(
Gt=>f.iR(Gt,ue,m.$W())),input:nt,path:[nt],inst:O});continue}const Kt=ht.value;if(Kt==="__proto__")continue;const Pt=V.valueType._zod.run({value:Se[nt],issues:[]},
ue);Pt instanceof Promise?Ke.push(Pt.then(Gt=>{Gt.issues.length&&le.issues.push(...f.lQ(nt,Gt.issues)),le.value[Kt]=Gt.value})):(Pt.issues.length&&le.issues.push(
...f.lQ(nt,Pt.issues)),le.value[Kt]=Pt.value)}mt&&mt.length>0&&le.issues.push({code:"unrecognized_keys",input:Se,inst:O,keys:mt,continue:!0})}return Ke.length?Promise.
all(Ke).then(()=>le):le}}),hn=null;function Sn(O,V,X,le,ue,Se,Ke){O.issues.length&&(util.propertyKeyTypes.has(typeof le)?X.issues.push(...util.prefixIssues(le,O.
issues)):X.issues.push({code:"invalid_key",origin:"map",input:ue,inst:Se,issues:O.issues.map(gt=>util.finalizeIssue(gt,Ke,core.config()))})),V.issues.length&&(util.
propertyKeyTypes.has(typeof le)?X.issues.push(...util.prefixIssues(le,V.issues)):X.issues.push({origin:"map",code:"invalid_element",input:ue,inst:Se,key:le,issues:V.
issues.map(gt=>util.finalizeIssue(gt,Ke,core.config()))})),X.value.set(O.value,V.value)}const ln=null;function wn(O,V){O.issues.length&&V.issues.push(...O.issues),
V.value.add(O.value)}const Hn=m.xI("$ZodEnum",(O,V)=>{a.init(O,V);const X=f.w5(V.entries),le=new Set(X);O._zod.values=le,f.v5(O,"pattern",ue=>{const Se=f.w5(ue.
def.entries).filter(Ke=>f.qQ.has(typeof Ke));return new RegExp(Se.length?`^(${Se.map(Ke=>f.sD(Ke.toString())).join("|")})$`:"^[^\\s\\S]$")}),O._zod.parse=(ue,Se)=>{
const Ke=ue.value;return le.has(Ke)||ue.issues.push({code:"invalid_value",values:X,input:Ke,inst:O}),ue}}),On=m.xI("$ZodLiteral",(O,V)=>{a.init(O,V);const X=new Set(
V.values);O._zod.values=X,f.v5(O,"pattern",le=>{const ue=le.def.values;return new RegExp(ue.length?`^(${ue.map(Se=>typeof Se=="string"?f.sD(Se):Se?f.sD(Se.toString()):
String(Se)).join("|")})$`:"^[^\\s\\S]$")}),O._zod.parse=(le,ue)=>{const Se=le.value;return X.has(Se)||le.issues.push({code:"invalid_value",values:V.values,input:Se,
inst:O}),le}}),Tn=null,vn=m.xI("$ZodTransform",(O,V)=>{a.init(O,V),O._zod.optin="optional",m.cr.memoizer?.guard(O),O._zod.parse=(X,le)=>{if(le.direction==="back\
ward")throw new m.cV(O.constructor.name);const ue=V.transform(X.value,X);if(le.async)return(ue instanceof Promise?ue:Promise.resolve(ue)).then(Ke=>(X.value=Ke,X));
if(ue instanceof Promise)throw new m.GT;return X.value=ue,X}});function yn(O,V){return O.value=V.issues.length?void 0:V.value,O}const Xn=m.xI("$ZodOptional",(O,V)=>{
a.init(O,V),f.v5(O,"optin",X=>X.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),O._zod.optout="optional",f.v5(O,"values",X=>{const le=X.def.innerType.
_zod.values;return le?new Set([...le,void 0]):void 0}),f.v5(O,"pattern",X=>{const le=X.def.innerType._zod.pattern;return le?new RegExp(`^(${f.p6(le.source)})?$`):
void 0}),O._zod.parse=(X,le)=>{if(X.value===void 0){if(V.innerType._zod.optin!=="defaulted")return X;const ue=V.innerType._zod.run({value:X.value,issues:[]},le);
return ue instanceof Promise?ue.then(Se=>yn(X,Se)):yn(X,ue)}return V.innerType._zod.run(X,le)}}),jn=m.xI("$ZodExactOptional",(O,V)=>{Xn.init(O,V),f.v5(O,"values",
X=>X.def.innerType._zod.values),f.v5(O,"pattern",X=>X.def.innerType._zod.pattern),O._zod.parse=(X,le)=>V.innerType._zod.run(X,le)}),St=m.xI("$ZodNullable",(O,V)=>{
a.init(O,V),f.v5(O,"optin",X=>X.def.innerType._zod.optin),f.v5(O,"optout",X=>X.def.innerType._zod.optout),f.v5(O,"pattern",X=>{const le=X.def.innerType._zod.pattern;
return le?new RegExp(`^(${f.p6(le.source)}|null)$`):void 0}),f.v5(O,"values",X=>X.def.innerType._zod.values?new Set([...X.def.innerType._zod.values,null]):void 0),
O._zod.parse=(X,le)=>X.value===null?X:V.innerType._zod.run(X,le)}),Rn=m.xI("$ZodDefault",(O,V)=>{a.init(O,V),O._zod.optin="defaulted",f.v5(O,"values",X=>X.def.innerType.
_zod.values),O._zod.parse=(X,le)=>{if(le.direction==="backward")return V.innerType._zod.run(X,le);if(X.value===void 0)return X.value=V.defaultValue,X;const ue=V.
innerType._zod.run(X,le);return ue instanceof Promise?ue.then(Se=>bn(Se,V)):bn(ue,V)}});function bn(O,V){return O.value===void 0&&(O.value=V.defaultValue),O}const Fn=m.
xI("$ZodPrefault",(O,V)=>{a.init(O,V),O._zod.optin="defaulted",f.v5(O,"values",X=>X.def.innerType._zod.values),O._zod.parse=(X,le)=>(le.direction==="backward"||
X.value===void 0&&(X.value=V.defaultValue),V.innerType._zod.run(X,le))}),Vn=m.xI("$ZodNonOptional",(O,V)=>{a.init(O,V),f.v5(O,"values",X=>{const le=X.def.innerType.
_zod.values;return le?new Set([...le].filter(ue=>ue!==void 0)):void 0}),O._zod.parse=(X,le)=>{const ue=V.innerType._zod.run(X,le);return ue instanceof Promise?ue.
then(Se=>Kn(Se,O)):Kn(ue,O)}});function Kn(O,V){return!O.issues.length&&O.value===void 0&&O.issues.push({code:"invalid_type",expected:"nonoptional",input:O.value,
inst:V}),O}const ts=null;function Wn(O,V,X,le){return V.issues.length?(O.value=X.catchValue({...V,value:O.value,error:{issues:V.issues.map(ue=>f.iR(ue,le,m.$W()))},
input:O.value}),O):(O.value=V.value,V.memo&&(O.memo=!0),O)}const ns=m.xI("$ZodCatch",(O,V)=>{a.init(O,V),f.v5(O,"optin",X=>X.def.innerType._zod.optin==="default\
ed"?"defaulted":"optional"),f.v5(O,"optout",X=>X.def.innerType._zod.optout),f.v5(O,"values",X=>X.def.innerType._zod.values),O._zod.parse=(X,le)=>{if(le.direction===
"backward")return V.innerType._zod.run(X,le);const ue=V.innerType._zod.run({value:X.value,issues:[]},le);return ue instanceof Promise?ue.then(Se=>Wn(X,Se,V,le)):
Wn(X,ue,V,le)}}),ss=null,rs=m.xI("$ZodPipe",(O,V)=>{a.init(O,V),f.v5(O,"values",X=>X.def.in._zod.values),f.v5(O,"optin",X=>X.def.in._zod.optin),f.v5(O,"optout",
X=>X.def.out._zod.optout),f.v5(O,"propValues",X=>X.def.in._zod.propValues),O._zod.parse=(X,le)=>{if(le.direction==="backward"){const Se=V.out._zod.run(X,le);return Se instanceof
Promise?Se.then(Ke=>de(Ke,V.in,le)):de(Se,V.in,le)}const ue=V.in._zod.run(X,le);return ue instanceof Promise?ue.then(Se=>de(Se,V.out,le)):de(ue,V.out,le)}});function de(O,V,X){
return O.issues.some(le=>le.code!=="unrecognized_keys")?(O.aborted=!0,O):V._zod.run({value:O.value,issues:O.issues},X)}const Qe=m.xI("$ZodCodec",(O,V)=>{a.init(
O,V),f.v5(O,"values",X=>X.def.in._zod.values),f.v5(O,"optin",X=>X.def.in._zod.optin),f.v5(O,"optout",X=>X.def.out._zod.optout),f.v5(O,"propValues",X=>X.def.in._zod.
propValues),O._zod.parse=(X,le)=>{if((le.direction||"forward")==="forward"){const Se=V.in._zod.run(X,le);return Se instanceof Promise?Se.then(Ke=>Bt(Ke,V,le)):Bt(
Se,V,le)}else{const Se=V.out._zod.run(X,le);return Se instanceof Promise?Se.then(Ke=>Bt(Ke,V,le)):Bt(Se,V,le)}}});function Bt(O,V,X){if(O.issues.length)return O.
aborted=!0,O;if((X.direction||"forward")==="forward"){const ue=V.transform(O.value,O);return ue instanceof Promise?ue.then(Se=>en(O,Se,V.out,X)):en(O,ue,V.out,X)}else{
const ue=V.reverseTransform(O.value,O);return ue instanceof Promise?ue.then(Se=>en(O,Se,V.in,X)):en(O,ue,V.in,X)}}function en(O,V,X,le){return O.issues.length?(O.
aborted=!0,O):X._zod.run({value:V,issues:O.issues},le)}const pn=m.xI("$ZodPreprocess",(O,V)=>{rs.init(O,V)}),In=m.xI("$ZodReadonly",(O,V)=>{a.init(O,V),f.v5(O,"\
propValues",X=>X.def.innerType._zod.propValues),f.v5(O,"values",X=>X.def.innerType._zod.values),f.v5(O,"optin",X=>X.def.innerType?._zod?.optin),f.v5(O,"optout",
X=>X.def.innerType?._zod?.optout),O._zod.parse=(X,le)=>{if(le.direction==="backward")return V.innerType._zod.run(X,le);const ue=V.innerType._zod.run(X,le);return ue instanceof
Promise?ue.then(Mn):Mn(ue)}});function Mn(O){return O.memo||(O.value=Object.freeze(O.value)),O}function qn(O){const V=O._zod.def;let X=V.pattern,le=!!V.format?.
includes("int"),ue,Se;for(const gt of V.checks??[]){const mt=gt._zod.def;mt.pattern&&(X=mt.pattern),le||(le=!!mt.format?.includes("int"));const nt=mt.minimum??mt.
length,ht=mt.maximum??mt.length;nt!==void 0&&(ue===void 0||nt>ue)&&(ue=nt),ht!==void 0&&(Se===void 0||ht<Se)&&(Se=ht)}if(X)return X.source;if(ue!==void 0&&Se!==
void 0&&ue>Se)return"(?!)";if(ue!==void 0||Se!==void 0)return regexes.string({minimum:ue,maximum:Se}).source;const Ke=O._zod.pattern;return(le&&Ke===regexes.number?
regexes.integer:Ke)?.source}function xn(O){const V=O._zod.def,X=O._zod.pattern?.source,le=V.innerType??O._zod.innerType;if(le){const ue=le._zod.pattern?.source,
Se=xn(le);return X&&ue&&Se&&Se!==ue?X.replace(util.cleanRegex(ue),()=>util.cleanRegex(Se)):X}if(V.options){const ue=V.options.map(xn);if(ue.every(Boolean))return`\
^(${ue.map(Se=>util.cleanRegex(Se)).join("|")})$`}return qn(O)}const as=null,os=null,cs=null,$n=null,Bn=m.xI("$ZodCustom",(O,V)=>{l.QP.init(O,V),a.init(O,V),O._zod.
parse=(X,le)=>X,O._zod.check=X=>{const le=X.value,ue=V.fn(le);if(ue instanceof Promise)return ue.then(Se=>Pn(Se,X,le,O));Pn(ue,X,le,O)}});function Pn(O,V,X,le){
if(!O){const ue={code:"custom",input:X,inst:le,path:[...le._zod.def.path??[]],continue:!le._zod.def.abort};le._zod.def.params&&(ue.params=le._zod.def.params),V.
issues.push(f.sn(ue))}}}),87509:((ee,G,A)=>{A.d(G,{Lp:()=>h,OA:()=>R,Wb:()=>c,_S:()=>f,az:()=>C,jE:()=>u,uE:()=>b});var l=A(29396),m=A(54723);function Q(D,...T){
for(const F of T)for(const v of Reflect.ownKeys(F))Object.prototype.propertyIsEnumerable.call(F,v)&&(0,m.Vy)(D,v,F[v]);return D}function C(D){let T=D?.target??"\
draft-2020-12";return T==="draft-4"&&(T="draft-04"),T==="draft-7"&&(T="draft-07"),{processors:D.processors??{},metadataRegistry:D?.metadata??l.fd,target:T,unrepresentable:D?.
unrepresentable??"throw",override:D?.override??(()=>{}),io:D?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:D?.
cycles??"ref",reused:D?.reused??"inline",intersections:[],deferred:[],external:D?.external??void 0}}function f(D,T,F,v,E){const p=typeof T.unrepresentable=="fun\
ction"?T.unrepresentable({zodSchema:D,path:v.path,message:E}):T.unrepresentable;if(p==="any")return!1;if(p===void 0||p==="throw")throw new Error(E);return Object.
assign(F,p),!0}function h(D,T,F={path:[],schemaPath:[]}){var v;const E=D._zod.def,p=T.seen.get(D);if(p)return p.count++,F.schemaPath.includes(D)&&(p.cycle=F.path),
p.schema;const w={schema:{},count:1,cycle:void 0,path:F.path};T.seen.set(D,w),T.sharedDefsExtractedFor=void 0,T.sharedEmitDoneFor=void 0;const g=D._zod.toJSONSchema?.();
if(g)w.schema=g;else{const S={...F,schemaPath:[...F.schemaPath,D],path:F.path};if(D._zod.processJSONSchema)D._zod.processJSONSchema(T,w.schema,S);else{const L=w.
schema,M=T.processors[E.type];if(!M)throw new Error(`[toJSONSchema]: Non-representable type encountered: ${E.type}`);M(D,T,L,S)}const N=D._zod.parent;N&&(w.ref||
(w.ref=N),h(N,T,S),T.seen.get(N).isParent=!0)}const B=T.metadataRegistry.get(D);return B&&Q(w.schema,B),T.io==="input"&&d(D)&&(delete w.schema.examples,delete w.
schema.default),T.io==="input"&&"_prefault"in w.schema&&((v=w.schema).default??(v.default=w.schema._prefault)),delete w.schema._prefault,T.seen.get(D).schema}function a(D){
return D.replace(/~/g,"~0").replace(/\//g,"~1")}function c(D,T){const F=D.seen.get(T);if(!F)throw new Error("Unprocessed schema. This is a bug in Zod.");if(D.external&&
D.sharedDefsExtractedFor===D.external)return;const v=new Map;for(const w of D.seen.entries()){const g=D.metadataRegistry.get(w[0])?.id;if(g){const B=v.get(g);if(B&&
B!==w[0])throw new Error(`Duplicate schema id "${g}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted toget\
her.`);v.set(g,w[0])}}const E=w=>{const g=D.target==="draft-2020-12"?"$defs":"definitions";if(D.external){const N=D.external.registry.get(w[0])?.id,L=D.external.
uri??(Y=>Y);if(N)return{ref:L(N)};const M=w[1].defId??w[1].schema.id??`schema${D.counter++}`;return w[1].defId=M,{defId:M,ref:`${L("__shared")}#/${g}/${a(M)}`}}
const B="#",y=`${B}/${g}/`;if(w[1]===F&&!w[1].schema.id)return{ref:B};const S=w[1].schema.id??`__schema${D.counter++}`;return{defId:S,ref:y+a(S)}},p=w=>{if(w[1].
schema.$ref)return;const g=w[1],{ref:B,defId:y}=E(w);g.def={...g.schema},y&&(g.defId=y);const S=g.schema;for(const N in S)delete S[N];S.$ref=B};if(D.cycles==="t\
hrow")for(const w of D.seen.entries()){const g=w[1];if(g.cycle)throw new Error(`Cycle detected: #/${g.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(const w of D.seen.entries()){const g=w[1];if(T===w[0]){p(w);continue}if(D.
external){const y=D.external.registry.get(w[0])?.id;if(T!==w[0]&&y){p(w);continue}}if(D.metadataRegistry.get(w[0])?.id){p(w);continue}if(g.cycle){p(w);continue}
g.count>1&&D.reused==="ref"&&p(w)}D.external&&(D.sharedDefsExtractedFor=D.external)}function n(D){const T=D.anyOf;if(!Array.isArray(T)||T.length===0||D.type!==void 0)
return;const F=[];for(const v of T){if(!v||typeof v!="object")return;n(v);const E=Object.keys(v);if(E.length!==1||E[0]!=="type")return;const p=v.type;for(const w of Array.
isArray(p)?p:[p]){if(typeof w!="string")return;F.includes(w)||F.push(w)}}delete D.anyOf,D.type=F.length===1?F[0]:F}const i=new Set(["type","properties","require\
d","additionalProperties"]),s=["oneOf","anyOf"];function t(D){const T=D.additionalProperties;return T===void 0||T===!1||typeof T!="object"||T===null?null:Object.
keys(T).length?T:null}function r(D){const T=[];for(const p of D){if(typeof p!="object"||p.type!=="object")return null;for(const w in p)if(!i.has(w))return null;
T.push(p)}const F={},v=new Set;for(const p of T){for(const w in p.properties){if(Object.prototype.hasOwnProperty.call(F,w))continue;const g=[];for(const y of T){
const S=y.properties?.[w]??t(y);S!=null&&(g.some(N=>JSON.stringify(N)===JSON.stringify(S))||g.push(S))}const B=g.length===1?g[0]:r(g)??{allOf:g};(0,m.Vy)(F,w,B)}
for(const w of p.required??[])v.add(w)}const E={type:"object",properties:F};if(v.size&&(E.required=[...v]),T.every(p=>p.additionalProperties===!1))E.additionalProperties=
!1;else{const p=[];for(const w of T){const g=t(w);g&&!p.some(B=>JSON.stringify(B)===JSON.stringify(g))&&p.push(g)}p.length===1?E.additionalProperties=p[0]:p.length>
1&&(E.additionalProperties={allOf:p})}return E}function o(D){const T=D.allOf;if(!Array.isArray(T)||T.length<2)return;for(const E of i)if(E in D)return;const F=T.
filter(E=>s.some(p=>Array.isArray(E[p])));let v=null;if(!F.length)v=r(T);else{const E=F[0],p=s.find(B=>Array.isArray(E[B]));if(Object.keys(E).length!==1)return;
const w=T.filter(B=>B!==E),g=E[p].map(B=>r([...w,B]));if(g.some(B=>!B))return;v={[p]:g}}v&&(delete D.allOf,Q(D,v))}function u(D,T){const F=D.seen.get(T);if(!F)throw new Error(
"Unprocessed schema. This is a bug in Zod.");const v=g=>{const B=D.seen.get(g);if(B.ref===null)return;const y=B.def??B.schema,S={...y},N=B.ref;if(B.ref=null,N){
v(N);const M=D.seen.get(N),Y=M.schema;if(Y.$ref&&(D.target==="draft-07"||D.target==="draft-04"||D.target==="openapi-3.0")?(y.allOf=y.allOf??[],y.allOf.push(Y)):
Q(y,Y),Q(y,S),g._zod.parent===N)for(const j in y)j==="$ref"||j==="allOf"||j in S||delete y[j];if(Y.$ref&&M.def)for(const j in y)j==="$ref"||j==="allOf"||j in M.
def&&JSON.stringify(y[j])===JSON.stringify(M.def[j])&&delete y[j]}const L=g._zod.parent;if(L&&L!==N){v(L);const M=D.seen.get(L);if(M?.schema.$ref&&(y.$ref=M.schema.
$ref,M.def))for(const Y in y)Y==="$ref"||Y==="allOf"||Y in M.def&&JSON.stringify(y[Y])===JSON.stringify(M.def[Y])&&delete y[Y]}D.override({zodSchema:g,jsonSchema:y,
path:B.path??[]})};if(!D.external||D.sharedEmitDoneFor!==D.external){for(const g of[...D.seen.entries()].reverse())v(g[0]);if(D.target!=="openapi-3.0")for(const g of D.
seen.entries())n(g[1].def??g[1].schema);for(const g of D.deferred)g();if(D.intersections.length){const g=new Map;for(const B of D.seen.values())for(const y of[B.
schema,B.def]){const S=y?.allOf;if(!Array.isArray(S))continue;const N=g.get(S);N?N.push(y):g.set(S,[y])}for(const B of D.intersections)for(const y of g.get(B)??
[])o(y)}}const E={};if(D.target==="draft-2020-12"?E.$schema="https://json-schema.org/draft/2020-12/schema":D.target==="draft-07"?E.$schema="http://json-schema.o\
rg/draft-07/schema#":D.target==="draft-04"?E.$schema="http://json-schema.org/draft-04/schema#":D.target,D.external?.uri){const g=D.external.registry.get(T)?.id;
if(!g)throw new Error("Schema is missing an `id` property");E.$id=D.external.uri(g)}Q(E,F.defId?F.schema:F.def??F.schema);const p=D.metadataRegistry.get(T)?.id;
p!==void 0&&E.id===p&&delete E.id;const w=D.external?.defs??{};if(!D.external||D.sharedEmitDoneFor!==D.external)for(const g of D.seen.entries()){const B=g[1];B.
def&&B.defId&&(B.def.id===B.defId&&delete B.def.id,(0,m.Vy)(w,B.defId,B.def))}D.external&&(D.sharedEmitDoneFor=D.external),D.external||Object.keys(w).length>0&&
(D.target==="draft-2020-12"?E.$defs=w:E.definitions=w);try{const g=JSON.parse(JSON.stringify(E));return Object.defineProperty(g,"~standard",{value:{...T["~stand\
ard"],jsonSchema:{input:b(T,"input",D.processors),output:b(T,"output",D.processors)}},enumerable:!1,writable:!1}),g}catch{throw new Error("Error converting sche\
ma to JSON.")}}function d(D,T){const F=T??{seen:new Set};if(F.seen.has(D))return!1;F.seen.add(D);const v=D._zod.def;if(v.type==="transform")return!0;if(v.type===
"array")return d(v.element,F);if(v.type==="set")return d(v.valueType,F);if(v.type==="lazy")return d(v.getter(),F);if(v.type==="promise"||v.type==="optional"||v.
type==="nonoptional"||v.type==="nullable"||v.type==="readonly"||v.type==="default"||v.type==="prefault"||v.type==="catch")return d(v.innerType,F);if(v.type==="i\
ntersection")return d(v.left,F)||d(v.right,F);if(v.type==="record"||v.type==="map")return d(v.keyType,F)||d(v.valueType,F);if(v.type==="pipe")return D._zod.traits.
has("$ZodCodec")?!0:d(v.in,F)||d(v.out,F);if(v.type==="object"){for(const E in v.shape)if(d(v.shape[E],F))return!0;return!1}if(v.type==="union"){for(const E of v.
options)if(d(E,F))return!0;return!1}if(v.type==="tuple"){for(const E of v.items)if(d(E,F))return!0;return!!(v.rest&&d(v.rest,F))}return!1}const R=(D,T={})=>F=>{
const v=C({...F,processors:T});return h(D,v),c(v,D),u(v,D)},b=(D,T,F={})=>v=>{const{libraryOptions:E,target:p}=v??{},w=C({...E??{},target:p,io:T,processors:F});
return h(D,w),c(w,D),u(w,D)}})};
