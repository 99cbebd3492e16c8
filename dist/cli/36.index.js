export const id = 36;
export const ids = [36];
export const modules = {

/***/ 63193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P0: () => (/* binding */ updateIn),
/* harmony export */   Yh: () => (/* binding */ isManifest),
/* harmony export */   gK: () => (/* binding */ namesAll)
/* harmony export */ });
/* harmony import */ var _text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81976);
/* harmony import */ var _text_diff_hunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82250);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71670);
/* harmony import */ var _tests_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5720);




const IN_TITLE = /\b(?:bump|update|upgrade) (?:(?:dependency|module|rust crate|plugin) )?(\S+)(?: requirement)?(?: from (\S+))? to (\S+)/i;
/** A name and the version after it, as in `"left": "^2.0.0"`, `left==2.0` or `example.com/left v2.0.0`. */
const VERSIONED = /(@?[a-z][\w./-]*?)(?:\[.*?\])?[^\w\n./-]+(?:version\W+)?v?(\d[\w.+-]*)/gi;
const MAX_LINE = 1000;
const MAX_DEPENDENCIES = 50;
/** What a dependency bot's PR updates, by its title and the changed lines of its manifests. */
function updateIn(title, files) {
    const [, name, from, to] = IN_TITLE.exec(title) ?? [];
    const inFiles = files.flatMap(({ path, patch }) => patch && isManifest(path) && !(0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .isLockfile */ .em)(path) ? changedIn(patch) : []);
    const all = [...(name ? [{ name, from, to }] : []), ...inFiles];
    const byName = new Map(all.map((one) => [one.name, one]));
    return { title: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(title), dependencies: [...byName.values()].slice(0, MAX_DEPENDENCIES) };
}
/** Of a group, or of a lockfile's upkeep, the title names nothing and the manifests need not name all. */
function namesAll({ title }) {
    return IN_TITLE.test(title);
}
/** Whether a file that a bot's PR changes names versions. Bots update many kinds of file, but no source. */
function isManifest(path) {
    return (0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .isDependencyFile */ .Wb)(path) || (0,_tests_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(path) === undefined;
}
function changedIn(diff) {
    const { added, removed } = (0,_text_diff_hunks_js__WEBPACK_IMPORTED_MODULE_1__/* .parseHunks */ .FS)(diff);
    const before = versionsIn(removed);
    return [...versionsIn(added)].flatMap(([name, to]) => 
    // Maven has the version on a line of its own, and only the title names the dependency.
    to === before.get(name) || name === 'version' ? [] : { name, from: before.get(name), to });
}
function versionsIn(lines) {
    const found = lines.flatMap(({ text }) => [...text.slice(0, MAX_LINE).matchAll(VERSIONED)]);
    return new Map(found.map(([, name = '', version = '']) => [name, version]));
}


/***/ }),

/***/ 2178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ flawOfDescription),
/* harmony export */   W0: () => (/* binding */ asksForDescription),
/* harmony export */   cZ: () => (/* binding */ isSameText),
/* harmony export */   o1: () => (/* binding */ MAX_DESCRIPTION)
/* harmony export */ });
/* harmony import */ var _hold_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67350);

const MAX_DESCRIPTION = 20_000;
const NAMES_DESCRIPTION = /\bdescription\b|\b(?:pr|pull request)(?:['’]s)? (?:body|text|summary)\b/i;
/** Markup, a link, a mention, a reference, a box to tick or a command: what GitHub, a bot or babysit-pr acts on. */
const ACTS = /<|&#?\w+;|```|~~~|\]\(|\]:|\[[ x]\]|:\/\/|www\.|@[\w-]|#\d|\bGH-\d|^\W*\/[a-z]|\bmanifest\W*:|\bdepends on\W*$|\[[^[\]]{0,20}\b(?:skip|ci)\b|BREAKING[ -]CHANGE|Release-As|-by:/i;
/** Whether a writer's request names the description. Only then may the agent change it. */
function asksForDescription({ item, tools, guidance }) {
    return (item.kind === 'finding' &&
        tools.includes('agent') &&
        NAMES_DESCRIPTION.test(item.byPerson ? `${guidance}\n${item.detail}` : guidance));
}
/** Why a model's text may not take the description's place, if it may not. It may change prose alone. */
function flawOfDescription(before, after) {
    if (after.trim() === '')
        return 'its description was empty';
    if (after.length > MAX_DESCRIPTION)
        return 'its description was too long';
    const acting = (text) => [...linesOf(text).filter((line) => ACTS.test(line)), ...(0,_hold_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsIn */ .a5)(text)].join('\n');
    return acting(before) === acting(after)
        ? null
        : 'it changed a line of the description that has a link, a mention, a reference, markup or a hold';
}
function isSameText(before, after) {
    return linesOf(before).join('\n') === linesOf(after).join('\n');
}
function linesOf(text) {
    return text
        .trim()
        .split(/\r\n?|\n/)
        .map((line) => line.trimEnd());
}


/***/ }),

/***/ 67330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ changedSince),
/* harmony export */   cc: () => (/* binding */ briefFor),
/* harmony export */   fd: () => (/* binding */ termsOf),
/* harmony export */   x: () => (/* binding */ repairMaterial)
/* harmony export */ });
/* harmony import */ var _report_attempts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6574);
/* harmony import */ var _text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81976);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71670);
/* harmony import */ var _replay_judges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14197);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63676);





const INSTRUCTION_FILES = [
    'AGENTS.md',
    'CLAUDE.md',
    '.github/copilot-instructions.md',
    'NORTH_STAR.md',
];
const MOST = {
    instructions: 16_000,
    diff: 60_000,
    detail: 12_000,
    deadEnds: 6,
    files: 500,
    commits: 30,
};
/** Builds the agent's brief. Instructions come from the base, so that a PR cannot write its own. */
async function briefFor(work, task, material) {
    const { checkout, manifest, protectedPaths } = work;
    await checkout.fetch(work.base);
    const instructions = {};
    for (const path of INSTRUCTION_FILES) {
        const text = (await checkout.read(work.base, path))?.toString();
        if (text)
            instructions[path] = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, MOST.instructions);
    }
    const files = work.files.toSorted((a, b) => Number((0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockfile */ .em)(a.path)) - Number((0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockfile */ .em)(b.path)));
    // Each file gets a share, so that a generated one cannot push the others out.
    const share = Math.max(MOST.diff / 4, MOST.diff / files.length);
    const diffs = files
        .filter(({ path }) => !work.update || !(0,_text_diff_file_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockfile */ .em)(path))
        .map(({ path, patch }) => `--- ${path}\n${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(patch ?? '(not shown)', share)}`);
    const intent = manifest && {
        ...manifest,
        gates: manifest.gates.map(({ id, title }) => `${id}: ${title}`),
    };
    return {
        version: 1,
        task,
        intent,
        instructions,
        protectedPaths,
        files: files.slice(0, MOST.files).map(({ path }) => path),
        commits: work.commits
            .slice(-MOST.commits)
            .map(({ sha, message }) => `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .short */ .h0)(sha)} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(message.split('\n', 1).join(''))}`),
        diff: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(diffs.join('\n'), MOST.diff),
        dependencyUpdate: work.update,
        ...material,
    };
}
/** Lists the items with their failed attempts from this and earlier runs, so that none is repeated. */
function repairMaterial(work, progress, repairs) {
    const history = [...work.tries, ...progress.tries.map((tried) => ({ ...tried, commit: null }))];
    const items = repairs.map(({ item, guidance }) => {
        const { id, kind, title, path, line, detail, causes } = item;
        const earlier = history.filter((tried) => tried.causes.some((cause) => causes.includes(cause)));
        return {
            id,
            kind,
            title,
            path,
            line,
            detail: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(detail, MOST.detail),
            guidance,
            mustPass: mustPass((0,_replay_judges_js__WEBPACK_IMPORTED_MODULE_3__/* .proofOf */ .o)(work, item)),
            deadEnds: earlier.slice(-MOST.deadEnds).map((tried) => ({
                outcome: `${(0,_report_attempts_js__WEBPACK_IMPORTED_MODULE_0__/* .attemptsSummary */ .nX)(tried)} ${tried.result === 'fixed' ? 'It came back.' : tried.feedback}`.trim(),
                output: tried.output,
                patch: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(tried.patch, 4000),
                undone: tried.patch
                    ? 'This patch was undone. The files are as they were before it.'
                    : undefined,
            })),
        };
    });
    return { items, ruledOut: work.ruledOut.slice(-MOST.deadEnds) };
}
function mustPass(proof) {
    if (!proof)
        return null;
    const steps = proof.plan?.steps.map(({ script, folder, env, ownEnv }) => ({
        script,
        folder,
        env: { ...env, ...ownEnv },
    })) ?? [];
    return {
        script: proof.command,
        ...steps.at(-1),
        after: steps.slice(0, -1).map(({ script, folder }) => ({ script, folder })),
    };
}
/** What a patch will be judged by, and what the agent has to work with. */
function termsOf(work, { setup, maxChangedLines }) {
    const { settings, judges } = work;
    return {
        setupCommand: settings['setup-command'],
        dependenciesInstalled: setup
            ? setup.passed
            : judges.greenJobs.length > 0 || [...judges.reproductions.values()].some(({ plan }) => plan),
        greenJobs: judges.greenJobs.map(({ label, plan }) => ({
            label,
            steps: plan.steps.map(({ script, folder }) => ({ script, folder })),
        })),
        mergedWithBase: judges.hasBase,
        setupFailure: setup?.passed === false
            ? `setup-command fails on this head, and must pass on your patch:\n${setup.output}`
            : null,
        fixCommand: settings['fix-command'],
        verifyCommand: settings['verify-command'],
        maxChangedLines,
        network: settings.sandbox && !work.bench.access.isOpen
            ? "Only the hosts that the PR's own commands use can be reached. Do not work around that: if the fix needs another, say so."
            : null,
        refusedHosts: [...work.bench.refused]
            .filter((host) => !work.bench.access.isNeeded(host))
            .slice(0, 20),
        minutes: settings['agent-timeout-minutes'],
        git: 'The clone is offline, and may be shallow. git status and git diff work. Whatever else you do with git is thrown away.',
    };
}
async function changedSince(work, commit) {
    await work.checkout.fetch(commit);
    const ownPaths = (0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .prPaths */ .dC)(work).slice(0, 300);
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(await work.checkout.diff(commit, work.head, ownPaths), 30_000);
}


