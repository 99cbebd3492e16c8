export const id = 256;
export const ids = [256];
export const modules = {

/***/ 84256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Worker: () => (/* binding */ Worker)
});

// EXTERNAL MODULE: ./src/manifest/command-list.ts
var command_list = __webpack_require__(8921);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/agent-answers.ts
var agent_answers = __webpack_require__(21270);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(71670);
// EXTERNAL MODULE: ./src/work/agents/briefing.ts
var briefing = __webpack_require__(67330);
// EXTERNAL MODULE: ./src/work/facts/fact-check.ts
var fact_check = __webpack_require__(99362);
;// CONCATENATED MODULE: ./src/work/judgment/judge.ts




/** An answer that fails the fact check is sent back once. */
const CALLS = 2;
/** Judges gates in a read-only call of its own. A pass counts only with citations that exist. */
async function judgeGates(work, { head, gates }) {
    const settled = new Map();
    const problems = new Map();
    for (let call = 0; call < CALLS && settled.size < gates.length; call++) {
        const open = gates.filter(({ gate }) => !settled.has(gate.id));
        const items = [];
        for (const { gate, earlier } of open) {
            const before = earlier && {
                passed: earlier.passed,
                note: earlier.note,
                changedSince: await (0,briefing/* changedSince */.$A)(work, earlier.head),
            };
            items.push({
                id: gate.id,
                title: gate.title,
                detail: gate.body,
                why: gate.why,
                earlier: before,
                rejected: problems.get(gate.id),
            });
        }
        const reply = await work.bench.ask(await (0,briefing/* briefFor */.cc)(work, 'judge', { items }), agent_answers/* judgeAnswerSchema */.FE);
        for (const { gate } of open) {
            const judgment = 'answer' in reply ? reply.answer.items.find(({ id }) => id === gate.id) : undefined;
            const failure = 'failure' in reply ? reply.failure : 'it gave no verdict';
            const result = judgment ? await judge_confirm(work, judgment) : failure;
            if (typeof result === 'string')
                problems.set(gate.id, result);
            else
                settled.set(gate.id, result);
        }
        if ('failure' in reply && !reply.mendable)
            break;
    }
    return gates.map(({ gate: { id }, digest }) => ({
        gate: id,
        digest,
        head,
        at: work.now,
        ...(settled.get(id) ?? {
            passed: null,
            note: (0,words/* sentence */.em)(`The agent's answer was of no use: ${problems.get(id) ?? ''}`),
        }),
    }));
}
async function judge_confirm(work, { outcome, note, citations }) {
    const tree = work.head;
    const text = (0,words/* oneLine */.TN)(note, 600);
    if (await (0,fact_check/* falsehoodIn */.No)(work, text, { tree, mayLack: outcome === 'failed' })) {
        return 'its note names a file, line or commit that does not exist';
    }
    if (outcome === 'failed')
        return { passed: false, note: text };
    if (citations.length === 0)
        return 'it passed the gate without citing a file and line';
    for (const { path, line } of citations) {
        if (!(await (0,fact_check/* anyHasLine */.zV)(work, tree, [path], line))) {
            return 'it cited a file or line that does not exist';
        }
    }
    return {
        passed: true,
        note: `${text} (${(0,words/* listOf */.c3)(citations.map(({ path, line }) => (0,words/* place */.ik)(path, line)))})`.trim(),
    };
}

// EXTERNAL MODULE: ./src/work/limits.ts
var limits = __webpack_require__(42265);
// EXTERNAL MODULE: ./src/work/obstructed.ts
var obstructed = __webpack_require__(20504);
;// CONCATENATED MODULE: ./src/work/judgment/read-posts.ts



const NO_PROJECT = {
    version: 1,
    intent: null,
    instructions: {},
    protectedPaths: [],
    files: [],
    diff: '',
};
/** Has the model sort posts. It sees them and nothing else. A call that fails reads none of them. */
async function readPosts(bench, posts) {
    const reply = await bench
        .ask({ ...NO_PROJECT, task: 'read', items: posts }, agent_answers/* readAnswerSchema */.wh)
        .catch((error) => {
        if (error instanceof obstructed/* Obstructed */.y || error instanceof limits/* OutOfTokens */.Wg)
            return null;
        throw error;
    });
    return reply && 'answer' in reply ? reply.answer : { items: [] };
}

// EXTERNAL MODULE: ./src/work/judgment/review.ts
var review = __webpack_require__(43844);
// EXTERNAL MODULE: ./src/work/ran.ts
var ran = __webpack_require__(6096);
// EXTERNAL MODULE: ./src/model/attempt.ts
var model_attempt = __webpack_require__(35024);
// EXTERNAL MODULE: ./src/work/replay/plans.ts
var plans = __webpack_require__(83977);
// EXTERNAL MODULE: ./src/work/work.ts
var work_work = __webpack_require__(63676);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/guard/litter.ts
var litter = __webpack_require__(74473);
// EXTERNAL MODULE: ./src/guard/tests/languages.ts
var languages = __webpack_require__(5720);
// EXTERNAL MODULE: ./src/work/replay/judges.ts
var judges = __webpack_require__(14197);
// EXTERNAL MODULE: ./src/work/replay/verify.ts + 1 modules
var verify = __webpack_require__(33197);
;// CONCATENATED MODULE: ./src/work/patches/scratch-files.ts





const SCRATCH = /(?:^|[/._-])(?:notes?|plan|todo|scratch|debug|tmp|temp|output|repro(?:duce)?|summary|analysis)(?:[._-][^/]*|\d*)$|\.(?:log|out|patch|diff)$|^(?:te?mp|scratch)\//i;
/**
 * Takes the agent's notes, captured output and debugging scripts out of its edits. A new file stays if the
 * request or another edit names it, or if a failed check only passes with it.
 */
