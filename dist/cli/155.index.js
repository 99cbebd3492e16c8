export const id = 155;
export const ids = [155];
export const modules = {

/***/ 32942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ workOrderSchema),
  O: () => (/* binding */ workResultSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/model/attempt.ts
var attempt = __webpack_require__(35024);
// EXTERNAL MODULE: ./src/model/entry.ts
var entry = __webpack_require__(4165);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/model/need.ts
var need = __webpack_require__(79797);
;// CONCATENATED MODULE: ./src/model/patch.ts

/** One file of a PR, as GitHub lists it. */
const changedFileSchema = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    /** Its earlier path, if it was renamed. */
    from: schemas/* string */.YjP().optional(),
    blob: schemas/* string */.YjP().nullable(),
    patch: schemas/* string */.YjP().nullable(),
});

// EXTERNAL MODULE: ./src/model/proof.ts
var proof = __webpack_require__(91159);
// EXTERNAL MODULE: ./src/model/repair.ts
var repair = __webpack_require__(80156);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
;// CONCATENATED MODULE: ./src/model/work.ts









const taskSchema = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('repair'), repairs: schemas/* array */.YOg(repair/* repairSchema */.TG).readonly() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('gate-run'), args: need/* workArgsSchemas */.r2['gate-run'] }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('judgment'), args: need/* workArgsSchemas */.r2.judgment }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('reading'), args: need/* workArgsSchemas */.r2.reading }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('review'), args: need/* workArgsSchemas */.r2.review }),
]);
/** All that is needed to run the PR's code or a model. Whoever carries it out can ask for nothing more. */
const workOrderSchema = schemas/* object */.Ikc({
    task: taskSchema,
    settings: settings/* settingsSchema */.dP,
    head: schemas/* string */.YjP(),
    base: schemas/* string */.YjP(),
    branches: schemas/* object */.Ikc({ head: schemas/* string */.YjP(), base: schemas/* string */.YjP() }),
    isFork: schemas/* boolean */.zMY(),
    /** Why the base may not be merged into the head, if it may not. */
    whyNoMerge: schemas/* string */.YjP().nullable(),
    /** For a dependency bot's PR, what it updates. */
    update: schemas/* object */.Ikc({
        title: schemas/* string */.YjP(),
        dependencies: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), from: schemas/* string */.YjP().optional(), to: schemas/* string */.YjP().optional() })),
    })
        .optional(),
    /** The logs of the failed jobs, by id. */
    logs: schemas/* record */.g1P(schemas/* string */.YjP(), proof/* jobLogSchema */.J8),
    /** Jobs that passed on the head, and must still pass after a review fix. The quickest comes first. */
    greenJobs: schemas/* array */.YOg(proof/* ciJobSchema */.vE.extend({ log: proof/* jobLogSchema */.J8 })),
    now: schemas/* number */.aig(),
    commits: schemas/* array */.YOg(schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), message: schemas/* string */.YjP() })),
    files: schemas/* array */.YOg(changedFileSchema),
    /** Null unless a writer or the cloud agent wrote it. */
    description: schemas/* string */.YjP().nullable(),
    /** What a commit's subject starts with, where that is not `fix`. */
    commitType: schemas/* string */.YjP().optional(),
    manifest: manifest/* manifestSchema */.r.nullable(),
    protectedPaths: schemas/* array */.YOg(schemas/* string */.YjP()).readonly(),
    /** Whether a check or a gate has failed on the head. */
    isRed: schemas/* boolean */.zMY(),
    /** Earlier tries. Those made under other settings have lost their `failedTrees`. */
    tries: schemas/* array */.YOg(attempt/* attemptSchema */.ZS),
    ruledOut: schemas/* array */.YOg(schemas/* string */.YjP()),
    reviews: schemas/* array */.YOg(need/* agentReviewSchema */.b3),
    /** What the day's budget leaves. */
    tokens: schemas/* number */.aig(),
});
const changeSchema = schemas/* object */.Ikc({
    /** In base64. */
    patch: schemas/* string */.YjP(),
    /** What was verified, and what the patch must lead to. */
    tree: schemas/* string */.YjP(),
    fixes: schemas/* array */.YOg(schemas/* object */.Ikc({
        item: schemas/* string */.YjP(),
        tool: schemas/* enum */.k5n(repair/* TOOLS */.It),
        paths: schemas/* array */.YOg(schemas/* string */.YjP()).readonly(),
        note: schemas/* string */.YjP(),
        leftOut: schemas/* array */.YOg(schemas/* string */.YjP()).readonly().optional(),
        isRegenerated: schemas/* boolean */.zMY().optional(),
        proof: proof/* proofSchema */.A_.optional(),
    }))
        .min(1),
    /** It is a merge of the base, and the patch applies to that merge. */
    mergesBase: schemas/* boolean */.zMY().default(false),
    /** The jobs and commands that pass with it. */
    passed: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    /** Why a person must see it, beyond what the guard finds. */
    doubts: schemas/* array */.YOg(schemas/* string */.YjP()),
});
/** What came of an order. The PR's code ran beside whatever wrote it, so none of it is taken on trust. */
const workResultSchema = schemas/* object */.Ikc({
    head: schemas/* string */.YjP(),
    calls: schemas/* array */.YOg(entry/* modelCallSchema */.Vk),
    /** The answer to a need. */
    answer: schemas/* unknown */.L5J().optional(),
    /** What is to be pushed. */
    change: changeSchema.optional(),
    /** What is to wait for an `accept`. It builds on `change`. */
    held: changeSchema.optional(),
    /** A new description for the PR, and the items that need nothing else. */
    description: schemas/* object */.Ikc({ text: schemas/* string */.YjP(), items: schemas/* array */.YOg(schemas/* string */.YjP()) }).optional(),
    /** The tries that led to no fix. */
    tries: schemas/* array */.YOg(attempt/* trySchema */.pY).default([]),
    obstacle: attempt/* obstacleSchema */.zM.pick({ what: true, reason: true, output: true }).optional(),
    /** The work broke off. The calls until then still count. */
    error: schemas/* object */.Ikc({ kind: schemas/* enum */.k5n(['outage', 'user', 'internal']), message: schemas/* string */.YjP() }).optional(),
});