/***/ }),

/***/ 87713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ lfsPaths),
/* harmony export */   w: () => (/* binding */ lfsWrites)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _read_patch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80475);



/** The paths that the `.gitattributes` files of a tree give to Git LFS. */
async function lfsPaths(checkout, tree, paths) {
    const rules = new Map();
    for (const file of await checkout.paths(tree)) {
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file) !== '.gitattributes' || file.split('/').includes('..'))
            continue;
        const folder = file.slice(0, -(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file).length);
        const text = paths.some((path) => path.startsWith(folder)) && (await checkout.read(tree, file));
        if (text)
            rules.set(file, text);
    }
    if (![...rules.values()].some((text) => text.includes('lfs')))
        return [];
    // The checkout overrides `filter` for every path, so git is asked in an empty repository.
    const probe = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.folder, '../attributes-'));
    try {
        await checkout.text(['init', '--quiet', '--template=', probe]);
        for (const [file, text] of rules) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(probe, file)), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(probe, file), text);
        }
        const answer = await checkout.text(['-C', probe, 'check-attr', '-z', '--stdin', 'filter'], paths.map((path) => `${path}\0`).join(''));
        const fields = answer.split('\0');
        return paths.filter((_path, index) => fields[index * 3 + 2] === 'lfs');
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(probe, { recursive: true, force: true });
    }
}
/** The LFS files that a change writes. Both trees are asked, since it may add or remove the rule. */
async function lfsWrites(checkout, from, to) {
    const written = (await checkout.changes(from, to)).filter(_read_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .writesFile */ .Lc).map(({ path }) => path);
    const before = await lfsPaths(checkout, from, written);
    return [...new Set([...before, ...(await lfsPaths(checkout, to, written))])];
}


/***/ }),

/***/ 60303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ claimsIn)
});

;// CONCATENATED MODULE: ./src/work/facts/said-of-file.ts
const EDITS = /\b(?:(?:add|adjust|chang|correct|creat|delet|edit|fix|modif|mov|patch|regenerat|remov|renam|replac|rewr|tweak|updat)(?:e|es|ed|s|y|ied|ote|ite|ing)?|bumped|dropped|extracted|guarded|implemented|refactored|simplified|wrapped|documented(?= (?:it|this|the))|set(?= (?:it|the|`)))\b/gi;
const DENIED = /(?:\b(?:not|never|without|no|already)|n['’]t) (?:(?:need|have) to |been )?$/i;
const REMOVES_IT = /^(?:delet|dropp|mov|remov|renam|replac)\w* (?:the )?(?:\w+ file |file )?`?$/i;
const ADDS_A_TEST = /^add\w* (?:\w+ ){0,3}tests? .*\b(?:in|to) `?$/i;
/** After one of these, a file is a reason for the edit and not its place. */
const ASIDE = /\b(?:after|already|as|because|before|but|by|for|from|if|kept|leaving|left|like|match\w*|mirror\w*|not|of|per|see|since|so|than|that|unless|when|where|which|while|with|without|to (?:[a-z]+ ){1,3}in|(?:\w+ed|shown|seen|found|thrown) (?:in|at) `?$|failing|(?:call\w*|us(?:e[sd]?|ing)|import\w*)(?! in `?$))(?!\w)/i;
const EDITED = /^`? (?:now (?!pass|compile|build|work|get|receive|see|succeed)|(?:was|is|has been) (?:changed|edited|fixed|updated)\b)/;
const UNEDITED = /^`?,? (?:\w+ ){0,2}(?:unchanged|untouched|alone|as it (?:is|was)|no changes?|already)\b/i;
const TEST_FILE = /(?:^|[/._-])(?:tests?|spec)[/._-]/i;
const ABSENCE = /\b(?:no|not|never|missing|absent|non-?existent|gone|stale|wrong|old|typo|misspel\w+|instead of|delet\w+|remov\w+|renam\w+|mov\w+|generat\w+|writ(?:es|ten)|emits|outputs|ignored|built|optional|if (?:present|it exists)|at run ?time)\b|n['’]t\b/i;
const SENTENCE_END = /[.;!?] /;
const CLAUSE_END = /[,:] (?!which|that)| (?:because|since|as) /;
/** Reads the sentence on both sides of a file's name. */
function saidOfFile(textBefore, path, textAfter) {
    const before = textBefore.split(SENTENCE_END).at(-1) ?? '';
    const after = textAfter.split(SENTENCE_END)[0] ?? '';
    const verb = [...before.matchAll(EDITS)].at(-1);
    const edit = verb && !DENIED.test(before.slice(0, verb.index)) ? before.slice(verb.index) : '';
    if (REMOVES_IT.test(edit))
        return 'removed';
    if (EDITED.test(after) || (isPlaceOf(edit, path, after) && !UNEDITED.test(after))) {
        return 'changed';
    }
    const clause = `${before.split(CLAUSE_END).at(-1) ?? ''} ${after.split(CLAUSE_END)[0] ?? ''}`;
    const isFormerName = edit !== '' && /\bfrom `?$/.test(before) && /^`? to /.test(after);
    return isFormerName || ABSENCE.test(clause) ? 'absent' : null;
}
/** `edit` runs from a verb of editing to the file's name. */
function isPlaceOf(edit, path, after) {
    if (ADDS_A_TEST.test(edit))
        return true;
    // A failure is fixed where it shows, which need not be where the edit is.
    if (/^fix/i.test(edit) && (TEST_FILE.test(path) || /\b(?:by \w+ing|via)\b/.test(after))) {
        return false;
    }
    return edit !== '' && !ASIDE.test(edit.replace(/^\w+/, ''));
}

;// CONCATENATED MODULE: ./src/work/facts/claims.ts

const FILE_ENDING = /\.([cm]?[jt]sx?|vue|py|go|rs|java|kt|rb|cs|cpp|cc|c|h|swift|php|sh|sql|md|txt|ya?ml|toml|json|xml|html|s?css|lock)$/;
/** These end like file names, but are products or calls such as `res.json`. */
const LOOKALIKE = /^([A-Z]\w*|node|next|nuxt|vue|three|d3|express|chart|moment|highlight)\.js$|^(res|result|response|resp|req|request|r|this|mutex|mu)\.\w+$|^\w\.\w$/;
const FILE = /^(?:\.\/)?([\w@$+.()[\]/-]*\.[A-Za-z]\w*)(?:(?::|#L)(\d+)(?:[-–]L?(\d+)|:\d+)?)?$/;
const LINES = /\b(?:lines? |L(?=\d\d))(\d+)(?: ?(?:[-–]|to|and|through) ?L?(\d+))?\b(?! ?(?:char|col|byte))/gi;
const NAMED_COMMIT = /\b(?:commits?|sha|revision) `?([0-9a-f]{7,40})\b/gi;
/** What comes before a path in an import or in a runner's log. */
const PATH_PREFIX = /^(?:\.\.?\/)+|^[@$]\w{0,3}\/|^\/.*?\/_*work\/([\w.-]+)\/\1\//;
const OTHER_HEX = /\b(?:checksum|digest|hash|id|key|colou?r|etag|pin(?:ned|s)?)\b[^.;]{0,40}$/i;
const BARE_COMMIT = /^(?!ed25519$)(?=.*\d)(?=.*[a-f])[0-9a-f]{7,40}$/i;
/** A path may hold brackets, as `app/(shop)/[id]/page.tsx` does. Any other bracket ends a word. */
const WORD = /(?:[^\s"'`“”‘’()[\]<>,;*—–]|–(?=L?\d)|\[{1,2}[\w.]{1,40}\]{1,2}(?=[/.]\S)|\([\w.-]{1,40}\)(?=\/))+/g;
const MAX_CONTEXT = 200;
function claimsIn(text) {
    const found = [...text.matchAll(WORD)]
        .filter(({ 0: word }) => word.length < 300 && !word.includes('://'))
        .map(({ 0: word, index }) => ({ word: word.replace(/[.:!?]+$/, ''), index }));
    const textBefore = (index) => text.slice(Math.max(0, index - MAX_CONTEXT), index);
    const files = found.flatMap(({ word, index }) => {
        const [, path, first, last] = FILE.exec(word.replace(PATH_PREFIX, '')) ?? [];
        const end = index + word.length;
        // `result.json()` is a call, and `*.test.js` a pattern.
        if (!path ||
            text[end] === '(' ||
            /(?<!\*)\*$/.test(text.slice(Math.max(0, index - 2), index))) {
            return [];
        }
        const line = last ?? first;
        const certain = isCertain(path, line !== undefined);
        const said = saidOfFile(textBefore(index), path, text.slice(end, end + MAX_CONTEXT));
        return [{ path, line: line === undefined ? null : Number(line), certain, said }];
    });
    const lines = [...text.matchAll(LINES)].map(([, first, last]) => Number(last ?? first));
    const named = [...text.matchAll(NAMED_COMMIT)].map(([, sha = '']) => sha);
    const bare = found.filter(({ word, index }) => BARE_COMMIT.test(word) && !OTHER_HEX.test(textBefore(index)));
    const commits = [...named, ...bare.map(({ word }) => word)];
    return { files, lines, commits: [...new Set(commits.map((sha) => sha.toLowerCase()))] };
}
/** `/api/data.json` is an address, and so is `example.com:8080`. */
function isCertain(path, hasLine) {
    if (path.startsWith('/'))
        return false;
    if (hasLine)
        return FILE_ENDING.test(path) || path.includes('/');
    return FILE_ENDING.test(path) && !LOOKALIKE.test(path) && !/^\.\w+$/.test(path);
}


/***/ }),

/***/ 99362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ isNamedBy),
/* harmony export */   No: () => (/* binding */ falsehoodIn),
/* harmony export */   zV: () => (/* binding */ anyHasLine)
/* harmony export */ });
/* harmony import */ var _guard_litter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74473);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60303);