async function withoutScratch(work, { from, tree }, listed, items) {
    const { checkout } = work;
    const patch = await checkout.patch(from, tree);
    const added = patch.filter(({ change, mode }) => change === 'added' && mode.startsWith('100'));
    if (added.length === 0)
        return { tree, leftOut: [] };
    const kinds = new Set((await checkout.paths(from)).map(kindOf));
    const fitsIn = (path) => path.includes('/') && kinds.has(kindOf(path));
    const isAmongTests = (path) => (0,languages/* isTestFile */.hl)(path) && path.includes('/');
    const isScratch = (path) => (SCRATCH.test(path) || (0,litter/* isBuildOutput */.ww)(path)) &&
        !isAmongTests(path) &&
        !(listed.includes(path) && (fitsIn(path) || !SCRATCH.test(path)));
    const isUnclaimed = (path) => listed.length > 0 && !listed.includes(path) && !fitsIn(path) && !isAmongTests(path);
    const doubted = new Set(added.filter(({ path }) => isScratch(path) || isUnclaimed(path)));
    const kept = new Set(patch.filter((file) => !doubted.has(file)));
    const keepNamedIn = (text, isNamed) => {
        for (const file of doubted) {
            if (isNamed(text, file.path) && doubted.delete(file))
                kept.add(file);
        }
    };
    for (const { kind, detail } of items) {
        if (kind !== 'failure') {
            keepNamedIn(detail, (text, path) => text.includes(external_node_path_.posix.basename(path)));
        }
    }
    for (const file of kept)
        keepNamedIn(textOf(file), refersTo);
    const all = [...doubted].map(({ path }) => path);
    if (all.length === 0)
        return { tree, leftOut: [] };
    const proofs = items.flatMap((item) => (0,judges/* proofOf */.o)(work, item) ?? []);
    let best = { tree, leftOut: all, passes: -1 };
    for (const leftOut of [all, all.filter(isScratch), []]) {
        const lean = await checkout.graft(tree, from, leftOut);
        let passes = 0;
        for (const proof of proofs)
            passes += Number((await (0,verify/* tryAgain */.QC)(work, lean, proof)).passed);
        if (passes > best.passes)
            best = { tree: lean, leftOut, passes };
        if (passes === proofs.length)
            break;
    }
    return best;
}
function kindOf(path) {
    return `${external_node_path_.posix.dirname(path)}/*${external_node_path_.posix.extname(path)}`;
}
function textOf({ added }) {
    return added.map(({ text }) => text).join('\n');
}
/** An import mostly leaves out the extension, and may name a folder for its index. */
function refersTo(text, path) {
    const { base, name, dir } = external_node_path_.posix.parse(path);
    const module = /^(?:index|mod|__init__)$/.test(name) ? external_node_path_.posix.basename(dir) : name;
    const imports = text
        .split('\n')
        .filter((line) => /\b(?:import|from|require\w*|use|mod|include|source)\b/.test(line));
    return text.includes(base) || imports.some((line) => line.split(/[^\w-]+/).includes(module));
}

// EXTERNAL MODULE: ./src/work/repair/check-answers.ts
var check_answers = __webpack_require__(68641);
// EXTERNAL MODULE: ./src/posts/description-edit.ts
var description_edit = __webpack_require__(2178);
;// CONCATENATED MODULE: ./src/work/repair/description.ts


/** Takes the PR description that the agent offers, if an item asked for one. Returns the repairs that still need an edit to a file. */
function takeDescription(work, progress, { open, answers, from, tree }, text) {
    const claimOf = ({ item }) => answers.find(({ id, outcome }) => id === item.id && outcome === 'fixed');
    const asking = open.filter((repair) => (0,description_edit/* asksForDescription */.W0)(repair) && claimOf(repair));
    if (work.description === null || text === '' || asking.length === 0)
        return open;
    // If no other item claims the agent's edits, they were made for the items that ask for a description.
    const ownsEdits = tree !== from && !open.some((repair) => !asking.includes(repair) && claimOf(repair));
    const inWords = ownsEdits ? [] : asking.filter((repair) => claimOf(repair)?.paths.length === 0);
    const reason = (0,description_edit/* flawOfDescription */.C8)(work.description, text);
    if (reason) {
        progress.tries.push(...inWords.map(({ item }) => (0,model_attempt/* tryOf */.xH)(item, 'agent', 'rejected', { reason })));
    }
    else {
        const items = [...(progress.description?.items ?? []), ...inWords.map(({ item }) => item.id)];
        progress.description = { text, items };
    }
    return open.filter((repair) => !inWords.includes(repair));
}

// EXTERNAL MODULE: ./src/work/replay/generated.ts
var generated = __webpack_require__(20864);
// EXTERNAL MODULE: ./src/work/replay/reproduce.ts
var reproduce = __webpack_require__(52810);
;// CONCATENATED MODULE: ./src/work/repair/editing.ts




/**
 * Lays a tree out for a fixer, with the dependencies installed by `setup-command` or else by one of CI's jobs.
 * Returns how `setup-command` ended on the head.
 */
async function prepareToEdit(work, tree) {
    const { trials, judges, settings } = work;
    const head = await trials.treeOf(work.head);
    const setup = settings['setup-command'] === null ? null : await trials.setUp(head);
    if (setup)
        await (0,reproduce/* requireSetUp */.L1)(work, setup);
    const [green] = judges.greenJobs;
    const install = green && (() => trials.job(head, green.plan, { judgesLast: false }));
    await trials.forEditing(tree, { install });
    return setup;
}
/** Runs `fix-command` on a tree, and returns the tree with what it has changed. */
async function format(work, progress, tree) {
    const { checkout, trials } = work;
    const script = work.settings['fix-command'];
    if (script === null || progress.obstacle)
        return { tree, output: '' };
    const setup = await prepareToEdit(work, tree);
    let output = '';
    const rewrite = async (on) => {
        // A fixer exits with an error when it could not fix everything, and what it did fix still counts.
        const ran = await trials.tool(script, {
            prepare: () => trials.forEditing(on),
            isUntouched: trials.isUntouched(on),
        });
        if (on === tree && !ran.passed)
            output = ran.output;
        if (on === tree && ran.lacksTool && setup?.passed !== false) {
            progress.obstacle = new obstructed/* Obstructed */.y('fix', 'fix-command needs a tool that the workflow does not install.', ran.output);
        }
        return checkout.takeRewritten(on);
    };
    const left = await rewrite(tree);
    // The formatter's changes to the PR's own files are all kept, even those that it makes on the base too.
    const formatted = await checkout.graft(tree, left, await (0,work_work/* ownPaths */.Vw)(work, tree));
    return { tree: await (0,generated/* withRewritten */.D)(work, { tree: formatted, left }, rewrite), output };
}

// EXTERNAL MODULE: ./src/work/inspection.ts + 3 modules
var inspection = __webpack_require__(88556);
// EXTERNAL MODULE: ./src/guard/secrets.ts
var secrets = __webpack_require__(48656);
// EXTERNAL MODULE: ./src/work/checkout/lfs.ts
var lfs = __webpack_require__(87713);
// EXTERNAL MODULE: ./src/work/patches/old-tests.ts + 1 modules
var old_tests = __webpack_require__(48);
;// CONCATENATED MODULE: ./src/work/repair/vet.ts





