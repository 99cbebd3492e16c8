export const id = 242;
export const ids = [242];
export const modules = {

/***/ 8242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tend: () => (/* binding */ tend)
});

// EXTERNAL MODULE: ./src/decide/decide.ts + 42 modules
var decide = __webpack_require__(9208);
// EXTERNAL MODULE: ./src/decide/status/summary.ts
var summary = __webpack_require__(99);
// EXTERNAL MODULE: ./src/model/effect.ts
var model_effect = __webpack_require__(904);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/parse/trailer.ts
var trailer = __webpack_require__(7092);
// EXTERNAL MODULE: ./src/report/notices.ts
var report_notices = __webpack_require__(1263);
// EXTERNAL MODULE: ./src/run/advance/learn.ts + 5 modules
var learn = __webpack_require__(762);
// EXTERNAL MODULE: ./src/run/advance/other-job.ts
var other_job = __webpack_require__(4464);
// EXTERNAL MODULE: ./src/run/advance/parts.ts + 1 modules
var parts = __webpack_require__(5025);
// EXTERNAL MODULE: ./src/run/advance/result.ts
var advance_result = __webpack_require__(6099);
// EXTERNAL MODULE: ./src/decide/commands/consent.ts
var consent = __webpack_require__(5509);
// EXTERNAL MODULE: ./src/decide/core/memory.ts
var memory = __webpack_require__(3639);
// EXTERNAL MODULE: ./src/model/receipt.ts
var model_receipt = __webpack_require__(3717);
// EXTERNAL MODULE: ./src/model/time.ts
var time = __webpack_require__(816);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
// EXTERNAL MODULE: ./src/decide/core/own-comments.ts
var own_comments = __webpack_require__(1657);
;// CONCATENATED MODULE: ./src/decide/status/trouble.ts




/** This reads as little as it can, since the failure may lie in the rules themselves. */
function troubleOf(sources, { message, isOutage }) {
    const [own] = (0,own_comments/* ownCommentsOf */.SO)({ ownComments: (0,own_comments/* readOwnComments */.po)(sources) }, 'status');
    const { now } = sources.snapshot;
    const since = own?.marker.troubleSince ?? now;
    const status = isOutage && now < since + time/* DAY */.d_ ? 'pending' : 'needs-human';
    const reason = `The PR could not be judged: ${(0,words/* sentence */.em)((0,words/* oneLine */.TN)(message, 600))}`;
    const standing = {
        status,
        reason,
        since,
        concern: status === 'pending' ? null : 'question',
        turn: status === 'pending' ? 'babysit-pr' : 'maintainers',
        next: status === 'pending' ? 'The next run tries again.' : "See the workflow's last run.",
    };
    // The rest of the old receipt stays, since it has the counters. The sweep tries again, less and less often.
    const last = own?.marker.receipt;
    const receipt = last ? { ...last, standing, lookAgainAt: model_receipt/* AT_ONCE */.Q } : null;
    return { status, reason, since, receipt, statusComment: own?.comment ?? null };
}

// EXTERNAL MODULE: ./src/effects/without-secrets.ts
var without_secrets = __webpack_require__(7729);
// EXTERNAL MODULE: ./src/github/failures.ts
var failures = __webpack_require__(8112);
// EXTERNAL MODULE: ./src/report/status.ts
var report_status = __webpack_require__(6934);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(11);
// EXTERNAL MODULE: ./src/text/secrets.ts
var text_secrets = __webpack_require__(9690);
// EXTERNAL MODULE: ./src/run/advance/status-text.ts
var status_text = __webpack_require__(134);
;// CONCATENATED MODULE: ./src/run/advance/status-comment.ts












/**
 * Returns whether the comment is up to date. While work is left its receipt says so, and a run that
 * dies leaves the PR due for another.
 */
async function writeStatusComment({ pr: { snapshot }, host, performer, settings, record }, decision) {
    const shadow = settings.mode === 'shadow';
    const { receipt, statusComment: existing } = decision;
    if (snapshot.pr.state !== 'open' && !decision.lastReceipt && performer.performed.length === 0) {
        return false;
    }
    if (snapshot.unread.length > 0 && !existing)
        return false;
    // A request for help gets its reply, and nothing else.
    if (decision.consent.work === 'none' && !existing)
        return false;
    const unchanged = shadow
        ? (0,digest/* digest */.br)((0,text_secrets/* redactAll */.$I)(receipt, host.secrets)) ===
            (0,digest/* digest */.br)((0,text_secrets/* redactAll */.$I)(decision.lastReceipt, host.secrets))
        : (0,status_text/* isUpToDate */.x)(decision, host.secrets);
    if (unchanged)
        return true;
    const effect = statusEffect(existing, (0,status_text/* statusText */.q)(decision, host.secrets, { shadow }), receipt.head);
    const { outcome } = await (shadow
        ? performer.perform(effect, snapshot)
        : performer.attempt(effect, snapshot));
    if (shadow)
        record({ type: 'receipt', receipt });
    return outcome === 'done' || outcome === 'shadowed';
}
/**
 * Replaces the verdict with why there is none. Returns the PR's status, if that was said. It never throws,
 * since the first failure is the one to report.
 */
async function reportTrouble(run, error) {
    const { pr: { snapshot }, host, performer, settings, } = run;
    if (settings.mode === 'shadow' || error instanceof failures/* RateLimited */.JH || snapshot.pr.state !== 'open') {
        return null;
    }
    const isExpected = [errors/* UserError */.yo, errors/* Outage */.ad, failures/* Refusal */.P_].some((kind) => error instanceof kind);
    const message = (0,text_secrets/* redact */.E$)(`${isExpected ? '' : 'Internal error: '}${(0,errors/* messageOf */.bD)(error)}`, host.secrets);
    try {
        const inputs = (0,parts/* inputsOf */.Vc)(run);
        const know = (kind, args) => inputs.memory.answers.get((0,memory/* needKey */.uS)({ kind, args }));
        const trouble = troubleOf({ ...inputs, know }, { message, isOutage: error instanceof errors/* Outage */.ad });
        const { statusComment: existing } = trouble;
        // After a write whose answer was lost, or with settings that cannot be read, a new comment might be one too many.
        const mayPost = !run.settingsError &&
            (0,consent/* isSelected */.sp)(snapshot.pr, settings) &&
            snapshot.unread.length === 0 &&
            !performer.performed.some(({ effect }) => effect.key.startsWith(model_effect/* STATUS_KEY */.j));
        const body = (0,without_secrets/* redactPost */.K)((0,report_status/* troubleComment */.Bc)(trouble), host.secrets);
        if (existing ? existing.body !== body : mayPost) {
            await performer.attempt(statusEffect(existing, body, snapshot.head.sha), snapshot);
        }
        return trouble;
    }
    catch (second) {
        host.log.warn(`The status comment could not be brought up to date: ${(0,errors/* messageOf */.bD)(second)}`);
        return null;
    }
}
function statusEffect(existing, body, head) {
    const write = existing
        ? { kind: 'edit-comment', comment: existing.id, body }
        : { kind: 'comment', body };
    return { write, key: model_effect/* STATUS_KEY */.j + (0,digest/* digest */.br)(body), head, summary: 'write the status comment' };
}

// EXTERNAL MODULE: ./src/model/need.ts
var model_need = __webpack_require__(9797);
// EXTERNAL MODULE: ./src/journal/journal.ts
var journal = __webpack_require__(4896);
// EXTERNAL MODULE: ./src/journal/store.ts
var journal_store = __webpack_require__(6390);
// EXTERNAL MODULE: ./src/repair/obstructed.ts
var obstructed = __webpack_require__(3328);
// EXTERNAL MODULE: ./src/repair/work.ts
var repair_work = __webpack_require__(1732);
;// CONCATENATED MODULE: ./src/run/advance/paid-work.ts








const DIED = 'its run ended before the repair did';
/**
 * Puts model work on record before it starts. That shows that its cost can be recorded too, and
 * lets a later run count a repair whose runner was lost. The record is a document of its own,
 * since a workflow run can upload each name only once, and an idle run need not read it.
 */
