"use strict";export const id=472,ids=[472],modules={68850:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.AddressError=void 0;
class AddressError extends Error{constructor(message,parseMessage){super(message),this.name="AddressError",this.parseMessage=parseMessage}}exports.AddressError=
AddressError}),45864:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.isInSubnet=isInSubnet,
exports.isHostInSubnet=isHostInSubnet,exports.isGloballyReachable=isGloballyReachable,exports.offsetBigInt=offsetBigInt,exports.isCorrect=isCorrect,exports.prefixLengthFromMask=
prefixLengthFromMask,exports.assertByteArray=assertByteArray,exports.numberToPaddedHex=numberToPaddedHex,exports.stringToPaddedHex=stringToPaddedHex,exports.testBit=
testBit;const address_error_1=__webpack_require__(68850);function isInSubnet(address){return this.subnetMask<address.subnetMask?!1:isHostInSubnet.call(this,address)}
function isHostInSubnet(address){return this.binaryZeroPad().length!==address.binaryZeroPad().length?!1:this.mask(address.subnetMask)===address.mask()}function isGloballyReachable(entries){
let best=null;for(let i=0;i<entries.length;i++){const entry=entries[i];entry.reachable!==null&&isHostInSubnet.call(this,entry.subnet)&&(best===null||entry.subnet.
subnetMask>best.subnet.subnetMask)&&(best=entry)}return best===null?!0:best.reachable}function offsetBigInt(value,n,bits,family){if(typeof n=="number"&&!Number.
isSafeInteger(n))throw new address_error_1.AddressError(`${family} offset must be an integer`);if(typeof n!="number"&&typeof n!="bigint")throw new address_error_1.
AddressError(`${family} offset must be an integer`);const result=value+BigInt(n);if(result<BigInt(0)||result>(BigInt(1)<<BigInt(bits))-BigInt(1))throw new address_error_1.
AddressError(`${family} offset leaves the address space`);return result}function isCorrect(defaultBits){return function(){return this.addressMinusSuffix!==this.
correctForm()?!1:this.subnetMask===defaultBits&&!this.parsedSubnet?!0:this.parsedSubnet===String(this.subnetMask)}}function prefixLengthFromMask(value,totalBits){
const binary=value.toString(2).padStart(totalBits,"0");if(binary.length>totalBits)throw new address_error_1.AddressError("Invalid subnet mask.");const firstZero=binary.
indexOf("0");if(firstZero===-1)return totalBits;if(binary.slice(firstZero).includes("1"))throw new address_error_1.AddressError("Invalid subnet mask.");return firstZero}
function assertByteArray(bytes,byteCount,family,minimum){if(bytes.length!==byteCount)throw new address_error_1.AddressError(`${family} addresses require exactly\
 ${byteCount} bytes`);for(let i=0;i<bytes.length;i++)if(!Number.isInteger(bytes[i])||bytes[i]<minimum||bytes[i]>255)throw new address_error_1.AddressError(`All \
bytes must be integers between ${minimum} and 255`)}function numberToPaddedHex(number){return number.toString(16).padStart(2,"0")}function stringToPaddedHex(numberString){
return numberToPaddedHex(parseInt(numberString,10))}function testBit(binaryValue,position){const{length}=binaryValue;if(position>=length)return!1;const positionInString=length-
position-1;return binaryValue.substring(positionInString,positionInString+1)==="1"}}),79253:(function(__unused_webpack_module,exports,__webpack_require__){var __createBinding=this&&
this.__createBinding||(Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.
writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=
m[k]})),__setModuleDefault=this&&this.__setModuleDefault||(Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){
o.default=v}),__importStar=this&&this.__importStar||function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)k!=="default"&&Object.
prototype.hasOwnProperty.call(mod,k)&&__createBinding(result,mod,k);return __setModuleDefault(result,mod),result};Object.defineProperty(exports,"__esModule",{value:!0}),
exports.v6=exports.AddressError=exports.Address6=exports.Address4=void 0;var ipv4_1=__webpack_require__(17946);Object.defineProperty(exports,"Address4",{enumerable:!0,
get:function(){return ipv4_1.Address4}});var ipv6_1=__webpack_require__(38096);Object.defineProperty(exports,"Address6",{enumerable:!0,get:function(){return ipv6_1.
Address6}});var address_error_1=__webpack_require__(68850);Object.defineProperty(exports,"AddressError",{enumerable:!0,get:function(){return address_error_1.AddressError}});
const helpers=__importStar(__webpack_require__(20339));exports.v6={helpers}}),17946:(function(__unused_webpack_module,exports,__webpack_require__){var __createBinding=this&&
this.__createBinding||(Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.
writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=
m[k]})),__setModuleDefault=this&&this.__setModuleDefault||(Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){
o.default=v}),__importStar=this&&this.__importStar||function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)k!=="default"&&Object.
prototype.hasOwnProperty.call(mod,k)&&__createBinding(result,mod,k);return __setModuleDefault(result,mod),result};Object.defineProperty(exports,"__esModule",{value:!0}),
exports.Address4=void 0;const common=__importStar(__webpack_require__(45864)),constants=__importStar(__webpack_require__(66437)),address_error_1=__webpack_require__(
68850),isCorrect4=common.isCorrect(constants.BITS);class Address4{constructor(address){this.addressMinusSuffix="",this.groups=constants.GROUPS,this.parsedAddress=
[],this.parsedSubnet="",this.subnet="/32",this.subnetMask=32,this.v4=!0,this.isCorrect=isCorrect4,this.isInSubnet=common.isInSubnet,this.isHostInSubnet=common.isHostInSubnet,
this.address=address;const subnet=constants.RE_SUBNET_STRING.exec(address);if(subnet){if(this.parsedSubnet=subnet[0].replace("/",""),this.subnetMask=parseInt(this.
parsedSubnet,10),this.subnet=`/${this.subnetMask}`,this.subnetMask<0||this.subnetMask>constants.BITS)throw new address_error_1.AddressError("Invalid subnet mask\
.");address=address.replace(constants.RE_SUBNET_STRING,"")}const longest=constants.GROUPS*4-1;if(address.length>longest)throw new address_error_1.AddressError(`\
IPv4 addresses are at most ${longest} characters.`);this.addressMinusSuffix=address,this.parsedAddress=this.parse(address)}static isValid(address){try{return new Address4(
address),!0}catch{return!1}}parse(address){const groups=address.split(".");if(groups.some(group=>/^0\d/.test(group)))throw new address_error_1.AddressError("IPv\
4 addresses can't have leading zeroes.");if(!address.match(constants.RE_ADDRESS))throw new address_error_1.AddressError("Invalid IPv4 address.");return groups}correctForm(){
return this.parsedAddress.map(part=>parseInt(part,10)).join(".")}static fromAddressAndMask(address,mask){const bits=common.prefixLengthFromMask(new Address4(mask).
bigInt(),constants.BITS);return new Address4(`${address}/${bits}`)}static fromAddressAndWildcardMask(address,wildcardMask){const wildcard=new Address4(wildcardMask).
bigInt(),allOnes=(BigInt(1)<<BigInt(constants.BITS))-BigInt(1),mask=wildcard^allOnes,bits=common.prefixLengthFromMask(mask,constants.BITS);return new Address4(`${address}\
/${bits}`)}static fromWildcard(input){const groups=input.split(".");if(groups.length!==constants.GROUPS)throw new address_error_1.AddressError("Wildcard pattern\
 must have 4 octets");let firstWildcard=-1;for(let i=0;i<groups.length;i++)if(groups[i]==="*")firstWildcard===-1&&(firstWildcard=i);else if(firstWildcard!==-1)throw new address_error_1.
AddressError("Wildcard `*` must only appear in trailing octets (e.g. `192.168.0.*`)");const trailing=firstWildcard===-1?0:groups.length-firstWildcard,replaced=groups.
map(g=>g==="*"?"0":g),subnetBits=constants.BITS-trailing*8;return new Address4(`${replaced.join(".")}/${subnetBits}`)}static fromHex(hex){const stripped=hex.replace(
/:/g,"");if(!/^[0-9a-fA-F]{8}$/.test(stripped))throw new address_error_1.AddressError("IPv4 hex must be exactly 8 hex digits");const groups=[];for(let i=0;i<8;i+=
2)groups.push(parseInt(stripped.slice(i,i+2),16));return new Address4(groups.join("."))}static fromInteger(integer){if(!Number.isInteger(integer)||integer<0||integer>
4294967295)throw new address_error_1.AddressError("IPv4 integer must be in the range 0 to 2**32 - 1");return Address4.fromHex(integer.toString(16).padStart(8,"0"))}static fromArpa(arpaFormAddress){
const longest=constants.GROUPS*4-1+3+14;if(arpaFormAddress.length>longest)throw new address_error_1.AddressError(`in-addr.arpa names are at most ${longest} char\
acters.`);const address=arpaFormAddress.replace(/(\.in-addr\.arpa)?\.?$/i,"").split(".").reverse().join(".");return new Address4(address)}toHex(){return this.parsedAddress.
map(part=>common.stringToPaddedHex(part)).join(":")}toArray(){return this.parsedAddress.map(part=>parseInt(part,10))}toGroup6(){const output=[];let i;for(i=0;i<
constants.GROUPS;i+=2)output.push(`${common.stringToPaddedHex(this.parsedAddress[i])}${common.stringToPaddedHex(this.parsedAddress[i+1])}`);return output.join("\
:")}bigInt(){return BigInt(`0x${this.parsedAddress.map(n=>common.stringToPaddedHex(n)).join("")}`)}_startAddress(){return BigInt(`0b${this.mask()+"0".repeat(constants.
BITS-this.subnetMask)}`)}startAddress(){return Address4.fromBigInt(this._startAddress())}startAddressExclusive(){const adjust=BigInt("1");return Address4.fromBigInt(
this._startAddress()+adjust)}offset(n){return Address4.fromBigInt(common.offsetBigInt(this.bigInt(),n,constants.BITS,"IPv4")).withSubnetMask(this.subnetMask)}nextNetwork(){
return Address4.fromBigInt(common.offsetBigInt(this._endAddress(),1,constants.BITS,"IPv4")).withSubnetMask(this.subnetMask)}withSubnetMask(subnetMask){return new Address4(
`${this.correctForm()}/${subnetMask}`)}_endAddress(){return BigInt(`0b${this.mask()+"1".repeat(constants.BITS-this.subnetMask)}`)}endAddress(){return Address4.fromBigInt(
this._endAddress())}endAddressExclusive(){const adjust=BigInt("1");return Address4.fromBigInt(this._endAddress()-adjust)}subnetMaskAddress(){return Address4.fromBigInt(
BigInt(`0b${"1".repeat(this.subnetMask)}${"0".repeat(constants.BITS-this.subnetMask)}`))}wildcardMask(){return Address4.fromBigInt(BigInt(`0b${"0".repeat(this.subnetMask)}${"\
1".repeat(constants.BITS-this.subnetMask)}`))}networkForm(){return`${this.startAddress().correctForm()}/${this.subnetMask}`}static fromBigInt(bigInt){if(bigInt<
BigInt(0)||bigInt>BigInt(4294967295))throw new address_error_1.AddressError("IPv4 BigInt must be in the range 0 to 2**32 - 1");return Address4.fromHex(bigInt.toString(
16).padStart(8,"0"))}static fromByteArray(bytes){return common.assertByteArray(bytes,4,"IPv4",0),this.fromUnsignedByteArray(bytes)}static fromUnsignedByteArray(bytes){
if(bytes.length!==4)throw new address_error_1.AddressError("IPv4 addresses require exactly 4 bytes");const address=bytes.join(".");return new Address4(address)}mask(mask){
return mask===void 0&&(mask=this.subnetMask),this.getBitsBase2(0,mask)}getBitsBase2(start,end){return this.binaryZeroPad().slice(start,end)}reverseForm(options){
options||(options={});const reversed=this.correctForm().split(".").reverse().join(".");return options.omitSuffix?reversed:`${reversed}.in-addr.arpa.`}isMulticast(){
return this.isHostInSubnet(MULTICAST_V4)}isPrivate(){return PRIVATE_V4.some(subnet=>this.isHostInSubnet(subnet))}isLoopback(){return this.isHostInSubnet(LOOPBACK_V4)}isLinkLocal(){
return this.isHostInSubnet(LINK_LOCAL_V4)}isUnspecified(){return this.isHostInSubnet(UNSPECIFIED_V4)}isBroadcast(){return this.isHostInSubnet(BROADCAST_V4)}isCGNAT(){
return this.isHostInSubnet(CGNAT_V4)}isDocumentation(){return DOCUMENTATION_V4.some(subnet=>this.isHostInSubnet(subnet))}isBenchmarking(){return this.isHostInSubnet(
BENCHMARKING_V4)}isReserved(){return this.isHostInSubnet(RESERVED_V4)}isGlobal(){return!this.isMulticast()&&common.isGloballyReachable.call(this,SPECIAL_PURPOSE_V4)}binaryZeroPad(){
return this._binaryZeroPad===void 0&&(this._binaryZeroPad=this.bigInt().toString(2).padStart(constants.BITS,"0")),this._binaryZeroPad}groupForV6(){const segments=this.
parsedAddress;return this.correctForm().replace(constants.RE_ADDRESS,`<span class="hover-group group-v4 group-6">${segments.slice(0,2).join(".")}</span>.<span c\
lass="hover-group group-v4 group-7">${segments.slice(2,4).join(".")}</span>`)}}exports.Address4=Address4;const MULTICAST_V4=new Address4("224.0.0.0/4"),PRIVATE_V4=[
new Address4("10.0.0.0/8"),new Address4("172.16.0.0/12"),new Address4("192.168.0.0/16")],LOOPBACK_V4=new Address4("127.0.0.0/8"),LINK_LOCAL_V4=new Address4("169\
.254.0.0/16"),UNSPECIFIED_V4=new Address4("0.0.0.0/32"),BROADCAST_V4=new Address4("255.255.255.255/32"),CGNAT_V4=new Address4("100.64.0.0/10"),DOCUMENTATION_V4=[
new Address4("192.0.2.0/24"),new Address4("198.51.100.0/24"),new Address4("203.0.113.0/24")],BENCHMARKING_V4=new Address4("198.18.0.0/15"),RESERVED_V4=new Address4(
"240.0.0.0/4"),SPECIAL_PURPOSE_V4=constants.SPECIAL_PURPOSE.map(([cidr,,reachable])=>({subnet:new Address4(cidr),reachable}))}),38096:(function(__unused_webpack_module,exports,__webpack_require__){
var __createBinding=this&&this.__createBinding||(Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("g\
et"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){
k2===void 0&&(k2=k),o[k2]=m[k]})),__setModuleDefault=this&&this.__setModuleDefault||(Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,
value:v})}):function(o,v){o.default=v}),__importStar=this&&this.__importStar||function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)
k!=="default"&&Object.prototype.hasOwnProperty.call(mod,k)&&__createBinding(result,mod,k);return __setModuleDefault(result,mod),result};Object.defineProperty(exports,
"__esModule",{value:!0}),exports.Address6=void 0;const common=__importStar(__webpack_require__(45864)),constants4=__importStar(__webpack_require__(66437)),constants6=__importStar(
__webpack_require__(52899)),helpers=__importStar(__webpack_require__(20339)),ipv4_1=__webpack_require__(17946),regular_expressions_1=__webpack_require__(72016),
address_error_1=__webpack_require__(68850),common_1=__webpack_require__(45864),isCorrect6=common.isCorrect(constants6.BITS);function assert(condition){if(!condition)
throw new Error("Assertion failed.")}function addCommas(number){const r=/(\d+)(\d{3})/;for(;r.test(number);)number=number.replace(r,"$1,$2");return number}function spanLeadingZeroes4(n){
return n=n.replace(/^(0{1,})([1-9]+)$/,'<span class="parse-error">$1</span>$2'),n=n.replace(/^(0{1,})(0)$/,'<span class="parse-error">$1</span>$2'),n}function compact(address,slice){
const s1=[],s2=[];let i;for(i=0;i<address.length;i++)i<slice[0]?s1.push(address[i]):i>slice[1]&&s2.push(address[i]);return s1.concat(["compact"]).concat(s2)}function paddedHex(octet){
return parseInt(octet,16).toString(16).padStart(4,"0")}function unsignByte(b){return b&255}class Address6{constructor(address,optionalGroups){this.addressMinusSuffix=
"",this.parsedSubnet="",this.subnet="/128",this.subnetMask=128,this.v4=!1,this.zone="",this.isInSubnet=common.isInSubnet,this.isHostInSubnet=common.isHostInSubnet,
this.isCorrect=isCorrect6,optionalGroups===void 0?this.groups=constants6.GROUPS:this.groups=optionalGroups,this.address=address;const subnet=constants6.RE_SUBNET_STRING.
exec(address);if(subnet){if(this.parsedSubnet=subnet[0].replace("/",""),this.subnetMask=parseInt(this.parsedSubnet,10),this.subnet=`/${this.subnetMask}`,Number.
isNaN(this.subnetMask)||this.subnetMask<0||this.subnetMask>constants6.BITS)throw new address_error_1.AddressError("Invalid subnet mask.");address=address.replace(
constants6.RE_SUBNET_STRING,"")}if(/\//.test(address))throw new address_error_1.AddressError("Invalid subnet mask.");const zoneStart=address.indexOf("%");zoneStart!==
-1&&/^.*$/.test(address.slice(zoneStart))&&(this.zone=address.slice(zoneStart),address=address.slice(0,zoneStart));const longest=this.groups*5+5;if(address.length>
longest)throw new address_error_1.AddressError(`IPv6 addresses are at most ${longest} characters.`);this.addressMinusSuffix=address,this.parsedAddress=this.parse(
this.addressMinusSuffix)}static isValid(address){try{return new Address6(address),!0}catch{return!1}}static fromBigInt(bigInt){if(bigInt<BigInt(0)||bigInt>(BigInt(
1)<<BigInt(constants6.BITS))-BigInt(1))throw new address_error_1.AddressError("IPv6 BigInt must be in the range 0 to 2**128 - 1");const hex=bigInt.toString(16).
padStart(32,"0"),groups=[];for(let i=0;i<constants6.GROUPS;i++)groups.push(hex.slice(i*4,(i+1)*4));return new Address6(groups.join(":"))}static fromURL(url){var _a;
let host,port=null,result,error;const stripped=url.replace(/^[a-z][a-z0-9+.-]*:\/\//i,"");if(stripped.indexOf("[")!==-1&&stripped.indexOf("]:")!==-1){if(error="\
failed to parse address with port",result=constants6.RE_URL_WITH_PORT.exec(stripped),result===null)return{error,address:null,port:null};host=result[1],port=result[2]}else{
if(error="failed to parse address from URL",result=constants6.RE_URL.exec(stripped),result===null)return{error,address:null,port:null};host=(_a=result[1])!==null&&
_a!==void 0?_a:result[2]}port?(port=parseInt(port,10),(port<0||port>65535)&&(port=null)):port=null;let address;try{address=new Address6(host)}catch{return{error,
address:null,port:null}}return{address,port}}static fromAddressAndMask(address,mask){const bits=common.prefixLengthFromMask(new Address6(mask).bigInt(),constants6.
BITS);return new Address6(`${address}/${bits}`)}static fromAddressAndWildcardMask(address,wildcardMask){const wildcard=new Address6(wildcardMask).bigInt(),allOnes=(BigInt(
1)<<BigInt(constants6.BITS))-BigInt(1),mask=wildcard^allOnes,bits=common.prefixLengthFromMask(mask,constants6.BITS);return new Address6(`${address}/${bits}`)}static fromWildcard(input){
if(input.includes("%")||input.includes("/"))throw new address_error_1.AddressError("Wildcard pattern must not include a zone or CIDR suffix");const halves=input.
split("::");if(halves.length>2)throw new address_error_1.AddressError("Wildcard pattern cannot contain more than one '::'");let groups;if(halves.length===2){const left=halves[0]===
""?[]:halves[0].split(":"),right=halves[1]===""?[]:halves[1].split(":"),remaining=constants6.GROUPS-left.length-right.length;if(remaining<1)throw new address_error_1.
AddressError("Wildcard pattern with '::' has too many groups");groups=[...left,...new Array(remaining).fill("0"),...right]}else groups=input.split(":");if(groups.
length!==constants6.GROUPS)throw new address_error_1.AddressError("Wildcard pattern must have 8 groups");let firstWildcard=-1;for(let i=0;i<groups.length;i++)if(groups[i]===
"*")firstWildcard===-1&&(firstWildcard=i);else if(firstWildcard!==-1)throw new address_error_1.AddressError("Wildcard `*` must only appear in trailing groups (e\
.g. `2001:db8:*:*:*:*:*:*`)");const trailing=firstWildcard===-1?0:groups.length-firstWildcard,replaced=groups.map(g=>g==="*"?"0":g),subnetBits=constants6.BITS-trailing*
16;return new Address6(`${replaced.join(":")}/${subnetBits}`)}static fromAddress4(address){const address4=new ipv4_1.Address4(address),mask6=constants6.BITS-(constants4.
BITS-address4.subnetMask);return new Address6(`::ffff:${address4.correctForm()}/${mask6}`)}static fromArpa(arpaFormAddress){const nibbles=arpaFormAddress.replace(
/(\.ip6\.arpa)?\.?$/i,"");if(!/^[0-9a-f](\.[0-9a-f]){0,31}$/i.test(nibbles))throw new address_error_1.AddressError("Invalid 'ip6.arpa' form.");const reversed=nibbles.
split(".").reverse(),subnetMask=reversed.length*4,hex=reversed.join("").padEnd(32,"0"),groups=[];for(let i=0;i<constants6.GROUPS;i++)groups.push(hex.slice(i*4,(i+
1)*4));return new Address6(`${groups.join(":")}/${subnetMask}`)}microsoftTranscription(){return`${this.correctForm().replace(/:/g,"-")}.ipv6-literal.net`}mask(mask=this.
subnetMask){return this.getBitsBase2(0,mask)}possibleSubnets(subnetSize=128){const availableBits=constants6.BITS-this.subnetMask,subnetBits=Math.abs(subnetSize-
constants6.BITS),subnetPowers=availableBits-subnetBits;return subnetPowers<0?"0":addCommas((BigInt("2")**BigInt(subnetPowers)).toString(10))}_startAddress(){return BigInt(
`0b${this.mask()+"0".repeat(constants6.BITS-this.subnetMask)}`)}startAddress(){return Address6.fromBigInt(this._startAddress())}startAddressExclusive(){const adjust=BigInt(
"1");return Address6.fromBigInt(this._startAddress()+adjust)}_endAddress(){return BigInt(`0b${this.mask()+"1".repeat(constants6.BITS-this.subnetMask)}`)}endAddress(){
return Address6.fromBigInt(this._endAddress())}endAddressExclusive(){const adjust=BigInt("1");return Address6.fromBigInt(this._endAddress()-adjust)}offset(n){return Address6.
fromBigInt(common.offsetBigInt(this.bigInt(),n,constants6.BITS,"IPv6")).withSubnetMask(this.subnetMask)}nextNetwork(){return Address6.fromBigInt(common.offsetBigInt(
this._endAddress(),1,constants6.BITS,"IPv6")).withSubnetMask(this.subnetMask)}withSubnetMask(subnetMask){return new Address6(`${this.correctForm()}/${subnetMask}`)}subnetMaskAddress(){
return Address6.fromBigInt(BigInt(`0b${"1".repeat(this.subnetMask)}${"0".repeat(constants6.BITS-this.subnetMask)}`))}wildcardMask(){return Address6.fromBigInt(BigInt(
`0b${"0".repeat(this.subnetMask)}${"1".repeat(constants6.BITS-this.subnetMask)}`))}networkForm(){return`${this.startAddress().correctForm()}/${this.subnetMask}`}getScope(){
const type=this.getType();return type==="Multicast"||type.startsWith("Multicast ")?constants6.SCOPES[parseInt(this.getBits(12,16).toString(10),10)]||"Unknown":type===
"Link-local unicast"||type==="Loopback"?"Link local":type==="Unspecified"?"Unknown":"Global"}getType(){for(let i=0;i<TYPE_SUBNETS.length;i++){const entry=TYPE_SUBNETS[i];
if(this.isHostInSubnet(entry[0]))return entry[1]}return this.isHostInSubnet(GLOBAL_UNICAST_SUBNET)?"Global unicast":"Reserved"}getBits(start,end){return BigInt(
`0b${this.getBitsBase2(start,end)}`)}getBitsBase2(start,end){return this.binaryZeroPad().slice(start,end)}getBitsBase16(start,end){const length=end-start;if(length%
4!==0)throw new Error("Length of bits to retrieve must be divisible by four");return this.getBits(start,end).toString(16).padStart(length/4,"0")}getBitsPastSubnet(){
return this.getBitsBase2(this.subnetMask,constants6.BITS)}reverseForm(options){options||(options={});const characters=Math.floor(this.subnetMask/4),reversed=this.
canonicalForm().replace(/:/g,"").split("").slice(0,characters).reverse().join(".");return characters>0?options.omitSuffix?reversed:`${reversed}.ip6.arpa.`:options.
omitSuffix?"":"ip6.arpa."}correctForm(){let i,groups=[],zeroCounter=0;const zeroes=[];for(i=0;i<this.parsedAddress.length;i++){const value=parseInt(this.parsedAddress[i],
16);value===0&&zeroCounter++,value!==0&&zeroCounter>0&&(zeroCounter>1&&zeroes.push([i-zeroCounter,i-1]),zeroCounter=0)}zeroCounter>1&&zeroes.push([this.parsedAddress.
length-zeroCounter,this.parsedAddress.length-1]);const zeroLengths=zeroes.map(n=>n[1]-n[0]+1);if(zeroes.length>0){const index=zeroLengths.indexOf(Math.max(...zeroLengths));
groups=compact(this.parsedAddress,zeroes[index])}else groups=this.parsedAddress;for(i=0;i<groups.length;i++)groups[i]!=="compact"&&(groups[i]=parseInt(groups[i],
16).toString(16));let correct=groups.join(":");return correct=correct.replace(/^compact$/,"::"),correct=correct.replace(/(^compact)|(compact$)/,":"),correct=correct.
replace(/compact/,""),correct}binaryZeroPad(){return this._binaryZeroPad===void 0&&(this._binaryZeroPad=this.bigInt().toString(2).padStart(constants6.BITS,"0")),
this._binaryZeroPad}parse4in6(address){if(address.indexOf(".")===-1)return address;const groups=address.split(":"),lastGroup=groups.slice(-1)[0],v4Octets=lastGroup.
split(".");if(v4Octets.length===constants4.GROUPS&&v4Octets.every(octet=>/^\d{1,3}$/.test(octet))&&v4Octets.some(octet=>/^0\d/.test(octet))){const highlighted=v4Octets.
map(spanLeadingZeroes4).join("."),prefix=groups.slice(0,-1).map(helpers.escapeHtml).join(":"),separator=groups.length>1?":":"";throw new address_error_1.AddressError(
"IPv4 addresses can't have leading zeroes.",`${prefix}${separator}${highlighted}`)}const address4=lastGroup.match(constants4.RE_ADDRESS);if(address4){this.parsedAddress4=
address4[0];const v4Suffix=this.subnetMask>=96?`/${this.subnetMask-96}`:"";this.address4=new ipv4_1.Address4(`${this.parsedAddress4}${v4Suffix}`),this.v4=!0,groups[groups.
length-1]=this.address4.toGroup6(),address=groups.join(":")}return address}parse(address){address=this.parse4in6(address);const badCharacters=address.match(constants6.
RE_BAD_CHARACTERS);if(badCharacters)throw new address_error_1.AddressError(`Bad character${badCharacters.length>1?"s":""} detected in address: ${badCharacters.join(
"")}`,address.replace(constants6.RE_BAD_CHARACTERS,character=>`<span class="parse-error">${helpers.escapeHtml(character)}</span>`));const badAddress=address.match(
constants6.RE_BAD_ADDRESS);if(badAddress)throw new address_error_1.AddressError(`Address failed regex: ${badAddress.join("")}`,address.replace(constants6.RE_BAD_ADDRESS,
'<span class="parse-error">$1</span>'));let groups=[];const halves=address.split("::");if(halves.length===2){let first=halves[0].split(":"),last=halves[1].split(
":");first.length===1&&first[0]===""&&(first=[]),last.length===1&&last[0]===""&&(last=[]);const remaining=this.groups-(first.length+last.length);if(!remaining)throw new address_error_1.
AddressError("Error parsing groups");this.elidedGroups=remaining,this.elisionBegin=first.length,this.elisionEnd=first.length+this.elidedGroups,groups=groups.concat(
first);for(let i=0;i<remaining;i++)groups.push("0");groups=groups.concat(last)}else if(halves.length===1)groups=address.split(":"),this.elidedGroups=0;else throw new address_error_1.
AddressError("Too many :: groups found");if(groups=groups.map(group=>parseInt(group,16).toString(16)),groups.length!==this.groups)throw new address_error_1.AddressError(
"Incorrect number of groups found");return groups}canonicalForm(){return this.parsedAddress.map(paddedHex).join(":")}decimal(){return this.parsedAddress.map(n=>parseInt(
n,16).toString(10).padStart(5,"0")).join(":")}bigInt(){return BigInt(`0x${this.parsedAddress.map(paddedHex).join("")}`)}to4(){const binary=this.binaryZeroPad().
split(""),hex=BigInt(`0b${binary.slice(96,128).join("")}`).toString(16).padStart(8,"0");if(this.subnetMask>=96){const v4Mask=this.subnetMask-96,groups=[];for(let i=0;i<
8;i+=2)groups.push(parseInt(hex.slice(i,i+2),16));return new ipv4_1.Address4(`${groups.join(".")}/${v4Mask}`)}return ipv4_1.Address4.fromHex(hex)}to4in6(){const address4=this.
to4(),correct=new Address6(this.parsedAddress.slice(0,6).join(":"),6).correctForm();let infix="";return/:$/.test(correct)||(infix=":"),correct+infix+address4.correctForm()}inspectTeredo(){
const prefix=this.getBitsBase16(0,32),udpPort=(this.getBits(80,96)^BigInt("0xffff")).toString(),server4=ipv4_1.Address4.fromHex(this.getBitsBase16(32,64)),bitsForClient4=this.
getBits(96,128),client4=ipv4_1.Address4.fromHex((bitsForClient4^BigInt("0xffffffff")).toString(16).padStart(8,"0")),flagsBase2=this.getBitsBase2(64,80),coneNat=(0,common_1.
testBit)(flagsBase2,15),reserved=(0,common_1.testBit)(flagsBase2,14),groupIndividual=(0,common_1.testBit)(flagsBase2,8),universalLocal=(0,common_1.testBit)(flagsBase2,
9),nonce=BigInt(`0b${flagsBase2.slice(2,6)+flagsBase2.slice(8,16)}`).toString(10);return{prefix:`${prefix.slice(0,4)}:${prefix.slice(4,8)}`,server4:server4.address,
client4:client4.address,flags:flagsBase2,coneNat,microsoft:{reserved,universalLocal,groupIndividual,nonce},udpPort}}inspect6to4(){const prefix=this.getBitsBase16(
0,16),gateway=ipv4_1.Address4.fromHex(this.getBitsBase16(16,48));return{prefix:prefix.slice(0,4),gateway:gateway.address}}to6to4(){if(!this.is4())return null;const addr6to4=[
"2002",this.getBitsBase16(96,112),this.getBitsBase16(112,128),"","/16"].join(":");return new Address6(addr6to4)}static fromAddress4Nat64(address,prefix="64:ff9b\
::/96"){const v4=new ipv4_1.Address4(address),prefix6=new Address6(prefix),pl=prefix6.subnetMask;if(pl!==32&&pl!==40&&pl!==48&&pl!==56&&pl!==64&&pl!==96)throw new address_error_1.
AddressError("NAT64 prefix length must be 32, 40, 48, 56, 64, or 96");const prefixBits=prefix6.binaryZeroPad(),v4Bits=v4.binaryZeroPad();let bits;if(pl===96)bits=
prefixBits.slice(0,96)+v4Bits;else{const beforeU=64-pl;bits=[prefixBits.slice(0,pl),v4Bits.slice(0,beforeU),"00000000",v4Bits.slice(beforeU),"0".repeat(56-(32-beforeU))].
join("")}const hex=BigInt(`0b${bits}`).toString(16).padStart(32,"0"),groups=[];for(let i=0;i<8;i++)groups.push(hex.slice(i*4,(i+1)*4));return new Address6(groups.
join(":"))}toAddress4Nat64(prefix="64:ff9b::/96"){const prefix6=new Address6(prefix),pl=prefix6.subnetMask;if(pl!==32&&pl!==40&&pl!==48&&pl!==56&&pl!==64&&pl!==
96)throw new address_error_1.AddressError("NAT64 prefix length must be 32, 40, 48, 56, 64, or 96");if(!this.isHostInSubnet(prefix6))return null;const bits=this.
binaryZeroPad();let v4Bits;if(pl===96)v4Bits=bits.slice(96,128);else{const beforeU=64-pl;v4Bits=bits.slice(pl,pl+beforeU)+bits.slice(72,72+(32-beforeU))}const octets=[];
for(let i=0;i<4;i++)octets.push(parseInt(v4Bits.slice(i*8,(i+1)*8),2).toString());return new ipv4_1.Address4(octets.join("."))}toByteArray(){const value=this.bigInt().
toString(16).padStart(constants6.BITS/4,"0"),bytes=[];for(let i=0,length=value.length;i<length;i+=2)bytes.push(parseInt(value.substring(i,i+2),16));return bytes}toUnsignedByteArray(){
return this.toByteArray().map(unsignByte)}static fromByteArray(bytes){return common.assertByteArray(bytes,16,"IPv6",-128),this.fromUnsignedByteArray(bytes.map(unsignByte))}static fromUnsignedByteArray(bytes){
common.assertByteArray(bytes,16,"IPv6",0);const BYTE_MAX=BigInt("256");let result=BigInt("0"),multiplier=BigInt("1");for(let i=bytes.length-1;i>=0;i--)result+=multiplier*
BigInt(bytes[i].toString(10)),multiplier*=BYTE_MAX;return Address6.fromBigInt(result)}isCanonical(){return this.addressMinusSuffix===this.canonicalForm()}isLinkLocal(){
const embedded=this.embeddedIPv4();return embedded?embedded.isLinkLocal():this.isHostInSubnet(LINK_LOCAL_SUBNET)}isMulticast(){const embedded=this.embeddedIPv4();
if(embedded)return embedded.isMulticast();const type=this.getType();return type==="Multicast"||type.startsWith("Multicast ")}is4(){return this.v4}isMapped4(){return this.
isHostInSubnet(IPV4_MAPPED_SUBNET)}embeddedIPv4(){return this.isMapped4()||this.isHostInSubnet(NAT64_WELL_KNOWN_SUBNET)?this.to4():null}isTeredo(){return this.isHostInSubnet(
TEREDO_SUBNET)}is6to4(){return this.isHostInSubnet(SIX_TO_FOUR_SUBNET)}isLoopback(){const embedded=this.embeddedIPv4();return embedded?embedded.isLoopback():this.
getType()==="Loopback"}isULA(){return this.isHostInSubnet(ULA_SUBNET)}isPrivate(){const embedded=this.embeddedIPv4();return embedded?embedded.isPrivate():this.isULA()||
this.isHostInSubnet(NAT64_LOCAL_USE_SUBNET)}isCGNAT(){const embedded=this.embeddedIPv4();return embedded?embedded.isCGNAT():!1}isBroadcast(){const embedded=this.
embeddedIPv4();return embedded?embedded.isBroadcast():!1}isUnspecified(){const embedded=this.embeddedIPv4();return embedded?embedded.isUnspecified():this.getType()===
"Unspecified"}isDocumentation(){const embedded=this.embeddedIPv4();return embedded?embedded.isDocumentation():DOCUMENTATION_SUBNETS.some(subnet=>this.isHostInSubnet(
subnet))}isBenchmarking(){const embedded=this.embeddedIPv4();return embedded?embedded.isBenchmarking():this.isHostInSubnet(BENCHMARKING_SUBNET)}isGlobal(){const embedded=this.
embeddedIPv4();return embedded?embedded.isGlobal():this.isHostInSubnet(GLOBAL_UNICAST_SUBNET)&&common.isGloballyReachable.call(this,SPECIAL_PURPOSE_V6)}href(optionalPort){
let suffix="";if(optionalPort!==void 0){const port=typeof optionalPort=="number"?String(optionalPort):optionalPort;if(typeof port!="string"||!/^[0-9]+$/.test(port)||
Number(port)>65535)throw new address_error_1.AddressError("Port must be a decimal integer from 0 to 65535.");suffix=`:${port}`}return`http://[${this.correctForm()}\
]${suffix}/`}link(options){options||(options={}),options.className===void 0&&(options.className=""),options.prefix===void 0&&(options.prefix="/#address="),options.
v4===void 0&&(options.v4=!1);let formFunction=this.correctForm;options.v4&&(formFunction=this.to4in6);const form=formFunction.call(this),safeHref=helpers.escapeHtml(
`${options.prefix}${form}`),safeForm=helpers.escapeHtml(form);if(options.className){const safeClass=helpers.escapeHtml(options.className);return`<a href="${safeHref}\
" class="${safeClass}">${safeForm}</a>`}return`<a href="${safeHref}">${safeForm}</a>`}group(){if(this.elidedGroups===0)return helpers.simpleGroup(this.addressMinusSuffix).
join(":");assert(typeof this.elidedGroups=="number"),assert(typeof this.elisionBegin=="number");const output=[],[left,right]=this.addressMinusSuffix.split("::");
left.length?output.push(...helpers.simpleGroup(left)):output.push("");const classes=["hover-group"];for(let i=this.elisionBegin;i<this.elisionBegin+this.elidedGroups;i++)
classes.push(`group-${i}`);return output.push(`<span class="${classes.join(" ")}"></span>`),right.length?output.push(...helpers.simpleGroup(right,this.elisionEnd)):
output.push(""),this.is4()&&(assert(this.address4 instanceof ipv4_1.Address4),output.pop(),output.push(this.address4.groupForV6())),output.join(":")}regularExpressionString(substringSearch=!1){
let output=[];const address6=new Address6(this.correctForm());if(address6.elidedGroups===0)output.push((0,regular_expressions_1.simpleRegularExpression)(address6.
parsedAddress));else if(address6.elidedGroups===constants6.GROUPS)output.push((0,regular_expressions_1.possibleElisions)(constants6.GROUPS));else{const halves=address6.
address.split("::");halves[0].length&&output.push((0,regular_expressions_1.simpleRegularExpression)(halves[0].split(":"))),assert(typeof address6.elidedGroups==
"number"),output.push((0,regular_expressions_1.possibleElisions)(address6.elidedGroups,halves[0].length!==0,halves[1].length!==0)),halves[1].length&&output.push(
(0,regular_expressions_1.simpleRegularExpression)(halves[1].split(":"))),output=[output.join(":")]}return substringSearch||(output=["(?=^|",regular_expressions_1.
ADDRESS_BOUNDARY,"|[^\\w\\:])(",...output,")(?=[^\\w\\:]|",regular_expressions_1.ADDRESS_BOUNDARY,"|$)"]),output.join("")}regularExpression(substringSearch=!1){
return new RegExp(this.regularExpressionString(substringSearch),"i")}}exports.Address6=Address6;const TYPE_SUBNETS=Object.keys(constants6.TYPES).map(subnet=>[new Address6(
subnet),constants6.TYPES[subnet]]),TEREDO_SUBNET=new Address6("2001::/32"),SIX_TO_FOUR_SUBNET=new Address6("2002::/16"),ULA_SUBNET=new Address6("fc00::/7"),LINK_LOCAL_SUBNET=new Address6(
"fe80::/10"),DOCUMENTATION_SUBNETS=[new Address6("2001:db8::/32"),new Address6("3fff::/20")],BENCHMARKING_SUBNET=new Address6("2001:2::/48"),GLOBAL_UNICAST_SUBNET=new Address6(
"2000::/3"),SPECIAL_PURPOSE_V6=constants6.SPECIAL_PURPOSE.map(([cidr,,reachable])=>({subnet:new Address6(cidr),reachable})),IPV4_MAPPED_SUBNET=new Address6("::f\
fff:0:0/96"),NAT64_WELL_KNOWN_SUBNET=new Address6("64:ff9b::/96"),NAT64_LOCAL_USE_SUBNET=new Address6("64:ff9b:1::/48")}),66437:((__unused_webpack_module,exports)=>{
Object.defineProperty(exports,"__esModule",{value:!0}),exports.SPECIAL_PURPOSE=exports.RE_SUBNET_STRING=exports.RE_ADDRESS=exports.GROUPS=exports.BITS=void 0,exports.
BITS=32,exports.GROUPS=4,exports.RE_ADDRESS=/^(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])$/g,
exports.RE_SUBNET_STRING=/\/\d{1,2}$/,exports.SPECIAL_PURPOSE=[["0.0.0.0/8","This network",!1],["0.0.0.0/32","This host on this network",!1],["10.0.0.0/8","Priv\
ate-Use",!1],["100.64.0.0/10","Shared Address Space",!1],["127.0.0.0/8","Loopback",!1],["169.254.0.0/16","Link Local",!1],["172.16.0.0/12","Private-Use",!1],["1\
92.0.0.0/24","IETF Protocol Assignments",!1],["192.0.0.0/29","IPv4 Service Continuity Prefix",!1],["192.0.0.8/32","IPv4 dummy address",!1],["192.0.0.9/32","Port\
 Control Protocol Anycast",!0],["192.0.0.10/32","Traversal Using Relays around NAT Anycast",!0],["192.0.0.170/32","NAT64/DNS64 Discovery",!1],["192.0.0.171/32",
"NAT64/DNS64 Discovery",!1],["192.0.2.0/24","Documentation (TEST-NET-1)",!1],["192.31.196.0/24","AS112-v4",!0],["192.52.193.0/24","AMT",!0],["192.88.99.0/24","D\
eprecated (6to4 Relay Anycast)",null],["192.88.99.2/32","6a44-relay anycast address",!1],["192.168.0.0/16","Private-Use",!1],["192.175.48.0/24","Direct Delegati\
on AS112 Service",!0],["198.18.0.0/15","Benchmarking",!1],["198.51.100.0/24","Documentation (TEST-NET-2)",!1],["203.0.113.0/24","Documentation (TEST-NET-3)",!1],
["240.0.0.0/4","Reserved",!1],["255.255.255.255/32","Limited Broadcast",!1]]}),52899:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esMod\
ule",{value:!0}),exports.SPECIAL_PURPOSE=exports.RE_URL_WITH_PORT=exports.RE_URL=exports.RE_ZONE_STRING=exports.RE_SUBNET_STRING=exports.RE_BAD_ADDRESS=exports.
RE_BAD_CHARACTERS=exports.TYPES=exports.SCOPES=exports.GROUPS=exports.BITS=void 0,exports.BITS=128,exports.GROUPS=8,exports.SCOPES={0:"Reserved",1:"Interface lo\
cal",2:"Link local",4:"Admin local",5:"Site local",8:"Organization local",14:"Global",15:"Reserved"},exports.TYPES={"ff01::1/128":"Multicast (All nodes on this \
interface)","ff01::2/128":"Multicast (All routers on this interface)","ff02::1/128":"Multicast (All nodes on this link)","ff02::2/128":"Multicast (All routers o\
n this link)","ff05::2/128":"Multicast (All routers in this site)","ff02::5/128":"Multicast (OSPFv3 AllSPF routers)","ff02::6/128":"Multicast (OSPFv3 AllDR rout\
ers)","ff02::9/128":"Multicast (RIP routers)","ff02::a/128":"Multicast (EIGRP routers)","ff02::d/128":"Multicast (PIM routers)","ff02::16/128":"Multicast (MLDv2\
 reports)","ff01::fb/128":"Multicast (mDNSv6)","ff02::fb/128":"Multicast (mDNSv6)","ff05::fb/128":"Multicast (mDNSv6)","ff02::1:2/128":"Multicast (All DHCP serv\
ers and relay agents on this link)","ff05::1:2/128":"Multicast (All DHCP servers and relay agents in this site)","ff02::1:3/128":"Multicast (All DHCP servers on\
 this link)","ff05::1:3/128":"Multicast (All DHCP servers in this site)","::/128":"Unspecified","::1/128":"Loopback","::ffff:0:0/96":"IPv4-mapped","::ffff:0:0:0\
/96":"IPv4-translated","ff00::/8":"Multicast","fe80::/10":"Link-local unicast","fc00::/7":"Unique local","2001::/32":"Teredo","2001:2::/48":"Benchmarking","2002\
::/16":"6to4","2001:db8::/32":"Documentation","3fff::/20":"Documentation","100::/64":"Discard-only","fec0::/10":"Site-local unicast (deprecated)","::/96":"IPv4-\
compatible (deprecated)","64:ff9b::/96":"NAT64 (well-known)","64:ff9b:1::/48":"NAT64 (local-use)"},exports.RE_BAD_CHARACTERS=/([^0-9a-f:/%])/gi,exports.RE_BAD_ADDRESS=
/([0-9a-f]{5,}|:{3,}|[^:]:$|^:[^:]|\/$)/gi,exports.RE_SUBNET_STRING=/\/\d{1,3}(?=%|$)/,exports.RE_ZONE_STRING=/%.*$/,exports.RE_URL=/^(?:\[([0-9a-f:.]+)\]|([0-9a-f:.]+))(?:[/?#].*)?$/i,
exports.RE_URL_WITH_PORT=/^\[([0-9a-f:.]+)\]:([0-9]{1,5})(?:[/?#].*)?$/i,exports.SPECIAL_PURPOSE=[["::1/128","Loopback Address",!1],["::/128","Unspecified Addre\
ss",!1],["::ffff:0:0/96","IPv4-mapped Address",!1],["64:ff9b::/96","IPv4-IPv6 Translat.",!0],["64:ff9b:1::/48","IPv4-IPv6 Translat.",!1],["100::/64","Discard-On\
ly Address Block",!1],["100:0:0:1::/64","Dummy IPv6 Prefix",!1],["2001::/23","IETF Protocol Assignments",!1],["2001::/32","TEREDO",!1],["2001:1::1/128","Port Co\
ntrol Protocol Anycast",!0],["2001:1::2/128","Traversal Using Relays around NAT Anycast",!0],["2001:1::3/128","DNS-SD Service Registration Protocol Anycast",!0],
["2001:2::/48","Benchmarking",!1],["2001:3::/32","AMT",!0],["2001:4:112::/48","AS112-v6",!0],["2001:10::/28","Deprecated (previously ORCHID)",null],["2001:20::/\
28","ORCHIDv2",!0],["2001:30::/28","Drone Remote ID Protocol Entity Tags (DETs) Prefix",!0],["2001:db8::/32","Documentation",!1],["2002::/16","6to4",!1],["2620:\
4f:8000::/48","Direct Delegation AS112 Service",!0],["3fff::/20","Documentation",!1],["5f00::/16","Segment Routing (SRv6) SIDs",!1],["fc00::/7","Unique-Local",!1],
["fe80::/10","Link-Local Unicast",!1]]}),20339:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.escapeHtml=escapeHtml,
exports.spanAllZeroes=spanAllZeroes,exports.spanAll=spanAll,exports.spanLeadingZeroes=spanLeadingZeroes,exports.simpleGroup=simpleGroup;function escapeHtml(s){return s.
replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/"/g,"&quot;").replace(/'/g,"&#39;")}function spanAllZeroes(s){return escapeHtml(s).replace(
/(0+)/g,'<span class="zero">$1</span>')}function spanAll(s,offset=0){return s.split("").map((n,i)=>`<span class="digit value-${escapeHtml(n)} position-${i+offset}\
">${spanAllZeroes(n)}</span>`).join("")}function spanLeadingZeroesSimple(group){return escapeHtml(group).replace(/^(0+)/,'<span class="zero">$1</span>')}function spanLeadingZeroes(address){
return address.split(":").map(g=>spanLeadingZeroesSimple(g)).join(":")}function simpleGroup(addressString,offset=0){return addressString.split(":").map((g,i)=>/group-v4/.
test(g)?g:`<span class="hover-group group-${i+offset}">${spanLeadingZeroesSimple(g)}</span>`)}}),72016:(function(__unused_webpack_module,exports,__webpack_require__){
var __createBinding=this&&this.__createBinding||(Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("g\
et"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){
k2===void 0&&(k2=k),o[k2]=m[k]})),__setModuleDefault=this&&this.__setModuleDefault||(Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,
value:v})}):function(o,v){o.default=v}),__importStar=this&&this.__importStar||function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)
k!=="default"&&Object.prototype.hasOwnProperty.call(mod,k)&&__createBinding(result,mod,k);return __setModuleDefault(result,mod),result};Object.defineProperty(exports,
"__esModule",{value:!0}),exports.ADDRESS_BOUNDARY=void 0,exports.groupPossibilities=groupPossibilities,exports.padGroup=padGroup,exports.simpleRegularExpression=
simpleRegularExpression,exports.possibleElisions=possibleElisions;const v6=__importStar(__webpack_require__(52899));function groupPossibilities(possibilities){return`\
(${possibilities.join("|")})`}function padGroup(group){return group.length<4?`0{0,${4-group.length}}${group}`:group}exports.ADDRESS_BOUNDARY="[^A-Fa-f0-9:]";function simpleRegularExpression(groups){
const zeroIndexes=[];groups.forEach((group,i)=>{parseInt(group,16)===0&&zeroIndexes.push(i)});const possibilities=zeroIndexes.map(zeroIndex=>groups.map((group,i)=>{
if(i===zeroIndex){const elision=i===0||i===v6.GROUPS-1?":":"";return groupPossibilities([padGroup(group),elision])}return padGroup(group)}).join(":"));return possibilities.
push(groups.map(padGroup).join(":")),groupPossibilities(possibilities)}function possibleElisions(elidedGroups,moreLeft,moreRight){const left=moreLeft?"":":",right=moreRight?
"":":",possibilities=[];!moreLeft&&!moreRight&&possibilities.push("::"),moreLeft&&moreRight&&possibilities.push(""),(moreRight&&!moreLeft||!moreRight&&moreLeft)&&
possibilities.push(":"),possibilities.push(`${left}(:0{1,4}){1,${elidedGroups-1}}`),possibilities.push(`(0{1,4}:){1,${elidedGroups-1}}${right}`),possibilities.push(
`(0{1,4}:){${elidedGroups-1}}0{1,4}`);for(let groups=1;groups<elidedGroups-1;groups++)for(let position=1;position<elidedGroups-groups;position++)possibilities.push(
`(0{1,4}:){${position}}:(0{1,4}:){${elidedGroups-position-groups-1}}0{1,4}`);return groupPossibilities(possibilities)}}),67290:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:!0});const utils_1=__webpack_require__(68632),DEFAULT_SMARTBUFFER_SIZE=4096,DEFAULT_SMARTBUFFER_ENCODING="utf8";
class SmartBuffer{constructor(options){if(this.length=0,this._encoding=DEFAULT_SMARTBUFFER_ENCODING,this._writeOffset=0,this._readOffset=0,SmartBuffer.isSmartBufferOptions(
options))if(options.encoding&&(utils_1.checkEncoding(options.encoding),this._encoding=options.encoding),options.size)if(utils_1.isFiniteInteger(options.size)&&options.
size>0)this._buff=Buffer.allocUnsafe(options.size);else throw new Error(utils_1.ERRORS.INVALID_SMARTBUFFER_SIZE);else if(options.buff)if(Buffer.isBuffer(options.
buff))this._buff=options.buff,this.length=options.buff.length;else throw new Error(utils_1.ERRORS.INVALID_SMARTBUFFER_BUFFER);else this._buff=Buffer.allocUnsafe(
DEFAULT_SMARTBUFFER_SIZE);else{if(typeof options<"u")throw new Error(utils_1.ERRORS.INVALID_SMARTBUFFER_OBJECT);this._buff=Buffer.allocUnsafe(DEFAULT_SMARTBUFFER_SIZE)}}static fromSize(size,encoding){
return new this({size,encoding})}static fromBuffer(buff,encoding){return new this({buff,encoding})}static fromOptions(options){return new this(options)}static isSmartBufferOptions(options){
const castOptions=options;return castOptions&&(castOptions.encoding!==void 0||castOptions.size!==void 0||castOptions.buff!==void 0)}readInt8(offset){return this.
_readNumberValue(Buffer.prototype.readInt8,1,offset)}readInt16BE(offset){return this._readNumberValue(Buffer.prototype.readInt16BE,2,offset)}readInt16LE(offset){
return this._readNumberValue(Buffer.prototype.readInt16LE,2,offset)}readInt32BE(offset){return this._readNumberValue(Buffer.prototype.readInt32BE,4,offset)}readInt32LE(offset){
return this._readNumberValue(Buffer.prototype.readInt32LE,4,offset)}readBigInt64BE(offset){return utils_1.bigIntAndBufferInt64Check("readBigInt64BE"),this._readNumberValue(
Buffer.prototype.readBigInt64BE,8,offset)}readBigInt64LE(offset){return utils_1.bigIntAndBufferInt64Check("readBigInt64LE"),this._readNumberValue(Buffer.prototype.
readBigInt64LE,8,offset)}writeInt8(value,offset){return this._writeNumberValue(Buffer.prototype.writeInt8,1,value,offset),this}insertInt8(value,offset){return this.
_insertNumberValue(Buffer.prototype.writeInt8,1,value,offset)}writeInt16BE(value,offset){return this._writeNumberValue(Buffer.prototype.writeInt16BE,2,value,offset)}insertInt16BE(value,offset){
return this._insertNumberValue(Buffer.prototype.writeInt16BE,2,value,offset)}writeInt16LE(value,offset){return this._writeNumberValue(Buffer.prototype.writeInt16LE,
2,value,offset)}insertInt16LE(value,offset){return this._insertNumberValue(Buffer.prototype.writeInt16LE,2,value,offset)}writeInt32BE(value,offset){return this.
_writeNumberValue(Buffer.prototype.writeInt32BE,4,value,offset)}insertInt32BE(value,offset){return this._insertNumberValue(Buffer.prototype.writeInt32BE,4,value,
offset)}writeInt32LE(value,offset){return this._writeNumberValue(Buffer.prototype.writeInt32LE,4,value,offset)}insertInt32LE(value,offset){return this._insertNumberValue(
Buffer.prototype.writeInt32LE,4,value,offset)}writeBigInt64BE(value,offset){return utils_1.bigIntAndBufferInt64Check("writeBigInt64BE"),this._writeNumberValue(Buffer.
prototype.writeBigInt64BE,8,value,offset)}insertBigInt64BE(value,offset){return utils_1.bigIntAndBufferInt64Check("writeBigInt64BE"),this._insertNumberValue(Buffer.
prototype.writeBigInt64BE,8,value,offset)}writeBigInt64LE(value,offset){return utils_1.bigIntAndBufferInt64Check("writeBigInt64LE"),this._writeNumberValue(Buffer.
prototype.writeBigInt64LE,8,value,offset)}insertBigInt64LE(value,offset){return utils_1.bigIntAndBufferInt64Check("writeBigInt64LE"),this._insertNumberValue(Buffer.
prototype.writeBigInt64LE,8,value,offset)}readUInt8(offset){return this._readNumberValue(Buffer.prototype.readUInt8,1,offset)}readUInt16BE(offset){return this._readNumberValue(
Buffer.prototype.readUInt16BE,2,offset)}readUInt16LE(offset){return this._readNumberValue(Buffer.prototype.readUInt16LE,2,offset)}readUInt32BE(offset){return this.
_readNumberValue(Buffer.prototype.readUInt32BE,4,offset)}readUInt32LE(offset){return this._readNumberValue(Buffer.prototype.readUInt32LE,4,offset)}readBigUInt64BE(offset){
return utils_1.bigIntAndBufferInt64Check("readBigUInt64BE"),this._readNumberValue(Buffer.prototype.readBigUInt64BE,8,offset)}readBigUInt64LE(offset){return utils_1.
bigIntAndBufferInt64Check("readBigUInt64LE"),this._readNumberValue(Buffer.prototype.readBigUInt64LE,8,offset)}writeUInt8(value,offset){return this._writeNumberValue(
Buffer.prototype.writeUInt8,1,value,offset)}insertUInt8(value,offset){return this._insertNumberValue(Buffer.prototype.writeUInt8,1,value,offset)}writeUInt16BE(value,offset){
return this._writeNumberValue(Buffer.prototype.writeUInt16BE,2,value,offset)}insertUInt16BE(value,offset){return this._insertNumberValue(Buffer.prototype.writeUInt16BE,
2,value,offset)}writeUInt16LE(value,offset){return this._writeNumberValue(Buffer.prototype.writeUInt16LE,2,value,offset)}insertUInt16LE(value,offset){return this.
_insertNumberValue(Buffer.prototype.writeUInt16LE,2,value,offset)}writeUInt32BE(value,offset){return this._writeNumberValue(Buffer.prototype.writeUInt32BE,4,value,
offset)}insertUInt32BE(value,offset){return this._insertNumberValue(Buffer.prototype.writeUInt32BE,4,value,offset)}writeUInt32LE(value,offset){return this._writeNumberValue(
Buffer.prototype.writeUInt32LE,4,value,offset)}insertUInt32LE(value,offset){return this._insertNumberValue(Buffer.prototype.writeUInt32LE,4,value,offset)}writeBigUInt64BE(value,offset){
return utils_1.bigIntAndBufferInt64Check("writeBigUInt64BE"),this._writeNumberValue(Buffer.prototype.writeBigUInt64BE,8,value,offset)}insertBigUInt64BE(value,offset){
return utils_1.bigIntAndBufferInt64Check("writeBigUInt64BE"),this._insertNumberValue(Buffer.prototype.writeBigUInt64BE,8,value,offset)}writeBigUInt64LE(value,offset){
return utils_1.bigIntAndBufferInt64Check("writeBigUInt64LE"),this._writeNumberValue(Buffer.prototype.writeBigUInt64LE,8,value,offset)}insertBigUInt64LE(value,offset){
return utils_1.bigIntAndBufferInt64Check("writeBigUInt64LE"),this._insertNumberValue(Buffer.prototype.writeBigUInt64LE,8,value,offset)}readFloatBE(offset){return this.
_readNumberValue(Buffer.prototype.readFloatBE,4,offset)}readFloatLE(offset){return this._readNumberValue(Buffer.prototype.readFloatLE,4,offset)}writeFloatBE(value,offset){
return this._writeNumberValue(Buffer.prototype.writeFloatBE,4,value,offset)}insertFloatBE(value,offset){return this._insertNumberValue(Buffer.prototype.writeFloatBE,
4,value,offset)}writeFloatLE(value,offset){return this._writeNumberValue(Buffer.prototype.writeFloatLE,4,value,offset)}insertFloatLE(value,offset){return this._insertNumberValue(
Buffer.prototype.writeFloatLE,4,value,offset)}readDoubleBE(offset){return this._readNumberValue(Buffer.prototype.readDoubleBE,8,offset)}readDoubleLE(offset){return this.
_readNumberValue(Buffer.prototype.readDoubleLE,8,offset)}writeDoubleBE(value,offset){return this._writeNumberValue(Buffer.prototype.writeDoubleBE,8,value,offset)}insertDoubleBE(value,offset){
return this._insertNumberValue(Buffer.prototype.writeDoubleBE,8,value,offset)}writeDoubleLE(value,offset){return this._writeNumberValue(Buffer.prototype.writeDoubleLE,
8,value,offset)}insertDoubleLE(value,offset){return this._insertNumberValue(Buffer.prototype.writeDoubleLE,8,value,offset)}readString(arg1,encoding){let lengthVal;
typeof arg1=="number"?(utils_1.checkLengthValue(arg1),lengthVal=Math.min(arg1,this.length-this._readOffset)):(encoding=arg1,lengthVal=this.length-this._readOffset),
typeof encoding<"u"&&utils_1.checkEncoding(encoding);const value=this._buff.slice(this._readOffset,this._readOffset+lengthVal).toString(encoding||this._encoding);
return this._readOffset+=lengthVal,value}insertString(value,offset,encoding){return utils_1.checkOffsetValue(offset),this._handleString(value,!0,offset,encoding)}writeString(value,arg2,encoding){
return this._handleString(value,!1,arg2,encoding)}readStringNT(encoding){typeof encoding<"u"&&utils_1.checkEncoding(encoding);let nullPos=this.length;for(let i=this.
_readOffset;i<this.length;i++)if(this._buff[i]===0){nullPos=i;break}const value=this._buff.slice(this._readOffset,nullPos);return this._readOffset=nullPos+1,value.
toString(encoding||this._encoding)}insertStringNT(value,offset,encoding){return utils_1.checkOffsetValue(offset),this.insertString(value,offset,encoding),this.insertUInt8(
0,offset+value.length),this}writeStringNT(value,arg2,encoding){return this.writeString(value,arg2,encoding),this.writeUInt8(0,typeof arg2=="number"?arg2+value.length:
this.writeOffset),this}readBuffer(length){typeof length<"u"&&utils_1.checkLengthValue(length);const lengthVal=typeof length=="number"?length:this.length,endPoint=Math.
min(this.length,this._readOffset+lengthVal),value=this._buff.slice(this._readOffset,endPoint);return this._readOffset=endPoint,value}insertBuffer(value,offset){
return utils_1.checkOffsetValue(offset),this._handleBuffer(value,!0,offset)}writeBuffer(value,offset){return this._handleBuffer(value,!1,offset)}readBufferNT(){
let nullPos=this.length;for(let i=this._readOffset;i<this.length;i++)if(this._buff[i]===0){nullPos=i;break}const value=this._buff.slice(this._readOffset,nullPos);
return this._readOffset=nullPos+1,value}insertBufferNT(value,offset){return utils_1.checkOffsetValue(offset),this.insertBuffer(value,offset),this.insertUInt8(0,
offset+value.length),this}writeBufferNT(value,offset){return typeof offset<"u"&&utils_1.checkOffsetValue(offset),this.writeBuffer(value,offset),this.writeUInt8(
0,typeof offset=="number"?offset+value.length:this._writeOffset),this}clear(){return this._writeOffset=0,this._readOffset=0,this.length=0,this}remaining(){return this.
length-this._readOffset}get readOffset(){return this._readOffset}set readOffset(offset){utils_1.checkOffsetValue(offset),utils_1.checkTargetOffset(offset,this),
this._readOffset=offset}get writeOffset(){return this._writeOffset}set writeOffset(offset){utils_1.checkOffsetValue(offset),utils_1.checkTargetOffset(offset,this),
this._writeOffset=offset}get encoding(){return this._encoding}set encoding(encoding){utils_1.checkEncoding(encoding),this._encoding=encoding}get internalBuffer(){
return this._buff}toBuffer(){return this._buff.slice(0,this.length)}toString(encoding){const encodingVal=typeof encoding=="string"?encoding:this._encoding;return utils_1.
checkEncoding(encodingVal),this._buff.toString(encodingVal,0,this.length)}destroy(){return this.clear(),this}_handleString(value,isInsert,arg3,encoding){let offsetVal=this.
_writeOffset,encodingVal=this._encoding;typeof arg3=="number"?offsetVal=arg3:typeof arg3=="string"&&(utils_1.checkEncoding(arg3),encodingVal=arg3),typeof encoding==
"string"&&(utils_1.checkEncoding(encoding),encodingVal=encoding);const byteLength=Buffer.byteLength(value,encodingVal);return isInsert?this.ensureInsertable(byteLength,
offsetVal):this._ensureWriteable(byteLength,offsetVal),this._buff.write(value,offsetVal,byteLength,encodingVal),isInsert?this._writeOffset+=byteLength:typeof arg3==
"number"?this._writeOffset=Math.max(this._writeOffset,offsetVal+byteLength):this._writeOffset+=byteLength,this}_handleBuffer(value,isInsert,offset){const offsetVal=typeof offset==
"number"?offset:this._writeOffset;return isInsert?this.ensureInsertable(value.length,offsetVal):this._ensureWriteable(value.length,offsetVal),value.copy(this._buff,
offsetVal),isInsert?this._writeOffset+=value.length:typeof offset=="number"?this._writeOffset=Math.max(this._writeOffset,offsetVal+value.length):this._writeOffset+=
value.length,this}ensureReadable(length,offset){let offsetVal=this._readOffset;if(typeof offset<"u"&&(utils_1.checkOffsetValue(offset),offsetVal=offset),offsetVal<
0||offsetVal+length>this.length)throw new Error(utils_1.ERRORS.INVALID_READ_BEYOND_BOUNDS)}ensureInsertable(dataLength,offset){utils_1.checkOffsetValue(offset),
this._ensureCapacity(this.length+dataLength),offset<this.length&&this._buff.copy(this._buff,offset+dataLength,offset,this._buff.length),offset+dataLength>this.length?
this.length=offset+dataLength:this.length+=dataLength}_ensureWriteable(dataLength,offset){const offsetVal=typeof offset=="number"?offset:this._writeOffset;this.
_ensureCapacity(offsetVal+dataLength),offsetVal+dataLength>this.length&&(this.length=offsetVal+dataLength)}_ensureCapacity(minLength){const oldLength=this._buff.
length;if(minLength>oldLength){let data=this._buff,newLength=oldLength*3/2+1;newLength<minLength&&(newLength=minLength),this._buff=Buffer.allocUnsafe(newLength),
data.copy(this._buff,0,0,oldLength)}}_readNumberValue(func,byteSize,offset){this.ensureReadable(byteSize,offset);const value=func.call(this._buff,typeof offset==
"number"?offset:this._readOffset);return typeof offset>"u"&&(this._readOffset+=byteSize),value}_insertNumberValue(func,byteSize,value,offset){return utils_1.checkOffsetValue(
offset),this.ensureInsertable(byteSize,offset),func.call(this._buff,value,offset),this._writeOffset+=byteSize,this}_writeNumberValue(func,byteSize,value,offset){
if(typeof offset=="number"){if(offset<0)throw new Error(utils_1.ERRORS.INVALID_WRITE_BEYOND_BOUNDS);utils_1.checkOffsetValue(offset)}const offsetVal=typeof offset==
"number"?offset:this._writeOffset;return this._ensureWriteable(byteSize,offsetVal),func.call(this._buff,value,offsetVal),typeof offset=="number"?this._writeOffset=
Math.max(this._writeOffset,offsetVal+byteSize):this._writeOffset+=byteSize,this}}exports.SmartBuffer=SmartBuffer}),68632:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:!0});const buffer_1=__webpack_require__(20181),ERRORS={INVALID_ENCODING:"Invalid encoding provided. Please spe\
cify a valid encoding the internal Node.js Buffer supports.",INVALID_SMARTBUFFER_SIZE:"Invalid size provided. Size must be a valid integer greater than zero.",INVALID_SMARTBUFFER_BUFFER:"\
Invalid Buffer provided in SmartBufferOptions.",INVALID_SMARTBUFFER_OBJECT:"Invalid SmartBufferOptions object supplied to SmartBuffer constructor or factory met\
hods.",INVALID_OFFSET:"An invalid offset value was provided.",INVALID_OFFSET_NON_NUMBER:"An invalid offset value was provided. A numeric value is required.",INVALID_LENGTH:"\
An invalid length value was provided.",INVALID_LENGTH_NON_NUMBER:"An invalid length value was provived. A numeric value is required.",INVALID_TARGET_OFFSET:"Tar\
get offset is beyond the bounds of the internal SmartBuffer data.",INVALID_TARGET_LENGTH:"Specified length value moves cursor beyong the bounds of the internal \
SmartBuffer data.",INVALID_READ_BEYOND_BOUNDS:"Attempted to read beyond the bounds of the managed data.",INVALID_WRITE_BEYOND_BOUNDS:"Attempted to write beyond \
the bounds of the managed data."};exports.ERRORS=ERRORS;function checkEncoding(encoding){if(!buffer_1.Buffer.isEncoding(encoding))throw new Error(ERRORS.INVALID_ENCODING)}
exports.checkEncoding=checkEncoding;function isFiniteInteger(value){return typeof value=="number"&&isFinite(value)&&isInteger(value)}exports.isFiniteInteger=isFiniteInteger;
function checkOffsetOrLengthValue(value,offset){if(typeof value=="number"){if(!isFiniteInteger(value)||value<0)throw new Error(offset?ERRORS.INVALID_OFFSET:ERRORS.
INVALID_LENGTH)}else throw new Error(offset?ERRORS.INVALID_OFFSET_NON_NUMBER:ERRORS.INVALID_LENGTH_NON_NUMBER)}function checkLengthValue(length){checkOffsetOrLengthValue(
length,!1)}exports.checkLengthValue=checkLengthValue;function checkOffsetValue(offset){checkOffsetOrLengthValue(offset,!0)}exports.checkOffsetValue=checkOffsetValue;
function checkTargetOffset(offset,buff){if(offset<0||offset>buff.length)throw new Error(ERRORS.INVALID_TARGET_OFFSET)}exports.checkTargetOffset=checkTargetOffset;
function isInteger(value){return typeof value=="number"&&isFinite(value)&&Math.floor(value)===value}function bigIntAndBufferInt64Check(bufferMethod){if(typeof BigInt>
"u")throw new Error("Platform does not support JS BigInt type.");if(typeof buffer_1.Buffer.prototype[bufferMethod]>"u")throw new Error(`Platform does not suppor\
t Buffer.prototype.${bufferMethod}.`)}exports.bigIntAndBufferInt64Check=bigIntAndBufferInt64Check}),57142:(function(__unused_webpack_module,exports,__webpack_require__){
var __awaiter=this&&this.__awaiter||function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){resolve(
value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=
generator.apply(thisArg,_arguments||[])).next())})};Object.defineProperty(exports,"__esModule",{value:!0}),exports.SocksClientError=exports.SocksClient=void 0;const events_1=__webpack_require__(
24434),net2=__webpack_require__(69278),smart_buffer_1=__webpack_require__(67290),constants_1=__webpack_require__(24223),helpers_1=__webpack_require__(50639),receivebuffer_1=__webpack_require__(
41129),util_1=__webpack_require__(79712);Object.defineProperty(exports,"SocksClientError",{enumerable:!0,get:function(){return util_1.SocksClientError}});const ip_address_1=__webpack_require__(
79253);class SocksClient extends events_1.EventEmitter{constructor(options){super(),this.options=Object.assign({},options),(0,helpers_1.validateSocksClientOptions)(
options),this.setState(constants_1.SocksClientState.Created)}static createConnection(options,callback){return new Promise((resolve,reject)=>{try{(0,helpers_1.validateSocksClientOptions)(
options,["connect"])}catch(err){return typeof callback=="function"?(callback(err),resolve(err)):reject(err)}const client=new SocksClient(options);client.connect(
options.existing_socket),client.once("established",info=>{client.removeAllListeners(),typeof callback=="function"&&callback(null,info),resolve(info)}),client.once(
"error",err=>{client.removeAllListeners(),typeof callback=="function"?(callback(err),resolve(err)):reject(err)})})}static createConnectionChain(options,callback){
return new Promise((resolve,reject)=>__awaiter(this,void 0,void 0,function*(){try{(0,helpers_1.validateSocksClientChainOptions)(options)}catch(err){return typeof callback==
"function"?(callback(err),resolve(err)):reject(err)}options.randomizeChain&&(0,util_1.shuffleArray)(options.proxies);try{let sock;for(let i=0;i<options.proxies.
length;i++){const nextProxy=options.proxies[i],nextDestination=i===options.proxies.length-1?options.destination:{host:options.proxies[i+1].host||options.proxies[i+
1].ipaddress,port:options.proxies[i+1].port},result=yield SocksClient.createConnection({command:"connect",proxy:nextProxy,destination:nextDestination,existing_socket:sock});
sock=sock||result.socket}typeof callback=="function"?(callback(null,{socket:sock}),resolve({socket:sock})):resolve({socket:sock})}catch(err){typeof callback=="f\
unction"?(callback(err),resolve(err)):reject(err)}}))}static createUDPFrame(options){const buff=new smart_buffer_1.SmartBuffer;return buff.writeUInt16BE(0),buff.
writeUInt8(options.frameNumber||0),net2.isIPv4(options.remoteHost.host)?(buff.writeUInt8(constants_1.Socks5HostType.IPv4),buff.writeUInt32BE((0,helpers_1.ipv4ToInt32)(
options.remoteHost.host))):net2.isIPv6(options.remoteHost.host)?(buff.writeUInt8(constants_1.Socks5HostType.IPv6),buff.writeBuffer((0,helpers_1.ipToBuffer)(options.
remoteHost.host))):(buff.writeUInt8(constants_1.Socks5HostType.Hostname),buff.writeUInt8(Buffer.byteLength(options.remoteHost.host)),buff.writeString(options.remoteHost.
host)),buff.writeUInt16BE(options.remoteHost.port),buff.writeBuffer(options.data),buff.toBuffer()}static parseUDPFrame(data){const buff=smart_buffer_1.SmartBuffer.
fromBuffer(data);buff.readOffset=2;const frameNumber=buff.readUInt8(),hostType=buff.readUInt8();let remoteHost;hostType===constants_1.Socks5HostType.IPv4?remoteHost=
(0,helpers_1.int32ToIpv4)(buff.readUInt32BE()):hostType===constants_1.Socks5HostType.IPv6?remoteHost=ip_address_1.Address6.fromByteArray(Array.from(buff.readBuffer(
16))).canonicalForm():remoteHost=buff.readString(buff.readUInt8());const remotePort=buff.readUInt16BE();return{frameNumber,remoteHost:{host:remoteHost,port:remotePort},
data:buff.readBuffer()}}setState(newState){this.state!==constants_1.SocksClientState.Error&&(this.state=newState)}connect(existingSocket){this.onDataReceived=data=>this.
onDataReceivedHandler(data),this.onClose=()=>this.onCloseHandler(),this.onError=err=>this.onErrorHandler(err),this.onConnect=()=>this.onConnectHandler();const timer=setTimeout(
()=>this.onEstablishedTimeout(),this.options.timeout||constants_1.DEFAULT_TIMEOUT);timer.unref&&typeof timer.unref=="function"&&timer.unref(),existingSocket?this.
socket=existingSocket:this.socket=new net2.Socket,this.socket.once("close",this.onClose),this.socket.once("error",this.onError),this.socket.once("connect",this.
onConnect),this.socket.on("data",this.onDataReceived),this.setState(constants_1.SocksClientState.Connecting),this.receiveBuffer=new receivebuffer_1.ReceiveBuffer,
existingSocket?this.socket.emit("connect"):(this.socket.connect(this.getSocketOptions()),this.options.set_tcp_nodelay!==void 0&&this.options.set_tcp_nodelay!==null&&
this.socket.setNoDelay(!!this.options.set_tcp_nodelay)),this.prependOnceListener("established",info=>{setImmediate(()=>{if(this.receiveBuffer.length>0){const excessData=this.
receiveBuffer.get(this.receiveBuffer.length);info.socket.emit("data",excessData)}info.socket.resume()})})}getSocketOptions(){return Object.assign(Object.assign(
{},this.options.socket_options),{host:this.options.proxy.host||this.options.proxy.ipaddress,port:this.options.proxy.port})}onEstablishedTimeout(){this.state!==constants_1.
SocksClientState.Established&&this.state!==constants_1.SocksClientState.BoundWaitingForConnection&&this.closeSocket(constants_1.ERRORS.ProxyConnectionTimedOut)}onConnectHandler(){
this.setState(constants_1.SocksClientState.Connected),this.options.proxy.type===4?this.sendSocks4InitialHandshake():this.sendSocks5InitialHandshake(),this.setState(
constants_1.SocksClientState.SentInitialHandshake)}onDataReceivedHandler(data){this.receiveBuffer.append(data),this.processData()}processData(){for(;this.state!==
constants_1.SocksClientState.Established&&this.state!==constants_1.SocksClientState.Error&&this.receiveBuffer.length>=this.nextRequiredPacketBufferSize;)if(this.
state===constants_1.SocksClientState.SentInitialHandshake)this.options.proxy.type===4?this.handleSocks4FinalHandshakeResponse():this.handleInitialSocks5HandshakeResponse();else if(this.
state===constants_1.SocksClientState.SentAuthentication)this.handleInitialSocks5AuthenticationHandshakeResponse();else if(this.state===constants_1.SocksClientState.
SentFinalHandshake)this.handleSocks5FinalHandshakeResponse();else if(this.state===constants_1.SocksClientState.BoundWaitingForConnection)this.options.proxy.type===
4?this.handleSocks4IncomingConnectionResponse():this.handleSocks5IncomingConnectionResponse();else{this.closeSocket(constants_1.ERRORS.InternalError);break}}onCloseHandler(){
this.closeSocket(constants_1.ERRORS.SocketClosed)}onErrorHandler(err){this.closeSocket(err.message)}removeInternalSocketHandlers(){this.socket.pause(),this.socket.
removeListener("data",this.onDataReceived),this.socket.removeListener("close",this.onClose),this.socket.removeListener("error",this.onError),this.socket.removeListener(
"connect",this.onConnect)}closeSocket(err){this.state!==constants_1.SocksClientState.Error&&(this.setState(constants_1.SocksClientState.Error),this.socket.destroy(),
this.removeInternalSocketHandlers(),this.emit("error",new util_1.SocksClientError(err,this.options)))}sendSocks4InitialHandshake(){const userId=this.options.proxy.
userId||"",buff=new smart_buffer_1.SmartBuffer;buff.writeUInt8(4),buff.writeUInt8(constants_1.SocksCommand[this.options.command]),buff.writeUInt16BE(this.options.
destination.port),net2.isIPv4(this.options.destination.host)?(buff.writeBuffer((0,helpers_1.ipToBuffer)(this.options.destination.host)),buff.writeStringNT(userId)):
(buff.writeUInt8(0),buff.writeUInt8(0),buff.writeUInt8(0),buff.writeUInt8(1),buff.writeStringNT(userId),buff.writeStringNT(this.options.destination.host)),this.
nextRequiredPacketBufferSize=constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks4Response,this.socket.write(buff.toBuffer())}handleSocks4FinalHandshakeResponse(){const data=this.
receiveBuffer.get(8);if(data[1]!==constants_1.Socks4Response.Granted)this.closeSocket(`${constants_1.ERRORS.Socks4ProxyRejectedConnection} - (${constants_1.Socks4Response[data[1]]}\
)`);else if(constants_1.SocksCommand[this.options.command]===constants_1.SocksCommand.bind){const buff=smart_buffer_1.SmartBuffer.fromBuffer(data);buff.readOffset=
2;const remoteHost={port:buff.readUInt16BE(),host:(0,helpers_1.int32ToIpv4)(buff.readUInt32BE())};remoteHost.host==="0.0.0.0"&&(remoteHost.host=this.options.proxy.
ipaddress),this.setState(constants_1.SocksClientState.BoundWaitingForConnection),this.emit("bound",{remoteHost,socket:this.socket})}else this.setState(constants_1.
SocksClientState.Established),this.removeInternalSocketHandlers(),this.emit("established",{socket:this.socket})}handleSocks4IncomingConnectionResponse(){const data=this.
receiveBuffer.get(8);if(data[1]!==constants_1.Socks4Response.Granted)this.closeSocket(`${constants_1.ERRORS.Socks4ProxyRejectedIncomingBoundConnection} - (${constants_1.
Socks4Response[data[1]]})`);else{const buff=smart_buffer_1.SmartBuffer.fromBuffer(data);buff.readOffset=2;const remoteHost={port:buff.readUInt16BE(),host:(0,helpers_1.
int32ToIpv4)(buff.readUInt32BE())};this.setState(constants_1.SocksClientState.Established),this.removeInternalSocketHandlers(),this.emit("established",{remoteHost,
socket:this.socket})}}sendSocks5InitialHandshake(){const buff=new smart_buffer_1.SmartBuffer,supportedAuthMethods=[constants_1.Socks5Auth.NoAuth];(this.options.
proxy.userId||this.options.proxy.password)&&supportedAuthMethods.push(constants_1.Socks5Auth.UserPass),this.options.proxy.custom_auth_method!==void 0&&supportedAuthMethods.
push(this.options.proxy.custom_auth_method),buff.writeUInt8(5),buff.writeUInt8(supportedAuthMethods.length);for(const authMethod of supportedAuthMethods)buff.writeUInt8(
authMethod);this.nextRequiredPacketBufferSize=constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5InitialHandshakeResponse,this.socket.write(buff.toBuffer()),this.setState(
constants_1.SocksClientState.SentInitialHandshake)}handleInitialSocks5HandshakeResponse(){const data=this.receiveBuffer.get(2);data[0]!==5?this.closeSocket(constants_1.
ERRORS.InvalidSocks5IntiailHandshakeSocksVersion):data[1]===constants_1.SOCKS5_NO_ACCEPTABLE_AUTH?this.closeSocket(constants_1.ERRORS.InvalidSocks5InitialHandshakeNoAcceptedAuthType):
data[1]===constants_1.Socks5Auth.NoAuth?(this.socks5ChosenAuthType=constants_1.Socks5Auth.NoAuth,this.sendSocks5CommandRequest()):data[1]===constants_1.Socks5Auth.
UserPass?(this.socks5ChosenAuthType=constants_1.Socks5Auth.UserPass,this.sendSocks5UserPassAuthentication()):data[1]===this.options.proxy.custom_auth_method?(this.
socks5ChosenAuthType=this.options.proxy.custom_auth_method,this.sendSocks5CustomAuthentication()):this.closeSocket(constants_1.ERRORS.InvalidSocks5InitialHandshakeUnknownAuthType)}sendSocks5UserPassAuthentication(){
const userId=this.options.proxy.userId||"",password=this.options.proxy.password||"",buff=new smart_buffer_1.SmartBuffer;buff.writeUInt8(1),buff.writeUInt8(Buffer.
byteLength(userId)),buff.writeString(userId),buff.writeUInt8(Buffer.byteLength(password)),buff.writeString(password),this.nextRequiredPacketBufferSize=constants_1.
SOCKS_INCOMING_PACKET_SIZES.Socks5UserPassAuthenticationResponse,this.socket.write(buff.toBuffer()),this.setState(constants_1.SocksClientState.SentAuthentication)}sendSocks5CustomAuthentication(){
return __awaiter(this,void 0,void 0,function*(){this.nextRequiredPacketBufferSize=this.options.proxy.custom_auth_response_size,this.socket.write(yield this.options.
proxy.custom_auth_request_handler()),this.setState(constants_1.SocksClientState.SentAuthentication)})}handleSocks5CustomAuthHandshakeResponse(data){return __awaiter(
this,void 0,void 0,function*(){return yield this.options.proxy.custom_auth_response_handler(data)})}handleSocks5AuthenticationNoAuthHandshakeResponse(data){return __awaiter(
this,void 0,void 0,function*(){return data[1]===0})}handleSocks5AuthenticationUserPassHandshakeResponse(data){return __awaiter(this,void 0,void 0,function*(){return data[1]===
0})}handleInitialSocks5AuthenticationHandshakeResponse(){return __awaiter(this,void 0,void 0,function*(){this.setState(constants_1.SocksClientState.ReceivedAuthenticationResponse);
let authResult=!1;this.socks5ChosenAuthType===constants_1.Socks5Auth.NoAuth?authResult=yield this.handleSocks5AuthenticationNoAuthHandshakeResponse(this.receiveBuffer.
get(2)):this.socks5ChosenAuthType===constants_1.Socks5Auth.UserPass?authResult=yield this.handleSocks5AuthenticationUserPassHandshakeResponse(this.receiveBuffer.
get(2)):this.socks5ChosenAuthType===this.options.proxy.custom_auth_method&&(authResult=yield this.handleSocks5CustomAuthHandshakeResponse(this.receiveBuffer.get(
this.options.proxy.custom_auth_response_size))),authResult?this.sendSocks5CommandRequest():this.closeSocket(constants_1.ERRORS.Socks5AuthenticationFailed)})}sendSocks5CommandRequest(){
const buff=new smart_buffer_1.SmartBuffer;buff.writeUInt8(5),buff.writeUInt8(constants_1.SocksCommand[this.options.command]),buff.writeUInt8(0),net2.isIPv4(this.
options.destination.host)?(buff.writeUInt8(constants_1.Socks5HostType.IPv4),buff.writeBuffer((0,helpers_1.ipToBuffer)(this.options.destination.host))):net2.isIPv6(
this.options.destination.host)?(buff.writeUInt8(constants_1.Socks5HostType.IPv6),buff.writeBuffer((0,helpers_1.ipToBuffer)(this.options.destination.host))):(buff.
writeUInt8(constants_1.Socks5HostType.Hostname),buff.writeUInt8(this.options.destination.host.length),buff.writeString(this.options.destination.host)),buff.writeUInt16BE(
this.options.destination.port),this.nextRequiredPacketBufferSize=constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHeader,this.socket.write(buff.toBuffer()),
this.setState(constants_1.SocksClientState.SentFinalHandshake)}handleSocks5FinalHandshakeResponse(){const header=this.receiveBuffer.peek(5);if(header[0]!==5||header[1]!==
constants_1.Socks5Response.Granted)this.closeSocket(`${constants_1.ERRORS.InvalidSocks5FinalHandshakeRejected} - ${constants_1.Socks5Response[header[1]]}`);else{
const addressType=header[3];let remoteHost,buff;if(addressType===constants_1.Socks5HostType.IPv4){const dataNeeded=constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv4;
if(this.receiveBuffer.length<dataNeeded){this.nextRequiredPacketBufferSize=dataNeeded;return}buff=smart_buffer_1.SmartBuffer.fromBuffer(this.receiveBuffer.get(dataNeeded).
slice(4)),remoteHost={host:(0,helpers_1.int32ToIpv4)(buff.readUInt32BE()),port:buff.readUInt16BE()},remoteHost.host==="0.0.0.0"&&(remoteHost.host=this.options.proxy.
ipaddress)}else if(addressType===constants_1.Socks5HostType.Hostname){const hostLength=header[4],dataNeeded=constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHostname(
hostLength);if(this.receiveBuffer.length<dataNeeded){this.nextRequiredPacketBufferSize=dataNeeded;return}buff=smart_buffer_1.SmartBuffer.fromBuffer(this.receiveBuffer.
get(dataNeeded).slice(5)),remoteHost={host:buff.readString(hostLength),port:buff.readUInt16BE()}}else if(addressType===constants_1.Socks5HostType.IPv6){const dataNeeded=constants_1.
SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv6;if(this.receiveBuffer.length<dataNeeded){this.nextRequiredPacketBufferSize=dataNeeded;return}buff=smart_buffer_1.
SmartBuffer.fromBuffer(this.receiveBuffer.get(dataNeeded).slice(4)),remoteHost={host:ip_address_1.Address6.fromByteArray(Array.from(buff.readBuffer(16))).canonicalForm(),
port:buff.readUInt16BE()}}this.setState(constants_1.SocksClientState.ReceivedFinalResponse),constants_1.SocksCommand[this.options.command]===constants_1.SocksCommand.
connect?(this.setState(constants_1.SocksClientState.Established),this.removeInternalSocketHandlers(),this.emit("established",{remoteHost,socket:this.socket})):constants_1.
SocksCommand[this.options.command]===constants_1.SocksCommand.bind?(this.setState(constants_1.SocksClientState.BoundWaitingForConnection),this.nextRequiredPacketBufferSize=
constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHeader,this.emit("bound",{remoteHost,socket:this.socket})):constants_1.SocksCommand[this.options.command]===
constants_1.SocksCommand.associate&&(this.setState(constants_1.SocksClientState.Established),this.removeInternalSocketHandlers(),this.emit("established",{remoteHost,
socket:this.socket}))}}handleSocks5IncomingConnectionResponse(){const header=this.receiveBuffer.peek(5);if(header[0]!==5||header[1]!==constants_1.Socks5Response.
Granted)this.closeSocket(`${constants_1.ERRORS.Socks5ProxyRejectedIncomingBoundConnection} - ${constants_1.Socks5Response[header[1]]}`);else{const addressType=header[3];
let remoteHost,buff;if(addressType===constants_1.Socks5HostType.IPv4){const dataNeeded=constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv4;if(this.receiveBuffer.
length<dataNeeded){this.nextRequiredPacketBufferSize=dataNeeded;return}buff=smart_buffer_1.SmartBuffer.fromBuffer(this.receiveBuffer.get(dataNeeded).slice(4)),remoteHost=
{host:(0,helpers_1.int32ToIpv4)(buff.readUInt32BE()),port:buff.readUInt16BE()},remoteHost.host==="0.0.0.0"&&(remoteHost.host=this.options.proxy.ipaddress)}else if(addressType===
constants_1.Socks5HostType.Hostname){const hostLength=header[4],dataNeeded=constants_1.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHostname(hostLength);if(this.receiveBuffer.
length<dataNeeded){this.nextRequiredPacketBufferSize=dataNeeded;return}buff=smart_buffer_1.SmartBuffer.fromBuffer(this.receiveBuffer.get(dataNeeded).slice(5)),remoteHost=
{host:buff.readString(hostLength),port:buff.readUInt16BE()}}else if(addressType===constants_1.Socks5HostType.IPv6){const dataNeeded=constants_1.SOCKS_INCOMING_PACKET_SIZES.
Socks5ResponseIPv6;if(this.receiveBuffer.length<dataNeeded){this.nextRequiredPacketBufferSize=dataNeeded;return}buff=smart_buffer_1.SmartBuffer.fromBuffer(this.
receiveBuffer.get(dataNeeded).slice(4)),remoteHost={host:ip_address_1.Address6.fromByteArray(Array.from(buff.readBuffer(16))).canonicalForm(),port:buff.readUInt16BE()}}
this.setState(constants_1.SocksClientState.Established),this.removeInternalSocketHandlers(),this.emit("established",{remoteHost,socket:this.socket})}}get socksClientOptions(){
return Object.assign({},this.options)}}exports.SocksClient=SocksClient}),24223:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{
value:!0}),exports.SOCKS5_NO_ACCEPTABLE_AUTH=exports.SOCKS5_CUSTOM_AUTH_END=exports.SOCKS5_CUSTOM_AUTH_START=exports.SOCKS_INCOMING_PACKET_SIZES=exports.SocksClientState=
exports.Socks5Response=exports.Socks5HostType=exports.Socks5Auth=exports.Socks4Response=exports.SocksCommand=exports.ERRORS=exports.DEFAULT_TIMEOUT=void 0;const DEFAULT_TIMEOUT=3e4;
exports.DEFAULT_TIMEOUT=DEFAULT_TIMEOUT;const ERRORS={InvalidSocksCommand:"An invalid SOCKS command was provided. Valid options are connect, bind, and associate\
.",InvalidSocksCommandForOperation:"An invalid SOCKS command was provided. Only a subset of commands are supported for this operation.",InvalidSocksCommandChain:"\
An invalid SOCKS command was provided. Chaining currently only supports the connect command.",InvalidSocksClientOptionsDestination:"An invalid destination host \
was provided.",InvalidSocksClientOptionsExistingSocket:"An invalid existing socket was provided. This should be an instance of stream.Duplex.",InvalidSocksClientOptionsProxy:"\
Invalid SOCKS proxy details were provided.",InvalidSocksClientOptionsTimeout:"An invalid timeout value was provided. Please enter a value above 0 (in ms).",InvalidSocksClientOptionsProxiesLength:"\
At least two socks proxies must be provided for chaining.",InvalidSocksClientOptionsCustomAuthRange:"Custom auth must be a value between 0x80 and 0xFE.",InvalidSocksClientOptionsCustomAuthOptions:"\
When a custom_auth_method is provided, custom_auth_request_handler, custom_auth_response_size, and custom_auth_response_handler must also be provided and valid.",
NegotiationError:"Negotiation error",SocketClosed:"Socket closed",ProxyConnectionTimedOut:"Proxy connection timed out",InternalError:"SocksClient internal error\
 (this should not happen)",InvalidSocks4HandshakeResponse:"Received invalid Socks4 handshake response",Socks4ProxyRejectedConnection:"Socks4 Proxy rejected conn\
ection",InvalidSocks4IncomingConnectionResponse:"Socks4 invalid incoming connection response",Socks4ProxyRejectedIncomingBoundConnection:"Socks4 Proxy rejected \
incoming bound connection",InvalidSocks5InitialHandshakeResponse:"Received invalid Socks5 initial handshake response",InvalidSocks5IntiailHandshakeSocksVersion:"\
Received invalid Socks5 initial handshake (invalid socks version)",InvalidSocks5InitialHandshakeNoAcceptedAuthType:"Received invalid Socks5 initial handshake (n\
o accepted authentication type)",InvalidSocks5InitialHandshakeUnknownAuthType:"Received invalid Socks5 initial handshake (unknown authentication type)",Socks5AuthenticationFailed:"\
Socks5 Authentication failed",InvalidSocks5FinalHandshake:"Received invalid Socks5 final handshake response",InvalidSocks5FinalHandshakeRejected:"Socks5 proxy r\
ejected connection",InvalidSocks5IncomingConnectionResponse:"Received invalid Socks5 incoming connection response",Socks5ProxyRejectedIncomingBoundConnection:"S\
ocks5 Proxy rejected incoming bound connection"};exports.ERRORS=ERRORS;const SOCKS_INCOMING_PACKET_SIZES={Socks5InitialHandshakeResponse:2,Socks5UserPassAuthenticationResponse:2,
Socks5ResponseHeader:5,Socks5ResponseIPv4:10,Socks5ResponseIPv6:22,Socks5ResponseHostname:hostNameLength=>hostNameLength+7,Socks4Response:8};exports.SOCKS_INCOMING_PACKET_SIZES=
SOCKS_INCOMING_PACKET_SIZES;var SocksCommand;(function(SocksCommand2){SocksCommand2[SocksCommand2.connect=1]="connect",SocksCommand2[SocksCommand2.bind=2]="bind",
SocksCommand2[SocksCommand2.associate=3]="associate"})(SocksCommand||(exports.SocksCommand=SocksCommand={}));var Socks4Response;(function(Socks4Response2){Socks4Response2[Socks4Response2.
Granted=90]="Granted",Socks4Response2[Socks4Response2.Failed=91]="Failed",Socks4Response2[Socks4Response2.Rejected=92]="Rejected",Socks4Response2[Socks4Response2.
RejectedIdent=93]="RejectedIdent"})(Socks4Response||(exports.Socks4Response=Socks4Response={}));var Socks5Auth;(function(Socks5Auth2){Socks5Auth2[Socks5Auth2.NoAuth=
0]="NoAuth",Socks5Auth2[Socks5Auth2.GSSApi=1]="GSSApi",Socks5Auth2[Socks5Auth2.UserPass=2]="UserPass"})(Socks5Auth||(exports.Socks5Auth=Socks5Auth={}));const SOCKS5_CUSTOM_AUTH_START=128;
exports.SOCKS5_CUSTOM_AUTH_START=SOCKS5_CUSTOM_AUTH_START;const SOCKS5_CUSTOM_AUTH_END=254;exports.SOCKS5_CUSTOM_AUTH_END=SOCKS5_CUSTOM_AUTH_END;const SOCKS5_NO_ACCEPTABLE_AUTH=255;
exports.SOCKS5_NO_ACCEPTABLE_AUTH=SOCKS5_NO_ACCEPTABLE_AUTH;var Socks5Response;(function(Socks5Response2){Socks5Response2[Socks5Response2.Granted=0]="Granted",Socks5Response2[Socks5Response2.
Failure=1]="Failure",Socks5Response2[Socks5Response2.NotAllowed=2]="NotAllowed",Socks5Response2[Socks5Response2.NetworkUnreachable=3]="NetworkUnreachable",Socks5Response2[Socks5Response2.
HostUnreachable=4]="HostUnreachable",Socks5Response2[Socks5Response2.ConnectionRefused=5]="ConnectionRefused",Socks5Response2[Socks5Response2.TTLExpired=6]="TTL\
Expired",Socks5Response2[Socks5Response2.CommandNotSupported=7]="CommandNotSupported",Socks5Response2[Socks5Response2.AddressNotSupported=8]="AddressNotSupporte\
d"})(Socks5Response||(exports.Socks5Response=Socks5Response={}));var Socks5HostType;(function(Socks5HostType2){Socks5HostType2[Socks5HostType2.IPv4=1]="IPv4",Socks5HostType2[Socks5HostType2.
Hostname=3]="Hostname",Socks5HostType2[Socks5HostType2.IPv6=4]="IPv6"})(Socks5HostType||(exports.Socks5HostType=Socks5HostType={}));var SocksClientState;(function(SocksClientState2){
SocksClientState2[SocksClientState2.Created=0]="Created",SocksClientState2[SocksClientState2.Connecting=1]="Connecting",SocksClientState2[SocksClientState2.Connected=
2]="Connected",SocksClientState2[SocksClientState2.SentInitialHandshake=3]="SentInitialHandshake",SocksClientState2[SocksClientState2.ReceivedInitialHandshakeResponse=
4]="ReceivedInitialHandshakeResponse",SocksClientState2[SocksClientState2.SentAuthentication=5]="SentAuthentication",SocksClientState2[SocksClientState2.ReceivedAuthenticationResponse=
6]="ReceivedAuthenticationResponse",SocksClientState2[SocksClientState2.SentFinalHandshake=7]="SentFinalHandshake",SocksClientState2[SocksClientState2.ReceivedFinalResponse=
8]="ReceivedFinalResponse",SocksClientState2[SocksClientState2.BoundWaitingForConnection=9]="BoundWaitingForConnection",SocksClientState2[SocksClientState2.Established=
10]="Established",SocksClientState2[SocksClientState2.Disconnected=11]="Disconnected",SocksClientState2[SocksClientState2.Error=99]="Error"})(SocksClientState||
(exports.SocksClientState=SocksClientState={}))}),50639:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:!0}),
exports.validateSocksClientOptions=validateSocksClientOptions,exports.validateSocksClientChainOptions=validateSocksClientChainOptions,exports.ipv4ToInt32=ipv4ToInt32,
exports.int32ToIpv4=int32ToIpv4,exports.ipToBuffer=ipToBuffer;const util_1=__webpack_require__(79712),constants_1=__webpack_require__(24223),stream=__webpack_require__(
2203),ip_address_1=__webpack_require__(79253),net2=__webpack_require__(69278);function validateSocksClientOptions(options,acceptedCommands=["connect","bind","as\
sociate"]){if(!constants_1.SocksCommand[options.command])throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksCommand,options);if(acceptedCommands.indexOf(
options.command)===-1)throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksCommandForOperation,options);if(!isValidSocksRemoteHost(options.destination))
throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsDestination,options);if(!isValidSocksProxy(options.proxy))throw new util_1.SocksClientError(
constants_1.ERRORS.InvalidSocksClientOptionsProxy,options);if(validateCustomProxyAuth(options.proxy,options),options.timeout&&!isValidTimeoutValue(options.timeout))
throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsTimeout,options);if(options.existing_socket&&!(options.existing_socket instanceof stream.
Duplex))throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsExistingSocket,options)}function validateSocksClientChainOptions(options){
if(options.command!=="connect")throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksCommandChain,options);if(!isValidSocksRemoteHost(options.destination))
throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsDestination,options);if(!(options.proxies&&Array.isArray(options.proxies)&&options.
proxies.length>=2))throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsProxiesLength,options);if(options.proxies.forEach(proxy=>{if(!isValidSocksProxy(
proxy))throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsProxy,options);validateCustomProxyAuth(proxy,options)}),options.timeout&&!isValidTimeoutValue(
options.timeout))throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsTimeout,options)}function validateCustomProxyAuth(proxy,options){
if(proxy.custom_auth_method!==void 0){if(proxy.custom_auth_method<constants_1.SOCKS5_CUSTOM_AUTH_START||proxy.custom_auth_method>constants_1.SOCKS5_CUSTOM_AUTH_END)
throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsCustomAuthRange,options);if(proxy.custom_auth_request_handler===void 0||typeof proxy.
custom_auth_request_handler!="function")throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,options);if(proxy.custom_auth_response_size===
void 0)throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,options);if(proxy.custom_auth_response_handler===void 0||
typeof proxy.custom_auth_response_handler!="function")throw new util_1.SocksClientError(constants_1.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,options)}}
function isValidSocksRemoteHost(remoteHost){return remoteHost&&typeof remoteHost.host=="string"&&Buffer.byteLength(remoteHost.host)<256&&typeof remoteHost.port==
"number"&&remoteHost.port>=0&&remoteHost.port<=65535}function isValidSocksProxy(proxy){return proxy&&(typeof proxy.host=="string"||typeof proxy.ipaddress=="stri\
ng")&&typeof proxy.port=="number"&&proxy.port>=0&&proxy.port<=65535&&(proxy.type===4||proxy.type===5)}function isValidTimeoutValue(value){return typeof value=="\
number"&&value>0}function ipv4ToInt32(ip){return new ip_address_1.Address4(ip).toArray().reduce((acc,part)=>(acc<<8)+part,0)>>>0}function int32ToIpv4(int32){const octet1=int32>>>
24&255,octet2=int32>>>16&255,octet3=int32>>>8&255,octet4=int32&255;return[octet1,octet2,octet3,octet4].join(".")}function ipToBuffer(ip){if(net2.isIPv4(ip)){const address=new ip_address_1.
Address4(ip);return Buffer.from(address.toArray())}else if(net2.isIPv6(ip)){const address=new ip_address_1.Address6(ip);return Buffer.from(address.canonicalForm().
split(":").map(segment=>segment.padStart(4,"0")).join(""),"hex")}else throw new Error("Invalid IP address format")}}),41129:((__unused_webpack_module,exports)=>{
Object.defineProperty(exports,"__esModule",{value:!0}),exports.ReceiveBuffer=void 0;class ReceiveBuffer{constructor(size=4096){this.buffer=Buffer.allocUnsafe(size),
this.offset=0,this.originalSize=size}get length(){return this.offset}append(data){if(!Buffer.isBuffer(data))throw new Error("Attempted to append a non-buffer in\
stance to ReceiveBuffer.");if(this.offset+data.length>=this.buffer.length){const tmp=this.buffer;this.buffer=Buffer.allocUnsafe(Math.max(this.buffer.length+this.
originalSize,this.buffer.length+data.length)),tmp.copy(this.buffer)}return data.copy(this.buffer,this.offset),this.offset+=data.length}peek(length){if(length>this.
offset)throw new Error("Attempted to read beyond the bounds of the managed internal data.");return this.buffer.slice(0,length)}get(length){if(length>this.offset)
throw new Error("Attempted to read beyond the bounds of the managed internal data.");const value=Buffer.allocUnsafe(length);return this.buffer.slice(0,length).copy(
value),this.buffer.copyWithin(0,length,length+this.offset-length),this.offset-=length,value}}exports.ReceiveBuffer=ReceiveBuffer}),79712:((__unused_webpack_module,exports)=>{
Object.defineProperty(exports,"__esModule",{value:!0}),exports.SocksClientError=void 0,exports.shuffleArray=shuffleArray;class SocksClientError extends Error{constructor(message,options){
super(message),this.options=options}}exports.SocksClientError=SocksClientError;function shuffleArray(array){for(let i=array.length-1;i>0;i--){const j=Math.floor(
Math.random()*(i+1));[array[i],array[j]]=[array[j],array[i]]}}}),42474:(function(__unused_webpack_module,exports,__webpack_require__){var __createBinding=this&&
this.__createBinding||(Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.
writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=
m[k]})),__exportStar=this&&this.__exportStar||function(m,exports2){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(exports2,p)&&__createBinding(
exports2,m,p)};Object.defineProperty(exports,"__esModule",{value:!0}),__exportStar(__webpack_require__(57142),exports)}),89472:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{GI:()=>RequestError,gq:()=>server_Server});class RequestError extends Error{statusCode;headers;constructor(message,statusCode,headers){
super(message),this.statusCode=statusCode,this.headers=headers,this.name=RequestError.name,Error.captureStackTrace(this,RequestError)}}var external_node_buffer_=__webpack_require__(
4573),external_node_events_=__webpack_require__(78474),external_node_http_=__webpack_require__(37067),external_node_https_=__webpack_require__(44708),external_node_url_=__webpack_require__(
73136),external_node_util_=__webpack_require__(57975);const badGatewayStatusCodes={TIMEOUT:504,NON_200:590,STATUS_CODE_OUT_OF_RANGE:592,NOT_FOUND:593,CONNECTION_REFUSED:594,
CONNECTION_RESET:595,BROKEN_PIPE:596,AUTH_FAILED:597,GENERIC_ERROR:599};external_node_http_.STATUS_CODES[590]="Non Successful",external_node_http_.STATUS_CODES[592]=
"Status Code Out Of Range",external_node_http_.STATUS_CODES[593]="Not Found",external_node_http_.STATUS_CODES[594]="Connection Refused",external_node_http_.STATUS_CODES[595]=
"Connection Reset",external_node_http_.STATUS_CODES[596]="Broken Pipe",external_node_http_.STATUS_CODES[597]="Auth Failed",external_node_http_.STATUS_CODES[599]=
"Upstream Error";const createCustomStatusHttpResponse=(statusCode,statusMessage,message="")=>[`HTTP/1.1 ${statusCode} ${statusMessage||external_node_http_.STATUS_CODES[statusCode]||
"Unknown Status Code"}`,"Connection: close",`Date: ${new Date().toUTCString()}`,`Content-Length: ${Buffer.byteLength(message)}`,"",message].join(`\r
`),errorCodeToStatusCode={ENOTFOUND:badGatewayStatusCodes.NOT_FOUND,ECONNREFUSED:badGatewayStatusCodes.CONNECTION_REFUSED,ECONNRESET:badGatewayStatusCodes.CONNECTION_RESET,
EPIPE:badGatewayStatusCodes.BROKEN_PIPE,ETIMEDOUT:badGatewayStatusCodes.TIMEOUT},socksErrorMessageToStatusCode=socksErrorMessage=>{switch(socksErrorMessage){case"\
Proxy connection timed out":return badGatewayStatusCodes.TIMEOUT;case"Socks5 Authentication failed":return badGatewayStatusCodes.AUTH_FAILED;default:return badGatewayStatusCodes.
GENERIC_ERROR}},targetBytesWritten=Symbol("targetBytesWritten"),targetBytesRead=Symbol("targetBytesRead"),targets=Symbol("targets"),calculateTargetStats=Symbol(
"calculateTargetStats"),countTargetBytes=(sourceSocket,target,registerCloseHandler)=>{const source=sourceSocket;source[targetBytesWritten]=source[targetBytesWritten]||
0,source[targetBytesRead]=source[targetBytesRead]||0,source[targets]=source[targets]||new Set,source[targets].add(target);const closeHandler=()=>{source[targetBytesWritten]+=
target.bytesWritten-(target.previousBytesWritten||0),source[targetBytesRead]+=target.bytesRead-(target.previousBytesRead||0),source[targets].delete(target)};registerCloseHandler||
(registerCloseHandler=handler=>target.once("close",handler)),registerCloseHandler(closeHandler),source[calculateTargetStats]||(source[calculateTargetStats]=()=>{
let bytesWritten=source[targetBytesWritten],bytesRead=source[targetBytesRead];for(const socket of source[targets])bytesWritten+=socket.bytesWritten-(socket.previousBytesWritten||
0),bytesRead+=socket.bytesRead-(socket.previousBytesRead||0);return{bytesWritten,bytesRead}})},getTargetStats=rawSocket=>{const socket=rawSocket;return socket[calculateTargetStats]?
socket[calculateTargetStats]():{bytesWritten:null,bytesRead:null}},decodeURIComponentSafe=encodedURIComponent=>{try{return decodeURIComponent(encodedURIComponent)}catch{
return encodedURIComponent}},getBasicAuthorizationHeader=url=>{const username=decodeURIComponentSafe(url.username),password=decodeURIComponentSafe(url.password),
auth=`${username}:${password}`;if(username.includes(":"))throw new Error("Username contains an invalid colon");return`Basic ${Buffer.from(auth).toString("base64")}`},
chain_chain=({request,sourceSocket,head,handlerOpts,server,isPlain})=>{head&&head.length>0&&sourceSocket.unshift(head);const{proxyChainId}=sourceSocket,{upstreamProxyUrlParsed:proxy,
customTag}=handlerOpts,options={method:"CONNECT",path:request.url,headers:{host:request.url},localAddress:handlerOpts.localAddress,family:handlerOpts.ipFamily,lookup:handlerOpts.
dnsLookup};(proxy.username||proxy.password)&&(options.headers["proxy-authorization"]=getBasicAuthorizationHeader(proxy));const client=proxy.protocol==="https:"?
external_node_https_.request(proxy.origin,{...options,rejectUnauthorized:!handlerOpts.ignoreUpstreamProxyCertificate,agent:handlerOpts.httpsAgent}):external_node_http_.
request(proxy.origin,{...options,agent:handlerOpts.httpAgent});client.once("socket",targetSocket=>{targetSocket.previousBytesRead=targetSocket.bytesRead,targetSocket.
previousBytesWritten=targetSocket.bytesWritten,countTargetBytes(sourceSocket,targetSocket)}),client.on("connect",(response,targetSocket,clientHead)=>{if(sourceSocket.
readyState!=="open"){targetSocket.destroy();return}if(targetSocket.on("error",error=>{server.log(proxyChainId,`Chain Destination Socket Error: ${error.stack}`),
sourceSocket.destroy()}),sourceSocket.on("error",error=>{server.log(proxyChainId,`Chain Source Socket Error: ${error.stack}`),targetSocket.destroy()}),response.
statusCode!==200){if(server.log(proxyChainId,`Failed to authenticate upstream proxy: ${response.statusCode}`),isPlain)sourceSocket.end();else{const{statusCode}=response,
status=statusCode===401||statusCode===407?badGatewayStatusCodes.AUTH_FAILED:badGatewayStatusCodes.NON_200;sourceSocket.end(createCustomStatusHttpResponse(status,
`UPSTREAM${statusCode}`))}targetSocket.end(),server.emit("tunnelConnectFailed",{proxyChainId,response,customTag,socket:targetSocket,head:clientHead});return}clientHead.
length>0&&targetSocket.unshift(clientHead),server.emit("tunnelConnectResponded",{proxyChainId,response,customTag,socket:targetSocket,head:clientHead}),sourceSocket.
write(isPlain?"":`HTTP/1.1 200 Connection Established\r
\r
`),sourceSocket.pipe(targetSocket),targetSocket.pipe(sourceSocket),targetSocket.on("close",()=>{sourceSocket.resume(),sourceSocket.writable&&sourceSocket.end()}),
sourceSocket.on("close",()=>{targetSocket.resume(),targetSocket.writable&&targetSocket.end()})}),client.on("error",error=>{if(server.log(proxyChainId,`Failed to\
 connect to upstream proxy: ${error.stack}`),sourceSocket.readyState==="open")if(isPlain)sourceSocket.end();else{const statusCode=errorCodeToStatusCode[error.code]??
badGatewayStatusCodes.GENERIC_ERROR,response=createCustomStatusHttpResponse(statusCode,error.code??"Upstream Closed Early");sourceSocket.end(response)}}),sourceSocket.
on("error",()=>{client.destroy()}),sourceSocket.on("close",()=>{client.destroy()}),client.end()};var build=__webpack_require__(42474);const socksProtocolToVersionNumber=protocol=>{
switch(protocol){case"socks4:":case"socks4a:":return 4;default:return 5}},chainSocks=async({request,sourceSocket,head,server,handlerOpts})=>{const{proxyChainId}=sourceSocket,
{hostname,port,username,password}=handlerOpts.upstreamProxyUrlParsed,proxy={host:hostname,port:Number(port),type:socksProtocolToVersionNumber(handlerOpts.upstreamProxyUrlParsed.
protocol),userId:decodeURIComponent(username),password:decodeURIComponent(password)};head&&head.length>0&&sourceSocket.unshift(head);const url=new external_node_url_.
URL(`connect://${request.url}`),destination={port:Number(url.port),host:url.hostname};let targetSocket;try{targetSocket=(await build.SocksClient.createConnection(
{proxy,command:"connect",destination})).socket,sourceSocket.write(`HTTP/1.1 200 Connection Established\r
\r
`)}catch(error){const socksError=error;server.log(proxyChainId,`Failed to connect to upstream SOCKS proxy ${socksError.stack}`),sourceSocket.end(createCustomStatusHttpResponse(
socksErrorMessageToStatusCode(socksError.message),socksError.message));return}countTargetBytes(sourceSocket,targetSocket),sourceSocket.pipe(targetSocket),targetSocket.
pipe(sourceSocket),targetSocket.on("close",()=>{sourceSocket.resume(),sourceSocket.writable&&sourceSocket.end()}),sourceSocket.on("close",()=>{targetSocket.resume(),
targetSocket.writable&&targetSocket.end()}),targetSocket.on("error",error=>{server.log(proxyChainId,`Chain SOCKS Destination Socket Error: ${error.stack}`),sourceSocket.
destroy()}),sourceSocket.on("error",error=>{server.log(proxyChainId,`Chain SOCKS Source Socket Error: ${error.stack}`),targetSocket.destroy()})},customConnect=async(socket,server)=>(await(0,external_node_util_.
promisify)(socket.write).bind(socket)(`HTTP/1.1 200 Connection Established\r
\r
`),server.emit("connection",socket),new Promise(resolve=>{if(socket.destroyed){resolve();return}socket.once("close",()=>{resolve()})})),handleCustomResponse=async(_request,response,handlerOpts)=>{
const{customResponseFunction}=handlerOpts;if(!customResponseFunction)throw new Error('The "customResponseFunction" option is required');const customResponse=await customResponseFunction();
if(typeof customResponse!="object"||customResponse===null)throw new Error('The user-provided "customResponseFunction" must return an object.');if(response.statusCode=
customResponse.statusCode||200,customResponse.headers)for(const[key,value]of Object.entries(customResponse.headers))response.setHeader(key,value);response.end(customResponse.
body,customResponse.encoding)};var external_node_net_=__webpack_require__(77030);const direct=({request,sourceSocket,head,server,handlerOpts})=>{const url=new external_node_url_.
URL(`connect://${request.url}`);if(!url.hostname)throw new Error("Missing CONNECT hostname");if(!url.port)throw new Error("Missing CONNECT port");head.length>0&&
sourceSocket.unshift(head);const options={port:Number(url.port),host:url.hostname,localAddress:handlerOpts.localAddress,family:handlerOpts.ipFamily,lookup:handlerOpts.
dnsLookup};options.host[0]==="["&&(options.host=options.host.slice(1,-1));const targetSocket=external_node_net_.createConnection(options,()=>{try{sourceSocket.write(
`HTTP/1.1 200 Connection Established\r
\r
`)}catch(error){sourceSocket.destroy(error)}});countTargetBytes(sourceSocket,targetSocket),sourceSocket.pipe(targetSocket),targetSocket.pipe(sourceSocket),targetSocket.
on("close",()=>{sourceSocket.resume(),sourceSocket.writable&&sourceSocket.end()}),sourceSocket.on("close",()=>{targetSocket.resume(),targetSocket.writable&&targetSocket.
end()});const{proxyChainId}=sourceSocket;targetSocket.on("error",error=>{server.log(proxyChainId,`Direct Destination Socket Error: ${error.stack}`),sourceSocket.
destroy()}),sourceSocket.on("error",error=>{server.log(proxyChainId,`Direct Source Socket Error: ${error.stack}`),targetSocket.destroy()})};var promises_=__webpack_require__(
46466);const hopByHopHeaders=["connection","keep-alive","proxy-authenticate","proxy-authorization","te","trailer","transfer-encoding","upgrade"],isHopByHopHeader=header=>hopByHopHeaders.
includes(header.toLowerCase()),validHeadersOnly=rawHeaders=>{const result=[];let containsHost=!1;for(let i=0;i<rawHeaders.length;i+=2){const name=rawHeaders[i],
value=rawHeaders[i+1];try{(0,external_node_http_.validateHeaderName)(name),(0,external_node_http_.validateHeaderValue)(name,value)}catch{continue}if(!isHopByHopHeader(
name)){if(name.toLowerCase()==="host"){if(containsHost)continue;containsHost=!0}result.push(name,value)}}return result},forward=async(request,response,handlerOpts)=>new Promise(
async(resolve,reject)=>{const proxy=handlerOpts.upstreamProxyUrlParsed,origin=proxy?proxy.origin:request.url,options={method:request.method,headers:validHeadersOnly(
request.rawHeaders),insecureHTTPParser:!0,localAddress:handlerOpts.localAddress,family:handlerOpts.ipFamily,lookup:handlerOpts.dnsLookup};if(proxy){options.path=
request.url;try{(proxy.username||proxy.password)&&options.headers.push("proxy-authorization",getBasicAuthorizationHeader(proxy))}catch(error){reject(error);return}}
const requestCallback=async clientResponse=>{try{let statusCode=clientResponse.statusCode;if((statusCode<100||statusCode>999)&&(statusCode=badGatewayStatusCodes.
STATUS_CODE_OUT_OF_RANGE),clientResponse.statusCode===407){reject(new Error("407 Proxy Authentication Required"));return}response.writeHead(statusCode,clientResponse.
statusMessage,validHeadersOnly(clientResponse.rawHeaders)),await(0,promises_.pipeline)(clientResponse,response),resolve()}catch{resolve()}},client=origin.startsWith(
"https:")?external_node_https_.request(origin,{...options,rejectUnauthorized:handlerOpts.upstreamProxyUrlParsed?!handlerOpts.ignoreUpstreamProxyCertificate:void 0,
agent:handlerOpts.httpsAgent},requestCallback):external_node_http_.request(origin,{...options,agent:handlerOpts.httpAgent},requestCallback);client.once("socket",
socket=>{socket.previousBytesRead=socket.bytesRead,socket.previousBytesWritten=socket.bytesWritten,countTargetBytes(request.socket,socket,handler=>response.once(
"close",handler))}),request.pipe(client),response.on("close",()=>{client.destroy()}),client.on("error",error=>{if(response.headersSent){resolve();return}const statusCode=errorCodeToStatusCode[error.
code]??badGatewayStatusCodes.GENERIC_ERROR;response.statusCode=!proxy&&error.code==="ENOTFOUND"?404:statusCode,response.setHeader("content-type","text/plain; ch\
arset=utf-8"),response.end(external_node_http_.STATUS_CODES[response.statusCode]),resolve()})});var external_net_=__webpack_require__(69278),external_http_=__webpack_require__(
58611),external_https_=__webpack_require__(65692);async function toBuffer(stream){let length=0;const chunks=[];for await(const chunk of stream)length+=chunk.length,
chunks.push(chunk);return Buffer.concat(chunks,length)}async function json(stream){const str=(await toBuffer(stream)).toString("utf8");try{return JSON.parse(str)}catch(_err){
const err=_err;throw err.message+=` (input: ${str})`,err}}function req(url,opts={}){const req2=((typeof url=="string"?url:url.href).startsWith("https:")?https:http).
request(url,opts),promise=new Promise((resolve,reject)=>{req2.once("response",resolve).once("error",reject).end()});return req2.then=promise.then.bind(promise),
req2}const INTERNAL=Symbol("AgentBaseInternalState");class Agent extends external_http_.Agent{constructor(opts){super(opts),this[INTERNAL]={}}isSecureEndpoint(options){
if(options){if(typeof options.secureEndpoint=="boolean")return options.secureEndpoint;if(typeof options.protocol=="string")return options.protocol==="https:"}const{
stack}=new Error;return typeof stack!="string"?!1:stack.split(`
`).some(l=>l.indexOf("(https.js:")!==-1||l.indexOf("node:https:")!==-1)}incrementSockets(name){if(this.maxSockets===1/0&&this.maxTotalSockets===1/0)return null;
this.sockets[name]||(this.sockets[name]=[]);const fakeSocket=new external_net_.Socket({writable:!1});return this.sockets[name].push(fakeSocket),this.totalSocketCount++,
fakeSocket}decrementSockets(name,socket){if(!this.sockets[name]||socket===null)return;const sockets=this.sockets[name],index=sockets.indexOf(socket);index!==-1&&
(sockets.splice(index,1),this.totalSocketCount--,sockets.length===0&&delete this.sockets[name])}drainRequests(failedReq,name,options){const queue=this.requests[name];
if(!queue||queue.length===0)return;const failedIndex=queue.indexOf(failedReq);if(failedIndex!==-1&&queue.splice(failedIndex,1),queue.length===0){delete this.requests[name];
return}const socketCount=this.sockets[name]?.length??0,totalSocketCount=this.totalSocketCount;if(socketCount>=this.maxSockets||totalSocketCount>=this.maxTotalSockets)
return;const nextReq=queue.shift();nextReq&&(queue.length===0&&delete this.requests[name],this.createSocket(nextReq,options,(err,socket)=>{err?nextReq.onSocket(
null,err):nextReq.onSocket(socket)}))}getName(options){return this.isSecureEndpoint(options)?external_https_.Agent.prototype.getName.call(this,options):super.getName(
options)}createSocket(req2,options,cb){const connectOpts={...options,secureEndpoint:this.isSecureEndpoint(options)},name=this.getName(connectOpts),fakeSocket=this.
incrementSockets(name);Promise.resolve().then(()=>this.connect(req2,connectOpts)).then(socket=>{this.decrementSockets(name,fakeSocket);try{if(socket&&typeof socket.
addRequest=="function")return socket.addRequest(req2,connectOpts);this[INTERNAL].currentSocket=socket,super.createSocket(req2,options,cb)}catch(err){cb(err)}},err=>{
this.decrementSockets(name,fakeSocket),this.drainRequests(req2,name,connectOpts),cb(err)})}createConnection(){const socket=this[INTERNAL].currentSocket;if(this[INTERNAL].
currentSocket=void 0,!socket)throw new Error("No socket was returned in the `connect()` function");return socket}get defaultPort(){return this[INTERNAL].defaultPort??
(this.protocol==="https:"?443:80)}set defaultPort(v){this[INTERNAL]&&(this[INTERNAL].defaultPort=v)}get protocol(){return this[INTERNAL].protocol??(this.isSecureEndpoint()?
"https:":"http:")}set protocol(v){this[INTERNAL]&&(this[INTERNAL].protocol=v)}}var src=__webpack_require__(2830),external_dns_=__webpack_require__(72250),external_tls_=__webpack_require__(
64756),external_url_=__webpack_require__(87016);const debug=src("socks-proxy-agent"),setServernameFromNonIpHost=options=>options.servername===void 0&&options.host&&
!external_net_.isIP(options.host)?{...options,servername:options.host}:options;function parseSocksURL(url){let lookup=!1,type=5;const host=url.hostname.replace(
/^\[|\]$/g,""),port=parseInt(url.port,10)||1080;switch(url.protocol.replace(":","")){case"socks4":lookup=!0,type=4;break;case"socks4a":type=4;break;case"socks5":
lookup=!0,type=5;break;case"socks":type=5;break;case"socks5h":type=5;break;default:throw new TypeError(`A "socks" protocol must be specified! Got: ${String(url.
protocol)}`)}const proxy={host,port,type};return url.username&&Object.defineProperty(proxy,"userId",{value:decodeURIComponent(url.username),enumerable:!1}),url.
password!=null&&Object.defineProperty(proxy,"password",{value:decodeURIComponent(url.password),enumerable:!1}),{lookup,proxy}}class SocksProxyAgent extends Agent{constructor(uri,opts){
super(opts);const url=typeof uri=="string"?new external_url_.URL(uri):uri,{proxy,lookup}=parseSocksURL(url);this.shouldLookup=lookup,this.proxy=proxy,this.proxyUrl=
url.href,this.timeout=opts?.timeout??null,this.socketOptions=opts?.socketOptions??null}async connect(req2,opts){const{shouldLookup,proxy,timeout}=this;if(!opts.
host)throw new Error("No `host` defined!");let{host}=opts;const{port,lookup:lookupFn=external_dns_.lookup}=opts;shouldLookup&&(host=await new Promise((resolve,reject)=>{
lookupFn(host,{},(err,address)=>{err?reject(err):resolve(typeof address=="string"?address:address[0].address)})}));const socksOpts={proxy,destination:{host,port:typeof port==
"number"?port:parseInt(port,10)},command:"connect",timeout:timeout??void 0,socket_options:this.socketOptions??void 0},cleanup=tlsSocket=>{req2.destroy(),socket.
destroy(),tlsSocket&&tlsSocket.destroy()};debug("Creating socks proxy connection: %o",socksOpts);const{socket}=await build.SocksClient.createConnection(socksOpts);
if(debug("Successfully created socks proxy connection"),req2.emit("proxy",{proxy:this.proxyUrl,socket}),timeout!==null&&(socket.setTimeout(timeout),socket.on("t\
imeout",()=>cleanup())),opts.secureEndpoint){debug("Upgrading socket connection to TLS");const tlsSocket=external_tls_.connect({...omit(setServernameFromNonIpHost(
opts),"path","port"),socket});return tlsSocket.once("error",error=>{debug("Socket TLS error",error.message),cleanup(tlsSocket)}),tlsSocket}return socket}}SocksProxyAgent.
protocols=["socks","socks4","socks4a","socks5","socks5h"];function omit(obj,...keys){const ret={};let key;for(key in obj)keys.includes(key)||(ret[key]=obj[key]);
return ret}const forwardSocks=async(request,response,handlerOpts)=>new Promise(async(resolve,reject)=>{const agent=new SocksProxyAgent(handlerOpts.upstreamProxyUrlParsed),
options={method:request.method,headers:validHeadersOnly(request.rawHeaders),insecureHTTPParser:!0,localAddress:handlerOpts.localAddress,agent},client=external_node_http_.
request(request.url,options,async clientResponse=>{try{let statusCode=clientResponse.statusCode;if((statusCode<100||statusCode>999)&&(statusCode=badGatewayStatusCodes.
STATUS_CODE_OUT_OF_RANGE),clientResponse.statusCode===407){reject(new Error("407 Proxy Authentication Required"));return}response.writeHead(statusCode,clientResponse.
statusMessage,validHeadersOnly(clientResponse.rawHeaders)),await(0,promises_.pipeline)(clientResponse,response),resolve()}catch{resolve()}});client.once("socket",
socket=>{countTargetBytes(request.socket,socket)}),request.pipe(client),response.on("close",()=>{client.destroy()}),client.on("error",error=>{if(response.headersSent){
resolve();return}const statusCode=errorCodeToStatusCode[error.code]??badGatewayStatusCodes.GENERIC_ERROR;response.statusCode=statusCode,response.setHeader("cont\
ent-type","text/plain; charset=utf-8"),response.end(external_node_http_.STATUS_CODES[response.statusCode]),resolve()})}),mapping={"ftp:":21,"http:":80,"https:":443,
"ws:":80,"wss:":443},normalizeUrlPort=url=>{if(url.port)return Number(url.port);if(url.protocol in mapping)return mapping[url.protocol];throw new Error(`Unexpec\
ted protocol: ${url.protocol}`)},splitAt=(string,index)=>[index===-1?"":string.substring(0,index),index===-1?"":string.substring(index+1)],parseAuthorizationHeader=header=>{
if(header&&(header=header.trim()),!header)return null;const[type,data]=splitAt(header,header.indexOf(" "));if(type.toLowerCase()!=="basic")return{type,data};const auth=external_node_buffer_.
Buffer.from(data,"base64").toString(),[username,password]=auth.includes(":")?splitAt(auth,auth.indexOf(":")):[auth,""];return{type,data,username,password}},redactUrl=(url,passwordReplacement="\
<redacted>")=>(typeof url!="object"&&(url=new external_node_url_.URL(url)),url.password?url.href.replace(`:${url.password}`,`:${passwordReplacement}`):url.href),
server_SOCKS_PROTOCOLS=["socks:","socks4:","socks4a:","socks5:","socks5h:"],DEFAULT_AUTH_REALM="ProxyChain",DEFAULT_PROXY_SERVER_PORT=8e3,HTTPS_DEFAULT_OPTIONS={
minVersion:"TLSv1.2"};class server_Server extends external_node_events_.EventEmitter{port;host;prepareRequestFunction;authRealm;verbose;server;serverType;lastHandlerId;stats;connections;constructor(options={}){
if(super(),options.port===void 0||options.port===null?this.port=DEFAULT_PROXY_SERVER_PORT:this.port=options.port,this.host=options.host,this.prepareRequestFunction=
options.prepareRequestFunction,this.authRealm=options.authRealm||DEFAULT_AUTH_REALM,this.verbose=!!options.verbose,this.serverType=options.serverType==="https"?
"https":"http",options.serverType==="https"){if(!options.httpsOptions)throw new Error('httpsOptions is required when serverType is "https"');const effectiveOptions={
...HTTPS_DEFAULT_OPTIONS,honorCipherOrder:!0,...options.httpsOptions};this.server=external_node_https_.createServer(effectiveOptions)}else this.server=external_node_http_.
createServer();this.server.on("clientError",this.onClientError.bind(this)),this.server.on("request",this.onRequest.bind(this)),this.server.on("connect",this.onConnect.
bind(this)),this.serverType==="https"?(this.server.on("secureConnection",this.onConnection.bind(this)),this.server.on("tlsClientError",this.onTLSClientError.bind(
this))):this.server.on("connection",this.onConnection.bind(this)),this.lastHandlerId=0,this.stats={httpRequestCount:0,connectRequestCount:0},this.connections=new Map}onTLSClientError(err,tlsSocket){
const connectionId=tlsSocket.proxyChainId;this.log(connectionId,`TLS handshake failed: ${err.message}`),this.emit("tlsError",{error:err,socket:tlsSocket}),!(err.
code==="ECONNRESET"||!tlsSocket.writable)&&tlsSocket.destroy(err)}log(connectionId,str){if(this.verbose){const logPrefix=connectionId!=null?`${String(connectionId)}\
 | `:"";console.log(`ProxyServer[${this.port}]: ${logPrefix}${str}`)}}onClientError(err,socket){this.log(socket.proxyChainId,`onClientError: ${err}`),!(err.code===
"ECONNRESET"||!socket.writable)&&this.sendSocketResponse(socket,400,{},"Invalid request")}registerConnection(socket){const unique=this.lastHandlerId++;socket.proxyChainId=
unique,this.connections.set(unique,socket),socket.on("close",()=>{this.emit("connectionClosed",{connectionId:unique,stats:this.getConnectionStats(unique)}),this.
connections.delete(unique)}),socket.on("timeout",()=>{socket.destroy()})}onConnection(socket){if(!socket.remoteAddress){socket.destroy();return}this.registerConnection(
socket),socket.on("error",err=>{socket.listenerCount("error")===1&&this.log(socket.proxyChainId,`Source socket emitted error: ${err.stack||err}`)})}normalizeHandlerError(error){
return error.message==="Username contains an invalid colon"?new RequestError("Invalid colon in username in upstream proxy credentials",badGatewayStatusCodes.AUTH_FAILED):
error.message==="407 Proxy Authentication Required"?new RequestError("Invalid upstream proxy credentials",badGatewayStatusCodes.AUTH_FAILED):error}async onRequest(request,response){
try{const handlerOpts=await this.prepareRequestHandling(request);handlerOpts.srcResponse=response;const{proxyChainId}=request.socket;if(handlerOpts.customResponseFunction){
this.log(proxyChainId,"Using handleCustomResponse()"),await handleCustomResponse(request,response,handlerOpts);return}if(handlerOpts.upstreamProxyUrlParsed&&server_SOCKS_PROTOCOLS.
includes(handlerOpts.upstreamProxyUrlParsed.protocol)){this.log(proxyChainId,"Using forwardSocks()"),await forwardSocks(request,response,handlerOpts);return}this.
log(proxyChainId,"Using forward()"),await forward(request,response,handlerOpts)}catch(error){this.failRequest(request,this.normalizeHandlerError(error))}}async onConnect(request,socket,head){
try{const handlerOpts=await this.prepareRequestHandling(request);handlerOpts.srcHead=head;const data={request,sourceSocket:socket,head,handlerOpts,server:this,isPlain:!1};
if(handlerOpts.customConnectServer){socket.unshift(head),await customConnect(socket,handlerOpts.customConnectServer);return}if(handlerOpts.upstreamProxyUrlParsed){
if(server_SOCKS_PROTOCOLS.includes(handlerOpts.upstreamProxyUrlParsed.protocol)){this.log(socket.proxyChainId,`Using chainSocks() => ${request.url}`),await chainSocks(
data);return}this.log(socket.proxyChainId,`Using chain() => ${request.url}`),chain_chain(data);return}this.log(socket.proxyChainId,`Using direct() => ${request.
url}`),direct(data)}catch(error){this.failRequest(request,this.normalizeHandlerError(error))}}getHandlerOpts(request){const handlerOpts={server:this,id:request.
socket.proxyChainId,srcRequest:request,srcHead:null,trgParsed:null,upstreamProxyUrlParsed:null,ignoreUpstreamProxyCertificate:!1,isHttp:!1,srcResponse:null,customResponseFunction:null,
customConnectServer:null};if(this.log(request.socket.proxyChainId,`!!! Handling ${request.method} ${request.url} HTTP/${request.httpVersion}`),request.method===
"CONNECT"){try{handlerOpts.trgParsed=new external_node_url_.URL(`connect://${request.url}`)}catch{throw new RequestError(`Target "${request.url}" could not be p\
arsed`,400)}if(!handlerOpts.trgParsed.hostname||!handlerOpts.trgParsed.port)throw new RequestError(`Target "${request.url}" could not be parsed`,400);this.stats.
connectRequestCount++}else{let parsed;try{parsed=new external_node_url_.URL(request.url)}catch{throw new RequestError(`Target "${request.url}" could not be pars\
ed`,400)}if(parsed.protocol!=="http:")throw new RequestError(`Only HTTP protocol is supported (was ${parsed.protocol})`,400);handlerOpts.trgParsed=parsed,handlerOpts.
isHttp=!0,this.stats.httpRequestCount++}return handlerOpts}async callPrepareRequestFunction(request,handlerOpts){if(this.prepareRequestFunction){const funcOpts={
connectionId:request.socket.proxyChainId,request,username:"",password:"",hostname:handlerOpts.trgParsed.hostname,port:normalizeUrlPort(handlerOpts.trgParsed),isHttp:handlerOpts.
isHttp},proxyAuth=request.headers["proxy-authorization"];if(proxyAuth){const auth=parseAuthorizationHeader(proxyAuth);if(!auth)throw new RequestError('Invalid "\
Proxy-Authorization" header',400);if(auth.type.toLowerCase()!=="basic")throw new RequestError('The "Proxy-Authorization" header must have the "Basic" type.',400);
funcOpts.username=auth.username,funcOpts.password=auth.password}return await this.prepareRequestFunction(funcOpts)??{}}return{}}async prepareRequestHandling(request){
const handlerOpts=this.getHandlerOpts(request),funcResult=await this.callPrepareRequestFunction(request,handlerOpts);if(handlerOpts.localAddress=funcResult.localAddress,
handlerOpts.ipFamily=funcResult.ipFamily,handlerOpts.dnsLookup=funcResult.dnsLookup,handlerOpts.customConnectServer=funcResult.customConnectServer,handlerOpts.customTag=
funcResult.customTag,handlerOpts.httpAgent=funcResult.httpAgent,handlerOpts.httpsAgent=funcResult.httpsAgent,funcResult.requestAuthentication)throw new RequestError(
funcResult.failMsg||"Proxy credentials required.",407);if(funcResult.upstreamProxyUrl){try{handlerOpts.upstreamProxyUrlParsed=new external_node_url_.URL(funcResult.
upstreamProxyUrl)}catch(error){throw new Error(`Invalid "upstreamProxyUrl" provided: ${error} (was "${funcResult.upstreamProxyUrl}"`)}if(!["http:","https:",...server_SOCKS_PROTOCOLS].
includes(handlerOpts.upstreamProxyUrlParsed.protocol))throw new Error(`Invalid "upstreamProxyUrl" provided: URL must have one of the following protocols: "http"\
, "https", ${server_SOCKS_PROTOCOLS.map(p=>`"${p.replace(":","")}"`).join(", ")} (was "${funcResult.upstreamProxyUrl}")`)}funcResult.ignoreUpstreamProxyCertificate!==
void 0&&(handlerOpts.ignoreUpstreamProxyCertificate=funcResult.ignoreUpstreamProxyCertificate);const{proxyChainId}=request.socket;if(funcResult.customResponseFunction){
if(this.log(proxyChainId,"Using custom response function"),handlerOpts.customResponseFunction=funcResult.customResponseFunction,!handlerOpts.isHttp)throw new Error(
'The "customResponseFunction" option can only be used for HTTP requests.');if(typeof handlerOpts.customResponseFunction!="function")throw new Error('The "custom\
ResponseFunction" option must be a function.')}return handlerOpts.upstreamProxyUrlParsed&&this.log(proxyChainId,`Using upstream proxy ${redactUrl(handlerOpts.upstreamProxyUrlParsed)}`),
handlerOpts}failRequest(request,error){const{proxyChainId}=request.socket;if(error.name==="RequestError"){const typedError=error;this.log(proxyChainId,`Request \
failed (status ${typedError.statusCode}): ${error.message}`),this.sendSocketResponse(request.socket,typedError.statusCode,typedError.headers,error.message)}else
this.log(proxyChainId,`Request failed with error: ${error.stack||error}`),this.sendSocketResponse(request.socket,500,{},"Internal error in proxy server"),this.emit(
"requestFailed",{error,request});this.log(proxyChainId,"Closing because request failed with error")}sendSocketResponse(socket,statusCode=500,caseSensitiveHeaders={},message=""){
try{const headers=Object.fromEntries(Object.entries(caseSensitiveHeaders).map(([name,value])=>[name.toLowerCase(),value]));headers.connection="close",headers.date=
new Date().toUTCString(),headers["content-length"]=String(external_node_buffer_.Buffer.byteLength(message)),headers.server=headers.server||this.authRealm,headers["\
content-type"]=headers["content-type"]||"text/plain; charset=utf-8",statusCode===407&&!headers["proxy-authenticate"]&&(headers["proxy-authenticate"]=`Basic real\
m="${this.authRealm}"`);let msg=`HTTP/1.1 ${statusCode} ${external_node_http_.STATUS_CODES[statusCode]||"Unknown Status Code"}\r
`;for(const[key,value]of Object.entries(headers))msg+=`${key}: ${value}\r
`;msg+=`\r
${message}`,socket.setTimeout(1e3,()=>{socket.destroy()}),socket.end(msg)}catch(err){this.log(socket.proxyChainId,`Unhandled error in sendResponse(), will be ig\
nored: ${err.stack||err}`)}}async listen(){return new Promise((resolve,reject)=>{const onError=error=>{this.log(null,`Listen error: ${error}`),removeListeners(),
reject(error)},onListening=()=>{this.port=this.server.address().port,this.log(null,"Listening..."),removeListeners(),resolve()},removeListeners=()=>{this.server.
removeListener("error",onError),this.server.removeListener("listening",onListening)};this.server.on("error",onError),this.server.on("listening",onListening),this.
server.listen(this.port,this.host)})}getConnectionIds(){return[...this.connections.keys()]}getConnectionStats(connectionId){const socket=this.connections.get(connectionId);
if(!socket)return;const targetStats=getTargetStats(socket);return{srcTxBytes:socket.bytesWritten,srcRxBytes:socket.bytesRead,trgTxBytes:targetStats.bytesWritten,
trgRxBytes:targetStats.bytesRead}}closeConnection(connectionId){this.log(null,"Closing pending socket");const socket=this.connections.get(connectionId);socket&&
(socket.destroy(),this.log(null,"Destroyed pending socket"))}closeConnections(){this.log(null,"Closing pending sockets");for(const socket of this.connections.values())
socket.destroy();this.log(null,`Destroyed ${this.connections.size} pending sockets`)}async close(closeConnections=!1){if(closeConnections&&this.closeConnections(),
this.server){const{server}=this;this.server=null,await external_node_util_.promisify(server.close).bind(server)()}}}const anonymizedProxyUrlToServer={},anonymizeProxy=async options=>{
let proxyUrl,port=0,ignoreProxyCertificate=!1;typeof options=="string"?proxyUrl=options:(proxyUrl=options.url,port=options.port??0,validateListenPort(port),options.
ignoreProxyCertificate!==void 0&&(ignoreProxyCertificate=options.ignoreProxyCertificate));const parsedProxyUrl=new URL(proxyUrl);if(!["http:","https:",...SOCKS_PROTOCOLS].
includes(parsedProxyUrl.protocol))throw new Error(`Invalid "proxyUrl" provided: URL must have one of the following protocols: "http", "https", ${SOCKS_PROTOCOLS.
map(p=>`"${p.replace(":","")}"`).join(", ")} (was "${parsedProxyUrl}")`);if(!parsedProxyUrl.username&&!parsedProxyUrl.password&&(!ignoreProxyCertificate||parsedProxyUrl.
protocol!=="https:"))return proxyUrl;const server=new Server({port,host:"127.0.0.1",prepareRequestFunction:()=>({requestAuthentication:!1,upstreamProxyUrl:proxyUrl,
ignoreUpstreamProxyCertificate:ignoreProxyCertificate})});await server.listen();const url=`http://127.0.0.1:${server.port}`;return anonymizedProxyUrlToServer[url]=
server,url},closeAnonymizedProxy=async(anonymizedProxyUrl,closeConnections)=>{if(typeof anonymizedProxyUrl!="string")throw new Error('The "anonymizedProxyUrl" p\
arameter must be a string');const server=anonymizedProxyUrlToServer[anonymizedProxyUrl];return server?(delete anonymizedProxyUrlToServer[anonymizedProxyUrl],await server.
close(closeConnections),!0):!1},listenConnectAnonymizedProxy=(anonymizedProxyUrl,tunnelConnectRespondedCallback)=>{const server=anonymizedProxyUrlToServer[anonymizedProxyUrl];
return server?(server.on("tunnelConnectResponded",({response,socket,head})=>{tunnelConnectRespondedCallback({response,socket,head})}),!0):!1},runningServers={},
DEFAULT_LISTEN_HOSTNAME="127.0.0.1",LOOPBACK_HOSTNAMES=new Set(["localhost","::1","0:0:0:0:0:0:0:1"]),isLoopbackHostname=hostname=>{const normalized=hostname.toLowerCase();
return LOOPBACK_HOSTNAMES.has(normalized)||normalized.startsWith("127.")},getAddress=server=>{const{address:host,port,family}=server.address();return family==="\
IPv6"?`[${host}]:${port}`:`${host}:${port}`};async function createTunnel(proxyUrl,targetHost,options){const parsedProxyUrl=new URL(proxyUrl);if(!["http:","https\
:"].includes(parsedProxyUrl.protocol))throw new Error(`The proxy URL must have the "http" or "https" protocol (was "${proxyUrl}")`);const url=new URL(`connect:/\
/${targetHost||""}`);if(!url.hostname)throw new Error("Missing target hostname");if(!url.port)throw new Error("Missing target port");const listenPort=options?.port??
0,listenHostname=options?.hostname||DEFAULT_LISTEN_HOSTNAME;validateListenPort(listenPort),isLoopbackHostname(listenHostname)||process.emitWarning(`The tunnel i\
s listening on "${listenHostname}", so it may be reachable from other machines. It does not authenticate its clients and forwards the proxyUrl credentials upstr\
eam.`,"ProxyChainSecurityWarning");const verbose=options?.verbose??!1,server=net.createServer(),log=(...args)=>{verbose&&console.log(...args)};return server.log=
log,server.on("connection",sourceSocket=>{const remoteAddress=`${sourceSocket.remoteAddress}:${sourceSocket.remotePort}`,{connections}=runningServers[getAddress(
server)];log(`new client connection from ${remoteAddress}`),sourceSocket.on("close",hadError=>{connections.delete(sourceSocket),log(`connection from ${remoteAddress}\
 closed, hadError=${hadError}`)}),connections.add(sourceSocket),chain({request:{url:targetHost},sourceSocket,handlerOpts:{upstreamProxyUrlParsed:parsedProxyUrl,
ignoreUpstreamProxyCertificate:options?.ignoreProxyCertificate??!1},server,isPlain:!0})}),new Promise((resolve,reject)=>{server.once("error",reject),server.listen(
listenPort,listenHostname,()=>{const address=getAddress(server);server.off("error",reject),runningServers[address]={server,connections:new Set},log("server list\
ening to ",address),resolve(address)})})}async function closeTunnel(serverPath,closeConnections){const{hostname,port}=new URL(`tcp://${serverPath}`);if(!hostname)
throw new Error("serverPath must contain hostname");if(!port)throw new Error("serverPath must contain port");const entry=runningServers[serverPath];if(!entry)return!1;
if(closeConnections)for(const connection of entry.connections)connection.destroy();return await new Promise(resolve=>{entry.server.close(()=>{delete runningServers[serverPath],
resolve()})}),!0}})};