const MAX_KEPT_PATCH = 12_000;
/** Every edit must pass the guard and then the project's commands here. */
async function vet(work, progress, candidate) {
    const { checkout } = work;
    const { from, tree, patch } = candidate;
    const reject = async (reason, more = {}) => {
        const paths = patch.slice(0, 200).map(({ path }) => path);
        const diff = await checkout.diff(from, tree, paths);
        const keep = diff.length <= MAX_KEPT_PATCH &&
            (0,secrets/* leakedSecrets */.G)(patch, await (0,inspection/* secretsFor */.$J)(work, patch)).length === 0 &&
            (await (0,lfs/* lfsWrites */.w)(checkout, from, tree)).length === 0;
        return {
            rejection: { reason, output: '', failedTrees: [], patch: keep ? diff : '', ...more },
            doubts: [],
            tree,
            passed: [],
        };
    };
    if (candidate.flaw)
        return reject(candidate.flaw);
    const refusalIn = (some) => (0,inspection/* refusalFor */.II)(work, some.filter(({ verdict }) => verdict === 'refuse'));
    const objections = await (0,inspection/* objectionsTo */.uC)(work, candidate);
    const refusal = refusalIn(objections);
    if (refusal)
        return reject(refusal);
    const failedBefore = [...work.tries, ...progress.tries].find(({ failedTrees }) => failedTrees.includes(tree));
    if (failedBefore && tree !== from) {
        const { result, reason, output } = failedBefore;
        const repeated = 'the patch returns to a state that has failed before';
        return reject(result === 'rejected' ? reason : repeated, { output });
    }
    // A later patch must keep the earlier fixes green.
    const items = [...progress.fixes.map(({ item }) => item), ...(candidate.items ?? [])];
    const verified = await (0,verify/* verify */.MX)(work, tree, items);
    if ('failed' in verified) {
        const { reason, output, isOfOneItem } = verified.failed;
        // If only one item's step stays red, the tree may still be right for other items, so it is not ruled out.
        return reject(reason, { output, failedTrees: isOfOneItem ? [] : [tree] });
    }
    const generated = {
        from: tree,
        tree: verified.tree,
        patch: await checkout.patch(tree, verified.tree),
    };
    const more = generated.patch.length > 0 ? await (0,inspection/* objectionsTo */.uC)(work, generated) : [];
    const lateRefusal = refusalIn(more);
    if (lateRefusal)
        return reject(lateRefusal);
    const doubts = [...objections, ...more];
    const { written = [] } = candidate;
    const mending = { from: progress.start, tree: verified.tree, written };
    for (const item of candidate.items ?? []) {
        doubts.push(...(await (0,old_tests/* judgeByOldTests */.F)(work, { ...mending, item })));
    }
    // Tests that a writer has ordered removed are put back for the count.
    const ordered = (0,inspection/* removalsOrderedIn */.wE)(work, patch);
    const counted = await checkout.graft(verified.tree, progress.start, ordered);
    doubts.push(...(await (0,verify/* fewerTests */.DA)(work, counted, items)));
    return { ...verified, rejection: null, doubts };
}

;// CONCATENATED MODULE: ./src/work/repair/settle.ts



/** Vets a change, and adds it to the progress if it is to be pushed or held. */
async function settle(work, progress, candidate, claims) {
    const fixes = claims.map(({ fix }) => fix);
    const { rejection, doubts, tree, passed } = await vet(work, progress, {
        ...candidate,
        items: fixes.map(({ item }) => item),
    });
    if (rejection)
        return rejection;
    if (doubts.length > 0) {
        progress.held.push({ from: candidate.from, tree, fixes, doubts });
    }
    else {
        [progress.tree, progress.passed] = [tree, passed];
        progress.fixes.push(...fixes);
        progress.tries.push(...claims.map(({ tried }) => tried));
    }
    return null;
}
/**
 * Settles the edits of one call. Where the guard objects to some files, the fixes in the others are
 * settled by themselves. A fix that falls through no fault of its own gets no try, and so stays open.
 */
async function settleApart(work, progress, whole, claims) {
    const reject = (some, rejection) => {
        if (!rejection)
            return;
        progress.tries.push(...some.map(({ fix }) => (0,model_attempt/* tryOf */.xH)(fix.item, 'agent', 'rejected', rejection)));
    };
    const objections = claims.length > 1 ? await (0,inspection/* objectionsTo */.uC)(work, whole) : [];
    const ownersOf = ({ path }) => claims.filter(({ fix }) => fix.paths.includes(path));
    if (objections.length === 0 || objections.some((one) => ownersOf(one).length === 0)) {
        reject(claims, await settle(work, progress, whole, claims));
        return;
    }
    const refusals = objections.filter(({ verdict }) => verdict === 'refuse');
    const refused = claims.filter((claim) => refusals.some((one) => ownersOf(one).includes(claim)));
    const doubted = claims.filter((claim) => !refused.includes(claim) && objections.some((one) => ownersOf(one).includes(claim)));
    const clean = claims.filter((claim) => !refused.includes(claim) && !doubted.includes(claim));
    const pathsOf = (some) => some.flatMap(({ fix }) => fix.paths);
    const without = async (left, kept) => {
        const paths = [...new Set(pathsOf(left))].filter((path) => !pathsOf(kept).includes(path));
        const [from, tree] = [progress.tree, await work.checkout.graft(whole.tree, whole.from, paths)];
        return { ...whole, from, tree, patch: await work.checkout.patch(from, tree) };
    };
    // Clean fixes that fail without the doubted fixes are held together with them.
    const failed = clean.length > 0 &&
        (await settle(work, progress, await without([...refused, ...doubted], clean), clean));
    const waiting = failed ? [...clean, ...doubted] : doubted;
    if (doubted.length > 0) {
        const candidate = await without(refused, [...clean, ...doubted]);
        const rejection = await settle(work, progress, candidate, waiting);
        if (refused.length === 0)
            reject(waiting, rejection);
    }
    if (refused.length === 0)
        return;
    // If the failing test was silenced, only the fix for that failure is blamed, not others in the same file.
    const culprits = refused.filter(({ fix }) => fix.item.kind === 'failure');
    const isSilencing = culprits.length > 0 && refusals.every(({ silenced }) => silenced !== undefined);
    reject(isSilencing ? culprits : refused, (await vet(work, progress, whole)).rejection);
}

;// CONCATENATED MODULE: ./src/work/repair/agent-repair.ts