/** The first thing that a model's text gets wrong about the repository, or null. */
async function falsehoodIn(work, text, { tree, changed, about, mayLack }) {
    const { files, lines, commits } = (0,_claims_js__WEBPACK_IMPORTED_MODULE_1__/* .claimsIn */ .h)(text);
    const own = [work.base, ...work.commits.map(({ sha }) => sha)];
    const unknownCommit = commits.find((id) => !own.some((sha) => sha.startsWith(id)));
    if (unknownCommit)
        return `${unknownCommit} is not a commit of this PR`;
    const paths = files.length > 0 ? [...(await knownPaths(work, tree)), ...(changed ?? [])] : [];
    const named = about ? [about] : [];
    for (const { path, line, certain, said } of files) {
        const matches = paths.filter((known) => isNamedBy(known, path));
        if (matches.length === 0) {
            const isExcused = mayLack === true || said === 'absent' || said === 'removed';
            // Dependencies and build output are real, though no commit holds them.
            if (!certain || ((0,_guard_litter_js__WEBPACK_IMPORTED_MODULE_0__/* .isLitter */ .V_)(path) && said !== 'changed') || (line === null && isExcused)) {
                continue;
            }
            return `${path} is not in the repository`;
        }
        const isEdited = said === 'changed' || said === 'removed';
        if (isEdited && changed && !matches.some((match) => changed.includes(match))) {
            return `${path} is not changed by the patch`;
        }
        if (line !== null && !(await anyHasLine(work, tree, matches, line))) {
            return `${path} has no line ${line}`;
        }
        named.push(...matches);
    }
    for (const line of lines) {
        const candidates = [...named, ...(changed ?? [])];
        if (candidates.length > 0 && !(await anyHasLine(work, tree, candidates, line))) {
            return `there is no line ${line}`;
        }
    }
    return null;
}
/** An import names a TypeScript file as `.js`, and a name with a space is read from its last word. */
function isNamedBy(path, name) {
    return [path, path.replace(/\.([cm]?)tsx?$/, '.$1js')].some((one) => one === name || one.endsWith(`/${name}`) || one.endsWith(` ${name}`));
}
/** The PR may have deleted or moved a file, and the agent has read the base's NORTH_STAR.md. */
async function knownPaths(work, tree) {
    const touched = work.files.flatMap(({ path, from }) => [path, from ?? path]);
    return [...(await work.checkout.paths(tree)), ...touched, 'NORTH_STAR.md'];
}
async function anyHasLine({ checkout }, tree, paths, line) {
    for (const path of paths.slice(0, 20)) {
        const text = (await checkout.read(tree, path))?.toString();
        if (text && line >= 1 && line <= text.replace(/\n$/, '').split('\n').length)
            return true;
    }
    return false;
}


/***/ }),

/***/ 88556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W0: () => (/* binding */ mergeCandidate),
  uC: () => (/* binding */ objectionsTo),
  zM: () => (/* binding */ reasonsOf),
  II: () => (/* binding */ refusalFor),
  wE: () => (/* binding */ removalsOrderedIn),
  $J: () => (/* binding */ secretsFor)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/guard/guard.ts + 23 modules
var guard = __webpack_require__(65838);
// EXTERNAL MODULE: ./src/guard/hazards.ts
var hazards = __webpack_require__(51332);
// EXTERNAL MODULE: ./src/guard/secrets.ts
var guard_secrets = __webpack_require__(48656);
// EXTERNAL MODULE: ./src/text/diff/file-kind.ts
var file_kind = __webpack_require__(81976);
// EXTERNAL MODULE: ./src/text/diff/hunks.ts
var hunks = __webpack_require__(82250);
// EXTERNAL MODULE: ./src/guard/update/read-update.ts
var read_update = __webpack_require__(63193);
;// CONCATENATED MODULE: ./src/guard/update/touched-update.ts



/**
 * Finds where a patch may lower, pin or remove what a dependency bot has updated. There are too many ways
 * to tell them apart, so any change to a line of the update counts, and any new line that names it as a dependency.
 * Where the title names no dependency, as with a group, any change to a list of them counts.
 */
function touchedUpdate(patch, prFiles, update) {
    // A comma is added to a line when another entry follows it.
    const bare = ({ text }) => text.replace(/\s+|,\s*$/g, '');
    return patch.flatMap(({ path, added, removed }) => {
        const ofPr = prFiles.find((file) => file.path === path && (0,read_update/* isManifest */.Yh)(path));
        const kept = new Set(added.map(bare));
        const gone = new Set(removed.map(bare).filter((line) => !kept.has(line)));
        // GitHub leaves out the diff of a large file.
        const changesUpdate = ofPr &&
            (ofPr.patch === null || (0,hunks/* parseHunks */.FS)(ofPr.patch).added.some((line) => gone.has(bare(line))));
        if (changesUpdate)
            return { path, reason: 'changes the update itself' };
        const listsVersions = (0,file_kind/* isDependencyFile */.Wb)(path) || ofPr !== undefined;
        const before = new Set(removed.map(bare));
        const lines = [
            ...added.filter((line) => !before.has(bare(line))),
            ...removed.filter((line) => gone.has(bare(line))),
        ];
        const named = update.dependencies.find(({ name }) => lines.some(({ text }) => hasName(text, name) && (listsVersions || /\d\.[\dx]|[@^~=]\d/.test(text))));
        const name = named?.name ?? (listsVersions && !(0,read_update/* namesAll */.gK)(update) && 'one of the updates');
        return name ? { path, reason: `may lower, pin or remove ${name}` } : [];
    });
}
/** Maven writes `group:artifact` in a title, and the two on separate lines of a manifest. */
function hasName(line, name) {
    const words = (text) => ` ${text
        .toLowerCase()
        .replace(/[^\w-]+/g, ' ')
        .replaceAll('_', '-')
        .trim()} `;
    return words(line).includes(words(name.split(':').at(-1) ?? name));
}

// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(71670);
// EXTERNAL MODULE: ./src/work/checkout/lfs.ts
var lfs = __webpack_require__(87713);
// EXTERNAL MODULE: ./src/work/checkout/read-patch.ts
var read_patch = __webpack_require__(80475);
// EXTERNAL MODULE: ./src/work/repair/resolution.ts
var resolution = __webpack_require__(80178);
;// CONCATENATED MODULE: ./src/work/patches/dropped-changes.ts




/**
 * Finds a change of one side that git had merged cleanly, and that the resolution has put back as the
 * other side has it. A resolution that edits such a place further loses nothing.
 */
async function droppedChanges({ checkout, head, base }, { marked, tree }) {
    const found = [];
    for (const path of await checkout.changedPaths(marked, tree)) {
        if ((0,file_kind/* isLockfile */.em)(path))
            continue;
        const conflicts = (0,resolution/* conflictsIn */.z)((await checkout.read(marked, path))?.toString() ?? '');
        for (const [side, other] of [
            [head, 'the base'],
            [base, 'the PR'],
        ]) {
            const hunksTo = async (to) => hunksIn(await checkout.text([...read_patch/* DIFF */.Mu, '-U0', side, to, '--', path]));
            const kept = await hunksTo(tree);
            const keptLines = new Set(kept.flatMap(({ text }) => text.split('\n')));
            const lost = (await hunksTo(marked)).find((hunk) => !conflicts.some((conflict) => overlap(conflict, hunk.after)) &&
                (isPartlyBack(hunk.text, keptLines) ||
                    !kept.some(({ before, text }) => overlap(before, hunk.before) || text.includes(hunk.text))));
            if (!lost)
                continue;
            const reason = `loses a change of ${other} that had merged cleanly, at line ${lost.after[0]}`;
            found.push({ path, reason });
        }
    }
    return found;
}
function hunksIn(diff) {
    const range = (start, lines) => [start, start + Math.max(0, lines - 1)];
    return (0,hunks/* hunksOf */.Hs)(diff).map(({ oldStart, oldLines, newStart, newLines, changes }) => ({
        before: range(oldStart, oldLines),
        after: range(newStart, newLines),
        text: changes.map(({ content }) => `${content}\n`).join(''),
    }));
}
/** Whether a line that a change had replaced is there again, without the one that replaced it. */
function isPartlyBack(change, kept) {
    const lost = change.split('\n').filter((line) => !kept.has(line));
    return ['+', '-'].every((sign) => lost.some((line) => line.startsWith(sign)));
}
function overlap(a, b) {
    return a[0] <= b[1] && b[0] <= a[1];
}

