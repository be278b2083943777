export const id = 459;
export const ids = [459];
export const modules = {

/***/ 95459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ execute),
  K: () => (/* binding */ readInputs)
});

// EXTERNAL MODULE: ./src/install/index.ts + 6 modules
var install = __webpack_require__(66101);
// EXTERNAL MODULE: ./src/model/options.ts
var model_options = __webpack_require__(8247);
// EXTERNAL MODULE: ./src/options/inputs.ts + 6 modules
var inputs = __webpack_require__(67342);
// EXTERNAL MODULE: ./src/options/sections/lifetime.ts
var lifetime = __webpack_require__(96384);
// EXTERNAL MODULE: ./src/options/suggest.ts
var suggest = __webpack_require__(83104);
// EXTERNAL MODULE: ./src/options/values.ts
var options_values = __webpack_require__(62262);
;// CONCATENATED MODULE: ./src/options/parse.ts





/**
 * `given` is by input name. Every bad input gives a problem and is replaced by its default, so that the
 * caller can still mask the secrets and report all problems together.
 */
async function parseOptions(given, env) {
    const problems = [];
    const values = {};
    const hooks = {};
    for (const input of inputs.INPUTS) {
        const source = sourceOf(input, given, env);
        let value;
        try {
            value = source && (await input.kind.read(source.text));
        }
        catch (error) {
            if (!(error instanceof options_values/* BadValue */.FQ))
                throw error;
            problems.push(`${source?.label}: ${input.secret ? 'this value cannot be used.' : error.message}`);
        }
        if (value === undefined || (Array.isArray(value) && value.length === 0))
            value = await defaultOf(input);
        if (value !== undefined)
            (isHook(input.key) ? hooks : values)[input.key] = value;
        if (input.key === 'command' && !source)
            problems.push(`command: none is given. Use ${(0,suggest/* either */.gP)(model_options/* COMMANDS */.L)}.`);
    }
    const command = values.command;
    const options = { ...values, command: command ?? 'plan', hooks };
    return { options, problems: [...problems, ...conflictsOf(options, command)] };
}
function sourceOf({ name, variable, fallbacks = [] }, given, env) {
    return [
        { label: name, text: given[name] ?? '' },
        ...[variable, ...fallbacks].map((key) => ({ label: `${name} (from ${key})`, text: env[key] ?? '' })),
    ].find(({ text }) => text.trim() !== '');
}
function defaultOf(input) {
    return input.default === undefined ? input.kind.empty?.() : input.kind.read(input.default);
}
function isHook(key) {
    return /^(before|after)-/.test(key);
}
function conflictsOf(options, command) {
    const isOneOf = (commands) => commands.some((name) => name === command);
    const cleans = options.cleanup !== 'never';
    const rules = [
        [
            !options.isolate && isOneOf(['destroy', 'auto', 'sweep']),
            `isolate: false is refused with ${command}, since Mayfly never destroys the base state. Remove it.`,
        ],
        [
            !options.isolate && cleans,
            `isolate: false is refused with cleanup: ${options.cleanup}, since Mayfly never destroys the base ` +
                'state. Remove one of them.',
        ],
        [
            !options.isolate && options.skipResources.length > 0,
            'skip-resources is refused with isolate: false, since the base state must have all of its module. ' +
                'Remove one of them.',
        ],
        [
            options.skipResources.length > 0 && options.planArgs.some((arg) => /^-(target|exclude)/.test(arg)),
            'skip-resources cannot be combined with -target or -exclude in plan-args. Remove one of them.',
        ],
        [
            cleans && command !== undefined && !isOneOf(lifetime/* CREATING */.w6),
            `cleanup: ${command} creates nothing to clean up. Use it only with ${(0,suggest/* either */.gP)(lifetime/* CREATING */.w6)}.`,
        ],
        [
            options.cleanup === 'on-failure' && command === 'init',
            'cleanup: on-failure is refused with init, which cannot see whether your own terraform fails. Use ' +
                'always, or add a destroy step with "if: failure()".',
        ],
        [
            options.dryRun && command !== undefined && !isOneOf(lifetime/* REHEARSING */.Bx),
            `dry-run: ${command} has no dry run, and would really run. Use it only with ${(0,suggest/* either */.gP)(lifetime/* REHEARSING */.Bx)}; ` +
                'plan shows what an apply would do.',
        ],
        [
            options.snapshotEnv.length > 0 && options.snapshotKey === undefined,
            'snapshot-env: environment variables are stored only encrypted. Set snapshot-key too.',
        ],
    ];
    return rules.filter(([applies]) => applies).map(([, problem]) => problem);
}

// EXTERNAL MODULE: ./src/step/forks.ts
var forks = __webpack_require__(24327);
// EXTERNAL MODULE: ./src/commands/failed.ts
var failed = __webpack_require__(62061);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/install/tool-for.ts
var tool_for = __webpack_require__(62599);
// EXTERNAL MODULE: ./src/isolation/own-files.ts
var own_files = __webpack_require__(72814);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(42891);
;// CONCATENATED MODULE: ./src/commands/install.ts