/** A patch may change this many lines, plus as many again for each item that it fixes. */
const LINES_PER_ITEM = 150;
const MAX_ITEMS_PER_CALL = 50;
function ordinaryRepair(work, progress) {
    const { checkout } = work;
    return {
        task: 'repair',
        prepare: (tree) => prepareToEdit(work, tree),
        async capture(listed, items) {
            // A project may ignore a folder and still track source in it.
            const ignored = await checkout.ignored(listed);
            const folders = ignored.length > 0
                ? (await checkout.paths(progress.tree)).map((path) => external_node_path_.posix.dirname(path))
                : [];
            const forced = ignored.filter((path) => path.includes('/') && folders.includes(external_node_path_.posix.dirname(path)));
            const edits = { from: progress.tree, tree: await checkout.capture(undefined, forced) };
            const { tree, leftOut } = await withoutScratch(work, edits, listed, items);
            return { tree, leftOut: [...leftOut, ...ignored.filter((path) => !forced.includes(path))] };
        },
        maxChangedLines: (fixes) => LINES_PER_ITEM * (fixes + 1),
        async candidate(from, edited) {
            // Formatting the agent's files saves a red round of CI and a second commit.
            const { tree } = await format(work, progress, edited);
            const written = await checkout.changedPaths(from, edited);
            return { from, tree, patch: await checkout.patch(from, tree), written };
        },
    };
}
/** Calls the agent, and calls it again with the reason for as long as its work is rejected. */
async function repairWithAgent(work, progress, assignment, repairs) {
    let open = repairs.slice(0, MAX_ITEMS_PER_CALL);
    while (open.length > 0 && work.bench.hasTimeLeft) {
        const setup = await assignment.prepare(progress.tree);
        const judgedBy = (0,briefing/* termsOf */.fd)(work, {
            setup,
            maxChangedLines: assignment.maxChangedLines(open.length),
        });
        const description = progress.description?.text ?? work.description ?? undefined;
        const material = {
            ...(0,briefing/* repairMaterial */.x)(work, progress, open),
            description,
            judgedBy,
            ...assignment.material,
        };
        const reply = await askUnlessRefused(work, await (0,briefing/* briefFor */.cc)(work, assignment.task, material));
        if (!reply)
            continue;
        if ('answer' in reply)
            await checkRound(work, progress, assignment, open, reply.answer);
        else {
            const failure = { reason: reply.failure, output: reply.detail };
            progress.tries.push(...open.map(({ item }) => (0,model_attempt/* tryOf */.xH)(item, 'agent', reply.mendable ? 'rejected' : 'stuck', failure)));
        }
        open = open.filter(({ item, attemptsLeft }) => {
            const tries = progress.tries.filter((tried) => tried.item === item.id && tried.tool === 'agent');
            return (!(0,work_work/* isSettled */.Is)(progress, item) &&
                !progress.description?.items.includes(item.id) &&
                tries.length < attemptsLeft &&
                tries.every(({ result }) => result === 'rejected'));
        });
    }
}
/** Null means: ask again. The agent was refused a host that `verify-command` needs too, and that host is now open. */
async function askUnlessRefused({ bench, trials, settings, head }, brief) {
    try {
        const reply = await bench.ask(brief, agent_answers/* repairAnswerSchema */.B8);
        if ('answer' in reply && reply.answer.items.every(({ outcome }) => outcome === 'stuck')) {
            bench.blameNetwork(bench.refusedToAgent, '');
        }
        return reply;
    }
    catch (error) {
        const script = settings['verify-command'];
        if (!(error instanceof obstructed/* Obstructed */.y && error.what === 'network') || script === null)
            throw error;
        const missing = bench.refusedToAgent.filter((host) => !bench.access.isNeeded(host));
        await trials.command(await trials.treeOf(head), script);
        if (missing.some((host) => bench.access.isNeeded(host)))
            return null;
        throw error;
    }
}
async function checkRound(work, progress, assignment, open, { items: answers, description }) {
    const { checkout } = work;
    const from = progress.tree;
    const listed = answers.flatMap(({ paths }) => paths.map((path) => external_node_path_.posix.normalize(path)));
    const { tree: edited, leftOut } = await assignment.capture(listed, open.map(({ item }) => item));
    const claimed = progress.fixes.flatMap(({ paths }) => paths);
    const isRepair = assignment.task === 'repair';
    const kept = isRepair ? await checkout.changedPaths(progress.start, from) : [];
    const unclaimed = kept.filter((path) => !claimed.includes(path));
    const round = { open, answers, from, tree: edited, unclaimed };
    const inFiles = takeDescription(work, progress, round, description);
    const checked = await (0,check_answers/* checkAnswers */.Uw)(work, { ...round, open: inFiles });
    const claims = checked.flatMap(({ fix, tried }) => fix ? { fix: { ...fix, leftOut }, tried } : []);
    progress.tries.push(...checked.flatMap(({ fix, tried }) => (fix ? [] : tried)));
    // The edits are thrown away unless some claimed fix is borne out by the diff.
    if (claims.length === 0)
        return;
    const tree = await checkout.graft(edited, from, strayEdits(checked));
    const candidate = await assignment.candidate(from, tree);
    const formattedAway = (await checkout.changedPaths(from, tree)).filter((path) => isRepair && !candidate.patch.some((file) => file.path === path));
    const left = [];
    for (const claim of claims) {
        const { item, paths } = claim.fix;
        if (paths.some((path) => !formattedAway.includes(path)))
            left.push(claim);
        else
            progress.tries.push((0,check_answers/* rejected */.nS)(item, 'fix-command undid its edits'));
    }
    if (left.length === 0)
        return;
    const maxChangedLines = assignment.maxChangedLines(left.length);
    await settleApart(work, progress, { ...candidate, maxChangedLines }, left);
}
/** Files that were edited only for items that did not get fixed. Pushing them would belie the reply. */
function strayEdits(checked) {
    const needed = checked.flatMap(({ fix }) => fix?.paths ?? []);
    return checked
        .flatMap(({ fix, touched }) => (fix ? [] : touched))
        .filter((path) => !needed.includes(path));
}

;// CONCATENATED MODULE: ./src/work/repair/changes.ts


/** Joins the held changes into one patch on top of what is about to be pushed. A change that no longer applies is left out. */
async function heldChange(work, progress) {
    const { checkout } = work;
    const from = progress.tree;
    let tree = from;
    const parts = [];
    for (const part of progress.held) {
        const joined = await checkout
            .importPatch(tree, await checkout.exportPatch(part.from, part.tree))
            .catch(() => null);
        if (joined)
            parts.push(part);
        tree = joined ?? tree;
    }
    const fixes = parts.flatMap((part) => part.fixes);
    if (fixes.length === 0)
        return undefined;
    const items = [...progress.fixes, ...fixes].map(({ item }) => item);
    const verified = await (0,verify/* verify */.MX)(work, tree, items);
    if ('failed' in verified)
        return undefined;
    return changeOf(work, { ...verified, from, fixes, doubts: parts.flatMap((part) => part.doubts) });
}
async function changeOf(work, { from, tree, fixes, doubts, passed }) {
    return {
        tree,
        patch: await work.checkout.exportPatch(from, tree),
        fixes: fixes.map(({ item, tool, paths, note, isRegenerated, leftOut }) => ({
            item: item.id,
            tool,
            paths,
            note,
            isRegenerated,
            leftOut: leftOut?.slice(0, 20),
            proof: proofFor(work, item),
        })),
        mergesBase: work.judges.hasBase,
        passed: [...passed],
        doubts: (0,inspection/* reasonsOf */.zM)(work, doubts),
    };
}
function proofFor({ judges }, { id }) {
    const found = judges.reproductions.get(id);
    return found?.outcome === 'reproduced'
        ? { outcome: 'proven', command: found.command }
        : found && { outcome: 'unproven', why: found.why };
}