// EXTERNAL MODULE: ./src/guard/undoing.ts
var undoing = __webpack_require__(90399);
// EXTERNAL MODULE: ./src/posts/trailer.ts
var trailer = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/work/work.ts
var work_work = __webpack_require__(63676);
;// CONCATENATED MODULE: ./src/work/patches/taken-back.ts




const MAX_COMMITS = 20;
/** Finds where a patch reverts one of our own fixes. Otherwise reviewers could have a value changed back and forth for ever. */
async function takenBack(work, patch) {
    const { checkout, head } = work;
    const commanded = (0,work_work/* repairsOf */.u_)(work).flatMap(({ item, guidance }) => (guidance ? [item.path] : []));
    const files = commanded.includes(null)
        ? []
        : patch.filter(({ path }) => !commanded.includes(path));
    const ours = work.commits.filter(trailer/* hasOurTrailer */.YM);
    const found = [];
    for (const { sha } of files.length > 0 ? ours.slice(-MAX_COMMITS) : []) {
        const [parent, merged] = await checkout.parentsOf(sha);
        if (parent === undefined || merged !== undefined)
            continue;
        await checkout.fetch(parent);
        const changed = await checkout.changedPaths(parent, sha);
        for (const file of files.filter(({ path }) => changed.includes(path))) {
            const { path } = file;
            // A later fix may have changed the value again, so the change up to the head is compared too.
            for (const to of new Set([sha, head])) {
                const fix = { path, blob: null, patch: await checkout.diff(parent, to, [path]) };
                if ((0,undoing/* undoings */.i)([file], [fix], { inPart: true }).length > 0) {
                    found.push({ path, reason: `takes back the earlier fix ${(0,words/* short */.h0)(sha)}` });
                }
            }
        }
    }
    return found;
}

;// CONCATENATED MODULE: ./src/work/inspection.ts












/** All that the guard has against a change. The worker asks this, and the publisher asks again. */
async function objectionsTo(work, candidate) {
    const { checkout } = work;
    const items = (0,work_work/* itemsOf */.S3)(work);
    const { from, tree, patch, parents, maxChangedLines = Infinity, written } = candidate;
    const rules = {
        protectedPaths: work.protectedPaths,
        secrets: await secretsFor(work, patch),
        failing: items.flatMap(({ tests = [] }) => tests),
        prFiles: parents ? [] : work.files,
        mayRemoveIn: removalsOrderedIn(work, patch),
    };
    const byHand = patch.filter(({ path }) => written?.includes(path) ?? true);
    const objections = [
        ...(await largeFiles(work, candidate)),
        ...(0,hazards/* oversize */.AS)(byHand, maxChangedLines),
    ].map((one) => ({
        ...one,
        verdict: 'refuse',
    }));
    for (const before of parents ?? [from]) {
        objections.push(...(await (0,guard/* guardPatch */.w5)(patch, checkout.versions(before, tree), rules)));
    }
    const doubts = parents
        ? await droppedChanges(work, { marked: from, tree })
        : await takenBack(work, patch);
    if (work.update)
        doubts.push(...touchedUpdate(patch, work.files, work.update));
    objections.push(...doubts.map((one) => ({ ...one, verdict: 'hold' })));
    if (!parents)
        return objections;
    // What one side of a merge did to the other's tests is not the resolution's doing.
    const own = new Set(patch.flatMap(({ added, removed }) => [...added, ...removed].map(({ text }) => text.trim())));
    return objections.filter(({ quote }) => quote === undefined || [...own].some((line) => line.includes(quote)));
}
/** A request on the PR has no file of its own, so it allows the removal in those that it names. */
function removalsOrderedIn(work, patch) {
    const paths = patch.map(({ path }) => path);
    return (0,work_work/* itemsOf */.S3)(work).flatMap(({ ordersRemoval, path, detail }) => ordersRemoval ? (path ?? paths.filter((one) => detail.includes((0,external_node_path_.basename)(one)))) : []);
}
async function largeFiles(work, { from, tree }) {
    const { checkout } = work;
    return (await (0,lfs/* lfsWrites */.w)(checkout, from, tree)).map((path) => ({
        path,
        reason: 'is a file that Git LFS keeps',
    }));
}
function refusalFor(work, violations) {
    const reasons = reasonsOf(work, violations);
    return reasons.length > 0 ? `the patch was refused, since ${(0,words/* listOf */.c3)(reasons, 3)}` : null;
}
function reasonsOf(work, violations) {
    return [...new Set(violations.map((one) => (0,guard/* describeViolation */.L6)(one, work.secrets)))];
}
/** A value that is already in the head's files does not count as a secret that the patch leaks. */
async function secretsFor(work, patch) {
    const { secrets } = work;
    return (0,guard_secrets/* leakedSecrets */.G)(patch, secrets).length > 0
        ? work.checkout.secretsNotIn(work.head, secrets)
        : secrets;
}
/** A resolution as the guard is to see it: the lines that it wrote, without those that either side brings. */
async function mergeCandidate(work, { marked, conflicts }, tree) {
    const { checkout } = work;
    const elsewhere = (await checkout.patch(marked, tree)).filter(({ path }) => !conflicts.includes(path));
    const patch = [
        ...elsewhere,
        ...(await checkout.patch(work.base, tree, conflicts.filter(file_kind/* isLockfile */.em))),
    ];
    const candidate = { from: marked, tree, patch, parents: [work.head, work.base] };
    for (const path of conflicts.filter((one) => !(0,file_kind/* isLockfile */.em)(one))) {
        const [before, after] = [await checkout.read(marked, path), await checkout.read(tree, path)];
        if (!before || !after) {
            return { ...candidate, flaw: `it removed ${path}, which both sides keep` };
        }
        patch.push({
            path,
            change: 'modified',
            mode: '100644',
            binary: false,
            ...(0,resolution/* resolutionPatch */.D)(before.toString(), after.toString()),
        });
    }
    return candidate;
}


/***/ }),

/***/ 43844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ falsehoodInReview),
/* harmony export */   r: () => (/* binding */ reviewChange)
/* harmony export */ });
/* harmony import */ var _model_agent_answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21270);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20011);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99690);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71670);
/* harmony import */ var _agents_briefing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67330);
/* harmony import */ var _facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99362);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63676);







/** A review that fails the fact check is sent back once. */
const CALLS = 2;
const MAX_FINDINGS = 20;
/** Has the agent review the PR against its Manifest, in a read-only call. */
async function reviewChange(work, args) {
    const { head, manifest } = args;
    const { description, reviews: earlier } = work;
    const stamp = {
        head,
        digest: args.digest,
        // The publisher knows the description even where the agent may not see it.
        description: '',
        at: work.now,
    };
    const last = earlier.findLast((review) => review.failure === null && review.digest === args.digest);
    const earlierFindings = earlier
        .flatMap(({ findings }) => findings)
        .map((finding) => ({ id: (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .findingId */ .zK)(finding.path, finding.text), ...finding }));
    const material = {
        items: [],
        gates: manifest.gates.map(({ id, title, body }) => ({ id, title, body })),
        description,
        changedSince: last ? await (0,_agents_briefing_js__WEBPACK_IMPORTED_MODULE_3__/* .changedSince */ .$A)(work, last.head) : null,
        earlierFindings,
    };
    let problem = { failure: '', detail: '' };
    for (let call = 0; call < CALLS; call++) {
        const rejected = `${problem.failure} ${problem.detail}`.trim() || undefined;
        const reply = await work.bench.ask(await (0,_agents_briefing_js__WEBPACK_IMPORTED_MODULE_3__/* .briefFor */ .cc)(work, 'review', { ...material, rejected }), _model_agent_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewAnswerSchema */ .Ql);
        if ('failure' in reply) {
            problem = reply;
            if (reply.mendable)
                continue;
            break;
        }
        // The summary is redacted now, since it is later compared with its copy in the description.
        const summary = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)((0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(reply.answer.summary, work.secrets), 2000);
        const findings = reply.answer.findings
            .slice(0, MAX_FINDINGS)
            .map((finding) => ({ ...finding, text: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(finding.text, 1000) }));
        const detail = await falsehoodInReview(work, summary, findings);
        if (detail === null) {
            const ownPaths = (0,_work_js__WEBPACK_IMPORTED_MODULE_6__/* .prPaths */ .dC)(work);
            const withdrawn = earlierFindings.filter(({ kind, path }) => kind === 'out-of-bounds' && path !== null && !ownPaths.includes(path));
            const settled = [...reply.answer.settled, ...withdrawn.map(({ id }) => id)];
            return { ...stamp, failure: null, summary, findings, settled };
        }
        problem = { failure: 'it named a file, line or commit that does not exist', detail };
    }
    return {
        ...stamp,
        failure: `Its answer was of no use: ${problem.failure}.`,
        summary: '',
        findings: [],
        settled: [],
    };
}
async function falsehoodInReview(work, summary, findings) {
    const tree = work.head;
    const ownPaths = (0,_work_js__WEBPACK_IMPORTED_MODULE_6__/* .prPaths */ .dC)(work);
    for (const { path, line } of findings) {
        if (path === null || (line === null && ownPaths.includes(path)))
            continue;
        if (!(await (0,_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__/* .anyHasLine */ .zV)(work, tree, [path], line ?? 1))) {
            return `there is no ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .place */ .ik)(path, line)}`;
        }
    }
    return (0,_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__/* .falsehoodIn */ .No)(work, summary, { tree });
}


/***/ }),

/***/ 48:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ judgeByOldTests),
  J: () => (/* binding */ unprovenEdits)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/ci/diagnosis/diagnose.ts + 19 modules