/** It needs nothing of a step but the host, and loads little: a cached install is to cost next to nothing. */
async function install_install(host, options) {
    const { context, log } = host;
    const [line = '.', ...more] = options.workingDirectory;
    // One PATH has room for one version, so a stack gets the one that is pinned above its folders.
    const dir = more.length > 0 || /[*?[{]/.test(line) ? context.cwd : (0,external_node_path_.resolve)(context.cwd, line);
    if (!(0,external_node_fs_.existsSync)(dir))
        throw new failure/* Failure */.HR('bad-input', `working-directory names ${line}, but ${dir} is no folder. Is the repository checked out?`);
    const tool = await (0,tool_for/* toolFor */.S)({ options, context, log }, dir, async () => {
        const { readModule } = await __webpack_require__.e(/* import() */ 590).then(__webpack_require__.bind(__webpack_require__, 99590));
        return readModule(dir, { tool: options.tool, ignore: own_files/* isTemporaryFile */.an });
    });
    host.addPath((0,external_node_path_.dirname)(tool.path));
    return { command: 'install', status: 'ok', ready: false, units: [], isStack: false, tool, warnings: [] };
}

;// CONCATENATED MODULE: ./src/commands/execute.ts





/** Parses the inputs, and hides those that are secrets before anything is logged. */
async function readInputs(host, given) {
    const parsed = await parseOptions(given, host.context.env);
    host.owners(parsed.options);
    return parsed;
}
/** Starts what every step waits for and another core can do, while this one loads the rest of the code. */
async function getReady({ context }, options, isolate) {
    // PATH may lead into the checkout.
    if (!isolate && (0,forks/* isPlainlyOwn */.i)(context, options))
        void (0,install/* lookOnPath */.Uh)(options.tool, context.env);
    const { loadParser } = await __webpack_require__.e(/* import() */ 660).then(__webpack_require__.bind(__webpack_require__, 12660));
    await loadParser();
}
/** One step, from its inputs as typed to its published result. */
async function execute(host, given, isolate) {
    const { options, problems } = await readInputs(host, given);
    const perform = async () => {
        if (options.command === 'install' && problems.length === 0)
            return install_install(host, options);
        if (problems.length === 0)
            await getReady(host, options, isolate);
        const { runStep } = await Promise.all(/* import() */[__webpack_require__.e(90), __webpack_require__.e(590), __webpack_require__.e(310)]).then(__webpack_require__.bind(__webpack_require__, 60310));
        return runStep(host, options, problems, isolate);
    };
    const result = await perform().catch((error) => (0,failed/* failed */.g)(options, error));
    await host.publish(result, options);
    return result;
}


/***/ }),

/***/ 62061:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ failed),
/* harmony export */   p: () => (/* binding */ BadUsage)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42891);

/** Bad inputs, found before anything ran. */
class BadUsage extends _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    constructor(problems) {
        super('bad-input', problems.length === 1
            ? problems.join('')
            : [`${problems.length} inputs are wrong:`, ...problems.map((problem) => `- ${problem}`)].join('\n'));
    }
}
const REASONS = {
    plan: 'plan-failed',
    destroy: 'destroy-failed',
    sweep: 'destroy-failed',
    list: 'ledger-failed',
    init: 'init-failed',
    output: 'init-failed',
    validate: 'validate-failed',
    install: 'install-failed',
};
function failed({ command }, error) {
    const failure = (0,_model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .asFailure */ .h_)(error, REASONS[command] ?? 'apply-failed');
    return { command, status: 'failed', failure, ready: false, units: [], isStack: false, warnings: [] };
}


/***/ }),

/***/ 86212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ badInput),
/* harmony export */   kP: () => (/* binding */ checkDepth),
/* harmony export */   q0: () => (/* binding */ describe)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42891);

function describe(origin, line) {
    const name = 'file' in origin ? origin.file : origin.name;
    return line === undefined ? name : `${name}, line ${line}`;
}
/** The problem must not quote a value of a var file or an input, which may be a secret. */
function badInput(origin, line, problem) {
    const message = `${describe(origin, line)}: ${problem}`;
    const diagnostic = 'file' in origin ? { summary: problem, file: origin.file, line } : { summary: message };
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('bad-input', message, [{ severity: 'error', ...diagnostic }]);
}
/** Far beyond any real configuration, and well within the stack. */
const MAX_DEPTH = 200;
function checkDepth(depth, origin, line) {
    if (depth <= MAX_DEPTH)
        return;
    throw badInput(origin, line, `Nested more than ${MAX_DEPTH} levels deep. Check for unclosed brackets.`);
}


/***/ }),

/***/ 87064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jy: () => (/* binding */ readDecoded),
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   XO: () => (/* binding */ cleanAnyLines),
/* harmony export */   v3: () => (/* binding */ cleanLines),
/* harmony export */   vH: () => (/* binding */ checkFile),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42891);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86212);




const MAX_BYTES = 2 * 1024 * 1024;
/** A file's text, without its byte order mark. */
async function readText(file) {
    return (await readDecoded(file)).text;
}
async function readDecoded(file) {
    if (!(await checkFile(file)))
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)({ file }, undefined, 'This is a folder. Name a file in it.');
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file).catch((error) => unreadable(file, error));
    const mark = bytes.toString('hex', 0, 3);
    const label = mark.startsWith('fffe') ? 'utf-16le' : mark.startsWith('feff') ? 'utf-16be' : 'utf-8';
    const text = new TextDecoder(label).decode(bytes);
    if (text.slice(0, 4).includes('\0')) {
        const problem = 'This is binary, UTF-32, or UTF-16 without a byte order mark. Save it as UTF-8.';
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)({ file }, undefined, problem);
    }
    if (label !== 'utf-8')
        return { text, encoding: 'UTF-16', damaged: false };
    const encoding = mark === 'efbbbf' ? 'UTF-8 with a byte order mark' : 'UTF-8';
    return { text, encoding, damaged: !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) };
}
/** Refuses a file that is missing or too large, without reading it. False for a folder. */
async function checkFile(file) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(file).catch((error) => unreadable(file, error));
    if (stats.isDirectory())
        return false;
    if (stats.size <= MAX_BYTES)
        return true;
    const problem = `This file has ${stats.size} bytes, over the limit of 2 MiB a configuration file. Split it.`;
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)({ file }, undefined, problem);
}
function unreadable(file, error) {
    const problem = (0,_model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT'
        ? 'This does not exist, or is a link to nothing. Check the path, and that it is checked out.'
        : `This cannot be read (${(0,_model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}).`;
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)({ file }, undefined, problem);
}
/** Line ends as a clean file has them. HCL ends a heredoc only at a line end, so the last line gets one. */
function cleanLines(text) {
    const clean = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
    return clean.endsWith('\n') ? clean : `${clean}\n`;
}
/** For text that Terraform gets only from us. With CR alone as line end, a comment would swallow the rest. */
function cleanAnyLines(text) {
    return cleanLines(text.includes('\n') ? text : text.replaceAll('\r', '\n'));
}


