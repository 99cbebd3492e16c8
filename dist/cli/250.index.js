export const id = 250;
export const ids = [250];
export const modules = {

/***/ 8250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  learnByWork: () => (/* binding */ learnByWork),
  publish: () => (/* binding */ publish),
  repairAndPush: () => (/* binding */ repairAndPush)
});

// EXTERNAL MODULE: ./src/decide/core/rights.ts
var core_rights = __webpack_require__(5083);
// EXTERNAL MODULE: ./src/decide/decide.ts + 42 modules
var decide = __webpack_require__(5524);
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
var repair_tooling = __webpack_require__(2694);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/model/attempt.ts
var attempt = __webpack_require__(5024);
// EXTERNAL MODULE: ./src/model/entry.ts
var entry = __webpack_require__(4165);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(9452);
// EXTERNAL MODULE: ./src/model/need.ts
var need = __webpack_require__(9797);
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
var proof = __webpack_require__(1159);
// EXTERNAL MODULE: ./src/model/repair.ts
var repair = __webpack_require__(156);
// EXTERNAL MODULE: ./src/model/settings.ts
var model_settings = __webpack_require__(4692);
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
    settings: model_settings/* settingsSchema */.dP,
    head: schemas/* string */.YjP(),
    base: schemas/* string */.YjP(),
    branches: schemas/* object */.Ikc({ head: schemas/* string */.YjP(), base: schemas/* string */.YjP() }),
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

// EXTERNAL MODULE: ./src/posts/description-section.ts
var description_section = __webpack_require__(7739);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/run/advance/learn.ts + 1 modules
var learn = __webpack_require__(4466);
// EXTERNAL MODULE: ./src/report/commit-message.ts
var commit_message = __webpack_require__(579);
// EXTERNAL MODULE: ./src/work/facts/fact-check.ts
var fact_check = __webpack_require__(9362);
// EXTERNAL MODULE: ./src/work/inspection.ts + 3 modules
var inspection = __webpack_require__(3307);
// EXTERNAL MODULE: ./src/work/patches/old-tests.ts
var old_tests = __webpack_require__(1253);
// EXTERNAL MODULE: ./src/work/repair/check-answers.ts
var check_answers = __webpack_require__(8641);
// EXTERNAL MODULE: ./src/model/agent-answers.ts
var agent_answers = __webpack_require__(1270);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(11);
// EXTERNAL MODULE: ./src/work/judgment/review.ts
var judgment_review = __webpack_require__(3844);
// EXTERNAL MODULE: ./src/work/work.ts
var work = __webpack_require__(3676);
;// CONCATENATED MODULE: ./src/run/publish/check-words.ts