// EXTERNAL MODULE: ./src/guard/protected-paths.ts
var protected_paths = __webpack_require__(40366);
// EXTERNAL MODULE: ./src/text/diff/file-kind.ts
var file_kind = __webpack_require__(81976);
// EXTERNAL MODULE: ./src/ci/shell.ts
var shell = __webpack_require__(80542);
;// CONCATENATED MODULE: ./src/work/repair/lockfiles.ts




/** What brings each lockfile up to date with its manifest, and changes as little else as it can. */
const COMMANDS = {
    'package-lock.json': 'npm install --package-lock-only --ignore-scripts --no-audit --no-fund',
    'npm-shrinkwrap.json': 'npm install --package-lock-only --ignore-scripts --no-audit --no-fund',
    'pnpm-lock.yaml': 'pnpm install --lockfile-only --no-frozen-lockfile --ignore-scripts',
    'yarn.lock': 'if grep -q ^__metadata: yarn.lock; then YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install --mode update-lockfile; else yarn install --ignore-scripts; fi',
    'bun.lock': 'bun install --lockfile-only',
    'uv.lock': 'uv lock',
    'poetry.lock': 'poetry lock --no-update || poetry lock',
    'pdm.lock': 'pdm lock --update-reuse',
    'Cargo.lock': 'cargo update --workspace',
    'go.sum': 'go mod tidy',
    'Gemfile.lock': 'bundle lock',
    'composer.lock': 'composer update --minimal-changes --no-install --no-scripts',
};
function lockCommand(path) {
    const command = COMMANDS[external_node_path_.posix.basename(path)];
    return command && `cd ${(0,shell/* quoted */.TL)(`./${external_node_path_.posix.dirname(path)}`)}\n${command}`;
}
/**
 * Takes each lockfile from the base, and runs `setup-command` to add the PR's dependencies. If that
 * changes nothing, as with a frozen install, the package manager's own command is run.
 */
async function regenerateLockfiles(work, resolved, lockfiles) {
    const { bench, checkout, trials } = work;
    const isUntouched = bench.budget.calls.length === 0;
    // A lockfile's tool asks for no host while all is up to date, so an install has to show which it needs.
    if (!isUntouched && lockfiles.length > 0)
        await prepareToEdit(work, resolved);
    let tree = await checkout.graft(resolved, work.base, lockfiles);
    for (const path of lockfiles) {
        const before = tree;
        let output = '';
        for (const script of [work.settings['setup-command'], lockCommand(path)]) {
            if (!script || tree !== before || !(await checkout.read(before, path)))
                continue;
            const ran = await trials.tool(script, { prepare: () => trials.forTool(before), isUntouched });
            if (ran.passed) {
                tree = await checkout.graft(before, await checkout.takeRewritten(before), [path]);
            }
            else
                output = ran.output;
        }
        if (tree === before) {
            throw new obstructed/* Obstructed */.y('setup', `${path} conflicts, and could not be regenerated.`, output);
        }
    }
    return tree;
}

// EXTERNAL MODULE: ./src/work/repair/resolution.ts
var resolution = __webpack_require__(80178);
;// CONCATENATED MODULE: ./src/work/repair/conflict.ts












const MAX_NEW_LINES_PER_FILE = 200;
/** Merges the base, and has the agent resolve what conflicts. `progress.tree` becomes the merged tree. */
async function resolveConflicts(work, progress, repair) {
    const { checkout, head, base } = work;
    const { item } = repair;
    const { tree: marked, conflicts } = await checkout.merge(head, base);
    const unfit = await whyUnfit(work, marked, conflicts);
    if (unfit) {
        progress.tries.push((0,model_attempt/* tryOf */.xH)(item, 'agent', 'stuck', { reason: unfit }));
        return;
    }
    const lockfiles = conflicts.filter(file_kind/* isLockfile */.em);
    const sources = conflicts.filter((path) => !(0,file_kind/* isLockfile */.em)(path));
    const assignment = {
        task: 'resolve-conflicts',
        material: {
            conflicts: sources,
            prCommits: await checkout.subjects(head, base, sources),
            baseCommits: await checkout.subjects(base, head, sources),
        },
        prepare: (tree) => work.trials.forEditing(tree).then(() => null),
        maxChangedLines: () => MAX_NEW_LINES_PER_FILE * conflicts.length,
        async capture(listed, items) {
            const known = await checkout.paths(marked);
            const mayChange = (path) => sources.includes(path) || (0,work_work/* prPaths */.dC)(work).includes(path) || !known.includes(path);
            const tree = await checkout.capture((path) => !lockfiles.includes(path) && mayChange(path));
            return withoutScratch(work, { from: marked, tree }, listed, items);
        },
        candidate: async (_from, resolved) => {
            const tree = await regenerateLockfiles(work, resolved, lockfiles);
            return (0,inspection/* mergeCandidate */.W0)(work, { marked, conflicts }, tree);
        },
    };
    [progress.start, progress.tree, work.judges.hasBase] = [marked, marked, true];
    if (sources.length > 0)
        return repairWithAgent(work, progress, assignment, [repair]);
    const candidate = await assignment.candidate(marked, marked);
    const note = `Regenerated ${(0,words/* listOf */.c3)(lockfiles)}.`;
    const fix = { item, tool: 'agent', paths: lockfiles, isRegenerated: true, note };
    const rejection = await settle(work, progress, candidate, [
        { fix, tried: (0,model_attempt/* tryOf */.xH)(item, 'agent', 'fixed') },
    ]);
    if (rejection)
        progress.tries.push((0,model_attempt/* tryOf */.xH)(item, 'agent', 'stuck', rejection));
}
/** Returns why these conflicts must be left to a person, or null if the agent may try them. */
async function whyUnfit(work, marked, conflicts) {
    const { checkout } = work;
    const guarded = (0,protected_paths/* protectedPaths */.R)(await checkout.patch(work.head, marked, conflicts), work.protectedPaths);
    if (guarded.length > 0)
        return `${(0,words/* listOf */.c3)(guarded.map(({ path }) => path))} is protected`;
    const large = await (0,lfs/* lfsPaths */.Q)(checkout, marked, conflicts);
    if (large.length > 0)
        return `Git LFS keeps ${(0,words/* listOf */.c3)(large)}`;
    const unknown = conflicts.filter((path) => (0,file_kind/* isLockfile */.em)(path) && !lockCommand(path));
    if (unknown.length > 0 && work.settings['setup-command'] === null) {
        return `${(0,words/* listOf */.c3)(unknown)} must be regenerated, and there is no setup-command to do it`;
    }
    for (const path of conflicts.filter((one) => !(0,file_kind/* isLockfile */.em)(one))) {
        const text = (await checkout.read(marked, path))?.toString() ?? '';
        if ((0,resolution/* conflictsIn */.z)(text).length === 0) {
            return `${path} is binary, or was moved or deleted on one side`;
        }
    }
    return null;
}