/***/ }),

/***/ 66101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gd: () => (/* binding */ installTerragrunt),
  Gn: () => (/* binding */ installTool),
  Uh: () => (/* binding */ lookOnPath)
});

// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(42891);
// EXTERNAL MODULE: ./src/model/version.ts
var model_version = __webpack_require__(52621);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/install/once.ts
/** Lets the units of a stack share a piece of work. One that failed is tried again by the next to ask. */
function shared() {
    const started = new Map();
    return (key, work) => {
        const id = JSON.stringify(key);
        let result = started.get(id);
        if (!result) {
            result = work();
            started.set(id, result);
            result.catch(() => started.delete(id));
        }
        return result;
    };
}
const said = new Set();
/** Says a thing once a process, however many units come to it. */
function sayOnce(log, level, key, text) {
    const id = JSON.stringify([level, ...key]);
    if (!said.has(id))
        log[level](text);
    said.add(id);
}

// EXTERNAL MODULE: ./src/install/products.ts
var products = __webpack_require__(82023);
;// CONCATENATED MODULE: ./src/install/on-path.ts






// The real programs have over 30 MB; the compiled launchers of tenv, Scoop and Chocolatey have a few.
const SMALLEST = 15 * 2 ** 20;
const EXECUTABLE_HEADER = /^(7f454c46|4d5a|cffaedfe|cafebabe)/;
const probes = shared();
/** In PATH's order, and only as far as the caller reads. */
async function* sightings(product, env) {
    const name = Object.keys(env).find((key) => key === 'PATH' || ((external_node_path_default()).sep === '\\' && /^path$/i.test(key)));
    // A relative entry would run a file of the checkout.
    const dirs = (env[name ?? 'PATH'] ?? '').split((external_node_path_default()).delimiter).filter((dir) => external_node_path_default().isAbsolute(dir));
    for (const dir of new Set(dirs)) {
        // setup-terraform and setup-opentofu move the program to NAME-bin, and put a script in its place.
        for (const suffix of ['', '-bin']) {
            const file = external_node_path_default().join(dir, (0,products/* executable */.FC)(product.binary + suffix));
            const found = await (0,promises_.stat)(file).catch(() => undefined);
            if (!found?.isFile())
                continue;
            yield await probes([file, found.ino, found.mtimeMs], () => probe(product, file, env));
        }
    }
}
async function probe(product, file, env) {
    try {
        if (await isLauncher(file))
            return { path: file, why: 'a script or shim, not the program itself' };
        // A version that is in the tool cache needs no process, and so not this module either.
        const { execFile } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 31421, 23));
        const { stdout } = await (0,external_node_util_.promisify)(execFile)(file, ['--version'], {
            cwd: (0,external_node_os_.tmpdir)(),
            // With none of the user's settings: no update check, no extra arguments, no configuration to trip on.
            env: {
                CHECKPOINT_DISABLE: '1',
                TF_CLI_CONFIG_FILE: external_node_os_.devNull,
                HOME: env.HOME ?? (0,external_node_os_.tmpdir)(),
                APPDATA: env.APPDATA,
            },
            timeout: 30_000,
        });
        // A release that was built from source calls itself -dev.
        const version = product.banner.exec(stdout)?.[1]?.replace(/-dev$|\+.*/, '');
        if (!version)
            return { path: file, why: `not ${product.title}` };
        return { path: file, version, wrapped: external_node_path_default().basename(file) !== (0,products/* executable */.FC)(product.binary) };
    }
    catch {
        return { path: file, why: 'could not be run' };
    }
}
/** A shim picks a version by the folder that it runs in and may download one, so it is never even started. */
async function isLauncher(file) {
    const real = await (0,promises_.realpath)(file);
    if (external_node_path_default().basename(external_node_path_default().dirname(real)) === 'shims')
        return true;
    if (!/terraform|tofu|terragrunt/i.test(external_node_path_default().basename(real)))
        return true;
    const handle = await (0,promises_.open)(real);
    try {
        const { buffer } = await handle.read(Buffer.alloc(4), 0, 4, 0);
        return !EXECUTABLE_HEADER.test(buffer.toString('hex')) || (await handle.stat()).size < SMALLEST;
    }
    finally {
        await handle.close();
    }
}
/** A sentence for an error, so that whoever has the tool on PATH learns why it was not used. */
function passedOver(seen) {
    const notes = seen.map((each) => `${each.path} (${each.version === undefined ? each.why : each.version})`);
    return notes.length > 0 ? ` Passed over on PATH: ${notes.join(', ')}.` : '';
}

;// CONCATENATED MODULE: ./src/install/cache.ts



const STAGING = '.mayfly-';
const DAY = 24 * 60 * 60 * 1000;
/** The runner's tool cache, or else a folder of the user's own. */
function cacheRoot(env, system = process.platform) {
    if (env.RUNNER_TOOL_CACHE)
        return external_node_path_default().resolve(env.RUNNER_TOOL_CACHE);
    const home = env.HOME || (0,external_node_os_.homedir)();
    const usual = { win32: env.LOCALAPPDATA, darwin: external_node_path_default().join(home, 'Library', 'Caches') }[system];
    return external_node_path_default().resolve(env.XDG_CACHE_HOME || usual || external_node_path_default().join(home, '.cache'), 'mayfly', 'tools');
}
/**
 * One program's versions, in the layout of @actions/tool-cache: `<name>/<version>/<arch>/`, and a marker
 * beside it. That library's own writer empties an entry before it fills it, under whoever is running it.
 */
