"use strict";export const id=457,ids=[457],modules={24838:((Pt,Ge,re)=>{re.d(Ge,{Jv:()=>$t});const S=globalThis.Buffer;function Wt(e,t){if(!e)throw new Error(t)}function A(e){
if(!(e&&e instanceof Uint8Array))throw new TypeError("Expected an Uint8Array")}const B=e=>e.byteLength<=64&&e.BYTES_PER_ELEMENT===1?S.from(e):S.from(e.buffer,e.
byteOffset,e.byteLength),qe="Input is not a string",ze="Input is not well-formed Unicode";function Yt(e,t){switch(t){case"uint8":if(e.constructor!==Uint8Array)throw new Error(
"Unexpected");return e;case"arraybuffer":if(e.byteLength!==e.buffer.byteLength)throw new Error("Unexpected");return e.buffer;case"buffer":return e.length<=64?S.
from(e):S.from(e.buffer,e.byteOffset,e.byteLength)}throw new TypeError("Unexpected format")}function Je(e,t){switch(t){case"uint8":return e.length<=64||e.byteOffset!==
0||e.byteLength!==e.buffer.byteLength?new Uint8Array(e):new Uint8Array(e.buffer,e.byteOffset,e.byteLength);case"arraybuffer":return e.buffer.byteLength===e.byteLength?
e.buffer:e.buffer.slice(e.byteOffset,e.byteOffset+e.byteLength);case"buffer":if(e.constructor!==S)throw new Error("Unexpected");return e}throw new TypeError("Un\
expected format")}const{Buffer:N}=globalThis,P=N&&!N.TYPED_ARRAY_SUPPORT,O=P?N:null,Ve=!!globalThis.HermesInternal,R=!!globalThis.Deno,D=new Uint8Array(Uint16Array.
of(258).buffer)[0]===2;let W=e=>e&&(P||`${e}`.includes("[native code]"));!P&&W(()=>{})&&(W=()=>!1);const Ht=null,E=W(globalThis.TextDecoder)?new TextDecoder("ut\
f-8",{ignoreBOM:!0}):null,oe=(()=>{if(E)try{return new TextDecoder("latin1",{ignoreBOM:!0})}catch{}return null})();function Ke(e,t,o,r){let n="",i=t;for(const f=o-
3;i<f;i+=4){const s=e[i],l=e[i+1],c=e[i+2],u=e[i+3];n+=r[s],n+=r[l],n+=r[c],n+=r[u]}for(;i<o;)n+=r[e[i++]];return n}function Qe(e,t,o,r){let n="",i=t;for(const f=o-
15;i<f;i+=16){const s=e[i],l=e[i+1],c=e[i+2],u=e[i+3],h=e[i+4],b=e[i+5],w=e[i+6],y=e[i+7],C=e[i+8],k=e[i+9],v=e[i+10],Mt=e[i+11],Ft=e[i+12],jt=e[i+13],vt=e[i+14],
Nt=e[i+15];n+=`${r[s]}${r[l]}${r[c]}${r[u]}${r[h]}${r[b]}${r[w]}${r[y]}${r[C]}${r[k]}${r[v]}${r[Mt]}${r[Ft]}${r[jt]}${r[vt]}${r[Nt]}`}for(;i<o;)n+=r[e[i++]];return n}
const ie=Ve?Qe:Ke;function Xe(e,t,o,r){if(o-t>3e4){const n=[];for(let f=t;f<o;){const s=f+500,l=s>o?o:s;n.push(ie(e,f,l,r)),f=l}const i=n.join("");return n.length=
0,i}return ie(e,t,o,r)}function Gt(e,t){const o=e.length;if(o>64){const r=e.charCodeAt.bind(e);for(let n=0;n<o;n++)t[n]=r(n)}else for(let r=0;r<o;r++)t[r]=e.charCodeAt(
r);return t}function qt(e,t){const o=e.length;for(let r=0;r<o;r++)t[r]=e.charCodeAt(r);return t}const zt=null,Y="Input is not well-formed utf16",T=null,H=null,I=65533,
fe=65023,se=e=>new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2);function Jt(e,t,o){if(typeof e!="string")throw new TypeError(E_STRING);if(o!=="uint16"&&o!==
"uint8-le"&&o!=="uint8-be")throw new TypeError("Unknown format");if(!t&&T&&!T.call(e))throw new TypeError(E_STRICT_UNICODE);const r=isLE&&o==="uint8-be"||!isLE&&
o==="uint8-le",n=it(e,t,!t&&T,r);return o==="uint16"?n:new Uint8Array(n.buffer,n.byteOffset,n.byteLength)}const Ze=E?new TextDecoder("utf-16le",{ignoreBOM:!0,fatal:!0}):
null,et=E?new TextDecoder("utf-16le",{ignoreBOM:!0}):null,tt=E?new TextDecoder("utf-16be",{ignoreBOM:!0,fatal:!0}):null,nt=E?new TextDecoder("utf-16be",{ignoreBOM:!0}):
null;function rt(e,t,o){if(o==="uint16"){if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(o==="uint8-le"||o==="uint8-be"){if(A(
e),e.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else throw new TypeError("Unknown format");return(o==="uint8-le"||o==="uint16"&&D?t?et:
Ze:t?nt:tt).decode(e)}function Vt(e,t,o){let r;switch(o){case"uint16":if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");r=e;break;case"\
uint8-le":if(assertU8(e),e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");r=ce(e,!0);break;case"uint8-be":if(assertU8(e),e.byteLength%2!==
0)throw new TypeError("Expected even number of bytes");r=ce(e,!1);break;default:throw new TypeError("Unknown format")}const n=ot(r,t,!t&&T||t&&H);if(!t&&T&&!T.call(
n))throw new TypeError(Y);return t&&H?H.call(n):n}function ce(e,t){return t===isLE?se(e.byteOffset%2===0?e:Uint8Array.from(e)):se(ft(Uint8Array.from(e)))}const ot=(e,t=!1,o=!1)=>{
if(o||ht(e))return decodeUCS2(e);if(!t)throw new TypeError(Y);return decodeUCS2(at(Uint16Array.from(e)))};function it(e,t=!1,o=!1,r=!1){const n=new Uint16Array(
e.length);return o?r?ct(e,n):st(e,n):r?ut(e,n,t):lt(e,n,t)}function ft(e){let t=0;for(const o=e.length-3;t<o;t+=4){const r=e[t],n=e[t+1],i=e[t+2],f=e[t+3];e[t]=
n,e[t+1]=r,e[t+2]=f,e[t+3]=i}for(const o=e.length-1;t<o;t+=2){const r=e[t],n=e[t+1];e[t]=n,e[t+1]=r}return e}const st=(e,t)=>encodeCharcodes(e,t);function ct(e,t){
const o=e.length;for(let r=0;r<o;r++){const n=e.charCodeAt(r);t[r]=(n&255)<<8|n>>8}return t}function lt(e,t,o=!1){const r=e.length;for(let n=0;n<r;n++){const i=e.
charCodeAt(n);if(t[n]=i,i>=55296&&i<57344)if(i>56319||n+1>=r){if(!o)throw new TypeError(E_STRICT_UNICODE);t[n]=I}else{const f=e.charCodeAt(n+1);if(f<56320||f>=57344){
if(!o)throw new TypeError(E_STRICT_UNICODE);t[n]=I}else n++,t[n]=f}}return t}function ut(e,t,o=!1){const r=e.length;for(let n=0;n<r;n++){const i=e.charCodeAt(n);
if(t[n]=(i&255)<<8|i>>8,i>=55296&&i<57344)if(i>56319||n+1>=r){if(!o)throw new TypeError(E_STRICT_UNICODE);t[n]=fe}else{const f=e.charCodeAt(n+1);if(f<56320||f>=
57344){if(!o)throw new TypeError(E_STRICT_UNICODE);t[n]=fe}else n++,t[n]=(f&255)<<8|f>>8}}return t}function at(e){const t=e.length;for(let o=0;o<t;o++){const r=e[o];
if(r>=55296&&r<57344)if(r>56319||o+1>=t)e[o]=I;else{const n=e[o+1];n<56320||n>=57344?e[o]=I:o++}}return e}function ht(e){const t=e.length;let o=0;const r=2147516416,
n=55296,i=57344;if(t>32&&e.byteOffset%4===0){const f=e.byteLength/4|0,s=new Uint32Array(e.buffer,e.byteOffset,f);for(const l=f-3;!(o>=l);o+=4){const c=s[o],u=s[o+
1],h=s[o+2],b=s[o+3];if(c&r||u&r||h&r||b&r)break}for(;o<f&&!(s[o]&r);o++);o*=2}for(const f=t-3;!(o>=f);o+=4){const s=e[o],l=e[o+1],c=e[o+2],u=e[o+3];if(s>=n&&s<
i||l>=n&&l<i||c>=n&&c<i||u>=n&&u<i)break}for(;o<t;o++){const f=e[o];if(f>=n&&f<i){if(f>=56320||o+1>=t)return!1;o++;const s=e[o];if(s<56320||s>=i)return!1}}return!0}
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:le,toWellFormed:ue}=String.prototype,ae=e=>new Uint8Array(e.buffer,
e.byteOffset,e.byteLength);function he(e,t=!1,o="uint16"){if(typeof e!="string")throw new TypeError(E_STRING);if(o!=="uint16"&&o!=="uint8-le"&&o!=="uint8-be")throw new TypeError(
"Unknown format");if(t)e=ue.call(e);else if(!le.call(e))throw new TypeError(E_STRICT_UNICODE);const r=Buffer.allocUnsafeSlow(e.length*2);if(r.ucs2Write(e),o==="\
uint8-le")return ae(r);if(o==="uint8-be")return ae(r.swap16());if(o==="uint16"){const n=r.byteOffset%2===0?r:Buffer.from(r);return isLE||n.swap16(),new Uint16Array(
n.buffer,n.byteOffset,n.byteLength/2)}throw new Error("Unreachable")}const de=(e,t)=>{const o=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(
o).swap16():o};function dt(e,t=!1,o="uint16"){let r;if(o==="uint16"){if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");r=de(e,!D)}else if(o===
"uint8-le"||o==="uint8-be"){if(A(e),e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");r=de(e,o==="uint8-be")}else throw new TypeError("Unk\
nown format");const n=r.ucs2Slice(0,r.byteLength);if(t)return ue.call(n);if(le.call(n))return n;throw new TypeError(Y)}const be=R?rt:dt,Kt=(e,t="uint16")=>he(e,
!1,t),Qt=(e,t="uint16")=>he(e,!0,t),bt=(e,t="uint16")=>be(e,!1,t),we=(e,t="uint16")=>be(e,!0,t),d="Input is not well-formed utf8",g=65533,wt=null,{decodeURIComponent:ye,
escape:ge}=globalThis;function Xt(e,t){const o=decodeLatin1(e,0,asciiPrefix(e));if(o.length===e.length)return o;if(wt&&ge&&ye){const r=ge(decodeLatin1(e,o.length,
e.length));try{return o+ye(r)}catch{if(!t)throw new TypeError(d)}}return o+yt(e,t,o.length)}function yt(e,t,o=0){o|=0;const r=e.length;let n="";const i=512,f=Math.
min(r-o,i+1),s=new Array(f).fill(0);let l=0;for(let c=o;c<r;c++){l>=i&&(s.length=l,n+=String.fromCharCode.apply(String,s),s.length<=i&&s.push(0),l=0);const u=e[c];
if(u<128)s[l++]=u;else if(u<194){if(!t)throw new TypeError(d);s[l++]=g}else if(u<224){if(c+1>=r){if(!t)throw new TypeError(d);s[l++]=g;break}const h=e[c+1];if(h<
128||h>191){if(!t)throw new TypeError(d);s[l++]=g;continue}c++,s[l++]=(u&31)<<6|h&63}else if(u<240){if(c+1>=r){if(!t)throw new TypeError(d);s[l++]=g;break}const h=u===
224?160:128,b=u===237?159:191,w=e[c+1];if(w<h||w>b){if(!t)throw new TypeError(d);s[l++]=g;continue}if(c++,c+1>=r){if(!t)throw new TypeError(d);s[l++]=g;break}const y=e[c+
1];if(y<128||y>191){if(!t)throw new TypeError(d);s[l++]=g;continue}c++,s[l++]=(u&15)<<12|(w&63)<<6|y&63}else if(u<=244){if(c+1>=r){if(!t)throw new TypeError(d);
s[l++]=g;break}const h=u===240?144:128,b=u===244?143:191,w=e[c+1];if(w<h||w>b){if(!t)throw new TypeError(d);s[l++]=g;continue}if(c++,c+1>=r){if(!t)throw new TypeError(
d);s[l++]=g;break}const y=e[c+1];if(y<128||y>191){if(!t)throw new TypeError(d);s[l++]=g;continue}if(c++,c+1>=r){if(!t)throw new TypeError(d);s[l++]=g;break}const C=e[c+
1];if(C<128||C>191){if(!t)throw new TypeError(d);s[l++]=g;continue}c++;const k=(u&15)<<18|(w&63)<<12|(y&63)<<6|C&63;if(k>65535){const v=k-65536;s[l++]=55296+(v>>
10&1023),s[l++]=56320+(v&1023)}else s[l++]=k}else{if(!t)throw new TypeError(d);s[l++]=g}}return l===0?n:(s.length=l,n+String.fromCharCode.apply(String,s))}function Zt(e,t){
const o=e.length;let r=!0,n=new Uint8Array(o),i=encodeAsciiPrefix(n,e),f=i;for(;i<o;i++){let s=e.charCodeAt(i);if(s<128){for(n[f++]=s;i++,!(i>=o||(s=e.charCodeAt(
i),s>=128)||(n[f++]=s,i++,i>=o)||(s=e.charCodeAt(i),s>=128)||(n[f++]=s,i++,i>=o)||(s=e.charCodeAt(i),s>=128)||(n[f++]=s,i++,i>=o)||(s=e.charCodeAt(i),s>=128));)
n[f++]=s;if(i>=o)break}if(r){if(f!==i)throw new Error("Unreachable");const l=new Uint8Array(f+(o-i)*3);l.set(n),n=l,r=!1}if(s>=55296&&s<57344){if(s>56319||i+1>=
o){if(!t)throw new TypeError(E_STRICT_UNICODE);n[f++]=239,n[f++]=191,n[f++]=189;continue}const l=e.charCodeAt(i+1);if(l>=56320&&l<57344){const c=(s-55296<<10|l-
56320)+65536;n[f++]=c>>18|240,n[f++]=c>>12&63|128,n[f++]=c>>6&63|128,n[f++]=c&63|128,i++}else{if(!t)throw new TypeError(E_STRICT_UNICODE);n[f++]=239,n[f++]=191,
n[f++]=189}continue}s<2048?(n[f++]=s>>6|192,n[f++]=s&63|128):(n[f++]=s>>12|224,n[f++]=s>>6&63|128,n[f++]=s&63|128)}return n.length===f?n:n.slice(0,f)}var G=re(4573);
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let q;const xe=new TextDecoder("utf-8",{ignoreBOM:!0}),{isWellFormed:gt}=String.prototype,
z=!!globalThis.Deno;try{q=new TextDecoder("utf-8",{ignoreBOM:!0,fatal:!0})}catch{}function pe(e,t,o){if(typeof e!="string")throw new TypeError(qe);const r=e.length;
if(r===0)return new Uint8Array;let n;if(r>1024&&!z){const i=Buffer.byteLength(e);if(n=o==="buffer"?Buffer.allocUnsafe(i):Buffer.allocUnsafeSlow(i),(i===r?n.latin1Write(
e):n.utf8Write(e))!==i)throw new Error("Failed to write all bytes")}else n=Buffer.from(e);if(!t&&n.length!==r&&!gt.call(e))throw new TypeError(ze);return Je(n,o)}
function _e(e,t=!1){A(e);const o=e.byteLength;if(o===0)return"";if(o>1536&&!(z&&t)&&(0,G.isAscii)(e)){const n=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return z?
n.toString():n.latin1Slice(0,e.byteLength)}if(t)return xe.decode(e);if(q)return q.decode(e);const r=xe.decode(e);if(r.includes("\uFFFD")&&!Buffer.from(r).equals(
e))throw new TypeError(d);return r}const en=(e,t="uint8")=>pe(e,!1,t),J=(e,t="uint8")=>pe(e,!0,t),xt=e=>_e(e,!1),V=e=>_e(e,!0),Ee=globalThis.atob,Te=Uint8Array.
prototype.toBase64,me=8192,pt=Te&&Ee;function Se(e){let t=0;const o=e.length;if(o>64){const r=(4-(e.byteOffset&3))%4;for(;t<r;t++)if(e[t]>=128)return t;const n=(e.
byteLength-r)/4|0,i=new Uint32Array(e.buffer,e.byteOffset+r,n);let f=0;for(const s=n-3;!(f>=s);t+=16,f+=4){const l=i[f],c=i[f+1],u=i[f+2],h=i[f+3];if(l&2155905152||
c&2155905152||u&2155905152||h&2155905152)break}for(;f<n&&!(i[f]&2155905152);t+=4,f++);}for(;t<o;t++)if(e[t]>=128)return t;return o}function m(e,t=0,o=e.length){
t|=0,o|=0;const r=o-t;if(r===0)return"";if(pt&&r>=256&&r<1e8&&e.toBase64===Te&&e.BYTES_PER_ELEMENT===1){const i=t===0&&o===e.length?e:e.subarray(t,o);return Ee(
i.toBase64())}if(r>me){let i="";for(let f=t;f<o;){const s=Math.min(o,f+me);i+=String.fromCharCode.apply(String,e.subarray(f,s)),f=s}return i}const n=t===0&&o===
e.length?e:e.subarray(t,o);return String.fromCharCode.apply(String,n)}const tn=O&&D&&!R?(e,t=e.length)=>t>32?O.from(e.buffer,e.byteOffset,t*2).ucs2Slice():m(e,0,
t):(e,t=e.length)=>m(e,0,t),_t=O?e=>e.byteLength>=768&&!R?O.from(e.buffer,e.byteOffset,e.byteLength).latin1Slice(0,e.byteLength):E.decode(e):oe?e=>oe.decode(e):
e=>m(e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength));function nn(e,t){let o=0;for(const r=t.length-3;o<r;o+=4){const n=t.charCodeAt(
o),i=t.charCodeAt(o+1),f=t.charCodeAt(o+2),s=t.charCodeAt(o+3);if((n|i|f|s)>=128)break;e[o]=n,e[o+1]=i,e[o+2]=f,e[o+3]=s}return o}const rn=e=>encodeCharcodes(e,
new Uint8Array(e.length)),on=null,fn=null,a=65533,Ae=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,
85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474],Ue=[[58,3424],[4,a],[29,3424],[4,a]],Le=[[47],78,[12],83,128,[17],47,[12],52,97],Ce=[8236,
0,8088,0,8090,8097,8090,8090,0,8103],$=[8236,0,8088,271,8090,8097,8090,8090,574,8103],ke=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,
115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128],_=[8071,8071,8073,8073,8077,
8061,8061],Be=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,
[4,814],800,795,820,818,797,813,817,812,809,811],Oe=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,
8652,8652,6,8838,20,21,25,88,[3,9392],942],K={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,
105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(e=>e+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,
-95],"koi8-u":[...Oe,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...Be],"koi8-r":[...Oe,[15,9391],846,[11,9390],...Be],macintosh:[
68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,
-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,
8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],"x-mac-\
cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,
8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],"windows-874":[8236,[4],8097,
[11],..._,[9],...Ue]};[[...Ce,214,8110,206,215,239,234,0,..._,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,
128,...Ae],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,..._,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,
[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...$,214,8110,198,0,239,0,0,..._,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,
8090,8090,0,8103,0,8110,[5],..._,0,8329,0,8095,[5],740,740,[7],a,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],a,[44,720],a],[...$,214,8110,198,[4],..._,580,8329,
199,8095,183,0,0,217,0,...Le],[...$,0,8110,[5],..._,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,a],[27,1264],a,a,7953,7953,a],[8236,1533,8088,
271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,..._,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],
0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...Ce,0,8110,0,27,569,41,0,..._,0,8329,0,8095,0,
18,573,0,0,a,[3],a,0,0,48,0,172,[4],23,[8],...ke,474],[...$,0,8110,198,[4],..._,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],
32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((e,t)=>{K[`windows-${t+1250}`]=e}),[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,
137,165,528,0,168,165,170,190,544,192,...Ae],[133,566,0,0,a,126,0,0,135,180,115,136,0,a,204,0,118,[4],111,0,0,120,165,100,121,0,a,189,[3],a,0,69,66,[9],a,[4],75,
0,0,68,[4],143,126,[4],a,0,38,35,[9],a,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,
141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,
864],8230,[12,864],-86,864,864],[[3,a],0,[7,a],1376,0,[13,a],1376,[3,a],1376,a,[26,1376],[5,a],[19,1376],[13,a]],[8055,8055,0,8200,8202,[4],720,[3],a,8038,[4],[
3,720],0,[3,720],0,720,0,[20,720],a,[44,720],a],[a,[8],45,[15],61,[4],[32,a],7992,[27,1264],a,a,7953,7953,a],Le,[99,112,127,134,131,144,0,147,103,182,187,209,0,
188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,
0,122,[5],57],Ue,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...ke,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,
7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],
[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[
4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((e,t)=>{e&&(K[`iso-8859-${t+1}`]=[[33],...e])});const Re=K,De="Input is not well-formed for this enc\
oding",Ie="x-user-defined",$e="iso-8859-8-i",Et=e=>{if(!(Object.hasOwn(Re,e)||e===Ie||e===$e))throw new RangeError("Unsupported encoding")},U=65533;function Q(e){
return Et(e),e===Ie?Array.from({length:128},(r,n)=>63360+n):(e===$e&&(e="iso-8859-8"),Re[e].flatMap(r=>Array.isArray(r)?new Array(r[0]).fill(r[1]??0):r).map((r,n)=>r===
U?r:r+128+n))}const Me=new Map,Fe=new Map,je=new Map;function Tt(e){const t=Me.get(e);if(t)return t;const o=Q(e),r=o.includes(U);let n;const i=(f,s=0)=>{n||(n=new Uint16Array(
256).map((u,h)=>h),n.set(Uint16Array.from(o),128));const l=Uint16Array.from(s===0?f:f.subarray(s));let c=0;for(const u=l.length-7;c<u;c+=8)l[c]=n[l[c]],l[c+1]=n[l[c+
1]],l[c+2]=n[l[c+2]],l[c+3]=n[l[c+3]],l[c+4]=n[l[c+4]],l[c+5]=n[l[c+5]],l[c+6]=n[l[c+6]],l[c+7]=n[l[c+7]];for(const u=l.length;c<u;c++)l[c]=n[l[c]];return l};return Me.
set(e,{mapper:i,incomplete:r}),{mapper:i,incomplete:r}}function mt(e){const t=Fe.get(e);if(t)return t;const o=e==="iso-8859-1";if(o&&!E)return(s,l=!1)=>m(s);let r;
const n=Q(e),i=n.includes(U),f=(s,l=!1)=>{if(!r){const b=Array.from({length:128},(w,y)=>y).concat(n);for(;b.length<256;)b.push(b.length);r=b.map(w=>String.fromCharCode(
w))}const c=Se(s);if(c===s.length)return _t(s);if(o)return m(s);const u=m(s,0,c),h=Xe(s,u.length,s.length,r);if(!l&&i&&h.includes("\uFFFD"))throw new TypeError(
De);return u+h};return Fe.set(e,f),f}function sn(e){const t=je.get(e);if(t)return t;const o=Q(e);let r=128;for(;o.length<128;)o.push(128+o.length);for(const i of o)
i>r&&i!==U&&(r=i);const n=new Uint8Array(r+1);for(let i=0;i<128;i++)n[i]=i,o[i]!==U&&(n[o[i]]=128+i);return je.set(e,n),n}function St(e,t){let o=t|0;const r=e.length;
for(const n=r-3;o<n;o+=4){if((e[o]&224)===128)return o;if((e[o+1]&224)===128)return o+1;if((e[o+2]&224)===128)return o+2;if((e[o+3]&224)===128)return o+3}for(;o<
r;o++)if((e[o]&224)===128)return o;return r}function ve(e,t=!1){if(typeof t!="boolean")throw new TypeError("loose option should be boolean");if(R){const f=mt(e);
return s=>(A(s),s.byteLength===0?"":(0,G.isAscii)(s)?B(s).toString():f(s,t))}const o=e==="iso-8859-1",r=e==="windows-1252",{incomplete:n,mapper:i}=Tt(e);return f=>{
if(A(f),f.byteLength===0)return"";if(o||(0,G.isAscii)(f))return B(f).latin1Slice(0,f.byteLength);let s=Se(f),l="";if(r&&(s=St(f,s)),(s>64||s===f.length)&&(l=B(f).
latin1Slice(0,s),s===f.length))return l;const c=B(i(f,l.length));D||c.swap16();const u=c.ucs2Slice(0,c.byteLength);if(!t&&n&&u.includes("\uFFFD"))throw new TypeError(
De);return l+u}}const Ne=/[^\x00-\xFF]/;function At(e,t){const o=e.length;let r=0;const n=Buffer.from(e,"utf-16le");isLE||n.swap16();const i=new Uint16Array(n.buffer,
n.byteOffset,n.byteLength/2);for(const f=o-3;r<f;r+=4){const s=i[r],l=i[r+1],c=i[r+2],u=i[r+3],h=t[s],b=t[l],w=t[c],y=t[u];if(!(h&&b&&w&&y)&&(!h&&s||!b&&l||!w&&
c||!y&&u))return null;i[r]=h,i[r+1]=b,i[r+2]=w,i[r+3]=y}for(;r<o;r++){const f=i[r],s=t[f];if(!s&&f)return null;i[r]=s}return new Uint8Array(i)}function Ut(e){if(typeof e!=
"string")throw new TypeError(E_STRING);if(Ne.test(e))throw new TypeError(E_STRICT);const t=new ArrayBuffer(e.length);return Buffer.from(t).latin1Write(e),new Uint8Array(
t)}function cn(e,{mode:t="fatal"}={}){if(t!=="fatal")throw new Error("Unsupported mode");if(e==="iso-8859-1")return Ut;const o=encodeMap(e);return r=>{if(typeof r!=
"string")throw new TypeError(E_STRING);if(!Ne.test(r)){const i=Buffer.byteLength(r);if(i===r.length){const f=new ArrayBuffer(i);return Buffer.from(f).latin1Write(
r),new Uint8Array(f)}}const n=At(r,o);if(!n)throw new TypeError(E_STRICT);return n}}const ln=null,un=null,an=null,p={"utf-8":["unicode-1-1-utf-8","unicode11utf8",
"unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodefffe"],"utf-16le":["csunicode","iso-10646-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-88\
59-2":["iso-ir-101"],"iso-8859-3":["iso-ir-109"],"iso-8859-4":["iso-ir-110"],"iso-8859-5":["csisolatincyrillic","cyrillic","iso-ir-144"],"iso-8859-6":["arabic",
"asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e","iso-8859-6-i","iso-ir-127"],"iso-8859-7":["csisolatingreek","ecma-118","elo\
t_928","greek","greek8","iso-ir-126","sun_eu_greek"],"iso-8859-8":["csiso88598e","csisolatinhebrew","hebrew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":[
"csiso88598i","logical"],"iso-8859-16":[],"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8-ru"],"windows-874":["dos-874","iso-8859-11","iso8859-11","i\
so885911","tis-620"],ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:["csmacintosh","mac","x-mac-roman"],gbk:["chinese","csgb23\
12","csiso58gb231280","gb2312","gb_2312","gb_2312-80","iso-ir-58","x-gbk"],gb18030:[],big5:["big5-hkscs","cn-big5","csbig5","x-x-big5"],"euc-jp":["cseucpkdfmtja\
panese","x-euc-jp"],shift_jis:["csshiftjis","ms932","ms_kanji","shift-jis","sjis","windows-31j","x-sjis"],"euc-kr":["cseuckr","csksc56011987","iso-ir-149","kore\
an","ks_c_5601-1987","ks_c_5601-1989","ksc5601","ksc_5601","windows-949"],"iso-2022-jp":["csiso2022jp"],replacement:["csiso2022kr","hz-gb-2312","iso-2022-cn","i\
so-2022-cn-ext","iso-2022-kr"],"x-user-defined":[]};for(const e of[10,13,14,15])p[`iso-8859-${e}`]=[`iso8859-${e}`,`iso8859${e}`];for(const e of[2,6,7])p[`iso-8\
859-${e}`].push(`iso_8859-${e}:1987`);for(const e of[3,4,5,8])p[`iso-8859-${e}`].push(`iso_8859-${e}:1988`);for(let e=2;e<9;e++)p[`iso-8859-${e}`].push(`iso8859\
-${e}`,`iso8859${e}`,`iso_8859-${e}`);for(let e=2;e<5;e++)p[`iso-8859-${e}`].push(`csisolatin${e}`,`l${e}`,`latin${e}`);for(let e=0;e<9;e++)p[`windows-125${e}`]=
[`cp125${e}`,`x-cp125${e}`];p["windows-1252"].push("ansi_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso\
_8859-1","iso_8859-1:1987","l1","latin1","us-ascii"),p["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","iso88599","iso_8859-9","iso_885\
9-9:1989","l5","latin5"),p["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6"),p["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");const X=p;function Lt(e){
if(e instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return!0;if(!e||typeof e.byteLength!="number")return!1;const t=Object.
prototype.toString.call(e);return t==="[object ArrayBuffer]"||t==="[object SharedArrayBuffer]"}function M(e){if(e instanceof Uint8Array)return e;if(ArrayBuffer.
isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);if(Lt(e)){if("detached"in e)return e.detached===!0?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(
e)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function Ct(e){const t=M(e);return t.
length>=3&&t[0]===239&&t[1]===187&&t[2]===191?"utf-8":t.length<2?null:t[0]===255&&t[1]===254?"utf-16le":t[0]===254&&t[1]===255?"utf-16be":null}function F(e,t,o){
switch(o){case"utf-8":{let r=0;for(;r<2&&r<t&&(e[t-r-1]&192)===128;)r++;if(r===t)return 0;const n=e[t-r-1];if(n<194||n>244)return 0;if(r===0)return 1;if(n<224||
n<240&&r>=2)return 0;const i=n===240?144:n===224?160:128,f=n===244?143:n===237?159:191,s=e[t-r];return s>=i&&s<=f?r+1:0}case"utf-16le":case"utf-16be":{const r=t%
2;if(t<2)return r;const n=t-r-1,i=o==="utf-16le"?e[n]<<8^e[n-1]:e[n-1]<<8^e[n];return i>=55296&&i<56320?r+2:r}}throw new Error("Unsupported encoding")}function kt(e,t,o){
if(e.length===0)return t;const r=t.length;if(e.length<3){const i=new Uint8Array(r+e.length);return i.set(t),i.set(e,r),i}const n=new Uint8Array(r+3);n.set(t),n.
set(e.subarray(0,3),r);for(let i=1;i<=3;i++){const f=F(n,r+i,o);if(f<=i){const s=i-f;return s>0?n.subarray(0,r+s):t}}}const Pe="Unknown encoding",Z="import '@ex\
odus/bytes/encoding.js' for legacy multi-byte encodings support",We='The "options" argument must be of type object',ee="\uFFFD",Bt=new Set(["big5","euc-kr","euc\
-jp","iso-2022-jp","shift_jis","gbk","gb18030"]);let L,te,j;function ne(e){if(e==="utf-8"||e==="utf8"||e==="UTF-8"||e==="UTF8")return"utf-8";if(e==="windows-125\
2"||e==="ascii"||e==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const t=`${e}`.trim().toLowerCase();if(Object.hasOwn(X,t))return t;
if(!j){j=new Map;for(const[r,n]of Object.entries(X))for(const i of n)j.set(i,r)}const o=j.get(t);return o||null}const Ot=new Set(["utf","iso","koi","euc","ibm",
"gbk"]);function hn(e){const t=ne(e);return t==="utf-8"?"UTF-8":t&&(Ot.has(t.slice(0,3))?t.toUpperCase():t==="big5"?"Big5":t==="shift_jis"?"Shift_JIS":t)}const Ye=e=>Bt.
has(e);function dn(e,t){L=e,te=t}function bn(){if(!te)throw new Error(Z);return te}const x=(e,t,o)=>Object.defineProperty(e,t,{value:o,writable:!1});function Rt(e){
return e instanceof Uint8Array?!0:!e||!ArrayBuffer.isView(e)||e.BYTES_PER_ELEMENT!==1?!1:Object.prototype.toString.call(e)==="[object Uint8Array]"}function Dt(e,t){
if(e==="utf-8")return t?V:xt;const o=e==="utf-16le"?"uint8-le":"uint8-be";return t?r=>we(r,o):r=>bt(r,o)}class It{#e;#r;#o;#t;#n;constructor(t="utf-8",o={}){if(typeof o!=
"object")throw new TypeError(We);const r=ne(t);if(!r||r==="replacement")throw new RangeError(Pe);x(this,"encoding",r),x(this,"fatal",!!o.fatal),x(this,"ignoreBO\
M",!!o.ignoreBOM),this.#r=r==="utf-8"||r==="utf-16le"||r==="utf-16be",this.#o=!this.#r&&Ye(r),this.#n=this.#r&&!this.ignoreBOM}get[Symbol.toStringTag](){return"\
TextDecoder"}decode(t,o={}){if(typeof o!="object")throw new TypeError(We);const r=!!o.stream;let n=t===void 0?new Uint8Array:M(t);const i=n.length===0;if(i&&r)return"";
if(this.#r){let f;if(this.#t){const c=kt(n,this.#t,this.encoding);if(n.length<3)n=c;else{f=c;const u=f.length-this.#t.length;u>0&&(n=n.subarray(u))}this.#t=null}else if(i)
return this.#n=!this.ignoreBOM,"";let s="";if(r||!this.fatal&&this.encoding!=="utf-8"){const c=F(n,n.byteLength,this.encoding);c>0&&(r?this.#t=Uint8Array.from(n.
subarray(-c)):s=ee,n=n.subarray(0,-c))}let l=!1;if(this.#n){const c=this.#i(f??n);c&&(l=!0,f?f=f.subarray(c):n=n.subarray(c))}else!r&&!this.ignoreBOM&&(this.#n=
!0);this.#e||(this.#e=Dt(this.encoding,!this.fatal));try{const c=(f?this.#e(f):"")+this.#e(n)+s;return r&&(l||c.length>0)&&(this.#n=!1),c}catch(c){throw this.#t=
null,c}}else if(this.#o){if(!L)throw new Error(Z);return this.#e||(this.#e=L(this.encoding,!this.fatal)),this.#e(n,r)}else return this.#e||(this.#e=ve(this.encoding,
!this.fatal)),this.#e(n)}#i(t){switch(this.encoding){case"utf-8":return t.byteLength>=3&&t[0]===239&&t[1]===187&&t[2]===191?3:0;case"utf-16le":return t.byteLength>=
2&&t[0]===255&&t[1]===254?2:0;case"utf-16be":return t.byteLength>=2&&t[0]===254&&t[1]===255?2:0}throw new Error("Unreachable")}}class wn{constructor(){x(this,"e\
ncoding","utf-8")}get[Symbol.toStringTag](){return"TextEncoder"}encode(t=""){return typeof t!="string"&&(t=`${t}`),J(t)}encodeInto(t,o){if(typeof t!="string"&&(t=
`${t}`),!Rt(o))throw new TypeError("Target must be an Uint8Array");if(o.buffer.detached)return{read:0,written:0};const r=o.length;r<t.length&&(t=t.slice(0,r));let n=J(
t),i;if(r>=n.length)i=t.length;else if(n.length===t.length)n.length>r&&(n=n.subarray(0,r)),i=n.length;else{n=n.subarray(0,r);const f=F(n,n.length,"utf-8");f>0&&
(n=n.subarray(0,n.length-f)),i=V(n).length}try{o.set(n)}catch{return{read:0,written:0}}return{read:i,written:n.length}}}const He="TransformStream global not pre\
sent in the environment";class yn{constructor(t="utf-8",o={}){if(!globalThis.TransformStream)throw new Error(He);const r=new It(t,o),n=new TransformStream({transform:(i,f)=>{
const s=r.decode(M(i),{stream:!0});s&&f.enqueue(s)},flush:i=>{const f=r.decode();f&&i.enqueue(f)}});x(this,"encoding",r.encoding),x(this,"fatal",r.fatal),x(this,
"ignoreBOM",r.ignoreBOM),x(this,"readable",n.readable),x(this,"writable",n.writable)}get[Symbol.toStringTag](){return"TextDecoderStream"}}class gn{constructor(){
if(!globalThis.TransformStream)throw new Error(He);let t;const o=new TransformStream({transform:(r,n)=>{let i=String(r);if(i.length===0)return;t&&(i=t+i,t=null),
(i.charCodeAt(i.length-1)&64512)===55296&&(t=i[i.length-1],i=i.slice(0,-1)),i&&n.enqueue(J(i))},flush:r=>{t&&r.enqueue(Uint8Array.of(239,191,189))}});x(this,"en\
coding","utf-8"),x(this,"readable",o.readable),x(this,"writable",o.writable)}get[Symbol.toStringTag](){return"TextEncoderStream"}}function $t(e,t="utf-8"){let o=M(
e);const r=Ct(o);r&&(o=o.subarray(r==="utf-8"?3:2));const n=r??ne(t);if(n==="utf-8")return V(o);if(n==="utf-16le"||n==="utf-16be"){let i="";return o.byteLength%
2!==0&&(i=ee,o=o.subarray(0,-F(o,o.byteLength,n))),we(o,n==="utf-16le"?"uint8-le":"uint8-be")+i}if(!Object.hasOwn(X,n))throw new RangeError(Pe);if(Ye(n)){if(!L)
throw new Error(Z);return L(n,!0)(o)}return n==="replacement"?e.byteLength>0?ee:"":ve(n,!0)(o)}function xn(e){return latin1toString(fromSource(e))}function pn(e){
return latin1fromString(e)}})};