/***/ }),

/***/ 56977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ limitsFor),
/* harmony export */   c: () => (/* binding */ orderFor)
/* harmony export */ });
/* harmony import */ var _decide_core_boundary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58302);
/* harmony import */ var _decide_core_verdicts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55046);
/* harmony import */ var _decide_reading_readings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76222);
/* harmony import */ var _decide_repair_spending_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58862);
/* harmony import */ var _decide_repair_tooling_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42694);
/* harmony import */ var _github_changes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21199);
/* harmony import */ var _github_logs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69677);
/* harmony import */ var _guard_update_read_update_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63193);
/* harmony import */ var _model_actor_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25768);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(50816);
/* harmony import */ var _posts_description_edit_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2178);
/* harmony import */ var _posts_description_section_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(17739);
/* harmony import */ var _posts_title_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67545);
/* harmony import */ var _record_fold_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(15582);
/* harmony import */ var _meet_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(80098);















/** Writes down all that a task needs. */
async function orderFor(run, decision, task) {
    const { settings, pr: { snapshot }, } = run;
    const { record, manifest, gates, repairs } = decision;
    const usesModel = task.kind === 'repair'
        ? task.repairs.some(({ tools }) => tools.includes('agent'))
        : task.kind !== 'gate-run';
    const tooling = (0,_decide_repair_tooling_js__WEBPACK_IMPORTED_MODULE_4__/* .toolingOf */ .S)(settings);
    return {
        task,
        manifest,
        ...(await limitsFor(run, decision, task)),
        head: snapshot.head.sha,
        base: snapshot.base.sha,
        branches: { head: snapshot.head.ref, base: snapshot.base.ref },
        ...(await logsFor(run, decision, task)),
        now: snapshot.now,
        commits: snapshot.commits.map(({ sha, message }) => ({ sha, message })),
        description: await descriptionFor(run, decision, task),
        commitType: (0,_posts_title_js__WEBPACK_IMPORTED_MODULE_11__/* .unreleasedTypeOf */ .s)(snapshot.pr.title),
        isRed: gates.some(_decide_core_verdicts_js__WEBPACK_IMPORTED_MODULE_1__/* .isRedCi */ .Ur) || repairs.some(({ item }) => item.kind === 'gate'),
        tries: record.tries.map((tried) => tried.tooling === tooling ? tried : { ...tried, failedTrees: [] }),
        ruledOut: record.ruledOut,
        reviews: record.reviews,
        tokens: usesModel ? await tokensLeft(run, record) : 0,
    };
}
/** The parts of an order that a patch is held to. They are read anew for a result that took a while. */
async function limitsFor({ host, settings, pr: { snapshot } }, { protectedPaths, rights }, task) {
    const { number, title, fork: isFork } = snapshot.pr;
    const needsFiles = task.kind !== 'gate-run' && task.kind !== 'reading';
    const files = needsFiles ? await (0,_github_changes_js__WEBPACK_IMPORTED_MODULE_5__/* .readPrFiles */ .UA)(host.github, number) : [];
    return {
        settings: isFork ? { ...settings, 'pass-env': [] } : settings,
        protectedPaths,
        files,
        isFork,
        whyNoMerge: whyNoMerge(settings, rights),
        update: rights.isDependencyPr ? (0,_guard_update_read_update_js__WEBPACK_IMPORTED_MODULE_7__/* .updateIn */ .P0)(title, files) : undefined,
    };
}
function whyNoMerge(settings, { mayPush, isDependencyPr }) {
    if (isDependencyPr)
        return _decide_core_boundary_js__WEBPACK_IMPORTED_MODULE_0__/* .KEPT_BY_BOT */ .BC;
    if (!mayPush)
        return 'the fork takes no push from here';
    if (settings['update-branch'] === 'never')
        return 'update-branch is never';
    return settings.merge === 'rebase' ? 'PRs are merged by rebasing here' : null;
}
async function descriptionFor(run, decision, task) {
    if (decision.rights.isDependencyPr)
        return null;
    const { author, id, body } = run.pr.snapshot.pr;
    const text = (0,_posts_description_section_js__WEBPACK_IMPORTED_MODULE_13__/* .withoutSection */ .qJ)(body).trim();
    if (task.kind === 'review')
        return task.args.descriptionTrusted ? text : null;
    const isAskedFor = task.kind === 'repair' && task.repairs.some(_posts_description_edit_js__WEBPACK_IMPORTED_MODULE_10__/* .asksForDescription */ .W0);
    // A rewrite could drop a hold that no fixed phrase shows.
    const holds = (0,_decide_reading_readings_js__WEBPACK_IMPORTED_MODULE_2__/* .readingOf */ .M)(decision, run.pr.snapshot.pr)?.as === 'hold';
    if (!isAskedFor || holds || text.length > _posts_description_edit_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_DESCRIPTION */ .o1)
        return null;
    const isTrusted = author.bot
        ? (0,_model_actor_js__WEBPACK_IMPORTED_MODULE_8__/* .isCloudAgent */ .hV)(author)
        : await (0,_meet_js__WEBPACK_IMPORTED_MODULE_14__/* .meet */ .A)(await run.needs(), {
            kind: 'permission',
            args: { login: author.login, text: id },
        });
    return isTrusted ? text : null;
}
/** Other PRs spend from the same budget, so this is read anew for each order. */
async function tokensLeft(run, { spending }) {
    const args = { pr: run.pr.snapshot.pr.number, day: (0,_model_time_js__WEBPACK_IMPORTED_MODULE_9__/* .dayOf */ .kb)(run.host.github.now) };
    const elsewhere = await (0,_meet_js__WEBPACK_IMPORTED_MODULE_14__/* .meet */ .A)(await run.needs(), { kind: 'tokens-elsewhere', args });
    return (0,_decide_repair_spending_js__WEBPACK_IMPORTED_MODULE_3__/* .tighterBudget */ .b)(run.settings, (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_12__/* .tokensOn */ .ky)(args.day, spending), elsewhere ?? 0).left;
}
async function logsFor({ host: { github } }, { greenJobs }, task) {
    const items = task.kind === 'repair' ? task.repairs.map(({ item }) => item) : [];
    const found = { logs: {}, greenJobs: [] };
    for (const { id } of items.flatMap(({ replay }) => replay?.job ?? [])) {
        const log = await (0,_github_logs_js__WEBPACK_IMPORTED_MODULE_6__/* .readSteps */ .I$)(github, id);
        if (log)
            found.logs[id] = log;
    }
    for (const job of items.some(({ kind }) => kind === 'finding' || kind === 'conflict')
        ? greenJobs
        : []) {
        const log = await (0,_github_logs_js__WEBPACK_IMPORTED_MODULE_6__/* .readSteps */ .I$)(github, job.id);
        if (log)
            found.greenJobs.push({ ...job, log });
    }
    return found;
}