class Shelf {
    dir;
    fileName;
    constructor(dir, fileName) {
        this.dir = dir;
        this.fileName = fileName;
    }
    /** The binary of a complete entry; with `checksum`, only if it came from that very download. */
    async find(version, checksum) {
        const { file, marker } = this.entry(version);
        const origin = await (0,promises_.readFile)(marker, 'utf8').catch(() => undefined);
        if (origin === undefined || (checksum && origin !== checksum))
            return undefined;
        return (await (0,promises_.stat)(file).catch(() => undefined))?.size ? file : undefined;
    }
    async versions(checksum) {
        const names = await (0,promises_.readdir)(this.dir).catch(() => []);
        const files = await Promise.all(names.map((name) => this.find(name, checksum)));
        return names.filter((_name, index) => files[index]);
    }
    /** `fill` makes the binary in a scratch folder. One rename puts it in place, so no lock is needed. */
    async put(version, fill) {
        const { file, marker } = this.entry(version);
        await (0,promises_.mkdir)(this.dir, { recursive: true });
        await this.dropAbandoned();
        const scratch = await (0,promises_.mkdtemp)(external_node_path_default().join(this.dir, STAGING));
        try {
            const made = await fill(scratch);
            await (0,promises_.chmod)(made.file, 0o755);
            await (0,promises_.mkdir)(external_node_path_default().dirname(file), { recursive: true });
            await (0,promises_.rename)(made.file, file).catch(async (error) => {
                // Windows cannot replace a program that another job has just installed and started.
                if (!(await this.find(version, made.checksum)))
                    throw error;
            });
            await (0,promises_.writeFile)(marker, made.checksum);
            return file;
        }
        finally {
            await (0,promises_.rm)(scratch, { recursive: true, force: true, maxRetries: 3 });
        }
    }
    entry(version) {
        const folder = external_node_path_default().join(this.dir, version, process.arch);
        return { file: external_node_path_default().join(folder, this.fileName), marker: `${folder}.complete` };
    }
    /** Scratch folders of processes that were killed. Another user's are not ours to worry about. */
    async dropAbandoned() {
        const names = (await (0,promises_.readdir)(this.dir)).filter((name) => name.startsWith(STAGING));
        await Promise.allSettled(names.map(async (name) => {
            const folder = external_node_path_default().join(this.dir, name);
            if ((await (0,promises_.stat)(folder)).mtimeMs < Date.now() - DAY)
                await (0,promises_.rm)(folder, { recursive: true });
        }));
    }
}

;// CONCATENATED MODULE: ./src/install/places.ts







