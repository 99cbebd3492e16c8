"use strict";export const id=490,ids=[490],modules={99490:((O,l,t)=>{t.d(l,{parse:()=>P});var a=t(51455),u=t.n(a),o=t(73136),f=t.n(o),_=t(38522),p=t.n(_),s=t(40033);let M;const r=new Map;
async function P(n,e){const d=r.get(n)??D(n);r.set(n,d);const i=(await d).parse(e);if(!i)throw new Error(`The ${n} parser gave no tree.`);return i}async function D(n){
return await(M??=E("runtime").then(e=>s.iX.init({wasmBinary:e}))),new s.iX().setLanguage(await s.TM.load(await E(n)))}async function E(n){const e=import.meta.url.
replace(/(\/[^/]+){3}$/,`/dist/grammars/${n}.wasm.gz`);return(0,_.gunzipSync)(await(0,a.readFile)((0,o.fileURLToPath)(e)))}})};
