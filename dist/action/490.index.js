"use strict";export const id=490,ids=[490],modules={99490:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{parse:()=>parse});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455),node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__),
node_url__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73136),node_url__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__),
node_zlib__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(38522),node_zlib__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_2__),
web_tree_sitter__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(40033);let started;const parsers=new Map;async function parse(grammar,text){const parser=parsers.
get(grammar)??open(grammar);parsers.set(grammar,parser);const tree=(await parser).parse(text);if(!tree)throw new Error(`The ${grammar} parser gave no tree.`);return tree}
async function open(grammar){return await(started??=load("runtime").then(wasmBinary=>web_tree_sitter__WEBPACK_IMPORTED_MODULE_3__.iX.init({wasmBinary}))),new web_tree_sitter__WEBPACK_IMPORTED_MODULE_3__.
iX().setLanguage(await web_tree_sitter__WEBPACK_IMPORTED_MODULE_3__.TM.load(await load(grammar)))}async function load(name){const file=import.meta.url.replace(/(\/[^/]+){3}$/,
`/dist/grammars/${name}.wasm.gz`);return(0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.gunzipSync)(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.
fileURLToPath)(file)))}})};
