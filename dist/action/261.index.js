"use strict";export const id=261,ids=[261],modules={74261:((s,o,d)=>{d.r(o),d.d(o,{decode:()=>t});var n=d(24838);function t(e){return(0,n.Jv)(e)}})};
