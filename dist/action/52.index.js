"use strict";export const id=52,ids=[52],modules={10052:((m,i,n)=>{n.d(i,{guardCommit:()=>e});var s=n(65838);const d=1e3;async function e(t,{sha:a,...c}){const[o=a]=await t.
parentsOf(a);await t.fetch(o);const r=await t.patch(o,a);return(await(0,s.w5)(r,t.versions(o,a),{...c,maxChangedLines:d})).map(_=>(0,s.L6)(_,c.secrets))}})};