/***/ }),

/***/ 76155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  keepAnswer: () => (/* binding */ keepAnswer),
  learnByWork: () => (/* binding */ learnByWork),
  publish: () => (/* binding */ publish),
  receive: () => (/* binding */ receive),
  recordTries: () => (/* binding */ recordTries),
  repairAndPush: () => (/* binding */ repairAndPush),
  runUrlOf: () => (/* binding */ runUrlOf)
});

// EXTERNAL MODULE: ./src/decide/decide.ts + 37 modules
var decide = __webpack_require__(49960);
;// CONCATENATED MODULE: ./src/decide/repair/may-push.ts
/** A repair takes minutes, in which anything can happen. This compares the PR before and after it. */
function mayStillPush(before, now, items) {
    return allowsPush(before.snapshot, now) && isStillWanted(items, before.decision, now.decision);
}
/** A writer may have dropped a finding meanwhile, resolved it, or given another command. */
function isStillWanted(items, before, now) {
    const isOpen = ({ gates }, item) => gates.some(({ finding }) => finding?.source === item);
    return (now.look.lastCommandAt === before.look.lastCommandAt &&
        now.consent.withdrawnAt === before.consent.withdrawnAt &&
        now.consent.work === before.consent.work &&
        now.consent.forkCode === before.consent.forkCode &&
        items.every((item) => isOpen(now, item) || !isOpen(before, item)));
}
function allowsPush(before, { snapshot: now, decision }) {
    return (now.head.sha === before.head.sha &&
        now.head.exists &&
        now.base.ref === before.base.ref &&
        (before.pr.autoMerge || !now.pr.autoMerge) &&
        !['skipped', 'merged', 'closed'].includes(decision.look.standing.status) &&
        !decision.gates.some(({ blocks, verdict }) => blocks === 'branch' && verdict !== 'passed'));
}