;// CONCATENATED MODULE: ./src/work/repair/earlier-fix.ts



const NOTE = 'Apply the earlier fix to the rebuilt branch.';
/** Tries the fix that a dependency bot has dropped. GitHub still serves a commit that was force-pushed away. */
async function applyEarlierFix(work, progress, repairs) {
    const { checkout } = work;
    const wanting = repairs.filter(({ tools, item }) => tools.includes('earlier-fix') && !(0,work_work/* isSettled */.Is)(progress, item));
    const earlier = wanting[0]?.earlier;
    if (!earlier)
        return;
    const from = progress.tree;
    const tree = await applied(work, earlier, from).catch(() => from);
    const patch = await checkout.patch(from, tree);
    const paths = patch.map(({ path }) => path);
    const claims = wanting.map(({ item }) => ({
        fix: { item, tool: 'earlier-fix', paths, note: NOTE },
        tried: (0,model_attempt/* tryOf */.xH)(item, 'earlier-fix', 'fixed'),
    }));
    const rejection = paths.length > 0
        ? await settle(work, progress, { from, tree, patch, written: paths }, claims)
        : { reason: 'it no longer applies' };
    if (!rejection)
        return;
    progress.tries.push(...wanting.map(({ item }) => (0,model_attempt/* tryOf */.xH)(item, 'earlier-fix', 'rejected', rejection)));
}
async function applied({ checkout }, earlier, onto) {
    if ('patch' in earlier)
        return checkout.importPatch(onto, earlier.patch);
    const { from, to } = earlier;
    await checkout.fetch(from);
    await checkout.fetch(to);
    return checkout.importPatch(onto, await checkout.exportPatch(from, to));
}

;// CONCATENATED MODULE: ./src/work/repair/failures.ts








/**
 * Replays each failed check on the untouched code, and settles what that alone can settle. Returns the
 * repairs that are left for the other tools.
 */
async function replayFailures(work, progress, read) {
    const left = [];
    for (const repair of (0,work_work/* repairsOf */.u_)(work)) {
        const { item } = repair;
        const found = item.replay &&
            (await (0,reproduce/* reproduce */.CC)(work, item.replay, { read, excerpt: item.detail }).catch(unlessOutOfTime));
        if (found)
            work.judges.reproductions.set(item.id, found);
        if (found?.outcome === 'unproven' && found.isChance && item.replay?.mayRerun) {
            progress.tries.push((0,model_attempt/* tryOf */.xH)(item, 'replay', 'flaky'));
        }
        else if (found?.outcome === 'unproven' && item.replay?.isBare) {
            progress.tries.push((0,model_attempt/* tryOf */.xH)(item, 'replay', 'rejected', { reason: found.why }));
            left.push({ ...repair, tools: repair.tools.filter((tool) => tool !== 'agent') });
        }
        else
            left.push(repair);
    }
    const repairs = await withBaseIfNeeded(work, progress, left);
    for (const { item, tools } of repairs) {
        const rejection = await regenerate(work, progress, item);
        if (tools.includes('replay') && !(0,work_work/* isSettled */.Is)(progress, item)) {
            progress.tries.push((0,model_attempt/* tryOf */.xH)(item, 'replay', 'rejected', rejection ?? {}));
        }
    }
    return repairs.filter(({ item }) => !(0,work_work/* isSettled */.Is)(progress, item));
}
function unlessOutOfTime(error) {
    if (error instanceof limits/* OutOfTime */.fg)
        return { outcome: 'unproven', why: limits/* TIME_IS_UP */.hL };
    throw error;
}
/**
 * A failure that shows only with the base merged in is fixed on that merge. The other items wait for
 * a later run, since the merge may change their code.
 */
async function withBaseIfNeeded(work, progress, repairs) {
    const needBase = repairs.filter(({ item }) => (0,judges/* proofOf */.o)(work, item)?.onlyWithBase);
    const merged = needBase.length > 0 && (await work.trials.withBase(progress.tree));
    if (!merged)
        return repairs;
    const forbidden = work.whyNoMerge;
    if (forbidden) {
        const reason = `it fails only together with ${work.branches.base}, which is not merged in since ${forbidden}`;
        progress.tries.push(...needBase.map(({ item }) => (0,model_attempt/* tryOf */.xH)(item, 'replay', 'stuck', { reason })));
        return repairs.filter((repair) => !needBase.includes(repair));
    }
    [progress.start, progress.tree, work.judges.hasBase] = [merged, merged, true];
    return needBase;
}
/** A job that rewrites a file and then finds it changed has made its own fix. */
async function regenerate(work, progress, item) {
    const proof = (0,judges/* proofOf */.o)(work, item);
    if (!proof || proof.before.left === proof.before.tree)
        return null;
    const from = progress.tree;
    const verified = await (0,verify/* verify */.MX)(work, from, [item]);
    if ('failed' in verified || verified.tree === from)
        return null;
    const patch = await work.checkout.patch(from, verified.tree);
    const paths = patch.map(({ path }) => path);
    const fix = { item, tool: 'replay', paths, note: `Regenerated ${(0,words/* listOf */.c3)(paths, 3)}.` };
    return settle(work, progress, { from, tree: verified.tree, patch }, [
        { fix, tried: (0,model_attempt/* tryOf */.xH)(item, 'replay', 'fixed') },
    ]);
}

// EXTERNAL MODULE: ./src/model/actor.ts
var actor = __webpack_require__(25768);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/posts/suggestion.ts
var posts_suggestion = __webpack_require__(95243);
;// CONCATENATED MODULE: ./src/work/repair/suggestions.ts