const indexes = shared();
const entries = shared();
/** The places that a program can come from. The code that downloads is loaded only when it must. */
class Places {
    product;
    site;
    /** What PATH had to offer, for errors. */
    seen = [];
    shelf;
    constructor(product, site) {
        this.product = product;
        this.site = site;
        this.shelf = this.shelfOf(product.binary);
    }
    async onPath(fits) {
        this.seen = [];
        for await (const sighting of sightings(this.product, this.site.env)) {
            this.seen.push(sighting);
            if (sighting.version === undefined || !fits(sighting.version))
                continue;
            const { version, wrapped, path: file } = sighting;
            return { version, path: wrapped ? await this.unwrapped(file, version) : file, origin: 'found on PATH' };
        }
        return undefined;
    }
    async inCache(choose) {
        const version = choose(await this.shelf.versions(this.site.checksum));
        const file = version && (await this.shelf.find(version));
        return file ? { version, path: file, origin: 'found in the tool cache' } : undefined;
    }
    async exactly(version) {
        // The cache comes first, since asking a binary on PATH for its version costs a process.
        return ((await this.inCache((versions) => versions.find((each) => each === version))) ??
            (await this.onPath((each) => each === version)) ??
            (await this.download(version)));
    }
    released(product) {
        return indexes([product.index(this.site.mirror), this.shelf.dir], async () => {
            const { releasedVersions } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(376)]).then(__webpack_require__.bind(__webpack_require__, 90376));
            return releasedVersions(product, this.site);
        });
    }
    /** Adds what the user needs to know of PATH and the cache to an error. */
    explain(error) {
        if (error instanceof failure/* Failure */.HR) {
            return error.reason === 'install-failed'
                ? new failure/* Failure */.HR(error.reason, error.message + passedOver(this.seen))
                : error;
        }
        if (!error.syscall)
            return error;
        return new failure/* Failure */.HR('install-failed', `${this.product.title} could not be put into ${this.shelf.dir}: ${(0,failure/* messageOf */.bD)(error)}. ` +
            'Make room there, or set RUNNER_TOOL_CACHE to a folder that can be written.');
    }
    async download(version) {
        const { mirror, signingKey, checksum } = this.site;
        const file = await entries([this.shelf.dir, version, mirror, signingKey, checksum], async () => {
            const { fetchRelease } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(376)]).then(__webpack_require__.bind(__webpack_require__, 90376));
            return this.shelf.put(version, (scratch) => fetchRelease(this.product, version, this.site, scratch));
        });
        return { version, path: file, origin: 'downloaded and verified' };
    }
    /** A copy under the usual name, kept apart from the entries that were verified. */
    unwrapped(source, version) {
        const shelf = this.shelfOf(`${this.product.binary}-unwrapped`);
        return entries([shelf.dir, source], () => shelf.put(version, async (scratch) => {
            const file = external_node_path_default().join(scratch, 'copy');
            await (0,promises_.copyFile)(source, file);
            return { file, checksum: '' };
        }));
    }
    shelfOf(name) {
        return new Shelf(external_node_path_default().join(cacheRoot(this.site.env), name), (0,products/* executable */.FC)(this.product.binary));
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/hcl/text.ts
var hcl_text = __webpack_require__(87064);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
;// CONCATENATED MODULE: ./src/install/version-files.ts






/** What the nearest version file says. A version manager's file that does not name the product is passed. */
async function findPin(product, { dir, root }) {
    for (const folder of foldersUp(external_node_path_default().resolve(dir), external_node_path_default().resolve(root))) {
        for (const name of product.versionFiles) {
            const file = external_node_path_default().join(folder, name);
            if (!(0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.isFile())
                continue;
            const source = nameOf(file, root);
            const text = await pinIn(name, await (0,hcl_text/* readText */.yR)(file), product, source);
            if (text !== undefined)
                return { text, source };
        }
    }
    return undefined;
}
function nameOf(file, root) {
    return (0,paths/* isInside */.F)(root, file) ? external_node_path_default().relative(root, file).replaceAll((external_node_path_default()).sep, '/') : file;
}
/** A folder outside the root has only itself. */
function foldersUp(dir, root) {
    const parent = external_node_path_default().dirname(dir);
    return parent !== dir && (0,paths/* isInside */.F)(root, parent) ? [dir, ...foldersUp(parent, root)] : [dir];
}
async function pinIn(name, text, product, source) {
    if (name.endsWith('.toml'))
        return misePin(text, product, source);
    const lines = text
        .split(/\r\n?|\n/)
        .map((line) => line.replace(/#.*/, '').trim())
        .filter((line) => line !== '');
    if (name === '.tool-versions') {
        const words = lines.map((line) => line.split(/\s+/));
        const entry = words.find(([tool = '']) => product.managedAs.includes(tool.toLowerCase()));
        return entry && (entry[1] ?? '');
    }
    if (new Set(lines).size > 1) {
        throw new failure/* Failure */.HR('bad-input', `${source} has more than one line of text. Leave only the version in it.`);
    }
    return lines[0] ?? '';
}
async function misePin(text, product, source) {
    const { parse } = await __webpack_require__.e(/* import() */ 292).then(__webpack_require__.bind(__webpack_require__, 3292));
    let tools;
    try {
        tools = parse(text).tools;
    }
    catch (error) {
        const { line } = error;
        throw new failure/* Failure */.HR('bad-input', `${source}${line ? `:${line}` : ''} cannot be read. ${(0,failure/* messageOf */.bD)(error).split('\n')[0]}. ` +
            `Mend it, or set ${product.input}.`);
    }
    if (!(0,json/* isObject */.Gv)(tools))
        return undefined;
    const [entry] = product.managedAs.flatMap((name) => tools[name] ?? []);
    if (entry === undefined)
        return undefined;
    const version = (0,json/* isObject */.Gv)(entry) ? entry.version : entry;
    if (typeof version === 'string')
        return version.trim();
    // As a number, 1.10 has already become 1.1.
    throw new failure/* Failure */.HR('bad-input', `${source} gives ${product.title} a version that is not text. Put it in quotes.`);
}

;// CONCATENATED MODULE: ./src/install/wish.ts



async function wishOf(product, sources) {
    const typed = sources.version?.trim();
    if (typed) {
        const source = `${typed} from ${sources.source ?? product.input}`;
        if (typed.toLowerCase() === 'latest')
            return { conditions: [], pick: 'newest', source };
        return { conditions: conditionsOf({ text: typed, source: product.input }), pick: 'any', source };
    }
    const pin = await findPin(product, sources);
    return pin ? wishIn(pin, sources) : required(sources);
}
/** Version files have the words of tfenv, tenv, asdf and mise besides versions. */
async function wishIn(pin, sources) {
    const text = pin.text.replace(/^(["'])(.*)\1$/, '$2');
    const word = text.toLowerCase();
    const source = `${text} from ${pin.source}`;
    if (word === 'latest' || word === 'latest-stable')
        return { conditions: [], pick: 'newest', source };
    if (word === 'system' || word === 'latest-allowed')
        return required(sources);
    if (word === 'min-required') {
        const wish = await required(sources);
        if (wish.source)
            return { ...wish, pick: 'oldest', source: `${source}, with ${wish.source}` };
        throw new failure/* Failure */.HR('bad-input', `${pin.source} says ${text}, but the module has no required_version. Add one.`);
    }
    const pick = word.startsWith('latest:') ? 'newest' : 'any';
    const rest = text.replace(/^(latest|prefix):/i, '');
    const version = (0,model_version/* parseVersion */.ot)(rest);
    if (version && version.numbers.length < 3 && !version.prerelease) {
        // To a version manager 1.9 is any 1.9.x, where to Terraform it is 1.9.0.
        const series = { ...version, numbers: [...version.numbers, 0] };
        return { conditions: [{ operator: '~>', version: series }], pick, source };
    }
    if (pick === 'newest')
        return { conditions: [], pattern: patternOf(rest, pin), pick, source };
    return { conditions: conditionsOf({ ...pin, text: rest }), pick, source };
}
async function required({ requiredVersions, root }) {
    const pins = (await requiredVersions()).map(({ constraint, file, line }) => ({
        text: constraint,
        source: `required_version in ${nameOf(file, root)}${line ? `:${line}` : ''}`,
    }));
    const source = pins.map((pin) => `${pin.text} from ${pin.source}`).join(' and ') || undefined;
    return { conditions: pins.flatMap(conditionsOf), pick: 'any', source };
}
function conditionsOf(pin) {
    const conditions = (0,model_version/* parseConstraint */.FJ)(pin.text);
    if (conditions)
        return conditions;
    throw malformed(pin, 'a version such as 1.9.8, or a constraint such as ~> 1.9.0');
}
function patternOf(text, pin) {
    try {
        return new RegExp(text);
    }
    catch {
        throw malformed(pin, 'a regular expression after "latest:"');
    }
}
function malformed({ text, source }, expected) {
    const found = text ? `has ${JSON.stringify(text.slice(0, 60))}, which is no version` : 'names no version';
    return new failure/* Failure */.HR('bad-input', `${source} ${found}. Write ${expected}.`);
}
const OLDEST_SUPPORTED = { numbers: [0, 12, 0], prerelease: '' };
function isSupported(version) {
    return (0,model_version/* compareVersions */.Zy)(version, OLDEST_SUPPORTED) >= 0;
}
/** The best of `versions` for a wish, by its release's name. */
function bestOf(versions, { conditions, pattern, pick }) {
    const fitting = versions
        .filter((name) => pattern?.test(name) ?? true)
        .flatMap((name) => (0,model_version/* parseVersion */.ot)(name) ?? [])
        .filter((version) => isSupported(version) && (0,model_version/* satisfies */.ib)(version, conditions))
        .sort(model_version/* compareVersions */.Zy);
    const best = pick === 'oldest' ? fitting[0] : fitting.at(-1);
    return best && (0,model_version/* formatVersion */.qh)(best);
}
/** The one version that a wish allows, which then needs no index. */
function exactOf({ conditions }) {
    const exact = conditions.find(({ operator }) => operator === '=');
    return exact && (0,model_version/* formatVersion */.qh)(exact.version);
}
/** Refuses, with no network request, a wish that no supported version can ever meet. */
function checkPossible(product, { conditions, source }) {
    // The lowest version that fits, if any does, is at a bound or just above one.
    const bounds = [
        { numbers: [0], prerelease: '' },
        OLDEST_SUPPORTED,
        ...conditions.map(({ version }) => version),
    ];
    const fitting = bounds
        .flatMap((bound) => {
        const [major = 0, minor = 0, patch = 0] = bound.numbers;
        const above = [patch, patch + 1].map((last) => ({ numbers: [major, minor, last], prerelease: '' }));
        return [bound, ...above];
    })
        .filter((version) => (0,model_version/* satisfies */.ib)(version, conditions));
    if (fitting.some(isSupported))
        return;
    if (fitting.length > 0)
        throw tooOld(`${product.title} ${source}`);
    throw new failure/* Failure */.HR('bad-input', `No version can meet ${source}. Make the constraints agree.`);
}
function tooOld(what) {
    return new failure/* Failure */.HR('install-failed', `${what} is too old. Mayfly does not work with Terraform 0.11 or earlier, which has another language ` +
        'and no JSON plans. Upgrade the module to 0.12 or later, and pin that version.');
}

;// CONCATENATED MODULE: ./src/install/index.ts








async function installTool(request, log) {
    const product = products/* TOOLS */.It[request.tool];
    const wish = await wishOf(product, request).catch(asBadInput);
    checkPossible(product, wish);
    const places = new Places(product, { ...request, log });
    const installed = await grant(wish, product, places).catch((error) => {
        throw (0,failure/* asFailure */.h_)(places.explain(error), 'install-failed');
    });
    announce(product, installed, wish.source, log);
    return { name: request.tool, version: installed.version, path: installed.path };
}
/** Asks the first binary on PATH for its version, so that the answer is there when `installTool` needs it. */
async function lookOnPath(tool, env) {
    await sightings(products/* TOOLS */.It[tool], env).next();
}
async function grant(wish, product, places) {
    const exact = exactOf(wish);
    if (exact)
        return places.exactly(exact);
    if (wish.pick === 'any') {
        const atHand = await places.onPath((name) => {
            const version = (0,model_version/* parseVersion */.ot)(name);
            // Whoever runs 0.11 and pins nothing has 0.11 code, which the newest release would only garble.
            if (!wish.source && version && !isSupported(version))
                throw tooOld(`${product.title} ${name} on PATH`);
            return bestOf([name], wish) !== undefined;
        });
        const found = atHand ?? (await places.inCache((versions) => bestOf(versions, wish)));
        if (found)
            return found;
    }
    const released = await places.released(product);
    const best = bestOf(released, wish);
    if (best)
        return places.exactly(best);
    const newest = bestOf(released, { conditions: [], pick: 'newest' }) ?? 'none';
    throw new failure/* Failure */.HR('install-failed', `No release of ${product.title} meets ${wish.source ?? "Mayfly's minimum of 0.12"}; the newest is ` +
        `${newest}. Loosen the constraint, or set ${product.input}.`);
}
async function installTerragrunt(request, log) {
    const typed = request.version?.trim();
    const pin = typed
        ? { text: typed, source: products/* TERRAGRUNT */.JG.input }
        : await findPin(products/* TERRAGRUNT */.JG, request).catch(asBadInput);
    // There is no index to ask for the latest, and a build from source has that word as its version.
    const pinned = pin && pin.text.toLowerCase() !== 'latest' ? pin : undefined;
    const version = pinned && (0,model_version/* parseVersion */.ot)(pinned.text);
    if (pinned && version?.numbers.length !== 3)
        throw malformed(pinned, 'an exact version, such as 1.0.6');
    const places = new Places(products/* TERRAGRUNT */.JG, { env: request.env, mirror: request.mirror, log });
    try {
        const installed = await (version ? places.exactly((0,model_version/* formatVersion */.qh)(version)) : places.onPath(() => true));
        if (!installed) {
            throw new failure/* Failure */.HR('install-failed', 'Terragrunt is not on PATH, and nothing says which version to install. ' +
                'Put an exact version in terragrunt-version or in a .terragrunt-version file.');
        }
        announce(products/* TERRAGRUNT */.JG, installed, pinned && `${pinned.text} from ${pinned.source}`, log);
        return { version: installed.version, path: installed.path };
    }
    catch (error) {
        throw (0,failure/* asFailure */.h_)(places.explain(error), 'install-failed');
    }
}
function asBadInput(error) {
    throw (0,failure/* asFailure */.h_)(error, 'bad-input');
}
function announce(product, { version, path, origin }, source, log) {
    const why = source ? `asked for: ${source}` : 'not pinned';
    sayOnce(log, 'info', [path, version], `Using ${product.title} ${version} (${why}), ${origin}: ${path}`);
    if (source)
        return;
    sayOnce(log, 'warn', [path], `Nothing pins the version of ${product.title}, so the next run may get a different one. ` +
        `Set ${product.input}, or put it in a ${product.versionFiles[0]} file.`);
}


/***/ }),

/***/ 82023:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ executable),
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   JG: () => (/* binding */ TERRAGRUNT),
/* harmony export */   Wt: () => (/* binding */ platformsOf)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87979);

const HASHICORP = 'https://releases.hashicorp.com';
const MANAGER_FILES = ['.tool-versions', 'mise.toml', '.mise.toml'];
const TOOLS = {
    terraform: {
        title: 'Terraform',
        binary: 'terraform',
        input: 'terraform-version',
        versionFiles: ['.terraform-version', ...MANAGER_FILES, '.tfswitchrc'],
        managedAs: ['terraform', 'aqua:hashicorp/terraform'],
        banner: /^Terraform v(\S+)/m,
        index: (mirror = HASHICORP) => `${mirror}/terraform/index.json`,
        versionsIn: (versions) => ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(versions) ? Object.keys(versions) : []),
        release: (version, mirror = HASHICORP) => ({
            folder: `${mirror}/terraform/${version}`,
            checksums: `terraform_${version}_SHA256SUMS`,
            // On older releases the plain .sig is by a key that HashiCorp has revoked.
            signatures: ['72D7468F.sig', 'sig'].map((end) => `terraform_${version}_SHA256SUMS.${end}`),
            download: ({ os, arch }) => `terraform_${version}_${os}_${arch}.zip`,
        }),
    },
    opentofu: {
        title: 'OpenTofu',
        binary: 'tofu',
        input: 'terraform-version',
        versionFiles: ['.opentofu-version', ...MANAGER_FILES],
        managedAs: ['opentofu', 'tofu', 'aqua:opentofu/opentofu'],
        banner: /^OpenTofu v(\S+)/m,
        index: (mirror = 'https://get.opentofu.org') => `${mirror}/tofu/api.json`,
        versionsIn: (versions) => (Array.isArray(versions) ? versions.filter(_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv).map(({ id }) => id) : []),
        release: (version, mirror) => ({
            folder: `${mirror ? `${mirror}/tofu` : downloadsOf('opentofu/opentofu')}/v${version}`,
            checksums: `tofu_${version}_SHA256SUMS`,
            signatures: [`tofu_${version}_SHA256SUMS.gpgsig`],
            download: ({ os, arch }) => `tofu_${version}_${os}_${arch}.zip`,
        }),
    },
};
const TERRAGRUNT = {
    title: 'Terragrunt',
    binary: 'terragrunt',
    input: 'terragrunt-version',
    versionFiles: ['.terragrunt-version'],
    managedAs: [],
    banner: /^terragrunt version v?(\S+)/m,
    release: (version, mirror) => ({
        folder: `${mirror ? `${mirror}/terragrunt` : downloadsOf('gruntwork-io/terragrunt')}/v${version}`,
        checksums: 'SHA256SUMS',
        signatures: [],
        // Only recent releases have archives; all have the bare binary.
        download: ({ os, arch }) => `terragrunt_${os}_${arch}${os === 'windows' ? '.exe' : ''}`,
    }),
};
function downloadsOf(repository) {
    return `https://github.com/${repository}/releases/download`;
}
/** The builds that a machine can run, the best first. macOS and Windows on arm64 emulate amd64. */
function platformsOf(system = process.platform, cpu = process.arch) {
    const os = system === 'win32' ? 'windows' : system;
    const arch = { x64: 'amd64', ia32: '386' }[cpu] ?? cpu;
    const emulates = arch === 'arm64' && (os === 'darwin' || os === 'windows');
    return (emulates ? [arch, 'amd64'] : [arch]).map((each) => ({ os, arch: each }));
}
function executable(name) {
    return process.platform === 'win32' ? `${name}.exe` : name;
}


/***/ }),