// EXTERNAL MODULE: ./src/decide/repair/tooling.ts
var repair_tooling = __webpack_require__(42694);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/work.ts + 1 modules
var work = __webpack_require__(32942);
// EXTERNAL MODULE: ./src/posts/description-section.ts
var description_section = __webpack_require__(17739);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(71670);
// EXTERNAL MODULE: ./src/run/advance/learn.ts + 1 modules
var learn = __webpack_require__(94466);
// EXTERNAL MODULE: ./src/decide/core/boundary.ts
var boundary = __webpack_require__(58302);
// EXTERNAL MODULE: ./src/model/attempt.ts
var attempt = __webpack_require__(35024);
// EXTERNAL MODULE: ./src/model/repair.ts
var model_repair = __webpack_require__(80156);
// EXTERNAL MODULE: ./src/report/commit-message.ts
var commit_message = __webpack_require__(10579);
// EXTERNAL MODULE: ./src/work/facts/fact-check.ts
var fact_check = __webpack_require__(99362);
// EXTERNAL MODULE: ./src/work/inspection.ts + 3 modules
var inspection = __webpack_require__(88556);
// EXTERNAL MODULE: ./src/work/patches/old-tests.ts + 1 modules
var old_tests = __webpack_require__(48);
// EXTERNAL MODULE: ./src/work/repair/check-answers.ts
var check_answers = __webpack_require__(68641);
// EXTERNAL MODULE: ./src/model/agent-answers.ts
var agent_answers = __webpack_require__(21270);
// EXTERNAL MODULE: ./src/model/need.ts
var need = __webpack_require__(79797);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/work/judgment/review.ts
var judgment_review = __webpack_require__(43844);
// EXTERNAL MODULE: ./src/work/work.ts
var work_work = __webpack_require__(63676);
;// CONCATENATED MODULE: ./src/run/publish/check-words.ts










/** The tries of a result that its order accounts for. Words that would be posted as a reply are checked again. */
async function admitTries(scope, tries, tree) {
    const admitted = [];
    for (const { tool, result, item: id, ...texts } of tries) {
        const ordered = repairFor(scope, id, tool);
        if (!ordered || result === 'fixed' || result === 'held')
            continue;
        const { reason, feedback, output, patch, failedTrees } = texts;
        admitted.push((0,model_repair/* isReply */.nK)(result)
            ? await (0,check_answers/* checkWords */.iW)(scope, ordered, { id, outcome: result, note: reason, paths: [] }, tree)
            : (0,attempt/* tryOf */.xH)(ordered.item, tool, result, { reason, feedback, output, patch, failedTrees }));
    }
    return admitted;
}
const MAX_POINTS = 10;
/** The answer to a need, with what it is about taken from the order. Undefined if there is none that fits. */
async function admitAnswer(scope, answer, description) {
    const { task, head, now: at } = scope;
    switch (task.kind) {
        case 'repair':
            return undefined;
        case 'reading': {
            const given = agent_answers/* readAnswerSchema */.wh.safeParse(answer).data?.items;
            return (given &&
                task.args.posts.map(({ id, by }) => {
                    const [first, second] = given.filter((one) => one.id === id);
                    const { outcome = 'unclear', points = [] } = second ? {} : (first ?? {});
                    const asked = by === 'bot' && outcome === 'request'
                        ? points.map((point) => (0,words/* oneLine */.TN)(point, 400)).filter(Boolean)
                        : [];
                    // Points that do not fit would be lost, so the post then counts as a whole.
                    return { post: id, at, as: outcome, points: asked.length <= MAX_POINTS ? asked : [] };
                }));
        }
        case 'gate-run':
            return need/* keptAnswerSchemas */.VK[task.kind].safeParse(answer).data;
        case 'judgment': {
            const given = need/* keptAnswerSchemas */.VK.judgment.safeParse(answer).data;
            const admitted = [];
            for (const { gate, digest } of given ? task.args.gates : []) {
                const { passed = null, note = '' } = given?.find((one) => one.gate === gate.id) ?? {};
                const falsehood = await (0,fact_check/* falsehoodIn */.No)(scope, note, { tree: head, mayLack: passed !== true });
                admitted.push({
                    gate: gate.id,
                    digest,
                    head,
                    at,
                    ...(falsehood ? { passed: null, note: (0,words/* sentence */.em)(falsehood) } : { passed, note }),
                });
            }
            return given && admitted;
        }
        case 'review': {
            const review = need/* keptAnswerSchemas */.VK.review.safeParse(answer).data;
            const failure = review && (await (0,judgment_review/* falsehoodInReview */.V)(scope, review.summary, review.findings));
            const stamp = { head, at, digest: task.args.digest, description: (0,digest/* digest */.br)(description) };
            return (review && {
                ...review,
                ...stamp,
                ...(failure && { failure, summary: '', findings: [], settled: [] }),
            });
        }
    }
}
/** The repair for which a tool was ordered. Any failure that may be replayed may be settled by its replay. */
function repairFor(scope, id, tool) {
    return (0,work_work/* repairsOf */.u_)(scope).find(({ item, tools }) => item.id === id && (tools.includes(tool) || (tool === 'replay' && item.replay)));
}

;// CONCATENATED MODULE: ./src/run/publish/check-change.ts











