export const id = 226;
export const ids = [226];
export const modules = {

/***/ 5862:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _journal_journal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14896);
/* harmony import */ var _ledger_claim_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94649);
/* harmony import */ var _ledger_record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97016);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42891);
/* harmony import */ var _model_runtime_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(12997);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(4167);
/* harmony import */ var _stack_folders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96708);
/* harmony import */ var _step_cancellation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67247);
/* harmony import */ var _step_identity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5626);
/* harmony import */ var _step_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58806);
/* harmony import */ var _step_sites_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(97926);
/* harmony import */ var _step_stopping_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76472);
/* harmony import */ var _teardown_holdings_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(48634);
/* harmony import */ var _terraform_errored_state_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(9459);
/* harmony import */ var _apply_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(13245);
/* harmony import */ var _cleanup_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(86914);
/* harmony import */ var _execute_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(95459);
/* harmony import */ var _failed_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(62061);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(60310);





















/** Ends the main step and its Terraform, and finishes what they left: our files, its record, and a destroy that is owed. */
async function post(host, given, journalDir) {
    const { options } = await (0,_execute_js__WEBPACK_IMPORTED_MODULE_16__/* .readInputs */ .K)(host, given);
    const journal = new _journal_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .FileJournal */ .G(journalDir);
    const run = (0,_step_run_js__WEBPACK_IMPORTED_MODULE_9__/* .createRun */ .ut)(host, options, {
        given: await (0,_step_js__WEBPACK_IMPORTED_MODULE_18__/* .readGiven */ .Q)(options, []),
        journal,
        signal: (0,_step_cancellation_js__WEBPACK_IMPORTED_MODULE_7__/* .watchForCancel */ .r)(host.log, journal),
    });
    try {
        await (0,_step_stopping_js__WEBPACK_IMPORTED_MODULE_11__/* .stopMainStep */ .KV)(journal, host.log);
        // A main step that was still running may have finished everything itself.
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(journalDir))
            return;
        const note = journal.get(_step_js__WEBPACK_IMPORTED_MODULE_18__/* .STEP_NOTE */ .G);
        await run.leases.endStep();
        journal.undoAll();
        if (note && !note.finished && !options.isolate)
            await warnOfUnsaved(run, new Date(note.started));
        if (!note?.identity)
            return;
        // Nothing here may keep the destroy from being tried.
        if (!note.finished)
            await settleKilled((0,_model_runtime_js__WEBPACK_IMPORTED_MODULE_19__/* .uninterruptible */ .r)(run), note.identity, new Date(note.started)).catch((error) => host.log.warn((0,_failed_js__WEBPACK_IMPORTED_MODULE_17__/* .failed */ .g)(options, error).failure?.message ?? ''));
        if (!note.finished && journal.get(_apply_js__WEBPACK_IMPORTED_MODULE_14__/* .ANNOUNCED */ .E))
            await announceKilled(run, note.identity);
        if ((0,_cleanup_js__WEBPACK_IMPORTED_MODULE_15__/* .owesCleanup */ .rP)(run))
            await host.publish(await (0,_cleanup_js__WEBPACK_IMPORTED_MODULE_15__/* .cleanUp */ .nY)(run, note.identity), options);
    }
    catch (error) {
        await host.publish((0,_failed_js__WEBPACK_IMPORTED_MODULE_17__/* .failed */ .g)(options, error), options);
    }
    finally {
        journal.remove();
    }
}
/** Whether a base state is to be overwritten is for its owner to say. */
async function warnOfUnsaved(run, started) {
    for (const { name, dir } of (await (0,_stack_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersOf */ .pd)(run)).folders) {
        const file = (0,_terraform_errored_state_js__WEBPACK_IMPORTED_MODULE_13__/* .erroredStateIn */ .M)(dir, started);
        if (file)
            run.log.warn(`The state of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_20__/* .inWords */ .r)(name)} could not be saved, and is kept at ${file}. Push it with "terraform state push".`);
    }
}
/** Ends the killed step's hold on its records, so that no later job of this run has to wait for it. */
async function settleKilled(run, identity, started) {
    const sites = await (0,_step_sites_js__WEBPACK_IMPORTED_MODULE_10__/* .storeSitesOf */ .To)({ ...run, options: { ...run.options, hooks: {} } }, identity.id);
    const { holdings } = await (0,_teardown_holdings_js__WEBPACK_IMPORTED_MODULE_12__/* .survey */ .Fr)(run, sites, identity);
    const isOurs = ({ journal }) => journal === run.journal.dir;
    const held = holdings.filter(({ record }) => record.holders.some(isOurs));
    for (const holding of held) {
        await rescueStates(run, holding, started);
        await holding.store.ledger.update((0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_4__/* .recordName */ .xD)(holding.record), (record) => {
            for (const holder of record?.holders.filter(isOurs) ?? []) {
                if (record)
                    (0,_ledger_claim_js__WEBPACK_IMPORTED_MODULE_3__/* .letGoOf */ .nv)(record, holder, 'badly');
                if (record && holder.activity !== 'plan')
                    record.status = 'failed';
            }
            return record;
        });
    }
}
/** Whatever the store says, or whether it answers, the comment must not stay at "applying". */
async function announceKilled(run, identity) {
    const failure = new _model_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR('cancelled', 'The step was stopped before the apply had ended. The next apply goes on from what Terraform has saved.');
    const result = (0,_step_run_js__WEBPACK_IMPORTED_MODULE_9__/* .resultOf */ .Bg)(run, {
        status: 'failed',
        failure,
        environment: (0,_step_identity_js__WEBPACK_IMPORTED_MODULE_8__/* .infoOf */ ._U)(identity, { commit: run.context.commit }),
    });
    await run.announcer.finished(result);
}
async function rescueStates(run, holding, started) {
    const { store, record } = holding;
    for (const unit of record.units.filter(({ applied }) => applied)) {
        const { target } = (0,_teardown_holdings_js__WEBPACK_IMPORTED_MODULE_12__/* .verified */ .zr)(holding, unit);
        const push = async (file) => store.state(target, await store.opener(), 'apply-failed').push(file);
        const rescue = await (0,_terraform_errored_state_js__WEBPACK_IMPORTED_MODULE_13__/* .rescueErroredState */ .K)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(run.context.workspace, unit.directory), started, {
            location: target.location,
            push,
            keep: () => run.keep(),
        });
        if (rescue)
            run.log.warn(rescue.message);
    }
}


