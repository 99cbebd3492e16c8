"use strict";export const id=357,ids=[357],modules={67357:((E,o,s)=>{s.r(o),s.d(o,{advanceNeeds:()=>l});var i=s(55218),r=s(25789);function l({host:a,settings:c,pr:t,clone:e}){
const m=(0,i.u)(a,c,t.snapshot.repo.defaultBranch);return{...m,standing:({number:n})=>new r.n(a,c,m,t.reader).summaryOf(n),async"commit-guard"(n){const{guardCommit:d}=await Promise.
all([s.e(838),s.e(52)]).then(s.bind(s,10052));return d(await e(),{...n,secrets:a.secrets})},"clean-merge":async n=>(await e()).isCleanMerge(n,t.snapshot.base.sha),
conflicts:async({head:n,other:d})=>(await(await e()).merge(n,d)).conflicts}}})};