var diagnose = __webpack_require__(96510);
// EXTERNAL MODULE: ./src/guard/settings/read-settings.ts
var read_settings = __webpack_require__(91905);
// EXTERNAL MODULE: ./src/guard/settings/tools.ts
var tools = __webpack_require__(62492);
// EXTERNAL MODULE: ./src/guard/tests/languages.ts
var languages = __webpack_require__(5720);
;// CONCATENATED MODULE: ./src/guard/checking-side.ts




const SUPPORT = [
    /^(?:support|helpers?)\//,
    /(?:^|\/)(?:[\w.-]*[._-])?_*(?:tests?|specs?|e2e|cypress|test-?(?:data|utils?|helpers?|suite|cases)|fixtures?|mocks?|snapshots?|goldens?|expected|cassettes)_*\//i,
    /(?:^|[/._-])(?:tests?|conftest|setupTests|test-?(?:utils?|helpers?)|fixtures?|mocks?|expected|baseline)(?:[._-][^/]*)?$/i,
    /(?:^|\/)(?:(?:jest|vitest|mocha)[._-]setup|setup[._-]?(?:jest|vitest))[^/]*$/i,
    languages/* SNAPSHOT */.xO,
];
const SOURCE_FOLDER = /^(?:src|lib|app)\//;
/** A script that another script starts may be the program under test. It counts as a check only with such a path. */
const TOOLING = /(?:^|\/)\.?(?:scripts?|ci|tools|hack|tasks)\/|check|lint|verify|validate/i;
const TASK_FILE = /^(?:package\.json|composer\.json|(?:gnu)?makefile|justfile|taskfile\.ya?ml)$/i;
const PROGRAM = /(?<=^|[;&|({]|\b(?:then|do|if|exec|source|run|(?:ba|z)?sh|node|tsx|ts-node|python[\d.]*|ruby|perl|php|pwsh)\s|!\s|\.\s)\s*(?:(?:-[\w=-]+|\w+=\S*)\s+)*["'@]?([\w./-]+)/gm;
const RUST_TESTS = /^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{[^]*?^\}/gm;
/**
 * The files of a patch that are tests, their helpers and data, a check's configuration, or scripts
 * that `command` runs. `data` are files that tests are known to read.
 */
async function checkingSide(patch, versions, { command, data }) {
    const scripts = await scriptsRunBy(command, versions, patch);
    const found = [];
    for (const file of patch) {
        const { path } = file;
        if ((0,languages/* isTestCode */.MH)(path) ||
            (0,languages/* isTestFile */.hl)(path) ||
            SUPPORT.some((one) => one.test(path)) ||
            scripts.has(path) ||
            data.includes(path) ||
            (file.change === 'added' && redirects(path, command))) {
            found.push({ file });
        }
        else if ((0,read_settings/* isConfigFile */.r)(path) || path.endsWith('.rs')) {
            const before = (await versions.read('before', path)) ?? '';
            const after = (await versions.read('after', path)) ?? '';
            const [oldTests, newTests] = [before, after].map((text) => text.match(RUST_TESTS)?.join('\n'));
            if (oldTests !== undefined && oldTests !== newTests) {
                found.push({ file, withOldTests: `${after.replace(RUST_TESTS, '')}\n${oldTests}\n` });
            }
            else if (checksIn(path, before) !== checksIn(path, after))
                found.push({ file });
        }
    }
    return found;
}
/** A new file can take the place of a module that the command runs, or take a folder out of a Go module. */
function redirects(path, command) {
    const [top = ''] = path.replace(/\.\w+$/, '').split('/', 1);
    return command.includes(`-m ${top}`) || top === 'sitecustomize' || path.endsWith('/go.mod');
}
/** A manifest also lists dependencies, which a right fix may have to change. */
function checksIn(path, text) {
    // A configuration that is a program can change in ways that its values do not show.
    if ((0,tools/* configuresCheck */._s)({ path, keys: [], value: '', quote: '' }) && !path.endsWith('.rs')) {
        return text;
    }
    const settings = (0,read_settings/* readSettings */.s)(path, text).filter((one) => (0,tools/* configuresCheck */._s)(one) || isTask(one));
    return JSON.stringify(settings.map(({ keys, value }) => [keys, value]));
}
function isTask({ path, keys }) {
    return TASK_FILE.test(external_node_path_.posix.basename(path)) && /^(?:scripts?|tasks)$/.test(keys[0] ?? '');
}
async function scriptsRunBy(command, versions, patch) {
    const paths = (await versions.paths()).filter((path) => !SOURCE_FOLDER.test(path));
    const programsIn = (text) => {
        const names = Array.from(text.matchAll(PROGRAM), ([, name = '']) => external_node_path_.posix.normalize(name));
        // A step may run in a folder of its own.
        return paths.filter((path) => names.some((name) => path === name || (name.includes('.') && path.endsWith(`/${name}`))));
    };
    // A path can be built in too many ways to follow, so a tool counts wherever it is named.
    const toolsIn = (text) => {
        const words = new Set(text.split(/[^\w.-]+/));
        const asModule = (path) => path.replace(/\.py$/, '').replaceAll('/', '.');
        return paths.filter((path) => TOOLING.test(path) &&
            path.includes('.') &&
            (words.has(external_node_path_.posix.basename(path)) || words.has(asModule(path))));
    };
    const isInReach = (taskFile) => patch.some(({ path }) => path.startsWith(taskFile.replace(/[^/]*$/, '')));
    const found = new Set([...programsIn(command), ...toolsIn(command)]);
    const addToolsIn = (text) => {
        for (const script of [...programsIn(text), ...toolsIn(text)]) {
            if (TOOLING.test(script))
                found.add(script);
        }
    };
    for (const path of paths.filter((one) => TASK_FILE.test(external_node_path_.posix.basename(one)) && isInReach(one))) {
        const tasks = (0,read_settings/* readSettings */.s)(path, (await versions.read('before', path)) ?? '').filter(isTask);
        for (const { keys, value } of tasks) {
            const isCalled = command.split(/\s+/).includes(keys[1] ?? '');
            for (const script of isCalled ? programsIn(value) : [])
                found.add(script);
            addToolsIn(value);
        }
    }
    for (const path of found)
        addToolsIn((await versions.read('before', path)) ?? '');
    return found;
}

// EXTERNAL MODULE: ./src/manifest/command-list.ts
var command_list = __webpack_require__(8921);
// EXTERNAL MODULE: ./src/text/diff/file-kind.ts
var file_kind = __webpack_require__(81976);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(71670);
// EXTERNAL MODULE: ./src/work/inspection.ts + 3 modules
var inspection = __webpack_require__(88556);
// EXTERNAL MODULE: ./src/work/replay/judges.ts
var judges = __webpack_require__(14197);
// EXTERNAL MODULE: ./src/work/replay/verify.ts + 1 modules
var verify = __webpack_require__(33197);
// EXTERNAL MODULE: ./src/work/work.ts
var work_work = __webpack_require__(63676);
;// CONCATENATED MODULE: ./src/work/patches/old-tests.ts











const DATA = /\.(?:jsonl?|ya?ml|toml|ini|cfg|[ct]sv|txt|xml|html|out)$/;
/**
 * Puts the checking side back as it was, and runs the failed check or the gate's command again. If that
 * fails, the fix is not in the source.
 */
async function judgeByOldTests(work, mending) {
    const { item } = mending;
    const proof = (0,judges/* proofOf */.o)(work, item);
    const command = proof?.command ?? item.command;
    if (command === undefined)
        return item.kind === 'failure' ? unprovenEdits(work, mending) : [];
    const edits = await checkingEdits(work, { ...mending, item: proof ? item : diagnosed(item) }, command);
    if (edits.length === 0)
        return [];
    const paths = edits.map(({ file }) => file.path);
    let tree = await work.checkout.graft(mending.tree, mending.from, paths);
    for (const { file, withOldTests } of edits) {
        if (withOldTests)
            tree = await work.checkout.withFile(tree, file.path, withOldTests);
    }
    const trial = proof
        ? (0,verify/* tryAgain */.QC)(work, tree, proof)
        : work.trials.command(tree, ...(0,command_list/* splitCommands */.M)(command));
    if ((await trial).passed)
        return [];
    const reason = `changes what ${(0,words/* oneLine */.TN)(command, 100)} checks, which fails without that change`;
    return paths.map((path) => ({ path, reason }));
}
/** A gate's item has only its command's output, which shows whether a test or a linter has failed. */
function diagnosed(gate) {
    const { failures } = (0,diagnose/* diagnoseText */.qR)(gate.detail);
    const tests = failures.flatMap(({ kind, summary }) => (kind === 'test' ? summary : []));
    return { ...gate, tests, hasDiagnostics: failures.some(({ kind }) => kind === 'diagnostic') };
}
/** With no replay, nothing shows that the source would pass the failing test as it was. */
async function unprovenEdits(work, mending) {
    const { item, from } = mending;
    const knowsFile = (await work.checkout.paths(from)).some((path) => (0,languages/* isTestFile */.hl)(path) && names(item, path));
    const mayBeFailing = ({ path, change }) => change !== 'added' && (!knowsFile || names(item, path));
    const steps = item.detail.match(/(?<=^##\[group\]Run ).*/gm) ?? [];
    const command = [work.settings['verify-command'] ?? '', ...steps].join('\n');
    return (await checkingEdits(work, mending, command))
        .filter(({ file }) => !(0,languages/* isTestFile */.hl)(file.path) || mayBeFailing(file))
        .map(({ file: { path } }) => ({
        path,
        reason: 'is part of the failed check, which could not be replayed here',
    }));
}
async function checkingEdits(work, { from, tree, item, written }, command) {
    const { checkout } = work;
    const patch = await checkout.patch(from, tree);
    const ordered = (0,inspection/* removalsOrderedIn */.wE)(work, patch);
    const isOrdered = ({ path, added }) => added.length === 0 && ordered.includes(path);
    // A lint, format or compile error in a test file must be fixed in that file. The syntax trees judge such an edit.
    const isStatic = (file) => !item.tests?.length &&
        (!written.includes(file.path) ||
            ((0,languages/* languageOf */.eX)(file.path) !== undefined && isLayoutOnly(file) && names(item, file.path)) ||
            (item.hasDiagnostics === true && isTestSource(file.path) && names(item, file.path)));
    const edits = await checkingSide(patch, checkout.versions(from, tree), {
        command,
        data: await dataOfTests(work, from, patch),
    });
    return edits.filter(({ file }) => !isOrdered(file) && !isStatic(file));
}
/** The patch's data files that a test names. A data file that the PR changes is taken for the thing under test. */
async function dataOfTests(work, from, patch) {
    const found = [];
    for (const { path } of patch.filter((file) => DATA.test(file.path))) {
        if ((0,file_kind/* isDependencyFile */.Wb)(path) || (0,work_work/* prPaths */.dC)(work).includes(path))
            continue;
        const readers = await work.checkout.filesWith(from, external_node_path_.posix.basename(path));
        if (readers.some((reader) => (0,languages/* isTestFile */.hl)(reader) || (0,languages/* isTestCode */.MH)(reader)))
            found.push(path);
    }
    return found;
}
function isTestSource(path) {
    return (0,languages/* languageOf */.eX)(path) !== undefined && ((0,languages/* isTestCode */.MH)(path) || path.endsWith('.rs'));
}
function names({ detail, tests = [] }, path) {
    const name = external_node_path_.posix.basename(path);
    // Java and C# name a test by its class.
    return detail.includes(name) || tests.some((test) => test.includes(name.replace(/\.\w+$/, '')));
}
function isLayoutOnly({ added, removed }) {
    const bare = (lines) => lines.map(({ text }) => text.replace(/[\s;,'"]/g, '')).join('');
    return bare(added) === bare(removed);
}


/***/ }),

/***/ 68641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ MAX_NOTE),
/* harmony export */   KT: () => (/* binding */ describePatch),
/* harmony export */   Uw: () => (/* binding */ checkAnswers),
/* harmony export */   iW: () => (/* binding */ checkWords),
/* harmony export */   nS: () => (/* binding */ rejected)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _guard_tests_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5720);
/* harmony import */ var _model_attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35024);
/* harmony import */ var _model_repair_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80156);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71670);
/* harmony import */ var _facts_claims_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60303);
/* harmony import */ var _facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99362);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63676);