/***/ 62599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ toolFor)
/* harmony export */ });
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66101);

/** The tool for a folder; with `recorded`, exactly that one. */
function toolFor({ options, context, log }, dir, module, recorded) {
    const { mirror, signingKey, terraformVersion } = options;
    // The checksum is that of one archive.
    const checksum = !recorded || (recorded.name === options.tool && recorded.version === terraformVersion?.replace(/^v/, ''))
        ? options.checksum
        : undefined;
    const requiredVersions = async () => (await module()).requiredVersions;
    const wanted = { tool: recorded?.name ?? options.tool, version: recorded?.version ?? terraformVersion };
    return (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .installTool */ .Gn)({
        ...wanted,
        source: recorded && "the environment's record",
        dir,
        root: context.workspace,
        requiredVersions,
        mirror,
        signingKey,
        checksum,
        env: context.env,
    }, log);
}


/***/ }),

/***/ 72814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L2: () => (/* binding */ hasOwnFile),
/* harmony export */   OP: () => (/* binding */ writeOwnFile),
/* harmony export */   Z4: () => (/* binding */ isOwnFile),
/* harmony export */   ak: () => (/* binding */ TEMPORARY_FILES),
/* harmony export */   an: () => (/* binding */ isTemporaryFile),
/* harmony export */   bM: () => (/* binding */ DATA_FOLDERS),
/* harmony export */   dS: () => (/* binding */ removeOwnFile),
/* harmony export */   mX: () => (/* binding */ NAME_SETTINGS),
/* harmony export */   un: () => (/* binding */ READER_SETTINGS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The files that Mayfly adds to a module's folder. */
const ENDINGS = {
    backend: '_mayfly_backend_override.tf.json',
    readers: '_mayfly_readers_override.tf.json',
    variables: '_mayfly.auto.tfvars',
    settings: '.mayfly-readers.json',
    names: '_mayfly_names_override.tf.json',
    protection: '_mayfly_protection_override.tf.json',
    destroy: '_mayfly_destroy_override.tf.json',
    outputs: '_mayfly_outputs_override.tf.json',
    nameSettings: '.mayfly-names.json',
    /** These two are there only during a look-up. This one sorts after `backend`, and so wins. */
    lookup: '_mayfly_lookup_override.tf.json',
    facts: '_mayfly_facts.tf.json',
    /** The one that `mayfly isolate` leaves for good. */
    isolate: '_mayfly_isolate_override.tf.json',
};
const TEMPORARY_FILES = Object.keys(ENDINGS).filter((kind) => kind !== 'isolate');
const READER_SETTINGS = ENDINGS.settings;
const NAME_SETTINGS = ENDINGS.nameSettings;
/** Holds the private data folder of each run, relative to its unit. */
const DATA_FOLDERS = '.terraform/mayfly';
const ORDERED = /((^|_)override\.(tf|tofu)|\.auto\.tfvars)(\.json)?$/;
function isOwnFile(name, kind) {
    return name.endsWith(ENDINGS[kind]);
}
/** Whether a file is one that a run adds and removes again, and so no part of the user's module. */
function isTemporaryFile(name) {
    return TEMPORARY_FILES.some((kind) => isOwnFile(name, kind));
}
/** Writes the file under a name that Terraform applies after all of the user's, and gives its path. */
function writeOwnFile(dir, kind, content) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir);
    const last = names
        .filter((name) => ORDERED.test(name) && !name.startsWith('.') && !isTemporaryFile(name) && !isOwnFile(name, kind))
        .reduce((best, name) => (Buffer.compare(Buffer.from(name), Buffer.from(best)) > 0 ? name : best), 'zzz');
    const name = ENDINGS[kind].startsWith('.') ? ENDINGS[kind] : last + ENDINGS[kind];
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') !== content) {
        // Another unit's Terraform may be reading this folder. It ignores dotfiles, and must not see half a file.
        const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, `.draft${ENDINGS[kind]}`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content, { mode: kind === 'variables' ? 0o600 : 0o644 });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
    }
    for (const other of names)
        if (other !== name && isOwnFile(other, kind))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, other), { force: true });
    return file;
}
function removeOwnFile(dir, kind) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir))
        return;
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir))
        if (isOwnFile(name, kind))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), { force: true });
}
function hasOwnFile(dir, kind) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir).some((name) => isOwnFile(name, kind));
}


