"use strict";export const id=472,ids=[472],modules={68850:((Y,u)=>{Object.defineProperty(u,"__esModule",{value:!0}),u.AddressError=void 0;class A extends Error{constructor(v,k){
super(v),this.name="AddressError",this.parseMessage=k}}u.AddressError=A}),45864:((Y,u,A)=>{Object.defineProperty(u,"__esModule",{value:!0}),u.isInSubnet=v,u.isHostInSubnet=
k,u.isGloballyReachable=B,u.offsetBigInt=a,u.isCorrect=e,u.prefixLengthFromMask=r,u.assertByteArray=c,u.numberToPaddedHex=h,u.stringToPaddedHex=_,u.testBit=R;const m=A(
68850);function v(n){return this.subnetMask<n.subnetMask?!1:k.call(this,n)}function k(n){return this.binaryZeroPad().length!==n.binaryZeroPad().length?!1:this.mask(
n.subnetMask)===n.mask()}function B(n){let d=null;for(let b=0;b<n.length;b++){const f=n[b];f.reachable!==null&&k.call(this,f.subnet)&&(d===null||f.subnet.subnetMask>
d.subnet.subnetMask)&&(d=f)}return d===null?!0:d.reachable}function a(n,d,b,f){if(typeof d=="number"&&!Number.isSafeInteger(d))throw new m.AddressError(`${f} of\
fset must be an integer`);if(typeof d!="number"&&typeof d!="bigint")throw new m.AddressError(`${f} offset must be an integer`);const y=n+BigInt(d);if(y<BigInt(0)||
y>(BigInt(1)<<BigInt(b))-BigInt(1))throw new m.AddressError(`${f} offset leaves the address space`);return y}function e(n){return function(){return this.addressMinusSuffix!==
this.correctForm()?!1:this.subnetMask===n&&!this.parsedSubnet?!0:this.parsedSubnet===String(this.subnetMask)}}function r(n,d){const b=n.toString(2).padStart(d,"\
0");if(b.length>d)throw new m.AddressError("Invalid subnet mask.");const f=b.indexOf("0");if(f===-1)return d;if(b.slice(f).includes("1"))throw new m.AddressError(
"Invalid subnet mask.");return f}function c(n,d,b,f){if(n.length!==d)throw new m.AddressError(`${b} addresses require exactly ${d} bytes`);for(let y=0;y<n.length;y++)
if(!Number.isInteger(n[y])||n[y]<f||n[y]>255)throw new m.AddressError(`All bytes must be integers between ${f} and 255`)}function h(n){return n.toString(16).padStart(
2,"0")}function _(n){return h(parseInt(n,10))}function R(n,d){const{length:b}=n;if(d>=b)return!1;const f=b-d-1;return n.substring(f,f+1)==="1"}}),79253:(function(Y,u,A){
var m=this&&this.__createBinding||(Object.create?(function(c,h,_,R){R===void 0&&(R=_);var n=Object.getOwnPropertyDescriptor(h,_);(!n||("get"in n?!h.__esModule:n.
writable||n.configurable))&&(n={enumerable:!0,get:function(){return h[_]}}),Object.defineProperty(c,R,n)}):(function(c,h,_,R){R===void 0&&(R=_),c[R]=h[_]})),v=this&&
this.__setModuleDefault||(Object.create?(function(c,h){Object.defineProperty(c,"default",{enumerable:!0,value:h})}):function(c,h){c.default=h}),k=this&&this.__importStar||
function(c){if(c&&c.__esModule)return c;var h={};if(c!=null)for(var _ in c)_!=="default"&&Object.prototype.hasOwnProperty.call(c,_)&&m(h,c,_);return v(h,c),h};Object.
defineProperty(u,"__esModule",{value:!0}),u.v6=u.AddressError=u.Address6=u.Address4=void 0;var B=A(17946);Object.defineProperty(u,"Address4",{enumerable:!0,get:function(){
return B.Address4}});var a=A(38096);Object.defineProperty(u,"Address6",{enumerable:!0,get:function(){return a.Address6}});var e=A(68850);Object.defineProperty(u,
"AddressError",{enumerable:!0,get:function(){return e.AddressError}});const r=k(A(20339));u.v6={helpers:r}}),17946:(function(Y,u,A){var m=this&&this.__createBinding||
(Object.create?(function(G,E,U,j){j===void 0&&(j=U);var W=Object.getOwnPropertyDescriptor(E,U);(!W||("get"in W?!E.__esModule:W.writable||W.configurable))&&(W={enumerable:!0,
get:function(){return E[U]}}),Object.defineProperty(G,j,W)}):(function(G,E,U,j){j===void 0&&(j=U),G[j]=E[U]})),v=this&&this.__setModuleDefault||(Object.create?(function(G,E){
Object.defineProperty(G,"default",{enumerable:!0,value:E})}):function(G,E){G.default=E}),k=this&&this.__importStar||function(G){if(G&&G.__esModule)return G;var E={};
if(G!=null)for(var U in G)U!=="default"&&Object.prototype.hasOwnProperty.call(G,U)&&m(E,G,U);return v(E,G),E};Object.defineProperty(u,"__esModule",{value:!0}),u.
Address4=void 0;const B=k(A(45864)),a=k(A(66437)),e=A(68850),r=B.isCorrect(a.BITS);class c{constructor(E){this.addressMinusSuffix="",this.groups=a.GROUPS,this.parsedAddress=
[],this.parsedSubnet="",this.subnet="/32",this.subnetMask=32,this.v4=!0,this.isCorrect=r,this.isInSubnet=B.isInSubnet,this.isHostInSubnet=B.isHostInSubnet,this.
address=E;const U=a.RE_SUBNET_STRING.exec(E);if(U){if(this.parsedSubnet=U[0].replace("/",""),this.subnetMask=parseInt(this.parsedSubnet,10),this.subnet=`/${this.
subnetMask}`,this.subnetMask<0||this.subnetMask>a.BITS)throw new e.AddressError("Invalid subnet mask.");E=E.replace(a.RE_SUBNET_STRING,"")}const j=a.GROUPS*4-1;
if(E.length>j)throw new e.AddressError(`IPv4 addresses are at most ${j} characters.`);this.addressMinusSuffix=E,this.parsedAddress=this.parse(E)}static isValid(E){
try{return new c(E),!0}catch{return!1}}parse(E){const U=E.split(".");if(U.some(j=>/^0\d/.test(j)))throw new e.AddressError("IPv4 addresses can't have leading ze\
roes.");if(!E.match(a.RE_ADDRESS))throw new e.AddressError("Invalid IPv4 address.");return U}correctForm(){return this.parsedAddress.map(E=>parseInt(E,10)).join(
".")}static fromAddressAndMask(E,U){const j=B.prefixLengthFromMask(new c(U).bigInt(),a.BITS);return new c(`${E}/${j}`)}static fromAddressAndWildcardMask(E,U){const j=new c(
U).bigInt(),W=(BigInt(1)<<BigInt(a.BITS))-BigInt(1),ne=j^W,se=B.prefixLengthFromMask(ne,a.BITS);return new c(`${E}/${se}`)}static fromWildcard(E){const U=E.split(
".");if(U.length!==a.GROUPS)throw new e.AddressError("Wildcard pattern must have 4 octets");let j=-1;for(let J=0;J<U.length;J++)if(U[J]==="*")j===-1&&(j=J);else if(j!==
-1)throw new e.AddressError("Wildcard `*` must only appear in trailing octets (e.g. `192.168.0.*`)");const W=j===-1?0:U.length-j,ne=U.map(J=>J==="*"?"0":J),se=a.
BITS-W*8;return new c(`${ne.join(".")}/${se}`)}static fromHex(E){const U=E.replace(/:/g,"");if(!/^[0-9a-fA-F]{8}$/.test(U))throw new e.AddressError("IPv4 hex mu\
st be exactly 8 hex digits");const j=[];for(let W=0;W<8;W+=2)j.push(parseInt(U.slice(W,W+2),16));return new c(j.join("."))}static fromInteger(E){if(!Number.isInteger(
E)||E<0||E>4294967295)throw new e.AddressError("IPv4 integer must be in the range 0 to 2**32 - 1");return c.fromHex(E.toString(16).padStart(8,"0"))}static fromArpa(E){
const U=a.GROUPS*4-1+3+14;if(E.length>U)throw new e.AddressError(`in-addr.arpa names are at most ${U} characters.`);const W=E.replace(/(\.in-addr\.arpa)?\.?$/i,
"").split(".").reverse().join(".");return new c(W)}toHex(){return this.parsedAddress.map(E=>B.stringToPaddedHex(E)).join(":")}toArray(){return this.parsedAddress.
map(E=>parseInt(E,10))}toGroup6(){const E=[];let U;for(U=0;U<a.GROUPS;U+=2)E.push(`${B.stringToPaddedHex(this.parsedAddress[U])}${B.stringToPaddedHex(this.parsedAddress[U+
1])}`);return E.join(":")}bigInt(){return BigInt(`0x${this.parsedAddress.map(E=>B.stringToPaddedHex(E)).join("")}`)}_startAddress(){return BigInt(`0b${this.mask()+
"0".repeat(a.BITS-this.subnetMask)}`)}startAddress(){return c.fromBigInt(this._startAddress())}startAddressExclusive(){const E=BigInt("1");return c.fromBigInt(this.
_startAddress()+E)}offset(E){return c.fromBigInt(B.offsetBigInt(this.bigInt(),E,a.BITS,"IPv4")).withSubnetMask(this.subnetMask)}nextNetwork(){return c.fromBigInt(
B.offsetBigInt(this._endAddress(),1,a.BITS,"IPv4")).withSubnetMask(this.subnetMask)}withSubnetMask(E){return new c(`${this.correctForm()}/${E}`)}_endAddress(){return BigInt(
`0b${this.mask()+"1".repeat(a.BITS-this.subnetMask)}`)}endAddress(){return c.fromBigInt(this._endAddress())}endAddressExclusive(){const E=BigInt("1");return c.fromBigInt(
this._endAddress()-E)}subnetMaskAddress(){return c.fromBigInt(BigInt(`0b${"1".repeat(this.subnetMask)}${"0".repeat(a.BITS-this.subnetMask)}`))}wildcardMask(){return c.
fromBigInt(BigInt(`0b${"0".repeat(this.subnetMask)}${"1".repeat(a.BITS-this.subnetMask)}`))}networkForm(){return`${this.startAddress().correctForm()}/${this.subnetMask}`}static fromBigInt(E){
if(E<BigInt(0)||E>BigInt(4294967295))throw new e.AddressError("IPv4 BigInt must be in the range 0 to 2**32 - 1");return c.fromHex(E.toString(16).padStart(8,"0"))}static fromByteArray(E){
return B.assertByteArray(E,4,"IPv4",0),this.fromUnsignedByteArray(E)}static fromUnsignedByteArray(E){if(E.length!==4)throw new e.AddressError("IPv4 addresses re\
quire exactly 4 bytes");const U=E.join(".");return new c(U)}mask(E){return E===void 0&&(E=this.subnetMask),this.getBitsBase2(0,E)}getBitsBase2(E,U){return this.
binaryZeroPad().slice(E,U)}reverseForm(E){E||(E={});const U=this.correctForm().split(".").reverse().join(".");return E.omitSuffix?U:`${U}.in-addr.arpa.`}isMulticast(){
return this.isHostInSubnet(h)}isPrivate(){return _.some(E=>this.isHostInSubnet(E))}isLoopback(){return this.isHostInSubnet(R)}isLinkLocal(){return this.isHostInSubnet(
n)}isUnspecified(){return this.isHostInSubnet(d)}isBroadcast(){return this.isHostInSubnet(b)}isCGNAT(){return this.isHostInSubnet(f)}isDocumentation(){return y.
some(E=>this.isHostInSubnet(E))}isBenchmarking(){return this.isHostInSubnet(x)}isReserved(){return this.isHostInSubnet(q)}isGlobal(){return!this.isMulticast()&&
B.isGloballyReachable.call(this,N)}binaryZeroPad(){return this._binaryZeroPad===void 0&&(this._binaryZeroPad=this.bigInt().toString(2).padStart(a.BITS,"0")),this.
_binaryZeroPad}groupForV6(){const E=this.parsedAddress;return this.correctForm().replace(a.RE_ADDRESS,`<span class="hover-group group-v4 group-6">${E.slice(0,2).
join(".")}</span>.<span class="hover-group group-v4 group-7">${E.slice(2,4).join(".")}</span>`)}}u.Address4=c;const h=new c("224.0.0.0/4"),_=[new c("10.0.0.0/8"),
new c("172.16.0.0/12"),new c("192.168.0.0/16")],R=new c("127.0.0.0/8"),n=new c("169.254.0.0/16"),d=new c("0.0.0.0/32"),b=new c("255.255.255.255/32"),f=new c("10\
0.64.0.0/10"),y=[new c("192.0.2.0/24"),new c("198.51.100.0/24"),new c("203.0.113.0/24")],x=new c("198.18.0.0/15"),q=new c("240.0.0.0/4"),N=a.SPECIAL_PURPOSE.map(
([G,,E])=>({subnet:new c(G),reachable:E}))}),38096:(function(Y,u,A){var m=this&&this.__createBinding||(Object.create?(function(M,s,p,g){g===void 0&&(g=p);var I=Object.
getOwnPropertyDescriptor(s,p);(!I||("get"in I?!s.__esModule:I.writable||I.configurable))&&(I={enumerable:!0,get:function(){return s[p]}}),Object.defineProperty(
M,g,I)}):(function(M,s,p,g){g===void 0&&(g=p),M[g]=s[p]})),v=this&&this.__setModuleDefault||(Object.create?(function(M,s){Object.defineProperty(M,"default",{enumerable:!0,
value:s})}):function(M,s){M.default=s}),k=this&&this.__importStar||function(M){if(M&&M.__esModule)return M;var s={};if(M!=null)for(var p in M)p!=="default"&&Object.
prototype.hasOwnProperty.call(M,p)&&m(s,M,p);return v(s,M),s};Object.defineProperty(u,"__esModule",{value:!0}),u.Address6=void 0;const B=k(A(45864)),a=k(A(66437)),
e=k(A(52899)),r=k(A(20339)),c=A(17946),h=A(72016),_=A(68850),R=A(45864),n=B.isCorrect(e.BITS);function d(M){if(!M)throw new Error("Assertion failed.")}function b(M){
const s=/(\d+)(\d{3})/;for(;s.test(M);)M=M.replace(s,"$1,$2");return M}function f(M){return M=M.replace(/^(0{1,})([1-9]+)$/,'<span class="parse-error">$1</span>\
$2'),M=M.replace(/^(0{1,})(0)$/,'<span class="parse-error">$1</span>$2'),M}function y(M,s){const p=[],g=[];let I;for(I=0;I<M.length;I++)I<s[0]?p.push(M[I]):I>s[1]&&
g.push(M[I]);return p.concat(["compact"]).concat(g)}function x(M){return parseInt(M,16).toString(16).padStart(4,"0")}function q(M){return M&255}class N{constructor(s,p){
this.addressMinusSuffix="",this.parsedSubnet="",this.subnet="/128",this.subnetMask=128,this.v4=!1,this.zone="",this.isInSubnet=B.isInSubnet,this.isHostInSubnet=
B.isHostInSubnet,this.isCorrect=n,p===void 0?this.groups=e.GROUPS:this.groups=p,this.address=s;const g=e.RE_SUBNET_STRING.exec(s);if(g){if(this.parsedSubnet=g[0].
replace("/",""),this.subnetMask=parseInt(this.parsedSubnet,10),this.subnet=`/${this.subnetMask}`,Number.isNaN(this.subnetMask)||this.subnetMask<0||this.subnetMask>
e.BITS)throw new _.AddressError("Invalid subnet mask.");s=s.replace(e.RE_SUBNET_STRING,"")}if(/\//.test(s))throw new _.AddressError("Invalid subnet mask.");const I=s.
indexOf("%");I!==-1&&/^.*$/.test(s.slice(I))&&(this.zone=s.slice(I),s=s.slice(0,I));const C=this.groups*5+5;if(s.length>C)throw new _.AddressError(`IPv6 address\
es are at most ${C} characters.`);this.addressMinusSuffix=s,this.parsedAddress=this.parse(this.addressMinusSuffix)}static isValid(s){try{return new N(s),!0}catch{
return!1}}static fromBigInt(s){if(s<BigInt(0)||s>(BigInt(1)<<BigInt(e.BITS))-BigInt(1))throw new _.AddressError("IPv6 BigInt must be in the range 0 to 2**128 - \
1");const p=s.toString(16).padStart(32,"0"),g=[];for(let I=0;I<e.GROUPS;I++)g.push(p.slice(I*4,(I+1)*4));return new N(g.join(":"))}static fromURL(s){var p;let g,
I=null,C,L;const O=s.replace(/^[a-z][a-z0-9+.-]*:\/\//i,"");if(O.indexOf("[")!==-1&&O.indexOf("]:")!==-1){if(L="failed to parse address with port",C=e.RE_URL_WITH_PORT.
exec(O),C===null)return{error:L,address:null,port:null};g=C[1],I=C[2]}else{if(L="failed to parse address from URL",C=e.RE_URL.exec(O),C===null)return{error:L,address:null,
port:null};g=(p=C[1])!==null&&p!==void 0?p:C[2]}I?(I=parseInt(I,10),(I<0||I>65535)&&(I=null)):I=null;let K;try{K=new N(g)}catch{return{error:L,address:null,port:null}}
return{address:K,port:I}}static fromAddressAndMask(s,p){const g=B.prefixLengthFromMask(new N(p).bigInt(),e.BITS);return new N(`${s}/${g}`)}static fromAddressAndWildcardMask(s,p){
const g=new N(p).bigInt(),I=(BigInt(1)<<BigInt(e.BITS))-BigInt(1),C=g^I,L=B.prefixLengthFromMask(C,e.BITS);return new N(`${s}/${L}`)}static fromWildcard(s){if(s.
includes("%")||s.includes("/"))throw new _.AddressError("Wildcard pattern must not include a zone or CIDR suffix");const p=s.split("::");if(p.length>2)throw new _.
AddressError("Wildcard pattern cannot contain more than one '::'");let g;if(p.length===2){const K=p[0]===""?[]:p[0].split(":"),Q=p[1]===""?[]:p[1].split(":"),ee=e.
GROUPS-K.length-Q.length;if(ee<1)throw new _.AddressError("Wildcard pattern with '::' has too many groups");g=[...K,...new Array(ee).fill("0"),...Q]}else g=s.split(
":");if(g.length!==e.GROUPS)throw new _.AddressError("Wildcard pattern must have 8 groups");let I=-1;for(let K=0;K<g.length;K++)if(g[K]==="*")I===-1&&(I=K);else if(I!==
-1)throw new _.AddressError("Wildcard `*` must only appear in trailing groups (e.g. `2001:db8:*:*:*:*:*:*`)");const C=I===-1?0:g.length-I,L=g.map(K=>K==="*"?"0":
K),O=e.BITS-C*16;return new N(`${L.join(":")}/${O}`)}static fromAddress4(s){const p=new c.Address4(s),g=e.BITS-(a.BITS-p.subnetMask);return new N(`::ffff:${p.correctForm()}\
/${g}`)}static fromArpa(s){const p=s.replace(/(\.ip6\.arpa)?\.?$/i,"");if(!/^[0-9a-f](\.[0-9a-f]){0,31}$/i.test(p))throw new _.AddressError("Invalid 'ip6.arpa' \
form.");const g=p.split(".").reverse(),I=g.length*4,C=g.join("").padEnd(32,"0"),L=[];for(let O=0;O<e.GROUPS;O++)L.push(C.slice(O*4,(O+1)*4));return new N(`${L.join(
":")}/${I}`)}microsoftTranscription(){return`${this.correctForm().replace(/:/g,"-")}.ipv6-literal.net`}mask(s=this.subnetMask){return this.getBitsBase2(0,s)}possibleSubnets(s=128){
const p=e.BITS-this.subnetMask,g=Math.abs(s-e.BITS),I=p-g;return I<0?"0":b((BigInt("2")**BigInt(I)).toString(10))}_startAddress(){return BigInt(`0b${this.mask()+
"0".repeat(e.BITS-this.subnetMask)}`)}startAddress(){return N.fromBigInt(this._startAddress())}startAddressExclusive(){const s=BigInt("1");return N.fromBigInt(this.
_startAddress()+s)}_endAddress(){return BigInt(`0b${this.mask()+"1".repeat(e.BITS-this.subnetMask)}`)}endAddress(){return N.fromBigInt(this._endAddress())}endAddressExclusive(){
const s=BigInt("1");return N.fromBigInt(this._endAddress()-s)}offset(s){return N.fromBigInt(B.offsetBigInt(this.bigInt(),s,e.BITS,"IPv6")).withSubnetMask(this.subnetMask)}nextNetwork(){
return N.fromBigInt(B.offsetBigInt(this._endAddress(),1,e.BITS,"IPv6")).withSubnetMask(this.subnetMask)}withSubnetMask(s){return new N(`${this.correctForm()}/${s}`)}subnetMaskAddress(){
return N.fromBigInt(BigInt(`0b${"1".repeat(this.subnetMask)}${"0".repeat(e.BITS-this.subnetMask)}`))}wildcardMask(){return N.fromBigInt(BigInt(`0b${"0".repeat(this.
subnetMask)}${"1".repeat(e.BITS-this.subnetMask)}`))}networkForm(){return`${this.startAddress().correctForm()}/${this.subnetMask}`}getScope(){const s=this.getType();
return s==="Multicast"||s.startsWith("Multicast ")?e.SCOPES[parseInt(this.getBits(12,16).toString(10),10)]||"Unknown":s==="Link-local unicast"||s==="Loopback"?"\
Link local":s==="Unspecified"?"Unknown":"Global"}getType(){for(let s=0;s<G.length;s++){const p=G[s];if(this.isHostInSubnet(p[0]))return p[1]}return this.isHostInSubnet(
J)?"Global unicast":"Reserved"}getBits(s,p){return BigInt(`0b${this.getBitsBase2(s,p)}`)}getBitsBase2(s,p){return this.binaryZeroPad().slice(s,p)}getBitsBase16(s,p){
const g=p-s;if(g%4!==0)throw new Error("Length of bits to retrieve must be divisible by four");return this.getBits(s,p).toString(16).padStart(g/4,"0")}getBitsPastSubnet(){
return this.getBitsBase2(this.subnetMask,e.BITS)}reverseForm(s){s||(s={});const p=Math.floor(this.subnetMask/4),g=this.canonicalForm().replace(/:/g,"").split("").
slice(0,p).reverse().join(".");return p>0?s.omitSuffix?g:`${g}.ip6.arpa.`:s.omitSuffix?"":"ip6.arpa."}correctForm(){let s,p=[],g=0;const I=[];for(s=0;s<this.parsedAddress.
length;s++){const O=parseInt(this.parsedAddress[s],16);O===0&&g++,O!==0&&g>0&&(g>1&&I.push([s-g,s-1]),g=0)}g>1&&I.push([this.parsedAddress.length-g,this.parsedAddress.
length-1]);const C=I.map(O=>O[1]-O[0]+1);if(I.length>0){const O=C.indexOf(Math.max(...C));p=y(this.parsedAddress,I[O])}else p=this.parsedAddress;for(s=0;s<p.length;s++)
p[s]!=="compact"&&(p[s]=parseInt(p[s],16).toString(16));let L=p.join(":");return L=L.replace(/^compact$/,"::"),L=L.replace(/(^compact)|(compact$)/,":"),L=L.replace(
/compact/,""),L}binaryZeroPad(){return this._binaryZeroPad===void 0&&(this._binaryZeroPad=this.bigInt().toString(2).padStart(e.BITS,"0")),this._binaryZeroPad}parse4in6(s){
if(s.indexOf(".")===-1)return s;const p=s.split(":"),g=p.slice(-1)[0],I=g.split(".");if(I.length===a.GROUPS&&I.every(L=>/^\d{1,3}$/.test(L))&&I.some(L=>/^0\d/.test(
L))){const L=I.map(f).join("."),O=p.slice(0,-1).map(r.escapeHtml).join(":"),K=p.length>1?":":"";throw new _.AddressError("IPv4 addresses can't have leading zero\
es.",`${O}${K}${L}`)}const C=g.match(a.RE_ADDRESS);if(C){this.parsedAddress4=C[0];const L=this.subnetMask>=96?`/${this.subnetMask-96}`:"";this.address4=new c.Address4(
`${this.parsedAddress4}${L}`),this.v4=!0,p[p.length-1]=this.address4.toGroup6(),s=p.join(":")}return s}parse(s){s=this.parse4in6(s);const p=s.match(e.RE_BAD_CHARACTERS);
if(p)throw new _.AddressError(`Bad character${p.length>1?"s":""} detected in address: ${p.join("")}`,s.replace(e.RE_BAD_CHARACTERS,L=>`<span class="parse-error"\
>${r.escapeHtml(L)}</span>`));const g=s.match(e.RE_BAD_ADDRESS);if(g)throw new _.AddressError(`Address failed regex: ${g.join("")}`,s.replace(e.RE_BAD_ADDRESS,'\
<span class="parse-error">$1</span>'));let I=[];const C=s.split("::");if(C.length===2){let L=C[0].split(":"),O=C[1].split(":");L.length===1&&L[0]===""&&(L=[]),O.
length===1&&O[0]===""&&(O=[]);const K=this.groups-(L.length+O.length);if(!K)throw new _.AddressError("Error parsing groups");this.elidedGroups=K,this.elisionBegin=
L.length,this.elisionEnd=L.length+this.elidedGroups,I=I.concat(L);for(let Q=0;Q<K;Q++)I.push("0");I=I.concat(O)}else if(C.length===1)I=s.split(":"),this.elidedGroups=
0;else throw new _.AddressError("Too many :: groups found");if(I=I.map(L=>parseInt(L,16).toString(16)),I.length!==this.groups)throw new _.AddressError("Incorrec\
t number of groups found");return I}canonicalForm(){return this.parsedAddress.map(x).join(":")}decimal(){return this.parsedAddress.map(s=>parseInt(s,16).toString(
10).padStart(5,"0")).join(":")}bigInt(){return BigInt(`0x${this.parsedAddress.map(x).join("")}`)}to4(){const s=this.binaryZeroPad().split(""),p=BigInt(`0b${s.slice(
96,128).join("")}`).toString(16).padStart(8,"0");if(this.subnetMask>=96){const g=this.subnetMask-96,I=[];for(let C=0;C<8;C+=2)I.push(parseInt(p.slice(C,C+2),16));
return new c.Address4(`${I.join(".")}/${g}`)}return c.Address4.fromHex(p)}to4in6(){const s=this.to4(),g=new N(this.parsedAddress.slice(0,6).join(":"),6).correctForm();
let I="";return/:$/.test(g)||(I=":"),g+I+s.correctForm()}inspectTeredo(){const s=this.getBitsBase16(0,32),g=(this.getBits(80,96)^BigInt("0xffff")).toString(),I=c.
Address4.fromHex(this.getBitsBase16(32,64)),C=this.getBits(96,128),L=c.Address4.fromHex((C^BigInt("0xffffffff")).toString(16).padStart(8,"0")),O=this.getBitsBase2(
64,80),K=(0,R.testBit)(O,15),Q=(0,R.testBit)(O,14),ee=(0,R.testBit)(O,8),X=(0,R.testBit)(O,9),le=BigInt(`0b${O.slice(2,6)+O.slice(8,16)}`).toString(10);return{prefix:`${s.
slice(0,4)}:${s.slice(4,8)}`,server4:I.address,client4:L.address,flags:O,coneNat:K,microsoft:{reserved:Q,universalLocal:X,groupIndividual:ee,nonce:le},udpPort:g}}inspect6to4(){
const s=this.getBitsBase16(0,16),p=c.Address4.fromHex(this.getBitsBase16(16,48));return{prefix:s.slice(0,4),gateway:p.address}}to6to4(){if(!this.is4())return null;
const s=["2002",this.getBitsBase16(96,112),this.getBitsBase16(112,128),"","/16"].join(":");return new N(s)}static fromAddress4Nat64(s,p="64:ff9b::/96"){const g=new c.
Address4(s),I=new N(p),C=I.subnetMask;if(C!==32&&C!==40&&C!==48&&C!==56&&C!==64&&C!==96)throw new _.AddressError("NAT64 prefix length must be 32, 40, 48, 56, 64\
, or 96");const L=I.binaryZeroPad(),O=g.binaryZeroPad();let K;if(C===96)K=L.slice(0,96)+O;else{const X=64-C;K=[L.slice(0,C),O.slice(0,X),"00000000",O.slice(X),"\
0".repeat(56-(32-X))].join("")}const Q=BigInt(`0b${K}`).toString(16).padStart(32,"0"),ee=[];for(let X=0;X<8;X++)ee.push(Q.slice(X*4,(X+1)*4));return new N(ee.join(
":"))}toAddress4Nat64(s="64:ff9b::/96"){const p=new N(s),g=p.subnetMask;if(g!==32&&g!==40&&g!==48&&g!==56&&g!==64&&g!==96)throw new _.AddressError("NAT64 prefix\
 length must be 32, 40, 48, 56, 64, or 96");if(!this.isHostInSubnet(p))return null;const I=this.binaryZeroPad();let C;if(g===96)C=I.slice(96,128);else{const O=64-
g;C=I.slice(g,g+O)+I.slice(72,72+(32-O))}const L=[];for(let O=0;O<4;O++)L.push(parseInt(C.slice(O*8,(O+1)*8),2).toString());return new c.Address4(L.join("."))}toByteArray(){
const s=this.bigInt().toString(16).padStart(e.BITS/4,"0"),p=[];for(let g=0,I=s.length;g<I;g+=2)p.push(parseInt(s.substring(g,g+2),16));return p}toUnsignedByteArray(){
return this.toByteArray().map(q)}static fromByteArray(s){return B.assertByteArray(s,16,"IPv6",-128),this.fromUnsignedByteArray(s.map(q))}static fromUnsignedByteArray(s){
B.assertByteArray(s,16,"IPv6",0);const p=BigInt("256");let g=BigInt("0"),I=BigInt("1");for(let C=s.length-1;C>=0;C--)g+=I*BigInt(s[C].toString(10)),I*=p;return N.
fromBigInt(g)}isCanonical(){return this.addressMinusSuffix===this.canonicalForm()}isLinkLocal(){const s=this.embeddedIPv4();return s?s.isLinkLocal():this.isHostInSubnet(
W)}isMulticast(){const s=this.embeddedIPv4();if(s)return s.isMulticast();const p=this.getType();return p==="Multicast"||p.startsWith("Multicast ")}is4(){return this.
v4}isMapped4(){return this.isHostInSubnet(fe)}embeddedIPv4(){return this.isMapped4()||this.isHostInSubnet(de)?this.to4():null}isTeredo(){return this.isHostInSubnet(
E)}is6to4(){return this.isHostInSubnet(U)}isLoopback(){const s=this.embeddedIPv4();return s?s.isLoopback():this.getType()==="Loopback"}isULA(){return this.isHostInSubnet(
j)}isPrivate(){const s=this.embeddedIPv4();return s?s.isPrivate():this.isULA()||this.isHostInSubnet(re)}isCGNAT(){const s=this.embeddedIPv4();return s?s.isCGNAT():
!1}isBroadcast(){const s=this.embeddedIPv4();return s?s.isBroadcast():!1}isUnspecified(){const s=this.embeddedIPv4();return s?s.isUnspecified():this.getType()===
"Unspecified"}isDocumentation(){const s=this.embeddedIPv4();return s?s.isDocumentation():ne.some(p=>this.isHostInSubnet(p))}isBenchmarking(){const s=this.embeddedIPv4();
return s?s.isBenchmarking():this.isHostInSubnet(se)}isGlobal(){const s=this.embeddedIPv4();return s?s.isGlobal():this.isHostInSubnet(J)&&B.isGloballyReachable.call(
this,ie)}href(s){let p="";if(s!==void 0){const g=typeof s=="number"?String(s):s;if(typeof g!="string"||!/^[0-9]+$/.test(g)||Number(g)>65535)throw new _.AddressError(
"Port must be a decimal integer from 0 to 65535.");p=`:${g}`}return`http://[${this.correctForm()}]${p}/`}link(s){s||(s={}),s.className===void 0&&(s.className=""),
s.prefix===void 0&&(s.prefix="/#address="),s.v4===void 0&&(s.v4=!1);let p=this.correctForm;s.v4&&(p=this.to4in6);const g=p.call(this),I=r.escapeHtml(`${s.prefix}${g}`),
C=r.escapeHtml(g);if(s.className){const L=r.escapeHtml(s.className);return`<a href="${I}" class="${L}">${C}</a>`}return`<a href="${I}">${C}</a>`}group(){if(this.
elidedGroups===0)return r.simpleGroup(this.addressMinusSuffix).join(":");d(typeof this.elidedGroups=="number"),d(typeof this.elisionBegin=="number");const s=[],
[p,g]=this.addressMinusSuffix.split("::");p.length?s.push(...r.simpleGroup(p)):s.push("");const I=["hover-group"];for(let C=this.elisionBegin;C<this.elisionBegin+
this.elidedGroups;C++)I.push(`group-${C}`);return s.push(`<span class="${I.join(" ")}"></span>`),g.length?s.push(...r.simpleGroup(g,this.elisionEnd)):s.push(""),
this.is4()&&(d(this.address4 instanceof c.Address4),s.pop(),s.push(this.address4.groupForV6())),s.join(":")}regularExpressionString(s=!1){let p=[];const g=new N(
this.correctForm());if(g.elidedGroups===0)p.push((0,h.simpleRegularExpression)(g.parsedAddress));else if(g.elidedGroups===e.GROUPS)p.push((0,h.possibleElisions)(
e.GROUPS));else{const I=g.address.split("::");I[0].length&&p.push((0,h.simpleRegularExpression)(I[0].split(":"))),d(typeof g.elidedGroups=="number"),p.push((0,h.
possibleElisions)(g.elidedGroups,I[0].length!==0,I[1].length!==0)),I[1].length&&p.push((0,h.simpleRegularExpression)(I[1].split(":"))),p=[p.join(":")]}return s||
(p=["(?=^|",h.ADDRESS_BOUNDARY,"|[^\\w\\:])(",...p,")(?=[^\\w\\:]|",h.ADDRESS_BOUNDARY,"|$)"]),p.join("")}regularExpression(s=!1){return new RegExp(this.regularExpressionString(
s),"i")}}u.Address6=N;const G=Object.keys(e.TYPES).map(M=>[new N(M),e.TYPES[M]]),E=new N("2001::/32"),U=new N("2002::/16"),j=new N("fc00::/7"),W=new N("fe80::/1\
0"),ne=[new N("2001:db8::/32"),new N("3fff::/20")],se=new N("2001:2::/48"),J=new N("2000::/3"),ie=e.SPECIAL_PURPOSE.map(([M,,s])=>({subnet:new N(M),reachable:s})),
fe=new N("::ffff:0:0/96"),de=new N("64:ff9b::/96"),re=new N("64:ff9b:1::/48")}),66437:((Y,u)=>{Object.defineProperty(u,"__esModule",{value:!0}),u.SPECIAL_PURPOSE=
u.RE_SUBNET_STRING=u.RE_ADDRESS=u.GROUPS=u.BITS=void 0,u.BITS=32,u.GROUPS=4,u.RE_ADDRESS=/^(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])$/g,
u.RE_SUBNET_STRING=/\/\d{1,2}$/,u.SPECIAL_PURPOSE=[["0.0.0.0/8","This network",!1],["0.0.0.0/32","This host on this network",!1],["10.0.0.0/8","Private-Use",!1],
["100.64.0.0/10","Shared Address Space",!1],["127.0.0.0/8","Loopback",!1],["169.254.0.0/16","Link Local",!1],["172.16.0.0/12","Private-Use",!1],["192.0.0.0/24",
"IETF Protocol Assignments",!1],["192.0.0.0/29","IPv4 Service Continuity Prefix",!1],["192.0.0.8/32","IPv4 dummy address",!1],["192.0.0.9/32","Port Control Prot\
ocol Anycast",!0],["192.0.0.10/32","Traversal Using Relays around NAT Anycast",!0],["192.0.0.170/32","NAT64/DNS64 Discovery",!1],["192.0.0.171/32","NAT64/DNS64 \
Discovery",!1],["192.0.2.0/24","Documentation (TEST-NET-1)",!1],["192.31.196.0/24","AS112-v4",!0],["192.52.193.0/24","AMT",!0],["192.88.99.0/24","Deprecated (6t\
o4 Relay Anycast)",null],["192.88.99.2/32","6a44-relay anycast address",!1],["192.168.0.0/16","Private-Use",!1],["192.175.48.0/24","Direct Delegation AS112 Serv\
ice",!0],["198.18.0.0/15","Benchmarking",!1],["198.51.100.0/24","Documentation (TEST-NET-2)",!1],["203.0.113.0/24","Documentation (TEST-NET-3)",!1],["240.0.0.0/\
4","Reserved",!1],["255.255.255.255/32","Limited Broadcast",!1]]}),52899:((Y,u)=>{Object.defineProperty(u,"__esModule",{value:!0}),u.SPECIAL_PURPOSE=u.RE_URL_WITH_PORT=
u.RE_URL=u.RE_ZONE_STRING=u.RE_SUBNET_STRING=u.RE_BAD_ADDRESS=u.RE_BAD_CHARACTERS=u.TYPES=u.SCOPES=u.GROUPS=u.BITS=void 0,u.BITS=128,u.GROUPS=8,u.SCOPES={0:"Res\
erved",1:"Interface local",2:"Link local",4:"Admin local",5:"Site local",8:"Organization local",14:"Global",15:"Reserved"},u.TYPES={"ff01::1/128":"Multicast (Al\
l nodes on this interface)","ff01::2/128":"Multicast (All routers on this interface)","ff02::1/128":"Multicast (All nodes on this link)","ff02::2/128":"Multicas\
t (All routers on this link)","ff05::2/128":"Multicast (All routers in this site)","ff02::5/128":"Multicast (OSPFv3 AllSPF routers)","ff02::6/128":"Multicast (O\
SPFv3 AllDR routers)","ff02::9/128":"Multicast (RIP routers)","ff02::a/128":"Multicast (EIGRP routers)","ff02::d/128":"Multicast (PIM routers)","ff02::16/128":"\
Multicast (MLDv2 reports)","ff01::fb/128":"Multicast (mDNSv6)","ff02::fb/128":"Multicast (mDNSv6)","ff05::fb/128":"Multicast (mDNSv6)","ff02::1:2/128":"Multicas\
t (All DHCP servers and relay agents on this link)","ff05::1:2/128":"Multicast (All DHCP servers and relay agents in this site)","ff02::1:3/128":"Multicast (All\
 DHCP servers on this link)","ff05::1:3/128":"Multicast (All DHCP servers in this site)","::/128":"Unspecified","::1/128":"Loopback","::ffff:0:0/96":"IPv4-mappe\
d","::ffff:0:0:0/96":"IPv4-translated","ff00::/8":"Multicast","fe80::/10":"Link-local unicast","fc00::/7":"Unique local","2001::/32":"Teredo","2001:2::/48":"Ben\
chmarking","2002::/16":"6to4","2001:db8::/32":"Documentation","3fff::/20":"Documentation","100::/64":"Discard-only","fec0::/10":"Site-local unicast (deprecated)",
"::/96":"IPv4-compatible (deprecated)","64:ff9b::/96":"NAT64 (well-known)","64:ff9b:1::/48":"NAT64 (local-use)"},u.RE_BAD_CHARACTERS=/([^0-9a-f:/%])/gi,u.RE_BAD_ADDRESS=
/([0-9a-f]{5,}|:{3,}|[^:]:$|^:[^:]|\/$)/gi,u.RE_SUBNET_STRING=/\/\d{1,3}(?=%|$)/,u.RE_ZONE_STRING=/%.*$/,u.RE_URL=/^(?:\[([0-9a-f:.]+)\]|([0-9a-f:.]+))(?:[/?#].*)?$/i,
u.RE_URL_WITH_PORT=/^\[([0-9a-f:.]+)\]:([0-9]{1,5})(?:[/?#].*)?$/i,u.SPECIAL_PURPOSE=[["::1/128","Loopback Address",!1],["::/128","Unspecified Address",!1],["::\
ffff:0:0/96","IPv4-mapped Address",!1],["64:ff9b::/96","IPv4-IPv6 Translat.",!0],["64:ff9b:1::/48","IPv4-IPv6 Translat.",!1],["100::/64","Discard-Only Address B\
lock",!1],["100:0:0:1::/64","Dummy IPv6 Prefix",!1],["2001::/23","IETF Protocol Assignments",!1],["2001::/32","TEREDO",!1],["2001:1::1/128","Port Control Protoc\
ol Anycast",!0],["2001:1::2/128","Traversal Using Relays around NAT Anycast",!0],["2001:1::3/128","DNS-SD Service Registration Protocol Anycast",!0],["2001:2::/\
48","Benchmarking",!1],["2001:3::/32","AMT",!0],["2001:4:112::/48","AS112-v6",!0],["2001:10::/28","Deprecated (previously ORCHID)",null],["2001:20::/28","ORCHID\
v2",!0],["2001:30::/28","Drone Remote ID Protocol Entity Tags (DETs) Prefix",!0],["2001:db8::/32","Documentation",!1],["2002::/16","6to4",!1],["2620:4f:8000::/4\
8","Direct Delegation AS112 Service",!0],["3fff::/20","Documentation",!1],["5f00::/16","Segment Routing (SRv6) SIDs",!1],["fc00::/7","Unique-Local",!1],["fe80::\
/10","Link-Local Unicast",!1]]}),20339:((Y,u)=>{Object.defineProperty(u,"__esModule",{value:!0}),u.escapeHtml=A,u.spanAllZeroes=m,u.spanAll=v,u.spanLeadingZeroes=
B,u.simpleGroup=a;function A(e){return e.replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/"/g,"&quot;").replace(/'/g,"&#39;")}function m(e){
return A(e).replace(/(0+)/g,'<span class="zero">$1</span>')}function v(e,r=0){return e.split("").map((h,_)=>`<span class="digit value-${A(h)} position-${_+r}">${m(
h)}</span>`).join("")}function k(e){return A(e).replace(/^(0+)/,'<span class="zero">$1</span>')}function B(e){return e.split(":").map(c=>k(c)).join(":")}function a(e,r=0){
return e.split(":").map((h,_)=>/group-v4/.test(h)?h:`<span class="hover-group group-${_+r}">${k(h)}</span>`)}}),72016:(function(Y,u,A){var m=this&&this.__createBinding||
(Object.create?(function(h,_,R,n){n===void 0&&(n=R);var d=Object.getOwnPropertyDescriptor(_,R);(!d||("get"in d?!_.__esModule:d.writable||d.configurable))&&(d={enumerable:!0,
get:function(){return _[R]}}),Object.defineProperty(h,n,d)}):(function(h,_,R,n){n===void 0&&(n=R),h[n]=_[R]})),v=this&&this.__setModuleDefault||(Object.create?(function(h,_){
Object.defineProperty(h,"default",{enumerable:!0,value:_})}):function(h,_){h.default=_}),k=this&&this.__importStar||function(h){if(h&&h.__esModule)return h;var _={};
if(h!=null)for(var R in h)R!=="default"&&Object.prototype.hasOwnProperty.call(h,R)&&m(_,h,R);return v(_,h),_};Object.defineProperty(u,"__esModule",{value:!0}),u.
ADDRESS_BOUNDARY=void 0,u.groupPossibilities=a,u.padGroup=e,u.simpleRegularExpression=r,u.possibleElisions=c;const B=k(A(52899));function a(h){return`(${h.join(
"|")})`}function e(h){return h.length<4?`0{0,${4-h.length}}${h}`:h}u.ADDRESS_BOUNDARY="[^A-Fa-f0-9:]";function r(h){const _=[];h.forEach((n,d)=>{parseInt(n,16)===
0&&_.push(d)});const R=_.map(n=>h.map((d,b)=>{if(b===n){const f=b===0||b===B.GROUPS-1?":":"";return a([e(d),f])}return e(d)}).join(":"));return R.push(h.map(e).
join(":")),a(R)}function c(h,_,R){const n=_?"":":",d=R?"":":",b=[];!_&&!R&&b.push("::"),_&&R&&b.push(""),(R&&!_||!R&&_)&&b.push(":"),b.push(`${n}(:0{1,4}){1,${h-
1}}`),b.push(`(0{1,4}:){1,${h-1}}${d}`),b.push(`(0{1,4}:){${h-1}}0{1,4}`);for(let f=1;f<h-1;f++)for(let y=1;y<h-f;y++)b.push(`(0{1,4}:){${y}}:(0{1,4}:){${h-y-f-
1}}0{1,4}`);return a(b)}}),67290:((Y,u,A)=>{Object.defineProperty(u,"__esModule",{value:!0});const m=A(68632),v=4096,k="utf8";class B{constructor(e){if(this.length=
0,this._encoding=k,this._writeOffset=0,this._readOffset=0,B.isSmartBufferOptions(e))if(e.encoding&&(m.checkEncoding(e.encoding),this._encoding=e.encoding),e.size)
if(m.isFiniteInteger(e.size)&&e.size>0)this._buff=Buffer.allocUnsafe(e.size);else throw new Error(m.ERRORS.INVALID_SMARTBUFFER_SIZE);else if(e.buff)if(Buffer.isBuffer(
e.buff))this._buff=e.buff,this.length=e.buff.length;else throw new Error(m.ERRORS.INVALID_SMARTBUFFER_BUFFER);else this._buff=Buffer.allocUnsafe(v);else{if(typeof e<
"u")throw new Error(m.ERRORS.INVALID_SMARTBUFFER_OBJECT);this._buff=Buffer.allocUnsafe(v)}}static fromSize(e,r){return new this({size:e,encoding:r})}static fromBuffer(e,r){
return new this({buff:e,encoding:r})}static fromOptions(e){return new this(e)}static isSmartBufferOptions(e){const r=e;return r&&(r.encoding!==void 0||r.size!==
void 0||r.buff!==void 0)}readInt8(e){return this._readNumberValue(Buffer.prototype.readInt8,1,e)}readInt16BE(e){return this._readNumberValue(Buffer.prototype.readInt16BE,
2,e)}readInt16LE(e){return this._readNumberValue(Buffer.prototype.readInt16LE,2,e)}readInt32BE(e){return this._readNumberValue(Buffer.prototype.readInt32BE,4,e)}readInt32LE(e){
return this._readNumberValue(Buffer.prototype.readInt32LE,4,e)}readBigInt64BE(e){return m.bigIntAndBufferInt64Check("readBigInt64BE"),this._readNumberValue(Buffer.
prototype.readBigInt64BE,8,e)}readBigInt64LE(e){return m.bigIntAndBufferInt64Check("readBigInt64LE"),this._readNumberValue(Buffer.prototype.readBigInt64LE,8,e)}writeInt8(e,r){
return this._writeNumberValue(Buffer.prototype.writeInt8,1,e,r),this}insertInt8(e,r){return this._insertNumberValue(Buffer.prototype.writeInt8,1,e,r)}writeInt16BE(e,r){
return this._writeNumberValue(Buffer.prototype.writeInt16BE,2,e,r)}insertInt16BE(e,r){return this._insertNumberValue(Buffer.prototype.writeInt16BE,2,e,r)}writeInt16LE(e,r){
return this._writeNumberValue(Buffer.prototype.writeInt16LE,2,e,r)}insertInt16LE(e,r){return this._insertNumberValue(Buffer.prototype.writeInt16LE,2,e,r)}writeInt32BE(e,r){
return this._writeNumberValue(Buffer.prototype.writeInt32BE,4,e,r)}insertInt32BE(e,r){return this._insertNumberValue(Buffer.prototype.writeInt32BE,4,e,r)}writeInt32LE(e,r){
return this._writeNumberValue(Buffer.prototype.writeInt32LE,4,e,r)}insertInt32LE(e,r){return this._insertNumberValue(Buffer.prototype.writeInt32LE,4,e,r)}writeBigInt64BE(e,r){
return m.bigIntAndBufferInt64Check("writeBigInt64BE"),this._writeNumberValue(Buffer.prototype.writeBigInt64BE,8,e,r)}insertBigInt64BE(e,r){return m.bigIntAndBufferInt64Check(
"writeBigInt64BE"),this._insertNumberValue(Buffer.prototype.writeBigInt64BE,8,e,r)}writeBigInt64LE(e,r){return m.bigIntAndBufferInt64Check("writeBigInt64LE"),this.
_writeNumberValue(Buffer.prototype.writeBigInt64LE,8,e,r)}insertBigInt64LE(e,r){return m.bigIntAndBufferInt64Check("writeBigInt64LE"),this._insertNumberValue(Buffer.
prototype.writeBigInt64LE,8,e,r)}readUInt8(e){return this._readNumberValue(Buffer.prototype.readUInt8,1,e)}readUInt16BE(e){return this._readNumberValue(Buffer.prototype.
readUInt16BE,2,e)}readUInt16LE(e){return this._readNumberValue(Buffer.prototype.readUInt16LE,2,e)}readUInt32BE(e){return this._readNumberValue(Buffer.prototype.
readUInt32BE,4,e)}readUInt32LE(e){return this._readNumberValue(Buffer.prototype.readUInt32LE,4,e)}readBigUInt64BE(e){return m.bigIntAndBufferInt64Check("readBig\
UInt64BE"),this._readNumberValue(Buffer.prototype.readBigUInt64BE,8,e)}readBigUInt64LE(e){return m.bigIntAndBufferInt64Check("readBigUInt64LE"),this._readNumberValue(
Buffer.prototype.readBigUInt64LE,8,e)}writeUInt8(e,r){return this._writeNumberValue(Buffer.prototype.writeUInt8,1,e,r)}insertUInt8(e,r){return this._insertNumberValue(
Buffer.prototype.writeUInt8,1,e,r)}writeUInt16BE(e,r){return this._writeNumberValue(Buffer.prototype.writeUInt16BE,2,e,r)}insertUInt16BE(e,r){return this._insertNumberValue(
Buffer.prototype.writeUInt16BE,2,e,r)}writeUInt16LE(e,r){return this._writeNumberValue(Buffer.prototype.writeUInt16LE,2,e,r)}insertUInt16LE(e,r){return this._insertNumberValue(
Buffer.prototype.writeUInt16LE,2,e,r)}writeUInt32BE(e,r){return this._writeNumberValue(Buffer.prototype.writeUInt32BE,4,e,r)}insertUInt32BE(e,r){return this._insertNumberValue(
Buffer.prototype.writeUInt32BE,4,e,r)}writeUInt32LE(e,r){return this._writeNumberValue(Buffer.prototype.writeUInt32LE,4,e,r)}insertUInt32LE(e,r){return this._insertNumberValue(
Buffer.prototype.writeUInt32LE,4,e,r)}writeBigUInt64BE(e,r){return m.bigIntAndBufferInt64Check("writeBigUInt64BE"),this._writeNumberValue(Buffer.prototype.writeBigUInt64BE,
8,e,r)}insertBigUInt64BE(e,r){return m.bigIntAndBufferInt64Check("writeBigUInt64BE"),this._insertNumberValue(Buffer.prototype.writeBigUInt64BE,8,e,r)}writeBigUInt64LE(e,r){
return m.bigIntAndBufferInt64Check("writeBigUInt64LE"),this._writeNumberValue(Buffer.prototype.writeBigUInt64LE,8,e,r)}insertBigUInt64LE(e,r){return m.bigIntAndBufferInt64Check(
"writeBigUInt64LE"),this._insertNumberValue(Buffer.prototype.writeBigUInt64LE,8,e,r)}readFloatBE(e){return this._readNumberValue(Buffer.prototype.readFloatBE,4,
e)}readFloatLE(e){return this._readNumberValue(Buffer.prototype.readFloatLE,4,e)}writeFloatBE(e,r){return this._writeNumberValue(Buffer.prototype.writeFloatBE,4,
e,r)}insertFloatBE(e,r){return this._insertNumberValue(Buffer.prototype.writeFloatBE,4,e,r)}writeFloatLE(e,r){return this._writeNumberValue(Buffer.prototype.writeFloatLE,
4,e,r)}insertFloatLE(e,r){return this._insertNumberValue(Buffer.prototype.writeFloatLE,4,e,r)}readDoubleBE(e){return this._readNumberValue(Buffer.prototype.readDoubleBE,
8,e)}readDoubleLE(e){return this._readNumberValue(Buffer.prototype.readDoubleLE,8,e)}writeDoubleBE(e,r){return this._writeNumberValue(Buffer.prototype.writeDoubleBE,
8,e,r)}insertDoubleBE(e,r){return this._insertNumberValue(Buffer.prototype.writeDoubleBE,8,e,r)}writeDoubleLE(e,r){return this._writeNumberValue(Buffer.prototype.
writeDoubleLE,8,e,r)}insertDoubleLE(e,r){return this._insertNumberValue(Buffer.prototype.writeDoubleLE,8,e,r)}readString(e,r){let c;typeof e=="number"?(m.checkLengthValue(
e),c=Math.min(e,this.length-this._readOffset)):(r=e,c=this.length-this._readOffset),typeof r<"u"&&m.checkEncoding(r);const h=this._buff.slice(this._readOffset,this.
_readOffset+c).toString(r||this._encoding);return this._readOffset+=c,h}insertString(e,r,c){return m.checkOffsetValue(r),this._handleString(e,!0,r,c)}writeString(e,r,c){
return this._handleString(e,!1,r,c)}readStringNT(e){typeof e<"u"&&m.checkEncoding(e);let r=this.length;for(let h=this._readOffset;h<this.length;h++)if(this._buff[h]===
0){r=h;break}const c=this._buff.slice(this._readOffset,r);return this._readOffset=r+1,c.toString(e||this._encoding)}insertStringNT(e,r,c){return m.checkOffsetValue(
r),this.insertString(e,r,c),this.insertUInt8(0,r+e.length),this}writeStringNT(e,r,c){return this.writeString(e,r,c),this.writeUInt8(0,typeof r=="number"?r+e.length:
this.writeOffset),this}readBuffer(e){typeof e<"u"&&m.checkLengthValue(e);const r=typeof e=="number"?e:this.length,c=Math.min(this.length,this._readOffset+r),h=this.
_buff.slice(this._readOffset,c);return this._readOffset=c,h}insertBuffer(e,r){return m.checkOffsetValue(r),this._handleBuffer(e,!0,r)}writeBuffer(e,r){return this.
_handleBuffer(e,!1,r)}readBufferNT(){let e=this.length;for(let c=this._readOffset;c<this.length;c++)if(this._buff[c]===0){e=c;break}const r=this._buff.slice(this.
_readOffset,e);return this._readOffset=e+1,r}insertBufferNT(e,r){return m.checkOffsetValue(r),this.insertBuffer(e,r),this.insertUInt8(0,r+e.length),this}writeBufferNT(e,r){
return typeof r<"u"&&m.checkOffsetValue(r),this.writeBuffer(e,r),this.writeUInt8(0,typeof r=="number"?r+e.length:this._writeOffset),this}clear(){return this._writeOffset=
0,this._readOffset=0,this.length=0,this}remaining(){return this.length-this._readOffset}get readOffset(){return this._readOffset}set readOffset(e){m.checkOffsetValue(
e),m.checkTargetOffset(e,this),this._readOffset=e}get writeOffset(){return this._writeOffset}set writeOffset(e){m.checkOffsetValue(e),m.checkTargetOffset(e,this),
this._writeOffset=e}get encoding(){return this._encoding}set encoding(e){m.checkEncoding(e),this._encoding=e}get internalBuffer(){return this._buff}toBuffer(){return this.
_buff.slice(0,this.length)}toString(e){const r=typeof e=="string"?e:this._encoding;return m.checkEncoding(r),this._buff.toString(r,0,this.length)}destroy(){return this.
clear(),this}_handleString(e,r,c,h){let _=this._writeOffset,R=this._encoding;typeof c=="number"?_=c:typeof c=="string"&&(m.checkEncoding(c),R=c),typeof h=="stri\
ng"&&(m.checkEncoding(h),R=h);const n=Buffer.byteLength(e,R);return r?this.ensureInsertable(n,_):this._ensureWriteable(n,_),this._buff.write(e,_,n,R),r?this._writeOffset+=
n:typeof c=="number"?this._writeOffset=Math.max(this._writeOffset,_+n):this._writeOffset+=n,this}_handleBuffer(e,r,c){const h=typeof c=="number"?c:this._writeOffset;
return r?this.ensureInsertable(e.length,h):this._ensureWriteable(e.length,h),e.copy(this._buff,h),r?this._writeOffset+=e.length:typeof c=="number"?this._writeOffset=
Math.max(this._writeOffset,h+e.length):this._writeOffset+=e.length,this}ensureReadable(e,r){let c=this._readOffset;if(typeof r<"u"&&(m.checkOffsetValue(r),c=r),
c<0||c+e>this.length)throw new Error(m.ERRORS.INVALID_READ_BEYOND_BOUNDS)}ensureInsertable(e,r){m.checkOffsetValue(r),this._ensureCapacity(this.length+e),r<this.
length&&this._buff.copy(this._buff,r+e,r,this._buff.length),r+e>this.length?this.length=r+e:this.length+=e}_ensureWriteable(e,r){const c=typeof r=="number"?r:this.
_writeOffset;this._ensureCapacity(c+e),c+e>this.length&&(this.length=c+e)}_ensureCapacity(e){const r=this._buff.length;if(e>r){let c=this._buff,h=r*3/2+1;h<e&&(h=
e),this._buff=Buffer.allocUnsafe(h),c.copy(this._buff,0,0,r)}}_readNumberValue(e,r,c){this.ensureReadable(r,c);const h=e.call(this._buff,typeof c=="number"?c:this.
_readOffset);return typeof c>"u"&&(this._readOffset+=r),h}_insertNumberValue(e,r,c,h){return m.checkOffsetValue(h),this.ensureInsertable(r,h),e.call(this._buff,
c,h),this._writeOffset+=r,this}_writeNumberValue(e,r,c,h){if(typeof h=="number"){if(h<0)throw new Error(m.ERRORS.INVALID_WRITE_BEYOND_BOUNDS);m.checkOffsetValue(
h)}const _=typeof h=="number"?h:this._writeOffset;return this._ensureWriteable(r,_),e.call(this._buff,c,_),typeof h=="number"?this._writeOffset=Math.max(this._writeOffset,
_+r):this._writeOffset+=r,this}}u.SmartBuffer=B}),68632:((Y,u,A)=>{Object.defineProperty(u,"__esModule",{value:!0});const m=A(20181),v={INVALID_ENCODING:"Invali\
d encoding provided. Please specify a valid encoding the internal Node.js Buffer supports.",INVALID_SMARTBUFFER_SIZE:"Invalid size provided. Size must be a vali\
d integer greater than zero.",INVALID_SMARTBUFFER_BUFFER:"Invalid Buffer provided in SmartBufferOptions.",INVALID_SMARTBUFFER_OBJECT:"Invalid SmartBufferOptions\
 object supplied to SmartBuffer constructor or factory methods.",INVALID_OFFSET:"An invalid offset value was provided.",INVALID_OFFSET_NON_NUMBER:"An invalid of\
fset value was provided. A numeric value is required.",INVALID_LENGTH:"An invalid length value was provided.",INVALID_LENGTH_NON_NUMBER:"An invalid length value\
 was provived. A numeric value is required.",INVALID_TARGET_OFFSET:"Target offset is beyond the bounds of the internal SmartBuffer data.",INVALID_TARGET_LENGTH:"\
Specified length value moves cursor beyong the bounds of the internal SmartBuffer data.",INVALID_READ_BEYOND_BOUNDS:"Attempted to read beyond the bounds of the \
managed data.",INVALID_WRITE_BEYOND_BOUNDS:"Attempted to write beyond the bounds of the managed data."};u.ERRORS=v;function k(R){if(!m.Buffer.isEncoding(R))throw new Error(
v.INVALID_ENCODING)}u.checkEncoding=k;function B(R){return typeof R=="number"&&isFinite(R)&&h(R)}u.isFiniteInteger=B;function a(R,n){if(typeof R=="number"){if(!B(
R)||R<0)throw new Error(n?v.INVALID_OFFSET:v.INVALID_LENGTH)}else throw new Error(n?v.INVALID_OFFSET_NON_NUMBER:v.INVALID_LENGTH_NON_NUMBER)}function e(R){a(R,!1)}
u.checkLengthValue=e;function r(R){a(R,!0)}u.checkOffsetValue=r;function c(R,n){if(R<0||R>n.length)throw new Error(v.INVALID_TARGET_OFFSET)}u.checkTargetOffset=
c;function h(R){return typeof R=="number"&&isFinite(R)&&Math.floor(R)===R}function _(R){if(typeof BigInt>"u")throw new Error("Platform does not support JS BigIn\
t type.");if(typeof m.Buffer.prototype[R]>"u")throw new Error(`Platform does not support Buffer.prototype.${R}.`)}u.bigIntAndBufferInt64Check=_}),57142:(function(Y,u,A){
var m=this&&this.__awaiter||function(R,n,d,b){function f(y){return y instanceof d?y:new d(function(x){x(y)})}return new(d||(d=Promise))(function(y,x){function q(E){
try{G(b.next(E))}catch(U){x(U)}}function N(E){try{G(b.throw(E))}catch(U){x(U)}}function G(E){E.done?y(E.value):f(E.value).then(q,N)}G((b=b.apply(R,n||[])).next())})};
Object.defineProperty(u,"__esModule",{value:!0}),u.SocksClientError=u.SocksClient=void 0;const v=A(24434),k=A(69278),B=A(67290),a=A(24223),e=A(50639),r=A(41129),
c=A(79712);Object.defineProperty(u,"SocksClientError",{enumerable:!0,get:function(){return c.SocksClientError}});const h=A(79253);class _ extends v.EventEmitter{constructor(n){
super(),this.options=Object.assign({},n),(0,e.validateSocksClientOptions)(n),this.setState(a.SocksClientState.Created)}static createConnection(n,d){return new Promise(
(b,f)=>{try{(0,e.validateSocksClientOptions)(n,["connect"])}catch(x){return typeof d=="function"?(d(x),b(x)):f(x)}const y=new _(n);y.connect(n.existing_socket),
y.once("established",x=>{y.removeAllListeners(),typeof d=="function"&&d(null,x),b(x)}),y.once("error",x=>{y.removeAllListeners(),typeof d=="function"?(d(x),b(x)):
f(x)})})}static createConnectionChain(n,d){return new Promise((b,f)=>m(this,void 0,void 0,function*(){try{(0,e.validateSocksClientChainOptions)(n)}catch(y){return typeof d==
"function"?(d(y),b(y)):f(y)}n.randomizeChain&&(0,c.shuffleArray)(n.proxies);try{let y;for(let x=0;x<n.proxies.length;x++){const q=n.proxies[x],N=x===n.proxies.length-
1?n.destination:{host:n.proxies[x+1].host||n.proxies[x+1].ipaddress,port:n.proxies[x+1].port},G=yield _.createConnection({command:"connect",proxy:q,destination:N,
existing_socket:y});y=y||G.socket}typeof d=="function"?(d(null,{socket:y}),b({socket:y})):b({socket:y})}catch(y){typeof d=="function"?(d(y),b(y)):f(y)}}))}static createUDPFrame(n){
const d=new B.SmartBuffer;return d.writeUInt16BE(0),d.writeUInt8(n.frameNumber||0),k.isIPv4(n.remoteHost.host)?(d.writeUInt8(a.Socks5HostType.IPv4),d.writeUInt32BE(
(0,e.ipv4ToInt32)(n.remoteHost.host))):k.isIPv6(n.remoteHost.host)?(d.writeUInt8(a.Socks5HostType.IPv6),d.writeBuffer((0,e.ipToBuffer)(n.remoteHost.host))):(d.writeUInt8(
a.Socks5HostType.Hostname),d.writeUInt8(Buffer.byteLength(n.remoteHost.host)),d.writeString(n.remoteHost.host)),d.writeUInt16BE(n.remoteHost.port),d.writeBuffer(
n.data),d.toBuffer()}static parseUDPFrame(n){const d=B.SmartBuffer.fromBuffer(n);d.readOffset=2;const b=d.readUInt8(),f=d.readUInt8();let y;f===a.Socks5HostType.
IPv4?y=(0,e.int32ToIpv4)(d.readUInt32BE()):f===a.Socks5HostType.IPv6?y=h.Address6.fromByteArray(Array.from(d.readBuffer(16))).canonicalForm():y=d.readString(d.readUInt8());
const x=d.readUInt16BE();return{frameNumber:b,remoteHost:{host:y,port:x},data:d.readBuffer()}}setState(n){this.state!==a.SocksClientState.Error&&(this.state=n)}connect(n){
this.onDataReceived=b=>this.onDataReceivedHandler(b),this.onClose=()=>this.onCloseHandler(),this.onError=b=>this.onErrorHandler(b),this.onConnect=()=>this.onConnectHandler();
const d=setTimeout(()=>this.onEstablishedTimeout(),this.options.timeout||a.DEFAULT_TIMEOUT);d.unref&&typeof d.unref=="function"&&d.unref(),n?this.socket=n:this.
socket=new k.Socket,this.socket.once("close",this.onClose),this.socket.once("error",this.onError),this.socket.once("connect",this.onConnect),this.socket.on("dat\
a",this.onDataReceived),this.setState(a.SocksClientState.Connecting),this.receiveBuffer=new r.ReceiveBuffer,n?this.socket.emit("connect"):(this.socket.connect(this.
getSocketOptions()),this.options.set_tcp_nodelay!==void 0&&this.options.set_tcp_nodelay!==null&&this.socket.setNoDelay(!!this.options.set_tcp_nodelay)),this.prependOnceListener(
"established",b=>{setImmediate(()=>{if(this.receiveBuffer.length>0){const f=this.receiveBuffer.get(this.receiveBuffer.length);b.socket.emit("data",f)}b.socket.resume()})})}getSocketOptions(){
return Object.assign(Object.assign({},this.options.socket_options),{host:this.options.proxy.host||this.options.proxy.ipaddress,port:this.options.proxy.port})}onEstablishedTimeout(){
this.state!==a.SocksClientState.Established&&this.state!==a.SocksClientState.BoundWaitingForConnection&&this.closeSocket(a.ERRORS.ProxyConnectionTimedOut)}onConnectHandler(){
this.setState(a.SocksClientState.Connected),this.options.proxy.type===4?this.sendSocks4InitialHandshake():this.sendSocks5InitialHandshake(),this.setState(a.SocksClientState.
SentInitialHandshake)}onDataReceivedHandler(n){this.receiveBuffer.append(n),this.processData()}processData(){for(;this.state!==a.SocksClientState.Established&&this.
state!==a.SocksClientState.Error&&this.receiveBuffer.length>=this.nextRequiredPacketBufferSize;)if(this.state===a.SocksClientState.SentInitialHandshake)this.options.
proxy.type===4?this.handleSocks4FinalHandshakeResponse():this.handleInitialSocks5HandshakeResponse();else if(this.state===a.SocksClientState.SentAuthentication)
this.handleInitialSocks5AuthenticationHandshakeResponse();else if(this.state===a.SocksClientState.SentFinalHandshake)this.handleSocks5FinalHandshakeResponse();else if(this.
state===a.SocksClientState.BoundWaitingForConnection)this.options.proxy.type===4?this.handleSocks4IncomingConnectionResponse():this.handleSocks5IncomingConnectionResponse();else{
this.closeSocket(a.ERRORS.InternalError);break}}onCloseHandler(){this.closeSocket(a.ERRORS.SocketClosed)}onErrorHandler(n){this.closeSocket(n.message)}removeInternalSocketHandlers(){
this.socket.pause(),this.socket.removeListener("data",this.onDataReceived),this.socket.removeListener("close",this.onClose),this.socket.removeListener("error",this.
onError),this.socket.removeListener("connect",this.onConnect)}closeSocket(n){this.state!==a.SocksClientState.Error&&(this.setState(a.SocksClientState.Error),this.
socket.destroy(),this.removeInternalSocketHandlers(),this.emit("error",new c.SocksClientError(n,this.options)))}sendSocks4InitialHandshake(){const n=this.options.
proxy.userId||"",d=new B.SmartBuffer;d.writeUInt8(4),d.writeUInt8(a.SocksCommand[this.options.command]),d.writeUInt16BE(this.options.destination.port),k.isIPv4(
this.options.destination.host)?(d.writeBuffer((0,e.ipToBuffer)(this.options.destination.host)),d.writeStringNT(n)):(d.writeUInt8(0),d.writeUInt8(0),d.writeUInt8(
0),d.writeUInt8(1),d.writeStringNT(n),d.writeStringNT(this.options.destination.host)),this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks4Response,
this.socket.write(d.toBuffer())}handleSocks4FinalHandshakeResponse(){const n=this.receiveBuffer.get(8);if(n[1]!==a.Socks4Response.Granted)this.closeSocket(`${a.
ERRORS.Socks4ProxyRejectedConnection} - (${a.Socks4Response[n[1]]})`);else if(a.SocksCommand[this.options.command]===a.SocksCommand.bind){const d=B.SmartBuffer.
fromBuffer(n);d.readOffset=2;const b={port:d.readUInt16BE(),host:(0,e.int32ToIpv4)(d.readUInt32BE())};b.host==="0.0.0.0"&&(b.host=this.options.proxy.ipaddress),
this.setState(a.SocksClientState.BoundWaitingForConnection),this.emit("bound",{remoteHost:b,socket:this.socket})}else this.setState(a.SocksClientState.Established),
this.removeInternalSocketHandlers(),this.emit("established",{socket:this.socket})}handleSocks4IncomingConnectionResponse(){const n=this.receiveBuffer.get(8);if(n[1]!==
a.Socks4Response.Granted)this.closeSocket(`${a.ERRORS.Socks4ProxyRejectedIncomingBoundConnection} - (${a.Socks4Response[n[1]]})`);else{const d=B.SmartBuffer.fromBuffer(
n);d.readOffset=2;const b={port:d.readUInt16BE(),host:(0,e.int32ToIpv4)(d.readUInt32BE())};this.setState(a.SocksClientState.Established),this.removeInternalSocketHandlers(),
this.emit("established",{remoteHost:b,socket:this.socket})}}sendSocks5InitialHandshake(){const n=new B.SmartBuffer,d=[a.Socks5Auth.NoAuth];(this.options.proxy.userId||
this.options.proxy.password)&&d.push(a.Socks5Auth.UserPass),this.options.proxy.custom_auth_method!==void 0&&d.push(this.options.proxy.custom_auth_method),n.writeUInt8(
5),n.writeUInt8(d.length);for(const b of d)n.writeUInt8(b);this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5InitialHandshakeResponse,this.socket.
write(n.toBuffer()),this.setState(a.SocksClientState.SentInitialHandshake)}handleInitialSocks5HandshakeResponse(){const n=this.receiveBuffer.get(2);n[0]!==5?this.
closeSocket(a.ERRORS.InvalidSocks5IntiailHandshakeSocksVersion):n[1]===a.SOCKS5_NO_ACCEPTABLE_AUTH?this.closeSocket(a.ERRORS.InvalidSocks5InitialHandshakeNoAcceptedAuthType):
n[1]===a.Socks5Auth.NoAuth?(this.socks5ChosenAuthType=a.Socks5Auth.NoAuth,this.sendSocks5CommandRequest()):n[1]===a.Socks5Auth.UserPass?(this.socks5ChosenAuthType=
a.Socks5Auth.UserPass,this.sendSocks5UserPassAuthentication()):n[1]===this.options.proxy.custom_auth_method?(this.socks5ChosenAuthType=this.options.proxy.custom_auth_method,
this.sendSocks5CustomAuthentication()):this.closeSocket(a.ERRORS.InvalidSocks5InitialHandshakeUnknownAuthType)}sendSocks5UserPassAuthentication(){const n=this.options.
proxy.userId||"",d=this.options.proxy.password||"",b=new B.SmartBuffer;b.writeUInt8(1),b.writeUInt8(Buffer.byteLength(n)),b.writeString(n),b.writeUInt8(Buffer.byteLength(
d)),b.writeString(d),this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5UserPassAuthenticationResponse,this.socket.write(b.toBuffer()),this.setState(
a.SocksClientState.SentAuthentication)}sendSocks5CustomAuthentication(){return m(this,void 0,void 0,function*(){this.nextRequiredPacketBufferSize=this.options.proxy.
custom_auth_response_size,this.socket.write(yield this.options.proxy.custom_auth_request_handler()),this.setState(a.SocksClientState.SentAuthentication)})}handleSocks5CustomAuthHandshakeResponse(n){
return m(this,void 0,void 0,function*(){return yield this.options.proxy.custom_auth_response_handler(n)})}handleSocks5AuthenticationNoAuthHandshakeResponse(n){return m(
this,void 0,void 0,function*(){return n[1]===0})}handleSocks5AuthenticationUserPassHandshakeResponse(n){return m(this,void 0,void 0,function*(){return n[1]===0})}handleInitialSocks5AuthenticationHandshakeResponse(){
return m(this,void 0,void 0,function*(){this.setState(a.SocksClientState.ReceivedAuthenticationResponse);let n=!1;this.socks5ChosenAuthType===a.Socks5Auth.NoAuth?
n=yield this.handleSocks5AuthenticationNoAuthHandshakeResponse(this.receiveBuffer.get(2)):this.socks5ChosenAuthType===a.Socks5Auth.UserPass?n=yield this.handleSocks5AuthenticationUserPassHandshakeResponse(
this.receiveBuffer.get(2)):this.socks5ChosenAuthType===this.options.proxy.custom_auth_method&&(n=yield this.handleSocks5CustomAuthHandshakeResponse(this.receiveBuffer.
get(this.options.proxy.custom_auth_response_size))),n?this.sendSocks5CommandRequest():this.closeSocket(a.ERRORS.Socks5AuthenticationFailed)})}sendSocks5CommandRequest(){
const n=new B.SmartBuffer;n.writeUInt8(5),n.writeUInt8(a.SocksCommand[this.options.command]),n.writeUInt8(0),k.isIPv4(this.options.destination.host)?(n.writeUInt8(
a.Socks5HostType.IPv4),n.writeBuffer((0,e.ipToBuffer)(this.options.destination.host))):k.isIPv6(this.options.destination.host)?(n.writeUInt8(a.Socks5HostType.IPv6),
n.writeBuffer((0,e.ipToBuffer)(this.options.destination.host))):(n.writeUInt8(a.Socks5HostType.Hostname),n.writeUInt8(this.options.destination.host.length),n.writeString(
this.options.destination.host)),n.writeUInt16BE(this.options.destination.port),this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHeader,
this.socket.write(n.toBuffer()),this.setState(a.SocksClientState.SentFinalHandshake)}handleSocks5FinalHandshakeResponse(){const n=this.receiveBuffer.peek(5);if(n[0]!==
5||n[1]!==a.Socks5Response.Granted)this.closeSocket(`${a.ERRORS.InvalidSocks5FinalHandshakeRejected} - ${a.Socks5Response[n[1]]}`);else{const d=n[3];let b,f;if(d===
a.Socks5HostType.IPv4){const y=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv4;if(this.receiveBuffer.length<y){this.nextRequiredPacketBufferSize=y;return}f=B.SmartBuffer.
fromBuffer(this.receiveBuffer.get(y).slice(4)),b={host:(0,e.int32ToIpv4)(f.readUInt32BE()),port:f.readUInt16BE()},b.host==="0.0.0.0"&&(b.host=this.options.proxy.
ipaddress)}else if(d===a.Socks5HostType.Hostname){const y=n[4],x=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHostname(y);if(this.receiveBuffer.length<x){this.nextRequiredPacketBufferSize=
x;return}f=B.SmartBuffer.fromBuffer(this.receiveBuffer.get(x).slice(5)),b={host:f.readString(y),port:f.readUInt16BE()}}else if(d===a.Socks5HostType.IPv6){const y=a.
SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv6;if(this.receiveBuffer.length<y){this.nextRequiredPacketBufferSize=y;return}f=B.SmartBuffer.fromBuffer(this.receiveBuffer.
get(y).slice(4)),b={host:h.Address6.fromByteArray(Array.from(f.readBuffer(16))).canonicalForm(),port:f.readUInt16BE()}}this.setState(a.SocksClientState.ReceivedFinalResponse),
a.SocksCommand[this.options.command]===a.SocksCommand.connect?(this.setState(a.SocksClientState.Established),this.removeInternalSocketHandlers(),this.emit("esta\
blished",{remoteHost:b,socket:this.socket})):a.SocksCommand[this.options.command]===a.SocksCommand.bind?(this.setState(a.SocksClientState.BoundWaitingForConnection),
this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHeader,this.emit("bound",{remoteHost:b,socket:this.socket})):a.SocksCommand[this.options.
command]===a.SocksCommand.associate&&(this.setState(a.SocksClientState.Established),this.removeInternalSocketHandlers(),this.emit("established",{remoteHost:b,socket:this.
socket}))}}handleSocks5IncomingConnectionResponse(){const n=this.receiveBuffer.peek(5);if(n[0]!==5||n[1]!==a.Socks5Response.Granted)this.closeSocket(`${a.ERRORS.
Socks5ProxyRejectedIncomingBoundConnection} - ${a.Socks5Response[n[1]]}`);else{const d=n[3];let b,f;if(d===a.Socks5HostType.IPv4){const y=a.SOCKS_INCOMING_PACKET_SIZES.
Socks5ResponseIPv4;if(this.receiveBuffer.length<y){this.nextRequiredPacketBufferSize=y;return}f=B.SmartBuffer.fromBuffer(this.receiveBuffer.get(y).slice(4)),b={
host:(0,e.int32ToIpv4)(f.readUInt32BE()),port:f.readUInt16BE()},b.host==="0.0.0.0"&&(b.host=this.options.proxy.ipaddress)}else if(d===a.Socks5HostType.Hostname){
const y=n[4],x=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHostname(y);if(this.receiveBuffer.length<x){this.nextRequiredPacketBufferSize=x;return}f=B.SmartBuffer.
fromBuffer(this.receiveBuffer.get(x).slice(5)),b={host:f.readString(y),port:f.readUInt16BE()}}else if(d===a.Socks5HostType.IPv6){const y=a.SOCKS_INCOMING_PACKET_SIZES.
Socks5ResponseIPv6;if(this.receiveBuffer.length<y){this.nextRequiredPacketBufferSize=y;return}f=B.SmartBuffer.fromBuffer(this.receiveBuffer.get(y).slice(4)),b={
host:h.Address6.fromByteArray(Array.from(f.readBuffer(16))).canonicalForm(),port:f.readUInt16BE()}}this.setState(a.SocksClientState.Established),this.removeInternalSocketHandlers(),
this.emit("established",{remoteHost:b,socket:this.socket})}}get socksClientOptions(){return Object.assign({},this.options)}}u.SocksClient=_}),24223:((Y,u)=>{Object.
defineProperty(u,"__esModule",{value:!0}),u.SOCKS5_NO_ACCEPTABLE_AUTH=u.SOCKS5_CUSTOM_AUTH_END=u.SOCKS5_CUSTOM_AUTH_START=u.SOCKS_INCOMING_PACKET_SIZES=u.SocksClientState=
u.Socks5Response=u.Socks5HostType=u.Socks5Auth=u.Socks4Response=u.SocksCommand=u.ERRORS=u.DEFAULT_TIMEOUT=void 0;const A=3e4;u.DEFAULT_TIMEOUT=A;const m={InvalidSocksCommand:"\
An invalid SOCKS command was provided. Valid options are connect, bind, and associate.",InvalidSocksCommandForOperation:"An invalid SOCKS command was provided. \
Only a subset of commands are supported for this operation.",InvalidSocksCommandChain:"An invalid SOCKS command was provided. Chaining currently only supports t\
he connect command.",InvalidSocksClientOptionsDestination:"An invalid destination host was provided.",InvalidSocksClientOptionsExistingSocket:"An invalid existi\
ng socket was provided. This should be an instance of stream.Duplex.",InvalidSocksClientOptionsProxy:"Invalid SOCKS proxy details were provided.",InvalidSocksClientOptionsTimeout:"\
An invalid timeout value was provided. Please enter a value above 0 (in ms).",InvalidSocksClientOptionsProxiesLength:"At least two socks proxies must be provide\
d for chaining.",InvalidSocksClientOptionsCustomAuthRange:"Custom auth must be a value between 0x80 and 0xFE.",InvalidSocksClientOptionsCustomAuthOptions:"When \
a custom_auth_method is provided, custom_auth_request_handler, custom_auth_response_size, and custom_auth_response_handler must also be provided and valid.",NegotiationError:"\
Negotiation error",SocketClosed:"Socket closed",ProxyConnectionTimedOut:"Proxy connection timed out",InternalError:"SocksClient internal error (this should not \
happen)",InvalidSocks4HandshakeResponse:"Received invalid Socks4 handshake response",Socks4ProxyRejectedConnection:"Socks4 Proxy rejected connection",InvalidSocks4IncomingConnectionResponse:"\
Socks4 invalid incoming connection response",Socks4ProxyRejectedIncomingBoundConnection:"Socks4 Proxy rejected incoming bound connection",InvalidSocks5InitialHandshakeResponse:"\
Received invalid Socks5 initial handshake response",InvalidSocks5IntiailHandshakeSocksVersion:"Received invalid Socks5 initial handshake (invalid socks version)",
InvalidSocks5InitialHandshakeNoAcceptedAuthType:"Received invalid Socks5 initial handshake (no accepted authentication type)",InvalidSocks5InitialHandshakeUnknownAuthType:"\
Received invalid Socks5 initial handshake (unknown authentication type)",Socks5AuthenticationFailed:"Socks5 Authentication failed",InvalidSocks5FinalHandshake:"\
Received invalid Socks5 final handshake response",InvalidSocks5FinalHandshakeRejected:"Socks5 proxy rejected connection",InvalidSocks5IncomingConnectionResponse:"\
Received invalid Socks5 incoming connection response",Socks5ProxyRejectedIncomingBoundConnection:"Socks5 Proxy rejected incoming bound connection"};u.ERRORS=m;const v={
Socks5InitialHandshakeResponse:2,Socks5UserPassAuthenticationResponse:2,Socks5ResponseHeader:5,Socks5ResponseIPv4:10,Socks5ResponseIPv6:22,Socks5ResponseHostname:n=>n+
7,Socks4Response:8};u.SOCKS_INCOMING_PACKET_SIZES=v;var k;(function(n){n[n.connect=1]="connect",n[n.bind=2]="bind",n[n.associate=3]="associate"})(k||(u.SocksCommand=
k={}));var B;(function(n){n[n.Granted=90]="Granted",n[n.Failed=91]="Failed",n[n.Rejected=92]="Rejected",n[n.RejectedIdent=93]="RejectedIdent"})(B||(u.Socks4Response=
B={}));var a;(function(n){n[n.NoAuth=0]="NoAuth",n[n.GSSApi=1]="GSSApi",n[n.UserPass=2]="UserPass"})(a||(u.Socks5Auth=a={}));const e=128;u.SOCKS5_CUSTOM_AUTH_START=
e;const r=254;u.SOCKS5_CUSTOM_AUTH_END=r;const c=255;u.SOCKS5_NO_ACCEPTABLE_AUTH=c;var h;(function(n){n[n.Granted=0]="Granted",n[n.Failure=1]="Failure",n[n.NotAllowed=
2]="NotAllowed",n[n.NetworkUnreachable=3]="NetworkUnreachable",n[n.HostUnreachable=4]="HostUnreachable",n[n.ConnectionRefused=5]="ConnectionRefused",n[n.TTLExpired=
6]="TTLExpired",n[n.CommandNotSupported=7]="CommandNotSupported",n[n.AddressNotSupported=8]="AddressNotSupported"})(h||(u.Socks5Response=h={}));var _;(function(n){
n[n.IPv4=1]="IPv4",n[n.Hostname=3]="Hostname",n[n.IPv6=4]="IPv6"})(_||(u.Socks5HostType=_={}));var R;(function(n){n[n.Created=0]="Created",n[n.Connecting=1]="Co\
nnecting",n[n.Connected=2]="Connected",n[n.SentInitialHandshake=3]="SentInitialHandshake",n[n.ReceivedInitialHandshakeResponse=4]="ReceivedInitialHandshakeRespo\
nse",n[n.SentAuthentication=5]="SentAuthentication",n[n.ReceivedAuthenticationResponse=6]="ReceivedAuthenticationResponse",n[n.SentFinalHandshake=7]="SentFinalH\
andshake",n[n.ReceivedFinalResponse=8]="ReceivedFinalResponse",n[n.BoundWaitingForConnection=9]="BoundWaitingForConnection",n[n.Established=10]="Established",n[n.
Disconnected=11]="Disconnected",n[n.Error=99]="Error"})(R||(u.SocksClientState=R={}))}),50639:((Y,u,A)=>{Object.defineProperty(u,"__esModule",{value:!0}),u.validateSocksClientOptions=
e,u.validateSocksClientChainOptions=r,u.ipv4ToInt32=n,u.int32ToIpv4=d,u.ipToBuffer=b;const m=A(79712),v=A(24223),k=A(2203),B=A(79253),a=A(69278);function e(f,y=[
"connect","bind","associate"]){if(!v.SocksCommand[f.command])throw new m.SocksClientError(v.ERRORS.InvalidSocksCommand,f);if(y.indexOf(f.command)===-1)throw new m.
SocksClientError(v.ERRORS.InvalidSocksCommandForOperation,f);if(!h(f.destination))throw new m.SocksClientError(v.ERRORS.InvalidSocksClientOptionsDestination,f);
if(!_(f.proxy))throw new m.SocksClientError(v.ERRORS.InvalidSocksClientOptionsProxy,f);if(c(f.proxy,f),f.timeout&&!R(f.timeout))throw new m.SocksClientError(v.ERRORS.
InvalidSocksClientOptionsTimeout,f);if(f.existing_socket&&!(f.existing_socket instanceof k.Duplex))throw new m.SocksClientError(v.ERRORS.InvalidSocksClientOptionsExistingSocket,
f)}function r(f){if(f.command!=="connect")throw new m.SocksClientError(v.ERRORS.InvalidSocksCommandChain,f);if(!h(f.destination))throw new m.SocksClientError(v.
ERRORS.InvalidSocksClientOptionsDestination,f);if(!(f.proxies&&Array.isArray(f.proxies)&&f.proxies.length>=2))throw new m.SocksClientError(v.ERRORS.InvalidSocksClientOptionsProxiesLength,
f);if(f.proxies.forEach(y=>{if(!_(y))throw new m.SocksClientError(v.ERRORS.InvalidSocksClientOptionsProxy,f);c(y,f)}),f.timeout&&!R(f.timeout))throw new m.SocksClientError(
v.ERRORS.InvalidSocksClientOptionsTimeout,f)}function c(f,y){if(f.custom_auth_method!==void 0){if(f.custom_auth_method<v.SOCKS5_CUSTOM_AUTH_START||f.custom_auth_method>
v.SOCKS5_CUSTOM_AUTH_END)throw new m.SocksClientError(v.ERRORS.InvalidSocksClientOptionsCustomAuthRange,y);if(f.custom_auth_request_handler===void 0||typeof f.custom_auth_request_handler!=
"function")throw new m.SocksClientError(v.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,y);if(f.custom_auth_response_size===void 0)throw new m.SocksClientError(
v.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,y);if(f.custom_auth_response_handler===void 0||typeof f.custom_auth_response_handler!="function")throw new m.
SocksClientError(v.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,y)}}function h(f){return f&&typeof f.host=="string"&&Buffer.byteLength(f.host)<256&&typeof f.
port=="number"&&f.port>=0&&f.port<=65535}function _(f){return f&&(typeof f.host=="string"||typeof f.ipaddress=="string")&&typeof f.port=="number"&&f.port>=0&&f.
port<=65535&&(f.type===4||f.type===5)}function R(f){return typeof f=="number"&&f>0}function n(f){return new B.Address4(f).toArray().reduce((x,q)=>(x<<8)+q,0)>>>
0}function d(f){const y=f>>>24&255,x=f>>>16&255,q=f>>>8&255,N=f&255;return[y,x,q,N].join(".")}function b(f){if(a.isIPv4(f)){const y=new B.Address4(f);return Buffer.
from(y.toArray())}else if(a.isIPv6(f)){const y=new B.Address6(f);return Buffer.from(y.canonicalForm().split(":").map(x=>x.padStart(4,"0")).join(""),"hex")}else throw new Error(
"Invalid IP address format")}}),41129:((Y,u)=>{Object.defineProperty(u,"__esModule",{value:!0}),u.ReceiveBuffer=void 0;class A{constructor(v=4096){this.buffer=Buffer.
allocUnsafe(v),this.offset=0,this.originalSize=v}get length(){return this.offset}append(v){if(!Buffer.isBuffer(v))throw new Error("Attempted to append a non-buf\
fer instance to ReceiveBuffer.");if(this.offset+v.length>=this.buffer.length){const k=this.buffer;this.buffer=Buffer.allocUnsafe(Math.max(this.buffer.length+this.
originalSize,this.buffer.length+v.length)),k.copy(this.buffer)}return v.copy(this.buffer,this.offset),this.offset+=v.length}peek(v){if(v>this.offset)throw new Error(
"Attempted to read beyond the bounds of the managed internal data.");return this.buffer.slice(0,v)}get(v){if(v>this.offset)throw new Error("Attempted to read be\
yond the bounds of the managed internal data.");const k=Buffer.allocUnsafe(v);return this.buffer.slice(0,v).copy(k),this.buffer.copyWithin(0,v,v+this.offset-v),
this.offset-=v,k}}u.ReceiveBuffer=A}),79712:((Y,u)=>{Object.defineProperty(u,"__esModule",{value:!0}),u.SocksClientError=void 0,u.shuffleArray=m;class A extends Error{constructor(k,B){
super(k),this.options=B}}u.SocksClientError=A;function m(v){for(let k=v.length-1;k>0;k--){const B=Math.floor(Math.random()*(k+1));[v[k],v[B]]=[v[B],v[k]]}}}),42474:(function(Y,u,A){
var m=this&&this.__createBinding||(Object.create?(function(k,B,a,e){e===void 0&&(e=a);var r=Object.getOwnPropertyDescriptor(B,a);(!r||("get"in r?!B.__esModule:r.
writable||r.configurable))&&(r={enumerable:!0,get:function(){return B[a]}}),Object.defineProperty(k,e,r)}):(function(k,B,a,e){e===void 0&&(e=a),k[e]=B[a]})),v=this&&
this.__exportStar||function(k,B){for(var a in k)a!=="default"&&!Object.prototype.hasOwnProperty.call(B,a)&&m(B,k,a)};Object.defineProperty(u,"__esModule",{value:!0}),
v(A(57142),u)}),89472:((Y,u,A)=>{A.d(u,{GI:()=>m,gq:()=>Ae});class m extends Error{statusCode;headers;constructor(t,i,o){super(t),this.statusCode=i,this.headers=
o,this.name=m.name,Error.captureStackTrace(this,m)}}var v=A(4573),k=A(78474),B=A(37067),a=A(44708),e=A(73136),r=A(57975);const c={TIMEOUT:504,NON_200:590,STATUS_CODE_OUT_OF_RANGE:592,
NOT_FOUND:593,CONNECTION_REFUSED:594,CONNECTION_RESET:595,BROKEN_PIPE:596,AUTH_FAILED:597,GENERIC_ERROR:599};B.STATUS_CODES[590]="Non Successful",B.STATUS_CODES[592]=
"Status Code Out Of Range",B.STATUS_CODES[593]="Not Found",B.STATUS_CODES[594]="Connection Refused",B.STATUS_CODES[595]="Connection Reset",B.STATUS_CODES[596]="\
Broken Pipe",B.STATUS_CODES[597]="Auth Failed",B.STATUS_CODES[599]="Upstream Error";const h=(l,t,i="")=>[`HTTP/1.1 ${l} ${t||B.STATUS_CODES[l]||"Unknown Status \
Code"}`,"Connection: close",`Date: ${new Date().toUTCString()}`,`Content-Length: ${Buffer.byteLength(i)}`,"",i].join(`\r
`),_={ENOTFOUND:c.NOT_FOUND,ECONNREFUSED:c.CONNECTION_REFUSED,ECONNRESET:c.CONNECTION_RESET,EPIPE:c.BROKEN_PIPE,ETIMEDOUT:c.TIMEOUT},R=l=>{switch(l){case"Proxy \
connection timed out":return c.TIMEOUT;case"Socks5 Authentication failed":return c.AUTH_FAILED;default:return c.GENERIC_ERROR}},n=Symbol("targetBytesWritten"),d=Symbol(
"targetBytesRead"),b=Symbol("targets"),f=Symbol("calculateTargetStats"),y=(l,t,i)=>{const o=l;o[n]=o[n]||0,o[d]=o[d]||0,o[b]=o[b]||new Set,o[b].add(t);const S=()=>{
o[n]+=t.bytesWritten-(t.previousBytesWritten||0),o[d]+=t.bytesRead-(t.previousBytesRead||0),o[b].delete(t)};i||(i=w=>t.once("close",w)),i(S),o[f]||(o[f]=()=>{let w=o[n],
T=o[d];for(const P of o[b])w+=P.bytesWritten-(P.previousBytesWritten||0),T+=P.bytesRead-(P.previousBytesRead||0);return{bytesWritten:w,bytesRead:T}})},x=l=>{const t=l;
return t[f]?t[f]():{bytesWritten:null,bytesRead:null}},q=l=>{try{return decodeURIComponent(l)}catch{return l}},N=l=>{const t=q(l.username),i=q(l.password),o=`${t}\
:${i}`;if(t.includes(":"))throw new Error("Username contains an invalid colon");return`Basic ${Buffer.from(o).toString("base64")}`},G=({request:l,sourceSocket:t,
head:i,handlerOpts:o,server:S,isPlain:w})=>{i&&i.length>0&&t.unshift(i);const{proxyChainId:T}=t,{upstreamProxyUrlParsed:P,customTag:D}=o,$={method:"CONNECT",path:l.
url,headers:{host:l.url},localAddress:o.localAddress,family:o.ipFamily,lookup:o.dnsLookup};(P.username||P.password)&&($.headers["proxy-authorization"]=N(P));const V=P.
protocol==="https:"?a.request(P.origin,{...$,rejectUnauthorized:!o.ignoreUpstreamProxyCertificate,agent:o.httpsAgent}):B.request(P.origin,{...$,agent:o.httpAgent});
V.once("socket",H=>{H.previousBytesRead=H.bytesRead,H.previousBytesWritten=H.bytesWritten,y(t,H)}),V.on("connect",(H,F,z)=>{if(t.readyState!=="open"){F.destroy();
return}if(F.on("error",Z=>{S.log(T,`Chain Destination Socket Error: ${Z.stack}`),t.destroy()}),t.on("error",Z=>{S.log(T,`Chain Source Socket Error: ${Z.stack}`),
F.destroy()}),H.statusCode!==200){if(S.log(T,`Failed to authenticate upstream proxy: ${H.statusCode}`),w)t.end();else{const{statusCode:Z}=H,te=Z===401||Z===407?
c.AUTH_FAILED:c.NON_200;t.end(h(te,`UPSTREAM${Z}`))}F.end(),S.emit("tunnelConnectFailed",{proxyChainId:T,response:H,customTag:D,socket:F,head:z});return}z.length>
0&&F.unshift(z),S.emit("tunnelConnectResponded",{proxyChainId:T,response:H,customTag:D,socket:F,head:z}),t.write(w?"":`HTTP/1.1 200 Connection Established\r
\r
`),t.pipe(F),F.pipe(t),F.on("close",()=>{t.resume(),t.writable&&t.end()}),t.on("close",()=>{F.resume(),F.writable&&F.end()})}),V.on("error",H=>{if(S.log(T,`Fail\
ed to connect to upstream proxy: ${H.stack}`),t.readyState==="open")if(w)t.end();else{const F=_[H.code]??c.GENERIC_ERROR,z=h(F,H.code??"Upstream Closed Early");
t.end(z)}}),t.on("error",()=>{V.destroy()}),t.on("close",()=>{V.destroy()}),V.end()};var E=A(42474);const U=l=>{switch(l){case"socks4:":case"socks4a:":return 4;default:
return 5}},j=async({request:l,sourceSocket:t,head:i,server:o,handlerOpts:S})=>{const{proxyChainId:w}=t,{hostname:T,port:P,username:D,password:$}=S.upstreamProxyUrlParsed,
V={host:T,port:Number(P),type:U(S.upstreamProxyUrlParsed.protocol),userId:decodeURIComponent(D),password:decodeURIComponent($)};i&&i.length>0&&t.unshift(i);const H=new e.
URL(`connect://${l.url}`),F={port:Number(H.port),host:H.hostname};let z;try{z=(await E.SocksClient.createConnection({proxy:V,command:"connect",destination:F})).
socket,t.write(`HTTP/1.1 200 Connection Established\r
\r
`)}catch(Z){const te=Z;o.log(w,`Failed to connect to upstream SOCKS proxy ${te.stack}`),t.end(h(R(te.message),te.message));return}y(t,z),t.pipe(z),z.pipe(t),z.on(
"close",()=>{t.resume(),t.writable&&t.end()}),t.on("close",()=>{z.resume(),z.writable&&z.end()}),z.on("error",Z=>{o.log(w,`Chain SOCKS Destination Socket Error:\
 ${Z.stack}`),t.destroy()}),t.on("error",Z=>{o.log(w,`Chain SOCKS Source Socket Error: ${Z.stack}`),z.destroy()})},W=async(l,t)=>(await(0,r.promisify)(l.write).
bind(l)(`HTTP/1.1 200 Connection Established\r
\r
`),t.emit("connection",l),new Promise(o=>{if(l.destroyed){o();return}l.once("close",()=>{o()})})),ne=async(l,t,i)=>{const{customResponseFunction:o}=i;if(!o)throw new Error(
'The "customResponseFunction" option is required');const S=await o();if(typeof S!="object"||S===null)throw new Error('The user-provided "customResponseFunction"\
 must return an object.');if(t.statusCode=S.statusCode||200,S.headers)for(const[w,T]of Object.entries(S.headers))t.setHeader(w,T);t.end(S.body,S.encoding)};var se=A(
77030);const J=({request:l,sourceSocket:t,head:i,server:o,handlerOpts:S})=>{const w=new e.URL(`connect://${l.url}`);if(!w.hostname)throw new Error("Missing CONN\
ECT hostname");if(!w.port)throw new Error("Missing CONNECT port");i.length>0&&t.unshift(i);const T={port:Number(w.port),host:w.hostname,localAddress:S.localAddress,
family:S.ipFamily,lookup:S.dnsLookup};T.host[0]==="["&&(T.host=T.host.slice(1,-1));const P=se.createConnection(T,()=>{try{t.write(`HTTP/1.1 200 Connection Estab\
lished\r
\r
`)}catch($){t.destroy($)}});y(t,P),t.pipe(P),P.pipe(t),P.on("close",()=>{t.resume(),t.writable&&t.end()}),t.on("close",()=>{P.resume(),P.writable&&P.end()});const{
proxyChainId:D}=t;P.on("error",$=>{o.log(D,`Direct Destination Socket Error: ${$.stack}`),t.destroy()}),t.on("error",$=>{o.log(D,`Direct Source Socket Error: ${$.
stack}`),P.destroy()})};var ie=A(46466);const fe=["connection","keep-alive","proxy-authenticate","proxy-authorization","te","trailer","transfer-encoding","upgra\
de"],de=l=>fe.includes(l.toLowerCase()),re=l=>{const t=[];let i=!1;for(let o=0;o<l.length;o+=2){const S=l[o],w=l[o+1];try{(0,B.validateHeaderName)(S),(0,B.validateHeaderValue)(
S,w)}catch{continue}if(!de(S)){if(S.toLowerCase()==="host"){if(i)continue;i=!0}t.push(S,w)}}return t},M=async(l,t,i)=>new Promise(async(o,S)=>{const w=i.upstreamProxyUrlParsed,
T=w?w.origin:l.url,P={method:l.method,headers:re(l.rawHeaders),insecureHTTPParser:!0,localAddress:i.localAddress,family:i.ipFamily,lookup:i.dnsLookup};if(w){P.path=
l.url;try{(w.username||w.password)&&P.headers.push("proxy-authorization",N(w))}catch(V){S(V);return}}const D=async V=>{try{let H=V.statusCode;if((H<100||H>999)&&
(H=c.STATUS_CODE_OUT_OF_RANGE),V.statusCode===407){S(new Error("407 Proxy Authentication Required"));return}t.writeHead(H,V.statusMessage,re(V.rawHeaders)),await(0,ie.
pipeline)(V,t),o()}catch{o()}},$=T.startsWith("https:")?a.request(T,{...P,rejectUnauthorized:i.upstreamProxyUrlParsed?!i.ignoreUpstreamProxyCertificate:void 0,agent:i.
httpsAgent},D):B.request(T,{...P,agent:i.httpAgent},D);$.once("socket",V=>{V.previousBytesRead=V.bytesRead,V.previousBytesWritten=V.bytesWritten,y(l.socket,V,H=>t.
once("close",H))}),l.pipe($),t.on("close",()=>{$.destroy()}),$.on("error",V=>{if(t.headersSent){o();return}const H=_[V.code]??c.GENERIC_ERROR;t.statusCode=!w&&V.
code==="ENOTFOUND"?404:H,t.setHeader("content-type","text/plain; charset=utf-8"),t.end(B.STATUS_CODES[t.statusCode]),o()})});var s=A(69278),p=A(58611),g=A(65692);
async function I(l){let t=0;const i=[];for await(const o of l)t+=o.length,i.push(o);return Buffer.concat(i,t)}async function C(l){const i=(await I(l)).toString(
"utf8");try{return JSON.parse(i)}catch(o){const S=o;throw S.message+=` (input: ${i})`,S}}function L(l,t={}){const o=((typeof l=="string"?l:l.href).startsWith("h\
ttps:")?https:http).request(l,t),S=new Promise((w,T)=>{o.once("response",w).once("error",T).end()});return o.then=S.then.bind(S),o}const O=Symbol("AgentBaseInte\
rnalState");class K extends p.Agent{constructor(t){super(t),this[O]={}}isSecureEndpoint(t){if(t){if(typeof t.secureEndpoint=="boolean")return t.secureEndpoint;if(typeof t.
protocol=="string")return t.protocol==="https:"}const{stack:i}=new Error;return typeof i!="string"?!1:i.split(`
`).some(o=>o.indexOf("(https.js:")!==-1||o.indexOf("node:https:")!==-1)}incrementSockets(t){if(this.maxSockets===1/0&&this.maxTotalSockets===1/0)return null;this.
sockets[t]||(this.sockets[t]=[]);const i=new s.Socket({writable:!1});return this.sockets[t].push(i),this.totalSocketCount++,i}decrementSockets(t,i){if(!this.sockets[t]||
i===null)return;const o=this.sockets[t],S=o.indexOf(i);S!==-1&&(o.splice(S,1),this.totalSocketCount--,o.length===0&&delete this.sockets[t])}drainRequests(t,i,o){
const S=this.requests[i];if(!S||S.length===0)return;const w=S.indexOf(t);if(w!==-1&&S.splice(w,1),S.length===0){delete this.requests[i];return}const T=this.sockets[i]?.
length??0,P=this.totalSocketCount;if(T>=this.maxSockets||P>=this.maxTotalSockets)return;const D=S.shift();D&&(S.length===0&&delete this.requests[i],this.createSocket(
D,o,($,V)=>{$?D.onSocket(null,$):D.onSocket(V)}))}getName(t){return this.isSecureEndpoint(t)?g.Agent.prototype.getName.call(this,t):super.getName(t)}createSocket(t,i,o){
const S={...i,secureEndpoint:this.isSecureEndpoint(i)},w=this.getName(S),T=this.incrementSockets(w);Promise.resolve().then(()=>this.connect(t,S)).then(P=>{this.
decrementSockets(w,T);try{if(P&&typeof P.addRequest=="function")return P.addRequest(t,S);this[O].currentSocket=P,super.createSocket(t,i,o)}catch(D){o(D)}},P=>{this.
decrementSockets(w,T),this.drainRequests(t,w,S),o(P)})}createConnection(){const t=this[O].currentSocket;if(this[O].currentSocket=void 0,!t)throw new Error("No s\
ocket was returned in the `connect()` function");return t}get defaultPort(){return this[O].defaultPort??(this.protocol==="https:"?443:80)}set defaultPort(t){this[O]&&
(this[O].defaultPort=t)}get protocol(){return this[O].protocol??(this.isSecureEndpoint()?"https:":"http:")}set protocol(t){this[O]&&(this[O].protocol=t)}}var Q=A(
2830),ee=A(72250),X=A(64756),le=A(87016);const oe=Q("socks-proxy-agent"),ge=l=>l.servername===void 0&&l.host&&!s.isIP(l.host)?{...l,servername:l.host}:l;function Ie(l){
let t=!1,i=5;const o=l.hostname.replace(/^\[|\]$/g,""),S=parseInt(l.port,10)||1080;switch(l.protocol.replace(":","")){case"socks4":t=!0,i=4;break;case"socks4a":
i=4;break;case"socks5":t=!0,i=5;break;case"socks":i=5;break;case"socks5h":i=5;break;default:throw new TypeError(`A "socks" protocol must be specified! Got: ${String(
l.protocol)}`)}const w={host:o,port:S,type:i};return l.username&&Object.defineProperty(w,"userId",{value:decodeURIComponent(l.username),enumerable:!1}),l.password!=
null&&Object.defineProperty(w,"password",{value:decodeURIComponent(l.password),enumerable:!1}),{lookup:t,proxy:w}}class he extends K{constructor(t,i){super(i);const o=typeof t==
"string"?new le.URL(t):t,{proxy:S,lookup:w}=Ie(o);this.shouldLookup=w,this.proxy=S,this.proxyUrl=o.href,this.timeout=i?.timeout??null,this.socketOptions=i?.socketOptions??
null}async connect(t,i){const{shouldLookup:o,proxy:S,timeout:w}=this;if(!i.host)throw new Error("No `host` defined!");let{host:T}=i;const{port:P,lookup:D=ee.lookup}=i;
o&&(T=await new Promise((F,z)=>{D(T,{},(Z,te)=>{Z?z(Z):F(typeof te=="string"?te:te[0].address)})}));const $={proxy:S,destination:{host:T,port:typeof P=="number"?
P:parseInt(P,10)},command:"connect",timeout:w??void 0,socket_options:this.socketOptions??void 0},V=F=>{t.destroy(),H.destroy(),F&&F.destroy()};oe("Creating sock\
s proxy connection: %o",$);const{socket:H}=await E.SocksClient.createConnection($);if(oe("Successfully created socks proxy connection"),t.emit("proxy",{proxy:this.
proxyUrl,socket:H}),w!==null&&(H.setTimeout(w),H.on("timeout",()=>V())),i.secureEndpoint){oe("Upgrading socket connection to TLS");const F=X.connect({...Ee(ge(i),
"path","port"),socket:H});return F.once("error",z=>{oe("Socket TLS error",z.message),V(F)}),F}return H}}he.protocols=["socks","socks4","socks4a","socks5","socks\
5h"];function Ee(l,...t){const i={};let o;for(o in l)t.includes(o)||(i[o]=l[o]);return i}const be=async(l,t,i)=>new Promise(async(o,S)=>{const w=new he(i.upstreamProxyUrlParsed),
T={method:l.method,headers:re(l.rawHeaders),insecureHTTPParser:!0,localAddress:i.localAddress,agent:w},P=B.request(l.url,T,async D=>{try{let $=D.statusCode;if(($<
100||$>999)&&($=c.STATUS_CODE_OUT_OF_RANGE),D.statusCode===407){S(new Error("407 Proxy Authentication Required"));return}t.writeHead($,D.statusMessage,re(D.rawHeaders)),
await(0,ie.pipeline)(D,t),o()}catch{o()}});P.once("socket",D=>{y(l.socket,D)}),l.pipe(P),t.on("close",()=>{P.destroy()}),P.on("error",D=>{if(t.headersSent){o();
return}const $=_[D.code]??c.GENERIC_ERROR;t.statusCode=$,t.setHeader("content-type","text/plain; charset=utf-8"),t.end(B.STATUS_CODES[t.statusCode]),o()})}),pe={
"ftp:":21,"http:":80,"https:":443,"ws:":80,"wss:":443},ye=l=>{if(l.port)return Number(l.port);if(l.protocol in pe)return pe[l.protocol];throw new Error(`Unexpec\
ted protocol: ${l.protocol}`)},Se=(l,t)=>[t===-1?"":l.substring(0,t),t===-1?"":l.substring(t+1)],Be=l=>{if(l&&(l=l.trim()),!l)return null;const[t,i]=Se(l,l.indexOf(
" "));if(t.toLowerCase()!=="basic")return{type:t,data:i};const o=v.Buffer.from(i,"base64").toString(),[S,w]=o.includes(":")?Se(o,o.indexOf(":")):[o,""];return{type:t,
data:i,username:S,password:w}},we=(l,t="<redacted>")=>(typeof l!="object"&&(l=new e.URL(l)),l.password?l.href.replace(`:${l.password}`,`:${t}`):l.href),ae=["soc\
ks:","socks4:","socks4a:","socks5:","socks5h:"],_e="ProxyChain",ve=8e3,Re={minVersion:"TLSv1.2"};class Ae extends k.EventEmitter{port;host;prepareRequestFunction;authRealm;verbose;server;serverType;lastHandlerId;stats;connections;constructor(t={}){
if(super(),t.port===void 0||t.port===null?this.port=ve:this.port=t.port,this.host=t.host,this.prepareRequestFunction=t.prepareRequestFunction,this.authRealm=t.authRealm||
_e,this.verbose=!!t.verbose,this.serverType=t.serverType==="https"?"https":"http",t.serverType==="https"){if(!t.httpsOptions)throw new Error('httpsOptions is re\
quired when serverType is "https"');const i={...Re,honorCipherOrder:!0,...t.httpsOptions};this.server=a.createServer(i)}else this.server=B.createServer();this.server.
on("clientError",this.onClientError.bind(this)),this.server.on("request",this.onRequest.bind(this)),this.server.on("connect",this.onConnect.bind(this)),this.serverType===
"https"?(this.server.on("secureConnection",this.onConnection.bind(this)),this.server.on("tlsClientError",this.onTLSClientError.bind(this))):this.server.on("conn\
ection",this.onConnection.bind(this)),this.lastHandlerId=0,this.stats={httpRequestCount:0,connectRequestCount:0},this.connections=new Map}onTLSClientError(t,i){
const o=i.proxyChainId;this.log(o,`TLS handshake failed: ${t.message}`),this.emit("tlsError",{error:t,socket:i}),!(t.code==="ECONNRESET"||!i.writable)&&i.destroy(
t)}log(t,i){if(this.verbose){const o=t!=null?`${String(t)} | `:"";console.log(`ProxyServer[${this.port}]: ${o}${i}`)}}onClientError(t,i){this.log(i.proxyChainId,
`onClientError: ${t}`),!(t.code==="ECONNRESET"||!i.writable)&&this.sendSocketResponse(i,400,{},"Invalid request")}registerConnection(t){const i=this.lastHandlerId++;
t.proxyChainId=i,this.connections.set(i,t),t.on("close",()=>{this.emit("connectionClosed",{connectionId:i,stats:this.getConnectionStats(i)}),this.connections.delete(
i)}),t.on("timeout",()=>{t.destroy()})}onConnection(t){if(!t.remoteAddress){t.destroy();return}this.registerConnection(t),t.on("error",i=>{t.listenerCount("erro\
r")===1&&this.log(t.proxyChainId,`Source socket emitted error: ${i.stack||i}`)})}normalizeHandlerError(t){return t.message==="Username contains an invalid colon"?
new m("Invalid colon in username in upstream proxy credentials",c.AUTH_FAILED):t.message==="407 Proxy Authentication Required"?new m("Invalid upstream proxy cre\
dentials",c.AUTH_FAILED):t}async onRequest(t,i){try{const o=await this.prepareRequestHandling(t);o.srcResponse=i;const{proxyChainId:S}=t.socket;if(o.customResponseFunction){
this.log(S,"Using handleCustomResponse()"),await ne(t,i,o);return}if(o.upstreamProxyUrlParsed&&ae.includes(o.upstreamProxyUrlParsed.protocol)){this.log(S,"Using\
 forwardSocks()"),await be(t,i,o);return}this.log(S,"Using forward()"),await M(t,i,o)}catch(o){this.failRequest(t,this.normalizeHandlerError(o))}}async onConnect(t,i,o){
try{const S=await this.prepareRequestHandling(t);S.srcHead=o;const w={request:t,sourceSocket:i,head:o,handlerOpts:S,server:this,isPlain:!1};if(S.customConnectServer){
i.unshift(o),await W(i,S.customConnectServer);return}if(S.upstreamProxyUrlParsed){if(ae.includes(S.upstreamProxyUrlParsed.protocol)){this.log(i.proxyChainId,`Us\
ing chainSocks() => ${t.url}`),await j(w);return}this.log(i.proxyChainId,`Using chain() => ${t.url}`),G(w);return}this.log(i.proxyChainId,`Using direct() => ${t.
url}`),J(w)}catch(S){this.failRequest(t,this.normalizeHandlerError(S))}}getHandlerOpts(t){const i={server:this,id:t.socket.proxyChainId,srcRequest:t,srcHead:null,
trgParsed:null,upstreamProxyUrlParsed:null,ignoreUpstreamProxyCertificate:!1,isHttp:!1,srcResponse:null,customResponseFunction:null,customConnectServer:null};if(this.
log(t.socket.proxyChainId,`!!! Handling ${t.method} ${t.url} HTTP/${t.httpVersion}`),t.method==="CONNECT"){try{i.trgParsed=new e.URL(`connect://${t.url}`)}catch{
throw new m(`Target "${t.url}" could not be parsed`,400)}if(!i.trgParsed.hostname||!i.trgParsed.port)throw new m(`Target "${t.url}" could not be parsed`,400);this.
stats.connectRequestCount++}else{let o;try{o=new e.URL(t.url)}catch{throw new m(`Target "${t.url}" could not be parsed`,400)}if(o.protocol!=="http:")throw new m(
`Only HTTP protocol is supported (was ${o.protocol})`,400);i.trgParsed=o,i.isHttp=!0,this.stats.httpRequestCount++}return i}async callPrepareRequestFunction(t,i){
if(this.prepareRequestFunction){const o={connectionId:t.socket.proxyChainId,request:t,username:"",password:"",hostname:i.trgParsed.hostname,port:ye(i.trgParsed),
isHttp:i.isHttp},S=t.headers["proxy-authorization"];if(S){const T=Be(S);if(!T)throw new m('Invalid "Proxy-Authorization" header',400);if(T.type.toLowerCase()!==
"basic")throw new m('The "Proxy-Authorization" header must have the "Basic" type.',400);o.username=T.username,o.password=T.password}return await this.prepareRequestFunction(
o)??{}}return{}}async prepareRequestHandling(t){const i=this.getHandlerOpts(t),o=await this.callPrepareRequestFunction(t,i);if(i.localAddress=o.localAddress,i.ipFamily=
o.ipFamily,i.dnsLookup=o.dnsLookup,i.customConnectServer=o.customConnectServer,i.customTag=o.customTag,i.httpAgent=o.httpAgent,i.httpsAgent=o.httpsAgent,o.requestAuthentication)
throw new m(o.failMsg||"Proxy credentials required.",407);if(o.upstreamProxyUrl){try{i.upstreamProxyUrlParsed=new e.URL(o.upstreamProxyUrl)}catch(w){throw new Error(
`Invalid "upstreamProxyUrl" provided: ${w} (was "${o.upstreamProxyUrl}"`)}if(!["http:","https:",...ae].includes(i.upstreamProxyUrlParsed.protocol))throw new Error(
`Invalid "upstreamProxyUrl" provided: URL must have one of the following protocols: "http", "https", ${ae.map(w=>`"${w.replace(":","")}"`).join(", ")} (was "${o.
upstreamProxyUrl}")`)}o.ignoreUpstreamProxyCertificate!==void 0&&(i.ignoreUpstreamProxyCertificate=o.ignoreUpstreamProxyCertificate);const{proxyChainId:S}=t.socket;
if(o.customResponseFunction){if(this.log(S,"Using custom response function"),i.customResponseFunction=o.customResponseFunction,!i.isHttp)throw new Error('The "c\
ustomResponseFunction" option can only be used for HTTP requests.');if(typeof i.customResponseFunction!="function")throw new Error('The "customResponseFunction"\
 option must be a function.')}return i.upstreamProxyUrlParsed&&this.log(S,`Using upstream proxy ${we(i.upstreamProxyUrlParsed)}`),i}failRequest(t,i){const{proxyChainId:o}=t.
socket;if(i.name==="RequestError"){const S=i;this.log(o,`Request failed (status ${S.statusCode}): ${i.message}`),this.sendSocketResponse(t.socket,S.statusCode,S.
headers,i.message)}else this.log(o,`Request failed with error: ${i.stack||i}`),this.sendSocketResponse(t.socket,500,{},"Internal error in proxy server"),this.emit(
"requestFailed",{error:i,request:t});this.log(o,"Closing because request failed with error")}sendSocketResponse(t,i=500,o={},S=""){try{const w=Object.fromEntries(
Object.entries(o).map(([P,D])=>[P.toLowerCase(),D]));w.connection="close",w.date=new Date().toUTCString(),w["content-length"]=String(v.Buffer.byteLength(S)),w.server=
w.server||this.authRealm,w["content-type"]=w["content-type"]||"text/plain; charset=utf-8",i===407&&!w["proxy-authenticate"]&&(w["proxy-authenticate"]=`Basic rea\
lm="${this.authRealm}"`);let T=`HTTP/1.1 ${i} ${B.STATUS_CODES[i]||"Unknown Status Code"}\r
`;for(const[P,D]of Object.entries(w))T+=`${P}: ${D}\r
`;T+=`\r
${S}`,t.setTimeout(1e3,()=>{t.destroy()}),t.end(T)}catch(w){this.log(t.proxyChainId,`Unhandled error in sendResponse(), will be ignored: ${w.stack||w}`)}}async listen(){
return new Promise((t,i)=>{const o=T=>{this.log(null,`Listen error: ${T}`),w(),i(T)},S=()=>{this.port=this.server.address().port,this.log(null,"Listening..."),w(),
t()},w=()=>{this.server.removeListener("error",o),this.server.removeListener("listening",S)};this.server.on("error",o),this.server.on("listening",S),this.server.
listen(this.port,this.host)})}getConnectionIds(){return[...this.connections.keys()]}getConnectionStats(t){const i=this.connections.get(t);if(!i)return;const o=x(
i);return{srcTxBytes:i.bytesWritten,srcRxBytes:i.bytesRead,trgTxBytes:o.bytesWritten,trgRxBytes:o.bytesRead}}closeConnection(t){this.log(null,"Closing pending s\
ocket");const i=this.connections.get(t);i&&(i.destroy(),this.log(null,"Destroyed pending socket"))}closeConnections(){this.log(null,"Closing pending sockets");for(const t of this.
connections.values())t.destroy();this.log(null,`Destroyed ${this.connections.size} pending sockets`)}async close(t=!1){if(t&&this.closeConnections(),this.server){
const{server:i}=this;this.server=null,await r.promisify(i.close).bind(i)()}}}const ce={},Te=async l=>{let t,i=0,o=!1;typeof l=="string"?t=l:(t=l.url,i=l.port??0,
validateListenPort(i),l.ignoreProxyCertificate!==void 0&&(o=l.ignoreProxyCertificate));const S=new URL(t);if(!["http:","https:",...SOCKS_PROTOCOLS].includes(S.protocol))
throw new Error(`Invalid "proxyUrl" provided: URL must have one of the following protocols: "http", "https", ${SOCKS_PROTOCOLS.map(P=>`"${P.replace(":","")}"`).
join(", ")} (was "${S}")`);if(!S.username&&!S.password&&(!o||S.protocol!=="https:"))return t;const w=new Server({port:i,host:"127.0.0.1",prepareRequestFunction:()=>({
requestAuthentication:!1,upstreamProxyUrl:t,ignoreUpstreamProxyCertificate:o})});await w.listen();const T=`http://127.0.0.1:${w.port}`;return ce[T]=w,T},Pe=async(l,t)=>{
if(typeof l!="string")throw new Error('The "anonymizedProxyUrl" parameter must be a string');const i=ce[l];return i?(delete ce[l],await i.close(t),!0):!1},Ue=(l,t)=>{
const i=ce[l];return i?(i.on("tunnelConnectResponded",({response:o,socket:S,head:w})=>{t({response:o,socket:S,head:w})}),!0):!1},ue={},Ce="127.0.0.1",ke=new Set(
["localhost","::1","0:0:0:0:0:0:0:1"]),Oe=l=>{const t=l.toLowerCase();return ke.has(t)||t.startsWith("127.")},me=l=>{const{address:t,port:i,family:o}=l.address();
return o==="IPv6"?`[${t}]:${i}`:`${t}:${i}`};async function Ne(l,t,i){const o=new URL(l);if(!["http:","https:"].includes(o.protocol))throw new Error(`The proxy \
URL must have the "http" or "https" protocol (was "${l}")`);const S=new URL(`connect://${t||""}`);if(!S.hostname)throw new Error("Missing target hostname");if(!S.
port)throw new Error("Missing target port");const w=i?.port??0,T=i?.hostname||Ce;validateListenPort(w),Oe(T)||process.emitWarning(`The tunnel is listening on "${T}\
", so it may be reachable from other machines. It does not authenticate its clients and forwards the proxyUrl credentials upstream.`,"ProxyChainSecurityWarning");
const P=i?.verbose??!1,D=net.createServer(),$=(...H)=>{P&&console.log(...H)};return D.log=$,D.on("connection",H=>{const F=`${H.remoteAddress}:${H.remotePort}`,{
connections:z}=ue[me(D)];$(`new client connection from ${F}`),H.on("close",Z=>{z.delete(H),$(`connection from ${F} closed, hadError=${Z}`)}),z.add(H),chain({request:{
url:t},sourceSocket:H,handlerOpts:{upstreamProxyUrlParsed:o,ignoreUpstreamProxyCertificate:i?.ignoreProxyCertificate??!1},server:D,isPlain:!0})}),new Promise((H,F)=>{
D.once("error",F),D.listen(w,T,()=>{const z=me(D);D.off("error",F),ue[z]={server:D,connections:new Set},$("server listening to ",z),H(z)})})}async function Le(l,t){
const{hostname:i,port:o}=new URL(`tcp://${l}`);if(!i)throw new Error("serverPath must contain hostname");if(!o)throw new Error("serverPath must contain port");const S=ue[l];
if(!S)return!1;if(t)for(const w of S.connections)w.destroy();return await new Promise(w=>{S.server.close(()=>{delete ue[l],w()})}),!0}})};