class PaidWork {
    run;
    lost;
    isOnRecord = false;
    constructor(run) {
        this.run = run;
    }
    /** False if something came to light that calls for a new decision. */
    async mayStart(decision, repairs) {
        if (this.isOnRecord)
            return true;
        const { run } = this;
        let problem = 'The journal is turned off.';
        if (run.settings.journal !== 'none') {
            if (!this.lost) {
                this.lost = await this.attemptsOfLostRuns();
                for (const attempt of this.lost)
                    run.journal.append(attempt);
                if (this.lost.length > 0)
                    return false;
            }
            try {
                await this.save(this.lost, repairs);
                return (this.isOnRecord = true);
            }
            catch (error) {
                problem = `The journal cannot be saved: ${(0,errors/* messageOf */.bD)(error)}`;
            }
        }
        this.isOnRecord = run.settings.mode === 'live' && (await writeStatusComment(run, decision));
        if (!this.isOnRecord) {
            const reason = `No model was called, since its cost could not be recorded. ${problem}`;
            (0,parts/* recordObstacle */.H5)(run, new obstructed/* Obstructed */.y('journal', reason));
        }
        return false;
    }
    /** Counts a repair that ended in an error, unless GitHub or the settings stopped it before any call. */
    countDeath(repairs, error) {
        const { journal, host, record } = this.run;
        const ours = { entries: journal.entries.filter(({ run }) => run === host.run) };
        const isOutside = error instanceof errors/* Outage */.ad || error instanceof errors/* UserError */.yo;
        if (isOutside && (0,memory/* entriesOf */.Mc)(ours, 'model-call').length === 0)
            return;
        const settled = (0,memory/* entriesOf */.Mc)(ours, 'attempt').filter(({ tool, result }) => result === 'fixed' || (tool === 'agent' && result !== 'rejected'));
        this.deathsOf(repairs)
            .filter(({ item }) => !settled.some((tried) => tried.item === item))
            .forEach(record);
    }
    open(store) {
        const { host, pr: { snapshot }, } = this.run;
        const pr = snapshot.pr.number;
        const options = { store, pr, repo: snapshot.repo, secrets: host.secrets };
        return journal/* Journal */.CQ.open({ ...options, name: (0,journal/* startedName */.jL)(pr) }, (0,journal_store/* provenanceOf */.Jj)(snapshot));
    }
    /** A run that neither ended nor recorded the agent's attempt has died. */
    async attemptsOfLostRuns() {
        const { journal, host, settings } = this.run;
        const started = await this.open(host.storeFor(settings));
        const accounted = new Set(journal.entries
            .filter((entry) => entry.type === 'run' || (entry.type === 'attempt' && entry.tool === 'agent'))
            .map(({ run }) => run));
        return (0,memory/* entriesOf */.Mc)(started, 'attempt').filter(({ run }) => !accounted.has(run));
    }
    /** The earlier deaths are carried along, since this run may be lost too. */
    async save(lost, repairs) {
        const { host, pr, settings } = this.run;
        const started = await this.open({ ...host.storeFor(settings), copies: () => [] });
        for (const attempt of lost)
            started.append(attempt);
        const [head, shadow] = [pr.snapshot.head.sha, settings.mode === 'shadow'];
        const stamp = { at: host.github.now, run: host.run, head, shadow };
        // A judgment has no attempts, and the document is saved only if it has changed.
        const facts = repairs.length > 0 ? this.deathsOf(repairs) : [{ type: 'first-sight' }];
        for (const fact of facts)
            started.append({ ...stamp, ...fact });
        await started.save();
    }
    deathsOf(repairs) {
        const tooling = (0,memory/* toolingOf */.Sq)(this.run.settings);
        return repairs.map(({ item }) => ({
            type: 'attempt',
            ...(0,repair_work/* tryOf */.xH)(item, 'agent', 'rejected', { reason: DIED }),
            tooling,
            commit: null,
        }));
    }
}

;// CONCATENATED MODULE: ./src/decide/repair/may-push.ts
/** A repair takes minutes, in which anything can happen. This compares the PR before and after it. */
function mayStillPush(before, now, items) {
    return allowsPush(before.snapshot, now) && isStillWanted(items, before.decision, now.decision);
}
/** A writer may have dropped a finding meanwhile, resolved it, or given another command. */
function isStillWanted(items, before, now) {
    const isOpen = ({ gates }, item) => gates.some(({ finding }) => finding?.source === item);
    return (now.receipt.lastCommandAt === before.receipt.lastCommandAt &&
        now.consent.withdrawnAt === before.consent.withdrawnAt &&
        now.consent.work === before.consent.work &&
        items.every((item) => isOpen(now, item) || !isOpen(before, item)));
}
function allowsPush(before, { snapshot: now, decision }) {
    return (now.head.sha === before.head.sha &&
        now.head.exists &&
        now.base.ref === before.base.ref &&
        (before.pr.autoMerge || !now.pr.autoMerge) &&
        !['skipped', 'merged', 'closed'].includes(decision.receipt.standing.status) &&
        !decision.gates.some(({ blocks, verdict }) => blocks === 'branch' && verdict !== 'passed'));
}

// EXTERNAL MODULE: ./src/parse/file-kind.ts
var file_kind = __webpack_require__(3228);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/actor.ts
var actor = __webpack_require__(5768);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
;// CONCATENATED MODULE: ./src/report/commit-message.ts