/***/ }),

/***/ 95305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** SHA-256 in hex, cut to `length`: the same as Terraform's `substr(sha256(text), 0, length)`. */
function digest(content, length = 64) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex').slice(0, length);
}


/***/ }),

/***/ 75051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ describeStore)
/* harmony export */ });
function describeStore({ name, run }) {
    return name ?? `the store that ${run ? `the log of workflow run ${run} names` : 'an earlier apply used'}`;
}


/***/ }),

/***/ 67978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ NO_COUNTS)
/* harmony export */ });
const NO_COUNTS = {
    add: 0,
    change: 0,
    destroy: 0,
    import: 0,
    replace: 0,
    move: 0,
    forget: 0,
    drifted: 0,
};


/***/ }),

/***/ 8515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ titleOf),
/* harmony export */   d: () => (/* binding */ isAtLeast)
/* harmony export */ });
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52621);

/**
 * Whether the tool is `minimum` or later. A prerelease has its release's features, and counts as that.
 * OpenTofu's numbers continue Terraform's from 1.6.
 */
function isAtLeast(tool, minimum) {
    const [have, wanted] = [(0,_version_js__WEBPACK_IMPORTED_MODULE_0__/* .parseVersion */ .ot)(tool.version), (0,_version_js__WEBPACK_IMPORTED_MODULE_0__/* .parseVersion */ .ot)(minimum)];
    return (have !== undefined && wanted !== undefined && (0,_version_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)({ ...have, prerelease: '' }, wanted) >= 0);
}
function titleOf(name) {
    return name === 'opentofu' ? 'OpenTofu' : 'Terraform';
}


/***/ }),

/***/ 4167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ asSubject),
/* harmony export */   r: () => (/* binding */ inWords)
/* harmony export */ });
/** A unit's name for a sentence, in which "." would read as a full stop. */
function inWords(name) {
    return name === '.' ? 'the root module' : name;
}
/** `inWords`, for the start of a sentence. */
function asSubject(name) {
    return name === '.' ? 'The root module' : name;
}


/***/ }),

/***/ 75336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ withDecoded)
/* harmony export */ });
/** A part of a URL as it is written and, unless its escapes are broken, as it is meant. */
function withDecoded(text) {
    try {
        return [text, decodeURIComponent(text)];
    }
    catch {
        return [text];
    }
}


/***/ }),

/***/ 29064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ credentialsIn)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);
/* harmony import */ var _model_url_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75336);


