export const id = 52;
export const ids = [52];
export const modules = {

/***/ 10052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   guardCommit: () => (/* binding */ guardCommit)
/* harmony export */ });
/* harmony import */ var _guard_guard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65838);

const MAX_CHANGED_LINES = 1000;
/** What stands against a commit that Copilot's cloud agent has pushed by itself. */
async function guardCommit(clone, { sha, ...rules }) {
    const [parent = sha] = await clone.parentsOf(sha);
    await clone.fetch(parent);
    const patch = await clone.patch(parent, sha);
    const objections = await (0,_guard_guard_js__WEBPACK_IMPORTED_MODULE_0__/* .guardPatch */ .w5)(patch, clone.versions(parent, sha), {
        ...rules,
        maxChangedLines: MAX_CHANGED_LINES,
    });
    return objections.map((one) => (0,_guard_guard_js__WEBPACK_IMPORTED_MODULE_0__/* .describeViolation */ .L6)(one, rules.secrets));
}


/***/ })

};
