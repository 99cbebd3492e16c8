"use strict";export const id=52,ids=[52],modules={10052:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{guardCommit:()=>guardCommit});
var _guard_guard_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8637);const MAX_CHANGED_LINES=1e3;async function guardCommit(clone,{sha,...rules}){const[parent=sha]=await clone.
parentsOf(sha);await clone.fetch(parent);const patch=await clone.patch(parent,sha);return(await(0,_guard_guard_js__WEBPACK_IMPORTED_MODULE_0__.w5)(patch,clone.versions(
parent,sha),{...rules,maxChangedLines:MAX_CHANGED_LINES})).map(one=>(0,_guard_guard_js__WEBPACK_IMPORTED_MODULE_0__.L6)(one,rules.secrets))}})};
