"use strict";export const id=876,ids=[876],modules={76876:((i,o,t)=>{t.r(o),t.d(o,{postponeOptimising:()=>d});var n=t(78877),E=t.n(n),s=t(88532);s.$W({jitless:!0});function d(){
(0,n.setFlagsFromString)("--wasm-tiering-budget=2000000000")}})};