/** Returns why a suggestion cannot be applied to the head, or null if it can. */
async function flawOf(work, suggestion, all) {
    const { path, startLine, line, original } = suggestion;
    const overlaps = (other) => other.path === path &&
        other.startLine <= line &&
        startLine <= other.line &&
        !isSameEdit(other, suggestion);
    if (all.some(overlaps))
        return 'it overlaps another suggestion';
    const head = work.head;
    const bytes = await work.checkout.read(head, path);
    if (!bytes || !(0,external_node_buffer_.isUtf8)(bytes))
        return `${path} is not a UTF-8 text file in this head`;
    const text = bytes.toString();
    const edited = (0,posts_suggestion/* applySuggestions */.EB)(text, [suggestion]);
    if (edited === null)
        return 'its lines are not in the file';
    if (edited === text)
        return 'it changes nothing';
    if ((0,posts_suggestion/* repeatsNeighbours */.BR)(text, suggestion))
        return 'it repeats the lines around its range';
    if (!original || original.commit === head)
        return null;
    // GitHub updates a thread's line numbers late after a push, so compare with what its author saw.
    await work.checkout.fetch(original.commit);
    const seen = (await work.checkout.read(original.commit, path))?.toString() ?? '';
    return linesAt(seen, original) === linesAt(text, suggestion)
        ? null
        : 'its lines have changed since';
}
function linesAt(text, { startLine, line }) {
    return text
        .split('\n')
        .slice(startLine - 1, line)
        .join('\n');
}
function isSameEdit(a, b) {
    const edit = ({ path, startLine, line, lines }) => JSON.stringify([path, startLine, line, lines]);
    return edit(a) === edit(b);
}
/** Applies suggestions that passed `flawOf` to the head's files, since they use its line numbers. */
async function writeSuggestions(work, suggestions) {
    const { checkout } = work;
    const distinct = suggestions.filter((one, index) => suggestions.findIndex((other) => isSameEdit(one, other)) === index);
    for (const path of new Set(distinct.map((suggestion) => suggestion.path))) {
        const text = (await checkout.read(work.head, path))?.toString() ?? '';
        const edits = distinct.filter((suggestion) => suggestion.path === path);
        await (0,promises_.writeFile)((0,external_node_path_.join)(checkout.folder, path), (0,posts_suggestion/* applySuggestions */.EB)(text, edits) ?? text);
    }
}

;// CONCATENATED MODULE: ./src/work/repair/mechanical.ts










/** Each step that is tried by itself costs a run of `verify-command`. */
const MAX_SINGLE_TRIES = 10;
/** Makes the repairs that need no model. If they fail together, each step is tried by itself. */
async function repairMechanically(work, progress, repairs) {
    const start = progress.tree;
    const reject = (step, rejection) => {
        const tool = step.suggestion ? 'suggestion' : 'fix-command';
        progress.tries.push(...step.repairs.map(({ item }) => (0,model_attempt/* tryOf */.xH)(item, tool, 'rejected', rejection)));
    };
    const failures = repairs.filter(({ tools }) => tools.includes('fix-command'));
    const steps = [];
    if (failures.length > 0) {
        const mended = await mendedByFixCommand(work, progress, failures);
        if (mended.length > 0)
            steps.push({ repairs: mended, suggestion: null });
    }
    const offered = repairs.flatMap((repair) => repair.suggestion && repair.tools.includes('suggestion')
        ? { repairs: [repair], suggestion: repair.suggestion }
        : []);
    const suggestions = offered.map(({ suggestion }) => suggestion);
    for (const step of offered) {
        const flaw = await flawOf(work, step.suggestion, suggestions);
        if (flaw)
            reject(step, { reason: flaw });
        else
            steps.push(step);
    }
    if (steps.length === 0)
        return;
    let kept = [];
    const attempt = async (candidates) => {
        const built = await build(work, progress, start, candidates);
        const items = candidates.flatMap((step) => step.repairs.map(({ item }) => item));
        const patch = await work.checkout.patch(start, built);
        const vetted = await vet(work, progress, { from: start, tree: built, patch, items });
        if (!vetted.rejection && vetted.doubts.length === 0) {
            [progress.tree, progress.passed, kept] = [vetted.tree, vetted.passed, candidates];
        }
        return { ...vetted, changed: patch.map(({ path }) => path) };
    };
    const together = await attempt(steps);
    for (const [index, step] of kept.length > 0 ? [] : steps.entries()) {
        const alone = steps.length > 1 && index < MAX_SINGLE_TRIES && work.bench.hasTimeLeft;
        const from = progress.tree;
        const { rejection, doubts, tree, changed } = alone ? await attempt([...kept, step]) : together;
        if (rejection)
            reject(step, rejection);
        else if (doubts.length > 0 && (alone || steps.length === 1)) {
            progress.held.push({ from, tree, doubts, fixes: fixesOf(step, changed) });
        }
    }
    const changed = await work.checkout.changedPaths(start, progress.tree);
    for (const step of kept) {
        const { suggestion } = step;
        if (suggestion && !changed.includes(suggestion.path)) {
            reject(step, { reason: 'fix-command undid it' });
        }
        else {
            const fixes = fixesOf(step, changed);
            progress.fixes.push(...fixes);
            progress.tries.push(...fixes.map(({ item, tool }) => (0,model_attempt/* tryOf */.xH)(item, tool, 'fixed', { failedTrees: suggestion ? [] : [start] })));
        }
    }
}
function fixesOf({ repairs, suggestion }, changed) {
    return repairs.map(({ item }) => {
        if (!suggestion) {
            const note = `Ran fix-command on ${(0,words/* listOf */.c3)(changed, 3)}.`;
            return { item, tool: 'fix-command', paths: changed, note };
        }
        const { path, author } = suggestion;
        const note = `Applied the suggestion of ${(0,actor/* nameOf */.Vb)(author)}.`;
        return { item, tool: 'suggestion', paths: [path], note };
    });
}
/** Runs `fix-command` by itself, and returns the failures that it may have mended. The others get a rejected try. */
async function mendedByFixCommand(work, progress, failures) {
    const { tree, output } = await format(work, progress, progress.tree);
    if (progress.obstacle)
        return [];
    const changed = await work.checkout.changedPaths(progress.tree, tree);
    const mended = [];
    for (const repair of failures) {
        const reason = changed.length === 0
            ? "it changed none of the PR's files"
            : await whyNotMended(work, repair.item, { tree, changed });
        if (reason) {
            progress.tries.push((0,model_attempt/* tryOf */.xH)(repair.item, 'fix-command', 'rejected', { reason, output }));
        }
        else
            mended.push(repair);
    }
    return mended;
}
async function whyNotMended(work, item, { tree, changed }) {
    const { needsThought, detail } = item;
    const proof = (0,judges/* proofOf */.o)(work, item);
    if (proof) {
        const trial = await (0,verify/* tryAgain */.QC)(work, tree, proof);
        return trial.passed ? null : 'the step still fails after it';
    }
    const named = (0,work_work/* prPaths */.dC)(work).filter((path) => detail.includes((0,external_node_path_.basename)(path)));
    const isElsewhere = named.length > 0 && !named.some((path) => changed.includes(path));
    // If `verify-command` fails on the head, it will show whether the patch mends anything.
    const isPlausible = !(needsThought === true || isElsewhere) || (await (0,verify/* failsOnHead */.xM)(work));
    return isPlausible ? null : 'its changes have nothing to do with this failure';
}
/** The formatter goes last, so that it also formats the suggestions. */
async function build(work, progress, start, steps) {
    const suggestions = steps.flatMap(({ suggestion }) => suggestion ?? []);
    await work.trials.forEditing(start);
    await writeSuggestions(work, suggestions);
    const tree = await work.checkout.capture();
    return suggestions.length < steps.length ? (await format(work, progress, tree)).tree : tree;
}

