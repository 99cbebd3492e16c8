"use strict";export const id=799,ids=[799],modules={17413:((f,m,t)=>{Object.defineProperty(m,"__esModule",{value:!0});var e=t(16577);class i extends e.EventTarget{constructor(){
throw super(),new TypeError("AbortSignal cannot be constructed directly")}get aborted(){const c=n.get(this);if(typeof c!="boolean")throw new TypeError(`Expected\
 'this' to be an 'AbortSignal' object, but got ${this===null?"null":typeof this}`);return c}}e.defineEventAttribute(i.prototype,"abort");function o(){const u=Object.
create(i.prototype);return e.EventTarget.call(u),n.set(u,!1),u}function d(u){n.get(u)===!1&&(n.set(u,!0),u.dispatchEvent({type:"abort"}))}const n=new WeakMap;Object.
defineProperties(i.prototype,{aborted:{enumerable:!0}}),typeof Symbol=="function"&&typeof Symbol.toStringTag=="symbol"&&Object.defineProperty(i.prototype,Symbol.
toStringTag,{configurable:!0,value:"AbortSignal"});class s{constructor(){r.set(this,o())}get signal(){return a(this)}abort(){d(a(this))}}const r=new WeakMap;function a(u){
const c=r.get(u);if(c==null)throw new TypeError(`Expected 'this' to be an 'AbortController' object, but got ${u===null?"null":typeof u}`);return c}Object.defineProperties(
s.prototype,{signal:{enumerable:!0},abort:{enumerable:!0}}),typeof Symbol=="function"&&typeof Symbol.toStringTag=="symbol"&&Object.defineProperty(s.prototype,Symbol.
toStringTag,{configurable:!0,value:"AbortController"}),m.AbortController=s,m.AbortSignal=i,m.default=s,f.exports=s,f.exports.AbortController=f.exports.default=s,
f.exports.AbortSignal=i}),38816:((f,m,t)=>{var e=t(35744),i=t(16928),o=t(97047),d=t(57294),n=t(73270),s=t(36542),r=t(21363),a=f.exports={},u=/[\/\\]/g,c=function(g,v){
var p=[];return o(g).forEach(function(b){var A=b.indexOf("!")===0;A&&(b=b.slice(1));var E=v(b);A?p=d(p,E):p=n(p,E)}),p};a.exists=function(){var g=i.join.apply(i,
arguments);return e.existsSync(g)},a.expand=function(...g){var v=s(g[0])?g.shift():{},p=Array.isArray(g[0])?g[0]:g;if(p.length===0)return[];var b=c(p,function(A){
return r.sync(A,v)});return v.filter&&(b=b.filter(function(A){A=i.join(v.cwd||"",A);try{return typeof v.filter=="function"?v.filter(A):e.statSync(A)[v.filter]()}catch{
return!1}})),b},a.expandMapping=function(g,v,p){p=Object.assign({rename:function(E,l){return i.join(E||"",l)}},p);var b=[],A={};return a.expand(p,g).forEach(function(E){
var l=E;p.flatten&&(l=i.basename(l)),p.ext&&(l=l.replace(/(\.[^\/]*)?$/,p.ext));var y=p.rename(v,l,p);p.cwd&&(E=i.join(p.cwd,E)),y=y.replace(u,"/"),E=E.replace(
u,"/"),A[y]?A[y].src.push(E):(b.push({src:[E],dest:y}),A[y]=b[b.length-1])}),b},a.normalizeFilesArray=function(g){var v=[];return g.forEach(function(p){var b;("\
src"in p||"dest"in p)&&v.push(p)}),v.length===0?[]:(v=_(v).chain().forEach(function(p){!("src"in p)||!p.src||(Array.isArray(p.src)?p.src=o(p.src):p.src=[p.src])}).
map(function(p){var b=Object.assign({},p);if(delete b.src,delete b.dest,p.expand)return a.expandMapping(p.src,p.dest,b).map(function(E){var l=Object.assign({},p);
return l.orig=Object.assign({},p),l.src=E.src,l.dest=E.dest,["expand","cwd","flatten","rename","ext"].forEach(function(y){delete l[y]}),l});var A=Object.assign(
{},p);return A.orig=Object.assign({},p),"src"in A&&Object.defineProperty(A,"src",{enumerable:!0,get:function E(){var l;return"result"in E||(l=p.src,l=Array.isArray(
l)?o(l):[l],E.result=a.expand(b,l)),E.result}}),"dest"in A&&(A.dest=p.dest),A}).flatten().value(),v)}}),53296:((f,m,t)=>{var e=t(35744),i=t(16928),o=t(96543),d=t(
32126),n=t(56133),s=t(7511),r=t(2203).Stream,a=t(29963).PassThrough,u=f.exports={};u.file=t(38816),u.collectStream=function(c,g){var v=[],p=0;c.on("error",g),c.
on("data",function(b){v.push(b),p+=b.length}),c.on("end",function(){var b=Buffer.alloc(p),A=0;v.forEach(function(E){E.copy(b,A),A+=E.length}),g(null,b)})},u.dateify=
function(c){return c=c||new Date,c instanceof Date?c=c:typeof c=="string"?c=new Date(c):c=new Date,c},u.defaults=function(c,g,v){var p=arguments;return p[0]=p[0]||
{},s(...p)},u.isStream=function(c){return o(c)},u.lazyReadStream=function(c){return new d.Readable(function(){return e.createReadStream(c)})},u.normalizeInputSource=
function(c){return c===null?Buffer.alloc(0):typeof c=="string"?Buffer.from(c):u.isStream(c)?c.pipe(new a):c},u.sanitizePath=function(c){return n(c,!1).replace(/^\w+:/,
"").replace(/^(\.\.\/|\/)+/,"")},u.trailingSlashIt=function(c){return c.slice(-1)!=="/"?c+"/":c},u.unixifyPath=function(c){return n(c,!1).replace(/^\w+:/,"")},u.
walkdir=function(c,g,v){var p=[];typeof g=="function"&&(v=g,g=c),e.readdir(c,function(b,A){var E=0,l,y;if(b)return v(b);(function S(){if(l=A[E++],!l)return v(null,
p);y=i.join(c,l),e.stat(y,function(T,U){p.push({path:y,relative:i.relative(g,y).replace(/\\/g,"/"),stats:U}),U&&U.isDirectory()?u.walkdir(y,g,function(B,V){if(B)
return v(B);V.forEach(function(M){p.push(M)}),S()}):S()})})()})}}),99392:((f,m,t)=>{var e=t(50549),i={},o=function(d,n){return o.create(d,n)};o.create=function(d,n){
if(i[d]){var s=new e(d,n);return s.setFormat(d),s.setModule(new i[d](n)),s}else throw new Error("create("+d+"): format not registered")},o.registerFormat=function(d,n){
if(i[d])throw new Error("register("+d+"): format already registered");if(typeof n!="function")throw new Error("register("+d+"): format module invalid");if(typeof n.
prototype.append!="function"||typeof n.prototype.finalize!="function")throw new Error("register("+d+"): format module missing methods");i[d]=n},o.isRegisteredFormat=
function(d){return!!i[d]},o.registerFormat("zip",t(22836)),o.registerFormat("tar",t(10396)),o.registerFormat("json",t(54693)),f.exports=o}),50549:((f,m,t)=>{var e=t(
79896),i=t(51364),o=t(97329),d=t(16928),n=t(53296),s=t(39023).inherits,r=t(13110),a=t(29963).Transform,u=process.platform==="win32",c=function(g,v){if(!(this instanceof
c))return new c(g,v);typeof g!="string"&&(v=g,g="zip"),v=this.options=n.defaults(v,{highWaterMark:1024*1024,statConcurrency:4}),a.call(this,v),this._format=!1,this.
_module=!1,this._pending=0,this._pointer=0,this._entriesCount=0,this._entriesProcessedCount=0,this._fsEntriesTotalBytes=0,this._fsEntriesProcessedBytes=0,this._queue=
o.queue(this._onQueueTask.bind(this),1),this._queue.drain(this._onQueueDrain.bind(this)),this._statQueue=o.queue(this._onStatQueueTask.bind(this),v.statConcurrency),
this._statQueue.drain(this._onQueueDrain.bind(this)),this._state={aborted:!1,finalize:!1,finalizing:!1,finalized:!1,modulePiped:!1},this._streams=[]};s(c,a),c.prototype.
_abort=function(){this._state.aborted=!0,this._queue.kill(),this._statQueue.kill(),this._queue.idle()&&this._shutdown()},c.prototype._append=function(g,v){v=v||
{};var p={source:null,filepath:g};v.name||(v.name=g),v.sourcePath=g,p.data=v,this._entriesCount++,v.stats&&v.stats instanceof e.Stats?(p=this._updateQueueTaskWithStats(
p,v.stats),p&&(v.stats.size&&(this._fsEntriesTotalBytes+=v.stats.size),this._queue.push(p))):this._statQueue.push(p)},c.prototype._finalize=function(){this._state.
finalizing||this._state.finalized||this._state.aborted||(this._state.finalizing=!0,this._moduleFinalize(),this._state.finalizing=!1,this._state.finalized=!0)},c.
prototype._maybeFinalize=function(){return this._state.finalizing||this._state.finalized||this._state.aborted?!1:this._state.finalize&&this._pending===0&&this._queue.
idle()&&this._statQueue.idle()?(this._finalize(),!0):!1},c.prototype._moduleAppend=function(g,v,p){if(this._state.aborted){p();return}this._module.append(g,v,function(b){
if(this._task=null,this._state.aborted){this._shutdown();return}if(b){this.emit("error",b),setImmediate(p);return}this.emit("entry",v),this._entriesProcessedCount++,
v.stats&&v.stats.size&&(this._fsEntriesProcessedBytes+=v.stats.size),this.emit("progress",{entries:{total:this._entriesCount,processed:this._entriesProcessedCount},
fs:{totalBytes:this._fsEntriesTotalBytes,processedBytes:this._fsEntriesProcessedBytes}}),setImmediate(p)}.bind(this))},c.prototype._moduleFinalize=function(){typeof this.
_module.finalize=="function"?this._module.finalize():typeof this._module.end=="function"?this._module.end():this.emit("error",new r("NOENDMETHOD"))},c.prototype.
_modulePipe=function(){this._module.on("error",this._onModuleError.bind(this)),this._module.pipe(this),this._state.modulePiped=!0},c.prototype._moduleSupports=function(g){
return!this._module.supports||!this._module.supports[g]?!1:this._module.supports[g]},c.prototype._moduleUnpipe=function(){this._module.unpipe(this),this._state.
modulePiped=!1},c.prototype._normalizeEntryData=function(g,v){g=n.defaults(g,{type:"file",name:null,date:null,mode:null,prefix:null,sourcePath:null,stats:!1}),v&&
g.stats===!1&&(g.stats=v);var p=g.type==="directory";return g.name&&(typeof g.prefix=="string"&&g.prefix!==""&&(g.name=g.prefix+"/"+g.name,g.prefix=null),g.name=
n.sanitizePath(g.name),g.type!=="symlink"&&g.name.slice(-1)==="/"?(p=!0,g.type="directory"):p&&(g.name+="/")),typeof g.mode=="number"?u?g.mode&=511:g.mode&=4095:
g.stats&&g.mode===null?(u?g.mode=g.stats.mode&511:g.mode=g.stats.mode&4095,u&&p&&(g.mode=493)):g.mode===null&&(g.mode=p?493:420),g.stats&&g.date===null?g.date=g.
stats.mtime:g.date=n.dateify(g.date),g},c.prototype._onModuleError=function(g){this.emit("error",g)},c.prototype._onQueueDrain=function(){this._state.finalizing||
this._state.finalized||this._state.aborted||this._state.finalize&&this._pending===0&&this._queue.idle()&&this._statQueue.idle()&&this._finalize()},c.prototype._onQueueTask=
function(g,v){var p=()=>{g.data.callback&&g.data.callback(),v()};if(this._state.finalizing||this._state.finalized||this._state.aborted){p();return}this._task=g,
this._moduleAppend(g.source,g.data,p)},c.prototype._onStatQueueTask=function(g,v){if(this._state.finalizing||this._state.finalized||this._state.aborted){v();return}
e.lstat(g.filepath,function(p,b){if(this._state.aborted){setImmediate(v);return}if(p){this._entriesCount--,this.emit("warning",p),setImmediate(v);return}g=this.
_updateQueueTaskWithStats(g,b),g&&(b.size&&(this._fsEntriesTotalBytes+=b.size),this._queue.push(g)),setImmediate(v)}.bind(this))},c.prototype._shutdown=function(){
this._moduleUnpipe(),this.end()},c.prototype._transform=function(g,v,p){g&&(this._pointer+=g.length),p(null,g)},c.prototype._updateQueueTaskWithStats=function(g,v){
if(v.isFile())g.data.type="file",g.data.sourceType="stream",g.source=n.lazyReadStream(g.filepath);else if(v.isDirectory()&&this._moduleSupports("directory"))g.data.
name=n.trailingSlashIt(g.data.name),g.data.type="directory",g.data.sourcePath=n.trailingSlashIt(g.filepath),g.data.sourceType="buffer",g.source=Buffer.concat([]);else if(v.
isSymbolicLink()&&this._moduleSupports("symlink")){var p=e.readlinkSync(g.filepath),b=d.dirname(g.filepath);g.data.type="symlink",g.data.linkname=d.relative(b,d.
resolve(b,p)),g.data.sourceType="buffer",g.source=Buffer.concat([])}else return v.isDirectory()?this.emit("warning",new r("DIRECTORYNOTSUPPORTED",g.data)):v.isSymbolicLink()?
this.emit("warning",new r("SYMLINKNOTSUPPORTED",g.data)):this.emit("warning",new r("ENTRYNOTSUPPORTED",g.data)),null;return g.data=this._normalizeEntryData(g.data,
v),g},c.prototype.abort=function(){return this._state.aborted||this._state.finalized?this:(this._abort(),this)},c.prototype.append=function(g,v){if(this._state.
finalize||this._state.aborted)return this.emit("error",new r("QUEUECLOSED")),this;if(v=this._normalizeEntryData(v),typeof v.name!="string"||v.name.length===0)return this.
emit("error",new r("ENTRYNAMEREQUIRED")),this;if(v.type==="directory"&&!this._moduleSupports("directory"))return this.emit("error",new r("DIRECTORYNOTSUPPORTED",
{name:v.name})),this;if(g=n.normalizeInputSource(g),Buffer.isBuffer(g))v.sourceType="buffer";else if(n.isStream(g))v.sourceType="stream";else return this.emit("\
error",new r("INPUTSTEAMBUFFERREQUIRED",{name:v.name})),this;return this._entriesCount++,this._queue.push({data:v,source:g}),this},c.prototype.directory=function(g,v,p){
if(this._state.finalize||this._state.aborted)return this.emit("error",new r("QUEUECLOSED")),this;if(typeof g!="string"||g.length===0)return this.emit("error",new r(
"DIRECTORYDIRPATHREQUIRED")),this;this._pending++,v===!1?v="":typeof v!="string"&&(v=g);var b=!1;typeof p=="function"?(b=p,p={}):typeof p!="object"&&(p={});var A={
stat:!0,dot:!0};function E(){this._pending--,this._maybeFinalize()}function l(T){this.emit("error",T)}function y(T){S.pause();var U=!1,B=Object.assign({},p);B.name=
T.relative,B.prefix=v,B.stats=T.stat,B.callback=S.resume.bind(S);try{if(b){if(B=b(B),B===!1)U=!0;else if(typeof B!="object")throw new r("DIRECTORYFUNCTIONINVALI\
DDATA",{dirpath:g})}}catch(V){this.emit("error",V);return}if(U){S.resume();return}this._append(T.absolute,B)}var S=i(g,A);return S.on("error",l.bind(this)),S.on(
"match",y.bind(this)),S.on("end",E.bind(this)),this},c.prototype.file=function(g,v){return this._state.finalize||this._state.aborted?(this.emit("error",new r("Q\
UEUECLOSED")),this):typeof g!="string"||g.length===0?(this.emit("error",new r("FILEFILEPATHREQUIRED")),this):(this._append(g,v),this)},c.prototype.glob=function(g,v,p){
this._pending++,v=n.defaults(v,{stat:!0,pattern:g});function b(){this._pending--,this._maybeFinalize()}function A(y){this.emit("error",y)}function E(y){l.pause();
var S=Object.assign({},p);S.callback=l.resume.bind(l),S.stats=y.stat,S.name=y.relative,this._append(y.absolute,S)}var l=i(v.cwd||".",v);return l.on("error",A.bind(
this)),l.on("match",E.bind(this)),l.on("end",b.bind(this)),this},c.prototype.finalize=function(){if(this._state.aborted){var g=new r("ABORTED");return this.emit(
"error",g),Promise.reject(g)}if(this._state.finalize){var v=new r("FINALIZING");return this.emit("error",v),Promise.reject(v)}this._state.finalize=!0,this._pending===
0&&this._queue.idle()&&this._statQueue.idle()&&this._finalize();var p=this;return new Promise(function(b,A){var E;p._module.on("end",function(){E||b()}),p._module.
on("error",function(l){E=!0,A(l)})})},c.prototype.setFormat=function(g){return this._format?(this.emit("error",new r("FORMATSET")),this):(this._format=g,this)},
c.prototype.setModule=function(g){return this._state.aborted?(this.emit("error",new r("ABORTED")),this):this._state.module?(this.emit("error",new r("MODULESET")),
this):(this._module=g,this._modulePipe(),this)},c.prototype.symlink=function(g,v,p){if(this._state.finalize||this._state.aborted)return this.emit("error",new r(
"QUEUECLOSED")),this;if(typeof g!="string"||g.length===0)return this.emit("error",new r("SYMLINKFILEPATHREQUIRED")),this;if(typeof v!="string"||v.length===0)return this.
emit("error",new r("SYMLINKTARGETREQUIRED",{filepath:g})),this;if(!this._moduleSupports("symlink"))return this.emit("error",new r("SYMLINKNOTSUPPORTED",{filepath:g})),
this;var b={};return b.type="symlink",b.name=g.replace(/\\/g,"/"),b.linkname=v.replace(/\\/g,"/"),b.sourceType="buffer",typeof p=="number"&&(b.mode=p),this._entriesCount++,
this._queue.push({data:b,source:Buffer.concat([])}),this},c.prototype.pointer=function(){return this._pointer},c.prototype.use=function(g){return this._streams.
push(g),this},f.exports=c}),13110:((f,m,t)=>{var e=t(39023);const i={ABORTED:"archive was aborted",DIRECTORYDIRPATHREQUIRED:"diretory dirpath argument must be a\
 non-empty string value",DIRECTORYFUNCTIONINVALIDDATA:"invalid data returned by directory custom data function",ENTRYNAMEREQUIRED:"entry name must be a non-empt\
y string value",FILEFILEPATHREQUIRED:"file filepath argument must be a non-empty string value",FINALIZING:"archive already finalizing",QUEUECLOSED:"queue closed",
NOENDMETHOD:"no suitable finalize/end method defined by module",DIRECTORYNOTSUPPORTED:"support for directory entries not defined by module",FORMATSET:"archive f\
ormat already set",INPUTSTEAMBUFFERREQUIRED:"input source must be valid Stream or Buffer instance",MODULESET:"module already set",SYMLINKNOTSUPPORTED:"support f\
or symlink entries not defined by module",SYMLINKFILEPATHREQUIRED:"symlink filepath argument must be a non-empty string value",SYMLINKTARGETREQUIRED:"symlink ta\
rget argument must be a non-empty string value",ENTRYNOTSUPPORTED:"entry not supported"};function o(d,n){Error.captureStackTrace(this,this.constructor),this.message=
i[d]||d,this.code=d,this.data=n}e.inherits(o,Error),m=f.exports=o}),54693:((f,m,t)=>{var e=t(39023).inherits,i=t(29963).Transform,o=t(84928),d=t(53296),n=function(s){
if(!(this instanceof n))return new n(s);s=this.options=d.defaults(s,{}),i.call(this,s),this.supports={directory:!0,symlink:!0},this.files=[]};e(n,i),n.prototype.
_transform=function(s,r,a){a(null,s)},n.prototype._writeStringified=function(){var s=JSON.stringify(this.files);this.write(s)},n.prototype.append=function(s,r,a){
var u=this;r.crc32=0;function c(g,v){if(g){a(g);return}r.size=v.length||0,r.crc32=o.unsigned(v),u.files.push(r),a(null,r)}r.sourceType==="buffer"?c(null,s):r.sourceType===
"stream"&&d.collectStream(s,c)},n.prototype.finalize=function(){this._writeStringified(),this.end()},f.exports=n}),10396:((f,m,t)=>{var e=t(43106),i=t(56118),o=t(
53296),d=function(n){if(!(this instanceof d))return new d(n);n=this.options=o.defaults(n,{gzip:!1}),typeof n.gzipOptions!="object"&&(n.gzipOptions={}),this.supports=
{directory:!0,symlink:!0},this.engine=i.pack(n),this.compressor=!1,n.gzip&&(this.compressor=e.createGzip(n.gzipOptions),this.compressor.on("error",this._onCompressorError.
bind(this)))};d.prototype._onCompressorError=function(n){this.engine.emit("error",n)},d.prototype.append=function(n,s,r){var a=this;s.mtime=s.date;function u(g,v){
if(g){r(g);return}a.engine.entry(s,v,function(p){r(p,s)})}if(s.sourceType==="buffer")u(null,n);else if(s.sourceType==="stream"&&s.stats){s.size=s.stats.size;var c=a.
engine.entry(s,function(g){r(g,s)});n.pipe(c)}else s.sourceType==="stream"&&o.collectStream(n,u)},d.prototype.finalize=function(){this.engine.finalize()},d.prototype.
on=function(){return this.engine.on.apply(this.engine,arguments)},d.prototype.pipe=function(n,s){return this.compressor?this.engine.pipe.apply(this.engine,[this.
compressor]).pipe(n,s):this.engine.pipe.apply(this.engine,arguments)},d.prototype.unpipe=function(){return this.compressor?this.compressor.unpipe.apply(this.compressor,
arguments):this.engine.unpipe.apply(this.engine,arguments)},f.exports=d}),22836:((f,m,t)=>{var e=t(41622),i=t(53296),o=function(d){if(!(this instanceof o))return new o(
d);d=this.options=i.defaults(d,{comment:"",forceUTC:!1,namePrependSlash:!1,store:!1}),this.supports={directory:!0,symlink:!0},this.engine=new e(d)};o.prototype.
append=function(d,n,s){this.engine.entry(d,n,s)},o.prototype.finalize=function(){this.engine.finalize()},o.prototype.on=function(){return this.engine.on.apply(this.
engine,arguments)},o.prototype.pipe=function(){return this.engine.pipe.apply(this.engine,arguments)},o.prototype.unpipe=function(){return this.engine.unpipe.apply(
this.engine,arguments)},f.exports=o}),49290:((f,m,t)=>{var e=t(23105),i=e("ArrayBuffer.prototype.byteLength",!0),o=t(96429);f.exports=function(n){return o(n)?i?
i(n):n.byteLength:NaN}}),51491:(f=>{const m=async function(){}.constructor;f.exports=()=>m}),77655:(f=>{const m=async function*(){}.constructor;f.exports=()=>m}),
97329:(function(f,m){(function(t,e){e(m)})(this,(function(t){"use strict";function e(nt,...Q){return(...it)=>nt(...Q,...it)}function i(nt){return function(...Q){
var it=Q.pop();return nt.call(this,Q,it)}}var o=typeof queueMicrotask=="function"&&queueMicrotask,d=typeof setImmediate=="function"&&setImmediate,n=typeof process==
"object"&&typeof process.nextTick=="function";function s(nt){setTimeout(nt,0)}function r(nt){return(Q,...it)=>nt(()=>Q(...it))}var a;o?a=queueMicrotask:d?a=setImmediate:
n?a=process.nextTick:a=s;var u=r(a);function c(nt){return p(nt)?function(...Q){const it=Q.pop(),St=nt.apply(this,Q);return g(St,it)}:i(function(Q,it){var St;try{
St=nt.apply(this,Q)}catch(Pt){return it(Pt)}if(St&&typeof St.then=="function")return g(St,it);it(null,St)})}function g(nt,Q){return nt.then(it=>{v(Q,null,it)},it=>{
v(Q,it&&(it instanceof Error||it.message)?it:new Error(it))})}function v(nt,Q,it){try{nt(Q,it)}catch(St){u(Pt=>{throw Pt},St)}}function p(nt){return nt[Symbol.toStringTag]===
"AsyncFunction"}function b(nt){return nt[Symbol.toStringTag]==="AsyncGenerator"}function A(nt){return typeof nt[Symbol.asyncIterator]=="function"}function E(nt){
if(typeof nt!="function")throw new Error("expected a function");return p(nt)?c(nt):nt}function l(nt,Q){if(Q||(Q=nt.length),!Q)throw new Error("arity is undefine\
d");function it(...St){return typeof St[Q-1]=="function"?nt.apply(this,St):new Promise((Pt,Ft)=>{St[Q-1]=(Mt,...kt)=>{if(Mt)return Ft(Mt);Pt(kt.length>1?kt:kt[0])},
nt.apply(this,St)})}return it}function y(nt){return function(it,...St){return l(function(Ft){var Mt=this;return nt(it,(kt,zt)=>{E(kt).apply(Mt,St.concat(zt))},Ft)})}}
function S(nt,Q,it,St){Q=Q||[];var Pt=[],Ft=0,Mt=E(it);return nt(Q,(kt,zt,te)=>{var de=Ft++;Mt(kt,(we,pe)=>{Pt[de]=pe,te(we)})},kt=>{St(kt,Pt)})}function T(nt){
return nt&&typeof nt.length=="number"&&nt.length>=0&&nt.length%1===0}const U={};function B(nt){function Q(...it){if(nt!==null){var St=nt;nt=null,St.apply(this,it)}}
return Object.assign(Q,nt),Q}function V(nt){return nt[Symbol.iterator]&&nt[Symbol.iterator]()}function M(nt){var Q=-1,it=nt.length;return function(){return++Q<it?
{value:nt[Q],key:Q}:null}}function $(nt){var Q=-1;return function(){var St=nt.next();return St.done?null:(Q++,{value:St.value,key:Q})}}function j(nt){var Q=nt?Object.
keys(nt):[],it=-1,St=Q.length;return function Pt(){var Ft=Q[++it];return Ft==="__proto__"?Pt():it<St?{value:nt[Ft],key:Ft}:null}}function C(nt){if(T(nt))return M(
nt);var Q=V(nt);return Q?$(Q):j(nt)}function O(nt){return function(...Q){if(nt===null)throw new Error("Callback was already called.");var it=nt;nt=null,it.apply(
this,Q)}}function H(nt,Q,it,St){let Pt=!1,Ft=!1,Mt=!1,kt=0,zt=0;function te(){kt>=Q||Mt||Pt||(Mt=!0,nt.next().then(({value:pe,done:Sr})=>{if(!(Ft||Pt)){if(Mt=!1,
Sr){Pt=!0,kt<=0&&St(null);return}kt++,it(pe,zt,de),zt++,te()}}).catch(we))}function de(pe,Sr){if(kt-=1,!Ft){if(pe)return we(pe);if(pe===!1){Pt=!0,Ft=!0;return}if(Sr===
U||Pt&&kt<=0)return Pt=!0,St(null);te()}}function we(pe){Ft||(Mt=!1,Pt=!0,St(pe))}te()}var D=nt=>(Q,it,St)=>{if(St=B(St),nt<=0)throw new RangeError("concurrency\
 limit cannot be less than 1");if(!Q)return St(null);if(b(Q))return H(Q,nt,it,St);if(A(Q))return H(Q[Symbol.asyncIterator](),nt,it,St);var Pt=C(Q),Ft=!1,Mt=!1,kt=0,
zt=!1;function te(we,pe){if(!Mt)if(kt-=1,we)Ft=!0,St(we);else if(we===!1)Ft=!0,Mt=!0;else{if(pe===U||Ft&&kt<=0)return Ft=!0,St(null);zt||de()}}function de(){for(zt=
!0;kt<nt&&!Ft;){var we=Pt();if(we===null){Ft=!0,kt<=0&&St(null);return}kt+=1,it(we.value,we.key,O(te))}zt=!1}de()};function q(nt,Q,it,St){return D(Q)(nt,E(it),St)}
var st=l(q,4);function pt(nt,Q,it){it=B(it);var St=0,Pt=0,{length:Ft}=nt,Mt=!1;Ft===0&&it(null);function kt(zt,te){zt===!1&&(Mt=!0),Mt!==!0&&(zt?it(zt):(++Pt===
Ft||te===U)&&it(null))}for(;St<Ft;St++)Q(nt[St],St,O(kt))}function wt(nt,Q,it){return st(nt,1/0,Q,it)}function k(nt,Q,it){var St=T(nt)?pt:wt;return St(nt,E(Q),it)}
var G=l(k,3);function P(nt,Q,it){return S(G,nt,Q,it)}var K=l(P,3),dt=y(K);function ct(nt,Q,it){return st(nt,1,Q,it)}var It=l(ct,3);function Z(nt,Q,it){return S(
It,nt,Q,it)}var mt=l(Z,3),ht=y(mt);const F=Symbol("promiseCallback");function I(){let nt,Q;function it(St,...Pt){if(St)return Q(St);nt(Pt.length>1?Pt:Pt[0])}return it[F]=
new Promise((St,Pt)=>{nt=St,Q=Pt}),it}function N(nt,Q,it){typeof Q!="number"&&(it=Q,Q=null),it=B(it||I());var St=Object.keys(nt).length;if(!St)return it(null);Q||
(Q=St);var Pt={},Ft=0,Mt=!1,kt=!1,zt=Object.create(null),te=[],de=[],we={};Object.keys(nt).forEach(qt=>{var ie=nt[qt];if(!Array.isArray(ie)){pe(qt,[ie]),de.push(
qt);return}var ye=ie.slice(0,ie.length-1),Oe=ye.length;if(Oe===0){pe(qt,ie),de.push(qt);return}we[qt]=Oe,ye.forEach(Ze=>{if(!nt[Ze])throw new Error("async.auto \
task `"+qt+"` has a non-existent dependency `"+Ze+"` in "+ye.join(", "));$r(Ze,()=>{Oe--,Oe===0&&pe(qt,ie)})})}),Se(),Sr();function pe(qt,ie){te.push(()=>_r(qt,
ie))}function Sr(){if(!Mt){if(te.length===0&&Ft===0)return it(null,Pt);for(;te.length&&Ft<Q;){var qt=te.shift();qt()}}}function $r(qt,ie){var ye=zt[qt];ye||(ye=
zt[qt]=[]),ye.push(ie)}function Lr(qt){var ie=zt[qt]||[];ie.forEach(ye=>ye()),Sr()}function _r(qt,ie){if(!kt){var ye=O((Ze,...Er)=>{if(Ft--,Ze===!1){Mt=!0;return}
if(Er.length<2&&([Er]=Er),Ze){var Ur={};if(Object.keys(Pt).forEach(Fr=>{Ur[Fr]=Pt[Fr]}),Ur[qt]=Er,kt=!0,zt=Object.create(null),Mt)return;it(Ze,Ur)}else Pt[qt]=Er,
Lr(qt)});Ft++;var Oe=E(ie[ie.length-1]);ie.length>1?Oe(Pt,ye):Oe(ye)}}function Se(){for(var qt,ie=0;de.length;)qt=de.pop(),ie++,ne(qt).forEach(ye=>{--we[ye]===0&&
de.push(ye)});if(ie!==St)throw new Error("async.auto cannot execute tasks due to a recursive dependency")}function ne(qt){var ie=[];return Object.keys(nt).forEach(
ye=>{const Oe=nt[ye];Array.isArray(Oe)&&Oe.indexOf(qt)>=0&&ie.push(ye)}),ie}return it[F]}var W=/^(?:async\s)?(?:function)?\s*(?:\w+\s*)?\(([^)]+)\)(?:\s*{)/,X=/^(?:async\s)?\s*(?:\(\s*)?((?:[^)=\s]\s*)*)(?:\)\s*)?=>/,
R=/,/,h=/(=.+)?(\s*)$/;function x(nt){let Q="",it=0,St=nt.indexOf("*/");for(;it<nt.length;)if(nt[it]==="/"&&nt[it+1]==="/"){let Pt=nt.indexOf(`
`,it);it=Pt===-1?nt.length:Pt}else if(St!==-1&&nt[it]==="/"&&nt[it+1]==="*"){let Pt=nt.indexOf("*/",it);Pt!==-1?(it=Pt+2,St=nt.indexOf("*/",it)):(Q+=nt[it],it++)}else
Q+=nt[it],it++;return Q}function Y(nt){const Q=x(nt.toString());let it=Q.match(W);if(it||(it=Q.match(X)),!it)throw new Error(`could not parse args in autoInject\

Source:
`+Q);let[,St]=it;return St.replace(/\s/g,"").split(R).map(Pt=>Pt.replace(h,"").trim())}function ut(nt,Q){var it={};return Object.keys(nt).forEach(St=>{var Pt=nt[St],
Ft,Mt=p(Pt),kt=!Mt&&Pt.length===1||Mt&&Pt.length===0;if(Array.isArray(Pt))Ft=[...Pt],Pt=Ft.pop(),it[St]=Ft.concat(Ft.length>0?zt:Pt);else if(kt)it[St]=Pt;else{if(Ft=
Y(Pt),Pt.length===0&&!Mt&&Ft.length===0)throw new Error("autoInject task functions require explicit parameters.");Mt||Ft.pop(),it[St]=Ft.concat(zt)}function zt(te,de){
var we=Ft.map(pe=>te[pe]);we.push(de),E(Pt)(...we)}}),N(it,Q)}class yt{constructor(){this.head=this.tail=null,this.length=0}removeLink(Q){return Q.prev?Q.prev.next=
Q.next:this.head=Q.next,Q.next?Q.next.prev=Q.prev:this.tail=Q.prev,Q.prev=Q.next=null,this.length-=1,Q}empty(){for(;this.head;)this.shift();return this}insertAfter(Q,it){
it.prev=Q,it.next=Q.next,Q.next?Q.next.prev=it:this.tail=it,Q.next=it,this.length+=1}insertBefore(Q,it){it.prev=Q.prev,it.next=Q,Q.prev?Q.prev.next=it:this.head=
it,Q.prev=it,this.length+=1}unshift(Q){this.head?this.insertBefore(this.head,Q):rt(this,Q)}push(Q){this.tail?this.insertAfter(this.tail,Q):rt(this,Q)}shift(){return this.
head&&this.removeLink(this.head)}pop(){return this.tail&&this.removeLink(this.tail)}toArray(){return[...this]}*[Symbol.iterator](){for(var Q=this.head;Q;)yield Q.
data,Q=Q.next}remove(Q){for(var it=this.head;it;){var{next:St}=it;Q(it)&&this.removeLink(it),it=St}return this}}function rt(nt,Q){nt.length=1,nt.head=nt.tail=Q}
function lt(nt,Q,it){if(Q==null)Q=1;else if(Q===0)throw new RangeError("Concurrency must not be zero");var St=E(nt),Pt=0,Ft=[];const Mt={error:[],drain:[],saturated:[],
unsaturated:[],empty:[]};function kt(ne,qt){Mt[ne].push(qt)}function zt(ne,qt){const ie=(...ye)=>{te(ne,ie),qt(...ye)};Mt[ne].push(ie)}function te(ne,qt){if(!ne)
return Object.keys(Mt).forEach(ie=>Mt[ie]=[]);if(!qt)return Mt[ne]=[];Mt[ne]=Mt[ne].filter(ie=>ie!==qt)}function de(ne,...qt){Mt[ne].forEach(ie=>ie(...qt))}var we=!1;
function pe(ne,qt,ie,ye){if(ye!=null&&typeof ye!="function")throw new Error("task callback must be a function");Se.started=!0;var Oe,Ze;function Er(Fr,...jr){if(Fr)
return ie?Ze(Fr):Oe();if(jr.length<=1)return Oe(jr[0]);Oe(jr)}var Ur=Se._createTaskItem(ne,ie?Er:ye||Er);if(qt?Se._tasks.unshift(Ur):Se._tasks.push(Ur),we||(we=
!0,u(()=>{we=!1,Se.process()})),ie||!ye)return new Promise((Fr,jr)=>{Oe=Fr,Ze=jr})}function Sr(ne){return function(qt,...ie){Pt-=1;for(var ye=0,Oe=ne.length;ye<
Oe;ye++){var Ze=ne[ye],Er=Ft.indexOf(Ze);Er===0?Ft.shift():Er>0&&Ft.splice(Er,1),Ze.callback(qt,...ie),qt!=null&&de("error",qt,Ze.data)}Pt<=Se.concurrency-Se.buffer&&
de("unsaturated"),Se.idle()&&de("drain"),Se.process()}}function $r(ne){return ne.length===0&&Se.idle()?(u(()=>de("drain")),!0):!1}const Lr=ne=>qt=>{if(!qt)return new Promise(
(ie,ye)=>{zt(ne,(Oe,Ze)=>{if(Oe)return ye(Oe);ie(Ze)})});te(ne),kt(ne,qt)};var _r=!1,Se={_tasks:new yt,_createTaskItem(ne,qt){return{data:ne,callback:qt}},*[Symbol.
iterator](){yield*Se._tasks[Symbol.iterator]()},concurrency:Q,payload:it,buffer:Q/4,started:!1,paused:!1,push(ne,qt){return Array.isArray(ne)?$r(ne)?void 0:ne.map(
ie=>pe(ie,!1,!1,qt)):pe(ne,!1,!1,qt)},pushAsync(ne,qt){return Array.isArray(ne)?$r(ne)?void 0:ne.map(ie=>pe(ie,!1,!0,qt)):pe(ne,!1,!0,qt)},kill(){te(),Se._tasks.
empty()},unshift(ne,qt){return Array.isArray(ne)?$r(ne)?void 0:ne.map(ie=>pe(ie,!0,!1,qt)):pe(ne,!0,!1,qt)},unshiftAsync(ne,qt){return Array.isArray(ne)?$r(ne)?
void 0:ne.map(ie=>pe(ie,!0,!0,qt)):pe(ne,!0,!0,qt)},remove(ne){Se._tasks.remove(ne)},process(){if(!_r){for(_r=!0;!Se.paused&&Pt<Se.concurrency&&Se._tasks.length;){
var ne=[],qt=[],ie=Se._tasks.length;Se.payload&&(ie=Math.min(ie,Se.payload));for(var ye=0;ye<ie;ye++){var Oe=Se._tasks.shift();ne.push(Oe),Ft.push(Oe),qt.push(Oe.
data)}Pt+=1,Se._tasks.length===0&&de("empty"),Pt===Se.concurrency&&de("saturated");var Ze=O(Sr(ne));St(qt,Ze)}_r=!1}},length(){return Se._tasks.length},running(){
return Pt},workersList(){return Ft},idle(){return Se._tasks.length+Pt===0},pause(){Se.paused=!0},resume(){Se.paused!==!1&&(Se.paused=!1,u(Se.process))}};return Object.
defineProperties(Se,{saturated:{writable:!1,value:Lr("saturated")},unsaturated:{writable:!1,value:Lr("unsaturated")},empty:{writable:!1,value:Lr("empty")},drain:{
writable:!1,value:Lr("drain")},error:{writable:!1,value:Lr("error")}}),Se}function Ot(nt,Q){return lt(nt,1,Q)}function gt(nt,Q,it){return lt(nt,Q,it)}function Ut(nt,Q,it,St){
St=B(St);var Pt=E(it);return It(nt,(Ft,Mt,kt)=>{Pt(Q,Ft,(zt,te)=>{Q=te,kt(zt)})},Ft=>St(Ft,Q))}var jt=l(Ut,4);function Ht(...nt){var Q=nt.map(E);return function(...it){
var St=this,Pt=it[it.length-1];return typeof Pt=="function"?it.pop():Pt=I(),jt(Q,it,(Ft,Mt,kt)=>{Mt.apply(St,Ft.concat((zt,...te)=>{kt(zt,te)}))},(Ft,Mt)=>Pt(Ft,
...Mt)),Pt[F]}}function $t(...nt){return Ht(...nt.reverse())}function Et(nt,Q,it,St){return S(D(Q),nt,it,St)}var tt=l(Et,4);function Tt(nt,Q,it,St){var Pt=E(it);
return tt(nt,Q,(Ft,Mt)=>{Pt(Ft,(kt,...zt)=>kt?Mt(kt):Mt(kt,zt))},(Ft,Mt)=>{for(var kt=[],zt=0;zt<Mt.length;zt++)Mt[zt]&&(kt=kt.concat(...Mt[zt]));return St(Ft,kt)})}
var Rt=l(Tt,4);function Bt(nt,Q,it){return Rt(nt,1/0,Q,it)}var _t=l(Bt,3);function Jt(nt,Q,it){return Rt(nt,1,Q,it)}var se=l(Jt,3);function ue(...nt){return function(...Q){
var it=Q.pop();return it(null,...nt)}}function ae(nt,Q){return(it,St,Pt,Ft)=>{var Mt=!1,kt;const zt=E(Pt);it(St,(te,de,we)=>{zt(te,(pe,Sr)=>{if(pe||pe===!1)return we(
pe);if(nt(Sr)&&!kt)return Mt=!0,kt=Q(!0,te),we(null,U);we()})},te=>{if(te)return Ft(te);Ft(null,Mt?kt:Q(!1))})}}function Be(nt,Q,it){return ae(St=>St,(St,Pt)=>Pt)(
G,nt,Q,it)}var ze=l(Be,3);function je(nt,Q,it,St){return ae(Pt=>Pt,(Pt,Ft)=>Ft)(D(Q),nt,it,St)}var nr=l(je,4);function Rr(nt,Q,it){return ae(St=>St,(St,Pt)=>Pt)(
D(1),nt,Q,it)}var qe=l(Rr,3);function mr(nt){return(Q,...it)=>E(Q)(...it,(St,...Pt)=>{typeof console=="object"&&(St?console.error&&console.error(St):console[nt]&&
Pt.forEach(Ft=>console[nt](Ft)))})}var ur=mr("dir");function vr(nt,Q,it){it=O(it);var St=E(nt),Pt=E(Q),Ft;function Mt(zt,...te){if(zt)return it(zt);zt!==!1&&(Ft=
te,Pt(...te,kt))}function kt(zt,te){if(zt)return it(zt);if(zt!==!1){if(!te)return it(null,...Ft);St(Mt)}}return kt(null,!0)}var ir=l(vr,3);function at(nt,Q,it){
const St=E(Q);return ir(nt,(...Pt)=>{const Ft=Pt.pop();St(...Pt,(Mt,kt)=>Ft(Mt,!kt))},it)}function ft(nt){return(Q,it,St)=>nt(Q,St)}function Vt(nt,Q,it){return G(
nt,ft(E(Q)),it)}var Yt=l(Vt,3);function Qt(nt,Q,it,St){return D(Q)(nt,ft(E(it)),St)}var Ee=l(Qt,4);function Ne(nt,Q,it){return Ee(nt,1,Q,it)}var tr=l(Ne,3);function Ce(nt){
return p(nt)?nt:function(...Q){var it=Q.pop(),St=!0;Q.push((...Pt)=>{St?u(()=>it(...Pt)):it(...Pt)}),nt.apply(this,Q),St=!1}}function Tr(nt,Q,it){return ae(St=>!St,
St=>!St)(G,nt,Q,it)}var Me=l(Tr,3);function sr(nt,Q,it,St){return ae(Pt=>!Pt,Pt=>!Pt)(D(Q),nt,it,St)}var fr=l(sr,4);function br(nt,Q,it){return ae(St=>!St,St=>!St)(
It,nt,Q,it)}var Ke=l(br,3);function or(nt,Q,it,St){var Pt=new Array(Q.length);nt(Q,(Ft,Mt,kt)=>{it(Ft,(zt,te)=>{Pt[Mt]=!!te,kt(zt)})},Ft=>{if(Ft)return St(Ft);for(var Mt=[],
kt=0;kt<Q.length;kt++)Pt[kt]&&Mt.push(Q[kt]);St(null,Mt)})}function bt(nt,Q,it,St){var Pt=[];nt(Q,(Ft,Mt,kt)=>{it(Ft,(zt,te)=>{if(zt)return kt(zt);te&&Pt.push({
index:Mt,value:Ft}),kt(zt)})},Ft=>{if(Ft)return St(Ft);St(null,Pt.sort((Mt,kt)=>Mt.index-kt.index).map(Mt=>Mt.value))})}function At(nt,Q,it,St){var Pt=T(Q)?or:bt;
return Pt(nt,Q,E(it),St)}function Xt(nt,Q,it){return At(G,nt,Q,it)}var re=l(Xt,3);function le(nt,Q,it,St){return At(D(Q),nt,it,St)}var ge=l(le,4);function Kt(nt,Q,it){
return At(It,nt,Q,it)}var ce=l(Kt,3);function Re(nt,Q){var it=O(Q),St=E(Ce(nt));function Pt(Ft){if(Ft)return it(Ft);Ft!==!1&&St(Pt)}return Pt()}var xe=l(Re,2);function ke(nt,Q,it,St){
var Pt=E(it);return tt(nt,Q,(Ft,Mt)=>{Pt(Ft,(kt,zt)=>kt?Mt(kt):Mt(kt,{key:zt,val:Ft}))},(Ft,Mt)=>{for(var kt={},{hasOwnProperty:zt}=Object.prototype,te=0;te<Mt.
length;te++)if(Mt[te]){var{key:de}=Mt[te],{val:we}=Mt[te];zt.call(kt,de)?kt[de].push(we):kt[de]=[we]}return St(Ft,kt)})}var $e=l(ke,4);function me(nt,Q,it){return $e(
nt,1/0,Q,it)}function Ie(nt,Q,it){return $e(nt,1,Q,it)}var Ge=mr("log");function ve(nt,Q,it,St){St=B(St);var Pt={},Ft=E(it);return D(Q)(nt,(Mt,kt,zt)=>{Ft(Mt,kt,
(te,de)=>{if(te)return zt(te);Pt[kt]=de,zt(te)})},Mt=>St(Mt,Pt))}var Te=l(ve,4);function He(nt,Q,it){return Te(nt,1/0,Q,it)}function Ve(nt,Q,it){return Te(nt,1,
Q,it)}function Le(nt,Q=it=>it){var it=Object.create(null),St=Object.create(null),Pt=E(nt),Ft=i((Mt,kt)=>{var zt=Q(...Mt);zt in it?u(()=>kt(null,...it[zt])):zt in
St?St[zt].push(kt):(St[zt]=[kt],Pt(...Mt,(te,...de)=>{te||(it[zt]=de);var we=St[zt];delete St[zt];for(var pe=0,Sr=we.length;pe<Sr;pe++)we[pe](te,...de)}))});return Ft.
memo=it,Ft.unmemoized=nt,Ft}var cr;n?cr=process.nextTick:d?cr=setImmediate:cr=s;var We=r(cr),hr=l((nt,Q,it)=>{var St=T(Q)?[]:{};nt(Q,(Pt,Ft,Mt)=>{E(Pt)((kt,...zt)=>{
zt.length<2&&([zt]=zt),St[Ft]=zt,Mt(kt)})},Pt=>it(Pt,St))},3);function Ye(nt,Q){return hr(G,nt,Q)}function Pe(nt,Q,it){return hr(D(Q),nt,it)}function Qe(nt,Q){var it=E(
nt);return lt((St,Pt)=>{it(St[0],Pt)},Q,1)}class Ir{constructor(){this.heap=[],this.pushCount=Number.MIN_SAFE_INTEGER}get length(){return this.heap.length}empty(){
return this.heap=[],this}percUp(Q){let it;for(;Q>0&&Ue(this.heap[Q],this.heap[it=dr(Q)]);){let St=this.heap[Q];this.heap[Q]=this.heap[it],this.heap[it]=St,Q=it}}percDown(Q){
let it;for(;(it=Cr(Q))<this.heap.length&&(it+1<this.heap.length&&Ue(this.heap[it+1],this.heap[it])&&(it=it+1),!Ue(this.heap[Q],this.heap[it]));){let St=this.heap[Q];
this.heap[Q]=this.heap[it],this.heap[it]=St,Q=it}}push(Q){Q.pushCount=++this.pushCount,this.heap.push(Q),this.percUp(this.heap.length-1)}unshift(Q){return this.
heap.push(Q)}shift(){let[Q]=this.heap;return this.heap[0]=this.heap[this.heap.length-1],this.heap.pop(),this.percDown(0),Q}toArray(){return[...this]}*[Symbol.iterator](){
for(let Q=0;Q<this.heap.length;Q++)yield this.heap[Q].data}remove(Q){let it=0;for(let St=0;St<this.heap.length;St++)Q(this.heap[St])||(this.heap[it]=this.heap[St],
it++);this.heap.splice(it);for(let St=dr(this.heap.length-1);St>=0;St--)this.percDown(St);return this}}function Cr(nt){return(nt<<1)+1}function dr(nt){return(nt+
1>>1)-1}function Ue(nt,Q){return nt.priority!==Q.priority?nt.priority<Q.priority:nt.pushCount<Q.pushCount}function Dr(nt,Q){var it=Qe(nt,Q),{push:St,pushAsync:Pt}=it;
it._tasks=new Ir,it._createTaskItem=({data:Mt,priority:kt},zt)=>({data:Mt,priority:kt,callback:zt});function Ft(Mt,kt){return Array.isArray(Mt)?Mt.map(zt=>({data:zt,
priority:kt})):{data:Mt,priority:kt}}return it.push=function(Mt,kt=0,zt){return St(Ft(Mt,kt),zt)},it.pushAsync=function(Mt,kt=0,zt){return Pt(Ft(Mt,kt),zt)},delete it.
unshift,delete it.unshiftAsync,it}function Pr(nt,Q){if(Q=B(Q),!Array.isArray(nt))return Q(new TypeError("First argument to race must be an array of functions"));
if(!nt.length)return Q();for(var it=0,St=nt.length;it<St;it++)E(nt[it])(Q)}var Gt=l(Pr,2);function et(nt,Q,it,St){var Pt=[...nt].reverse();return jt(Pt,Q,it,St)}
function Wt(nt){var Q=E(nt);return i(function(St,Pt){return St.push((Ft,...Mt)=>{let kt={};if(Ft&&(kt.error=Ft),Mt.length>0){var zt=Mt;Mt.length<=1&&([zt]=Mt),kt.
value=zt}Pt(null,kt)}),Q.apply(this,St)})}function ee(nt){var Q;return Array.isArray(nt)?Q=nt.map(Wt):(Q={},Object.keys(nt).forEach(it=>{Q[it]=Wt.call(this,nt[it])})),
Q}function oe(nt,Q,it,St){const Pt=E(it);return At(nt,Q,(Ft,Mt)=>{Pt(Ft,(kt,zt)=>{Mt(kt,!zt)})},St)}function be(nt,Q,it){return oe(G,nt,Q,it)}var he=l(be,3);function wr(nt,Q,it,St){
return oe(D(Q),nt,it,St)}var Xe=l(wr,4);function fe(nt,Q,it){return oe(It,nt,Q,it)}var De=l(fe,3);function er(nt){return function(){return nt}}const Ar=5,xr=0;function Je(nt,Q,it){
var St={times:Ar,intervalFunc:er(xr)};if(arguments.length<3&&typeof nt=="function"?(it=Q||I(),Q=nt):(pr(St,nt),it=it||I()),typeof Q!="function")throw new Error(
"Invalid arguments for async.retry");var Pt=E(Q),Ft=1;function Mt(){Pt((kt,...zt)=>{kt!==!1&&(kt&&Ft++<St.times&&(typeof St.errorFilter!="function"||St.errorFilter(
kt))?setTimeout(Mt,St.intervalFunc(Ft-1)):it(kt,...zt))})}return Mt(),it[F]}function pr(nt,Q){if(typeof Q=="object")nt.times=+Q.times||Ar,nt.intervalFunc=typeof Q.
interval=="function"?Q.interval:er(+Q.interval||xr),nt.errorFilter=Q.errorFilter;else if(typeof Q=="number"||typeof Q=="string")nt.times=+Q||Ar;else throw new Error(
"Invalid arguments for async.retry")}function Br(nt,Q){Q||(Q=nt,nt=null);let it=nt&&nt.arity||Q.length;p(Q)&&(it+=1);var St=E(Q);return i((Pt,Ft)=>{(Pt.length<it-
1||Ft==null)&&(Pt.push(Ft),Ft=I());function Mt(kt){St(...Pt,kt)}return nt?Je(nt,Mt,Ft):Je(Mt,Ft),Ft[F]})}function Nr(nt,Q){return hr(It,nt,Q)}function Mr(nt,Q,it){
return ae(Boolean,St=>St)(G,nt,Q,it)}var kr=l(Mr,3);function vt(nt,Q,it,St){return ae(Boolean,Pt=>Pt)(D(Q),nt,it,St)}var w=l(vt,4);function L(nt,Q,it){return ae(
Boolean,St=>St)(It,nt,Q,it)}var z=l(L,3);function J(nt,Q,it){var St=E(Q);return K(nt,(Ft,Mt)=>{St(Ft,(kt,zt)=>{if(kt)return Mt(kt);Mt(kt,{value:Ft,criteria:zt})})},
(Ft,Mt)=>{if(Ft)return it(Ft);it(null,Mt.sort(Pt).map(kt=>kt.value))});function Pt(Ft,Mt){var kt=Ft.criteria,zt=Mt.criteria;return kt<zt?-1:kt>zt?1:0}}var ot=l(
J,3);function Dt(nt,Q,it){var St=E(nt);return i((Pt,Ft)=>{var Mt=!1,kt;function zt(){var te=nt.name||"anonymous",de=new Error('Callback function "'+te+'" timed \
out.');de.code="ETIMEDOUT",it&&(de.info=it),Mt=!0,Ft(de)}Pt.push((...te)=>{Mt||(Ft(...te),clearTimeout(kt))}),kt=setTimeout(zt,Q),St(...Pt)})}function Ct(nt){for(var Q=Array(
nt);nt--;)Q[nt]=nt;return Q}function Lt(nt,Q,it,St){var Pt=E(it);return tt(Ct(nt),Q,Pt,St)}function xt(nt,Q,it){return Lt(nt,1/0,Q,it)}function Nt(nt,Q,it){return Lt(
nt,1,Q,it)}function Zt(nt,Q,it,St){arguments.length<=3&&typeof Q=="function"&&(St=it,it=Q,Q=Array.isArray(nt)?[]:{}),St=B(St||I());var Pt=E(it);return G(nt,(Ft,Mt,kt)=>{
Pt(Q,Ft,Mt,kt)},Ft=>St(Ft,Q)),St[F]}function yr(nt,Q){var it=null,St;return tr(nt,(Pt,Ft)=>{E(Pt)((Mt,...kt)=>{if(Mt===!1)return Ft(Mt);kt.length<2?[St]=kt:St=kt,
it=Mt,Ft(Mt?null:{})})},()=>Q(it,St))}var Fe=l(yr);function _e(nt){return(...Q)=>(nt.unmemoized||nt)(...Q)}function rr(nt,Q,it){it=O(it);var St=E(Q),Pt=E(nt),Ft=[];
function Mt(zt,...te){if(zt)return it(zt);Ft=te,zt!==!1&&Pt(kt)}function kt(zt,te){if(zt)return it(zt);if(zt!==!1){if(!te)return it(null,...Ft);St(Mt)}}return Pt(
kt)}var Ae=l(rr,3);function gr(nt,Q,it){const St=E(nt);return Ae(Pt=>St((Ft,Mt)=>Pt(Ft,!Mt)),Q,it)}function ar(nt,Q){if(Q=B(Q),!Array.isArray(nt))return Q(new Error(
"First argument to waterfall must be an array of functions"));if(!nt.length)return Q();var it=0;function St(Ft){var Mt=E(nt[it++]);Mt(...Ft,O(Pt))}function Pt(Ft,...Mt){
if(Ft!==!1){if(Ft||it===nt.length)return Q(Ft,...Mt);St(Mt)}}St([])}var lr=l(ar),Wr={apply:e,applyEach:dt,applyEachSeries:ht,asyncify:c,auto:N,autoInject:ut,cargo:Ot,
cargoQueue:gt,compose:$t,concat:_t,concatLimit:Rt,concatSeries:se,constant:ue,detect:ze,detectLimit:nr,detectSeries:qe,dir:ur,doUntil:at,doWhilst:ir,each:Yt,eachLimit:Ee,
eachOf:G,eachOfLimit:st,eachOfSeries:It,eachSeries:tr,ensureAsync:Ce,every:Me,everyLimit:fr,everySeries:Ke,filter:re,filterLimit:ge,filterSeries:ce,forever:xe,groupBy:me,
groupByLimit:$e,groupBySeries:Ie,log:Ge,map:K,mapLimit:tt,mapSeries:mt,mapValues:He,mapValuesLimit:Te,mapValuesSeries:Ve,memoize:Le,nextTick:We,parallel:Ye,parallelLimit:Pe,
priorityQueue:Dr,queue:Qe,race:Gt,reduce:jt,reduceRight:et,reflect:Wt,reflectAll:ee,reject:he,rejectLimit:Xe,rejectSeries:De,retry:Je,retryable:Br,seq:Ht,series:Nr,
setImmediate:u,some:kr,someLimit:w,someSeries:z,sortBy:ot,timeout:Dt,times:xt,timesLimit:Lt,timesSeries:Nt,transform:Zt,tryEach:Fe,unmemoize:_e,until:gr,waterfall:lr,
whilst:Ae,all:Me,allLimit:fr,allSeries:Ke,any:kr,anyLimit:w,anySeries:z,find:ze,findLimit:nr,findSeries:qe,flatMap:_t,flatMapLimit:Rt,flatMapSeries:se,forEach:Yt,
forEachSeries:tr,forEachLimit:Ee,forEachOf:G,forEachOfSeries:It,forEachOfLimit:st,inject:jt,foldl:jt,foldr:et,select:re,selectLimit:ge,selectSeries:ce,wrapSync:c,
during:Ae,doDuring:ir};t.all=Me,t.allLimit=fr,t.allSeries=Ke,t.any=kr,t.anyLimit=w,t.anySeries=z,t.apply=e,t.applyEach=dt,t.applyEachSeries=ht,t.asyncify=c,t.auto=
N,t.autoInject=ut,t.cargo=Ot,t.cargoQueue=gt,t.compose=$t,t.concat=_t,t.concatLimit=Rt,t.concatSeries=se,t.constant=ue,t.default=Wr,t.detect=ze,t.detectLimit=nr,
t.detectSeries=qe,t.dir=ur,t.doDuring=ir,t.doUntil=at,t.doWhilst=ir,t.during=Ae,t.each=Yt,t.eachLimit=Ee,t.eachOf=G,t.eachOfLimit=st,t.eachOfSeries=It,t.eachSeries=
tr,t.ensureAsync=Ce,t.every=Me,t.everyLimit=fr,t.everySeries=Ke,t.filter=re,t.filterLimit=ge,t.filterSeries=ce,t.find=ze,t.findLimit=nr,t.findSeries=qe,t.flatMap=
_t,t.flatMapLimit=Rt,t.flatMapSeries=se,t.foldl=jt,t.foldr=et,t.forEach=Yt,t.forEachLimit=Ee,t.forEachOf=G,t.forEachOfLimit=st,t.forEachOfSeries=It,t.forEachSeries=
tr,t.forever=xe,t.groupBy=me,t.groupByLimit=$e,t.groupBySeries=Ie,t.inject=jt,t.log=Ge,t.map=K,t.mapLimit=tt,t.mapSeries=mt,t.mapValues=He,t.mapValuesLimit=Te,t.
mapValuesSeries=Ve,t.memoize=Le,t.nextTick=We,t.parallel=Ye,t.parallelLimit=Pe,t.priorityQueue=Dr,t.queue=Qe,t.race=Gt,t.reduce=jt,t.reduceRight=et,t.reflect=Wt,
t.reflectAll=ee,t.reject=he,t.rejectLimit=Xe,t.rejectSeries=De,t.retry=Je,t.retryable=Br,t.select=re,t.selectLimit=ge,t.selectSeries=ce,t.seq=Ht,t.series=Nr,t.setImmediate=
u,t.some=kr,t.someLimit=w,t.someSeries=z,t.sortBy=ot,t.timeout=Dt,t.times=xt,t.timesLimit=Lt,t.timesSeries=Nt,t.transform=Zt,t.tryEach=Fe,t.unmemoize=_e,t.until=
gr,t.waterfall=lr,t.whilst=Ae,t.wrapSync=c,Object.defineProperty(t,"__esModule",{value:!0})}))}),73057:(f=>{function m(P){return Buffer.isBuffer(P)||P instanceof
Uint8Array}function t(P){return Buffer.isEncoding(P)}function e(P,K,dt){return Buffer.alloc(P,K,dt)}function i(P){return Buffer.allocUnsafe(P)}function o(P){return Buffer.
allocUnsafeSlow(P)}function d(P,K){return Buffer.byteLength(P,K)}function n(P,K){return Buffer.compare(P,K)}function s(P,K){return Buffer.concat(P,K)}function r(P,K,dt,ct,It){
return l(P).copy(K,dt,ct,It)}function a(P,K){return l(P).equals(K)}function u(P,K,dt,ct,It){return l(P).fill(K,dt,ct,It)}function c(P,K,dt){return Buffer.from(P,
K,dt)}function g(P,K,dt,ct){return l(P).includes(K,dt,ct)}function v(P,K,dt,ct){return l(P).indexOf(K,dt,ct)}function p(P,K,dt,ct){return l(P).lastIndexOf(K,dt,
ct)}function b(P){return l(P).swap16()}function A(P){return l(P).swap32()}function E(P){return l(P).swap64()}function l(P){return Buffer.isBuffer(P)?P:Buffer.from(
P.buffer,P.byteOffset,P.byteLength)}function y(P,K,dt,ct){return l(P).toString(K,dt,ct)}function S(P,K,dt){return l(P).toString("hex",K,dt)}function T(P,K,dt,ct,It){
return l(P).write(K,dt,ct,It)}function U(P,K){return l(P).readDoubleBE(K)}function B(P,K){return l(P).readDoubleLE(K)}function V(P,K){return l(P).readFloatBE(K)}
function M(P,K){return l(P).readFloatLE(K)}function $(P,K){return l(P).readInt32BE(K)}function j(P,K){return l(P).readInt32LE(K)}function C(P,K){return l(P).readUInt32BE(
K)}function O(P,K){return l(P).readUInt32LE(K)}function H(P,K,dt){return l(P).writeDoubleBE(K,dt)}function D(P,K,dt){return l(P).writeDoubleLE(K,dt)}function q(P,K,dt){
return l(P).writeFloatBE(K,dt)}function st(P,K,dt){return l(P).writeFloatLE(K,dt)}function pt(P,K,dt){return l(P).writeInt32BE(K,dt)}function wt(P,K,dt){return l(
P).writeInt32LE(K,dt)}function k(P,K,dt){return l(P).writeUInt32BE(K,dt)}function G(P,K,dt){return l(P).writeUInt32LE(K,dt)}f.exports={isBuffer:m,isEncoding:t,alloc:e,
allocUnsafe:i,allocUnsafeSlow:o,byteLength:d,compare:n,concat:s,copy:r,equals:a,fill:u,from:c,includes:g,indexOf:v,lastIndexOf:p,swap16:b,swap32:A,swap64:E,toBuffer:l,
toString:y,toHex:S,write:T,readDoubleBE:U,readDoubleLE:B,readFloatBE:V,readFloatLE:M,readInt32BE:$,readInt32LE:j,readUInt32BE:C,readUInt32LE:O,writeDoubleBE:H,writeDoubleLE:D,
writeFloatBE:q,writeFloatLE:st,writeInt32BE:pt,writeInt32LE:wt,writeUInt32BE:k,writeUInt32LE:G}}),58769:((f,m,t)=>{var e=t(71710),i=t(24434).EventEmitter,o=t(86627),
d=t(91259),n=t(2203).Stream;m=f.exports=function(g,v){if(Buffer.isBuffer(g))return m.parse(g);var p=m.stream();return g&&g.pipe?g.pipe(p):g&&(g.on(v||"data",function(b){
p.write(b)}),g.on("end",function(){p.end()})),p},m.stream=function(g){if(g)return m.apply(null,arguments);var v=null;function p(B,V,M){v={bytes:B,skip:M,cb:function($){
v=null,V($)}},A()}var b=null;function A(){if(!v){U&&(T=!0);return}if(typeof v=="function")v();else{var B=b+v.bytes;if(y.length>=B){var V;b==null?(V=y.splice(0,B),
v.skip||(V=V.slice())):(v.skip||(V=y.slice(b,B)),b=B),v.skip?v.cb():v.cb(V)}}}function E(B){function V(){T||B.next()}var M=c(function($,j){return function(C){p(
$,function(O){S.set(C,j(O)),V()})}});return M.tap=function($){B.nest($,S.store)},M.into=function($,j){S.get($)||S.set($,{});var C=S;S=d(C.get($)),B.nest(function(){
j.apply(this,arguments),this.tap(function(){S=C})},S.store)},M.flush=function(){S.store={},V()},M.loop=function($){var j=!1;B.nest(!1,function C(){this.vars=S.store,
$.call(this,function(){j=!0,V()},S.store),this.tap(function(){j?B.next():C.call(this)}.bind(this))},S.store)},M.buffer=function($,j){typeof j=="string"&&(j=S.get(
j)),p(j,function(C){S.set($,C),V()})},M.skip=function($){typeof $=="string"&&($=S.get($)),p($,function(){V()})},M.scan=function(j,C){if(typeof C=="string")C=new Buffer(
C);else if(!Buffer.isBuffer(C))throw new Error("search must be a Buffer or a string");var O=0;v=function(){var H=y.indexOf(C,b+O),D=H-b-O;H!==-1?(v=null,b!=null?
(S.set(j,y.slice(b,b+O+D)),b+=O+D+C.length):(S.set(j,y.slice(0,O+D)),y.splice(0,O+D+C.length)),V(),A()):D=Math.max(y.length-C.length-b-O,0),O+=D},A()},M.peek=function($){
b=0,B.nest(function(){$.call(this,S.store),this.tap(function(){b=null})})},M}var l=e.light(E);l.writable=!0;var y=o();l.write=function(B){y.push(B),A()};var S=d(),
T=!1,U=!1;return l.end=function(){U=!0},l.pipe=n.prototype.pipe,Object.getOwnPropertyNames(i.prototype).forEach(function(B){l[B]=i.prototype[B]}),l},m.parse=function(v){
var p=c(function(E,l){return function(y){if(b+E<=v.length){var S=v.slice(b,b+E);b+=E,A.set(y,l(S))}else A.set(y,null);return p}}),b=0,A=d();return p.vars=A.store,
p.tap=function(E){return E.call(p,A.store),p},p.into=function(E,l){A.get(E)||A.set(E,{});var y=A;return A=d(y.get(E)),l.call(p,A.store),A=y,p},p.loop=function(E){
for(var l=!1,y=function(){l=!0};l===!1;)E.call(p,y,A.store);return p},p.buffer=function(E,l){typeof l=="string"&&(l=A.get(l));var y=v.slice(b,Math.min(v.length,
b+l));return b+=l,A.set(E,y),p},p.skip=function(E){return typeof E=="string"&&(E=A.get(E)),b+=E,p},p.scan=function(E,l){if(typeof l=="string")l=new Buffer(l);else if(!Buffer.
isBuffer(l))throw new Error("search must be a Buffer or a string");A.set(E,null);for(var y=0;y+b<=v.length-l.length+1;y++){for(var S=0;S<l.length&&v[b+y+S]===l[S];S++)
;if(S===l.length)break}return A.set(E,v.slice(b,b+y)),b+=y+l.length,p},p.peek=function(E){var l=b;return E.call(p,A.store),b=l,p},p.flush=function(){return A.store=
{},p},p.eof=function(){return b>=v.length},p};function s(g){for(var v=0,p=0;p<g.length;p++)v+=Math.pow(256,p)*g[p];return v}function r(g){for(var v=0,p=0;p<g.length;p++)
v+=Math.pow(256,g.length-p-1)*g[p];return v}function a(g){var v=r(g);return(g[0]&128)==128&&(v-=Math.pow(256,g.length)),v}function u(g){var v=s(g);return(g[g.length-
1]&128)==128&&(v-=Math.pow(256,g.length)),v}function c(g){var v={};return[1,2,4,8].forEach(function(p){var b=p*8;v["word"+b+"le"]=v["word"+b+"lu"]=g(p,s),v["wor\
d"+b+"ls"]=g(p,u),v["word"+b+"be"]=v["word"+b+"bu"]=g(p,r),v["word"+b+"bs"]=g(p,a)}),v.word8=v.word8u=v.word8be,v.word8s=v.word8bs,v}}),91259:(f=>{f.exports=function(m){
function t(i,o){var d=e.store,n=i.split(".");n.slice(0,-1).forEach(function(r){d[r]===void 0&&(d[r]={}),d=d[r]});var s=n[n.length-1];return arguments.length==1?
d[s]:d[s]=o}var e={get:function(i){return t(i)},set:function(i,o){return t(i,o)},store:m||{}};return e}}),63251:(function(f){(function(m,t){f.exports=t()})(this,
(function(){"use strict";var m=typeof globalThis<"u"?globalThis:typeof window<"u"?window:typeof global<"u"?global:typeof self<"u"?self:{};function t($t){return $t&&
$t.default||$t}var e=function($t,Et,tt={}){var Tt,Rt,Bt;for(Tt in Et)Bt=Et[Tt],tt[Tt]=(Rt=$t[Tt])!=null?Rt:Bt;return tt},i=function($t,Et,tt={}){var Tt,Rt;for(Tt in $t)
Rt=$t[Tt],Et[Tt]!==void 0&&(tt[Tt]=Rt);return tt},o={load:e,overwrite:i},d;d=class{constructor(Et,tt){this.incr=Et,this.decr=tt,this._first=null,this._last=null,
this.length=0}push(Et){var tt;this.length++,typeof this.incr=="function"&&this.incr(),tt={value:Et,prev:this._last,next:null},this._last!=null?(this._last.next=
tt,this._last=tt):this._first=this._last=tt}shift(){var Et;if(this._first!=null)return this.length--,typeof this.decr=="function"&&this.decr(),Et=this._first.value,
(this._first=this._first.next)!=null?this._first.prev=null:this._last=null,Et}first(){if(this._first!=null)return this._first.value}getArray(){var Et,tt,Tt;for(Et=
this._first,Tt=[];Et!=null;)Tt.push((tt=Et,Et=Et.next,tt.value));return Tt}forEachShift(Et){var tt;for(tt=this.shift();tt!=null;)Et(tt),tt=this.shift()}debug(){
var Et,tt,Tt,Rt,Bt;for(Et=this._first,Bt=[];Et!=null;)Bt.push((tt=Et,Et=Et.next,{value:tt.value,prev:(Tt=tt.prev)!=null?Tt.value:void 0,next:(Rt=tt.next)!=null?
Rt.value:void 0}));return Bt}};var n=d,s;s=class{constructor(Et){if(this.instance=Et,this._events={},this.instance.on!=null||this.instance.once!=null||this.instance.
removeAllListeners!=null)throw new Error("An Emitter already exists for this object");this.instance.on=(tt,Tt)=>this._addListener(tt,"many",Tt),this.instance.once=
(tt,Tt)=>this._addListener(tt,"once",Tt),this.instance.removeAllListeners=(tt=null)=>tt!=null?delete this._events[tt]:this._events={}}_addListener(Et,tt,Tt){var Rt;
return(Rt=this._events)[Et]==null&&(Rt[Et]=[]),this._events[Et].push({cb:Tt,status:tt}),this.instance}listenerCount(Et){return this._events[Et]!=null?this._events[Et].
length:0}async trigger(Et,...tt){var Tt,Rt;try{return Et!=="debug"&&this.trigger("debug",`Event triggered: ${Et}`,tt),this._events[Et]==null?void 0:(this._events[Et]=
this._events[Et].filter(function(Bt){return Bt.status!=="none"}),Rt=this._events[Et].map(async Bt=>{var _t,Jt;if(Bt.status!=="none"){Bt.status==="once"&&(Bt.status=
"none");try{return Jt=typeof Bt.cb=="function"?Bt.cb(...tt):void 0,typeof Jt?.then=="function"?await Jt:Jt}catch(se){return _t=se,this.trigger("error",_t),null}}}),
(await Promise.all(Rt)).find(function(Bt){return Bt!=null}))}catch(Bt){return Tt=Bt,this.trigger("error",Tt),null}}};var r=s,a,u,c;a=n,u=r,c=class{constructor(Et){
var tt;this.Events=new u(this),this._length=0,this._lists=(function(){var Tt,Rt,Bt;for(Bt=[],tt=Tt=1,Rt=Et;1<=Rt?Tt<=Rt:Tt>=Rt;tt=1<=Rt?++Tt:--Tt)Bt.push(new a(
(()=>this.incr()),(()=>this.decr())));return Bt}).call(this)}incr(){if(this._length++===0)return this.Events.trigger("leftzero")}decr(){if(--this._length===0)return this.
Events.trigger("zero")}push(Et){return this._lists[Et.options.priority].push(Et)}queued(Et){return Et!=null?this._lists[Et].length:this._length}shiftAll(Et){return this.
_lists.forEach(function(tt){return tt.forEachShift(Et)})}getFirst(Et=this._lists){var tt,Tt,Rt;for(tt=0,Tt=Et.length;tt<Tt;tt++)if(Rt=Et[tt],Rt.length>0)return Rt;
return[]}shiftLastFrom(Et){return this.getFirst(this._lists.slice(Et).reverse()).shift()}};var g=c,v;v=class extends Error{};var p=v,b,A,E,l,y;l=10,A=5,y=o,b=p,
E=class{constructor(Et,tt,Tt,Rt,Bt,_t,Jt,se){this.task=Et,this.args=tt,this.rejectOnDrop=Bt,this.Events=_t,this._states=Jt,this.Promise=se,this.options=y.load(Tt,
Rt),this.options.priority=this._sanitizePriority(this.options.priority),this.options.id===Rt.id&&(this.options.id=`${this.options.id}-${this._randomIndex()}`),this.
promise=new this.Promise((ue,ae)=>{this._resolve=ue,this._reject=ae}),this.retryCount=0}_sanitizePriority(Et){var tt;return tt=~~Et!==Et?A:Et,tt<0?0:tt>l-1?l-1:
tt}_randomIndex(){return Math.random().toString(36).slice(2)}doDrop({error:Et,message:tt="This job has been dropped by Bottleneck"}={}){return this._states.remove(
this.options.id)?(this.rejectOnDrop&&this._reject(Et??new b(tt)),this.Events.trigger("dropped",{args:this.args,options:this.options,task:this.task,promise:this.
promise}),!0):!1}_assertStatus(Et){var tt;if(tt=this._states.jobStatus(this.options.id),!(tt===Et||Et==="DONE"&&tt===null))throw new b(`Invalid job status ${tt}\
, expected ${Et}. Please open an issue at https://github.com/SGrondin/bottleneck/issues`)}doReceive(){return this._states.start(this.options.id),this.Events.trigger(
"received",{args:this.args,options:this.options})}doQueue(Et,tt){return this._assertStatus("RECEIVED"),this._states.next(this.options.id),this.Events.trigger("q\
ueued",{args:this.args,options:this.options,reachedHWM:Et,blocked:tt})}doRun(){return this.retryCount===0?(this._assertStatus("QUEUED"),this._states.next(this.options.
id)):this._assertStatus("EXECUTING"),this.Events.trigger("scheduled",{args:this.args,options:this.options})}async doExecute(Et,tt,Tt,Rt){var Bt,_t,Jt;this.retryCount===
0?(this._assertStatus("RUNNING"),this._states.next(this.options.id)):this._assertStatus("EXECUTING"),_t={args:this.args,options:this.options,retryCount:this.retryCount},
this.Events.trigger("executing",_t);try{if(Jt=await(Et!=null?Et.schedule(this.options,this.task,...this.args):this.task(...this.args)),tt())return this.doDone(_t),
await Rt(this.options,_t),this._assertStatus("DONE"),this._resolve(Jt)}catch(se){return Bt=se,this._onFailure(Bt,_t,tt,Tt,Rt)}}doExpire(Et,tt,Tt){var Rt,Bt;return this.
_states.jobStatus(this.options.id==="RUNNING")&&this._states.next(this.options.id),this._assertStatus("EXECUTING"),Bt={args:this.args,options:this.options,retryCount:this.
retryCount},Rt=new b(`This job timed out after ${this.options.expiration} ms.`),this._onFailure(Rt,Bt,Et,tt,Tt)}async _onFailure(Et,tt,Tt,Rt,Bt){var _t,Jt;if(Tt())
return _t=await this.Events.trigger("failed",Et,tt),_t!=null?(Jt=~~_t,this.Events.trigger("retry",`Retrying ${this.options.id} after ${Jt} ms`,tt),this.retryCount++,
Rt(Jt)):(this.doDone(tt),await Bt(this.options,tt),this._assertStatus("DONE"),this._reject(Et))}doDone(Et){return this._assertStatus("EXECUTING"),this._states.next(
this.options.id),this.Events.trigger("done",Et)}};var S=E,T,U,B;B=o,T=p,U=class{constructor(Et,tt,Tt){this.instance=Et,this.storeOptions=tt,this.clientId=this.instance.
_randomIndex(),B.load(Tt,Tt,this),this._nextRequest=this._lastReservoirRefresh=this._lastReservoirIncrease=Date.now(),this._running=0,this._done=0,this._unblockTime=
0,this.ready=this.Promise.resolve(),this.clients={},this._startHeartbeat()}_startHeartbeat(){var Et;return this.heartbeat==null&&(this.storeOptions.reservoirRefreshInterval!=
null&&this.storeOptions.reservoirRefreshAmount!=null||this.storeOptions.reservoirIncreaseInterval!=null&&this.storeOptions.reservoirIncreaseAmount!=null)?typeof(Et=
this.heartbeat=setInterval(()=>{var tt,Tt,Rt,Bt,_t;if(Bt=Date.now(),this.storeOptions.reservoirRefreshInterval!=null&&Bt>=this._lastReservoirRefresh+this.storeOptions.
reservoirRefreshInterval&&(this._lastReservoirRefresh=Bt,this.storeOptions.reservoir=this.storeOptions.reservoirRefreshAmount,this.instance._drainAll(this.computeCapacity())),
this.storeOptions.reservoirIncreaseInterval!=null&&Bt>=this._lastReservoirIncrease+this.storeOptions.reservoirIncreaseInterval&&({reservoirIncreaseAmount:tt,reservoirIncreaseMaximum:Rt,
reservoir:_t}=this.storeOptions,this._lastReservoirIncrease=Bt,Tt=Rt!=null?Math.min(tt,Rt-_t):tt,Tt>0))return this.storeOptions.reservoir+=Tt,this.instance._drainAll(
this.computeCapacity())},this.heartbeatInterval)).unref=="function"?Et.unref():void 0:clearInterval(this.heartbeat)}async __publish__(Et){return await this.yieldLoop(),
this.instance.Events.trigger("message",Et.toString())}async __disconnect__(Et){return await this.yieldLoop(),clearInterval(this.heartbeat),this.Promise.resolve()}yieldLoop(Et=0){
return new this.Promise(function(tt,Tt){return setTimeout(tt,Et)})}computePenalty(){var Et;return(Et=this.storeOptions.penalty)!=null?Et:15*this.storeOptions.minTime||
5e3}async __updateSettings__(Et){return await this.yieldLoop(),B.overwrite(Et,Et,this.storeOptions),this._startHeartbeat(),this.instance._drainAll(this.computeCapacity()),
!0}async __running__(){return await this.yieldLoop(),this._running}async __queued__(){return await this.yieldLoop(),this.instance.queued()}async __done__(){return await this.
yieldLoop(),this._done}async __groupCheck__(Et){return await this.yieldLoop(),this._nextRequest+this.timeout<Et}computeCapacity(){var Et,tt;return{maxConcurrent:Et,
reservoir:tt}=this.storeOptions,Et!=null&&tt!=null?Math.min(Et-this._running,tt):Et!=null?Et-this._running:tt??null}conditionsCheck(Et){var tt;return tt=this.computeCapacity(),
tt==null||Et<=tt}async __incrementReservoir__(Et){var tt;return await this.yieldLoop(),tt=this.storeOptions.reservoir+=Et,this.instance._drainAll(this.computeCapacity()),
tt}async __currentReservoir__(){return await this.yieldLoop(),this.storeOptions.reservoir}isBlocked(Et){return this._unblockTime>=Et}check(Et,tt){return this.conditionsCheck(
Et)&&this._nextRequest-tt<=0}async __check__(Et){var tt;return await this.yieldLoop(),tt=Date.now(),this.check(Et,tt)}async __register__(Et,tt,Tt){var Rt,Bt;return await this.
yieldLoop(),Rt=Date.now(),this.conditionsCheck(tt)?(this._running+=tt,this.storeOptions.reservoir!=null&&(this.storeOptions.reservoir-=tt),Bt=Math.max(this._nextRequest-
Rt,0),this._nextRequest=Rt+Bt+this.storeOptions.minTime,{success:!0,wait:Bt,reservoir:this.storeOptions.reservoir}):{success:!1}}strategyIsBlock(){return this.storeOptions.
strategy===3}async __submit__(Et,tt){var Tt,Rt,Bt;if(await this.yieldLoop(),this.storeOptions.maxConcurrent!=null&&tt>this.storeOptions.maxConcurrent)throw new T(
`Impossible to add a job having a weight of ${tt} to a limiter having a maxConcurrent setting of ${this.storeOptions.maxConcurrent}`);return Rt=Date.now(),Bt=this.
storeOptions.highWater!=null&&Et===this.storeOptions.highWater&&!this.check(tt,Rt),Tt=this.strategyIsBlock()&&(Bt||this.isBlocked(Rt)),Tt&&(this._unblockTime=Rt+
this.computePenalty(),this._nextRequest=this._unblockTime+this.storeOptions.minTime,this.instance._dropAllQueued()),{reachedHWM:Bt,blocked:Tt,strategy:this.storeOptions.
strategy}}async __free__(Et,tt){return await this.yieldLoop(),this._running-=tt,this._done+=tt,this.instance._drainAll(this.computeCapacity()),{running:this._running}}};
var V=U,M,$;M=p,$=class{constructor(Et){this.status=Et,this._jobs={},this.counts=this.status.map(function(){return 0})}next(Et){var tt,Tt;if(tt=this._jobs[Et],Tt=
tt+1,tt!=null&&Tt<this.status.length)return this.counts[tt]--,this.counts[Tt]++,this._jobs[Et]++;if(tt!=null)return this.counts[tt]--,delete this._jobs[Et]}start(Et){
var tt;return tt=0,this._jobs[Et]=tt,this.counts[tt]++}remove(Et){var tt;return tt=this._jobs[Et],tt!=null&&(this.counts[tt]--,delete this._jobs[Et]),tt!=null}jobStatus(Et){
var tt;return(tt=this.status[this._jobs[Et]])!=null?tt:null}statusJobs(Et){var tt,Tt,Rt,Bt,_t;if(Et!=null){if(Tt=this.status.indexOf(Et),Tt<0)throw new M(`statu\
s must be one of ${this.status.join(", ")}`);Rt=this._jobs,Bt=[];for(tt in Rt)_t=Rt[tt],_t===Tt&&Bt.push(tt);return Bt}else return Object.keys(this._jobs)}statusCounts(){
return this.counts.reduce(((Et,tt,Tt)=>(Et[this.status[Tt]]=tt,Et)),{})}};var j=$,C,O;C=n,O=class{constructor(Et,tt){this.schedule=this.schedule.bind(this),this.
name=Et,this.Promise=tt,this._running=0,this._queue=new C}isEmpty(){return this._queue.length===0}async _tryToRun(){var Et,tt,Tt,Rt,Bt,_t,Jt;if(this._running<1&&
this._queue.length>0)return this._running++,{task:Jt,args:Et,resolve:Bt,reject:Rt}=this._queue.shift(),tt=await(async function(){try{return _t=await Jt(...Et),function(){
return Bt(_t)}}catch(se){return Tt=se,function(){return Rt(Tt)}}})(),this._running--,this._tryToRun(),tt()}schedule(Et,...tt){var Tt,Rt,Bt;return Bt=Rt=null,Tt=
new this.Promise(function(_t,Jt){return Bt=_t,Rt=Jt}),this._queue.push({task:Et,args:tt,resolve:Bt,reject:Rt}),this._tryToRun(),Tt}};var H=O,D="2.19.5",q={version:D},
st=Object.freeze({version:D,default:q}),pt=()=>console.log("You must import the full version of Bottleneck in order to use this feature."),wt=()=>console.log("Y\
ou must import the full version of Bottleneck in order to use this feature."),k=()=>console.log("You must import the full version of Bottleneck in order to use \
this feature."),G,P,K,dt,ct,It;It=o,G=r,dt=pt,K=wt,ct=k,P=(function(){class $t{constructor(tt={}){this.deleteKey=this.deleteKey.bind(this),this.limiterOptions=tt,
It.load(this.limiterOptions,this.defaults,this),this.Events=new G(this),this.instances={},this.Bottleneck=jt,this._startAutoCleanup(),this.sharedConnection=this.
connection!=null,this.connection==null&&(this.limiterOptions.datastore==="redis"?this.connection=new dt(Object.assign({},this.limiterOptions,{Events:this.Events})):
this.limiterOptions.datastore==="ioredis"&&(this.connection=new K(Object.assign({},this.limiterOptions,{Events:this.Events}))))}key(tt=""){var Tt;return(Tt=this.
instances[tt])!=null?Tt:(()=>{var Rt;return Rt=this.instances[tt]=new this.Bottleneck(Object.assign(this.limiterOptions,{id:`${this.id}-${tt}`,timeout:this.timeout,
connection:this.connection})),this.Events.trigger("created",Rt,tt),Rt})()}async deleteKey(tt=""){var Tt,Rt;return Rt=this.instances[tt],this.connection&&(Tt=await this.
connection.__runCommand__(["del",...ct.allKeys(`${this.id}-${tt}`)])),Rt!=null&&(delete this.instances[tt],await Rt.disconnect()),Rt!=null||Tt>0}limiters(){var tt,
Tt,Rt,Bt;Tt=this.instances,Rt=[];for(tt in Tt)Bt=Tt[tt],Rt.push({key:tt,limiter:Bt});return Rt}keys(){return Object.keys(this.instances)}async clusterKeys(){var tt,
Tt,Rt,Bt,_t,Jt,se,ue,ae;if(this.connection==null)return this.Promise.resolve(this.keys());for(Jt=[],tt=null,ae=`b_${this.id}-`.length,Tt=9;tt!==0;)for([ue,Rt]=await this.
connection.__runCommand__(["scan",tt??0,"match",`b_${this.id}-*_settings`,"count",1e4]),tt=~~ue,Bt=0,se=Rt.length;Bt<se;Bt++)_t=Rt[Bt],Jt.push(_t.slice(ae,-Tt));
return Jt}_startAutoCleanup(){var tt;return clearInterval(this.interval),typeof(tt=this.interval=setInterval(async()=>{var Tt,Rt,Bt,_t,Jt,se;Jt=Date.now(),Bt=this.
instances,_t=[];for(Rt in Bt){se=Bt[Rt];try{await se._store.__groupCheck__(Jt)?_t.push(this.deleteKey(Rt)):_t.push(void 0)}catch(ue){Tt=ue,_t.push(se.Events.trigger(
"error",Tt))}}return _t},this.timeout/2)).unref=="function"?tt.unref():void 0}updateSettings(tt={}){if(It.overwrite(tt,this.defaults,this),It.overwrite(tt,tt,this.
limiterOptions),tt.timeout!=null)return this._startAutoCleanup()}disconnect(tt=!0){var Tt;if(!this.sharedConnection)return(Tt=this.connection)!=null?Tt.disconnect(
tt):void 0}}return $t.prototype.defaults={timeout:1e3*60*5,connection:null,Promise,id:"group-key"},$t}).call(m);var Z=P,mt,ht,F;F=o,ht=r,mt=(function(){class $t{constructor(tt={}){
this.options=tt,F.load(this.options,this.defaults,this),this.Events=new ht(this),this._arr=[],this._resetPromise(),this._lastFlush=Date.now()}_resetPromise(){return this.
_promise=new this.Promise((tt,Tt)=>this._resolve=tt)}_flush(){return clearTimeout(this._timeout),this._lastFlush=Date.now(),this._resolve(),this.Events.trigger(
"batch",this._arr),this._arr=[],this._resetPromise()}add(tt){var Tt;return this._arr.push(tt),Tt=this._promise,this._arr.length===this.maxSize?this._flush():this.
maxTime!=null&&this._arr.length===1&&(this._timeout=setTimeout(()=>this._flush(),this.maxTime)),Tt}}return $t.prototype.defaults={maxTime:null,maxSize:null,Promise},
$t}).call(m);var I=mt,N=()=>console.log("You must import the full version of Bottleneck in order to use this feature."),W=t(st),X,R,h,x,Y,ut,yt,rt,lt,Ot,gt,Ut=[].
splice;ut=10,R=5,gt=o,yt=g,x=S,Y=V,rt=N,h=r,lt=j,Ot=H,X=(function(){class $t{constructor(tt={},...Tt){var Rt,Bt;this._addToQueue=this._addToQueue.bind(this),this.
_validateOptions(tt,Tt),gt.load(tt,this.instanceDefaults,this),this._queues=new yt(ut),this._scheduled={},this._states=new lt(["RECEIVED","QUEUED","RUNNING","EX\
ECUTING"].concat(this.trackDoneStatus?["DONE"]:[])),this._limiter=null,this.Events=new h(this),this._submitLock=new Ot("submit",this.Promise),this._registerLock=
new Ot("register",this.Promise),Bt=gt.load(tt,this.storeDefaults,{}),this._store=(function(){if(this.datastore==="redis"||this.datastore==="ioredis"||this.connection!=
null)return Rt=gt.load(tt,this.redisStoreDefaults,{}),new rt(this,Bt,Rt);if(this.datastore==="local")return Rt=gt.load(tt,this.localStoreDefaults,{}),new Y(this,
Bt,Rt);throw new $t.prototype.BottleneckError(`Invalid datastore type: ${this.datastore}`)}).call(this),this._queues.on("leftzero",()=>{var _t;return(_t=this._store.
heartbeat)!=null&&typeof _t.ref=="function"?_t.ref():void 0}),this._queues.on("zero",()=>{var _t;return(_t=this._store.heartbeat)!=null&&typeof _t.unref=="funct\
ion"?_t.unref():void 0})}_validateOptions(tt,Tt){if(!(tt!=null&&typeof tt=="object"&&Tt.length===0))throw new $t.prototype.BottleneckError("Bottleneck v2 takes \
a single object argument. Refer to https://github.com/SGrondin/bottleneck#upgrading-to-v2 if you're upgrading from Bottleneck v1.")}ready(){return this._store.ready}clients(){
return this._store.clients}channel(){return`b_${this.id}`}channel_client(){return`b_${this.id}_${this._store.clientId}`}publish(tt){return this._store.__publish__(
tt)}disconnect(tt=!0){return this._store.__disconnect__(tt)}chain(tt){return this._limiter=tt,this}queued(tt){return this._queues.queued(tt)}clusterQueued(){return this.
_store.__queued__()}empty(){return this.queued()===0&&this._submitLock.isEmpty()}running(){return this._store.__running__()}done(){return this._store.__done__()}jobStatus(tt){
return this._states.jobStatus(tt)}jobs(tt){return this._states.statusJobs(tt)}counts(){return this._states.statusCounts()}_randomIndex(){return Math.random().toString(
36).slice(2)}check(tt=1){return this._store.__check__(tt)}_clearGlobalState(tt){return this._scheduled[tt]!=null?(clearTimeout(this._scheduled[tt].expiration),delete this.
_scheduled[tt],!0):!1}async _free(tt,Tt,Rt,Bt){var _t,Jt;try{if({running:Jt}=await this._store.__free__(tt,Rt.weight),this.Events.trigger("debug",`Freed ${Rt.id}`,
Bt),Jt===0&&this.empty())return this.Events.trigger("idle")}catch(se){return _t=se,this.Events.trigger("error",_t)}}_run(tt,Tt,Rt){var Bt,_t,Jt;return Tt.doRun(),
Bt=this._clearGlobalState.bind(this,tt),Jt=this._run.bind(this,tt,Tt),_t=this._free.bind(this,tt,Tt),this._scheduled[tt]={timeout:setTimeout(()=>Tt.doExecute(this.
_limiter,Bt,Jt,_t),Rt),expiration:Tt.options.expiration!=null?setTimeout(function(){return Tt.doExpire(Bt,Jt,_t)},Rt+Tt.options.expiration):void 0,job:Tt}}_drainOne(tt){
return this._registerLock.schedule(()=>{var Tt,Rt,Bt,_t,Jt;return this.queued()===0?this.Promise.resolve(null):(Jt=this._queues.getFirst(),{options:_t,args:Tt}=
Bt=Jt.first(),tt!=null&&_t.weight>tt?this.Promise.resolve(null):(this.Events.trigger("debug",`Draining ${_t.id}`,{args:Tt,options:_t}),Rt=this._randomIndex(),this.
_store.__register__(Rt,_t.weight,_t.expiration).then(({success:se,wait:ue,reservoir:ae})=>{var Be;return this.Events.trigger("debug",`Drained ${_t.id}`,{success:se,
args:Tt,options:_t}),se?(Jt.shift(),Be=this.empty(),Be&&this.Events.trigger("empty"),ae===0&&this.Events.trigger("depleted",Be),this._run(Rt,Bt,ue),this.Promise.
resolve(_t.weight)):this.Promise.resolve(null)})))})}_drainAll(tt,Tt=0){return this._drainOne(tt).then(Rt=>{var Bt;return Rt!=null?(Bt=tt!=null?tt-Rt:tt,this._drainAll(
Bt,Tt+Rt)):this.Promise.resolve(Tt)}).catch(Rt=>this.Events.trigger("error",Rt))}_dropAllQueued(tt){return this._queues.shiftAll(function(Tt){return Tt.doDrop({
message:tt})})}stop(tt={}){var Tt,Rt;return tt=gt.load(tt,this.stopDefaults),Rt=Bt=>{var _t;return _t=()=>{var Jt;return Jt=this._states.counts,Jt[0]+Jt[1]+Jt[2]+
Jt[3]===Bt},new this.Promise((Jt,se)=>_t()?Jt():this.on("done",()=>{if(_t())return this.removeAllListeners("done"),Jt()}))},Tt=tt.dropWaitingJobs?(this._run=function(Bt,_t){
return _t.doDrop({message:tt.dropErrorMessage})},this._drainOne=()=>this.Promise.resolve(null),this._registerLock.schedule(()=>this._submitLock.schedule(()=>{var Bt,
_t,Jt;_t=this._scheduled;for(Bt in _t)Jt=_t[Bt],this.jobStatus(Jt.job.options.id)==="RUNNING"&&(clearTimeout(Jt.timeout),clearTimeout(Jt.expiration),Jt.job.doDrop(
{message:tt.dropErrorMessage}));return this._dropAllQueued(tt.dropErrorMessage),Rt(0)}))):this.schedule({priority:ut-1,weight:0},()=>Rt(1)),this._receive=function(Bt){
return Bt._reject(new $t.prototype.BottleneckError(tt.enqueueErrorMessage))},this.stop=()=>this.Promise.reject(new $t.prototype.BottleneckError("stop() has alre\
ady been called")),Tt}async _addToQueue(tt){var Tt,Rt,Bt,_t,Jt,se,ue;({args:Tt,options:_t}=tt);try{({reachedHWM:Jt,blocked:Rt,strategy:ue}=await this._store.__submit__(
this.queued(),_t.weight))}catch(ae){return Bt=ae,this.Events.trigger("debug",`Could not queue ${_t.id}`,{args:Tt,options:_t,error:Bt}),tt.doDrop({error:Bt}),!1}
return Rt?(tt.doDrop(),!0):Jt&&(se=ue===$t.prototype.strategy.LEAK?this._queues.shiftLastFrom(_t.priority):ue===$t.prototype.strategy.OVERFLOW_PRIORITY?this._queues.
shiftLastFrom(_t.priority+1):ue===$t.prototype.strategy.OVERFLOW?tt:void 0,se?.doDrop(),se==null||ue===$t.prototype.strategy.OVERFLOW)?(se==null&&tt.doDrop(),Jt):
(tt.doQueue(Jt,Rt),this._queues.push(tt),await this._drainAll(),Jt)}_receive(tt){return this._states.jobStatus(tt.options.id)!=null?(tt._reject(new $t.prototype.
BottleneckError(`A job with the same id already exists (id=${tt.options.id})`)),!1):(tt.doReceive(),this._submitLock.schedule(this._addToQueue,tt))}submit(...tt){
var Tt,Rt,Bt,_t,Jt,se,ue;return typeof tt[0]=="function"?(Jt=tt,[Rt,...tt]=Jt,[Tt]=Ut.call(tt,-1),_t=gt.load({},this.jobDefaults)):(se=tt,[_t,Rt,...tt]=se,[Tt]=
Ut.call(tt,-1),_t=gt.load(_t,this.jobDefaults)),ue=(...ae)=>new this.Promise(function(Be,ze){return Rt(...ae,function(...je){return(je[0]!=null?ze:Be)(je)})}),Bt=
new x(ue,tt,_t,this.jobDefaults,this.rejectOnDrop,this.Events,this._states,this.Promise),Bt.promise.then(function(ae){return typeof Tt=="function"?Tt(...ae):void 0}).
catch(function(ae){return Array.isArray(ae)?typeof Tt=="function"?Tt(...ae):void 0:typeof Tt=="function"?Tt(ae):void 0}),this._receive(Bt)}schedule(...tt){var Tt,
Rt,Bt;return typeof tt[0]=="function"?([Bt,...tt]=tt,Rt={}):[Rt,Bt,...tt]=tt,Tt=new x(Bt,tt,Rt,this.jobDefaults,this.rejectOnDrop,this.Events,this._states,this.
Promise),this._receive(Tt),Tt.promise}wrap(tt){var Tt,Rt;return Tt=this.schedule.bind(this),Rt=function(...Bt){return Tt(tt.bind(this),...Bt)},Rt.withOptions=function(Bt,..._t){
return Tt(Bt,tt,..._t)},Rt}async updateSettings(tt={}){return await this._store.__updateSettings__(gt.overwrite(tt,this.storeDefaults)),gt.overwrite(tt,this.instanceDefaults,
this),this}currentReservoir(){return this._store.__currentReservoir__()}incrementReservoir(tt=0){return this._store.__incrementReservoir__(tt)}}return $t.default=
$t,$t.Events=h,$t.version=$t.prototype.version=W.version,$t.strategy=$t.prototype.strategy={LEAK:1,OVERFLOW:2,OVERFLOW_PRIORITY:4,BLOCK:3},$t.BottleneckError=$t.
prototype.BottleneckError=p,$t.Group=$t.prototype.Group=Z,$t.RedisConnection=$t.prototype.RedisConnection=pt,$t.IORedisConnection=$t.prototype.IORedisConnection=
wt,$t.Batcher=$t.prototype.Batcher=I,$t.prototype.jobDefaults={priority:R,weight:1,expiration:null,id:"<no-id>"},$t.prototype.storeDefaults={maxConcurrent:null,
minTime:0,highWater:null,strategy:$t.prototype.strategy.LEAK,penalty:null,reservoir:null,reservoirRefreshInterval:null,reservoirRefreshAmount:null,reservoirIncreaseInterval:null,
reservoirIncreaseAmount:null,reservoirIncreaseMaximum:null},$t.prototype.localStoreDefaults={Promise,timeout:null,heartbeatInterval:250},$t.prototype.redisStoreDefaults=
{Promise,timeout:null,heartbeatInterval:5e3,clientTimeout:1e4,Redis:null,clientOptions:{},clusterNodes:null,clearDatastore:!1,connection:null},$t.prototype.instanceDefaults=
{datastore:"local",connection:null,id:"<no-id>",rejectOnDrop:!0,trackDoneStatus:!1,Promise},$t.prototype.stopDefaults={enqueueErrorMessage:"This limiter has bee\
n stopped and cannot accept new jobs.",dropWaitingJobs:!0,dropErrorMessage:"This limiter has been stopped."},$t}).call(m);var jt=X,Ht=jt;return Ht}))}),86627:(f=>{
f.exports=m;function m(t){if(!(this instanceof m))return new m(t);this.buffers=t||[],this.length=this.buffers.reduce(function(e,i){return e+i.length},0)}m.prototype.
push=function(){for(var t=0;t<arguments.length;t++)if(!Buffer.isBuffer(arguments[t]))throw new TypeError("Tried to push a non-buffer");for(var t=0;t<arguments.length;t++){
var e=arguments[t];this.buffers.push(e),this.length+=e.length}return this.length},m.prototype.unshift=function(){for(var t=0;t<arguments.length;t++)if(!Buffer.isBuffer(
arguments[t]))throw new TypeError("Tried to unshift a non-buffer");for(var t=0;t<arguments.length;t++){var e=arguments[t];this.buffers.unshift(e),this.length+=e.
length}return this.length},m.prototype.copy=function(t,e,i,o){return this.slice(i,o).copy(t,e,0,o-i)},m.prototype.splice=function(t,e){var i=this.buffers,o=t>=0?
t:this.length-t,d=[].slice.call(arguments,2);e===void 0?e=this.length-o:e>this.length-o&&(e=this.length-o);for(var t=0;t<d.length;t++)this.length+=d[t].length;for(var n=new m,
s=0,r=0,a=0;a<i.length&&r+i[a].length<o;a++)r+=i[a].length;if(o-r>0){var u=o-r;if(u+e<i[a].length){n.push(i[a].slice(u,u+e));for(var c=i[a],g=new Buffer(u),t=0;t<
u;t++)g[t]=c[t];for(var v=new Buffer(c.length-u-e),t=u+e;t<c.length;t++)v[t-e-u]=c[t];if(d.length>0){var p=d.slice();p.unshift(g),p.push(v),i.splice.apply(i,[a,
1].concat(p)),a+=p.length,d=[]}else i.splice(a,1,g,v),a+=2}else n.push(i[a].slice(u)),i[a]=i[a].slice(0,u),a++}for(d.length>0&&(i.splice.apply(i,[a,0].concat(d)),
a+=d.length);n.length<e;){var b=i[a],A=b.length,E=Math.min(A,e-n.length);E===A?(n.push(b),i.splice(a,1)):(n.push(b.slice(0,E)),i[a]=i[a].slice(E))}return this.length-=
n.length,n},m.prototype.slice=function(t,e){var i=this.buffers;e===void 0&&(e=this.length),t===void 0&&(t=0),e>this.length&&(e=this.length);for(var o=0,d=0;d<i.
length&&o+i[d].length<=t;d++)o+=i[d].length;for(var n=new Buffer(e-t),s=0,r=d;s<e-t&&r<i.length;r++){var a=i[r].length,u=s===0?t-o:0,c=s+a>=e-t?Math.min(u+(e-t)-
s,a):a;i[r].copy(n,s,u,c),s+=c-u}return n},m.prototype.pos=function(t){if(t<0||t>=this.length)throw new Error("oob");for(var e=t,i=0,o=null;;){if(o=this.buffers[i],
e<o.length)return{buf:i,offset:e};e-=o.length,i++}},m.prototype.get=function(e){var i=this.pos(e);return this.buffers[i.buf].get(i.offset)},m.prototype.set=function(e,i){
var o=this.pos(e);return this.buffers[o.buf].set(o.offset,i)},m.prototype.indexOf=function(t,e){if(typeof t=="string")t=new Buffer(t);else if(!(t instanceof Buffer))
throw new Error("Invalid type for a search string");if(!t.length)return 0;if(!this.length)return-1;var i=0,o=0,d=0,n,s=0;if(e){var r=this.pos(e);i=r.buf,o=r.offset,
s=e}for(;;){for(;o>=this.buffers[i].length;)if(o=0,i++,i>=this.buffers.length)return-1;var a=this.buffers[i][o];if(a==t[d]){if(d==0&&(n={i,j:o,pos:s}),d++,d==t.
length)return n.pos}else d!=0&&(i=n.i,o=n.j,s=n.pos,d=0);o++,s++}},m.prototype.toBuffer=function(){return this.slice()},m.prototype.toString=function(t,e,i){return this.
slice(e,i).toString(t)}}),22639:((f,m,t)=>{var e=t(37564),i=t(33945),o=t(88093),d=t(31330);f.exports=d||e.call(o,i)}),76002:((f,m,t)=>{var e=t(37564),i=t(33945),
o=t(22639);f.exports=function(){return o(e,i,arguments)}}),33945:(f=>{f.exports=Function.prototype.apply}),88093:(f=>{f.exports=Function.prototype.call}),88705:((f,m,t)=>{
var e=t(37564),i=t(73314),o=t(88093),d=t(22639);f.exports=function(s){if(s.length<1||typeof s[0]!="function")throw new i("a function is required");return d(e,o,
s)}}),31330:(f=>{f.exports=typeof Reflect<"u"&&Reflect&&Reflect.apply}),53844:((f,m,t)=>{var e=t(49346),i=t(79094),o=t(88705),d=t(76002);f.exports=function(s){var r=o(
arguments),a=1+s.length-(arguments.length-1);return e(r,a>0?a:0,!0)},i?i(f.exports,"apply",{value:d}):f.exports.apply=d}),23105:((f,m,t)=>{var e=t(60470),i=t(88705),
o=i([e("%String.prototype.indexOf%")]);f.exports=function(n,s){var r=e(n,!!s);return typeof r=="function"&&o(n,".prototype.")>-1?i([r]):r}}),71710:((f,m,t)=>{var e=t(
62958),i=t(24434).EventEmitter;f.exports=o;function o(n){var s=o.saw(n,{}),r=n.call(s.handlers,s);return r!==void 0&&(s.handlers=r),s.record(),s.chain()}o.light=
function(s){var r=o.saw(s,{}),a=s.call(r.handlers,r);return a!==void 0&&(r.handlers=a),r.chain()},o.saw=function(n,s){var r=new i;return r.handlers=s,r.actions=
[],r.chain=function(){var a=e(r.handlers).map(function(u){if(this.isRoot)return u;var c=this.path;typeof u=="function"&&this.update(function(){return r.actions.
push({path:c,args:[].slice.call(arguments)}),a})});return process.nextTick(function(){r.emit("begin"),r.next()}),a},r.pop=function(){return r.actions.shift()},r.
next=function(){var a=r.pop();if(!a)r.emit("end");else if(!a.trap){var u=r.handlers;a.path.forEach(function(c){u=u[c]}),u.apply(r.handlers,a.args)}},r.nest=function(a){
var u=[].slice.call(arguments,1),c=!0;if(typeof a=="boolean"){var c=a;a=u.shift()}var g=o.saw(n,{}),v=n.call(g.handlers,g);v!==void 0&&(g.handlers=v),typeof r.step<
"u"&&g.record(),a.apply(g.chain(),u),c!==!1&&g.on("end",r.next)},r.record=function(){d(r)},["trap","down","jump"].forEach(function(a){r[a]=function(){throw new Error(
"To use the trap, down and jump features, please call record() first to start recording actions.")}}),r};function d(n){n.step=0,n.pop=function(){return n.actions[n.
step++]},n.trap=function(s,r){var a=Array.isArray(s)?s:[s];n.actions.push({path:a,step:n.step,cb:r,trap:!0})},n.down=function(s){var r=(Array.isArray(s)?s:[s]).
join("/"),a=n.actions.slice(n.step).map(function(c){return c.trap&&c.step<=n.step?!1:c.path.join("/")==r}).indexOf(!0);a>=0?n.step+=a:n.step=n.actions.length;var u=n.
actions[n.step-1];u&&u.trap?(n.step=u.step,u.cb()):n.next()},n.jump=function(s){n.step=s,n.next()}}}),96070:(f=>{var m=f.exports=function(){};m.prototype.getName=
function(){},m.prototype.getSize=function(){},m.prototype.getLastModifiedDate=function(){},m.prototype.isDirectory=function(){}}),36306:((f,m,t)=>{var e=t(39023).
inherits,i=t(96543),o=t(29963).Transform,d=t(96070),n=t(18300),s=f.exports=function(r){if(!(this instanceof s))return new s(r);o.call(this,r),this.offset=0,this.
_archive={finish:!1,finished:!1,processing:!1}};e(s,o),s.prototype._appendBuffer=function(r,a,u){},s.prototype._appendStream=function(r,a,u){},s.prototype._emitErrorCallback=
function(r){r&&this.emit("error",r)},s.prototype._finish=function(r){},s.prototype._normalizeEntry=function(r){},s.prototype._transform=function(r,a,u){u(null,r)},
s.prototype.entry=function(r,a,u){if(a=a||null,typeof u!="function"&&(u=this._emitErrorCallback.bind(this)),!(r instanceof d)){u(new Error("not a valid instance\
 of ArchiveEntry"));return}if(this._archive.finish||this._archive.finished){u(new Error("unacceptable entry after finish"));return}if(this._archive.processing){
u(new Error("already processing an entry"));return}if(this._archive.processing=!0,this._normalizeEntry(r),this._entry=r,a=n.normalizeInputSource(a),Buffer.isBuffer(
a))this._appendBuffer(r,a,u);else if(i(a))this._appendStream(r,a,u);else{this._archive.processing=!1,u(new Error("input source must be valid Stream or Buffer in\
stance"));return}return this},s.prototype.finish=function(){if(this._archive.processing){this._archive.finish=!0;return}this._finish()},s.prototype.getBytesWritten=
function(){return this.offset},s.prototype.write=function(r,a){return r&&(this.offset+=r.length),o.prototype.write.call(this,r,a)}}),94908:(f=>{f.exports={WORD:4,
DWORD:8,EMPTY:Buffer.alloc(0),SHORT:2,SHORT_MASK:65535,SHORT_SHIFT:16,SHORT_ZERO:Buffer.from(Array(2)),LONG:4,LONG_ZERO:Buffer.from(Array(4)),MIN_VERSION_INITIAL:10,
MIN_VERSION_DATA_DESCRIPTOR:20,MIN_VERSION_ZIP64:45,VERSION_MADEBY:45,METHOD_STORED:0,METHOD_DEFLATED:8,PLATFORM_UNIX:3,PLATFORM_FAT:0,SIG_LFH:67324752,SIG_DD:134695760,
SIG_CFH:33639248,SIG_EOCD:101010256,SIG_ZIP64_EOCD:101075792,SIG_ZIP64_EOCD_LOC:117853008,ZIP64_MAGIC_SHORT:65535,ZIP64_MAGIC:4294967295,ZIP64_EXTRA_ID:1,ZLIB_NO_COMPRESSION:0,
ZLIB_BEST_SPEED:1,ZLIB_BEST_COMPRESSION:9,ZLIB_DEFAULT_COMPRESSION:-1,MODE_MASK:4095,DEFAULT_FILE_MODE:33188,DEFAULT_DIR_MODE:16877,EXT_FILE_ATTR_DIR:1106051088,
EXT_FILE_ATTR_FILE:2175008800,S_IFMT:61440,S_IFIFO:4096,S_IFCHR:8192,S_IFDIR:16384,S_IFBLK:24576,S_IFREG:32768,S_IFLNK:40960,S_IFSOCK:49152,S_DOS_A:32,S_DOS_D:16,
S_DOS_V:8,S_DOS_S:4,S_DOS_H:2,S_DOS_R:1}}),97632:((f,m,t)=>{var e=t(6453),i=8,o=1,d=4,n=2,s=64,r=2048,a=f.exports=function(){return this instanceof a?(this.descriptor=
!1,this.encryption=!1,this.utf8=!1,this.numberOfShannonFanoTrees=0,this.strongEncryption=!1,this.slidingDictionarySize=0,this):new a};a.prototype.encode=function(){
return e.getShortBytes((this.descriptor?i:0)|(this.utf8?r:0)|(this.encryption?o:0)|(this.strongEncryption?s:0))},a.prototype.parse=function(u,c){var g=e.getShortBytesValue(
u,c),v=new a;return v.useDataDescriptor((g&i)!==0),v.useUTF8ForNames((g&r)!==0),v.useStrongEncryption((g&s)!==0),v.useEncryption((g&o)!==0),v.setSlidingDictionarySize(
(g&n)!==0?8192:4096),v.setNumberOfShannonFanoTrees((g&d)!==0?3:2),v},a.prototype.setNumberOfShannonFanoTrees=function(u){this.numberOfShannonFanoTrees=u},a.prototype.
getNumberOfShannonFanoTrees=function(){return this.numberOfShannonFanoTrees},a.prototype.setSlidingDictionarySize=function(u){this.slidingDictionarySize=u},a.prototype.
getSlidingDictionarySize=function(){return this.slidingDictionarySize},a.prototype.useDataDescriptor=function(u){this.descriptor=u},a.prototype.usesDataDescriptor=
function(){return this.descriptor},a.prototype.useEncryption=function(u){this.encryption=u},a.prototype.usesEncryption=function(){return this.encryption},a.prototype.
useStrongEncryption=function(u){this.strongEncryption=u},a.prototype.usesStrongEncryption=function(){return this.strongEncryption},a.prototype.useUTF8ForNames=function(u){
this.utf8=u},a.prototype.usesUTF8ForNames=function(){return this.utf8}}),23810:(f=>{f.exports={PERM_MASK:4095,FILE_TYPE_FLAG:61440,LINK_FLAG:40960,FILE_FLAG:32768,
DIR_FLAG:16384,DEFAULT_LINK_PERM:511,DEFAULT_DIR_PERM:493,DEFAULT_FILE_PERM:420}}),6453:(f=>{var m=f.exports={};m.dateToDos=function(t,e){e=e||!1;var i=e?t.getFullYear():
t.getUTCFullYear();if(i<1980)return 2162688;if(i>=2044)return 2141175677;var o={year:i,month:e?t.getMonth():t.getUTCMonth(),date:e?t.getDate():t.getUTCDate(),hours:e?
t.getHours():t.getUTCHours(),minutes:e?t.getMinutes():t.getUTCMinutes(),seconds:e?t.getSeconds():t.getUTCSeconds()};return o.year-1980<<25|o.month+1<<21|o.date<<
16|o.hours<<11|o.minutes<<5|o.seconds/2},m.dosToDate=function(t){return new Date((t>>25&127)+1980,(t>>21&15)-1,t>>16&31,t>>11&31,t>>5&63,(t&31)<<1)},m.fromDosTime=
function(t){return m.dosToDate(t.readUInt32LE(0))},m.getEightBytes=function(t){var e=Buffer.alloc(8);return e.writeUInt32LE(t%4294967296,0),e.writeUInt32LE(t/4294967296|
0,4),e},m.getShortBytes=function(t){var e=Buffer.alloc(2);return e.writeUInt16LE((t&65535)>>>0,0),e},m.getShortBytesValue=function(t,e){return t.readUInt16LE(e)},
m.getLongBytes=function(t){var e=Buffer.alloc(4);return e.writeUInt32LE((t&4294967295)>>>0,0),e},m.getLongBytesValue=function(t,e){return t.readUInt32LE(e)},m.toDosTime=
function(t){return m.getLongBytes(m.dateToDos(t))}}),73380:((f,m,t)=>{var e=t(39023).inherits,i=t(56133),o=t(96070),d=t(97632),n=t(23810),s=t(94908),r=t(6453),a=f.
exports=function(u){if(!(this instanceof a))return new a(u);o.call(this),this.platform=s.PLATFORM_FAT,this.method=-1,this.name=null,this.size=0,this.csize=0,this.
gpb=new d,this.crc=0,this.time=-1,this.minver=s.MIN_VERSION_INITIAL,this.mode=-1,this.extra=null,this.exattr=0,this.inattr=0,this.comment=null,u&&this.setName(u)};
e(a,o),a.prototype.getCentralDirectoryExtra=function(){return this.getExtra()},a.prototype.getComment=function(){return this.comment!==null?this.comment:""},a.prototype.
getCompressedSize=function(){return this.csize},a.prototype.getCrc=function(){return this.crc},a.prototype.getExternalAttributes=function(){return this.exattr},
a.prototype.getExtra=function(){return this.extra!==null?this.extra:s.EMPTY},a.prototype.getGeneralPurposeBit=function(){return this.gpb},a.prototype.getInternalAttributes=
function(){return this.inattr},a.prototype.getLastModifiedDate=function(){return this.getTime()},a.prototype.getLocalFileDataExtra=function(){return this.getExtra()},
a.prototype.getMethod=function(){return this.method},a.prototype.getName=function(){return this.name},a.prototype.getPlatform=function(){return this.platform},a.
prototype.getSize=function(){return this.size},a.prototype.getTime=function(){return this.time!==-1?r.dosToDate(this.time):-1},a.prototype.getTimeDos=function(){
return this.time!==-1?this.time:0},a.prototype.getUnixMode=function(){return this.platform!==s.PLATFORM_UNIX?0:this.getExternalAttributes()>>s.SHORT_SHIFT&s.SHORT_MASK},
a.prototype.getVersionNeededToExtract=function(){return this.minver},a.prototype.setComment=function(u){Buffer.byteLength(u)!==u.length&&this.getGeneralPurposeBit().
useUTF8ForNames(!0),this.comment=u},a.prototype.setCompressedSize=function(u){if(u<0)throw new Error("invalid entry compressed size");this.csize=u},a.prototype.
setCrc=function(u){if(u<0)throw new Error("invalid entry crc32");this.crc=u},a.prototype.setExternalAttributes=function(u){this.exattr=u>>>0},a.prototype.setExtra=
function(u){this.extra=u},a.prototype.setGeneralPurposeBit=function(u){if(!(u instanceof d))throw new Error("invalid entry GeneralPurposeBit");this.gpb=u},a.prototype.
setInternalAttributes=function(u){this.inattr=u},a.prototype.setMethod=function(u){if(u<0)throw new Error("invalid entry compression method");this.method=u},a.prototype.
setName=function(u,c=!1){u=i(u,!1).replace(/^\w+:/,"").replace(/^(\.\.\/|\/)+/,""),c&&(u=`/${u}`),Buffer.byteLength(u)!==u.length&&this.getGeneralPurposeBit().useUTF8ForNames(
!0),this.name=u},a.prototype.setPlatform=function(u){this.platform=u},a.prototype.setSize=function(u){if(u<0)throw new Error("invalid entry size");this.size=u},
a.prototype.setTime=function(u,c){if(!(u instanceof Date))throw new Error("invalid entry time");this.time=r.dateToDos(u,c)},a.prototype.setUnixMode=function(u){
u|=this.isDirectory()?s.S_IFDIR:s.S_IFREG;var c=0;c|=u<<s.SHORT_SHIFT|(this.isDirectory()?s.S_DOS_D:s.S_DOS_A),this.setExternalAttributes(c),this.mode=u&s.MODE_MASK,
this.platform=s.PLATFORM_UNIX},a.prototype.setVersionNeededToExtract=function(u){this.minver=u},a.prototype.isDirectory=function(){return this.getName().slice(-1)===
"/"},a.prototype.isUnixSymlink=function(){return(this.getUnixMode()&n.FILE_TYPE_FLAG)===n.LINK_FLAG},a.prototype.isZip64=function(){return this.csize>s.ZIP64_MAGIC||
this.size>s.ZIP64_MAGIC}}),82132:((f,m,t)=>{var e=t(39023).inherits,i=t(84891),{CRC32Stream:o}=t(82770),{DeflateCRC32Stream:d}=t(82770),n=t(36306),s=t(73380),r=t(
97632),a=t(94908),u=t(18300),c=t(6453),g=f.exports=function(v){if(!(this instanceof g))return new g(v);v=this.options=this._defaults(v),n.call(this,v),this._entry=
null,this._entries=[],this._archive={centralLength:0,centralOffset:0,comment:"",finish:!1,finished:!1,processing:!1,forceZip64:v.forceZip64,forceLocalTime:v.forceLocalTime}};
e(g,n),g.prototype._afterAppend=function(v){this._entries.push(v),v.getGeneralPurposeBit().usesDataDescriptor()&&this._writeDataDescriptor(v),this._archive.processing=
!1,this._entry=null,this._archive.finish&&!this._archive.finished&&this._finish()},g.prototype._appendBuffer=function(v,p,b){p.length===0&&v.setMethod(a.METHOD_STORED);
var A=v.getMethod();if(A===a.METHOD_STORED&&(v.setSize(p.length),v.setCompressedSize(p.length),v.setCrc(i.buf(p)>>>0)),this._writeLocalFileHeader(v),A===a.METHOD_STORED){
this.write(p),this._afterAppend(v),b(null,v);return}else if(A===a.METHOD_DEFLATED){this._smartStream(v,b).end(p);return}else{b(new Error("compression method "+A+
" not implemented"));return}},g.prototype._appendStream=function(v,p,b){v.getGeneralPurposeBit().useDataDescriptor(!0),v.setVersionNeededToExtract(a.MIN_VERSION_DATA_DESCRIPTOR),
this._writeLocalFileHeader(v);var A=this._smartStream(v,b);p.once("error",function(E){A.emit("error",E),A.end()}),p.pipe(A)},g.prototype._defaults=function(v){return typeof v!=
"object"&&(v={}),typeof v.zlib!="object"&&(v.zlib={}),typeof v.zlib.level!="number"&&(v.zlib.level=a.ZLIB_BEST_SPEED),v.forceZip64=!!v.forceZip64,v.forceLocalTime=
!!v.forceLocalTime,v},g.prototype._finish=function(){this._archive.centralOffset=this.offset,this._entries.forEach(function(v){this._writeCentralFileHeader(v)}.
bind(this)),this._archive.centralLength=this.offset-this._archive.centralOffset,this.isZip64()&&this._writeCentralDirectoryZip64(),this._writeCentralDirectoryEnd(),
this._archive.processing=!1,this._archive.finish=!0,this._archive.finished=!0,this.end()},g.prototype._normalizeEntry=function(v){v.getMethod()===-1&&v.setMethod(
a.METHOD_DEFLATED),v.getMethod()===a.METHOD_DEFLATED&&(v.getGeneralPurposeBit().useDataDescriptor(!0),v.setVersionNeededToExtract(a.MIN_VERSION_DATA_DESCRIPTOR)),
v.getTime()===-1&&v.setTime(new Date,this._archive.forceLocalTime),v._offsets={file:0,data:0,contents:0}},g.prototype._smartStream=function(v,p){var b=v.getMethod()===
a.METHOD_DEFLATED,A=b?new d(this.options.zlib):new o,E=null;function l(){var y=A.digest().readUInt32BE(0);v.setCrc(y),v.setSize(A.size()),v.setCompressedSize(A.
size(!0)),this._afterAppend(v),p(E,v)}return A.once("end",l.bind(this)),A.once("error",function(y){E=y}),A.pipe(this,{end:!1}),A},g.prototype._writeCentralDirectoryEnd=
function(){var v=this._entries.length,p=this._archive.centralLength,b=this._archive.centralOffset;this.isZip64()&&(v=a.ZIP64_MAGIC_SHORT,p=a.ZIP64_MAGIC,b=a.ZIP64_MAGIC),
this.write(c.getLongBytes(a.SIG_EOCD)),this.write(a.SHORT_ZERO),this.write(a.SHORT_ZERO),this.write(c.getShortBytes(v)),this.write(c.getShortBytes(v)),this.write(
c.getLongBytes(p)),this.write(c.getLongBytes(b));var A=this.getComment(),E=Buffer.byteLength(A);this.write(c.getShortBytes(E)),this.write(A)},g.prototype._writeCentralDirectoryZip64=
function(){this.write(c.getLongBytes(a.SIG_ZIP64_EOCD)),this.write(c.getEightBytes(44)),this.write(c.getShortBytes(a.MIN_VERSION_ZIP64)),this.write(c.getShortBytes(
a.MIN_VERSION_ZIP64)),this.write(a.LONG_ZERO),this.write(a.LONG_ZERO),this.write(c.getEightBytes(this._entries.length)),this.write(c.getEightBytes(this._entries.
length)),this.write(c.getEightBytes(this._archive.centralLength)),this.write(c.getEightBytes(this._archive.centralOffset)),this.write(c.getLongBytes(a.SIG_ZIP64_EOCD_LOC)),
this.write(a.LONG_ZERO),this.write(c.getEightBytes(this._archive.centralOffset+this._archive.centralLength)),this.write(c.getLongBytes(1))},g.prototype._writeCentralFileHeader=
function(v){var p=v.getGeneralPurposeBit(),b=v.getMethod(),A=v._offsets.file,E=v.getSize(),l=v.getCompressedSize();if(v.isZip64()||A>a.ZIP64_MAGIC){E=a.ZIP64_MAGIC,
l=a.ZIP64_MAGIC,A=a.ZIP64_MAGIC,v.setVersionNeededToExtract(a.MIN_VERSION_ZIP64);var y=Buffer.concat([c.getShortBytes(a.ZIP64_EXTRA_ID),c.getShortBytes(24),c.getEightBytes(
v.getSize()),c.getEightBytes(v.getCompressedSize()),c.getEightBytes(v._offsets.file)],28);v.setExtra(y)}this.write(c.getLongBytes(a.SIG_CFH)),this.write(c.getShortBytes(
v.getPlatform()<<8|a.VERSION_MADEBY)),this.write(c.getShortBytes(v.getVersionNeededToExtract())),this.write(p.encode()),this.write(c.getShortBytes(b)),this.write(
c.getLongBytes(v.getTimeDos())),this.write(c.getLongBytes(v.getCrc())),this.write(c.getLongBytes(l)),this.write(c.getLongBytes(E));var S=v.getName(),T=v.getComment(),
U=v.getCentralDirectoryExtra();p.usesUTF8ForNames()&&(S=Buffer.from(S),T=Buffer.from(T)),this.write(c.getShortBytes(S.length)),this.write(c.getShortBytes(U.length)),
this.write(c.getShortBytes(T.length)),this.write(a.SHORT_ZERO),this.write(c.getShortBytes(v.getInternalAttributes())),this.write(c.getLongBytes(v.getExternalAttributes())),
this.write(c.getLongBytes(A)),this.write(S),this.write(U),this.write(T)},g.prototype._writeDataDescriptor=function(v){this.write(c.getLongBytes(a.SIG_DD)),this.
write(c.getLongBytes(v.getCrc())),v.isZip64()?(this.write(c.getEightBytes(v.getCompressedSize())),this.write(c.getEightBytes(v.getSize()))):(this.write(c.getLongBytes(
v.getCompressedSize())),this.write(c.getLongBytes(v.getSize())))},g.prototype._writeLocalFileHeader=function(v){var p=v.getGeneralPurposeBit(),b=v.getMethod(),A=v.
getName(),E=v.getLocalFileDataExtra();v.isZip64()&&(p.useDataDescriptor(!0),v.setVersionNeededToExtract(a.MIN_VERSION_ZIP64)),p.usesUTF8ForNames()&&(A=Buffer.from(
A)),v._offsets.file=this.offset,this.write(c.getLongBytes(a.SIG_LFH)),this.write(c.getShortBytes(v.getVersionNeededToExtract())),this.write(p.encode()),this.write(
c.getShortBytes(b)),this.write(c.getLongBytes(v.getTimeDos())),v._offsets.data=this.offset,p.usesDataDescriptor()?(this.write(a.LONG_ZERO),this.write(a.LONG_ZERO),
this.write(a.LONG_ZERO)):(this.write(c.getLongBytes(v.getCrc())),this.write(c.getLongBytes(v.getCompressedSize())),this.write(c.getLongBytes(v.getSize()))),this.
write(c.getShortBytes(A.length)),this.write(c.getShortBytes(E.length)),this.write(A),this.write(E),v._offsets.contents=this.offset},g.prototype.getComment=function(v){
return this._archive.comment!==null?this._archive.comment:""},g.prototype.isZip64=function(){return this._archive.forceZip64||this._entries.length>a.ZIP64_MAGIC_SHORT||
this._archive.centralLength>a.ZIP64_MAGIC||this._archive.centralOffset>a.ZIP64_MAGIC},g.prototype.setComment=function(v){this._archive.comment=v}}),47544:((f,m,t)=>{
f.exports={ArchiveEntry:t(96070),ZipArchiveEntry:t(73380),ArchiveOutputStream:t(36306),ZipArchiveOutputStream:t(82132)}}),18300:((f,m,t)=>{var e=t(2203).Stream,
i=t(29963).PassThrough,o=t(96543),d=f.exports={};d.normalizeInputSource=function(n){if(n===null)return Buffer.alloc(0);if(typeof n=="string")return Buffer.from(
n);if(o(n)&&!n._readableState){var s=new i;return n.pipe(s),s}return n}}),45481:((f,m,t)=>{function e(E){return Array.isArray?Array.isArray(E):A(E)==="[object A\
rray]"}m.isArray=e;function i(E){return typeof E=="boolean"}m.isBoolean=i;function o(E){return E===null}m.isNull=o;function d(E){return E==null}m.isNullOrUndefined=
d;function n(E){return typeof E=="number"}m.isNumber=n;function s(E){return typeof E=="string"}m.isString=s;function r(E){return typeof E=="symbol"}m.isSymbol=r;
function a(E){return E===void 0}m.isUndefined=a;function u(E){return A(E)==="[object RegExp]"}m.isRegExp=u;function c(E){return typeof E=="object"&&E!==null}m.isObject=
c;function g(E){return A(E)==="[object Date]"}m.isDate=g;function v(E){return A(E)==="[object Error]"||E instanceof Error}m.isError=v;function p(E){return typeof E==
"function"}m.isFunction=p;function b(E){return E===null||typeof E=="boolean"||typeof E=="number"||typeof E=="string"||typeof E=="symbol"||typeof E>"u"}m.isPrimitive=
b,m.isBuffer=t(20181).Buffer.isBuffer;function A(E){return Object.prototype.toString.call(E)}}),84891:((f,m)=>{var t;(function(e){e(typeof DO_NOT_EXPORT_CRC>"u"?
m:t={})})(function(e){e.version="1.2.2";function i(){for(var M=0,$=new Array(256),j=0;j!=256;++j)M=j,M=M&1?-306674912^M>>>1:M>>>1,M=M&1?-306674912^M>>>1:M>>>1,M=
M&1?-306674912^M>>>1:M>>>1,M=M&1?-306674912^M>>>1:M>>>1,M=M&1?-306674912^M>>>1:M>>>1,M=M&1?-306674912^M>>>1:M>>>1,M=M&1?-306674912^M>>>1:M>>>1,M=M&1?-306674912^
M>>>1:M>>>1,$[j]=M;return typeof Int32Array<"u"?new Int32Array($):$}var o=i();function d(M){var $=0,j=0,C=0,O=typeof Int32Array<"u"?new Int32Array(4096):new Array(
4096);for(C=0;C!=256;++C)O[C]=M[C];for(C=0;C!=256;++C)for(j=M[C],$=256+C;$<4096;$+=256)j=O[$]=j>>>8^M[j&255];var H=[];for(C=1;C!=16;++C)H[C-1]=typeof Int32Array<
"u"?O.subarray(C*256,C*256+256):O.slice(C*256,C*256+256);return H}var n=d(o),s=n[0],r=n[1],a=n[2],u=n[3],c=n[4],g=n[5],v=n[6],p=n[7],b=n[8],A=n[9],E=n[10],l=n[11],
y=n[12],S=n[13],T=n[14];function U(M,$){for(var j=$^-1,C=0,O=M.length;C<O;)j=j>>>8^o[(j^M.charCodeAt(C++))&255];return~j}function B(M,$){for(var j=$^-1,C=M.length-
15,O=0;O<C;)j=T[M[O++]^j&255]^S[M[O++]^j>>8&255]^y[M[O++]^j>>16&255]^l[M[O++]^j>>>24]^E[M[O++]]^A[M[O++]]^b[M[O++]]^p[M[O++]]^v[M[O++]]^g[M[O++]]^c[M[O++]]^u[M[O++]]^
a[M[O++]]^r[M[O++]]^s[M[O++]]^o[M[O++]];for(C+=15;O<C;)j=j>>>8^o[(j^M[O++])&255];return~j}function V(M,$){for(var j=$^-1,C=0,O=M.length,H=0,D=0;C<O;)H=M.charCodeAt(
C++),H<128?j=j>>>8^o[(j^H)&255]:H<2048?(j=j>>>8^o[(j^(192|H>>6&31))&255],j=j>>>8^o[(j^(128|H&63))&255]):H>=55296&&H<57344?(H=(H&1023)+64,D=M.charCodeAt(C++)&1023,
j=j>>>8^o[(j^(240|H>>8&7))&255],j=j>>>8^o[(j^(128|H>>2&63))&255],j=j>>>8^o[(j^(128|D>>6&15|(H&3)<<4))&255],j=j>>>8^o[(j^(128|D&63))&255]):(j=j>>>8^o[(j^(224|H>>
12&15))&255],j=j>>>8^o[(j^(128|H>>6&63))&255],j=j>>>8^o[(j^(128|H&63))&255]);return~j}e.table=o,e.bstr=U,e.buf=B,e.str=V})}),3662:((f,m,t)=>{const{Transform:e}=t(
29963),i=t(84891);class o extends e{constructor(n){super(n),this.checksum=Buffer.allocUnsafe(4),this.checksum.writeInt32BE(0,0),this.rawSize=0}_transform(n,s,r){
n&&(this.checksum=i.buf(n,this.checksum)>>>0,this.rawSize+=n.length),r(null,n)}digest(n){const s=Buffer.allocUnsafe(4);return s.writeUInt32BE(this.checksum>>>0,
0),n?s.toString(n):s}hex(){return this.digest("hex").toUpperCase()}size(){return this.rawSize}}f.exports=o}),76252:((f,m,t)=>{const{DeflateRaw:e}=t(43106),i=t(84891);
class o extends e{constructor(n){super(n),this.checksum=Buffer.allocUnsafe(4),this.checksum.writeInt32BE(0,0),this.rawSize=0,this.compressedSize=0}push(n,s){return n&&
(this.compressedSize+=n.length),super.push(n,s)}_transform(n,s,r){n&&(this.checksum=i.buf(n,this.checksum)>>>0,this.rawSize+=n.length),super._transform(n,s,r)}digest(n){
const s=Buffer.allocUnsafe(4);return s.writeUInt32BE(this.checksum>>>0,0),n?s.toString(n):s}hex(){return this.digest("hex").toUpperCase()}size(n=!1){return n?this.
compressedSize:this.rawSize}}f.exports=o}),82770:((f,m,t)=>{f.exports={CRC32Stream:t(3662),DeflateCRC32Stream:t(76252)}}),31316:((f,m,t)=>{var e=t(79094),i=t(80105),
o=t(73314),d=t(33170);f.exports=function(s,r,a){if(!s||typeof s!="object"&&typeof s!="function")throw new o("`obj` must be an object or a function`");if(typeof r!=
"string"&&typeof r!="symbol")throw new o("`property` must be a string or a symbol`");if(arguments.length>3&&typeof arguments[3]!="boolean"&&arguments[3]!==null)
throw new o("`nonEnumerable`, if provided, must be a boolean or null");if(arguments.length>4&&typeof arguments[4]!="boolean"&&arguments[4]!==null)throw new o("`\
nonWritable`, if provided, must be a boolean or null");if(arguments.length>5&&typeof arguments[5]!="boolean"&&arguments[5]!==null)throw new o("`nonConfigurable`\
, if provided, must be a boolean or null");if(arguments.length>6&&typeof arguments[6]!="boolean")throw new o("`loose`, if provided, must be a boolean");var u=arguments.
length>3?arguments[3]:null,c=arguments.length>4?arguments[4]:null,g=arguments.length>5?arguments[5]:null,v=arguments.length>6?arguments[6]:!1,p=!!d&&d(s,r);if(e)
e(s,r,{configurable:g===null&&p?p.configurable:!g,enumerable:u===null&&p?p.enumerable:!u,value:a,writable:c===null&&p?p.writable:!c});else if(v||!u&&!c&&!g)s[r]=
a;else throw new i("This environment does not support defining a property as non-configurable, non-writable, or non-enumerable.")}}),50191:((f,m,t)=>{var e=t(62682),
i=typeof Symbol=="function"&&typeof Symbol("foo")=="symbol",o=Object.prototype.toString,d=Array.prototype.concat,n=t(31316),s=function(c){return typeof c=="func\
tion"&&o.call(c)==="[object Function]"},r=t(60497)(),a=function(c,g,v,p){if(g in c){if(p===!0){if(c[g]===v)return}else if(!s(p)||!p())return}r?n(c,g,v,!0):n(c,g,
v)},u=function(c,g){var v=arguments.length>2?arguments[2]:{},p=e(g);i&&(p=d.call(p,Object.getOwnPropertySymbols(g)));for(var b=0;b<p.length;b+=1)a(c,p[b],g[p[b]],
v[p[b]])};u.supportsDescriptors=!!r,f.exports=u}),26669:((f,m,t)=>{var e=t(88705),i=t(33170),o;try{o=[].__proto__===Array.prototype}catch(r){if(!r||typeof r!="o\
bject"||!("code"in r)||r.code!=="ERR_PROTO_ACCESS")throw r}var d=!!o&&i&&i(Object.prototype,"__proto__"),n=Object,s=n.getPrototypeOf;f.exports=d&&typeof d.get==
"function"?e([d.get]):typeof s=="function"?function(a){return s(a==null?a:n(a))}:!1}),24765:((f,m,t)=>{var e=t(73314),i=t(69203),o=t(60506),d=t(47996),n=t(29336);
f.exports=function(r,a){if(!n(a))throw new e("Assertion failed: P is not a Property Key");var u=d(r,a);if(u!=null){if(!i(u))throw new e(o(a)+" is not a function\
: "+o(u));return u}}}),47996:((f,m,t)=>{var e=t(73314),i=t(60506),o=t(29336);f.exports=function(n,s){if(!o(s))throw new e("Assertion failed: P is not a Property\
 Key, got "+i(s));return n[s]}}),29336:(f=>{f.exports=function(t){return typeof t=="string"||typeof t=="symbol"}}),79094:(f=>{var m=Object.defineProperty||!1;if(m)
try{m({},"a",{value:1})}catch{m=!1}f.exports=m}),33056:(f=>{f.exports=EvalError}),31620:(f=>{f.exports=Error}),14585:(f=>{f.exports=RangeError}),46905:(f=>{f.exports=
ReferenceError}),80105:(f=>{f.exports=SyntaxError}),73314:(f=>{f.exports=TypeError}),32578:(f=>{f.exports=URIError}),19601:((f,m,t)=>{var e=t(73314);f.exports=function(o){
if(o==null)throw new e(arguments.length>0&&arguments[1]||"Cannot call method on "+o);return o}}),95399:(f=>{f.exports=Object}),21040:(f=>{f.exports=function(t){
return!!t&&(typeof t=="function"||typeof t=="object")}}),75604:((f,m,t)=>{var e=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol",i=t(69203),o=t(86253),
d=t(63927),n=t(73314),s=t(26925);function r(u,c){if(typeof u>"u"||u===null)throw new n("Cannot call method on "+u);if(typeof c!="string"||c!=="number"&&c!=="str\
ing")throw new n('hint must be "string" or "number"');var g=c==="string"?["toString","valueOf"]:["valueOf","toString"],v,p,b;for(b=0;b<g.length;++b)if(v=u[g[b]],
i(v)&&(p=v.call(u),s(p)))return p;throw new n("No default value")}var a=t(24765);f.exports=function(c){if(s(c))return c;var g="default";arguments.length>1&&(arguments[1]===
String?g="string":arguments[1]===Number&&(g="number"));var v;if(e&&(Symbol.toPrimitive?v=a(c,Symbol.toPrimitive):d(c)&&(v=Symbol.prototype.valueOf)),typeof v<"u"){
var p=v.call(c,g);if(s(p))return p;throw new n("unable to convert exotic object to primitive")}return g==="default"&&(o(c)||d(c))&&(g="string"),r(c,g==="default"?
"number":g)}}),26925:(f=>{f.exports=function(t){return t===null||typeof t!="function"&&typeof t!="object"}}),16577:((f,m)=>{Object.defineProperty(m,"__esModule",
{value:!0});const t=new WeakMap,e=new WeakMap;function i(M){const $=t.get(M);return console.assert($!=null,"'this' is expected an Event object, but got",M),$}function o(M){
if(M.passiveListener!=null){typeof console<"u"&&typeof console.error=="function"&&console.error("Unable to preventDefault inside passive event listener invocati\
on.",M.passiveListener);return}M.event.cancelable&&(M.canceled=!0,typeof M.event.preventDefault=="function"&&M.event.preventDefault())}function d(M,$){t.set(this,
{eventTarget:M,event:$,eventPhase:2,currentTarget:M,canceled:!1,stopped:!1,immediateStopped:!1,passiveListener:null,timeStamp:$.timeStamp||Date.now()}),Object.defineProperty(
this,"isTrusted",{value:!1,enumerable:!0});const j=Object.keys($);for(let C=0;C<j.length;++C){const O=j[C];O in this||Object.defineProperty(this,O,n(O))}}d.prototype=
{get type(){return i(this).event.type},get target(){return i(this).eventTarget},get currentTarget(){return i(this).currentTarget},composedPath(){const M=i(this).
currentTarget;return M==null?[]:[M]},get NONE(){return 0},get CAPTURING_PHASE(){return 1},get AT_TARGET(){return 2},get BUBBLING_PHASE(){return 3},get eventPhase(){
return i(this).eventPhase},stopPropagation(){const M=i(this);M.stopped=!0,typeof M.event.stopPropagation=="function"&&M.event.stopPropagation()},stopImmediatePropagation(){
const M=i(this);M.stopped=!0,M.immediateStopped=!0,typeof M.event.stopImmediatePropagation=="function"&&M.event.stopImmediatePropagation()},get bubbles(){return!!i(
this).event.bubbles},get cancelable(){return!!i(this).event.cancelable},preventDefault(){o(i(this))},get defaultPrevented(){return i(this).canceled},get composed(){
return!!i(this).event.composed},get timeStamp(){return i(this).timeStamp},get srcElement(){return i(this).eventTarget},get cancelBubble(){return i(this).stopped},
set cancelBubble(M){if(!M)return;const $=i(this);$.stopped=!0,typeof $.event.cancelBubble=="boolean"&&($.event.cancelBubble=!0)},get returnValue(){return!i(this).
canceled},set returnValue(M){M||o(i(this))},initEvent(){}},Object.defineProperty(d.prototype,"constructor",{value:d,configurable:!0,writable:!0}),typeof window<
"u"&&typeof window.Event<"u"&&(Object.setPrototypeOf(d.prototype,window.Event.prototype),e.set(window.Event.prototype,d));function n(M){return{get(){return i(this).
event[M]},set($){i(this).event[M]=$},configurable:!0,enumerable:!0}}function s(M){return{value(){const $=i(this).event;return $[M].apply($,arguments)},configurable:!0,
enumerable:!0}}function r(M,$){const j=Object.keys($);if(j.length===0)return M;function C(O,H){M.call(this,O,H)}C.prototype=Object.create(M.prototype,{constructor:{
value:C,configurable:!0,writable:!0}});for(let O=0;O<j.length;++O){const H=j[O];if(!(H in M.prototype)){const q=typeof Object.getOwnPropertyDescriptor($,H).value==
"function";Object.defineProperty(C.prototype,H,q?s(H):n(H))}}return C}function a(M){if(M==null||M===Object.prototype)return d;let $=e.get(M);return $==null&&($=
r(a(Object.getPrototypeOf(M)),M),e.set(M,$)),$}function u(M,$){const j=a(Object.getPrototypeOf($));return new j(M,$)}function c(M){return i(M).immediateStopped}
function g(M,$){i(M).eventPhase=$}function v(M,$){i(M).currentTarget=$}function p(M,$){i(M).passiveListener=$}const b=new WeakMap,A=1,E=2,l=3;function y(M){return M!==
null&&typeof M=="object"}function S(M){const $=b.get(M);if($==null)throw new TypeError("'this' is expected an EventTarget object, but got another value.");return $}
function T(M){return{get(){let j=S(this).get(M);for(;j!=null;){if(j.listenerType===l)return j.listener;j=j.next}return null},set($){typeof $!="function"&&!y($)&&
($=null);const j=S(this);let C=null,O=j.get(M);for(;O!=null;)O.listenerType===l?C!==null?C.next=O.next:O.next!==null?j.set(M,O.next):j.delete(M):C=O,O=O.next;if($!==
null){const H={listener:$,listenerType:l,passive:!1,once:!1,next:null};C===null?j.set(M,H):C.next=H}},configurable:!0,enumerable:!0}}function U(M,$){Object.defineProperty(
M,`on${$}`,T($))}function B(M){function $(){V.call(this)}$.prototype=Object.create(V.prototype,{constructor:{value:$,configurable:!0,writable:!0}});for(let j=0;j<
M.length;++j)U($.prototype,M[j]);return $}function V(){if(this instanceof V){b.set(this,new Map);return}if(arguments.length===1&&Array.isArray(arguments[0]))return B(
arguments[0]);if(arguments.length>0){const M=new Array(arguments.length);for(let $=0;$<arguments.length;++$)M[$]=arguments[$];return B(M)}throw new TypeError("C\
annot call a class as a function")}V.prototype={addEventListener(M,$,j){if($==null)return;if(typeof $!="function"&&!y($))throw new TypeError("'listener' should \
be a function or an object.");const C=S(this),O=y(j),D=(O?!!j.capture:!!j)?A:E,q={listener:$,listenerType:D,passive:O&&!!j.passive,once:O&&!!j.once,next:null};let st=C.
get(M);if(st===void 0){C.set(M,q);return}let pt=null;for(;st!=null;){if(st.listener===$&&st.listenerType===D)return;pt=st,st=st.next}pt.next=q},removeEventListener(M,$,j){
if($==null)return;const C=S(this),H=(y(j)?!!j.capture:!!j)?A:E;let D=null,q=C.get(M);for(;q!=null;){if(q.listener===$&&q.listenerType===H){D!==null?D.next=q.next:
q.next!==null?C.set(M,q.next):C.delete(M);return}D=q,q=q.next}},dispatchEvent(M){if(M==null||typeof M.type!="string")throw new TypeError('"event.type" should be\
 a string.');const $=S(this),j=M.type;let C=$.get(j);if(C==null)return!0;const O=u(this,M);let H=null;for(;C!=null;){if(C.once?H!==null?H.next=C.next:C.next!==null?
$.set(j,C.next):$.delete(j):H=C,p(O,C.passive?C.listener:null),typeof C.listener=="function")try{C.listener.call(this,O)}catch(D){typeof console<"u"&&typeof console.
error=="function"&&console.error(D)}else C.listenerType!==l&&typeof C.listener.handleEvent=="function"&&C.listener.handleEvent(O);if(c(O))break;C=C.next}return p(
O,null),g(O,0),v(O,null),!O.defaultPrevented}},Object.defineProperty(V.prototype,"constructor",{value:V,configurable:!0,writable:!0}),typeof window<"u"&&typeof window.
EventTarget<"u"&&Object.setPrototypeOf(V.prototype,window.EventTarget.prototype),m.defineEventAttribute=U,m.EventTarget=V,m.default=V,f.exports=V,f.exports.EventTarget=
f.exports.default=V,f.exports.defineEventAttribute=U}),29580:((f,m,t)=>{f.exports=t(24434)}),13587:(f=>{f.exports=class{constructor(t){if(!(t>0)||(t-1&t)!==0)throw new Error(
"Max size for a FixedFIFO should be a power of two");this.buffer=new Array(t),this.mask=t-1,this.top=0,this.btm=0,this.next=null}clear(){this.top=this.btm=0,this.
next=null,this.buffer.fill(void 0)}push(t){return this.buffer[this.top]!==void 0?!1:(this.buffer[this.top]=t,this.top=this.top+1&this.mask,!0)}shift(){const t=this.
buffer[this.btm];if(t!==void 0)return this.buffer[this.btm]=void 0,this.btm=this.btm+1&this.mask,t}peek(){return this.buffer[this.btm]}isEmpty(){return this.buffer[this.
btm]===void 0}}}),83867:((f,m,t)=>{const e=t(13587);f.exports=class{constructor(o){this.hwm=o||16,this.head=new e(this.hwm),this.tail=this.head,this.length=0}clear(){
this.head=this.tail,this.head.clear(),this.length=0}push(o){if(this.length++,!this.head.push(o)){const d=this.head;this.head=d.next=new e(2*this.head.buffer.length),
this.head.push(o)}}shift(){this.length!==0&&this.length--;const o=this.tail.shift();if(o===void 0&&this.tail.next){const d=this.tail.next;return this.tail.next=
null,this.tail=d,this.tail.shift()}return o}peek(){const o=this.tail.peek();return o===void 0&&this.tail.next?this.tail.next.peek():o}isEmpty(){return this.length===
0}}}),14963:((f,m,t)=>{var e=t(69203),i=Object.prototype.toString,o=Object.prototype.hasOwnProperty,d=function(u,c,g){for(var v=0,p=u.length;v<p;v++)o.call(u,v)&&
(g==null?c(u[v],v,u):c.call(g,u[v],v,u))},n=function(u,c,g){for(var v=0,p=u.length;v<p;v++)g==null?c(u.charAt(v),v,u):c.call(g,u.charAt(v),v,u)},s=function(u,c,g){
for(var v in u)o.call(u,v)&&(g==null?c(u[v],v,u):c.call(g,u[v],v,u))};function r(a){return i.call(a)==="[object Array]"}f.exports=function(u,c,g){if(!e(c))throw new TypeError(
"iterator must be a function");var v;arguments.length>=3&&(v=g),r(u)?d(u,c,v):typeof u=="string"?n(u,c,v):s(u,c,v)}}),99808:(f=>{var m="Function.prototype.bind \
called on incompatible ",t=Object.prototype.toString,e=Math.max,i="[object Function]",o=function(r,a){for(var u=[],c=0;c<r.length;c+=1)u[c]=r[c];for(var g=0;g<a.
length;g+=1)u[g+r.length]=a[g];return u},d=function(r,a){for(var u=[],c=a||0,g=0;c<r.length;c+=1,g+=1)u[g]=r[c];return u},n=function(s,r){for(var a="",u=0;u<s.length;u+=
1)a+=s[u],u+1<s.length&&(a+=r);return a};f.exports=function(r){var a=this;if(typeof a!="function"||t.apply(a)!==i)throw new TypeError(m+a);for(var u=d(arguments,
1),c,g=function(){if(this instanceof c){var E=a.apply(this,o(u,arguments));return Object(E)===E?E:this}return a.apply(r,o(u,arguments))},v=e(0,a.length-u.length),
p=[],b=0;b<v;b++)p[b]="$"+b;if(c=Function("binder","return function ("+n(p,",")+"){ return binder.apply(this,arguments); }")(g),a.prototype){var A=function(){};
A.prototype=a.prototype,c.prototype=new A,A.prototype=null}return c}}),37564:((f,m,t)=>{var e=t(99808);f.exports=Function.prototype.bind||e}),89947:((f,m,t)=>{var e=t(
69203),i=t(54076),o=t(21327)(),d=t(73314),n=t(23105),s=t(10647),r=n("Function.prototype.toString"),a=n("String.prototype.match"),u=/^class /,c=function(b){if(e(
b)||typeof b!="function")return!1;try{var A=a(r(b),u);return!!A}catch{}return!1},g=/\s*function\s+([^(\s]*)\s*/,v=Function.prototype;f.exports=function(){if(s(this)||
!c(this)&&!e(this))throw new d("Function.prototype.name sham getter called on non-function");if(o&&i(this,"name"))return this.name;if(this===v)return"";var b=r(
this),A=a(b,g),E=A&&A[1];return E}}),82069:((f,m,t)=>{var e=t(53844),i=t(89947),o=t(85202),d=t(70016),n=e(i);f.exports=n,f.exports.getPolyfill=o,f.exports.implementation=
i,f.exports.shim=d}),85202:((f,m,t)=>{var e=t(89947);f.exports=function(){return e}}),70016:((f,m,t)=>{var e=t(60497)(),i=t(21327)(),o=t(73314),d=t(85202),n=t(79094);
f.exports=function(){var r=d();if(i)return r;if(!e||!n)throw new o("Shimming Function.prototype.name support requires ES5 property descriptor support.");var a=Function.
prototype;return n(a,"name",{configurable:!0,enumerable:!1,get:function(){var u=r.call(this);return this!==a&&n(this,"name",{configurable:!0,enumerable:!1,value:u,
writable:!1}),u}}),r}}),21327:(f=>{var m=function(){return typeof function(){}.name=="string"},t=Object.getOwnPropertyDescriptor;if(t)try{t([],"length")}catch{t=
null}m.functionsHaveConfigurableNames=function(){if(!m()||!t)return!1;var o=t(function(){},"name");return!!o&&!!o.configurable};var e=Function.prototype.bind;m.
boundFunctionsHaveNames=function(){return m()&&typeof e=="function"&&function(){}.bind().name!==""},f.exports=m}),47228:(f=>{const m=function*(){}.constructor;f.
exports=()=>m}),60470:((f,m,t)=>{var e,i=t(95399),o=t(31620),d=t(33056),n=t(14585),s=t(46905),r=t(80105),a=t(73314),u=t(32578),c=t(55641),g=t(96171),v=t(57147),
p=t(41017),b=t(56947),A=t(42621),E=t(30156),l=t(33170),y=t(79094),S=function(){throw new a},T=l?(function(){try{return arguments.callee,S}catch{try{return l(arguments,
"callee").get}catch{return S}}})():S,U=t(23336)(),B=t(81967),V=t(91311),M=t(48681),$=t(33945),j=t(88093),C={},O=typeof Uint8Array>"u"||!B?e:B(Uint8Array),H={__proto__:null,
"%AggregateError%":typeof AggregateError>"u"?e:AggregateError,"%Array%":Array,"%ArrayBuffer%":typeof ArrayBuffer>"u"?e:ArrayBuffer,"%ArrayIteratorPrototype%":U&&
B?B([][Symbol.iterator]()):e,"%AsyncFromSyncIteratorPrototype%":e,"%AsyncFunction%":C,"%AsyncGenerator%":C,"%AsyncGeneratorFunction%":C,"%AsyncIteratorPrototype\
%":C,"%Atomics%":typeof Atomics>"u"?e:Atomics,"%BigInt%":typeof BigInt>"u"?e:BigInt,"%BigInt64Array%":typeof BigInt64Array>"u"?e:BigInt64Array,"%BigUint64Array%":typeof BigUint64Array>
"u"?e:BigUint64Array,"%Boolean%":Boolean,"%DataView%":typeof DataView>"u"?e:DataView,"%Date%":Date,"%decodeURI%":decodeURI,"%decodeURIComponent%":decodeURIComponent,
"%encodeURI%":encodeURI,"%encodeURIComponent%":encodeURIComponent,"%Error%":o,"%eval%":eval,"%EvalError%":d,"%Float16Array%":typeof Float16Array>"u"?e:Float16Array,
"%Float32Array%":typeof Float32Array>"u"?e:Float32Array,"%Float64Array%":typeof Float64Array>"u"?e:Float64Array,"%FinalizationRegistry%":typeof FinalizationRegistry>
"u"?e:FinalizationRegistry,"%Function%":Function,"%GeneratorFunction%":C,"%Int8Array%":typeof Int8Array>"u"?e:Int8Array,"%Int16Array%":typeof Int16Array>"u"?e:Int16Array,
"%Int32Array%":typeof Int32Array>"u"?e:Int32Array,"%isFinite%":isFinite,"%isNaN%":isNaN,"%IteratorPrototype%":U&&B?B(B([][Symbol.iterator]())):e,"%JSON%":typeof JSON==
"object"?JSON:e,"%Map%":typeof Map>"u"?e:Map,"%MapIteratorPrototype%":typeof Map>"u"||!U||!B?e:B(new Map()[Symbol.iterator]()),"%Math%":Math,"%Number%":Number,"\
%Object%":i,"%Object.getOwnPropertyDescriptor%":l,"%parseFloat%":parseFloat,"%parseInt%":parseInt,"%Promise%":typeof Promise>"u"?e:Promise,"%Proxy%":typeof Proxy>
"u"?e:Proxy,"%RangeError%":n,"%ReferenceError%":s,"%Reflect%":typeof Reflect>"u"?e:Reflect,"%RegExp%":RegExp,"%Set%":typeof Set>"u"?e:Set,"%SetIteratorPrototype\
%":typeof Set>"u"||!U||!B?e:B(new Set()[Symbol.iterator]()),"%SharedArrayBuffer%":typeof SharedArrayBuffer>"u"?e:SharedArrayBuffer,"%String%":String,"%StringIte\
ratorPrototype%":U&&B?B(""[Symbol.iterator]()):e,"%Symbol%":U?Symbol:e,"%SyntaxError%":r,"%ThrowTypeError%":T,"%TypedArray%":O,"%TypeError%":a,"%Uint8Array%":typeof Uint8Array>
"u"?e:Uint8Array,"%Uint8ClampedArray%":typeof Uint8ClampedArray>"u"?e:Uint8ClampedArray,"%Uint16Array%":typeof Uint16Array>"u"?e:Uint16Array,"%Uint32Array%":typeof Uint32Array>
"u"?e:Uint32Array,"%URIError%":u,"%WeakMap%":typeof WeakMap>"u"?e:WeakMap,"%WeakRef%":typeof WeakRef>"u"?e:WeakRef,"%WeakSet%":typeof WeakSet>"u"?e:WeakSet,"%Fu\
nction.prototype.call%":j,"%Function.prototype.apply%":$,"%Object.defineProperty%":y,"%Object.getPrototypeOf%":V,"%Math.abs%":c,"%Math.floor%":g,"%Math.max%":v,
"%Math.min%":p,"%Math.pow%":b,"%Math.round%":A,"%Math.sign%":E,"%Reflect.getPrototypeOf%":M};if(B)try{null.error}catch(N){var D=B(B(N));H["%Error.prototype%"]=D}
var q=t(51491),st=t(47228),pt=t(77655),wt=function N(W){var X;if(W==="%AsyncFunction%")X=q()||void 0;else if(W==="%GeneratorFunction%")X=st()||void 0;else if(W===
"%AsyncGeneratorFunction%")X=pt()||void 0;else if(W==="%AsyncGenerator%"){var R=N("%AsyncGeneratorFunction%");R&&(X=R.prototype)}else if(W==="%AsyncIteratorProt\
otype%"){var h=N("%AsyncGenerator%");h&&B&&(X=B(h.prototype))}return H[W]=X,X},k={__proto__:null,"%ArrayBufferPrototype%":["ArrayBuffer","prototype"],"%ArrayPro\
totype%":["Array","prototype"],"%ArrayProto_entries%":["Array","prototype","entries"],"%ArrayProto_forEach%":["Array","prototype","forEach"],"%ArrayProto_keys%":[
"Array","prototype","keys"],"%ArrayProto_values%":["Array","prototype","values"],"%AsyncFunctionPrototype%":["AsyncFunction","prototype"],"%AsyncGenerator%":["A\
syncGeneratorFunction","prototype"],"%AsyncGeneratorPrototype%":["AsyncGeneratorFunction","prototype","prototype"],"%BooleanPrototype%":["Boolean","prototype"],
"%DataViewPrototype%":["DataView","prototype"],"%DatePrototype%":["Date","prototype"],"%ErrorPrototype%":["Error","prototype"],"%EvalErrorPrototype%":["EvalErro\
r","prototype"],"%Float32ArrayPrototype%":["Float32Array","prototype"],"%Float64ArrayPrototype%":["Float64Array","prototype"],"%FunctionPrototype%":["Function",
"prototype"],"%Generator%":["GeneratorFunction","prototype"],"%GeneratorPrototype%":["GeneratorFunction","prototype","prototype"],"%Int8ArrayPrototype%":["Int8A\
rray","prototype"],"%Int16ArrayPrototype%":["Int16Array","prototype"],"%Int32ArrayPrototype%":["Int32Array","prototype"],"%JSONParse%":["JSON","parse"],"%JSONSt\
ringify%":["JSON","stringify"],"%MapPrototype%":["Map","prototype"],"%NumberPrototype%":["Number","prototype"],"%ObjectPrototype%":["Object","prototype"],"%ObjP\
roto_toString%":["Object","prototype","toString"],"%ObjProto_valueOf%":["Object","prototype","valueOf"],"%PromisePrototype%":["Promise","prototype"],"%PromisePr\
oto_then%":["Promise","prototype","then"],"%Promise_all%":["Promise","all"],"%Promise_reject%":["Promise","reject"],"%Promise_resolve%":["Promise","resolve"],"%\
RangeErrorPrototype%":["RangeError","prototype"],"%ReferenceErrorPrototype%":["ReferenceError","prototype"],"%RegExpPrototype%":["RegExp","prototype"],"%SetProt\
otype%":["Set","prototype"],"%SharedArrayBufferPrototype%":["SharedArrayBuffer","prototype"],"%StringPrototype%":["String","prototype"],"%SymbolPrototype%":["Sy\
mbol","prototype"],"%SyntaxErrorPrototype%":["SyntaxError","prototype"],"%TypedArrayPrototype%":["TypedArray","prototype"],"%TypeErrorPrototype%":["TypeError","\
prototype"],"%Uint8ArrayPrototype%":["Uint8Array","prototype"],"%Uint8ClampedArrayPrototype%":["Uint8ClampedArray","prototype"],"%Uint16ArrayPrototype%":["Uint1\
6Array","prototype"],"%Uint32ArrayPrototype%":["Uint32Array","prototype"],"%URIErrorPrototype%":["URIError","prototype"],"%WeakMapPrototype%":["WeakMap","protot\
ype"],"%WeakSetPrototype%":["WeakSet","prototype"]},G=t(37564),P=t(54076),K=G.call(j,Array.prototype.concat),dt=G.call($,Array.prototype.splice),ct=G.call(j,String.
prototype.replace),It=G.call(j,String.prototype.slice),Z=G.call(j,RegExp.prototype.exec),mt=/[^%.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|%$))/g,
ht=/\\(\\)?/g,F=function(W){var X=It(W,0,1),R=It(W,-1);if(X==="%"&&R!=="%")throw new r("invalid intrinsic syntax, expected closing `%`");if(R==="%"&&X!=="%")throw new r(
"invalid intrinsic syntax, expected opening `%`");var h=[];return ct(W,mt,function(x,Y,ut,yt){h[h.length]=ut?ct(yt,ht,"$1"):Y||x}),h},I=function(W,X){var R=W,h;
if(P(k,R)&&(h=k[R],R="%"+h[0]+"%"),P(H,R)){var x=H[R];if(x===C&&(x=wt(R)),typeof x>"u"&&!X)throw new a("intrinsic "+W+" exists, but is not available. Please fil\
e an issue!");return{alias:h,name:R,value:x}}throw new r("intrinsic "+W+" does not exist!")};f.exports=function(W,X){if(typeof W!="string"||W.length===0)throw new a(
"intrinsic name must be a non-empty string");if(arguments.length>1&&typeof X!="boolean")throw new a('"allowMissing" argument must be a boolean');if(Z(/^%?[^%]*%?$/,
W)===null)throw new r("`%` may not be present anywhere but at the beginning and end of the intrinsic name");var R=F(W),h=R.length>0?R[0]:"",x=I("%"+h+"%",X),Y=x.
name,ut=x.value,yt=!1,rt=x.alias;rt&&(h=rt[0],dt(R,K([0,1],rt)));for(var lt=1,Ot=!0;lt<R.length;lt+=1){var gt=R[lt],Ut=It(gt,0,1),jt=It(gt,-1);if((Ut==='"'||Ut===
"'"||Ut==="`"||jt==='"'||jt==="'"||jt==="`")&&Ut!==jt)throw new r("property names with quotes must have matching quotes");if((gt==="constructor"||!Ot)&&(yt=!0),
h+="."+gt,Y="%"+h+"%",P(H,Y))ut=H[Y];else if(ut!=null){if(!(gt in ut)){if(!X)throw new a("base intrinsic for "+W+" exists, but the property is not available.");
return}if(l&&lt+1>=R.length){var Ht=l(ut,gt);Ot=!!Ht,Ot&&"get"in Ht&&!("originalValue"in Ht.get)?ut=Ht.get:ut=ut[gt]}else Ot=P(ut,gt),ut=ut[gt];Ot&&!yt&&(H[Y]=ut)}}
return ut}}),91311:((f,m,t)=>{var e=t(95399);f.exports=e.getPrototypeOf||null}),48681:(f=>{f.exports=typeof Reflect<"u"&&Reflect.getPrototypeOf||null}),81967:((f,m,t)=>{
var e=t(48681),i=t(91311),o=t(26669);f.exports=e?function(n){return e(n)}:i?function(n){if(!n||typeof n!="object"&&typeof n!="function")throw new TypeError("get\
Proto: not an object");return i(n)}:o?function(n){return o(n)}:null}),45258:(f=>{f.exports=m;function m(i,o,d){i instanceof RegExp&&(i=t(i,d)),o instanceof RegExp&&
(o=t(o,d));var n=e(i,o,d);return n&&{start:n[0],end:n[1],pre:d.slice(0,n[0]),body:d.slice(n[0]+i.length,n[1]),post:d.slice(n[1]+o.length)}}function t(i,o){var d=o.
match(i);return d?d[0]:null}m.range=e;function e(i,o,d){var n,s,r,a,u,c=d.indexOf(i),g=d.indexOf(o,c+1),v=c;if(c>=0&&g>0){if(i===o)return[c,g];for(n=[],r=d.length;v>=
0&&!u;)v==c?(n.push(v),c=d.indexOf(i,v+1)):n.length==1?u=[n.pop(),g]:(s=n.pop(),s<r&&(r=s,a=g),g=d.indexOf(o,v+1)),v=c<g&&c>=0?c:g;n.length&&(u=[r,a])}return u}}),
68497:((f,m,t)=>{var e=t(45258);f.exports=B;var i="\0SLASH"+Math.random().toFixed(16)+"\0",o="\0OPEN"+Math.random().toFixed(16)+"\0",d="\0CLOSE"+Math.random().toFixed(
16)+"\0",n="\0COMMA"+Math.random().toFixed(16)+"\0",s="\0PERIOD"+Math.random().toFixed(16)+"\0",r=1e5,a=4e6,u=1e3,c=1e3,g=2e7,v=16;function p(D){return parseInt(
D,10)==D?parseInt(D,10):D.charCodeAt(0)}function b(D){return D.split("\\\\").join(i).split("\\{").join(o).split("\\}").join(d).split("\\,").join(n).split("\\.").
join(s)}function A(D){return D.split(i).join("\\").split(o).join("{").split(d).join("}").split(n).join(",").split(s).join(".")}function E(D,q){for(var st=0;st<q.
length;st++)D.push(q[st])}function l(D,q,st){if(!(st.remaining<0)){var pt=e.range("{","}",q),wt=pt!==void 0&&q.indexOf("{")<pt[0];if(st.remaining-=pt&&!wt?pt[1]+
1:D.length,!(!pt||st.remaining<0))return{end:pt[1],pre:D.slice(0,pt[0]),body:D.slice(pt[0]+1,pt[1]),post:D.slice(pt[1]+1),unmatched:wt}}}function y(D,q){q.remaining-=
D.length;for(var st=[],pt=0;pt<D.length;pt++){var wt=D.charCodeAt(pt);wt===123?st.push(pt):wt===125&&st.length&&st.pop()}for(var k="",G=0,P=0;P<st.length;P++)k+=
D.slice(G,st[P])+"\0",G=st[P]+1;return k+D.slice(G)}function S(D,q){if(q.remaining-=D.length,q.remaining<0)return!1;for(var st=!1,pt=D.length-1;pt>=0;pt--){var wt=D.
charCodeAt(pt);if(wt===125)st=!0;else if(wt===10||wt===13||wt===8232||wt===8233)st=!1;else if(wt===44&&st&&D.charCodeAt(pt+1)!==44)return!0}return!1}function T(D,q){
for(var st=[],pt="";;){var wt=l(D,D,q);if(q.remaining<0)return;if(!wt){var k=D.split(",");return k[0]=pt+k[0],E(st,k),st}var G=wt.pre,P=wt.body,K=wt.post,dt=G.split(
",");if(dt[0]=pt+dt[0],dt[dt.length-1]+="{"+P+"}",!K.length)return E(st,dt),st;pt=dt.pop(),E(st,dt),D=K}}function U(D,q){return D==null||isNaN(D)?q:D}function B(D,q){
if(!D)return[];q=q||{};var st=U(q.max,r),pt=U(q.maxLength,a),wt=U(q.maxDepth,u),k=U(q.maxRewrites,c),G=U(q.maxSteps,g);return D.substr(0,2)==="{}"&&(D="\\{\\}"+
D.substr(2)),H(b(D),st,pt,wt,0,k,{remaining:G},!0).map(A)}function V(D){return"{"+D+"}"}function M(D){return/^-?0\d/.test(D)}function $(D,q){return D<=q}function j(D,q){
return D>=q}function C(D,q,st,pt,wt,k,G){var P=[],K=0,dt;t:for(var ct=0;ct<D.length;ct++){var It=D[ct]+q,Z=st;k&&!It&&(dt||(dt=st.filter(Boolean)),Z=dt);for(var mt=0;mt<
Z.length;mt++){if(P.length>=pt)break t;var ht=It+Z[mt];if(K+ht.length>wt)break t;P.push(ht),K+=ht.length}}return G.remaining-=P.length,P}function O(D,q,st,pt,wt){
var k=D.split(/\.\./),G=[];if(k[0]===void 0||k[1]===void 0)return G;var P=p(k[0]),K=p(k[1]),dt=Math.max(k[0].length,k[1].length),ct=k.length===3&&k[2]!==void 0?
Math.max(Math.abs(p(k[2])),1):1,It=$,Z=K<P;Z&&(ct*=-1,It=j);for(var mt=k.some(M),ht=mt?dt:1,F=0,I=P;It(I,K)&&G.length<st;I+=ct){if(wt.remaining-=ht,wt.remaining<
0)return;var N;if(q)N=String.fromCharCode(I),N==="\\"&&(N="");else if(N=String(I),mt){var W=dt-N.length;if(W>0){var X=new Array(W+1).join("0");I<0?N="-"+X+N.slice(
1):N=X+N}}if(F+N.length>pt)break;G.push(N),F+=N.length}return G}function H(D,q,st,pt,wt,k,G,P){if(G.remaining-=v,wt>pt)return[D];for(var K=[""],dt=0,ct=!1,It=!0,
Z=D;;){const gt=l(D,Z,G);if(!gt)return C(K,D,[""],q,st,ct,G);gt.unmatched&&(Z=y(Z,G));const Ut=gt.pre;var mt=function(){return C(K,Ut+"{"+gt.body+"}"+gt.post,[""],
q,st,ct,G)};if(/\$$/.test(Ut)){if(K=C(K,Ut+"{"+gt.body+"}",[""],q,st,ct&&!gt.post.length,G),It=!1,!gt.post.length)break;D=gt.post,Z=Z.slice(gt.end+1);continue}var ht=/^-?\d+\.\.-?\d+(?:\.\.-?\d+)?$/.
test(gt.body),F=/^[a-zA-Z]\.\.[a-zA-Z](?:\.\.-?\d+)?$/.test(gt.body),I=ht||F,N=gt.body.indexOf(",")>=0;if(!I&&!N){if(dt<k&&S(gt.post,G)){dt++,D=gt.pre+"{"+gt.body+
d+gt.post,Z=Z.slice(0,gt.end)+d+Z.slice(gt.end+1),P=!0;continue}return mt()}It&&(ct=P&&!I,It=!1);var W;if(I){if(W=O(gt.body,F,q,st,G),!W)return mt()}else{var X=T(
gt.body,G);if(!X)return mt();if(X.length===1&&X[0]!==void 0){if(X=H(X[0],q,st,pt,wt+1,k,G,!1).map(V),G.remaining<0)return mt();if(X.length===1){var R=C(K,Ut+X[0],
[""],q,st,ct&&!gt.post.length,G);if(G.remaining<0)return mt();if(K=R,!gt.post.length)break;D=gt.post,Z=Z.slice(gt.end+1);continue}}for(var h=ct&&!gt.post.length&&
!Ut,x=0;h&&x<K.length;x++)K[x]&&(h=!1);W=[];var Y=0;t:for(var ut=0;ut<X.length;ut++){var yt=H(X[ut],q,st,pt,wt+1,k,G,!1);if(G.remaining<0)return mt();for(var rt=0;rt<
yt.length;rt++){var lt=yt[rt];if(!(h&&!lt)){if(W.length>=q||Y+lt.length>st)break t;W.push(lt),Y+=lt.length}}}}var Ot=C(K,Ut,W,q,st,ct&&!gt.post.length,G);if(G.remaining<
0)return mt();if(K=Ot,!gt.post.length)break;D=gt.post,Z=Z.slice(gt.end+1)}return K}}),1174:(f=>{f.exports=Object.getOwnPropertyDescriptor}),33170:((f,m,t)=>{var e=t(
1174);if(e)try{e([],"length")}catch{e=null}f.exports=e}),73964:(f=>{f.exports=t;var m=Object.getPrototypeOf||function(e){return e.__proto__};function t(e){if(e===
null||typeof e!="object")return e;if(e instanceof Object)var i={__proto__:m(e)};else var i=Object.create(null);return Object.getOwnPropertyNames(e).forEach(function(o){
Object.defineProperty(i,o,Object.getOwnPropertyDescriptor(e,o))}),i}}),35744:((f,m,t)=>{var e=t(79896),i=t(83501),o=t(12270),d=t(73964),n=t(39023),s,r;typeof Symbol==
"function"&&typeof Symbol.for=="function"?(s=Symbol.for("graceful-fs.queue"),r=Symbol.for("graceful-fs.previous")):(s="___graceful-fs.queue",r="___graceful-fs.p\
revious");function a(){}function u(l,y){Object.defineProperty(l,s,{get:function(){return y}})}var c=a;if(n.debuglog?c=n.debuglog("gfs4"):/\bgfs4\b/i.test(process.
env.NODE_DEBUG||"")&&(c=function(){var l=n.format.apply(n,arguments);l="GFS4: "+l.split(/\n/).join(`
GFS4: `),console.error(l)}),!e[s]){var g=global[s]||[];u(e,g),e.close=(function(l){function y(S,T){return l.call(e,S,function(U){U||A(),typeof T=="function"&&T.
apply(this,arguments)})}return Object.defineProperty(y,r,{value:l}),y})(e.close),e.closeSync=(function(l){function y(S){l.apply(e,arguments),A()}return Object.defineProperty(
y,r,{value:l}),y})(e.closeSync),/\bgfs4\b/i.test(process.env.NODE_DEBUG||"")&&process.on("exit",function(){c(e[s]),t(42613).equal(e[s].length,0)})}global[s]||u(
global,e[s]),f.exports=v(d(e)),process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH&&!e.__patched&&(f.exports=v(e),e.__patched=!0);function v(l){i(l),l.gracefulify=v,l.createReadStream=
K,l.createWriteStream=dt;var y=l.readFile;l.readFile=S;function S(Z,mt,ht){return typeof mt=="function"&&(ht=mt,mt=null),F(Z,mt,ht);function F(I,N,W,X){return y(
I,N,function(R){R&&(R.code==="EMFILE"||R.code==="ENFILE")?p([F,[I,N,W],R,X||Date.now(),Date.now()]):typeof W=="function"&&W.apply(this,arguments)})}}var T=l.writeFile;
l.writeFile=U;function U(Z,mt,ht,F){return typeof ht=="function"&&(F=ht,ht=null),I(Z,mt,ht,F);function I(N,W,X,R,h){return T(N,W,X,function(x){x&&(x.code==="EMF\
ILE"||x.code==="ENFILE")?p([I,[N,W,X,R],x,h||Date.now(),Date.now()]):typeof R=="function"&&R.apply(this,arguments)})}}var B=l.appendFile;B&&(l.appendFile=V);function V(Z,mt,ht,F){
return typeof ht=="function"&&(F=ht,ht=null),I(Z,mt,ht,F);function I(N,W,X,R,h){return B(N,W,X,function(x){x&&(x.code==="EMFILE"||x.code==="ENFILE")?p([I,[N,W,X,
R],x,h||Date.now(),Date.now()]):typeof R=="function"&&R.apply(this,arguments)})}}var M=l.copyFile;M&&(l.copyFile=$);function $(Z,mt,ht,F){return typeof ht=="fun\
ction"&&(F=ht,ht=0),I(Z,mt,ht,F);function I(N,W,X,R,h){return M(N,W,X,function(x){x&&(x.code==="EMFILE"||x.code==="ENFILE")?p([I,[N,W,X,R],x,h||Date.now(),Date.
now()]):typeof R=="function"&&R.apply(this,arguments)})}}var j=l.readdir;l.readdir=O;var C=/^v[0-5]\./;function O(Z,mt,ht){typeof mt=="function"&&(ht=mt,mt=null);
var F=C.test(process.version)?function(W,X,R,h){return j(W,I(W,X,R,h))}:function(W,X,R,h){return j(W,X,I(W,X,R,h))};return F(Z,mt,ht);function I(N,W,X,R){return function(h,x){
h&&(h.code==="EMFILE"||h.code==="ENFILE")?p([F,[N,W,X],h,R||Date.now(),Date.now()]):(x&&x.sort&&x.sort(),typeof X=="function"&&X.call(this,h,x))}}}if(process.version.
substr(0,4)==="v0.8"){var H=o(l);wt=H.ReadStream,G=H.WriteStream}var D=l.ReadStream;D&&(wt.prototype=Object.create(D.prototype),wt.prototype.open=k);var q=l.WriteStream;
q&&(G.prototype=Object.create(q.prototype),G.prototype.open=P),Object.defineProperty(l,"ReadStream",{get:function(){return wt},set:function(Z){wt=Z},enumerable:!0,
configurable:!0}),Object.defineProperty(l,"WriteStream",{get:function(){return G},set:function(Z){G=Z},enumerable:!0,configurable:!0});var st=wt;Object.defineProperty(
l,"FileReadStream",{get:function(){return st},set:function(Z){st=Z},enumerable:!0,configurable:!0});var pt=G;Object.defineProperty(l,"FileWriteStream",{get:function(){
return pt},set:function(Z){pt=Z},enumerable:!0,configurable:!0});function wt(Z,mt){return this instanceof wt?(D.apply(this,arguments),this):wt.apply(Object.create(
wt.prototype),arguments)}function k(){var Z=this;It(Z.path,Z.flags,Z.mode,function(mt,ht){mt?(Z.autoClose&&Z.destroy(),Z.emit("error",mt)):(Z.fd=ht,Z.emit("open",
ht),Z.read())})}function G(Z,mt){return this instanceof G?(q.apply(this,arguments),this):G.apply(Object.create(G.prototype),arguments)}function P(){var Z=this;It(
Z.path,Z.flags,Z.mode,function(mt,ht){mt?(Z.destroy(),Z.emit("error",mt)):(Z.fd=ht,Z.emit("open",ht))})}function K(Z,mt){return new l.ReadStream(Z,mt)}function dt(Z,mt){
return new l.WriteStream(Z,mt)}var ct=l.open;l.open=It;function It(Z,mt,ht,F){return typeof ht=="function"&&(F=ht,ht=null),I(Z,mt,ht,F);function I(N,W,X,R,h){return ct(
N,W,X,function(x,Y){x&&(x.code==="EMFILE"||x.code==="ENFILE")?p([I,[N,W,X,R],x,h||Date.now(),Date.now()]):typeof R=="function"&&R.apply(this,arguments)})}}return l}
function p(l){c("ENQUEUE",l[0].name,l[1]),e[s].push(l),E()}var b;function A(){for(var l=Date.now(),y=0;y<e[s].length;++y)e[s][y].length>2&&(e[s][y][3]=l,e[s][y][4]=
l);E()}function E(){if(clearTimeout(b),b=void 0,e[s].length!==0){var l=e[s].shift(),y=l[0],S=l[1],T=l[2],U=l[3],B=l[4];if(U===void 0)c("RETRY",y.name,S),y.apply(
null,S);else if(Date.now()-U>=6e4){c("TIMEOUT",y.name,S);var V=S.pop();typeof V=="function"&&V.call(null,T)}else{var M=Date.now()-B,$=Math.max(B-U,1),j=Math.min(
$*1.2,100);M>=j?(c("RETRY",y.name,S),y.apply(null,S.concat([U]))):e[s].push(l)}b===void 0&&(b=setTimeout(E,0))}}}),12270:((f,m,t)=>{var e=t(2203).Stream;f.exports=
i;function i(o){return{ReadStream:d,WriteStream:n};function d(s,r){if(!(this instanceof d))return new d(s,r);e.call(this);var a=this;this.path=s,this.fd=null,this.
readable=!0,this.paused=!1,this.flags="r",this.mode=438,this.bufferSize=64*1024,r=r||{};for(var u=Object.keys(r),c=0,g=u.length;c<g;c++){var v=u[c];this[v]=r[v]}
if(this.encoding&&this.setEncoding(this.encoding),this.start!==void 0){if(typeof this.start!="number")throw TypeError("start must be a Number");if(this.end===void 0)
this.end=1/0;else if(typeof this.end!="number")throw TypeError("end must be a Number");if(this.start>this.end)throw new Error("start must be <= end");this.pos=this.
start}if(this.fd!==null){process.nextTick(function(){a._read()});return}o.open(this.path,this.flags,this.mode,function(p,b){if(p){a.emit("error",p),a.readable=!1;
return}a.fd=b,a.emit("open",b),a._read()})}function n(s,r){if(!(this instanceof n))return new n(s,r);e.call(this),this.path=s,this.fd=null,this.writable=!0,this.
flags="w",this.encoding="binary",this.mode=438,this.bytesWritten=0,r=r||{};for(var a=Object.keys(r),u=0,c=a.length;u<c;u++){var g=a[u];this[g]=r[g]}if(this.start!==
void 0){if(typeof this.start!="number")throw TypeError("start must be a Number");if(this.start<0)throw new Error("start must be >= zero");this.pos=this.start}this.
busy=!1,this._queue=[],this.fd===null&&(this._open=o.open,this._queue.push([this._open,this.path,this.flags,this.mode,void 0]),this.flush())}}}),83501:((f,m,t)=>{
var e=t(49140),i=process.cwd,o=null,d=process.env.GRACEFUL_FS_PLATFORM||process.platform;process.cwd=function(){return o||(o=i.call(process)),o};try{process.cwd()}catch{}
if(typeof process.chdir=="function"){var n=process.chdir;process.chdir=function(r){o=null,n.call(process,r)},Object.setPrototypeOf&&Object.setPrototypeOf(process.
chdir,n)}f.exports=s;function s(r){e.hasOwnProperty("O_SYMLINK")&&process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)&&a(r),r.lutimes||u(r),r.chown=v(r.chown),r.fchown=
v(r.fchown),r.lchown=v(r.lchown),r.chmod=c(r.chmod),r.fchmod=c(r.fchmod),r.lchmod=c(r.lchmod),r.chownSync=p(r.chownSync),r.fchownSync=p(r.fchownSync),r.lchownSync=
p(r.lchownSync),r.chmodSync=g(r.chmodSync),r.fchmodSync=g(r.fchmodSync),r.lchmodSync=g(r.lchmodSync),r.stat=b(r.stat),r.fstat=b(r.fstat),r.lstat=b(r.lstat),r.statSync=
A(r.statSync),r.fstatSync=A(r.fstatSync),r.lstatSync=A(r.lstatSync),r.chmod&&!r.lchmod&&(r.lchmod=function(l,y,S){S&&process.nextTick(S)},r.lchmodSync=function(){}),
r.chown&&!r.lchown&&(r.lchown=function(l,y,S,T){T&&process.nextTick(T)},r.lchownSync=function(){}),d==="win32"&&(r.rename=typeof r.rename!="function"?r.rename:(function(l){
function y(S,T,U){var B=Date.now(),V=0;l(S,T,function M($){if($&&($.code==="EACCES"||$.code==="EPERM"||$.code==="EBUSY")&&Date.now()-B<6e4){setTimeout(function(){
r.stat(T,function(j,C){j&&j.code==="ENOENT"?l(S,T,M):U($)})},V),V<100&&(V+=10);return}U&&U($)})}return Object.setPrototypeOf&&Object.setPrototypeOf(y,l),y})(r.rename)),
r.read=typeof r.read!="function"?r.read:(function(l){function y(S,T,U,B,V,M){var $;if(M&&typeof M=="function"){var j=0;$=function(C,O,H){if(C&&C.code==="EAGAIN"&&
j<10)return j++,l.call(r,S,T,U,B,V,$);M.apply(this,arguments)}}return l.call(r,S,T,U,B,V,$)}return Object.setPrototypeOf&&Object.setPrototypeOf(y,l),y})(r.read),
r.readSync=typeof r.readSync!="function"?r.readSync:(function(l){return function(y,S,T,U,B){for(var V=0;;)try{return l.call(r,y,S,T,U,B)}catch(M){if(M.code==="E\
AGAIN"&&V<10){V++;continue}throw M}}})(r.readSync);function a(l){l.lchmod=function(y,S,T){l.open(y,e.O_WRONLY|e.O_SYMLINK,S,function(U,B){if(U){T&&T(U);return}l.
fchmod(B,S,function(V){l.close(B,function(M){T&&T(V||M)})})})},l.lchmodSync=function(y,S){var T=l.openSync(y,e.O_WRONLY|e.O_SYMLINK,S),U=!0,B;try{B=l.fchmodSync(
T,S),U=!1}finally{if(U)try{l.closeSync(T)}catch{}else l.closeSync(T)}return B}}function u(l){e.hasOwnProperty("O_SYMLINK")&&l.futimes?(l.lutimes=function(y,S,T,U){
l.open(y,e.O_SYMLINK,function(B,V){if(B){U&&U(B);return}l.futimes(V,S,T,function(M){l.close(V,function($){U&&U(M||$)})})})},l.lutimesSync=function(y,S,T){var U=l.
openSync(y,e.O_SYMLINK),B,V=!0;try{B=l.futimesSync(U,S,T),V=!1}finally{if(V)try{l.closeSync(U)}catch{}else l.closeSync(U)}return B}):l.futimes&&(l.lutimes=function(y,S,T,U){
U&&process.nextTick(U)},l.lutimesSync=function(){})}function c(l){return l&&function(y,S,T){return l.call(r,y,S,function(U){E(U)&&(U=null),T&&T.apply(this,arguments)})}}
function g(l){return l&&function(y,S){try{return l.call(r,y,S)}catch(T){if(!E(T))throw T}}}function v(l){return l&&function(y,S,T,U){return l.call(r,y,S,T,function(B){
E(B)&&(B=null),U&&U.apply(this,arguments)})}}function p(l){return l&&function(y,S,T){try{return l.call(r,y,S,T)}catch(U){if(!E(U))throw U}}}function b(l){return l&&
function(y,S,T){typeof S=="function"&&(T=S,S=null);function U(B,V){V&&(V.uid<0&&(V.uid+=4294967296),V.gid<0&&(V.gid+=4294967296)),T&&T.apply(this,arguments)}return S?
l.call(r,y,S,U):l.call(r,y,U)}}function A(l){return l&&function(y,S){var T=S?l.call(r,y,S):l.call(r,y);return T&&(T.uid<0&&(T.uid+=4294967296),T.gid<0&&(T.gid+=
4294967296)),T}}function E(l){if(!l||l.code==="ENOSYS")return!0;var y=!process.getuid||process.getuid()!==0;return!!(y&&(l.code==="EINVAL"||l.code==="EPERM"))}}}),
36629:(f=>{var m=typeof BigInt<"u"&&BigInt;f.exports=function(){return typeof m=="function"&&typeof BigInt=="function"&&typeof m(42)=="bigint"&&typeof BigInt(42)==
"bigint"}}),60497:((f,m,t)=>{var e=t(79094),i=function(){return!!e};i.hasArrayLengthDefineBug=function(){if(!e)return null;try{return e([],"length",{value:1}).length!==
1}catch{return!0}},f.exports=i}),23336:((f,m,t)=>{var e=typeof Symbol<"u"&&Symbol,i=t(61114);f.exports=function(){return typeof e!="function"||typeof Symbol!="f\
unction"||typeof e("foo")!="symbol"||typeof Symbol("bar")!="symbol"?!1:i()}}),61114:(f=>{f.exports=function(){if(typeof Symbol!="function"||typeof Object.getOwnPropertySymbols!=
"function")return!1;if(typeof Symbol.iterator=="symbol")return!0;var t={},e=Symbol("test"),i=Object(e);if(typeof e=="string"||Object.prototype.toString.call(e)!==
"[object Symbol]"||Object.prototype.toString.call(i)!=="[object Symbol]")return!1;var o=42;t[e]=o;for(var d in t)return!1;if(typeof Object.keys=="function"&&Object.
keys(t).length!==0||typeof Object.getOwnPropertyNames=="function"&&Object.getOwnPropertyNames(t).length!==0)return!1;var n=Object.getOwnPropertySymbols(t);if(n.
length!==1||n[0]!==e||!Object.prototype.propertyIsEnumerable.call(t,e))return!1;if(typeof Object.getOwnPropertyDescriptor=="function"){var s=Object.getOwnPropertyDescriptor(
t,e);if(s.value!==o||s.enumerable!==!0)return!1}return!0}}),85479:((f,m,t)=>{var e=t(61114);f.exports=function(){return e()&&!!Symbol.toStringTag}}),54076:((f,m,t)=>{
var e=Function.prototype.call,i=Object.prototype.hasOwnProperty,o=t(37564);f.exports=o.call(e,i)}),39598:((f,m,t)=>{try{var e=t(39023);if(typeof e.inherits!="fu\
nction")throw"";f.exports=e.inherits}catch{f.exports=t(26589)}}),26589:(f=>{typeof Object.create=="function"?f.exports=function(t,e){e&&(t.super_=e,t.prototype=
Object.create(e.prototype,{constructor:{value:t,enumerable:!1,writable:!0,configurable:!0}}))}:f.exports=function(t,e){if(e){t.super_=e;var i=function(){};i.prototype=
e.prototype,t.prototype=new i,t.prototype.constructor=t}}}),96429:((f,m,t)=>{var e=t(53844),i=t(23105),o=t(60470),d=o("%ArrayBuffer%",!0),n=i("ArrayBuffer.proto\
type.byteLength",!0),s=i("Object.prototype.toString"),r=!!d&&!n&&new d(0).slice,a=!!r&&e(r);f.exports=n||a?function(c){if(!c||typeof c!="object")return!1;try{return n?
n(c):a(c,0),!0}catch{return!1}}:d?function(c){return s(c)==="[object ArrayBuffer]"}:function(c){return!1}}),14856:((f,m,t)=>{var e=t(23105),i=t(93470),o=e("Obje\
ct.prototype.toString"),d=e("Function.prototype.toString"),n=i(/^\s*async(?:\s+function(?:\s+|\()|\s*\()/),s=t(85479)(),r=t(81967),a=t(51491);f.exports=function(c){
if(typeof c!="function")return!1;if(n(d(c)))return!0;if(!s){var g=o(c);return g==="[object AsyncFunction]"}if(!r)return!1;var v=a();return v&&v.prototype===r(c)}}),
95407:((f,m,t)=>{var e=t(36629)();if(e){var i=BigInt.prototype.valueOf,o=function(n){try{return i.call(n),!0}catch{}return!1};f.exports=function(n){return n===null||
typeof n>"u"||typeof n=="boolean"||typeof n=="string"||typeof n=="number"||typeof n=="symbol"||typeof n=="function"?!1:typeof n=="bigint"?!0:o(n)}}else f.exports=
function(n){return!1}}),10823:((f,m,t)=>{var e=t(23105),i=e("Boolean.prototype.toString"),o=e("Object.prototype.toString"),d=function(a){try{return i(a),!0}catch{
return!1}},n="[object Boolean]",s=t(85479)();f.exports=function(a){return typeof a=="boolean"?!0:a===null||typeof a!="object"?!1:s?d(a):o(a)===n}}),69203:(f=>{var m=Function.
prototype.toString,t=typeof Reflect=="object"&&Reflect!==null&&Reflect.apply,e,i;if(typeof t=="function"&&typeof Object.defineProperty=="function")try{e=Object.
defineProperty({},"length",{get:function(){throw i}}),i={},t(function(){throw 42},null,e)}catch(l){l!==i&&(t=null)}else t=null;var o=/^\s*class\b/,d=function(y){
try{var S=m.call(y);return o.test(S)}catch{return!1}},n=function(y){try{return d(y)?!1:(m.call(y),!0)}catch{return!1}},s=Object.prototype.toString,r="[object Ob\
ject]",a="[object Function]",u="[object GeneratorFunction]",c="[object HTMLAllCollection]",g="[object HTML document.all class]",v="[object HTMLCollection]",p=typeof Symbol==
"function"&&!!Symbol.toStringTag,b=!(0 in[,]),A=function(){return!1};if(typeof document=="object"){var E=document.all;s.call(E)===s.call(document.all)&&(A=function(y){
if((b||!y)&&(typeof y>"u"||typeof y=="object"))try{var S=s.call(y);return(S===c||S===g||S===v||S===r)&&y("")==null}catch{}return!1})}f.exports=t?function(y){if(A(
y))return!0;if(!y||typeof y!="function"&&typeof y!="object")return!1;try{t(y,null,e)}catch(S){if(S!==i)return!1}return!d(y)&&n(y)}:function(y){if(A(y))return!0;
if(!y||typeof y!="function"&&typeof y!="object")return!1;if(p)return n(y);if(d(y))return!1;var S=s.call(y);return S!==a&&S!==u&&!/^\[object HTML/.test(S)?!1:n(y)}}),
86253:((f,m,t)=>{var e=t(23105),i=e("Date.prototype.getDay"),o=function(a){try{return i(a),!0}catch{return!1}},d=e("Object.prototype.toString"),n="[object Date]",
s=t(85479)();f.exports=function(a){return typeof a!="object"||a===null?!1:s?o(a):d(a)===n}}),10647:((f,m,t)=>{var e=t(23105),i=e("Object.prototype.toString"),o=!(0 in
[,]),d="[object Object]",n="[object HTMLAllCollection]",s=function(){return!1};if(typeof document=="object"){var r=document.all;i(r)===i(document.all)&&(s=(function(u){
if((o||!u)&&(typeof u>"u"||typeof u=="object"))try{var c=i(u);return(c===n||c===d)&&u("")==null}catch{}return!1}))}f.exports=s}),93816:((f,m,t)=>{var e=t(23105),
i=e("FinalizationRegistry.prototype.register",!0);f.exports=i?function(d){if(!d||typeof d!="object")return!1;try{return i(d,{},null),!0}catch{return!1}}:function(d){
return!1}}),55659:((f,m,t)=>{var e=t(23105),i=t(93470),o=i(/^\s*(?:function)?\*/),d=t(85479)(),n=t(81967),s=e("Object.prototype.toString"),r=e("Function.prototy\
pe.toString"),a=t(47228);f.exports=function(c){if(typeof c!="function")return!1;if(o(r(c)))return!0;if(!d){var g=s(c);return g==="[object GeneratorFunction]"}if(!n)
return!1;var v=a();return v&&n(c)===v.prototype}}),69311:(f=>{var m=typeof Map=="function"&&Map.prototype?Map:null,t=typeof Set=="function"&&Set.prototype?Set:null,
e;m||(e=function(n){return!1});var i=m?Map.prototype.has:null,o=t?Set.prototype.has:null;!e&&!i&&(e=function(n){return!1}),f.exports=e||function(n){if(!n||typeof n!=
"object")return!1;try{if(i.call(n),o)try{o.call(n)}catch{return!0}return n instanceof m}catch{}return!1}}),33670:((f,m,t)=>{var e=t(23105),i=e("Number.prototype\
.toString"),o=function(a){try{return i(a),!0}catch{return!1}},d=e("Object.prototype.toString"),n="[object Number]",s=t(85479)();f.exports=function(a){return typeof a==
"number"?!0:!a||typeof a!="object"?!1:s?o(a):d(a)===n}}),86622:((f,m,t)=>{var e=t(23105),i=t(85479)(),o=t(54076),d=t(33170),n;if(i){var s=e("RegExp.prototype.ex\
ec"),r={},a=function(){throw r},u={toString:a,valueOf:a};typeof Symbol.toPrimitive=="symbol"&&(u[Symbol.toPrimitive]=a),n=function(p){if(!p||typeof p!="object")
return!1;var b=d(p,"lastIndex"),A=b&&o(b,"value");if(!A)return!1;try{s(p,u)}catch(E){return E===r}}}else{var c=e("Object.prototype.toString"),g="[object RegExp]";
n=function(p){return!p||typeof p!="object"&&typeof p!="function"?!1:c(p)===g}}f.exports=n}),6513:(f=>{var m=typeof Map=="function"&&Map.prototype?Map:null,t=typeof Set==
"function"&&Set.prototype?Set:null,e;t||(e=function(n){return!1});var i=m?Map.prototype.has:null,o=t?Set.prototype.has:null;!e&&!o&&(e=function(n){return!1}),f.
exports=e||function(n){if(!n||typeof n!="object")return!1;try{if(o.call(n),i)try{i.call(n)}catch{return!0}return n instanceof t}catch{}return!1}}),12403:((f,m,t)=>{
var e=t(23105),i=e("SharedArrayBuffer.prototype.byteLength",!0);f.exports=i?function(d){if(!d||typeof d!="object")return!1;try{return i(d),!0}catch{return!1}}:function(d){
return!1}}),96543:(f=>{const m=t=>t!==null&&typeof t=="object"&&typeof t.pipe=="function";m.writable=t=>m(t)&&t.writable!==!1&&typeof t._write=="function"&&typeof t.
_writableState=="object",m.readable=t=>m(t)&&t.readable!==!1&&typeof t._read=="function"&&typeof t._readableState=="object",m.duplex=t=>m.writable(t)&&m.readable(
t),m.transform=t=>m.duplex(t)&&typeof t._transform=="function",f.exports=m}),57970:((f,m,t)=>{var e=t(23105),i=e("String.prototype.valueOf"),o=function(a){try{return i(
a),!0}catch{return!1}},d=e("Object.prototype.toString"),n="[object String]",s=t(85479)();f.exports=function(a){return typeof a=="string"?!0:!a||typeof a!="objec\
t"?!1:s?o(a):d(a)===n}}),63927:((f,m,t)=>{var e=t(23105),i=e("Object.prototype.toString"),o=t(23336)(),d=t(93470);if(o){var n=e("Symbol.prototype.toString"),s=d(
/^Symbol\(.*\)$/),r=function(u){return typeof u.valueOf()!="symbol"?!1:s(n(u))};f.exports=function(u){if(typeof u=="symbol")return!0;if(!u||typeof u!="object"||
i(u)!=="[object Symbol]")return!1;try{return r(u)}catch{return!1}}}else f.exports=function(u){return!1}}),6405:((f,m,t)=>{var e=t(54768);f.exports=function(o){return!!e(
o)}}),33955:(f=>{var m=typeof WeakMap=="function"&&WeakMap.prototype?WeakMap:null,t=typeof WeakSet=="function"&&WeakSet.prototype?WeakSet:null,e;m||(e=function(n){
return!1});var i=m?m.prototype.has:null,o=t?t.prototype.has:null;!e&&!i&&(e=function(n){return!1}),f.exports=e||function(n){if(!n||typeof n!="object")return!1;try{
if(i.call(n,i),o)try{o.call(n,o)}catch{return!0}return n instanceof m}catch{}return!1}}),92880:((f,m,t)=>{var e=t(23105),i=e("WeakRef.prototype.deref",!0);f.exports=
typeof WeakRef>"u"?function(d){return!1}:function(d){if(!d||typeof d!="object")return!1;try{return i(d),!0}catch{return!1}}}),22237:((f,m,t)=>{var e=t(60470),i=t(
23105),o=e("%WeakSet%",!0),d=i("WeakSet.prototype.has",!0);if(d){var n=i("WeakMap.prototype.has",!0);f.exports=function(r){if(!r||typeof r!="object")return!1;try{
if(d(r,d),n)try{n(r,n)}catch{return!0}return r instanceof o}catch{}return!1}}else f.exports=function(r){return!1}}),82513:(f=>{var m={}.toString;f.exports=Array.
isArray||function(t){return m.call(t)=="[object Array]"}}),32126:((f,m,t)=>{var e=t(39023),i=t(1835);f.exports={Readable:d,Writable:n},e.inherits(d,i),e.inherits(
n,i);function o(s,r,a){s[r]=function(){return delete s[r],a.apply(this,arguments),this[r].apply(this,arguments)}}function d(s,r){if(!(this instanceof d))return new d(
s,r);i.call(this,r),o(this,"_read",function(){var a=s.call(this,r),u=this.emit.bind(this,"error");a.on("error",u),a.pipe(this)}),this.emit("readable")}function n(s,r){
if(!(this instanceof n))return new n(s,r);i.call(this,r),o(this,"_write",function(){var a=s.call(this,r),u=this.emit.bind(this,"error");a.on("error",u),this.pipe(
a)}),this.emit("writable")}}),86215:(f=>{var m={}.toString;f.exports=Array.isArray||function(t){return m.call(t)=="[object Array]"}}),34793:((f,m,t)=>{var e=t(41564),
i=Object.keys||function(v){var p=[];for(var b in v)p.push(b);return p};f.exports=u;var o=Object.create(t(45481));o.inherits=t(39598);var d=t(74559),n=t(54579);o.
inherits(u,d);for(var s=i(n.prototype),r=0;r<s.length;r++){var a=s[r];u.prototype[a]||(u.prototype[a]=n.prototype[a])}function u(v){if(!(this instanceof u))return new u(
v);d.call(this,v),n.call(this,v),v&&v.readable===!1&&(this.readable=!1),v&&v.writable===!1&&(this.writable=!1),this.allowHalfOpen=!0,v&&v.allowHalfOpen===!1&&(this.
allowHalfOpen=!1),this.once("end",c)}Object.defineProperty(u.prototype,"writableHighWaterMark",{enumerable:!1,get:function(){return this._writableState.highWaterMark}});
function c(){this.allowHalfOpen||this._writableState.ended||e.nextTick(g,this)}function g(v){v.end()}Object.defineProperty(u.prototype,"destroyed",{get:function(){
return this._readableState===void 0||this._writableState===void 0?!1:this._readableState.destroyed&&this._writableState.destroyed},set:function(v){this._readableState===
void 0||this._writableState===void 0||(this._readableState.destroyed=v,this._writableState.destroyed=v)}}),u.prototype._destroy=function(v,p){this.push(null),this.
end(),e.nextTick(p,v)}}),72029:((f,m,t)=>{f.exports=o;var e=t(69343),i=Object.create(t(45481));i.inherits=t(39598),i.inherits(o,e);function o(d){if(!(this instanceof
o))return new o(d);e.call(this,d)}o.prototype._transform=function(d,n,s){s(null,d)}}),74559:((f,m,t)=>{var e=t(41564);f.exports=T;var i=t(86215),o;T.ReadableState=
S;var d=t(24434).EventEmitter,n=function(F,I){return F.listeners(I).length},s=t(87137),r=t(13644).Buffer,a=(typeof global<"u"?global:typeof window<"u"?window:typeof self<
"u"?self:{}).Uint8Array||function(){};function u(F){return r.from(F)}function c(F){return r.isBuffer(F)||F instanceof a}var g=Object.create(t(45481));g.inherits=
t(39598);var v=t(39023),p=void 0;v&&v.debuglog?p=v.debuglog("stream"):p=function(){};var b=t(46127),A=t(91031),E;g.inherits(T,s);var l=["error","close","destroy",
"pause","resume"];function y(F,I,N){if(typeof F.prependListener=="function")return F.prependListener(I,N);!F._events||!F._events[I]?F.on(I,N):i(F._events[I])?F.
_events[I].unshift(N):F._events[I]=[N,F._events[I]]}function S(F,I){o=o||t(34793),F=F||{};var N=I instanceof o;this.objectMode=!!F.objectMode,N&&(this.objectMode=
this.objectMode||!!F.readableObjectMode);var W=F.highWaterMark,X=F.readableHighWaterMark,R=this.objectMode?16:16*1024;W||W===0?this.highWaterMark=W:N&&(X||X===0)?
this.highWaterMark=X:this.highWaterMark=R,this.highWaterMark=Math.floor(this.highWaterMark),this.buffer=new b,this.length=0,this.pipes=null,this.pipesCount=0,this.
flowing=null,this.ended=!1,this.endEmitted=!1,this.reading=!1,this.sync=!0,this.needReadable=!1,this.emittedReadable=!1,this.readableListening=!1,this.resumeScheduled=
!1,this.destroyed=!1,this.defaultEncoding=F.defaultEncoding||"utf8",this.awaitDrain=0,this.readingMore=!1,this.decoder=null,this.encoding=null,F.encoding&&(E||(E=
t(50176).I),this.decoder=new E(F.encoding),this.encoding=F.encoding)}function T(F){if(o=o||t(34793),!(this instanceof T))return new T(F);this._readableState=new S(
F,this),this.readable=!0,F&&(typeof F.read=="function"&&(this._read=F.read),typeof F.destroy=="function"&&(this._destroy=F.destroy)),s.call(this)}Object.defineProperty(
T.prototype,"destroyed",{get:function(){return this._readableState===void 0?!1:this._readableState.destroyed},set:function(F){this._readableState&&(this._readableState.
destroyed=F)}}),T.prototype.destroy=A.destroy,T.prototype._undestroy=A.undestroy,T.prototype._destroy=function(F,I){this.push(null),I(F)},T.prototype.push=function(F,I){
var N=this._readableState,W;return N.objectMode?W=!0:typeof F=="string"&&(I=I||N.defaultEncoding,I!==N.encoding&&(F=r.from(F,I),I=""),W=!0),U(this,F,I,!1,W)},T.
prototype.unshift=function(F){return U(this,F,null,!0,!1)};function U(F,I,N,W,X){var R=F._readableState;if(I===null)R.reading=!1,O(F,R);else{var h;X||(h=V(R,I)),
h?F.emit("error",h):R.objectMode||I&&I.length>0?(typeof I!="string"&&!R.objectMode&&Object.getPrototypeOf(I)!==r.prototype&&(I=u(I)),W?R.endEmitted?F.emit("erro\
r",new Error("stream.unshift() after end event")):B(F,R,I,!0):R.ended?F.emit("error",new Error("stream.push() after EOF")):(R.reading=!1,R.decoder&&!N?(I=R.decoder.
write(I),R.objectMode||I.length!==0?B(F,R,I,!1):q(F,R)):B(F,R,I,!1))):W||(R.reading=!1)}return M(R)}function B(F,I,N,W){I.flowing&&I.length===0&&!I.sync?(F.emit(
"data",N),F.read(0)):(I.length+=I.objectMode?1:N.length,W?I.buffer.unshift(N):I.buffer.push(N),I.needReadable&&H(F)),q(F,I)}function V(F,I){var N;return!c(I)&&typeof I!=
"string"&&I!==void 0&&!F.objectMode&&(N=new TypeError("Invalid non-string/buffer chunk")),N}function M(F){return!F.ended&&(F.needReadable||F.length<F.highWaterMark||
F.length===0)}T.prototype.isPaused=function(){return this._readableState.flowing===!1},T.prototype.setEncoding=function(F){return E||(E=t(50176).I),this._readableState.
decoder=new E(F),this._readableState.encoding=F,this};var $=8388608;function j(F){return F>=$?F=$:(F--,F|=F>>>1,F|=F>>>2,F|=F>>>4,F|=F>>>8,F|=F>>>16,F++),F}function C(F,I){
return F<=0||I.length===0&&I.ended?0:I.objectMode?1:F!==F?I.flowing&&I.length?I.buffer.head.data.length:I.length:(F>I.highWaterMark&&(I.highWaterMark=j(F)),F<=I.
length?F:I.ended?I.length:(I.needReadable=!0,0))}T.prototype.read=function(F){p("read",F),F=parseInt(F,10);var I=this._readableState,N=F;if(F!==0&&(I.emittedReadable=
!1),F===0&&I.needReadable&&(I.length>=I.highWaterMark||I.ended))return p("read: emitReadable",I.length,I.ended),I.length===0&&I.ended?Z(this):H(this),null;if(F=
C(F,I),F===0&&I.ended)return I.length===0&&Z(this),null;var W=I.needReadable;p("need readable",W),(I.length===0||I.length-F<I.highWaterMark)&&(W=!0,p("length le\
ss than watermark",W)),I.ended||I.reading?(W=!1,p("reading or ended",W)):W&&(p("do read"),I.reading=!0,I.sync=!0,I.length===0&&(I.needReadable=!0),this._read(I.
highWaterMark),I.sync=!1,I.reading||(F=C(N,I)));var X;return F>0?X=K(F,I):X=null,X===null?(I.needReadable=!0,F=0):I.length-=F,I.length===0&&(I.ended||(I.needReadable=
!0),N!==F&&I.ended&&Z(this)),X!==null&&this.emit("data",X),X};function O(F,I){if(!I.ended){if(I.decoder){var N=I.decoder.end();N&&N.length&&(I.buffer.push(N),I.
length+=I.objectMode?1:N.length)}I.ended=!0,H(F)}}function H(F){var I=F._readableState;I.needReadable=!1,I.emittedReadable||(p("emitReadable",I.flowing),I.emittedReadable=
!0,I.sync?e.nextTick(D,F):D(F))}function D(F){p("emit readable"),F.emit("readable"),P(F)}function q(F,I){I.readingMore||(I.readingMore=!0,e.nextTick(st,F,I))}function st(F,I){
for(var N=I.length;!I.reading&&!I.flowing&&!I.ended&&I.length<I.highWaterMark&&(p("maybeReadMore read 0"),F.read(0),N!==I.length);)N=I.length;I.readingMore=!1}T.
prototype._read=function(F){this.emit("error",new Error("_read() is not implemented"))},T.prototype.pipe=function(F,I){var N=this,W=this._readableState;switch(W.
pipesCount){case 0:W.pipes=F;break;case 1:W.pipes=[W.pipes,F];break;default:W.pipes.push(F);break}W.pipesCount+=1,p("pipe count=%d opts=%j",W.pipesCount,I);var X=(!I||
I.end!==!1)&&F!==process.stdout&&F!==process.stderr,R=X?x:jt;W.endEmitted?e.nextTick(R):N.once("end",R),F.on("unpipe",h);function h(Ht,$t){p("onunpipe"),Ht===N&&
$t&&$t.hasUnpiped===!1&&($t.hasUnpiped=!0,yt())}function x(){p("onend"),F.end()}var Y=pt(N);F.on("drain",Y);var ut=!1;function yt(){p("cleanup"),F.removeListener(
"close",gt),F.removeListener("finish",Ut),F.removeListener("drain",Y),F.removeListener("error",Ot),F.removeListener("unpipe",h),N.removeListener("end",x),N.removeListener(
"end",jt),N.removeListener("data",lt),ut=!0,W.awaitDrain&&(!F._writableState||F._writableState.needDrain)&&Y()}var rt=!1;N.on("data",lt);function lt(Ht){p("onda\
ta"),rt=!1;var $t=F.write(Ht);$t===!1&&!rt&&((W.pipesCount===1&&W.pipes===F||W.pipesCount>1&&ht(W.pipes,F)!==-1)&&!ut&&(p("false write response, pause",W.awaitDrain),
W.awaitDrain++,rt=!0),N.pause())}function Ot(Ht){p("onerror",Ht),jt(),F.removeListener("error",Ot),n(F,"error")===0&&F.emit("error",Ht)}y(F,"error",Ot);function gt(){
F.removeListener("finish",Ut),jt()}F.once("close",gt);function Ut(){p("onfinish"),F.removeListener("close",gt),jt()}F.once("finish",Ut);function jt(){p("unpipe"),
N.unpipe(F)}return F.emit("pipe",N),W.flowing||(p("pipe resume"),N.resume()),F};function pt(F){return function(){var I=F._readableState;p("pipeOnDrain",I.awaitDrain),
I.awaitDrain&&I.awaitDrain--,I.awaitDrain===0&&n(F,"data")&&(I.flowing=!0,P(F))}}T.prototype.unpipe=function(F){var I=this._readableState,N={hasUnpiped:!1};if(I.
pipesCount===0)return this;if(I.pipesCount===1)return F&&F!==I.pipes?this:(F||(F=I.pipes),I.pipes=null,I.pipesCount=0,I.flowing=!1,F&&F.emit("unpipe",this,N),this);
if(!F){var W=I.pipes,X=I.pipesCount;I.pipes=null,I.pipesCount=0,I.flowing=!1;for(var R=0;R<X;R++)W[R].emit("unpipe",this,{hasUnpiped:!1});return this}var h=ht(I.
pipes,F);return h===-1?this:(I.pipes.splice(h,1),I.pipesCount-=1,I.pipesCount===1&&(I.pipes=I.pipes[0]),F.emit("unpipe",this,N),this)},T.prototype.on=function(F,I){
var N=s.prototype.on.call(this,F,I);if(F==="data")this._readableState.flowing!==!1&&this.resume();else if(F==="readable"){var W=this._readableState;!W.endEmitted&&
!W.readableListening&&(W.readableListening=W.needReadable=!0,W.emittedReadable=!1,W.reading?W.length&&H(this):e.nextTick(wt,this))}return N},T.prototype.addListener=
T.prototype.on;function wt(F){p("readable nexttick read 0"),F.read(0)}T.prototype.resume=function(){var F=this._readableState;return F.flowing||(p("resume"),F.flowing=
!0,k(this,F)),this};function k(F,I){I.resumeScheduled||(I.resumeScheduled=!0,e.nextTick(G,F,I))}function G(F,I){I.reading||(p("resume read 0"),F.read(0)),I.resumeScheduled=
!1,I.awaitDrain=0,F.emit("resume"),P(F),I.flowing&&!I.reading&&F.read(0)}T.prototype.pause=function(){return p("call pause flowing=%j",this._readableState.flowing),
this._readableState.flowing!==!1&&(p("pause"),this._readableState.flowing=!1,this.emit("pause")),this};function P(F){var I=F._readableState;for(p("flow",I.flowing);I.
flowing&&F.read()!==null;);}T.prototype.wrap=function(F){var I=this,N=this._readableState,W=!1;F.on("end",function(){if(p("wrapped end"),N.decoder&&!N.ended){var h=N.
decoder.end();h&&h.length&&I.push(h)}I.push(null)}),F.on("data",function(h){if(p("wrapped data"),N.decoder&&(h=N.decoder.write(h)),!(N.objectMode&&h==null)&&!(!N.
objectMode&&(!h||!h.length))){var x=I.push(h);x||(W=!0,F.pause())}});for(var X in F)this[X]===void 0&&typeof F[X]=="function"&&(this[X]=(function(h){return function(){
return F[h].apply(F,arguments)}})(X));for(var R=0;R<l.length;R++)F.on(l[R],this.emit.bind(this,l[R]));return this._read=function(h){p("wrapped _read",h),W&&(W=!1,
F.resume())},this},Object.defineProperty(T.prototype,"readableHighWaterMark",{enumerable:!1,get:function(){return this._readableState.highWaterMark}}),T._fromList=
K;function K(F,I){if(I.length===0)return null;var N;return I.objectMode?N=I.buffer.shift():!F||F>=I.length?(I.decoder?N=I.buffer.join(""):I.buffer.length===1?N=
I.buffer.head.data:N=I.buffer.concat(I.length),I.buffer.clear()):N=dt(F,I.buffer,I.decoder),N}function dt(F,I,N){var W;return F<I.head.data.length?(W=I.head.data.
slice(0,F),I.head.data=I.head.data.slice(F)):F===I.head.data.length?W=I.shift():W=N?ct(F,I):It(F,I),W}function ct(F,I){var N=I.head,W=1,X=N.data;for(F-=X.length;N=
N.next;){var R=N.data,h=F>R.length?R.length:F;if(h===R.length?X+=R:X+=R.slice(0,F),F-=h,F===0){h===R.length?(++W,N.next?I.head=N.next:I.head=I.tail=null):(I.head=
N,N.data=R.slice(h));break}++W}return I.length-=W,X}function It(F,I){var N=r.allocUnsafe(F),W=I.head,X=1;for(W.data.copy(N),F-=W.data.length;W=W.next;){var R=W.
data,h=F>R.length?R.length:F;if(R.copy(N,N.length-F,0,h),F-=h,F===0){h===R.length?(++X,W.next?I.head=W.next:I.head=I.tail=null):(I.head=W,W.data=R.slice(h));break}
++X}return I.length-=X,N}function Z(F){var I=F._readableState;if(I.length>0)throw new Error('"endReadable()" called on non-empty stream');I.endEmitted||(I.ended=
!0,e.nextTick(mt,I,F))}function mt(F,I){!F.endEmitted&&F.length===0&&(F.endEmitted=!0,I.readable=!1,I.emit("end"))}function ht(F,I){for(var N=0,W=F.length;N<W;N++)
if(F[N]===I)return N;return-1}}),69343:((f,m,t)=>{f.exports=d;var e=t(34793),i=Object.create(t(45481));i.inherits=t(39598),i.inherits(d,e);function o(r,a){var u=this.
_transformState;u.transforming=!1;var c=u.writecb;if(!c)return this.emit("error",new Error("write callback called multiple times"));u.writechunk=null,u.writecb=
null,a!=null&&this.push(a),c(r);var g=this._readableState;g.reading=!1,(g.needReadable||g.length<g.highWaterMark)&&this._read(g.highWaterMark)}function d(r){if(!(this instanceof
d))return new d(r);e.call(this,r),this._transformState={afterTransform:o.bind(this),needTransform:!1,transforming:!1,writecb:null,writechunk:null,writeencoding:null},
this._readableState.needReadable=!0,this._readableState.sync=!1,r&&(typeof r.transform=="function"&&(this._transform=r.transform),typeof r.flush=="function"&&(this.
_flush=r.flush)),this.on("prefinish",n)}function n(){var r=this;typeof this._flush=="function"?this._flush(function(a,u){s(r,a,u)}):s(this,null,null)}d.prototype.
push=function(r,a){return this._transformState.needTransform=!1,e.prototype.push.call(this,r,a)},d.prototype._transform=function(r,a,u){throw new Error("_transf\
orm() is not implemented")},d.prototype._write=function(r,a,u){var c=this._transformState;if(c.writecb=u,c.writechunk=r,c.writeencoding=a,!c.transforming){var g=this.
_readableState;(c.needTransform||g.needReadable||g.length<g.highWaterMark)&&this._read(g.highWaterMark)}},d.prototype._read=function(r){var a=this._transformState;
a.writechunk!==null&&a.writecb&&!a.transforming?(a.transforming=!0,this._transform(a.writechunk,a.writeencoding,a.afterTransform)):a.needTransform=!0},d.prototype.
_destroy=function(r,a){var u=this;e.prototype._destroy.call(this,r,function(c){a(c),u.emit("close")})};function s(r,a,u){if(a)return r.emit("error",a);if(u!=null&&
r.push(u),r._writableState.length)throw new Error("Calling transform done when ws.length != 0");if(r._transformState.transforming)throw new Error("Calling trans\
form done when still transforming");return r.push(null)}}),54579:((f,m,t)=>{var e=t(41564);f.exports=l;function i(k,G,P){this.chunk=k,this.encoding=G,this.callback=
P,this.next=null}function o(k){var G=this;this.next=null,this.entry=null,this.finish=function(){wt(G,k)}}var d=!process.browser&&["v0.10","v0.9."].indexOf(process.
version.slice(0,5))>-1?setImmediate:e.nextTick,n;l.WritableState=A;var s=Object.create(t(45481));s.inherits=t(39598);var r={deprecate:t(24488)},a=t(87137),u=t(13644).
Buffer,c=(typeof global<"u"?global:typeof window<"u"?window:typeof self<"u"?self:{}).Uint8Array||function(){};function g(k){return u.from(k)}function v(k){return u.
isBuffer(k)||k instanceof c}var p=t(91031);s.inherits(l,a);function b(){}function A(k,G){n=n||t(34793),k=k||{};var P=G instanceof n;this.objectMode=!!k.objectMode,
P&&(this.objectMode=this.objectMode||!!k.writableObjectMode);var K=k.highWaterMark,dt=k.writableHighWaterMark,ct=this.objectMode?16:16*1024;K||K===0?this.highWaterMark=
K:P&&(dt||dt===0)?this.highWaterMark=dt:this.highWaterMark=ct,this.highWaterMark=Math.floor(this.highWaterMark),this.finalCalled=!1,this.needDrain=!1,this.ending=
!1,this.ended=!1,this.finished=!1,this.destroyed=!1;var It=k.decodeStrings===!1;this.decodeStrings=!It,this.defaultEncoding=k.defaultEncoding||"utf8",this.length=
0,this.writing=!1,this.corked=0,this.sync=!0,this.bufferProcessing=!1,this.onwrite=function(Z){$(G,Z)},this.writecb=null,this.writelen=0,this.bufferedRequest=null,
this.lastBufferedRequest=null,this.pendingcb=0,this.prefinished=!1,this.errorEmitted=!1,this.bufferedRequestCount=0,this.corkedRequestsFree=new o(this)}A.prototype.
getBuffer=function(){for(var G=this.bufferedRequest,P=[];G;)P.push(G),G=G.next;return P},(function(){try{Object.defineProperty(A.prototype,"buffer",{get:r.deprecate(
function(){return this.getBuffer()},"_writableState.buffer is deprecated. Use _writableState.getBuffer instead.","DEP0003")})}catch{}})();var E;typeof Symbol=="\
function"&&Symbol.hasInstance&&typeof Function.prototype[Symbol.hasInstance]=="function"?(E=Function.prototype[Symbol.hasInstance],Object.defineProperty(l,Symbol.
hasInstance,{value:function(k){return E.call(this,k)?!0:this!==l?!1:k&&k._writableState instanceof A}})):E=function(k){return k instanceof this};function l(k){if(n=
n||t(34793),!E.call(l,this)&&!(this instanceof n))return new l(k);this._writableState=new A(k,this),this.writable=!0,k&&(typeof k.write=="function"&&(this._write=
k.write),typeof k.writev=="function"&&(this._writev=k.writev),typeof k.destroy=="function"&&(this._destroy=k.destroy),typeof k.final=="function"&&(this._final=k.
final)),a.call(this)}l.prototype.pipe=function(){this.emit("error",new Error("Cannot pipe, not readable"))};function y(k,G){var P=new Error("write after end");k.
emit("error",P),e.nextTick(G,P)}function S(k,G,P,K){var dt=!0,ct=!1;return P===null?ct=new TypeError("May not write null values to stream"):typeof P!="string"&&
P!==void 0&&!G.objectMode&&(ct=new TypeError("Invalid non-string/buffer chunk")),ct&&(k.emit("error",ct),e.nextTick(K,ct),dt=!1),dt}l.prototype.write=function(k,G,P){
var K=this._writableState,dt=!1,ct=!K.objectMode&&v(k);return ct&&!u.isBuffer(k)&&(k=g(k)),typeof G=="function"&&(P=G,G=null),ct?G="buffer":G||(G=K.defaultEncoding),
typeof P!="function"&&(P=b),K.ended?y(this,P):(ct||S(this,K,k,P))&&(K.pendingcb++,dt=U(this,K,ct,k,G,P)),dt},l.prototype.cork=function(){var k=this._writableState;
k.corked++},l.prototype.uncork=function(){var k=this._writableState;k.corked&&(k.corked--,!k.writing&&!k.corked&&!k.bufferProcessing&&k.bufferedRequest&&O(this,
k))},l.prototype.setDefaultEncoding=function(G){if(typeof G=="string"&&(G=G.toLowerCase()),!(["hex","utf8","utf-8","ascii","binary","base64","ucs2","ucs-2","utf\
16le","utf-16le","raw"].indexOf((G+"").toLowerCase())>-1))throw new TypeError("Unknown encoding: "+G);return this._writableState.defaultEncoding=G,this};function T(k,G,P){
return!k.objectMode&&k.decodeStrings!==!1&&typeof G=="string"&&(G=u.from(G,P)),G}Object.defineProperty(l.prototype,"writableHighWaterMark",{enumerable:!1,get:function(){
return this._writableState.highWaterMark}});function U(k,G,P,K,dt,ct){if(!P){var It=T(G,K,dt);K!==It&&(P=!0,dt="buffer",K=It)}var Z=G.objectMode?1:K.length;G.length+=
Z;var mt=G.length<G.highWaterMark;if(mt||(G.needDrain=!0),G.writing||G.corked){var ht=G.lastBufferedRequest;G.lastBufferedRequest={chunk:K,encoding:dt,isBuf:P,callback:ct,
next:null},ht?ht.next=G.lastBufferedRequest:G.bufferedRequest=G.lastBufferedRequest,G.bufferedRequestCount+=1}else B(k,G,!1,Z,K,dt,ct);return mt}function B(k,G,P,K,dt,ct,It){
G.writelen=K,G.writecb=It,G.writing=!0,G.sync=!0,P?k._writev(dt,G.onwrite):k._write(dt,ct,G.onwrite),G.sync=!1}function V(k,G,P,K,dt){--G.pendingcb,P?(e.nextTick(
dt,K),e.nextTick(st,k,G),k._writableState.errorEmitted=!0,k.emit("error",K)):(dt(K),k._writableState.errorEmitted=!0,k.emit("error",K),st(k,G))}function M(k){k.
writing=!1,k.writecb=null,k.length-=k.writelen,k.writelen=0}function $(k,G){var P=k._writableState,K=P.sync,dt=P.writecb;if(M(P),G)V(k,P,K,G,dt);else{var ct=H(P);
!ct&&!P.corked&&!P.bufferProcessing&&P.bufferedRequest&&O(k,P),K?d(j,k,P,ct,dt):j(k,P,ct,dt)}}function j(k,G,P,K){P||C(k,G),G.pendingcb--,K(),st(k,G)}function C(k,G){
G.length===0&&G.needDrain&&(G.needDrain=!1,k.emit("drain"))}function O(k,G){G.bufferProcessing=!0;var P=G.bufferedRequest;if(k._writev&&P&&P.next){var K=G.bufferedRequestCount,
dt=new Array(K),ct=G.corkedRequestsFree;ct.entry=P;for(var It=0,Z=!0;P;)dt[It]=P,P.isBuf||(Z=!1),P=P.next,It+=1;dt.allBuffers=Z,B(k,G,!0,G.length,dt,"",ct.finish),
G.pendingcb++,G.lastBufferedRequest=null,ct.next?(G.corkedRequestsFree=ct.next,ct.next=null):G.corkedRequestsFree=new o(G),G.bufferedRequestCount=0}else{for(;P;){
var mt=P.chunk,ht=P.encoding,F=P.callback,I=G.objectMode?1:mt.length;if(B(k,G,!1,I,mt,ht,F),P=P.next,G.bufferedRequestCount--,G.writing)break}P===null&&(G.lastBufferedRequest=
null)}G.bufferedRequest=P,G.bufferProcessing=!1}l.prototype._write=function(k,G,P){P(new Error("_write() is not implemented"))},l.prototype._writev=null,l.prototype.
end=function(k,G,P){var K=this._writableState;typeof k=="function"?(P=k,k=null,G=null):typeof G=="function"&&(P=G,G=null),k!=null&&this.write(k,G),K.corked&&(K.
corked=1,this.uncork()),K.ending||pt(this,K,P)};function H(k){return k.ending&&k.length===0&&k.bufferedRequest===null&&!k.finished&&!k.writing}function D(k,G){k.
_final(function(P){G.pendingcb--,P&&k.emit("error",P),G.prefinished=!0,k.emit("prefinish"),st(k,G)})}function q(k,G){!G.prefinished&&!G.finalCalled&&(typeof k._final==
"function"?(G.pendingcb++,G.finalCalled=!0,e.nextTick(D,k,G)):(G.prefinished=!0,k.emit("prefinish")))}function st(k,G){var P=H(G);return P&&(q(k,G),G.pendingcb===
0&&(G.finished=!0,k.emit("finish"))),P}function pt(k,G,P){G.ending=!0,st(k,G),P&&(G.finished?e.nextTick(P):k.once("finish",P)),G.ended=!0,k.writable=!1}function wt(k,G,P){
var K=k.entry;for(k.entry=null;K;){var dt=K.callback;G.pendingcb--,dt(P),K=K.next}G.corkedRequestsFree.next=k}Object.defineProperty(l.prototype,"destroyed",{get:function(){
return this._writableState===void 0?!1:this._writableState.destroyed},set:function(k){this._writableState&&(this._writableState.destroyed=k)}}),l.prototype.destroy=
p.destroy,l.prototype._undestroy=p.undestroy,l.prototype._destroy=function(k,G){this.end(),G(k)}}),46127:((f,m,t)=>{function e(n,s){if(!(n instanceof s))throw new TypeError(
"Cannot call a class as a function")}var i=t(13644).Buffer,o=t(39023);function d(n,s,r){n.copy(s,r)}f.exports=(function(){function n(){e(this,n),this.head=null,
this.tail=null,this.length=0}return n.prototype.push=function(r){var a={data:r,next:null};this.length>0?this.tail.next=a:this.head=a,this.tail=a,++this.length},
n.prototype.unshift=function(r){var a={data:r,next:this.head};this.length===0&&(this.tail=a),this.head=a,++this.length},n.prototype.shift=function(){if(this.length!==
0){var r=this.head.data;return this.length===1?this.head=this.tail=null:this.head=this.head.next,--this.length,r}},n.prototype.clear=function(){this.head=this.tail=
null,this.length=0},n.prototype.join=function(r){if(this.length===0)return"";for(var a=this.head,u=""+a.data;a=a.next;)u+=r+a.data;return u},n.prototype.concat=
function(r){if(this.length===0)return i.alloc(0);for(var a=i.allocUnsafe(r>>>0),u=this.head,c=0;u;)d(u.data,a,c),c+=u.data.length,u=u.next;return a},n})(),o&&o.
inspect&&o.inspect.custom&&(f.exports.prototype[o.inspect.custom]=function(){var n=o.inspect({length:this.length});return this.constructor.name+" "+n})}),91031:((f,m,t)=>{
var e=t(41564);function i(n,s){var r=this,a=this._readableState&&this._readableState.destroyed,u=this._writableState&&this._writableState.destroyed;return a||u?
(s?s(n):n&&(this._writableState?this._writableState.errorEmitted||(this._writableState.errorEmitted=!0,e.nextTick(d,this,n)):e.nextTick(d,this,n)),this):(this._readableState&&
(this._readableState.destroyed=!0),this._writableState&&(this._writableState.destroyed=!0),this._destroy(n||null,function(c){!s&&c?r._writableState?r._writableState.
errorEmitted||(r._writableState.errorEmitted=!0,e.nextTick(d,r,c)):e.nextTick(d,r,c):s&&s(c)}),this)}function o(){this._readableState&&(this._readableState.destroyed=
!1,this._readableState.reading=!1,this._readableState.ended=!1,this._readableState.endEmitted=!1),this._writableState&&(this._writableState.destroyed=!1,this._writableState.
ended=!1,this._writableState.ending=!1,this._writableState.finalCalled=!1,this._writableState.prefinished=!1,this._writableState.finished=!1,this._writableState.
errorEmitted=!1)}function d(n,s){n.emit("error",s)}f.exports={destroy:i,undestroy:o}}),87137:((f,m,t)=>{f.exports=t(2203)}),1835:((f,m,t)=>{f.exports=t(73109).PassThrough}),
73109:((f,m,t)=>{var e=t(2203);process.env.READABLE_STREAM==="disable"&&e?(f.exports=e,m=f.exports=e.Readable,m.Readable=e.Readable,m.Writable=e.Writable,m.Duplex=
e.Duplex,m.Transform=e.Transform,m.PassThrough=e.PassThrough,m.Stream=e):(m=f.exports=t(74559),m.Stream=e||m,m.Readable=m,m.Writable=t(54579),m.Duplex=t(34793),
m.Transform=t(69343),m.PassThrough=t(72029))}),13644:((f,m,t)=>{var e=t(20181),i=e.Buffer;function o(n,s){for(var r in n)s[r]=n[r]}i.from&&i.alloc&&i.allocUnsafe&&
i.allocUnsafeSlow?f.exports=e:(o(e,m),m.Buffer=d);function d(n,s,r){return i(n,s,r)}o(i,d),d.from=function(n,s,r){if(typeof n=="number")throw new TypeError("Arg\
ument must not be a number");return i(n,s,r)},d.alloc=function(n,s,r){if(typeof n!="number")throw new TypeError("Argument must be a number");var a=i(n);return s!==
void 0?typeof r=="string"?a.fill(s,r):a.fill(s):a.fill(0),a},d.allocUnsafe=function(n){if(typeof n!="number")throw new TypeError("Argument must be a number");return i(
n)},d.allocUnsafeSlow=function(n){if(typeof n!="number")throw new TypeError("Argument must be a number");return e.SlowBuffer(n)}}),50176:((f,m,t)=>{var e=t(13644).
Buffer,i=e.isEncoding||function(y){switch(y=""+y,y&&y.toLowerCase()){case"hex":case"utf8":case"utf-8":case"ascii":case"binary":case"base64":case"ucs2":case"ucs-\
2":case"utf16le":case"utf-16le":case"raw":return!0;default:return!1}};function o(y){if(!y)return"utf8";for(var S;;)switch(y){case"utf8":case"utf-8":return"utf8";case"\
ucs2":case"ucs-2":case"utf16le":case"utf-16le":return"utf16le";case"latin1":case"binary":return"latin1";case"base64":case"ascii":case"hex":return y;default:if(S)
return;y=(""+y).toLowerCase(),S=!0}}function d(y){var S=o(y);if(typeof S!="string"&&(e.isEncoding===i||!i(y)))throw new Error("Unknown encoding: "+y);return S||
y}m.I=n;function n(y){this.encoding=d(y);var S;switch(this.encoding){case"utf16le":this.text=v,this.end=p,S=4;break;case"utf8":this.fillLast=u,S=4;break;case"ba\
se64":this.text=b,this.end=A,S=3;break;default:this.write=E,this.end=l;return}this.lastNeed=0,this.lastTotal=0,this.lastChar=e.allocUnsafe(S)}n.prototype.write=
function(y){if(y.length===0)return"";var S,T;if(this.lastNeed){if(S=this.fillLast(y),S===void 0)return"";T=this.lastNeed,this.lastNeed=0}else T=0;return T<y.length?
S?S+this.text(y,T):this.text(y,T):S||""},n.prototype.end=g,n.prototype.text=c,n.prototype.fillLast=function(y){if(this.lastNeed<=y.length)return y.copy(this.lastChar,
this.lastTotal-this.lastNeed,0,this.lastNeed),this.lastChar.toString(this.encoding,0,this.lastTotal);y.copy(this.lastChar,this.lastTotal-this.lastNeed,0,y.length),
this.lastNeed-=y.length};function s(y){return y<=127?0:y>>5===6?2:y>>4===14?3:y>>3===30?4:y>>6===2?-1:-2}function r(y,S,T){var U=S.length-1;if(U<T)return 0;var B=s(
S[U]);return B>=0?(B>0&&(y.lastNeed=B-1),B):--U<T||B===-2?0:(B=s(S[U]),B>=0?(B>0&&(y.lastNeed=B-2),B):--U<T||B===-2?0:(B=s(S[U]),B>=0?(B>0&&(B===2?B=0:y.lastNeed=
B-3),B):0))}function a(y,S,T){if((S[0]&192)!==128)return y.lastNeed=0,"\uFFFD";if(y.lastNeed>1&&S.length>1){if((S[1]&192)!==128)return y.lastNeed=1,"\uFFFD";if(y.
lastNeed>2&&S.length>2&&(S[2]&192)!==128)return y.lastNeed=2,"\uFFFD"}}function u(y){var S=this.lastTotal-this.lastNeed,T=a(this,y,S);if(T!==void 0)return T;if(this.
lastNeed<=y.length)return y.copy(this.lastChar,S,0,this.lastNeed),this.lastChar.toString(this.encoding,0,this.lastTotal);y.copy(this.lastChar,S,0,y.length),this.
lastNeed-=y.length}function c(y,S){var T=r(this,y,S);if(!this.lastNeed)return y.toString("utf8",S);this.lastTotal=T;var U=y.length-(T-this.lastNeed);return y.copy(
this.lastChar,0,U),y.toString("utf8",S,U)}function g(y){var S=y&&y.length?this.write(y):"";return this.lastNeed?S+"\uFFFD":S}function v(y,S){if((y.length-S)%2===
0){var T=y.toString("utf16le",S);if(T){var U=T.charCodeAt(T.length-1);if(U>=55296&&U<=56319)return this.lastNeed=2,this.lastTotal=4,this.lastChar[0]=y[y.length-
2],this.lastChar[1]=y[y.length-1],T.slice(0,-1)}return T}return this.lastNeed=1,this.lastTotal=2,this.lastChar[0]=y[y.length-1],y.toString("utf16le",S,y.length-
1)}function p(y){var S=y&&y.length?this.write(y):"";if(this.lastNeed){var T=this.lastTotal-this.lastNeed;return S+this.lastChar.toString("utf16le",0,T)}return S}
function b(y,S){var T=(y.length-S)%3;return T===0?y.toString("base64",S):(this.lastNeed=3-T,this.lastTotal=3,T===1?this.lastChar[0]=y[y.length-1]:(this.lastChar[0]=
y[y.length-2],this.lastChar[1]=y[y.length-1]),y.toString("base64",S,y.length-T))}function A(y){var S=y&&y.length?this.write(y):"";return this.lastNeed?S+this.lastChar.
toString("base64",0,3-this.lastNeed):S}function E(y){return y.toString(this.encoding)}function l(y){return y&&y.length?this.write(y):""}}),66320:((f,m,t)=>{var e=t(
48051),i=t(15431),o=t(26934),d=t(64306),n=t(17226);function s(r){var a=-1,u=r==null?0:r.length;for(this.clear();++a<u;){var c=r[a];this.set(c[0],c[1])}}s.prototype.
clear=e,s.prototype.delete=i,s.prototype.get=o,s.prototype.has=d,s.prototype.set=n,f.exports=s}),68884:((f,m,t)=>{var e=t(99791),i=t(24555),o=t(86634),d=t(8430),
n=t(36918);function s(r){var a=-1,u=r==null?0:r.length;for(this.clear();++a<u;){var c=r[a];this.set(c[0],c[1])}}s.prototype.clear=e,s.prototype.delete=i,s.prototype.
get=o,s.prototype.has=d,s.prototype.set=n,f.exports=s}),98272:((f,m,t)=>{var e=t(68573),i=t(84367),o=e(i,"Map");f.exports=o}),79660:((f,m,t)=>{var e=t(88487),i=t(
36275),o=t(30130),d=t(69254),n=t(59806);function s(r){var a=-1,u=r==null?0:r.length;for(this.clear();++a<u;){var c=r[a];this.set(c[0],c[1])}}s.prototype.clear=e,
s.prototype.delete=i,s.prototype.get=o,s.prototype.has=d,s.prototype.set=n,f.exports=s}),84986:((f,m,t)=>{var e=t(68573),i=t(84367),o=e(i,"Set");f.exports=o}),23706:((f,m,t)=>{
var e=t(79660),i=t(44671),o=t(71884);function d(n){var s=-1,r=n==null?0:n.length;for(this.__data__=new e;++s<r;)this.add(n[s])}d.prototype.add=d.prototype.push=
i,d.prototype.has=o,f.exports=d}),38584:((f,m,t)=>{var e=t(84367),i=e.Symbol;f.exports=i}),59678:(f=>{function m(t,e,i){switch(i.length){case 0:return t.call(e);case 1:
return t.call(e,i[0]);case 2:return t.call(e,i[0],i[1]);case 3:return t.call(e,i[0],i[1],i[2])}return t.apply(e,i)}f.exports=m}),70534:((f,m,t)=>{var e=t(84760);
function i(o,d){var n=o==null?0:o.length;return!!n&&e(o,d,0)>-1}f.exports=i}),37314:(f=>{function m(t,e,i){for(var o=-1,d=t==null?0:t.length;++o<d;)if(i(e,t[o]))
return!0;return!1}f.exports=m}),62e3:((f,m,t)=>{var e=t(21299),i=t(60541),o=t(77192),d=t(43739),n=t(37446),s=t(35e3),r=Object.prototype,a=r.hasOwnProperty;function u(c,g){
var v=o(c),p=!v&&i(c),b=!v&&!p&&d(c),A=!v&&!p&&!b&&s(c),E=v||p||b||A,l=E?e(c.length,String):[],y=l.length;for(var S in c)(g||a.call(c,S))&&!(E&&(S=="length"||b&&
(S=="offset"||S=="parent")||A&&(S=="buffer"||S=="byteLength"||S=="byteOffset")||n(S,y)))&&l.push(S);return l}f.exports=u}),56649:(f=>{function m(t,e){for(var i=-1,
o=t==null?0:t.length,d=Array(o);++i<o;)d[i]=e(t[i],i,t);return d}f.exports=m}),50827:(f=>{function m(t,e){for(var i=-1,o=e.length,d=t.length;++i<o;)t[d+i]=e[i];
return t}f.exports=m}),74024:((f,m,t)=>{var e=t(75199);function i(o,d){for(var n=o.length;n--;)if(e(o[n][0],d))return n;return-1}f.exports=i}),3126:((f,m,t)=>{var e=t(
23706),i=t(70534),o=t(37314),d=t(56649),n=t(55506),s=t(64486),r=200;function a(u,c,g,v){var p=-1,b=i,A=!0,E=u.length,l=[],y=c.length;if(!E)return l;g&&(c=d(c,n(
g))),v?(b=o,A=!1):c.length>=r&&(b=s,A=!1,c=new e(c));t:for(;++p<E;){var S=u[p],T=g==null?S:g(S);if(S=v||S!==0?S:0,A&&T===T){for(var U=y;U--;)if(c[U]===T)continue t;
l.push(S)}else b(c,T,v)||l.push(S)}return l}f.exports=a}),35588:(f=>{function m(t,e,i,o){for(var d=t.length,n=i+(o?1:-1);o?n--:++n<d;)if(e(t[n],n,t))return n;return-1}
f.exports=m}),63183:((f,m,t)=>{var e=t(50827),i=t(45088);function o(d,n,s,r,a){var u=-1,c=d.length;for(s||(s=i),a||(a=[]);++u<c;){var g=d[u];n>0&&s(g)?n>1?o(g,n-
1,s,r,a):e(a,g):r||(a[a.length]=g)}return a}f.exports=o}),29117:((f,m,t)=>{var e=t(38584),i=t(95292),o=t(71723),d="[object Null]",n="[object Undefined]",s=e?e.toStringTag:
void 0;function r(a){return a==null?a===void 0?n:d:s&&s in Object(a)?i(a):o(a)}f.exports=r}),84760:((f,m,t)=>{var e=t(35588),i=t(34352),o=t(95232);function d(n,s,r){
return s===s?o(n,s,r):e(n,i,r)}f.exports=d}),93605:((f,m,t)=>{var e=t(29117),i=t(51645),o="[object Arguments]";function d(n){return i(n)&&e(n)==o}f.exports=d}),
34352:(f=>{function m(t){return t!==t}f.exports=m}),92334:((f,m,t)=>{var e=t(34329),i=t(46613),o=t(96482),d=t(57192),n=/[\\^$.*+?()[\]{}|]/g,s=/^\[object .+?Constructor\]$/,
r=Function.prototype,a=Object.prototype,u=r.toString,c=a.hasOwnProperty,g=RegExp("^"+u.call(c).replace(n,"\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,
"$1.*?")+"$");function v(p){if(!o(p)||i(p))return!1;var b=e(p)?g:s;return b.test(d(p))}f.exports=v}),16880:((f,m,t)=>{var e=t(29117),i=t(56657),o=t(51645),d="[o\
bject Arguments]",n="[object Array]",s="[object Boolean]",r="[object Date]",a="[object Error]",u="[object Function]",c="[object Map]",g="[object Number]",v="[ob\
ject Object]",p="[object RegExp]",b="[object Set]",A="[object String]",E="[object WeakMap]",l="[object ArrayBuffer]",y="[object DataView]",S="[object Float32Arr\
ay]",T="[object Float64Array]",U="[object Int8Array]",B="[object Int16Array]",V="[object Int32Array]",M="[object Uint8Array]",$="[object Uint8ClampedArray]",j="\
[object Uint16Array]",C="[object Uint32Array]",O={};O[S]=O[T]=O[U]=O[B]=O[V]=O[M]=O[$]=O[j]=O[C]=!0,O[d]=O[n]=O[l]=O[s]=O[y]=O[r]=O[a]=O[u]=O[c]=O[g]=O[v]=O[p]=
O[b]=O[A]=O[E]=!1;function H(D){return o(D)&&i(D.length)&&!!O[e(D)]}f.exports=H}),82094:((f,m,t)=>{var e=t(96482),i=t(55944),o=t(94008),d=Object.prototype,n=d.hasOwnProperty;
function s(r){if(!e(r))return o(r);var a=i(r),u=[];for(var c in r)c=="constructor"&&(a||!n.call(r,c))||u.push(c);return u}f.exports=s}),22035:((f,m,t)=>{var e=t(
46851),i=t(20168),o=t(59402);function d(n,s){return o(i(n,s,e),n+"")}f.exports=d}),64953:((f,m,t)=>{var e=t(85089),i=t(83106),o=t(46851),d=i?function(n,s){return i(
n,"toString",{configurable:!0,enumerable:!1,value:e(s),writable:!0})}:o;f.exports=d}),21299:(f=>{function m(t,e){for(var i=-1,o=Array(t);++i<t;)o[i]=e(i);return o}
f.exports=m}),55506:(f=>{function m(t){return function(e){return t(e)}}f.exports=m}),32772:((f,m,t)=>{var e=t(23706),i=t(70534),o=t(37314),d=t(64486),n=t(48242),
s=t(11894),r=200;function a(u,c,g){var v=-1,p=i,b=u.length,A=!0,E=[],l=E;if(g)A=!1,p=o;else if(b>=r){var y=c?null:n(u);if(y)return s(y);A=!1,p=d,l=new e}else l=
c?[]:E;t:for(;++v<b;){var S=u[v],T=c?c(S):S;if(S=g||S!==0?S:0,A&&T===T){for(var U=l.length;U--;)if(l[U]===T)continue t;c&&l.push(T),E.push(S)}else p(l,T,g)||(l!==
E&&l.push(T),E.push(S))}return E}f.exports=a}),64486:(f=>{function m(t,e){return t.has(e)}f.exports=m}),60252:((f,m,t)=>{var e=t(84367),i=e["__core-js_shared__"];
f.exports=i}),48242:((f,m,t)=>{var e=t(84986),i=t(89029),o=t(11894),d=1/0,n=e&&1/o(new e([,-0]))[1]==d?function(s){return new e(s)}:i;f.exports=n}),83106:((f,m,t)=>{
var e=t(68573),i=(function(){try{var o=e(Object,"defineProperty");return o({},"",{}),o}catch{}})();f.exports=i}),78997:(f=>{var m=typeof global=="object"&&global&&
global.Object===Object&&global;f.exports=m}),1194:((f,m,t)=>{var e=t(93245);function i(o,d){var n=o.__data__;return e(d)?n[typeof d=="string"?"string":"hash"]:n.
map}f.exports=i}),68573:((f,m,t)=>{var e=t(92334),i=t(8293);function o(d,n){var s=i(d,n);return e(s)?s:void 0}f.exports=o}),86194:((f,m,t)=>{var e=t(61128),i=e(
Object.getPrototypeOf,Object);f.exports=i}),95292:((f,m,t)=>{var e=t(38584),i=Object.prototype,o=i.hasOwnProperty,d=i.toString,n=e?e.toStringTag:void 0;function s(r){
var a=o.call(r,n),u=r[n];try{r[n]=void 0;var c=!0}catch{}var g=d.call(r);return c&&(a?r[n]=u:delete r[n]),g}f.exports=s}),8293:(f=>{function m(t,e){return t?.[e]}
f.exports=m}),48051:((f,m,t)=>{var e=t(71563);function i(){this.__data__=e?e(null):{},this.size=0}f.exports=i}),15431:(f=>{function m(t){var e=this.has(t)&&delete this.
__data__[t];return this.size-=e?1:0,e}f.exports=m}),26934:((f,m,t)=>{var e=t(71563),i="__lodash_hash_undefined__",o=Object.prototype,d=o.hasOwnProperty;function n(s){
var r=this.__data__;if(e){var a=r[s];return a===i?void 0:a}return d.call(r,s)?r[s]:void 0}f.exports=n}),64306:((f,m,t)=>{var e=t(71563),i=Object.prototype,o=i.hasOwnProperty;
function d(n){var s=this.__data__;return e?s[n]!==void 0:o.call(s,n)}f.exports=d}),17226:((f,m,t)=>{var e=t(71563),i="__lodash_hash_undefined__";function o(d,n){
var s=this.__data__;return this.size+=this.has(d)?0:1,s[d]=e&&n===void 0?i:n,this}f.exports=o}),45088:((f,m,t)=>{var e=t(38584),i=t(60541),o=t(77192),d=e?e.isConcatSpreadable:
void 0;function n(s){return o(s)||i(s)||!!(d&&s&&s[d])}f.exports=n}),37446:(f=>{var m=9007199254740991,t=/^(?:0|[1-9]\d*)$/;function e(i,o){var d=typeof i;return o=
o??m,!!o&&(d=="number"||d!="symbol"&&t.test(i))&&i>-1&&i%1==0&&i<o}f.exports=e}),3349:((f,m,t)=>{var e=t(75199),i=t(75119),o=t(37446),d=t(96482);function n(s,r,a){
if(!d(a))return!1;var u=typeof r;return(u=="number"?i(a)&&o(r,a.length):u=="string"&&r in a)?e(a[r],s):!1}f.exports=n}),93245:(f=>{function m(t){var e=typeof t;
return e=="string"||e=="number"||e=="symbol"||e=="boolean"?t!=="__proto__":t===null}f.exports=m}),46613:((f,m,t)=>{var e=t(60252),i=(function(){var d=/[^.]+$/.exec(
e&&e.keys&&e.keys.IE_PROTO||"");return d?"Symbol(src)_1."+d:""})();function o(d){return!!i&&i in d}f.exports=o}),55944:(f=>{var m=Object.prototype;function t(e){
var i=e&&e.constructor,o=typeof i=="function"&&i.prototype||m;return e===o}f.exports=t}),99791:(f=>{function m(){this.__data__=[],this.size=0}f.exports=m}),24555:((f,m,t)=>{
var e=t(74024),i=Array.prototype,o=i.splice;function d(n){var s=this.__data__,r=e(s,n);if(r<0)return!1;var a=s.length-1;return r==a?s.pop():o.call(s,r,1),--this.
size,!0}f.exports=d}),86634:((f,m,t)=>{var e=t(74024);function i(o){var d=this.__data__,n=e(d,o);return n<0?void 0:d[n][1]}f.exports=i}),8430:((f,m,t)=>{var e=t(
74024);function i(o){return e(this.__data__,o)>-1}f.exports=i}),36918:((f,m,t)=>{var e=t(74024);function i(o,d){var n=this.__data__,s=e(n,o);return s<0?(++this.
size,n.push([o,d])):n[s][1]=d,this}f.exports=i}),88487:((f,m,t)=>{var e=t(66320),i=t(68884),o=t(98272);function d(){this.size=0,this.__data__={hash:new e,map:new(o||
i),string:new e}}f.exports=d}),36275:((f,m,t)=>{var e=t(1194);function i(o){var d=e(this,o).delete(o);return this.size-=d?1:0,d}f.exports=i}),30130:((f,m,t)=>{var e=t(
1194);function i(o){return e(this,o).get(o)}f.exports=i}),69254:((f,m,t)=>{var e=t(1194);function i(o){return e(this,o).has(o)}f.exports=i}),59806:((f,m,t)=>{var e=t(
1194);function i(o,d){var n=e(this,o),s=n.size;return n.set(o,d),this.size+=n.size==s?0:1,this}f.exports=i}),71563:((f,m,t)=>{var e=t(68573),i=e(Object,"create");
f.exports=i}),94008:(f=>{function m(t){var e=[];if(t!=null)for(var i in Object(t))e.push(i);return e}f.exports=m}),88724:((f,m,t)=>{f=t.nmd(f);var e=t(78997),i=m&&
!m.nodeType&&m,o=i&&!0&&f&&!f.nodeType&&f,d=o&&o.exports===i,n=d&&e.process,s=(function(){try{var r=o&&o.require&&o.require("util").types;return r||n&&n.binding&&
n.binding("util")}catch{}})();f.exports=s}),71723:(f=>{var m=Object.prototype,t=m.toString;function e(i){return t.call(i)}f.exports=e}),61128:(f=>{function m(t,e){
return function(i){return t(e(i))}}f.exports=m}),20168:((f,m,t)=>{var e=t(59678),i=Math.max;function o(d,n,s){return n=i(n===void 0?d.length-1:n,0),function(){for(var r=arguments,
a=-1,u=i(r.length-n,0),c=Array(u);++a<u;)c[a]=r[n+a];a=-1;for(var g=Array(n+1);++a<n;)g[a]=r[a];return g[n]=s(c),e(d,this,g)}}f.exports=o}),84367:((f,m,t)=>{var e=t(
78997),i=typeof self=="object"&&self&&self.Object===Object&&self,o=e||i||Function("return this")();f.exports=o}),44671:(f=>{var m="__lodash_hash_undefined__";function t(e){
return this.__data__.set(e,m),this}f.exports=t}),71884:(f=>{function m(t){return this.__data__.has(t)}f.exports=m}),11894:(f=>{function m(t){var e=-1,i=Array(t.
size);return t.forEach(function(o){i[++e]=o}),i}f.exports=m}),59402:((f,m,t)=>{var e=t(64953),i=t(83286),o=i(e);f.exports=o}),83286:(f=>{var m=800,t=16,e=Date.now;
function i(o){var d=0,n=0;return function(){var s=e(),r=t-(s-n);if(n=s,r>0){if(++d>=m)return arguments[0]}else d=0;return o.apply(void 0,arguments)}}f.exports=i}),
95232:(f=>{function m(t,e,i){for(var o=i-1,d=t.length;++o<d;)if(t[o]===e)return o;return-1}f.exports=m}),57192:(f=>{var m=Function.prototype,t=m.toString;function e(i){
if(i!=null){try{return t.call(i)}catch{}try{return i+""}catch{}}return""}f.exports=e}),85089:(f=>{function m(t){return function(){return t}}f.exports=m}),7511:((f,m,t)=>{
var e=t(22035),i=t(75199),o=t(3349),d=t(19430),n=Object.prototype,s=n.hasOwnProperty,r=e(function(a,u){a=Object(a);var c=-1,g=u.length,v=g>2?u[2]:void 0;for(v&&
o(u[0],u[1],v)&&(g=1);++c<g;)for(var p=u[c],b=d(p),A=-1,E=b.length;++A<E;){var l=b[A],y=a[l];(y===void 0||i(y,n[l])&&!s.call(a,l))&&(a[l]=p[l])}return a});f.exports=
r}),57294:((f,m,t)=>{var e=t(3126),i=t(63183),o=t(22035),d=t(97100),n=o(function(s,r){return d(s)?e(s,i(r,1,d,!0)):[]});f.exports=n}),75199:(f=>{function m(t,e){
return t===e||t!==t&&e!==e}f.exports=m}),97047:((f,m,t)=>{var e=t(63183);function i(o){var d=o==null?0:o.length;return d?e(o,1):[]}f.exports=i}),46851:(f=>{function m(t){
return t}f.exports=m}),60541:((f,m,t)=>{var e=t(93605),i=t(51645),o=Object.prototype,d=o.hasOwnProperty,n=o.propertyIsEnumerable,s=e((function(){return arguments})())?
e:function(r){return i(r)&&d.call(r,"callee")&&!n.call(r,"callee")};f.exports=s}),77192:(f=>{var m=Array.isArray;f.exports=m}),75119:((f,m,t)=>{var e=t(34329),i=t(
56657);function o(d){return d!=null&&i(d.length)&&!e(d)}f.exports=o}),97100:((f,m,t)=>{var e=t(75119),i=t(51645);function o(d){return i(d)&&e(d)}f.exports=o}),43739:((f,m,t)=>{
f=t.nmd(f);var e=t(84367),i=t(92074),o=m&&!m.nodeType&&m,d=o&&!0&&f&&!f.nodeType&&f,n=d&&d.exports===o,s=n?e.Buffer:void 0,r=s?s.isBuffer:void 0,a=r||i;f.exports=
a}),34329:((f,m,t)=>{var e=t(29117),i=t(96482),o="[object AsyncFunction]",d="[object Function]",n="[object GeneratorFunction]",s="[object Proxy]";function r(a){
if(!i(a))return!1;var u=e(a);return u==d||u==n||u==o||u==s}f.exports=r}),56657:(f=>{var m=9007199254740991;function t(e){return typeof e=="number"&&e>-1&&e%1==0&&
e<=m}f.exports=t}),96482:(f=>{function m(t){var e=typeof t;return t!=null&&(e=="object"||e=="function")}f.exports=m}),51645:(f=>{function m(t){return t!=null&&typeof t==
"object"}f.exports=m}),36542:((f,m,t)=>{var e=t(29117),i=t(86194),o=t(51645),d="[object Object]",n=Function.prototype,s=Object.prototype,r=n.toString,a=s.hasOwnProperty,
u=r.call(Object);function c(g){if(!o(g)||e(g)!=d)return!1;var v=i(g);if(v===null)return!0;var p=a.call(v,"constructor")&&v.constructor;return typeof p=="functio\
n"&&p instanceof p&&r.call(p)==u}f.exports=c}),35e3:((f,m,t)=>{var e=t(16880),i=t(55506),o=t(88724),d=o&&o.isTypedArray,n=d?i(d):e;f.exports=n}),19430:((f,m,t)=>{
var e=t(62e3),i=t(82094),o=t(75119);function d(n){return o(n)?e(n,!0):i(n)}f.exports=d}),89029:(f=>{function m(){}f.exports=m}),92074:(f=>{function m(){return!1}
f.exports=m}),73270:((f,m,t)=>{var e=t(63183),i=t(22035),o=t(32772),d=t(97100),n=i(function(s){return o(e(s,1,d,!0))});f.exports=n}),55641:(f=>{f.exports=Math.abs}),
96171:(f=>{f.exports=Math.floor}),3766:((f,m,t)=>{var e=t(77044);f.exports=function(o){return(typeof o=="number"||typeof o=="bigint")&&!e(o)&&o!==1/0&&o!==-1/0}}),
3647:((f,m,t)=>{var e=t(55641),i=t(96171),o=t(77044),d=t(3766);f.exports=function(s){if(typeof s!="number"||o(s)||!d(s))return!1;var r=e(s);return i(r)===r}}),77044:(f=>{
f.exports=Number.isNaN||function(t){return t!==t}}),1908:(f=>{f.exports=function(t){return t===0&&1/t===-1/0}}),57147:(f=>{f.exports=Math.max}),41017:(f=>{f.exports=
Math.min}),9521:((f,m,t)=>{var e=t(96171);f.exports=function(o,d){var n=o%d;return e(n>=0?n:n+d)}}),56947:(f=>{f.exports=Math.pow}),42621:(f=>{f.exports=Math.round}),
30156:((f,m,t)=>{var e=t(77044);f.exports=function(o){return e(o)||o===0?o:o<0?-1:1}}),4469:((f,m,t)=>{var e=t(16928),i=t(79896),o=parseInt("0777",8);f.exports=
d.mkdirp=d.mkdirP=d;function d(n,s,r,a){typeof s=="function"?(r=s,s={}):(!s||typeof s!="object")&&(s={mode:s});var u=s.mode,c=s.fs||i;u===void 0&&(u=o),a||(a=null);
var g=r||function(){};n=e.resolve(n),c.mkdir(n,u,function(v){if(!v)return a=a||n,g(null,a);switch(v.code){case"ENOENT":if(e.dirname(n)===n)return g(v);d(e.dirname(
n),s,function(p,b){p?g(p,b):d(n,s,g,b)});break;default:c.stat(n,function(p,b){p||!b.isDirectory()?g(v,a):g(null,a)});break}})}d.sync=function n(s,r,a){(!r||typeof r!=
"object")&&(r={mode:r});var u=r.mode,c=r.fs||i;u===void 0&&(u=o),a||(a=null),s=e.resolve(s);try{c.mkdirSync(s,u),a=a||s}catch(v){switch(v.code){case"ENOENT":a=n(
e.dirname(s),r,a),n(s,r,a);break;default:var g;try{g=c.statSync(s)}catch{throw v}if(!g.isDirectory())throw v;break}}return a}}),56133:(f=>{f.exports=function(m,t){
if(typeof m!="string")throw new TypeError("expected path to be a string");if(m==="\\"||m==="/")return"/";var e=m.length;if(e<=1)return m;var i="";if(e>4&&m[3]===
"\\"){var o=m[2];(o==="?"||o===".")&&m.slice(0,2)==="\\\\"&&(m=m.slice(2),i="//")}var d=m.split(/[/\\]+/);return t!==!1&&d[d.length-1]===""&&d.pop(),i+d.join("/")}}),
60506:((f,m,t)=>{var e=typeof Map=="function"&&Map.prototype,i=Object.getOwnPropertyDescriptor&&e?Object.getOwnPropertyDescriptor(Map.prototype,"size"):null,o=e&&
i&&typeof i.get=="function"?i.get:null,d=e&&Map.prototype.forEach,n=e&&Map.prototype.entries,s=typeof Set=="function"&&Set.prototype,r=Object.getOwnPropertyDescriptor&&
s?Object.getOwnPropertyDescriptor(Set.prototype,"size"):null,a=s&&r&&typeof r.get=="function"?r.get:null,u=s&&Set.prototype.forEach,c=s&&Set.prototype.values,g=typeof WeakMap==
"function"&&WeakMap.prototype,v=g?WeakMap.prototype.has:null,p=typeof WeakSet=="function"&&WeakSet.prototype,b=p?WeakSet.prototype.has:null,A=typeof WeakRef=="f\
unction"&&WeakRef.prototype,E=A?WeakRef.prototype.deref:null,l=Boolean.prototype.valueOf,y=Object.prototype.toString,S=Function.prototype.toString,T=String.prototype.
match,U=String.prototype.slice,B=String.prototype.replace,V=String.prototype.toUpperCase,M=String.prototype.toLowerCase,$=RegExp.prototype.test,j=Array.prototype.
concat,C=Array.prototype.join,O=Array.prototype.slice,H=Math.floor,D=Math.max,q=Math.min,st=Math.round,pt=Math.sqrt,wt=typeof BigInt=="function"?BigInt.prototype.
valueOf:null,k=Object.getOwnPropertySymbols,G=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?Symbol.prototype.toString:null,P=typeof Symbol=="funct\
ion"&&typeof Symbol.iterator=="object",K=typeof Symbol=="function"&&Symbol.toStringTag&&(P?typeof Symbol.toStringTag=="object":typeof Symbol.toStringTag=="symbo\
l")?Symbol.toStringTag:null,dt=Object.prototype.propertyIsEnumerable,ct=(typeof Reflect=="function"?Reflect.getPrototypeOf:Object.getPrototypeOf)||([].__proto__===
Array.prototype?function(bt){return bt.__proto__}:null),It=n&&ct?ct(n.call(new Map)).next:null,Z=c&&ct?ct(c.call(new Set)).next:null,mt=typeof Uint8Array=="func\
tion"&&ct?ct(Uint8Array.prototype):null,ht=mt&&K?je(mt,K):null,F=mt?je(mt,"length"):null,I=/^\[object (?:Int8|Uint8|Uint8Clamped|Int16|Uint16|Int32|Uint32|Float16|Float32|Float64|BigInt64|BigUint64)Array\]$/,
N={__proto__:null};if(!F)for(var W=[typeof Int8Array=="function"&&Int8Array,typeof Uint8Array=="function"&&Uint8Array,typeof Uint8ClampedArray=="function"&&Uint8ClampedArray,
typeof Int16Array=="function"&&Int16Array,typeof Uint16Array=="function"&&Uint16Array,typeof Int32Array=="function"&&Int32Array,typeof Uint32Array=="function"&&
Uint32Array,typeof Float32Array=="function"&&Float32Array,typeof Float64Array=="function"&&Float64Array],X=0;X<W.length;X++){var R=W[X],h=R&&je(R.prototype,"len\
gth");h&&(N[ae(new R(0))]=h)}function x(bt,At){if(bt===1/0||bt===-1/0||bt!==bt||bt&&bt>-1e3&&bt<1e3||$.call(/e/,At))return At;var Xt=/[0-9](?=(?:[0-9]{3})+(?![0-9]))/g;
if(typeof bt=="number"){var re=bt<0?-H(-bt):H(bt);if(re!==bt){var le=String(re),ge=U.call(At,le.length+1);return B.call(le,Xt,"$&_")+"."+B.call(B.call(ge,/([0-9]{3})/g,
"$&_"),/_$/,"")}}return B.call(At,Xt,"$&_")}var Y=t(58502),ut=t(63077),yt=Y.custom,rt=_t(yt)?yt:null,lt={__proto__:null,double:'"',single:"'"},Ot={__proto__:null,
double:/(["\\])/g,single:/(['\\])/g};f.exports=function bt(At,Xt,re,le,ge){var Kt=Xt||{};if(ue(Kt,"quoteStyle")&&!ue(lt,Kt.quoteStyle))throw new TypeError('opti\
on "quoteStyle" must be "single" or "double"');if(ue(Kt,"maxStringLength")&&(typeof Kt.maxStringLength=="number"?Kt.maxStringLength<0&&Kt.maxStringLength!==1/0:
Kt.maxStringLength!==null))throw new TypeError('option "maxStringLength", if provided, must be a non-negative integer, Infinity, or `null`');if(ue(Kt,"maxCollec\
tionLength")&&Kt.maxCollectionLength!==null&&Kt.maxCollectionLength!==1/0&&!(typeof Kt.maxCollectionLength=="number"&&Kt.maxCollectionLength>=0&&H(Kt.maxCollectionLength)===
Kt.maxCollectionLength))throw new TypeError('option "maxCollectionLength", if provided, must be a non-negative integer, Infinity, or `null`');var ce=typeof Kt.maxCollectionLength==
"number"?Kt.maxCollectionLength:1/0,Re=ue(Kt,"customInspect")?Kt.customInspect:!0;if(typeof Re!="boolean"&&Re!=="symbol")throw new TypeError("option \"customInsp\
ect\", if provided, must be `true`, `false`, or `'symbol'`");if(ue(Kt,"indent")&&Kt.indent!==null&&Kt.indent!=="	"&&!(parseInt(Kt.indent,10)===Kt.indent&&Kt.indent>
0))throw new TypeError('option "indent" must be "\\t", an integer > 0, or `null`');if(ue(Kt,"numericSeparator")&&typeof Kt.numericSeparator!="boolean")throw new TypeError(
'option "numericSeparator", if provided, must be `true` or `false`');var xe=Kt.numericSeparator;if(ue(Kt,"multilineStrings")&&typeof Kt.multilineStrings!="boole\
an")throw new TypeError('option "multilineStrings", if provided, must be `true` or `false`');var ke=ue(Kt,"breakLength");if(ke&&Kt.breakLength!==1/0&&(typeof Kt.
breakLength!="number"||Kt.breakLength<0||parseInt(Kt.breakLength,10)!==Kt.breakLength))throw new TypeError('option "breakLength", if provided, must be a non-neg\
ative integer or `Infinity`');if(typeof At>"u")return"undefined";if(At===null)return"null";if(typeof At=="boolean")return At?"true":"false";if(typeof At=="strin\
g")return Vt(At,Kt);if(typeof At=="number"){if(At===0)return 1/0/At>0?"0":"-0";var $e=String(At);return xe?x(At,$e):$e}if(typeof At=="bigint"){var me=String(At)+
"n";return xe?x(At,me):me}var Ie=typeof Kt.depth>"u"?5:Kt.depth;if(typeof re>"u"&&(re=0),re>=Ie&&Ie>0&&typeof At=="object")return Ht(At)?"[Array]":"[Object]";var Ge=br(
ke&&(typeof Kt.indent>"u"||Kt.indent===null)?{indent:2}:Kt,re),ve=ke?{breakLength:Kt.breakLength,depth:re,indent:Ge,maxCollectionLength:ce,state:ge||{currentDepth:re}}:
null;if(typeof le>"u")le=[];else if(qe(le,At)>=0)return"[Circular]";function Te(Je,pr,Br){var Nr=le;if(pr&&(Nr=O.call(le),Nr.push(pr)),Br&&!ve){var Mr={depth:Kt.
depth};return ue(Kt,"quoteStyle")&&(Mr.quoteStyle=Kt.quoteStyle),ue(Kt,"maxCollectionLength")&&(Mr.maxCollectionLength=Kt.maxCollectionLength),bt(Je,Mr,re+1,Nr)}
return bt(Je,Kt,re+1,Nr,ve?ve.state:ge)}function He(){if(ve){var Je=ve.state.currentDepth;return ve.state.currentDepth=re,Je}return null}function Ve(Je,pr){ve&&
Je.length===0&&(ve.state.currentDepth=pr)}if(typeof At=="function"&&!Et(At)){var Le=Rr(At),cr=He(),We=or(At,Te);return Ve(We,cr),ve&&We.length>0?sr(We,Me("{","}",
"[Function"+(Le?": "+Le:" (anonymous)")+"]"," "),ve):"[Function"+(Le?": "+Le:" (anonymous)")+"]"+(We.length>0?" { "+C.call(We,", ")+" }":"")}if(_t(At)){var hr=P?
B.call(String(At),/^(Symbol\(.*\))_[^)]*$/,"$1"):G.call(At);return typeof At=="object"&&!P?Qt(hr):hr}if(ft(At)){for(var Ye="<"+M.call(String(At.nodeName)),Pe=At.
attributes||[],Qe=0;Qe<Pe.length;Qe++)Ye+=" "+Pe[Qe].name+"="+gt(Ut(Pe[Qe].value),"double",Kt);return Ye+=">",At.childNodes&&At.childNodes.length&&(Ye+="..."),Ye+=
"</"+M.call(String(At.nodeName))+">",Ye}if(Ht(At)){if(At.length===0)return"[]";He();var Ir=or(At,Te,ce);return ve?sr(Ir,Me("[","]",""," "),ve,At):Ge&&!fr(Ir)?"["+
Ke(Ir,Ge)+"]":"[ "+C.call(Ir,", ")+" ]"}if(tt(At)){var Cr=He(),dr=or(At,Te);return!("cause"in Error.prototype)&&"cause"in At&&!dt.call(At,"cause")&&(dr=j.call([
"[cause]: "+Te(At.cause)],dr)),Ve(dr,Cr),dr.length===0?"["+String(At)+"]":ve?sr(dr,Me("{ ["+String(At)+"]","}",""," "),ve):"{ ["+String(At)+"] "+C.call(dr,", ")+
" }"}if(typeof At=="object"&&Re){if(rt&&typeof At[rt]=="function"&&Y)return Y(At,{depth:Ie-re});if(Re!=="symbol"&&typeof At.inspect=="function")return At.inspect()}
if(mr(At)){var Ue=[],Dr=He();if(It&&ce<o.call(At))for(var Pr=n.call(At),Gt;Ue.length<ce&&!(Gt=It.call(Pr)).done;)Ue.push(Te(Gt.value[0],At,!0)+" => "+Te(Gt.value[1],
At));else d&&d.call(At,function(Je,pr){Ue.length<ce&&Ue.push(Te(pr,At,!0)+" => "+Te(Je,At))});var et=o.call(At);return ce!==1/0&&et>Ue.length&&Ue.push(nr(et-Ue.
length)),Ve(Ue,Dr),ve?sr(Ue,Me("Map ("+et+") {","}","",""),ve):Ne("Map",et,Ue,Ge)}if(ir(At)){var Wt=[],ee=He();if(Z&&ce<a.call(At))for(var oe=c.call(At),be;Wt.length<
ce&&!(be=Z.call(oe)).done;)Wt.push(Te(be.value,At));else u&&u.call(At,function(Je){Wt.length<ce&&Wt.push(Te(Je,At))});var he=a.call(At);return ce!==1/0&&he>Wt.length&&
Wt.push(nr(he-Wt.length)),Ve(Wt,ee),ve?sr(Wt,Me("Set ("+he+") {","}","",""),ve):Ne("Set",he,Wt,Ge)}if(ur(At))return Ee("WeakMap");if(at(At))return Ee("WeakSet");
if(vr(At))return Ee("WeakRef");if(Rt(At))return Qt(Te(Number(At)));if(Jt(At))return Qt(Te(wt.call(At)));if(Bt(At))return Qt(l.call(At));if(Tt(At))return Qt(Te(String(
At)));if(typeof window<"u"&&At===window)return"{ [object Window] }";if(typeof globalThis<"u"&&At===globalThis||typeof global<"u"&&At===global)return"{ [object g\
lobalThis] }";if(!$t(At)&&!Et(At)){var wr=He(),Xe=or(At,Te,ce);Ve(Xe,wr);var fe=ct?ct(At)===Object.prototype:At instanceof Object||At.constructor===Object,De=(ct?
ct(At)===null:!(At instanceof Object))?"null prototype":"",er=!fe&&K&&Object(At)===At&&K in At?U.call(ae(At),8,-1):De?"Object":"",Ar=fe||typeof At.constructor!=
"function"?"":At.constructor.name?At.constructor.name+" ":"",xr=Ar+(er||De?"["+C.call(j.call([],er||[],De||[]),": ")+"] ":"");return Xe.length===0?xr+"{}":ve?sr(
Xe,Me(xr+"{","}",""," "),ve):Ge?xr+"{"+Ke(Xe,Ge)+"}":xr+"{ "+C.call(Xe,", ")+" }"}return String(At)};function gt(bt,At,Xt){var re=Xt.quoteStyle||At,le=lt[re];return le+
bt+le}function Ut(bt){return B.call(String(bt),/"/g,"&quot;")}function jt(bt){return!K||!(typeof bt=="object"&&(K in bt||typeof bt[K]<"u"))}function Ht(bt){return ae(
bt)==="[object Array]"&&jt(bt)}function $t(bt){return ae(bt)==="[object Date]"&&jt(bt)}function Et(bt){return ae(bt)==="[object RegExp]"&&jt(bt)}function tt(bt){
return ae(bt)==="[object Error]"&&jt(bt)}function Tt(bt){return ae(bt)==="[object String]"&&jt(bt)}function Rt(bt){return ae(bt)==="[object Number]"&&jt(bt)}function Bt(bt){
return ae(bt)==="[object Boolean]"&&jt(bt)}function _t(bt){if(P)return bt&&typeof bt=="object"&&bt instanceof Symbol;if(typeof bt=="symbol")return!0;if(!bt||typeof bt!=
"object"||!G)return!1;try{return G.call(bt),!0}catch{}return!1}function Jt(bt){if(!bt||typeof bt!="object"||!wt)return!1;try{return wt.call(bt),!0}catch{}return!1}
var se=Object.prototype.hasOwnProperty||function(bt){return bt in this};function ue(bt,At){return se.call(bt,At)}function ae(bt){return y.call(bt)}function Be(bt){
return ht?!!ht.call(bt):!K&&$.call(I,ae(bt))}function ze(bt){if(F)return F.call(bt);var At=N[ae(bt)];return At?At.call(bt):bt.length}function je(bt,At){var Xt=Object.
getOwnPropertyDescriptor?Object.getOwnPropertyDescriptor(bt,At):null;return Xt&&typeof Xt.get=="function"?Xt.get:null}function nr(bt){return"... "+bt+" more ite\
m"+(bt>1?"s":"")}function Rr(bt){if(bt.name)return bt.name;var At=T.call(S.call(bt),/^function\s*([\w$]+)/);return At?At[1]:null}function qe(bt,At){if(bt.indexOf)
return bt.indexOf(At);for(var Xt=0,re=bt.length;Xt<re;Xt++)if(bt[Xt]===At)return Xt;return-1}function mr(bt){if(!o||!bt||typeof bt!="object")return!1;try{o.call(
bt);try{a.call(bt)}catch{return!0}return bt instanceof Map}catch{}return!1}function ur(bt){if(!v||!bt||typeof bt!="object")return!1;try{v.call(bt,v);try{b.call(
bt,b)}catch{return!0}return bt instanceof WeakMap}catch{}return!1}function vr(bt){if(!E||!bt||typeof bt!="object")return!1;try{return E.call(bt),!0}catch{}return!1}
function ir(bt){if(!a||!bt||typeof bt!="object")return!1;try{a.call(bt);try{o.call(bt)}catch{return!0}return bt instanceof Set}catch{}return!1}function at(bt){if(!b||
!bt||typeof bt!="object")return!1;try{b.call(bt,b);try{v.call(bt,v)}catch{return!0}return bt instanceof WeakSet}catch{}return!1}function ft(bt){return!bt||typeof bt!=
"object"?!1:typeof HTMLElement<"u"&&bt instanceof HTMLElement?!0:typeof bt.nodeName=="string"&&typeof bt.getAttribute=="function"}function Vt(bt,At){if(bt.length>
At.maxStringLength){var Xt=bt.length-At.maxStringLength,re="... "+Xt+" more character"+(Xt>1?"s":"");return Vt(U.call(bt,0,At.maxStringLength),At)+re}var le=Ot[At.
quoteStyle||"single"];le.lastIndex=0;var ge=B.call(B.call(bt,le,"\\$1"),At.multilineStrings?/[\x00-\x09\x0b-\x1f]/g:/[\x00-\x1f]/g,Yt);return gt(ge,"single",At)}
function Yt(bt){var At=bt.charCodeAt(0),Xt={8:"b",9:"t",10:"n",12:"f",13:"r"}[At];return Xt?"\\"+Xt:"\\x"+(At<16?"0":"")+V.call(At.toString(16))}function Qt(bt){
return"Object("+bt+")"}function Ee(bt){return bt+" { ? }"}function Ne(bt,At,Xt,re){var le=re?Ke(Xt,re):C.call(Xt,", ");return bt+" ("+At+") {"+le+"}"}function tr(bt,At,Xt){
if(Xt===1/0)return fr(bt);var re=bt.length+At;if(re+bt.length>Xt)return!1;for(var le=0;le<bt.length;le++)if(re+=bt[le].length,re>Xt)return!1;return!0}function Ce(bt,At,Xt){
var re=At>bt.length?C.call(Array(At-bt.length+1)," "):"";return Xt?re+bt:bt+re}function Tr(bt,At,Xt){var re=2,le=0,ge=0,Kt=bt.length;At.maxCollectionLength<bt.length&&
(Kt-=1);for(var ce=[],Re=0;Re<Kt;Re++)ce[Re]=ut(bt[Re]),le+=ce[Re]+re,ge<ce[Re]&&(ge=ce[Re]);var xe=ge+re,ke=At.indent.prev.length;if(xe*3+ke>=At.breakLength||le/
xe<=5&&ge>6)return bt;var $e=pt(xe-le/bt.length),me=D(xe-3-$e,1),Ie=q(st(pt(2.5*me*Kt)/me),H((At.breakLength-ke)/xe),12,15);if(Ie<=1)return bt;for(var Ge=[],ve=0;ve<
Ie;ve++){for(var Te=0,He=ve;He<bt.length;He+=Ie)ce[He]>Te&&(Te=ce[He]);Ge[ve]=Te+re}for(var Ve=!0,Le=0;Le<bt.length&&Ve;Le++)Ve=typeof Xt[Le]=="number"||typeof Xt[Le]==
"bigint";for(var cr=[],We=0;We<Kt;We+=Ie){for(var hr=q(We+Ie,Kt),Ye="",Pe=We;Pe<hr-1;Pe++)Ye+=Ce(bt[Pe]+", ",Ge[Pe-We]+(bt[Pe].length-ce[Pe]),Ve);var Qe=Ge[Pe-We]+
(bt[Pe].length-ce[Pe])-re;Ye+=Ve?Ce(bt[Pe],Qe,!0):bt[Pe],cr.push(Ye)}return Kt<bt.length&&cr.push(bt[Kt]),cr}function Me(bt,At,Xt,re){return[bt,At,Xt,re]}function sr(bt,At,Xt,re){
var le=re&&bt.length>6?Tr(bt,Xt,re):bt,ge=At[2]?At[2]+" ":"";if(Xt.state.currentDepth-Xt.depth<3&&le.length===bt.length){var Kt=le.length+Xt.indent.prev.length+
At[0].length+At[2].length+10;if(tr(le,Kt,Xt.breakLength)){var ce=C.call(le,", ");if(qe(ce,`
`)<0)return ge+At[0]+At[3]+ce+At[3]+At[1]}}return ge+At[0]+Ke(le,Xt.indent)+At[1]}function fr(bt){for(var At=0;At<bt.length;At++)if(qe(bt[At],`
`)>=0)return!1;return!0}function br(bt,At){var Xt;if(bt.indent==="	")Xt="	";else if(typeof bt.indent=="number"&&bt.indent>0)Xt=C.call(Array(bt.indent+1)," ");else
return null;return{base:Xt,prev:C.call(Array(At+1),Xt)}}function Ke(bt,At){if(bt.length===0)return"";var Xt=`
`+At.prev+At.base;return Xt+C.call(bt,","+Xt)+`
`+At.prev}function or(bt,At,Xt){var re=Ht(bt),le=typeof Xt=="number"?Xt:1/0,ge=!re&&le!==1/0&&Be(bt)?ze(bt):null;(typeof ge!="number"||ge<=le)&&(ge=null);var Kt=[];
if(re){Kt.length=bt.length<le?bt.length:le;for(var ce=0;ce<bt.length&&ce<le;ce++)Kt[ce]=ue(bt,ce)?At(bt[ce],bt):"";bt.length>le&&Kt.push(nr(bt.length-le))}else if(ge!==
null){for(var Re=0;Re<le;Re++)Kt.push(Re+": "+At(bt[Re],bt));Kt.push(nr(ge-le))}var xe=typeof k=="function"?k(bt):[],ke;if(P){ke={};for(var $e=0;$e<xe.length;$e++)
ke["$"+xe[$e]]=xe[$e]}for(var me in bt)ue(bt,me)&&(re&&String(Number(me))===me&&me<bt.length||ge!==null&&String(Number(me))===me&&me<ge||P&&ke["$"+me]instanceof
Symbol||($.call(/[^\w$]/,me)?Kt.push(At(me,bt)+": "+At(bt[me],bt)):Kt.push(me+": "+At(bt[me],bt))));if(typeof k=="function")for(var Ie=0;Ie<xe.length;Ie++)dt.call(
bt,xe[Ie])&&Kt.push("["+At(xe[Ie])+"]: "+At(bt[xe[Ie]],bt));return Kt}}),63077:((f,m,t)=>{for(var e=String.prototype.charCodeAt,i=String.prototype.indexOf,o=String.
prototype.normalize,d=String.prototype.slice,n=String.prototype.split,s=Math.floor,r=parseInt,a=t(47859),u=[],c=[],g=[],v=n.call(a,","),p=-1,b=0;b<v.length;b++){
var A=i.call(v[b],".");u[b]=p+1+r(d.call(v[b],1,A),36),p=u[b]+r(d.call(v[b],A+1),36),c[b]=p,g[b]=Number(d.call(v[b],0,1))}function E(y){for(var S=0,T=u.length-1;S<=
T;){var U=s((S+T)/2);if(y<u[U])T=U-1;else if(y>c[U])S=U+1;else return g[U]}return 1}function l(y){for(var S=0,T=0;T<y.length;T++){var U=e.call(y,T);if(U>=55296&&
U<=56319&&T+1<y.length){var B=e.call(y,T+1);B>=56320&&B<=57343&&(U=(U-55296)*1024+(B-56320)+65536,T+=1)}S+=E(U)}return S}f.exports=function(S){for(var T=0,U=0;U<
S.length;U++){var B=e.call(S,U);if(B>=127){var V=d.call(S,U);return T+l(o?o.call(V,"NFC"):V)}T+=B>=32?1:0}return T}}),47859:(f=>{var m=Array.prototype.join;f.exports=
m.call(["00.v,02n.w,0gw.33,07n.6,07b.18,01.0,01.1,01.1,01.0,01k.5,0a.a,01.0,01a.k,0g.0,02t.7,01.5,02.1,01.3,","0x.0,01.0,0u.q,02j.a,01m.8,09.0,0o.3,01.8,01.2,01\
.4,017.2,01g.1,05.8,016.1k,01j.0,01.0,04.7,04.0,","03.6,0a.1,0t.0,01m.0,04.3,08.0,0k.1,0q.0,02.1,01l.0,04.1,04.1,02.2,03.0,0u.1,03.0,0b.1,01l.0,04.4,","01.1,04.\
0,0k.1,0m.5,01.0,01m.0,02.0,01.3,08.0,07.1,0b.1,0u.0,01p.0,0c.0,01e.0,03.0,01j.0,01.2,05.2,","01.3,07.1,0b.1,0t.0,01m.0,02.0,06.0,05.1,0k.1,0s.1,01l.1,04.3,08.0\
,0k.1,0t.0,020.0,07.2,01.0,02i.0,","02.6,0c.7,02q.0,02.8,0b.6,021.1,0r.0,01.0,01.0,01j.d,01.4,01.1,05.a,01.z,09.0,02u.3,01.5,01.1,02.1,","0p.1,04.2,0g.3,0d.0,02\
.1,06.0,0f.0,22q.2n,0e5.2,0qa.2,0t.1,0u.1,0u.1,01s.1,01.6,08.0,02.a,09.0,","019.4,039.1,0y.0,03a.2,04.1,09.0,06.2,063.1,02.0,01m.0,01.6,01.0,01.0,02.7,06.9,02.0\
,01c.19,02.b,","0k.3,01c.0,01.4,01.0,05.0,014.8,0c.1,0w.3,02.1,01.2,01k.0,01.1,03.0,01.2,01m.7,02.1,048.2,01.c,01.6,","04.0,06.0,03.1,05i.1r,0ej.4,0q.4,01d.4,01\
.9,02o.w,2fd.1,2d.1,25a.3,23.0,22.0,2eh.1,2l.1,2q.7,2g.b,","217.0,2a.5,23.0,2d.0,28.1,2h.1,25.1,28.0,25.0,2l.0,27.1,21.0,24.0,22.0,27.0,24.1,2s.0,2z.0,21.0,","2\
4.2,21.0,21p.2,2o.0,2e.0,2nv.1,21f.0,24.0,0bd.2,03x.0,02o.v,23k.p,21.2g,2c.5x,2q.26,22.2d,22.2u,","25.16,21.2l,21.2d,29.1b,21.13,28.mkc,23.1i,0bs.3,01.9,0w.1,02\
8.1,07k.0,03.0,04.0,0p.1,05.0,047.1,","0q.h,0d.0,012.7,0p.a,2e.s,03.2,01c.0,02.3,02.1,013.0,01v.5,02.1,02.1,0c.0,08.0,01b.0,01f.0,01.2,","02.1,05.1,01.0,016.1,0\
8.0,06m.0,02.0,04.0,2i.8mb,26l8.e7,0u.0,0kh.f,20.9,06.f,20.y,21.i,21.3,043.0,","21.2n,23j.6,0i.2,0e9.0,06a.0,045.4,01ae.2,01.1,05.3,014.2,04.0,04l.1,0fx.3,01t.4\
,08t.1,025.5,01y.a,","01d.3,03f.0,01i.e,015.0,02.1,0a.2,01d.3,02.1,02.0,04.0,0a.0,01e.2,010.4,01.7,01q.0,0c.1,01g.8,0a.3,","02.0,02n.2,02.0,01.1,06.0,02.0,04d.0\
,03.7,0l.1,01l.1,03.0,011.6,03.4,01y.5,0d.0,01.0,01.0,0e.1,","02d.7,02.2,01.0,0n.0,02c.5,01.0,04.1,01.1,06m.3,06.1,01.1,0r.1,02d.7,02.0,01.1,02y.0,01.0,02.5,01.\
0,","02t.0,01.0,02.3,01.4,077.8,01.1,074.1,01.0,04.0,040.3,02.1,04.0,0w.9,014.5,02.3,08.0,09.5,02.2,","01a.c,01.1,05i.0,01.2,01.0,05l.6,01.5,01.0,02a.l,02.6,01.\
1,01.1,03e.5,03.0,01.1,01.6,01.0,020.1,","03.0,01.0,09n.1,0b.1,01g.4,05.0,01.0,0n.0,0445.g,06.e,08ug.b,03.2,01xc.4,01n.6,0t4.0,01r.3,225.4,","2b.6,29.5p1,215.v,\
22p.36,26pp.3,21.6,21.1,21.82,2f.0,2t.2,22.0,2e.3,28.az,01wh.1,01.3,03mk.19,02.m,","2ev.1,30.4,02.2,09.f,02.6,0u.3,2d.1,30.3,03l.2,257.2e,29.m,01ah.1i,04.1d,08.\
0,0e.0,0m.4,01.e,011s.6,","01.g,02.6,01.1,01.4,02s.0,04g.6,0af.0,01p.3,0e4.3,072.1,06r.0,02.0,07.1,05.0,0d6.6,031.6,21bt.0,","25m.0,25a.0,22.9,223.s,2d.17,24.8,\
27.1,2e.5,24a.w,2c.8,21.1x,21.l,2c.16,24.4,2c.g,23.0,23.1y,21.0,","21.56,22.1q,2d.3,21.n,2i.0,2q.1,2d.0,22e.2c,21c.1x,26.0,23.2,22.3,23.3,2b.1,27.8,26b.b,24.0,2\
7v.1a,","21.9,21.54,234.c,23.a,23.1k,21.0,24.f,22.b,24.9,2zr.1ekd,22.1ekd,0e1oj.0,0u.2n,03k.6n"],"")}),58502:((f,m,t)=>{f.exports=t(39023).inspect}),70226:((f,m,t)=>{
var e;if(!Object.keys){var i=Object.prototype.hasOwnProperty,o=Object.prototype.toString,d=t(28598),n=Object.prototype.propertyIsEnumerable,s=!n.call({toString:null},
"toString"),r=n.call(function(){},"prototype"),a=["toString","toLocaleString","valueOf","hasOwnProperty","isPrototypeOf","propertyIsEnumerable","constructor"],u=function(p){
var b=p.constructor;return b&&b.prototype===p},c={$applicationCache:!0,$console:!0,$external:!0,$frame:!0,$frameElement:!0,$frames:!0,$innerHeight:!0,$innerWidth:!0,
$onmozfullscreenchange:!0,$onmozfullscreenerror:!0,$outerHeight:!0,$outerWidth:!0,$pageXOffset:!0,$pageYOffset:!0,$parent:!0,$scrollLeft:!0,$scrollTop:!0,$scrollX:!0,
$scrollY:!0,$self:!0,$webkitIndexedDB:!0,$webkitStorageInfo:!0,$window:!0},g=(function(){if(typeof window>"u")return!1;for(var p in window)try{if(!c["$"+p]&&i.call(
window,p)&&window[p]!==null&&typeof window[p]=="object")try{u(window[p])}catch{return!0}}catch{return!0}return!1})(),v=function(p){if(typeof window>"u"||!g)return u(
p);try{return u(p)}catch{return!1}};e=function(b){var A=b!==null&&typeof b=="object",E=o.call(b)==="[object Function]",l=d(b),y=A&&o.call(b)==="[object String]",
S=[];if(!A&&!E&&!l)throw new TypeError("Object.keys called on a non-object");var T=r&&E;if(y&&b.length>0&&!i.call(b,0))for(var U=0;U<b.length;++U)S.push(String(
U));if(l&&b.length>0)for(var B=0;B<b.length;++B)S.push(String(B));else for(var V in b)!(T&&V==="prototype")&&i.call(b,V)&&S.push(String(V));if(s)for(var M=v(b),
$=0;$<a.length;++$)!(M&&a[$]==="constructor")&&i.call(b,a[$])&&S.push(a[$]);return S}}f.exports=e}),62682:((f,m,t)=>{var e=Array.prototype.slice,i=t(28598),o=Object.
keys,d=o?function(r){return o(r)}:t(70226),n=Object.keys;d.shim=function(){if(Object.keys){var r=(function(){var a=Object.keys(arguments);return a&&a.length===arguments.
length})(1,2);r||(Object.keys=function(u){return i(u)?n(e.call(u)):n(u)})}else Object.keys=d;return Object.keys||d},f.exports=d}),28598:(f=>{var m=Object.prototype.
toString;f.exports=function(e){var i=m.call(e),o=i==="[object Arguments]";return o||(o=i!=="[object Array]"&&e!==null&&typeof e=="object"&&typeof e.length=="num\
ber"&&e.length>=0&&m.call(e.callee)==="[object Function]"),o}}),18879:(f=>{f.exports=["Float16Array","Float32Array","Float64Array","Int8Array","Int16Array","Int\
32Array","Uint8Array","Uint8ClampedArray","Uint16Array","Uint32Array","BigInt64Array","BigUint64Array"]}),41564:(f=>{typeof process>"u"||!process.version||process.
version.indexOf("v0.")===0||process.version.indexOf("v1.")===0&&process.version.indexOf("v1.8.")!==0?f.exports={nextTick:m}:f.exports=process;function m(t,e,i,o){
if(typeof t!="function")throw new TypeError('"callback" argument must be a function');var d=arguments.length,n,s;switch(d){case 0:case 1:return process.nextTick(
t);case 2:return process.nextTick(function(){t.call(null,e)});case 3:return process.nextTick(function(){t.call(null,e,i)});case 4:return process.nextTick(function(){
t.call(null,e,i,o)});default:for(n=new Array(d-1),s=0;s<n.length;)n[s++]=arguments[s];return process.nextTick(function(){t.apply(null,n)})}}}),7945:(f=>{f.exports=
global.process}),76417:((f,m,t)=>{const e=((i,o,d,n)=>{if(o in i&&i[o]===!0){let s;for(const r of d)if(r in i&&(s=i[r],n(s)))return s}return i})(t(7945),"__esMo\
dule",["default","process"],i=>"nextTick"in i);f.exports=e}),80652:((f,m,t)=>{const{SymbolDispose:e}=t(50999),{AbortError:i,codes:o}=t(69220),{isNodeStream:d,isWebStream:n,
kControllerErrorFunction:s}=t(83426),r=t(36815),{ERR_INVALID_ARG_TYPE:a}=o;let u;const c=(g,v)=>{if(typeof g!="object"||!("aborted"in g))throw new a(v,"AbortSig\
nal",g)};f.exports.addAbortSignal=function(v,p){if(c(v,"signal"),!d(p)&&!n(p))throw new a("stream",["ReadableStream","WritableStream","Stream"],p);return f.exports.
addAbortSignalNoValidate(v,p)},f.exports.addAbortSignalNoValidate=function(g,v){if(typeof g!="object"||!("aborted"in g))return v;const p=d(v)?()=>{v.destroy(new i(
void 0,{cause:g.reason}))}:()=>{v[s](new i(void 0,{cause:g.reason}))};if(g.aborted)p();else{u=u||t(23539).addAbortListener;const b=u(g,p);r(v,b[e])}return v}}),
77336:((f,m,t)=>{const{StringPrototypeSlice:e,SymbolIterator:i,TypedArrayPrototypeSet:o,Uint8Array:d}=t(50999),{Buffer:n}=t(20181),{inspect:s}=t(23539);f.exports=
class{constructor(){this.head=null,this.tail=null,this.length=0}push(a){const u={data:a,next:null};this.length>0?this.tail.next=u:this.head=u,this.tail=u,++this.
length}unshift(a){const u={data:a,next:this.head};this.length===0&&(this.tail=u),this.head=u,++this.length}shift(){if(this.length===0)return;const a=this.head.data;
return this.length===1?this.head=this.tail=null:this.head=this.head.next,--this.length,a}clear(){this.head=this.tail=null,this.length=0}join(a){if(this.length===
0)return"";let u=this.head,c=""+u.data;for(;(u=u.next)!==null;)c+=a+u.data;return c}concat(a){if(this.length===0)return n.alloc(0);const u=n.allocUnsafe(a>>>0);
let c=this.head,g=0;for(;c;)o(u,c.data,g),g+=c.data.length,c=c.next;return u}consume(a,u){const c=this.head.data;if(a<c.length){const g=c.slice(0,a);return this.
head.data=c.slice(a),g}return a===c.length?this.shift():u?this._getString(a):this._getBuffer(a)}first(){return this.head.data}*[i](){for(let a=this.head;a;a=a.next)
yield a.data}_getString(a){let u="",c=this.head,g=0;do{const v=c.data;if(a>v.length)u+=v,a-=v.length;else{a===v.length?(u+=v,++g,c.next?this.head=c.next:this.head=
this.tail=null):(u+=e(v,0,a),this.head=c,c.data=e(v,a));break}++g}while((c=c.next)!==null);return this.length-=g,u}_getBuffer(a){const u=n.allocUnsafe(a),c=a;let g=this.
head,v=0;do{const p=g.data;if(a>p.length)o(u,p,c-a),a-=p.length;else{a===p.length?(o(u,p,c-a),++v,g.next?this.head=g.next:this.head=this.tail=null):(o(u,new d(p.
buffer,p.byteOffset,a),c-a),this.head=g,g.data=p.slice(a));break}++v}while((g=g.next)!==null);return this.length-=v,u}[Symbol.for("nodejs.util.inspect.custom")](a,u){
return s(this,{...u,depth:0,customInspect:!1})}}}),64999:((f,m,t)=>{const{pipeline:e}=t(16701),i=t(94449),{destroyer:o}=t(65089),{isNodeStream:d,isReadable:n,isWritable:s,
isWebStream:r,isTransformStream:a,isWritableStream:u,isReadableStream:c}=t(83426),{AbortError:g,codes:{ERR_INVALID_ARG_VALUE:v,ERR_MISSING_ARGS:p}}=t(69220),b=t(
36815);f.exports=function(...E){if(E.length===0)throw new p("streams");if(E.length===1)return i.from(E[0]);const l=[...E];if(typeof E[0]=="function"&&(E[0]=i.from(
E[0])),typeof E[E.length-1]=="function"){const O=E.length-1;E[O]=i.from(E[O])}for(let O=0;O<E.length;++O)if(!(!d(E[O])&&!r(E[O]))){if(O<E.length-1&&!(n(E[O])||c(
E[O])||a(E[O])))throw new v(`streams[${O}]`,l[O],"must be readable");if(O>0&&!(s(E[O])||u(E[O])||a(E[O])))throw new v(`streams[${O}]`,l[O],"must be writable")}let y,
S,T,U,B;function V(O){const H=U;U=null,H?H(O):O?B.destroy(O):!C&&!j&&B.destroy()}const M=E[0],$=e(E,V),j=!!(s(M)||u(M)||a(M)),C=!!(n($)||c($)||a($));if(B=new i(
{writableObjectMode:!!(M!=null&&M.writableObjectMode),readableObjectMode:!!($!=null&&$.readableObjectMode),writable:j,readable:C}),j){if(d(M))B._write=function(H,D,q){
M.write(H,D)?q():y=q},B._final=function(H){M.end(),S=H},M.on("drain",function(){if(y){const H=y;y=null,H()}});else if(r(M)){const D=(a(M)?M.writable:M).getWriter();
B._write=async function(q,st,pt){try{await D.ready,D.write(q).catch(()=>{}),pt()}catch(wt){pt(wt)}},B._final=async function(q){try{await D.ready,D.close().catch(
()=>{}),S=q}catch(st){q(st)}}}const O=a($)?$.readable:$;b(O,()=>{if(S){const H=S;S=null,H()}})}if(C){if(d($))$.on("readable",function(){if(T){const O=T;T=null,O()}}),
$.on("end",function(){B.push(null)}),B._read=function(){for(;;){const O=$.read();if(O===null){T=B._read;return}if(!B.push(O))return}};else if(r($)){const H=(a($)?
$.readable:$).getReader();B._read=async function(){for(;;)try{const{value:D,done:q}=await H.read();if(!B.push(D))return;if(q){B.push(null);return}}catch{return}}}}
return B._destroy=function(O,H){!O&&U!==null&&(O=new g),T=null,y=null,S=null,U===null?H(O):(U=H,d($)&&o($,O))},B}}),65089:((f,m,t)=>{const e=t(76417),{aggregateTwoErrors:i,
codes:{ERR_MULTIPLE_CALLBACK:o},AbortError:d}=t(69220),{Symbol:n}=t(50999),{kIsDestroyed:s,isDestroyed:r,isFinished:a,isServerRequest:u}=t(83426),c=n("kDestroy"),
g=n("kConstruct");function v(C,O,H){C&&(C.stack,O&&!O.errored&&(O.errored=C),H&&!H.errored&&(H.errored=C))}function p(C,O){const H=this._readableState,D=this._writableState,
q=D||H;return D!=null&&D.destroyed||H!=null&&H.destroyed?(typeof O=="function"&&O(),this):(v(C,D,H),D&&(D.destroyed=!0),H&&(H.destroyed=!0),q.constructed?b(this,
C,O):this.once(c,function(st){b(this,i(st,C),O)}),this)}function b(C,O,H){let D=!1;function q(st){if(D)return;D=!0;const pt=C._readableState,wt=C._writableState;
v(st,wt,pt),wt&&(wt.closed=!0),pt&&(pt.closed=!0),typeof H=="function"&&H(st),st?e.nextTick(A,C,st):e.nextTick(E,C)}try{C._destroy(O||null,q)}catch(st){q(st)}}function A(C,O){
l(C,O),E(C)}function E(C){const O=C._readableState,H=C._writableState;H&&(H.closeEmitted=!0),O&&(O.closeEmitted=!0),(H!=null&&H.emitClose||O!=null&&O.emitClose)&&
C.emit("close")}function l(C,O){const H=C._readableState,D=C._writableState;D!=null&&D.errorEmitted||H!=null&&H.errorEmitted||(D&&(D.errorEmitted=!0),H&&(H.errorEmitted=
!0),C.emit("error",O))}function y(){const C=this._readableState,O=this._writableState;C&&(C.constructed=!0,C.closed=!1,C.closeEmitted=!1,C.destroyed=!1,C.errored=
null,C.errorEmitted=!1,C.reading=!1,C.ended=C.readable===!1,C.endEmitted=C.readable===!1),O&&(O.constructed=!0,O.destroyed=!1,O.closed=!1,O.closeEmitted=!1,O.errored=
null,O.errorEmitted=!1,O.finalCalled=!1,O.prefinished=!1,O.ended=O.writable===!1,O.ending=O.writable===!1,O.finished=O.writable===!1)}function S(C,O,H){const D=C.
_readableState,q=C._writableState;if(q!=null&&q.destroyed||D!=null&&D.destroyed)return this;D!=null&&D.autoDestroy||q!=null&&q.autoDestroy?C.destroy(O):O&&(O.stack,
q&&!q.errored&&(q.errored=O),D&&!D.errored&&(D.errored=O),H?e.nextTick(l,C,O):l(C,O))}function T(C,O){if(typeof C._construct!="function")return;const H=C._readableState,
D=C._writableState;H&&(H.constructed=!1),D&&(D.constructed=!1),C.once(g,O),!(C.listenerCount(g)>1)&&e.nextTick(U,C)}function U(C){let O=!1;function H(D){if(O){S(
C,D??new o);return}O=!0;const q=C._readableState,st=C._writableState,pt=st||q;q&&(q.constructed=!0),st&&(st.constructed=!0),pt.destroyed?C.emit(c,D):D?S(C,D,!0):
e.nextTick(B,C)}try{C._construct(D=>{e.nextTick(H,D)})}catch(D){e.nextTick(H,D)}}function B(C){C.emit(g)}function V(C){return C?.setHeader&&typeof C.abort=="fun\
ction"}function M(C){C.emit("close")}function $(C,O){C.emit("error",O),e.nextTick(M,C)}function j(C,O){!C||r(C)||(!O&&!a(C)&&(O=new d),u(C)?(C.socket=null,C.destroy(
O)):V(C)?C.abort():V(C.req)?C.req.abort():typeof C.destroy=="function"?C.destroy(O):typeof C.close=="function"?C.close():O?e.nextTick($,C,O):e.nextTick(M,C),C.destroyed||
(C[s]=!0))}f.exports={construct:T,destroyer:j,destroy:p,undestroy:y,errorOrDestroy:S}}),94449:((f,m,t)=>{const{ObjectDefineProperties:e,ObjectGetOwnPropertyDescriptor:i,
ObjectKeys:o,ObjectSetPrototypeOf:d}=t(50999);f.exports=r;const n=t(17783),s=t(58939);d(r.prototype,n.prototype),d(r,n);{const g=o(s.prototype);for(let v=0;v<g.
length;v++){const p=g[v];r.prototype[p]||(r.prototype[p]=s.prototype[p])}}function r(g){if(!(this instanceof r))return new r(g);n.call(this,g),s.call(this,g),g?
(this.allowHalfOpen=g.allowHalfOpen!==!1,g.readable===!1&&(this._readableState.readable=!1,this._readableState.ended=!0,this._readableState.endEmitted=!0),g.writable===
!1&&(this._writableState.writable=!1,this._writableState.ending=!0,this._writableState.ended=!0,this._writableState.finished=!0)):this.allowHalfOpen=!0}e(r.prototype,
{writable:{__proto__:null,...i(s.prototype,"writable")},writableHighWaterMark:{__proto__:null,...i(s.prototype,"writableHighWaterMark")},writableObjectMode:{__proto__:null,
...i(s.prototype,"writableObjectMode")},writableBuffer:{__proto__:null,...i(s.prototype,"writableBuffer")},writableLength:{__proto__:null,...i(s.prototype,"writ\
ableLength")},writableFinished:{__proto__:null,...i(s.prototype,"writableFinished")},writableCorked:{__proto__:null,...i(s.prototype,"writableCorked")},writableEnded:{
__proto__:null,...i(s.prototype,"writableEnded")},writableNeedDrain:{__proto__:null,...i(s.prototype,"writableNeedDrain")},destroyed:{__proto__:null,get(){return this.
_readableState===void 0||this._writableState===void 0?!1:this._readableState.destroyed&&this._writableState.destroyed},set(g){this._readableState&&this._writableState&&
(this._readableState.destroyed=g,this._writableState.destroyed=g)}}});let a;function u(){return a===void 0&&(a={}),a}r.fromWeb=function(g,v){return u().newStreamDuplexFromReadableWritablePair(
g,v)},r.toWeb=function(g){return u().newReadableWritablePairFromDuplex(g)};let c;r.from=function(g){return c||(c=t(4599)),c(g,"body")}}),4599:((f,m,t)=>{const e=t(
76417),i=t(20181),{isReadable:o,isWritable:d,isIterable:n,isNodeStream:s,isReadableNodeStream:r,isWritableNodeStream:a,isDuplexNodeStream:u,isReadableStream:c,isWritableStream:g}=t(
83426),v=t(36815),{AbortError:p,codes:{ERR_INVALID_ARG_TYPE:b,ERR_INVALID_RETURN_VALUE:A}}=t(69220),{destroyer:E}=t(65089),l=t(94449),y=t(17783),S=t(58939),{createDeferredPromise:T}=t(
23539),U=t(4659),B=globalThis.Blob||i.Blob,V=typeof B<"u"?function(D){return D instanceof B}:function(D){return!1},M=globalThis.AbortController||t(17413).AbortController,
{FunctionPrototypeCall:$}=t(50999);class j extends l{constructor(D){super(D),D?.readable===!1&&(this._readableState.readable=!1,this._readableState.ended=!0,this.
_readableState.endEmitted=!0),D?.writable===!1&&(this._writableState.writable=!1,this._writableState.ending=!0,this._writableState.ended=!0,this._writableState.
finished=!0)}}f.exports=function H(D,q){if(u(D))return D;if(r(D))return O({readable:D});if(a(D))return O({writable:D});if(s(D))return O({writable:!1,readable:!1});
if(c(D))return O({readable:y.fromWeb(D)});if(g(D))return O({writable:S.fromWeb(D)});if(typeof D=="function"){const{value:pt,write:wt,final:k,destroy:G}=C(D);if(n(
pt))return U(j,pt,{objectMode:!0,write:wt,final:k,destroy:G});const P=pt?.then;if(typeof P=="function"){let K;const dt=$(P,pt,ct=>{if(ct!=null)throw new A("null\
y","body",ct)},ct=>{E(K,ct)});return K=new j({objectMode:!0,readable:!1,write:wt,final(ct){k(async()=>{try{await dt,e.nextTick(ct,null)}catch(It){e.nextTick(ct,
It)}})},destroy:G})}throw new A("Iterable, AsyncIterable or AsyncFunction",q,pt)}if(V(D))return H(D.arrayBuffer());if(n(D))return U(j,D,{objectMode:!0,writable:!1});
if(c(D?.readable)&&g(D?.writable))return j.fromWeb(D);if(typeof D?.writable=="object"||typeof D?.readable=="object"){const pt=D!=null&&D.readable?r(D?.readable)?
D?.readable:H(D.readable):void 0,wt=D!=null&&D.writable?a(D?.writable)?D?.writable:H(D.writable):void 0;return O({readable:pt,writable:wt})}const st=D?.then;if(typeof st==
"function"){let pt;return $(st,D,wt=>{wt!=null&&pt.push(wt),pt.push(null)},wt=>{E(pt,wt)}),pt=new j({objectMode:!0,writable:!1,read(){}})}throw new b(q,["Blob",
"ReadableStream","WritableStream","Stream","Iterable","AsyncIterable","Function","{ readable, writable } pair","Promise"],D)};function C(H){let{promise:D,resolve:q}=T();
const st=new M,pt=st.signal;return{value:H((async function*(){for(;;){const k=D;D=null;const{chunk:G,done:P,cb:K}=await k;if(e.nextTick(K),P)return;if(pt.aborted)
throw new p(void 0,{cause:pt.reason});({promise:D,resolve:q}=T()),yield G}})(),{signal:pt}),write(k,G,P){const K=q;q=null,K({chunk:k,done:!1,cb:P})},final(k){const G=q;
q=null,G({done:!0,cb:k})},destroy(k,G){st.abort(),G(k)}}}function O(H){const D=H.readable&&typeof H.readable.read!="function"?y.wrap(H.readable):H.readable,q=H.
writable;let st=!!o(D),pt=!!d(q),wt,k,G,P,K;function dt(ct){const It=P;P=null,It?It(ct):ct&&K.destroy(ct)}return K=new j({readableObjectMode:!!(D!=null&&D.readableObjectMode),
writableObjectMode:!!(q!=null&&q.writableObjectMode),readable:st,writable:pt}),pt&&(v(q,ct=>{pt=!1,ct&&E(D,ct),dt(ct)}),K._write=function(ct,It,Z){q.write(ct,It)?
Z():wt=Z},K._final=function(ct){q.end(),k=ct},q.on("drain",function(){if(wt){const ct=wt;wt=null,ct()}}),q.on("finish",function(){if(k){const ct=k;k=null,ct()}})),
st&&(v(D,ct=>{st=!1,ct&&E(D,ct),dt(ct)}),D.on("readable",function(){if(G){const ct=G;G=null,ct()}}),D.on("end",function(){K.push(null)}),K._read=function(){for(;;){
const ct=D.read();if(ct===null){G=K._read;return}if(!K.push(ct))return}}),K._destroy=function(ct,It){!ct&&P!==null&&(ct=new p),G=null,wt=null,k=null,P===null?It(
ct):(P=It,E(q,ct),E(D,ct))},K}}),36815:((f,m,t)=>{const e=t(76417),{AbortError:i,codes:o}=t(69220),{ERR_INVALID_ARG_TYPE:d,ERR_STREAM_PREMATURE_CLOSE:n}=o,{kEmptyObject:s,
once:r}=t(23539),{validateAbortSignal:a,validateFunction:u,validateObject:c,validateBoolean:g}=t(49554),{Promise:v,PromisePrototypeThen:p,SymbolDispose:b}=t(50999),
{isClosed:A,isReadable:E,isReadableNodeStream:l,isReadableStream:y,isReadableFinished:S,isReadableErrored:T,isWritable:U,isWritableNodeStream:B,isWritableStream:V,
isWritableFinished:M,isWritableErrored:$,isNodeStream:j,willEmitClose:C,kIsClosedPromise:O}=t(83426);let H;function D(k){return k.setHeader&&typeof k.abort=="fu\
nction"}const q=()=>{};function st(k,G,P){var K,dt;if(arguments.length===2?(P=G,G=s):G==null?G=s:c(G,"options"),u(P,"callback"),a(G.signal,"options.signal"),P=r(
P),y(k)||V(k))return pt(k,G,P);if(!j(k))throw new d("stream",["ReadableStream","WritableStream","Stream"],k);const ct=(K=G.readable)!==null&&K!==void 0?K:l(k),It=(dt=
G.writable)!==null&&dt!==void 0?dt:B(k),Z=k._writableState,mt=k._readableState,ht=()=>{k.writable||N()};let F=C(k)&&l(k)===ct&&B(k)===It,I=M(k,!1);const N=()=>{
I=!0,k.destroyed&&(F=!1),!(F&&(!k.readable||ct))&&(!ct||W)&&P.call(k)};let W=S(k,!1);const X=()=>{W=!0,k.destroyed&&(F=!1),!(F&&(!k.writable||It))&&(!It||I)&&P.
call(k)},R=rt=>{P.call(k,rt)};let h=A(k);const x=()=>{h=!0;const rt=$(k)||T(k);if(rt&&typeof rt!="boolean")return P.call(k,rt);if(ct&&!W&&l(k,!0)&&!S(k,!1))return P.
call(k,new n);if(It&&!I&&!M(k,!1))return P.call(k,new n);P.call(k)},Y=()=>{h=!0;const rt=$(k)||T(k);if(rt&&typeof rt!="boolean")return P.call(k,rt);P.call(k)},ut=()=>{
k.req.on("finish",N)};D(k)?(k.on("complete",N),F||k.on("abort",x),k.req?ut():k.on("request",ut)):It&&!Z&&(k.on("end",ht),k.on("close",ht)),!F&&typeof k.aborted==
"boolean"&&k.on("aborted",x),k.on("end",X),k.on("finish",N),G.error!==!1&&k.on("error",R),k.on("close",x),h?e.nextTick(x):Z!=null&&Z.errorEmitted||mt!=null&&mt.
errorEmitted?F||e.nextTick(Y):(!ct&&(!F||E(k))&&(I||U(k)===!1)||!It&&(!F||U(k))&&(W||E(k)===!1)||mt&&k.req&&k.aborted)&&e.nextTick(Y);const yt=()=>{P=q,k.removeListener(
"aborted",x),k.removeListener("complete",N),k.removeListener("abort",x),k.removeListener("request",ut),k.req&&k.req.removeListener("finish",N),k.removeListener(
"end",ht),k.removeListener("close",ht),k.removeListener("finish",N),k.removeListener("end",X),k.removeListener("error",R),k.removeListener("close",x)};if(G.signal&&
!h){const rt=()=>{const lt=P;yt(),lt.call(k,new i(void 0,{cause:G.signal.reason}))};if(G.signal.aborted)e.nextTick(rt);else{H=H||t(23539).addAbortListener;const lt=H(
G.signal,rt),Ot=P;P=r((...gt)=>{lt[b](),Ot.apply(k,gt)})}}return yt}function pt(k,G,P){let K=!1,dt=q;if(G.signal)if(dt=()=>{K=!0,P.call(k,new i(void 0,{cause:G.
signal.reason}))},G.signal.aborted)e.nextTick(dt);else{H=H||t(23539).addAbortListener;const It=H(G.signal,dt),Z=P;P=r((...mt)=>{It[b](),Z.apply(k,mt)})}const ct=(...It)=>{
K||e.nextTick(()=>P.apply(k,It))};return p(k[O].promise,ct,ct),q}function wt(k,G){var P;let K=!1;return G===null&&(G=s),(P=G)!==null&&P!==void 0&&P.cleanup&&(g(
G.cleanup,"cleanup"),K=G.cleanup),new v((dt,ct)=>{const It=st(k,G,Z=>{K&&It(),Z?ct(Z):dt()})})}f.exports=st,f.exports.finished=wt}),4659:((f,m,t)=>{const e=t(76417),
{PromisePrototypeThen:i,SymbolAsyncIterator:o,SymbolIterator:d}=t(50999),{Buffer:n}=t(20181),{ERR_INVALID_ARG_TYPE:s,ERR_STREAM_NULL_VALUES:r}=t(69220).codes;function a(u,c,g){
let v;if(typeof c=="string"||c instanceof n)return new u({objectMode:!0,...g,read(){this.push(c),this.push(null)}});let p;if(c&&c[o])p=!0,v=c[o]();else if(c&&c[d])
p=!1,v=c[d]();else throw new s("iterable",["Iterable"],c);const b=new u({objectMode:!0,highWaterMark:1,...g});let A=!1;b._read=function(){A||(A=!0,l())},b._destroy=
function(y,S){i(E(y),()=>e.nextTick(S,y),T=>e.nextTick(S,T||y))};async function E(y){const S=y!=null,T=typeof v.throw=="function";if(S&&T){const{value:U,done:B}=await v.
throw(y);if(await U,B)return}if(typeof v.return=="function"){const{value:U}=await v.return();await U}}async function l(){for(;;){try{const{value:y,done:S}=p?await v.
next():v.next();if(S)b.push(null);else{const T=y&&typeof y.then=="function"?await y:y;if(T===null)throw A=!1,new r;if(b.push(T))continue;A=!1}}catch(y){b.destroy(
y)}break}}return b}f.exports=a}),84128:((f,m,t)=>{const{ArrayIsArray:e,ObjectSetPrototypeOf:i}=t(50999),{EventEmitter:o}=t(24434);function d(s){o.call(this,s)}i(
d.prototype,o.prototype),i(d,o),d.prototype.pipe=function(s,r){const a=this;function u(E){s.writable&&s.write(E)===!1&&a.pause&&a.pause()}a.on("data",u);function c(){
a.readable&&a.resume&&a.resume()}s.on("drain",c),!s._isStdio&&(!r||r.end!==!1)&&(a.on("end",v),a.on("close",p));let g=!1;function v(){g||(g=!0,s.end())}function p(){
g||(g=!0,typeof s.destroy=="function"&&s.destroy())}function b(E){var l;A(),((l=this.listenerCount)===null||l===void 0?void 0:l.call(this,"error"))===0&&this.emit(
"error",E)}n(a,"error",b),n(s,"error",b);function A(){a.removeListener("data",u),s.removeListener("drain",c),a.removeListener("end",v),a.removeListener("close",
p),a.removeListener("error",b),s.removeListener("error",b),a.removeListener("end",A),a.removeListener("close",A),s.removeListener("close",A)}return a.on("end",A),
a.on("close",A),s.on("close",A),s.emit("pipe",a),s};function n(s,r,a){if(typeof s.prependListener=="function")return s.prependListener(r,a);!s._events||!s._events[r]?
s.on(r,a):e(s._events[r])?s._events[r].unshift(a):s._events[r]=[a,s._events[r]]}f.exports={Stream:d,prependListener:n}}),11222:((f,m,t)=>{const e=globalThis.AbortController||
t(17413).AbortController,{codes:{ERR_INVALID_ARG_VALUE:i,ERR_INVALID_ARG_TYPE:o,ERR_MISSING_ARGS:d,ERR_OUT_OF_RANGE:n},AbortError:s}=t(69220),{validateAbortSignal:r,
validateInteger:a,validateObject:u}=t(49554),c=t(50999).Symbol("kWeak"),g=t(50999).Symbol("kResistStopPropagation"),{finished:v}=t(36815),p=t(64999),{addAbortSignalNoValidate:b}=t(
80652),{isWritable:A,isNodeStream:E}=t(83426),{deprecate:l}=t(23539),{ArrayPrototypePush:y,Boolean:S,MathFloor:T,Number:U,NumberIsNaN:B,Promise:V,PromiseReject:M,
PromiseResolve:$,PromisePrototypeThen:j,Symbol:C}=t(50999),O=C("kEmpty"),H=C("kEof");function D(F,I){if(I!=null&&u(I,"options"),I?.signal!=null&&r(I.signal,"opt\
ions.signal"),E(F)&&!A(F))throw new i("stream",F,"must be writable");const N=p(this,F);return I!=null&&I.signal&&b(I.signal,N),N}function q(F,I){if(typeof F!="f\
unction")throw new o("fn",["Function","AsyncFunction"],F);I!=null&&u(I,"options"),I?.signal!=null&&r(I.signal,"options.signal");let N=1;I?.concurrency!=null&&(N=
T(I.concurrency));let W=N-1;return I?.highWaterMark!=null&&(W=T(I.highWaterMark)),a(N,"options.concurrency",1),a(W,"options.highWaterMark",0),W+=N,async function*(){
const R=t(23539).AbortSignalAny([I?.signal].filter(S)),h=this,x=[],Y={signal:R};let ut,yt,rt=!1,lt=0;function Ot(){rt=!0,gt()}function gt(){lt-=1,Ut()}function Ut(){
yt&&!rt&&lt<N&&x.length<W&&(yt(),yt=null)}async function jt(){try{for await(let Ht of h){if(rt)return;if(R.aborted)throw new s;try{if(Ht=F(Ht,Y),Ht===O)continue;
Ht=$(Ht)}catch($t){Ht=M($t)}lt+=1,j(Ht,gt,Ot),x.push(Ht),ut&&(ut(),ut=null),!rt&&(x.length>=W||lt>=N)&&await new V($t=>{yt=$t})}x.push(H)}catch(Ht){const $t=M(Ht);
j($t,gt,Ot),x.push($t)}finally{rt=!0,ut&&(ut(),ut=null)}}jt();try{for(;;){for(;x.length>0;){const Ht=await x[0];if(Ht===H)return;if(R.aborted)throw new s;Ht!==O&&
(yield Ht),x.shift(),Ut()}await new V(Ht=>{ut=Ht})}}finally{rt=!0,yt&&(yt(),yt=null)}}.call(this)}function st(F=void 0){return F!=null&&u(F,"options"),F?.signal!=
null&&r(F.signal,"options.signal"),async function*(){let N=0;for await(const X of this){var W;if(F!=null&&(W=F.signal)!==null&&W!==void 0&&W.aborted)throw new s(
{cause:F.signal.reason});yield[N++,X]}}.call(this)}async function pt(F,I=void 0){for await(const N of P.call(this,F,I))return!0;return!1}async function wt(F,I=void 0){
if(typeof F!="function")throw new o("fn",["Function","AsyncFunction"],F);return!await pt.call(this,async(...N)=>!await F(...N),I)}async function k(F,I){for await(const N of P.
call(this,F,I))return N}async function G(F,I){if(typeof F!="function")throw new o("fn",["Function","AsyncFunction"],F);async function N(W,X){return await F(W,X),
O}for await(const W of q.call(this,N,I));}function P(F,I){if(typeof F!="function")throw new o("fn",["Function","AsyncFunction"],F);async function N(W,X){return await F(
W,X)?W:O}return q.call(this,N,I)}class K extends d{constructor(){super("reduce"),this.message="Reduce of an empty stream requires an initial value"}}async function dt(F,I,N){
var W;if(typeof F!="function")throw new o("reducer",["Function","AsyncFunction"],F);N!=null&&u(N,"options"),N?.signal!=null&&r(N.signal,"options.signal");let X=arguments.
length>1;if(N!=null&&(W=N.signal)!==null&&W!==void 0&&W.aborted){const ut=new s(void 0,{cause:N.signal.reason});throw this.once("error",()=>{}),await v(this.destroy(
ut)),ut}const R=new e,h=R.signal;if(N!=null&&N.signal){const ut={once:!0,[c]:this,[g]:!0};N.signal.addEventListener("abort",()=>R.abort(),ut)}let x=!1;try{for await(const ut of this){
var Y;if(x=!0,N!=null&&(Y=N.signal)!==null&&Y!==void 0&&Y.aborted)throw new s;X?I=await F(I,ut,{signal:h}):(I=ut,X=!0)}if(!x&&!X)throw new K}finally{R.abort()}return I}
async function ct(F){F!=null&&u(F,"options"),F?.signal!=null&&r(F.signal,"options.signal");const I=[];for await(const W of this){var N;if(F!=null&&(N=F.signal)!==
null&&N!==void 0&&N.aborted)throw new s(void 0,{cause:F.signal.reason});y(I,W)}return I}function It(F,I){const N=q.call(this,F,I);return async function*(){for await(const X of N)
yield*X}.call(this)}function Z(F){if(F=U(F),B(F))return 0;if(F<0)throw new n("number",">= 0",F);return F}function mt(F,I=void 0){return I!=null&&u(I,"options"),
I?.signal!=null&&r(I.signal,"options.signal"),F=Z(F),async function*(){var W;if(I!=null&&(W=I.signal)!==null&&W!==void 0&&W.aborted)throw new s;for await(const R of this){
var X;if(I!=null&&(X=I.signal)!==null&&X!==void 0&&X.aborted)throw new s;F--<=0&&(yield R)}}.call(this)}function ht(F,I=void 0){return I!=null&&u(I,"options"),I?.
signal!=null&&r(I.signal,"options.signal"),F=Z(F),async function*(){var W;if(I!=null&&(W=I.signal)!==null&&W!==void 0&&W.aborted)throw new s;for await(const R of this){
var X;if(I!=null&&(X=I.signal)!==null&&X!==void 0&&X.aborted)throw new s;if(F-- >0&&(yield R),F<=0)return}}.call(this)}f.exports.streamReturningOperators={asIndexedPairs:l(
st,"readable.asIndexedPairs will be removed in a future version."),drop:mt,filter:P,flatMap:It,map:q,take:ht,compose:D},f.exports.promiseReturningOperators={every:wt,
forEach:G,reduce:dt,toArray:ct,some:pt,find:k}}),19173:((f,m,t)=>{const{ObjectSetPrototypeOf:e}=t(50999);f.exports=o;const i=t(12135);e(o.prototype,i.prototype),
e(o,i);function o(d){if(!(this instanceof o))return new o(d);i.call(this,d)}o.prototype._transform=function(d,n,s){s(null,d)}}),16701:((f,m,t)=>{const e=t(76417),
{ArrayIsArray:i,Promise:o,SymbolAsyncIterator:d,SymbolDispose:n}=t(50999),s=t(36815),{once:r}=t(23539),a=t(65089),u=t(94449),{aggregateTwoErrors:c,codes:{ERR_INVALID_ARG_TYPE:g,
ERR_INVALID_RETURN_VALUE:v,ERR_MISSING_ARGS:p,ERR_STREAM_DESTROYED:b,ERR_STREAM_PREMATURE_CLOSE:A},AbortError:E}=t(69220),{validateFunction:l,validateAbortSignal:y}=t(
49554),{isIterable:S,isReadable:T,isReadableNodeStream:U,isNodeStream:B,isTransformStream:V,isWebStream:M,isReadableStream:$,isReadableFinished:j}=t(83426),C=globalThis.
AbortController||t(17413).AbortController;let O,H,D;function q(ct,It,Z){let mt=!1;ct.on("close",()=>{mt=!0});const ht=s(ct,{readable:It,writable:Z},F=>{mt=!F});
return{destroy:F=>{mt||(mt=!0,a.destroyer(ct,F||new b("pipe")))},cleanup:ht}}function st(ct){return l(ct[ct.length-1],"streams[stream.length - 1]"),ct.pop()}function pt(ct){
if(S(ct))return ct;if(U(ct))return wt(ct);throw new g("val",["Readable","Iterable","AsyncIterable"],ct)}async function*wt(ct){H||(H=t(17783)),yield*H.prototype[d].
call(ct)}async function k(ct,It,Z,{end:mt}){let ht,F=null;const I=X=>{if(X&&(ht=X),F){const R=F;F=null,R()}},N=()=>new o((X,R)=>{ht?R(ht):F=()=>{ht?R(ht):X()}});
It.on("drain",I);const W=s(It,{readable:!1},I);try{It.writableNeedDrain&&await N();for await(const X of ct)It.write(X)||await N();mt&&(It.end(),await N()),Z()}catch(X){
Z(ht!==X?c(ht,X):X)}finally{W(),It.off("drain",I)}}async function G(ct,It,Z,{end:mt}){V(It)&&(It=It.writable);const ht=It.getWriter();try{for await(const F of ct)
await ht.ready,ht.write(F).catch(()=>{});await ht.ready,mt&&await ht.close(),Z()}catch(F){try{await ht.abort(F),Z(F)}catch(I){Z(I)}}}function P(...ct){return K(
ct,r(st(ct)))}function K(ct,It,Z){if(ct.length===1&&i(ct[0])&&(ct=ct[0]),ct.length<2)throw new p("streams");const mt=new C,ht=mt.signal,F=Z?.signal,I=[];y(F,"op\
tions.signal");function N(){ut(new E)}D=D||t(23539).addAbortListener;let W;F&&(W=D(F,N));let X,R;const h=[];let x=0;function Y(gt){ut(gt,--x===0)}function ut(gt,Ut){
var jt;if(gt&&(!X||X.code==="ERR_STREAM_PREMATURE_CLOSE")&&(X=gt),!(!X&&!Ut)){for(;h.length;)h.shift()(X);(jt=W)===null||jt===void 0||jt[n](),mt.abort(),Ut&&(X||
I.forEach(Ht=>Ht()),e.nextTick(It,X,R))}}let yt;for(let gt=0;gt<ct.length;gt++){const Ut=ct[gt],jt=gt<ct.length-1,Ht=gt>0,$t=jt||Z?.end!==!1,Et=gt===ct.length-1;
if(B(Ut)){let tt=function(Tt){Tt&&Tt.name!=="AbortError"&&Tt.code!=="ERR_STREAM_PREMATURE_CLOSE"&&Y(Tt)};var Ot=tt;if($t){const{destroy:Tt,cleanup:Rt}=q(Ut,jt,Ht);
h.push(Tt),T(Ut)&&Et&&I.push(Rt)}Ut.on("error",tt),T(Ut)&&Et&&I.push(()=>{Ut.removeListener("error",tt)})}if(gt===0)if(typeof Ut=="function"){if(yt=Ut({signal:ht}),
!S(yt))throw new v("Iterable, AsyncIterable or Stream","source",yt)}else S(Ut)||U(Ut)||V(Ut)?yt=Ut:yt=u.from(Ut);else if(typeof Ut=="function"){if(V(yt)){var rt;
yt=pt((rt=yt)===null||rt===void 0?void 0:rt.readable)}else yt=pt(yt);if(yt=Ut(yt,{signal:ht}),jt){if(!S(yt,!0))throw new v("AsyncIterable",`transform[${gt-1}]`,
yt)}else{var lt;O||(O=t(19173));const tt=new O({objectMode:!0}),Tt=(lt=yt)===null||lt===void 0?void 0:lt.then;if(typeof Tt=="function")x++,Tt.call(yt,_t=>{R=_t,
_t!=null&&tt.write(_t),$t&&tt.end(),e.nextTick(Y)},_t=>{tt.destroy(_t),e.nextTick(Y,_t)});else if(S(yt,!0))x++,k(yt,tt,Y,{end:$t});else if($(yt)||V(yt)){const _t=yt.
readable||yt;x++,k(_t,tt,Y,{end:$t})}else throw new v("AsyncIterable or Promise","destination",yt);yt=tt;const{destroy:Rt,cleanup:Bt}=q(yt,!1,!0);h.push(Rt),Et&&
I.push(Bt)}}else if(B(Ut)){if(U(yt)){x+=2;const tt=dt(yt,Ut,Y,{end:$t});T(Ut)&&Et&&I.push(tt)}else if(V(yt)||$(yt)){const tt=yt.readable||yt;x++,k(tt,Ut,Y,{end:$t})}else if(S(
yt))x++,k(yt,Ut,Y,{end:$t});else throw new g("val",["Readable","Iterable","AsyncIterable","ReadableStream","TransformStream"],yt);yt=Ut}else if(M(Ut)){if(U(yt))
x++,G(pt(yt),Ut,Y,{end:$t});else if($(yt)||S(yt))x++,G(yt,Ut,Y,{end:$t});else if(V(yt))x++,G(yt.readable,Ut,Y,{end:$t});else throw new g("val",["Readable","Iter\
able","AsyncIterable","ReadableStream","TransformStream"],yt);yt=Ut}else yt=u.from(Ut)}return(ht!=null&&ht.aborted||F!=null&&F.aborted)&&e.nextTick(N),yt}function dt(ct,It,Z,{
end:mt}){let ht=!1;if(It.on("close",()=>{ht||Z(new A)}),ct.pipe(It,{end:!1}),mt){let I=function(){ht=!0,It.end()};var F=I;j(ct)?e.nextTick(I):ct.once("end",I)}else
Z();return s(ct,{readable:!0,writable:!1},I=>{const N=ct._readableState;I&&I.code==="ERR_STREAM_PREMATURE_CLOSE"&&N&&N.ended&&!N.errored&&!N.errorEmitted?ct.once(
"end",Z).once("error",Z):Z(I)}),s(It,{readable:!1,writable:!0},Z)}f.exports={pipelineImpl:K,pipeline:P}}),17783:((f,m,t)=>{const e=t(76417),{ArrayPrototypeIndexOf:i,
NumberIsInteger:o,NumberIsNaN:d,NumberParseInt:n,ObjectDefineProperties:s,ObjectKeys:r,ObjectSetPrototypeOf:a,Promise:u,SafeSet:c,SymbolAsyncDispose:g,SymbolAsyncIterator:v,
Symbol:p}=t(50999);f.exports=gt,gt.ReadableState=Ot;const{EventEmitter:b}=t(24434),{Stream:A,prependListener:E}=t(84128),{Buffer:l}=t(20181),{addAbortSignal:y}=t(
80652),S=t(36815);let T=t(23539).debuglog("stream",at=>{T=at});const U=t(77336),B=t(65089),{getHighWaterMark:V,getDefaultHighWaterMark:M}=t(54874),{aggregateTwoErrors:$,
codes:{ERR_INVALID_ARG_TYPE:j,ERR_METHOD_NOT_IMPLEMENTED:C,ERR_OUT_OF_RANGE:O,ERR_STREAM_PUSH_AFTER_EOF:H,ERR_STREAM_UNSHIFT_AFTER_END_EVENT:D},AbortError:q}=t(
69220),{validateObject:st}=t(49554),pt=p("kPaused"),{StringDecoder:wt}=t(80634),k=t(4659);a(gt.prototype,A.prototype),a(gt,A);const G=()=>{},{errorOrDestroy:P}=B,
K=1,dt=2,ct=4,It=8,Z=16,mt=32,ht=64,F=128,I=256,N=512,W=1024,X=2048,R=4096,h=8192,x=16384,Y=32768,ut=65536,yt=1<<17,rt=1<<18;function lt(at){return{enumerable:!1,
get(){return(this.state&at)!==0},set(ft){ft?this.state|=at:this.state&=~at}}}s(Ot.prototype,{objectMode:lt(K),ended:lt(dt),endEmitted:lt(ct),reading:lt(It),constructed:lt(
Z),sync:lt(mt),needReadable:lt(ht),emittedReadable:lt(F),readableListening:lt(I),resumeScheduled:lt(N),errorEmitted:lt(W),emitClose:lt(X),autoDestroy:lt(R),destroyed:lt(
h),closed:lt(x),closeEmitted:lt(Y),multiAwaitDrain:lt(ut),readingMore:lt(yt),dataEmitted:lt(rt)});function Ot(at,ft,Vt){typeof Vt!="boolean"&&(Vt=ft instanceof t(
94449)),this.state=X|R|Z|mt,at&&at.objectMode&&(this.state|=K),Vt&&at&&at.readableObjectMode&&(this.state|=K),this.highWaterMark=at?V(this,at,"readableHighWater\
Mark",Vt):M(!1),this.buffer=new U,this.length=0,this.pipes=[],this.flowing=null,this[pt]=null,at&&at.emitClose===!1&&(this.state&=~X),at&&at.autoDestroy===!1&&(this.
state&=~R),this.errored=null,this.defaultEncoding=at&&at.defaultEncoding||"utf8",this.awaitDrainWriters=null,this.decoder=null,this.encoding=null,at&&at.encoding&&
(this.decoder=new wt(at.encoding),this.encoding=at.encoding)}function gt(at){if(!(this instanceof gt))return new gt(at);const ft=this instanceof t(94449);this._readableState=
new Ot(at,this,ft),at&&(typeof at.read=="function"&&(this._read=at.read),typeof at.destroy=="function"&&(this._destroy=at.destroy),typeof at.construct=="functio\
n"&&(this._construct=at.construct),at.signal&&!ft&&y(at.signal,this)),A.call(this,at),B.construct(this,()=>{this._readableState.needReadable&&Bt(this,this._readableState)})}
gt.prototype.destroy=B.destroy,gt.prototype._undestroy=B.undestroy,gt.prototype._destroy=function(at,ft){ft(at)},gt.prototype[b.captureRejectionSymbol]=function(at){
this.destroy(at)},gt.prototype[g]=function(){let at;return this.destroyed||(at=this.readableEnded?null:new q,this.destroy(at)),new u((ft,Vt)=>S(this,Yt=>Yt&&Yt!==
at?Vt(Yt):ft(null)))},gt.prototype.push=function(at,ft){return Ut(this,at,ft,!1)},gt.prototype.unshift=function(at,ft){return Ut(this,at,ft,!0)};function Ut(at,ft,Vt,Yt){
T("readableAddChunk",ft);const Qt=at._readableState;let Ee;if((Qt.state&K)===0&&(typeof ft=="string"?(Vt=Vt||Qt.defaultEncoding,Qt.encoding!==Vt&&(Yt&&Qt.encoding?
ft=l.from(ft,Vt).toString(Qt.encoding):(ft=l.from(ft,Vt),Vt=""))):ft instanceof l?Vt="":A._isUint8Array(ft)?(ft=A._uint8ArrayToBuffer(ft),Vt=""):ft!=null&&(Ee=new j(
"chunk",["string","Buffer","Uint8Array"],ft))),Ee)P(at,Ee);else if(ft===null)Qt.state&=~It,tt(at,Qt);else if((Qt.state&K)!==0||ft&&ft.length>0)if(Yt)if((Qt.state&
ct)!==0)P(at,new D);else{if(Qt.destroyed||Qt.errored)return!1;jt(at,Qt,ft,!0)}else if(Qt.ended)P(at,new H);else{if(Qt.destroyed||Qt.errored)return!1;Qt.state&=~It,
Qt.decoder&&!Vt?(ft=Qt.decoder.write(ft),Qt.objectMode||ft.length!==0?jt(at,Qt,ft,!1):Bt(at,Qt)):jt(at,Qt,ft,!1)}else Yt||(Qt.state&=~It,Bt(at,Qt));return!Qt.ended&&
(Qt.length<Qt.highWaterMark||Qt.length===0)}function jt(at,ft,Vt,Yt){ft.flowing&&ft.length===0&&!ft.sync&&at.listenerCount("data")>0?((ft.state&ut)!==0?ft.awaitDrainWriters.
clear():ft.awaitDrainWriters=null,ft.dataEmitted=!0,at.emit("data",Vt)):(ft.length+=ft.objectMode?1:Vt.length,Yt?ft.buffer.unshift(Vt):ft.buffer.push(Vt),(ft.state&
ht)!==0&&Tt(at)),Bt(at,ft)}gt.prototype.isPaused=function(){const at=this._readableState;return at[pt]===!0||at.flowing===!1},gt.prototype.setEncoding=function(at){
const ft=new wt(at);this._readableState.decoder=ft,this._readableState.encoding=this._readableState.decoder.encoding;const Vt=this._readableState.buffer;let Yt="";
for(const Qt of Vt)Yt+=ft.write(Qt);return Vt.clear(),Yt!==""&&Vt.push(Yt),this._readableState.length=Yt.length,this};const Ht=1073741824;function $t(at){if(at>
Ht)throw new O("size","<= 1GiB",at);return at--,at|=at>>>1,at|=at>>>2,at|=at>>>4,at|=at>>>8,at|=at>>>16,at++,at}function Et(at,ft){return at<=0||ft.length===0&&
ft.ended?0:(ft.state&K)!==0?1:d(at)?ft.flowing&&ft.length?ft.buffer.first().length:ft.length:at<=ft.length?at:ft.ended?ft.length:0}gt.prototype.read=function(at){
T("read",at),at===void 0?at=NaN:o(at)||(at=n(at,10));const ft=this._readableState,Vt=at;if(at>ft.highWaterMark&&(ft.highWaterMark=$t(at)),at!==0&&(ft.state&=~F),
at===0&&ft.needReadable&&((ft.highWaterMark!==0?ft.length>=ft.highWaterMark:ft.length>0)||ft.ended))return T("read: emitReadable",ft.length,ft.ended),ft.length===
0&&ft.ended?qe(this):Tt(this),null;if(at=Et(at,ft),at===0&&ft.ended)return ft.length===0&&qe(this),null;let Yt=(ft.state&ht)!==0;if(T("need readable",Yt),(ft.length===
0||ft.length-at<ft.highWaterMark)&&(Yt=!0,T("length less than watermark",Yt)),ft.ended||ft.reading||ft.destroyed||ft.errored||!ft.constructed)Yt=!1,T("reading, \
ended or constructing",Yt);else if(Yt){T("do read"),ft.state|=It|mt,ft.length===0&&(ft.state|=ht);try{this._read(ft.highWaterMark)}catch(Ee){P(this,Ee)}ft.state&=
~mt,ft.reading||(at=Et(Vt,ft))}let Qt;return at>0?Qt=Rr(at,ft):Qt=null,Qt===null?(ft.needReadable=ft.length<=ft.highWaterMark,at=0):(ft.length-=at,ft.multiAwaitDrain?
ft.awaitDrainWriters.clear():ft.awaitDrainWriters=null),ft.length===0&&(ft.ended||(ft.needReadable=!0),Vt!==at&&ft.ended&&qe(this)),Qt!==null&&!ft.errorEmitted&&
!ft.closeEmitted&&(ft.dataEmitted=!0,this.emit("data",Qt)),Qt};function tt(at,ft){if(T("onEofChunk"),!ft.ended){if(ft.decoder){const Vt=ft.decoder.end();Vt&&Vt.
length&&(ft.buffer.push(Vt),ft.length+=ft.objectMode?1:Vt.length)}ft.ended=!0,ft.sync?Tt(at):(ft.needReadable=!1,ft.emittedReadable=!0,Rt(at))}}function Tt(at){
const ft=at._readableState;T("emitReadable",ft.needReadable,ft.emittedReadable),ft.needReadable=!1,ft.emittedReadable||(T("emitReadable",ft.flowing),ft.emittedReadable=
!0,e.nextTick(Rt,at))}function Rt(at){const ft=at._readableState;T("emitReadable_",ft.destroyed,ft.length,ft.ended),!ft.destroyed&&!ft.errored&&(ft.length||ft.ended)&&
(at.emit("readable"),ft.emittedReadable=!1),ft.needReadable=!ft.flowing&&!ft.ended&&ft.length<=ft.highWaterMark,ze(at)}function Bt(at,ft){!ft.readingMore&&ft.constructed&&
(ft.readingMore=!0,e.nextTick(_t,at,ft))}function _t(at,ft){for(;!ft.reading&&!ft.ended&&(ft.length<ft.highWaterMark||ft.flowing&&ft.length===0);){const Vt=ft.length;
if(T("maybeReadMore read 0"),at.read(0),Vt===ft.length)break}ft.readingMore=!1}gt.prototype._read=function(at){throw new C("_read()")},gt.prototype.pipe=function(at,ft){
const Vt=this,Yt=this._readableState;Yt.pipes.length===1&&(Yt.multiAwaitDrain||(Yt.multiAwaitDrain=!0,Yt.awaitDrainWriters=new c(Yt.awaitDrainWriters?[Yt.awaitDrainWriters]:
[]))),Yt.pipes.push(at),T("pipe count=%d opts=%j",Yt.pipes.length,ft);const Ee=(!ft||ft.end!==!1)&&at!==e.stdout&&at!==e.stderr?tr:bt;Yt.endEmitted?e.nextTick(Ee):
Vt.once("end",Ee),at.on("unpipe",Ne);function Ne(At,Xt){T("onunpipe"),At===Vt&&Xt&&Xt.hasUnpiped===!1&&(Xt.hasUnpiped=!0,Me())}function tr(){T("onend"),at.end()}
let Ce,Tr=!1;function Me(){T("cleanup"),at.removeListener("close",Ke),at.removeListener("finish",or),Ce&&at.removeListener("drain",Ce),at.removeListener("error",
br),at.removeListener("unpipe",Ne),Vt.removeListener("end",tr),Vt.removeListener("end",bt),Vt.removeListener("data",fr),Tr=!0,Ce&&Yt.awaitDrainWriters&&(!at._writableState||
at._writableState.needDrain)&&Ce()}function sr(){Tr||(Yt.pipes.length===1&&Yt.pipes[0]===at?(T("false write response, pause",0),Yt.awaitDrainWriters=at,Yt.multiAwaitDrain=
!1):Yt.pipes.length>1&&Yt.pipes.includes(at)&&(T("false write response, pause",Yt.awaitDrainWriters.size),Yt.awaitDrainWriters.add(at)),Vt.pause()),Ce||(Ce=Jt(Vt,
at),at.on("drain",Ce))}Vt.on("data",fr);function fr(At){T("ondata");const Xt=at.write(At);T("dest.write",Xt),Xt===!1&&sr()}function br(At){if(T("onerror",At),bt(),
at.removeListener("error",br),at.listenerCount("error")===0){const Xt=at._writableState||at._readableState;Xt&&!Xt.errorEmitted?P(at,At):at.emit("error",At)}}E(
at,"error",br);function Ke(){at.removeListener("finish",or),bt()}at.once("close",Ke);function or(){T("onfinish"),at.removeListener("close",Ke),bt()}at.once("fin\
ish",or);function bt(){T("unpipe"),Vt.unpipe(at)}return at.emit("pipe",Vt),at.writableNeedDrain===!0?sr():Yt.flowing||(T("pipe resume"),Vt.resume()),at};function Jt(at,ft){
return function(){const Yt=at._readableState;Yt.awaitDrainWriters===ft?(T("pipeOnDrain",1),Yt.awaitDrainWriters=null):Yt.multiAwaitDrain&&(T("pipeOnDrain",Yt.awaitDrainWriters.
size),Yt.awaitDrainWriters.delete(ft)),(!Yt.awaitDrainWriters||Yt.awaitDrainWriters.size===0)&&at.listenerCount("data")&&at.resume()}}gt.prototype.unpipe=function(at){
const ft=this._readableState,Vt={hasUnpiped:!1};if(ft.pipes.length===0)return this;if(!at){const Qt=ft.pipes;ft.pipes=[],this.pause();for(let Ee=0;Ee<Qt.length;Ee++)
Qt[Ee].emit("unpipe",this,{hasUnpiped:!1});return this}const Yt=i(ft.pipes,at);return Yt===-1?this:(ft.pipes.splice(Yt,1),ft.pipes.length===0&&this.pause(),at.emit(
"unpipe",this,Vt),this)},gt.prototype.on=function(at,ft){const Vt=A.prototype.on.call(this,at,ft),Yt=this._readableState;return at==="data"?(Yt.readableListening=
this.listenerCount("readable")>0,Yt.flowing!==!1&&this.resume()):at==="readable"&&!Yt.endEmitted&&!Yt.readableListening&&(Yt.readableListening=Yt.needReadable=!0,
Yt.flowing=!1,Yt.emittedReadable=!1,T("on readable",Yt.length,Yt.reading),Yt.length?Tt(this):Yt.reading||e.nextTick(ue,this)),Vt},gt.prototype.addListener=gt.prototype.
on,gt.prototype.removeListener=function(at,ft){const Vt=A.prototype.removeListener.call(this,at,ft);return at==="readable"&&e.nextTick(se,this),Vt},gt.prototype.
off=gt.prototype.removeListener,gt.prototype.removeAllListeners=function(at){const ft=A.prototype.removeAllListeners.apply(this,arguments);return(at==="readable"||
at===void 0)&&e.nextTick(se,this),ft};function se(at){const ft=at._readableState;ft.readableListening=at.listenerCount("readable")>0,ft.resumeScheduled&&ft[pt]===
!1?ft.flowing=!0:at.listenerCount("data")>0?at.resume():ft.readableListening||(ft.flowing=null)}function ue(at){T("readable nexttick read 0"),at.read(0)}gt.prototype.
resume=function(){const at=this._readableState;return at.flowing||(T("resume"),at.flowing=!at.readableListening,ae(this,at)),at[pt]=!1,this};function ae(at,ft){
ft.resumeScheduled||(ft.resumeScheduled=!0,e.nextTick(Be,at,ft))}function Be(at,ft){T("resume",ft.reading),ft.reading||at.read(0),ft.resumeScheduled=!1,at.emit(
"resume"),ze(at),ft.flowing&&!ft.reading&&at.read(0)}gt.prototype.pause=function(){return T("call pause flowing=%j",this._readableState.flowing),this._readableState.
flowing!==!1&&(T("pause"),this._readableState.flowing=!1,this.emit("pause")),this._readableState[pt]=!0,this};function ze(at){const ft=at._readableState;for(T("\
flow",ft.flowing);ft.flowing&&at.read()!==null;);}gt.prototype.wrap=function(at){let ft=!1;at.on("data",Yt=>{!this.push(Yt)&&at.pause&&(ft=!0,at.pause())}),at.on(
"end",()=>{this.push(null)}),at.on("error",Yt=>{P(this,Yt)}),at.on("close",()=>{this.destroy()}),at.on("destroy",()=>{this.destroy()}),this._read=()=>{ft&&at.resume&&
(ft=!1,at.resume())};const Vt=r(at);for(let Yt=1;Yt<Vt.length;Yt++){const Qt=Vt[Yt];this[Qt]===void 0&&typeof at[Qt]=="function"&&(this[Qt]=at[Qt].bind(at))}return this},
gt.prototype[v]=function(){return je(this)},gt.prototype.iterator=function(at){return at!==void 0&&st(at,"options"),je(this,at)};function je(at,ft){typeof at.read!=
"function"&&(at=gt.wrap(at,{objectMode:!0}));const Vt=nr(at,ft);return Vt.stream=at,Vt}async function*nr(at,ft){let Vt=G;function Yt(Ne){this===at?(Vt(),Vt=G):Vt=
Ne}at.on("readable",Yt);let Qt;const Ee=S(at,{writable:!1},Ne=>{Qt=Ne?$(Qt,Ne):null,Vt(),Vt=G});try{for(;;){const Ne=at.destroyed?null:at.read();if(Ne!==null)yield Ne;else{
if(Qt)throw Qt;if(Qt===null)return;await new u(Yt)}}}catch(Ne){throw Qt=$(Qt,Ne),Qt}finally{(Qt||ft?.destroyOnReturn!==!1)&&(Qt===void 0||at._readableState.autoDestroy)?
B.destroyer(at,null):(at.off("readable",Yt),Ee())}}s(gt.prototype,{readable:{__proto__:null,get(){const at=this._readableState;return!!at&&at.readable!==!1&&!at.
destroyed&&!at.errorEmitted&&!at.endEmitted},set(at){this._readableState&&(this._readableState.readable=!!at)}},readableDidRead:{__proto__:null,enumerable:!1,get:function(){
return this._readableState.dataEmitted}},readableAborted:{__proto__:null,enumerable:!1,get:function(){return!!(this._readableState.readable!==!1&&(this._readableState.
destroyed||this._readableState.errored)&&!this._readableState.endEmitted)}},readableHighWaterMark:{__proto__:null,enumerable:!1,get:function(){return this._readableState.
highWaterMark}},readableBuffer:{__proto__:null,enumerable:!1,get:function(){return this._readableState&&this._readableState.buffer}},readableFlowing:{__proto__:null,
enumerable:!1,get:function(){return this._readableState.flowing},set:function(at){this._readableState&&(this._readableState.flowing=at)}},readableLength:{__proto__:null,
enumerable:!1,get(){return this._readableState.length}},readableObjectMode:{__proto__:null,enumerable:!1,get(){return this._readableState?this._readableState.objectMode:
!1}},readableEncoding:{__proto__:null,enumerable:!1,get(){return this._readableState?this._readableState.encoding:null}},errored:{__proto__:null,enumerable:!1,get(){
return this._readableState?this._readableState.errored:null}},closed:{__proto__:null,get(){return this._readableState?this._readableState.closed:!1}},destroyed:{
__proto__:null,enumerable:!1,get(){return this._readableState?this._readableState.destroyed:!1},set(at){this._readableState&&(this._readableState.destroyed=at)}},
readableEnded:{__proto__:null,enumerable:!1,get(){return this._readableState?this._readableState.endEmitted:!1}}}),s(Ot.prototype,{pipesCount:{__proto__:null,get(){
return this.pipes.length}},paused:{__proto__:null,get(){return this[pt]!==!1},set(at){this[pt]=!!at}}}),gt._fromList=Rr;function Rr(at,ft){if(ft.length===0)return null;
let Vt;return ft.objectMode?Vt=ft.buffer.shift():!at||at>=ft.length?(ft.decoder?Vt=ft.buffer.join(""):ft.buffer.length===1?Vt=ft.buffer.first():Vt=ft.buffer.concat(
ft.length),ft.buffer.clear()):Vt=ft.buffer.consume(at,ft.decoder),Vt}function qe(at){const ft=at._readableState;T("endReadable",ft.endEmitted),ft.endEmitted||(ft.
ended=!0,e.nextTick(mr,ft,at))}function mr(at,ft){if(T("endReadableNT",at.endEmitted,at.length),!at.errored&&!at.closeEmitted&&!at.endEmitted&&at.length===0){if(at.
endEmitted=!0,ft.emit("end"),ft.writable&&ft.allowHalfOpen===!1)e.nextTick(ur,ft);else if(at.autoDestroy){const Vt=ft._writableState;(!Vt||Vt.autoDestroy&&(Vt.finished||
Vt.writable===!1))&&ft.destroy()}}}function ur(at){at.writable&&!at.writableEnded&&!at.destroyed&&at.end()}gt.from=function(at,ft){return k(gt,at,ft)};let vr;function ir(){
return vr===void 0&&(vr={}),vr}gt.fromWeb=function(at,ft){return ir().newStreamReadableFromReadableStream(at,ft)},gt.toWeb=function(at,ft){return ir().newReadableStreamFromStreamReadable(
at,ft)},gt.wrap=function(at,ft){var Vt,Yt;return new gt({objectMode:(Vt=(Yt=at.readableObjectMode)!==null&&Yt!==void 0?Yt:at.objectMode)!==null&&Vt!==void 0?Vt:
!0,...ft,destroy(Qt,Ee){B.destroyer(at,Qt),Ee(Qt)}}).wrap(at)}}),54874:((f,m,t)=>{const{MathFloor:e,NumberIsInteger:i}=t(50999),{validateInteger:o}=t(49554),{ERR_INVALID_ARG_VALUE:d}=t(
69220).codes;let n=16*1024,s=16;function r(g,v,p){return g.highWaterMark!=null?g.highWaterMark:v?g[p]:null}function a(g){return g?s:n}function u(g,v){o(v,"value",
0),g?s=v:n=v}function c(g,v,p,b){const A=r(v,b,p);if(A!=null){if(!i(A)||A<0){const E=b?`options.${p}`:"options.highWaterMark";throw new d(E,A)}return e(A)}return a(
g.objectMode)}f.exports={getHighWaterMark:c,getDefaultHighWaterMark:a,setDefaultHighWaterMark:u}}),12135:((f,m,t)=>{const{ObjectSetPrototypeOf:e,Symbol:i}=t(50999);
f.exports=r;const{ERR_METHOD_NOT_IMPLEMENTED:o}=t(69220).codes,d=t(94449),{getHighWaterMark:n}=t(54874);e(r.prototype,d.prototype),e(r,d);const s=i("kCallback");
function r(c){if(!(this instanceof r))return new r(c);const g=c?n(this,c,"readableHighWaterMark",!0):null;g===0&&(c={...c,highWaterMark:null,readableHighWaterMark:g,
writableHighWaterMark:c.writableHighWaterMark||0}),d.call(this,c),this._readableState.sync=!1,this[s]=null,c&&(typeof c.transform=="function"&&(this._transform=
c.transform),typeof c.flush=="function"&&(this._flush=c.flush)),this.on("prefinish",u)}function a(c){typeof this._flush=="function"&&!this.destroyed?this._flush(
(g,v)=>{if(g){c?c(g):this.destroy(g);return}v!=null&&this.push(v),this.push(null),c&&c()}):(this.push(null),c&&c())}function u(){this._final!==a&&a.call(this)}r.
prototype._final=a,r.prototype._transform=function(c,g,v){throw new o("_transform()")},r.prototype._write=function(c,g,v){const p=this._readableState,b=this._writableState,
A=p.length;this._transform(c,g,(E,l)=>{if(E){v(E);return}l!=null&&this.push(l),b.ended||A===p.length||p.length<p.highWaterMark?v():this[s]=v})},r.prototype._read=
function(){if(this[s]){const c=this[s];this[s]=null,c()}}}),83426:((f,m,t)=>{const{SymbolAsyncIterator:e,SymbolIterator:i,SymbolFor:o}=t(50999),d=o("nodejs.stre\
am.destroyed"),n=o("nodejs.stream.errored"),s=o("nodejs.stream.readable"),r=o("nodejs.stream.writable"),a=o("nodejs.stream.disturbed"),u=o("nodejs.webstream.isC\
losedPromise"),c=o("nodejs.webstream.controllerErrorFunction");function g(P,K=!1){var dt;return!!(P&&typeof P.pipe=="function"&&typeof P.on=="function"&&(!K||typeof P.
pause=="function"&&typeof P.resume=="function")&&(!P._writableState||((dt=P._readableState)===null||dt===void 0?void 0:dt.readable)!==!1)&&(!P._writableState||P.
_readableState))}function v(P){var K;return!!(P&&typeof P.write=="function"&&typeof P.on=="function"&&(!P._readableState||((K=P._writableState)===null||K===void 0?
void 0:K.writable)!==!1))}function p(P){return!!(P&&typeof P.pipe=="function"&&P._readableState&&typeof P.on=="function"&&typeof P.write=="function")}function b(P){
return P&&(P._readableState||P._writableState||typeof P.write=="function"&&typeof P.on=="function"||typeof P.pipe=="function"&&typeof P.on=="function")}function A(P){
return!!(P&&!b(P)&&typeof P.pipeThrough=="function"&&typeof P.getReader=="function"&&typeof P.cancel=="function")}function E(P){return!!(P&&!b(P)&&typeof P.getWriter==
"function"&&typeof P.abort=="function")}function l(P){return!!(P&&!b(P)&&typeof P.readable=="object"&&typeof P.writable=="object")}function y(P){return A(P)||E(
P)||l(P)}function S(P,K){return P==null?!1:K===!0?typeof P[e]=="function":K===!1?typeof P[i]=="function":typeof P[e]=="function"||typeof P[i]=="function"}function T(P){
if(!b(P))return null;const K=P._writableState,dt=P._readableState,ct=K||dt;return!!(P.destroyed||P[d]||ct!=null&&ct.destroyed)}function U(P){if(!v(P))return null;
if(P.writableEnded===!0)return!0;const K=P._writableState;return K!=null&&K.errored?!1:typeof K?.ended!="boolean"?null:K.ended}function B(P,K){if(!v(P))return null;
if(P.writableFinished===!0)return!0;const dt=P._writableState;return dt!=null&&dt.errored?!1:typeof dt?.finished!="boolean"?null:!!(dt.finished||K===!1&&dt.ended===
!0&&dt.length===0)}function V(P){if(!g(P))return null;if(P.readableEnded===!0)return!0;const K=P._readableState;return!K||K.errored?!1:typeof K?.ended!="boolean"?
null:K.ended}function M(P,K){if(!g(P))return null;const dt=P._readableState;return dt!=null&&dt.errored?!1:typeof dt?.endEmitted!="boolean"?null:!!(dt.endEmitted||
K===!1&&dt.ended===!0&&dt.length===0)}function $(P){return P&&P[s]!=null?P[s]:typeof P?.readable!="boolean"?null:T(P)?!1:g(P)&&P.readable&&!M(P)}function j(P){return P&&
P[r]!=null?P[r]:typeof P?.writable!="boolean"?null:T(P)?!1:v(P)&&P.writable&&!U(P)}function C(P,K){return b(P)?T(P)?!0:!(K?.readable!==!1&&$(P)||K?.writable!==!1&&
j(P)):null}function O(P){var K,dt;return b(P)?P.writableErrored?P.writableErrored:(K=(dt=P._writableState)===null||dt===void 0?void 0:dt.errored)!==null&&K!==void 0?
K:null:null}function H(P){var K,dt;return b(P)?P.readableErrored?P.readableErrored:(K=(dt=P._readableState)===null||dt===void 0?void 0:dt.errored)!==null&&K!==void 0?
K:null:null}function D(P){if(!b(P))return null;if(typeof P.closed=="boolean")return P.closed;const K=P._writableState,dt=P._readableState;return typeof K?.closed==
"boolean"||typeof dt?.closed=="boolean"?K?.closed||dt?.closed:typeof P._closed=="boolean"&&q(P)?P._closed:null}function q(P){return typeof P._closed=="boolean"&&
typeof P._defaultKeepAlive=="boolean"&&typeof P._removedConnection=="boolean"&&typeof P._removedContLen=="boolean"}function st(P){return typeof P._sent100=="boo\
lean"&&q(P)}function pt(P){var K;return typeof P._consuming=="boolean"&&typeof P._dumped=="boolean"&&((K=P.req)===null||K===void 0?void 0:K.upgradeOrConnect)===
void 0}function wt(P){if(!b(P))return null;const K=P._writableState,dt=P._readableState,ct=K||dt;return!ct&&st(P)||!!(ct&&ct.autoDestroy&&ct.emitClose&&ct.closed===
!1)}function k(P){var K;return!!(P&&((K=P[a])!==null&&K!==void 0?K:P.readableDidRead||P.readableAborted))}function G(P){var K,dt,ct,It,Z,mt,ht,F,I,N;return!!(P&&
((K=(dt=(ct=(It=(Z=(mt=P[n])!==null&&mt!==void 0?mt:P.readableErrored)!==null&&Z!==void 0?Z:P.writableErrored)!==null&&It!==void 0?It:(ht=P._readableState)===null||
ht===void 0?void 0:ht.errorEmitted)!==null&&ct!==void 0?ct:(F=P._writableState)===null||F===void 0?void 0:F.errorEmitted)!==null&&dt!==void 0?dt:(I=P._readableState)===
null||I===void 0?void 0:I.errored)!==null&&K!==void 0?K:!((N=P._writableState)===null||N===void 0)&&N.errored))}f.exports={isDestroyed:T,kIsDestroyed:d,isDisturbed:k,
kIsDisturbed:a,isErrored:G,kIsErrored:n,isReadable:$,kIsReadable:s,kIsClosedPromise:u,kControllerErrorFunction:c,kIsWritable:r,isClosed:D,isDuplexNodeStream:p,isFinished:C,
isIterable:S,isReadableNodeStream:g,isReadableStream:A,isReadableEnded:V,isReadableFinished:M,isReadableErrored:H,isNodeStream:b,isWebStream:y,isWritable:j,isWritableNodeStream:v,
isWritableStream:E,isWritableEnded:U,isWritableFinished:B,isWritableErrored:O,isServerRequest:pt,isServerResponse:st,willEmitClose:wt,isTransformStream:l}}),58939:((f,m,t)=>{
const e=t(76417),{ArrayPrototypeSlice:i,Error:o,FunctionPrototypeSymbolHasInstance:d,ObjectDefineProperty:n,ObjectDefineProperties:s,ObjectSetPrototypeOf:r,StringPrototypeToLowerCase:a,
Symbol:u,SymbolHasInstance:c}=t(50999);f.exports=st,st.WritableState=D;const{EventEmitter:g}=t(24434),v=t(84128).Stream,{Buffer:p}=t(20181),b=t(65089),{addAbortSignal:A}=t(
80652),{getHighWaterMark:E,getDefaultHighWaterMark:l}=t(54874),{ERR_INVALID_ARG_TYPE:y,ERR_METHOD_NOT_IMPLEMENTED:S,ERR_MULTIPLE_CALLBACK:T,ERR_STREAM_CANNOT_PIPE:U,
ERR_STREAM_DESTROYED:B,ERR_STREAM_ALREADY_FINISHED:V,ERR_STREAM_NULL_VALUES:M,ERR_STREAM_WRITE_AFTER_END:$,ERR_UNKNOWN_ENCODING:j}=t(69220).codes,{errorOrDestroy:C}=b;
r(st.prototype,v.prototype),r(st,v);function O(){}const H=u("kOnFinished");function D(R,h,x){typeof x!="boolean"&&(x=h instanceof t(94449)),this.objectMode=!!(R&&
R.objectMode),x&&(this.objectMode=this.objectMode||!!(R&&R.writableObjectMode)),this.highWaterMark=R?E(this,R,"writableHighWaterMark",x):l(!1),this.finalCalled=
!1,this.needDrain=!1,this.ending=!1,this.ended=!1,this.finished=!1,this.destroyed=!1;const Y=!!(R&&R.decodeStrings===!1);this.decodeStrings=!Y,this.defaultEncoding=
R&&R.defaultEncoding||"utf8",this.length=0,this.writing=!1,this.corked=0,this.sync=!0,this.bufferProcessing=!1,this.onwrite=P.bind(void 0,h),this.writecb=null,this.
writelen=0,this.afterWriteTickInfo=null,q(this),this.pendingcb=0,this.constructed=!0,this.prefinished=!1,this.errorEmitted=!1,this.emitClose=!R||R.emitClose!==!1,
this.autoDestroy=!R||R.autoDestroy!==!1,this.errored=null,this.closed=!1,this.closeEmitted=!1,this[H]=[]}function q(R){R.buffered=[],R.bufferedIndex=0,R.allBuffers=
!0,R.allNoop=!0}D.prototype.getBuffer=function(){return i(this.buffered,this.bufferedIndex)},n(D.prototype,"bufferedRequestCount",{__proto__:null,get(){return this.
buffered.length-this.bufferedIndex}});function st(R){const h=this instanceof t(94449);if(!h&&!d(st,this))return new st(R);this._writableState=new D(R,this,h),R&&
(typeof R.write=="function"&&(this._write=R.write),typeof R.writev=="function"&&(this._writev=R.writev),typeof R.destroy=="function"&&(this._destroy=R.destroy),
typeof R.final=="function"&&(this._final=R.final),typeof R.construct=="function"&&(this._construct=R.construct),R.signal&&A(R.signal,this)),v.call(this,R),b.construct(
this,()=>{const x=this._writableState;x.writing||It(this,x),F(this,x)})}n(st,c,{__proto__:null,value:function(R){return d(this,R)?!0:this!==st?!1:R&&R._writableState instanceof
D}}),st.prototype.pipe=function(){C(this,new U)};function pt(R,h,x,Y){const ut=R._writableState;if(typeof x=="function")Y=x,x=ut.defaultEncoding;else{if(!x)x=ut.
defaultEncoding;else if(x!=="buffer"&&!p.isEncoding(x))throw new j(x);typeof Y!="function"&&(Y=O)}if(h===null)throw new M;if(!ut.objectMode)if(typeof h=="string")
ut.decodeStrings!==!1&&(h=p.from(h,x),x="buffer");else if(h instanceof p)x="buffer";else if(v._isUint8Array(h))h=v._uint8ArrayToBuffer(h),x="buffer";else throw new y(
"chunk",["string","Buffer","Uint8Array"],h);let yt;return ut.ending?yt=new $:ut.destroyed&&(yt=new B("write")),yt?(e.nextTick(Y,yt),C(R,yt,!0),yt):(ut.pendingcb++,
wt(R,ut,h,x,Y))}st.prototype.write=function(R,h,x){return pt(this,R,h,x)===!0},st.prototype.cork=function(){this._writableState.corked++},st.prototype.uncork=function(){
const R=this._writableState;R.corked&&(R.corked--,R.writing||It(this,R))},st.prototype.setDefaultEncoding=function(h){if(typeof h=="string"&&(h=a(h)),!p.isEncoding(
h))throw new j(h);return this._writableState.defaultEncoding=h,this};function wt(R,h,x,Y,ut){const yt=h.objectMode?1:x.length;h.length+=yt;const rt=h.length<h.highWaterMark;
return rt||(h.needDrain=!0),h.writing||h.corked||h.errored||!h.constructed?(h.buffered.push({chunk:x,encoding:Y,callback:ut}),h.allBuffers&&Y!=="buffer"&&(h.allBuffers=
!1),h.allNoop&&ut!==O&&(h.allNoop=!1)):(h.writelen=yt,h.writecb=ut,h.writing=!0,h.sync=!0,R._write(x,Y,h.onwrite),h.sync=!1),rt&&!h.errored&&!h.destroyed}function k(R,h,x,Y,ut,yt,rt){
h.writelen=Y,h.writecb=rt,h.writing=!0,h.sync=!0,h.destroyed?h.onwrite(new B("write")):x?R._writev(ut,h.onwrite):R._write(ut,yt,h.onwrite),h.sync=!1}function G(R,h,x,Y){
--h.pendingcb,Y(x),ct(h),C(R,x)}function P(R,h){const x=R._writableState,Y=x.sync,ut=x.writecb;if(typeof ut!="function"){C(R,new T);return}x.writing=!1,x.writecb=
null,x.length-=x.writelen,x.writelen=0,h?(h.stack,x.errored||(x.errored=h),R._readableState&&!R._readableState.errored&&(R._readableState.errored=h),Y?e.nextTick(
G,R,x,h,ut):G(R,x,h,ut)):(x.buffered.length>x.bufferedIndex&&It(R,x),Y?x.afterWriteTickInfo!==null&&x.afterWriteTickInfo.cb===ut?x.afterWriteTickInfo.count++:(x.
afterWriteTickInfo={count:1,cb:ut,stream:R,state:x},e.nextTick(K,x.afterWriteTickInfo)):dt(R,x,1,ut))}function K({stream:R,state:h,count:x,cb:Y}){return h.afterWriteTickInfo=
null,dt(R,h,x,Y)}function dt(R,h,x,Y){for(!h.ending&&!R.destroyed&&h.length===0&&h.needDrain&&(h.needDrain=!1,R.emit("drain"));x-- >0;)h.pendingcb--,Y();h.destroyed&&
ct(h),F(R,h)}function ct(R){if(R.writing)return;for(let ut=R.bufferedIndex;ut<R.buffered.length;++ut){var h;const{chunk:yt,callback:rt}=R.buffered[ut],lt=R.objectMode?
1:yt.length;R.length-=lt,rt((h=R.errored)!==null&&h!==void 0?h:new B("write"))}const x=R[H].splice(0);for(let ut=0;ut<x.length;ut++){var Y;x[ut]((Y=R.errored)!==
null&&Y!==void 0?Y:new B("end"))}q(R)}function It(R,h){if(h.corked||h.bufferProcessing||h.destroyed||!h.constructed)return;const{buffered:x,bufferedIndex:Y,objectMode:ut}=h,
yt=x.length-Y;if(!yt)return;let rt=Y;if(h.bufferProcessing=!0,yt>1&&R._writev){h.pendingcb-=yt-1;const lt=h.allNoop?O:gt=>{for(let Ut=rt;Ut<x.length;++Ut)x[Ut].
callback(gt)},Ot=h.allNoop&&rt===0?x:i(x,rt);Ot.allBuffers=h.allBuffers,k(R,h,!0,h.length,Ot,"",lt),q(h)}else{do{const{chunk:lt,encoding:Ot,callback:gt}=x[rt];x[rt++]=
null;const Ut=ut?1:lt.length;k(R,h,!1,Ut,lt,Ot,gt)}while(rt<x.length&&!h.writing);rt===x.length?q(h):rt>256?(x.splice(0,rt),h.bufferedIndex=0):h.bufferedIndex=rt}
h.bufferProcessing=!1}st.prototype._write=function(R,h,x){if(this._writev)this._writev([{chunk:R,encoding:h}],x);else throw new S("_write()")},st.prototype._writev=
null,st.prototype.end=function(R,h,x){const Y=this._writableState;typeof R=="function"?(x=R,R=null,h=null):typeof h=="function"&&(x=h,h=null);let ut;if(R!=null){
const yt=pt(this,R,h);yt instanceof o&&(ut=yt)}return Y.corked&&(Y.corked=1,this.uncork()),ut||(!Y.errored&&!Y.ending?(Y.ending=!0,F(this,Y,!0),Y.ended=!0):Y.finished?
ut=new V("end"):Y.destroyed&&(ut=new B("end"))),typeof x=="function"&&(ut||Y.finished?e.nextTick(x,ut):Y[H].push(x)),this};function Z(R){return R.ending&&!R.destroyed&&
R.constructed&&R.length===0&&!R.errored&&R.buffered.length===0&&!R.finished&&!R.writing&&!R.errorEmitted&&!R.closeEmitted}function mt(R,h){let x=!1;function Y(ut){
if(x){C(R,ut??T());return}if(x=!0,h.pendingcb--,ut){const yt=h[H].splice(0);for(let rt=0;rt<yt.length;rt++)yt[rt](ut);C(R,ut,h.sync)}else Z(h)&&(h.prefinished=!0,
R.emit("prefinish"),h.pendingcb++,e.nextTick(I,R,h))}h.sync=!0,h.pendingcb++;try{R._final(Y)}catch(ut){Y(ut)}h.sync=!1}function ht(R,h){!h.prefinished&&!h.finalCalled&&
(typeof R._final=="function"&&!h.destroyed?(h.finalCalled=!0,mt(R,h)):(h.prefinished=!0,R.emit("prefinish")))}function F(R,h,x){Z(h)&&(ht(R,h),h.pendingcb===0&&
(x?(h.pendingcb++,e.nextTick((Y,ut)=>{Z(ut)?I(Y,ut):ut.pendingcb--},R,h)):Z(h)&&(h.pendingcb++,I(R,h))))}function I(R,h){h.pendingcb--,h.finished=!0;const x=h[H].
splice(0);for(let Y=0;Y<x.length;Y++)x[Y]();if(R.emit("finish"),h.autoDestroy){const Y=R._readableState;(!Y||Y.autoDestroy&&(Y.endEmitted||Y.readable===!1))&&R.
destroy()}}s(st.prototype,{closed:{__proto__:null,get(){return this._writableState?this._writableState.closed:!1}},destroyed:{__proto__:null,get(){return this._writableState?
this._writableState.destroyed:!1},set(R){this._writableState&&(this._writableState.destroyed=R)}},writable:{__proto__:null,get(){const R=this._writableState;return!!R&&
R.writable!==!1&&!R.destroyed&&!R.errored&&!R.ending&&!R.ended},set(R){this._writableState&&(this._writableState.writable=!!R)}},writableFinished:{__proto__:null,
get(){return this._writableState?this._writableState.finished:!1}},writableObjectMode:{__proto__:null,get(){return this._writableState?this._writableState.objectMode:
!1}},writableBuffer:{__proto__:null,get(){return this._writableState&&this._writableState.getBuffer()}},writableEnded:{__proto__:null,get(){return this._writableState?
this._writableState.ending:!1}},writableNeedDrain:{__proto__:null,get(){const R=this._writableState;return R?!R.destroyed&&!R.ending&&R.needDrain:!1}},writableHighWaterMark:{
__proto__:null,get(){return this._writableState&&this._writableState.highWaterMark}},writableCorked:{__proto__:null,get(){return this._writableState?this._writableState.
corked:0}},writableLength:{__proto__:null,get(){return this._writableState&&this._writableState.length}},errored:{__proto__:null,enumerable:!1,get(){return this.
_writableState?this._writableState.errored:null}},writableAborted:{__proto__:null,enumerable:!1,get:function(){return!!(this._writableState.writable!==!1&&(this.
_writableState.destroyed||this._writableState.errored)&&!this._writableState.finished)}}});const N=b.destroy;st.prototype.destroy=function(R,h){const x=this._writableState;
return!x.destroyed&&(x.bufferedIndex<x.buffered.length||x[H].length)&&e.nextTick(ct,x),N.call(this,R,h),this},st.prototype._undestroy=b.undestroy,st.prototype._destroy=
function(R,h){h(R)},st.prototype[g.captureRejectionSymbol]=function(R){this.destroy(R)};let W;function X(){return W===void 0&&(W={}),W}st.fromWeb=function(R,h){
return X().newStreamWritableFromWritableStream(R,h)},st.toWeb=function(R){return X().newWritableStreamFromStreamWritable(R)}}),49554:((f,m,t)=>{const{ArrayIsArray:e,
ArrayPrototypeIncludes:i,ArrayPrototypeJoin:o,ArrayPrototypeMap:d,NumberIsInteger:n,NumberIsNaN:s,NumberMAX_SAFE_INTEGER:r,NumberMIN_SAFE_INTEGER:a,NumberParseInt:u,
ObjectPrototypeHasOwnProperty:c,RegExpPrototypeExec:g,String:v,StringPrototypeToUpperCase:p,StringPrototypeTrim:b}=t(50999),{hideStackFrames:A,codes:{ERR_SOCKET_BAD_PORT:E,
ERR_INVALID_ARG_TYPE:l,ERR_INVALID_ARG_VALUE:y,ERR_OUT_OF_RANGE:S,ERR_UNKNOWN_SIGNAL:T}}=t(69220),{normalizeEncoding:U}=t(23539),{isAsyncFunction:B,isArrayBufferView:V}=t(
23539).types,M={};function $(rt){return rt===(rt|0)}function j(rt){return rt===rt>>>0}const C=/^[0-7]+$/,O="must be a 32-bit unsigned integer or an octal string";
function H(rt,lt,Ot){if(typeof rt>"u"&&(rt=Ot),typeof rt=="string"){if(g(C,rt)===null)throw new y(lt,rt,O);rt=u(rt,8)}return st(rt,lt),rt}const D=A((rt,lt,Ot=a,gt=r)=>{
if(typeof rt!="number")throw new l(lt,"number",rt);if(!n(rt))throw new S(lt,"an integer",rt);if(rt<Ot||rt>gt)throw new S(lt,`>= ${Ot} && <= ${gt}`,rt)}),q=A((rt,lt,Ot=-2147483648,gt=2147483647)=>{
if(typeof rt!="number")throw new l(lt,"number",rt);if(!n(rt))throw new S(lt,"an integer",rt);if(rt<Ot||rt>gt)throw new S(lt,`>= ${Ot} && <= ${gt}`,rt)}),st=A((rt,lt,Ot=!1)=>{
if(typeof rt!="number")throw new l(lt,"number",rt);if(!n(rt))throw new S(lt,"an integer",rt);const gt=Ot?1:0,Ut=4294967295;if(rt<gt||rt>Ut)throw new S(lt,`>= ${gt}\
 && <= ${Ut}`,rt)});function pt(rt,lt){if(typeof rt!="string")throw new l(lt,"string",rt)}function wt(rt,lt,Ot=void 0,gt){if(typeof rt!="number")throw new l(lt,
"number",rt);if(Ot!=null&&rt<Ot||gt!=null&&rt>gt||(Ot!=null||gt!=null)&&s(rt))throw new S(lt,`${Ot!=null?`>= ${Ot}`:""}${Ot!=null&&gt!=null?" && ":""}${gt!=null?
`<= ${gt}`:""}`,rt)}const k=A((rt,lt,Ot)=>{if(!i(Ot,rt)){const Ut="must be one of: "+o(d(Ot,jt=>typeof jt=="string"?`'${jt}'`:v(jt)),", ");throw new y(lt,rt,Ut)}});
function G(rt,lt){if(typeof rt!="boolean")throw new l(lt,"boolean",rt)}function P(rt,lt,Ot){return rt==null||!c(rt,lt)?Ot:rt[lt]}const K=A((rt,lt,Ot=null)=>{const gt=P(
Ot,"allowArray",!1),Ut=P(Ot,"allowFunction",!1);if(!P(Ot,"nullable",!1)&&rt===null||!gt&&e(rt)||typeof rt!="object"&&(!Ut||typeof rt!="function"))throw new l(lt,
"Object",rt)}),dt=A((rt,lt)=>{if(rt!=null&&typeof rt!="object"&&typeof rt!="function")throw new l(lt,"a dictionary",rt)}),ct=A((rt,lt,Ot=0)=>{if(!e(rt))throw new l(
lt,"Array",rt);if(rt.length<Ot){const gt=`must be longer than ${Ot}`;throw new y(lt,rt,gt)}});function It(rt,lt){ct(rt,lt);for(let Ot=0;Ot<rt.length;Ot++)pt(rt[Ot],
`${lt}[${Ot}]`)}function Z(rt,lt){ct(rt,lt);for(let Ot=0;Ot<rt.length;Ot++)G(rt[Ot],`${lt}[${Ot}]`)}function mt(rt,lt){ct(rt,lt);for(let Ot=0;Ot<rt.length;Ot++){
const gt=rt[Ot],Ut=`${lt}[${Ot}]`;if(gt==null)throw new l(Ut,"AbortSignal",gt);W(gt,Ut)}}function ht(rt,lt="signal"){if(pt(rt,lt),M[rt]===void 0)throw M[p(rt)]!==
void 0?new T(rt+" (signals must use all capital letters)"):new T(rt)}const F=A((rt,lt="buffer")=>{if(!V(rt))throw new l(lt,["Buffer","TypedArray","DataView"],rt)});
function I(rt,lt){const Ot=U(lt),gt=rt.length;if(Ot==="hex"&&gt%2!==0)throw new y("encoding",lt,`is invalid for data of length ${gt}`)}function N(rt,lt="Port",Ot=!0){
if(typeof rt!="number"&&typeof rt!="string"||typeof rt=="string"&&b(rt).length===0||+rt!==+rt>>>0||rt>65535||rt===0&&!Ot)throw new E(lt,rt,Ot);return rt|0}const W=A(
(rt,lt)=>{if(rt!==void 0&&(rt===null||typeof rt!="object"||!("aborted"in rt)))throw new l(lt,"AbortSignal",rt)}),X=A((rt,lt)=>{if(typeof rt!="function")throw new l(
lt,"Function",rt)}),R=A((rt,lt)=>{if(typeof rt!="function"||B(rt))throw new l(lt,"Function",rt)}),h=A((rt,lt)=>{if(rt!==void 0)throw new l(lt,"undefined",rt)});
function x(rt,lt,Ot){if(!i(Ot,rt))throw new l(lt,`('${o(Ot,"|")}')`,rt)}const Y=/^(?:<[^>]*>)(?:\s*;\s*[^;"\s]+(?:=(")?[^;"\s]*\1)?)*$/;function ut(rt,lt){if(typeof rt>
"u"||!g(Y,rt))throw new y(lt,rt,'must be an array or string of format "</styles.css>; rel=preload; as=style"')}function yt(rt){if(typeof rt=="string")return ut(
rt,"hints"),rt;if(e(rt)){const lt=rt.length;let Ot="";if(lt===0)return Ot;for(let gt=0;gt<lt;gt++){const Ut=rt[gt];ut(Ut,"hints"),Ot+=Ut,gt!==lt-1&&(Ot+=", ")}return Ot}
throw new y("hints",rt,'must be an array or string of format "</styles.css>; rel=preload; as=style"')}f.exports={isInt32:$,isUint32:j,parseFileMode:H,validateArray:ct,
validateStringArray:It,validateBooleanArray:Z,validateAbortSignalArray:mt,validateBoolean:G,validateBuffer:F,validateDictionary:dt,validateEncoding:I,validateFunction:X,
validateInt32:q,validateInteger:D,validateNumber:wt,validateObject:K,validateOneOf:k,validatePlainFunction:R,validatePort:N,validateSignalName:ht,validateString:pt,
validateUint32:st,validateUndefined:h,validateUnion:x,validateAbortSignal:W,validateLinkHeaderValue:yt}}),69220:((f,m,t)=>{const{format:e,inspect:i}=t(43536),{AggregateError:o}=t(
50999),d=globalThis.AggregateError||o,n=Symbol("kIsNodeError"),s=["string","function","number","object","Function","Object","boolean","bigint","symbol"],r=/^([A-Z][a-z0-9]*)+$/,
a="__node_internal_",u={};function c(l,y){if(!l)throw new u.ERR_INTERNAL_ASSERTION(y)}function g(l){let y="",S=l.length;const T=l[0]==="-"?1:0;for(;S>=T+4;S-=3)
y=`_${l.slice(S-3,S)}${y}`;return`${l.slice(0,S)}${y}`}function v(l,y,S){if(typeof y=="function")return c(y.length<=S.length,`Code: ${l}; The provided arguments\
 length (${S.length}) does not match the required ones (${y.length}).`),y(...S);const T=(y.match(/%[dfijoOs]/g)||[]).length;return c(T===S.length,`Code: ${l}; T\
he provided arguments length (${S.length}) does not match the required ones (${T}).`),S.length===0?y:e(y,...S)}function p(l,y,S){S||(S=Error);class T extends S{constructor(...B){
super(v(l,y,B))}toString(){return`${this.name} [${l}]: ${this.message}`}}Object.defineProperties(T.prototype,{name:{value:S.name,writable:!0,enumerable:!1,configurable:!0},
toString:{value(){return`${this.name} [${l}]: ${this.message}`},writable:!0,enumerable:!1,configurable:!0}}),T.prototype.code=l,T.prototype[n]=!0,u[l]=T}function b(l){
const y=a+l.name;return Object.defineProperty(l,"name",{value:y}),l}function A(l,y){if(l&&y&&l!==y){if(Array.isArray(y.errors))return y.errors.push(l),y;const S=new d(
[y,l],y.message);return S.code=y.code,S}return l||y}class E extends Error{constructor(y="The operation was aborted",S=void 0){if(S!==void 0&&typeof S!="object")
throw new u.ERR_INVALID_ARG_TYPE("options","Object",S);super(y,S),this.code="ABORT_ERR",this.name="AbortError"}}p("ERR_ASSERTION","%s",Error),p("ERR_INVALID_ARG\
_TYPE",(l,y,S)=>{c(typeof l=="string","'name' must be a string"),Array.isArray(y)||(y=[y]);let T="The ";l.endsWith(" argument")?T+=`${l} `:T+=`"${l}" ${l.includes(
".")?"property":"argument"} `,T+="must be ";const U=[],B=[],V=[];for(const $ of y)c(typeof $=="string","All expected entries have to be of type string"),s.includes(
$)?U.push($.toLowerCase()):r.test($)?B.push($):(c($!=="object",'The value "object" should be written as "Object"'),V.push($));if(B.length>0){const $=U.indexOf("\
object");$!==-1&&(U.splice(U,$,1),B.push("Object"))}if(U.length>0){switch(U.length){case 1:T+=`of type ${U[0]}`;break;case 2:T+=`one of type ${U[0]} or ${U[1]}`;
break;default:{const $=U.pop();T+=`one of type ${U.join(", ")}, or ${$}`}}(B.length>0||V.length>0)&&(T+=" or ")}if(B.length>0){switch(B.length){case 1:T+=`an in\
stance of ${B[0]}`;break;case 2:T+=`an instance of ${B[0]} or ${B[1]}`;break;default:{const $=B.pop();T+=`an instance of ${B.join(", ")}, or ${$}`}}V.length>0&&
(T+=" or ")}switch(V.length){case 0:break;case 1:V[0].toLowerCase()!==V[0]&&(T+="an "),T+=`${V[0]}`;break;case 2:T+=`one of ${V[0]} or ${V[1]}`;break;default:{const $=V.
pop();T+=`one of ${V.join(", ")}, or ${$}`}}if(S==null)T+=`. Received ${S}`;else if(typeof S=="function"&&S.name)T+=`. Received function ${S.name}`;else if(typeof S==
"object"){var M;if((M=S.constructor)!==null&&M!==void 0&&M.name)T+=`. Received an instance of ${S.constructor.name}`;else{const $=i(S,{depth:-1});T+=`. Received\
 ${$}`}}else{let $=i(S,{colors:!1});$.length>25&&($=`${$.slice(0,25)}...`),T+=`. Received type ${typeof S} (${$})`}return T},TypeError),p("ERR_INVALID_ARG_VALUE",
(l,y,S="is invalid")=>{let T=i(y);return T.length>128&&(T=T.slice(0,128)+"..."),`The ${l.includes(".")?"property":"argument"} '${l}' ${S}. Received ${T}`},TypeError),
p("ERR_INVALID_RETURN_VALUE",(l,y,S)=>{var T;const U=S!=null&&(T=S.constructor)!==null&&T!==void 0&&T.name?`instance of ${S.constructor.name}`:`type ${typeof S}`;
return`Expected ${l} to be returned from the "${y}" function but got ${U}.`},TypeError),p("ERR_MISSING_ARGS",(...l)=>{c(l.length>0,"At least one arg needs to be\
 specified");let y;const S=l.length;switch(l=(Array.isArray(l)?l:[l]).map(T=>`"${T}"`).join(" or "),S){case 1:y+=`The ${l[0]} argument`;break;case 2:y+=`The ${l[0]}\
 and ${l[1]} arguments`;break;default:{const T=l.pop();y+=`The ${l.join(", ")}, and ${T} arguments`}break}return`${y} must be specified`},TypeError),p("ERR_OUT_\
OF_RANGE",(l,y,S)=>{c(y,'Missing "range" argument');let T;if(Number.isInteger(S)&&Math.abs(S)>2**32)T=g(String(S));else if(typeof S=="bigint"){T=String(S);const U=BigInt(
2)**BigInt(32);(S>U||S<-U)&&(T=g(T)),T+="n"}else T=i(S);return`The value of "${l}" is out of range. It must be ${y}. Received ${T}`},RangeError),p("ERR_MULTIPLE\
_CALLBACK","Callback called multiple times",Error),p("ERR_METHOD_NOT_IMPLEMENTED","The %s method is not implemented",Error),p("ERR_STREAM_ALREADY_FINISHED","Can\
not call %s after a stream was finished",Error),p("ERR_STREAM_CANNOT_PIPE","Cannot pipe, not readable",Error),p("ERR_STREAM_DESTROYED","Cannot call %s after a s\
tream was destroyed",Error),p("ERR_STREAM_NULL_VALUES","May not write null values to stream",TypeError),p("ERR_STREAM_PREMATURE_CLOSE","Premature close",Error),
p("ERR_STREAM_PUSH_AFTER_EOF","stream.push() after EOF",Error),p("ERR_STREAM_UNSHIFT_AFTER_END_EVENT","stream.unshift() after end event",Error),p("ERR_STREAM_WR\
ITE_AFTER_END","write after end",Error),p("ERR_UNKNOWN_ENCODING","Unknown encoding: %s",TypeError),f.exports={AbortError:E,aggregateTwoErrors:b(A),hideStackFrames:b,
codes:u}}),29963:((f,m,t)=>{const e=t(2203);if(e&&process.env.READABLE_STREAM==="disable"){const i=e.promises;f.exports._uint8ArrayToBuffer=e._uint8ArrayToBuffer,
f.exports._isUint8Array=e._isUint8Array,f.exports.isDisturbed=e.isDisturbed,f.exports.isErrored=e.isErrored,f.exports.isReadable=e.isReadable,f.exports.Readable=
e.Readable,f.exports.Writable=e.Writable,f.exports.Duplex=e.Duplex,f.exports.Transform=e.Transform,f.exports.PassThrough=e.PassThrough,f.exports.addAbortSignal=
e.addAbortSignal,f.exports.finished=e.finished,f.exports.destroy=e.destroy,f.exports.pipeline=e.pipeline,f.exports.compose=e.compose,Object.defineProperty(e,"pr\
omises",{configurable:!0,enumerable:!0,get(){return i}}),f.exports.Stream=e.Stream}else{const i=t(12375),o=t(65904),d=i.Readable.destroy;f.exports=i.Readable,f.
exports._uint8ArrayToBuffer=i._uint8ArrayToBuffer,f.exports._isUint8Array=i._isUint8Array,f.exports.isDisturbed=i.isDisturbed,f.exports.isErrored=i.isErrored,f.
exports.isReadable=i.isReadable,f.exports.Readable=i.Readable,f.exports.Writable=i.Writable,f.exports.Duplex=i.Duplex,f.exports.Transform=i.Transform,f.exports.
PassThrough=i.PassThrough,f.exports.addAbortSignal=i.addAbortSignal,f.exports.finished=i.finished,f.exports.destroy=i.destroy,f.exports.destroy=d,f.exports.pipeline=
i.pipeline,f.exports.compose=i.compose,Object.defineProperty(i,"promises",{configurable:!0,enumerable:!0,get(){return o}}),f.exports.Stream=i.Stream}f.exports.default=
f.exports}),50999:(f=>{class m extends Error{constructor(e){if(!Array.isArray(e))throw new TypeError(`Expected input to be an Array, got ${typeof e}`);let i="";
for(let o=0;o<e.length;o++)i+=`    ${e[o].stack}
`;super(i),this.name="AggregateError",this.errors=e}}f.exports={AggregateError:m,ArrayIsArray(t){return Array.isArray(t)},ArrayPrototypeIncludes(t,e){return t.includes(
e)},ArrayPrototypeIndexOf(t,e){return t.indexOf(e)},ArrayPrototypeJoin(t,e){return t.join(e)},ArrayPrototypeMap(t,e){return t.map(e)},ArrayPrototypePop(t,e){return t.
pop(e)},ArrayPrototypePush(t,e){return t.push(e)},ArrayPrototypeSlice(t,e,i){return t.slice(e,i)},Error,FunctionPrototypeCall(t,e,...i){return t.call(e,...i)},FunctionPrototypeSymbolHasInstance(t,e){
return Function.prototype[Symbol.hasInstance].call(t,e)},MathFloor:Math.floor,Number,NumberIsInteger:Number.isInteger,NumberIsNaN:Number.isNaN,NumberMAX_SAFE_INTEGER:Number.
MAX_SAFE_INTEGER,NumberMIN_SAFE_INTEGER:Number.MIN_SAFE_INTEGER,NumberParseInt:Number.parseInt,ObjectDefineProperties(t,e){return Object.defineProperties(t,e)},
ObjectDefineProperty(t,e,i){return Object.defineProperty(t,e,i)},ObjectGetOwnPropertyDescriptor(t,e){return Object.getOwnPropertyDescriptor(t,e)},ObjectKeys(t){
return Object.keys(t)},ObjectSetPrototypeOf(t,e){return Object.setPrototypeOf(t,e)},Promise,PromisePrototypeCatch(t,e){return t.catch(e)},PromisePrototypeThen(t,e,i){
return t.then(e,i)},PromiseReject(t){return Promise.reject(t)},PromiseResolve(t){return Promise.resolve(t)},ReflectApply:Reflect.apply,RegExpPrototypeTest(t,e){
return t.test(e)},SafeSet:Set,String,StringPrototypeSlice(t,e,i){return t.slice(e,i)},StringPrototypeToLowerCase(t){return t.toLowerCase()},StringPrototypeToUpperCase(t){
return t.toUpperCase()},StringPrototypeTrim(t){return t.trim()},Symbol,SymbolFor:Symbol.for,SymbolAsyncIterator:Symbol.asyncIterator,SymbolHasInstance:Symbol.hasInstance,
SymbolIterator:Symbol.iterator,SymbolDispose:Symbol.dispose||Symbol("Symbol.dispose"),SymbolAsyncDispose:Symbol.asyncDispose||Symbol("Symbol.asyncDispose"),TypedArrayPrototypeSet(t,e,i){
return t.set(e,i)},Boolean,Uint8Array}}),23539:((f,m,t)=>{const e=t(20181),{format:i,inspect:o}=t(43536),{codes:{ERR_INVALID_ARG_TYPE:d}}=t(69220),{kResistStopPropagation:n,
AggregateError:s,SymbolDispose:r}=t(50999),a=globalThis.AbortSignal||t(17413).AbortSignal,u=globalThis.AbortController||t(17413).AbortController,c=Object.getPrototypeOf(
async function(){}).constructor,g=globalThis.Blob||e.Blob,v=typeof g<"u"?function(E){return E instanceof g}:function(E){return!1},p=(A,E)=>{if(A!==void 0&&(A===
null||typeof A!="object"||!("aborted"in A)))throw new d(E,"AbortSignal",A)},b=(A,E)=>{if(typeof A!="function")throw new d(E,"Function",A)};f.exports={AggregateError:s,
kEmptyObject:Object.freeze({}),once(A){let E=!1;return function(...l){E||(E=!0,A.apply(this,l))}},createDeferredPromise:function(){let A,E;return{promise:new Promise(
(y,S)=>{A=y,E=S}),resolve:A,reject:E}},promisify(A){return new Promise((E,l)=>{A((y,...S)=>y?l(y):E(...S))})},debuglog(){return function(){}},format:i,inspect:o,
types:{isAsyncFunction(A){return A instanceof c},isArrayBufferView(A){return ArrayBuffer.isView(A)}},isBlob:v,deprecate(A,E){return A},addAbortListener:t(24434).
addAbortListener||function(E,l){if(E===void 0)throw new d("signal","AbortSignal",E);p(E,"signal"),b(l,"listener");let y;return E.aborted?queueMicrotask(()=>l()):
(E.addEventListener("abort",l,{__proto__:null,once:!0,[n]:!0}),y=()=>{E.removeEventListener("abort",l)}),{__proto__:null,[r](){var S;(S=y)===null||S===void 0||S()}}},
AbortSignalAny:a.any||function(E){if(E.length===1)return E[0];const l=new u,y=()=>l.abort();return E.forEach(S=>{p(S,"signals"),S.addEventListener("abort",y,{once:!0})}),
l.signal.addEventListener("abort",()=>{E.forEach(S=>S.removeEventListener("abort",y))},{once:!0}),l.signal}},f.exports.promisify.custom=Symbol.for("nodejs.util.\
promisify.custom")}),43536:(f=>{f.exports={format(m,...t){return m.replace(/%([sdifj])/g,function(...[e,i]){const o=t.shift();return i==="f"?o.toFixed(6):i==="j"?
JSON.stringify(o):i==="s"&&typeof o=="object"?`${o.constructor!==Object?o.constructor.name:""} {}`.trim():o.toString()})},inspect(m){switch(typeof m){case"strin\
g":if(m.includes("'"))if(m.includes('"')){if(!m.includes("`")&&!m.includes("${"))return`\`${m}\``}else return`"${m}"`;return`'${m}'`;case"number":return isNaN(m)?
"NaN":Object.is(m,-0)?String(m):m;case"bigint":return`${String(m)}n`;case"boolean":case"undefined":return String(m);case"object":return"{}"}}}}),12375:((f,m,t)=>{
const{Buffer:e}=t(20181),{ObjectDefineProperty:i,ObjectKeys:o,ReflectApply:d}=t(50999),{promisify:{custom:n}}=t(23539),{streamReturningOperators:s,promiseReturningOperators:r}=t(
11222),{codes:{ERR_ILLEGAL_CONSTRUCTOR:a}}=t(69220),u=t(64999),{setDefaultHighWaterMark:c,getDefaultHighWaterMark:g}=t(54874),{pipeline:v}=t(16701),{destroyer:p}=t(
65089),b=t(36815),A={},E=t(65904),l=t(83426),y=f.exports=t(84128).Stream;y.isDestroyed=l.isDestroyed,y.isDisturbed=l.isDisturbed,y.isErrored=l.isErrored,y.isReadable=
l.isReadable,y.isWritable=l.isWritable,y.Readable=t(17783);for(const U of o(s)){let V=function(...M){if(new.target)throw a();return y.Readable.from(d(B,this,M))};
var T=V;const B=s[U];i(V,"name",{__proto__:null,value:B.name}),i(V,"length",{__proto__:null,value:B.length}),i(y.Readable.prototype,U,{__proto__:null,value:V,enumerable:!1,
configurable:!0,writable:!0})}for(const U of o(r)){let V=function(...$){if(new.target)throw a();return d(B,this,$)};var T=V;const B=r[U];i(V,"name",{__proto__:null,
value:B.name}),i(V,"length",{__proto__:null,value:B.length}),i(y.Readable.prototype,U,{__proto__:null,value:V,enumerable:!1,configurable:!0,writable:!0})}y.Writable=
t(58939),y.Duplex=t(94449),y.Transform=t(12135),y.PassThrough=t(19173),y.pipeline=v;const{addAbortSignal:S}=t(80652);y.addAbortSignal=S,y.finished=b,y.destroy=p,
y.compose=u,y.setDefaultHighWaterMark=c,y.getDefaultHighWaterMark=g,i(y,"promises",{__proto__:null,configurable:!0,enumerable:!0,get(){return E}}),i(v,n,{__proto__:null,
enumerable:!0,get(){return E.pipeline}}),i(b,n,{__proto__:null,enumerable:!0,get(){return E.finished}}),y.Stream=y,y._isUint8Array=function(B){return B instanceof
Uint8Array},y._uint8ArrayToBuffer=function(B){return e.from(B.buffer,B.byteOffset,B.byteLength)}}),65904:((f,m,t)=>{const{ArrayPrototypePop:e,Promise:i}=t(50999),
{isIterable:o,isNodeStream:d,isWebStream:n}=t(83426),{pipelineImpl:s}=t(16701),{finished:r}=t(36815);t(12375);function a(...u){return new i((c,g)=>{let v,p;const b=u[u.
length-1];if(b&&typeof b=="object"&&!d(b)&&!o(b)&&!n(b)){const A=e(u);v=A.signal,p=A.end}s(u,(A,E)=>{A?g(A):c(E)},{signal:v,end:p})})}f.exports={finished:r,pipeline:a}}),
51364:((f,m,t)=>{f.exports=g;const e=t(79896),{EventEmitter:i}=t(24434),{Minimatch:o}=t(6944),{resolve:d}=t(16928);function n(v,p){return new Promise((b,A)=>{e.
readdir(v,{withFileTypes:!0},(E,l)=>{if(E)switch(E.code){case"ENOTDIR":p?A(E):b([]);break;case"ENOTSUP":case"ENOENT":case"ENAMETOOLONG":case"UNKNOWN":b([]);break;default:
A(E);break}else b(l)})})}function s(v,p){return new Promise((b,A)=>{(p?e.stat:e.lstat)(v,(l,y)=>{l?l.code==="ENOENT"?b(p?s(v,!1):null):b(null):b(y)})})}async function*r(v,p,b,A,E,l){
let y=await n(p+v,l);for(const S of y){let T=S.name;T===void 0&&(T=S,A=!0);const U=v+"/"+T,B=U.slice(1),V=p+"/"+B;let M=null;(A||b)&&(M=await s(V,b)),!M&&S.name!==
void 0&&(M=S),M===null&&(M={isDirectory:()=>!1}),M.isDirectory()?E(B)||(yield{relative:B,absolute:V,stats:M},yield*r(U,p,b,A,E,!1)):yield{relative:B,absolute:V,
stats:M}}}async function*a(v,p,b,A){yield*r("",v,p,b,A,!0)}function u(v){return{pattern:v.pattern,dot:!!v.dot,noglobstar:!!v.noglobstar,matchBase:!!v.matchBase,
nocase:!!v.nocase,ignore:v.ignore,skip:v.skip,follow:!!v.follow,stat:!!v.stat,nodir:!!v.nodir,mark:!!v.mark,silent:!!v.silent,absolute:!!v.absolute}}class c extends i{constructor(p,b,A){
if(super(),typeof b=="function"&&(A=b,b=null),this.options=u(b||{}),this.matchers=[],this.options.pattern){const E=Array.isArray(this.options.pattern)?this.options.
pattern:[this.options.pattern];this.matchers=E.map(l=>new o(l,{dot:this.options.dot,noglobstar:this.options.noglobstar,matchBase:this.options.matchBase,nocase:this.
options.nocase}))}if(this.ignoreMatchers=[],this.options.ignore){const E=Array.isArray(this.options.ignore)?this.options.ignore:[this.options.ignore];this.ignoreMatchers=
E.map(l=>new o(l,{dot:!0}))}if(this.skipMatchers=[],this.options.skip){const E=Array.isArray(this.options.skip)?this.options.skip:[this.options.skip];this.skipMatchers=
E.map(l=>new o(l,{dot:!0}))}this.iterator=a(d(p||"."),this.options.follow,this.options.stat,this._shouldSkipDirectory.bind(this)),this.paused=!1,this.inactive=!1,
this.aborted=!1,A&&(this._matches=[],this.on("match",E=>this._matches.push(this.options.absolute?E.absolute:E.relative)),this.on("error",E=>A(E)),this.on("end",
()=>A(null,this._matches))),setTimeout(()=>this._next(),0)}_shouldSkipDirectory(p){return this.skipMatchers.some(b=>b.match(p))}_fileMatches(p,b){const A=p+(b?"\
/":"");return(this.matchers.length===0||this.matchers.some(E=>E.match(A)))&&!this.ignoreMatchers.some(E=>E.match(A))&&(!this.options.nodir||!b)}_next(){!this.paused&&
!this.aborted?this.iterator.next().then(p=>{if(p.done)this.emit("end");else{const b=p.value.stats.isDirectory();if(this._fileMatches(p.value.relative,b)){let A=p.
value.relative,E=p.value.absolute;this.options.mark&&b&&(A+="/",E+="/"),this.options.stat?this.emit("match",{relative:A,absolute:E,stat:p.value.stats}):this.emit(
"match",{relative:A,absolute:E})}this._next(this.iterator)}}).catch(p=>{this.abort(),this.emit("error",p),!p.code&&!this.options.silent&&console.error(p)}):this.
inactive=!0}abort(){this.aborted=!0}pause(){this.paused=!0}resume(){this.paused=!1,this.inactive&&(this.inactive=!1,this._next())}}function g(v,p,b){return new c(
v,p,b)}g.ReaddirGlob=c}),54736:(f=>{f.exports=m;function m(i,o,d){i instanceof RegExp&&(i=t(i,d)),o instanceof RegExp&&(o=t(o,d));var n=e(i,o,d);return n&&{start:n[0],
end:n[1],pre:d.slice(0,n[0]),body:d.slice(n[0]+i.length,n[1]),post:d.slice(n[1]+o.length)}}function t(i,o){var d=o.match(i);return d?d[0]:null}m.range=e;function e(i,o,d){
var n,s,r,a,u,c=d.indexOf(i),g=d.indexOf(o,c+1),v=c;if(c>=0&&g>0){if(i===o)return[c,g];for(n=[],r=d.length;v>=0&&!u;)v==c?(n.push(v),c=d.indexOf(i,v+1)):n.length==
1?u=[n.pop(),g]:(s=n.pop(),s<r&&(r=s,a=g),g=d.indexOf(o,v+1)),v=c<g&&c>=0?c:g;n.length&&(u=[r,a])}return u}}),33967:((f,m,t)=>{var e=t(54736);f.exports=B;var i="\
\0SLASH"+Math.random().toFixed(16)+"\0",o="\0OPEN"+Math.random().toFixed(16)+"\0",d="\0CLOSE"+Math.random().toFixed(16)+"\0",n="\0COMMA"+Math.random().toFixed(16)+
"\0",s="\0PERIOD"+Math.random().toFixed(16)+"\0",r=1e5,a=4e6,u=1e3,c=1e3,g=2e7,v=16;function p(D){return parseInt(D,10)==D?parseInt(D,10):D.charCodeAt(0)}function b(D){
return D.split("\\\\").join(i).split("\\{").join(o).split("\\}").join(d).split("\\,").join(n).split("\\.").join(s)}function A(D){return D.split(i).join("\\").split(
o).join("{").split(d).join("}").split(n).join(",").split(s).join(".")}function E(D,q){for(var st=0;st<q.length;st++)D.push(q[st])}function l(D,q,st){if(!(st.remaining<
0)){var pt=e.range("{","}",q),wt=pt!==void 0&&q.indexOf("{")<pt[0];if(st.remaining-=pt&&!wt?pt[1]+1:D.length,!(!pt||st.remaining<0))return{end:pt[1],pre:D.slice(
0,pt[0]),body:D.slice(pt[0]+1,pt[1]),post:D.slice(pt[1]+1),unmatched:wt}}}function y(D,q){q.remaining-=D.length;for(var st=[],pt=0;pt<D.length;pt++){var wt=D.charCodeAt(
pt);wt===123?st.push(pt):wt===125&&st.length&&st.pop()}for(var k="",G=0,P=0;P<st.length;P++)k+=D.slice(G,st[P])+"\0",G=st[P]+1;return k+D.slice(G)}function S(D,q){
if(q.remaining-=D.length,q.remaining<0)return!1;for(var st=!1,pt=D.length-1;pt>=0;pt--){var wt=D.charCodeAt(pt);if(wt===125)st=!0;else if(wt===10||wt===13||wt===
8232||wt===8233)st=!1;else if(wt===44&&st&&D.charCodeAt(pt+1)!==44)return!0}return!1}function T(D,q){for(var st=[],pt="";;){var wt=l(D,D,q);if(q.remaining<0)return;
if(!wt){var k=D.split(",");return k[0]=pt+k[0],E(st,k),st}var G=wt.pre,P=wt.body,K=wt.post,dt=G.split(",");if(dt[0]=pt+dt[0],dt[dt.length-1]+="{"+P+"}",!K.length)
return E(st,dt),st;pt=dt.pop(),E(st,dt),D=K}}function U(D,q){return D==null||isNaN(D)?q:D}function B(D,q){if(!D)return[];q=q||{};var st=U(q.max,r),pt=U(q.maxLength,
a),wt=U(q.maxDepth,u),k=U(q.maxRewrites,c),G=U(q.maxSteps,g);return D.substr(0,2)==="{}"&&(D="\\{\\}"+D.substr(2)),H(b(D),st,pt,wt,0,k,{remaining:G},!0).map(A)}
function V(D){return"{"+D+"}"}function M(D){return/^-?0\d/.test(D)}function $(D,q){return D<=q}function j(D,q){return D>=q}function C(D,q,st,pt,wt,k,G){var P=[],
K=0,dt;t:for(var ct=0;ct<D.length;ct++){var It=D[ct]+q,Z=st;k&&!It&&(dt||(dt=st.filter(Boolean)),Z=dt);for(var mt=0;mt<Z.length;mt++){if(P.length>=pt)break t;var ht=It+
Z[mt];if(K+ht.length>wt)break t;P.push(ht),K+=ht.length}}return G.remaining-=P.length,P}function O(D,q,st,pt,wt){var k=D.split(/\.\./),G=[];if(k[0]===void 0||k[1]===
void 0)return G;var P=p(k[0]),K=p(k[1]),dt=Math.max(k[0].length,k[1].length),ct=k.length===3&&k[2]!==void 0?Math.max(Math.abs(p(k[2])),1):1,It=$,Z=K<P;Z&&(ct*=-1,
It=j);for(var mt=k.some(M),ht=mt?dt:1,F=0,I=P;It(I,K)&&G.length<st;I+=ct){if(wt.remaining-=ht,wt.remaining<0)return;var N;if(q)N=String.fromCharCode(I),N==="\\"&&
(N="");else if(N=String(I),mt){var W=dt-N.length;if(W>0){var X=new Array(W+1).join("0");I<0?N="-"+X+N.slice(1):N=X+N}}if(F+N.length>pt)break;G.push(N),F+=N.length}
return G}function H(D,q,st,pt,wt,k,G,P){if(G.remaining-=v,wt>pt)return[D];for(var K=[""],dt=0,ct=!1,It=!0,Z=D;;){const gt=l(D,Z,G);if(!gt)return C(K,D,[""],q,st,
ct,G);gt.unmatched&&(Z=y(Z,G));const Ut=gt.pre;var mt=function(){return C(K,Ut+"{"+gt.body+"}"+gt.post,[""],q,st,ct,G)};if(/\$$/.test(Ut)){if(K=C(K,Ut+"{"+gt.body+
"}",[""],q,st,ct&&!gt.post.length,G),It=!1,!gt.post.length)break;D=gt.post,Z=Z.slice(gt.end+1);continue}var ht=/^-?\d+\.\.-?\d+(?:\.\.-?\d+)?$/.test(gt.body),F=/^[a-zA-Z]\.\.[a-zA-Z](?:\.\.-?\d+)?$/.
test(gt.body),I=ht||F,N=gt.body.indexOf(",")>=0;if(!I&&!N){if(dt<k&&S(gt.post,G)){dt++,D=gt.pre+"{"+gt.body+d+gt.post,Z=Z.slice(0,gt.end)+d+Z.slice(gt.end+1),P=
!0;continue}return mt()}It&&(ct=P&&!I,It=!1);var W;if(I){if(W=O(gt.body,F,q,st,G),!W)return mt()}else{var X=T(gt.body,G);if(!X)return mt();if(X.length===1&&X[0]!==
void 0){if(X=H(X[0],q,st,pt,wt+1,k,G,!1).map(V),G.remaining<0)return mt();if(X.length===1){var R=C(K,Ut+X[0],[""],q,st,ct&&!gt.post.length,G);if(G.remaining<0)return mt();
if(K=R,!gt.post.length)break;D=gt.post,Z=Z.slice(gt.end+1);continue}}for(var h=ct&&!gt.post.length&&!Ut,x=0;h&&x<K.length;x++)K[x]&&(h=!1);W=[];var Y=0;t:for(var ut=0;ut<
X.length;ut++){var yt=H(X[ut],q,st,pt,wt+1,k,G,!1);if(G.remaining<0)return mt();for(var rt=0;rt<yt.length;rt++){var lt=yt[rt];if(!(h&&!lt)){if(W.length>=q||Y+lt.
length>st)break t;W.push(lt),Y+=lt.length}}}}var Ot=C(K,Ut,W,q,st,ct&&!gt.post.length,G);if(G.remaining<0)return mt();if(K=Ot,!gt.post.length)break;D=gt.post,Z=
Z.slice(gt.end+1)}return K}}),63669:(f=>{const m=typeof process=="object"&&process&&process.platform==="win32";f.exports=m?{sep:"\\"}:{sep:"/"}}),6944:((f,m,t)=>{
const e=f.exports=(M,$,j={})=>(l($),!j.nocomment&&$.charAt(0)==="#"?!1:new V($,j).match(M));f.exports=e;const i=t(63669);e.sep=i.sep;const o=Symbol("globstar **");
e.GLOBSTAR=o;const d=t(33967),n={"!":{open:"(?:(?!(?:",close:"))[^/]*?)"},"?":{open:"(?:",close:")?"},"+":{open:"(?:",close:")+"},"*":{open:"(?:",close:")*"},"@":{
open:"(?:",close:")"}},s="[^/]",r=s+"*?",a="(?:(?!(?:\\/|^)(?:\\.{1,2})($|\\/)).)*?",u="(?:(?!(?:\\/|^)\\.).)*?",c=M=>M.split("").reduce(($,j)=>($[j]=!0,$),{}),
g=c("().*{}+?[]^$\\!"),v=c("[.("),p=/\/+/;e.filter=(M,$={})=>(j,C,O)=>e(j,M,$);const b=(M,$={})=>{const j={};return Object.keys(M).forEach(C=>j[C]=M[C]),Object.
keys($).forEach(C=>j[C]=$[C]),j};e.defaults=M=>{if(!M||typeof M!="object"||!Object.keys(M).length)return e;const $=e,j=(C,O,H)=>$(C,O,b(M,H));return j.Minimatch=
class extends $.Minimatch{constructor(O,H){super(O,b(M,H))}},j.Minimatch.defaults=C=>$.defaults(b(M,C)).Minimatch,j.filter=(C,O)=>$.filter(C,b(M,O)),j.defaults=
C=>$.defaults(b(M,C)),j.makeRe=(C,O)=>$.makeRe(C,b(M,O)),j.braceExpand=(C,O)=>$.braceExpand(C,b(M,O)),j.match=(C,O,H)=>$.match(C,O,b(M,H)),j},e.braceExpand=(M,$)=>A(
M,$);const A=(M,$={})=>(l(M),$.nobrace||!/\{(?:(?!\{).)*\}/.test(M)?[M]:d(M)),E=1024*64,l=M=>{if(typeof M!="string")throw new TypeError("invalid pattern");if(M.
length>E)throw new TypeError("pattern is too long")},y=Symbol("subparse");e.makeRe=(M,$)=>new V(M,$||{}).makeRe(),e.match=(M,$,j={})=>{const C=new V($,j);return M=
M.filter(O=>C.match(O)),C.options.nonull&&!M.length&&M.push($),M};const S=M=>M.replace(/\\(.)/g,"$1"),T=M=>M.replace(/\\([^-\]])/g,"$1"),U=M=>M.replace(/[-[\]{}()*+?.,\\^$|#\s]/g,
"\\$&"),B=M=>M.replace(/[[\]\\]/g,"\\$&");class V{constructor($,j){l($),j||(j={}),this.options=j,this.maxGlobstarRecursion=j.maxGlobstarRecursion!==void 0?j.maxGlobstarRecursion:
200,this.set=[],this.pattern=$,this.windowsPathsNoEscape=!!j.windowsPathsNoEscape||j.allowWindowsEscape===!1,this.windowsPathsNoEscape&&(this.pattern=this.pattern.
replace(/\\/g,"/")),this.regexp=null,this.negate=!1,this.comment=!1,this.empty=!1,this.partial=!!j.partial,this.make()}debug(){}make(){const $=this.pattern,j=this.
options;if(!j.nocomment&&$.charAt(0)==="#"){this.comment=!0;return}if(!$){this.empty=!0;return}this.parseNegate();let C=this.globSet=this.braceExpand();j.debug&&
(this.debug=(...O)=>console.error(...O)),this.debug(this.pattern,C),C=this.globParts=C.map(O=>O.split(p)),this.debug(this.pattern,C),C=C.map((O,H,D)=>O.map(this.
parse,this)),this.debug(this.pattern,C),C=C.filter(O=>O.indexOf(!1)===-1),this.debug(this.pattern,C),this.set=C}parseNegate(){if(this.options.nonegate)return;const $=this.
pattern;let j=!1,C=0;for(let O=0;O<$.length&&$.charAt(O)==="!";O++)j=!j,C++;C&&(this.pattern=$.slice(C)),this.negate=j}matchOne($,j,C){return j.indexOf(o)!==-1?
this._matchGlobstar($,j,C,0,0):this._matchOne($,j,C,0,0)}_matchGlobstar($,j,C,O,H){let D=-1;for(let Z=H;Z<j.length;Z++)if(j[Z]===o){D=Z;break}let q=-1;for(let Z=j.
length-1;Z>=0;Z--)if(j[Z]===o){q=Z;break}const st=j.slice(H,D),pt=C?j.slice(D+1):j.slice(D+1,q),wt=C?[]:j.slice(q+1);if(st.length){const Z=$.slice(O,O+st.length);
if(!this._matchOne(Z,st,C,0,0))return!1;O+=st.length}let k=0;if(wt.length){if(wt.length+O>$.length)return!1;const Z=$.length-wt.length;if(this._matchOne($,wt,C,
Z,0))k=wt.length;else{if($[$.length-1]!==""||O+wt.length===$.length||!this._matchOne($,wt,C,Z-1,0))return!1;k=wt.length+1}}if(!pt.length){let Z=!!k;for(let mt=O;mt<
$.length-k;mt++){const ht=String($[mt]);if(Z=!0,ht==="."||ht===".."||!this.options.dot&&ht.charAt(0)===".")return!1}return C||Z}const G=[[[],0]];let P=G[0],K=0;
const dt=[0];for(const Z of pt)Z===o?(dt.push(K),P=[[],0],G.push(P)):(P[0].push(Z),K++);let ct=G.length-1;const It=$.length-k;for(const Z of G)Z[1]=It-(dt[ct--]+
Z[0].length);return!!this._matchGlobStarBodySections($,G,O,0,C,0,!!k)}_matchGlobStarBodySections($,j,C,O,H,D,q){const st=j[O];if(!st){for(let k=C;k<$.length;k++){
q=!0;const G=$[k];if(G==="."||G===".."||!this.options.dot&&G.charAt(0)===".")return!1}return q}const[pt,wt]=st;for(;C<=wt;){if(this._matchOne($.slice(0,C+pt.length),
pt,H,C,0)&&D<this.maxGlobstarRecursion){const P=this._matchGlobStarBodySections($,j,C+pt.length,O+1,H,D+1,q);if(P!==!1)return P}const G=$[C];if(G==="."||G===".."||
!this.options.dot&&G.charAt(0)===".")return!1;C++}return H||null}_matchOne($,j,C,O,H){let D,q,st,pt;for(D=O,q=H,st=$.length,pt=j.length;D<st&&q<pt;D++,q++){this.
debug("matchOne loop");const wt=j[q],k=$[D];if(this.debug(j,wt,k),wt===!1||wt===o)return!1;let G;if(typeof wt=="string"?(G=k===wt,this.debug("string match",wt,k,
G)):(G=k.match(wt),this.debug("pattern match",wt,k,G)),!G)return!1}if(D===st&&q===pt)return!0;if(D===st)return C;if(q===pt)return D===st-1&&$[D]==="";throw new Error(
"wtf?")}braceExpand(){return A(this.pattern,this.options)}parse($,j){l($);const C=this.options;if($==="**")if(C.noglobstar)$="*";else return o;if($==="")return"";
let O="",H=!1,D=!1;const q=[],st=[];let pt,wt=!1,k=-1,G=-1,P,K,dt,ct=$.charAt(0)===".",It=C.dot||ct;const Z=()=>ct?"":It?"(?!(?:^|\\/)\\.{1,2}(?:$|\\/))":"(?!\\.\
)",mt=N=>N.charAt(0)==="."?"":C.dot?"(?!(?:^|\\/)\\.{1,2}(?:$|\\/))":"(?!\\.)",ht=()=>{if(pt){switch(pt){case"*":O+=r,H=!0;break;case"?":O+=s,H=!0;break;default:
O+="\\"+pt;break}this.debug("clearStateChar %j %j",pt,O),pt=!1}};for(let N=0,W;N<$.length&&(W=$.charAt(N));N++){if(this.debug("%s	%s %s %j",$,N,O,W),D){if(W==="\
/")return!1;g[W]&&(O+="\\"),O+=W,D=!1;continue}switch(W){case"/":return!1;case"\\":if(wt&&$.charAt(N+1)==="-"){O+=W;continue}ht(),D=!0;continue;case"?":case"*":case"\
+":case"@":case"!":if(this.debug("%s	%s %s %j <-- stateChar",$,N,O,W),wt){this.debug("  in class"),W==="!"&&N===G+1&&(W="^"),O+=W;continue}if(W==="*"&&pt==="*")
continue;this.debug("call clearStateChar %j",pt),ht(),pt=W,C.noext&&ht();continue;case"(":{if(wt){O+="(";continue}if(!pt){O+="\\(";continue}const X={type:pt,start:N-
1,reStart:O.length,open:n[pt].open,close:n[pt].close};this.debug(this.pattern,"	",X),q.push(X),O+=X.open,X.start===0&&X.type!=="!"&&(ct=!0,O+=mt($.slice(N+1))),
this.debug("plType %j %j",pt,O),pt=!1;continue}case")":{const X=q[q.length-1];if(wt||!X){O+="\\)";continue}q.pop(),ht(),H=!0,K=X,O+=K.close,K.type==="!"&&st.push(
Object.assign(K,{reEnd:O.length}));continue}case"|":{const X=q[q.length-1];if(wt||!X){O+="\\|";continue}ht(),O+="|",X.start===0&&X.type!=="!"&&(ct=!0,O+=mt($.slice(
N+1)));continue}case"[":if(ht(),wt){O+="\\"+W;continue}wt=!0,G=N,k=O.length,O+=W;continue;case"]":if(N===G+1||!wt){O+="\\"+W;continue}P=$.substring(G+1,N);try{RegExp(
"["+B(T(P))+"]"),O+=W}catch{O=O.substring(0,k)+"(?:$.)"}H=!0,wt=!1;continue;default:ht(),g[W]&&!(W==="^"&&wt)&&(O+="\\"),O+=W;break}}for(wt&&(P=$.slice(G+1),dt=
this.parse(P,y),O=O.substring(0,k)+"\\["+dt[0],H=H||dt[1]),K=q.pop();K;K=q.pop()){let N;N=O.slice(K.reStart+K.open.length),this.debug("setting tail",O,K),N=N.replace(
/((?:\\{2}){0,64})(\\?)\|/g,(X,R,h)=>(h||(h="\\"),R+R+h+"|")),this.debug(`tail=%j
   %s`,N,N,K,O);const W=K.type==="*"?r:K.type==="?"?s:"\\"+K.type;H=!0,O=O.slice(0,K.reStart)+W+"\\("+N}ht(),D&&(O+="\\\\");const F=v[O.charAt(0)];for(let N=st.
length-1;N>-1;N--){const W=st[N],X=O.slice(0,W.reStart),R=O.slice(W.reStart,W.reEnd-8);let h=O.slice(W.reEnd);const x=O.slice(W.reEnd-8,W.reEnd)+h,Y=X.split(")").
length,ut=X.split("(").length-Y;let yt=h;for(let lt=0;lt<ut;lt++)yt=yt.replace(/\)[+*?]?/,"");h=yt;const rt=h===""&&j!==y?"(?:$|\\/)":"";O=X+R+h+rt+x}if(O!==""&&
H&&(O="(?=.)"+O),F&&(O=Z()+O),j===y)return[O,H];if(C.nocase&&!H&&(H=$.toUpperCase()!==$.toLowerCase()),!H)return S($);const I=C.nocase?"i":"";try{return Object.
assign(new RegExp("^"+O+"$",I),{_glob:$,_src:O})}catch{return new RegExp("$.")}}makeRe(){if(this.regexp||this.regexp===!1)return this.regexp;const $=this.set;if(!$.
length)return this.regexp=!1,this.regexp;const j=this.options,C=j.noglobstar?r:j.dot?a:u,O=j.nocase?"i":"";let H=$.map(D=>(D=D.map(q=>typeof q=="string"?U(q):q===
o?o:q._src).reduce((q,st)=>(q[q.length-1]===o&&st===o||q.push(st),q),[]),D.forEach((q,st)=>{q!==o||D[st-1]===o||(st===0?D.length>1?D[st+1]="(?:\\/|"+C+"\\/)?"+D[st+
1]:D[st]=C:st===D.length-1?D[st-1]+="(?:\\/|"+C+")?":(D[st-1]+="(?:\\/|\\/"+C+"\\/)"+D[st+1],D[st+1]=o))}),D.filter(q=>q!==o).join("/"))).join("|");H="^(?:"+H+"\
)$",this.negate&&(H="^(?!"+H+").*$");try{this.regexp=new RegExp(H,O)}catch{this.regexp=!1}return this.regexp}match($,j=this.partial){if(this.debug("match",$,this.
pattern),this.comment)return!1;if(this.empty)return $==="";if($==="/"&&j)return!0;const C=this.options;i.sep!=="/"&&($=$.split(i.sep).join("/")),$=$.split(p),this.
debug(this.pattern,"split",$);const O=this.set;this.debug(this.pattern,"set",O);let H;for(let D=$.length-1;D>=0&&(H=$[D],!H);D--);for(let D=0;D<O.length;D++){const q=O[D];
let st=$;if(C.matchBase&&q.length===1&&(st=[H]),this.matchOne(st,q,j))return C.flipNegate?!0:!this.negate}return C.flipNegate?!1:this.negate}static defaults($){
return e.defaults($).Minimatch}}e.Minimatch=V}),22524:((f,m,t)=>{var e=t(60470),i=e("%Array.prototype.concat%"),o=t(53844),d=t(23105),n=d("Array.prototype.slice"),
s=t(61114)(),r=s&&Symbol.isConcatSpreadable,a=[],u=r?o.apply(i,a):null,c=r?t(82513):null;f.exports=r?function(v){for(var p=0;p<arguments.length;p+=1){var b=arguments[p];
if(b&&typeof b=="object"&&typeof b[r]=="boolean"){a[r]||(a[r]=!0);var A=c(b)?n(b):[b];A[r]=!0,arguments[p]=A}}return u(arguments)}:o(i,a)}),93058:((f,m,t)=>{var e=t(
20181),i=e.Buffer;function o(n,s){for(var r in n)s[r]=n[r]}i.from&&i.alloc&&i.allocUnsafe&&i.allocUnsafeSlow?f.exports=e:(o(e,m),m.Buffer=d);function d(n,s,r){return i(
n,s,r)}d.prototype=Object.create(i.prototype),o(i,d),d.from=function(n,s,r){if(typeof n=="number")throw new TypeError("Argument must not be a number");return i(
n,s,r)},d.alloc=function(n,s,r){if(typeof n!="number")throw new TypeError("Argument must be a number");var a=i(n);return s!==void 0?typeof r=="string"?a.fill(s,
r):a.fill(s):a.fill(0),a},d.allocUnsafe=function(n){if(typeof n!="number")throw new TypeError("Argument must be a number");return i(n)},d.allocUnsafeSlow=function(n){
if(typeof n!="number")throw new TypeError("Argument must be a number");return e.SlowBuffer(n)}}),93470:((f,m,t)=>{var e=t(23105),i=t(86622),o=e("RegExp.prototyp\
e.exec"),d=t(73314);f.exports=function(s){if(!i(s))throw new d("`regex` must be a RegExp");return function(a){return o(s,a)!==null}}}),49346:((f,m,t)=>{var e=t(
60470),i=t(31316),o=t(60497)(),d=t(33170),n=t(73314),s=e("%Math.floor%");f.exports=function(a,u){if(typeof a!="function")throw new n("`fn` is not a function");if(typeof u!=
"number"||u<0||u>4294967295||s(u)!==u)throw new n("`length` must be a positive 32-bit integer");var c=arguments.length>2&&!!arguments[2],g=!0,v=!0;if("length"in
a&&d){var p=d(a,"length");p&&!p.configurable&&(g=!1),p&&!p.writable&&(v=!1)}return(g||v||!c)&&(o?i(a,"length",u,!0,!0):i(a,"length",u)),a}}),36204:((f,m,t)=>{const{
EventEmitter:e}=t(29580),i=t(83867),o=t(97934),d=t(45657),n=typeof queueMicrotask>"u"?Gt=>global.process.nextTick(Gt):queueMicrotask,s=(1<<29)-1,r=1,a=2,u=4,c=8,
g=s^r,v=s^a,p=16,b=32,A=64,E=128,l=256,y=512,S=1024,T=2048,U=4096,B=8192,V=16384,M=32768,$=65536,j=131072,C=l|y,O=p|$,H=A|p,D=U|E,q=l|j,st=s^p,pt=s^A,wt=s^(A|$),
k=s^$,G=s^l,P=s^(E|B),K=s^S,dt=s^C,ct=s^M,It=s^b,Z=s^j,mt=s^q,ht=1<<18,F=2<<18,I=4<<18,N=8<<18,W=16<<18,X=32<<18,R=64<<18,h=128<<18,x=256<<18,Y=512<<18,ut=1024<<
18,yt=s^(ht|x),rt=s^I,lt=s^(ht|Y),Ot=s^W,gt=s^N,Ut=s^h,jt=s^F,Ht=s^ut,$t=p|ht,Et=s^$t,tt=V|X,Tt=u|c|a,Rt=Tt|r,Bt=Tt|tt,_t=rt&pt,Jt=h|M,se=Jt&Et,ue=Rt|se,ae=Rt|S|
V,Be=Rt|V|E,ze=Rt|S|E,je=Rt|U|E|B,nr=Rt|p|S|V|$|j,Rr=Tt|S|V,qe=b|Rt|M|A,mr=M|r,ur=Rt|Y|X,vr=N|W,ir=N|ht,at=N|W|Rt|ht,ft=Rt|ht|N|ut,Vt=I|ht,Yt=ht|x,Qt=Rt|Y|ir|X,
Ee=W|Tt|Y|X,Ne=F|Rt|h|I,tr=Y|X|Tt,Ce=Symbol.asyncIterator||Symbol("asyncIterator");class Tr{constructor(et,{highWaterMark:Wt=16384,map:ee=null,mapWritable:oe,byteLength:be,
byteLengthWritable:he}={}){this.stream=et,this.queue=new i,this.highWaterMark=Wt,this.buffered=0,this.error=null,this.pipeline=null,this.drains=null,this.byteLength=
he||be||dr,this.map=oe||ee,this.afterWrite=bt.bind(this),this.afterUpdateNextTick=re.bind(this)}get ending(){return(this.stream._duplexState&Y)!==0}get ended(){
return(this.stream._duplexState&X)!==0}push(et){return(this.stream._duplexState&tr)!==0?!1:(this.map!==null&&(et=this.map(et)),this.buffered+=this.byteLength(et),
this.queue.push(et),this.buffered<this.highWaterMark?(this.stream._duplexState|=N,!0):(this.stream._duplexState|=vr,!1))}shift(){const et=this.queue.shift();return this.
buffered-=this.byteLength(et),this.buffered===0&&(this.stream._duplexState&=gt),et}end(et){typeof et=="function"?this.stream.once("finish",et):et!=null&&this.push(
et),this.stream._duplexState=(this.stream._duplexState|Y)&rt}autoBatch(et,Wt){const ee=[],oe=this.stream;for(ee.push(et);(oe._duplexState&ft)===ir;)ee.push(oe._writableState.
shift());if((oe._duplexState&Rt)!==0)return Wt(null);oe._writev(ee,Wt)}update(){const et=this.stream;et._duplexState|=F;do{for(;(et._duplexState&ft)===N;){const Wt=this.
shift();et._duplexState|=Yt,et._write(Wt,this.afterWrite)}(et._duplexState&Vt)===0&&this.updateNonPrimary()}while(this.continueUpdate()===!0);et._duplexState&=jt}updateNonPrimary(){
const et=this.stream;if((et._duplexState&Qt)===Y){et._duplexState=et._duplexState|ht,et._final(Ke.bind(this));return}if((et._duplexState&Tt)===u){(et._duplexState&
Jt)===0&&(et._duplexState|=$t,et._destroy(or.bind(this)));return}(et._duplexState&ue)===r&&(et._duplexState=(et._duplexState|$t)&g,et._open(ge.bind(this)))}continueUpdate(){
return(this.stream._duplexState&h)===0?!1:(this.stream._duplexState&=Ut,!0)}updateCallback(){(this.stream._duplexState&Ne)===I?this.update():this.updateNextTick()}updateNextTick(){
(this.stream._duplexState&h)===0&&(this.stream._duplexState|=h,(this.stream._duplexState&F)===0&&n(this.afterUpdateNextTick))}}class Me{constructor(et,{highWaterMark:Wt=16384,
map:ee=null,mapReadable:oe,byteLength:be,byteLengthReadable:he}={}){this.stream=et,this.queue=new i,this.highWaterMark=Wt===0?1:Wt,this.buffered=0,this.readAhead=
Wt>0,this.error=null,this.pipeline=null,this.byteLength=he||be||dr,this.map=oe||ee,this.pipeTo=null,this.afterRead=At.bind(this),this.afterUpdateNextTick=Xt.bind(
this)}get ending(){return(this.stream._duplexState&S)!==0}get ended(){return(this.stream._duplexState&V)!==0}pipe(et,Wt){if(this.pipeTo!==null)throw d.BAD_ARGUMENT(
"Can only pipe to one destination");if(typeof Wt!="function"&&(Wt=null),this.stream._duplexState|=y,this.pipeTo=et,this.pipeline=new fr(this.stream,et,Wt),Wt&&this.
stream.on("error",Ue),Le(et))et._writableState.pipeline=this.pipeline,Wt&&et.on("error",Ue),et.on("finish",this.pipeline.finished.bind(this.pipeline));else{const ee=this.
pipeline.done.bind(this.pipeline,et),oe=this.pipeline.done.bind(this.pipeline,et,null);et.on("error",ee),et.on("close",oe),et.on("finish",this.pipeline.finished.
bind(this.pipeline))}et.on("drain",br.bind(this)),this.stream.emit("piping",et),et.emit("pipe",this.stream)}push(et){const Wt=this.stream;return et===null?(this.
highWaterMark=0,Wt._duplexState=(Wt._duplexState|S)&wt,!1):this.map!==null&&(et=this.map(et),et===null)?(Wt._duplexState&=k,this.buffered<this.highWaterMark):(this.
buffered+=this.byteLength(et),this.queue.push(et),Wt._duplexState=(Wt._duplexState|E)&k,this.buffered<this.highWaterMark)}shift(){const et=this.queue.shift();return this.
buffered-=this.byteLength(et),this.buffered===0&&(this.stream._duplexState&=P),et}unshift(et){const Wt=[this.map!==null?this.map(et):et];for(;this.buffered>0;)Wt.
push(this.shift());for(let ee=0;ee<Wt.length-1;ee++){const oe=Wt[ee];this.buffered+=this.byteLength(oe),this.queue.push(oe)}this.push(Wt[Wt.length-1])}read(){const et=this.
stream;if((et._duplexState&Be)===E){const Wt=this.shift();return this.pipeTo!==null&&this.pipeTo.write(Wt)===!1&&(et._duplexState&=dt),(et._duplexState&T)!==0&&
et.emit("data",Wt),Wt}return this.readAhead===!1&&(et._duplexState|=j,this.updateNextTick()),null}drain(){const et=this.stream;for(;(et._duplexState&Be)===E&&(et.
_duplexState&C)!==0;){const Wt=this.shift();this.pipeTo!==null&&this.pipeTo.write(Wt)===!1&&(et._duplexState&=dt),(et._duplexState&T)!==0&&et.emit("data",Wt)}}update(){
const et=this.stream;et._duplexState|=b;do{for(this.drain();this.buffered<this.highWaterMark&&(et._duplexState&nr)===j;)et._duplexState|=O,et._read(this.afterRead),
this.drain();(et._duplexState&je)===D&&(et._duplexState|=B,et.emit("readable")),(et._duplexState&H)===0&&this.updateNonPrimary()}while(this.continueUpdate()===!0);
et._duplexState&=It}updateNonPrimary(){const et=this.stream;if((et._duplexState&ze)===S&&(et._duplexState=(et._duplexState|V)&K,et.emit("end"),(et._duplexState&
Bt)===tt&&(et._duplexState|=u),this.pipeTo!==null&&this.pipeTo.end()),(et._duplexState&Tt)===u){(et._duplexState&Jt)===0&&(et._duplexState|=$t,et._destroy(or.bind(
this)));return}(et._duplexState&ue)===r&&(et._duplexState=(et._duplexState|$t)&g,et._open(ge.bind(this)))}continueUpdate(){return(this.stream._duplexState&M)===
0?!1:(this.stream._duplexState&=ct,!0)}updateCallback(){(this.stream._duplexState&qe)===A?this.update():this.updateNextTick()}updateNextTickIfOpen(){(this.stream.
_duplexState&mr)===0&&(this.stream._duplexState|=M,(this.stream._duplexState&b)===0&&n(this.afterUpdateNextTick))}updateNextTick(){(this.stream._duplexState&M)===
0&&(this.stream._duplexState|=M,(this.stream._duplexState&b)===0&&n(this.afterUpdateNextTick))}}class sr{constructor(et){this.data=null,this.afterTransform=Kt.bind(
et),this.afterFinal=null}}class fr{constructor(et,Wt,ee){this.from=et,this.to=Wt,this.afterPipe=ee,this.error=null,this.pipeToFinished=!1}finished(){this.pipeToFinished=
!0}done(et,Wt){if(Wt&&(this.error=Wt),et===this.to&&(this.to=null,this.from!==null)){((this.from._duplexState&V)===0||!this.pipeToFinished)&&this.from.destroy(this.
error||d.PREMATURE_CLOSE("Writable stream closed"));return}if(et===this.from&&(this.from=null,this.to!==null)){(et._duplexState&V)===0&&this.to.destroy(this.error||
d.PREMATURE_CLOSE("Readable stream closed"));return}this.afterPipe!==null&&this.afterPipe(this.error),this.to=this.from=this.afterPipe=null}}function br(){this.
stream._duplexState|=y,this.updateCallback()}function Ke(Gt){const et=this.stream;Gt&&et.destroy(Gt),(et._duplexState&Tt)===0&&(et._duplexState|=X,et.emit("fini\
sh")),(et._duplexState&Bt)===tt&&(et._duplexState|=u),et._duplexState&=lt,(et._duplexState&F)===0?this.update():this.updateNextTick()}function or(Gt){const et=this.
stream;!Gt&&!d.isStreamDestroyed(this.error)&&(Gt=this.error),Gt&&et.emit("error",Gt),et._duplexState|=c,et.emit("close");const Wt=et._readableState,ee=et._writableState;
if(Wt!==null&&Wt.pipeline!==null&&Wt.pipeline.done(et,Gt),ee!==null){for(;ee.drains!==null&&ee.drains.length>0;)ee.drains.shift().resolve(!1);ee.pipeline!==null&&
ee.pipeline.done(et,Gt)}}function bt(Gt){const et=this.stream;Gt&&et.destroy(Gt),et._duplexState&=yt,this.drains!==null&&le(this.drains),(et._duplexState&at)===
W&&(et._duplexState&=Ot,(et._duplexState&R)===R&&et.emit("drain")),this.updateCallback()}function At(Gt){Gt&&this.stream.destroy(Gt),this.stream._duplexState&=st,
this.readAhead===!1&&(this.stream._duplexState&l)===0&&(this.stream._duplexState&=Z),this.updateCallback()}function Xt(){(this.stream._duplexState&b)===0&&(this.
stream._duplexState&=ct,this.update())}function re(){(this.stream._duplexState&F)===0&&(this.stream._duplexState&=Ut,this.update())}function le(Gt){for(let et=0;et<
Gt.length;et++)--Gt[et].writes===0&&(Gt.shift().resolve(!0),et--)}function ge(Gt){const et=this.stream;Gt&&et.destroy(Gt),(et._duplexState&u)===0&&((et._duplexState&
ae)===0&&(et._duplexState|=A),(et._duplexState&ur)===0&&(et._duplexState|=I),et.emit("open")),et._duplexState&=Et,et._writableState!==null&&et._writableState.updateCallback(),
et._readableState!==null&&et._readableState.updateCallback()}function Kt(Gt,et){et!=null&&this.push(et),this._writableState.afterWrite(Gt)}function ce(Gt){this.
_readableState!==null&&(Gt==="data"&&(this._duplexState|=T|q,this._readableState.updateNextTick()),Gt==="readable"&&(this._duplexState|=U,this._readableState.updateNextTick())),
this._writableState!==null&&Gt==="drain"&&(this._duplexState|=R,this._writableState.updateNextTick())}class Re extends e{constructor(et){super(),this._duplexState=
0,this._readableState=null,this._writableState=null,et&&(et.open&&(this._open=et.open),et.destroy&&(this._destroy=et.destroy),et.predestroy&&(this._predestroy=et.
predestroy),et.signal&&et.signal.addEventListener("abort",Dr.bind(this))),this.on("newListener",ce)}_open(et){et(null)}_destroy(et){et(null)}_predestroy(){}get readable(){
return this._readableState!==null?!0:void 0}get writable(){return this._writableState!==null?!0:void 0}get destroyed(){return(this._duplexState&c)!==0}get destroying(){
return(this._duplexState&Tt)!==0}destroy(et){(this._duplexState&Tt)===0&&(et||(et=d.STREAM_DESTROYED()),this._duplexState=(this._duplexState|u)&_t,this._readableState!==
null&&(this._readableState.highWaterMark=0,this._readableState.error=et),this._writableState!==null&&(this._writableState.highWaterMark=0,this._writableState.error=
et),this._duplexState|=a,this._predestroy(),this._duplexState&=v,this._readableState!==null&&this._readableState.updateNextTick(),this._writableState!==null&&this.
_writableState.updateNextTick())}}class xe extends Re{constructor(et){super(et),this._duplexState|=r|X|j,this._readableState=new Me(this,et),et&&(this._readableState.
readAhead===!1&&(this._duplexState&=Z),et.read&&(this._read=et.read),et.eagerOpen&&this._readableState.updateNextTick(),et.encoding&&this.setEncoding(et.encoding))}static deferred(et,Wt){
const ee=new Ie(Wt);return et().then(oe=>{if(oe===null)return ee.end();ee.destroying||Te(oe,ee,Ue)}).catch(oe=>ee.destroy(oe)),ee}setEncoding(et){const Wt=new o(
et),ee=this._readableState.map||He;return this._readableState.map=oe,this;function oe(be){const he=Wt.push(be);return he===""&&(be.byteLength!==0||Wt.remaining>
0)?null:ee(he)}}_read(et){et(null)}pipe(et,Wt){return this._readableState.updateNextTick(),this._readableState.pipe(et,Wt),et}read(){return this._readableState.
updateNextTick(),this._readableState.read()}push(et){return this._readableState.updateNextTickIfOpen(),this._readableState.push(et)}unshift(et){return this._readableState.
updateNextTickIfOpen(),this._readableState.unshift(et)}resume(){return this._duplexState|=q,this._readableState.updateNextTick(),this}pause(){return this._duplexState&=
this._readableState.readAhead===!1?mt:G,this}static _fromAsyncIterator(et,Wt){let ee;const oe=new xe({...Wt,read(he){et.next().then(be).then(he.bind(null,null)).
catch(he)},predestroy(){ee=et.return()},destroy(he){if(!ee)return he(null);ee.then(he.bind(null,null)).catch(he)}});return oe;function be(he){he.done?oe.push(null):
oe.push(he.value)}}static from(et,Wt){if(Qe(et))return et;if(et[Ce])return this._fromAsyncIterator(et[Ce](),Wt);Array.isArray(et)||(et=et===void 0?[]:[et]);let ee=0;
return new xe({...Wt,read(oe){this.push(ee===et.length?null:et[ee++]),oe(null)}})}static isBackpressured(et){return(et._duplexState&Rr)!==0||et._readableState.buffered>=
et._readableState.highWaterMark}static isPaused(et){return(et._duplexState&l)===0}[Ce](){const et=this;let Wt=null,ee=null,oe=null;return this.on("error",fe=>{Wt=
fe}),this.on("readable",be),this.on("close",he),{[Ce](){return this},next(){return new Promise(function(fe,De){ee=fe,oe=De;const er=et.read();er!==null?wr(er):(et.
_duplexState&c)!==0&&wr(null)})},return(){return Xe(null)},throw(fe){return Xe(fe)}};function be(){ee!==null&&wr(et.read())}function he(){ee!==null&&wr(null)}function wr(fe){
oe!==null&&(Wt?oe(Wt):fe===null&&(et._duplexState&V)===0?oe(d.STREAM_DESTROYED()):ee({value:fe,done:fe===null}),oe=ee=null)}function Xe(fe){return et.destroy(fe),
new Promise((De,er)=>{if(et._duplexState&c)return De({value:void 0,done:!0});et.once("close",function(){fe?er(fe):De({value:void 0,done:!0})})})}}}class ke extends Re{constructor(et){
super(et),this._duplexState|=r|V,this._writableState=new Tr(this,et),et&&(et.writev&&(this._writev=et.writev),et.write&&(this._write=et.write),et.final&&(this._final=
et.final),et.eagerOpen&&this._writableState.updateNextTick())}cork(){this._duplexState|=ut}uncork(){this._duplexState&=Ht,this._writableState.updateNextTick()}_writev(et,Wt){
Wt(null)}_write(et,Wt){this._writableState.autoBatch(et,Wt)}_final(et){et(null)}static isBackpressured(et){return(et._duplexState&Ee)!==0}static drained(et){if(et.
destroyed)return Promise.resolve(!1);const Wt=et._writableState,oe=(Pr(et)?Math.min(1,Wt.queue.length):Wt.queue.length)+(et._duplexState&x?1:0);return oe===0?Promise.
resolve(!0):(Wt.drains===null&&(Wt.drains=[]),new Promise(be=>{Wt.drains.push({writes:oe,resolve:be})}))}write(et){return this._writableState.updateNextTick(),this.
_writableState.push(et)}end(et){return this._writableState.updateNextTick(),this._writableState.end(et),this}}class $e extends xe{constructor(et){super(et),this.
_duplexState=r|this._duplexState&j,this._writableState=new Tr(this,et),et&&(et.writev&&(this._writev=et.writev),et.write&&(this._write=et.write),et.final&&(this.
_final=et.final))}cork(){this._duplexState|=ut}uncork(){this._duplexState&=Ht,this._writableState.updateNextTick()}_writev(et,Wt){Wt(null)}_write(et,Wt){this._writableState.
autoBatch(et,Wt)}_final(et){et(null)}write(et){return this._writableState.updateNextTick(),this._writableState.push(et)}end(et){return this._writableState.updateNextTick(),
this._writableState.end(et),this}}class me extends $e{constructor(et){super(et),this._transformState=new sr(this),et&&(et.transform&&(this._transform=et.transform),
et.flush&&(this._flush=et.flush))}_write(et,Wt){this._readableState.buffered>=this._readableState.highWaterMark?this._transformState.data=et:this._transform(et,
this._transformState.afterTransform)}_read(et){if(this._transformState.data!==null){const Wt=this._transformState.data;this._transformState.data=null,et(null),this.
_transform(Wt,this._transformState.afterTransform)}else et(null)}destroy(et){super.destroy(et),this._transformState.data!==null&&(this._transformState.data=null,
this._transformState.afterTransform())}_transform(et,Wt){Wt(null,et)}_flush(et){et(null)}_final(et){this._transformState.afterFinal=et,this._flush(Ge.bind(this))}}
class Ie extends me{}function Ge(Gt,et){const Wt=this._transformState.afterFinal;if(Gt)return Wt(Gt);et!=null&&this.push(et),this.push(null),Wt(null)}function ve(...Gt){
return new Promise((et,Wt)=>Te(...Gt,ee=>{if(ee)return Wt(ee);et()}))}function Te(Gt,...et){const Wt=Array.isArray(Gt)?[...Gt,...et]:[Gt,...et],ee=Wt.length&&typeof Wt[Wt.
length-1]=="function"?Wt.pop():null;if(Wt.length<2)throw d.BAD_ARGUMENT("Pipeline requires at least 2 streams");let oe=Wt[0],be=null,he=null;for(let fe=1;fe<Wt.
length;fe++)be=Wt[fe],Le(oe)?oe.pipe(be,Xe):(wr(oe,!0,fe>1,Xe),oe.pipe(be)),oe=be;if(ee){let fe=!1;const De=Le(be)||!!(be._writableState&&be._writableState.autoDestroy);
be.on("error",er=>{he===null&&(he=er)}),be.on("finish",()=>{fe=!0,De||ee(he)}),De&&be.on("close",()=>ee(he||(fe?null:d.PREMATURE_CLOSE())))}return be;function wr(fe,De,er,Ar){
fe.on("error",Ar),fe.on("close",xr);function xr(){if(De&&fe._readableState&&!fe._readableState.ended||er&&fe._writableState&&!fe._writableState.ended)return Ar(
d.PREMATURE_CLOSE())}}function Xe(fe){if(!(!fe||he)){he=fe;for(const De of Wt)De.destroy(fe)}}}function He(Gt){return Gt}function Ve(Gt){return!!Gt._readableState||
!!Gt._writableState}function Le(Gt){return typeof Gt._duplexState=="number"&&Ve(Gt)}function cr(Gt){return!!Gt._readableState&&Gt._readableState.ending}function We(Gt){
return!!Gt._readableState&&Gt._readableState.ended}function hr(Gt){return!!Gt._writableState&&Gt._writableState.ending}function Ye(Gt){return!!Gt._writableState&&
Gt._writableState.ended}function Pe(Gt,et={}){const Wt=Gt._readableState&&Gt._readableState.error||Gt._writableState&&Gt._writableState.error;return!et.all&&d.isStreamDestroyed(
Wt)?null:Wt}function Qe(Gt){return Le(Gt)&&Gt.readable}function Ir(Gt){return(Gt._duplexState&r)!==r||(Gt._duplexState&u)===u||(Gt._duplexState&Jt)!==0}function Cr(Gt){
return typeof Gt=="object"&&Gt!==null&&typeof Gt.byteLength=="number"}function dr(Gt){return Cr(Gt)?Gt.byteLength:1024}function Ue(){}function Dr(){this.destroy(
d.ABORTED())}function Pr(Gt){return Gt._writev!==ke.prototype._writev&&Gt._writev!==$e.prototype._writev}f.exports={pipeline:Te,pipelinePromise:ve,isStream:Ve,isStreamx:Le,
isEnding:cr,isEnded:We,isFinishing:hr,isFinished:Ye,isDisturbed:Ir,getStreamError:Pe,Stream:Re,Writable:ke,Readable:xe,Duplex:$e,Transform:me,PassThrough:Ie}}),
45657:(f=>{f.exports=class Or extends Error{constructor(t,e,i=Or){super(t),this.code=e,Error.captureStackTrace&&Error.captureStackTrace(this,i)}static isStreamDestroyed(t){
return t&&t.code==="STREAM_DESTROYED"}static isPrematureClose(t){return t&&t.code==="PREMATURE_CLOSE"}static isAborted(t){return t&&t.code==="ABORTED"}static isBadArgument(t){
return t&&t.code==="BAD_ARGUMENT"}get name(){return"StreamError"}static STREAM_DESTROYED(){return new Or("Stream was destroyed","STREAM_DESTROYED",Or.STREAM_DESTROYED)}static PREMATURE_CLOSE(t="\
Premature close"){return new Or(t,"PREMATURE_CLOSE",Or.PREMATURE_CLOSE)}static ABORTED(){return new Or("Stream aborted","ABORTED",Or.ABORTED)}static BAD_ARGUMENT(t="\
Bad argument"){return new Or(t,"BAD_ARGUMENT",Or.BAD_ARGUMENT)}}}),49651:((f,m,t)=>{var e=t(19601),i=t(35038),o=t(23105),d=t(93470),n=o("String.prototype.replac\
e"),s=o("String.prototype.charAt"),r=o("String.prototype.slice"),a=/^\s$/.test("\u180E"),u=a?/^[\x09\x0A\x0B\x0C\x0D\x20\xA0\u1680\u180E\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000\u2028\u2029\uFEFF]+/:
/^[\x09\x0A\x0B\x0C\x0D\x20\xA0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000\u2028\u2029\uFEFF]+/,c=d(a?/[\x09\x0A\x0B\x0C\x0D\x20\xA0\u1680\u180E\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000\u2028\u2029\uFEFF]$/:
/[\x09\x0A\x0B\x0C\x0D\x20\xA0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000\u2028\u2029\uFEFF]$/);f.exports=function(){
for(var v=n(i(e(this)),u,""),p=v.length;p>0&&c(s(v,p-1));)p-=1;return r(v,0,p)}}),20941:((f,m,t)=>{var e=t(53844),i=t(50191),o=t(19601),d=t(49651),n=t(58698),s=t(
4872),r=e(n()),a=function(c){return o(c),r(c)};i(a,{getPolyfill:n,implementation:d,shim:s}),f.exports=a}),58698:((f,m,t)=>{var e=t(49651),i="\u200B",o="\u180E";
f.exports=function(){return String.prototype.trim&&i.trim()===i&&o.trim()===o&&("_"+o).trim()==="_"+o&&(o+"_").trim()===o+"_"?String.prototype.trim:e}}),4872:((f,m,t)=>{
var e=t(60497)(),i=t(31316),o=t(58698);f.exports=function(){var n=o();return String.prototype.trim!==n&&(e?i(String.prototype,"trim",n,!0):i(String.prototype,"t\
rim",n)),n}}),80634:((f,m,t)=>{var e=t(93058).Buffer,i=e.isEncoding||function(y){switch(y=""+y,y&&y.toLowerCase()){case"hex":case"utf8":case"utf-8":case"ascii":case"\
binary":case"base64":case"ucs2":case"ucs-2":case"utf16le":case"utf-16le":case"raw":return!0;default:return!1}};function o(y){if(!y)return"utf8";for(var S;;)switch(y){case"\
utf8":case"utf-8":return"utf8";case"ucs2":case"ucs-2":case"utf16le":case"utf-16le":return"utf16le";case"latin1":case"binary":return"latin1";case"base64":case"as\
cii":case"hex":return y;default:if(S)return;y=(""+y).toLowerCase(),S=!0}}function d(y){var S=o(y);if(typeof S!="string"&&(e.isEncoding===i||!i(y)))throw new Error(
"Unknown encoding: "+y);return S||y}m.StringDecoder=n;function n(y){this.encoding=d(y);var S;switch(this.encoding){case"utf16le":this.text=v,this.end=p,S=4;break;case"\
utf8":this.fillLast=u,S=4;break;case"base64":this.text=b,this.end=A,S=3;break;default:this.write=E,this.end=l;return}this.lastNeed=0,this.lastTotal=0,this.lastChar=
e.allocUnsafe(S)}n.prototype.write=function(y){if(y.length===0)return"";var S,T;if(this.lastNeed){if(S=this.fillLast(y),S===void 0)return"";T=this.lastNeed,this.
lastNeed=0}else T=0;return T<y.length?S?S+this.text(y,T):this.text(y,T):S||""},n.prototype.end=g,n.prototype.text=c,n.prototype.fillLast=function(y){if(this.lastNeed<=
y.length)return y.copy(this.lastChar,this.lastTotal-this.lastNeed,0,this.lastNeed),this.lastChar.toString(this.encoding,0,this.lastTotal);y.copy(this.lastChar,this.
lastTotal-this.lastNeed,0,y.length),this.lastNeed-=y.length};function s(y){return y<=127?0:y>>5===6?2:y>>4===14?3:y>>3===30?4:y>>6===2?-1:-2}function r(y,S,T){var U=S.
length-1;if(U<T)return 0;var B=s(S[U]);return B>=0?(B>0&&(y.lastNeed=B-1),B):--U<T||B===-2?0:(B=s(S[U]),B>=0?(B>0&&(y.lastNeed=B-2),B):--U<T||B===-2?0:(B=s(S[U]),
B>=0?(B>0&&(B===2?B=0:y.lastNeed=B-3),B):0))}function a(y,S,T){if((S[0]&192)!==128)return y.lastNeed=0,"\uFFFD";if(y.lastNeed>1&&S.length>1){if((S[1]&192)!==128)
return y.lastNeed=1,"\uFFFD";if(y.lastNeed>2&&S.length>2&&(S[2]&192)!==128)return y.lastNeed=2,"\uFFFD"}}function u(y){var S=this.lastTotal-this.lastNeed,T=a(this,
y,S);if(T!==void 0)return T;if(this.lastNeed<=y.length)return y.copy(this.lastChar,S,0,this.lastNeed),this.lastChar.toString(this.encoding,0,this.lastTotal);y.copy(
this.lastChar,S,0,y.length),this.lastNeed-=y.length}function c(y,S){var T=r(this,y,S);if(!this.lastNeed)return y.toString("utf8",S);this.lastTotal=T;var U=y.length-
(T-this.lastNeed);return y.copy(this.lastChar,0,U),y.toString("utf8",S,U)}function g(y){var S=y&&y.length?this.write(y):"";return this.lastNeed?S+"\uFFFD":S}function v(y,S){
if((y.length-S)%2===0){var T=y.toString("utf16le",S);if(T){var U=T.charCodeAt(T.length-1);if(U>=55296&&U<=56319)return this.lastNeed=2,this.lastTotal=4,this.lastChar[0]=
y[y.length-2],this.lastChar[1]=y[y.length-1],T.slice(0,-1)}return T}return this.lastNeed=1,this.lastTotal=2,this.lastChar[0]=y[y.length-1],y.toString("utf16le",
S,y.length-1)}function p(y){var S=y&&y.length?this.write(y):"";if(this.lastNeed){var T=this.lastTotal-this.lastNeed;return S+this.lastChar.toString("utf16le",0,
T)}return S}function b(y,S){var T=(y.length-S)%3;return T===0?y.toString("base64",S):(this.lastNeed=3-T,this.lastTotal=3,T===1?this.lastChar[0]=y[y.length-1]:(this.
lastChar[0]=y[y.length-2],this.lastChar[1]=y[y.length-1]),y.toString("base64",S,y.length-T))}function A(y){var S=y&&y.length?this.write(y):"";return this.lastNeed?
S+this.lastChar.toString("base64",0,3-this.lastNeed):S}function E(y){return y.toString(this.encoding)}function l(y){return y&&y.length?this.write(y):""}}),20775:((f,m,t)=>{
const e={S_IFMT:61440,S_IFDIR:16384,S_IFCHR:8192,S_IFBLK:24576,S_IFIFO:4096,S_IFLNK:40960};try{f.exports=t(79896).constants||e}catch{f.exports=e}}),35763:((f,m,t)=>{
const{Writable:e,Readable:i,getStreamError:o}=t(36204),d=t(83867),n=t(73057),s=t(88428),r=n.alloc(0),a=4*1024*1024;class u{constructor(){this.buffered=0,this.shifted=
0,this.queue=new d,this._offset=0}push(l){this.buffered+=l.byteLength,this.queue.push(l)}shiftFirst(l){return this.buffered===0?null:this._next(l)}shift(l){if(l>
this.buffered)return null;if(l===0)return r;let y=this._next(l);if(l===y.byteLength)return y;const S=[y];for(;(l-=y.byteLength)>0;)y=this._next(l),S.push(y);return n.
concat(S)}_next(l){const y=this.queue.peek(),S=y.byteLength-this._offset;if(l>=S){const T=this._offset?y.subarray(this._offset,y.byteLength):y;return this.queue.
shift(),this._offset=0,this.buffered-=S,this.shifted+=S,T}return this.buffered-=l,this.shifted+=l,y.subarray(this._offset,this._offset+=l)}}class c extends i{constructor(l,y,S){
super(),this.header=y,this.offset=S,this._parent=l,this.on("error",v)}_read(l){this.header.size===0&&this.push(null),this._parent._stream===this&&this._parent._update(),
l(null)}_predestroy(){this._parent.destroy(o(this))}_detach(){this._parent._stream===this&&(this._parent._stream=null,this._parent._missing=A(this.header.size),
this._parent._update())}_destroy(l){this._detach(),l(null)}}class g extends e{constructor(l){super(l),l||(l={}),this._buffer=new u,this._offset=0,this._header=null,
this._stream=null,this._missing=0,this._longHeader=!1,this._callback=v,this._locked=!1,this._updating=!1,this._finished=!1,this._pax=null,this._paxGlobal=null,this.
_gnuLongPath=null,this._gnuLongLinkPath=null,this._filenameEncoding=l.filenameEncoding||"utf-8",this._allowUnknownFormat=!!l.allowUnknownFormat,this._unlockBound=
this._unlock.bind(this)}_unlock(l){if(this._locked=!1,l){this.destroy(l),this._continueWrite(l);return}this._update()}_consumeHeader(){if(this._locked)return!1;
this._offset=this._buffer.shifted;try{this._header=s.decode(this._buffer.shift(512),this._filenameEncoding,this._allowUnknownFormat)}catch(l){return this._continueWrite(
l),!1}if(!this._header)return!0;switch(this._header.byteOffset=this._buffer.shifted,this._header.type){case"gnu-long-path":case"gnu-long-link-path":case"pax-glo\
bal-header":case"pax-header":return this._longHeader=!0,this._missing=this._header.size,this._missing>a?(this._continueWrite(new Error("Header exceeds max size")),
!1):!0}return this._locked=!0,this._applyLongHeaders(),this._header.size>=0?this._header.size===0||this._header.type==="directory"?(this.emit("entry",this._header,
this._createStream(),this._unlockBound),!0):(this._stream=this._createStream(),this._missing=this._header.size,this.emit("entry",this._header,this._stream,this.
_unlockBound),!0):(this._continueWrite(new Error("Invalid header")),!1)}_applyLongHeaders(){this._gnuLongPath&&(this._header.name=this._gnuLongPath,this._gnuLongPath=
null),this._gnuLongLinkPath&&(this._header.linkname=this._gnuLongLinkPath,this._gnuLongLinkPath=null),this._pax&&(this._pax.path&&(this._header.name=this._pax.path),
this._pax.linkpath&&(this._header.linkname=this._pax.linkpath),this._pax.size&&(this._header.size=parseInt(this._pax.size,10)),this._header.pax=this._pax,this._pax=
null)}_decodeLongHeader(l){switch(this._header.type){case"gnu-long-path":this._gnuLongPath=s.decodeLongPath(l,this._filenameEncoding);break;case"gnu-long-link-p\
ath":this._gnuLongLinkPath=s.decodeLongPath(l,this._filenameEncoding);break;case"pax-global-header":this._paxGlobal=p(s.decodePax(l));break;case"pax-header":this.
_pax=this._paxGlobal===null?p(s.decodePax(l)):Object.assign({},this._paxGlobal,p(s.decodePax(l)));break}}_consumeLongHeader(){this._longHeader=!1,this._missing=
A(this._header.size);const l=this._buffer.shift(this._header.size);try{this._decodeLongHeader(l)}catch(y){return this._continueWrite(y),!1}return!0}_consumeStream(){
const l=this._buffer.shiftFirst(this._missing);if(l===null)return!1;this._missing-=l.byteLength;const y=this._stream.push(l);return this._missing===0?(this._stream.
push(null),y&&this._stream._detach(),y&&this._locked===!1):y}_createStream(){return new c(this,this._header,this._offset)}_update(){if(this._updating)return;this.
_updating=!0;const l=this._consume();this._updating=!1,l&&this._continueWrite(null)}_consume(){for(;this._buffer.buffered>0&&!this.destroying;){if(this._missing>
0){if(this._stream!==null){if(this._consumeStream()===!1)return!1;continue}if(this._longHeader===!0){if(this._missing>this._buffer.buffered)break;if(this._consumeLongHeader()===
!1)return!1;continue}const l=this._buffer.shiftFirst(this._missing);l!==null&&(this._missing-=l.byteLength);continue}if(this._buffer.buffered<512)break;if(this.
_stream!==null||this._consumeHeader()===!1)return!1}return!0}_continueWrite(l){const y=this._callback;this._callback=v,y(l)}_write(l,y){this._callback=y,this._buffer.
push(l),this._update()}_final(l){this._finished=this._missing===0&&this._buffer.buffered===0,l(this._finished?null:new Error("Unexpected end of data"))}_predestroy(){
this._continueWrite(null)}_destroy(l){this._stream&&this._stream.destroy(o(this)),l(null)}[Symbol.asyncIterator](){let l=null,y=null,S=null,T=null,U=null;const B=this;
return this.on("entry",$),this.on("error",O=>{l=O}),this.on("close",j),{[Symbol.asyncIterator](){return this},next(){return new Promise(M)},return(){return C(null)},
throw(O){return C(O)}};function V(O){if(!U)return;const H=U;U=null,H(O)}function M(O,H){if(l)return H(l);if(T){O({value:T,done:!1}),T=null;return}y=O,S=H,V(null),
B._finished&&y&&(y({value:void 0,done:!0}),y=S=null)}function $(O,H,D){U=D,H.on("error",v),y?(y({value:H,done:!1}),y=S=null):T=H}function j(){V(l),y&&(l?S(l):y(
{value:void 0,done:!0}),y=S=null)}function C(O){return B.destroy(O),V(O),new Promise((H,D)=>{if(B.destroyed)return H({value:void 0,done:!0});B.once("close",function(){
O?D(O):H({value:void 0,done:!0})})})}}}f.exports=function(l){return new g(l)};function v(){}function p(E){if(b(E.path)||b(E.linkpath))throw new Error("Invalid t\
ar header: pax path contains a null byte.");return E}function b(E){return typeof E=="string"&&E.indexOf("\0")!==-1}function A(E){return E&=511,E&&512-E}}),88428:((f,m,t)=>{
const e=t(73057),i="0000000000000000000",o="7777777777777777777",d=48,n=e.from([117,115,116,97,114,0]),s=e.from([d,d]),r=e.from([117,115,116,97,114,32]),a=e.from(
[32,0]),u=4095,c=257,g=263;m.decodeLongPath=function(C,O){return M(C,0,C.length,O)},m.encodePax=function(C){let O="";C.name&&(O+=$(" path="+C.name+`
`)),C.linkname&&(O+=$(" linkpath="+C.linkname+`
`));const H=C.pax;if(H)for(const D in H)O+=$(" "+D+"="+H[D]+`
`);return e.from(O)},m.decodePax=function(C){const O={};for(;C.length;){let H=0;for(;H<C.length&&C[H]!==32;)H++;const D=parseInt(e.toString(C.subarray(0,H)),10);
if(!D)return O;const q=e.toString(C.subarray(H+1,D-1)),st=q.indexOf("=");if(st===-1)return O;O[q.slice(0,st)]=q.slice(st+1),C=C.subarray(D)}return O},m.encode=function(C){
const O=e.alloc(512);let H=C.name,D="";if(C.typeflag===5&&H[H.length-1]!=="/"&&(H+="/"),e.byteLength(H)!==H.length)return null;for(;e.byteLength(H)>100;){const q=H.
indexOf("/");if(q===-1)return null;D+=D?"/"+H.slice(0,q):H.slice(0,q),H=H.slice(q+1)}return e.byteLength(H)>100||e.byteLength(D)>155||C.linkname&&e.byteLength(C.
linkname)>100?null:(e.write(O,H),e.write(O,S(C.mode&u,6),100),e.write(O,S(C.uid,6),108),e.write(O,S(C.gid,6),116),U(C.size,O,124),U(Math.floor(C.mtime.getTime()/
1e3)||0,O,136),O[156]=d+E(C.type),C.linkname&&e.write(O,C.linkname,157),e.copy(n,O,c),e.copy(s,O,g),C.uname&&e.write(O,C.uname,265),C.gname&&e.write(O,C.gname,297),
e.write(O,S(C.devmajor||0,6),329),e.write(O,S(C.devminor||0,6),337),D&&e.write(O,D,345),e.write(O,S(y(O),6),148),O)},m.decode=function(C,O,H){let D=C[156]===0?0:
C[156]-d,q=M(C,0,100,O);const st=V(C,100,8),pt=V(C,108,8),wt=V(C,116,8),k=V(C,124,12),G=V(C,136,12),P=A(D),K=C[157]===0?null:M(C,157,100,O),dt=M(C,265,32),ct=M(
C,297,32),It=V(C,329,8),Z=V(C,337,8),mt=y(C);if(mt===256)return null;if(mt!==V(C,148,8))throw new Error("Invalid tar header. Maybe the tar is corrupted or it ne\
eds to be gunzipped?");if(v(C))C[345]&&(q=M(C,345,155,O)+"/"+q);else if(!p(C)){if(!H)throw new Error("Invalid tar header: unknown format.")}return D===0&&q&&q[q.
length-1]==="/"&&(D=5),{name:q,mode:st,uid:pt,gid:wt,size:k,byteOffset:0,mtime:new Date(1e3*G),type:P,linkname:K,uname:dt,gname:ct,devmajor:It,devminor:Z,pax:null}};
function v(j){return e.equals(n,j.subarray(c,c+6))}function p(j){return e.equals(r,j.subarray(c,c+6))&&e.equals(a,j.subarray(g,g+2))}function b(j,C,O){return typeof j!=
"number"?O:(j=~~j,j>=C?C:j>=0||(j+=C,j>=0)?j:0)}function A(j){switch(j){case 0:return"file";case 1:return"link";case 2:return"symlink";case 3:return"character-d\
evice";case 4:return"block-device";case 5:return"directory";case 6:return"fifo";case 7:return"contiguous-file";case 72:return"pax-header";case 55:return"pax-glo\
bal-header";case 27:return"gnu-long-link-path";case 28:case 30:return"gnu-long-path"}return null}function E(j){switch(j){case"file":return 0;case"link":return 1;case"\
symlink":return 2;case"character-device":return 3;case"block-device":return 4;case"directory":return 5;case"fifo":return 6;case"contiguous-file":return 7;case"p\
ax-header":return 72}return 0}function l(j,C,O,H){for(;O<H;O++)if(j[O]===C)return O;return H}function y(j){let C=256;for(let O=0;O<148;O++)C+=j[O];for(let O=156;O<
512;O++)C+=j[O];return C}function S(j,C){return j=j.toString(8),j.length>C?o.slice(0,C)+" ":i.slice(0,C-j.length)+j+" "}function T(j,C,O){C[O]=j<0?255:128;for(let H=11;H>
0;H--)C[O+H]=j&255,j=Math.floor(j/256)}function U(j,C,O){j<0||j.toString(8).length>11?T(j,C,O):e.write(C,S(j,11),O)}function B(j){let C;if(j[0]===128)C=!0;else if(j[0]===
255)C=!1;else return null;const O=[];let H;for(H=j.length-1;H>0;H--){const st=j[H];C?O.push(st):O.push(255-st)}let D=0;const q=O.length;for(H=0;H<q;H++)D+=O[H]*
Math.pow(256,H);return C?D:-(D+1)}function V(j,C,O){if(j=j.subarray(C,C+O),C=0,j[C]&128)return B(j);{for(;C<j.length&&j[C]===32;)C++;const H=b(l(j,32,C,j.length),
j.length,j.length);for(;C<H&&j[C]===0;)C++;return H===C?0:parseInt(e.toString(j.subarray(C,H)),8)}}function M(j,C,O,H){return e.toString(j.subarray(C,l(j,0,C,C+
O)),H)}function $(j){const C=e.byteLength(j);let O=Math.floor(Math.log(C)/Math.log(10))+1;return C+O>=Math.pow(10,O)&&O++,C+O+j}}),56118:((f,m,t)=>{m.extract=t(
35763),m.pack=t(80861)}),80861:((f,m,t)=>{const{Readable:e,Writable:i,getStreamError:o}=t(36204),d=t(73057),n=t(20775),s=t(88428),r=493,a=420,u=d.alloc(1024);class c extends i{constructor(l,y,S){
super({mapWritable:A,eagerOpen:!0}),this.written=0,this.header=y,this._callback=S,this._linkname=null,this._isLinkname=y.type==="symlink"&&!y.linkname,this._isVoid=
y.type!=="file"&&y.type!=="contiguous-file",this._finished=!1,this._pack=l,this._openCallback=null,this._pack._stream===null?this._pack._stream=this:this._pack.
_pending.push(this)}_open(l){this._openCallback=l,this._pack._stream===this&&this._continueOpen()}_continuePack(l){if(this._callback===null)return;const y=this.
_callback;this._callback=null,y(l)}_continueOpen(){this._pack._stream===null&&(this._pack._stream=this);const l=this._openCallback;if(this._openCallback=null,l!==
null){if(this._pack.destroying)return l(new Error("pack stream destroyed"));if(this._pack._finalized)return l(new Error("pack stream is already finalized"));this.
_pack._stream=this,this._isLinkname||this._pack._encode(this.header),this._isVoid&&!this._isLinkname&&(this._finish(),this._continuePack(null)),l(null)}}_write(l,y){
if(this._isLinkname)return this._linkname=this._linkname?d.concat([this._linkname,l]):l,y(null);if(this._isVoid)return l.byteLength>0?y(new Error("No body allow\
ed for this entry")):y();if(this.written+=l.byteLength,this._pack.push(l))return y();this._pack._drain=y}_finish(){this._finished||(this._finished=!0,this._isLinkname&&
(this.header.linkname=this._linkname?d.toString(this._linkname,"utf-8"):"",this._pack._encode(this.header)),b(this._pack,this.header.size),this._pack._done(this))}_final(l){
if(this.written!==this.header.size)return l(new Error("Size mismatch"));this._finish(),l(null)}_getError(){return o(this)||new Error("tar entry destroyed")}_predestroy(){
this._pack.destroy(this._getError())}_destroy(l){this._pack._done(this),this._continuePack(this._finished?null:this._getError()),l()}}class g extends e{constructor(l){
super(l),this._drain=p,this._finalized=!1,this._finalizing=!1,this._pending=[],this._stream=null}entry(l,y,S){if(this._finalized||this.destroying)throw new Error(
"already finalized or destroyed");typeof y=="function"&&(S=y,y=null),S||(S=p),(!l.size||l.type==="symlink")&&(l.size=0),l.type||(l.type=v(l.mode)),l.mode||(l.mode=
l.type==="directory"?r:a),l.uid||(l.uid=0),l.gid||(l.gid=0),l.mtime||(l.mtime=new Date),typeof y=="string"&&(y=d.from(y));const T=new c(this,l,S);return d.isBuffer(
y)?(l.size=y.byteLength,T.write(y),T.end(),T):(T._isVoid,T)}finalize(){if(this._stream||this._pending.length>0){this._finalizing=!0;return}this._finalized||(this.
_finalized=!0,this.push(u),this.push(null))}_done(l){l===this._stream&&(this._stream=null,this._finalizing&&this.finalize(),this._pending.length&&this._pending.
shift()._continueOpen())}_encode(l){if(!l.pax){const y=s.encode(l);if(y){this.push(y);return}}this._encodePax(l)}_encodePax(l){const y=s.encodePax({name:l.name,
linkname:l.linkname,pax:l.pax}),S={name:"PaxHeader",mode:l.mode,uid:l.uid,gid:l.gid,size:y.byteLength,mtime:l.mtime,type:"pax-header",linkname:l.linkname&&"PaxH\
eader",uname:l.uname,gname:l.gname,devmajor:l.devmajor,devminor:l.devminor};this.push(s.encode(S)),this.push(y),b(this,y.byteLength),S.size=l.size,S.type=l.type,
this.push(s.encode(S))}_doDrain(){const l=this._drain;this._drain=p,l()}_predestroy(){const l=o(this);for(this._stream&&this._stream.destroy(l);this._pending.length;){
const y=this._pending.shift();y.destroy(l),y._continueOpen()}this._doDrain()}_read(l){this._doDrain(),l()}}f.exports=function(l){return new g(l)};function v(E){
switch(E&n.S_IFMT){case n.S_IFBLK:return"block-device";case n.S_IFCHR:return"character-device";case n.S_IFDIR:return"directory";case n.S_IFIFO:return"fifo";case n.
S_IFLNK:return"symlink"}return"file"}function p(){}function b(E,l){l&=511,l&&E.push(u.subarray(0,512-l))}function A(E){return d.isBuffer(E)?E:d.from(E)}}),97934:((f,m,t)=>{
const e=t(47256),i=t(86414);f.exports=class{constructor(n="utf8"){switch(this.encoding=o(n),this.encoding){case"utf8":this.decoder=new i;break;case"utf16le":case"\
base64":throw new Error("Unsupported encoding: "+this.encoding);default:this.decoder=new e(this.encoding)}}get remaining(){return this.decoder.remaining}push(n){
return typeof n=="string"?n:this.decoder.decode(n)}write(n){return this.push(n)}end(n){let s="";return n&&(s=this.push(n)),s+=this.decoder.flush(),s}};function o(d){
switch(d=d.toLowerCase(),d){case"utf8":case"utf-8":return"utf8";case"ucs2":case"ucs-2":case"utf16le":case"utf-16le":return"utf16le";case"latin1":case"binary":return"\
latin1";case"base64":case"ascii":case"hex":return d;default:throw new Error("Unknown encoding: "+d)}}}),47256:((f,m,t)=>{const e=t(73057);f.exports=class{constructor(o){
this.encoding=o}get remaining(){return 0}decode(o){return e.toString(o,this.encoding)}flush(){return""}}}),86414:((f,m,t)=>{const e=t(73057);f.exports=class{constructor(){
this._reset()}get remaining(){return this.bytesSeen}decode(n){if(n.byteLength===0)return"";if(this.bytesNeeded===0&&i(n,0)===0)return this.bytesSeen=o(n),e.toString(
n,"utf8");let s="",r=0;if(this.bytesNeeded>0){for(;r<n.byteLength;){const c=n[r];if(c<this.lowerBoundary||c>this.upperBoundary){s+="\uFFFD",this._reset();break}
if(this.lowerBoundary=128,this.upperBoundary=191,this.codePoint=this.codePoint<<6|c&63,this.bytesSeen++,r++,this.bytesSeen===this.bytesNeeded){s+=String.fromCodePoint(
this.codePoint),this._reset();break}}if(this.bytesNeeded>0)return s}const a=i(n,r),u=n.byteLength-a;u>r&&(s+=e.toString(n,"utf8",r,u));for(let c=u;c<n.byteLength;c++){
const g=n[c];if(this.bytesNeeded===0){g<=127?(this.bytesSeen=0,s+=String.fromCharCode(g)):g>=194&&g<=223?(this.bytesNeeded=2,this.bytesSeen=1,this.codePoint=g&31):
g>=224&&g<=239?(g===224?this.lowerBoundary=160:g===237&&(this.upperBoundary=159),this.bytesNeeded=3,this.bytesSeen=1,this.codePoint=g&15):g>=240&&g<=244?(g===240?
this.lowerBoundary=144:g===244&&(this.upperBoundary=143),this.bytesNeeded=4,this.bytesSeen=1,this.codePoint=g&7):(this.bytesSeen=1,s+="\uFFFD");continue}if(g<this.
lowerBoundary||g>this.upperBoundary){s+="\uFFFD",c--,this._reset();continue}this.lowerBoundary=128,this.upperBoundary=191,this.codePoint=this.codePoint<<6|g&63,
this.bytesSeen++,this.bytesSeen===this.bytesNeeded&&(s+=String.fromCodePoint(this.codePoint),this._reset())}return s}flush(){const n=this.bytesNeeded>0?"\uFFFD":
"";return this._reset(),n}_reset(){this.codePoint=0,this.bytesNeeded=0,this.bytesSeen=0,this.lowerBoundary=128,this.upperBoundary=191}};function i(d,n){const s=d.
byteLength;if(s<=n)return 0;const r=Math.max(n,s-4);let a=s-1;for(;a>r&&(d[a]&192)===128;)a--;if(a<n)return 0;const u=d[a];let c;if(u<=127)return 0;if(u>=194&&u<=
223)c=2;else if(u>=224&&u<=239)c=3;else if(u>=240&&u<=244)c=4;else return 0;const g=s-a;return g<c?g:0}function o(d){const n=d.byteLength;if(n===0)return 0;const s=d[n-
1];if(s<=127)return 0;if((s&192)!==128)return 1;const r=Math.max(0,n-4);let a=n-2;for(;a>=r&&(d[a]&192)===128;)a--;if(a<0)return 1;const u=d[a];let c;if(u>=194&&
u<=223)c=2;else if(u>=224&&u<=239)c=3;else if(u>=240&&u<=244)c=4;else return 1;if(n-a!==c)return 1;if(c>=3){const g=d[a+1];if(u===224&&g<160||u===237&&g>159||u===
240&&g<144||u===244&&g>143)return 1}return 0}}),62958:((f,m,t)=>{var e=t(54768),i=t(39013),o=t(33170),d=t(31316),n=t(75604);function s(Z){return Object.prototype.
toString.call(Z)}function r(Z){return s(Z)==="[object Date]"}function a(Z){return s(Z)==="[object RegExp]"}function u(Z){return s(Z)==="[object Error]"}function c(Z){
return s(Z)==="[object Boolean]"}function g(Z){return s(Z)==="[object Number]"}function v(Z){return s(Z)==="[object String]"}var p=Array.isArray||function(mt){return Object.
prototype.toString.call(mt)==="[object Array]"};function b(Z,mt){if(Z.forEach)return Z.forEach(mt);for(var ht=0;ht<Z.length;ht++)mt(Z[ht],ht,Z)}var A=Object.keys||
function(mt){var ht=[];for(var F in mt)ht[ht.length]=F;return ht},E=Object.prototype.propertyIsEnumerable,l=Object.getOwnPropertySymbols;function y(Z){var mt=A(
Z);if(l)for(var ht=l(Z),F=0;F<ht.length;F++)E.call(Z,ht[F])&&(mt[mt.length]=ht[F]);return mt}var S=Object.prototype.hasOwnProperty||function(Z,mt){return mt in Z};
function T(Z,mt){if(typeof o!="function")return!0;var ht=o(Z,mt);return!ht||!ht.writable}var U=4294967295;function B(Z){if(typeof Z=="symbol")return!1;var mt=Number(
Z);return mt>=0&&mt<U&&mt%1===0&&String(mt)===String(Z)}function V(Z,mt){for(var ht=0,F=Z.length;ht<F;){var I=Math.floor((ht+F)/2);Z[I]<mt?ht=I+1:F=I}return ht}
function M(Z,mt){return mt.length>0&&B(Z)&&mt[V(mt,Number(Z))]===Number(Z)}function $(Z,mt){if(mt.length===0||!B(Z))return Z;var ht=Number(Z)-V(mt,Number(Z));return typeof Z==
"number"?ht:String(ht)}var j=typeof o=="function"&&!!o(Object.prototype,"__proto__");function C(Z,mt,ht){j&&mt==="__proto__"&&!S.call(Z,mt)?d(Z,mt,ht):Z[mt]=ht}
var O=!j&&{}.__proto__===Object.prototype;function H(Z){var mt=n(Z,String),ht=typeof mt=="symbol"?mt:String(mt);if(O&&ht==="__proto__")throw new TypeError("`__p\
roto__` can not be set as a property in this engine");return ht}function D(Z,mt,ht){"use strict";if(j&&mt==="__proto__"&&!S.call(Z,mt)?d(Z,mt,ht):Z[mt]=ht,Object(
Z)!==Z)throw new TypeError("Cannot create property `"+String(mt)+"` on a "+typeof Z)}var q=Object.getPrototypeOf;function st(Z){return q?q(Z):Z.__proto__}var pt=Object.
setPrototypeOf;function wt(Z,mt){pt?pt(Z,mt):Z.__proto__=mt}function k(Z,mt){var ht;try{ht=mt.call(Z)}catch{return Object(Z)}var F=Object(ht),I=st(Z);return I&&
I!==st(F)&&wt(F,I),F}function G(Z,mt){return v(Z)&&B(mt)&&Number(mt)<Z.length}function P(Z,mt){if(typeof Z=="object"&&Z!==null){var ht;if(p(Z))ht=[];else if(r(Z))
ht=new Date(Z.getTime?Z.getTime():Z);else if(a(Z))ht=new RegExp(Z);else if(c(Z))ht=k(Z,Boolean.prototype.valueOf);else if(g(Z))ht=k(Z,Number.prototype.valueOf);else if(v(
Z))ht=k(Z,String.prototype.valueOf);else{var F=e(Z);if(F)return i(Z);if(Object.create&&Object.getPrototypeOf)ht=Object.create(Object.getPrototypeOf(Z));else if(Z.
constructor===Object)ht={};else{var I=Z.constructor&&Z.constructor.prototype||Z.__proto__||{},N=function(){};N.prototype=I,ht=new N}}u(Z)&&d(ht,"message",Z.message);
var W=mt.includeSymbols?y:A;return b(W(Z),function(X){G(ht,X)||C(ht,X,Z[X])}),ht}return Z}var K={__proto__:null};function dt(Z){return Z??K}function ct(Z,mt){var ht=[],
F=[],I=!0,N=arguments.length>2?arguments[2]:K,W=N.includeSymbols?y:A,X=!!N.immutable;return(function R(h,x,Y){var ut=X?P(h,N):h,yt={__proto__:null},rt=!0,lt={node:ut,
node_:h,path:[].concat(ht),parent:F[F.length-1],parents:F,key:ht[ht.length-1],removedKeys:{__proto__:null},isRoot:ht.length===0,level:ht.length,circular:null,update:function(jt,Ht){
!lt.isRoot&&!M(Y,x)&&C(lt.parent.node,lt.key,jt),lt.node=jt,Ht&&(rt=!1)},delete:function(jt){M(Y,x)||(delete lt.parent.node[lt.key],lt.parent.removedKeys[lt.key]=
!0),jt&&(rt=!1)},remove:function(jt){if(p(lt.parent.node)&&B(Y)){for(var Ht=Number(Y),$t=V(x,Ht);x[$t]===Ht;)Ht+=1,$t+=1;Ht-$t<lt.parent.node.length&&(lt.parent.
node.splice(Ht-$t,1),x.splice($t,0,Ht),lt.parent.removedKeys[lt.key]=!0),jt&&(rt=!1)}else lt.delete(jt)},keys:null,before:function(jt){yt.before=jt},after:function(jt){
yt.after=jt},pre:function(jt){yt.pre=jt},post:function(jt){yt.post=jt},stop:function(){I=!1},block:function(){rt=!1}};if(!I)return lt;function Ot(){if(typeof lt.
node=="object"&&lt.node!==null){var jt=W(lt.node);(!lt.keys||lt.node!==ut&&lt.node!==h)&&(lt.keys=jt),lt.isLeaf=jt.length===0;for(var Ht=0;Ht<F.length;Ht++)if(F[Ht].
node_===h){lt.circular=F[Ht];break}}else lt.isLeaf=!0,lt.keys=null;lt.notLeaf=!lt.isLeaf,lt.notRoot=!lt.isRoot}Ot();var gt=mt.call(lt,lt.node);if(gt!==void 0&&lt.
update&&lt.update(gt),yt.before&&yt.before.call(lt,lt.node),!rt)return lt;if(typeof lt.node=="object"&&lt.node!==null&&!lt.circular){Ot(),F[F.length]=lt;var Ut=[];
b(lt.keys,function(jt,Ht){if(!M(jt,Ut)){var $t=$(jt,Ut);ht[ht.length]=$t,yt.pre&&yt.pre.call(lt,lt.node[$t],$t);var Et=R(lt.node[$t],Ut,jt);if(X&&!M(jt,Ut)){var tt=$(
jt,Ut);S.call(lt.node,tt)&&!T(lt.node,tt)&&(lt.node[tt]=Et.node)}Et.isLast=Ht===lt.keys.length-1,Et.isFirst=Ht===0,yt.post&&yt.post.call(lt,Et),ht.pop()}}),F.pop()}
return yt.after&&yt.after.call(lt,lt.node),lt})(Z,[]).node}function It(Z){if(!(this instanceof It))return new It(Z,dt(arguments.length>1?arguments[1]:null));this.
options=dt(arguments.length>1?arguments[1]:null),this.value=Z}It.prototype.get=function(Z){for(var mt=this.value,ht=0;ht<Z.length;ht++){var F=Z[ht];if(mt==null||
!S.call(mt,F))return;mt=mt[F]}return mt},It.prototype.has=function(Z){var mt=this.value;if(!mt&&Z.length>0)return!1;for(var ht=0;ht<Z.length;ht++){var F=Z[ht];if(mt==
null||!S.call(mt,F))return!1;mt=mt[F]}return!0},It.prototype.set=function(Z,mt){for(var ht=this.value,F=0;F<Z.length-1;F++){var I=H(Z[F]);if(!S.call(ht,I)&&(D(ht,
I,{}),!S.call(ht,I)))throw new TypeError("Cannot create property `"+String(I)+"` as an own property");ht=ht[I]}return D(ht,H(Z[F]),mt),mt},It.prototype.map=function(Z){
return ct(this.value,Z,{__proto__:null,immutable:!0,includeSymbols:!!this.options.includeSymbols})},It.prototype.forEach=function(Z){return this.value=ct(this.value,
Z,this.options),this.value},It.prototype.reduce=function(Z,mt){var ht=arguments.length===1,F=ht?this.value:mt;return this.forEach(function(I){(!this.isRoot||!ht)&&
(F=Z.call(this,F,I))}),F},It.prototype.deepEqual=function(Z){if(arguments.length!==1)throw new Error("deepEqual requires exactly one object to compare against");
var mt=!0;function ht(){mt=!1}var F=Z;return this.forEach(function(I){if(!this.isRoot){if(typeof F!="object")return ht();F=F[this.key]}var N=F;if(this.post(function(){
F=N}),this.circular)new It(Z).get(this.circular.path)!==N&&ht();else if(typeof N!=typeof I)ht();else if(N===null||I===null||N===void 0||I===void 0)N!==I&&ht();else if(N.
__proto__!==I.__proto__)ht();else if(N!==I){if(typeof N=="function")N instanceof RegExp?String(N)!==String(I)&&ht():N!==I&&ht();else if(typeof N=="object")if(s(
I)==="[object Arguments]"||s(N)==="[object Arguments]")s(N)!==s(I)&&ht();else if(s(I)==="[object RegExp]"||s(N)==="[object RegExp]")(!N||!I||N.toString()!==I.toString())&&
ht();else if(N instanceof Date||I instanceof Date)(!(N instanceof Date)||!(I instanceof Date)||N.getTime()!==I.getTime())&&ht();else{var W=Object.keys(N),X=Object.
keys(I);if(W.length!==X.length)return ht();for(var R=0;R<W.length;R++){var h=W[R];Object.hasOwnProperty.call(I,h)||ht()}}}}),mt},It.prototype.paths=function(){var Z=[];
return this.forEach(function(){Z[Z.length]=this.path}),Z},It.prototype.nodes=function(){var Z=[];return this.forEach(function(){Z[Z.length]=this.node}),Z},It.prototype.
clone=function(){var Z=[],mt=[],ht=this.options;return e(this.value)?i(this.value):(function F(I){for(var N=0;N<Z.length;N++)if(Z[N]===I)return mt[N];if(typeof I==
"object"&&I!==null){var W=P(I,ht);Z[Z.length]=I,mt[mt.length]=W;var X=ht.includeSymbols?y:A;return b(X(I),function(R){G(W,R)||C(W,R,F(I[R]))}),Z.pop(),mt.pop(),
W}return I})(this.value)},b(y(It.prototype),function(Z){It[Z]=function(mt){var ht=[].slice.call(arguments,1),F=new It(mt);return F[Z].apply(F,ht)}}),f.exports=It}),
58489:((f,m,t)=>{var e=t(73314),i=t(23105),o=i("TypedArray.prototype.buffer",!0),d=t(6405);f.exports=o||function(s){if(!d(s))throw new e("Not a Typed Array");return s.
buffer}}),23363:((f,m,t)=>{var e=t(14963),i=t(53844),o=t(31360)(),d=t(51506)(),n={__proto__:null},s=t(33170),r=Object.defineProperty;if(s){var a=function(g){return g.
byteOffset};e(d,function(g){if(typeof global[g]=="function"||typeof global[g]=="object"){var v=global[g].prototype,p=s(v,"byteOffset");if(!p){var b=o(v);p=s(b,"\
byteOffset")}if(p&&p.get)n[g]=i(p.get);else if(r){var A=new global[g](2);p=s(A,"byteOffset"),p&&p.configurable&&r(A,"length",{value:3}),A.length===2&&(n[g]=a)}}})}
var u=function(v){var p;return e(n,function(b){if(typeof p!="number")try{var A=b(v);typeof A=="number"&&(p=A)}catch{}}),p},c=t(6405);f.exports=function(v){return c(
v)?u(v):!1}}),53655:((f,m,t)=>{var e=t(53844),i=t(14963),o=t(33170),d=t(6405),n=t(18879),s=t(31360)(),r={__proto__:null},a=Object.defineProperty;if(o){var u=function(g){
return g.length};i(n,function(g){var v=global[g];if(typeof v=="function"||typeof v=="object"){var p=v.prototype,b=o(p,"length");if(!b){var A=s(p);b=o(A,"length")}
if(b&&b.get)r["$"+g]=e(b.get);else if(a){var E=new global[g](2);b=o(E,"length"),b&&b.configurable&&a(E,"length",{value:3}),E.length===2&&(r["$"+g]=u)}}})}var c=function(v){
var p;return i(r,function(b){if(typeof p!="number")try{var A=b(v);typeof A=="number"&&(p=A)}catch{}}),p};f.exports=function(v){return d(v)?c(v):!1}}),4587:((f,m,t)=>{
var e=t(73314),i=t(68036),o=t(18329),d=t(26650),n=t(57147),s=t(41017),r=t(51328),a=t(85758),u=t(57568),c=t(35038),g=t(18866),v=t(19927),p=t(49733),b=t(77425),A=t(
58489),E=t(23363);f.exports=function(y,S){var T=this;b(T,"SEQ-CST");var U=T.length,B=u(y),V;B===-1/0?V=0:B<0?V=n(U+B,0):V=s(B,U);var M=typeof S>"u"?U:u(S),$;M===
-1/0?$=0:M<0?$=n(U+M,0):$=s(M,U);var j=n($-V,0),C=p(T,[j]);if(j>0){if(d(A(T)))throw new e("Cannot use a Typed Array with an underlying ArrayBuffer that is detac\
hed");var O=v(T),H=v(C);if(O===H)for(var D=A(T),q=A(C),st=g(T),pt=E(T),wt=V*st+pt,k=E(C),G=k+j*st;k<G;){var P=o(D,wt,"UINT8",!0,"UNORDERED");a(q,k,"UINT8",P,!0,
"UNORDERED"),wt+=1,k+=1}else for(var K=0;V<$;){var dt=c(V),ct=i(T,dt);r(C,c(K),ct,!0),V+=1,K+=1}}return C}}),39013:((f,m,t)=>{var e=t(50191),i=t(53844),o=t(4587),
d=t(25762),n=t(27248),s=i(d());e(s,{getPolyfill:d,implementation:o,shim:n}),f.exports=s}),25762:((f,m,t)=>{var e=t(4587);f.exports=function(){if(typeof Uint8Array==
"function"&&Uint8Array.prototype.slice){var o=new Uint8Array(1);o.constructor=function(d){return new Uint8Array(d)};try{o.slice()}catch{return e}return Uint8Array.
prototype.slice}return e}}),27248:((f,m,t)=>{var e=t(50191),i=t(81967),o=t(25762);f.exports=function(){if(typeof Uint8Array=="function"){var n=o(),s=i(Uint8Array.
prototype);e(s,{slice:n},{slice:function(){return s.slice!==n}})}return n}}),45389:((f,m,t)=>{var e=t(2203),i=t(39023).inherits;function o(){if(!(this instanceof
o))return new o;e.PassThrough.call(this),this.path=null,this.type=null,this.isDirectory=!1}i(o,e.PassThrough),o.prototype.autodrain=function(){return this.pipe(
new e.Transform({transform:function(d,n,s){s()}}))},f.exports=o}),5700:((f,m,t)=>{var e=t(79896),i=t(16928),o=t(39023),d=t(4469),n=t(2203).Transform,s=t(85580);
function r(a){if(!(this instanceof r))return new r(a);n.call(this),this.opts=a||{},this.unzipStream=new s(this.opts),this.unfinishedEntries=0,this.afterFlushWait=
!1,this.createdDirectories={};var u=this;this.unzipStream.on("entry",this._processEntry.bind(this)),this.unzipStream.on("error",function(c){u.emit("error",c)})}
o.inherits(r,n),r.prototype._transform=function(a,u,c){this.unzipStream.write(a,u,c)},r.prototype._flush=function(a){var u=this,c=function(){process.nextTick(function(){
u.emit("close")}),a()};this.unzipStream.end(function(){if(u.unfinishedEntries>0)return u.afterFlushWait=!0,u.on("await-finished",c);c()})},r.prototype._processEntry=
function(a){var u=this,c=i.join(this.opts.path,a.path),g=a.isDirectory?c:i.dirname(c);this.unfinishedEntries++;var v=function(){var p=e.createWriteStream(c);p.on(
"close",function(){u.unfinishedEntries--,u._notifyAwaiter()}),p.on("error",function(b){u.emit("error",b)}),a.pipe(p)};if(this.createdDirectories[g]||g===".")return v();
d(g,function(p){if(p)return u.emit("error",p);if(u.createdDirectories[g]=!0,a.isDirectory){u.unfinishedEntries--,u._notifyAwaiter();return}v()})},r.prototype._notifyAwaiter=
function(){this.afterFlushWait&&this.unfinishedEntries===0&&(this.emit("await-finished"),this.afterFlushWait=!1)},f.exports=r}),42092:((f,m,t)=>{var e=t(2203).Transform,
i=t(39023);function o(d,n){if(!(this instanceof o))return new o;e.call(this);var s=typeof d=="object"?d.pattern:d;this.pattern=Buffer.isBuffer(s)?s:Buffer.from(
s),this.requiredLength=this.pattern.length,d.requiredExtraSize&&(this.requiredLength+=d.requiredExtraSize),this.data=new Buffer(""),this.bytesSoFar=0,this.matchFn=
n}i.inherits(o,e),o.prototype.checkDataChunk=function(d){var n=this.data.length>=this.requiredLength;if(n){var s=this.data.indexOf(this.pattern,d?1:0);if(s>=0&&
s+this.requiredLength>this.data.length){if(s>0){var r=this.data.slice(0,s);this.push(r),this.bytesSoFar+=s,this.data=this.data.slice(s)}return}if(s===-1){var a=this.
data.length-this.requiredLength+1,r=this.data.slice(0,a);this.push(r),this.bytesSoFar+=a,this.data=this.data.slice(a);return}if(s>0){var r=this.data.slice(0,s);
this.data=this.data.slice(s),this.push(r),this.bytesSoFar+=s}var u=this.matchFn?this.matchFn(this.data,this.bytesSoFar):!0;if(u){this.data=new Buffer("");return}
return!0}},o.prototype._transform=function(d,n,s){this.data=Buffer.concat([this.data,d]);for(var r=!0;this.checkDataChunk(!r);)r=!1;s()},o.prototype._flush=function(d){
if(this.data.length>0)for(var n=!0;this.checkDataChunk(!n);)n=!1;this.data.length>0&&(this.push(this.data),this.data=null),d()},f.exports=o}),41879:((f,m,t)=>{var e=t(
2203).Transform,i=t(39023),o=t(85580);function d(n){if(!(this instanceof d))return new d(n);var s=n||{};e.call(this,{readableObjectMode:!0}),this.opts=n||{},this.
unzipStream=new o(this.opts);var r=this;this.unzipStream.on("entry",function(a){r.push(a)}),this.unzipStream.on("error",function(a){r.emit("error",a)})}i.inherits(
d,e),d.prototype._transform=function(n,s,r){this.unzipStream.write(n,s,r)},d.prototype._flush=function(n){var s=this;this.unzipStream.end(function(){process.nextTick(
function(){s.emit("close")}),n()})},d.prototype.on=function(n,s){return n==="entry"?e.prototype.on.call(this,"data",s):e.prototype.on.call(this,n,s)},d.prototype.
drainAll=function(){return this.unzipStream.drainAll(),this.pipe(new e({objectMode:!0,transform:function(n,s,r){r()}}))},f.exports=d}),85580:((f,m,t)=>{var e=t(
58769),i=t(2203),o=t(39023),d=t(43106),n=t(42092),s=t(45389);const r={STREAM_START:0,START:1,LOCAL_FILE_HEADER:2,LOCAL_FILE_HEADER_SUFFIX:3,FILE_DATA:4,FILE_DATA_END:5,
DATA_DESCRIPTOR:6,CENTRAL_DIRECTORY_FILE_HEADER:7,CENTRAL_DIRECTORY_FILE_HEADER_SUFFIX:8,CDIR64_END:9,CDIR64_END_DATA_SECTOR:10,CDIR64_LOCATOR:11,CENTRAL_DIRECTORY_END:12,
CENTRAL_DIRECTORY_END_COMMENT:13,TRAILING_JUNK:14,ERROR:99},a=4294967296,u=67324752,c=134695760,g=33639248,v=101075792,p=117853008,b=101010256;function A(l){if(!(this instanceof
A))return new A(l);i.Transform.call(this),this.options=l||{},this.data=new Buffer(""),this.state=r.STREAM_START,this.skippedBytes=0,this.parsedEntity=null,this.
outStreamInfo={}}o.inherits(A,i.Transform),A.prototype.processDataChunk=function(l){var y;switch(this.state){case r.STREAM_START:case r.START:y=4;break;case r.LOCAL_FILE_HEADER:
y=26;break;case r.LOCAL_FILE_HEADER_SUFFIX:y=this.parsedEntity.fileNameLength+this.parsedEntity.extraFieldLength;break;case r.DATA_DESCRIPTOR:y=12;break;case r.
CENTRAL_DIRECTORY_FILE_HEADER:y=42;break;case r.CENTRAL_DIRECTORY_FILE_HEADER_SUFFIX:y=this.parsedEntity.fileNameLength+this.parsedEntity.extraFieldLength+this.
parsedEntity.fileCommentLength;break;case r.CDIR64_END:y=52;break;case r.CDIR64_END_DATA_SECTOR:y=this.parsedEntity.centralDirectoryRecordSize-44;break;case r.CDIR64_LOCATOR:
y=16;break;case r.CENTRAL_DIRECTORY_END:y=18;break;case r.CENTRAL_DIRECTORY_END_COMMENT:y=this.parsedEntity.commentLength;break;case r.FILE_DATA:return 0;case r.
FILE_DATA_END:return 0;case r.TRAILING_JUNK:return this.options.debug&&console.log("found",l.length,"bytes of TRAILING_JUNK"),l.length;default:return l.length}var S=l.
length;if(S<y)return 0;switch(this.state){case r.STREAM_START:case r.START:var T=l.readUInt32LE(0);switch(T){case u:this.state=r.LOCAL_FILE_HEADER;break;case g:
this.state=r.CENTRAL_DIRECTORY_FILE_HEADER;break;case v:this.state=r.CDIR64_END;break;case p:this.state=r.CDIR64_LOCATOR;break;case b:this.state=r.CENTRAL_DIRECTORY_END;
break;default:var U=this.state===r.STREAM_START;if(!U&&(T&65535)!==19280&&this.skippedBytes<26){for(var B=T,V=4,M=1;M<4&&B!==0;M++)if(B=B>>>8,(B&255)===80){V=M;
break}return this.skippedBytes+=V,this.options.debug&&console.log("Skipped",this.skippedBytes,"bytes"),V}this.state=r.ERROR;var $=U?"Not a valid zip file":"Inva\
lid signature in zip file";if(this.options.debug){var j=l.readUInt32LE(0),C;try{C=l.slice(0,4).toString()}catch{}console.log("Unexpected signature in zip file: \
0x"+j.toString(16),'"'+C+'", skipped',this.skippedBytes,"bytes")}return this.emit("error",new Error($)),l.length}return this.skippedBytes=0,y;case r.LOCAL_FILE_HEADER:
return this.parsedEntity=this._readFile(l),this.state=r.LOCAL_FILE_HEADER_SUFFIX,y;case r.LOCAL_FILE_HEADER_SUFFIX:var O=new s,H=(this.parsedEntity.flags&2048)!==
0;O.path=this._decodeString(l.slice(0,this.parsedEntity.fileNameLength),H);var q=l.slice(this.parsedEntity.fileNameLength,this.parsedEntity.fileNameLength+this.
parsedEntity.extraFieldLength),st=this._readExtraFields(q);if(st&&st.parsed&&(st.parsed.path&&!H&&(O.path=st.parsed.path),Number.isFinite(st.parsed.uncompressedSize)&&
this.parsedEntity.uncompressedSize===a-1&&(this.parsedEntity.uncompressedSize=st.parsed.uncompressedSize),Number.isFinite(st.parsed.compressedSize)&&this.parsedEntity.
compressedSize===a-1&&(this.parsedEntity.compressedSize=st.parsed.compressedSize)),this.parsedEntity.extra=st.parsed||{},this.options.debug){const P=Object.assign(
{},this.parsedEntity,{path:O.path,flags:"0x"+this.parsedEntity.flags.toString(16),extraFields:st&&st.debug});console.log("decoded LOCAL_FILE_HEADER:",JSON.stringify(
P,null,2))}return this._prepareOutStream(this.parsedEntity,O),this.emit("entry",O),this.state=r.FILE_DATA,y;case r.CENTRAL_DIRECTORY_FILE_HEADER:return this.parsedEntity=
this._readCentralDirectoryEntry(l),this.state=r.CENTRAL_DIRECTORY_FILE_HEADER_SUFFIX,y;case r.CENTRAL_DIRECTORY_FILE_HEADER_SUFFIX:var H=(this.parsedEntity.flags&
2048)!==0,D=this._decodeString(l.slice(0,this.parsedEntity.fileNameLength),H),q=l.slice(this.parsedEntity.fileNameLength,this.parsedEntity.fileNameLength+this.parsedEntity.
extraFieldLength),st=this._readExtraFields(q);st&&st.parsed&&st.parsed.path&&!H&&(D=st.parsed.path),this.parsedEntity.extra=st.parsed;var pt=(this.parsedEntity.
versionMadeBy&65280)>>8===3,wt,k;if(pt){wt=this.parsedEntity.externalFileAttributes>>>16;var G=wt>>>12;k=(G&10)===10}if(this.options.debug){const P=Object.assign(
{},this.parsedEntity,{path:D,flags:"0x"+this.parsedEntity.flags.toString(16),unixAttrs:wt&&"0"+wt.toString(8),isSymlink:k,extraFields:st.debug});console.log("de\
coded CENTRAL_DIRECTORY_FILE_HEADER:",JSON.stringify(P,null,2))}return this.state=r.START,y;case r.CDIR64_END:return this.parsedEntity=this._readEndOfCentralDirectory64(
l),this.options.debug&&console.log("decoded CDIR64_END_RECORD:",this.parsedEntity),this.state=r.CDIR64_END_DATA_SECTOR,y;case r.CDIR64_END_DATA_SECTOR:return this.
state=r.START,y;case r.CDIR64_LOCATOR:return this.state=r.START,y;case r.CENTRAL_DIRECTORY_END:return this.parsedEntity=this._readEndOfCentralDirectory(l),this.
options.debug&&console.log("decoded CENTRAL_DIRECTORY_END:",this.parsedEntity),this.state=r.CENTRAL_DIRECTORY_END_COMMENT,y;case r.CENTRAL_DIRECTORY_END_COMMENT:
return this.options.debug&&console.log("decoded CENTRAL_DIRECTORY_END_COMMENT:",l.slice(0,y).toString()),this.state=r.TRAILING_JUNK,y;case r.ERROR:return l.length;default:
return console.log("didn't handle state #",this.state,"discarding"),l.length}},A.prototype._prepareOutStream=function(l,y){var S=this,T=l.uncompressedSize===0&&
/[\/\\]$/.test(y.path);y.path=y.path.replace(/(?<=^|[/\\]+)[.][.]+(?=[/\\]+|$)/g,"."),y.type=T?"Directory":"File",y.isDirectory=T;var U=!(l.flags&8);U&&(y.size=
l.uncompressedSize);var B=l.versionsNeededToExtract<=45;if(this.outStreamInfo={stream:null,limit:U?l.compressedSize:-1,written:0},U)this.outStreamInfo.stream=new i.
PassThrough;else{var V=new Buffer(4);V.writeUInt32LE(c,0);var M=l.extra.zip64Mode,$=M?20:12,j={pattern:V,requiredExtraSize:$},C=new n(j,function(st,pt){var wt=S.
_readDataDescriptor(st,M),k=wt.compressedSize===pt;if(!M&&!k&&pt>=a)for(var G=pt-a;G>=0&&(k=wt.compressedSize===G,!k);)G-=a;if(k){S.state=r.FILE_DATA_END;var P=M?
24:16;return S.data.length>0?S.data=Buffer.concat([st.slice(P),S.data]):S.data=st.slice(P),!0}});this.outStreamInfo.stream=C}var O=l.flags&1||l.flags&64;if(O||!B){
var H=O?"Encrypted files are not supported!":"Zip version "+Math.floor(l.versionsNeededToExtract/10)+"."+l.versionsNeededToExtract%10+" is not supported";y.skip=
!0,setImmediate(()=>{S.emit("error",new Error(H))}),this.outStreamInfo.stream.pipe(new s().autodrain());return}var D=l.compressionMethod>0;if(D){var q=d.createInflateRaw();
q.on("error",function(st){S.state=r.ERROR,S.emit("error",st)}),this.outStreamInfo.stream.pipe(q).pipe(y)}else this.outStreamInfo.stream.pipe(y);this._drainAllEntries&&
y.autodrain()},A.prototype._readFile=function(l){var y=e.parse(l).word16lu("versionsNeededToExtract").word16lu("flags").word16lu("compressionMethod").word16lu("\
lastModifiedTime").word16lu("lastModifiedDate").word32lu("crc32").word32lu("compressedSize").word32lu("uncompressedSize").word16lu("fileNameLength").word16lu("e\
xtraFieldLength").vars;return y},A.prototype._readExtraFields=function(l){var y={},S={parsed:y};this.options.debug&&(S.debug=[]);for(var T=0;T<l.length;){var U=e.
parse(l).skip(T).word16lu("extraId").word16lu("extraSize").vars;T+=4;var B=void 0;switch(U.extraId){case 1:B="Zip64 extended information extra field";var V=e.parse(
l.slice(T,T+U.extraSize)).word64lu("uncompressedSize").word64lu("compressedSize").word64lu("offsetToLocalHeader").word32lu("diskStartNumber").vars;V.uncompressedSize!==
null&&(y.uncompressedSize=V.uncompressedSize),V.compressedSize!==null&&(y.compressedSize=V.compressedSize),y.zip64Mode=!0;break;case 10:B="NTFS extra field";break;case 21589:
B="extended timestamp";var M=l.readUInt8(T),k=1;U.extraSize>=k+4&&M&1&&(y.mtime=new Date(l.readUInt32LE(T+k)*1e3),k+=4),U.extraSize>=k+4&&M&2&&(y.atime=new Date(
l.readUInt32LE(T+k)*1e3),k+=4),U.extraSize>=k+4&&M&4&&(y.ctime=new Date(l.readUInt32LE(T+k)*1e3));break;case 28789:B="Info-ZIP Unicode Path Extra Field";var $=l.
readUInt8(T);if($===1){var k=1,j=l.readUInt32LE(T+k);k+=4;var C=l.slice(T+k);y.path=C.toString()}break;case 13:case 22613:B=U.extraId===13?"PKWARE Unix":"Info-Z\
IP UNIX (type 1)";var k=0;if(U.extraSize>=8){var O=new Date(l.readUInt32LE(T+k)*1e3);k+=4;var H=new Date(l.readUInt32LE(T+k)*1e3);if(k+=4,y.atime=O,y.mtime=H,U.
extraSize>=12){var D=l.readUInt16LE(T+k);k+=2;var q=l.readUInt16LE(T+k);k+=2,y.uid=D,y.gid=q}}break;case 30805:B="Info-ZIP UNIX (type 2)";var k=0;if(U.extraSize>=
4){var D=l.readUInt16LE(T+k);k+=2;var q=l.readUInt16LE(T+k);k+=2,y.uid=D,y.gid=q}break;case 30837:B="Info-ZIP New Unix";var k=0,st=l.readUInt8(T);if(k+=1,st===1){
var pt=l.readUInt8(T+k);k+=1,pt<=6&&(y.uid=l.readUIntLE(T+k,pt)),k+=pt;var wt=l.readUInt8(T+k);k+=1,wt<=6&&(y.gid=l.readUIntLE(T+k,wt))}break;case 30062:B="ASi \
Unix";var k=0;if(U.extraSize>=14){var G=l.readUInt32LE(T+k);k+=4;var P=l.readUInt16LE(T+k);k+=2;var K=l.readUInt32LE(T+k);k+=4;var D=l.readUInt16LE(T+k);k+=2;var q=l.
readUInt16LE(T+k);if(k+=2,y.mode=P,y.uid=D,y.gid=q,U.extraSize>14){var dt=T+k,ct=T+U.extraSize-14,It=this._decodeString(l.slice(dt,ct));y.symlink=It}}break}this.
options.debug&&S.debug.push({extraId:"0x"+U.extraId.toString(16),description:B,data:l.slice(T,T+U.extraSize).inspect()}),T+=U.extraSize}return S},A.prototype._readDataDescriptor=
function(l,y){if(y){var S=e.parse(l).word32lu("dataDescriptorSignature").word32lu("crc32").word64lu("compressedSize").word64lu("uncompressedSize").vars;return S}
var S=e.parse(l).word32lu("dataDescriptorSignature").word32lu("crc32").word32lu("compressedSize").word32lu("uncompressedSize").vars;return S},A.prototype._readCentralDirectoryEntry=
function(l){var y=e.parse(l).word16lu("versionMadeBy").word16lu("versionsNeededToExtract").word16lu("flags").word16lu("compressionMethod").word16lu("lastModifie\
dTime").word16lu("lastModifiedDate").word32lu("crc32").word32lu("compressedSize").word32lu("uncompressedSize").word16lu("fileNameLength").word16lu("extraFieldLe\
ngth").word16lu("fileCommentLength").word16lu("diskNumber").word16lu("internalFileAttributes").word32lu("externalFileAttributes").word32lu("offsetToLocalFileHea\
der").vars;return y},A.prototype._readEndOfCentralDirectory64=function(l){var y=e.parse(l).word64lu("centralDirectoryRecordSize").word16lu("versionMadeBy").word16lu(
"versionsNeededToExtract").word32lu("diskNumber").word32lu("diskNumberWithCentralDirectoryStart").word64lu("centralDirectoryEntries").word64lu("totalCentralDire\
ctoryEntries").word64lu("sizeOfCentralDirectory").word64lu("offsetToStartOfCentralDirectory").vars;return y},A.prototype._readEndOfCentralDirectory=function(l){
var y=e.parse(l).word16lu("diskNumber").word16lu("diskStart").word16lu("centralDirectoryEntries").word16lu("totalCentralDirectoryEntries").word32lu("sizeOfCentr\
alDirectory").word32lu("offsetToStartOfCentralDirectory").word16lu("commentLength").vars;return y};const E="\0\u263A\u263B\u2665\u2666\u2663\u2660\u2022\u25D8\u25CB\u25D9\u2642\u2640\u266A\u266B\u263C\u25BA\u25C4\u2195\u203C\xB6\xA7\u25AC\u21A8\u2191\u2193\u2192\u2190\u221F\u2194\u25B2\u25BC !\"#$%&'()*+,-./0123\
456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u2302\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\xEC\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\xFF\xD6\xDC\xA2\xA3\xA5\u20A7\u0192\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\u2310\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\
\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0 ";
A.prototype._decodeString=function(l,y){if(y)return l.toString("utf8");if(this.options.decodeString)return this.options.decodeString(l);let S="";for(var T=0;T<l.
length;T++)S+=E[l[T]];return S},A.prototype._parseOrOutput=function(l,y){for(var S;(S=this.processDataChunk(this.data))>0&&(this.data=this.data.slice(S),this.data.
length!==0););if(this.state===r.FILE_DATA){if(this.outStreamInfo.limit>=0){var T=this.outStreamInfo.limit-this.outStreamInfo.written,U;T<this.data.length?(U=this.
data.slice(0,T),this.data=this.data.slice(T)):(U=this.data,this.data=new Buffer("")),this.outStreamInfo.written+=U.length,this.outStreamInfo.limit===this.outStreamInfo.
written?(this.state=r.START,this.outStreamInfo.stream.end(U,l,y)):this.outStreamInfo.stream.write(U,l,y)}else{var U=this.data;this.data=new Buffer(""),this.outStreamInfo.
written+=U.length;var B=this.outStreamInfo.stream;B.write(U,l,()=>{if(this.state===r.FILE_DATA_END)return this.state=r.START,B.end(y);y()})}return}y()},A.prototype.
drainAll=function(){this._drainAllEntries=!0},A.prototype._transform=function(l,y,S){var T=this;T.data.length>0?T.data=Buffer.concat([T.data,l]):T.data=l;var U=T.
data.length,B=function(){if(T.data.length>0&&T.data.length<U){U=T.data.length,T._parseOrOutput(y,B);return}S()};T._parseOrOutput(y,B)},A.prototype._flush=function(l){
var y=this;if(y.data.length>0){y._parseOrOutput("buffer",function(){if(y.data.length>0)return setImmediate(function(){y._flush(l)});l()});return}if(y.state===r.
FILE_DATA)return l(new Error("Stream finished in an invalid state, uncompression failed"));setImmediate(l)},f.exports=A}),33991:((f,m,t)=>{m.Parse=t(41879),m.Extract=
t(5700)}),24488:((f,m,t)=>{f.exports=t(39023).deprecate}),70516:((f,m,t)=>{var e=t(57970),i=t(33670),o=t(10823),d=t(63927),n=t(95407);f.exports=function(r){if(r==
null||typeof r!="object"&&typeof r!="function")return null;if(e(r))return"String";if(i(r))return"Number";if(o(r))return"Boolean";if(d(r))return"Symbol";if(n(r))
return"BigInt"}}),45330:((f,m,t)=>{var e=t(70516),i=t(16260),o=t(54768),d=t(82513),n=t(86253),s=t(86622),r=t(92880),a=t(93816),u=t(82069),c=t(55659),g=t(14856),
v=t(23105),p=t(85479)(),b=p&&Symbol.toStringTag,A=Object,E=v("Promise.prototype.then",!0),l=function(T){if(!T||typeof T!="object"||!E)return!1;try{return E(T,null,
function(){}),!0}catch{}return!1},y=function(T){return!!T&&T!=="BigInt"&&T!=="Boolean"&&T!=="Null"&&T!=="Number"&&T!=="String"&&T!=="Symbol"&&T!=="Undefined"&&T!==
"Math"&&T!=="JSON"&&T!=="Reflect"&&T!=="Atomics"&&T!=="Map"&&T!=="Set"&&T!=="WeakMap"&&T!=="WeakSet"&&T!=="BigInt64Array"&&T!=="BigUint64Array"&&T!=="Float32Arr\
ay"&&T!=="Float64Array"&&T!=="Int16Array"&&T!=="Int32Array"&&T!=="Int8Array"&&T!=="Uint16Array"&&T!=="Uint32Array"&&T!=="Uint8Array"&&T!=="Uint8ClampedArray"&&T!==
"Array"&&T!=="Date"&&T!=="FinalizationRegistry"&&T!=="Promise"&&T!=="RegExp"&&T!=="WeakRef"&&T!=="Function"&&T!=="GeneratorFunction"&&T!=="AsyncFunction"};f.exports=
function(T){if(T==null)return T;var U=e(A(T))||i(T)||o(T);if(U)return U;if(d(T))return"Array";if(n(T))return"Date";if(s(T))return"RegExp";if(r(T))return"WeakRef";
if(a(T))return"FinalizationRegistry";if(typeof T=="function")return c(T)?"GeneratorFunction":g(T)?"AsyncFunction":"Function";if(l(T))return"Promise";if(b&&b in T){
var B=T[b];if(y(B))return B}if(typeof T.constructor=="function"){var V=u(T.constructor);if(y(V))return V}return"Object"}}),16260:((f,m,t)=>{var e=t(69311),i=t(6513),
o=t(33955),d=t(22237);f.exports=function(s){if(s&&typeof s=="object"){if(e(s))return"Map";if(i(s))return"Set";if(o(s))return"WeakMap";if(d(s))return"WeakSet"}return!1}}),
54768:((f,m,t)=>{var e=t(14963),i=t(51506),o=t(53844),d=t(23105),n=t(33170),s=t(81967),r=d("Object.prototype.toString"),a=t(85479)(),u=typeof globalThis>"u"?global:
globalThis,c=i(),g=d("String.prototype.slice"),v=d("Array.prototype.indexOf",!0)||function(S,T){for(var U=0;U<S.length;U+=1)if(S[U]===T)return U;return-1},p={__proto__:null};
a&&n&&s?e(c,function(y){var S=new u[y];if(Symbol.toStringTag in S&&s){var T=s(S),U=n(T,Symbol.toStringTag);if(!U&&T){var B=s(T);U=n(B,Symbol.toStringTag)}if(U&&
U.get){var V=o(U.get);p["$"+y]=V}}}):e(c,function(y){var S=new u[y],T=S.slice||S.set;if(T){var U=o(T);p["$"+y]=U}});function b(y){var S=!1;return e(p,function(T,U){
if(!S)try{"$"+T(y)===U&&(S=g(U,1))}catch{}}),S}function A(y){var S=!1;return e(p,function(T,U){if(!S)try{T(y),S=g(U,1)}catch{}}),S}function E(y){return v(c,y)>-1}
function l(y){if(!y||typeof y!="object")return!1;if(!a){var S=g(r(y),8,-1);return E(S)?S:S!=="Object"?!1:A(y)}return n?b(y):null}f.exports=l}),41622:((f,m,t)=>{
var e=t(39023).inherits,i=t(47544).ZipArchiveOutputStream,o=t(47544).ZipArchiveEntry,d=t(53296),n=f.exports=function(s){if(!(this instanceof n))return new n(s);
s=this.options=s||{},s.zlib=s.zlib||{},i.call(this,s),typeof s.level=="number"&&s.level>=0&&(s.zlib.level=s.level,delete s.level),!s.forceZip64&&typeof s.zlib.level==
"number"&&s.zlib.level===0&&(s.store=!0),s.namePrependSlash=s.namePrependSlash||!1,s.comment&&s.comment.length>0&&this.setComment(s.comment)};e(n,i),n.prototype.
_normalizeFileData=function(s){s=d.defaults(s,{type:"file",name:null,namePrependSlash:this.options.namePrependSlash,linkname:null,date:null,mode:null,store:this.
options.store,comment:""});var r=s.type==="directory",a=s.type==="symlink";return s.name&&(s.name=d.sanitizePath(s.name),!a&&s.name.slice(-1)==="/"?(r=!0,s.type=
"directory"):r&&(s.name+="/")),(r||a)&&(s.store=!0),s.date=d.dateify(s.date),s},n.prototype.entry=function(s,r,a){if(typeof a!="function"&&(a=this._emitErrorCallback.
bind(this)),r=this._normalizeFileData(r),r.type!=="file"&&r.type!=="directory"&&r.type!=="symlink"){a(new Error(r.type+" entries not currently supported"));return}
if(typeof r.name!="string"||r.name.length===0){a(new Error("entry name must be a non-empty string value"));return}if(r.type==="symlink"&&typeof r.linkname!="str\
ing"){a(new Error("entry linkname must be a non-empty string value when type equals symlink"));return}var u=new o(r.name);return u.setTime(r.date,this.options.forceLocalTime),
r.namePrependSlash&&u.setName(r.name,!0),r.store&&u.setMethod(0),r.comment.length>0&&u.setComment(r.comment),r.type==="symlink"&&typeof r.mode!="number"&&(r.mode=
40960),typeof r.mode=="number"&&(r.type==="symlink"&&(r.mode|=40960),u.setUnixMode(r.mode)),r.type==="symlink"&&typeof r.linkname=="string"&&(s=Buffer.from(r.linkname)),
i.prototype.entry.call(this,u,s,a)},n.prototype.finalize=function(){this.finish()}}),51506:((f,m,t)=>{var e=t(18879),i=typeof globalThis>"u"?global:globalThis;f.
exports=function(){for(var d=[],n=0;n<e.length;n++)typeof i[e[n]]=="function"&&(d[d.length]=e[n]);return d}}),57187:((f,m,t)=>{f.exports=t(69203)}),90265:((f,m,t)=>{
var e=t(73314),i=t(26650),o=t(96429),d=t(12403),n=t(49290),s=t(23105),r=s("SharedArrayBuffer.prototype.byteLength",!0),a=!1;f.exports=function(c,g){var v=d(c);if(!o(
c)&&!v)throw new e("Assertion failed: `arrayBuffer` must be an ArrayBuffer or a SharedArrayBuffer");if(g!=="SEQ-CST"&&g!=="UNORDERED")throw new e("Assertion fai\
led: `order` must be ~SEQ-CST~ or ~UNORDERED~");if(i(c))throw new e("Assertion failed: `arrayBuffer` must not be detached");return v?r(c):n(c)}}),4597:((f,m,t)=>{
var e=t(60470),i=e("%BigInt%",!0),o=t(14585),d=t(73314),n=i&&i(0);f.exports=function(r,a){if(typeof r!="bigint"||typeof a!="bigint")throw new d("Assertion faile\
d: `n` and `d` arguments must be BigInts");if(a===n)throw new o("Division by zero");return r===n?n:r%a}}),64273:((f,m,t)=>{var e=t(73314),i=t(21040),o=t(2612),d=t(
62652),n=t(1154),s=t(21423),r=t(7084),a=t(7311),u=t(54679);f.exports=function(g,v,p){if(!i(g))throw new e("Assertion failed: Type(O) is not Object");if(!r(v))throw new e(
"Assertion failed: P is not a Property Key");var b=o(p)?p:u(p);if(!o(b))throw new e("Assertion failed: Desc is not a valid Property Descriptor");return d(s,a,n,
g,v,b)}}),1154:((f,m,t)=>{var e=t(73314),i=t(2612),o=t(29890);f.exports=function(n){if(typeof n<"u"&&!i(n))throw new e("Assertion failed: `Desc` must be a Prope\
rty Descriptor");return o(n)}}),68036:((f,m,t)=>{var e=t(73314),i=t(60506),o=t(7084),d=t(21040);f.exports=function(s,r){if(!d(s))throw new e("Assertion failed: \
Type(O) is not Object");if(!o(r))throw new e("Assertion failed: P is not a Property Key, got "+i(r));return s[r]}}),18329:((f,m,t)=>{var e=t(60470),i=t(80105),o=t(
73314),d=t(23105),n=t(3647),s=e("%Uint8Array%",!0),r=d("Array.prototype.slice"),a=t(26650),u=t(27011),c=t(96429),g=t(12403),v=t(22524),p=t(41821),b=t(19289);f.exports=
function(E,l,y,S,T){var U=g(E);if(!c(E)&&!U)throw new o("Assertion failed: `arrayBuffer` must be an ArrayBuffer or a SharedArrayBuffer");if(!n(l))throw new o("A\
ssertion failed: `byteIndex` must be an integer");if(typeof y!="string"||typeof p.size["$"+y]!="number")throw new o("Assertion failed: `type` must be one of "+p.
choices);if(typeof S!="boolean")throw new o("Assertion failed: `isTypedArray` must be a boolean");if(T!=="SEQ-CST"&&T!=="UNORDERED")throw new o("Assertion faile\
d: `order` must be either `SEQ-CST` or `UNORDERED`");if(arguments.length>5&&typeof arguments[5]!="boolean")throw new o("Assertion failed: `isLittleEndian` must \
be a boolean, if present");if(a(E))throw new o("Assertion failed: `arrayBuffer` is detached");if(l<0)throw new o("Assertion failed: `byteIndex` must be non-nega\
tive");var B=p.size["$"+y];if(!B)throw new o("Assertion failed: `type` must be one of "+p.choices);var V;if(U)throw new i("SharedArrayBuffer is not supported by\
 this implementation");V=r(new s(E,l),0,B);var M=arguments.length>5?arguments[5]:b==="little",$=M?r(v([0,0,0,0,0,0,0,0],V),-B):r(v(V,[0,0,0,0,0,0,0,0]),0,B);return u(
y,$,M)}}),94327:((f,m,t)=>{var e=t(73314),i=t(54076),o=t(21040),d=t(7084);f.exports=function(s,r){if(!o(s))throw new e("Assertion failed: `O` must be an Object");
if(!d(r))throw new e("Assertion failed: `P` must be a Property Key");return i(s,r)}}),94041:((f,m,t)=>{f.exports=t(30233)}),99757:(f=>{f.exports=function(t){return t===
"BIGUINT64"||t==="BIGINT64"}}),30114:((f,m,t)=>{f.exports=t(69203)}),69028:((f,m,t)=>{var e=t(82043),i=e("%Reflect.construct%",!0),o=t(64273);try{o({},"",{"[[Ge\
t]]":function(){}})}catch{o=null}if(o&&i){var d={},n={};o(n,"length",{"[[Get]]":function(){throw d},"[[Enumerable]]":!0}),f.exports=function(r){try{i(r,n)}catch(a){
return a===d}}}else f.exports=function(r){return typeof r=="function"&&!!r.prototype}}),21423:((f,m,t)=>{var e=t(73314),i=t(54076),o=t(2612);f.exports=function(n){
if(typeof n>"u")return!1;if(!o(n))throw new e("Assertion failed: `Desc` must be a Property Descriptor");return!(!i(n,"[[Value]]")&&!i(n,"[[Writable]]"))}}),26650:((f,m,t)=>{
var e=t(73314),i=t(49290),o=t(51506)(),d=t(23105),n=t(96429),s=t(12403),r=d("SharedArrayBuffer.prototype.byteLength",!0);f.exports=function(u){var c=s(u);if(!n(
u)&&!c)throw new e("Assertion failed: `arrayBuffer` must be an Object with an [[ArrayBufferData]] internal slot");if((c?r:i)(u)===0)try{new global[o[0]](u)}catch(g){
return!!g&&g.name==="TypeError"}return!1}}),91643:((f,m,t)=>{var e=t(73314),i=t(23105),o=i("%ArrayBuffer.prototype.resizable%",!0),d=i("%SharedArrayBuffer.proto\
type.growable%",!0),n=t(96429),s=t(12403);f.exports=function(a){var u=n(a),c=s(a);if(!u&&!c)throw new e("Assertion failed: `arrayBuffer` must be an ArrayBuffer \
or SharedArrayBuffer");return u&&o?!o(a):c&&d?!d(a):!0}}),12223:((f,m,t)=>{var e=t(73314),i=t(26650),o=t(91643),d=t(18866),n=t(53937),s=t(58489),r=t(23363),a=t(
53655);f.exports=function(c){if(!n(c))throw new e("Assertion failed: `taRecord` must be a TypedArray With Buffer Witness Record");var g=c["[[Object]]"],v=c["[[C\
achedBufferByteLength]]"];if(i(s(g))&&v!=="DETACHED")throw new e("Assertion failed: typed array is detached only if the byte length is ~DETACHED~");if(v==="DETA\
CHED")return!0;var p=r(g),b=o(s(g)),A,E=b?a(g):"AUTO";if(E==="AUTO")A=v;else{var l=d(g);A=p+E*l}return p>v||A>v}}),52297:(f=>{f.exports=function(t){return t==="\
UINT8"||t==="UINT8C"||t==="UINT16"||t==="UINT32"||t==="BIGUINT64"}}),93117:((f,m,t)=>{var e=t(73314),i=t(90265),o=t(26650),d=t(6405),n=t(58489);f.exports=function(r,a){
if(!d(r))throw new e("Assertion failed: `obj` must be a Typed Array");if(a!=="SEQ-CST"&&a!=="UNORDERED")throw new e("Assertion failed: `order` must be ~SEQ-CST~\
 or ~UNORDERED~");var u=n(r),c=o(u)?"DETACHED":i(u,a);return{"[[Object]]":r,"[[CachedBufferByteLength]]":c}}}),53795:((f,m,t)=>{var e=t(73314),i=t(94327),o=t(88586),
d=t(82531),n=t(25089),s=t(64543),r=t(63836),a=t(32712),u=t(89942),c=t(41075),g=t(26304),v=t(15592),p=t(44558),b=t(66951),A=t(27854),E=t(41821),l={__proto__:null,
$INT8:r,$UINT8:c,$UINT8C:g,$INT16:n,$UINT16:a,$INT32:s,$UINT32:u,$BIGINT64:o,$BIGUINT64:d};f.exports=function(S,T,U){if(typeof S!="string"||!i(E.size,"$"+S))throw new e(
"Assertion failed: `type` must be a TypedArray element type");if(typeof T!="number"&&typeof T!="bigint")throw new e("Assertion failed: `value` must be a Number \
or a BigInt");if(typeof U!="boolean")throw new e("Assertion failed: `isLittleEndian` must be a Boolean");if(S==="FLOAT16")return v(T,U);if(S==="FLOAT32")return p(
T,U);if(S==="FLOAT64")return b(T,U);var B=E.size["$"+S],V=l["$"+S],M=V(T);return A(M,B,U)}}),27011:((f,m,t)=>{var e=t(60470),i=t(23105),o=t(14585),d=t(80105),n=t(
73314),s=e("%BigInt%",!0),r=t(94327),a=t(94041),u=t(99757),c=t(52297),g=t(91914),v=t(77524),p=t(86051),b=t(74593),A=t(89835),E=t(51315),l=i("Array.prototype.rev\
erse"),y=i("Array.prototype.slice"),S=t(41821);f.exports=function(U,B,V){if(!r(S.size,"$"+U))throw new n("Assertion failed: `type` must be a TypedArray element \
type");if(!a(B)||!A(B,E))throw new n("Assertion failed: `rawBytes` must be an Array of bytes");if(typeof V!="boolean")throw new n("Assertion failed: `isLittleEn\
dian` must be a Boolean");var M=S.size["$"+U];if(B.length!==M)throw new o("Assertion failed: `rawBytes` must have a length of "+M+" for type "+U);var $=u(U);if($&&
!s)throw new d("this environment does not support BigInts");return B=y(B,0,M),V||l(B),U==="FLOAT16"?g(B):U==="FLOAT32"?v(B):U==="FLOAT64"?p(B):b(B,M,c(U),$)}}),
7311:((f,m,t)=>{var e=t(77044);f.exports=function(o,d){return o===d?o===0?1/o===1/d:!0:e(o)&&e(d)}}),51328:((f,m,t)=>{var e=t(73314),i=t(21040),o=t(7084),d=t(7311),
n=(function(){try{return delete[].length,!0}catch{return!1}})();f.exports=function(r,a,u,c){if(!i(r))throw new e("Assertion failed: `O` must be an Object");if(!o(
a))throw new e("Assertion failed: `P` must be a Property Key");if(typeof c!="boolean")throw new e("Assertion failed: `Throw` must be a Boolean");if(c){if(r[a]=u,
n&&!d(r[a],u))throw new e("Attempted to assign to readonly property.");return!0}try{return r[a]=u,n?d(r[a],u):!0}catch{return!1}}}),85758:((f,m,t)=>{var e=t(60470),
i=t(80105),o=t(73314),d=t(3647),n=e("%Uint8Array%",!0),s=t(99757),r=t(26650),a=t(53795),u=t(96429),c=t(12403),g=t(54076),v=t(41821),p=t(19289),b=t(64930);f.exports=
function(E,l,y,S,T,U){var B=c(E);if(!u(E)&&!B)throw new o("Assertion failed: `arrayBuffer` must be an ArrayBuffer or a SharedArrayBuffer");if(!d(l)||l<0)throw new o(
"Assertion failed: `byteIndex` must be a non-negative integer");if(typeof y!="string"||!g(v.size,"$"+y))throw new o("Assertion failed: `type` must be one of "+v.
choices);if(typeof S!="number"&&typeof S!="bigint")throw new o("Assertion failed: `value` must be a Number or a BigInt");if(typeof T!="boolean")throw new o("Ass\
ertion failed: `isTypedArray` must be a boolean");if(U!=="SEQ-CST"&&U!=="UNORDERED"&&U!=="INIT")throw new o('Assertion failed: `order` must be `"SEQ-CST"`, `"UN\
ORDERED"`, or `"INIT"`');if(arguments.length>6&&typeof arguments[6]!="boolean")throw new o("Assertion failed: `isLittleEndian` must be a boolean, if present");if(r(
E))throw new o("Assertion failed: ArrayBuffer is detached");if(s(y)?typeof S!="bigint":typeof S!="number")throw new o("Assertion failed: `value` must be a BigIn\
t if type is ~BIGINT64~ or ~BIGUINT64~, otherwise a Number");var V=v.size["$"+y],M=arguments.length>6?arguments[6]:p==="little",$=a(y,S,M);if(B)throw new i("Sha\
redArrayBuffer is not supported by this implementation");var j=new n(E,l,V);b($,function(C,O){j[O]=C})}}),98080:((f,m,t)=>{var e=t(60470),i=e("%Symbol.species%",
!0),o=t(73314),d=t(21040),n=t(69028);f.exports=function(r,a){if(!d(r))throw new o("Assertion failed: Type(O) is not Object");var u=r.constructor;if(typeof u>"u")
return a;if(!d(u))throw new o("O.constructor is not an Object");var c=i?u[i]:void 0;if(c==null)return a;if(n(c))return c;throw new o("no constructor found")}}),
47129:((f,m,t)=>{var e=t(60470),i=e("%BigInt%",!0),o=t(73314),d=t(80105);f.exports=function(s){if(typeof s!="string")throw new o("`argument` must be a string");
if(!i)throw new d("BigInts are not supported in this environment");try{return i(s)}catch{return}}}),5819:((f,m,t)=>{var e=t(60470),i=e("%RegExp%"),o=t(73314),d=e(
"%parseInt%"),n=t(23105),s=t(93470),r=n("String.prototype.slice"),a=s(/^0b[01]+$/i),u=s(/^0o[0-7]+$/i),c=s(/^[-+]0x[0-9a-f]+$/i),g=["\x85","\u200B","\uFFFE"].join(
""),v=new i("["+g+"]","g"),p=s(v),b=t(20941);f.exports=function A(E){if(typeof E!="string")throw new o("Assertion failed: `argument` is not a String");if(a(E))return+d(
r(E,2),2);if(u(E))return+d(r(E,2),8);if(p(E)||c(E))return NaN;var l=b(E);return l!==E?A(l):+E}}),7512:((f,m,t)=>{var e=t(60470),i=e("%BigInt%",!0),o=e("%Number%"),
d=t(73314),n=t(80105),s=t(47129),r=t(42678);f.exports=function(u){if(!i)throw new n("BigInts are not supported in this environment");var c=r(u,o);if(c==null)throw new d(
"Cannot convert null or undefined to a BigInt");if(typeof c=="boolean")return i(c?1:0);if(typeof c=="number")throw new d("Cannot convert a Number value to a Big\
Int");if(typeof c=="string"){var g=s(c);if(typeof g>"u")throw new d("Failed to parse String to BigInt");return g}if(typeof c=="symbol")throw new d("Cannot conve\
rt a Symbol value to a BigInt");if(typeof c!="bigint")throw new n("Assertion failed: unknown primitive type");return c}}),88586:((f,m,t)=>{var e=t(60470),i=e("%\
BigInt%",!0),o=t(56947),d=t(7512),n=t(4597),s=t(49843),r=i&&BigInt(o(2,32))*BigInt(o(2,31)),a=i&&BigInt(o(2,32))*BigInt(o(2,32));f.exports=function(c){var g=d(c),
v=s(n,g,a);return v>=r?v-a:v}}),82531:((f,m,t)=>{var e=t(60470),i=e("%BigInt%",!0),o=t(56947),d=t(7512),n=t(4597),s=t(49843),r=i&&BigInt(o(2,32))*BigInt(o(2,32));
f.exports=function(u){var c=d(u),g=s(n,c,r);return g}}),11967:(f=>{f.exports=function(t){return!!t}}),25089:((f,m,t)=>{var e=t(90460),i=t(49094),o=t(60700),d=t(
3766),n=65536;f.exports=function(r){var a=i(r);if(!d(a)||a===0)return 0;var u=o(a),c=e(u,n);return c>=32768?c-n:c}}),64543:((f,m,t)=>{var e=t(90460),i=t(49094),
o=t(60700),d=t(3766),n=2147483648,s=4294967296;f.exports=function(a){var u=i(a);if(!d(u)||u===0)return 0;var c=o(u),g=e(c,s),v=g>=n?g-s:g;return v===0?0:v}}),63836:((f,m,t)=>{
var e=t(90460),i=t(49094),o=t(60700),d=t(3766);f.exports=function(s){var r=i(s);if(!d(r)||r===0)return 0;var a=o(r),u=e(a,256);return u>=128?u-256:u}}),57568:((f,m,t)=>{
var e=t(49094),i=t(60700),o=t(77044),d=t(3766);f.exports=function(s){var r=e(s);return o(r)||r===0?0:d(r)?i(r):r}}),49094:((f,m,t)=>{var e=t(60470),i=t(73314),o=e(
"%Number%"),d=t(67369),n=t(42678),s=t(5819);f.exports=function(a){var u=d(a)?a:n(a,o);if(typeof u=="symbol")throw new i("Cannot convert a Symbol value to a numb\
er");if(typeof u=="bigint")throw new i("Conversion from 'BigInt' to 'number' is not allowed.");return typeof u=="string"?s(u):+u}}),42678:((f,m,t)=>{var e=t(75604);
f.exports=function(o){return arguments.length>1?e(o,arguments[1]):e(o)}}),54679:((f,m,t)=>{var e=t(54076),i=t(73314),o=t(21040),d=t(30114),n=t(11967);f.exports=
function(r){if(!o(r))throw new i("ToPropertyDescriptor requires an object");var a={};if(e(r,"enumerable")&&(a["[[Enumerable]]"]=n(r.enumerable)),e(r,"configurab\
le")&&(a["[[Configurable]]"]=n(r.configurable)),e(r,"value")&&(a["[[Value]]"]=r.value),e(r,"writable")&&(a["[[Writable]]"]=n(r.writable)),e(r,"get")){var u=r.get;
if(typeof u<"u"&&!d(u))throw new i("getter must be a function");a["[[Get]]"]=u}if(e(r,"set")){var c=r.set;if(typeof c<"u"&&!d(c))throw new i("setter must be a f\
unction");a["[[Set]]"]=c}if((e(a,"[[Get]]")||e(a,"[[Set]]"))&&(e(a,"[[Value]]")||e(a,"[[Writable]]")))throw new i("Invalid property descriptor. Cannot both spec\
ify accessors and a value or writable attribute");return a}}),35038:((f,m,t)=>{var e=t(60470),i=e("%String%"),o=t(73314);f.exports=function(n){if(typeof n=="sym\
bol")throw new o("Cannot convert a Symbol value to a string");return i(n)}}),32712:((f,m,t)=>{var e=t(90460),i=t(49094),o=t(60700),d=t(3766),n=65536;f.exports=function(r){
var a=i(r);if(!d(a)||a===0)return 0;var u=o(a),c=e(u,n);return c===0?0:c}}),89942:((f,m,t)=>{var e=t(90460),i=t(49094),o=t(60700),d=t(3766),n=4294967296;f.exports=
function(r){var a=i(r);if(!d(a)||a===0)return 0;var u=o(a),c=e(u,n);return c===0?0:c}}),41075:((f,m,t)=>{var e=t(3766),i=t(90460),o=t(49094),d=t(60700);f.exports=
function(s){var r=o(s);if(!e(r)||r===0)return 0;var a=d(r),u=i(a,256);return u}}),26304:((f,m,t)=>{var e=t(95835),i=t(49094),o=t(85638),d=t(77044);f.exports=function(s){
var r=i(s);if(d(r))return 0;var a=e(r,0,255),u=o(a);return a<u+.5?u:a>u+.5?u+1:u%2===0?u:u+1}}),43623:((f,m,t)=>{var e=t(80105),i=t(73314),o=t(94041),d=t(69028),
n=t(12223),s=t(57571),r=t(77425),a=t(51506)();f.exports=function(c,g){if(!d(c))throw new i("Assertion failed: `constructor` must be a constructor");if(!o(g))throw new i(
"Assertion failed: `argumentList` must be a List");if(a.length===0)throw new e("Assertion failed: Typed Arrays are not supported in this environment");var v;g.length===
0?v=new c:g.length===1?v=new c(g[0]):g.length===2?v=new c(g[0],g[1]):v=new c(g[0],g[1],g[2]);var p=r(v,"SEQ-CST");if(g.length===1&&typeof g[0]=="number"){if(n(p))
throw new i("new Typed Array is out of bounds");var b=s(p);if(b<g[0])throw new i("`argumentList[0]` must be <= `newTypedArray.length`")}return v}}),18866:((f,m,t)=>{
var e=t(80105),i=t(73314),o=t(3647),d=t(54768),n=t(41821);f.exports=function(r){var a=d(r);if(!a)throw new i("Assertion failed: `O` must be a TypedArray");var u=n.
size["$"+n.name["$"+a]];if(!o(u)||u<0)throw new e("Assertion failed: Unknown TypedArray type `"+a+"`");return u}}),19927:((f,m,t)=>{var e=t(80105),i=t(73314),o=t(
54768),d=t(41821);f.exports=function(s){var r=o(s);if(!r)throw new i("Assertion failed: `O` must be a TypedArray");var a=d.name["$"+r];if(typeof a!="string")throw new e(
"Assertion failed: Unknown TypedArray type `"+r+"`");return a}}),57571:((f,m,t)=>{var e=t(73314),i=t(85638),o=t(91643),d=t(12223),n=t(18866),s=t(53937),r=t(58489),
a=t(23363),u=t(53655);f.exports=function(g){if(!s(g))throw new e("Assertion failed: `taRecord` must be a TypedArray With Buffer Witness Record");if(d(g))throw new e(
"Assertion failed: `taRecord` is out of bounds");var v=g["[[Object]]"],p=o(r(v)),b=p?u(v):"AUTO";if(b!=="AUTO")return b;if(p)throw new e("Assertion failed: arra\
y buffer is not fixed length");var A=a(v),E=n(v),l=g["[[CachedBufferByteLength]]"];if(l==="DETACHED")throw new e("Assertion failed: typed array is detached");return i(
(l-A)/E)}}),49733:((f,m,t)=>{var e=t(80105),i=t(73314),o=t(54768),d=t(51506)(),n=t(94041),s=t(98080),r=t(43623),a=t(34414);f.exports=function(c,g){if(d.length===
0)throw new e("Assertion failed: Typed Arrays are not supported in this environment");var v=o(c);if(!v)throw new i("Assertion failed: exemplar must be a TypedAr\
ray");if(!n(g))throw new i("Assertion failed: `argumentList` must be a List");var p=a(v);if(typeof p!="function")throw new e("Assertion failed: `constructor` of\
 `exemplar` ("+v+") must exist. Please report this!");var b=s(c,p);return r(b,g)}}),77425:((f,m,t)=>{var e=t(73314),i=t(21040),o=t(12223),d=t(93117),n=t(6405);f.
exports=function(r,a){if(a!=="SEQ-CST"&&a!=="UNORDERED")throw new e("Assertion failed: `order` must be ~SEQ-CST~ or ~UNORDERED~");if(!i(r))throw new e("Assertio\
n failed: `O` must be an Object");if(!n(r))throw new e("Assertion failed: `O` must be a Typed Array");var u=d(r,a);if(o(u))throw new e("`O` must be in-bounds an\
d backed by a non-detached buffer");return u}}),95835:((f,m,t)=>{var e=t(73314),i=t(57147),o=t(41017);f.exports=function(n,s,r){if(typeof n!="number"||typeof s!=
"number"||typeof r!="number"||!(s<=r))throw new e("Assertion failed: all three arguments must be MVs, and `lower` must be `<= upper`");return o(i(s,n),r)}}),85638:((f,m,t)=>{
var e=t(96171);f.exports=function(o){return typeof o=="bigint"?o:e(o)}}),90460:((f,m,t)=>{var e=t(94248);f.exports=function(o,d){return e(o,d)}}),41821:(f=>{f.exports=
{__proto__:null,name:{__proto__:null,$Int8Array:"INT8",$Uint8Array:"UINT8",$Uint8ClampedArray:"UINT8C",$Int16Array:"INT16",$Uint16Array:"UINT16",$Int32Array:"IN\
T32",$Uint32Array:"UINT32",$BigInt64Array:"BIGINT64",$BigUint64Array:"BIGUINT64",$Float16Array:"FLOAT16",$Float32Array:"FLOAT32",$Float64Array:"FLOAT64"},size:{
__proto__:null,$INT8:1,$UINT8:1,$UINT8C:1,$INT16:2,$UINT16:2,$INT32:4,$UINT32:4,$BIGINT64:8,$BIGUINT64:8,$FLOAT16:2,$FLOAT32:4,$FLOAT64:8},choices:'"INT8", "UIN\
T8", "UINT8C", "INT16", "UINT16", "INT32", "UINT32", "BIGINT64", "BIGUINT64", "FLOAT16", "FLOAT32", or "FLOAT64"'}}),60700:((f,m,t)=>{var e=t(85638),i=t(73314);
f.exports=function(d){if(typeof d!="number"&&typeof d!="bigint")throw new i("argument must be a Number or a BigInt");var n=d<0?-e(-d):e(d);return n===0?0:n}}),82043:((f,m,t)=>{
f.exports=t(60470)}),62652:((f,m,t)=>{var e=t(60497),i=t(79094),o=e.hasArrayLengthDefineBug(),d=o&&t(30233),n=t(23105),s=n("Object.prototype.propertyIsEnumerabl\
e");f.exports=function(a,u,c,g,v,p){if(!i){if(!a(p)||!p["[[Configurable]]"]||!p["[[Writable]]"]||v in g&&s(g,v)!==!!p["[[Enumerable]]"])return!1;var b=p["[[Valu\
e]]"];return g[v]=b,u(g[v],b)}return o&&v==="length"&&"[[Value]]"in p&&d(g)&&g.length!==p["[[Value]]"]?(g.length=p["[[Value]]"],g.length===p["[[Value]]"]):(i(g,
v,c(p)),!0)}}),30233:((f,m,t)=>{var e=t(60470),i=e("%Array%"),o=!i.isArray&&t(23105)("Object.prototype.toString");f.exports=i.isArray||function(n){return o(n)===
"[object Array]"}}),91914:((f,m,t)=>{var e=t(56947);f.exports=function(o){var d=o[1]<<8|o[0],n=d&32768?-1:1,s=(d&31744)>>10,r=d&1023;return s===0&&r===0?n===1?0:
-0:s===31&&r===0?n===1?1/0:-1/0:s===31&&r!==0?NaN:(s-=15,s===-15?n*r*e(2,-24):n*(1+r*e(2,-10))*e(2,s))}}),77524:((f,m,t)=>{var e=t(56947);f.exports=function(o){
var d=o[3]&128?-1:1,n=(o[3]&127)<<1|o[2]>>7,s=(o[2]&127)<<16|o[1]<<8|o[0];return n===0&&s===0?d===1?0:-0:n===255&&s===0?d===1?1/0:-1/0:n===255&&s!==0?NaN:(n-=127,
n===-127?d*s*e(2,-149):d*(1+s*e(2,-23))*e(2,n))}}),86051:((f,m,t)=>{var e=t(56947);f.exports=function(o){var d=o[7]&128?-1:1,n=(o[7]&127)<<4|(o[6]&240)>>4,s=(o[6]&
15)*281474976710656+o[5]*1099511627776+o[4]*4294967296+o[3]*16777216+o[2]*65536+o[1]*256+o[0];return n===0&&s===0?d*0:n===2047&&s!==0?NaN:n===2047&&s===0?d*(1/0):
(n-=1023,n===-1023?d*s*5e-324:d*(1+s/4503599627370496)*e(2,n))}}),74593:((f,m,t)=>{var e=t(60470),i=t(56947),o=e("%Number%"),d=e("%BigInt%",!0);f.exports=function(s,r,a,u){
for(var c=u?d:o,g=c(0),v=0;v<s.length;v++)g+=c(s[v]*i(2,8*v));if(!a){var p=r*8;s[r-1]&128&&(g-=c(i(2,p)))}return g}}),19289:((f,m,t)=>{var e=t(60470),i=e("%Uint\
8Array%",!0),o=e("%Uint32Array%",!0),d=t(58489),n=o&&new o([305419896]),s=n&&new i(d(n));f.exports=s?s[0]===120?"little":s[0]===18?"big":s[0]===52?"mixed":"unkn\
own":"indeterminate"}),89835:(f=>{f.exports=function(t,e){for(var i=0;i<t.length;i+=1)if(!e(t[i],i,t))return!1;return!0}}),64930:(f=>{f.exports=function(t,e){for(var i=0;i<
t.length;i+=1)e(t[i],i,t)}}),62293:(f=>{var m=1075,t=54;f.exports=function(i){var o="";if(i===0)return o;for(var d=m,n,s=0;s<m;s+=1)if(n=i*2,n>=1?(i=n-1,o+="1",
d===m&&(d=s)):(i=n,o+="0"),n===1||s-d>t)return o;return o}}),29890:(f=>{f.exports=function(t){if(typeof t>"u")return t;var e={};return"[[Value]]"in t&&(e.value=
t["[[Value]]"]),"[[Writable]]"in t&&(e.writable=!!t["[[Writable]]"]),"[[Get]]"in t&&(e.get=t["[[Get]]"]),"[[Set]]"in t&&(e.set=t["[[Set]]"]),"[[Enumerable]]"in t&&
(e.enumerable=!!t["[[Enumerable]]"]),"[[Configurable]]"in t&&(e.configurable=!!t["[[Configurable]]"]),e}}),21924:((f,m,t)=>{var e=t(96171);f.exports=function(o){
for(var d="",n;o>0;)n=o/2,o=e(n),n===o?d="0"+d:d="1"+d;return d}}),27854:((f,m,t)=>{var e=t(60470),i=e("%Number%"),o=e("%BigInt%",!0);f.exports=function(n,s,r){
var a=typeof n=="bigint"?o:i;n<0&&(n>>>=0);for(var u=[],c=0;c<s;c++)u[r?c:s-1-c]=i(n&a(255)),n>>=a(8);return u}}),51315:(f=>{f.exports=function(t){return typeof t==
"number"&&t>=0&&t<=255&&(t|0)===t}}),44278:((f,m,t)=>{f.exports=t(3647)}),92805:(f=>{f.exports=Number.isNaN||function(t){return t!==t}}),46229:((f,m,t)=>{f.exports=
t(21040)}),67369:(f=>{f.exports=function(t){return t===null||typeof t!="function"&&typeof t!="object"}}),7084:(f=>{f.exports=function(t){return typeof t=="strin\
g"||typeof t=="symbol"}}),94248:((f,m,t)=>{f.exports=t(9521)}),49843:(f=>{f.exports=function(t,e,i){var o=t(e,i);return o>=0?o:o+i}}),2612:((f,m,t)=>{var e=t(73314),
i=t(54076),o={__proto__:null,"[[Configurable]]":!0,"[[Enumerable]]":!0,"[[Get]]":!0,"[[Set]]":!0,"[[Value]]":!0,"[[Writable]]":!0};f.exports=function(n){if(!n||
typeof n!="object")return!1;for(var s in n)if(i(n,s)&&!o[s])return!1;var r=i(n,"[[Value]]")||i(n,"[[Writable]]"),a=i(n,"[[Get]]")||i(n,"[[Set]]");if(r&&a)throw new e(
"Property Descriptors may not be both accessor and data descriptors");return!0}}),53937:((f,m,t)=>{var e=t(54076),i=t(6405),o=t(44278);f.exports=function(n){return!!n&&
typeof n=="object"&&e(n,"[[Object]]")&&e(n,"[[CachedBufferByteLength]]")&&(o(n["[[CachedBufferByteLength]]"])&&n["[[CachedBufferByteLength]]"]>=0||n["[[CachedBu\
fferByteLength]]"]==="DETACHED")&&i(n["[[Object]]"])}}),34414:((f,m,t)=>{var e=t(60470),i={__proto__:null,$Int8Array:e("%Int8Array%",!0),$Uint8Array:e("%Uint8Ar\
ray%",!0),$Uint8ClampedArray:e("%Uint8ClampedArray%",!0),$Int16Array:e("%Int16Array%",!0),$Uint16Array:e("%Uint16Array%",!0),$Int32Array:e("%Int32Array%",!0),$Uint32Array:e(
"%Uint32Array%",!0),$BigInt64Array:e("%BigInt64Array%",!0),$BigUint64Array:e("%BigUint64Array%",!0),$Float16Array:e("%Float16Array%",!0),$Float32Array:e("%Float\
32Array%",!0),$Float64Array:e("%Float64Array%",!0)};f.exports=function(d){return i["$"+d]}}),15592:((f,m,t)=>{var e=t(55641),i=t(96171),o=t(56947),d=t(3766),n=t(
77044),s=t(1908),r=65504;f.exports=function(u,c){if(n(u))return c?[0,126]:[126,0];var g;if(u===0)return g=s(u)?128:0,c?[0,g]:[g,0];if(e(u)>r||!d(u))return g=u<0?
252:124,c?[0,g]:[g,0];var v=u<0?1:0;u=e(u);for(var p=0;u>=2;)p+=1,u/=2;for(;u<1;)p-=1,u*=2;var b=u-1;b*=o(2,10)+.5,b=i(b),p+=15,p<<=10;var A=v<<15|p|b,E=A&255;A>>=
8;var l=A&255;return c?[E,l]:[l,E]}}),44558:((f,m,t)=>{var e=t(55641),i=t(96171),o=t(56947),d=t(3766),n=t(77044),s=t(1908),r=34028234663852886e22;f.exports=function(u,c){
if(n(u))return c?[0,0,192,127]:[127,192,0,0];var g;if(u===0)return g=s(u)?128:0,c?[0,0,0,g]:[g,0,0,0];if(e(u)>r||!d(u))return g=u<0?255:127,c?[0,0,128,g]:[g,128,
0,0];var v=u<0?1:0;u=e(u);for(var p=0;u>=2;)p+=1,u/=2;for(;u<1;)p-=1,u*=2;var b=u-1;b*=o(2,23)+.5,b=i(b),p+=127,p<<=23;var A=v<<31|p|b,E=A&255;A>>=8;var l=A&255;
A>>=8;var y=A&255;A>>=8;var S=A&255;return c?[E,l,y,S]:[S,y,l,E]}}),66951:((f,m,t)=>{var e=t(60470),i=e("%parseInt%"),o=t(55641),d=t(96171),n=t(3766),s=t(1908),
r=t(23105),a=r("String.prototype.indexOf"),u=r("String.prototype.slice"),c=t(62293),g=t(21924),v=t(92805),p=1023,b="11111111111",A="00000000000",E=A+A+A+A+"0000\
000";f.exports=function(y,S){var T=y<0||s(y)?"1":"0",U,B;if(v(y))U=b,B="1"+E;else if(!n(y))U=b,B="0"+E;else if(y===0)U=A,B="0"+E;else{y=o(y);var V=d(y),M=g(V),$=c(
y-V),j;if(M)U=M.length-1;else{var C=a($,"1");C>-1&&(j=C+1),U=-j}B=M+$,U<0?(U<=-p&&(j=p-1),B=u(B,j)):B=u(B,1),U=u(A+g(U+p),-11),B=u(B+E+"0",0,52)}for(var O=T+U+B,
H=[],D=0;D<8;D++){var q=S?8-D-1:D;H[q]=i(u(O,D*8,(D+1)*8),2)}return H}}),72981:((f,m,t)=>{Object.defineProperty(m,"__esModule",{value:!0}),m.Glob=void 0;const e=t(
91409),i=t(73136),o=t(38958),d=t(47813),n=t(11157),s=typeof process=="object"&&process&&typeof process.platform=="string"?process.platform:"linux";class r{absolute;cwd;root;dot;dotRelative;follow;ignore;magicalBraces;mark;matchBase;maxDepth;nobrace;nocase;nodir;noext;noglobstar;pattern;platform;realpath;scurry;stat;signal;windowsPathsNoEscape;withFileTypes;includeChildMatches;opts;patterns;constructor(u,c){
if(!c)throw new TypeError("glob options required");if(this.withFileTypes=!!c.withFileTypes,this.signal=c.signal,this.follow=!!c.follow,this.dot=!!c.dot,this.dotRelative=
!!c.dotRelative,this.nodir=!!c.nodir,this.mark=!!c.mark,c.cwd?(c.cwd instanceof URL||c.cwd.startsWith("file://"))&&(c.cwd=(0,i.fileURLToPath)(c.cwd)):this.cwd="",
this.cwd=c.cwd||"",this.root=c.root,this.magicalBraces=!!c.magicalBraces,this.nobrace=!!c.nobrace,this.noext=!!c.noext,this.realpath=!!c.realpath,this.absolute=
c.absolute,this.includeChildMatches=c.includeChildMatches!==!1,this.noglobstar=!!c.noglobstar,this.matchBase=!!c.matchBase,this.maxDepth=typeof c.maxDepth=="num\
ber"?c.maxDepth:1/0,this.stat=!!c.stat,this.ignore=c.ignore,this.withFileTypes&&this.absolute!==void 0)throw new Error("cannot set absolute and withFileTypes:tr\
ue");if(typeof u=="string"&&(u=[u]),this.windowsPathsNoEscape=!!c.windowsPathsNoEscape||c.allowWindowsEscape===!1,this.windowsPathsNoEscape&&(u=u.map(E=>E.replace(
/\\/g,"/"))),this.matchBase){if(c.noglobstar)throw new TypeError("base matching requires globstar");u=u.map(E=>E.includes("/")?E:`./**/${E}`)}if(this.pattern=u,
this.platform=c.platform||s,this.opts={...c,platform:this.platform},c.scurry){if(this.scurry=c.scurry,c.nocase!==void 0&&c.nocase!==c.scurry.nocase)throw new Error(
"nocase option contradicts provided scurry option")}else{const E=c.platform==="win32"?o.PathScurryWin32:c.platform==="darwin"?o.PathScurryDarwin:c.platform?o.PathScurryPosix:
o.PathScurry;this.scurry=new E(this.cwd,{nocase:c.nocase,fs:c.fs})}this.nocase=this.scurry.nocase;const g=this.platform==="darwin"||this.platform==="win32",v={...c,
dot:this.dot,matchBase:this.matchBase,nobrace:this.nobrace,nocase:this.nocase,nocaseMagicOnly:g,nocomment:!0,noext:this.noext,nonegate:!0,optimizationLevel:2,platform:this.
platform,windowsPathsNoEscape:this.windowsPathsNoEscape,debug:!!this.opts.debug},p=this.pattern.map(E=>new e.Minimatch(E,v)),[b,A]=p.reduce((E,l)=>(E[0].push(...l.
set),E[1].push(...l.globParts),E),[[],[]]);this.patterns=b.map((E,l)=>{const y=A[l];if(!y)throw new Error("invalid pattern object");return new d.Pattern(E,y,0,this.
platform)})}async walk(){return[...await new n.GlobWalker(this.patterns,this.scurry.cwd,{...this.opts,maxDepth:this.maxDepth!==1/0?this.maxDepth+this.scurry.cwd.
depth():1/0,platform:this.platform,nocase:this.nocase,includeChildMatches:this.includeChildMatches}).walk()]}walkSync(){return[...new n.GlobWalker(this.patterns,
this.scurry.cwd,{...this.opts,maxDepth:this.maxDepth!==1/0?this.maxDepth+this.scurry.cwd.depth():1/0,platform:this.platform,nocase:this.nocase,includeChildMatches:this.
includeChildMatches}).walkSync()]}stream(){return new n.GlobStream(this.patterns,this.scurry.cwd,{...this.opts,maxDepth:this.maxDepth!==1/0?this.maxDepth+this.scurry.
cwd.depth():1/0,platform:this.platform,nocase:this.nocase,includeChildMatches:this.includeChildMatches}).stream()}streamSync(){return new n.GlobStream(this.patterns,
this.scurry.cwd,{...this.opts,maxDepth:this.maxDepth!==1/0?this.maxDepth+this.scurry.cwd.depth():1/0,platform:this.platform,nocase:this.nocase,includeChildMatches:this.
includeChildMatches}).streamSync()}iterateSync(){return this.streamSync()[Symbol.iterator]()}[Symbol.iterator](){return this.iterateSync()}iterate(){return this.
stream()[Symbol.asyncIterator]()}[Symbol.asyncIterator](){return this.iterate()}}m.Glob=r}),45197:((f,m,t)=>{Object.defineProperty(m,"__esModule",{value:!0}),m.
hasMagic=void 0;const e=t(91409),i=(o,d={})=>{Array.isArray(o)||(o=[o]);for(const n of o)if(new e.Minimatch(n,d).hasMagic())return!0;return!1};m.hasMagic=i}),5637:((f,m,t)=>{
Object.defineProperty(m,"__esModule",{value:!0}),m.Ignore=void 0;const e=t(91409),i=t(47813),o=typeof process=="object"&&process&&typeof process.platform=="stri\
ng"?process.platform:"linux";class d{relative;relativeChildren;absolute;absoluteChildren;platform;mmopts;constructor(s,{nobrace:r,nocase:a,noext:u,noglobstar:c,
platform:g=o}){this.relative=[],this.absolute=[],this.relativeChildren=[],this.absoluteChildren=[],this.platform=g,this.mmopts={dot:!0,nobrace:r,nocase:a,noext:u,
noglobstar:c,optimizationLevel:2,platform:g,nocomment:!0,nonegate:!0};for(const v of s)this.add(v)}add(s){const r=new e.Minimatch(s,this.mmopts);for(let a=0;a<r.
set.length;a++){const u=r.set[a],c=r.globParts[a];if(!u||!c)throw new Error("invalid pattern object");for(;u[0]==="."&&c[0]===".";)u.shift(),c.shift();const g=new i.
Pattern(u,c,0,this.platform),v=new e.Minimatch(g.globString(),this.mmopts),p=c[c.length-1]==="**",b=g.isAbsolute();b?this.absolute.push(v):this.relative.push(v),
p&&(b?this.absoluteChildren.push(v):this.relativeChildren.push(v))}}ignored(s){const r=s.fullpath(),a=`${r}/`,u=s.relative()||".",c=`${u}/`;for(const g of this.
relative)if(g.match(u)||g.match(c))return!0;for(const g of this.absolute)if(g.match(r)||g.match(a))return!0;return!1}childrenIgnored(s){const r=s.fullpath()+"/",
a=(s.relative()||".")+"/";for(const u of this.relativeChildren)if(u.match(a))return!0;for(const u of this.absoluteChildren)if(u.match(r))return!0;return!1}}m.Ignore=
d}),21363:((f,m,t)=>{Object.defineProperty(m,"__esModule",{value:!0}),m.glob=m.sync=m.iterate=m.iterateSync=m.stream=m.streamSync=m.Ignore=m.hasMagic=m.Glob=m.unescape=
m.escape=void 0,m.globStreamSync=a,m.globStream=u,m.globSync=c,m.globIterateSync=v,m.globIterate=p;const e=t(91409),i=t(72981),o=t(45197);var d=t(91409);Object.
defineProperty(m,"escape",{enumerable:!0,get:function(){return d.escape}}),Object.defineProperty(m,"unescape",{enumerable:!0,get:function(){return d.unescape}});
var n=t(72981);Object.defineProperty(m,"Glob",{enumerable:!0,get:function(){return n.Glob}});var s=t(45197);Object.defineProperty(m,"hasMagic",{enumerable:!0,get:function(){
return s.hasMagic}});var r=t(5637);Object.defineProperty(m,"Ignore",{enumerable:!0,get:function(){return r.Ignore}});function a(b,A={}){return new i.Glob(b,A).streamSync()}
function u(b,A={}){return new i.Glob(b,A).stream()}function c(b,A={}){return new i.Glob(b,A).walkSync()}async function g(b,A={}){return new i.Glob(b,A).walk()}function v(b,A={}){
return new i.Glob(b,A).iterateSync()}function p(b,A={}){return new i.Glob(b,A).iterate()}m.streamSync=a,m.stream=Object.assign(u,{sync:a}),m.iterateSync=v,m.iterate=
Object.assign(p,{sync:v}),m.sync=Object.assign(c,{stream:a,iterate:v}),m.glob=Object.assign(g,{glob:g,globSync:c,sync:m.sync,globStream:u,stream:m.stream,globStreamSync:a,
streamSync:m.streamSync,globIterate:p,iterate:m.iterate,globIterateSync:v,iterateSync:m.iterateSync,Glob:i.Glob,hasMagic:o.hasMagic,escape:e.escape,unescape:e.unescape}),
m.glob.glob=m.glob}),47813:((f,m,t)=>{Object.defineProperty(m,"__esModule",{value:!0}),m.Pattern=void 0;const e=t(91409),i=n=>n.length>=1,o=n=>n.length>=1;class d{#t;#r;#i;length;#e;#o;#S;#u;#c;#l;#a=!0;constructor(s,r,a,u){
if(!i(s))throw new TypeError("empty pattern list");if(!o(r))throw new TypeError("empty glob list");if(r.length!==s.length)throw new TypeError("mismatched patter\
n list and glob list lengths");if(this.length=s.length,a<0||a>=this.length)throw new TypeError("index out of range");if(this.#t=s,this.#r=r,this.#i=a,this.#e=u,
this.#i===0){if(this.isUNC()){const[c,g,v,p,...b]=this.#t,[A,E,l,y,...S]=this.#r;b[0]===""&&(b.shift(),S.shift());const T=[c,g,v,p,""].join("/"),U=[A,E,l,y,""].
join("/");this.#t=[T,...b],this.#r=[U,...S],this.length=this.#t.length}else if(this.isDrive()||this.isAbsolute()){const[c,...g]=this.#t,[v,...p]=this.#r;g[0]===
""&&(g.shift(),p.shift());const b=c+"/",A=v+"/";this.#t=[b,...g],this.#r=[A,...p],this.length=this.#t.length}}}pattern(){return this.#t[this.#i]}isString(){return typeof this.#t[this.#i]==
"string"}isGlobstar(){return this.#t[this.#i]===e.GLOBSTAR}isRegExp(){return this.#t[this.#i]instanceof RegExp}globString(){return this.#S=this.#S||(this.#i===0?
this.isAbsolute()?this.#r[0]+this.#r.slice(1).join("/"):this.#r.join("/"):this.#r.slice(this.#i).join("/"))}hasMore(){return this.length>this.#i+1}rest(){return this.#o!==
void 0?this.#o:this.hasMore()?(this.#o=new d(this.#t,this.#r,this.#i+1,this.#e),this.#o.#l=this.#l,this.#o.#c=this.#c,this.#o.#u=this.#u,this.#o):this.#o=null}isUNC(){
const s=this.#t;return this.#c!==void 0?this.#c:this.#c=this.#e==="win32"&&this.#i===0&&s[0]===""&&s[1]===""&&typeof s[2]=="string"&&!!s[2]&&typeof s[3]=="strin\
g"&&!!s[3]}isDrive(){const s=this.#t;return this.#u!==void 0?this.#u:this.#u=this.#e==="win32"&&this.#i===0&&this.length>1&&typeof s[0]=="string"&&/^[a-z]:$/i.test(
s[0])}isAbsolute(){const s=this.#t;return this.#l!==void 0?this.#l:this.#l=s[0]===""&&s.length>1||this.isDrive()||this.isUNC()}root(){const s=this.#t[0];return typeof s==
"string"&&this.isAbsolute()&&this.#i===0?s:""}checkFollowGlobstar(){return!(this.#i===0||!this.isGlobstar()||!this.#a)}markFollowGlobstar(){return this.#i===0||
!this.isGlobstar()||!this.#a?!1:(this.#a=!1,!0)}}m.Pattern=d}),37843:((f,m,t)=>{Object.defineProperty(m,"__esModule",{value:!0}),m.Processor=m.SubWalks=m.MatchRecord=
m.HasWalkedCache=void 0;const e=t(91409);class i{store;constructor(r=new Map){this.store=r}copy(){return new i(new Map(this.store))}hasWalked(r,a){return this.store.
get(r.fullpath())?.has(a.globString())}storeWalked(r,a){const u=r.fullpath(),c=this.store.get(u);c?c.add(a.globString()):this.store.set(u,new Set([a.globString()]))}}
m.HasWalkedCache=i;class o{store=new Map;add(r,a,u){const c=(a?2:0)|(u?1:0),g=this.store.get(r);this.store.set(r,g===void 0?c:c&g)}entries(){return[...this.store.
entries()].map(([r,a])=>[r,!!(a&2),!!(a&1)])}}m.MatchRecord=o;class d{store=new Map;add(r,a){if(!r.canReaddir())return;const u=this.store.get(r);u?u.find(c=>c.globString()===
a.globString())||u.push(a):this.store.set(r,[a])}get(r){const a=this.store.get(r);if(!a)throw new Error("attempting to walk unknown path");return a}entries(){return this.
keys().map(r=>[r,this.store.get(r)])}keys(){return[...this.store.keys()].filter(r=>r.canReaddir())}}m.SubWalks=d;class n{hasWalkedCache;matches=new o;subwalks=new d;patterns;follow;dot;opts;constructor(r,a){
this.opts=r,this.follow=!!r.follow,this.dot=!!r.dot,this.hasWalkedCache=a?a.copy():new i}processPatterns(r,a){this.patterns=a;const u=a.map(c=>[r,c]);for(let[c,
g]of u){this.hasWalkedCache.storeWalked(c,g);const v=g.root(),p=g.isAbsolute()&&this.opts.absolute!==!1;if(v){c=c.resolve(v==="/"&&this.opts.root!==void 0?this.
opts.root:v);const l=g.rest();if(l)g=l;else{this.matches.add(c,!0,!1);continue}}if(c.isENOENT())continue;let b,A,E=!1;for(;typeof(b=g.pattern())=="string"&&(A=g.
rest());)c=c.resolve(b),g=A,E=!0;if(b=g.pattern(),A=g.rest(),E){if(this.hasWalkedCache.hasWalked(c,g))continue;this.hasWalkedCache.storeWalked(c,g)}if(typeof b==
"string"){const l=b===".."||b===""||b===".";this.matches.add(c.resolve(b),p,l);continue}else if(b===e.GLOBSTAR){(!c.isSymbolicLink()||this.follow||g.checkFollowGlobstar())&&
this.subwalks.add(c,g);const l=A?.pattern(),y=A?.rest();if(!A||(l===""||l===".")&&!y)this.matches.add(c,p,l===""||l===".");else if(l===".."){const S=c.parent||c;
y?this.hasWalkedCache.hasWalked(S,y)||this.subwalks.add(S,y):this.matches.add(S,p,!0)}}else b instanceof RegExp&&this.subwalks.add(c,g)}return this}subwalkTargets(){
return this.subwalks.keys()}child(){return new n(this.opts,this.hasWalkedCache)}filterEntries(r,a){const u=this.subwalks.get(r),c=this.child();for(const g of a)
for(const v of u){const p=v.isAbsolute(),b=v.pattern(),A=v.rest();b===e.GLOBSTAR?c.testGlobstar(g,v,A,p):b instanceof RegExp?c.testRegExp(g,b,A,p):c.testString(
g,b,A,p)}return c}testGlobstar(r,a,u,c){if((this.dot||!r.name.startsWith("."))&&(a.hasMore()||this.matches.add(r,c,!1),r.canReaddir()&&(this.follow||!r.isSymbolicLink()?
this.subwalks.add(r,a):r.isSymbolicLink()&&(u&&a.checkFollowGlobstar()?this.subwalks.add(r,u):a.markFollowGlobstar()&&this.subwalks.add(r,a)))),u){const g=u.pattern();
if(typeof g=="string"&&g!==".."&&g!==""&&g!==".")this.testString(r,g,u.rest(),c);else if(g===".."){const v=r.parent||r;this.subwalks.add(v,u)}else g instanceof RegExp&&
this.testRegExp(r,g,u.rest(),c)}}testRegExp(r,a,u,c){a.test(r.name)&&(u?this.subwalks.add(r,u):this.matches.add(r,c,!1))}testString(r,a,u,c){r.isNamed(a)&&(u?this.
subwalks.add(r,u):this.matches.add(r,c,!1))}}m.Processor=n}),11157:((f,m,t)=>{Object.defineProperty(m,"__esModule",{value:!0}),m.GlobStream=m.GlobWalker=m.GlobUtil=
void 0;const e=t(78275),i=t(5637),o=t(37843),d=(a,u)=>typeof a=="string"?new i.Ignore([a],u):Array.isArray(a)?new i.Ignore(a,u):a;class n{path;patterns;opts;seen=new Set;paused=!1;aborted=!1;#t=[];#r;#i;signal;maxDepth;includeChildMatches;constructor(u,c,g){
if(this.patterns=u,this.path=c,this.opts=g,this.#i=!g.posix&&g.platform==="win32"?"\\":"/",this.includeChildMatches=g.includeChildMatches!==!1,(g.ignore||!this.
includeChildMatches)&&(this.#r=d(g.ignore??[],g),!this.includeChildMatches&&typeof this.#r.add!="function")){const v="cannot ignore child matches, ignore lacks \
add() method.";throw new Error(v)}this.maxDepth=g.maxDepth||1/0,g.signal&&(this.signal=g.signal,this.signal.addEventListener("abort",()=>{this.#t.length=0}))}#e(u){
return this.seen.has(u)||!!this.#r?.ignored?.(u)}#o(u){return!!this.#r?.childrenIgnored?.(u)}pause(){this.paused=!0}resume(){if(this.signal?.aborted)return;this.
paused=!1;let u;for(;!this.paused&&(u=this.#t.shift());)u()}onResume(u){this.signal?.aborted||(this.paused?this.#t.push(u):u())}async matchCheck(u,c){if(c&&this.
opts.nodir)return;let g;if(this.opts.realpath){if(g=u.realpathCached()||await u.realpath(),!g)return;u=g}const p=u.isUnknown()||this.opts.stat?await u.lstat():u;
if(this.opts.follow&&this.opts.nodir&&p?.isSymbolicLink()){const b=await p.realpath();b&&(b.isUnknown()||this.opts.stat)&&await b.lstat()}return this.matchCheckTest(
p,c)}matchCheckTest(u,c){return u&&(this.maxDepth===1/0||u.depth()<=this.maxDepth)&&(!c||u.canReaddir())&&(!this.opts.nodir||!u.isDirectory())&&(!this.opts.nodir||
!this.opts.follow||!u.isSymbolicLink()||!u.realpathCached()?.isDirectory())&&!this.#e(u)?u:void 0}matchCheckSync(u,c){if(c&&this.opts.nodir)return;let g;if(this.
opts.realpath){if(g=u.realpathCached()||u.realpathSync(),!g)return;u=g}const p=u.isUnknown()||this.opts.stat?u.lstatSync():u;if(this.opts.follow&&this.opts.nodir&&
p?.isSymbolicLink()){const b=p.realpathSync();b&&(b?.isUnknown()||this.opts.stat)&&b.lstatSync()}return this.matchCheckTest(p,c)}matchFinish(u,c){if(this.#e(u))
return;if(!this.includeChildMatches&&this.#r?.add){const p=`${u.relativePosix()}/**`;this.#r.add(p)}const g=this.opts.absolute===void 0?c:this.opts.absolute;this.
seen.add(u);const v=this.opts.mark&&u.isDirectory()?this.#i:"";if(this.opts.withFileTypes)this.matchEmit(u);else if(g){const p=this.opts.posix?u.fullpathPosix():
u.fullpath();this.matchEmit(p+v)}else{const p=this.opts.posix?u.relativePosix():u.relative(),b=this.opts.dotRelative&&!p.startsWith(".."+this.#i)?"."+this.#i:"";
this.matchEmit(p?b+p+v:"."+v)}}async match(u,c,g){const v=await this.matchCheck(u,g);v&&this.matchFinish(v,c)}matchSync(u,c,g){const v=this.matchCheckSync(u,g);
v&&this.matchFinish(v,c)}walkCB(u,c,g){this.signal?.aborted&&g(),this.walkCB2(u,c,new o.Processor(this.opts),g)}walkCB2(u,c,g,v){if(this.#o(u))return v();if(this.
signal?.aborted&&v(),this.paused){this.onResume(()=>this.walkCB2(u,c,g,v));return}g.processPatterns(u,c);let p=1;const b=()=>{--p===0&&v()};for(const[A,E,l]of g.
matches.entries())this.#e(A)||(p++,this.match(A,E,l).then(()=>b()));for(const A of g.subwalkTargets()){if(this.maxDepth!==1/0&&A.depth()>=this.maxDepth)continue;
p++;const E=A.readdirCached();A.calledReaddir()?this.walkCB3(A,E,g,b):A.readdirCB((l,y)=>this.walkCB3(A,y,g,b),!0)}b()}walkCB3(u,c,g,v){g=g.filterEntries(u,c);let p=1;
const b=()=>{--p===0&&v()};for(const[A,E,l]of g.matches.entries())this.#e(A)||(p++,this.match(A,E,l).then(()=>b()));for(const[A,E]of g.subwalks.entries())p++,this.
walkCB2(A,E,g.child(),b);b()}walkCBSync(u,c,g){this.signal?.aborted&&g(),this.walkCB2Sync(u,c,new o.Processor(this.opts),g)}walkCB2Sync(u,c,g,v){if(this.#o(u))return v();
if(this.signal?.aborted&&v(),this.paused){this.onResume(()=>this.walkCB2Sync(u,c,g,v));return}g.processPatterns(u,c);let p=1;const b=()=>{--p===0&&v()};for(const[
A,E,l]of g.matches.entries())this.#e(A)||this.matchSync(A,E,l);for(const A of g.subwalkTargets()){if(this.maxDepth!==1/0&&A.depth()>=this.maxDepth)continue;p++;
const E=A.readdirSync();this.walkCB3Sync(A,E,g,b)}b()}walkCB3Sync(u,c,g,v){g=g.filterEntries(u,c);let p=1;const b=()=>{--p===0&&v()};for(const[A,E,l]of g.matches.
entries())this.#e(A)||this.matchSync(A,E,l);for(const[A,E]of g.subwalks.entries())p++,this.walkCB2Sync(A,E,g.child(),b);b()}}m.GlobUtil=n;class s extends n{matches=new Set;constructor(u,c,g){
super(u,c,g)}matchEmit(u){this.matches.add(u)}async walk(){if(this.signal?.aborted)throw this.signal.reason;return this.path.isUnknown()&&await this.path.lstat(),
await new Promise((u,c)=>{this.walkCB(this.path,this.patterns,()=>{this.signal?.aborted?c(this.signal.reason):u(this.matches)})}),this.matches}walkSync(){if(this.
signal?.aborted)throw this.signal.reason;return this.path.isUnknown()&&this.path.lstatSync(),this.walkCBSync(this.path,this.patterns,()=>{if(this.signal?.aborted)
throw this.signal.reason}),this.matches}}m.GlobWalker=s;class r extends n{results;constructor(u,c,g){super(u,c,g),this.results=new e.Minipass({signal:this.signal,
objectMode:!0}),this.results.on("drain",()=>this.resume()),this.results.on("resume",()=>this.resume())}matchEmit(u){this.results.write(u),this.results.flowing||
this.pause()}stream(){const u=this.path;return u.isUnknown()?u.lstat().then(()=>{this.walkCB(u,this.patterns,()=>this.results.end())}):this.walkCB(u,this.patterns,
()=>this.results.end()),this.results}streamSync(){return this.path.isUnknown()&&this.path.lstatSync(),this.walkCBSync(this.path,this.patterns,()=>this.results.end()),
this.results}}m.GlobStream=r}),8895:((f,m)=>{Object.defineProperty(m,"__esModule",{value:!0}),m.assertValidPattern=void 0;const t=1024*64,e=i=>{if(typeof i!="st\
ring")throw new TypeError("invalid pattern");if(i.length>t)throw new TypeError("pattern is too long")};m.assertValidPattern=e}),20857:((f,m,t)=>{var e;Object.defineProperty(
m,"__esModule",{value:!0}),m.AST=void 0;const i=t(65192),o=t(9829),d=new Set(["!","?","+","*","@"]),n=U=>d.has(U),s=U=>n(U.type),r=new Map([["!",["@"]],["?",["?",
"@"]],["@",["@"]],["*",["*","+","?","@"]],["+",["+","@"]]]),a=new Map([["!",["?"]],["@",["?"]],["+",["?","*"]]]),u=new Map([["!",["?","@"]],["?",["?","@"]],["@",
["?","@"]],["*",["*","+","?","@"]],["+",["+","@","?","*"]]]),c=new Map([["!",new Map([["!","@"]])],["?",new Map([["*","*"],["+","*"]])],["@",new Map([["!","!"],
["?","?"],["@","@"],["*","*"],["+","+"]])],["+",new Map([["?","*"],["*","*"]])]]),g="(?!(?:^|/)\\.\\.?(?:$|/))",v="(?!\\.)",p=new Set(["[","."]),b=new Set(["..",
"."]),A=new Set("().*{}+?[]^$\\!"),E=U=>U.replace(/[-[\]{}()*+?.,\\^$|#\s]/g,"\\$&"),l="[^/]",y=l+"*?",S=l+"+?";class T{type;#t;#r;#i=!1;#e=[];#o;#S;#u;#c=!1;#l;#a;#s=!1;constructor(B,V,M={}){
this.type=B,B&&(this.#r=!0),this.#o=V,this.#t=this.#o?this.#o.#t:this,this.#l=this.#t===this?M:this.#t.#l,this.#u=this.#t===this?[]:this.#t.#u,B==="!"&&!this.#t.#c&&
this.#u.push(this),this.#S=this.#o?this.#o.#e.length:0}get hasMagic(){if(this.#r!==void 0)return this.#r;for(const B of this.#e)if(typeof B!="string"&&(B.type||
B.hasMagic))return this.#r=!0;return this.#r}toString(){return this.#a!==void 0?this.#a:this.type?this.#a=this.type+"("+this.#e.map(B=>String(B)).join("|")+")":
this.#a=this.#e.map(B=>String(B)).join("")}#m(){if(this!==this.#t)throw new Error("should only call on root");if(this.#c)return this;this.toString(),this.#c=!0;
let B;for(;B=this.#u.pop();){if(B.type!=="!")continue;let V=B,M=V.#o;for(;M;){for(let $=V.#S+1;!M.type&&$<M.#e.length;$++)for(const j of B.#e){if(typeof j=="str\
ing")throw new Error("string part in extglob AST??");j.copyIn(M.#e[$])}V=M,M=V.#o}}return this}push(...B){for(const V of B)if(V!==""){if(typeof V!="string"&&!(V instanceof
e&&V.#o===this))throw new Error("invalid part: "+V);this.#e.push(V)}}toJSON(){const B=this.type===null?this.#e.slice().map(V=>typeof V=="string"?V:V.toJSON()):[
this.type,...this.#e.map(V=>V.toJSON())];return this.isStart()&&!this.type&&B.unshift([]),this.isEnd()&&(this===this.#t||this.#t.#c&&this.#o?.type==="!")&&B.push(
{}),B}isStart(){if(this.#t===this)return!0;if(!this.#o?.isStart())return!1;if(this.#S===0)return!0;const B=this.#o;for(let V=0;V<this.#S;V++){const M=B.#e[V];if(!(M instanceof
e&&M.type==="!"))return!1}return!0}isEnd(){if(this.#t===this||this.#o?.type==="!")return!0;if(!this.#o?.isEnd())return!1;if(!this.type)return this.#o?.isEnd();const B=this.#o?
this.#o.#e.length:0;return this.#S===B-1}copyIn(B){typeof B=="string"?this.push(B):this.push(B.clone(this))}clone(B){const V=new e(this.type,B);for(const M of this.#e)
V.copyIn(M);return V}static#v(B,V,M,$,j){const C=$.maxExtglobRecursion??2;let O=!1,H=!1,D=-1,q=!1;if(V.type===null){let G=M,P="";for(;G<B.length;){const K=B.charAt(
G++);if(O||K==="\\"){O=!O,P+=K;continue}if(H){G===D+1?(K==="^"||K==="!")&&(q=!0):K==="]"&&!(G===D+2&&q)&&(H=!1),P+=K;continue}else if(K==="["){H=!0,D=G,q=!1,P+=
K;continue}if(!$.noext&&n(K)&&B.charAt(G)==="("&&j<=C){V.push(P),P="";const ct=new e(K,V);G=e.#v(B,ct,G,$,j+1),V.push(ct);continue}P+=K}return V.push(P),G}let st=M+
1,pt=new e(null,V);const wt=[];let k="";for(;st<B.length;){const G=B.charAt(st++);if(O||G==="\\"){O=!O,k+=G;continue}if(H){st===D+1?(G==="^"||G==="!")&&(q=!0):G===
"]"&&!(st===D+2&&q)&&(H=!1),k+=G;continue}else if(G==="["){H=!0,D=st,q=!1,k+=G;continue}if(n(G)&&B.charAt(st)==="("&&(j<=C||V&&V.#E(G))){const K=V&&V.#E(G)?0:1;
pt.push(k),k="";const dt=new e(G,pt);pt.push(dt),st=e.#v(B,dt,st,$,j+K);continue}if(G==="|"){pt.push(k),k="",wt.push(pt),pt=new e(null,V);continue}if(G===")")return k===
""&&V.#e.length===0&&(V.#s=!0),pt.push(k),k="",V.push(...wt,pt),st;k+=G}return V.type=null,V.#r=void 0,V.#e=[B.substring(M-1)],st}#y(B){return this.#d(B,a)}#d(B,V=r){
if(!B||typeof B!="object"||B.type!==null||B.#e.length!==1||this.type===null)return!1;const M=B.#e[0];return!M||typeof M!="object"||M.type===null?!1:this.#E(M.type,
V)}#E(B,V=u){return!!V.get(this.type)?.includes(B)}#p(B,V){const M=B.#e[0],$=new e(null,M,this.options);$.#e.push(""),M.push($),this.#A(B,V)}#A(B,V){const M=B.#e[0];
this.#e.splice(V,1,...M.#e);for(const $ of M.#e)typeof $=="object"&&($.#o=this);this.#a=void 0}#x(B){return!!c.get(this.type)?.has(B)}#g(B){if(!B||typeof B!="ob\
ject"||B.type!==null||B.#e.length!==1||this.type===null||this.#e.length!==1)return!1;const V=B.#e[0];return!V||typeof V!="object"||V.type===null?!1:this.#x(V.type)}#T(B){
const V=c.get(this.type),M=B.#e[0],$=V?.get(M.type);if(!$)return!1;this.#e=M.#e;for(const j of this.#e)typeof j=="object"&&(j.#o=this);this.type=$,this.#a=void 0,
this.#s=!1}#b(){if(s(this)){let B=0,V=!1;do{V=!0;for(let M=0;M<this.#e.length;M++){const $=this.#e[M];typeof $=="object"&&($.#b(),this.#d($)?(V=!1,this.#A($,M)):
this.#y($)?(V=!1,this.#p($,M)):this.#g($)&&(V=!1,this.#T($)))}}while(!V&&++B<10)}else for(const B of this.#e)typeof B=="object"&&B.#b();this.#a=void 0}static fromGlob(B,V={}){
const M=new e(null,void 0,V);return e.#v(B,M,0,V,0),M}toMMPattern(){if(this!==this.#t)return this.#t.toMMPattern();const B=this.toString(),[V,M,$,j]=this.toRegExpSource();
if(!($||this.#r||this.#l.nocase&&!this.#l.nocaseMagicOnly&&B.toUpperCase()!==B.toLowerCase()))return M;const O=(this.#l.nocase?"i":"")+(j?"u":"");return Object.
assign(new RegExp(`^${V}$`,O),{_src:V,_glob:B})}get options(){return this.#l}toRegExpSource(B){const V=B??!!this.#l.dot;if(this.#t===this&&(this.#b(),this.#m()),
!s(this)){const H=this.isStart()&&this.isEnd(),D=this.#e.map(wt=>{const[k,G,P,K]=typeof wt=="string"?e.#R(wt,this.#r,H):wt.toRegExpSource(B);return this.#r=this.#r||
P,this.#i=this.#i||K,k}).join("");let q="";if(this.isStart()&&typeof this.#e[0]=="string"&&!(this.#e.length===1&&b.has(this.#e[0]))){const k=p,G=V&&k.has(D.charAt(
0))||D.startsWith("\\.")&&k.has(D.charAt(2))||D.startsWith("\\.\\.")&&k.has(D.charAt(4)),P=!V&&!B&&k.has(D.charAt(0));q=G?g:P?v:""}let st="";return this.isEnd()&&
this.#t.#c&&this.#o?.type==="!"&&(st="(?:$|\\/)"),[q+D+st,(0,o.unescape)(D),this.#r=!!this.#r,this.#i]}const M=this.type==="*"||this.type==="+",$=this.type==="!"?
"(?:(?!(?:":"(?:";let j=this.#h(V);if(this.isStart()&&this.isEnd()&&!j&&this.type!=="!"){const H=this.toString(),D=this;return D.#e=[H],D.type=null,D.#r=void 0,
[H,(0,o.unescape)(this.toString()),!1,!1]}let C=!M||B||V||!v?"":this.#h(!0);C===j&&(C=""),C&&(j=`(?:${j})(?:${C})*?`);let O="";if(this.type==="!"&&this.#s)O=(this.
isStart()&&!V?v:"")+S;else{const H=this.type==="!"?"))"+(this.isStart()&&!V&&!B?v:"")+y+")":this.type==="@"?")":this.type==="?"?")?":this.type==="+"&&C?")":this.
type==="*"&&C?")?":`)${this.type}`;O=$+j+H}return[O,(0,o.unescape)(j),this.#r=!!this.#r,this.#i]}#h(B){return this.#e.map(V=>{if(typeof V=="string")throw new Error(
"string type in extglob ast??");const[M,$,j,C]=V.toRegExpSource(B);return this.#i=this.#i||C,M}).filter(V=>!(this.isStart()&&this.isEnd())||!!V).join("|")}static#R(B,V,M=!1){
let $=!1,j="",C=!1,O=!1;for(let H=0;H<B.length;H++){const D=B.charAt(H);if($){$=!1,j+=(A.has(D)?"\\":"")+D,O=!1;continue}if(D==="\\"){H===B.length-1?j+="\\\\":$=
!0;continue}if(D==="["){const[q,st,pt,wt]=(0,i.parseClass)(B,H);if(pt){j+=q,C=C||st,H+=pt-1,V=V||wt,O=!1;continue}}if(D==="*"){if(O)continue;O=!0,j+=M&&/^[*]+$/.
test(B)?S:y,V=!0;continue}else O=!1;if(D==="?"){j+=l,V=!0;continue}j+=E(D)}return[j,(0,o.unescape)(B),!!V,C]}}m.AST=T,e=T}),65192:((f,m)=>{Object.defineProperty(
m,"__esModule",{value:!0}),m.parseClass=void 0;const t={"[:alnum:]":["\\p{L}\\p{Nl}\\p{Nd}",!0],"[:alpha:]":["\\p{L}\\p{Nl}",!0],"[:ascii:]":["\\x00-\\x7f",!1],
"[:blank:]":["\\p{Zs}\\t",!0],"[:cntrl:]":["\\p{Cc}",!0],"[:digit:]":["\\p{Nd}",!0],"[:graph:]":["\\p{Z}\\p{C}",!0,!0],"[:lower:]":["\\p{Ll}",!0],"[:print:]":["\
\\p{C}",!0],"[:punct:]":["\\p{P}",!0],"[:space:]":["\\p{Z}\\t\\r\\n\\v\\f",!0],"[:upper:]":["\\p{Lu}",!0],"[:word:]":["\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}",!0],"[:xdigi\
t:]":["A-Fa-f0-9",!1]},e=n=>n.replace(/[[\]\\-]/g,"\\$&"),i=n=>n.replace(/[-[\]{}()*+?.,\\^$|#\s]/g,"\\$&"),o=n=>n.join(""),d=(n,s)=>{const r=s;if(n.charAt(r)!==
"[")throw new Error("not in a brace expression");const a=[],u=[];let c=r+1,g=!1,v=!1,p=!1,b=!1,A=r,E="";t:for(;c<n.length;){const T=n.charAt(c);if((T==="!"||T===
"^")&&c===r+1){b=!0,c++;continue}if(T==="]"&&g&&!p){A=c+1;break}if(g=!0,T==="\\"&&!p){p=!0,c++;continue}if(T==="["&&!p){for(const[U,[B,V,M]]of Object.entries(t))
if(n.startsWith(U,c)){if(E)return["$.",!1,n.length-r,!0];c+=U.length,M?u.push(B):a.push(B),v=v||V;continue t}}if(p=!1,E){T>E?a.push(e(E)+"-"+e(T)):T===E&&a.push(
e(T)),E="",c++;continue}if(n.startsWith("-]",c+1)){a.push(e(T+"-")),c+=2;continue}if(n.startsWith("-",c+1)){E=T,c+=2;continue}a.push(e(T)),c++}if(A<c)return["",
!1,0,!1];if(!a.length&&!u.length)return["$.",!1,n.length-r,!0];if(u.length===0&&a.length===1&&/^\\?.$/.test(a[0])&&!b){const T=a[0].length===2?a[0].slice(-1):a[0];
return[i(T),!1,A-r,!1]}const l="["+(b?"^":"")+o(a)+"]",y="["+(b?"":"^")+o(u)+"]";return[a.length&&u.length?"("+l+"|"+y+")":a.length?l:y,v,A-r,!0]};m.parseClass=
d}),76726:((f,m)=>{Object.defineProperty(m,"__esModule",{value:!0}),m.escape=void 0;const t=(e,{windowsPathsNoEscape:i=!1}={})=>i?e.replace(/[?*()[\]]/g,"[$&]"):
e.replace(/[?*()[\]\\]/g,"\\$&");m.escape=t}),91409:(function(f,m,t){var e=this&&this.__importDefault||function(I){return I&&I.__esModule?I:{default:I}};Object.
defineProperty(m,"__esModule",{value:!0}),m.unescape=m.escape=m.AST=m.Minimatch=m.match=m.makeRe=m.braceExpand=m.defaults=m.filter=m.GLOBSTAR=m.sep=m.minimatch=
void 0;const i=e(t(68497)),o=t(8895),d=t(20857),n=t(76726),s=t(9829),r=(I,N,W={})=>((0,o.assertValidPattern)(N),!W.nocomment&&N.charAt(0)==="#"?!1:new Z(N,W).match(
I));m.minimatch=r;const a=/^\*+([^+@!?\*\[\(]*)$/,u=I=>N=>!N.startsWith(".")&&N.endsWith(I),c=I=>N=>N.endsWith(I),g=I=>(I=I.toLowerCase(),N=>!N.startsWith(".")&&
N.toLowerCase().endsWith(I)),v=I=>(I=I.toLowerCase(),N=>N.toLowerCase().endsWith(I)),p=/^\*+\.\*+$/,b=I=>!I.startsWith(".")&&I.includes("."),A=I=>I!=="."&&I!=="\
.."&&I.includes("."),E=/^\.\*+$/,l=I=>I!=="."&&I!==".."&&I.startsWith("."),y=/^\*+$/,S=I=>I.length!==0&&!I.startsWith("."),T=I=>I.length!==0&&I!=="."&&I!=="..",
U=/^\?+([^+@!?\*\[\(]*)?$/,B=([I,N=""])=>{const W=j([I]);return N?(N=N.toLowerCase(),X=>W(X)&&X.toLowerCase().endsWith(N)):W},V=([I,N=""])=>{const W=C([I]);return N?
(N=N.toLowerCase(),X=>W(X)&&X.toLowerCase().endsWith(N)):W},M=([I,N=""])=>{const W=C([I]);return N?X=>W(X)&&X.endsWith(N):W},$=([I,N=""])=>{const W=j([I]);return N?
X=>W(X)&&X.endsWith(N):W},j=([I])=>{const N=I.length;return W=>W.length===N&&!W.startsWith(".")},C=([I])=>{const N=I.length;return W=>W.length===N&&W!=="."&&W!==
".."},O=typeof process=="object"&&process?typeof process.env=="object"&&process.env&&process.env.__MINIMATCH_TESTING_PLATFORM__||process.platform:"posix",H={win32:{
sep:"\\"},posix:{sep:"/"}};m.sep=O==="win32"?H.win32.sep:H.posix.sep,m.minimatch.sep=m.sep,m.GLOBSTAR=Symbol("globstar **"),m.minimatch.GLOBSTAR=m.GLOBSTAR;const q="\
[^/]"+"*?",st="(?:(?!(?:\\/|^)(?:\\.{1,2})($|\\/)).)*?",pt="(?:(?!(?:\\/|^)\\.).)*?",wt=(I,N={})=>W=>(0,m.minimatch)(W,I,N);m.filter=wt,m.minimatch.filter=m.filter;
const k=(I,N={})=>Object.assign({},I,N),G=I=>{if(!I||typeof I!="object"||!Object.keys(I).length)return m.minimatch;const N=m.minimatch;return Object.assign((X,R,h={})=>N(
X,R,k(I,h)),{Minimatch:class extends N.Minimatch{constructor(R,h={}){super(R,k(I,h))}static defaults(R){return N.defaults(k(I,R)).Minimatch}},AST:class extends N.
AST{constructor(R,h,x={}){super(R,h,k(I,x))}static fromGlob(R,h={}){return N.AST.fromGlob(R,k(I,h))}},unescape:(X,R={})=>N.unescape(X,k(I,R)),escape:(X,R={})=>N.
escape(X,k(I,R)),filter:(X,R={})=>N.filter(X,k(I,R)),defaults:X=>N.defaults(k(I,X)),makeRe:(X,R={})=>N.makeRe(X,k(I,R)),braceExpand:(X,R={})=>N.braceExpand(X,k(
I,R)),match:(X,R,h={})=>N.match(X,R,k(I,h)),sep:N.sep,GLOBSTAR:m.GLOBSTAR})};m.defaults=G,m.minimatch.defaults=m.defaults;const P=(I,N={})=>((0,o.assertValidPattern)(
I),N.nobrace||!/\{(?:(?!\{).)*\}/.test(I)?[I]:(0,i.default)(I));m.braceExpand=P,m.minimatch.braceExpand=m.braceExpand;const K=(I,N={})=>new Z(I,N).makeRe();m.makeRe=
K,m.minimatch.makeRe=m.makeRe;const dt=(I,N,W={})=>{const X=new Z(N,W);return I=I.filter(R=>X.match(R)),X.options.nonull&&!I.length&&I.push(N),I};m.match=dt,m.minimatch.
match=m.match;const ct=/[?*]|[+@!]\(.*?\)|\[|\]/,It=I=>I.replace(/[-[\]{}()*+?.,\\^$|#\s]/g,"\\$&");class Z{options;set;pattern;windowsPathsNoEscape;nonegate;negate;comment;empty;preserveMultipleSlashes;partial;globSet;globParts;nocase;isWindows;platform;windowsNoMagicRoot;maxGlobstarRecursion;regexp;constructor(N,W={}){
(0,o.assertValidPattern)(N),W=W||{},this.options=W,this.maxGlobstarRecursion=W.maxGlobstarRecursion??200,this.pattern=N,this.platform=W.platform||O,this.isWindows=
this.platform==="win32",this.windowsPathsNoEscape=!!W.windowsPathsNoEscape||W.allowWindowsEscape===!1,this.windowsPathsNoEscape&&(this.pattern=this.pattern.replace(
/\\/g,"/")),this.preserveMultipleSlashes=!!W.preserveMultipleSlashes,this.regexp=null,this.negate=!1,this.nonegate=!!W.nonegate,this.comment=!1,this.empty=!1,this.
partial=!!W.partial,this.nocase=!!this.options.nocase,this.windowsNoMagicRoot=W.windowsNoMagicRoot!==void 0?W.windowsNoMagicRoot:!!(this.isWindows&&this.nocase),
this.globSet=[],this.globParts=[],this.set=[],this.make()}hasMagic(){if(this.options.magicalBraces&&this.set.length>1)return!0;for(const N of this.set)for(const W of N)
if(typeof W!="string")return!0;return!1}debug(...N){}make(){const N=this.pattern,W=this.options;if(!W.nocomment&&N.charAt(0)==="#"){this.comment=!0;return}if(!N){
this.empty=!0;return}this.parseNegate(),this.globSet=[...new Set(this.braceExpand())],W.debug&&(this.debug=(...h)=>console.error(...h)),this.debug(this.pattern,
this.globSet);const X=this.globSet.map(h=>this.slashSplit(h));this.globParts=this.preprocess(X),this.debug(this.pattern,this.globParts);let R=this.globParts.map(
(h,x,Y)=>{if(this.isWindows&&this.windowsNoMagicRoot){const ut=h[0]===""&&h[1]===""&&(h[2]==="?"||!ct.test(h[2]))&&!ct.test(h[3]),yt=/^[a-z]:/i.test(h[0]);if(ut)
return[...h.slice(0,4),...h.slice(4).map(rt=>this.parse(rt))];if(yt)return[h[0],...h.slice(1).map(rt=>this.parse(rt))]}return h.map(ut=>this.parse(ut))});if(this.
debug(this.pattern,R),this.set=R.filter(h=>h.indexOf(!1)===-1),this.isWindows)for(let h=0;h<this.set.length;h++){const x=this.set[h];x[0]===""&&x[1]===""&&this.
globParts[h][2]==="?"&&typeof x[3]=="string"&&/^[a-z]:$/i.test(x[3])&&(x[2]="?")}this.debug(this.pattern,this.set)}preprocess(N){if(this.options.noglobstar)for(let X=0;X<
N.length;X++)for(let R=0;R<N[X].length;R++)N[X][R]==="**"&&(N[X][R]="*");const{optimizationLevel:W=1}=this.options;return W>=2?(N=this.firstPhasePreProcess(N),N=
this.secondPhasePreProcess(N)):W>=1?N=this.levelOneOptimize(N):N=this.adjascentGlobstarOptimize(N),N}adjascentGlobstarOptimize(N){return N.map(W=>{let X=-1;for(;(X=
W.indexOf("**",X+1))!==-1;){let R=X;for(;W[R+1]==="**";)R++;R!==X&&W.splice(X,R-X)}return W})}levelOneOptimize(N){return N.map(W=>(W=W.reduce((X,R)=>{const h=X[X.
length-1];return R==="**"&&h==="**"?X:R===".."&&h&&h!==".."&&h!=="."&&h!=="**"?(X.pop(),X):(X.push(R),X)},[]),W.length===0?[""]:W))}levelTwoFileOptimize(N){Array.
isArray(N)||(N=this.slashSplit(N));let W=!1;do{if(W=!1,!this.preserveMultipleSlashes){for(let R=1;R<N.length-1;R++){const h=N[R];R===1&&h===""&&N[0]===""||(h===
"."||h==="")&&(W=!0,N.splice(R,1),R--)}N[0]==="."&&N.length===2&&(N[1]==="."||N[1]==="")&&(W=!0,N.pop())}let X=0;for(;(X=N.indexOf("..",X+1))!==-1;){const R=N[X-
1];R&&R!=="."&&R!==".."&&R!=="**"&&(W=!0,N.splice(X-1,2),X-=2)}}while(W);return N.length===0?[""]:N}firstPhasePreProcess(N){let W=!1;do{W=!1;for(let X of N){let R=-1;
for(;(R=X.indexOf("**",R+1))!==-1;){let x=R;for(;X[x+1]==="**";)x++;x>R&&X.splice(R+1,x-R);let Y=X[R+1];const ut=X[R+2],yt=X[R+3];if(Y!==".."||!ut||ut==="."||ut===
".."||!yt||yt==="."||yt==="..")continue;W=!0,X.splice(R,1);const rt=X.slice(0);rt[R]="**",N.push(rt),R--}if(!this.preserveMultipleSlashes){for(let x=1;x<X.length-
1;x++){const Y=X[x];x===1&&Y===""&&X[0]===""||(Y==="."||Y==="")&&(W=!0,X.splice(x,1),x--)}X[0]==="."&&X.length===2&&(X[1]==="."||X[1]==="")&&(W=!0,X.pop())}let h=0;
for(;(h=X.indexOf("..",h+1))!==-1;){const x=X[h-1];if(x&&x!=="."&&x!==".."&&x!=="**"){W=!0;const ut=h===1&&X[h+1]==="**"?["."]:[];X.splice(h-1,2,...ut),X.length===
0&&X.push(""),h-=2}}}}while(W);return N}secondPhasePreProcess(N){for(let W=0;W<N.length-1;W++)for(let X=W+1;X<N.length;X++){const R=this.partsMatch(N[W],N[X],!this.
preserveMultipleSlashes);if(R){N[W]=[],N[X]=R;break}}return N.filter(W=>W.length)}partsMatch(N,W,X=!1){let R=0,h=0,x=[],Y="";for(;R<N.length&&h<W.length;)if(N[R]===
W[h])x.push(Y==="b"?W[h]:N[R]),R++,h++;else if(X&&N[R]==="**"&&W[h]===N[R+1])x.push(N[R]),R++;else if(X&&W[h]==="**"&&N[R]===W[h+1])x.push(W[h]),h++;else if(N[R]===
"*"&&W[h]&&(this.options.dot||!W[h].startsWith("."))&&W[h]!=="**"){if(Y==="b")return!1;Y="a",x.push(N[R]),R++,h++}else if(W[h]==="*"&&N[R]&&(this.options.dot||!N[R].
startsWith("."))&&N[R]!=="**"){if(Y==="a")return!1;Y="b",x.push(W[h]),R++,h++}else return!1;return N.length===W.length&&x}parseNegate(){if(this.nonegate)return;
const N=this.pattern;let W=!1,X=0;for(let R=0;R<N.length&&N.charAt(R)==="!";R++)W=!W,X++;X&&(this.pattern=N.slice(X)),this.negate=W}matchOne(N,W,X=!1){let R=0,h=0;
if(this.isWindows){const Y=typeof N[0]=="string"&&/^[a-z]:$/i.test(N[0]),ut=!Y&&N[0]===""&&N[1]===""&&N[2]==="?"&&/^[a-z]:$/i.test(N[3]),yt=typeof W[0]=="string"&&
/^[a-z]:$/i.test(W[0]),rt=!yt&&W[0]===""&&W[1]===""&&W[2]==="?"&&typeof W[3]=="string"&&/^[a-z]:$/i.test(W[3]),lt=ut?3:Y?0:void 0,Ot=rt?3:yt?0:void 0;if(typeof lt==
"number"&&typeof Ot=="number"){const[gt,Ut]=[N[lt],W[Ot]];gt.toLowerCase()===Ut.toLowerCase()&&(W[Ot]=gt,h=Ot,R=lt)}}const{optimizationLevel:x=1}=this.options;return x>=
2&&(N=this.levelTwoFileOptimize(N)),W.includes(m.GLOBSTAR)?this.#t(N,W,X,R,h):this.#i(N,W,X,R,h)}#t(N,W,X,R,h){const x=W.indexOf(m.GLOBSTAR,h),Y=W.lastIndexOf(m.
GLOBSTAR),[ut,yt,rt]=X?[W.slice(h,x),W.slice(x+1),[]]:[W.slice(h,x),W.slice(x+1,Y),W.slice(Y+1)];if(ut.length){const Et=N.slice(R,R+ut.length);if(!this.#i(Et,ut,
X,0,0))return!1;R+=ut.length}let lt=0;if(rt.length){if(rt.length+R>N.length)return!1;let Et=N.length-rt.length;if(this.#i(N,rt,X,Et,0))lt=rt.length;else{if(N[N.
length-1]!==""||R+rt.length===N.length||(Et--,!this.#i(N,rt,X,Et,0)))return!1;lt=rt.length+1}}if(!yt.length){let Et=!!lt;for(let tt=R;tt<N.length-lt;tt++){const Tt=String(
N[tt]);if(Et=!0,Tt==="."||Tt===".."||!this.options.dot&&Tt.startsWith("."))return!1}return X||Et}const Ot=[[[],0]];let gt=Ot[0],Ut=0;const jt=[0];for(const Et of yt)
Et===m.GLOBSTAR?(jt.push(Ut),gt=[[],0],Ot.push(gt)):(gt[0].push(Et),Ut++);let Ht=Ot.length-1;const $t=N.length-lt;for(const Et of Ot)Et[1]=$t-(jt[Ht--]+Et[0].length);
return!!this.#r(N,Ot,R,0,X,0,!!lt)}#r(N,W,X,R,h,x,Y){const ut=W[R];if(!ut){for(let lt=X;lt<N.length;lt++){Y=!0;const Ot=N[lt];if(Ot==="."||Ot===".."||!this.options.
dot&&Ot.startsWith("."))return!1}return Y}const[yt,rt]=ut;for(;X<=rt;){if(this.#i(N.slice(0,X+yt.length),yt,h,X,0)&&x<this.maxGlobstarRecursion){const gt=this.#r(
N,W,X+yt.length,R+1,h,x+1,Y);if(gt!==!1)return gt}const Ot=N[X];if(Ot==="."||Ot===".."||!this.options.dot&&Ot.startsWith("."))return!1;X++}return h||null}#i(N,W,X,R,h){
let x,Y,ut,yt;for(x=R,Y=h,yt=N.length,ut=W.length;x<yt&&Y<ut;x++,Y++){this.debug("matchOne loop");let rt=W[Y],lt=N[x];if(this.debug(W,rt,lt),rt===!1||rt===m.GLOBSTAR)
return!1;let Ot;if(typeof rt=="string"?(Ot=lt===rt,this.debug("string match",rt,lt,Ot)):(Ot=rt.test(lt),this.debug("pattern match",rt,lt,Ot)),!Ot)return!1}if(x===
yt&&Y===ut)return!0;if(x===yt)return X;if(Y===ut)return x===yt-1&&N[x]==="";throw new Error("wtf?")}braceExpand(){return(0,m.braceExpand)(this.pattern,this.options)}parse(N){
(0,o.assertValidPattern)(N);const W=this.options;if(N==="**")return m.GLOBSTAR;if(N==="")return"";let X,R=null;(X=N.match(y))?R=W.dot?T:S:(X=N.match(a))?R=(W.nocase?
W.dot?v:g:W.dot?c:u)(X[1]):(X=N.match(U))?R=(W.nocase?W.dot?V:B:W.dot?M:$)(X):(X=N.match(p))?R=W.dot?A:b:(X=N.match(E))&&(R=l);const h=d.AST.fromGlob(N,this.options).
toMMPattern();return R&&typeof h=="object"&&Reflect.defineProperty(h,"test",{value:R}),h}makeRe(){if(this.regexp||this.regexp===!1)return this.regexp;const N=this.
set;if(!N.length)return this.regexp=!1,this.regexp;const W=this.options,X=W.noglobstar?q:W.dot?st:pt,R=new Set(W.nocase?["i"]:[]);let h=N.map(ut=>{const yt=ut.map(
rt=>{if(rt instanceof RegExp)for(const lt of rt.flags.split(""))R.add(lt);return typeof rt=="string"?It(rt):rt===m.GLOBSTAR?m.GLOBSTAR:rt._src});return yt.forEach(
(rt,lt)=>{const Ot=yt[lt+1],gt=yt[lt-1];rt!==m.GLOBSTAR||gt===m.GLOBSTAR||(gt===void 0?Ot!==void 0&&Ot!==m.GLOBSTAR?yt[lt+1]="(?:\\/|"+X+"\\/)?"+Ot:yt[lt]=X:Ot===
void 0?yt[lt-1]=gt+"(?:\\/|"+X+")?":Ot!==m.GLOBSTAR&&(yt[lt-1]=gt+"(?:\\/|\\/"+X+"\\/)"+Ot,yt[lt+1]=m.GLOBSTAR))}),yt.filter(rt=>rt!==m.GLOBSTAR).join("/")}).join(
"|");const[x,Y]=N.length>1?["(?:",")"]:["",""];h="^"+x+h+Y+"$",this.negate&&(h="^(?!"+h+").+$");try{this.regexp=new RegExp(h,[...R].join(""))}catch{this.regexp=
!1}return this.regexp}slashSplit(N){return this.preserveMultipleSlashes?N.split("/"):this.isWindows&&/^\/\/[^\/]+/.test(N)?["",...N.split(/\/+/)]:N.split(/\/+/)}match(N,W=this.
partial){if(this.debug("match",N,this.pattern),this.comment)return!1;if(this.empty)return N==="";if(N==="/"&&W)return!0;const X=this.options;this.isWindows&&(N=
N.split("\\").join("/"));const R=this.slashSplit(N);this.debug(this.pattern,"split",R);const h=this.set;this.debug(this.pattern,"set",h);let x=R[R.length-1];if(!x)
for(let Y=R.length-2;!x&&Y>=0;Y--)x=R[Y];for(let Y=0;Y<h.length;Y++){const ut=h[Y];let yt=R;if(X.matchBase&&ut.length===1&&(yt=[x]),this.matchOne(yt,ut,W))return X.
flipNegate?!0:!this.negate}return X.flipNegate?!1:this.negate}static defaults(N){return m.minimatch.defaults(N).Minimatch}}m.Minimatch=Z;var mt=t(20857);Object.
defineProperty(m,"AST",{enumerable:!0,get:function(){return mt.AST}});var ht=t(76726);Object.defineProperty(m,"escape",{enumerable:!0,get:function(){return ht.escape}});
var F=t(9829);Object.defineProperty(m,"unescape",{enumerable:!0,get:function(){return F.unescape}}),m.minimatch.AST=d.AST,m.minimatch.Minimatch=Z,m.minimatch.escape=
n.escape,m.minimatch.unescape=s.unescape}),9829:((f,m)=>{Object.defineProperty(m,"__esModule",{value:!0}),m.unescape=void 0;const t=(e,{windowsPathsNoEscape:i=!1}={})=>i?
e.replace(/\[([^\/\\])\]/g,"$1"):e.replace(/((?!\\).|^)\[([^\/\\])\]/g,"$1$2").replace(/\\([^\/])/g,"$1");m.unescape=t}),78275:(function(f,m,t){var e=this&&this.
__importDefault||function(R){return R&&R.__esModule?R:{default:R}};Object.defineProperty(m,"__esModule",{value:!0}),m.Minipass=m.isWritable=m.isReadable=m.isStream=
void 0;const i=typeof process=="object"&&process?process:{stdout:null,stderr:null},o=t(78474),d=e(t(57075)),n=t(46193),s=R=>!!R&&typeof R=="object"&&(R instanceof
X||R instanceof d.default||(0,m.isReadable)(R)||(0,m.isWritable)(R));m.isStream=s;const r=R=>!!R&&typeof R=="object"&&R instanceof o.EventEmitter&&typeof R.pipe==
"function"&&R.pipe!==d.default.Writable.prototype.pipe;m.isReadable=r;const a=R=>!!R&&typeof R=="object"&&R instanceof o.EventEmitter&&typeof R.write=="function"&&
typeof R.end=="function";m.isWritable=a;const u=Symbol("EOF"),c=Symbol("maybeEmitEnd"),g=Symbol("emittedEnd"),v=Symbol("emittingEnd"),p=Symbol("emittedError"),b=Symbol(
"closed"),A=Symbol("read"),E=Symbol("flush"),l=Symbol("flushChunk"),y=Symbol("encoding"),S=Symbol("decoder"),T=Symbol("flowing"),U=Symbol("paused"),B=Symbol("re\
sume"),V=Symbol("buffer"),M=Symbol("pipes"),$=Symbol("bufferLength"),j=Symbol("bufferPush"),C=Symbol("bufferShift"),O=Symbol("objectMode"),H=Symbol("destroyed"),
D=Symbol("error"),q=Symbol("emitData"),st=Symbol("emitEnd"),pt=Symbol("emitEnd2"),wt=Symbol("async"),k=Symbol("abort"),G=Symbol("aborted"),P=Symbol("signal"),K=Symbol(
"dataListeners"),dt=Symbol("discarded"),ct=R=>Promise.resolve().then(R),It=R=>R(),Z=R=>R==="end"||R==="finish"||R==="prefinish",mt=R=>R instanceof ArrayBuffer||
!!R&&typeof R=="object"&&R.constructor&&R.constructor.name==="ArrayBuffer"&&R.byteLength>=0,ht=R=>!Buffer.isBuffer(R)&&ArrayBuffer.isView(R);class F{src;dest;opts;ondrain;constructor(h,x,Y){
this.src=h,this.dest=x,this.opts=Y,this.ondrain=()=>h[B](),this.dest.on("drain",this.ondrain)}unpipe(){this.dest.removeListener("drain",this.ondrain)}proxyErrors(h){}end(){
this.unpipe(),this.opts.end&&this.dest.end()}}class I extends F{unpipe(){this.src.removeListener("error",this.proxyErrors),super.unpipe()}constructor(h,x,Y){super(
h,x,Y),this.proxyErrors=ut=>this.dest.emit("error",ut),h.on("error",this.proxyErrors)}}const N=R=>!!R.objectMode,W=R=>!R.objectMode&&!!R.encoding&&R.encoding!==
"buffer";class X extends o.EventEmitter{[T]=!1;[U]=!1;[M]=[];[V]=[];[O];[y];[wt];[S];[u]=!1;[g]=!1;[v]=!1;[b]=!1;[p]=null;[$]=0;[H]=!1;[P];[G]=!1;[K]=0;[dt]=!1;writable=!0;readable=!0;constructor(...h){
const x=h[0]||{};if(super(),x.objectMode&&typeof x.encoding=="string")throw new TypeError("Encoding and objectMode may not be used together");N(x)?(this[O]=!0,this[y]=
null):W(x)?(this[y]=x.encoding,this[O]=!1):(this[O]=!1,this[y]=null),this[wt]=!!x.async,this[S]=this[y]?new n.StringDecoder(this[y]):null,x&&x.debugExposeBuffer===
!0&&Object.defineProperty(this,"buffer",{get:()=>this[V]}),x&&x.debugExposePipes===!0&&Object.defineProperty(this,"pipes",{get:()=>this[M]});const{signal:Y}=x;Y&&
(this[P]=Y,Y.aborted?this[k]():Y.addEventListener("abort",()=>this[k]()))}get bufferLength(){return this[$]}get encoding(){return this[y]}set encoding(h){throw new Error(
"Encoding must be set at instantiation time")}setEncoding(h){throw new Error("Encoding must be set at instantiation time")}get objectMode(){return this[O]}set objectMode(h){
throw new Error("objectMode must be set at instantiation time")}get async(){return this[wt]}set async(h){this[wt]=this[wt]||!!h}[k](){this[G]=!0,this.emit("abor\
t",this[P]?.reason),this.destroy(this[P]?.reason)}get aborted(){return this[G]}set aborted(h){}write(h,x,Y){if(this[G])return!1;if(this[u])throw new Error("writ\
e after end");if(this[H])return this.emit("error",Object.assign(new Error("Cannot call write after a stream was destroyed"),{code:"ERR_STREAM_DESTROYED"})),!0;typeof x==
"function"&&(Y=x,x="utf8"),x||(x="utf8");const ut=this[wt]?ct:It;if(!this[O]&&!Buffer.isBuffer(h)){if(ht(h))h=Buffer.from(h.buffer,h.byteOffset,h.byteLength);else if(mt(
h))h=Buffer.from(h);else if(typeof h!="string")throw new Error("Non-contiguous data written to non-objectMode stream")}return this[O]?(this[T]&&this[$]!==0&&this[E](
!0),this[T]?this.emit("data",h):this[j](h),this[$]!==0&&this.emit("readable"),Y&&ut(Y),this[T]):h.length?(typeof h=="string"&&!(x===this[y]&&!this[S]?.lastNeed)&&
(h=Buffer.from(h,x)),Buffer.isBuffer(h)&&this[y]&&(h=this[S].write(h)),this[T]&&this[$]!==0&&this[E](!0),this[T]?this.emit("data",h):this[j](h),this[$]!==0&&this.
emit("readable"),Y&&ut(Y),this[T]):(this[$]!==0&&this.emit("readable"),Y&&ut(Y),this[T])}read(h){if(this[H])return null;if(this[dt]=!1,this[$]===0||h===0||h&&h>
this[$])return this[c](),null;this[O]&&(h=null),this[V].length>1&&!this[O]&&(this[V]=[this[y]?this[V].join(""):Buffer.concat(this[V],this[$])]);const x=this[A](
h||null,this[V][0]);return this[c](),x}[A](h,x){if(this[O])this[C]();else{const Y=x;h===Y.length||h===null?this[C]():typeof Y=="string"?(this[V][0]=Y.slice(h),x=
Y.slice(0,h),this[$]-=h):(this[V][0]=Y.subarray(h),x=Y.subarray(0,h),this[$]-=h)}return this.emit("data",x),!this[V].length&&!this[u]&&this.emit("drain"),x}end(h,x,Y){
return typeof h=="function"&&(Y=h,h=void 0),typeof x=="function"&&(Y=x,x="utf8"),h!==void 0&&this.write(h,x),Y&&this.once("end",Y),this[u]=!0,this.writable=!1,(this[T]||
!this[U])&&this[c](),this}[B](){this[H]||(!this[K]&&!this[M].length&&(this[dt]=!0),this[U]=!1,this[T]=!0,this.emit("resume"),this[V].length?this[E]():this[u]?this[c]():
this.emit("drain"))}resume(){return this[B]()}pause(){this[T]=!1,this[U]=!0,this[dt]=!1}get destroyed(){return this[H]}get flowing(){return this[T]}get paused(){
return this[U]}[j](h){this[O]?this[$]+=1:this[$]+=h.length,this[V].push(h)}[C](){return this[O]?this[$]-=1:this[$]-=this[V][0].length,this[V].shift()}[E](h=!1){
do;while(this[l](this[C]())&&this[V].length);!h&&!this[V].length&&!this[u]&&this.emit("drain")}[l](h){return this.emit("data",h),this[T]}pipe(h,x){if(this[H])return h;
this[dt]=!1;const Y=this[g];return x=x||{},h===i.stdout||h===i.stderr?x.end=!1:x.end=x.end!==!1,x.proxyErrors=!!x.proxyErrors,Y?x.end&&h.end():(this[M].push(x.proxyErrors?
new I(this,h,x):new F(this,h,x)),this[wt]?ct(()=>this[B]()):this[B]()),h}unpipe(h){const x=this[M].find(Y=>Y.dest===h);x&&(this[M].length===1?(this[T]&&this[K]===
0&&(this[T]=!1),this[M]=[]):this[M].splice(this[M].indexOf(x),1),x.unpipe())}addListener(h,x){return this.on(h,x)}on(h,x){const Y=super.on(h,x);if(h==="data")this[dt]=
!1,this[K]++,!this[M].length&&!this[T]&&this[B]();else if(h==="readable"&&this[$]!==0)super.emit("readable");else if(Z(h)&&this[g])super.emit(h),this.removeAllListeners(
h);else if(h==="error"&&this[p]){const ut=x;this[wt]?ct(()=>ut.call(this,this[p])):ut.call(this,this[p])}return Y}removeListener(h,x){return this.off(h,x)}off(h,x){
const Y=super.off(h,x);return h==="data"&&(this[K]=this.listeners("data").length,this[K]===0&&!this[dt]&&!this[M].length&&(this[T]=!1)),Y}removeAllListeners(h){
const x=super.removeAllListeners(h);return(h==="data"||h===void 0)&&(this[K]=0,!this[dt]&&!this[M].length&&(this[T]=!1)),x}get emittedEnd(){return this[g]}[c](){
!this[v]&&!this[g]&&!this[H]&&this[V].length===0&&this[u]&&(this[v]=!0,this.emit("end"),this.emit("prefinish"),this.emit("finish"),this[b]&&this.emit("close"),this[v]=
!1)}emit(h,...x){const Y=x[0];if(h!=="error"&&h!=="close"&&h!==H&&this[H])return!1;if(h==="data")return!this[O]&&!Y?!1:this[wt]?(ct(()=>this[q](Y)),!0):this[q](
Y);if(h==="end")return this[st]();if(h==="close"){if(this[b]=!0,!this[g]&&!this[H])return!1;const yt=super.emit("close");return this.removeAllListeners("close"),
yt}else if(h==="error"){this[p]=Y,super.emit(D,Y);const yt=!this[P]||this.listeners("error").length?super.emit("error",Y):!1;return this[c](),yt}else if(h==="re\
sume"){const yt=super.emit("resume");return this[c](),yt}else if(h==="finish"||h==="prefinish"){const yt=super.emit(h);return this.removeAllListeners(h),yt}const ut=super.
emit(h,...x);return this[c](),ut}[q](h){for(const Y of this[M])Y.dest.write(h)===!1&&this.pause();const x=this[dt]?!1:super.emit("data",h);return this[c](),x}[st](){
return this[g]?!1:(this[g]=!0,this.readable=!1,this[wt]?(ct(()=>this[pt]()),!0):this[pt]())}[pt](){if(this[S]){const x=this[S].end();if(x){for(const Y of this[M])
Y.dest.write(x);this[dt]||super.emit("data",x)}}for(const x of this[M])x.end();const h=super.emit("end");return this.removeAllListeners("end"),h}async collect(){
const h=Object.assign([],{dataLength:0});this[O]||(h.dataLength=0);const x=this.promise();return this.on("data",Y=>{h.push(Y),this[O]||(h.dataLength+=Y.length)}),
await x,h}async concat(){if(this[O])throw new Error("cannot concat in objectMode");const h=await this.collect();return this[y]?h.join(""):Buffer.concat(h,h.dataLength)}async promise(){
return new Promise((h,x)=>{this.on(H,()=>x(new Error("stream destroyed"))),this.on("error",Y=>x(Y)),this.on("end",()=>h())})}[Symbol.asyncIterator](){this[dt]=!1;
let h=!1;const x=async()=>(this.pause(),h=!0,{value:void 0,done:!0});return{next:()=>{if(h)return x();const ut=this.read();if(ut!==null)return Promise.resolve({
done:!1,value:ut});if(this[u])return x();let yt,rt;const lt=jt=>{this.off("data",Ot),this.off("end",gt),this.off(H,Ut),x(),rt(jt)},Ot=jt=>{this.off("error",lt),
this.off("end",gt),this.off(H,Ut),this.pause(),yt({value:jt,done:!!this[u]})},gt=()=>{this.off("error",lt),this.off("data",Ot),this.off(H,Ut),x(),yt({done:!0,value:void 0})},
Ut=()=>lt(new Error("stream destroyed"));return new Promise((jt,Ht)=>{rt=Ht,yt=jt,this.once(H,Ut),this.once("error",lt),this.once("end",gt),this.once("data",Ot)})},
throw:x,return:x,[Symbol.asyncIterator](){return this},[Symbol.asyncDispose]:async()=>{}}}[Symbol.iterator](){this[dt]=!1;let h=!1;const x=()=>(this.pause(),this.
off(D,x),this.off(H,x),this.off("end",x),h=!0,{done:!0,value:void 0}),Y=()=>{if(h)return x();const ut=this.read();return ut===null?x():{done:!1,value:ut}};return this.
once("end",x),this.once(D,x),this.once(H,x),{next:Y,throw:x,return:x,[Symbol.iterator](){return this},[Symbol.dispose]:()=>{}}}destroy(h){if(this[H])return h?this.
emit("error",h):this.emit(H),this;this[H]=!0,this[dt]=!0,this[V].length=0,this[$]=0;const x=this;return typeof x.close=="function"&&!this[b]&&x.close(),h?this.emit(
"error",h):this.emit(H),this}static get isStream(){return m.isStream}}m.Minipass=X}),38958:(function(f,m,t){var e=this&&this.__createBinding||(Object.create?(function(R,h,x,Y){
Y===void 0&&(Y=x);var ut=Object.getOwnPropertyDescriptor(h,x);(!ut||("get"in ut?!h.__esModule:ut.writable||ut.configurable))&&(ut={enumerable:!0,get:function(){
return h[x]}}),Object.defineProperty(R,Y,ut)}):(function(R,h,x,Y){Y===void 0&&(Y=x),R[Y]=h[x]})),i=this&&this.__setModuleDefault||(Object.create?(function(R,h){
Object.defineProperty(R,"default",{enumerable:!0,value:h})}):function(R,h){R.default=h}),o=this&&this.__importStar||function(R){if(R&&R.__esModule)return R;var h={};
if(R!=null)for(var x in R)x!=="default"&&Object.prototype.hasOwnProperty.call(R,x)&&e(h,R,x);return i(h,R),h};Object.defineProperty(m,"__esModule",{value:!0}),m.
PathScurry=m.Path=m.PathScurryDarwin=m.PathScurryPosix=m.PathScurryWin32=m.PathScurryBase=m.PathPosix=m.PathWin32=m.PathBase=m.ChildrenCache=m.ResolveCache=void 0;
const d=t(10897),n=t(76760),s=t(73136),r=t(79896),a=o(t(73024)),u=r.realpathSync.native,c=t(51455),g=t(78275),v={lstatSync:r.lstatSync,readdir:r.readdir,readdirSync:r.
readdirSync,readlinkSync:r.readlinkSync,realpathSync:u,promises:{lstat:c.lstat,readdir:c.readdir,readlink:c.readlink,realpath:c.realpath}},p=R=>!R||R===v||R===a?
v:{...v,...R,promises:{...v.promises,...R.promises||{}}},b=/^\\\\\?\\([a-z]:)\\?$/i,A=R=>R.replace(/\//g,"\\").replace(b,"$1\\"),E=/[\\\/]/,l=0,y=1,S=2,T=4,U=6,
B=8,V=10,M=12,$=15,j=~$,C=16,O=32,H=64,D=128,q=256,st=512,pt=H|D|st,wt=1023,k=R=>R.isFile()?B:R.isDirectory()?T:R.isSymbolicLink()?V:R.isCharacterDevice()?S:R.isBlockDevice()?
U:R.isSocket()?M:R.isFIFO()?y:l,G=new Map,P=R=>{const h=G.get(R);if(h)return h;const x=R.normalize("NFKD");return G.set(R,x),x},K=new Map,dt=R=>{const h=K.get(R);
if(h)return h;const x=P(R.toLowerCase());return K.set(R,x),x};class ct extends d.LRUCache{constructor(){super({max:256})}}m.ResolveCache=ct;class It extends d.LRUCache{constructor(h=16*
1024){super({maxSize:h,sizeCalculation:x=>x.length+1})}}m.ChildrenCache=It;const Z=Symbol("PathScurry setAsCwd");class mt{name;root;roots;parent;nocase;isCWD=!1;#t;#r;get dev(){
return this.#r}#i;get mode(){return this.#i}#e;get nlink(){return this.#e}#o;get uid(){return this.#o}#S;get gid(){return this.#S}#u;get rdev(){return this.#u}#c;get blksize(){
return this.#c}#l;get ino(){return this.#l}#a;get size(){return this.#a}#s;get blocks(){return this.#s}#m;get atimeMs(){return this.#m}#v;get mtimeMs(){return this.#v}#y;get ctimeMs(){
return this.#y}#d;get birthtimeMs(){return this.#d}#E;get atime(){return this.#E}#p;get mtime(){return this.#p}#A;get ctime(){return this.#A}#x;get birthtime(){
return this.#x}#g;#T;#b;#h;#R;#I;#n;#P;#w;#N;get parentPath(){return(this.parent||this).fullpath()}get path(){return this.parentPath}constructor(h,x=l,Y,ut,yt,rt,lt){
this.name=h,this.#g=yt?dt(h):P(h),this.#n=x&wt,this.nocase=yt,this.roots=ut,this.root=Y||this,this.#P=rt,this.#b=lt.fullpath,this.#R=lt.relative,this.#I=lt.relativePosix,
this.parent=lt.parent,this.parent?this.#t=this.parent.#t:this.#t=p(lt.fs)}depth(){return this.#T!==void 0?this.#T:this.parent?this.#T=this.parent.depth()+1:this.#T=
0}childrenCache(){return this.#P}resolve(h){if(!h)return this;const x=this.getRootString(h),ut=h.substring(x.length).split(this.splitSep);return x?this.getRoot(
x).#L(ut):this.#L(ut)}#L(h){let x=this;for(const Y of h)x=x.child(Y);return x}children(){const h=this.#P.get(this);if(h)return h;const x=Object.assign([],{provisional:0});
return this.#P.set(this,x),this.#n&=~C,x}child(h,x){if(h===""||h===".")return this;if(h==="..")return this.parent||this;const Y=this.children(),ut=this.nocase?dt(
h):P(h);for(const Ot of Y)if(Ot.#g===ut)return Ot;const yt=this.parent?this.sep:"",rt=this.#b?this.#b+yt+h:void 0,lt=this.newChild(h,l,{...x,parent:this,fullpath:rt});
return this.canReaddir()||(lt.#n|=D),Y.push(lt),lt}relative(){if(this.isCWD)return"";if(this.#R!==void 0)return this.#R;const h=this.name,x=this.parent;if(!x)return this.#R=
this.name;const Y=x.relative();return Y+(!Y||!x.parent?"":this.sep)+h}relativePosix(){if(this.sep==="/")return this.relative();if(this.isCWD)return"";if(this.#I!==
void 0)return this.#I;const h=this.name,x=this.parent;if(!x)return this.#I=this.fullpathPosix();const Y=x.relativePosix();return Y+(!Y||!x.parent?"":"/")+h}fullpath(){
if(this.#b!==void 0)return this.#b;const h=this.name,x=this.parent;if(!x)return this.#b=this.name;const ut=x.fullpath()+(x.parent?this.sep:"")+h;return this.#b=
ut}fullpathPosix(){if(this.#h!==void 0)return this.#h;if(this.sep==="/")return this.#h=this.fullpath();if(!this.parent){const ut=this.fullpath().replace(/\\/g,"\
/");return/^[a-z]:\//i.test(ut)?this.#h=`//?/${ut}`:this.#h=ut}const h=this.parent,x=h.fullpathPosix(),Y=x+(!x||!h.parent?"":"/")+this.name;return this.#h=Y}isUnknown(){
return(this.#n&$)===l}isType(h){return this[`is${h}`]()}getType(){return this.isUnknown()?"Unknown":this.isDirectory()?"Directory":this.isFile()?"File":this.isSymbolicLink()?
"SymbolicLink":this.isFIFO()?"FIFO":this.isCharacterDevice()?"CharacterDevice":this.isBlockDevice()?"BlockDevice":this.isSocket()?"Socket":"Unknown"}isFile(){return(this.#n&
$)===B}isDirectory(){return(this.#n&$)===T}isCharacterDevice(){return(this.#n&$)===S}isBlockDevice(){return(this.#n&$)===U}isFIFO(){return(this.#n&$)===y}isSocket(){
return(this.#n&$)===M}isSymbolicLink(){return(this.#n&V)===V}lstatCached(){return this.#n&O?this:void 0}readlinkCached(){return this.#w}realpathCached(){return this.#N}readdirCached(){
const h=this.children();return h.slice(0,h.provisional)}canReadlink(){if(this.#w)return!0;if(!this.parent)return!1;const h=this.#n&$;return!(h!==l&&h!==V||this.#n&
q||this.#n&D)}calledReaddir(){return!!(this.#n&C)}isENOENT(){return!!(this.#n&D)}isNamed(h){return this.nocase?this.#g===dt(h):this.#g===P(h)}async readlink(){const h=this.#w;
if(h)return h;if(this.canReadlink()&&this.parent)try{const x=await this.#t.promises.readlink(this.fullpath()),Y=(await this.parent.realpath())?.resolve(x);if(Y)
return this.#w=Y}catch(x){this.#f(x.code);return}}readlinkSync(){const h=this.#w;if(h)return h;if(this.canReadlink()&&this.parent)try{const x=this.#t.readlinkSync(
this.fullpath()),Y=this.parent.realpathSync()?.resolve(x);if(Y)return this.#w=Y}catch(x){this.#f(x.code);return}}#F(h){this.#n|=C;for(let x=h.provisional;x<h.length;x++){
const Y=h[x];Y&&Y.#B()}}#B(){this.#n&D||(this.#n=(this.#n|D)&j,this.#O())}#O(){const h=this.children();h.provisional=0;for(const x of h)x.#B()}#D(){this.#n|=st,
this.#M()}#M(){if(this.#n&H)return;let h=this.#n;(h&$)===T&&(h&=j),this.#n=h|H,this.#O()}#k(h=""){h==="ENOTDIR"||h==="EPERM"?this.#M():h==="ENOENT"?this.#B():this.
children().provisional=0}#$(h=""){h==="ENOTDIR"?this.parent.#M():h==="ENOENT"&&this.#B()}#f(h=""){let x=this.#n;x|=q,h==="ENOENT"&&(x|=D),(h==="EINVAL"||h==="UN\
KNOWN")&&(x&=j),this.#n=x,h==="ENOTDIR"&&this.parent&&this.parent.#M()}#U(h,x){return this.#C(h,x)||this.#_(h,x)}#_(h,x){const Y=k(h),ut=this.newChild(h.name,Y,
{parent:this}),yt=ut.#n&$;return yt!==T&&yt!==V&&yt!==l&&(ut.#n|=H),x.unshift(ut),x.provisional++,ut}#C(h,x){for(let Y=x.provisional;Y<x.length;Y++){const ut=x[Y];
if((this.nocase?dt(h.name):P(h.name))===ut.#g)return this.#j(h,ut,Y,x)}}#j(h,x,Y,ut){const yt=x.name;return x.#n=x.#n&j|k(h),yt!==h.name&&(x.name=h.name),Y!==ut.
provisional&&(Y===ut.length-1?ut.pop():ut.splice(Y,1),ut.unshift(x)),ut.provisional++,x}async lstat(){if((this.#n&D)===0)try{return this.#H(await this.#t.promises.
lstat(this.fullpath())),this}catch(h){this.#$(h.code)}}lstatSync(){if((this.#n&D)===0)try{return this.#H(this.#t.lstatSync(this.fullpath())),this}catch(h){this.#$(
h.code)}}#H(h){const{atime:x,atimeMs:Y,birthtime:ut,birthtimeMs:yt,blksize:rt,blocks:lt,ctime:Ot,ctimeMs:gt,dev:Ut,gid:jt,ino:Ht,mode:$t,mtime:Et,mtimeMs:tt,nlink:Tt,
rdev:Rt,size:Bt,uid:_t}=h;this.#E=x,this.#m=Y,this.#x=ut,this.#d=yt,this.#c=rt,this.#s=lt,this.#A=Ot,this.#y=gt,this.#r=Ut,this.#S=jt,this.#l=Ht,this.#i=$t,this.#p=
Et,this.#v=tt,this.#e=Tt,this.#u=Rt,this.#a=Bt,this.#o=_t;const Jt=k(h);this.#n=this.#n&j|Jt|O,Jt!==l&&Jt!==T&&Jt!==V&&(this.#n|=H)}#z=[];#G=!1;#V(h){this.#G=!1;
const x=this.#z.slice();this.#z.length=0,x.forEach(Y=>Y(null,h))}readdirCB(h,x=!1){if(!this.canReaddir()){x?h(null,[]):queueMicrotask(()=>h(null,[]));return}const Y=this.
children();if(this.calledReaddir()){const yt=Y.slice(0,Y.provisional);x?h(null,yt):queueMicrotask(()=>h(null,yt));return}if(this.#z.push(h),this.#G)return;this.#G=
!0;const ut=this.fullpath();this.#t.readdir(ut,{withFileTypes:!0},(yt,rt)=>{if(yt)this.#k(yt.code),Y.provisional=0;else{for(const lt of rt)this.#U(lt,Y);this.#F(
Y)}this.#V(Y.slice(0,Y.provisional))})}#W;async readdir(){if(!this.canReaddir())return[];const h=this.children();if(this.calledReaddir())return h.slice(0,h.provisional);
const x=this.fullpath();if(this.#W)await this.#W;else{let Y=()=>{};this.#W=new Promise(ut=>Y=ut);try{for(const ut of await this.#t.promises.readdir(x,{withFileTypes:!0}))
this.#U(ut,h);this.#F(h)}catch(ut){this.#k(ut.code),h.provisional=0}this.#W=void 0,Y()}return h.slice(0,h.provisional)}readdirSync(){if(!this.canReaddir())return[];
const h=this.children();if(this.calledReaddir())return h.slice(0,h.provisional);const x=this.fullpath();try{for(const Y of this.#t.readdirSync(x,{withFileTypes:!0}))
this.#U(Y,h);this.#F(h)}catch(Y){this.#k(Y.code),h.provisional=0}return h.slice(0,h.provisional)}canReaddir(){if(this.#n&pt)return!1;const h=$&this.#n;return h===
l||h===T||h===V}shouldWalk(h,x){return(this.#n&T)===T&&!(this.#n&pt)&&!h.has(this)&&(!x||x(this))}async realpath(){if(this.#N)return this.#N;if(!((st|q|D)&this.#n))
try{const h=await this.#t.promises.realpath(this.fullpath());return this.#N=this.resolve(h)}catch{this.#D()}}realpathSync(){if(this.#N)return this.#N;if(!((st|q|
D)&this.#n))try{const h=this.#t.realpathSync(this.fullpath());return this.#N=this.resolve(h)}catch{this.#D()}}[Z](h){if(h===this)return;h.isCWD=!1,this.isCWD=!0;
const x=new Set([]);let Y=[],ut=this;for(;ut&&ut.parent;)x.add(ut),ut.#R=Y.join(this.sep),ut.#I=Y.join("/"),ut=ut.parent,Y.push("..");for(ut=h;ut&&ut.parent&&!x.
has(ut);)ut.#R=void 0,ut.#I=void 0,ut=ut.parent}}m.PathBase=mt;class ht extends mt{sep="\\";splitSep=E;constructor(h,x=l,Y,ut,yt,rt,lt){super(h,x,Y,ut,yt,rt,lt)}newChild(h,x=l,Y={}){
return new ht(h,x,this.root,this.roots,this.nocase,this.childrenCache(),Y)}getRootString(h){return n.win32.parse(h).root}getRoot(h){if(h=A(h.toUpperCase()),h===
this.root.name)return this.root;for(const[x,Y]of Object.entries(this.roots))if(this.sameRoot(h,x))return this.roots[h]=Y;return this.roots[h]=new N(h,this).root}sameRoot(h,x=this.
root.name){return h=h.toUpperCase().replace(/\//g,"\\").replace(b,"$1\\"),h===x}}m.PathWin32=ht;class F extends mt{splitSep="/";sep="/";constructor(h,x=l,Y,ut,yt,rt,lt){
super(h,x,Y,ut,yt,rt,lt)}getRootString(h){return h.startsWith("/")?"/":""}getRoot(h){return this.root}newChild(h,x=l,Y={}){return new F(h,x,this.root,this.roots,
this.nocase,this.childrenCache(),Y)}}m.PathPosix=F;class I{root;rootPath;roots;cwd;#t;#r;#i;nocase;#e;constructor(h=process.cwd(),x,Y,{nocase:ut,childrenCacheSize:yt=16*
1024,fs:rt=v}={}){this.#e=p(rt),(h instanceof URL||h.startsWith("file://"))&&(h=(0,s.fileURLToPath)(h));const lt=x.resolve(h);this.roots=Object.create(null),this.
rootPath=this.parseRootPath(lt),this.#t=new ct,this.#r=new ct,this.#i=new It(yt);const Ot=lt.substring(this.rootPath.length).split(Y);if(Ot.length===1&&!Ot[0]&&
Ot.pop(),ut===void 0)throw new TypeError("must provide nocase setting to PathScurryBase ctor");this.nocase=ut,this.root=this.newRoot(this.#e),this.roots[this.rootPath]=
this.root;let gt=this.root,Ut=Ot.length-1;const jt=x.sep;let Ht=this.rootPath,$t=!1;for(const Et of Ot){const tt=Ut--;gt=gt.child(Et,{relative:new Array(tt).fill(
"..").join(jt),relativePosix:new Array(tt).fill("..").join("/"),fullpath:Ht+=($t?"":jt)+Et}),$t=!0}this.cwd=gt}depth(h=this.cwd){return typeof h=="string"&&(h=this.
cwd.resolve(h)),h.depth()}childrenCache(){return this.#i}resolve(...h){let x="";for(let yt=h.length-1;yt>=0;yt--){const rt=h[yt];if(!(!rt||rt===".")&&(x=x?`${rt}\
/${x}`:rt,this.isAbsolute(rt)))break}const Y=this.#t.get(x);if(Y!==void 0)return Y;const ut=this.cwd.resolve(x).fullpath();return this.#t.set(x,ut),ut}resolvePosix(...h){
let x="";for(let yt=h.length-1;yt>=0;yt--){const rt=h[yt];if(!(!rt||rt===".")&&(x=x?`${rt}/${x}`:rt,this.isAbsolute(rt)))break}const Y=this.#r.get(x);if(Y!==void 0)
return Y;const ut=this.cwd.resolve(x).fullpathPosix();return this.#r.set(x,ut),ut}relative(h=this.cwd){return typeof h=="string"&&(h=this.cwd.resolve(h)),h.relative()}relativePosix(h=this.
cwd){return typeof h=="string"&&(h=this.cwd.resolve(h)),h.relativePosix()}basename(h=this.cwd){return typeof h=="string"&&(h=this.cwd.resolve(h)),h.name}dirname(h=this.
cwd){return typeof h=="string"&&(h=this.cwd.resolve(h)),(h.parent||h).fullpath()}async readdir(h=this.cwd,x={withFileTypes:!0}){typeof h=="string"?h=this.cwd.resolve(
h):h instanceof mt||(x=h,h=this.cwd);const{withFileTypes:Y}=x;if(h.canReaddir()){const ut=await h.readdir();return Y?ut:ut.map(yt=>yt.name)}else return[]}readdirSync(h=this.
cwd,x={withFileTypes:!0}){typeof h=="string"?h=this.cwd.resolve(h):h instanceof mt||(x=h,h=this.cwd);const{withFileTypes:Y=!0}=x;return h.canReaddir()?Y?h.readdirSync():
h.readdirSync().map(ut=>ut.name):[]}async lstat(h=this.cwd){return typeof h=="string"&&(h=this.cwd.resolve(h)),h.lstat()}lstatSync(h=this.cwd){return typeof h==
"string"&&(h=this.cwd.resolve(h)),h.lstatSync()}async readlink(h=this.cwd,{withFileTypes:x}={withFileTypes:!1}){typeof h=="string"?h=this.cwd.resolve(h):h instanceof
mt||(x=h.withFileTypes,h=this.cwd);const Y=await h.readlink();return x?Y:Y?.fullpath()}readlinkSync(h=this.cwd,{withFileTypes:x}={withFileTypes:!1}){typeof h=="\
string"?h=this.cwd.resolve(h):h instanceof mt||(x=h.withFileTypes,h=this.cwd);const Y=h.readlinkSync();return x?Y:Y?.fullpath()}async realpath(h=this.cwd,{withFileTypes:x}={
withFileTypes:!1}){typeof h=="string"?h=this.cwd.resolve(h):h instanceof mt||(x=h.withFileTypes,h=this.cwd);const Y=await h.realpath();return x?Y:Y?.fullpath()}realpathSync(h=this.
cwd,{withFileTypes:x}={withFileTypes:!1}){typeof h=="string"?h=this.cwd.resolve(h):h instanceof mt||(x=h.withFileTypes,h=this.cwd);const Y=h.realpathSync();return x?
Y:Y?.fullpath()}async walk(h=this.cwd,x={}){typeof h=="string"?h=this.cwd.resolve(h):h instanceof mt||(x=h,h=this.cwd);const{withFileTypes:Y=!0,follow:ut=!1,filter:yt,
walkFilter:rt}=x,lt=[];(!yt||yt(h))&&lt.push(Y?h:h.fullpath());const Ot=new Set,gt=(jt,Ht)=>{Ot.add(jt),jt.readdirCB(($t,Et)=>{if($t)return Ht($t);let tt=Et.length;
if(!tt)return Ht();const Tt=()=>{--tt===0&&Ht()};for(const Rt of Et)(!yt||yt(Rt))&&lt.push(Y?Rt:Rt.fullpath()),ut&&Rt.isSymbolicLink()?Rt.realpath().then(Bt=>Bt?.
isUnknown()?Bt.lstat():Bt).then(Bt=>Bt?.shouldWalk(Ot,rt)?gt(Bt,Tt):Tt()):Rt.shouldWalk(Ot,rt)?gt(Rt,Tt):Tt()},!0)},Ut=h;return new Promise((jt,Ht)=>{gt(Ut,$t=>{
if($t)return Ht($t);jt(lt)})})}walkSync(h=this.cwd,x={}){typeof h=="string"?h=this.cwd.resolve(h):h instanceof mt||(x=h,h=this.cwd);const{withFileTypes:Y=!0,follow:ut=!1,
filter:yt,walkFilter:rt}=x,lt=[];(!yt||yt(h))&&lt.push(Y?h:h.fullpath());const Ot=new Set([h]);for(const gt of Ot){const Ut=gt.readdirSync();for(const jt of Ut){
(!yt||yt(jt))&&lt.push(Y?jt:jt.fullpath());let Ht=jt;if(jt.isSymbolicLink()){if(!(ut&&(Ht=jt.realpathSync())))continue;Ht.isUnknown()&&Ht.lstatSync()}Ht.shouldWalk(
Ot,rt)&&Ot.add(Ht)}}return lt}[Symbol.asyncIterator](){return this.iterate()}iterate(h=this.cwd,x={}){return typeof h=="string"?h=this.cwd.resolve(h):h instanceof
mt||(x=h,h=this.cwd),this.stream(h,x)[Symbol.asyncIterator]()}[Symbol.iterator](){return this.iterateSync()}*iterateSync(h=this.cwd,x={}){typeof h=="string"?h=this.
cwd.resolve(h):h instanceof mt||(x=h,h=this.cwd);const{withFileTypes:Y=!0,follow:ut=!1,filter:yt,walkFilter:rt}=x;(!yt||yt(h))&&(yield Y?h:h.fullpath());const lt=new Set(
[h]);for(const Ot of lt){const gt=Ot.readdirSync();for(const Ut of gt){(!yt||yt(Ut))&&(yield Y?Ut:Ut.fullpath());let jt=Ut;if(Ut.isSymbolicLink()){if(!(ut&&(jt=
Ut.realpathSync())))continue;jt.isUnknown()&&jt.lstatSync()}jt.shouldWalk(lt,rt)&&lt.add(jt)}}}stream(h=this.cwd,x={}){typeof h=="string"?h=this.cwd.resolve(h):
h instanceof mt||(x=h,h=this.cwd);const{withFileTypes:Y=!0,follow:ut=!1,filter:yt,walkFilter:rt}=x,lt=new g.Minipass({objectMode:!0});(!yt||yt(h))&&lt.write(Y?h:
h.fullpath());const Ot=new Set,gt=[h];let Ut=0;const jt=()=>{let Ht=!1;for(;!Ht;){const $t=gt.shift();if(!$t){Ut===0&&lt.end();return}Ut++,Ot.add($t);const Et=(Tt,Rt,Bt=!1)=>{
if(Tt)return lt.emit("error",Tt);if(ut&&!Bt){const _t=[];for(const Jt of Rt)Jt.isSymbolicLink()&&_t.push(Jt.realpath().then(se=>se?.isUnknown()?se.lstat():se));
if(_t.length){Promise.all(_t).then(()=>Et(null,Rt,!0));return}}for(const _t of Rt)_t&&(!yt||yt(_t))&&(lt.write(Y?_t:_t.fullpath())||(Ht=!0));Ut--;for(const _t of Rt){
const Jt=_t.realpathCached()||_t;Jt.shouldWalk(Ot,rt)&&gt.push(Jt)}Ht&&!lt.flowing?lt.once("drain",jt):tt||jt()};let tt=!0;$t.readdirCB(Et,!0),tt=!1}};return jt(),
lt}streamSync(h=this.cwd,x={}){typeof h=="string"?h=this.cwd.resolve(h):h instanceof mt||(x=h,h=this.cwd);const{withFileTypes:Y=!0,follow:ut=!1,filter:yt,walkFilter:rt}=x,
lt=new g.Minipass({objectMode:!0}),Ot=new Set;(!yt||yt(h))&&lt.write(Y?h:h.fullpath());const gt=[h];let Ut=0;const jt=()=>{let Ht=!1;for(;!Ht;){const $t=gt.shift();
if(!$t){Ut===0&&lt.end();return}Ut++,Ot.add($t);const Et=$t.readdirSync();for(const tt of Et)(!yt||yt(tt))&&(lt.write(Y?tt:tt.fullpath())||(Ht=!0));Ut--;for(const tt of Et){
let Tt=tt;if(tt.isSymbolicLink()){if(!(ut&&(Tt=tt.realpathSync())))continue;Tt.isUnknown()&&Tt.lstatSync()}Tt.shouldWalk(Ot,rt)&&gt.push(Tt)}}Ht&&!lt.flowing&&lt.
once("drain",jt)};return jt(),lt}chdir(h=this.cwd){const x=this.cwd;this.cwd=typeof h=="string"?this.cwd.resolve(h):h,this.cwd[Z](x)}}m.PathScurryBase=I;class N extends I{sep="\
\\";constructor(h=process.cwd(),x={}){const{nocase:Y=!0}=x;super(h,n.win32,"\\",{...x,nocase:Y}),this.nocase=Y;for(let ut=this.cwd;ut;ut=ut.parent)ut.nocase=this.
nocase}parseRootPath(h){return n.win32.parse(h).root.toUpperCase()}newRoot(h){return new ht(this.rootPath,T,void 0,this.roots,this.nocase,this.childrenCache(),{
fs:h})}isAbsolute(h){return h.startsWith("/")||h.startsWith("\\")||/^[a-z]:(\/|\\)/i.test(h)}}m.PathScurryWin32=N;class W extends I{sep="/";constructor(h=process.
cwd(),x={}){const{nocase:Y=!1}=x;super(h,n.posix,"/",{...x,nocase:Y}),this.nocase=Y}parseRootPath(h){return"/"}newRoot(h){return new F(this.rootPath,T,void 0,this.
roots,this.nocase,this.childrenCache(),{fs:h})}isAbsolute(h){return h.startsWith("/")}}m.PathScurryPosix=W;class X extends W{constructor(h=process.cwd(),x={}){const{
nocase:Y=!0}=x;super(h,{...x,nocase:Y})}}m.PathScurryDarwin=X,m.Path=process.platform==="win32"?ht:F,m.PathScurry=process.platform==="win32"?N:process.platform===
"darwin"?X:W}),10897:((f,m)=>{Object.defineProperty(m,"__esModule",{value:!0}),m.LRUCache=void 0;const t=typeof performance=="object"&&performance&&typeof performance.
now=="function"?performance:Date,e=new Set,i=typeof process=="object"&&process?process:{},o=(p,b,A,E)=>{typeof i.emitWarning=="function"?i.emitWarning(p,b,A,E):
console.error(`[${A}] ${b}: ${p}`)};let d=globalThis.AbortController,n=globalThis.AbortSignal;if(typeof d>"u"){n=class{onabort;_onabort=[];reason;aborted=!1;addEventListener(E,l){
this._onabort.push(l)}},d=class{constructor(){b()}signal=new n;abort(E){if(!this.signal.aborted){this.signal.reason=E,this.signal.aborted=!0;for(const l of this.
signal._onabort)l(E);this.signal.onabort?.(E)}}};let p=i.env?.LRU_CACHE_IGNORE_AC_WARNING!=="1";const b=()=>{p&&(p=!1,o("AbortController is not defined. If usin\
g lru-cache in node 14, load an AbortController polyfill from the `node-abort-controller` package. A minimal polyfill is provided for use by LRUCache.fetch(), b\
ut it should not be relied upon in other contexts (eg, passing it to other APIs that use AbortController/AbortSignal might have undesirable effects). You may di\
sable this with LRU_CACHE_IGNORE_AC_WARNING=1 in the env.","NO_ABORT_CONTROLLER","ENOTSUP",b))}}const s=p=>!e.has(p),r=Symbol("type"),a=p=>p&&p===Math.floor(p)&&
p>0&&isFinite(p),u=p=>a(p)?p<=Math.pow(2,8)?Uint8Array:p<=Math.pow(2,16)?Uint16Array:p<=Math.pow(2,32)?Uint32Array:p<=Number.MAX_SAFE_INTEGER?c:null:null;class c extends Array{constructor(b){
super(b),this.fill(0)}}class g{heap;length;static#t=!1;static create(b){const A=u(b);if(!A)return[];g.#t=!0;const E=new g(b,A);return g.#t=!1,E}constructor(b,A){
if(!g.#t)throw new TypeError("instantiate Stack using Stack.create(n)");this.heap=new A(b),this.length=0}push(b){this.heap[this.length++]=b}pop(){return this.heap[--this.
length]}}class v{#t;#r;#i;#e;#o;#S;ttl;ttlResolution;ttlAutopurge;updateAgeOnGet;updateAgeOnHas;allowStale;noDisposeOnSet;noUpdateTTL;maxEntrySize;sizeCalculation;noDeleteOnFetchRejection;noDeleteOnStaleGet;allowStaleOnFetchAbort;allowStaleOnFetchRejection;ignoreFetchAbort;#u;#c;#l;#a;#s;#m;#v;#y;#d;#E;#p;#A;#x;#g;#T;#b;#h;static unsafeExposeInternals(b){
return{starts:b.#x,ttls:b.#g,sizes:b.#A,keyMap:b.#l,keyList:b.#a,valList:b.#s,next:b.#m,prev:b.#v,get head(){return b.#y},get tail(){return b.#d},free:b.#E,isBackgroundFetch:A=>b.#f(
A),backgroundFetch:(A,E,l,y)=>b.#$(A,E,l,y),moveToTail:A=>b.#_(A),indexes:A=>b.#O(A),rindexes:A=>b.#D(A),isStale:A=>b.#w(A)}}get max(){return this.#t}get maxSize(){
return this.#r}get calculatedSize(){return this.#c}get size(){return this.#u}get fetchMethod(){return this.#o}get memoMethod(){return this.#S}get dispose(){return this.#i}get disposeAfter(){
return this.#e}constructor(b){const{max:A=0,ttl:E,ttlResolution:l=1,ttlAutopurge:y,updateAgeOnGet:S,updateAgeOnHas:T,allowStale:U,dispose:B,disposeAfter:V,noDisposeOnSet:M,
noUpdateTTL:$,maxSize:j=0,maxEntrySize:C=0,sizeCalculation:O,fetchMethod:H,memoMethod:D,noDeleteOnFetchRejection:q,noDeleteOnStaleGet:st,allowStaleOnFetchRejection:pt,
allowStaleOnFetchAbort:wt,ignoreFetchAbort:k}=b;if(A!==0&&!a(A))throw new TypeError("max option must be a nonnegative integer");const G=A?u(A):Array;if(!G)throw new Error(
"invalid max value: "+A);if(this.#t=A,this.#r=j,this.maxEntrySize=C||this.#r,this.sizeCalculation=O,this.sizeCalculation){if(!this.#r&&!this.maxEntrySize)throw new TypeError(
"cannot set sizeCalculation without setting maxSize or maxEntrySize");if(typeof this.sizeCalculation!="function")throw new TypeError("sizeCalculation set to non\
-function")}if(D!==void 0&&typeof D!="function")throw new TypeError("memoMethod must be a function if defined");if(this.#S=D,H!==void 0&&typeof H!="function")throw new TypeError(
"fetchMethod must be a function if specified");if(this.#o=H,this.#b=!!H,this.#l=new Map,this.#a=new Array(A).fill(void 0),this.#s=new Array(A).fill(void 0),this.#m=
new G(A),this.#v=new G(A),this.#y=0,this.#d=0,this.#E=g.create(A),this.#u=0,this.#c=0,typeof B=="function"&&(this.#i=B),typeof V=="function"?(this.#e=V,this.#p=
[]):(this.#e=void 0,this.#p=void 0),this.#T=!!this.#i,this.#h=!!this.#e,this.noDisposeOnSet=!!M,this.noUpdateTTL=!!$,this.noDeleteOnFetchRejection=!!q,this.allowStaleOnFetchRejection=
!!pt,this.allowStaleOnFetchAbort=!!wt,this.ignoreFetchAbort=!!k,this.maxEntrySize!==0){if(this.#r!==0&&!a(this.#r))throw new TypeError("maxSize must be a positi\
ve integer if specified");if(!a(this.maxEntrySize))throw new TypeError("maxEntrySize must be a positive integer if specified");this.#N()}if(this.allowStale=!!U,
this.noDeleteOnStaleGet=!!st,this.updateAgeOnGet=!!S,this.updateAgeOnHas=!!T,this.ttlResolution=a(l)||l===0?l:1,this.ttlAutopurge=!!y,this.ttl=E||0,this.ttl){if(!a(
this.ttl))throw new TypeError("ttl must be a positive integer if specified");this.#R()}if(this.#t===0&&this.ttl===0&&this.#r===0)throw new TypeError("At least o\
ne of max, maxSize, or ttl is required");if(!this.ttlAutopurge&&!this.#t&&!this.#r){const P="LRU_CACHE_UNBOUNDED";s(P)&&(e.add(P),o("TTL caching without ttlAuto\
purge, max, or maxSize can result in unbounded memory consumption.","UnboundedCacheWarning",P,v))}}getRemainingTTL(b){return this.#l.has(b)?1/0:0}#R(){const b=new c(
this.#t),A=new c(this.#t);this.#g=b,this.#x=A,this.#P=(y,S,T=t.now())=>{if(A[y]=S!==0?T:0,b[y]=S,S!==0&&this.ttlAutopurge){const U=setTimeout(()=>{this.#w(y)&&this.#C(
this.#a[y],"expire")},S+1);U.unref&&U.unref()}},this.#I=y=>{A[y]=b[y]!==0?t.now():0},this.#n=(y,S)=>{if(b[S]){const T=b[S],U=A[S];if(!T||!U)return;y.ttl=T,y.start=
U,y.now=E||l();const B=y.now-U;y.remainingTTL=T-B}};let E=0;const l=()=>{const y=t.now();if(this.ttlResolution>0){E=y;const S=setTimeout(()=>E=0,this.ttlResolution);
S.unref&&S.unref()}return y};this.getRemainingTTL=y=>{const S=this.#l.get(y);if(S===void 0)return 0;const T=b[S],U=A[S];if(!T||!U)return 1/0;const B=(E||l())-U;
return T-B},this.#w=y=>{const S=A[y],T=b[y];return!!T&&!!S&&(E||l())-S>T}}#I=()=>{};#n=()=>{};#P=()=>{};#w=()=>!1;#N(){const b=new c(this.#t);this.#c=0,this.#A=
b,this.#L=A=>{this.#c-=b[A],b[A]=0},this.#B=(A,E,l,y)=>{if(this.#f(E))return 0;if(!a(l))if(y){if(typeof y!="function")throw new TypeError("sizeCalculation must \
be a function");if(l=y(E,A),!a(l))throw new TypeError("sizeCalculation return invalid (expect positive integer)")}else throw new TypeError("invalid size value (\
must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.");return l},this.#F=(A,E,l)=>{if(b[A]=E,this.#r){const y=this.#r-
b[A];for(;this.#c>y;)this.#k(!0)}this.#c+=b[A],l&&(l.entrySize=E,l.totalCalculatedSize=this.#c)}}#L=b=>{};#F=(b,A,E)=>{};#B=(b,A,E,l)=>{if(E||l)throw new TypeError(
"cannot set size without setting maxSize or maxEntrySize on cache");return 0};*#O({allowStale:b=this.allowStale}={}){if(this.#u)for(let A=this.#d;!(!this.#M(A)||
((b||!this.#w(A))&&(yield A),A===this.#y));)A=this.#v[A]}*#D({allowStale:b=this.allowStale}={}){if(this.#u)for(let A=this.#y;!(!this.#M(A)||((b||!this.#w(A))&&(yield A),
A===this.#d));)A=this.#m[A]}#M(b){return b!==void 0&&this.#l.get(this.#a[b])===b}*entries(){for(const b of this.#O())this.#s[b]!==void 0&&this.#a[b]!==void 0&&!this.#f(
this.#s[b])&&(yield[this.#a[b],this.#s[b]])}*rentries(){for(const b of this.#D())this.#s[b]!==void 0&&this.#a[b]!==void 0&&!this.#f(this.#s[b])&&(yield[this.#a[b],
this.#s[b]])}*keys(){for(const b of this.#O()){const A=this.#a[b];A!==void 0&&!this.#f(this.#s[b])&&(yield A)}}*rkeys(){for(const b of this.#D()){const A=this.#a[b];
A!==void 0&&!this.#f(this.#s[b])&&(yield A)}}*values(){for(const b of this.#O())this.#s[b]!==void 0&&!this.#f(this.#s[b])&&(yield this.#s[b])}*rvalues(){for(const b of this.#D())
this.#s[b]!==void 0&&!this.#f(this.#s[b])&&(yield this.#s[b])}[Symbol.iterator](){return this.entries()}[Symbol.toStringTag]="LRUCache";find(b,A={}){for(const E of this.#O()){
const l=this.#s[E],y=this.#f(l)?l.__staleWhileFetching:l;if(y!==void 0&&b(y,this.#a[E],this))return this.get(this.#a[E],A)}}forEach(b,A=this){for(const E of this.#O()){
const l=this.#s[E],y=this.#f(l)?l.__staleWhileFetching:l;y!==void 0&&b.call(A,y,this.#a[E],this)}}rforEach(b,A=this){for(const E of this.#D()){const l=this.#s[E],
y=this.#f(l)?l.__staleWhileFetching:l;y!==void 0&&b.call(A,y,this.#a[E],this)}}purgeStale(){let b=!1;for(const A of this.#D({allowStale:!0}))this.#w(A)&&(this.#C(
this.#a[A],"expire"),b=!0);return b}info(b){const A=this.#l.get(b);if(A===void 0)return;const E=this.#s[A],l=this.#f(E)?E.__staleWhileFetching:E;if(l===void 0)return;
const y={value:l};if(this.#g&&this.#x){const S=this.#g[A],T=this.#x[A];if(S&&T){const U=S-(t.now()-T);y.ttl=U,y.start=Date.now()}}return this.#A&&(y.size=this.#A[A]),
y}dump(){const b=[];for(const A of this.#O({allowStale:!0})){const E=this.#a[A],l=this.#s[A],y=this.#f(l)?l.__staleWhileFetching:l;if(y===void 0||E===void 0)continue;
const S={value:y};if(this.#g&&this.#x){S.ttl=this.#g[A];const T=t.now()-this.#x[A];S.start=Math.floor(Date.now()-T)}this.#A&&(S.size=this.#A[A]),b.unshift([E,S])}
return b}load(b){this.clear();for(const[A,E]of b){if(E.start){const l=Date.now()-E.start;E.start=t.now()-l}this.set(A,E.value,E)}}set(b,A,E={}){if(A===void 0)return this.
delete(b),this;const{ttl:l=this.ttl,start:y,noDisposeOnSet:S=this.noDisposeOnSet,sizeCalculation:T=this.sizeCalculation,status:U}=E;let{noUpdateTTL:B=this.noUpdateTTL}=E;
const V=this.#B(b,A,E.size||0,T);if(this.maxEntrySize&&V>this.maxEntrySize)return U&&(U.set="miss",U.maxEntrySizeExceeded=!0),this.#C(b,"set"),this;let M=this.#u===
0?void 0:this.#l.get(b);if(M===void 0)M=this.#u===0?this.#d:this.#E.length!==0?this.#E.pop():this.#u===this.#t?this.#k(!1):this.#u,this.#a[M]=b,this.#s[M]=A,this.#l.
set(b,M),this.#m[this.#d]=M,this.#v[M]=this.#d,this.#d=M,this.#u++,this.#F(M,V,U),U&&(U.set="add"),B=!1;else{this.#_(M);const $=this.#s[M];if(A!==$){if(this.#b&&
this.#f($)){$.__abortController.abort(new Error("replaced"));const{__staleWhileFetching:j}=$;j!==void 0&&!S&&(this.#T&&this.#i?.(j,b,"set"),this.#h&&this.#p?.push(
[j,b,"set"]))}else S||(this.#T&&this.#i?.($,b,"set"),this.#h&&this.#p?.push([$,b,"set"]));if(this.#L(M),this.#F(M,V,U),this.#s[M]=A,U){U.set="replace";const j=$&&
this.#f($)?$.__staleWhileFetching:$;j!==void 0&&(U.oldValue=j)}}else U&&(U.set="update")}if(l!==0&&!this.#g&&this.#R(),this.#g&&(B||this.#P(M,l,y),U&&this.#n(U,
M)),!S&&this.#h&&this.#p){const $=this.#p;let j;for(;j=$?.shift();)this.#e?.(...j)}return this}pop(){try{for(;this.#u;){const b=this.#s[this.#y];if(this.#k(!0),
this.#f(b)){if(b.__staleWhileFetching)return b.__staleWhileFetching}else if(b!==void 0)return b}}finally{if(this.#h&&this.#p){const b=this.#p;let A;for(;A=b?.shift();)
this.#e?.(...A)}}}#k(b){const A=this.#y,E=this.#a[A],l=this.#s[A];return this.#b&&this.#f(l)?l.__abortController.abort(new Error("evicted")):(this.#T||this.#h)&&
(this.#T&&this.#i?.(l,E,"evict"),this.#h&&this.#p?.push([l,E,"evict"])),this.#L(A),b&&(this.#a[A]=void 0,this.#s[A]=void 0,this.#E.push(A)),this.#u===1?(this.#y=
this.#d=0,this.#E.length=0):this.#y=this.#m[A],this.#l.delete(E),this.#u--,A}has(b,A={}){const{updateAgeOnHas:E=this.updateAgeOnHas,status:l}=A,y=this.#l.get(b);
if(y!==void 0){const S=this.#s[y];if(this.#f(S)&&S.__staleWhileFetching===void 0)return!1;if(this.#w(y))l&&(l.has="stale",this.#n(l,y));else return E&&this.#I(y),
l&&(l.has="hit",this.#n(l,y)),!0}else l&&(l.has="miss");return!1}peek(b,A={}){const{allowStale:E=this.allowStale}=A,l=this.#l.get(b);if(l===void 0||!E&&this.#w(
l))return;const y=this.#s[l];return this.#f(y)?y.__staleWhileFetching:y}#$(b,A,E,l){const y=A===void 0?void 0:this.#s[A];if(this.#f(y))return y;const S=new d,{signal:T}=E;
T?.addEventListener("abort",()=>S.abort(T.reason),{signal:S.signal});const U={signal:S.signal,options:E,context:l},B=(O,H=!1)=>{const{aborted:D}=S.signal,q=E.ignoreFetchAbort&&
O!==void 0;if(E.status&&(D&&!H?(E.status.fetchAborted=!0,E.status.fetchError=S.signal.reason,q&&(E.status.fetchAbortIgnored=!0)):E.status.fetchResolved=!0),D&&!q&&
!H)return M(S.signal.reason);const st=j;return this.#s[A]===j&&(O===void 0?st.__staleWhileFetching?this.#s[A]=st.__staleWhileFetching:this.#C(b,"fetch"):(E.status&&
(E.status.fetchUpdated=!0),this.set(b,O,U.options))),O},V=O=>(E.status&&(E.status.fetchRejected=!0,E.status.fetchError=O),M(O)),M=O=>{const{aborted:H}=S.signal,
D=H&&E.allowStaleOnFetchAbort,q=D||E.allowStaleOnFetchRejection,st=q||E.noDeleteOnFetchRejection,pt=j;if(this.#s[A]===j&&(!st||pt.__staleWhileFetching===void 0?
this.#C(b,"fetch"):D||(this.#s[A]=pt.__staleWhileFetching)),q)return E.status&&pt.__staleWhileFetching!==void 0&&(E.status.returnedStale=!0),pt.__staleWhileFetching;
if(pt.__returned===pt)throw O},$=(O,H)=>{const D=this.#o?.(b,y,U);D&&D instanceof Promise&&D.then(q=>O(q===void 0?void 0:q),H),S.signal.addEventListener("abort",
()=>{(!E.ignoreFetchAbort||E.allowStaleOnFetchAbort)&&(O(void 0),E.allowStaleOnFetchAbort&&(O=q=>B(q,!0)))})};E.status&&(E.status.fetchDispatched=!0);const j=new Promise(
$).then(B,V),C=Object.assign(j,{__abortController:S,__staleWhileFetching:y,__returned:void 0});return A===void 0?(this.set(b,C,{...U.options,status:void 0}),A=this.#l.
get(b)):this.#s[A]=C,C}#f(b){if(!this.#b)return!1;const A=b;return!!A&&A instanceof Promise&&A.hasOwnProperty("__staleWhileFetching")&&A.__abortController instanceof
d}async fetch(b,A={}){const{allowStale:E=this.allowStale,updateAgeOnGet:l=this.updateAgeOnGet,noDeleteOnStaleGet:y=this.noDeleteOnStaleGet,ttl:S=this.ttl,noDisposeOnSet:T=this.
noDisposeOnSet,size:U=0,sizeCalculation:B=this.sizeCalculation,noUpdateTTL:V=this.noUpdateTTL,noDeleteOnFetchRejection:M=this.noDeleteOnFetchRejection,allowStaleOnFetchRejection:$=this.
allowStaleOnFetchRejection,ignoreFetchAbort:j=this.ignoreFetchAbort,allowStaleOnFetchAbort:C=this.allowStaleOnFetchAbort,context:O,forceRefresh:H=!1,status:D,signal:q}=A;
if(!this.#b)return D&&(D.fetch="get"),this.get(b,{allowStale:E,updateAgeOnGet:l,noDeleteOnStaleGet:y,status:D});const st={allowStale:E,updateAgeOnGet:l,noDeleteOnStaleGet:y,
ttl:S,noDisposeOnSet:T,size:U,sizeCalculation:B,noUpdateTTL:V,noDeleteOnFetchRejection:M,allowStaleOnFetchRejection:$,allowStaleOnFetchAbort:C,ignoreFetchAbort:j,
status:D,signal:q};let pt=this.#l.get(b);if(pt===void 0){D&&(D.fetch="miss");const wt=this.#$(b,pt,st,O);return wt.__returned=wt}else{const wt=this.#s[pt];if(this.#f(
wt)){const dt=E&&wt.__staleWhileFetching!==void 0;return D&&(D.fetch="inflight",dt&&(D.returnedStale=!0)),dt?wt.__staleWhileFetching:wt.__returned=wt}const k=this.#w(
pt);if(!H&&!k)return D&&(D.fetch="hit"),this.#_(pt),l&&this.#I(pt),D&&this.#n(D,pt),wt;const G=this.#$(b,pt,st,O),K=G.__staleWhileFetching!==void 0&&E;return D&&
(D.fetch=k?"stale":"refresh",K&&k&&(D.returnedStale=!0)),K?G.__staleWhileFetching:G.__returned=G}}async forceFetch(b,A={}){const E=await this.fetch(b,A);if(E===
void 0)throw new Error("fetch() returned undefined");return E}memo(b,A={}){const E=this.#S;if(!E)throw new Error("no memoMethod provided to constructor");const{
context:l,forceRefresh:y,...S}=A,T=this.get(b,S);if(!y&&T!==void 0)return T;const U=E(b,T,{options:S,context:l});return this.set(b,U,S),U}get(b,A={}){const{allowStale:E=this.
allowStale,updateAgeOnGet:l=this.updateAgeOnGet,noDeleteOnStaleGet:y=this.noDeleteOnStaleGet,status:S}=A,T=this.#l.get(b);if(T!==void 0){const U=this.#s[T],B=this.#f(
U);return S&&this.#n(S,T),this.#w(T)?(S&&(S.get="stale"),B?(S&&E&&U.__staleWhileFetching!==void 0&&(S.returnedStale=!0),E?U.__staleWhileFetching:void 0):(y||this.#C(
b,"expire"),S&&E&&(S.returnedStale=!0),E?U:void 0)):(S&&(S.get="hit"),B?U.__staleWhileFetching:(this.#_(T),l&&this.#I(T),U))}else S&&(S.get="miss")}#U(b,A){this.#v[A]=
b,this.#m[b]=A}#_(b){b!==this.#d&&(b===this.#y?this.#y=this.#m[b]:this.#U(this.#v[b],this.#m[b]),this.#U(this.#d,b),this.#d=b)}delete(b){return this.#C(b,"delet\
e")}#C(b,A){let E=!1;if(this.#u!==0){const l=this.#l.get(b);if(l!==void 0)if(E=!0,this.#u===1)this.#j(A);else{this.#L(l);const y=this.#s[l];if(this.#f(y)?y.__abortController.
abort(new Error("deleted")):(this.#T||this.#h)&&(this.#T&&this.#i?.(y,b,A),this.#h&&this.#p?.push([y,b,A])),this.#l.delete(b),this.#a[l]=void 0,this.#s[l]=void 0,
l===this.#d)this.#d=this.#v[l];else if(l===this.#y)this.#y=this.#m[l];else{const S=this.#v[l];this.#m[S]=this.#m[l];const T=this.#m[l];this.#v[T]=this.#v[l]}this.#u--,
this.#E.push(l)}}if(this.#h&&this.#p?.length){const l=this.#p;let y;for(;y=l?.shift();)this.#e?.(...y)}return E}clear(){return this.#j("delete")}#j(b){for(const A of this.#D(
{allowStale:!0})){const E=this.#s[A];if(this.#f(E))E.__abortController.abort(new Error("deleted"));else{const l=this.#a[A];this.#T&&this.#i?.(E,l,b),this.#h&&this.#p?.
push([E,l,b])}}if(this.#l.clear(),this.#s.fill(void 0),this.#a.fill(void 0),this.#g&&this.#x&&(this.#g.fill(0),this.#x.fill(0)),this.#A&&this.#A.fill(0),this.#y=
0,this.#d=0,this.#E.length=0,this.#c=0,this.#u=0,this.#h&&this.#p){const A=this.#p;let E;for(;E=A?.shift();)this.#e?.(...E)}}}m.LRUCache=v}),35957:((f,m,t)=>{var e=t(
60470),i=t(57187),o=t(46229),d=t(45330),n=t(73314),s=t(81967),r=t(95399);f.exports=function(u){if(!o(u))throw new n("Reflect.getPrototypeOf called on non-object");
if(s)return s(u);var c=d(u);if(c){var g=e("%"+c+".prototype%",!0);if(g)return g}return i(u.constructor)?u.constructor.prototype:u instanceof Object?r.prototype:
null}}),31360:((f,m,t)=>{var e=t(35957),i=t(81967);f.exports=function(){return typeof Reflect=="object"&&Reflect&&Reflect.getPrototypeOf?Reflect.getPrototypeOf:
i?function(n){return i(n)}:e}}),9002:((f,m,t)=>{const e=t(2822);f.exports={version:e.version}}),84928:(f=>{function m(r){return r&&r.__esModule&&Object.prototype.
hasOwnProperty.call(r,"default")?r.default:r}const t=new Int32Array([0,1996959894,3993919788,2567524794,124634137,1886057615,3915621685,2657392035,249268274,2044508324,
3772115230,2547177864,162941995,2125561021,3887607047,2428444049,498536548,1789927666,4089016648,2227061214,450548861,1843258603,4107580753,2211677639,325883990,
1684777152,4251122042,2321926636,335633487,1661365465,4195302755,2366115317,997073096,1281953886,3579855332,2724688242,1006888145,1258607687,3524101629,2768942443,
901097722,1119000684,3686517206,2898065728,853044451,1172266101,3705015759,2882616665,651767980,1373503546,3369554304,3218104598,565507253,1454621731,3485111705,
3099436303,671266974,1594198024,3322730930,2970347812,795835527,1483230225,3244367275,3060149565,1994146192,31158534,2563907772,4023717930,1907459465,112637215,
2680153253,3904427059,2013776290,251722036,2517215374,3775830040,2137656763,141376813,2439277719,3865271297,1802195444,476864866,2238001368,4066508878,1812370925,
453092731,2181625025,4111451223,1706088902,314042704,2344532202,4240017532,1658658271,366619977,2362670323,4224994405,1303535960,984961486,2747007092,3569037538,
1256170817,1037604311,2765210733,3554079995,1131014506,879679996,2909243462,3663771856,1141124467,855842277,2852801631,3708648649,1342533948,654459306,3188396048,
3373015174,1466479909,544179635,3110523913,3462522015,1591671054,702138776,2966460450,3352799412,1504918807,783551873,3082640443,3233442989,3988292384,2596254646,
62317068,1957810842,3939845945,2647816111,81470997,1943803523,3814918930,2489596804,225274430,2053790376,3826175755,2466906013,167816743,2097651377,4027552580,2265490386,
503444072,1762050814,4150417245,2154129355,426522225,1852507879,4275313526,2312317920,282753626,1742555852,4189708143,2394877945,397917763,1622183637,3604390888,
2714866558,953729732,1340076626,3518719985,2797360999,1068828381,1219638859,3624741850,2936675148,906185462,1090812512,3747672003,2825379669,829329135,1181335161,
3412177804,3160834842,628085408,1382605366,3423369109,3138078467,570562233,1426400815,3317316542,2998733608,733239954,1555261956,3268935591,3050360625,752459403,
1541320221,2607071920,3965973030,1969922972,40735498,2617837225,3943577151,1913087877,83908371,2512341634,3803740692,2075208622,213261112,2463272603,3855990285,
2094854071,198958881,2262029012,4057260610,1759359992,534414190,2176718541,4139329115,1873836001,414664567,2282248934,4279200368,1711684554,285281116,2405801727,
4167216745,1634467795,376229701,2685067896,3608007406,1308918612,956543938,2808555105,3495958263,1231636301,1047427035,2932959818,3654703836,1088359270,936918e3,
2847714899,3736837829,1202900863,817233897,3183342108,3401237130,1404277552,615818150,3134207493,3453421203,1423857449,601450431,3009837614,3294710456,1567103746,
711928724,3020668471,3272380065,1510334235,755167117]);function e(r){if(Buffer.isBuffer(r))return r;if(typeof r=="number")return Buffer.alloc(r);if(typeof r=="s\
tring")return Buffer.from(r);throw new Error("input must be buffer, number, or string, received "+typeof r)}function i(r){const a=e(4);return a.writeInt32BE(r,0),
a}function o(r,a){r=e(r),Buffer.isBuffer(a)&&(a=a.readUInt32BE(0));let u=~~a^-1;for(var c=0;c<r.length;c++)u=t[(u^r[c])&255]^u>>>8;return u^-1}function d(){return i(
o.apply(null,arguments))}d.signed=function(){return o.apply(null,arguments)},d.unsigned=function(){return o.apply(null,arguments)>>>0};var n=d;const s=m(n);f.exports=
s}),76799:((f,m,t)=>{t.d(m,{default:()=>kr});var e=t(33838),i=t(70857);function o(){return 8*1024*1024}function d(){const vt=process.env.ACTIONS_RUNTIME_TOKEN;if(!vt)
throw new Error("Unable to get the ACTIONS_RUNTIME_TOKEN env variable");return vt}function n(){const vt=process.env.ACTIONS_RESULTS_URL;if(!vt)throw new Error("\
Unable to get the ACTIONS_RESULTS_URL env variable");return new URL(vt).origin}function s(){const w=new URL(process.env.GITHUB_SERVER_URL||"https://github.com").
hostname.trimEnd().toUpperCase(),L=w==="GITHUB.COM",z=w.endsWith(".GHE.COM"),J=w.endsWith(".LOCALHOST");return!L&&!z&&!J}function r(){const vt=process.env.GITHUB_WORKSPACE;
if(!vt)throw new Error("Unable to get the GITHUB_WORKSPACE env variable");return vt}function a(){const vt=i.cpus().length;let w=32;if(vt>4){const z=16*vt;w=z>300?
300:z}const L=process.env.ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY;if(L){const z=parseInt(L);if(isNaN(z)||z<1)throw new Error("Invalid value set for ACTIONS_ARTIFACT\
_UPLOAD_CONCURRENCY env variable");return z<w?((0,e.pq)("Set concurrency based on the value set in ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY."),z):((0,e.pq)(`ACTIONS_\
ARTIFACT_UPLOAD_CONCURRENCY is higher than the cap of ${w} based on the number of cpus. Set it to the maximum value allowed.`),w)}return 5}function u(){const vt=process.
env.ACTIONS_ARTIFACT_UPLOAD_TIMEOUT_MS;if(!vt)return 3e5;const w=parseInt(vt);if(isNaN(w))throw new Error("Invalid value set for ACTIONS_ARTIFACT_UPLOAD_TIMEOUT\
_MS env variable");return w}function c(){const vt=process.env.ACTIONS_ARTIFACT_MAX_ARTIFACT_COUNT||"1000",w=parseInt(vt);if(isNaN(w)||w<1)throw new Error("Inval\
id value set for ACTIONS_ARTIFACT_MAX_ARTIFACT_COUNT env variable");return w}var g=t(79896),v=t(16928),p=t(68886);class b extends p.MessageType{constructor(){super(
"google.protobuf.Timestamp",[{no:1,name:"seconds",kind:"scalar",T:3},{no:2,name:"nanos",kind:"scalar",T:5}])}now(){const w=this.create(),L=Date.now();return w.seconds=
p.PbLong.from(Math.floor(L/1e3)).toString(),w.nanos=L%1e3*1e6,w}toDate(w){return new Date(p.PbLong.from(w.seconds).toNumber()*1e3+Math.ceil(w.nanos/1e6))}fromDate(w){
const L=this.create(),z=w.getTime();return L.seconds=p.PbLong.from(Math.floor(z/1e3)).toString(),L.nanos=z%1e3*1e6,L}internalJsonWrite(w,L){let z=p.PbLong.from(
w.seconds).toNumber()*1e3;if(z<Date.parse("0001-01-01T00:00:00Z")||z>Date.parse("9999-12-31T23:59:59Z"))throw new Error("Unable to encode Timestamp to JSON. Mus\
t be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive.");if(w.nanos<0)throw new Error("Unable to encode invalid Timestamp to JSON. Nanos must not be \
negative.");let J="Z";if(w.nanos>0){let ot=(w.nanos+1e9).toString().substring(1);ot.substring(3)==="000000"?J="."+ot.substring(0,3)+"Z":ot.substring(6)==="000"?
J="."+ot.substring(0,6)+"Z":J="."+ot+"Z"}return new Date(z).toISOString().replace(".000Z",J)}internalJsonRead(w,L,z){if(typeof w!="string")throw new Error("Unab\
le to parse Timestamp from JSON "+(0,p.typeofJsonValue)(w)+".");let J=w.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:Z|\.([0-9]{3,9})Z|([+-][0-9][0-9]:[0-9][0-9]))$/);
if(!J)throw new Error("Unable to parse Timestamp from JSON. Invalid format.");let ot=Date.parse(J[1]+"-"+J[2]+"-"+J[3]+"T"+J[4]+":"+J[5]+":"+J[6]+(J[8]?J[8]:"Z"));
if(Number.isNaN(ot))throw new Error("Unable to parse Timestamp from JSON. Invalid value.");if(ot<Date.parse("0001-01-01T00:00:00Z")||ot>Date.parse("9999-12-31T2\
3:59:59Z"))throw new globalThis.Error("Unable to parse Timestamp from JSON. Must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive.");return z||(z=
this.create()),z.seconds=p.PbLong.from(ot/1e3).toString(),z.nanos=0,J[7]&&(z.nanos=parseInt("1"+J[7]+"0".repeat(9-J[7].length))-1e9),z}create(w){const L={seconds:"\
0",nanos:0};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){
let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.seconds=w.int64().toString();break;case 2:ot.nanos=w.int32();break;default:
let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===
!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.seconds!=="0"&&L.tag(1,p.WireType.Varint).int64(w.seconds),
w.nanos!==0&&L.tag(2,p.WireType.Varint).int32(w.nanos);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const A=new b;
class E extends p.MessageType{constructor(){super("google.protobuf.DoubleValue",[{no:1,name:"value",kind:"scalar",T:1}])}internalJsonWrite(w,L){return this.refJsonWriter.
scalar(2,w.value,"value",!1,!0)}internalJsonRead(w,L,z){return z||(z=this.create()),z.value=this.refJsonReader.scalar(w,1,void 0,"value"),z}create(w){const L={value:0};
return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){
let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.value=w.double();break;default:let xt=z.readUnknownField;if(xt==="thr\
ow")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(
this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.value!==0&&L.tag(1,p.WireType.Bit64).double(w.value);let J=z.writeUnknownFields;return J!==!1&&
(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const l=new E;class y extends p.MessageType{constructor(){super("google.protobuf.FloatValue",[{no:1,
name:"value",kind:"scalar",T:2}])}internalJsonWrite(w,L){return this.refJsonWriter.scalar(1,w.value,"value",!1,!0)}internalJsonRead(w,L,z){return z||(z=this.create()),
z.value=this.refJsonReader.scalar(w,1,void 0,"value"),z}create(w){const L={value:0};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),
w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:
ot.value=w.float();break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);
let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.value!==0&&L.tag(1,p.WireType.
Bit32).float(w.value);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const S=new y;class T extends p.MessageType{constructor(){
super("google.protobuf.Int64Value",[{no:1,name:"value",kind:"scalar",T:3}])}internalJsonWrite(w,L){return this.refJsonWriter.scalar(p.ScalarType.INT64,w.value,"\
value",!1,!0)}internalJsonRead(w,L,z){return z||(z=this.create()),z.value=this.refJsonReader.scalar(w,p.ScalarType.INT64,p.LongType.STRING,"value"),z}create(w){
const L={value:"0"};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){
let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.value=w.int64().toString();break;default:let xt=z.readUnknownField;if(xt===
"throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:
xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.value!=="0"&&L.tag(1,p.WireType.Varint).int64(w.value);let J=z.writeUnknownFields;return J!==
!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const U=new T;class B extends p.MessageType{constructor(){super("google.protobuf.UInt64Value",
[{no:1,name:"value",kind:"scalar",T:4}])}internalJsonWrite(w,L){return this.refJsonWriter.scalar(p.ScalarType.UINT64,w.value,"value",!1,!0)}internalJsonRead(w,L,z){
return z||(z=this.create()),z.value=this.refJsonReader.scalar(w,p.ScalarType.UINT64,p.LongType.STRING,"value"),z}create(w){const L={value:"0"};return globalThis.
Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.
create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.value=w.uint64().toString();break;default:let xt=z.readUnknownField;if(xt==="throw")
throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.
typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.value!=="0"&&L.tag(1,p.WireType.Varint).uint64(w.value);let J=z.writeUnknownFields;return J!==!1&&
(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const V=new B;class M extends p.MessageType{constructor(){super("google.protobuf.Int32Value",[{no:1,
name:"value",kind:"scalar",T:5}])}internalJsonWrite(w,L){return this.refJsonWriter.scalar(5,w.value,"value",!1,!0)}internalJsonRead(w,L,z){return z||(z=this.create()),
z.value=this.refJsonReader.scalar(w,5,void 0,"value"),z}create(w){const L={value:0};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),
w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:
ot.value=w.int32();break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);
let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.value!==0&&L.tag(1,p.WireType.
Varint).int32(w.value);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const $=new M;class j extends p.MessageType{constructor(){
super("google.protobuf.UInt32Value",[{no:1,name:"value",kind:"scalar",T:13}])}internalJsonWrite(w,L){return this.refJsonWriter.scalar(13,w.value,"value",!1,!0)}internalJsonRead(w,L,z){
return z||(z=this.create()),z.value=this.refJsonReader.scalar(w,13,void 0,"value"),z}create(w){const L={value:0};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,
{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){
let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.value=w.uint32();break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct}\
 (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){
w.value!==0&&L.tag(1,p.WireType.Varint).uint32(w.value);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}
const C=new j;class O extends p.MessageType{constructor(){super("google.protobuf.BoolValue",[{no:1,name:"value",kind:"scalar",T:8}])}internalJsonWrite(w,L){return w.
value}internalJsonRead(w,L,z){return z||(z=this.create()),z.value=this.refJsonReader.scalar(w,8,void 0,"value"),z}create(w){const L={value:!1};return globalThis.
Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.
create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.value=w.bool();break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.
Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,
Nt)}}return ot}internalBinaryWrite(w,L,z){w.value!==!1&&L.tag(1,p.WireType.Varint).bool(w.value);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.
onWrite:J)(this.typeName,w,L),L}}const H=new O;class D extends p.MessageType{constructor(){super("google.protobuf.StringValue",[{no:1,name:"value",kind:"scalar",
T:9}])}internalJsonWrite(w,L){return w.value}internalJsonRead(w,L,z){return z||(z=this.create()),z.value=this.refJsonReader.scalar(w,9,void 0,"value"),z}create(w){
const L={value:""};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){
let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.value=w.string();break;default:let xt=z.readUnknownField;if(xt==="thr\
ow")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(
this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.value!==""&&L.tag(1,p.WireType.LengthDelimited).string(w.value);let J=z.writeUnknownFields;return J!==
!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const q=new D;class st extends p.MessageType{constructor(){super("google.protobuf.BytesValue",
[{no:1,name:"value",kind:"scalar",T:12}])}internalJsonWrite(w,L){return this.refJsonWriter.scalar(12,w.value,"value",!1,!0)}internalJsonRead(w,L,z){return z||(z=
this.create()),z.value=this.refJsonReader.scalar(w,12,void 0,"value"),z}create(w){const L={value:new Uint8Array(0)};return globalThis.Object.defineProperty(L,p.
MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.create(),Dt=w.pos+L;for(;w.
pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.value=w.bytes();break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown fie\
ld ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){
w.value.length&&L.tag(1,p.WireType.LengthDelimited).bytes(w.value);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,
w,L),L}}const pt=new st;var wt=t(44420);class k extends p.MessageType{constructor(){super("github.actions.results.api.v1.CreateArtifactRequest",[{no:1,name:"wor\
kflow_run_backend_id",kind:"scalar",T:9},{no:2,name:"workflow_job_run_backend_id",kind:"scalar",T:9},{no:3,name:"name",kind:"scalar",T:9},{no:4,name:"expires_at",
kind:"message",T:()=>A},{no:5,name:"version",kind:"scalar",T:5},{no:6,name:"mime_type",kind:"message",T:()=>q}])}create(w){const L={workflowRunBackendId:"",workflowJobRunBackendId:"",
name:"",version:0};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){
let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.workflowRunBackendId=w.string();break;case 2:ot.workflowJobRunBackendId=
w.string();break;case 3:ot.name=w.string();break;case 4:ot.expiresAt=A.internalBinaryRead(w,w.uint32(),z,ot.expiresAt);break;case 5:ot.version=w.int32();break;case 6:
ot.mimeType=q.internalBinaryRead(w,w.uint32(),z,ot.mimeType);break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct}\
 (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){
w.workflowRunBackendId!==""&&L.tag(1,p.WireType.LengthDelimited).string(w.workflowRunBackendId),w.workflowJobRunBackendId!==""&&L.tag(2,p.WireType.LengthDelimited).
string(w.workflowJobRunBackendId),w.name!==""&&L.tag(3,p.WireType.LengthDelimited).string(w.name),w.expiresAt&&A.internalBinaryWrite(w.expiresAt,L.tag(4,p.WireType.
LengthDelimited).fork(),z).join(),w.version!==0&&L.tag(5,p.WireType.Varint).int32(w.version),w.mimeType&&q.internalBinaryWrite(w.mimeType,L.tag(6,p.WireType.LengthDelimited).
fork(),z).join();let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const G=new k;class P extends p.MessageType{constructor(){
super("github.actions.results.api.v1.CreateArtifactResponse",[{no:1,name:"ok",kind:"scalar",T:8},{no:2,name:"signed_upload_url",kind:"scalar",T:9}])}create(w){const L={
ok:!1,signedUploadUrl:""};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),
L}internalBinaryRead(w,L,z,J){let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.ok=w.bool();break;case 2:ot.signedUploadUrl=
w.string();break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.
skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.ok!==!1&&L.tag(1,p.WireType.Varint).
bool(w.ok),w.signedUploadUrl!==""&&L.tag(2,p.WireType.LengthDelimited).string(w.signedUploadUrl);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.
onWrite:J)(this.typeName,w,L),L}}const K=new P;class dt extends p.MessageType{constructor(){super("github.actions.results.api.v1.FinalizeArtifactRequest",[{no:1,
name:"workflow_run_backend_id",kind:"scalar",T:9},{no:2,name:"workflow_job_run_backend_id",kind:"scalar",T:9},{no:3,name:"name",kind:"scalar",T:9},{no:4,name:"s\
ize",kind:"scalar",T:3},{no:5,name:"hash",kind:"message",T:()=>q}])}create(w){const L={workflowRunBackendId:"",workflowJobRunBackendId:"",name:"",size:"0"};return globalThis.
Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.
create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.workflowRunBackendId=w.string();break;case 2:ot.workflowJobRunBackendId=w.string();break;case 3:
ot.name=w.string();break;case 4:ot.size=w.int64().toString();break;case 5:ot.hash=q.internalBinaryRead(w,w.uint32(),z,ot.hash);break;default:let xt=z.readUnknownField;
if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.
onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.workflowRunBackendId!==""&&L.tag(1,p.WireType.LengthDelimited).string(w.workflowRunBackendId),
w.workflowJobRunBackendId!==""&&L.tag(2,p.WireType.LengthDelimited).string(w.workflowJobRunBackendId),w.name!==""&&L.tag(3,p.WireType.LengthDelimited).string(w.
name),w.size!=="0"&&L.tag(4,p.WireType.Varint).int64(w.size),w.hash&&q.internalBinaryWrite(w.hash,L.tag(5,p.WireType.LengthDelimited).fork(),z).join();let J=z.writeUnknownFields;
return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const ct=new dt;class It extends p.MessageType{constructor(){super("github.actions.\
results.api.v1.FinalizeArtifactResponse",[{no:1,name:"ok",kind:"scalar",T:8},{no:2,name:"artifact_id",kind:"scalar",T:3}])}create(w){const L={ok:!1,artifactId:"\
0"};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){
let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.ok=w.bool();break;case 2:ot.artifactId=w.int64().toString();break;default:
let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===
!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.ok!==!1&&L.tag(1,p.WireType.Varint).bool(w.ok),w.artifactId!==
"0"&&L.tag(2,p.WireType.Varint).int64(w.artifactId);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const Z=new It;
class mt extends p.MessageType{constructor(){super("github.actions.results.api.v1.ListArtifactsRequest",[{no:1,name:"workflow_run_backend_id",kind:"scalar",T:9},
{no:2,name:"workflow_job_run_backend_id",kind:"scalar",T:9},{no:3,name:"name_filter",kind:"message",T:()=>q},{no:4,name:"id_filter",kind:"message",T:()=>U}])}create(w){
const L={workflowRunBackendId:"",workflowJobRunBackendId:""};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.
reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.workflowRunBackendId=
w.string();break;case 2:ot.workflowJobRunBackendId=w.string();break;case 3:ot.nameFilter=q.internalBinaryRead(w,w.uint32(),z,ot.nameFilter);break;case 4:ot.idFilter=
U.internalBinaryRead(w,w.uint32(),z,ot.idFilter);break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire t\
ype ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){
w.workflowRunBackendId!==""&&L.tag(1,p.WireType.LengthDelimited).string(w.workflowRunBackendId),w.workflowJobRunBackendId!==""&&L.tag(2,p.WireType.LengthDelimited).
string(w.workflowJobRunBackendId),w.nameFilter&&q.internalBinaryWrite(w.nameFilter,L.tag(3,p.WireType.LengthDelimited).fork(),z).join(),w.idFilter&&U.internalBinaryWrite(
w.idFilter,L.tag(4,p.WireType.LengthDelimited).fork(),z).join();let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,
w,L),L}}const ht=new mt;class F extends p.MessageType{constructor(){super("github.actions.results.api.v1.ListArtifactsResponse",[{no:1,name:"artifacts",kind:"me\
ssage",repeat:2,T:()=>W}])}create(w){const L={artifacts:[]};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.
reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.artifacts.
push(W.internalBinaryRead(w,w.uint32(),z));break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}\
) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){for(let ot=0;ot<
w.artifacts.length;ot++)W.internalBinaryWrite(w.artifacts[ot],L.tag(1,p.WireType.LengthDelimited).fork(),z).join();let J=z.writeUnknownFields;return J!==!1&&(J==
!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const I=new F;class N extends p.MessageType{constructor(){super("github.actions.results.api.v1.ListArt\
ifactsResponse.MonolithArtifact",[{no:1,name:"workflow_run_backend_id",kind:"scalar",T:9},{no:2,name:"workflow_job_run_backend_id",kind:"scalar",T:9},{no:3,name:"\
database_id",kind:"scalar",T:3},{no:4,name:"name",kind:"scalar",T:9},{no:5,name:"size",kind:"scalar",T:3},{no:6,name:"created_at",kind:"message",T:()=>A},{no:7,
name:"digest",kind:"message",T:()=>q}])}create(w){const L={workflowRunBackendId:"",workflowJobRunBackendId:"",databaseId:"0",name:"",size:"0"};return globalThis.
Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.
create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.workflowRunBackendId=w.string();break;case 2:ot.workflowJobRunBackendId=w.string();break;case 3:
ot.databaseId=w.int64().toString();break;case 4:ot.name=w.string();break;case 5:ot.size=w.int64().toString();break;case 6:ot.createdAt=A.internalBinaryRead(w,w.
uint32(),z,ot.createdAt);break;case 7:ot.digest=q.internalBinaryRead(w,w.uint32(),z,ot.digest);break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.
Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,
Nt)}}return ot}internalBinaryWrite(w,L,z){w.workflowRunBackendId!==""&&L.tag(1,p.WireType.LengthDelimited).string(w.workflowRunBackendId),w.workflowJobRunBackendId!==
""&&L.tag(2,p.WireType.LengthDelimited).string(w.workflowJobRunBackendId),w.databaseId!=="0"&&L.tag(3,p.WireType.Varint).int64(w.databaseId),w.name!==""&&L.tag(
4,p.WireType.LengthDelimited).string(w.name),w.size!=="0"&&L.tag(5,p.WireType.Varint).int64(w.size),w.createdAt&&A.internalBinaryWrite(w.createdAt,L.tag(6,p.WireType.
LengthDelimited).fork(),z).join(),w.digest&&q.internalBinaryWrite(w.digest,L.tag(7,p.WireType.LengthDelimited).fork(),z).join();let J=z.writeUnknownFields;return J!==
!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const W=new N;class X extends p.MessageType{constructor(){super("github.actions.results.api.v1\
.GetSignedArtifactURLRequest",[{no:1,name:"workflow_run_backend_id",kind:"scalar",T:9},{no:2,name:"workflow_job_run_backend_id",kind:"scalar",T:9},{no:3,name:"n\
ame",kind:"scalar",T:9}])}create(w){const L={workflowRunBackendId:"",workflowJobRunBackendId:"",name:""};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,
{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){
let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.workflowRunBackendId=w.string();break;case 2:ot.workflowJobRunBackendId=w.string();break;case 3:ot.name=w.string();break;default:
let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===
!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.workflowRunBackendId!==""&&L.tag(1,p.WireType.LengthDelimited).
string(w.workflowRunBackendId),w.workflowJobRunBackendId!==""&&L.tag(2,p.WireType.LengthDelimited).string(w.workflowJobRunBackendId),w.name!==""&&L.tag(3,p.WireType.
LengthDelimited).string(w.name);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const R=new X;class h extends p.
MessageType{constructor(){super("github.actions.results.api.v1.GetSignedArtifactURLResponse",[{no:1,name:"signed_url",kind:"scalar",T:9}])}create(w){const L={signedUrl:""};
return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){
let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.signedUrl=w.string();break;default:let xt=z.readUnknownField;if(xt===
"throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:
xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.signedUrl!==""&&L.tag(1,p.WireType.LengthDelimited).string(w.signedUrl);let J=z.writeUnknownFields;
return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const x=new h;class Y extends p.MessageType{constructor(){super("github.actions.res\
ults.api.v1.DeleteArtifactRequest",[{no:1,name:"workflow_run_backend_id",kind:"scalar",T:9},{no:2,name:"workflow_job_run_backend_id",kind:"scalar",T:9},{no:3,name:"\
name",kind:"scalar",T:9}])}create(w){const L={workflowRunBackendId:"",workflowJobRunBackendId:"",name:""};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,
{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){
let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.workflowRunBackendId=w.string();break;case 2:ot.workflowJobRunBackendId=w.string();break;case 3:ot.name=w.string();break;default:
let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);let Nt=w.skip(Lt);xt!==!1&&(xt===
!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.workflowRunBackendId!==""&&L.tag(1,p.WireType.LengthDelimited).
string(w.workflowRunBackendId),w.workflowJobRunBackendId!==""&&L.tag(2,p.WireType.LengthDelimited).string(w.workflowJobRunBackendId),w.name!==""&&L.tag(3,p.WireType.
LengthDelimited).string(w.name);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:J)(this.typeName,w,L),L}}const ut=new Y;class yt extends p.
MessageType{constructor(){super("github.actions.results.api.v1.DeleteArtifactResponse",[{no:1,name:"ok",kind:"scalar",T:8},{no:2,name:"artifact_id",kind:"scalar",
T:3}])}create(w){const L={ok:!1,artifactId:"0"};return globalThis.Object.defineProperty(L,p.MESSAGE_TYPE,{enumerable:!1,value:this}),w!==void 0&&(0,p.reflectionMergePartial)(
this,L,w),L}internalBinaryRead(w,L,z,J){let ot=J??this.create(),Dt=w.pos+L;for(;w.pos<Dt;){let[Ct,Lt]=w.tag();switch(Ct){case 1:ot.ok=w.bool();break;case 2:ot.artifactId=
w.int64().toString();break;default:let xt=z.readUnknownField;if(xt==="throw")throw new globalThis.Error(`Unknown field ${Ct} (wire type ${Lt}) for ${this.typeName}`);
let Nt=w.skip(Lt);xt!==!1&&(xt===!0?p.UnknownFieldHandler.onRead:xt)(this.typeName,ot,Ct,Lt,Nt)}}return ot}internalBinaryWrite(w,L,z){w.ok!==!1&&L.tag(1,p.WireType.
Varint).bool(w.ok),w.artifactId!=="0"&&L.tag(2,p.WireType.Varint).int64(w.artifactId);let J=z.writeUnknownFields;return J!==!1&&(J==!0?p.UnknownFieldHandler.onWrite:
J)(this.typeName,w,L),L}}const rt=new yt,lt=new wt.C0("github.actions.results.api.v1.ArtifactService",[{name:"CreateArtifact",options:{},I:G,O:K},{name:"Finaliz\
eArtifact",options:{},I:ct,O:Z},{name:"ListArtifacts",options:{},I:ht,O:I},{name:"GetSignedArtifactURL",options:{},I:R,O:x},{name:"DeleteArtifact",options:{},I:ut,
O:rt}]);class Ot{constructor(w){this.rpc=w,this.CreateArtifact.bind(this),this.FinalizeArtifact.bind(this),this.ListArtifacts.bind(this),this.GetSignedArtifactURL.
bind(this),this.DeleteArtifact.bind(this)}CreateArtifact(w){const L=G.toJson(w,{useProtoFieldName:!0,emitDefaultValues:!1});return this.rpc.request("github.acti\
ons.results.api.v1.ArtifactService","CreateArtifact","application/json",L).then(J=>K.fromJson(J,{ignoreUnknownFields:!0}))}FinalizeArtifact(w){const L=ct.toJson(
w,{useProtoFieldName:!0,emitDefaultValues:!1});return this.rpc.request("github.actions.results.api.v1.ArtifactService","FinalizeArtifact","application/json",L).
then(J=>Z.fromJson(J,{ignoreUnknownFields:!0}))}ListArtifacts(w){const L=ht.toJson(w,{useProtoFieldName:!0,emitDefaultValues:!1});return this.rpc.request("githu\
b.actions.results.api.v1.ArtifactService","ListArtifacts","application/json",L).then(J=>I.fromJson(J,{ignoreUnknownFields:!0}))}GetSignedArtifactURL(w){const L=R.
toJson(w,{useProtoFieldName:!0,emitDefaultValues:!1});return this.rpc.request("github.actions.results.api.v1.ArtifactService","GetSignedArtifactURL","applicatio\
n/json",L).then(J=>x.fromJson(J,{ignoreUnknownFields:!0}))}DeleteArtifact(w){const L=ut.toJson(w,{useProtoFieldName:!0,emitDefaultValues:!1});return this.rpc.request(
"github.actions.results.api.v1.ArtifactService","DeleteArtifact","application/json",L).then(J=>rt.fromJson(J,{ignoreUnknownFields:!0}))}}class gt{constructor(w){
this.rpc=w,this.CreateArtifact.bind(this),this.FinalizeArtifact.bind(this),this.ListArtifacts.bind(this),this.GetSignedArtifactURL.bind(this),this.DeleteArtifact.
bind(this)}CreateArtifact(w){const L=CreateArtifactRequest.toBinary(w);return this.rpc.request("github.actions.results.api.v1.ArtifactService","CreateArtifact",
"application/protobuf",L).then(J=>CreateArtifactResponse.fromBinary(J))}FinalizeArtifact(w){const L=FinalizeArtifactRequest.toBinary(w);return this.rpc.request(
"github.actions.results.api.v1.ArtifactService","FinalizeArtifact","application/protobuf",L).then(J=>FinalizeArtifactResponse.fromBinary(J))}ListArtifacts(w){const L=ListArtifactsRequest.
toBinary(w);return this.rpc.request("github.actions.results.api.v1.ArtifactService","ListArtifacts","application/protobuf",L).then(J=>ListArtifactsResponse.fromBinary(
J))}GetSignedArtifactURL(w){const L=GetSignedArtifactURLRequest.toBinary(w);return this.rpc.request("github.actions.results.api.v1.ArtifactService","GetSignedAr\
tifactURL","application/protobuf",L).then(J=>GetSignedArtifactURLResponse.fromBinary(J))}DeleteArtifact(w){const L=DeleteArtifactRequest.toBinary(w);return this.
rpc.request("github.actions.results.api.v1.ArtifactService","DeleteArtifact","application/protobuf",L).then(J=>DeleteArtifactResponse.fromBinary(J))}}function Ut(vt){
if(!vt)return;const w=jt();w&&w<vt&&(e.$e(`Retention days cannot be greater than the maximum allowed retention set within the repository. Using ${w} instead.`),
vt=w);const L=new Date;return L.setDate(L.getDate()+vt),A.fromDate(L)}function jt(){const vt=process.env.GITHUB_RETENTION_DAYS;if(!vt)return;const w=parseInt(vt);
if(!isNaN(w))return w}const Ht=new Map([['"',' Double quote "'],[":"," Colon :"],["<"," Less than <"],[">"," Greater than >"],["|"," Vertical bar |"],["*"," Ast\
erisk *"],["?"," Question mark ?"],["\r"," Carriage return \\r"],[`
`," Line feed \\n"]]),$t=new Map([...Ht,["\\"," Backslash \\"],["/"," Forward slash /"]]);function Et(vt){if(!vt)throw new Error("Provided artifact name input d\
uring validation is empty");for(const[w,L]of $t)if(vt.includes(w))throw new Error(`The artifact name is not valid: ${vt}. Contains the following character: ${L}\

          
Invalid characters include: ${Array.from($t.values()).toString()}
          
These characters are not allowed in the artifact name due to limitations with certain file systems such as NTFS. To maintain file system agnostic behavior, thes\
e characters are intentionally not allowed to prevent potential problems with downloads on different file systems.`);(0,e.pq)("Artifact name is valid!")}function tt(vt){
if(!vt)throw new Error("Provided file path input during validation is empty");for(const[w,L]of Ht)if(vt.includes(w))throw new Error(`The path for one of the fil\
es in artifact is not valid: ${vt}. Contains the following character: ${L}
          
Invalid characters include: ${Array.from(Ht.values()).toString()}
          
The following characters are not allowed in files that are uploaded due to limitations with certain file systems such as NTFS. To maintain file system agnostic \
behavior, these characters are intentionally not allowed to prevent potential problems with downloads on different file systems.
          `)}var Tt=t(44942),Rt=t(92145),Bt=t(9002);function _t(){return`@actions/artifact-${Bt.version}`}class Jt extends Error{constructor(w=[]){let L="No fil\
es were found to upload";w.length>0&&(L+=`: ${w.join(", ")}`),super(L),this.files=w,this.name="FilesNotFoundError"}}class se extends Error{constructor(w){super(
w),this.name="InvalidResponseError"}}class ue extends Error{constructor(w="Artifact not found"){super(w),this.name="ArtifactNotFoundError"}}class ae extends Error{constructor(w="\
@actions/artifact v2.0.0+, upload-artifact@v4+ and download-artifact@v4+ are not currently supported on GHES."){super(w),this.name="GHESNotSupportedError"}}class Be extends Error{constructor(w){
const L=`Unable to make request: ${w}
If you are using self-hosted runners, please make sure your runner has access to all GitHub endpoints: https://docs.github.com/en/actions/hosting-your-own-runne\
rs/managing-self-hosted-runners/about-self-hosted-runners#communication-between-self-hosted-runners-and-github`;super(L),this.code=w,this.name="NetworkError"}}Be.
isNetworkErrorCode=vt=>vt?["ECONNRESET","ENOTFOUND","ETIMEDOUT","ECONNREFUSED","EHOSTUNREACH"].includes(vt):!1;class ze extends Error{constructor(){super(`Artif\
act storage quota has been hit. Unable to upload any new artifacts.
More info on storage limits: https://docs.github.com/en/billing/managing-billing-for-github-actions/about-billing-for-github-actions#calculating-minute-and-stor\
age-spending`),this.name="UsageError"}}ze.isUsageErrorMessage=vt=>vt?vt.includes("insufficient usage"):!1;class je extends Error{}je.prototype.name="InvalidToke\
nError";function nr(vt){return decodeURIComponent(atob(vt).replace(/(.)/g,(w,L)=>{let z=L.charCodeAt(0).toString(16).toUpperCase();return z.length<2&&(z="0"+z),
"%"+z}))}function Rr(vt){let w=vt.replace(/-/g,"+").replace(/_/g,"/");switch(w.length%4){case 0:break;case 2:w+="==";break;case 3:w+="=";break;default:throw new Error(
"base64 string is not of the correct length")}try{return nr(w)}catch{return atob(w)}}function qe(vt,w){if(typeof vt!="string")throw new je("Invalid token specif\
ied: must be a string");w||(w={});const L=w.header===!0?0:1,z=vt.split(".")[L];if(typeof z!="string")throw new je(`Invalid token specified: missing part #${L+1}`);
let J;try{J=Rr(z)}catch(ot){throw new je(`Invalid token specified: invalid base64 for part #${L+1} (${ot.message})`)}try{return JSON.parse(J)}catch(ot){throw new je(
`Invalid token specified: invalid json for part #${L+1} (${ot.message})`)}}const mr=new Error("Failed to get backend IDs: The provided JWT token is invalid and/\
or missing claims");function ur(){const vt=d(),w=qe(vt);if(!w.scp)throw mr;const L=w.scp.split(" ");if(L.length===0)throw mr;for(const z of L){const J=z.split("\
:");if(J?.[0]!=="Actions.Results")continue;if(J.length!==3)throw mr;const ot={workflowRunBackendId:J[1],workflowJobRunBackendId:J[2]};return e.Yz(`Workflow Run \
Backend ID: ${ot.workflowRunBackendId}`),e.Yz(`Workflow Job Run Backend ID: ${ot.workflowJobRunBackendId}`),ot}throw mr}function vr(vt){if(vt)try{const L=new URL(
vt).searchParams.get("sig");L&&((0,e.Pq)(L),(0,e.Pq)(encodeURIComponent(L)))}catch(w){(0,e.Yz)(`Failed to parse URL: ${vt} ${w instanceof Error?w.message:String(
w)}`)}}function ir(vt){if(typeof vt!="object"||vt===null){(0,e.Yz)("body is not an object or is null");return}"signed_upload_url"in vt&&typeof vt.signed_upload_url==
"string"&&vr(vt.signed_upload_url),"signed_url"in vt&&typeof vt.signed_url=="string"&&vr(vt.signed_url)}var at=function(vt,w,L,z){function J(ot){return ot instanceof
L?ot:new L(function(Dt){Dt(ot)})}return new(L||(L=Promise))(function(ot,Dt){function Ct(Nt){try{xt(z.next(Nt))}catch(Zt){Dt(Zt)}}function Lt(Nt){try{xt(z.throw(
Nt))}catch(Zt){Dt(Zt)}}function xt(Nt){Nt.done?ot(Nt.value):J(Nt.value).then(Ct,Lt)}xt((z=z.apply(vt,w||[])).next())})};class ft{constructor(w,L,z,J){this.maxAttempts=
5,this.baseRetryIntervalMilliseconds=8e3,this.retryMultiplier=1.5,this.retryTimeoutMilliseconds=12e4;const ot=d();this.baseUrl=n(),L&&(this.maxAttempts=L),z&&(this.
baseRetryIntervalMilliseconds=z),J&&(this.retryMultiplier=J),this.httpClient=new Tt.Qq(w,[new Rt.tZ(ot)])}request(w,L,z,J){return at(this,void 0,void 0,function*(){
const ot=new URL(`/twirp/${w}/${L}`,this.baseUrl).href;(0,e.Yz)(`[Request] ${L} ${ot}`);const Dt={"Content-Type":z};try{const{body:Ct}=yield this.retryableRequest(
()=>at(this,void 0,void 0,function*(){return this.httpClient.post(ot,JSON.stringify(J),Dt)}));return Ct}catch(Ct){throw new Error(`Failed to ${L}: ${Ct.message}`)}})}retryableRequest(w){
return at(this,void 0,void 0,function*(){let L=0,z="",J="",ot=0;for(;L<this.maxAttempts;){let Dt=!1,Ct;try{const xt=yield w(),Nt=xt.message.statusCode;Nt===Tt.Hv.
TooManyRequests&&(Ct=this.getRetryAfterSeconds(xt)),J=yield xt.readBody(),(0,e.Yz)(`[Response] - ${xt.message.statusCode}`),(0,e.Yz)(`Headers: ${JSON.stringify(
xt.message.headers,null,2)}`);const Zt=JSON.parse(J);if(ir(Zt),(0,e.Yz)(`Body: ${JSON.stringify(Zt,null,2)}`),this.isSuccessStatusCode(Nt))return{response:xt,body:Zt};
if(Dt=this.isRetryableHttpStatusCode(Nt),z=`Failed request: (${Nt}) ${xt.message.statusMessage}`,Zt.msg){if(ze.isUsageErrorMessage(Zt.msg))throw new ze;z=`${z}:\
 ${Zt.msg}`}}catch(xt){if(xt instanceof SyntaxError&&(0,e.Yz)(`Raw Body: ${J}`),xt instanceof ze)throw xt;if(Be.isNetworkErrorCode(xt?.code))throw new Be(xt?.code);
Dt=!0,z=xt.message}if(!Dt)throw new Error(`Received non-retryable error: ${z}`);if(L+1===this.maxAttempts)throw new Error(`Failed to make request after ${this.maxAttempts}\
 attempts: ${z}`);const Lt=Ct!==void 0?Ct*1e3:this.getExponentialRetryTimeMilliseconds(L);if(ot+Lt>this.retryTimeoutMilliseconds)throw new Error(`Retry wait of ${Lt}\
 ms would exceed the maximum total retry wait of ${this.retryTimeoutMilliseconds} ms: ${z}`);(0,e.pq)(`Attempt ${L+1} of ${this.maxAttempts} failed with error: ${z}\
. Retrying request in ${Lt} ms...`),yield this.sleep(Lt),ot+=Lt,L++}throw new Error("Request failed")})}isSuccessStatusCode(w){return w?w>=200&&w<300:!1}isRetryableHttpStatusCode(w){
return w?[Tt.Hv.BadGateway,Tt.Hv.GatewayTimeout,Tt.Hv.InternalServerError,Tt.Hv.ServiceUnavailable,Tt.Hv.TooManyRequests].includes(w):!1}getRetryAfterSeconds(w){
var L;const z=w.message.headers["retry-after"],J=(L=Array.isArray(z)?z[0]:z)===null||L===void 0?void 0:L.trim();if(J===void 0||!/^\d+$/.test(J))return;const ot=parseInt(
J,10);return!isNaN(ot)&&ot>0?ot:void 0}sleep(w){return at(this,void 0,void 0,function*(){return new Promise(L=>setTimeout(L,w))})}getExponentialRetryTimeMilliseconds(w){
if(w<0)throw new Error("attempt should be a positive integer");if(w===0)return this.baseRetryIntervalMilliseconds;const L=this.baseRetryIntervalMilliseconds*Math.
pow(this.retryMultiplier,w),z=L*this.retryMultiplier;return Math.trunc(Math.random()*(z-L)+L)}}function Vt(vt){const w=new ft(_t(),vt?.maxAttempts,vt?.retryIntervalMs,
vt?.retryMultiplier);return new Ot(w)}function Yt(vt){if(!g.existsSync(vt))throw new Error(`The provided rootDirectory ${vt} does not exist`);if(!g.statSync(vt).
isDirectory())throw new Error(`The provided rootDirectory ${vt} is not a valid directory`);(0,e.pq)("Root directory input is valid!")}function Qt(vt,w){const L=[];
w=(0,v.normalize)(w),w=(0,v.resolve)(w);for(let z of vt){const J=g.lstatSync(z,{throwIfNoEntry:!1});if(!J)throw new Error(`File ${z} does not exist`);if(J.isDirectory()){
const ot=z.replace(w,"");tt(ot),L.push({sourcePath:null,destinationPath:ot,stats:J})}else{if(z=(0,v.normalize)(z),z=(0,v.resolve)(z),!z.startsWith(w))throw new Error(
`The rootDirectory: ${w} is not a parent directory of the file: ${z}`);const ot=z.replace(w,"");tt(ot),L.push({sourcePath:z,destinationPath:ot,stats:J})}}return L}
var Ee=t(29790),Ne=t(76982),tr=t(2203),Ce=function(vt,w,L,z){function J(ot){return ot instanceof L?ot:new L(function(Dt){Dt(ot)})}return new(L||(L=Promise))(function(ot,Dt){
function Ct(Nt){try{xt(z.next(Nt))}catch(Zt){Dt(Zt)}}function Lt(Nt){try{xt(z.throw(Nt))}catch(Zt){Dt(Zt)}}function xt(Nt){Nt.done?ot(Nt.value):J(Nt.value).then(
Ct,Lt)}xt((z=z.apply(vt,w||[])).next())})};function Tr(vt,w,L){return Ce(this,void 0,void 0,function*(){let z=0,J=Date.now();const ot=new AbortController,Dt=Ae=>Ce(
this,void 0,void 0,function*(){return new Promise((gr,ar)=>{const lr=setInterval(()=>{Date.now()-J>Ae&&ar(new Error("Upload progress stalled."))},Ae);ot.signal.
addEventListener("abort",()=>{clearInterval(lr),gr()})})}),Ct=a(),Lt=o(),Nt=new Ee.jl(vt).getBlockBlobClient();e.Yz(`Uploading artifact to blob storage with max\
Concurrency: ${Ct}, bufferSize: ${Lt}, contentType: ${L}`);const yr={blobHTTPHeaders:{blobContentType:L},onProgress:Ae=>{e.pq(`Uploaded bytes ${Ae.loadedBytes}`),
z=Ae.loadedBytes,J=Date.now()},abortSignal:ot.signal};let Fe;const _e=new tr.PassThrough,rr=Ne.createHash("sha256");w.pipe(_e),w.pipe(rr).setEncoding("hex"),e.pq(
"Beginning upload of artifact content to blob storage");try{yield Promise.race([Nt.uploadStream(_e,Lt,Ct,yr),Dt(u())])}catch(Ae){throw Be.isNetworkErrorCode(Ae?.
code)?new Be(Ae?.code):Ae}finally{ot.abort()}return e.pq("Finished uploading artifact content to blob storage!"),rr.end(),Fe=rr.read(),e.pq(`SHA256 digest of up\
loaded artifact is ${Fe}`),z===0&&e.$e("No data was uploaded to blob storage. Reported upload byte count is 0."),{uploadSize:z,sha256Hash:Fe}})}var Me=t(91943),
sr=t(99392),fr=function(vt,w,L,z){function J(ot){return ot instanceof L?ot:new L(function(Dt){Dt(ot)})}return new(L||(L=Promise))(function(ot,Dt){function Ct(Nt){
try{xt(z.next(Nt))}catch(Zt){Dt(Zt)}}function Lt(Nt){try{xt(z.throw(Nt))}catch(Zt){Dt(Zt)}}function xt(Nt){Nt.done?ot(Nt.value):J(Nt.value).then(Ct,Lt)}xt((z=z.
apply(vt,w||[])).next())})};class br extends tr.Transform{constructor(w){super({highWaterMark:w})}_transform(w,L,z){z(null,w)}}function Ke(vt){return fr(this,void 0,
void 0,function*(){e.Yz(`Creating raw file upload stream for: ${vt}`);const w=o(),L=new br(w);let z=vt;(yield g.promises.lstat(vt)).isSymbolicLink()&&(z=yield(0,Me.
realpath)(vt));const ot=g.createReadStream(z,{highWaterMark:w});return ot.on("error",Dt=>{e.z3("An error has occurred while reading the file for upload"),e.z3(String(
Dt)),L.destroy(new Error("An error has occurred during file read for the artifact"))}),ot.pipe(L),L})}var or=function(vt,w,L,z){function J(ot){return ot instanceof
L?ot:new L(function(Dt){Dt(ot)})}return new(L||(L=Promise))(function(ot,Dt){function Ct(Nt){try{xt(z.next(Nt))}catch(Zt){Dt(Zt)}}function Lt(Nt){try{xt(z.throw(
Nt))}catch(Zt){Dt(Zt)}}function xt(Nt){Nt.done?ot(Nt.value):J(Nt.value).then(Ct,Lt)}xt((z=z.apply(vt,w||[])).next())})};const bt=6;function At(vt){return or(this,
arguments,void 0,function*(w,L=bt){e.Yz(`Creating Artifact archive with compressionLevel: ${L}`);const z=sr.create("zip",{highWaterMark:o(),zlib:{level:L}});z.on(
"error",Xt),z.on("warning",re),z.on("finish",le),z.on("end",ge);for(const Dt of w)if(Dt.sourcePath!==null){let Ct=Dt.sourcePath;Dt.stats.isSymbolicLink()&&(Ct=yield(0,Me.
realpath)(Dt.sourcePath)),z.file(Ct,{name:Dt.destinationPath})}else z.append("",{name:Dt.destinationPath});const J=o(),ot=new br(J);return e.Yz(`Zip write high \
watermark value ${ot.writableHighWaterMark}`),e.Yz(`Zip read high watermark value ${ot.readableHighWaterMark}`),z.pipe(ot),z.finalize(),ot})}const Xt=vt=>{throw e.
z3("An error has occurred while creating the zip file for upload"),e.pq(vt),new Error("An error has occurred during zip creation for the artifact")},re=vt=>{vt.
code==="ENOENT"?(e.$e("ENOENT warning during artifact zip creation. No such file or directory"),e.pq(vt)):(e.$e(`A non-blocking warning has occurred during arti\
fact zip creation: ${vt.code}`),e.pq(vt))},le=()=>{e.Yz("Zip stream for upload has finished.")},ge=()=>{e.Yz("Zip stream for upload has ended.")},Kt={".txt":"te\
xt/plain",".html":"text/html",".htm":"text/html",".css":"text/css",".csv":"text/csv",".xml":"text/xml",".md":"text/markdown",".js":"application/javascript",".mj\
s":"application/javascript",".json":"application/json",".png":"image/png",".jpg":"image/jpeg",".jpeg":"image/jpeg",".gif":"image/gif",".svg":"image/svg+xml",".w\
ebp":"image/webp",".ico":"image/x-icon",".bmp":"image/bmp",".tiff":"image/tiff",".tif":"image/tiff",".mp3":"audio/mpeg",".wav":"audio/wav",".ogg":"audio/ogg",".\
flac":"audio/flac",".mp4":"video/mp4",".webm":"video/webm",".avi":"video/x-msvideo",".mov":"video/quicktime",".pdf":"application/pdf",".doc":"application/msword",
".docx":"application/vnd.openxmlformats-officedocument.wordprocessingml.document",".xls":"application/vnd.ms-excel",".xlsx":"application/vnd.openxmlformats-offi\
cedocument.spreadsheetml.sheet",".ppt":"application/vnd.ms-powerpoint",".pptx":"application/vnd.openxmlformats-officedocument.presentationml.presentation",".zip":"\
application/zip",".tar":"application/x-tar",".gz":"application/gzip",".rar":"application/vnd.rar",".7z":"application/x-7z-compressed",".wasm":"application/wasm",
".yaml":"application/x-yaml",".yml":"application/x-yaml",".woff":"font/woff",".woff2":"font/woff2",".ttf":"font/ttf",".otf":"font/otf",".eot":"application/vnd.m\
s-fontobject"};function ce(vt){const w=v.extname(vt).toLowerCase();return Kt[w]||"application/octet-stream"}var Re=function(vt,w,L,z){function J(ot){return ot instanceof
L?ot:new L(function(Dt){Dt(ot)})}return new(L||(L=Promise))(function(ot,Dt){function Ct(Nt){try{xt(z.next(Nt))}catch(Zt){Dt(Zt)}}function Lt(Nt){try{xt(z.throw(
Nt))}catch(Zt){Dt(Zt)}}function xt(Nt){Nt.done?ot(Nt.value):J(Nt.value).then(Ct,Lt)}xt((z=z.apply(vt,w||[])).next())})};function xe(vt,w,L,z){return Re(this,void 0,
void 0,function*(){let J=`${vt}.zip`;if(z?.skipArchive){if(w.length===0)throw new Jt([]);if(w.length>1)throw new Error("skipArchive option is only supported whe\
n uploading a single file");if(!g.existsSync(w[0]))throw new Jt(w);J=v.basename(w[0]),vt=J}Et(vt),Yt(L);let ot=[];if(!z?.skipArchive&&(ot=Qt(w,L),ot.length===0))
throw new Jt(ot.flatMap(gr=>gr.sourcePath?[gr.sourcePath]:[]));const Dt=ce(J),Ct=ur(),Lt=Vt(),xt={workflowRunBackendId:Ct.workflowRunBackendId,workflowJobRunBackendId:Ct.
workflowJobRunBackendId,name:vt,mimeType:q.create({value:Dt}),version:7},Nt=Ut(z?.retentionDays);Nt&&(xt.expiresAt=Nt);const Zt=yield Lt.CreateArtifact(xt);if(!Zt.
ok)throw new se("CreateArtifact: response from backend was not ok");let yr;z?.skipArchive?yr=yield Ke(w[0]):yr=yield At(ot,z?.compressionLevel),e.pq(`Uploading \
artifact: ${J}`);const Fe=yield Tr(Zt.signedUploadUrl,yr,Dt),_e={workflowRunBackendId:Ct.workflowRunBackendId,workflowJobRunBackendId:Ct.workflowJobRunBackendId,
name:vt,size:Fe.uploadSize?Fe.uploadSize.toString():"0"};Fe.sha256Hash&&(_e.hash=q.create({value:`sha256:${Fe.sha256Hash}`})),e.pq("Finalizing artifact upload");
const rr=yield Lt.FinalizeArtifact(_e);if(!rr.ok)throw new se("FinalizeArtifact: response from backend was not ok");const Ae=BigInt(rr.artifactId);return e.pq(`\
Artifact ${vt} successfully finalized. Artifact ID ${Ae}`),{size:Fe.uploadSize,digest:Fe.sha256Hash,id:Number(Ae)}})}var ke=t(61351),$e=t(33991),me=function(vt,w,L,z){
function J(ot){return ot instanceof L?ot:new L(function(Dt){Dt(ot)})}return new(L||(L=Promise))(function(ot,Dt){function Ct(Nt){try{xt(z.next(Nt))}catch(Zt){Dt(
Zt)}}function Lt(Nt){try{xt(z.throw(Nt))}catch(Zt){Dt(Zt)}}function xt(Nt){Nt.done?ot(Nt.value):J(Nt.value).then(Ct,Lt)}xt((z=z.apply(vt,w||[])).next())})};const Ie=vt=>{
const w=new URL(vt);return w.search="",w.toString()};function Ge(vt){return me(this,void 0,void 0,function*(){try{return yield Me.access(vt),!0}catch(w){if(w.code===
"ENOENT")return!1;throw w}})}function ve(vt,w,L){return me(this,void 0,void 0,function*(){let z=0;for(;z<5;)try{return yield Te(vt,w,{skipDecompress:L})}catch(J){
z++,e.Yz(`Failed to download artifact after ${z} retries due to ${J.message}. Retrying in 5 seconds...`),yield new Promise(ot=>setTimeout(ot,5e3))}throw new Error(
`Artifact download failed after ${z} retries.`)})}function Te(vt,w){return me(this,arguments,void 0,function*(L,z,J={}){const{timeout:ot=30*1e3,skipDecompress:Dt=!1}=J,
Lt=yield new Tt.Qq(_t()).get(L);if(Lt.message.statusCode!==200)throw new Error(`Unexpected HTTP response from blob storage: ${Lt.message.statusCode} ${Lt.message.
statusMessage}`);const xt=Lt.message.headers["content-type"]||"",Nt=xt.split(";",1)[0].trim().toLowerCase(),yr=new URL(L).pathname.toLowerCase().endsWith(".zip"),
Fe=Nt==="application/zip"||Nt==="application/x-zip-compressed"||Nt==="application/zip-compressed"||yr,_e=Lt.message.headers["content-disposition"]||"";let rr="a\
rtifact";const Ae=_e.match(/filename\*\s*=\s*UTF-8''([^;\r\n]*)/i),gr=_e.match(/(?<!\*)filename\s*=\s*['"]?([^;\r\n"']*)['"]?/i),ar=Ae?.[1]||gr?.[1];ar&&(rr=v.basename(
decodeURIComponent(ar.trim()))),e.Yz(`Content-Type: ${xt}, mimeType: ${Nt}, urlEndsWithZip: ${yr}, isZip: ${Fe}, skipDecompress: ${Dt}`),e.Yz(`Content-Dispositi\
on: ${_e}, fileName: ${rr}`);let lr;return new Promise((Wr,nt)=>{const it=setTimeout(()=>{const kt=new Error(`Blob storage chunk did not respond in ${ot}ms`);Lt.
message.destroy(kt),nt(kt)},ot),St=kt=>{e.Yz(`response.message: Artifact download failed: ${kt.message}`),clearTimeout(it),nt(kt)},Pt=Ne.createHash("sha256").setEncoding(
"hex"),Ft=new tr.PassThrough().on("data",()=>{it.refresh()}).on("error",St);Lt.message.pipe(Ft),Ft.pipe(Pt);const Mt=()=>{clearTimeout(it),Pt&&(Pt.end(),lr=Pt.read(),
e.pq(`SHA256 digest of downloaded artifact is ${lr}`)),Wr({sha256Digest:`sha256:${lr}`})};if(Fe&&!Dt)Ft.pipe($e.Extract({path:z})).on("close",Mt).on("error",St);else{
const kt=v.join(z,rr),zt=g.createWriteStream(kt);e.pq(`Downloading raw file (non-zip) to: ${kt}`),Ft.pipe(zt).on("close",Mt).on("error",St)}})})}function He(vt,w,L,z,J){
return me(this,void 0,void 0,function*(){const ot=yield Le(J?.path),Dt=ke.Q(z);let Ct=!1;e.pq(`Downloading artifact '${vt}' from '${w}/${L}'`);const{headers:Lt,
status:xt}=yield Dt.rest.actions.downloadArtifact({owner:w,repo:L,artifact_id:vt,archive_format:"zip",request:{redirect:"manual"}});if(xt!==302)throw new Error(
`Unable to download artifact. Unexpected status: ${xt}`);const{location:Nt}=Lt;if(!Nt)throw new Error("Unable to redirect to artifact download url");e.pq(`Redir\
ecting to blob download url: ${Ie(Nt)}`);try{e.pq(`Starting download of artifact to: ${ot}`);const Zt=yield ve(Nt,ot,J?.skipDecompress);e.pq("Artifact download \
completed successfully."),J?.expectedHash&&J?.expectedHash!==Zt.sha256Digest&&(Ct=!0,e.Yz(`Computed digest: ${Zt.sha256Digest}`),e.Yz(`Expected digest: ${J.expectedHash}`))}catch(Zt){
throw new Error(`Unable to download and extract artifact: ${Zt.message}`)}return{downloadPath:ot,digestMismatch:Ct}})}function Ve(vt,w){return me(this,void 0,void 0,
function*(){const L=yield Le(w?.path),z=Vt();let J=!1;const{workflowRunBackendId:ot,workflowJobRunBackendId:Dt}=ur(),Ct={workflowRunBackendId:ot,workflowJobRunBackendId:Dt,
idFilter:U.create({value:vt.toString()})},{artifacts:Lt}=yield z.ListArtifacts(Ct);if(Lt.length===0)throw new ue(`No artifacts found for ID: ${vt}
Are you trying to download from a different run? Try specifying a github-token with \`actions:read\` scope.`);Lt.length>1&&e.$e("Multiple artifacts found, defau\
lting to first.");const xt={workflowRunBackendId:Lt[0].workflowRunBackendId,workflowJobRunBackendId:Lt[0].workflowJobRunBackendId,name:Lt[0].name},{signedUrl:Nt}=yield z.
GetSignedArtifactURL(xt);e.pq(`Redirecting to blob download url: ${Ie(Nt)}`);try{e.pq(`Starting download of artifact to: ${L}`);const Zt=yield ve(Nt,L,w?.skipDecompress);
e.pq("Artifact download completed successfully."),w?.expectedHash&&w?.expectedHash!==Zt.sha256Digest&&(J=!0,e.Yz(`Computed digest: ${Zt.sha256Digest}`),e.Yz(`Ex\
pected digest: ${w.expectedHash}`))}catch(Zt){throw new Error(`Unable to download and extract artifact: ${Zt.message}`)}return{downloadPath:L,digestMismatch:J}})}
function Le(){return me(this,arguments,void 0,function*(vt=r()){return(yield Ge(vt))?e.Yz(`Artifact destination folder already exists: ${vt}`):(e.Yz(`Artifact d\
estination folder does not exist, creating: ${vt}`),yield Me.mkdir(vt,{recursive:!0})),vt})}const cr=5,We=[400,401,403,404,422];function hr(vt,w=cr,L=We){var z;
if(w<=0)return[{enabled:!1},vt.request];const J={enabled:!0};L.length>0&&(J.doNotRetry=L);const ot=Object.assign(Object.assign({},vt.request),{retries:w});return e.
Yz(`GitHub client configured with: (retries: ${ot.retries}, retry-exempt-status-code: ${(z=J.doNotRetry)!==null&&z!==void 0?z:"octokit default: [400, 401, 403, \
404, 422]"})`),[J,ot]}var Ye=t(85555);const Pe="6.0.0";function Qe(vt){vt.hook.wrap("request",(w,L)=>{vt.log.debug("request",L);const z=Date.now(),J=vt.request.
endpoint.parse(L),ot=J.url.replace(L.baseUrl,"");return w(L).then(Dt=>{const Ct=Dt.headers["x-github-request-id"];return vt.log.info(`${J.method} ${ot} - ${Dt.status}\
 with id ${Ct} in ${Date.now()-z}ms`),Dt}).catch(Dt=>{const Ct=Dt.response?.headers["x-github-request-id"]||"UNKNOWN";throw vt.log.error(`${J.method} ${ot} - ${Dt.
status} with id ${Ct} in ${Date.now()-z}ms`),Dt})})}Qe.VERSION=Pe;var Ir=t(63251),Cr=t(31015),dr="0.0.0-development";function Ue(vt){return vt.request!==void 0}
async function Dr(vt,w,L,z){if(!Ue(L)||!L?.request.request)throw L;if(L.status>=400&&!vt.doNotRetry.includes(L.status)){const J=z.request.retries!=null?z.request.
retries:vt.retries,ot=Math.pow((z.request.retryCount||0)+1,2);throw w.retry.retryRequest(L,J,ot)}throw L}async function Pr(vt,w,L,z){const J=new Ir;return J.on(
"failed",function(ot,Dt){const Ct=~~ot.request.request?.retries,Lt=~~ot.request.request?.retryAfter;if(z.request.retryCount=Dt.retryCount+1,Ct>Dt.retryCount)return Lt*
vt.retryAfterBaseValue}),J.schedule(Gt.bind(null,vt,w,L),z)}async function Gt(vt,w,L,z){const J=await L(z);if(J.data&&J.data.errors&&J.data.errors.length>0&&/Something went wrong while executing your query/.
test(J.data.errors[0].message)){const ot=new Cr.G(J.data.errors[0].message,500,{request:z,response:J});return Dr(vt,w,ot,z)}return J}function et(vt,w){const L=Object.
assign({enabled:!0,retryAfterBaseValue:1e3,doNotRetry:[400,401,403,404,410,422,451],retries:3},w.retry),z={retry:{retryRequest:(J,ot,Dt)=>(J.request.request=Object.
assign({},J.request.request,{retries:ot,retryAfter:Dt}),J)}};return L.enabled&&(vt.hook.error("request",Dr.bind(null,L,z)),vt.hook.wrap("request",Pr.bind(null,L,
z))),z}et.VERSION=dr;var Wt=function(vt,w,L,z){function J(ot){return ot instanceof L?ot:new L(function(Dt){Dt(ot)})}return new(L||(L=Promise))(function(ot,Dt){function Ct(Nt){
try{xt(z.next(Nt))}catch(Zt){Dt(Zt)}}function Lt(Nt){try{xt(z.throw(Nt))}catch(Zt){Dt(Zt)}}function xt(Nt){Nt.done?ot(Nt.value):J(Nt.value).then(Ct,Lt)}xt((z=z.
apply(vt,w||[])).next())})};function ee(vt,w,L,z,J){return Wt(this,void 0,void 0,function*(){var ot;const[Dt,Ct]=hr(Ye.NT),Lt={log:void 0,userAgent:_t(),previews:void 0,
retry:Dt,request:Ct},Nt=yield(0,ke.Q)(J,Lt,et,Qe).request("GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts{?name}",{owner:L,repo:z,run_id:w,name:vt});
if(Nt.status!==200)throw new se(`Invalid response from GitHub API: ${Nt.status} (${(ot=Nt?.headers)===null||ot===void 0?void 0:ot["x-github-request-id"]})`);if(Nt.
data.artifacts.length===0)throw new ue(`Artifact not found for name: ${vt}
        Please ensure that your artifact is not expired and the artifact was uploaded using a compatible version of toolkit/upload-artifact.
        For more information, visit the GitHub Artifacts FAQ: https://github.com/actions/toolkit/blob/main/packages/artifact/docs/faq.md`);let Zt=Nt.data.artifacts[0];
return Nt.data.artifacts.length>1&&(Zt=Nt.data.artifacts.sort((yr,Fe)=>Fe.id-yr.id)[0],e.Yz(`More than one artifact found for a single name, returning newest (i\
d: ${Zt.id})`)),{artifact:{name:Zt.name,id:Zt.id,size:Zt.size_in_bytes,createdAt:Zt.created_at?new Date(Zt.created_at):void 0,digest:Zt.digest}}})}function oe(vt){
return Wt(this,void 0,void 0,function*(){var w;const L=Vt(),{workflowRunBackendId:z,workflowJobRunBackendId:J}=ur(),ot={workflowRunBackendId:z,workflowJobRunBackendId:J,
nameFilter:q.create({value:vt})},Dt=yield L.ListArtifacts(ot);if(Dt.artifacts.length===0)throw new ue(`Artifact not found for name: ${vt}
        Please ensure that your artifact is not expired and the artifact was uploaded using a compatible version of toolkit/upload-artifact.
        For more information, visit the GitHub Artifacts FAQ: https://github.com/actions/toolkit/blob/main/packages/artifact/docs/faq.md`);let Ct=Dt.artifacts[0];
return Dt.artifacts.length>1&&(Ct=Dt.artifacts.sort((Lt,xt)=>Number(xt.databaseId)-Number(Lt.databaseId))[0],e.Yz(`More than one artifact found for a single nam\
e, returning newest (id: ${Ct.databaseId})`)),{artifact:{name:Ct.name,id:Number(Ct.databaseId),size:Number(Ct.size),createdAt:Ct.createdAt?A.toDate(Ct.createdAt):
void 0,digest:(w=Ct.digest)===null||w===void 0?void 0:w.value}}})}var be=function(vt,w,L,z){function J(ot){return ot instanceof L?ot:new L(function(Dt){Dt(ot)})}
return new(L||(L=Promise))(function(ot,Dt){function Ct(Nt){try{xt(z.next(Nt))}catch(Zt){Dt(Zt)}}function Lt(Nt){try{xt(z.throw(Nt))}catch(Zt){Dt(Zt)}}function xt(Nt){
Nt.done?ot(Nt.value):J(Nt.value).then(Ct,Lt)}xt((z=z.apply(vt,w||[])).next())})};function he(vt,w,L,z,J){return be(this,void 0,void 0,function*(){var ot;const[Dt,
Ct]=hr(Ye.NT),Lt={log:void 0,userAgent:_t(),previews:void 0,retry:Dt,request:Ct},xt=(0,ke.Q)(J,Lt,et,Qe),Nt=yield ee(vt,w,L,z,J),Zt=yield xt.rest.actions.deleteArtifact(
{owner:L,repo:z,artifact_id:Nt.artifact.id});if(Zt.status!==204)throw new se(`Invalid response from GitHub API: ${Zt.status} (${(ot=Zt?.headers)===null||ot===void 0?
void 0:ot["x-github-request-id"]})`);return{id:Nt.artifact.id}})}function wr(vt){return be(this,void 0,void 0,function*(){const w=Vt(),{workflowRunBackendId:L,workflowJobRunBackendId:z}=ur(),
J={workflowRunBackendId:L,workflowJobRunBackendId:z,nameFilter:q.create({value:vt})},ot=yield w.ListArtifacts(J);if(ot.artifacts.length===0)throw new ue(`Artifa\
ct not found for name: ${vt}`);let Dt=ot.artifacts[0];ot.artifacts.length>1&&(Dt=ot.artifacts.sort((xt,Nt)=>Number(Nt.databaseId)-Number(xt.databaseId))[0],(0,e.
Yz)(`More than one artifact found for a single name, returning newest (id: ${Dt.databaseId})`));const Ct={workflowRunBackendId:Dt.workflowRunBackendId,workflowJobRunBackendId:Dt.
workflowJobRunBackendId,name:Dt.name},Lt=yield w.DeleteArtifact(Ct);return(0,e.pq)(`Artifact '${vt}' (ID: ${Lt.artifactId}) deleted`),{id:Number(Lt.artifactId)}})}
var Xe=function(vt,w,L,z){function J(ot){return ot instanceof L?ot:new L(function(Dt){Dt(ot)})}return new(L||(L=Promise))(function(ot,Dt){function Ct(Nt){try{xt(
z.next(Nt))}catch(Zt){Dt(Zt)}}function Lt(Nt){try{xt(z.throw(Nt))}catch(Zt){Dt(Zt)}}function xt(Nt){Nt.done?ot(Nt.value):J(Nt.value).then(Ct,Lt)}xt((z=z.apply(vt,
w||[])).next())})};const fe=c(),De=100,er=Math.ceil(fe/De);function Ar(vt,w,L,z){return Xe(this,arguments,void 0,function*(J,ot,Dt,Ct,Lt=!1){(0,e.pq)(`Fetching \
artifact list for workflow run ${J} in repository ${ot}/${Dt}`);let xt=[];const[Nt,Zt]=hr(Ye.NT),yr={log:void 0,userAgent:_t(),previews:void 0,retry:Nt,request:Zt},
Fe=(0,ke.Q)(Ct,yr,et,Qe);let _e=1;const{data:rr}=yield Fe.request("GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts",{owner:ot,repo:Dt,run_id:J,per_page:De,
page:_e});let Ae=Math.ceil(rr.total_count/De);const gr=rr.total_count;gr>fe&&((0,e.$e)(`Workflow run ${J} has ${gr} artifacts, exceeding the limit of ${fe}. Res\
ults will be incomplete as only the first ${fe} artifacts will be returned`),Ae=er);for(const ar of rr.artifacts)xt.push({name:ar.name,id:ar.id,size:ar.size_in_bytes,
createdAt:ar.created_at?new Date(ar.created_at):void 0,digest:ar.digest});for(_e++,_e;_e<=Ae;_e++){(0,e.Yz)(`Fetching page ${_e} of artifact list`);const{data:ar}=yield Fe.
request("GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts",{owner:ot,repo:Dt,run_id:J,per_page:De,page:_e});for(const lr of ar.artifacts)xt.push({name:lr.
name,id:lr.id,size:lr.size_in_bytes,createdAt:lr.created_at?new Date(lr.created_at):void 0,digest:lr.digest})}return Lt&&(xt=Je(xt)),(0,e.pq)(`Found ${xt.length}\
 artifact(s)`),{artifacts:xt}})}function xr(){return Xe(this,arguments,void 0,function*(vt=!1){const w=Vt(),{workflowRunBackendId:L,workflowJobRunBackendId:z}=ur(),
J={workflowRunBackendId:L,workflowJobRunBackendId:z};let Dt=(yield w.ListArtifacts(J)).artifacts.map(Ct=>{var Lt;return{name:Ct.name,id:Number(Ct.databaseId),size:Number(
Ct.size),createdAt:Ct.createdAt?A.toDate(Ct.createdAt):void 0,digest:(Lt=Ct.digest)===null||Lt===void 0?void 0:Lt.value}});return vt&&(Dt=Je(Dt)),(0,e.pq)(`Foun\
d ${Dt.length} artifact(s)`),{artifacts:Dt}})}function Je(vt){vt.sort((z,J)=>J.id-z.id);const w=[],L=new Set;for(const z of vt)L.has(z.name)||(w.push(z),L.add(z.
name));return w}var pr=function(vt,w,L,z){function J(ot){return ot instanceof L?ot:new L(function(Dt){Dt(ot)})}return new(L||(L=Promise))(function(ot,Dt){function Ct(Nt){
try{xt(z.next(Nt))}catch(Zt){Dt(Zt)}}function Lt(Nt){try{xt(z.throw(Nt))}catch(Zt){Dt(Zt)}}function xt(Nt){Nt.done?ot(Nt.value):J(Nt.value).then(Ct,Lt)}xt((z=z.
apply(vt,w||[])).next())})},Br=function(vt,w){var L={};for(var z in vt)Object.prototype.hasOwnProperty.call(vt,z)&&w.indexOf(z)<0&&(L[z]=vt[z]);if(vt!=null&&typeof Object.
getOwnPropertySymbols=="function")for(var J=0,z=Object.getOwnPropertySymbols(vt);J<z.length;J++)w.indexOf(z[J])<0&&Object.prototype.propertyIsEnumerable.call(vt,
z[J])&&(L[z[J]]=vt[z[J]]);return L};class Nr{uploadArtifact(w,L,z,J){return pr(this,void 0,void 0,function*(){try{if(s())throw new ae;return xe(w,L,z,J)}catch(ot){
throw(0,e.$e)(`Artifact upload failed with error: ${ot}.

Errors can be temporary, so please try again and optionally run the action with debug mode enabled for more information.

If the error persists, please check whether Actions is operating normally at [https://githubstatus.com](https://www.githubstatus.com).`),ot}})}downloadArtifact(w,L){
return pr(this,void 0,void 0,function*(){try{if(s())throw new ae;if(L?.findBy){const{findBy:{repositoryOwner:z,repositoryName:J,token:ot}}=L,Dt=Br(L,["findBy"]);
return He(w,z,J,ot,Dt)}return Ve(w,L)}catch(z){throw(0,e.$e)(`Download Artifact failed with error: ${z}.

Errors can be temporary, so please try again and optionally run the action with debug mode enabled for more information.

If the error persists, please check whether Actions and API requests are operating normally at [https://githubstatus.com](https://www.githubstatus.com).`),z}})}listArtifacts(w){
return pr(this,void 0,void 0,function*(){try{if(s())throw new ae;if(w?.findBy){const{findBy:{workflowRunId:L,repositoryOwner:z,repositoryName:J,token:ot}}=w;return Ar(
L,z,J,ot,w?.latest)}return xr(w?.latest)}catch(L){throw(0,e.$e)(`Listing Artifacts failed with error: ${L}.

Errors can be temporary, so please try again and optionally run the action with debug mode enabled for more information.

If the error persists, please check whether Actions and API requests are operating normally at [https://githubstatus.com](https://www.githubstatus.com).`),L}})}getArtifact(w,L){
return pr(this,void 0,void 0,function*(){try{if(s())throw new ae;if(L?.findBy){const{findBy:{workflowRunId:z,repositoryOwner:J,repositoryName:ot,token:Dt}}=L;return ee(
w,z,J,ot,Dt)}return oe(w)}catch(z){throw(0,e.$e)(`Get Artifact failed with error: ${z}.

Errors can be temporary, so please try again and optionally run the action with debug mode enabled for more information.

If the error persists, please check whether Actions and API requests are operating normally at [https://githubstatus.com](https://www.githubstatus.com).`),z}})}deleteArtifact(w,L){
return pr(this,void 0,void 0,function*(){try{if(s())throw new ae;if(L?.findBy){const{findBy:{repositoryOwner:z,repositoryName:J,workflowRunId:ot,token:Dt}}=L;return he(
w,ot,z,J,Dt)}return wr(w)}catch(z){throw(0,e.$e)(`Delete Artifact failed with error: ${z}.

Errors can be temporary, so please try again and optionally run the action with debug mode enabled for more information.

If the error persists, please check whether Actions and API requests are operating normally at [https://githubstatus.com](https://www.githubstatus.com).`),z}})}}
const kr=new Nr}),2822:(f=>{f.exports=JSON.parse('{"name":"@actions/artifact","version":"6.3.1","preview":true,"description":"Actions artifact lib","keywords":[\
"github","actions","artifact"],"homepage":"https://github.com/actions/toolkit/tree/main/packages/artifact","license":"MIT","type":"module","main":"lib/artifact.\
js","types":"lib/artifact.d.ts","exports":{".":{"types":"./lib/artifact.d.ts","import":"./lib/artifact.js"}},"directories":{"lib":"lib","test":"__tests__"},"fil\
es":["lib","!.DS_Store"],"publishConfig":{"access":"public"},"repository":{"type":"git","url":"git+https://github.com/actions/toolkit.git","directory":"packages\
/artifact"},"scripts":{"audit-moderate":"npm install && npm audit --json --audit-level=moderate > audit.json","test":"cd ../../ && npm run test ./packages/artif\
act","bootstrap":"cd ../../ && npm run bootstrap","tsc-run":"tsc && cp src/internal/shared/package-version.cjs lib/internal/shared/","tsc":"npm run bootstrap &&\
 npm run tsc-run","gen:docs":"typedoc --plugin typedoc-plugin-markdown --out docs/generated src/artifact.ts --githubPages false --readme none"},"bugs":{"url":"h\
ttps://github.com/actions/toolkit/issues"},"dependencies":{"@actions/core":"^3.0.1","@actions/github":"^9.1.1","@actions/http-client":"^4.0.1","@azure/storage-b\
lob":"^12.31.0","@octokit/core":"^7.0.6","@octokit/plugin-request-log":"^6.0.0","@octokit/plugin-retry":"^8.1.0","@octokit/request":"^10.0.8","@octokit/request-\
error":"^7.1.0","@protobuf-ts/runtime":"^2.11.1","@protobuf-ts/runtime-rpc":"^2.11.1","archiver":"^7.0.1","jwt-decode":"^4.0.0","unzip-stream":"^0.3.1"},"devDep\
endencies":{"@protobuf-ts/plugin":"^2.11.1","@types/archiver":"^7.0.0","@types/unzip-stream":"^0.3.4","typedoc":"^0.28.19","typedoc-plugin-markdown":"^4.11.0","\
typescript":"^5.9.3"},"overrides":{"uri-js":"npm:uri-js-replace@^1.0.1","node-fetch":"^3.3.2"}}')})};