/** Applies a patch in our own clone, and runs the whole guard on what that gives. */
async function inspect(scope, repair, onto = repair.head) {
    const { checkout } = scope;
    const { merged, patch, tree, fixes } = repair;
    const merge = merged === null ? null : await checkout.merge(repair.head, merged);
    const from = merge?.tree ?? onto;
    const applied = await checkout.importPatch(from, patch).catch((error) => {
        if (error instanceof errors/* Outage */.ad)
            throw error;
        return null;
    });
    if (applied !== tree)
        return { fixes, refusal: 'the patch does not lead to what was verified' };
    const candidate = merge && merged
        ? await (0,inspection/* mergeCandidate */.W0)({ ...scope, base: merged }, { marked: from, conflicts: merge.conflicts }, tree)
        : { from, tree, patch: await checkout.patch(from, tree) };
    const objections = await (0,inspection/* objectionsTo */.uC)(scope, candidate);
    const refusal = candidate.flaw ??
        (0,inspection/* refusalFor */.II)(scope, objections.filter(({ verdict }) => verdict === 'refuse'));
    return refusal ? { fixes, refusal } : { repair, doubts: (0,inspection/* reasonsOf */.zM)(scope, objections) };
}
/** Checks a change against the order that it answers, and words its commit. `onto` is the tree that it builds on. */
async function admit(scope, change, { onto, isHeld }) {
    const { checkout, head, settings, secrets } = scope;
    const claims = change.fixes.flatMap((claim) => {
        const ordered = repairFor(scope, claim.item, claim.tool);
        return ordered ? { ...claim, item: ordered.item, suggestion: ordered.suggestion } : [];
    });
    const asTried = claims.map(({ item, tool }) => (0,attempt/* tryOf */.xH)(item, tool, 'fixed'));
    if (claims.length < change.fixes.length) {
        return { fixes: asTried, refusal: 'it claims work that was not ordered' };
    }
    const isConflict = claims.some(({ item }) => item.kind === 'conflict');
    if (change.mergesBase && !isConflict && scope.whyNoMerge) {
        return { fixes: asTried, refusal: `it merges the base, though ${scope.whyNoMerge}` };
    }
    const merged = isConflict || change.mergesBase ? scope.base : null;
    const inspected = await inspect(scope, { head, merged, patch: change.patch, tree: change.tree, message: '', fixes: asTried }, onto);
    if ('refusal' in inspected)
        return inspected;
    const from = merged ? (await checkout.merge(head, merged)).tree : onto;
    const patch = await checkout.patch(from, change.tree);
    const changed = patch.map(({ path }) => path);
    const fixes = [];
    for (const { suggestion, ...claim } of claims) {
        const paths = claim.paths.filter((path) => changed.includes(path));
        if (paths.length === 0) {
            return { fixes: asTried, refusal: 'it claims a fix in a file that it does not change' };
        }
        const said = (0,words/* oneLine */.TN)(claim.note, check_answers/* MAX_NOTE */.EI);
        const isSound = said !== '' && !(await (0,fact_check/* falsehoodIn */.No)(scope, said, { tree: change.tree, changed }));
        const note = isSound ? said : (0,check_answers/* describePatch */.KT)(patch.filter(({ path }) => paths.includes(path)));
        fixes.push({
            ...claim,
            paths,
            note,
            passed: change.passed,
            suggester: claim.tool === 'suggestion' ? suggestion?.author : undefined,
        });
    }
    const written = fixes.flatMap(({ tool, paths }) => ((0,model_repair/* isModelsWork */.yx)(tool) ? paths : []));
    const unproven = [];
    for (const { item, proof } of fixes) {
        if (item.kind === 'failure' && proof?.outcome !== 'proven') {
            unproven.push(...(await (0,old_tests/* unprovenEdits */.J)(scope, { from, tree: change.tree, item, written })));
        }
    }
    const doubts = [
        ...new Set([
            ...inspected.doubts,
            ...(0,inspection/* reasonsOf */.zM)(scope, unproven),
            ...change.doubts.map((doubt) => (0,words/* oneLine */.TN)(doubt, 400)),
            ...reasonsToWait(scope, fixes),
        ]),
    ];
    const failed = [await checkout.treeOf(head)];
    const repair = {
        ...inspected.repair,
        message: (0,commit_message/* commitMessage */.df)(fixes, {
            type: scope.commitType,
            mergesBase: merged !== null,
            signOff: settings['sign-off'],
            secrets,
            isHeld: isHeld || doubts.length > 0,
        }),
        fixes: fixes.map((fix) => (0,attempt/* tryOf */.xH)(fix.item, fix.tool, 'fixed', {
            reason: fix.tool === 'agent' ? fix.note : '',
            summary: (0,commit_message/* fixSummary */.O0)(fix),
            failedTrees: fix.item.kind === 'failure' || fix.item.kind === 'gate' ? failed : [],
        })),
    };
    return { repair, doubts: isHeld && doubts.length === 0 ? ['the work asked for a look'] : doubts };
}
/** Why a fix waits for an `accept` even if nothing is wrong with it. */
function reasonsToWait(scope, fixes) {
    const isUnasked = ({ item, tool }) => repairFor(scope, item.id, tool)?.guidance === '';
    const lacksProof = fixes.some((fix) => fix.proof?.outcome !== 'proven' && isUnasked(fix));
    return [
        ...(scope.update && lacksProof ? [`it is not proven, and ${boundary/* KEPT_BY_BOT */.BC}`] : []),
        ...(scope.settings.fixes === 'offer' ? ['the settings say “fixes: offer”'] : []),
    ];
}
async function commitOf({ checkout }, { repair }) {
    const { head, merged, tree, message } = repair;
    const only = merged === null
        ? undefined
        : (await checkout.changes((await checkout.merge(head, merged)).tree, tree)).map(({ path }) => path);
    const parents = merged === null ? [head] : [head, merged];
    const sha = await checkout.commit(tree, parents, message);
    return {
        sha,
        tree,
        parents,
        message,
        files: await checkout.patch(head, tree, only),
        diff: await checkout.diff(head, tree, only),
    };
}