const MAX_NOTE = 600;
/** Compares each of the agent's answers with what it changed. Nothing that is false gets posted. */
async function checkAnswers(work, round) {
    const edited = await work.checkout.changedPaths(round.from, round.tree);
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
    return (0,_model_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .tryOf */ .xH)(item, 'agent', 'rejected', { reason, feedback });
}
function namedBy(item, answer, changed) {
    const listed = (answer?.paths ?? []).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path));
    // Among the agent's paths, the file that was commented on is the best place to point at.
    const named = [...listed.filter((path) => path === item.path), ...listed, item.path];
    return [...new Set(named.flatMap((path) => changed.filter((one) => one === path)))];
}
/** The diff decides whether there is a fix. A false note is replaced, and the fix still counts. */
async function checkFix(work, { answers, from, tree, unclaimed }, { item, answer, changed }) {
    if (changed.length === 0) {
        return { tried: rejected(item, 'it claimed a fix and changed nothing') };
    }
    const alone = answers.filter(({ outcome }) => outcome === 'fixed').length === 1;
    const paths = filesOfFix(work, { item, answer, changed }, alone);
    if (paths.length === 0) {
        const feedback = 'If the fix is in another file, list that file in paths.';
        return {
            tried: rejected(item, `it claimed a fix and did not change ${item.path ?? ''}`, feedback),
        };
    }
    const said = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(answer.note, MAX_NOTE);
    const isSound = said !== '' && !(await (0,_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__/* .falsehoodIn */ .No)(work, said, { tree, changed }));
    const since = paths.some((path) => unclaimed.includes(path)) ? work.head : from;
    const note = isSound ? said : describePatch(await work.checkout.patch(since, tree, paths));
    const mends = item.kind === 'failure' || item.kind === 'gate';
    const failedTrees = mends ? [await work.checkout.treeOf(work.head)] : [];
    return {
        tried: (0,_model_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .tryOf */ .xH)(item, 'agent', 'fixed', { reason: note, failedTrees }),
        fix: { item, tool: 'agent', paths, note },
    };
}
/** The changed files that bear a claimed fix out. An unrelated change does not fix a finding. */
function filesOfFix(work, { item, answer, changed }, alone) {
    const inNote = (0,_facts_claims_js__WEBPACK_IMPORTED_MODULE_6__/* .claimsIn */ .h)(answer.note).files.flatMap(({ path: name }) => changed.filter((path) => (0,_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedBy */ .$8)(path, name)));
    const named = [...new Set([...namedBy(item, answer, changed), ...inNote])];
    if (named.length > 0)
        return named;
    const unowned = changed.filter((path) => !(0,_work_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsOf */ .S3)(work).some((other) => other.path === path));
    if (item.path === null)
        return unowned.length > 0 ? unowned : changed;
    // A reviewer asks for a test in a comment on the source file, but the test goes in another file.
    return alone ? changed.filter(_guard_tests_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestCode */ .MH) : [];
}
function describePatch(patch) {
    const files = patch.map(({ path, added, removed }) => `${path} (+${added.length} −${removed.length})`);
    return `Changed ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(files, 3)}.`;
}
/** Checks an answer that comes with no edit. */
async function checkWords(work, { item, guidance }, answer, tree) {
    const note = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(answer.note, MAX_NOTE);
    const falsehood = await (0,_facts_fact_check_js__WEBPACK_IMPORTED_MODULE_4__/* .falsehoodIn */ .No)(work, note, { tree, about: item.path });
    // A model may not turn down or put off what a writer's command asked for.
    const overrules = guidance !== '' && ['declined', 'follow-up'].includes(answer.outcome);
    const fits = item.kind === (answer.outcome === 'flaky' ? 'failure' : 'finding');
    const outcome = fits && !overrules ? answer.outcome : 'stuck';
    if (!(0,_model_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .isReply */ .nK)(outcome)) {
        return (0,_model_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .tryOf */ .xH)(item, 'agent', outcome, falsehood ? { feedback: note } : { reason: note });
    }
    if (outcome === 'follow-up' && !item.nonBlocking) {
        return rejected(item, 'it put off a request that its writer did not call non-blocking');
    }
    if (note === '')
        return rejected(item, 'it changed nothing and gave no reason');
    if (falsehood) {
        return rejected(item, 'its note named a file, line or commit that does not exist', falsehood);
    }
    return (0,_model_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .tryOf */ .xH)(item, 'agent', outcome, { reason: note });
}


/***/ }),

/***/ 80178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ resolutionPatch),
/* harmony export */   z: () => (/* binding */ conflictsIn)
/* harmony export */ });
const [OPENS, CLOSES] = [/^<{7,} pr/, /^>{7,} base/];
/** Git's diff3 markers, in order. The common ancestor's lines count against those of the two sides. */
const SECTIONS = [
    { marker: OPENS, weight: 1 },
    { marker: /^\|{7,} /, weight: -1 },
    { marker: /^={7,}\r?$/, weight: 1 },
    { marker: CLOSES, weight: 1 },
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
/** The first and last line of each conflict that git has marked in a text. */
function conflictsIn(marked) {
    const linesWith = (marker) => linesOf(marked).flatMap(({ number, text }) => (marker.test(text) ? number : []));
    const ends = linesWith(CLOSES);
    return linesWith(OPENS).map((start, index) => [start, ends[index] ?? start]);
}
function linesOf(text) {
    return text.split('\n').map((line, index) => ({ number: index + 1, text: line }));
}


/***/ }),

/***/ 20864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withRewritten)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _guard_protected_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40366);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20011);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63676);




/**
 * Adds to `tree` the tracked files that a command has rewritten in `left`. `again` runs the command on
 * the base. A file that it rewrites there too is left out, unless the PR touches that file and the
 * two rewrites differ.
 */
async function withRewritten(work, { tree, left }, again) {
    const { checkout, trials } = work;
    if (left === tree)
        return tree;
    const rewritten = await checkout.patch(tree, left);
    const guarded = (0,_guard_protected_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .protectedPaths */ .R)(rewritten, work.protectedPaths).map(({ path }) => path);
    const base = await trials.treeOf(work.base);
    const onBase = await checkout.patch(base, await again(base));
    const own = await (0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .ownPaths */ .Vw)(work, tree);
    // A version stamp replaces the same line with another text in each run.
    const linesOf = ({ added, removed }) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)((removed.length > 0 ? removed : added).map(({ text }) => text));
    const isUsual = (file) => onBase.some((other) => other.path === file.path && (!own.includes(file.path) || linesOf(other) === linesOf(file)));
    const changed = rewritten.filter((file) => !guarded.includes(file.path) && !isUsual(file));
    // A build replaces its old chunks with new ones. A job that only deletes, as to test an installed package, generates nothing.
    const written = changed
        .filter(({ change }) => change !== 'deleted')
        .map(({ path }) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path));
    const isReplaced = (path) => written.includes((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)) && (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path) !== '.';
    const kept = changed.flatMap(({ path, change }) => change !== 'deleted' || isReplaced(path) ? path : []);
    return checkout.graft(tree, left, kept);
}