const MAX_SUBJECT = 72;
/** The message quotes no reviewer and no log. */
function commitMessage(fixes, { signOff, secrets, isHeld = false, }) {
    const byModel = fixes.some(({ tool, suggester, isRegenerated }) => tool === 'agent' ? !isRegenerated : suggester?.bot);
    const trailers = [
        ...fixes.map(({ item, paths: [first = null] }) => {
            const path = item.kind === 'finding' ? first : null;
            return (0,trailer/* printTrailer */.pp)({ item: item.id, causes: item.causes, path, askedAt: item.askedAt });
        }),
        // A held patch is only ever pushed once a writer has accepted it.
        ...(isHeld ? [(0,trailer/* printOrigin */.Ey)('person')] : byModel ? [] : [(0,trailer/* printOrigin */.Ey)('tool')]),
        ...new Set(fixes.flatMap(({ suggester }) => (suggester ? coAuthor(suggester) : []))),
        ...(signOff ? [`Signed-off-by: ${actor/* COMMITTER */.xr.name} <${actor/* COMMITTER */.xr.email}>`] : []),
    ];
    const shown = (0,text_secrets/* redactAll */.$I)(fixes, secrets);
    // A line that starts with a dash cannot pass for a trailer.
    const body = (0,markdown/* bullets */.e5)([...new Set(shown.map(fixSummary))].map(inert));
    return `${(0,markdown/* paragraphs */.qN)(inert(subject(shown)), body, trailers.join('\n'))}\n`;
}
/** One line on what a fix was for, what it does and how that is known. */
function fixSummary({ item, note }) {
    const about = item.check ??
        (item.kind === 'finding'
            ? `Review of ${(0,words/* place */.ik)(item.path && plain(item.path), item.line)}`
            : item.kind);
    return `${(0,words/* oneLine */.TN)(about, 100)}: ${(0,words/* sentence */.em)(note)} ${proofOf(item)}`.trim();
}
/** Logs and chat tools print a commit's message raw, so an odd name is left out. */
function plain(path) {
    return /^[\p{L}\p{N} _$+./()[\]-]+$/u.test(path) ? path : 'a file';
}
function proofOf({ proof }) {
    if (!proof)
        return '';
    if (proof.outcome === 'unproven')
        return `The fix is not proven, since ${proof.why}.`;
    const command = `\`${(0,words/* oneLine */.TN)(onOneLine(proof.command.script).replaceAll('`', "'"), 200)}\``;
    return proof.outcome === 'reproduced'
        ? `${command} failed before and passes now.`
        : `The fix is not proven, since ${command} passes here without it too.`;
}
/** Joins a script's lines as a shell would read them. */
function onOneLine(script) {
    return script
        .replaceAll('\\\n', ' ')
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line !== '' && !line.startsWith('#'))
        .map((line) => (/(?:\b(?:then|else|do)|[;&|{(])$/.test(line) ? line : `${line};`))
        .join(' ')
        .replace(/;$/, '');
}
function subject(fixes) {
    if (fixes.some(({ item }) => item.kind === 'conflict')) {
        return 'chore: merge the base branch and resolve conflicts';
    }
    const files = (0,words/* listOf */.c3)([...new Set(fixes.flatMap(({ paths }) => paths.map((path) => plain(external_node_path_.posix.basename(path)))))], 2);
    if (fixes.every(({ tool }) => tool === 'suggestion')) {
        return (0,words/* oneLine */.TN)(`fix: apply ${(0,words/* count */.U9)(fixes.length, 'review suggestion')} to ${files}`, MAX_SUBJECT);
    }
    const notes = new Set(fixes.map(({ note }) => note));
    const [first = ''] = (fixes.find(({ tool }) => tool === 'agent') ?? fixes[0])?.note.split(/(?<!\b(?:e\.g|i\.e|vs))[.;] |\.$/) ?? [];
    const more = notes.size > 1 ? `, and ${notes.size - 1} more` : '';
    // "Done" does not say what changed.
    const what = first.split(' ').length < 3
        ? `change ${files}`
        : first.replace(/^[A-Z](?=[a-z]*\b)(?!\S*[./])/, (letter) => letter.toLowerCase());
    return `fix: ${shortened(what, MAX_SUBJECT - 5 - more.length)}${more}`;
}
/** A sentence that is too long loses its last clauses, which give reasons, before it is cut anywhere else. */
function shortened(text, length) {
    if (text.length <= length)
        return text;
    const ends = [...text.matchAll(/, | (?:so|because|since|instead of|rather than|which) /g)];
    const clause = ends
        .map(({ index }) => text.slice(0, index))
        .findLast((start) => start.length <= length && start.split('`').length % 2 === 1);
    return (0,words/* oneLine */.TN)(clause && clause.split(' ').length >= 3 ? clause : text, length);
}
/** Rewords what GitHub or a CI service would act on: a reference to an issue, a mention, an order to skip CI. */
function inert(text) {
    return (0,words/* defuse */.VP)((0,words/* oneLine */.TN)(text, 1000))
        .replace(/https?:\/\/\S+?\/(issue|pull)s?\/(?=\d)/gi, '$1 ')
        .replace(/ ?#(?=\d)| ?\bGH-(?=\d)/gi, ' no. ')
        .replace(/\[([^[\]]*(?:skip|\bno[ _-]?ci\b)[^[\]]*)\]/gi, '($1)')
        .replace(/\*\*\*(NO_CI)\*\*\*/g, '$1')
        .replace(/\b(skip-checks|[\w-]+-by|Babysit-\w+|BREAKING[ -]CHANGE|Release-As):/gi, '$1')
        .replace(/(?<!\w)@+(?=[\w-])/g, '');
}
function coAuthor({ login, bot, id }) {
    const name = bot ? `${login}[bot]` : login;
    return `Co-authored-by: ${name} <${id === null ? '' : `${id}+`}${name}@users.noreply.github.com>`;
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
;// CONCATENATED MODULE: ./src/parse/resolution.ts
/** Git's diff3 markers, in order. The common ancestor's lines count against those of the two sides. */
const SECTIONS = [
    { marker: /^<{7,} pr/, weight: 1 },
    { marker: /^\|{7,} /, weight: -1 },
    { marker: /^={7,}\r?$/, weight: 1 },
    { marker: /^>{7,} base/, weight: 1 },
];
/**
 * The lines that a conflict resolution adds or drops, compared with keeping all of both sides'
 * work. That would be the lines of both sides, minus those of their common ancestor.
 */
function resolutionPatch(marked, resolved) {
    const expected = new Map();
    const ancestral = [];
    let [section, weight] = [0, 1];
    for (const { number, text } of linesOf(marked)) {
        const next = SECTIONS[section];
        if (next?.marker.test(text))
            [section, weight] = [(section + 1) % SECTIONS.length, next.weight];
        else {
            expected.set(text, (expected.get(text) ?? 0) + weight);
            if (weight < 0)
                ancestral.push({ number, text });
        }
    }
    const take = (text, step) => {
        const left = expected.get(text) ?? 0;
        if (Math.sign(left) !== step)
            return false;
        expected.set(text, left - step);
        return true;
    };
    const novel = linesOf(resolved).filter(({ text }) => !take(text, 1));
    // Where both sides replaced a line, keeping only one of the replacements loses nothing.
    const replaced = ancestral.filter(({ text }) => take(text, -1));
    return {
        added: [...novel, ...replaced],
        removed: linesOf(marked).filter(({ text }) => take(text, 1)),
    };
}
function linesOf(text) {
    return text.split('\n').map((line, index) => ({ number: index + 1, text: line }));
}

// EXTERNAL MODULE: ./src/model/agent-answers.ts
var agent_answers = __webpack_require__(1270);
// EXTERNAL MODULE: ./src/repair/briefing.ts
var briefing = __webpack_require__(4225);
// EXTERNAL MODULE: ./src/model/repair.ts
var repair = __webpack_require__(156);
// EXTERNAL MODULE: ./src/parse/claims.ts + 1 modules
var claims = __webpack_require__(8684);
// EXTERNAL MODULE: ./src/repair/fact-check.ts
var fact_check = __webpack_require__(530);
// EXTERNAL MODULE: ./src/repair/guard/tests/languages.ts
var languages = __webpack_require__(1202);
;// CONCATENATED MODULE: ./src/repair/check-answers.ts







const MAX_NOTE = 600;
/** Compares each of the agent's answers with what it changed. Nothing that is false gets posted. */
async function checkAnswers(work, round) {
    const changes = await work.checkout.changes(round.from, round.tree);
    const edited = changes.map(({ path }) => path);
    const checked = [];
    for (const repair of round.open) {
        const { item } = repair;
        const answer = round.answers.find(({ id }) => id === item.id);
        const earlier = item.kind === 'finding' && answer
            ? round.unclaimed.filter((path) => answer.paths.includes(path))
            : [];
        const changed = [...new Set([...edited, ...earlier])];
        const touched = namedBy(item, answer, changed);
        // An agent that has made the edit and calls it already fixed has fixed it.
        if (answer?.outcome === 'fixed' ||
            (answer?.outcome === 'already-fixed' && answer.paths.some((path) => touched.includes(path)))) {
            checked.push({ touched, ...(await checkFix(work, round, { item, answer, changed })) });
        }
        else {
            const tried = answer
                ? await checkWords(work, repair, answer, round.from)
                : rejected(item, 'it gave no verdict on this');
            checked.push({ touched, tried });
        }
    }
    return checked;
}
function rejected(item, reason, feedback = '') {
    return (0,repair_work/* tryOf */.xH)(item, 'agent', 'rejected', { reason, feedback });
}
function namedBy(item, answer, changed) {
    const listed = (answer?.paths ?? []).map((path) => external_node_path_.posix.normalize(path));
    // Among the agent's paths, the file that was commented on is the best place to point at.
    const named = [...listed.filter((path) => path === item.path), ...listed, item.path];
    return [...new Set(named.flatMap((path) => changed.filter((one) => one === path)))];
}
/** The diff decides whether there is a fix. A note that is false only costs its own words. */
async function checkFix(work, { answers, from, tree, unclaimed }, { item, answer, changed }) {
    if (changed.length === 0) {
        return { tried: rejected(item, 'it claimed a fix and changed nothing') };
    }
    const alone = answers.filter(({ outcome }) => outcome === 'fixed').length === 1;
    const paths = filesOfFix(item, answer, {
        changed,
        alone,
        others: work.items.map(({ path }) => path),
    });
    if (paths.length === 0) {
        const feedback = 'If the fix is in another file, list that file in paths.';
        return {
            tried: rejected(item, `it claimed a fix and did not change ${item.path ?? ''}`, feedback),
        };
    }
    const said = (0,words/* oneLine */.TN)(answer.note, MAX_NOTE);
    const isSound = said !== '' && !(await (0,fact_check/* falsehoodIn */.No)(work, said, { tree, changed }));
    const since = paths.some((path) => unclaimed.includes(path)) ? work.snapshot.head.sha : from;
    const note = isSound ? said : describePatch(await work.checkout.patch(since, tree, paths));
    const mends = item.kind === 'failure' || item.kind === 'gate';
    const failedTrees = mends ? [await work.checkout.treeOf(work.snapshot.head.sha)] : [];
    return {
        tried: (0,repair_work/* tryOf */.xH)(item, 'agent', 'fixed', { reason: note, failedTrees }),
        fix: { item, tool: 'agent', paths, note },
    };
}
/** The changed files that bear a claimed fix out. An unrelated change does not fix a finding. */
function filesOfFix(item, answer, { changed, alone, others, }) {
    const inNote = (0,claims/* claimsIn */.h)(answer.note).files.flatMap(({ path: name }) => changed.filter((path) => (0,fact_check/* isNamedBy */.$8)(path, name)));
    const named = [...new Set([...namedBy(item, answer, changed), ...inNote])];
    if (named.length > 0)
        return named;
    const unowned = changed.filter((path) => !others.includes(path));
    if (item.path === null)
        return unowned.length > 0 ? unowned : changed;
    // A reviewer asks for a test in a comment on the source file, but the test goes in another file.
    return alone ? changed.filter(languages/* isTestCode */.MH) : [];
}
function describePatch(patch) {
    const files = patch.map(({ path, added, removed }) => `${path} (+${added.length} −${removed.length})`);
    return `Changed ${(0,words/* listOf */.c3)(files, 3)}.`;
}
/** Checks an answer that comes with no edit. */
async function checkWords(work, { item, guidance }, answer, tree) {
    const note = (0,words/* oneLine */.TN)(answer.note, MAX_NOTE);
    const falsehood = await (0,fact_check/* falsehoodIn */.No)(work, note, { tree, about: item.path });
    // A model may not turn down or put off what a writer's command asked for.
    const overrules = guidance !== '' && ['declined', 'follow-up'].includes(answer.outcome);
    const fits = item.kind === (answer.outcome === 'flaky' ? 'failure' : 'finding');
    const outcome = fits && !overrules ? answer.outcome : 'stuck';
    if (!(0,repair/* isReply */.nK)(outcome)) {
        return (0,repair_work/* tryOf */.xH)(item, 'agent', outcome, falsehood ? { feedback: note } : { reason: note });
    }
    if (outcome === 'follow-up' && !item.nonBlocking) {
        return rejected(item, 'it put off a request that its writer did not call non-blocking');
    }
    if (note === '')
        return rejected(item, 'it changed nothing and gave no reason');
    if (falsehood) {
        return rejected(item, 'its note named a file, line or commit that does not exist', falsehood);
    }
    return (0,repair_work/* tryOf */.xH)(item, 'agent', outcome, { reason: note });
}

// EXTERNAL MODULE: ./src/repair/proof/set-up.ts
var set_up = __webpack_require__(4032);
// EXTERNAL MODULE: ./src/diagnose/diagnose.ts + 20 modules
var diagnose = __webpack_require__(3343);
// EXTERNAL MODULE: ./src/diagnose/tally.ts
var tally = __webpack_require__(1962);
// EXTERNAL MODULE: ./src/repair/workbench.ts + 19 modules
var workbench = __webpack_require__(2385);
;// CONCATENATED MODULE: ./src/repair/proof/verify.ts








const MAX_OUTPUT = 4000;
/** Runs `setup-command`, `verify-command` and each reproduced step on a patched tree. Null if all pass. */
async function verify(work, tree, items) {
    const { bench } = work;
    const script = bench.options.settings['verify-command'];
    const proofs = items.flatMap(({ proof }) => proof?.outcome === 'reproduced' ? proof.command : []);
    if (script === null && proofs.length === 0 && !(await bearsOnSetup(work, tree, items))) {
        return null;
    }
    const setup = await (0,set_up/* setUpTree */.s)(work, tree);
    if (!setup.passed)
        return { reason: 'the patch fails setup-command', output: setup.output };
    const verified = script === null ? null : await bench.runOn(tree, { script });
    if (verified && !verified.passed) {
        await requireWorkingVerify(work, verified);
        return { reason: 'the patch fails verify-command', output: whatFailed(work, verified) };
    }
    for (const command of proofs) {
        const ran = await bench.runOn(tree, command);
        const proven = items.filter(({ proof }) => proof?.outcome === 'reproduced' && (0,digest/* digest */.br)(proof.command) === (0,digest/* digest */.br)(command));
        if (!ran.passed) {
            return {
                reason: `${(0,words/* oneLine */.TN)(command.script, 100)} still fails with the patch`,
                output: whatFailed(work, ran),
                items: proven,
            };
        }
    }
    return null;
}
/** The end of a long output may show only tests that passed, as with `go test -v`. */
function whatFailed({ bench }, { log, output }) {
    if (log.length <= MAX_OUTPUT)
        return output;
    const { failures, excerpt } = (0,diagnose/* diagnoseText */.q)(`${(0,text_secrets/* redact */.E$)(log, bench.options.secrets)}\n##[error]Process completed with exit code 1.`);
    if (!failures.some(({ kind }) => kind === 'test' || kind === 'diagnostic'))
        return output;
    const names = (0,words/* clip */.$Q)(failures.map(({ summary }) => summary).join('\n'), MAX_OUTPUT / 4);
    return `${names}\n\n${(0,words/* clip */.$Q)(excerpt, MAX_OUTPUT / 2)}\n…\n${output.slice(-MAX_OUTPUT / 5)}`;
}
/** Setup alone is a check of a patch that changes dependencies, or that a failed setup led to. */
async function bearsOnSetup({ bench, checkout, snapshot }, tree, items) {
    const command = bench.options.settings['setup-command'];
    if (command === null)
        return false;
    const changes = await checkout.changes(snapshot.head.sha, tree);
    return (items.some(({ kind }) => kind === 'failure') ||
        changes.some(({ path }) => (0,workbench/* isInputOf */.ub)(command, path)));
}
/** Whether `verify-command` fails without any patch. */
async function failsOnHead(work) {
    const script = work.bench.options.settings['verify-command'];
    if (script === null)
        return null;
    await (0,set_up/* setUpHead */.S)(work);
    const ran = await work.bench.runOn(work.snapshot.head.sha, { script });
    return ran.passed ? null : ran;
}
/** A command that fails where CI passes, or that cannot start, says nothing of a patch. */
async function requireWorkingVerify(work, onPatch) {
    const onHead = work.isRed && !onPatch.lacksTool ? null : await failsOnHead(work);
    if (!onHead)
        return;
    const reason = 'verify-command fails on the untouched head too, so no patch can be checked.';
    throw new obstructed/* Obstructed */.y('verify', reason, onHead.output);
}
/** A reproduced step that passes with fewer tests than it failed with may have lost the failing one. */
async function fewerTests({ bench }, tree, items) {
    for (const { proof } of items) {
        if (proof?.outcome !== 'reproduced' || proof.tests === undefined)
            continue;
        const now = (0,tally/* countTests */.t)((await bench.runOn(tree, proof.command)).log) ?? Infinity;
        const reason = `${(0,words/* oneLine */.TN)(proof.command.script, 100)} now runs ${(0,words/* count */.U9)(now, 'test')} in place of ${proof.tests}`;
        if (now < proof.tests)
            return [{ path: '', reason }];
    }
    return [];
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/parse/suggestion.ts
var parse_suggestion = __webpack_require__(715);
;// CONCATENATED MODULE: ./src/repair/suggestions.ts




/** Returns why a suggestion cannot be applied to the head, or null if it can. */
async function flawOf(work, suggestion, all) {
    const { path, startLine, line, original } = suggestion;
    const overlaps = (other) => other.path === path &&
        other.startLine <= line &&
        startLine <= other.line &&
        !isSameEdit(other, suggestion);
    if (all.some(overlaps))
        return 'it overlaps another suggestion';
    const head = work.snapshot.head.sha;
    const bytes = await work.checkout.read(head, path);
    if (!bytes || !(0,external_node_buffer_.isUtf8)(bytes))
        return `${path} is not a UTF-8 text file in this head`;
    const text = bytes.toString();
    const edited = (0,parse_suggestion/* applySuggestions */.EB)(text, [suggestion]);
    if (edited === null)
        return 'its lines are not in the file';
    if (edited === text)
        return 'it changes nothing';
    if ((0,parse_suggestion/* repeatsNeighbours */.BR)(text, suggestion))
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
async function writeSuggestions({ checkout, snapshot }, suggestions) {
    const distinct = suggestions.filter((one, index) => suggestions.findIndex((other) => isSameEdit(one, other)) === index);
    for (const path of new Set(distinct.map((suggestion) => suggestion.path))) {
        const text = (await checkout.read(snapshot.head.sha, path))?.toString() ?? '';
        const edits = distinct.filter((suggestion) => suggestion.path === path);
        await (0,promises_.writeFile)((0,external_node_path_.join)(checkout.folder, path), (0,parse_suggestion/* applySuggestions */.EB)(text, edits) ?? text);
    }
}

;// CONCATENATED MODULE: ./src/repair/checkout/lfs.ts


/** The paths that the `.gitattributes` files of a tree give to Git LFS. */
async function lfsPaths(checkout, tree, paths) {
    const rules = new Map();
    for (const file of await checkout.paths(tree)) {
        if ((0,external_node_path_.basename)(file) !== '.gitattributes' || file.split('/').includes('..'))
            continue;
        const folder = file.slice(0, -(0,external_node_path_.basename)(file).length);
        const text = paths.some((path) => path.startsWith(folder)) && (await checkout.read(tree, file));
        if (text)
            rules.set(file, text);
    }
    if (![...rules.values()].some((text) => text.includes('lfs')))
        return [];
    // The checkout overrides `filter` for every path, so git is asked in an empty repository.
    const probe = await (0,promises_.mkdtemp)((0,external_node_path_.join)(checkout.folder, '../attributes-'));
    try {
        await checkout.text(['init', '--quiet', '--template=', probe]);
        for (const [file, text] of rules) {
            await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(probe, file)), { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(probe, file), text);
        }
        const answer = await checkout.text(['-C', probe, 'check-attr', '-z', '--stdin', 'filter'], paths.map((path) => `${path}\0`).join(''));
        const fields = answer.split('\0');
        return paths.filter((_path, index) => fields[index * 3 + 2] === 'lfs');
    }
    finally {
        await (0,promises_.rm)(probe, { recursive: true, force: true });
    }
}
/** The LFS files that a change writes. Both trees are asked, since it may add or remove the rule. */
async function lfsWrites(checkout, from, to) {
    const written = (await checkout.changes(from, to))
        .filter(({ change, mode }) => change !== 'deleted' && mode.startsWith('100'))
        .map(({ path }) => path);
    const before = await lfsPaths(checkout, from, written);
    return [...new Set([...before, ...(await lfsPaths(checkout, to, written))])];
}

// EXTERNAL MODULE: ./src/repair/guard/guard.ts + 24 modules
var guard = __webpack_require__(6125);
// EXTERNAL MODULE: ./src/repair/guard/secrets.ts
var guard_secrets = __webpack_require__(2902);
;// CONCATENATED MODULE: ./src/repair/vet.ts






const MAX_KEPT_PATCH = 12_000;
/** Every edit must pass the guard and then the project's commands here. */
async function vet(work, progress, candidate) {
    const { checkout } = work;
    const { from, tree, patch } = candidate;
    const reject = async (reason, more = {}) => {
        const paths = patch.slice(0, 200).map(({ path }) => path);
        const diff = await checkout.diff(from, tree, paths);
        const keep = diff.length <= MAX_KEPT_PATCH &&
            (0,guard_secrets/* leakedSecrets */.G)(patch, await secretsFor(work, patch)).length === 0 &&
            (await lfsWrites(checkout, from, tree)).length === 0;
        return {
            rejection: { reason, output: '', failedTrees: [], patch: keep ? diff : '', ...more },
            holds: [],
        };
    };
    if (candidate.flaw)
        return reject(candidate.flaw);
    const objections = await objectionsTo(work, candidate);
    const refusal = refusalFor(work, objections.filter(({ verdict }) => verdict === 'refuse'));
    if (refusal)
        return reject(refusal);
    const failedBefore = [
        ...work.journal.filter((entry) => entry.type === 'attempt'),
        ...progress.tries,
    ].find((tried) => tried.failedTrees.includes(tree) && (!('tooling' in tried) || tried.tooling === work.tooling));
    if (failedBefore) {
        const { result, reason, output } = failedBefore;
        const repeated = 'the patch returns to a state that has failed before';
        return reject(result === 'rejected' ? reason : repeated, { output });
    }
    // A later patch must keep the earlier fixes green.
    const items = [...progress.fixes.map(({ item }) => item), ...(candidate.items ?? [])];
    const failed = await verify(work, tree, items);
    // A step that stays red condemns the claim, and the tree may still be right for other items.
    if (failed) {
        return reject(failed.reason, {
            output: failed.output,
            failedTrees: failed.items ? [] : [tree],
        });
    }
    const mayShrink = work.items.some(({ ordersRemoval }) => ordersRemoval);
    return {
        rejection: null,
        holds: [...objections, ...(mayShrink ? [] : await fewerTests(work, tree, items))],
    };
}
async function objectionsTo(work, candidate) {
    const { checkout, items } = work;
    const { from, tree, patch, parents, maxChangedLines } = candidate;
    const rules = {
        protectedPaths: work.protectedPaths,
        secrets: await secretsFor(work, patch),
        maxChangedLines,
        failing: items.flatMap(({ tests = [] }) => tests),
        prFiles: parents ? [] : await work.prFiles(),
        // A request on the PR has no file of its own, so it allows the removal in those that it names.
        mayRemoveIn: items.flatMap(({ ordersRemoval, path, detail }) => ordersRemoval
            ? (path ?? patch.map((file) => file.path).filter((name) => detail.includes((0,external_node_path_.basename)(name))))
            : []),
    };
    const objections = (await largeFiles(work, candidate)).map((one) => ({
        ...one,
        verdict: 'refuse',
    }));
    for (const before of parents ?? [from]) {
        objections.push(...(await (0,guard/* guardPatch */.w5)(patch, checkout.versions(before, tree), rules)));
    }
    if (!parents)
        return objections;
    // What one side of a merge did to the other's tests is not the resolution's doing.
    const own = new Set(patch.flatMap(({ added, removed }) => [...added, ...removed].map(({ text }) => text.trim())));
    return objections.filter(({ quote }) => quote === undefined || [...own].some((line) => line.includes(quote)));
}
/** Why a patch may not be pushed even though a person has accepted it, or null. */
async function hazardIn(work, candidate) {
    const rules = {
        protectedPaths: work.protectedPaths,
        secrets: await secretsFor(work, candidate.patch),
    };
    return refusalFor(work, [
        ...(await largeFiles(work, candidate)),
        ...(0,guard/* hazardsOf */.f6)(candidate.patch, rules),
    ]);
}
async function largeFiles({ checkout }, { from, tree }) {
    return (await lfsWrites(checkout, from, tree)).map((path) => ({
        path,
        reason: 'is a file that Git LFS keeps',
    }));
}
function refusalFor(work, violations) {
    const reasons = reasonsOf(work, violations);
    return reasons.length > 0 ? `the patch was refused, since ${(0,words/* listOf */.c3)(reasons, 3)}` : null;
}
function reasonsOf({ bench }, violations) {
    return [...new Set(violations.map((one) => (0,guard/* describeViolation */.L6)(one, bench.options.secrets)))];
}
/** A value that is already in the head's files does not count as a secret that the patch leaks. */
async function secretsFor({ bench, checkout, snapshot }, patch) {
    const { secrets } = bench.options;
    return (0,guard_secrets/* leakedSecrets */.G)(patch, secrets).length > 0
        ? checkout.secretsNotIn(snapshot.head.sha, secrets)
        : secrets;
}

;// CONCATENATED MODULE: ./src/repair/mechanical.ts








/** Each step that is tried by itself costs a run of `verify-command`. */
const MAX_SINGLE_TRIES = 10;
/** Makes the repairs that need no model. If they fail together, each step is tried by itself. */
async function repairMechanically(work, progress, repairs) {
    const start = progress.tree;
    const reject = (step, rejection) => {
        const tool = step.suggestion ? 'suggestion' : 'fix-command';
        progress.tries.push(...step.repairs.map(({ item }) => (0,repair_work/* tryOf */.xH)(item, tool, 'rejected', rejection)));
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
        const { tree } = await build(work, start, candidates);
        const items = candidates.flatMap((step) => step.repairs.map(({ item }) => item));
        const patch = await work.checkout.patch(start, tree);
        const vetted = await vet(work, progress, { from: start, tree, patch, items });
        if (!vetted.rejection && vetted.holds.length === 0)
            [progress.tree, kept] = [tree, candidates];
        return { ...vetted, tree, changed: patch.map(({ path }) => path) };
    };
    const together = await attempt(steps);
    for (const [index, step] of kept.length > 0 ? [] : steps.entries()) {
        const alone = steps.length > 1 && index < MAX_SINGLE_TRIES && work.bench.hasTimeLeft;
        const from = progress.tree;
        const { rejection, holds, tree, changed } = alone ? await attempt([...kept, step]) : together;
        if (rejection)
            reject(step, rejection);
        else if (holds.length > 0 && (alone || steps.length === 1)) {
            progress.held.push({ from, tree, holds, fixes: fixesOf(step, changed) });
        }
    }
    const changed = (await work.checkout.changes(start, progress.tree)).map(({ path }) => path);
    for (const step of kept) {
        const { suggestion } = step;
        if (suggestion && !changed.includes(suggestion.path)) {
            reject(step, { reason: 'fix-command undid it' });
        }
        else {
            const fixes = fixesOf(step, changed);
            progress.fixes.push(...fixes);
            progress.tries.push(...fixes.map(({ item, tool }) => (0,repair_work/* tryOf */.xH)(item, tool, 'fixed', { failedTrees: suggestion ? [] : [start] })));
        }
    }
}
function fixesOf({ repairs, suggestion }, changed) {
    return repairs.map(({ item }) => suggestion
        ? {
            item,
            tool: 'suggestion',
            paths: [suggestion.path],
            note: `Applied the suggestion of ${(0,actor/* nameOf */.Vb)(suggestion.author)}.`,
            suggester: suggestion.author,
        }
        : {
            item,
            tool: 'fix-command',
            paths: changed,
            note: `Ran fix-command on ${(0,words/* listOf */.c3)(changed, 3)}.`,
        });
}
/** Runs `fix-command` by itself, and returns the failures that it can have mended. It is ruled out for the rest. */
async function mendedByFixCommand(work, progress, failures) {
    const { tree, output } = await build(work, progress.tree, [
        { repairs: failures, suggestion: null },
    ]);
    const changed = (await work.checkout.changes(progress.tree, tree)).map(({ path }) => path);
    const mended = [];
    for (const repair of failures) {
        const reason = changed.length === 0
            ? "it changed none of the PR's files"
            : await whyNotMended(work, repair.item, { tree, changed });
        if (reason) {
            progress.tries.push((0,repair_work/* tryOf */.xH)(repair.item, 'fix-command', 'rejected', { reason, output }));
        }
        else
            mended.push(repair);
    }
    return mended;
}
async function whyNotMended(work, { proof, needsThought, detail }, { tree, changed }) {
    if (proof?.outcome === 'reproduced') {
        return (await work.bench.runOn(tree, proof.command)).passed
            ? null
            : 'the step still fails after it';
    }
    const named = (await (0,repair_work/* prPaths */.dC)(work)).filter((path) => detail.includes((0,external_node_path_.basename)(path)));
    const isElsewhere = named.length > 0 && !named.some((path) => changed.includes(path));
    // If `verify-command` fails on the head, it will show whether the patch mends anything.
    const isPlausible = !(needsThought === true || isElsewhere) || (await failsOnHead(work)) !== null;
    return isPlausible ? null : 'its changes have nothing to do with this failure';
}
/** The formatter goes last, so that it also formats the suggestions. */
async function build(work, start, steps) {
    const { checkout } = work;
    const suggestions = steps.flatMap(({ suggestion }) => suggestion ?? []);
    const formats = suggestions.length < steps.length;
    const setup = formats
        ? await (0,set_up/* setUpTree */.s)(work, start)
        : await checkout.restore(start).then(() => null);
    if (setup?.passed === false)
        return { tree: start, output: setup.output };
    await writeSuggestions(work, suggestions);
    return formats
        ? format(work, await (0,repair_work/* prPaths */.dC)(work))
        : { tree: await checkout.capture(), output: '' };
}
/** Runs `fix-command` on the files as they are, and keeps what is changed in these paths. */
async function format({ bench, checkout }, paths) {
    const script = bench.options.settings['fix-command'];
    // A fixer exits with an error when it could not fix everything, and what it did fix still counts.
    const ran = script === null ? null : await bench.run({ script });
    const own = new Set(paths);
    return {
        tree: await checkout.capture((path) => own.has(path)),
        output: ran?.passed === false ? ran.output : '',
    };
}

;// CONCATENATED MODULE: ./src/repair/settle.ts


/** Vets a change, and adds it to the progress if it is to be pushed or held. */
async function settle(work, progress, candidate, claims) {
    const fixes = claims.map(({ fix }) => fix);
    const { rejection, holds } = await vet(work, progress, {
        ...candidate,
        items: fixes.map(({ item }) => item),
    });
    if (rejection)
        return rejection;
    if (holds.length > 0) {
        progress.held.push({ from: candidate.from, tree: candidate.tree, fixes, holds });
    }
    else {
        progress.tree = candidate.tree;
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
        if (rejection) {
            progress.tries.push(...some.map(({ fix }) => (0,repair_work/* tryOf */.xH)(fix.item, 'agent', 'rejected', rejection)));
        }
    };
    const objections = claims.length > 1 ? await objectionsTo(work, whole) : [];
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
        const [from, tree] = [progress.tree, await work.checkout.revert(whole.tree, whole.from, paths)];
        return { ...whole, from, tree, patch: await work.checkout.patch(from, tree) };
    };
    // The clean fixes may only verify together with the doubted ones, and then they wait with those.
    const failed = clean.length > 0 &&
        (await settle(work, progress, await without([...refused, ...doubted], clean), clean));
    const waiting = failed ? [...clean, ...doubted] : doubted;
    if (doubted.length > 0) {
        const rejection = await settle(work, progress, await without(refused, [...clean, ...doubted]), waiting);
        if (refused.length === 0)
            reject(waiting, rejection);
    }
    if (refused.length === 0)
        return;
    // Silencing the failing test is the doing of that failure's fix, whoever else edited the file.
    const culprits = refused.filter(({ fix }) => fix.item.kind === 'failure');
    const isSilencing = culprits.length > 0 && refusals.every(({ silenced }) => silenced !== undefined);
    reject(isSilencing ? culprits : refused, (await vet(work, progress, whole)).rejection);
}

;// CONCATENATED MODULE: ./src/repair/agent-repair.ts







/** A patch may change this many lines, plus as many again for each item that it fixes. */
const LINES_PER_ITEM = 150;
const MAX_ITEMS_PER_CALL = 50;
function ordinaryRepair(work) {
    const { checkout } = work;
    return {
        task: 'repair',
        prepare: (tree) => (0,set_up/* setUpTree */.s)(work, tree),
        capture: () => checkout.capture(),
        maxChangedLines: (fixes) => LINES_PER_ITEM * (fixes + 1),
        async candidate(from, edited) {
            const tree = await formatted(work, from, edited);
            return { from, tree, patch: await checkout.patch(from, tree) };
        },
    };
}
/** Formatting the agent's files saves a red round of CI and a second commit. */
async function formatted(work, from, tree) {
    const { bench, checkout } = work;
    if (bench.options.settings['fix-command'] === null || !(await bench.setUp(tree)).passed) {
        return tree;
    }
    return (await format(work, (await checkout.changes(from, tree)).map(({ path }) => path))).tree;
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
        const material = { ...(0,briefing/* repairMaterial */.x)(work, progress, open), judgedBy, ...assignment.material };
        const reply = await work.bench.ask(await (0,briefing/* briefFor */.cc)(work, assignment.task, material), agent_answers/* repairAnswerSchema */.B8);
        if ('answer' in reply) {
            await checkRound(work, progress, { assignment, open, answers: reply.answer.items });
        }
        else {
            const failure = { reason: reply.failure, output: reply.detail };
            progress.tries.push(...open.map(({ item }) => (0,repair_work/* tryOf */.xH)(item, 'agent', reply.mendable ? 'rejected' : 'stuck', failure)));
        }
        open = open.filter(({ item, attemptsLeft }) => {
            const tries = progress.tries.filter((tried) => tried.item === item.id && tried.tool === 'agent');
            return (!(0,repair_work/* isSettled */.Is)(progress, item) &&
                tries.length < attemptsLeft &&
                tries.every(({ result }) => result === 'rejected'));
        });
    }
}
async function checkRound(work, progress, { assignment, open, answers, }) {
    const from = progress.tree;
    const edited = await assignment.capture();
    const claimed = progress.fixes.flatMap(({ paths }) => paths);
    const kept = assignment.task === 'repair' ? await work.checkout.changes(work.snapshot.head.sha, from) : [];
    const unclaimed = kept.map(({ path }) => path).filter((path) => !claimed.includes(path));
    const checked = await checkAnswers(work, { open, answers, from, tree: edited, unclaimed });
    const claims = checked.flatMap(({ fix, tried }) => (fix ? { fix, tried } : []));
    progress.tries.push(...checked.flatMap(({ fix, tried }) => (fix ? [] : tried)));
    // The edits are thrown away unless some claimed fix is borne out by the diff.
    if (claims.length === 0)
        return;
    const tree = await work.checkout.revert(edited, from, strayEdits(checked));
    const candidate = await assignment.candidate(from, tree);
    const formattedAway = (await work.checkout.changes(from, tree))
        .map(({ path }) => path)
        .filter((path) => assignment.task === 'repair' && !candidate.patch.some((file) => file.path === path));
    const undone = claims.filter(({ fix }) => fix.paths.every((path) => formattedAway.includes(path)));
    progress.tries.push(...undone.map(({ fix }) => (0,repair_work/* tryOf */.xH)(fix.item, 'agent', 'rejected', { reason: 'fix-command undid its edits' })));
    const left = claims.filter((claim) => !undone.includes(claim));
    if (left.length > 0) {
        await settleApart(work, progress, { ...candidate, maxChangedLines: assignment.maxChangedLines(left.length) }, left);
    }
}
/** Files that were edited only for items that did not get fixed. Pushing them would belie the reply. */
function strayEdits(checked) {
    const needed = checked.flatMap(({ fix }) => fix?.paths ?? []);
    return checked
        .flatMap(({ fix, touched }) => (fix ? [] : touched))
        .filter((path) => !needed.includes(path));
}

// EXTERNAL MODULE: ./src/repair/guard/protected-paths.ts
var protected_paths = __webpack_require__(6188);
;// CONCATENATED MODULE: ./src/repair/conflict.ts












const MAX_NEW_LINES_PER_FILE = 200;
/** Merges the base, and has the agent resolve what conflicts. `progress.tree` becomes the merged tree. */
async function resolveConflicts(work, progress, repair) {
    const { checkout, snapshot } = work;
    const { item } = repair;
    const [head, base] = [snapshot.head.sha, snapshot.base.sha];
    const { tree: marked, conflicts } = await checkout.merge(head, base);
    const unfit = await whyUnfit(work, marked, conflicts);
    if (unfit) {
        progress.tries.push((0,repair_work/* tryOf */.xH)(item, 'agent', 'stuck', { reason: unfit }));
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
        prepare: (tree) => checkout.restore(tree).then(() => null),
        maxChangedLines: () => MAX_NEW_LINES_PER_FILE * conflicts.length,
        capture: () => checkout.capture((path) => sources.includes(path)),
        candidate: async (from, resolved) => {
            const tree = await regenerate(work, resolved, lockfiles);
            const share = await ownShare(work, { marked, tree }, sources);
            return { from, tree, ...share, parents: [head, base] };
        },
    };
    progress.tree = marked;
    if (sources.length > 0)
        return repairWithAgent(work, progress, assignment, [repair]);
    const candidate = await assignment.candidate(marked, marked);
    const fix = {
        item,
        tool: 'agent',
        paths: lockfiles,
        isRegenerated: true,
        note: `Regenerated ${(0,words/* listOf */.c3)(lockfiles)}.`,
    };
    const rejection = await settle(work, progress, candidate, [
        { fix, tried: (0,repair_work/* tryOf */.xH)(item, 'agent', 'fixed') },
    ]);
    if (rejection)
        progress.tries.push((0,repair_work/* tryOf */.xH)(item, 'agent', 'stuck', rejection));
}
/** Returns why these conflicts must be left to a person, or null if the agent may try them. */
async function whyUnfit(work, marked, conflicts) {
    const { checkout, bench, snapshot } = work;
    const guarded = (0,protected_paths/* protectedPaths */.R)(await checkout.patch(snapshot.head.sha, marked, conflicts), work.protectedPaths);
    if (guarded.length > 0)
        return `${(0,words/* listOf */.c3)(guarded.map(({ path }) => path))} is protected`;
    const large = await lfsPaths(checkout, marked, conflicts);
    if (large.length > 0)
        return `Git LFS keeps ${(0,words/* listOf */.c3)(large)}`;
    const lockfiles = conflicts.filter(file_kind/* isLockfile */.em);
    if (lockfiles.length > 0 && bench.options.settings['setup-command'] === null) {
        return `${(0,words/* listOf */.c3)(lockfiles)} must be regenerated, and there is no setup-command to do it`;
    }
    for (const path of conflicts.filter((one) => !(0,file_kind/* isLockfile */.em)(one))) {
        const text = (await checkout.read(marked, path))?.toString() ?? '';
        if (!/^<{7,} pr/m.test(text))
            return `${path} is binary, or was moved or deleted on one side`;
    }
    return null;
}
/** Starts each lockfile from the base's, and has `setup-command` bring the PR's changes back in. */
async function regenerate({ bench, checkout, snapshot }, tree, lockfiles) {
    if (lockfiles.length === 0)
        return tree;
    await checkout.restore(tree);
    for (const path of lockfiles) {
        const theirs = await checkout.read(snapshot.base.sha, path);
        if (!theirs || !(await checkout.read(tree, path)))
            throw notRegenerated(path);
        await (0,promises_.writeFile)((0,external_node_path_.join)(checkout.folder, path), theirs);
    }
    const setup = await bench.runSetup();
    if (!setup.passed)
        throw (0,workbench/* setupFailed */.HM)(setup);
    const regenerated = await checkout.capture((path) => lockfiles.includes(path));
    const changed = (await checkout.changes(snapshot.base.sha, regenerated)).map(({ path }) => path);
    const untouched = lockfiles.find((path) => !changed.includes(path));
    if (untouched)
        throw notRegenerated(untouched);
    return regenerated;
}
function notRegenerated(path) {
    return new obstructed/* Obstructed */.y('setup', `${path} conflicts, and setup-command does not regenerate it.`);
}
/** Returns only the lines that the resolution wrote, so the guard ignores what either side brings. */
async function ownShare({ checkout }, trees, paths) {
    const patch = [];
    for (const path of paths) {
        const marked = await checkout.read(trees.marked, path);
        const resolved = await checkout.read(trees.tree, path);
        if (!marked || !resolved)
            return { patch, flaw: `it removed ${path}, which both sides keep` };
        patch.push({
            path,
            change: 'modified',
            mode: '100644',
            binary: false,
            ...resolutionPatch(marked.toString(), resolved.toString()),
        });
    }
    return { patch };
}

;// CONCATENATED MODULE: ./src/repair/commit.ts




async function prepare({ bench, checkout, snapshot }, { from, tree, merged, fixes, tries, isHeld, }) {
    const { settings, secrets } = bench.options;
    const summaries = new Map(fixes.map((fix) => [fix.item.id, fixSummary(fix)]));
    return {
        head: snapshot.head.sha,
        merged,
        tree,
        patch: await checkout.exportPatch(from, tree),
        message: commitMessage(fixes, { signOff: settings['sign-off'], secrets, isHeld }),
        fixes: tries.map((tried) => ({ ...tried, summary: summaries.get(tried.item) })),
    };
}
/** Makes the commit from the data alone, and guards it once more. */
async function commitRepair(work, { head, merged, patch, tree, message }) {
    const { checkout } = work;
    const merge = merged === null ? null : await checkout.merge(head, merged);
    const from = merge?.tree ?? head;
    if ((await checkout.importPatch(from, patch)) !== tree) {
        return { refusal: 'the patch does not lead to what was verified' };
    }
    const files = await checkout.patch(head, tree, merge?.conflicts);
    const sources = merge?.conflicts.filter((path) => !(0,file_kind/* isLockfile */.em)(path)) ?? [];
    const own = merge ? (await ownShare(work, { marked: from, tree }, sources)).patch : files;
    const refusal = await hazardIn(work, { from, tree, patch: own });
    if (refusal)
        return { refusal };
    const parents = merged === null ? [head] : [head, merged];
    const sha = await checkout.commit(tree, parents, message);
    return {
        sha,
        tree,
        parents,
        message,
        files,
        diff: await checkout.diff(head, tree, merge?.conflicts),
    };
}

;// CONCATENATED MODULE: ./src/repair/held-patch.ts




/** Joins the held changes into one patch on top of what is about to be pushed. One that no longer fits is left out. */
async function heldPatch(work, progress, merged) {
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
    if (fixes.length === 0 ||
        (await verify(work, tree, fixes.map(({ item }) => item)))) {
        return null;
    }
    const holds = parts.flatMap((part) => part.holds);
    const tries = fixes.map(({ item, tool, note }) => (0,repair_work/* tryOf */.xH)(item, tool, 'fixed', { reason: tool === 'agent' ? note : '' }));
    return {
        repair: await prepare(work, { from, tree, merged, fixes, tries, isHeld: true }),
        reasons: reasonsOf(work, holds),
        heldAt: work.snapshot.now,
    };
}

// EXTERNAL MODULE: ./src/repair/limits.ts
var limits = __webpack_require__(1761);
;// CONCATENATED MODULE: ./src/repair/repair.ts








/** Prepares every possible repair of the head as one commit. Nothing is pushed here. */
async function repair_repair(work, { repairs }) {
    const { checkout, snapshot } = work;
    const head = snapshot.head.sha;
    const progress = {
        tree: await checkout.treeOf(head),
        fixes: [],
        tries: [],
        held: [],
    };
    // A conflict is repaired by itself, because the merge may change the code of every other item.
    const conflict = repairs.find(({ item }) => item.kind === 'conflict');
    for (const { item } of conflict ? [conflict] : repairs) {
        work.bench.options.log.info(`Working on: ${item.title}`);
    }
    const merged = conflict ? snapshot.base.sha : null;
    let held = null;
    let obstacle = null;
    let agentsTurn = conflict !== undefined;
    try {
        if (conflict)
            await resolveConflicts(work, progress, conflict);
        else {
            await repairMechanically(work, progress, repairs);
            agentsTurn = true;
            const left = repairs.filter(({ item, tools }) => tools.includes('agent') && !(0,repair_work/* isSettled */.Is)(progress, item));
            await repairWithAgent(work, progress, ordinaryRepair(work), left);
        }
        held = await heldPatch(work, progress, merged);
    }
    catch (error) {
        if (error instanceof obstructed/* Obstructed */.y)
            obstacle = error;
        else if (error instanceof limits/* OutOfTime */.fg) {
            progress.tries.push(...cutShort(conflict ? [conflict] : repairs, progress, agentsTurn));
        }
        else if (!(error instanceof limits/* OutOfTokens */.Wg))
            throw error;
    }
    const { tree, fixes, tries } = progress;
    const failed = tries.filter(({ result }) => result !== 'fixed');
    if (fixes.length === 0)
        return { prepared: null, held, failed, obstacle };
    const from = merged ? (await checkout.merge(head, merged)).tree : head;
    const done = tries.filter((tried) => !failed.includes(tried));
    return {
        prepared: await prepare(work, { from, tree, merged, fixes, tries: done }),
        held,
        failed,
        obstacle,
    };
}
/** Work that the deadline ended counts as tried, or a repair that never fits would be started for ever. */
function cutShort(repairs, { tries }, agentsTurn) {
    const reason = `${limits/* TIME_IS_UP */.hL} before a patch was checked`;
    return repairs.flatMap(({ item, tools }) => {
        const tool = tools.find((one) => (one === 'agent') === agentsTurn);
        const hasEnded = tries.some((tried) => tried.item === item.id &&
            (tried.result === 'fixed' || (tried.tool === 'agent' && tried.result !== 'rejected')));
        return tool && !hasEnded ? (0,repair_work/* tryOf */.xH)(item, tool, 'rejected', { reason }) : [];
    });
}

;// CONCATENATED MODULE: ./src/run/advance/repair.ts









/** Repairs the head, or takes the patch that a writer has accepted. Returns the new head, if one was pushed. */
async function repairAndPush(run, decision) {
    const before = { snapshot: run.pr.snapshot, decision };
    if (decision.release)
        return publishRepair(run, decision.release, before);
    const { prepared, held } = await prepareRepair(run, decision);
    const pushed = prepared && (await publishRepair(run, prepared, before));
    // A held patch builds on the other fixes, so it is of no use unless they were pushed.
    if (held && (pushed || !prepared)) {
        const { repair, reasons } = held;
        run.record({ type: 'held', ...held, repair: { ...repair, head: pushed ?? repair.head } });
        recordTries(run, repair.fixes.map((fix) => ({
            ...fix,
            result: 'held',
            reason: (0,words/* listOf */.c3)(reasons, 3),
            summary: undefined,
        })), null);
    }
    return pushed;
}
/** Prepares a repair of the head and records failed attempts. Nothing is written to GitHub. */
async function prepareRepair(run, decision) {
    const { prepared, held, failed, obstacle } = await repair_repair(await (0,parts/* workFor */.fS)(run, decision), decision);
    recordTries(run, failed, null);
    if (obstacle)
        (0,parts/* recordObstacle */.H5)(run, obstacle);
    return { prepared, held };
}
function recordTries(run, tries, commit) {
    const tooling = (0,memory/* toolingOf */.Sq)(run.settings);
    for (const tried of tries)
        run.record({ type: 'attempt', ...tried, tooling, commit });
}
/** Guards a repair again and pushes it, if the PR still allows that. Returns the new head, if there is one. */
async function publishRepair(run, prepared, before) {
    const { pr, performer } = run;
    const { head, fixes } = prepared;
    const commit = await commitRepair(await (0,parts/* workFor */.fS)(run, before.decision), prepared);
    if ('refusal' in commit) {
        const stuck = fixes.map((fix) => ({ ...fix, result: 'stuck', reason: commit.refusal }));
        recordTries(run, stuck, null);
        return null;
    }
    await pr.readAgain();
    const now = { decision: await (0,learn/* learn */.n)(run), snapshot: pr.snapshot };
    const items = fixes.map(({ item }) => item);
    if (!mayStillPush(before, now, items))
        return null;
    const summary = `push “${(0,words/* oneLine */.TN)(commit.message.split('\n', 1).join(''))}”`;
    const key = `push:${head}:${commit.tree}`;
    const push = { write: { kind: 'push', commit }, key, head, summary };
    const { outcome, detail } = await performer.perform(push, pr.snapshot);
    if (outcome === 'refused') {
        const reason = `GitHub refused the push: ${detail}`;
        (0,parts/* recordObstacle */.H5)(run, new obstructed/* Obstructed */.y('push', reason, commit.diff.slice(0, 20_000)));
    }
    if (outcome === 'done')
        recordTries(run, fixes, detail);
    if (outcome === 'shadowed') {
        recordTries(run, fixes, commit.sha);
        const chains = (0,decide/* effectsAfterPush */.N)((0,parts/* inputsOf */.Vc)(run), commit).map((effect) => [{ ...effect, head }]);
        await performer.performAll(chains, pr.snapshot);
    }
    return outcome === 'done' ? detail : null;
}

;// CONCATENATED MODULE: ./src/run/advance/steps.ts





/** What is left after this many steps is left to the next run. */
const MAX_STEPS = 30;
/**
 * Decides, takes one step and reads the PR again, until nothing is left to do. Returns the new head
 * if someone else moved it, which ends the work at once.
 */
async function takeSteps(run) {
    const { pr, performer, journal } = run;
    let head = pr.tip;
    const movedTo = () => {
        const sha = pr.tip;
        return sha === head || performer.made.some(({ kind }) => kind === 'update-branch') ? null : sha;
    };
    const countTries = () => journal.entries.filter(({ type }) => type === 'attempt' || type === 'obstacle').length;
    const paidWork = new PaidWork(run);
    let repairsStalled = false;
    let mergeConfirmed = false;
    for (let step = 0; step < MAX_STEPS && !movedTo(); step++) {
        const decision = await (0,learn/* learn */.n)(run);
        decision.notes.forEach(run.record);
        const chains = decision.effects.filter(([first]) => first && !performer.hasTried(first));
        const headChanged = performer.made.some((write) => (0,model_effect/* hasTrait */.C)(write, 'movesHead'));
        const { hasTimeLeft } = run.bench;
        const need = decision.needs.find(({ kind }) => hasTimeLeft && model_need/* NEEDS */.Qo[kind].cost === 'work');
        if (need) {
            const isFree = need.kind !== 'judgment' && need.kind !== 'review';
            if (isFree || (await paidWork.mayStart(decision, [])))
                await (0,learn/* learnByWork */.l)(run, decision, need);
            mergeConfirmed = false;
        }
        else if ((decision.release || decision.repairs.length > 0) &&
            hasTimeLeft &&
            !headChanged &&
            !repairsStalled) {
            const paid = decision.repairs.filter(({ tools }) => !decision.release && tools.includes('agent'));
            if (paid.length === 0 || (await paidWork.mayStart(decision, paid))) {
                const triedBefore = countTries();
                try {
                    head = (await repairAndPush(run, decision)) ?? head;
                }
                catch (error) {
                    paidWork.countDeath(paid, error);
                    throw error;
                }
                repairsStalled = countTries() === triedBefore;
            }
        }
        else if (chains.length === 0) {
            return null;
        }
        else if (chains.flat().some(({ write }) => (0,model_effect/* hasTrait */.C)(write, 'merges')) && !mergeConfirmed) {
            // A merge cannot be undone, so two separate reads must both call for it.
            mergeConfirmed = true;
        }
        else {
            await performer.performAll(chains, pr.snapshot);
        }
        await pr.readAgain();
    }
    await (0,learn/* learn */.n)(run, 'permission');
    return movedTo();
}

;// CONCATENATED MODULE: ./src/run/advance/tend.ts












/** Restores the journal, does all that can be done now, reports, and saves. */
async function tend(read, startedAt) {
    const { host, origin, settings, pr } = read;
    const run = await (0,parts/* openAdvance */.ho)(read);
    const ended = (end) => (0,advance_result/* resultOf */.B)(host, startedAt, end, {
        ...read,
        entries: run.journal.entries,
        performed: run.performer.performed,
    });
    let end;
    try {
        if (run.settingsError && !(await isPaused(run)))
            throw run.settingsError;
        if (origin.by === 'event' && !(await (0,learn/* learn */.n)(run, 'permission')).wanted) {
            return ended({ status: 'skipped', reason: (0,report_notices/* notSelected */.L2)(pr.snapshot.pr.number, settings) });
        }
        end = await work(run);
    }
    catch (error) {
        const trouble = await reportTrouble(run, error);
        end = { status: trouble?.status ?? 'pending', reason: (0,errors/* messageOf */.bD)(error) };
        if (!(error instanceof errors/* Outage */.ad)) {
            await tend_close(run, { ...ended(end), status: 'failed' });
            throw error;
        }
        host.log.warn((0,report_notices/* notJudged */.be)(error));
    }
    const result = ended(end);
    await tend_close(run, result);
    return result;
}
/** A PR that has had a live advance can be paused even while the settings file is broken. */
async function isPaused(run) {
    const { paused, statusComment } = await (0,learn/* learn */.n)(run, 'permission');
    return paused && statusComment !== null;
}
async function work(run) {
    const { pr, journal, performer } = run;
    const first = await (0,learn/* learn */.n)(run);
    const { lastReceipt } = first;
    const lost = journal.found === 'nothing' || journal.found === 'damaged';
    if (lost && lastReceipt)
        run.record({ type: 'rebuilt', receipt: lastReceipt });
    // GitHub computes the merge state only when asked, so a second read often has it.
    if (first.receipt.unknownSince !== null && lastReceipt?.mergeState !== 'unknown') {
        await pr.readAgain();
    }
    const movedTo = await takeSteps(run);
    if (!movedTo) {
        const chains = (0,decide/* decide */.L)((0,parts/* inputsOf */.Vc)(run)).closing.map((one) => [one]);
        await performer.performAll(chains, pr.snapshot);
    }
    const last = (0,decide/* decide */.L)((0,parts/* inputsOf */.Vc)(run));
    const decision = movedTo ? (0,summary/* leftToNextRun */.r7)(last, (0,report_notices/* headMoved */.a1)(movedTo)) : last;
    const notices = [
        (0,report_notices/* journalState */.vZ)(journal.found, run.settings, lastReceipt !== null),
        sawAnotherAdvance(run, { first, last, moved: movedTo !== null })
            ? (0,report_notices/* anotherAdvance */.GN)(pr.snapshot.pr.number)
            : null,
    ].filter((notice) => notice !== null);
    await writeStatusComment(run, decision);
    const { status, reason } = decision.receipt.standing;
    return { status, reason, decision, notices };
}
function sawAnotherAdvance({ host, pr, performer }, { first, last, moved }) {
    const { commits } = pr.snapshot;
    const theirCommit = moved && (0,trailer/* parseTrailers */.aw)(commits.at(-1)?.message ?? '').length > 0;
    const weWrote = performer.performed.some(({ effect }) => effect.key.startsWith(model_effect/* STATUS_KEY */.j));
    const theirComment = first.postedTwice || (!weWrote && last.statusComment?.body !== first.statusComment?.body);
    return theirCommit || theirComment || (0,other_job/* isOtherJobAtWork */.i)(host, pr.snapshot);
}
async function tend_close({ host, journal, performer, bench, record }, { status, reason, cost }) {
    if (journal.changed || performer.performed.length > 0 || status === 'failed') {
        record({ type: 'run', status, reason, cost });
    }
    await journal.save().catch((error) => {
        host.log.warn(`The journal was not saved, so the next run starts from GitHub: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    await bench.dispose();
}


/***/ })

};