// EXTERNAL MODULE: ./src/decide/core/verdicts.ts
var verdicts = __webpack_require__(55046);
// EXTERNAL MODULE: ./src/posts/description-edit.ts
var description_edit = __webpack_require__(2178);
;// CONCATENATED MODULE: ./src/run/publish/description.ts








const CORRECTED = 'The description is corrected.';
/** Writes the description that a result offers, if a writer asked for one. Returns what came of the items that need nothing else. */
async function publishDescription(run, { scope, before, tree }, { text, items }) {
    const asking = (0,work_work/* repairsOf */.u_)(scope).filter(description_edit/* asksForDescription */.W0);
    const old = scope.description;
    if (old === null || asking.length === 0)
        return [];
    const ended = (result, reason) => asking
        .filter(({ item }) => items.includes(item.id))
        .map(({ item }) => (0,attempt/* tryOf */.xH)(item, 'agent', result, { reason }));
    const flaw = (0,description_edit/* flawOfDescription */.C8)(old, text);
    if (flaw)
        return ended('rejected', flaw);
    if ((0,description_edit/* isSameText */.cZ)(old, text)) {
        // An edit since the request is the witness of a write whose run died, or whose answer was lost.
        const { editedAt = 0 } = before.snapshot.pr;
        return asking.every(({ item }) => editedAt >= (item.askedAt ?? Infinity))
            ? ended('answered', CORRECTED)
            : ended('rejected', 'it left the description as it was');
    }
    const added = text.split('\n').filter((line) => !old.includes(line.trim()));
    if (await (0,fact_check/* falsehoodIn */.No)(scope, added.join('\n'), { tree })) {
        return ended('rejected', 'its description named a file, line or commit that does not exist');
    }
    // `accept` can release only a patch, so this text has nothing to wait for.
    if (scope.settings.fixes === 'offer') {
        return ended('stuck', 'the settings say “fixes: offer”, so a person has to edit the description');
    }
    // GitHub has no conditional edit, so the text is compared on the last read before the write.
    await run.pr.readAgain();
    const now = { decision: await (0,learn/* learn */.n)(run), snapshot: run.pr.snapshot };
    if (!mayStillPush(before, now, items))
        return [];
    const { body: current } = now.snapshot.pr;
    if ((0,description_section/* withoutSection */.qJ)(current).trim() !== old) {
        return ended('rejected', 'someone edited the description meanwhile');
    }
    const section = (0,description_section/* sectionOf */.ZE)(current);
    const body = section === null ? text.trim() : (0,description_section/* withSection */.iG)(text.trim(), section);
    const { outcome, detail } = await run.performer.perform((0,verdicts/* effect */.QZ)(now, 'correct the description', { kind: 'edit-description', body }, [old, text]), now.snapshot);
    if (outcome === 'done' || outcome === 'shadowed') {
        return ended('answered', CORRECTED);
    }
    return outcome === 'refused' ? ended('stuck', `GitHub refused the description: ${detail}`) : [];
}

// EXTERNAL MODULE: ./src/text/diff/hunks.ts
var hunks = __webpack_require__(82250);
// EXTERNAL MODULE: ./src/posts/suggestion.ts
var suggestion = __webpack_require__(95243);
;// CONCATENATED MODULE: ./src/posts/line-edits.ts