/***/ }),

/***/ 91933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Whether `path` is `dir` or lies below it, by their names alone: no link is followed. */
function isInside(dir, path) {
    const steps = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(dir, path);
    return !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(steps) && steps.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..';
}


/***/ }),

/***/ 24327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ forkNote),
/* harmony export */   i: () => (/* binding */ isPlainlyOwn)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42891);

const ADVICE = 'Add "forks" to allow only if someone has reviewed its code.';
/** Whether the event alone shows that the guard will let the step pass. */
function isPlainlyOwn({ fromFork, pullRequest }, options) {
    return (fromFork === false && (!pullRequest || pullRequest.fork === false) && options.pullRequest === undefined);
}
/**
 * The guard against running a fork's code with this job's credentials. Gives the note for a step that is to be
 * skipped. Where nothing says whose code it is, the step is skipped or fails. It reads nothing of the checkout.
 */
async function forkNote(run) {
    const { options, context, owners } = run;
    if (options.allow.includes('forks'))
        return undefined;
    if (context.fromFork === 'unknown') {
        return undecided(run, `The file of this ${context.event?.name} event does not say whether its code is a fork's`, 'Check that nothing changes GITHUB_EVENT_PATH or its file, and that a container mounts it.');
    }
    if (context.fromFork)
        return `This event is for a fork's code. ${ADVICE}`;
    const fromEvent = context.pullRequest;
    for (const number of new Set([fromEvent?.number, options.pullRequest])) {
        if (number === undefined)
            continue;
        let fork = number === fromEvent?.number ? fromEvent.fork : undefined;
        if (fork === undefined) {
            const live = await owners.pullRequest(number);
            if (!live.known || live.value.fork === undefined) {
                const why = live.known ? 'its answer names no head repository' : live.why.replace(/\.$/, '');
                return undecided(run, `GitHub could not tell whether pull request ${number} is from a fork (${why})`, 'Run it again once GitHub can be asked, with a github-token that may read pull requests.');
            }
            fork = live.value.fork;
            // A comment's event names no commit.
            context.commit ??= live.value.headCommit;
        }
        if (fork)
            return `Pull request ${number} is from a fork. ${ADVICE}`;
    }
    return undefined;
}
/** A step that may have had something to destroy fails, since a green one would pass for a destroy. */
function undecided({ options: { command }, context, log }, what, remedy) {
    const message = `${what}, so ${command} has done nothing. ${remedy} Or add "forks" to allow, if you trust the code that is checked out.`;
    const { pullRequest } = context;
    const isOpen = pullRequest?.state === 'open' && !pullRequest.partial;
    if (command === 'destroy' || command === 'sweep' || (command === 'auto' && !isOpen))
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('destroy-failed', message);
    log.warn(message);
    return `${what}.`;
}


/***/ })

};