/***/ }),

/***/ 14197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ noJudges),
/* harmony export */   o: () => (/* binding */ proofOf)
/* harmony export */ });
function noJudges() {
    return { reproductions: new Map(), greenJobs: [], hasBase: false };
}
function proofOf({ judges }, { id }) {
    const found = judges.reproductions.get(id);
    return found?.outcome === 'reproduced' ? found : undefined;
}


/***/ }),

/***/ 52810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ reproduce),
/* harmony export */   L1: () => (/* binding */ requireSetUp),
/* harmony export */   PY: () => (/* binding */ failAlike),
/* harmony export */   oQ: () => (/* binding */ showsFailures),
/* harmony export */   xM: () => (/* binding */ failuresIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ci_diagnosis_diagnose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96510);
/* harmony import */ var _ci_replay_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91291);
/* harmony import */ var _model_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48228);
/* harmony import */ var _report_commit_message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10579);
/* harmony import */ var _ran_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6096);
/* harmony import */ var _machine_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45540);







/** The runner logs `::error file=a.js::text` as `##[error]text`. */
const ANNOTATION = /^[ \t]*::(error|warning|notice)(?: .*?)?::(.*)$/gm;
/** Runs a failed check on the untouched code, to learn whether a fix can be proven by it. */
async function reproduce(work, { job, failures }, { read, excerpt }) {
    const { trials, settings } = work;
    const head = await trials.treeOf(work.head);
    const unproven = (why) => ({ outcome: 'unproven', why });
    if (!job) {
        const command = settings['verify-command'];
        if (command === null) {
            return unproven('the check ran outside Actions, and no verify-command is set');
        }
        const before = await trials.command(head, command);
        await requireSetUp(work, before);
        if (before.passed)
            return unproven(`${(0,_report_commit_message_js__WEBPACK_IMPORTED_MODULE_4__/* .asCode */ .qM)(command)} passes here without it too`);
        if (before.lacksTool)
            return unproven(LACKS_TOOL);
        return {
            outcome: 'reproduced',
            command,
            plan: null,
            testsMerge: false,
            onlyWithBase: false,
            before,
        };
    }
    const log = work.logs[job.id];
    const plan = log
        ? (0,_ci_replay_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planReplay */ .r)(job, log, { read, hasFailed: true })
        : { why: 'its log has expired' };
    if ('why' in plan)
        return unproven(plan.why);
    const tested = (job.testsMerge && (await trials.withBase(head))) || head;
    const before = await trials.job(tested, plan, { judgesLast: true });
    await requireSetUp(work, before);
    const { script: command = '', lacksSecret = false } = plan.steps.at(-1) ?? {};
    if (before.passed) {
        const [difference] = (0,_machine_js__WEBPACK_IMPORTED_MODULE_6__/* .differencesFromCi */ .r)(plan, before, work.bench.options.hostEnv);
        const why = `${(0,_report_commit_message_js__WEBPACK_IMPORTED_MODULE_4__/* .asCode */ .qM)(command)} passes here without it too${difference ? `, though ${difference}` : ''}`;
        return { ...unproven(why), plan, isChance: difference === undefined };
    }
    // The diff of a generated file is seldom the same to the letter, so it is known by the file's name.
    const rewritten = await work.checkout.changedPaths(tested, before.left);
    const here = failuresIn(work, before);
    const isSameDiff = rewritten.some((path) => excerpt.includes(path)) && here.every(({ kind }) => kind !== 'test');
    if (!isSameDiff && !showsFailures(here, failures)) {
        const why = lacksSecret ? 'the step uses a secret' : 'the step fails in another way here';
        return { ...unproven(before.lacksTool ? LACKS_TOOL : why), plan };
    }
    const onlyWithBase = tested !== head && (await trials.job(head, plan, { judgesLast: true })).passed;
    return { outcome: 'reproduced', command, plan, testsMerge: job.testsMerge, onlyWithBase, before };
}
const LACKS_TOOL = 'a tool that the check needs is not installed here';
/** Reads a command's output as the log of a job, in which the checkout has the runner's path. */
function failuresIn({ checkout }, { log }) {
    const output = log
        .replaceAll(checkout.folder, _ci_replay_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKSPACE */ .u)
        .replace(ANNOTATION, (_, level, text) => `##[${level}]${text.replace(/%0A|%0D|%25/g, decodeURIComponent)}`);
    return (0,_ci_diagnosis_diagnose_js__WEBPACK_IMPORTED_MODULE_1__/* .diagnoseText */ .qR)(`${output}\n##[error]Process completed with exit code 1.`).failures;
}
/**
 * Whether a run here shows a failure of CI's, and no failed test or diagnostic that CI lacks. Such a
 * one would stay red after a right fix, so the step could prove nothing.
 */
function showsFailures(here, inCi) {
    const others = here.filter((failure) => !(0,_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .marksOf */ .Ok)(failure).some((mark) => inCi.includes(mark)));
    if (others.some(({ kind }) => kind === 'test' || kind === 'diagnostic'))
        return false;
    return others.length < here.length || here.length + inCi.length === 0;
}
/** Whether two runs of one command have failed for the same reasons. */
function failAlike(work, a, b) {
    const reasonsOf = (ran) => new Set(failuresIn(work, ran).map(({ fingerprint }) => fingerprint));
    return !a.passed && !b.passed && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(reasonsOf(a), reasonsOf(b));
}
/**
 * A `setup-command` that fails on the untouched code is an obstacle, unless CI is red and the PR has caused
 * it, as with a stale lockfile. A fixer can mend that.
 */
async function requireSetUp(work, onHead) {
    if (!onHead.failedSetup)
        return;
    const { trials } = work;
    const mayBePrs = work.isRed && !onHead.lacksTool && (0,_ci_diagnosis_diagnose_js__WEBPACK_IMPORTED_MODULE_1__/* .diagnoseText */ .qR)(onHead.log).kind === 'code';
    if (!mayBePrs || failAlike(work, onHead, await trials.setUp(await trials.treeOf(work.base)))) {
        throw (0,_ran_js__WEBPACK_IMPORTED_MODULE_5__/* .setupFailed */ .H)(onHead);
    }
}


/***/ }),

/***/ 33197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xM: () => (/* binding */ failsOnHead),
  DA: () => (/* binding */ fewerTests),
  QC: () => (/* binding */ tryAgain),
  MX: () => (/* binding */ verify)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/ci/diagnosis/diagnose.ts + 19 modules
var diagnose = __webpack_require__(96510);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(71670);
;// CONCATENATED MODULE: ./src/ci/diagnosis/tally.ts