/** A file's change as suggestions. Null if it cannot be written that way. */
function lineEditsOf({ path, added, removed }, before, after) {
    const [old, fresh] = [before.split('\n'), after.split('\n')];
    const [addedAt, removedAt] = [added, removed].map((lines) => new Set(lines.map(({ number }) => number)));
    const edits = [];
    for (let [from, to] = [1, 1]; from <= old.length; from++, to++) {
        const [startLine, first] = [from, to];
        while (removedAt?.has(from))
            from++;
        while (addedAt?.has(to))
            to++;
        const lines = fresh.slice(first - 1, to - 1);
        if (from > startLine)
            edits.push({ path, startLine, line: from - 1, lines });
        else if (lines.length > 0) {
            // An insertion has no line of its own, so it takes a neighbour along.
            const line = Math.max(1, from - 1);
            const kept = old[line - 1] ?? '';
            edits.push({
                path,
                startLine: line,
                line,
                lines: from > 1 ? [kept, ...lines] : [...lines, kept],
            });
        }
    }
    return (0,suggestion/* applySuggestions */.EB)(before, edits) === after ? edits : null;
}
/** GitHub takes a review comment only on lines that one hunk of the PR's diff shows. */
function isInDiff({ startLine, line }, diff) {
    return (0,hunks/* hunksOf */.Hs)(diff).some(({ newStart, newLines }) => startLine >= newStart && line < newStart + newLines);
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/posts/marker.ts + 1 modules
var marker = __webpack_require__(85177);
;// CONCATENATED MODULE: ./src/report/offer.ts



/** GitHub takes 65,536 characters. */
const MAX_PATCH = 60_000;
function introduction({ marker, summaries }, how) {
    return (0,markdown/* paragraphs */.qN)(`Here is a fix for ${(0,words/* short */.h0)(marker.head)}, which could not be pushed to the fork. ${how}`, (0,markdown/* bullets */.e5)([...new Set(summaries)].slice(0, 10).map((line) => (0,markdown/* inlineNote */.WG)(line))));
}
function offerAsSuggestions(offer, edits) {
    const how = edits.length > 1
        ? 'Please commit all suggestions as one batch.'
        : 'Please commit the suggestion.';
    return {
        kind: 'suggest',
        body: (0,marker/* withMarker */.Pe)(offer.marker, introduction(offer, how)),
        comments: edits.map(({ lines, ...place }) => ({
            ...place,
            // An empty block deletes the lines, and a block with an empty line does not.
            body: (0,marker/* withMarker */.Pe)(offer.marker, lines.length > 0 ? (0,markdown/* fenced */.OF)(`${lines.join('\n')}\n`, 'suggestion') : '```suggestion\n```'),
        })),
    };
}
/** `patch` is in base64, and stays so unless a comment can show it byte for byte. Null if it is too large. */
function offerAsPatch(offer, patch, isPlain) {
    const script = isPlain
        ? `git apply --index <<'END'\n${Buffer.from(patch, 'base64').toString()}END`
        : `base64 -d <<'END' | git apply --index\n${patch.replace(/.{1,76}/g, '$&\n')}END`;
    if (script.length > MAX_PATCH)
        return null;
    const how = 'Please run this on your branch, then commit and push.';
    const body = (0,markdown/* paragraphs */.qN)(introduction(offer, how), (0,markdown/* fenced */.OF)(script, isPlain ? 'diff' : 'sh'));
    return { kind: 'comment', body: (0,marker/* withMarker */.Pe)(offer.marker, body) };
}

// EXTERNAL MODULE: ./src/text/secrets.ts
var secrets = __webpack_require__(99690);
;// CONCATENATED MODULE: ./src/run/publish/offer.ts





const MAX_SUGGESTIONS = 10;
/** Gives a fork's author the fix that could not be pushed. False if no post can carry it. */
async function offerToAuthor(run, scope, { head, merged, tree, fixes }) {
    if (merged !== null)
        return false;
    const offer = {
        marker: { kind: 'offer', head, items: fixes.map(({ item }) => item) },
        summaries: fixes.flatMap(({ summary }) => summary ?? []),
    };
    const patch = await scope.checkout.exportPatch(head, tree);
    const text = Buffer.from(patch, 'base64').toString();
    // A post would lose or mask such characters, or have another bot act on them.
    const isPlain = !/[\r\0\ufffd]|^GIT binary patch/m.test(text) &&
        !(0,markdown/* callsBot */.b6)(text) &&
        (0,secrets/* redact */.E$)(text, scope.secrets) === text;
    const edits = isPlain && !/^old mode/m.test(text) ? await suggestible(scope, tree) : null;
    const writes = [edits && offerAsSuggestions(offer, edits), offerAsPatch(offer, patch, isPlain)];
    for (const write of writes.filter((one) => one !== null)) {
        const posting = (0,verdicts/* effect */.QZ)(run.pr, 'give the fix to the author', write, [head, tree]);
        const { outcome } = await run.performer.perform(posting, run.pr.snapshot);
        if (outcome !== 'refused')
            return true;
    }
    return false;
}
/** The change as suggestions, if all of it fits into some. */
async function suggestible({ checkout, head, files }, tree) {
    const all = [];
    for (const file of await checkout.patch(head, tree)) {
        const [before, after] = [
            await checkout.read(head, file.path),
            await checkout.read(tree, file.path),
        ];
        const diff = files.find(({ path }) => path === file.path)?.patch;
        const edits = before &&
            after &&
            file.mode !== '120000' &&
            lineEditsOf(file, before.toString(), after.toString());
        if (!diff || !edits || !edits.every((edit) => isInDiff(edit, diff)))
            return null;
        all.push(...edits);
    }
    return all.length <= MAX_SUGGESTIONS ? all : null;
}

// EXTERNAL MODULE: ./src/run/publish/order.ts
var publish_order = __webpack_require__(56977);
;// CONCATENATED MODULE: ./src/run/publish/publish.ts













/** Meets a need that takes a command or a model. The snapshot is minutes old afterwards. */
async function learnByWork(run, decision, need) {
    const order = await (0,publish_order/* orderFor */.c)(run, decision, need);
    const result = await carryOut(run, decision, order);
    if (result)
        await keepAnswer(run, need, { order, result });
}
async function keepAnswer(run, need, { order, result }) {
    const scope = await scopeOf(run, order, need.kind === 'judgment' || need.kind === 'review');
    const description = order.description ?? (0,description_section/* withoutSection */.qJ)(run.pr.snapshot.pr.body).trim();
    const answer = await admitAnswer(scope, result.answer, description);
    if (answer !== undefined)
        (0,learn/* remember */.k)(run, need, answer);
}
/** Repairs the head, or takes the patch that a writer has accepted. Returns the new head, if one was pushed. */
async function repairAndPush(run, decision) {
    const { release, repairs } = decision;
    const order = await (0,publish_order/* orderFor */.c)(run, decision, { kind: 'repair', repairs: release ? [] : repairs });
    if (release) {
        // The writer has accepted what the guard has doubts about. What it refuses stays refused.
        const scope = await scopeOf(run, order);
        return push(run, { scope, decision }, await inspect(scope, release));
    }
    const result = await carryOut(run, decision, order);
    return result && publish(run, decision, { order, result });
}
async function carryOut(run, { rights }, order) {
    if (rights.worksApart)
        throw new Error('This work must not run beside a token that can write.');
    return receive(run, order, await (await run.worker()).carryOut(order));
}
const ERRORS = { outage: errors/* Outage */.ad, user: errors/* UserError */.yo, internal: Error };
/** Counts what a result has cost. Returns it if it answers the order. */
function receive(run, order, data) {
    const result = work/* workResultSchema */.O.parse(data);
    for (const call of result.calls)
        run.record({ type: 'model-call', ...call });
    if (result.error)
        throw new ERRORS[result.error.kind](result.error.message);
    if (result.head !== order.head)
        return null;
    const { obstacle } = result;
    if (obstacle)
        run.obstruct(obstacle.what, obstacle.reason, obstacle.output);
    return result;
}
async function scopeOf(run, order, readsHead = true) {
    const checkout = await run.clone();
    if (readsHead)
        await checkout.fetch(order.head);
    return { ...order, checkout, secrets: run.host.secrets };
}
/** Pushes, holds or records what came of a repair. Returns the new head, if there is one. */
async function publish(run, decision, { order, result }) {
    const { snapshot } = run.pr;
    const scope = await scopeOf(run, order);
    const change = result.change && (await admit(scope, result.change, { onto: order.head, isHeld: false }));
    const onto = change && 'repair' in change ? change.repair.tree : order.head;
    recordTries(run, await admitTries(scope, result.tries, onto));
    if (change && 'doubts' in change && change.doubts.length > 0) {
        hold(run, change, order.head);
        return null;
    }
    const pushed = change ? await push(run, { scope, decision }, change) : null;
    // A held patch builds on the other fixes, so it is of no use unless they were pushed.
    if (result.held && (pushed || !change)) {
        hold(run, await admit(scope, result.held, { onto, isHeld: true }), pushed ?? order.head);
    }
    // A description may tell of the other fixes, so it is only written once they are pushed.
    if (result.description && !result.held && (pushed || !change)) {
        const head = { ...snapshot.head, sha: pushed ?? order.head };
        const before = { decision, snapshot: { ...snapshot, head } };
        recordTries(run, await publishDescription(run, { scope, before, tree: onto }, result.description));
    }
    return pushed;
}
function hold(run, change, head) {
    if ('refusal' in change) {
        recordRefusal(run, change);
        return;
    }
    const { repair, doubts } = change;
    const id = Number.parseInt(run.host.run);
    run.record({
        type: 'held',
        repair: { ...repair, head },
        reasons: [...doubts],
        heldAt: run.pr.snapshot.now,
        // A run at a terminal has no page.
        runUrl: Number.isNaN(id) ? undefined : runUrlOf(run.pr.snapshot, id),
    });
    recordTries(run, repair.fixes.map((fix) => ({
        ...fix,
        result: 'held',
        reason: (0,words/* listOf */.c3)(doubts, 3),
        summary: undefined,
    })));
}
function recordRefusal(run, { fixes, refusal }) {
    recordTries(run, fixes.map((fix) => ({ ...fix, result: 'stuck', reason: refusal, summary: undefined })));
}
function recordTries(run, tries, commit = null) {
    const tooling = (0,repair_tooling/* toolingOf */.S)(run.settings);
    for (const tried of tries)
        run.record({ type: 'attempt', ...tried, tooling, commit });
}
/** Pushes a change if the PR still allows that. Returns the new head, if there is one. */
async function push(run, { scope, decision }, change) {
    if ('refusal' in change) {
        recordRefusal(run, change);
        return null;
    }
    const { pr, performer } = run;
    const { head, fixes } = change.repair;
    const commit = await commitOf(scope, change);
    const before = { snapshot: pr.snapshot, decision };
    await pr.readAgain();
    const now = { decision: await (0,learn/* learn */.n)(run), snapshot: pr.snapshot };
    if (!mayStillPush(before, now, fixes.map(({ item }) => item))) {
        return null;
    }
    const summary = `push “${(0,words/* oneLine */.TN)(commit.message.split('\n', 1).join(''))}”`;
    const effect = {
        write: { kind: 'push', commit },
        key: `push:${head}:${commit.tree}`,
        head,
        summary,
    };
    const { outcome, detail } = now.decision.rights.mayPush
        ? await performer.perform(effect, pr.snapshot)
        : { outcome: 'refused', detail: 'The fork takes no push from here.' };
    if (outcome === 'refused' &&
        !(scope.isFork && (await offerToAuthor(run, scope, change.repair)))) {
        run.obstruct('push', `GitHub refused the push: ${detail}`, commit.diff.slice(0, 20_000));
    }
    if (outcome === 'done')
        recordTries(run, fixes, detail);
    if (outcome === 'shadowed') {
        recordTries(run, fixes, commit.sha);
        await performer.performAll((0,decide/* effectsAfterPush */.N)(run.inputs, commit).map((one) => [{ ...one, head }]), pr.snapshot);
    }
    return outcome === 'done' ? detail : null;
}
function runUrlOf({ pr }, run) {
    return pr.url.replace(/\/pull\/\d+$/, `/actions/runs/${run}`);
}


/***/ })

};
