export const id = 357;
export const ids = [357];
export const modules = {

/***/ 67357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   advanceNeeds: () => (/* binding */ advanceNeeds)
/* harmony export */ });
/* harmony import */ var _needs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89325);
/* harmony import */ var _sweep_observer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25789);


/** The needs that an advance meets by reading: those of a sweep, and those that take a clone. */
function advanceNeeds({ host, settings, pr, clone, }) {
    const needs = (0,_needs_js__WEBPACK_IMPORTED_MODULE_0__/* .readingNeeds */ .u)(host, settings, pr.snapshot.repo.defaultBranch);
    return {
        ...needs,
        standing: ({ number }) => new _sweep_observer_js__WEBPACK_IMPORTED_MODULE_1__/* .Observer */ .n(host, settings, needs, pr.reader).summaryOf(number),
        async 'commit-guard'(args) {
            const { guardCommit } = await __webpack_require__.e(/* import() */ 52).then(__webpack_require__.bind(__webpack_require__, 10052));
            return guardCommit(await clone(), { ...args, secrets: host.secrets });
        },
        'clean-merge': async (args) => (await clone()).isCleanMerge(args, pr.snapshot.base.sha),
        conflicts: async ({ head, other }) => (await (await clone()).merge(head, other)).conflicts,
    };
}


/***/ })

};