const SECRET_NAMES = [
    /(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS|APIKEY)$/,
    /(^|_)(SECRET|SECRET_ACCESS|API|APP|PRIVATE|ENCRYPTION|CUSTOMER|ACCOUNT|SNAPSHOT)_KEY$/,
    /^TF_TOKEN_/,
    /^TF_HTTP_CLIENT_PRIVATE_KEY_PEM$/,
    /^ARM_(ACCESS_KEY|CLIENT_CERTIFICATE)$/,
    /^(GOOGLE_CLOUD|GCLOUD)_KEYFILE_JSON$/,
    /^(PGPASSWORD|CONSUL_HTTP_AUTH|KUBE_CLIENT_KEY_DATA|AZURE_STORAGE_KEY)$/,
];
const NAMES_SERVER = /^(?!TF_TOKEN_).*_(PROXY|ADDR|ADDRESS|HOST|HOSTNAME|ENDPOINT)$/;
// These hold either a key file's content or its path.
const MAY_BE_PATH = /(CREDENTIALS|KEYFILE_JSON|PRIVATE_KEY|ENCRYPTION_KEY)$/;
const PATH = /^(~|\.{1,2}|[a-z]:)[\\/]|^\/[\w.@ -]+(\/[\w.@ -]+)*$|^[\w./\\-]+\.(json|pem|p12|key)$/i;
const BASE64_KEY = /^[a-z\d+/]{40,}=*$/i;
const FLAG = /^(true|false|yes|no|on|off|none|null|enabled|disabled|\d)$/i;
// The rest of a key file (project, e-mail address, URLs) is in every plan, and is no secret.
const SECRET_FIELD = /private_key|secret|token$|password/i;
/** The values of the known kinds of credentials in the environment; no paths, and no flags. */
function credentialsIn(env) {
    const found = Object.entries(env).flatMap(([name, value]) => value?.trim() ? credentialsOf(name.toUpperCase(), value.trim()) : []);
    return [...new Set(found)].filter(Boolean);
}
function credentialsOf(name, value) {
    const passwords = passwordsInUrls(value);
    if (/CONN(ECTION)?_STR(ING)?$/.test(name))
        return [...passwords, ...passwordsInPairs(value)];
    if (NAMES_SERVER.test(name)) {
        // A server may be named without a scheme, and a login with no password is a token.
        if (!value.includes('://'))
            return passwordsInUrls(`http://${value}`);
        const token = /^https?:\/\/([^\s/:@]+):?@/i.exec(value)?.[1];
        return token === undefined ? passwords : (0,_model_url_js__WEBPACK_IMPORTED_MODULE_0__/* .withDecoded */ .l)(token);
    }
    if (!SECRET_NAMES.some((pattern) => pattern.test(name)) || FLAG.test(value))
        return passwords;
    if (MAY_BE_PATH.test(name) && PATH.test(value) && !BASE64_KEY.test(value))
        return [];
    if (name === 'CONSUL_HTTP_AUTH')
        return value.includes(':') ? [value.slice(value.indexOf(':') + 1)] : [];
    const fields = secretFields(value);
    return fields?.length || (fields && MAY_BE_PATH.test(name)) ? fields : [value, ...passwords];
}
function passwordsInUrls(value) {
    return [...value.matchAll(/:\/\/[^\s/:]*:([^\s/]+)@/g)].flatMap(([, password = '']) => (0,_model_url_js__WEBPACK_IMPORTED_MODULE_0__/* .withDecoded */ .l)(password));
}
/** `password=…` in a URL's query, in libpq's pairs with their quotes, or in Azure's with semicolons. */
function passwordsInPairs(value) {
    const pattern = value.includes('://')
        ? /(?:password|accountkey|signature)=()([^&;]+)/gi
        : /(?:password|accountkey|signature)\s*=\s*(?:'((?:\\.|[^'\\])*)'|([^\s;]+))/gi;
    return [...value.matchAll(pattern)].flatMap(([, quoted, bare = '']) => quoted ? [quoted, quoted.replace(/\\(.)/g, '$1')] : (0,_model_url_js__WEBPACK_IMPORTED_MODULE_0__/* .withDecoded */ .l)(bare));
}
/** Undefined for anything else than a JSON object. */
function secretFields(text) {
    const fields = [];
    try {
        const parsed = JSON.parse(text, (key, item) => {
            if (typeof item === 'string' && SECRET_FIELD.test(key))
                fields.push(item);
            return item;
        });
        return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(parsed) ? fields : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ })

};
