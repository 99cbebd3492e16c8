"use strict";export const id=357,ids=[357],modules={67357:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{advanceNeeds:()=>advanceNeeds});var _needs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55256),_sweep_observer_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
13954);function advanceNeeds({host,settings,pr,clone}){const needs=(0,_needs_js__WEBPACK_IMPORTED_MODULE_0__.u)(host,settings,pr.snapshot.repo.defaultBranch);return{
...needs,standing:({number})=>new _sweep_observer_js__WEBPACK_IMPORTED_MODULE_1__.n(host,settings,needs,pr.reader).summaryOf(number),async"commit-guard"(args){const{
guardCommit}=await Promise.all([__webpack_require__.e(637),__webpack_require__.e(52)]).then(__webpack_require__.bind(__webpack_require__,10052));return guardCommit(
await clone(),{...args,secrets:host.secrets})},"clean-merge":async args=>(await clone()).isCleanMerge(args,pr.snapshot.base.sha),conflicts:async({head,other})=>(await(await clone()).
merge(head,other)).conflicts}}})};
