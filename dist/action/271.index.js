"use strict";export const id=271,ids=[271],modules={37889:(function(re,g){var w=this&&this.__awaiter||function(I,S,B,y){function C(p){return p instanceof B?p:new B(function(d){
d(p)})}return new(B||(B=Promise))(function(p,d){function m(N){try{h(y.next(N))}catch(M){d(M)}}function f(N){try{h(y.throw(N))}catch(M){d(M)}}function h(N){N.done?
p(N.value):C(N.value).then(m,f)}h((y=y.apply(I,S||[])).next())})};Object.defineProperty(g,"__esModule",{value:!0}),g.ClientStreamingCall=void 0;class v{constructor(S,B,y,C,p,d,m){
this.method=S,this.requestHeaders=B,this.requests=y,this.headers=C,this.response=p,this.status=d,this.trailers=m}then(S,B){return this.promiseFinished().then(y=>S?
Promise.resolve(S(y)):y,y=>B?Promise.resolve(B(y)):Promise.reject(y))}promiseFinished(){return w(this,void 0,void 0,function*(){let[S,B,y,C]=yield Promise.all([
this.headers,this.response,this.status,this.trailers]);return{method:this.method,requestHeaders:this.requestHeaders,headers:S,response:B,status:y,trailers:C}})}}
g.ClientStreamingCall=v}),71409:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.Deferred=g.DeferredState=void 0;var w;(function(I){I[I.PENDING=0]="\
PENDING",I[I.REJECTED=1]="REJECTED",I[I.RESOLVED=2]="RESOLVED"})(w=g.DeferredState||(g.DeferredState={}));class v{constructor(S=!0){this._state=w.PENDING,this._promise=
new Promise((B,y)=>{this._resolve=B,this._reject=y}),S&&this._promise.catch(B=>{})}get state(){return this._state}get promise(){return this._promise}resolve(S){
if(this.state!==w.PENDING)throw new Error(`cannot resolve ${w[this.state].toLowerCase()}`);this._resolve(S),this._state=w.RESOLVED}reject(S){if(this.state!==w.PENDING)
throw new Error(`cannot reject ${w[this.state].toLowerCase()}`);this._reject(S),this._state=w.REJECTED}resolvePending(S){this._state===w.PENDING&&this.resolve(S)}rejectPending(S){
this._state===w.PENDING&&this.reject(S)}}g.Deferred=v}),36826:(function(re,g){var w=this&&this.__awaiter||function(I,S,B,y){function C(p){return p instanceof B?
p:new B(function(d){d(p)})}return new(B||(B=Promise))(function(p,d){function m(N){try{h(y.next(N))}catch(M){d(M)}}function f(N){try{h(y.throw(N))}catch(M){d(M)}}
function h(N){N.done?p(N.value):C(N.value).then(m,f)}h((y=y.apply(I,S||[])).next())})};Object.defineProperty(g,"__esModule",{value:!0}),g.DuplexStreamingCall=void 0;
class v{constructor(S,B,y,C,p,d,m){this.method=S,this.requestHeaders=B,this.requests=y,this.headers=C,this.responses=p,this.status=d,this.trailers=m}then(S,B){return this.
promiseFinished().then(y=>S?Promise.resolve(S(y)):y,y=>B?Promise.resolve(B(y)):Promise.reject(y))}promiseFinished(){return w(this,void 0,void 0,function*(){let[
S,B,y]=yield Promise.all([this.headers,this.status,this.trailers]);return{method:this.method,requestHeaders:this.requestHeaders,headers:S,status:B,trailers:y}})}}
g.DuplexStreamingCall=v}),44420:((re,g,w)=>{var v;v={value:!0};var I=w(56892);Object.defineProperty(g,"C0",{enumerable:!0,get:function(){return I.ServiceType}});
var S=w(62496);v={enumerable:!0,get:function(){return S.readMethodOptions}},v={enumerable:!0,get:function(){return S.readMethodOption}},v={enumerable:!0,get:function(){
return S.readServiceOption}};var B=w(78636);v={enumerable:!0,get:function(){return B.RpcError}};var y=w(28576);v={enumerable:!0,get:function(){return y.mergeRpcOptions}};
var C=w(72726);v={enumerable:!0,get:function(){return C.RpcOutputStreamController}};var p=w(79122);v={enumerable:!0,get:function(){return p.TestTransport}};var d=w(
71409);v={enumerable:!0,get:function(){return d.Deferred}},v={enumerable:!0,get:function(){return d.DeferredState}};var m=w(36826);v={enumerable:!0,get:function(){
return m.DuplexStreamingCall}};var f=w(37889);v={enumerable:!0,get:function(){return f.ClientStreamingCall}};var h=w(46173);v={enumerable:!0,get:function(){return h.
ServerStreamingCall}};var N=w(29288);v={enumerable:!0,get:function(){return N.UnaryCall}};var M=w(52849);v={enumerable:!0,get:function(){return M.stackIntercept}},
v={enumerable:!0,get:function(){return M.stackDuplexStreamingInterceptors}},v={enumerable:!0,get:function(){return M.stackClientStreamingInterceptors}},v={enumerable:!0,
get:function(){return M.stackServerStreamingInterceptors}},v={enumerable:!0,get:function(){return M.stackUnaryInterceptors}};var P=w(43352);v={enumerable:!0,get:function(){
return P.ServerCallContextController}}}),62496:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.readServiceOption=g.readMethodOption=g.readMethodOptions=
g.normalizeMethodInfo=void 0;const v=w(68886);function I(C,p){var d,m,f;let h=C;return h.service=p,h.localName=(d=h.localName)!==null&&d!==void 0?d:v.lowerCamelCase(
h.name),h.serverStreaming=!!h.serverStreaming,h.clientStreaming=!!h.clientStreaming,h.options=(m=h.options)!==null&&m!==void 0?m:{},h.idempotency=(f=h.idempotency)!==
null&&f!==void 0?f:void 0,h}g.normalizeMethodInfo=I;function S(C,p,d,m){var f;const h=(f=C.methods.find((N,M)=>N.localName===p||M===p))===null||f===void 0?void 0:
f.options;return h&&h[d]?m.fromJson(h[d]):void 0}g.readMethodOptions=S;function B(C,p,d,m){var f;const h=(f=C.methods.find((M,P)=>M.localName===p||P===p))===null||
f===void 0?void 0:f.options;if(!h)return;const N=h[d];return N===void 0?N:m?m.fromJson(N):N}g.readMethodOption=B;function y(C,p,d){const m=C.options;if(!m)return;
const f=m[p];return f===void 0?f:d?d.fromJson(f):f}g.readServiceOption=y}),78636:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.RpcError=void 0;class w extends Error{constructor(I,S="\
UNKNOWN",B){super(I),this.name="RpcError",Object.setPrototypeOf(this,new.target.prototype),this.code=S,this.meta=B??{}}toString(){const I=[this.name+": "+this.message];
this.code&&(I.push(""),I.push("Code: "+this.code)),this.serviceName&&this.methodName&&I.push("Method: "+this.serviceName+"/"+this.methodName);let S=Object.entries(
this.meta);if(S.length){I.push(""),I.push("Meta:");for(let[B,y]of S)I.push(`  ${B}: ${y}`)}return I.join(`
`)}}g.RpcError=w}),52849:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.stackDuplexStreamingInterceptors=g.stackClientStreamingInterceptors=g.stackServerStreamingInterceptors=
g.stackUnaryInterceptors=g.stackIntercept=void 0;const v=w(68886);function I(p,d,m,f,h){var N,M,P,E;if(p=="unary"){let L=(D,z,_)=>d.unary(D,z,_);for(const D of((N=
f.interceptors)!==null&&N!==void 0?N:[]).filter(z=>z.interceptUnary).reverse()){const z=L;L=(_,H,G)=>D.interceptUnary(z,_,H,G)}return L(m,h,f)}if(p=="serverStre\
aming"){let L=(D,z,_)=>d.serverStreaming(D,z,_);for(const D of((M=f.interceptors)!==null&&M!==void 0?M:[]).filter(z=>z.interceptServerStreaming).reverse()){const z=L;
L=(_,H,G)=>D.interceptServerStreaming(z,_,H,G)}return L(m,h,f)}if(p=="clientStreaming"){let L=(D,z)=>d.clientStreaming(D,z);for(const D of((P=f.interceptors)!==
null&&P!==void 0?P:[]).filter(z=>z.interceptClientStreaming).reverse()){const z=L;L=(_,H)=>D.interceptClientStreaming(z,_,H)}return L(m,f)}if(p=="duplex"){let L=(D,z)=>d.
duplex(D,z);for(const D of((E=f.interceptors)!==null&&E!==void 0?E:[]).filter(z=>z.interceptDuplex).reverse()){const z=L;L=(_,H)=>D.interceptDuplex(z,_,H)}return L(
m,f)}v.assertNever(p)}g.stackIntercept=I;function S(p,d,m,f){return I("unary",p,d,f,m)}g.stackUnaryInterceptors=S;function B(p,d,m,f){return I("serverStreaming",
p,d,f,m)}g.stackServerStreamingInterceptors=B;function y(p,d,m){return I("clientStreaming",p,d,m)}g.stackClientStreamingInterceptors=y;function C(p,d,m){return I(
"duplex",p,d,m)}g.stackDuplexStreamingInterceptors=C}),28576:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.mergeRpcOptions=void 0;const v=w(68886);
function I(B,y){if(!y)return B;let C={};S(B,C),S(y,C);for(let p of Object.keys(y)){let d=y[p];switch(p){case"jsonOptions":C.jsonOptions=v.mergeJsonOptions(B.jsonOptions,
C.jsonOptions);break;case"binaryOptions":C.binaryOptions=v.mergeBinaryOptions(B.binaryOptions,C.binaryOptions);break;case"meta":C.meta={},S(B.meta,C.meta),S(y.meta,
C.meta);break;case"interceptors":C.interceptors=B.interceptors?B.interceptors.concat(d):d.concat();break}}return C}g.mergeRpcOptions=I;function S(B,y){if(!B)return;
let C=y;for(let[p,d]of Object.entries(B))d instanceof Date?C[p]=new Date(d.getTime()):Array.isArray(d)?C[p]=d.concat():C[p]=d}}),72726:((re,g,w)=>{Object.defineProperty(
g,"__esModule",{value:!0}),g.RpcOutputStreamController=void 0;const v=w(71409),I=w(68886);class S{constructor(){this._lis={nxt:[],msg:[],err:[],cmp:[]},this._closed=
!1,this._itState={q:[]}}onNext(y){return this.addLis(y,this._lis.nxt)}onMessage(y){return this.addLis(y,this._lis.msg)}onError(y){return this.addLis(y,this._lis.
err)}onComplete(y){return this.addLis(y,this._lis.cmp)}addLis(y,C){return C.push(y),()=>{let p=C.indexOf(y);p>=0&&C.splice(p,1)}}clearLis(){for(let y of Object.
values(this._lis))y.splice(0,y.length)}get closed(){return this._closed!==!1}notifyNext(y,C,p){I.assert((y?1:0)+(C?1:0)+(p?1:0)<=1,"only one emission at a time"),
y&&this.notifyMessage(y),C&&this.notifyError(C),p&&this.notifyComplete()}notifyMessage(y){I.assert(!this.closed,"stream is closed"),this.pushIt({value:y,done:!1}),
this._lis.msg.forEach(C=>C(y)),this._lis.nxt.forEach(C=>C(y,void 0,!1))}notifyError(y){I.assert(!this.closed,"stream is closed"),this._closed=y,this.pushIt(y),this.
_lis.err.forEach(C=>C(y)),this._lis.nxt.forEach(C=>C(void 0,y,!1)),this.clearLis()}notifyComplete(){I.assert(!this.closed,"stream is closed"),this._closed=!0,this.
pushIt({value:null,done:!0}),this._lis.cmp.forEach(y=>y()),this._lis.nxt.forEach(y=>y(void 0,void 0,!0)),this.clearLis()}[Symbol.asyncIterator](){return this._closed===
!0?this.pushIt({value:null,done:!0}):this._closed!==!1&&this.pushIt(this._closed),{next:()=>{let y=this._itState;I.assert(y,"bad state"),I.assert(!y.p,"iterator\
 contract broken");let C=y.q.shift();return C?"value"in C?Promise.resolve(C):Promise.reject(C):(y.p=new v.Deferred,y.p.promise)}}}pushIt(y){let C=this._itState;
if(C.p){const p=C.p;I.assert(p.state==v.DeferredState.PENDING,"iterator contract broken"),"value"in y?p.resolve(y):p.reject(y),delete C.p}else C.q.push(y)}}g.RpcOutputStreamController=
S}),43352:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.ServerCallContextController=void 0;class w{constructor(I,S,B,y,C={code:"OK",detail:""}){this.
_cancelled=!1,this._listeners=[],this.method=I,this.headers=S,this.deadline=B,this.trailers={},this._sendRH=y,this.status=C}notifyCancelled(){if(!this._cancelled){
this._cancelled=!0;for(let I of this._listeners)I()}}sendResponseHeaders(I){this._sendRH(I)}get cancelled(){return this._cancelled}onCancel(I){const S=this._listeners;
return S.push(I),()=>{let B=S.indexOf(I);B>=0&&S.splice(B,1)}}}g.ServerCallContextController=w}),46173:(function(re,g){var w=this&&this.__awaiter||function(I,S,B,y){
function C(p){return p instanceof B?p:new B(function(d){d(p)})}return new(B||(B=Promise))(function(p,d){function m(N){try{h(y.next(N))}catch(M){d(M)}}function f(N){
try{h(y.throw(N))}catch(M){d(M)}}function h(N){N.done?p(N.value):C(N.value).then(m,f)}h((y=y.apply(I,S||[])).next())})};Object.defineProperty(g,"__esModule",{value:!0}),
g.ServerStreamingCall=void 0;class v{constructor(S,B,y,C,p,d,m){this.method=S,this.requestHeaders=B,this.request=y,this.headers=C,this.responses=p,this.status=d,
this.trailers=m}then(S,B){return this.promiseFinished().then(y=>S?Promise.resolve(S(y)):y,y=>B?Promise.resolve(B(y)):Promise.reject(y))}promiseFinished(){return w(
this,void 0,void 0,function*(){let[S,B,y]=yield Promise.all([this.headers,this.status,this.trailers]);return{method:this.method,requestHeaders:this.requestHeaders,
request:this.request,headers:S,status:B,trailers:y}})}}g.ServerStreamingCall=v}),56892:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.ServiceType=
void 0;const v=w(62496);class I{constructor(B,y,C){this.typeName=B,this.methods=y.map(p=>v.normalizeMethodInfo(p,this)),this.options=C??{}}}g.ServiceType=I}),79122:(function(re,g,w){
var v=this&&this.__awaiter||function(M,P,E,L){function D(z){return z instanceof E?z:new E(function(_){_(z)})}return new(E||(E=Promise))(function(z,_){function H(ne){
try{$(L.next(ne))}catch(Re){_(Re)}}function G(ne){try{$(L.throw(ne))}catch(Re){_(Re)}}function $(ne){ne.done?z(ne.value):D(ne.value).then(H,G)}$((L=L.apply(M,P||
[])).next())})};Object.defineProperty(g,"__esModule",{value:!0}),g.TestTransport=void 0;const I=w(78636),S=w(68886),B=w(72726),y=w(28576),C=w(29288),p=w(46173),
d=w(37889),m=w(36826);class f{constructor(P){this.suppressUncaughtRejections=!0,this.headerDelay=10,this.responseDelay=50,this.betweenResponseDelay=10,this.afterResponseDelay=
10,this.data=P??{}}get sentMessages(){return this.lastInput instanceof N?this.lastInput.sent:typeof this.lastInput=="object"?[this.lastInput.single]:[]}get sendComplete(){
return this.lastInput instanceof N?this.lastInput.completed:typeof this.lastInput=="object"}promiseHeaders(){var P;const E=(P=this.data.headers)!==null&&P!==void 0?
P:f.defaultHeaders;return E instanceof I.RpcError?Promise.reject(E):Promise.resolve(E)}promiseSingleResponse(P){if(this.data.response instanceof I.RpcError)return Promise.
reject(this.data.response);let E;return Array.isArray(this.data.response)?(S.assert(this.data.response.length>0),E=this.data.response[0]):this.data.response!==void 0?
E=this.data.response:E=P.O.create(),S.assert(P.O.is(E)),Promise.resolve(E)}streamResponses(P,E,L){return v(this,void 0,void 0,function*(){const D=[];if(this.data.
response===void 0)D.push(P.O.create());else if(Array.isArray(this.data.response))for(let z of this.data.response)S.assert(P.O.is(z)),D.push(z);else this.data.response instanceof
I.RpcError||(S.assert(P.O.is(this.data.response)),D.push(this.data.response));try{yield h(this.responseDelay,L)(void 0)}catch(z){E.notifyError(z);return}if(this.
data.response instanceof I.RpcError){E.notifyError(this.data.response);return}for(let z of D){E.notifyMessage(z);try{yield h(this.betweenResponseDelay,L)(void 0)}catch(_){
E.notifyError(_);return}}if(this.data.status instanceof I.RpcError){E.notifyError(this.data.status);return}if(this.data.trailers instanceof I.RpcError){E.notifyError(
this.data.trailers);return}E.notifyComplete()})}promiseStatus(){var P;const E=(P=this.data.status)!==null&&P!==void 0?P:f.defaultStatus;return E instanceof I.RpcError?
Promise.reject(E):Promise.resolve(E)}promiseTrailers(){var P;const E=(P=this.data.trailers)!==null&&P!==void 0?P:f.defaultTrailers;return E instanceof I.RpcError?
Promise.reject(E):Promise.resolve(E)}maybeSuppressUncaught(...P){if(this.suppressUncaughtRejections)for(let E of P)E.catch(()=>{})}mergeOptions(P){return y.mergeRpcOptions(
{},P)}unary(P,E,L){var D;const z=(D=L.meta)!==null&&D!==void 0?D:{},_=this.promiseHeaders().then(h(this.headerDelay,L.abort)),H=_.catch(ne=>{}).then(h(this.responseDelay,
L.abort)).then(ne=>this.promiseSingleResponse(P)),G=H.catch(ne=>{}).then(h(this.afterResponseDelay,L.abort)).then(ne=>this.promiseStatus()),$=H.catch(ne=>{}).then(
h(this.afterResponseDelay,L.abort)).then(ne=>this.promiseTrailers());return this.maybeSuppressUncaught(G,$),this.lastInput={single:E},new C.UnaryCall(P,z,E,_,H,
G,$)}serverStreaming(P,E,L){var D;const z=(D=L.meta)!==null&&D!==void 0?D:{},_=this.promiseHeaders().then(h(this.headerDelay,L.abort)),H=new B.RpcOutputStreamController,
G=_.then(h(this.responseDelay,L.abort)).catch(()=>{}).then(()=>this.streamResponses(P,H,L.abort)).then(h(this.afterResponseDelay,L.abort)),$=G.then(()=>this.promiseStatus()),
ne=G.then(()=>this.promiseTrailers());return this.maybeSuppressUncaught($,ne),this.lastInput={single:E},new p.ServerStreamingCall(P,z,E,_,H,$,ne)}clientStreaming(P,E){
var L;const D=(L=E.meta)!==null&&L!==void 0?L:{},z=this.promiseHeaders().then(h(this.headerDelay,E.abort)),_=z.catch($=>{}).then(h(this.responseDelay,E.abort)).
then($=>this.promiseSingleResponse(P)),H=_.catch($=>{}).then(h(this.afterResponseDelay,E.abort)).then($=>this.promiseStatus()),G=_.catch($=>{}).then(h(this.afterResponseDelay,
E.abort)).then($=>this.promiseTrailers());return this.maybeSuppressUncaught(H,G),this.lastInput=new N(this.data,E.abort),new d.ClientStreamingCall(P,D,this.lastInput,
z,_,H,G)}duplex(P,E){var L;const D=(L=E.meta)!==null&&L!==void 0?L:{},z=this.promiseHeaders().then(h(this.headerDelay,E.abort)),_=new B.RpcOutputStreamController,
H=z.then(h(this.responseDelay,E.abort)).catch(()=>{}).then(()=>this.streamResponses(P,_,E.abort)).then(h(this.afterResponseDelay,E.abort)),G=H.then(()=>this.promiseStatus()),
$=H.then(()=>this.promiseTrailers());return this.maybeSuppressUncaught(G,$),this.lastInput=new N(this.data,E.abort),new m.DuplexStreamingCall(P,D,this.lastInput,
z,_,G,$)}}g.TestTransport=f,f.defaultHeaders={responseHeader:"test"},f.defaultStatus={code:"OK",detail:"all good"},f.defaultTrailers={responseTrailer:"test"};function h(M,P){
return E=>new Promise((L,D)=>{if(P?.aborted)D(new I.RpcError("user cancel","CANCELLED"));else{const z=setTimeout(()=>L(E),M);P&&P.addEventListener("abort",_=>{clearTimeout(
z),D(new I.RpcError("user cancel","CANCELLED"))})}})}class N{constructor(P,E){this._completed=!1,this._sent=[],this.data=P,this.abort=E}get sent(){return this._sent}get completed(){
return this._completed}send(P){if(this.data.inputMessage instanceof I.RpcError)return Promise.reject(this.data.inputMessage);const E=this.data.inputMessage===void 0?
10:this.data.inputMessage;return Promise.resolve(void 0).then(()=>{this._sent.push(P)}).then(h(E,this.abort))}complete(){if(this.data.inputComplete instanceof I.
RpcError)return Promise.reject(this.data.inputComplete);const P=this.data.inputComplete===void 0?10:this.data.inputComplete;return Promise.resolve(void 0).then(
()=>{this._completed=!0}).then(h(P,this.abort))}}}),29288:(function(re,g){var w=this&&this.__awaiter||function(I,S,B,y){function C(p){return p instanceof B?p:new B(
function(d){d(p)})}return new(B||(B=Promise))(function(p,d){function m(N){try{h(y.next(N))}catch(M){d(M)}}function f(N){try{h(y.throw(N))}catch(M){d(M)}}function h(N){
N.done?p(N.value):C(N.value).then(m,f)}h((y=y.apply(I,S||[])).next())})};Object.defineProperty(g,"__esModule",{value:!0}),g.UnaryCall=void 0;class v{constructor(S,B,y,C,p,d,m){
this.method=S,this.requestHeaders=B,this.request=y,this.headers=C,this.response=p,this.status=d,this.trailers=m}then(S,B){return this.promiseFinished().then(y=>S?
Promise.resolve(S(y)):y,y=>B?Promise.resolve(B(y)):Promise.reject(y))}promiseFinished(){return w(this,void 0,void 0,function*(){let[S,B,y,C]=yield Promise.all([
this.headers,this.response,this.status,this.trailers]);return{method:this.method,requestHeaders:this.requestHeaders,request:this.request,headers:S,response:B,status:y,
trailers:C}})}}g.UnaryCall=v}),8602:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.assertFloat32=g.assertUInt32=g.assertInt32=g.assertNever=g.assert=
void 0;function w(f,h){if(!f)throw new Error(h)}g.assert=w;function v(f,h){throw new Error(h??"Unexpected object: "+f)}g.assertNever=v;const I=34028234663852886e22,
S=-34028234663852886e22,B=4294967295,y=2147483647,C=-2147483648;function p(f){if(typeof f!="number")throw new Error("invalid int 32: "+typeof f);if(!Number.isInteger(
f)||f>y||f<C)throw new Error("invalid int 32: "+f)}g.assertInt32=p;function d(f){if(typeof f!="number")throw new Error("invalid uint 32: "+typeof f);if(!Number.
isInteger(f)||f>B||f<0)throw new Error("invalid uint 32: "+f)}g.assertUInt32=d;function m(f){if(typeof f!="number")throw new Error("invalid float 32: "+typeof f);
if(Number.isFinite(f)&&(f>I||f<S))throw new Error("invalid float 32: "+f)}g.assertFloat32=m}),26335:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.
base64encode=g.base64decode=void 0;let w="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),v=[];for(let B=0;B<w.length;B++)v[w[B].charCodeAt(
0)]=B;v[45]=w.indexOf("+"),v[95]=w.indexOf("/");function I(B){let y=B.length*3/4;B[B.length-2]=="="?y-=2:B[B.length-1]=="="&&(y-=1);let C=new Uint8Array(y),p=0,
d=0,m,f=0;for(let h=0;h<B.length;h++){if(m=v[B.charCodeAt(h)],m===void 0)switch(B[h]){case"=":d=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string.")}switch(d){case 0:f=m,d=1;break;case 1:C[p++]=f<<2|(m&48)>>4,f=m,d=2;break;case 2:
C[p++]=(f&15)<<4|(m&60)>>2,f=m,d=3;break;case 3:C[p++]=(f&3)<<6|m,d=0;break}}if(d==1)throw Error("invalid base64 string.");return C.subarray(0,p)}g.base64decode=
I;function S(B){let y="",C=0,p,d=0;for(let m=0;m<B.length;m++)switch(p=B[m],C){case 0:y+=w[p>>2],d=(p&3)<<4,C=1;break;case 1:y+=w[d|p>>4],d=(p&15)<<2,C=2;break;case 2:
y+=w[d|p>>6],y+=w[p&63],C=0;break}return C&&(y+=w[d],y+="=",C==1&&(y+="=")),y}g.base64encode=S}),54816:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),
g.WireType=g.mergeBinaryOptions=g.UnknownFieldHandler=void 0;var w;(function(S){S.symbol=Symbol.for("protobuf-ts/unknown"),S.onRead=(y,C,p,d,m)=>{(B(C)?C[S.symbol]:
C[S.symbol]=[]).push({no:p,wireType:d,data:m})},S.onWrite=(y,C,p)=>{for(let{no:d,wireType:m,data:f}of S.list(C))p.tag(d,m).raw(f)},S.list=(y,C)=>{if(B(y)){let p=y[S.
symbol];return C?p.filter(d=>d.no==C):p}return[]},S.last=(y,C)=>S.list(y,C).slice(-1)[0];const B=y=>y&&Array.isArray(y[S.symbol])})(w=g.UnknownFieldHandler||(g.
UnknownFieldHandler={}));function v(S,B){return Object.assign(Object.assign({},S),B)}g.mergeBinaryOptions=v;var I;(function(S){S[S.Varint=0]="Varint",S[S.Bit64=
1]="Bit64",S[S.LengthDelimited=2]="LengthDelimited",S[S.StartGroup=3]="StartGroup",S[S.EndGroup=4]="EndGroup",S[S.Bit32=5]="Bit32"})(I=g.WireType||(g.WireType={}))}),
92889:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.BinaryReader=g.binaryReadOptions=void 0;const v=w(54816),I=w(61753),S=w(93223),B={readUnknownField:!0,
readerFactory:p=>new C(p)};function y(p){return p?Object.assign(Object.assign({},B),p):B}g.binaryReadOptions=y;class C{constructor(d,m){this.varint64=S.varint64read,
this.uint32=S.varint32read,this.buf=d,this.len=d.length,this.pos=0,this.view=new DataView(d.buffer,d.byteOffset,d.byteLength),this.textDecoder=m??new TextDecoder(
"utf-8",{fatal:!0,ignoreBOM:!0})}tag(){let d=this.uint32(),m=d>>>3,f=d&7;if(m<=0||f<0||f>5)throw new Error("illegal tag: field no "+m+" wire type "+f);return[m,
f]}skip(d){let m=this.pos;switch(d){case v.WireType.Varint:for(;this.buf[this.pos++]&128;);break;case v.WireType.Bit64:this.pos+=4;case v.WireType.Bit32:this.pos+=
4;break;case v.WireType.LengthDelimited:let f=this.uint32();this.pos+=f;break;case v.WireType.StartGroup:let h;for(;(h=this.tag()[1])!==v.WireType.EndGroup;)this.
skip(h);break;default:throw new Error("cant skip wire type "+d)}return this.assertBounds(),this.buf.subarray(m,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError(
"premature EOF")}int32(){return this.uint32()|0}sint32(){let d=this.uint32();return d>>>1^-(d&1)}int64(){return new I.PbLong(...this.varint64())}uint64(){return new I.
PbULong(...this.varint64())}sint64(){let[d,m]=this.varint64(),f=-(d&1);return d=(d>>>1|(m&1)<<31)^f,m=m>>>1^f,new I.PbLong(d,m)}bool(){let[d,m]=this.varint64();
return d!==0||m!==0}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return new I.PbULong(
this.sfixed32(),this.sfixed32())}sfixed64(){return new I.PbLong(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){
return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let d=this.uint32(),m=this.pos;return this.pos+=d,this.assertBounds(),this.buf.subarray(m,m+d)}string(){
return this.textDecoder.decode(this.bytes())}}g.BinaryReader=C}),23957:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.BinaryWriter=g.binaryWriteOptions=
void 0;const v=w(61753),I=w(93223),S=w(8602),B={writeUnknownFields:!0,writerFactory:()=>new C};function y(p){return p?Object.assign(Object.assign({},B),p):B}g.binaryWriteOptions=
y;class C{constructor(d){this.stack=[],this.textEncoder=d??new TextEncoder,this.chunks=[],this.buf=[]}finish(){this.chunks.push(new Uint8Array(this.buf));let d=0;
for(let h=0;h<this.chunks.length;h++)d+=this.chunks[h].length;let m=new Uint8Array(d),f=0;for(let h=0;h<this.chunks.length;h++)m.set(this.chunks[h],f),f+=this.chunks[h].
length;return this.chunks=[],m}fork(){return this.stack.push({chunks:this.chunks,buf:this.buf}),this.chunks=[],this.buf=[],this}join(){let d=this.finish(),m=this.
stack.pop();if(!m)throw new Error("invalid state, fork stack empty");return this.chunks=m.chunks,this.buf=m.buf,this.uint32(d.byteLength),this.raw(d)}tag(d,m){return this.
uint32((d<<3|m)>>>0)}raw(d){return this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]),this.chunks.push(d),this}uint32(d){for(S.assertUInt32(
d);d>127;)this.buf.push(d&127|128),d=d>>>7;return this.buf.push(d),this}int32(d){return S.assertInt32(d),I.varint32write(d,this.buf),this}bool(d){return this.buf.
push(d?1:0),this}bytes(d){return this.uint32(d.byteLength),this.raw(d)}string(d){let m=this.textEncoder.encode(d);return this.uint32(m.byteLength),this.raw(m)}float(d){
S.assertFloat32(d);let m=new Uint8Array(4);return new DataView(m.buffer).setFloat32(0,d,!0),this.raw(m)}double(d){let m=new Uint8Array(8);return new DataView(m.
buffer).setFloat64(0,d,!0),this.raw(m)}fixed32(d){S.assertUInt32(d);let m=new Uint8Array(4);return new DataView(m.buffer).setUint32(0,d,!0),this.raw(m)}sfixed32(d){
S.assertInt32(d);let m=new Uint8Array(4);return new DataView(m.buffer).setInt32(0,d,!0),this.raw(m)}sint32(d){return S.assertInt32(d),d=(d<<1^d>>31)>>>0,I.varint32write(
d,this.buf),this}sfixed64(d){let m=new Uint8Array(8),f=new DataView(m.buffer),h=v.PbLong.from(d);return f.setInt32(0,h.lo,!0),f.setInt32(4,h.hi,!0),this.raw(m)}fixed64(d){
let m=new Uint8Array(8),f=new DataView(m.buffer),h=v.PbULong.from(d);return f.setInt32(0,h.lo,!0),f.setInt32(4,h.hi,!0),this.raw(m)}int64(d){let m=v.PbLong.from(
d);return I.varint64write(m.lo,m.hi,this.buf),this}sint64(d){let m=v.PbLong.from(d),f=m.hi>>31,h=m.lo<<1^f,N=(m.hi<<1|m.lo>>>31)^f;return I.varint64write(h,N,this.
buf),this}uint64(d){let m=v.PbULong.from(d);return I.varint64write(m.lo,m.hi,this.buf),this}}g.BinaryWriter=C}),70257:((re,g)=>{Object.defineProperty(g,"__esMod\
ule",{value:!0}),g.listEnumNumbers=g.listEnumNames=g.listEnumValues=g.isEnumObject=void 0;function w(B){if(typeof B!="object"||B===null||!B.hasOwnProperty(0))return!1;
for(let y of Object.keys(B)){let C=parseInt(y);if(Number.isNaN(C)){let p=B[y];if(p===void 0||typeof p!="number"||B[p]===void 0)return!1}else{let p=B[C];if(p===void 0||
B[p]!==C)return!1}}return!0}g.isEnumObject=w;function v(B){if(!w(B))throw new Error("not a typescript enum object");let y=[];for(let[C,p]of Object.entries(B))typeof p==
"number"&&y.push({name:C,number:p});return y}g.listEnumValues=v;function I(B){return v(B).map(y=>y.name)}g.listEnumNames=I;function S(B){return v(B).map(y=>y.number).
filter((y,C,p)=>p.indexOf(y)==C)}g.listEnumNumbers=S}),93223:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.varint32read=g.varint32write=g.int64toString=
g.int64fromString=g.varint64write=g.varint64read=void 0;function w(){let p=0,d=0;for(let f=0;f<28;f+=7){let h=this.buf[this.pos++];if(p|=(h&127)<<f,(h&128)==0)return this.
assertBounds(),[p,d]}let m=this.buf[this.pos++];if(p|=(m&15)<<28,d=(m&112)>>4,(m&128)==0)return this.assertBounds(),[p,d];for(let f=3;f<=31;f+=7){let h=this.buf[this.
pos++];if(d|=(h&127)<<f,(h&128)==0)return this.assertBounds(),[p,d]}throw new Error("invalid varint")}g.varint64read=w;function v(p,d,m){for(let N=0;N<28;N=N+7){
const M=p>>>N,P=!(!(M>>>7)&&d==0),E=(P?M|128:M)&255;if(m.push(E),!P)return}const f=p>>>28&15|(d&7)<<4,h=d>>3!=0;if(m.push((h?f|128:f)&255),!!h){for(let N=3;N<31;N=
N+7){const M=d>>>N,P=!!(M>>>7),E=(P?M|128:M)&255;if(m.push(E),!P)return}m.push(d>>>31&1)}}g.varint64write=v;const I=65536*65536;function S(p){let d=p[0]=="-";d&&
(p=p.slice(1));const m=1e6;let f=0,h=0;function N(M,P){const E=Number(p.slice(M,P));h*=m,f=f*m+E,f>=I&&(h=h+(f/I|0),f=f%I)}return N(-24,-18),N(-18,-12),N(-12,-6),
N(-6),[d,f,h]}g.int64fromString=S;function B(p,d){if(d>>>0<=2097151)return""+(I*d+(p>>>0));let m=p&16777215,f=(p>>>24|d<<8)>>>0&16777215,h=d>>16&65535,N=m+f*6777216+
h*6710656,M=f+h*8147497,P=h*2,E=1e7;N>=E&&(M+=Math.floor(N/E),N%=E),M>=E&&(P+=Math.floor(M/E),M%=E);function L(D,z){let _=D?String(D):"";return z?"0000000".slice(
_.length)+_:_}return L(P,0)+L(M,P)+L(N,1)}g.int64toString=B;function y(p,d){if(p>=0){for(;p>127;)d.push(p&127|128),p=p>>>7;d.push(p)}else{for(let m=0;m<9;m++)d.
push(p&127|128),p=p>>7;d.push(1)}}g.varint32write=y;function C(){let p=this.buf[this.pos++],d=p&127;if((p&128)==0)return this.assertBounds(),d;if(p=this.buf[this.
pos++],d|=(p&127)<<7,(p&128)==0)return this.assertBounds(),d;if(p=this.buf[this.pos++],d|=(p&127)<<14,(p&128)==0)return this.assertBounds(),d;if(p=this.buf[this.
pos++],d|=(p&127)<<21,(p&128)==0)return this.assertBounds(),d;p=this.buf[this.pos++],d|=(p&15)<<28;for(let m=5;(p&128)!==0&&m<10;m++)p=this.buf[this.pos++];if((p&
128)!=0)throw new Error("invalid varint");return this.assertBounds(),d>>>0}g.varint32read=C}),68886:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0});
var v=w(49999);Object.defineProperty(g,"typeofJsonValue",{enumerable:!0,get:function(){return v.typeofJsonValue}}),Object.defineProperty(g,"isJsonObject",{enumerable:!0,
get:function(){return v.isJsonObject}});var I=w(26335);Object.defineProperty(g,"base64decode",{enumerable:!0,get:function(){return I.base64decode}}),Object.defineProperty(
g,"base64encode",{enumerable:!0,get:function(){return I.base64encode}});var S=w(58950);Object.defineProperty(g,"utf8read",{enumerable:!0,get:function(){return S.
utf8read}});var B=w(54816);Object.defineProperty(g,"WireType",{enumerable:!0,get:function(){return B.WireType}}),Object.defineProperty(g,"mergeBinaryOptions",{enumerable:!0,
get:function(){return B.mergeBinaryOptions}}),Object.defineProperty(g,"UnknownFieldHandler",{enumerable:!0,get:function(){return B.UnknownFieldHandler}});var y=w(
92889);Object.defineProperty(g,"BinaryReader",{enumerable:!0,get:function(){return y.BinaryReader}}),Object.defineProperty(g,"binaryReadOptions",{enumerable:!0,
get:function(){return y.binaryReadOptions}});var C=w(23957);Object.defineProperty(g,"BinaryWriter",{enumerable:!0,get:function(){return C.BinaryWriter}}),Object.
defineProperty(g,"binaryWriteOptions",{enumerable:!0,get:function(){return C.binaryWriteOptions}});var p=w(61753);Object.defineProperty(g,"PbLong",{enumerable:!0,
get:function(){return p.PbLong}}),Object.defineProperty(g,"PbULong",{enumerable:!0,get:function(){return p.PbULong}});var d=w(29367);Object.defineProperty(g,"js\
onReadOptions",{enumerable:!0,get:function(){return d.jsonReadOptions}}),Object.defineProperty(g,"jsonWriteOptions",{enumerable:!0,get:function(){return d.jsonWriteOptions}}),
Object.defineProperty(g,"mergeJsonOptions",{enumerable:!0,get:function(){return d.mergeJsonOptions}});var m=w(43785);Object.defineProperty(g,"MESSAGE_TYPE",{enumerable:!0,
get:function(){return m.MESSAGE_TYPE}});var f=w(15106);Object.defineProperty(g,"MessageType",{enumerable:!0,get:function(){return f.MessageType}});var h=w(67910);
Object.defineProperty(g,"ScalarType",{enumerable:!0,get:function(){return h.ScalarType}}),Object.defineProperty(g,"LongType",{enumerable:!0,get:function(){return h.
LongType}}),Object.defineProperty(g,"RepeatType",{enumerable:!0,get:function(){return h.RepeatType}}),Object.defineProperty(g,"normalizeFieldInfo",{enumerable:!0,
get:function(){return h.normalizeFieldInfo}}),Object.defineProperty(g,"readFieldOptions",{enumerable:!0,get:function(){return h.readFieldOptions}}),Object.defineProperty(
g,"readFieldOption",{enumerable:!0,get:function(){return h.readFieldOption}}),Object.defineProperty(g,"readMessageOption",{enumerable:!0,get:function(){return h.
readMessageOption}});var N=w(25167);Object.defineProperty(g,"ReflectionTypeCheck",{enumerable:!0,get:function(){return N.ReflectionTypeCheck}});var M=w(75726);Object.
defineProperty(g,"reflectionCreate",{enumerable:!0,get:function(){return M.reflectionCreate}});var P=w(19526);Object.defineProperty(g,"reflectionScalarDefault",
{enumerable:!0,get:function(){return P.reflectionScalarDefault}});var E=w(98044);Object.defineProperty(g,"reflectionMergePartial",{enumerable:!0,get:function(){
return E.reflectionMergePartial}});var L=w(4827);Object.defineProperty(g,"reflectionEquals",{enumerable:!0,get:function(){return L.reflectionEquals}});var D=w(89611);
Object.defineProperty(g,"ReflectionBinaryReader",{enumerable:!0,get:function(){return D.ReflectionBinaryReader}});var z=w(66907);Object.defineProperty(g,"Reflec\
tionBinaryWriter",{enumerable:!0,get:function(){return z.ReflectionBinaryWriter}});var _=w(46790);Object.defineProperty(g,"ReflectionJsonReader",{enumerable:!0,
get:function(){return _.ReflectionJsonReader}});var H=w(11094);Object.defineProperty(g,"ReflectionJsonWriter",{enumerable:!0,get:function(){return H.ReflectionJsonWriter}});
var G=w(59946);Object.defineProperty(g,"containsMessageType",{enumerable:!0,get:function(){return G.containsMessageType}});var $=w(18063);Object.defineProperty(
g,"isOneofGroup",{enumerable:!0,get:function(){return $.isOneofGroup}}),Object.defineProperty(g,"setOneofValue",{enumerable:!0,get:function(){return $.setOneofValue}}),
Object.defineProperty(g,"getOneofValue",{enumerable:!0,get:function(){return $.getOneofValue}}),Object.defineProperty(g,"clearOneofValue",{enumerable:!0,get:function(){
return $.clearOneofValue}}),Object.defineProperty(g,"getSelectedOneofValue",{enumerable:!0,get:function(){return $.getSelectedOneofValue}});var ne=w(70257);Object.
defineProperty(g,"listEnumValues",{enumerable:!0,get:function(){return ne.listEnumValues}}),Object.defineProperty(g,"listEnumNames",{enumerable:!0,get:function(){
return ne.listEnumNames}}),Object.defineProperty(g,"listEnumNumbers",{enumerable:!0,get:function(){return ne.listEnumNumbers}}),Object.defineProperty(g,"isEnumO\
bject",{enumerable:!0,get:function(){return ne.isEnumObject}});var Re=w(4073);Object.defineProperty(g,"lowerCamelCase",{enumerable:!0,get:function(){return Re.lowerCamelCase}});
var et=w(8602);Object.defineProperty(g,"assert",{enumerable:!0,get:function(){return et.assert}}),Object.defineProperty(g,"assertNever",{enumerable:!0,get:function(){
return et.assertNever}}),Object.defineProperty(g,"assertInt32",{enumerable:!0,get:function(){return et.assertInt32}}),Object.defineProperty(g,"assertUInt32",{enumerable:!0,
get:function(){return et.assertUInt32}}),Object.defineProperty(g,"assertFloat32",{enumerable:!0,get:function(){return et.assertFloat32}})}),29367:((re,g)=>{Object.
defineProperty(g,"__esModule",{value:!0}),g.mergeJsonOptions=g.jsonWriteOptions=g.jsonReadOptions=void 0;const w={emitDefaultValues:!1,enumAsInteger:!1,useProtoFieldName:!1,
prettySpaces:0},v={ignoreUnknownFields:!1};function I(y){return y?Object.assign(Object.assign({},v),y):v}g.jsonReadOptions=I;function S(y){return y?Object.assign(
Object.assign({},w),y):w}g.jsonWriteOptions=S;function B(y,C){var p,d;let m=Object.assign(Object.assign({},y),C);return m.typeRegistry=[...(p=y?.typeRegistry)!==
null&&p!==void 0?p:[],...(d=C?.typeRegistry)!==null&&d!==void 0?d:[]],m}g.mergeJsonOptions=B}),49999:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),
g.isJsonObject=g.typeofJsonValue=void 0;function w(I){let S=typeof I;if(S=="object"){if(Array.isArray(I))return"array";if(I===null)return"null"}return S}g.typeofJsonValue=
w;function v(I){return I!==null&&typeof I=="object"&&!Array.isArray(I)}g.isJsonObject=v}),4073:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.lowerCamelCase=
void 0;function w(v){let I=!1;const S=[];for(let B=0;B<v.length;B++){let y=v.charAt(B);y=="_"?I=!0:/\d/.test(y)?(S.push(y),I=!0):I?(S.push(y.toUpperCase()),I=!1):
B==0?S.push(y.toLowerCase()):S.push(y)}return S.join("")}g.lowerCamelCase=w}),43785:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.MESSAGE_TYPE=void 0,
g.MESSAGE_TYPE=Symbol.for("protobuf-ts/message-type")}),15106:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.MessageType=void 0;const v=w(43785),
I=w(67910),S=w(25167),B=w(46790),y=w(11094),C=w(89611),p=w(66907),d=w(75726),m=w(98044),f=w(49999),h=w(29367),N=w(4827),M=w(23957),P=w(92889),E=Object.getOwnPropertyDescriptors(
Object.getPrototypeOf({})),L=E[v.MESSAGE_TYPE]={};class D{constructor(_,H,G){this.defaultCheckDepth=16,this.typeName=_,this.fields=H.map(I.normalizeFieldInfo),this.
options=G??{},L.value=this,this.messagePrototype=Object.create(null,E),this.refTypeCheck=new S.ReflectionTypeCheck(this),this.refJsonReader=new B.ReflectionJsonReader(
this),this.refJsonWriter=new y.ReflectionJsonWriter(this),this.refBinReader=new C.ReflectionBinaryReader(this),this.refBinWriter=new p.ReflectionBinaryWriter(this)}create(_){
let H=d.reflectionCreate(this);return _!==void 0&&m.reflectionMergePartial(this,H,_),H}clone(_){let H=this.create();return m.reflectionMergePartial(this,H,_),H}equals(_,H){
return N.reflectionEquals(this,_,H)}is(_,H=this.defaultCheckDepth){return this.refTypeCheck.is(_,H,!1)}isAssignable(_,H=this.defaultCheckDepth){return this.refTypeCheck.
is(_,H,!0)}mergePartial(_,H){m.reflectionMergePartial(this,_,H)}fromBinary(_,H){let G=P.binaryReadOptions(H);return this.internalBinaryRead(G.readerFactory(_),_.
byteLength,G)}fromJson(_,H){return this.internalJsonRead(_,h.jsonReadOptions(H))}fromJsonString(_,H){let G=JSON.parse(_);return this.fromJson(G,H)}toJson(_,H){return this.
internalJsonWrite(_,h.jsonWriteOptions(H))}toJsonString(_,H){var G;let $=this.toJson(_,H);return JSON.stringify($,null,(G=H?.prettySpaces)!==null&&G!==void 0?G:
0)}toBinary(_,H){let G=M.binaryWriteOptions(H);return this.internalBinaryWrite(_,G.writerFactory(),G).finish()}internalJsonRead(_,H,G){if(_!==null&&typeof _=="o\
bject"&&!Array.isArray(_)){let $=G??this.create();return this.refJsonReader.read(_,$,H),$}throw new Error(`Unable to parse message ${this.typeName} from JSON ${f.
typeofJsonValue(_)}.`)}internalJsonWrite(_,H){return this.refJsonWriter.write(_,H)}internalBinaryWrite(_,H,G){return this.refBinWriter.write(_,H,G),H}internalBinaryRead(_,H,G,$){
let ne=$??this.create();return this.refBinReader.read(_,ne,G,H),ne}}g.MessageType=D}),18063:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.getSelectedOneofValue=
g.clearOneofValue=g.setUnknownOneofValue=g.setOneofValue=g.getOneofValue=g.isOneofGroup=void 0;function w(C){if(typeof C!="object"||C===null||!C.hasOwnProperty(
"oneofKind"))return!1;switch(typeof C.oneofKind){case"string":return C[C.oneofKind]===void 0?!1:Object.keys(C).length==2;case"undefined":return Object.keys(C).length==
1;default:return!1}}g.isOneofGroup=w;function v(C,p){return C[p]}g.getOneofValue=v;function I(C,p,d){C.oneofKind!==void 0&&delete C[C.oneofKind],C.oneofKind=p,d!==
void 0&&(C[p]=d)}g.setOneofValue=I;function S(C,p,d){C.oneofKind!==void 0&&delete C[C.oneofKind],C.oneofKind=p,d!==void 0&&p!==void 0&&(C[p]=d)}g.setUnknownOneofValue=
S;function B(C){C.oneofKind!==void 0&&delete C[C.oneofKind],C.oneofKind=void 0}g.clearOneofValue=B;function y(C){if(C.oneofKind!==void 0)return C[C.oneofKind]}g.
getSelectedOneofValue=y}),61753:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.PbLong=g.PbULong=g.detectBi=void 0;const v=w(93223);let I;function S(){
const h=new DataView(new ArrayBuffer(8));I=globalThis.BigInt!==void 0&&typeof h.getBigInt64=="function"&&typeof h.getBigUint64=="function"&&typeof h.setBigInt64==
"function"&&typeof h.setBigUint64=="function"?{MIN:BigInt("-9223372036854775808"),MAX:BigInt("9223372036854775807"),UMIN:BigInt("0"),UMAX:BigInt("18446744073709\
551615"),C:BigInt,V:h}:void 0}g.detectBi=S,S();function B(h){if(!h)throw new Error("BigInt unavailable, see https://github.com/timostamm/protobuf-ts/blob/v1.0.8\
/MANUAL.md#bigint-support")}const y=/^-?[0-9]+$/,C=4294967296,p=2147483648;class d{constructor(N,M){this.lo=N|0,this.hi=M|0}isZero(){return this.lo==0&&this.hi==
0}toNumber(){let N=this.hi*C+(this.lo>>>0);if(!Number.isSafeInteger(N))throw new Error("cannot convert to safe number");return N}}class m extends d{static from(N){
if(I)switch(typeof N){case"string":if(N=="0")return this.ZERO;if(N=="")throw new Error("string is no integer");N=I.C(N);case"number":if(N===0)return this.ZERO;N=
I.C(N);case"bigint":if(!N)return this.ZERO;if(N<I.UMIN)throw new Error("signed value for ulong");if(N>I.UMAX)throw new Error("ulong too large");return I.V.setBigUint64(
0,N,!0),new m(I.V.getInt32(0,!0),I.V.getInt32(4,!0))}else switch(typeof N){case"string":if(N=="0")return this.ZERO;if(N=N.trim(),!y.test(N))throw new Error("str\
ing is no integer");let[M,P,E]=v.int64fromString(N);if(M)throw new Error("signed value for ulong");return new m(P,E);case"number":if(N==0)return this.ZERO;if(!Number.
isSafeInteger(N))throw new Error("number is no integer");if(N<0)throw new Error("signed value for ulong");return new m(N,N/C)}throw new Error("unknown value "+typeof N)}toString(){
return I?this.toBigInt().toString():v.int64toString(this.lo,this.hi)}toBigInt(){return B(I),I.V.setInt32(0,this.lo,!0),I.V.setInt32(4,this.hi,!0),I.V.getBigUint64(
0,!0)}}g.PbULong=m,m.ZERO=new m(0,0);class f extends d{static from(N){if(I)switch(typeof N){case"string":if(N=="0")return this.ZERO;if(N=="")throw new Error("st\
ring is no integer");N=I.C(N);case"number":if(N===0)return this.ZERO;N=I.C(N);case"bigint":if(!N)return this.ZERO;if(N<I.MIN)throw new Error("signed long too sm\
all");if(N>I.MAX)throw new Error("signed long too large");return I.V.setBigInt64(0,N,!0),new f(I.V.getInt32(0,!0),I.V.getInt32(4,!0))}else switch(typeof N){case"\
string":if(N=="0")return this.ZERO;if(N=N.trim(),!y.test(N))throw new Error("string is no integer");let[M,P,E]=v.int64fromString(N);if(M){if(E>p||E==p&&P!=0)throw new Error(
"signed long too small")}else if(E>=p)throw new Error("signed long too large");let L=new f(P,E);return M?L.negate():L;case"number":if(N==0)return this.ZERO;if(!Number.
isSafeInteger(N))throw new Error("number is no integer");return N>0?new f(N,N/C):new f(-N,-N/C).negate()}throw new Error("unknown value "+typeof N)}isNegative(){
return(this.hi&p)!==0}negate(){let N=~this.hi,M=this.lo;return M?M=~M+1:N+=1,new f(M,N)}toString(){if(I)return this.toBigInt().toString();if(this.isNegative()){
let N=this.negate();return"-"+v.int64toString(N.lo,N.hi)}return v.int64toString(this.lo,this.hi)}toBigInt(){return B(I),I.V.setInt32(0,this.lo,!0),I.V.setInt32(
4,this.hi,!0),I.V.getBigInt64(0,!0)}}g.PbLong=f,f.ZERO=new f(0,0)}),58950:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.utf8read=void 0;const w=I=>String.
fromCharCode.apply(String,I);function v(I){if(I.length<1)return"";let S=0,B=[],y=[],C=0,p,d=I.length;for(;S<d;)p=I[S++],p<128?y[C++]=p:p>191&&p<224?y[C++]=(p&31)<<
6|I[S++]&63:p>239&&p<365?(p=((p&7)<<18|(I[S++]&63)<<12|(I[S++]&63)<<6|I[S++]&63)-65536,y[C++]=55296+(p>>10),y[C++]=56320+(p&1023)):y[C++]=(p&15)<<12|(I[S++]&63)<<
6|I[S++]&63,C>8191&&(B.push(w(y)),C=0);return B.length?(C&&B.push(w(y.slice(0,C))),B.join("")):w(y.slice(0,C))}g.utf8read=v}),89611:((re,g,w)=>{Object.defineProperty(
g,"__esModule",{value:!0}),g.ReflectionBinaryReader=void 0;const v=w(54816),I=w(67910),S=w(63402),B=w(19526);class y{constructor(p){this.info=p}prepare(){var p;
if(!this.fieldNoToField){const d=(p=this.info.fields)!==null&&p!==void 0?p:[];this.fieldNoToField=new Map(d.map(m=>[m.no,m]))}}read(p,d,m,f){this.prepare();const h=f===
void 0?p.len:p.pos+f;for(;p.pos<h;){const[N,M]=p.tag(),P=this.fieldNoToField.get(N);if(!P){let z=m.readUnknownField;if(z=="throw")throw new Error(`Unknown field\
 ${N} (wire type ${M}) for ${this.info.typeName}`);let _=p.skip(M);z!==!1&&(z===!0?v.UnknownFieldHandler.onRead:z)(this.info.typeName,d,N,M,_);continue}let E=d,
L=P.repeat,D=P.localName;switch(P.oneof&&(E=E[P.oneof],E.oneofKind!==D&&(E=d[P.oneof]={oneofKind:D})),P.kind){case"scalar":case"enum":let z=P.kind=="enum"?I.ScalarType.
INT32:P.T,_=P.kind=="scalar"?P.L:void 0;if(L){let $=E[D];if(M==v.WireType.LengthDelimited&&z!=I.ScalarType.STRING&&z!=I.ScalarType.BYTES){let ne=p.uint32()+p.pos;
for(;p.pos<ne;)$.push(this.scalar(p,z,_))}else $.push(this.scalar(p,z,_))}else E[D]=this.scalar(p,z,_);break;case"message":if(L){let $=E[D],ne=P.T().internalBinaryRead(
p,p.uint32(),m);$.push(ne)}else E[D]=P.T().internalBinaryRead(p,p.uint32(),m,E[D]);break;case"map":let[H,G]=this.mapEntry(P,p,m);E[D][H]=G;break}}}mapEntry(p,d,m){
let f=d.uint32(),h=d.pos+f,N,M;for(;d.pos<h;){let[P,E]=d.tag();switch(P){case 1:p.K==I.ScalarType.BOOL?N=d.bool().toString():N=this.scalar(d,p.K,I.LongType.STRING);
break;case 2:switch(p.V.kind){case"scalar":M=this.scalar(d,p.V.T,p.V.L);break;case"enum":M=d.int32();break;case"message":M=p.V.T().internalBinaryRead(d,d.uint32(),
m);break}break;default:throw new Error(`Unknown field ${P} (wire type ${E}) in map entry for ${this.info.typeName}#${p.name}`)}}if(N===void 0){let P=B.reflectionScalarDefault(
p.K);N=p.K==I.ScalarType.BOOL?P.toString():P}if(M===void 0)switch(p.V.kind){case"scalar":M=B.reflectionScalarDefault(p.V.T,p.V.L);break;case"enum":M=0;break;case"\
message":M=p.V.T().create();break}return[N,M]}scalar(p,d,m){switch(d){case I.ScalarType.INT32:return p.int32();case I.ScalarType.STRING:return p.string();case I.
ScalarType.BOOL:return p.bool();case I.ScalarType.DOUBLE:return p.double();case I.ScalarType.FLOAT:return p.float();case I.ScalarType.INT64:return S.reflectionLongConvert(
p.int64(),m);case I.ScalarType.UINT64:return S.reflectionLongConvert(p.uint64(),m);case I.ScalarType.FIXED64:return S.reflectionLongConvert(p.fixed64(),m);case I.
ScalarType.FIXED32:return p.fixed32();case I.ScalarType.BYTES:return p.bytes();case I.ScalarType.UINT32:return p.uint32();case I.ScalarType.SFIXED32:return p.sfixed32();case I.
ScalarType.SFIXED64:return S.reflectionLongConvert(p.sfixed64(),m);case I.ScalarType.SINT32:return p.sint32();case I.ScalarType.SINT64:return S.reflectionLongConvert(
p.sint64(),m)}}}g.ReflectionBinaryReader=y}),66907:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.ReflectionBinaryWriter=void 0;const v=w(54816),
I=w(67910),S=w(8602),B=w(61753);class y{constructor(p){this.info=p}prepare(){if(!this.fields){const p=this.info.fields?this.info.fields.concat():[];this.fields=
p.sort((d,m)=>d.no-m.no)}}write(p,d,m){this.prepare();for(const h of this.fields){let N,M,P=h.repeat,E=h.localName;if(h.oneof){const L=p[h.oneof];if(L.oneofKind!==
E)continue;N=L[E],M=!0}else N=p[E],M=!1;switch(h.kind){case"scalar":case"enum":let L=h.kind=="enum"?I.ScalarType.INT32:h.T;if(P)if(S.assert(Array.isArray(N)),P==
I.RepeatType.PACKED)this.packed(d,L,h.no,N);else for(const D of N)this.scalar(d,L,h.no,D,!0);else N===void 0?S.assert(h.opt):this.scalar(d,L,h.no,N,M||h.opt);break;case"\
message":if(P){S.assert(Array.isArray(N));for(const D of N)this.message(d,m,h.T(),h.no,D)}else this.message(d,m,h.T(),h.no,N);break;case"map":S.assert(typeof N==
"object"&&N!==null);for(const[D,z]of Object.entries(N))this.mapEntry(d,m,h,D,z);break}}let f=m.writeUnknownFields;f!==!1&&(f===!0?v.UnknownFieldHandler.onWrite:
f)(this.info.typeName,p,d)}mapEntry(p,d,m,f,h){p.tag(m.no,v.WireType.LengthDelimited),p.fork();let N=f;switch(m.K){case I.ScalarType.INT32:case I.ScalarType.FIXED32:case I.
ScalarType.UINT32:case I.ScalarType.SFIXED32:case I.ScalarType.SINT32:N=Number.parseInt(f);break;case I.ScalarType.BOOL:S.assert(f=="true"||f=="false"),N=f=="tr\
ue";break}switch(this.scalar(p,m.K,1,N,!0),m.V.kind){case"scalar":this.scalar(p,m.V.T,2,h,!0);break;case"enum":this.scalar(p,I.ScalarType.INT32,2,h,!0);break;case"\
message":this.message(p,d,m.V.T(),2,h);break}p.join()}message(p,d,m,f,h){h!==void 0&&(m.internalBinaryWrite(h,p.tag(f,v.WireType.LengthDelimited).fork(),d),p.join())}scalar(p,d,m,f,h){
let[N,M,P]=this.scalarInfo(d,f);(!P||h)&&(p.tag(m,N),p[M](f))}packed(p,d,m,f){if(!f.length)return;S.assert(d!==I.ScalarType.BYTES&&d!==I.ScalarType.STRING),p.tag(
m,v.WireType.LengthDelimited),p.fork();let[,h]=this.scalarInfo(d);for(let N=0;N<f.length;N++)p[h](f[N]);p.join()}scalarInfo(p,d){let m=v.WireType.Varint,f,h=d===
void 0,N=d===0;switch(p){case I.ScalarType.INT32:f="int32";break;case I.ScalarType.STRING:N=h||!d.length,m=v.WireType.LengthDelimited,f="string";break;case I.ScalarType.
BOOL:N=d===!1,f="bool";break;case I.ScalarType.UINT32:f="uint32";break;case I.ScalarType.DOUBLE:m=v.WireType.Bit64,f="double";break;case I.ScalarType.FLOAT:m=v.
WireType.Bit32,f="float";break;case I.ScalarType.INT64:N=h||B.PbLong.from(d).isZero(),f="int64";break;case I.ScalarType.UINT64:N=h||B.PbULong.from(d).isZero(),f=
"uint64";break;case I.ScalarType.FIXED64:N=h||B.PbULong.from(d).isZero(),m=v.WireType.Bit64,f="fixed64";break;case I.ScalarType.BYTES:N=h||!d.byteLength,m=v.WireType.
LengthDelimited,f="bytes";break;case I.ScalarType.FIXED32:m=v.WireType.Bit32,f="fixed32";break;case I.ScalarType.SFIXED32:m=v.WireType.Bit32,f="sfixed32";break;case I.
ScalarType.SFIXED64:N=h||B.PbLong.from(d).isZero(),m=v.WireType.Bit64,f="sfixed64";break;case I.ScalarType.SINT32:f="sint32";break;case I.ScalarType.SINT64:N=h||
B.PbLong.from(d).isZero(),f="sint64";break}return[m,f,h||N]}}g.ReflectionBinaryWriter=y}),59946:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.containsMessageType=
void 0;const v=w(43785);function I(S){return S[v.MESSAGE_TYPE]!=null}g.containsMessageType=I}),75726:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),
g.reflectionCreate=void 0;const v=w(19526),I=w(43785);function S(B){const y=B.messagePrototype?Object.create(B.messagePrototype):Object.defineProperty({},I.MESSAGE_TYPE,
{value:B});for(let C of B.fields){let p=C.localName;if(!C.opt)if(C.oneof)y[C.oneof]={oneofKind:void 0};else if(C.repeat)y[p]=[];else switch(C.kind){case"scalar":
y[p]=v.reflectionScalarDefault(C.T,C.L);break;case"enum":y[p]=0;break;case"map":y[p]={};break}}return y}g.reflectionCreate=S}),4827:((re,g,w)=>{Object.defineProperty(
g,"__esModule",{value:!0}),g.reflectionEquals=void 0;const v=w(67910);function I(p,d,m){if(d===m)return!0;if(!d||!m)return!1;for(let f of p.fields){let h=f.localName,
N=f.oneof?d[f.oneof][h]:d[h],M=f.oneof?m[f.oneof][h]:m[h];switch(f.kind){case"enum":case"scalar":let P=f.kind=="enum"?v.ScalarType.INT32:f.T;if(!(f.repeat?y(P,N,
M):B(P,N,M)))return!1;break;case"map":if(!(f.V.kind=="message"?C(f.V.T(),S(N),S(M)):y(f.V.kind=="enum"?v.ScalarType.INT32:f.V.T,S(N),S(M))))return!1;break;case"\
message":let E=f.T();if(!(f.repeat?C(E,N,M):E.equals(N,M)))return!1;break}}return!0}g.reflectionEquals=I;const S=Object.values;function B(p,d,m){if(d===m)return!0;
if(p!==v.ScalarType.BYTES)return!1;let f=d,h=m;if(f.length!==h.length)return!1;for(let N=0;N<f.length;N++)if(f[N]!=h[N])return!1;return!0}function y(p,d,m){if(d.
length!==m.length)return!1;for(let f=0;f<d.length;f++)if(!B(p,d[f],m[f]))return!1;return!0}function C(p,d,m){if(d.length!==m.length)return!1;for(let f=0;f<d.length;f++)
if(!p.equals(d[f],m[f]))return!1;return!0}}),67910:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.readMessageOption=g.readFieldOption=g.readFieldOptions=
g.normalizeFieldInfo=g.RepeatType=g.LongType=g.ScalarType=void 0;const v=w(4073);var I;(function(m){m[m.DOUBLE=1]="DOUBLE",m[m.FLOAT=2]="FLOAT",m[m.INT64=3]="IN\
T64",m[m.UINT64=4]="UINT64",m[m.INT32=5]="INT32",m[m.FIXED64=6]="FIXED64",m[m.FIXED32=7]="FIXED32",m[m.BOOL=8]="BOOL",m[m.STRING=9]="STRING",m[m.BYTES=12]="BYTE\
S",m[m.UINT32=13]="UINT32",m[m.SFIXED32=15]="SFIXED32",m[m.SFIXED64=16]="SFIXED64",m[m.SINT32=17]="SINT32",m[m.SINT64=18]="SINT64"})(I=g.ScalarType||(g.ScalarType=
{}));var S;(function(m){m[m.BIGINT=0]="BIGINT",m[m.STRING=1]="STRING",m[m.NUMBER=2]="NUMBER"})(S=g.LongType||(g.LongType={}));var B;(function(m){m[m.NO=0]="NO",
m[m.PACKED=1]="PACKED",m[m.UNPACKED=2]="UNPACKED"})(B=g.RepeatType||(g.RepeatType={}));function y(m){var f,h,N,M;return m.localName=(f=m.localName)!==null&&f!==
void 0?f:v.lowerCamelCase(m.name),m.jsonName=(h=m.jsonName)!==null&&h!==void 0?h:v.lowerCamelCase(m.name),m.repeat=(N=m.repeat)!==null&&N!==void 0?N:B.NO,m.opt=
(M=m.opt)!==null&&M!==void 0?M:m.repeat||m.oneof?!1:m.kind=="message",m}g.normalizeFieldInfo=y;function C(m,f,h,N){var M;const P=(M=m.fields.find((E,L)=>E.localName==
f||L==f))===null||M===void 0?void 0:M.options;return P&&P[h]?N.fromJson(P[h]):void 0}g.readFieldOptions=C;function p(m,f,h,N){var M;const P=(M=m.fields.find((L,D)=>L.
localName==f||D==f))===null||M===void 0?void 0:M.options;if(!P)return;const E=P[h];return E===void 0?E:N?N.fromJson(E):E}g.readFieldOption=p;function d(m,f,h){const M=m.
options[f];return M===void 0?M:h?h.fromJson(M):M}g.readMessageOption=d}),46790:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.ReflectionJsonReader=
void 0;const v=w(49999),I=w(26335),S=w(67910),B=w(61753),y=w(8602),C=w(63402);class p{constructor(m){this.info=m}prepare(){var m;if(this.fMap===void 0){this.fMap=
{};const f=(m=this.info.fields)!==null&&m!==void 0?m:[];for(const h of f)this.fMap[h.name]=h,this.fMap[h.jsonName]=h,this.fMap[h.localName]=h}}assert(m,f,h){if(!m){
let N=v.typeofJsonValue(h);throw(N=="number"||N=="boolean")&&(N=h.toString()),new Error(`Cannot parse JSON ${N} for ${this.info.typeName}#${f}`)}}read(m,f,h){this.
prepare();const N=[];for(const[M,P]of Object.entries(m)){const E=this.fMap[M];if(!E){if(!h.ignoreUnknownFields)throw new Error(`Found unknown field while readin\
g ${this.info.typeName} from JSON format. JSON key: ${M}`);continue}const L=E.localName;let D;if(E.oneof){if(P===null&&(E.kind!=="enum"||E.T()[0]!=="google.prot\
obuf.NullValue"))continue;if(N.includes(E.oneof))throw new Error(`Multiple members of the oneof group "${E.oneof}" of ${this.info.typeName} are present in JSON.`);
N.push(E.oneof),D=f[E.oneof]={oneofKind:L}}else D=f;if(E.kind=="map"){if(P===null)continue;this.assert(v.isJsonObject(P),E.name,P);const z=D[L];for(const[_,H]of Object.
entries(P)){this.assert(H!==null,E.name+" map value",null);let G;switch(E.V.kind){case"message":G=E.V.T().internalJsonRead(H,h);break;case"enum":if(G=this.enum(
E.V.T(),H,E.name,h.ignoreUnknownFields),G===!1)continue;break;case"scalar":G=this.scalar(H,E.V.T,E.V.L,E.name);break}this.assert(G!==void 0,E.name+" map value",
H);let $=_;E.K==S.ScalarType.BOOL&&($=$=="true"?!0:$=="false"?!1:$),$=this.scalar($,E.K,S.LongType.STRING,E.name).toString(),z[$]=G}}else if(E.repeat){if(P===null)
continue;this.assert(Array.isArray(P),E.name,P);const z=D[L];for(const _ of P){this.assert(_!==null,E.name,null);let H;switch(E.kind){case"message":H=E.T().internalJsonRead(
_,h);break;case"enum":if(H=this.enum(E.T(),_,E.name,h.ignoreUnknownFields),H===!1)continue;break;case"scalar":H=this.scalar(_,E.T,E.L,E.name);break}this.assert(
H!==void 0,E.name,P),z.push(H)}}else switch(E.kind){case"message":if(P===null&&E.T().typeName!="google.protobuf.Value"){this.assert(E.oneof===void 0,E.name+" (o\
neof member)",null);continue}D[L]=E.T().internalJsonRead(P,h,D[L]);break;case"enum":if(P===null)continue;let z=this.enum(E.T(),P,E.name,h.ignoreUnknownFields);if(z===
!1)continue;D[L]=z;break;case"scalar":if(P===null)continue;D[L]=this.scalar(P,E.T,E.L,E.name);break}}}enum(m,f,h,N){if(m[0]=="google.protobuf.NullValue"&&y.assert(
f===null||f==="NULL_VALUE",`Unable to parse field ${this.info.typeName}#${h}, enum ${m[0]} only accepts null.`),f===null)return 0;switch(typeof f){case"number":
return y.assert(Number.isInteger(f),`Unable to parse field ${this.info.typeName}#${h}, enum can only be integral number, got ${f}.`),f;case"string":let M=f;m[2]&&
f.substring(0,m[2].length)===m[2]&&(M=f.substring(m[2].length));let P=m[1][M];return typeof P>"u"&&N?!1:(y.assert(typeof P=="number",`Unable to parse field ${this.
info.typeName}#${h}, enum ${m[0]} has no value for "${f}".`),P)}y.assert(!1,`Unable to parse field ${this.info.typeName}#${h}, cannot parse enum value from ${typeof f}\
".`)}scalar(m,f,h,N){let M;try{switch(f){case S.ScalarType.DOUBLE:case S.ScalarType.FLOAT:if(m===null)return 0;if(m==="NaN")return Number.NaN;if(m==="Infinity")
return Number.POSITIVE_INFINITY;if(m==="-Infinity")return Number.NEGATIVE_INFINITY;if(m===""){M="empty string";break}if(typeof m=="string"&&m.trim().length!==m.
length){M="extra whitespace";break}if(typeof m!="string"&&typeof m!="number")break;let P=Number(m);if(Number.isNaN(P)){M="not a number";break}if(!Number.isFinite(
P)){M="too large or small";break}return f==S.ScalarType.FLOAT&&y.assertFloat32(P),P;case S.ScalarType.INT32:case S.ScalarType.FIXED32:case S.ScalarType.SFIXED32:case S.
ScalarType.SINT32:case S.ScalarType.UINT32:if(m===null)return 0;let E;if(typeof m=="number"?E=m:m===""?M="empty string":typeof m=="string"&&(m.trim().length!==m.
length?M="extra whitespace":E=Number(m)),E===void 0)break;return f==S.ScalarType.UINT32?y.assertUInt32(E):y.assertInt32(E),E;case S.ScalarType.INT64:case S.ScalarType.
SFIXED64:case S.ScalarType.SINT64:if(m===null)return C.reflectionLongConvert(B.PbLong.ZERO,h);if(typeof m!="number"&&typeof m!="string")break;return C.reflectionLongConvert(
B.PbLong.from(m),h);case S.ScalarType.FIXED64:case S.ScalarType.UINT64:if(m===null)return C.reflectionLongConvert(B.PbULong.ZERO,h);if(typeof m!="number"&&typeof m!=
"string")break;return C.reflectionLongConvert(B.PbULong.from(m),h);case S.ScalarType.BOOL:if(m===null)return!1;if(typeof m!="boolean")break;return m;case S.ScalarType.
STRING:if(m===null)return"";if(typeof m!="string"){M="extra whitespace";break}try{encodeURIComponent(m)}catch(L){L="invalid UTF8";break}return m;case S.ScalarType.
BYTES:if(m===null||m==="")return new Uint8Array(0);if(typeof m!="string")break;return I.base64decode(m)}}catch(P){M=P.message}this.assert(!1,N+(M?" - "+M:""),m)}}
g.ReflectionJsonReader=p}),11094:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.ReflectionJsonWriter=void 0;const v=w(26335),I=w(61753),S=w(67910),
B=w(8602);class y{constructor(p){var d;this.fields=(d=p.fields)!==null&&d!==void 0?d:[]}write(p,d){const m={},f=p;for(const h of this.fields){if(!h.oneof){let E=this.
field(h,f[h.localName],d);E!==void 0&&(m[d.useProtoFieldName?h.name:h.jsonName]=E);continue}const N=f[h.oneof];if(N.oneofKind!==h.localName)continue;const M=h.kind==
"scalar"||h.kind=="enum"?Object.assign(Object.assign({},d),{emitDefaultValues:!0}):d;let P=this.field(h,N[h.localName],M);B.assert(P!==void 0),m[d.useProtoFieldName?
h.name:h.jsonName]=P}return m}field(p,d,m){let f;if(p.kind=="map"){B.assert(typeof d=="object"&&d!==null);const h={};switch(p.V.kind){case"scalar":for(const[P,E]of Object.
entries(d)){const L=this.scalar(p.V.T,E,p.name,!1,!0);B.assert(L!==void 0),h[P.toString()]=L}break;case"message":const N=p.V.T();for(const[P,E]of Object.entries(
d)){const L=this.message(N,E,p.name,m);B.assert(L!==void 0),h[P.toString()]=L}break;case"enum":const M=p.V.T();for(const[P,E]of Object.entries(d)){B.assert(E===
void 0||typeof E=="number");const L=this.enum(M,E,p.name,!1,!0,m.enumAsInteger);B.assert(L!==void 0),h[P.toString()]=L}break}(m.emitDefaultValues||Object.keys(h).
length>0)&&(f=h)}else if(p.repeat){B.assert(Array.isArray(d));const h=[];switch(p.kind){case"scalar":for(let P=0;P<d.length;P++){const E=this.scalar(p.T,d[P],p.
name,p.opt,!0);B.assert(E!==void 0),h.push(E)}break;case"enum":const N=p.T();for(let P=0;P<d.length;P++){B.assert(d[P]===void 0||typeof d[P]=="number");const E=this.
enum(N,d[P],p.name,p.opt,!0,m.enumAsInteger);B.assert(E!==void 0),h.push(E)}break;case"message":const M=p.T();for(let P=0;P<d.length;P++){const E=this.message(M,
d[P],p.name,m);B.assert(E!==void 0),h.push(E)}break}(m.emitDefaultValues||h.length>0||m.emitDefaultValues)&&(f=h)}else switch(p.kind){case"scalar":f=this.scalar(
p.T,d,p.name,p.opt,m.emitDefaultValues);break;case"enum":f=this.enum(p.T(),d,p.name,p.opt,m.emitDefaultValues,m.enumAsInteger);break;case"message":f=this.message(
p.T(),d,p.name,m);break}return f}enum(p,d,m,f,h,N){if(p[0]=="google.protobuf.NullValue")return!h&&!f?void 0:null;if(d===void 0){B.assert(f);return}if(!(d===0&&!h&&
!f))return B.assert(typeof d=="number"),B.assert(Number.isInteger(d)),N||!p[1].hasOwnProperty(d)?d:p[2]?p[2]+p[1][d]:p[1][d]}message(p,d,m,f){return d===void 0?
f.emitDefaultValues?null:void 0:p.internalJsonWrite(d,f)}scalar(p,d,m,f,h){if(d===void 0){B.assert(f);return}const N=h||f;switch(p){case S.ScalarType.INT32:case S.
ScalarType.SFIXED32:case S.ScalarType.SINT32:return d===0?N?0:void 0:(B.assertInt32(d),d);case S.ScalarType.FIXED32:case S.ScalarType.UINT32:return d===0?N?0:void 0:
(B.assertUInt32(d),d);case S.ScalarType.FLOAT:B.assertFloat32(d);case S.ScalarType.DOUBLE:return d===0?N?0:void 0:(B.assert(typeof d=="number"),Number.isNaN(d)?
"NaN":d===Number.POSITIVE_INFINITY?"Infinity":d===Number.NEGATIVE_INFINITY?"-Infinity":d);case S.ScalarType.STRING:return d===""?N?"":void 0:(B.assert(typeof d==
"string"),d);case S.ScalarType.BOOL:return d===!1?N?!1:void 0:(B.assert(typeof d=="boolean"),d);case S.ScalarType.UINT64:case S.ScalarType.FIXED64:B.assert(typeof d==
"number"||typeof d=="string"||typeof d=="bigint");let M=I.PbULong.from(d);return M.isZero()&&!N?void 0:M.toString();case S.ScalarType.INT64:case S.ScalarType.SFIXED64:case S.
ScalarType.SINT64:B.assert(typeof d=="number"||typeof d=="string"||typeof d=="bigint");let P=I.PbLong.from(d);return P.isZero()&&!N?void 0:P.toString();case S.ScalarType.
BYTES:return B.assert(d instanceof Uint8Array),d.byteLength?v.base64encode(d):N?"":void 0}}}g.ReflectionJsonWriter=y}),63402:((re,g,w)=>{Object.defineProperty(g,
"__esModule",{value:!0}),g.reflectionLongConvert=void 0;const v=w(67910);function I(S,B){switch(B){case v.LongType.BIGINT:return S.toBigInt();case v.LongType.NUMBER:
return S.toNumber();default:return S.toString()}}g.reflectionLongConvert=I}),98044:((re,g)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.reflectionMergePartial=
void 0;function w(v,I,S){let B,y=S,C;for(let p of v.fields){let d=p.localName;if(p.oneof){const m=y[p.oneof];if(m?.oneofKind==null)continue;if(B=m[d],C=I[p.oneof],
C.oneofKind=m.oneofKind,B==null){delete C[d];continue}}else if(B=y[d],C=I,B==null)continue;switch(p.repeat&&(C[d].length=B.length),p.kind){case"scalar":case"enu\
m":if(p.repeat)for(let f=0;f<B.length;f++)C[d][f]=B[f];else C[d]=B;break;case"message":let m=p.T();if(p.repeat)for(let f=0;f<B.length;f++)C[d][f]=m.create(B[f]);else
C[d]===void 0?C[d]=m.create(B):m.mergePartial(C[d],B);break;case"map":switch(p.V.kind){case"scalar":case"enum":Object.assign(C[d],B);break;case"message":let f=p.
V.T();for(let h of Object.keys(B))C[d][h]=f.create(B[h]);break}break}}}g.reflectionMergePartial=w}),19526:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),
g.reflectionScalarDefault=void 0;const v=w(67910),I=w(63402),S=w(61753);function B(y,C=v.LongType.STRING){switch(y){case v.ScalarType.BOOL:return!1;case v.ScalarType.
UINT64:case v.ScalarType.FIXED64:return I.reflectionLongConvert(S.PbULong.ZERO,C);case v.ScalarType.INT64:case v.ScalarType.SFIXED64:case v.ScalarType.SINT64:return I.
reflectionLongConvert(S.PbLong.ZERO,C);case v.ScalarType.DOUBLE:case v.ScalarType.FLOAT:return 0;case v.ScalarType.BYTES:return new Uint8Array(0);case v.ScalarType.
STRING:return"";default:return 0}}g.reflectionScalarDefault=B}),25167:((re,g,w)=>{Object.defineProperty(g,"__esModule",{value:!0}),g.ReflectionTypeCheck=void 0;
const v=w(67910),I=w(18063);class S{constructor(y){var C;this.fields=(C=y.fields)!==null&&C!==void 0?C:[]}prepare(){if(this.data)return;const y=[],C=[],p=[];for(let d of this.
fields)if(d.oneof)p.includes(d.oneof)||(p.push(d.oneof),y.push(d.oneof),C.push(d.oneof));else switch(C.push(d.localName),d.kind){case"scalar":case"enum":(!d.opt||
d.repeat)&&y.push(d.localName);break;case"message":d.repeat&&y.push(d.localName);break;case"map":y.push(d.localName);break}this.data={req:y,known:C,oneofs:Object.
values(p)}}is(y,C,p=!1){if(C<0)return!0;if(y==null||typeof y!="object")return!1;this.prepare();let d=Object.keys(y),m=this.data;if(d.length<m.req.length||m.req.
some(f=>!d.includes(f))||!p&&d.some(f=>!m.known.includes(f)))return!1;if(C<1)return!0;for(const f of m.oneofs){const h=y[f];if(!I.isOneofGroup(h))return!1;if(h.
oneofKind===void 0)continue;const N=this.fields.find(M=>M.localName===h.oneofKind);if(!N||!this.field(h[h.oneofKind],N,p,C))return!1}for(const f of this.fields)
if(f.oneof===void 0&&!this.field(y[f.localName],f,p,C))return!1;return!0}field(y,C,p,d){let m=C.repeat;switch(C.kind){case"scalar":return y===void 0?C.opt:m?this.
scalars(y,C.T,d,C.L):this.scalar(y,C.T,C.L);case"enum":return y===void 0?C.opt:m?this.scalars(y,v.ScalarType.INT32,d):this.scalar(y,v.ScalarType.INT32);case"mes\
sage":return y===void 0?!0:m?this.messages(y,C.T(),p,d):this.message(y,C.T(),p,d);case"map":if(typeof y!="object"||y===null)return!1;if(d<2)return!0;if(!this.mapKeys(
y,C.K,d))return!1;switch(C.V.kind){case"scalar":return this.scalars(Object.values(y),C.V.T,d,C.V.L);case"enum":return this.scalars(Object.values(y),v.ScalarType.
INT32,d);case"message":return this.messages(Object.values(y),C.V.T(),p,d)}break}return!0}message(y,C,p,d){return p?C.isAssignable(y,d):C.is(y,d)}messages(y,C,p,d){
if(!Array.isArray(y))return!1;if(d<2)return!0;if(p){for(let m=0;m<y.length&&m<d;m++)if(!C.isAssignable(y[m],d-1))return!1}else for(let m=0;m<y.length&&m<d;m++)if(!C.
is(y[m],d-1))return!1;return!0}scalar(y,C,p){let d=typeof y;switch(C){case v.ScalarType.UINT64:case v.ScalarType.FIXED64:case v.ScalarType.INT64:case v.ScalarType.
SFIXED64:case v.ScalarType.SINT64:switch(p){case v.LongType.BIGINT:return d=="bigint";case v.LongType.NUMBER:return d=="number"&&!isNaN(y);default:return d=="st\
ring"}case v.ScalarType.BOOL:return d=="boolean";case v.ScalarType.STRING:return d=="string";case v.ScalarType.BYTES:return y instanceof Uint8Array;case v.ScalarType.
DOUBLE:case v.ScalarType.FLOAT:return d=="number"&&!isNaN(y);default:return d=="number"&&Number.isInteger(y)}}scalars(y,C,p,d){if(!Array.isArray(y))return!1;if(p<
2)return!0;if(Array.isArray(y)){for(let m=0;m<y.length&&m<p;m++)if(!this.scalar(y[m],C,d))return!1}return!0}mapKeys(y,C,p){let d=Object.keys(y);switch(C){case v.
ScalarType.INT32:case v.ScalarType.FIXED32:case v.ScalarType.SFIXED32:case v.ScalarType.SINT32:case v.ScalarType.UINT32:return this.scalars(d.slice(0,p).map(m=>parseInt(
m)),C,p);case v.ScalarType.BOOL:return this.scalars(d.slice(0,p).map(m=>m=="true"?!0:m=="false"?!1:m),C,p);default:return this.scalars(d,C,p,v.LongType.STRING)}}}
g.ReflectionTypeCheck=S}),15183:(function(re,g,w){var v=this&&this.__createBinding||(Object.create?(function(m,f,h,N){N===void 0&&(N=h);var M=Object.getOwnPropertyDescriptor(
f,h);(!M||("get"in M?!f.__esModule:M.writable||M.configurable))&&(M={enumerable:!0,get:function(){return f[h]}}),Object.defineProperty(m,N,M)}):(function(m,f,h,N){
N===void 0&&(N=h),m[N]=f[h]})),I=this&&this.__setModuleDefault||(Object.create?(function(m,f){Object.defineProperty(m,"default",{enumerable:!0,value:f})}):function(m,f){
m.default=f}),S=this&&this.__importStar||function(m){if(m&&m.__esModule)return m;var f={};if(m!=null)for(var h in m)h!=="default"&&Object.prototype.hasOwnProperty.
call(m,h)&&v(f,m,h);return I(f,m),f};Object.defineProperty(g,"__esModule",{value:!0}),g.req=g.json=g.toBuffer=void 0;const B=S(w(58611)),y=S(w(65692));async function C(m){
let f=0;const h=[];for await(const N of m)f+=N.length,h.push(N);return Buffer.concat(h,f)}g.toBuffer=C;async function p(m){const h=(await C(m)).toString("utf8");
try{return JSON.parse(h)}catch(N){const M=N;throw M.message+=` (input: ${h})`,M}}g.json=p;function d(m,f={}){const N=((typeof m=="string"?m:m.href).startsWith("\
https:")?y:B).request(m,f),M=new Promise((P,E)=>{N.once("response",P).once("error",E).end()});return N.then=M.then.bind(M),N}g.req=d}),98894:(function(re,g,w){var v=this&&
this.__createBinding||(Object.create?(function(f,h,N,M){M===void 0&&(M=N);var P=Object.getOwnPropertyDescriptor(h,N);(!P||("get"in P?!h.__esModule:P.writable||P.
configurable))&&(P={enumerable:!0,get:function(){return h[N]}}),Object.defineProperty(f,M,P)}):(function(f,h,N,M){M===void 0&&(M=N),f[M]=h[N]})),I=this&&this.__setModuleDefault||
(Object.create?(function(f,h){Object.defineProperty(f,"default",{enumerable:!0,value:h})}):function(f,h){f.default=h}),S=this&&this.__importStar||function(f){if(f&&
f.__esModule)return f;var h={};if(f!=null)for(var N in f)N!=="default"&&Object.prototype.hasOwnProperty.call(f,N)&&v(h,f,N);return I(h,f),h},B=this&&this.__exportStar||
function(f,h){for(var N in f)N!=="default"&&!Object.prototype.hasOwnProperty.call(h,N)&&v(h,f,N)};Object.defineProperty(g,"__esModule",{value:!0}),g.Agent=void 0;
const y=S(w(69278)),C=S(w(58611)),p=w(65692);B(w(15183),g);const d=Symbol("AgentBaseInternalState");class m extends C.Agent{constructor(h){super(h),this[d]={}}isSecureEndpoint(h){
if(h){if(typeof h.secureEndpoint=="boolean")return h.secureEndpoint;if(typeof h.protocol=="string")return h.protocol==="https:"}const{stack:N}=new Error;return typeof N!=
"string"?!1:N.split(`
`).some(M=>M.indexOf("(https.js:")!==-1||M.indexOf("node:https:")!==-1)}incrementSockets(h){if(this.maxSockets===1/0&&this.maxTotalSockets===1/0)return null;this.
sockets[h]||(this.sockets[h]=[]);const N=new y.Socket({writable:!1});return this.sockets[h].push(N),this.totalSocketCount++,N}decrementSockets(h,N){if(!this.sockets[h]||
N===null)return;const M=this.sockets[h],P=M.indexOf(N);P!==-1&&(M.splice(P,1),this.totalSocketCount--,M.length===0&&delete this.sockets[h])}getName(h){return this.
isSecureEndpoint(h)?p.Agent.prototype.getName.call(this,h):super.getName(h)}createSocket(h,N,M){const P={...N,secureEndpoint:this.isSecureEndpoint(N)},E=this.getName(
P),L=this.incrementSockets(E);Promise.resolve().then(()=>this.connect(h,P)).then(D=>{if(this.decrementSockets(E,L),D instanceof C.Agent)try{return D.addRequest(
h,P)}catch(z){return M(z)}this[d].currentSocket=D,super.createSocket(h,N,M)},D=>{this.decrementSockets(E,L),M(D)})}createConnection(){const h=this[d].currentSocket;
if(this[d].currentSocket=void 0,!h)throw new Error("No socket was returned in the `connect()` function");return h}get defaultPort(){return this[d].defaultPort??
(this.protocol==="https:"?443:80)}set defaultPort(h){this[d]&&(this[d].defaultPort=h)}get protocol(){return this[d].protocol??(this.isSecureEndpoint()?"https:":
"http:")}set protocol(h){this[d]&&(this[d].protocol=h)}}g.Agent=m}),81970:(function(re,g,w){var v=this&&this.__createBinding||(Object.create?(function(P,E,L,D){
D===void 0&&(D=L);var z=Object.getOwnPropertyDescriptor(E,L);(!z||("get"in z?!E.__esModule:z.writable||z.configurable))&&(z={enumerable:!0,get:function(){return E[L]}}),
Object.defineProperty(P,D,z)}):(function(P,E,L,D){D===void 0&&(D=L),P[D]=E[L]})),I=this&&this.__setModuleDefault||(Object.create?(function(P,E){Object.defineProperty(
P,"default",{enumerable:!0,value:E})}):function(P,E){P.default=E}),S=this&&this.__importStar||function(P){if(P&&P.__esModule)return P;var E={};if(P!=null)for(var L in P)
L!=="default"&&Object.prototype.hasOwnProperty.call(P,L)&&v(E,P,L);return I(E,P),E},B=this&&this.__importDefault||function(P){return P&&P.__esModule?P:{default:P}};
Object.defineProperty(g,"__esModule",{value:!0}),g.HttpProxyAgent=void 0;const y=S(w(69278)),C=S(w(64756)),p=B(w(2830)),d=w(24434),m=w(98894),f=w(87016),h=(0,p.
default)("http-proxy-agent");class N extends m.Agent{constructor(E,L){super(L),this.proxy=typeof E=="string"?new f.URL(E):E,this.proxyHeaders=L?.headers??{},h("\
Creating new HttpProxyAgent instance: %o",this.proxy.href);const D=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,""),z=this.proxy.port?parseInt(this.
proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts={...L?M(L,"headers"):null,host:D,port:z}}addRequest(E,L){E._header=null,this.setRequestProps(
E,L),super.addRequest(E,L)}setRequestProps(E,L){const{proxy:D}=this,z=L.secureEndpoint?"https:":"http:",_=E.getHeader("host")||"localhost",H=`${z}//${_}`,G=new f.
URL(E.path,H);L.port!==80&&(G.port=String(L.port)),E.path=String(G);const $=typeof this.proxyHeaders=="function"?this.proxyHeaders():{...this.proxyHeaders};if(D.
username||D.password){const ne=`${decodeURIComponent(D.username)}:${decodeURIComponent(D.password)}`;$["Proxy-Authorization"]=`Basic ${Buffer.from(ne).toString(
"base64")}`}$["Proxy-Connection"]||($["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close");for(const ne of Object.keys($)){const Re=$[ne];Re&&E.setHeader(ne,
Re)}}async connect(E,L){E._header=null,E.path.includes("://")||this.setRequestProps(E,L);let D,z;h("Regenerating stored HTTP header string for request"),E._implicitHeader(),
E.outputData&&E.outputData.length>0&&(h("Patching connection write() output buffer with updated header"),D=E.outputData[0].data,z=D.indexOf(`\r
\r
`)+4,E.outputData[0].data=E._header+D.substring(z),h("Output buffer: %o",E.outputData[0].data));let _;return this.proxy.protocol==="https:"?(h("Creating `tls.So\
cket`: %o",this.connectOpts),_=C.connect(this.connectOpts)):(h("Creating `net.Socket`: %o",this.connectOpts),_=y.connect(this.connectOpts)),await(0,d.once)(_,"c\
onnect"),_}}N.protocols=["http","https"],g.HttpProxyAgent=N;function M(P,...E){const L={};let D;for(D in P)E.includes(D)||(L[D]=P[D]);return L}}),3669:(function(re,g,w){
var v=this&&this.__createBinding||(Object.create?(function(D,z,_,H){H===void 0&&(H=_);var G=Object.getOwnPropertyDescriptor(z,_);(!G||("get"in G?!z.__esModule:G.
writable||G.configurable))&&(G={enumerable:!0,get:function(){return z[_]}}),Object.defineProperty(D,H,G)}):(function(D,z,_,H){H===void 0&&(H=_),D[H]=z[_]})),I=this&&
this.__setModuleDefault||(Object.create?(function(D,z){Object.defineProperty(D,"default",{enumerable:!0,value:z})}):function(D,z){D.default=z}),S=this&&this.__importStar||
function(D){if(D&&D.__esModule)return D;var z={};if(D!=null)for(var _ in D)_!=="default"&&Object.prototype.hasOwnProperty.call(D,_)&&v(z,D,_);return I(z,D),z},B=this&&
this.__importDefault||function(D){return D&&D.__esModule?D:{default:D}};Object.defineProperty(g,"__esModule",{value:!0}),g.HttpsProxyAgent=void 0;const y=S(w(69278)),
C=S(w(64756)),p=B(w(42613)),d=B(w(2830)),m=w(98894),f=w(87016),h=w(37943),N=(0,d.default)("https-proxy-agent"),M=D=>D.servername===void 0&&D.host&&!y.isIP(D.host)?
{...D,servername:D.host}:D;class P extends m.Agent{constructor(z,_){super(_),this.options={path:void 0},this.proxy=typeof z=="string"?new f.URL(z):z,this.proxyHeaders=
_?.headers??{},N("Creating new HttpsProxyAgent instance: %o",this.proxy.href);const H=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,""),G=this.proxy.
port?parseInt(this.proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts={ALPNProtocols:["http/1.1"],..._?L(_,"headers"):null,host:H,port:G}}async connect(z,_){
const{proxy:H}=this;if(!_.host)throw new TypeError('No "host" provided');let G;H.protocol==="https:"?(N("Creating `tls.Socket`: %o",this.connectOpts),G=C.connect(
M(this.connectOpts))):(N("Creating `net.Socket`: %o",this.connectOpts),G=y.connect(this.connectOpts));const $=typeof this.proxyHeaders=="function"?this.proxyHeaders():
{...this.proxyHeaders},ne=y.isIPv6(_.host)?`[${_.host}]`:_.host;let Re=`CONNECT ${ne}:${_.port} HTTP/1.1\r
`;if(H.username||H.password){const Ke=`${decodeURIComponent(H.username)}:${decodeURIComponent(H.password)}`;$["Proxy-Authorization"]=`Basic ${Buffer.from(Ke).toString(
"base64")}`}$.Host=`${ne}:${_.port}`,$["Proxy-Connection"]||($["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close");for(const Ke of Object.keys($))Re+=`${Ke}\
: ${$[Ke]}\r
`;const et=(0,h.parseProxyResponse)(G);G.write(`${Re}\r
`);const{connect:ht,buffered:Jt}=await et;if(z.emit("proxyConnect",ht),this.emit("proxyConnect",ht,z),ht.statusCode===200)return z.once("socket",E),_.secureEndpoint?
(N("Upgrading socket connection to TLS"),C.connect({...L(M(_),"host","path","port"),socket:G})):G;G.destroy();const It=new y.Socket({writable:!1});return It.readable=
!0,z.once("socket",Ke=>{N("Replaying proxy buffer for failed request"),(0,p.default)(Ke.listenerCount("data")>0),Ke.push(Jt),Ke.push(null)}),It}}P.protocols=["h\
ttp","https"],g.HttpsProxyAgent=P;function E(D){D.resume()}function L(D,...z){const _={};let H;for(H in D)z.includes(H)||(_[H]=D[H]);return _}}),37943:(function(re,g,w){
var v=this&&this.__importDefault||function(y){return y&&y.__esModule?y:{default:y}};Object.defineProperty(g,"__esModule",{value:!0}),g.parseProxyResponse=void 0;
const S=(0,v(w(2830)).default)("https-proxy-agent:parse-proxy-response");function B(y){return new Promise((C,p)=>{let d=0;const m=[];function f(){const E=y.read();
E?P(E):y.once("readable",f)}function h(){y.removeListener("end",N),y.removeListener("error",M),y.removeListener("readable",f)}function N(){h(),S("onend"),p(new Error(
"Proxy connection ended before receiving CONNECT response"))}function M(E){h(),S("onerror %o",E),p(E)}function P(E){m.push(E),d+=E.length;const L=Buffer.concat(
m,d),D=L.indexOf(`\r
\r
`);if(D===-1){S("have not received end of HTTP headers yet..."),f();return}const z=L.slice(0,D).toString("ascii").split(`\r
`),_=z.shift();if(!_)return y.destroy(),p(new Error("No header received from proxy CONNECT response"));const H=_.split(" "),G=+H[1],$=H.slice(2).join(" "),ne={};
for(const Re of z){if(!Re)continue;const et=Re.indexOf(":");if(et===-1)return y.destroy(),p(new Error(`Invalid header from proxy CONNECT response: "${Re}"`));const ht=Re.
slice(0,et).toLowerCase(),Jt=Re.slice(et+1).trimStart(),It=ne[ht];typeof It=="string"?ne[ht]=[It,Jt]:Array.isArray(It)?It.push(Jt):ne[ht]=Jt}S("got proxy server\
 response: %o %o",_,ne),h(),C({connect:{statusCode:G,statusText:$,headers:ne},buffered:L})}y.on("error",M),y.on("end",N),f()})}g.parseProxyResponse=B}),70030:((re,g)=>{
var w;w={value:!0},g.w=void 0,g.w={operationRequestMap:new WeakMap}}),38914:((re,g)=>{var w;w={value:!0},g.w=void 0,g.w={instrumenterImplementation:void 0}}),29790:((re,g,w)=>{
w.d(g,{jl:()=>ct,wG:()=>Bn});var v={};w.r(v),w.d(v,{AccessPolicy:()=>Zx,AppendBlobAppendBlockExceptionHeaders:()=>mm,AppendBlobAppendBlockFromUrlExceptionHeaders:()=>pm,
AppendBlobAppendBlockFromUrlHeaders:()=>um,AppendBlobAppendBlockHeaders:()=>dm,AppendBlobCreateExceptionHeaders:()=>lm,AppendBlobCreateHeaders:()=>cm,AppendBlobSealExceptionHeaders:()=>hm,
AppendBlobSealHeaders:()=>fm,ArrowConfiguration:()=>pC,ArrowField:()=>fC,BlobAbortCopyFromURLExceptionHeaders:()=>_d,BlobAbortCopyFromURLHeaders:()=>Dd,BlobAcquireLeaseExceptionHeaders:()=>Nd,
BlobAcquireLeaseHeaders:()=>Ad,BlobBreakLeaseExceptionHeaders:()=>wd,BlobBreakLeaseHeaders:()=>Bd,BlobChangeLeaseExceptionHeaders:()=>Sd,BlobChangeLeaseHeaders:()=>Ed,
BlobCopyFromURLExceptionHeaders:()=>Od,BlobCopyFromURLHeaders:()=>Md,BlobCreateSnapshotExceptionHeaders:()=>Rd,BlobCreateSnapshotHeaders:()=>Pd,BlobDeleteExceptionHeaders:()=>rd,
BlobDeleteHeaders:()=>td,BlobDeleteImmutabilityPolicyExceptionHeaders:()=>pd,BlobDeleteImmutabilityPolicyHeaders:()=>ud,BlobDownloadExceptionHeaders:()=>$l,BlobDownloadHeaders:()=>Es,
BlobFlatListSegment:()=>eC,BlobGetAccountInfoExceptionHeaders:()=>kd,BlobGetAccountInfoHeaders:()=>zd,BlobGetPropertiesExceptionHeaders:()=>ed,BlobGetPropertiesHeaders:()=>Zl,
BlobGetTagsExceptionHeaders:()=>Ud,BlobGetTagsHeaders:()=>Qd,BlobHierarchyListSegment:()=>iC,BlobItemInternal:()=>tC,BlobName:()=>rC,BlobPrefix:()=>sC,BlobPropertiesInternal:()=>nC,
BlobQueryExceptionHeaders:()=>Hd,BlobQueryHeaders:()=>Bs,BlobReleaseLeaseExceptionHeaders:()=>Cd,BlobReleaseLeaseHeaders:()=>xd,BlobRenewLeaseExceptionHeaders:()=>Id,
BlobRenewLeaseHeaders:()=>bd,BlobServiceProperties:()=>xs,BlobServiceStatistics:()=>jc,BlobSetExpiryExceptionHeaders:()=>od,BlobSetExpiryHeaders:()=>ad,BlobSetHttpHeadersExceptionHeaders:()=>ld,
BlobSetHttpHeadersHeaders:()=>cd,BlobSetImmutabilityPolicyExceptionHeaders:()=>md,BlobSetImmutabilityPolicyHeaders:()=>dd,BlobSetLegalHoldExceptionHeaders:()=>hd,
BlobSetLegalHoldHeaders:()=>fd,BlobSetMetadataExceptionHeaders:()=>yd,BlobSetMetadataHeaders:()=>gd,BlobSetTagsExceptionHeaders:()=>qd,BlobSetTagsHeaders:()=>Fd,
BlobSetTierExceptionHeaders:()=>Ld,BlobSetTierHeaders:()=>Ss,BlobStartCopyFromURLExceptionHeaders:()=>vd,BlobStartCopyFromURLHeaders:()=>Td,BlobTag:()=>Vx,BlobTags:()=>bs,
BlobUndeleteExceptionHeaders:()=>sd,BlobUndeleteHeaders:()=>nd,Block:()=>aC,BlockBlobCommitBlockListExceptionHeaders:()=>Sm,BlockBlobCommitBlockListHeaders:()=>Em,
BlockBlobGetBlockListExceptionHeaders:()=>wm,BlockBlobGetBlockListHeaders:()=>Bm,BlockBlobPutBlobFromUrlExceptionHeaders:()=>Nm,BlockBlobPutBlobFromUrlHeaders:()=>Am,
BlockBlobStageBlockExceptionHeaders:()=>Cm,BlockBlobStageBlockFromURLExceptionHeaders:()=>Im,BlockBlobStageBlockFromURLHeaders:()=>bm,BlockBlobStageBlockHeaders:()=>xm,
BlockBlobUploadExceptionHeaders:()=>ym,BlockBlobUploadHeaders:()=>gm,BlockList:()=>$c,BlockLookupList:()=>Vc,ClearRange:()=>cC,ContainerAcquireLeaseExceptionHeaders:()=>zl,
ContainerAcquireLeaseHeaders:()=>Ll,ContainerBreakLeaseExceptionHeaders:()=>ql,ContainerBreakLeaseHeaders:()=>Fl,ContainerChangeLeaseExceptionHeaders:()=>jl,ContainerChangeLeaseHeaders:()=>Gl,
ContainerCreateExceptionHeaders:()=>yl,ContainerCreateHeaders:()=>gl,ContainerDeleteExceptionHeaders:()=>Cl,ContainerDeleteHeaders:()=>xl,ContainerFilterBlobsExceptionHeaders:()=>_l,
ContainerFilterBlobsHeaders:()=>Dl,ContainerGetAccessPolicyExceptionHeaders:()=>Sl,ContainerGetAccessPolicyHeaders:()=>El,ContainerGetAccountInfoExceptionHeaders:()=>Vl,
ContainerGetAccountInfoHeaders:()=>Xl,ContainerGetPropertiesExceptionHeaders:()=>Nl,ContainerGetPropertiesHeaders:()=>Al,ContainerItem:()=>Jx,ContainerListBlobFlatSegmentExceptionHeaders:()=>Kl,
ContainerListBlobFlatSegmentHeaders:()=>Yl,ContainerListBlobHierarchySegmentExceptionHeaders:()=>Wl,ContainerListBlobHierarchySegmentHeaders:()=>Jl,ContainerProperties:()=>Wx,
ContainerReleaseLeaseExceptionHeaders:()=>Hl,ContainerReleaseLeaseHeaders:()=>kl,ContainerRenameExceptionHeaders:()=>vl,ContainerRenameHeaders:()=>Tl,ContainerRenewLeaseExceptionHeaders:()=>Ul,
ContainerRenewLeaseHeaders:()=>Ql,ContainerRestoreExceptionHeaders:()=>Rl,ContainerRestoreHeaders:()=>Pl,ContainerSetAccessPolicyExceptionHeaders:()=>wl,ContainerSetAccessPolicyHeaders:()=>Bl,
ContainerSetMetadataExceptionHeaders:()=>Il,ContainerSetMetadataHeaders:()=>bl,ContainerSubmitBatchExceptionHeaders:()=>Ol,ContainerSubmitBatchHeaders:()=>Ml,CorsRule:()=>jx,
DelimitedTextConfiguration:()=>mC,FilterBlobItem:()=>Xx,FilterBlobSegment:()=>Cs,GeoReplication:()=>Kx,JsonTextConfiguration:()=>uC,KeyInfo:()=>Kc,ListBlobsFlatSegmentResponse:()=>Wc,
ListBlobsHierarchySegmentResponse:()=>Xc,ListContainersSegmentResponse:()=>Yc,Logging:()=>Fx,Metrics:()=>Gx,PageBlobClearPagesExceptionHeaders:()=>Wd,PageBlobClearPagesHeaders:()=>Jd,
PageBlobCopyIncrementalExceptionHeaders:()=>om,PageBlobCopyIncrementalHeaders:()=>am,PageBlobCreateExceptionHeaders:()=>jd,PageBlobCreateHeaders:()=>Gd,PageBlobGetPageRangesDiffExceptionHeaders:()=>tm,
PageBlobGetPageRangesDiffHeaders:()=>em,PageBlobGetPageRangesExceptionHeaders:()=>Zd,PageBlobGetPageRangesHeaders:()=>$d,PageBlobResizeExceptionHeaders:()=>nm,PageBlobResizeHeaders:()=>rm,
PageBlobUpdateSequenceNumberExceptionHeaders:()=>sm,PageBlobUpdateSequenceNumberHeaders:()=>im,PageBlobUploadPagesExceptionHeaders:()=>Kd,PageBlobUploadPagesFromURLExceptionHeaders:()=>Vd,
PageBlobUploadPagesFromURLHeaders:()=>Xd,PageBlobUploadPagesHeaders:()=>Yd,PageList:()=>Is,PageRange:()=>oC,QueryFormat:()=>dC,QueryRequest:()=>Zc,QuerySerialization:()=>lC,
RetentionPolicy:()=>qx,ServiceFilterBlobsExceptionHeaders:()=>hl,ServiceFilterBlobsHeaders:()=>fl,ServiceGetAccountInfoExceptionHeaders:()=>ml,ServiceGetAccountInfoHeaders:()=>dl,
ServiceGetPropertiesExceptionHeaders:()=>nl,ServiceGetPropertiesHeaders:()=>rl,ServiceGetStatisticsExceptionHeaders:()=>sl,ServiceGetStatisticsHeaders:()=>il,ServiceGetUserDelegationKeyExceptionHeaders:()=>ll,
ServiceGetUserDelegationKeyHeaders:()=>cl,ServiceListContainersSegmentExceptionHeaders:()=>ol,ServiceListContainersSegmentHeaders:()=>al,ServiceSetPropertiesExceptionHeaders:()=>tl,
ServiceSetPropertiesHeaders:()=>el,ServiceSubmitBatchExceptionHeaders:()=>pl,ServiceSubmitBatchHeaders:()=>ul,SignedIdentifier:()=>$x,StaticWebsite:()=>Yx,StorageError:()=>j,
UserDelegationKey:()=>Jc});class I extends Error{constructor(e){super(e),this.name="AbortError"}}var S=w(48161),B=w(57975),y=w(1708);function C(r,...e){y.stderr.
write(`${B.format(r,...e)}${S.EOL}`)}function p(r){return y.env[r]}function d(r){process.emitWarning(r)}const m=!1,f=!1,h=typeof y.versions.deno=="string"&&y.versions.
deno.length>0,N=typeof y.versions.bun=="string"&&y.versions.bun.length>0,M=!0,P=!N&&!h,E=!1,L=p("DEBUG");let D,z=[],_=[];const H=[];L&&$(L);const G=Object.assign(
r=>ht(r),{enable:$,enabled:ne,disable:et,log:C});function $(r){D=r,z=[],_=[];const e=r.split(",").map(t=>t.trim());for(const t of e)t.startsWith("-")?_.push(t.substring(
1)):z.push(t);for(const t of H)t.enabled=ne(t.namespace)}function ne(r){if(r.endsWith("*"))return!0;for(const e of _)if(Re(r,e))return!1;for(const e of z)if(Re(
r,e))return!0;return!1}function Re(r,e){if(e.indexOf("*")===-1)return r===e;let t=e;if(e.indexOf("**")!==-1){const b=[];let T="";for(const O of e)O==="*"&&T==="\
*"||(T=O,b.push(O));t=b.join("")}let n=0,i=0;const s=t.length,a=r.length;let o=-1,c=-1;for(;n<a&&i<s;)if(t[i]==="*"){if(o=i,i++,i===s)return!0;for(;r[n]!==t[i];)
if(n++,n===a)return!1;c=n,n++,i++;continue}else if(t[i]===r[n])i++,n++;else if(o>=0){if(i=o+1,n=c+1,n===a)return!1;for(;r[n]!==t[i];)if(n++,n===a)return!1;c=n,n++,
i++;continue}else return!1;const l=n===r.length,u=i===t.length,x=i===t.length-1&&t[i]==="*";return l&&(u||x)}function et(){const r=D||"";return $(""),r}function ht(r){
const e=Object.assign(t,{enabled:ne(r),destroy:Jt,log:G.log,namespace:r,extend:It});function t(...n){e.enabled&&(n.length>0&&(n[0]=`${r} ${n[0]}`),e.log(...n))}
return H.push(e),e}function Jt(){const r=H.indexOf(this);return r>=0?(H.splice(r,1),!0):!1}function It(r){const e=ht(`${this.namespace}:${r}`);return e.log=this.
log,e}const Ke=G,Ei=["verbose","info","warning","error"],oa={verbose:400,info:300,warning:200,error:100};function ca(r,e){e.log=(...t)=>{r.log(...t)}}function la(r){
return Ei.includes(r)}function da(r){const e=new Set,t=p(r.logLevelEnvVarName);let n;const i=Ke(r.namespace);i.log=(...u)=>{Ke.log(...u)};function s(u){if(u&&!la(
u))throw new Error(`Unknown log level '${u}'. Acceptable values: ${Ei.join(",")}`);n=u;const x=[];for(const b of e)a(b)&&x.push(b.namespace);Ke.enable(x.join(","))}
t&&(la(t)?s(t):console.error(`${r.logLevelEnvVarName} set to unknown log level '${t}'; logging is not enabled. Acceptable values: ${Ei.join(", ")}.`));function a(u){
return!!(n&&oa[u.level]<=oa[n])}function o(u,x){const b=Object.assign(u.extend(x),{level:x});if(ca(u,b),a(b)){const T=Ke.disable();Ke.enable(T+","+b.namespace)}
return e.add(b),b}function c(){return n}function l(u){const x=i.extend(u);return ca(i,x),{error:o(x,"error"),warning:o(x,"warning"),info:o(x,"info"),verbose:o(x,
"verbose")}}return{setLogLevel:s,getLogLevel:c,createClientLogger:l,logger:i}}const Ln=da({logLevelEnvVarName:"TYPESPEC_RUNTIME_LOG_LEVEL",namespace:"typeSpecRu\
ntime"}),W0=Ln.logger;function X0(r){Ln.setLogLevel(r)}function V0(){return Ln.getLogLevel()}function ma(r){return Ln.createClientLogger(r)}function zn(r){return r.
toLowerCase()}function cp(r){return String(r).trim().replace(/[\r\n]/g,"")}function*lp(r){for(const e of r.values())yield[e.name,e.value]}class dp{_headersMap;constructor(e){
if(this._headersMap=new Map,e)for(const t of Object.keys(e))this.set(t,e[t])}set(e,t){this._headersMap.set(zn(e),{name:e,value:cp(t)})}get(e){return this._headersMap.
get(zn(e))?.value}has(e){return this._headersMap.has(zn(e))}delete(e){this._headersMap.delete(zn(e))}toJSON(e={}){const t={};if(e.preserveCase)for(const n of this.
_headersMap.values())t[n.name]=n.value;else for(const[n,i]of this._headersMap)t[n]=i.value;return t}toString(){return JSON.stringify(this.toJSON({preserveCase:!0}))}[Symbol.
iterator](){return lp(this._headersMap)}}function nn(r){return new dp(r)}function Si(){return crypto.randomUUID()}class mp{url;method;headers;timeout;withCredentials;body;multipartBody;formData;streamResponseStatusCodes;enableBrowserStreams;proxySettings;disableKeepAlive;abortSignal;requestId;allowInsecureConnection;onUploadProgress;onDownloadProgress;requestOverrides;authSchemes;constructor(e){
this.url=e.url,this.body=e.body,this.headers=e.headers??nn(),this.method=e.method??"GET",this.timeout=e.timeout??0,this.multipartBody=e.multipartBody,this.formData=
e.formData,this.disableKeepAlive=e.disableKeepAlive??!1,this.proxySettings=e.proxySettings,this.streamResponseStatusCodes=e.streamResponseStatusCodes,this.withCredentials=
e.withCredentials??!1,this.abortSignal=e.abortSignal,this.onUploadProgress=e.onUploadProgress,this.onDownloadProgress=e.onDownloadProgress,this.requestId=e.requestId||
Si(),this.allowInsecureConnection=e.allowInsecureConnection??!1,this.enableBrowserStreams=e.enableBrowserStreams??!1,this.requestOverrides=e.requestOverrides,this.
authSchemes=e.authSchemes}}function up(r){return new mp(r)}const ua=new Set(["Deserialize","Serialize","Retry","Sign"]);class kn{_policies=[];_orderedPolicies;constructor(e){
this._policies=e?.slice(0)??[],this._orderedPolicies=void 0}addPolicy(e,t={}){if(t.phase&&t.afterPhase)throw new Error("Policies inside a phase cannot specify a\
fterPhase.");if(t.phase&&!ua.has(t.phase))throw new Error(`Invalid phase name: ${t.phase}`);if(t.afterPhase&&!ua.has(t.afterPhase))throw new Error(`Invalid afte\
rPhase name: ${t.afterPhase}`);this._policies.push({policy:e,options:t}),this._orderedPolicies=void 0}removePolicy(e){const t=[];return this._policies=this._policies.
filter(n=>e.name&&n.policy.name===e.name||e.phase&&n.options.phase===e.phase?(t.push(n.policy),!1):!0),this._orderedPolicies=void 0,t}sendRequest(e,t){return this.
getOrderedPolicies().reduceRight((s,a)=>o=>a.sendRequest(o,s),s=>e.sendRequest(s))(t)}getOrderedPolicies(){return this._orderedPolicies||(this._orderedPolicies=
this.orderPolicies()),this._orderedPolicies}clone(){return new kn(this._policies)}static create(){return new kn}orderPolicies(){const e=[],t=new Map;function n(O){
return{name:O,policies:new Set,hasRun:!1,hasAfterPolicies:!1}}const i=n("Serialize"),s=n("None"),a=n("Deserialize"),o=n("Retry"),c=n("Sign"),l=[i,s,a,o,c];function u(O){
return O==="Retry"?o:O==="Serialize"?i:O==="Deserialize"?a:O==="Sign"?c:s}for(const O of this._policies){const k=O.policy,U=O.options,Z=k.name;if(t.has(Z))throw new Error(
"Duplicate policy names not allowed in pipeline");const V={policy:k,dependsOn:new Set,dependants:new Set};U.afterPhase&&(V.afterPhase=u(U.afterPhase),V.afterPhase.
hasAfterPolicies=!0),t.set(Z,V),u(U.phase).policies.add(V)}for(const O of this._policies){const{policy:k,options:U}=O,Z=k.name,V=t.get(Z);if(!V)throw new Error(
`Missing node for policy ${Z}`);if(U.afterPolicies)for(const q of U.afterPolicies){const he=t.get(q);he&&(V.dependsOn.add(he),he.dependants.add(V))}if(U.beforePolicies)
for(const q of U.beforePolicies){const he=t.get(q);he&&(he.dependsOn.add(V),V.dependants.add(he))}}function x(O){O.hasRun=!0;for(const k of O.policies)if(!(k.afterPhase&&
(!k.afterPhase.hasRun||k.afterPhase.policies.size))&&k.dependsOn.size===0){e.push(k.policy);for(const U of k.dependants)U.dependsOn.delete(k);t.delete(k.policy.
name),O.policies.delete(k)}}function b(){for(const O of l){if(x(O),O.policies.size>0&&O!==s){s.hasRun||x(s);return}O.hasAfterPolicies&&x(s)}}let T=0;for(;t.size>
0;){T++;const O=e.length;if(b(),e.length<=O&&T>1)throw new Error("Cannot satisfy policy dependencies due to requirements cycle.")}return e}}function pp(){return kn.
create()}function Hn(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)&&!(r instanceof RegExp)&&!(r instanceof Date)}function Bi(r){if(Hn(r)){const e=typeof r.
name=="string",t=typeof r.message=="string";return e&&t}return!1}const fp=B.inspect.custom,wi="REDACTED",hp=["x-ms-client-request-id","x-ms-return-client-reques\
t-id","x-ms-useragent","x-ms-correlation-request-id","x-ms-request-id","client-request-id","ms-cv","return-client-request-id","traceparent","Access-Control-Allo\
w-Credentials","Access-Control-Allow-Headers","Access-Control-Allow-Methods","Access-Control-Allow-Origin","Access-Control-Expose-Headers","Access-Control-Max-A\
ge","Access-Control-Request-Headers","Access-Control-Request-Method","Origin","Accept","Accept-Encoding","Cache-Control","Connection","Content-Length","Content-\
Type","Date","ETag","Expires","If-Match","If-Modified-Since","If-None-Match","If-Unmodified-Since","Last-Modified","Pragma","Request-Id","Retry-After","Server",
"Transfer-Encoding","User-Agent","WWW-Authenticate"],gp=["api-version"];class Qn{allowedHeaderNames;allowedQueryParameters;constructor({additionalAllowedHeaderNames:e=[],
additionalAllowedQueryParameters:t=[]}={}){e=hp.concat(e),t=gp.concat(t),this.allowedHeaderNames=new Set(e.map(n=>n.toLowerCase())),this.allowedQueryParameters=
new Set(t.map(n=>n.toLowerCase()))}sanitize(e){const t=new Set;return JSON.stringify(e,(n,i)=>{if(i instanceof Error)return{...i,name:i.name,message:i.message};
if(n==="headers"&&Hn(i))return this.sanitizeHeaders(i);if(n==="url"&&typeof i=="string")return this.sanitizeUrl(i);if(n==="query"&&Hn(i))return this.sanitizeQuery(
i);if(n==="body")return;if(n==="response")return;if(n==="operationSpec")return;if(Array.isArray(i)||Hn(i)){if(t.has(i))return"[Circular]";t.add(i)}return i},2)}sanitizeUrl(e){
if(typeof e!="string"||e===null||e==="")return e;const t=new URL(e);if(!t.search)return e;for(const[n]of t.searchParams)this.allowedQueryParameters.has(n.toLowerCase())||
t.searchParams.set(n,wi);return t.toString()}sanitizeHeaders(e){const t={};for(const n of Object.keys(e))this.allowedHeaderNames.has(n.toLowerCase())?t[n]=e[n]:
t[n]=wi;return t}sanitizeQuery(e){if(typeof e!="object"||e===null)return e;const t={};for(const n of Object.keys(e))this.allowedQueryParameters.has(n.toLowerCase())?
t[n]=e[n]:t[n]=wi;return t}}const yp=new Qn;class gt extends Error{static REQUEST_SEND_ERROR="REQUEST_SEND_ERROR";static PARSE_ERROR="PARSE_ERROR";code;statusCode;request;response;details;constructor(e,t={}){
super(e),this.name="RestError",this.code=t.code,this.statusCode=t.statusCode,Object.defineProperty(this,"request",{value:t.request,enumerable:!1}),Object.defineProperty(
this,"response",{value:t.response,enumerable:!1});const n=this.request?.agent?{maxFreeSockets:this.request.agent.maxFreeSockets,maxSockets:this.request.agent.maxSockets}:
void 0;Object.defineProperty(this,fp,{value:()=>`RestError: ${this.message} 
 ${yp.sanitize({...this,request:{...this.request,agent:n},response:this.response})}`,enumerable:!1}),Object.setPrototypeOf(this,gt.prototype)}}function Pi(r){return r instanceof
gt?!0:Bi(r)&&r.name==="RestError"}var Ri=w(37067),Ti=w(44708),pa=w(38522),Ar=w(57075);const Et=ma("ts-http-runtime"),Ap={};function sn(r){return r&&typeof r.pipe==
"function"}function fa(r){return r.readable===!1?Promise.resolve():new Promise(e=>{const t=()=>{e(),r.removeListener("close",t),r.removeListener("end",t),r.removeListener(
"error",t)};r.on("close",t),r.on("end",t),r.on("error",t)})}function ha(r){return r&&typeof r.byteLength=="number"}class ga extends Ar.Transform{loadedBytes=0;progressCallback;_transform(e,t,n){
this.push(e),this.loadedBytes+=e.length;try{this.progressCallback({loadedBytes:this.loadedBytes}),n()}catch(i){n(i)}}constructor(e){super(),this.progressCallback=
e}}class Np{cachedHttpAgent;cachedHttpsAgents=new WeakMap;async sendRequest(e){const t=new AbortController;let n;if(e.abortSignal){if(e.abortSignal.aborted)throw new I(
"The operation was aborted. Request has already been canceled.");n=l=>{l.type==="abort"&&t.abort()},e.abortSignal.addEventListener("abort",n)}let i;e.timeout>0&&
(i=setTimeout(()=>{const l=new Qn;Et.info(`request to '${l.sanitizeUrl(e.url)}' timed out. canceling...`),t.abort()},e.timeout));const s=e.headers.get("Accept-E\
ncoding"),a=s?.includes("gzip")||s?.includes("deflate");let o=typeof e.body=="function"?e.body():e.body;if(o&&!e.headers.has("Content-Length")){const l=Ip(o);l!==
null&&e.headers.set("Content-Length",l)}let c;try{if(o&&e.onUploadProgress){const O=e.onUploadProgress,k=new ga(O);k.on("error",U=>{Et.error("Error in upload pr\
ogress",U)}),sn(o)?o.pipe(k):k.end(o),o=k}const l=await this.makeRequest(e,t,o);i!==void 0&&clearTimeout(i);const u=xp(l),b={status:l.statusCode??0,headers:u,request:e};
if(e.method==="HEAD")return l.resume(),b;c=a?Cp(l,u):l;const T=e.onDownloadProgress;if(T){const O=new ga(T);O.on("error",k=>{Et.error("Error in download progres\
s",k)}),c.pipe(O),c=O}return e.streamResponseStatusCodes?.has(Number.POSITIVE_INFINITY)||e.streamResponseStatusCodes?.has(b.status)?b.readableStreamBody=c:b.bodyAsText=
await bp(c),b}finally{if(e.abortSignal&&n){let l=Promise.resolve();sn(o)&&(l=fa(o));let u=Promise.resolve();sn(c)&&(u=fa(c)),Promise.all([l,u]).then(()=>{n&&e.abortSignal?.
removeEventListener("abort",n)}).catch(x=>{Et.warning("Error when cleaning up abortListener on httpRequest",x)})}}}makeRequest(e,t,n){const i=new URL(e.url),s=i.
protocol!=="https:";if(s&&!e.allowInsecureConnection)throw new Error(`Cannot connect to ${e.url} while allowInsecureConnection is false.`);const o={agent:e.agent??
this.getOrCreateAgent(e,s),hostname:i.hostname,path:`${i.pathname}${i.search}`,port:i.port,method:e.method,headers:e.headers.toJSON({preserveCase:!0}),...e.requestOverrides};
return new Promise((c,l)=>{const u=s?Ri.request(o,c):Ti.request(o,c);u.once("error",x=>{l(new gt(x.message,{code:x.code??gt.REQUEST_SEND_ERROR,request:e}))}),t.
signal.addEventListener("abort",()=>{const x=new I("The operation was aborted. Rejecting from abort signal callback while making request.");u.destroy(x),l(x)}),
n&&sn(n)?n.pipe(u):n?typeof n=="string"||Buffer.isBuffer(n)?u.end(n):ha(n)?u.end(ArrayBuffer.isView(n)?Buffer.from(n.buffer,n.byteOffset,n.byteLength):Buffer.from(
n)):(Et.error("Unrecognized body type",n),l(new gt("Unrecognized body type"))):u.end()})}getOrCreateAgent(e,t){const n=e.disableKeepAlive;if(t)return n?Ri.globalAgent:
(this.cachedHttpAgent||(this.cachedHttpAgent=new Ri.Agent({keepAlive:!0})),this.cachedHttpAgent);{if(n&&!e.tlsSettings)return Ti.globalAgent;const i=e.tlsSettings??
Ap;let s=this.cachedHttpsAgents.get(i);return s&&s.options.keepAlive===!n||(Et.info("No cached TLS Agent exist, creating a new Agent"),s=new Ti.Agent({keepAlive:!n,
...i}),this.cachedHttpsAgents.set(i,s)),s}}}function xp(r){const e=nn();for(const t of Object.keys(r.headers)){const n=r.headers[t];Array.isArray(n)?n.length>0&&
e.set(t,n[0]):n&&e.set(t,n)}return e}function Cp(r,e){const t=e.get("Content-Encoding");if(t==="gzip"){const n=pa.createGunzip();return r.pipe(n),n}else if(t===
"deflate"){const n=pa.createInflate();return r.pipe(n),n}return r}function bp(r){return new Promise((e,t)=>{const n=[];r.on("data",i=>{Buffer.isBuffer(i)?n.push(
i):n.push(Buffer.from(i))}),r.on("end",()=>{e(Buffer.concat(n).toString("utf8"))}),r.on("error",i=>{i&&i?.name==="AbortError"?t(i):t(new gt(`Error reading respo\
nse as text: ${i.message}`,{code:gt.PARSE_ERROR}))})})}function Ip(r){return r?Buffer.isBuffer(r)?r.length:sn(r)?null:ha(r)?r.byteLength:typeof r=="string"?Buffer.
from(r).length:null:0}function Ep(){return new Np}function ya(){return Ep()}const Sp="logPolicy";function Bp(r={}){const e=r.logger??Et.info,t=new Qn({additionalAllowedHeaderNames:r.
additionalAllowedHeaderNames,additionalAllowedQueryParameters:r.additionalAllowedQueryParameters});return{name:Sp,async sendRequest(n,i){if(!e.enabled)return i(
n);e(`Request: ${t.sanitize(n)}`);const s=await i(n);return e(`Response status code: ${s.status}`),e(`Headers: ${t.sanitize(s.headers)}`),s}}}function wp(){return"\
User-Agent"}async function $0(r){if(process&&process.versions){const e=`${os.type()} ${os.release()}; ${os.arch()}`;process.versions.bun?r.set("Bun",`${process.
versions.bun} (${e})`):process.versions.deno?r.set("Deno",`${process.versions.deno} (${e})`):process.versions.node&&r.set("Node",`${process.versions.node} (${e}\
)`)}}function Pp(r){const e=[];for(const[t,n]of r){const i=n?`${t}/${n}`:t;e.push(i)}return e.join(" ")}function Rp(){return wp()}async function Z0(r){const e=new Map;
e.set("ts-http-runtime",SDK_VERSION),await setPlatformSpecificData(e);const t=Pp(e);return r?`${r} ${t}`:t}const Aa=Rp(),Tp="userAgentPolicy";function eS(r={}){
const e=getUserAgentValue(r.userAgentPrefix);return{name:Tp,async sendRequest(t,n){return t.headers.has(Aa)||t.headers.set(Aa,await e),n(t)}}}function vp(r,e){return r=
Math.ceil(r),e=Math.floor(e),Math.floor(Math.random()*(e-r+1))+r}function Mp(r,e){const t=e.retryDelayInMs*Math.pow(2,r),n=Math.min(e.maxRetryDelayInMs,t);return{
retryAfterInMs:n/2+vp(0,n/2)}}const Op="The operation was aborted.";function Dp(r,e,t){return new Promise((n,i)=>{let s,a;const o=()=>i(new I(t?.abortErrorMsg?t?.
abortErrorMsg:Op)),c=()=>{t?.abortSignal&&a&&t.abortSignal.removeEventListener("abort",a)};if(a=()=>(s&&clearTimeout(s),c(),o()),t?.abortSignal&&t.abortSignal.aborted)
return o();s=setTimeout(()=>{c(),n(e)},r),t?.abortSignal&&t.abortSignal.addEventListener("abort",a)})}function _p(r,e){const t=r.headers.get(e);if(!t)return;const n=Number(
t);if(!Number.isNaN(n))return n}const vi="Retry-After",Lp=["retry-after-ms","x-ms-retry-after-ms",vi];function Na(r){if(r&&[429,503].includes(r.status))try{for(const i of Lp){
const s=_p(r,i);if(s===0||s)return s*(i===vi?1e3:1)}const e=r.headers.get(vi);if(!e)return;const n=Date.parse(e)-Date.now();return Number.isFinite(n)?Math.max(0,
n):void 0}catch{return}}function zp(r){return Number.isFinite(Na(r))}function kp(){return{name:"throttlingRetryStrategy",retry({response:r}){const e=Na(r);return Number.
isFinite(e)?{retryAfterInMs:e}:{skipStrategy:!0}}}}const Hp=1e3,Qp=1e3*64;function Up(r={}){const e=r.retryDelayInMs??Hp,t=r.maxRetryDelayInMs??Qp;return{name:"\
exponentialRetryStrategy",retry({retryCount:n,response:i,responseError:s}){const a=qp(s),o=a&&r.ignoreSystemErrors,c=Fp(i),l=c&&r.ignoreHttpStatusCodes;return i&&
(zp(i)||!c)||l||o?{skipStrategy:!0}:s&&!a&&!c?{errorToThrow:s}:Mp(n,{retryDelayInMs:e,maxRetryDelayInMs:t})}}}function Fp(r){return!!(r&&r.status!==void 0&&(r.status>=
500||r.status===408)&&r.status!==501&&r.status!==505)}function qp(r){return r?r.code==="ETIMEDOUT"||r.code==="ESOCKETTIMEDOUT"||r.code==="ECONNREFUSED"||r.code===
"ECONNRESET"||r.code==="ENOENT"||r.code==="ENOTFOUND":!1}const tS="0.3.6",Mi=3,Gp=ma("ts-http-runtime retryPolicy"),jp="retryPolicy";function Yp(r,e={maxRetries:Mi}){
const t=e.logger||Gp;return{name:jp,async sendRequest(n,i){let s,a,o=-1;e:for(;;){o+=1,s=void 0,a=void 0;try{t.info(`Retry ${o}: Attempting to send request`,n.requestId),
s=await i(n),t.info(`Retry ${o}: Received a response from request`,n.requestId)}catch(c){if(t.error(`Retry ${o}: Received an error from request`,n.requestId),!Pi(
c))throw c;a=c,s=c.response}if(n.abortSignal?.aborted)throw t.error(`Retry ${o}: Request aborted.`),new I;if(o>=(e.maxRetries??Mi)){if(t.info(`Retry ${o}: Maxim\
um retries reached. Returning the last received response, or throwing the last received error.`),a)throw a;if(s)return s;throw new Error("Maximum retries reache\
d with no response or error to throw")}t.info(`Retry ${o}: Processing ${r.length} retry strategies.`);t:for(const c of r){const l=c.logger||t;l.info(`Retry ${o}\
: Processing retry strategy ${c.name}.`);const u=c.retry({retryCount:o,response:s,responseError:a});if(u.skipStrategy){l.info(`Retry ${o}: Skipped.`);continue t}
const{errorToThrow:x,retryAfterInMs:b,redirectTo:T}=u;if(x)throw l.error(`Retry ${o}: Retry strategy ${c.name} throws error:`,x),x;if(b||b===0){l.info(`Retry ${o}\
: Retry strategy ${c.name} retries after ${b}`),await Dp(b,void 0,{abortSignal:n.abortSignal});continue e}if(T){l.info(`Retry ${o}: Retry strategy ${c.name} red\
irects to ${T}`),n.url=T;continue e}}if(a)throw t.info("None of the retry strategies could work with the received error. Throwing it."),a;if(s)return t.info("No\
ne of the retry strategies could work with the received response. Returning it."),s}}}}const Kp="defaultRetryPolicy";function Jp(r={}){return{name:Kp,sendRequest:Yp(
[kp(),Up(r)],{maxRetries:r.maxRetries??Mi}).sendRequest}}function Wp(r,e){return Buffer.from(r).toString(e)}function Dt(r,e){return Buffer.from(r,e)}function Xp(r){
if(typeof FormData<"u"&&r instanceof FormData){const e={};for(const[t,n]of r.entries()){const i=e[t];Array.isArray(i)?i.push(n):e[t]=i!==void 0?[i,n]:[n]}return e}}
const Vp="formDataPolicy";function $p(){return{name:Vp,async sendRequest(r,e){const t=Xp(r.body);if(t&&(r.formData=t,r.body=void 0),r.formData){const n=r.headers.
get("Content-Type");n&&n.indexOf("application/x-www-form-urlencoded")!==-1?r.body=Zp(r.formData):await ef(r.formData,r),r.formData=void 0}return e(r)}}}function Zp(r){
const e=new URLSearchParams;for(const[t,n]of Object.entries(r))if(Array.isArray(n))for(const i of n)e.append(t,i.toString());else e.append(t,n.toString());return e.
toString()}async function ef(r,e){const t=e.headers.get("Content-Type");if(t&&!t.startsWith("multipart/form-data"))return;e.headers.set("Content-Type",t??"multi\
part/form-data");const n=[];for(const[i,s]of Object.entries(r))for(const a of Array.isArray(s)?s:[s])if(typeof a=="string")n.push({headers:nn({"Content-Disposit\
ion":`form-data; name="${i}"`}),body:Dt(a,"utf-8")});else{if(a==null||typeof a!="object")throw new Error(`Unexpected value for key ${i}: ${a}. Value should be s\
erialized to string first.`);{const o=a.name||"blob",c=nn();c.set("Content-Disposition",`form-data; name="${i}"; filename="${o}"`),c.set("Content-Type",a.type||
"application/octet-stream"),n.push({headers:c,body:a})}}e.multipartBody={parts:n}}var tf=w(3669),rf=w(81970);const nf="HTTPS_PROXY",sf="HTTP_PROXY",af="ALL_PROX\
Y",of="NO_PROXY",cf="proxyPolicy",xa=[];let Ca=!1;const lf=new Map;function Un(r){if(process.env[r])return process.env[r];if(process.env[r.toLowerCase()])return process.
env[r.toLowerCase()]}function ba(){if(!process)return;const r=Un(nf),e=Un(af),t=Un(sf);return r||e||t}function df(r,e,t){if(e.length===0)return!1;const n=new URL(
r).hostname;if(t?.has(n))return t.get(n);let i=!1;for(const s of e)s[0]==="."?(n.endsWith(s)||n.length===s.length-1&&n===s.slice(1))&&(i=!0):n===s&&(i=!0);return t?.
set(n,i),i}function mf(){const r=Un(of);return Ca=!0,r?r.split(",").map(e=>e.trim()).filter(e=>e.length):[]}function uf(r){if(!r&&(r=ba(),!r))return;const e=new URL(
r);return{host:(e.protocol?e.protocol+"//":"")+e.hostname,port:Number.parseInt(e.port||"80"),username:e.username,password:e.password}}function pf(){const r=ba();
return r?new URL(r):void 0}function Ia(r){let e;try{e=new URL(r.host)}catch{throw new Error(`Expecting a valid host string in proxy settings, but found "${r.host}\
".`)}return e.port=String(r.port),r.username&&(e.username=r.username),r.password&&(e.password=r.password),e}function Ea(r,e,t){if(r.agent)return;const i=new URL(
r.url).protocol!=="https:";r.tlsSettings&&Et.warning("TLS settings are not supported in combination with custom Proxy, certificates provided to the client will \
be ignored."),i?(e.httpProxyAgent||(e.httpProxyAgent=new rf.HttpProxyAgent(t)),r.agent=e.httpProxyAgent):(e.httpsProxyAgent||(e.httpsProxyAgent=new tf.HttpsProxyAgent(
t)),r.agent=e.httpsProxyAgent)}function ff(r,e){Ca||xa.push(...mf());const t=r?Ia(r):pf(),n={};return{name:cf,async sendRequest(i,s){return!i.proxySettings&&t&&
!df(i.url,e?.customNoProxyList??xa,e?.customNoProxyList?void 0:lf)?Ea(i,n,t):i.proxySettings&&Ea(i,n,Ia(i.proxySettings)),s(i)}}}const Sa="redirectPolicy",Ba=["\
GET","HEAD"];function hf(r={}){const{maxRetries:e=20,allowCrossOriginRedirects:t=!1}=r;return{name:Sa,async sendRequest(n,i){const s=await i(n);return wa(i,s,e,
t)}}}async function wa(r,e,t,n,i=0){const{request:s,status:a,headers:o}=e,c=o.get("location");if(c&&(a===300||a===301&&Ba.includes(s.method)||a===302&&Ba.includes(
s.method)||a===303&&s.method==="POST"||a===307)&&i<t){const l=new URL(c,s.url);if(!n){const x=new URL(s.url);if(l.origin!==x.origin)return Et.verbose(`Skipping \
cross-origin redirect from ${x.origin} to ${l.origin}.`),e}s.url=l.toString(),a===303&&(s.method="GET",s.headers.delete("Content-Length"),delete s.body),s.headers.
delete("Authorization");const u=await r(s);return wa(r,u,t,n,i+1)}return e}function rS(r,e){e.agent&&r.addPolicy(agentPolicy(e.agent)),e.tlsOptions&&r.addPolicy(
tlsPolicy(e.tlsOptions)),r.addPolicy(proxyPolicy(e.proxyOptions)),r.addPolicy(decompressResponsePolicy()),r.addPolicy(redirectPolicy(e.redirectOptions),{afterPhase:"\
Retry"})}var Oi=w(2203);function nS(r){return r instanceof Readable}function iS(r){return r instanceof ReadableStream}function sS(r){return r!==void 0&&(r instanceof
Uint8Array||gf(r)||typeof r=="function"||r instanceof Blob)}function gf(r){return isNodeReadableStream(r)||isWebReadableStream(r)}function Pa(r){return r instanceof
Blob}async function*Ra(){const r=this.getReader();try{for(;;){const{done:e,value:t}=await r.read();if(e)return;yield t}}finally{r.releaseLock()}}function yf(r){
r[Symbol.asyncIterator]||(r[Symbol.asyncIterator]=Ra.bind(r)),r.values||(r.values=Ra.bind(r))}function Ta(r){return r instanceof ReadableStream?(yf(r),Oi.Readable.
fromWeb(r)):r}function Af(r){return r instanceof Uint8Array?Oi.Readable.from(Buffer.from(r)):Pa(r)?Ta(r.stream()):Ta(r)}async function Nf(r){return function(){const e=r.
map(t=>typeof t=="function"?t():t).map(Af);return Oi.Readable.from((async function*(){for(const t of e)for await(const n of t)yield n})())}}function xf(){return`\
----AzSDKFormBoundary${Si()}`}function Cf(r){let e="";for(const[t,n]of r)e+=`${t}: ${n}\r
`;return e}function bf(r){return r instanceof Uint8Array?r.byteLength:Pa(r)?r.size===-1?void 0:r.size:void 0}function If(r){let e=0;for(const t of r){const n=bf(
t);if(n===void 0)return;e+=n}return e}async function Ef(r,e,t){const n=[Dt(`--${t}`,"utf-8"),...e.flatMap(s=>[Dt(`\r
`,"utf-8"),Dt(Cf(s.headers),"utf-8"),Dt(`\r
`,"utf-8"),s.body,Dt(`\r
--${t}`,"utf-8")]),Dt(`--\r
\r
`,"utf-8")],i=If(n);i&&r.headers.set("Content-Length",i),r.body=await Nf(n)}const va="multipartPolicy",Sf=70,Bf=new Set("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLM\
NOPQRSTUVWXYZ0123456789'()+,-./:=?");function wf(r){if(r.length>Sf)throw new Error(`Multipart boundary "${r}" exceeds maximum length of 70 characters`);if(Array.
from(r).some(e=>!Bf.has(e)))throw new Error(`Multipart boundary "${r}" contains invalid characters`)}function Pf(){return{name:va,async sendRequest(r,e){if(!r.multipartBody)
return e(r);if(r.body)throw new Error("multipartBody and regular body cannot be set at the same time");let t=r.multipartBody.boundary;const n=r.headers.get("Con\
tent-Type")??"multipart/mixed",i=n.match(/^(multipart\/[^ ;]+)(?:; *boundary=(.+))?$/);if(!i)throw new Error(`Got multipart request body, but content-type heade\
r was not multipart: ${n}`);const[,s,a]=i;if(a&&t&&a!==t)throw new Error(`Multipart boundary was specified as ${a} in the header, but got ${t} in the request bo\
dy`);return t??=a,t?wf(t):t=xf(),r.headers.set("Content-Type",`${s}; boundary=${t}`),await Ef(r,r.multipartBody.parts,t),r.multipartBody=void 0,e(r)}}}function aS(r){
const e=createEmptyPipeline();return addPlatformPolicies(e,r),e.addPolicy(formDataPolicy(),{beforePolicies:[multipartPolicyName]}),e.addPolicy(userAgentPolicy(r.
userAgentOptions)),e.addPolicy(multipartPolicy(),{afterPhase:"Deserialize"}),e.addPolicy(defaultRetryPolicy(r.retryOptions),{phase:"Retry"}),e.addPolicy(logPolicy(
r.loggingOptions),{afterPhase:"Sign"}),e}let Ma=!1;function Rf(r,e){if(e.allowInsecureConnection&&r.allowInsecureConnection){const t=new URL(r.url);if(t.hostname===
"localhost"||t.hostname==="127.0.0.1")return!0}return!1}function Tf(){const r="Sending token over insecure transport. Assume any token issued is compromised.";logger.
warning(r),Ma||(Ma=!0,emitNodeWarning(r))}function oS(r,e){if(!r.url.toLowerCase().startsWith("https://"))if(Rf(r,e))Tf();else throw new Error("Authentication i\
s not permitted for non-TLS protected (non-https) URLs when allowInsecureConnection is false.")}const vf="apiKeyAuthenticationPolicy";function cS(r){return{name:vf,
async sendRequest(e,t){ensureSecureConnection(e,r);const n=(e.authSchemes??r.authSchemes)?.find(i=>i.kind==="apiKey");if(!n)return t(e);if(n.apiKeyLocation!=="h\
eader")throw new Error(`Unsupported API key location: ${n.apiKeyLocation}`);return e.headers.set(n.name,r.credential.key),t(e)}}}const Mf="bearerAuthenticationP\
olicy";function lS(r){return{name:Mf,async sendRequest(e,t){if(ensureSecureConnection(e,r),!(e.authSchemes??r.authSchemes)?.find(o=>o.kind==="http"&&o.scheme===
"basic"))return t(e);const{username:i,password:s}=r.credential,a=uint8ArrayToString(stringToUint8Array(`${i}:${s}`,"utf-8"),"base64");return e.headers.set("Auth\
orization",`Basic ${a}`),t(e)}}}const Of="bearerAuthenticationPolicy";function dS(r){return{name:Of,async sendRequest(e,t){if(ensureSecureConnection(e,r),!(e.authSchemes??
r.authSchemes)?.find(s=>s.kind==="http"&&s.scheme==="bearer"))return t(e);const i=await r.credential.getBearerToken({abortSignal:e.abortSignal});return e.headers.
set("Authorization",`Bearer ${i}`),t(e)}}}const Df="oauth2AuthenticationPolicy";function mS(r){return{name:Df,async sendRequest(e,t){ensureSecureConnection(e,r);
const n=(e.authSchemes??r.authSchemes)?.find(s=>s.kind==="oauth2");if(!n)return t(e);const i=await r.credential.getOAuth2Token(n.flows,{abortSignal:e.abortSignal});
return e.headers.set("Authorization",`Bearer ${i}`),t(e)}}}let Di;function uS(r={}){const e=createPipelineFromOptions(r);e.addPolicy(apiVersionPolicy(r));const{
credential:t,authSchemes:n,allowInsecureConnection:i}=r;return t&&(isApiKeyCredential(t)?e.addPolicy(apiKeyAuthenticationPolicy({authSchemes:n,credential:t,allowInsecureConnection:i})):
isBasicCredential(t)?e.addPolicy(basicAuthenticationPolicy({authSchemes:n,credential:t,allowInsecureConnection:i})):isBearerTokenCredential(t)?e.addPolicy(bearerAuthenticationPolicy(
{authSchemes:n,credential:t,allowInsecureConnection:i})):isOAuth2TokenCredential(t)&&e.addPolicy(oauth2AuthenticationPolicy({authSchemes:n,credential:t,allowInsecureConnection:i}))),
e}function pS(){return Di||(Di=createDefaultHttpClient()),Di}function Oa(r,e){if(r.headers){const t=Object.keys(r.headers).find(n=>n.toLowerCase()===e.toLowerCase());
if(t)return r.headers[t]}}function _f(r){const e=Oa(r,"content-type");if(e)return e;if(r.contentType===null)return;if(r.contentType)return r.contentType;const{body:t}=r;
if(t!=null)return typeof t=="string"||typeof t=="number"||typeof t=="boolean"?"text/plain; charset=UTF-8":t instanceof Blob?t.type||"application/octet-stream":isBinaryBody(
t)?"application/octet-stream":"application/json"}function Da(r){return JSON.stringify(r)}function Lf(r){const e=Oa(r,"content-disposition");if(e)return e;if(r.dispositionType===
void 0&&r.name===void 0&&r.filename===void 0)return;let n=r.dispositionType??"form-data";r.name&&(n+=`; name=${Da(r.name)}`);let i;if(r.filename)i=r.filename;else if(typeof File<
"u"&&r.body instanceof File){const s=r.body.name;s!==""&&(i=s)}return i&&(n+=`; filename=${Da(i)}`),n}function zf(r,e){if(r===void 0)return new Uint8Array([]);if(isBinaryBody(
r))return r;if(typeof r=="string"||typeof r=="number"||typeof r=="boolean")return stringToUint8Array(String(r),"utf-8");if(e&&/application\/(.+\+)?json(;.+)?/i.
test(String(e)))return stringToUint8Array(JSON.stringify(r),"utf-8");throw new RestError(`Unsupported body/content-type combination: ${r}, ${e}`)}function kf(r){
const e=_f(r),t=Lf(r),n=createHttpHeaders(r.headers??{});e&&n.set("content-type",e),t&&n.set("content-disposition",t);const i=zf(r.body,e);return{headers:n,body:i}}
function fS(r){return{parts:r.map(kf)}}async function hS(r,e,t,n={},i){const s=i??getCachedDefaultHttpsClient(),a=Uf(r,e,n);try{const o=await t.sendRequest(s,a),
c=o.headers.toJSON(),l=o.readableStreamBody??o.browserStreamBody,u=n.responseAsStream||l!==void 0?void 0:qf(o),x=l??u;return n?.onResponse&&n.onResponse({...o,request:a,
rawHeaders:c,parsedBody:u}),{request:a,headers:c,status:`${o.status}`,body:x}}catch(o){if(isRestError(o)&&o.response&&n.onResponse){const{response:c}=o,l=c.headers.
toJSON();n?.onResponse({...c,request:a,rawHeaders:l},o)}throw o}}function Hf(r={}){if(r.contentType)return r.contentType;const e=r.headers?.["content-type"];return typeof e==
"string"?e:Qf(r.body)}function Qf(r){if(r!==void 0){if(ArrayBuffer.isView(r))return"application/octet-stream";if(isBlob(r)&&r.type)return r.type;if(typeof r=="s\
tring")try{return JSON.parse(r),"application/json"}catch{return}return"application/json"}}function Uf(r,e,t={}){const n=Hf(t),{body:i,multipartBody:s}=Ff(t.body,
n),a=createHttpHeaders({...t.headers?t.headers:{},accept:t.accept??t.headers?.accept??"application/json",...n&&{"content-type":n}}),{allowInsecureConnection:o,abortSignal:c,
onUploadProgress:l,onDownloadProgress:u,timeout:x,responseAsStream:b,url:T,method:O,body:k,multipartBody:U,headers:Z,...V}=t,q=createPipelineRequest({url:e,method:r,
body:i,multipartBody:s,headers:a,allowInsecureConnection:o,abortSignal:c,onUploadProgress:l,onDownloadProgress:u,timeout:x,enableBrowserStreams:!0,streamResponseStatusCodes:b?
new Set([Number.POSITIVE_INFINITY]):void 0});return Object.assign(q,V),q}function Ff(r,e=""){if(r===void 0)return{body:void 0};if(typeof FormData<"u"&&r instanceof
FormData)return{body:r};if(isBlob(r))return{body:r};if(isReadableStream(r))return{body:r};if(typeof r=="function")return{body:r};if(ArrayBuffer.isView(r))return{
body:r instanceof Uint8Array?r:JSON.stringify(r)};switch(e.split(";")[0]){case"application/json":return{body:JSON.stringify(r)};case"multipart/form-data":return Array.
isArray(r)?{multipartBody:buildMultipartBody(r)}:{body:JSON.stringify(r)};case"text/plain":return{body:String(r)};default:return typeof r=="string"?{body:r}:{body:JSON.
stringify(r)}}}function qf(r){const t=(r.headers.get("content-type")??"").split(";")[0],n=r.bodyAsText??"";if(t==="text/plain")return String(n);try{return n?JSON.
parse(n):void 0}catch(i){if(t==="application/json")throw Gf(r,i);return String(n)}}function Gf(r,e){const t=`Error "${e}" occurred while parsing the response bo\
dy - ${r.bodyAsText}.`,n=e.code??RestError.PARSE_ERROR;return new RestError(t,{code:n,statusCode:r.status,request:r.request,response:r})}function gS(r,e={}){const t=e.
pipeline??createDefaultPipeline(e);if(e.additionalPolicies?.length)for(const{policy:o,position:c}of e.additionalPolicies){const l=c==="perRetry"?"Sign":void 0;t.
addPolicy(o,{afterPhase:l})}const{allowInsecureConnection:n,httpClient:i}=e,s=e.endpoint??r,a=(o,...c)=>{const l=u=>buildRequestUrl(s,o,c,{allowInsecureConnection:n,
...u});return{get:(u={})=>_t("GET",l(u),t,u,n,i),post:(u={})=>_t("POST",l(u),t,u,n,i),put:(u={})=>_t("PUT",l(u),t,u,n,i),patch:(u={})=>_t("PATCH",l(u),t,u,n,i),
delete:(u={})=>_t("DELETE",l(u),t,u,n,i),head:(u={})=>_t("HEAD",l(u),t,u,n,i),options:(u={})=>_t("OPTIONS",l(u),t,u,n,i),trace:(u={})=>_t("TRACE",l(u),t,u,n,i)}};
return{path:a,pathUnchecked:a,pipeline:t}}function _t(r,e,t,n,i,s){return i=n.allowInsecureConnection??i,{then:function(a,o){return sendRequest(r,e,t,{...n,allowInsecureConnection:i},
s).then(a,o)},async asBrowserStream(){if(isNodeLike)throw new Error("`asBrowserStream` is supported only in the browser environment. Use `asNodeStream` instead \
to obtain the response body stream. If you require a Web stream of the response in Node, consider using `Readable.toWeb` on the result of `asNodeStream`.");return sendRequest(
r,e,t,{...n,allowInsecureConnection:i,responseAsStream:!0},s)},async asNodeStream(){if(isNodeLike)return sendRequest(r,e,t,{...n,allowInsecureConnection:i,responseAsStream:!0},
s);throw new Error("`isNodeStream` is not supported in the browser environment. Use `asBrowserStream` to obtain the response body stream.")}}}function yS(r,e){const t=typeof r==
"string"?e:r,n=t.body?.error??t.body,i=typeof r=="string"?r:n?.message??`Unexpected status code: ${t.status}`;return new RestError(i,{statusCode:_a(t.status),code:n?.
code,request:t.request,response:jf(t)})}function jf(r){return{headers:createHttpHeaders(r.headers),request:r.request,status:_a(r.status)??-1,...typeof r.body=="\
string"?{bodyAsText:r.body}:{}}}function _a(r){const e=Number.parseInt(r);return Number.isNaN(e)?void 0:e}function La(){return pp()}const Fn=da({logLevelEnvVarName:"\
AZURE_LOG_LEVEL",namespace:"azure"}),AS=Fn.logger;function NS(r){Fn.setLogLevel(r)}function xS(){return Fn.getLogLevel()}function Lt(r){return Fn.createClientLogger(
r)}const Nr=Lt("core-rest-pipeline"),Yf="agentPolicy";function Kf(r){return{name:Yf,sendRequest:async(e,t)=>(e.agent||(e.agent=r),t(e))}}const za="decompressRes\
ponsePolicy";function Jf(){return{name:za,async sendRequest(r,e){return r.method!=="HEAD"&&r.headers.set("Accept-Encoding","gzip,deflate"),e(r)}}}const CS="expo\
nentialRetryPolicy";function bS(r={}){return retryPolicy([exponentialRetryStrategy({...r,ignoreSystemErrors:!0})],{maxRetries:r.maxRetries??DEFAULT_RETRY_POLICY_COUNT})}
const Wf="systemErrorRetryPolicy";function IS(r={}){return{name:Wf,sendRequest:retryPolicy([exponentialRetryStrategy({...r,ignoreHttpStatusCodes:!0})],{maxRetries:r.
maxRetries??DEFAULT_RETRY_POLICY_COUNT}).sendRequest}}const Xf="throttlingRetryPolicy";function ES(r={}){return{name:Xf,sendRequest:retryPolicy([throttlingRetryStrategy()],
{maxRetries:r.maxRetries??DEFAULT_RETRY_POLICY_COUNT}).sendRequest}}const Vf="tlsPolicy";function $f(r){return{name:Vf,sendRequest:async(e,t)=>(e.tlsSettings||(e.
tlsSettings=r),t(e))}}const SS=null;function Zf(r={}){return Bp({logger:Nr.info,...r})}const eh=Sa;function th(r={}){return hf(r)}function rh(){return"User-Agen\
t"}async function nh(r){if(y&&y.versions){const e=`${S.type()} ${S.release()}; ${S.arch()}`,t=y.versions;t.bun?r.set("Bun",`${t.bun} (${e})`):t.deno?r.set("Deno",
`${t.deno} (${e})`):t.node&&r.set("Node",`${t.node} (${e})`)}}const ka="1.22.3",BS=3;function ih(r){const e=[];for(const[t,n]of r){const i=n?`${t}/${n}`:t;e.push(
i)}return e.join(" ")}function sh(){return rh()}async function Ha(r){const e=new Map;e.set("core-rest-pipeline",ka),await nh(e);const t=ih(e);return r?`${r} ${t}`:
t}const Qa=sh(),ah="userAgentPolicy";function oh(r={}){const e=Ha(r.userAgentPrefix);return{name:ah,async sendRequest(t,n){return t.headers.has(Qa)||t.headers.set(
Qa,await e),n(t)}}}var _i=w(77598);async function wS(r,e,t){const n=Buffer.from(r,"base64");return createHmac("sha256",n).update(e).digest(t)}async function PS(r,e){
return createHash("sha256").update(r).digest(e)}class Wt extends Error{constructor(e){super(e),this.name="AbortError"}}function ch(r,e){const{cleanupBeforeAbort:t,
abortSignal:n,abortErrorMsg:i}=e??{};return new Promise((s,a)=>{function o(){a(new Wt(i??"The operation was aborted."))}function c(){n?.removeEventListener("abo\
rt",l)}function l(){t?.(),c(),o()}if(n?.aborted)return o();try{r(u=>{c(),s(u)},u=>{c(),a(u)})}catch(u){a(u)}n?.addEventListener("abort",l)})}const lh="The delay\
 was aborted.";function Ua(r,e){let t;const{abortSignal:n,abortErrorMsg:i}=e??{};return ch(s=>{t=setTimeout(s,r)},{cleanupBeforeAbort:()=>clearTimeout(t),abortSignal:n,
abortErrorMsg:i??lh})}function RS(r,e){const t=e.retryDelayInMs*Math.pow(2,r),n=Math.min(e.maxRetryDelayInMs,t);return{retryAfterInMs:n/2+getRandomIntegerInclusive(
0,n/2)}}function an(r){if(Bi(r))return r.message;{let e;try{typeof r=="object"&&r?e=JSON.stringify(r):e=String(r)}catch{e="[unable to stringify input]"}return`U\
nknown error ${e}`}}function TS(r,e){return tspRuntime.calculateRetryDelay(r,e)}function vS(r,e){return tspRuntime.computeSha256Hash(r,e)}function MS(r,e,t){return tspRuntime.
computeSha256Hmac(r,e,t)}function OS(r,e){return tspRuntime.getRandomIntegerInclusive(r,e)}function dh(r){return Bi(r)}function DS(r){return tspRuntime.isObject(
r)}function qn(){return Si()}const _S=m,LS=N,zS=h,kS=M,Ee=M,HS=P,QS=E,US=f;function mh(r,e){return Wp(r,e)}function uh(r,e){return Dt(r,e)}function ph(r){return!!(r&&
typeof r.pipe=="function")}const Fa={arrayBuffer:()=>{throw new Error("Not implemented")},bytes:()=>{throw new Error("Not implemented")},slice:()=>{throw new Error(
"Not implemented")},text:()=>{throw new Error("Not implemented")}},Gn=Symbol("rawContent");function qa(r){return typeof r[Gn]=="function"}function fh(r){return qa(
r)?r[Gn]():r}function FS(r,e,t={}){return{...Fa,type:t.type??"",lastModified:t.lastModified??new Date().getTime(),webkitRelativePath:t.webkitRelativePath??"",size:t.
size??-1,name:e,stream:()=>{const n=r();if(ph(n))throw new Error("Not supported: a Node stream was provided as input to createFileFromStream.");return n},[Gn]:r}}
function qS(r,e,t={}){return isNodeLike?{...Fa,type:t.type??"",lastModified:t.lastModified??new Date().getTime(),webkitRelativePath:t.webkitRelativePath??"",size:r.
byteLength,name:e,arrayBuffer:async()=>r.buffer,stream:()=>new Blob([Ga(r)]).stream(),[Gn]:()=>r}:new File([Ga(r)],e,t)}function Ga(r){return"resize"in r.buffer?
r:r.map(e=>e)}const ja=va;function hh(){const r=Pf();return{name:ja,sendRequest:async(e,t)=>{if(e.multipartBody)for(const n of e.multipartBody.parts)qa(n.body)&&
(n.body=fh(n.body));return r.sendRequest(e,t)}}}const gh=za;function yh(){return Jf()}const GS=null;function Ah(r={}){return Jp(r)}const jS=null;function Nh(){return $p()}
const YS=null;function xr(r){return uf(r)}function xh(r,e){return ff(r,e)}const Ch="setClientRequestIdPolicy";function bh(r="x-ms-client-request-id"){return{name:Ch,
async sendRequest(e,t){return e.headers.has(r)||e.headers.set(r,e.requestId),t(e)}}}const KS=null;function Ih(r){return Kf(r)}const JS=null;function Eh(r){return $f(
r)}const on={span:Symbol.for("@azure/core-tracing span"),namespace:Symbol.for("@azure/core-tracing namespace")};function Sh(r={}){let e=new cn(r.parentContext);
return r.span&&(e=e.setValue(on.span,r.span)),r.namespace&&(e=e.setValue(on.namespace,r.namespace)),e}class cn{_contextMap;constructor(e){this._contextMap=e instanceof
cn?new Map(e._contextMap):new Map}setValue(e,t){const n=new cn(this);return n._contextMap.set(e,t),n}getValue(e){return this._contextMap.get(e)}deleteValue(e){const t=new cn(
this);return t._contextMap.delete(e),t}}var Bh=w(38914);const Li=Bh.w;function wh(){return{end:()=>{},isRecording:()=>!1,recordException:()=>{},setAttribute:()=>{},
setStatus:()=>{},addEvent:()=>{}}}function Ph(){return{createRequestHeaders:()=>({}),parseTraceparentHeader:()=>{},startSpan:(r,e)=>({span:wh(),tracingContext:Sh(
{parentContext:e.tracingContext})}),withContext(r,e,...t){return e(...t)}}}function WS(r){state.instrumenterImplementation=r}function jn(){return Li.instrumenterImplementation||
(Li.instrumenterImplementation=Ph()),Li.instrumenterImplementation}function Ya(r){const{namespace:e,packageName:t,packageVersion:n}=r;function i(l,u,x){const b=jn().
startSpan(l,{...x,packageName:t,packageVersion:n,tracingContext:u?.tracingOptions?.tracingContext});let T=b.tracingContext;const O=b.span;T.getValue(on.namespace)||
(T=T.setValue(on.namespace,e)),O.setAttribute("az.namespace",T.getValue(on.namespace));const k=Object.assign({},u,{tracingOptions:{...u?.tracingOptions,tracingContext:T}});
return{span:O,updatedOptions:k}}async function s(l,u,x,b){const{span:T,updatedOptions:O}=i(l,u,b);try{const k=await a(O.tracingOptions.tracingContext,()=>Promise.
resolve(x(O,T)));return T.setStatus({status:"success"}),k}catch(k){throw T.setStatus({status:"error",error:k}),k}finally{T.end()}}function a(l,u,...x){return jn().
withContext(l,u,...x)}function o(l){return jn().parseTraceparentHeader(l)}function c(l){return jn().createRequestHeaders(l)}return{startSpan:i,withSpan:s,withContext:a,
parseTraceparentHeader:o,createRequestHeaders:c}}const Yn=gt;function Ka(r){return Pi(r)}const Rh="tracingPolicy";function Th(r={}){const e=Ha(r.userAgentPrefix),
t=new Qn({additionalAllowedQueryParameters:r.additionalAllowedQueryParameters}),n=vh();return{name:Rh,async sendRequest(i,s){if(!n)return s(i);const a=await e,o={
"http.url":t.sanitizeUrl(i.url),"http.method":i.method,"http.user_agent":a,requestId:i.requestId};a&&(o["http.user_agent"]=a);const{span:c,tracingContext:l}=Mh(
n,i,o)??{};if(!c||!l)return s(i);try{const u=await n.withContext(l,s,i);return Dh(c,u),u}catch(u){throw Oh(c,u),u}}}}function vh(){try{return Ya({namespace:"",packageName:"\
@azure/core-rest-pipeline",packageVersion:ka})}catch(r){Nr.warning(`Error when creating the TracingClient: ${an(r)}`);return}}function Mh(r,e,t){try{const{span:n,
updatedOptions:i}=r.startSpan(`HTTP ${e.method}`,{tracingOptions:e.tracingOptions},{spanKind:"client",spanAttributes:t});if(!n.isRecording()){n.end();return}const s=r.
createRequestHeaders(i.tracingOptions.tracingContext);for(const[a,o]of Object.entries(s))e.headers.set(a,o);return{span:n,tracingContext:i.tracingOptions.tracingContext}}catch(n){
Nr.warning(`Skipping creating a tracing span due to an error: ${an(n)}`);return}}function Oh(r,e){try{r.setStatus({status:"error",error:dh(e)?e:void 0}),Ka(e)&&
e.statusCode&&r.setAttribute("http.status_code",e.statusCode),r.end()}catch(t){Nr.warning(`Skipping tracing span processing due to an error: ${an(t)}`)}}function Dh(r,e){
try{r.setAttribute("http.status_code",e.status);const t=e.headers.get("x-ms-request-id");t&&r.setAttribute("serviceRequestId",t),e.status>=400&&r.setStatus({status:"\
error"}),r.end()}catch(t){Nr.warning(`Skipping tracing span processing due to an error: ${an(t)}`)}}function Ja(r){if(r instanceof AbortSignal)return{abortSignal:r};
if(r.aborted)return{abortSignal:AbortSignal.abort(r.reason)};const e=new AbortController;let t=!0;function n(){t&&(r.removeEventListener("abort",i),t=!1)}function i(){
e.abort(r.reason),n()}return r.addEventListener("abort",i),{abortSignal:e.signal,cleanup:n}}const _h="wrapAbortSignalLikePolicy";function Lh(){return{name:_h,sendRequest:async(r,e)=>{
if(!r.abortSignal)return e(r);const{abortSignal:t,cleanup:n}=Ja(r.abortSignal);r.abortSignal=t;try{return await e(r)}finally{n?.()}}}}function zh(r){const e=La();
return Ee&&(r.agent&&e.addPolicy(Ih(r.agent)),r.tlsOptions&&e.addPolicy(Eh(r.tlsOptions)),e.addPolicy(xh(r.proxyOptions)),e.addPolicy(yh())),e.addPolicy(Lh()),e.
addPolicy(Nh(),{beforePolicies:[ja]}),e.addPolicy(oh(r.userAgentOptions)),e.addPolicy(bh(r.telemetryOptions?.clientRequestIdHeaderName)),e.addPolicy(hh(),{afterPhase:"\
Deserialize"}),e.addPolicy(Ah(r.retryOptions),{phase:"Retry"}),e.addPolicy(Th({...r.userAgentOptions,...r.loggingOptions}),{afterPhase:"Retry"}),Ee&&e.addPolicy(
th(r.redirectOptions),{afterPhase:"Retry"}),e.addPolicy(Zf(r.loggingOptions),{afterPhase:"Sign"}),e}function kh(){const r=ya();return{async sendRequest(e){const{
abortSignal:t,cleanup:n}=e.abortSignal?Ja(e.abortSignal):{};try{return e.abortSignal=t,await r.sendRequest(e)}finally{n?.()}}}}function Kn(r){return nn(r)}function Wa(r){
return up(r)}const XS=null;function VS(r={}){return tspExponentialRetryPolicy(r)}const $S=null;function ZS(r={}){return tspSystemErrorRetryPolicy(r)}const eB=null;
function tB(r={}){return tspThrottlingRetryPolicy(r)}const Hh=Lt("core-rest-pipeline retryPolicy");function rB(r,e={maxRetries:DEFAULT_RETRY_POLICY_COUNT}){return tspRetryPolicy(
r,{logger:Hh,...e})}const Qh={forcedRefreshWindowInMs:1e3,retryIntervalInMs:3e3,refreshWindowInMs:1e3*60*2};async function Uh(r,e,t){async function n(){if(Date.
now()<t)try{return await r()}catch{return null}else{const s=await r();if(s===null)throw new Error("Failed to refresh access token.");return s}}let i=await n();for(;i===
null;)await Ua(e),i=await n();return i}function Fh(r,e){let t=null,n=null,i;const s={...Qh,...e},a={get isRefreshing(){return t!==null},get shouldRefresh(){return a.
isRefreshing?!1:n?.refreshAfterTimestamp&&n.refreshAfterTimestamp<Date.now()?!0:(n?.expiresOnTimestamp??0)-s.refreshWindowInMs<Date.now()},get mustRefresh(){return n===
null||n.expiresOnTimestamp-s.forcedRefreshWindowInMs<Date.now()}};function o(c,l){return a.isRefreshing||(t=Uh(()=>r.getToken(c,l),s.retryIntervalInMs,n?.expiresOnTimestamp??
Date.now()).then(x=>(t=null,n=x,i=l.tenantId,n)).catch(x=>{throw t=null,n=null,i=void 0,x})),t}return async(c,l)=>{const u=!!l.claims,x=i!==l.tenantId;return u&&
(n=null),x||u||a.mustRefresh?o(c,l):(a.shouldRefresh&&o(c,l),n)}}const qh="bearerTokenAuthenticationPolicy";async function Jn(r,e){try{return[await e(r),void 0]}catch(t){
if(Ka(t)&&t.response)return[t.response,t];throw t}}async function Gh(r){const{scopes:e,getAccessToken:t,request:n}=r,i={abortSignal:n.abortSignal,tracingOptions:n.
tracingOptions,enableCae:!0},s=await t(e,i);s&&r.request.headers.set("Authorization",`Bearer ${s.token}`)}function Xa(r){return r.status===401&&r.headers.has("W\
WW-Authenticate")}async function Va(r,e){const{scopes:t}=r,n=await r.getAccessToken(t,{enableCae:!0,claims:e});return n?(r.request.headers.set("Authorization",`${n.
tokenType??"Bearer"} ${n.token}`),!0):!1}function zi(r){const{credential:e,scopes:t,challengeCallbacks:n}=r,i=r.logger||Nr,s={authorizeRequest:n?.authorizeRequest?.
bind(n)??Gh,authorizeRequestOnChallenge:n?.authorizeRequestOnChallenge?.bind(n)},a=e?Fh(e):()=>Promise.resolve(null);return{name:qh,async sendRequest(o,c){if(!o.
url.toLowerCase().startsWith("https://"))throw new Error("Bearer token authentication is not permitted for non-TLS protected (non-https) URLs.");await s.authorizeRequest(
{scopes:Array.isArray(t)?t:[t],request:o,getAccessToken:a,logger:i});let l,u,x;if([l,u]=await Jn(o,c),Xa(l)){let b=$a(l.headers.get("WWW-Authenticate"));if(b){let T;
try{T=atob(b)}catch{return i.warning(`The WWW-Authenticate header contains "claims" that cannot be parsed. Unable to perform the Continuous Access Evaluation au\
thentication flow. Unparsable claims: ${b}`),l}x=await Va({scopes:Array.isArray(t)?t:[t],response:l,request:o,getAccessToken:a,logger:i},T),x&&([l,u]=await Jn(o,
c))}else if(s.authorizeRequestOnChallenge&&(x=await s.authorizeRequestOnChallenge({scopes:Array.isArray(t)?t:[t],request:o,response:l,getAccessToken:a,logger:i}),
x&&([l,u]=await Jn(o,c)),Xa(l)&&(b=$a(l.headers.get("WWW-Authenticate")),b))){let T;try{T=atob(b)}catch{return i.warning(`The WWW-Authenticate header contains "\
claims" that cannot be parsed. Unable to perform the Continuous Access Evaluation authentication flow. Unparsable claims: ${b}`),l}x=await Va({scopes:Array.isArray(
t)?t:[t],response:l,request:o,getAccessToken:a,logger:i},T),x&&([l,u]=await Jn(o,c))}}if(u)throw u;return l}}}function jh(r){const e=/(\w+)\s+((?:\w+=(?:"[^"]*"|[^,]*),?\s*)+)/g,
t=/(\w+)="([^"]*)"/g,n=[];let i;for(;(i=e.exec(r))!==null;){const s=i[1],a=i[2],o={};let c;for(;(c=t.exec(a))!==null;)o[c[1]]=c[2];n.push({scheme:s,params:o})}return n}
function $a(r){return r?jh(r).find(t=>t.scheme==="Bearer"&&t.params.claims&&t.params.error==="insufficient_claims")?.params.claims:void 0}const Za="auxiliaryAut\
henticationHeaderPolicy",eo="x-ms-authorization-auxiliary";async function Yh(r){const{scopes:e,getAccessToken:t,request:n}=r,i={abortSignal:n.abortSignal,tracingOptions:n.
tracingOptions};return(await t(e,i))?.token??""}function nB(r){const{credentials:e,scopes:t}=r,n=r.logger||coreLogger,i=new WeakMap;return{name:Za,async sendRequest(s,a){
if(!s.url.toLowerCase().startsWith("https://"))throw new Error("Bearer token authentication for auxiliary header is not permitted for non-TLS protected (non-htt\
ps) URLs.");if(!e||e.length===0)return n.info(`${Za} header will not be set due to empty credentials.`),a(s);const o=[];for(const l of e){let u=i.get(l);u||(u=createTokenCycler(
l),i.set(l,u)),o.push(Yh({scopes:Array.isArray(t)?t:[t],request:s,getAccessToken:u,logger:n}))}const c=(await Promise.all(o)).filter(l=>!!l);return c.length===0?
(n.warning(`None of the auxiliary tokens are valid. ${eo} header will not be set.`),a(s)):(s.headers.set(eo,c.map(l=>`Bearer ${l}`).join(", ")),a(s))}}}function iB(r){
return isObjectWithProperties(r,["key"])&&typeof r.key=="string"}class sB{_key;_name;get key(){return this._key}get name(){return this._name}constructor(e,t){if(!e||
!t)throw new TypeError("name and key must be non-empty strings");this._name=e,this._key=t}update(e,t){if(!e||!t)throw new TypeError("newName and newKey must be \
non-empty strings");this._name=e,this._key=t}}function aB(r){return isObjectWithProperties(r,["name","key"])&&typeof r.key=="string"&&typeof r.name=="string"}class oB{_signature;get signature(){
return this._signature}constructor(e){if(!e)throw new Error("shared access signature must be a non-empty string");this._signature=e}update(e){if(!e)throw new Error(
"shared access signature must be a non-empty string");this._signature=e}}function cB(r){return isObjectWithProperties(r,["signature"])&&typeof r.signature=="str\
ing"}function lB(r){return!r.tokenType||r.tokenType==="Bearer"}function dB(r){return r.tokenType==="pop"}function st(r){const e=r;return e&&typeof e.getToken=="\
function"&&(e.signRequest===void 0||e.getToken.length>0)}const to="DisableKeepAlivePolicy";function Kh(){return{name:to,async sendRequest(r,e){return r.disableKeepAlive=
!0,e(r)}}}function Jh(r){return r.getOrderedPolicies().some(e=>e.name===to)}function mB(r){return uint8ArrayToString(stringToUint8Array(r,"utf-8"),"base64")}function ro(r){
return mh(r,"base64")}function no(r){return uh(r,"base64")}function uB(r){return uint8ArrayToString(stringToUint8Array(r,"base64"),"utf-8")}const He="$",ln="_";
function Wh(r,e){return e!=="Composite"&&e!=="Dictionary"&&(typeof r=="string"||typeof r=="number"||typeof r=="boolean"||e?.match(/^(Date|DateTime|DateTimeRfc1123|UnixTime|ByteArray|Base64Url)$/i)!==
null||r===void 0||r===null)}const Xh=/^(-|\+)?P(?:([-+]?[0-9,.]*)Y)?(?:([-+]?[0-9,.]*)M)?(?:([-+]?[0-9,.]*)W)?(?:([-+]?[0-9,.]*)D)?(?:T(?:([-+]?[0-9,.]*)H)?(?:([-+]?[0-9,.]*)M)?(?:([-+]?[0-9,.]*)S)?)?$/;
function Vh(r){return Xh.test(r)}const $h=/^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$/i;function Zh(r){return $h.test(r)}function eg(r){
const e={...r.headers,...r.body};return r.hasNullableType&&Object.getOwnPropertyNames(e).length===0?r.shouldWrapBody?{body:null}:null:r.shouldWrapBody?{...r.headers,
body:r.body}:e}function io(r,e){const t=r.parsedHeaders;if(r.request.method==="HEAD")return{...t,body:r.parsedBody};const n=e&&e.bodyMapper,i=!!n?.nullable,s=n?.
type.name;if(s==="Stream")return{...t,blobBody:r.blobBody,readableStreamBody:r.readableStreamBody};const a=s==="Composite"&&n.type.modelProperties||{},o=Object.
keys(a).some(c=>a[c].serializedName==="");if(s==="Sequence"||o){const c=r.parsedBody??[];for(const l of Object.keys(a))a[l].serializedName&&(c[l]=r.parsedBody?.[l]);
if(t)for(const l of Object.keys(t))c[l]=t[l];return i&&!r.parsedBody&&!t&&Object.getOwnPropertyNames(a).length===0?null:c}return eg({body:r.parsedBody,headers:t,
hasNullableType:i,shouldWrapBody:Wh(r.parsedBody,s)})}class tg{modelMappers;isXML;constructor(e={},t=!1){this.modelMappers=e,this.isXML=t}validateConstraints(e,t,n){
const i=(s,a)=>{throw new Error(`"${n}" with value "${t}" should satisfy the constraint "${s}": ${a}.`)};if(e.constraints&&t!==void 0&&t!==null){const{ExclusiveMaximum:s,
ExclusiveMinimum:a,InclusiveMaximum:o,InclusiveMinimum:c,MaxItems:l,MaxLength:u,MinItems:x,MinLength:b,MultipleOf:T,Pattern:O,UniqueItems:k}=e.constraints;if(s!==
void 0&&t>=s&&i("ExclusiveMaximum",s),a!==void 0&&t<=a&&i("ExclusiveMinimum",a),o!==void 0&&t>o&&i("InclusiveMaximum",o),c!==void 0&&t<c&&i("InclusiveMinimum",c),
l!==void 0&&t.length>l&&i("MaxItems",l),u!==void 0&&t.length>u&&i("MaxLength",u),x!==void 0&&t.length<x&&i("MinItems",x),b!==void 0&&t.length<b&&i("MinLength",b),
T!==void 0&&t%T!==0&&i("MultipleOf",T),O){const U=typeof O=="string"?new RegExp(O):O;(typeof t!="string"||t.match(U)===null)&&i("Pattern",O)}k&&t.some((U,Z,V)=>V.
indexOf(U)!==Z)&&i("UniqueItems",k)}}serialize(e,t,n,i={xml:{}}){const s={xml:{rootName:i.xml.rootName??"",includeRoot:i.xml.includeRoot??!1,xmlCharKey:i.xml.xmlCharKey??
ln}};let a={};const o=e.type.name;n||(n=e.serializedName),o.match(/^Sequence$/i)!==null&&(a=[]),e.isConstant&&(t=e.defaultValue);const{required:c,nullable:l}=e;
if(c&&l&&t===void 0)throw new Error(`${n} cannot be undefined.`);if(c&&!l&&t==null)throw new Error(`${n} cannot be null or undefined.`);if(!c&&l===!1&&t===null)
throw new Error(`${n} cannot be null.`);return t==null||o.match(/^any$/i)!==null?a=t:o.match(/^(Number|String|Boolean|Object|Stream|Uuid)$/i)!==null?a=og(o,n,t):
o.match(/^Enum$/i)!==null?a=cg(n,e.type.allowedValues,t):o.match(/^(Date|DateTime|TimeSpan|DateTimeRfc1123|UnixTime)$/i)!==null?a=mg(o,t,n):o.match(/^ByteArray$/i)!==
null?a=lg(n,t):o.match(/^Base64Url$/i)!==null?a=dg(n,t):o.match(/^Sequence$/i)!==null?a=ug(this,e,t,n,!!this.isXML,s):o.match(/^Dictionary$/i)!==null?a=pg(this,
e,t,n,!!this.isXML,s):o.match(/^Composite$/i)!==null&&(a=hg(this,e,t,n,!!this.isXML,s)),a}deserialize(e,t,n,i={xml:{}}){const s={xml:{rootName:i.xml.rootName??"",
includeRoot:i.xml.includeRoot??!1,xmlCharKey:i.xml.xmlCharKey??ln},ignoreUnknownProperties:i.ignoreUnknownProperties??!1};if(t==null)return this.isXML&&e.type.name===
"Sequence"&&!e.xmlIsWrapped&&(t=[]),e.defaultValue!==void 0&&(t=e.defaultValue),t;let a;const o=e.type.name;if(n||(n=e.serializedName),o.match(/^Composite$/i)!==
null)a=yg(this,e,t,n,s);else{if(this.isXML){const c=s.xml.xmlCharKey;t[He]!==void 0&&t[c]!==void 0&&(t=t[c])}o.match(/^Number$/i)!==null?(a=parseFloat(t),isNaN(
a)&&(a=t)):o.match(/^Boolean$/i)!==null?t==="true"?a=!0:t==="false"?a=!1:a=t:o.match(/^(String|Enum|Object|Stream|Uuid|TimeSpan|any)$/i)!==null?a=t:o.match(/^(Date|DateTime|DateTimeRfc1123)$/i)!==
null?a=new Date(t):o.match(/^UnixTime$/i)!==null?a=ag(t):o.match(/^ByteArray$/i)!==null?a=no(t):o.match(/^Base64Url$/i)!==null?a=ig(t):o.match(/^Sequence$/i)!==
null?a=Ng(this,e,t,n,s):o.match(/^Dictionary$/i)!==null&&(a=Ag(this,e,t,n,s))}return e.isConstant&&(a=e.defaultValue),a}}function Cr(r={},e=!1){return new tg(r,
e)}function rg(r,e){let t=r.length;for(;t-1>=0&&r[t-1]===e;)--t;return r.substr(0,t)}function ng(r){if(!r)return;if(!(r instanceof Uint8Array))throw new Error("\
Please provide an input of type Uint8Array for converting to Base64Url.");const e=ro(r);return rg(e,"=").replace(/\+/g,"-").replace(/\//g,"_")}function ig(r){if(r){
if(r&&typeof r.valueOf()!="string")throw new Error("Please provide an input of type string for converting to Uint8Array");return r=r.replace(/-/g,"+").replace(/_/g,
"/"),no(r)}}function ki(r){const e=[];let t="";if(r){const n=r.split(".");for(const i of n)i.charAt(i.length-1)==="\\"?t+=i.substr(0,i.length-1)+".":(t+=i,e.push(
t),t="")}return e}function sg(r){if(r)return typeof r.valueOf()=="string"&&(r=new Date(r)),Math.floor(r.getTime()/1e3)}function ag(r){if(r)return new Date(r*1e3)}
function og(r,e,t){if(t!=null){if(r.match(/^Number$/i)!==null){if(typeof t!="number")throw new Error(`${e} with value ${t} must be of type number.`)}else if(r.match(
/^String$/i)!==null){if(typeof t.valueOf()!="string")throw new Error(`${e} with value "${t}" must be of type string.`)}else if(r.match(/^Uuid$/i)!==null){if(!(typeof t.
valueOf()=="string"&&Zh(t)))throw new Error(`${e} with value "${t}" must be of type string and a valid uuid.`)}else if(r.match(/^Boolean$/i)!==null){if(typeof t!=
"boolean")throw new Error(`${e} with value ${t} must be of type boolean.`)}else if(r.match(/^Stream$/i)!==null){const n=typeof t;if(n!=="string"&&typeof t.pipe!=
"function"&&typeof t.tee!="function"&&!(t instanceof ArrayBuffer)&&!ArrayBuffer.isView(t)&&!((typeof Blob=="function"||typeof Blob=="object")&&t instanceof Blob)&&
n!=="function")throw new Error(`${e} must be a string, Blob, ArrayBuffer, ArrayBufferView, ReadableStream, or () => ReadableStream.`)}}return t}function cg(r,e,t){
if(!e)throw new Error(`Please provide a set of allowedValues to validate ${r} as an Enum Type.`);if(!e.some(i=>typeof i.valueOf()=="string"?i.toLowerCase()===t.
toLowerCase():i===t))throw new Error(`${t} is not a valid value for ${r}. The valid values are: ${JSON.stringify(e)}.`);return t}function lg(r,e){if(e!=null){if(!(e instanceof
Uint8Array))throw new Error(`${r} must be of type Uint8Array.`);e=ro(e)}return e}function dg(r,e){if(e!=null){if(!(e instanceof Uint8Array))throw new Error(`${r}\
 must be of type Uint8Array.`);e=ng(e)}return e}function mg(r,e,t){if(e!=null){if(r.match(/^Date$/i)!==null){if(!(e instanceof Date||typeof e.valueOf()=="string"&&
!isNaN(Date.parse(e))))throw new Error(`${t} must be an instanceof Date or a string in ISO8601 format.`);e=e instanceof Date?e.toISOString().substring(0,10):new Date(
e).toISOString().substring(0,10)}else if(r.match(/^DateTime$/i)!==null){if(!(e instanceof Date||typeof e.valueOf()=="string"&&!isNaN(Date.parse(e))))throw new Error(
`${t} must be an instanceof Date or a string in ISO8601 format.`);e=e instanceof Date?e.toISOString():new Date(e).toISOString()}else if(r.match(/^DateTimeRfc1123$/i)!==
null){if(!(e instanceof Date||typeof e.valueOf()=="string"&&!isNaN(Date.parse(e))))throw new Error(`${t} must be an instanceof Date or a string in RFC-1123 form\
at.`);e=e instanceof Date?e.toUTCString():new Date(e).toUTCString()}else if(r.match(/^UnixTime$/i)!==null){if(!(e instanceof Date||typeof e.valueOf()=="string"&&
!isNaN(Date.parse(e))))throw new Error(`${t} must be an instanceof Date or a string in RFC-1123/ISO8601 format for it to be serialized in UnixTime/Epoch format.`);
e=sg(e)}else if(r.match(/^TimeSpan$/i)!==null&&!Vh(e))throw new Error(`${t} must be a string in ISO 8601 format. Instead was "${e}".`)}return e}function ug(r,e,t,n,i,s){
if(!Array.isArray(t))throw new Error(`${n} must be of type Array.`);let a=e.type.element;if(!a||typeof a!="object")throw new Error(`"element" metadata for an Ar\
ray must be defined in the mapper and it must be of type "object" in ${n}.`);a.type.name==="Composite"&&a.type.className&&(a=r.modelMappers[a.type.className]??a);
const o=[];for(let c=0;c<t.length;c++){const l=r.serialize(a,t[c],n,s);if(i&&a.xmlNamespace){const u=a.xmlNamespacePrefix?`xmlns:${a.xmlNamespacePrefix}`:"xmlns";
a.type.name==="Composite"?(o[c]={...l},o[c][He]={[u]:a.xmlNamespace}):(o[c]={},o[c][s.xml.xmlCharKey]=l,o[c][He]={[u]:a.xmlNamespace})}else o[c]=l}return o}function pg(r,e,t,n,i,s){
if(typeof t!="object")throw new Error(`${n} must be of type object.`);const a=e.type.value;if(!a||typeof a!="object")throw new Error(`"value" metadata for a Dic\
tionary must be defined in the mapper and it must of type "object" in ${n}.`);const o={};for(const c of Object.keys(t)){const l=r.serialize(a,t[c],n,s);o[c]=oo(
a,l,i,s)}if(i&&e.xmlNamespace){const c=e.xmlNamespacePrefix?`xmlns:${e.xmlNamespacePrefix}`:"xmlns",l=o;return l[He]={[c]:e.xmlNamespace},l}return o}function fg(r,e,t){
const n=e.type.additionalProperties;return!n&&e.type.className?so(r,e,t)?.type.additionalProperties:n}function so(r,e,t){const n=e.type.className;if(!n)throw new Error(
`Class name for model "${t}" is not provided in the mapper "${JSON.stringify(e,void 0,2)}".`);return r.modelMappers[n]}function ao(r,e,t){let n=e.type.modelProperties;
if(!n){const i=so(r,e,t);if(!i)throw new Error(`mapper() cannot be null or undefined for model "${e.type.className}".`);if(n=i?.type.modelProperties,!n)throw new Error(
`modelProperties cannot be null or undefined in the mapper "${JSON.stringify(i)}" of type "${e.type.className}" for object "${t}".`)}return n}function hg(r,e,t,n,i,s){
if(Wn(r,e)&&(e=co(r,e,t,"clientName")),t!=null){const a={},o=ao(r,e,n);for(const l of Object.keys(o)){const u=o[l];if(u.readOnly)continue;let x,b=a;if(r.isXML)u.
xmlIsWrapped?x=u.xmlName:x=u.xmlElementName||u.xmlName;else{const T=ki(u.serializedName);x=T.pop();for(const O of T){const k=b[O];k==null&&(t[l]!==void 0&&t[l]!==
null||u.defaultValue!==void 0)&&(b[O]={}),b=b[O]}}if(b!=null){if(i&&e.xmlNamespace){const Z=e.xmlNamespacePrefix?`xmlns:${e.xmlNamespacePrefix}`:"xmlns";b[He]={
...b[He],[Z]:e.xmlNamespace}}const T=u.serializedName!==""?n+"."+u.serializedName:n;let O=t[l];const k=Wn(r,e);k&&k.clientName===l&&O==null&&(O=e.serializedName);
const U=r.serialize(u,O,T,s);if(U!==void 0&&x!==void 0&&x!==null){const Z=oo(u,U,i,s);i&&u.xmlIsAttribute?(b[He]=b[He]||{},b[He][x]=U):i&&u.xmlIsWrapped?b[x]={[u.
xmlElementName]:Z}:b[x]=Z}}}const c=fg(r,e,n);if(c){const l=Object.keys(o);for(const u of Object.keys(t))l.every(b=>b!==u)&&Object.defineProperty(a,u,{value:r.serialize(
c,t[u],n+'["'+u+'"]',s),enumerable:!0,configurable:!0,writable:!0})}return a}return t}function oo(r,e,t,n){if(!t||!r.xmlNamespace)return e;const s={[r.xmlNamespacePrefix?
`xmlns:${r.xmlNamespacePrefix}`:"xmlns"]:r.xmlNamespace};if(["Composite"].includes(r.type.name)){if(e[He])return e;{const o={...e};return o[He]=s,o}}const a={};
return a[n.xml.xmlCharKey]=e,a[He]=s,a}function gg(r,e){return[He,e.xml.xmlCharKey].includes(r)}function yg(r,e,t,n,i){const s=i.xml.xmlCharKey??ln;Wn(r,e)&&(e=
co(r,e,t,"serializedName"));const a=ao(r,e,n);let o={};const c=[];for(const u of Object.keys(a)){const x=a[u],b=ki(a[u].serializedName);c.push(b[0]);const{serializedName:T,
xmlName:O,xmlElementName:k}=x;let U=n;T!==""&&T!==void 0&&(U=n+"."+T);const Z=x.headerCollectionPrefix;if(Z){const V={};for(const q of Object.keys(t))q.startsWith(
Z)&&(V[q.substring(Z.length)]=r.deserialize(x.type.value,t[q],U,i)),c.push(q);o[u]=V}else if(r.isXML)if(x.xmlIsAttribute&&t[He])o[u]=r.deserialize(x,t[He][O],U,
i);else if(x.xmlIsMsText)t[s]!==void 0?o[u]=t[s]:typeof t=="string"&&(o[u]=t);else{const V=k||O||T;if(x.xmlIsWrapped){const he=t[O]?.[k]??[];Object.defineProperty(
o,u,{value:r.deserialize(x,he,U,i),enumerable:!0,configurable:!0,writable:!0}),c.push(O)}else{const q=t[V];o[u]=r.deserialize(x,q,U,i),c.push(V)}}else{let V,q=t,
he=0;for(const ie of b){if(!q)break;he++,q=q[ie]}q===null&&he<b.length&&(q=void 0),V=q;const we=e.type.polymorphicDiscriminator;we&&u===we.clientName&&V==null&&
(V=e.serializedName);let ze;if(Array.isArray(t[u])&&a[u].serializedName===""){V=t[u];const ie=r.deserialize(x,V,U,i);for(const[pt,Pt]of Object.entries(o))Object.
prototype.hasOwnProperty.call(ie,pt)||(ie[pt]=Pt);o=ie}else(V!==void 0||x.defaultValue!==void 0)&&(ze=r.deserialize(x,V,U,i),o[u]=ze)}}const l=e.type.additionalProperties;
if(l){const u=x=>{for(const b of Object.keys(a))if(ki(a[b].serializedName)[0]===x)return!1;return!0};for(const x of Object.keys(t))if(u(x)){const b=r.deserialize(
l,t[x],n+'["'+x+'"]',i);Object.defineProperty(o,x,{value:b,enumerable:!0,configurable:!0,writable:!0})}}else if(t&&!i.ignoreUnknownProperties)for(const u of Object.
keys(t))o[u]===void 0&&!c.includes(u)&&!gg(u,i)&&Object.defineProperty(o,u,{value:t[u],enumerable:!0,configurable:!0,writable:!0});return o}function Ag(r,e,t,n,i){
const s=e.type.value;if(!s||typeof s!="object")throw new Error(`"value" metadata for a Dictionary must be defined in the mapper and it must of type "object" in ${n}`);
if(t){const a={};for(const o of Object.keys(t))a[o]=r.deserialize(s,t[o],n,i);return a}return t}function Ng(r,e,t,n,i){let s=e.type.element;if(!s||typeof s!="ob\
ject")throw new Error(`"element" metadata for an Array must be defined in the mapper and it must be of type "object" in ${n}`);if(t){Array.isArray(t)||(t=[t]),s.
type.name==="Composite"&&s.type.className&&(s=r.modelMappers[s.type.className]??s);const a=[];for(let o=0;o<t.length;o++)a[o]=r.deserialize(s,t[o],`${n}[${o}]`,
i);return a}return t}function xg(r,e,t){const n=[t];for(;n.length;){const i=n.shift(),s=e===i?e:i+"."+e;if(Object.prototype.hasOwnProperty.call(r,s))return r[s];
for(const[a,o]of Object.entries(r))a.startsWith(i+".")&&o.type.uberParent===i&&o.type.className&&n.push(o.type.className)}}function co(r,e,t,n){const i=Wn(r,e);
if(i){let s=i[n];if(s){n==="serializedName"&&(s=s.replace(/\\/gi,""));const a=t[s],o=e.type.uberParent??e.type.className;if(typeof a=="string"&&o){const c=xg(r.
modelMappers.discriminators,a,o);c&&(e=c)}}}return e}function Wn(r,e){return e.type.polymorphicDiscriminator||lo(r,e.type.uberParent)||lo(r,e.type.className)}function lo(r,e){
return e&&r.modelMappers[e]&&r.modelMappers[e].type.polymorphicDiscriminator}const br={Base64Url:"Base64Url",Boolean:"Boolean",ByteArray:"ByteArray",Composite:"\
Composite",Date:"Date",DateTime:"DateTime",DateTimeRfc1123:"DateTimeRfc1123",Dictionary:"Dictionary",Enum:"Enum",Number:"Number",Object:"Object",Sequence:"Seque\
nce",String:"String",Stream:"Stream",TimeSpan:"TimeSpan",UnixTime:"UnixTime"};var Cg=w(70030);const mo=Cg.w;function Ir(r,e,t){let n=e.parameterPath;const i=e.mapper;
let s;if(typeof n=="string"&&(n=[n]),Array.isArray(n)){if(n.length>0)if(i.isConstant)s=i.defaultValue;else{let a=uo(r,n);!a.propertyFound&&t&&(a=uo(t,n));let o=!1;
a.propertyFound||(o=i.required||n[0]==="options"&&n.length===2),s=o?i.defaultValue:a.propertyValue}}else{i.required&&(s={});for(const[a,o]of Object.entries(n)){
const c=i.type.modelProperties[a],l=Ir(r,{parameterPath:o,mapper:c},t);l!==void 0&&(s||(s={}),Object.defineProperty(s,a,{value:l,enumerable:!0,configurable:!0,writable:!0}))}}
return s}function uo(r,e){const t={propertyFound:!1};let n=0;for(;n<e.length;++n){const i=e[n];if(r&&i in r)r=r[i];else break}return n===e.length&&(t.propertyValue=
r,t.propertyFound=!0),t}const po=Symbol.for("@azure/core-client original request");function bg(r){return po in r}function Er(r){if(bg(r))return Er(r[po]);let e=mo.
operationRequestMap.get(r);return e||(e={},mo.operationRequestMap.set(r,e)),e}const Ig=["application/json","text/json"],Eg=["application/xml","application/atom+\
xml"],Sg="deserializationPolicy";function Bg(r={}){const e=r.expectedContentTypes?.json??Ig,t=r.expectedContentTypes?.xml??Eg,n=r.parseXML,i=r.serializerOptions,
s={xml:{rootName:i?.xml.rootName??"",includeRoot:i?.xml.includeRoot??!1,xmlCharKey:i?.xml.xmlCharKey??ln}};return{name:Sg,async sendRequest(a,o){const c=await o(
a);return Rg(e,t,c,s,n)}}}function wg(r){let e;const t=r.request,n=Er(t),i=n?.operationSpec;return i&&(n?.operationResponseGetter?e=n?.operationResponseGetter(i,
r):e=i.responses[r.status]),e}function Pg(r){const e=r.request,n=Er(e)?.shouldDeserialize;let i;return n===void 0?i=!0:typeof n=="boolean"?i=n:i=n(r),i}async function Rg(r,e,t,n,i){
const s=await Mg(r,e,t,n,i);if(!Pg(s))return s;const o=Er(s.request)?.operationSpec;if(!o||!o.responses)return s;const c=wg(s),{error:l,shouldReturnResponse:u}=vg(
s,o,c,n);if(l)throw l;if(u)return s;if(c){if(c.bodyMapper){let x=s.parsedBody;o.isXML&&c.bodyMapper.type.name===br.Sequence&&(x=typeof x=="object"?x[c.bodyMapper.
xmlElementName]:[]);try{s.parsedBody=o.serializer.deserialize(c.bodyMapper,x,"operationRes.parsedBody",n)}catch(b){throw new Yn(`Error ${b} occurred in deserial\
izing the responseBody - ${s.bodyAsText}`,{statusCode:s.status,request:s.request,response:s})}}else o.httpMethod==="HEAD"&&(s.parsedBody=t.status>=200&&t.status<
300);c.headersMapper&&(s.parsedHeaders=o.serializer.deserialize(c.headersMapper,s.headers.toJSON(),"operationRes.parsedHeaders",{xml:{},ignoreUnknownProperties:!0}))}
return s}function Tg(r){const e=Object.keys(r.responses);return e.length===0||e.length===1&&e[0]==="default"}function vg(r,e,t,n){const i=200<=r.status&&r.status<
300;if(Tg(e)?i:!!t)if(t){if(!t.isError)return{error:null,shouldReturnResponse:!1}}else return{error:null,shouldReturnResponse:!1};const a=t??e.responses.default,
o=r.request.streamResponseStatusCodes?.has(r.status)?`Unexpected status code: ${r.status}`:r.bodyAsText,c=new Yn(o,{statusCode:r.status,request:r.request,response:r});
if(!a&&!(r.parsedBody?.error?.code&&r.parsedBody?.error?.message))throw c;const l=a?.bodyMapper,u=a?.headersMapper;try{if(r.parsedBody){const x=r.parsedBody;let b;
if(l){let O=x;if(e.isXML&&l.type.name===br.Sequence){O=[];const k=l.xmlElementName;typeof x=="object"&&k&&(O=x[k])}b=e.serializer.deserialize(l,O,"error.respons\
e.parsedBody",n)}const T=x.error||b||x;c.code=T.code,T.message&&(c.message=T.message),l&&(c.response.parsedBody=b)}r.headers&&u&&(c.response.parsedHeaders=e.serializer.
deserialize(u,r.headers.toJSON(),"operationRes.parsedHeaders"))}catch(x){c.message=`Error "${x.message}" occurred in deserializing the responseBody - "${r.bodyAsText}\
" for the default response.`}return{error:c,shouldReturnResponse:!1}}async function Mg(r,e,t,n,i){if(!t.request.streamResponseStatusCodes?.has(t.status)&&t.bodyAsText){
const s=t.bodyAsText,a=t.headers.get("Content-Type")||"",o=a?a.split(";").map(c=>c.toLowerCase()):[];try{if(o.length===0||o.some(c=>r.indexOf(c)!==-1))return t.
parsedBody=JSON.parse(s),t;if(o.some(c=>e.indexOf(c)!==-1)){if(!i)throw new Error("Parsing XML not supported.");const c=await i(s,n.xml);return t.parsedBody=c,t}}catch(c){
const l=`Error "${c}" occurred while parsing the response body - ${t.bodyAsText}.`,u=c.code||Yn.PARSE_ERROR;throw new Yn(l,{code:u,statusCode:t.status,request:t.
request,response:t})}}return t}function Og(r){const e=new Set;for(const[t,n]of Object.entries(r.responses))n.bodyMapper&&n.bodyMapper.type.name===br.Stream&&e.add(
Number(t));return e}function zt(r){const{parameterPath:e,mapper:t}=r;let n;return typeof e=="string"?n=e:Array.isArray(e)?n=e.join("."):n=t.serializedName,n}const Dg="\
serializationPolicy";function fo(r={}){const e=r.stringifyXML;return{name:Dg,sendRequest(t,n){const i=Er(t),s=i?.operationSpec,a=i?.operationArguments;return s&&
a&&(_g(t,a,s),Lg(t,a,s,e)),n(t)}}}function _g(r,e,t){if(t.headerParameters)for(const i of t.headerParameters){let s=Ir(e,i);if(s!=null||i.mapper.required){s=t.serializer.
serialize(i.mapper,s,zt(i));const a=i.mapper.headerCollectionPrefix;if(a)for(const o of Object.keys(s))r.headers.set(a+o,s[o]);else r.headers.set(i.mapper.serializedName||
zt(i),s)}}const n=e.options?.requestOptions?.customHeaders;if(n)for(const i of Object.keys(n))r.headers.set(i,n[i])}function Lg(r,e,t,n=function(){throw new Error(
"XML serialization unsupported!")}){const i=e.options?.serializerOptions,s={xml:{rootName:i?.xml.rootName??"",includeRoot:i?.xml.includeRoot??!1,xmlCharKey:i?.xml.
xmlCharKey??ln}},a=s.xml.xmlCharKey;if(t.requestBody&&t.requestBody.mapper){r.body=Ir(e,t.requestBody);const o=t.requestBody.mapper,{required:c,serializedName:l,
xmlName:u,xmlElementName:x,xmlNamespace:b,xmlNamespacePrefix:T,nullable:O}=o,k=o.type.name;try{if(r.body!==void 0&&r.body!==null||O&&r.body===null||c){const U=zt(
t.requestBody);r.body=t.serializer.serialize(o,r.body,U,s);const Z=k===br.Stream;if(t.isXML){const V=T?`xmlns:${T}`:"xmlns",q=zg(b,V,k,r.body,s);k===br.Sequence?
r.body=n(kg(q,x||u||l,V,b),{rootName:u||l,xmlCharKey:a}):Z||(r.body=n(q,{rootName:u||l,xmlCharKey:a}))}else{if(k===br.String&&(t.contentType?.match("text/plain")||
t.mediaType==="text"))return;Z||(r.body=JSON.stringify(r.body))}}}catch(U){throw new Error(`Error "${U.message}" occurred in serializing the payload - ${JSON.stringify(
l,void 0,"  ")}.`)}}else if(t.formDataParameters&&t.formDataParameters.length>0){r.formData={};for(const o of t.formDataParameters){const c=Ir(e,o);if(c!=null){
const l=o.mapper.serializedName||zt(o);r.formData[l]=t.serializer.serialize(o.mapper,c,zt(o),s)}}}}function zg(r,e,t,n,i){if(r&&!["Composite","Sequence","Dictio\
nary"].includes(t)){const s={};return s[i.xml.xmlCharKey]=n,s[He]={[e]:r},s}return n}function kg(r,e,t,n){if(Array.isArray(r)||(r=[r]),!t||!n)return{[e]:r};const i={
[e]:r};return i[He]={[t]:n},i}function ho(r={}){const e=zh(r??{});return r.credentialOptions&&e.addPolicy(zi({credential:r.credentialOptions.credential,scopes:r.
credentialOptions.credentialScopes})),e.addPolicy(fo(r.serializationOptions),{phase:"Serialize"}),e.addPolicy(Bg(r.deserializationOptions),{phase:"Deserialize"}),
e}let Hi;function Hg(){return Hi||(Hi=kh()),Hi}const Qg={CSV:",",SSV:" ",Multi:"Multi",TSV:"	",Pipes:"|"};function Ug(r,e,t,n){const i=Fg(e,t,n);let s=!1,a=go(r,
i);if(e.path){let l=go(e.path,i);e.path==="/{nextLink}"&&l.startsWith("/")&&(l=l.substring(1)),qg(l)?(a=l,s=!0):a=Gg(a,l)}const{queryParams:o,sequenceParams:c}=jg(
e,t,n);return a=Kg(a,o,c,s),a}function go(r,e){let t=r;for(const[n,i]of e)t=t.split(n).join(i);return t}function Fg(r,e,t){const n=new Map;if(r.urlParameters?.length)
for(const i of r.urlParameters){let s=Ir(e,i,t);const a=zt(i);s=r.serializer.serialize(i.mapper,s,a),i.skipEncoding||(s=encodeURIComponent(s)),n.set(`{${i.mapper.
serializedName||a}}`,s)}return n}function qg(r){return r.includes("://")}function Gg(r,e){if(!e)return r;const t=new URL(r);let n=t.pathname;n.endsWith("/")||(n=
`${n}/`),e.startsWith("/")&&(e=e.substring(1));const i=e.indexOf("?");if(i!==-1){const s=e.substring(0,i),a=e.substring(i+1);n=n+s,a&&(t.search=t.search?`${t.search}\
&${a}`:a)}else n=n+e;return Object.assign(t,{pathname:n}),t.toString()}function jg(r,e,t){const n=new Map,i=new Set;if(r.queryParameters?.length)for(const s of r.
queryParameters){s.mapper.type.name==="Sequence"&&s.mapper.serializedName&&i.add(s.mapper.serializedName);let a=Ir(e,s,t);if(a!=null||s.mapper.required){a=r.serializer.
serialize(s.mapper,a,zt(s));const o=s.collectionFormat?Qg[s.collectionFormat]:"";if(Array.isArray(a)&&(a=a.map(c=>c??"")),s.collectionFormat==="Multi"&&a.length===
0)continue;Array.isArray(a)&&(s.collectionFormat==="SSV"||s.collectionFormat==="TSV")&&(a=a.join(o)),s.skipEncoding||(Array.isArray(a)?a=a.map(c=>encodeURIComponent(
c)):a=encodeURIComponent(a)),Array.isArray(a)&&(s.collectionFormat==="CSV"||s.collectionFormat==="Pipes")&&(a=a.join(o)),n.set(s.mapper.serializedName||zt(s),a)}}
return{queryParams:n,sequenceParams:i}}function Yg(r){const e=new Map;if(!r||r[0]!=="?")return e;r=r.slice(1);const t=r.split("&");for(const n of t){const[i,s]=n.
split("=",2),a=e.get(i);a?Array.isArray(a)?a.push(s):e.set(i,[a,s]):e.set(i,s)}return e}function Kg(r,e,t,n=!1){if(e.size===0)return r;const i=new URL(r),s=Yg(i.
search);for(const[o,c]of e){const l=s.get(o);if(Array.isArray(l))if(Array.isArray(c)){l.push(...c);const u=new Set(l);s.set(o,Array.from(u))}else l.push(c);else
l?(Array.isArray(c)?c.unshift(l):t.has(o)&&s.set(o,[l,c]),n||s.set(o,c)):s.set(o,c)}const a=[];for(const[o,c]of s)if(typeof c=="string")a.push(`${o}=${c}`);else if(Array.
isArray(c))for(const l of c)a.push(`${o}=${l}`);else a.push(`${o}=${c}`);return i.search=a.length?`?${a.join("&")}`:"",i.toString()}const Jg=Lt("core-client");class Wg{_endpoint;_requestContentType;_allowInsecureConnection;_httpClient;pipeline;constructor(e={}){
if(this._requestContentType=e.requestContentType,this._endpoint=e.endpoint??e.baseUri,e.baseUri&&Jg.warning("The baseUri option for SDK Clients has been depreca\
ted, please use endpoint instead."),this._allowInsecureConnection=e.allowInsecureConnection,this._httpClient=e.httpClient||Hg(),this.pipeline=e.pipeline||Xg(e),
e.additionalPolicies?.length)for(const{policy:t,position:n}of e.additionalPolicies){const i=n==="perRetry"?"Sign":void 0;this.pipeline.addPolicy(t,{afterPhase:i})}}sendRequest(e){
return this.pipeline.sendRequest(this._httpClient,e)}async sendOperationRequest(e,t){const n=t.baseUrl||this._endpoint;if(!n)throw new Error("If operationSpec.b\
aseUrl is not specified, then the ServiceClient must have a endpoint string property that contains the base URL to use.");const i=Ug(n,t,e,this),s=Wa({url:i});s.
method=t.httpMethod;const a=Er(s);a.operationSpec=t,a.operationArguments=e;const o=t.contentType||this._requestContentType;o&&t.requestBody&&s.headers.set("Cont\
ent-Type",o);const c=e.options;if(c){const l=c.requestOptions;l&&(l.timeout&&(s.timeout=l.timeout),l.onUploadProgress&&(s.onUploadProgress=l.onUploadProgress),l.
onDownloadProgress&&(s.onDownloadProgress=l.onDownloadProgress),l.shouldDeserialize!==void 0&&(a.shouldDeserialize=l.shouldDeserialize),l.allowInsecureConnection&&
(s.allowInsecureConnection=!0)),c.abortSignal&&(s.abortSignal=c.abortSignal),c.tracingOptions&&(s.tracingOptions=c.tracingOptions)}this._allowInsecureConnection&&
(s.allowInsecureConnection=!0),s.streamResponseStatusCodes===void 0&&(s.streamResponseStatusCodes=Og(t));try{const l=await this.sendRequest(s),u=io(l,t.responses[l.
status]);return c?.onResponse&&c.onResponse(l,u),u}catch(l){if(typeof l=="object"&&l?.response){const u=l.response,x=io(u,t.responses[l.statusCode]||t.responses.
default);l.details=x,c?.onResponse&&c.onResponse(u,x,l)}throw l}}}function Xg(r){const e=Vg(r),t=r.credential&&e?{credentialScopes:e,credential:r.credential}:void 0;
return ho({...r,credentialOptions:t})}function Vg(r){if(r.credentialScopes)return r.credentialScopes;if(r.endpoint)return`${r.endpoint}/.default`;if(r.baseUri)return`${r.
baseUri}/.default`;if(r.credential)throw new Error("When using credentials, the ServiceClientOptions must contain either a endpoint or a credentialScopes. Unabl\
e to create a bearerTokenAuthenticationPolicy")}function $g(r){return`, ${r.trim()}`.split(", Bearer ").filter(t=>t).map(t=>`${t.trim()}, `.split('", ').filter(
s=>s).map(s=>(([a,o])=>({[a]:o}))(s.trim().split('="'))).reduce((s,a)=>({...s,...a}),{}))}async function pB(r){const{scopes:e,response:t}=r,n=r.logger||coreClientLogger,
i=t.headers.get("WWW-Authenticate");if(!i)return n.info("The WWW-Authenticate header was missing. Failed to perform the Continuous Access Evaluation authenticat\
ion flow."),!1;const a=($g(i)||[]).find(c=>c.claims);if(!a)return n.info('The WWW-Authenticate header was missing the necessary "claims" to perform the Continuo\
us Access Evaluation authentication flow.'),!1;const o=await r.getAccessToken(a.scope?[a.scope]:e,{claims:decodeStringToString(a.claims)});return o?(r.request.headers.
set("Authorization",`${o.tokenType??"Bearer"} ${o.token}`),!0):!1}const yo={DefaultScope:"/.default",HeaderConstants:{AUTHORIZATION:"authorization"}};function Zg(r){
return/^[0-9a-fA-F]{8}\b-[0-9a-fA-F]{4}\b-[0-9a-fA-F]{4}\b-[0-9a-fA-F]{4}\b-[0-9a-fA-F]{12}$/.test(r)}const Ao=async r=>{const e=iy(r.request),t=ry(r.response);
if(t){const n=ny(t),i=ty(r,n),s=ey(n);if(!s)return!1;const a=await r.getAccessToken(i,{...e,tenantId:s});return a?(r.request.headers.set(yo.HeaderConstants.AUTHORIZATION,
`${a.tokenType??"Bearer"} ${a.token}`),!0):!1}return!1};function ey(r){const n=new URL(r.authorization_uri).pathname.split("/")[1];if(n&&Zg(n))return n}function ty(r,e){
if(!e.resource_id)return r.scopes;const t=new URL(e.resource_id);let n=new URL(yo.DefaultScope,t.origin).toString();return n==="https://disk.azure.com/.default"&&
(n="https://disk.azure.com//.default"),[n]}function ry(r){const e=r.headers.get("WWW-Authenticate");if(r.status===401&&e)return e}function ny(r){return`${r.slice(
7).trim()} `.split(" ").filter(i=>i).map(i=>(([s,a])=>({[s]:a}))(i.trim().split("="))).reduce((i,s)=>({...i,...s}),{})}function iy(r){return{abortSignal:r.abortSignal,
requestOptions:{timeout:r.timeout},tracingOptions:r.tracingOptions}}const No=Symbol("Original PipelineRequest"),sy=Symbol.for("@azure/core-client original reque\
st");function Qi(r,e={}){const n=r[No],i=Kn(r.headers.toJson({preserveCase:!0}));if(n)return n.headers=i,n;{const s=Wa({url:r.url,method:r.method,headers:i,withCredentials:r.
withCredentials,timeout:r.timeout,requestId:r.requestId,abortSignal:r.abortSignal,body:r.body,formData:r.formData,disableKeepAlive:!!r.keepAlive,onDownloadProgress:r.
onDownloadProgress,onUploadProgress:r.onUploadProgress,proxySettings:r.proxySettings,streamResponseStatusCodes:r.streamResponseStatusCodes,agent:r.agent,requestOverrides:r.
requestOverrides});return e.originalRequest&&(s[sy]=e.originalRequest),s}}function Xn(r,e){const t=e?.originalRequest??r,n={url:r.url,method:r.method,headers:Ui(
r.headers),withCredentials:r.withCredentials,timeout:r.timeout,requestId:r.headers.get("x-ms-client-request-id")||r.requestId,abortSignal:r.abortSignal,body:r.body,
formData:r.formData,keepAlive:!!r.disableKeepAlive,onDownloadProgress:r.onDownloadProgress,onUploadProgress:r.onUploadProgress,proxySettings:r.proxySettings,streamResponseStatusCodes:r.
streamResponseStatusCodes,agent:r.agent,requestOverrides:r.requestOverrides,clone(){throw new Error("Cannot clone a non-proxied WebResourceLike")},prepare(){throw new Error(
"WebResourceLike.prepare() is not supported by @azure/core-http-compat")},validateRequestProperties(){}};return e?.createProxy?new Proxy(n,{get(i,s,a){return s===
No?r:s==="clone"?()=>Xn(Qi(n,{originalRequest:t}),{createProxy:!0,originalRequest:t}):Reflect.get(i,s,a)},set(i,s,a,o){return s==="keepAlive"&&(r.disableKeepAlive=
!a),typeof s=="string"&&["url","method","withCredentials","timeout","requestId","abortSignal","body","formData","onDownloadProgress","onUploadProgress","proxySe\
ttings","streamResponseStatusCodes","agent","requestOverrides"].includes(s)&&(r[s]=a),Reflect.set(i,s,a,o)}}):n}function Ui(r){return new Fi(r.toJSON({preserveCase:!0}))}
function dn(r){return r.toLowerCase()}class Fi{_headersMap;constructor(e){if(this._headersMap={},e)for(const t in e)this.set(t,e[t])}set(e,t){this._headersMap[dn(
e)]={name:e,value:t.toString()}}get(e){const t=this._headersMap[dn(e)];return t?t.value:void 0}contains(e){return!!this._headersMap[dn(e)]}remove(e){const t=this.
contains(e);return delete this._headersMap[dn(e)],t}rawHeaders(){return this.toJson({preserveCase:!0})}headersArray(){const e=[];for(const t in this._headersMap)
e.push(this._headersMap[t]);return e}headerNames(){const e=[],t=this.headersArray();for(let n=0;n<t.length;++n)e.push(t[n].name);return e}headerValues(){const e=[],
t=this.headersArray();for(let n=0;n<t.length;++n)e.push(t[n].value);return e}toJson(e={}){const t={};if(e.preserveCase)for(const n in this._headersMap){const i=this.
_headersMap[n];t[i.name]=i.value}else for(const n in this._headersMap){const i=this._headersMap[n];t[dn(i.name)]=i.value}return t}toString(){return JSON.stringify(
this.toJson({preserveCase:!0}))}clone(){const e={};for(const t in this._headersMap){const n=this._headersMap[t];e[n.name]=n.value}return new Fi(e)}}const xo=Symbol(
"Original FullOperationResponse");function Co(r,e){let t=Xn(r.request),n=Ui(r.headers);return e?.createProxy?new Proxy(r,{get(i,s,a){return s==="headers"?n:s===
"request"?t:s===xo?r:Reflect.get(i,s,a)},set(i,s,a,o){return s==="headers"?n=a:s==="request"&&(t=a),Reflect.set(i,s,a,o)}}):{...r,request:t,headers:n}}function bo(r){
const t=r[xo],n=Kn(r.headers.toJson({preserveCase:!0}));return t?(t.headers=n,t):{...r,headers:n,request:Qi(r.request)}}class ay extends Wg{constructor(e){super(
e),e.keepAliveOptions?.enable===!1&&!Jh(this.pipeline)&&this.pipeline.addPolicy(Kh()),e.redirectOptions?.handleRedirects===!1&&this.pipeline.removePolicy({name:eh})}async sendOperationRequest(e,t){
const n=e?.options?.onResponse;let i;function s(o,c,l){i=o,n&&n(o,c,l)}e.options={...e.options,onResponse:s};const a=await super.sendOperationRequest(e,t);return i&&
Object.defineProperty(a,"_response",{value:Co(i)}),a}}var Io;(function(r){r[r.ERROR=1]="ERROR",r[r.INFO=3]="INFO",r[r.OFF=0]="OFF",r[r.WARNING=2]="WARNING"})(Io||
(Io={}));const oy={log(r,e){},shouldLog(r){return!1}},cy="RequestPolicyFactoryPolicy";function ly(r){const e=r.slice().reverse();return{name:cy,async sendRequest(t,n){
let i={async sendRequest(o){const c=await n(Qi(o));return Co(c,{createProxy:!0})}};for(const o of e)i=o.create(i,oy);const s=Xn(t,{createProxy:!0}),a=await i.sendRequest(
s);return bo(a)}}}function dy(r){return{sendRequest:async e=>{const t=await r.sendRequest(Xn(e,{createProxy:!0}));return bo(t)}}}class Sr{constructor(e,t={},n){
this.pattern=e,this.separator=t.separator||".",this.segments=this._parse(e),this.data=n,this._hasDeepWildcard=this.segments.some(i=>i.type==="deep-wildcard"),this.
_hasAttributeCondition=this.segments.some(i=>i.attrName!==void 0),this._hasPositionSelector=this.segments.some(i=>i.position!==void 0)}_parse(e){const t=[];let n=0,
i="";for(;n<e.length;)e[n]===this.separator?n+1<e.length&&e[n+1]===this.separator?(i.trim()&&(t.push(this._parseSegment(i.trim())),i=""),t.push({type:"deep-wild\
card"}),n+=2):(i.trim()&&t.push(this._parseSegment(i.trim())),i="",n++):(i+=e[n],n++);return i.trim()&&t.push(this._parseSegment(i.trim())),t}_parseSegment(e){const t={
type:"tag"};let n=null,i=e;const s=e.match(/^([^\[]+)(\[[^\]]*\])(.*)$/);if(s&&(i=s[1]+s[3],s[2])){const u=s[2].slice(1,-1);u&&(n=u)}let a,o=i;if(i.includes("::")){
const u=i.indexOf("::");if(a=i.substring(0,u).trim(),o=i.substring(u+2).trim(),!a)throw new Error(`Invalid namespace in pattern: ${e}`)}let c,l=null;if(o.includes(
":")){const u=o.lastIndexOf(":"),x=o.substring(0,u).trim(),b=o.substring(u+1).trim();["first","last","odd","even"].includes(b)||/^nth\(\d+\)$/.test(b)?(c=x,l=b):
c=o}else c=o;if(!c)throw new Error(`Invalid segment pattern: ${e}`);if(t.tag=c,a&&(t.namespace=a),n)if(n.includes("=")){const u=n.indexOf("=");t.attrName=n.substring(
0,u).trim(),t.attrValue=n.substring(u+1).trim()}else t.attrName=n.trim();if(l){const u=l.match(/^nth\((\d+)\)$/);u?(t.position="nth",t.positionValue=parseInt(u[1],
10)):t.position=l}return t}get length(){return this.segments.length}hasDeepWildcard(){return this._hasDeepWildcard}hasAttributeCondition(){return this._hasAttributeCondition}hasPositionSelector(){
return this._hasPositionSelector}toString(){return this.pattern}}class my{constructor(e){this._matcher=e}get separator(){return this._matcher.separator}getCurrentTag(){
const e=this._matcher.path;return e.length>0?e[e.length-1].tag:void 0}getCurrentNamespace(){const e=this._matcher.path;return e.length>0?e[e.length-1].namespace:
void 0}getAttrValue(e){const t=this._matcher.path;if(t.length!==0)return t[t.length-1].values?.[e]}hasAttr(e){const t=this._matcher.path;if(t.length===0)return!1;
const n=t[t.length-1];return n.values!==void 0&&e in n.values}getAnyParentAttr(e){return this._matcher.getAnyParentAttr(e)}hasAnyParentAttr(e){return this._matcher.
hasAnyParentAttr(e)}getPosition(){const e=this._matcher.path;return e.length===0?-1:e[e.length-1].position??0}getCounter(){const e=this._matcher.path;return e.length===
0?-1:e[e.length-1].counter??0}getIndex(){return this.getPosition()}getDepth(){return this._matcher.path.length}toString(e,t=!0){return this._matcher.toString(e,
t)}toArray(){return this._matcher.path.map(e=>e.tag)}matches(e){return this._matcher.matches(e)}matchesAny(e){return e.matchesAny(this._matcher)}}class qi{constructor(e={}){
this.separator=e.separator||".",this.path=[],this.siblingStacks=[],this._pathStringCache=null,this._view=new my(this),this._keptAttrs=[]}push(e,t=null,n=null,i=null){
this._pathStringCache=null,this.path.length>0&&(this.path[this.path.length-1].values=void 0);const s=this.path.length;let a=this.siblingStacks[s];a||(a={counts:new Map,
total:0},this.siblingStacks[s]=a);const o=n?`${n}:${e}`:e,c=a.counts.get(o)||0,l=a.total;a.counts.set(o,c+1),a.total++;const u={tag:e,position:l,counter:c};n!=null&&
(u.namespace=n),t!=null&&(u.values=t),this.path.push(u);const x=this.path.length,b=i!==null?i.keep:null;if(b!=null&&b.length>0&&t)for(let T=0;T<b.length;T++){const O=b[T];
t[O]!==void 0&&this._keptAttrs.push({depth:x,name:O,value:t[O]})}}pop(){if(this.path.length===0)return;this._pathStringCache=null;const e=this.path.pop();this.siblingStacks.
length>this.path.length+1&&(this.siblingStacks.length=this.path.length+1);const t=this.path.length+1;for(;this._keptAttrs.length>0&&this._keptAttrs[this._keptAttrs.
length-1].depth>=t;)this._keptAttrs.pop();return e}updateCurrent(e){if(this.path.length>0){const t=this.path[this.path.length-1];e!=null&&(t.values=e)}}getCurrentTag(){
return this.path.length>0?this.path[this.path.length-1].tag:void 0}getCurrentNamespace(){return this.path.length>0?this.path[this.path.length-1].namespace:void 0}getAttrValue(e){
if(this.path.length!==0)return this.path[this.path.length-1].values?.[e]}hasAttr(e){if(this.path.length===0)return!1;const t=this.path[this.path.length-1];return t.
values!==void 0&&e in t.values}getAnyParentAttr(e){const t=this._keptAttrs;for(let n=t.length-1;n>=0;n--)if(t[n].name===e)return t[n].value}hasAnyParentAttr(e){
const t=this._keptAttrs;for(let n=t.length-1;n>=0;n--)if(t[n].name===e)return!0;return!1}getPosition(){return this.path.length===0?-1:this.path[this.path.length-
1].position??0}getCounter(){return this.path.length===0?-1:this.path[this.path.length-1].counter??0}getIndex(){return this.getPosition()}getDepth(){return this.
path.length}toString(e,t=!0){const n=e||this.separator;if(n===this.separator&&t===!0){if(this._pathStringCache!==null)return this._pathStringCache;const s=this.
path.map(a=>a.namespace?`${a.namespace}:${a.tag}`:a.tag).join(n);return this._pathStringCache=s,s}return this.path.map(s=>t&&s.namespace?`${s.namespace}:${s.tag}`:
s.tag).join(n)}toArray(){return this.path.map(e=>e.tag)}reset(){this._pathStringCache=null,this.path=[],this.siblingStacks=[],this._keptAttrs=[]}matches(e){const t=e.
segments;return t.length===0?!1:e.hasDeepWildcard()?this._matchWithDeepWildcard(t):this._matchSimple(t)}_matchSimple(e){if(this.path.length!==e.length)return!1;
for(let t=0;t<e.length;t++)if(!this._matchSegment(e[t],this.path[t],t===this.path.length-1))return!1;return!0}_matchWithDeepWildcard(e){let t=this.path.length-1,
n=e.length-1;for(;n>=0&&t>=0;){const i=e[n];if(i.type==="deep-wildcard"){if(n--,n<0)return!0;const s=e[n];let a=!1;for(let o=t;o>=0;o--)if(this._matchSegment(s,
this.path[o],o===this.path.length-1)){t=o-1,n--,a=!0;break}if(!a)return!1}else{if(!this._matchSegment(i,this.path[t],t===this.path.length-1))return!1;t--,n--}}return n<
0}_matchSegment(e,t,n){if(e.tag!=="*"&&e.tag!==t.tag||e.namespace!==void 0&&e.namespace!=="*"&&e.namespace!==t.namespace||e.attrName!==void 0&&(!n||!t.values||!(e.
attrName in t.values)||e.attrValue!==void 0&&String(t.values[e.attrName])!==String(e.attrValue)))return!1;if(e.position!==void 0){if(!n)return!1;const i=t.counter??
0;if(e.position==="first"&&i!==0)return!1;if(e.position==="odd"&&i%2!==1)return!1;if(e.position==="even"&&i%2!==0)return!1;if(e.position==="nth"&&i!==e.positionValue)
return!1}return!0}matchesAny(e){return e.matchesAny(this)}snapshot(){return{path:this.path.map(e=>({...e})),siblingStacks:this.siblingStacks.map(e=>e&&{counts:new Map(
e.counts),total:e.total}),keptAttrs:this._keptAttrs.map(e=>({...e}))}}restore(e){this._pathStringCache=null,this.path=e.path.map(t=>({...t})),this.siblingStacks=
e.siblingStacks.map(t=>t&&{counts:new Map(t.counts),total:t.total}),this._keptAttrs=(e.keptAttrs||[]).map(t=>({...t}))}readOnly(){return this._view}}function Ge(r){
return typeof r=="number"&&Object.is(r,-0)?"-0":String(r)}function Gi(r){return Ge(r).replace(/--/g,"- -").replace(/--/g,"- -").replace(/-$/,"- ")}function Eo(r){
return Ge(r).replace(/\]\]>/g,"]]]]><![CDATA[>")}function kt(r){return Ge(r).replace(/"/g,"&quot;").replace(/'/g,"&apos;")}function mn(r,e,t,n,i){if(!t.sanitizeName)
return r;const s=!e&&r[0]==="?",a=s?r.slice(1):r;if(i(a))return r;const o=t.sanitizeName(a,{isAttribute:e,matcher:n.readOnly()});if(typeof o!="string"||!i(o))throw new Error(
`sanitizeName returned an invalid XML name for "${a}"`);return s?"?"+o:o}const So=":A-Za-z_\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u0486\u0488-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD",
uy=So+"\\-\\.\\d\xB7\u0300-\u036F\u203F-\u2040",Bo=":A-Za-z_\xC0-\u02FF\u0370-\u037D\u037F-\u0486\u0488-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}",
py=Bo+"\\-\\.\\d\xB7\u0300-\u036F\u0487\u203F-\u2040",fy="\\x20\\x09\\x0D\\x0A",ji=(r,e,t="")=>{const n=r.replace(":",""),i=e.replace(":",""),s=`[${n}][${i}]*`;
return{name:new RegExp(`^[${r}][${e}]*$`,t),ncName:new RegExp(`^${s}$`,t),qName:new RegExp(`^${s}(?::${s})?$`,t),nmToken:new RegExp(`^[${e}]+$`,t),nmTokens:new RegExp(
`^[${e}]+(?:[${fy}]+[${e}]+)*$`,t)}},hy=ji(So,uy),gy=ji(Bo,py,"u"),wo=":A-Za-z_",yy=wo+"\\-\\.\\d",Ay=ji(wo,yy),Br=(r="1.0",e=!1)=>e?Ay:r==="1.1"?gy:hy,Ny=(r,{xmlVersion:e="\
1.0",asciiOnly:t=!1}={})=>typeof r=="string"&&Br(e,t).name.test(r),xy=(r,{xmlVersion:e="1.0",asciiOnly:t=!1}={})=>typeof r=="string"&&Br(e,t).ncName.test(r),Yi=(r,{
xmlVersion:e="1.0",asciiOnly:t=!1}={})=>typeof r=="string"&&Br(e,t).qName.test(r),Cy=(r,{xmlVersion:e="1.0",asciiOnly:t=!1}={})=>typeof r=="string"&&Br(e,t).nmToken.
test(r),by=(r,{xmlVersion:e="1.0",asciiOnly:t=!1}={})=>typeof r=="string"&&Br(e,t).nmTokens.test(r),Vn=["name","ncName","qName","nmToken","nmTokens"],Iy=256,Po=(r,{
xmlVersion:e="1.0",asciiOnly:t=!1,maxCacheSize:n=2048}={})=>{if(!Vn.includes(r))throw new TypeError(`Unknown production "${r}". Must be one of: ${Vn.join(", ")}`);
const i=Br(e,t)[r];let s=new Map;const a=o=>{if(typeof o!="string")return!1;const c=s.get(o);if(c!==void 0)return c;const l=i.test(o);return s.size<n&&o.length<=
Iy&&s.set(o,l),l};return a.reset=()=>{s=new Map},a},Ey=(r,e,{xmlVersion:t="1.0",asciiOnly:n=!1}={})=>{if(!Vn.includes(e))throw new TypeError(`Unknown production\
 "${e}". Must be one of: ${Vn.join(", ")}`);if(typeof r!="string")return{valid:!1,production:e,input:r,reason:"Input must be a string"};if({name:Ny,ncName:xy,qName:Yi,
nmToken:Cy,nmTokens:by}[e](r,{xmlVersion:t,asciiOnly:n}))return{valid:!0,production:e,input:r};let a="Does not match the production rules",o;const c=n?/^[:A-Za-z_]/:
/^[:A-Za-z_\u00C0-\uFFFD]/,l=n?/[\w\-\\.:]/:/[\w\-\\.:\u00B7\u00C0-\uFFFD]/;if(r.length===0)a="Input is empty";else if(e==="ncName"&&r.includes(":"))o=r.indexOf(
":"),a="Colon is not allowed in NCName";else if(e==="qName"&&r.startsWith(":"))a="QName cannot start with a colon",o=0;else if(e==="qName"&&r.endsWith(":"))a="Q\
Name cannot end with a colon",o=r.length-1;else if(e==="qName"&&(r.match(/:/g)||[]).length>1)a="QName can have at most one colon",o=r.lastIndexOf(":");else if([
"name","ncName","qName"].includes(e)&&!c.test(r[0]))a=`First character "${r[0]}" is not a valid NameStartChar`,o=0;else for(let u=0;u<r.length;u++)if(!l.test(r[u])){
a=`Character "${r[u]}" at position ${u} is not a valid NameChar`,o=u;break}return{valid:!1,production:e,input:r,reason:a,position:o}},fB=(r,e,t={})=>r.map(n=>Ey(
n,e,t)),hB=(r,e="name",{replacement:t="_",asciiOnly:n=!1}={})=>{if(!r)return t;let i=r;e==="ncName"&&(i=i.replace(/:/g,""));const s=n?/[^\w\-\.:]/g:/[^\w\-\.:\u00B7\u00C0-\uFFFD]/g;
return i=i.replace(s,t),e!=="nmToken"&&e!=="nmTokens"&&/^[\-\.\d]/.test(i)&&(i=t+i),i||t},Sy=`
`;function By(r,e){if(!Array.isArray(r)||r.length===0)return"1.0";const t=r[0];if(Ki(t)==="?xml"){const i=t[":@"];if(i){const s=e.attributeNamePrefix+"version";
if(i[s])return i[s]}}return"1.0"}function wy(r,e){let t="";e.format&&(t=Sy);const n=[];if(e.stopNodes&&Array.isArray(e.stopNodes))for(let o=0;o<e.stopNodes.length;o++){
const c=e.stopNodes[o];typeof c=="string"?n.push(new Sr(c)):c instanceof Sr&&n.push(c)}const i=By(r,e),s=Po("qName",{xmlVersion:i}),a=new qi;return Ro(r,e,t,a,n,
s)}function Ro(r,e,t,n,i,s){let a="",o=!1;if(e.maxNestedTags&&n.getDepth()>e.maxNestedTags)throw new Error("Maximum nested tags exceeded");if(!Array.isArray(r)){
if(r!=null){let c=Ge(r);return c=Ji(c,e),c}return""}for(let c=0;c<r.length;c++){const l=r[c],u=Ki(l);if(u===void 0)continue;const b=u===e.textNodeName||u===e.cdataPropName||
u===e.commentPropName?u:mn(u,!1,e,n,s),T=Py(l[":@"],e);n.push(b,T);const O=Ty(n,i);if(b===e.textNodeName){let q=l[u];O||(q=e.tagValueProcessor(b,q),q=Ji(q,e)),q=
Ge(q),o&&(a+=t),a+=q,o=!1,n.pop();continue}else if(b===e.cdataPropName){o&&(a+=t);const q=l[u][0][e.textNodeName],he=Eo(q);a+=`<![CDATA[${he}]]>`,o=!1,n.pop();continue}else if(b===
e.commentPropName){const q=l[u][0][e.textNodeName],he=Gi(q);a+=t+`<!--${he}-->`,o=!0,n.pop();continue}else if(b[0]==="?"){const q=vo(l[":@"],e,O,n,s);a+=(b==="?\
xml"?"":t)+`<${b}${q}?>`,o=!0,n.pop();continue}let k=t;k!==""&&(k+=e.indentBy);const U=vo(l[":@"],e,O,n,s),Z=t+`<${b}${U}`;let V;O?V=To(l[u],e,n.getDepth()):V=Ro(
l[u],e,k,n,i,s),e.unpairedTags.indexOf(b)!==-1?e.suppressUnpairedNode?a+=Z+">":a+=Z+"/>":(!V||V.length===0)&&e.suppressEmptyNode?a+=Z+"/>":V&&V.endsWith(">")?a+=
Z+`>${V}${t}</${b}>`:(a+=Z+">",V&&t!==""&&(V.includes("/>")||V.includes("</"))?a+=t+e.indentBy+V+t:a+=V,a+=`</${b}>`),o=!0,n.pop()}return a}function Py(r,e){if(!r||
e.ignoreAttributes)return null;const t={};let n=!1;for(let i in r){if(!Object.prototype.hasOwnProperty.call(r,i))continue;const s=i.startsWith(e.attributeNamePrefix)?
i.substr(e.attributeNamePrefix.length):i;t[s]=kt(r[i]),n=!0}return n?t:null}function To(r,e,t=0){if(e.maxNestedTags&&t>e.maxNestedTags)throw new Error("Maximum \
nested tags exceeded");if(!Array.isArray(r))return r!=null?Ge(r):"";let n="";for(let i=0;i<r.length;i++){const s=r[i],a=Ki(s);if(a===e.textNodeName)n+=Ge(s[a]);else if(a===
e.cdataPropName)n+=s[a][0][e.textNodeName];else if(a===e.commentPropName)n+=s[a][0][e.textNodeName];else{if(a&&a[0]==="?")continue;if(a){const o=Ry(s[":@"],e),c=To(
s[a],e,t+1);!c||c.length===0?n+=`<${a}${o}/>`:n+=`<${a}${o}>${c}</${a}>`}}}return n}function Ry(r,e){let t="";if(r&&!e.ignoreAttributes)for(let n in r){if(!Object.
prototype.hasOwnProperty.call(r,n))continue;let i=r[n];i===!0&&e.suppressBooleanAttributes?t+=` ${n.substr(e.attributeNamePrefix.length)}`:t+=` ${n.substr(e.attributeNamePrefix.
length)}="${kt(i)}"`}return t}function Ki(r){const e=Object.keys(r);for(let t=0;t<e.length;t++){const n=e[t];if(Object.prototype.hasOwnProperty.call(r,n)&&n!=="\
:@")return n}}function vo(r,e,t,n,i){let s="";if(r&&!e.ignoreAttributes)for(let a in r){if(!Object.prototype.hasOwnProperty.call(r,a))continue;const o=a.substr(
e.attributeNamePrefix.length),c=t?o:mn(o,!0,e,n,i);let l;t?l=r[a]:(l=e.attributeValueProcessor(a,r[a]),l=Ji(l,e)),l===!0&&e.suppressBooleanAttributes?s+=` ${c}`:
s+=` ${c}="${kt(l)}"`}return s}function Ty(r,e){if(!e||e.length===0)return!1;for(let t=0;t<e.length;t++)if(r.matches(e[t]))return!0;return!1}function Ji(r,e){if(r&&
r.length>0&&e.processEntities)for(let t=0;t<e.entities.length;t++){const n=e.entities[t];r=r.replace(n.regex,n.val)}return r}function vy(r){return typeof r=="fu\
nction"?r:Array.isArray(r)?e=>{for(const t of r)if(typeof t=="string"&&e===t||t instanceof RegExp&&t.test(e))return!0}:()=>!1}const My={attributeNamePrefix:"@_",
attributesGroupName:!1,textNodeName:"#text",ignoreAttributes:!0,cdataPropName:!1,format:!1,indentBy:"  ",suppressEmptyNode:!1,suppressUnpairedNode:!0,suppressBooleanAttributes:!0,
tagValueProcessor:function(r,e){return e},attributeValueProcessor:function(r,e){return e},preserveOrder:!1,commentPropName:!1,unpairedTags:[],entities:[{regex:new RegExp(
"&","g"),val:"&amp;"},{regex:new RegExp(">","g"),val:"&gt;"},{regex:new RegExp("<","g"),val:"&lt;"},{regex:new RegExp("'","g"),val:"&apos;"},{regex:new RegExp('\
"',"g"),val:"&quot;"}],processEntities:!0,stopNodes:[],oneListGroup:!1,maxNestedTags:100,jPath:!0,sanitizeName:!1};function at(r){if(this.options=Object.assign(
{},My,r),this.options.stopNodes&&Array.isArray(this.options.stopNodes)&&(this.options.stopNodes=this.options.stopNodes.map(e=>typeof e=="string"&&e.startsWith("\
*.")?".."+e.substring(2):e)),this.stopNodeExpressions=[],this.options.stopNodes&&Array.isArray(this.options.stopNodes))for(let e=0;e<this.options.stopNodes.length;e++){
const t=this.options.stopNodes[e];typeof t=="string"?this.stopNodeExpressions.push(new Sr(t)):t instanceof Sr&&this.stopNodeExpressions.push(t)}this.options.ignoreAttributes===
!0||this.options.attributesGroupName?this.isAttribute=function(){return!1}:(this.ignoreAttributesFn=vy(this.options.ignoreAttributes),this.attrPrefixLen=this.options.
attributeNamePrefix.length,this.isAttribute=Ly),this.processTextOrObjNode=Dy,this.options.format?(this.indentate=_y,this.tagEndChar=`>
`,this.newLine=`
`):(this.indentate=function(){return""},this.tagEndChar=">",this.newLine="")}function Oy(r,e){const t=r["?xml"];if(t&&typeof t=="object"){if(e.attributesGroupName&&
t[e.attributesGroupName]){const i=t[e.attributesGroupName][e.attributeNamePrefix+"version"];if(i)return i}const n=t[e.attributeNamePrefix+"version"];if(n)return n}
return"1.0"}at.prototype.build=function(r){if(this.options.preserveOrder)return wy(r,this.options);{Array.isArray(r)&&this.options.arrayNodeName&&this.options.arrayNodeName.
length>1&&(r={[this.options.arrayNodeName]:r});const e=new qi,t=Oy(r,this.options),n=Po("qName",{xmlVersion:t});return this.j2x(r,0,e,n).val}},at.prototype.j2x=
function(r,e,t,n){let i="",s="";if(this.options.maxNestedTags&&t.getDepth()>=this.options.maxNestedTags)throw new Error("Maximum nested tags exceeded");const a=this.
options.jPath?t.toString():t,o=this.checkStopNode(t);for(let c in r){if(!Object.prototype.hasOwnProperty.call(r,c))continue;const u=c===this.options.textNodeName||
c===this.options.cdataPropName||c===this.options.commentPropName||this.options.attributesGroupName&&c===this.options.attributesGroupName||this.isAttribute(c)?c:
mn(c,!1,this.options,t,n);if(typeof r[c]>"u")this.isAttribute(c)&&(s+="");else if(r[c]===null)this.isAttribute(c)||u===this.options.cdataPropName||u===this.options.
commentPropName?s+="":u[0]==="?"?s+=this.indentate(e)+"<"+u+"?"+this.tagEndChar:s+=this.indentate(e)+"<"+u+"/"+this.tagEndChar;else if(r[c]instanceof Date)s+=this.
buildTextValNode(r[c],u,"",e,t);else if(typeof r[c]!="object"){const x=this.isAttribute(c);if(x&&!this.ignoreAttributesFn(x,a)){const b=mn(x,!0,this.options,t,n);
i+=this.buildAttrPairStr(b,Ge(r[c]),o)}else if(!x)if(c===this.options.textNodeName){let b=this.options.tagValueProcessor(c,Ge(r[c]));s+=this.replaceEntitiesValue(
b)}else{t.push(u);const b=this.checkStopNode(t);if(t.pop(),b){const T=Ge(r[c]);T===""?s+=this.indentate(e)+"<"+u+this.closeTag(u)+this.tagEndChar:s+=this.indentate(
e)+"<"+u+">"+T+"</"+u+this.tagEndChar}else s+=this.buildTextValNode(r[c],u,"",e,t)}}else if(Array.isArray(r[c])){const x=r[c].length;let b="",T="";for(let O=0;O<
x;O++){const k=r[c][O];if(!(typeof k>"u"))if(k===null)u[0]==="?"?s+=this.indentate(e)+"<"+u+"?"+this.tagEndChar:s+=this.indentate(e)+"<"+u+"/"+this.tagEndChar;else if(typeof k==
"object")if(this.options.oneListGroup){t.push(u);const U=this.j2x(k,e+1,t,n);t.pop(),b+=U.val,this.options.attributesGroupName&&k.hasOwnProperty(this.options.attributesGroupName)&&
(T+=U.attrStr)}else b+=this.processTextOrObjNode(k,u,e,t,n);else if(this.options.oneListGroup){let U=this.options.tagValueProcessor(u,k);U=this.replaceEntitiesValue(
U),U=Ge(U),b+=U}else{t.push(u);const U=this.checkStopNode(t);if(t.pop(),U){const Z=Ge(k);Z===""?b+=this.indentate(e)+"<"+u+this.closeTag(u)+this.tagEndChar:b+=this.
indentate(e)+"<"+u+">"+Z+"</"+u+this.tagEndChar}else b+=this.buildTextValNode(k,u,"",e,t)}}this.options.oneListGroup&&(b=this.buildObjectNode(b,u,T,e)),s+=b}else if(this.
options.attributesGroupName&&c===this.options.attributesGroupName){const x=Object.keys(r[c]),b=x.length;for(let T=0;T<b;T++){const O=mn(x[T],!0,this.options,t,n);
i+=this.buildAttrPairStr(O,Ge(r[c][x[T]]),o)}}else s+=this.processTextOrObjNode(r[c],u,e,t,n)}return{attrStr:i,val:s}},at.prototype.buildAttrPairStr=function(r,e,t){
return t||(e=this.options.attributeValueProcessor(r,Ge(e)),e=this.replaceEntitiesValue(e)),this.options.suppressBooleanAttributes&&e==="true"?" "+r:" "+r+'="'+kt(
e)+'"'};function Dy(r,e,t,n,i){const s=this.extractAttributes(r);if(n.push(e,s),this.checkStopNode(n)){const c=this.buildRawContent(r,n.getDepth()),l=this.buildAttributesForStopNode(
r);return n.pop(),this.buildObjectNode(c,e,l,t)}const o=this.j2x(r,t+1,n,i);return n.pop(),e[0]==="?"?this.buildTextValNode("",e,o.attrStr,t,n):r[this.options.textNodeName]!==
void 0&&Object.keys(r).length===1?this.buildTextValNode(r[this.options.textNodeName],e,o.attrStr,t,n):this.buildObjectNode(o.val,e,o.attrStr,t)}at.prototype.extractAttributes=
function(r){if(!r||typeof r!="object")return null;const e={};let t=!1;if(this.options.attributesGroupName&&r[this.options.attributesGroupName]){const n=r[this.options.
attributesGroupName];for(let i in n){if(!Object.prototype.hasOwnProperty.call(n,i))continue;const s=i.startsWith(this.options.attributeNamePrefix)?i.substring(this.
options.attributeNamePrefix.length):i;e[s]=kt(n[i]),t=!0}}else for(let n in r){if(!Object.prototype.hasOwnProperty.call(r,n))continue;const i=this.isAttribute(n);
i&&(e[i]=kt(r[n]),t=!0)}return t?e:null},at.prototype.buildRawContent=function(r,e=0){if(this.options.maxNestedTags&&e>=this.options.maxNestedTags)throw new Error(
"Maximum nested tags exceeded");if(typeof r=="string")return r;if(typeof r!="object"||r===null)return String(r);if(r[this.options.textNodeName]!==void 0)return r[this.
options.textNodeName];let t="";for(let n in r){if(!Object.prototype.hasOwnProperty.call(r,n)||this.isAttribute(n)||this.options.attributesGroupName&&n===this.options.
attributesGroupName)continue;const i=r[n];if(n===this.options.textNodeName)t+=i;else if(Array.isArray(i)){for(let s of i)if(typeof s=="string"||typeof s=="numbe\
r")t+=`<${n}>${s}</${n}>`;else if(typeof s=="object"&&s!==null){const a=this.buildRawContent(s,e+1),o=this.buildAttributesForStopNode(s);a===""?t+=`<${n}${o}/>`:
t+=`<${n}${o}>${a}</${n}>`}}else if(typeof i=="object"&&i!==null){const s=this.buildRawContent(i,e+1),a=this.buildAttributesForStopNode(i);s===""?t+=`<${n}${a}/\
>`:t+=`<${n}${a}>${s}</${n}>`}else t+=`<${n}>${i}</${n}>`}return t},at.prototype.buildAttributesForStopNode=function(r){if(!r||typeof r!="object")return"";let e="";
if(this.options.attributesGroupName&&r[this.options.attributesGroupName]){const t=r[this.options.attributesGroupName];for(let n in t){if(!Object.prototype.hasOwnProperty.
call(t,n))continue;const i=n.startsWith(this.options.attributeNamePrefix)?n.substring(this.options.attributeNamePrefix.length):n,s=t[n];s===!0&&this.options.suppressBooleanAttributes?
e+=" "+i:e+=" "+i+'="'+kt(s)+'"'}}else for(let t in r){if(!Object.prototype.hasOwnProperty.call(r,t))continue;const n=this.isAttribute(t);if(n){const i=r[t];i===
!0&&this.options.suppressBooleanAttributes?e+=" "+n:e+=" "+n+'="'+kt(i)+'"'}}return e},at.prototype.buildObjectNode=function(r,e,t,n){if(r==="")return e[0]==="?"?
this.indentate(n)+"<"+e+t+"?"+this.tagEndChar:this.indentate(n)+"<"+e+t+this.closeTag(e)+this.tagEndChar;if(e[0]==="?")return this.indentate(n)+"<"+e+t+"?"+this.
tagEndChar;{let i="</"+e+this.tagEndChar,s="";return e[0]==="?"&&(s="?",i=""),(t||t==="")&&r.indexOf("<")===-1?this.indentate(n)+"<"+e+t+s+">"+r+i:this.options.
commentPropName!==!1&&e===this.options.commentPropName&&s.length===0?this.indentate(n)+`<!--${Gi(r)}-->`+this.newLine:this.indentate(n)+"<"+e+t+s+this.tagEndChar+
r+this.indentate(n)+i}},at.prototype.closeTag=function(r){let e="";return this.options.unpairedTags.indexOf(r)!==-1?this.options.suppressUnpairedNode||(e="/"):this.
options.suppressEmptyNode?e="/":e=`></${r}`,e},at.prototype.checkStopNode=function(r){if(!this.stopNodeExpressions||this.stopNodeExpressions.length===0)return!1;
for(let e=0;e<this.stopNodeExpressions.length;e++)if(r.matches(this.stopNodeExpressions[e]))return!0;return!1};function gB(r,e,t,n){return r!==""?this.buildObjectNode(
r,e,t,n):e[0]==="?"?this.indentate(n)+"<"+e+t+"?"+this.tagEndChar:this.indentate(n)+"<"+e+t+"/"+this.tagEndChar}at.prototype.buildTextValNode=function(r,e,t,n,i){
if(this.options.cdataPropName!==!1&&e===this.options.cdataPropName){const s=Eo(r);return this.indentate(n)+`<![CDATA[${s}]]>`+this.newLine}else if(this.options.
commentPropName!==!1&&e===this.options.commentPropName){const s=Gi(r);return this.indentate(n)+`<!--${s}-->`+this.newLine}else{if(e[0]==="?")return this.indentate(
n)+"<"+e+t+"?"+this.tagEndChar;{let s=this.options.tagValueProcessor(e,r);return s=this.replaceEntitiesValue(s),s=Ge(s),s===""?this.indentate(n)+"<"+e+t+this.closeTag(
e)+this.tagEndChar:this.indentate(n)+"<"+e+t+">"+s+"</"+e+this.tagEndChar}}},at.prototype.replaceEntitiesValue=function(r){if(r&&r.length>0&&this.options.processEntities)
for(let e=0;e<this.options.entities.length;e++){const t=this.options.entities[e];r=r.replace(t.regex,t.val)}return r};function _y(r){return this.options.indentBy.
repeat(r)}function Ly(r){return r.startsWith(this.options.attributeNamePrefix)&&r!==this.options.textNodeName?r.substr(this.attrPrefixLen):!1}const zy=at,Mo=":A\
-Za-z_\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C-\\u200D\\u2070-\\u218F\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD",
ky=Mo+"\\-.\\d\\u00B7\\u0300-\\u036F\\u203F-\\u2040",Hy="["+Mo+"]["+ky+"]*",Qy=new RegExp("^"+Hy+"$");function Uy(r,e){const t=[];let n=e.exec(r);for(;n;){const i=[];
i.startIndex=e.lastIndex-n[0].length;const s=n.length;for(let a=0;a<s;a++)i.push(n[a]);t.push(i),n=e.exec(r)}return t}const Oo=function(r){const e=Qy.exec(r);return!(e===
null||typeof e>"u")};function Fy(r){return typeof r<"u"}function yB(r){return Object.keys(r).length===0}function AB(r){return exports.isExist(r)?r:""}const Wi=[
"hasOwnProperty","toString","valueOf","__defineGetter__","__defineSetter__","__lookupGetter__","__lookupSetter__"],Do=["__proto__","constructor","prototype"],qy={
allowBooleanAttributes:!1,unpairedTags:[]};function _o(r,e){e=Object.assign({},qy,e);const t=[];let n=!1,i=!1;r[0]==="\uFEFF"&&(r=r.substr(1));for(let s=0;s<r.length;s++)
if(r[s]==="<"&&r[s+1]==="?"){if(s+=2,s=Lo(r,s),s.err)return s}else if(r[s]==="<"){let a=s;if(s++,r[s]==="!"){s=zo(r,s);continue}else{let o=!1;r[s]==="/"&&(o=!0,
s++);let c="";for(;s<r.length&&r[s]!==">"&&r[s]!==" "&&r[s]!=="	"&&r[s]!==`
`&&r[s]!=="\r";s++)c+=r[s];if(c=c.trim(),c[c.length-1]==="/"&&(c=c.substring(0,c.length-1),s--),!Vy(c)){let x;return c.trim().length===0?x="Invalid space after \
'<'.":x="Tag '"+c+"' is an invalid name.",Be("InvalidTag",x,je(r,s))}const l=Yy(r,s);if(l===!1)return Be("InvalidAttr","Attributes for '"+c+"' have open quote.",
je(r,s));let u=l.value;if(s=l.index,u[u.length-1]==="/"){const x=s-u.length;u=u.substring(0,u.length-1);const b=ko(u,e);if(b===!0)n=!0;else return Be(b.err.code,
b.err.msg,je(r,x+b.err.line))}else if(o)if(l.tagClosed){if(u.trim().length>0)return Be("InvalidTag","Closing tag '"+c+"' can't have attributes or invalid starti\
ng.",je(r,a));if(t.length===0)return Be("InvalidTag","Closing tag '"+c+"' has not been opened.",je(r,a));{const x=t.pop();if(c!==x.tagName){let b=je(r,x.tagStartPos);
return Be("InvalidTag","Expected closing tag '"+x.tagName+"' (opened in line "+b.line+", col "+b.col+") instead of closing tag '"+c+"'.",je(r,a))}t.length==0&&(i=
!0)}}else return Be("InvalidTag","Closing tag '"+c+"' doesn't have proper closing.",je(r,s));else{const x=ko(u,e);if(x!==!0)return Be(x.err.code,x.err.msg,je(r,
s-u.length+x.err.line));if(i===!0)return Be("InvalidXml","Multiple possible root nodes found.",je(r,s));e.unpairedTags.indexOf(c)!==-1||t.push({tagName:c,tagStartPos:a}),
n=!0}for(s++;s<r.length;s++)if(r[s]==="<")if(r[s+1]==="!"){s++,s=zo(r,s);continue}else if(r[s+1]==="?"){if(s=Lo(r,++s),s.err)return s}else break;else if(r[s]===
"&"){const x=Wy(r,s);if(x==-1)return Be("InvalidChar","char '&' is not expected.",je(r,s));s=x}else if(i===!0&&!wr(r[s]))return Be("InvalidXml","Extra text at t\
he end",je(r,s));r[s]==="<"&&s--}}else{if(wr(r[s]))continue;return Be("InvalidChar","char '"+r[s]+"' is not expected.",je(r,s))}if(n){if(t.length==1)return Be("\
InvalidTag","Unclosed tag '"+t[0].tagName+"'.",je(r,t[0].tagStartPos));if(t.length>0)return Be("InvalidXml","Invalid '"+JSON.stringify(t.map(s=>s.tagName),null,
4).replace(/\r?\n/g,"")+"' found.",{line:1,col:1})}else return Be("InvalidXml","Start tag expected.",1);return!0}function wr(r){return r===" "||r==="	"||r===`
`||r==="\r"}function Lo(r,e){const t=e;for(;e<r.length;e++)if(r[e]=="?"||r[e]==" "){const n=r.substr(t,e-t);if(e>5&&n==="xml")return Be("InvalidXml","XML declar\
ation allowed only at the start of the document.",je(r,e));if(r[e]=="?"&&r[e+1]==">"){e++;break}else continue}return e}function zo(r,e){if(r.length>e+5&&r[e+1]===
"-"&&r[e+2]==="-"){for(e+=3;e<r.length;e++)if(r[e]==="-"&&r[e+1]==="-"&&r[e+2]===">"){e+=2;break}}else if(r.length>e+8&&r[e+1]==="D"&&r[e+2]==="O"&&r[e+3]==="C"&&
r[e+4]==="T"&&r[e+5]==="Y"&&r[e+6]==="P"&&r[e+7]==="E"){let t=1;for(e+=8;e<r.length;e++)if(r[e]==="<")t++;else if(r[e]===">"&&(t--,t===0))break}else if(r.length>
e+9&&r[e+1]==="["&&r[e+2]==="C"&&r[e+3]==="D"&&r[e+4]==="A"&&r[e+5]==="T"&&r[e+6]==="A"&&r[e+7]==="["){for(e+=8;e<r.length;e++)if(r[e]==="]"&&r[e+1]==="]"&&r[e+
2]===">"){e+=2;break}}return e}const Gy='"',jy="'";function Yy(r,e){let t="",n="",i=!1;for(;e<r.length;e++){if(r[e]===Gy||r[e]===jy)n===""?n=r[e]:n!==r[e]||(n="");else if(r[e]===
">"&&n===""){i=!0;break}t+=r[e]}return n!==""?!1:{value:t,index:e,tagClosed:i}}function Ky(r){const e=[],t=r.length;let n=0;for(;n<t;){const i=n;for(;n<t&&wr(r[n]);)
n++;if(n>=t)break;if(r[n]==="="){n++;continue}const s=r.slice(i,n),a=n;for(;n<t&&!wr(r[n])&&r[n]!=="=";)n++;const o=r.slice(a,n);let c,l=n;for(;l<t&&wr(r[l]);)l++;
l<t&&r[l]==="="&&(c=r.slice(n,l+1),n=l+1);let u,x,b=n;for(;b<t&&wr(r[b]);)b++;if(b<t&&(r[b]==='"'||r[b]==="'")){const O=b+1,k=r.indexOf(r[b],O);k!==-1&&(u=r[b],
x=r.slice(O,k),n=k+1)}const T={startIndex:i};T[1]=s,T[2]=o,T[3]=c,T[4]=u!==void 0?!0:void 0,T[5]=u,T[6]=x,e.push(T)}return e}function ko(r,e){const t=Ky(r),n={};
for(let i=0;i<t.length;i++){if(t[i][1].length===0)return Be("InvalidAttr","Attribute '"+t[i][2]+"' has no space in starting.",un(t[i]));if(t[i][3]!==void 0&&t[i][4]===
void 0)return Be("InvalidAttr","Attribute '"+t[i][2]+"' is without value.",un(t[i]));if(t[i][3]===void 0&&!e.allowBooleanAttributes)return Be("InvalidAttr","boo\
lean attribute '"+t[i][2]+"' is not allowed.",un(t[i]));const s=t[i][2];if(!Xy(s))return Be("InvalidAttr","Attribute '"+s+"' is an invalid name.",un(t[i]));if(!Object.
prototype.hasOwnProperty.call(n,s))n[s]=1;else return Be("InvalidAttr","Attribute '"+s+"' is repeated.",un(t[i]))}return!0}function Jy(r,e){let t=/\d/;for(r[e]===
"x"&&(e++,t=/[\da-fA-F]/);e<r.length;e++){if(r[e]===";")return e;if(!r[e].match(t))break}return-1}function Wy(r,e){if(e++,r[e]===";")return-1;if(r[e]==="#")return e++,
Jy(r,e);let t=0;for(;e<r.length;e++,t++)if(!(r[e].match(/\w/)&&t<20)){if(r[e]===";")break;return-1}return e}function Be(r,e,t){return{err:{code:r,msg:e,line:t.line||
t,col:t.col}}}function Xy(r){return Oo(r)}function Vy(r){return Oo(r)}function je(r,e){const t=r.substring(0,e).split(/\r?\n/);return{line:t.length,col:t[t.length-
1].length+1}}function un(r){return r.startIndex+r[1].length}const $y={validate:_o},Ho=r=>Wi.includes(r)?"__"+r:r,Zy={preserveOrder:!1,attributeNamePrefix:"@_",attributesGroupName:!1,
textNodeName:"#text",ignoreAttributes:!0,removeNSPrefix:!1,allowBooleanAttributes:!1,parseTagValue:!0,parseAttributeValue:!1,trimValues:!0,cdataPropName:!1,numberParseOptions:{
hex:!0,leadingZeros:!0,eNotation:!0,unicode:!1},tagValueProcessor:function(r,e){return e},attributeValueProcessor:function(r,e){return e},stopNodes:[],alwaysCreateTextNode:!1,
isArray:()=>!1,commentPropName:!1,unpairedTags:[],processEntities:!0,htmlEntities:!1,entityDecoder:null,ignoreDeclaration:!1,ignorePiTags:!1,transformTagName:!1,
transformAttributeName:!1,updateTag:function(r,e,t){return r},captureMetaData:!1,maxNestedTags:100,strictReservedNames:!0,jPath:!0,onDangerousProperty:Ho};function eA(r,e){
if(typeof r!="string")return;const t=r.toLowerCase();if(Wi.some(n=>t===n.toLowerCase()))throw new Error(`[SECURITY] Invalid ${e}: "${r}" is a reserved JavaScrip\
t keyword that could cause prototype pollution`);if(Do.some(n=>t===n.toLowerCase()))throw new Error(`[SECURITY] Invalid ${e}: "${r}" is a reserved JavaScript ke\
yword that could cause prototype pollution`)}function Qo(r,e){return typeof r=="boolean"?{enabled:r,maxEntitySize:1e4,maxExpansionDepth:1e4,maxTotalExpansions:1/0,
maxExpandedLength:1e5,maxEntityCount:1e3,allowedTags:null,tagFilter:null,appliesTo:"all"}:typeof r=="object"&&r!==null?{enabled:r.enabled!==!1,maxEntitySize:Math.
max(1,r.maxEntitySize??1e4),maxExpansionDepth:Math.max(1,r.maxExpansionDepth??1e4),maxTotalExpansions:Math.max(1,r.maxTotalExpansions??1/0),maxExpandedLength:Math.
max(1,r.maxExpandedLength??1e5),maxEntityCount:Math.max(1,r.maxEntityCount??1e3),allowedTags:r.allowedTags??null,tagFilter:r.tagFilter??null,appliesTo:r.appliesTo??
"all"}:Qo(!0)}const tA=function(r){const e=Object.assign({},Zy,r),t=[{value:e.attributeNamePrefix,name:"attributeNamePrefix"},{value:e.attributesGroupName,name:"\
attributesGroupName"},{value:e.textNodeName,name:"textNodeName"},{value:e.cdataPropName,name:"cdataPropName"},{value:e.commentPropName,name:"commentPropName"}];
for(const{value:n,name:i}of t)n&&eA(n,i);return e.onDangerousProperty===null&&(e.onDangerousProperty=Ho),e.processEntities=Qo(e.processEntities,e.htmlEntities),
e.unpairedTagsSet=new Set(e.unpairedTags),e.stopNodes&&Array.isArray(e.stopNodes)&&(e.stopNodes=e.stopNodes.map(n=>typeof n=="string"&&n.startsWith("*.")?".."+n.
substring(2):n)),e};let Xt;typeof Symbol!="function"?Xt="@@xmlMetadata":Xt=Symbol("XML Node Metadata");class Ht{constructor(e){this.tagname=e,this.child=[],this["\
:@"]=Object.create(null)}add(e,t){e==="__proto__"&&(e="#__proto__"),this.child.push({[e]:t})}addChild(e,t){e.tagname==="__proto__"&&(e.tagname="#__proto__"),e["\
:@"]&&Object.keys(e[":@"]).length>0?this.child.push({[e.tagname]:e.child,":@":e[":@"]}):this.child.push({[e.tagname]:e.child}),this.addStartIndex(t)}addStartIndex(e){
e!==void 0&&(this.child[this.child.length-1][Xt]={startIndex:e})}addEndIndex(e){const t=this.child[this.child.length-1];t!==void 0&&t[Xt]!==void 0&&t[Xt].endIndex===
void 0&&(t[Xt].endIndex=e)}static getMetaDataSymbol(){return Xt}}class rA{constructor(e,t){this.suppressValidationErr=!e,this.options=e,this.xmlVersion=t||1}setXmlVersion(e=1){
this.xmlVersion=e}readDocType(e,t){const n=Object.create(null);let i=0;if(e[t+3]==="O"&&e[t+4]==="C"&&e[t+5]==="T"&&e[t+6]==="Y"&&e[t+7]==="P"&&e[t+8]==="E"){t=
t+9;let s=1,a=!1,o=!1,c=null,l="";for(;t<e.length;t++){if(c!==null){e[t]===c&&(c=null),l+=e[t];continue}if(!a&&!o&&(e[t]==='"'||e[t]==="'")){c=e[t],l+=e[t];continue}
if(e[t]==="<"&&!o){if(a&&Vt(e,"!ENTITY",t)){t+=7;let u,x;if([u,x,t]=this.readEntityExp(e,t+1,this.suppressValidationErr),x.indexOf("&")===-1){if(this.options.enabled!==
!1&&this.options.maxEntityCount!=null&&i>=this.options.maxEntityCount)throw new Error(`Entity count (${i+1}) exceeds maximum allowed (${this.options.maxEntityCount}\
)`);n[u]=x,i++}}else if(a&&Vt(e,"!ELEMENT",t)){t+=8;const{index:u}=this.readElementExp(e,t+1);t=u}else if(a&&Vt(e,"!ATTLIST",t))t+=8;else if(a&&Vt(e,"!NOTATION",
t)){t+=9;const{index:u}=this.readNotationExp(e,t+1,this.suppressValidationErr);t=u}else if(Vt(e,"!--",t))o=!0;else throw new Error("Invalid DOCTYPE");s++,l=""}else if(e[t]===
">"){if(o?e[t-1]==="-"&&e[t-2]==="-"&&(o=!1,s--):s--,s===0)break}else e[t]==="["?a=!0:l+=e[t]}if(c!==null||s!==0)throw new Error("Unclosed DOCTYPE")}else throw new Error(
"Invalid Tag instead of DOCTYPE");return{entities:n,i:t}}readEntityExp(e,t){t=Je(e,t);const n=t;for(;t<e.length&&!/\s/.test(e[t])&&e[t]!=='"'&&e[t]!=="'";)t++;let i=e.
substring(n,t);if(pn(i,{xmlVersion:this.xmlVersion}),t=Je(e,t),!this.suppressValidationErr){if(e.substring(t,t+6).toUpperCase()==="SYSTEM")throw new Error("Exte\
rnal entities are not supported");if(e[t]==="%")throw new Error("Parameter entities are not supported")}let s="";if([t,s]=this.readIdentifierVal(e,t,"entity"),this.
options.enabled!==!1&&this.options.maxEntitySize!=null&&s.length>this.options.maxEntitySize)throw new Error(`Entity "${i}" size (${s.length}) exceeds maximum al\
lowed size (${this.options.maxEntitySize})`);return t--,[i,s,t]}readNotationExp(e,t){t=Je(e,t);const n=t;for(;t<e.length&&!/\s/.test(e[t]);)t++;let i=e.substring(
n,t);!this.suppressValidationErr&&pn(i,{xmlVersion:this.xmlVersion}),t=Je(e,t);const s=e.substring(t,t+6).toUpperCase();if(!this.suppressValidationErr&&s!=="SYS\
TEM"&&s!=="PUBLIC")throw new Error(`Expected SYSTEM or PUBLIC, found "${s}"`);t+=s.length,t=Je(e,t);let a=null,o=null;if(s==="PUBLIC")[t,a]=this.readIdentifierVal(
e,t,"publicIdentifier"),t=Je(e,t),(e[t]==='"'||e[t]==="'")&&([t,o]=this.readIdentifierVal(e,t,"systemIdentifier"));else if(s==="SYSTEM"&&([t,o]=this.readIdentifierVal(
e,t,"systemIdentifier"),!this.suppressValidationErr&&!o))throw new Error("Missing mandatory system identifier for SYSTEM notation");return{notationName:i,publicIdentifier:a,
systemIdentifier:o,index:--t}}readIdentifierVal(e,t,n){let i="";const s=e[t];if(s!=='"'&&s!=="'")throw new Error(`Expected quoted string, found "${s}"`);t++;const a=t;
for(;t<e.length&&e[t]!==s;)t++;if(i=e.substring(a,t),e[t]!==s)throw new Error(`Unterminated ${n} value`);return t++,[t,i]}readElementExp(e,t){t=Je(e,t);const n=t;
for(;t<e.length&&!/\s/.test(e[t]);)t++;let i=e.substring(n,t);if(!this.suppressValidationErr&&!Yi(i,{xmlVersion:this.xmlVersion}))throw new Error(`Invalid eleme\
nt name: "${i}"`);t=Je(e,t);let s="";if(e[t]==="E"&&Vt(e,"MPTY",t))t+=4;else if(e[t]==="A"&&Vt(e,"NY",t))t+=2;else if(e[t]==="("){t++;const a=t;for(;t<e.length&&
e[t]!==")";)t++;if(s=e.substring(a,t),e[t]!==")")throw new Error("Unterminated content model")}else if(!this.suppressValidationErr)throw new Error(`Invalid Elem\
ent Expression, found "${e[t]}"`);return{elementName:i,contentModel:s.trim(),index:t}}readAttlistExp(e,t){t=Je(e,t);let n=t;for(;t<e.length&&!/\s/.test(e[t]);)t++;
let i=e.substring(n,t);for(pn(i,{xmlVersion:this.xmlVersion}),t=Je(e,t),n=t;t<e.length&&!/\s/.test(e[t]);)t++;let s=e.substring(n,t);if(!pn(s,{xmlVersion:this.xmlVersion}))
throw new Error(`Invalid attribute name: "${s}"`);t=Je(e,t);let a="";if(e.substring(t,t+8).toUpperCase()==="NOTATION"){if(a="NOTATION",t+=8,t=Je(e,t),e[t]!=="(")
throw new Error(`Expected '(', found "${e[t]}"`);t++;let c=[];for(;t<e.length&&e[t]!==")";){const l=t;for(;t<e.length&&e[t]!=="|"&&e[t]!==")";)t++;let u=e.substring(
l,t);if(u=u.trim(),!pn(u,{xmlVersion:this.xmlVersion}))throw new Error(`Invalid notation name: "${u}"`);c.push(u),e[t]==="|"&&(t++,t=Je(e,t))}if(e[t]!==")")throw new Error(
"Unterminated list of notations");t++,a+=" ("+c.join("|")+")"}else{const c=t;for(;t<e.length&&!/\s/.test(e[t]);)t++;a+=e.substring(c,t);const l=["CDATA","ID","I\
DREF","IDREFS","ENTITY","ENTITIES","NMTOKEN","NMTOKENS"];if(!this.suppressValidationErr&&!l.includes(a.toUpperCase()))throw new Error(`Invalid attribute type: "${a}\
"`)}t=Je(e,t);let o="";return e.substring(t,t+8).toUpperCase()==="#REQUIRED"?(o="#REQUIRED",t+=8):e.substring(t,t+7).toUpperCase()==="#IMPLIED"?(o="#IMPLIED",t+=
7):[t,o]=this.readIdentifierVal(e,t,"ATTLIST"),{elementName:i,attributeName:s,attributeType:a,defaultValue:o,index:t}}}const Je=(r,e)=>{for(;e<r.length&&/\s/.test(
r[e]);)e++;return e};function Vt(r,e,t){for(let n=0;n<e.length;n++)if(e[n]!==r[t+n+1])return!1;return!0}function pn(r,e){if(Yi(r,{xmlVersion:e}))return r;throw new Error(
`Invalid entity name ${r}`)}const nA=[48,1632,1776,2406,2534,2662,2790,2918,3046,3174,3302,3430,3558,3664,3792,3872,4160,4240,6112,6160,6470,6608,6784,6800,6992,
7088,7232,7248,65296,120782,120792,120802,120812,120822,66720,68912,69734,69872,69942,70096,70384,70736,70864,71248,71360,71472,71904,72016,72688,72784,73040,73120,
73552,92768,92864,93008,123200,123632,124144,125264,130032],Xi=255,Vi=new Map,Uo=65535,Fo=1632,fn=Fo,iA=Uo-Fo+1,$i=new Uint8Array(iA).fill(Xi);for(const r of nA)
for(let e=0;e<10;e++){const t=r+e;t<=Uo?$i[t-fn]=e:Vi.set(t,e)}const qo=48,Go=57,jo=45,$n=new Set([8722,65293,65123]);function sA(r){if(typeof r!="string")return r;
const e=r.length;if(e===0)return r;let t=-1;for(let i=0;i<e;i++){const s=r.charCodeAt(i);if(!(s>=qo&&s<=Go||s===jo)){if(s<fn){if($n.has(s)){t=i;break}continue}if(s>=
55296&&s<=56319){if(i+1<e){const a=r.charCodeAt(i+1);if(a>=56320&&a<=57343){const o=65536+(s-55296<<10)+(a-56320);if(Vi.has(o)){t=i;break}}}continue}if($i[s-fn]!==
Xi||$n.has(s)){t=i;break}}}if(t===-1)return r;const n=[];t>0&&n.push(r.slice(0,t));for(let i=t;i<e;i++){const s=r.charCodeAt(i);if(s>=qo&&s<=Go||s===jo){n.push(
r[i]);continue}if(s<fn){n.push($n.has(s)?"-":r[i]);continue}if(s>=55296&&s<=56319){if(i+1<e){const o=r.charCodeAt(i+1);if(o>=56320&&o<=57343){const c=65536+(s-55296<<
10)+(o-56320),l=Vi.get(c);if(l!==void 0){n.push(String.fromCharCode(l+48)),i++;continue}}}n.push(r[i]);continue}if($n.has(s)){n.push("-");continue}const a=$i[s-
fn];n.push(a!==Xi?String.fromCharCode(a+48):r[i])}return n.join("")}const aA=sA,oA=/^[-+]?0x[a-fA-F0-9]+$/,cA=/^0b[01]+$/,lA=/^0o[0-7]+$/,dA=/^([\-\+])?(0*)([0-9]*(\.[0-9]*)?)$/,
mA={hex:!0,binary:!1,octal:!1,leadingZeros:!0,decimalPoint:".",eNotation:!0,infinity:"original",unicode:!1};function uA(r,e={}){if(e=Object.assign({},mA,e),!r||
typeof r!="string")return r;let t=r.trim();if(t.length===0)return r;if(e.skipLike!==void 0&&e.skipLike.test(t))return r;if(t==="0"||e.unicode&&(t=aA(t),t==="0"))
return 0;if(e.hex&&oA.test(t))return Zi(t,16);if(e.binary&&cA.test(t))return Zi(t,2);if(e.octal&&lA.test(t))return Zi(t,8);if(isFinite(t)){if(t.includes("e")||t.
includes("E"))return fA(r,t,e);{const n=dA.exec(t);if(n){const i=n[1]||"",s=n[2];let a=hA(n[3]);const o=i?t[s.length+1]===".":t[s.length]===".";if(!e.leadingZeros&&
(s.length>1||s.length===1&&!o))return r;{const c=Number(t),l=String(c);if(c===0)return c;if(l.search(/[eE]/)!==-1)return e.eNotation?c:r;if(t.indexOf(".")!==-1)
return l==="0"||l===a||l===`${i}${a}`?c:r;let u=s?a:t;return s?u===l||i+u===l?c:r:u===l||u===i+l?c:r}}else return r}}else{const n=Number(t);return Number.isNaN(
n)?r:gA(r,n,e)}}const pA=/^([-+])?(0*)(\d*(\.\d*)?[eE][-\+]?\d+)$/;function fA(r,e,t){if(!t.eNotation)return r;const n=e.match(pA);if(n){let i=n[1]||"";const s=n[3].
indexOf("e")===-1?"E":"e",a=n[2],o=i?e[a.length+1]===s:e[a.length]===s;return a.length>1&&o?r:a.length===1&&(n[3].startsWith(`.${s}`)||n[3][0]===s)?Number(e):a.
length>0?t.leadingZeros&&!o?Number(e):r:Number(e)}else return r}function hA(r){if(r&&r.indexOf(".")!==-1){let e=r.length;for(;e>0&&r.charCodeAt(e-1)===48;)e--;return r=
r.slice(0,e),r==="."?r="0":r[0]==="."?r="0"+r:r[r.length-1]==="."&&(r=r.substring(0,r.length-1)),r}return r}function Zi(r,e){const t=r.trim();if((e===2||e===8)&&
(r=t.substring(2)),parseInt)return parseInt(r,e);if(Number.parseInt)return Number.parseInt(r,e);if(window&&window.parseInt)return window.parseInt(r,e);throw new Error(
"parseInt, Number.parseInt, window.parseInt are not supported")}function gA(r,e,t){const n=e===1/0;switch(t.infinity.toLowerCase()){case"null":return null;case"\
infinity":return e;case"string":return n?"Infinity":"-Infinity";default:return r}}function yA(r){return typeof r=="function"?r:Array.isArray(r)?e=>{for(const t of r)
if(typeof t=="string"&&e===t||t instanceof RegExp&&t.test(e))return!0}:()=>!1}class AA{constructor(){this._byDepthAndTag=new Map,this._wildcardByDepth=new Map,this.
_deepWildcards=[],this._deepByTerminalTag=new Map,this._patterns=new Set,this._sealed=!1}add(e){if(this._sealed)throw new TypeError("ExpressionSet is sealed. Cr\
eate a new ExpressionSet to add more expressions.");if(this._patterns.has(e.pattern))return this;if(this._patterns.add(e.pattern),e.hasDeepWildcard()){const s=e.
segments[e.segments.length-1];if(s&&s.type!=="deep-wildcard"&&s.tag!=="*"){const a=s.tag;this._deepByTerminalTag.has(a)||this._deepByTerminalTag.set(a,[]),this.
_deepByTerminalTag.get(a).push(e)}else this._deepWildcards.push(e);return this}const t=e.length,i=e.segments[e.segments.length-1]?.tag;if(!i||i==="*")this._wildcardByDepth.
has(t)||this._wildcardByDepth.set(t,[]),this._wildcardByDepth.get(t).push(e);else{const s=`${t}:${i}`;this._byDepthAndTag.has(s)||this._byDepthAndTag.set(s,[]),
this._byDepthAndTag.get(s).push(e)}return this}addAll(e){for(const t of e)this.add(t);return this}has(e){return this._patterns.has(e.pattern)}get size(){return this.
_patterns.size}seal(){return this._sealed=!0,this}get isSealed(){return this._sealed}matchesAny(e){return this.findMatch(e)!==null}findMatch(e){const t=e.getDepth(),
n=e.getCurrentTag(),i=`${t}:${n}`,s=this._byDepthAndTag.get(i);if(s){for(let c=0;c<s.length;c++)if(e.matches(s[c]))return s[c]}const a=this._wildcardByDepth.get(
t);if(a){for(let c=0;c<a.length;c++)if(e.matches(a[c]))return a[c]}const o=this._deepByTerminalTag.get(n);if(o){for(let c=0;c<o.length;c++)if(e.matches(o[c]))return o[c]}
for(let c=0;c<this._deepWildcards.length;c++)if(e.matches(this._deepWildcards[c]))return this._deepWildcards[c];return null}}const NB={amp:"&",AMP:"&",lt:"<",LT:"\
<",gt:">",GT:">",quot:'"',QUOT:'"',apos:"'",lsquo:"\u2018",rsquo:"\u2019",ldquo:"\u201C",rdquo:"\u201D",lsquor:"\u201A",rsquor:"\u2019",ldquor:"\u201E",bdquo:"\u201E",
comma:",",period:".",colon:":",semi:";",excl:"!",quest:"?",num:"#",dollar:"$",percent:"%",ast:"*",commat:"@",lowbar:"_",verbar:"|",vert:"|",sol:"/",bsol:"\\",lbrace:"\
{",rbrace:"}",lbrack:"[",rbrack:"]",lpar:"(",rpar:")",nbsp:"\xA0",iexcl:"\xA1",cent:"\xA2",pound:"\xA3",curren:"\xA4",yen:"\xA5",brvbar:"\xA6",sect:"\xA7",uml:"\
\xA8",copy:"\xA9",COPY:"\xA9",ordf:"\xAA",laquo:"\xAB",not:"\xAC",shy:"\xAD",reg:"\xAE",REG:"\xAE",macr:"\xAF",deg:"\xB0",plusmn:"\xB1",sup2:"\xB2",sup3:"\xB3",
acute:"\xB4",micro:"\xB5",para:"\xB6",middot:"\xB7",cedil:"\xB8",sup1:"\xB9",ordm:"\xBA",raquo:"\xBB",frac14:"\xBC",frac12:"\xBD",half:"\xBD",frac34:"\xBE",iquest:"\
\xBF",times:"\xD7",div:"\xF7",divide:"\xF7"},xB={Agrave:"\xC0",agrave:"\xE0",Aacute:"\xC1",aacute:"\xE1",Acirc:"\xC2",acirc:"\xE2",Atilde:"\xC3",atilde:"\xE3",Auml:"\
\xC4",auml:"\xE4",Aring:"\xC5",aring:"\xE5",AElig:"\xC6",aelig:"\xE6",Ccedil:"\xC7",ccedil:"\xE7",Egrave:"\xC8",egrave:"\xE8",Eacute:"\xC9",eacute:"\xE9",Ecirc:"\
\xCA",ecirc:"\xEA",Euml:"\xCB",euml:"\xEB",Igrave:"\xCC",igrave:"\xEC",Iacute:"\xCD",iacute:"\xED",Icirc:"\xCE",icirc:"\xEE",Iuml:"\xCF",iuml:"\xEF",ETH:"\xD0",
eth:"\xF0",Ntilde:"\xD1",ntilde:"\xF1",Ograve:"\xD2",ograve:"\xF2",Oacute:"\xD3",oacute:"\xF3",Ocirc:"\xD4",ocirc:"\xF4",Otilde:"\xD5",otilde:"\xF5",Ouml:"\xD6",
ouml:"\xF6",Oslash:"\xD8",oslash:"\xF8",Ugrave:"\xD9",ugrave:"\xF9",Uacute:"\xDA",uacute:"\xFA",Ucirc:"\xDB",ucirc:"\xFB",Uuml:"\xDC",uuml:"\xFC",Yacute:"\xDD",
yacute:"\xFD",THORN:"\xDE",thorn:"\xFE",szlig:"\xDF",yuml:"\xFF",Yuml:"\u0178"},CB={Amacr:"\u0100",amacr:"\u0101",Abreve:"\u0102",abreve:"\u0103",Aogon:"\u0104",
aogon:"\u0105",Cacute:"\u0106",cacute:"\u0107",Ccirc:"\u0108",ccirc:"\u0109",Cdot:"\u010A",cdot:"\u010B",Ccaron:"\u010C",ccaron:"\u010D",Dcaron:"\u010E",dcaron:"\
\u010F",Dstrok:"\u0110",dstrok:"\u0111",Emacr:"\u0112",emacr:"\u0113",Ecaron:"\u011A",ecaron:"\u011B",Edot:"\u0116",edot:"\u0117",Eogon:"\u0118",eogon:"\u0119",
Gcirc:"\u011C",gcirc:"\u011D",Gbreve:"\u011E",gbreve:"\u011F",Gdot:"\u0120",gdot:"\u0121",Gcedil:"\u0122",Hcirc:"\u0124",hcirc:"\u0125",Hstrok:"\u0126",hstrok:"\
\u0127",Itilde:"\u0128",itilde:"\u0129",Imacr:"\u012A",imacr:"\u012B",Iogon:"\u012E",iogon:"\u012F",Idot:"\u0130",IJlig:"\u0132",ijlig:"\u0133",Jcirc:"\u0134",jcirc:"\
\u0135",Kcedil:"\u0136",kcedil:"\u0137",kgreen:"\u0138",Lacute:"\u0139",lacute:"\u013A",Lcedil:"\u013B",lcedil:"\u013C",Lcaron:"\u013D",lcaron:"\u013E",Lmidot:"\
\u013F",lmidot:"\u0140",Lstrok:"\u0141",lstrok:"\u0142",Nacute:"\u0143",nacute:"\u0144",Ncaron:"\u0147",ncaron:"\u0148",Ncedil:"\u0145",ncedil:"\u0146",ENG:"\u014A",
eng:"\u014B",Omacr:"\u014C",omacr:"\u014D",Odblac:"\u0150",odblac:"\u0151",OElig:"\u0152",oelig:"\u0153",Racute:"\u0154",racute:"\u0155",Rcaron:"\u0158",rcaron:"\
\u0159",Rcedil:"\u0156",rcedil:"\u0157",Sacute:"\u015A",sacute:"\u015B",Scirc:"\u015C",scirc:"\u015D",Scedil:"\u015E",scedil:"\u015F",Scaron:"\u0160",scaron:"\u0161",
Tcedil:"\u0162",tcedil:"\u0163",Tcaron:"\u0164",tcaron:"\u0165",Tstrok:"\u0166",tstrok:"\u0167",Utilde:"\u0168",utilde:"\u0169",Umacr:"\u016A",umacr:"\u016B",Ubreve:"\
\u016C",ubreve:"\u016D",Uring:"\u016E",uring:"\u016F",Udblac:"\u0170",udblac:"\u0171",Uogon:"\u0172",uogon:"\u0173",Wcirc:"\u0174",wcirc:"\u0175",Ycirc:"\u0176",
ycirc:"\u0177",Zacute:"\u0179",zacute:"\u017A",Zdot:"\u017B",zdot:"\u017C",Zcaron:"\u017D",zcaron:"\u017E"},bB={Alpha:"\u0391",alpha:"\u03B1",Beta:"\u0392",beta:"\
\u03B2",Gamma:"\u0393",gamma:"\u03B3",Delta:"\u0394",delta:"\u03B4",Epsilon:"\u0395",epsilon:"\u03B5",epsiv:"\u03F5",varepsilon:"\u03F5",Zeta:"\u0396",zeta:"\u03B6",
Eta:"\u0397",eta:"\u03B7",Theta:"\u0398",theta:"\u03B8",thetasym:"\u03D1",vartheta:"\u03D1",Iota:"\u0399",iota:"\u03B9",Kappa:"\u039A",kappa:"\u03BA",kappav:"\u03F0",
varkappa:"\u03F0",Lambda:"\u039B",lambda:"\u03BB",Mu:"\u039C",mu:"\u03BC",Nu:"\u039D",nu:"\u03BD",Xi:"\u039E",xi:"\u03BE",Omicron:"\u039F",omicron:"\u03BF",Pi:"\
\u03A0",pi:"\u03C0",piv:"\u03D6",varpi:"\u03D6",Rho:"\u03A1",rho:"\u03C1",rhov:"\u03F1",varrho:"\u03F1",Sigma:"\u03A3",sigma:"\u03C3",sigmaf:"\u03C2",sigmav:"\u03C2",
varsigma:"\u03C2",Tau:"\u03A4",tau:"\u03C4",Upsilon:"\u03A5",upsilon:"\u03C5",upsi:"\u03C5",Upsi:"\u03D2",upsih:"\u03D2",Phi:"\u03A6",phi:"\u03C6",phiv:"\u03D5",
varphi:"\u03D5",Chi:"\u03A7",chi:"\u03C7",Psi:"\u03A8",psi:"\u03C8",Omega:"\u03A9",omega:"\u03C9",ohm:"\u03A9",Gammad:"\u03DC",gammad:"\u03DD",digamma:"\u03DD"},
IB={Afr:"\u{1D504}",afr:"\u{1D51E}",Acy:"\u0410",acy:"\u0430",Bcy:"\u0411",bcy:"\u0431",Vcy:"\u0412",vcy:"\u0432",Gcy:"\u0413",gcy:"\u0433",Dcy:"\u0414",dcy:"\u0434",
IEcy:"\u0415",iecy:"\u0435",IOcy:"\u0401",iocy:"\u0451",ZHcy:"\u0416",zhcy:"\u0436",Zcy:"\u0417",zcy:"\u0437",Icy:"\u0418",icy:"\u0438",Jcy:"\u0419",jcy:"\u0439",
Kcy:"\u041A",kcy:"\u043A",Lcy:"\u041B",lcy:"\u043B",Mcy:"\u041C",mcy:"\u043C",Ncy:"\u041D",ncy:"\u043D",Ocy:"\u041E",ocy:"\u043E",Pcy:"\u041F",pcy:"\u043F",Rcy:"\
\u0420",rcy:"\u0440",Scy:"\u0421",scy:"\u0441",Tcy:"\u0422",tcy:"\u0442",Ucy:"\u0423",ucy:"\u0443",Fcy:"\u0424",fcy:"\u0444",KHcy:"\u0425",khcy:"\u0445",TScy:"\u0426",
tscy:"\u0446",CHcy:"\u0427",chcy:"\u0447",SHcy:"\u0428",shcy:"\u0448",SHCHcy:"\u0429",shchcy:"\u0449",HARDcy:"\u042A",hardcy:"\u044A",Ycy:"\u042B",ycy:"\u044B",
SOFTcy:"\u042C",softcy:"\u044C",Ecy:"\u042D",ecy:"\u044D",YUcy:"\u042E",yucy:"\u044E",YAcy:"\u042F",yacy:"\u044F",DJcy:"\u0402",djcy:"\u0452",GJcy:"\u0403",gjcy:"\
\u0453",Jukcy:"\u0404",jukcy:"\u0454",DScy:"\u0405",dscy:"\u0455",Iukcy:"\u0406",iukcy:"\u0456",YIcy:"\u0407",yicy:"\u0457",Jsercy:"\u0408",jsercy:"\u0458",LJcy:"\
\u0409",ljcy:"\u0459",NJcy:"\u040A",njcy:"\u045A",TSHcy:"\u040B",tshcy:"\u045B",KJcy:"\u040C",kjcy:"\u045C",Ubrcy:"\u040E",ubrcy:"\u045E",DZcy:"\u040F",dzcy:"\u045F"},
EB={plus:"+",pm:"\xB1",times:"\xD7",div:"\xF7",divide:"\xF7",sdot:"\u22C5",star:"\u2606",starf:"\u2605",bigstar:"\u2605",lowast:"\u2217",ast:"*",midast:"*",compfn:"\
\u2218",smallcircle:"\u2218",bullet:"\u2022",bull:"\u2022",nbsp:"\xA0",hellip:"\u2026",mldr:"\u2026",prime:"\u2032",Prime:"\u2033",tprime:"\u2034",bprime:"\u2035",
backprime:"\u2035",minus:"\u2212",minusd:"\u2238",dotminus:"\u2238",plusdo:"\u2214",dotplus:"\u2214",plusmn:"\xB1",minusplus:"\u2213",mnplus:"\u2213",mp:"\u2213",
setminus:"\u2216",smallsetminus:"\u2216",Backslash:"\u2216",setmn:"\u2216",ssetmn:"\u2216",lowbar:"_",verbar:"|",vert:"|",VerticalLine:"|",colon:":",Colon:"\u2237",
Proportion:"\u2237",ratio:"\u2236",equals:"=",ne:"\u2260",nequiv:"\u2262",equiv:"\u2261",Congruent:"\u2261",sim:"\u223C",thicksim:"\u223C",thksim:"\u223C",sime:"\
\u2243",simeq:"\u2243",TildeEqual:"\u2243",asymp:"\u2248",approx:"\u2248",thickapprox:"\u2248",thkap:"\u2248",TildeTilde:"\u2248",ncong:"\u2247",cong:"\u2245",TildeFullEqual:"\
\u2245",asympeq:"\u224D",CupCap:"\u224D",bump:"\u224E",Bumpeq:"\u224E",HumpDownHump:"\u224E",bumpe:"\u224F",bumpeq:"\u224F",HumpEqual:"\u224F",le:"\u2264",LessEqual:"\
\u2264",ge:"\u2265",GreaterEqual:"\u2265",lesseqgtr:"\u22DA",lesseqqgtr:"\u2A8B",greater:">",less:"<"},SB={alefsym:"\u2135",aleph:"\u2135",beth:"\u2136",gimel:"\
\u2137",daleth:"\u2138",forall:"\u2200",ForAll:"\u2200",part:"\u2202",PartialD:"\u2202",exist:"\u2203",Exists:"\u2203",nexist:"\u2204",nexists:"\u2204",empty:"\u2205",
emptyset:"\u2205",emptyv:"\u2205",varnothing:"\u2205",nabla:"\u2207",Del:"\u2207",isin:"\u2208",isinv:"\u2208",in:"\u2208",Element:"\u2208",notin:"\u2209",notinva:"\
\u2209",ni:"\u220B",niv:"\u220B",SuchThat:"\u220B",ReverseElement:"\u220B",notni:"\u220C",notniva:"\u220C",prod:"\u220F",Product:"\u220F",coprod:"\u2210",Coproduct:"\
\u2210",sum:"\u2211",Sum:"\u2211",minus:"\u2212",mp:"\u2213",plusdo:"\u2214",dotplus:"\u2214",setminus:"\u2216",lowast:"\u2217",radic:"\u221A",Sqrt:"\u221A",prop:"\
\u221D",propto:"\u221D",Proportional:"\u221D",varpropto:"\u221D",infin:"\u221E",infintie:"\u29DD",ang:"\u2220",angle:"\u2220",angmsd:"\u2221",measuredangle:"\u2221",
angsph:"\u2222",mid:"\u2223",VerticalBar:"\u2223",nmid:"\u2224",nsmid:"\u2224",npar:"\u2226",parallel:"\u2225",spar:"\u2225",nparallel:"\u2226",nspar:"\u2226",and:"\
\u2227",wedge:"\u2227",or:"\u2228",vee:"\u2228",cap:"\u2229",cup:"\u222A",int:"\u222B",Integral:"\u222B",conint:"\u222E",ContourIntegral:"\u222E",Conint:"\u222F",
DoubleContourIntegral:"\u222F",Cconint:"\u2230",there4:"\u2234",therefore:"\u2234",Therefore:"\u2234",becaus:"\u2235",because:"\u2235",Because:"\u2235",ratio:"\u2236",
Proportion:"\u2237",minusd:"\u2238",dotminus:"\u2238",mDDot:"\u223A",homtht:"\u223B",sim:"\u223C",bsimg:"\u223D",backsim:"\u223D",ac:"\u223E",mstpos:"\u223E",acd:"\
\u223F",VerticalTilde:"\u2240",wr:"\u2240",wreath:"\u2240",nsime:"\u2244",nsimeq:"\u2244",ncong:"\u2247",simne:"\u2246",ncongdot:"\u2A6D\u0338",ngsim:"\u2275",nsim:"\
\u2241",napprox:"\u2249",nap:"\u2249",ngeq:"\u2271",nge:"\u2271",nleq:"\u2270",nle:"\u2270",ngtr:"\u226F",ngt:"\u226F",nless:"\u226E",nlt:"\u226E",nprec:"\u2280",
npr:"\u2280",nsucc:"\u2281",nsc:"\u2281"},BB={larr:"\u2190",leftarrow:"\u2190",LeftArrow:"\u2190",uarr:"\u2191",uparrow:"\u2191",UpArrow:"\u2191",rarr:"\u2192",
rightarrow:"\u2192",RightArrow:"\u2192",darr:"\u2193",downarrow:"\u2193",DownArrow:"\u2193",harr:"\u2194",leftrightarrow:"\u2194",LeftRightArrow:"\u2194",varr:"\
\u2195",updownarrow:"\u2195",UpDownArrow:"\u2195",nwarr:"\u2196",nwarrow:"\u2196",UpperLeftArrow:"\u2196",nearr:"\u2197",nearrow:"\u2197",UpperRightArrow:"\u2197",
searr:"\u2198",searrow:"\u2198",LowerRightArrow:"\u2198",swarr:"\u2199",swarrow:"\u2199",LowerLeftArrow:"\u2199",lArr:"\u21D0",Leftarrow:"\u21D0",uArr:"\u21D1",
Uparrow:"\u21D1",rArr:"\u21D2",Rightarrow:"\u21D2",dArr:"\u21D3",Downarrow:"\u21D3",hArr:"\u21D4",Leftrightarrow:"\u21D4",iff:"\u21D4",vArr:"\u21D5",Updownarrow:"\
\u21D5",lAarr:"\u21DA",Lleftarrow:"\u21DA",rAarr:"\u21DB",Rrightarrow:"\u21DB",lrarr:"\u21C6",leftrightarrows:"\u21C6",rlarr:"\u21C4",rightleftarrows:"\u21C4",lrhar:"\
\u21CB",leftrightharpoons:"\u21CB",ReverseEquilibrium:"\u21CB",rlhar:"\u21CC",rightleftharpoons:"\u21CC",Equilibrium:"\u21CC",udarr:"\u21C5",UpArrowDownArrow:"\u21C5",
duarr:"\u21F5",DownArrowUpArrow:"\u21F5",llarr:"\u21C7",leftleftarrows:"\u21C7",rrarr:"\u21C9",rightrightarrows:"\u21C9",ddarr:"\u21CA",downdownarrows:"\u21CA",
har:"\u21BD",lhard:"\u21BD",leftharpoondown:"\u21BD",lharu:"\u21BC",leftharpoonup:"\u21BC",rhard:"\u21C1",rightharpoondown:"\u21C1",rharu:"\u21C0",rightharpoonup:"\
\u21C0",lsh:"\u21B0",Lsh:"\u21B0",rsh:"\u21B1",Rsh:"\u21B1",ldsh:"\u21B2",rdsh:"\u21B3",hookleftarrow:"\u21A9",hookrightarrow:"\u21AA",mapstoleft:"\u21A4",mapstoup:"\
\u21A5",map:"\u21A6",mapsto:"\u21A6",mapstodown:"\u21A7",crarr:"\u21B5",nleftarrow:"\u219A",nleftrightarrow:"\u21AE",nrightarrow:"\u219B",nrarr:"\u219B",larrtl:"\
\u21A2",rarrtl:"\u21A3",leftarrowtail:"\u21A2",rightarrowtail:"\u21A3",twoheadleftarrow:"\u219E",twoheadrightarrow:"\u21A0",Larr:"\u219E",Rarr:"\u21A0",larrhk:"\
\u21A9",rarrhk:"\u21AA",larrlp:"\u21AB",looparrowleft:"\u21AB",rarrlp:"\u21AC",looparrowright:"\u21AC",harrw:"\u21AD",leftrightsquigarrow:"\u21AD",nrarrw:"\u219D\u0338",
rarrw:"\u219D",rightsquigarrow:"\u219D",larrbfs:"\u291F",rarrbfs:"\u2920",nvHarr:"\u2904",nvlArr:"\u2902",nvrArr:"\u2903",larrfs:"\u291D",rarrfs:"\u291E",Map:"\u2905",
larrsim:"\u2973",rarrsim:"\u2974",harrcir:"\u2948",Uarrocir:"\u2949",lurdshar:"\u294A",ldrdhar:"\u2967",ldrushar:"\u294B",rdldhar:"\u2969",lrhard:"\u296D",uharr:"\
\u21BE",uharl:"\u21BF",dharr:"\u21C2",dharl:"\u21C3",Uarr:"\u219F",Darr:"\u21A1",zigrarr:"\u21DD",nwArr:"\u21D6",neArr:"\u21D7",seArr:"\u21D8",swArr:"\u21D9",nharr:"\
\u21AE",nhArr:"\u21CE",nlarr:"\u219A",nlArr:"\u21CD",nrArr:"\u21CF",larrb:"\u21E4",LeftArrowBar:"\u21E4",rarrb:"\u21E5",RightArrowBar:"\u21E5"},wB={square:"\u25A1",
Square:"\u25A1",squ:"\u25A1",squf:"\u25AA",squarf:"\u25AA",blacksquar:"\u25AA",blacksquare:"\u25AA",FilledVerySmallSquare:"\u25AA",blk34:"\u2593",blk12:"\u2592",
blk14:"\u2591",block:"\u2588",srect:"\u25AD",rect:"\u25AD",sdot:"\u22C5",sdotb:"\u22A1",dotsquare:"\u22A1",triangle:"\u25B5",tri:"\u25B5",trine:"\u25B5",utri:"\u25B5",
triangledown:"\u25BF",dtri:"\u25BF",tridown:"\u25BF",triangleleft:"\u25C3",ltri:"\u25C3",triangleright:"\u25B9",rtri:"\u25B9",blacktriangle:"\u25B4",utrif:"\u25B4",
blacktriangledown:"\u25BE",dtrif:"\u25BE",blacktriangleleft:"\u25C2",ltrif:"\u25C2",blacktriangleright:"\u25B8",rtrif:"\u25B8",loz:"\u25CA",lozenge:"\u25CA",blacklozenge:"\
\u29EB",lozf:"\u29EB",bigcirc:"\u25EF",xcirc:"\u25EF",circ:"\u02C6",Circle:"\u25CB",cir:"\u25CB",o:"\u25CB",bullet:"\u2022",bull:"\u2022",hellip:"\u2026",mldr:"\
\u2026",nldr:"\u2025",boxh:"\u2500",HorizontalLine:"\u2500",boxv:"\u2502",boxdr:"\u250C",boxdl:"\u2510",boxur:"\u2514",boxul:"\u2518",boxvr:"\u251C",boxvl:"\u2524",
boxhd:"\u252C",boxhu:"\u2534",boxvh:"\u253C",boxH:"\u2550",boxV:"\u2551",boxdR:"\u2552",boxDr:"\u2553",boxDR:"\u2554",boxDl:"\u2555",boxdL:"\u2556",boxDL:"\u2557",
boxuR:"\u2558",boxUr:"\u2559",boxUR:"\u255A",boxUl:"\u255C",boxuL:"\u255B",boxUL:"\u255D",boxvR:"\u255E",boxVr:"\u255F",boxVR:"\u2560",boxVl:"\u2562",boxvL:"\u2561",
boxVL:"\u2563",boxHd:"\u2564",boxhD:"\u2565",boxHD:"\u2566",boxHu:"\u2567",boxhU:"\u2568",boxHU:"\u2569",boxvH:"\u256A",boxVh:"\u256B",boxVH:"\u256C"},PB={excl:"\
!",iexcl:"\xA1",brvbar:"\xA6",sect:"\xA7",uml:"\xA8",copy:"\xA9",ordf:"\xAA",laquo:"\xAB",not:"\xAC",shy:"\xAD",reg:"\xAE",macr:"\xAF",deg:"\xB0",plusmn:"\xB1",
sup2:"\xB2",sup3:"\xB3",acute:"\xB4",micro:"\xB5",para:"\xB6",middot:"\xB7",cedil:"\xB8",sup1:"\xB9",ordm:"\xBA",raquo:"\xBB",frac14:"\xBC",frac12:"\xBD",frac34:"\
\xBE",iquest:"\xBF",nbsp:"\xA0",comma:",",period:".",colon:":",semi:";",vert:"|",Verbar:"\u2016",verbar:"|",dblac:"\u02DD",circ:"\u02C6",caron:"\u02C7",breve:"\u02D8",
dot:"\u02D9",ring:"\u02DA",ogon:"\u02DB",tilde:"\u02DC",DiacriticalGrave:"`",DiacriticalAcute:"\xB4",DiacriticalTilde:"\u02DC",DiacriticalDot:"\u02D9",DiacriticalDoubleAcute:"\
\u02DD",grave:"`"},NA={cent:"\xA2",pound:"\xA3",curren:"\xA4",yen:"\xA5",euro:"\u20AC",dollar:"$",fnof:"\u0192",inr:"\u20B9",af:"\u060B",birr:"\u1265\u122D",peso:"\
\u20B1",rub:"\u20BD",won:"\u20A9",yuan:"\xA5",cedil:"\xB8"},RB={frac12:"\xBD",half:"\xBD",frac13:"\u2153",frac14:"\xBC",frac15:"\u2155",frac16:"\u2159",frac18:"\
\u215B",frac23:"\u2154",frac25:"\u2156",frac34:"\xBE",frac35:"\u2157",frac38:"\u215C",frac45:"\u2158",frac56:"\u215A",frac58:"\u215D",frac78:"\u215E",frasl:"\u2044"},
TB={trade:"\u2122",TRADE:"\u2122",telrec:"\u2315",target:"\u2316",ulcorn:"\u231C",ulcorner:"\u231C",urcorn:"\u231D",urcorner:"\u231D",dlcorn:"\u231E",llcorner:"\
\u231E",drcorn:"\u231F",lrcorner:"\u231F",intercal:"\u22BA",intcal:"\u22BA",oplus:"\u2295",CirclePlus:"\u2295",ominus:"\u2296",CircleMinus:"\u2296",otimes:"\u2297",
CircleTimes:"\u2297",osol:"\u2298",odot:"\u2299",CircleDot:"\u2299",oast:"\u229B",circledast:"\u229B",odash:"\u229D",circleddash:"\u229D",ocirc:"\u229A",circledcirc:"\
\u229A",boxplus:"\u229E",plusb:"\u229E",boxminus:"\u229F",minusb:"\u229F",boxtimes:"\u22A0",timesb:"\u22A0",boxdot:"\u22A1",sdotb:"\u22A1",veebar:"\u22BB",vee:"\
\u2228",barvee:"\u22BD",and:"\u2227",wedge:"\u2227",Cap:"\u22D2",Cup:"\u22D3",Fork:"\u22D4",pitchfork:"\u22D4",epar:"\u22D5",ltlarr:"\u2976",nvap:"\u224D\u20D2",
nvsim:"\u223C\u20D2",nvge:"\u2265\u20D2",nvle:"\u2264\u20D2",nvlt:"<\u20D2",nvgt:">\u20D2",nvltrie:"\u22B4\u20D2",nvrtrie:"\u22B5\u20D2",Vdash:"\u22A9",dashv:"\u22A3",
vDash:"\u22A8",Vvdash:"\u22AA",nvdash:"\u22AC",nvDash:"\u22AD",nVdash:"\u22AE",nVDash:"\u22AF"},Yo={amp:"&",apos:"'",gt:">",lt:"<",quot:'"'},xA={nbsp:"\xA0",copy:"\
\xA9",reg:"\xAE",trade:"\u2122",mdash:"\u2014",ndash:"\u2013",hellip:"\u2026",laquo:"\xAB",raquo:"\xBB",lsquo:"\u2018",rsquo:"\u2019",ldquo:"\u201C",rdquo:"\u201D",
bull:"\u2022",para:"\xB6",sect:"\xA7",deg:"\xB0",frac12:"\xBD",frac14:"\xBC",frac34:"\xBE"},Zn=Object.freeze({ALLOW:"allow",BLOCK:"block",THROW:"throw"}),CA=new Set(
"!?\\\\/[]$%{}^&*()<>|+");function Ko(r){if(r[0]==="#")throw new Error(`[EntityReplacer] Invalid character '#' in entity name: "${r}"`);for(const e of r)if(CA.has(
e))throw new Error(`[EntityReplacer] Invalid character '${e}' in entity name: "${r}"`);return r}function hn(...r){const e=Object.create(null);for(const t of r)if(t)
for(const n of Object.keys(t)){const i=t[n];if(typeof i=="string")e[n]=i;else if(i&&typeof i=="object"&&i.val!==void 0){const s=i.val;typeof s=="string"&&(e[n]=
s)}}return e}const $t="external",ei="base",es="all";function bA(r){return!r||r===$t?new Set([$t]):r===es?new Set([es]):r===ei?new Set([ei]):Array.isArray(r)?new Set(
r):new Set([$t])}const We=Object.freeze({allow:0,leave:1,remove:2,throw:3}),IA=new Set([9,10,13]);function EA(r){if(!r)return{xmlVersion:1,onLevel:We.allow,nullLevel:We.
remove};const e=r.xmlVersion===1.1?1.1:1,t=We[r.onNCR]??We.allow,n=We[r.nullNCR]??We.remove,i=Math.max(n,We.remove);return{xmlVersion:e,onLevel:t,nullLevel:i}}class SA{constructor(e={}){
this._limit=e.limit||{},this._maxTotalExpansions=this._limit.maxTotalExpansions||0,this._maxExpandedLength=this._limit.maxExpandedLength||0,this._postCheck=typeof e.
postCheck=="function"?e.postCheck:n=>n,this._limitTiers=bA(this._limit.applyLimitsTo??$t),this._numericAllowed=e.numericAllowed??!0,this._baseMap=hn(Yo,e.namedEntities||
null),this._externalMap=Object.create(null),this._inputMap=Object.create(null),this._totalExpansions=0,this._expandedLength=0,this._removeSet=new Set(e.remove&&
Array.isArray(e.remove)?e.remove:[]),this._leaveSet=new Set(e.leave&&Array.isArray(e.leave)?e.leave:[]);const t=EA(e.ncr);this._ncrXmlVersion=t.xmlVersion,this.
_ncrOnLevel=t.onLevel,this._ncrNullLevel=t.nullLevel,this._onExternalEntity=typeof e.onExternalEntity=="function"?e.onExternalEntity:null,this._onInputEntity=typeof e.
onInputEntity=="function"?e.onInputEntity:null}_applyRegistrationHook(e,t,n,i){if(!e)return!0;const s=e(t,n);if(s===Zn.BLOCK)return!1;if(s===Zn.THROW)throw new Error(
`[EntityDecoder] Registration of ${i} entity "&${t};" was rejected by hook`);return!0}setExternalEntities(e){if(e)for(const i of Object.keys(e))Ko(i);if(!this._onExternalEntity){
this._externalMap=hn(e);return}const t=hn(e),n=Object.create(null);for(const[i,s]of Object.entries(t))this._applyRegistrationHook(this._onExternalEntity,i,s,"ex\
ternal")&&(n[i]=s);this._externalMap=n}addExternalEntity(e,t){Ko(e),typeof t=="string"&&t.indexOf("&")===-1&&this._applyRegistrationHook(this._onExternalEntity,
e,t,"external")&&(this._externalMap[e]=t)}addInputEntities(e){if(this._totalExpansions=0,this._expandedLength=0,!this._onInputEntity){this._inputMap=hn(e);return}
const t=hn(e),n=Object.create(null);for(const[i,s]of Object.entries(t))this._applyRegistrationHook(this._onInputEntity,i,s,"input")&&(n[i]=s);this._inputMap=n}reset(){
return this._inputMap=Object.create(null),this._totalExpansions=0,this._expandedLength=0,this}setXmlVersion(e){this._ncrXmlVersion=e===1.1?1.1:1}decode(e){if(typeof e!=
"string"||e.length===0||e.indexOf("&")===-1)return e;const t=e,n=[],i=e.length;let s=0,a=0;const o=this._maxTotalExpansions>0,c=this._maxExpandedLength>0,l=o||c;
for(;a<i;){if(e.charCodeAt(a)!==38){a++;continue}let x=a+1;for(;x<i&&e.charCodeAt(x)!==59&&x-a<=32;)x++;if(x>=i||e.charCodeAt(x)!==59){a++;continue}const b=e.slice(
a+1,x);if(b.length===0){a++;continue}let T,O;if(this._removeSet.has(b))T="",O===void 0&&(O=$t);else if(this._leaveSet.has(b)){a++;continue}else if(b.charCodeAt(
0)===35){const k=this._resolveNCR(b);if(k===void 0){a++;continue}T=k,O=ei}else{const k=this._resolveName(b);T=k?.value,O=k?.tier}if(T===void 0){a++;continue}if(a>
s&&n.push(e.slice(s,a)),n.push(T),s=x+1,a=s,l&&this._tierCounts(O)){if(o&&(this._totalExpansions++,this._totalExpansions>this._maxTotalExpansions))throw new Error(
`[EntityReplacer] Entity expansion count limit exceeded: ${this._totalExpansions} > ${this._maxTotalExpansions}`);if(c){const k=T.length-(b.length+2);if(k>0&&(this.
_expandedLength+=k,this._expandedLength>this._maxExpandedLength))throw new Error(`[EntityReplacer] Expanded content length limit exceeded: ${this._expandedLength}\
 > ${this._maxExpandedLength}`)}}}s<i&&n.push(e.slice(s));const u=n.length===0?e:n.join("");return this._postCheck(u,t)}_tierCounts(e){return this._limitTiers.has(
es)?!0:this._limitTiers.has(e)}_resolveName(e){if(e in this._inputMap)return{value:this._inputMap[e],tier:$t};if(e in this._externalMap)return{value:this._externalMap[e],
tier:$t};if(e in this._baseMap)return{value:this._baseMap[e],tier:ei}}_classifyNCR(e){return e===0?this._ncrNullLevel:e>=55296&&e<=57343||this._ncrXmlVersion===
1&&e>=1&&e<=31&&!IA.has(e)?We.remove:-1}_applyNCRAction(e,t,n){switch(e){case We.allow:return String.fromCodePoint(n);case We.remove:return"";case We.leave:return;case We.
throw:throw new Error(`[EntityDecoder] Prohibited numeric character reference &${t}; (U+${n.toString(16).toUpperCase().padStart(4,"0")})`);default:return String.
fromCodePoint(n)}}_resolveNCR(e){const t=e.charCodeAt(1);let n;if(t===120||t===88?n=parseInt(e.slice(2),16):n=parseInt(e.slice(1),10),Number.isNaN(n)||n<0||n>1114111)
return;const i=this._classifyNCR(n);if(!this._numericAllowed&&i<We.remove)return;const s=i===-1?this._ncrOnLevel:Math.max(this._ncrOnLevel,i);return this._applyNCRAction(
s,e,n)}}const ts=[{id:"sql-block-comment-open",description:"SQL block comment open: /* ... */ \u2014 unusual in legitimate user text",pattern:/\/\*/},{id:"sql-u\
nion-select",description:"UNION SELECT \u2014 most common SQL injection aggregation attack",pattern:/\bUNION\s{1,20}(?:ALL\s{1,20})?SELECT\b/i},{id:"sql-drop-ta\
ble",description:"DROP TABLE \u2014 destructive DDL injection",pattern:/\bDROP\s{1,20}TABLE\b/i},{id:"sql-drop-database",description:"DROP DATABASE \u2014 destructiv\
e DDL injection",pattern:/\bDROP\s{1,20}DATABASE\b/i},{id:"sql-insert-into",description:"INSERT INTO \u2014 data injection",pattern:/\bINSERT\s{1,20}INTO\b/i},{
id:"sql-delete-from",description:"DELETE FROM \u2014 data deletion injection",pattern:/\bDELETE\s{1,20}FROM\b/i},{id:"sql-update-set",description:"UPDATE ... SE\
T \u2014 data modification injection",pattern:/\bUPDATE\b[\s\S]{1,60}\bSET\b/i},{id:"sql-exec-xp",description:"EXEC xp_ \u2014 MSSQL extended stored procedure execut\
ion",pattern:/\bEXEC(?:UTE)?\s{1,20}xp_/i},{id:"sql-tautology-string",description:`Classic string tautology: ' OR '1'='1 or " OR "1"="1"`,pattern:/'\s{0,10}OR\s{0,10}'[^']{0,20}'\s*=\s*'[^']{0,20}/i},
{id:"sql-tautology-numeric",description:"Numeric tautology: OR 1=1",pattern:/\bOR\s{1,10}1\s*=\s*1\b/i},{id:"sql-always-true-zero",description:"Numeric tautolog\
y: OR 0=0",pattern:/\bOR\s{1,10}0\s*=\s*0\b/i},{id:"sql-sleep-benchmark",description:"Time-based blind injection: SLEEP() or BENCHMARK()",pattern:/\b(?:SLEEP|BENCHMARK)\s*\(/i},
{id:"sql-waitfor-delay",description:"MSSQL time-based blind injection: WAITFOR DELAY",pattern:/\bWAITFOR\s{1,20}DELAY\b/i},{id:"sql-char-function",description:"\
CHAR() function \u2014 used to obfuscate injected strings",pattern:/\bCHAR\s*\(\s*\d{1,3}/i},{id:"sql-information-schema",description:"INFORMATION_SCHEMA \u2014 reco\
nnaissance query for table/column enumeration",pattern:/\bINFORMATION_SCHEMA\b/i}],BA=[{id:"sql-line-comment",description:"SQL line comment: -- followed by whit\
espace or end of string",pattern:/--(?:\s|$)/},{id:"sql-stacked-query",description:"Stacked queries: semicolon immediately followed by a SQL keyword",pattern:/;\s{0,10}(?:SELECT|INSERT|UPDATE|DELETE|DROP|CREATE|ALTER|EXEC)\b/i},
{id:"sql-hex-encoding",description:"Hex-encoded string injection: 0x41414141 style (MySQL)",pattern:/\b0x[0-9a-f]{4,}/i}],Jo=[...ts,...BA],Wo=Object.freeze({colon:"\
:",Tab:"	",NewLine:`
`}),wA=/&(?:#[xX]0*([0-9a-fA-F]{1,6});?|#0*([0-9]{1,7});?|([a-zA-Z][a-zA-Z0-9]{1,15});)/g;function PA(r){return r.indexOf("&")===-1?r:r.replace(wA,(e,t,n,i)=>{if(i!==
void 0)return Object.prototype.hasOwnProperty.call(Wo,i)?Wo[i]:e;const s=t!==void 0?parseInt(t,16):parseInt(n,10);return!Number.isFinite(s)||s>1114111?e:String.
fromCodePoint(s)})}const ti=[{id:"html-script-open",description:"<script opening tag",pattern:/<script[\s>/]/i},{id:"html-script-close",description:"<\/script cl\
osing tag",pattern:/<\/script[\s>]/i},{id:"html-javascript-protocol",description:"javascript: URI scheme (with optional whitespace/encoding)",pattern:/j[\t\n\r ]*a[\t\n\r ]*v[\t\n\r ]*a[\t\n\r ]*s[\t\n\r ]*c[\t\n\r ]*r[\t\n\r ]*i[\t\n\r ]*p[\t\n\r ]*t[\t\n\r ]*:/i},
{id:"html-vbscript-protocol",description:"vbscript: URI scheme",pattern:/vbscript[\t\n\r ]*:/i},{id:"html-data-html",description:"data:text/html URI \u2014 can execu\
te scripts in browsers",pattern:/data[\t\n\r ]*:[\t\n\r ]*text\/html/i},{id:"html-data-xhtml",description:"data:application/xhtml+xml URI",pattern:/data[\t\n\r ]*:[\t\n\r ]*application\/xhtml/i},
{id:"html-data-svg",description:"data:image/svg+xml URI \u2014 can execute scripts",pattern:/data[\t\n\r ]*:[\t\n\r ]*image\/svg\+xml/i},{id:"html-inline-event-\
handler",description:"Inline event handler attributes: onclick=, onerror=, onload=, etc.",pattern:/\bon\w{1,30}\s*=/i},{id:"html-entity-obfuscated-script",description:"\
HTML-entity-encoded <script (e.g. &#x3C;script or &lt;script)",pattern:/(?:&#x0*3[Cc];?|&#0*60;?|&lt;)\s*script/i},{id:"html-entity-obfuscated-javascript",description:'\
HTML-entity-encoded javascript: (partial \u2014 catches common &#106; or &#x6a; for "j")',pattern:/(?:&#x0*6[Aa];?|&#0*106;?)\s*(?:&#x0*61;?|a)[\s\S]{0,80}script\s*:/i},
{id:"html-style-expression",description:"CSS expression() \u2014 IE-era code execution in style attributes",pattern:/style[\s\S]{0,20}expression\s*\(/i},{id:"ht\
ml-object-embed",description:"<object or <embed tags that can load active content",pattern:/<(?:object|embed)[\s>/]/i},{id:"html-base-tag",description:"<base hr\
ef= \u2014 can hijack all relative URLs on a page",pattern:/<base[\s>]/i},{id:"html-meta-refresh",description:'<meta http-equiv="refresh" \u2014 can redirect users',
pattern:/<meta[\s\S]{0,40}http-equiv[\s\S]{0,20}refresh/i},{id:"html-srcdoc",description:"srcdoc= attribute on iframes \u2014 embeds HTML that can run scripts",
pattern:/srcdoc\s*=/i},{id:"html-iframe",description:"<iframe tag",pattern:/<iframe[\s>/]/i},{id:"html-form",description:"<form tag \u2014 can be used for phishing /\
 credential harvesting injection",pattern:/<form[\s>/]/i}],ri=[{id:"xml-cdata-injection",description:"CDATA section injection: <![CDATA[ breaks out of text node\
 context",pattern:/<!\[CDATA\[/i},{id:"xml-cdata-close",description:"CDATA close sequence: ]]> can terminate an enclosing CDATA section",pattern:/\]\]>/},{id:"x\
ml-processing-instruction",description:"XML processing instruction: <?xml-stylesheet or <?php etc.",pattern:/<\?(?:xml[\- ]|php|asp)/i},{id:"xml-doctype-injecti\
on",description:"DOCTYPE declaration embedded in content \u2014 can define entities",pattern:/<!DOCTYPE(?:[\s[]|$)/i},{id:"xml-entity-system",description:"SYSTE\
M keyword \u2014 used in external entity declarations (XXE)",pattern:/\bSYSTEM\s+["']/i},{id:"xml-entity-public",description:"PUBLIC keyword \u2014 used in external \
entity declarations (XXE)",pattern:/\bPUBLIC\s+["']/i},{id:"xml-entity-declaration",description:"<!ENTITY declaration \u2014 defines entities, potential XXE or entit\
y expansion",pattern:/<!ENTITY[\s%]/i},{id:"xml-billion-laughs",description:"Entity reference chaining / billion laughs: repeated &eX; style references",pattern:/(?:&\w{1,20};){3,}/},
{id:"xml-namespace-confusion",description:"xmlns: attribute injection \u2014 can redefine namespaces to confuse parsers",pattern:/\bxmlns(?::\w{1,40})?\s*=/i},{
id:"xml-comment-injection",description:"<!-- comment injection \u2014 can hide content from some parsers",pattern:/<!--/},{id:"xml-comment-close",description:"-\
-> closes an enclosing XML comment",pattern:/-->/},{id:"xml-pi-close",description:"?> closes an enclosing processing instruction",pattern:/\?>/}],rs=[{id:"svg-s\
cript-element",description:"<script element inside SVG executes JavaScript",pattern:/<script[\s>/]/i},{id:"svg-xlink-href-javascript",description:"xlink:href wi\
th javascript: \u2014 classic SVG XSS via <a> or <use>",pattern:/xlink\s*:\s*href\s*=\s*["']?\s*javascript\s*:/i},{id:"svg-href-javascript",description:"href= w\
ith javascript: in SVG context (<a>, <animate>, etc.)",pattern:/href\s*=\s*["']?\s*javascript\s*:/i},{id:"svg-foreignobject",description:"<foreignObject embeds \
HTML inside SVG \u2014 can execute scripts",pattern:/<foreignObject[\s>/]/i},{id:"svg-use-external",description:"<use xlink:href or href pointing to external re\
source (non-fragment URL)",pattern:/<use[\s\S]{0,60}(?:xlink\s*:\s*)?href\s*=\s*(?:["'][^#]|[^"'#\s>])/i},{id:"svg-animate-href",description:'<animate attribute\
Name="href" \u2014 can dynamically change href to javascript:',pattern:/<animate[\s\S]{0,80}attributeName\s*=\s*["'][\s]*href["']/i},{id:"svg-animate-xlinkhref",
description:'<animate attributeName="xlink:href"',pattern:/<animate[\s\S]{0,80}attributeName\s*=\s*["'][\s]*xlink\s*:\s*href["']/i},{id:"svg-set-javascript",description:'\
<set to="javascript:..." \u2014 sets an attribute to a javascript: URI',pattern:/<set[\s\S]{0,80}to\s*=\s*["']?\s*javascript\s*:/i},{id:"svg-event-handler",description:"\
SVG-specific event handler attributes: onload=, onerror=, onactivate=, etc.",pattern:/\bon(?:load|error|activate|begin|end|repeat|focus|blur|click|mouse\w{1,20}|key\w{1,20})\s*=/i},
{id:"svg-handler-generic",description:"Generic on* handler catch-all for SVG attributes",pattern:/\bon\w{1,30}\s*=/i},{id:"svg-filter-feimage",description:"<feI\
mage href= \u2014 filter primitive that can load external resources",pattern:/<feImage[\s\S]{0,80}(?:xlink\s*:\s*)?href\s*=/i},{id:"svg-image-external",description:"\
<image xlink:href with http/https or javascript protocol",pattern:/<image[\s\S]{0,80}(?:xlink\s*:\s*)?href\s*=\s*["']?\s*(?:https?|javascript)\s*:/i},{id:"svg-s\
tyle-javascript",description:"style= attribute containing javascript: (e.g. background:url(javascript:...))",pattern:/style\s*=[\s\S]{0,60}javascript\s*:/i}],Xo=[
{id:"shell-path-traversal-unix",description:"Unix path traversal: ../  \u2014 climbing the directory tree",pattern:/\.\.\//},{id:"shell-path-traversal-windows",
description:"Windows path traversal: ..\\ \u2014 climbing the directory tree",pattern:/\.\.\\/},{id:"shell-path-traversal-encoded",description:"URL-encoded path\
 traversal: %2e%2e or %2f variants",pattern:/%2e%2e|%2f\.\.|\.\.%2f/i},{id:"shell-null-byte",description:"Null byte injection: \\x00 or %00 \u2014 truncates strings i\
n C-backed functions",pattern:/\x00|%00/},{id:"shell-semicolon",description:"Semicolon command separator: cmd1; cmd2",pattern:/;/},{id:"shell-pipe",description:"\
Pipe operator: cmd1 | cmd2",pattern:/\|/},{id:"shell-and-operator",description:"AND operator: cmd1 && cmd2",pattern:/&&/},{id:"shell-or-operator",description:"O\
R operator: cmd1 || cmd2",pattern:/\|\|/},{id:"shell-backtick",description:"Backtick command substitution: `cmd`",pattern:/`/},{id:"shell-dollar-paren",description:"\
Dollar-paren command substitution: $(cmd)",pattern:/\$\(/},{id:"shell-dollar-brace",description:"Dollar-brace variable expansion: ${var} \u2014 can be abused for inj\
ection",pattern:/\$\{/},{id:"shell-redirect-out",description:"Output redirection: cmd > file or cmd >> file",pattern:/>{1,2}/},{id:"shell-redirect-in",description:"\
Input redirection: cmd < file",pattern:/</},{id:"shell-newline-injection",description:"Newline injection: \\n or \\r \u2014 can inject new shell commands",pattern:/[\n\r]/},
{id:"shell-glob-star",description:"Glob expansion: * or ? \u2014 can expand to unintended files",pattern:/[/\\][*?]/},{id:"shell-absolute-root",description:"Abs\
olute root path injection: string starting with / or \\ (Windows UNC)",pattern:/^(?:\/|\\\\)/},{id:"shell-windows-drive",description:"Windows drive letter path \
injection: C:\\ or D:/",pattern:/^[a-zA-Z]:[/\\]/},{id:"shell-curl-wget",description:"curl/wget with URL or flags \u2014 can exfiltrate data or download payloads",
pattern:/\b(?:curl|wget)\s+(?:https?:\/\/|ftp:\/\/|-)/i}],Vo=[{id:"redos-nested-quantifier-plus",description:"Nested + quantifier inside a group with outer quan\
tifier: (a+)+, (.+b)*, etc.",pattern:/\([^)]*\+[^)]*\)[+*]/},{id:"redos-nested-quantifier-star",description:"Nested * quantifier: (a*)* or (a*)+ \u2014 catastrophic \
backtracking",pattern:/\([^)]*\*[^)]*\)[*+]/},{id:"redos-nested-groups",description:"Doubly nested quantified groups: ((a+)+) \u2014 guaranteed catastrophic",pattern:/\(\([^)]{0,40}\)[+*]\)[+*]/},
{id:"redos-alternation-overlap",description:"Overlapping alternation under quantifier: (a|a)+ \u2014 ambiguous NFA paths",pattern:/\(([^|()]{1,20})\|(?:\1)(?:\|[^|()]{1,20}){0,5}\)[+*?]{1,2}/},
{id:"redos-star-plus-concat",description:"(x*x)+ pattern \u2014 triggers super-linear backtracking",pattern:/\([^)]{0,10}\*[^)]{0,10}\)[+*]/},{id:"redos-dot-sta\
r-greedy",description:"(.*){n,} or (.+){n,} \u2014 repeated greedy dot quantifiers",pattern:/\(\.[*+]\)\{?\d/},{id:"redos-large-repetition",description:"Very la\
rge fixed or range repetition count {1000,} or {1000,n} \u2014 denial of service via backtracking",pattern:/\{\d{4,}(?:,\d*)?\}/},{id:"redos-catastrophic-altern\
ation",description:"Long alternation with many similar branches \u2014 polynomial backtracking risk",pattern:/\([^)]{0,200}(?:\|[^|)]{0,50}){9,}\)/}],kB=/["'\s]*:/,
tt=`["'\\s]*:`,$o=[{id:"nosql-where-operator",description:"$where \u2014 executes arbitrary JavaScript server-side in MongoDB",pattern:new RegExp(`\\$where${tt}`,
"i")},{id:"nosql-ne-operator",description:'$ne \u2014 "not equal" operator used to bypass equality checks',pattern:new RegExp(`\\$ne${tt}`,"i")},{id:"nosql-gt-o\
perator",description:'$gt \u2014 "greater than" used to bypass password/value checks',pattern:new RegExp(`\\$gte?${tt}`,"i")},{id:"nosql-lt-operator",description:'\
$lt / $lte \u2014 "less than" bypass variants',pattern:new RegExp(`\\$lte?${tt}`,"i")},{id:"nosql-regex-operator",description:"$regex \u2014 can be used to extract d\
ata character by character (blind injection)",pattern:new RegExp(`\\$regex${tt}`,"i")},{id:"nosql-or-operator",description:"$or \u2014 logical OR; used to create alw\
ays-true conditions",pattern:new RegExp(`\\$or${tt}\\s*\\[`,"i")},{id:"nosql-and-operator",description:"$and \u2014 logical AND operator injection",pattern:new RegExp(
`\\$and${tt}\\s*\\[`,"i")},{id:"nosql-nor-operator",description:"$nor \u2014 logical NOR operator injection",pattern:new RegExp(`\\$nor${tt}\\s*\\[`,"i")},{id:"\
nosql-exists-operator",description:"$exists \u2014 can enumerate fields to determine schema",pattern:new RegExp(`\\$exists${tt}`,"i")},{id:"nosql-in-operator",description:"\
$in \u2014 matches any value in a list; can enumerate values",pattern:new RegExp(`\\$in${tt}\\s*\\[`,"i")},{id:"nosql-expr-operator",description:"$expr \u2014 allows\
 aggregation expressions in queries (MongoDB 3.6+)",pattern:new RegExp(`\\$expr${tt}`,"i")},{id:"nosql-function-operator",description:"$function \u2014 executes arbi\
trary JavaScript in MongoDB 4.4+",pattern:new RegExp(`\\$function${tt}`,"i")},{id:"nosql-accumulator-operator",description:"$accumulator \u2014 custom aggregation wi\
th arbitrary JS execution",pattern:new RegExp(`\\$accumulator${tt}`,"i")},{id:"nosql-proto-pollution",description:"__proto__ \u2014 prototype pollution via object ke\
y injection",pattern:/__proto__/},{id:"nosql-constructor-prototype",description:"constructor.prototype \u2014 alternative prototype pollution vector (dot notation or\
 JSON key)",pattern:/constructor[\s"':.,{\[]*prototype/i},{id:"nosql-proto-bracket",description:'["__proto__"] \u2014 bracket-notation prototype pollution',pattern:/\[["']__proto__["']\]/}],
Zo=[{id:"log-crlf-injection",description:"CRLF injection: literal \\r or \\n embeds fake log lines",pattern:/[\r\n]/},{id:"log-url-encoded-crlf",description:"UR\
L-encoded CRLF: %0d, %0a, %0D, %0A \u2014 decoded by some log parsers",pattern:/%0[dDaA]/},{id:"log-unicode-newline",description:"Unicode newline variants: U+20\
28 (line separator), U+2029 (paragraph separator)",pattern:/[\u2028\u2029]/},{id:"log-log4shell-jndi",description:"Log4Shell: ${jndi:...} triggers remote code e\
xecution in Apache Log4j",pattern:/\$\{jndi\s*:/i},{id:"log-log4shell-obfuscated",description:"Obfuscated Log4Shell: ${::-j}... lookup-bypass prefix used to eva\
de WAF detection",pattern:/\$\{::-/},{id:"log-log4j-lookup",description:"Log4j lookup syntax: ${env:...}, ${sys:...}, ${ctx:...} \u2014 data exfiltration",pattern:/\$\{(?:env|sys|ctx|main|map|sd|web|docker|k8s|spring)\s*:/i},
{id:"log-ssti-double-brace",description:"SSTI double-brace: {{expression}} \u2014 Jinja2, Twig, Handlebars, etc.",pattern:/\{\{[\s\S]{0,80}\}\}/},{id:"log-ssti-\
hash-brace",description:"SSTI hash-brace: #{expression} \u2014 Thymeleaf, Velocity, Ruby ERB",pattern:/#\{[\s\S]{0,80}\}/},{id:"log-ssti-dollar-brace",description:"\
SSTI/EL injection: ${expression with operators or method calls} \u2014 JSP EL, Freemarker, SpEL",pattern:/\$\{[^}]*(?:\.|\(|\*|\+|\bclass\b|\bruntime\b|\bprocess\b|\bexec\b)[^}]{0,80}\}/i},
{id:"log-ssti-percent-tag",description:"SSTI ERB/ASP tag: <%= expression %> \u2014 Ruby ERB, ASP",pattern:/<%=[\s\S]{0,80}%>/},{id:"log-null-byte",description:"\
Null byte: \\x00 or %00 \u2014 can truncate log entries in C-backed loggers",pattern:/\x00|%00/},{id:"log-ansi-escape",description:"ANSI escape sequence: ESC[ \u2014\
 can manipulate terminal output when logs are tailed",pattern:/\x1b\[/}];ti.label="HTML",ri.label="XML",rs.label="SVG",ti.decodeEntities=!0,ri.decodeEntities=!0,
rs.decodeEntities=!0,ts.label="SQL",Jo.label="SQL-STRICT",Xo.label="SHELL",Vo.label="REDOS",$o.label="NOSQL",Zo.label="LOG";const UB=Object.freeze({HTML:ti,XML:ri,
SVG:rs,SQL:ts,"SQL-STRICT":Jo,SHELL:Xo,REDOS:Vo,NOSQL:$o,LOG:Zo});function ns(r){if(typeof r!="string")throw new TypeError(`is-unsafe: first argument must be a \
string, got ${typeof r}`)}function is(r){if(!(r instanceof RegExp)){if(Array.isArray(r)){if(r.length===0)throw new TypeError("is-unsafe: context must not be an \
empty array");if(Array.isArray(r[0])){for(const e of r)if(!Array.isArray(e)||e.length===0)throw new TypeError("is-unsafe: each context in the array must be a no\
n-empty pattern array (PatternList)")}return}throw new TypeError(`is-unsafe: second argument must be a PatternList (e.g. HTML), an array of PatternLists (e.g. [\
HTML, XML]), or a RegExp. Got: ${typeof r}`)}}function ss(r){return r instanceof RegExp?{lists:null,regex:r}:Array.isArray(r[0])?{lists:r,regex:null}:{lists:[r],
regex:null}}function ec(r,e){if(!e.decodeEntities)return null;const t=PA(r);return t===r?null:t}function tc(r,e){const t=e.label??"CUSTOM",n=ec(r,e);for(const i of e)
if(i.pattern.test(r)||n!==null&&i.pattern.test(n))return{context:t,id:i.id,description:i.description,pattern:i.pattern};return null}function RA(r,e){ns(r),is(e);
const{lists:t,regex:n}=ss(e);if(n)return n.test(r);for(const i of t)if(tc(r,i)!==null)return!0;return!1}function FB(r,e){ns(r),is(e);const{lists:t,regex:n}=ss(e);
if(n)return n.test(r)?{context:"CUSTOM",id:"custom-regex",description:"Matched caller-supplied pattern",pattern:n}:null;for(const i of t){const s=tc(r,i);if(s!==
null)return s}return null}function qB(r,e){ns(r),is(e);const{lists:t,regex:n}=ss(e),i=[];if(n)return n.test(r)&&i.push({context:"CUSTOM",id:"custom-regex",description:"\
Matched caller-supplied pattern",pattern:n}),i;for(const s of t){const a=s.label??"CUSTOM",o=ec(r,s);for(const c of s)(c.pattern.test(r)||o!==null&&c.pattern.test(
o))&&i.push({context:a,id:c.id,description:c.description,pattern:c.pattern})}return i}const GB=null;function TA(r,e){if(!r)return{};const t=e.attributesGroupName?
r[e.attributesGroupName]:r;if(!t)return{};const n={};for(const i in t)if(i.startsWith(e.attributeNamePrefix)){const s=i.substring(e.attributeNamePrefix.length);
n[s]=t[i]}else n[i]=t[i];return n}function vA(r){if(!r||typeof r!="string")return;const e=r.indexOf(":");if(e!==-1&&e>0){const t=r.substring(0,e);if(t!=="xmlns")
return t}}class MA{constructor(e,t){this.options=e,this.currentNode=null,this.tagsNodeStack=[],this.parseXml=zA,this.parseTextData=OA,this.resolveNameSpace=DA,this.
buildAttributesMap=LA,this.isItStopNode=UA,this.replaceEntitiesValue=HA,this.readStopNodeData=GA,this.saveTextToParentTag=QA,this.addChild=kA,this.ignoreAttributesFn=
yA(this.options.ignoreAttributes),this.entityExpansionCount=0,this.currentExpandedLength=0,this.doctypefound=!1;let n={...Yo};this.options.entityDecoder?this.entityDecoder=
this.options.entityDecoder:(typeof this.options.htmlEntities=="object"?n=this.options.htmlEntities:this.options.htmlEntities===!0&&(n={...xA,...NA}),this.entityDecoder=
new SA({namedEntities:{...n,...t},numericAllowed:this.options.htmlEntities,limit:{maxTotalExpansions:this.options.processEntities.maxTotalExpansions,maxExpandedLength:this.
options.processEntities.maxExpandedLength,applyLimitsTo:this.options.processEntities.appliesTo},onInputEntity:(s,a)=>RA(a,[ti,ri])?Zn.BLOCK:Zn.ALLOW})),this.matcher=
new qi,this.readonlyMatcher=this.matcher.readOnly(),this.isCurrentNodeStopNode=!1,this.stopNodeExpressionsSet=new AA;const i=this.options.stopNodes;if(i&&i.length>
0){for(let s=0;s<i.length;s++){const a=i[s];typeof a=="string"?this.stopNodeExpressionsSet.add(new Sr(a)):a instanceof Sr&&this.stopNodeExpressionsSet.add(a)}this.
stopNodeExpressionsSet.seal()}}}function OA(r,e,t,n,i,s,a){const o=this.options;if(r!==void 0&&(o.trimValues&&!n&&(r=r.trim()),r.length>0)){a||(r=this.replaceEntitiesValue(
r,e,t));const c=o.jPath?t.toString():t,l=o.tagValueProcessor(e,r,c,i,s);return l==null?r:typeof l!=typeof r||l!==r?l:o.trimValues||r.trim()===r?cs(r,o.parseTagValue,
o.numberParseOptions):r}}function DA(r){if(this.options.removeNSPrefix){const e=r.split(":"),t=r.charAt(0)==="/"?"/":"";if(e[0]==="xmlns")return"";e.length===2&&
(r=t+e[1])}return r}const _A=/([^\s=]+)\s*(=\s*(?:"([^"]*)"|'([^']*)'))?/gm;function rc(r){return r[3]!==void 0?r[3]:r[4]}function LA(r,e,t,n=!1){const i=this.options;
if(n===!0||i.ignoreAttributes!==!0&&typeof r=="string"){const s=Uy(r,_A),a=s.length,o={},c=new Array(a);let l=!1;const u={};for(let T=0;T<a;T++){const O=this.resolveNameSpace(
s[T][1]),k=rc(s[T]);if(O.length&&k!==void 0){let U=k;i.trimValues&&(U=U.trim()),U=this.replaceEntitiesValue(U,t,this.readonlyMatcher),c[T]=U,u[O]=U,l=!0}}l&&typeof e==
"object"&&e.updateCurrent&&e.updateCurrent(u);const x=i.jPath?e.toString():this.readonlyMatcher;let b=!1;for(let T=0;T<a;T++){const O=this.resolveNameSpace(s[T][1]);
if(this.ignoreAttributesFn(O,x))continue;let k=i.attributeNamePrefix+O;if(O.length)if(i.transformAttributeName&&(k=i.transformAttributeName(k)),k=nc(k,i),rc(s[T])!==
void 0){const U=c[T],Z=i.attributeValueProcessor(O,U,x);Z==null?o[k]=U:typeof Z!=typeof U||Z!==U?o[k]=Z:o[k]=cs(U,i.parseAttributeValue,i.numberParseOptions),b=
!0}else i.allowBooleanAttributes&&(o[k]=!0,b=!0)}if(!b)return;if(i.attributesGroupName&&!i.preserveOrder){const T={};return T[i.attributesGroupName]=o,T}return o}}
const zA=function(r){const e=this.options,t=e.captureMetaData?[]:void 0;r=r.replace(/\r\n?/g,e.captureMetaData?(c,l)=>(c.length===2&&t.push(l-t.length),`
`):`
`);const n=new Ht("!xml");let i=n,s="";this.matcher.reset(),this.entityDecoder.reset(),this.entityExpansionCount=0,this.currentExpandedLength=0,this.doctypefound=
!1;const a=new rA(e.processEntities),o=r.length;for(let c=0;c<o;c++)if(r[c]==="<"){const u=r.charCodeAt(c+1);if(u===47){const x=Pr(r,">",c,"Closing Tag is not c\
losed.");let b=r.substring(c+2,x).trim();if(e.removeNSPrefix){const O=b.indexOf(":");O!==-1&&(b=b.substr(O+1))}b=ls(e.transformTagName,b,"",e).tagName,i&&(s=this.
saveTextToParentTag(s,i,this.readonlyMatcher));const T=this.matcher.getCurrentTag();if(b&&e.unpairedTagsSet.has(b))throw new Error(`Unpaired tag can not be used\
 as closing tag: </${b}>`);T&&e.unpairedTagsSet.has(T)&&(this.matcher.pop(),this.tagsNodeStack.pop()),this.matcher.pop(),this.isCurrentNodeStopNode=!1,i=this.tagsNodeStack.
pop()||n,e.captureMetaData&&i&&i.addEndIndex(Zt(x+1,t)),s="",c=x}else if(u===63){let x=as(r,c,!1,"?>");if(!x)throw new Error("Pi Tag is not closed.");s=this.saveTextToParentTag(
s,i,this.readonlyMatcher);const b=this.buildAttributesMap(x.tagExp,this.matcher,x.tagName,!0);if(b){const T=b[this.options.attributeNamePrefix+"version"];this.entityDecoder.
setXmlVersion(Number(T)||1),a.setXmlVersion(Number(T)||1)}if(!(e.ignoreDeclaration&&x.tagName==="?xml"||e.ignorePiTags)){const T=new Ht(x.tagName);T.add(e.textNodeName,
""),x.tagName!==x.tagExp&&x.attrExpPresent&&e.ignoreAttributes!==!0&&(T[":@"]=b);const O=e.captureMetaData?Zt(c,t):c;this.addChild(i,T,this.readonlyMatcher,O),e.
captureMetaData&&i.addEndIndex(Zt(x.closeIndex+2,t))}c=x.closeIndex+1}else if(u===33&&r.charCodeAt(c+2)===45&&r.charCodeAt(c+3)===45){const x=Pr(r,"-->",c+4,"Co\
mment is not closed.");if(e.commentPropName){const b=r.substring(c+4,x-2);s=this.saveTextToParentTag(s,i,this.readonlyMatcher),i.add(e.commentPropName,[{[e.textNodeName]:b}])}
c=x}else if(u===33&&r.charCodeAt(c+2)===68){if(this.doctypefound)throw new Error("Multiple DOCTYPE declarations found.");this.doctypefound=!0;const x=a.readDocType(
r,c);this.entityDecoder.addInputEntities(x.entities),c=x.i}else if(u===33&&r.charCodeAt(c+2)===91){const x=Pr(r,"]]>",c,"CDATA is not closed.")-2,b=r.substring(
c+9,x);s=this.saveTextToParentTag(s,i,this.readonlyMatcher);let T=this.parseTextData(b,i.tagname,this.readonlyMatcher,!0,!1,!0,!0);T==null&&(T=""),e.cdataPropName?
i.add(e.cdataPropName,[{[e.textNodeName]:b}]):i.add(e.textNodeName,T),c=x+2}else{let x=as(r,c,e.removeNSPrefix);if(!x){const ie=r.substring(Math.max(0,c-50),Math.
min(o,c+50));throw new Error(`readTagExp returned undefined at position ${c}. Context: "${ie}"`)}let b=x.tagName;const T=x.rawTagName;let O=x.tagExp,k=x.attrExpPresent,
U=x.closeIndex;if({tagName:b,tagExp:O}=ls(e.transformTagName,b,O,e),e.strictReservedNames&&(b===e.commentPropName||b===e.cdataPropName||b===e.textNodeName||b===
e.attributesGroupName))throw new Error(`Invalid tag name: ${b}`);i&&s&&i.tagname!=="!xml"&&(s=this.saveTextToParentTag(s,i,this.readonlyMatcher,!1));const Z=i;Z&&
e.unpairedTagsSet.has(Z.tagname)&&(i=this.tagsNodeStack.pop(),this.matcher.pop());let V=!1;O.length>0&&O.lastIndexOf("/")===O.length-1&&(V=!0,b[b.length-1]==="/"?
(b=b.substr(0,b.length-1),O=b):O=O.substr(0,O.length-1),k=b!==O);let q=null,he={},we;we=vA(T),b!==n.tagname&&this.matcher.push(b,{},we),b!==O&&k&&(q=this.buildAttributesMap(
O,this.matcher,b),q&&(he=TA(q,e))),b!==n.tagname&&(this.isCurrentNodeStopNode=this.isItStopNode());const ze=e.captureMetaData?Zt(c,t):c;if(this.isCurrentNodeStopNode){
let ie="";if(V)c=x.closeIndex;else if(e.unpairedTagsSet.has(b))c=x.closeIndex;else{const Pt=this.readStopNodeData(r,T,U+1);if(!Pt)throw new Error(`Unexpected en\
d of ${T}`);c=Pt.i,ie=Pt.tagContent}const pt=new Ht(b);q&&(pt[":@"]=q),pt.add(e.textNodeName,ie),this.matcher.pop(),this.isCurrentNodeStopNode=!1,this.addChild(
i,pt,this.readonlyMatcher,ze),e.captureMetaData&&i.addEndIndex(Zt(c+1,t))}else{if(V){({tagName:b,tagExp:O}=ls(e.transformTagName,b,O,e));const ie=new Ht(b);q&&(ie["\
:@"]=q),this.addChild(i,ie,this.readonlyMatcher,ze),e.captureMetaData&&i.addEndIndex(Zt(U+1,t)),this.matcher.pop(),this.isCurrentNodeStopNode=!1}else if(e.unpairedTagsSet.
has(b)){const ie=new Ht(b);q&&(ie[":@"]=q),this.addChild(i,ie,this.readonlyMatcher,ze),e.captureMetaData&&i.addEndIndex(Zt(x.closeIndex+1,t)),this.matcher.pop(),
this.isCurrentNodeStopNode=!1,c=x.closeIndex;continue}else{const ie=new Ht(b);if(this.tagsNodeStack.length>e.maxNestedTags)throw new Error("Maximum nested tags \
exceeded");this.tagsNodeStack.push(i),q&&(ie[":@"]=q),this.addChild(i,ie,this.readonlyMatcher,ze),i=ie}s="",c=U}}}else s+=r[c];return n.child};function Zt(r,e){
let t=0,n=e.length;for(;t<n;){const i=Math.floor((t+n)/2);e[i]<r?t=i+1:n=i}return r+t}function kA(r,e,t,n){this.options.captureMetaData||(n=void 0);const i=this.
options.jPath?t.toString():t,s=this.options.updateTag(e.tagname,i,e[":@"]);s===!1||(typeof s=="string"&&(e.tagname=s),r.addChild(e,n))}function HA(r,e,t){const n=this.
options.processEntities;if(!n||!n.enabled)return r;if(n.allowedTags){const i=this.options.jPath?t.toString():t;if(!(Array.isArray(n.allowedTags)?n.allowedTags.includes(
e):n.allowedTags(e,i)))return r}if(n.tagFilter){const i=this.options.jPath?t.toString():t;if(!n.tagFilter(e,i))return r}return this.entityDecoder.decode(r)}function QA(r,e,t,n){
return r&&(n===void 0&&(n=e.child.length===0),r=this.parseTextData(r,e.tagname,t,!1,e[":@"]?Object.keys(e[":@"]).length!==0:!1,n),r!==void 0&&r!==""&&e.add(this.
options.textNodeName,r),r=""),r}function UA(){return this.stopNodeExpressionsSet.size===0?!1:this.matcher.matchesAny(this.stopNodeExpressionsSet)}function FA(r,e,t="\
>"){const n=r.length,i=t.charCodeAt(0),s=t.length>1?t.charCodeAt(1):-1;let a="",o=e;for(let c=e;c<n;c++){const l=r.charCodeAt(c);if(l===34||l===39){if(c=r.indexOf(
r[c],c+1),c===-1)return}else if(l===i)if(s!==-1){if(r.charCodeAt(c+1)===s)return a+=r.substring(o,c),{data:a,index:c}}else return a+=r.substring(o,c),{data:a,index:c};else
l===9&&(a+=r.substring(o,c)+" ",o=c+1)}}function Pr(r,e,t,n){const i=r.indexOf(e,t);if(i===-1)throw new Error(n);return i+e.length-1}function qA(r,e,t,n){const i=r.
indexOf(e,t);if(i===-1)throw new Error(n);return i}function as(r,e,t,n=">"){const i=FA(r,e+1,n);if(!i)return;let s=i.data;const a=i.index,o=s.search(/\s/);let c=s,
l=!0;o!==-1&&(c=s.substring(0,o),s=s.substring(o+1).trimStart());const u=c;if(t){const x=c.indexOf(":");x!==-1&&(c=c.substr(x+1),l=c!==i.data.substr(x+1))}return{
tagName:c,tagExp:s,closeIndex:a,attrExpPresent:l,rawTagName:u}}function GA(r,e,t){const n=t;let i=1,s=!1,a=-1;const o=r.length;for(;t<o;t++)if(r[t]==="<"){const c=r.
charCodeAt(t+1);if(c===47){const l=qA(r,">",t,`${e} is not closed`);if(r.substring(t+2,l).trim()===e&&(i--,i===0))return{tagContent:r.substring(n,t),i:l};t=l}else if(c===
63)t=Pr(r,"?>",t+1,"StopNode is not closed.");else if(c===33&&r.charCodeAt(t+2)===45&&r.charCodeAt(t+3)===45)t=Pr(r,"-->",t+3,"StopNode is not closed.");else if(c===
33&&r.charCodeAt(t+2)===91)t=Pr(r,"]]>",t,"StopNode is not closed.")-2;else{const l=s?void 0:as(r,t,!1);if(l)l.tagName===e&&l.tagExp[l.tagExp.length-1]!=="/"&&i++,
t=l.closeIndex;else{if(s=!0,a<t&&(a=r.indexOf(">",t),a===-1))return;const u=r.indexOf("<",t+1);if(u===-1||u>a){const x=r.substring(t+1,a),b=x.search(/\s/);(b===
-1?x:x.substring(0,b))===e&&x[x.length-1]!=="/"&&i++,t=a}}}}}function cs(r,e,t){if(e&&typeof r=="string"){const n=r.trim();return n==="true"?!0:n==="false"?!1:uA(
r,t)}else return Fy(r)?r:""}function jB(r,e,t){const n=Number.parseInt(r,e);return n>=0&&n<=1114111?String.fromCodePoint(n):t+r+";"}function ls(r,e,t,n){if(r){const i=r(
e);t===e&&(t=i),e=i}return e=nc(e,n),{tagName:e,tagExp:t}}function nc(r,e){if(Do.includes(r))throw new Error(`[SECURITY] Invalid name: "${r}" is a reserved Java\
Script keyword that could cause prototype pollution`);return Wi.includes(r)?e.onDangerousProperty(r):r}const ds=Ht.getMetaDataSymbol();function jA(r,e){if(!r||typeof r!=
"object")return{};if(!e)return r;const t={};for(const n in r)if(n.startsWith(e)){const i=n.substring(e.length);t[i]=r[n]}else t[n]=r[n];return t}function YA(r,e,t,n){
return ic(r,e,t,n)}function ic(r,e,t,n){let i;const s={};for(let a=0;a<r.length;a++){const o=r[a],c=KA(o);if(c!==void 0&&c!==e.textNodeName){const l=jA(o[":@"]||
{},e.attributeNamePrefix);t.push(c,l)}if(c===e.textNodeName)i===void 0?i=o[c]:i+=""+o[c];else{if(c===void 0)continue;if(o[c]){let l=ic(o[c],e,t,n);const u=WA(l,
e);if(Object.keys(l).length===0&&e.alwaysCreateTextNode&&(l[e.textNodeName]=""),o[":@"]?JA(l,o[":@"],n,e):Object.keys(l).length===1&&l[e.textNodeName]!==void 0&&
!e.alwaysCreateTextNode?l=l[e.textNodeName]:Object.keys(l).length===0&&(e.alwaysCreateTextNode?l[e.textNodeName]="":l=""),o[ds]!==void 0&&typeof l=="object"&&l!==
null&&(l[ds]=o[ds]),s[c]!==void 0&&Object.prototype.hasOwnProperty.call(s,c))Array.isArray(s[c])||(s[c]=[s[c]]),s[c].push(l);else{const x=e.jPath?n.toString():n;
e.isArray(c,x,u)?s[c]=[l]:s[c]=l}c!==void 0&&c!==e.textNodeName&&t.pop()}}}return typeof i=="string"?i.length>0&&(s[e.textNodeName]=i):i!==void 0&&(s[e.textNodeName]=
i),s}function KA(r){const e=Object.keys(r);for(let t=0;t<e.length;t++){const n=e[t];if(n!==":@")return n}}function JA(r,e,t,n){if(e){const i=Object.keys(e),s=i.
length;for(let a=0;a<s;a++){const o=i[a],c=o.startsWith(n.attributeNamePrefix)?o.substring(n.attributeNamePrefix.length):o,l=n.jPath?t.toString()+"."+c:t;n.isArray(
o,l,!0,!0)?r[o]=[e[o]]:r[o]=e[o]}}}function WA(r,e){const{textNodeName:t}=e,n=Object.keys(r).length;return!!(n===0||n===1&&(r[t]||typeof r[t]=="boolean"||r[t]===
0))}class XA{constructor(e){this.externalEntities={},this.options=tA(e)}parse(e,t){if(typeof e!="string"&&e.toString)e instanceof Uint8Array&&!(typeof Buffer<"u"&&
Buffer.isBuffer(e))?e=new TextDecoder("utf-8",{ignoreBOM:!0}).decode(e):e=e.toString();else if(typeof e!="string")throw new Error("XML data is accepted in Strin\
g or Bytes[] form.");if(t){t===!0&&(t={});const s=_o(e,t);if(s!==!0)throw Error(`${s.err.msg}:${s.err.line}:${s.err.col}`)}const n=new MA(this.options,this.externalEntities),
i=n.parseXml(e);return this.options.preserveOrder||i===void 0?i:YA(i,this.options,n.matcher,n.readonlyMatcher)}addEntity(e,t){if(t.indexOf("&")!==-1)throw new Error(
"Entity value can't have '&'");if(e.indexOf("&")!==-1||e.indexOf(";")!==-1)throw new Error("An entity must be set without '&' and ';'. Eg. use '#xD' for '&#xD;'");
if(t==="&")throw new Error("An entity with value '&' is not permitted");this.externalEntities[e]=t}static getMetaDataSymbol(){return Ht.getMetaDataSymbol()}}const VA="\
$",$A="_";function sc(r){return{attributesGroupName:VA,textNodeName:r.xmlCharKey??$A,ignoreAttributes:!1,suppressBooleanAttributes:!1}}function ZA(r={}){return{
...sc(r),attributeNamePrefix:"@_",format:!0,suppressEmptyNode:!0,indentBy:"",rootNodeName:r.rootName??"root",cdataPropName:r.cdataPropName??"__cdata"}}function eN(r={}){
return{...sc(r),parseAttributeValue:!1,parseTagValue:!1,attributeNamePrefix:"",stopNodes:r.stopNodes,processEntities:!0,trimValues:!1}}function ac(r,e={}){const t=ZA(
e),n=new zy(t),i={[t.rootNodeName]:r};return`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>${n.build(i)}`.replace(/\n/g,"")}async function tN(r,e={}){if(!r)
throw new Error("Document is empty");const t=$y.validate(r);if(t!==!0)throw t;const i=new XA(eN(e)).parse(r);if(i["?xml"]&&delete i["?xml"],!e.includeRoot)for(const s of Object.
keys(i)){const a=i[s];return typeof a=="object"?{...a}:a}return i}const oc=Lt("storage-blob");var cc=w(24434);class rN extends Ar.Readable{buffers;byteLength;byteOffsetInCurrentBuffer;bufferIndex;pushedBytesLength;constructor(e,t,n){
super(n),this.buffers=e,this.byteLength=t,this.byteOffsetInCurrentBuffer=0,this.bufferIndex=0,this.pushedBytesLength=0;let i=0;for(const s of this.buffers)i+=s.
byteLength;if(i<this.byteLength)throw new Error("Data size shouldn't be larger than the total length of buffers.")}_read(e){this.pushedBytesLength>=this.byteLength&&
this.push(null),e||(e=this.readableHighWaterMark);const t=[];let n=0;for(;n<e&&this.pushedBytesLength<this.byteLength;){const i=this.byteLength-this.pushedBytesLength,
s=this.buffers[this.bufferIndex].byteLength-this.byteOffsetInCurrentBuffer,a=Math.min(s,i);if(a>e-n){const o=this.byteOffsetInCurrentBuffer+e-n;t.push(this.buffers[this.
bufferIndex].slice(this.byteOffsetInCurrentBuffer,o)),this.pushedBytesLength+=e-n,this.byteOffsetInCurrentBuffer=o,n=e;break}else{const o=this.byteOffsetInCurrentBuffer+
a;t.push(this.buffers[this.bufferIndex].slice(this.byteOffsetInCurrentBuffer,o)),a===s?(this.byteOffsetInCurrentBuffer=0,this.bufferIndex++):this.byteOffsetInCurrentBuffer=
o,this.pushedBytesLength+=a,n+=a}}t.length>1?this.push(Buffer.concat(t)):t.length===1&&this.push(t[0])}}var nN=w(4573);const ni=nN.constants.MAX_LENGTH;class iN{buffers=[];capacity;_size;get size(){
return this._size}constructor(e,t,n){this.capacity=e,this._size=0;const i=Math.ceil(e/ni);for(let s=0;s<i;s++){let a=s===i-1?e%ni:ni;a===0&&(a=ni),this.buffers.
push(Buffer.allocUnsafe(a))}t&&this.fill(t,n)}fill(e,t){this._size=Math.min(this.capacity,t);let n=0,i=0,s=0,a=0,o=0;for(;o<this._size;){const c=e[n],l=this.buffers[i],
u=c.copy(l,s,a);o+=u,a+=u,s+=u,a===c.length&&(n++,a=0),s===l.length&&(i++,s=0)}e.splice(0,n),e.length>0&&(e[0]=e[0].slice(a))}getReadableStream(){return new rN(
this.buffers,this.size)}}class sN{bufferSize;maxBuffers;readable;outgoingHandler;emitter=new cc.EventEmitter;concurrency;offset=0;isStreamEnd=!1;isError=!1;executingOutgoingHandlers=0;encoding;numBuffers=0;unresolvedDataArray=[];unresolvedLength=0;incoming=[];outgoing=[];constructor(e,t,n,i,s,a){
if(t<=0)throw new RangeError(`bufferSize must be larger than 0, current is ${t}`);if(n<=0)throw new RangeError(`maxBuffers must be larger than 0, current is ${n}`);
if(s<=0)throw new RangeError(`concurrency must be larger than 0, current is ${s}`);this.bufferSize=t,this.maxBuffers=n,this.readable=e,this.outgoingHandler=i,this.
concurrency=s,this.encoding=a}async do(){return new Promise((e,t)=>{this.readable.on("data",n=>{n=typeof n=="string"?Buffer.from(n,this.encoding):n,this.appendUnresolvedData(
n),this.resolveData()||this.readable.pause()}),this.readable.on("error",n=>{this.emitter.emit("error",n)}),this.readable.on("end",()=>{this.isStreamEnd=!0,this.
emitter.emit("checkEnd")}),this.emitter.on("error",n=>{this.isError=!0,this.readable.pause(),t(n)}),this.emitter.on("checkEnd",()=>{if(this.outgoing.length>0){this.
triggerOutgoingHandlers();return}if(this.isStreamEnd&&this.executingOutgoingHandlers===0)if(this.unresolvedLength>0&&this.unresolvedLength<this.bufferSize){const n=this.
shiftBufferFromUnresolvedDataArray();this.outgoingHandler(()=>n.getReadableStream(),n.size,this.offset).then(e).catch(t)}else{if(this.unresolvedLength>=this.bufferSize)
return;e()}})})}appendUnresolvedData(e){this.unresolvedDataArray.push(e),this.unresolvedLength+=e.length}shiftBufferFromUnresolvedDataArray(e){return e?e.fill(this.
unresolvedDataArray,this.unresolvedLength):e=new iN(this.bufferSize,this.unresolvedDataArray,this.unresolvedLength),this.unresolvedLength-=e.size,e}resolveData(){
for(;this.unresolvedLength>=this.bufferSize;){let e;if(this.incoming.length>0)e=this.incoming.shift(),this.shiftBufferFromUnresolvedDataArray(e);else if(this.numBuffers<
this.maxBuffers)e=this.shiftBufferFromUnresolvedDataArray(),this.numBuffers++;else return!1;this.outgoing.push(e),this.triggerOutgoingHandlers()}return!0}async triggerOutgoingHandlers(){
let e;do{if(this.executingOutgoingHandlers>=this.concurrency)return;e=this.outgoing.shift(),e&&this.triggerOutgoingHandler(e)}while(e)}async triggerOutgoingHandler(e){
const t=e.size;this.executingOutgoingHandlers++,this.offset+=t;try{await this.outgoingHandler(()=>e.getReadableStream(),t,this.offset-t)}catch(n){this.emitter.emit(
"error",n);return}this.executingOutgoingHandlers--,this.reuseBuffer(e),this.emitter.emit("checkEnd")}reuseBuffer(e){this.incoming.push(e),!this.isError&&this.resolveData()&&
!this.isStreamEnd&&this.readable.resume()}}var aN=w(10168),oN=w(76760),cN=w(73136);const lN=typeof process=="object"&&typeof process.versions=="object"&&typeof process.
versions.node=="string";let ii,si,lc;lN&&(ii=(0,aN.createRequire)(import.meta.url),si=(0,cN.fileURLToPath)(import.meta.url),lc=(0,oN.dirname)(si));var dN=(()=>{
var r=typeof document<"u"&&document.currentScript?document.currentScript.src:void 0;return typeof si<"u"&&(r=r||si),(function(e){e=e||{};var t=typeof e<"u"?e:{},
n,i;t.ready=new Promise(function(A,R){n=A,i=R}),["_malloc","_free","_emscripten_bind_VoidPtr___destroy___0","_emscripten_bind_Crc64Hash_Crc64Hash_0","_emscripte\
n_bind_Crc64Hash_OnAppend_2","_emscripten_bind_Crc64Hash_OnFinal_3","_emscripten_bind_Crc64Hash___destroy___0","_fflush","onRuntimeInitialized"].forEach(A=>{Object.
getOwnPropertyDescriptor(t.ready,A)||Object.defineProperty(t.ready,A,{get:()=>Ye("You are getting "+A+" on the Promise object, instead of the instance. Use .the\
n() to get called back with the instance, see the MODULARIZE docs in src/settings.js"),set:()=>Ye("You are setting "+A+" on the Promise object, instead of the i\
nstance. Use .then() to get called back with the instance, see the MODULARIZE docs in src/settings.js")})});var s=Object.assign({},t),a=[],o="./this.program",c=(A,R)=>{
throw R},l=typeof window=="object",u=typeof importScripts=="function",x=typeof process=="object"&&typeof process.versions=="object"&&typeof process.versions.node==
"string",b=!l&&!x&&!u;if(t.ENVIRONMENT)throw new Error("Module.ENVIRONMENT has been deprecated. To force the environment, use the ENVIRONMENT compile-time optio\
n (for example, -sENVIRONMENT=web or -sENVIRONMENT=node)");var T="";function O(A){return t.locateFile?t.locateFile(A,T):T+A}var k,U,Z,V;function q(A){if(A instanceof
ip)return;let R=A;A&&typeof A=="object"&&A.stack&&(R=[A,A.stack]),ie("exiting due to exception: "+R)}if(x){if(typeof process>"u"||!process.release||process.release.
name!=="node")throw new Error("not compiled for this environment (did you build to HTML and try to run it not on the web, or set ENVIRONMENT to something - like\
 node - and run it someplace else - like on the web?)");var he=ii("fs"),we=ii("path");u?T=we.dirname(T)+"/":T=lc+"/",k=(A,R)=>(A=Zs(A)?new URL(A):we.normalize(A),
he.readFileSync(A,R?void 0:"utf8")),Z=A=>{var R=k(A,!0);return R.buffer||(R=new Uint8Array(R)),se(R.buffer),R},U=(A,R,Q)=>{A=Zs(A)?new URL(A):we.normalize(A),he.
readFile(A,function(ee,ae){ee?Q(ee):R(ae.buffer)})},process.argv.length>1&&(o=process.argv[1].replace(/\\/g,"/")),a=process.argv.slice(2),process.on("uncaughtEx\
ception",function(A){if(!(A instanceof ip))throw A}),process.on("unhandledRejection",function(A){throw A}),c=(A,R)=>{if(a0())throw process.exitCode=A,R;q(R),process.
exit(A)},t.inspect=function(){return"[Emscripten Module object]"}}else if(b){if(typeof process=="object"&&typeof ii=="function"||typeof window=="object"||typeof importScripts==
"function")throw new Error("not compiled for this environment (did you build to HTML and try to run it not on the web, or set ENVIRONMENT to something - like no\
de - and run it someplace else - like on the web?)");typeof read<"u"&&(k=function(R){return read(R)}),Z=function(R){let Q;return typeof readbuffer=="function"?new Uint8Array(
readbuffer(R)):(Q=read(R,"binary"),se(typeof Q=="object"),Q)},U=function(R,Q,ee){setTimeout(()=>Q(Z(R)),0)},typeof scriptArgs<"u"?a=scriptArgs:typeof arguments<
"u"&&(a=arguments),typeof quit=="function"&&(c=(A,R)=>{q(R),quit(A)}),typeof print<"u"&&(typeof console>"u"&&(console={}),console.log=print,console.warn=console.
error=typeof printErr<"u"?printErr:print)}else if(l||u){if(u?T=self.location.href:typeof document<"u"&&document.currentScript&&(T=document.currentScript.src),r&&
(T=r),T.indexOf("blob:")!==0?T=T.substr(0,T.replace(/[?#].*/,"").lastIndexOf("/")+1):T="",!(typeof window=="object"||typeof importScripts=="function"))throw new Error(
"not compiled for this environment (did you build to HTML and try to run it not on the web, or set ENVIRONMENT to something - like node - and run it someplace e\
lse - like on the web?)");k=A=>{var R=new XMLHttpRequest;return R.open("GET",A,!1),R.send(null),R.responseText},u&&(Z=A=>{var R=new XMLHttpRequest;return R.open(
"GET",A,!1),R.responseType="arraybuffer",R.send(null),new Uint8Array(R.response)}),U=(A,R,Q)=>{var ee=new XMLHttpRequest;ee.open("GET",A,!0),ee.responseType="ar\
raybuffer",ee.onload=()=>{if(ee.status==200||ee.status==0&&ee.response){R(ee.response);return}Q()},ee.onerror=Q,ee.send(null)},V=A=>document.title=A}else throw new Error(
"environment detection error");var ze=t.print||console.log.bind(console),ie=t.printErr||console.warn.bind(console);Object.assign(t,s),s=null,v0(),t.arguments&&(a=
t.arguments),bt("arguments","arguments_"),t.thisProgram&&(o=t.thisProgram),bt("thisProgram","thisProgram"),t.quit&&(c=t.quit),bt("quit","quit_"),se(typeof t.memoryInitializerPrefixURL>
"u","Module.memoryInitializerPrefixURL option was removed, use Module.locateFile instead"),se(typeof t.pthreadMainPrefixURL>"u","Module.pthreadMainPrefixURL opt\
ion was removed, use Module.locateFile instead"),se(typeof t.cdInitializerPrefixURL>"u","Module.cdInitializerPrefixURL option was removed, use Module.locateFile\
 instead"),se(typeof t.filePackagePrefixURL>"u","Module.filePackagePrefixURL option was removed, use Module.locateFile instead"),se(typeof t.read>"u","Module.re\
ad option was removed (modify read_ in JS)"),se(typeof t.readAsync>"u","Module.readAsync option was removed (modify readAsync in JS)"),se(typeof t.readBinary>"u",
"Module.readBinary option was removed (modify readBinary in JS)"),se(typeof t.setWindowTitle>"u","Module.setWindowTitle option was removed (modify setWindowTitl\
e in JS)"),se(typeof t.TOTAL_MEMORY>"u","Module.TOTAL_MEMORY has been renamed Module.INITIAL_MEMORY"),bt("read","read_"),bt("readAsync","readAsync"),bt("readBin\
ary","readBinary"),bt("setWindowTitle","setWindowTitle");var pt="IDBFS is no longer included by default; build with -lidbfs.js",Pt="PROXYFS is no longer include\
d by default; build with -lproxyfs.js",Rt="WORKERFS is no longer included by default; build with -lworkerfs.js",ft="NODEFS is no longer included by default; bui\
ld with -lnodefs.js";se(!b,"shell environment detected but not enabled at build time.  Add 'shell' to `-sENVIRONMENT` to enable.");var ke=16,en=4;function Pn(A){
switch(A){case"i1":case"i8":case"u8":return 1;case"i16":case"u16":return 2;case"i32":case"u32":return 4;case"i64":case"u64":return 8;case"float":return 4;case"d\
ouble":return 8;default:{if(A[A.length-1]==="*")return en;if(A[0]==="i"){const R=Number(A.substr(1));return se(R%8===0,"getNativeTypeSize invalid bits "+R+", ty\
pe "+A),R/8}return 0}}}function bt(A,R){Object.getOwnPropertyDescriptor(t,A)||Object.defineProperty(t,A,{configurable:!0,get:function(){Ye("Module."+A+" has bee\
n replaced with plain "+R+" (the initial value can be provided on Module, but after startup the value is only looked for on a local variable of that name)")}})}
function XE(A){Object.getOwnPropertyDescriptor(t,A)&&Ye("`Module."+A+"` was supplied but `"+A+"` not included in INCOMING_MODULE_JS_API")}function Ju(A){return A===
"FS_createPath"||A==="FS_createDataFile"||A==="FS_createPreloadedFile"||A==="FS_unlink"||A==="addRunDependency"||A==="FS_createLazyFile"||A==="FS_createDevice"||
A==="removeRunDependency"}function VE(A){typeof globalThis<"u"&&!Object.getOwnPropertyDescriptor(globalThis,A)&&Object.defineProperty(globalThis,A,{configurable:!0,
get:function(){var R="`"+A+"` is a library symbol and not included by default; add it to your library.js __deps or to DEFAULT_LIBRARY_FUNCS_TO_INCLUDE on the co\
mmand line",Q=A;Q.startsWith("_")||(Q="$"+A),R+=" (e.g. -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE="+Q+")",Ju(A)&&(R+=". Alternatively, forcing filesystem support (-sFO\
RCE_FILESYSTEM) can export this for you"),Mt(R)}})}function $E(A){Object.getOwnPropertyDescriptor(t,A)||Object.defineProperty(t,A,{configurable:!0,get:function(){
var R="'"+A+"' was not exported. add it to EXPORTED_RUNTIME_METHODS (see the FAQ)";Ju(A)&&(R+=". Alternatively, forcing filesystem support (-sFORCE_FILESYSTEM) \
can export this for you"),Ye(R)}})}var ZE;t.wasmBinary&&(ZE=t.wasmBinary),bt("wasmBinary","wasmBinary");var e0=t.noExitRuntime||!0;bt("noExitRuntime","noExitRun\
time"),typeof WebAssembly!="object"&&Ye("no native wasm support detected");var Rn,Ci=!1,t0;function se(A,R){A||Ye("Assertion failed"+(R?": "+R:""))}var Wu=typeof TextDecoder<
"u"?new TextDecoder("utf8"):void 0;function Xu(A,R,Q){for(var ee=R+Q,ae=R;A[ae]&&!(ae>=ee);)++ae;if(ae-R>16&&A.buffer&&Wu)return Wu.decode(A.subarray(R,ae));for(var Pe="";R<
ae;){var xe=A[R++];if(!(xe&128)){Pe+=String.fromCharCode(xe);continue}var de=A[R++]&63;if((xe&224)==192){Pe+=String.fromCharCode((xe&31)<<6|de);continue}var Te=A[R++]&
63;if((xe&240)==224?xe=(xe&15)<<12|de<<6|Te:((xe&248)!=240&&Mt("Invalid UTF-8 leading byte "+_n(xe)+" encountered when deserializing a UTF-8 string in wasm memo\
ry to a JS string!"),xe=(xe&7)<<18|de<<12|Te<<6|A[R++]&63),xe<65536)Pe+=String.fromCharCode(xe);else{var Kt=xe-65536;Pe+=String.fromCharCode(55296|Kt>>10,56320|
Kt&1023)}}return Pe}function r0(A,R){return A?Xu(Tn,A,R):""}function Vu(A,R,Q,ee){if(!(ee>0))return 0;for(var ae=Q,Pe=Q+ee-1,xe=0;xe<A.length;++xe){var de=A.charCodeAt(
xe);if(de>=55296&&de<=57343){var Te=A.charCodeAt(++xe);de=65536+((de&1023)<<10)|Te&1023}if(de<=127){if(Q>=Pe)break;R[Q++]=de}else if(de<=2047){if(Q+1>=Pe)break;
R[Q++]=192|de>>6,R[Q++]=128|de&63}else if(de<=65535){if(Q+2>=Pe)break;R[Q++]=224|de>>12,R[Q++]=128|de>>6&63,R[Q++]=128|de&63}else{if(Q+3>=Pe)break;de>1114111&&Mt(
"Invalid Unicode code point "+_n(de)+" encountered when serializing a JS string to a UTF-8 string in wasm memory! (Valid unicode code points should be in range \
0-0x10FFFF)."),R[Q++]=240|de>>18,R[Q++]=128|de>>12&63,R[Q++]=128|de>>6&63,R[Q++]=128|de&63}}return R[Q]=0,Q-ae}function mP(A,R,Q){return se(typeof Q=="number","\
stringToUTF8(str, outPtr, maxBytesToWrite) is missing the third parameter that specifies the length of the output buffer!"),Vu(A,Tn,R,Q)}function n0(A){for(var R=0,
Q=0;Q<A.length;++Q){var ee=A.charCodeAt(Q);ee<=127?R++:ee<=2047?R+=2:ee>=55296&&ee<=57343?(R+=4,++Q):R+=3}return R}var uP,Js,Tt,Tn,vn,i0,vt,lt,Mn,On;function $u(A){
Js=A,t.HEAP8=Tt=new Int8Array(A),t.HEAP16=vn=new Int16Array(A),t.HEAP32=vt=new Int32Array(A),t.HEAPU8=Tn=new Uint8Array(A),t.HEAPU16=i0=new Uint16Array(A),t.HEAPU32=
lt=new Uint32Array(A),t.HEAPF32=Mn=new Float32Array(A),t.HEAPF64=On=new Float64Array(A)}var Ws=5242880;t.STACK_SIZE&&se(Ws===t.STACK_SIZE,"the stack size can no\
 longer be determined at runtime");var Xs=t.INITIAL_MEMORY||16777216;bt("INITIAL_MEMORY","INITIAL_MEMORY"),se(Xs>=Ws,"INITIAL_MEMORY should be larger than STACK\
_SIZE, was "+Xs+"! (STACK_SIZE="+Ws+")"),se(typeof Int32Array<"u"&&typeof Float64Array<"u"&&Int32Array.prototype.subarray!=null&&Int32Array.prototype.set!=null,
"JS engine does not provide full typed array support"),se(!t.wasmMemory,"Use of `wasmMemory` detected.  Use -sIMPORTED_MEMORY to define wasmMemory externally"),
se(Xs==16777216,"Detected runtime INITIAL_MEMORY setting.  Use -sIMPORTED_MEMORY to define wasmMemory dynamically");var Zu;function s0(){var A=sa();se((A&3)==0),
A==0&&(A+=4),lt[A>>2]=34821223,lt[A+4>>2]=2310721022,lt[0]=1668509029}function Vs(){if(!Ci){var A=sa();A==0&&(A+=4);var R=lt[A>>2],Q=lt[A+4>>2];(R!=34821223||Q!=
2310721022)&&Ye("Stack overflow! Stack cookie has been overwritten at "+_n(A)+", expected hex dwords 0x89BACDFE and 0x2135467, but received "+_n(Q)+" "+_n(R)),lt[0]!==
1668509029&&Ye("Runtime error: The application has corrupted its heap memory area (address zero)!")}}(function(){var A=new Int16Array(1),R=new Int8Array(A.buffer);
if(A[0]=25459,R[0]!==115||R[1]!==99)throw"Runtime error: expected the system to be little-endian! (Run with -sSUPPORT_BIG_ENDIAN to bypass)"})();var ep=[],tp=[],
pP=[],rp=[],$s=!1;function a0(){return e0}function o0(){if(t.preRun)for(typeof t.preRun=="function"&&(t.preRun=[t.preRun]);t.preRun.length;)d0(t.preRun.shift());
ta(ep)}function c0(){se(!$s),$s=!0,Vs(),ta(tp)}function l0(){if(Vs(),t.postRun)for(typeof t.postRun=="function"&&(t.postRun=[t.postRun]);t.postRun.length;)u0(t.
postRun.shift());ta(rp)}function d0(A){ep.unshift(A)}function m0(A){tp.unshift(A)}function fP(A){}function u0(A){rp.unshift(A)}se(Math.imul,"This browser does n\
ot support Math.imul(), build with LEGACY_VM_SUPPORT or POLYFILL_OLD_MATH_FUNCTIONS to add in a polyfill"),se(Math.fround,"This browser does not support Math.fr\
ound(), build with LEGACY_VM_SUPPORT or POLYFILL_OLD_MATH_FUNCTIONS to add in a polyfill"),se(Math.clz32,"This browser does not support Math.clz32(), build with\
 LEGACY_VM_SUPPORT or POLYFILL_OLD_MATH_FUNCTIONS to add in a polyfill"),se(Math.trunc,"This browser does not support Math.trunc(), build with LEGACY_VM_SUPPORT\
 or POLYFILL_OLD_MATH_FUNCTIONS to add in a polyfill");var hr=0,gr=null,Dn=null,tn={};function hP(A){for(var R=A;;){if(!tn[A])return A;A=R+Math.random()}}function p0(A){
hr++,t.monitorRunDependencies&&t.monitorRunDependencies(hr),A?(se(!tn[A]),tn[A]=1,gr===null&&typeof setInterval<"u"&&(gr=setInterval(function(){if(Ci){clearInterval(
gr),gr=null;return}var R=!1;for(var Q in tn)R||(R=!0,ie("still waiting on run dependencies:")),ie("dependency: "+Q);R&&ie("(end of list)")},1e4))):ie("warning: \
run dependency added without ID")}function f0(A){if(hr--,t.monitorRunDependencies&&t.monitorRunDependencies(hr),A?(se(tn[A]),delete tn[A]):ie("warning: run depe\
ndency removed without ID"),hr==0&&(gr!==null&&(clearInterval(gr),gr=null),Dn)){var R=Dn;Dn=null,R()}}function Ye(A){t.onAbort&&t.onAbort(A),A="Aborted("+A+")",
ie(A),Ci=!0,t0=1;var R=new WebAssembly.RuntimeError(A);throw i(R),R}var dt={error:function(){Ye("Filesystem support (FS) was not included. The problem is that y\
ou are using files from JS, but files were not used from C/C++, so filesystem support was not auto-included. You can force-include filesystem support with -sFOR\
CE_FILESYSTEM")},init:function(){dt.error()},createDataFile:function(){dt.error()},createPreloadedFile:function(){dt.error()},createLazyFile:function(){dt.error()},
open:function(){dt.error()},mkdev:function(){dt.error()},registerDevice:function(){dt.error()},analyzePath:function(){dt.error()},loadFilesFromDB:function(){dt.
error()},ErrnoError:function(){dt.error()}};t.FS_createDataFile=dt.createDataFile,t.FS_createPreloadedFile=dt.createPreloadedFile;var h0="data:application/octet\
-stream;base64,";function g0(A){return A.startsWith(h0)}function Zs(A){return A.startsWith("file://")}function $e(A,R){return function(){var Q=A,ee=R;return R||
(ee=t.asm),se($s,"native function `"+Q+"` called before runtime initialization"),ee[A]||se(ee[A],"exported native function `"+Q+"` not found"),ee[A].apply(null,
arguments)}}var yr;yr="crc64.wasm",g0(yr)||(yr=O(yr));var np=["AGFzbQEAAAABzYCAgAAMYAF/AX9gAAF/YAF/AGAAAGADf35/AX5gA39/fwBgBH9/f38AYAN/f38Bf2AFf39","/f38Bf2AEf3\
9/fwF/YAR/f35/AX5gBH9+f38BfwKPgYCAAAUDZW52BWFib3J0AAMDZW52FmVtc2NyaXB0ZW","5fcmVzaXplX2hlYXAAABZ3YXNpX3NuYXBzaG90X3ByZXZpZXcxCGZkX2Nsb3NlAAAWd2FzaV9zbmFwc2hvd",
"F9wcmV2aWV3MQhmZF93cml0ZQAJFndhc2lfc25hcHNob3RfcHJldmlldzEHZmRfc2VlawAIA62AgIAALAMF","BgIBAAUGAgEBAAACAAIAAAAHBAQCAgEDAAIAAQIBAQIAAQMBAQEACggLBIWAgIAAAXABBAQFh\
4CAgAABAYA","CgIACBsiAgIAACn8BQYCAwAILfwFBAAt/AUEAC38BQQALfwBBnJHBAgt/AEGwkcECC38AQZyRwQILfwBBsJ","HBAgt/AEGwkcECC38AQZKSwQILB/qEgIAAGwZtZW1vcnkCABFfX3dhc21fY2F\
sbF9jdG9ycwAFJWVtc2Nya","XB0ZW5fYmluZF9Wb2lkUHRyX19fZGVzdHJveV9fXzAACCVlbXNjcmlwdGVuX2JpbmRfQ3JjNjRIYXNoX0Ny","YzY0SGFzaF8wAAkkZW1zY3JpcHRlbl9iaW5kX0NyYzY0SGFza\
F9PbkFwcGVuZF8yAAsjZW1zY3JpcHRlbl9","iaW5kX0NyYzY0SGFzaF9PbkZpbmFsXzMADCdlbXNjcmlwdGVuX2JpbmRfQ3JjNjRIYXNoX19fZGVzdHJveV","9fXzAADRtfX2VtX2xpYl9kZXBzX3dlYmlkbF9\
iaW5kZXIDBCFfX2VtX2pzX19hcnJheV9ib3VuZHNfY2hlY","2tfZXJyb3IDBRlfX2luZGlyZWN0X2Z1bmN0aW9uX3RhYmxlAQAQX19lcnJub19sb2NhdGlvbgAPBmZmbHVz","aAAtBm1hbGxvYwARBGZyZWUAE\
hVlbXNjcmlwdGVuX3N0YWNrX2luaXQAKRllbXNjcmlwdGVuX3N0YWNrX2d","ldF9mcmVlACoZZW1zY3JpcHRlbl9zdGFja19nZXRfYmFzZQArGGVtc2NyaXB0ZW5fc3RhY2tfZ2V0X2VuZA","AsCXN0YWNrU2F\
2ZQAlDHN0YWNrUmVzdG9yZQAmCnN0YWNrQWxsb2MAJxxlbXNjcmlwdGVuX3N0YWNrX2dld","F9jdXJyZW50ACgTX19zdGFydF9lbV9saWJfZGVwcwMGEl9fc3RvcF9lbV9saWJfZGVwcwMHDV9fc3RhcnRf","Z\
W1fanMDCAxfX3N0b3BfZW1fanMDCQxkeW5DYWxsX2ppamkALwmJgICAAAEAQQELAxYYGgqtkYGAACwEABA","pC81IAvcCf6EFfiMAIQNBgAEhBCADIARrIQUgBSAANgJ8IAUgATYCeCAFIAI2AnQgBSgCfCEGIA\
UoAnghBy","AFIAc2AnAgBSgCdCEIIAghCSAJrCH6AiAGKQMIIfsCIPsCIPoCfCH8AiAGIPwCNwMIIAYpAwAh/QJCfyH+A","iD9AiD+AoUh/wIgBSD/AjcDaEIAIYADIAUggAM3A2AgBSgCdCEKIAUoAnQhC0Eg\
IQwgCyAMbyENIAogDWsh","DiAFIA42AlwgBSgCXCEPQcAAIRAgDyERIBAhEiARIBJPIRNBASEUIBMgFHEhFQJAIBVFDQAgBSgCcCEWIAU","gFjYCWEIAIYEDIAUggQM3A1BCACGCAyAFIIIDNwNIQgAhgwMgBS\
CDAzcDQEIAIYQDIAUghAM3AzggBSkDYC","GFAyAFKAJcIRcgFyEYIBitIYYDIIUDIIYDfCGHA0IgIYgDIIcDIIgDfSGJAyAFIIkDNwMwIAUoAlwhGSAFK","AJ0IRogGiAZayEbIAUgGzYCdCAFKQNoIYoDIAUg\
igM3A1ACQANAIAUpA2AhiwMgBSkDMCGMAyCLAyGNAyCM","AyGOAyCNAyCOA1QhHEEBIR0gHCAdcSEeIB5FDQEgBSgCWCEfIB8pAwAhjwMgBSkDUCGQAyCPAyCQA4UhkQM","gBSCRAzcDKCAFKAJYISAgICkDCC\
GSAyAFKQNIIZMDIJIDIJMDhSGUAyAFIJQDNwMgIAUoAlghISAhKQMQIZ","UDIAUpA0AhlgMglQMglgOFIZcDIAUglwM3AxggBSgCWCEiICIpAxghmAMgBSkDOCGZAyCYAyCZA4UhmgMgB","SCaAzcDECAFKQMo\
IZsDQv8BIZwDIJsDIJwDgyGdA0KADiGeAyCdAyCeA3whnwMgnwOnISNBgIDAAiEkQQMh","JSAjICV0ISYgJCAmaiEnICcpAwAhoAMgBSCgAzcDUCAFKQMoIaEDQgghogMgoQMgogOIIaMDIAUgowM3Ayg","gBS\
kDICGkA0L/ASGlAyCkAyClA4MhpgNCgA4hpwMgpgMgpwN8IagDIKgDpyEoQYCAwAIhKUEDISogKCAqdC","ErICkgK2ohLCAsKQMAIakDIAUgqQM3A0ggBSkDICGqA0IIIasDIKoDIKsDiCGsAyAFIKwDNwMgIAU\
pAxghr","QNC/wEhrgMgrQMgrgODIa8DQoAOIbADIK8DILADfCGxAyCxA6chLUGAgMACIS5BAyEvIC0gL3QhMCAuIDBq","ITEgMSkDACGyAyAFILIDNwNAIAUpAxghswNCCCG0AyCzAyC0A4ghtQMgBSC1AzcDG\
CAFKQMQIbYDQv8BIbc","DILYDILcDgyG4A0KADiG5AyC4AyC5A3whugMgugOnITJBgIDAAiEzQQMhNCAyIDR0ITUgMyA1aiE2IDYpAw","AhuwMgBSC7AzcDOCAFKQMQIbwDQgghvQMgvAMgvQOIIb4DIAUgvgM\
3AxAgBSkDKCG/A0L/ASHAAyC/AyDAA","4MhwQNCgAwhwgMgwQMgwgN8IcMDIMMDpyE3QYCAwAIhOEEDITkgNyA5dCE6IDggOmohOyA7KQMAIcQDIAUp","A1AhxQMgxQMgxAOFIcYDIAUgxgM3A1AgBSkDKCHHA\
0IIIcgDIMcDIMgDiCHJAyAFIMkDNwMoIAUpAyAhygN","C/wEhywMgygMgywODIcwDQoAMIc0DIMwDIM0DfCHOAyDOA6chPEGAgMACIT1BAyE+IDwgPnQhPyA9ID9qIU","AgQCkDACHPAyAFKQNIIdADINADIM8\
DhSHRAyAFINEDNwNIIAUpAyAh0gNCCCHTAyDSAyDTA4gh1AMgBSDUA","zcDICAFKQMYIdUDQv8BIdYDINUDINYDgyHXA0KADCHYAyDXAyDYA3wh2QMg2QOnIUFBgIDAAiFCQQMhQyBB","IEN0IUQgQiBEaiFFI\
EUpAwAh2gMgBSkDQCHbAyDbAyDaA4Uh3AMgBSDcAzcDQCAFKQMYId0DQggh3gMg3QM","g3gOIId8DIAUg3wM3AxggBSkDECHgA0L/ASHhAyDgAyDhA4Mh4gNCgAwh4wMg4gMg4wN8IeQDIOQDpyFGQY","CAwAI\
hR0EDIUggRiBIdCFJIEcgSWohSiBKKQMAIeUDIAUpAzgh5gMg5gMg5QOFIecDIAUg5wM3AzggBSkDE","CHoA0IIIekDIOgDIOkDiCHqAyAFIOoDNwMQIAUpAygh6wNC/wEh7AMg6wMg7AODIe0DQoAKIe4DIO0D\
IO4D","fCHvAyDvA6chS0GAgMACIUxBAyFNIEsgTXQhTiBMIE5qIU8gTykDACHwAyAFKQNQIfEDIPEDIPADhSHyAyA","FIPIDNwNQIAUpAygh8wNCCCH0AyDzAyD0A4gh9QMgBSD1AzcDKCAFKQMgIfYDQv8BIf\
cDIPYDIPcDgyH4A0","KACiH5AyD4AyD5A3wh+gMg+gOnIVBBgIDAAiFRQQMhUiBQIFJ0IVMgUSBTaiFUIFQpAwAh+wMgBSkDSCH8A","yD8AyD7A4Uh/QMgBSD9AzcDSCAFKQMgIf4DQggh/wMg/gMg/wOIIYAE\
IAUggAQ3AyAgBSkDGCGBBEL/ASGC","BCCBBCCCBIMhgwRCgAohhAQggwQghAR8IYUEIIUEpyFVQYCAwAIhVkEDIVcgVSBXdCFYIFYgWGohWSBZKQM","AIYYEIAUpA0AhhwQghwQghgSFIYgEIAUgiAQ3A0AgBS\
kDGCGJBEIIIYoEIIkEIIoEiCGLBCAFIIsENwMYIA","UpAxAhjARC/wEhjQQgjAQgjQSDIY4EQoAKIY8EII4EII8EfCGQBCCQBKchWkGAgMACIVtBAyFcIFogXHQhX","SBbIF1qIV4gXikDACGRBCAFKQM4IZIE\
IJIEIJEEhSGTBCAFIJMENwM4IAUpAxAhlARCCCGVBCCUBCCVBIgh","lgQgBSCWBDcDECAFKQMoIZcEQv8BIZgEIJcEIJgEgyGZBEKACCGaBCCZBCCaBHwhmwQgmwSnIV9BgIDAAiF","gQQMhYSBfIGF0IWIgYC\
BiaiFjIGMpAwAhnAQgBSkDUCGdBCCdBCCcBIUhngQgBSCeBDcDUCAFKQMoIZ8EQg","ghoAQgnwQgoASIIaEEIAUgoQQ3AyggBSkDICGiBEL/ASGjBCCiBCCjBIMhpARCgAghpQQgpAQgpQR8IaYEI","KYEpyFk\
QYCAwAIhZUEDIWYgZCBmdCFnIGUgZ2ohaCBoKQMAIacEIAUpA0ghqAQgqAQgpwSFIakEIAUgqQQ3","A0ggBSkDICGqBEIIIasEIKoEIKsEiCGsBCAFIKwENwMgIAUpAxghrQRC/wEhrgQgrQQgrgSDIa8EQoAII\
bA","EIK8EILAEfCGxBCCxBKchaUGAgMACIWpBAyFrIGkga3QhbCBqIGxqIW0gbSkDACGyBCAFKQNAIbMEILMEIL","IEhSG0BCAFILQENwNAIAUpAxghtQRCCCG2BCC1BCC2BIghtwQgBSC3BDcDGCAFKQMQIbg\
EQv8BIbkEILgEI","LkEgyG6BEKACCG7BCC6BCC7BHwhvAQgvASnIW5BgIDAAiFvQQMhcCBuIHB0IXEgbyBxaiFyIHIpAwAhvQQg","BSkDOCG+BCC+BCC9BIUhvwQgBSC/BDcDOCAFKQMQIcAEQgghwQQgwAQgw\
QSIIcIEIAUgwgQ3AxAgBSkDKCH","DBEL/ASHEBCDDBCDEBIMhxQRCgAYhxgQgxQQgxgR8IccEIMcEpyFzQYCAwAIhdEEDIXUgcyB1dCF2IHQgdm","ohdyB3KQMAIcgEIAUpA1AhyQQgyQQgyASFIcoEIAUgygQ\
3A1AgBSkDKCHLBEIIIcwEIMsEIMwEiCHNBCAFI","M0ENwMoIAUpAyAhzgRC/wEhzwQgzgQgzwSDIdAEQoAGIdEEINAEINEEfCHSBCDSBKcheEGAgMACIXlBAyF6","IHggenQheyB5IHtqIXwgfCkDACHTBCAFK\
QNIIdQEINQEINMEhSHVBCAFINUENwNIIAUpAyAh1gRCCCHXBCD","WBCDXBIgh2AQgBSDYBDcDICAFKQMYIdkEQv8BIdoEINkEINoEgyHbBEKABiHcBCDbBCDcBHwh3QQg3QSnIX","1BgIDAAiF+QQMhfyB9IH9\
0IYABIH4ggAFqIYEBIIEBKQMAId4EIAUpA0Ah3wQg3wQg3gSFIeAEIAUg4AQ3A","0AgBSkDGCHhBEIIIeIEIOEEIOIEiCHjBCAFIOMENwMYIAUpAxAh5ARC/wEh5QQg5AQg5QSDIeYEQoAGIecE","IOYEIOcEf\
CHoBCDoBKchggFBgIDAAiGDAUEDIYQBIIIBIIQBdCGFASCDASCFAWohhgEghgEpAwAh6QQgBSk","DOCHqBCDqBCDpBIUh6wQgBSDrBDcDOCAFKQMQIewEQggh7QQg7AQg7QSIIe4EIAUg7gQ3AxAgBSkDKCHvBE",
"L/ASHwBCDvBCDwBIMh8QRCgAQh8gQg8QQg8gR8IfMEIPMEpyGHAUGAgMACIYgBQQMhiQEghwEgiQF0IYoBI","IgBIIoBaiGLASCLASkDACH0BCAFKQNQIfUEIPUEIPQEhSH2BCAFIPYENwNQIAUpAygh9wRCCC\
H4BCD3BCD4","BIgh+QQgBSD5BDcDKCAFKQMgIfoEQv8BIfsEIPoEIPsEgyH8BEKABCH9BCD8BCD9BHwh/gQg/gSnIYwBQYC","AwAIhjQFBAyGOASCMASCOAXQhjwEgjQEgjwFqIZABIJABKQMAIf8EIAUpA0gh\
gAUggAUg/wSFIYEFIAUggQ","U3A0ggBSkDICGCBUIIIYMFIIIFIIMFiCGEBSAFIIQFNwMgIAUpAxghhQVC/wEhhgUghQUghgWDIYcFQoAEI","YgFIIcFIIgFfCGJBSCJBachkQFBgIDAAiGSAUEDIZMBIJEBIJ\
MBdCGUASCSASCUAWohlQEglQEpAwAhigUg","BSkDQCGLBSCLBSCKBYUhjAUgBSCMBTcDQCAFKQMYIY0FQgghjgUgjQUgjgWIIY8FIAUgjwU3AxggBSkDECG","QBUL/ASGRBSCQBSCRBYMhkgVCgAQhkwUgkgUg\
kwV8IZQFIJQFpyGWAUGAgMACIZcBQQMhmAEglgEgmAF0IZ","kBIJcBIJkBaiGaASCaASkDACGVBSAFKQM4IZYFIJYFIJUFhSGXBSAFIJcFNwM4IAUpAxAhmAVCCCGZBSCYB","SCZBYghmgUgBSCaBTcDECAFKQ\
MoIZsFQv8BIZwFIJsFIJwFgyGdBUKAAiGeBSCdBSCeBXwhnwUgnwWnIZsB","QYCAwAIhnAFBAyGdASCbASCdAXQhngEgnAEgngFqIZ8BIJ8BKQMAIaAFIAUpA1AhoQUgoQUgoAWFIaIFIAU","gogU3A1AgBSkD\
KCGjBUIIIaQFIKMFIKQFiCGlBSAFIKUFNwMoIAUpAyAhpgVC/wEhpwUgpgUgpwWDIagFQo","ACIakFIKgFIKkFfCGqBSCqBachoAFBgIDAAiGhAUEDIaIBIKABIKIBdCGjASChASCjAWohpAEgpAEpAwAhq","w\
UgBSkDSCGsBSCsBSCrBYUhrQUgBSCtBTcDSCAFKQMgIa4FQgghrwUgrgUgrwWIIbAFIAUgsAU3AyAgBSkD","GCGxBUL/ASGyBSCxBSCyBYMhswVCgAIhtAUgswUgtAV8IbUFILUFpyGlAUGAgMACIaYBQQMhpwE\
gpQEgpwF","0IagBIKYBIKgBaiGpASCpASkDACG2BSAFKQNAIbcFILcFILYFhSG4BSAFILgFNwNAIAUpAxghuQVCCCG6BS","C5BSC6BYghuwUgBSC7BTcDGCAFKQMQIbwFQv8BIb0FILwFIL0FgyG+BUKAAiG/B\
SC+BSC/BXwhwAUgwAWnI","aoBQYCAwAIhqwFBAyGsASCqASCsAXQhrQEgqwEgrQFqIa4BIK4BKQMAIcEFIAUpAzghwgUgwgUgwQWFIcMF","IAUgwwU3AzggBSkDECHEBUIIIcUFIMQFIMUFiCHGBSAFIMYFNwM\
QIAUpAyghxwVC/wEhyAUgxwUgyAWDIck","FQgAhygUgyQUgygV8IcsFIMsFpyGvAUGAgMACIbABQQMhsQEgrwEgsQF0IbIBILABILIBaiGzASCzASkDAC","HMBSAFKQNQIc0FIM0FIMwFhSHOBSAFIM4FNwNQI\
AUpAyAhzwVC/wEh0AUgzwUg0AWDIdEFQgAh0gUg0QUg0","gV8IdMFINMFpyG0AUGAgMACIbUBQQMhtgEgtAEgtgF0IbcBILUBILcBaiG4ASC4ASkDACHUBSAFKQNIIdUF","INUFINQFhSHWBSAFINYFNwNIIAU\
pAxgh1wVC/wEh2AUg1wUg2AWDIdkFQgAh2gUg2QUg2gV8IdsFINsFpyG","5AUGAgMACIboBQQMhuwEguQEguwF0IbwBILoBILwBaiG9ASC9ASkDACHcBSAFKQNAId0FIN0FINwFhSHeBS","AFIN4FNwNAIAUpA\
xAh3wVC/wEh4AUg3wUg4AWDIeEFQgAh4gUg4QUg4gV8IeMFIOMFpyG+AUGAgMACIb8BQ","QMhwAEgvgEgwAF0IcEBIL8BIMEBaiHCASDCASkDACHkBSAFKQM4IeUFIOUFIOQFhSHmBSAFIOYFNwM4IAUp","A2A\
h5wVCICHoBSDnBSDoBXwh6QUgBSDpBTcDYCAFKAJYIcMBQSAhxAEgwwEgxAFqIcUBIAUgxQE2AlgMAAs","AC0IAIeoFIAUg6gU3A2ggBSgCWCHGASDGASkDACHrBSAFKQNQIewFIOsFIOwFhSHtBSAFKQNoIe4F\
IO4FIO","0FhSHvBSAFIO8FNwNoIAUpA2gh8AVCCCHxBSDwBSDxBYgh8gUgBSkDaCHzBUL/ASH0BSDzBSD0BYMh9QUg9","QWnIccBQYCAwQIhyAFBAyHJASDHASDJAXQhygEgyAEgygFqIcsBIMsBKQMAIfYFIP\
IFIPYFhSH3BSAFIPcF","NwNoIAUpA2gh+AVCCCH5BSD4BSD5BYgh+gUgBSkDaCH7BUL/ASH8BSD7BSD8BYMh/QUg/QWnIcwBQYCAwQI","hzQFBAyHOASDMASDOAXQhzwEgzQEgzwFqIdABINABKQMAIf4FIPoF\
IP4FhSH/BSAFIP8FNwNoIAUpA2ghgA","ZCCCGBBiCABiCBBoghggYgBSkDaCGDBkL/ASGEBiCDBiCEBoMhhQYghQanIdEBQYCAwQIh0gFBAyHTASDRA","SDTAXQh1AEg0gEg1AFqIdUBINUBKQMAIYYGIIIGII\
YGhSGHBiAFIIcGNwNoIAUpA2ghiAZCCCGJBiCIBiCJ","BoghigYgBSkDaCGLBkL/ASGMBiCLBiCMBoMhjQYgjQanIdYBQYCAwQIh1wFBAyHYASDWASDYAXQh2QEg1wE","g2QFqIdoBINoBKQMAIY4GIIoGII4G\
hSGPBiAFII8GNwNoIAUpA2ghkAZCCCGRBiCQBiCRBoghkgYgBSkDaC","GTBkL/ASGUBiCTBiCUBoMhlQYglQanIdsBQYCAwQIh3AFBAyHdASDbASDdAXQh3gEg3AEg3gFqId8BIN8BK","QMAIZYGIJIGIJYGhS\
GXBiAFIJcGNwNoIAUpA2ghmAZCCCGZBiCYBiCZBoghmgYgBSkDaCGbBkL/ASGcBiCb","BiCcBoMhnQYgnQanIeABQYCAwQIh4QFBAyHiASDgASDiAXQh4wEg4QEg4wFqIeQBIOQBKQMAIZ4GIJoGIJ4","GhSGf\
BiAFIJ8GNwNoIAUpA2ghoAZCCCGhBiCgBiChBoghogYgBSkDaCGjBkL/ASGkBiCjBiCkBoMhpQYgpQ","anIeUBQYCAwQIh5gFBAyHnASDlASDnAXQh6AEg5gEg6AFqIekBIOkBKQMAIaYGIKIGIKYGhSGnBiAFI\
KcGN","wNoIAUpA2ghqAZCCCGpBiCoBiCpBoghqgYgBSkDaCGrBkL/ASGsBiCrBiCsBoMhrQYgrQanIeoBQYCAwQIh","6wFBAyHsASDqASDsAXQh7QEg6wEg7QFqIe4BIO4BKQMAIa4GIKoGIK4GhSGvBiAFIK8\
GNwNoIAUoAlgh7wE","g7wEpAwghsAYgBSkDSCGxBiCwBiCxBoUhsgYgBSkDaCGzBiCzBiCyBoUhtAYgBSC0BjcDaCAFKQNoIbUGQg","ghtgYgtQYgtgaIIbcGIAUpA2ghuAZC/wEhuQYguAYguQaDIboGILoGp\
yHwAUGAgMECIfEBQQMh8gEg8AEg8","gF0IfMBIPEBIPMBaiH0ASD0ASkDACG7BiC3BiC7BoUhvAYgBSC8BjcDaCAFKQNoIb0GQgghvgYgvQYgvgaI","Ib8GIAUpA2ghwAZC/wEhwQYgwAYgwQaDIcIGIMIGpyH\
1AUGAgMECIfYBQQMh9wEg9QEg9wF0IfgBIPYBIPg","BaiH5ASD5ASkDACHDBiC/BiDDBoUhxAYgBSDEBjcDaCAFKQNoIcUGQgghxgYgxQYgxgaIIccGIAUpA2ghyA","ZC/wEhyQYgyAYgyQaDIcoGIMoGpyH6A\
UGAgMECIfsBQQMh/AEg+gEg/AF0If0BIPsBIP0BaiH+ASD+ASkDA","CHLBiDHBiDLBoUhzAYgBSDMBjcDaCAFKQNoIc0GQgghzgYgzQYgzgaIIc8GIAUpA2gh0AZC/wEh0QYg0AYg","0QaDIdIGINIGpyH/AUG\
AgMECIYACQQMhgQIg/wEggQJ0IYICIIACIIICaiGDAiCDAikDACHTBiDPBiDTBoU","h1AYgBSDUBjcDaCAFKQNoIdUGQggh1gYg1QYg1gaIIdcGIAUpA2gh2AZC/wEh2QYg2AYg2QaDIdoGINoGpy","GEAkGAg\
MECIYUCQQMhhgIghAIghgJ0IYcCIIUCIIcCaiGIAiCIAikDACHbBiDXBiDbBoUh3AYgBSDcBjcDa","CAFKQNoId0GQggh3gYg3QYg3gaIId8GIAUpA2gh4AZC/wEh4QYg4AYg4QaDIeIGIOIGpyGJAkGAgMECIY\
oC","QQMhiwIgiQIgiwJ0IYwCIIoCIIwCaiGNAiCNAikDACHjBiDfBiDjBoUh5AYgBSDkBjcDaCAFKQNoIeUGQgg","h5gYg5QYg5gaIIecGIAUpA2gh6AZC/wEh6QYg6AYg6QaDIeoGIOoGpyGOAkGAgMECIY8C\
QQMhkAIgjgIgkA","J0IZECII8CIJECaiGSAiCSAikDACHrBiDnBiDrBoUh7AYgBSDsBjcDaCAFKQNoIe0GQggh7gYg7QYg7gaII","e8GIAUpA2gh8AZC/wEh8QYg8AYg8QaDIfIGIPIGpyGTAkGAgMECIZQCQQ\
MhlQIgkwIglQJ0IZYCIJQCIJYC","aiGXAiCXAikDACHzBiDvBiDzBoUh9AYgBSD0BjcDaCAFKAJYIZgCIJgCKQMQIfUGIAUpA0Ah9gYg9QYg9ga","FIfcGIAUpA2gh+AYg+AYg9waFIfkGIAUg+QY3A2ggBSkD\
aCH6BkIIIfsGIPoGIPsGiCH8BiAFKQNoIf0GQv","8BIf4GIP0GIP4GgyH/BiD/BqchmQJBgIDBAiGaAkEDIZsCIJkCIJsCdCGcAiCaAiCcAmohnQIgnQIpAwAhg","Acg/AYggAeFIYEHIAUggQc3A2ggBSkDaC\
GCB0IIIYMHIIIHIIMHiCGEByAFKQNoIYUHQv8BIYYHIIUHIIYH","gyGHByCHB6chngJBgIDBAiGfAkEDIaACIJ4CIKACdCGhAiCfAiChAmohogIgogIpAwAhiAcghAcgiAeFIYk","HIAUgiQc3A2ggBSkDaCGK\
B0IIIYsHIIoHIIsHiCGMByAFKQNoIY0HQv8BIY4HII0HII4HgyGPByCPB6chow","JBgIDBAiGkAkEDIaUCIKMCIKUCdCGmAiCkAiCmAmohpwIgpwIpAwAhkAcgjAcgkAeFIZEHIAUgkQc3A2ggB","SkDaCGSB0\
IIIZMHIJIHIJMHiCGUByAFKQNoIZUHQv8BIZYHIJUHIJYHgyGXByCXB6chqAJBgIDBAiGpAkED","IaoCIKgCIKoCdCGrAiCpAiCrAmohrAIgrAIpAwAhmAcglAcgmAeFIZkHIAUgmQc3A2ggBSkDaCGaB0IIIZs",
"HIJoHIJsHiCGcByAFKQNoIZ0HQv8BIZ4HIJ0HIJ4HgyGfByCfB6chrQJBgIDBAiGuAkEDIa8CIK0CIK8CdC","GwAiCuAiCwAmohsQIgsQIpAwAhoAcgnAcgoAeFIaEHIAUgoQc3A2ggBSkDaCGiB0IIIaMHIKI\
HIKMHiCGkB","yAFKQNoIaUHQv8BIaYHIKUHIKYHgyGnByCnB6chsgJBgIDBAiGzAkEDIbQCILICILQCdCG1AiCzAiC1Amoh","tgIgtgIpAwAhqAcgpAcgqAeFIakHIAUgqQc3A2ggBSkDaCGqB0IIIasHIKoHI\
KsHiCGsByAFKQNoIa0HQv8","BIa4HIK0HIK4HgyGvByCvB6chtwJBgIDBAiG4AkEDIbkCILcCILkCdCG6AiC4AiC6AmohuwIguwIpAwAhsA","cgrAcgsAeFIbEHIAUgsQc3A2ggBSkDaCGyB0IIIbMHILIHILM\
HiCG0ByAFKQNoIbUHQv8BIbYHILUHILYHg","yG3ByC3B6chvAJBgIDBAiG9AkEDIb4CILwCIL4CdCG/AiC9AiC/AmohwAIgwAIpAwAhuAcgtAcguAeFIbkH","IAUguQc3A2ggBSgCWCHBAiDBAikDGCG6ByAFK\
QM4IbsHILoHILsHhSG8ByAFKQNoIb0HIL0HILwHhSG+ByA","FIL4HNwNoIAUpA2ghvwdCCCHAByC/ByDAB4ghwQcgBSkDaCHCB0L/ASHDByDCByDDB4MhxAcgxAenIcICQY","CAwQIhwwJBAyHEAiDCAiDEAnQ\
hxQIgwwIgxQJqIcYCIMYCKQMAIcUHIMEHIMUHhSHGByAFIMYHNwNoIAUpA","2ghxwdCCCHIByDHByDIB4ghyQcgBSkDaCHKB0L/ASHLByDKByDLB4MhzAcgzAenIccCQYCAwQIhyAJBAyHJ","AiDHAiDJAnQhy\
gIgyAIgygJqIcsCIMsCKQMAIc0HIMkHIM0HhSHOByAFIM4HNwNoIAUpA2ghzwdCCCHQByD","PByDQB4gh0QcgBSkDaCHSB0L/ASHTByDSByDTB4Mh1Acg1AenIcwCQYCAwQIhzQJBAyHOAiDMAiDOAnQhzw","I\
gzQIgzwJqIdACINACKQMAIdUHINEHINUHhSHWByAFINYHNwNoIAUpA2gh1wdCCCHYByDXByDYB4gh2QcgB","SkDaCHaB0L/ASHbByDaByDbB4Mh3Acg3AenIdECQYCAwQIh0gJBAyHTAiDRAiDTAnQh1AIg0gIg\
1AJqIdUC","INUCKQMAId0HINkHIN0HhSHeByAFIN4HNwNoIAUpA2gh3wdCCCHgByDfByDgB4gh4QcgBSkDaCHiB0L/ASH","jByDiByDjB4Mh5Acg5AenIdYCQYCAwQIh1wJBAyHYAiDWAiDYAnQh2QIg1wIg2Q\
JqIdoCINoCKQMAIeUHIO","EHIOUHhSHmByAFIOYHNwNoIAUpA2gh5wdCCCHoByDnByDoB4gh6QcgBSkDaCHqB0L/ASHrByDqByDrB4Mh7","Acg7AenIdsCQYCAwQIh3AJBAyHdAiDbAiDdAnQh3gIg3AIg3gJq\
Id8CIN8CKQMAIe0HIOkHIO0HhSHuByAF","IO4HNwNoIAUpA2gh7wdCCCHwByDvByDwB4gh8QcgBSkDaCHyB0L/ASHzByDyByDzB4Mh9Acg9AenIeACQYC","AwQIh4QJBAyHiAiDgAiDiAnQh4wIg4QIg4wJqIe\
QCIOQCKQMAIfUHIPEHIPUHhSH2ByAFIPYHNwNoIAUpA2","gh9wdCCCH4ByD3ByD4B4gh+QcgBSkDaCH6B0L/ASH7ByD6ByD7B4Mh/Acg/AenIeUCQYCAwQIh5gJBAyHnA","iDlAiDnAnQh6AIg5gIg6AJqIekC\
IOkCKQMAIf0HIPkHIP0HhSH+ByAFIP4HNwNoIAUpA2Ah/wdCICGACCD/","ByCACHwhgQggBSCBCDcDYAtCACGCCCAFIIIINwMIAkADQCAFKQMIIYMIIAUoAnQh6gIg6gIh6wIg6wKsIYQ","IIIMIIYUIIIQIIY\
YIIIUIIIYIVCHsAkEBIe0CIOwCIO0CcSHuAiDuAkUNASAFKQNoIYcIQgghiAgghwggiA","iIIYkIIAUpA2ghigggBSgCcCHvAiAFKQNgIYsIIIsIpyHwAiDvAiDwAmoh8QIg8QItAAAh8gJB/wEh8wIg8","gIg\
8wJxIfQCIPQCrSGMCCCKCCCMCIUhjQhC/wEhjgggjQggjgiDIY8III8IpyH1AkGAgMECIfYCQQMh9wIg","9QIg9wJ0IfgCIPYCIPgCaiH5AiD5AikDACGQCCCJCCCQCIUhkQggBSCRCDcDaCAFKQMIIZIIQgEhk\
wggkgg","gkwh8IZQIIAUglAg3AwggBSkDYCGVCEIBIZYIIJUIIJYIfCGXCCAFIJcINwNgDAALAAsgBSkDaCGYCEJ/IZ","kIIJgIIJkIhSGaCCAGIJoINwMADwudAgIcfwV+IwAhBEEgIQUgBCAFayEGIAYkACA\
GIAA2AhwgBiABNgIYI","AYgAjYCFCAGIAM2AhAgBigCHCEHIAYoAhghCCAGKAIUIQkgByAIIAkQBiAGKAIQIQogBiAKNgIMQQAhCyAG","IAs2AggCQANAIAYoAgghDEEIIQ0gDCEOIA0hDyAOIA9JIRBBASERI\
BAgEXEhEiASRQ0BIAcpAwAhICAGKAI","IIRNBAyEUIBMgFHQhFSAVIRYgFq0hISAgICGIISJC/wEhIyAiICODISQgJKchFyAGKAIMIRggBigCCCEZIB","ggGWohGiAaIBc6AAAgBigCCCEbQQEhHCAbIBxqIR0\
gBiAdNgIIDAALAAtBICEeIAYgHmohHyAfJAAPC14BD","H8jACEBQRAhAiABIAJrIQMgAyQAIAMgADYCDCADKAIMIQRBACEFIAQhBiAFIQcgBiAHRiEIQQEhCSAIIAlx","IQoCQCAKDQAgBBAUC0EQIQsgAyALa\
iEMIAwkAA8LNQIEfwF+QRAhACAAEBMhAUIAIQQgASAENwMAQQghAiA","BIAJqIQMgAyAENwMAIAEQChogAQ8LPAIEfwJ+IwAhAUEQIQIgASACayEDIAMgADYCDCADKAIMIQRCACEFIA","QgBTcDAEIAIQYgBCA\
GNwMIIAQPC1kBCH8jACEDQRAhBCADIARrIQUgBSQAIAUgADYCDCAFIAE2AgggBSACN","gIEIAUoAgwhBiAFKAIIIQcgBSgCBCEIIAYgByAIEAZBECEJIAUgCWohCiAKJAAPC2kBCX8jACEEQRAhBSAE","IAVrI\
QYgBiQAIAYgADYCDCAGIAE2AgggBiACNgIEIAYgAzYCACAGKAIMIQcgBigCCCEIIAYoAgQhCSAGKAI","AIQogByAIIAkgChAHQRAhCyAGIAtqIQwgDCQADwteAQx/IwAhAUEQIQIgASACayEDIAMkACADIAA2Ag\
wgAy","gCDCEEQQAhBSAEIQYgBSEHIAYgB0YhCEEBIQkgCCAJcSEKAkAgCg0AIAQQFAtBECELIAMgC2ohDCAMJAAPC","wcAPwBBEHQLBwBBlJLBAgtUAQJ/QQAoAoCQwQIiASAAQQdqQXhxIgJqIQACQAJAIAJF\
DQAgACABTQ0BCwJA","IAAQDk0NACAAEAFFDQELQQAgADYCgJDBAiABDwsQD0EwNgIAQX8LviwBC38jAEEQayIBJAACQAJAAkACQAJ","AAkACQAJAAkACQAJAAkACQAJAAkAgAEH0AUsNAAJAQQAoApiSwQIiAk\
EQIABBC2pBeHEgAEELSRsiA0EDdi","IEdiIAQQNxRQ0AAkACQCAAQX9zQQFxIARqIgVBA3QiBEHAksECaiIAIARByJLBAmooAgAiBCgCCCIDRw0AQ","QAgAkF+IAV3cTYCmJLBAgwBCyADIAA2AgwgACADNgII\
CyAEQQhqIQAgBCAFQQN0IgVBA3I2AgQgBCAFaiIE","IAQoAgRBAXI2AgQMDwsgA0EAKAKgksECIgZNDQECQCAARQ0AAkACQCAAIAR0QQIgBHQiAEEAIABrcnEiAEE","AIABrcWgiBEEDdCIAQcCSwQJqIgUgAE\
HIksECaigCACIAKAIIIgdHDQBBACACQX4gBHdxIgI2ApiSwQIMAQ","sgByAFNgIMIAUgBzYCCAsgACADQQNyNgIEIAAgA2oiByAEQQN0IgQgA2siBUEBcjYCBCAAIARqIAU2AgACQ","CAGRQ0AIAZBeHFBwJLB\
AmohA0EAKAKsksECIQQCQAJAIAJBASAGQQN2dCIIcQ0AQQAgAiAIcjYCmJLBAiAD","IQgMAQsgAygCCCEICyADIAQ2AgggCCAENgIMIAQgAzYCDCAEIAg2AggLIABBCGohAEEAIAc2AqySwQJBACA","FNgKgks\
ECDA8LQQAoApySwQIiCUUNASAJQQAgCWtxaEECdEHIlMECaigCACIHKAIEQXhxIANrIQQgByEFAk","ADQAJAIAUoAhAiAA0AIAVBFGooAgAiAEUNAgsgACgCBEF4cSADayIFIAQgBSAESSIFGyEEIAAgByAFGyE\
HI","AAhBQwACwALIAcoAhghCgJAIAcoAgwiCCAHRg0AIAcoAggiAEEAKAKoksECSRogACAINgIMIAggADYCCAwO","CwJAIAdBFGoiBSgCACIADQAgBygCECIARQ0DIAdBEGohBQsDQCAFIQsgACIIQRRqIgUoA\
gAiAA0AIAhBEGo","hBSAIKAIQIgANAAsgC0EANgIADA0LQX8hAyAAQb9/Sw0AIABBC2oiAEF4cSEDQQAoApySwQIiBkUNAEEAIQ","sCQCADQYACSQ0AQR8hCyADQf///wdLDQAgA0EmIABBCHZnIgBrdkEBcSA\
AQQF0a0E+aiELC0EAIANrIQQCQ","AJAAkACQCALQQJ0QciUwQJqKAIAIgUNAEEAIQBBACEIDAELQQAhACADQQBBGSALQQF2ayALQR9GG3QhB0EA","IQgDQAJAIAUoAgRBeHEgA2siAiAETw0AIAIhBCAFIQggA\
g0AQQAhBCAFIQggBSEADAMLIAAgBUEUaigCACI","CIAIgBSAHQR12QQRxakEQaigCACIFRhsgACACGyEAIAdBAXQhByAFDQALCwJAIAAgCHINAEEAIQhBAiALdC","IAQQAgAGtyIAZxIgBFDQMgAEEAIABrcWh\
BAnRByJTBAmooAgAhAAsgAEUNAQsDQCAAKAIEQXhxIANrIgIgB","EkhBwJAIAAoAhAiBQ0AIABBFGooAgAhBQsgAiAEIAcbIQQgACAIIAcbIQggBSEAIAUNAAsLIAhFDQAgBEEA","KAKgksECIANrTw0AIAgoA\
hghCwJAIAgoAgwiByAIRg0AIAgoAggiAEEAKAKoksECSRogACAHNgIMIAcgADY","CCAwMCwJAIAhBFGoiBSgCACIADQAgCCgCECIARQ0DIAhBEGohBQsDQCAFIQIgACIHQRRqIgUoAgAiAA0AIA","dBEGohBSA\
HKAIQIgANAAsgAkEANgIADAsLAkBBACgCoJLBAiIAIANJDQBBACgCrJLBAiEEAkACQCAAIANrI","gVBEEkNAEEAIAU2AqCSwQJBACAEIANqIgc2AqySwQIgByAFQQFyNgIEIAQgAGogBTYCACAEIANBA3I2AgQM",
"AQtBAEEANgKsksECQQBBADYCoJLBAiAEIABBA3I2AgQgBCAAaiIAIAAoAgRBAXI2AgQLIARBCGohAAwNCwJ","AQQAoAqSSwQIiByADTQ0AQQAgByADayIENgKkksECQQBBACgCsJLBAiIAIANqIgU2ArCSwQIg\
BSAEQQFyNg","IEIAAgA0EDcjYCBCAAQQhqIQAMDQsCQAJAQQAoAvCVwQJFDQBBACgC+JXBAiEEDAELQQBCfzcC/JXBAkEAQ","oCggICAgAQ3AvSVwQJBACABQQxqQXBxQdiq1aoFczYC8JXBAkEAQQA2AoSWwQ\
JBAEEANgLUlcECQYAgIQQL","QQAhACAEIANBL2oiBmoiAkEAIARrIgtxIgggA00NDEEAIQACQEEAKALQlcECIgRFDQBBACgCyJXBAiIFIAh","qIgkgBU0NDSAJIARLDQ0LAkACQEEALQDUlcECQQRxDQACQAJA\
AkACQAJAQQAoArCSwQIiBEUNAEHYlcECIQ","ADQAJAIAAoAgAiBSAESw0AIAUgACgCBGogBEsNAwsgACgCCCIADQALC0EAEBAiB0F/Rg0DIAghAgJAQQAoA","vSVwQIiAEF/aiIEIAdxRQ0AIAggB2sgBCAHak\
EAIABrcWohAgsgAiADTQ0DAkBBACgC0JXBAiIARQ0AQQAo","AsiVwQIiBCACaiIFIARNDQQgBSAASw0ECyACEBAiACAHRw0BDAULIAIgB2sgC3EiAhAQIgcgACgCACAAKAI","EakYNASAHIQALIABBf0YNAQJA\
IANBMGogAksNACAAIQcMBAsgBiACa0EAKAL4lcECIgRqQQAgBGtxIgQQEE","F/Rg0BIAQgAmohAiAAIQcMAwsgB0F/Rw0CC0EAQQAoAtSVwQJBBHI2AtSVwQILIAgQECEHQQAQECEAIAdBf","0YNBSAAQX9GDQ\
UgByAATw0FIAAgB2siAiADQShqTQ0FC0EAQQAoAsiVwQIgAmoiADYCyJXBAgJAIABBACgC","zJXBAk0NAEEAIAA2AsyVwQILAkACQEEAKAKwksECIgRFDQBB2JXBAiEAA0AgByAAKAIAIgUgACgCBCIIakY","N\
AiAAKAIIIgANAAwFCwALAkACQEEAKAKoksECIgBFDQAgByAATw0BC0EAIAc2AqiSwQILQQAhAEEAIAI2At","yVwQJBACAHNgLYlcECQQBBfzYCuJLBAkEAQQAoAvCVwQI2ArySwQJBAEEANgLklcECA0AgAEEDd\
CIEQciSw","QJqIARBwJLBAmoiBTYCACAEQcySwQJqIAU2AgAgAEEBaiIAQSBHDQALQQAgAkFYaiIAQXggB2tBB3FBACAH","QQhqQQdxGyIEayIFNgKkksECQQAgByAEaiIENgKwksECIAQgBUEBcjYCBCAHIAB\
qQSg2AgRBAEEAKAKAlsE","CNgK0ksECDAQLIAAtAAxBCHENAiAEIAVJDQIgBCAHTw0CIAAgCCACajYCBEEAIARBeCAEa0EHcUEAIARBCG","pBB3EbIgBqIgU2ArCSwQJBAEEAKAKkksECIAJqIgcgAGsiADYCp\
JLBAiAFIABBAXI2AgQgBCAHakEoNgIEQ","QBBACgCgJbBAjYCtJLBAgwDC0EAIQgMCgtBACEHDAgLAkAgB0EAKAKoksECIghPDQBBACAHNgKoksECIAch","CAsgByACaiEFQdiVwQIhAAJAAkACQAJAA0AgACg\
CACAFRg0BIAAoAggiAA0ADAILAAsgAC0ADEEIcUUNAQt","B2JXBAiEAA0ACQCAAKAIAIgUgBEsNACAFIAAoAgRqIgUgBEsNAwsgACgCCCEADAALAAsgACAHNgIAIAAgAC","gCBCACajYCBCAHQXggB2tBB3FBA\
CAHQQhqQQdxG2oiCyADQQNyNgIEIAVBeCAFa0EHcUEAIAVBCGpBB3Eba","iICIAsgA2oiA2shAAJAIAIgBEcNAEEAIAM2ArCSwQJBAEEAKAKkksECIABqIgA2AqSSwQIgAyAAQQFyNgIE","DAgLAkAgAkEAKAK\
sksECRw0AQQAgAzYCrJLBAkEAQQAoAqCSwQIgAGoiADYCoJLBAiADIABBAXI2AgQgAyA","AaiAANgIADAgLIAIoAgQiBEEDcUEBRw0GIARBeHEhBgJAIARB/wFLDQAgAigCCCIFIARBA3YiCEEDdEHAks","ECa\
iIHRhoCQCACKAIMIgQgBUcNAEEAQQAoApiSwQJBfiAId3E2ApiSwQIMBwsgBCAHRhogBSAENgIMIAQgB","TYCCAwGCyACKAIYIQkCQCACKAIMIgcgAkYNACACKAIIIgQgCEkaIAQgBzYCDCAHIAQ2AggMBQsCQC\
ACQRRq","IgUoAgAiBA0AIAIoAhAiBEUNBCACQRBqIQULA0AgBSEIIAQiB0EUaiIFKAIAIgQNACAHQRBqIQUgBygCECI","EDQALIAhBADYCAAwEC0EAIAJBWGoiAEF4IAdrQQdxQQAgB0EIakEHcRsiCGsiCzYC\
pJLBAkEAIAcgCGoiCD","YCsJLBAiAIIAtBAXI2AgQgByAAakEoNgIEQQBBACgCgJbBAjYCtJLBAiAEIAVBJyAFa0EHcUEAIAVBWWpBB","3EbakFRaiIAIAAgBEEQakkbIghBGzYCBCAIQRBqQQApAuCVwQI3Ag\
AgCEEAKQLYlcECNwIIQQAgCEEIajYC","4JXBAkEAIAI2AtyVwQJBACAHNgLYlcECQQBBADYC5JXBAiAIQRhqIQADQCAAQQc2AgQgAEEIaiEHIABBBGo","hACAHIAVJDQALIAggBEYNACAIIAgoAgRBfnE2AgQg\
BCAIIARrIgdBAXI2AgQgCCAHNgIAAkAgB0H/AUsNAC","AHQXhxQcCSwQJqIQACQAJAQQAoApiSwQIiBUEBIAdBA3Z0IgdxDQBBACAFIAdyNgKYksECIAAhBQwBCyAAK","AIIIQULIAAgBDYCCCAFIAQ2AgwgBC\
AANgIMIAQgBTYCCAwBC0EfIQACQCAHQf///wdLDQAgB0EmIAdBCHZn","IgBrdkEBcSAAQQF0a0E+aiEACyAEIAA2AhwgBEIANwIQIABBAnRByJTBAmohBQJAAkACQEEAKAKcksECIgh","BASAAdCICcQ0AQQAg\
CCACcjYCnJLBAiAFIAQ2AgAgBCAFNgIYDAELIAdBAEEZIABBAXZrIABBH0YbdCEAIA","UoAgAhCANAIAgiBSgCBEF4cSAHRg0CIABBHXYhCCAAQQF0IQAgBSAIQQRxaiICQRBqKAIAIggNAAsgAkEQa","iAENg\
IAIAQgBTYCGAsgBCAENgIMIAQgBDYCCAwBCyAFKAIIIgAgBDYCDCAFIAQ2AgggBEEANgIYIAQgBTYC","DCAEIAA2AggLQQAoAqSSwQIiACADTQ0AQQAgACADayIENgKkksECQQBBACgCsJLBAiIAIANqIgU2ArC\
SwQI","gBSAEQQFyNgIEIAAgA0EDcjYCBCAAQQhqIQAMCAsQD0EwNgIAQQAhAAwHC0EAIQcLIAlFDQACQAJAIAIgAi","gCHCIFQQJ0QciUwQJqIgQoAgBHDQAgBCAHNgIAIAcNAUEAQQAoApySwQJBfiAFd3E2A\
pySwQIMAgsgCUEQQ","RQgCSgCECACRhtqIAc2AgAgB0UNAQsgByAJNgIYAkAgAigCECIERQ0AIAcgBDYCECAEIAc2AhgLIAJBFGoo","AgAiBEUNACAHQRRqIAQ2AgAgBCAHNgIYCyAGIABqIQAgAiAGaiICKAI\
EIQQLIAIgBEF+cTYCBCADIABBAXI","2AgQgAyAAaiAANgIAAkAgAEH/AUsNACAAQXhxQcCSwQJqIQQCQAJAQQAoApiSwQIiBUEBIABBA3Z0IgBxDQ","BBACAFIAByNgKYksECIAQhAAwBCyAEKAIIIQALIAQgA\
zYCCCAAIAM2AgwgAyAENgIMIAMgADYCCAwBC0EfI","QQCQCAAQf///wdLDQAgAEEmIABBCHZnIgRrdkEBcSAEQQF0a0E+aiEECyADIAQ2AhwgA0IANwIQIARBAnRB","yJTBAmohBQJAAkACQEEAKAKcksECIgd\
BASAEdCIIcQ0AQQAgByAIcjYCnJLBAiAFIAM2AgAgAyAFNgIYDAE","LIABBAEEZIARBAXZrIARBH0YbdCEEIAUoAgAhBwNAIAciBSgCBEF4cSAARg0CIARBHXYhByAEQQF0IQQgBS","AHQQRxaiIIQRBqKAIAI\
gcNAAsgCEEQaiADNgIAIAMgBTYCGAsgAyADNgIMIAMgAzYCCAwBCyAFKAIIIgAgA","zYCDCAFIAM2AgggA0EANgIYIAMgBTYCDCADIAA2AggLIAtBCGohAAwCCwJAIAtFDQACQAJAIAggCCgCHCIF","QQJ0Qci\
UwQJqIgAoAgBHDQAgACAHNgIAIAcNAUEAIAZBfiAFd3EiBjYCnJLBAgwCCyALQRBBFCALKAIQIAh","GG2ogBzYCACAHRQ0BCyAHIAs2AhgCQCAIKAIQIgBFDQAgByAANgIQIAAgBzYCGAsgCEEUaigCACIARQ0A\
IA","dBFGogADYCACAAIAc2AhgLAkACQCAEQQ9LDQAgCCAEIANqIgBBA3I2AgQgCCAAaiIAIAAoAgRBAXI2AgQMA","QsgCCADQQNyNgIEIAggA2oiByAEQQFyNgIEIAcgBGogBDYCAAJAIARB/wFLDQAgBEF4cU\
HAksECaiEAAkAC","QEEAKAKYksECIgVBASAEQQN2dCIEcQ0AQQAgBSAEcjYCmJLBAiAAIQQMAQsgACgCCCEECyAAIAc2AgggBCA","HNgIMIAcgADYCDCAHIAQ2AggMAQtBHyEAAkAgBEH///8HSw0AIARBJiAE\
QQh2ZyIAa3ZBAXEgAEEBdGtBPm","ohAAsgByAANgIcIAdCADcCECAAQQJ0QciUwQJqIQUCQAJAAkAgBkEBIAB0IgNxDQBBACAGIANyNgKcksECI","AUgBzYCACAHIAU2AhgMAQsgBEEAQRkgAEEBdmsgAEEfRh\
t0IQAgBSgCACEDA0AgAyIFKAIEQXhxIARGDQIg","AEEddiEDIABBAXQhACAFIANBBHFqIgJBEGooAgAiAw0ACyACQRBqIAc2AgAgByAFNgIYCyAHIAc2AgwgByA","HNgIIDAELIAUoAggiACAHNgIMIAUgBzYC\
CCAHQQA2AhggByAFNgIMIAcgADYCCAsgCEEIaiEADAELAkAgCk","UNAAJAAkAgByAHKAIcIgVBAnRByJTBAmoiACgCAEcNACAAIAg2AgAgCA0BQQAgCUF+IAV3cTYCnJLBAgwCC","yAKQRBBFCAKKAIQIAdGG2\
ogCDYCACAIRQ0BCyAIIAo2AhgCQCAHKAIQIgBFDQAgCCAANgIQIAAgCDYCGAsg","B0EUaigCACIARQ0AIAhBFGogADYCACAAIAg2AhgLAkACQCAEQQ9LDQAgByAEIANqIgBBA3I2AgQgByAAaiI","AIAAoAgRB\
AXI2AgQMAQsgByADQQNyNgIEIAcgA2oiBSAEQQFyNgIEIAUgBGogBDYCAAJAIAZFDQAgBkF4cU","HAksECaiEDQQAoAqySwQIhAAJAAkBBASAGQQN2dCIIIAJxDQBBACAIIAJyNgKYksECIAMhCAwBCyADKAIII",
"QgLIAMgADYCCCAIIAA2AgwgACADNgIMIAAgCDYCCAtBACAFNgKsksECQQAgBDYCoJLBAgsgB0EIaiEACyAB","QRBqJAAgAAuDDQEHfwJAIABFDQAgAEF4aiIBIABBfGooAgAiAkF4cSIAaiEDAkAgAkEBcQ0AI\
AJBA3FFDQE","gASABKAIAIgJrIgFBACgCqJLBAiIESQ0BIAIgAGohAAJAAkACQCABQQAoAqySwQJGDQACQCACQf8BSw0AIA","EoAggiBCACQQN2IgVBA3RBwJLBAmoiBkYaAkAgASgCDCICIARHDQBBAEEAKAK\
YksECQX4gBXdxNgKYksECD","AULIAIgBkYaIAQgAjYCDCACIAQ2AggMBAsgASgCGCEHAkAgASgCDCIGIAFGDQAgASgCCCICIARJGiACIAY2","AgwgBiACNgIIDAMLAkAgAUEUaiIEKAIAIgINACABKAIQIgJFD\
QIgAUEQaiEECwNAIAQhBSACIgZBFGoiBCg","CACICDQAgBkEQaiEEIAYoAhAiAg0ACyAFQQA2AgAMAgsgAygCBCICQQNxQQNHDQJBACAANgKgksECIAMgAk","F+cTYCBCABIABBAXI2AgQgAyAANgIADwtBACE\
GCyAHRQ0AAkACQCABIAEoAhwiBEECdEHIlMECaiICKAIAR","w0AIAIgBjYCACAGDQFBAEEAKAKcksECQX4gBHdxNgKcksECDAILIAdBEEEUIAcoAhAgAUYbaiAGNgIAIAZF","DQELIAYgBzYCGAJAIAEoAhAiA\
kUNACAGIAI2AhAgAiAGNgIYCyABQRRqKAIAIgJFDQAgBkEUaiACNgIAIAI","gBjYCGAsgASADTw0AIAMoAgQiAkEBcUUNAAJAAkACQAJAAkAgAkECcQ0AAkAgA0EAKAKwksECRw0AQQAgAT","YCsJLBAkEAQQA\
oAqSSwQIgAGoiADYCpJLBAiABIABBAXI2AgQgAUEAKAKsksECRw0GQQBBADYCoJLBAkEAQ","QA2AqySwQIPCwJAIANBACgCrJLBAkcNAEEAIAE2AqySwQJBAEEAKAKgksECIABqIgA2AqCSwQIgASAAQQFy","N\
gIEIAEgAGogADYCAA8LIAJBeHEgAGohAAJAIAJB/wFLDQAgAygCCCIEIAJBA3YiBUEDdEHAksECaiIGRho","CQCADKAIMIgIgBEcNAEEAQQAoApiSwQJBfiAFd3E2ApiSwQIMBQsgAiAGRhogBCACNgIMIAIgBD\
YCCAwECy","ADKAIYIQcCQCADKAIMIgYgA0YNACADKAIIIgJBACgCqJLBAkkaIAIgBjYCDCAGIAI2AggMAwsCQCADQRRqI","gQoAgAiAg0AIAMoAhAiAkUNAiADQRBqIQQLA0AgBCEFIAIiBkEUaiIEKAIAIgIN\
ACAGQRBqIQQgBigCECIC","DQALIAVBADYCAAwCCyADIAJBfnE2AgQgASAAQQFyNgIEIAEgAGogADYCAAwDC0EAIQYLIAdFDQACQAJAIAM","gAygCHCIEQQJ0QciUwQJqIgIoAgBHDQAgAiAGNgIAIAYNAUEAQQ\
AoApySwQJBfiAEd3E2ApySwQIMAgsgB0","EQQRQgBygCECADRhtqIAY2AgAgBkUNAQsgBiAHNgIYAkAgAygCECICRQ0AIAYgAjYCECACIAY2AhgLIANBF","GooAgAiAkUNACAGQRRqIAI2AgAgAiAGNgIYCyAB\
IABBAXI2AgQgASAAaiAANgIAIAFBACgCrJLBAkcNAEEA","IAA2AqCSwQIPCwJAIABB/wFLDQAgAEF4cUHAksECaiECAkACQEEAKAKYksECIgRBASAAQQN2dCIAcQ0AQQA","gBCAAcjYCmJLBAiACIQAMAQsgAi\
gCCCEACyACIAE2AgggACABNgIMIAEgAjYCDCABIAA2AggPC0EfIQICQC","AAQf///wdLDQAgAEEmIABBCHZnIgJrdkEBcSACQQF0a0E+aiECCyABIAI2AhwgAUIANwIQIAJBAnRByJTBA","mohBAJAAkACQAJA\
QQAoApySwQIiBkEBIAJ0IgNxDQBBACAGIANyNgKcksECIAQgATYCACABIAQ2AhgMAQsg","AEEAQRkgAkEBdmsgAkEfRht0IQIgBCgCACEGA0AgBiIEKAIEQXhxIABGDQIgAkEddiEGIAJBAXQhAiAEIAZ","BBH\
FqIgNBEGooAgAiBg0ACyADQRBqIAE2AgAgASAENgIYCyABIAE2AgwgASABNgIIDAELIAQoAggiACABNg","IMIAQgATYCCCABQQA2AhggASAENgIMIAEgADYCCAtBAEEAKAK4ksECQX9qIgFBfyABGzYCuJLBAgs\
LMQEBf","yAAQQEgABshAQJAA0AgARARIgANAQJAECIiAEUNACAAEQMADAELCxAAAAsgAAsGACAAEBILBAAgAAsLACAA","KAI8EBUQAgsVAAJAIAANAEEADwsQDyAANgIAQX8L4wIBB38jAEEgayIDJAAgAyAAK\
AIcIgQ2AhAgACgCFCE","FIAMgAjYCHCADIAE2AhggAyAFIARrIgE2AhQgASACaiEGIANBEGohBEECIQcCQAJAAkACQAJAIAAoAjwgA0","EQakECIANBDGoQAxAXRQ0AIAQhBQwBCwNAIAYgAygCDCIBRg0CAkA\
gAUF/Sg0AIAQhBQwECyAEIAEgBCgCB","CIISyIJQQN0aiIFIAUoAgAgASAIQQAgCRtrIghqNgIAIARBDEEEIAkbaiIEIAQoAgAgCGs2AgAgBiABayEG","IAUhBCAAKAI8IAUgByAJayIHIANBDGoQAxAXRQ0AC\
wsgBkF/Rw0BCyAAIAAoAiwiATYCHCAAIAE2AhQgACA","BIAAoAjBqNgIQIAIhAQwBC0EAIQEgAEEANgIcIABCADcDECAAIAAoAgBBIHI2AgAgB0ECRg0AIAIgBSgCBG","shAQsgA0EgaiQAIAELNwEBfyMAQRB\
rIgMkACAAIAEgAkH/AXEgA0EIahAwEBchAiADKQMIIQEgA0EQaiQAQ","n8gASACGwsNACAAKAI8IAEgAhAZCwIACwIACw4AQZCWwQIQG0GUlsECCwkAQZCWwQIQHAsEAEEBCwIACwcA","IAAoAgALCQBBnJbBA\
hAhCwYAIAAkAQsEACMBCwQAIwALBgAgACQACxIBAn8jACAAa0FwcSIBJAAgAQsEACM","ACxMAQYCAwAIkA0EAQQ9qQXBxJAILBwAjACMCawsEACMDCwQAIwILuAIBA38CQCAADQBBACEBAkBBACgCmJ","bBAkU\
NAEEAKAKYlsECEC0hAQsCQEEAKAKYkcECRQ0AQQAoApiRwQIQLSABciEBCwJAEB0oAgAiAEUNAANAQ","QAhAgJAIAAoAkxBAEgNACAAEB8hAgsCQCAAKAIUIAAoAhxGDQAgABAtIAFyIQELAkAgAkUNACAAECAL\
IAAo","AjgiAA0ACwsQHiABDwtBACECAkAgACgCTEEASA0AIAAQHyECCwJAAkACQCAAKAIUIAAoAhxGDQAgAEEAQQA","gACgCJBEHABogACgCFA0AQX8hASACDQEMAgsCQCAAKAIEIgEgACgCCCIDRg0AIAAgAS\
ADa6xBASAAKAIoEQ","QAGgtBACEBIABBADYCHCAAQgA3AxAgAEIANwIEIAJFDQELIAAQIAsgAQsNACABIAIgAyAAEQQACyMBAX4gA","CABIAKtIAOtQiCGhCAEEC4hBSAFQiCIpxAjIAWnCxMAIAAgAacgAUIg\
iKcgAiADEAQLC7aSgYAABABBgIDA","AguAkAEAAAAAAAAAADGyfhfBM8W4CfdqdtFBU0U4RRRhEHKW/RLu1eyig6aKI1yr+2OwYzIbGb+ac8L1zyq","rwY2y8TB3T088gRYhlCF+/UKW1xJRmUa4VvfHYMdkdw\
oo4AZTAtxdoelttKIyq2wTl3p1kfcTVFaDG2XjYe","5l5P0MpNCkVp6eeAItQihDrywGFexx7fuXaRJ0/AN7BqbbbGM9ML6+jHCt7o/Bjsm9wtP5TvJLcYWHx5heg","N2MtDW5j5+zGDTR0USDO2O8YuBjOpT6\
UHna2CYu9eoi7yfplFDiKxEqn8M/kW+Z4Bro8o3veFjT31DKyPsZ","SKFJrft6hQ6JkowVPD3xBFqEUIYNj48Tm7eVPjXKm3KLxQPDBHjlZUr2xnsu0yTo+Af2DB9hWv85NDO0JyR","OnilGpUkWljCJ6HVg8X\
NyzYVMpcSnQsCzko2WAR96hafzneSX4ks32eRc11JaYZwYae4mYi1QLmZ+LxWnlW","hrch8/ZzFoWdkMCP5U9NCio4kGd8Z4xZMR9xG29b19q1TjcKaHK4Ca5p1nZ7TuOLBNXOrVRd5Pgf8i/RR2G","/e5ujac\
BASNCogISIvFN0iy7ey1h2Hn7OTcXsuQoNQpXOQb3/Gwpr+h1amh5nGVehn/AmBrw2RKbs6wHnwC","V4/W9vUKHRIlGSvHR3QK0xbckxPpdVHnLng4IlsLRiYdvYAaHh8nNm8rfSusYTD3XO7FAQegvUWt3rIwt\
d6","qhJ4bCgjwysuU7I33OUK03FXfSE9cpknQ8Q/sGW0UN8cwPCmhVVEjpiBOv1xk412x4X165E5InDxTjEqTf/","riK5K/jytHv/ZKgs0Z1nYNiF1D/txujXcNU8psUHu8xXNEC1+Vw4SAZyUbLQM+tTIZMto\
exoafmdi/aO/28","a4rpqip3DNJlm6yybmupbSn3MzeeJ1gDMI4MdLcTcRa84pPxR1+AeLLz1ukDQyXH/p9JbPMP1Kn0NbkPn7O","YtDhZJopv/2naNkhjkivjzGV6JPwX2689C0v1IRVvaoovh5m+kJ8me0GJ\
iPuI2zre/sXkZA0rdi+Qz06Ubk","fKY40DIgvrt4aS4w0zTvPzmjdcQV/RdgPWxjJYJu41KuLvJ9RKcbDarh5J2ls0qJ6yu/aWN6stbv5KmJydW","04CQgaFUPHEy/IO9+te4IHTthJSVBKMHlZGXqM6LFK/Fe\
Q6AD9gPiCQFHbxUW4vZYhQalTuIkP6DaAmpYAo","6QpuzJrpneSFles81hjz6pTQ83jKvUym+E92iIZMIr+BcDWhsmU3M+3vsFH+lFk9/KqoFeIx5nGQNS3lrsC","IezrFTokSjJW3VlrLeV59+7lHH9M9QthE\
9SuAVs0OKSrJtLros5d8HAXYJW1D241yC8lgdQfHKM1Hpf/w94","vZo00PD5ObN5W+gWOQFmt7ZNCPctUOL2fBb8MeSovfKzAB2md1yPYfGRRWC+pNBlPoelgar1VCT03FFHYw0","LIDvKse3MCz3r/wttKwXz\
Yu8wHY3KEaLmrvpGeQzYWrmqNVCa4TJOg4x/YM4n+7bciLB2Lsbv51jJei3aAC","YfB821OzqqiRkxBnH65mxA4W4CvuwGjVSw6kN0t/JLnUi1R7uhE9wOvIfU+TBLGsdE2NA2Jqv70xVckfx9X","z0a7QOVM2\
u/l7XrNV73qmNRfBNqWji8g7BoQu4b8ud3dqG6sR898ZRrvGqaU2aD2K11ksVXqZU4TGHDQRZj","zsyKqDseEqzYLCAHPSjZaBnw5s7Fd92nDxAH2pTznG1U5METbKyYokIFVoCYngvg012QSWDBDy/FvXFdMUV",
"O5Z5Jt5TJGkoqiKkdO88sge5JddvyN3OFIV+VOuZm98TrBGH8L56owCQSghHFipLmbiLW1wxyzeKhNDY2GC","NJo2tvwvDR2xanpHkiWn7dIGxguP6ctyV/aK+uHn2jdPspZfXqu2qMpC2q4wss+XiWvuhyU+o\
wgMm6J2SzC","yTRTfvtP0fN7SkS/yIpp2dCLyQ05uh7oYvXezAp/ptAn4b/ceOlb4ZWfqB1LLOM1O57zKXOISASJ4OToQE3","wPMz0hfgy2w0NfoqSOQEetSfVSx+L8C7CFmc1CErD63ouIiFpWrF9hx+QX36b\
grg/enSicj9SHGlLxtxl/m","HZ0XODyATuE08sQjG2Ey8gipRomneendG641koCYlc4n9bYW0d6EyQ6aZQ32P/jaMsHqul5vEEMaALmheY5","sUCZbOiUoyH1XDzTpPg8pAUQzb2uUszHaayBoGI+U0KZ4HDOb\
C8WWt381XEgQ4nfLbAkHzk6tpwEhA0KtVY","pGfTI/GS7R2wBsNRZ2/cr84RAmKi1/YED5ywk5Kgx7Zxi3GgVxj/82XqYdLB5c5BG/2g4QRdCQZv93P32M4","4tBHgssQddgDxBYGitouLMUN7lmOFTjMb6Lob\
0XR+RCpaxAwQR7v8Eh/QbQA1LQEjra56wQbouUZJU3Zl1k","zvd/stYaTliVdPvjkAtJcfqn4MRxd1pNoSVKeGmsdV6mVlFfiNBmYv3V1Q7OwWFLkgbOKS+9cnfJiXmBf1X","rXwjaYqaeKfhjU1nm99g4/0o8\
iv3QOUTsdmcIV2whn8NlYHtMS8Dj0Fk7+MgahvLXcFQr0z1njsRMD62Ncr","dEiUZKzpZVVjiaehFNEgQQKZ1Tfp4JI/FVjm8lHKOf6Y6hfCJvuLgI8rJAeew86U7jtWkWPyfOr5+mVU2wA","AAAAAAAAASEfg\
aLc09/b7HVeJPU832bNat+GKe8Avnag5Sii4t4bV79kin4xAcGa1bsMV94BfLvKOq6LDd6","lRwuTMA1a2ORmFBKS0YkHPqt+zRT4ZgeDimFMtiS12Fsxq3YYr7gG/hC097pza9kk3d4oPFqE2Zn8wamehl","c\
GQooTJmQesbHPqwynxsJibhVmZnhA641uqEd5+eI3XrFw/LPDTLxTb9XdrELuYICwDxDGnWhJb7CyMdkcy","pW8b2vNGLVUE+tpKuwHNPbPOLbwIW3rcObXtk0AcmrSOgRplbu4UHyxCbcwmqfR3m3aaOpXzQ5Y\
RDVoV3bS","j/qY5reNECZMzD1jZ5gxOc1u4bC4QvxTEujIX7j/3UyTShSMZydmhqnkn4G5gkeZKEZDUmZYivP3wGq9ZuW","r7HZitm65PFct3/wwOb99djJeXuzqYKe7WIHYxQVgGppHAHoZ1r/CIY061JLbYW\
cAkrt2Tgi+vc34ZPBn57","4A7OflUrs0YduaNWqoI9LWVrsq6wr/AQmMdkA0jNbuCTFXX7UuCj3W6eyVj4CBMAhMzYoOIl3j15YA4NGkd","AzXKyH/UAao3wjy3T75mC6IDrP8IXg68lvRaTFLp7zbtNHUEFQm\
HgdnDgyrnhywjGrQqYqBnRJQuQ9zR+tC","lHlWD85m9MM2pYXQF44GxP02Wa/mrxlFX+qKcDxic5rZw2VwgUNsG3sftq9Z+KYh1ZS7cfzZuaB3SGiuJhT","Tf/Fhh66bNcz+U71UcULJDVfNOwN3A+gS1m/n0K\
jZJXgJ6c4/qGQEZ4hLEux3vL+tsuWZ4akZnrIzR0Uyds","NT2OzBbN12fnLHbWOwDqmlBBXimSjoHiglCmM79DvB8uhgvL3d1MFPyX89HwEHHpdytQexigrAMlOqhhNW2","R/onsBZlX82H1W/39g3o+XAjEMe\
caklssbNYgHwC/lhGRevay+N0I4Zqo50ri8MXcZyNb6UgYdQGNcUoRUj","W4PHDdnLyqVybMew+NRLB66/GGqeIIgxCzrIf78/CZPX6RelclXWFf4GFxhTSle3ItXIwOiAbRmp2BZlyZ/","su3ULyb8E9TM9XO\
TJAiXqsp+ANxbb2SsbAQZgEJr4NJqj2rPPQDVeRSXzXM/9FEHEhy+PECWvi/4ppILOgI","6Uf4t4URFaQ/6gDVG+Eedi4SGvjW3OPBQzrlUVi3mxNSwv98lYpmv4RvBx4Lem1tlZcdM8ZHkOYpNLfbdpp","6tD\
jMrfa7p4cY7mFVlCVXjMr/mU+56GpxVTOD1lGNGhVHInvMfEAn6Ov01jQe3tfjOeUuLjMT6h6yWY2E26","M39OBIdZ72bgoJTJ7YZpTw+gKejyB8uT3H/ytkPQnyQoOxuXXFE9+PvkwVo2jrvRFOR8eykPGQ3HO\
6TA4zW","3hsrlAeH8tBVaGTrbLJZrk3P2OmYNieoxryXlv/FIQ68pcuP+0FfCDfWhPCQdPR2L3E48mTwinCkAneNBh+","imh4uQPeSm9yclV0PiPmud+KN+rOKDSoJ5AaJ/PVg8UPb7OpmK1R1Pd1nmSlUP0CW\
o38+lVbLxOil9E3aKa","krwE9OYe1TPa++ScUSoixWmhU33bUeLqIeazFWxlFRxe1tlyzfDUjBaRORp6xCN6pcuO+/C/41XtjG6TR4s","Uo8N+4DjlSGMKizkAUFJ8lPw4Y7ex2AdU03AkV9lvM6Ml6ZlnFMZS\
1yCh3od8cWYg1hKEMJ37HeD5WsPQ9U","wpFw90MV5e7upgpjx2vjZZ3pdQjywJ19OlV3/Ha+m/ZJGgibhbg9jFBGEZ8BxjsHIwlu9DRtRR+EtWwAsBN","DlPf6E2JfO6ku281p9ttFr6Woghad7u7RvQ8+FGlq\
kNc2fHFrBLHa6Nwf67UwNaTuV2ykylsAD5BPyxjIr4","RxlsS4V7fNa1l8fpRgzVnvJ3r15y+yMtqMBO1Ak7DGXvICZjPcz6Gt9KQcKoDWpSmKopdZz6nOHCHcj/5zq","zqYX9oEjTzUWHd3ML6hC67M8wk2Nd\
JE0afGokgtdfjTU0LcTqYGt6w04RRRiEnGU/BlalcDOoksm1DBKRud","NS5v1L8vkO56UQ07l8Uqwk0rmb/pw6GxAlTyikK9uRa+VgYOPLsyZfEpYf06HUh8rTBleUQbww/iTw5M72X","bqF5N+siRY1DbETKY\
J7mJ6vcmSAyjx49hhGk3Z5Zs8Xkj1TWTEhL38lCaSv7JWMgYMwCUyk0mzpNAT+uheI","2wi+fz6VX887YAlLyWNxPbXLq4i+yjl6VaMcvEk8iiDiQpbHiRPCZwIqIfN+5b1XaE2AZr919RCIJTdSSIN","GSj/E\
vSmIrA4N36wKHX9aIP9RB6jeCPNouLFvH+r/BdviBo6VkT8qk6Xm5iKlyNwKGNYri8S82UJfNkM88E","sv8QWBoraLiwC5QmHKAb989pew72GjfAtf3/cPCRRI/KlsrbjonjM8hiTqWIApB8twW9oy54iSCuATn\
dKPP","6b9FqDHZW613T056ICFBgLpys/GcgutoCq9Zo4168UXHkqQPW9cJJ1lir91KLxMKlF9SaicH7KMaNCq4Nv/","2jtcJ1xTgUg7sSfncxvGqFMGExCFNTQm+KTQZyx9c8aQE+SQ2s4pcXGZn1D1hm6RGS6\
rpwP5Xvt+jz5mk7E","ZGxY4CpFlAkOs97JxUUpKBEyfBUWmvGT2wjSnhtEVLLEiXBCyJuOf65W9msnmzNesddUt/RE6AAAAAAAAAA","BdMxKlPcGwcbpmJEp7gmHj51U270ZD0ZIfXt/MpSIa8kJtzWmY46qDp\
Tj7ht6gexH4C+kj42HLYFUvKcEYY","+3QCBw7ZCWiXaHvSQ2LY+GMM7J6Hy5eIDxCSnH2Db1B9yIXQuSogIBHU/AX0kfGw5bBrSTA4vsCJrDBzcXa","YuADlZz+139fIbPke6vhkBliYnYmmPM1JKPSB96TGhb\
Hwhlng6AIs/oDqRZk9T5cvEB4hDnGLPmBgcj1lOL","sG3qD7kXJ0f6+R0JeNC6EyFEBAY+mc7fa9DzAP9eLvDPX36H0t9aPIXLiYETGMdoXnaQjlVRs6QU4meIlJe","kIHO2W5t4etDsOSKsnbm9Tbjin7WS//\
Q5dKgLQpQ+M9lbDITPExOyrZdGEDgV0nUww52tIRqUPEQP1znWHF","X68JzUsjoUzzuEUJ4mzRIO/BkERZvUHUi1bcgPDyMbiXKN56uArpyk8/kr4RRZmmU0ZH86qUCVI30Qs3A9t","5PiuKMXZN/QG3Yt19su\
Sycdt+pKj/X2PhLxoz5Dv2LJFDBk3mwb7USTHeWqoFF5s5XcIjf0isSqmpprQzjA","UF2cW633q8PbsZTBbINniU9GkgCrHjNS8l+dRuJq/xhmqJuHJYrQvOklHKqk/hz2fdIaa2NjSC3AyxUtKhe","EZ1Q8E+\
zvSETjaLc29PY8iKn8QDA1MaHcckFZP3N41RA41a45sr81P5xaI76fPkHz1s7UuF753KcNc823GL","Coa0fnOrHZdhz4RGzWuUO3aDQO+CG/gnD1YNVFOLDEOYGsn9HPtgX+YYM7XkIxKH8VT3HKtTfpuIgbqne\
sO","K/x/Nfg41s+bjRPc/QBPLb6oTu/vpXLsDtmputlKNK/fS/SJy+8Jbm86DIIizOoPpFpRsTBp184UK7bkBoa","RjcW569cUI6xMdchG89TBV05TeBvAxmRqj+MJ/JXwiyzMMpuhpuIuEQ2C6lmtCw3ybEmK\
BJ4ZqM+t+fvjyy","9Hie4oab74PeK0L5gYOxkkN7srYyNmKjaShurTUoF/AH3AqQLA3EwS2P1osrEkR/v7Hgl50Xl06V4jyMmgn","iHfsWWLGDLDEs0UWEqoQ242DfajSI7zMwUfU56JPoLUUCm82MrvEIljOx\
nlC19hcWjSOgZqlAEsW8CfO6sk","cMsO9nB96PXilj3k1UApRZP61OHt2ctgtqfn80jkCtDHQLLFp6JJAVUdgdcCn4ixJOWKPiF86XpEuLkshEE","oyjVf7BprB2sbpwLfCM46qqvWr/vILMGojWbyyNqJ/Gk9\
FxWd7Ga6KuyFSK7+w4frXPSwpRfgZIqXlO2WBU","VZSyflCsMzqh8I9ndX8CEPIslGBqQjcLRbmnt7+RBiEWZbywoeRVT+IBgamEN2Rlsd2arpu32veP64YYnmT","r3dw3nR+AEbizKFOgBqXCiZl7j7sBvxDF\
l1Q/mWq6w/S9B+OCbaS2p9Pzh790gWWW+aBbpHOe5Shrnm24xZ","s2GUHNsaPChUNKLznVntugkHsFagmF3LZe61bjl6eO443afLBLvIn9+IkSRC+BkNgruDgX85qXx6sGqinFh","iHCeDeAehmdJtwNZO6Ofa\
A/+d5VxN2huzjjDBnK8hGZU+bfKOChzYJU+Kp7jlWpv03deUqkBnWkSsL59DY4","Q7j8xyrFHGufo/vZX5Zyn/ue4vyMp1jMJ4Xl5NK2xZzXylZRAYfvzwvRUU901IE7b+xIaqflq2iz9091J1s","5VoXr+XD0\
ahMFWfD+boE5ffE9zedLUghXouHW4FGARFmNUfSLVFN1c96N74xKJiYdKunSlW/1Fzd5NcmScH","WppUcD1SR1ppiPFN/OI2vTy+Hgu/M6TgD6y7Nn6D1YzmqYOvnKbw0dW7JpJdFoE2gI3J1B7HE2uzn2zp33d",
"ik7h2Twq+vALOi2TqN38McyneUgVxPN3hdO1AoEz9bZDZyYBCt/9LIIT6kueKPvtRY6+kCMx9KsM+nLat8b","yassaXX44S3VHSm6RNKy8c4aN88XvEaV8wMSHCaWFUnoBAdjJIbnZXxkYrAVrLS5Z2N8xUbCQ\
N1aelkWd+g","TAUF9RpbJei03XctDRfhQfutGzF0wqz6Kj3vVeOOaFNlTYNJiMdYa9uNCuWfi5zClP1m+eZe0XlFbZKdcRI","V0Aod/oEPEO+Y8sWMWRhcKzG9teBFYYlmimwlFCH2xaIjI1V4Pa3/420FLfF0\
+rMnxEpdnWiDZmp/m81pDB","QqrtbUvQUQaihUnixld8h9ZJA3YxUb1ASx3Yyyhe+wk/0ZJf31g6z4tCkdQzUKAO/47bQMRWYcli2gD93Vk","ngBYWSmkqX+ZH9jnu5qfYy8aC9aRyUN4KAR+hf89J0UxIa201\
W77XjY586VIPgsRhYwglGJt1wqCklXHDJm","zN5u3hvYmym8snKgGSLT0WTAqrdV5nqeFKy2zoCrwU+EWNJZzG9oAPQ0zjKFX1C+NL1iJcmb+fFE0X5cHNZ","CINQlGstQEutvpEkGtVLoo5d8O96iHiwK2AxX\
wtvLYbEJnKOmTIelGEbsz7oXveRWYJRG80DxIP8v5CrvOS","RtRP503ouuaKntsQSyl9BqU6VJ3MBPxyaXDAasrFO+89q31zxYNym/Hh6YTDQrQvYuJiaMvYdVuuqPafzRm","yxvpzS4bCX/uyNjnfccSePFIZ\
nVD8Q7O9JtXXxAtFcnq7gQx5Eko0M89NRu3lTPX0AAAAAAAAAAF6RFQ9Ib","Nu/17G8RsP+b0uJIKlJi5K09K5jeY2G/d+W8PJsgs6RBCl50sXLRQOw3SdD0MQNb2tiN1RlQl7dZhlpxXBN","FrG9puDl2QSdI\
wlSvnTMC9VP0u2ZNxzP2CC5j8emCcCQTGIwToagiRve1sQQF7WGU7INe26oyoS8us0yMDn","fi/TWFo25GXbCf0SieeeIY803KHnGwMuzCTpHEqSeWqYGcivJGxd6D0/5uX3vSesaQLHVplBZ/K/G4merKw","d\
tusmqC3CUjk0TgCGZxGDQ3AaPafUf3/ef1ktkmnS9qQ7DRCz2rwIgLmoNp2Qb9n6/fwLvCMBJ3FCVCXl1m","2WCwYAGMRlA2gvhKU+6i/QuVXA8QPLnL5FyM+yE/4hE8yyi+Yu35J9MpYJQwjx2K7j7E0XNdBrw\
B+sE8Esn","qP18tZXlRG/EJsM8tUwN5FaSN2IkWQKsOkmIRWeJxqFVIuob9pzJ6Tn5VZLWNYBiq02hzEcgjyrHlh6y+F+","Nxc9WV+xpSoKNo43oZUnjywYxORw72PbETl3ioxybJgBDMonBQgozDwteUn7LKp\
pGgMzmipW7j0nIoD01ha","w6z5sSME7bPS/A037r8VIdholY7F8FDIyThhCAhLorz0NCHe/v2HVeVk1VgzRn/H7/BN4RgJOi7+oLln1bL","LihKhPy6jbL5jA/HLqG7XRvEJZVMRRZgDGBg1p5eII/FsJTnnQX\
6V1IU0aRPHsy4sFz79i36YYWn+L61/+F","XamP9U9RrDdQ0tFkWl7kW4ttWETzF2/JP5kG1eYYJ6XkJiGWNtwqyo9Efwcj02KmVPv2J4qa6TTgD6i2n5W","hWDuw1gngl05Q+/mImPWYBjwgRgG4XNGNrpSyXy\
lJ3sXCTw14apkayK0kbyb7jBWAwf/Qr9slXAtTSyTxSj","BTQz+Qm+FdhdUQjZ3gv8yQ2ljhRl827DmT03Pyq2h9LJybHykUTz78WJZwQnYRr+lX3hyZyZiPQB5Vji09x","h5VER3i9oJk8b8ai5+trjpgqhXD\
83YRs0ADXEhhwuXt0RZTAA0ZWsqSxpcNYnI4lAPTmEUOqYcdI3rRzpwd","c0Oyb96G8MbMU6XaWNVCy7cNNM9XnS4QCIQUZh4WvKT82oVzEV7Qf0P9xqPVU78UIaNXttob08+eKncfk5B","Be2p05gqc2C2g1Q\
pZdZ43JWCcVMhgkX9JuyPd6MnY9NsP14N53Ne8t9RopDoME7HYvwr6qxkc+bRktXOLsF","VyJtBBLRqlWjpKC/49DRDcafgGhWOcBdMhlN066rysmqoGac60LbmV4mqycZNuaVHvBdkTzf98XqdpAqxE3","9UX\
LPu2WBpOwBhkl23nG9DCfrfztKJFQddx/59vHcxhfjh0DdvpkvBrNzxhAFa1s7vzMQ5rNOsirvx5YrCL","YgIHtfLwBH88kxK6upzfwCyEpzzpLtK7chWyM6FCCQT7NRt6KtC98KWkDnVivGZPgufesW/TDS3cd\
su+J7/","WklVWYvesLWJmC8d3+ORBudl1eAj6C0l5kCvpHfVDJaIvosm0vMi3Ftv8WKGzgNvNZNsbcXeNtKYGhYpkeM","XYfbkMqs0xTkrJTVI72D4GJhLyQixtuFWUH4kcvXi3HfjENpWd0f6WanDCywzE8d4\
Gq33sTxQ102nAH7LeA","TqbBRugO/6ocxCXr1Rlb718WPt068eAV3fOhi/HmRFCeIbq9HgQMesxDXhAjE6g/j5FFJszaeMu+kh78FE3","cjv1ABcr7r5SkryLhZ8a4MOHs8PpRKXw1DI1kFtJ3q5FJzrYN5JhJ\
2WOc1OlJpV59Jt8G8n9Kl63S7gWppZ","IACZet17KTfeJBvf+1Vj5A9eX4vGdNCK8qSid83I84vX3uYj8OlA5Sn6ZIbWxwo2+IAg0uvmuVgEHS+R+9M","E9Y1na8XG8rebc0PpYODc/UiiOa003f1OJl558+LE\
s4YTswO3tvmSNX1NJzUT37x/rpxdcUfinczAYMB+BP","KocW3pujpQz4nCAxeeuPXpp4jQxuT8odSGO746jcehtRRmCaf3g/WINdVnWdMBUK4bn7SIqUUEkzos2nQ0S","keDD5F3/U4OE74uIhkDaoy2mABoyt\
IQyOKlIdukLlCWNLxvE5HDKtJggU6g/z0OUMWnYOos7HQUkZpBWUIQ","6RvSinTk75mTX4a3VVeBZ7fdI5F7HVK2zZl3rFquPEs3ZIun5o09bk0g35rHPlOQaaJ6vOl0gEET5i6ByMf","uvY7pbZH9ekM09K05\
rNzJLcrQL5yK8oP+G6pryLfTMJDn6jUerp34pQqQcUqTvEvL9LTz77WSARglzre7iL","OydtlTuPiYhg/bUCn8rKWnvLWuDX4Jg4n2Zn93Ol2+qEUIgfyF9ZDxsGQwhsGhrdADCs6iQwSL/knZH9gHU","Lbf+r\
fjRQgTpupHGmo/TEeby/R0lBvO4r3lvqdFYYq2gMQNybkh1GCZisX8VFuQNKSrdpKqfxKRgoU8QXsF","VsW/pI8vh5hZhq+RMoIO4h3SkrCB7PDGn3e0nss/IbzbI4m/eFHcRibfggNbUPk8You/Iug+BxjgLpk\
Mou3","WYqR6pC0Rgyr/qzm0GKwuo4XvbYk5H0BdoW3IrxdVk4zbKZySNub9cJt3Sot4Lsid4TMetlmdpmPFsbuQd9","d1sr/1761WZBtOIvqsvWPZtsdYvviAQmrYOXw8XaZsIAvoBngJm02TZRQAAAAAAAAAA\
dw3hKr0Wpj7uGsJV","ei1MfZkXI3/HO+pD3DWEq/RamPqrOGWBSUw+xDIvRv6Od9SHRSKn1DNhcrnT+J8PupPpwaT1fiUHhU//PeJ","dWsC+pbxK77xwfagDgg/NG6ROyXE7eMD6jvPf1wXh19nxNOQ9RpbaON\
uJ8pt4zWKoRycBCre6b0ltmhesiS","N4ahJdLEbKVHWLOOA64PQRVyzs01uSTWZazcZuTTRz/03uual23jCIQA+TFGB4Dh6aN0idkuN2aZfWYiCER","UjwgPUd57+vC4eNFDdaqQk1wq+z42nIe4y1olLJ1N7d\
siy1cbYT5TfxW7iQnK7zkc/xVsfXHSTNWoZbJv2g","MmtkH0wFgmcJgSdoQeSo2h8nGS1jQ3zpflWgWm6iVlRo857DeYEpk1MZ3bR0YAMuRb/jIq5Y2Ke3JJtVo7n","yGqGCpcy0mo3dmmjmu7l7p2CMztj+m9\
xzU+28YYmWPVnu+xpfEIEeJinA8BxnjP8MlNZWIjw0b5A6JcftSz","mOuoczYdPSLq3FQAiLkKUjTO/9Hi2u4AHrO85/XxeXDAoRc2n5KQ4bKW60UhNqeRbIRAlEtVTvzPCfgLYuL","JjBEbU9oIgSAdYyyvqb\
YlF229PgR43EbzP5dDR07LbWRPSVHsn6EOjd47ZhDsH6q6ruV0uz11yV4q2OrztI","mrWVoG+Fhl48iwy3TPpBZdbIe7qt0PxzcPY+mAoEzxICT0mV6y5yBKRx0ILIUbU/TjKnjyl7CCnoDDFVEaC","B23N0Rl\
jwijzN1UrfT9P1+/Y/CahCMt9G4Jk37WCVC3WB646abXQhyJdNsAN6V14PrKfzdHe2dLK6Ac0vzy","boHEmQAljCx8KhXzY8wdXkvWZk3H+22AWX23J6QfP6okPoEwj4hPdDaVUFrsYd4GAWkj5EhWrtgTwvKOK\
7/","De556baecOLOljNG8zf/RIte7Lc9zW+ZSCamGHhk4AgAj1MUoDhOVcP3GbvlkcHzhj/GSitrUS5FR4zlbsL","ehP7SXgmbFfvZPaoUpt68dH94YstXEEbkorsagfhV72sz87N09I2zxW4wyz5byBpKyHUD\
4aoG4NoVtnurBU","NJVbAA9Z3nP++LrcON10h6RgQLhkUIubS8lNZFPUIW8RUbRw2UtxopSbUazuz9tWzgOryLJCJEohqqYUhca","OvnsyX3pnhPwFtXViplAAVvHv7ZjCDI2p7QBElR47CQMZWtxsCrGWU9Tf\
FonWhhL5IIWOc7LanwY8aid+bu","0brMgwv4Q1hfjC7/rSZemyfGgboEqfje7xlwdP45JR2XU98xV7a0VT6m0+kLGOmWRux8rKKXT9OOM41iWAe","SEPZ5IifxiCvyIoHJLbtX9jFay2ZoEthQdJIUl6boSI23\
6l4440HHHP9DqzQ7HWlBPDvhm3605ud58z5qsE","52OrqLdMX15/mfDAVCJ4lBJ4LPfQiIzOioJIq113kCEjj5Sc2d1ke7t2gBZGjan+cZNcIcInXaTpaTh9T9h","BS0Bk5ErLcrUR2J2KqIkADt+foFafDar6\
hQdaMsOAVeZqrlfu9AT/EjA2rvp+m6/ftfxLJkkfBSvvZLFCFZ","L6NwDNvJ4iFlDDWlVGxUr1PuSQOKcZfXGUEMqgXX0h/GsMJQlQoRZ4wfh/kam1nOeRNfpbTGmrYzvBoMO2D","ffuxN1ParvRwGpuKRXyQX\
p5N0DmSIAUpk6z6hISGO7CEj4VDv2x4x4lur/6pykaCq8l7zci4//WmKFFw3h7","BbLELLrfl9IIbvOoECvNSvI1m0t+DAcnE+msz9T4Xb/pjfBCK+SyFuRRx8aBEOiOHUVNWdHdbUT4mXrdeyk","33AL9JlCE\
Ndh1DyER1C7Bgu32T/OWXHpMqsuTxBL2jhYyMfeYnwmS+Zs8K68bo2ajA8U/JYTzqybJIOMSAF","lffFHah06NpkOT+NdbeQkMt8lgLQAR6mKQAw3M3CZuyGRZlTa4euM3eLY8O2RNZ52M7KTCcMf4zUFpbies8",
"HxntTP23cis8Zip3F/QFJt1Ml2Gxyk1lBKgf/nfqOmjlgqLo0dSjf8b9ZdM7l9RyJ9fYxZ2pkVCAA+uk7xD","mXWEpVrJJLn9KQlaRiaNtCEejfCyfBVOenZunpW2eK+mQeo0YezgVcIdZ8t9A0lYHirjYYlZ0\
aEKoHwxRNw","bRNaX+JuwhoO+sst1ZKxpKrNu/PHOWDOySgAes7zj/fV33Ck3FhenbY24dbrpC0jEgGRCPkP/Elx5cMihEz","KXlpys/yW5xs0OZsijqEbaIqdrFJQs7C54P5FP/M+CCbJScJPLSyj96MqK95f\
G1+EHY4croEJ9FV37fj8q3","S3Y2DGb4x1ZhyyCqWGHQdR4MG0AbFt2UNLEN5iW8M8N/Atq6sMs+IlW/zByOUikBKnj39s0lJOAAxeFQ82A","GR9T2gCJKFwum/kuWhHSOHIWBjK1uN/kRZKsxu8gJb8tccLhJ\
U3EYxr1aBV/1T4HRniXCZB8M9tx/D39yuT","Kz/tjbTBPLi8TzOfHxBW21XeQajjY+h/Yq6fukiyghyHFRazgl27AHBlyKEpjNFjmfS6ltX/b8euhGSEfi4","FpErWTvk9GBKP3aaQ65bJeOw0N+LcarrGSANH\
PM7Ba6wr6iqfQ3n0hZxtWkFR0iXv/4TLM2YuVlFbs7vtdI","WHOzhX6ccJxrEsE8CZGRttYEZwKQhrLJET+NQeeLU+OsKSt/AAAAAAAAAADlUZmWzImUFsqjMi2ZEyktL/K","ru1WavTuUR2VaMidSWnEW/Mz+\
rsZMXuRXd6s0e3e7tc7hZ73vYSiPyrRkTqS0zd5TIqjHMKLiLPiZ/V2NmQ","d9YQ8x1BmPvMiv7lZp9u5ZmTZ4muBi+HZrncPPet/DkzoEVQPzS9U7jQIxmrqRXd7cm6dWMwVL8S4wHAOpu","HAUf6mKzyAsZq\
/KZ2uoncMHSpv+/WQUVxFlaVVGMY7qKoA4zND9B348EwLIhf70Nen2U1ETMn2h/9mh+qhn","5xzEPPBjPqtuiNKHRa3fzNNns2IUNEkAWvOlTeaf8lXATp6otwZkmUnaiHYaBWI0dSO7k0uc9Pj8t628uTd","P\
rWYKllnortlh756A4l1gOAZSceEHDPmuytvl9yj+UhWfQVjMza/Lg1PIzNpelc/WUDuHD7vEVkCcshMZlD","b9+8koriJxZ2RtBaE6NMrSqoxiHNVVL4MzGq6VQUMAcZih+w/8eOUgATc3hmhuTZcHU67Psuaox\
p7FYkYm8","Ic0NX433JvLYmWs6PtVD93Z0GIJnOjgvDyB+59QYXSqE3NQJAX7yZH2IsmyyXJdh2UYzefKgRZSgElUcQYI","gkSvu//KU5I/f0rqZlyfG6tp8V+ovfimRAgUDjErNC/QHjv8mpBhtW0l3q0DBq0\
8+TOHp52cO8yfQmL2BAr","3RQtUTQSvsaLftm+oVTYnblYieRPg+MYJ680Y9rFhUMViWQ7ZQ8rrkPjkNTwSU31ccXAjryhXKF+CO/ZKec","6+kwuv4GWLZQXGkRLbgNr8kwoYhs07bzJybaVprN4+q+ShLP268\
cwAX/S2QIEUnZnJOD/Ul7wqn62hdg4fW","XsGO23/mgl2ia2AOGUnMpPYNBb07LMkKG3695NRXEXNPGNhX9jIU+LOyNoKQnVoB59RTMbL4X6UpVUZxTiq","q3H0zI8JsT69XgZnNFwrg4a7V/6ikKIXkADiMEP\
3H/jx5bOp1TuWbOfKQQJubgzR3C8Qm/iihUXK8b2Y/g+","5vPkU7AFowzAo7zseqtOWqpXU3k8zRVojAcJl+v2kPZ7uo4CrZDLxF3q1r1nPiaSNx45KCFYfaARTmNkyUk","pr9xhNPGPL3Kd+jFsTkWBn8uQxY\
PbA+fE+baV2TXU3EFnQSheoJK6GlVneAYfWBT3Aw2M6YoecqwxK9yzKM","JrPlQMtpC9hA1lZirmyAJOo4gwQBInlwjF0wJmQn153/5WnJH/+uyZmA2ut6+iU1M24PjdW03GFVC7yvsLF","4r9Qe/FNiRAH7sn\
tPcQdBigcYlZoXqA9zU37wKTXNCt2+DUhw2rbSpOprLcP409cvFsHDFp58mdZCp6alvB","mcQ5POzl3mD+F6x6ir7sRq5PE7AkU7osWqCG9kIIiAoK+mgheY0W/bd9/Wcf1iTb5yVCrbE7crETytfr12B","Al0\
OQmwPGNE9abMcORaBvfXw8n7GPDoIrFshwJMlo2RkwmCrKHlNch8clrV9YNQe14XX14JKb6uOLgRp11P","2x0a3RQNcI5CO0irtjQk6CeIas6zv9hCyV0MYf1GjCSs7i4E+OhhVxS3wX8gkTUxcQTjGiUayZuf0\
YW1a+O","d/fpip9BuR1N87yJbAps+BxqKkXlnnrX7sGREH8jQTK/WAfc9rdXiQqW5rtLWDZsWw9wd8LMIEOppMsiWHE","bpvg9Xe7R5Q14VT5bQ+0cPp0Ep82PZIgosvYMdtr+NRNXp5XgFnehBewSWwFxyk5k\
CUPCl71D2nImsWks6N","lnScPg8LokUPNfUNr07yejuIq1i2156yosnJp5xsK+sJGnfyhfVHI5BbHEnZG1FYTq0CHMCCPZDX7GDj6jm","IyXw/3rbzoOQB5X60PYPGrZV41jpoml/BXeGXWJew5HQESkTmwql9\
GMzTBY159ZMOtw3zkyzsCmJ/lLLx08","ax1yY/YU+G3yi77qYgJrV/bevRkp144Gb0hxkL3BofTE8yQKAPpEpV1l6IOU7P8Qk4SPPnuNGkEKEkO375s","1s6GpFi1SoNDiOD/apMa2ieimpUxUoMdsuT8zgN00\
0UNLlIjVR4nqphoNHhnOHfwdr8P/fnPynfj+Wmmy+m","aL1wzx0udg27AyXWhEK+lPpqFnbBEoGgRzRDb1h+STkGVrxF48sQktXo6Vx6p9gLlINSAJSxo9VinQcZDd1","rTCP/+DO2aDLn8EGtKi8E+n6xKyZa\
SU1u4xmlc0PQIaZ6WMeMaWuU/9GLedlw8vg3SMoSYiwc7kyWPAw3NY","WChA99bsgfPjfdpK7QnQanWxU977mupuILKglS5/u/e2fikBOFBJXA0rs7wDtRjFm+c6KBUOrQt6gIfHdOv","8kuxMDlNixA45VxmU\
7lkhX6DB1R16T//yo8d4IYN8GqM6UbSoF2o1UZHq4TKqUdAACHwtuz5Ha7XGnUoG0S","aO5F8Lho9FMKEW9LDTFfgLREdtJh+cbB3XfWlzHG8nyDIs8OXQ5rPeHd5bXoV8DuX4j8LISfWa80M6DCkuS","HWSpm\
uVv+LB4YSJmT4Et1tcv2zIp5J70sipxH+h9uKbEiEhLjhgLhKGNw7ck9t7iDsM640KTbcBrxpQOMSs","0LxAe7VpXTocNdRtmpv2gUmvaVZ/ym8XhSb9QOzwa0KG1baVCaHy1EpcIoMmU1lvH8afuMMCwPnTTwu\
ueLc","OGLTy5M+d5peOeHtw2bIUPDUt4c3iV0Wlo+FoWfQAAAAAAAAAAH+du6PRNu0K/jp3R6Nt2hWBp8zkcls3H/","x17o5G27Qrg+hVLZftWSECT5nJ5bZuPn3SImo0gIM0+OvcHY22aVeHdme+XICEXQbRq\
1ou27NCeUwQ+f/tX","kgEnjKTy23dfHsDiTAaWzB2+qRF1GgAB2mFOf53uTbqY/DXuTsabdOuj0oCmMtbPqQO7c58uQAJu3Fwdd9o","NuSxDKJXtVy2Z4VzP+wWjYCKj/KYIPL/272QjQWbUS7tUJoIPGUml9u\
6+Xeh3oVG7Vfz9gYSYTS2YOyJm6n","C5YCN5vRJi6jRAA7Si9QwCwA249gKc/zvcm3Ux3XuR0yjWznNizzkL2f8f2n0oV+MtsqSY3UGk2jEkaV8Cp","soyxWnSHZ3SQqhISfLQgjUsQLwESZIiXN95oJKEVf27\
sZFU3z8XXPXODLqShY+DEqDkTt8+zSN7U91SSfMK","/Jw9NaYESEhj6LWvKyRohXwP20ffadPH3GYofsP/HgADgUaWN7KlQp7610UfZGsxwR25resp0HNhdEqU978","dtL6TJHwD8qb2Iees5o7Shjs+AMIOep\
89eZ5pMTdmCfC+QY5f35JES/zgwCBCfAnxZD8nTqqIREomn069k5","TSh+FAqdN7YJ88o9/dW+HtvxxuwDo1CRnypyxgU8YwBWRq67+0qNjxKdGpBZ5yF/O+P/SaeRz/B/OEtjoQ7","8YbZUlx5feBLu8o8jN6\
gwm0YgjS/mVkZ1yWRWm8xQ2UZYrTpHsa6vqNfp4fObukhRCQ06WhZEPr+GSeHuPE","KhjBeAjTJBvNdimMRWhmhLn+swFlSKubXpBb9Sjz6Ts3Y2Lpvj4u5NANih3zhWx5q5xZNSVLHyZM8rHBaPB","dhiUBiN\
3+PZpZwm9gKbOG2Ma25/qkk6YV2VGJElDeHVd5OHorTEjQkKbfFMO4BWvSB5FrXlZI0UrYdgW2og","VqCHgf9o++k6fPp/iYZ0reHI04jBD9x/48QCdrfhUzs4cChwKNLC8lSsVY5ePE22jxh+dRSxwqQSAu+LY\
l9","N4Mm2xY39bNwppWq4c4uCU21+3pGEwwv7v3zSQHq15XT7p2ZqfCrW5TLLuheCXDhqdhAOPZa7wbSSy6ewaM","0vO9YQE5puUhyqH3zP55Ak8iVbp3vOZ2x7jYmldx+ZGpUCzX7DNZ+FppMEEh9IYfNIHED\
Jq2G2SlUuzaVMV","Eg8u6GJfvh+TqOIMEASJAOw1Wa/BMmQKked7xfWy5z7uesBmJIQKNG/dDIJW3z0rEEC3IYfp0CGVeUlWPt8","6Qurk8vXv6ddIa0M+EZ2y4FcU3oWyTIQNXWkMp9h4BI5pFpEce6kyY2OX\
NtCf22lUfOirazwKX7l2R2EH58","/XJpE4/LxEHuHLm7lbcKBsuvyExsbLA72MEY67FOlpiQySusSJUspYOn+wRS6eLiphSK86syWN+1elpb+K2","/pCYU/GwBdgWZNXosxBsKy94QyV0z4tFx4wOnjZQ/81dA\
S6++08Yo7X1YwW573FQjOn1yH4wlj5kHbhzPK3","tr7c1br1P8grBX8EjBg1SYzJm3bXLyo2EXI4p+HCIEvDUFKTYUEUNF7r8UJXrB61+ScVMAybAcpknLbhOnY","LT11iwVgMnGgwwNliiTpxYrFnFYb7YUZ9\
zvquJSpXq3ezKIxPHtcoQ8y1N+zP4cVJTRL7CL268lYyj0CrbI","wfXMxd48ioK1n4s8BYa3kdtPIyZ5SPC0aD7U36LyzacG7nMCgNRu7w7dNPtbblP8YA2c4SegFNnTfGsY/Bo","pyr2sw0tj/VJZ0wr0srhH\
b0q92lyoxIkobw6rq1EfMxV8YHsMjD0VtjRoSEt15q+LJwaY42+aYcwCtekUlk","Hb8RHbObPIpa87JGilZDF+FQY3BnXMKwLbQRK1BDvS2WF8AdvUnA/7R99J0+fb9iD94lq9N3PsXDOlfw5Gh","BWHiZhsYJ\
YsRhhu4/8OMBu/w9Te7GDgs6W/GpnJ05FEXGSgpNq9QeOBRoYHkrVypHidPDqB26IMYuHyfaRo","0/ubOkhAtwYDVRGM+4AS/ZQy6FdBvQGTRJryK4/6JCA1bQvwNcc3TuXK1tITZH9G1o0vCalZbCgGJTV1Zx5",
"Jm3fSzK7dI1r1p3qfMTpYyZsBTWbqgGXa9dHlfJZOIv9GoBKFTfQf7ChwtVhv0rykIEPyobRogbdOk1q7yK","bGkv3irUITHPuBkzIKHPdoMbQgrt3lLNIMp05+df9QHEuC/Q+CBoumdpGT3yXbqYDV2ZvsYiJ\
yOujK9TzKO","A70r+9GTT3B1U6S/CidlZJKqelvRjuia5ET1Hwo6wpx7d2TWZua/Yg2Z65K9UpaVRRBDQL9eR2sz/swEZOp","tbazNXc0INhCT2iPSidOCO2iQrl2bTpiqluZA0t+VLICQeXNDFvnw/W4PncxS\
IkTUmUcUZIAgSAVnMfrrxP","v8L2GuyXoNlyBSn9gn9UlMlHiLP94rrZc99XVJMKTpTInfc9YDNSAgVaKNoO26ZPvhi3roZBK2+e1ahJ6Kn","fIiWXCCAbkMO06FDXx3V4N/lTEkq85KsfL51hFVuKQ+tiJiO1\
Mnl69/Tr5GrVF5IDuVCm9aGfCI6ZcGvqRv","HgetTLKUovAtlmQgbulchsMZIPvaw0hhOsfEIHNOthfUSID7x2SwiOfZSZcbGU7+CVYNTK8wubaA/t9Oo+F","HwG5xm5UXy0FfXeBS+cu2vymzbxYif5wAAAAA\
AAAAAAPUEklguvLBreZ584nqhVWuMmu66VB3l1vI8+cT1Q","qvWBzhrnNv+G72LooUmj+P+vX6mF36hX07Hdu6q2s1cYseD6jiC4+DSrA9w1ji3/Tes+nREYJlBhxGE0lMe","OB7JEXHWwUYWonl6/Uwv/EK/n\
HoISL2kbAMsju3cVbWbucSOGNjH7bUFdOWUQilX4RiR5WFGuw/PpCFYH+C","scW77b1jq5D4pQEffM2Z+0JMUWjozk3pCyzrmikmbMv9vVuWmSW42bTd4WRYi4qyDjSxE8yIXqBHVAvhDn2","kOBqujpw2fnAq\
U840bvfQQkHpJ2QZY9OWU6BH3uuh3SC7zORGqvXe9KmFhPxYNHDGwj9trC+gcxLQdg0W3W","KG6Egr95OgWoU8WmKXKVKbKw4x2H55JQ8o2iORHsPXzsD7AWePc9t+wy8TLu/JKb9tHXiUBpleK27Jat1mI","6\
zpmzPygJym0dGY5+DJ/BwjEDbVi3MVTFSENQGZOnX2pkfml8qaMihN5+VD2NNSkr8mS3GzabvCyLJIpaEg","23g6cL1fOX0h/UdIvosrNEFHtYkQuUCOqBfCHRNtUsfIrTDc+0xwMVkdPGz4mGJ4OafOrVaqCcL\
Q97k5VX4","bi7BNS/ughIPWSsg2w6NQkZ8qcsQCDWL6JcMis5YOtuhso5hBVhQPLviAEjU+F9s8seCox/+56VcLCfiwa7","o9RUJpQkKpT8fdH5PHP5FME89W833NUOIhpOwaLbrE4fW2pXqXSAUJ1JRT6ydEt\
QoAhhqLnbZ0pDLtoGLNw","eCn5v/pAnczIlIcZ7T48k4aUch1/ZhIvNv/+h5HcRjLT/wuDA4RojmML7hfrlZ80iwsbE3nNsYg7YJeJl3f","lld5gYo0FL8spbt0cKxJRanYg3ekvgAlEypC2ZbVusxDXdbaQsf\
zrPmvFzJj5QU9SaOnMbf3TF3zUWafhZz","2tKMm8pxRjr/UGdQwaasW4i6cqQhqfwSrTiZbycRNbxGndixdx5l9WMfM3p/JL5U0ZFSfy8r7h30E7m0KZM","nsx+2+Gp5nHf6OjQToXJLnZtN3gZVkkTN0mhc7Z\
6U/AR8g/msQMTzVDWme0eLw1PQvnw9h7kDXID3Wb9scg","XkSVmyGi2sVesZEJeYxmdePPNx4HLTk74zozjF8DhYuItqli5VeYbohDrfC9eSTefKY5GKyOnjZ8Uz2K9KA","ihhffp2RO9D9jFyqj9hbag9OqVA\
XhaHvcnaqhAXMwVWAtwS2bnYoBfcjB2J8P0i/BeLvQ17J2Q8JUuyXTIC","5tfuTQqUnOlDljAdBcTVzMF9+xbSLrS7K2gP9t1+/Z6pg8TwZbdTdQzCGqBq5xpQjinRoKB5Z9QQganwryk","u8ZJqYvYX4IAaNy\
u8phiwyT+1wHetz1qoSF/Vg03ACuFt3T5IS3jDT4Z4f5Ybd5MGo/qUXRzXF415vFRv3N","hHxFw+v6TaYI5qt5v+eopv3iOSGRWxgbg0QuXzAEVht2QLwHHrjmcPraUr1KpQNwD97A5WQZs4TqSij0k6N","bhB\
9Ouqy9H+vvk9RUFukCDu9m0MZOx76+Uhh20TBm4fBS7XJDaEhdQDlh6K3SHEClOZTsP4oy/BVDnKSCLl","7/OUNpoBB2cEOJKOU6/swkXmwoED5slAri3JVumHvqq72SlZuc6bKFASL+FwYHCNEcx/7iApVQ/6B\
3fU+4j","ngZsCJ9urwcIDcMkhY2JvKaYxF3FsMiYMJNrcervYR3vOzyiatIgOXkwk45wMQaC16WU9zAMR6ZBrjvbLo5","ViSi1OxAusxStvr6UPDRQMhYQK5NFdG1zMoYgPGlbMtq3WYhrutsPm5PPg8SWwey9\
KGEWw++B0fwM9x1sw7","zomTbzYIJ5vNXYEmVrLVWmNv6py/4qLOYLv41d9YUAyVQWCIJd0tNJaVcsFFZ9/1OKcZe6w3qGE7cwsyzI1","aoNNSKcRdPVYQ0IY7jT2HpNF+tFA31NfTRX1gQn60bSGHiJraI07o\
XL+LTshqLlKufiV8o9DHAtnqJqixma","e4Kyo8EXcNhDJfQj/FZUTkiK2DkfcO/g3Y2heSIxy3bWIo1WfZhOqX51XtZA2Wo/ddpyzKP/0ZHg3QuMnr7","1B+tyJ5IcrNpu8HLskiHt/vj73cCIwstFVm7aucj/\
imHAZXWV56Aj5B/NIkZnnWLAicaNan1+RHsnU4oTPU","MFX7FYJT8AemBltSXLhQBHIUEjLmSpGqQH+o27Y9BamUbeG7DM/HXG71vEGJsv9fuuf1ITNAPvGIjE/IYze","q8lyeBqjZxWsafbzwOWnJ2xmprrlZ\
0zsat5vFA7CDTI60T9dK0Dm+TEG1TxcqvMN0QmFdXkoGMbXsUzbko1","ZGIe+HJK3D7LTj4THMwWB09bfi5d6IAM4HdkzXtTLpnnDiTwOne4kkgiC6+T8mc6H/GLktLW8TGw3ZFx9G1","fpLek0Uy1ScmvGIjP\
zqdmoLQYQ8/z5kI2v7dv1RDA+ZgqsBaVLYHdDiEfOrpyKFjRiUjpOk9pfEeC58UgrE","/H6RfgvGCRDuN/HE+QXahr2XthoSpdlSr97WoOBkd2DEZD/wl/B0tNYtX0plMoFOTnClzxgKgppcOcV16ss","sqDeD\
LCWdXy98JcpMn2+ex10HPN0vYy7EiRV1vZWR72q7fs9UxeZ7aW9shjR/FLmclfTbzvppgZ9B5pKuQJ","tAMXONKEcQ7NQyp59hJ6oeFAAAAAAAAAAB5iTUwyPBuf/ISa2CQ4d3+i5teUFgRs4GPtkGYc+ViyfY/\
dKi7","FQy2faQq+OMEvzcELR/IK/TRSHX+FGi07BymDHchWHwcctmH7H8IJA3BWP5lSjjs/a8n+khV8McJfm+DwWD","AD/kQEAhaPpBX6KORcdMLoJ8Yze6Bb76IO//gePjmi7jzD44Hc33V6KsePYYK9ODYY+\
5T+Q7Z/xBIGoKxd1","DKIIDq7M78y5Rw2PtfT4VCoUAQCzEw9JGq4I8T/N6NGJ/QR+OSoQaDwYAf8iEgfwr0sNcCT197J+t4/PaeF","wKu3kg0BvBoiTWAGGwXQ+nwvLUopOctlgLffBF3/sHxe1ZJIb8Or47w\
zRdx5x8cD4lEIkEv73JwjWk9iQQb","ozj04Ai5zOvNR397VumU+n7GBvJj2VwKELl3IWh5wxLdVw6oXUkL4rMohTMDGVPzAKn8ujYpmwNu1viXKeG","w97+egR4c0XgH0eEKhUKBIBZiYHMMd7Ho5gwfg7DCmU\
wBIYn6OfephPFP9nGiqfnc4Px3CCucyRQQkggMBo","MBP+RDQHWPtjH3FC0//hToYa8Fnr6Hnd1RZ/XwwfZO1vH47T0vj8fjwTAdU1AEXL2RaAzg0X3ViKGg/I6ue","fiXaYsIX+YAcaJZQ/gxmYvq/Akb6YIY\
8mPJOdMZ7GdvLW56vdpa1xakW0p1KjSonT8FGi07hynktjAq5cvp","VuCbL+LOPzgemRIa0gbPVmESiUSCXt7l4GsAcbKWLoufGtN6Egk2RnFjWk8iwcYoDujBEXKZ15uPkUgkQlE","n9fCVZTuKetMkuOzsDr\
qyI0rHZ3dQ6uoy+UYe/mXaIsKXOe5C0PKGJbqvl8vlwk7V1NAcULuSFsRnUWXZjq","LeNAkuYfSRavXA2GYYfaRaPTC2GZPm+gplIQWY6m/POq3Ra+ebvMSaMsmmCeI18ar6Och2aa6v+qIoe/cQJ","5rKatgV\
iBQKhQJBLMTAbYOwMoncqr/mGO5i0c0ZPp+R21IZPXdBbfISa8okmyYUeydbAtT1WZ/geQtaxUbY","5mlMO5I1KKfiRFPzucH575vNZsNxMZeQEFY4kykgJBFp3w2j4dBKbhgMBgN+yIeAYYUzM7Y46f/qHm1j7\
il","afpOXWFMm2TQBl7pHmw0t5UnuM3Krxd2LNmWoLPudzDi3HCEZy1U8Vsjsnazj8dt7XpUUmdM5KxUhHo/Hg2","E6pqBnBvKzqcrI32Mr7XuCPhmXGqLYS0rOd+iROYYbEt/EaeiwsyvaL6oWmWO4i0U3Z/j\
g6o27jccJh2tx0","+vV1roGEvjm2x0m1HkW1fkTNtIFMW9czCP+ImtO5MeSc6Yz2M+dTqdDbsO2sLXJS6wpk2yazEB+nOFjAuVH","2yDMuXKxZD5SFfxxgt8bOn8KNFp2DlND9j8EkoZgLMhtYVTKl9OtseRUZ\
AJnvdLAN1/EnX9wPLm+avRVjx5","DMiU0pA2ercJLrAGUxW7DvU+BHlzumhL1NggrbCZqfIq9k3U8fnvPC8QaQAy2i6F0NKb1JBJsjOJNL8AU2p","zinca0nkSCjVEcvz2rdEp9P2O7ELS8YYnuK8KZgYypeYB\
USQLf3PFoM9Uwi+rsOZhdqkFY4UymgJBEONHUf","G5w/juzSoosNmFNusrDvxz+kSPFzu6g1NVl8o23Z5XkHZWc8jz8y7RFhC9zRXX+hI10QQy3Fje9Xm2ta86f","Ao2WncMURQRc3c6McJU8jWntBnwe6jigd\
iUtiM+iQSlDFeV4od3Ksh1FvWkSXLM7KHV1mXwjwugj1eqBsc2","7YRblInHfsjD6SLV6YGwzSXN9hbKQAkxNXmJNmWTTBDTXV31RlL17v0wJLQmFDvrGxTwdwXVghTZ5iTVlkk","0TT/C8Ba1iI2zEa+JV9XO\
Q7b3i12U9g/6Suc/IrRZ3L9rARv2d3odBpUvdo82GlvIkMlSW/U5mnFtDh51d0","X5RtToOqG0Zjj/KsZX2PUGfjEvIHMMNiW/iNMwx3MWimzN8tbjp9WprXQM+I7elMnrugkeqgpX6ioD92uQl","1pRJNk2jb\
RDmXLlYMij2TrYEqOuzUX97hsxYhcxVUmRO56xUhCzbUX4vXDr7p0APLndNiXreyToev73nBa8","aMb4gpSrr1pMEjuhVRJRdCFresET3FSSBb+54tJlqIKxwJlNASCJZJUUWm7AmXdK+G0bDoZXcqzcudgtR+6",
"Nbi5ter7bWNSICrm5nRrhKqZnwPj9XC8vQEMUO96dltNQ92sbcU7T8rbTv9hSj2oMmL7GmTLJpAl+mhJaEQ","gd9LnWPNhtaypNX/LoG06qk7Nxn5FaLuxdtpe7RZkNLeRKhw86uaL+oWthK+56gT8YlU9Glzv\
hedaQqWJD+","MK4b29g7Wcfjt/e8obJs9ytHmcMqKTKnc1YqQlOgB5e7pkQ9V40YX5BSlXUuBC1vWKL7CqWfcz8As0iL3BZ","GD8hDJvStxU2vV1vrGtRMeJ+fq4VlX9cmz8e6NuQmXhP/D0pYmyJzDDckvonT\
W/o5B+xO56zQYWdXtF9ULa","noUmd8rzpSWVTnT9hIF8Qg3dJ/ELh5u6tGjC9Iqco60s+5H4BZpEXW4qbXq611Da9rk+djXRtyJPDNtztMq","PNdefiH87zGjCyq8ydspAtiVSPGF6RUZR3euJhH/EXWnKcxrX\
c0tbjjoxyyvx9BaavalYeP17EH1FEO2d+P","oLRVKIfs70dQ2ioAQYCQwQILnAEgS1AAAAAAAAUAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAA","AAAIAAAADAAAAEEtQAAAAAAAAAAAAAAAAAAIA\
AAAAAAAAAAAAAAAAAAD//////////wAAAAAAAAAAAAAAAA","AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAhIUAAAQZyRwQILFCRpb","nRBcnJheUZyb21TdHJpbmcAAE\
GwkcECC2Ioc2l6ZV90IGlkeCwgc2l6ZV90IHNpemUpPDo6PnsgdGhyb3cg","J0FycmF5IGluZGV4ICcgKyBpZHggKyAnIG91dCBvZiBib3VuZHM6IFswLCcgKyBzaXplICsgJyknOyB9AA=="].join("");function y0(A){
for(var R=window.atob(A),Q=R.length,ee=new Uint8Array(Q),ae=0;ae<Q;ae++)ee[ae]=R.charCodeAt(ae);return ee}function A0(A){return typeof Buffer=="function"?Buffer.
from(np,"base64"):y0(np)}function N0(){return Promise.resolve().then(function(){return A0(yr)})}function x0(){var A={env:sp,wasi_snapshot_preview1:sp};function R(de,Te){
var Kt=de.exports;t.asm=Kt,Rn=t.asm.memory,se(Rn,"memory not found in wasm exports"),$u(Rn.buffer),Zu=t.asm.__indirect_function_table,se(Zu,"table not found in \
wasm exports"),m0(t.asm.__wasm_call_ctors),f0("wasm-instantiate")}p0("wasm-instantiate");var Q=t;function ee(de){se(t===Q,"the Module object should not be repla\
ced during async compilation - perhaps the order of HTML elements is wrong?"),Q=null,R(de.instance)}function ae(de){return N0().then(function(Te){return WebAssembly.
instantiate(Te,A)}).then(function(Te){return Te}).then(de,function(Te){ie("failed to asynchronously prepare wasm: "+Te),Zs(yr)&&ie("warning: Loading from a file\
 URI ("+yr+") is not supported in most browsers. See https://emscripten.org/docs/getting_started/FAQ.html#how-do-i-run-a-local-webserver-for-testing-why-does-my\
-program-stall-in-downloading-or-preparing"),Ye(Te)})}function Pe(){return ae(ee)}if(t.instantiateWasm)try{var xe=t.instantiateWasm(A,R);return xe}catch(de){ie(
"Module.instantiateWasm callback failed with error: "+de),i(de)}return Pe().catch(i),{}}var rn,ea,gP={};function C0(A,R){throw"Array index "+A+" out of bounds: \
[0,"+R+")"}function ip(A){this.name="ExitStatus",this.message="Program terminated with exit("+A+")",this.status=A}function ta(A){for(;A.length>0;)A.shift()(t)}function yP(A,R="\
i8"){switch(R.endsWith("*")&&(R="*"),R){case"i1":return Tt[A>>0];case"i8":return Tt[A>>0];case"i16":return vn[A>>1];case"i32":return vt[A>>2];case"i64":return vt[A>>
2];case"float":return Mn[A>>2];case"double":return On[A>>3];case"*":return lt[A>>2];default:Ye("invalid type for getValue: "+R)}return null}function _n(A){return"\
0x"+A.toString(16).padStart(8,"0")}function AP(A,R,Q="i8"){switch(Q.endsWith("*")&&(Q="*"),Q){case"i1":Tt[A>>0]=R;break;case"i8":Tt[A>>0]=R;break;case"i16":vn[A>>
1]=R;break;case"i32":vt[A>>2]=R;break;case"i64":ea=[R>>>0,(rn=R,+Math.abs(rn)>=1?rn>0?(Math.min(+Math.floor(rn/4294967296),4294967295)|0)>>>0:~~+Math.ceil((rn-+(~~rn>>>
0))/4294967296)>>>0:0)],vt[A>>2]=ea[0],vt[A+4>>2]=ea[1];break;case"float":Mn[A>>2]=R;break;case"double":On[A>>3]=R;break;case"*":lt[A>>2]=R;break;default:Ye("in\
valid type for setValue: "+Q)}}function Mt(A){Mt.shown||(Mt.shown={}),Mt.shown[A]||(Mt.shown[A]=1,x&&(A="warning: "+A),ie(A))}function b0(){Ye("native code call\
ed abort()")}function I0(){return 2147483648}function E0(A){try{return Rn.grow(A-Js.byteLength+65535>>>16),$u(Rn.buffer),1}catch(R){ie("emscripten_realloc_buffe\
r: Attempted to grow heap from "+Js.byteLength+" bytes to "+A+" bytes, but got error: "+R)}}function S0(A){var R=Tn.length;A=A>>>0,se(A>R);var Q=I0();if(A>Q)return ie(
"Cannot enlarge memory, asked to go up to "+A+" bytes, but the limit is "+Q+" bytes!"),!1;let ee=(Te,Kt)=>Te+(Kt-Te%Kt)%Kt;for(var ae=1;ae<=4;ae*=2){var Pe=R*(1+
.2/ae);Pe=Math.min(Pe,A+100663296);var xe=Math.min(Q,ee(Math.max(A,Pe),65536)),de=E0(xe);if(de)return!0}return ie("Failed to grow the heap from "+R+" bytes to "+
xe+" bytes, not enough memory!"),!1}var ra={varargs:void 0,get:function(){se(ra.varargs!=null),ra.varargs+=4;var A=vt[ra.varargs-4>>2];return A},getStr:function(A){
var R=r0(A);return R}};function B0(A){Ye("fd_close called without SYSCALLS_REQUIRE_FILESYSTEM")}function NP(A,R){return se(A==A>>>0||A==(A|0)),se(R===(R|0)),R+2097152>>>
0<4194305-!!A?(A>>>0)+R*4294967296:NaN}function w0(A,R,Q,ee,ae){return 70}var na=[null,[],[]];function ia(A,R){var Q=na[A];se(Q),R===0||R===10?((A===1?ze:ie)(Xu(
Q,0)),Q.length=0):Q.push(R)}function P0(){z0(0),na[1].length&&ia(1,10),na[2].length&&ia(2,10)}function R0(A,R,Q,ee){for(var ae=0,Pe=0;Pe<Q;Pe++){var xe=lt[R>>2],
de=lt[R+4>>2];R+=8;for(var Te=0;Te<de;Te++)ia(A,Tn[xe+Te]);ae+=de}return lt[ee>>2]=ae,0}function T0(A,R,Q){var ee=Q>0?Q:n0(A)+1,ae=new Array(ee),Pe=Vu(A,ae,0,ae.
length);return R&&(ae.length=Pe),ae}var xP=!0;function v0(){XE("fetchSettings")}var sp={abort:b0,array_bounds_check_error:C0,emscripten_resize_heap:S0,fd_close:B0,
fd_seek:w0,fd_write:R0},CP=x0(),bP=t.___wasm_call_ctors=$e("__wasm_call_ctors"),M0=t._emscripten_bind_VoidPtr___destroy___0=$e("emscripten_bind_VoidPtr___destro\
y___0"),O0=t._emscripten_bind_Crc64Hash_Crc64Hash_0=$e("emscripten_bind_Crc64Hash_Crc64Hash_0"),D0=t._emscripten_bind_Crc64Hash_OnAppend_2=$e("emscripten_bind_C\
rc64Hash_OnAppend_2"),_0=t._emscripten_bind_Crc64Hash_OnFinal_3=$e("emscripten_bind_Crc64Hash_OnFinal_3"),L0=t._emscripten_bind_Crc64Hash___destroy___0=$e("emsc\
ripten_bind_Crc64Hash___destroy___0"),IP=t.___errno_location=$e("__errno_location"),z0=t._fflush=$e("fflush"),EP=t._malloc=$e("malloc"),SP=t._free=$e("free"),ap=t.
_emscripten_stack_init=function(){return(ap=t._emscripten_stack_init=t.asm.emscripten_stack_init).apply(null,arguments)},k0=t._emscripten_stack_get_free=function(){
return(k0=t._emscripten_stack_get_free=t.asm.emscripten_stack_get_free).apply(null,arguments)},H0=t._emscripten_stack_get_base=function(){return(H0=t._emscripten_stack_get_base=
t.asm.emscripten_stack_get_base).apply(null,arguments)},sa=t._emscripten_stack_get_end=function(){return(sa=t._emscripten_stack_get_end=t.asm.emscripten_stack_get_end).
apply(null,arguments)},BP=t.stackSave=$e("stackSave"),wP=t.stackRestore=$e("stackRestore"),PP=t.stackAlloc=$e("stackAlloc"),Q0=t._emscripten_stack_get_current=function(){
return(Q0=t._emscripten_stack_get_current=t.asm.emscripten_stack_get_current).apply(null,arguments)},RP=t.dynCall_jiji=$e("dynCall_jiji"),TP=t.___start_em_js=5261488,
vP=t.___stop_em_js=5261586,U0=["run","UTF8ArrayToString","UTF8ToString","stringToUTF8Array","stringToUTF8","lengthBytesUTF8","addOnPreRun","addOnInit","addOnPre\
Main","addOnExit","addOnPostRun","addRunDependency","removeRunDependency","FS_createFolder","FS_createPath","FS_createDataFile","FS_createPreloadedFile","FS_cre\
ateLazyFile","FS_createLink","FS_createDevice","FS_unlink","getLEB","getFunctionTables","alignFunctionTables","registerFunctions","prettyPrint","getCompilerSett\
ing","out","err","callMain","abort","keepRuntimeAlive","wasmMemory","stackAlloc","stackSave","stackRestore","getTempRet0","setTempRet0","writeStackCookie","chec\
kStackCookie","ptrToString","zeroMemory","stringToNewUTF8","exitJS","getHeapMax","emscripten_realloc_buffer","ENV","ERRNO_CODES","ERRNO_MESSAGES","setErrNo","in\
etPton4","inetNtop4","inetPton6","inetNtop6","readSockaddr","writeSockaddr","DNS","getHostByName","Protocols","Sockets","getRandomDevice","warnOnce","traverseSt\
ack","UNWIND_CACHE","convertPCtoSourceLocation","readEmAsmArgsArray","readEmAsmArgs","runEmAsmFunction","runMainThreadEmAsm","jstoi_q","jstoi_s","getExecutableN\
ame","listenOnce","autoResumeAudioContext","dynCallLegacy","getDynCaller","dynCall","handleException","runtimeKeepalivePush","runtimeKeepalivePop","callUserCall\
back","maybeExit","safeSetTimeout","asmjsMangle","asyncLoad","alignMemory","mmapAlloc","writeI53ToI64","writeI53ToI64Clamped","writeI53ToI64Signaling","writeI53\
ToU64Clamped","writeI53ToU64Signaling","readI53FromI64","readI53FromU64","convertI32PairToI53","convertI32PairToI53Checked","convertU32PairToI53","getCFunc","cc\
all","cwrap","uleb128Encode","sigToWasmTypes","generateFuncType","convertJsFunctionToWasm","freeTableIndexes","functionsInTableMap","getEmptyTableSlot","updateT\
ableMap","addFunction","removeFunction","reallyNegative","unSign","strLen","reSign","formatString","setValue","getValue","PATH","PATH_FS","intArrayFromString","\
intArrayToString","AsciiToString","stringToAscii","UTF16Decoder","UTF16ToString","stringToUTF16","lengthBytesUTF16","UTF32ToString","stringToUTF32","lengthBytes\
UTF32","allocateUTF8","allocateUTF8OnStack","writeStringToMemory","writeArrayToMemory","writeAsciiToMemory","SYSCALLS","getSocketFromFD","getSocketAddress","JSE\
vents","registerKeyEventCallback","specialHTMLTargets","maybeCStringToJsString","findEventTarget","findCanvasEventTarget","getBoundingClientRect","fillMouseEven\
tData","registerMouseEventCallback","registerWheelEventCallback","registerUiEventCallback","registerFocusEventCallback","fillDeviceOrientationEventData","regist\
erDeviceOrientationEventCallback","fillDeviceMotionEventData","registerDeviceMotionEventCallback","screenOrientation","fillOrientationChangeEventData","register\
OrientationChangeEventCallback","fillFullscreenChangeEventData","registerFullscreenChangeEventCallback","JSEvents_requestFullscreen","JSEvents_resizeCanvasForFu\
llscreen","registerRestoreOldStyle","hideEverythingExceptGivenElement","restoreHiddenElements","setLetterbox","currentFullscreenStrategy","restoreOldWindowedSty\
le","softFullscreenResizeWebGLRenderTarget","doRequestFullscreen","fillPointerlockChangeEventData","registerPointerlockChangeEventCallback","registerPointerlock\
ErrorEventCallback","requestPointerLock","fillVisibilityChangeEventData","registerVisibilityChangeEventCallback","registerTouchEventCallback","fillGamepadEventD\
ata","registerGamepadEventCallback","registerBeforeUnloadEventCallback","fillBatteryEventData","battery","registerBatteryEventCallback","setCanvasElementSize","\
getCanvasElementSize","demangle","demangleAll","jsStackTrace","stackTrace","ExitStatus","getEnvStrings","checkWasiClock","flush_NO_FILESYSTEM","dlopenMissingErr\
or","createDyncallWrapper","setImmediateWrapped","clearImmediateWrapped","polyfillSetImmediate","uncaughtExceptionCount","exceptionLast","exceptionCaught","Exce\
ptionInfo","exception_addRef","exception_decRef","Browser","setMainLoop","wget","FS","MEMFS","TTY","PIPEFS","SOCKFS","_setNetworkCallback","tempFixedLengthArray",
"miniTempWebGLFloatBuffers","heapObjectForWebGLType","heapAccessShiftForWebGLHeap","GL","emscriptenWebGLGet","computeUnpackAlignedImageSize","emscriptenWebGLGet\
TexPixelData","emscriptenWebGLGetUniform","webglGetUniformLocation","webglPrepareUniformLocationsBeforeFirstUse","webglGetLeftBracePos","emscriptenWebGLGetVerte\
xAttrib","writeGLArray","AL","SDL_unicode","SDL_ttfContext","SDL_audio","SDL","SDL_gfx","GLUT","EGL","GLFW_Window","GLFW","GLEW","IDBStore","runAndAbortIfError",
"ALLOC_NORMAL","ALLOC_STACK","allocate"];U0.forEach($E);var F0=["zeroMemory","stringToNewUTF8","exitJS","setErrNo","inetPton4","inetNtop4","inetPton6","inetNtop\
6","readSockaddr","writeSockaddr","getHostByName","getRandomDevice","traverseStack","convertPCtoSourceLocation","readEmAsmArgs","runEmAsmFunction","runMainThrea\
dEmAsm","jstoi_q","jstoi_s","getExecutableName","listenOnce","autoResumeAudioContext","dynCallLegacy","getDynCaller","dynCall","handleException","runtimeKeepali\
vePush","runtimeKeepalivePop","callUserCallback","maybeExit","safeSetTimeout","asmjsMangle","asyncLoad","alignMemory","mmapAlloc","writeI53ToI64","writeI53ToI64\
Clamped","writeI53ToI64Signaling","writeI53ToU64Clamped","writeI53ToU64Signaling","readI53FromI64","readI53FromU64","convertI32PairToI53","convertU32PairToI53",
"getCFunc","ccall","cwrap","uleb128Encode","sigToWasmTypes","generateFuncType","convertJsFunctionToWasm","getEmptyTableSlot","updateTableMap","addFunction","rem\
oveFunction","reallyNegative","unSign","strLen","reSign","formatString","intArrayToString","AsciiToString","stringToAscii","UTF16ToString","stringToUTF16","leng\
thBytesUTF16","UTF32ToString","stringToUTF32","lengthBytesUTF32","allocateUTF8","allocateUTF8OnStack","writeStringToMemory","writeArrayToMemory","writeAsciiToMe\
mory","getSocketFromFD","getSocketAddress","registerKeyEventCallback","maybeCStringToJsString","findEventTarget","findCanvasEventTarget","getBoundingClientRect",
"fillMouseEventData","registerMouseEventCallback","registerWheelEventCallback","registerUiEventCallback","registerFocusEventCallback","fillDeviceOrientationEven\
tData","registerDeviceOrientationEventCallback","fillDeviceMotionEventData","registerDeviceMotionEventCallback","screenOrientation","fillOrientationChangeEventD\
ata","registerOrientationChangeEventCallback","fillFullscreenChangeEventData","registerFullscreenChangeEventCallback","JSEvents_requestFullscreen","JSEvents_res\
izeCanvasForFullscreen","registerRestoreOldStyle","hideEverythingExceptGivenElement","restoreHiddenElements","setLetterbox","softFullscreenResizeWebGLRenderTarg\
et","doRequestFullscreen","fillPointerlockChangeEventData","registerPointerlockChangeEventCallback","registerPointerlockErrorEventCallback","requestPointerLock",
"fillVisibilityChangeEventData","registerVisibilityChangeEventCallback","registerTouchEventCallback","fillGamepadEventData","registerGamepadEventCallback","regi\
sterBeforeUnloadEventCallback","fillBatteryEventData","battery","registerBatteryEventCallback","setCanvasElementSize","getCanvasElementSize","demangle","demangl\
eAll","jsStackTrace","stackTrace","getEnvStrings","checkWasiClock","createDyncallWrapper","setImmediateWrapped","clearImmediateWrapped","polyfillSetImmediate","\
ExceptionInfo","exception_addRef","exception_decRef","setMainLoop","_setNetworkCallback","heapObjectForWebGLType","heapAccessShiftForWebGLHeap","emscriptenWebGL\
Get","computeUnpackAlignedImageSize","emscriptenWebGLGetTexPixelData","emscriptenWebGLGetUniform","webglGetUniformLocation","webglPrepareUniformLocationsBeforeF\
irstUse","webglGetLeftBracePos","emscriptenWebGLGetVertexAttrib","writeGLArray","SDL_unicode","SDL_ttfContext","SDL_audio","GLFW_Window","runAndAbortIfError","A\
LLOC_NORMAL","ALLOC_STACK","allocate"];F0.forEach(VE);var bi;Dn=function A(){bi||op(),bi||(Dn=A)};function q0(){ap(),s0()}function op(A){if(A=A||a,hr>0||(q0(),o0(),
hr>0))return;function R(){bi||(bi=!0,t.calledRun=!0,!Ci&&(c0(),n(t),t.onRuntimeInitialized&&t.onRuntimeInitialized(),se(!t._main,'compiled without a main, but o\
ne is present. if you added it from JS, use Module["onRuntimeInitialized"]'),l0()))}t.setStatus?(t.setStatus("Running..."),setTimeout(function(){setTimeout(function(){
t.setStatus("")},1),R()},1)):R(),Vs()}function MP(){var A=ze,R=ie,Q=!1;ze=ie=ee=>{Q=!0};try{P0()}catch{}ze=A,ie=R,Q&&(Mt("stdio streams had content in them that\
 was not flushed. you should set EXIT_RUNTIME to 1 (see the FAQ), or make sure to emit a newline when you printf etc."),Mt("(this may also be due to not includi\
ng full filesystem support - try building with -sFORCE_FILESYSTEM)"))}if(t.preInit)for(typeof t.preInit=="function"&&(t.preInit=[t.preInit]);t.preInit.length>0;)
t.preInit.pop()();op();function mt(){}mt.prototype=Object.create(mt.prototype),mt.prototype.constructor=mt,mt.prototype.__class__=mt,mt.__cache__={},t.WrapperObject=
mt;function Ii(A){return(A||mt).__cache__}t.getCache=Ii;function aa(A,R){var Q=Ii(R),ee=Q[A];return ee||(ee=Object.create((R||mt).prototype),ee.ptr=A,Q[A]=ee)}t.
wrapPointer=aa;function G0(A,R){return aa(A.ptr,R)}t.castObject=G0,t.NULL=aa(0);function j0(A){if(!A.__destroy__)throw"Error: Cannot destroy object. (Did you cr\
eate it yourself?)";A.__destroy__(),delete Ii(A.__class__)[A.ptr]}t.destroy=j0;function Y0(A,R){return A.ptr===R.ptr}t.compare=Y0;function K0(A){return A.ptr}t.
getPointer=K0;function J0(A){return A.__class__}t.getClass=J0;var pe={buffer:0,size:0,pos:0,temps:[],needed:0,prepare:function(){if(pe.needed){for(var A=0;A<pe.
temps.length;A++)t._free(pe.temps[A]);pe.temps.length=0,t._free(pe.buffer),pe.buffer=0,pe.size+=pe.needed,pe.needed=0}pe.buffer||(pe.size+=128,pe.buffer=t._malloc(
pe.size),se(pe.buffer)),pe.pos=0},alloc:function(A,R){se(pe.buffer);var Q=R.BYTES_PER_ELEMENT,ee=A.length*Q;ee=ee+7&-8;var ae;return pe.pos+ee>=pe.size?(se(ee>0),
pe.needed+=ee,ae=t._malloc(ee),pe.temps.push(ae)):(ae=pe.buffer+pe.pos,pe.pos+=ee),ae},copy:function(A,R,Q){Q>>>=0;var ee=R.BYTES_PER_ELEMENT;switch(ee){case 2:
Q>>>=1;break;case 4:Q>>>=2;break;case 8:Q>>>=3;break}for(var ae=0;ae<A.length;ae++)R[Q+ae]=A[ae]}};function OP(A){if(typeof A=="string"){var R=T0(A),Q=pe.alloc(
R,Tt);return pe.copy(R,Tt,Q),Q}return A}function DP(A){if(typeof A=="object"){var R=pe.alloc(A,Tt);return pe.copy(A,Tt,R),R}return A}function _P(A){if(typeof A==
"object"){var R=pe.alloc(A,vn);return pe.copy(A,vn,R),R}return A}function LP(A){if(typeof A=="object"){var R=pe.alloc(A,vt);return pe.copy(A,vt,R),R}return A}function zP(A){
if(typeof A=="object"){var R=pe.alloc(A,Mn);return pe.copy(A,Mn,R),R}return A}function kP(A){if(typeof A=="object"){var R=pe.alloc(A,On);return pe.copy(A,On,R),
R}return A}function Ot(){throw"cannot construct a VoidPtr, no constructor in IDL"}Ot.prototype=Object.create(mt.prototype),Ot.prototype.constructor=Ot,Ot.prototype.
__class__=Ot,Ot.__cache__={},t.VoidPtr=Ot,Ot.prototype.__destroy__=Ot.prototype.__destroy__=function(){var A=this.ptr;M0(A)};function Ze(){this.ptr=O0(),Ii(Ze)[this.
ptr]=this}return Ze.prototype=Object.create(mt.prototype),Ze.prototype.constructor=Ze,Ze.prototype.__class__=Ze,Ze.__cache__={},t.Crc64Hash=Ze,Ze.prototype.OnAppend=
Ze.prototype.OnAppend=function(A,R){var Q=this.ptr;A&&typeof A=="object"&&(A=A.ptr),R&&typeof R=="object"&&(R=R.ptr),D0(Q,A,R)},Ze.prototype.OnFinal=Ze.prototype.
OnFinal=function(A,R,Q){var ee=this.ptr;A&&typeof A=="object"&&(A=A.ptr),R&&typeof R=="object"&&(R=R.ptr),Q&&typeof Q=="object"&&(Q=Q.ptr),_0(ee,A,R,Q)},Ze.prototype.
__destroy__=Ze.prototype.__destroy__=function(){var A=this.ptr;L0(A)},e.ready})})();const mN=dN;class Qe{nativeCrc64Hash;static nativeInstance;constructor(){this.
nativeCrc64Hash=new Qe.nativeInstance.Crc64Hash}static initPromise;static async init(){return this.initPromise||(this.initPromise=mN().then(e=>{this.nativeInstance=
e})),this.initPromise}append(e,t){const n=Qe.nativeInstance._malloc(t);Qe.nativeInstance.HEAPU8.set(e,n),this.nativeCrc64Hash.OnAppend(n,t),Qe.nativeInstance._free(
n)}final(e,t){const n=Qe.nativeInstance._malloc(t);Qe.nativeInstance.HEAPU8.set(e,n);const i=Qe.nativeInstance._malloc(8);this.nativeCrc64Hash.OnFinal(n,t,i),Qe.
nativeInstance._free(n);const s=new Uint8Array(8);return s.set(Qe.nativeInstance.HEAPU8.subarray(i,i+8)),Qe.nativeInstance._free(i),s}}function uN(r){r(null)}const pN=1,
dc=13,mc=10,uc=8,pc=4*1024*1024;var Xe;(function(r){r[r.StreamHeader=0]="StreamHeader",r[r.StreamFooter=1]="StreamFooter",r[r.SegmentHeader=2]="SegmentHeader",r[r.
SegmentFooter=3]="SegmentFooter",r[r.SegmentContent=4]="SegmentContent",r[r.Completed=5]="Completed"})(Xe||(Xe={}));class fN{pushData;contentLength;messageLength;constructor(e,t){
this.pushData=e,this.contentLength=t,this.contentOffset=0,this.currentDataOffset=0,this.segmentsCount=Math.ceil(this.contentLength/pc),this.messageLength=this.contentLength+
dc+(mc+uc)*this.segmentsCount+uc,this.messageHeaderBuffer=new Uint8Array(dc),this.segmentNumber=0,this.segmentContentLength=0,this.segmentContentOffset=0,this.state=
Xe.StreamHeader,this.segmentCrc64=new Qe,this.messageCrc64=new Qe}currentDataOffset;contentOffset;segmentsCount;messageHeaderBuffer;segmentNumber;segmentContentLength;segmentContentOffset;segmentCrc64;messageCrc64;state;sourceDataHandler=e=>{
for(this.currentDataOffset=0,this.state===Xe.StreamHeader&&this.handlingMessageHeader();this.segmentNumber<this.segmentsCount&&(this.segmentContentLength=Math.min(
pc,this.contentLength-this.contentOffset),this.state===Xe.SegmentHeader&&this.handlingSegmentHeader(),this.state===Xe.SegmentContent&&this.handlingSegmentContent(
e),this.state===Xe.SegmentFooter&&(this.handlingSegmentFooter(),this.contentOffset+=this.segmentContentLength),this.currentDataOffset!==e.length););this.state===
Xe.StreamFooter&&this.handlingMessageFooter()};handlingMessageHeader(){this.messageHeaderBuffer[0]=pN,this.fillInt64(this.messageHeaderBuffer,1,this.messageLength),
this.fillInt16(this.messageHeaderBuffer,9,1),this.fillInt16(this.messageHeaderBuffer,11,this.segmentsCount),this.pushData(this.messageHeaderBuffer),this.state=Xe.
SegmentHeader}handlingSegmentHeader(){const e=new Uint8Array(mc);this.fillInt16(e,0,this.segmentNumber+1),this.fillInt64(e,2,this.segmentContentLength),this.segmentContentOffset=
0,this.pushData(e),this.state=Xe.SegmentContent}handlingSegmentContent(e){const t=Math.min(this.segmentContentLength-this.segmentContentOffset,e.length-this.currentDataOffset);
if(t!==0){const n=Uint8Array.prototype.slice.call(e,this.currentDataOffset,this.currentDataOffset+t);this.messageCrc64.append(n,t),this.segmentCrc64.append(n,t),
this.pushData(n)}this.segmentContentOffset+=t,this.currentDataOffset+=t,this.segmentContentOffset===this.segmentContentLength&&(this.state=Xe.SegmentFooter)}handlingSegmentFooter(){
const e=this.segmentCrc64.final(new Uint8Array([]),0);this.pushData(e),this.segmentCrc64=new Qe,++this.segmentNumber,this.segmentNumber===this.segmentsCount?this.
state=Xe.StreamFooter:this.state=Xe.SegmentHeader}handlingMessageFooter(){const e=this.messageCrc64.final(new Uint8Array([]),0);this.pushData(e),uN(this.pushData),
this.state=Xe.Completed}fillInt64(e,t,n){if(e.length<t+8)throw new Error("Uint8Array length is not expected.");new DataView(e.buffer,e.byteOffset+t,8).setBigUint64(
0,BigInt(n),!0)}fillInt16(e,t,n){if(e.length<t+2)throw new Error("Uint8Array length is not expected.");new DataView(e.buffer,e.byteOffset+t,2).setUint16(0,n,!0)}}
function hN(r){return r!==null&&r instanceof Stream&&typeof r._read=="function"&&typeof r._readableState=="object"&&typeof r.pipe=="function"}async function YB(r,e){
if(r===null)return{body:r,encodedContentLength:e};if(hN(r)){const t=new Rr(r,e,{});return{body:t,encodedContentLength:t.messageLength()}}if(typeof r=="function"){
const t=new Rr(r(),e,{});return{body:t,encodedContentLength:t.messageLength()}}if(r instanceof Blob){const t=await yN(r,e);return{body:t.content,encodedContentLength:t.
encodedContentLength}}if(typeof r=="string"){const t=new Readable;t._read=()=>{},t.push(r),t.push(null);const n=Buffer.byteLength(r),i=await new Rr(t,n,{});return{
body:i,encodedContentLength:i.messageLength()}}if(r instanceof ArrayBuffer){const t=Readable.from(Buffer.from(r)),n=await new Rr(t,e,{});return{body:n,encodedContentLength:n.
messageLength()}}if(r instanceof Buffer){const t=Readable.from(r),n=await new Rr(t,e,{});return{body:n,encodedContentLength:n.messageLength()}}if(ArrayBuffer.isView(
r)){const t=Readable.from(Buffer.from(r.buffer,r.byteOffset,r.byteLength)),n=await new Rr(t,e,{});return{body:n,encodedContentLength:n.messageLength()}}throw new Error(
"The specified request body type is not supported for CRC64 checksum")}async function gN(r,e,t){const{done:n,value:i}=await r.read();if(n){e.close();return}t.sourceDataHandler(
Buffer.from(i))}async function yN(r,e){const n=(r instanceof Blob?r.stream():r).getReader();let i;const s=new ReadableStream({start(o){i=new StructuredMessageEncoding(
c=>{o.enqueue(c)},e)},pull(o){gN(n,o,i).then(()=>{}).catch(function(c){o.error(c)})}});return{content:await new Response(s).blob(),encodedContentLength:i.messageLength}}
class Rr extends Ar.Readable{source;encodingMethods;constructor(e,t,n){super({highWaterMark:n.highWaterMark}),this.source=e,this.encodingMethods=new fN(i=>{this.
push(i)||e.pause()},t),this.setSourceEventHandlers()}messageLength(){return this.encodingMethods.messageLength}setSourceEventHandlers(){this.source.on("data",this.
sourceDataHandler),this.source.on("end",this.sourceErrorOrEndHandler),this.source.on("error",this.sourceErrorOrEndHandler),this.source.on("aborted",this.sourceAbortedHandler)}removeSourceEventHandlers(){
this.source.removeListener("data",this.sourceDataHandler),this.source.removeListener("end",this.sourceErrorOrEndHandler),this.source.removeListener("error",this.
sourceErrorOrEndHandler),this.source.removeListener("aborted",this.sourceAbortedHandler)}sourceDataHandler=e=>{this.encodingMethods.sourceDataHandler(e)};sourceAbortedHandler=()=>{
const e=new Wt("The operation was aborted.");this.destroy(e)};sourceErrorOrEndHandler=e=>{if(e&&e.name==="AbortError"){this.destroy(e);return}this.removeSourceEventHandlers()};_read(){
this.source.resume()}_destroy(e,t){this.removeSourceEventHandlers(),this.source.destroy(),t(e===null?void 0:e)}}const AN=1,ms=13,us=10,Tr=8;var rt;(function(r){
r[r.StreamHeader=0]="StreamHeader",r[r.StreamFooter=1]="StreamFooter",r[r.SegmentHeader=2]="SegmentHeader",r[r.SegmentFooter=3]="SegmentFooter",r[r.SegmentContent=
4]="SegmentContent"})(rt||(rt={}));class NN{pushData;segmentsCount;currentOffset;currentDataOffset;messageHeaderBuffer;messageHeaderOffset;segmentNumber;segmentHeaderOffset;segmentHeaderBuffer;segmentContentOffset;segmentContentLength;segmentFooterOffset;segmentFooterBuffer;messageFooterOffset;messageFooterBuffer;segmentCrc64;messageCrc64;state;constructor(e){
this.pushData=e,this.currentOffset=0,this.segmentsCount=0,this.messageHeaderOffset=0,this.messageHeaderBuffer=new Uint8Array(ms),this.currentDataOffset=0,this.segmentNumber=
0,this.segmentHeaderOffset=0,this.segmentHeaderBuffer=new Uint8Array(us),this.segmentContentOffset=0,this.segmentContentLength=0,this.state=rt.StreamHeader,this.
segmentFooterOffset=0,this.segmentFooterBuffer=new Uint8Array(Tr),this.messageFooterOffset=0,this.messageFooterBuffer=new Uint8Array(Tr),this.segmentCrc64=new Qe,
this.messageCrc64=new Qe}sourceDataHandler=e=>{for(this.currentDataOffset=0,this.state===rt.StreamHeader&&this.parseMessageHeader(e);this.segmentNumber<this.segmentsCount&&
this.currentDataOffset<e.length;)this.state===rt.SegmentHeader&&this.parseSegmentHeader(e),this.state===rt.SegmentContent&&this.parseSegmentContent(e),this.state===
rt.SegmentFooter&&this.parseSegmentFooter(e);this.state===rt.StreamFooter&&this.parseMessageFooter(e)};parseMessageHeader(e){const t=Math.min(ms-this.messageHeaderOffset,
e.length-this.currentDataOffset);if(this.messageHeaderBuffer.set(Uint8Array.prototype.slice.call(e,this.currentDataOffset,this.currentDataOffset+t),this.messageHeaderOffset),
this.currentDataOffset+=t,this.messageHeaderOffset+=t,this.currentOffset+=t,this.messageHeaderOffset===ms){if(this.messageHeaderBuffer[0]!==AN)throw new Error("\
Unexpected message version");this.segmentsCount=this.toInt16(Uint8Array.prototype.slice.call(this.messageHeaderBuffer,11,13)),this.state=rt.SegmentHeader}}parseSegmentHeader(e){
const t=Math.min(us-this.segmentHeaderOffset,e.length-this.currentDataOffset);if(this.segmentHeaderBuffer.set(Uint8Array.prototype.slice.call(e,this.currentDataOffset,
this.currentDataOffset+t),this.segmentHeaderOffset),this.currentDataOffset+=t,this.segmentHeaderOffset+=t,this.currentOffset+=t,this.segmentHeaderOffset===us){if(this.
toInt16(Uint8Array.prototype.slice.call(this.segmentHeaderBuffer,0,2))!==this.segmentNumber+1)throw new Error("Segment number is unexpected.");this.segmentContentLength=
this.toInt64(this.segmentHeaderBuffer,2),this.segmentContentOffset=0,this.state=rt.SegmentContent}}parseSegmentContent(e){const t=Math.min(this.segmentContentLength-
this.segmentContentOffset,e.length-this.currentDataOffset),n=Uint8Array.prototype.slice.call(e,this.currentDataOffset,this.currentDataOffset+t);this.segmentCrc64.
append(n,t),this.messageCrc64.append(n,t),this.pushData(n),this.currentDataOffset+=t,this.segmentContentOffset+=t,this.currentOffset+=t,this.segmentContentOffset===
this.segmentContentLength&&(this.state=rt.SegmentFooter)}parseSegmentFooter(e){const t=Math.min(Tr-this.segmentFooterOffset,e.length-this.currentDataOffset);if(this.
segmentFooterBuffer.set(Uint8Array.prototype.slice.call(e,this.currentDataOffset,this.currentDataOffset+t),this.segmentFooterOffset),this.currentDataOffset+=t,this.
segmentFooterOffset+=t,this.currentOffset+=t,this.segmentFooterOffset===Tr){const n=this.segmentCrc64.final(new Uint8Array([]),0);if(!this.checkCrc64CheckSum(n,
this.segmentFooterBuffer))throw new Error(`Segment check sum mismatch, segmentNumber: ${this.segmentNumber}`);++this.segmentNumber,this.segmentNumber===this.segmentsCount?
this.state=rt.StreamFooter:(this.segmentHeaderOffset=0,this.segmentFooterOffset=0,this.segmentCrc64=new Qe,this.state=rt.SegmentHeader)}}parseMessageFooter(e){const t=Math.
min(Tr-this.messageFooterOffset,e.length-this.currentDataOffset);if(this.messageFooterBuffer.set(Uint8Array.prototype.slice.call(e,this.currentDataOffset,this.currentDataOffset+
t),this.messageFooterOffset),this.currentDataOffset+=t,this.messageFooterOffset+=t,this.currentOffset+=t,this.messageFooterOffset===Tr){const n=this.messageCrc64.
final(new Uint8Array([]),0);if(!this.checkCrc64CheckSum(n,this.messageFooterBuffer))throw new Error("Check sum mismatch");this.pushData(null)}}toInt64(e,t){if(e.
length<t+8)throw new Error("CRC64 buffer error, something wrong with crc64 calculator");const n=new DataView(e.buffer,e.byteOffset+t,8);return Number(n.getBigUint64(
0,!0))}toInt16(e){if(e.length!==2)throw new Error("CRC64 buffer error, something wrong with crc64 calculator");return e[0]+e[1]*256}checkCrc64CheckSum(e,t){if(e.
length!==8||t.length!==8)throw new Error("CRC64 buffer error, something wrong with crc64 calculator");for(let n=0;n<8;++n)if(e[n]!==t[n])return!1;return!0}}async function KB(r){
throw new Error("structuredMessageDecodingBrowser is only for Browser")}function JB(r,e){return new xN(r,e)}class xN extends Ar.Readable{source;decodingMethods;constructor(e,t){
super({highWaterMark:t.highWaterMark}),this.source=e,this.decodingMethods=new NN(n=>{this.push(n)||e.pause()}),this.setSourceEventHandlers()}_read(){this.source.
resume()}setSourceEventHandlers(){this.source.on("data",this.sourceDataHandler),this.source.on("end",this.sourceErrorOrEndHandler),this.source.on("error",this.sourceErrorOrEndHandler),
this.source.on("aborted",this.sourceAbortedHandler)}removeSourceEventHandlers(){this.source.removeListener("data",this.sourceDataHandler),this.source.removeListener(
"end",this.sourceErrorOrEndHandler),this.source.removeListener("error",this.sourceErrorOrEndHandler),this.source.removeListener("aborted",this.sourceAbortedHandler)}sourceDataHandler=e=>{
try{this.decodingMethods.sourceDataHandler(e)}catch(t){this.destroy(t)}};sourceAbortedHandler=()=>{const e=new Wt("The operation was aborted.");this.destroy(e)};sourceErrorOrEndHandler=e=>{
if(e){this.destroy(e);return}this.removeSourceEventHandlers()};_destroy(e,t){this.removeSourceEventHandlers(),this.source.destroy(),t(e===null?void 0:e)}}function WB(){
return tspCreateEmptyPipeline()}const XB=Lt("core-rest-pipeline"),VB=null;function $B(r={}){return tspLogPolicy({logger:coreLogger.info,...r})}const ZB=null;function ew(r={}){
return tspRedirectPolicy(r)}function CN(){return"User-Agent"}async function tw(r){if(process&&process.versions){const e=`${os.type()} ${os.release()}; ${os.arch()}`;
process.versions.bun?r.set("Bun",`${process.versions.bun} (${e})`):process.versions.deno?r.set("Deno",`${process.versions.deno} (${e})`):process.versions.node&&
r.set("Node",`${process.versions.node} (${e})`)}}function bN(r){const e=[];for(const[t,n]of r){const i=n?`${t}/${n}`:t;e.push(i)}return e.join(" ")}function IN(){
return CN()}async function rw(r){const e=new Map;e.set("core-rest-pipeline",SDK_VERSION),await setPlatformSpecificData(e);const t=bN(e);return r?`${r} ${t}`:t}const fc=IN(),
EN="userAgentPolicy";function nw(r={}){const e=getUserAgentValue(r.userAgentPrefix);return{name:EN,async sendRequest(t,n){return t.headers.has(fc)||t.headers.set(
fc,await e),n(t)}}}function iw(r,e,t={}){return createRawFile(r,e,t)}function SN(r){return typeof r=="object"&&r!==null&&"pipe"in r&&typeof r.pipe=="function"}const hc={
arrayBuffer:()=>{throw new Error("Not implemented")},bytes:()=>{throw new Error("Not implemented")},slice:()=>{throw new Error("Not implemented")},text:()=>{throw new Error(
"Not implemented")}},ai=Symbol("rawContent");function BN(r){return typeof r[ai]=="function"}function sw(r){return BN(r)?r[ai]():r}function aw(r,e,t={}){return{...hc,
type:t.type??"",lastModified:t.lastModified??new Date().getTime(),webkitRelativePath:t.webkitRelativePath??"",size:r.byteLength,name:e,arrayBuffer:async()=>gc(r).
buffer,stream:()=>new Blob([gc(r)]).stream(),[ai]:()=>r}}function ow(r,e,t={}){return{...hc,type:t.type??"",lastModified:t.lastModified??new Date().getTime(),webkitRelativePath:t.
webkitRelativePath??"",size:t.size??-1,name:e,stream:()=>{const n=r();if(SN(n))throw new Error("Not supported: a Node stream was provided as input to createFile\
FromStream.");return n},[ai]:r}}function wN(r){return"resize"in r.buffer}function gc(r){return wN(r)?r.byteOffset!==0||r.byteLength!==r.buffer.byteLength?new Uint8Array(
r):r:r.map(e=>e)}const PN=null;function cw(){const r=tspMultipartPolicy();return{name:PN,sendRequest:async(e,t)=>{if(e.multipartBody)for(const n of e.multipartBody.
parts)hasRawContent(n.body)&&(n.body=getRawContent(n.body));return r.sendRequest(e,t)}}}const lw=null;function dw(){return tspDecompressResponsePolicy()}const mw=null;
function uw(r={}){return tspDefaultRetryPolicy(r)}const pw=null;function fw(){return tspFormDataPolicy()}const hw=null;function gw(r){return tspGetDefaultProxySettings(
r)}function yw(r,e){return tspProxyPolicy(r,e)}const Aw=null;function Nw(r){return tspAgentPolicy(r)}const xw=null;function Cw(r){return tspTlsPolicy(r)}const RN=gt;
function TN(r){return Pi(r)}const vN="tracingPolicy";function bw(r={}){const e=getUserAgentValue(r.userAgentPrefix),t=new Sanitizer({additionalAllowedQueryParameters:r.
additionalAllowedQueryParameters}),n=MN();return{name:vN,async sendRequest(i,s){if(!n)return s(i);const a=await e,o={"http.url":t.sanitizeUrl(i.url),"http.metho\
d":i.method,"http.user_agent":a,requestId:i.requestId};a&&(o["http.user_agent"]=a);const{span:c,tracingContext:l}=ON(n,i,o)??{};if(!c||!l)return s(i);try{const u=await n.
withContext(l,s,i);return _N(c,u),u}catch(u){throw DN(c,u),u}}}}function MN(){try{return createTracingClient({namespace:"",packageName:"@azure/core-rest-pipelin\
e",packageVersion:SDK_VERSION})}catch(r){logger.warning(`Error when creating the TracingClient: ${getErrorMessage(r)}`);return}}function ON(r,e,t){try{const{span:n,
updatedOptions:i}=r.startSpan(`HTTP ${e.method}`,{tracingOptions:e.tracingOptions},{spanKind:"client",spanAttributes:t});if(!n.isRecording()){n.end();return}const s=r.
createRequestHeaders(i.tracingOptions.tracingContext);for(const[a,o]of Object.entries(s))e.headers.set(a,o);return{span:n,tracingContext:i.tracingOptions.tracingContext}}catch(n){
logger.warning(`Skipping creating a tracing span due to an error: ${getErrorMessage(n)}`);return}}function DN(r,e){try{r.setStatus({status:"error",error:isError(
e)?e:void 0}),isRestError(e)&&e.statusCode&&r.setAttribute("http.status_code",e.statusCode),r.end()}catch(t){logger.warning(`Skipping tracing span processing du\
e to an error: ${getErrorMessage(t)}`)}}function _N(r,e){try{r.setAttribute("http.status_code",e.status);const t=e.headers.get("x-ms-request-id");t&&r.setAttribute(
"serviceRequestId",t),e.status>=400&&r.setStatus({status:"error"}),r.end()}catch(t){logger.warning(`Skipping tracing span processing due to an error: ${getErrorMessage(
t)}`)}}function Iw(r){const e=createEmptyPipeline();return isNodeLike&&(r.agent&&e.addPolicy(agentPolicy(r.agent)),r.tlsOptions&&e.addPolicy(tlsPolicy(r.tlsOptions)),
e.addPolicy(proxyPolicy(r.proxyOptions)),e.addPolicy(decompressResponsePolicy())),e.addPolicy(wrapAbortSignalLikePolicy()),e.addPolicy(formDataPolicy(),{beforePolicies:[
multipartPolicyName]}),e.addPolicy(userAgentPolicy(r.userAgentOptions)),e.addPolicy(setClientRequestIdPolicy(r.telemetryOptions?.clientRequestIdHeaderName)),e.addPolicy(
multipartPolicy(),{afterPhase:"Deserialize"}),e.addPolicy(defaultRetryPolicy(r.retryOptions),{phase:"Retry"}),e.addPolicy(tracingPolicy({...r.userAgentOptions,...r.
loggingOptions}),{afterPhase:"Retry"}),isNodeLike&&e.addPolicy(redirectPolicy(r.redirectOptions),{afterPhase:"Retry"}),e.addPolicy(logPolicy(r.loggingOptions),{
afterPhase:"Sign"}),e}function LN(r){if(r instanceof AbortSignal)return{abortSignal:r};if(r.aborted)return{abortSignal:AbortSignal.abort("reason"in r?r.reason:void 0)};
const e=new AbortController;let t=!0;function n(){t&&(r.removeEventListener("abort",i),t=!1)}function i(){e.abort("reason"in r?r.reason:void 0),n()}return r.addEventListener(
"abort",i),{abortSignal:e.signal,cleanup:n}}function zN(){const r=ya();return{async sendRequest(e){const{abortSignal:t,cleanup:n}=e.abortSignal?LN(e.abortSignal):
{};try{return e.abortSignal=t,await r.sendRequest(e)}finally{n?.()}}}}function Ew(r){return tspCreateHttpHeaders(r)}function Sw(r){return tspCreatePipelineRequest(
r)}const Bw=null;function ww(r={}){return tspExponentialRetryPolicy(r)}const Pw=null;function Rw(r={}){return tspSystemErrorRetryPolicy(r)}const Tw=null;function vw(r={}){
return tspThrottlingRetryPolicy(r)}const kN=Lt("core-rest-pipeline retryPolicy");function Mw(r,e={maxRetries:DEFAULT_RETRY_POLICY_COUNT}){return tspRetryPolicy(
r,{logger:kN,...e})}const HN={forcedRefreshWindowInMs:1e3,retryIntervalInMs:3e3,refreshWindowInMs:1e3*60*2};async function QN(r,e,t){async function n(){if(Date.
now()<t)try{return await r()}catch{return null}else{const s=await r();if(s===null)throw new Error("Failed to refresh access token.");return s}}let i=await n();for(;i===
null;)await delay(e),i=await n();return i}function Ow(r,e){let t=null,n=null,i;const s={...HN,...e},a={get isRefreshing(){return t!==null},get shouldRefresh(){return n===
null?!0:a.isRefreshing?!1:n.refreshAfterTimestamp&&n.refreshAfterTimestamp<Date.now()?!0:n.expiresOnTimestamp-s.refreshWindowInMs<Date.now()},get mustRefresh(){
return n===null||n.expiresOnTimestamp-s.forcedRefreshWindowInMs<Date.now()}};function o(c,l){return a.isRefreshing||(t=QN(()=>r.getToken(c,l),s.retryIntervalInMs,
n?.expiresOnTimestamp??Date.now()).then(x=>(t=null,n=x,i=l.tenantId,n)).catch(x=>{throw t=null,n=null,i=void 0,x})),t}return async(c,l)=>{const u=!!l.claims,x=i!==
l.tenantId;return u&&(n=null),x||u||a.mustRefresh?o(c,l):(a.shouldRefresh&&o(c,l),n)}}const UN="bearerTokenAuthenticationPolicy";async function oi(r,e){try{return[
await e(r),void 0]}catch(t){if(isRestError(t)&&t.response)return[t.response,t];throw t}}async function FN(r){const{scopes:e,getAccessToken:t,request:n}=r,i={abortSignal:n.
abortSignal,tracingOptions:n.tracingOptions,enableCae:!0},s=await t(e,i);s&&r.request.headers.set("Authorization",`Bearer ${s.token}`)}function yc(r){return r.status===
401&&r.headers.has("WWW-Authenticate")}async function Ac(r,e){const{scopes:t}=r,n=await r.getAccessToken(t,{enableCae:!0,claims:e});return n?(r.request.headers.
set("Authorization",`${n.tokenType??"Bearer"} ${n.token}`),!0):!1}function Dw(r){const{credential:e,scopes:t,challengeCallbacks:n}=r,i=r.logger||coreLogger,s={authorizeRequest:n?.
authorizeRequest?.bind(n)??FN,authorizeRequestOnChallenge:n?.authorizeRequestOnChallenge?.bind(n)},a=e?createTokenCycler(e):()=>Promise.resolve(null);return{name:UN,
async sendRequest(o,c){if(!o.url.toLowerCase().startsWith("https://"))throw new Error("Bearer token authentication is not permitted for non-TLS protected (non-h\
ttps) URLs.");await s.authorizeRequest({scopes:Array.isArray(t)?t:[t],request:o,getAccessToken:a,logger:i});let l,u,x;if([l,u]=await oi(o,c),yc(l)){let b=Nc(l.headers.
get("WWW-Authenticate"));if(b){let T;try{T=atob(b)}catch{return i.warning(`The WWW-Authenticate header contains "claims" that cannot be parsed. Unable to perfor\
m the Continuous Access Evaluation authentication flow. Unparsable claims: ${b}`),l}x=await Ac({scopes:Array.isArray(t)?t:[t],response:l,request:o,getAccessToken:a,
logger:i},T),x&&([l,u]=await oi(o,c))}else if(s.authorizeRequestOnChallenge&&(x=await s.authorizeRequestOnChallenge({scopes:Array.isArray(t)?t:[t],request:o,response:l,
getAccessToken:a,logger:i}),x&&([l,u]=await oi(o,c)),yc(l)&&(b=Nc(l.headers.get("WWW-Authenticate")??""),b))){let T;try{T=atob(b)}catch{return i.warning(`The WW\
W-Authenticate header contains "claims" that cannot be parsed. Unable to perform the Continuous Access Evaluation authentication flow. Unparsable claims: ${b}`),
l}x=await Ac({scopes:Array.isArray(t)?t:[t],response:l,request:o,getAccessToken:a,logger:i},T),x&&([l,u]=await oi(o,c))}}if(u)throw u;return l}}}function qN(r){
const e=/(\w+)\s+((?:\w+=(?:"[^"]*"|[^,]*),?\s*)+)/g,t=/(\w+)="([^"]*)"/g,n=[];let i;for(;(i=e.exec(r))!==null;){const s=i[1],a=i[2],o={};let c;for(;(c=t.exec(a))!==
null;)o[c[1]]=c[2];n.push({scheme:s,params:o})}return n}function Nc(r){return r?qN(r).find(t=>t.scheme==="Bearer"&&t.params.claims&&t.params.error==="insufficie\
nt_claims")?.params.claims:void 0}const xc="auxiliaryAuthenticationHeaderPolicy",Cc="x-ms-authorization-auxiliary";async function GN(r){const{scopes:e,getAccessToken:t,
request:n}=r,i={abortSignal:n.abortSignal,tracingOptions:n.tracingOptions};return(await t(e,i))?.token??""}function _w(r){const{credentials:e,scopes:t}=r,n=r.logger||
coreLogger,i=new WeakMap;return{name:xc,async sendRequest(s,a){if(!s.url.toLowerCase().startsWith("https://"))throw new Error("Bearer token authentication for a\
uxiliary header is not permitted for non-TLS protected (non-https) URLs.");if(!e||e.length===0)return n.info(`${xc} header will not be set due to empty credenti\
als.`),a(s);const o=[];for(const l of e){let u=i.get(l);u||(u=createTokenCycler(l),i.set(l,u)),o.push(GN({scopes:Array.isArray(t)?t:[t],request:s,getAccessToken:u,
logger:n}))}const c=(await Promise.all(o)).filter(l=>!!l);return c.length===0?(n.warning(`None of the auxiliary tokens are valid. ${Cc} header will not be set.`),
a(s)):(s.headers.set(Cc,c.map(l=>`Bearer ${l}`).join(", ")),a(s))}}}let ps;function jN(){return ps||(ps=zN()),ps}class fs{_nextPolicy;_options;constructor(e,t){
this._nextPolicy=e,this._options=t}shouldLog(e){return this._options.shouldLog(e)}log(e,t){this._options.log(e,t)}}class YN extends fs{constructor(e,t){super(e,
t)}async sendRequest(e){return this._nextPolicy.sendRequest(e)}}class KN{create(e,t){return new YN(e,t)}}class bc extends fs{sendRequest(e){return this._nextPolicy.
sendRequest(this.signRequest(e))}signRequest(e){return e}}class JN extends bc{constructor(e,t){super(e,t)}}class Ic{create(e,t){throw new Error("Method should b\
e implemented in children classes.")}}class Ce extends Ic{create(e,t){return new JN(e,t)}}const Lw="12.4.0",Ec={Parameters:{FORCE_BROWSER_NO_CACHE:"_",SIGNATURE:"\
sig",SNAPSHOT:"snapshot",VERSIONID:"versionid",TIMEOUT:"timeout"}},ue={AUTHORIZATION:"Authorization",AUTHORIZATION_SCHEME:"Bearer",CONTENT_ENCODING:"Content-Enc\
oding",CONTENT_ID:"Content-ID",CONTENT_LANGUAGE:"Content-Language",CONTENT_LENGTH:"Content-Length",CONTENT_MD5:"Content-Md5",CONTENT_TRANSFER_ENCODING:"Content-\
Transfer-Encoding",CONTENT_TYPE:"Content-Type",COOKIE:"Cookie",DATE:"date",IF_MATCH:"if-match",IF_MODIFIED_SINCE:"if-modified-since",IF_NONE_MATCH:"if-none-matc\
h",IF_UNMODIFIED_SINCE:"if-unmodified-since",PREFIX_FOR_STORAGE:"x-ms-",RANGE:"Range",USER_AGENT:"User-Agent",X_MS_CLIENT_REQUEST_ID:"x-ms-client-request-id",X_MS_COPY_SOURCE:"\
x-ms-copy-source",X_MS_DATE:"x-ms-date",X_MS_ERROR_CODE:"x-ms-error-code",X_MS_VERSION:"x-ms-version",X_MS_CopySourceErrorCode:"x-ms-copy-source-error-code"},zw=null,
kw=null;function Hw(r){const e=new URL(r);let t=e.pathname;return t=t||"/",t=XN(t),e.pathname=t,e.toString()}function WN(r){let e="";if(r.search("DevelopmentSto\
rageProxyUri=")!==-1){const t=r.split(";");for(const n of t)n.trim().startsWith("DevelopmentStorageProxyUri=")&&(e=n.trim().match("DevelopmentStorageProxyUri=(.\
*)")[1])}return e}function er(r,e){const t=r.split(";");for(const n of t)if(n.trim().startsWith(e))return n.trim().match(e+"=(.*)")[1];return""}function Qw(r){let e="";
r.startsWith("UseDevelopmentStorage=true")&&(e=WN(r),r=DevelopmentConnectionString);let t=er(r,"BlobEndpoint");if(t=t.endsWith("/")?t.slice(0,-1):t,r.search("De\
faultEndpointsProtocol=")!==-1&&r.search("AccountKey=")!==-1){let n="",i="",s=stringToUint8Array("accountKey","base64"),a="";if(i=er(r,"AccountName"),s=stringToUint8Array(
er(r,"AccountKey"),"base64"),!t){n=er(r,"DefaultEndpointsProtocol");const o=n.toLowerCase();if(o!=="https"&&o!=="http")throw new Error("Invalid DefaultEndpoints\
Protocol in the provided Connection String. Expecting 'https' or 'http'");if(a=er(r,"EndpointSuffix"),!a)throw new Error("Invalid EndpointSuffix in the provided\
 Connection String");t=`${n}://${i}.blob.${a}`}if(i){if(s.length===0)throw new Error("Invalid AccountKey in the provided Connection String")}else throw new Error(
"Invalid AccountName in the provided Connection String");return{kind:"AccountConnString",url:t,accountName:i,accountKey:s,proxyUri:e}}else{let n=er(r,"SharedAcc\
essSignature"),i=er(r,"AccountName");if(i||(i=ex(t)),t){if(!n)throw new Error("Invalid SharedAccessSignature in the provided SAS Connection String")}else throw new Error(
"Invalid BlobEndpoint in the provided SAS Connection String");return n.startsWith("?")&&(n=n.substring(1)),{kind:"SASConnString",url:t,accountName:i,accountSas:n}}}
function XN(r){return encodeURIComponent(r).replace(/%2F/g,"/").replace(/'/g,"%27").replace(/\+/g,"%20").replace(/%25/g,"%")}function Uw(r,e){const t=new URL(r);
let n=t.pathname;return n=n?n.endsWith("/")?`${n}${e}`:`${n}/${e}`:e,t.pathname=n,t.toString()}function hs(r,e,t){const n=new URL(r),i=encodeURIComponent(e),s=t?
encodeURIComponent(t):void 0,a=n.search===""?"?":n.search,o=[];for(const c of a.slice(1).split("&"))if(c){const[l]=c.split("=",2);l!==i&&o.push(c)}return s&&o.push(
`${i}=${s}`),n.search=o.length?`?${o.join("&")}`:"",n.toString()}function VN(r,e){return new URL(r).searchParams.get(e)??void 0}function Sc(r,e){const t=new URL(
r);return t.hostname=e,t.toString()}function Bc(r){try{return new URL(r).pathname}catch{return}}function Fw(r){try{const e=new URL(r);return e.protocol.endsWith(
":")?e.protocol.slice(0,-1):e.protocol}catch{return}}function qw(r){const e=new URL(r),t=e.pathname;if(!t)throw new RangeError("Invalid url without valid path.");
let n=e.search||"";return n=n.trim(),n!==""&&(n=n.startsWith("?")?n:`?${n}`),`${t}${n}`}function wc(r){let e=new URL(r).search;if(!e)return{};e=e.trim(),e=e.startsWith(
"?")?e.substring(1):e;let t=e.split("&");t=t.filter(i=>{const s=i.indexOf("="),a=i.lastIndexOf("=");return s>0&&s===a&&a<i.length-1});const n={};for(const i of t){
const s=i.split("="),a=s[0],o=s[1];n[a]=o}return n}function Gw(r,e){const t=new URL(r);let n=t.search;return n?n+="&"+e:n=e,t.search=n,t.toString()}function jw(r,e=!0){
const t=r.toISOString();return e?t.substring(0,t.length-1)+"0000Z":t.substring(0,t.length-5)+"Z"}function Yw(r,e){r.length>42&&(r=r.slice(0,42));const s=r+$N(e.
toString(),48-r.length,"0");return uint8ArrayToString(stringToUint8Array(s,"utf-8"),"base64")}async function Pc(r,e,t){return new Promise((n,i)=>{let s;const a=()=>{
s!==void 0&&clearTimeout(s),i(t)};s=setTimeout(()=>{e!==void 0&&e.removeEventListener("abort",a),n()},r),e!==void 0&&e.addEventListener("abort",a)})}function $N(r,e,t="\
 "){return String.prototype.padStart?r.padStart(e,t):(t=t||" ",r.length>e?r:(e=e-r.length,e>t.length&&(t+=t.repeat(e/t.length)),t.slice(0,e)+r))}function ZN(r){
let e=r;return VN(e,URLConstants.Parameters.SIGNATURE)&&(e=hs(e,URLConstants.Parameters.SIGNATURE,"*****")),e}function Kw(r){const e=createHttpHeaders();for(const[
t,n]of r)t.toLowerCase()===HeaderConstants.AUTHORIZATION.toLowerCase()?e.set(t,"*****"):t.toLowerCase()===HeaderConstants.X_MS_COPY_SOURCE?e.set(t,ZN(n)):e.set(
t,n);return e}function Jw(r,e){return r.toLocaleLowerCase()===e.toLocaleLowerCase()}function ex(r){const e=new URL(r);let t;try{return e.hostname.split(".")[1]===
"blob"?t=e.hostname.split(".")[0]:tx(e)?t=e.pathname.split("/")[1]:t="",t}catch{throw new Error("Unable to extract accountName with provided information.")}}function tx(r){
const e=r.host;return/^.*:.*:.*$|^(localhost|host.docker.internal)(:[0-9]+)?$|^(\d|[1-9]\d|1\d\d|2[0-4]\d|25[0-5])(\.(\d|[1-9]\d|1\d\d|2[0-4]\d|25[0-5])){3}(:[0-9]+)?$/.
test(e)||!!r.port&&PathStylePorts.includes(r.port)}function Ww(r,e){return r.credential=e,r}function Xw(r){return r?r.scheme+" "+r.value:void 0}function Vw(r){const e=r.
split("/");for(let t=0;t<e.length;t++)e[t]=encodeURIComponent(e[t]);return e.join("/")}function $w(r){if("_response"in r)return r;throw new TypeError(`Unexpecte\
d response object ${r}`)}const rx=new Uint32Array([0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1820,0,1823,1825,1827,1829,0,0,0,1837,2051,
0,0,1843,0,3331,3354,3356,3358,3360,3362,3364,3366,3368,3370,0,0,0,0,0,0,0,3586,3593,3594,3610,3617,3619,3621,3628,3634,3637,3638,3656,3665,3696,3708,3710,3721,
3722,3729,3737,3743,3746,3748,3750,3751,3753,0,0,0,1859,1860,1864,3586,3593,3594,3610,3617,3619,3621,3628,3634,3637,3638,3656,3665,3696,3708,3710,3721,3722,3729,
3737,3743,3746,3748,3750,3751,3753,0,1868,0,1872,0]),nx=new Uint32Array([0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,18,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]),ix=new Uint32Array([0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,32786,0,0,0,0,0,33298,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]);
function Rc(r,e){return sx(r,e)?-1:1}function sx(r,e){const t=[rx,nx,ix];let n=0,i=0,s=0;for(;n<t.length;){if(n===t.length-1&&i!==s)return i>s;const a=i<r.length?
t[n][r[i].charCodeAt(0)]:1,o=s<e.length?t[n][e[s].charCodeAt(0)]:1;if(a===1&&o===1)i=0,s=0,++n;else if(a===o)++i,++s;else if(a===0)++i;else if(o===0)++s;else return a<
o}return!1}class ax extends bc{factory;constructor(e,t,n){super(e,t),this.factory=n}signRequest(e){e.headers.set(ue.X_MS_DATE,new Date().toUTCString()),e.body&&
(typeof e.body=="string"||e.body!==void 0)&&e.body.length>0&&e.headers.set(ue.CONTENT_LENGTH,Buffer.byteLength(e.body));const t=[e.method.toUpperCase(),this.getHeaderValueToSign(
e,ue.CONTENT_LANGUAGE),this.getHeaderValueToSign(e,ue.CONTENT_ENCODING),this.getHeaderValueToSign(e,ue.CONTENT_LENGTH),this.getHeaderValueToSign(e,ue.CONTENT_MD5),
this.getHeaderValueToSign(e,ue.CONTENT_TYPE),this.getHeaderValueToSign(e,ue.DATE),this.getHeaderValueToSign(e,ue.IF_MODIFIED_SINCE),this.getHeaderValueToSign(e,
ue.IF_MATCH),this.getHeaderValueToSign(e,ue.IF_NONE_MATCH),this.getHeaderValueToSign(e,ue.IF_UNMODIFIED_SINCE),this.getHeaderValueToSign(e,ue.RANGE)].join(`
`)+`
`+this.getCanonicalizedHeadersString(e)+this.getCanonicalizedResourceString(e),n=this.factory.computeHMACSHA256(t);return e.headers.set(ue.AUTHORIZATION,`Shared\
Key ${this.factory.accountName}:${n}`),e}getHeaderValueToSign(e,t){const n=e.headers.get(t);return!n||t===ue.CONTENT_LENGTH&&n==="0"?"":n}getCanonicalizedHeadersString(e){
let t=e.headers.headersArray().filter(i=>i.name.toLowerCase().startsWith(ue.PREFIX_FOR_STORAGE));t.sort((i,s)=>Rc(i.name.toLowerCase(),s.name.toLowerCase())),t=
t.filter((i,s,a)=>!(s>0&&i.name.toLowerCase()===a[s-1].name.toLowerCase()));let n="";return t.forEach(i=>{n+=`${i.name.toLowerCase().trimRight()}:${i.value.trimLeft()}\

`}),n}getCanonicalizedResourceString(e){const t=Bc(e.url)||"/";let n="";n+=`/${this.factory.accountName}${t}`;const i=wc(e.url),s={};if(i){const a=[];for(const o in i)
if(Object.prototype.hasOwnProperty.call(i,o)){const c=o.toLowerCase();s[c]=i[o],a.push(c)}a.sort();for(const o of a)n+=`
${o}:${decodeURIComponent(s[o])}`}return n}}class be extends Ic{accountName;accountKey;constructor(e,t){super(),this.accountName=e,this.accountKey=Buffer.from(t,
"base64")}create(e,t){return new ax(e,t,this)}computeHMACSHA256(e){return(0,_i.createHmac)("sha256",this.accountKey).update(e,"utf8").digest("base64")}}const Ue=Lt(
"storage-common");var Qt;(function(r){r[r.EXPONENTIAL=0]="EXPONENTIAL",r[r.FIXED=1]="FIXED"})(Qt||(Qt={}));function Zw(r){return{create:(e,t)=>new Tc(e,t,r)}}const Ut={
maxRetryDelayInMs:120*1e3,maxTries:4,retryDelayInMs:4*1e3,retryPolicyType:Qt.EXPONENTIAL,secondaryHost:"",tryTimeoutInMs:void 0},ox=new Wt("The operation was ab\
orted.");class Tc extends fs{retryOptions;constructor(e,t,n=Ut){super(e,t),this.retryOptions={retryPolicyType:n.retryPolicyType?n.retryPolicyType:Ut.retryPolicyType,
maxTries:n.maxTries&&n.maxTries>=1?Math.floor(n.maxTries):Ut.maxTries,tryTimeoutInMs:n.tryTimeoutInMs&&n.tryTimeoutInMs>=0?n.tryTimeoutInMs:Ut.tryTimeoutInMs,retryDelayInMs:n.
retryDelayInMs&&n.retryDelayInMs>=0?Math.min(n.retryDelayInMs,n.maxRetryDelayInMs?n.maxRetryDelayInMs:Ut.maxRetryDelayInMs):Ut.retryDelayInMs,maxRetryDelayInMs:n.
maxRetryDelayInMs&&n.maxRetryDelayInMs>=0?n.maxRetryDelayInMs:Ut.maxRetryDelayInMs,secondaryHost:n.secondaryHost?n.secondaryHost:Ut.secondaryHost}}async sendRequest(e){
return this.attemptSendRequest(e,!1,1)}async attemptSendRequest(e,t,n){const i=e.clone(),s=t||!this.retryOptions.secondaryHost||!(e.method==="GET"||e.method==="\
HEAD"||e.method==="OPTIONS")||n%2===1;s||(i.url=Sc(i.url,this.retryOptions.secondaryHost)),this.retryOptions.tryTimeoutInMs&&(i.url=hs(i.url,Ec.Parameters.TIMEOUT,
Math.floor(this.retryOptions.tryTimeoutInMs/1e3).toString()));let a;try{if(Ue.info(`RetryPolicy: =====> Try=${n} ${s?"Primary":"Secondary"}`),a=await this._nextPolicy.
sendRequest(i),!this.shouldRetry(s,n,a))return a;t=t||!s&&a.status===404}catch(o){if(Ue.error(`RetryPolicy: Caught error, message: ${o.message}, code: ${o.code}`),
!this.shouldRetry(s,n,a,o))throw o}return await this.delay(s,n,e.abortSignal),this.attemptSendRequest(e,t,++n)}shouldRetry(e,t,n,i){if(t>=this.retryOptions.maxTries)
return Ue.info(`RetryPolicy: Attempt(s) ${t} >= maxTries ${this.retryOptions.maxTries}, no further try.`),!1;const s=["ETIMEDOUT","ESOCKETTIMEDOUT","ECONNREFUSE\
D","ECONNRESET","ENOENT","ENOTFOUND","TIMEOUT","EPIPE","REQUEST_SEND_ERROR"];if(i){for(const a of s)if(i.name.toUpperCase().includes(a)||i.message.toUpperCase().
includes(a)||i.code&&i.code.toString().toUpperCase()===a)return Ue.info(`RetryPolicy: Network error ${a} found, will retry.`),!0}if(n||i){const a=n?n.status:i?i.
statusCode:0;if(!e&&a===404)return Ue.info("RetryPolicy: Secondary access with 404, will retry."),!0;if(a===503||a===500)return Ue.info(`RetryPolicy: Will retry\
 for status code ${a}.`),!0}if(n&&n?.status>=400){const a=n.headers.get(ue.X_MS_CopySourceErrorCode);if(a!==void 0)switch(a){case"InternalError":case"OperationT\
imedOut":case"ServerBusy":return!0}}return i?.code==="PARSE_ERROR"&&i?.message.startsWith('Error "Error: Unclosed root tag')?(Ue.info("RetryPolicy: Incomplete X\
ML response likely due to service timeout, will retry."),!0):!1}async delay(e,t,n){let i=0;if(e)switch(this.retryOptions.retryPolicyType){case Qt.EXPONENTIAL:i=
Math.min((Math.pow(2,t-1)-1)*this.retryOptions.retryDelayInMs,this.retryOptions.maxRetryDelayInMs);break;case Qt.FIXED:i=this.retryOptions.retryDelayInMs;break}else
i=Math.random()*1e3;return Ue.info(`RetryPolicy: Delay for ${i}ms`),Pc(i,n,ox)}}class cx{retryOptions;constructor(e){this.retryOptions=e}create(e,t){return new Tc(
e,t,this.retryOptions)}}const lx="storageBrowserPolicy";function dx(){return{name:lx,async sendRequest(r,e){return e(r)}}}const mx="StorageCorrectContentLengthP\
olicy";function ux(){function r(e){e.body&&(typeof e.body=="string"||Buffer.isBuffer(e.body))&&e.body.length>0&&e.headers.set(ue.CONTENT_LENGTH,Buffer.byteLength(
e.body))}return{name:mx,async sendRequest(e,t){return r(e),t(e)}}}const px="storageRetryPolicy",vr={maxRetryDelayInMs:120*1e3,maxTries:4,retryDelayInMs:4*1e3,retryPolicyType:Qt.
EXPONENTIAL,secondaryHost:"",tryTimeoutInMs:void 0},fx=["ETIMEDOUT","ESOCKETTIMEDOUT","ECONNREFUSED","ECONNRESET","ENOENT","ENOTFOUND","TIMEOUT","EPIPE","REQUES\
T_SEND_ERROR"],hx=new Wt("The operation was aborted.");function gx(r={}){const e=r.retryPolicyType??vr.retryPolicyType,t=r.maxTries??vr.maxTries,n=r.retryDelayInMs??
vr.retryDelayInMs,i=r.maxRetryDelayInMs??vr.maxRetryDelayInMs,s=r.secondaryHost??vr.secondaryHost,a=r.tryTimeoutInMs??vr.tryTimeoutInMs;function o({isPrimaryRetry:l,
attempt:u,response:x,error:b}){if(u>=t)return Ue.info(`RetryPolicy: Attempt(s) ${u} >= maxTries ${t}, no further try.`),!1;if(b){for(const T of fx)if(b.name.toUpperCase().
includes(T)||b.message.toUpperCase().includes(T)||b.code&&b.code.toString().toUpperCase()===T)return Ue.info(`RetryPolicy: Network error ${T} found, will retry.`),
!0;if(b?.code==="PARSE_ERROR"&&b?.message.startsWith('Error "Error: Unclosed root tag'))return Ue.info("RetryPolicy: Incomplete XML response likely due to servi\
ce timeout, will retry."),!0}if(x||b){const T=x?.status??b?.statusCode??0;if(!l&&T===404)return Ue.info("RetryPolicy: Secondary access with 404, will retry."),!0;
if(T===503||T===500)return Ue.info(`RetryPolicy: Will retry for status code ${T}.`),!0}if(x&&x?.status>=400){const T=x.headers.get(ue.X_MS_CopySourceErrorCode);
if(T!==void 0)switch(T){case"InternalError":case"OperationTimedOut":case"ServerBusy":return!0}}return!1}function c(l,u){let x=0;if(l)switch(e){case Qt.EXPONENTIAL:
x=Math.min((Math.pow(2,u-1)-1)*n,i);break;case Qt.FIXED:x=n;break}else x=Math.random()*1e3;return Ue.info(`RetryPolicy: Delay for ${x}ms`),x}return{name:px,async sendRequest(l,u){
a&&(l.url=hs(l.url,Ec.Parameters.TIMEOUT,String(Math.floor(a/1e3))));const x=l.url,b=s?Sc(l.url,s):void 0;let T=!1,O=1,k=!0,U,Z;for(;k;){const V=T||!b||!["GET",
"HEAD","OPTIONS"].includes(l.method)||O%2===1;l.url=V?x:b,U=void 0,Z=void 0;try{Ue.info(`RetryPolicy: =====> Try=${O} ${V?"Primary":"Secondary"}`),U=await u(l),
T=T||!V&&U.status===404}catch(q){if(TN(q))Ue.error(`RetryPolicy: Caught error, message: ${q.message}, code: ${q.code}`),Z=q;else throw Ue.error(`RetryPolicy: Ca\
ught error, message: ${an(q)}`),q}k=o({isPrimaryRetry:V,attempt:O,response:U,error:Z}),k&&await Pc(c(V,O),l.abortSignal,hx),O++}if(U)return U;throw Z??new RN("R\
etryPolicy failed without known error.")}}}const yx="storageSharedKeyCredentialPolicy";function vc(r){function e(s){s.headers.set(ue.X_MS_DATE,new Date().toUTCString()),
s.body&&(typeof s.body=="string"||Buffer.isBuffer(s.body))&&s.body.length>0&&s.headers.set(ue.CONTENT_LENGTH,Buffer.byteLength(s.body));const a=[s.method.toUpperCase(),
t(s,ue.CONTENT_LANGUAGE),t(s,ue.CONTENT_ENCODING),t(s,ue.CONTENT_LENGTH),t(s,ue.CONTENT_MD5),t(s,ue.CONTENT_TYPE),t(s,ue.DATE),t(s,ue.IF_MODIFIED_SINCE),t(s,ue.
IF_MATCH),t(s,ue.IF_NONE_MATCH),t(s,ue.IF_UNMODIFIED_SINCE),t(s,ue.RANGE)].join(`
`)+`
`+n(s)+i(s),o=(0,_i.createHmac)("sha256",r.accountKey).update(a,"utf8").digest("base64");s.headers.set(ue.AUTHORIZATION,`SharedKey ${r.accountName}:${o}`)}function t(s,a){
const o=s.headers.get(a);return!o||a===ue.CONTENT_LENGTH&&o==="0"?"":o}function n(s){let a=[];for(const[c,l]of s.headers)c.toLowerCase().startsWith(ue.PREFIX_FOR_STORAGE)&&
a.push({name:c,value:l});a.sort((c,l)=>Rc(c.name.toLowerCase(),l.name.toLowerCase())),a=a.filter((c,l,u)=>!(l>0&&c.name.toLowerCase()===u[l-1].name.toLowerCase()));
let o="";return a.forEach(c=>{o+=`${c.name.toLowerCase().trimRight()}:${c.value.trimLeft()}
`}),o}function i(s){const a=Bc(s.url)||"/";let o="";o+=`/${r.accountName}${a}`;const c=wc(s.url),l={};if(c){const u=[];for(const x in c)if(Object.prototype.hasOwnProperty.
call(c,x)){const b=x.toLowerCase();l[b]=c[x],u.push(b)}u.sort();for(const x of u)o+=`
${x}:${decodeURIComponent(l[x])}`}return o}return{name:yx,async sendRequest(s,a){return e(s),a(s)}}}const Ax="storageRequestFailureDetailsParserPolicy";function Nx(){
return{name:Ax,async sendRequest(r,e){try{return await e(r)}catch(t){throw typeof t=="object"&&t!==null&&t.response&&t.response.parsedBody&&t.response.parsedBody.
code==="InvalidHeaderValue"&&t.response.parsedBody.HeaderName==="x-ms-version"&&(t.message=`The provided service version is not enabled on this storage account.\
 Please see https://learn.microsoft.com/rest/api/storageservices/versioning-for-the-azure-storage-services for additional information.
`),t}}}}class xx{accountName;userDelegationKey;key;constructor(e,t){this.accountName=e,this.userDelegationKey=t,this.key=Buffer.from(t.value,"base64")}computeHMACSHA256(e){
return(0,_i.createHmac)("sha256",this.key).update(e,"utf8").digest("base64")}}const Mc="12.31.0",gs="2026-02-06",ys=256*1024*1024,As=4e3*1024*1024,ci=5e4,Cx=8*1024*
1024,Ns=4*1024*1024,bx=5,Ix=100*1e3,Oc="https://storage.azure.com/.default",tr={Parameters:{FORCE_BROWSER_NO_CACHE:"_",SIGNATURE:"sig",SNAPSHOT:"snapshot",VERSIONID:"\
versionid",TIMEOUT:"timeout"}},Ex={HTTP_ACCEPTED:202,HTTP_CONFLICT:409,HTTP_NOT_FOUND:404,HTTP_PRECON_FAILED:412,HTTP_RANGE_NOT_SATISFIABLE:416},Mr={AUTHORIZATION:"\
Authorization",AUTHORIZATION_SCHEME:"Bearer",CONTENT_ENCODING:"Content-Encoding",CONTENT_ID:"Content-ID",CONTENT_LANGUAGE:"Content-Language",CONTENT_LENGTH:"Con\
tent-Length",CONTENT_MD5:"Content-Md5",CONTENT_TRANSFER_ENCODING:"Content-Transfer-Encoding",CONTENT_TYPE:"Content-Type",COOKIE:"Cookie",DATE:"date",IF_MATCH:"i\
f-match",IF_MODIFIED_SINCE:"if-modified-since",IF_NONE_MATCH:"if-none-match",IF_UNMODIFIED_SINCE:"if-unmodified-since",PREFIX_FOR_STORAGE:"x-ms-",RANGE:"Range",
USER_AGENT:"User-Agent",X_MS_CLIENT_REQUEST_ID:"x-ms-client-request-id",X_MS_COPY_SOURCE:"x-ms-copy-source",X_MS_DATE:"x-ms-date",X_MS_ERROR_CODE:"x-ms-error-co\
de",X_MS_VERSION:"x-ms-version",X_MS_CopySourceErrorCode:"x-ms-copy-source-error-code"},yt="",Dc="*",Sx=1*1024*1024,_c=256,Bx=4*Sx,St=`\r
`,Lc="HTTP/1.1",wx="AES256",Px="DefaultEndpointsProtocol=http;AccountName=devstoreaccount1;AccountKey=Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1OUzFT50uSRZ6IFsuFq2UVErCz4\
I6tq/K1SZFPTOtr/KBHBeksoGMGw==;BlobEndpoint=http://127.0.0.1:10000/devstoreaccount1;",Rx=["Access-Control-Allow-Origin","Cache-Control","Content-Length","Conten\
t-Type","Date","Request-Id","traceparent","Transfer-Encoding","User-Agent","x-ms-client-request-id","x-ms-date","x-ms-error-code","x-ms-request-id","x-ms-return\
-client-request-id","x-ms-version","Accept-Ranges","Content-Disposition","Content-Encoding","Content-Language","Content-MD5","Content-Range","ETag","Last-Modifi\
ed","Server","Vary","x-ms-content-crc64","x-ms-copy-action","x-ms-copy-completion-time","x-ms-copy-id","x-ms-copy-progress","x-ms-copy-status","x-ms-has-immutab\
ility-policy","x-ms-has-legal-hold","x-ms-lease-state","x-ms-lease-status","x-ms-range","x-ms-request-server-encrypted","x-ms-server-encrypted","x-ms-snapshot",
"x-ms-source-range","If-Match","If-Modified-Since","If-None-Match","If-Unmodified-Since","x-ms-access-tier","x-ms-access-tier-change-time","x-ms-access-tier-inf\
erred","x-ms-account-kind","x-ms-archive-status","x-ms-blob-append-offset","x-ms-blob-cache-control","x-ms-blob-committed-block-count","x-ms-blob-condition-appe\
ndpos","x-ms-blob-condition-maxsize","x-ms-blob-content-disposition","x-ms-blob-content-encoding","x-ms-blob-content-language","x-ms-blob-content-length","x-ms-\
blob-content-md5","x-ms-blob-content-type","x-ms-blob-public-access","x-ms-blob-sequence-number","x-ms-blob-type","x-ms-copy-destination-snapshot","x-ms-creatio\
n-time","x-ms-default-encryption-scope","x-ms-delete-snapshots","x-ms-delete-type-permanent","x-ms-deny-encryption-scope-override","x-ms-encryption-algorithm","\
x-ms-if-sequence-number-eq","x-ms-if-sequence-number-le","x-ms-if-sequence-number-lt","x-ms-incremental-copy","x-ms-lease-action","x-ms-lease-break-period","x-m\
s-lease-duration","x-ms-lease-id","x-ms-lease-time","x-ms-page-write","x-ms-proposed-lease-id","x-ms-range-get-content-md5","x-ms-rehydrate-priority","x-ms-sequ\
ence-number-action","x-ms-sku-name","x-ms-source-content-md5","x-ms-source-if-match","x-ms-source-if-modified-since","x-ms-source-if-none-match","x-ms-source-if\
-unmodified-since","x-ms-tag-count","x-ms-encryption-key-sha256","x-ms-copy-source-error-code","x-ms-copy-source-status-code","x-ms-if-tags","x-ms-source-if-tag\
s"],Tx=["comp","maxresults","rscc","rscd","rsce","rscl","rsct","se","si","sip","sp","spr","sr","srt","ss","st","sv","include","marker","prefix","copyid","restyp\
e","blockid","blocklisttype","delimiter","prevsnapshot","ske","skoid","sks","skt","sktid","skv","snapshot"],vx="BlobUsesCustomerSpecifiedEncryption",Mx="BlobDoe\
sNotUseCustomerSpecifiedEncryption",Ox=["10000","10001","10002","10003","10004","10100","10101","10102","10103","10104","11000","11001","11002","11003","11004",
"11100","11101","11102","11103","11104"];function rr(r){if(!r||typeof r!="object")return!1;const e=r;return Array.isArray(e.factories)&&typeof e.options=="objec\
t"&&typeof e.toServiceClientOptions=="function"}class zc{factories;options;constructor(e,t={}){this.factories=e,this.options=t}toServiceClientOptions(){return{httpClient:this.
options.httpClient,requestPolicyFactories:this.factories}}}function Ne(r,e={}){r||(r=new Ce);const t=new zc([],e);return t._credential=r,t}function Dx(r){const e=[
_x,Qc,Lx,zx,kx,Hx,Ux];if(r.factories.length){const t=r.factories.filter(n=>!e.some(i=>i(n)));if(t.length){const n=t.some(i=>Qx(i));return{wrappedPolicies:ly(t),
afterRetry:n}}}}function kc(r){const{httpClient:e,...t}=r.options;let n=r._coreHttpClient;n||(n=e?dy(e):jN(),r._coreHttpClient=n);let i=r._corePipeline;if(!i){const s=`\
azsdk-js-azure-storage-blob/${Mc}`,a=t.userAgentOptions&&t.userAgentOptions.userAgentPrefix?`${t.userAgentOptions.userAgentPrefix} ${s}`:`${s}`;i=ho({...t,loggingOptions:{
additionalAllowedHeaderNames:Rx,additionalAllowedQueryParameters:Tx,logger:oc.info},userAgentOptions:{userAgentPrefix:a},serializationOptions:{stringifyXML:ac,serializerOptions:{
xml:{xmlCharKey:"#"}}},deserializationOptions:{parseXML:tN,serializerOptions:{xml:{xmlCharKey:"#"}}}}),i.removePolicy({phase:"Retry"}),i.removePolicy({name:gh}),
i.addPolicy(ux()),i.addPolicy(gx(t.retryOptions),{phase:"Retry"}),i.addPolicy(Nx()),i.addPolicy(dx());const o=Dx(r);o&&i.addPolicy(o.wrappedPolicies,o.afterRetry?
{afterPhase:"Retry"}:void 0);const c=Hc(r);st(c)?i.addPolicy(zi({credential:c,scopes:t.audience??Oc,challengeCallbacks:{authorizeRequestOnChallenge:Ao}}),{phase:"\
Sign"}):c instanceof be&&i.addPolicy(vc({accountName:c.accountName,accountKey:c.accountKey}),{phase:"Sign"}),r._corePipeline=i}return{...t,allowInsecureConnection:!0,
httpClient:n,pipeline:i}}function Hc(r){if(r._credential)return r._credential;let e=new Ce;for(const t of r.factories)if(st(t.credential))e=t.credential;else if(Qc(
t))return t;return e}function Qc(r){return r instanceof be?!0:r.constructor.name==="StorageSharedKeyCredential"}function _x(r){return r instanceof Ce?!0:r.constructor.
name==="AnonymousCredential"}function Lx(r){return st(r.credential)}function zx(r){return r instanceof KN?!0:r.constructor.name==="StorageBrowserPolicyFactory"}
function kx(r){return r instanceof cx?!0:r.constructor.name==="StorageRetryPolicyFactory"}function Hx(r){return r.constructor.name==="TelemetryPolicyFactory"}function Qx(r){
return r.constructor.name==="InjectorPolicyFactory"}function Ux(r){const e=["GenerateClientRequestIdPolicy","TracingPolicy","LogPolicy","ProxyPolicy","DisableRe\
sponseDecompressionPolicy","KeepAlivePolicy","DeserializationPolicy"],t={sendRequest:async a=>({request:a,headers:a.headers.clone(),status:500})},n={log(a,o){},
shouldLog(a){return!1}},s=r.create(t,n).constructor.name;return e.some(a=>s.startsWith(a))}var Uc;(function(r){r.AES256="AES256"})(Uc||(Uc={}));var Fc;(function(r){
r.Backup="backup"})(Fc||(Fc={}));var qc;(function(r){r.NeverExpire="NeverExpire",r.RelativeToCreation="RelativeToCreation",r.RelativeToNow="RelativeToNow",r.Absolute=
"Absolute"})(qc||(qc={}));var Gc;(function(r){r.AccountAlreadyExists="AccountAlreadyExists",r.AccountBeingCreated="AccountBeingCreated",r.AccountIsDisabled="Acc\
ountIsDisabled",r.AuthenticationFailed="AuthenticationFailed",r.AuthorizationFailure="AuthorizationFailure",r.ConditionHeadersNotSupported="ConditionHeadersNotS\
upported",r.ConditionNotMet="ConditionNotMet",r.EmptyMetadataKey="EmptyMetadataKey",r.InsufficientAccountPermissions="InsufficientAccountPermissions",r.InternalError=
"InternalError",r.InvalidAuthenticationInfo="InvalidAuthenticationInfo",r.InvalidHeaderValue="InvalidHeaderValue",r.InvalidHttpVerb="InvalidHttpVerb",r.InvalidInput=
"InvalidInput",r.InvalidMd5="InvalidMd5",r.InvalidMetadata="InvalidMetadata",r.InvalidQueryParameterValue="InvalidQueryParameterValue",r.InvalidRange="InvalidRa\
nge",r.InvalidResourceName="InvalidResourceName",r.InvalidUri="InvalidUri",r.InvalidXmlDocument="InvalidXmlDocument",r.InvalidXmlNodeValue="InvalidXmlNodeValue",
r.Md5Mismatch="Md5Mismatch",r.MetadataTooLarge="MetadataTooLarge",r.MissingContentLengthHeader="MissingContentLengthHeader",r.MissingRequiredQueryParameter="Mis\
singRequiredQueryParameter",r.MissingRequiredHeader="MissingRequiredHeader",r.MissingRequiredXmlNode="MissingRequiredXmlNode",r.MultipleConditionHeadersNotSupported=
"MultipleConditionHeadersNotSupported",r.OperationTimedOut="OperationTimedOut",r.OutOfRangeInput="OutOfRangeInput",r.OutOfRangeQueryParameterValue="OutOfRangeQu\
eryParameterValue",r.RequestBodyTooLarge="RequestBodyTooLarge",r.ResourceTypeMismatch="ResourceTypeMismatch",r.RequestUrlFailedToParse="RequestUrlFailedToParse",
r.ResourceAlreadyExists="ResourceAlreadyExists",r.ResourceNotFound="ResourceNotFound",r.ServerBusy="ServerBusy",r.UnsupportedHeader="UnsupportedHeader",r.UnsupportedXmlNode=
"UnsupportedXmlNode",r.UnsupportedQueryParameter="UnsupportedQueryParameter",r.UnsupportedHttpVerb="UnsupportedHttpVerb",r.AppendPositionConditionNotMet="Append\
PositionConditionNotMet",r.BlobAlreadyExists="BlobAlreadyExists",r.BlobImmutableDueToPolicy="BlobImmutableDueToPolicy",r.BlobNotFound="BlobNotFound",r.BlobOverwritten=
"BlobOverwritten",r.BlobTierInadequateForContentLength="BlobTierInadequateForContentLength",r.BlobUsesCustomerSpecifiedEncryption="BlobUsesCustomerSpecifiedEncr\
yption",r.BlockCountExceedsLimit="BlockCountExceedsLimit",r.BlockListTooLong="BlockListTooLong",r.CannotChangeToLowerTier="CannotChangeToLowerTier",r.CannotVerifyCopySource=
"CannotVerifyCopySource",r.ContainerAlreadyExists="ContainerAlreadyExists",r.ContainerBeingDeleted="ContainerBeingDeleted",r.ContainerDisabled="ContainerDisable\
d",r.ContainerNotFound="ContainerNotFound",r.ContentLengthLargerThanTierLimit="ContentLengthLargerThanTierLimit",r.CopyAcrossAccountsNotSupported="CopyAcrossAcc\
ountsNotSupported",r.CopyIdMismatch="CopyIdMismatch",r.FeatureVersionMismatch="FeatureVersionMismatch",r.IncrementalCopyBlobMismatch="IncrementalCopyBlobMismatc\
h",r.IncrementalCopyOfEarlierVersionSnapshotNotAllowed="IncrementalCopyOfEarlierVersionSnapshotNotAllowed",r.IncrementalCopySourceMustBeSnapshot="IncrementalCop\
ySourceMustBeSnapshot",r.InfiniteLeaseDurationRequired="InfiniteLeaseDurationRequired",r.InvalidBlobOrBlock="InvalidBlobOrBlock",r.InvalidBlobTier="InvalidBlobT\
ier",r.InvalidBlobType="InvalidBlobType",r.InvalidBlockId="InvalidBlockId",r.InvalidBlockList="InvalidBlockList",r.InvalidOperation="InvalidOperation",r.InvalidPageRange=
"InvalidPageRange",r.InvalidSourceBlobType="InvalidSourceBlobType",r.InvalidSourceBlobUrl="InvalidSourceBlobUrl",r.InvalidVersionForPageBlobOperation="InvalidVe\
rsionForPageBlobOperation",r.LeaseAlreadyPresent="LeaseAlreadyPresent",r.LeaseAlreadyBroken="LeaseAlreadyBroken",r.LeaseIdMismatchWithBlobOperation="LeaseIdMism\
atchWithBlobOperation",r.LeaseIdMismatchWithContainerOperation="LeaseIdMismatchWithContainerOperation",r.LeaseIdMismatchWithLeaseOperation="LeaseIdMismatchWithL\
easeOperation",r.LeaseIdMissing="LeaseIdMissing",r.LeaseIsBreakingAndCannotBeAcquired="LeaseIsBreakingAndCannotBeAcquired",r.LeaseIsBreakingAndCannotBeChanged="\
LeaseIsBreakingAndCannotBeChanged",r.LeaseIsBrokenAndCannotBeRenewed="LeaseIsBrokenAndCannotBeRenewed",r.LeaseLost="LeaseLost",r.LeaseNotPresentWithBlobOperation=
"LeaseNotPresentWithBlobOperation",r.LeaseNotPresentWithContainerOperation="LeaseNotPresentWithContainerOperation",r.LeaseNotPresentWithLeaseOperation="LeaseNot\
PresentWithLeaseOperation",r.MaxBlobSizeConditionNotMet="MaxBlobSizeConditionNotMet",r.NoAuthenticationInformation="NoAuthenticationInformation",r.NoPendingCopyOperation=
"NoPendingCopyOperation",r.OperationNotAllowedOnIncrementalCopyBlob="OperationNotAllowedOnIncrementalCopyBlob",r.PendingCopyOperation="PendingCopyOperation",r.PreviousSnapshotCannotBeNewer=
"PreviousSnapshotCannotBeNewer",r.PreviousSnapshotNotFound="PreviousSnapshotNotFound",r.PreviousSnapshotOperationNotSupported="PreviousSnapshotOperationNotSuppo\
rted",r.SequenceNumberConditionNotMet="SequenceNumberConditionNotMet",r.SequenceNumberIncrementTooLarge="SequenceNumberIncrementTooLarge",r.SnapshotCountExceeded=
"SnapshotCountExceeded",r.SnapshotOperationRateExceeded="SnapshotOperationRateExceeded",r.SnapshotsPresent="SnapshotsPresent",r.SourceConditionNotMet="SourceCon\
ditionNotMet",r.SystemInUse="SystemInUse",r.TargetConditionNotMet="TargetConditionNotMet",r.UnauthorizedBlobOverwrite="UnauthorizedBlobOverwrite",r.BlobBeingRehydrated=
"BlobBeingRehydrated",r.BlobArchived="BlobArchived",r.BlobNotArchived="BlobNotArchived",r.AuthorizationSourceIPMismatch="AuthorizationSourceIPMismatch",r.AuthorizationProtocolMismatch=
"AuthorizationProtocolMismatch",r.AuthorizationPermissionMismatch="AuthorizationPermissionMismatch",r.AuthorizationServiceMismatch="AuthorizationServiceMismatch",
r.AuthorizationResourceTypeMismatch="AuthorizationResourceTypeMismatch",r.BlobAccessTierNotSupportedForAccountType="BlobAccessTierNotSupportedForAccountType"})(
Gc||(Gc={}));const xs={serializedName:"BlobServiceProperties",xmlName:"StorageServiceProperties",type:{name:"Composite",className:"BlobServiceProperties",modelProperties:{
blobAnalyticsLogging:{serializedName:"Logging",xmlName:"Logging",type:{name:"Composite",className:"Logging"}},hourMetrics:{serializedName:"HourMetrics",xmlName:"\
HourMetrics",type:{name:"Composite",className:"Metrics"}},minuteMetrics:{serializedName:"MinuteMetrics",xmlName:"MinuteMetrics",type:{name:"Composite",className:"\
Metrics"}},cors:{serializedName:"Cors",xmlName:"Cors",xmlIsWrapped:!0,xmlElementName:"CorsRule",type:{name:"Sequence",element:{type:{name:"Composite",className:"\
CorsRule"}}}},defaultServiceVersion:{serializedName:"DefaultServiceVersion",xmlName:"DefaultServiceVersion",type:{name:"String"}},deleteRetentionPolicy:{serializedName:"\
DeleteRetentionPolicy",xmlName:"DeleteRetentionPolicy",type:{name:"Composite",className:"RetentionPolicy"}},staticWebsite:{serializedName:"StaticWebsite",xmlName:"\
StaticWebsite",type:{name:"Composite",className:"StaticWebsite"}}}}},Fx={serializedName:"Logging",type:{name:"Composite",className:"Logging",modelProperties:{version:{
serializedName:"Version",required:!0,xmlName:"Version",type:{name:"String"}},deleteProperty:{serializedName:"Delete",required:!0,xmlName:"Delete",type:{name:"Bo\
olean"}},read:{serializedName:"Read",required:!0,xmlName:"Read",type:{name:"Boolean"}},write:{serializedName:"Write",required:!0,xmlName:"Write",type:{name:"Boo\
lean"}},retentionPolicy:{serializedName:"RetentionPolicy",xmlName:"RetentionPolicy",type:{name:"Composite",className:"RetentionPolicy"}}}}},qx={serializedName:"\
RetentionPolicy",type:{name:"Composite",className:"RetentionPolicy",modelProperties:{enabled:{serializedName:"Enabled",required:!0,xmlName:"Enabled",type:{name:"\
Boolean"}},days:{constraints:{InclusiveMinimum:1},serializedName:"Days",xmlName:"Days",type:{name:"Number"}}}}},Gx={serializedName:"Metrics",type:{name:"Composi\
te",className:"Metrics",modelProperties:{version:{serializedName:"Version",xmlName:"Version",type:{name:"String"}},enabled:{serializedName:"Enabled",required:!0,
xmlName:"Enabled",type:{name:"Boolean"}},includeAPIs:{serializedName:"IncludeAPIs",xmlName:"IncludeAPIs",type:{name:"Boolean"}},retentionPolicy:{serializedName:"\
RetentionPolicy",xmlName:"RetentionPolicy",type:{name:"Composite",className:"RetentionPolicy"}}}}},jx={serializedName:"CorsRule",type:{name:"Composite",className:"\
CorsRule",modelProperties:{allowedOrigins:{serializedName:"AllowedOrigins",required:!0,xmlName:"AllowedOrigins",type:{name:"String"}},allowedMethods:{serializedName:"\
AllowedMethods",required:!0,xmlName:"AllowedMethods",type:{name:"String"}},allowedHeaders:{serializedName:"AllowedHeaders",required:!0,xmlName:"AllowedHeaders",
type:{name:"String"}},exposedHeaders:{serializedName:"ExposedHeaders",required:!0,xmlName:"ExposedHeaders",type:{name:"String"}},maxAgeInSeconds:{constraints:{InclusiveMinimum:0},
serializedName:"MaxAgeInSeconds",required:!0,xmlName:"MaxAgeInSeconds",type:{name:"Number"}}}}},Yx={serializedName:"StaticWebsite",type:{name:"Composite",className:"\
StaticWebsite",modelProperties:{enabled:{serializedName:"Enabled",required:!0,xmlName:"Enabled",type:{name:"Boolean"}},indexDocument:{serializedName:"IndexDocum\
ent",xmlName:"IndexDocument",type:{name:"String"}},errorDocument404Path:{serializedName:"ErrorDocument404Path",xmlName:"ErrorDocument404Path",type:{name:"String"}},
defaultIndexDocumentPath:{serializedName:"DefaultIndexDocumentPath",xmlName:"DefaultIndexDocumentPath",type:{name:"String"}}}}},j={serializedName:"StorageError",
type:{name:"Composite",className:"StorageError",modelProperties:{message:{serializedName:"Message",xmlName:"Message",type:{name:"String"}},copySourceStatusCode:{
serializedName:"CopySourceStatusCode",xmlName:"CopySourceStatusCode",type:{name:"Number"}},copySourceErrorCode:{serializedName:"CopySourceErrorCode",xmlName:"Co\
pySourceErrorCode",type:{name:"String"}},copySourceErrorMessage:{serializedName:"CopySourceErrorMessage",xmlName:"CopySourceErrorMessage",type:{name:"String"}},
code:{serializedName:"Code",xmlName:"Code",type:{name:"String"}},authenticationErrorDetail:{serializedName:"AuthenticationErrorDetail",xmlName:"AuthenticationEr\
rorDetail",type:{name:"String"}}}}},jc={serializedName:"BlobServiceStatistics",xmlName:"StorageServiceStats",type:{name:"Composite",className:"BlobServiceStatis\
tics",modelProperties:{geoReplication:{serializedName:"GeoReplication",xmlName:"GeoReplication",type:{name:"Composite",className:"GeoReplication"}}}}},Kx={serializedName:"\
GeoReplication",type:{name:"Composite",className:"GeoReplication",modelProperties:{status:{serializedName:"Status",required:!0,xmlName:"Status",type:{name:"Enum",
allowedValues:["live","bootstrap","unavailable"]}},lastSyncOn:{serializedName:"LastSyncTime",required:!0,xmlName:"LastSyncTime",type:{name:"DateTimeRfc1123"}}}}},
Yc={serializedName:"ListContainersSegmentResponse",xmlName:"EnumerationResults",type:{name:"Composite",className:"ListContainersSegmentResponse",modelProperties:{
serviceEndpoint:{serializedName:"ServiceEndpoint",required:!0,xmlName:"ServiceEndpoint",xmlIsAttribute:!0,type:{name:"String"}},prefix:{serializedName:"Prefix",
xmlName:"Prefix",type:{name:"String"}},marker:{serializedName:"Marker",xmlName:"Marker",type:{name:"String"}},maxPageSize:{serializedName:"MaxResults",xmlName:"\
MaxResults",type:{name:"Number"}},containerItems:{serializedName:"ContainerItems",required:!0,xmlName:"Containers",xmlIsWrapped:!0,xmlElementName:"Container",type:{
name:"Sequence",element:{type:{name:"Composite",className:"ContainerItem"}}}},continuationToken:{serializedName:"NextMarker",xmlName:"NextMarker",type:{name:"St\
ring"}}}}},Jx={serializedName:"ContainerItem",xmlName:"Container",type:{name:"Composite",className:"ContainerItem",modelProperties:{name:{serializedName:"Name",
required:!0,xmlName:"Name",type:{name:"String"}},deleted:{serializedName:"Deleted",xmlName:"Deleted",type:{name:"Boolean"}},version:{serializedName:"Version",xmlName:"\
Version",type:{name:"String"}},properties:{serializedName:"Properties",xmlName:"Properties",type:{name:"Composite",className:"ContainerProperties"}},metadata:{serializedName:"\
Metadata",xmlName:"Metadata",type:{name:"Dictionary",value:{type:{name:"String"}}}}}}},Wx={serializedName:"ContainerProperties",type:{name:"Composite",className:"\
ContainerProperties",modelProperties:{lastModified:{serializedName:"Last-Modified",required:!0,xmlName:"Last-Modified",type:{name:"DateTimeRfc1123"}},etag:{serializedName:"\
Etag",required:!0,xmlName:"Etag",type:{name:"String"}},leaseStatus:{serializedName:"LeaseStatus",xmlName:"LeaseStatus",type:{name:"Enum",allowedValues:["locked",
"unlocked"]}},leaseState:{serializedName:"LeaseState",xmlName:"LeaseState",type:{name:"Enum",allowedValues:["available","leased","expired","breaking","broken"]}},
leaseDuration:{serializedName:"LeaseDuration",xmlName:"LeaseDuration",type:{name:"Enum",allowedValues:["infinite","fixed"]}},publicAccess:{serializedName:"Publi\
cAccess",xmlName:"PublicAccess",type:{name:"Enum",allowedValues:["container","blob"]}},hasImmutabilityPolicy:{serializedName:"HasImmutabilityPolicy",xmlName:"Ha\
sImmutabilityPolicy",type:{name:"Boolean"}},hasLegalHold:{serializedName:"HasLegalHold",xmlName:"HasLegalHold",type:{name:"Boolean"}},defaultEncryptionScope:{serializedName:"\
DefaultEncryptionScope",xmlName:"DefaultEncryptionScope",type:{name:"String"}},preventEncryptionScopeOverride:{serializedName:"DenyEncryptionScopeOverride",xmlName:"\
DenyEncryptionScopeOverride",type:{name:"Boolean"}},deletedOn:{serializedName:"DeletedTime",xmlName:"DeletedTime",type:{name:"DateTimeRfc1123"}},remainingRetentionDays:{
serializedName:"RemainingRetentionDays",xmlName:"RemainingRetentionDays",type:{name:"Number"}},isImmutableStorageWithVersioningEnabled:{serializedName:"Immutabl\
eStorageWithVersioningEnabled",xmlName:"ImmutableStorageWithVersioningEnabled",type:{name:"Boolean"}}}}},Kc={serializedName:"KeyInfo",type:{name:"Composite",className:"\
KeyInfo",modelProperties:{startsOn:{serializedName:"Start",required:!0,xmlName:"Start",type:{name:"String"}},expiresOn:{serializedName:"Expiry",required:!0,xmlName:"\
Expiry",type:{name:"String"}}}}},Jc={serializedName:"UserDelegationKey",type:{name:"Composite",className:"UserDelegationKey",modelProperties:{signedObjectId:{serializedName:"\
SignedOid",required:!0,xmlName:"SignedOid",type:{name:"String"}},signedTenantId:{serializedName:"SignedTid",required:!0,xmlName:"SignedTid",type:{name:"String"}},
signedStartsOn:{serializedName:"SignedStart",required:!0,xmlName:"SignedStart",type:{name:"String"}},signedExpiresOn:{serializedName:"SignedExpiry",required:!0,
xmlName:"SignedExpiry",type:{name:"String"}},signedService:{serializedName:"SignedService",required:!0,xmlName:"SignedService",type:{name:"String"}},signedVersion:{
serializedName:"SignedVersion",required:!0,xmlName:"SignedVersion",type:{name:"String"}},value:{serializedName:"Value",required:!0,xmlName:"Value",type:{name:"S\
tring"}}}}},Cs={serializedName:"FilterBlobSegment",xmlName:"EnumerationResults",type:{name:"Composite",className:"FilterBlobSegment",modelProperties:{serviceEndpoint:{
serializedName:"ServiceEndpoint",required:!0,xmlName:"ServiceEndpoint",xmlIsAttribute:!0,type:{name:"String"}},where:{serializedName:"Where",required:!0,xmlName:"\
Where",type:{name:"String"}},blobs:{serializedName:"Blobs",required:!0,xmlName:"Blobs",xmlIsWrapped:!0,xmlElementName:"Blob",type:{name:"Sequence",element:{type:{
name:"Composite",className:"FilterBlobItem"}}}},continuationToken:{serializedName:"NextMarker",xmlName:"NextMarker",type:{name:"String"}}}}},Xx={serializedName:"\
FilterBlobItem",xmlName:"Blob",type:{name:"Composite",className:"FilterBlobItem",modelProperties:{name:{serializedName:"Name",required:!0,xmlName:"Name",type:{name:"\
String"}},containerName:{serializedName:"ContainerName",required:!0,xmlName:"ContainerName",type:{name:"String"}},tags:{serializedName:"Tags",xmlName:"Tags",type:{
name:"Composite",className:"BlobTags"}}}}},bs={serializedName:"BlobTags",xmlName:"Tags",type:{name:"Composite",className:"BlobTags",modelProperties:{blobTagSet:{
serializedName:"BlobTagSet",required:!0,xmlName:"TagSet",xmlIsWrapped:!0,xmlElementName:"Tag",type:{name:"Sequence",element:{type:{name:"Composite",className:"B\
lobTag"}}}}}}},Vx={serializedName:"BlobTag",xmlName:"Tag",type:{name:"Composite",className:"BlobTag",modelProperties:{key:{serializedName:"Key",required:!0,xmlName:"\
Key",type:{name:"String"}},value:{serializedName:"Value",required:!0,xmlName:"Value",type:{name:"String"}}}}},$x={serializedName:"SignedIdentifier",xmlName:"Sig\
nedIdentifier",type:{name:"Composite",className:"SignedIdentifier",modelProperties:{id:{serializedName:"Id",required:!0,xmlName:"Id",type:{name:"String"}},accessPolicy:{
serializedName:"AccessPolicy",xmlName:"AccessPolicy",type:{name:"Composite",className:"AccessPolicy"}}}}},Zx={serializedName:"AccessPolicy",type:{name:"Composit\
e",className:"AccessPolicy",modelProperties:{startsOn:{serializedName:"Start",xmlName:"Start",type:{name:"String"}},expiresOn:{serializedName:"Expiry",xmlName:"\
Expiry",type:{name:"String"}},permissions:{serializedName:"Permission",xmlName:"Permission",type:{name:"String"}}}}},Wc={serializedName:"ListBlobsFlatSegmentRes\
ponse",xmlName:"EnumerationResults",type:{name:"Composite",className:"ListBlobsFlatSegmentResponse",modelProperties:{serviceEndpoint:{serializedName:"ServiceEnd\
point",required:!0,xmlName:"ServiceEndpoint",xmlIsAttribute:!0,type:{name:"String"}},containerName:{serializedName:"ContainerName",required:!0,xmlName:"Containe\
rName",xmlIsAttribute:!0,type:{name:"String"}},prefix:{serializedName:"Prefix",xmlName:"Prefix",type:{name:"String"}},marker:{serializedName:"Marker",xmlName:"M\
arker",type:{name:"String"}},maxPageSize:{serializedName:"MaxResults",xmlName:"MaxResults",type:{name:"Number"}},segment:{serializedName:"Segment",xmlName:"Blob\
s",type:{name:"Composite",className:"BlobFlatListSegment"}},continuationToken:{serializedName:"NextMarker",xmlName:"NextMarker",type:{name:"String"}}}}},eC={serializedName:"\
BlobFlatListSegment",xmlName:"Blobs",type:{name:"Composite",className:"BlobFlatListSegment",modelProperties:{blobItems:{serializedName:"BlobItems",required:!0,xmlName:"\
BlobItems",xmlElementName:"Blob",type:{name:"Sequence",element:{type:{name:"Composite",className:"BlobItemInternal"}}}}}}},tC={serializedName:"BlobItemInternal",
xmlName:"Blob",type:{name:"Composite",className:"BlobItemInternal",modelProperties:{name:{serializedName:"Name",xmlName:"Name",type:{name:"Composite",className:"\
BlobName"}},deleted:{serializedName:"Deleted",required:!0,xmlName:"Deleted",type:{name:"Boolean"}},snapshot:{serializedName:"Snapshot",required:!0,xmlName:"Snap\
shot",type:{name:"String"}},versionId:{serializedName:"VersionId",xmlName:"VersionId",type:{name:"String"}},isCurrentVersion:{serializedName:"IsCurrentVersion",
xmlName:"IsCurrentVersion",type:{name:"Boolean"}},properties:{serializedName:"Properties",xmlName:"Properties",type:{name:"Composite",className:"BlobPropertiesI\
nternal"}},metadata:{serializedName:"Metadata",xmlName:"Metadata",type:{name:"Dictionary",value:{type:{name:"String"}}}},blobTags:{serializedName:"BlobTags",xmlName:"\
Tags",type:{name:"Composite",className:"BlobTags"}},objectReplicationMetadata:{serializedName:"ObjectReplicationMetadata",xmlName:"OrMetadata",type:{name:"Dicti\
onary",value:{type:{name:"String"}}}},hasVersionsOnly:{serializedName:"HasVersionsOnly",xmlName:"HasVersionsOnly",type:{name:"Boolean"}}}}},rC={serializedName:"\
BlobName",type:{name:"Composite",className:"BlobName",modelProperties:{encoded:{serializedName:"Encoded",xmlName:"Encoded",xmlIsAttribute:!0,type:{name:"Boolean"}},
content:{serializedName:"content",xmlName:"content",xmlIsMsText:!0,type:{name:"String"}}}}},nC={serializedName:"BlobPropertiesInternal",xmlName:"Properties",type:{
name:"Composite",className:"BlobPropertiesInternal",modelProperties:{createdOn:{serializedName:"Creation-Time",xmlName:"Creation-Time",type:{name:"DateTimeRfc11\
23"}},lastModified:{serializedName:"Last-Modified",required:!0,xmlName:"Last-Modified",type:{name:"DateTimeRfc1123"}},etag:{serializedName:"Etag",required:!0,xmlName:"\
Etag",type:{name:"String"}},contentLength:{serializedName:"Content-Length",xmlName:"Content-Length",type:{name:"Number"}},contentType:{serializedName:"Content-T\
ype",xmlName:"Content-Type",type:{name:"String"}},contentEncoding:{serializedName:"Content-Encoding",xmlName:"Content-Encoding",type:{name:"String"}},contentLanguage:{
serializedName:"Content-Language",xmlName:"Content-Language",type:{name:"String"}},contentMD5:{serializedName:"Content-MD5",xmlName:"Content-MD5",type:{name:"By\
teArray"}},contentDisposition:{serializedName:"Content-Disposition",xmlName:"Content-Disposition",type:{name:"String"}},cacheControl:{serializedName:"Cache-Cont\
rol",xmlName:"Cache-Control",type:{name:"String"}},blobSequenceNumber:{serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-blob-sequence-number",type:{name:"\
Number"}},blobType:{serializedName:"BlobType",xmlName:"BlobType",type:{name:"Enum",allowedValues:["BlockBlob","PageBlob","AppendBlob"]}},leaseStatus:{serializedName:"\
LeaseStatus",xmlName:"LeaseStatus",type:{name:"Enum",allowedValues:["locked","unlocked"]}},leaseState:{serializedName:"LeaseState",xmlName:"LeaseState",type:{name:"\
Enum",allowedValues:["available","leased","expired","breaking","broken"]}},leaseDuration:{serializedName:"LeaseDuration",xmlName:"LeaseDuration",type:{name:"Enu\
m",allowedValues:["infinite","fixed"]}},copyId:{serializedName:"CopyId",xmlName:"CopyId",type:{name:"String"}},copyStatus:{serializedName:"CopyStatus",xmlName:"\
CopyStatus",type:{name:"Enum",allowedValues:["pending","success","aborted","failed"]}},copySource:{serializedName:"CopySource",xmlName:"CopySource",type:{name:"\
String"}},copyProgress:{serializedName:"CopyProgress",xmlName:"CopyProgress",type:{name:"String"}},copyCompletedOn:{serializedName:"CopyCompletionTime",xmlName:"\
CopyCompletionTime",type:{name:"DateTimeRfc1123"}},copyStatusDescription:{serializedName:"CopyStatusDescription",xmlName:"CopyStatusDescription",type:{name:"Str\
ing"}},serverEncrypted:{serializedName:"ServerEncrypted",xmlName:"ServerEncrypted",type:{name:"Boolean"}},incrementalCopy:{serializedName:"IncrementalCopy",xmlName:"\
IncrementalCopy",type:{name:"Boolean"}},destinationSnapshot:{serializedName:"DestinationSnapshot",xmlName:"DestinationSnapshot",type:{name:"String"}},deletedOn:{
serializedName:"DeletedTime",xmlName:"DeletedTime",type:{name:"DateTimeRfc1123"}},remainingRetentionDays:{serializedName:"RemainingRetentionDays",xmlName:"Remai\
ningRetentionDays",type:{name:"Number"}},accessTier:{serializedName:"AccessTier",xmlName:"AccessTier",type:{name:"Enum",allowedValues:["P4","P6","P10","P15","P2\
0","P30","P40","P50","P60","P70","P80","Hot","Cool","Archive","Cold"]}},accessTierInferred:{serializedName:"AccessTierInferred",xmlName:"AccessTierInferred",type:{
name:"Boolean"}},archiveStatus:{serializedName:"ArchiveStatus",xmlName:"ArchiveStatus",type:{name:"Enum",allowedValues:["rehydrate-pending-to-hot","rehydrate-pe\
nding-to-cool","rehydrate-pending-to-cold"]}},customerProvidedKeySha256:{serializedName:"CustomerProvidedKeySha256",xmlName:"CustomerProvidedKeySha256",type:{name:"\
String"}},encryptionScope:{serializedName:"EncryptionScope",xmlName:"EncryptionScope",type:{name:"String"}},accessTierChangedOn:{serializedName:"AccessTierChang\
eTime",xmlName:"AccessTierChangeTime",type:{name:"DateTimeRfc1123"}},tagCount:{serializedName:"TagCount",xmlName:"TagCount",type:{name:"Number"}},expiresOn:{serializedName:"\
Expiry-Time",xmlName:"Expiry-Time",type:{name:"DateTimeRfc1123"}},isSealed:{serializedName:"Sealed",xmlName:"Sealed",type:{name:"Boolean"}},rehydratePriority:{serializedName:"\
RehydratePriority",xmlName:"RehydratePriority",type:{name:"Enum",allowedValues:["High","Standard"]}},lastAccessedOn:{serializedName:"LastAccessTime",xmlName:"La\
stAccessTime",type:{name:"DateTimeRfc1123"}},immutabilityPolicyExpiresOn:{serializedName:"ImmutabilityPolicyUntilDate",xmlName:"ImmutabilityPolicyUntilDate",type:{
name:"DateTimeRfc1123"}},immutabilityPolicyMode:{serializedName:"ImmutabilityPolicyMode",xmlName:"ImmutabilityPolicyMode",type:{name:"Enum",allowedValues:["Muta\
ble","Unlocked","Locked"]}},legalHold:{serializedName:"LegalHold",xmlName:"LegalHold",type:{name:"Boolean"}}}}},Xc={serializedName:"ListBlobsHierarchySegmentRes\
ponse",xmlName:"EnumerationResults",type:{name:"Composite",className:"ListBlobsHierarchySegmentResponse",modelProperties:{serviceEndpoint:{serializedName:"Servi\
ceEndpoint",required:!0,xmlName:"ServiceEndpoint",xmlIsAttribute:!0,type:{name:"String"}},containerName:{serializedName:"ContainerName",required:!0,xmlName:"Con\
tainerName",xmlIsAttribute:!0,type:{name:"String"}},prefix:{serializedName:"Prefix",xmlName:"Prefix",type:{name:"String"}},marker:{serializedName:"Marker",xmlName:"\
Marker",type:{name:"String"}},maxPageSize:{serializedName:"MaxResults",xmlName:"MaxResults",type:{name:"Number"}},delimiter:{serializedName:"Delimiter",xmlName:"\
Delimiter",type:{name:"String"}},segment:{serializedName:"Segment",xmlName:"Blobs",type:{name:"Composite",className:"BlobHierarchyListSegment"}},continuationToken:{
serializedName:"NextMarker",xmlName:"NextMarker",type:{name:"String"}}}}},iC={serializedName:"BlobHierarchyListSegment",xmlName:"Blobs",type:{name:"Composite",className:"\
BlobHierarchyListSegment",modelProperties:{blobPrefixes:{serializedName:"BlobPrefixes",xmlName:"BlobPrefixes",xmlElementName:"BlobPrefix",type:{name:"Sequence",
element:{type:{name:"Composite",className:"BlobPrefix"}}}},blobItems:{serializedName:"BlobItems",required:!0,xmlName:"BlobItems",xmlElementName:"Blob",type:{name:"\
Sequence",element:{type:{name:"Composite",className:"BlobItemInternal"}}}}}}},sC={serializedName:"BlobPrefix",type:{name:"Composite",className:"BlobPrefix",modelProperties:{
name:{serializedName:"Name",xmlName:"Name",type:{name:"Composite",className:"BlobName"}}}}},Vc={serializedName:"BlockLookupList",xmlName:"BlockList",type:{name:"\
Composite",className:"BlockLookupList",modelProperties:{committed:{serializedName:"Committed",xmlName:"Committed",xmlElementName:"Committed",type:{name:"Sequenc\
e",element:{type:{name:"String"}}}},uncommitted:{serializedName:"Uncommitted",xmlName:"Uncommitted",xmlElementName:"Uncommitted",type:{name:"Sequence",element:{
type:{name:"String"}}}},latest:{serializedName:"Latest",xmlName:"Latest",xmlElementName:"Latest",type:{name:"Sequence",element:{type:{name:"String"}}}}}}},$c={serializedName:"\
BlockList",type:{name:"Composite",className:"BlockList",modelProperties:{committedBlocks:{serializedName:"CommittedBlocks",xmlName:"CommittedBlocks",xmlIsWrapped:!0,
xmlElementName:"Block",type:{name:"Sequence",element:{type:{name:"Composite",className:"Block"}}}},uncommittedBlocks:{serializedName:"UncommittedBlocks",xmlName:"\
UncommittedBlocks",xmlIsWrapped:!0,xmlElementName:"Block",type:{name:"Sequence",element:{type:{name:"Composite",className:"Block"}}}}}}},aC={serializedName:"Blo\
ck",type:{name:"Composite",className:"Block",modelProperties:{name:{serializedName:"Name",required:!0,xmlName:"Name",type:{name:"String"}},size:{serializedName:"\
Size",required:!0,xmlName:"Size",type:{name:"Number"}}}}},Is={serializedName:"PageList",type:{name:"Composite",className:"PageList",modelProperties:{pageRange:{
serializedName:"PageRange",xmlName:"PageRange",xmlElementName:"PageRange",type:{name:"Sequence",element:{type:{name:"Composite",className:"PageRange"}}}},clearRange:{
serializedName:"ClearRange",xmlName:"ClearRange",xmlElementName:"ClearRange",type:{name:"Sequence",element:{type:{name:"Composite",className:"ClearRange"}}}},continuationToken:{
serializedName:"NextMarker",xmlName:"NextMarker",type:{name:"String"}}}}},oC={serializedName:"PageRange",xmlName:"PageRange",type:{name:"Composite",className:"P\
ageRange",modelProperties:{start:{serializedName:"Start",required:!0,xmlName:"Start",type:{name:"Number"}},end:{serializedName:"End",required:!0,xmlName:"End",type:{
name:"Number"}}}}},cC={serializedName:"ClearRange",xmlName:"ClearRange",type:{name:"Composite",className:"ClearRange",modelProperties:{start:{serializedName:"St\
art",required:!0,xmlName:"Start",type:{name:"Number"}},end:{serializedName:"End",required:!0,xmlName:"End",type:{name:"Number"}}}}},Zc={serializedName:"QueryReq\
uest",xmlName:"QueryRequest",type:{name:"Composite",className:"QueryRequest",modelProperties:{queryType:{serializedName:"QueryType",required:!0,xmlName:"QueryTy\
pe",type:{name:"String"}},expression:{serializedName:"Expression",required:!0,xmlName:"Expression",type:{name:"String"}},inputSerialization:{serializedName:"Inp\
utSerialization",xmlName:"InputSerialization",type:{name:"Composite",className:"QuerySerialization"}},outputSerialization:{serializedName:"OutputSerialization",
xmlName:"OutputSerialization",type:{name:"Composite",className:"QuerySerialization"}}}}},lC={serializedName:"QuerySerialization",type:{name:"Composite",className:"\
QuerySerialization",modelProperties:{format:{serializedName:"Format",xmlName:"Format",type:{name:"Composite",className:"QueryFormat"}}}}},dC={serializedName:"Qu\
eryFormat",type:{name:"Composite",className:"QueryFormat",modelProperties:{type:{serializedName:"Type",required:!0,xmlName:"Type",type:{name:"Enum",allowedValues:[
"delimited","json","arrow","parquet"]}},delimitedTextConfiguration:{serializedName:"DelimitedTextConfiguration",xmlName:"DelimitedTextConfiguration",type:{name:"\
Composite",className:"DelimitedTextConfiguration"}},jsonTextConfiguration:{serializedName:"JsonTextConfiguration",xmlName:"JsonTextConfiguration",type:{name:"Co\
mposite",className:"JsonTextConfiguration"}},arrowConfiguration:{serializedName:"ArrowConfiguration",xmlName:"ArrowConfiguration",type:{name:"Composite",className:"\
ArrowConfiguration"}},parquetTextConfiguration:{serializedName:"ParquetTextConfiguration",xmlName:"ParquetTextConfiguration",type:{name:"Dictionary",value:{type:{
name:"any"}}}}}}},mC={serializedName:"DelimitedTextConfiguration",xmlName:"DelimitedTextConfiguration",type:{name:"Composite",className:"DelimitedTextConfigurat\
ion",modelProperties:{columnSeparator:{serializedName:"ColumnSeparator",xmlName:"ColumnSeparator",type:{name:"String"}},fieldQuote:{serializedName:"FieldQuote",
xmlName:"FieldQuote",type:{name:"String"}},recordSeparator:{serializedName:"RecordSeparator",xmlName:"RecordSeparator",type:{name:"String"}},escapeChar:{serializedName:"\
EscapeChar",xmlName:"EscapeChar",type:{name:"String"}},headersPresent:{serializedName:"HeadersPresent",xmlName:"HasHeaders",type:{name:"Boolean"}}}}},uC={serializedName:"\
JsonTextConfiguration",xmlName:"JsonTextConfiguration",type:{name:"Composite",className:"JsonTextConfiguration",modelProperties:{recordSeparator:{serializedName:"\
RecordSeparator",xmlName:"RecordSeparator",type:{name:"String"}}}}},pC={serializedName:"ArrowConfiguration",xmlName:"ArrowConfiguration",type:{name:"Composite",
className:"ArrowConfiguration",modelProperties:{schema:{serializedName:"Schema",required:!0,xmlName:"Schema",xmlIsWrapped:!0,xmlElementName:"Field",type:{name:"\
Sequence",element:{type:{name:"Composite",className:"ArrowField"}}}}}}},fC={serializedName:"ArrowField",xmlName:"Field",type:{name:"Composite",className:"ArrowF\
ield",modelProperties:{type:{serializedName:"Type",required:!0,xmlName:"Type",type:{name:"String"}},name:{serializedName:"Name",xmlName:"Name",type:{name:"Strin\
g"}},precision:{serializedName:"Precision",xmlName:"Precision",type:{name:"Number"}},scale:{serializedName:"Scale",xmlName:"Scale",type:{name:"Number"}}}}},el={
serializedName:"Service_setPropertiesHeaders",type:{name:"Composite",className:"ServiceSetPropertiesHeaders",modelProperties:{clientRequestId:{serializedName:"x\
-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"\
String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-co\
de",type:{name:"String"}}}}},tl={serializedName:"Service_setPropertiesExceptionHeaders",type:{name:"Composite",className:"ServiceSetPropertiesExceptionHeaders",
modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},rl={serializedName:"Service_getPropertiesHeaders",
type:{name:"Composite",className:"ServiceGetPropertiesHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-re\
quest-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-versio\
n",xmlName:"x-ms-version",type:{name:"String"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},nl={serializedName:"\
Service_getPropertiesExceptionHeaders",type:{name:"Composite",className:"ServiceGetPropertiesExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-\
error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},il={serializedName:"Service_getStatisticsHeaders",type:{name:"Composite",className:"ServiceGetSta\
tisticsHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"\
x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},sl={serializedName:"\
Service_getStatisticsExceptionHeaders",type:{name:"Composite",className:"ServiceGetStatisticsExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-\
error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},al={serializedName:"Service_listContainersSegmentHeaders",type:{name:"Composite",className:"Servi\
ceListContainersSegmentHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},
requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{
name:"String"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},ol={serializedName:"Service_listContainersSegment\
ExceptionHeaders",type:{name:"Composite",className:"ServiceListContainersSegmentExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"\
x-ms-error-code",type:{name:"String"}}}}},cl={serializedName:"Service_getUserDelegationKeyHeaders",type:{name:"Composite",className:"ServiceGetUserDelegationKey\
Headers",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"\
x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},ll={serializedName:"\
Service_getUserDelegationKeyExceptionHeaders",type:{name:"Composite",className:"ServiceGetUserDelegationKeyExceptionHeaders",modelProperties:{errorCode:{serializedName:"\
x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},dl={serializedName:"Service_getAccountInfoHeaders",type:{name:"Composite",className:"Service\
GetAccountInfoHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{
serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"Strin\
g"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},skuName:{serializedName:"x-ms-sku-name",xmlName:"x-ms-sku-name",type:{name:"Enum",
allowedValues:["Standard_LRS","Standard_GRS","Standard_RAGRS","Standard_ZRS","Premium_LRS"]}},accountKind:{serializedName:"x-ms-account-kind",xmlName:"x-ms-acco\
unt-kind",type:{name:"Enum",allowedValues:["Storage","BlobStorage","StorageV2","FileStorage","BlockBlobStorage"]}},isHierarchicalNamespaceEnabled:{serializedName:"\
x-ms-is-hns-enabled",xmlName:"x-ms-is-hns-enabled",type:{name:"Boolean"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"Stri\
ng"}}}}},ml={serializedName:"Service_getAccountInfoExceptionHeaders",type:{name:"Composite",className:"ServiceGetAccountInfoExceptionHeaders",modelProperties:{errorCode:{
serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},ul={serializedName:"Service_submitBatchHeaders",type:{name:"Composite",className:"\
ServiceSubmitBatchHeaders",modelProperties:{contentType:{serializedName:"content-type",xmlName:"content-type",type:{name:"String"}},requestId:{serializedName:"x\
-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-c\
ode",type:{name:"String"}}}}},pl={serializedName:"Service_submitBatchExceptionHeaders",type:{name:"Composite",className:"ServiceSubmitBatchExceptionHeaders",modelProperties:{
errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},fl={serializedName:"Service_filterBlobsHeaders",type:{name:"Compo\
site",className:"ServiceFilterBlobsHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"\
String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-versi\
on",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-er\
ror-code",type:{name:"String"}}}}},hl={serializedName:"Service_filterBlobsExceptionHeaders",type:{name:"Composite",className:"ServiceFilterBlobsExceptionHeaders",
modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},gl={serializedName:"Container_createHeaders",type:{
name:"Composite",className:"ContainerCreateHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"\
last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",
type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"\
x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"\
x-ms-error-code",type:{name:"String"}}}}},yl={serializedName:"Container_createExceptionHeaders",type:{name:"Composite",className:"ContainerCreateExceptionHeader\
s",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Al={serializedName:"Container_getPropertiesHe\
aders",type:{name:"Composite",className:"ContainerGetPropertiesHeaders",modelProperties:{metadata:{serializedName:"x-ms-meta",headerCollectionPrefix:"x-ms-meta-",
xmlName:"x-ms-meta",type:{name:"Dictionary",value:{type:{name:"String"}}}},etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"\
last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},leaseDuration:{serializedName:"x-ms-lease-duration",xmlName:"x-ms-lease-duration",type:{name:"\
Enum",allowedValues:["infinite","fixed"]}},leaseState:{serializedName:"x-ms-lease-state",xmlName:"x-ms-lease-state",type:{name:"Enum",allowedValues:["available",
"leased","expired","breaking","broken"]}},leaseStatus:{serializedName:"x-ms-lease-status",xmlName:"x-ms-lease-status",type:{name:"Enum",allowedValues:["locked",
"unlocked"]}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-re\
quest-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}},blobPublicAccess:{serializedName:"x-ms-blob-public-access",xmlName:"x-ms-blob-public-access",type:{name:"Enu\
m",allowedValues:["container","blob"]}},hasImmutabilityPolicy:{serializedName:"x-ms-has-immutability-policy",xmlName:"x-ms-has-immutability-policy",type:{name:"\
Boolean"}},hasLegalHold:{serializedName:"x-ms-has-legal-hold",xmlName:"x-ms-has-legal-hold",type:{name:"Boolean"}},defaultEncryptionScope:{serializedName:"x-ms-\
default-encryption-scope",xmlName:"x-ms-default-encryption-scope",type:{name:"String"}},denyEncryptionScopeOverride:{serializedName:"x-ms-deny-encryption-scope-\
override",xmlName:"x-ms-deny-encryption-scope-override",type:{name:"Boolean"}},isImmutableStorageWithVersioningEnabled:{serializedName:"x-ms-immutable-storage-w\
ith-versioning-enabled",xmlName:"x-ms-immutable-storage-with-versioning-enabled",type:{name:"Boolean"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-m\
s-error-code",type:{name:"String"}}}}},Nl={serializedName:"Container_getPropertiesExceptionHeaders",type:{name:"Composite",className:"ContainerGetPropertiesExce\
ptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},xl={serializedName:"Container_dele\
teHeaders",type:{name:"Composite",className:"ContainerDeleteHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-cli\
ent-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-\
version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-\
error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Cl={serializedName:"Container_deleteExceptionHeaders",type:{name:"Composite",className:"Container\
DeleteExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},bl={serializedName:"Cont\
ainer_setMetadataHeaders",type:{name:"Composite",className:"ContainerSetMetadataHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"\
String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client-reque\
st-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{
serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{
serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Il={serializedName:"Container_setMetadataExceptionHeaders",type:{name:"Compo\
site",className:"ContainerSetMetadataExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},
El={serializedName:"Container_getAccessPolicyHeaders",type:{name:"Composite",className:"ContainerGetAccessPolicyHeaders",modelProperties:{blobPublicAccess:{serializedName:"\
x-ms-blob-public-access",xmlName:"x-ms-blob-public-access",type:{name:"Enum",allowedValues:["container","blob"]}},etag:{serializedName:"etag",xmlName:"etag",type:{
name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client\
-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},
version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{
serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Sl={serializedName:"Container_getAccessPolicyExceptionHeaders",type:{name:"C\
omposite",className:"ContainerGetAccessPolicyExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"\
String"}}}}},Bl={serializedName:"Container_setAccessPolicyHeaders",type:{name:"Composite",className:"ContainerSetAccessPolicyHeaders",modelProperties:{etag:{serializedName:"\
etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{
name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},wl={serializedName:"Container_setAccessP\
olicyExceptionHeaders",type:{name:"Composite",className:"ContainerSetAccessPolicyExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",
xmlName:"x-ms-error-code",type:{name:"String"}}}}},Pl={serializedName:"Container_restoreHeaders",type:{name:"Composite",className:"ContainerRestoreHeaders",modelProperties:{
clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"\
x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"\
date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Rl={serializedName:"Containe\
r_restoreExceptionHeaders",type:{name:"Composite",className:"ContainerRestoreExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"\
x-ms-error-code",type:{name:"String"}}}}},Tl={serializedName:"Container_renameHeaders",type:{name:"Composite",className:"ContainerRenameHeaders",modelProperties:{
clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"\
x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"\
date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},vl={serializedName:"Containe\
r_renameExceptionHeaders",type:{name:"Composite",className:"ContainerRenameExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"\
x-ms-error-code",type:{name:"String"}}}}},Ml={serializedName:"Container_submitBatchHeaders",type:{name:"Composite",className:"ContainerSubmitBatchHeaders",modelProperties:{
contentType:{serializedName:"content-type",xmlName:"content-type",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{
name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}}}}},Ol={serializedName:"Container_submitBatchExceptionHeaders",
type:{name:"Composite",className:"ContainerSubmitBatchExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{
name:"String"}}}}},Dl={serializedName:"Container_filterBlobsHeaders",type:{name:"Composite",className:"ContainerFilterBlobsHeaders",modelProperties:{clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{
name:"DateTimeRfc1123"}}}}},_l={serializedName:"Container_filterBlobsExceptionHeaders",type:{name:"Composite",className:"ContainerFilterBlobsExceptionHeaders",modelProperties:{
errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Ll={serializedName:"Container_acquireLeaseHeaders",type:{name:"Co\
mposite",className:"ContainerAcquireLeaseHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"\
last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},leaseId:{serializedName:"x-ms-lease-id",xmlName:"x-ms-lease-id",type:{name:"String"}},clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{
name:"DateTimeRfc1123"}}}}},zl={serializedName:"Container_acquireLeaseExceptionHeaders",type:{name:"Composite",className:"ContainerAcquireLeaseExceptionHeaders",
modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},kl={serializedName:"Container_releaseLeaseHeader\
s",type:{name:"Composite",className:"ContainerReleaseLeaseHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{
serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-cli\
ent-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-\
version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}}}}},Hl={serializedName:"Container\
_releaseLeaseExceptionHeaders",type:{name:"Composite",className:"ContainerReleaseLeaseExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-c\
ode",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Ql={serializedName:"Container_renewLeaseHeaders",type:{name:"Composite",className:"ContainerRenewLeaseHe\
aders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{
name:"DateTimeRfc1123"}},leaseId:{serializedName:"x-ms-lease-id",xmlName:"x-ms-lease-id",type:{name:"String"}},clientRequestId:{serializedName:"x-ms-client-requ\
est-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{
serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}}}}},Ul={serializedName:"\
Container_renewLeaseExceptionHeaders",type:{name:"Composite",className:"ContainerRenewLeaseExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-er\
ror-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Fl={serializedName:"Container_breakLeaseHeaders",type:{name:"Composite",className:"ContainerBreakLe\
aseHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modifie\
d",type:{name:"DateTimeRfc1123"}},leaseTime:{serializedName:"x-ms-lease-time",xmlName:"x-ms-lease-time",type:{name:"Number"}},clientRequestId:{serializedName:"x\
-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"\
String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc\
1123"}}}}},ql={serializedName:"Container_breakLeaseExceptionHeaders",type:{name:"Composite",className:"ContainerBreakLeaseExceptionHeaders",modelProperties:{errorCode:{
serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Gl={serializedName:"Container_changeLeaseHeaders",type:{name:"Composite",className:"\
ContainerChangeLeaseHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"\
last-modified",type:{name:"DateTimeRfc1123"}},leaseId:{serializedName:"x-ms-lease-id",xmlName:"x-ms-lease-id",type:{name:"String"}},clientRequestId:{serializedName:"\
x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"\
String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc\
1123"}}}}},jl={serializedName:"Container_changeLeaseExceptionHeaders",type:{name:"Composite",className:"ContainerChangeLeaseExceptionHeaders",modelProperties:{errorCode:{
serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Yl={serializedName:"Container_listBlobFlatSegmentHeaders",type:{name:"Compos\
ite",className:"ContainerListBlobFlatSegmentHeaders",modelProperties:{contentType:{serializedName:"content-type",xmlName:"content-type",type:{name:"String"}},clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{
name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Kl={serializedName:"Container_listBlobFl\
atSegmentExceptionHeaders",type:{name:"Composite",className:"ContainerListBlobFlatSegmentExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-erro\
r-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Jl={serializedName:"Container_listBlobHierarchySegmentHeaders",type:{name:"Composite",className:"Cont\
ainerListBlobHierarchySegmentHeaders",modelProperties:{contentType:{serializedName:"content-type",xmlName:"content-type",type:{name:"String"}},clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{
name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Wl={serializedName:"Container_listBlobHi\
erarchySegmentExceptionHeaders",type:{name:"Composite",className:"ContainerListBlobHierarchySegmentExceptionHeaders",modelProperties:{errorCode:{serializedName:"\
x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Xl={serializedName:"Container_getAccountInfoHeaders",type:{name:"Composite",className:"Conta\
inerGetAccountInfoHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{
serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"Strin\
g"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},skuName:{serializedName:"x-ms-sku-name",xmlName:"x-ms-sku-name",type:{name:"Enum",
allowedValues:["Standard_LRS","Standard_GRS","Standard_RAGRS","Standard_ZRS","Premium_LRS"]}},accountKind:{serializedName:"x-ms-account-kind",xmlName:"x-ms-acco\
unt-kind",type:{name:"Enum",allowedValues:["Storage","BlobStorage","StorageV2","FileStorage","BlockBlobStorage"]}},isHierarchicalNamespaceEnabled:{serializedName:"\
x-ms-is-hns-enabled",xmlName:"x-ms-is-hns-enabled",type:{name:"Boolean"}}}}},Vl={serializedName:"Container_getAccountInfoExceptionHeaders",type:{name:"Composite",
className:"ContainerGetAccountInfoExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},
Es={serializedName:"Blob_downloadHeaders",type:{name:"Composite",className:"BlobDownloadHeaders",modelProperties:{lastModified:{serializedName:"last-modified",xmlName:"\
last-modified",type:{name:"DateTimeRfc1123"}},createdOn:{serializedName:"x-ms-creation-time",xmlName:"x-ms-creation-time",type:{name:"DateTimeRfc1123"}},metadata:{
serializedName:"x-ms-meta",headerCollectionPrefix:"x-ms-meta-",xmlName:"x-ms-meta",type:{name:"Dictionary",value:{type:{name:"String"}}}},objectReplicationPolicyId:{
serializedName:"x-ms-or-policy-id",xmlName:"x-ms-or-policy-id",type:{name:"String"}},objectReplicationRules:{serializedName:"x-ms-or",headerCollectionPrefix:"x-\
ms-or-",xmlName:"x-ms-or",type:{name:"Dictionary",value:{type:{name:"String"}}}},contentLength:{serializedName:"content-length",xmlName:"content-length",type:{name:"\
Number"}},contentType:{serializedName:"content-type",xmlName:"content-type",type:{name:"String"}},contentRange:{serializedName:"content-range",xmlName:"content-\
range",type:{name:"String"}},etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{
name:"ByteArray"}},contentEncoding:{serializedName:"content-encoding",xmlName:"content-encoding",type:{name:"String"}},cacheControl:{serializedName:"cache-contr\
ol",xmlName:"cache-control",type:{name:"String"}},contentDisposition:{serializedName:"content-disposition",xmlName:"content-disposition",type:{name:"String"}},contentLanguage:{
serializedName:"content-language",xmlName:"content-language",type:{name:"String"}},blobSequenceNumber:{serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-\
blob-sequence-number",type:{name:"Number"}},blobType:{serializedName:"x-ms-blob-type",xmlName:"x-ms-blob-type",type:{name:"Enum",allowedValues:["BlockBlob","Pag\
eBlob","AppendBlob"]}},copyCompletedOn:{serializedName:"x-ms-copy-completion-time",xmlName:"x-ms-copy-completion-time",type:{name:"DateTimeRfc1123"}},copyStatusDescription:{
serializedName:"x-ms-copy-status-description",xmlName:"x-ms-copy-status-description",type:{name:"String"}},copyId:{serializedName:"x-ms-copy-id",xmlName:"x-ms-c\
opy-id",type:{name:"String"}},copyProgress:{serializedName:"x-ms-copy-progress",xmlName:"x-ms-copy-progress",type:{name:"String"}},copySource:{serializedName:"x\
-ms-copy-source",xmlName:"x-ms-copy-source",type:{name:"String"}},copyStatus:{serializedName:"x-ms-copy-status",xmlName:"x-ms-copy-status",type:{name:"Enum",allowedValues:[
"pending","success","aborted","failed"]}},leaseDuration:{serializedName:"x-ms-lease-duration",xmlName:"x-ms-lease-duration",type:{name:"Enum",allowedValues:["in\
finite","fixed"]}},leaseState:{serializedName:"x-ms-lease-state",xmlName:"x-ms-lease-state",type:{name:"Enum",allowedValues:["available","leased","expired","bre\
aking","broken"]}},leaseStatus:{serializedName:"x-ms-lease-status",xmlName:"x-ms-lease-status",type:{name:"Enum",allowedValues:["locked","unlocked"]}},clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},versionId:{serializedName:"x-ms-version-id",xmlName:"\
x-ms-version-id",type:{name:"String"}},isCurrentVersion:{serializedName:"x-ms-is-current-version",xmlName:"x-ms-is-current-version",type:{name:"Boolean"}},acceptRanges:{
serializedName:"accept-ranges",xmlName:"accept-ranges",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},blobCommittedBlockCount:{
serializedName:"x-ms-blob-committed-block-count",xmlName:"x-ms-blob-committed-block-count",type:{name:"Number"}},isServerEncrypted:{serializedName:"x-ms-server-\
encrypted",xmlName:"x-ms-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{serializedName:"x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-key-\
sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}},blobContentMD5:{serializedName:"\
x-ms-blob-content-md5",xmlName:"x-ms-blob-content-md5",type:{name:"ByteArray"}},tagCount:{serializedName:"x-ms-tag-count",xmlName:"x-ms-tag-count",type:{name:"N\
umber"}},isSealed:{serializedName:"x-ms-blob-sealed",xmlName:"x-ms-blob-sealed",type:{name:"Boolean"}},lastAccessed:{serializedName:"x-ms-last-access-time",xmlName:"\
x-ms-last-access-time",type:{name:"DateTimeRfc1123"}},immutabilityPolicyExpiresOn:{serializedName:"x-ms-immutability-policy-until-date",xmlName:"x-ms-immutabili\
ty-policy-until-date",type:{name:"DateTimeRfc1123"}},immutabilityPolicyMode:{serializedName:"x-ms-immutability-policy-mode",xmlName:"x-ms-immutability-policy-mo\
de",type:{name:"Enum",allowedValues:["Mutable","Unlocked","Locked"]}},legalHold:{serializedName:"x-ms-legal-hold",xmlName:"x-ms-legal-hold",type:{name:"Boolean"}},
errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}},contentCrc64:{serializedName:"x-ms-content-crc64",xmlName:"x-ms-cont\
ent-crc64",type:{name:"ByteArray"}}}}},$l={serializedName:"Blob_downloadExceptionHeaders",type:{name:"Composite",className:"BlobDownloadExceptionHeaders",modelProperties:{
errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Zl={serializedName:"Blob_getPropertiesHeaders",type:{name:"Compos\
ite",className:"BlobGetPropertiesHeaders",modelProperties:{lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},createdOn:{
serializedName:"x-ms-creation-time",xmlName:"x-ms-creation-time",type:{name:"DateTimeRfc1123"}},metadata:{serializedName:"x-ms-meta",headerCollectionPrefix:"x-m\
s-meta-",xmlName:"x-ms-meta",type:{name:"Dictionary",value:{type:{name:"String"}}}},objectReplicationPolicyId:{serializedName:"x-ms-or-policy-id",xmlName:"x-ms-\
or-policy-id",type:{name:"String"}},objectReplicationRules:{serializedName:"x-ms-or",headerCollectionPrefix:"x-ms-or-",xmlName:"x-ms-or",type:{name:"Dictionary",
value:{type:{name:"String"}}}},blobType:{serializedName:"x-ms-blob-type",xmlName:"x-ms-blob-type",type:{name:"Enum",allowedValues:["BlockBlob","PageBlob","Appen\
dBlob"]}},copyCompletedOn:{serializedName:"x-ms-copy-completion-time",xmlName:"x-ms-copy-completion-time",type:{name:"DateTimeRfc1123"}},copyStatusDescription:{
serializedName:"x-ms-copy-status-description",xmlName:"x-ms-copy-status-description",type:{name:"String"}},copyId:{serializedName:"x-ms-copy-id",xmlName:"x-ms-c\
opy-id",type:{name:"String"}},copyProgress:{serializedName:"x-ms-copy-progress",xmlName:"x-ms-copy-progress",type:{name:"String"}},copySource:{serializedName:"x\
-ms-copy-source",xmlName:"x-ms-copy-source",type:{name:"String"}},copyStatus:{serializedName:"x-ms-copy-status",xmlName:"x-ms-copy-status",type:{name:"Enum",allowedValues:[
"pending","success","aborted","failed"]}},isIncrementalCopy:{serializedName:"x-ms-incremental-copy",xmlName:"x-ms-incremental-copy",type:{name:"Boolean"}},destinationSnapshot:{
serializedName:"x-ms-copy-destination-snapshot",xmlName:"x-ms-copy-destination-snapshot",type:{name:"String"}},leaseDuration:{serializedName:"x-ms-lease-duratio\
n",xmlName:"x-ms-lease-duration",type:{name:"Enum",allowedValues:["infinite","fixed"]}},leaseState:{serializedName:"x-ms-lease-state",xmlName:"x-ms-lease-state",
type:{name:"Enum",allowedValues:["available","leased","expired","breaking","broken"]}},leaseStatus:{serializedName:"x-ms-lease-status",xmlName:"x-ms-lease-statu\
s",type:{name:"Enum",allowedValues:["locked","unlocked"]}},contentLength:{serializedName:"content-length",xmlName:"content-length",type:{name:"Number"}},contentType:{
serializedName:"content-type",xmlName:"content-type",type:{name:"String"}},etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},contentMD5:{serializedName:"\
content-md5",xmlName:"content-md5",type:{name:"ByteArray"}},contentEncoding:{serializedName:"content-encoding",xmlName:"content-encoding",type:{name:"String"}},
contentDisposition:{serializedName:"content-disposition",xmlName:"content-disposition",type:{name:"String"}},contentLanguage:{serializedName:"content-language",
xmlName:"content-language",type:{name:"String"}},cacheControl:{serializedName:"cache-control",xmlName:"cache-control",type:{name:"String"}},blobSequenceNumber:{
serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-blob-sequence-number",type:{name:"Number"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"\
x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"\
x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},acceptRanges:{serializedName:"\
accept-ranges",xmlName:"accept-ranges",type:{name:"String"}},blobCommittedBlockCount:{serializedName:"x-ms-blob-committed-block-count",xmlName:"x-ms-blob-commit\
ted-block-count",type:{name:"Number"}},isServerEncrypted:{serializedName:"x-ms-server-encrypted",xmlName:"x-ms-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{
serializedName:"x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"\
x-ms-encryption-scope",type:{name:"String"}},accessTier:{serializedName:"x-ms-access-tier",xmlName:"x-ms-access-tier",type:{name:"String"}},accessTierInferred:{
serializedName:"x-ms-access-tier-inferred",xmlName:"x-ms-access-tier-inferred",type:{name:"Boolean"}},archiveStatus:{serializedName:"x-ms-archive-status",xmlName:"\
x-ms-archive-status",type:{name:"String"}},accessTierChangedOn:{serializedName:"x-ms-access-tier-change-time",xmlName:"x-ms-access-tier-change-time",type:{name:"\
DateTimeRfc1123"}},versionId:{serializedName:"x-ms-version-id",xmlName:"x-ms-version-id",type:{name:"String"}},isCurrentVersion:{serializedName:"x-ms-is-current\
-version",xmlName:"x-ms-is-current-version",type:{name:"Boolean"}},tagCount:{serializedName:"x-ms-tag-count",xmlName:"x-ms-tag-count",type:{name:"Number"}},expiresOn:{
serializedName:"x-ms-expiry-time",xmlName:"x-ms-expiry-time",type:{name:"DateTimeRfc1123"}},isSealed:{serializedName:"x-ms-blob-sealed",xmlName:"x-ms-blob-seale\
d",type:{name:"Boolean"}},rehydratePriority:{serializedName:"x-ms-rehydrate-priority",xmlName:"x-ms-rehydrate-priority",type:{name:"Enum",allowedValues:["High",
"Standard"]}},lastAccessed:{serializedName:"x-ms-last-access-time",xmlName:"x-ms-last-access-time",type:{name:"DateTimeRfc1123"}},immutabilityPolicyExpiresOn:{serializedName:"\
x-ms-immutability-policy-until-date",xmlName:"x-ms-immutability-policy-until-date",type:{name:"DateTimeRfc1123"}},immutabilityPolicyMode:{serializedName:"x-ms-i\
mmutability-policy-mode",xmlName:"x-ms-immutability-policy-mode",type:{name:"Enum",allowedValues:["Mutable","Unlocked","Locked"]}},legalHold:{serializedName:"x-\
ms-legal-hold",xmlName:"x-ms-legal-hold",type:{name:"Boolean"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},ed={
serializedName:"Blob_getPropertiesExceptionHeaders",type:{name:"Composite",className:"BlobGetPropertiesExceptionHeaders",modelProperties:{errorCode:{serializedName:"\
x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},td={serializedName:"Blob_deleteHeaders",type:{name:"Composite",className:"BlobDeleteHeaders",
modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms\
-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},rd={serializedName:"\
Blob_deleteExceptionHeaders",type:{name:"Composite",className:"BlobDeleteExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"\
x-ms-error-code",type:{name:"String"}}}}},nd={serializedName:"Blob_undeleteHeaders",type:{name:"Composite",className:"BlobUndeleteHeaders",modelProperties:{clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{
name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},sd={serializedName:"Blob_undeleteExcepti\
onHeaders",type:{name:"Composite",className:"BlobUndeleteExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",
type:{name:"String"}}}}},ad={serializedName:"Blob_setExpiryHeaders",type:{name:"Composite",className:"BlobSetExpiryHeaders",modelProperties:{etag:{serializedName:"\
etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{
name:"DateTimeRfc1123"}}}}},od={serializedName:"Blob_setExpiryExceptionHeaders",type:{name:"Composite",className:"BlobSetExpiryExceptionHeaders",modelProperties:{
errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},cd={serializedName:"Blob_setHttpHeadersHeaders",type:{name:"Compo\
site",className:"BlobSetHttpHeadersHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last\
-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},blobSequenceNumber:{serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-blob-sequence-num\
ber",type:{name:"Number"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"\
x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},ld={serializedName:"\
Blob_setHttpHeadersExceptionHeaders",type:{name:"Composite",className:"BlobSetHttpHeadersExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-erro\
r-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},dd={serializedName:"Blob_setImmutabilityPolicyHeaders",type:{name:"Composite",className:"BlobSetImmut\
abilityPolicyHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{
serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"Strin\
g"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},immutabilityPolicyExpiry:{serializedName:"x-ms-immutability-policy-until-date",xmlName:"\
x-ms-immutability-policy-until-date",type:{name:"DateTimeRfc1123"}},immutabilityPolicyMode:{serializedName:"x-ms-immutability-policy-mode",xmlName:"x-ms-immutab\
ility-policy-mode",type:{name:"Enum",allowedValues:["Mutable","Unlocked","Locked"]}}}}},md={serializedName:"Blob_setImmutabilityPolicyExceptionHeaders",type:{name:"\
Composite",className:"BlobSetImmutabilityPolicyExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"\
String"}}}}},ud={serializedName:"Blob_deleteImmutabilityPolicyHeaders",type:{name:"Composite",className:"BlobDeleteImmutabilityPolicyHeaders",modelProperties:{clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{
name:"DateTimeRfc1123"}}}}},pd={serializedName:"Blob_deleteImmutabilityPolicyExceptionHeaders",type:{name:"Composite",className:"BlobDeleteImmutabilityPolicyExc\
eptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},fd={serializedName:"Blob_setLegal\
HoldHeaders",type:{name:"Composite",className:"BlobSetLegalHoldHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-\
client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-\
ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},legalHold:{serializedName:"x-\
ms-legal-hold",xmlName:"x-ms-legal-hold",type:{name:"Boolean"}}}}},hd={serializedName:"Blob_setLegalHoldExceptionHeaders",type:{name:"Composite",className:"Blob\
SetLegalHoldExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},gd={serializedName:"\
Blob_setMetadataHeaders",type:{name:"Composite",className:"BlobSetMetadataHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"Strin\
g"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client-request-id",
xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"\
x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},versionId:{serializedName:"x-ms-version-id",xmlName:"x-ms-version-id",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}},isServerEncrypted:{serializedName:"x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{
name:"Boolean"}},encryptionKeySha256:{serializedName:"x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"\
x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"S\
tring"}}}}},yd={serializedName:"Blob_setMetadataExceptionHeaders",type:{name:"Composite",className:"BlobSetMetadataExceptionHeaders",modelProperties:{errorCode:{
serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Ad={serializedName:"Blob_acquireLeaseHeaders",type:{name:"Composite",className:"\
BlobAcquireLeaseHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"\
last-modified",type:{name:"DateTimeRfc1123"}},leaseId:{serializedName:"x-ms-lease-id",xmlName:"x-ms-lease-id",type:{name:"String"}},clientRequestId:{serializedName:"\
x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"\
String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc\
1123"}}}}},Nd={serializedName:"Blob_acquireLeaseExceptionHeaders",type:{name:"Composite",className:"BlobAcquireLeaseExceptionHeaders",modelProperties:{errorCode:{
serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},xd={serializedName:"Blob_releaseLeaseHeaders",type:{name:"Composite",className:"\
BlobReleaseLeaseHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"\
last-modified",type:{name:"DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{
serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"Strin\
g"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}}}}},Cd={serializedName:"Blob_releaseLeaseExceptionHeaders",type:{name:"Composite",
className:"BlobReleaseLeaseExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},bd={
serializedName:"Blob_renewLeaseHeaders",type:{name:"Composite",className:"BlobRenewLeaseHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{
name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},leaseId:{serializedName:"x-ms-lease-id",xmlName:"\
x-ms-lease-id",type:{name:"String"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{
serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"Strin\
g"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}}}}},Id={serializedName:"Blob_renewLeaseExceptionHeaders",type:{name:"Composite",className:"\
BlobRenewLeaseExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Ed={serializedName:"\
Blob_changeLeaseHeaders",type:{name:"Composite",className:"BlobChangeLeaseHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"Strin\
g"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client-request-id",
xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},leaseId:{serializedName:"\
x-ms-lease-id",xmlName:"x-ms-lease-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}}}}},Sd={serializedName:"Blob_changeLeaseExceptionHeaders",type:{name:"Composite",className:"BlobChangeLeaseEx\
ceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Bd={serializedName:"Blob_breakLe\
aseHeaders",type:{name:"Composite",className:"BlobBreakLeaseHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{
serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},leaseTime:{serializedName:"x-ms-lease-time",xmlName:"x-ms-lease-time",type:{
name:"Number"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-\
request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}}}}},wd={serializedName:"Blob_breakLeaseExceptionHeaders",type:{name:"Composite",className:"BlobBreakLeaseExce\
ptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Pd={serializedName:"Blob_createSna\
pshotHeaders",type:{name:"Composite",className:"BlobCreateSnapshotHeaders",modelProperties:{snapshot:{serializedName:"x-ms-snapshot",xmlName:"x-ms-snapshot",type:{
name:"String"}},etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"\
DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-\
ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},versionId:{serializedName:"\
x-ms-version-id",xmlName:"x-ms-version-id",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},isServerEncrypted:{serializedName:"\
x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{name:"Boolean"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-co\
de",type:{name:"String"}}}}},Rd={serializedName:"Blob_createSnapshotExceptionHeaders",type:{name:"Composite",className:"BlobCreateSnapshotExceptionHeaders",modelProperties:{
errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Td={serializedName:"Blob_startCopyFromURLHeaders",type:{name:"Com\
posite",className:"BlobStartCopyFromURLHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"\
last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",
type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"\
x-ms-version",type:{name:"String"}},versionId:{serializedName:"x-ms-version-id",xmlName:"x-ms-version-id",type:{name:"String"}},date:{serializedName:"date",xmlName:"\
date",type:{name:"DateTimeRfc1123"}},copyId:{serializedName:"x-ms-copy-id",xmlName:"x-ms-copy-id",type:{name:"String"}},copyStatus:{serializedName:"x-ms-copy-st\
atus",xmlName:"x-ms-copy-status",type:{name:"Enum",allowedValues:["pending","success","aborted","failed"]}},errorCode:{serializedName:"x-ms-error-code",xmlName:"\
x-ms-error-code",type:{name:"String"}}}}},vd={serializedName:"Blob_startCopyFromURLExceptionHeaders",type:{name:"Composite",className:"BlobStartCopyFromURLExcep\
tionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}},copySourceErrorCode:{serializedName:"x\
-ms-copy-source-error-code",xmlName:"x-ms-copy-source-error-code",type:{name:"String"}},copySourceStatusCode:{serializedName:"x-ms-copy-source-status-code",xmlName:"\
x-ms-copy-source-status-code",type:{name:"Number"}}}}},Md={serializedName:"Blob_copyFromURLHeaders",type:{name:"Composite",className:"BlobCopyFromURLHeaders",modelProperties:{
etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc112\
3"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",
xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},versionId:{serializedName:"x\
-ms-version-id",xmlName:"x-ms-version-id",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},copyId:{serializedName:"\
x-ms-copy-id",xmlName:"x-ms-copy-id",type:{name:"String"}},copyStatus:{defaultValue:"success",isConstant:!0,serializedName:"x-ms-copy-status",type:{name:"String"}},
contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{name:"ByteArray"}},xMsContentCrc64:{serializedName:"x-ms-content-crc64",xmlName:"x-ms-conte\
nt-crc64",type:{name:"ByteArray"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}},errorCode:{serializedName:"\
x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Od={serializedName:"Blob_copyFromURLExceptionHeaders",type:{name:"Composite",className:"Blob\
CopyFromURLExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}},copySourceErrorCode:{serializedName:"\
x-ms-copy-source-error-code",xmlName:"x-ms-copy-source-error-code",type:{name:"String"}},copySourceStatusCode:{serializedName:"x-ms-copy-source-status-code",xmlName:"\
x-ms-copy-source-status-code",type:{name:"Number"}}}}},Dd={serializedName:"Blob_abortCopyFromURLHeaders",type:{name:"Composite",className:"BlobAbortCopyFromURLH\
eaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"\
x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},_d={serializedName:"\
Blob_abortCopyFromURLExceptionHeaders",type:{name:"Composite",className:"BlobAbortCopyFromURLExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-\
error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Ss={serializedName:"Blob_setTierHeaders",type:{name:"Composite",className:"BlobSetTierHeaders",modelProperties:{
clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"\
x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},errorCode:{serializedName:"x-ms-error\
-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Ld={serializedName:"Blob_setTierExceptionHeaders",type:{name:"Composite",className:"BlobSetTierExcepti\
onHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},zd={serializedName:"Blob_getAccountIn\
foHeaders",type:{name:"Composite",className:"BlobGetAccountInfoHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-\
client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-\
ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},skuName:{serializedName:"x-ms\
-sku-name",xmlName:"x-ms-sku-name",type:{name:"Enum",allowedValues:["Standard_LRS","Standard_GRS","Standard_RAGRS","Standard_ZRS","Premium_LRS"]}},accountKind:{
serializedName:"x-ms-account-kind",xmlName:"x-ms-account-kind",type:{name:"Enum",allowedValues:["Storage","BlobStorage","StorageV2","FileStorage","BlockBlobStor\
age"]}},isHierarchicalNamespaceEnabled:{serializedName:"x-ms-is-hns-enabled",xmlName:"x-ms-is-hns-enabled",type:{name:"Boolean"}}}}},kd={serializedName:"Blob_ge\
tAccountInfoExceptionHeaders",type:{name:"Composite",className:"BlobGetAccountInfoExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",
xmlName:"x-ms-error-code",type:{name:"String"}}}}},Bs={serializedName:"Blob_queryHeaders",type:{name:"Composite",className:"BlobQueryHeaders",modelProperties:{lastModified:{
serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},metadata:{serializedName:"x-ms-meta",headerCollectionPrefix:"x-ms-meta-",xmlName:"\
x-ms-meta",type:{name:"Dictionary",value:{type:{name:"String"}}}},contentLength:{serializedName:"content-length",xmlName:"content-length",type:{name:"Number"}},
contentType:{serializedName:"content-type",xmlName:"content-type",type:{name:"String"}},contentRange:{serializedName:"content-range",xmlName:"content-range",type:{
name:"String"}},etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{name:"Byte\
Array"}},contentEncoding:{serializedName:"content-encoding",xmlName:"content-encoding",type:{name:"String"}},cacheControl:{serializedName:"cache-control",xmlName:"\
cache-control",type:{name:"String"}},contentDisposition:{serializedName:"content-disposition",xmlName:"content-disposition",type:{name:"String"}},contentLanguage:{
serializedName:"content-language",xmlName:"content-language",type:{name:"String"}},blobSequenceNumber:{serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-\
blob-sequence-number",type:{name:"Number"}},blobType:{serializedName:"x-ms-blob-type",xmlName:"x-ms-blob-type",type:{name:"Enum",allowedValues:["BlockBlob","Pag\
eBlob","AppendBlob"]}},copyCompletionTime:{serializedName:"x-ms-copy-completion-time",xmlName:"x-ms-copy-completion-time",type:{name:"DateTimeRfc1123"}},copyStatusDescription:{
serializedName:"x-ms-copy-status-description",xmlName:"x-ms-copy-status-description",type:{name:"String"}},copyId:{serializedName:"x-ms-copy-id",xmlName:"x-ms-c\
opy-id",type:{name:"String"}},copyProgress:{serializedName:"x-ms-copy-progress",xmlName:"x-ms-copy-progress",type:{name:"String"}},copySource:{serializedName:"x\
-ms-copy-source",xmlName:"x-ms-copy-source",type:{name:"String"}},copyStatus:{serializedName:"x-ms-copy-status",xmlName:"x-ms-copy-status",type:{name:"Enum",allowedValues:[
"pending","success","aborted","failed"]}},leaseDuration:{serializedName:"x-ms-lease-duration",xmlName:"x-ms-lease-duration",type:{name:"Enum",allowedValues:["in\
finite","fixed"]}},leaseState:{serializedName:"x-ms-lease-state",xmlName:"x-ms-lease-state",type:{name:"Enum",allowedValues:["available","leased","expired","bre\
aking","broken"]}},leaseStatus:{serializedName:"x-ms-lease-status",xmlName:"x-ms-lease-status",type:{name:"Enum",allowedValues:["locked","unlocked"]}},clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},acceptRanges:{serializedName:"accept-ranges",xmlName:"\
accept-ranges",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},blobCommittedBlockCount:{serializedName:"x-ms-blo\
b-committed-block-count",xmlName:"x-ms-blob-committed-block-count",type:{name:"Number"}},isServerEncrypted:{serializedName:"x-ms-server-encrypted",xmlName:"x-ms\
-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{serializedName:"x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-key-sha256",type:{name:"Stri\
ng"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}},blobContentMD5:{serializedName:"x-ms-blob-co\
ntent-md5",xmlName:"x-ms-blob-content-md5",type:{name:"ByteArray"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}},
contentCrc64:{serializedName:"x-ms-content-crc64",xmlName:"x-ms-content-crc64",type:{name:"ByteArray"}}}}},Hd={serializedName:"Blob_queryExceptionHeaders",type:{
name:"Composite",className:"BlobQueryExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},
Qd={serializedName:"Blob_getTagsHeaders",type:{name:"Composite",className:"BlobGetTagsHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-req\
uest-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{
serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{
serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Ud={serializedName:"Blob_getTagsExceptionHeaders",type:{name:"Composite",className:"\
BlobGetTagsExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Fd={serializedName:"\
Blob_setTagsHeaders",type:{name:"Composite",className:"BlobSetTagsHeaders",modelProperties:{clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-\
ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"\
x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"\
x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},qd={serializedName:"Blob_setTagsExceptionHeaders",type:{name:"Composite",className:"BlobSetT\
agsExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Gd={serializedName:"PageBlo\
b_createHeaders",type:{name:"Composite",className:"PageBlobCreateHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{
serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{name:"\
ByteArray"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-req\
uest-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},versionId:{serializedName:"\
x-ms-version-id",xmlName:"x-ms-version-id",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},isServerEncrypted:{serializedName:"\
x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{serializedName:"x-ms-encryption-key-sha256",xmlName:"\
x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}},
errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},jd={serializedName:"PageBlob_createExceptionHeaders",type:{name:"\
Composite",className:"PageBlobCreateExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},
Yd={serializedName:"PageBlob_uploadPagesHeaders",type:{name:"Composite",className:"PageBlobUploadPagesHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"\
etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},contentMD5:{serializedName:"cont\
ent-md5",xmlName:"content-md5",type:{name:"ByteArray"}},xMsContentCrc64:{serializedName:"x-ms-content-crc64",xmlName:"x-ms-content-crc64",type:{name:"ByteArray"}},
blobSequenceNumber:{serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-blob-sequence-number",type:{name:"Number"}},clientRequestId:{serializedName:"x-ms-c\
lient-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"Strin\
g"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},
isServerEncrypted:{serializedName:"x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{serializedName:"\
x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-enc\
ryption-scope",type:{name:"String"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Kd={serializedName:"PageBlob\
_uploadPagesExceptionHeaders",type:{name:"Composite",className:"PageBlobUploadPagesExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",
xmlName:"x-ms-error-code",type:{name:"String"}}}}},Jd={serializedName:"PageBlob_clearPagesHeaders",type:{name:"Composite",className:"PageBlobClearPagesHeaders",
modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"\
DateTimeRfc1123"}},contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{name:"ByteArray"}},xMsContentCrc64:{serializedName:"x-ms-content-crc64",
xmlName:"x-ms-content-crc64",type:{name:"ByteArray"}},blobSequenceNumber:{serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-blob-sequence-number",type:{name:"\
Number"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-reques\
t-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Wd={serializedName:"\
PageBlob_clearPagesExceptionHeaders",type:{name:"Composite",className:"PageBlobClearPagesExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-erro\
r-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Xd={serializedName:"PageBlob_uploadPagesFromURLHeaders",type:{name:"Composite",className:"PageBlobUpl\
oadPagesFromURLHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"\
last-modified",type:{name:"DateTimeRfc1123"}},contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{name:"ByteArray"}},xMsContentCrc64:{serializedName:"\
x-ms-content-crc64",xmlName:"x-ms-content-crc64",type:{name:"ByteArray"}},blobSequenceNumber:{serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-blob-sequ\
ence-number",type:{name:"Number"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-ver\
sion",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},isServerEncrypted:{serializedName:"\
x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{serializedName:"x-ms-encryption-key-sha256",xmlName:"\
x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}},
errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Vd={serializedName:"PageBlob_uploadPagesFromURLExceptionHeaders",
type:{name:"Composite",className:"PageBlobUploadPagesFromURLExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-c\
ode",type:{name:"String"}},copySourceErrorCode:{serializedName:"x-ms-copy-source-error-code",xmlName:"x-ms-copy-source-error-code",type:{name:"String"}},copySourceStatusCode:{
serializedName:"x-ms-copy-source-status-code",xmlName:"x-ms-copy-source-status-code",type:{name:"Number"}}}}},$d={serializedName:"PageBlob_getPageRangesHeaders",
type:{name:"Composite",className:"PageBlobGetPageRangesHeaders",modelProperties:{lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"\
DateTimeRfc1123"}},etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},blobContentLength:{serializedName:"x-ms-blob-content-length",xmlName:"x-ms-b\
lob-content-length",type:{name:"Number"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{
serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"Strin\
g"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"\
String"}}}}},Zd={serializedName:"PageBlob_getPageRangesExceptionHeaders",type:{name:"Composite",className:"PageBlobGetPageRangesExceptionHeaders",modelProperties:{
errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},em={serializedName:"PageBlob_getPageRangesDiffHeaders",type:{name:"\
Composite",className:"PageBlobGetPageRangesDiffHeaders",modelProperties:{lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTi\
meRfc1123"}},etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},blobContentLength:{serializedName:"x-ms-blob-content-length",xmlName:"x-ms-blob-co\
ntent-length",type:{name:"Number"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"\
x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},tm={serializedName:"\
PageBlob_getPageRangesDiffExceptionHeaders",type:{name:"Composite",className:"PageBlobGetPageRangesDiffExceptionHeaders",modelProperties:{errorCode:{serializedName:"\
x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},rm={serializedName:"PageBlob_resizeHeaders",type:{name:"Composite",className:"PageBlobResize\
Headers",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",
type:{name:"DateTimeRfc1123"}},blobSequenceNumber:{serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-blob-sequence-number",type:{name:"Number"}},clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{
name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},nm={serializedName:"PageBlob_resizeExcep\
tionHeaders",type:{name:"Composite",className:"PageBlobResizeExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-\
code",type:{name:"String"}}}}},im={serializedName:"PageBlob_updateSequenceNumberHeaders",type:{name:"Composite",className:"PageBlobUpdateSequenceNumberHeaders",
modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"\
DateTimeRfc1123"}},blobSequenceNumber:{serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-blob-sequence-number",type:{name:"Number"}},clientRequestId:{serializedName:"\
x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"\
String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc\
1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},sm={serializedName:"PageBlob_updateSequenceNumberExceptio\
nHeaders",type:{name:"Composite",className:"PageBlobUpdateSequenceNumberExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"\
x-ms-error-code",type:{name:"String"}}}}},am={serializedName:"PageBlob_copyIncrementalHeaders",type:{name:"Composite",className:"PageBlobCopyIncrementalHeaders",
modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"\
DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-\
ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"\
date",xmlName:"date",type:{name:"DateTimeRfc1123"}},copyId:{serializedName:"x-ms-copy-id",xmlName:"x-ms-copy-id",type:{name:"String"}},copyStatus:{serializedName:"\
x-ms-copy-status",xmlName:"x-ms-copy-status",type:{name:"Enum",allowedValues:["pending","success","aborted","failed"]}},errorCode:{serializedName:"x-ms-error-co\
de",xmlName:"x-ms-error-code",type:{name:"String"}}}}},om={serializedName:"PageBlob_copyIncrementalExceptionHeaders",type:{name:"Composite",className:"PageBlobC\
opyIncrementalExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},cm={serializedName:"\
AppendBlob_createHeaders",type:{name:"Composite",className:"AppendBlobCreateHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"Str\
ing"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},contentMD5:{serializedName:"content-md5",xmlName:"con\
tent-md5",type:{name:"ByteArray"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"\
x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},versionId:{
serializedName:"x-ms-version-id",xmlName:"x-ms-version-id",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},isServerEncrypted:{
serializedName:"x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{serializedName:"x-ms-encrypti\
on-key-sha256",xmlName:"x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",
type:{name:"String"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},lm={serializedName:"AppendBlob_createExcept\
ionHeaders",type:{name:"Composite",className:"AppendBlobCreateExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error\
-code",type:{name:"String"}}}}},dm={serializedName:"AppendBlob_appendBlockHeaders",type:{name:"Composite",className:"AppendBlobAppendBlockHeaders",modelProperties:{
etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc112\
3"}},contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{name:"ByteArray"}},xMsContentCrc64:{serializedName:"x-ms-content-crc64",xmlName:"x-ms-\
content-crc64",type:{name:"ByteArray"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{
serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"Strin\
g"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},blobAppendOffset:{serializedName:"x-ms-blob-append-offset",xmlName:"x-ms-blob-app\
end-offset",type:{name:"String"}},blobCommittedBlockCount:{serializedName:"x-ms-blob-committed-block-count",xmlName:"x-ms-blob-committed-block-count",type:{name:"\
Number"}},isServerEncrypted:{serializedName:"x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{
serializedName:"x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"\
x-ms-encryption-scope",type:{name:"String"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},mm={serializedName:"\
AppendBlob_appendBlockExceptionHeaders",type:{name:"Composite",className:"AppendBlobAppendBlockExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-m\
s-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},um={serializedName:"AppendBlob_appendBlockFromUrlHeaders",type:{name:"Composite",className:"App\
endBlobAppendBlockFromUrlHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",
xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{name:"ByteArray"}},xMsContentCrc64:{
serializedName:"x-ms-content-crc64",xmlName:"x-ms-content-crc64",type:{name:"ByteArray"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",
type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"\
DateTimeRfc1123"}},blobAppendOffset:{serializedName:"x-ms-blob-append-offset",xmlName:"x-ms-blob-append-offset",type:{name:"String"}},blobCommittedBlockCount:{serializedName:"\
x-ms-blob-committed-block-count",xmlName:"x-ms-blob-committed-block-count",type:{name:"Number"}},encryptionKeySha256:{serializedName:"x-ms-encryption-key-sha256",
xmlName:"x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"S\
tring"}},isServerEncrypted:{serializedName:"x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{name:"Boolean"}},errorCode:{serializedName:"\
x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},pm={serializedName:"AppendBlob_appendBlockFromUrlExceptionHeaders",type:{name:"Composite",className:"\
AppendBlobAppendBlockFromUrlExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}},copySourceErrorCode:{
serializedName:"x-ms-copy-source-error-code",xmlName:"x-ms-copy-source-error-code",type:{name:"String"}},copySourceStatusCode:{serializedName:"x-ms-copy-source-\
status-code",xmlName:"x-ms-copy-source-status-code",type:{name:"Number"}}}}},fm={serializedName:"AppendBlob_sealHeaders",type:{name:"Composite",className:"Appen\
dBlobSealHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-m\
odified",type:{name:"DateTimeRfc1123"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{
serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"Strin\
g"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},isSealed:{serializedName:"x-ms-blob-sealed",xmlName:"x-ms-blob-sealed",type:{name:"\
Boolean"}}}}},hm={serializedName:"AppendBlob_sealExceptionHeaders",type:{name:"Composite",className:"AppendBlobSealExceptionHeaders",modelProperties:{errorCode:{
serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},gm={serializedName:"BlockBlob_uploadHeaders",type:{name:"Composite",className:"\
BlockBlobUploadHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"\
last-modified",type:{name:"DateTimeRfc1123"}},contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{name:"ByteArray"}},clientRequestId:{serializedName:"\
x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"\
String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},versionId:{serializedName:"x-ms-version-id",xmlName:"x-ms-version-\
id",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},isServerEncrypted:{serializedName:"x-ms-request-server-encry\
pted",xmlName:"x-ms-request-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{serializedName:"x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-k\
ey-sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}},errorCode:{serializedName:"\
x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},ym={serializedName:"BlockBlob_uploadExceptionHeaders",type:{name:"Composite",className:"Bloc\
kBlobUploadExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Am={serializedName:"\
BlockBlob_putBlobFromUrlHeaders",type:{name:"Composite",className:"BlockBlobPutBlobFromUrlHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{
name:"String"}},lastModified:{serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},contentMD5:{serializedName:"content-md5",xmlName:"\
content-md5",type:{name:"ByteArray"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{
serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"Strin\
g"}},versionId:{serializedName:"x-ms-version-id",xmlName:"x-ms-version-id",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTime\
Rfc1123"}},isServerEncrypted:{serializedName:"x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{
serializedName:"x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"\
x-ms-encryption-scope",type:{name:"String"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Nm={serializedName:"\
BlockBlob_putBlobFromUrlExceptionHeaders",type:{name:"Composite",className:"BlockBlobPutBlobFromUrlExceptionHeaders",modelProperties:{errorCode:{serializedName:"\
x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}},copySourceErrorCode:{serializedName:"x-ms-copy-source-error-code",xmlName:"x-ms-copy-source-err\
or-code",type:{name:"String"}},copySourceStatusCode:{serializedName:"x-ms-copy-source-status-code",xmlName:"x-ms-copy-source-status-code",type:{name:"Number"}}}}},
xm={serializedName:"BlockBlob_stageBlockHeaders",type:{name:"Composite",className:"BlockBlobStageBlockHeaders",modelProperties:{contentMD5:{serializedName:"cont\
ent-md5",xmlName:"content-md5",type:{name:"ByteArray"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"St\
ring"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",
type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},xMsContentCrc64:{serializedName:"x-ms-content-crc64",xmlName:"x-\
ms-content-crc64",type:{name:"ByteArray"}},isServerEncrypted:{serializedName:"x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{name:"\
Boolean"}},encryptionKeySha256:{serializedName:"x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"\
x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"S\
tring"}}}}},Cm={serializedName:"BlockBlob_stageBlockExceptionHeaders",type:{name:"Composite",className:"BlockBlobStageBlockExceptionHeaders",modelProperties:{errorCode:{
serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},bm={serializedName:"BlockBlob_stageBlockFromURLHeaders",type:{name:"Composit\
e",className:"BlockBlobStageBlockFromURLHeaders",modelProperties:{contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{name:"ByteArray"}},xMsContentCrc64:{
serializedName:"x-ms-content-crc64",xmlName:"x-ms-content-crc64",type:{name:"ByteArray"}},clientRequestId:{serializedName:"x-ms-client-request-id",xmlName:"x-ms\
-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},version:{serializedName:"x\
-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},isServerEncrypted:{serializedName:"\
x-ms-request-server-encrypted",xmlName:"x-ms-request-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{serializedName:"x-ms-encryption-key-sha256",xmlName:"\
x-ms-encryption-key-sha256",type:{name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}},
errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Im={serializedName:"BlockBlob_stageBlockFromURLExceptionHeaders",
type:{name:"Composite",className:"BlockBlobStageBlockFromURLExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-c\
ode",type:{name:"String"}},copySourceErrorCode:{serializedName:"x-ms-copy-source-error-code",xmlName:"x-ms-copy-source-error-code",type:{name:"String"}},copySourceStatusCode:{
serializedName:"x-ms-copy-source-status-code",xmlName:"x-ms-copy-source-status-code",type:{name:"Number"}}}}},Em={serializedName:"BlockBlob_commitBlockListHeade\
rs",type:{name:"Composite",className:"BlockBlobCommitBlockListHeaders",modelProperties:{etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},lastModified:{
serializedName:"last-modified",xmlName:"last-modified",type:{name:"DateTimeRfc1123"}},contentMD5:{serializedName:"content-md5",xmlName:"content-md5",type:{name:"\
ByteArray"}},xMsContentCrc64:{serializedName:"x-ms-content-crc64",xmlName:"x-ms-content-crc64",type:{name:"ByteArray"}},clientRequestId:{serializedName:"x-ms-cl\
ient-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request-id",type:{name:"String"}},
version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},versionId:{serializedName:"x-ms-version-id",xmlName:"x-ms-version-id",type:{
name:"String"}},date:{serializedName:"date",xmlName:"date",type:{name:"DateTimeRfc1123"}},isServerEncrypted:{serializedName:"x-ms-request-server-encrypted",xmlName:"\
x-ms-request-server-encrypted",type:{name:"Boolean"}},encryptionKeySha256:{serializedName:"x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-key-sha256",type:{
name:"String"}},encryptionScope:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}},errorCode:{serializedName:"x-ms-er\
ror-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Sm={serializedName:"BlockBlob_commitBlockListExceptionHeaders",type:{name:"Composite",className:"Bl\
ockBlobCommitBlockListExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},Bm={serializedName:"\
BlockBlob_getBlockListHeaders",type:{name:"Composite",className:"BlockBlobGetBlockListHeaders",modelProperties:{lastModified:{serializedName:"last-modified",xmlName:"\
last-modified",type:{name:"DateTimeRfc1123"}},etag:{serializedName:"etag",xmlName:"etag",type:{name:"String"}},contentType:{serializedName:"content-type",xmlName:"\
content-type",type:{name:"String"}},blobContentLength:{serializedName:"x-ms-blob-content-length",xmlName:"x-ms-blob-content-length",type:{name:"Number"}},clientRequestId:{
serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{name:"String"}},requestId:{serializedName:"x-ms-request-id",xmlName:"x-ms-request\
-id",type:{name:"String"}},version:{serializedName:"x-ms-version",xmlName:"x-ms-version",type:{name:"String"}},date:{serializedName:"date",xmlName:"date",type:{
name:"DateTimeRfc1123"}},errorCode:{serializedName:"x-ms-error-code",xmlName:"x-ms-error-code",type:{name:"String"}}}}},wm={serializedName:"BlockBlob_getBlockLi\
stExceptionHeaders",type:{name:"Composite",className:"BlockBlobGetBlockListExceptionHeaders",modelProperties:{errorCode:{serializedName:"x-ms-error-code",xmlName:"\
x-ms-error-code",type:{name:"String"}}}}},Or={parameterPath:["options","contentType"],mapper:{defaultValue:"application/xml",isConstant:!0,serializedName:"Conte\
nt-Type",type:{name:"String"}}},hC={parameterPath:"blobServiceProperties",mapper:xs},Ft={parameterPath:"accept",mapper:{defaultValue:"application/xml",isConstant:!0,
serializedName:"Accept",type:{name:"String"}}},Y={parameterPath:"url",mapper:{serializedName:"url",required:!0,xmlName:"url",type:{name:"String"}},skipEncoding:!0},
li={parameterPath:"restype",mapper:{defaultValue:"service",isConstant:!0,serializedName:"restype",type:{name:"String"}}},qt={parameterPath:"comp",mapper:{defaultValue:"\
properties",isConstant:!0,serializedName:"comp",type:{name:"String"}}},K={parameterPath:["options","timeoutInSeconds"],mapper:{constraints:{InclusiveMinimum:0},
serializedName:"timeout",xmlName:"timeout",type:{name:"Number"}}},J={parameterPath:"version",mapper:{defaultValue:"2026-02-06",isConstant:!0,serializedName:"x-m\
s-version",type:{name:"String"}}},W={parameterPath:["options","requestId"],mapper:{serializedName:"x-ms-client-request-id",xmlName:"x-ms-client-request-id",type:{
name:"String"}}},te={parameterPath:"accept",mapper:{defaultValue:"application/xml",isConstant:!0,serializedName:"Accept",type:{name:"String"}}},gC={parameterPath:"\
comp",mapper:{defaultValue:"stats",isConstant:!0,serializedName:"comp",type:{name:"String"}}},ws={parameterPath:"comp",mapper:{defaultValue:"list",isConstant:!0,
serializedName:"comp",type:{name:"String"}}},Ps={parameterPath:["options","prefix"],mapper:{serializedName:"prefix",xmlName:"prefix",type:{name:"String"}}},nr={
parameterPath:["options","marker"],mapper:{serializedName:"marker",xmlName:"marker",type:{name:"String"}}},ir={parameterPath:["options","maxPageSize"],mapper:{constraints:{
InclusiveMinimum:1},serializedName:"maxresults",xmlName:"maxresults",type:{name:"Number"}}},yC={parameterPath:["options","include"],mapper:{serializedName:"incl\
ude",xmlName:"include",xmlElementName:"ListContainersIncludeType",type:{name:"Sequence",element:{type:{name:"Enum",allowedValues:["metadata","deleted","system"]}}}},
collectionFormat:"CSV"},AC={parameterPath:"keyInfo",mapper:Kc},NC={parameterPath:"comp",mapper:{defaultValue:"userdelegationkey",isConstant:!0,serializedName:"c\
omp",type:{name:"String"}}},Rs={parameterPath:"restype",mapper:{defaultValue:"account",isConstant:!0,serializedName:"restype",type:{name:"String"}}},Pm={parameterPath:"\
body",mapper:{serializedName:"body",required:!0,xmlName:"body",type:{name:"Stream"}}},Rm={parameterPath:"comp",mapper:{defaultValue:"batch",isConstant:!0,serializedName:"\
comp",type:{name:"String"}}},nt={parameterPath:"contentLength",mapper:{serializedName:"Content-Length",required:!0,xmlName:"Content-Length",type:{name:"Number"}}},
Tm={parameterPath:"multipartContentType",mapper:{serializedName:"Content-Type",required:!0,xmlName:"Content-Type",type:{name:"String"}}},vm={parameterPath:"comp",
mapper:{defaultValue:"blobs",isConstant:!0,serializedName:"comp",type:{name:"String"}}},Mm={parameterPath:["options","where"],mapper:{serializedName:"where",xmlName:"\
where",type:{name:"String"}}},Fe={parameterPath:"restype",mapper:{defaultValue:"container",isConstant:!0,serializedName:"restype",type:{name:"String"}}},ut={parameterPath:[
"options","metadata"],mapper:{serializedName:"x-ms-meta",xmlName:"x-ms-meta",headerCollectionPrefix:"x-ms-meta-",type:{name:"Dictionary",value:{type:{name:"Stri\
ng"}}}}},Om={parameterPath:["options","access"],mapper:{serializedName:"x-ms-blob-public-access",xmlName:"x-ms-blob-public-access",type:{name:"Enum",allowedValues:[
"container","blob"]}}},xC={parameterPath:["options","containerEncryptionScope","defaultEncryptionScope"],mapper:{serializedName:"x-ms-default-encryption-scope",
xmlName:"x-ms-default-encryption-scope",type:{name:"String"}}},CC={parameterPath:["options","containerEncryptionScope","preventEncryptionScopeOverride"],mapper:{
serializedName:"x-ms-deny-encryption-scope-override",xmlName:"x-ms-deny-encryption-scope-override",type:{name:"Boolean"}}},me={parameterPath:["options","leaseAc\
cessConditions","leaseId"],mapper:{serializedName:"x-ms-lease-id",xmlName:"x-ms-lease-id",type:{name:"String"}}},oe={parameterPath:["options","modifiedAccessCon\
ditions","ifModifiedSince"],mapper:{serializedName:"If-Modified-Since",xmlName:"If-Modified-Since",type:{name:"DateTimeRfc1123"}}},ce={parameterPath:["options",
"modifiedAccessConditions","ifUnmodifiedSince"],mapper:{serializedName:"If-Unmodified-Since",xmlName:"If-Unmodified-Since",type:{name:"DateTimeRfc1123"}}},Dm={parameterPath:"\
comp",mapper:{defaultValue:"metadata",isConstant:!0,serializedName:"comp",type:{name:"String"}}},_m={parameterPath:"comp",mapper:{defaultValue:"acl",isConstant:!0,
serializedName:"comp",type:{name:"String"}}},bC={parameterPath:["options","containerAcl"],mapper:{serializedName:"containerAcl",xmlName:"SignedIdentifiers",xmlIsWrapped:!0,
xmlElementName:"SignedIdentifier",type:{name:"Sequence",element:{type:{name:"Composite",className:"SignedIdentifier"}}}}},Lm={parameterPath:"comp",mapper:{defaultValue:"\
undelete",isConstant:!0,serializedName:"comp",type:{name:"String"}}},IC={parameterPath:["options","deletedContainerName"],mapper:{serializedName:"x-ms-deleted-c\
ontainer-name",xmlName:"x-ms-deleted-container-name",type:{name:"String"}}},EC={parameterPath:["options","deletedContainerVersion"],mapper:{serializedName:"x-ms\
-deleted-container-version",xmlName:"x-ms-deleted-container-version",type:{name:"String"}}},SC={parameterPath:"comp",mapper:{defaultValue:"rename",isConstant:!0,
serializedName:"comp",type:{name:"String"}}},BC={parameterPath:"sourceContainerName",mapper:{serializedName:"x-ms-source-container-name",required:!0,xmlName:"x-\
ms-source-container-name",type:{name:"String"}}},wC={parameterPath:["options","sourceLeaseId"],mapper:{serializedName:"x-ms-source-lease-id",xmlName:"x-ms-sourc\
e-lease-id",type:{name:"String"}}},At={parameterPath:"comp",mapper:{defaultValue:"lease",isConstant:!0,serializedName:"comp",type:{name:"String"}}},zm={parameterPath:"\
action",mapper:{defaultValue:"acquire",isConstant:!0,serializedName:"x-ms-lease-action",type:{name:"String"}}},km={parameterPath:["options","duration"],mapper:{
serializedName:"x-ms-lease-duration",xmlName:"x-ms-lease-duration",type:{name:"Number"}}},Hm={parameterPath:["options","proposedLeaseId"],mapper:{serializedName:"\
x-ms-proposed-lease-id",xmlName:"x-ms-proposed-lease-id",type:{name:"String"}}},Qm={parameterPath:"action",mapper:{defaultValue:"release",isConstant:!0,serializedName:"\
x-ms-lease-action",type:{name:"String"}}},Dr={parameterPath:"leaseId",mapper:{serializedName:"x-ms-lease-id",required:!0,xmlName:"x-ms-lease-id",type:{name:"Str\
ing"}}},Um={parameterPath:"action",mapper:{defaultValue:"renew",isConstant:!0,serializedName:"x-ms-lease-action",type:{name:"String"}}},Fm={parameterPath:"actio\
n",mapper:{defaultValue:"break",isConstant:!0,serializedName:"x-ms-lease-action",type:{name:"String"}}},qm={parameterPath:["options","breakPeriod"],mapper:{serializedName:"\
x-ms-lease-break-period",xmlName:"x-ms-lease-break-period",type:{name:"Number"}}},Gm={parameterPath:"action",mapper:{defaultValue:"change",isConstant:!0,serializedName:"\
x-ms-lease-action",type:{name:"String"}}},jm={parameterPath:"proposedLeaseId",mapper:{serializedName:"x-ms-proposed-lease-id",required:!0,xmlName:"x-ms-proposed\
-lease-id",type:{name:"String"}}},Ym={parameterPath:["options","include"],mapper:{serializedName:"include",xmlName:"include",xmlElementName:"ListBlobsIncludeIte\
m",type:{name:"Sequence",element:{type:{name:"Enum",allowedValues:["copy","deleted","metadata","snapshots","uncommittedblobs","versions","tags","immutabilitypol\
icy","legalhold","deletedwithversions"]}}}},collectionFormat:"CSV"},Km={parameterPath:["options","startFrom"],mapper:{serializedName:"startFrom",xmlName:"startF\
rom",type:{name:"String"}}},PC={parameterPath:"delimiter",mapper:{serializedName:"delimiter",required:!0,xmlName:"delimiter",type:{name:"String"}}},ot={parameterPath:[
"options","snapshot"],mapper:{serializedName:"snapshot",xmlName:"snapshot",type:{name:"String"}}},Bt={parameterPath:["options","versionId"],mapper:{serializedName:"\
versionid",xmlName:"versionid",type:{name:"String"}}},gn={parameterPath:["options","range"],mapper:{serializedName:"x-ms-range",xmlName:"x-ms-range",type:{name:"\
String"}}},RC={parameterPath:["options","rangeGetContentMD5"],mapper:{serializedName:"x-ms-range-get-content-md5",xmlName:"x-ms-range-get-content-md5",type:{name:"\
Boolean"}}},TC={parameterPath:["options","rangeGetContentCRC64"],mapper:{serializedName:"x-ms-range-get-content-crc64",xmlName:"x-ms-range-get-content-crc64",type:{
name:"Boolean"}}},ve={parameterPath:["options","cpkInfo","encryptionKey"],mapper:{serializedName:"x-ms-encryption-key",xmlName:"x-ms-encryption-key",type:{name:"\
String"}}},Me={parameterPath:["options","cpkInfo","encryptionKeySha256"],mapper:{serializedName:"x-ms-encryption-key-sha256",xmlName:"x-ms-encryption-key-sha256",
type:{name:"String"}}},Oe={parameterPath:["options","cpkInfo","encryptionAlgorithm"],mapper:{serializedName:"x-ms-encryption-algorithm",xmlName:"x-ms-encryption\
-algorithm",type:{name:"String"}}},ye={parameterPath:["options","modifiedAccessConditions","ifMatch"],mapper:{serializedName:"If-Match",xmlName:"If-Match",type:{
name:"String"}}},Ae={parameterPath:["options","modifiedAccessConditions","ifNoneMatch"],mapper:{serializedName:"If-None-Match",xmlName:"If-None-Match",type:{name:"\
String"}}},ge={parameterPath:["options","modifiedAccessConditions","ifTags"],mapper:{serializedName:"x-ms-if-tags",xmlName:"x-ms-if-tags",type:{name:"String"}}},
vC={parameterPath:["options","deleteSnapshots"],mapper:{serializedName:"x-ms-delete-snapshots",xmlName:"x-ms-delete-snapshots",type:{name:"Enum",allowedValues:[
"include","only"]}}},MC={parameterPath:["options","blobDeleteType"],mapper:{serializedName:"deletetype",xmlName:"deletetype",type:{name:"String"}}},OC={parameterPath:"\
comp",mapper:{defaultValue:"expiry",isConstant:!0,serializedName:"comp",type:{name:"String"}}},DC={parameterPath:"expiryOptions",mapper:{serializedName:"x-ms-ex\
piry-option",required:!0,xmlName:"x-ms-expiry-option",type:{name:"String"}}},_C={parameterPath:["options","expiresOn"],mapper:{serializedName:"x-ms-expiry-time",
xmlName:"x-ms-expiry-time",type:{name:"String"}}},_r={parameterPath:["options","blobHttpHeaders","blobCacheControl"],mapper:{serializedName:"x-ms-blob-cache-con\
trol",xmlName:"x-ms-blob-cache-control",type:{name:"String"}}},Lr={parameterPath:["options","blobHttpHeaders","blobContentType"],mapper:{serializedName:"x-ms-bl\
ob-content-type",xmlName:"x-ms-blob-content-type",type:{name:"String"}}},zr={parameterPath:["options","blobHttpHeaders","blobContentMD5"],mapper:{serializedName:"\
x-ms-blob-content-md5",xmlName:"x-ms-blob-content-md5",type:{name:"ByteArray"}}},kr={parameterPath:["options","blobHttpHeaders","blobContentEncoding"],mapper:{serializedName:"\
x-ms-blob-content-encoding",xmlName:"x-ms-blob-content-encoding",type:{name:"String"}}},Hr={parameterPath:["options","blobHttpHeaders","blobContentLanguage"],mapper:{
serializedName:"x-ms-blob-content-language",xmlName:"x-ms-blob-content-language",type:{name:"String"}}},Qr={parameterPath:["options","blobHttpHeaders","blobCont\
entDisposition"],mapper:{serializedName:"x-ms-blob-content-disposition",xmlName:"x-ms-blob-content-disposition",type:{name:"String"}}},Jm={parameterPath:"comp",
mapper:{defaultValue:"immutabilityPolicies",isConstant:!0,serializedName:"comp",type:{name:"String"}}},sr={parameterPath:["options","immutabilityPolicyExpiry"],
mapper:{serializedName:"x-ms-immutability-policy-until-date",xmlName:"x-ms-immutability-policy-until-date",type:{name:"DateTimeRfc1123"}}},ar={parameterPath:["o\
ptions","immutabilityPolicyMode"],mapper:{serializedName:"x-ms-immutability-policy-mode",xmlName:"x-ms-immutability-policy-mode",type:{name:"Enum",allowedValues:[
"Mutable","Unlocked","Locked"]}}},LC={parameterPath:"comp",mapper:{defaultValue:"legalhold",isConstant:!0,serializedName:"comp",type:{name:"String"}}},zC={parameterPath:"\
legalHold",mapper:{serializedName:"x-ms-legal-hold",required:!0,xmlName:"x-ms-legal-hold",type:{name:"Boolean"}}},qe={parameterPath:["options","encryptionScope"],
mapper:{serializedName:"x-ms-encryption-scope",xmlName:"x-ms-encryption-scope",type:{name:"String"}}},kC={parameterPath:"comp",mapper:{defaultValue:"snapshot",isConstant:!0,
serializedName:"comp",type:{name:"String"}}},Ur={parameterPath:["options","tier"],mapper:{serializedName:"x-ms-access-tier",xmlName:"x-ms-access-tier",type:{name:"\
Enum",allowedValues:["P4","P6","P10","P15","P20","P30","P40","P50","P60","P70","P80","Hot","Cool","Archive","Cold"]}}},Wm={parameterPath:["options","rehydratePr\
iority"],mapper:{serializedName:"x-ms-rehydrate-priority",xmlName:"x-ms-rehydrate-priority",type:{name:"Enum",allowedValues:["High","Standard"]}}},Fr={parameterPath:[
"options","sourceModifiedAccessConditions","sourceIfModifiedSince"],mapper:{serializedName:"x-ms-source-if-modified-since",xmlName:"x-ms-source-if-modified-sinc\
e",type:{name:"DateTimeRfc1123"}}},qr={parameterPath:["options","sourceModifiedAccessConditions","sourceIfUnmodifiedSince"],mapper:{serializedName:"x-ms-source-\
if-unmodified-since",xmlName:"x-ms-source-if-unmodified-since",type:{name:"DateTimeRfc1123"}}},Gr={parameterPath:["options","sourceModifiedAccessConditions","so\
urceIfMatch"],mapper:{serializedName:"x-ms-source-if-match",xmlName:"x-ms-source-if-match",type:{name:"String"}}},jr={parameterPath:["options","sourceModifiedAc\
cessConditions","sourceIfNoneMatch"],mapper:{serializedName:"x-ms-source-if-none-match",xmlName:"x-ms-source-if-none-match",type:{name:"String"}}},Xm={parameterPath:[
"options","sourceModifiedAccessConditions","sourceIfTags"],mapper:{serializedName:"x-ms-source-if-tags",xmlName:"x-ms-source-if-tags",type:{name:"String"}}},di={
parameterPath:"copySource",mapper:{serializedName:"x-ms-copy-source",required:!0,xmlName:"x-ms-copy-source",type:{name:"String"}}},or={parameterPath:["options",
"blobTagsString"],mapper:{serializedName:"x-ms-tags",xmlName:"x-ms-tags",type:{name:"String"}}},HC={parameterPath:["options","sealBlob"],mapper:{serializedName:"\
x-ms-seal-blob",xmlName:"x-ms-seal-blob",type:{name:"Boolean"}}},Yr={parameterPath:["options","legalHold"],mapper:{serializedName:"x-ms-legal-hold",xmlName:"x-m\
s-legal-hold",type:{name:"Boolean"}}},QC={parameterPath:"xMsRequiresSync",mapper:{defaultValue:"true",isConstant:!0,serializedName:"x-ms-requires-sync",type:{name:"\
String"}}},yn={parameterPath:["options","sourceContentMD5"],mapper:{serializedName:"x-ms-source-content-md5",xmlName:"x-ms-source-content-md5",type:{name:"ByteA\
rray"}}},An={parameterPath:["options","copySourceAuthorization"],mapper:{serializedName:"x-ms-copy-source-authorization",xmlName:"x-ms-copy-source-authorization",
type:{name:"String"}}},Vm={parameterPath:["options","copySourceTags"],mapper:{serializedName:"x-ms-copy-source-tag-option",xmlName:"x-ms-copy-source-tag-option",
type:{name:"Enum",allowedValues:["REPLACE","COPY"]}}},Nn={parameterPath:["options","fileRequestIntent"],mapper:{serializedName:"x-ms-file-request-intent",xmlName:"\
x-ms-file-request-intent",type:{name:"String"}}},UC={parameterPath:"comp",mapper:{defaultValue:"copy",isConstant:!0,serializedName:"comp",type:{name:"String"}}},
FC={parameterPath:"copyActionAbortConstant",mapper:{defaultValue:"abort",isConstant:!0,serializedName:"x-ms-copy-action",type:{name:"String"}}},qC={parameterPath:"\
copyId",mapper:{serializedName:"copyid",required:!0,xmlName:"copyid",type:{name:"String"}}},GC={parameterPath:"comp",mapper:{defaultValue:"tier",isConstant:!0,serializedName:"\
comp",type:{name:"String"}}},jC={parameterPath:"tier",mapper:{serializedName:"x-ms-access-tier",required:!0,xmlName:"x-ms-access-tier",type:{name:"Enum",allowedValues:[
"P4","P6","P10","P15","P20","P30","P40","P50","P60","P70","P80","Hot","Cool","Archive","Cold"]}}},YC={parameterPath:["options","queryRequest"],mapper:Zc},KC={parameterPath:"\
comp",mapper:{defaultValue:"query",isConstant:!0,serializedName:"comp",type:{name:"String"}}},$m={parameterPath:"comp",mapper:{defaultValue:"tags",isConstant:!0,
serializedName:"comp",type:{name:"String"}}},Zm={parameterPath:["options","blobModifiedAccessConditions","ifModifiedSince"],mapper:{serializedName:"x-ms-blob-if\
-modified-since",xmlName:"x-ms-blob-if-modified-since",type:{name:"DateTimeRfc1123"}}},eu={parameterPath:["options","blobModifiedAccessConditions","ifUnmodified\
Since"],mapper:{serializedName:"x-ms-blob-if-unmodified-since",xmlName:"x-ms-blob-if-unmodified-since",type:{name:"DateTimeRfc1123"}}},tu={parameterPath:["optio\
ns","blobModifiedAccessConditions","ifMatch"],mapper:{serializedName:"x-ms-blob-if-match",xmlName:"x-ms-blob-if-match",type:{name:"String"}}},ru={parameterPath:[
"options","blobModifiedAccessConditions","ifNoneMatch"],mapper:{serializedName:"x-ms-blob-if-none-match",xmlName:"x-ms-blob-if-none-match",type:{name:"String"}}},
JC={parameterPath:["options","tags"],mapper:bs},Gt={parameterPath:["options","transactionalContentMD5"],mapper:{serializedName:"Content-MD5",xmlName:"Content-MD\
5",type:{name:"ByteArray"}}},Kr={parameterPath:["options","transactionalContentCrc64"],mapper:{serializedName:"x-ms-content-crc64",xmlName:"x-ms-content-crc64",
type:{name:"ByteArray"}}},WC={parameterPath:"blobType",mapper:{defaultValue:"PageBlob",isConstant:!0,serializedName:"x-ms-blob-type",type:{name:"String"}}},nu={
parameterPath:"blobContentLength",mapper:{serializedName:"x-ms-blob-content-length",required:!0,xmlName:"x-ms-blob-content-length",type:{name:"Number"}}},iu={parameterPath:[
"options","blobSequenceNumber"],mapper:{defaultValue:0,serializedName:"x-ms-blob-sequence-number",xmlName:"x-ms-blob-sequence-number",type:{name:"Number"}}},mi={
parameterPath:["options","contentType"],mapper:{defaultValue:"application/octet-stream",isConstant:!0,serializedName:"Content-Type",type:{name:"String"}}},ui={parameterPath:"\
body",mapper:{serializedName:"body",required:!0,xmlName:"body",type:{name:"Stream"}}},pi={parameterPath:"accept",mapper:{defaultValue:"application/xml",isConstant:!0,
serializedName:"Accept",type:{name:"String"}}},Ts={parameterPath:"comp",mapper:{defaultValue:"page",isConstant:!0,serializedName:"comp",type:{name:"String"}}},su={
parameterPath:"pageWrite",mapper:{defaultValue:"update",isConstant:!0,serializedName:"x-ms-page-write",type:{name:"String"}}},vs={parameterPath:["options","sequ\
enceNumberAccessConditions","ifSequenceNumberLessThanOrEqualTo"],mapper:{serializedName:"x-ms-if-sequence-number-le",xmlName:"x-ms-if-sequence-number-le",type:{
name:"Number"}}},Ms={parameterPath:["options","sequenceNumberAccessConditions","ifSequenceNumberLessThan"],mapper:{serializedName:"x-ms-if-sequence-number-lt",xmlName:"\
x-ms-if-sequence-number-lt",type:{name:"Number"}}},Os={parameterPath:["options","sequenceNumberAccessConditions","ifSequenceNumberEqualTo"],mapper:{serializedName:"\
x-ms-if-sequence-number-eq",xmlName:"x-ms-if-sequence-number-eq",type:{name:"Number"}}},XC={parameterPath:"pageWrite",mapper:{defaultValue:"clear",isConstant:!0,
serializedName:"x-ms-page-write",type:{name:"String"}}},Ds={parameterPath:"sourceUrl",mapper:{serializedName:"x-ms-copy-source",required:!0,xmlName:"x-ms-copy-s\
ource",type:{name:"String"}}},VC={parameterPath:"sourceRange",mapper:{serializedName:"x-ms-source-range",required:!0,xmlName:"x-ms-source-range",type:{name:"Str\
ing"}}},_s={parameterPath:["options","sourceContentCrc64"],mapper:{serializedName:"x-ms-source-content-crc64",xmlName:"x-ms-source-content-crc64",type:{name:"By\
teArray"}}},$C={parameterPath:"range",mapper:{serializedName:"x-ms-range",required:!0,xmlName:"x-ms-range",type:{name:"String"}}},au={parameterPath:"comp",mapper:{
defaultValue:"pagelist",isConstant:!0,serializedName:"comp",type:{name:"String"}}},ZC={parameterPath:["options","prevsnapshot"],mapper:{serializedName:"prevsnap\
shot",xmlName:"prevsnapshot",type:{name:"String"}}},eb={parameterPath:["options","prevSnapshotUrl"],mapper:{serializedName:"x-ms-previous-snapshot-url",xmlName:"\
x-ms-previous-snapshot-url",type:{name:"String"}}},tb={parameterPath:"sequenceNumberAction",mapper:{serializedName:"x-ms-sequence-number-action",required:!0,xmlName:"\
x-ms-sequence-number-action",type:{name:"Enum",allowedValues:["max","update","increment"]}}},rb={parameterPath:"comp",mapper:{defaultValue:"incrementalcopy",isConstant:!0,
serializedName:"comp",type:{name:"String"}}},nb={parameterPath:"blobType",mapper:{defaultValue:"AppendBlob",isConstant:!0,serializedName:"x-ms-blob-type",type:{
name:"String"}}},ou={parameterPath:"comp",mapper:{defaultValue:"appendblock",isConstant:!0,serializedName:"comp",type:{name:"String"}}},cu={parameterPath:["opti\
ons","appendPositionAccessConditions","maxSize"],mapper:{serializedName:"x-ms-blob-condition-maxsize",xmlName:"x-ms-blob-condition-maxsize",type:{name:"Number"}}},
Ls={parameterPath:["options","appendPositionAccessConditions","appendPosition"],mapper:{serializedName:"x-ms-blob-condition-appendpos",xmlName:"x-ms-blob-condit\
ion-appendpos",type:{name:"Number"}}},lu={parameterPath:["options","sourceRange"],mapper:{serializedName:"x-ms-source-range",xmlName:"x-ms-source-range",type:{name:"\
String"}}},ib={parameterPath:"comp",mapper:{defaultValue:"seal",isConstant:!0,serializedName:"comp",type:{name:"String"}}},du={parameterPath:"blobType",mapper:{
defaultValue:"BlockBlob",isConstant:!0,serializedName:"x-ms-blob-type",type:{name:"String"}}},sb={parameterPath:["options","copySourceBlobProperties"],mapper:{serializedName:"\
x-ms-copy-source-blob-properties",xmlName:"x-ms-copy-source-blob-properties",type:{name:"Boolean"}}},mu={parameterPath:"comp",mapper:{defaultValue:"block",isConstant:!0,
serializedName:"comp",type:{name:"String"}}},uu={parameterPath:"blockId",mapper:{serializedName:"blockid",required:!0,xmlName:"blockid",type:{name:"String"}}},ab={
parameterPath:"blocks",mapper:Vc},pu={parameterPath:"comp",mapper:{defaultValue:"blocklist",isConstant:!0,serializedName:"comp",type:{name:"String"}}},ob={parameterPath:"\
listType",mapper:{defaultValue:"committed",serializedName:"blocklisttype",required:!0,xmlName:"blocklisttype",type:{name:"Enum",allowedValues:["committed","unco\
mmitted","all"]}}};class cb{client;constructor(e){this.client=e}setProperties(e,t){return this.client.sendOperationRequest({blobServiceProperties:e,options:t},lb)}getProperties(e){
return this.client.sendOperationRequest({options:e},db)}getStatistics(e){return this.client.sendOperationRequest({options:e},mb)}listContainersSegment(e){return this.
client.sendOperationRequest({options:e},ub)}getUserDelegationKey(e,t){return this.client.sendOperationRequest({keyInfo:e,options:t},pb)}getAccountInfo(e){return this.
client.sendOperationRequest({options:e},fb)}submitBatch(e,t,n,i){return this.client.sendOperationRequest({contentLength:e,multipartContentType:t,body:n,options:i},
hb)}filterBlobs(e){return this.client.sendOperationRequest({options:e},gb)}}const jt=Cr(v,!0),lb={path:"/",httpMethod:"PUT",responses:{202:{headersMapper:el},default:{
bodyMapper:j,headersMapper:tl}},requestBody:hC,queryParameters:[li,qt,K],urlParameters:[Y],headerParameters:[Or,Ft,J,W],isXML:!0,contentType:"application/xml; c\
harset=utf-8",mediaType:"xml",serializer:jt},db={path:"/",httpMethod:"GET",responses:{200:{bodyMapper:xs,headersMapper:rl},default:{bodyMapper:j,headersMapper:nl}},
queryParameters:[li,qt,K],urlParameters:[Y],headerParameters:[J,W,te],isXML:!0,serializer:jt},mb={path:"/",httpMethod:"GET",responses:{200:{bodyMapper:jc,headersMapper:il},
default:{bodyMapper:j,headersMapper:sl}},queryParameters:[li,K,gC],urlParameters:[Y],headerParameters:[J,W,te],isXML:!0,serializer:jt},ub={path:"/",httpMethod:"\
GET",responses:{200:{bodyMapper:Yc,headersMapper:al},default:{bodyMapper:j,headersMapper:ol}},queryParameters:[K,ws,Ps,nr,ir,yC],urlParameters:[Y],headerParameters:[
J,W,te],isXML:!0,serializer:jt},pb={path:"/",httpMethod:"POST",responses:{200:{bodyMapper:Jc,headersMapper:cl},default:{bodyMapper:j,headersMapper:ll}},requestBody:AC,
queryParameters:[li,K,NC],urlParameters:[Y],headerParameters:[Or,Ft,J,W],isXML:!0,contentType:"application/xml; charset=utf-8",mediaType:"xml",serializer:jt},fb={
path:"/",httpMethod:"GET",responses:{200:{headersMapper:dl},default:{bodyMapper:j,headersMapper:ml}},queryParameters:[qt,K,Rs],urlParameters:[Y],headerParameters:[
J,W,te],isXML:!0,serializer:jt},hb={path:"/",httpMethod:"POST",responses:{202:{bodyMapper:{type:{name:"Stream"},serializedName:"parsedResponse"},headersMapper:ul},
default:{bodyMapper:j,headersMapper:pl}},requestBody:Pm,queryParameters:[K,Rm],urlParameters:[Y],headerParameters:[Ft,J,W,nt,Tm],isXML:!0,contentType:"applicati\
on/xml; charset=utf-8",mediaType:"xml",serializer:jt},gb={path:"/",httpMethod:"GET",responses:{200:{bodyMapper:Cs,headersMapper:fl},default:{bodyMapper:j,headersMapper:hl}},
queryParameters:[K,nr,ir,vm,Mm],urlParameters:[Y],headerParameters:[J,W,te],isXML:!0,serializer:jt};class yb{client;constructor(e){this.client=e}create(e){return this.
client.sendOperationRequest({options:e},Ab)}getProperties(e){return this.client.sendOperationRequest({options:e},Nb)}delete(e){return this.client.sendOperationRequest(
{options:e},xb)}setMetadata(e){return this.client.sendOperationRequest({options:e},Cb)}getAccessPolicy(e){return this.client.sendOperationRequest({options:e},bb)}setAccessPolicy(e){
return this.client.sendOperationRequest({options:e},Ib)}restore(e){return this.client.sendOperationRequest({options:e},Eb)}rename(e,t){return this.client.sendOperationRequest(
{sourceContainerName:e,options:t},Sb)}submitBatch(e,t,n,i){return this.client.sendOperationRequest({contentLength:e,multipartContentType:t,body:n,options:i},Bb)}filterBlobs(e){
return this.client.sendOperationRequest({options:e},wb)}acquireLease(e){return this.client.sendOperationRequest({options:e},Pb)}releaseLease(e,t){return this.client.
sendOperationRequest({leaseId:e,options:t},Rb)}renewLease(e,t){return this.client.sendOperationRequest({leaseId:e,options:t},Tb)}breakLease(e){return this.client.
sendOperationRequest({options:e},vb)}changeLease(e,t,n){return this.client.sendOperationRequest({leaseId:e,proposedLeaseId:t,options:n},Mb)}listBlobFlatSegment(e){
return this.client.sendOperationRequest({options:e},Ob)}listBlobHierarchySegment(e,t){return this.client.sendOperationRequest({delimiter:e,options:t},Db)}getAccountInfo(e){
return this.client.sendOperationRequest({options:e},_b)}}const De=Cr(v,!0),Ab={path:"/{containerName}",httpMethod:"PUT",responses:{201:{headersMapper:gl},default:{
bodyMapper:j,headersMapper:yl}},queryParameters:[K,Fe],urlParameters:[Y],headerParameters:[J,W,te,ut,Om,xC,CC],isXML:!0,serializer:De},Nb={path:"/{containerName\
}",httpMethod:"GET",responses:{200:{headersMapper:Al},default:{bodyMapper:j,headersMapper:Nl}},queryParameters:[K,Fe],urlParameters:[Y],headerParameters:[J,W,te,
me],isXML:!0,serializer:De},xb={path:"/{containerName}",httpMethod:"DELETE",responses:{202:{headersMapper:xl},default:{bodyMapper:j,headersMapper:Cl}},queryParameters:[
K,Fe],urlParameters:[Y],headerParameters:[J,W,te,me,oe,ce],isXML:!0,serializer:De},Cb={path:"/{containerName}",httpMethod:"PUT",responses:{200:{headersMapper:bl},
default:{bodyMapper:j,headersMapper:Il}},queryParameters:[K,Fe,Dm],urlParameters:[Y],headerParameters:[J,W,te,ut,me,oe],isXML:!0,serializer:De},bb={path:"/{cont\
ainerName}",httpMethod:"GET",responses:{200:{bodyMapper:{type:{name:"Sequence",element:{type:{name:"Composite",className:"SignedIdentifier"}}},serializedName:"S\
ignedIdentifiers",xmlName:"SignedIdentifiers",xmlIsWrapped:!0,xmlElementName:"SignedIdentifier"},headersMapper:El},default:{bodyMapper:j,headersMapper:Sl}},queryParameters:[
K,Fe,_m],urlParameters:[Y],headerParameters:[J,W,te,me],isXML:!0,serializer:De},Ib={path:"/{containerName}",httpMethod:"PUT",responses:{200:{headersMapper:Bl},default:{
bodyMapper:j,headersMapper:wl}},requestBody:bC,queryParameters:[K,Fe,_m],urlParameters:[Y],headerParameters:[Or,Ft,J,W,Om,me,oe,ce],isXML:!0,contentType:"applic\
ation/xml; charset=utf-8",mediaType:"xml",serializer:De},Eb={path:"/{containerName}",httpMethod:"PUT",responses:{201:{headersMapper:Pl},default:{bodyMapper:j,headersMapper:Rl}},
queryParameters:[K,Fe,Lm],urlParameters:[Y],headerParameters:[J,W,te,IC,EC],isXML:!0,serializer:De},Sb={path:"/{containerName}",httpMethod:"PUT",responses:{200:{
headersMapper:Tl},default:{bodyMapper:j,headersMapper:vl}},queryParameters:[K,Fe,SC],urlParameters:[Y],headerParameters:[J,W,te,BC,wC],isXML:!0,serializer:De},Bb={
path:"/{containerName}",httpMethod:"POST",responses:{202:{bodyMapper:{type:{name:"Stream"},serializedName:"parsedResponse"},headersMapper:Ml},default:{bodyMapper:j,
headersMapper:Ol}},requestBody:Pm,queryParameters:[K,Rm,Fe],urlParameters:[Y],headerParameters:[Ft,J,W,nt,Tm],isXML:!0,contentType:"application/xml; charset=utf\
-8",mediaType:"xml",serializer:De},wb={path:"/{containerName}",httpMethod:"GET",responses:{200:{bodyMapper:Cs,headersMapper:Dl},default:{bodyMapper:j,headersMapper:_l}},
queryParameters:[K,nr,ir,vm,Mm,Fe],urlParameters:[Y],headerParameters:[J,W,te],isXML:!0,serializer:De},Pb={path:"/{containerName}",httpMethod:"PUT",responses:{201:{
headersMapper:Ll},default:{bodyMapper:j,headersMapper:zl}},queryParameters:[K,Fe,At],urlParameters:[Y],headerParameters:[J,W,te,oe,ce,zm,km,Hm],isXML:!0,serializer:De},
Rb={path:"/{containerName}",httpMethod:"PUT",responses:{200:{headersMapper:kl},default:{bodyMapper:j,headersMapper:Hl}},queryParameters:[K,Fe,At],urlParameters:[
Y],headerParameters:[J,W,te,oe,ce,Qm,Dr],isXML:!0,serializer:De},Tb={path:"/{containerName}",httpMethod:"PUT",responses:{200:{headersMapper:Ql},default:{bodyMapper:j,
headersMapper:Ul}},queryParameters:[K,Fe,At],urlParameters:[Y],headerParameters:[J,W,te,oe,ce,Dr,Um],isXML:!0,serializer:De},vb={path:"/{containerName}",httpMethod:"\
PUT",responses:{202:{headersMapper:Fl},default:{bodyMapper:j,headersMapper:ql}},queryParameters:[K,Fe,At],urlParameters:[Y],headerParameters:[J,W,te,oe,ce,Fm,qm],
isXML:!0,serializer:De},Mb={path:"/{containerName}",httpMethod:"PUT",responses:{200:{headersMapper:Gl},default:{bodyMapper:j,headersMapper:jl}},queryParameters:[
K,Fe,At],urlParameters:[Y],headerParameters:[J,W,te,oe,ce,Dr,Gm,jm],isXML:!0,serializer:De},Ob={path:"/{containerName}",httpMethod:"GET",responses:{200:{bodyMapper:Wc,
headersMapper:Yl},default:{bodyMapper:j,headersMapper:Kl}},queryParameters:[K,ws,Ps,nr,ir,Fe,Ym,Km],urlParameters:[Y],headerParameters:[J,W,te],isXML:!0,serializer:De},
Db={path:"/{containerName}",httpMethod:"GET",responses:{200:{bodyMapper:Xc,headersMapper:Jl},default:{bodyMapper:j,headersMapper:Wl}},queryParameters:[K,ws,Ps,nr,
ir,Fe,Ym,Km,PC],urlParameters:[Y],headerParameters:[J,W,te],isXML:!0,serializer:De},_b={path:"/{containerName}",httpMethod:"GET",responses:{200:{headersMapper:Xl},
default:{bodyMapper:j,headersMapper:Vl}},queryParameters:[qt,K,Rs],urlParameters:[Y],headerParameters:[J,W,te],isXML:!0,serializer:De};class Lb{client;constructor(e){
this.client=e}download(e){return this.client.sendOperationRequest({options:e},zb)}getProperties(e){return this.client.sendOperationRequest({options:e},kb)}delete(e){
return this.client.sendOperationRequest({options:e},Hb)}undelete(e){return this.client.sendOperationRequest({options:e},Qb)}setExpiry(e,t){return this.client.sendOperationRequest(
{expiryOptions:e,options:t},Ub)}setHttpHeaders(e){return this.client.sendOperationRequest({options:e},Fb)}setImmutabilityPolicy(e){return this.client.sendOperationRequest(
{options:e},qb)}deleteImmutabilityPolicy(e){return this.client.sendOperationRequest({options:e},Gb)}setLegalHold(e,t){return this.client.sendOperationRequest({legalHold:e,
options:t},jb)}setMetadata(e){return this.client.sendOperationRequest({options:e},Yb)}acquireLease(e){return this.client.sendOperationRequest({options:e},Kb)}releaseLease(e,t){
return this.client.sendOperationRequest({leaseId:e,options:t},Jb)}renewLease(e,t){return this.client.sendOperationRequest({leaseId:e,options:t},Wb)}changeLease(e,t,n){
return this.client.sendOperationRequest({leaseId:e,proposedLeaseId:t,options:n},Xb)}breakLease(e){return this.client.sendOperationRequest({options:e},Vb)}createSnapshot(e){
return this.client.sendOperationRequest({options:e},$b)}startCopyFromURL(e,t){return this.client.sendOperationRequest({copySource:e,options:t},Zb)}copyFromURL(e,t){
return this.client.sendOperationRequest({copySource:e,options:t},eI)}abortCopyFromURL(e,t){return this.client.sendOperationRequest({copyId:e,options:t},tI)}setTier(e,t){
return this.client.sendOperationRequest({tier:e,options:t},rI)}getAccountInfo(e){return this.client.sendOperationRequest({options:e},nI)}query(e){return this.client.
sendOperationRequest({options:e},iI)}getTags(e){return this.client.sendOperationRequest({options:e},sI)}setTags(e){return this.client.sendOperationRequest({options:e},
aI)}}const Ie=Cr(v,!0),zb={path:"/{containerName}/{blob}",httpMethod:"GET",responses:{200:{bodyMapper:{type:{name:"Stream"},serializedName:"parsedResponse"},headersMapper:Es},
206:{bodyMapper:{type:{name:"Stream"},serializedName:"parsedResponse"},headersMapper:Es},default:{bodyMapper:j,headersMapper:$l}},queryParameters:[K,ot,Bt],urlParameters:[
Y],headerParameters:[J,W,te,me,oe,ce,gn,RC,TC,ve,Me,Oe,ye,Ae,ge],isXML:!0,serializer:Ie},kb={path:"/{containerName}/{blob}",httpMethod:"HEAD",responses:{200:{headersMapper:Zl},
default:{bodyMapper:j,headersMapper:ed}},queryParameters:[K,ot,Bt],urlParameters:[Y],headerParameters:[J,W,te,me,oe,ce,ve,Me,Oe,ye,Ae,ge],isXML:!0,serializer:Ie},
Hb={path:"/{containerName}/{blob}",httpMethod:"DELETE",responses:{202:{headersMapper:td},default:{bodyMapper:j,headersMapper:rd}},queryParameters:[K,ot,Bt,MC],urlParameters:[
Y],headerParameters:[J,W,te,me,oe,ce,ye,Ae,ge,vC],isXML:!0,serializer:Ie},Qb={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{200:{headersMapper:nd},
default:{bodyMapper:j,headersMapper:sd}},queryParameters:[K,Lm],urlParameters:[Y],headerParameters:[J,W,te],isXML:!0,serializer:Ie},Ub={path:"/{containerName}/{\
blob}",httpMethod:"PUT",responses:{200:{headersMapper:ad},default:{bodyMapper:j,headersMapper:od}},queryParameters:[K,OC],urlParameters:[Y],headerParameters:[J,
W,te,DC,_C],isXML:!0,serializer:Ie},Fb={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{200:{headersMapper:cd},default:{bodyMapper:j,headersMapper:ld}},
queryParameters:[qt,K],urlParameters:[Y],headerParameters:[J,W,te,me,oe,ce,ye,Ae,ge,_r,Lr,zr,kr,Hr,Qr],isXML:!0,serializer:Ie},qb={path:"/{containerName}/{blob}",
httpMethod:"PUT",responses:{200:{headersMapper:dd},default:{bodyMapper:j,headersMapper:md}},queryParameters:[K,ot,Bt,Jm],urlParameters:[Y],headerParameters:[J,W,
te,ce,sr,ar],isXML:!0,serializer:Ie},Gb={path:"/{containerName}/{blob}",httpMethod:"DELETE",responses:{200:{headersMapper:ud},default:{bodyMapper:j,headersMapper:pd}},
queryParameters:[K,ot,Bt,Jm],urlParameters:[Y],headerParameters:[J,W,te],isXML:!0,serializer:Ie},jb={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{
200:{headersMapper:fd},default:{bodyMapper:j,headersMapper:hd}},queryParameters:[K,ot,Bt,LC],urlParameters:[Y],headerParameters:[J,W,te,zC],isXML:!0,serializer:Ie},
Yb={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{200:{headersMapper:gd},default:{bodyMapper:j,headersMapper:yd}},queryParameters:[K,Dm],urlParameters:[
Y],headerParameters:[J,W,te,ut,me,oe,ce,ve,Me,Oe,ye,Ae,ge,qe],isXML:!0,serializer:Ie},Kb={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:Ad},
default:{bodyMapper:j,headersMapper:Nd}},queryParameters:[K,At],urlParameters:[Y],headerParameters:[J,W,te,oe,ce,zm,km,Hm,ye,Ae,ge],isXML:!0,serializer:Ie},Jb={
path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{200:{headersMapper:xd},default:{bodyMapper:j,headersMapper:Cd}},queryParameters:[K,At],urlParameters:[
Y],headerParameters:[J,W,te,oe,ce,Qm,Dr,ye,Ae,ge],isXML:!0,serializer:Ie},Wb={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{200:{headersMapper:bd},
default:{bodyMapper:j,headersMapper:Id}},queryParameters:[K,At],urlParameters:[Y],headerParameters:[J,W,te,oe,ce,Dr,Um,ye,Ae,ge],isXML:!0,serializer:Ie},Xb={path:"\
/{containerName}/{blob}",httpMethod:"PUT",responses:{200:{headersMapper:Ed},default:{bodyMapper:j,headersMapper:Sd}},queryParameters:[K,At],urlParameters:[Y],headerParameters:[
J,W,te,oe,ce,Dr,Gm,jm,ye,Ae,ge],isXML:!0,serializer:Ie},Vb={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{202:{headersMapper:Bd},default:{bodyMapper:j,
headersMapper:wd}},queryParameters:[K,At],urlParameters:[Y],headerParameters:[J,W,te,oe,ce,Fm,qm,ye,Ae,ge],isXML:!0,serializer:Ie},$b={path:"/{containerName}/{b\
lob}",httpMethod:"PUT",responses:{201:{headersMapper:Pd},default:{bodyMapper:j,headersMapper:Rd}},queryParameters:[K,kC],urlParameters:[Y],headerParameters:[J,W,
te,ut,me,oe,ce,ve,Me,Oe,ye,Ae,ge,qe],isXML:!0,serializer:Ie},Zb={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{202:{headersMapper:Td},default:{bodyMapper:j,
headersMapper:vd}},queryParameters:[K],urlParameters:[Y],headerParameters:[J,W,te,ut,me,oe,ce,ye,Ae,ge,sr,ar,Ur,Wm,Fr,qr,Gr,jr,Xm,di,or,HC,Yr],isXML:!0,serializer:Ie},
eI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{202:{headersMapper:Md},default:{bodyMapper:j,headersMapper:Od}},queryParameters:[K],urlParameters:[
Y],headerParameters:[J,W,te,ut,me,oe,ce,ye,Ae,ge,sr,ar,qe,Ur,Fr,qr,Gr,jr,di,or,Yr,QC,yn,An,Vm,Nn],isXML:!0,serializer:Ie},tI={path:"/{containerName}/{blob}",httpMethod:"\
PUT",responses:{204:{headersMapper:Dd},default:{bodyMapper:j,headersMapper:_d}},queryParameters:[K,UC,qC],urlParameters:[Y],headerParameters:[J,W,te,me,FC],isXML:!0,
serializer:Ie},rI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{200:{headersMapper:Ss},202:{headersMapper:Ss},default:{bodyMapper:j,headersMapper:Ld}},
queryParameters:[K,ot,Bt,GC],urlParameters:[Y],headerParameters:[J,W,te,me,ge,Wm,jC],isXML:!0,serializer:Ie},nI={path:"/{containerName}/{blob}",httpMethod:"GET",
responses:{200:{headersMapper:zd},default:{bodyMapper:j,headersMapper:kd}},queryParameters:[qt,K,Rs],urlParameters:[Y],headerParameters:[J,W,te],isXML:!0,serializer:Ie},
iI={path:"/{containerName}/{blob}",httpMethod:"POST",responses:{200:{bodyMapper:{type:{name:"Stream"},serializedName:"parsedResponse"},headersMapper:Bs},206:{bodyMapper:{
type:{name:"Stream"},serializedName:"parsedResponse"},headersMapper:Bs},default:{bodyMapper:j,headersMapper:Hd}},requestBody:YC,queryParameters:[K,ot,KC],urlParameters:[
Y],headerParameters:[Or,Ft,J,W,me,oe,ce,ve,Me,Oe,ye,Ae,ge],isXML:!0,contentType:"application/xml; charset=utf-8",mediaType:"xml",serializer:Ie},sI={path:"/{cont\
ainerName}/{blob}",httpMethod:"GET",responses:{200:{bodyMapper:bs,headersMapper:Qd},default:{bodyMapper:j,headersMapper:Ud}},queryParameters:[K,ot,Bt,$m],urlParameters:[
Y],headerParameters:[J,W,te,me,ge,Zm,eu,tu,ru],isXML:!0,serializer:Ie},aI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{204:{headersMapper:Fd},default:{
bodyMapper:j,headersMapper:qd}},requestBody:JC,queryParameters:[K,Bt,$m],urlParameters:[Y],headerParameters:[Or,Ft,J,W,me,ge,Zm,eu,tu,ru,Gt,Kr],isXML:!0,contentType:"\
application/xml; charset=utf-8",mediaType:"xml",serializer:Ie};class oI{client;constructor(e){this.client=e}create(e,t,n){return this.client.sendOperationRequest(
{contentLength:e,blobContentLength:t,options:n},cI)}uploadPages(e,t,n){return this.client.sendOperationRequest({contentLength:e,body:t,options:n},lI)}clearPages(e,t){
return this.client.sendOperationRequest({contentLength:e,options:t},dI)}uploadPagesFromURL(e,t,n,i,s){return this.client.sendOperationRequest({sourceUrl:e,sourceRange:t,
contentLength:n,range:i,options:s},mI)}getPageRanges(e){return this.client.sendOperationRequest({options:e},uI)}getPageRangesDiff(e){return this.client.sendOperationRequest(
{options:e},pI)}resize(e,t){return this.client.sendOperationRequest({blobContentLength:e,options:t},fI)}updateSequenceNumber(e,t){return this.client.sendOperationRequest(
{sequenceNumberAction:e,options:t},hI)}copyIncremental(e,t){return this.client.sendOperationRequest({copySource:e,options:t},gI)}}const wt=Cr(v,!0),cI={path:"/{\
containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:Gd},default:{bodyMapper:j,headersMapper:jd}},queryParameters:[K],urlParameters:[Y],headerParameters:[
J,W,te,nt,ut,me,oe,ce,ve,Me,Oe,ye,Ae,ge,_r,Lr,zr,kr,Hr,Qr,sr,ar,qe,Ur,or,Yr,WC,nu,iu],isXML:!0,serializer:wt},lI={path:"/{containerName}/{blob}",httpMethod:"PUT",
responses:{201:{headersMapper:Yd},default:{bodyMapper:j,headersMapper:Kd}},requestBody:ui,queryParameters:[K,Ts],urlParameters:[Y],headerParameters:[J,W,nt,me,oe,
ce,gn,ve,Me,Oe,ye,Ae,ge,qe,Gt,Kr,mi,pi,su,vs,Ms,Os],isXML:!0,contentType:"application/xml; charset=utf-8",mediaType:"binary",serializer:wt},dI={path:"/{containe\
rName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:Jd},default:{bodyMapper:j,headersMapper:Wd}},queryParameters:[K,Ts],urlParameters:[Y],headerParameters:[
J,W,te,nt,me,oe,ce,gn,ve,Me,Oe,ye,Ae,ge,qe,vs,Ms,Os,XC],isXML:!0,serializer:wt},mI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:Xd},
default:{bodyMapper:j,headersMapper:Vd}},queryParameters:[K,Ts],urlParameters:[Y],headerParameters:[J,W,te,nt,me,oe,ce,ve,Me,Oe,ye,Ae,ge,qe,Fr,qr,Gr,jr,yn,An,Nn,
su,vs,Ms,Os,Ds,VC,_s,$C],isXML:!0,serializer:wt},uI={path:"/{containerName}/{blob}",httpMethod:"GET",responses:{200:{bodyMapper:Is,headersMapper:$d},default:{bodyMapper:j,
headersMapper:Zd}},queryParameters:[K,nr,ir,ot,au],urlParameters:[Y],headerParameters:[J,W,te,me,oe,ce,gn,ye,Ae,ge],isXML:!0,serializer:wt},pI={path:"/{containe\
rName}/{blob}",httpMethod:"GET",responses:{200:{bodyMapper:Is,headersMapper:em},default:{bodyMapper:j,headersMapper:tm}},queryParameters:[K,nr,ir,ot,au,ZC],urlParameters:[
Y],headerParameters:[J,W,te,me,oe,ce,gn,ye,Ae,ge,eb],isXML:!0,serializer:wt},fI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{200:{headersMapper:rm},
default:{bodyMapper:j,headersMapper:nm}},queryParameters:[qt,K],urlParameters:[Y],headerParameters:[J,W,te,me,oe,ce,ve,Me,Oe,ye,Ae,ge,qe,nu],isXML:!0,serializer:wt},
hI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{200:{headersMapper:im},default:{bodyMapper:j,headersMapper:sm}},queryParameters:[qt,K],urlParameters:[
Y],headerParameters:[J,W,te,me,oe,ce,ye,Ae,ge,iu,tb],isXML:!0,serializer:wt},gI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{202:{headersMapper:am},
default:{bodyMapper:j,headersMapper:om}},queryParameters:[K,rb],urlParameters:[Y],headerParameters:[J,W,te,oe,ce,ye,Ae,ge,di],isXML:!0,serializer:wt};class yI{client;constructor(e){
this.client=e}create(e,t){return this.client.sendOperationRequest({contentLength:e,options:t},AI)}appendBlock(e,t,n){return this.client.sendOperationRequest({contentLength:e,
body:t,options:n},NI)}appendBlockFromUrl(e,t,n){return this.client.sendOperationRequest({sourceUrl:e,contentLength:t,options:n},xI)}seal(e){return this.client.sendOperationRequest(
{options:e},CI)}}const fi=Cr(v,!0),AI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:cm},default:{bodyMapper:j,headersMapper:lm}},
queryParameters:[K],urlParameters:[Y],headerParameters:[J,W,te,nt,ut,me,oe,ce,ve,Me,Oe,ye,Ae,ge,_r,Lr,zr,kr,Hr,Qr,sr,ar,qe,or,Yr,nb],isXML:!0,serializer:fi},NI={
path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:dm},default:{bodyMapper:j,headersMapper:mm}},requestBody:ui,queryParameters:[K,ou],
urlParameters:[Y],headerParameters:[J,W,nt,me,oe,ce,ve,Me,Oe,ye,Ae,ge,qe,Gt,Kr,mi,pi,cu,Ls],isXML:!0,contentType:"application/xml; charset=utf-8",mediaType:"bin\
ary",serializer:fi},xI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:um},default:{bodyMapper:j,headersMapper:pm}},queryParameters:[
K,ou],urlParameters:[Y],headerParameters:[J,W,te,nt,me,oe,ce,ve,Me,Oe,ye,Ae,ge,qe,Fr,qr,Gr,jr,yn,An,Nn,Gt,Ds,_s,cu,Ls,lu],isXML:!0,serializer:fi},CI={path:"/{co\
ntainerName}/{blob}",httpMethod:"PUT",responses:{200:{headersMapper:fm},default:{bodyMapper:j,headersMapper:hm}},queryParameters:[K,ib],urlParameters:[Y],headerParameters:[
J,W,te,me,oe,ce,ye,Ae,Ls],isXML:!0,serializer:fi};class bI{client;constructor(e){this.client=e}upload(e,t,n){return this.client.sendOperationRequest({contentLength:e,
body:t,options:n},II)}putBlobFromUrl(e,t,n){return this.client.sendOperationRequest({contentLength:e,copySource:t,options:n},EI)}stageBlock(e,t,n,i){return this.
client.sendOperationRequest({blockId:e,contentLength:t,body:n,options:i},SI)}stageBlockFromURL(e,t,n,i){return this.client.sendOperationRequest({blockId:e,contentLength:t,
sourceUrl:n,options:i},BI)}commitBlockList(e,t){return this.client.sendOperationRequest({blocks:e,options:t},wI)}getBlockList(e,t){return this.client.sendOperationRequest(
{listType:e,options:t},PI)}}const Jr=Cr(v,!0),II={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:gm},default:{bodyMapper:j,headersMapper:ym}},
requestBody:ui,queryParameters:[K],urlParameters:[Y],headerParameters:[J,W,nt,ut,me,oe,ce,ve,Me,Oe,ye,Ae,ge,_r,Lr,zr,kr,Hr,Qr,sr,ar,qe,Ur,or,Yr,Gt,Kr,mi,pi,du],
isXML:!0,contentType:"application/xml; charset=utf-8",mediaType:"binary",serializer:Jr},EI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:Am},
default:{bodyMapper:j,headersMapper:Nm}},queryParameters:[K],urlParameters:[Y],headerParameters:[J,W,te,nt,ut,me,oe,ce,ve,Me,Oe,ye,Ae,ge,_r,Lr,zr,kr,Hr,Qr,qe,Ur,
Fr,qr,Gr,jr,Xm,di,or,yn,An,Vm,Nn,Gt,du,sb],isXML:!0,serializer:Jr},SI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:xm},default:{
bodyMapper:j,headersMapper:Cm}},requestBody:ui,queryParameters:[K,mu,uu],urlParameters:[Y],headerParameters:[J,W,nt,me,ve,Me,Oe,qe,Gt,Kr,mi,pi],isXML:!0,contentType:"\
application/xml; charset=utf-8",mediaType:"binary",serializer:Jr},BI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:bm},default:{
bodyMapper:j,headersMapper:Im}},queryParameters:[K,mu,uu],urlParameters:[Y],headerParameters:[J,W,te,nt,me,ve,Me,Oe,qe,Fr,qr,Gr,jr,yn,An,Nn,Ds,_s,lu],isXML:!0,serializer:Jr},
wI={path:"/{containerName}/{blob}",httpMethod:"PUT",responses:{201:{headersMapper:Em},default:{bodyMapper:j,headersMapper:Sm}},requestBody:ab,queryParameters:[K,
pu],urlParameters:[Y],headerParameters:[Or,Ft,J,W,ut,me,oe,ce,ve,Me,Oe,ye,Ae,ge,_r,Lr,zr,kr,Hr,Qr,sr,ar,qe,Ur,or,Yr,Gt,Kr],isXML:!0,contentType:"application/xml\
; charset=utf-8",mediaType:"xml",serializer:Jr},PI={path:"/{containerName}/{blob}",httpMethod:"GET",responses:{200:{bodyMapper:$c,headersMapper:Bm},default:{bodyMapper:j,
headersMapper:wm}},queryParameters:[K,ot,pu,ob],urlParameters:[Y],headerParameters:[J,W,te,me,ge],isXML:!0,serializer:Jr};class RI extends ay{url;version;constructor(e,t){
if(e===void 0)throw new Error("'url' cannot be null");t||(t={});const n={requestContentType:"application/json; charset=utf-8"},i="azsdk-js-azure-storage-blob/12\
.30.0",s=t.userAgentOptions&&t.userAgentOptions.userAgentPrefix?`${t.userAgentOptions.userAgentPrefix} ${i}`:`${i}`,a={...n,...t,userAgentOptions:{userAgentPrefix:s},
endpoint:t.endpoint??t.baseUri??"{url}"};super(a),this.url=e,this.version=t.version||"2026-02-06",this.service=new cb(this),this.container=new yb(this),this.blob=
new Lb(this),this.pageBlob=new oI(this),this.appendBlob=new yI(this),this.blockBlob=new bI(this)}service;container;blob;pageBlob;appendBlob;blockBlob}class fu extends RI{async sendOperationRequest(e,t){
const n={...t};return(n.path==="/{containerName}"||n.path==="/{containerName}/{blob}")&&(n.path=""),super.sendOperationRequest(e,n)}}function TI(r){const e=new URL(
r);let t=e.pathname;return t=t||"/",t=MI(t),e.pathname=t,e.toString()}function vI(r){let e="";if(r.search("DevelopmentStorageProxyUri=")!==-1){const t=r.split("\
;");for(const n of t)n.trim().startsWith("DevelopmentStorageProxyUri=")&&(e=n.trim().match("DevelopmentStorageProxyUri=(.*)")[1])}return e}function cr(r,e){const t=r.
split(";");for(const n of t)if(n.trim().startsWith(e))return n.trim().match(e+"=(.*)")[1];return""}function Wr(r){let e="";r.startsWith("UseDevelopmentStorage=t\
rue")&&(e=vI(r),r=Px);let t=cr(r,"BlobEndpoint");if(t=t.endsWith("/")?t.slice(0,-1):t,r.search("DefaultEndpointsProtocol=")!==-1&&r.search("AccountKey=")!==-1){
let n="",i="",s=Buffer.from("accountKey","base64"),a="";if(i=cr(r,"AccountName"),s=Buffer.from(cr(r,"AccountKey"),"base64"),!t){n=cr(r,"DefaultEndpointsProtocol");
const o=n.toLowerCase();if(o!=="https"&&o!=="http")throw new Error("Invalid DefaultEndpointsProtocol in the provided Connection String. Expecting 'https' or 'ht\
tp'");if(a=cr(r,"EndpointSuffix"),!a)throw new Error("Invalid EndpointSuffix in the provided Connection String");t=`${n}://${i}.blob.${a}`}if(i){if(s.length===0)
throw new Error("Invalid AccountKey in the provided Connection String")}else throw new Error("Invalid AccountName in the provided Connection String");return{kind:"\
AccountConnString",url:t,accountName:i,accountKey:s,proxyUri:e}}else{let n=cr(r,"SharedAccessSignature"),i=cr(r,"AccountName");if(i||(i=Au(t)),t){if(!n)throw new Error(
"Invalid SharedAccessSignature in the provided SAS Connection String")}else throw new Error("Invalid BlobEndpoint in the provided SAS Connection String");return n.
startsWith("?")&&(n=n.substring(1)),{kind:"SASConnString",url:t,accountName:i,accountSas:n}}}function MI(r){return encodeURIComponent(r).replace(/%2F/g,"/").replace(
/'/g,"%27").replace(/\+/g,"%20").replace(/%25/g,"%")}function Se(r,e){const t=new URL(r);let n=t.pathname;return n=n?n.endsWith("/")?`${n}${e}`:`${n}/${e}`:e,t.
pathname=n,t.toString()}function Xr(r,e,t){const n=new URL(r),i=encodeURIComponent(e),s=t?encodeURIComponent(t):void 0,a=n.search===""?"?":n.search,o=[];for(const c of a.
slice(1).split("&"))if(c){const[l]=c.split("=",2);l!==i&&o.push(c)}return s&&o.push(`${i}=${s}`),n.search=o.length?`?${o.join("&")}`:"",n.toString()}function zs(r,e){
return new URL(r).searchParams.get(e)??void 0}function eP(r,e){const t=new URL(r);return t.hostname=e,t.toString()}function hu(r){try{return new URL(r).pathname}catch{
return}}function OI(r){try{const e=new URL(r);return e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol}catch{return}}function DI(r){const e=new URL(r),
t=e.pathname;if(!t)throw new RangeError("Invalid url without valid path.");let n=e.search||"";return n=n.trim(),n!==""&&(n=n.startsWith("?")?n:`?${n}`),`${t}${n}`}
function tP(r){let e=new URL(r).search;if(!e)return{};e=e.trim(),e=e.startsWith("?")?e.substring(1):e;let t=e.split("&");t=t.filter(i=>{const s=i.indexOf("="),a=i.
lastIndexOf("=");return s>0&&s===a&&a<i.length-1});const n={};for(const i of t){const s=i.split("="),a=s[0],o=s[1];n[a]=o}return n}function xn(r,e){const t=new URL(
r);let n=t.search;return n?n+="&"+e:n=e,t.search=n,t.toString()}function fe(r,e=!0){const t=r.toISOString();return e?t.substring(0,t.length-1)+"0000Z":t.substring(
0,t.length-5)+"Z"}function _I(r){return Ee?Buffer.from(r).toString("base64"):btoa(r)}function rP(r){return isNodeLike?Buffer.from(r,"base64").toString():atob(r)}
function gu(r,e){r.length>42&&(r=r.slice(0,42));const s=r+LI(e.toString(),48-r.length,"0");return _I(s)}async function nP(r,e,t){return new Promise((n,i)=>{let s;
const a=()=>{s!==void 0&&clearTimeout(s),i(t)};s=setTimeout(()=>{e!==void 0&&e.removeEventListener("abort",a),n()},r),e!==void 0&&e.addEventListener("abort",a)})}
function LI(r,e,t=" "){return String.prototype.padStart?r.padStart(e,t):(t=t||" ",r.length>e?r:(e=e-r.length,e>t.length&&(t+=t.repeat(e/t.length)),t.slice(0,e)+
r))}function zI(r){let e=r;return zs(e,URLConstants.Parameters.SIGNATURE)&&(e=Xr(e,URLConstants.Parameters.SIGNATURE,"*****")),e}function iP(r){const e=createHttpHeaders();
for(const[t,n]of r)t.toLowerCase()===HeaderConstants.AUTHORIZATION.toLowerCase()?e.set(t,"*****"):t.toLowerCase()===HeaderConstants.X_MS_COPY_SOURCE?e.set(t,zI(
n)):e.set(t,n);return e}function yu(r,e){return r.toLocaleLowerCase()===e.toLocaleLowerCase()}function Au(r){const e=new URL(r);let t;try{return e.hostname.split(
".")[1]==="blob"?t=e.hostname.split(".")[0]:ks(e)?t=e.pathname.split("/")[1]:t="",t}catch{throw new Error("Unable to extract accountName with provided informati\
on.")}}function ks(r){const e=r.host;return/^.*:.*:.*$|^(localhost|host.docker.internal)(:[0-9]+)?$|^(\d|[1-9]\d|1\d\d|2[0-4]\d|25[0-5])(\.(\d|[1-9]\d|1\d\d|2[0-4]\d|25[0-5])){3}(:[0-9]+)?$/.
test(e)||!!r.port&&Ox.includes(r.port)}function lr(r){if(r===void 0)return;const e=[];for(const t in r)if(Object.prototype.hasOwnProperty.call(r,t)){const n=r[t];
e.push(`${encodeURIComponent(t)}=${encodeURIComponent(n)}`)}return e.join("&")}function kI(r){if(r===void 0)return;const e={blobTagSet:[]};for(const t in r)if(Object.
prototype.hasOwnProperty.call(r,t)){const n=r[t];e.blobTagSet.push({key:t,value:n})}return e}function Cn(r){if(r===void 0)return;const e={};for(const t of r.blobTagSet)
e[t.key]=t.value;return e}function Nu(r){if(r!==void 0)switch(r.kind){case"csv":return{format:{type:"delimited",delimitedTextConfiguration:{columnSeparator:r.columnSeparator||
",",fieldQuote:r.fieldQuote||"",recordSeparator:r.recordSeparator,escapeChar:r.escapeCharacter||"",headersPresent:r.hasHeaders||!1}}};case"json":return{format:{
type:"json",jsonTextConfiguration:{recordSeparator:r.recordSeparator}}};case"arrow":return{format:{type:"arrow",arrowConfiguration:{schema:r.schema}}};case"parq\
uet":return{format:{type:"parquet"}};default:throw Error("Invalid BlobQueryTextConfiguration.")}}function hi(r){if(!r||"policy-id"in r)return;const e=[];for(const t in r){
const n=t.split("_"),i="or-";n[0].startsWith(i)&&(n[0]=n[0].substring(i.length));const s={ruleId:n[1],replicationStatus:r[t]},a=e.findIndex(o=>o.policyId===n[0]);
a>-1?e[a].rules.push(s):e.push({policyId:n[0],rules:[s]})}return e}function sP(r,e){return r.credential=e,r}function bn(r){return r?r.scheme+" "+r.value:void 0}
function Vr(r){return r.encoded?decodeURIComponent(r.content):r.content}function HI(r){return{...r,segment:{blobItems:r.segment.blobItems.map(e=>({...e,name:Vr(
e.name)}))}}}function QI(r){return{...r,segment:{blobPrefixes:r.segment.blobPrefixes?.map(e=>({...e,name:Vr(e.name)})),blobItems:r.segment.blobItems.map(e=>({...e,
name:Vr(e.name)}))}}}function*xu(r){let e=[],t=[];r.pageRange&&(e=r.pageRange),r.clearRange&&(t=r.clearRange);let n=0,i=0;for(;n<e.length&&i<t.length;)e[n].start<
t[i].start?(yield{start:e[n].start,end:e[n].end,isClear:!1},++n):(yield{start:t[i].start,end:t[i].end,isClear:!0},++i);for(;n<e.length;++n)yield{start:e[n].start,
end:e[n].end,isClear:!1};for(;i<t.length;++i)yield{start:t[i].start,end:t[i].end,isClear:!0}}function gi(r){const e=r.split("/");for(let t=0;t<e.length;t++)e[t]=
encodeURIComponent(e[t]);return e.join("/")}function X(r){if("_response"in r)return r;throw new TypeError(`Unexpected response object ${r}`)}class Hs{url;accountName;pipeline;credential;storageClientContext;isHttps;constructor(e,t){
this.url=TI(e),this.accountName=Au(e),this.pipeline=t,this.storageClientContext=new fu(this.url,kc(t)),this.isHttps=yu(OI(this.url)||"","https"),this.credential=
Hc(t);const n=this.storageClientContext;n.requestContentType=void 0}}const F=Ya({packageName:"@azure/storage-blob",packageVersion:Mc,namespace:"Microsoft.Storag\
e"});class Nt{static parse(e){const t=new Nt;for(const n of e)switch(n){case"r":t.read=!0;break;case"a":t.add=!0;break;case"c":t.create=!0;break;case"w":t.write=
!0;break;case"d":t.delete=!0;break;case"x":t.deleteVersion=!0;break;case"t":t.tag=!0;break;case"m":t.move=!0;break;case"e":t.execute=!0;break;case"i":t.setImmutabilityPolicy=
!0;break;case"y":t.permanentDelete=!0;break;default:throw new RangeError(`Invalid permission: ${n}`)}return t}static from(e){const t=new Nt;return e.read&&(t.read=
!0),e.add&&(t.add=!0),e.create&&(t.create=!0),e.write&&(t.write=!0),e.delete&&(t.delete=!0),e.deleteVersion&&(t.deleteVersion=!0),e.tag&&(t.tag=!0),e.move&&(t.move=
!0),e.execute&&(t.execute=!0),e.setImmutabilityPolicy&&(t.setImmutabilityPolicy=!0),e.permanentDelete&&(t.permanentDelete=!0),t}read=!1;add=!1;create=!1;write=!1;delete=!1;deleteVersion=!1;tag=!1;move=!1;execute=!1;setImmutabilityPolicy=!1;permanentDelete=!1;toString(){
const e=[];return this.read&&e.push("r"),this.add&&e.push("a"),this.create&&e.push("c"),this.write&&e.push("w"),this.delete&&e.push("d"),this.deleteVersion&&e.push(
"x"),this.tag&&e.push("t"),this.move&&e.push("m"),this.execute&&e.push("e"),this.setImmutabilityPolicy&&e.push("i"),this.permanentDelete&&e.push("y"),e.join("")}}
class xt{static parse(e){const t=new xt;for(const n of e)switch(n){case"r":t.read=!0;break;case"a":t.add=!0;break;case"c":t.create=!0;break;case"w":t.write=!0;break;case"\
d":t.delete=!0;break;case"l":t.list=!0;break;case"t":t.tag=!0;break;case"x":t.deleteVersion=!0;break;case"m":t.move=!0;break;case"e":t.execute=!0;break;case"i":
t.setImmutabilityPolicy=!0;break;case"y":t.permanentDelete=!0;break;case"f":t.filterByTags=!0;break;default:throw new RangeError(`Invalid permission ${n}`)}return t}static from(e){
const t=new xt;return e.read&&(t.read=!0),e.add&&(t.add=!0),e.create&&(t.create=!0),e.write&&(t.write=!0),e.delete&&(t.delete=!0),e.list&&(t.list=!0),e.deleteVersion&&
(t.deleteVersion=!0),e.tag&&(t.tag=!0),e.move&&(t.move=!0),e.execute&&(t.execute=!0),e.setImmutabilityPolicy&&(t.setImmutabilityPolicy=!0),e.permanentDelete&&(t.
permanentDelete=!0),e.filterByTags&&(t.filterByTags=!0),t}read=!1;add=!1;create=!1;write=!1;delete=!1;deleteVersion=!1;list=!1;tag=!1;move=!1;execute=!1;setImmutabilityPolicy=!1;permanentDelete=!1;filterByTags=!1;toString(){
const e=[];return this.read&&e.push("r"),this.add&&e.push("a"),this.create&&e.push("c"),this.write&&e.push("w"),this.delete&&e.push("d"),this.deleteVersion&&e.push(
"x"),this.list&&e.push("l"),this.tag&&e.push("t"),this.move&&e.push("m"),this.execute&&e.push("e"),this.setImmutabilityPolicy&&e.push("i"),this.permanentDelete&&
e.push("y"),this.filterByTags&&e.push("f"),e.join("")}}function Ct(r){return r.end?`${r.start}-${r.end}`:r.start}var Cu;(function(r){r.Https="https",r.HttpsAndHttp=
"https,http"})(Cu||(Cu={}));class Yt{version;protocol;startsOn;expiresOn;permissions;services;resourceTypes;identifier;delegatedUserObjectId;encryptionScope;resource;signature;cacheControl;contentDisposition;contentEncoding;contentLanguage;contentType;ipRangeInner;signedOid;signedTenantId;signedStartsOn;signedExpiresOn;signedService;signedVersion;preauthorizedAgentObjectId;correlationId;get ipRange(){
if(this.ipRangeInner)return{end:this.ipRangeInner.end,start:this.ipRangeInner.start}}constructor(e,t,n,i,s,a,o,c,l,u,x,b,T,O,k,U,Z,V,q,he,we){this.version=e,this.
signature=t,n!==void 0&&typeof n!="string"?(this.permissions=n.permissions,this.services=n.services,this.resourceTypes=n.resourceTypes,this.protocol=n.protocol,
this.startsOn=n.startsOn,this.expiresOn=n.expiresOn,this.ipRangeInner=n.ipRange,this.identifier=n.identifier,this.delegatedUserObjectId=n.delegatedUserObjectId,
this.encryptionScope=n.encryptionScope,this.resource=n.resource,this.cacheControl=n.cacheControl,this.contentDisposition=n.contentDisposition,this.contentEncoding=
n.contentEncoding,this.contentLanguage=n.contentLanguage,this.contentType=n.contentType,n.userDelegationKey&&(this.signedOid=n.userDelegationKey.signedObjectId,
this.signedTenantId=n.userDelegationKey.signedTenantId,this.signedStartsOn=n.userDelegationKey.signedStartsOn,this.signedExpiresOn=n.userDelegationKey.signedExpiresOn,
this.signedService=n.userDelegationKey.signedService,this.signedVersion=n.userDelegationKey.signedVersion,this.preauthorizedAgentObjectId=n.preauthorizedAgentObjectId,
this.correlationId=n.correlationId)):(this.services=i,this.resourceTypes=s,this.expiresOn=c,this.permissions=n,this.protocol=a,this.startsOn=o,this.ipRangeInner=
l,this.delegatedUserObjectId=we,this.encryptionScope=he,this.identifier=u,this.resource=x,this.cacheControl=b,this.contentDisposition=T,this.contentEncoding=O,this.
contentLanguage=k,this.contentType=U,Z&&(this.signedOid=Z.signedObjectId,this.signedTenantId=Z.signedTenantId,this.signedStartsOn=Z.signedStartsOn,this.signedExpiresOn=
Z.signedExpiresOn,this.signedService=Z.signedService,this.signedVersion=Z.signedVersion,this.preauthorizedAgentObjectId=V,this.correlationId=q))}toString(){const e=[
"sv","ss","srt","spr","st","se","sip","si","ses","skoid","sktid","skt","ske","sks","skv","sr","sp","sig","rscc","rscd","rsce","rscl","rsct","saoid","scid","sduo\
id"],t=[];for(const n of e)switch(n){case"sv":this.tryAppendQueryParameter(t,n,this.version);break;case"ss":this.tryAppendQueryParameter(t,n,this.services);break;case"\
srt":this.tryAppendQueryParameter(t,n,this.resourceTypes);break;case"spr":this.tryAppendQueryParameter(t,n,this.protocol);break;case"st":this.tryAppendQueryParameter(
t,n,this.startsOn?fe(this.startsOn,!1):void 0);break;case"se":this.tryAppendQueryParameter(t,n,this.expiresOn?fe(this.expiresOn,!1):void 0);break;case"sip":this.
tryAppendQueryParameter(t,n,this.ipRange?Ct(this.ipRange):void 0);break;case"si":this.tryAppendQueryParameter(t,n,this.identifier);break;case"ses":this.tryAppendQueryParameter(
t,n,this.encryptionScope);break;case"skoid":this.tryAppendQueryParameter(t,n,this.signedOid);break;case"sktid":this.tryAppendQueryParameter(t,n,this.signedTenantId);
break;case"skt":this.tryAppendQueryParameter(t,n,this.signedStartsOn?fe(this.signedStartsOn,!1):void 0);break;case"ske":this.tryAppendQueryParameter(t,n,this.signedExpiresOn?
fe(this.signedExpiresOn,!1):void 0);break;case"sks":this.tryAppendQueryParameter(t,n,this.signedService);break;case"skv":this.tryAppendQueryParameter(t,n,this.signedVersion);
break;case"sr":this.tryAppendQueryParameter(t,n,this.resource);break;case"sp":this.tryAppendQueryParameter(t,n,this.permissions);break;case"sig":this.tryAppendQueryParameter(
t,n,this.signature);break;case"rscc":this.tryAppendQueryParameter(t,n,this.cacheControl);break;case"rscd":this.tryAppendQueryParameter(t,n,this.contentDisposition);
break;case"rsce":this.tryAppendQueryParameter(t,n,this.contentEncoding);break;case"rscl":this.tryAppendQueryParameter(t,n,this.contentLanguage);break;case"rsct":
this.tryAppendQueryParameter(t,n,this.contentType);break;case"saoid":this.tryAppendQueryParameter(t,n,this.preauthorizedAgentObjectId);break;case"scid":this.tryAppendQueryParameter(
t,n,this.correlationId);break;case"sduoid":this.tryAppendQueryParameter(t,n,this.delegatedUserObjectId);break}return t.join("&")}tryAppendQueryParameter(e,t,n){
n&&(t=encodeURIComponent(t),n=encodeURIComponent(n),t.length>0&&n.length>0&&e.push(`${t}=${n}`))}}function yi(r,e,t){return In(r,e,t).sasQueryParameters}function In(r,e,t){
const n=r.version?r.version:gs,i=e instanceof be?e:void 0;let s;if(i===void 0&&t!==void 0&&(s=new xx(t,e)),i===void 0&&s===void 0)throw TypeError("Invalid share\
dKeyCredential, userDelegationKey or accountName.");if(n>="2020-12-06")return i!==void 0?qI(r,i):n>="2025-07-05"?KI(r,s):YI(r,s);if(n>="2018-11-09")return i!==void 0?
FI(r,i):n>="2020-02-10"?jI(r,s):GI(r,s);if(n>="2015-04-05"){if(i!==void 0)return UI(r,i);throw new RangeError("'version' must be >= '2018-11-09' when generating\
 user delegation SAS using user delegation key.")}throw new RangeError("'version' must be >= '2015-04-05'.")}function UI(r,e){if(r=mr(r),!r.identifier&&!(r.permissions&&
r.expiresOn))throw new RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when 'identifier' is not provided.");let t="c";r.blobName&&
(t="b");let n;r.permissions&&(r.blobName?n=Nt.parse(r.permissions.toString()).toString():n=xt.parse(r.permissions.toString()).toString());const i=[n||"",r.startsOn?
fe(r.startsOn,!1):"",r.expiresOn?fe(r.expiresOn,!1):"",dr(e.accountName,r.containerName,r.blobName),r.identifier,r.ipRange?Ct(r.ipRange):"",r.protocol?r.protocol:
"",r.version,r.cacheControl?r.cacheControl:"",r.contentDisposition?r.contentDisposition:"",r.contentEncoding?r.contentEncoding:"",r.contentLanguage?r.contentLanguage:
"",r.contentType?r.contentType:""].join(`
`),s=e.computeHMACSHA256(i);return{sasQueryParameters:new Yt(r.version,s,n,void 0,void 0,r.protocol,r.startsOn,r.expiresOn,r.ipRange,r.identifier,t,r.cacheControl,
r.contentDisposition,r.contentEncoding,r.contentLanguage,r.contentType),stringToSign:i}}function FI(r,e){if(r=mr(r),!r.identifier&&!(r.permissions&&r.expiresOn))
throw new RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when 'identifier' is not provided.");let t="c",n=r.snapshotTime;r.blobName&&
(t="b",r.snapshotTime?t="bs":r.versionId&&(t="bv",n=r.versionId));let i;r.permissions&&(r.blobName?i=Nt.parse(r.permissions.toString()).toString():i=xt.parse(r.
permissions.toString()).toString());const s=[i||"",r.startsOn?fe(r.startsOn,!1):"",r.expiresOn?fe(r.expiresOn,!1):"",dr(e.accountName,r.containerName,r.blobName),
r.identifier,r.ipRange?Ct(r.ipRange):"",r.protocol?r.protocol:"",r.version,t,n,r.cacheControl?r.cacheControl:"",r.contentDisposition?r.contentDisposition:"",r.contentEncoding?
r.contentEncoding:"",r.contentLanguage?r.contentLanguage:"",r.contentType?r.contentType:""].join(`
`),a=e.computeHMACSHA256(s);return{sasQueryParameters:new Yt(r.version,a,i,void 0,void 0,r.protocol,r.startsOn,r.expiresOn,r.ipRange,r.identifier,t,r.cacheControl,
r.contentDisposition,r.contentEncoding,r.contentLanguage,r.contentType),stringToSign:s}}function qI(r,e){if(r=mr(r),!r.identifier&&!(r.permissions&&r.expiresOn))
throw new RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when 'identifier' is not provided.");let t="c",n=r.snapshotTime;r.blobName&&
(t="b",r.snapshotTime?t="bs":r.versionId&&(t="bv",n=r.versionId));let i;r.permissions&&(r.blobName?i=Nt.parse(r.permissions.toString()).toString():i=xt.parse(r.
permissions.toString()).toString());const s=[i||"",r.startsOn?fe(r.startsOn,!1):"",r.expiresOn?fe(r.expiresOn,!1):"",dr(e.accountName,r.containerName,r.blobName),
r.identifier,r.ipRange?Ct(r.ipRange):"",r.protocol?r.protocol:"",r.version,t,n,r.encryptionScope,r.cacheControl?r.cacheControl:"",r.contentDisposition?r.contentDisposition:
"",r.contentEncoding?r.contentEncoding:"",r.contentLanguage?r.contentLanguage:"",r.contentType?r.contentType:""].join(`
`),a=e.computeHMACSHA256(s);return{sasQueryParameters:new Yt(r.version,a,i,void 0,void 0,r.protocol,r.startsOn,r.expiresOn,r.ipRange,r.identifier,t,r.cacheControl,
r.contentDisposition,r.contentEncoding,r.contentLanguage,r.contentType,void 0,void 0,void 0,r.encryptionScope),stringToSign:s}}function GI(r,e){if(r=mr(r),!r.permissions||
!r.expiresOn)throw new RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when generating user delegation SAS.");let t="c",n=r.snapshotTime;
r.blobName&&(t="b",r.snapshotTime?t="bs":r.versionId&&(t="bv",n=r.versionId));let i;r.permissions&&(r.blobName?i=Nt.parse(r.permissions.toString()).toString():i=
xt.parse(r.permissions.toString()).toString());const s=[i||"",r.startsOn?fe(r.startsOn,!1):"",r.expiresOn?fe(r.expiresOn,!1):"",dr(e.accountName,r.containerName,
r.blobName),e.userDelegationKey.signedObjectId,e.userDelegationKey.signedTenantId,e.userDelegationKey.signedStartsOn?fe(e.userDelegationKey.signedStartsOn,!1):"",
e.userDelegationKey.signedExpiresOn?fe(e.userDelegationKey.signedExpiresOn,!1):"",e.userDelegationKey.signedService,e.userDelegationKey.signedVersion,r.ipRange?
Ct(r.ipRange):"",r.protocol?r.protocol:"",r.version,t,n,r.cacheControl,r.contentDisposition,r.contentEncoding,r.contentLanguage,r.contentType].join(`
`),a=e.computeHMACSHA256(s);return{sasQueryParameters:new Yt(r.version,a,i,void 0,void 0,r.protocol,r.startsOn,r.expiresOn,r.ipRange,r.identifier,t,r.cacheControl,
r.contentDisposition,r.contentEncoding,r.contentLanguage,r.contentType,e.userDelegationKey),stringToSign:s}}function jI(r,e){if(r=mr(r),!r.permissions||!r.expiresOn)
throw new RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when generating user delegation SAS.");let t="c",n=r.snapshotTime;r.blobName&&
(t="b",r.snapshotTime?t="bs":r.versionId&&(t="bv",n=r.versionId));let i;r.permissions&&(r.blobName?i=Nt.parse(r.permissions.toString()).toString():i=xt.parse(r.
permissions.toString()).toString());const s=[i||"",r.startsOn?fe(r.startsOn,!1):"",r.expiresOn?fe(r.expiresOn,!1):"",dr(e.accountName,r.containerName,r.blobName),
e.userDelegationKey.signedObjectId,e.userDelegationKey.signedTenantId,e.userDelegationKey.signedStartsOn?fe(e.userDelegationKey.signedStartsOn,!1):"",e.userDelegationKey.
signedExpiresOn?fe(e.userDelegationKey.signedExpiresOn,!1):"",e.userDelegationKey.signedService,e.userDelegationKey.signedVersion,r.preauthorizedAgentObjectId,void 0,
r.correlationId,r.ipRange?Ct(r.ipRange):"",r.protocol?r.protocol:"",r.version,t,n,r.cacheControl,r.contentDisposition,r.contentEncoding,r.contentLanguage,r.contentType].
join(`
`),a=e.computeHMACSHA256(s);return{sasQueryParameters:new Yt(r.version,a,i,void 0,void 0,r.protocol,r.startsOn,r.expiresOn,r.ipRange,r.identifier,t,r.cacheControl,
r.contentDisposition,r.contentEncoding,r.contentLanguage,r.contentType,e.userDelegationKey,r.preauthorizedAgentObjectId,r.correlationId),stringToSign:s}}function YI(r,e){
if(r=mr(r),!r.permissions||!r.expiresOn)throw new RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when generating user delegation\
 SAS.");let t="c",n=r.snapshotTime;r.blobName&&(t="b",r.snapshotTime?t="bs":r.versionId&&(t="bv",n=r.versionId));let i;r.permissions&&(r.blobName?i=Nt.parse(r.permissions.
toString()).toString():i=xt.parse(r.permissions.toString()).toString());const s=[i||"",r.startsOn?fe(r.startsOn,!1):"",r.expiresOn?fe(r.expiresOn,!1):"",dr(e.accountName,
r.containerName,r.blobName),e.userDelegationKey.signedObjectId,e.userDelegationKey.signedTenantId,e.userDelegationKey.signedStartsOn?fe(e.userDelegationKey.signedStartsOn,
!1):"",e.userDelegationKey.signedExpiresOn?fe(e.userDelegationKey.signedExpiresOn,!1):"",e.userDelegationKey.signedService,e.userDelegationKey.signedVersion,r.preauthorizedAgentObjectId,
void 0,r.correlationId,r.ipRange?Ct(r.ipRange):"",r.protocol?r.protocol:"",r.version,t,n,r.encryptionScope,r.cacheControl,r.contentDisposition,r.contentEncoding,
r.contentLanguage,r.contentType].join(`
`),a=e.computeHMACSHA256(s);return{sasQueryParameters:new Yt(r.version,a,i,void 0,void 0,r.protocol,r.startsOn,r.expiresOn,r.ipRange,r.identifier,t,r.cacheControl,
r.contentDisposition,r.contentEncoding,r.contentLanguage,r.contentType,e.userDelegationKey,r.preauthorizedAgentObjectId,r.correlationId,r.encryptionScope),stringToSign:s}}
function KI(r,e){if(r=mr(r),!r.permissions||!r.expiresOn)throw new RangeError("Must provide 'permissions' and 'expiresOn' for Blob SAS generation when generatin\
g user delegation SAS.");let t="c",n=r.snapshotTime;r.blobName&&(t="b",r.snapshotTime?t="bs":r.versionId&&(t="bv",n=r.versionId));let i;r.permissions&&(r.blobName?
i=Nt.parse(r.permissions.toString()).toString():i=xt.parse(r.permissions.toString()).toString());const s=[i||"",r.startsOn?fe(r.startsOn,!1):"",r.expiresOn?fe(r.
expiresOn,!1):"",dr(e.accountName,r.containerName,r.blobName),e.userDelegationKey.signedObjectId,e.userDelegationKey.signedTenantId,e.userDelegationKey.signedStartsOn?
fe(e.userDelegationKey.signedStartsOn,!1):"",e.userDelegationKey.signedExpiresOn?fe(e.userDelegationKey.signedExpiresOn,!1):"",e.userDelegationKey.signedService,
e.userDelegationKey.signedVersion,r.preauthorizedAgentObjectId,void 0,r.correlationId,void 0,r.delegatedUserObjectId,r.ipRange?Ct(r.ipRange):"",r.protocol?r.protocol:
"",r.version,t,n,r.encryptionScope,r.cacheControl,r.contentDisposition,r.contentEncoding,r.contentLanguage,r.contentType].join(`
`),a=e.computeHMACSHA256(s);return{sasQueryParameters:new Yt(r.version,a,i,void 0,void 0,r.protocol,r.startsOn,r.expiresOn,r.ipRange,r.identifier,t,r.cacheControl,
r.contentDisposition,r.contentEncoding,r.contentLanguage,r.contentType,e.userDelegationKey,r.preauthorizedAgentObjectId,r.correlationId,r.encryptionScope,r.delegatedUserObjectId),
stringToSign:s}}function dr(r,e,t){const n=[`/blob/${r}/${e}`];return t&&n.push(`/${t}`),n.join("")}function mr(r){const e=r.version?r.version:gs;if(r.snapshotTime&&
e<"2018-11-09")throw RangeError("'version' must be >= '2018-11-09' when providing 'snapshotTime'.");if(r.blobName===void 0&&r.snapshotTime)throw RangeError("Mus\
t provide 'blobName' when providing 'snapshotTime'.");if(r.versionId&&e<"2019-10-10")throw RangeError("'version' must be >= '2019-10-10' when providing 'version\
Id'.");if(r.blobName===void 0&&r.versionId)throw RangeError("Must provide 'blobName' when providing 'versionId'.");if(r.permissions&&r.permissions.setImmutabilityPolicy&&
e<"2020-08-04")throw RangeError("'version' must be >= '2020-08-04' when provided 'i' permission.");if(r.permissions&&r.permissions.deleteVersion&&e<"2019-10-10")
throw RangeError("'version' must be >= '2019-10-10' when providing 'x' permission.");if(r.permissions&&r.permissions.permanentDelete&&e<"2019-10-10")throw RangeError(
"'version' must be >= '2019-10-10' when providing 'y' permission.");if(r.permissions&&r.permissions.tag&&e<"2019-12-12")throw RangeError("'version' must be >= '\
2019-12-12' when providing 't' permission.");if(e<"2020-02-10"&&r.permissions&&(r.permissions.move||r.permissions.execute))throw RangeError("'version' must be >\
= '2020-02-10' when providing the 'm' or 'e' permission.");if(e<"2021-04-10"&&r.permissions&&r.permissions.filterByTags)throw RangeError("'version' must be >= '\
2021-04-10' when providing the 'f' permission.");if(e<"2020-02-10"&&(r.preauthorizedAgentObjectId||r.correlationId))throw RangeError("'version' must be >= '2020\
-02-10' when providing 'preauthorizedAgentObjectId' or 'correlationId'.");if(r.encryptionScope&&e<"2020-12-06")throw RangeError("'version' must be >= '2020-12-0\
6' when provided 'encryptionScope' in SAS.");return r.version=e,r}class bu{_leaseId;_url;_containerOrBlobOperation;_isContainer;get leaseId(){return this._leaseId}get url(){
return this._url}constructor(e,t){const n=e.storageClientContext;this._url=e.url,e.name===void 0?(this._isContainer=!0,this._containerOrBlobOperation=n.container):
(this._isContainer=!1,this._containerOrBlobOperation=n.blob),t||(t=qn()),this._leaseId=t}async acquireLease(e,t={}){if(this._isContainer&&(t.conditions?.ifMatch&&
t.conditions?.ifMatch!==yt||t.conditions?.ifNoneMatch&&t.conditions?.ifNoneMatch!==yt||t.conditions?.tagConditions))throw new RangeError("The IfMatch, IfNoneMat\
ch and tags access conditions are ignored by the service. Values other than undefined or their default values are not acceptable.");return F.withSpan("BlobLease\
Client-acquireLease",t,async n=>X(await this._containerOrBlobOperation.acquireLease({abortSignal:t.abortSignal,duration:e,modifiedAccessConditions:{...t.conditions,
ifTags:t.conditions?.tagConditions},proposedLeaseId:this._leaseId,tracingOptions:n.tracingOptions})))}async changeLease(e,t={}){if(this._isContainer&&(t.conditions?.
ifMatch&&t.conditions?.ifMatch!==yt||t.conditions?.ifNoneMatch&&t.conditions?.ifNoneMatch!==yt||t.conditions?.tagConditions))throw new RangeError("The IfMatch, \
IfNoneMatch and tags access conditions are ignored by the service. Values other than undefined or their default values are not acceptable.");return F.withSpan("\
BlobLeaseClient-changeLease",t,async n=>{const i=X(await this._containerOrBlobOperation.changeLease(this._leaseId,e,{abortSignal:t.abortSignal,modifiedAccessConditions:{
...t.conditions,ifTags:t.conditions?.tagConditions},tracingOptions:n.tracingOptions}));return this._leaseId=e,i})}async releaseLease(e={}){if(this._isContainer&&
(e.conditions?.ifMatch&&e.conditions?.ifMatch!==yt||e.conditions?.ifNoneMatch&&e.conditions?.ifNoneMatch!==yt||e.conditions?.tagConditions))throw new RangeError(
"The IfMatch, IfNoneMatch and tags access conditions are ignored by the service. Values other than undefined or their default values are not acceptable.");return F.
withSpan("BlobLeaseClient-releaseLease",e,async t=>X(await this._containerOrBlobOperation.releaseLease(this._leaseId,{abortSignal:e.abortSignal,modifiedAccessConditions:{
...e.conditions,ifTags:e.conditions?.tagConditions},tracingOptions:t.tracingOptions})))}async renewLease(e={}){if(this._isContainer&&(e.conditions?.ifMatch&&e.conditions?.
ifMatch!==yt||e.conditions?.ifNoneMatch&&e.conditions?.ifNoneMatch!==yt||e.conditions?.tagConditions))throw new RangeError("The IfMatch, IfNoneMatch and tags ac\
cess conditions are ignored by the service. Values other than undefined or their default values are not acceptable.");return F.withSpan("BlobLeaseClient-renewLe\
ase",e,async t=>this._containerOrBlobOperation.renewLease(this._leaseId,{abortSignal:e.abortSignal,modifiedAccessConditions:{...e.conditions,ifTags:e.conditions?.
tagConditions},tracingOptions:t.tracingOptions}))}async breakLease(e,t={}){if(this._isContainer&&(t.conditions?.ifMatch&&t.conditions?.ifMatch!==yt||t.conditions?.
ifNoneMatch&&t.conditions?.ifNoneMatch!==yt||t.conditions?.tagConditions))throw new RangeError("The IfMatch, IfNoneMatch and tags access conditions are ignored \
by the service. Values other than undefined or their default values are not acceptable.");return F.withSpan("BlobLeaseClient-breakLease",t,async n=>{const i={abortSignal:t.
abortSignal,breakPeriod:e,modifiedAccessConditions:{...t.conditions,ifTags:t.conditions?.tagConditions},tracingOptions:n.tracingOptions};return X(await this._containerOrBlobOperation.
breakLease(i))})}}class JI extends Ar.Readable{start;offset;end;getter;source;retries=0;maxRetryRequests;onProgress;options;constructor(e,t,n,i,s={}){super({highWaterMark:s.
highWaterMark}),this.getter=t,this.source=e,this.start=n,this.offset=n,this.end=n+i-1,this.maxRetryRequests=s.maxRetryRequests&&s.maxRetryRequests>=0?s.maxRetryRequests:
0,this.onProgress=s.onProgress,this.options=s,this.setSourceEventHandlers()}_read(){this.source.resume()}setSourceEventHandlers(){this.source.on("data",this.sourceDataHandler),
this.source.on("end",this.sourceErrorOrEndHandler),this.source.on("error",this.sourceErrorOrEndHandler),this.source.on("aborted",this.sourceAbortedHandler)}removeSourceEventHandlers(){
this.source.removeListener("data",this.sourceDataHandler),this.source.removeListener("end",this.sourceErrorOrEndHandler),this.source.removeListener("error",this.
sourceErrorOrEndHandler),this.source.removeListener("aborted",this.sourceAbortedHandler)}sourceDataHandler=e=>{if(this.options.doInjectErrorOnce){this.options.doInjectErrorOnce=
void 0,this.source.pause(),this.sourceErrorOrEndHandler(),this.source.destroy();return}this.offset+=e.length,this.onProgress&&this.onProgress({loadedBytes:this.
offset-this.start}),this.push(e)||this.source.pause()};sourceAbortedHandler=()=>{const e=new Wt("The operation was aborted.");this.destroy(e)};sourceErrorOrEndHandler=e=>{
if(e&&e.name==="AbortError"){this.destroy(e);return}this.removeSourceEventHandlers(),this.offset-1===this.end?this.push(null):this.offset<=this.end?this.retries<
this.maxRetryRequests?(this.retries+=1,this.getter(this.offset).then(t=>{this.source=t,this.setSourceEventHandlers()}).catch(t=>{this.destroy(t)})):this.destroy(
new Error(`Data corruption failure: received less data than required and reached maxRetires limitation. Received data offset: ${this.offset-1}, data needed offs\
et: ${this.end}, retries: ${this.retries}, max retries: ${this.maxRetryRequests}`)):this.destroy(new Error(`Data corruption failure: Received more data than ori\
ginal request, data needed offset is ${this.end}, received offset: ${this.offset-1}`))};_destroy(e,t){this.removeSourceEventHandlers(),this.source.destroy(),t(e===
null?void 0:e)}}class WI{get acceptRanges(){return this.originalResponse.acceptRanges}get cacheControl(){return this.originalResponse.cacheControl}get contentDisposition(){
return this.originalResponse.contentDisposition}get contentEncoding(){return this.originalResponse.contentEncoding}get contentLanguage(){return this.originalResponse.
contentLanguage}get blobSequenceNumber(){return this.originalResponse.blobSequenceNumber}get blobType(){return this.originalResponse.blobType}get contentLength(){
return this.originalResponse.contentLength}get contentMD5(){return this.originalResponse.contentMD5}get contentRange(){return this.originalResponse.contentRange}get contentType(){
return this.originalResponse.contentType}get copyCompletedOn(){return this.originalResponse.copyCompletedOn}get copyId(){return this.originalResponse.copyId}get copyProgress(){
return this.originalResponse.copyProgress}get copySource(){return this.originalResponse.copySource}get copyStatus(){return this.originalResponse.copyStatus}get copyStatusDescription(){
return this.originalResponse.copyStatusDescription}get leaseDuration(){return this.originalResponse.leaseDuration}get leaseState(){return this.originalResponse.
leaseState}get leaseStatus(){return this.originalResponse.leaseStatus}get date(){return this.originalResponse.date}get blobCommittedBlockCount(){return this.originalResponse.
blobCommittedBlockCount}get etag(){return this.originalResponse.etag}get tagCount(){return this.originalResponse.tagCount}get errorCode(){return this.originalResponse.
errorCode}get isServerEncrypted(){return this.originalResponse.isServerEncrypted}get blobContentMD5(){return this.originalResponse.blobContentMD5}get lastModified(){
return this.originalResponse.lastModified}get lastAccessed(){return this.originalResponse.lastAccessed}get createdOn(){return this.originalResponse.createdOn}get metadata(){
return this.originalResponse.metadata}get requestId(){return this.originalResponse.requestId}get clientRequestId(){return this.originalResponse.clientRequestId}get version(){
return this.originalResponse.version}get versionId(){return this.originalResponse.versionId}get isCurrentVersion(){return this.originalResponse.isCurrentVersion}get encryptionKeySha256(){
return this.originalResponse.encryptionKeySha256}get contentCrc64(){return this.originalResponse.contentCrc64}get objectReplicationDestinationPolicyId(){return this.
originalResponse.objectReplicationDestinationPolicyId}get objectReplicationSourceProperties(){return this.originalResponse.objectReplicationSourceProperties}get isSealed(){
return this.originalResponse.isSealed}get immutabilityPolicyExpiresOn(){return this.originalResponse.immutabilityPolicyExpiresOn}get immutabilityPolicyMode(){return this.
originalResponse.immutabilityPolicyMode}get legalHold(){return this.originalResponse.legalHold}get contentAsBlob(){return this.originalResponse.blobBody}get readableStreamBody(){
return Ee?this.blobDownloadStream:void 0}get _response(){return this.originalResponse._response}originalResponse;blobDownloadStream;constructor(e,t,n,i,s={}){this.
originalResponse=e,this.blobDownloadStream=new JI(this.originalResponse.readableStreamBody,t,n,i,s)}}const Iu=16,Eu=new Uint8Array([79,98,106,1]),XI="avro.codec",
VI="avro.schema";class le{static async readFixedBytes(e,t,n={}){const i=await e.read(t,{abortSignal:n.abortSignal});if(i.length!==t)throw new Error("Hit stream \
end.");return i}static async readByte(e,t={}){return(await le.readFixedBytes(e,1,t))[0]}static async readZigZagLong(e,t={}){let n=0,i=0,s,a,o;do s=await le.readByte(
e,t),a=s&128,n|=(s&127)<<i,i+=7;while(a&&i<28);if(a){n=n,o=268435456;do s=await le.readByte(e,t),n+=(s&127)*o,o*=128;while(s&128);const c=(n%2?-(n+1):n)/2;if(c<
Number.MIN_SAFE_INTEGER||c>Number.MAX_SAFE_INTEGER)throw new Error("Integer overflow.");return c}return n>>1^-(n&1)}static async readLong(e,t={}){return le.readZigZagLong(
e,t)}static async readInt(e,t={}){return le.readZigZagLong(e,t)}static async readNull(){return null}static async readBoolean(e,t={}){const n=await le.readByte(e,
t);if(n===1)return!0;if(n===0)return!1;throw new Error("Byte was not a boolean.")}static async readFloat(e,t={}){const n=await le.readFixedBytes(e,4,t);return new DataView(
n.buffer,n.byteOffset,n.byteLength).getFloat32(0,!0)}static async readDouble(e,t={}){const n=await le.readFixedBytes(e,8,t);return new DataView(n.buffer,n.byteOffset,
n.byteLength).getFloat64(0,!0)}static async readBytes(e,t={}){const n=await le.readLong(e,t);if(n<0)throw new Error("Bytes size was negative.");return e.read(n,
{abortSignal:t.abortSignal})}static async readString(e,t={}){const n=await le.readBytes(e,t);return new TextDecoder().decode(n)}static async readMapPair(e,t,n={}){
const i=await le.readString(e,n),s=await t(e,n);return{key:i,value:s}}static async readMap(e,t,n={}){const i=(o,c={})=>le.readMapPair(o,t,c),s=await le.readArray(
e,i,n),a={};for(const o of s)a[o.key]=o.value;return a}static async readArray(e,t,n={}){const i=[];for(let s=await le.readLong(e,n);s!==0;s=await le.readLong(e,
n))for(s<0&&(await le.readLong(e,n),s=-s);s--;){const a=await t(e,n);i.push(a)}return i}}var ur;(function(r){r.RECORD="record",r.ENUM="enum",r.ARRAY="array",r.MAP=
"map",r.UNION="union",r.FIXED="fixed"})(ur||(ur={}));var _e;(function(r){r.NULL="null",r.BOOLEAN="boolean",r.INT="int",r.LONG="long",r.FLOAT="float",r.DOUBLE="d\
ouble",r.BYTES="bytes",r.STRING="string"})(_e||(_e={}));class Ve{static fromSchema(e){return typeof e=="string"?Ve.fromStringSchema(e):Array.isArray(e)?Ve.fromArraySchema(
e):Ve.fromObjectSchema(e)}static fromStringSchema(e){switch(e){case _e.NULL:case _e.BOOLEAN:case _e.INT:case _e.LONG:case _e.FLOAT:case _e.DOUBLE:case _e.BYTES:case _e.
STRING:return new $I(e);default:throw new Error(`Unexpected Avro type ${e}`)}}static fromArraySchema(e){return new eE(e.map(Ve.fromSchema))}static fromObjectSchema(e){
const t=e.type;try{return Ve.fromStringSchema(t)}catch{}switch(t){case ur.RECORD:if(e.aliases)throw new Error(`aliases currently is not supported, schema: ${e}`);
if(!e.name)throw new Error(`Required attribute 'name' doesn't exist on schema: ${e}`);const n={};if(!e.fields)throw new Error(`Required attribute 'fields' doesn\
't exist on schema: ${e}`);for(const i of e.fields)n[i.name]=Ve.fromSchema(i.type);return new rE(n,e.name);case ur.ENUM:if(e.aliases)throw new Error(`aliases cu\
rrently is not supported, schema: ${e}`);if(!e.symbols)throw new Error(`Required attribute 'symbols' doesn't exist on schema: ${e}`);return new ZI(e.symbols);case ur.
MAP:if(!e.values)throw new Error(`Required attribute 'values' doesn't exist on schema: ${e}`);return new tE(Ve.fromSchema(e.values));case ur.ARRAY:case ur.FIXED:default:
throw new Error(`Unexpected Avro type ${t} in ${e}`)}}}class $I extends Ve{_primitive;constructor(e){super(),this._primitive=e}read(e,t={}){switch(this._primitive){case _e.
NULL:return le.readNull();case _e.BOOLEAN:return le.readBoolean(e,t);case _e.INT:return le.readInt(e,t);case _e.LONG:return le.readLong(e,t);case _e.FLOAT:return le.
readFloat(e,t);case _e.DOUBLE:return le.readDouble(e,t);case _e.BYTES:return le.readBytes(e,t);case _e.STRING:return le.readString(e,t);default:throw new Error(
"Unknown Avro Primitive")}}}class ZI extends Ve{_symbols;constructor(e){super(),this._symbols=e}async read(e,t={}){const n=await le.readInt(e,t);return this._symbols[n]}}
class eE extends Ve{_types;constructor(e){super(),this._types=e}async read(e,t={}){const n=await le.readInt(e,t);return this._types[n].read(e,t)}}class tE extends Ve{_itemType;constructor(e){
super(),this._itemType=e}read(e,t={}){const n=(i,s)=>this._itemType.read(i,s);return le.readMap(e,n,t)}}class rE extends Ve{_name;_fields;constructor(e,t){super(),
this._fields=e,this._name=t}async read(e,t={}){const n={};n.$schema=this._name;for(const i in this._fields)Object.prototype.hasOwnProperty.call(this._fields,i)&&
(n[i]=await this._fields[i].read(e,t));return n}}function Su(r,e){if(r===e)return!0;if(r==null||e==null||r.length!==e.length)return!1;for(let t=0;t<r.length;++t)
if(r[t]!==e[t])return!1;return!0}class nE{_dataStream;_headerStream;_syncMarker;_metadata;_itemType;_itemsRemainingInBlock;_initialBlockOffset;_blockOffset;get blockOffset(){
return this._blockOffset}_objectIndex;get objectIndex(){return this._objectIndex}_initialized;constructor(e,t,n,i){this._dataStream=e,this._headerStream=t||e,this.
_initialized=!1,this._blockOffset=n||0,this._objectIndex=i||0,this._initialBlockOffset=n||0}async initialize(e={}){const t=await le.readFixedBytes(this._headerStream,
Eu.length,{abortSignal:e.abortSignal});if(!Su(t,Eu))throw new Error("Stream is not an Avro file.");this._metadata=await le.readMap(this._headerStream,le.readString,
{abortSignal:e.abortSignal});const n=this._metadata[XI];if(!(n==null||n==="null"))throw new Error("Codecs are not supported");this._syncMarker=await le.readFixedBytes(
this._headerStream,Iu,{abortSignal:e.abortSignal});const i=JSON.parse(this._metadata[VI]);if(this._itemType=Ve.fromSchema(i),this._blockOffset===0&&(this._blockOffset=
this._initialBlockOffset+this._dataStream.position),this._itemsRemainingInBlock=await le.readLong(this._dataStream,{abortSignal:e.abortSignal}),await le.readLong(
this._dataStream,{abortSignal:e.abortSignal}),this._initialized=!0,this._objectIndex&&this._objectIndex>0)for(let s=0;s<this._objectIndex;s++)await this._itemType.
read(this._dataStream,{abortSignal:e.abortSignal}),this._itemsRemainingInBlock--}hasNext(){return!this._initialized||this._itemsRemainingInBlock>0}async*parseObjects(e={}){
for(this._initialized||await this.initialize(e);this.hasNext();){const t=await this._itemType.read(this._dataStream,{abortSignal:e.abortSignal});if(this._itemsRemainingInBlock--,
this._objectIndex++,this._itemsRemainingInBlock===0){const n=await le.readFixedBytes(this._dataStream,Iu,{abortSignal:e.abortSignal});if(this._blockOffset=this.
_initialBlockOffset+this._dataStream.position,this._objectIndex=0,!Su(this._syncMarker,n))throw new Error("Stream is not a valid Avro file.");try{this._itemsRemainingInBlock=
await le.readLong(this._dataStream,{abortSignal:e.abortSignal})}catch{this._itemsRemainingInBlock=0}this._itemsRemainingInBlock>0&&await le.readLong(this._dataStream,
{abortSignal:e.abortSignal})}yield t}}}class iE{}var sE=w(20181);const Bu=new Wt("Reading from the avro stream was aborted.");class aE extends iE{_position;_readable;toUint8Array(e){
return typeof e=="string"?sE.Buffer.from(e):e}constructor(e){super(),this._readable=e,this._position=0}get position(){return this._position}async read(e,t={}){if(t.
abortSignal?.aborted)throw Bu;if(e<0)throw new Error(`size parameter should be positive: ${e}`);if(e===0)return new Uint8Array;if(!this._readable.readable)throw new Error(
"Stream no longer readable.");const n=this._readable.read(e);return n?(this._position+=n.length,this.toUint8Array(n)):new Promise((i,s)=>{const a=()=>{this._readable.
removeListener("readable",o),this._readable.removeListener("error",c),this._readable.removeListener("end",c),this._readable.removeListener("close",c),t.abortSignal&&
t.abortSignal.removeEventListener("abort",l)},o=()=>{const u=this._readable.read(e);u&&(this._position+=u.length,a(),i(this.toUint8Array(u)))},c=()=>{a(),s()},l=()=>{
a(),s(Bu)};this._readable.on("readable",o),this._readable.once("error",c),this._readable.once("end",c),this._readable.once("close",c),t.abortSignal&&t.abortSignal.
addEventListener("abort",l)})}}class oE extends Ar.Readable{source;avroReader;avroIter;avroPaused=!0;onProgress;onError;constructor(e,t={}){super(),this.source=
e,this.onProgress=t.onProgress,this.onError=t.onError,this.avroReader=new nE(new aE(this.source)),this.avroIter=this.avroReader.parseObjects({abortSignal:t.abortSignal})}_read(){
this.avroPaused&&this.readInternal().catch(e=>{this.emit("error",e)})}async readInternal(){this.avroPaused=!1;let e;do{if(e=await this.avroIter.next(),e.done)break;
const t=e.value,n=t.$schema;if(typeof n!="string")throw Error("Missing schema in avro record.");switch(n){case"com.microsoft.azure.storage.queryBlobContents.res\
ultData":{const i=t.data;if(!(i instanceof Uint8Array))throw Error("Invalid data in avro result record.");this.push(Buffer.from(i))||(this.avroPaused=!0)}break;case"\
com.microsoft.azure.storage.queryBlobContents.progress":{const i=t.bytesScanned;if(typeof i!="number")throw Error("Invalid bytesScanned in avro progress record.");
this.onProgress&&this.onProgress({loadedBytes:i})}break;case"com.microsoft.azure.storage.queryBlobContents.end":if(this.onProgress){const i=t.totalBytes;if(typeof i!=
"number")throw Error("Invalid totalBytes in avro end record.");this.onProgress({loadedBytes:i})}this.push(null);break;case"com.microsoft.azure.storage.queryBlob\
Contents.error":if(this.onError){const i=t.fatal;if(typeof i!="boolean")throw Error("Invalid fatal in avro error record.");const s=t.name;if(typeof s!="string")
throw Error("Invalid name in avro error record.");const a=t.description;if(typeof a!="string")throw Error("Invalid description in avro error record.");const o=t.
position;if(typeof o!="number")throw Error("Invalid position in avro error record.");this.onError({position:o,name:s,isFatal:i,description:a})}break;default:throw Error(
`Unknown schema ${n} in avro progress record.`)}}while(!e.done&&!this.avroPaused)}}class cE{get acceptRanges(){return this.originalResponse.acceptRanges}get cacheControl(){
return this.originalResponse.cacheControl}get contentDisposition(){return this.originalResponse.contentDisposition}get contentEncoding(){return this.originalResponse.
contentEncoding}get contentLanguage(){return this.originalResponse.contentLanguage}get blobSequenceNumber(){return this.originalResponse.blobSequenceNumber}get blobType(){
return this.originalResponse.blobType}get contentLength(){return this.originalResponse.contentLength}get contentMD5(){return this.originalResponse.contentMD5}get contentRange(){
return this.originalResponse.contentRange}get contentType(){return this.originalResponse.contentType}get copyCompletedOn(){}get copyId(){return this.originalResponse.
copyId}get copyProgress(){return this.originalResponse.copyProgress}get copySource(){return this.originalResponse.copySource}get copyStatus(){return this.originalResponse.
copyStatus}get copyStatusDescription(){return this.originalResponse.copyStatusDescription}get leaseDuration(){return this.originalResponse.leaseDuration}get leaseState(){
return this.originalResponse.leaseState}get leaseStatus(){return this.originalResponse.leaseStatus}get date(){return this.originalResponse.date}get blobCommittedBlockCount(){
return this.originalResponse.blobCommittedBlockCount}get etag(){return this.originalResponse.etag}get errorCode(){return this.originalResponse.errorCode}get isServerEncrypted(){
return this.originalResponse.isServerEncrypted}get blobContentMD5(){return this.originalResponse.blobContentMD5}get lastModified(){return this.originalResponse.
lastModified}get metadata(){return this.originalResponse.metadata}get requestId(){return this.originalResponse.requestId}get clientRequestId(){return this.originalResponse.
clientRequestId}get version(){return this.originalResponse.version}get encryptionKeySha256(){return this.originalResponse.encryptionKeySha256}get contentCrc64(){
return this.originalResponse.contentCrc64}get blobBody(){}get readableStreamBody(){return Ee?this.blobDownloadStream:void 0}get _response(){return this.originalResponse.
_response}originalResponse;blobDownloadStream;constructor(e,t={}){this.originalResponse=e,this.blobDownloadStream=new oE(this.originalResponse.readableStreamBody,
t)}}var wu;(function(r){r.Hot="Hot",r.Cool="Cool",r.Cold="Cold",r.Archive="Archive"})(wu||(wu={}));var Pu;(function(r){r.P4="P4",r.P6="P6",r.P10="P10",r.P15="P1\
5",r.P20="P20",r.P30="P30",r.P40="P40",r.P50="P50",r.P60="P60",r.P70="P70",r.P80="P80"})(Pu||(Pu={}));function pr(r){if(r!==void 0)return r}function Le(r,e){if(r&&
!e)throw new RangeError("Customer-provided encryption key must be used over HTTPS.");r&&!r.encryptionAlgorithm&&(r.encryptionAlgorithm=wx)}var Ru;(function(r){r.
StorageOAuthScopes="https://storage.azure.com/.default",r.DiskComputeOAuthScopes="https://disk.compute.azure.com/.default"})(Ru||(Ru={}));function aP(r){return`\
https://${r}.blob.core.windows.net/.default`}function Qs(r){const e=(r._response.parsedBody.pageRange||[]).map(n=>({offset:n.start,count:n.end-n.start})),t=(r._response.
parsedBody.clearRange||[]).map(n=>({offset:n.start,count:n.end-n.start}));return{...r,pageRange:e,clearRange:t,_response:{...r._response,parsedBody:{pageRange:e,
clearRange:t}}}}const fr=Lt("core-lro"),lE=2e3,Tu=["succeeded","canceled","failed"];function dE(r){try{return JSON.parse(r).state}catch{throw new Error(`Unable \
to deserialize input state: ${r}`)}}function vu(r){const{state:e,stateProxy:t,isOperationError:n}=r;return i=>{throw n(i)&&(t.setError(e,i),t.setFailed(e)),i}}function mE(r,e){
let t=r;return t.slice(-1)!=="."&&(t=t+"."),t+" "+e}function uE(r){let e=r.message,t=r.code,n=r;for(;n.innererror;)n=n.innererror,t=n.code,e=mE(e,n.message);return{
code:t,message:e}}function Mu(r){const{state:e,stateProxy:t,status:n,isDone:i,processResult:s,getError:a,response:o,setErrorAsResult:c}=r;switch(n){case"succeed\
ed":{t.setSucceeded(e);break}case"failed":{const l=a?.(o);let u="";if(l){const{code:b,message:T}=uE(l);u=`. ${b}. ${T}`}const x=`The long-running operation has \
failed${u}`;t.setError(e,new Error(x)),t.setFailed(e),fr.warning(x);break}case"canceled":{t.setCanceled(e);break}}(i?.(o,e)||i===void 0&&["succeeded","canceled"].
concat(c?[]:["failed"]).includes(n))&&t.setResult(e,pE({response:o,state:e,processResult:s}))}function pE(r){const{processResult:e,response:t,state:n}=r;return e?
e(t,n):t}async function fE(r){const{init:e,stateProxy:t,processResult:n,getOperationStatus:i,withOperationLocation:s,setErrorAsResult:a}=r,{operationLocation:o,
resourceLocation:c,metadata:l,response:u}=await e();o&&s?.(o,!1);const x={metadata:l,operationLocation:o,resourceLocation:c};fr.verbose("LRO: Operation descript\
ion:",x);const b=t.initState(x),T=i({response:u,state:b,operationLocation:o});return Mu({state:b,status:T,stateProxy:t,response:u,setErrorAsResult:a,processResult:n}),
b}async function hE(r){const{poll:e,state:t,stateProxy:n,operationLocation:i,getOperationStatus:s,getResourceLocation:a,isOperationError:o,options:c}=r,l=await e(
i,c).catch(vu({state:t,stateProxy:n,isOperationError:o})),u=s(l,t);if(fr.verbose(`LRO: Status:
	Polling from: ${t.config.operationLocation}
	Operation status: ${u}
	Polling status: ${Tu.includes(u)?"Stopped":"Running"}`),u==="succeeded"){const x=a(l,t);if(x!==void 0)return{response:await e(x).catch(vu({state:t,stateProxy:n,
isOperationError:o})),status:u}}return{response:l,status:u}}async function gE(r){const{poll:e,state:t,stateProxy:n,options:i,getOperationStatus:s,getResourceLocation:a,
getOperationLocation:o,isOperationError:c,withOperationLocation:l,getPollingInterval:u,processResult:x,getError:b,updateState:T,setDelay:O,isDone:k,setErrorAsResult:U}=r,
{operationLocation:Z}=t.config;if(Z!==void 0){const{response:V,status:q}=await hE({poll:e,getOperationStatus:s,state:t,stateProxy:n,operationLocation:Z,getResourceLocation:a,
isOperationError:c,options:i});if(Mu({status:q,response:V,state:t,stateProxy:n,isDone:k,processResult:x,getError:b,setErrorAsResult:U}),!Tu.includes(q)){const he=u?.(
V);he&&O(he);const we=o?.(V,t);if(we!==void 0){const ze=Z!==we;t.config.operationLocation=we,l?.(we,ze)}else l?.(Z,!1)}T?.(t,V)}}function Ou(r){const{azureAsyncOperation:e,
operationLocation:t}=r;return t??e}function Du(r){return r.headers.location}function _u(r){return r.headers["operation-location"]}function Lu(r){return r.headers["\
azure-asyncoperation"]}function yE(r){var e;const{location:t,requestMethod:n,requestPath:i,resourceLocationConfig:s}=r;switch(n){case"PUT":return i;case"DELETE":
return;case"PATCH":return(e=a())!==null&&e!==void 0?e:i;default:return a()}function a(){switch(s){case"azure-async-operation":return;case"original-uri":return i;default:
return t}}}function AE(r){const{rawResponse:e,requestMethod:t,requestPath:n,resourceLocationConfig:i}=r,s=_u(e),a=Lu(e),o=Ou({operationLocation:s,azureAsyncOperation:a}),
c=Du(e),l=t?.toLocaleUpperCase();return o!==void 0?{mode:"OperationLocation",operationLocation:o,resourceLocation:yE({requestMethod:l,location:c,requestPath:n,resourceLocationConfig:i})}:
c!==void 0?{mode:"ResourceLocation",operationLocation:c}:l==="PUT"&&n?{mode:"Body",operationLocation:n}:void 0}function zu(r){const{status:e,statusCode:t}=r;if(typeof e!=
"string"&&e!==void 0)throw new Error(`Polling was unsuccessful. Expected status to have a string value or no value but it has instead: ${e}. This doesn't necess\
arily indicate the operation has failed. Check your Azure subscription or resource status for more information.`);switch(e?.toLocaleLowerCase()){case void 0:return Us(
t);case"succeeded":return"succeeded";case"failed":return"failed";case"running":case"accepted":case"started":case"canceling":case"cancelling":return"running";case"\
canceled":case"cancelled":return"canceled";default:return fr.verbose(`LRO: unrecognized operation status: ${e}`),e}}function NE(r){var e;const{status:t}=(e=r.body)!==
null&&e!==void 0?e:{};return zu({status:t,statusCode:r.statusCode})}function xE(r){var e,t;const{properties:n,provisioningState:i}=(e=r.body)!==null&&e!==void 0?
e:{},s=(t=n?.provisioningState)!==null&&t!==void 0?t:i;return zu({status:s,statusCode:r.statusCode})}function Us(r){return r===202?"running":r<300?"succeeded":"\
failed"}function CE({rawResponse:r}){const e=r.headers["retry-after"];if(e!==void 0){const t=parseInt(e);return isNaN(t)?IE(new Date(e)):t*1e3}}function bE(r){const e=Hu(
r,"error");if(!e){fr.warning("The long-running operation failed but there is no error property in the response's body");return}if(!e.code||!e.message){fr.warning(
"The long-running operation failed but the error property in the response's body doesn't contain code or message");return}return e}function IE(r){const e=Math.floor(
new Date().getTime()),t=r.getTime();if(e<t)return t-e}function EE(r){const{response:e,state:t,operationLocation:n}=r;function i(){var a;switch((a=t.config.metadata)===
null||a===void 0?void 0:a.mode){case void 0:return Us(e.rawResponse.statusCode);case"Body":return ku(e,t);default:return"running"}}const s=i();return s==="runni\
ng"&&n===void 0?"succeeded":s}async function SE(r){const{stateProxy:e,resourceLocationConfig:t,processResult:n,lro:i,setErrorAsResult:s}=r;return fE({init:async()=>{
const a=await i.sendInitialRequest(),o=AE({rawResponse:a.rawResponse,requestPath:i.requestPath,requestMethod:i.requestMethod,resourceLocationConfig:t});return Object.
assign({response:a,operationLocation:o?.operationLocation,resourceLocation:o?.resourceLocation},o?.mode?{metadata:{mode:o.mode}}:{})},stateProxy:e,processResult:n?
({flatResponse:a},o)=>n(a,o):({flatResponse:a})=>a,getOperationStatus:EE,setErrorAsResult:s})}function BE({rawResponse:r},e){var t;switch((t=e.config.metadata)===
null||t===void 0?void 0:t.mode){case"OperationLocation":return Ou({operationLocation:_u(r),azureAsyncOperation:Lu(r)});case"ResourceLocation":return Du(r);default:
return}}function ku({rawResponse:r},e){var t;const n=(t=e.config.metadata)===null||t===void 0?void 0:t.mode;switch(n){case"OperationLocation":return NE(r);case"\
ResourceLocation":return Us(r.statusCode);case"Body":return xE(r);default:throw new Error(`Internal error: Unexpected operation mode: ${n}`)}}function Hu({flatResponse:r,
rawResponse:e},t){var n,i;return(n=r?.[t])!==null&&n!==void 0?n:(i=e.body)===null||i===void 0?void 0:i[t]}function wE(r,e){const t=Hu(r,"resourceLocation");return t&&
typeof t=="string"&&(e.config.resourceLocation=t),e.config.resourceLocation}function PE(r){return r.name==="RestError"}async function RE(r){const{lro:e,stateProxy:t,
options:n,processResult:i,updateState:s,setDelay:a,state:o,setErrorAsResult:c}=r;return gE({state:o,stateProxy:t,setDelay:a,processResult:i?({flatResponse:l},u)=>i(
l,u):({flatResponse:l})=>l,getError:bE,updateState:s,getPollingInterval:CE,getOperationLocation:BE,getOperationStatus:ku,isOperationError:PE,getResourceLocation:wE,
options:n,poll:async(l,u)=>e.sendPollRequest(l,u),setErrorAsResult:c})}const TE=()=>({initState:r=>({status:"running",config:r}),setCanceled:r=>r.status="cancel\
ed",setError:(r,e)=>r.error=e,setResult:(r,e)=>r.result=e,setRunning:r=>r.status="running",setSucceeded:r=>r.status="succeeded",setFailed:r=>r.status="failed",getError:r=>r.
error,getResult:r=>r.result,isCanceled:r=>r.status==="canceled",isFailed:r=>r.status==="failed",isRunning:r=>r.status==="running",isSucceeded:r=>r.status==="suc\
ceeded"});function oP(r){const{getOperationLocation:e,getStatusFromInitialResponse:t,getStatusFromPollResponse:n,isOperationError:i,getResourceLocation:s,getPollingInterval:a,
getError:o,resolveOnUnsuccessful:c}=r;return async({init:l,poll:u},x)=>{const{processResult:b,updateState:T,withOperationLocation:O,intervalInMs:k=POLL_INTERVAL_IN_MS,
restoreFrom:U}=x||{},Z=TE(),V=O?(()=>{let ft=!1;return(ke,en)=>{en?O(ke):ft||O(ke),ft=!0}})():void 0,q=U?deserializeState(U):await initOperation({init:l,stateProxy:Z,
processResult:b,getOperationStatus:t,withOperationLocation:V,setErrorAsResult:!c});let he;const we=new AbortController,ze=new Map,ie=async()=>ze.forEach(ft=>ft(
q)),pt="Operation was canceled";let Pt=k;const Rt={getOperationState:()=>q,getResult:()=>q.result,isDone:()=>["succeeded","failed","canceled"].includes(q.status),
isStopped:()=>he===void 0,stopPolling:()=>{we.abort()},toString:()=>JSON.stringify({state:q}),onProgress:ft=>{const ke=Symbol();return ze.set(ke,ft),()=>ze.delete(
ke)},pollUntilDone:ft=>he??(he=(async()=>{const{abortSignal:ke}=ft||{};function en(){we.abort()}const Pn=we.signal;ke?.aborted?we.abort():Pn.aborted||ke?.addEventListener(
"abort",en,{once:!0});try{if(!Rt.isDone())for(await Rt.poll({abortSignal:Pn});!Rt.isDone();)await delay(Pt,{abortSignal:Pn}),await Rt.poll({abortSignal:Pn})}finally{
ke?.removeEventListener("abort",en)}if(c)return Rt.getResult();switch(q.status){case"succeeded":return Rt.getResult();case"canceled":throw new Error(pt);case"fa\
iled":throw q.error;case"notStarted":case"running":throw new Error("Polling completed without succeeding or failing")}})().finally(()=>{he=void 0})),async poll(ft){
if(c){if(Rt.isDone())return}else switch(q.status){case"succeeded":return;case"canceled":throw new Error(pt);case"failed":throw q.error}if(await pollOperation({poll:u,
state:q,stateProxy:Z,getOperationLocation:e,isOperationError:i,withOperationLocation:V,getPollingInterval:a,getOperationStatus:n,getResourceLocation:s,processResult:b,
getError:o,updateState:T,options:ft,setDelay:ke=>{Pt=ke},setErrorAsResult:!c}),await ie(),!c)switch(q.status){case"canceled":throw new Error(pt);case"failed":throw q.
error}}};return Rt}}async function cP(r,e){const{resourceLocationConfig:t,intervalInMs:n,processResult:i,restoreFrom:s,updateState:a,withOperationLocation:o,resolveOnUnsuccessful:c=!1}=e||
{};return buildCreatePoller({getStatusFromInitialResponse,getStatusFromPollResponse:getOperationStatus,isOperationError,getOperationLocation,getResourceLocation,
getPollingInterval:parseRetryAfter,getError:getErrorFromResponse,resolveOnUnsuccessful:c})({init:async()=>{const l=await r.sendInitialRequest(),u=inferLroMode({
rawResponse:l.rawResponse,requestPath:r.requestPath,requestMethod:r.requestMethod,resourceLocationConfig:t});return Object.assign({response:l,operationLocation:u?.
operationLocation,resourceLocation:u?.resourceLocation},u?.mode?{metadata:{mode:u.mode}}:{})},poll:r.sendPollRequest},{intervalInMs:n,withOperationLocation:o,restoreFrom:s,
updateState:a,processResult:i?({flatResponse:l},u)=>i(l,u):({flatResponse:l})=>l})}const vE=()=>({initState:r=>({config:r,isStarted:!0}),setCanceled:r=>r.isCancelled=
!0,setError:(r,e)=>r.error=e,setResult:(r,e)=>r.result=e,setRunning:r=>r.isStarted=!0,setSucceeded:r=>r.isCompleted=!0,setFailed:()=>{},getError:r=>r.error,getResult:r=>r.
result,isCanceled:r=>!!r.isCancelled,isFailed:r=>!!r.error,isRunning:r=>!!r.isStarted,isSucceeded:r=>!!(r.isCompleted&&!r.isCancelled&&!r.error)});class ME{constructor(e,t,n,i,s,a,o){
this.state=e,this.lro=t,this.setErrorAsResult=n,this.lroResourceLocationConfig=i,this.processResult=s,this.updateState=a,this.isDone=o}setPollerConfig(e){this.pollerConfig=
e}async update(e){var t;const n=vE();this.state.isStarted||(this.state=Object.assign(Object.assign({},this.state),await SE({lro:this.lro,stateProxy:n,resourceLocationConfig:this.
lroResourceLocationConfig,processResult:this.processResult,setErrorAsResult:this.setErrorAsResult})));const i=this.updateState,s=this.isDone;return!this.state.isCompleted&&
this.state.error===void 0&&await RE({lro:this.lro,state:this.state,stateProxy:n,processResult:this.processResult,updateState:i?(a,{rawResponse:o})=>i(a,o):void 0,
isDone:s?({flatResponse:a},o)=>s(a,o):void 0,options:e,setDelay:a=>{this.pollerConfig.intervalInMs=a},setErrorAsResult:this.setErrorAsResult}),(t=e?.fireProgress)===
null||t===void 0||t.call(e,this.state),this}async cancel(){return fr.error("`cancelOperation` is deprecated because it wasn't implemented"),this}toString(){return JSON.
stringify({state:this.state})}}class Fs extends Error{constructor(e){super(e),this.name="PollerStoppedError",Object.setPrototypeOf(this,Fs.prototype)}}class qs extends Error{constructor(e){
super(e),this.name="PollerCancelledError",Object.setPrototypeOf(this,qs.prototype)}}class Qu{constructor(e){this.resolveOnUnsuccessful=!1,this.stopped=!0,this.pollProgressCallbacks=
[],this.operation=e,this.promise=new Promise((t,n)=>{this.resolve=t,this.reject=n}),this.promise.catch(()=>{})}async startPolling(e={}){for(this.stopped&&(this.
stopped=!1);!this.isStopped()&&!this.isDone();)await this.poll(e),await this.delay()}async pollOnce(e={}){this.isDone()||(this.operation=await this.operation.update(
{abortSignal:e.abortSignal,fireProgress:this.fireProgress.bind(this)})),this.processUpdatedState()}fireProgress(e){for(const t of this.pollProgressCallbacks)t(e)}async cancelOnce(e={}){
this.operation=await this.operation.cancel(e)}poll(e={}){if(!this.pollOncePromise){this.pollOncePromise=this.pollOnce(e);const t=()=>{this.pollOncePromise=void 0};
this.pollOncePromise.then(t,t).catch(this.reject)}return this.pollOncePromise}processUpdatedState(){if(this.operation.state.error&&(this.stopped=!0,!this.resolveOnUnsuccessful))
throw this.reject(this.operation.state.error),this.operation.state.error;if(this.operation.state.isCancelled&&(this.stopped=!0,!this.resolveOnUnsuccessful)){const e=new qs(
"Operation was canceled");throw this.reject(e),e}this.isDone()&&this.resolve&&this.resolve(this.getResult())}async pollUntilDone(e={}){return this.stopped&&this.
startPolling(e).catch(this.reject),this.processUpdatedState(),this.promise}onProgress(e){return this.pollProgressCallbacks.push(e),()=>{this.pollProgressCallbacks=
this.pollProgressCallbacks.filter(t=>t!==e)}}isDone(){const e=this.operation.state;return!!(e.isCompleted||e.isCancelled||e.error)}stopPolling(){this.stopped||(this.
stopped=!0,this.reject&&this.reject(new Fs("This poller is already stopped")))}isStopped(){return this.stopped}cancelOperation(e={}){if(!this.cancelPromise)this.
cancelPromise=this.cancelOnce(e);else if(e.abortSignal)throw new Error("A cancel request is currently pending");return this.cancelPromise}getOperationState(){return this.
operation.state}getResult(){return this.operation.state.result}toString(){return this.operation.toString()}}class lP extends Qu{constructor(e,t){const{intervalInMs:n=lE,
resumeFrom:i,resolveOnUnsuccessful:s=!1,isDone:a,lroResourceLocationConfig:o,processResult:c,updateState:l}=t||{},u=i?dE(i):{},x=new ME(u,e,!s,o,c,l,a);super(x),
this.resolveOnUnsuccessful=s,this.config={intervalInMs:n},x.setPollerConfig(this.config)}delay(){return new Promise(e=>setTimeout(()=>e(),this.config.intervalInMs))}}
class OE extends Qu{intervalInMs;constructor(e){const{blobClient:t,copySource:n,intervalInMs:i=15e3,onProgress:s,resumeFrom:a,startCopyFromURLOptions:o}=e;let c;
a&&(c=JSON.parse(a).state);const l=En({...c,blobClient:t,copySource:n,startCopyFromURLOptions:o});super(l),typeof s=="function"&&this.onProgress(s),this.intervalInMs=
i}delay(){return Ua(this.intervalInMs)}}const DE=async function(e={}){const t=this.state,{copyId:n}=t;return t.isCompleted?En(t):n?(await t.blobClient.abortCopyFromURL(
n,{abortSignal:e.abortSignal}),t.isCancelled=!0,En(t)):(t.isCancelled=!0,En(t))},_E=async function(e={}){const t=this.state,{blobClient:n,copySource:i,startCopyFromURLOptions:s}=t;
if(t.isStarted){if(!t.isCompleted)try{const a=await t.blobClient.getProperties({abortSignal:e.abortSignal}),{copyStatus:o,copyProgress:c}=a,l=t.copyProgress;c&&
(t.copyProgress=c),o==="pending"&&c!==l&&typeof e.fireProgress=="function"?e.fireProgress(t):o==="success"?(t.result=a,t.isCompleted=!0):o==="failed"&&(t.error=
new Error(`Blob copy failed with reason: "${a.copyStatusDescription||"unknown"}"`),t.isCompleted=!0)}catch(a){t.error=a,t.isCompleted=!0}}else{t.isStarted=!0;const a=await n.
startCopyFromURL(i,s);t.copyId=a.copyId,a.copyStatus==="success"&&(t.result=a,t.isCompleted=!0)}return En(t)},LE=function(){return JSON.stringify({state:this.state},
(e,t)=>{if(e!=="blobClient")return t})};function En(r){return{state:{...r},cancel:DE,toString:LE,update:_E}}function it(r){if(r.offset<0)throw new RangeError("R\
ange.offset cannot be smaller than 0.");if(r.count&&r.count<=0)throw new RangeError("Range.count must be larger than 0. Leave it undefined if you want a range f\
rom offset to the end.");return r.count?`bytes=${r.offset}-${r.offset+r.count-1}`:`bytes=${r.offset}-`}var Sn;(function(r){r[r.Good=0]="Good",r[r.Error=1]="Erro\
r"})(Sn||(Sn={}));class Uu{concurrency;actives=0;completed=0;offset=0;operations=[];state=Sn.Good;emitter;constructor(e=5){if(e<1)throw new RangeError("concurre\
ncy must be larger than 0");this.concurrency=e,this.emitter=new cc.EventEmitter}addOperation(e){this.operations.push(async()=>{try{this.actives++,await e(),this.
actives--,this.completed++,this.parallelExecute()}catch(t){this.emitter.emit("error",t)}})}async do(){return this.operations.length===0?Promise.resolve():(this.
parallelExecute(),new Promise((e,t)=>{this.emitter.on("finish",e),this.emitter.on("error",n=>{this.state=Sn.Error,t(n)})}))}nextOperation(){return this.offset<this.
operations.length?this.operations[this.offset++]:null}parallelExecute(){if(this.state!==Sn.Error){if(this.completed>=this.operations.length){this.emitter.emit("\
finish");return}for(;this.actives<this.concurrency;){const e=this.nextOperation();if(e)e();else return}}}}var Gs=w(73024);async function zE(r,e,t,n,i){let s=0;const a=n-
t;return new Promise((o,c)=>{const l=setTimeout(()=>c(new Error("The operation cannot be completed in timeout.")),Ix);r.on("readable",()=>{if(s>=a){clearTimeout(
l),o();return}let u=r.read();if(!u)return;typeof u=="string"&&(u=Buffer.from(u,i));const x=s+u.length>a?a-s:u.length;e.fill(u.slice(0,x),t+s,t+s+x),s+=x}),r.on(
"end",()=>{clearTimeout(l),s<a&&c(new Error(`Stream drains before getting enough data needed. Data read: ${s}, data need: ${a}`)),o()}),r.on("error",u=>{clearTimeout(
l),c(u)})})}async function kE(r,e,t){let n=0;const i=e.length;return new Promise((s,a)=>{r.on("readable",()=>{let o=r.read();if(o){if(typeof o=="string"&&(o=Buffer.
from(o,t)),n+o.length>i){a(new Error(`Stream exceeds buffer size. Buffer size: ${i}`));return}e.fill(o,n,n+o.length),n+=o.length}}),r.on("end",()=>{s(n)}),r.on(
"error",a)})}async function dP(r,e){return new Promise((t,n)=>{const i=[];r.on("data",s=>{i.push(typeof s=="string"?Buffer.from(s,e):s)}),r.on("end",()=>{t(Buffer.
concat(i))}),r.on("error",n)})}async function HE(r,e){return new Promise((t,n)=>{const i=Gs.createWriteStream(e);r.on("error",s=>{n(s)}),i.on("error",s=>{n(s)}),
i.on("close",t),r.pipe(i)})}const QE=B.promisify(Gs.stat),UE=Gs.createReadStream;class ct extends Hs{blobContext;_name;_containerName;_versionId;_snapshot;get name(){
return this._name}get containerName(){return this._containerName}constructor(e,t,n,i){i=i||{};let s,a;if(rr(t))a=e,s=t;else if(Ee&&t instanceof be||t instanceof
Ce||st(t))a=e,i=n,s=Ne(t,i);else if(!t&&typeof t!="string")a=e,n&&typeof n!="string"&&(i=n),s=Ne(new Ce,i);else if(t&&typeof t=="string"&&n&&typeof n=="string"){
const o=t,c=n,l=Wr(e);if(l.kind==="AccountConnString")if(Ee){const u=new be(l.accountName,l.accountKey);a=Se(Se(l.url,encodeURIComponent(o)),encodeURIComponent(
c)),i.proxyOptions||(i.proxyOptions=xr(l.proxyUri)),s=Ne(u,i)}else throw new Error("Account connection string is only supported in Node.js environment");else if(l.
kind==="SASConnString")a=Se(Se(l.url,encodeURIComponent(o)),encodeURIComponent(c))+"?"+l.accountSas,s=Ne(new Ce,i);else throw new Error("Connection string must \
be either an Account connection string or a SAS connection string")}else throw new Error("Expecting non-empty strings for containerName and blobName parameters");
super(a,s),{blobName:this._name,containerName:this._containerName}=this.getBlobAndContainerNamesFromUrl(),this.blobContext=this.storageClientContext.blob,this._snapshot=
zs(this.url,tr.Parameters.SNAPSHOT),this._versionId=zs(this.url,tr.Parameters.VERSIONID)}withSnapshot(e){return new ct(Xr(this.url,tr.Parameters.SNAPSHOT,e.length===
0?void 0:e),this.pipeline)}withVersion(e){return new ct(Xr(this.url,tr.Parameters.VERSIONID,e.length===0?void 0:e),this.pipeline)}getAppendBlobClient(){return new Ai(
this.url,this.pipeline)}getBlockBlobClient(){return new Bn(this.url,this.pipeline)}getPageBlobClient(){return new Ni(this.url,this.pipeline)}async download(e=0,t,n={}){
return n.conditions=n.conditions||{},n.conditions=n.conditions||{},Le(n.customerProvidedKey,this.isHttps),F.withSpan("BlobClient-download",n,async i=>{const s=X(
await this.blobContext.download({abortSignal:n.abortSignal,leaseAccessConditions:n.conditions,modifiedAccessConditions:{...n.conditions,ifTags:n.conditions?.tagConditions},
requestOptions:{onDownloadProgress:Ee?void 0:n.onProgress},range:e===0&&!t?void 0:it({offset:e,count:t}),rangeGetContentMD5:n.rangeGetContentMD5,rangeGetContentCRC64:n.
rangeGetContentCrc64,snapshot:n.snapshot,cpkInfo:n.customerProvidedKey,tracingOptions:i.tracingOptions})),a={...s,_response:s._response,objectReplicationDestinationPolicyId:s.
objectReplicationPolicyId,objectReplicationSourceProperties:hi(s.objectReplicationRules)};if(!Ee)return a;if((n.maxRetryRequests===void 0||n.maxRetryRequests<0)&&
(n.maxRetryRequests=bx),s.contentLength===void 0)throw new RangeError("File download response doesn't contain valid content length header");if(!s.etag)throw new RangeError(
"File download response doesn't contain valid etag header");return new WI(a,async o=>{const c={leaseAccessConditions:n.conditions,modifiedAccessConditions:{ifMatch:n.
conditions.ifMatch||s.etag,ifModifiedSince:n.conditions.ifModifiedSince,ifNoneMatch:n.conditions.ifNoneMatch,ifUnmodifiedSince:n.conditions.ifUnmodifiedSince,ifTags:n.
conditions?.tagConditions},range:it({count:e+s.contentLength-o,offset:o}),rangeGetContentMD5:n.rangeGetContentMD5,rangeGetContentCRC64:n.rangeGetContentCrc64,snapshot:n.
snapshot,cpkInfo:n.customerProvidedKey};return(await this.blobContext.download({abortSignal:n.abortSignal,...c})).readableStreamBody},e,s.contentLength,{maxRetryRequests:n.
maxRetryRequests,onProgress:n.onProgress})})}async exists(e={}){return F.withSpan("BlobClient-exists",e,async t=>{try{return Le(e.customerProvidedKey,this.isHttps),
await this.getProperties({abortSignal:e.abortSignal,customerProvidedKey:e.customerProvidedKey,conditions:e.conditions,tracingOptions:t.tracingOptions}),!0}catch(n){
if(n.statusCode===404)return!1;if(n.statusCode===409&&(n.details.errorCode===vx||n.details.errorCode===Mx))return!0;throw n}})}async getProperties(e={}){return e.
conditions=e.conditions||{},Le(e.customerProvidedKey,this.isHttps),F.withSpan("BlobClient-getProperties",e,async t=>{const n=X(await this.blobContext.getProperties(
{abortSignal:e.abortSignal,leaseAccessConditions:e.conditions,modifiedAccessConditions:{...e.conditions,ifTags:e.conditions?.tagConditions},cpkInfo:e.customerProvidedKey,
tracingOptions:t.tracingOptions}));return{...n,_response:n._response,objectReplicationDestinationPolicyId:n.objectReplicationPolicyId,objectReplicationSourceProperties:hi(
n.objectReplicationRules)}})}async delete(e={}){return e.conditions=e.conditions||{},F.withSpan("BlobClient-delete",e,async t=>X(await this.blobContext.delete({
abortSignal:e.abortSignal,deleteSnapshots:e.deleteSnapshots,leaseAccessConditions:e.conditions,modifiedAccessConditions:{...e.conditions,ifTags:e.conditions?.tagConditions},
tracingOptions:t.tracingOptions})))}async deleteIfExists(e={}){return F.withSpan("BlobClient-deleteIfExists",e,async t=>{try{const n=X(await this.delete(t));return{
succeeded:!0,...n,_response:n._response}}catch(n){if(n.details?.errorCode==="BlobNotFound")return{succeeded:!1,...n.response?.parsedHeaders,_response:n.response};
throw n}})}async undelete(e={}){return F.withSpan("BlobClient-undelete",e,async t=>X(await this.blobContext.undelete({abortSignal:e.abortSignal,tracingOptions:t.
tracingOptions})))}async setHTTPHeaders(e,t={}){return t.conditions=t.conditions||{},Le(t.customerProvidedKey,this.isHttps),F.withSpan("BlobClient-setHTTPHeader\
s",t,async n=>X(await this.blobContext.setHttpHeaders({abortSignal:t.abortSignal,blobHttpHeaders:e,leaseAccessConditions:t.conditions,modifiedAccessConditions:{
...t.conditions,ifTags:t.conditions?.tagConditions},tracingOptions:n.tracingOptions})))}async setMetadata(e,t={}){return t.conditions=t.conditions||{},Le(t.customerProvidedKey,
this.isHttps),F.withSpan("BlobClient-setMetadata",t,async n=>X(await this.blobContext.setMetadata({abortSignal:t.abortSignal,leaseAccessConditions:t.conditions,
metadata:e,modifiedAccessConditions:{...t.conditions,ifTags:t.conditions?.tagConditions},cpkInfo:t.customerProvidedKey,encryptionScope:t.encryptionScope,tracingOptions:n.
tracingOptions})))}async setTags(e,t={}){return F.withSpan("BlobClient-setTags",t,async n=>X(await this.blobContext.setTags({abortSignal:t.abortSignal,leaseAccessConditions:t.
conditions,modifiedAccessConditions:{...t.conditions,ifTags:t.conditions?.tagConditions},blobModifiedAccessConditions:t.conditions,tracingOptions:n.tracingOptions,
tags:kI(e)})))}async getTags(e={}){return F.withSpan("BlobClient-getTags",e,async t=>{const n=X(await this.blobContext.getTags({abortSignal:e.abortSignal,leaseAccessConditions:e.
conditions,modifiedAccessConditions:{...e.conditions,ifTags:e.conditions?.tagConditions},blobModifiedAccessConditions:e.conditions,tracingOptions:t.tracingOptions}));
return{...n,_response:n._response,tags:Cn({blobTagSet:n.blobTagSet})||{}}})}getBlobLeaseClient(e){return new bu(this,e)}async createSnapshot(e={}){return e.conditions=
e.conditions||{},Le(e.customerProvidedKey,this.isHttps),F.withSpan("BlobClient-createSnapshot",e,async t=>X(await this.blobContext.createSnapshot({abortSignal:e.
abortSignal,leaseAccessConditions:e.conditions,metadata:e.metadata,modifiedAccessConditions:{...e.conditions,ifTags:e.conditions?.tagConditions},cpkInfo:e.customerProvidedKey,
encryptionScope:e.encryptionScope,tracingOptions:t.tracingOptions})))}async beginCopyFromURL(e,t={}){const n={abortCopyFromURL:(...s)=>this.abortCopyFromURL(...s),
getProperties:(...s)=>this.getProperties(...s),startCopyFromURL:(...s)=>this.startCopyFromURL(...s)},i=new OE({blobClient:n,copySource:e,intervalInMs:t.intervalInMs,
onProgress:t.onProgress,resumeFrom:t.resumeFrom,startCopyFromURLOptions:t});return await i.poll(),i}async abortCopyFromURL(e,t={}){return F.withSpan("BlobClient\
-abortCopyFromURL",t,async n=>X(await this.blobContext.abortCopyFromURL(e,{abortSignal:t.abortSignal,leaseAccessConditions:t.conditions,tracingOptions:n.tracingOptions})))}async syncCopyFromURL(e,t={}){
return t.conditions=t.conditions||{},t.sourceConditions=t.sourceConditions||{},F.withSpan("BlobClient-syncCopyFromURL",t,async n=>X(await this.blobContext.copyFromURL(
e,{abortSignal:t.abortSignal,metadata:t.metadata,leaseAccessConditions:t.conditions,modifiedAccessConditions:{...t.conditions,ifTags:t.conditions?.tagConditions},
sourceModifiedAccessConditions:{sourceIfMatch:t.sourceConditions?.ifMatch,sourceIfModifiedSince:t.sourceConditions?.ifModifiedSince,sourceIfNoneMatch:t.sourceConditions?.
ifNoneMatch,sourceIfUnmodifiedSince:t.sourceConditions?.ifUnmodifiedSince},sourceContentMD5:t.sourceContentMD5,copySourceAuthorization:bn(t.sourceAuthorization),
tier:pr(t.tier),blobTagsString:lr(t.tags),immutabilityPolicyExpiry:t.immutabilityPolicy?.expiriesOn,immutabilityPolicyMode:t.immutabilityPolicy?.policyMode,legalHold:t.
legalHold,encryptionScope:t.encryptionScope,copySourceTags:t.copySourceTags,fileRequestIntent:t.sourceShareTokenIntent,tracingOptions:n.tracingOptions})))}async setAccessTier(e,t={}){
return F.withSpan("BlobClient-setAccessTier",t,async n=>X(await this.blobContext.setTier(pr(e),{abortSignal:t.abortSignal,leaseAccessConditions:t.conditions,modifiedAccessConditions:{
...t.conditions,ifTags:t.conditions?.tagConditions},rehydratePriority:t.rehydratePriority,tracingOptions:n.tracingOptions})))}async downloadToBuffer(e,t,n,i={}){
let s,a=0,o=0,c=i;e instanceof Buffer?(s=e,a=t||0,o=typeof n=="number"?n:0):(a=typeof e=="number"?e:0,o=typeof t=="number"?t:0,c=n||{});let l=c.blockSize??0;if(l<
0)throw new RangeError("blockSize option must be >= 0");if(l===0&&(l=Ns),a<0)throw new RangeError("offset option must be >= 0");if(o&&o<=0)throw new RangeError(
"count option must be greater than 0");return c.conditions||(c.conditions={}),F.withSpan("BlobClient-downloadToBuffer",c,async u=>{if(!o){const T=await this.getProperties(
{...c,tracingOptions:u.tracingOptions});if(o=T.contentLength-a,o<0)throw new RangeError(`offset ${a} shouldn't be larger than blob size ${T.contentLength}`)}if(!s)
try{s=Buffer.alloc(o)}catch(T){throw new Error(`Unable to allocate the buffer of size: ${o}(in bytes). Please try passing your own buffer to the "downloadToBuff\
er" method or try using other methods like "download" or "downloadToFile".	 ${T.message}`)}if(s.length<o)throw new RangeError(`The buffer's size should be equal\
 to or larger than the request count of bytes: ${o}`);let x=0;const b=new Uu(c.concurrency);for(let T=a;T<a+o;T=T+l)b.addOperation(async()=>{let O=a+o;T+l<O&&(O=
T+l);const U=(await this.download(T,O-T,{abortSignal:c.abortSignal,conditions:c.conditions,maxRetryRequests:c.maxRetryRequestsPerBlock,customerProvidedKey:c.customerProvidedKey,
tracingOptions:u.tracingOptions})).readableStreamBody;await zE(U,s,T-a,O-a),x+=O-T,c.onProgress&&c.onProgress({loadedBytes:x})});return await b.do(),s})}async downloadToFile(e,t=0,n,i={}){
return F.withSpan("BlobClient-downloadToFile",i,async s=>{const a=await this.download(t,n,{...i,tracingOptions:s.tracingOptions});return a.readableStreamBody&&await HE(
a.readableStreamBody,e),a.blobDownloadStream=void 0,a})}getBlobAndContainerNamesFromUrl(){let e,t;try{const n=new URL(this.url);if(n.host.split(".")[1]==="blob"){
const i=n.pathname.match("/([^/]*)(/(.*))?");e=i[1],t=i[3]}else if(ks(n)){const i=n.pathname.match("/([^/]*)/([^/]*)(/(.*))?");e=i[2],t=i[4]}else{const i=n.pathname.
match("/([^/]*)(/(.*))?");e=i[1],t=i[3]}if(e=decodeURIComponent(e),t=decodeURIComponent(t),t=t.replace(/\\/g,"/"),!e)throw new Error("Provided containerName is \
invalid.");return{blobName:t,containerName:e}}catch{throw new Error("Unable to extract blobName and containerName with provided information.")}}async startCopyFromURL(e,t={}){
return F.withSpan("BlobClient-startCopyFromURL",t,async n=>(t.conditions=t.conditions||{},t.sourceConditions=t.sourceConditions||{},X(await this.blobContext.startCopyFromURL(
e,{abortSignal:t.abortSignal,leaseAccessConditions:t.conditions,metadata:t.metadata,modifiedAccessConditions:{...t.conditions,ifTags:t.conditions?.tagConditions},
sourceModifiedAccessConditions:{sourceIfMatch:t.sourceConditions.ifMatch,sourceIfModifiedSince:t.sourceConditions.ifModifiedSince,sourceIfNoneMatch:t.sourceConditions.
ifNoneMatch,sourceIfUnmodifiedSince:t.sourceConditions.ifUnmodifiedSince,sourceIfTags:t.sourceConditions.tagConditions},immutabilityPolicyExpiry:t.immutabilityPolicy?.
expiriesOn,immutabilityPolicyMode:t.immutabilityPolicy?.policyMode,legalHold:t.legalHold,rehydratePriority:t.rehydratePriority,tier:pr(t.tier),blobTagsString:lr(
t.tags),sealBlob:t.sealBlob,tracingOptions:n.tracingOptions}))))}generateSasUrl(e){return new Promise(t=>{if(!(this.credential instanceof be))throw new RangeError(
"Can only generate the SAS when the client is initialized with a shared key credential");const n=yi({containerName:this._containerName,blobName:this._name,snapshotTime:this.
_snapshot,versionId:this._versionId,...e},this.credential).toString();t(xn(this.url,n))})}generateSasStringToSign(e){if(!(this.credential instanceof be))throw new RangeError(
"Can only generate the SAS when the client is initialized with a shared key credential");return In({containerName:this._containerName,blobName:this._name,snapshotTime:this.
_snapshot,versionId:this._versionId,...e},this.credential).stringToSign}generateUserDelegationSasUrl(e,t){return new Promise(n=>{const i=yi({containerName:this.
_containerName,blobName:this._name,snapshotTime:this._snapshot,versionId:this._versionId,...e},t,this.accountName).toString();n(xn(this.url,i))})}generateUserDelegationSasStringToSign(e,t){
return In({containerName:this._containerName,blobName:this._name,snapshotTime:this._snapshot,versionId:this._versionId,...e},t,this.accountName).stringToSign}async deleteImmutabilityPolicy(e={}){
return F.withSpan("BlobClient-deleteImmutabilityPolicy",e,async t=>X(await this.blobContext.deleteImmutabilityPolicy({tracingOptions:t.tracingOptions})))}async setImmutabilityPolicy(e,t={}){
return F.withSpan("BlobClient-setImmutabilityPolicy",t,async n=>X(await this.blobContext.setImmutabilityPolicy({immutabilityPolicyExpiry:e.expiriesOn,immutabilityPolicyMode:e.
policyMode,tracingOptions:n.tracingOptions})))}async setLegalHold(e,t={}){return F.withSpan("BlobClient-setLegalHold",t,async n=>X(await this.blobContext.setLegalHold(
e,{tracingOptions:n.tracingOptions})))}async getAccountInfo(e={}){return F.withSpan("BlobClient-getAccountInfo",e,async t=>X(await this.blobContext.getAccountInfo(
{abortSignal:e.abortSignal,tracingOptions:t.tracingOptions})))}}class Ai extends ct{appendBlobContext;constructor(e,t,n,i){let s,a;if(i=i||{},rr(t))a=e,s=t;else if(Ee&&
t instanceof be||t instanceof Ce||st(t))a=e,i=n,s=Ne(t,i);else if(!t&&typeof t!="string")a=e,s=Ne(new Ce,i);else if(t&&typeof t=="string"&&n&&typeof n=="string"){
const o=t,c=n,l=Wr(e);if(l.kind==="AccountConnString")if(Ee){const u=new be(l.accountName,l.accountKey);a=Se(Se(l.url,encodeURIComponent(o)),encodeURIComponent(
c)),i.proxyOptions||(i.proxyOptions=xr(l.proxyUri)),s=Ne(u,i)}else throw new Error("Account connection string is only supported in Node.js environment");else if(l.
kind==="SASConnString")a=Se(Se(l.url,encodeURIComponent(o)),encodeURIComponent(c))+"?"+l.accountSas,s=Ne(new Ce,i);else throw new Error("Connection string must \
be either an Account connection string or a SAS connection string")}else throw new Error("Expecting non-empty strings for containerName and blobName parameters");
super(a,s),this.appendBlobContext=this.storageClientContext.appendBlob}withSnapshot(e){return new Ai(Xr(this.url,tr.Parameters.SNAPSHOT,e.length===0?void 0:e),this.
pipeline)}async create(e={}){return e.conditions=e.conditions||{},Le(e.customerProvidedKey,this.isHttps),F.withSpan("AppendBlobClient-create",e,async t=>X(await this.
appendBlobContext.create(0,{abortSignal:e.abortSignal,blobHttpHeaders:e.blobHTTPHeaders,leaseAccessConditions:e.conditions,metadata:e.metadata,modifiedAccessConditions:{
...e.conditions,ifTags:e.conditions?.tagConditions},cpkInfo:e.customerProvidedKey,encryptionScope:e.encryptionScope,immutabilityPolicyExpiry:e.immutabilityPolicy?.
expiriesOn,immutabilityPolicyMode:e.immutabilityPolicy?.policyMode,legalHold:e.legalHold,blobTagsString:lr(e.tags),tracingOptions:t.tracingOptions})))}async createIfNotExists(e={}){
const t={ifNoneMatch:Dc};return F.withSpan("AppendBlobClient-createIfNotExists",e,async n=>{try{const i=X(await this.create({...n,conditions:t}));return{succeeded:!0,
...i,_response:i._response}}catch(i){if(i.details?.errorCode==="BlobAlreadyExists")return{succeeded:!1,...i.response?.parsedHeaders,_response:i.response};throw i}})}async seal(e={}){
return e.conditions=e.conditions||{},F.withSpan("AppendBlobClient-seal",e,async t=>X(await this.appendBlobContext.seal({abortSignal:e.abortSignal,appendPositionAccessConditions:e.
conditions,leaseAccessConditions:e.conditions,modifiedAccessConditions:{...e.conditions,ifTags:e.conditions?.tagConditions},tracingOptions:t.tracingOptions})))}async appendBlock(e,t,n={}){
return n.conditions=n.conditions||{},Le(n.customerProvidedKey,this.isHttps),F.withSpan("AppendBlobClient-appendBlock",n,async i=>X(await this.appendBlobContext.
appendBlock(t,e,{abortSignal:n.abortSignal,appendPositionAccessConditions:n.conditions,leaseAccessConditions:n.conditions,modifiedAccessConditions:{...n.conditions,
ifTags:n.conditions?.tagConditions},requestOptions:{onUploadProgress:n.onProgress},transactionalContentMD5:n.transactionalContentMD5,transactionalContentCrc64:n.
transactionalContentCrc64,cpkInfo:n.customerProvidedKey,encryptionScope:n.encryptionScope,tracingOptions:i.tracingOptions})))}async appendBlockFromURL(e,t,n,i={}){
return i.conditions=i.conditions||{},i.sourceConditions=i.sourceConditions||{},Le(i.customerProvidedKey,this.isHttps),F.withSpan("AppendBlobClient-appendBlockFr\
omURL",i,async s=>X(await this.appendBlobContext.appendBlockFromUrl(e,0,{abortSignal:i.abortSignal,sourceRange:it({offset:t,count:n}),sourceContentMD5:i.sourceContentMD5,
sourceContentCrc64:i.sourceContentCrc64,leaseAccessConditions:i.conditions,appendPositionAccessConditions:i.conditions,modifiedAccessConditions:{...i.conditions,
ifTags:i.conditions?.tagConditions},sourceModifiedAccessConditions:{sourceIfMatch:i.sourceConditions?.ifMatch,sourceIfModifiedSince:i.sourceConditions?.ifModifiedSince,
sourceIfNoneMatch:i.sourceConditions?.ifNoneMatch,sourceIfUnmodifiedSince:i.sourceConditions?.ifUnmodifiedSince},copySourceAuthorization:bn(i.sourceAuthorization),
cpkInfo:i.customerProvidedKey,encryptionScope:i.encryptionScope,fileRequestIntent:i.sourceShareTokenIntent,tracingOptions:s.tracingOptions})))}}class Bn extends ct{_blobContext;blockBlobContext;constructor(e,t,n,i){
let s,a;if(i=i||{},rr(t))a=e,s=t;else if(Ee&&t instanceof be||t instanceof Ce||st(t))a=e,i=n,s=Ne(t,i);else if(!t&&typeof t!="string")a=e,n&&typeof n!="string"&&
(i=n),s=Ne(new Ce,i);else if(t&&typeof t=="string"&&n&&typeof n=="string"){const o=t,c=n,l=Wr(e);if(l.kind==="AccountConnString")if(Ee){const u=new be(l.accountName,
l.accountKey);a=Se(Se(l.url,encodeURIComponent(o)),encodeURIComponent(c)),i.proxyOptions||(i.proxyOptions=xr(l.proxyUri)),s=Ne(u,i)}else throw new Error("Accoun\
t connection string is only supported in Node.js environment");else if(l.kind==="SASConnString")a=Se(Se(l.url,encodeURIComponent(o)),encodeURIComponent(c))+"?"+
l.accountSas,s=Ne(new Ce,i);else throw new Error("Connection string must be either an Account connection string or a SAS connection string")}else throw new Error(
"Expecting non-empty strings for containerName and blobName parameters");super(a,s),this.blockBlobContext=this.storageClientContext.blockBlob,this._blobContext=
this.storageClientContext.blob}withSnapshot(e){return new Bn(Xr(this.url,tr.Parameters.SNAPSHOT,e.length===0?void 0:e),this.pipeline)}async query(e,t={}){if(Le(
t.customerProvidedKey,this.isHttps),!Ee)throw new Error("This operation currently is only supported in Node.js.");return F.withSpan("BlockBlobClient-query",t,async n=>{
const i=X(await this._blobContext.query({abortSignal:t.abortSignal,queryRequest:{queryType:"SQL",expression:e,inputSerialization:Nu(t.inputTextConfiguration),outputSerialization:Nu(
t.outputTextConfiguration)},leaseAccessConditions:t.conditions,modifiedAccessConditions:{...t.conditions,ifTags:t.conditions?.tagConditions},cpkInfo:t.customerProvidedKey,
tracingOptions:n.tracingOptions}));return new cE(i,{abortSignal:t.abortSignal,onProgress:t.onProgress,onError:t.onError})})}async upload(e,t,n={}){return n.conditions=
n.conditions||{},Le(n.customerProvidedKey,this.isHttps),F.withSpan("BlockBlobClient-upload",n,async i=>X(await this.blockBlobContext.upload(t,e,{abortSignal:n.abortSignal,
blobHttpHeaders:n.blobHTTPHeaders,leaseAccessConditions:n.conditions,metadata:n.metadata,modifiedAccessConditions:{...n.conditions,ifTags:n.conditions?.tagConditions},
requestOptions:{onUploadProgress:n.onProgress},cpkInfo:n.customerProvidedKey,encryptionScope:n.encryptionScope,immutabilityPolicyExpiry:n.immutabilityPolicy?.expiriesOn,
immutabilityPolicyMode:n.immutabilityPolicy?.policyMode,legalHold:n.legalHold,tier:pr(n.tier),blobTagsString:lr(n.tags),tracingOptions:i.tracingOptions})))}async syncUploadFromURL(e,t={}){
return t.conditions=t.conditions||{},Le(t.customerProvidedKey,this.isHttps),F.withSpan("BlockBlobClient-syncUploadFromURL",t,async n=>X(await this.blockBlobContext.
putBlobFromUrl(0,e,{...t,blobHttpHeaders:t.blobHTTPHeaders,leaseAccessConditions:t.conditions,modifiedAccessConditions:{...t.conditions,ifTags:t.conditions?.tagConditions},
sourceModifiedAccessConditions:{sourceIfMatch:t.sourceConditions?.ifMatch,sourceIfModifiedSince:t.sourceConditions?.ifModifiedSince,sourceIfNoneMatch:t.sourceConditions?.
ifNoneMatch,sourceIfUnmodifiedSince:t.sourceConditions?.ifUnmodifiedSince,sourceIfTags:t.sourceConditions?.tagConditions},cpkInfo:t.customerProvidedKey,copySourceAuthorization:bn(
t.sourceAuthorization),tier:pr(t.tier),blobTagsString:lr(t.tags),copySourceTags:t.copySourceTags,fileRequestIntent:t.sourceShareTokenIntent,tracingOptions:n.tracingOptions})))}async stageBlock(e,t,n,i={}){
return Le(i.customerProvidedKey,this.isHttps),F.withSpan("BlockBlobClient-stageBlock",i,async s=>X(await this.blockBlobContext.stageBlock(e,n,t,{abortSignal:i.abortSignal,
leaseAccessConditions:i.conditions,requestOptions:{onUploadProgress:i.onProgress},transactionalContentMD5:i.transactionalContentMD5,transactionalContentCrc64:i.
transactionalContentCrc64,cpkInfo:i.customerProvidedKey,encryptionScope:i.encryptionScope,tracingOptions:s.tracingOptions})))}async stageBlockFromURL(e,t,n=0,i,s={}){
return Le(s.customerProvidedKey,this.isHttps),F.withSpan("BlockBlobClient-stageBlockFromURL",s,async a=>X(await this.blockBlobContext.stageBlockFromURL(e,0,t,{abortSignal:s.
abortSignal,leaseAccessConditions:s.conditions,sourceContentMD5:s.sourceContentMD5,sourceContentCrc64:s.sourceContentCrc64,sourceRange:n===0&&!i?void 0:it({offset:n,
count:i}),cpkInfo:s.customerProvidedKey,encryptionScope:s.encryptionScope,copySourceAuthorization:bn(s.sourceAuthorization),fileRequestIntent:s.sourceShareTokenIntent,
tracingOptions:a.tracingOptions})))}async commitBlockList(e,t={}){return t.conditions=t.conditions||{},Le(t.customerProvidedKey,this.isHttps),F.withSpan("BlockB\
lobClient-commitBlockList",t,async n=>X(await this.blockBlobContext.commitBlockList({latest:e},{abortSignal:t.abortSignal,blobHttpHeaders:t.blobHTTPHeaders,leaseAccessConditions:t.
conditions,metadata:t.metadata,modifiedAccessConditions:{...t.conditions,ifTags:t.conditions?.tagConditions},cpkInfo:t.customerProvidedKey,encryptionScope:t.encryptionScope,
immutabilityPolicyExpiry:t.immutabilityPolicy?.expiriesOn,immutabilityPolicyMode:t.immutabilityPolicy?.policyMode,legalHold:t.legalHold,tier:pr(t.tier),blobTagsString:lr(
t.tags),tracingOptions:n.tracingOptions})))}async getBlockList(e,t={}){return F.withSpan("BlockBlobClient-getBlockList",t,async n=>{const i=X(await this.blockBlobContext.
getBlockList(e,{abortSignal:t.abortSignal,leaseAccessConditions:t.conditions,modifiedAccessConditions:{...t.conditions,ifTags:t.conditions?.tagConditions},tracingOptions:n.
tracingOptions}));return i.committedBlocks||(i.committedBlocks=[]),i.uncommittedBlocks||(i.uncommittedBlocks=[]),i})}async uploadData(e,t={}){return F.withSpan(
"BlockBlobClient-uploadData",t,async n=>{if(Ee){let i;return e instanceof Buffer?i=e:e instanceof ArrayBuffer?i=Buffer.from(e):(e=e,i=Buffer.from(e.buffer,e.byteOffset,
e.byteLength)),this.uploadSeekableInternal((s,a)=>i.slice(s,s+a),i.byteLength,n)}else{const i=new Blob([e]);return this.uploadSeekableInternal((s,a)=>i.slice(s,
s+a),i.size,n)}})}async uploadBrowserData(e,t={}){return F.withSpan("BlockBlobClient-uploadBrowserData",t,async n=>{const i=new Blob([e]);return this.uploadSeekableInternal(
(s,a)=>i.slice(s,s+a),i.size,n)})}async uploadSeekableInternal(e,t,n={}){let i=n.blockSize??0;if(i<0||i>As)throw new RangeError(`blockSize option must be >= 0 a\
nd <= ${As}`);const s=n.maxSingleShotSize??ys;if(s<0||s>ys)throw new RangeError(`maxSingleShotSize option must be >= 0 and <= ${ys}`);if(i===0){if(t>As*ci)throw new RangeError(
`${t} is too larger to upload to a block blob.`);t>s&&(i=Math.ceil(t/ci),i<Ns&&(i=Ns))}return n.blobHTTPHeaders||(n.blobHTTPHeaders={}),n.conditions||(n.conditions=
{}),F.withSpan("BlockBlobClient-uploadSeekableInternal",n,async a=>{if(t<=s)return X(await this.upload(e(0,t),t,a));const o=Math.floor((t-1)/i)+1;if(o>ci)throw new RangeError(
`The buffer's size is too big or the BlockSize is too small;the number of blocks must be <= ${ci}`);const c=[],l=qn();let u=0;const x=new Uu(n.concurrency);for(let b=0;b<
o;b++)x.addOperation(async()=>{const T=gu(l,b),O=i*b,U=(b===o-1?t:O+i)-O;c.push(T),await this.stageBlock(T,e(O,U),U,{abortSignal:n.abortSignal,conditions:n.conditions,
encryptionScope:n.encryptionScope,tracingOptions:a.tracingOptions}),u+=U,n.onProgress&&n.onProgress({loadedBytes:u})});return await x.do(),this.commitBlockList(
c,a)})}async uploadFile(e,t={}){return F.withSpan("BlockBlobClient-uploadFile",t,async n=>{const i=(await QE(e)).size;return this.uploadSeekableInternal((s,a)=>()=>UE(
e,{autoClose:!0,end:a?s+a-1:1/0,start:s}),i,{...t,tracingOptions:n.tracingOptions})})}async uploadStream(e,t=Cx,n=5,i={}){return i.blobHTTPHeaders||(i.blobHTTPHeaders=
{}),i.conditions||(i.conditions={}),F.withSpan("BlockBlobClient-uploadStream",i,async s=>{let a=0;const o=qn();let c=0;const l=[];return await new sN(e,t,n,async(x,b)=>{
const T=gu(o,a);l.push(T),a++,await this.stageBlock(T,x,b,{customerProvidedKey:i.customerProvidedKey,conditions:i.conditions,encryptionScope:i.encryptionScope,tracingOptions:s.
tracingOptions}),c+=b,i.onProgress&&i.onProgress({loadedBytes:c})},Math.ceil(n/4*3)).do(),X(await this.commitBlockList(l,{...i,tracingOptions:s.tracingOptions}))})}}
class Ni extends ct{pageBlobContext;constructor(e,t,n,i){let s,a;if(i=i||{},rr(t))a=e,s=t;else if(Ee&&t instanceof be||t instanceof Ce||st(t))a=e,i=n,s=Ne(t,i);else if(!t&&
typeof t!="string")a=e,s=Ne(new Ce,i);else if(t&&typeof t=="string"&&n&&typeof n=="string"){const o=t,c=n,l=Wr(e);if(l.kind==="AccountConnString")if(Ee){const u=new be(
l.accountName,l.accountKey);a=Se(Se(l.url,encodeURIComponent(o)),encodeURIComponent(c)),i.proxyOptions||(i.proxyOptions=xr(l.proxyUri)),s=Ne(u,i)}else throw new Error(
"Account connection string is only supported in Node.js environment");else if(l.kind==="SASConnString")a=Se(Se(l.url,encodeURIComponent(o)),encodeURIComponent(c))+
"?"+l.accountSas,s=Ne(new Ce,i);else throw new Error("Connection string must be either an Account connection string or a SAS connection string")}else throw new Error(
"Expecting non-empty strings for containerName and blobName parameters");super(a,s),this.pageBlobContext=this.storageClientContext.pageBlob}withSnapshot(e){return new Ni(
Xr(this.url,tr.Parameters.SNAPSHOT,e.length===0?void 0:e),this.pipeline)}async create(e,t={}){return t.conditions=t.conditions||{},Le(t.customerProvidedKey,this.
isHttps),F.withSpan("PageBlobClient-create",t,async n=>X(await this.pageBlobContext.create(0,e,{abortSignal:t.abortSignal,blobHttpHeaders:t.blobHTTPHeaders,blobSequenceNumber:t.
blobSequenceNumber,leaseAccessConditions:t.conditions,metadata:t.metadata,modifiedAccessConditions:{...t.conditions,ifTags:t.conditions?.tagConditions},cpkInfo:t.
customerProvidedKey,encryptionScope:t.encryptionScope,immutabilityPolicyExpiry:t.immutabilityPolicy?.expiriesOn,immutabilityPolicyMode:t.immutabilityPolicy?.policyMode,
legalHold:t.legalHold,tier:pr(t.tier),blobTagsString:lr(t.tags),tracingOptions:n.tracingOptions})))}async createIfNotExists(e,t={}){return F.withSpan("PageBlobC\
lient-createIfNotExists",t,async n=>{try{const i={ifNoneMatch:Dc},s=X(await this.create(e,{...t,conditions:i,tracingOptions:n.tracingOptions}));return{succeeded:!0,
...s,_response:s._response}}catch(i){if(i.details?.errorCode==="BlobAlreadyExists")return{succeeded:!1,...i.response?.parsedHeaders,_response:i.response};throw i}})}async uploadPages(e,t,n,i={}){
return i.conditions=i.conditions||{},Le(i.customerProvidedKey,this.isHttps),F.withSpan("PageBlobClient-uploadPages",i,async s=>X(await this.pageBlobContext.uploadPages(
n,e,{abortSignal:i.abortSignal,leaseAccessConditions:i.conditions,modifiedAccessConditions:{...i.conditions,ifTags:i.conditions?.tagConditions},requestOptions:{
onUploadProgress:i.onProgress},range:it({offset:t,count:n}),sequenceNumberAccessConditions:i.conditions,transactionalContentMD5:i.transactionalContentMD5,transactionalContentCrc64:i.
transactionalContentCrc64,cpkInfo:i.customerProvidedKey,encryptionScope:i.encryptionScope,tracingOptions:s.tracingOptions})))}async uploadPagesFromURL(e,t,n,i,s={}){
return s.conditions=s.conditions||{},s.sourceConditions=s.sourceConditions||{},Le(s.customerProvidedKey,this.isHttps),F.withSpan("PageBlobClient-uploadPagesFrom\
URL",s,async a=>X(await this.pageBlobContext.uploadPagesFromURL(e,it({offset:t,count:i}),0,it({offset:n,count:i}),{abortSignal:s.abortSignal,sourceContentMD5:s.
sourceContentMD5,sourceContentCrc64:s.sourceContentCrc64,leaseAccessConditions:s.conditions,sequenceNumberAccessConditions:s.conditions,modifiedAccessConditions:{
...s.conditions,ifTags:s.conditions?.tagConditions},sourceModifiedAccessConditions:{sourceIfMatch:s.sourceConditions?.ifMatch,sourceIfModifiedSince:s.sourceConditions?.
ifModifiedSince,sourceIfNoneMatch:s.sourceConditions?.ifNoneMatch,sourceIfUnmodifiedSince:s.sourceConditions?.ifUnmodifiedSince},cpkInfo:s.customerProvidedKey,encryptionScope:s.
encryptionScope,copySourceAuthorization:bn(s.sourceAuthorization),fileRequestIntent:s.sourceShareTokenIntent,tracingOptions:a.tracingOptions})))}async clearPages(e=0,t,n={}){
return n.conditions=n.conditions||{},F.withSpan("PageBlobClient-clearPages",n,async i=>X(await this.pageBlobContext.clearPages(0,{abortSignal:n.abortSignal,leaseAccessConditions:n.
conditions,modifiedAccessConditions:{...n.conditions,ifTags:n.conditions?.tagConditions},range:it({offset:e,count:t}),sequenceNumberAccessConditions:n.conditions,
cpkInfo:n.customerProvidedKey,encryptionScope:n.encryptionScope,tracingOptions:i.tracingOptions})))}async getPageRanges(e=0,t,n={}){return n.conditions=n.conditions||
{},F.withSpan("PageBlobClient-getPageRanges",n,async i=>{const s=X(await this.pageBlobContext.getPageRanges({abortSignal:n.abortSignal,leaseAccessConditions:n.conditions,
modifiedAccessConditions:{...n.conditions,ifTags:n.conditions?.tagConditions},range:it({offset:e,count:t}),tracingOptions:i.tracingOptions}));return Qs(s)})}async listPageRangesSegment(e=0,t,n,i={}){
return F.withSpan("PageBlobClient-getPageRangesSegment",i,async s=>X(await this.pageBlobContext.getPageRanges({abortSignal:i.abortSignal,leaseAccessConditions:i.
conditions,modifiedAccessConditions:{...i.conditions,ifTags:i.conditions?.tagConditions},range:it({offset:e,count:t}),marker:n,maxPageSize:i.maxPageSize,tracingOptions:s.
tracingOptions})))}async*listPageRangeItemSegments(e=0,t,n,i={}){let s;if(n||n===void 0)do s=await this.listPageRangesSegment(e,t,n,i),n=s.continuationToken,yield await s;while(n)}async*listPageRangeItems(e=0,t,n={}){
let i;for await(const s of this.listPageRangeItemSegments(e,t,i,n))yield*xu(s)}listPageRanges(e=0,t,n={}){n.conditions=n.conditions||{};const i=this.listPageRangeItems(
e,t,n);return{next(){return i.next()},[Symbol.asyncIterator](){return this},byPage:(s={})=>this.listPageRangeItemSegments(e,t,s.continuationToken,{maxPageSize:s.
maxPageSize,...n})}}async getPageRangesDiff(e,t,n,i={}){return i.conditions=i.conditions||{},F.withSpan("PageBlobClient-getPageRangesDiff",i,async s=>{const a=X(
await this.pageBlobContext.getPageRangesDiff({abortSignal:i.abortSignal,leaseAccessConditions:i.conditions,modifiedAccessConditions:{...i.conditions,ifTags:i.conditions?.
tagConditions},prevsnapshot:n,range:it({offset:e,count:t}),tracingOptions:s.tracingOptions}));return Qs(a)})}async listPageRangesDiffSegment(e,t,n,i,s={}){return F.
withSpan("PageBlobClient-getPageRangesDiffSegment",s,async a=>X(await this.pageBlobContext.getPageRangesDiff({abortSignal:s?.abortSignal,leaseAccessConditions:s?.
conditions,modifiedAccessConditions:{...s?.conditions,ifTags:s?.conditions?.tagConditions},prevsnapshot:n,range:it({offset:e,count:t}),marker:i,maxPageSize:s?.maxPageSize,
tracingOptions:a.tracingOptions})))}async*listPageRangeDiffItemSegments(e,t,n,i,s){let a;if(i||i===void 0)do a=await this.listPageRangesDiffSegment(e,t,n,i,s),i=
a.continuationToken,yield await a;while(i)}async*listPageRangeDiffItems(e,t,n,i){let s;for await(const a of this.listPageRangeDiffItemSegments(e,t,n,s,i))yield*xu(
a)}listPageRangesDiff(e,t,n,i={}){i.conditions=i.conditions||{};const s=this.listPageRangeDiffItems(e,t,n,{...i});return{next(){return s.next()},[Symbol.asyncIterator](){
return this},byPage:(a={})=>this.listPageRangeDiffItemSegments(e,t,n,a.continuationToken,{maxPageSize:a.maxPageSize,...i})}}async getPageRangesDiffForManagedDisks(e,t,n,i={}){
return i.conditions=i.conditions||{},F.withSpan("PageBlobClient-GetPageRangesDiffForManagedDisks",i,async s=>{const a=X(await this.pageBlobContext.getPageRangesDiff(
{abortSignal:i.abortSignal,leaseAccessConditions:i.conditions,modifiedAccessConditions:{...i.conditions,ifTags:i.conditions?.tagConditions},prevSnapshotUrl:n,range:it(
{offset:e,count:t}),tracingOptions:s.tracingOptions}));return Qs(a)})}async resize(e,t={}){return t.conditions=t.conditions||{},F.withSpan("PageBlobClient-resiz\
e",t,async n=>X(await this.pageBlobContext.resize(e,{abortSignal:t.abortSignal,leaseAccessConditions:t.conditions,modifiedAccessConditions:{...t.conditions,ifTags:t.
conditions?.tagConditions},encryptionScope:t.encryptionScope,tracingOptions:n.tracingOptions})))}async updateSequenceNumber(e,t,n={}){return n.conditions=n.conditions||
{},F.withSpan("PageBlobClient-updateSequenceNumber",n,async i=>X(await this.pageBlobContext.updateSequenceNumber(e,{abortSignal:n.abortSignal,blobSequenceNumber:t,
leaseAccessConditions:n.conditions,modifiedAccessConditions:{...n.conditions,ifTags:n.conditions?.tagConditions},tracingOptions:i.tracingOptions})))}async startCopyIncremental(e,t={}){
return F.withSpan("PageBlobClient-startCopyIncremental",t,async n=>X(await this.pageBlobContext.copyIncremental(e,{abortSignal:t.abortSignal,modifiedAccessConditions:{
...t.conditions,ifTags:t.conditions?.tagConditions},tracingOptions:n.tracingOptions})))}}async function FE(r){let e=Buffer.alloc(Bx);const t=await kE(r.readableStreamBody,
e);return e=e.slice(0,t),e.toString()}function qE(r){return Buffer.byteLength(r)}const xi=": ",Fu=" ",qu=-1;class GE{batchResponse;responseBatchBoundary;perResponsePrefix;batchResponseEnding;subRequests;constructor(e,t){
if(!e||!e.contentType)throw new RangeError("batchResponse is malformed or doesn't contain valid content-type.");if(!t||t.size===0)throw new RangeError("Invalid \
state: subRequests is not provided or size is 0.");this.batchResponse=e,this.subRequests=t,this.responseBatchBoundary=this.batchResponse.contentType.split("=")[1],
this.perResponsePrefix=`--${this.responseBatchBoundary}${St}`,this.batchResponseEnding=`--${this.responseBatchBoundary}--`}async parseBatchResponse(){if(this.batchResponse.
_response.status!==Ex.HTTP_ACCEPTED)throw new Error(`Invalid state: batch request failed with status: '${this.batchResponse._response.status}'.`);const t=(await FE(
this.batchResponse)).split(this.batchResponseEnding)[0].split(this.perResponsePrefix).slice(1),n=t.length;if(n!==this.subRequests.size&&n!==1)throw new Error("I\
nvalid state: sub responses' count is not equal to sub requests' count.");const i=new Array(n);let s=0,a=0;for(let o=0;o<n;o++){const c=t[o],l={};l.headers=Ui(Kn());
const u=c.split(`${St}`);let x=!1,b=!1,T=!1,O=qu;for(const k of u){if(!x){if(k.startsWith(Mr.CONTENT_ID)&&(O=parseInt(k.split(xi)[1])),k.startsWith(Lc)){x=!0;const U=k.
split(Fu);l.status=parseInt(U[1]),l.statusMessage=U.slice(2).join(Fu)}continue}if(k.trim()===""){b||(b=!0);continue}if(b)l.bodyAsText||(l.bodyAsText=""),l.bodyAsText+=
k;else{if(k.indexOf(xi)===-1)throw new Error(`Invalid state: find non-empty line '${k}' without HTTP header delimiter '${xi}'.`);const U=k.split(xi);l.headers.set(
U[0],U[1]),U[0]===Mr.X_MS_ERROR_CODE&&(l.errorCode=U[1],T=!0)}}O!==qu&&Number.isInteger(O)&&O>=0&&O<this.subRequests.size&&i[O]===void 0?(l._request=this.subRequests.
get(O),i[O]=l):oc.error(`subResponses[${o}] is dropped as the Content-ID is not found or invalid, Content-ID: ${O}`),T?a++:s++}return{subResponses:i,subResponsesSucceededCount:s,
subResponsesFailedCount:a}}}var $r;(function(r){r[r.LOCKED=0]="LOCKED",r[r.UNLOCKED=1]="UNLOCKED"})($r||($r={}));class Gu{static async lock(e){return new Promise(
t=>{this.keys[e]===void 0||this.keys[e]===$r.UNLOCKED?(this.keys[e]=$r.LOCKED,t()):this.onUnlockEvent(e,()=>{this.keys[e]=$r.LOCKED,t()})})}static async unlock(e){
return new Promise(t=>{this.keys[e]===$r.LOCKED&&this.emitUnlockEvent(e),delete this.keys[e],t()})}static keys={};static listeners={};static onUnlockEvent(e,t){
this.listeners[e]===void 0?this.listeners[e]=[t]:this.listeners[e].push(t)}static emitUnlockEvent(e){if(this.listeners[e]!==void 0&&this.listeners[e].length>0){
const t=this.listeners[e].shift();setImmediate(()=>{t.call(this)})}}}class js{batchRequest;batch="batch";batchType;constructor(){this.batchRequest=new jE}getMultiPartContentType(){
return this.batchRequest.getMultipartContentType()}getHttpRequestBody(){return this.batchRequest.getHttpRequestBody()}getSubRequests(){return this.batchRequest.
getSubRequests()}async addSubRequestInternal(e,t){await Gu.lock(this.batch);try{this.batchRequest.preAddSubRequest(e),await t(),this.batchRequest.postAddSubRequest(
e)}finally{await Gu.unlock(this.batch)}}setBatchType(e){if(this.batchType||(this.batchType=e),this.batchType!==e)throw new RangeError(`BlobBatch only supports o\
ne operation type per batch and it already is being used for ${this.batchType} operations.`)}async deleteBlob(e,t,n){let i,s;if(typeof e=="string"&&(Ee&&t instanceof
be||t instanceof Ce||st(t)))i=e,s=t;else if(e instanceof ct)i=e.url,s=e.credential,n=t;else throw new RangeError("Invalid arguments. Either url and credential, \
or BlobClient need be provided.");return n||(n={}),F.withSpan("BatchDeleteRequest-addSubRequest",n,async a=>{this.setBatchType("delete"),await this.addSubRequestInternal(
{url:i,credential:s},async()=>{await new ct(i,this.batchRequest.createPipeline(s)).delete(a)})})}async setBlobAccessTier(e,t,n,i){let s,a,o;if(typeof e=="string"&&
(Ee&&t instanceof be||t instanceof Ce||st(t)))s=e,a=t,o=n;else if(e instanceof ct)s=e.url,a=e.credential,o=t,i=n;else throw new RangeError("Invalid arguments. E\
ither url and credential, or BlobClient need be provided.");return i||(i={}),F.withSpan("BatchSetTierRequest-addSubRequest",i,async c=>{this.setBatchType("setAc\
cessTier"),await this.addSubRequestInternal({url:s,credential:a},async()=>{await new ct(s,this.batchRequest.createPipeline(a)).setAccessTier(o,c)})})}}class jE{operationCount;body;subRequests;boundary;subRequestPrefix;multipartContentType;batchRequestEnding;constructor(){
this.operationCount=0,this.body="";const e=qn();this.boundary=`batch_${e}`,this.subRequestPrefix=`--${this.boundary}${St}${Mr.CONTENT_TYPE}: application/http${St}${Mr.
CONTENT_TRANSFER_ENCODING}: binary`,this.multipartContentType=`multipart/mixed; boundary=${this.boundary}`,this.batchRequestEnding=`--${this.boundary}--`,this.subRequests=
new Map}createPipeline(e){const t=La();t.addPolicy(fo({stringifyXML:ac,serializerOptions:{xml:{xmlCharKey:"#"}}}),{phase:"Serialize"}),t.addPolicy(KE()),t.addPolicy(
YE(this),{afterPhase:"Sign"}),st(e)?t.addPolicy(zi({credential:e,scopes:Oc,challengeCallbacks:{authorizeRequestOnChallenge:Ao}}),{phase:"Sign"}):e instanceof be&&
t.addPolicy(vc({accountName:e.accountName,accountKey:e.accountKey}),{phase:"Sign"});const n=new zc([]);return n._credential=e,n._corePipeline=t,n}appendSubRequestToBody(e){
this.body+=[this.subRequestPrefix,`${Mr.CONTENT_ID}: ${this.operationCount}`,"",`${e.method.toString()} ${DI(e.url)} ${Lc}${St}`].join(St);for(const[t,n]of e.headers)
this.body+=`${t}: ${n}${St}`;this.body+=St}preAddSubRequest(e){if(this.operationCount>=_c)throw new RangeError(`Cannot exceed ${_c} sub requests in a single bat\
ch`);const t=hu(e.url);if(!t||t==="")throw new RangeError(`Invalid url for sub request: '${e.url}'`)}postAddSubRequest(e){this.subRequests.set(this.operationCount,
e),this.operationCount++}getHttpRequestBody(){return`${this.body}${this.batchRequestEnding}${St}`}getMultipartContentType(){return this.multipartContentType}getSubRequests(){
return this.subRequests}}function YE(r){return{name:"batchRequestAssemblePolicy",async sendRequest(e){return r.appendSubRequestToBody(e),{request:e,status:200,headers:Kn()}}}}
function KE(){return{name:"batchHeaderFilterPolicy",async sendRequest(r,e){let t="";for(const[n]of r.headers)yu(n,Mr.X_MS_VERSION)&&(t=n);return t!==""&&r.headers.
delete(t),e(r)}}}class ju{serviceOrContainerContext;constructor(e,t,n){let i;rr(t)?i=t:t?i=Ne(t,n):i=Ne(new Ce,n);const s=new fu(e,kc(i)),a=hu(e);a&&a!=="/"?this.
serviceOrContainerContext=s.container:this.serviceOrContainerContext=s.service}createBatch(){return new js}async deleteBlobs(e,t,n){const i=new js;for(const s of e)
typeof s=="string"?await i.deleteBlob(s,t,n):await i.deleteBlob(s,t);return this.submitBatch(i)}async setBlobsAccessTier(e,t,n,i){const s=new js;for(const a of e)
typeof a=="string"?await s.setBlobAccessTier(a,t,n,i):await s.setBlobAccessTier(a,t,n);return this.submitBatch(s)}async submitBatch(e,t={}){if(!e||e.getSubRequests().
size===0)throw new RangeError("Batch request should contain one or more sub requests.");return F.withSpan("BlobBatchClient-submitBatch",t,async n=>{const i=e.getHttpRequestBody(),
s=X(await this.serviceOrContainerContext.submitBatch(qE(i),e.getMultiPartContentType(),i,{...n})),o=await new GE(s,e.getSubRequests()).parseBatchResponse();return{
_response:s._response,contentType:s.contentType,errorCode:s.errorCode,requestId:s.requestId,clientRequestId:s.clientRequestId,version:s.version,subResponses:o.subResponses,
subResponsesSucceededCount:o.subResponsesSucceededCount,subResponsesFailedCount:o.subResponsesFailedCount}})}}class JE extends Hs{containerContext;_containerName;get containerName(){
return this._containerName}constructor(e,t,n){let i,s;if(n=n||{},rr(t))s=e,i=t;else if(Ee&&t instanceof be||t instanceof Ce||st(t))s=e,i=Ne(t,n);else if(!t&&typeof t!=
"string")s=e,i=Ne(new Ce,n);else if(t&&typeof t=="string"){const a=t,o=Wr(e);if(o.kind==="AccountConnString")if(Ee){const c=new be(o.accountName,o.accountKey);s=
Se(o.url,encodeURIComponent(a)),n.proxyOptions||(n.proxyOptions=xr(o.proxyUri)),i=Ne(c,n)}else throw new Error("Account connection string is only supported in N\
ode.js environment");else if(o.kind==="SASConnString")s=Se(o.url,encodeURIComponent(a))+"?"+o.accountSas,i=Ne(new Ce,n);else throw new Error("Connection string \
must be either an Account connection string or a SAS connection string")}else throw new Error("Expecting non-empty strings for containerName parameter");super(s,
i),this._containerName=this.getContainerNameFromUrl(),this.containerContext=this.storageClientContext.container}async create(e={}){return F.withSpan("ContainerC\
lient-create",e,async t=>X(await this.containerContext.create(t)))}async createIfNotExists(e={}){return F.withSpan("ContainerClient-createIfNotExists",e,async t=>{
try{const n=await this.create(t);return{succeeded:!0,...n,_response:n._response}}catch(n){if(n.details?.errorCode==="ContainerAlreadyExists")return{succeeded:!1,
...n.response?.parsedHeaders,_response:n.response};throw n}})}async exists(e={}){return F.withSpan("ContainerClient-exists",e,async t=>{try{return await this.getProperties(
{abortSignal:e.abortSignal,tracingOptions:t.tracingOptions}),!0}catch(n){if(n.statusCode===404)return!1;throw n}})}getBlobClient(e){return new ct(Se(this.url,gi(
e)),this.pipeline)}getAppendBlobClient(e){return new Ai(Se(this.url,gi(e)),this.pipeline)}getBlockBlobClient(e){return new Bn(Se(this.url,gi(e)),this.pipeline)}getPageBlobClient(e){
return new Ni(Se(this.url,gi(e)),this.pipeline)}async getProperties(e={}){return e.conditions||(e.conditions={}),F.withSpan("ContainerClient-getProperties",e,async t=>X(
await this.containerContext.getProperties({abortSignal:e.abortSignal,...e.conditions,tracingOptions:t.tracingOptions})))}async delete(e={}){return e.conditions||
(e.conditions={}),F.withSpan("ContainerClient-delete",e,async t=>X(await this.containerContext.delete({abortSignal:e.abortSignal,leaseAccessConditions:e.conditions,
modifiedAccessConditions:e.conditions,tracingOptions:t.tracingOptions})))}async deleteIfExists(e={}){return F.withSpan("ContainerClient-deleteIfExists",e,async t=>{
try{const n=await this.delete(t);return{succeeded:!0,...n,_response:n._response}}catch(n){if(n.details?.errorCode==="ContainerNotFound")return{succeeded:!1,...n.
response?.parsedHeaders,_response:n.response};throw n}})}async setMetadata(e,t={}){if(t.conditions||(t.conditions={}),t.conditions.ifUnmodifiedSince)throw new RangeError(
"the IfUnmodifiedSince must have their default values because they are ignored by the blob service");return F.withSpan("ContainerClient-setMetadata",t,async n=>X(
await this.containerContext.setMetadata({abortSignal:t.abortSignal,leaseAccessConditions:t.conditions,metadata:e,modifiedAccessConditions:t.conditions,tracingOptions:n.
tracingOptions})))}async getAccessPolicy(e={}){return e.conditions||(e.conditions={}),F.withSpan("ContainerClient-getAccessPolicy",e,async t=>{const n=X(await this.
containerContext.getAccessPolicy({abortSignal:e.abortSignal,leaseAccessConditions:e.conditions,tracingOptions:t.tracingOptions})),i={_response:n._response,blobPublicAccess:n.
blobPublicAccess,date:n.date,etag:n.etag,errorCode:n.errorCode,lastModified:n.lastModified,requestId:n.requestId,clientRequestId:n.clientRequestId,signedIdentifiers:[],
version:n.version};for(const s of n){let a;s.accessPolicy&&(a={permissions:s.accessPolicy.permissions},s.accessPolicy.expiresOn&&(a.expiresOn=new Date(s.accessPolicy.
expiresOn)),s.accessPolicy.startsOn&&(a.startsOn=new Date(s.accessPolicy.startsOn))),i.signedIdentifiers.push({accessPolicy:a,id:s.id})}return i})}async setAccessPolicy(e,t,n={}){
return n.conditions=n.conditions||{},F.withSpan("ContainerClient-setAccessPolicy",n,async i=>{const s=[];for(const a of t||[])s.push({accessPolicy:{expiresOn:a.
accessPolicy.expiresOn?fe(a.accessPolicy.expiresOn):"",permissions:a.accessPolicy.permissions,startsOn:a.accessPolicy.startsOn?fe(a.accessPolicy.startsOn):""},id:a.
id});return X(await this.containerContext.setAccessPolicy({abortSignal:n.abortSignal,access:e,containerAcl:s,leaseAccessConditions:n.conditions,modifiedAccessConditions:n.
conditions,tracingOptions:i.tracingOptions}))})}getBlobLeaseClient(e){return new bu(this,e)}async uploadBlockBlob(e,t,n,i={}){return F.withSpan("ContainerClient\
-uploadBlockBlob",i,async s=>{const a=this.getBlockBlobClient(e),o=await a.upload(t,n,s);return{blockBlobClient:a,response:o}})}async deleteBlob(e,t={}){return F.
withSpan("ContainerClient-deleteBlob",t,async n=>{let i=this.getBlobClient(e);return t.versionId&&(i=i.withVersion(t.versionId)),i.delete(n)})}async listBlobFlatSegment(e,t={}){
return F.withSpan("ContainerClient-listBlobFlatSegment",t,async n=>{const i=X(await this.containerContext.listBlobFlatSegment({marker:e,...t,tracingOptions:n.tracingOptions}));
return{...i,_response:{...i._response,parsedBody:HI(i._response.parsedBody)},segment:{...i.segment,blobItems:i.segment.blobItems.map(a=>({...a,name:Vr(a.name),tags:Cn(
a.blobTags),objectReplicationSourceProperties:hi(a.objectReplicationMetadata)}))}}})}async listBlobHierarchySegment(e,t,n={}){return F.withSpan("ContainerClient\
-listBlobHierarchySegment",n,async i=>{const s=X(await this.containerContext.listBlobHierarchySegment(e,{marker:t,...n,tracingOptions:i.tracingOptions}));return{
...s,_response:{...s._response,parsedBody:QI(s._response.parsedBody)},segment:{...s.segment,blobItems:s.segment.blobItems.map(o=>({...o,name:Vr(o.name),tags:Cn(
o.blobTags),objectReplicationSourceProperties:hi(o.objectReplicationMetadata)})),blobPrefixes:s.segment.blobPrefixes?.map(o=>({...o,name:Vr(o.name)}))}}})}async*listSegments(e,t={}){
let n;if(e||e===void 0)do n=await this.listBlobFlatSegment(e,t),e=n.continuationToken,yield await n;while(e)}async*listItems(e={}){let t;for await(const n of this.
listSegments(t,e))yield*n.segment.blobItems}listBlobsFlat(e={}){const t=[];e.includeCopy&&t.push("copy"),e.includeDeleted&&t.push("deleted"),e.includeMetadata&&
t.push("metadata"),e.includeSnapshots&&t.push("snapshots"),e.includeVersions&&t.push("versions"),e.includeUncommitedBlobs&&t.push("uncommittedblobs"),e.includeTags&&
t.push("tags"),e.includeDeletedWithVersions&&t.push("deletedwithversions"),e.includeImmutabilityPolicy&&t.push("immutabilitypolicy"),e.includeLegalHold&&t.push(
"legalhold"),e.prefix===""&&(e.prefix=void 0);const n={...e,...t.length>0?{include:t}:{}},i=this.listItems(n);return{next(){return i.next()},[Symbol.asyncIterator](){
return this},byPage:(s={})=>this.listSegments(s.continuationToken,{maxPageSize:s.maxPageSize,...n})}}async*listHierarchySegments(e,t,n={}){let i;if(t||t===void 0)
do i=await this.listBlobHierarchySegment(e,t,n),t=i.continuationToken,yield await i;while(t)}async*listItemsByHierarchy(e,t={}){let n;for await(const i of this.
listHierarchySegments(e,n,t)){const s=i.segment;if(s.blobPrefixes)for(const a of s.blobPrefixes)yield{kind:"prefix",...a};for(const a of s.blobItems)yield{kind:"\
blob",...a}}}listBlobsByHierarchy(e,t={}){if(e==="")throw new RangeError("delimiter should contain one or more characters");const n=[];t.includeCopy&&n.push("co\
py"),t.includeDeleted&&n.push("deleted"),t.includeMetadata&&n.push("metadata"),t.includeSnapshots&&n.push("snapshots"),t.includeVersions&&n.push("versions"),t.includeUncommitedBlobs&&
n.push("uncommittedblobs"),t.includeTags&&n.push("tags"),t.includeDeletedWithVersions&&n.push("deletedwithversions"),t.includeImmutabilityPolicy&&n.push("immuta\
bilitypolicy"),t.includeLegalHold&&n.push("legalhold"),t.prefix===""&&(t.prefix=void 0);const i={...t,...n.length>0?{include:n}:{}},s=this.listItemsByHierarchy(
e,i);return{async next(){return s.next()},[Symbol.asyncIterator](){return this},byPage:(a={})=>this.listHierarchySegments(e,a.continuationToken,{maxPageSize:a.maxPageSize,
...i})}}async findBlobsByTagsSegment(e,t,n={}){return F.withSpan("ContainerClient-findBlobsByTagsSegment",n,async i=>{const s=X(await this.containerContext.filterBlobs(
{abortSignal:n.abortSignal,where:e,marker:t,maxPageSize:n.maxPageSize,tracingOptions:i.tracingOptions}));return{...s,_response:s._response,blobs:s.blobs.map(o=>{
let c="";return o.tags?.blobTagSet.length===1&&(c=o.tags.blobTagSet[0].value),{...o,tags:Cn(o.tags),tagValue:c}})}})}async*findBlobsByTagsSegments(e,t,n={}){let i;
if(t||t===void 0)do i=await this.findBlobsByTagsSegment(e,t,n),i.blobs=i.blobs||[],t=i.continuationToken,yield i;while(t)}async*findBlobsByTagsItems(e,t={}){let n;
for await(const i of this.findBlobsByTagsSegments(e,n,t))yield*i.blobs}findBlobsByTags(e,t={}){const n={...t},i=this.findBlobsByTagsItems(e,n);return{next(){return i.
next()},[Symbol.asyncIterator](){return this},byPage:(s={})=>this.findBlobsByTagsSegments(e,s.continuationToken,{maxPageSize:s.maxPageSize,...n})}}async getAccountInfo(e={}){
return F.withSpan("ContainerClient-getAccountInfo",e,async t=>X(await this.containerContext.getAccountInfo({abortSignal:e.abortSignal,tracingOptions:t.tracingOptions})))}getContainerNameFromUrl(){
let e;try{const t=new URL(this.url);if(t.hostname.split(".")[1]==="blob"?e=t.pathname.split("/")[1]:ks(t)?e=t.pathname.split("/")[2]:e=t.pathname.split("/")[1],
e=decodeURIComponent(e),!e)throw new Error("Provided containerName is invalid.");return e}catch{throw new Error("Unable to extract containerName with provided i\
nformation.")}}generateSasUrl(e){return new Promise(t=>{if(!(this.credential instanceof be))throw new RangeError("Can only generate the SAS when the client is i\
nitialized with a shared key credential");const n=yi({containerName:this._containerName,...e},this.credential).toString();t(xn(this.url,n))})}generateSasStringToSign(e){
if(!(this.credential instanceof be))throw new RangeError("Can only generate the SAS when the client is initialized with a shared key credential");return In({containerName:this.
_containerName,...e},this.credential).stringToSign}generateUserDelegationSasUrl(e,t){return new Promise(n=>{const i=yi({containerName:this._containerName,...e},
t,this.accountName).toString();n(xn(this.url,i))})}generateUserDelegationSasStringToSign(e,t){return In({containerName:this._containerName,...e},t,this.accountName).
stringToSign}getBlobBatchClient(){return new ju(this.url,this.pipeline)}}class Zr{static parse(e){const t=new Zr;for(const n of e)switch(n){case"r":t.read=!0;break;case"\
w":t.write=!0;break;case"d":t.delete=!0;break;case"x":t.deleteVersion=!0;break;case"l":t.list=!0;break;case"a":t.add=!0;break;case"c":t.create=!0;break;case"u":
t.update=!0;break;case"p":t.process=!0;break;case"t":t.tag=!0;break;case"f":t.filter=!0;break;case"i":t.setImmutabilityPolicy=!0;break;case"y":t.permanentDelete=
!0;break;default:throw new RangeError(`Invalid permission character: ${n}`)}return t}static from(e){const t=new Zr;return e.read&&(t.read=!0),e.write&&(t.write=
!0),e.delete&&(t.delete=!0),e.deleteVersion&&(t.deleteVersion=!0),e.filter&&(t.filter=!0),e.tag&&(t.tag=!0),e.list&&(t.list=!0),e.add&&(t.add=!0),e.create&&(t.create=
!0),e.update&&(t.update=!0),e.process&&(t.process=!0),e.setImmutabilityPolicy&&(t.setImmutabilityPolicy=!0),e.permanentDelete&&(t.permanentDelete=!0),t}read=!1;write=!1;delete=!1;deleteVersion=!1;list=!1;add=!1;create=!1;update=!1;process=!1;tag=!1;filter=!1;setImmutabilityPolicy=!1;permanentDelete=!1;toString(){
const e=[];return this.read&&e.push("r"),this.write&&e.push("w"),this.delete&&e.push("d"),this.deleteVersion&&e.push("x"),this.filter&&e.push("f"),this.tag&&e.push(
"t"),this.list&&e.push("l"),this.add&&e.push("a"),this.create&&e.push("c"),this.update&&e.push("u"),this.process&&e.push("p"),this.setImmutabilityPolicy&&e.push(
"i"),this.permanentDelete&&e.push("y"),e.join("")}}class Ys{static parse(e){const t=new Ys;for(const n of e)switch(n){case"s":t.service=!0;break;case"c":t.container=
!0;break;case"o":t.object=!0;break;default:throw new RangeError(`Invalid resource type: ${n}`)}return t}service=!1;container=!1;object=!1;toString(){const e=[];
return this.service&&e.push("s"),this.container&&e.push("c"),this.object&&e.push("o"),e.join("")}}class wn{static parse(e){const t=new wn;for(const n of e)switch(n){case"\
b":t.blob=!0;break;case"f":t.file=!0;break;case"q":t.queue=!0;break;case"t":t.table=!0;break;default:throw new RangeError(`Invalid service character: ${n}`)}return t}blob=!1;file=!1;queue=!1;table=!1;toString(){
const e=[];return this.blob&&e.push("b"),this.table&&e.push("t"),this.queue&&e.push("q"),this.file&&e.push("f"),e.join("")}}function WE(r,e){return Yu(r,e).sasQueryParameters}
function Yu(r,e){const t=r.version?r.version:gs;if(r.permissions&&r.permissions.setImmutabilityPolicy&&t<"2020-08-04")throw RangeError("'version' must be >= '20\
20-08-04' when provided 'i' permission.");if(r.permissions&&r.permissions.deleteVersion&&t<"2019-10-10")throw RangeError("'version' must be >= '2019-10-10' when\
 provided 'x' permission.");if(r.permissions&&r.permissions.permanentDelete&&t<"2019-10-10")throw RangeError("'version' must be >= '2019-10-10' when provided 'y\
' permission.");if(r.permissions&&r.permissions.tag&&t<"2019-12-12")throw RangeError("'version' must be >= '2019-12-12' when provided 't' permission.");if(r.permissions&&
r.permissions.filter&&t<"2019-12-12")throw RangeError("'version' must be >= '2019-12-12' when provided 'f' permission.");if(r.encryptionScope&&t<"2020-12-06")throw RangeError(
"'version' must be >= '2020-12-06' when provided 'encryptionScope' in SAS.");const n=Zr.parse(r.permissions.toString()),i=wn.parse(r.services).toString(),s=Ys.parse(
r.resourceTypes).toString();let a;t>="2020-12-06"?a=[e.accountName,n,i,s,r.startsOn?fe(r.startsOn,!1):"",fe(r.expiresOn,!1),r.ipRange?Ct(r.ipRange):"",r.protocol?
r.protocol:"",t,r.encryptionScope?r.encryptionScope:"",""].join(`
`):a=[e.accountName,n,i,s,r.startsOn?fe(r.startsOn,!1):"",fe(r.expiresOn,!1),r.ipRange?Ct(r.ipRange):"",r.protocol?r.protocol:"",t,""].join(`
`);const o=e.computeHMACSHA256(a);return{sasQueryParameters:new Yt(t,o,n.toString(),i,s,r.protocol,r.startsOn,r.expiresOn,r.ipRange,void 0,void 0,void 0,void 0,
void 0,void 0,void 0,void 0,void 0,void 0,r.encryptionScope),stringToSign:a}}class Ks extends Hs{serviceContext;static fromConnectionString(e,t){t=t||{};const n=Wr(
e);if(n.kind==="AccountConnString")if(Ee){const i=new be(n.accountName,n.accountKey);t.proxyOptions||(t.proxyOptions=xr(n.proxyUri));const s=Ne(i,t);return new Ks(
n.url,s)}else throw new Error("Account connection string is only supported in Node.js environment");else if(n.kind==="SASConnString"){const i=Ne(new Ce,t);return new Ks(
n.url+"?"+n.accountSas,i)}else throw new Error("Connection string must be either an Account connection string or a SAS connection string")}constructor(e,t,n){let i;
rr(t)?i=t:Ee&&t instanceof be||t instanceof Ce||st(t)?i=Ne(t,n):i=Ne(new Ce,n),super(e,i),this.serviceContext=this.storageClientContext.service}getContainerClient(e){
return new JE(Se(this.url,encodeURIComponent(e)),this.pipeline)}async createContainer(e,t={}){return F.withSpan("BlobServiceClient-createContainer",t,async n=>{
const i=this.getContainerClient(e),s=await i.create(n);return{containerClient:i,containerCreateResponse:s}})}async deleteContainer(e,t={}){return F.withSpan("Bl\
obServiceClient-deleteContainer",t,async n=>this.getContainerClient(e).delete(n))}async undeleteContainer(e,t,n={}){return F.withSpan("BlobServiceClient-undelet\
eContainer",n,async i=>{const s=this.getContainerClient(n.destinationContainerName||e),a=s.storageClientContext.container,o=X(await a.restore({deletedContainerName:e,
deletedContainerVersion:t,tracingOptions:i.tracingOptions}));return{containerClient:s,containerUndeleteResponse:o}})}async getProperties(e={}){return F.withSpan(
"BlobServiceClient-getProperties",e,async t=>X(await this.serviceContext.getProperties({abortSignal:e.abortSignal,tracingOptions:t.tracingOptions})))}async setProperties(e,t={}){
return F.withSpan("BlobServiceClient-setProperties",t,async n=>X(await this.serviceContext.setProperties(e,{abortSignal:t.abortSignal,tracingOptions:n.tracingOptions})))}async getStatistics(e={}){
return F.withSpan("BlobServiceClient-getStatistics",e,async t=>X(await this.serviceContext.getStatistics({abortSignal:e.abortSignal,tracingOptions:t.tracingOptions})))}async getAccountInfo(e={}){
return F.withSpan("BlobServiceClient-getAccountInfo",e,async t=>X(await this.serviceContext.getAccountInfo({abortSignal:e.abortSignal,tracingOptions:t.tracingOptions})))}async listContainersSegment(e,t={}){
return F.withSpan("BlobServiceClient-listContainersSegment",t,async n=>X(await this.serviceContext.listContainersSegment({abortSignal:t.abortSignal,marker:e,...t,
include:typeof t.include=="string"?[t.include]:t.include,tracingOptions:n.tracingOptions})))}async findBlobsByTagsSegment(e,t,n={}){return F.withSpan("BlobServi\
ceClient-findBlobsByTagsSegment",n,async i=>{const s=X(await this.serviceContext.filterBlobs({abortSignal:n.abortSignal,where:e,marker:t,maxPageSize:n.maxPageSize,
tracingOptions:i.tracingOptions}));return{...s,_response:s._response,blobs:s.blobs.map(o=>{let c="";return o.tags?.blobTagSet.length===1&&(c=o.tags.blobTagSet[0].
value),{...o,tags:Cn(o.tags),tagValue:c}})}})}async*findBlobsByTagsSegments(e,t,n={}){let i;if(t||t===void 0)do i=await this.findBlobsByTagsSegment(e,t,n),i.blobs=
i.blobs||[],t=i.continuationToken,yield i;while(t)}async*findBlobsByTagsItems(e,t={}){let n;for await(const i of this.findBlobsByTagsSegments(e,n,t))yield*i.blobs}findBlobsByTags(e,t={}){
const n={...t},i=this.findBlobsByTagsItems(e,n);return{next(){return i.next()},[Symbol.asyncIterator](){return this},byPage:(s={})=>this.findBlobsByTagsSegments(
e,s.continuationToken,{maxPageSize:s.maxPageSize,...n})}}async*listSegments(e,t={}){let n;if(e||e===void 0)do n=await this.listContainersSegment(e,t),n.containerItems=
n.containerItems||[],e=n.continuationToken,yield await n;while(e)}async*listItems(e={}){let t;for await(const n of this.listSegments(t,e))yield*n.containerItems}listContainers(e={}){
e.prefix===""&&(e.prefix=void 0);const t=[];e.includeDeleted&&t.push("deleted"),e.includeMetadata&&t.push("metadata"),e.includeSystem&&t.push("system");const n={
...e,...t.length>0?{include:t}:{}},i=this.listItems(n);return{next(){return i.next()},[Symbol.asyncIterator](){return this},byPage:(s={})=>this.listSegments(s.continuationToken,
{maxPageSize:s.maxPageSize,...n})}}async getUserDelegationKey(e,t,n={}){return F.withSpan("BlobServiceClient-getUserDelegationKey",n,async i=>{const s=X(await this.
serviceContext.getUserDelegationKey({startsOn:fe(e,!1),expiresOn:fe(t,!1)},{abortSignal:n.abortSignal,tracingOptions:i.tracingOptions})),a={signedObjectId:s.signedObjectId,
signedTenantId:s.signedTenantId,signedStartsOn:new Date(s.signedStartsOn),signedExpiresOn:new Date(s.signedExpiresOn),signedService:s.signedService,signedVersion:s.
signedVersion,value:s.value};return{_response:s._response,requestId:s.requestId,clientRequestId:s.clientRequestId,version:s.version,date:s.date,errorCode:s.errorCode,
...a}})}getBlobBatchClient(){return new ju(this.url,this.pipeline)}generateAccountSasUrl(e,t=Zr.parse("r"),n="sco",i={}){if(!(this.credential instanceof be))throw RangeError(
"Can only generate the account SAS when the client is initialized with a shared key credential");if(e===void 0){const a=new Date;e=new Date(a.getTime()+3600*1e3)}
const s=WE({permissions:t,expiresOn:e,resourceTypes:n,services:wn.parse("b").toString(),...i},this.credential).toString();return xn(this.url,s)}generateSasStringToSign(e,t=Zr.
parse("r"),n="sco",i={}){if(!(this.credential instanceof be))throw RangeError("Can only generate the account SAS when the client is initialized with a shared ke\
y credential");if(e===void 0){const s=new Date;e=new Date(s.getTime()+3600*1e3)}return Yu({permissions:t,expiresOn:e,resourceTypes:n,services:wn.parse("b").toString(),
...i},this.credential).stringToSign}}var Ku;(function(r){r.AES256="AES256"})(Ku||(Ku={}))})};