/** The totals that test runners print, and the counts in each that are of tests which did not run. */
const TALLIES = [
    // Jest, Vitest, Cargo and pytest
    {
        line: /^\s*(?:Tests:? |test result: |=* ?\d+ \w+.* in [\d.]+ ?s)/,
        ran: /(\d+) (?:passed|failed)\b/g,
    },
    // Mocha and Playwright
    { line: /^\s*\d+ (?:passing|failing|passed|failed)(?: \(\S+\))?$/, ran: /^\s*(\d+)/g },
    // Node's own runner, and TAP
    { line: /^[#ℹ] (?:pass|fail) +\d+$/, ran: /(\d+)/g },
    // Maven's summary of a module
    { line: /Tests run: \d+.*Skipped: \d+$/, ran: /run: (\d+)/g, less: /Skipped: (\d+)/g },
    // .NET
    { line: /^\s*(?:Passed|Failed)! +- /, ran: /(?:Passed|Failed): +(\d+)/g },
    // RSpec and Minitest
    { line: /^\d+ (?:examples?|runs?), \d+ /, ran: /^(\d+)/g, less: /(\d+) (?:pending|skips?)/g },
    // Python's unittest
    {
        line: /^(?:Ran \d+ tests? in |(?:OK|FAILED) \()/,
        ran: /^Ran (\d+)/g,
        less: /skipped=(\d+)/g,
    },
];
/** How many tests a command's output says were run, or undefined if it does not say. */
function countTests(output) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(output)
        .split(/\r?\n/)
        .filter(({ length }) => length < 300);
    const total = (line, pattern) => pattern ? (0,words/* sum */.cz)([...line.matchAll(pattern)].map((match) => Number(match[1]))) : 0;
    const counts = lines.flatMap((line) => {
        const tally = TALLIES.find((one) => one.line.test(line));
        return tally ? total(line, tally.ran) - total(line, tally.less) : [];
    });
    if (counts.length > 0)
        return (0,words/* sum */.cz)(counts);
    if (lines.some((line) => /^\W*no tests? (?:found|ran|files found)\b/i.test(line)))
        return 0;
    // Go names the tests that pass only with `-v`.
    if (!lines.some((line) => line.startsWith('=== RUN')))
        return undefined;
    return lines.filter((line) => /^\s*--- (?:PASS|FAIL)/.test(line)).length;
}

// EXTERNAL MODULE: ./src/text/diff/file-kind.ts
var file_kind = __webpack_require__(81976);
// EXTERNAL MODULE: ./src/text/secrets.ts
var text_secrets = __webpack_require__(99690);
// EXTERNAL MODULE: ./src/work/obstructed.ts
var obstructed = __webpack_require__(20504);
// EXTERNAL MODULE: ./src/work/work.ts
var work_work = __webpack_require__(63676);
// EXTERNAL MODULE: ./src/work/replay/generated.ts
var generated = __webpack_require__(20864);
// EXTERNAL MODULE: ./src/work/replay/judges.ts
var replay_judges = __webpack_require__(14197);
// EXTERNAL MODULE: ./src/work/replay/plans.ts
var plans = __webpack_require__(83977);
// EXTERNAL MODULE: ./src/work/replay/reproduce.ts
var reproduce = __webpack_require__(52810);
;// CONCATENATED MODULE: ./src/work/replay/verify.ts












const MAX_OUTPUT = 4000;
/** Runs the reproduced jobs, the green jobs and `verify-command` on a patched tree. */
async function verify(work, patched, items) {
    const checks = await checksFor(work, patched, items);
    let tree = patched;
    // New generated files restart the checks, but once for each check, as a bundle may differ with each build.
    const hasGenerated = new Set();
    let passed = [];
    for (let index = 0; index < checks.length; index++) {
        const check = checks[index];
        if (!check)
            break;
        const tested = await asTested(work, tree, check.testsMerge);
        const trial = await check.run(tested);
        if (trial.failedSetup) {
            await (0,reproduce/* requireSetUp */.L1)(work, await work.trials.setUp(await work.trials.treeOf(work.head)));
            return { failed: { reason: 'the patch fails setup-command', output: trial.output } };
        }
        if (trial.left !== tested && !hasGenerated.has(check)) {
            hasGenerated.add(check);
            // What is generated from the merge has the base's changes in it, which must stay out of the head.
            const { left } = await check.run(tree);
            const again = async (base) => (await check.run(base)).left;
            const next = await (0,generated/* withRewritten */.D)(work, { tree, left }, again);
            if (next !== tree) {
                [tree, index, passed] = [next, -1, []];
                continue;
            }
        }
        if (check.passes?.(trial) ?? trial.passed)
            passed.push(check);
        else {
            const failed = await check.blame(trial, passed);
            if (failed)
                return { failed };
        }
    }
    return { tree, passed: passed.flatMap(({ name }) => name ?? []) };
}
/** The tree that CI would test: for a `pull_request` run, its merge with the base. */
async function asTested(work, tree, testsMerge = false) {
    return (testsMerge && !work.judges.hasBase && (await work.trials.withBase(tree))) || tree;
}
/** Runs a reproduced check on a patched tree, as CI would. */
async function tryAgain(work, tree, proof) {
    return runProof(work, await asTested(work, tree, proof.testsMerge), proof);
}
function runProof({ trials }, tree, { plan, command, before }) {
    return plan
        ? trials.job(tree, plan, { excused: before.failedSteps, judgesLast: true })
        : trials.command(tree, command);
}
async function checksFor(work, tree, items) {
    const { trials, settings, judges } = work;
    const proofs = items.flatMap((item) => {
        const proof = (0,replay_judges/* proofOf */.o)(work, item);
        if (!proof)
            return [];
        const blame = (trial) => {
            const script = proof.plan?.steps[trial.failedSteps.at(-1) ?? -1]?.script ?? proof.command;
            const reason = `${(0,words/* oneLine */.TN)(script, 100)} ${script === proof.command ? 'still ' : ''}fails with the patch`;
            return { reason, output: whatFailed(work, trial), isOfOneItem: true };
        };
        return [{ run: (one) => runProof(work, one, proof), testsMerge: proof.testsMerge, blame }];
    });
    const green = items.some(({ kind }) => kind === 'finding' || kind === 'conflict')
        ? judges.greenJobs.map((job) => greenCheck(work, job))
        : [];
    const script = settings['verify-command'];
    const checks = [...proofs, ...green];
    if (script !== null) {
        checks.push({
            name: 'verify-command',
            run: (one) => trials.command(one, script),
            blame: (trial, others) => blameVerify(work, trial, { script, others }),
        });
    }
    if (checks.length === 0 && (await bearsOnSetup(work, tree, items))) {
        checks.push({ run: (one) => trials.setUp(one), blame: () => null });
    }
    return checks;
}
function greenCheck(work, { label, plan, testsMerge }) {
    const { trials } = work;
    const excused = plan.steps.flatMap(({ lacksSecret }, index) => (lacksSecret ? index : []));
    const run = (tree) => trials.job(tree, plan, { excused, judgesLast: false });
    const failuresOf = ({ failedSteps }) => failedSteps.filter((at) => !plan.steps[at]?.mayFail);
    // Calls of Docker are skipped here, and may be all that the job checks.
    const isWhole = plan.steps.every(({ script }) => !/\bdocker\b/.test(script));
    return {
        name: isWhole ? label : undefined,
        run,
        testsMerge,
        passes: (trial) => trial.passed && failuresOf(trial).length === 0,
        async blame(trial) {
            const onHead = await run(await asTested(work, await trials.treeOf(work.head), testsMerge));
            // A step that lacks its secret is excused only if it fails without the patch too.
            const isBroken = !trial.passed || failuresOf(trial).some((at) => !onHead.failedSteps.includes(at));
            return isBroken && (0,plans/* passesAgain */.Kc)(plan, onHead)
                ? { reason: `the patch breaks ${label}`, output: whatFailed(work, trial) }
                : null;
        },
    };
}
/**
 * The patch is not blamed if `verify-command` fails in the same way without it. A red head is expected
 * to fail, so there the command must fail in that way on the base too.
 */
async function blameVerify(work, trial, { script, others }) {
    const { trials } = work;
    const failed = { reason: 'the patch fails verify-command', output: whatFailed(work, trial) };
    const inCi = (0,work_work/* itemsOf */.S3)(work).flatMap(({ replay }) => replay?.failures ?? []);
    const onHead = await trials.command(await trials.treeOf(work.head), script);
    await (0,reproduce/* requireSetUp */.L1)(work, onHead);
    if (work.isRed && !trial.lacksTool) {
        const isCis = inCi.length > 0 && others.length === 0 && (0,reproduce/* showsFailures */.oQ)((0,reproduce/* failuresIn */.xM)(work, trial), inCi);
        if (isCis || !(0,reproduce/* failAlike */.PY)(work, trial, onHead))
            return failed;
        if (!(0,reproduce/* failAlike */.PY)(work, trial, await trials.command(await trials.treeOf(work.base), script))) {
            return failed;
        }
    }
    else if (onHead.passed)
        return failed;
    if (others.length > 0 && !trial.lacksTool && (0,reproduce/* failAlike */.PY)(work, trial, onHead))
        return null;
    const why = trial.lacksTool
        ? 'needs a tool that the workflow does not install'
        : 'fails on the untouched head too';
    throw new obstructed/* Obstructed */.y('verify', `verify-command ${why}, so no patch can be checked.`, onHead.output);
}
/** The end of a long output may show only tests that passed, as with `go test -v`. */
function whatFailed({ secrets }, { log, output }) {
    if (log.length <= MAX_OUTPUT)
        return output;
    const { failures, excerpt } = (0,diagnose/* diagnoseText */.qR)(`${(0,text_secrets/* redactPrinted */.a$)(log, secrets)}\n##[error]Process completed with exit code 1.`);
    if (!failures.some(({ kind }) => kind === 'test' || kind === 'diagnostic'))
        return output;
    const names = (0,words/* clip */.$Q)(failures.map(({ summary }) => summary).join('\n'), MAX_OUTPUT / 4);
    return `${names}\n\n${(0,words/* clip */.$Q)(excerpt, MAX_OUTPUT / 2)}\n…\n${output.slice(-MAX_OUTPUT / 5)}`;
}
/** Whether `setup-command` is worth running as the only check: the patch is for a failure, or changes what is installed. */
async function bearsOnSetup({ checkout, settings, head }, tree, items) {
    const command = settings['setup-command'];
    if (command === null)
        return false;
    const isInput = (path) => (0,file_kind/* isDependencyFile */.Wb)(path) || command.includes((0,external_node_path_.basename)(path));
    return (items.some(({ kind }) => kind === 'failure') ||
        (await checkout.changedPaths(head, tree)).some(isInput));
}
/** Whether `verify-command` fails without any patch. */
async function failsOnHead({ settings, trials, head }) {
    const script = settings['verify-command'];
    return script !== null && !(await trials.command(await trials.treeOf(head), script)).passed;
}
/** A reproduced step that passes with fewer tests than it failed with may have lost the failing one. */
async function fewerTests(work, tree, items) {
    for (const item of items) {
        const proof = (0,replay_judges/* proofOf */.o)(work, item);
        const before = proof && countTests(proof.before.log);
        if (!proof || before === undefined)
            continue;
        const now = countTests((await tryAgain(work, tree, proof)).log) ?? Infinity;
        if (now >= before)
            continue;
        const reason = `${(0,words/* oneLine */.TN)(proof.command, 100)} now runs ${(0,words/* count */.U9)(now, 'test')} in place of ${before}`;
        return [{ path: '', reason }];
    }
    return [];
}


/***/ }),

/***/ 63676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Is: () => (/* binding */ isSettled),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   Vw: () => (/* binding */ ownPaths),
/* harmony export */   dC: () => (/* binding */ prPaths),
/* harmony export */   u_: () => (/* binding */ repairsOf)
/* harmony export */ });
function repairsOf({ task }) {
    return task.kind === 'repair' ? task.repairs : [];
}
function itemsOf(order) {
    return repairsOf(order).map(({ item }) => item);
}
function prPaths({ files }) {
    return files.map(({ path }) => path);
}
/** The PR's files, and the files that a patched tree changes beyond those. */
async function ownPaths(work, tree) {
    return [...prPaths(work), ...(await work.checkout.changedPaths(work.head, tree))];
}
/** Whether an item has a fix, to be pushed or held. */
function isSettled({ fixes, held }, item) {
    return [...fixes, ...held.flatMap((one) => one.fixes)].some((fix) => fix.item === item);
}


/***/ })

};
