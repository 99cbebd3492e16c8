export const id = 490;
export const ids = [490];
export const modules = {

/***/ 99490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parse: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var web_tree_sitter__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40033);




let started;
const parsers = new Map();
/** Parses a text with one of the grammars in `dist/grammars`. The caller must delete the tree. */
async function parse(grammar, text) {
    const parser = parsers.get(grammar) ?? open(grammar);
    parsers.set(grammar, parser);
    const tree = (await parser).parse(text);
    if (!tree)
        throw new Error(`The ${grammar} parser gave no tree.`);
    return tree;
}
async function open(grammar) {
    await (started ??= load('runtime').then((wasmBinary) => web_tree_sitter__WEBPACK_IMPORTED_MODULE_3__/* .Parser */ .iX.init({ wasmBinary })));
    return new web_tree_sitter__WEBPACK_IMPORTED_MODULE_3__/* .Parser */ .iX().setLanguage(await web_tree_sitter__WEBPACK_IMPORTED_MODULE_3__/* .Language */ .TM.load(await load(grammar)));
}
/** This file and the bundles all lie two folders below the package's root, so one path serves them all. */
async function load(name) {
    const file = import.meta.url.replace(/(\/[^/]+){3}$/, `/dist/grammars/${name}.wasm.gz`);
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.gunzipSync)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(file)));
}


/***/ })

};
