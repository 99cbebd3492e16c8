export const id = 947;
export const ids = [947];
export const modules = {

/***/ 40947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dispatch: () => (/* binding */ dispatch)
/* harmony export */ });
/* harmony import */ var _decide_core_verdicts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55046);
/* harmony import */ var _decide_job_repair_job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84633);
/* harmony import */ var _github_repair_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55653);
/* harmony import */ var _model_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31146);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20011);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71670);
/* harmony import */ var _work_work_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63676);
/* harmony import */ var _publish_order_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56977);
/* harmony import */ var _publish_publish_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76155);
/* harmony import */ var _parcel_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17624);










/** A job that changes nothing would otherwise be started again by its own end, for ever. */
const MAX_SAME_JOBS = 3;
/** Hands a task to the repair job. Returns whether that changed anything on record. */
async function dispatch(run, decision, task) {
    const { snapshot } = run.pr;
    const { jobs, obstacles } = decision.record;
    const head = snapshot.head.sha;
    const giveUp = (reason) => {
        run.obstruct('job', reason);
        return true;
    };
    const taskDigest = (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br)([head, task], 10);
    // An agent's outages have a limit and a question of their own.
    const outageAt = obstacles.findLast(({ what }) => what === 'agent-outage')?.at ?? 0;
    const since = Math.max(decision.look.lastCommandAt, outageAt);
    const repeats = jobs.filter((job) => job.task === taskDigest && job.at >= since);
    if (repeats.length >= MAX_SAME_JOBS) {
        return giveUp(`The repair job ended ${MAX_SAME_JOBS} times with nothing to show.`);
    }
    const parcel = (0,_parcel_js__WEBPACK_IMPORTED_MODULE_7__/* .packOrder */ .Y5)(await (0,_publish_order_js__WEBPACK_IMPORTED_MODULE_5__/* .orderFor */ .c)(run, decision, task), run.host.secrets);
    if (!parcel)
        return giveUp('The work is too large to be handed to the repair job.');
    const { order, packed } = parcel;
    const remember = (started) => {
        const items = (0,_work_work_js__WEBPACK_IMPORTED_MODULE_8__/* .repairsOf */ .u_)(order).map(({ item }) => item.id);
        const url = (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_6__.runUrlOf)(snapshot, started.run);
        const job = {
            ...started,
            url,
            head,
            items,
            task: taskDigest,
            tokens: order.tokens,
            isOpen: true,
        };
        run.record({ type: 'job', job });
        return true;
    };
    const unrecorded = await findUnrecorded(run, jobs);
    if (unrecorded)
        return remember(unrecorded);
    const write = {
        kind: 'dispatch',
        id: `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .short */ .h0)(head)}-${(0,_parcel_js__WEBPACK_IMPORTED_MODULE_7__/* .digestOfOrder */ .yi)(packed)}`,
        order: packed,
    };
    const starting = (0,_decide_core_verdicts_js__WEBPACK_IMPORTED_MODULE_0__/* .effect */ .QZ)(run.pr, 'start the repair job', write, taskDigest);
    if (run.performer.hasTried(starting))
        return false;
    const { outcome, detail } = await run.performer.perform(starting, snapshot);
    if (outcome === 'refused') {
        return giveUp(`The repair job cannot be started: GitHub says “${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .oneLine */ .TN)(detail, 100)}”. It needs ${_model_job_js__WEBPACK_IMPORTED_MODULE_3__/* .REPAIR_WORKFLOW */ .u8} on ${snapshot.repo.defaultBranch}, which “babysit-pr init” writes.`);
    }
    // Without the run's id, the next step looks for the run.
    if (outcome !== 'done' || detail === '')
        return true;
    return remember({ run: Number(detail), at: run.host.github.now, order: (0,_parcel_js__WEBPACK_IMPORTED_MODULE_7__/* .digestOfOrder */ .yi)(packed) });
}
/** The run that an advance started for this head just before it died, or whose answer was lost. */
async function findUnrecorded({ host, pr: { snapshot } }, jobs) {
    const [last] = await (0,_github_repair_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .readRepairRuns */ .wY)(host.github, snapshot);
    const [head, order = ''] = last?.id.split('-') ?? [];
    if (!last || head !== (0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .short */ .h0)(snapshot.head.sha))
        return undefined;
    const { id, createdAt: at } = last.run;
    const isNew = jobs.every((job) => job.run < id) && snapshot.now < at + _decide_job_repair_job_js__WEBPACK_IMPORTED_MODULE_1__/* .JOB_DEADLINE */ .p6;
    return isNew ? { run: id, at, order } : undefined;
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