;// CONCATENATED MODULE: ./src/work/repair/repair.ts











/** Makes every possible repair of the head as one change. */
async function repair(work) {
    const { checkout, judges } = work;
    const start = await work.trials.treeOf(work.head);
    await checkout.pointAt(work.head);
    const progress = { start, tree: start, fixes: [], tries: [], held: [], passed: [] };
    let repairs = (0,work_work/* repairsOf */.u_)(work);
    // A conflict is repaired by itself, because the merge may change the code of every other item.
    const conflict = repairs.find(({ item }) => item.kind === 'conflict');
    for (const { item } of conflict ? [conflict] : repairs) {
        work.bench.options.log.info(`Working on: ${item.title}`);
    }
    let held;
    let agentsTurn = conflict !== undefined;
    try {
        const read = work.greenJobs.length + Object.keys(work.logs).length > 0
            ? await (0,plans/* ciFilesOf */.JU)(checkout, start)
            : () => '';
        judges.greenJobs = (0,plans/* planGreenJobs */.Ld)(work.greenJobs, read);
        if (conflict)
            await resolveConflicts(work, progress, conflict);
        else {
            repairs = await replayFailures(work, progress, read);
            await applyEarlierFix(work, progress, repairs);
            await repairMechanically(work, progress, repairs.filter(({ item }) => !(0,work_work/* isSettled */.Is)(progress, item)));
            agentsTurn = true;
            const left = repairs.filter(({ item, tools }) => tools.includes('agent') && !(0,work_work/* isSettled */.Is)(progress, item));
            await repairWithAgent(work, progress, ordinaryRepair(work, progress), left);
        }
        held = await heldChange(work, progress);
    }
    catch (error) {
        if (error instanceof obstructed/* Obstructed */.y)
            progress.obstacle = error;
        else if (error instanceof limits/* OutOfTime */.fg) {
            progress.tries.push(...cutShort(conflict ? [conflict] : repairs, progress, agentsTurn));
        }
        else if (!(error instanceof limits/* OutOfTokens */.Wg))
            throw error;
    }
    const { tree, fixes, passed, description } = progress;
    const obstacle = progress.obstacle?.asData();
    const { access, refused, refusedToAgent } = work.bench;
    const closed = [...refused].filter((host) => refusedToAgent.includes(host) || !access.isNeeded(host));
    const advice = closed.length > 0 ? `\n${access.advice(closed)}` : '';
    const tries = progress.tries
        .filter(({ result }) => result !== 'fixed')
        .map((tried) => (tried.tool === 'agent' ? { ...tried, output: tried.output + advice } : tried));
    const made = { from: progress.start, tree, fixes, passed, doubts: [] };
    const change = fixes.length > 0 ? await changeOf(work, made) : undefined;
    return { change, held, tries, obstacle, description };
}
/** Work that the deadline ended counts as tried, or a repair that never fits would be started for ever. */
function cutShort(repairs, { tries }, agentsTurn) {
    const reason = `${limits/* TIME_IS_UP */.hL} before a patch was checked`;
    return repairs.flatMap(({ item, tools }) => {
        const tool = tools.find((one) => (one === 'agent') === agentsTurn);
        const hasEnded = tries.some((tried) => tried.item === item.id &&
            (tried.result === 'fixed' || (tried.tool === 'agent' && tried.result !== 'rejected')));
        return tool && !hasEnded ? (0,model_attempt/* tryOf */.xH)(item, tool, 'rejected', { reason }) : [];
    });
}

// EXTERNAL MODULE: ./src/work/replay/trials.ts + 1 modules
var replay_trials = __webpack_require__(54408);
// EXTERNAL MODULE: ./src/work/workbench.ts + 26 modules
var workbench = __webpack_require__(60692);
;// CONCATENATED MODULE: ./src/work/worker.ts












/** Runs the PR's code and the models. The orders of one run share a checkout and what was installed in it. */
class Worker {
    place;
    bench;
    trials;
    hasRunGate = false;
    constructor(place) {
        this.place = place;
    }
    async carryOut(order) {
        const bench = (this.bench ??= new workbench/* Workbench */._({ ...this.place, settings: order.settings }));
        const calls = [];
        bench.budget = { calls, tokens: order.tokens };
        const nothing = { head: order.head, calls, tries: [] };
        try {
            if (order.task.kind === 'reading') {
                return { ...nothing, answer: await readPosts(bench, order.task.args.posts) };
            }
            const checkout = await bench.checkout();
            await checkout.fetch(order.head);
            if (this.trials?.refs.head !== order.head || this.trials.refs.base !== order.base) {
                this.trials = new replay_trials/* Trials */.i(bench, checkout, order);
            }
            const { trials } = this;
            const work = {
                ...order,
                bench,
                checkout,
                trials,
                judges: (0,judges/* noJudges */.K)(),
                secrets: this.place.secrets,
            };
            if (order.task.kind === 'repair')
                return { ...nothing, ...(await repair(work)) };
            return { ...nothing, answer: await this.answer(work, order.task) };
        }
        catch (error) {
            if (error instanceof obstructed/* Obstructed */.y)
                return { ...nothing, obstacle: error.asData() };
            if (error instanceof limits/* OutOfTime */.fg || error instanceof limits/* OutOfTokens */.Wg)
                return nothing;
            if (error instanceof errors/* Outage */.ad) {
                return { ...nothing, error: { kind: 'outage', message: error.message } };
            }
            return {
                ...nothing,
                error: {
                    kind: error instanceof errors/* UserError */.yo ? 'user' : 'internal',
                    message: (0,errors/* messageOf */.bD)(error),
                },
            };
        }
    }
    /** A need that the deadline cut short is left to the next run, unless that would fare no better. */
    async answer(work, task) {
        switch (task.kind) {
            case 'gate-run': {
                const stopped = this.hasRunGate
                    ? undefined
                    : { passed: false, output: `Stopped, since ${limits/* TIME_IS_UP */.hL}.` };
                this.hasRunGate = true;
                return runGate(work, task.args.command).catch((error) => {
                    if (error instanceof limits/* OutOfTime */.fg)
                        return stopped;
                    throw error;
                });
            }
            case 'judgment':
                await work.trials.forEditing(work.head);
                return judgeGates(work, task.args);
            case 'review':
                await work.trials.forEditing(work.head);
                return (0,review/* reviewChange */.r)(work, task.args);
        }
    }
    async dispose() {
        await this.bench?.dispose();
    }
}
async function runGate({ trials, head }, command) {
    const trial = await trials.command(await trials.treeOf(head), ...(0,command_list/* splitCommands */.M)(command));
    if (trial.failedSetup)
        throw (0,ran/* setupFailed */.H)(trial);
    return { passed: trial.passed, output: trial.output };
}


/***/ })

};
