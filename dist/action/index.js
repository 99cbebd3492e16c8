"use strict";import*as S from"module";import*as j from"node:module";import{createRequire as t}from"module";var E={36769:((r,s,e)=>{e.a(r,async(m,n)=>{try{var a=e(73024),o=e.
n(a);const i=process.env.STATE_unsaved;if(!i||(0,a.existsSync)(i)){await Promise.all([e.e(160),e.e(876)]).then(e.bind(e,76876));const{main:l,post:u}=await Promise.
all([e.e(160),e.e(794),e.e(748)]).then(e.bind(e,6748));await(i?u(i):l())}n()}catch(i){n(i)}},1)}),73550:((r,s,e)=>{var m=a=>{var o={};return e.d(o,a),o},n=a=>(()=>a);
r.exports=m({createRequire:()=>S.createRequire})}),10168:((r,s,e)=>{var m=a=>{var o={};return e.d(o,a),o},n=a=>(()=>a);r.exports=m({createRequire:()=>j.createRequire})}),
42613:(r=>{r.exports=t(import.meta.url)("assert")}),20181:(r=>{r.exports=t(import.meta.url)("buffer")}),35317:(r=>{r.exports=t(import.meta.url)("child_process")}),
49140:(r=>{r.exports=t(import.meta.url)("constants")}),76982:(r=>{r.exports=t(import.meta.url)("crypto")}),72250:(r=>{r.exports=t(import.meta.url)("dns")}),24434:(r=>{
r.exports=t(import.meta.url)("events")}),79896:(r=>{r.exports=t(import.meta.url)("fs")}),91943:(r=>{r.exports=t(import.meta.url)("fs/promises")}),58611:(r=>{r.exports=
t(import.meta.url)("http")}),65692:(r=>{r.exports=t(import.meta.url)("https")}),69278:(r=>{r.exports=t(import.meta.url)("net")}),34589:(r=>{r.exports=t(import.meta.
url)("node:assert")}),16698:(r=>{r.exports=t(import.meta.url)("node:async_hooks")}),4573:(r=>{r.exports=t(import.meta.url)("node:buffer")}),31421:(r=>{r.exports=
t(import.meta.url)("node:child_process")}),37540:(r=>{r.exports=t(import.meta.url)("node:console")}),77598:(r=>{r.exports=t(import.meta.url)("node:crypto")}),53053:(r=>{
r.exports=t(import.meta.url)("node:diagnostics_channel")}),40610:(r=>{r.exports=t(import.meta.url)("node:dns")}),78474:(r=>{r.exports=t(import.meta.url)("node:e\
vents")}),73024:(r=>{r.exports=t(import.meta.url)("node:fs")}),51455:(r=>{r.exports=t(import.meta.url)("node:fs/promises")}),37067:(r=>{r.exports=t(import.meta.
url)("node:http")}),32467:(r=>{r.exports=t(import.meta.url)("node:http2")}),44708:(r=>{r.exports=t(import.meta.url)("node:https")}),77030:(r=>{r.exports=t(import.meta.
url)("node:net")}),48161:(r=>{r.exports=t(import.meta.url)("node:os")}),76760:(r=>{r.exports=t(import.meta.url)("node:path")}),53916:(r=>{r.exports=t(import.meta.
url)("node:path/posix")}),643:(r=>{r.exports=t(import.meta.url)("node:perf_hooks")}),1708:(r=>{r.exports=t(import.meta.url)("node:process")}),41792:(r=>{r.exports=
t(import.meta.url)("node:querystring")}),57075:(r=>{r.exports=t(import.meta.url)("node:stream")}),46466:(r=>{r.exports=t(import.meta.url)("node:stream/promises")}),
46193:(r=>{r.exports=t(import.meta.url)("node:string_decoder")}),58500:(r=>{r.exports=t(import.meta.url)("node:timers/promises")}),41692:(r=>{r.exports=t(import.meta.
url)("node:tls")}),73136:(r=>{r.exports=t(import.meta.url)("node:url")}),57975:(r=>{r.exports=t(import.meta.url)("node:util")}),73429:(r=>{r.exports=t(import.meta.
url)("node:util/types")}),78877:(r=>{r.exports=t(import.meta.url)("node:v8")}),75919:(r=>{r.exports=t(import.meta.url)("node:worker_threads")}),38522:(r=>{r.exports=
t(import.meta.url)("node:zlib")}),70857:(r=>{r.exports=t(import.meta.url)("os")}),16928:(r=>{r.exports=t(import.meta.url)("path")}),932:(r=>{r.exports=t(import.meta.
url)("process")}),2203:(r=>{r.exports=t(import.meta.url)("stream")}),13193:(r=>{r.exports=t(import.meta.url)("string_decoder")}),53557:(r=>{r.exports=t(import.meta.
url)("timers")}),64756:(r=>{r.exports=t(import.meta.url)("tls")}),52018:(r=>{r.exports=t(import.meta.url)("tty")}),87016:(r=>{r.exports=t(import.meta.url)("url")}),
39023:(r=>{r.exports=t(import.meta.url)("util")}),43106:(r=>{r.exports=t(import.meta.url)("zlib")})},_={};function p(r){var s=_[r];if(s!==void 0)return s.exports;
var e=_[r]={id:r,loaded:!1,exports:{}},m=!0;try{E[r].call(e.exports,e,e.exports,p),m=!1}finally{m&&delete _[r]}return e.loaded=!0,e.exports}p.m=E,typeof p<"u"&&
(p.ab=decodeURIComponent(new URL(".",import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/)?1:0,-1)+"/"),(()=>{var r=typeof Symbol=="function"?
Symbol("webpack queues"):"__webpack_queues__",s=typeof Symbol=="function"?Symbol("webpack exports"):"__webpack_exports__",e=typeof Symbol=="function"?Symbol("we\
bpack error"):"__webpack_error__",m=a=>{a&&a.d<1&&(a.d=1,a.forEach(o=>o.r--),a.forEach(o=>o.r--?o.r++:o()))},n=a=>a.map(o=>{if(o!==null&&typeof o=="object"){if(o[r])
return o;if(o.then){var i=[];i.d=0,o.then(d=>{l[s]=d,m(i)},d=>{l[e]=d,m(i)});var l={};return l[r]=d=>d(i),l}}var u={};return u[r]=d=>{},u[s]=o,u});p.a=(a,o,i)=>{
var l;i&&((l=[]).d=-1);var u=new Set,d=a.exports,h,y,w,v=new Promise((f,x)=>{w=x,y=f});v[s]=d,v[r]=f=>(l&&f(l),u.forEach(f),v.catch(x=>{})),a.exports=v,o(f=>{h=
n(f);var x,P=()=>h.map(b=>{if(b[e])throw b[e];return b[s]}),O=new Promise(b=>{x=()=>b(P),x.r=0;var R=c=>c!==l&&!u.has(c)&&(u.add(c),c&&!c.d&&(x.r++,c.push(x)));
h.map(c=>c[r](R))});return x.r?O:P()},f=>(f?w(v[e]=f):y(d),m(l))),l&&l.d<0&&(l.d=0)}})(),p.n=r=>{var s=r&&r.__esModule?()=>r.default:()=>r;return p.d(s,{a:s}),s},
(()=>{var r=Object.getPrototypeOf?e=>Object.getPrototypeOf(e):e=>e.__proto__,s;p.t=function(e,m){if(m&1&&(e=this(e)),m&8||typeof e=="object"&&e&&(m&4&&e.__esModule||
m&16&&typeof e.then=="function"))return e;var n=Object.create(null);p.r(n);var a={};s=s||[null,r({}),r([]),r(r)];for(var o=m&2&&e;typeof o=="object"&&!~s.indexOf(
o);o=r(o))Object.getOwnPropertyNames(o).forEach(i=>a[i]=()=>e[i]);return a.default=()=>e,p.d(n,a),n}})(),p.d=(r,s)=>{for(var e in s)p.o(s,e)&&!p.o(r,e)&&Object.
defineProperty(r,e,{enumerable:!0,get:s[e]})},p.f={},p.e=r=>Promise.all(Object.keys(p.f).reduce((s,e)=>(p.f[e](r,s),s),[])),p.u=r=>""+r+".index.js",p.o=(r,s)=>Object.
prototype.hasOwnProperty.call(r,s),p.r=r=>{typeof Symbol<"u"&&Symbol.toStringTag&&Object.defineProperty(r,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(
r,"__esModule",{value:!0})},p.nmd=r=>(r.paths=[],r.children||(r.children=[]),r),(()=>{var r;if(typeof import.meta.url=="string"&&(r=import.meta.url),!r)throw new Error(
"Automatic publicPath is not supported in this browser");r=r.replace(/#.*$/,"").replace(/\?.*$/,"").replace(/\/[^\/]+$/,"/"),p.p=r})(),(()=>{p.b=new URL("./",import.meta.
url);var r={792:0},s=e=>{var{ids:m,modules:n,runtime:a}=e,o,i,l=0;for(o in n)p.o(n,o)&&(p.m[o]=n[o]);for(a&&a(p);l<m.length;l++)i=m[l],p.o(r,i)&&r[i]&&r[i][0](),
r[m[l]]=0};p.f.j=(e,m)=>{var n=p.o(r,e)?r[e]:void 0;if(n!==0)if(n)m.push(n[1]);else{var a=import("./"+p.u(e)).then(s,o=>{throw r[e]!==0&&(r[e]=void 0),o}),a=Promise.
race([a,new Promise(o=>n=r[e]=[o])]);m.push(n[1]=a)}}})();var g=p(36769);g=await g;