/** The tries of a result that its order accounts for. Words that would be posted as a reply are checked again. */
async function admitTries(scope, tries, tree) {
    const admitted = [];
    for (const { tool, result, item: id, ...texts } of tries) {
        const ordered = repairFor(scope, id, tool);
        if (!ordered || result === 'fixed' || result === 'held')
            continue;
        const { reason, feedback, output, patch, failedTrees } = texts;
        admitted.push((0,repair/* isReply */.nK)(result)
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
    return (0,work/* repairsOf */.u_)(scope).find(({ item, tools }) => item.id === id && (tools.includes(tool) || (tool === 'replay' && item.replay)));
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
    if (change.mergesBase && !isConflict && (0,model_settings/* whyNoMerge */.Ye)(settings)) {
        return { fixes: asTried, refusal: 'it merges the base, which the settings forbid' };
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
    const written = fixes.flatMap(({ tool, paths }) => (tool === 'agent' ? paths : []));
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
var verdicts = __webpack_require__(5046);
// EXTERNAL MODULE: ./src/posts/description-edit.ts
var description_edit = __webpack_require__(2178);
;// CONCATENATED MODULE: ./src/run/publish/description.ts








/** Writes the description that a result offers, if a writer asked for one. Returns what came of the items that need nothing else. */
async function publishDescription(run, { scope, before, tree }, { text, items }) {
    const asking = (0,work/* repairsOf */.u_)(scope).filter(description_edit/* asksForDescription */.W0);
    const old = scope.description;
    if (old === null || asking.length === 0)
        return [];
    const ended = (result, reason) => asking
        .filter(({ item }) => items.includes(item.id))
        .map(({ item }) => (0,attempt/* tryOf */.xH)(item, 'agent', result, { reason }));
    const flaw = (0,description_edit/* flawOfDescription */.C8)(old, text);
    if (flaw)
        return ended('rejected', flaw);
    const added = text.split('\n').filter((line) => !old.includes(line.trim()));
    if (await (0,fact_check/* falsehoodIn */.No)(scope, added.join('\n'), { tree })) {
        return ended('rejected', 'its description named a file, line or commit that does not exist');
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
        return ended('answered', 'The description is corrected.');
    }
    return outcome === 'refused' ? ended('stuck', `GitHub refused the description: ${detail}`) : [];
}

// EXTERNAL MODULE: ./src/decide/repair/spending.ts
var repair_spending = __webpack_require__(8862);
// EXTERNAL MODULE: ./src/github/changes.ts + 1 modules
var changes = __webpack_require__(1199);
// EXTERNAL MODULE: ./src/github/logs.ts + 1 modules
var logs = __webpack_require__(9677);
// EXTERNAL MODULE: ./src/model/actor.ts
var actor = __webpack_require__(5768);
// EXTERNAL MODULE: ./src/model/time.ts
var time = __webpack_require__(816);
// EXTERNAL MODULE: ./src/posts/title.ts
var title = __webpack_require__(7545);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(5582);
// EXTERNAL MODULE: ./src/run/meet.ts
var meet = __webpack_require__(98);
;// CONCATENATED MODULE: ./src/run/publish/order.ts











/** Writes down all that a task needs. */
async function orderFor(run, decision, task) {
    const { host, settings, pr: { snapshot }, } = run;
    const { record, manifest, protectedPaths, gates, repairs } = decision;
    const usesModel = task.kind === 'repair'
        ? task.repairs.some(({ tools }) => tools.includes('agent'))
        : task.kind !== 'gate-run';
    const needsFiles = task.kind !== 'gate-run' && task.kind !== 'reading';
    const tooling = (0,repair_tooling/* toolingOf */.S)(settings);
    return {
        task,
        settings,
        manifest,
        protectedPaths,
        head: snapshot.head.sha,
        base: snapshot.base.sha,
        branches: { head: snapshot.head.ref, base: snapshot.base.ref },
        ...(await logsFor(run, decision, task)),
        now: snapshot.now,
        commits: snapshot.commits.map(({ sha, message }) => ({ sha, message })),
        files: needsFiles ? await (0,changes/* readPrFiles */.UA)(host.github, snapshot.pr.number) : [],
        description: await descriptionFor(run, task),
        commitType: (0,title/* unreleasedTypeOf */.s)(snapshot.pr.title),
        isRed: gates.some(({ concern }) => concern === 'red-ci') ||
            repairs.some(({ item }) => item.kind === 'gate'),
        tries: record.tries.map((tried) => tried.tooling === tooling ? tried : { ...tried, failedTrees: [] }),
        ruledOut: record.ruledOut,
        reviews: record.reviews,
        tokens: usesModel ? await tokensLeft(run, record) : 0,
    };
}
async function descriptionFor(run, task) {
    const { author, id, body } = run.pr.snapshot.pr;
    const text = (0,description_section/* withoutSection */.qJ)(body).trim();
    if (task.kind === 'review')
        return task.args.descriptionTrusted ? text : null;
    const isAskedFor = task.kind === 'repair' && task.repairs.some(description_edit/* asksForDescription */.W0);
    if (!isAskedFor || text.length > description_edit/* MAX_DESCRIPTION */.o1)
        return null;
    const isTrusted = author.bot
        ? (0,actor/* isCloudAgent */.hV)(author)
        : await (0,meet/* meet */.A)(await run.needs(), {
            kind: 'permission',
            args: { login: author.login, text: id },
        });
    return isTrusted ? text : null;
}
/** Other PRs spend from the same budget, so this is read anew for each order. */
async function tokensLeft(run, { spending }) {
    const args = { pr: run.pr.snapshot.pr.number, day: (0,time/* dayOf */.kb)(run.host.github.now) };
    const elsewhere = await (0,meet/* meet */.A)(await run.needs(), { kind: 'tokens-elsewhere', args });
    return (0,repair_spending/* tighterBudget */.b)(run.settings, (0,fold/* tokensOn */.ky)(args.day, spending), elsewhere ?? 0).left;
}
async function logsFor({ host: { github } }, { greenJobs }, task) {
    const items = task.kind === 'repair' ? task.repairs.map(({ item }) => item) : [];
    const found = { logs: {}, greenJobs: [] };
    for (const { id } of items.flatMap(({ replay }) => replay?.job ?? [])) {
        const log = await (0,logs/* readSteps */.I$)(github, id);
        if (log)
            found.logs[id] = log;
    }
    for (const job of items.some(({ kind }) => kind === 'finding' || kind === 'conflict')
        ? greenJobs
        : []) {
        const log = await (0,logs/* readSteps */.I$)(github, job.id);
        if (log)
            found.greenJobs.push({ ...job, log });
    }
    return found;
}

;// CONCATENATED MODULE: ./src/run/publish/publish.ts













/** Meets a need that takes a command or a model. The snapshot is minutes old afterwards. */
async function learnByWork(run, decision, need) {
    const order = await orderFor(run, decision, need);
    const result = await carryOut(run, order);
    if (!result)
        return;
    const scope = await scopeOf(run, order, need.kind === 'judgment' || need.kind === 'review');
    const answer = await admitAnswer(scope, result.answer, (0,description_section/* withoutSection */.qJ)(run.pr.snapshot.pr.body).trim());
    if (answer !== undefined)
        (0,learn/* remember */.k)(run, need, answer);
}
/** Repairs the head, or takes the patch that a writer has accepted. Returns the new head, if one was pushed. */
async function repairAndPush(run, decision) {
    const { release, repairs } = decision;
    const order = await orderFor(run, decision, { kind: 'repair', repairs: release ? [] : repairs });
    if (release) {
        // The writer has accepted what the guard has doubts about. What it refuses stays refused.
        const scope = await scopeOf(run, order);
        return push(run, { scope, decision }, await inspect(scope, release));
    }
    const result = await carryOut(run, order);
    return result && publish(run, decision, { order, result });
}
async function carryOut(run, order) {
    const rights = (0,core_rights/* rightsOf */.D)(run.pr);
    if (!rights.mayRunCode)
        throw new Error("A fork's code must never be checked out.");
    return receive(run, order, await (await run.worker()).carryOut(order));
}
const ERRORS = { outage: errors/* Outage */.ad, user: errors/* UserError */.yo, internal: Error };
/** Counts what a result has cost. Returns it if it answers the order. */
function receive(run, order, data) {
    const result = workResultSchema.parse(data);
    for (const call of result.calls)
        run.record({ type: 'model-call', ...call });
    if (result.error)
        throw new ERRORS[result.error.kind](result.error.message);
    if (result.head !== order.head)
        return null;
    if (result.obstacle) {
        run.record({ type: 'obstacle', ...result.obstacle, tooling: (0,repair_tooling/* toolingOf */.S)(run.settings) });
    }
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
    run.record({
        type: 'held',
        repair: { ...repair, head },
        reasons: [...doubts],
        heldAt: run.pr.snapshot.now,
        runUrl: runUrlOf(run),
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
    const { outcome, detail } = await performer.perform(effect, pr.snapshot);
    if (outcome === 'refused') {
        run.record({
            type: 'obstacle',
            what: 'push',
            reason: `GitHub refused the push: ${detail}`,
            output: commit.diff.slice(0, 20_000),
            tooling: (0,repair_tooling/* toolingOf */.S)(run.settings),
        });
    }
    if (outcome === 'done')
        recordTries(run, fixes, detail);
    if (outcome === 'shadowed') {
        recordTries(run, fixes, commit.sha);
        await performer.performAll((0,decide/* effectsAfterPush */.N)(run.inputs, commit).map((one) => [{ ...one, head }]), pr.snapshot);
    }
    return outcome === 'done' ? detail : null;
}
/** A run at a terminal has no page. */
function runUrlOf({ host, pr }) {
    const id = /^(\d+)\.\d+$/.exec(host.run)?.[1];
    return id && pr.snapshot.pr.url.replace(/\/pull\/\d+$/, `/actions/runs/${id}`);
}


/***/ })

};
