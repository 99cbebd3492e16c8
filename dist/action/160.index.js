"use strict";export const id=160,ids=[160],modules={88532:((J,D,z)=>{z.d(D,{$W:()=>T,GT:()=>K,cV:()=>L,cr:()=>S,xI:()=>W});var M=z(54723),$;const Y=Object.freeze({status:"ab\
orted"}),x={value:void 0,enumerable:!1};let U="captureStackTrace"in Error?Error:null;function V(u){const h=U;if(h){const m=h.stackTraceLimit;if(typeof m=="numbe\
r"){try{h.stackTraceLimit=0}catch{return U=null,new u}try{return new u}finally{h.stackTraceLimit=m}}}return new u}function W(u,h,m,_){const Z={};function B(c){this.
def=c,this.constr=f,this.traits=new Set}B.prototype=Z;const O=m,j=O&&new WeakSet;function l(c,s){if(c._zod){if(c._zod.traits.has(u))return}else{x.value=new B(s);
try{Object.defineProperty(c,"_zod",x)}finally{x.value=void 0}}if(c._zod.traits.add(u),h(c,s),j){const p=Object.getPrototypeOf(c),R=c._zod.constr.prototype;let P=p;
for(;P&&P!==R;)P=Object.getPrototypeOf(P);const v=P??p;j.has(v)||(j.add(v),(0,M.ol)(v,O))}const w=f.prototype;for(const p in w)Object.prototype.hasOwnProperty.call(
w,p)&&(p in c||(c[p]=w[p].bind(c)))}const C=_?.Parent??Object;class A extends C{}Object.defineProperty(A,"name",{value:u});function f(c){const s=_?.Parent?V(A):
this;l(s,c);const w=s._zod.deferred;if(w){for(const R of w)R();s._zod.deferred=void 0}const p=globalThis.__zod_globalConfig?.postProcessor;return p&&p(s),s}return Object.
defineProperty(f,"init",{value:l}),Object.defineProperty(f,Symbol.hasInstance,{value:c=>_?.Parent&&c instanceof _.Parent?!0:c?._zod?.traits?.has(u)}),Object.defineProperty(
f,"name",{value:u}),f}const H=null;class K extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}}class L extends Error{constructor(h){
super(`Encountered unidirectional transform during encode: ${h}`),this.name="ZodEncodeError"}}($=globalThis).__zod_globalConfig??($.__zod_globalConfig={});const S=globalThis.
__zod_globalConfig;function T(u){return u&&Object.assign(S,u),S}}),54723:((J,D,z)=>{z.d(D,{A2:()=>ce,B7:()=>q,GW:()=>Se,Gv:()=>F,LG:()=>m,MO:()=>j,NM:()=>se,NR:()=>fe,
O7:()=>Ee,OH:()=>ge,PO:()=>T,QH:()=>ye,Qd:()=>N,Rc:()=>ze,SS:()=>Ue,UQ:()=>v,Up:()=>ae,Vy:()=>O,W0:()=>pe,X:()=>Me,X$:()=>de,Yv:()=>ee,cJ:()=>le,cl:()=>u,d3:()=>Oe,
gx:()=>te,h1:()=>he,hI:()=>ne,hi:()=>me,iR:()=>je,jD:()=>Te,jw:()=>K,k8:()=>L,lQ:()=>we,mw:()=>be,o8:()=>b,ol:()=>xe,p6:()=>h,qQ:()=>oe,qh:()=>E,rL:()=>_e,sD:()=>ie,
sn:()=>Ae,un:()=>Ce,v5:()=>De,w5:()=>H,yG:()=>re,zH:()=>ue,zM:()=>s});var M=z(88532);function $(e){return e}function Y(e){return e}function x(){return e=>e}function U(e){}
function V(e){throw new Error("Unexpected value in exhaustive check")}function W(e){}function H(e){const t=Object.values(e).filter(r=>typeof r=="number");return Object.
entries(e).filter(([r,o])=>t.indexOf(+r)===-1).map(([r,o])=>o)}function K(e,t="|"){return e.map(n=>q(n)).join(t)}function L(e,t){return typeof t=="bigint"?t.toString():
t}class S{constructor(t){this._getter=t,this._value=void 0}get value(){const t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}}
function T(e){return new S(e)}function u(e){return e==null}function h(e){const t=e.startsWith("^")?1:0,n=e.endsWith("$")?e.length-1:e.length;return e.slice(t,n)}
function m(e,t){const n=e/t,r=Math.round(n),o=4*Number.EPSILON*Math.max(Math.abs(n),1);return Math.abs(n-r)<o?0:n-r}const _=null;function Z(e,t,n){let r;Object.
defineProperty(e,t,{get(){if(r!==_)return r===void 0&&(r=_,r=n()),r},set(o){Object.defineProperty(e,t,{value:o})},configurable:!0})}function B(e){return Object.
create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(e))}function O(e,t,n){Object.defineProperty(e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}
function j(e){const t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function l(e){return j(e._zod.def)??e._zod.def.shape}function C(e,t,n){
Object.defineProperty(e,t,{get(){const r=n();return O(this,t,r),r},enumerable:!0,configurable:!0})}function A(e,t,n){t in e?O(e,t,n):e[t]=n}function f(e,t,n,r){
const o=l(t);for(const i of n){const d=Object.getOwnPropertyDescriptor(o,i);d.enumerable&&(d.get?C(e,i,()=>{const a=t._zod.def.shape[i];return r?r(a,i):a}):A(e,
i,r?r(d.value,i):d.value))}}function c(e,t){for(const n of Reflect.ownKeys(t)){const r=Object.getOwnPropertyDescriptor(t,n);r.enumerable&&(r.get?C(e,n,()=>t[n]):
A(e,n,r.value))}}function s(...e){const t={};for(const n of e){const r=Object.getOwnPropertyDescriptors(n);Object.assign(t,r)}return Object.defineProperties({},
t)}function w(e){return s(e._zod.def)}function p(e,t){return t?t.reduce((n,r)=>n?.[r],e):e}function R(e){const t=Object.keys(e),n=t.map(r=>e[r]);return Promise.
all(n).then(r=>{const o={};for(let i=0;i<t.length;i++)o[t[i]]=r[i];return o})}function P(e=10){const t="abcdefghijklmnopqrstuvwxyz";let n="";for(let r=0;r<e;r++)
n+=t[Math.floor(Math.random()*t.length)];return n}function v(e){return JSON.stringify(e)}function ee(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(
/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}const te="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function F(e){return typeof e=="object"&&e!==null&&
!Array.isArray(e)}const ne=T(()=>{if(M.cr.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{const e=Function;return new e(
""),!0}catch{return!1}});function N(e){if(F(e)===!1)return!1;const t=e.constructor;if(t===void 0||typeof t!="function")return!0;const n=t.prototype;return!(F(n)===
!1||Object.prototype.hasOwnProperty.call(n,"isPrototypeOf")===!1)}function re(e){return N(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof
Set?new Set(e):e}function Le(e){let t=0;for(const n in e)Object.prototype.hasOwnProperty.call(e,n)&&t++;return t}const Be=e=>{const t=typeof e;switch(t){case"un\
defined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolean";case"function":return"fu\
nction";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&
e.catch&&typeof e.catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"map":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"\
date":typeof File<"u"&&e instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${t}`)}},oe=new Set(["string","number","symbol"]),Fe=new Set(
["string","number","bigint","boolean","symbol","undefined"]);function ie(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function b(e,t,n){const r=new e._zod.
constr(t??e._zod.def);return(!t||n?.parent)&&(r._zod.parent=e),r}function ce(e){const t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==
void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="stri\
ng"?{...t,error:()=>t.error}:t}function Ge(e){let t;return new Proxy({},{get(n,r,o){return t??(t=e()),Reflect.get(t,r,o)},set(n,r,o,i){return t??(t=e()),Reflect.
set(t,r,o,i)},has(n,r){return t??(t=e()),Reflect.has(t,r)},deleteProperty(n,r){return t??(t=e()),Reflect.deleteProperty(t,r)},ownKeys(n){return t??(t=e()),Reflect.
ownKeys(t)},getOwnPropertyDescriptor(n,r){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,r)},defineProperty(n,r,o){return t??(t=e()),Reflect.defineProperty(
t,r,o)}})}function q(e){return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function se(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==
void 0&&e[t]._zod.optout==="optional")}const ue={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],
float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},fe={int64:[BigInt("-9223372036854775808"),BigInt("92233720368\
54775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function ae(e,t){const n=e._zod.def,r=n.checks;if(r&&r.length>0)throw new Error(".pick() cannot b\
e used on object schemas containing refinements");const i={};return f(i,e,I(e,t)),b(e,s(n,{shape:i,checks:[]}))}function I(e,t){const n=l(e),r=[];for(const o of Reflect.
ownKeys(t)){if(!Object.getOwnPropertyDescriptor(n,o)?.enumerable)throw new Error(`Unrecognized key: "${String(o)}"`);t[o]&&r.push(o)}return r}function le(e,t){const n=e.
_zod.def,r=n.checks;if(r&&r.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");const i=new Set(I(e,t)),d={};return f(d,
e,Reflect.ownKeys(l(e)).filter(a=>!i.has(a))),b(e,s(n,{shape:d,checks:[]}))}function de(e,t){if(!N(t))throw new Error("Invalid input to extend: expected a plain\
 object");const n=e._zod.def.checks;if(n&&n.length>0){const o=l(e);for(const i of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(o,i)!==void 0)throw new Error(
"Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return b(e,s(e._zod.def,{shape:Q(e,t)}))}function Q(e,t){const n={};
return f(n,e,Reflect.ownKeys(l(e))),c(n,t),n}function pe(e,t){if(!N(t))throw new Error("Invalid input to safeExtend: expected a plain object");return b(e,s(e._zod.
def,{shape:Q(e,t)}))}function he(e,t){if(!t?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend(\
)`.");if(e._zod.def.checks?.length)throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");const n={};f(
n,e,Reflect.ownKeys(l(e))),f(n,t,Reflect.ownKeys(l(t)));const r=s(e._zod.def,{shape:n,get catchall(){return t._zod.def.catchall},checks:t._zod.def.checks??[]});
return b(e,r)}function ge(e,t,n,r="partial"){const i=t._zod.def.checks;if(i&&i.length>0)throw new Error(`.${r}() cannot be used on object schemas containing ref\
inements`);const a=n?new Set(I(t,n)):void 0,g={};return f(g,t,Reflect.ownKeys(l(t)),e&&((X,Ke)=>a&&!a.has(Ke)?X:new e({type:"optional",innerType:X}))),b(t,s(t._zod.
def,{shape:g,checks:[]}))}function be(e,t,n){const r=n?new Set(I(t,n)):void 0,o={};return f(o,t,Reflect.ownKeys(l(t)),(i,d)=>r&&!r.has(d)?i:new e({type:"nonopti\
onal",innerType:i})),b(t,s(t._zod.def,{shape:o}))}function ye(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)
return!0;return!1}function _e(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue===!1)return!0;return!1}function we(e,t){
return t.map(n=>{var r;return(r=n).path??(r.path=[]),n.path.unshift(e),n})}function k(e){return typeof e=="string"?e:e?.message}function me(e){const t=[];for(const n of e??
[]){const r=n._zod.def;if(!/_(length|size)$|_equals$/.test(r.check))break;const o=r.maximum??r.length??r.size;o>=0&&t.push([o,n])}return t}function Oe(e,t,n){var r;
for(let o=t;o<e.length;o++)(r=e[o]).schema??(r.schema=n)}function je(e,t,n){var r;const o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(r=e).schema??
(r.schema=e.inst):e.schema=e.inst);const i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,d=e.message?e.message:k(e.inst?._zod.def?.error?.(e))??k(i?.(e))??
k(t?.error?.(e))??k(n.customError?.(e))??k(n.localeError?.(e))??"Invalid input",a={};for(const g of Object.keys(e))g==="inst"||g==="schema"||g==="continue"||g===
"input"||g==="__proto__"||(a[g]=e[g]);return a.path??(a.path=[]),a.message=d,t?.reportInput&&(a.input=e.input),a}function Ve(e){return e instanceof Set?"set":e instanceof
Map?"map":e instanceof File?"file":"unknown"}const Pe=/[\uD800-\uDBFF]/;function Ee(e){const t=e.length;if(!Pe.test(e))return t;let n=t;for(let r=0;r<t-1;r++)(e.
charCodeAt(r)&64512)===55296&&(e.charCodeAt(r+1)&64512)===56320&&(n--,r++);return n}function ze(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"\
unknown"}function Se(e){const t=typeof e;switch(t){case"number":return Number.isNaN(e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))
return"array";const n=e;if(n&&Object.getPrototypeOf(n)!==Object.prototype&&"constructor"in n&&n.constructor)return n.constructor.name}}return t}function Ae(...e){
const[t,n,r]=e;return typeof t=="string"?{message:t,code:"custom",input:n,inst:r}:{...t}}function We(e){return Object.entries(e).filter(([t,n])=>Number.isNaN(Number.
parseInt(t,10))).map(t=>t[1])}function ve(e){const t=atob(e),n=new Uint8Array(t.length);for(let r=0;r<t.length;r++)n[r]=t.charCodeAt(r);return n}function ke(e){
let t="";for(let n=0;n<e.length;n++)t+=String.fromCharCode(e[n]);return btoa(t)}function He(e){const t=e.replace(/-/g,"+").replace(/_/g,"/"),n="=".repeat((4-t.length%
4)%4);return ve(t+n)}function Ze(e){return ke(e).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function qe(e){const t=e.replace(/^0x/,"");if(t.length%2!==
0)throw new Error("Invalid hex string length");const n=new Uint8Array(t.length/2);for(let r=0;r<t.length;r+=2)n[r/2]=Number.parseInt(t.slice(r,r+2),16);return n}
function Qe(e){return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}class Xe{constructor(...t){}}function xe(e,t){for(const n in t){const r=Object.
getOwnPropertyDescriptor(t,n);r.get?Object.defineProperty(e,n,{...r,enumerable:!1}):Re(e,n,r.value)}}function E(e,t,n,r=!0){return Object.defineProperty(e,t,{configurable:!0,
writable:!0,enumerable:r,value:n}),n}function Te(e,t,n){return E(e,t,n,!1)}function Ce(e,t){for(const n in e){const r=e[n];Object.defineProperty(t,n,{configurable:!0,
enumerable:!0,get(){return E(this,n,r(this))},set(o){E(this,n,o)}})}return t}function Re(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?
n:E(this,t,n.bind(this))},set(r){E(this,t,r)}})}function Ne(e,t){const n=Object.getPrototypeOf(e);return t in n?void 0:n}let G,y=!1;const Ie={configurable:!0,get(){
y=!0}};function De(e,t,n){const r=Object.getPrototypeOf(e._zod);if(t in r&&G!==e._zod){G=void 0;return}G=e._zod,Object.defineProperty(r,t,{configurable:!0,get(){
Object.defineProperty(this,t,Ie);const o=y;y=!1;try{const i=n(this);return y?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),
y=y||o,i}catch(i){throw delete this[t],y=y||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function Me(e,t,n,r){const o=Ne(
e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){const i={configurable:!0,writable:!0,enumerable:r,value:void 0};return Object.defineProperty(this,t,i),
i.value=n(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:r,value:i})}})}const $e="~c\
onstantCatch";function Ue(e){const t=()=>e;return t[$e]=!0,t}})};
