export const id = 451;
export const ids = [451];
export const modules = {

/***/ 6451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   collect: () => (/* binding */ collect)
/* harmony export */ });
/* harmony import */ var _github_repair_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55653);
/* harmony import */ var _journal_artifact_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71813);
/* harmony import */ var _model_attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35024);
/* harmony import */ var _model_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31146);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32942);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21789);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99690);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71670);
/* harmony import */ var _work_work_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(63676);
/* harmony import */ var _publish_order_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56977);
/* harmony import */ var _publish_publish_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76155);
/* harmony import */ var _parcel_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17624);












/** Takes in what a repair job has left, all of which is hostile data. Returns the new head, if one was pushed. */
async function collect(run, decision, job) {
    const { github, secrets } = run.host;
    const isCurrent = job.head === run.pr.snapshot.head.sha;
    const close = () => {
        run.record({ type: 'job', job: { ...job, isOpen: false } });
    };
    const parcel = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_9__/* .parseJson */ .q)(await (0,_journal_artifact_store_js__WEBPACK_IMPORTED_MODULE_1__/* .readUploadOf */ .F)(github, job.run, _model_job_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULT_ARTIFACT */ .T0), _parcel_js__WEBPACK_IMPORTED_MODULE_8__/* .parcelSchema */ .pR);
    const given = _model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .workResultSchema */ .O.safeParse((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .unseal */ .Du)(parcel?.result, secrets)).data;
    const isOurs = parcel !== null && (0,_parcel_js__WEBPACK_IMPORTED_MODULE_8__/* .digestOfOrder */ .yi)(parcel.order) === job.order;
    const sent = isOurs ? (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .unseal */ .Du)((0,_parcel_js__WEBPACK_IMPORTED_MODULE_8__/* .unpackOrder */ .Lx)(parcel.order), secrets) : null;
    if (!sent || !given) {
        const hasEnded = (await (0,_github_repair_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .readRepairRun */ .nz)(github, job.run)) === 'ended';
        close();
        if (!hasEnded)
            giveUp(run, decision, job);
        else if (isCurrent) {
            run.obstruct('job', `The repair job left no result that can be used: ${job.url}`);
        }
        return null;
    }
    if (!isCurrent || !isStillWanted(sent, run.pr.snapshot, decision)) {
        close();
        (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_7__.receive)(run, sent, { head: sent.head, calls: given.calls });
        return null;
    }
    // The job stays open until all that can meet an outage has been read.
    const order = { ...sent, ...(await (0,_publish_order_js__WEBPACK_IMPORTED_MODULE_6__/* .limitsFor */ .I)(run, decision, sent.task)) };
    if (order.task.kind === 'repair')
        await (await run.clone()).fetch(order.head);
    close();
    // An error in that job is no reason for this one to fail.
    const { error, ...rest } = given;
    if (error && error.kind !== 'outage') {
        run.obstruct('job', `The repair job failed: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(error.message)}`);
    }
    const result = (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_7__.receive)(run, order, rest);
    if (!result)
        return null;
    if (order.task.kind === 'repair')
        return (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_7__.publish)(run, decision, { order, result });
    await (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_7__.keepAnswer)(run, order.task, { order, result });
    return null;
}
/** The job took minutes, in which a finding may have been dropped, or consent withdrawn. */
function isStillWanted(order, { base }, { repairs }) {
    return (order.branches.base === base.ref &&
        (0,_work_work_js__WEBPACK_IMPORTED_MODULE_11__/* .repairsOf */ .u_)(order).every(({ item, tools, guidance }) => {
            const now = repairs.find((one) => one.item.id === item.id);
            return now?.guidance === guidance && tools.every((tool) => now.tools.includes(tool));
        }));
}
/** Nothing shows what a silent job has spent, so it counts as having spent all that it was allowed. */
function giveUp(run, { repairs }, { tokens, head, items }) {
    if (tokens > 0) {
        run.record({ type: 'model-call', task: 'lost job', tokens, dollars: null, ruledOut: '' });
    }
    if (head !== run.pr.snapshot.head.sha)
        return;
    const reason = 'its job was never heard of again';
    const tries = repairs
        .filter(({ item }) => items.includes(item.id))
        .flatMap(({ item, tools }) => tools.slice(-1).map((tool) => (0,_model_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .tryOf */ .xH)(item, tool, 'rejected', { reason })));
    (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_7__.recordTries)(run, tries);
    if (items.length === 0)
        run.obstruct('job', 'The repair job was never heard of again.');
}


/***/ }),

/***/ 17624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ unpackOrder),
/* harmony export */   Y5: () => (/* binding */ packOrder),
/* harmony export */   pR: () => (/* binding */ parcelSchema),
/* harmony export */   yi: () => (/* binding */ digestOfOrder)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32942);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20011);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21789);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99690);






/** GitHub takes 65,535 characters for all inputs of a dispatch together. */
const MAX_ORDER = 64_000;
/** What the repair job uploads. The order comes back with it, so that nothing else has to be stored. */
const parcelSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ order: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), result: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J() });
/** Long enough that no other order can be found for it. */
function digestOfOrder(packed) {
    return (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(packed, 24);
}
/** An order as the input of a dispatch. One that is too large loses diffs, and then items, which the next job gets. */
function packOrder(order, secrets) {
    for (let sent = order; sent; sent = smaller(sent)) {
        const json = JSON.stringify({ ...sent, task: sealed(sent.task, secrets) });
        const params = { [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: 9 };
        const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(json, { params }).toString('base64');
        if (packed.length <= MAX_ORDER)
            return { order: sent, packed };
    }
    return null;
}
/** Its task is still sealed. Null if a release with another kind of order wrote it. */
function unpackOrder(packed) {
    return (0,_text_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(packed, 'base64')).toString(), _model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .workOrderSchema */ .D);
}
/** A task quotes logs and posts. A suggestion stays as its writer posted it, since a mask in it would be committed. */
function sealed(task, secrets) {
    if (task.kind !== 'repair')
        return (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .seal */ .od)(task, secrets);
    const repairs = task.repairs.map((one) => ({
        ...(0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .seal */ .od)(one, secrets),
        suggestion: one.suggestion,
    }));
    return { ...task, repairs };
}
function smaller(order) {
    const { task, files, tries } = order;
    const longest = files.reduce((most, { patch }) => Math.max(most, patch?.length ?? 0), 0);
    if (longest > 0) {
        const short = files.map((file) => (file.patch?.length ?? 0) > longest / 2 ? { ...file, patch: null } : file);
        return { ...order, files: short };
    }
    if (tries.length > 0)
        return { ...order, tries: secondHalf(tries) };
    if (task.kind === 'repair' && task.repairs.length > 1) {
        return { ...order, task: { ...task, repairs: secondHalf(task.repairs) } };
    }
    if (task.kind === 'reading' && task.args.posts.length > 1) {
        return { ...order, task: { ...task, args: { posts: secondHalf(task.args.posts) } } };
    }
    return null;
}
function secondHalf(all) {
    return all.slice(Math.ceil(all.length / 2));
}


/***/ })

};
