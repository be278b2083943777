export const id = 66;
export const ids = [66];
export const modules = {

/***/ 4139:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S7: () => (/* binding */ readerFlatName),
/* harmony export */   pE: () => (/* binding */ flatName),
/* harmony export */   qT: () => (/* binding */ flatShelf),
/* harmony export */   xQ: () => (/* binding */ isFlatName)
/* harmony export */ });
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5305);

// For stores whose names are short and are no paths. Only the hash keeps two names apart; the rest is for people.
const PREFIX_LENGTH = 16;
const HASH_LENGTH = 20;
function stem(text, length) {
    const cut = text
        .normalize()
        .replace(/[^A-Za-z0-9]+/g, '-')
        .slice(0, length);
    return cut.replace(/^-|-$/g, '').toLowerCase() || 'x';
}
function readerStem(text, length) {
    return `coalesce(lower(trim(substr(replace(${text}, "/[^A-Za-z0-9]+/", "-"), 0, ${length}), "-")), "x")`;
}
/**
 * `<prefix>-<kind>-<hint>-h<hash>`, of `a-z0-9-` and at most 45 characters longer than the hint.
 * The `h` is there since Kubernetes reads a last part of only digits as the number of a chunk.
 */
function flatName({ prefix, kind, hint, hintLength, identity }) {
    // Terraform normalises every string, so its sha256() sees this form.
    const hash = (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)([prefix, ...identity].join('\n').normalize(), HASH_LENGTH);
    return `${stem(prefix, PREFIX_LENGTH)}-${kind}-${stem(hint, hintLength)}-h${hash}`;
}
/** `flatName` in HCL. `prefix`, `hint` and `identity` are expressions. */
function readerFlatName({ prefix, kind, hint, hintLength, identity }) {
    const hash = `substr(sha256(join("\\n", [${[prefix, ...identity].join(', ')}])), 0, ${HASH_LENGTH})`;
    return `format("%s-${kind}-%s-h%s", ${readerStem(prefix, PREFIX_LENGTH)}, ${readerStem(hint, hintLength)}, ${hash})`;
}
function flatShelf(prefix, name) {
    const short = stem(prefix, PREFIX_LENGTH);
    return short === prefix ? `${short}-${name}` : `${short}-h${(0,_model_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(prefix, HASH_LENGTH)}-${name}`;
}
/** Whether a name is one of the above, or a shelf's name followed by an entry's. */
function isFlatName(name, prefix) {
    const state = new RegExp(`^${stem(prefix, PREFIX_LENGTH)}-(state|plain)-.*-h[0-9a-f]{${HASH_LENGTH}}$`);
    const shelves = [flatShelf(prefix, 'ledger'), flatShelf(prefix, 'snapshots')];
    return state.test(name) || shelves.some((shelf) => `${name}-`.startsWith(`${shelf}-`));
}


/***/ }),

/***/ 8313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IV: () => (/* binding */ isHcp),
/* harmony export */   Nu: () => (/* binding */ hcpStore),
/* harmony export */   a5: () => (/* binding */ resolveHcp),
/* harmony export */   cE: () => (/* binding */ workspacesOf),
/* harmony export */   dt: () => (/* binding */ PUBLIC_HOST),
/* harmony export */   hK: () => (/* binding */ workspaceName),
/* harmony export */   lL: () => (/* binding */ hcpPath)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2891);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7979);
/* harmony import */ var _logins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4387);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4644);





const PUBLIC_HOST = 'app.terraform.io';
function isHcp({ type }) {
    return type === 'remote' || type === 'cloud';
}
function workspacesOf({ settings }) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(settings.workspaces) ? settings.workspaces : {};
}
/** The workspace's name in its organisation. Undefined for a prefix or tags with no workspace selected. */
function workspaceName(address) {
    const { name, prefix = '' } = workspacesOf(address);
    const { workspace } = address;
    if (name !== undefined || workspace === _model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_WORKSPACE */ .eo)
        return name;
    // Terraform takes a workspace that already starts with the prefix as the whole name.
    return workspace.startsWith(prefix) ? workspace : prefix + workspace;
}
/** The address of the organisation's workspaces in a browser. The service ignores the case of names. */
function hcpStore(address) {
    return `https://${(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(address, 'hostname')}/app/${(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(address, 'organization').toLowerCase()}/workspaces`;
}
/** Where no workspace is selected, the prefix or the tags stand for the base. No real name looks like these. */
function hcpPath(address) {
    const { prefix, tags = [], project } = workspacesOf(address);
    const listed = Array.isArray(tags) ? tags : Object.entries(tags).map((pair) => pair.join(':'));
    const tagged = `tags=${listed.toSorted().join(',')}${project ? `;project=${project}` : ''}`;
    return (workspaceName(address) ?? (prefix === undefined ? tagged : `${prefix}*`)).toLowerCase();
}
/** `selector` is the setting that names many workspaces. `fallback` lies under the block's own settings. */
function resolveHcp(address, selector, fallback = {}) {
    const refusal = (problem) => new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('not-isolated', `The ${address.type} backend's ${problem}`);
    (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .required */ .mw)(address, 'organization');
    const hostname = ((0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(address, 'hostname') || PUBLIC_HOST).toLowerCase().replace(/:443$/, '');
    if (!/^[\p{L}\p{N}.-]+(:\d+)?$/u.test(hostname)) {
        throw refusal(`hostname "${(0,_logins_js__WEBPACK_IMPORTED_MODULE_1__/* .disguised */ .MW)(hostname, 'hostname')}" is not a host's name. Write it with no scheme, login or path.`);
    }
    const workspaces = { ...fallback, ...blockOf(address.settings.workspaces, refusal) };
    const known = selector === 'tags' ? ['name', 'tags', 'project'] : ['name', 'prefix'];
    for (const [key, value] of Object.entries(workspaces)) {
        if (!known.includes(key))
            throw refusal(`workspaces has no setting "${key}". It takes ${known.join(', ')}.`);
        if (key === 'tags' ? typeof value !== 'object' : typeof value === 'object') {
            throw refusal(`workspaces.${key} must be ${key === 'tags' ? 'a list or a mapping' : 'a string'}.`);
        }
        if (typeof value !== 'object')
            workspaces[key] = String(value);
    }
    let { workspace } = address;
    // With neither a name nor tags, `cloud` takes the name from the selected workspace.
    if (selector === 'tags' && !workspaces.tags && workspace !== _model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_WORKSPACE */ .eo)
        workspaces.name ??= workspace;
    if (!workspaces.name === !workspaces[selector]) {
        throw refusal(`workspaces must have either name or ${selector}, and has ${workspaces.name ? 'both' : 'neither'}. ` +
            `Set one, in the code or in backend-config.`);
    }
    // A name is one workspace, whichever is selected: a TF_WORKSPACE that was set for other modules is no conflict.
    if (workspaces.name)
        workspace = _model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_WORKSPACE */ .eo;
    const resolved = { ...address, settings: { ...address.settings, hostname, workspaces }, workspace };
    for (const name of [
        (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(address, 'organization'),
        workspaceName(resolved) ?? workspacesOf(resolved).prefix,
    ]) {
        if (name !== undefined && !/^[\w-]+$/.test(name)) {
            throw refusal(`"${name}" is not a name that HCP Terraform takes. Use only letters, digits, "-" and "_".`);
        }
    }
    return resolved;
}
/** A block reaches us as a mapping, or as a list of them. Terraform takes empty settings as absent. */
function blockOf(value, refusal) {
    const blocks = [value ?? []].flat();
    if (blocks.length > 1)
        throw refusal(`workspaces is a list of ${blocks.length}, and must be one block. Keep one.`);
    const [block = {}] = blocks;
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(block))
        throw refusal('workspaces must be a mapping, such as { name = "app" }.');
    const isSet = (item) => item !== null && item !== '' && (typeof item !== 'object' || Object.keys(item).length > 0);
    return Object.fromEntries(Object.entries(block).filter(([, item]) => isSet(item)));
}


/***/ }),

/***/ 1265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ http),
/* harmony export */   h: () => (/* binding */ sibling)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2891);
/* harmony import */ var _flat_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4139);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4644);




const LOCKS = ['lock_address', 'unlock_address'];
const HINT_LENGTH = 100;
const LOGIN = '://[^?#]*@';
/** A query may hold a token, so it is no part of a state's name either. */
const TAIL = '/*([?#].*)?$';
const LAST_PART = '/[^/]*$';
function bare(url) {
    return url.replace(new RegExp(LOGIN), '://').replace(new RegExp(TAIL), '');
}
function store(address) {
    return bare((0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(address, 'address')).replace(new RegExp(LAST_PART), '');
}
function path(address) {
    return bare((0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(address, 'address')).slice(store(address).length + 1);
}
function refuse(why) {
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('not-isolated', `Mayfly cannot isolate this http backend: ${why}`);
}
/** Of another shape nothing is known: its server might answer every path with the base state. */
function checkShape(base) {
    const address = bare((0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(base, 'address'));
    for (const name of ['address', ...LOCKS]) {
        const url = (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(base, name);
        if (url.replace(/\/+$/, '') !== bare(url)) {
            refuse(`its ${name} has a login or a query in it. Pass credentials as username and password, ` +
                `or in TF_HTTP_USERNAME and TF_HTTP_PASSWORD.`);
        }
        if (url && !new Set(['', '/lock', '/unlock'].map((end) => address + end)).has(bare(url))) {
            refuse(`its ${name} ${url} is not its address, with or without /lock after it, so an environment ` +
                `would take the base state's lock. Set ${name} to ${address}/lock.`);
        }
    }
    if (!/^https?:\/\/.+\/state\/(?!\.\.?$)[^/]+$/.test(address)) {
        refuse(`its address ${address} does not end in /state/<name>, as those of GitLab and Gitea do, ` +
            `so it is not certain where a state's name goes. Use an address of that shape, or another backend.`);
    }
}
/** The settings of another state on the same server, with locks of its own. */
function sibling(base, name) {
    checkShape(base);
    const [from, to] = [bare((0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(base, 'address')), `${store(base)}/${name}`];
    const urls = ['address', ...LOCKS]
        .filter((setting) => (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(base, setting))
        .map((setting) => [setting, to + bare((0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(base, setting)).slice(from.length)]);
    return { ...base.settings, ...Object.fromEntries(urls) };
}
function readerUrl({ config }) {
    return `replace(${(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readerText */ .TJ)(config, 'address')}, "/${TAIL}/", "")`;
}
const http = {
    type: 'http',
    storeSettings: [],
    serverSettings: ['address'],
    stateSettings: ['address'],
    secretSettings: ['password', 'client_private_key_pem', 'headers'],
    fileSettings: [],
    initWrites: false,
    readCreates: false,
    lacksWorkspaces: true,
    // What is left of a disguised login still gets the address refused.
    defaults: (env) => (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .fromEnv */ .sF)(env, {
        address: ['TF_HTTP_ADDRESS'],
        lock_address: ['TF_HTTP_LOCK_ADDRESS'],
        unlock_address: ['TF_HTTP_UNLOCK_ADDRESS'],
    }),
    // Any shape passes here: a shared reader, or a run that is not isolated, may use it.
    resolve(address) {
        (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .required */ .mw)(address, 'address');
        if (address.workspace === _model_address_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_WORKSPACE */ .eo)
            return address;
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('not-isolated', `The http backend has no workspaces, so it cannot use "${address.workspace}". ` +
            `Leave out workspace and TF_WORKSPACE.`);
    },
    store,
    path,
    isReserved: (address, prefix) => (0,_flat_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isFlatName */ .xQ)(path(address), prefix),
    copy(base, { id, prefix }) {
        const [hint, identity] = [`${id}-${path(base)}`, [id, path(base)]];
        const name = (0,_flat_names_js__WEBPACK_IMPORTED_MODULE_1__/* .flatName */ .pE)({ prefix, kind: 'state', hint, hintLength: HINT_LENGTH, identity });
        const state = { ...base, settings: sibling(base, name) };
        return { named: state, plain: state };
    },
    shelf: (base, prefix, name) => sibling(base, (0,_flat_names_js__WEBPACK_IMPORTED_MODULE_1__/* .flatShelf */ .qT)(prefix, name)),
    // Only the name comes from the record, which must not be able to send the credentials elsewhere.
    inStore: (current, recorded) => ({ ...current, settings: sibling(current, path(recorded)) }),
    readerLocation: (scope) => `replace(replace(${(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readerText */ .TJ)(scope.config, 'address')}, "/${LOGIN}/", "://"), "/${TAIL}/", "")`,
    readerCopy(scope) {
        const { id, prefix } = scope;
        // An error for an address of another shape, which has no copy.
        const base = `regex("/state/([^/]+)$", ${readerUrl(scope)})[0]`;
        const [hint, identity] = [`format("%s-%s", ${id}, ${base})`, [id, base]];
        const name = (0,_flat_names_js__WEBPACK_IMPORTED_MODULE_1__/* .readerFlatName */ .S7)({ prefix, kind: 'state', hint, hintLength: HINT_LENGTH, identity });
        const address = `format("%s/%s", replace(${readerUrl(scope)}, "/${LAST_PART}/", ""), ${name})`;
        return `{ config = { address = ${address} }, workspace = "default" }`;
    },
};


/***/ }),

/***/ 5180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A7: () => (/* binding */ BACKENDS),
  EC: () => (/* binding */ backendOf),
  go: () => (/* binding */ findBackend),
  hD: () => (/* binding */ locationOf)
});

// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/address.ts
var model_address = __webpack_require__(6305);
;// CONCATENATED MODULE: ./src/backends/folders.ts


/** The last part of an isolated key, in stores whose names are paths. */
const KEY = 'mayfly.tfstate';
/** The workspace that holds a copy: what `terraform.workspace` gives in it. */
function workspaceOf(base, id) {
    return base.workspace === model_address/* DEFAULT_WORKSPACE */.eo ? id : base.workspace;
}
function readerWorkspace({ workspace, id }) {
    return `(${workspace} == "default" ? ${id} : ${workspace})`;
}
/** A folder that belongs to one environment's copy of the base state at `path`, and to nothing else. */
function ownFolder(base, path, { id, prefix }) {
    return `${prefix}/${base.workspace === model_address/* DEFAULT_WORKSPACE */.eo ? 'states' : 'workspaces'}/${path}/${id}`;
}
function readerOwnFolder({ workspace, id, prefix }, path) {
    return `join("/", [${prefix}, ${workspace} == "default" ? "states" : "workspaces", ${path}, ${id}])`;
}
/** For backends that keep a workspace at `<folder>/<workspace>/KEY`: the folder of the copy's workspace. */
function parentFolder(base, path, namespace) {
    if (base.workspace !== model_address/* DEFAULT_WORKSPACE */.eo)
        return ownFolder(base, path, namespace);
    return `${namespace.prefix}/states/${path}`;
}
/** `<parentFolder>/<workspace>`, in HCL. */
function readerStateFolder(scope, path) {
    const { workspace } = scope;
    return `join("/", compact([${readerOwnFolder(scope, path)}, ${workspace} == "default" ? "" : ${workspace}]))`;
}
function checkLength(key, longest) {
    if (Buffer.byteLength(key) <= longest)
        return;
    throw new failure/* Failure */.HR('not-isolated', `The isolated key would be longer than the store's limit of ${longest} bytes. ` +
        `Shorten the backend's key or prefix, state-prefix or environment-id.`);
}

// EXTERNAL MODULE: ./src/backends/settings.ts
var backends_settings = __webpack_require__(4644);
;// CONCATENATED MODULE: ./src/backends/azurerm.ts



const LONGEST_NAME = 1024;
/** Azure refuses to delete a blob that has snapshots. Terraform 0.12 does not know the setting. */
function deletableAt(base, key) {
    return (0,backends_settings/* withSettings */.GY)(base, { key, ...('snapshot' in base.settings && { snapshot: false }) });
}
function path(address) {
    const key = (0,backends_settings/* text */.Qq)(address, 'key');
    return address.workspace === model_address/* DEFAULT_WORKSPACE */.eo ? key : `${key}env:${address.workspace}`;
}
function readerPath({ config, workspace }) {
    return `(${workspace} == "default" ? ${config}.key : format("%senv:%s", ${config}.key, ${workspace}))`;
}
const azurerm = {
    type: 'azurerm',
    storeSettings: ['storage_account_name', 'container_name'],
    stateSettings: ['key'],
    secretSettings: [
        'access_key',
        'sas_token',
        'client_secret',
        'client_certificate',
        'client_certificate_password',
        'oidc_token',
        'oidc_request_token',
        'customer_provided_key',
    ],
    fileSettings: [
        'client_certificate_path',
        'client_id_file_path',
        'client_secret_file_path',
        'oidc_token_file_path',
    ],
    initWrites: true,
    readCreates: true,
    defaults: (env) => (0,backends_settings/* fromEnv */.sF)(env, { snapshot: ['ARM_SNAPSHOT'] }),
    resolve(address) {
        (0,backends_settings/* required */.mw)(address, 'storage_account_name');
        (0,backends_settings/* required */.mw)(address, 'container_name');
        (0,backends_settings/* plainPath */.s1)(address, 'key', (0,backends_settings/* required */.mw)(address, 'key'));
        return address;
    },
    store: (address) => `azurerm://${(0,backends_settings/* text */.Qq)(address, 'storage_account_name')}/${(0,backends_settings/* text */.Qq)(address, 'container_name')}`,
    path,
    isReserved: (address, prefix) => path(address).startsWith(`${prefix}/`),
    copy(base, namespace) {
        const key = `${ownFolder(base, path(base), namespace)}/${KEY}`;
        const named = { ...deletableAt(base, key), workspace: workspaceOf(base, namespace.id) };
        checkLength(path(named), LONGEST_NAME);
        return { named, plain: { ...(0,backends_settings/* withSettings */.GY)(named, { key: path(named) }), workspace: model_address/* DEFAULT_WORKSPACE */.eo } };
    },
    shelf: (base, prefix, name) => deletableAt(base, `${prefix}/${name}/${KEY}`).settings,
    readerLocation(scope) {
        const { config } = scope;
        return `format("azurerm://%s/%s/%s", ${config}.storage_account_name, ${config}.container_name, ${readerPath(scope)})`;
    },
    readerCopy(scope) {
        const key = `format("%s/${KEY}env:%s", ${readerOwnFolder(scope, readerPath(scope))}, ${readerWorkspace(scope)})`;
        return `{ config = { key = ${key} }, workspace = "default" }`;
    },
};

// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/model/digest.ts
var digest = __webpack_require__(5305);
;// CONCATENATED MODULE: ./src/backends/hcp-names.ts

/** The longest workspace name that HCP Terraform takes. */
const hcp_names_LONGEST_NAME = 90;
// With an ID of 40 characters, or a shelf's entry of 62, these fill a name exactly.
const LONGEST_LABEL = 17;
const STEM = 18;
const HASH = 12;
/** A copy's name has only hyphens, since modules put `terraform.workspace` into bucket and host names. */
function slug(text, length) {
    return text
        .replace(/[^a-z0-9]+/g, '-')
        .slice(0, length)
        .replace(/^-|-$/g, '');
}
function slugInHcl(text, length) {
    return `trim(substr(replace(${text}, "/[^a-z0-9]+/", "-"), 0, ${length}), "-")`;
}
/** The state prefix as the start of a name. */
function labelOf(prefix) {
    return slug(prefix, LONGEST_LABEL) === prefix ? prefix : `${slug(prefix, 8)}-${(0,digest/* digest */.b)(prefix, 8)}`;
}
function labelInHcl(prefix) {
    const shortened = `format("%s-%s", ${slugInHcl(prefix, 8)}, substr(sha256(${prefix}), 0, 8))`;
    return `(${slugInHcl(prefix, LONGEST_LABEL)} == ${prefix} ? ${prefix} : ${shortened})`;
}
/**
 * `<prefix>-<base>-<hash>-<id>`, and then `-<kept>` where the name must end in the base's own workspace.
 * The hash covers every part in full, so cutting a part cannot make two names one.
 */
function copyName(base, kept, { id, prefix }) {
    const hash = (0,digest/* digest */.b)([prefix, base, kept, id].join(' '), HASH);
    return [labelOf(prefix), slug(base, STEM), hash, id, kept].filter(Boolean).join('-');
}
/** `copyName`, with each argument an HCL expression. */
function copyNameInHcl(base, kept, { id, prefix }) {
    const hash = `substr(sha256(join(" ", [${prefix}, ${base}, ${kept}, ${id}])), 0, ${HASH})`;
    return `join("-", compact([${labelInHcl(prefix)}, ${slugInHcl(base, STEM)}, ${hash}, ${id}, ${kept}]))`;
}
/** A label has no underscore, so no shelf's names start with another's, and no copy's with any. */
function shelfPrefix(prefix, shelf) {
    return `${labelOf(prefix)}_${shelf}_`;
}
function isOwnName(name, prefix) {
    return new RegExp(`^${labelOf(prefix)}(_(ledger|snapshots)_|-([a-z0-9-]+-)?[0-9a-f]{${HASH}}-)`).test(name);
}

// EXTERNAL MODULE: ./src/backends/hcp-workspaces.ts
var hcp_workspaces = __webpack_require__(8313);
;// CONCATENATED MODULE: ./src/backends/remote.ts




/** A reader's name and prefix, each '' when it has none. */
function readerSetting({ config }, name) {
    return `try(coalesce(flatten([${config}.workspaces])[0].${name}), "")`;
}
function remote_readerPath(scope) {
    const [name, prefix, { workspace }] = [readerSetting(scope, 'name'), readerSetting(scope, 'prefix'), scope];
    const selected = `format("%s%s", ${prefix}, trimprefix(${workspace}, ${prefix}))`;
    return `lower(coalesce(${name}, ${workspace} == "default" ? format("%s*", ${prefix}) : ${selected}))`;
}
/** The copy's name, for a reader whose name ends in `kept`. */
function readerCopyName(scope, kept = '""') {
    return copyNameInHcl(remote_readerPath(scope), kept, scope);
}
function checkedName(base, kept, namespace) {
    const name = copyName((0,hcp_workspaces/* hcpPath */.lL)(base), kept, namespace);
    if (name.length > hcp_names_LONGEST_NAME) {
        throw new failure/* Failure */.HR('not-isolated', `The isolated workspace's name, ${name}, would be longer than the limit of ${hcp_names_LONGEST_NAME} ` +
            `characters. Shorten environment-id or state-prefix.`);
    }
    const { prefix } = (0,hcp_workspaces/* workspacesOf */.cE)(base);
    const own = [name, shelfPrefix(namespace.prefix, 'ledger'), shelfPrefix(namespace.prefix, 'snapshots')];
    if (prefix !== undefined && own.some((start) => start.startsWith(prefix))) {
        throw new failure/* Failure */.HR('not-isolated', `The remote backend's prefix "${prefix}" also matches the names of Mayfly's own workspaces, such as ` +
            `${name}, so they would be listed among the module's. Choose another state-prefix.`);
    }
    return name;
}
const remote = {
    type: 'remote',
    storeSettings: ['hostname', 'organization'],
    serverSettings: ['hostname'],
    stateSettings: ['workspaces'],
    secretSettings: ['token'],
    fileSettings: [],
    // Init would create a missing workspace, but Mayfly looks for one, and creates it, through the API.
    initWrites: false,
    readCreates: true,
    defaults: () => ({ hostname: hcp_workspaces/* PUBLIC_HOST */.dt }),
    resolve: (address) => (0,hcp_workspaces/* resolveHcp */.a5)(address, 'prefix'),
    store: hcp_workspaces/* hcpStore */.Nu,
    path: hcp_workspaces/* hcpPath */.lL,
    isReserved: (address, prefix) => isOwnName((0,hcp_workspaces/* hcpPath */.lL)(address), prefix),
    selected: ({ workspace }) => workspace,
    copy(base, namespace) {
        const kept = base.workspace === model_address/* DEFAULT_WORKSPACE */.eo ? '' : base.workspace;
        const name = checkedName(base, kept, namespace);
        const at = (workspaces, workspace) => ({
            ...base,
            settings: { ...base.settings, workspaces },
            workspace,
        });
        // What follows a prefix is what terraform.workspace gives. This prefix has the hash, so it matches no other.
        const ending = kept || namespace.id;
        return {
            named: at({ prefix: name.slice(0, -ending.length) }, ending),
            plain: at({ name }, model_address/* DEFAULT_WORKSPACE */.eo),
        };
    },
    shelf: (base, prefix, name) => ({ ...base.settings, workspaces: { prefix: shelfPrefix(prefix, name) } }),
    readerLocation(scope) {
        const host = `trimsuffix(lower(coalesce(${scope.config}.hostname, "${hcp_workspaces/* PUBLIC_HOST */.dt}")), ":443")`;
        return `format("https://%s/app/%s/workspaces/%s", ${host}, lower(${scope.config}.organization), ${remote_readerPath(scope)})`;
    },
    readerCopy(scope) {
        const kept = `(${scope.workspace} == "default" || ${readerSetting(scope, 'name')} != "" ? "" : ${scope.workspace})`;
        return `{ config = { workspaces = { name = ${readerCopyName(scope, kept)} } }, workspace = "default" }`;
    },
};

;// CONCATENATED MODULE: ./src/backends/cloud.ts






/** Carries TF_CLOUD_PROJECT from `defaults` to `resolve`, which moves it into the `workspaces` block. */
const PROJECT = 'default_project';
/** The same store as `remote`, whose readers read its states. Here `terraform.workspace` is the whole name. */
const cloud = {
    ...remote,
    type: 'cloud',
    defaults: (env) => ({
        hostname: hcp_workspaces/* PUBLIC_HOST */.dt,
        ...(0,backends_settings/* fromEnv */.sF)(env, {
            hostname: ['TF_CLOUD_HOSTNAME'],
            organization: ['TF_CLOUD_ORGANIZATION'],
            [PROJECT]: ['TF_CLOUD_PROJECT'],
        }),
    }),
    resolve(address) {
        const project = (0,backends_settings/* text */.Qq)(address, PROJECT);
        return (0,hcp_workspaces/* resolveHcp */.a5)({ ...address, settings: (0,json/* omit */.cJ)(address.settings, [PROJECT]) }, 'tags', project ? { project } : {});
    },
    selected: (address) => (0,hcp_workspaces/* workspaceName */.hK)(address) ?? address.workspace,
    copy(base, namespace) {
        const { project } = (0,hcp_workspaces/* workspacesOf */.cE)(base);
        // With none of the base's tags, the copy is not among the base's own workspaces.
        const workspaces = {
            name: copyName((0,hcp_workspaces/* hcpPath */.lL)(base), '', namespace),
            ...(project && { project }),
        };
        const address = { ...base, settings: { ...base.settings, workspaces }, workspace: model_address/* DEFAULT_WORKSPACE */.eo };
        return { named: address, plain: address };
    },
    readerCopy: (scope) => `[for n in [${readerCopyName(scope)}] : { config = { workspaces = { name = n } }, workspace = n }][0]`,
};

// EXTERNAL MODULE: ./src/backends/logins.ts
var logins = __webpack_require__(4387);
;// CONCATENATED MODULE: ./src/backends/consul.ts




const LOCAL_AGENT = '127.0.0.1:8500';
function consul_path(address) {
    const key = (0,backends_settings/* text */.Qq)(address, 'path');
    return address.workspace === model_address/* DEFAULT_WORKSPACE */.eo ? key : `${key}-env:${address.workspace}`;
}
function consul_readerPath({ config, workspace }) {
    return `(${workspace} == "default" ? ${config}.path : format("%s-env:%s", ${config}.path, ${workspace}))`;
}
const consul = {
    type: 'consul',
    storeSettings: ['address', 'datacenter'],
    serverSettings: ['address'],
    stateSettings: ['path'],
    secretSettings: ['access_token', 'http_auth'],
    fileSettings: ['ca_file', 'cert_file', 'key_file'],
    initWrites: false,
    readCreates: false,
    deleteLeavesChunks: true,
    defaults: (env) => (0,backends_settings/* fromEnv */.sF)(env, { address: ['CONSUL_HTTP_ADDR'] }),
    resolve(address) {
        // A slash at the end is part of the key.
        (0,backends_settings/* plainPath */.s1)(address, 'path', (0,backends_settings/* required */.mw)(address, 'path').replace(/\/$/, ''));
        return address;
    },
    store(address) {
        const agent = (0,backends_settings/* text */.Qq)(address, 'address').replace(new RegExp(logins/* AROUND_SERVER */.S1, 'g'), '') || LOCAL_AGENT;
        return `consul://${agent}${(0,backends_settings/* qualifier */.x5)('datacenter', (0,backends_settings/* text */.Qq)(address, 'datacenter'))}`;
    },
    path: consul_path,
    isReserved: (address, prefix) => consul_path(address).startsWith(`${prefix}/`),
    copy(base, namespace) {
        const folder = (0,backends_settings/* withSettings */.GY)(base, { path: parentFolder(base, consul_path(base), namespace) });
        const named = { ...folder, workspace: workspaceOf(base, namespace.id) };
        return { named, plain: { ...(0,backends_settings/* withSettings */.GY)(base, { path: consul_path(named) }), workspace: model_address/* DEFAULT_WORKSPACE */.eo } };
    },
    shelf: (base, prefix, name) => ({ ...base.settings, path: `${prefix}/${name}/entry` }),
    readerLocation(scope) {
        const { config } = scope;
        const agent = `coalesce(replace(${(0,backends_settings/* readerText */.TJ)(config, 'address')}, "/${logins/* AROUND_SERVER */.S1}/", ""), "${LOCAL_AGENT}")`;
        const datacenter = (0,backends_settings/* readerQualifier */.sW)('datacenter', (0,backends_settings/* readerText */.TJ)(config, 'datacenter'));
        return `format("consul://%s%s/%s", ${agent}, ${datacenter}, ${consul_readerPath(scope)})`;
    },
    readerCopy(scope) {
        const { workspace, id, prefix } = scope;
        const state = `format("%s/states/%s-env:%s", ${prefix}, ${consul_readerPath(scope)}, ${id})`;
        const named = `format("%s-env:%s", ${readerOwnFolder(scope, consul_readerPath(scope))}, ${workspace})`;
        return `{ config = { path = ${workspace} == "default" ? ${state} : ${named} }, workspace = "default" }`;
    },
};

;// CONCATENATED MODULE: ./src/backends/prefix-and-key.ts



function prefix_and_key_path(address) {
    const workspace = address.workspace === model_address/* DEFAULT_WORKSPACE */.eo ? '' : address.workspace;
    return [(0,backends_settings/* plainFolder */.nI)(address, 'prefix'), workspace, (0,backends_settings/* text */.Qq)(address, 'key')].filter(Boolean).join('/');
}
function prefix_and_key_readerPath({ config, workspace }) {
    return `join("/", compact([trim(${config}.prefix, "/"), ${workspace} == "default" ? "" : ${workspace}, ${config}.key]))`;
}
/** The slash keeps a listing from taking in every folder whose name only starts like this one. */
function inFolder(base, folder) {
    return (0,backends_settings/* withSettings */.GY)(base, { prefix: `${folder}/`, key: KEY });
}
/** A backend that keeps a state at `<prefix>/<key>`, and a workspace at `<prefix>/<workspace>/<key>`. */
function prefixAndKey({ defaultPrefix, longestKey, ...traits }) {
    return {
        ...traits,
        storeSettings: ['bucket'],
        stateSettings: ['prefix', 'key'],
        initWrites: false,
        readCreates: false,
        defaults: () => ({ prefix: defaultPrefix, key: 'terraform.tfstate' }),
        resolve(address) {
            (0,backends_settings/* required */.mw)(address, 'bucket');
            (0,backends_settings/* plainPath */.s1)(address, 'key', (0,backends_settings/* required */.mw)(address, 'key'));
            (0,backends_settings/* plainFolder */.nI)(address, 'prefix');
            return address;
        },
        store: (address) => `${traits.type}://${(0,backends_settings/* text */.Qq)(address, 'bucket')}`,
        path: prefix_and_key_path,
        isReserved: (address, prefix) => prefix_and_key_path(address).startsWith(`${prefix}/`),
        copy(base, namespace) {
            const [folder, workspace] = [parentFolder(base, prefix_and_key_path(base), namespace), workspaceOf(base, namespace.id)];
            const named = { ...inFolder(base, folder), workspace };
            checkLength(prefix_and_key_path(named), longestKey - '.tflock'.length);
            return { named, plain: { ...inFolder(base, `${folder}/${workspace}`), workspace: model_address/* DEFAULT_WORKSPACE */.eo } };
        },
        shelf: (base, prefix, name) => inFolder(base, `${prefix}/${name}`).settings,
        readerLocation: (scope) => `format("${traits.type}://%s/%s", ${scope.config}.bucket, ${prefix_and_key_readerPath(scope)})`,
        readerCopy: (scope) => `{ config = { prefix = format("%s/", ${readerStateFolder(scope, prefix_and_key_readerPath(scope))}), key = "${KEY}" }, workspace = "default" }`,
    };
}

;// CONCATENATED MODULE: ./src/backends/cos.ts

const cos = prefixAndKey({
    type: 'cos',
    secretSettings: ['secret_id', 'secret_key', 'security_token'],
    fileSettings: ['shared_credentials_dir'],
    defaultPrefix: '',
    longestKey: 850,
});

;// CONCATENATED MODULE: ./src/backends/gcs.ts



const gcs_LONGEST_NAME = 1024;
function gcs_path(address) {
    return [(0,backends_settings/* text */.Qq)(address, 'prefix'), `${address.workspace}.tfstate`].filter(Boolean).join('/');
}
function gcs_readerPath({ config, workspace }) {
    return `join("/", compact([trim(${(0,backends_settings/* readerText */.TJ)(config, 'prefix')}, "/"), format("%s.tfstate", ${workspace})]))`;
}
const gcs = {
    type: 'gcs',
    storeSettings: ['bucket'],
    stateSettings: ['prefix'],
    secretSettings: ['credentials', 'access_token', 'encryption_key'],
    // Each holds a file's name or its contents.
    fileSettings: ['credentials', 'encryption_key'],
    initWrites: true,
    readCreates: true,
    defaults: () => ({}),
    resolve(address) {
        (0,backends_settings/* required */.mw)(address, 'bucket');
        return (0,backends_settings/* withSettings */.GY)(address, { prefix: (0,backends_settings/* plainFolder */.nI)(address, 'prefix') });
    },
    store: (address) => `gs://${(0,backends_settings/* text */.Qq)(address, 'bucket')}`,
    path: gcs_path,
    isReserved: (address, prefix) => gcs_path(address).startsWith(`${prefix}/`),
    copy(base, namespace) {
        const folder = (0,backends_settings/* withSettings */.GY)(base, { prefix: ownFolder(base, gcs_path(base), namespace) });
        const named = { ...folder, workspace: workspaceOf(base, namespace.id) };
        const standalone = { ...folder, workspace: model_address/* DEFAULT_WORKSPACE */.eo };
        for (const address of [named, standalone])
            checkLength(gcs_path(address), gcs_LONGEST_NAME);
        // No plain form: the default workspace's object is always `default.tfstate`.
        return { named, standalone };
    },
    shelf: (base, prefix, name) => ({ ...base.settings, prefix: `${prefix}/${name}` }),
    readerLocation: (scope) => `format("gs://%s/%s", ${scope.config}.bucket, ${gcs_readerPath(scope)})`,
    readerCopy(scope) {
        const workspace = scope.standalone ? '"default"' : readerWorkspace(scope);
        return `{ config = { prefix = ${readerOwnFolder(scope, gcs_readerPath(scope))} }, workspace = ${workspace} }`;
    },
};

// EXTERNAL MODULE: ./src/backends/http.ts
var http = __webpack_require__(1265);
// EXTERNAL MODULE: ./src/backends/flat-names.ts
var flat_names = __webpack_require__(4139);
;// CONCATENATED MODULE: ./src/backends/kubernetes.ts





/** The suffix is also a label's value, which has at most 63 characters. */
const HINT_LENGTH = 18;
/** The settings that say which cluster is meant where `host` does not, the strongest first. */
const CONTEXT = ['config_context_cluster', 'config_context'];
/** A context's name may be a URL. Otherwise its `@` belongs to it, as in `admin@east`. */
const NOT_THE_CLUSTER = '^https?://(.*@)?|/+$';
function kubernetes_path(address) {
    return `tfstate-${address.workspace}-${(0,backends_settings/* text */.Qq)(address, 'secret_suffix')}`;
}
/**
 * Without the user's labels. Terraform finds a state by all its labels, and when it finds none it writes an
 * empty one under the Secret's name. So a label that is edited later would wipe the state, and one that
 * replaces Terraform's own could select the base.
 */
function at(base, suffix) {
    return { ...base.settings, secret_suffix: suffix, labels: {} };
}
function readerNamespace({ config }) {
    return `coalesce(${(0,backends_settings/* readerText */.TJ)(config, 'namespace')}, "default")`;
}
const kubernetes = {
    type: 'kubernetes',
    storeSettings: ['namespace', 'host', ...CONTEXT],
    serverSettings: ['host'],
    stateSettings: ['secret_suffix'],
    secretSettings: ['password', 'token', 'client_key', 'proxy_url'],
    fileSettings: ['config_path', 'config_paths'],
    initWrites: true,
    readCreates: true,
    // A Secret holds 1 MiB. Only Terraform 1.6 and later spread a state over several, and each listing fetches all.
    largestSnapshot: 900 * 1024,
    defaults: (env) => (0,backends_settings/* fromEnv */.sF)(env, {
        namespace: ['KUBE_NAMESPACE'],
        host: ['KUBE_HOST'],
        config_context: ['KUBE_CTX'],
        config_context_cluster: ['KUBE_CTX_CLUSTER'],
    }),
    resolve(address) {
        (0,backends_settings/* required */.mw)(address, 'secret_suffix');
        return (0,backends_settings/* withSettings */.GY)(address, { namespace: (0,backends_settings/* text */.Qq)(address, 'namespace') || 'default' });
    },
    store(address) {
        const host = (0,backends_settings/* text */.Qq)(address, 'host').replace(new RegExp(logins/* AROUND_SERVER */.S1, 'g'), '');
        const cluster = [host, ...CONTEXT.map((name) => (0,backends_settings/* text */.Qq)(address, name))].find(Boolean) ?? '';
        const named = (0,backends_settings/* qualifier */.x5)('cluster', cluster.replace(new RegExp(NOT_THE_CLUSTER, 'g'), ''));
        return `kubernetes://${(0,backends_settings/* text */.Qq)(address, 'namespace')}${named}`;
    },
    path: kubernetes_path,
    isReserved: (address, prefix) => (0,flat_names/* isFlatName */.xQ)((0,backends_settings/* text */.Qq)(address, 'secret_suffix'), prefix),
    copy(base, { id, prefix }) {
        const hint = (0,backends_settings/* text */.Qq)(base, 'secret_suffix');
        const identity = [id, base.workspace, hint];
        const settings = at(base, (0,flat_names/* flatName */.pE)({ prefix, kind: 'state', hint, hintLength: HINT_LENGTH, identity }));
        // No plain form: the workspace is in the Secret's labels.
        return {
            named: { ...base, settings, workspace: workspaceOf(base, id) },
            standalone: { ...base, settings, workspace: model_address/* DEFAULT_WORKSPACE */.eo },
        };
    },
    shelf: (base, prefix, name) => at(base, (0,flat_names/* flatShelf */.qT)(prefix, name)),
    readerLocation(scope) {
        const { config, workspace } = scope;
        const host = `replace(${(0,backends_settings/* readerText */.TJ)(config, 'host')}, "/${logins/* AROUND_SERVER */.S1}/", "")`;
        const first = `concat(compact([${host}, ${CONTEXT.map((name) => (0,backends_settings/* readerText */.TJ)(config, name)).join(', ')}]), [""])[0]`;
        const cluster = (0,backends_settings/* readerQualifier */.sW)('cluster', `replace(${first}, "/${NOT_THE_CLUSTER}/", "")`);
        return `format("kubernetes://%s%s/tfstate-%s-%s", ${readerNamespace(scope)}, ${cluster}, ${workspace}, ${config}.secret_suffix)`;
    },
    readerCopy(scope) {
        const hint = `${scope.config}.secret_suffix`;
        const identity = [scope.id, scope.workspace, hint];
        const suffix = (0,flat_names/* readerFlatName */.S7)({
            prefix: scope.prefix,
            kind: 'state',
            hint,
            hintLength: HINT_LENGTH,
            identity,
        });
        const workspace = scope.standalone ? '"default"' : readerWorkspace(scope);
        return `{ config = { secret_suffix = ${suffix}, labels = {} }, workspace = ${workspace} }`;
    },
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/backends/local.ts




const FILE = 'terraform.tfstate';
/** The setting that counts: in a named workspace Terraform ignores `path`. */
function anchorOf(address) {
    return (0,backends_settings/* text */.Qq)(address, address.workspace === model_address/* DEFAULT_WORKSPACE */.eo ? 'path' : 'workspace_dir');
}
function split(address) {
    const anchor = anchorOf(address);
    const whole = address.workspace === model_address/* DEFAULT_WORKSPACE */.eo ? anchor : (0,posix_.join)(anchor, address.workspace, FILE);
    return { store: (0,posix_.dirname)(anchor), path: (0,posix_.relative)((0,posix_.dirname)(anchor), whole) };
}
function readerAnchor({ config, workspace }) {
    return `abspath(${workspace} == "default" ? ${config}.path : ${config}.workspace_dir)`;
}
const local = {
    type: 'local',
    storeSettings: [],
    stateSettings: ['path', 'workspace_dir'],
    secretSettings: [],
    fileSettings: [],
    initWrites: false,
    readCreates: false,
    defaults: () => ({ path: FILE, workspace_dir: `${FILE}.d` }),
    resolve(address, unitDir) {
        // With forward slashes everywhere, as Terraform's abspath() gives them.
        const absolute = (name, fallback) => (0,external_node_path_.resolve)(unitDir, (0,backends_settings/* text */.Qq)(address, name) || fallback).replaceAll(external_node_path_.sep, '/');
        const settings = { path: absolute('path', FILE), workspace_dir: absolute('workspace_dir', `${FILE}.d`) };
        return { ...address, settings: { ...address.settings, ...settings } };
    },
    store: (address) => split(address).store,
    path: (address) => split(address).path,
    isReserved: (address, prefix) => ['states', 'workspaces', 'ledger', 'snapshots'].some((part) => `${anchorOf(address)}/`.includes(`/.${prefix}/${part}/`)),
    copy(base, { id, prefix }) {
        const [root, name] = [(0,posix_.join)(split(base).store, `.${prefix}`), (0,posix_.basename)(anchorOf(base))];
        const [folder, workspace] = base.workspace === model_address/* DEFAULT_WORKSPACE */.eo
            ? [(0,posix_.join)(root, 'states', name), id]
            : [(0,posix_.join)(root, 'workspaces', name, id), base.workspace];
        // Both forms get the same `path`, so that selecting the default workspace by hand cannot reach the base.
        const settings = { ...base.settings, path: (0,posix_.join)(folder, workspace, FILE), workspace_dir: folder };
        return {
            named: { ...base, settings, workspace },
            plain: { ...base, settings, workspace: model_address/* DEFAULT_WORKSPACE */.eo },
        };
    },
    shelf: (base, prefix, name) => ({ workspace_dir: (0,posix_.join)(split(base).store, `.${prefix}`, name) }),
    inStore(current, recorded) {
        const here = (name) => (0,posix_.join)(split(current).store, (0,posix_.basename)((0,backends_settings/* text */.Qq)(recorded, name)));
        return { ...recorded, settings: { path: here('path'), workspace_dir: here('workspace_dir') } };
    },
    readerLocation(scope) {
        const anchor = readerAnchor(scope);
        return `(${scope.workspace} == "default" ? ${anchor} : format("%s/%s/${FILE}", ${anchor}, ${scope.workspace}))`;
    },
    readerCopy(scope) {
        const { workspace, id, prefix } = scope;
        const root = `replace(dirname(${readerAnchor(scope)}), "\\\\", "/"), ${prefix}, basename(${readerAnchor(scope)}), ${id}`;
        const state = `format("%s/.%s/states/%s/%s/${FILE}", ${root})`;
        const named = `format("%s/.%s/workspaces/%s/%s/%s/${FILE}", ${root}, ${workspace})`;
        return `{ config = { path = ${workspace} == "default" ? ${state} : ${named} }, workspace = "default" }`;
    },
};

;// CONCATENATED MODULE: ./src/backends/oci.ts



const LONGEST_KEY = 1024 - '.lock'.length;
function oci_path(address) {
    const key = (0,backends_settings/* text */.Qq)(address, 'key');
    if (address.workspace === model_address/* DEFAULT_WORKSPACE */.eo)
        return key;
    return [(0,backends_settings/* text */.Qq)(address, 'workspace_key_prefix'), address.workspace, key].filter(Boolean).join('/');
}
function oci_readerPath({ config, workspace }) {
    const named = `join("/", compact([trim(${config}.workspace_key_prefix, "/"), ${workspace}, ${config}.key]))`;
    return `(${workspace} == "default" ? ${config}.key : ${named})`;
}
const oci = {
    type: 'oci',
    storeSettings: ['namespace', 'bucket', 'region'],
    stateSettings: ['key', 'workspace_key_prefix'],
    secretSettings: ['private_key', 'private_key_password', 'sse_customer_key'],
    fileSettings: ['private_key_path'],
    initWrites: false,
    readCreates: false,
    // The backend looks each setting up in the environment by its own name, with and without `OCI_`.
    defaults: (env) => ({
        key: 'terraform.tfstate',
        workspace_key_prefix: 'tf-state-env',
        ...(0,backends_settings/* fromEnv */.sF)(env, {
            key: ['OCI_key', 'key'],
            workspace_key_prefix: ['OCI_workspace_key_prefix', 'workspace_key_prefix'],
            region: ['OCI_region', 'region'],
        }),
    }),
    resolve(address) {
        (0,backends_settings/* required */.mw)(address, 'namespace');
        (0,backends_settings/* required */.mw)(address, 'bucket');
        (0,backends_settings/* plainPath */.s1)(address, 'key', (0,backends_settings/* required */.mw)(address, 'key'));
        return (0,backends_settings/* withSettings */.GY)(address, { workspace_key_prefix: (0,backends_settings/* plainFolder */.nI)(address, 'workspace_key_prefix') });
    },
    // Two regions can each have a bucket of one name.
    store: (address) => `oci://${(0,backends_settings/* text */.Qq)(address, 'namespace')}${(0,backends_settings/* qualifier */.x5)('region', (0,backends_settings/* text */.Qq)(address, 'region'))}/${(0,backends_settings/* text */.Qq)(address, 'bucket')}`,
    path: oci_path,
    // Init reads KEY, the default workspace of every isolated configuration.
    isReserved: (address, prefix) => oci_path(address).startsWith(`${prefix}/`) || oci_path(address) === KEY,
    copy(base, namespace) {
        const settings = { key: KEY, workspace_key_prefix: parentFolder(base, oci_path(base), namespace) };
        const named = { ...(0,backends_settings/* withSettings */.GY)(base, settings), workspace: workspaceOf(base, namespace.id) };
        checkLength(oci_path(named), LONGEST_KEY);
        return { named, plain: { ...(0,backends_settings/* withSettings */.GY)(named, { key: oci_path(named) }), workspace: model_address/* DEFAULT_WORKSPACE */.eo } };
    },
    shelf: (base, prefix, name) => ({ ...base.settings, key: KEY, workspace_key_prefix: `${prefix}/${name}` }),
    readerLocation(scope) {
        const { config } = scope;
        const region = (0,backends_settings/* readerQualifier */.sW)('region', (0,backends_settings/* readerText */.TJ)(config, 'region'));
        return `format("oci://%s%s/%s/%s", ${config}.namespace, ${region}, ${config}.bucket, ${oci_readerPath(scope)})`;
    },
    readerCopy: (scope) => `{ config = { key = format("%s/${KEY}", ${readerStateFolder(scope, oci_readerPath(scope))}) }, workspace = "default" }`,
};

;// CONCATENATED MODULE: ./src/backends/oss.ts

const oss = prefixAndKey({
    type: 'oss',
    secretSettings: ['access_key', 'secret_key', 'security_token'],
    fileSettings: ['shared_credentials_file'],
    defaultPrefix: 'env:',
    longestKey: 1023,
});

;// CONCATENATED MODULE: ./src/backends/pg-database.ts
// Which database a connection string names, with none of its credentials. Each pattern is valid for
// JavaScript and for Terraform, so that a module and its readers get the same answer.
const URL_FORM = String.raw `^postgres(?:ql)?://(?:([^:?@]*)[^?]*@)?(\[[^\]]*\]|[^:/?]*):?([0-9]*)/?([^?]*)\??`;
const AS_KEYWORDS = "user='$1' host='$2' port='$3' dbname='$4' ";
const KEYWORD = String.raw `(\w+)\s*=\s*('(?:\\.|[^'\\])*'|(?:\\.|[^\s\\])*)`;
const VARIABLES = { host: 'PGHOST', port: 'PGPORT', dbname: 'PGDATABASE', user: 'PGUSER' };
/** The values that are not empty; of two with one name, the later. */
function keywordsOf(connection) {
    const url = new RegExp(URL_FORM);
    const words = url.test(connection) ? connection.replace(url, AS_KEYWORDS).replaceAll('&', ' ') : connection;
    const pairs = [...words.matchAll(new RegExp(KEYWORD, 'g'))].map(([, name = '', value = '']) => [name, value.replace(/^'+|'+$/g, '')]);
    return Object.fromEntries(pairs.filter(([, value]) => value));
}
function spell(values) {
    return Object.keys(VARIABLES)
        .map((name) => `${name}='${values[name] ?? ''}'`)
        .join(' ');
}
/** A connection string that names the same database, and has no password. */
function withoutCredentials(connection) {
    return spell(keywordsOf(connection));
}
/** What the client takes from the environment where a connection string is silent, as such a string. */
function fallbacksIn(env) {
    return spell(Object.fromEntries(Object.entries(VARIABLES).map(([name, variable]) => [name, env[variable]])));
}
/** `host:port/name` */
function databaseOf(connection, fallbacks) {
    const { host, port, dbname, user } = { ...keywordsOf(fallbacks), ...keywordsOf(connection) };
    return `${host ?? 'localhost'}:${port ?? '5432'}/${dbname ?? user ?? ''}`;
}
/** `databaseOf` in HCL, of two expressions. */
function readerDatabase(connection, fallbacks) {
    const quote = JSON.stringify;
    const asKeywords = `replace(replace(pg_text, ${quote(`/${URL_FORM}/`)}, ${quote(AS_KEYWORDS)}), "&", " ")`;
    const words = `length(regexall(${quote(URL_FORM)}, pg_text)) > 0 ? ${asKeywords} : pg_text`;
    const all = `join(" ", [for pg_text in [${fallbacks}, ${connection}] : ${words}])`;
    const values = `{ for pg_pair in regexall(${quote(KEYWORD)}, ${all}) : pg_pair[0] => trim(pg_pair[1], "'")... if trim(pg_pair[1], "'") != "" }`;
    const last = (name, fallback) => `try(reverse(pg_values.${name})[0], ${fallback})`;
    const parts = [last('host', '"localhost"'), last('port', '"5432"'), last('dbname', last('user', '""'))];
    return `[for pg_values in [${values}] : format("%s:%s/%s", ${parts.join(', ')})][0]`;
}

;// CONCATENATED MODULE: ./src/backends/pg.ts





const SCHEMA = 'terraform_remote_state';
const TABLE = 'states';
/** PostgreSQL cuts a longer name, and says nothing. */
const pg_LONGEST_NAME = 63;
const pg_HINT_LENGTH = 18;
/** A schema's or table's name as the server has it. */
function nameOf(address, setting, fallback) {
    const name = (0,backends_settings/* text */.Qq)(address, setting) || fallback;
    const cut = name.slice(0, pg_LONGEST_NAME);
    if (Buffer.byteLength(cut) <= pg_LONGEST_NAME)
        return cut;
    throw new failure/* Failure */.HR('not-isolated', `The pg backend's ${setting} "${name}" is longer than PostgreSQL's limit of ${pg_LONGEST_NAME} bytes, ` +
        `so it is not certain which state it names. Shorten it.`);
}
function readerName(config, setting, fallback) {
    return `substr(coalesce(${(0,backends_settings/* readerText */.TJ)(config, setting)}, "${fallback}"), 0, ${pg_LONGEST_NAME})`;
}
function pg_path(address) {
    return `${nameOf(address, 'schema_name', SCHEMA)}/${nameOf(address, 'table_name', TABLE)}/${address.workspace}`;
}
function pg_readerPath({ config, workspace }) {
    return `join("/", [${readerName(config, 'schema_name', SCHEMA)}, ${readerName(config, 'table_name', TABLE)}, ${workspace}])`;
}
/** Only OpenTofu knows `table_name`, so it is written only where the user has it. */
function inSchema(base, name) {
    const table = 'table_name' in base.settings && { table_name: TABLE };
    return { ...base.settings, ...table, schema_name: name.replaceAll('-', '_') };
}
const pg = {
    type: 'pg',
    storeSettings: ['_database'],
    serverSettings: ['_database'],
    stateSettings: ['schema_name', 'table_name'],
    secretSettings: ['conn_str'],
    fileSettings: [],
    // Init makes the schema and its table, but no row.
    initWrites: false,
    readCreates: true,
    namesCopiesById: true,
    sharesCreationLock: true,
    defaults: (env) => ({
        ...(0,backends_settings/* fromEnv */.sF)(env, { schema_name: ['PG_SCHEMA_NAME'], table_name: ['PG_TABLE_NAME'] }),
        _conn_str: withoutCredentials(env.PG_CONN_STR ?? ''),
        _fallbacks: fallbacksIn(env),
    }),
    resolve(address) {
        const connection = (0,backends_settings/* text */.Qq)(address, 'conn_str') || (0,backends_settings/* text */.Qq)(address, '_conn_str');
        return (0,backends_settings/* withSettings */.GY)(address, {
            schema_name: nameOf(address, 'schema_name', SCHEMA),
            _database: databaseOf(connection, (0,backends_settings/* text */.Qq)(address, '_fallbacks')),
        });
    },
    store: (address) => `pg://${(0,backends_settings/* text */.Qq)(address, '_database')}`,
    path: pg_path,
    isReserved: (address, prefix) => (0,flat_names/* isFlatName */.xQ)((0,backends_settings/* text */.Qq)(address, 'schema_name').replaceAll('_', '-'), prefix),
    // Terraform never drops a schema. So all copies of a base share one, and each is a row named after its ID.
    copy(base, { id, prefix }) {
        const name = { prefix, hint: nameOf(base, 'schema_name', SCHEMA), hintLength: pg_HINT_LENGTH };
        const shared = (0,flat_names/* flatName */.pE)({ ...name, kind: 'state', identity: [pg_path(base)] });
        const own = (0,flat_names/* flatName */.pE)({ ...name, kind: 'plain', identity: [id, pg_path(base)] });
        return {
            named: { ...base, settings: inSchema(base, shared), workspace: id },
            standalone: { ...base, settings: inSchema(base, own), workspace: model_address/* DEFAULT_WORKSPACE */.eo },
        };
    },
    shelf: (base, prefix, name) => inSchema(base, (0,flat_names/* flatShelf */.qT)(prefix, name)),
    inStore: (current, recorded) => ({
        ...(0,backends_settings/* withSettings */.GY)(current, {
            schema_name: (0,backends_settings/* text */.Qq)(recorded, 'schema_name'),
            ...(('table_name' in current.settings || 'table_name' in recorded.settings) && {
                table_name: nameOf(recorded, 'table_name', TABLE),
            }),
        }),
        workspace: recorded.workspace,
    }),
    readerLocation(scope) {
        const { config } = scope;
        const connection = `coalesce(${(0,backends_settings/* readerText */.TJ)(config, 'conn_str')}, ${config}._conn_str)`;
        return `format("pg://%s/%s", ${readerDatabase(connection, `${config}._fallbacks`)}, ${pg_readerPath(scope)})`;
    },
    readerCopy(scope) {
        const { config, id, prefix, standalone } = scope;
        const name = (0,flat_names/* readerFlatName */.S7)({
            prefix,
            kind: standalone ? 'plain' : 'state',
            hint: readerName(config, 'schema_name', SCHEMA),
            hintLength: pg_HINT_LENGTH,
            identity: standalone ? [id, pg_readerPath(scope)] : [pg_readerPath(scope)],
        });
        const table = `{ for pg_name in keys(${config}) : pg_name => "${TABLE}" if pg_name == "table_name" }`;
        return `{ config = merge(${table}, { schema_name = replace(${name}, "-", "_") }), workspace = ${standalone ? '"default"' : id} }`;
    },
};

;// CONCATENATED MODULE: ./src/backends/s3.ts



/** S3 allows 1,024 bytes, and the lock's name is the state's plus `.tflock`. */
const s3_LONGEST_KEY = 1024 - '.tflock'.length;
function s3_path(address) {
    const key = (0,backends_settings/* text */.Qq)(address, 'key');
    if (address.workspace === model_address/* DEFAULT_WORKSPACE */.eo)
        return key;
    return [(0,backends_settings/* text */.Qq)(address, 'workspace_key_prefix'), address.workspace, key].filter(Boolean).join('/');
}
function s3_readerPath({ config, workspace }) {
    const key = `trimprefix(${config}.key, "/")`;
    const named = `join("/", compact([trim(${config}.workspace_key_prefix, "/"), ${workspace}, ${key}]))`;
    return `(${workspace} == "default" ? ${key} : ${named})`;
}
const s3 = {
    type: 's3',
    storeSettings: ['bucket'],
    stateSettings: ['key', 'workspace_key_prefix'],
    secretSettings: [
        'access_key',
        'secret_key',
        'token',
        'sse_customer_key',
        'assume_role_with_web_identity',
        'http_proxy',
        'https_proxy',
    ],
    fileSettings: [
        'shared_credentials_file',
        'shared_credentials_files',
        'shared_config_files',
        'custom_ca_bundle',
    ],
    initWrites: false,
    readCreates: false,
    defaults: () => ({ workspace_key_prefix: 'env:' }),
    resolve(address) {
        (0,backends_settings/* required */.mw)(address, 'bucket');
        // Before 1.6 Terraform accepts these slashes, and its client drops them.
        const key = (0,backends_settings/* plainPath */.s1)(address, 'key', (0,backends_settings/* required */.mw)(address, 'key').replace(/^\//, ''));
        const prefix = (0,backends_settings/* text */.Qq)(address, 'workspace_key_prefix').replace(/^\/+|\/+$/g, '');
        if (prefix)
            (0,backends_settings/* plainPath */.s1)(address, 'workspace_key_prefix', prefix);
        return { ...address, settings: { ...address.settings, key, workspace_key_prefix: prefix } };
    },
    store: (address) => `${address.type}://${(0,backends_settings/* text */.Qq)(address, 'bucket')}`,
    path: s3_path,
    // Init reads KEY, the default workspace of every isolated configuration.
    isReserved: (address, prefix) => s3_path(address).startsWith(`${prefix}/`) || s3_path(address) === KEY,
    copy(base, namespace) {
        const settings = { key: KEY, workspace_key_prefix: parentFolder(base, s3_path(base), namespace) };
        const named = { ...(0,backends_settings/* withSettings */.GY)(base, settings), workspace: workspaceOf(base, namespace.id) };
        checkLength(s3_path(named), s3_LONGEST_KEY);
        return { named, plain: { ...(0,backends_settings/* withSettings */.GY)(named, { key: s3_path(named) }), workspace: model_address/* DEFAULT_WORKSPACE */.eo } };
    },
    shelf: (base, prefix, name) => ({ ...base.settings, key: KEY, workspace_key_prefix: `${prefix}/${name}` }),
    readerLocation: (scope) => `format("s3://%s/%s", ${scope.config}.bucket, ${s3_readerPath(scope)})`,
    readerCopy: (scope) => `{ config = { key = format("%s/${KEY}", ${readerStateFolder(scope, s3_readerPath(scope))}) }, workspace = "default" }`,
};

;// CONCATENATED MODULE: ./src/backends/index.ts














const BACKENDS = [
    local,
    s3,
    azurerm,
    gcs,
    consul,
    pg,
    kubernetes,
    http/* http */.L,
    oss,
    cos,
    oci,
    remote,
    cloud,
];
function findBackend(type) {
    return BACKENDS.find((backend) => backend.type === type);
}
function backendOf({ type }) {
    const backend = findBackend(type);
    if (backend)
        return backend;
    throw new failure/* Failure */.HR('not-isolated', `Mayfly cannot isolate the "${type}" backend. It can isolate: ` +
        `${BACKENDS.map((known) => known.type).join(', ')}.`);
}
/** A state's full name, with no credentials. Two addresses are one state exactly when these are equal. */
function locationOf(address) {
    const backend = backendOf(address);
    return `${backend.store(address).replace(/\/$/, '')}/${backend.path(address)}`;
}


/***/ }),

/***/ 4387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MW: () => (/* binding */ disguised),
/* harmony export */   S1: () => (/* binding */ AROUND_SERVER),
/* harmony export */   gc: () => (/* binding */ withDisguised),
/* harmony export */   jn: () => (/* binding */ privateUrlsIn),
/* harmony export */   ob: () => (/* binding */ secretsOfLogin)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6305);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7979);
/* harmony import */ var _model_url_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5336);
// A URL can carry a credential: a login before its host, or a token in its query. Any backend's setting may be one.



const SCHEME = String.raw `[a-z][a-z\d+.-]*://`;
/** Settings that may name a server with no scheme. In others an `@` is part of a name, such as a key's. */
const NAMES_SERVER = /(^|_)(address|domain|endpoints?|host|hostname|proxy|url)$/;
/** A password may have a `?` or `#` that was not escaped. Then what follows the colon is no port. */
const LOGIN = new RegExp(String.raw `^(\s*(?:${SCHEME})?)([^:/?#@[]*:(?!\d*(?:[/?#]|$)).*|[^?#]*)@`, 'is');
const QUERY = /\?.*/s;
/** What a server's URL may have around its host, port and path. Valid for JavaScript and for Terraform. */
const AROUND_SERVER = '^(https?://)?(.*@)?|/*([?#].*)?$';
function isPrivateUrl(text, name) {
    const isUrl = NAMES_SERVER.test(name) || new RegExp(`^${SCHEME}`, 'i').test(text);
    return isUrl && (LOGIN.test(text) || QUERY.test(text));
}
/** The URLs in a setting's value, at any depth, that have a login or a query. */
function privateUrlsIn(value, name) {
    if (typeof value === 'string')
        return isPrivateUrl(value, name) ? [value] : [];
    const items = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) || Array.isArray(value) ? Object.values(value) : [];
    return items.flatMap((item) => privateUrlsIn(item, name));
}
/** What is secret in a URL's login, as written and decoded. On the web, a name with no password is a token. */
function secretsOfLogin(url) {
    const [, scheme = '', login = ''] = LOGIN.exec(url) ?? [];
    const colon = login.indexOf(':');
    if (colon < 0 && !/^\s*(http|$)/i.test(scheme))
        return [];
    return (0,_model_url_js__WEBPACK_IMPORTED_MODULE_1__/* .withDecoded */ .l)(login.slice(colon + 1) || login.slice(0, colon));
}
/** A setting with marks in place of its login and query. It still names the same store, and Terraform never gets it. */
function disguised(text, name) {
    return isPrivateUrl(text, name) ? text.replace(LOGIN, `$1${_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG}@`).replace(QUERY, `?${_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG}`) : text;
}
/** Disguises these settings, and keeps their true values in a note, from which only `forTerraform` takes them. */
function withDisguised(settings, names) {
    const [shown, kept] = [{}, {}];
    for (const [name, value] of Object.entries((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .pick */ .Up)((0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .forTerraform */ .iq)(settings), names))) {
        if (typeof value !== 'string' || !isPrivateUrl(value, name))
            continue;
        shown[name] = disguised(value, name);
        kept[name] = value;
    }
    return Object.keys(kept).length === 0 ? settings : { ...settings, ...shown, [_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .TRUE_URLS */ .En]: kept };
}


/***/ }),

/***/ 4644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GY: () => (/* binding */ withSettings),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TJ: () => (/* binding */ readerText),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   nI: () => (/* binding */ plainFolder),
/* harmony export */   s1: () => (/* binding */ plainPath),
/* harmony export */   sF: () => (/* binding */ fromEnv),
/* harmony export */   sW: () => (/* binding */ readerQualifier),
/* harmony export */   x5: () => (/* binding */ qualifier)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2891);
/* harmony import */ var _logins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4387);


/** A setting as text, or '' when it is not set. */
function text({ settings }, name) {
    const value = settings[name];
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
function required(address, name) {
    const value = text(address, name);
    if (value)
        return value;
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('not-isolated', `The ${address.type} backend has no ${name}, so there is no state name to isolate. ` +
        `Pass ${name} in backend-config or backend-config-files.`);
}
/** Stores and their clients fold `.`, `..` and `//` away, so two such paths could be one state. */
function plainPath(address, name, path) {
    if (path.split('/').every((part) => part !== '' && part !== '.' && part !== '..'))
        return path;
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('not-isolated', `The ${address.type} backend's ${name} "${path}" has an empty, "." or ".." part, so it is not ` +
        `certain which state it names. Write it without.`);
}
/** A folder's name without the slashes around it; '' for the store's top. */
function plainFolder(address, name) {
    const folder = text(address, name).replace(/^\/+|\/+$/g, '');
    return folder && plainPath(address, name, folder);
}
function withSettings(address, settings) {
    return { ...address, settings: { ...address.settings, ...settings } };
}
/**
 * Each setting from the first of its environment variables that is not empty. Defaults are written into readers'
 * overrides, so a URL's login is disguised.
 */
function fromEnv(env, variables) {
    return Object.fromEntries(Object.entries(variables).flatMap(([setting, names]) => {
        const value = names.map((name) => env[name]).find(Boolean);
        return value ? [[setting, (0,_logins_js__WEBPACK_IMPORTED_MODULE_1__/* .disguised */ .MW)(value, setting)]] : [];
    }));
}
/** `;name=value` for a store's name, or nothing when there is no value. */
function qualifier(name, value) {
    return value && `;${name}=${value}`;
}
function readerQualifier(name, value) {
    return `join("", formatlist(";${name}=%s", compact([${value}])))`;
}
/** `text` in HCL. */
function readerText(config, name) {
    return `tostring(lookup(${config}, "${name}", ""))`;
}


/***/ }),

/***/ 3245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ ANNOUNCED),
  B: () => (/* binding */ apply)
});

// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/step/attempts.ts
var attempts = __webpack_require__(8406);
// EXTERNAL MODULE: ./src/step/hooks.ts
var hooks = __webpack_require__(1242);
// EXTERNAL MODULE: ./src/step/initialise.ts + 4 modules
var initialise = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/step/locks.ts
var locks = __webpack_require__(946);
// EXTERNAL MODULE: ./src/step/provisioners.ts
var provisioners = __webpack_require__(5509);
// EXTERNAL MODULE: ./src/step/readings.ts
var step_readings = __webpack_require__(9537);
// EXTERNAL MODULE: ./src/deploy/approval.ts
var approval = __webpack_require__(9616);
// EXTERNAL MODULE: ./src/deploy/checks.ts
var checks = __webpack_require__(1138);
// EXTERNAL MODULE: ./src/deploy/planning.ts
var planning = __webpack_require__(7690);
// EXTERNAL MODULE: ./src/deploy/recording.ts + 4 modules
var deploy_recording = __webpack_require__(7921);
// EXTERNAL MODULE: ./src/model/unit.ts
var model_unit = __webpack_require__(4167);
;// CONCATENATED MODULE: ./src/deploy/taints.ts



function refuseTainted({ options }, { unit }, tainted) {
    if (tainted.length === 0 || options.onTainted !== 'fail')
        return;
    throw new failure/* Failure */.HR('tainted', `${(0,provisioners/* some */.zN)(tainted)} in ${(0,model_unit/* inWords */.r)(unit.name)} is tainted, and on-tainted is "fail". Look at what its provisioner left, then set on-tainted to replace or untaint.`);
}
/** Says whether it has changed the state. */
async function keepTainted({ options, log }, { unit }, { engine }, tainted) {
    if (tainted.length === 0 || options.onTainted !== 'untaint')
        return false;
    for (const address of tainted)
        await engine.untaint(address);
    log.warn(`${(0,provisioners/* some */.zN)(tainted)} in ${(0,model_unit/* inWords */.r)(unit.name)} was tainted, and is kept as it is, since on-tainted is "untaint".`);
    return true;
}
/** Stands in for `-replace` on versions without it. If `work` fails, healthy resources are not left tainted. */
async function withTaints({ result }, { engine }, addresses, work) {
    const before = result.tainted;
    const added = [];
    try {
        for (const address of addresses.filter((name) => !before.includes(name))) {
            await engine.taint(address);
            added.push(address);
        }
        return await work(added.length > 0);
    }
    catch (error) {
        for (const address of added)
            await engine.untaint(address);
        result.tainted = before;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/deploy/unit-record.ts
var unit_record = __webpack_require__(539);
;// CONCATENATED MODULE: ./src/deploy/apply-unit.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});













/** Initialises and applies one unit. Gives its state. */
async function applyUnit(run, job, onOpen) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const open = __addDisposableResource(env_1, await (0,initialise/* initialise */.Y)(run, job, 'apply'), true);
        onOpen(open);
        (0,checks/* warnOfModule */.E5)(run, open);
        const application = new Application(run, job, open);
        await application.mendEarlierRun();
        await (0,hooks/* runHook */.D)(run, 'before-apply', open);
        const warming = application.record?.warmUp();
        const state = await (0,attempts/* attempting */.S)(run, 'apply', job.result, (signal) => application.attempt(signal)).finally(() => warming);
        await open.terragrunt?.conclude();
        if (run.options.hooks['after-apply'] === undefined)
            return state;
        try {
            await (0,hooks/* runHook */.D)(run, 'after-apply', open);
        }
        finally {
            await application.record?.snapshot();
        }
        // Awaited here, since the unit is closed on the way out.
        return await application.readState();
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/** The attempts to apply one unit, and what each leaves for the next. */
class Application {
    run;
    job;
    open;
    record;
    replace;
    readers = [];
    /** The plan that was agreed to, once an apply has begun. */
    agreed;
    /** The plan to report: a further attempt's has only what was left to do. */
    first;
    constructor(run, job, open) {
        this.run = run;
        this.job = job;
        this.open = open;
        this.record = job.claim && new unit_record/* UnitRecord */.m(run, job, job.claim, open);
        this.replace = run.options.replace.filter((address) => (0,checks/* mayHold */.BV)(job.unit, address));
        job.result.isNew = this.record?.current?.applied === false;
    }
    /** Sees to what a killed apply or destroy has left in the record. */
    async mendEarlierRun() {
        const { creating = [], untainted = [] } = this.record?.current ?? {};
        if (creating.length + untainted.length === 0)
            return;
        const instances = (await this.open.engine.state())?.instances ?? [];
        const lost = (0,provisioners/* warningOfLost */.M$)(this.job.unit.name, creating, instances);
        if (lost)
            this.run.log.warn(lost);
        for (const { address } of instances.filter((found) => !found.deposed && untainted.includes(found.address)))
            await (0,locks/* pastStaleLock */.bZ)(this.run, this.job, (lockTimeout) => this.open.engine.taint(address, lockTimeout));
        if (untainted.length > 0)
            await this.job.claim?.updateUnit((0,deploy_recording/* stateOf */.L4)(this.job.target), (unit) => (unit.untainted = []));
    }
    async attempt(signal) {
        const { run, job } = this;
        const applied = await this.planAndApply(signal);
        job.result.diagnostics.push(...applied.warnings);
        job.result.provisionerFailures = applied.provisionerFailures;
        this.replace = this.replace.filter((address) => !applied.created.has(address));
        // Whatever goes wrong from here on, the apply's own failure is the one to report.
        const aside = (0,failure/* orElse */.NW)((failure) => {
            if (!applied.failure)
                throw failure;
            run.log.warn(failure.message);
            return undefined;
        });
        job.claim?.readAhead();
        const state = await this.readState().catch(aside);
        await this.finish(applied, state).catch(aside);
        if (applied.failure)
            throw applied.failure;
        return state;
    }
    async readState() {
        const state = await this.open.engine.state();
        Object.assign(this.job.result, {
            outputs: state?.outputs ?? {},
            tainted: (0,provisioners/* taintedIn */.Fk)(state?.instances ?? []),
        });
        return state;
    }
    async planAndApply(signal) {
        const { run, job, open } = this;
        try {
            const applied = this.needsLookAtPlan()
                ? await this.lookThenApply(signal)
                : await this.applyWhileLooking(await (0,planning/* makePlan */.Cs)(run, job, open, [], signal));
            this.first ??= job.result.plan;
            return applied;
        }
        catch (error) {
            // With no plan to tell what is tainted, the state has to.
            if (!job.result.plan && !signal.aborted)
                job.result.tainted = (0,provisioners/* taintedIn */.Fk)((await open.engine.state().catch((0,failure/* orElse */.NW)(() => undefined)))?.instances ?? []);
            throw error;
        }
        finally {
            job.result.plan = this.first ?? job.result.plan;
        }
    }
    async finish(applied, state) {
        const { run, job } = this;
        // Readers in check blocks are not in the state, and after a failure it may still hold an earlier run's.
        const readings = applied.failure ? [] : (state?.readings ?? []);
        const inPlan = this.readers.filter(({ address }) => !readings.some((reading) => reading.address === address));
        const readers = [...(readings.length > 0 ? (0,step_readings/* guardReaders */.q)(run, job, readings) : []), ...inPlan];
        job.result.readers = readers.map(({ address, location, source }) => ({ address, location, source }));
        await this.record?.afterApply(applied, state, readers);
    }
    /** Whether anything in the plan could stop the apply or has to be recorded first. Most modules have nothing such. */
    needsLookAtPlan() {
        const { options, host } = this.run;
        if (host.asks ||
            this.open.terragrunt?.readings.length ||
            this.job.expected !== undefined ||
            options.onTainted !== 'replace' ||
            this.replace.length > 0)
            return true;
        return this.open.tree.some(({ module }) => module.readers.length + module.imports.length > 0 ||
            module.resources.some(({ provisioners }) => provisioners.length > 0));
    }
    /** Reading a plan takes half as long as applying it, so where nothing rests on it the two run side by side. */
    async applyWhileLooking(planned) {
        const checking = (0,planning/* check */.z6)(this.run, this.job, this.open, planned);
        const looking = (await this.record?.beforeApplyBeside(checking))?.noted ?? checking;
        const [applied, looked] = await Promise.allSettled([this.apply(planned), looking]);
        if (applied.status === 'rejected')
            throw applied.reason;
        if (looked.status === 'fulfilled')
            return applied.value;
        if (!(looked.reason instanceof failure/* Failure */.HR))
            throw looked.reason;
        return { ...applied.value, failure: applied.value.failure ?? looked.reason };
    }
    async lookThenApply(signal) {
        const { run, job, open } = this;
        const checked = await this.agreedPlan(signal);
        (0,planning/* warnOfSkippedCleanUp */.cx)(run, open, checked.plan, job.result.tainted);
        this.readers = checked.readers;
        await this.record?.beforeApply(checked);
        this.agreed ??= checked.plan;
        return this.apply(checked.planned);
    }
    apply(planned) {
        const applying = this.open.engine.apply(planned);
        this.job.onApply?.();
        return applying;
    }
    /** `on-tainted` is about what was tainted before this step. What an attempt of it taints, the next replaces. */
    async agreedPlan(signal) {
        const { run, job, open, agreed } = this;
        const plan = () => (0,planning/* checkedPlan */.b5)(run, job, open, this.replace, signal);
        const first = await plan();
        const tainted = agreed ? [] : job.result.tainted;
        refuseTainted(run, job, tainted);
        const checked = await withTaints(job, open, first.toTaint, async (added) => {
            const whole = added ? await plan() : first;
            if (!agreed)
                await (0,approval/* checkApproved */.Eh)(run, job, whole.plan);
            else if (job.expected !== undefined || run.host.asks)
                (0,approval/* checkRetry */.Du)(job, agreed, whole.plan);
            return whole;
        });
        const kept = tainted.filter((address) => !first.toTaint.includes(address));
        return (await keepTainted(run, job, open, kept)) ? plan() : checked;
    }
}

// EXTERNAL MODULE: ./src/deploy/deployment.ts + 1 modules
var deploy_deployment = __webpack_require__(9935);
// EXTERNAL MODULE: ./src/deploy/members.ts + 1 modules
var members = __webpack_require__(1489);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/backends/index.ts + 16 modules
var backends = __webpack_require__(5180);
// EXTERNAL MODULE: ./src/hcl/expression.ts
var expression = __webpack_require__(4793);
// EXTERNAL MODULE: ./src/isolation/bare.ts
var bare = __webpack_require__(5154);
// EXTERNAL MODULE: ./src/isolation/excerpt.ts
var isolation_excerpt = __webpack_require__(8801);
// EXTERNAL MODULE: ./src/isolation/own-files.ts
var own_files = __webpack_require__(2814);
// EXTERNAL MODULE: ./src/isolation/readers.ts
var isolation_readers = __webpack_require__(5284);
// EXTERNAL MODULE: ./src/ledger/snapshot-files.ts
var snapshot_files = __webpack_require__(3127);
// EXTERNAL MODULE: ./src/model/address.ts
var address = __webpack_require__(6305);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/terraform/scratch.ts
var terraform_scratch = __webpack_require__(5954);
;// CONCATENATED MODULE: ./src/deploy/trigger.ts



















/** A digest of all that goes into a unit's apply but the states. It covers secrets, so it is never stored as it is. */
async function inputsOf({ options, context }, unit) {
    const { workspace, env } = context;
    const { files, leaving } = await (0,snapshot_files/* selectFiles */.A)(unit, {
        workspace,
        // A file that is kept out of the snapshot still goes into the apply.
        globs: options.snapshotFiles.filter((pattern) => !pattern.startsWith('!')),
        prefix: options.statePrefix,
        env,
    });
    const outside = await Promise.all(leaving.map(({ base, file, path }) => {
        return filesAt((0,external_node_path_.join)(base === 'root' ? unit.dir : (0,external_node_path_.join)(file, '..'), path));
    }));
    const { deployTrigger, hooks, remoteState, remoteStateExclude, provisionerChanges, snapshot, snapshotKey } = options;
    const settings = {
        deployTrigger,
        hooks,
        remoteState,
        remoteStateExclude,
        provisionerChanges,
        snapshot,
        snapshotKey,
        // `default` gives the same state as none, with another terraform.workspace.
        workspace: options.workspace,
    };
    const values = [
        unit.variables.map(({ name, hcl }) => [name, hcl]).sort(),
        options.snapshotEnv.map((name) => [name, env[name]]),
    ];
    const hash = (0,external_node_crypto_.createHash)('sha256').update((0,json/* canonical */.$N)([settings, values, unit.tool.name, unit.tool.version, unit.initArgs, unit.planArgs]));
    for (const path of [...new Set([...files.keys(), ...outside.flat()])].sort()) {
        const content = (0,external_node_crypto_.createHash)('sha256').update((0,external_node_fs_.readFileSync)(path)).digest('hex');
        hash.update((0,json/* canonical */.$N)([(0,external_node_path_.relative)(workspace, path), files.get(path)?.executable, content]));
    }
    return hash.digest('hex');
}
/** A file, a folder's files, or those that start so, since a path's text ends at its first interpolation. */
async function filesAt(path) {
    const stats = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
    if (stats?.isFile())
        return [path];
    const start = `${(0,dist/* escapePath */.ft)((0,external_node_path_.basename)(path))}*`;
    const found = await (0,dist/* glob */.TI)(stats ? '**' : [start, `${start}/**`], {
        cwd: stats ? path : (0,external_node_path_.dirname)(path),
        absolute: true,
        dot: true,
        ignore: ['**/{.git,.terraform,node_modules}/**', '**/*.tfstate*'],
    });
    return found.filter((file) => !(0,own_files/* isTemporaryFile */.an)((0,external_node_path_.basename)(file)));
}
/** Bound to one version of the state, whose lineage is also a key that the ledger's readers do not have. */
function keyed(inputs, { lineage, serial }) {
    return (0,external_node_crypto_.createHmac)('sha256', lineage).update(`${serial} ${inputs}`).digest('hex');
}
/** Whether an apply can be skipped. If so, the result has the outputs. Doubt means no. */
async function isUnchanged(run, job, inputs) {
    const { unit, target, claim, result } = job;
    const recorded = claim?.unit((0,deploy_recording/* stateOf */.L4)(target))?.inputs ?? [];
    if (!claim || recorded.length === 0 || run.options.replace.length > 0)
        return false;
    const look = async () => {
        const state = await claim.store.state(target, unit, 'apply-failed').pull();
        if (!state || !recorded.includes(keyed(inputs, state)) || !(await upstreamsAreSame(run, job, state)))
            return false;
        (0,step_readings/* guardReaders */.q)(run, job, state.readings);
        Object.assign(result, { outputs: state.outputs, tainted: (0,provisioners/* taintedIn */.Fk)(state.instances) });
        return true;
    };
    return look().catch((0,failure/* orElse */.NW)(() => false));
}
/** The state holds what each reader read, so it is enough to read the same again and compare. */
async function upstreamsAreSame(run, { unit, target, policy }, { readings }) {
    if (readings.length === 0)
        return true;
    // The guard throws when a reader of a shared state would now get a copy.
    const readers = (0,isolation_readers/* checkReaders */.ZO)(readings, unit, policy, target.copy?.namespace);
    const isGone = readers.some(({ read, redirectable }) => redirectable && read && (0,backends/* backendOf */.EC)(read).isReserved(read, run.options.statePrefix));
    if (isGone || readers.some(({ read }) => !read))
        return false;
    const blocks = readers.map(({ read }, index) => {
        const given = {
            backend: read?.type ?? '',
            config: (0,address/* forTerraform */.iq)(read?.settings ?? {}),
            workspace: read?.workspace ?? null,
        };
        return [
            // An encryption block may give a reader a key of its own, by name.
            /^data\.terraform_remote_state\.([\w-]+)$/.exec(readings[index]?.address ?? '')?.[1] ??
                `mayfly_${index}`,
            (0,expression/* template */.vs)({ ...given, ...(0,json/* pick */.Up)(readings[index]?.values ?? {}, ['defaults']) }),
        ];
    });
    const output = {
        all: {
            sensitive: true,
            value: blocks.map(([name]) => `\${data.terraform_remote_state.${name}.outputs}`),
        },
    };
    const excerpt = (0,isolation_excerpt/* rootExcerpt */.e)(unit.module, unit.variables, target.address.workspace);
    const { encryption } = unit.module;
    const keys = encryption === undefined ? {} : { terraform: { encryption: excerpt.take(encryption) } };
    const scratch = (0,terraform_scratch/* scratchModule */.t)(run, unit.tool, unit.env, {
        ...keys,
        ...excerpt.blocks(),
        data: { terraform_remote_state: Object.fromEntries(blocks) },
        output,
    });
    excerpt.writeValues(scratch.dir, unit.variables);
    const { all } = await (0,terraform_scratch/* evaluate */._)(scratch, 'plan-failed', `read the upstream states of ${(0,model_unit/* inWords */.r)(unit.name)}`, {
        encrypted: (0,bare/* isEncrypted */.ph)(unit),
    });
    return (0,json/* canonical */.$N)(all) === (0,json/* canonical */.$N)(readings.map(({ values }) => values?.outputs));
}

// EXTERNAL MODULE: ./src/step/identity.ts
var step_identity = __webpack_require__(5626);
// EXTERNAL MODULE: ./src/step/run.ts + 1 modules
var step_run = __webpack_require__(8806);
// EXTERNAL MODULE: ./src/commands/cleanup.ts
var cleanup = __webpack_require__(6914);
// EXTERNAL MODULE: ./src/commands/plan.ts + 1 modules
var plan = __webpack_require__(7217);
;// CONCATENATED MODULE: ./src/commands/apply.ts











/** The journal's entry for a step that has told the pull request that it is applying. */
const ANNOUNCED = 'announced';
/** `identity` is absent on the base state. */
async function apply(run, identity) {
    const graph = await (0,members/* membersOf */.lS)(run, identity?.id);
    (0,checks/* checkInputs */.sw)(run, [...graph.keys()]);
    (0,checks/* checkLocalStates */.EN)(run, [...graph.keys()], { endsWithJob: (0,cleanup/* endsWithJob */.yX)(run, identity) });
    const recording = identity && (await (0,deploy_recording/* record */.g1)(run, identity, graph, 'apply'));
    if (identity && !recording) {
        return (0,step_run/* resultOf */.Bg)(run, {
            status: 'skipped',
            skipReason: 'superseded',
            environment: (0,step_identity/* infoOf */._U)(identity),
            note: 'A later run has applied this environment.',
        });
    }
    const deployment = new deploy_deployment/* Deployment */.S(run, graph, identity, recording);
    if (identity && recording)
        (0,cleanup/* arrangeCleanup */.f9)(run, identity, recording);
    const { environment } = deployment;
    run.journal.put(ANNOUNCED, true);
    const announced = environment && run.announcer.applying(environment);
    const outcome = await applyApproved(run, deployment);
    const failure = (await deployment.settle(outcome.failure ? 'refused' : 'apply')) ?? outcome.failure;
    await announced;
    const status = outcome.units.every((unit) => unit.status === 'unchanged') ? 'unchanged' : 'applied';
    // The plans of a stack that is half applied will not come again, so there is nothing to approve by them.
    const isHalfDone = ['applied', 'failed'].every((wanted) => outcome.units.some((unit) => unit.status === wanted));
    const fingerprint = isHalfDone ? undefined : (0,approval/* fingerprintOf */.ax)(outcome.units);
    const result = (0,step_run/* resultOf */.Bg)(run, {
        ...outcome,
        status,
        ready: true,
        failure,
        fingerprint,
        environment: deployment.environment,
    });
    return identity ? (0,cleanup/* cleanUpAfter */.Tg)(run, identity, result) : result;
}
/** A stack is planned as a whole first, so that nothing is applied if any of its plans has changed. */
async function applyApproved(run, deployment) {
    const { expectedPlan } = run.options;
    if (expectedPlan === undefined || deployment.graph.size === 1)
        return { units: await applyAll(deployment, () => expectedPlan) };
    const units = await (0,plan/* planAll */.n)(deployment);
    const failure = units.find((unit) => unit.failure)?.failure;
    if (failure ?? (0,approval/* fingerprintOf */.ax)(units) !== expectedPlan.toLowerCase())
        return { units, failure: failure ?? (0,approval/* planChanged */.cW)('the stack') };
    return {
        units: await applyAll(deployment, (name) => units.find(({ directory }) => directory === name)?.plan?.fingerprint ?? null),
    };
}
function applyAll(deployment, expectedOf) {
    return deployment.each('apply', async (run, job, opened) => {
        const { unit, claim, target } = job;
        const expected = expectedOf(unit.name);
        const before = claim && run.options.deployTrigger !== undefined && !unit.terragrunt
            ? await inputsOf(run, unit)
            : undefined;
        if (before && expected === undefined && (await isUnchanged(run, job, before)))
            return 'unchanged';
        const state = await applyUnit(run, { ...job, expected }, opened);
        // The next run may start from a fresh checkout, or from this one with the files that the apply made.
        const inputs = before && state
            ? [...new Set([before, await inputsOf(run, unit)])].map((digest) => keyed(digest, state))
            : [];
        claim?.updateUnitLater((0,deploy_recording/* stateOf */.L4)(target), (recorded) => (recorded.inputs = inputs));
        return 'applied';
    });
}


/***/ }),

/***/ 6914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tg: () => (/* binding */ cleanUpAfter),
/* harmony export */   f9: () => (/* binding */ arrangeCleanup),
/* harmony export */   nY: () => (/* binding */ cleanUp),
/* harmony export */   rP: () => (/* binding */ owesCleanup),
/* harmony export */   yX: () => (/* binding */ endsWithJob)
/* harmony export */ });
/* harmony import */ var _deploy_recording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7921);
/* harmony import */ var _ledger_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4635);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2891);
/* harmony import */ var _model_runtime_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2997);
/* harmony import */ var _step_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5626);
/* harmony import */ var _step_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8806);
/* harmony import */ var _destroy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5134);







/** The journal's entry for a destroy that the step still owes. */
const OWED = 'cleanup';
/** Whether the environment is to be destroyed when the job ends, whatever happens. */
function endsWithJob({ options, host }, identity) {
    // Only a post step can clean up after the steps that follow an init.
    if (options.skipDestroy || (options.command === 'init' && !host.hasPostStep))
        return false;
    return options.cleanup === 'always' || (options.command === 'auto' && identity?.owner.kind === 'run');
}
/** Notes the destroy before anything is created, so that the post step sees to it if this step is killed. */
function arrangeCleanup(run, { id, owner }, { createdByJob }) {
    const { options, journal, log } = run;
    const isRunsOwn = options.command === 'auto' && owner.kind === 'run';
    if (options.skipDestroy || (options.cleanup === 'never' && !isRunsOwn))
        return;
    if (createdByJob || isRunsOwn)
        journal.put(OWED, true);
    else if (options.cleanup === 'always')
        log.warn(`${id} existed before this job, so cleanup leaves it.`);
}
function owesCleanup({ journal }) {
    return journal.get(OWED) === true;
}
/** Destroys now what cannot wait for the post step, or has none to wait for. */
async function cleanUpAfter(run, identity, result) {
    if (!owesCleanup(run))
        return result;
    const always = endsWithJob(run, identity);
    if (!always && !result.failure)
        run.journal.drop(OWED);
    // After a cancel the runner gives this step ten seconds, and the post step minutes.
    const canWait = run.host.hasPostStep &&
        (run.signal.aborted || (always && run.options.cleanup !== 'on-failure') || !result.failure);
    if (canWait || !owesCleanup(run))
        return result;
    const destroyed = await cleanUp((0,_model_runtime_js__WEBPACK_IMPORTED_MODULE_6__/* .uninterruptible */ .r)(run), identity);
    if (destroyed.status === 'skipped')
        return result;
    if (!destroyed.failure)
        return {
            ...result,
            ready: false,
            gone: true,
            units: result.units.map((unit) => ({ ...unit, tainted: [] })),
            note: 'The environment was then destroyed, as cleanup asks.',
        };
    if (!result.failure)
        return { ...result, status: 'failed', ready: false, failure: destroyed.failure };
    result.failure.message += `\n\nThe clean-up failed too. ${destroyed.failure.message}`;
    return result;
}
async function cleanUp(run, identity) {
    const terms = {
        wholeComponentOnly: true,
        unasked: true,
        // Since the apply, a later step may have asked to keep it, or a later run may have applied it.
        stillWanted: (record) => Promise.resolve((0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__/* .sameOwner */ .s0)(record.owner, identity.owner) && !record.skipDestroy && !(0,_deploy_recording_js__WEBPACK_IMPORTED_MODULE_0__/* .isSuperseded */ .pe)(run, record)),
    };
    const result = await (0,_destroy_js__WEBPACK_IMPORTED_MODULE_5__/* .destroy */ .z)(run, identity, terms).catch((error) => (0,_step_run_js__WEBPACK_IMPORTED_MODULE_4__/* .resultOf */ .Bg)(run, {
        status: 'failed',
        failure: (0,_model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .asFailure */ .h_)(error, 'destroy-failed'),
        environment: (0,_step_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .infoOf */ ._U)(identity, { commit: run.context.commit }),
    }));
    run.journal.drop(OWED);
    return result;
}


/***/ }),

/***/ 5134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ destroy)
});

// EXTERNAL MODULE: ./src/deploy/approval.ts
var approval = __webpack_require__(9616);
// EXTERNAL MODULE: ./src/deploy/checks.ts
var checks = __webpack_require__(1138);
// EXTERNAL MODULE: ./src/deploy/members.ts + 1 modules
var members = __webpack_require__(1489);
// EXTERNAL MODULE: ./src/deploy/recording.ts + 4 modules
var recording = __webpack_require__(7921);
// EXTERNAL MODULE: ./src/ledger/record.ts
var ledger_record = __webpack_require__(4635);
// EXTERNAL MODULE: ./src/model/failure.ts
var model_failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(7978);
// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(2960);
// EXTERNAL MODULE: ./src/model/unit.ts
var model_unit = __webpack_require__(4167);
// EXTERNAL MODULE: ./src/step/identity.ts
var step_identity = __webpack_require__(5626);
// EXTERNAL MODULE: ./src/step/run.ts + 1 modules
var step_run = __webpack_require__(8806);
// EXTERNAL MODULE: ./src/step/sites.ts
var step_sites = __webpack_require__(7926);
// EXTERNAL MODULE: ./src/step/terminal-hold.ts
var terminal_hold = __webpack_require__(9528);
// EXTERNAL MODULE: ./src/teardown/demolish.ts + 4 modules
var demolish = __webpack_require__(4413);
;// CONCATENATED MODULE: ./src/teardown/held-states.ts



/** Whether a folder's isolated state is this recorded unit's. */
function namesUnit(run, site, { store, record }, unit) {
    if (!site.namesState || run.stores.of(site) !== store)
        return false;
    try {
        return (0,recording/* stateOf */.L4)((0,members/* targetOf */.$r)(run, site, record.id)) === unit.state;
    }
    catch (error) {
        // A folder that can no longer be isolated must not keep its recorded units alive.
        if (error instanceof model_failure/* Failure */.HR)
            return false;
        throw error;
    }
}
/** A sentence on each state of these folders that is in a record which the destroy may not take. */
function heldElsewhere(run, { id, repository, component }, sites, { holdings }, orders) {
    return holdings.flatMap((holding) => {
        const { record } = holding;
        const order = orders.find((found) => found.record === record);
        const left = record.units.filter((unit) => unit.applied && !order?.takes(unit));
        const holder = record.repository === repository
            ? `the component "${record.component}", and this step is for "${component}". To destroy it, set component to that.`
            : `the repository ${record.repository}, and this is ${repository}. If the repository was renamed, destroy it with the ` +
                `command line and GITHUB_REPOSITORY set to the old name. If not, give each repository its own state-prefix.`;
        return sites
            .filter((site) => left.some((unit) => namesUnit(run, site, holding, unit)))
            .map((site) => `${(0,members/* targetOf */.$r)(run, site, id).location} was not destroyed: it belongs to ${holder}`);
    });
}

// EXTERNAL MODULE: ./src/step/provisioners.ts
var provisioners = __webpack_require__(5509);
;// CONCATENATED MODULE: ./src/teardown/outcome.ts




/** What a destroy that got to its units has to say. It may have taken only some of a record's. */
function outcomeOf(run, { orders, holdings }, units, failure) {
    // A component has a record in each of its stores, and some of those may have no order.
    const left = holdings.flatMap(({ store, record }) => {
        const ofComponent = orders.filter((order) => order.record.component === record.component);
        if (ofComponent.length === 0)
            return [];
        const order = ofComponent.find((found) => found.store === store);
        return record.units.flatMap((unit) => (order?.takes(unit) ? [] : (0,model_unit/* inWords */.r)(unit.directory)));
    });
    const taken = (0,provisioners/* some */.zN)(units.map(({ directory }) => (0,model_unit/* inWords */.r)(directory)));
    const result = (0,step_run/* resultOf */.Bg)(run, {
        status: units.every(({ status }) => status === 'absent') ? 'absent' : 'destroyed',
        units,
        failure,
        note: left.length > 0 ? `This was for ${taken} only. The environment still has ${(0,provisioners/* some */.zN)(left)}.` : undefined,
    });
    return { ...result, gone: !result.failure && left.length === 0 };
}
/** A destroy may take several components, each with a comment and a deployment. The step's result is for `own`. */
async function announceOthers(run, { orders, holdings }, units, own) {
    for (const [component, record] of new Map(orders.map(({ record }) => [record.component, record]))) {
        const its = units.filter((unit) => unit.component === component);
        if (component === own || its.length === 0)
            continue;
        const result = outcomeOf(run, { orders: orders.filter((order) => order.record.component === component), holdings }, its);
        // A unit is skipped when one of another component could not be destroyed, and then it is as it was.
        if (!result.failure && its.some(({ status }) => status === 'skipped'))
            continue;
        const environment = (0,step_identity/* infoOf */._U)(record, { commit: record.commit });
        await run.announcer.finished({ ...result, environment, isStack: its.length > 1 });
    }
}

// EXTERNAL MODULE: ./src/teardown/holdings.ts
var teardown_holdings = __webpack_require__(8634);
;// CONCATENATED MODULE: ./src/commands/destroy.ts

















async function destroy(run, identity, terms = {}) {
    const { options } = run;
    const sites = await (0,step_sites/* storeSitesOf */.To)(run, identity.id);
    for (const { dir } of sites)
        await run.leases.removeLeftovers(dir);
    const found = await (0,teardown_holdings/* survey */.Fr)(run, sites, { id: identity.id });
    const orders = await ordersFor(run, identity, sites, found, terms);
    const own = orders.find(({ record }) => record.component === identity.component) ?? orders[0];
    // The comment to update is the one that the apply wrote.
    const environment = (0,step_identity/* infoOf */._U)({
        ...identity,
        component: own?.record.component ?? identity.component,
        pullRequest: own?.record.pullRequest ?? identity.pullRequest,
    }, { commit: own?.record.commit });
    const held = heldElsewhere(run, identity, sites, found, orders);
    const leaveFolders = async () => {
        if (!options.dryRun)
            for (const site of sites)
                await (0,terminal_hold/* endTerminalHold */.P)(run, site, identity.id);
    };
    const absent = async () => {
        if (held.length > 0)
            throw new model_failure/* Failure */.HR('not-isolated', held.join('\n'));
        await leaveFolders();
        return (0,step_run/* resultOf */.Bg)(run, {
            status: 'absent',
            environment,
            dryRun: options.dryRun,
            units: sites.map((site) => absentUnit(run, site, identity.id)),
        });
    };
    if (orders.length === 0) {
        if (!options.dryRun)
            await (0,teardown_holdings/* removeEmptyEntries */.Q8)(run, found.empty.filter(({ name }) => name === (0,ledger_record/* recordName */.xD)(identity)));
        return absent();
    }
    if (options.skipDestroy)
        return keep(run, orders.filter((order) => !isForeign(order, identity)), environment);
    if (options.dryRun)
        return (0,step_run/* resultOf */.Bg)(run, { status: 'planned', dryRun: true, environment, units: await rehearse(run, orders) });
    if (!terms.unasked)
        await (0,approval/* confirmed */.qF)(run, `Destroy the environment ${identity.id} (${orders.flatMap((order) => order.record.units.filter((unit) => order.takes(unit)).map(({ directory }) => (0,model_unit/* inWords */.r)(directory))).join(', ')})?`);
    const holdings = found.holdings.filter(({ record }) => record.repository === identity.repository);
    const { units, spared, failure } = await (0,demolish/* demolish */.C)(run, orders, {
        holdings,
        stillWanted: terms.stillWanted ?? (() => Promise.resolve(true)),
    });
    if (units.length === 0 && spared.length > 0) {
        const skipReason = spared.some(({ record }) => record.skipDestroy) ? 'kept' : 'superseded';
        const note = skipReason === 'kept'
            ? 'Its last apply set skip-destroy.'
            : 'The environment is in use again, or belongs to another owner.';
        return (0,step_run/* resultOf */.Bg)(run, { status: 'skipped', skipReason, note, environment, failure });
    }
    if (units.length === 0 && !failure)
        return absent();
    if (held.length > 0 && !failure && units.every(({ status }) => status === 'absent'))
        return absent();
    for (const problem of held)
        run.log.warn(problem);
    if (held.length === 0 && units.every((unit) => !unit.failure))
        await leaveFolders();
    const trouble = failure ?? (units.some((unit) => unit.failure) ? undefined : (0,teardown_holdings/* leftElsewhere */.Ix)(found, orders));
    const result = { ...outcomeOf(run, { orders, holdings }, units, trouble), environment };
    await announceOthers(run, { orders, holdings }, units, environment.component);
    return result;
}
/** This component's record; unless a component is named, also this ID's units in the folders at hand. */
async function ordersFor(run, identity, sites, found, terms) {
    const unreadable = found.unreadable.find(({ name }) => name === (0,ledger_record/* recordName */.xD)(identity));
    if (unreadable)
        throw new model_failure/* Failure */.HR('ledger-failed', unreadable.problem);
    for (const { problem } of found.unreadable)
        run.log.warn(problem);
    const atHand = run.options.component === undefined && !terms.wholeComponentOnly ? sites : [];
    const orders = found.holdings.flatMap((holding) => {
        const { repository, component, units } = holding.record;
        // A folder that was renamed still names the same state.
        const takes = (unit) => component === identity.component ||
            atHand.some((site) => site.name === unit.directory || namesUnit(run, site, holding, unit));
        return repository === identity.repository && (component === identity.component || units.some(takes))
            ? [{ ...holding, takes }]
            : [];
    });
    const foreign = orders.find((order) => isForeign(order, identity));
    if (foreign && !terms.stillWanted) {
        throw new model_failure/* Failure */.HR('not-isolated', `The environment ${identity.id} belongs to ${(0,ledger_record/* describeOwner */.$S)(foreign.record.owner)}, and this step is for ${(0,ledger_record/* describeOwner */.$S)(identity.owner)}. Set pull-request to destroy it all the same.`);
    }
    // It may be these folders' record under an earlier component's name, so "absent" could be untrue.
    const doubtful = found.unreadable.find(({ name }) => (0,ledger_record/* isNameOf */.b_)(name, identity));
    if (doubtful && orders.length === 0 && atHand.length > 0)
        throw new model_failure/* Failure */.HR('ledger-failed', doubtful.problem);
    if (orders.length > 0 || terms.wholeComponentOnly)
        return orders;
    const madeUp = await unrecorded(run, identity, sites, found);
    // The state is there, and may be that record's.
    if (madeUp.length > 0 && found.unreadable[0])
        throw new model_failure/* Failure */.HR('ledger-failed', found.unreadable[0].problem);
    return madeUp;
}
function isForeign({ record }, { owner }) {
    return (record.owner.kind === 'pull-request' && owner.kind === 'pull-request' && !(0,ledger_record/* sameOwner */.s0)(record.owner, owner));
}
/** States at this environment's addresses that no record holds, such as those made after `mayfly isolate`. */
async function unrecorded(run, identity, sites, { holdings }) {
    const orders = new Map();
    await (0,step_sites/* forEach */.jJ)(run, sites, async (_run, site) => {
        const store = run.stores.of(site);
        // Where init writes, looking for a state would create it.
        if (!site.namesState || store.backend.initWrites)
            return;
        const target = (0,members/* targetOf */.$r)(run, site, identity.id);
        if (holdings.some((holding) => holding.store === store && holding.record.units.some(({ state }) => state === (0,recording/* stateOf */.L4)(target))))
            return;
        const tool = await site.tool();
        if (!(await store.state(target, { tool, env: site.env }, 'destroy-failed').exists()))
            return;
        const order = orders.get(store.name) ?? {
            store,
            record: (0,recording/* newRecord */.Mx)(identity),
            takes: () => true,
            unrecorded: true,
        };
        order.record.units.push((0,recording/* newUnit */.ZL)({ ...site, tool }, target));
        orders.set(store.name, order);
    });
    return [...orders.values()];
}
function absentUnit(run, site, id) {
    return {
        ...(0,model_result/* unitResult */.i)(site.name, 'absent'),
        stateLocation: site.namesState ? (0,members/* targetOf */.$r)(run, site, id).location : run.stores.of(site).name,
    };
}
async function keep(run, orders, environment) {
    (0,checks/* warnOfKeptLocalStates */.Hx)(run, orders.map(({ store }) => store));
    for (const { store, record, unrecorded: madeUp } of orders) {
        if (!madeUp && !run.options.dryRun)
            await store.ledger.update((0,ledger_record/* recordName */.xD)(record), (current) => current && { ...current, skipDestroy: true });
    }
    return (0,step_run/* resultOf */.Bg)(run, {
        status: 'skipped',
        skipReason: 'kept',
        note: 'skip-destroy keeps the environment.',
        environment,
    });
}
/** What a destroy would take, read from the states alone. */
function rehearse(run, orders) {
    const units = orders.flatMap((order) => order.record.units.filter((unit) => order.takes(unit)).map((unit) => ({ order, unit })));
    return (0,step_sites/* forEach */.jJ)(run, units, async (_run, { order, unit }) => {
        const { target } = (0,teardown_holdings/* verified */.zr)(order, unit);
        const opener = await order.store.opener();
        const result = {
            ...(0,model_result/* unitResult */.i)(unit.directory, 'planned'),
            dependsOn: unit.after,
            stateLocation: target.location,
        };
        const state = await order.store
            .state(target, opener, 'destroy-failed')
            .pull()
            .catch((0,model_failure/* orElse */.NW)(({ message }) => void run.log.warn(message)));
        const resources = (state?.instances ?? []).map(({ address }) => ({ address, action: 'destroy' }));
        return state
            ? {
                ...result,
                plan: {
                    changes: resources.length > 0,
                    counts: { ...plan/* NO_COUNTS */.l, destroy: resources.length },
                    resources,
                    changedOutputs: [],
                },
            }
            : result;
    });
}


/***/ }),

/***/ 7217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ plan),
  n: () => (/* binding */ planAll)
});

// EXTERNAL MODULE: ./src/deploy/approval.ts
var approval = __webpack_require__(9616);
// EXTERNAL MODULE: ./src/deploy/checks.ts
var checks = __webpack_require__(1138);
// EXTERNAL MODULE: ./src/deploy/deployment.ts + 1 modules
var deploy_deployment = __webpack_require__(9935);
// EXTERNAL MODULE: ./src/deploy/members.ts + 1 modules
var members = __webpack_require__(1489);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/unit.ts
var model_unit = __webpack_require__(4167);
// EXTERNAL MODULE: ./src/step/initialise.ts + 4 modules
var initialise = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/step/provisioners.ts
var provisioners = __webpack_require__(5509);
// EXTERNAL MODULE: ./src/terraform/failures.ts
var failures = __webpack_require__(1629);
// EXTERNAL MODULE: ./src/deploy/planning.ts
var planning = __webpack_require__(7690);
// EXTERNAL MODULE: ./src/deploy/recording.ts + 4 modules
var recording = __webpack_require__(7921);
// EXTERNAL MODULE: ./src/deploy/settle.ts
var settle = __webpack_require__(7548);
;// CONCATENATED MODULE: ./src/deploy/plan-unit.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});









/** Initialises and plans one unit. It changes no state. */
async function planUnit(run, job, onOpen) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { options, log } = run;
        const { unit, result } = job;
        const replace = options.replace.filter((address) => (0,checks/* mayHold */.BV)(unit, address));
        if (replace.length > 0 && !(0,planning/* hasReplaceFlag */.D)(job)) {
            throw new failure/* Failure */.HR('bad-input', `A plan with replace needs Terraform 0.15.2 or later, and ${(0,model_unit/* inWords */.r)(unit.name)} uses ${unit.tool.version}. An apply works, by tainting.`);
        }
        const open = __addDisposableResource(env_1, await (0,initialise/* initialise */.Y)(run, job, 'plan'), true);
        onOpen(open);
        (0,checks/* warnOfModule */.E5)(run, open);
        const state = await open.engine.state().catch((0,failures/* during */.iW)('plan-failed'));
        result.isNew = (0,settle/* isBlank */.z)(state);
        const lost = (0,provisioners/* warningOfLost */.M$)(unit.name, job.claim?.unit((0,recording/* stateOf */.L4)(job.target))?.creating ?? [], state?.instances ?? []);
        if (lost)
            log.warn(lost);
        const { plan } = await (0,planning/* checkedPlan */.b5)(run, job, open, replace, run.signal);
        if (result.tainted.length > 0 && options.onTainted !== 'replace') {
            const outcome = options.onTainted === 'fail' ? 'stop' : 'keep it, and not replace it as this plan shows';
            log.warn(`${(0,provisioners/* some */.zN)(result.tainted)} in ${(0,model_unit/* inWords */.r)(unit.name)} is tainted. With on-tainted set to "${options.onTainted}", an apply will ${outcome}.`);
        }
        (0,planning/* warnOfSkippedCleanUp */.cx)(run, open, plan, result.tainted);
        await open.terragrunt?.conclude();
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

// EXTERNAL MODULE: ./src/step/run.ts + 1 modules
var step_run = __webpack_require__(8806);
;// CONCATENATED MODULE: ./src/commands/plan.ts







function planAll(deployment) {
    return deployment.each('plan', async (run, job, opened) => {
        await planUnit(run, job, opened);
        return 'planned';
    });
}
/** `identity` is absent on the base state. */
async function plan(run, identity) {
    const graph = await (0,members/* membersOf */.lS)(run, identity?.id);
    (0,checks/* checkInputs */.sw)(run, [...graph.keys()]);
    const deployment = new deploy_deployment/* Deployment */.S(run, graph, identity, identity && (await (0,recording/* record */.g1)(run, identity, graph, 'plan')));
    const units = await planAll(deployment);
    const failure = await deployment.settle('plan');
    return (0,step_run/* resultOf */.Bg)(run, {
        status: 'planned',
        units,
        failure,
        environment: deployment.environment,
        fingerprint: (0,approval/* fingerprintOf */.ax)(units),
    });
}


/***/ }),

/***/ 1066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ STEP_NOTE),
  Q: () => (/* binding */ readGiven),
  runStep: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: ./src/hcl/assignments.ts + 3 modules
var assignments = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/isolation/environment-id.ts
var environment_id = __webpack_require__(1959);
// EXTERNAL MODULE: ./src/journal/journal.ts
var journal_journal = __webpack_require__(4896);
// EXTERNAL MODULE: ./src/model/failure.ts
var model_failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/unit.ts
var unit = __webpack_require__(4167);
// EXTERNAL MODULE: ./src/stack/folders.ts + 1 modules
var stack_folders = __webpack_require__(6708);
// EXTERNAL MODULE: ./src/step/cancellation.ts
var cancellation = __webpack_require__(7247);
// EXTERNAL MODULE: ./src/step/forks.ts
var forks = __webpack_require__(4327);
// EXTERNAL MODULE: ./src/step/identity.ts
var step_identity = __webpack_require__(5626);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/step/plan-files.ts



const NONE = { textFile: undefined, jsonFile: undefined };
/**
 * A plan's JSON has its secrets in the clear, so its files lie in the journal and go with it. This moves out those
 * whose paths the host is about to publish.
 */
function keepingPlanFiles(host, result) {
    const units = result.units.map((unit) => unit.plan?.textFile === undefined
        ? unit
        : { ...unit, plan: { ...unit.plan, ...(host.publishesOutputs ? moved(host, unit.plan) : NONE) } });
    return { ...result, units };
}
function moved({ temp, log }, { textFile, jsonFile }) {
    try {
        const dir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temp, 'mayfly-plan-'));
        const move = (file) => {
            const kept = (0,external_node_path_.join)(dir, (0,external_node_path_.basename)(file));
            (0,external_node_fs_.renameSync)(file, kept);
            return kept;
        };
        return { textFile: textFile && move(textFile), jsonFile: jsonFile && move(jsonFile) };
    }
    catch (error) {
        // The apply is done, and its result matters more.
        log.warn(`plan-text-file and plan-json-file could not be written: ${(0,model_failure/* messageOf */.bD)(error)}`);
        return NONE;
    }
}

// EXTERNAL MODULE: ./src/step/run.ts + 1 modules
var step_run = __webpack_require__(8806);
// EXTERNAL MODULE: ./src/commands/apply.ts + 3 modules
var apply = __webpack_require__(3245);
// EXTERNAL MODULE: ./src/deploy/recording.ts + 4 modules
var deploy_recording = __webpack_require__(7921);
// EXTERNAL MODULE: ./src/ledger/record.ts
var ledger_record = __webpack_require__(4635);
// EXTERNAL MODULE: ./src/ledger/holders.ts
var ledger_holders = __webpack_require__(2746);
;// CONCATENATED MODULE: ./src/teardown/fate.ts

function hasLabel(labels, label) {
    return labels.some((name) => name.toLowerCase() === label.toLowerCase());
}
async function standingOf({ owner, holders }, owners, keepLabel) {
    for (const holder of holders.filter(({ activity }) => activity !== 'plan')) {
        if ((await (0,ledger_holders/* livenessOf */.l8)(holder, owners)) !== 'ended')
            return { kind: 'busy', why: (0,ledger_holders/* describeHolder */.sG)(holder) };
    }
    if (owner.kind === 'none')
        return { kind: 'alive', why: 'it has no owner that could end' };
    const unknown = (why) => ({
        kind: 'unknown',
        why: `its owner could not be looked up: ${why}`,
    });
    if (owner.kind === 'run') {
        const run = await owners.run(owner.id);
        if (!run.known)
            return unknown(run.why);
        return run.value.ended
            ? { kind: 'ended', why: 'its run has ended' }
            : { kind: 'alive', why: 'its run is going on' };
    }
    const pullRequest = await owners.pullRequest(owner.number);
    if (!pullRequest.known)
        return unknown(pullRequest.why);
    if (hasLabel(pullRequest.value.labels, keepLabel))
        return { kind: 'kept', why: `its pull request has the label ${keepLabel}` };
    return pullRequest.value.state === 'closed'
        ? { kind: 'ended', why: 'its pull request is closed' }
        : { kind: 'alive', why: 'its pull request is open' };
}
function fateOf({ expires, skipDestroy }, { kind, why }, now) {
    if (kind !== 'ended' && kind !== 'alive')
        return { action: 'keep', why };
    if (kind === 'ended' && !skipDestroy)
        return { action: 'destroy', why };
    if (expires !== undefined && new Date(expires) <= now)
        return { action: 'destroy', why: 'its time is up' };
    return {
        action: 'keep',
        why: kind === 'ended' ? `skip-destroy keeps it${expires ? ' until its time is up' : ''}` : why,
    };
}

// EXTERNAL MODULE: ./src/commands/destroy.ts + 2 modules
var destroy = __webpack_require__(5134);
;// CONCATENATED MODULE: ./src/commands/auto.ts








/** What a pull request in this state asks of its environment. */
function wishOf({ state, labels }, { requireLabel, keepLabel }) {
    const isLabelled = requireLabel === undefined || hasLabel(labels, requireLabel);
    if (state === 'open' && isLabelled)
        return 'up';
    if (hasLabel(labels, keepLabel))
        return 'kept';
    return state === 'closed' ? 'closed' : 'label-missing';
}
/** Makes the environment match its owner as that is now: events come late, twice, or out of order. */
async function auto(run, identity) {
    const { owner } = identity;
    const { context, options } = run;
    const number = identity.pullRequest;
    const skipped = (skipReason, note) => (0,step_run/* resultOf */.Bg)(run, { status: 'skipped', skipReason, note, environment: (0,step_identity/* infoOf */._U)(identity) });
    const isClosing = context.event?.name.startsWith('pull_request') && context.event.action === 'closed';
    if (isClosing && (owner.kind !== 'pull-request' || context.pullRequest?.number !== number)) {
        const note = 'auto never applies on a closed event, and the closed pull request does not own this environment.';
        return skipped(owner.kind === 'run' ? 'superseded' : 'kept', note);
    }
    // The owner of a run's environment is no pull request, but the label still decides whether it is made.
    if (number === undefined || (owner.kind !== 'pull-request' && options.requireLabel === undefined))
        return (0,apply/* apply */.B)(run, identity);
    const fromEvent = context.pullRequest?.number === number && !context.pullRequest.partial ? context.pullRequest : undefined;
    const live = await liveWish(run, number);
    if (!live && !fromEvent && options.requireLabel !== undefined)
        return skipped('label-missing', `The labels of pull request ${number} are not known.`);
    const wish = live ?? (fromEvent ? wishOf(fromEvent, options) : 'up');
    if (owner.kind !== 'pull-request') {
        return wish === 'up'
            ? (0,apply/* apply */.B)(run, identity)
            : skipped('label-missing', `Pull request ${number} is not open with the label ${options.requireLabel}.`);
    }
    if (wish === 'kept')
        return skipped('kept', `Pull request ${number} has the label ${options.keepLabel}.`);
    if (wish !== 'up') {
        const result = await takeDown(run, identity, number);
        const note = `Pull request ${number} ${wish === 'closed' ? 'is closed' : `lacks the label ${options.requireLabel}`}.`;
        return wish === 'label-missing' && result.status === 'absent'
            ? skipped(wish, note)
            : { ...result, note: result.note ?? note };
    }
    if (isClosing)
        return skipped('superseded', `Pull request ${number} has been reopened since this event.`);
    const applied = await (0,apply/* apply */.B)(run, identity);
    const after = run.signal.aborted || applied.status === 'skipped' ? undefined : await liveWish(run, number);
    if (after !== 'closed' && after !== 'label-missing')
        return applied;
    const result = await takeDown(run, identity, number).catch((error) => (0,step_run/* resultOf */.Bg)(run, {
        status: 'failed',
        environment: applied.environment,
        failure: (0,model_failure/* asFailure */.h_)(error, 'destroy-failed'),
    }));
    if (result.status === 'skipped')
        return applied;
    if (applied.failure)
        run.log.warn(applied.failure.message);
    return {
        ...result,
        note: `Pull request ${number} ${after === 'closed' ? 'was closed' : 'lost its label'} during the apply.`,
    };
}
async function liveWish(run, number) {
    const live = await run.owners.pullRequest(number);
    if (live.known)
        return wishOf(live.value, run.options);
    run.log.warn(`GitHub could not be asked about pull request ${number}, so auto goes by the event: ${live.why}`);
    return undefined;
}
function takeDown(run, identity, number) {
    const stillWanted = async (record) => {
        if (record.skipDestroy || (record.status !== 'planned' && !(0,ledger_record/* sameOwner */.s0)(record.owner, identity.owner)))
            return false;
        // We may have waited for another run, and the pull request may have been reopened meanwhile.
        const wish = await liveWish(run, number);
        return wish ? wish === 'closed' || wish === 'label-missing' : !(0,deploy_recording/* isSuperseded */.pe)(run, record);
    };
    return (0,destroy/* destroy */.z)(run, identity, { stillWanted });
}

// EXTERNAL MODULE: ./src/commands/cleanup.ts
var cleanup = __webpack_require__(6914);
// EXTERNAL MODULE: ./src/commands/failed.ts
var failed = __webpack_require__(2061);
// EXTERNAL MODULE: ./src/deploy/checks.ts
var checks = __webpack_require__(1138);
// EXTERNAL MODULE: ./src/deploy/deployment.ts + 1 modules
var deploy_deployment = __webpack_require__(9935);
// EXTERNAL MODULE: ./src/deploy/members.ts + 1 modules
var members = __webpack_require__(1489);
// EXTERNAL MODULE: ./src/deploy/unit-record.ts
var unit_record = __webpack_require__(539);
;// CONCATENATED MODULE: ./src/deploy/visit.ts

/**
 * An `init` of units that are applied joins their record, where it has not been told otherwise. So one folder can
 * be opened without leaving its stack, and a pull request's environment from a laptop.
 */
async function asVisitor(run, identity, members) {
    const { options, context } = run;
    if (options.cleanup !== 'never')
        return identity;
    const listings = new Map();
    const holders = [];
    for (const { unit, target } of members) {
        const store = (0,deploy_recording/* storeOf */.xX)(run, unit);
        const records = listings.get(store) ?? (await store.ledger.list(identity)).records;
        listings.set(store, records);
        holders.push(records.find(({ units }) => units.some(({ state, applied }) => applied && state === (0,deploy_recording/* stateOf */.L4)(target))));
    }
    const [record] = holders;
    if (!record || holders.some((other) => other?.component !== record.component))
        return identity;
    const namesNoOwner = !context.run && options.owner === undefined && identity.owner.kind === 'none';
    return {
        ...identity,
        component: options.component === undefined ? record.component : identity.component,
        ...(namesNoOwner && { owner: record.owner, pullRequest: record.pullRequest }),
    };
}

// EXTERNAL MODULE: ./src/step/initialise.ts + 4 modules
var initialise = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/step/terminal-hold.ts
var terminal_hold = __webpack_require__(9528);
;// CONCATENATED MODULE: ./src/commands/init.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});











/** Sets the folders up for the job's own `terraform` steps. Those may create things, so it records as an apply does. */
async function init(run, given) {
    const graph = await (0,members/* membersOf */.lS)(run, given?.id);
    (0,checks/* checkInputs */.sw)(run, [...graph.keys()]);
    (0,checks/* checkLocalStates */.EN)(run, [...graph.keys()], { endsWithJob: (0,cleanup/* endsWithJob */.yX)(run, given) });
    const identity = given && (await asVisitor(run, given, [...graph.keys()]));
    const recording = identity && (await (0,deploy_recording/* record */.g1)(run, identity, graph, 'apply'));
    const deployment = new deploy_deployment/* Deployment */.S(run, graph, identity, recording);
    if (identity && recording && run.options.cleanup === 'always') {
        if (run.host.hasPostStep)
            (0,cleanup/* arrangeCleanup */.f9)(run, identity, recording);
        else
            run.log.warn('On the command line nothing runs when the job ends, so cleanup has no effect on init.');
    }
    const units = await deployment.each('init', async (own, job, opened) => {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const noteHold = identity && (0,terminal_hold/* beforeTerminalHold */.t)(own, job.unit.dir, identity.id);
            const open = __addDisposableResource(env_1, await (0,initialise/* initialise */.Y)(own, job, 'init'), true);
            noteHold?.();
            opened(open);
            (0,checks/* warnOfModule */.E5)(own, open);
            if (identity)
                (0,checks/* warnOfLaterInit */.my)(own, job.unit);
            if (job.claim)
                await new unit_record/* UnitRecord */.m(own, job, job.claim, open).beforeOwnSteps();
            return 'ok';
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = __disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    });
    for (const folder of new Set([...graph.keys()].map(({ unit }) => (0,external_node_path_.dirname)(unit.tool.path))))
        run.host.addPath(folder);
    const failure = await deployment.settle('apply');
    const note = run.host.hasPostStep
        ? 'Until the job ends, terraform in these folders works on the states named here.'
        : 'terraform in these folders now works on the states named here, until you destroy the environment. To leave it sooner, delete the *_mayfly* files and .terraform.';
    return (0,step_run/* resultOf */.Bg)(run, { status: 'ok', units, failure, note, environment: deployment.environment });
}

// EXTERNAL MODULE: ./src/backends/index.ts + 16 modules
var backends = __webpack_require__(5180);
// EXTERNAL MODULE: ./src/hcl/expression.ts
var expression = __webpack_require__(4793);
// EXTERNAL MODULE: ./src/hcl/tree.ts
var hcl_tree = __webpack_require__(5439);
// EXTERNAL MODULE: ./src/isolation/addresses.ts
var addresses = __webpack_require__(3876);
// EXTERNAL MODULE: ./src/isolation/own-files.ts
var own_files = __webpack_require__(2814);
// EXTERNAL MODULE: ./src/isolation/reader-override.ts
var reader_override = __webpack_require__(610);
// EXTERNAL MODULE: ./src/isolation/readers.ts
var readers = __webpack_require__(5284);
// EXTERNAL MODULE: ./src/isolation/target.ts
var target = __webpack_require__(4111);
// EXTERNAL MODULE: ./src/model/address.ts
var model_address = __webpack_require__(6305);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(2960);
// EXTERNAL MODULE: ./src/step/sites.ts
var step_sites = __webpack_require__(7926);
// EXTERNAL MODULE: ./src/terraform/backend-config.ts
var backend_config = __webpack_require__(4439);
// EXTERNAL MODULE: ./src/terragrunt/config.ts
var terragrunt_config = __webpack_require__(2552);
// EXTERNAL MODULE: ./src/units/site.ts
var site = __webpack_require__(5364);
;// CONCATENATED MODULE: ./src/commands/isolate.ts





















const isOurs = (name) => (0,own_files/* isOwnFile */.Z4)(name, 'isolate') || (0,own_files/* isTemporaryFile */.an)(name);
/** Writes override files for someone else's Terraform, and leaves them. It starts nothing and asks no store. */
async function isolate(run, request) {
    const id = (0,environment_id/* environmentId */.X)(request.id);
    const sites = [];
    for (const folder of await (0,step_sites/* preparedFolders */.lk)(run, id, { offline: true })) {
        if ((0,terragrunt_config/* isTerragrunt */.L1)(folder.dir)) {
            throw new model_failure/* Failure */.HR('not-isolated', `${(0,unit/* asSubject */.B)(folder.name)} is a Terragrunt unit, whose backend flags and dependencies pass override files by. Use plan or apply.`);
        }
        sites.push(await (0,site/* readSite */.Us)(run, folder, { ignore: isOurs, offline: true }));
    }
    const units = [];
    for (const site of sites)
        units.push(await isolateSite(run, site, { ...request, id }));
    const note = 'Run terraform init next: with -reconfigure if it asks, and never with -migrate-state. Nothing guards or records what runs from here on, so no sweep will find this environment.';
    return (0,step_run/* resultOf */.Bg)(run, {
        status: 'ok',
        units,
        note,
        environment: { id, component: sites.map(({ name }) => name).join(', ') },
    });
}
async function isolateSite(run, site, { id, data, exclude }) {
    const { options, log, context } = run;
    const namespace = { id, prefix: options.statePrefix };
    const { copy } = (0,target/* isolatedTarget */.Bv)(site.base, namespace, { keepWorkspace: false });
    // No workspace can be selected for a Terraform that we do not start.
    const address = copy?.plain ?? copy?.standalone;
    if (!address)
        throw new model_failure/* Failure */.HR('not-isolated', `On the ${site.base.type} backend an isolated state needs a workspace, which override files cannot select. Use mayfly init.`);
    const tree = await (0,hcl_tree/* readTree */.Z)(site.module, { tool: options.tool, ignore: isOurs });
    const policy = { mode: 'all', exclude: data ? exclude : [], copies: new Map() };
    const settings = {
        ...(0,readers/* readerSettings */.Vh)({ ...site, tree }, policy, { ...namespace, alias: '' }),
        always: backends/* BACKENDS */.A7.map(({ type }) => type),
    };
    (0,checks/* warnOfLaterInit */.my)(run, site);
    if (data)
        (0,checks/* warnOfUnusedExclusions */.Lq)({ ...run, options: { ...options, remoteStateExclude: exclude } }, [tree]);
    // Credentials that the block itself has are in the checkout already. Those that we were given stay out of it.
    const wanted = (0,model_address/* forTerraform */.iq)(address.settings);
    const given = (0,addresses/* secretSettingsOf */.bH)(address).filter((name) => name in wanted && (0,json/* canonical */.$N)(site.module.backend?.settings[name]) !== (0,json/* canonical */.$N)(wanted[name]));
    if (given.length > 0)
        log.warn(`${given.join(', ')} is not written into the override file. Pass it to terraform init ${address.type === 'cloud' ? 'in a TF_TOKEN_ variable' : 'with -backend-config'}.`);
    const backend = { terraform: (0,backend_config/* backendBlock */.Y9)(address.type, (0,json/* omit */.cJ)(wanted, given)) };
    for (const module of new Map(tree.map((node) => [node.module.dir, node.module])).values()) {
        const readers = data
            ? (0,reader_override/* readerOverride */.Ae)(module, (0,expression/* literal */.eu)(JSON.parse(JSON.stringify(settings))), {
                standalone: true,
            })
            : undefined;
        const content = {
            ...(module.dir === site.dir ? backend : {}),
            ...(readers ? { data: readers.data } : {}),
        };
        await run.leases.removeLeftovers(module.dir);
        if (Object.keys(content).length === 0)
            (0,own_files/* removeOwnFile */.dS)(module.dir, 'isolate');
        else
            log.info(`Wrote ${(0,external_node_path_.relative)(context.cwd, (0,own_files/* writeOwnFile */.OP)(module.dir, 'isolate', (0,reader_override/* overrideFile */.ng)(content).text))}`);
    }
    return { ...(0,model_result/* unitResult */.i)(site.name, 'ok'), stateLocation: (0,backends/* locationOf */.hD)(address) };
}

// EXTERNAL MODULE: ./src/teardown/holdings.ts
var teardown_holdings = __webpack_require__(8634);
;// CONCATENATED MODULE: ./src/commands/list.ts






async function listEnvironments(run) {
    const { options, context } = run;
    const id = options.environmentId === undefined ? undefined : (0,environment_id/* environmentId */.X)(options.environmentId);
    const found = await (0,teardown_holdings/* survey */.Fr)(run, await (0,step_sites/* storeSitesOf */.To)(run, id), { repository: context.repository, id });
    const byName = new Map();
    for (const holding of found.holdings.filter(({ record }) => (options.component ?? record.component) === record.component)) {
        const { record } = holding;
        const row = { ...(0,step_identity/* infoOf */._U)(record, record), status: record.status, updated: record.updated, directories: [] };
        const entry = byName.get((0,ledger_record/* recordName */.xD)(record)) ?? { row, holdings: [] };
        if (record.status !== 'ready')
            entry.row.status = record.status;
        entry.row.directories = [
            ...new Set([
                ...entry.row.directories,
                ...record.units.toSorted((a, b) => a.order - b.order).map(({ directory }) => directory),
            ]),
        ];
        entry.holdings.push(holding);
        byName.set((0,ledger_record/* recordName */.xD)(record), entry);
    }
    const listed = [...byName.values()];
    for (const { id: ofId, problem } of found.unreadable) {
        run.log.warn(problem);
        listed.push({ row: { id: ofId, component: '', status: 'unreadable', directories: [] }, holdings: [] });
    }
    const key = ({ row }) => `${row.id} ${row.component}`;
    return { listed: listed.sort((a, b) => key(a).localeCompare(key(b), 'en', { numeric: true })), found };
}
async function list(run) {
    const { listed } = await listEnvironments(run);
    return (0,step_run/* resultOf */.Bg)(run, { status: 'ok', environments: listed.map(({ row }) => row) });
}

// EXTERNAL MODULE: ./src/deploy/settle.ts
var settle = __webpack_require__(7548);
// EXTERNAL MODULE: ./src/step/provisioners.ts
var provisioners = __webpack_require__(5509);
// EXTERNAL MODULE: ./src/units/variables.ts
var units_variables = __webpack_require__(3394);
;// CONCATENATED MODULE: ./src/commands/output.ts











/** Reads the outputs from the states, with no init of the modules. `identity` is absent on the base state. */
async function output(run, identity) {
    const sites = await (0,step_sites/* sitesOf */.Yc)(run, identity?.id);
    const { holdings } = identity ? await (0,teardown_holdings/* survey */.Fr)(run, sites, { id: identity.id }) : { holdings: [] };
    const found = await (0,step_sites/* forEach */.jJ)(run, sites, async (own, site) => {
        const [target, store, tool] = [(0,members/* targetOf */.$r)(own, site, identity?.id), run.stores.of(site), await site.tool()];
        const record = holdings.find((holding) => holding.store === store && holding.record.units.some(({ state }) => state === (0,deploy_recording/* stateOf */.L4)(target)))?.record;
        if (record && record.repository !== run.context.repository) {
            throw new model_failure/* Failure */.HR('not-isolated', `${target.location} belongs to an environment of the repository ${record.repository}.`);
        }
        const variables = await (0,units_variables/* variablesOf */.h)(own, site.module, { id: identity?.id, tolerant: true });
        // Where init writes, looking for a state would create it.
        const mayExist = !identity || record !== undefined || !store.backend.initWrites;
        const state = mayExist
            ? await store.state(target, { ...site, tool, variables }, 'init-failed').pull()
            : undefined;
        const exists = !(0,settle/* isBlank */.z)(state) || record?.status === 'ready';
        const unit = {
            ...(0,model_result/* unitResult */.i)(site.name, exists ? 'ok' : 'absent'),
            stateLocation: target.location,
            tool,
        };
        return {
            record,
            unit: exists
                ? { ...unit, outputs: state?.outputs ?? {}, tainted: (0,provisioners/* taintedIn */.Fk)(state?.instances ?? []) }
                : unit,
        };
    });
    const units = found.map(({ unit }) => unit);
    const ready = found.every(({ unit, record }) => unit.status === 'ok' && (record?.status ?? 'ready') === 'ready');
    const environment = identity && (0,step_identity/* infoOf */._U)(identity, found.find(({ record }) => record)?.record);
    return (0,step_run/* resultOf */.Bg)(run, {
        status: units.every(({ status }) => status === 'absent') ? 'absent' : 'ok',
        ready,
        units,
        environment,
    });
}

// EXTERNAL MODULE: ./src/commands/plan.ts + 1 modules
var plan = __webpack_require__(7217);
// EXTERNAL MODULE: ./src/deploy/approval.ts
var approval = __webpack_require__(9616);
// EXTERNAL MODULE: ./src/ledger/claim.ts
var claim = __webpack_require__(4649);
// EXTERNAL MODULE: ./src/teardown/demolish.ts + 4 modules
var demolish = __webpack_require__(4413);
;// CONCATENATED MODULE: ./src/commands/sweep.ts













async function sweep(run) {
    const { listed, found } = await listEnvironments(run);
    await (0,step_sites/* forEach */.jJ)(run, listed, async (_run, { row, holdings }) => {
        const fates = await Promise.all(holdings.map((holding) => judge(run, holding)));
        row.fate = fates.find(({ action }) => action === 'keep') ??
            fates[0] ?? { action: 'keep', why: 'its record cannot be read' };
    });
    const environments = listed.map(({ row }) => row);
    const doomed = listed.filter(({ row }) => row.fate?.action === 'destroy');
    if (run.options.dryRun)
        return (0,step_run/* resultOf */.Bg)(run, { status: 'ok', dryRun: true, environments });
    const ids = [...new Set(doomed.map(({ row }) => row.id))];
    if (ids.length > 0)
        await (0,approval/* confirmed */.qF)(run, `Destroy ${ids.join(', ')}?`);
    // An environment's components go together, since one may read another's state.
    await (0,step_sites/* forEach */.jJ)((0,step_run/* sharingProviders */.dP)(run, ids.length), ids, (own, id) => {
        const most = Math.max(1, Math.floor(run.options.maxParallel / ids.length));
        return sweepOne({ ...own, options: { ...own.options, maxParallel: most } }, doomed.filter(({ row }) => row.id === id), found);
    });
    await (0,teardown_holdings/* removeEmptyEntries */.Q8)(run, found.empty);
    const failed = environments.flatMap(({ id, failure }) => (failure ? [{ id, failure }] : []));
    const messages = failed.map(({ id, failure }) => `${id}: ${failure.message}`);
    const failure = failed[0] &&
        new model_failure/* Failure */.HR(failed[0].failure.reason, [`The sweep could not destroy ${failed.length} of ${doomed.length}.`, ...messages].join('\n\n'));
    return (0,step_run/* resultOf */.Bg)(run, { status: 'ok', environments, failure });
}
async function judge({ owners, options, log }, holding) {
    const { record } = holding;
    const standing = await standingOf(record, owners, options.keepLabel);
    if (standing.kind === 'unknown')
        log.warn(`${record.id} is kept, since ${standing.why}`);
    const skipDestroy = record.skipDestroy || options.skipDestroy;
    const fate = fateOf({ ...record, skipDestroy }, standing, new Date());
    const hasExpired = fate.action === 'destroy' && (standing.kind === 'alive' || skipDestroy);
    return (hasExpired && record.status === 'planned' ? await unlessBlank(holding) : undefined) ?? fate;
}
/** A plan also records a state that someone else filled, as after `mayfly isolate`. Its expiry is not for that. */
async function unlessBlank(holding) {
    const { store, record } = holding;
    const look = async () => {
        const opener = await store.opener();
        for (const unit of record.units) {
            if (!(0,settle/* isBlank */.z)(await store.state((0,teardown_holdings/* verified */.zr)(holding, unit).target, opener, 'ledger-failed').pull()))
                return { action: 'keep', why: 'Mayfly has only planned it, and something else has filled its state' };
        }
        return undefined;
    };
    return look().catch((0,model_failure/* orElse */.NW)(() => ({ action: 'keep', why: 'it was only planned, and its state cannot be read' })));
}
async function sweepOne(run, components, found) {
    const holdings = found.holdings.filter(({ record }) => record.id === components[0]?.row.id);
    const orders = components.flatMap((component) => component.holdings.map((holding) => ({ ...holding, takes: () => true })));
    const stillWanted = async (record, store) => {
        const fate = await judge(run, { record, store });
        const component = components.find((listed) => listed.holdings.some((holding) => (0,ledger_record/* recordName */.xD)(holding.record) === (0,ledger_record/* recordName */.xD)(record)));
        if (component && fate.action === 'keep')
            component.row.fate = fate;
        return fate.action === 'destroy';
    };
    // A step that has begun since the listing keeps its environment, so there is nothing to wait for.
    const impatient = { ...run, options: { ...run.options, lockTimeout: 0 } };
    const demolition = await (0,demolish/* demolish */.C)(run, orders, { holdings, stillWanted, claimant: impatient }).catch((error) => ({ units: [], failure: (0,model_failure/* asFailure */.h_)(error, 'destroy-failed') }));
    for (const { row, holdings: own } of components.filter((component) => component.row.fate?.action === 'destroy')) {
        if (demolition.failure instanceof claim/* Busy */.yK) {
            row.fate = { action: 'keep', why: 'another step is at work on it' };
            continue;
        }
        const units = demolition.units.filter(({ component }) => component === row.component);
        const kept = units.find(({ status }) => status === 'skipped');
        row.failure =
            units.find((unit) => unit.failure)?.failure ??
                demolition.failure ??
                (kept && new model_failure/* Failure */.HR('destroy-failed', `${(0,unit/* asSubject */.B)(kept.directory)}: ${kept.note}`)) ??
                (0,teardown_holdings/* leftElsewhere */.Ix)(found, own);
        row.status = row.failure ? 'failed' : 'destroyed';
        if (units.length === 0)
            continue;
        const environment = (0,step_identity/* infoOf */._U)(row, { commit: row.commit });
        await run.announcer.finished((0,step_run/* resultOf */.Bg)(run, {
            status: units.every(({ status }) => status === 'absent') ? 'absent' : 'destroyed',
            gone: !row.failure,
            environment,
            units,
            isStack: units.length > 1,
            failure: row.failure,
            note: `A sweep found that ${row.fate?.why}.`,
        }));
    }
}

// EXTERNAL MODULE: ./src/install/tool-for.ts
var tool_for = __webpack_require__(2599);
// EXTERNAL MODULE: ./src/terraform/environment.ts
var environment = __webpack_require__(1177);
;// CONCATENATED MODULE: ./src/terraform/init-findings.ts

/** Terraform puts trouble with a download on the module block too. That with a provider has no place. */
const DOWNLOADS = new RegExp('^(Failed to (download|remove|expand)|Error accessing|Invalid (response from|package location)|' +
    'Module (not found|has no versions)|Unresolvable module version)');
/** A local module's missing folder has its place only in the text. */
const MISSING_FOLDER = /could\s+not\s+be\s+read\s+for\s+module\s+"[^"]+"\s+at\s+([^]+?):(\d+)\./;
/** Those of a failed init's errors that are faults of the configuration, and would be so on any machine. */
function faultsAmong(errors, dir) {
    return errors.flatMap((error) => {
        if (DOWNLOADS.test(error.summary))
            return [];
        if (error.file)
            return [error];
        const [, file, line] = MISSING_FOLDER.exec(error.detail ?? '') ?? [];
        return file ? [{ ...error, file: (0,external_node_path_.resolve)(dir, file.replace(/\n/g, ' ')), line: Number(line) }] : [];
    });
}

// EXTERNAL MODULE: ./src/terraform/init.ts
var terraform_init = __webpack_require__(7056);
// EXTERNAL MODULE: ./src/terraform/origins.ts
var origins = __webpack_require__(2895);
// EXTERNAL MODULE: ./src/terraform/terraform.ts
var terraform_terraform = __webpack_require__(7360);
// EXTERNAL MODULE: ./src/terraform/diagnostics.ts
var terraform_diagnostics = __webpack_require__(2972);
// EXTERNAL MODULE: ./src/terraform/failures.ts
var failures = __webpack_require__(1629);
;// CONCATENATED MODULE: ./src/terraform/validation.ts




/** What `validate` and the format check say of an initialised module. */
async function findingsIn(terraform) {
    const exit = await terraform.run(['validate', '-no-color', '-json']);
    if (exit.stopped ?? !exit.stdout.trimStart().startsWith('{')) {
        throw (0,failures/* failureOf */.g5)(exit, {
            reason: 'validate-failed',
            what: `${terraform.title} could not validate ${terraform.dir}`,
            text: exit.stderr,
        });
    }
    const { diagnostics } = JSON.parse(exit.stdout);
    return [
        ...(diagnostics ?? []).map((found) => (0,terraform_diagnostics/* fromJson */.Rf)(found, terraform.dir)),
        ...(await unformatted(terraform)),
    ];
}
async function unformatted(terraform) {
    const listing = await terraform.must(['fmt', '-no-color', '-list=true', '-write=false'], 'validate-failed', `check the format in ${terraform.dir}`);
    const command = terraform.tool.name === 'opentofu' ? 'tofu' : 'terraform';
    const found = [];
    for (const name of listing
        .split(/\r?\n/)
        .filter((line) => /\.(tf|tofu|tfvars|hcl)$/.test(line) && !line.includes('_mayfly'))) {
        const file = (0,external_node_path_.resolve)(terraform.dir, name);
        // Formatting a copy gives the first line that differs, with no need for a `diff` program.
        const [dir, clean] = [
            terraform.runtime.journal.scratch('format'),
            (text) => text.replace(/^\uFEFF/, '').split(/\r?\n/),
        ];
        const lines = clean((0,external_node_fs_.readFileSync)(file, 'utf8'));
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.resolve)(dir, name), lines.join('\n'));
        await terraform.run(['fmt', '-no-color'], { cwd: dir });
        const formatted = clean((0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(dir, name), 'utf8'));
        const index = formatted.findIndex((line, at) => line !== lines[at]);
        if (index >= 0)
            found.push({
                severity: 'error',
                summary: 'Not formatted',
                detail: `Run "${command} fmt".`,
                file,
                line: index + 1,
            });
    }
    return found;
}

// EXTERNAL MODULE: ./src/terragrunt/discovery.ts
var discovery = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/terragrunt/inspect.ts
var inspect = __webpack_require__(8436);
// EXTERNAL MODULE: ./src/terragrunt/render.ts
var render = __webpack_require__(8974);
// EXTERNAL MODULE: ./src/terragrunt/session.ts + 1 modules
var session = __webpack_require__(6773);
// EXTERNAL MODULE: ./src/terragrunt/site.ts
var terragrunt_site = __webpack_require__(8649);
;// CONCATENATED MODULE: ./src/terragrunt/validation.ts








async function forValidation(run, folder) {
    const config = await (0,render/* rendered */.gj)(run, folder.dir);
    const { cwd: dir } = await (0,discovery/* discover */.k)(run, folder, config, { scope: 'module' });
    const file = (0,terragrunt_config/* configFileIn */.kU)(folder.dir) ?? '';
    const own = [];
    if (file.endsWith('.hcl')) {
        const exit = await (0,inspect/* inspect */.Nn)(run, folder.dir, ['hcl', 'fmt', '--check', '--file', (0,external_node_path_.basename)(file)]);
        if (exit.stopped)
            throw (0,session/* terragruntFailure */.l)(exit, 'validate-failed', `check the format of ${(0,unit/* inWords */.r)(folder.name)}`);
        if (exit.code !== 0)
            own.push({
                severity: 'error',
                summary: 'Not formatted',
                detail: 'Run "terragrunt hcl fmt".',
                file,
                line: 1,
            });
    }
    const originOf = (0,terragrunt_site/* originFinder */.TA)(dir, [folder.dir, (0,terragrunt_config/* localSourceOf */.Kk)(folder.dir, config)]);
    const located = (finding) => {
        const origin = finding.file && originOf(finding.file);
        if (origin)
            return [{ ...finding, file: origin }];
        // Nobody can format a file that is generated or downloaded.
        return finding.summary === 'Not formatted' ? [] : [{ ...finding, file, line: undefined }];
    };
    return { dir, complete: (findings) => [...own, ...findings.flatMap(located)] };
}

;// CONCATENATED MODULE: ./src/commands/validate.ts
















const DATA_DIR = '.terraform/mayfly/_validate';
/** Checks format and validity. It configures no backend, and so needs no credentials. */
async function validate(run) {
    const folders = await (0,step_sites/* preparedFolders */.lk)(run, undefined);
    const units = await (0,step_sites/* forEach */.jJ)((0,step_run/* sharingProviders */.dP)(run, folders.length), folders, async (own, folder) => {
        const result = (0,model_result/* unitResult */.i)(folder.name, 'ok');
        await validateFolder(own, folder, result).catch((error) => {
            const { reason, message, diagnostics } = (0,model_failure/* asFailure */.h_)(error, 'validate-failed');
            // What is wrong with the configuration is this command's finding, whoever found it.
            const isFinding = reason === 'bad-input' && diagnostics.length > 0;
            Object.assign(result, {
                status: 'failed',
                failure: new model_failure/* Failure */.HR(isFinding ? 'validate-failed' : reason, message, diagnostics),
            });
        });
        return result;
    });
    return (0,step_run/* resultOf */.Bg)(run, { status: 'ok', units });
}
async function validateFolder(run, folder, result) {
    const { journal, leases, options, context } = run;
    const copy = (0,terragrunt_config/* isTerragrunt */.L1)(folder.dir) ? await forValidation(run, folder) : undefined;
    const { name, dir } = { ...folder, ...copy };
    const module = await (0,site/* readFolder */.j1)(run, dir);
    if (module.files.length === 0)
        throw new model_failure/* Failure */.HR('bad-input', `working-directory names "${folder.name}", which has no Terraform files.`);
    const tool = await (0,tool_for/* toolFor */.S)(run, folder.dir, () => Promise.resolve(module));
    result.tool = tool;
    const terraform = new terraform_terraform/* Terraform */.v(run, tool, dir, {
        ...(0,environment/* terraformEnvironment */.M)(run.env, dir),
        TF_DATA_DIR: DATA_DIR,
    });
    const leave = await leases.occupy(dir, run.signal, () => run.log.info(`Waiting for another run that is using ${(0,unit/* inWords */.r)(name)}.`));
    const undo = [
        journal.preserve((0,external_node_path_.join)(dir, '.terraform.lock.hcl')),
        journal.temporary((0,external_node_path_.join)(dir, DATA_DIR)),
        leave,
    ];
    try {
        await leases.removeLeftovers(dir);
        run.log.startGroup(`Validate ${(0,unit/* inWords */.r)(name)}`);
        await (0,terraform_init/* initModule */.D)(terraform, { name, initArgs: options.initArgs }, { signal: run.signal, origins: new origins/* Origins */.C(dir), providerCache: run.providerCache }).catch((0,model_failure/* orElse */.NW)((failure) => {
            const faults = failure.reason === 'init-failed' ? faultsAmong(failure.diagnostics, dir) : [];
            if (faults.length === 0)
                throw failure;
            throw new model_failure/* Failure */.HR('validate-failed', failure.message, copy?.complete(faults) ?? faults);
        }));
        const findings = await findingsIn(terraform).then((found) => copy?.complete(found) ?? found);
        result.diagnostics = findings.filter(({ severity }) => severity === 'warning');
        const errors = findings.filter(({ severity }) => severity === 'error');
        const lines = errors.map(({ file, line, summary, detail }) => `${file ? `${(0,external_node_path_.relative)(context.workspace, file)} line ${line ?? 1}: ` : ''}${summary}${detail ? `. ${detail}` : ''}`);
        if (errors.length > 0)
            throw new model_failure/* Failure */.HR('validate-failed', [`${(0,unit/* asSubject */.B)(name)} did not pass:`, ...lines].join('\n'), errors);
    }
    finally {
        run.log.endGroup();
        for (const step of undo)
            step();
    }
}

;// CONCATENATED MODULE: ./src/commands/step.ts























const STEP_NOTE = 'step';
const ON_ENVIRONMENT = ['plan', 'apply', 'auto', 'destroy', 'init', 'output'];
const NEEDS_FOLDERS = ['plan', 'apply', 'init', 'output', 'validate'];
/** The two inputs that need the HCL parser. What is wrong with them goes into `problems`. */
async function readGiven({ variables, backendConfig }, problems) {
    const noted = (0,model_failure/* orElse */.NW)(({ message }) => void problems.push(message));
    return {
        variables: (variables === undefined ? [] : await (0,assignments/* parseVariables */.rf)(variables, 'variables').catch(noted)) ?? [],
        backend: (backendConfig === undefined
            ? {}
            : await (0,assignments/* parseBackendConfig */.az)(backendConfig, 'backend-config').catch(noted)) ?? {},
    };
}
/** Any command but `install`: checks the inputs, runs it, and leaves for the post step only what that must do. */
async function runStep(host, options, problems, request) {
    const signal = (0,cancellation/* watchForCancel */.r)(host.log);
    const journal = journal_journal/* FileJournal */.G.create(host.temp);
    host.leaveForPostStep(journal.dir);
    const run = (0,step_run/* createRun */.ut)(host, options, { given: await readGiven(options, problems), journal, signal });
    const note = { started: new Date().toISOString(), finished: false };
    try {
        const identity = request ? checkId(request.id, problems) : checkedIdentity(run, problems);
        // The guard comes before any look at the folders, since Terragrunt runs their code to read them.
        const refusal = request ? undefined : await refusalOf(run);
        const folders = (request ?? refusal) ? undefined : await checkedFolders(run, problems);
        if (problems.length > 0)
            throw new failed/* BadUsage */.p(problems);
        // With this note the post step reads the folders too.
        if (!refusal)
            journal.put(STEP_NOTE, Object.assign(note, { identity }));
        const result = refusal ??
            (await (request ? isolate(run, request) : perform(run, identity, folders)).catch((error) => (0,failed/* failed */.g)(options, error)));
        return {
            ...keepingPlanFiles(host, result),
            environment: result.environment ?? (identity && (0,step_identity/* infoOf */._U)(identity, { commit: host.context.commit })),
        };
    }
    finally {
        if (host.hasPostStep && (options.command === 'init' || (0,cleanup/* owesCleanup */.rP)(run))) {
            journal.put(STEP_NOTE, { ...note, finished: true });
            journal.tidy();
        }
        else {
            journal.remove();
        }
    }
}
function checkId(typed, problems) {
    try {
        (0,environment_id/* environmentId */.X)(typed);
    }
    catch (error) {
        problems.push((0,model_failure/* messageOf */.bD)(error));
    }
}
/** The default that stands in for a bad command says nothing of what else is needed. */
function hasBadCommand(problems) {
    return problems.some((problem) => /^command\b/.test(problem));
}
function checkedIdentity(run, problems) {
    const { options, context } = run;
    if (hasBadCommand(problems))
        return undefined;
    const noted = (0,model_failure/* orElse */.NW)(({ message }) => void problems.push(message));
    try {
        if (ON_ENVIRONMENT.includes(options.command) && options.isolate)
            return (0,step_identity/* identityOf */.cu)(options, context, (0,stack_folders/* componentOf */.D5)(run));
        if (options.environmentId !== undefined)
            checkId(options.environmentId, problems);
    }
    catch (error) {
        noted(error);
    }
    return undefined;
}
/** The result of a step that may not run the checkout's code. */
async function refusalOf(run) {
    const note = await (0,forks/* forkNote */.V)(run);
    return note === undefined ? undefined : (0,step_run/* resultOf */.Bg)(run, { status: 'skipped', skipReason: 'fork', note });
}
async function checkedFolders(run, problems) {
    if (hasBadCommand(problems) || !NEEDS_FOLDERS.includes(run.options.command))
        return undefined;
    const found = await (0,stack_folders/* foldersOf */.pd)(run).catch((0,model_failure/* orElse */.NW)(({ message }) => void problems.push(message)));
    problems.push(...(found?.missing.map(({ problem }) => problem) ?? []));
    return found?.folders;
}
async function perform(run, identity, checked) {
    const { command } = run.options;
    if (command === 'list')
        return list(run);
    if (command === 'sweep')
        return sweep(run);
    const folders = checked ?? (await (0,stack_folders/* foldersOf */.pd)(run)).folders;
    await removeLeftovers(run, folders);
    if (command === 'validate')
        return validate(run);
    checkHolds(run, identity, folders);
    if (command === 'plan')
        return (0,plan/* plan */.e)(run, identity);
    if (command === 'apply')
        return (0,apply/* apply */.B)(run, identity);
    if (command === 'init')
        return init(run, identity);
    if (command === 'output')
        return output(run, identity);
    if (!identity)
        throw new model_failure/* Failure */.HR('bad-input', `${command} cannot work on the base state.`);
    return command === 'auto' ? auto(run, identity) : (0,destroy/* destroy */.z)(run, identity);
}
/** Also for a command that opens no unit: the next plain Terraform would obey a killed run's overrides. */
async function removeLeftovers(run, folders) {
    for (const { dir } of folders) {
        await run.leases.removeLeftovers(dir);
        run.leases.removeDataFolders(dir);
    }
}
/** After `init`, the job's own terraform steps rely on the folder staying as it was set up. */
function checkHolds(run, identity, folders) {
    for (const { name, dir } of folders) {
        const hold = run.leases.holdOn(dir);
        if (!hold || hold.id === identity?.id)
            continue;
        const describe = (id) => id === undefined ? 'the base state' : `the environment ${id}`;
        throw new model_failure/* Failure */.HR('not-isolated', `An earlier init set ${(0,unit/* inWords */.r)(name)} up for ${describe(hold.id)}, so it cannot be used for ${describe(identity?.id)}. ` +
            (run.context.run ? 'Do that in another job.' : 'Delete the *_mayfly* files there first.'));
    }
}


/***/ }),

/***/ 9616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ checkRetry),
/* harmony export */   Eh: () => (/* binding */ checkApproved),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   cW: () => (/* binding */ planChanged),
/* harmony export */   qF: () => (/* binding */ confirmed)
/* harmony export */ });
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4167);
/* harmony import */ var _step_provisioners_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5509);




/** One unit's is its plan's. A stack's also says which units were waiting. Absent if a plan could not be saved. */
function fingerprintOf(units) {
    const parts = units.map(({ status, plan }) => (status === 'waiting' ? 'waiting' : plan?.fingerprint));
    if (parts.includes(undefined))
        return undefined;
    return units.length === 1
        ? parts[0]
        : (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(units
            .map(({ directory }, index) => `${directory} ${parts[index]}`)
            .sort()
            .join('\n'));
}
function planChanged(what) {
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('plan-changed', `The plan of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .inWords */ .r)(what)} is not the one that expected-plan names, so it was not applied. Review the new plan, and pass its plan-fingerprint.`);
}
/** Stops unless the plan is the expected one, and the person at the terminal, if there is one, agrees. */
async function checkApproved(run, { unit, target, expected }, plan) {
    if (expected !== undefined && plan.fingerprint === undefined) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('bad-input', `expected-plan cannot be used for ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .inWords */ .r)(unit.name)}, whose backend cannot save a plan.`);
    }
    if (expected !== undefined && plan.fingerprint !== expected?.toLowerCase())
        throw run.options.expectedPlan?.toLowerCase() === expected?.toLowerCase()
            ? planChanged(unit.name)
            : outrun(unit.name);
    if (plan.changes)
        await confirmed(run, `Apply this plan of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .inWords */ .r)(unit.name)} to ${target.location}?`, `${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .inWords */ .r)(unit.name)} was not applied`);
}
/** The stack's fingerprint was the approved one, and units before this one may have been applied since. */
function outrun(unit) {
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('plan-changed', `The plan of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .inWords */ .r)(unit)} could not be made when the stack was approved, or has changed since, so it was not applied. ` +
        'Plan the stack again, and pass that plan-fingerprint.');
}
async function confirmed({ host }, question, otherwise = 'nothing was changed') {
    if (!(await host.confirm(question)))
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('cancelled', `Not confirmed, so ${otherwise}.`);
}
/** A further attempt plans afresh. It may finish what was approved, and do nothing else. */
function checkRetry({ unit }, approved, plan) {
    const actions = new Map(approved.resources.map(({ address, action }) => [address, action]));
    const further = plan.resources.filter(({ address, action, deposed }) => {
        const agreed = actions.get(address);
        const isCreation = (agreed === 'create' || agreed === 'replace') &&
            (action === 'create' || action === 'replace' || deposed !== undefined);
        return action !== agreed && !isCreation;
    });
    if (further.length === 0)
        return;
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('plan-changed', `Another attempt in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .inWords */ .r)(unit.name)} would also change ${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(further.map(({ address }) => address))}, which the approved plan does not. Review the new plan.`);
}


/***/ }),

/***/ 1138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ mayHold),
/* harmony export */   E5: () => (/* binding */ warnOfModule),
/* harmony export */   EN: () => (/* binding */ checkLocalStates),
/* harmony export */   Hx: () => (/* binding */ warnOfKeptLocalStates),
/* harmony export */   Lq: () => (/* binding */ warnOfUnusedExclusions),
/* harmony export */   my: () => (/* binding */ warnOfLaterInit),
/* harmony export */   sw: () => (/* binding */ checkInputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _isolation_readers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5284);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2891);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1933);
/* harmony import */ var _model_state_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(156);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4167);
/* harmony import */ var _step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5509);
/* harmony import */ var _terraform_backend_config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4439);
/* harmony import */ var _units_cli_args_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2403);











const DEFAULT_ID_VARIABLE = 'environment_id';
/** What can be said against a stack's inputs before anything is touched. */
function checkInputs({ options, given, log, env }, members) {
    const isDeclared = (name) => members.some(({ unit }) => unit.module.variables.has(name));
    if (options.isolate && options.idVariable !== DEFAULT_ID_VARIABLE && !isDeclared(options.idVariable)) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('bad-input', `id-variable is "${options.idVariable}", but no unit declares a variable of that name.`);
    }
    const homeless = options.replace.filter((address) => !members.some(({ unit }) => mayHold(unit, address)));
    if (homeless.length > 0)
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('bad-input', `replace names ${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(homeless)}, which matches no resource of the configuration.`);
    if (options.isolate)
        for (const { unit } of members)
            (0,_isolation_readers_js__WEBPACK_IMPORTED_MODULE_2__/* .sharedTokens */ ._v)(unit.tree, options.remoteStateExclude);
    const undeclared = given.variables.map(({ name }) => name).filter((name) => !isDeclared(name));
    if (undeclared.length > 0)
        log.warn(`variables sets ${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(undeclared)}, which no unit declares. Is that a typo?`);
    if (options.deployTrigger !== undefined && members.some(({ unit }) => unit.terragrunt))
        log.warn('deploy-trigger has no effect on Terragrunt units, whose inputs are known only once they run.');
    if (!options.isolate && options.deployTrigger !== undefined)
        log.warn('deploy-trigger has no effect with isolate set to false, which keeps no record.');
    if (options.isolate || options.workspace !== undefined)
        return;
    for (const { unit } of members) {
        const selected = (0,_terraform_backend_config_js__WEBPACK_IMPORTED_MODULE_5__/* .selectedWorkspace */ .$L)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(unit.dir, (0,_terraform_backend_config_js__WEBPACK_IMPORTED_MODULE_5__/* .usualDataDir */ .Ep)(env)));
        if (selected === _model_address_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_WORKSPACE */ .eo || selected === unit.base.workspace)
            continue;
        log.warn(`The workspace "${selected}" is selected in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_9__/* .inWords */ .r)(unit.name)}, but this step works on "${unit.base.workspace}". Set workspace to say which is meant.`);
    }
}
/** For the commands after which someone else runs Terraform: what would lead its init back to the base state. */
function warnOfLaterInit({ log, env }, { name, dir }) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'terraform.tfstate');
    if (((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.size ?? 0) > 0 || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`${file}.d`)) {
        log.warn(`${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_9__/* .asSubject */ .B)(name)} holds terraform.tfstate or terraform.tfstate.d, which "terraform init" may offer to migrate. Yes copies the base ` +
            `state into the environment, and no can empty it. Move it away before any init, or use apply.`);
    }
    if ((0,_units_cli_args_js__WEBPACK_IMPORTED_MODULE_6__/* .readCliArgs */ .o)(env).backendConfig.length > 0) {
        log.warn('TF_CLI_ARGS_init has -backend-config, which beats the override file, so a later "terraform init" can land on the base state. Unset it for those steps.');
    }
}
/** Whether an instance's block is in the unit, or could be in a module that is not downloaded yet. */
function mayHold({ tree }, instance) {
    if (new _step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .Resources */ .EC(tree).of(instance))
        return true;
    const known = new Set(tree.map(({ path }) => path.join('.')));
    return tree.some(({ path, module }) => module.calls.some(({ name }) => {
        const call = [...path, name];
        return (!known.has(call.join('.')) &&
            (0,_model_state_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutKeys */ .P)(instance).startsWith(call.map((part) => `module.${part}.`).join('')));
    }));
}
/** `endsWithJob`: the environment is destroyed before the runner's disk goes. */
function checkLocalStates({ options, context, log }, members, { endsWithJob }) {
    if (endsWithJob || options.allow.includes('local-state'))
        return;
    for (const { unit, target } of members.filter((member) => member.unit.base.type === 'local')) {
        if (context.hosted && options.command !== 'init') {
            const remedy = `set cleanup to always${options.skipDestroy ? ' and remove skip-destroy' : ''}`;
            throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('not-isolated', `${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_9__/* .asSubject */ .B)(unit.name)} keeps its state on this runner's disk, which GitHub wipes when the job ends, so nothing could destroy ` +
                `what this apply creates. Use a remote backend, ${remedy}, or add "local-state" to allow.`);
        }
        if (context.hosted || (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(context.workspace, target.location)) {
            log.warn(`The state of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_9__/* .inWords */ .r)(unit.name)} is a file in the checkout. If the checkout is cleaned or deleted, nothing can destroy what it holds.`);
        }
    }
}
/** For a destroy with `skip-destroy`, which calls off the cleanup that let a local state pass. */
function warnOfKeptLocalStates({ options, context, log }, stores) {
    if (!context.hosted || options.allow.includes('local-state'))
        return;
    if (!stores.some(({ backend }) => backend.type === 'local'))
        return;
    log.warn("skip-destroy keeps an environment whose state is on this runner's disk, which GitHub wipes when the job ends. " +
        'Save that state elsewhere, or nothing can destroy what it holds.');
}
/** What only the whole tree shows, downloaded modules included. */
function warnOfModule({ options, log }, { unit, target, tree, alias: { alias } }) {
    if (!target.copy)
        return;
    const resources = new _step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .Resources */ .EC(tree);
    const hasId = unit.module.variables.has(options.idVariable) ||
        (alias !== '' && tree.some(({ module }) => module.usesWorkspace));
    if (!hasId && resources.where(() => true).length > 0) {
        log.warn(`The module in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_9__/* .inWords */ .r)(unit.name)} uses neither terraform.workspace nor var.${options.idVariable} to tell environments apart. Its state is separate, but ` +
            `whatever it names the same in each, such as a bucket or a DNS record, collides with the base environment's.`);
    }
    const protectedOnes = resources.where(({ preventDestroy }) => preventDestroy);
    if (protectedOnes.length > 0)
        log.warn(`${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(protectedOnes)} in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_9__/* .inWords */ .r)(unit.name)} has prevent_destroy, so this environment's destroy will fail.`);
}
function warnOfUnusedExclusions({ options, log }, trees, units = []) {
    const addresses = trees
        .flat()
        .flatMap((node) => node.module.readers.map((reader) => (0,_isolation_readers_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOfReader */ .vb)(node, reader)))
        .concat(units.flatMap(({ terragrunt }) => terragrunt?.dependencies.map(({ address }) => address) ?? []));
    const unused = options.remoteStateExclude.filter((entry) => !addresses.some((address) => (0,_isolation_readers_js__WEBPACK_IMPORTED_MODULE_2__/* .excludes */ .m1)((0,_model_state_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutKeys */ .P)(entry), address)));
    if (unused.length > 0)
        log.warn(`No reader matches ${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(unused)}, which remote-state-exclude lists. Is that a typo?`);
}


/***/ }),

/***/ 9935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ Deployment)
});

// EXTERNAL MODULE: ./src/model/failure.ts
var model_failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/unit.ts
var model_unit = __webpack_require__(4167);
// EXTERNAL MODULE: ./src/stack/schedule.ts
var schedule = __webpack_require__(5551);
// EXTERNAL MODULE: ./src/step/identity.ts
var identity = __webpack_require__(5626);
// EXTERNAL MODULE: ./src/step/run.ts + 1 modules
var step_run = __webpack_require__(8806);
// EXTERNAL MODULE: ./src/deploy/checks.ts
var checks = __webpack_require__(1138);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/backends/hcp-workspaces.ts
var hcp_workspaces = __webpack_require__(8313);
// EXTERNAL MODULE: ./src/hcl/files.ts + 1 modules
var files = __webpack_require__(8196);
// EXTERNAL MODULE: ./src/isolation/open-unit.ts + 12 modules
var open_unit = __webpack_require__(4173);
// EXTERNAL MODULE: ./src/isolation/own-files.ts
var own_files = __webpack_require__(2814);
// EXTERNAL MODULE: ./src/model/result.ts
var result = __webpack_require__(2960);
// EXTERNAL MODULE: ./src/stack/lanes.ts
var lanes = __webpack_require__(2643);
// EXTERNAL MODULE: ./src/step/attempts.ts
var step_attempts = __webpack_require__(8406);
;// CONCATENATED MODULE: ./src/deploy/head-starts.ts










/**
 * Initialises the units that are next in line while all running ones are applying, which is mostly waiting.
 * A head start that fails counts for nothing: what it lacked may be what an upstream is still making.
 */
class HeadStarts {
    run;
    graph;
    begun = new Set();
    tried = new Set();
    /** The running units that have not come to their apply. */
    busy = new Set();
    ahead = new Map();
    isWorking = false;
    hasFailed = false;
    ended;
    constructor(run, graph) {
        this.run = run;
        this.graph = graph;
        // Two runs in one checkout must not each wait for a folder that the other holds for later.
        run.leases.beforeWaiting = () => void this.end().catch(() => undefined);
    }
    /** The unit's turn has come. */
    begin(member) {
        this.begun.add(member);
        this.busy.add(member);
    }
    /** The unit needs the processor no longer. */
    rest(member) {
        this.busy.delete(member);
        this.startNext();
    }
    /** Some of the units that are next in line will now be skipped. */
    fail() {
        this.hasFailed = true;
    }
    /** The unit as initialised earlier, if it was and its files are still the same. What that logged goes to `log`. */
    async take(member, log) {
        await this.ended;
        const pending = this.ahead.get(member);
        this.ahead.delete(member);
        const start = await pending;
        if (!start)
            return undefined;
        if (start.files !== stampOf(member.unit))
            return void (await start.open.close());
        start.log.release(log);
        return start;
    }
    [Symbol.asyncDispose]() {
        return this.end();
    }
    end() {
        return (this.ended ??= (async () => {
            const left = [...this.ahead.values()];
            this.ahead.clear();
            for (const pending of left)
                await (await pending)?.open.close();
        })());
    }
    startNext() {
        const { signal, options } = this.run;
        if (this.ended || this.hasFailed || signal.aborted)
            return;
        if (this.isWorking || this.busy.size > 0 || this.ahead.size >= options.maxParallel)
            return;
        const [next] = [...this.graph].find(([member, upstreams]) => !this.begun.has(member) &&
            !this.tried.has(member) &&
            canStartEarly(member.unit) &&
            upstreams.every((upstream) => this.begun.has(upstream))) ?? [];
        if (!next)
            return;
        this.tried.add(next);
        this.isWorking = true;
        const pending = this.initialise(next).catch(() => undefined);
        this.ahead.set(next, pending);
        void pending.then(() => {
            this.isWorking = false;
            this.startNext();
        });
    }
    async initialise({ unit, target }) {
        const log = new lanes/* HeldLog */.M();
        const run = { ...this.run, log, options: { ...this.run.options, attempts: 1 } };
        const attempts = [];
        const files = stampOf(unit);
        const open = await open_unit/* OpenUnit */.F.open(run, unit, target, { onWait: refuseToWait });
        try {
            await (0,step_attempts/* attempting */.S)(run, 'init', { ...(0,result/* unitResult */.i)(unit.name, 'skipped'), attempts }, (signal) => open.init(signal));
            return { open, attempts, log, files };
        }
        catch (error) {
            await open.close();
            throw error;
        }
    }
}
function refuseToWait() {
    throw new model_failure/* Failure */.HR('init-failed', 'Another run is using the folder.');
}
/** Terragrunt decides itself when to initialise, and a workspace in HCP Terraform is not made on spec. */
function canStartEarly({ terragrunt, base }) {
    return !terragrunt && !(0,hcp_workspaces/* isHcp */.IV)(base);
}
/** An upstream's apply may write configuration for a later unit. */
function stampOf({ tree }) {
    const paths = tree.flatMap(({ module: { dir } }) => (0,external_node_fs_.readdirSync)(dir)
        .filter((name) => files/* CONFIGURATION_FILE */.oT.test(name) && !(0,own_files/* isTemporaryFile */.an)(name))
        .map((name) => (0,external_node_path_.join)(dir, name)));
    return JSON.stringify(paths.map((path) => [path, (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.mtimeMs]));
}

// EXTERNAL MODULE: ./src/deploy/members.ts + 1 modules
var members = __webpack_require__(1489);
// EXTERNAL MODULE: ./src/deploy/recording.ts + 4 modules
var deploy_recording = __webpack_require__(7921);
// EXTERNAL MODULE: ./src/deploy/settle.ts
var settle = __webpack_require__(7548);
;// CONCATENATED MODULE: ./src/deploy/deployment.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});










/** A stack that is in order and, unless it is on the base states, recorded. */
class Deployment {
    graph;
    identity;
    recording;
    jobs = [];
    run;
    constructor(run, graph, identity, recording) {
        this.graph = graph;
        this.identity = identity;
        this.recording = recording;
        this.run = (0,step_run/* sharingProviders */.dP)(run, graph.size);
        // An init may open one folder of a stack.
        if (run.options.command !== 'init')
            this.warnOfLeftUnits();
    }
    get environment() {
        const [claim] = this.recording?.claims.values() ?? [];
        // A plan's own record has an end too, but there is no environment yet of which to say so.
        const expires = claim?.record.status === 'planned' ? undefined : claim?.record.expires;
        return this.identity && (0,identity/* infoOf */._U)(this.identity, { commit: this.run.context.commit, expires });
    }
    /** Runs `work` on every unit whose upstreams allow it. */
    async each(activity, work) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { run, graph, recording } = this;
            const trees = [];
            // A question must come right after its plan, and the logs of all units but one are held back.
            const most = activity === 'apply' && run.host.asks ? 1 : run.options.maxParallel;
            // An unchanged unit needs no init, and a hook may prepare the init of a later one.
            const { deployTrigger, hooks } = run.options;
            const isPlain = deployTrigger === undefined && hooks['after-apply'] === undefined;
            const headStarts = __addDisposableResource(env_1, activity === 'apply' && isPlain && most > 1 ? new HeadStarts(run, graph) : undefined, true);
            this.jobs = await (0,schedule/* schedule */._)(graph, { most, log: run.log }, async (member, upstreams, log) => {
                const { unit, target } = member;
                const result = {
                    ...(0,members/* resultFor */.T2)(unit, target, 'skipped'),
                    dependsOn: upstreams.map((upstream) => upstream.unit.name),
                };
                const claim = recording?.claims.get((0,deploy_recording/* storeOf */.xX)(run, unit));
                const job = {
                    unit,
                    target,
                    result,
                    claim,
                    copies: recording?.copies,
                    policy: { mode: 'none', exclude: [], copies: new Map() },
                    headStart: headStarts && (() => headStarts.take(member, log)),
                    onApply: () => headStarts?.rest(member),
                };
                const failed = upstreams.find((upstream) => ['failed', 'skipped'].includes(upstream.result.status));
                const missing = activity === 'plan'
                    ? upstreams.find((upstream) => upstream.result.status === 'waiting' || upstream.result.isNew)
                    : undefined;
                try {
                    if (failed)
                        result.note = `It needs ${(0,model_unit/* inWords */.r)(failed.unit.name)}, which ${failed.result.status === 'failed' ? 'failed' : 'was skipped'}.`;
                    else if (missing)
                        Object.assign(result, {
                            status: 'waiting',
                            note: `It needs ${(0,model_unit/* inWords */.r)(missing.unit.name)}, which is not deployed yet.`,
                        });
                    else {
                        run.signal.throwIfAborted();
                        headStarts?.begin(member);
                        job.policy = (await recording?.copies.policyFor(member)) ?? job.policy;
                        result.status = await work({ ...run, log }, job, ({ tree }) => trees.push(tree));
                    }
                }
                catch (error) {
                    Object.assign(result, { status: 'failed', failure: (0,model_failure/* asFailure */.h_)(error, `${activity}-failed`) });
                    headStarts?.fail();
                }
                headStarts?.rest(member);
                return job;
            });
            if (recording && trees.length === graph.size)
                (0,checks/* warnOfUnusedExclusions */.Lq)(run, trees, this.jobs.map(({ unit }) => unit));
            return this.jobs.map(({ result }) => result);
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = __disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    /** Lets go of the records. Trouble with that is returned, since the units' results must not be lost over it. */
    async settle(activity) {
        let failure;
        for (const claim of this.recording?.claims.values() ?? []) {
            try {
                await (0,settle/* settle */.G)(this.run, claim, this.jobs.filter((job) => job.claim === claim), activity);
            }
            catch (error) {
                failure ??= (0,model_failure/* asFailure */.h_)(error, 'ledger-failed');
            }
        }
        if (!failure || this.jobs.every(({ result }) => !result.failure))
            return failure;
        this.run.log.warn(failure.message);
        return undefined;
    }
    warnOfLeftUnits() {
        const states = new Set([...this.graph.keys()].flatMap(({ target }) => (target.copy ? (0,deploy_recording/* stateOf */.L4)(target) : [])));
        for (const { record, store } of this.recording?.claims.values() ?? []) {
            for (const { directory, state } of record.units.filter((unit) => unit.applied && !states.has(unit.state))) {
                this.run.log.warn(`The environment also has ${(0,model_unit/* inWords */.r)(directory)} as an earlier commit applied it, with the state ${state} in ${store.name}. That stays until the environment is destroyed.`);
            }
        }
    }
}


/***/ }),

/***/ 1489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lS: () => (/* binding */ membersOf),
  T2: () => (/* binding */ resultFor),
  $r: () => (/* binding */ targetOf)
});

// EXTERNAL MODULE: ./src/backends/hcp-workspaces.ts
var hcp_workspaces = __webpack_require__(8313);
// EXTERNAL MODULE: ./src/isolation/probe.ts
var probe = __webpack_require__(9182);
// EXTERNAL MODULE: ./src/isolation/target.ts
var isolation_target = __webpack_require__(4111);
// EXTERNAL MODULE: ./src/model/address.ts
var address = __webpack_require__(6305);
// EXTERNAL MODULE: ./src/model/result.ts
var result = __webpack_require__(2960);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/backends/index.ts + 16 modules
var backends = __webpack_require__(5180);
// EXTERNAL MODULE: ./src/isolation/readers.ts
var readers = __webpack_require__(5284);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/model/unit.ts
var model_unit = __webpack_require__(4167);
// EXTERNAL MODULE: ./src/stack/folders.ts + 1 modules
var folders = __webpack_require__(6708);
// EXTERNAL MODULE: ./src/stack/graph.ts
var graph = __webpack_require__(6940);
;// CONCATENATED MODULE: ./src/stack/order.ts









/** The stack in order: from the readers that point at another unit's base state, and from `depends-on`. */
function orderOf(run, members) {
    const byLocation = new Map();
    for (const member of members.filter(({ unit }) => (0,backends/* findBackend */.go)(unit.base.type))) {
        const { location } = (0,isolation_target/* baseTarget */.bJ)(member.unit.base);
        const twin = byLocation.get(location);
        if (twin) {
            throw new failure/* Failure */.HR('not-isolated', `${(0,model_unit/* asSubject */.B)(twin.unit.name)} and ${(0,model_unit/* inWords */.r)(member.unit.name)} both name the state ${location}, so each would destroy the other's resources. Give each its own.`);
        }
        byLocation.set(location, member);
    }
    const declared = declaredOrder(run, members);
    const upstreamsOf = (member) => {
        const read = member.readers
            .filter((reader) => isRedirected(run, reader))
            .flatMap((reader) => pointedAt(reader, member.unit, byLocation));
        return [...new Set([...read.filter((other) => other !== member), ...(declared.get(member) ?? [])])];
    };
    return (0,graph/* sorted */.I)(new Map(members.map((member) => [member, upstreamsOf(member)])), ({ unit }) => (0,model_unit/* inWords */.r)(unit.name));
}
function isRedirected({ options }, { address }) {
    // On the base states every reader reads what the stack applies.
    return (!options.isolate ||
        (options.remoteState !== 'none' && !options.remoteStateExclude.some((entry) => (0,readers/* excludes */.m1)(entry, address))));
}
function pointedAt(reader, unit, byLocation) {
    const { values, unknown } = reader;
    const read = unknown.length === 0 ? (0,readers/* addressRead */.JB)(reader, unit) : undefined;
    const found = read && byLocation.get((0,backends/* locationOf */.hD)(read));
    if (found)
        return [found];
    if (unknown.length === 0 || !(0,json/* isObject */.Gv)(values?.config))
        return [];
    const { config } = values;
    // A bucket that comes from a data source is taken to be a unit's own, if the rest of the address fits.
    return [...byLocation].flatMap(([location, other]) => {
        const { base } = other.unit;
        if ((0,backends/* backendOf */.EC)(base).stateSettings.some((name) => unknown.includes(name)))
            return [];
        const guess = (0,readers/* addressRead */.JB)({ ...reader, values: { ...values, config: { ...config, ...(0,json/* pick */.Up)(base.settings, unknown) } } }, unit);
        return guess && (0,backends/* locationOf */.hD)(guess) === location ? [other] : [];
    });
}
function declaredOrder({ options, context, log }, members) {
    const find = (path) => {
        const { name } = (0,folders/* folderAt */.w3)(context, (0,external_node_path_.resolve)(context.cwd, path));
        return members.find(({ unit }) => unit.name === name);
    };
    const declared = new Map(members.map((member) => [
        member,
        members.filter(({ unit }) => member.unit.terragrunt?.after.includes(unit.dir)),
    ]));
    for (const [folder, upstreams] of Object.entries(options.dependsOn)) {
        const member = find(folder);
        if (!member)
            throw new failure/* Failure */.HR('bad-input', `depends-on names "${folder}", which is no folder of working-directory.`);
        for (const upstream of upstreams.filter((path) => !find(path))) {
            log.warn(`depends-on puts "${folder}" after "${upstream}", which is outside working-directory, so it is neither applied nor destroyed.`);
        }
        declared.set(member, [...(declared.get(member) ?? []), ...upstreams.flatMap((path) => find(path) ?? [])]);
    }
    return declared;
}

// EXTERNAL MODULE: ./src/step/sites.ts
var step_sites = __webpack_require__(7926);
// EXTERNAL MODULE: ./src/terragrunt/config.ts
var config = __webpack_require__(2552);
// EXTERNAL MODULE: ./src/terragrunt/site.ts
var terragrunt_site = __webpack_require__(8649);
// EXTERNAL MODULE: ./src/units/unit.ts + 1 modules
var units_unit = __webpack_require__(5871);
;// CONCATENATED MODULE: ./src/deploy/members.ts










function targetOf({ options }, { base }, id) {
    if (id === undefined)
        return (0,isolation_target/* baseTarget */.bJ)(base);
    // A base in HCP Terraform that has a name of its own passes over the selected workspace.
    const keepWorkspace = (0,hcp_workspaces/* isHcp */.IV)(base) ? options.workspace === base.workspace : options.workspace !== undefined;
    return (0,isolation_target/* isolatedTarget */.Bv)(base, { id, prefix: options.statePrefix }, { keepWorkspace });
}
function resultFor({ name, tool }, target, status) {
    return {
        ...(0,result/* unitResult */.i)(name, status),
        stateLocation: target.location,
        tool: { name: tool.name, version: tool.version },
    };
}
/** Reads the checkout's units and puts them in order. It touches no store. */
async function membersOf(run, id) {
    const sites = (await (0,step_sites/* sitesOf */.Yc)(run, id)).map((site) => ({ site, target: targetOf(run, site, id) }));
    const needsProbe = id === undefined ? sites.length > 1 : run.options.remoteState !== 'none';
    const members = await (0,step_sites/* forEach */.jJ)(run, sites, async (own, { site, target }) => {
        const unit = await ((0,config/* isTerragrunt */.L1)(site.dir) ? terragrunt_site/* loadTerragruntUnit */.bg : units_unit/* loadUnit */.L)(own, site, id);
        const readers = needsProbe ? await (0,probe/* probeReaders */.X)(own, unit, target.address.workspace) : [];
        const alias = (0,isolation_target/* aliasOf */.O5)(unit.base, target);
        for (const { values, computedWorkspace } of readers) {
            if (values && computedWorkspace && values.workspace === alias)
                values.workspace = address/* DEFAULT_WORKSPACE */.eo;
        }
        if (needsProbe)
            readers.push(...(0,terragrunt_site/* dependencyReaders */.wP)(unit));
        return { unit, target, readers };
    });
    return orderOf(run, members);
}


/***/ }),

/***/ 4740:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lN: () => (/* binding */ dropPending),
/* harmony export */   pS: () => (/* binding */ settlePending),
/* harmony export */   yE: () => (/* binding */ notePending)
/* harmony export */ });
/* harmony import */ var _isolation_bare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5154);
/* harmony import */ var _ledger_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4635);
/* harmony import */ var _ledger_seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(164);
/* harmony import */ var _ledger_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1728);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2891);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4167);
/* harmony import */ var _units_given_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3130);
/* harmony import */ var _recording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7921);
// After `init`, the user's own terraform may apply a new commit, or only look at the state or unlock it. So what
// init finds on an applied unit waits beside the last apply's, and takes its place once the state has changed.









/** Notes what a destroy will need if the steps after this `init` change the state. `readers` are init's own. */
async function notePending(run, { unit, target }, claim, readers) {
    const { snapshot, snapshotKey } = run.options;
    const state = (0,_recording_js__WEBPACK_IMPORTED_MODULE_7__/* .stateOf */ .L4)(target);
    // An encrypted state opens only with its module, so it has no version here, and always counts as changed.
    const stateVersion = (0,_isolation_bare_js__WEBPACK_IMPORTED_MODULE_0__/* .isEncrypted */ .ph)(unit) ? undefined : await versionOf(claim, target, unit);
    if (stateVersion === undefined || stateVersion !== claim.unit(state)?.pending?.stateVersion)
        await promote(claim, state);
    const name = (0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__/* .snapshotName */ .aN)(claim.record, state);
    const what = `The snapshot of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(unit.name)}`;
    const stored = claim.unit(state)?.snapshot ? (await claim.store.snapshots.read(name))?.text : undefined;
    if (snapshot && snapshotKey === undefined && stored !== undefined && (0,_ledger_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .isEncryptedSnapshot */ .Lw)(stored)) {
        return run.log.warn(`${what} is encrypted, so it stays as it is. If you go on to apply other code or values, pass snapshot-key to init.`);
    }
    const earlier = snapshot && stored !== undefined ? await opened(run, stored, name, what) : undefined;
    const taken = snapshot ? await (0,_ledger_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .takeSnapshot */ .W)(run, unit, earlier) : undefined;
    for (const warning of taken?.warnings ?? [])
        run.log.warn(warning);
    const { directory, tool, keepWorkspace } = (0,_recording_js__WEBPACK_IMPORTED_MODULE_7__/* .newUnit */ .ZL)(unit, target);
    await claim.updateUnit(state, (recorded) => {
        const copies = { ...recorded.readers.copies, ...readers.copies };
        const read = recorded.readers.read.filter(({ source }) => source === 'copy');
        const pins = { ...readers, copies, read };
        const given = { ...recorded.given, ...(0,_units_given_js__WEBPACK_IMPORTED_MODULE_6__/* .originsOf */ .T)(unit) };
        recorded.pending = { stateVersion, directory, tool, keepWorkspace, snapshot, given, readers: pins };
    });
    // Sealed for the name that it is to have, so that whoever puts it there needs no key.
    if (taken)
        await claim.storeSnapshot((0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__/* .pendingSnapshotName */ .Ls)(claim.record, state), await (0,_ledger_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .seal */ .od)(taken.content, name, snapshotKey));
}
/** Decides before a destroy, whose own changes to the state must not count. */
async function settlePending(claim, target) {
    const state = (0,_recording_js__WEBPACK_IMPORTED_MODULE_7__/* .stateOf */ .L4)(target);
    const { pending } = claim.unit(state) ?? {};
    if (!pending)
        return;
    const isSame = pending.stateVersion !== undefined &&
        pending.stateVersion === (await versionOf(claim, target, await claim.store.opener()));
    await (isSame ? dropPending : promote)(claim, state);
}
async function dropPending(claim, state) {
    if (!claim.unit(state)?.pending)
        return;
    await claim.store.snapshots.remove((0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__/* .pendingSnapshotName */ .Ls)(claim.record, state));
    await claim.updateUnit(state, (unit) => delete unit.pending);
}
/** The record is written last, so that after a crash at any point this can be done again. */
async function promote(claim, state) {
    const { pending } = claim.unit(state) ?? {};
    if (!pending)
        return;
    const { snapshots } = claim.store;
    const [from, to] = [(0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__/* .pendingSnapshotName */ .Ls)(claim.record, state), (0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__/* .snapshotName */ .aN)(claim.record, state)];
    const text = pending.snapshot ? (await snapshots.read(from))?.text : undefined;
    if (text)
        await snapshots.overwrite(to, text);
    await snapshots.remove(from);
    await claim.updateUnit(state, (unit) => {
        const { directory, tool, keepWorkspace, snapshot, given, readers } = pending;
        Object.assign(unit, { directory, tool, keepWorkspace, snapshot, given, readers });
        delete unit.pending;
    });
}
/** A digest, since the lineage keys the record's `inputs` and so must stay out of it. */
async function versionOf({ store }, target, { tool, env }) {
    const state = await store.state(target, { tool, env }, 'ledger-failed').pull();
    return state ? (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)(`${state.lineage} ${state.serial}`) : 'none';
}
function opened(run, text, name, what) {
    return (0,_ledger_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(text, name, run.options.snapshotKey, what)
        .then((content) => (0,_ledger_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .unpack */ .l)(content, what))
        .catch((0,_model_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .orElse */ .NW)(() => void run.log.warn(`${what} is damaged or has another key, or none, so init cannot keep its variables. If you go on to change the state, give init all of them.`)));
}


/***/ }),

/***/ 7690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ makePlan),
/* harmony export */   D: () => (/* binding */ hasReplaceFlag),
/* harmony export */   b5: () => (/* binding */ checkedPlan),
/* harmony export */   cx: () => (/* binding */ warnOfSkippedCleanUp),
/* harmony export */   z6: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _isolation_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5284);
/* harmony import */ var _backends_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5180);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2891);
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8515);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4167);
/* harmony import */ var _step_locks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(946);
/* harmony import */ var _step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5509);
/* harmony import */ var _step_readings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9537);
/* harmony import */ var _recording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7921);









function hasReplaceFlag({ unit }) {
    return (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtLeast */ .d)(unit.tool, '0.15.2');
}
function makePlan(run, job, open, replace, signal) {
    return (0,_step_locks_js__WEBPACK_IMPORTED_MODULE_3__/* .pastStaleLock */ .bZ)(run, job, (lockTimeout) => open.engine.plan({ signal, replace, lockTimeout })).catch((0,_model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .orElse */ .NW)((failure) => {
        throw (0,_isolation_readers_js__WEBPACK_IMPORTED_MODULE_0__/* .withReaderAdvice */ .aZ)(failure, job.policy);
    }));
}
/** Plans, and plans again where the first plan shows that a reader has a copy or a provisioner has changed. */
async function checkedPlan(run, job, open, replace, signal) {
    const plan = async (addresses) => check(run, job, open, await makePlan(run, job, open, hasReplaceFlag(job) ? addresses : [], signal), addresses);
    let checked = await plan(replace);
    while (await findsMoreCopies(run, job, checked.readers)) {
        await open.redirect(job.policy);
        checked = await plan(replace);
    }
    const { provisionerChanges } = run.options;
    const recorded = job.claim?.unit((0,_recording_js__WEBPACK_IMPORTED_MODULE_5__/* .stateOf */ .L4)(job.target))?.provisioners;
    if (!recorded || provisionerChanges === 'ignore')
        return checked;
    // With -target, a plan leaves the other instances alone.
    const { facts } = await checked.planned.reading;
    const inPlan = new Set(facts?.addresses);
    const existing = checked.existing.filter(({ address }) => !facts || inPlan.has(address));
    const changed = (0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .withChangedProvisioners */ .A8)(new _step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .Resources */ .EC(open.tree), recorded, existing, checked.plan.resources);
    if (changed.length === 0)
        return checked;
    const what = `The creation-time provisioners of ${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(changed)} in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(job.unit.name)} were added or edited after it was created`;
    if (provisionerChanges === 'replace' && (hasReplaceFlag(job) || run.options.command !== 'plan')) {
        run.log.info(`${what}, so it is replaced.`);
        if (hasReplaceFlag(job))
            return plan([...replace, ...changed]);
        return { ...checked, toTaint: [...new Set([...checked.toTaint, ...changed])] };
    }
    run.log.warn(provisionerChanges === 'replace'
        ? `${what}, so an apply will replace it. A plan can show that only with Terraform 0.15.2 or later.`
        : `${what}, and Terraform does not run them again. List it in replace, or set provisioner-changes to replace.`);
    return checked;
}
/** Reads a plan into the result, and runs the guards on it. */
async function check(run, job, open, planned, replace = []) {
    const { unit, target, result } = job;
    const { plan, facts } = await planned.reading;
    const existing = facts?.existing ?? (await open.engine.state())?.instances ?? [];
    Object.assign(result, { plan, diagnostics: planned.warnings, tainted: (0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .taintedIn */ .Fk)(existing) });
    const readers = (0,_step_readings_js__WEBPACK_IMPORTED_MODULE_4__/* .guardReaders */ .q)(run, job, [...(facts?.readings ?? []), ...(open.terragrunt?.readings ?? [])]);
    const imported = plan.resources.flatMap((change) => (change.imported ? change.address : []));
    if (target.copy && plan.counts.import > 0 && !run.options.allow.includes('imports')) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('not-isolated', `The plan of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(unit.name)} imports ${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(imported) || 'resources'}. The environment would adopt what exists outside it, and its destroy ` +
            `would delete that. Keep the import to the base environment with for_each, or add "imports" to allow.`);
    }
    const known = new Set(facts?.addresses);
    const unmatched = facts ? replace.filter((address) => !known.has(address)) : [];
    if (unmatched.length > 0) {
        const near = [...known].filter((address) => unmatched.some((wanted) => address.startsWith(`${wanted}[`)));
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('bad-input', `replace names ${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(unmatched)}, which matches no instance in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(unit.name)}.${near.length > 0 ? ` Name instances, such as ${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(near, 3)}.` : ''}`);
    }
    const kept = new Set(existing.flatMap(({ address, deposed }) => (deposed ? [] : address)));
    const toTaint = hasReplaceFlag(job) ? [] : replace.filter((address) => kept.has(address));
    return { planned, plan, existing, readers, toTaint };
}
/** Terraform leaves out destroy-time provisioners in these cases, and does not say so. */
function warnOfSkippedCleanUp({ log }, { tree, unit }, { resources: changes }, tainted) {
    const resources = new _step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .Resources */ .EC(tree);
    const skipped = changes.filter(({ address, action, cause, deposed }) => {
        const isSkipped = deposed !== undefined ||
            (action === 'destroy' && tainted.includes(address)) ||
            (action === 'replace' && (cause === 'tainted' || resources.of(address)?.createBeforeDestroy === true));
        return isSkipped && resources.cleansUp(address);
    });
    if (skipped.length === 0)
        return;
    log.warn(`Terraform skips the destroy-time provisioners of ${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)([...new Set(skipped.map(({ address }) => address))])} in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(unit.name)}, as it does for what is ` +
        `tainted, deposed or replaced under create_before_destroy. What they clean up stays behind.`);
}
/** A reader whose address only the plan could tell may point at a store whose ledger we have not read. */
async function findsMoreCopies(run, { copies, policy, unit }, readers) {
    if (!copies || policy.mode !== 'auto')
        return false;
    const before = policy.copies.size;
    for (const { address, read, redirectable } of readers) {
        if (!read || !redirectable || !(await copies.has(read, unit)))
            continue;
        run.log.info(`This environment has a copy of the state that ${address} read. Planning again with it.`);
        policy.copies.set((0,_backends_index_js__WEBPACK_IMPORTED_MODULE_1__/* .locationOf */ .hD)(read), read);
    }
    return policy.copies.size > before;
}


/***/ }),

/***/ 7921:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pe: () => (/* binding */ isSuperseded),
  Mx: () => (/* binding */ newRecord),
  ZL: () => (/* binding */ newUnit),
  g1: () => (/* binding */ recording_record),
  L4: () => (/* binding */ stateOf),
  xX: () => (/* binding */ storeOf)
});

// EXTERNAL MODULE: ./src/ledger/claim.ts
var ledger_claim = __webpack_require__(4649);
// EXTERNAL MODULE: ./src/ledger/holders.ts
var holders = __webpack_require__(2746);
// EXTERNAL MODULE: ./src/ledger/record.ts
var record = __webpack_require__(4635);
// EXTERNAL MODULE: ./src/ledger/store.ts + 8 modules
var store = __webpack_require__(9103);
// EXTERNAL MODULE: ./src/backends/index.ts + 16 modules
var backends = __webpack_require__(5180);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/step/identity.ts
var identity = __webpack_require__(5626);
// EXTERNAL MODULE: ./src/step/run.ts + 1 modules
var step_run = __webpack_require__(8806);
// EXTERNAL MODULE: ./src/step/sites.ts
var sites = __webpack_require__(7926);
;// CONCATENATED MODULE: ./src/deploy/creator.ts


/** Outside a workflow run, the job is this process. */
const processTag = `process-${process.pid}-${Date.now()}`;
function creatorOf({ run }) {
    return { run: run?.id ?? 0, attempt: run?.attempt ?? 0, job: run?.job ?? processTag };
}
function isOfThisJob({ context: { run } }, { createdBy, owner }) {
    if (!run)
        return createdBy?.job === processTag;
    // What an earlier attempt of the job left of a run's own environment is this job's too.
    return (createdBy?.run === run.id &&
        createdBy.job === run.job &&
        (createdBy.attempt === run.attempt || owner.kind === 'run'));
}
/** A state can be older than its record, as after `mayfly isolate`. It is then not this job's to clean up. */
async function disownFoundStates(run, claim, members) {
    const { cleanup, environmentId } = run.options;
    const isNewName = environmentId === undefined ? claim.record.owner.kind === 'run' : /^random$/i.test(environmentId);
    if (cleanup === 'never' || isNewName || !isOfThisJob(run, claim.record))
        return;
    if (claim.record.units.some(({ applied }) => applied))
        return;
    const found = await (0,sites/* forEach */.jJ)(run, members, async (_run, { unit, target }) => {
        // Where the state cannot be read, init fails too, and nothing is created.
        const state = await claim.store
            .state(target, unit, 'ledger-failed')
            .pull()
            .catch((0,failure/* orElse */.NW)(() => 'closed'));
        return state === 'closed' || (state?.instances.length ?? 0) > 0;
    });
    if (found.includes(true))
        await claim.update((record) => (record.createdBy = undefined));
}

// EXTERNAL MODULE: ./src/isolation/readers.ts
var isolation_readers = __webpack_require__(5284);
;// CONCATENATED MODULE: ./src/deploy/copies.ts



/** The base states of which an environment has a copy: its stack's own, and those in the ledgers that it reads. */
class Copies {
    run;
    identity;
    bases = new Map();
    asked = new Map();
    constructor(run, identity, members) {
        this.run = run;
        this.identity = identity;
        for (const { unit } of members)
            this.bases.set((0,backends/* locationOf */.hD)(unit.base), unit.base);
    }
    /** Takes in the records of a store that have been read already. */
    learn(store, records) {
        if (!this.asked.has(store))
            this.asked.set(store, Promise.resolve());
        for (const { units } of records.filter(({ repository }) => repository === this.identity.repository)) {
            for (const base of units.filter(({ applied }) => applied).map((unit) => store.reach(unit.base))) {
                if (!this.bases.has((0,backends/* locationOf */.hD)(base)))
                    this.bases.set((0,backends/* locationOf */.hD)(base), base);
            }
        }
    }
    /** The policy for a unit, after a look at the ledger of each store that its readers are known to point at. */
    async policyFor({ unit, readers }) {
        const { remoteState: mode, remoteStateExclude: exclude } = this.run.options;
        for (const reader of readers.filter(({ address }) => !exclude.some((entry) => (0,isolation_readers/* excludes */.m1)(entry, address)))) {
            const read = reader.unknown.length === 0 ? (0,isolation_readers/* addressRead */.JB)(reader, unit) : undefined;
            if (!read || (await this.has(read, unit)))
                continue;
            // Elsewhere the copy may be one that `mayfly isolate` made, and Terraform says so if it is missing.
            if (mode === 'all' && !(0,isolation_readers/* isSafeToGuess */.VD)(read.type))
                throw new failure/* Failure */.HR('plan-failed', (0,isolation_readers/* noCopy */.hv)(reader.address, unit.name, (0,backends/* locationOf */.hD)(read)));
        }
        return { mode, exclude, copies: new Map(mode === 'none' ? [] : this.bases) };
    }
    async has(base, { dir, env, tool }) {
        const store = this.run.stores.of({ base, dir, env, tool: () => Promise.resolve(tool) });
        if (!this.asked.has(store))
            this.asked.set(store, this.ask(store));
        await this.asked.get(store);
        return this.bases.has((0,backends/* locationOf */.hD)(base));
    }
    async ask(store) {
        const { repository, id } = this.identity;
        // A reader's credentials often reach one shared state and nothing else. Then they could read no copy either.
        const unreachable = (0,failure/* orElse */.NW)((failure) => {
            this.run.log.warn(`The ledger of ${store.name} cannot be read, so its states count as shared. If that is meant, list their readers in remote-state-exclude.`);
            this.run.log.debug(failure.message);
            return { records: [] };
        });
        this.learn(store, (await store.ledger.list({ repository, id }).catch(unreachable)).records);
    }
}

;// CONCATENATED MODULE: ./src/deploy/kept-terms.ts
/** A copy of the record that has the environment's terms: the step's own, or one that it takes `states` from. */
function lastApplied(own, others, states) {
    if (own.units.some(({ applied }) => applied))
        return structuredClone(own);
    return others.find(({ units }) => units.some(({ applied, state }) => applied && states.includes(state)));
}
/** An `init` may only be a look at the environment, so it sets what it is given and clears nothing. */
function keepTerms({ context }, before, next) {
    next.expires ??= before.expires;
    next.skipDestroy ||= before.skipDestroy;
    // It has applied nothing, so it overtakes no run and mends no failure.
    next.run = before.run;
    next.status = before.status === 'applying' ? 'failed' : before.status;
    if (!context.run)
        next.commit = before.commit;
    for (const unit of next.units)
        unit.order = before.units.find(({ state }) => state === unit.state)?.order ?? unit.order;
}

;// CONCATENATED MODULE: ./src/deploy/plan-expiry.ts
/** Long enough to follow the link to a remote run. */
const WITHOUT_OWNER = 7 * 24 * 3600_000;
/**
 * A plan that is killed, or that keeps a remote workspace, leaves a record that nobody thinks of destroying. So
 * it gets an end, also when no owner and no ttl give it one. An applied environment's time is not a plan's to set.
 */
function setPlanExpiry(record, { ttl }) {
    if (record.status !== 'planned')
        return;
    const now = Date.now();
    const lifetime = ttl ?? (record.owner.kind === 'none' ? WITHOUT_OWNER : undefined);
    record.updated = new Date(now).toISOString();
    record.expires = lifetime === undefined ? undefined : new Date(now + lifetime).toISOString();
}

;// CONCATENATED MODULE: ./src/deploy/recording.ts












function storeOf({ stores }, unit) {
    return stores.of({ ...unit, tool: () => Promise.resolve(unit.tool) });
}
/** The isolated state's path in its store, by which a record knows a unit. */
function stateOf({ copy, address }) {
    return (0,backends/* backendOf */.EC)(address).path(copy?.named ?? address);
}
function newRecord({ repository, id, component, owner, pullRequest }) {
    const now = new Date().toISOString();
    const lists = { holders: [], abandoned: [], otherStores: [], units: [] };
    return {
        format: record/* RECORD_FORMAT */.q7,
        repository,
        id,
        component,
        owner,
        pullRequest,
        status: 'planned',
        created: now,
        updated: now,
        skipDestroy: false,
        ...lists,
    };
}
function newUnit({ name, tool, base }, target) {
    return {
        directory: name,
        order: 0,
        after: [],
        tool: { name: tool.name, version: tool.version },
        base: { ...(0,store/* storable */.hN)(base) },
        state: stateOf(target),
        keepWorkspace: target.address.workspace === base.workspace,
        applied: false,
        snapshot: false,
        readers: { mode: 'none', exclude: [], copies: {}, read: [] },
        creating: [],
        untainted: [],
        inputs: [],
    };
}
/** Whether a later workflow run than this one has applied the environment. */
function isSuperseded({ context }, record) {
    return context.run !== undefined && record?.run !== undefined && record.run.id > context.run.id;
}
/**
 * Writes the stack into the ledger of each of its stores, before anything is initialised. A plan adds what is
 * missing and changes nothing else. Gives undefined when `auto` finds that a later run has been here.
 */
async function recording_record(run, identity, graph, activity) {
    const members = [...graph.keys()];
    const stores = [...new Set(members.map(({ unit }) => storeOf(run, unit)))].sort((a, b) => a.name < b.name ? -1 : 1);
    const recording = {
        claims: new Map(),
        copies: new Copies(run, identity, members),
        createdByJob: true,
    };
    const holder = (0,holders/* holderFor */.Ct)(activity, run.context, run.journal.dir);
    const inStore = (store) => members.filter(({ unit }) => storeOf(run, unit) === store);
    const neighbours = new Map();
    for (const store of stores)
        neighbours.set(store, await neighboursIn(run, store, identity, inStore(store), activity));
    let isHeld = false;
    try {
        for (const store of stores) {
            const others = neighbours.get(store) ?? [];
            const claim = await ledger_claim/* Claim */.JF.take(run, store, identity, holder, (current) => {
                if (run.options.command === 'auto' && isSuperseded(run, current))
                    return undefined;
                const next = current ?? newRecord(identity);
                const visited = run.options.command === 'init'
                    ? lastApplied(next, others, inStore(store).map(({ target }) => stateOf(target)))
                    : undefined;
                const inherited = others.flatMap(({ repository, units }) => repository === identity.repository ? units : []);
                for (const member of inStore(store))
                    enter(next, member, inherited, activity === 'apply' ? graph : undefined);
                if (activity === 'apply')
                    begin(run, identity, next, stores.filter((other) => other !== store));
                else
                    setPlanExpiry(next, run.options);
                if (visited)
                    keepTerms(run, visited, next);
                return next;
            });
            if (!claim)
                break;
            recording.claims.set(store, claim);
            recording.copies.learn(store, [...others, claim.record]);
            if (activity === 'apply')
                await disownFoundStates(run, claim, inStore(store));
            recording.createdByJob &&= isOfThisJob(run, claim.record);
            if (activity === 'apply')
                await takeOver(run, store, claim.record, others);
        }
        isHeld = recording.claims.size === stores.length;
    }
    finally {
        if (!isHeld)
            for (const claim of recording.claims.values())
                await giveUp(run, claim, activity);
    }
    return isHeld ? recording : undefined;
}
/** The reason for giving up is the one to report. */
async function giveUp({ log }, claim, activity) {
    await claim
        .release('well', (next) => {
        if (activity === 'apply')
            next.status = 'failed';
    })
        .catch((0,failure/* orElse */.NW)(({ message }) => log.warn(message)));
}
/** The other records with this ID. Refuses a state that one of another repository or owner holds. */
async function neighboursIn(run, store, identity, members, activity) {
    const { records, unreadable } = await store.ledger.list({ id: identity.id, except: (0,record/* recordName */.xD)(identity) });
    for (const { problem } of unreadable)
        run.log.warn(problem);
    for (const other of records) {
        const member = members.find(({ target }) => other.units.some(({ state }) => state === stateOf(target)));
        if (!member)
            continue;
        const held = `${member.target.location} belongs to an environment of`;
        if (other.repository !== identity.repository) {
            throw new failure/* Failure */.HR('not-isolated', `${held} the repository ${other.repository}. Give this repository its own state-prefix or its own state names.`);
        }
        if (activity === 'plan')
            continue;
        checkOwner(other, identity);
        for (const holder of other.holders.filter((step) => step.activity !== 'plan')) {
            if ((await (0,holders/* livenessOf */.l8)(holder, run.owners)) !== 'live')
                continue;
            throw new failure/* Failure */.HR('state-locked', `${held} the component "${other.component}", and another step is at work on it. Run this again when that has ended.`);
        }
    }
    return records;
}
function checkOwner(existing, { id, owner }) {
    if (existing.status === 'planned' || (0,record/* sameOwner */.s0)(existing.owner, owner))
        return;
    throw new failure/* Failure */.HR('not-isolated', `The environment ${id} belongs to ${(0,record/* describeOwner */.$S)(existing.owner)}, and this step is for ${(0,record/* describeOwner */.$S)(owner)}. ` +
        `Choose another environment-id, destroy that one first, or set owner and pull-request to match.`);
}
/** What describes the last apply stays until the next begins: a destroy in between must go by it. */
function enter(into, member, inherited, graph) {
    const state = stateOf(member.target);
    let unit = into.units.find((other) => other.state === state);
    const elsewhere = inherited.find((other) => other.state === state);
    if (!unit && elsewhere && !graph)
        return;
    if (!unit)
        into.units.push((unit = structuredClone(elsewhere) ?? newUnit(member.unit, member.target)));
    if (!graph)
        return;
    unit.order = [...graph.keys()].indexOf(member);
    unit.after = [
        ...new Set([...unit.after, ...(graph.get(member) ?? []).map((upstream) => upstream.unit.name)]),
    ];
}
function begin({ context, options }, identity, next, otherStores) {
    checkOwner(next, identity);
    const { run } = context;
    const now = Date.now();
    const existed = next.units.some(({ applied }) => applied);
    const known = new Set(next.otherStores.map((address) => JSON.stringify(address)));
    Object.assign(next, {
        owner: identity.owner,
        pullRequest: identity.pullRequest,
        commit: context.commit,
        run: run ? { id: run.id, attempt: run.attempt } : next.run,
        createdBy: existed ? next.createdBy : creatorOf(context),
        status: 'applying',
        updated: new Date(now).toISOString(),
        expires: options.ttl === undefined ? undefined : new Date(now + options.ttl).toISOString(),
        skipDestroy: options.skipDestroy,
        otherStores: [
            ...next.otherStores,
            ...otherStores
                .map(({ access }) => ({ ...(0,store/* storable */.hN)(access.base) }))
                .filter((address) => !known.has(JSON.stringify(address))),
        ],
    });
}
/** A state is in one record only, so a step whose folders or component have changed takes its units along. */
async function takeOver(run, store, ours, others) {
    const isTaken = ({ state }) => ours.units.some((unit) => unit.state === state);
    for (const other of others.filter(({ repository, units }) => repository === ours.repository && units.some(isTaken))) {
        const name = (0,record/* recordName */.xD)(other);
        if (await store.ledger.remove(name, ({ units }) => units.every(isTaken))) {
            // Its units in other stores may still be its own.
            if (other.otherStores.length > 0)
                continue;
            // No destroy will come for that record, so its comment and deployment would stay "ready" for ever.
            const note = `Its units now belong to the component \`${ours.component}\`.`;
            const environment = (0,identity/* infoOf */._U)(other);
            await run.announcer.finished((0,step_run/* resultOf */.Bg)(run, { status: 'absent', gone: true, environment, note }));
            continue;
        }
        await store.ledger.update(name, (current) => current && { ...current, units: current.units.filter((unit) => !isTaken(unit)) });
    }
}


/***/ }),

/***/ 7548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ settle),
/* harmony export */   z: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var _ledger_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4635);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);
/* harmony import */ var _step_locks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(946);
/* harmony import */ var _step_sites_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7926);
/* harmony import */ var _recording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7921);





function isBlank(state) {
    return !state || (state.instances.length === 0 && Object.keys(state.outputs).length === 0);
}
/** Ends a plan's or an apply's hold on a record, and writes how it went. */
async function settle(run, claim, jobs, activity) {
    const removed = await removeUnused(run, claim, jobs, activity);
    const isLeft = ({ state, applied }) => applied || !removed.includes(state);
    if (!claim.record.units.some(isLeft) && (await claim.remove(({ units }) => !units.some(isLeft))))
        return;
    const failed = activity === 'refused' ||
        jobs.some(({ result }) => result.failure !== undefined || result.status === 'skipped');
    const { ttl } = run.options;
    const mayHaveLocked = jobs.some(({ result }) => (0,_step_locks_js__WEBPACK_IMPORTED_MODULE_2__/* .mayHaveLeftLock */ .Wp)(result));
    await claim.release(mayHaveLocked ? 'badly' : 'well', (record) => {
        record.units = record.units.filter(isLeft);
        if (activity === 'plan')
            return;
        const now = Date.now();
        const isLook = run.options.command === 'init' && record.status !== 'applying';
        if (!isLook)
            record.status = failed ? 'failed' : 'ready';
        record.updated = new Date(now).toISOString();
        if (ttl !== undefined)
            record.expires = new Date(now + ttl).toISOString();
        // Every state has just been locked and unlocked, so no old lock is left.
        const applied = new Set(jobs.flatMap(({ target, result }) => (result.status === 'applied' ? (0,_recording_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(target) : [])));
        if (record.units.every(({ state }) => applied.has(state)))
            record.abandoned = [];
    });
}
/** Init creates an empty state on most backends. Where no apply followed, that goes again, unless it is locked: only the record knows whose lock that is. */
async function removeUnused(run, claim, jobs, activity) {
    const isUnused = ({ target, result }) => claim.unit((0,_recording_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(target))?.applied === false &&
        result.remoteRunUrl === undefined &&
        !(0,_step_locks_js__WEBPACK_IMPORTED_MODULE_2__/* .isStillLocked */ .bI)(result.failure);
    if (!jobs.some(isUnused))
        return [];
    await claim.update(() => undefined);
    if (claim.record.holders.length > 1)
        return [];
    const removed = await (0,_step_sites_js__WEBPACK_IMPORTED_MODULE_3__/* .forEach */ .jJ)(run, jobs.filter(isUnused), async (_run, { unit, target }) => {
        const state = claim.store.state(target, unit, 'ledger-failed');
        const remove = async () => {
            if (!isBlank(await state.pull()))
                return [];
            await state.remove();
            // An apply stores its snapshot before it says so in the record, and may have been stopped in between.
            if (activity !== 'plan' || claim.mayBeLocked)
                await claim.store.snapshots.remove((0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_0__/* .snapshotName */ .aN)(claim.record, (0,_recording_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(target)));
            return [(0,_recording_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(target)];
        };
        // It stays in the record, for a destroy or a sweep.
        return remove().catch((0,_model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .orElse */ .NW)(() => []));
    });
    return removed.flat();
}


/***/ }),

/***/ 539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ UnitRecord)
/* harmony export */ });
/* harmony import */ var _ledger_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4635);
/* harmony import */ var _ledger_seal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(164);
/* harmony import */ var _ledger_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1728);
/* harmony import */ var _ledger_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9103);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4167);
/* harmony import */ var _step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5509);
/* harmony import */ var _units_given_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3130);
/* harmony import */ var _pending_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4740);
/* harmony import */ var _recording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7921);









/** Keeps one unit's part of the record, and its snapshot, true around each apply. */
class UnitRecord {
    run;
    job;
    claim;
    open;
    state;
    stored;
    constructor(run, job, claim, open) {
        this.run = run;
        this.job = job;
        this.claim = claim;
        this.open = open;
        this.state = (0,_recording_js__WEBPACK_IMPORTED_MODULE_6__/* .stateOf */ .L4)(job.target);
    }
    get current() {
        return this.claim.unit(this.state);
    }
    /** Opens the shelf of snapshots beside the plan. */
    async warmUp() {
        if (this.run.options.snapshot)
            await this.claim.store.snapshots.warmUp?.();
    }
    /**
     * All that a destroy will need, stored before anything is created. Not earlier either: a commit that does not
     * even plan must not replace the snapshot that can destroy what exists. Without `checked`, all copies are pinned.
     */
    async beforeApply(checked) {
        this.claim.readAhead();
        await this.snapshot();
        await this.markApplied(checked);
    }
    /** The same while the plan is still being read. If that ends too late for this write, `noted` is a further one. */
    async beforeApplyBeside(checking) {
        let checked;
        void checking.then((done) => (checked = done), () => undefined);
        this.claim.readAhead();
        await this.snapshot(checking);
        const isInTime = checked !== undefined;
        await this.markApplied(checked);
        const note = (late) => this.claim.updateUnit(this.state, (unit) => this.notePlan(unit, late));
        return { noted: isInTime ? Promise.resolve() : checking.then(note) };
    }
    /** For `init`, which cannot know whether an apply will follow. */
    async beforeOwnSteps() {
        if (this.current?.applied)
            await (0,_pending_js__WEBPACK_IMPORTED_MODULE_5__/* .notePending */ .yE)(this.run, this.job, this.claim, this.pins(undefined));
        else
            await this.beforeApply();
    }
    async afterApply(applied, state, readers) {
        const present = new Set(state?.instances.map(({ address }) => address));
        this.claim.updateUnitLater(this.state, (unit) => {
            const digests = (0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .withDigests */ .o2)(new _step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .Resources */ .EC(this.open.tree), unit.provisioners ?? {}, [
                ...applied.created,
            ]);
            if (applied.saved && state) {
                unit.creating = [];
                unit.provisioners = Object.fromEntries(Object.entries(digests).filter(([address]) => present.has(address)));
            }
            if (applied.failure)
                return;
            unit.readers = this.pins(readers);
            unit.after = this.job.result.dependsOn;
        });
        await this.snapshot();
    }
    /** Stores the snapshot, unless it is as last stored. It waits for `secretsKnown` if that could change it. */
    async snapshot(secretsKnown) {
        const { run, claim } = this;
        if (!run.options.snapshot)
            return;
        const unit = this.open.terragrunt?.original ?? this.job.unit;
        const { content, warnings, mayHoldSecrets } = await (0,_ledger_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .takeSnapshot */ .W)(run, unit);
        if (mayHoldSecrets && secretsKnown)
            return secretsKnown.then(() => this.snapshot());
        for (const warning of warnings)
            run.log.warn(warning);
        if (this.stored?.equals(content))
            return;
        const name = (0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_0__/* .snapshotName */ .aN)(claim.record, this.state);
        await claim.storeSnapshot(name, await (0,_ledger_seal_js__WEBPACK_IMPORTED_MODULE_1__/* .seal */ .od)(content, name, run.options.snapshotKey));
        this.stored = content;
    }
    async markApplied(checked) {
        const { job, run } = this;
        await (0,_pending_js__WEBPACK_IMPORTED_MODULE_5__/* .dropPending */ .lN)(this.claim, this.state);
        const { directory, tool, keepWorkspace } = (0,_recording_js__WEBPACK_IMPORTED_MODULE_6__/* .newUnit */ .ZL)(job.unit, job.target);
        this.warnOfLostCopies(checked?.readers ?? []);
        const given = (0,_units_given_js__WEBPACK_IMPORTED_MODULE_4__/* .originsOf */ .T)(job.unit);
        const names = Object.keys(given);
        if (!run.options.snapshot && names.length > 0)
            run.log.warn(`With no snapshot, a destroy or sweep of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(job.unit.name)} must be given ${(0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(names)} too.`);
        await this.claim.updateUnit(this.state, (unit) => {
            const readers = this.pins(checked?.readers);
            Object.assign(unit, {
                directory,
                tool,
                keepWorkspace,
                applied: true,
                snapshot: run.options.snapshot,
                given,
                readers,
                inputs: [],
            });
            if (checked)
                this.notePlan(unit, checked);
        });
    }
    notePlan(unit, { plan, existing }) {
        const doing = (...actions) => plan.resources.flatMap(({ address, action }) => (actions.includes(action) ? address : []));
        // What was there before Mayfly first applied, or is imported, counts as provisioned the way it is written now.
        const found = unit.provisioners ? doing('import') : existing.map(({ address }) => address);
        unit.provisioners = (0,_step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .withDigests */ .o2)(new _step_provisioners_js__WEBPACK_IMPORTED_MODULE_7__/* .Resources */ .EC(this.open.tree), unit.provisioners ?? {}, [...found, ...doing('create')], plan.resources);
        unit.creating = doing('create', 'replace');
    }
    pins(readers) {
        const { mode, exclude, copies } = this.job.policy;
        const hasReaders = this.open.tree.some(({ module }) => module.readers.length > 0);
        const isSettled = readers?.every(({ location }) => location !== undefined) ?? !hasReaders;
        const read = [...copies].filter(([location]) => !isSettled || readers?.some(({ copyOf }) => copyOf === location));
        return {
            mode,
            exclude,
            copies: Object.fromEntries(read.map(([location, base]) => [location, { ...(0,_ledger_store_js__WEBPACK_IMPORTED_MODULE_3__/* .storable */ .hN)(base) }])),
            read: (readers ?? []).map(({ address, source, location }) => ({ address, source, location })),
        };
    }
    warnOfLostCopies(readers) {
        const before = new Set(this.current?.readers.read.flatMap(({ address, source }) => (source === 'copy' ? address : [])));
        for (const { address } of readers.filter((reader) => reader.redirectable && before.has(reader.address))) {
            this.run.log.warn(`${address} in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(this.job.unit.name)} read this environment's copy at the last apply, and now reads the shared state, since the copy is gone.`);
        }
    }
}


/***/ }),

/***/ 3351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  az: () => (/* binding */ parseBackendConfig),
  $x: () => (/* binding */ parseValue),
  rf: () => (/* binding */ parseVariables),
  FI: () => (/* binding */ readAssignments),
  RK: () => (/* binding */ readBackendFile)
});

// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/hcl/body.ts
var body = __webpack_require__(8743);
// EXTERNAL MODULE: ./src/hcl/check.ts
var check = __webpack_require__(2243);
// EXTERNAL MODULE: ./src/hcl/errors.ts
var errors = __webpack_require__(6212);
// EXTERNAL MODULE: ./src/hcl/expression.ts
var expression = __webpack_require__(4793);
// EXTERNAL MODULE: ./src/hcl/json-tree.ts
var json_tree = __webpack_require__(1518);
// EXTERNAL MODULE: ./src/hcl/native-syntax.ts
var native_syntax = __webpack_require__(2426);
// EXTERNAL MODULE: ./src/hcl/references.ts
var references = __webpack_require__(2821);
// EXTERNAL MODULE: ./src/hcl/tokens.ts
var tokens = __webpack_require__(7893);
// EXTERNAL MODULE: ./src/hcl/values.ts
var values = __webpack_require__(4049);
;// CONCATENATED MODULE: ./src/hcl/entries.ts









const QUOTES = 'Write text in double quotes, with \\" for a quote, \\\\ for a backslash and $${ for ${.';
function isName(name) {
    return /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(name);
}
function checkUnique(entries, origin) {
    const lines = new Map();
    for (const { name, line } of entries) {
        if (lines.has(name)) {
            throw (0,errors/* badInput */.AN)(origin, line, `This name is already set on line ${lines.get(name)}. Set each name once.`);
        }
        lines.set(name, line);
    }
}
/** The assignments of a text in native syntax, with clean line ends. */
async function nativeEntries(text, origin) {
    const { tokens, problem } = await (0,check/* checkedTokens */.M)(text, origin);
    if (!problem)
        return entriesOf((0,native_syntax/* statementsOf */.G)(tokens), origin);
    const advice = adviceOn(problem.summary, text.split('\n')[problem.line - 1] ?? '');
    throw (0,errors/* badInput */.AN)(origin, problem.line, `${problem.summary}. ${advice}`);
}
function adviceOn(summary, line) {
    if (summary === 'Attribute redefined')
        return 'Set each name once.';
    if (/<<-?\w+[ \t]/.test(line))
        return "Nothing may follow a heredoc's opening marker, not even a space.";
    return `Each entry is name = value. ${QUOTES}`;
}
function entriesOf(statements, origin) {
    // Only a block may be repeated.
    const names = new Set(statements.filter((statement) => 'value' in statement).map(({ name }) => name));
    checkUnique(statements.filter(({ name }) => names.has(name)), origin);
    const entries = statements.map((statement) => [
        statement.name,
        entryOf(statement, origin),
    ]);
    return (0,body/* gather */.k)(entries, (blocks) => ({
        ...blocks[0],
        hcl: `[${blocks.map((block) => block.hcl).join(', ')}]`,
        value: blocks.map((block) => block.value),
        ...computedAmong(blocks),
    })).map(([, entry]) => entry);
}
function entryOf(statement, origin) {
    const { name, line } = statement;
    if ('value' in statement) {
        const hcl = (0,tokens/* sourceOf */.vz)(statement.value).replace(/\n$/, '').replace(/^- /, '-');
        const value = (0,values/* valueOf */.RP)(statement.value);
        if (value !== undefined)
            return { name, line, hcl, value };
        if ((0,references/* referencesIn */.i)(statement.value).length === 0)
            return { name, line, hcl, value: hcl, computed: true };
        throw (0,errors/* badInput */.AN)(origin, line, `The value of ${name} refers to something, but must be a constant. ${QUOTES}`);
    }
    if (statement.labels.length > 0) {
        throw (0,errors/* badInput */.AN)(origin, line, `A ${name} block does not belong here. Give only its settings, as name = value.`);
    }
    const inner = entriesOf(statement.statements, origin);
    return {
        name,
        line,
        hcl: `{\n${inner.map((entry) => `${entry.name} = ${entry.hcl}\n`).join('')}}`,
        value: Object.fromEntries(inner.map((entry) => [entry.name, entry.value])),
        ...computedAmong(inner),
    };
}
function computedAmong(entries) {
    return entries.some((entry) => entry.computed) ? { computed: true } : {};
}
/** The assignments of a JSON object, in which every string is plain text. */
function jsonEntries(root, origin) {
    if (root.kind !== 'object')
        throw (0,errors/* badInput */.AN)(origin, root.line, 'This must be a JSON object of names and values.');
    const properties = root.properties.filter(({ name }) => name !== '//');
    checkUnique(properties, origin);
    return properties.map(({ name, line, value }) => ({
        name,
        line,
        hcl: hclOf(value, origin),
        value: (0,json_tree/* plainOf */.o)(value),
    }));
}
function hclOf(node, origin) {
    if (node.kind === 'scalar')
        return (0,expression/* literal */.eu)(node.value);
    if (node.kind === 'number')
        return node.source;
    if (node.kind === 'array')
        return `[${node.items.map((item) => hclOf(item, origin)).join(', ')}]`;
    checkUnique(node.properties, origin);
    const entries = node.properties.map(({ name, value }) => `${(0,expression/* literal */.eu)(name)} = ${hclOf(value, origin)}`);
    return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}

// EXTERNAL MODULE: ./src/hcl/scanner.ts
var scanner = __webpack_require__(6977);
// EXTERNAL MODULE: ./src/hcl/text.ts
var hcl_text = __webpack_require__(7064);
;// CONCATENATED MODULE: ./src/hcl/yaml.ts





const ADVICE = 'Check the indentation, and quote a value that holds ": " or starts with a sign such as * ! & @ or %.';
/** The assignments of a YAML mapping. Scalars stay as typed, so `1.10` and `no` are strings. */
async function yamlEntries(text, origin) {
    const { LineCounter, isMap, isScalar, parseDocument, visit } = await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19));
    const lineCounter = new LineCounter();
    const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
    // The library's own check for repeated keys is quadratic.
    const options = { schema: 'failsafe', merge: true, uniqueKeys: false, prettyErrors: false };
    const document = parseDocument(text, { ...options, lineCounter, logLevel: 'error' });
    // The library's messages quote the text. Its warnings are about tags, which would swallow a value.
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) {
        const kind = problem.code.toLowerCase().replaceAll('_', ' ');
        throw (0,errors/* badInput */.AN)(origin, lineAt(problem.pos[0]), `Invalid YAML (${kind}). ${ADVICE}`);
    }
    if (document.contents === null)
        return [];
    if (!isMap(document.contents)) {
        const expected = 'Expected name = "value" lines, or a YAML or JSON mapping such as name: value.';
        throw (0,errors/* badInput */.AN)(origin, lineAt(document.contents.range[0]), expected);
    }
    function keysOf(pairs, start) {
        return pairs.map(({ key, value }) => {
            if (!isScalar(key))
                throw (0,errors/* badInput */.AN)(origin, lineAt(start), `Invalid YAML (a key is not text). ${ADVICE}`);
            const line = lineAt(key.range?.[0]);
            // YAML reads `{ a = 1 }` and `{ a:1 }` as one key without a value.
            if (value === null)
                throw (0,errors/* badInput */.AN)(origin, line, 'An entry in braces has no ": ". Write it as name: value.');
            return { name: key.source ?? '', line };
        });
    }
    visit(document, {
        Map: (_, map) => checkUnique(keysOf(map.items, map.range?.[0]), origin),
        Scalar(role, scalar) {
            if (role === 'key' || scalar.type !== 'PLAIN')
                return;
            if (scalar.source === '' && (scalar.anchor ?? scalar.tag)) {
                throw (0,errors/* badInput */.AN)(origin, lineAt(scalar.range?.[0]), `Invalid YAML (no value). ${ADVICE}`);
            }
            if (!scalar.tag)
                scalar.value = scalar.source === '~' ? null : (0,values/* scalarOf */.ol)(scalar.source ?? '');
        },
    });
    const lines = new Map(keysOf(document.contents.items).map(({ name, line }) => [name, line]));
    const mapping = resolved(() => document.toJS(), origin);
    return Object.entries((0,json/* isObject */.Gv)(mapping) ? mapping : {}).map(([name, value]) => ({
        name,
        line: lines.get(name) ?? lines.get('<<'),
        hcl: (0,expression/* literal */.eu)(value),
        value,
    }));
}
function resolved(build, origin) {
    try {
        // Through JSON, which refuses an alias that holds itself.
        return JSON.parse(JSON.stringify(build()));
    }
    catch {
        throw (0,errors/* badInput */.AN)(origin, undefined, `Invalid YAML (an alias is unknown, circular or used too often). ${ADVICE}`);
    }
}

;// CONCATENATED MODULE: ./src/hcl/inputs.ts








const COMMENT = /\s+|(?:#|\/\/)[^\n]*|\/\*[^]*?\*\//y;
const NATIVE = /[\p{ID_Continue}.-]+[ \t]*(?:=|\{|"[^"\n]*"[ \t]*\{)/uy;
const ASSIGNMENT = /[ \t]*([\p{ID_Continue}-]+)([ \t]*=[ \t]*)([^\n]*)\n/uy;
/** The entries of an input, whose first line tells its syntax. */
async function inputEntries(input, origin, bare) {
    const text = (0,hcl_text/* cleanAnyLines */.XO)(input);
    let start = 0;
    for (let comment; (comment = matchAt(COMMENT, text, start));)
        start += comment[0].length;
    if (start === text.length)
        return [];
    if (matchAt(NATIVE, text, start))
        return nativeEntries(quoteBareValues(text, origin, bare), origin);
    const json = text[start] === '{' ? jsonOrNothing(text, origin) : undefined;
    const entries = json ? jsonEntries(json, origin) : await yamlEntries(text, origin);
    const misnamed = entries.find(({ name }) => !isName(name));
    if (!misnamed)
        return entries;
    const problem = 'A name has only letters, digits, "_" and "-". Write all entries as name: value, or all as name = value.';
    throw (0,errors/* badInput */.AN)(origin, misnamed.line, problem);
}
/** What is not JSON may still be a YAML mapping in braces. */
function jsonOrNothing(text, origin) {
    try {
        return (0,json_tree/* parseJson */.q)(text, origin);
    }
    catch {
        return undefined;
    }
}
/** Turns `region=eu-west-1`, as Terraform's flags take it, into HCL on the same line. */
function quoteBareValues(text, origin, bare) {
    let result = '';
    for (let at = 0; at < text.length;) {
        const [line = '', name = '', equals = '', rest = ''] = matchAt(ASSIGNMENT, text, at) ?? [];
        const isBare = line && (bare === 'all' || equals === '=') && !/^(["[{]|<<)/.test(rest);
        const end = isBare ? at + line.length : (0,scanner/* endOfStatement */.uQ)(text, at, origin);
        const source = isBare ? sourceOfBare(rest.trim()) : '';
        if (source === undefined) {
            const problem = `It is unclear whether the # in the value of ${name} starts a comment. Put the value in double quotes.`;
            throw (0,errors/* badInput */.AN)(origin, text.slice(0, at).split('\n').length, problem);
        }
        result += isBare ? `${name} = ${source}\n` : text.slice(at, end);
        at = end;
    }
    return result;
}
function sourceOfBare(value) {
    if (/^'[^']*'$/.test(value))
        return (0,expression/* literal */.eu)(value.slice(1, -1));
    const commented = /^(\S+)\s+(?:#|\/\/)/.exec(value)?.[1];
    if (commented && typeof (0,values/* scalarOf */.ol)(commented) !== 'string')
        return commented;
    return /\s#/.test(value) ? undefined : (0,expression/* literal */.eu)((0,values/* scalarOf */.ol)(value));
}
function matchAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.exec(text);
}

;// CONCATENATED MODULE: ./src/hcl/assignments.ts






/** A var file or a backend file: JSON if its name ends in `.json`, as for Terraform, else native syntax. */
async function readAssignments(file) {
    const origin = { file };
    const { text, damaged } = await (0,hcl_text/* readDecoded */.Jy)(file);
    const entries = file.toLowerCase().endsWith('.json')
        ? jsonEntries((0,json_tree/* parseJson */.q)(text, origin), origin)
        : await nativeEntries((0,hcl_text/* cleanAnyLines */.XO)(text), origin);
    const garbled = damaged && entries.find(({ value }) => JSON.stringify(value).includes('\uFFFD'));
    if (garbled)
        throw (0,errors/* badInput */.AN)(origin, garbled.line, 'This value is not valid UTF-8. Save the file as UTF-8.');
    // A key such as `$schema` can name no variable, and Terraform passes over it.
    return entries.filter(({ name }) => isName(name));
}
/** A backend file's settings, in the form that `parseBackendConfig` gives. */
async function readBackendFile(file) {
    return settingsOf(await readAssignments(file), { file });
}
/** The `variables` input: tfvars syntax, `name=value` lines, or a YAML or JSON mapping. */
function parseVariables(text, inputName) {
    return inputEntries(text, { name: inputName }, 'unspaced');
}
/** The `backend-config` input: `key=value` lines, HCL, or a YAML or JSON mapping. */
async function parseBackendConfig(text, inputName) {
    const origin = { name: inputName };
    return settingsOf(await inputEntries(text, origin, 'all'), origin);
}
/** One constant expression, such as the value of a `TF_VAR_` for a list. */
async function parseValue(text, what) {
    const origin = { name: what };
    const [entry, ...more] = await nativeEntries(`value = (${(0,hcl_text/* cleanAnyLines */.XO)(text)})\n`, origin);
    if (!entry || more.length > 0)
        throw (0,errors/* badInput */.AN)(origin, undefined, 'Expected one value, such as ["a", "b"].');
    return entry.value;
}
function settingsOf(entries, origin) {
    return Object.fromEntries(entries.map((entry) => [entry.name, settingOf(entry, origin)]));
}
function settingOf({ name, line, value, computed }, origin) {
    if (computed)
        throw (0,errors/* badInput */.AN)(origin, line, `The value of ${name} is computed. Write the result itself.`);
    if (name !== 'workspaces' || value === null)
        return value;
    const [only, ...more] = Array.isArray(value) ? value : [value];
    if ((0,json/* isObject */.Gv)(only) && more.length === 0)
        return only;
    const found = more.length > 0 ? `, not a list of ${more.length + 1}` : '';
    throw (0,errors/* badInput */.AN)(origin, line, `workspaces must be one mapping${found}. Give it a name, a prefix or tags.`);
}


/***/ }),

/***/ 5439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2891);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7979);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6212);
/* harmony import */ var _json_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1518);
/* harmony import */ var _module_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3806);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7064);








/** Modules that each call the next twice double the tree at every level. */
const MAX_NODES = 100_000;
/**
 * The root and every module that it calls, callers first. Without a manifest only local calls are followed.
 * Cycles and missing folders are left out, for Terraform to report.
 */
async function readTree(root, options) {
    const installed = options.manifest ? await readManifest(options.manifest) : new Map();
    const downloads = options.manifest && (await realFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(options.manifest)));
    const modules = new Map([[root.dir, root]]);
    const nodes = [];
    // Terraform joins a relative source to the path that reached the caller, without resolving its links.
    async function visit(module, path, reachedBy, callers) {
        const downloaded = path.length > 0 && !!downloads && module.dir.startsWith(downloads + node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
        if (nodes.push({ path, module, downloaded }) > MAX_NODES) {
            throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .badInput */ .AN)({ file: root.dir }, undefined, 'This module makes over 100,000 module calls. Split it.');
        }
        for (const call of module.calls) {
            const childPath = [...path, call.name];
            const recorded = installed.get(childPath.join('.'));
            const folder = recorded === undefined ? localFolder(call, reachedBy) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root.dir, recorded);
            const real = folder && (await realFolder(folder));
            if (!folder || !real || callers.includes(real))
                continue;
            const child = modules.get(real) ?? (await (0,_module_js__WEBPACK_IMPORTED_MODULE_5__.readModule)(real, options));
            modules.set(real, child);
            await visit(child, childPath, folder, [...callers, real]);
        }
    }
    await visit(root, [], root.dir, [root.dir]);
    return nodes;
}
function localFolder({ source }, from) {
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(source))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(source);
    return /^\.\.?[/\\]/.test(source) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(from, source.replaceAll('\\', '/')) : undefined;
}
async function realFolder(path) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined);
    return stats?.isDirectory() ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path) : undefined;
}
/** Folders by the calls' names, joined with dots. Init writes no manifest for a module without calls. */
async function readManifest(file) {
    const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, 'utf8').catch((error) => (0,_model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT' ? '' : (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .unreadable */ .O$)(file, error));
    const manifest = text ? (0,_json_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .plainOf */ .o)((0,_json_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(text, { file })) : {};
    const records = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(manifest) && Array.isArray(manifest.Modules) ? manifest.Modules : [];
    return new Map(records
        .filter(_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)
        .flatMap(({ Key, Dir }) => (typeof Key === 'string' && typeof Dir === 'string' ? [[Key, Dir]] : [])));
}


/***/ }),

/***/ 7391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ HcpError),
/* harmony export */   l: () => (/* binding */ Http)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2891);
/* harmony import */ var _model_proxy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4081);





/** The service could not be reached, or refused. `status` is 0 when there was no answer. */
class HcpError extends Error {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
        this.name = 'HcpError';
    }
}
const SYSTEM_BUNDLES = [
    '/etc/ssl/certs/ca-certificates.crt',
    '/etc/pki/tls/certs/ca-bundle.crt',
    '/etc/ssl/cert.pem',
];
const ATTEMPTS = 5;
const MOST_REDIRECTS = 5;
const TIMEOUT = 60_000;
/** Node has its own list of authorities, but a private installation is trusted through the system's. */
function authorities(env) {
    const files = [env.SSL_CERT_FILE || SYSTEM_BUNDLES.find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync), env.NODE_EXTRA_CA_CERTS];
    return [
        ...node_tls__WEBPACK_IMPORTED_MODULE_2__.rootCertificates,
        ...files.flatMap((file) => (file && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : [])),
    ];
}
/** Requests that go by the proxy, and trust the authorities, that Terraform's own would. */
class Http {
    env;
    dispatchers = new Map();
    constructor(env) {
        this.env = env;
    }
    /** Follows redirects, and tries again where that is safe. Throws only when there is no answer at all. */
    async send(method, url, { token, body } = {}) {
        for (let attempt = 1;; attempt++) {
            const answer = await this.once(method, url, token, body).catch((error) => ({
                status: 0,
                text: (0,_model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error),
            }));
            // A request that was turned away for its rate did nothing; any other may have, unless it only reads.
            const passing = answer.status === 429 || (method === 'GET' && (answer.status === 0 || answer.status >= 500));
            if (passing && attempt < ATTEMPTS)
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(100 * 2 ** attempt * (1 + Math.random()));
            else if (answer.status === 0)
                throw new HcpError(0, `${url.host} did not answer: ${answer.text}`);
            else
                return answer;
        }
    }
    async once(method, start, token, body) {
        let url = start;
        for (let hops = 0;; hops++) {
            const headers = {
                'content-type': 'application/vnd.api+json',
                'user-agent': 'mayfly',
            };
            // States and plans are served from another host, by a link that is its own credential.
            if (token && url.origin === start.origin)
                headers.authorization = `Bearer ${token}`;
            const dispatcher = await this.dispatcherFor(url);
            const response = await dispatcher.request({
                origin: url.origin,
                path: url.pathname + url.search,
                method: method,
                headers,
                body: body === undefined ? undefined : JSON.stringify(body),
                headersTimeout: TIMEOUT,
                bodyTimeout: TIMEOUT,
            });
            const [text, status, { location }] = [await response.body.text(), response.statusCode, response.headers];
            const isRedirect = method === 'GET' && status >= 300 && status < 400 && typeof location === 'string';
            if (!isRedirect || hops === MOST_REDIRECTS)
                return { status, text };
            url = new URL(location, url);
        }
    }
    async dispatcherFor(url) {
        const { Agent, ProxyAgent } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19));
        const uri = (0,_model_proxy_js__WEBPACK_IMPORTED_MODULE_4__/* .proxyFor */ .i)(url, this.env);
        let dispatcher = this.dispatchers.get(uri);
        if (!dispatcher) {
            const tls = { ca: authorities(this.env) };
            dispatcher = uri ? new ProxyAgent({ uri, requestTls: tls, proxyTls: tls }) : new Agent({ connect: tls });
            this.dispatchers.set(uri, dispatcher);
        }
        return dispatcher;
    }
}


/***/ }),

/***/ 5393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tl: () => (/* binding */ unlock),
/* harmony export */   c8: () => (/* binding */ pushState),
/* harmony export */   l4: () => (/* binding */ unlessConflict),
/* harmony export */   p3: () => (/* binding */ pullState),
/* harmony export */   s2: () => (/* binding */ lock)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7391);


/** The text of a workspace's current state, which is empty where it has none. */
async function pullState(api, { id }) {
    const url = (await api.find(`workspaces/${id}/current-state-version`))?.attributes['hosted-state-download-url'];
    return typeof url === 'string' ? api.download(url) : '';
}
/** The caller holds the lock. The service refuses another lineage, and a serial that is not a later one. */
async function pushState(api, { id }, text) {
    const { serial, lineage } = JSON.parse(text);
    const md5 = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('md5').update(text).digest('hex');
    const attributes = { serial, lineage, md5, state: Buffer.from(text).toString('base64') };
    await api.write('POST', `workspaces/${id}/state-versions`, { type: 'state-versions', attributes });
}
/** False when someone else has the lock. */
async function lock(api, { id }) {
    return unlessConflict(api.act('POST', `workspaces/${id}/actions/lock`, { reason: 'Locked by Mayfly' }));
}
/** False when it was not locked, or is not ours to unlock yet. */
async function unlock(api, { id }, how = 'unlock') {
    return unlessConflict(api.act('POST', `workspaces/${id}/actions/${how}`));
}
async function unlessConflict(request) {
    try {
        await request;
        return true;
    }
    catch (error) {
        if (error instanceof _http_js__WEBPACK_IMPORTED_MODULE_1__/* .HcpError */ .A && error.status === 409)
            return false;
        throw error;
    }
}


/***/ }),

/***/ 3876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YN: () => (/* binding */ credentialsOf),
/* harmony export */   bH: () => (/* binding */ secretSettingsOf),
/* harmony export */   so: () => (/* binding */ completed),
/* harmony export */   zg: () => (/* binding */ credentialsOfReader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _backends_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5180);
/* harmony import */ var _backends_logins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4387);
/* harmony import */ var _hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4793);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6305);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7979);







/** An address as written, completed as Terraform would complete it in `dir`. Throws `not-isolated`. */
function completed(address, { dir, env }) {
    const backend = (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_2__/* .findBackend */ .go)(address.type);
    const settings = Object.fromEntries(Object.entries(address.settings).filter(([, value]) => value !== null));
    if (!backend)
        return { ...address, settings };
    // The backend is also used from scratch folders.
    const absolute = (path) => {
        if (Array.isArray(path))
            return path.map(absolute);
        return typeof path === 'string' && /^[^~{]/.test(path) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, path) : path;
    };
    for (const name of backend.fileSettings.filter((setting) => setting in settings)) {
        const path = absolute(settings[name]);
        // A secret one may hold the file's contents instead.
        if (!backend.secretSettings.includes(name) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
            settings[name] = path;
    }
    const resolved = backend.resolve({ ...address, settings: { ...backend.defaults(env), ...settings } }, dir);
    // These go into records and messages.
    const naming = [...backend.storeSettings, ...backend.stateSettings];
    return { ...resolved, settings: (0,_backends_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .withDisguised */ .gc)(resolved.settings, naming) };
}
/** Of a backend that we do not know, any setting may be a credential. */
function secretSettingsOf(address) {
    const known = (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_2__/* .findBackend */ .go)(address.type)?.secretSettings;
    if (!known)
        return Object.keys(address.settings);
    const withLogins = Object.entries(address.settings).filter(([name, value]) => (0,_backends_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .privateUrlsIn */ .jn)(value, name).length > 0);
    return [...new Set([...known, ...withLogins.map(([name]) => name)])];
}
/** The texts to hide. A client may print a URL in another spelling, so its password is one by itself. */
function credentialsOf({ type, settings }) {
    const leaves = (value) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value) || Array.isArray(value) ? Object.values(value).flatMap(leaves) : [String(value ?? '')];
    const given = (0,_model_address_js__WEBPACK_IMPORTED_MODULE_6__/* .forTerraform */ .iq)(settings);
    const urls = Object.entries(given).flatMap(([name, value]) => (0,_backends_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .privateUrlsIn */ .jn)(value, name));
    const declared = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .pick */ .Up)(given, (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_2__/* .findBackend */ .go)(type)?.secretSettings ?? Object.keys(given));
    return [...leaves(declared), ...urls, ...urls.flatMap(_backends_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsOfLogin */ .ob)].filter(Boolean);
}
/** The credentials that are written out in a reader's `config`. Of a URL only the password: the rest names the store. */
function credentialsOfReader({ arguments: { backend = null, config } }) {
    const type = (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(backend);
    const known = typeof type === 'string' ? (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_2__/* .findBackend */ .go)(type) : undefined;
    if (!known || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(config))
        return [];
    const written = Object.entries((0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .omit */ .cJ)(config, known.fileSettings)).flatMap(([name, expression]) => {
        const value = (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(expression);
        return typeof value === 'string' ? [[name, value]] : [];
    });
    const found = credentialsOf({
        type: known.type,
        settings: Object.fromEntries(written),
        workspace: _model_address_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_WORKSPACE */ .eo,
    });
    return found.filter((text) => !text.includes('://'));
}


/***/ }),

/***/ 5154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ atBackendBlock),
/* harmony export */   Li: () => (/* binding */ BareBackend),
/* harmony export */   ph: () => (/* binding */ isEncrypted),
/* harmony export */   x5: () => (/* binding */ planKeysOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _backends_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5180);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2891);
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8515);
/* harmony import */ var _terraform_backend_config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4439);
/* harmony import */ var _terraform_diagnostics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2972);
/* harmony import */ var _terraform_terraform_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7360);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3876);
/* harmony import */ var _excerpt_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8801);
/* harmony import */ var _hcp_connection_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3747);













const TRIES = 8;
/** PostgreSQL's answers when two sessions create one schema, table or index at once. */
const CREATED_TWICE = /pq: (duplicate key value|.* already exists|tuple concurrently|deadlock detected)/;
/** Terraform waits for no lock while it creates something, and another job may be creating the same. */
async function patiently(work) {
    for (let attempt = 1;; attempt++) {
        try {
            return await work();
        }
        catch (error) {
            const met = error instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR && (error.reason === 'state-locked' || CREATED_TWICE.test(error.message));
            if (!met || attempt === TRIES)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(Math.random() * 300 * attempt);
        }
    }
}
function isEncrypted({ tool, env, module }) {
    return tool.name === 'opentofu' && (module?.encryption !== undefined || Boolean(env.TF_ENCRYPTION));
}
/** Before 1.11, OpenTofu may take the variables that decrypt a saved plan only from the environment. */
function planKeysOf({ tool, module, variables }) {
    if (module.encryption === undefined || (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_11__/* .isAtLeast */ .d)(tool, '1.11'))
        return {};
    const excerpt = (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_9__/* .rootExcerpt */ .e)(module, variables, _model_address_js__WEBPACK_IMPORTED_MODULE_12__/* .DEFAULT_WORKSPACE */ .eo);
    excerpt.take(module.encryption);
    const keys = variables.filter(({ name, passed }) => passed && excerpt.usesVariable(name));
    return Object.fromEntries(keys.map(({ name, value, hcl }) => [`TF_VAR_${name}`, typeof value === 'string' ? value : hcl]));
}
/** One backend in a scratch module with nothing else. It can do to a state all but plan and apply. */
class BareBackend {
    address;
    terraform;
    /** The content of the `terraform` block that configures the backend. */
    block;
    initArgs;
    dataDir;
    /** With a unit's `dataDir`, initialising this initialises the unit's backend too. */
    constructor(runtime, { tool, env, module, variables = [] }, address, dataDir) {
        this.address = address;
        const dir = runtime.journal.scratch('backend');
        const config = (0,_terraform_backend_config_js__WEBPACK_IMPORTED_MODULE_5__/* .backendConfig */ .bX)(address, (0,_addresses_js__WEBPACK_IMPORTED_MODULE_8__/* .secretSettingsOf */ .bH)(address), {
            tool,
            journal: runtime.journal,
        });
        this.block = config.block;
        this.initArgs = config.initArgs;
        this.dataDir = dataDir ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, '.terraform');
        let content = { terraform: this.block };
        if (module?.encryption !== undefined) {
            const excerpt = (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_9__/* .rootExcerpt */ .e)(module, variables, address.workspace);
            const encryption = excerpt.take(module.encryption);
            content = { ...excerpt.blocks(), terraform: { ...this.block, encryption } };
            excerpt.writeValues(dir, variables);
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'main.tf.json'), JSON.stringify(content));
        this.terraform = new _terraform_terraform_js__WEBPACK_IMPORTED_MODULE_7__/* .Terraform */ .v(runtime, tool, dir, {
            ...(0,_hcp_connection_js__WEBPACK_IMPORTED_MODULE_10__/* .withToken */ .ub)(address, env),
            TF_DATA_DIR: this.dataDir,
        });
    }
    /**
     * Initialises the backend, and selects the address's workspace. `ours`: the address is an isolated one.
     *
     * Init falls back to another workspace when the selected one is missing, so it runs in the default one,
     * which it only reads. Where it would create that, TF_WORKSPACE keeps it away.
     */
    async init(reason, task, { ours, signal }) {
        const { type, workspace } = this.address;
        const env = ours && (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findBackend */ .go)(type)?.initWrites ? { TF_WORKSPACE: workspace } : {};
        const selected = (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findBackend */ .go)(type)?.selected?.(this.address);
        this.select(selected ?? _model_address_js__WEBPACK_IMPORTED_MODULE_12__/* .DEFAULT_WORKSPACE */ .eo);
        const args = ['init', '-no-color', '-input=false', ...this.initArgs];
        await patiently(() => this.terraform.must(args, reason, task, { env, signal }));
        this.select(selected ?? workspace);
    }
    /** Creates the selected workspace if it is missing, as any command that opens it does. */
    async create(reason, task, signal) {
        await patiently(() => this.terraform.must(['state', 'pull'], reason, task, { signal }));
    }
    select(workspace) {
        (0,_terraform_backend_config_js__WEBPACK_IMPORTED_MODULE_5__/* .selectWorkspace */ .Iu)(this.dataDir, workspace);
    }
    async workspaces(reason, task) {
        const listing = await this.terraform.must(['workspace', 'list', '-no-color'], reason, task);
        const names = listing.split(/\r?\n/).flatMap((line) => /^[* ] (\S+)$/.exec(line)?.[1] ?? []);
        return names.filter((name) => name !== _model_address_js__WEBPACK_IMPORTED_MODULE_12__/* .DEFAULT_WORKSPACE */ .eo);
    }
}
/** Points what Terraform has against a scratch module's backend at the block that it was made from. */
function atBackendBlock(failure, block) {
    const place = /^ {2}on main\.tf\.json line \d+.*:(?:\r?\n *\d+: .*)*/gm;
    if (!place.test(failure.message))
        return failure;
    const diagnostics = (0,_terraform_diagnostics_js__WEBPACK_IMPORTED_MODULE_6__/* .fromText */ .IK)(failure.message, '.').map((found) => ({
        ...found,
        file: block?.file,
        line: block?.line,
    }));
    const ours = block
        ? `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(block.file)} line ${block.line ?? 1}, or in backend-config`
        : 'backend-config';
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(failure.reason, failure.message.replace(place, () => `  in ${ours}`), diagnostics);
}


/***/ }),

/***/ 1959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ environmentId),
/* harmony export */   p: () => (/* binding */ isEnvironmentId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2891);



const LONGEST = 40;
const HASH = 10;
const CLEAN = /^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/;
/** Whether `id` is one that `environmentId` can give. */
function isEnvironmentId(id) {
    return CLEAN.test(id) && id.length <= LONGEST && id !== 'default';
}
/** The ID for what a user typed. It is safe in a key, a workspace's name and a DNS label. */
function environmentId(typed) {
    const text = typed.trim().toLowerCase();
    if (text === 'random')
        return `random-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}`;
    if (text === 'default') {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('bad-input', 'environment-id cannot be "default", which is the base state\'s own workspace.');
    }
    if (/^[-_./:\s]|[-_./:\s]$|^$/.test(text)) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('bad-input', `environment-id "${typed}" starts or ends with a separator. An expression in it is probably empty, ` +
            `such as github.event.number on an event with no pull request, and all such runs would share one environment.`);
    }
    if (isEnvironmentId(text))
        return text;
    const stem = text
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .replace(/[^a-z0-9]+/g, '-')
        .slice(0, LONGEST - HASH - 1)
        .replace(/^-|-$/g, '');
    return `${stem || 'env'}-${(0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(text, HASH)}`;
}


/***/ }),

/***/ 8801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ Excerpt),
/* harmony export */   e: () => (/* binding */ rootExcerpt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4793);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7979);




/**
 * The variables and locals that some of a module's expressions need, so that Terraform can evaluate those
 * in a scratch module, with no provider and no state.
 */
class Excerpt {
    module;
    known;
    stand;
    variables = new Set();
    locals = new Map();
    verdicts = new Map();
    /** `known`: the variables that have a value. `stand`: the text for `path.*` and `terraform.workspace`. */
    constructor(module, known, stand) {
        this.module = module;
        this.known = known;
        this.stand = stand;
    }
    /** Whether it needs nothing but variables, locals and, with `repeated`, `each` and `count`. */
    canEvaluate(expression, { repeated = false } = {}) {
        return (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesOf */ .CL)(expression).every((reference) => {
            const [kind, name = ''] = reference.split('.');
            if (kind === 'var')
                return this.module.variables.has(name) && this.known(name);
            if (kind === 'local')
                return this.canEvaluateLocal(name);
            if (kind === 'each' || kind === 'count')
                return repeated;
            return kind === 'path' || /^(terraform|tofu)\.workspace$/.test(reference);
        });
    }
    /** Adds what the expression needs, and gives it as it has to be written in the scratch module. */
    take(expression) {
        for (const reference of (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesOf */ .CL)(expression)) {
            const [kind, name = ''] = reference.split('.');
            if (kind === 'var' && this.module.variables.has(name))
                this.variables.add(name);
            const local = this.module.locals.get(name);
            if (kind !== 'local' || local === undefined || this.locals.has(name))
                continue;
            this.locals.set(name, null);
            this.locals.set(name, this.take(local));
        }
        return relocated(expression);
    }
    usesVariable(name) {
        return this.variables.has(name);
    }
    /** The `variable` and `locals` blocks. No variable is sensitive here, so that results can be outputs. */
    blocks() {
        const declared = [...this.variables].map((name) => {
            const { type, default: fallback } = this.module.variables.get(name) ?? {};
            return [
                name,
                { ...(type === undefined ? {} : { type }), ...(fallback === undefined ? {} : { default: fallback }) },
            ];
        });
        const { root, workspace } = this.stand;
        const mayfly = (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .template */ .vs)({ module: this.module.dir, root, cwd: root, workspace });
        return {
            ...(declared.length > 0 ? { variable: Object.fromEntries(declared) } : {}),
            locals: { ...Object.fromEntries(this.locals), mayfly_stand_in: mayfly },
        };
    }
    /** Gives a root scratch module in `dir` the values of the variables that it has taken. */
    writeValues(dir, values) {
        const lines = values
            .filter(({ name }) => this.usesVariable(name))
            .map(({ name, hcl }) => `${name} = ${hcl}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'terraform.tfvars'), lines.join(''), { mode: 0o600 });
    }
    canEvaluateLocal(name) {
        const local = this.module.locals.get(name);
        if (local !== undefined && !this.verdicts.has(name)) {
            this.verdicts.set(name, false);
            this.verdicts.set(name, this.canEvaluate(local));
        }
        return this.verdicts.get(name) ?? false;
    }
}
function rootExcerpt(module, values, workspace) {
    const known = (name) => module.variables.get(name)?.default !== undefined || values.some((value) => value.name === name);
    return new Excerpt(module, known, { root: module.dir, workspace });
}
function relocated(expression) {
    if (Array.isArray(expression))
        return expression.map(relocated);
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(expression))
        return Object.fromEntries(Object.entries(expression).map(([key, item]) => [key, relocated(item)]));
    if (typeof expression !== 'string' || !/[$%]\{/.test(expression))
        return expression;
    return expression.replace(/(?<![\w.-])(?:path\.(module|root|cwd)|(?:terraform|tofu)\.(workspace))\b/g, 'local.mayfly_stand_in.$1$2');
}


/***/ }),

/***/ 3457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ inheritanceOf)
/* harmony export */ });
/* harmony import */ var _backends_hcp_workspaces_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8313);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7979);


const SETTINGS = {
    'execution mode': ({ executionMode, agentPoolId }) => ({ executionMode, agentPoolId }),
    project: ({ projectId }) => ({ projectId }),
    'working directory': ({ workingDirectory }) => ({ workingDirectory }),
};
async function modelsOf(org, base) {
    const [name, { prefix = '', tags }] = [(0,_backends_hcp_workspaces_js__WEBPACK_IMPORTED_MODULE_0__/* .workspaceName */ .hK)(base), (0,_backends_hcp_workspaces_js__WEBPACK_IMPORTED_MODULE_0__/* .workspacesOf */ .cE)(base)];
    if (name === undefined)
        return tags ? org.tagged(tags) : org.startingWith(prefix);
    const found = await org.find(name);
    return found ? [found] : [];
}
/** What a new workspace takes over from the base. It reads the base's settings, and never its state. */
async function inheritanceOf(org, base) {
    const { project } = (0,_backends_hcp_workspaces_js__WEBPACK_IMPORTED_MODULE_0__/* .workspacesOf */ .cE)(base);
    let models = await modelsOf(org, base);
    // The block's project narrows its tags, and is where a workspace goes that has no model.
    const projectId = project && (models.length === 0 || !(0,_backends_hcp_workspaces_js__WEBPACK_IMPORTED_MODULE_0__/* .workspaceName */ .hK)(base)) ? await org.projectId(project) : undefined;
    if (projectId)
        models = models.filter((model) => model.projectId === projectId);
    const inheritance = { models, placement: { projectId }, disputed: [] };
    for (const [words, settingOf] of Object.entries(SETTINGS)) {
        const values = models.map(settingOf);
        if (new Set(values.map(_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)).size > 1)
            inheritance.disputed.push(words);
        else
            Object.assign(inheritance.placement, values[0]);
    }
    return inheritance;
}


/***/ }),

/***/ 3747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CD: () => (/* binding */ attempt),
  Ng: () => (/* binding */ connect),
  ub: () => (/* binding */ withToken)
});

// EXTERNAL MODULE: ./src/backends/settings.ts
var settings = __webpack_require__(4644);
// EXTERNAL MODULE: ./src/hcl/files.ts + 1 modules
var files = __webpack_require__(8196);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/hcp/http.ts
var http = __webpack_require__(7391);
;// CONCATENATED MODULE: ./src/hcp/api.ts

const SERVICE = 'tfe.v2';
const HINTS = {
    401: ' The token is not valid.',
    404: ' It gives this answer also when the token lacks the right.',
};
/** The API of HCP Terraform or Terraform Enterprise. Paths are relative to its root. Throws `HcpError`. */
class Api {
    access;
    http;
    root;
    constructor(access, env) {
        this.access = access;
        this.http = new http/* Http */.l(env);
    }
    /** Undefined when it does not exist, or the token may not see it. */
    async find(path) {
        const answer = await this.send('GET', path);
        return answer.status === 404 ? undefined : this.read(answer, 'GET', path).data;
    }
    async list(path, filter = {}) {
        const all = [];
        for (let page = 1; page;) {
            const query = new URLSearchParams({ ...filter, 'page[size]': '100', 'page[number]': String(page) });
            const document = this.read(await this.send('GET', `${path}?${query.toString()}`), 'GET', path);
            all.push(...document.data);
            page = document.meta?.pagination?.['next-page'];
        }
        return all;
    }
    /** For a request that is answered with a resource. */
    async write(method, path, data) {
        return this.read(await this.send(method, path, { data }), method, path).data;
    }
    async act(method, path, body) {
        this.check(await this.send(method, path, body), method, path);
    }
    /** A state or a plan, by its path or by a link that the service gave. Empty when it is not there yet. */
    async download(path) {
        const answer = await this.send('GET', path);
        // A link may be a credential, so no message repeats it.
        this.check(answer, 'GET', path.includes('://') ? 'a download link' : path);
        return answer.text;
    }
    async send(method, path, body) {
        const root = (this.root ??= await this.discover());
        const url = new URL(path, root);
        return this.http.send(method, url, {
            token: url.origin === root.origin ? this.access.token : undefined,
            body,
        });
    }
    async discover() {
        const { hostname } = this.access;
        const index = new URL(`https://${hostname}/.well-known/terraform.json`);
        const root = this.access.root ?? parsed((await this.http.send('GET', index)).text)?.[SERVICE];
        if (typeof root === 'string')
            return new URL(root.replace(/\/?$/, '/'), index);
        throw new http/* HcpError */.A(0, `${hostname} does not offer the API of HCP Terraform (${SERVICE}). Check the hostname.`);
    }
    read(answer, method, path) {
        this.check(answer, method, path);
        const document = parsed(answer.text);
        if (document?.data)
            return document;
        throw new http/* HcpError */.A(0, `${this.access.hostname} answered ${method} ${path} with something else than JSON:API.`);
    }
    check({ status, text }, method, path) {
        if (status >= 200 && status < 300)
            return;
        const errors = parsed(text)?.errors ?? [];
        const said = errors
            .map((error) => (typeof error === 'string' ? error : (error.detail ?? error.title)))
            .join('; ');
        const message = `${this.access.hostname} answered ${method} ${path} with ${status}${said && `: ${said}`}.`;
        throw new http/* HcpError */.A(status, message + (HINTS[status] ?? ''));
    }
}
function parsed(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/hcp/cli-config.ts




/** The main file and the folder, where each tool looks for them. */
function places(env, tool) {
    const isWindows = process.platform === 'win32';
    const home = (isWindows ? env.APPDATA : env.HOME) || (0,external_node_os_.homedir)();
    const file = (0,external_node_path_.join)(home, isWindows ? 'terraform.rc' : '.terraformrc');
    const dir = (0,external_node_path_.join)(home, isWindows ? 'terraform.d' : '.terraform.d');
    if (tool === 'terraform')
        return { file, dir, data: dir };
    const xdg = (root) => root && !isWindows ? (0,external_node_path_.join)(root, 'opentofu') : undefined;
    const [config, data] = [xdg(env.XDG_CONFIG_HOME), xdg(env.XDG_DATA_HOME)];
    const own = [(0,external_node_path_.join)(home, isWindows ? 'tofu.rc' : '.tofurc'), file].find(external_node_fs_.existsSync);
    return {
        file: own ?? (config ? (0,external_node_path_.join)(config, 'tofurc') : file),
        dir: (0,external_node_fs_.existsSync)(dir) ? dir : (config ?? dir),
        data: (0,external_node_fs_.existsSync)(dir) ? dir : (data ?? dir),
    };
}
function namesIn(dir) {
    return (0,external_node_fs_.existsSync)(dir) ? (0,external_node_fs_.readdirSync)(dir).sort() : [];
}
/** Later files win. A file named by the environment is the only one, so it hides credentials.tfrc.json too. */
async function readCliConfig(env, tool, parse) {
    const { file, dir, data } = places(env, tool);
    const chosen = env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG;
    const further = namesIn(dir).filter((name) => /\.tfrc(\.json)?$/.test(name));
    const files = chosen ? [chosen] : [file, ...further.map((name) => (0,external_node_path_.join)(dir, name))];
    const contents = await Promise.all(files.filter(external_node_fs_.existsSync).map(parse));
    const objects = (value) => [value].flat().filter(json/* isObject */.Gv);
    const blocks = (type) => new Map(contents
        .flatMap((content) => objects(content[type]))
        .flatMap((labelled) => Object.entries(labelled))
        .map(([label, body]) => [label.toLowerCase().replace(/:443$/, ''), objects(body).at(-1) ?? {}]));
    const platform = `${process.platform.replace('win32', 'windows')}_${process.arch.replace('x64', 'amd64')}`;
    return {
        credentials: blocks('credentials'),
        credentials_helper: blocks('credentials_helper'),
        host: blocks('host'),
        pluginDirs: [(0,external_node_path_.join)(data, 'plugins'), (0,external_node_path_.join)(data, 'plugins', platform)],
    };
}

;// CONCATENATED MODULE: ./src/hcp/access.ts








const PREFIX = 'TF_TOKEN_';
/** The environment variable from which Terraform 1.2 and later take a host's token. */
function tokenVariable(hostname) {
    return PREFIX + ascii(hostname).replaceAll('-', '__').replaceAll('.', '_');
}
function ascii(hostname) {
    return hostname.toLowerCase().replace(/^[^:]+/, (name) => (0,external_node_url_.domainToASCII)(name) || name);
}
/** Every spelling of that variable that is set. */
function tokenVariables(hostname, env) {
    const hostOf = (name) => ascii(name.slice(PREFIX.length).replaceAll('__', '-').replaceAll('_', '.'));
    return Object.keys(env).filter((name) => name.startsWith(PREFIX) && hostOf(name) === ascii(hostname));
}
function textOf(value) {
    return typeof value === 'string' && value ? value : undefined;
}
async function askHelper(hostname, config, env) {
    const [name, { args = [] } = {}] = [...config.credentials_helper].at(0) ?? [];
    if (name === undefined)
        return undefined;
    const program = config.pluginDirs
        .flatMap((dir) => namesIn(dir).map((file) => ({ dir, file })))
        .findLast(({ file }) => file.replace(/(_v\d.*|\.exe)$/, '') === `terraform-credentials-${name}`);
    if (!program)
        return undefined;
    const given = [args].flat().filter((arg) => typeof arg === 'string');
    try {
        const run = (0,external_node_util_.promisify)(external_node_child_process_.execFile);
        const { stdout } = await run((0,external_node_path_.join)(program.dir, program.file), [...given, 'get', hostname], {
            env,
            timeout: 60_000,
        });
        return textOf(JSON.parse(stdout).token);
    }
    catch (error) {
        // A parser's message quotes its input, which may be the token.
        const why = error instanceof SyntaxError ? 'It did not answer with JSON.' : (0,failure/* messageOf */.bD)(error);
        throw new failure/* Failure */.HR('init-failed', `The credentials helper "${name}" gave no token for ${hostname}. ${why}`);
    }
}
/** Finds the token in Terraform's own order: the backend's, the environment, the CLI configuration, a helper. */
async function findAccess({ hostname, token: given }, { env, tool, parse }) {
    const config = await readCliConfig(env, tool, parse);
    const token = textOf(given) ??
        tokenVariables(hostname, env)
            .map((name) => textOf(env[name]))
            .findLast(Boolean) ??
        textOf(config.credentials.get(hostname)?.token) ??
        (await askHelper(hostname, config, env));
    if (token === undefined) {
        throw new failure/* Failure */.HR('init-failed', `There is no token for ${hostname}. Set ${tokenVariable(hostname)} to a team's or a user's token, ` +
            `or put it in a credentials block of the CLI configuration.`);
    }
    const services = config.host.get(hostname)?.services;
    return { hostname, token, root: (0,json/* isObject */.Gv)(services) ? textOf(services[SERVICE]) : undefined };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/hcp/organization.ts


/** How long the service may take to go through a new state. */
const COUNTING = 120_000;
function workspaceOf({ id, attributes, relationships = {} }) {
    const text = (name) => typeof attributes[name] === 'string' ? attributes[name] : undefined;
    const executionMode = text('execution-mode') ?? (attributes.operations === false ? 'local' : 'remote');
    return {
        id,
        name: text('name') ?? '',
        executionMode,
        agentPoolId: executionMode === 'agent' ? relationships['agent-pool']?.data?.id : undefined,
        projectId: relationships.project?.data?.id,
        workingDirectory: text('working-directory') ?? '',
        terraformVersion: text('terraform-version'),
        locked: attributes.locked === true,
        hasRepository: Boolean(attributes['vcs-repo']),
        sharesWithAll: attributes['global-remote-state'] === true,
    };
}
function documentOf(settings, name) {
    const { tags = [], projectId } = settings;
    const attributes = {
        name,
        description: settings.description,
        'execution-mode': settings.executionMode,
        'agent-pool-id': settings.agentPoolId,
        'working-directory': settings.workingDirectory,
        'terraform-version': settings.terraformVersion,
    };
    const [type, items] = Array.isArray(tags)
        ? ['tags', tags.map((tag) => ({ name: tag }))]
        : ['tag-bindings', Object.entries(tags).map(([key, value]) => ({ key, value }))];
    const relationships = {
        ...(projectId && { project: { data: { type: 'projects', id: projectId } } }),
        ...(items.length > 0 && { [type]: { data: items.map((item) => ({ type, attributes: item })) } }),
    };
    return { type: 'workspaces', attributes: attributes, relationships };
}
/** One organisation's workspaces. */
class Organization {
    api;
    path;
    constructor(api, name) {
        this.api = api;
        this.path = `organizations/${encodeURIComponent(name)}`;
    }
    /** False for an organisation whose plan has no remote runs, whatever its workspaces say. */
    async runsRemotely() {
        return (await this.api.find(`${this.path}/entitlement-set`))?.attributes.operations !== false;
    }
    async find(name) {
        const found = await this.api.find(`${this.path}/workspaces/${encodeURIComponent(name)}`);
        return found && workspaceOf(found);
    }
    async startingWith(prefix) {
        const found = await this.api.list(`${this.path}/workspaces`, { 'search[name]': prefix });
        return found.map(workspaceOf).filter(({ name }) => name.startsWith(prefix));
    }
    async tagged(tags) {
        const filter = {
            'search[tags]': (Array.isArray(tags) ? tags : Object.keys(tags)).join(','),
        };
        for (const [index, [key, value]] of Object.entries(Array.isArray(tags) ? {} : tags).entries()) {
            filter[`filter[tagged][${index}][key]`] = key;
            filter[`filter[tagged][${index}][value]`] = value;
        }
        return (await this.api.list(`${this.path}/workspaces`, filter)).map(workspaceOf);
    }
    /** Undefined when someone else has just created it. */
    async create(name, settings) {
        try {
            return workspaceOf(await this.api.write('POST', `${this.path}/workspaces`, documentOf(settings, name)));
        }
        catch (error) {
            if (error instanceof http/* HcpError */.A && error.status === 422 && (await this.find(name)))
                return undefined;
            throw error;
        }
    }
    async update({ id }, settings) {
        return workspaceOf(await this.api.write('PATCH', `workspaces/${id}`, documentOf(settings)));
    }
    /** The service refuses while the workspace is locked or has resources, and until it has counted them. */
    async delete({ id, name }) {
        for (const giveUp = Date.now() + COUNTING;; await (0,promises_.setTimeout)(500)) {
            try {
                return await this.api.act('POST', `workspaces/${id}/actions/safe-delete`);
            }
            catch (error) {
                if (!(error instanceof http/* HcpError */.A))
                    throw error;
                if (error.status === 404 && !(await this.find(name)))
                    return;
                if (!error.message.includes('being processed') || Date.now() > giveUp)
                    throw error;
            }
        }
    }
    /** Lets the runs of `reader` read the state of `workspace`. */
    async share(workspace, reader) {
        if (workspace.sharesWithAll)
            return;
        const data = [{ type: 'workspaces', id: reader.id }];
        await this.api.act('POST', `workspaces/${workspace.id}/relationships/remote-state-consumers`, { data });
    }
    /** The names of a workspace's own variables and of those in its variable sets. Their values are dropped here. */
    async variables({ id }) {
        const sets = await this.api.list(`workspaces/${id}/varsets`);
        const paths = [`workspaces/${id}/vars`, ...sets.map((set) => `varsets/${set.id}/relationships/vars`)];
        const lists = await Promise.all(paths.map((path) => this.api.list(path)));
        return lists
            .flat()
            .map(({ attributes }) => ({ key: attributes.key, category: attributes.category }));
    }
    /** Creates a missing project, as the `cloud` block does. */
    async projectId(name) {
        const projects = await this.api.list(`${this.path}/projects`, { 'filter[names]': name });
        const found = projects.find(({ attributes }) => attributes.name === name);
        return (found ??
            (await this.api.write('POST', `${this.path}/projects`, { type: 'projects', attributes: { name } }))).id;
    }
}

;// CONCATENATED MODULE: ./src/isolation/hcp-connection.ts







/** The organisation of a `remote` or `cloud` address, with the token that Terraform would use. */
async function connect(address, { tool, env }, secrets) {
    const access = await findAccess({ hostname: (0,settings/* text */.Qq)(address, 'hostname'), token: (0,settings/* text */.Qq)(address, 'token') }, { env, tool: tool.name, parse: async (file) => (await (0,files/* readBody */.x8)(file, tool.name)).toJson() });
    secrets.add(access.token);
    return new Organization(new Api(access, env), (0,settings/* text */.Qq)(address, 'organization'));
}
/** Turns the service's refusal into a Failure. `task` follows "could not". */
async function attempt(reason, task, work) {
    try {
        return await work();
    }
    catch (error) {
        throw error instanceof http/* HcpError */.A
            ? new failure/* Failure */.HR(reason, `Mayfly could not ${task}: ${error.message}`)
            : error;
    }
}
/** `cloud` takes no backend file, and its token must not be written into a folder that gets uploaded. */
function withToken(address, env) {
    const [hostname, token] = [(0,settings/* text */.Qq)(address, 'hostname'), (0,settings/* text */.Qq)(address, 'token')];
    if (address.type !== 'cloud' || !token)
        return env;
    const names = [tokenVariable(hostname), ...tokenVariables(hostname, env)];
    return { ...env, ...Object.fromEntries(names.map((name) => [name, token])) };
}


/***/ }),

/***/ 718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   Qb: () => (/* binding */ remoteStateArguments),
/* harmony export */   m2: () => (/* binding */ tfeDefaults),
/* harmony export */   yc: () => (/* binding */ asRemoteState)
/* harmony export */ });
/* harmony import */ var _backends_hcp_workspaces_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8313);
/* harmony import */ var _backends_logins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4387);
/* harmony import */ var _backends_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4644);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7979);




/** In a reader this stands for the host of the module's own backend. */
const OWN_HOST = 'localterraform.com';
function own({ base }, setting) {
    return base && (0,_backends_hcp_workspaces_js__WEBPACK_IMPORTED_MODULE_0__/* .isHcp */ .IV)(base) ? (0,_backends_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(base, setting) : '';
}
/** What `tfe_outputs` leaves to its provider, whose block is not ours to evaluate. */
function tfeDefaults(home) {
    return {
        hostname: (0,_backends_logins_js__WEBPACK_IMPORTED_MODULE_1__/* .disguised */ .MW)(home.env.TFE_HOSTNAME ?? '', 'hostname') || own(home, 'hostname') || _backends_hcp_workspaces_js__WEBPACK_IMPORTED_MODULE_0__/* .PUBLIC_HOST */ .dt,
        organization: home.env.TFE_ORGANIZATION || own(home, 'organization'),
    };
}
/** The arguments of the `terraform_remote_state` that reads what a `tfe_outputs` reads. */
function remoteStateArguments({ arguments: given }) {
    const config = { ...(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .pick */ .Up)(given, ['organization']), workspaces: { name: given.workspace ?? null } };
    return { ...(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .pick */ .Up)(given, ['count', 'for_each']), backend: 'remote', config };
}
/** A reader's attributes as those of a `terraform_remote_state` that names its host. */
function asRemoteState({ type, values }, home) {
    if (values && type === 'tfe_outputs') {
        const { organization, workspace = null } = values;
        const config = {
            ...tfeDefaults(home),
            ...(organization ? { organization } : {}),
            workspaces: { name: workspace },
        };
        return { backend: 'remote', config };
    }
    const [config, hostname] = [values?.config, own(home, 'hostname')];
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(config) && config.hostname === OWN_HOST && hostname
        ? { ...values, config: { ...config, hostname } }
        : (values ?? {});
}
/** The locations by which a reader in this unit may name a state. */
function spellingsOf(location, home) {
    const root = `https://${own(home, 'hostname')}/`;
    return location.startsWith(root) ? [location, location.replace(root, `https://${OWN_HOST}/`)] : [location];
}


/***/ }),

/***/ 4173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ OpenUnit),
  b: () => (/* binding */ dataDirOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/backends/hcp-workspaces.ts
var hcp_workspaces = __webpack_require__(8313);
// EXTERNAL MODULE: ./src/backends/index.ts + 16 modules
var backends = __webpack_require__(5180);
// EXTERNAL MODULE: ./src/hcl/tree.ts
var tree = __webpack_require__(5439);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/unit.ts
var model_unit = __webpack_require__(4167);
// EXTERNAL MODULE: ./src/terraform/backend-config.ts
var backend_config = __webpack_require__(4439);
// EXTERNAL MODULE: ./src/terraform/init.ts
var init = __webpack_require__(7056);
// EXTERNAL MODULE: ./src/model/tool.ts
var model_tool = __webpack_require__(8515);
// EXTERNAL MODULE: ./src/terraform/terraform.ts
var terraform = __webpack_require__(7360);
;// CONCATENATED MODULE: ./src/terraform/arguments.ts


function lockTimeoutArgument(settings, milliseconds = settings.lockTimeout) {
    return `-lock-timeout=${(0,terraform/* seconds */.Y)(milliseconds)}`;
}
function commonArguments(settings, { lockTimeout }) {
    const { parallelism } = settings;
    return [
        '-input=false',
        '-no-color',
        lockTimeoutArgument(settings, lockTimeout),
        ...(parallelism ? [`-parallelism=${parallelism}`] : []),
    ];
}
function planArguments(settings, request) {
    const { planArgs, varFile } = settings;
    // A destroy that is narrowed would leave the rest behind.
    const extra = request.destroy
        ? planArgs.filter((arg) => !/^-(target|exclude|replace|refresh-only)/.test(arg))
        : planArgs;
    return [
        ...commonArguments(settings, request),
        ...extra,
        ...(varFile ? [`-var-file=${varFile}`] : []),
        ...(request.destroy ? ['-destroy'] : []),
        ...(request.skipRefresh ? ['-refresh=false'] : []),
        ...(request.replace ?? []).map((address) => `-replace=${address}`),
    ];
}
/** For a saved plan, whose file comes after these. */
function applyArguments(settings, request, tool) {
    const { planArgs, varFile } = settings;
    // A saved plan lacks ephemeral variables. Versions that have none refuse a var file beside one.
    const needsVariables = (0,model_tool/* isAtLeast */.d)(tool, tool.name === 'opentofu' ? '1.11' : '1.10');
    return [
        ...commonArguments(settings, request),
        ...((0,model_tool/* isAtLeast */.d)(tool, '1.0') ? ['-json'] : []),
        ...planArgs.filter((arg) => /^-(lock|parallelism)=/.test(arg)),
        ...(varFile && needsVariables ? [`-var-file=${varFile}`] : []),
    ];
}
function showArguments({ varFile }, tool) {
    // OpenTofu may need variables to decrypt the plan.
    const needsVariables = tool.name === 'opentofu' && (0,model_tool/* isAtLeast */.d)(tool, '1.8');
    return ['-no-color', '-json', ...(varFile && needsVariables ? [`-var-file=${varFile}`] : [])];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/terraform/remote-output.ts

const LINK = /^https:\/\/\S+\/app\/\S+\/runs\/(run-\w+)$/;
/** Reads a remote run's log, which has colours and frames whatever the flags say, and its errors on stdout. */
class RemoteOutput {
    /** The first link. Terraform prints it before anything that the run itself prints. */
    run;
    lines = [];
    inFrame = false;
    /** Takes a line of stdout, and gives it as a local run would have printed it. */
    read(raw) {
        let line = (0,external_node_util_.stripVTControlCharacters)(raw);
        const id = LINK.exec(line)?.[1];
        if (id)
            this.run ??= { id, url: line };
        if (line === '╷' || line === '╵') {
            this.inFrame = line === '╷';
            line = '';
        }
        if (this.inFrame)
            line = line.replace(/^│ ?/, '');
        this.lines.push(line);
        return line;
    }
    get text() {
        return this.lines.join('\n');
    }
    /** From the first error on. */
    get errors() {
        const start = this.lines.findIndex((line) => line.startsWith('Error: '));
        return start < 0 ? '' : this.lines.slice(start).join('\n');
    }
}

// EXTERNAL MODULE: ./src/model/runtime.ts
var runtime = __webpack_require__(2997);
// EXTERNAL MODULE: ./src/terraform/diagnostics.ts
var diagnostics = __webpack_require__(2972);
;// CONCATENATED MODULE: ./src/terraform/apply-events.ts

const LAST_LINES = 20;
/** From 0.15 on every such error names the provisioner. The rest are the words of earlier versions. */
const BLAMES_PROVISIONER = /provisioner|Error running command|error executing|timeout - last error|upload (failed|script)|ssh:/i;
/** The plan has shown these already, and outputs are published once they are masked. */
const SILENT = new Set(['version', 'planned_change', 'resource_drift', 'outputs']);
/** Follows an apply, from its JSON events or, on versions and backends without them, from its text. */
class ApplyEvents {
    dir;
    /** The instances that were created, replacements included. */
    created = new Set();
    diagnostics = [];
    /** The errors of the JSON events, as Terraform would print them. */
    errors = [];
    provisioners = new Map();
    failed = new Set();
    provisioned = new Set();
    excused = new Map();
    destroying = new Set();
    inOutputs = false;
    constructor(dir) {
        this.dir = dir;
    }
    /** Whether Terraform has got to a provisioner or to a resource's failure. */
    get hasBegun() {
        return this.provisioned.size + this.failed.size > 0;
    }
    /** Takes a line, and gives what the log should show for it. */
    read(line) {
        const event = parse(line);
        if (!event)
            return this.readText(line);
        const { type = '', hook, diagnostic } = event;
        if (diagnostic) {
            this.diagnostics.push((0,diagnostics/* fromJson */.Rf)(diagnostic, this.dir));
            if (diagnostic.severity === 'error')
                this.errors.push((0,diagnostics/* asText */.e1)(diagnostic));
            return `\n${(0,diagnostics/* asText */.e1)(diagnostic)}\n`;
        }
        const address = hook?.resource?.addr;
        if (address !== undefined) {
            if (type === 'apply_start' && hook?.action === 'delete')
                this.destroying.add(address);
            if (type === 'provision_start')
                this.provisioning(address, hook?.provisioner ?? '');
            if (type === 'provision_progress')
                this.printed(address, hook?.output ?? '');
            if (type === 'provision_complete')
                this.provisioners.delete(address);
            if (type === 'provision_errored')
                this.excused.set(address, hook?.provisioner ?? '');
            if (type === 'apply_errored')
                this.failed.add(address);
            if (type === 'apply_complete')
                this.completed(address, hook?.action !== 'delete' && hook?.action !== 'update');
        }
        return SILENT.has(type) ? undefined : event['@message'];
    }
    /**
     * The provisioners that ended their resource's work. One with `on_failure = continue` also reports an
     * error, but its resource goes on and completes.
     */
    provisionerFailures(errors) {
        // A creation completes right after its provisioners, but a destroy may still fail in the provider.
        const isBlamed = errors.some(({ summary }) => BLAMES_PROVISIONER.test(summary));
        return this.unfinished().filter(({ address }) => isBlamed || !this.destroying.has(address));
    }
    unfinished() {
        return [...this.provisioners.values()];
    }
    failedAtOnce() {
        return [...this.failed].filter((address) => !this.provisioned.has(address));
    }
    /** Terraform says nothing in the end of a provisioner that failed under `on_failure = continue`. */
    continued() {
        return [...this.excused]
            .filter(([address]) => !this.failed.has(address) && !this.provisioners.has(address))
            .map(([address, provisioner]) => ({
            severity: 'warning',
            summary: `A ${provisioner} provisioner failed, and on_failure = continue let Terraform go on`,
            address,
        }));
    }
    readText(line) {
        if (line === 'Outputs:')
            this.inOutputs = true;
        if (this.inOutputs)
            return undefined;
        const [, starting, provisioner] = /^(.+): Provisioning with '(.+)'\.\.\.$/.exec(line) ?? [];
        if (starting && provisioner)
            this.provisioning(starting, provisioner);
        const destroying = /^(.+?): Destroying\.\.\./.exec(line)?.[1];
        if (destroying)
            this.destroying.add(destroying);
        const [, printing, output] = /^(.+?) \([\w-]+\): (.*)$/.exec(line) ?? [];
        if (printing && output !== undefined)
            this.printed(printing, output);
        const [, done, kind] = /^(.+?): (Creation|Destruction) complete after /.exec(line) ?? [];
        if (done)
            this.completed(done, kind === 'Creation');
        return line;
    }
    provisioning(address, provisioner) {
        this.provisioned.add(address);
        this.provisioners.set(address, { address, provisioner, lastLines: [] });
    }
    printed(address, output) {
        const lines = this.provisioners.get(address)?.lastLines;
        if (lines && lines.push(output) > LAST_LINES)
            lines.shift();
    }
    completed(address, isCreation) {
        this.provisioners.delete(address);
        this.destroying.delete(address);
        if (isCreation)
            this.created.add(address);
    }
}
function parse(line) {
    if (!line.startsWith('{"@'))
        return undefined;
    try {
        return JSON.parse(line);
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/terraform/errored-state.ts
var errored_state = __webpack_require__(9459);
// EXTERNAL MODULE: ./src/terraform/failures.ts
var failures = __webpack_require__(1629);
// EXTERNAL MODULE: ./src/terraform/fingerprint.ts
var terraform_fingerprint = __webpack_require__(1552);
// EXTERNAL MODULE: ./src/terraform/plan-json.ts
var plan_json = __webpack_require__(1044);
// EXTERNAL MODULE: ./src/terraform/state-json.ts
var state_json = __webpack_require__(1852);
;// CONCATENATED MODULE: ./src/terraform/terraform-engine.ts













/** Where progress ends and values begin. From there the log waits until the plan's secrets are masked. */
const PLAN_BEGINS = /^(Note: Objects have|(Terraform|OpenTofu) (used the|will perform|planned the)|An execution plan|No changes\.|Changes to Outputs:|Error: |Warning: )/m;
const PLAN_ENDS = /\n+(─{20,}\n+Saved the plan to|-{40,}\n+This plan was saved)[^]*$/;
/** Runs a unit with Terraform or OpenTofu on this machine. */
class TerraformEngine {
    terraform;
    settings;
    constructor(terraform, settings) {
        this.terraform = terraform;
        this.settings = settings;
    }
    async plan(request) {
        this.settings.guard?.();
        const { log, journal } = this.terraform.runtime;
        const file = (0,external_node_path_.join)(journal.scratch('plan'), 'tfplan');
        const held = [];
        log.startGroup(`${request.destroy ? 'Plan the destroy of' : 'Plan'} ${this.settings.name}`);
        const exit = await this.execute(this.planCommand(request, file), {
            signal: request.signal,
            onLine: (line, stream) => {
                if (held.length > 0 || stream === 'stderr' || PLAN_BEGINS.test(line))
                    held.push(line);
                else
                    log.info(line);
            },
        });
        const release = () => {
            log.info(this.settings.origins.inText(held.join('\n').replace(PLAN_ENDS, '')));
            log.endGroup();
        };
        const diagnostics = this.diagnosticsIn(exit);
        if (exit.stopped || (exit.code !== 0 && exit.code !== 2)) {
            await this.state().catch(() => undefined);
            release();
            throw this.failure(exit, request.destroy ? 'destroy-failed' : 'plan-failed', 'plan', diagnostics);
        }
        const reading = this.read(file, exit).finally(release);
        // Whoever applies at once awaits it only afterwards.
        reading.catch(() => undefined);
        return { request, file, reading, warnings: diagnostics };
    }
    async apply(planned) {
        const { request, reading } = planned;
        const { runtime, dir } = this.terraform;
        const events = new ApplyEvents(dir);
        let waiting = [];
        const opened = Promise.allSettled([reading]).then(() => {
            runtime.log.startGroup(`${request.destroy ? 'Destroy' : 'Apply'} ${this.settings.name}`);
            if (waiting?.length)
                runtime.log.info(waiting.join('\n'));
            waiting = undefined;
        });
        const started = new Date();
        const held = [];
        const exit = await this.execute(this.applyCommand(planned), {
            signal: request.signal,
            env: this.settings.applyEnv,
            onLine: (line, stream) => {
                const before = events.diagnostics.length;
                const shown = stream === 'stdout' ? events.read(line) : line;
                if (shown === undefined)
                    return;
                if (stream === 'stderr' || events.diagnostics.length > before)
                    held.push(shown);
                else if (waiting)
                    waiting.push(shown);
                else
                    runtime.log.info(shown);
            },
        });
        await opened;
        if (held.length > 0) {
            // An error may quote a secret that this apply has made, which only the state can tell us of.
            await this.state().catch(() => undefined);
            runtime.log.info(held.join('\n'));
        }
        runtime.log.endGroup();
        const diagnostics = [
            ...events.diagnostics.map((found) => this.settings.origins.of(found)),
            ...this.diagnosticsIn(exit),
        ];
        const warnings = diagnostics.filter(({ severity }) => severity === 'warning');
        // Before 0.15, an interrupted apply may leave out the rest of its plan and still report success.
        if (exit.code === 0 && !exit.stopped) {
            warnings.push(...events.continued());
            return { created: events.created, provisionerFailures: [], warnings, saved: true };
        }
        const hung = exit.stopped?.reason === 'timed-out' ? events.unfinished() : [];
        const provisionerFailures = exit.stopped || exit.killed ? hung : events.provisionerFailures(diagnostics);
        const applyReason = provisionerFailures.length > 0 ? 'provisioner-failed' : 'apply-failed';
        const failure = this.failure({ ...exit, stderr: [...events.errors, exit.stderr].join('\n\n') }, request.destroy ? 'destroy-failed' : applyReason, request.destroy ? 'destroy' : 'apply', diagnostics, { hadLock: events.hasBegun });
        const rescue = await (0,errored_state/* rescueErroredState */.K)(dir, started, {
            ...this.settings,
            // The lock that it has left would keep us out, and keeps everyone else out.
            push: (state) => this.push(state, failure.untidy ? '-lock=false' : lockTimeoutArgument(this.settings, 10_000)),
        });
        if (rescue)
            failure.message += `\n\n${rescue.message}`;
        const saved = !exit.killed && (rescue?.pushed ?? true);
        failure.untidy ||= !saved;
        const failedAtOnce = exit.stopped ? [] : events.failedAtOnce();
        return { failure, created: events.created, provisionerFailures, failedAtOnce, warnings, saved };
    }
    async state() {
        const { stateFile } = this.settings;
        const state = (0,state_json/* parseState */.Bu)((0,state_json/* plainStateIn */.BN)(stateFile) ?? (await this.onState(['state', 'pull'], 'read the state')));
        for (const secret of state?.secrets ?? [])
            this.terraform.runtime.secrets.add(secret);
        return state;
    }
    taint(address, lockTimeout) {
        return this.mark('taint', address, lockTimeout);
    }
    untaint(address, lockTimeout) {
        return this.mark('untaint', address, lockTimeout);
    }
    execute(args, options) {
        return this.terraform.run(args, options);
    }
    planCommand(request, file) {
        return ['plan', ...planArguments(this.settings, request), '-detailed-exitcode', `-out=${file}`];
    }
    applyCommand({ request, file }) {
        return ['apply', ...applyArguments(this.settings, request, this.terraform.tool), ...(file ? [file] : [])];
    }
    async read(file, exit) {
        const { name } = this.settings;
        const folder = this.terraform.runtime.journal.scratch('reading');
        const jsonFile = (0,external_node_path_.join)(folder, 'plan.json');
        await this.terraform.must(['show', ...showArguments(this.settings, this.terraform.tool), file], 'plan-failed', `read the plan of ${name}`, {
            stdoutFile: jsonFile,
            signal: (0,runtime/* uninterruptible */.r)(this.terraform.runtime).signal,
        });
        return this.readingOf(JSON.parse((0,external_node_fs_.readFileSync)(jsonFile, 'utf8')), exit, folder);
    }
    /** `folder` has the JSON as plan.json. */
    readingOf(json, exit, folder) {
        const { location } = this.settings;
        const { secrets } = this.terraform.runtime;
        const [jsonFile, textFile] = [(0,external_node_path_.join)(folder, 'plan.json'), (0,external_node_path_.join)(folder, 'plan.txt')];
        for (const secret of (0,plan_json/* secretsOf */.Fj)(json))
            secrets.add(secret);
        const text = exit.stdout
            .slice(Math.max(exit.stdout.search(PLAN_BEGINS), 0))
            .replace(PLAN_ENDS, '')
            .trimEnd();
        (0,external_node_fs_.writeFileSync)(textFile, `${secrets.redact(text)}\n`, { mode: 0o600 });
        const fingerprint = (0,terraform_fingerprint/* fingerprintOf */.a)(json, location, secrets);
        const plan = { ...(0,plan_json/* summarisePlan */.aC)(json), changes: exit.code === 2, text, textFile, jsonFile, fingerprint };
        return { plan, facts: (0,plan_json/* factsOf */.xS)(json) };
    }
    async mark(verb, address, lockTimeout) {
        // Old versions default to ./terraform.tfstate here, which beats the local backend's own path.
        const state = (0,model_tool/* isAtLeast */.d)(this.terraform.tool, '1.0') ? [] : ['-state='];
        const args = [verb, '-no-color', lockTimeoutArgument(this.settings, lockTimeout), ...state, address];
        await this.onState(args, `${verb} ${address} in the state`);
    }
    async push(file, locking) {
        await this.onState(['state', 'push', locking, file], 'save the state');
    }
    onState(args, task) {
        const { bare, name } = this.settings;
        return bare.must(args, 'apply-failed', `${task} of ${name}`, {
            signal: (0,runtime/* uninterruptible */.r)(bare.runtime).signal,
            mustFinish: true,
        });
    }
    diagnosticsIn({ stdout, stderr }) {
        const { dir } = this.terraform;
        // On stdout a line that starts with "Error:" is a value's or a provisioner's.
        const warnings = (0,diagnostics/* fromText */.IK)(stdout, dir).filter(({ severity }) => severity === 'warning');
        return [...(0,diagnostics/* fromText */.IK)(stderr, dir), ...warnings].map((found) => this.settings.origins.of(found));
    }
    failure(exit, reason, verb, diagnostics, { hadLock = false } = {}) {
        const { name, origins } = this.settings;
        const what = `${this.terraform.title} could not ${verb} ${name}`;
        return (0,failures/* failureOf */.g5)(exit, { reason, what, text: origins.inText(exit.stderr), diagnostics, hadLock });
    }
}

;// CONCATENATED MODULE: ./src/terraform/remote-engine.ts






/** Runs a unit in HCP Terraform, through the Terraform on this machine. */
class RemoteEngine extends TerraformEngine {
    service;
    latest;
    /** A saved plan that nobody has applied. */
    waiting;
    isLost = false;
    constructor(terraform, settings, service) {
        const planArgs = settings.planArgs.filter((arg) => !arg.startsWith('-parallelism'));
        super(terraform, { ...settings, planArgs, parallelism: undefined });
        this.service = service;
        if (settings.parallelism !== undefined || planArgs.length < settings.planArgs.length) {
            terraform.runtime.log.warn(`Remote runs take no parallelism, so ${settings.name} runs without. Set TFE_PARALLELISM in a variable set.`);
        }
    }
    async plan(request) {
        await this.close();
        const planned = await super.plan(request);
        if (this.service.savesPlans)
            this.waiting = this.latest?.id;
        // Never beside the apply: the checks of a remote plan come first.
        await planned.reading;
        return this.service.savesPlans ? planned : { ...planned, file: undefined };
    }
    async apply(planned) {
        // The service has finished a run with no changes already, and refuses to apply it.
        if (!(await planned.reading).plan.changes)
            return { created: new Set(), provisionerFailures: [], warnings: [], saved: true };
        const applied = await super.apply(planned);
        if (!applied.failure)
            this.waiting = undefined;
        return { ...applied, saved: !this.isLost };
    }
    /** Discards a saved plan, which anyone with the right could else apply later, past every guard. */
    async close() {
        const { waiting } = this;
        this.waiting = undefined;
        if (waiting !== undefined)
            await this.service.end(waiting);
    }
    planCommand(request, file) {
        return super.planCommand(request, file).filter((arg) => this.service.savesPlans || arg !== `-out=${file}`);
    }
    applyCommand({ request, file }) {
        if (file !== undefined)
            return ['apply', ...commonArguments(this.settings, request), file];
        return [
            request.destroy ? 'destroy' : 'apply',
            '-auto-approve',
            ...planArguments(this.settings, request).filter((arg) => arg !== '-destroy'),
        ];
    }
    async execute(args, options) {
        const output = new RemoteOutput();
        const exit = await super.execute(args, {
            ...options,
            // `cloud` would send these with the run, where they beat the file that has the final values.
            env: Object.fromEntries(Object.keys(this.terraform.env).flatMap((name) => name.startsWith('TF_VAR_') ? [[name, undefined]] : [])),
            onLine: (line, stream) => options.onLine?.(stream === 'stdout' ? output.read(line) : line, stream),
        });
        const { run } = output;
        this.latest = run;
        if (run)
            this.service.started(run.url);
        const failed = exit.stopped !== undefined || ![0, ...(args[0] === 'plan' ? [2] : [])].includes(exit.code);
        if (!failed)
            return { ...exit, stdout: output.text };
        // The run goes on when the Terraform that watches it stops.
        this.isLost = run !== undefined && !(await this.service.end(run.id));
        const link = run && (this.isLost ? `The run has not ended yet: ${run.url}` : `The run: ${run.url}`);
        return {
            ...exit,
            stdout: output.text,
            stderr: [output.errors, exit.stderr, link]
                .map((part) => part?.trim())
                .filter(Boolean)
                .join('\n\n'),
            killed: false,
        };
    }
    async read(_file, exit) {
        const { latest, service } = this;
        if (!latest)
            throw new failure/* Failure */.HR('plan-failed', `${this.terraform.title} named no remote run for ${this.settings.name}, so its plan cannot be checked.`);
        const text = await service.planJson(latest.id);
        const folder = this.terraform.runtime.journal.scratch('reading');
        const json = text === undefined ? undefined : JSON.parse(text);
        if (text !== undefined)
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'plan.json'), text, { mode: 0o600 });
        const { plan, facts } = this.readingOf(json ?? {}, exit, folder);
        service.check(json);
        // A fingerprint promises that this very plan is the one applied.
        const fingerprint = json && service.savesPlans ? plan.fingerprint : undefined;
        if (json)
            return { plan: { ...plan, fingerprint }, facts };
        return { plan: { ...plan, counts: await service.counts(latest.id), jsonFile: undefined, fingerprint } };
    }
}

// EXTERNAL MODULE: ./src/isolation/bare.ts
var bare = __webpack_require__(5154);
// EXTERNAL MODULE: ./src/terraform/origins.ts
var origins = __webpack_require__(2895);
;// CONCATENATED MODULE: ./src/terraform/var-file.ts
/** One var file with the values that Terraform would not find by itself. Values never travel in arguments. */
function varFileOf(variables) {
    const origins = [];
    let text = '';
    let from = 1;
    for (const { name, hcl, file, line, source } of variables.filter(({ passed }) => passed)) {
        origins.push(file ? { from, file, line } : { from, label: `"${name}" in ${source}` });
        text += `${name} = ${hcl}\n`;
        from += hcl.split('\n').length;
    }
    return { text, origins };
}

// EXTERNAL MODULE: ./src/isolation/own-files.ts
var own_files = __webpack_require__(2814);
// EXTERNAL MODULE: ./src/isolation/reader-override.ts
var reader_override = __webpack_require__(610);
;// CONCATENATED MODULE: ./src/isolation/borrowed-folder.ts







/** A unit's folder while Mayfly has it: the files that we add there, and the way back to how it was. */
class BorrowedFolder {
    run;
    unit;
    dataDir;
    hold;
    origins;
    overridden = new Set();
    undo = [];
    /** With a `hold`, the files are for the job's later steps, and the data folder is the user's own. */
    constructor(run, unit, dataDir, hold) {
        this.run = run;
        this.unit = unit;
        this.dataDir = dataDir;
        this.hold = hold;
        const { moved } = unit;
        this.origins = new origins/* Origins */.C(unit.dir, (copied) => {
            const file = unit.originOf?.(copied) ?? copied;
            return moved ? file.replace(moved.from, moved.to) : file;
        });
    }
    /** Waits for the folder, clears away what a killed run left, and notes what init is going to change. */
    async occupy(onWait) {
        const { unit, dataDir, undo } = this;
        const { journal, leases, signal } = this.run;
        undo.push(await leases.occupy(unit.dir, signal, onWait));
        for (const { module } of unit.tree)
            await leases.removeLeftovers(module.dir);
        undo.push(journal.preserve((0,external_node_path_.join)(unit.dir, '.terraform.lock.hcl')));
        if (this.hold) {
            for (const name of backend_config/* BACKEND_FILES */.vu)
                undo.push(journal.preserve((0,external_node_path_.join)(dataDir, name)));
        }
        else {
            (0,external_node_fs_.rmSync)(dataDir, { recursive: true, force: true });
            undo.push(journal.temporary(dataDir));
        }
    }
    async overrideBackend(block) {
        const { backend } = this.unit.module;
        const file = await this.add('backend', (0,reader_override/* overrideFile */.ng)({ terraform: block }).text);
        const label = backend ? undefined : 'backend-config';
        this.origins.add(file, [{ from: 1, file: backend?.file, line: backend?.line, label }]);
    }
    async overrideReaders(module, { downloaded }) {
        const override = (0,reader_override/* readerOverride */.Ae)(module, reader_override/* SETTINGS_FROM_FILE */.cz);
        if (!override || this.overridden.has(module.dir))
            return;
        this.overridden.add(module.dir);
        const { text, origins } = (0,reader_override/* overrideFile */.ng)({ data: override.data }, override.readers);
        const file = downloaded && !this.hold
            ? (0,own_files/* writeOwnFile */.OP)(module.dir, 'readers', text)
            : await this.add('readers', text, module.dir);
        this.origins.add(file, origins);
    }
    /** For a Terraform that gets no var file from us: a later step's, or a remote run's. */
    async addVariables(variables) {
        const { text, origins } = varFileOf(variables);
        if (text)
            this.origins.add(await this.add('variables', text), origins);
    }
    /** A var file outside the checkout, unless there is nothing to pass. */
    privateVarFile(variables) {
        const { text, origins } = varFileOf(variables);
        if (!text)
            return undefined;
        const file = (0,external_node_path_.join)(this.run.journal.scratch('variables'), 'mayfly.tfvars');
        (0,external_node_fs_.writeFileSync)(file, text, { mode: 0o600 });
        this.origins.add(file, origins);
        return file;
    }
    async add(kind, content, dir = this.unit.dir) {
        const lease = await this.run.leases.add(dir, kind, content, this.hold);
        this.undo.push(() => lease.release());
        return lease.file;
    }
    /** The latest comes first. */
    beforeReturn(step) {
        this.undo.push(step);
    }
    /** Lets the next run in, and leaves the files. */
    async leave() {
        await this.undo.shift()?.();
    }
    async putBack() {
        for (let step; (step = this.undo.pop());)
            await step();
    }
}

// EXTERNAL MODULE: ./src/isolation/addresses.ts
var addresses = __webpack_require__(3876);
;// CONCATENATED MODULE: ./src/isolation/guard.ts





/** Stops with `not-isolated` unless the data folder is set up for the target's backend and workspace. */
function checkConfigured(dataDir, unit, target) {
    if (!(0,backends/* findBackend */.go)(target.address.type))
        return;
    const configured = (0,backend_config/* configuredAddress */.T2)(dataDir);
    const location = configured && (0,backends/* findBackend */.go)(configured.type) && (0,backends/* locationOf */.hD)((0,addresses/* completed */.so)(configured, unit));
    const selected = (0,backends/* findBackend */.go)(target.address.type)?.selected?.(target.address) ?? target.address.workspace;
    if (location === target.location && configured?.workspace === selected)
        return;
    const found = location
        ? `${location} in the workspace "${configured.workspace}"`
        : 'another backend or none';
    throw new failure/* Failure */.HR('not-isolated', `${(0,model_unit/* asSubject */.B)(unit.name)} is set up for ${found}, and not for ${target.location} in "${selected}", so Mayfly stopped ` +
        `before planning. A hook must not select a workspace or run init with other backend settings.`);
}

// EXTERNAL MODULE: ./src/isolation/hcp-connection.ts + 4 modules
var hcp_connection = __webpack_require__(3747);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(7978);
// EXTERNAL MODULE: ./src/hcp/http.ts
var http = __webpack_require__(7391);
// EXTERNAL MODULE: ./src/hcp/states.ts
var states = __webpack_require__(5393);
;// CONCATENATED MODULE: ./src/hcp/runs.ts





const FINAL = [
    'applied',
    'planned_and_finished',
    'policy_soft_failed',
    'discarded',
    'errored',
    'canceled',
    'force_canceled',
];
const POLL = 500;
const PATIENCE = 120_000;
/** What Terraform does not tell of a remote run, or does not do for it. */
class Runs {
    api;
    constructor(api) {
        this.api = api;
    }
    /** As `terraform show -json` gives it, also for a speculative plan. Only a workspace's administrator gets it. */
    async planJson(run) {
        try {
            for (const until = Date.now() + PATIENCE; Date.now() < until; await (0,promises_.setTimeout)(POLL)) {
                const text = await this.api.download(`runs/${run}/plan/json-output`);
                if (text)
                    return text;
            }
        }
        catch (error) {
            if (!(error instanceof http/* HcpError */.A) || ![403, 404, 422].includes(error.status))
                throw error;
        }
        return undefined;
    }
    async counts(run) {
        const id = (await this.api.find(`runs/${run}`))?.relationships?.plan?.data?.id;
        const plan = id === undefined ? undefined : await this.api.find(`plans/${id}`);
        if (!plan)
            throw new http/* HcpError */.A(404, `The plan of ${run} could not be found.`);
        const count = (name) => Number(plan.attributes[`resource-${name}`] ?? 0);
        return {
            ...model_plan/* NO_COUNTS */.l,
            add: count('additions'),
            change: count('changes'),
            destroy: count('destructions'),
            import: count('imports'),
        };
    }
    /**
     * Cancels or discards a run, and waits for its end: stopping Terraform stops only the streaming of its log.
     * Gives its last status, or undefined when it has not ended in time.
     */
    async end(run) {
        const asked = new Set();
        for (const until = Date.now() + PATIENCE; Date.now() < until; await (0,promises_.setTimeout)(POLL)) {
            const { status = 'discarded', actions } = (await this.api.find(`runs/${run}`))?.attributes ?? {};
            if (typeof status === 'string' && FINAL.includes(status))
                return status;
            const may = (0,json/* isObject */.Gv)(actions) ? actions : {};
            const action = may['is-discardable'] ? 'discard' : may['is-cancelable'] ? 'cancel' : undefined;
            if (!action || asked.has(action))
                continue;
            const done = await (0,states/* unlessConflict */.l4)(this.api.act('POST', `runs/${run}/actions/${action}`, { comment: 'Ended by Mayfly' }));
            if (done && action === 'discard')
                return 'discarded';
            if (done)
                asked.add(action);
        }
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/model/address.ts
var address = __webpack_require__(6305);
;// CONCATENATED MODULE: ./src/isolation/hcp-variables.ts


/** The Terraform variable that a stored variable sets, if any. */
function variableOf({ key, category }) {
    return category === 'terraform' ? key : /^TF_VAR_(.+)/.exec(key)?.[1];
}
async function remoteVariables(org, workspace, unit, log) {
    const stored = await org.variables(workspace);
    const uploaded = unit.variables
        .filter(({ origin }) => origin !== 'automatic')
        .map((value) => ({ ...value, passed: true }));
    const beaten = uploaded.filter(({ name }) => stored.some(({ key, category }) => category === 'terraform' && key === name));
    if (unit.base.type === 'cloud')
        return { uploaded, sent: beaten, expected: uploaded, stored };
    const id = beaten.find(({ origin }) => origin === 'id');
    if (id) {
        throw new failure/* Failure */.HR('not-isolated', `${workspace.name} gets the variable ${id.name} from its own variables or a variable set, which beat the ` +
            `environment's ID on the remote backend. Take it out of there, or use a cloud block.`);
    }
    if (beaten.length > 0) {
        const names = beaten.map(({ name }) => name).join(', ');
        log.warn(`${(0,model_unit/* asSubject */.B)(unit.name)} does not get the values given here for ${names}: on the remote backend, those of ${workspace.name} and its variable sets win.`);
    }
    return { uploaded, sent: [], expected: uploaded.filter((value) => !beaten.includes(value)), stored };
}
/** The base's variables hold production's names and credentials, so they are named and not copied. */
async function warnOfLacking(org, models, unit, { stored }, log) {
    const nameOf = (variable) => variableOf(variable) ?? `${variable.key} (environment)`;
    const has = new Set([...stored.map(nameOf), ...unit.variables.map(({ name }) => name)]);
    const isUsed = (variable) => unit.module.variables.has(variableOf(variable) ?? '') || !variableOf(variable);
    // Of many workspaces one stands for all: they run the same code.
    const [model] = models;
    const lacking = new Set((model ? await org.variables(model) : [])
        .filter(isUsed)
        .map(nameOf)
        .filter((name) => !has.has(name)));
    if (!model || lacking.size === 0)
        return;
    log.warn(`The remote runs of ${(0,model_unit/* inWords */.r)(unit.name)} lack these variables of ${model.name}, which Mayfly does not copy: ` +
        `${[...lacking].sort().join(', ')}. Give previews their own values, in a variable set of the project or in variables.`);
}
/** Stops a run that did not get our values: it would fall back to defaults, which are often production's. */
function checkVariables(plan, unit, { expected }) {
    const textOf = (value) => typeof value === 'string' ? value.normalize() : undefined;
    const wrong = expected.filter(({ name, value }) => {
        // A plan leaves out ephemeral values, and may have converted those of other types.
        const [ours, theirs] = [textOf(value), textOf(plan.variables?.[name]?.value)];
        return ours !== undefined && theirs !== undefined && ours !== theirs;
    });
    if (wrong.length === 0)
        return;
    throw new failure/* Failure */.HR(wrong.some(({ origin }) => origin === 'id') ? 'not-isolated' : 'plan-failed', `The remote run of ${(0,model_unit/* inWords */.r)(unit.name)} did not get the values given for ${wrong.map(({ name }) => name).join(', ')}. Nothing was changed. ` +
        `Either .terraformignore leaves out Mayfly's *.auto.tfvars file (add the line "!*_mayfly*"), or a priority variable set has those names.`);
}

// EXTERNAL MODULE: ./src/isolation/hcp-base.ts
var hcp_base = __webpack_require__(3457);
;// CONCATENATED MODULE: ./src/isolation/hcp-workspace.ts







/** The service does not offer every version that there is, and then keeps the one it has. */
async function withVersion(org, workspace, { tool }, log) {
    if (workspace.terraformVersion === tool.version)
        return workspace;
    try {
        return await org.update(workspace, { terraformVersion: tool.version });
    }
    catch (error) {
        if (!(error instanceof http/* HcpError */.A) || error.status !== 422)
            throw error;
        log.info(`${workspace.name} stays on Terraform ${workspace.terraformVersion ?? 'latest'}: ${error.message}`);
        return workspace;
    }
}
async function created(org, name, settings) {
    const workspace = (await org.create(name, settings)) ?? (await org.find(name));
    if (!workspace)
        throw new http/* HcpError */.A(404, `${name} was deleted as it was created.`);
    return workspace;
}
/**
 * The environment's own workspace, created if it is missing. Init would create it too, but with the
 * organisation's defaults, and with a prefix it would stop or select another.
 */
async function copyWorkspace(org, unit, target, log) {
    const name = (0,hcp_workspaces/* workspaceName */.hK)(target.address) ?? '';
    const [found, inheritance] = await Promise.all([org.find(name), (0,hcp_base/* inheritanceOf */.i)(org, unit.base)]);
    const { models, placement, disputed } = inheritance;
    if (!found && models.length === 0) {
        log.warn(`The base workspace of ${(0,model_unit/* inWords */.r)(unit.name)} does not exist, or the token may not see it, so ${name} gets the organisation's default settings.`);
    }
    if (!found && disputed.length > 0) {
        log.warn(`The workspaces of ${(0,model_unit/* inWords */.r)(unit.name)} differ in their ${disputed.join(' and ')}, so there ${name} gets the ` +
            `organisation's default. Set TF_WORKSPACE to the one that it should take after.`);
    }
    const description = `The environment ${target.copy?.namespace.id ?? ''} of ${(0,model_unit/* inWords */.r)(unit.name)}. Mayfly made it, and deletes it.`;
    const workspace = found ?? (await created(org, name, { ...placement, description }));
    return { ...inheritance, workspace: await withVersion(org, workspace, unit, log) };
}
/** For `isolate: false`. An existing workspace's settings are left as they are. */
async function baseWorkspace(org, unit, asked, log) {
    const [name, { name: fixed, tags, project }] = [(0,hcp_workspaces/* workspaceName */.hK)(unit.base), (0,hcp_workspaces/* workspacesOf */.cE)(unit.base)];
    if (name === undefined) {
        throw new failure/* Failure */.HR('bad-input', `${(0,model_unit/* asSubject */.B)(unit.name)} selects its workspaces by ${tags ? 'tags' : 'a prefix'}, so it has no default one. Set workspace.`);
    }
    // Someone who asks for staging must not get production.
    if (fixed !== undefined && ![undefined, address/* DEFAULT_WORKSPACE */.eo, fixed].includes(asked)) {
        throw new failure/* Failure */.HR('bad-input', `The workspace "${asked}" was asked for, but ${(0,model_unit/* inWords */.r)(unit.name)} names only "${fixed}". Leave workspace and TF_WORKSPACE out, or select by a prefix or tags.`);
    }
    const found = await org.find(name);
    if (found)
        return found;
    const projectId = project === undefined ? undefined : await org.projectId(project);
    return withVersion(org, await created(org, name, { tags, projectId }), unit, log);
}
/** The folder that Terraform uploads: as far above the unit as the workspace's working directory is deep. */
function uploadRoot(unit, { name, workingDirectory = '' }) {
    const parts = external_node_path_.posix
        .normalize(workingDirectory)
        .split('/')
        .filter((part) => part && part !== '.');
    const root = (0,external_node_path_.resolve)(unit.dir, ...parts.map(() => '..'));
    if ((0,external_node_path_.resolve)(root, parts.join(external_node_path_.sep)) === unit.dir)
        return root;
    throw new failure/* Failure */.HR('not-isolated', `The workspace ${name} has the working directory "${workingDirectory}", but the path of ${(0,model_unit/* inWords */.r)(unit.name)} does not ` +
        `end in that, so a remote run would not run this folder. Point working-directory at that folder, or change the setting.`);
}

// EXTERNAL MODULE: ./src/isolation/readers.ts
var readers = __webpack_require__(5284);
;// CONCATENATED MODULE: ./src/isolation/hcp-unit.ts














/** What a unit on `remote` or `cloud` needs beyond init: its workspace, and all that remote runs do otherwise. */
class HcpUnit {
    run;
    unit;
    target;
    org;
    workspace;
    /** Present when the runs are remote. */
    variables;
    isIgnoring = false;
    policy;
    constructor(run, unit, target, org, workspace) {
        this.run = run;
        this.unit = unit;
        this.target = target;
        this.org = org;
        this.workspace = workspace;
    }
    /** Creates the workspace if it is missing, so the environment must be recorded by now. */
    static open(run, unit, target) {
        return (0,hcp_connection/* attempt */.CD)('init-failed', `set up the workspace of ${(0,model_unit/* inWords */.r)(unit.name)}`, async () => {
            const org = await (0,hcp_connection/* connect */.Ng)(target.address, unit, run.secrets);
            const { workspace, models } = target.copy
                ? await copyWorkspace(org, unit, target, run.log)
                : { workspace: await baseWorkspace(org, unit, run.options.workspace, run.log), models: [] };
            const open = new HcpUnit(run, unit, target, org, workspace);
            if (workspace.executionMode === 'local' ||
                unit.env.TF_FORCE_LOCAL_BACKEND ||
                !(await org.runsRemotely()))
                return open;
            open.isIgnoring = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(uploadRoot(unit, workspace), '.terraformignore'));
            open.variables = await remoteVariables(org, workspace, unit, run.log);
            // A token may be allowed to see the base and not its variables.
            if (!unit.moved)
                await warnOfLacking(org, models, unit, open.variables, run.log).catch(() => run.log.info(`The variables of the base workspace of ${(0,model_unit/* inWords */.r)(unit.name)} cannot be listed.`));
            return open;
        });
    }
    /** Where `terraform.workspace` gives the copy's whole name: that, and what it gives on the base. */
    get alias() {
        if (!this.target.copy || (this.unit.base.type === 'remote' && !this.variables))
            return undefined;
        return { alias: this.workspace.name, meant: (0,hcp_workspaces/* workspaceName */.hK)(this.unit.base) ?? address/* DEFAULT_WORKSPACE */.eo };
    }
    checkWorkspaceUse(tree) {
        const { run, unit, target } = this;
        if (!target.copy || unit.moved || !tree.some(({ module }) => module.usesWorkspace))
            return;
        const [whole, asked] = [this.alias?.alias, run.options.workspace];
        const given = whole ?? target.address.workspace;
        const gives = `${(0,model_unit/* asSubject */.B)(unit.name)} uses terraform.workspace, which here gives ${whole ? 'the whole name, ' : ''}"${given}"`;
        // TF_WORKSPACE is how these backends select the base, and asks for nothing more.
        if (asked !== undefined && asked !== given && asked !== run.env.TF_WORKSPACE) {
            throw new failure/* Failure */.HR('not-isolated', `${gives} and cannot give "${asked}". To go on with that, leave workspace out, and select the base with TF_WORKSPACE.`);
        }
        if (whole)
            run.log.warn(`${gives} and not the ID. For the ID, declare the variable environment_id.`);
    }
    /** Lets remote runs read the environment's other copies, and refuses readers that they would not redirect. */
    async admit(policy, tree) {
        const { unit, org, workspace, target } = this;
        this.policy = policy;
        if (!this.variables || !target.copy)
            return;
        const { namespace } = target.copy;
        const others = [...policy.copies.values()].map((base) => (0,backends/* backendOf */.EC)(base).copy(base, namespace).named);
        const names = others
            .filter((copy) => (0,hcp_workspaces/* isHcp */.IV)(copy) && (0,hcp_workspaces/* hcpStore */.Nu)(copy) === (0,hcp_workspaces/* hcpStore */.Nu)(unit.base))
            .map(hcp_workspaces/* workspaceName */.hK);
        const isAlone = others.length === names.filter((name) => name === workspace.name).length;
        const [stuck] = tree
            .flatMap((node) => node.downloaded ? node.module.readers.map((reader) => (0,readers/* addressOfReader */.vb)(node, reader)) : [])
            .filter((address) => this.isRedirected(address));
        if (stuck !== undefined && (policy.mode === 'all' || !isAlone)) {
            throw new failure/* Failure */.HR('not-isolated', `${stuck} in ${(0,model_unit/* inWords */.r)(unit.name)} is in a downloaded module. A remote run downloads that anew, without Mayfly's overrides, so the reader ` +
                `could not get this environment's copy. List it in remote-state-exclude to keep it shared, or read the state in the root module.`);
        }
        await (0,hcp_connection/* attempt */.CD)('init-failed', `let ${(0,model_unit/* inWords */.r)(unit.name)} read this environment's other workspaces`, async () => {
            for (const name of names) {
                const upstream = name === undefined || name === workspace.name ? undefined : await org.find(name);
                if (upstream)
                    await org.share(upstream, workspace);
            }
        });
    }
    service(started) {
        const { unit, workspace, run } = this;
        const runs = new Runs(this.org.api);
        const read = (work) => (0,hcp_connection/* attempt */.CD)('plan-failed', `read the remote plan of ${(0,model_unit/* inWords */.r)(unit.name)}`, work);
        const warned = (0,failure/* orElse */.NW)(({ message }) => void run.log.warn(message));
        return {
            savesPlans: unit.base.type === 'cloud' && (0,model_tool/* isAtLeast */.d)(unit.tool, '1.6') && !workspace.hasRepository,
            started,
            planJson: (id) => read(() => runs.planJson(id)),
            counts: (id) => read(() => runs.counts(id)),
            end: async (id) => (await (0,hcp_connection/* attempt */.CD)('apply-failed', `end the remote run ${id}`, () => runs.end(id)).catch(warned)) !==
                undefined,
            check: (plan) => this.check(plan),
        };
    }
    isRedirected(reader) {
        const { mode = 'none', exclude = [] } = this.policy ?? {};
        return mode !== 'none' && !exclude.some((entry) => (0,readers/* excludes */.m1)(entry, reader));
    }
    check(plan) {
        const { unit, target, variables, workspace } = this;
        if (!plan && target.copy) {
            throw new failure/* Failure */.HR('not-isolated', `The plan of ${(0,model_unit/* inWords */.r)(unit.name)} cannot be checked for imports and readers, since the service does not give its JSON to this token. ` +
                `Nothing was changed. Use a team's or a user's token that administers ${workspace.name}.`);
        }
        if (!plan || !variables)
            return;
        checkVariables(plan, unit, variables);
        const deferred = (0,plan_json/* factsOf */.xS)(plan).readings.find(({ address, values }) => !values && this.isRedirected(address));
        if (!deferred || !this.isIgnoring || !target.copy)
            return;
        throw new failure/* Failure */.HR('not-isolated', `Only the apply can tell which state ${deferred.address} in ${(0,model_unit/* inWords */.r)(unit.name)} reads, and .terraformignore may have kept Mayfly's overrides ` +
            `out of the upload. Nothing was changed. Build its address from variables, or list it in remote-state-exclude.`);
    }
}

// EXTERNAL MODULE: ./src/isolation/target.ts
var target = __webpack_require__(4111);
;// CONCATENATED MODULE: ./src/isolation/open-unit.ts




















/** Relative, so that a provisioner that runs Terraform in another folder gets a data folder of its own. */
function dataDirOf({ copy }) {
    return `${own_files/* DATA_FOLDERS */.bM}/${copy?.namespace.id ?? '_base'}`;
}
/** A unit whose folder points at its target, until it is disposed. */
class OpenUnit {
    run;
    unit;
    target;
    terraform;
    /** After init, that of remote runs where the workspace has those. */
    engine;
    /** Is told the page of each remote run. */
    onRemoteRun = () => undefined;
    /** After init, the downloaded modules too. */
    tree;
    terragrunt;
    hcp;
    settings;
    folder;
    bare;
    varFile;
    /** `forJob`: it is for later steps, so it uses the ordinary data folder and stays when disposed. */
    constructor(run, unit, target, forJob) {
        this.run = run;
        this.unit = unit;
        this.target = target;
        const id = target.copy?.namespace.id;
        const dataDir = forJob ? (0,backend_config/* usualDataDir */.Ep)(run.env) : dataDirOf(target);
        const hold = forJob ? { root: unit.dir, id } : undefined;
        this.folder = new BorrowedFolder(run, unit, (0,external_node_path_.resolve)(unit.dir, dataDir), hold);
        this.tree = unit.tree;
        this.terraform = new terraform/* Terraform */.v(run, unit.tool, unit.dir, {
            ...(0,hcp_connection/* withToken */.ub)(target.address, unit.env),
            TF_DATA_DIR: dataDir,
        });
        this.bare = new bare/* BareBackend */.Li(run, unit, target.address, this.folder.dataDir);
        this.varFile = this.folder.privateVarFile(unit.variables);
        this.settings = {
            ...run.options,
            name: (0,model_unit/* inWords */.r)(unit.name),
            location: target.location,
            stateFile: target.address.type === 'local' ? target.location : undefined,
            planArgs: unit.planArgs,
            varFile: this.varFile,
            applyEnv: (0,bare/* planKeysOf */.x5)(unit),
            origins: this.folder.origins,
            bare: this.bare.terraform,
            keep: () => run.keep(),
            guard: () => this.guard(),
        };
        this.engine = new TerraformEngine(this.terraform, this.settings);
    }
    static async open(run, unit, target, { forJob = false, onWait } = {}) {
        const open = new OpenUnit(run, unit, target, forJob);
        try {
            await open.prepare(onWait);
            return open;
        }
        catch (error) {
            await open.close();
            throw error;
        }
    }
    /** Initialises, and stops with `not-isolated` unless Terraform is then set up for the target. */
    async init(signal) {
        const { unit, run } = this;
        run.log.startGroup(`Initialise ${(0,model_unit/* inWords */.r)(unit.name)}`);
        try {
            if ((0,hcp_workspaces/* isHcp */.IV)(unit.base))
                this.hcp ??= await this.openWorkspace();
            // In the unit's own folder, init would offer to migrate a terraform.tfstate that lies there, and can empty it.
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.folder.dataDir, 'terraform.tfstate'), { force: true });
            const task = `initialise the ${unit.base.type} backend of ${(0,model_unit/* inWords */.r)(unit.name)}`;
            await this.bare
                .init('init-failed', task, { ours: Boolean(this.target.copy), signal })
                .catch((0,failure/* orElse */.NW)((failure) => Promise.reject((0,bare/* atBackendBlock */.Fo)(failure, unit.module.backend))));
            this.guard();
            // With -backend=false, OpenTofu opens the state without its encryption. A whole init needs the workspace to exist.
            const backendArgs = (0,bare/* isEncrypted */.ph)(unit) ? this.bare.initArgs : undefined;
            if (backendArgs ?? (this.target.copy && (0,backends/* findBackend */.go)(unit.base.type)?.sharesCreationLock))
                await this.bare.create('init-failed', `create ${this.target.location}`, signal);
            await (0,init/* initModule */.D)(this.terraform, unit, {
                signal,
                backendArgs,
                origins: this.folder.origins,
                varFile: this.varFile,
                providerCache: this.folder.hold ? undefined : run.providerCache,
            });
            this.guard();
        }
        finally {
            run.log.endGroup();
        }
        const manifest = (0,external_node_path_.join)(this.folder.dataDir, 'modules', 'modules.json');
        this.tree = await (0,tree/* readTree */.Z)(unit.module, { tool: unit.tool.name, ignore: own_files/* isTemporaryFile */.an, manifest });
        this.hcp?.checkWorkspaceUse(this.tree);
    }
    /** What `terraform.workspace` gives in place of the base's workspace, if that is something of this environment's own. */
    get alias() {
        return this.hcp?.alias ?? { alias: (0,target/* aliasOf */.O5)(this.unit.base, this.target) };
    }
    /** Points the readers at what the policy says. After init, since that downloads and replaces modules. */
    async redirect(policy) {
        const { unit, target } = this;
        if (!target.copy || this.tree.every(({ module }) => module.readers.length === 0))
            return;
        await this.hcp?.admit(policy, this.tree);
        const settings = (0,readers/* readerSettings */.Vh)({ ...unit, tree: this.tree }, policy, {
            ...target.copy.namespace,
            ...this.alias,
        });
        await this.folder.add('settings', JSON.stringify(settings));
        for (const { module, downloaded } of this.tree)
            await this.folder.overrideReaders(module, { downloaded });
    }
    /** Takes what Terragrunt gives only to the command after init. Its hooks have run since, so the guard runs again. */
    update({ name, env, planArgs, variables }) {
        if (this.engine instanceof RemoteEngine)
            throw new failure/* Failure */.HR('bad-input', `${(0,model_unit/* asSubject */.B)(name)} is a Terragrunt unit, which needs a workspace with local execution.`);
        this.guard();
        Object.assign(this.terraform.env, env);
        Object.assign(this.settings, { planArgs, varFile: this.folder.privateVarFile(variables) });
    }
    beforeClose(step) {
        this.folder.beforeReturn(step);
    }
    async [Symbol.asyncDispose]() {
        await (this.folder.hold ? this.folder.leave() : this.close());
    }
    /** Puts the folder back as it was, also when it was opened for the job. */
    async close() {
        await this.folder.putBack();
    }
    async prepare(onWait) {
        const { unit, run, target, folder } = this;
        onWait ??= () => run.log.info(`Waiting for another run that is using ${(0,model_unit/* inWords */.r)(unit.name)}.`);
        await folder.occupy(onWait);
        await folder.overrideBackend(this.bare.block);
        if (folder.hold)
            await folder.addVariables(unit.variables);
        // A shared module's override must not come or go while we read the folder, so hold it from the start.
        if (target.copy)
            for (const { module } of unit.tree)
                await folder.overrideReaders(module, { downloaded: false });
    }
    async openWorkspace() {
        const { folder } = this;
        const hcp = await HcpUnit.open(this.run, this.unit, this.target);
        if (!hcp.variables || folder.hold)
            return hcp;
        await folder.addVariables(hcp.variables.uploaded);
        const settings = { ...this.settings, varFile: folder.privateVarFile(hcp.variables.sent) };
        const engine = new RemoteEngine(this.terraform, settings, hcp.service((url) => this.onRemoteRun(url)));
        folder.beforeReturn(() => engine.close());
        this.engine = engine;
        return hcp;
    }
    guard() {
        checkConfigured(this.folder.dataDir, this.unit, this.target);
    }
}


/***/ }),

/***/ 9182:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ probeReaders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4793);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2891);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7979);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4167);
/* harmony import */ var _terraform_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5954);
/* harmony import */ var _terraform_terraform_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7360);
/* harmony import */ var _excerpt_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8801);
/* harmony import */ var _readers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5284);










const REPETITION = ['count', 'for_each'];
/**
 * Where a unit's readers point, by what variables and locals alone tell. Terraform evaluates the computed
 * ones in a scratch copy of just those parts. A reader that cannot be told comes back with no values.
 */
async function probeReaders(runtime, unit, workspace) {
    const all = unit.tree.flatMap((node) => node.module.readers.map((reader) => ({ node, reader })));
    const blank = ({ node, reader }) => ({
        address: (0,_readers_js__WEBPACK_IMPORTED_MODULE_7__/* .addressOfReader */ .vb)(node, reader),
        type: reader.type,
        unknown: [],
    });
    const constant = all.map((found) => ({ ...blank(found), values: constantValues(found.node, found.reader) }));
    if (constant.every(({ values }) => values))
        return constant;
    const dir = runtime.journal.scratch('probe');
    const excerpt = (0,_excerpt_js__WEBPACK_IMPORTED_MODULE_6__/* .rootExcerpt */ .e)(unit.module, unit.variables, workspace);
    const told = new Set();
    const hasCalls = writeModule({ unit, workspace, told }, unit.tree[0], excerpt, dir);
    excerpt.writeValues(dir, unit.variables);
    const scratch = new _terraform_terraform_js__WEBPACK_IMPORTED_MODULE_5__/* .Terraform */ .v(runtime, unit.tool, dir, { ...unit.env, TF_ENCRYPTION: undefined });
    const task = `evaluate the readers of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(unit.name)}`;
    try {
        if (hasCalls)
            await scratch.must(['get', '-no-color'], 'plan-failed', task);
        const { readers } = await (0,_terraform_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluate */ ._)(scratch, 'plan-failed', task);
        const probed = readers.map((text) => JSON.parse(text));
        return [...probed, ...constant.filter(({ address }) => !told.has(address))];
    }
    catch (error) {
        // The plan will say what is wrong, with the user's own file and line.
        if (!(error instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR) || error.reason !== 'plan-failed')
            throw error;
        runtime.log.debug(error.message);
        return constant;
    }
}
function attributesOf(reader) {
    return Object.entries(reader.arguments).filter(([name]) => ['backend', 'config', 'workspace', 'organization'].includes(name));
}
function constantValues(node, reader) {
    // A call or a reader that repeats may do so zero times.
    if (node.path.length > 0 || REPETITION.some((name) => name in reader.arguments))
        return undefined;
    return (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .constantOf */ .yi)(Object.fromEntries(attributesOf(reader)));
}
/** Writes a module whose output `readers` lists its own and its children's. Says whether it calls any. */
function writeModule(probe, node, excerpt, dir) {
    const lists = node.module.readers.flatMap((reader) => instancesOf(probe, node, reader, excerpt) ?? []);
    const calls = {};
    for (const call of node.module.calls) {
        const path = [...node.path, call.name].join('.');
        const below = probe.unit.tree.filter((other) => `${other.path.join('.')}.`.startsWith(`${path}.`));
        const child = below.find((other) => other.path.length === node.path.length + 1);
        const repetition = REPETITION.find((name) => name in call.arguments);
        if (!child || below.every(({ module }) => module.readers.length === 0))
            continue;
        if (repetition && !excerpt.canEvaluate(call.arguments[repetition] ?? null))
            continue;
        const known = (name) => name in call.arguments
            ? excerpt.canEvaluate(call.arguments[name] ?? null, { repeated: true })
            : child.module.variables.get(name)?.default !== undefined;
        const inner = new _excerpt_js__WEBPACK_IMPORTED_MODULE_6__/* .Excerpt */ .I(child.module, known, { root: probe.unit.dir, workspace: probe.workspace });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, call.name));
        writeModule(probe, child, inner, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, call.name));
        const passed = Object.entries(call.arguments).filter(([name]) => name === repetition || inner.usesVariable(name));
        calls[call.name] = {
            source: `./${call.name}`,
            ...Object.fromEntries(passed.map(([name, value]) => [name, excerpt.take(value)])),
        };
        lists.push(repetition ? `[for m in module.${call.name} : m.readers]` : `module.${call.name}.readers`);
    }
    const hasCalls = Object.keys(calls).length > 0;
    const output = { readers: { value: `\${flatten([${lists.join(', ')}])}` } };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'main.tf.json'), JSON.stringify({ ...excerpt.blocks(), ...(hasCalls ? { module: calls } : {}), output }));
    return hasCalls;
}
/** HCL for the list of a reader's instances, each a `Probed` as JSON. */
function instancesOf(probe, node, reader, excerpt) {
    const can = (expression) => excerpt.canEvaluate(expression, { repeated: true });
    const hcl = (expression) => `(\n${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .toHcl */ .pB)(excerpt.take(expression))}\n)`;
    const { config, count, for_each: forEach } = reader.arguments;
    const settings = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(config) ? Object.entries(config) : [];
    const unknown = settings.filter(([, value]) => !can(value)).map(([name]) => name);
    const values = Object.fromEntries(attributesOf(reader));
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(config))
        values.config = Object.fromEntries(settings.filter(([, value]) => can(value)));
    if (!can(values) || !excerpt.canEvaluate(forEach ?? count ?? null))
        return undefined;
    const address = (0,_readers_js__WEBPACK_IMPORTED_MODULE_7__/* .addressOfReader */ .vb)(node, reader);
    probe.told.add(address);
    const computed = String((0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .constantOf */ .yi)(values.workspace ?? null) === undefined);
    const one = (key) => {
        const name = key ? `format("%s[%s]", ${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(address)}, jsonencode(${key}))` : (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(address);
        return `jsonencode({ address = ${name}, type = ${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(reader.type)}, unknown = ${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(unknown)}, computedWorkspace = ${computed}, values = ${hcl(values)} })`;
    };
    if (forEach !== undefined)
        return `[for each in [for k, v in ${hcl(forEach)} : { key = k, value = v }] : ${one('each.key')}]`;
    if (count !== undefined)
        return `[for count in [for i in range(${hcl(count)}) : { index = i }] : ${one('count.index')}]`;
    return `[${one()}]`;
}


/***/ }),

/***/ 610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ readerOverride),
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   cz: () => (/* binding */ SETTINGS_FROM_FILE),
/* harmony export */   ng: () => (/* binding */ overrideFile)
/* harmony export */ });
/* harmony import */ var _backends_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5180);
/* harmony import */ var _hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4793);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5305);
/* harmony import */ var _hcp_readers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(718);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2814);





/** Without the file, as in a run on the base state that shares the module, a reader is left as it is. */
const SETTINGS_FROM_FILE = `try(jsondecode(file("\${path.root}/${_own_files_js__WEBPACK_IMPORTED_MODULE_4__/* .READER_SETTINGS */ .un}")), {})`;
const SCOPE = { config: 'c', workspace: 'w', id: 's.id', prefix: 's.prefix' };
/** Names a reader in the settings. A module cannot know its own address, so this goes by its folder. */
function tokenOf(module, reader) {
    return `${(0,_model_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(module.dir, 12)}.${reader.type}.${reader.name}`;
}
/** Evaluates `body` with `name` bound to `value`: HCL has no `let`. The newlines end any comment or heredoc. */
function bind(name, value, body) {
    return `[for ${name} in [\n${value}\n] : ${body}][0]`;
}
/** The arguments that redirect one reader. Terraform does the evaluating, so the address may be computed. */
function wrap(reader, token, settings, scope) {
    const isTfe = reader.type === 'tfe_outputs';
    const written = isTfe ? (0,_hcp_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .remoteStateArguments */ .Qb)(reader) : reader.arguments;
    const { backend = '', config = {}, workspace = null, count, for_each: forEach } = written;
    const type = (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .constantOf */ .yi)(backend);
    const candidates = _backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .BACKENDS */ .A7.filter((known) => type === undefined || known.type === type);
    const byBackend = (expression) => `lookup({ ${candidates.map((known) => `${known.type} = try(${expression(known)}, "")`).join(', ')} }, r.backend, "")`;
    // The user's expressions come first, outside the reach of our own names.
    // Terraform 0.12 cannot encode a null key.
    const key = forEach === undefined ? (count === undefined ? 'false' : 'count.index') : 'each.key';
    const original = `{\nbackend = (\n${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .toHcl */ .pB)(backend)}\n)\nconfig = (\n${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .toHcl */ .pB)(config)}\n)\nworkspace = (\n${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .toHcl */ .pB)(workspace)}\n)\nkey = ${key}\n}`;
    const given = 'try({ for k, v in r.config : k => v if v != null }, {})';
    const local = candidates.some((known) => known.type === 'local');
    const withDefaults = `merge(try(${isTfe ? 's.tfe' : 's.defaults[r.backend]'}, {}), ${given})`;
    const moved = `try({ for k in ["path", "workspace_dir"] : k => replace(abspath(d[k]), s.moved.from, s.moved.to) if r.backend == "local" }, {})`;
    const named = 'coalesce(r.workspace, "default")';
    const base = (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .constantOf */ .yi)(workspace) === undefined
        ? `${named} == try(s.alias, "") ? try(s.meant, "default") : ${named}`
        : named;
    const isShared = `length(setintersection(try(s.shared, []), [${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(token)}, format("%s[%s]", ${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(token)}, jsonencode(r.key))])) > 0`;
    const fallback = `contains(try(s.always, []), r.backend) ? ${byBackend((known) => `jsonencode(${known.readerCopy(scope)})`)} : ""`;
    const found = `try(s.copies[${byBackend((known) => known.readerLocation(scope))}], ${fallback})`;
    const copy = `jsondecode(coalesce(${isShared} ? "" : ${found}, "{}"))`;
    const scopes = [
        ['r', original],
        ['s', settings],
        ['d', withDefaults],
        ['m', local ? moved : '{}'],
        ['c', 'merge(d, m)'],
        ['w', base],
        ['p', copy],
    ];
    const inScope = (body) => `\${${scopes.reduceRight((inner, [name, value]) => bind(name, value, inner), body)}}`;
    if (isTfe)
        return { workspace: inScope('try(p.config.workspaces.name, r.config.workspaces.name)') };
    const result = { config: inScope(`merge(${given}, m, try(p.config, {}))`) };
    // Before Terraform 0.13 a null here is not the same as leaving it out, so it always gets a name.
    result.workspace = inScope(type === 'cloud' ? 'try(p.config.workspaces.name, w)' : 'try(p.workspace, w)');
    return result;
}
/** Undefined when the module has no reader that can be redirected. */
function readerOverride(module, settings, { readers = module.readers, standalone = false } = {}) {
    if (readers.length === 0)
        return undefined;
    const data = {};
    for (const reader of readers) {
        const block = wrap(reader, tokenOf(module, reader), settings, { ...SCOPE, standalone });
        data[reader.type] = { ...data[reader.type], [reader.name]: block };
    }
    return { data, readers };
}
/** The text of an override file, and the user's block that each part of it stands for. */
function overrideFile(content, readers = []) {
    const text = `${JSON.stringify({ '//': 'Written by Mayfly. Do not commit or edit it.', ...content }, null, 2)}\n`;
    const lines = text.split('\n');
    const start = lines.indexOf('  "data": {');
    const origins = readers.map(({ type, name, file, line }) => ({
        from: lines.indexOf(`      "${name}": {`, lines.indexOf(`    "${type}": {`, start)) + 1,
        file,
        line,
    }));
    return { text, origins: origins.sort((a, b) => a.from - b.from) };
}


/***/ }),

/***/ 5284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JB: () => (/* binding */ addressRead),
/* harmony export */   VD: () => (/* binding */ isSafeToGuess),
/* harmony export */   Vh: () => (/* binding */ readerSettings),
/* harmony export */   ZO: () => (/* binding */ checkReaders),
/* harmony export */   _v: () => (/* binding */ sharedTokens),
/* harmony export */   aZ: () => (/* binding */ withReaderAdvice),
/* harmony export */   hv: () => (/* binding */ noCopy),
/* harmony export */   m1: () => (/* binding */ excludes),
/* harmony export */   vb: () => (/* binding */ addressOfReader)
/* harmony export */ });
/* harmony import */ var _backends_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5180);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7979);
/* harmony import */ var _model_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(156);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4167);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3876);
/* harmony import */ var _hcp_readers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(718);
/* harmony import */ var _reader_override_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(610);









const KEY = /\[(\d+|"(?:[^"\\]|\\.)*")\]$/;
function addressOfReader(node, { type, name }) {
    return (0,_model_state_js__WEBPACK_IMPORTED_MODULE_5__/* .addressIn */ ._)(node.path, `data.${type}.${name}`);
}
/** An entry of `remote-state-exclude` is a name, or an address with or without `data.` and an instance key. */
function excludes(entry, address) {
    const key = KEY.exec(entry)?.[0];
    if (key && !address.endsWith(key))
        return false;
    const [wanted, block] = [(0,_model_state_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutKeys */ .P)(entry), (0,_model_state_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutKeys */ .P)(address)];
    if (!wanted.includes('.'))
        return block.endsWith(`.${wanted}`);
    return block === wanted || block.replace(/(^|\.)data\.(?=[^.]+\.[^.]+$)/, '$1') === wanted;
}
/** The tokens of the readers that stay shared. */
function sharedTokens(tree, exclude) {
    const seen = new Map();
    for (const node of tree) {
        for (const reader of node.module.readers) {
            const [address, token] = [addressOfReader(node, reader), (0,_reader_override_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenOf */ .B9)(node.module, reader)];
            const entries = exclude.filter((entry) => excludes((0,_model_state_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutKeys */ .P)(entry), address));
            const tokens = [...new Set(entries.map((entry) => token + (KEY.exec(entry)?.[0] ?? '')))].sort();
            const twin = seen.get(token);
            const partOfCall = entries.find((entry) => (0,_model_state_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutKeys */ .P)(entry) !== entry.replace(KEY, ''));
            if (partOfCall ?? (twin && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .canonical */ .$N)(twin.tokens) !== (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .canonical */ .$N)(tokens))) {
                throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('bad-input', `remote-state-exclude names ${partOfCall ?? (tokens.length > 0 ? address : twin?.address)} in only one call of its module. ` +
                    `All calls share the module's files, so a reader stays shared in all or in none: exclude "${reader.name}".`);
            }
            seen.set(token, { address, tokens });
        }
    }
    return [...seen.values()].flatMap(({ tokens }) => tokens);
}
/** Where a missing copy is an error, and is not created by reading it. */
function isSafeToGuess(type) {
    const backend = (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findBackend */ .go)(type);
    return backend !== undefined && !backend.readCreates && !backend.initWrites;
}
function copyFor(base, namespace) {
    const { plain, named } = (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .backendOf */ .EC)(base).copy(base, namespace);
    return plain ?? named;
}
function readerSettings(unit, policy, { alias, meant, ...namespace }) {
    const copies = [...(policy.mode === 'none' ? [] : policy.copies)].map(([location, base]) => {
        const { settings, workspace } = copyFor(base, namespace);
        const changed = Object.entries(settings).filter(([name, value]) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .canonical */ .$N)(value) !== (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .canonical */ .$N)(base.settings[name]));
        return [location, JSON.stringify({ config: Object.fromEntries(changed), workspace })];
    });
    const defaultsOf = (type) => {
        const backend = (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .backendOf */ .EC)({ type });
        return Object.fromEntries(Object.entries(backend.defaults(unit.env)).filter(([name]) => !backend.secretSettings.includes(name)));
    };
    const types = _backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .BACKENDS */ .A7.map(({ type }) => type);
    return {
        ...namespace,
        always: policy.mode === 'all' ? types.filter(isSafeToGuess) : [],
        alias,
        meant,
        copies: Object.fromEntries(copies.flatMap(([location, copy]) => (0,_hcp_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .spellingsOf */ .Hz)(location, unit).map((spelling) => [spelling, copy]))),
        tfe: (0,_hcp_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .tfeDefaults */ .m2)(unit),
        shared: sharedTokens(unit.tree, policy.exclude),
        defaults: Object.fromEntries(types.map((type) => [type, defaultsOf(type)])),
        moved: unit.moved,
    };
}
/** The state that a reader with these attributes reads, unless we cannot name it. */
function addressRead(reading, unit) {
    const { backend: type, config, workspace } = (0,_hcp_readers_js__WEBPACK_IMPORTED_MODULE_3__/* .asRemoteState */ .yc)(reading, unit);
    if (typeof type !== 'string' || !(0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findBackend */ .go)(type))
        return undefined;
    const settings = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(config) ? config : {};
    try {
        return (0,_addresses_js__WEBPACK_IMPORTED_MODULE_2__/* .completed */ .so)({
            type,
            settings,
            workspace: typeof workspace === 'string' && workspace ? workspace : _model_address_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_WORKSPACE */ .eo,
        }, unit);
    }
    catch (error) {
        if (error instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR)
            return undefined;
        throw error;
    }
}
/** The guard: throws `not-isolated` unless each reader read what the policy intends. */
function checkReaders(readings, unit, policy, namespace) {
    const bases = new Map([...(namespace ? policy.copies : [])].map(([location, base]) => [
        (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .locationOf */ .hD)(copyFor(base, namespace)),
        location,
    ]));
    return readings.map((reading) => {
        const { address } = reading;
        const read = addressRead(reading, unit);
        const location = read ? (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .locationOf */ .hD)(read) : describe(reading);
        const staysShared = !namespace || policy.mode === 'none' || policy.exclude.some((entry) => excludes(entry, address));
        if (staysShared)
            return { address, location, read, source: 'shared' };
        if (location === undefined)
            return { address, source: policy.mode === 'all' ? 'copy' : 'shared' };
        const isCopy = read && (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .backendOf */ .EC)(read).isReserved(read, namespace.prefix) && !policy.copies.has(location);
        if (bases.has(location) || (isCopy && policy.mode === 'all'))
            return { address, location, read, source: 'copy', copyOf: bases.get(location) };
        if (policy.pinned?.includes(address)) {
            throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('not-isolated', `${address} in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(unit.name)} read this environment's copy at the apply, and now names the shared state ${location}. ` +
                `Nothing was destroyed. Give the destroy the variables that the apply had.`);
        }
        if (policy.mode === 'auto' && !policy.copies.has(location))
            return { address, location, read, source: 'shared', redirectable: true };
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('not-isolated', policy.copies.has(location) || (read && isSafeToGuess(read.type))
            ? `${address} in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(unit.name)} read the shared state ${location}, and not this environment's copy of it. ` +
                `A hook must not add override files or download modules again. If it is to stay shared, list it in remote-state-exclude.`
            : noCopy(address, unit.name, location));
    });
}
/** Terraform's message on a missing state names neither the state nor the input that led there. */
function withReaderAdvice(failure, { mode, exclude }) {
    const isRedirected = ({ address = '' }) => /(^|\.)data\.terraform_remote_state\./.test(address) && !exclude.some((entry) => excludes(entry, address));
    if (mode === 'all' && failure.diagnostics.some(isRedirected)) {
        failure.message +=
            `\n\nremote-state is "all", so each reader looks for this environment's copy of its state. ` +
                `Deploy that state's module first, or list the reader in remote-state-exclude.`;
    }
    return failure;
}
function noCopy(reader, unit, location) {
    return (`remote-state is "all", but this environment has no copy of ${location}, which ${reader} in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)(unit)} reads. ` +
        `Deploy that state's module first, or list the reader in remote-state-exclude.`);
}
function describe({ type, values }) {
    if (!values)
        return undefined;
    return typeof values.backend === 'string'
        ? `a state on the ${values.backend} backend`
        : `a workspace through ${type}`;
}


/***/ }),

/***/ 4111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ isolatedTarget),
/* harmony export */   O5: () => (/* binding */ aliasOf),
/* harmony export */   bJ: () => (/* binding */ baseTarget)
/* harmony export */ });
/* harmony import */ var _backends_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5180);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);



/** `keepWorkspace`: the user has named a workspace, and `terraform.workspace` must give it. */
function isolatedTarget(base, namespace, { keepWorkspace }) {
    const backend = (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .backendOf */ .EC)(base);
    if (backend.isReserved(base, namespace.prefix)) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('not-isolated', `The base state ${(0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .locationOf */ .hD)(base)} lies in the part of the store that Mayfly keeps for itself ` +
            `(state-prefix "${namespace.prefix}"). Choose another state-prefix or another name for the state.`);
    }
    const copy = backend.copy(base, namespace);
    const { named, plain } = copy;
    const address = keepWorkspace && base.workspace === _model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_WORKSPACE */ .eo ? plain : named;
    if (!address || (keepWorkspace && backend.namesCopiesById && address.workspace !== base.workspace)) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('not-isolated', `On the ${base.type} backend an isolated state cannot be in the workspace "${base.workspace}", so ` +
            `terraform.workspace cannot give that. Leave out workspace and TF_WORKSPACE.`);
    }
    const location = (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .locationOf */ .hD)(address);
    if (location === (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .locationOf */ .hD)(base)) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('not-isolated', `The isolated state would be the base state itself, ${location}.`);
    }
    return { address, location, copy: { ...copy, namespace } };
}
function baseTarget(base) {
    return { address: base, location: (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findBackend */ .go)(base.type) ? (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_0__/* .locationOf */ .hD)(base) : `${base.type} backend` };
}
/** The workspace that stands for the default one, when `terraform.workspace` gives the ID. */
function aliasOf(base, { address }) {
    return base.workspace === _model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_WORKSPACE */ .eo && address.workspace !== _model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_WORKSPACE */ .eo
        ? address.workspace
        : '';
}


/***/ }),

/***/ 4896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ FileJournal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9514);



/** One small file an entry, each written whole, so that a kill at any moment leaves it readable. */
class FileJournal {
    dir;
    count = 0;
    constructor(dir) {
        this.dir = dir;
    }
    static create(temp) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(temp, { recursive: true });
        return new FileJournal((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp, 'mayfly-step-'))));
    }
    scratch(label) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, `${label}-`));
    }
    started(pid, options) {
        const name = `child.${pid}`;
        const child = { ...(0,_processes_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .ls)(pid), ...options };
        this.put(name, child);
        return {
            signalled: () => this.put(name, { ...child, interruptible: false }),
            ended: () => this.drop(name),
        };
    }
    preserve(file) {
        return this.note((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? { file, content: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'base64') } : { file });
    }
    temporary(dir) {
        const emptyParents = [];
        for (let parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir); !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent); parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(parent))
            emptyParents.push(parent);
        return this.note({ dir, emptyParents });
    }
    /** The children that are still running. */
    children() {
        return this.all('child').filter(_processes_js__WEBPACK_IMPORTED_MODULE_2__/* .isRunning */ .W_);
    }
    /** Puts back whatever is still noted, the latest first. */
    undoAll() {
        for (const undo of this.all('undo').reverse())
            revert(undo);
        for (const name of this.names('undo'))
            this.drop(name);
    }
    put(name, value) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, `${name}.json`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.new`, JSON.stringify(value), { mode: 0o600 });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.new`, file);
    }
    get(name) {
        try {
            return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, `${name}.json`), 'utf8'));
        }
        catch {
            return undefined;
        }
    }
    /** The entries whose names start with `kind` and a dot, in the order of their names. */
    all(kind) {
        return this.names(kind).flatMap((name) => this.get(name) ?? []);
    }
    drop(name) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, `${name}.json`), { force: true });
    }
    /** Removes the scratch folders, and keeps the entries. */
    tidy() {
        for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.dir, { withFileTypes: true })) {
            if (entry.isDirectory())
                removeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, entry.name));
        }
    }
    remove() {
        removeFolder(this.dir);
    }
    names(kind) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.dir))
            return [];
        const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.dir).filter((file) => file.startsWith(`${kind}.`) && file.endsWith('.json'));
        return files.map((file) => file.slice(0, -'.json'.length)).sort();
    }
    note(undo) {
        const name = `undo.${Date.now()}-${String(this.count++).padStart(6, '0')}`;
        this.put(name, undo);
        return () => {
            revert(undo);
            this.drop(name);
        };
    }
}
function removeFolder(dir) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
}
function revert(undo) {
    if ('dir' in undo) {
        removeFolder(undo.dir);
        try {
            for (const parent of undo.emptyParents)
                if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent))
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(parent);
        }
        catch {
            // Something else has moved in since.
        }
    }
    else if (undo.content === undefined) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(undo.file, { force: true });
    }
    else if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(undo.file))) {
        const same = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(undo.file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(undo.file, 'base64') === undo.content;
        if (!same)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(undo.file, undo.content, 'base64');
    }
}


/***/ }),

/***/ 9514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   g8: () => (/* binding */ thisMachine),
/* harmony export */   ls: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2891);





let machine;
/** Hosted runners share host names, and containers share a boot, so neither is enough alone. */
function thisMachine() {
    machine ??= (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(process.platform === 'linux'
        ? `${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)()} ${attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)('/proc/sys/kernel/random/boot_id', 'utf8'))} ${attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)('/proc/self/ns/pid'))}`
        : `${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)()} ${process.env.RUNNER_NAME ?? ''}`, 16);
    return machine;
}
function identify(pid) {
    return { machine: thisMachine(), pid, started: startOf(pid) ?? '' };
}
/** False for a process of another machine. */
function isRunning(id) {
    return id.machine === thisMachine() && id.pid > 1 && startOf(id.pid) === id.started;
}
/** When the process started, in the system's own terms; undefined once it has ended, also as a zombie. */
function startOf(pid) {
    if (process.platform === 'linux') {
        const stat = attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'utf8'));
        const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
        return fields?.[0] === 'Z' ? undefined : fields?.[19];
    }
    try {
        process.kill(pid, 0);
    }
    catch (error) {
        if ((0,_model_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) !== 'EPERM')
            return undefined;
    }
    if (process.platform === 'win32')
        return '';
    const env = { LC_ALL: 'C', TZ: 'UTC' };
    return attempt(() => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('/bin/ps', ['-o', 'lstart=', '-p', String(pid)], { encoding: 'utf8', env }))?.trim();
}
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 4649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ Claim),
/* harmony export */   nv: () => (/* binding */ letGoOf),
/* harmony export */   yK: () => (/* binding */ Busy)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);
/* harmony import */ var _holders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2746);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4635);




const ABANDONED_KEPT = 10;
/** Another step has the record, and waiting for it took too long. */
class Busy extends _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
}
/** A step's hold on one record. Applies and destroys take turns through it; a plan waits only for a destroy. */
class Claim {
    run;
    store;
    holder;
    record;
    /** Whether someone deleted the record under us or took our turn, so that our snapshots may be gone. */
    wasDeleted = false;
    snapshots = new Map();
    name;
    deferred = [];
    batch;
    last = Promise.resolve();
    constructor(run, store, holder, 
    /** As last read or written. */
    record) {
        this.run = run;
        this.store = store;
        this.holder = holder;
        this.record = record;
        this.name = (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordName */ .xD)(record);
    }
    /** Waits for its turn and writes what `begin` gives. Gives undefined, holding nothing, if that is nothing. */
    static async take(run, store, key, holder, begin) {
        const record = await inTurn(run, store, key, holder, begin);
        return record && new Claim(run, store, holder, record);
    }
    /** The steps besides this one that may have taken a lock on the record's states. */
    get otherSteps() {
        return [...this.record.holders, ...this.record.abandoned].filter(({ token }) => token !== this.holder.token);
    }
    /** Whether a step has been abandoned since the last one that ended well. */
    get mayBeLocked() {
        return this.record.abandoned.length > 0;
    }
    unit(state) {
        return this.record.units.find((unit) => unit.state === state);
    }
    /** A destroy that could not tell that this step is at work may delete it. It then comes back with the record. */
    async storeSnapshot(name, text) {
        await this.store.snapshots.overwrite(name, text);
        this.snapshots.set(name, text);
    }
    /** For when a write is about to follow other work. */
    readAhead() {
        this.store.ledger.readAhead(this.name);
    }
    /** Reads the record again, makes sure that it is still our turn, and edits it. Edits that meet share a write. */
    update(edit) {
        if (!this.batch) {
            const edits = [];
            const done = this.last.then(async () => {
                this.batch = undefined;
                const count = this.deferred.length;
                const all = [...this.deferred, ...edits];
                this.record =
                    (await inTurn(this.run, this.store, this.record, this.holder, (current) => this.edited(current, all))) ?? this.record;
                this.deferred.splice(0, count);
                for (const later of this.deferred)
                    later(this.record);
                await this.putSnapshotsBack();
            });
            this.batch = { edits, done };
            this.last = done.catch(() => undefined);
        }
        this.batch.edits.push(edit);
        return this.batch.done;
    }
    updateUnit(state, edit) {
        return this.update(this.onUnit(state, edit));
    }
    /** For what a destroy can do without: it shows here at once, and goes out with the next write. */
    updateUnitLater(state, edit) {
        const deferred = this.onUnit(state, edit);
        this.deferred.push(deferred);
        deferred(this.record);
    }
    /** Lets go, whoever else is at work by now. After a bad end the step stays known, for its locks' sake. */
    async release(ending, edit = () => undefined) {
        await this.last;
        const letGo = (record) => letGoOf(record, this.holder, ending);
        this.record =
            (await this.store.ledger.update(this.name, (current) => this.edited(current, [...this.deferred, edit, letGo]))) ?? this.record;
        await this.putSnapshotsBack();
    }
    /** Deletes the record if `isDone`, and if nobody else has begun to work on it. Says whether it is gone. */
    async remove(isDone) {
        await this.last;
        const isOurs = ({ token, activity }) => token === this.holder.token || activity === 'plan';
        return this.store.ledger.remove(this.name, (record) => record.holders.every(isOurs) && isDone(record));
    }
    async putSnapshotsBack() {
        if (!this.wasDeleted)
            return;
        for (const [name, text] of this.snapshots)
            await this.store.snapshots.overwrite(name, text);
        this.wasDeleted = false;
    }
    onUnit(state, edit) {
        const known = this.unit(state);
        return (record) => {
            let unit = record.units.find((other) => other.state === state);
            // A plan that ended beside us may have taken it out.
            if (!unit && known)
                record.units.push((unit = structuredClone(known)));
            if (unit)
                edit(unit);
        };
    }
    edited(current, edits) {
        if (!current?.holders.some(({ token }) => token === this.holder.token))
            this.wasDeleted = true;
        const record = structuredClone(current ?? this.record);
        for (const edit of edits)
            edit(record);
        return record;
    }
}
function letGoOf(record, holder, ending) {
    const others = ({ token }) => token !== holder.token;
    record.holders = record.holders.filter(others);
    record.abandoned = record.abandoned.filter(others);
    if (ending === 'badly')
        record.abandoned = [...record.abandoned, { ...holder, until: new Date().toISOString() }].slice(-ABANDONED_KEPT);
}
/** A holder that nobody can ask about does not block: the state's own lock still keeps two writers apart. */
async function inTurn(run, store, key, holder, change) {
    const giveUp = Date.now() + run.options.lockTimeout;
    for (let round = 0;; round++) {
        let outcome = {};
        await store.ledger.update((0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordName */ .xD)(key), async (current) => {
            const others = current?.holders.filter(({ token }) => token !== holder.token) ?? [];
            const liveness = await Promise.all(others.map((other) => (0,_holders_js__WEBPACK_IMPORTED_MODULE_2__/* .livenessOf */ .l8)(other, run.owners)));
            const live = others.filter((_other, index) => liveness[index] === 'live');
            outcome = { blocker: live.find((other) => blocks(other, holder)) };
            const next = outcome.blocker ? undefined : await change(current && structuredClone(current));
            if (!next)
                return undefined;
            const abandoned = [...next.abandoned, ...others.filter((other) => !live.includes(other))].slice(-ABANDONED_KEPT);
            return (outcome.written = { ...next, holders: [...live, holder], abandoned });
        });
        if (!outcome.blocker)
            return outcome.written;
        const busy = `The environment ${key.id} is in use: ${(0,_holders_js__WEBPACK_IMPORTED_MODULE_2__/* .describeHolder */ .sG)(outcome.blocker)}.`;
        if (Date.now() >= giveUp)
            throw new Busy('state-locked', `${busy} Run this again when that has ended, or raise lock-timeout.`);
        if (round === 0)
            run.log.info(`${busy} Waiting for it.`);
        // Each round may cost a request to GitHub, of which a repository has 1,000 an hour.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(500 * 1.5 ** round, 15_000, giveUp - Date.now()), undefined, {
            signal: run.signal,
        }).catch(() => undefined);
        run.signal.throwIfAborted();
    }
}
function blocks(other, holder) {
    const activities = [other.activity, holder.activity];
    return !activities.includes('plan') || activities.includes('destroy');
}


/***/ }),

/***/ 8888:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ cutOut),
/* harmony export */   t: () => (/* binding */ fills)
/* harmony export */ });
/** Such a word (`postgres`) may also be a type or a name, so it is cut only where it is a whole value. */
const ORDINARY = /^[^]{0,7}$|^[a-z_-]{0,15}$/i;
/** One character a byte, so that offsets are bytes and nothing is lost in decoding. */
function bytes(text) {
    return Buffer.from(text).toString('latin1');
}
function cutOut(content, credentials) {
    const text = bytes(content);
    const patterns = credentials
        .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)].map(bytes))
        .filter((form) => form !== '' && text.includes(form))
        .sort((a, b) => b.length - a.length)
        .map((form) => {
        const literal = form.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
        return ORDINARY.test(form) ? `${literal}(?<=[=:]\\s*"${literal})(?=")` : literal;
    });
    if (patterns.length === 0)
        return { content, gaps: [] };
    const pieces = text.split(new RegExp(patterns.join('|')));
    let offset = 0;
    return {
        content: Buffer.from(pieces.join(''), 'latin1'),
        gaps: pieces.slice(0, -1).map(({ length }) => (offset += length)),
    };
}
/** Whether `whole` is the same file, with anything in its gaps. */
function fills(whole, { content, gaps }) {
    const pieces = [0, ...gaps].map((start, index) => content.subarray(start, gaps[index]));
    let position = 0;
    return pieces.every((piece, index) => {
        let found = index === 0 ? 0 : whole.indexOf(piece, position);
        if (index === gaps.length)
            found = whole.length - piece.length;
        if (found < position)
            return false;
        position = found + piece.length;
        return whole.subarray(found, position).equals(piece);
    });
}


/***/ }),

/***/ 2746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ holderFor),
/* harmony export */   U6: () => (/* binding */ endedTaker),
/* harmony export */   l8: () => (/* binding */ livenessOf),
/* harmony export */   sG: () => (/* binding */ describeHolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _journal_journal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4896);
/* harmony import */ var _journal_processes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9514);




/** No job runs as long. After it, a holder that nobody can ask about no longer keeps a sweep away. */
const LONGEST_STEP = 6 * 24 * 3600_000;
/** Between a runner's clock and GitHub's. */
const CLOCK_SLACK = 60_000;
function holderFor(activity, { run }, journal) {
    return {
        token: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        activity,
        run: run && { id: run.id, attempt: run.attempt },
        process: { ...(0,_journal_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .identify */ .ls)(process.pid) },
        journal,
        who: `${userName()}@${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)()}`,
        since: new Date().toISOString(),
    };
}
function userName() {
    try {
        return (0,node_os__WEBPACK_IMPORTED_MODULE_1__.userInfo)().username;
    }
    catch {
        return '';
    }
}
async function livenessOf(holder, owners) {
    if (holder.process.machine === (0,_journal_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .thisMachine */ .g8)()) {
        // A killed step's Terraform runs on.
        return (0,_journal_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunning */ .W_)(holder.process) || new _journal_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .FileJournal */ .G(holder.journal).children().length > 0
            ? 'live'
            : 'ended';
    }
    const run = holder.run && (await owners.run(holder.run.id, holder.run.attempt));
    if (run?.known)
        return run.value.ended ? 'ended' : 'live';
    return Date.now() - Date.parse(holder.since) > LONGEST_STEP ? 'ended' : 'unknown';
}
function describeHolder({ activity, run, who, since }) {
    const doing = { plan: 'planning', apply: 'applying', destroy: 'destroying' }[activity];
    return `${run ? `workflow run ${run.id} (attempt ${run.attempt})` : who} has been ${doing} it since ${since}`;
}
/**
 * The step that took a lock, if GitHub says that its attempt has ended. The lock must be of that step's user
 * and host and of its time, and no step that is still at work may fit it too. Else, why there is none.
 */
async function endedTaker(lock, steps, owners) {
    const created = lock.created?.getTime();
    if (created === undefined)
        return { doubt: 'it does not say when it was taken' };
    // Go puts the domain before a Windows user's name.
    const who = lock.who.replace(/^.*\\/, '').toLowerCase();
    const fitting = steps.filter(({ since, until, ...step }) => {
        return (step.who.toLowerCase() === who &&
            created >= Date.parse(since) &&
            created <= (until ? Date.parse(until) : Infinity));
    });
    let taker;
    for (const step of fitting) {
        if (!step.run)
            return { doubt: 'it was taken outside GitHub Actions, so nobody can say whether that has ended' };
        const took = `workflow run ${step.run.id} (attempt ${step.run.attempt}) took it`;
        const run = await owners.run(step.run.id, step.run.attempt);
        if (!run.known)
            return { doubt: `${took}, and whether that has ended is not known, since ${run.why}` };
        if (!run.value.ended)
            return { doubt: `${took}, and GitHub says that that has not ended` };
        if (step.process.machine === (0,_journal_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .thisMachine */ .g8)() && (await livenessOf(step, owners)) === 'live')
            return { doubt: `${took}, and is still at work on this machine` };
        const ended = run.value.endedAt?.getTime();
        if (step.until !== undefined || (ended !== undefined && created <= ended + CLOCK_SLACK))
            taker = step;
    }
    return taker ? { taker } : { doubt: 'no Mayfly run is known to have taken it' };
}


/***/ }),

/***/ 4635:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $S: () => (/* binding */ describeOwner),
/* harmony export */   Hh: () => (/* binding */ parseRecord),
/* harmony export */   Kq: () => (/* binding */ idInName),
/* harmony export */   Ls: () => (/* binding */ pendingSnapshotName),
/* harmony export */   aN: () => (/* binding */ snapshotName),
/* harmony export */   b_: () => (/* binding */ isNameOf),
/* harmony export */   q7: () => (/* binding */ RECORD_FORMAT),
/* harmony export */   s0: () => (/* binding */ sameOwner),
/* harmony export */   xD: () => (/* binding */ recordName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3102);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3305);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5305);



const RECORD_FORMAT = 1;
const strings = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const time = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$();
const runId = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ id: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), attempt: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() });
/** Only the settings that name a store and a state: never a credential or an endpoint. */
const address = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    type: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    settings: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY()),
    workspace: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._regex */ .Fk(/^(?!\.+$)[\w.-]+$/)),
});
const holder = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    token: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    activity: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['plan', 'apply', 'destroy']),
    run: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(runId),
    process: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ machine: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), pid: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), started: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    journal: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** As Terraform writes it into a lock. */
    who: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    since: time,
    until: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(time),
});
const applied = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    directory: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .refine */ .YPB((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path) === path)),
    order: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** The directories of its upstreams. */
    after: strings,
    tool: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
        name: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['terraform', 'opentofu']),
        version: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._regex */ .Fk(/^\d[\w.+-]*$/)),
    }),
    base: address,
    /** The isolated state's path in the store. It is computed afresh for every use, and only compared. */
    state: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** Whether `terraform.workspace` gave the base's workspace and not the ID. */
    keepWorkspace: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** Whether an apply of it has begun. Until then its state is empty. */
    applied: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    snapshot: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** The origin of each variable that the apply did not leave to the checkout, for a destroy without the snapshot. */
    given: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())),
    readers: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
        mode: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['auto', 'all', 'none']),
        exclude: strings,
        /** The base states whose copies it read, by location. */
        copies: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), address),
        read: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
            address: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            source: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['copy', 'shared']),
            location: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        })),
    }),
    /** By instance, the digests of the creation-time provisioners that ran. Absent until Mayfly has applied. */
    provisioners: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), strings)),
    /** What an apply set out to create, until Terraform is known to have saved its state. */
    creating: strings,
    /** What a destroy has untainted, until it is destroyed or tainted again. */
    untainted: strings,
    /** For `deploy-trigger`: keyed digests of the inputs before and after the last apply, if that succeeded. */
    inputs: strings,
});
const { directory, tool, keepWorkspace, snapshot, given, readers } = applied.shape;
const unit = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    ...applied.shape,
    /** What an `init` found. It replaces the fields of the same names once the state is no longer `stateVersion`. */
    pending: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
        stateVersion: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        directory,
        tool,
        keepWorkspace,
        snapshot,
        given,
        readers,
    })),
});
const record = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    format: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(RECORD_FORMAT),
    repository: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    id: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    component: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    owner: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ kind: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('pull-request'), number: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }),
        zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ kind: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('run'), id: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }),
        zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ kind: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('none') }),
    ]),
    pullRequest: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()),
    commit: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The workflow run of the last apply. */
    run: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(runId),
    createdBy: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ run: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), attempt: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), job: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    status: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['planned', 'applying', 'ready', 'failed', 'destroying']),
    created: time,
    updated: time,
    expires: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(time),
    skipDestroy: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** The steps at work on it. */
    holders: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(holder),
    /** Steps that did not end well, and so may have left a lock. */
    abandoned: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(holder),
    /** The stores of the component's other units, each of which has a record like this one. */
    otherStores: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(address),
    units: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(unit),
});
const HASH = 10;
/** At most 62 characters of `a-z0-9-`, which every backend takes as a workspace's name. */
function entryName(repository, id, what) {
    return `${(0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(repository, HASH)}-${id}-${(0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(what, HASH)}`;
}
function recordName({ repository, id, component }) {
    return entryName(repository, id, component);
}
function snapshotName({ repository, id }, state) {
    return entryName(repository, id, state);
}
function pendingSnapshotName({ repository, id }, state) {
    return entryName(repository, id, `pending\n${state}`);
}
/** Whether an entry's name says that it is of this repository, of this ID, or of both. */
function isNameOf(name, { repository, id }) {
    const [, ofRepository, ofId] = /^([0-9a-f]{10})-(.+)-[0-9a-f]{10}$/.exec(name) ?? [];
    return (ofId !== undefined &&
        (id ?? ofId) === ofId &&
        (repository === undefined || (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(repository, HASH) === ofRepository));
}
function idInName(name) {
    return name.slice(HASH + 1, -HASH - 1);
}
/** The record, or the end of a sentence that says why it cannot be used. */
function parseRecord(name, text) {
    if (text === '')
        return 'cannot be read, or is not one that Mayfly wrote';
    let json;
    try {
        json = JSON.parse(text);
    }
    catch {
        return 'is damaged: it is not JSON';
    }
    const format = json?.format;
    if (typeof format === 'number' && format > RECORD_FORMAT)
        return `has format ${format}, which needs a newer Mayfly`;
    const parsed = record.safeParse(json);
    if (!parsed.success)
        return `is damaged at "${parsed.error.issues[0]?.path.join('.') ?? ''}"`;
    return recordName(parsed.data) === name
        ? parsed.data
        : 'is damaged: it is about another environment than its name says';
}
function sameOwner(a, b) {
    return describeOwner(a) === describeOwner(b);
}
function describeOwner(owner) {
    if (owner.kind === 'pull-request')
        return `pull request ${owner.number}`;
    return owner.kind === 'run' ? `workflow run ${owner.id}` : 'no pull request or run';
}


/***/ }),

/***/ 439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ restore)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _isolation_own_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2814);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1933);
/* harmony import */ var _gaps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8888);





/** What Terraform would load from a module's folder by itself. */
const LOADED = /\.(tf|tofu)(\.json)?$|(^terraform|\.auto)\.tfvars(\.json)?$|^\.terraform|\.tfstate($|\.)/;
const AUTOMATIC = /(^terraform|\.auto)\.tfvars(\.json)?$/;
/**
 * Writes a snapshot below `scratch`, at the whole path that it would have in `workspace`. So no path in it,
 * however many `..` it has, leads out of `scratch`, and a relative one can be told what it stands for.
 */
function restore(snapshot, workspace, scratch) {
    const top = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(workspace).root;
    const inScratch = (path) => {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path);
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, absolute.slice((0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(absolute).root.length));
    };
    const dir = inScratch(snapshot.unit);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(dir, { recursive: true });
    for (const { path, executable, content, gaps } of snapshot.files) {
        const file = inScratch(path);
        // All of the variables' values are passed on one by one.
        if (!snapshot.terragrunt && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file) === dir && AUTOMATIC.test(file.slice(dir.length + 1)))
            continue;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        const stored = Buffer.from(content, 'base64');
        const whole = gaps && fromCheckout(workspace, path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, whole && (0,_gaps_js__WEBPACK_IMPORTED_MODULE_4__/* .fills */ .t)(whole, { content: stored, gaps }) ? whole : stored, {
            mode: executable ? 0o755 : 0o644,
        });
    }
    for (const path of snapshot.terragrunt?.varFiles ?? []) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(inScratch(path)) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path)))
            continue;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(inScratch(path)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(inScratch(path), path.endsWith('.json') ? '{}' : '');
    }
    // Links come last, and all lead to folders in the scratch folder, so that nothing is written through one.
    for (const [link, real] of Object.entries(snapshot.links)) {
        if (!(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(scratch, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(inScratch(link))))
            continue;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(inScratch(link), { recursive: true, force: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(inScratch(link)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(inScratch(real), inScratch(link), 'junction');
    }
    fillFromCheckout(workspace, inScratch('.'), new Set(snapshot.modules.map(inScratch)));
    const forward = (path) => path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/').replace(/\/$/, '');
    return { dir, moved: { from: forward(scratch), to: forward(top) } };
}
function fromCheckout(workspace, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path);
    return (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(workspace, file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile()
        ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)
        : undefined;
}
/** Links whatever the checkout has and the snapshot lacks, but nothing that would become part of a module. */
function fillFromCheckout(checkout, restored, modules) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(restored) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(checkout, { throwIfNoEntry: false })?.isDirectory())
        return;
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(checkout)) {
        const [source, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(restored, name)];
        const present = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(target, { throwIfNoEntry: false });
        if (present?.isDirectory())
            fillFromCheckout(source, target, modules);
        if (present ?? (name === '.git' || (0,_isolation_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporaryFile */ .an)(name) || (modules.has(restored) && LOADED.test(name))))
            continue;
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(source, target, 'junction');
        }
        catch {
            // Windows lets few users link a file. Terraform will name it, if the destroy needs it.
        }
    }
}


/***/ }),

/***/ 164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   Lw: () => (/* binding */ isEncryptedSnapshot),
/* harmony export */   od: () => (/* binding */ seal),
/* harmony export */   qM: () => (/* binding */ damaged)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5305);



const SNAPSHOT_FORMAT = 1;
const CIPHER = 'aes-256-gcm';
const TAG = { authTagLength: 16 };
const SCRYPT = { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 2 ** 20 };
/** Deriving a key is slow on purpose, so a step does it once for all that it seals. */
const ownSalt = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(16);
const keys = new Map();
function derive(key, salt) {
    const name = `${salt.toString('hex')} ${key}`;
    const derived = keys.get(name) ??
        new Promise((resolve, reject) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scrypt)(key, salt, 32, SCRYPT, (error, result) => (error ? reject(error) : resolve(result))));
    keys.set(name, derived);
    return derived;
}
/** `name` is authenticated too, so that one environment's snapshot cannot pass for another's. */
async function seal(content, name, key) {
    if (key === undefined) {
        return JSON.stringify({
            format: SNAPSHOT_FORMAT,
            sha256: (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(content),
            content: content.toString('base64'),
        });
    }
    const nonce = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(12);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)(CIPHER, await derive(key, ownSalt), nonce, TAG).setAAD(Buffer.from(name));
    const encrypted = Buffer.concat([cipher.update(content), cipher.final()]);
    const encryption = {
        salt: ownSalt.toString('base64'),
        nonce: nonce.toString('base64'),
        tag: cipher.getAuthTag().toString('base64'),
    };
    return JSON.stringify({
        format: SNAPSHOT_FORMAT,
        encryption,
        content: encrypted.toString('base64'),
    });
}
/** `what` starts each message: `The snapshot of infra`. */
async function unseal(text, name, key, what) {
    const refuse = (why) => new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('snapshot-failed', `${what} ${why}`);
    const bytes = (base64) => Buffer.from(base64, 'base64');
    let sealed = null;
    try {
        sealed = JSON.parse(text);
    }
    catch {
        // Reported below.
    }
    const { format = 0, encryption, sha256, content } = sealed ?? {};
    if (format > SNAPSHOT_FORMAT)
        throw refuse(`has format ${format}, which needs a newer Mayfly.`);
    if (format !== SNAPSHOT_FORMAT || typeof content !== 'string')
        throw damaged(what);
    if (!encryption) {
        if (key !== undefined) {
            throw refuse('was stored without a key, so snapshot-key cannot show that it is genuine. If it was applied before you set a key, destroy it without snapshot-key.');
        }
        if ((0,_model_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(bytes(content)) !== sha256)
            throw damaged(what);
        return bytes(content);
    }
    if (key === undefined)
        throw refuse('is encrypted. Pass the snapshot-key that it was applied with.');
    try {
        const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)(CIPHER, await derive(key, bytes(encryption.salt)), bytes(encryption.nonce), TAG);
        decipher.setAAD(Buffer.from(name)).setAuthTag(bytes(encryption.tag));
        return Buffer.concat([decipher.update(bytes(content)), decipher.final()]);
    }
    catch {
        throw refuse('cannot be decrypted: snapshot-key is not the key that it was applied with, or the snapshot is damaged.');
    }
}
function isEncryptedSnapshot(text) {
    try {
        return JSON.parse(text)?.encryption !== undefined;
    }
    catch {
        return false;
    }
}
function damaged(what) {
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('snapshot-failed', `${what} is damaged or missing. Apply again, or destroy from a checkout with snapshot set to false.`);
}


/***/ }),

/***/ 8425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ stateFile),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   aQ: () => (/* binding */ OUTPUT),
/* harmony export */   cK: () => (/* binding */ refusing)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** A shelf whose every use fails. */
function refusing(failure) {
    const fail = () => Promise.reject(failure);
    return { list: fail, read: fail, readAll: fail, replace: fail, overwrite: fail, remove: fail };
}
const OUTPUT = 'mayfly';
/** The state that follows `previous`. It claims the oldest version, so that every Terraform opens it. */
function stateFile(text, previous) {
    return JSON.stringify({
        version: 4,
        terraform_version: '0.12.0',
        serial: (previous?.serial ?? 0) + 1,
        lineage: previous?.lineage || (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        outputs: { [OUTPUT]: { value: text, type: 'string' } },
        resources: [],
    });
}
function entryOf(state) {
    if (!state)
        return undefined;
    const value = state.outputs[OUTPUT]?.value;
    // Only an empty state counts as no entry. One that holds anything else is not ours to replace or delete.
    const isEmpty = state.instances.length + Object.keys(state.outputs).length === 0;
    return {
        text: isEmpty ? undefined : typeof value === 'string' ? value : '',
        lineage: state.lineage,
        serial: state.serial,
    };
}


/***/ }),

/***/ 3127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ selectFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3382);
/* harmony import */ var _isolation_own_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2814);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1933);





const NEVER_FOLDERS = /^(\.git|\.terraform|\.terragrunt-cache|node_modules|terraform\.tfstate\.d|\.aws|\.azure|\.kube|\.ssh|\.docker|\.gnupg|\.terraform\.d)$/;
const STATES = /\.tfstate($|\.)|(^|\.)tfplan$/;
/** What log-in actions and tools leave in a workspace. */
const CREDENTIALS = /^(gha-creds-.*\.json|gha-kubeconfig-.*|\.?kubeconfig.*|\.netrc|_netrc|\.npmrc|\.git-credentials|\.terraformrc|\.tofurc|terraform\.rc|credentials\.tfrc\.json|application_default_credentials\.json)$/;
/** `kubeconfig.tftpl` makes a credential, and is none. */
const CODE = /\.(tf|tofu|tftpl|tpl|tmpl|sh)$/;
const CREDENTIAL_VARIABLES = /CREDENTIAL|TOKEN_FILE|KUBE_?CONFIG|CERTIFICATE_PATH|KEY_(FILE|PATH)|CLI_CONFIG_FILE/;
/** Undefined for a broken link, and for what has just gone or is another user's: Terraform cannot read that either. */
function readable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        return { stats: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path), real: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) };
    }
    catch {
        return undefined;
    }
}
/** The files of a unit that a destroy may need. A link counts as what it points to. */
async function selectFiles(unit, { workspace, globs, prefix, env }) {
    const credentials = new Set(Object.entries(env).flatMap(([name, value]) => value && CREDENTIAL_VARIABLES.test(name) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(unit.dir, value), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, value)] : []));
    const isBarredFolder = (name) => NEVER_FOLDERS.test(name) || name === `.${prefix.split('/')[0] ?? ''}`;
    const isBarred = (file) => {
        const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file);
        return (isBarredFolder(name) ||
            (!CODE.test(name) && (STATES.test(name) || CREDENTIALS.test(name))) ||
            (0,_isolation_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporaryFile */ .an)(name) ||
            credentials.has(file));
    };
    const essential = new Set([
        ...unit.tree.flatMap(({ module }) => module.files),
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(unit.dir, '.terraform.lock.hcl'),
        ...(unit.terragrunt?.sources?.configs ?? []),
    ]);
    const files = new Map();
    const walked = new Set();
    const roots = [workspace, ...unit.tree.map(({ module }) => module.dir)];
    const add = (path, ancestors) => {
        const { stats, real } = readable(path) ?? {};
        if (!stats || !real)
            return;
        // A link may lead to a runner's own secrets, or to the token in .git/config.
        const isAllowed = (root) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(root, real) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, real).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).some(isBarredFolder);
        if (!essential.has(path) && (isBarred(path) || isBarred(real) || !roots.some(isAllowed)))
            return;
        if (stats.isFile())
            files.set(path, { size: stats.size, executable: (stats.mode & 0o100) !== 0 });
        if (stats.isDirectory() && !ancestors.includes(real))
            walk(path, [...ancestors, real]);
    };
    const walk = (dir, ancestors) => {
        if (walked.has(dir))
            return;
        walked.add(dir);
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir).sort())
            add((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), ancestors);
    };
    for (const { module } of unit.tree)
        walk(module.dir, [module.dir]);
    for (const file of Object.values(unit.terragrunt?.sources ?? {}).flat())
        add(file, []);
    const matching = (patterns) => patterns.length === 0
        ? Promise.resolve([])
        : (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)(patterns, {
            cwd: workspace,
            dot: true,
            ignore: ['**/.git/**', '**/.terraform/**', '**/node_modules/**'],
        });
    const unmatched = [];
    for (const pattern of globs.filter((line) => !line.startsWith('!'))) {
        const paths = (await matching([pattern])).sort().map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path));
        for (const path of paths)
            add(path, []);
        if (!paths.some((path) => files.has(path)))
            unmatched.push(pattern);
    }
    for (const path of await matching(globs.flatMap((pattern) => (pattern.startsWith('!') ? pattern.slice(1) : [])))) {
        if (!essential.has((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path)))
            files.delete((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path));
    }
    const leaving = unit.tree.flatMap(({ module }) => module.pathReferences.filter(({ base, path }) => {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(base === 'root' ? unit.dir : module.dir, path);
        if (files.has(target) ||
            STATES.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(target)) ||
            unit.tree.some((node) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(node.module.dir, target)))
            return false;
        return ![...files.keys()].some((file) => file.startsWith(target) && !(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(target, unit.dir));
    }));
    return { files, essential, leaving: [...new Set(leaving)], unmatched };
}


/***/ }),

/***/ 1728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ takeSnapshot),
  l: () => (/* binding */ unpack)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 2 modules
var schemas = __webpack_require__(5395);
// EXTERNAL MODULE: ./src/backends/index.ts + 16 modules
var backends = __webpack_require__(5180);
// EXTERNAL MODULE: ./src/isolation/addresses.ts
var addresses = __webpack_require__(3876);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/unit.ts
var model_unit = __webpack_require__(4167);
// EXTERNAL MODULE: ./src/report/credentials.ts
var credentials = __webpack_require__(9064);
// EXTERNAL MODULE: ./src/ledger/gaps.ts
var ledger_gaps = __webpack_require__(8888);
// EXTERNAL MODULE: ./src/ledger/seal.ts
var seal = __webpack_require__(164);
// EXTERNAL MODULE: ./src/ledger/snapshot-files.ts
var snapshot_files = __webpack_require__(3127);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js + 1 modules
var api = __webpack_require__(3305);
;// CONCATENATED MODULE: ./src/ledger/snapshot-terragrunt.ts

/** What the snapshot of a Terragrunt unit has beside its files. */
const terragruntSchema = schemas/* looseObject */._H3({
    version: schemas/* string */.YjP().check(api/* _regex */.Fk(/^[\w.+-]+$/)),
    pinned: schemas/* array */.YOg(schemas/* looseObject */._H3({ state: schemas/* string */.YjP(), source: schemas/* enum */.k5n(['copy', 'shared']), outputs: schemas/* string */.YjP() })),
    repositoryDepth: schemas/* optional */.lqM(schemas/* number */.aig()),
    /** Those that the configuration names. It may look for one, although their values are in `variables`. */
    varFiles: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Those of `variables`, as the module declares them: it is not there until Terragrunt has run. */
    declared: schemas/* array */.YOg(schemas/* looseObject */._H3({ name: schemas/* string */.YjP(), type: schemas/* optional */.lqM(schemas/* string */.YjP()), sensitive: schemas/* boolean */.zMY() })),
});
/** `named` gives a path as the snapshot spells it. */
function terragruntOf({ terragrunt, module, variables }, named, varFile) {
    if (!terragrunt)
        return undefined;
    const { version, pinned = [], repositoryDepth, sources } = terragrunt;
    const varFiles = sources?.named.filter((path) => varFile.test(path)).map(named) ?? [];
    const declared = variables.map(({ name }) => {
        const { type, sensitive = false, ephemeral = false } = module.variables.get(name) ?? {};
        return { name, type, sensitive: sensitive || ephemeral };
    });
    return { version, pinned: pinned.map((pin) => ({ ...pin })), repositoryDepth, varFiles, declared };
}

// EXTERNAL MODULE: ./src/model/module.ts
var model_module = __webpack_require__(8745);
;// CONCATENATED MODULE: ./src/ledger/snapshot-variables.ts


const variableSchema = schemas/* looseObject */._H3({
    name: schemas/* string */.YjP().check(api/* _regex */.Fk(/^[\p{L}_][\p{L}\p{N}\p{M}_-]*$/u)),
    /** Absent if the value was withheld. */
    hcl: schemas/* optional */.lqM(schemas/* string */.YjP()),
    /** It may be a credential, so a destroy may bring a newer value. */
    rotates: schemas/* boolean */.zMY(),
    /** As in `VariableValue`. It decides where that value may come from. */
    origin: schemas/* string */.YjP(),
    file: schemas/* optional */.lqM(schemas/* string */.YjP()),
    /** The apply had a TF_VAR_ of this name too, and went by another source. */
    beatEnvironment: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
});
/** `named` gives a path as the snapshot spells it. */
function storedVariable({ name, hcl, origin, file }, unit, { secrets, hasKey, named }) {
    const isSecret = (0,model_module/* isDeclaredSecret */.H)(unit.module.variables.get(name)) || (origin !== 'id' && secrets.redact(hcl) !== hcl);
    const rotates = isSecret || origin === 'environment' || origin === 'argument';
    const beatEnvironment = (origin !== 'environment' && unit.env[`TF_VAR_${name}`] !== undefined) || undefined;
    return {
        name,
        hcl: rotates && !hasKey ? undefined : hcl,
        rotates,
        origin,
        file: file && named(file),
        beatEnvironment,
    };
}
/**
 * An `init` is often given less than the apply before it was. It keeps that apply's values unless it has a new
 * one from the same kind of source or was told one: what Terraform finds by itself may be production's.
 */
function withEarlier(own, earlier, unit) {
    const kept = earlier.filter(({ name, origin }) => {
        const declared = unit.module.variables.get(name);
        const now = unit.variables.find((value) => value.name === name);
        if (now)
            return !now.passed && now.origin !== origin;
        return declared && (origin !== 'automatic' || declared.default === undefined);
    });
    const fresh = own
        .filter(({ name }) => !kept.some((value) => value.name === name))
        .map((value) => {
        // The apply's plan may have shown it to be a secret, and an init makes no plan.
        const secret = earlier.find((old) => old.name === value.name && old.origin === value.origin && old.rotates);
        return secret
            ? { ...value, rotates: true, hcl: secret.hcl === undefined ? undefined : value.hcl }
            : value;
    });
    return [...fresh, ...kept];
}

;// CONCATENATED MODULE: ./src/ledger/snapshot.ts














const MEBIBYTE = 2 ** 20;
const LARGEST = 10 * MEBIBYTE;
/** Before compression. It bounds what packing and unpacking hold in memory. */
const LARGEST_RAW = 48 * MEBIBYTE;
const schema = schemas/* looseObject */._H3({
    /** All paths are relative to the workspace, with forward slashes. */
    unit: schemas/* string */.YjP(),
    /** The unit's folder and its local modules'. */
    modules: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Links to folders that modules are called through, from the link to the real folder. */
    links: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    files: schemas/* array */.YOg(schemas/* looseObject */._H3({
        path: schemas/* string */.YjP(),
        executable: schemas/* boolean */.zMY(),
        content: schemas/* string */.YjP(),
        /** Where a credential was cut out of the content. */
        gaps: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* number */.aig())),
    })),
    variables: schemas/* array */.YOg(variableSchema),
    /** The declared variables that the apply was given no value for. An `init` cannot know them. */
    unset: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** After `init`, the user's own terraform may have been given other values than these. */
    takenBy: schemas/* enum */.k5n(['apply', 'init']),
    env: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    hooks: schemas/* looseObject */._H3({ 'before-destroy': schemas/* optional */.lqM(schemas/* string */.YjP()), 'after-destroy': schemas/* optional */.lqM(schemas/* string */.YjP()) }),
    terragrunt: schemas/* optional */.lqM(terragruntSchema),
});
const VAR_FILE = /\.tfvars(\.json)?$/;
const PRIVATE = /^\.env($|\.|rc$)|\.(tfbackend|pem|key|p12|pfx)$/;
/** `earlier`: for an `init`, the last apply's snapshot, whose values stay where this step has none. */
function takeSnapshot(run, unit, earlier) {
    return pack(run, unit, earlier).catch((error) => {
        throw (0,failure/* asFailure */.h_)(error, 'snapshot-failed');
    });
}
async function pack(run, unit, earlier) {
    const { context, options, secrets } = run;
    const hasKey = options.snapshotKey !== undefined;
    const isSafe = (text) => hasKey || secrets.redact(text) === text;
    const named = (path) => (0,external_node_path_.relative)(context.workspace, path).replaceAll(external_node_path_.sep, '/') || '.';
    const selected = await (0,snapshot_files/* selectFiles */.A)(unit, {
        workspace: context.workspace,
        globs: options.snapshotFiles,
        prefix: options.statePrefix,
        env: context.env,
    });
    const tooLarge = [];
    const withSecrets = [];
    const files = [];
    const varFiles = new Set(unit.variables.flatMap(({ file }) => file ?? []));
    const credentials = hasKey ? [] : knownCredentials(run, unit);
    let room = LARGEST_RAW;
    const rank = ([path, { size }]) => selected.essential.has(path) ? -1 : size;
    for (const [path, { size, executable }] of [...selected.files].sort((a, b) => rank(a) - rank(b))) {
        const essential = selected.essential.has(path);
        // The values that the unit takes from var files are in `variables`, one by one.
        const isVarFile = (VAR_FILE.test(path) || varFiles.has(path)) && !unit.terragrunt?.sources?.read.includes(path);
        if (!hasKey && isVarFile)
            continue;
        if ((room -= size) < 0 && !essential) {
            tooLarge.push(named(path));
            continue;
        }
        const whole = essential ? (0,external_node_fs_.readFileSync)(path) : contentOf(path);
        if (!whole || isTerraformsOwn(whole))
            continue;
        const isPrivate = () => PRIVATE.test((0,external_node_path_.basename)(path)) || whole.includes('PRIVATE KEY-----') || !isSafe(whole.toString('utf8'));
        if (!essential && !hasKey && isPrivate()) {
            withSecrets.push(named(path));
            continue;
        }
        const { content, gaps } = (0,ledger_gaps/* cutOut */.r)(whole, essential ? credentials : []);
        files.push({
            path: named(path),
            executable,
            content: content.toString('base64'),
            gaps: gaps.length > 0 ? gaps : undefined,
        });
    }
    const hooks = Object.entries(options.hooks).filter(([name]) => name.endsWith('-destroy'));
    const takenBy = options.command === 'init' ? 'init' : 'apply';
    const variables = unit.variables.map((value) => storedVariable(value, unit, { secrets, hasKey, named }));
    const isUnset = (name) => takenBy === 'apply' && variables.every((value) => value.name !== name);
    const env = options.snapshotEnv.flatMap((name) => context.env[name] === undefined ? [] : [[name, context.env[name]]]);
    const snapshot = {
        unit: named(unit.dir),
        modules: [...new Set(unit.tree.map(({ module }) => named(module.dir)))],
        links: Object.fromEntries(linksOf(unit).map(([link, real]) => [named(link), named(real)])),
        files,
        variables: withEarlier(variables, earlier?.variables ?? [], unit),
        unset: [...unit.module.variables.keys()].filter(isUnset),
        takenBy,
        env: { ...earlier?.env, ...Object.fromEntries(env) },
        hooks: { ...earlier?.hooks, ...Object.fromEntries(hooks.filter(([, script]) => isSafe(script))) },
        terragrunt: terragruntOf(unit, named, VAR_FILE),
    };
    const largest = (0,backends/* findBackend */.go)(unit.base.type)?.largestSnapshot ?? LARGEST;
    const content = fitted(snapshot, largest, (path) => selected.essential.has((0,external_node_path_.resolve)(context.workspace, path)), tooLarge);
    const of = `The snapshot of ${(0,model_unit/* inWords */.r)(unit.name)}`;
    const withheld = snapshot.variables.flatMap(({ name, hcl }) => (hcl === undefined ? name : []));
    const warnings = [
        ...listed(withheld, (names) => `${of} leaves out the secret or TF_VAR_ values of ${names}, so a destroy or sweep must be given them too. Set snapshot-key to store them.`),
        ...listed(withSecrets, (names) => `${of} leaves out ${names}, which may hold secrets. A destroy takes them from its checkout. Set snapshot-key to store them.`),
        ...listed(files.flatMap(({ path, gaps }) => (gaps ? path : [])), (names) => `${of} cuts the credentials out of ${names}. A destroy has them only if its checkout has the same file. Set snapshot-key to store them.`),
        ...listed(selected.unmatched, (names) => `snapshot-files has ${names}, which matches no file in the workspace that a snapshot may hold.`),
        ...listed(hooks.flatMap(([name, script]) => (isSafe(script) ? [] : name)), (names) => `${of} leaves out the ${names} hook, which holds a secret. Set snapshot-key to store it.`),
        ...listed(tooLarge, (names) => `${of} would be over ${size(largest)}, so it leaves out ${names}. A destroy takes them from its checkout.`),
        ...selected.leaving.map(({ file, line, path }) => `${named(file)}${line ? ` line ${line}` : ''} refers to ${path}, which is outside the snapshot. A destroy takes it from its checkout; list it in snapshot-files to store it.`),
    ];
    const mayHoldSecrets = !hasKey &&
        (Object.keys(snapshot.hooks).length > 0 ||
            unit.variables.some(({ name, origin }) => origin !== 'id' && !withheld.includes(name)) ||
            files.some(({ path }) => !selected.essential.has((0,external_node_path_.resolve)(context.workspace, path))));
    return { content, warnings, mayHoldSecrets };
}
function unpack(content, what) {
    try {
        return schema.parse(JSON.parse((0,external_node_zlib_.gunzipSync)(content, { maxOutputLength: 4 * LARGEST_RAW }).toString('utf8')));
    }
    catch {
        throw (0,seal/* damaged */.qM)(what);
    }
}
/** Leaves out the largest files that are not essential until the rest fits. They are last in `files`. */
function fitted(snapshot, largest, isEssential, tooLarge) {
    for (;;) {
        const content = (0,external_node_zlib_.gzipSync)(JSON.stringify(snapshot));
        let excess = content.length - largest;
        if (excess <= 0)
            return content;
        const count = snapshot.files.length;
        for (let last; excess > 0 && (last = snapshot.files.at(-1)) && !isEssential(last.path); snapshot.files.pop()) {
            excess -= (0,external_node_zlib_.gzipSync)(last.content).length;
            tooLarge.push(last.path);
        }
        if (snapshot.files.length === count) {
            throw new failure/* Failure */.HR('snapshot-failed', `The configuration and variables of ${(0,model_unit/* inWords */.r)(snapshot.unit)} alone are over a snapshot's limit of ${size(largest)}. Set snapshot to false.`);
        }
    }
}
function size(bytes) {
    return bytes < MEBIBYTE ? `${bytes / 1024} KiB` : `${bytes / MEBIBYTE} MiB`;
}
function knownCredentials({ context, options }, { base, tree }) {
    const inReaders = tree.flatMap(({ module }) => module.readers.flatMap(addresses/* credentialsOfReader */.zg));
    return [...(0,addresses/* credentialsOf */.YN)(base), ...inReaders, ...(0,credentials/* credentialsIn */.W)(context.env), ...options.redact].filter(Boolean);
}
/** A state or a saved plan, whatever its name. */
function isTerraformsOwn(content) {
    const head = content.toString('latin1', 0, 512);
    if (head.startsWith('PK'))
        return head.slice(30).startsWith('tfplan');
    return /^\s*\{\s*"(format_)?version":[^,]*,\s*"terraform_version":/.test(head);
}
/** Undefined for a file that we may not read, or that another unit's work has just removed. */
function contentOf(path) {
    try {
        return (0,external_node_fs_.readFileSync)(path);
    }
    catch {
        return undefined;
    }
}
function linksOf({ tree }) {
    return tree.flatMap(({ module }) => module.calls.flatMap(({ source }) => {
        const path = (0,external_node_path_.resolve)(module.dir, source);
        return /^\.\.?[/\\]/.test(source) && (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.realpathSync)(path) !== path
            ? [[path, (0,external_node_fs_.realpathSync)(path)]]
            : [];
    }));
}
function listed(names, sentence) {
    const more = names.length > 10 ? ` and ${names.length - 10} more` : '';
    return names.length === 0 ? [] : [sentence(names.slice(0, 10).join(', ') + more)];
}


/***/ }),

/***/ 9103:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FH: () => (/* binding */ Stores),
  hN: () => (/* binding */ storable)
});

// UNUSED EXPORTS: Store

// EXTERNAL MODULE: ./src/backends/hcp-workspaces.ts
var hcp_workspaces = __webpack_require__(8313);
// EXTERNAL MODULE: ./src/backends/index.ts + 16 modules
var backends = __webpack_require__(5180);
// EXTERNAL MODULE: ./src/backends/settings.ts
var settings = __webpack_require__(4644);
// EXTERNAL MODULE: ./src/isolation/addresses.ts
var addresses = __webpack_require__(3876);
// EXTERNAL MODULE: ./src/isolation/hcp-connection.ts + 4 modules
var hcp_connection = __webpack_require__(3747);
// EXTERNAL MODULE: ./src/model/address.ts
var model_address = __webpack_require__(6305);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/model/runtime.ts
var model_runtime = __webpack_require__(2997);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/terraform/state-json.ts
var state_json = __webpack_require__(1852);
// EXTERNAL MODULE: ./src/ledger/shelf.ts
var shelf = __webpack_require__(8425);
;// CONCATENATED MODULE: ./src/ledger/file-shelf.ts






const FILE = 'terraform.tfstate';
/** A write holds its lock for milliseconds, so one of this age is a dead process's. */
const STALE_LOCK = 5000;
/** Removes `dir` and its parents for as long as they are empty, up to `top`, which stays. */
function pruneEmpty(dir, top) {
    try {
        for (let at = (0,external_node_path_.resolve)(dir); at.length > (0,external_node_path_.resolve)(top).length; at = (0,external_node_path_.dirname)(at))
            if ((0,external_node_fs_.existsSync)(at))
                (0,external_node_fs_.rmdirSync)(at);
    }
    catch {
        // Not empty.
    }
}
/** The local backend's shelf: the same files as Terraform's workspaces, with no process started. */
class FileShelf {
    dir;
    store;
    constructor(dir, store) {
        this.dir = dir;
        this.store = store;
    }
    list() {
        return Promise.resolve((0,external_node_fs_.existsSync)(this.dir) ? (0,external_node_fs_.readdirSync)(this.dir) : []);
    }
    read(name) {
        return Promise.resolve(this.readNow(name));
    }
    readAll(names) {
        return Promise.resolve(new Map(names.map((name) => [name, this.readNow(name)?.text])));
    }
    replace(name, text, previous) {
        return this.locked(name, () => {
            const current = this.readNow(name);
            if (current?.serial !== previous?.serial || current?.lineage !== previous?.lineage)
                return false;
            this.write(name, (0,shelf/* stateFile */.Ed)(text, previous));
            return true;
        });
    }
    overwrite(name, text) {
        return this.locked(name, () => this.write(name, (0,shelf/* stateFile */.Ed)(text)));
    }
    async remove(name) {
        await this.locked(name, () => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.dir, name), { recursive: true, force: true }));
        pruneEmpty(this.dir, this.store);
    }
    readNow(name) {
        try {
            return (0,shelf/* entryOf */.Ms)((0,state_json/* parseState */.Bu)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.dir, name, FILE), 'utf8')));
        }
        catch (error) {
            if ((0,failure/* codeOf */.$N)(error) === 'ENOENT')
                return undefined;
            if ((0,failure/* codeOf */.$N)(error))
                throw this.trouble(error);
            return { text: '', lineage: '', serial: 0 };
        }
    }
    write(name, content) {
        const file = (0,external_node_path_.join)(this.dir, name, FILE);
        (0,external_node_fs_.writeFileSync)(`${file}.new`, content, { mode: 0o600 });
        (0,external_node_fs_.renameSync)(`${file}.new`, file);
    }
    async locked(name, work) {
        const lock = (0,external_node_path_.join)(this.dir, name, '.lock');
        for (let vanished = 0;; await (0,promises_.setTimeout)(20)) {
            try {
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(lock), { recursive: true });
                (0,external_node_fs_.writeFileSync)(lock, '', { flag: 'wx' });
                break;
            }
            catch (error) {
                // Someone else may be pruning the folders that we make.
                if ((0,failure/* codeOf */.$N)(error) === 'ENOENT' && vanished++ < 5)
                    continue;
                const held = (0,failure/* codeOf */.$N)(error) === 'EEXIST' && error.syscall === 'open';
                if (!held)
                    throw this.trouble(error);
                const since = (0,external_node_fs_.statSync)(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
                if (Date.now() - since > STALE_LOCK)
                    (0,external_node_fs_.rmSync)(lock, { force: true });
            }
        }
        try {
            return work();
        }
        catch (error) {
            throw this.trouble(error);
        }
        finally {
            (0,external_node_fs_.rmSync)(lock, { force: true });
        }
    }
    trouble(error) {
        return new failure/* Failure */.HR('ledger-failed', `Mayfly could not use its folder ${this.dir}: ${(0,failure/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/hcp/states.ts
var states = __webpack_require__(5393);
// EXTERNAL MODULE: ./src/isolation/hcp-base.ts
var hcp_base = __webpack_require__(3457);
;// CONCATENATED MODULE: ./src/ledger/hcp-shelf.ts








/** Only we lock an entry, for a few requests. A lock that we have watched for this long has no owner. */
const LEASE = 60_000;
const DESCRIPTION = "Mayfly's own: what it needs to find and destroy an environment. It is deleted with that.";
/**
 * A shelf in HCP Terraform: a workspace an entry. It goes by the API, since Terraform would create these
 * workspaces with remote execution, and in a project where the token may have no rights.
 */
class HcpShelf {
    connect;
    base;
    place;
    prefix;
    /** New entries go into the project of `base`. */
    constructor(connect, base, place) {
        this.connect = connect;
        this.base = base;
        this.place = place;
        this.prefix = (0,hcp_workspaces/* workspacesOf */.cE)(place.address).prefix ?? '';
    }
    list() {
        return this.use('list', async (org) => (await org.startingWith(this.prefix)).map(({ name }) => name.slice(this.prefix.length)));
    }
    read(name) {
        return this.use('read', async (org) => {
            const workspace = await org.find(this.prefix + name);
            return workspace && entryIn(org, workspace);
        });
    }
    async readAll(names) {
        const limit = (0,p_limit/* default */.A)(4);
        return new Map(await Promise.all(names.map((name) => limit(async () => [name, (await this.read(name))?.text]))));
    }
    replace(name, text, previous) {
        return this.write(name, text, (current) => !current || (current.lineage === previous?.lineage && current.serial === previous.serial));
    }
    async overwrite(name, text) {
        await this.write(name, text, () => true);
    }
    remove(name) {
        return this.use('delete from', async (org) => {
            const workspace = await org.find(this.prefix + name);
            if (workspace?.locked)
                await whileLocked(org, workspace, () => Promise.resolve());
            if (workspace)
                await org.delete(workspace);
        });
    }
    write(name, text, mayFollow) {
        return this.use('write to', async (org) => {
            const workspace = await this.workspace(org, this.prefix + name);
            return whileLocked(org, workspace, async () => {
                const current = await entryIn(org, workspace);
                if (!mayFollow(current))
                    return false;
                await (0,states/* pushState */.c8)(org.api, workspace, (0,shelf/* stateFile */.Ed)(text, current));
                return true;
            });
        });
    }
    async workspace(org, name) {
        const found = await org.find(name);
        if (found)
            return found;
        const { projectId } = (await (0,hcp_base/* inheritanceOf */.i)(org, this.base)).placement;
        return ((await org.create(name, { projectId, executionMode: 'local', description: DESCRIPTION })) ??
            this.workspace(org, name));
    }
    use(verb, work) {
        return (0,hcp_connection/* attempt */.CD)(this.place.reason, `${verb} ${this.place.title}`, async () => work(await this.connect()));
    }
}
async function entryIn(org, workspace) {
    const text = await (0,states/* pullState */.p3)(org.api, workspace);
    try {
        return (0,shelf/* entryOf */.Ms)((0,state_json/* parseState */.Bu)(text));
    }
    catch {
        // One entry that is no state at all must not hide the others. It is reported as damaged.
        return { text: '', lineage: '', serial: 0 };
    }
}
async function whileLocked(org, workspace, work) {
    for (let since = Date.now(); !(await (0,states/* lock */.s2)(org.api, workspace)); await (0,promises_.setTimeout)(100 + Math.random() * 400)) {
        if (Date.now() - since < LEASE)
            continue;
        await (0,states/* unlock */.Tl)(org.api, workspace, 'force-unlock');
        since = Date.now();
    }
    try {
        return await work();
    }
    finally {
        await (0,states/* unlock */.Tl)(org.api, workspace);
    }
}

// EXTERNAL MODULE: ./src/isolation/bare.ts
var isolation_bare = __webpack_require__(5154);
// EXTERNAL MODULE: ./src/model/tool.ts
var tool = __webpack_require__(8515);
;// CONCATENATED MODULE: ./src/ledger/stored-state.ts








class WorkspaceState {
    runtime;
    opener;
    address;
    options;
    opened;
    location;
    /** `ours`: the address is an isolated one, in its named form. */
    constructor(runtime, opener, address, options) {
        this.runtime = runtime;
        this.opener = opener;
        this.address = address;
        this.options = options;
        this.location = (0,backends/* locationOf */.hD)(address);
    }
    async pull() {
        return (await this.exists()) ? this.read() : undefined;
    }
    async read() {
        const state = (0,state_json/* parseState */.Bu)(await this.text());
        for (const secret of state?.secrets ?? [])
            this.runtime.secrets.add(secret);
        return state;
    }
    text() {
        return this.run(['state', 'pull'], 'read');
    }
    async remove() {
        if (!this.options.ours)
            throw new Error(`Refusing to delete ${this.location}, which is no isolated state.`);
        const bare = await this.open();
        const { workspace } = this.address;
        // Before 1.1, Terraform also refuses over a data source, or over the husk that a destroyed for_each leaves.
        const isOld = !(0,tool/* isAtLeast */.d)(this.opener.tool, '1.1');
        const force = isOld && (await this.pull())?.instances.length === 0 ? ['-force'] : [];
        bare.select(model_address/* DEFAULT_WORKSPACE */.eo);
        try {
            await this.run(['workspace', 'delete', '-no-color', ...force, workspace], 'delete');
        }
        catch (error) {
            if (await this.exists())
                throw error;
        }
        finally {
            bare.select(workspace);
        }
    }
    async unlock(lockId) {
        await this.run(['force-unlock', '-no-color', '-force', lockId], 'unlock');
    }
    async push(file) {
        await this.run(['state', 'push', '-lock-timeout=10s', file], 'write');
    }
    async exists() {
        const { workspace } = this.address;
        if (workspace === model_address/* DEFAULT_WORKSPACE */.eo)
            return true;
        return (await (await this.open()).workspaces(this.options.reason, `look for ${this.location}`)).includes(workspace);
    }
    async run(args, verb) {
        const { terraform } = await this.open();
        return terraform.must(args, this.options.reason, `${verb} ${this.location}`, { mustFinish: true });
    }
    open() {
        this.opened ??= (async () => {
            const bare = new isolation_bare/* BareBackend */.Li(this.runtime, this.opener, this.address);
            await bare.init(this.options.reason, `reach ${this.location}`, this.options);
            return bare;
        })();
        return this.opened;
    }
}
/** On the local backend a workspace is a folder, and Terraform leaves the folders above it. */
class LocalState extends WorkspaceState {
    store;
    constructor(store, ...rest) {
        super(...rest);
        this.store = store;
    }
    async pull() {
        return (0,external_node_fs_.existsSync)(this.location) ? super.pull() : undefined;
    }
    async text() {
        return (0,state_json/* plainStateIn */.BN)(this.location) ?? super.text();
    }
    async remove() {
        if (await this.exists())
            await super.remove();
        pruneEmpty((0,external_node_path_.dirname)(this.location), this.store);
    }
    exists() {
        return Promise.resolve((0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(this.location)));
    }
}

;// CONCATENATED MODULE: ./src/ledger/hcp-state.ts






/** A state in HCP Terraform. Terraform would create a missing workspace, and cannot delete one by its name. */
class HcpState extends WorkspaceState {
    connect;
    constructor(connect, ...rest) {
        super(...rest);
        this.connect = connect;
    }
    async pull() {
        const text = (await this.use('read', (org, workspace) => (0,states/* pullState */.p3)(org.api, workspace))) ?? '';
        // Only OpenTofu can open what it has encrypted, which would else look empty.
        if (text && !('version' in JSON.parse(text)))
            return super.pull();
        const state = (0,state_json/* parseState */.Bu)(text);
        for (const secret of state?.secrets ?? [])
            this.runtime.secrets.add(secret);
        return state;
    }
    async remove() {
        if (!this.options.ours)
            throw new Error(`Refusing to delete ${this.location}, which is no isolated state.`);
        // The service counts resources too, but late, and not in an encrypted state.
        const left = (await this.pull())?.instances.length ?? 0;
        if (left > 0)
            throw new failure/* Failure */.HR(this.options.reason, `${this.location} still has ${left} resources, so it was not deleted.`);
        await this.use('delete', (org, workspace) => org.delete(workspace));
    }
    async unlock() {
        await this.use('unlock', (org, workspace) => (0,states/* unlock */.Tl)(org.api, workspace, 'force-unlock'));
    }
    async exists() {
        return (await this.use('look for', () => Promise.resolve(true))) ?? false;
    }
    /** Undefined when there is no such workspace. */
    use(verb, work) {
        return (0,hcp_connection/* attempt */.CD)(this.options.reason, `${verb} ${this.location}`, async () => {
            const [org, name] = [await this.connect(), (0,hcp_workspaces/* workspaceName */.hK)(this.address)];
            const workspace = name === undefined ? undefined : await org.find(name);
            return workspace && work(org, workspace);
        });
    }
}

// EXTERNAL MODULE: ./src/backends/http.ts
var http = __webpack_require__(1265);
;// CONCATENATED MODULE: ./src/ledger/http-state.ts









/** Where the server has no state, Terraform prints one with no lineage. */
function stored(state) {
    return state?.lineage ? state : undefined;
}
/**
 * Deletes a state on the http backend, which no command of Terraform's does. Terraform still sends the request,
 * as a write whose method is DELETE, so that it has the user's credentials, certificates, headers and proxy.
 */
async function sendDelete(runtime, opener, address, reason) {
    const task = `delete ${(0,backends/* locationOf */.hD)(address)}`;
    const bare = new isolation_bare/* BareBackend */.Li(runtime, opener, (0,settings/* withSettings */.GY)(address, { update_method: 'DELETE' }));
    await bare.init(reason, task, { ours: true });
    const file = (0,external_node_path_.join)(bare.terraform.dir, 'request.tfstate');
    (0,external_node_fs_.writeFileSync)(file, (0,shelf/* stateFile */.Ed)(''));
    // A locked state is not deleted, also when the lock is ours.
    await bare.terraform.must(['state', 'push', '-force', '-lock=false', file], reason, task, {
        mustFinish: true,
    });
    // GitLab answers 200 when it keeps a locked state, and 422 to a read until it has finished deleting.
    const left = await bare.terraform.run(['state', 'pull'], { mustFinish: true });
    if (left.code !== 0 || !stored((0,state_json/* parseState */.Bu)(left.stdout)))
        return;
    throw new failure/* Failure */.HR(reason, `The server did not ${task}, though it accepted the request. Unlock the state, and run this again.`);
}
class HttpState extends WorkspaceState {
    async pull() {
        return stored(await this.read());
    }
    async exists() {
        return (await this.pull()) !== undefined;
    }
    async remove() {
        const { reason, ours } = this.options;
        if (!ours)
            throw new Error(`Refusing to delete ${this.location}, which is no isolated state.`);
        const state = await this.pull();
        if (state?.instances.length)
            throw new failure/* Failure */.HR(reason, `${this.location} still has resources, so it was not deleted.`);
        // Fails if the state is locked or has changed. It also makes sure that there is something to delete: a
        // plan leaves an entry with no state in it, which a read cannot tell from none.
        const file = (0,external_node_path_.join)(this.runtime.journal.scratch('state'), 'last.tfstate');
        (0,external_node_fs_.writeFileSync)(file, (0,shelf/* stateFile */.Ed)('', state));
        await this.run(['state', 'push', file], 'delete');
        await sendDelete(this.runtime, this.opener, this.address, reason);
    }
}

// EXTERNAL MODULE: ./src/hcl/expression.ts
var expression = __webpack_require__(4793);
// EXTERNAL MODULE: ./src/terraform/failures.ts
var failures = __webpack_require__(1629);
// EXTERNAL MODULE: ./src/terraform/scratch.ts
var terraform_scratch = __webpack_require__(5954);
;// CONCATENATED MODULE: ./src/ledger/workspace-shelf.ts











/** From this many on, one process that reads them all is quicker than one each. */
const MANY = 3;
/** Only we lock an entry, for one short process. A lock that we have watched for this long has no owner. */
const workspace_shelf_LEASE = 60_000;
const CONFLICT = /cannot (import|overwrite existing) state with|lineage/i;
/** An entry that cannot be read gives '', unless none can. */
async function readEach(shelf, names) {
    const limit = (0,p_limit/* default */.A)(4);
    const texts = await Promise.allSettled(names.map((name) => limit(async () => (await shelf.read(name))?.text)));
    const [first] = texts;
    if (first?.status === 'rejected' && texts.every(({ status }) => status === 'rejected'))
        throw first.reason;
    return new Map(texts.map((text, index) => [names[index], text.status === 'fulfilled' ? text.value : '']));
}
/** A shelf on any backend with workspaces. Terraform does the talking, with the user's own credentials. */
class WorkspaceShelf {
    runtime;
    opener;
    place;
    opened;
    constructor(runtime, opener, place) {
        this.runtime = runtime;
        this.opener = opener;
        this.place = place;
    }
    async warmUp() {
        await this.open().catch(() => undefined);
    }
    async list() {
        return (await this.open()).workspaces(this.place.reason, `list ${this.place.title}`);
    }
    async read(name) {
        return (0,shelf/* entryOf */.Ms)((0,state_json/* parseState */.Bu)(await this.run(name, ['state', 'pull'], 'read')));
    }
    async readAll(names) {
        if (names.length >= MANY) {
            try {
                return await this.readAtOnce(names);
            }
            catch (error) {
                // One entry that is no state at all must not hide the others.
                if (!(error instanceof failure/* Failure */.HR))
                    throw error;
                this.runtime.log.debug(error.message);
            }
        }
        return readEach(this, names);
    }
    async replace(name, text, previous) {
        try {
            // Unforced, Terraform refuses a state that does not follow from the stored one, unless that is empty.
            await this.push(name, (0,shelf/* stateFile */.Ed)(text, previous), []);
            return true;
        }
        catch (error) {
            if (error instanceof failure/* Failure */.HR && CONFLICT.test(error.message))
                return false;
            throw error;
        }
    }
    async overwrite(name, text) {
        const flags = ['-force', '-lock=false'];
        try {
            await this.push(name, (0,shelf/* stateFile */.Ed)(text), flags);
        }
        catch (error) {
            // Terraform 0.12 compares lineages in spite of -force.
            if (!(error instanceof failure/* Failure */.HR && CONFLICT.test(error.message)))
                throw error;
            await this.push(name, (0,shelf/* stateFile */.Ed)(text, await this.read(name)), flags);
        }
    }
    async remove(name) {
        if (this.place.shrinksFirst)
            await this.overwrite(name, '');
        try {
            await this.run(name, ['workspace', 'delete', '-no-color', '-force', '-lock-timeout=5s', name], 'delete from', { selected: false });
        }
        catch (error) {
            if ((await this.list()).includes(name))
                throw error;
        }
    }
    async readAtOnce(names) {
        const { tool, env } = await this.opener();
        const { address, reason, title } = this.place;
        const scratch = (0,terraform_scratch/* scratchModule */.t)(this.runtime, tool, env, {
            locals: { names },
            data: {
                terraform_remote_state: {
                    entry: {
                        for_each: '${toset(local.names)}',
                        backend: address.type,
                        workspace: '${each.key}',
                        config: (0,expression/* template */.vs)((0,model_address/* forTerraform */.iq)(address.settings)),
                    },
                },
            },
            output: {
                texts: {
                    value: `\${{ for name, entry in data.terraform_remote_state.entry : name => length(entry.outputs) == 0 ? null : try(tostring(entry.outputs.${shelf/* OUTPUT */.aQ}), "") }}`,
                },
            },
        });
        const texts = (await (0,terraform_scratch/* evaluate */._)(scratch, reason, `read ${title}`)).texts;
        return new Map(names.map((name) => [name, texts[name] ?? undefined]));
    }
    async push(name, content, flags) {
        const file = (0,external_node_path_.join)(this.runtime.journal.scratch('entry'), 'entry.tfstate');
        (0,external_node_fs_.writeFileSync)(file, content, { mode: 0o600 });
        await this.run(name, ['state', 'push', '-lock-timeout=5s', ...flags, file], 'write to');
        (0,external_node_fs_.rmSync)(file);
    }
    async run(name, args, verb, { selected = true } = {}) {
        const { terraform } = await this.open();
        const { reason, title } = this.place;
        const env = { TF_WORKSPACE: name };
        let watched;
        let nameless = 0;
        for (const giveUp = Date.now() + 3 * workspace_shelf_LEASE;;) {
            try {
                return await terraform.must(args, reason, `${verb} ${title}`, {
                    env: selected ? env : {},
                    mustFinish: true,
                });
            }
            catch (error) {
                const lock = error instanceof failures/* ProcessFailure */.iq ? error.lock : undefined;
                // A lock that is just being taken or released cannot say whose it is.
                if (!lock && error instanceof failure/* Failure */.HR && error.reason === 'state-locked' && ++nameless < 5)
                    continue;
                // The lock is no concern of the user's, whose state is not locked.
                if (!lock || Date.now() > giveUp)
                    throw error instanceof failure/* Failure */.HR ? new failure/* Failure */.HR(reason, error.message) : error;
                if (watched?.id !== lock.id)
                    watched = { id: lock.id, since: Date.now() };
                const age = Math.max(Date.now() - watched.since, Date.now() - (lock.created?.getTime() ?? Infinity) - workspace_shelf_LEASE);
                if (age > workspace_shelf_LEASE)
                    await terraform.run(['force-unlock', '-force', lock.id], { env, mustFinish: true });
            }
        }
    }
    open() {
        this.opened ??= (async () => {
            const { address, reason, title } = this.place;
            const bare = new isolation_bare/* BareBackend */.Li(this.runtime, await this.opener(), address);
            await bare.init(reason, `reach ${title}`, { ours: false });
            return bare;
        })();
        // The next attempt starts afresh.
        this.opened.catch(() => (this.opened = undefined));
        return this.opened;
    }
}

;// CONCATENATED MODULE: ./src/ledger/http-shelf.ts







const TRIES = 20;
/**
 * A shelf on the http backend, which lists nothing. Each entry is a state of its own, and the state at the
 * shelf's address is an index of their names, one a line. The index may name too much, but never too little.
 */
class HttpShelf {
    runtime;
    opener;
    place;
    index;
    entries = new Map();
    oneAtATime = (0,p_limit/* default */.A)(1);
    constructor(runtime, opener, place) {
        this.runtime = runtime;
        this.opener = opener;
        this.place = place;
        this.index = new WorkspaceShelf(runtime, opener, place);
    }
    async list() {
        return namesIn(await this.index.read(model_address/* DEFAULT_WORKSPACE */.eo));
    }
    async read(name) {
        return stored(await this.entry(name).read(model_address/* DEFAULT_WORKSPACE */.eo));
    }
    readAll(names) {
        return readEach(this, names);
    }
    async replace(name, text, previous) {
        if (!previous)
            await this.note(name, 'listed');
        const wrote = await this.entry(name).replace(model_address/* DEFAULT_WORKSPACE */.eo, text, previous);
        // Someone may have removed the entry before this write.
        if (wrote)
            await this.note(name, 'listed');
        return wrote;
    }
    /** Never forced, since the servers store each serial only once. */
    overwrite(name, text) {
        return this.persevere(async () => this.replace(name, text, await this.read(name)));
    }
    async remove(name) {
        if (!(await this.list()).includes(name))
            return;
        // A write that broke off leaves an entry with no state in it. With one, the server's answer can be trusted.
        if (!(await this.read(name)))
            await this.entry(name).replace(model_address/* DEFAULT_WORKSPACE */.eo, '', undefined);
        await sendDelete(this.runtime, await this.opener(), this.addressOf(name), this.place.reason);
        await this.note(name, 'unlisted');
        // Someone may have written it again, and seen its name before that went.
        if (await this.read(name).catch(() => undefined))
            await this.note(name, 'listed');
    }
    note(name, as) {
        return this.oneAtATime(() => this.persevere(async () => {
            const index = await this.index.read(model_address/* DEFAULT_WORKSPACE */.eo);
            const names = namesIn(index);
            if (names.includes(name) === (as === 'listed'))
                return true;
            const next = as === 'listed' ? [...names, name].sort() : names.filter((other) => other !== name);
            return this.index.replace(model_address/* DEFAULT_WORKSPACE */.eo, next.join('\n'), index);
        }));
    }
    async persevere(write) {
        for (let attempt = 1; attempt <= TRIES; attempt++) {
            if (await write())
                return;
            await (0,promises_.setTimeout)(Math.random() * 200 * attempt);
        }
        const { reason, title } = this.place;
        throw new failure/* Failure */.HR(reason, `${title} kept changing while Mayfly tried to write to it. Run this again.`);
    }
    entry(name) {
        const entry = this.entries.get(name) ??
            new WorkspaceShelf(this.runtime, this.opener, { ...this.place, address: this.addressOf(name) });
        this.entries.set(name, entry);
        return entry;
    }
    addressOf(name) {
        const { address } = this.place;
        return { ...address, settings: (0,http/* sibling */.h)(address, `${http/* http */.L.path(address)}-${name}`) };
    }
}
/** The index is not trusted: a name with a slash or a dot in it could lead to any state. */
function namesIn(index) {
    return (index?.text ?? '').split('\n').filter((name) => /^[a-z0-9-]+$/.test(name));
}

// EXTERNAL MODULE: ./src/ledger/record.ts
var ledger_record = __webpack_require__(4635);
;// CONCATENATED MODULE: ./src/ledger/ledger.ts



const ledger_TRIES = 8;
/** A store takes any write where there is nothing, so only a recent read shows that a record was deleted. */
const FRESH = 1000;
/** The records of one store. */
class Ledger {
    shelf;
    store;
    /** Each saves the next update of its record a read. */
    glimpses = new Map();
    changing = new Set();
    constructor(shelf, store) {
        this.shelf = shelf;
        this.store = store;
    }
    /** `except`: a record that the caller is about to update, and so reads anyway. */
    async list(which) {
        const all = await this.shelf.list();
        if (which.except !== undefined && !all.includes(which.except))
            this.glimpses.set(which.except, Promise.resolve({ entry: undefined, at: Date.now() }));
        const names = all.filter((name) => (0,ledger_record/* isNameOf */.b_)(name, which) && name !== which.except);
        const listing = { records: [], unreadable: [], empty: [] };
        for (const [name, text] of await this.shelf.readAll(names.sort())) {
            const record = text === undefined ? undefined : (0,ledger_record/* parseRecord */.Hh)(name, text);
            if (record === undefined)
                listing.empty.push(name);
            else if (typeof record === 'string')
                listing.unreadable.push({ id: (0,ledger_record/* idInName */.Kq)(name), name, problem: this.problem(name, record) });
            else
                listing.records.push(record);
        }
        return listing;
    }
    /** Begins the read of an update that is about to come, so that it runs beside other work. */
    readAhead(name) {
        if (this.changing.has(name))
            return;
        const read = async (earlier) => fresh(earlier) ?? { entry: await this.shelf.read(name), at: Date.now() };
        // The update reads again, and reports what is wrong.
        const glimpse = Promise.resolve(this.glimpses.get(name)).then(read);
        this.glimpses.set(name, glimpse.catch(() => undefined));
    }
    /** Gives the record as it stands afterwards. */
    update(name, change) {
        return this.alone(name, (glimpse) => this.write(name, change, glimpse));
    }
    /** Deletes the record if, read once more, it still passes `isDone`. Says whether it is gone. */
    remove(name, isDone) {
        return this.alone(name, async () => {
            const current = this.parse(name, (await this.shelf.read(name))?.text);
            if (current && !isDone(current))
                return false;
            await this.shelf.remove(name);
            return true;
        });
    }
    /** With no read ahead under way: that would be stale at once, and can bring a deleted entry back as an empty one. */
    async alone(name, work) {
        const glimpse = this.glimpses.get(name);
        this.glimpses.delete(name);
        this.changing.add(name);
        try {
            return await work(fresh(await glimpse));
        }
        finally {
            this.changing.delete(name);
        }
    }
    async write(name, change, glimpse) {
        for (let attempt = 1; attempt <= ledger_TRIES; attempt++) {
            const entry = glimpse ? glimpse.entry : await this.shelf.read(name);
            const current = this.parse(name, entry?.text);
            const next = await change(current);
            // Only a write would show whether the glimpse still holds.
            if (!next && glimpse)
                return this.write(name, change);
            if (!next) {
                if (!current)
                    await this.shelf.remove(name);
                return current;
            }
            const text = JSON.stringify(next);
            // No destroy would touch a record that does not parse.
            const parsed = (0,ledger_record/* parseRecord */.Hh)(name, text);
            if (typeof parsed === 'string')
                throw new failure/* Failure */.HR('ledger-failed', `The record ${name} was not written, since it ${parsed}. Please report this.`);
            if (await this.shelf.replace(name, text, entry))
                return next;
            if (glimpse)
                return this.write(name, change);
            await (0,promises_.setTimeout)(Math.random() * 200 * attempt);
        }
        throw new failure/* Failure */.HR('ledger-failed', `The record ${name} in ${this.store} kept changing while Mayfly tried to write it. Set a concurrency group for each environment.`);
    }
    parse(name, text) {
        const record = text === undefined ? undefined : (0,ledger_record/* parseRecord */.Hh)(name, text);
        if (typeof record === 'string')
            throw new failure/* Failure */.HR('ledger-failed', this.problem(name, record));
        return record;
    }
    problem(name, why) {
        return `The record ${name} in the ledger of ${this.store} ${why}. It was left as it is.`;
    }
}
function fresh(glimpse) {
    return glimpse && Date.now() - glimpse.at < FRESH ? glimpse : undefined;
}

;// CONCATENATED MODULE: ./src/ledger/store.ts


















/** An address as a record keeps it. */
function storable(address) {
    const { storeSettings, stateSettings } = (0,backends/* backendOf */.EC)(address);
    return { ...address, settings: (0,json/* pick */.Up)(address.settings, [...storeSettings, ...stateSettings]) };
}
/** One bucket, container, database or folder, with its ledger and snapshots. Nothing in it is interrupted. */
class Store {
    access;
    prefix;
    name;
    backend;
    ledger;
    snapshots;
    runtime;
    kind;
    connected;
    constructor(runtime, access, prefix) {
        this.access = access;
        this.prefix = prefix;
        this.runtime = (0,model_runtime/* uninterruptible */.r)(runtime);
        this.backend = (0,backends/* backendOf */.EC)(access.base);
        this.name = this.backend.store(access.base);
        this.kind = this.chooseKind();
        this.ledger = new Ledger(this.shelf('ledger', 'ledger-failed'), this.name);
        this.snapshots = this.shelf('snapshots', 'snapshot-failed');
    }
    /** A recorded address in this store. A record says which state; where and with which credentials is ours. */
    reach(recorded) {
        const { base } = this.access;
        const settings = { ...base.settings, ...(0,json/* pick */.Up)(recorded.settings, this.backend.stateSettings) };
        const address = this.backend.inStore?.(base, recorded) ?? {
            ...base,
            settings,
            workspace: recorded.workspace,
        };
        // An organisation holds the states of `remote` and `cloud` alike.
        return (0,addresses/* completed */.so)({ ...address, type: (0,hcp_workspaces/* isHcp */.IV)(base) && (0,hcp_workspaces/* isHcp */.IV)(recorded) ? recorded.type : base.type }, this.access);
    }
    /** For a state whose own unit is not at hand. */
    async opener() {
        return { tool: await this.access.tool(), env: this.access.env };
    }
    state(target, opener, reason) {
        const address = target.copy?.named ?? target.address;
        return this.kind.state(this.runtime, opener, address, { reason, ours: Boolean(target.copy) });
    }
    /** Through the plain form where there is one: Terraform locks a missing workspace in order to open it. */
    unlock(target, opener, lockId) {
        const copy = target.copy && { ...target.copy, named: target.copy.plain ?? target.copy.named };
        return this.state({ ...target, copy }, opener, 'state-locked').unlock(lockId);
    }
    organization() {
        const { base, env } = this.access;
        return (this.connected ??= this.access
            .tool()
            .then((tool) => (0,hcp_connection/* connect */.Ng)(base, { tool, env }, this.runtime.secrets)));
    }
    /** A store that can hold no shelf may still hold a shared state, or a base state that is not isolated. */
    shelf(name, reason) {
        try {
            return this.kind.shelf(this.placeOf(name, reason));
        }
        catch (error) {
            if (error instanceof failure/* Failure */.HR)
                return (0,shelf/* refusing */.cK)(error);
            throw error;
        }
    }
    placeOf(name, reason) {
        const { base } = this.access;
        const settings = this.backend.shelf(base, this.prefix, name);
        return {
            shrinksFirst: name === 'snapshots' && this.backend.deleteLeavesChunks,
            address: { type: base.type, settings, workspace: model_address/* DEFAULT_WORKSPACE */.eo },
            reason,
            title: `Mayfly's ${name} in ${this.name}`,
        };
    }
    chooseKind() {
        const { runtime, backend, access, name } = this;
        if (backend.type === 'local') {
            return {
                shelf: ({ address }) => new FileShelf((0,settings/* text */.Qq)(address, 'workspace_dir'), name),
                state: (...parts) => new LocalState(name, ...parts),
            };
        }
        if ((0,hcp_workspaces/* isHcp */.IV)(backend)) {
            const organization = () => this.organization();
            return {
                shelf: (place) => new HcpShelf(organization, access.base, place),
                state: (...parts) => new HcpState(organization, ...parts),
            };
        }
        // Everyone who shares the store must be able to read the ledger, whatever their states are encrypted with.
        const opener = async () => {
            const { tool, env } = await this.opener();
            return { tool, env: { ...env, TF_ENCRYPTION: undefined } };
        };
        const [ShelfClass, StateClass] = backend.lacksWorkspaces
            ? [HttpShelf, HttpState]
            : [WorkspaceShelf, WorkspaceState];
        return {
            shelf: (place) => new ShelfClass(runtime, opener, place),
            state: (...parts) => new StateClass(...parts),
        };
    }
}
/** The stores of one step, each opened once. */
class Stores {
    runtime;
    prefix;
    known = new Map();
    constructor(runtime, prefix) {
        this.runtime = runtime;
        this.prefix = prefix;
    }
    of(access) {
        const name = (0,backends/* backendOf */.EC)(access.base).store(access.base);
        const store = this.known.get(name) ?? new Store(this.runtime, access, this.prefix);
        this.known.set(name, store);
        return store;
    }
    /** A store that a record in `from` names. It is reached with the credentials and endpoint of `from`. */
    beside(from, recorded) {
        const { base } = from.access;
        const backend = (0,backends/* backendOf */.EC)(recorded);
        const named = storable(recorded);
        const name = backend.store(named);
        const known = this.known.get(name);
        if (known)
            return known;
        const given = (0,json/* omit */.cJ)(named.settings, backend.serverSettings ?? []);
        const settings = base.type === named.type ? { ...base.settings, ...given } : given;
        const address = (0,addresses/* completed */.so)({ ...named, settings }, from.access);
        if (backend.serverSettings && backend.store(address) !== name) {
            throw new failure/* Failure */.HR('ledger-failed', `${name} is not where these folders connect to. Add one of its folders to working-directory.`);
        }
        return this.of({ ...from.access, base: address });
    }
}


/***/ }),

/***/ 6305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   En: () => (/* binding */ TRUE_URLS),
/* harmony export */   RG: () => (/* binding */ HIDDEN),
/* harmony export */   eo: () => (/* binding */ DEFAULT_WORKSPACE),
/* harmony export */   iq: () => (/* binding */ forTerraform)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7979);

const DEFAULT_WORKSPACE = 'default';
/** Stands for the login or the query in a disguised URL. */
const HIDDEN = '***';
/** The note that has the true values of disguised settings, unless those came from the environment. */
const TRUE_URLS = '_urls';
const DISGUISED = /^\s*([\w+.-]+:\/\/)?\*{3}@|\?\*{3}$/;
/**
 * The settings to give to Terraform. A name that starts with `_` is a note of Mayfly's on the store. A disguised
 * URL is given as it truly is, or else left for Terraform to find in the environment.
 */
function forTerraform(settings) {
    const urls = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(settings[TRUE_URLS]) ? settings[TRUE_URLS] : {};
    return Object.fromEntries(Object.entries(settings).flatMap(([name, value]) => {
        const given = typeof value === 'string' && DISGUISED.test(value) ? urls[name] : value;
        return name.startsWith('_') || given === undefined ? [] : [[name, given]];
    }));
}


/***/ }),

/***/ 8745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ isDeclaredSecret)
/* harmony export */ });
function isDeclaredSecret(variable) {
    return variable !== undefined && (variable.sensitive || variable.ephemeral);
}


/***/ }),

/***/ 4081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ proxyFor)
/* harmony export */ });
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** The proxy that Terraform would take for a URL: by Go's rules for the variables, but for address ranges. */
function proxyFor({ protocol, hostname, port }, env) {
    const read = (name) => (env[name] || env[name.toLowerCase()] || '').trim();
    const secure = protocol === 'https:';
    const proxy = read(secure ? 'HTTPS_PROXY' : 'HTTP_PROXY');
    const hosts = [hostname, `${hostname}:${port || (secure ? 443 : 80)}`];
    // A name stands for itself and its subdomains; with a leading dot, for its subdomains only.
    const exempts = (entry) => entry === '*' || hosts.some((host) => host === entry || host.endsWith(`.${entry.replace(/^\*?\./, '')}`));
    const exemptions = read('NO_PROXY')
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [];
    if (!proxy || LOOPBACK.test(hostname) || exemptions.some(exempts))
        return undefined;
    return proxy.includes('://') ? proxy : `http://${proxy}`;
}


/***/ }),

/***/ 2960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ unitResult)
/* harmony export */ });
function unitResult(directory, status) {
    return {
        directory,
        status,
        dependsOn: [],
        readers: [],
        tainted: [],
        attempts: [],
        provisionerFailures: [],
        diagnostics: [],
    };
}


/***/ }),

/***/ 2997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ uninterruptible)
/* harmony export */ });
/** For work that has to finish after a cancel, such as writing the record. */
function uninterruptible(runtime) {
    return { ...runtime, signal: new AbortController().signal };
}


/***/ }),

/***/ 156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ withoutKeys),
/* harmony export */   _: () => (/* binding */ addressIn)
/* harmony export */ });
const INSTANCE_KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;
/** `module.a["x"].b.c[0]` gives `module.a.b.c`. */
function withoutKeys(address) {
    return address.replace(INSTANCE_KEY, '');
}
/** The address of a block in the module that a chain of calls leads to. */
function addressIn(path, local) {
    return [...path.map((name) => `module.${name}`), local].join('.');
}


/***/ }),

/***/ 6708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D5: () => (/* binding */ componentOf),
  w3: () => (/* binding */ folderAt),
  pd: () => (/* binding */ foldersOf),
  Rt: () => (/* binding */ isStack)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/terragrunt/config.ts
var terragrunt_config = __webpack_require__(2552);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(1933);
// EXTERNAL MODULE: ./src/terragrunt/inspect.ts
var inspect = __webpack_require__(8436);
// EXTERNAL MODULE: ./src/terragrunt/render.ts
var render = __webpack_require__(8974);
;// CONCATENATED MODULE: ./src/terragrunt/folders.ts







/** Among the folders that a glob has matched, those that Terragrunt's own `run --all` would not run either. */
async function terragruntParts(run, dirs) {
    const units = dirs.filter(terragrunt_config/* isTerragrunt */.L1);
    // Whoever needs a folder itself reports what is wrong with it.
    const ignored = (0,failure/* orElse */.NW)((failure) => {
        if (failure.reason === 'cancelled')
            throw failure;
        return undefined;
    });
    const parents = units.filter((dir) => units.some((other) => other !== dir && (0,paths/* isInside */.F)(dir, other)));
    const included = new Set();
    for (const top of parents.filter((dir) => !parents.some((other) => other !== dir && (0,paths/* isInside */.F)(other, dir)))) {
        for (const file of (await (0,inspect/* findUnits */.HH)(run, top).catch(ignored))?.flatMap(({ includes }) => includes) ?? [])
            if (file === (0,terragrunt_config/* configFileIn */.kU)((0,external_node_path_.dirname)(file)))
                included.add((0,external_node_path_.dirname)(file));
    }
    // That hook may yet change what the configuration says.
    const read = run.options.hooks['before-init'] === undefined ? render/* rendered */.gj : render/* render */.XX;
    const limit = (0,p_limit/* default */.A)(run.options.maxParallel);
    const configs = await Promise.all(units
        .filter((dir) => !included.has(dir))
        .map((dir) => limit(async () => ({ dir, config: await read(run, dir).catch(ignored) }))));
    const excluded = configs.filter(({ config }) => {
        const { if: applies, actions } = config?.exclude ?? {};
        return applies === true && actions?.some((action) => /^(all(_except_output)?|apply)$/.test(action));
    });
    const sources = configs.flatMap(({ dir, config }) => (config && (0,terragrunt_config/* localSourceOf */.Kk)(dir, config)) ?? []);
    return {
        parts: [...included, ...excluded.map(({ dir }) => dir)],
        sources: sources.filter((dir) => !(0,terragrunt_config/* isTerragrunt */.L1)(dir)),
    };
}

// EXTERNAL MODULE: ./src/units/site.ts
var site = __webpack_require__(5364);
;// CONCATENATED MODULE: ./src/stack/folders.ts







const MOST_UNITS = 200;
function folderAt({ workspace }, path) {
    const dir = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.realpathSync)(path) : path;
    return { name: (0,external_node_path_.relative)(workspace, dir).replaceAll(external_node_path_.sep, '/') || '.', dir };
}
function slashed(line) {
    return line.replaceAll('\\', '/');
}
function isGlob(line, { cwd }) {
    return (0,dist/* isDynamicPattern */.ey)(slashed(line)) && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, line));
}
function isStack({ options, context }) {
    return options.workingDirectory.length > 1 || options.workingDirectory.some((line) => isGlob(line, context));
}
/** The same for every spelling and order of the same folders, and from wherever in the checkout it is run. */
function componentOf({ options, context }) {
    const normalised = (line) => line.startsWith('!')
        ? `!${normalised(line.slice(1))}`
        : folderAt(context, (0,external_node_path_.resolve)(context.cwd, slashed(line))).name;
    return options.component ?? [...new Set(options.workingDirectory.map(normalised))].sort().join(', ');
}
/**
 * The folders that `working-directory` names, and a sentence for each line that names none. For a glob it starts
 * Terragrunt, which runs the checkout's code, unless it is `offline`.
 */
async function foldersOf(run, { offline = false } = {}) {
    const { context, options } = run;
    const ignore = options.workingDirectory.flatMap((line) => line.startsWith('!') ? slashed(line.slice(1)) : []);
    const folders = new Map();
    const missing = [];
    const globbed = new Set();
    for (const line of options.workingDirectory.filter((entry) => !entry.startsWith('!'))) {
        if (!isGlob(line, context)) {
            const folder = folderAt(context, (0,external_node_path_.resolve)(context.cwd, slashed(line)));
            globbed.delete(folder.dir);
            if ((0,external_node_fs_.statSync)(folder.dir, { throwIfNoEntry: false })?.isDirectory())
                folders.set(folder.dir, folder);
            else
                missing.push({
                    folder,
                    problem: `working-directory names ${line}, but ${folder.dir} is no folder. Is the repository checked out?`,
                });
            continue;
        }
        const paths = await (0,dist/* glob */.TI)(slashed(line), {
            cwd: context.cwd,
            onlyDirectories: true,
            expandDirectories: false,
            ignore: [...ignore, '**/node_modules'],
        });
        const matches = paths
            .sort()
            .map((path) => folderAt(context, (0,external_node_path_.resolve)(context.cwd, path)))
            .filter(({ dir }) => hasConfiguration(dir) || (0,terragrunt_config/* isTerragrunt */.L1)(dir));
        if (matches.length === 0)
            missing.push({
                problem: `working-directory has the pattern ${line}, which matches no folder with Terraform files.`,
            });
        for (const folder of matches.filter(({ dir }) => !folders.has(dir))) {
            folders.set(folder.dir, folder);
            globbed.add(folder.dir);
        }
    }
    if (folders.size + missing.length === 0)
        missing.push({ problem: 'working-directory only leaves folders out. Add a pattern for those to take.' });
    for (const pattern of ignore) {
        // A typo here puts a folder into the stack that was meant to stay out.
        const found = await (0,dist/* glob */.TI)(pattern, { cwd: context.cwd, onlyDirectories: true, expandDirectories: false });
        if (found.length === 0)
            run.log.warn(`working-directory has !${pattern}, which matches no folder. Is that a typo?`);
    }
    // Child modules may outnumber the units, but not without bound.
    if (globbed.size > 0 && folders.size <= 5 * MOST_UNITS) {
        const { parts, sources } = await terragruntParts(run, offline ? [] : [...folders.keys()]);
        const called = await onlyCalled(run, [...folders.keys(), ...sources]);
        for (const dir of [...parts, ...sources, ...called])
            if (globbed.has(dir))
                folders.delete(dir);
    }
    if (folders.size > MOST_UNITS) {
        throw new failure/* Failure */.HR('bad-input', `working-directory names ${folders.size} folders, and the limit is ${MOST_UNITS} units. Split the stack into components.`);
    }
    return { folders: [...folders.values()], missing };
}
function hasConfiguration(dir) {
    return (0,external_node_fs_.readdirSync)(dir).some((name) => /^[^.].*\.(tf|tofu)(\.json)?$/.test(name));
}
/** The folders that others call as modules, directly or not, and that have no backend of their own. */
async function onlyCalled(run, dirs) {
    if (dirs.length < 2)
        return [];
    const called = new Set();
    const roots = new Set();
    const queue = new Set(dirs);
    for (const dir of queue) {
        // Whoever needs the folder itself reports what is wrong with it.
        const module = await (0,site/* readFolder */.j1)(run, dir).catch(() => undefined);
        if (module?.backend)
            roots.add(dir);
        for (const { source } of module?.calls.filter((call) => /^\.\.?[/\\]/.test(call.source)) ?? []) {
            const child = folderAt(run.context, (0,external_node_path_.resolve)(dir, source)).dir;
            called.add(child);
            queue.add(child);
        }
    }
    return [...called].filter((dir) => !roots.has(dir) && !(0,terragrunt_config/* isTerragrunt */.L1)(dir));
}


/***/ }),

/***/ 6940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ sorted),
/* harmony export */   T: () => (/* binding */ reversed)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2891);

/** The items with each after its upstreams, and otherwise as given. `onCycle` gets a cycle's path. */
function walk(graph, onCycle) {
    const done = new Set();
    const path = [];
    const visit = (item) => {
        if (done.has(item))
            return;
        if (path.includes(item))
            return onCycle([...path.slice(path.indexOf(item)), item]);
        path.push(item);
        for (const upstream of graph.get(item) ?? [])
            visit(upstream);
        path.pop();
        done.add(item);
    };
    for (const item of graph.keys())
        visit(item);
    return [...done];
}
function sorted(graph, nameOf) {
    const order = walk(graph, (path) => {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('bad-input', `The stack has a cycle, in which each unit needs the next: ${path.map(nameOf).join(' -> ')}. ` +
            `Change depends-on, or list one of the readers in remote-state-exclude.`);
    });
    return new Map(order.map((item) => [item, graph.get(item) ?? []]));
}
/** The graph for undoing. Units of different commits can make a cycle, and a destroy must go on all the same. */
function reversed(graph) {
    const order = walk(graph, () => undefined).reverse();
    const result = new Map();
    for (const item of order)
        result.set(item, [...result.keys()].filter((later) => graph.get(later)?.includes(item)));
    return result;
}


/***/ }),

/***/ 2643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ Lanes),
/* harmony export */   M: () => (/* binding */ HeldLog)
/* harmony export */ });
/** A log that keeps what it is told until it is given another to pass that on to. */
class HeldLog {
    held = [];
    target;
    info = (text) => this.write((log) => log.info(text));
    debug = (text) => this.write((log) => log.debug(text));
    warn = (text) => this.write((log) => log.warn(text));
    startGroup = (title) => this.write((log) => log.startGroup(title));
    endGroup = () => this.write((log) => log.endGroup());
    release(target) {
        this.target = target;
        for (const entry of this.held.splice(0))
            entry(target);
    }
    write(entry) {
        if (this.target)
            entry(this.target);
        else
            this.held.push(entry);
    }
}
/** Keeps concurrent logs apart. The oldest lane streams; the others are held until its end. */
class Lanes {
    log;
    lanes = [];
    constructor(log) {
        this.log = log;
    }
    async run(work) {
        const lane = { log: new HeldLog(), done: false };
        if (this.lanes.push(lane) === 1)
            lane.log.release(this.log);
        try {
            return await work(lane.log);
        }
        finally {
            lane.done = true;
            while (this.lanes[0]?.done) {
                this.lanes.shift();
                this.lanes.at(0)?.log.release(this.log);
            }
        }
    }
}


/***/ }),

/***/ 5551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ schedule)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(370);
/* harmony import */ var _lanes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2643);


/**
 * Starts each item as soon as its own upstreams are done, `most` at once, each with a log of its own. The
 * graph has to list upstreams first. `work` sees their results, decides what a failed one means, and does not throw.
 */
async function schedule(graph, { most, log }, work) {
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(most);
    const lanes = new _lanes_js__WEBPACK_IMPORTED_MODULE_1__/* .Lanes */ .G(log);
    const results = new Map();
    for (const [item, upstreams] of graph) {
        const ready = Promise.all(upstreams.flatMap((upstream) => results.get(upstream) ?? []));
        results.set(item, ready.then((done) => limit(() => lanes.run((own) => work(item, done, own)))));
    }
    return Promise.all(results.values());
}


/***/ }),

/***/ 8406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ attempting)
/* harmony export */ });
/* unused harmony export isWorthRetrying */
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4167);
/* harmony import */ var _terraform_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1629);
/* harmony import */ var _terraform_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(702);
/* harmony import */ var _terraform_terraform_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7360);






const PASSING = [
    'init-failed',
    'plan-failed',
    'apply-failed',
    'provisioner-failed',
    'destroy-failed',
    'state-locked',
    'timed-out',
];
const CONFIGURATION = /^(Unsupported |Missing required|Duplicate |Reference to |Unreadable module|No value for required|Invalid (value|reference|expression|backend)|Instance cannot be destroyed|Cycle)/;
/** Whether trying again could help. Terraform blames a line and no resource when the configuration is wrong. */
function isWorthRetrying(failure) {
    // We may not release a lock while this run lasts, and what the state lacks would be created twice.
    if (!PASSING.includes(failure.reason) || (0,_terraform_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .isUntidy */ .sA)(failure))
        return false;
    const isPlan = failure.reason === 'plan-failed';
    return !failure.diagnostics.some(({ summary, file, address }) => CONFIGURATION.test(summary) || (isPlan && file && !address));
}
/** Runs `work` up to `attempts` times, each within `attempt-timeout`, and notes each in the result. */
async function attempting(run, phase, result, work) {
    const { attempts, attemptTimeout, retryInterval } = run.options;
    for (let number = 1;; number++) {
        run.signal.throwIfAborted();
        const started = Date.now();
        const limit = limited(run.signal, attemptTimeout);
        try {
            const value = await work(limit.signal);
            result.attempts.push({ phase, number, milliseconds: Date.now() - started });
            return value;
        }
        catch (error) {
            const failure = (0,_model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .asFailure */ .h_)(error, `${phase}-failed`);
            result.attempts.push({ phase, number, milliseconds: Date.now() - started, failure });
            if (number >= attempts || run.signal.aborted)
                throw failure;
            if (!(error instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR) || !isWorthRetrying(failure)) {
                run.log.info(`Trying again would not help, so attempt ${number} of ${attempts} is the last.`);
                throw failure;
            }
            run.log.info(`Attempt ${number} of ${attempts} to ${phase} ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_5__/* .inWords */ .r)(result.directory)} failed (${failure.reason}). The next starts in ${(0,_terraform_terraform_js__WEBPACK_IMPORTED_MODULE_4__/* .seconds */ .Y)(retryInterval)}.`);
        }
        finally {
            limit.end();
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(retryInterval, undefined, { signal: run.signal }).catch(() => undefined);
    }
}
function limited(outer, timeout) {
    const controller = new AbortController();
    const cancel = () => controller.abort(outer.reason);
    const timeOut = () => controller.abort(new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('timed-out', `attempt-timeout (${(0,_terraform_terraform_js__WEBPACK_IMPORTED_MODULE_4__/* .seconds */ .Y)(timeout ?? 0)}) ran out, so Terraform was interrupted and given ${(0,_terraform_terraform_js__WEBPACK_IMPORTED_MODULE_4__/* .seconds */ .Y)(_terraform_process_js__WEBPACK_IMPORTED_MODULE_3__/* .GRACE */ .Zv)} to save its state.`));
    const timer = timeout === undefined ? undefined : setTimeout(timeOut, timeout);
    outer.addEventListener('abort', cancel);
    return {
        signal: controller.signal,
        end() {
            clearTimeout(timer);
            outer.removeEventListener('abort', cancel);
        },
    };
}


/***/ }),

/***/ 7247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ watchForCancel)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);


/** Turns any number of signals into one abort, and keeps them from ending this process. */
function watchForCancel(log) {
    const controller = new AbortController();
    // Every running unit listens.
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, controller.signal);
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => {
            const isRepeated = controller.signal.aborted;
            controller.abort(new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('cancelled', 'The run was cancelled.'));
            log.info(isRepeated
                ? 'Still stopping. Ending Terraform now would lose what it has not saved.'
                : 'Cancelled. Waiting for Terraform to save its state and release its lock.');
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 1242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ runHook),
/* harmony export */   R: () => (/* binding */ runBeforeInit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2891);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4167);
/* harmony import */ var _terraform_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1177);
/* harmony import */ var _terraform_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(702);






const LAST_LINES = 20;
function runBeforeInit(run, folder, id) {
    return runScript(run, 'before-init', run.options.hooks['before-init'], folder, {
        ...(0,_terraform_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .terraformEnvironment */ .M)(run.env, folder.dir),
        MAYFLY_ENVIRONMENT_ID: id ?? '',
    });
}
/** It gets the unit's data folder, so a `terraform` call in it works on the same state as ours. */
function runHook(run, hook, { unit, target, terraform }, script = run.options.hooks[hook]) {
    const env = {
        ...(0,_terraform_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .withToolOnPath */ .B)(terraform.env, unit.tool),
        MAYFLY_ENVIRONMENT_ID: target.copy?.namespace.id ?? '',
    };
    return runScript(run, hook, script, unit, env);
}
async function runScript(run, hook, script, { name, dir }, env) {
    if (script === undefined)
        return;
    // In a file, since it may hold a secret and arguments are visible to all.
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(run.journal.scratch('hook'), `${hook}.sh`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, script.replaceAll('\r\n', '\n'), { mode: 0o600 });
    const hasBash = process.platform === 'win32' || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)('/bin/bash');
    const [command, ...args] = hasBash
        ? ['bash', '--noprofile', '--norc', '-eo', 'pipefail', file]
        : ['sh', '-e', file];
    const last = [];
    run.log.startGroup(`${hook} hook of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_5__/* .inWords */ .r)(name)}`);
    const onLine = (line) => {
        run.log.info(line);
        if (last.push(line) > LAST_LINES)
            last.shift();
    };
    const exit = await (0,_terraform_process_js__WEBPACK_IMPORTED_MODULE_4__/* .launch */ .ql)(run, { command, args, cwd: dir, env, asGroup: true, onLine });
    run.log.endGroup();
    if (exit.stopped)
        throw exit.stopped;
    if (exit.code !== 0)
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('hook-failed', [`The ${hook} hook failed in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_5__/* .inWords */ .r)(name)} with exit code ${exit.code}.`, ...last].join('\n'));
}


/***/ }),

/***/ 5626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _U: () => (/* binding */ infoOf),
/* harmony export */   cu: () => (/* binding */ identityOf)
/* harmony export */ });
/* unused harmony export pullRequestOf */
/* harmony import */ var _isolation_environment_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1959);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);


function pullRequestOf(options, context) {
    return options.pullRequest ?? context.pullRequest?.number;
}
function identityOf(options, context, component) {
    const { run, repository } = context;
    const pullRequest = pullRequestOf(options, context);
    const lastsOneJob = options.cleanup === 'always';
    if (options.environmentId === undefined && !run) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('bad-input', 'environment-id is required outside GitHub Actions. Name the environment, or set isolate to false to work on the base state.');
    }
    const id = (0,_isolation_environment_id_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentId */ .X)(options.environmentId ??
        (pullRequest === undefined || lastsOneJob ? `run-${run?.id}` : `pr-${pullRequest}`));
    const isRunsOwn = id.startsWith('run-') || options.environmentId?.trim().toLowerCase() === 'random' || lastsOneJob;
    let kind = options.command === 'auto' ? 'run' : 'none';
    if (pullRequest !== undefined)
        kind = 'pull-request';
    if (run && isRunsOwn)
        kind = 'run';
    return {
        repository,
        id,
        component,
        pullRequest,
        owner: ownerOf(options.owner ?? kind, pullRequest, context),
    };
}
function ownerOf(kind, number, { run }) {
    if (kind === 'none')
        return { kind };
    if (kind === 'run' && run)
        return { kind, id: run.id };
    if (kind === 'pull-request' && number !== undefined)
        return { kind, number };
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('bad-input', kind === 'run'
        ? 'The environment would live for a workflow run, and this is none. Pass pull-request, or use apply and destroy with no owner.'
        : 'owner is "pull-request", but the event has none. Pass its number in pull-request.');
}
function infoOf({ id, component, pullRequest }, more = {}) {
    return { id, component, pullRequest, commit: more.commit, expires: more.expires };
}


/***/ }),

/***/ 9987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ initialise)
});

// EXTERNAL MODULE: ./src/isolation/open-unit.ts + 12 modules
var open_unit = __webpack_require__(4173);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(1933);
// EXTERNAL MODULE: ./src/model/unit.ts
var model_unit = __webpack_require__(4167);
// EXTERNAL MODULE: ./src/terraform/environment.ts
var environment = __webpack_require__(1177);
// EXTERNAL MODULE: ./src/units/site.ts
var site = __webpack_require__(5364);
// EXTERNAL MODULE: ./src/terragrunt/calls.ts
var terragrunt_calls = __webpack_require__(3249);
// EXTERNAL MODULE: ./src/backends/hcp-workspaces.ts
var hcp_workspaces = __webpack_require__(8313);
// EXTERNAL MODULE: ./src/backends/index.ts + 16 modules
var backends = __webpack_require__(5180);
// EXTERNAL MODULE: ./src/isolation/bare.ts
var isolation_bare = __webpack_require__(5154);
// EXTERNAL MODULE: ./src/isolation/readers.ts
var readers = __webpack_require__(5284);
// EXTERNAL MODULE: ./src/isolation/target.ts
var target = __webpack_require__(4111);
// EXTERNAL MODULE: ./src/model/address.ts
var model_address = __webpack_require__(6305);
// EXTERNAL MODULE: ./src/terragrunt/site.ts
var terragrunt_site = __webpack_require__(8649);
;// CONCATENATED MODULE: ./src/terragrunt/dependencies.ts










const NO_OUTPUTS = '{}';
/** Answers Terragrunt's requests for other units' outputs, from the state that the policy says. */
class Dependencies {
    run;
    job;
    /** What was read, for the guard and the report. */
    readings = [];
    answers = new Map();
    constructor(run, job) {
        this.run = run;
        this.job = job;
    }
    /** What `terraform output -json` gives for the state that stands for `asked`. */
    async outputsOf(asked, opener) {
        const { unit, target, policy } = this.job;
        const location = (0,terragrunt_calls/* placeOf */.$t)(asked);
        if (unit.terragrunt?.pinned)
            return this.asPinned(asked, opener, unit.terragrunt.pinned);
        const blocks = unit.terragrunt?.dependencies.filter(({ base }) => (0,terragrunt_calls/* placeOf */.$t)(base) === location) ?? [];
        // A dependency's own dependencies have no name here.
        const names = blocks.length > 0 ? blocks.map(({ address }) => address) : ['dependency.(indirect)'];
        const excluded = names.filter((name) => policy.exclude.some((entry) => (0,readers/* excludes */.m1)(entry, name)));
        if (excluded.length > 0 && excluded.length < names.length) {
            throw new failure/* Failure */.HR('bad-input', `${names.join(' and ')} in ${(0,model_unit/* inWords */.r)(unit.name)} are one unit, whose outputs Terragrunt reads once. List all or none in remote-state-exclude.`);
        }
        const mayCopy = target.copy !== undefined && policy.mode !== 'none' && excluded.length === 0;
        const isCopy = mayCopy && (policy.mode === 'all' || policy.copies.has(location));
        if (!isCopy && names.some((name) => policy.pinned?.includes(name)))
            throw this.notAsApplied(asked);
        const base = blocks[0]?.base ?? asked;
        const found = await this.read(base, opener, isCopy);
        if (found === undefined && isCopy && !policy.copies.has(location))
            throw new failure/* Failure */.HR('plan-failed', (0,readers/* noCopy */.hv)(names.join(' and '), unit.name, location));
        const { plain, named } = isCopy ? this.copyOf(base) : { plain: base, named: base };
        const outputs = found ?? NO_OUTPUTS;
        if (!this.answers.has(location))
            this.readings.push(...names.map((name) => (0,terragrunt_site/* readingOf */.MU)(name, plain ?? named)));
        this.answers.set(location, { state: this.keyOf(asked), source: isCopy ? 'copy' : 'shared', outputs });
        return outputs;
    }
    /** The guard: Terragrunt has asked us for each dependency, and so has not got its outputs in another way. */
    check() {
        const { name, terragrunt } = this.job.unit;
        const missed = terragrunt?.dependencies.find(({ base }) => !this.answers.has((0,terragrunt_calls/* placeOf */.$t)(base)));
        if (!missed)
            return;
        throw new failure/* Failure */.HR('not-isolated', `Terragrunt did not read ${missed.address} of ${(0,model_unit/* inWords */.r)(name)} from ${(0,terragrunt_calls/* placeOf */.$t)(missed.base)}, so Mayfly cannot tell ` +
            `whose outputs it has. Name that unit's state wholly in its remote_state, or set disable_dependency_optimization there.`);
    }
    /** What a destroy is to read. Without a snapshot-key, the outputs that hold secrets are left out. */
    pins() {
        const { options, secrets } = this.run;
        const isSafe = ([, output]) => !output.sensitive && secrets.redact(JSON.stringify(output)) === JSON.stringify(output);
        return [...this.answers.values()]
            .sort((a, b) => (a.state < b.state ? -1 : 1))
            .map((pin) => {
            if (options.snapshotKey !== undefined)
                return pin;
            const safe = Object.entries(JSON.parse(pin.outputs)).filter(isSafe);
            return { ...pin, outputs: JSON.stringify(Object.fromEntries(safe)) };
        });
    }
    /** A copy that is gone gives what it gave the apply, and never what the shared state or a mock has. */
    async asPinned(asked, opener, pins) {
        const { name } = this.job.unit;
        const pin = pins.find(({ state }) => state === this.keyOf(asked));
        if (!pin)
            throw this.notAsApplied(asked);
        const found = await this.read(asked, opener, pin.source === 'copy').catch((0,failure/* orElse */.NW)((failure) => {
            if (failure.reason === 'cancelled')
                throw failure;
            this.run.log.warn(failure.message);
            return undefined;
        }));
        if (found !== undefined && found.trim() !== NO_OUTPUTS)
            return found;
        this.run.log.info(`A dependency of ${(0,model_unit/* inWords */.r)(name)} has no outputs any more, so it gives those that the apply read.`);
        return this.masked(pin.outputs);
    }
    notAsApplied(asked) {
        return new failure/* Failure */.HR('not-isolated', `A dependency of ${(0,model_unit/* inWords */.r)(this.job.unit.name)} now leads to ${(0,terragrunt_calls/* placeOf */.$t)(asked)}, which its apply did not read. ` +
            `Give the destroy the Terragrunt files and environment variables that the apply had.`);
    }
    /** Undefined when there is no such state. Asking for a missing workspace's outputs would create it. */
    async read(base, opener, isCopy) {
        const address = isCopy ? this.copyOf(base).named : base;
        const task = `read the outputs of ${(0,terragrunt_calls/* placeOf */.$t)(address)} for ${(0,model_unit/* inWords */.r)(this.job.unit.name)}`;
        const bare = new isolation_bare/* BareBackend */.Li(this.run, opener, address);
        const hasWorkspace = address.workspace !== model_address/* DEFAULT_WORKSPACE */.eo && !(0,backends/* findBackend */.go)(address.type)?.selected;
        const initCreates = (0,hcp_workspaces/* isHcp */.IV)(address) || (0,backends/* findBackend */.go)(address.type)?.initWrites;
        if (isCopy && initCreates && !this.mayExist(base))
            return undefined;
        await bare.init('init-failed', task, { ours: isCopy });
        if (hasWorkspace && !(await bare.workspaces('init-failed', task)).includes(address.workspace))
            return undefined;
        return this.masked(await bare.terraform.must(['output', '-no-color', '-json'], 'init-failed', task));
    }
    /** Where init creates a state, only the ledger can tell whether there is one. */
    mayExist(base) {
        const { policy } = this.job;
        return (policy.existing ?? policy.copies).has((0,terragrunt_calls/* placeOf */.$t)(base));
    }
    masked(outputs) {
        for (const { sensitive, value } of Object.values(JSON.parse(outputs)))
            if (sensitive)
                this.run.secrets.add(value);
        return outputs;
    }
    copyOf(base) {
        const namespace = this.job.target.copy?.namespace;
        const copy = namespace && (0,target/* isolatedTarget */.Bv)(base, namespace, { keepWorkspace: false }).copy;
        if (!copy)
            throw new Error('A run on the base state has no copies.');
        return copy;
    }
    /** The same on a machine that has the checkout in another folder. */
    keyOf(address) {
        const [location, root] = [(0,terragrunt_calls/* placeOf */.$t)(address), `${this.run.context.workspace}/`];
        return location.startsWith(root) ? location.slice(root.length) : location;
    }
}

// EXTERNAL MODULE: ./src/terragrunt/environment.ts
var terragrunt_environment = __webpack_require__(4733);
// EXTERNAL MODULE: ./src/terragrunt/inspect.ts
var inspect = __webpack_require__(8436);
// EXTERNAL MODULE: ./src/terragrunt/repository.ts
var repository = __webpack_require__(6510);
// EXTERNAL MODULE: ./src/terragrunt/session.ts + 1 modules
var terragrunt_session = __webpack_require__(6773);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/hcl/tree.ts
var hcl_tree = __webpack_require__(5439);
// EXTERNAL MODULE: ./src/isolation/own-files.ts
var own_files = __webpack_require__(2814);
// EXTERNAL MODULE: ./src/units/cli-args.ts
var cli_args = __webpack_require__(2403);
// EXTERNAL MODULE: ./src/units/variables.ts
var variables = __webpack_require__(3394);
// EXTERNAL MODULE: ./src/terragrunt/config.ts
var terragrunt_config = __webpack_require__(2552);
// EXTERNAL MODULE: ./src/terragrunt/render.ts
var render = __webpack_require__(8974);
;// CONCATENATED MODULE: ./src/terragrunt/sources.ts










/** What Terragrunt needs of the checkout to run a unit again. */
async function sourcesOf(run, dir) {
    const [configs, read, named] = [new Set(), new Set(), new Set()];
    for (const unit of await (0,inspect/* findUnits */.HH)(run, dir)) {
        for (const file of [(0,terragrunt_config/* configFileIn */.kU)(unit.dir) ?? [], unit.includes, unit.reads].flat().filter(isFile)) {
            if (/\.hcl(\.json)?$/.test(file)) {
                configs.add(file);
                for (const other of filesNamedIn(file, unit.dir, run.context.workspace))
                    named.add(other);
            }
            else
                read.add(file);
        }
    }
    const tree = [];
    const copied = new Set([dir]);
    for (const folder of copied) {
        const config = await (0,render/* rendered */.gj)(run, folder);
        for (const part of new Set([folder, (0,terragrunt_config/* localSourceOf */.Kk)(folder, config) ?? folder]))
            tree.push(...(await (0,hcl_tree/* readTree */.Z)(await (0,site/* readFolder */.j1)(run, part), { tool: run.options.tool, ignore: own_files/* isTemporaryFile */.an })));
        // For its outputs, Terragrunt makes a working copy of a dependency whose remote_state will not do.
        for (const other of (0,terragrunt_config/* dependenciesOf */.hk)(folder, config).filter((block) => block.reads && (0,terragrunt_config/* isTerragrunt */.L1)(block.dir))) {
            const { remote_state: state } = await (0,render/* rendered */.gj)(run, other.dir);
            if (!state || state.disable_dependency_optimization === true)
                copied.add(other.dir);
        }
    }
    return { tree, configs: [...configs].sort(), read: [...read].sort(), named: [...named].sort() };
}
/**
 * Terragrunt does not list what `file` reads or a hook runs. Such a path is nearly always written out, after
 * the folder of the unit or of one of its parents.
 */
function filesNamedIn(config, unit, workspace) {
    const paths = new Set((0,external_node_fs_.readFileSync)(config, 'utf8').match(/(?<=["}])[\w./-]*[\w-]\.?[\w-]*(?=")/g));
    const folders = new Set([(0,external_node_path_.dirname)(config), ...(0,repository/* upFrom */.c9)(unit).filter((dir) => (0,model_paths/* isInside */.F)(workspace, dir))]);
    return [...folders].flatMap((dir) => [...paths].map((path) => (0,external_node_path_.join)(dir, path)).filter((file) => (0,model_paths/* isInside */.F)(workspace, file) && isFile(file)));
}
function isFile(path) {
    return (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isFile();
}

;// CONCATENATED MODULE: ./src/terragrunt/working-copy.ts













/** A unit as Terragrunt has set it up for `calls`: its init, and then perhaps its main command. */
async function workingCopyOf(run, { unit, id }, module, calls) {
    const last = calls.at(-1) ?? calls[0];
    const isRestored = unit.moved !== undefined;
    // A snapshot has the values of var files in place of the files.
    const isGone = (arg) => isRestored &&
        arg.startsWith('-var-file=') &&
        !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(last.cwd, arg.slice('-var-file='.length)));
    const own = (0,terragrunt_calls/* withArgumentsOf */.EY)((0,terragrunt_site/* withVarFilesFrom */.Tt)(run, unit.dir), unit.name, calls.map(({ args, env }) => ({ env, args: args.filter((arg) => !isGone(arg)) })));
    // This is only to mask the secrets among Terragrunt's inputs. They reach Terraform in its environment.
    await (0,variables/* variablesOf */.h)({ ...own, context: { ...own.context, env: last.env } }, module, { tolerant: true });
    const current = await (0,variables/* variablesOf */.h)(own, module, { id, tolerant: isRestored });
    const stored = isRestored ? unit.variables : [];
    const { init, plan } = (0,cli_args/* readCliArgs */.o)(own.context.env);
    const source = isRestored ? undefined : (0,terragrunt_config/* localSourceOf */.Kk)(unit.dir, await (0,render/* rendered */.gj)(run, unit.dir));
    const originOf = (0,terragrunt_site/* originFinder */.TA)(last.cwd, [unit.dir, source]);
    return {
        ...unit,
        dir: last.cwd,
        module,
        tree: await (0,hcl_tree/* readTree */.Z)(module, { tool: unit.tool.name, ignore: own_files/* isTemporaryFile */.an }),
        env: (0,terragrunt_environment/* environmentOfCall */.r)(last),
        variables: [...current.filter(({ name }) => !stored.some((value) => value.name === name)), ...stored],
        initArgs: [...init, ...run.options.initArgs],
        planArgs: [...plan, ...run.options.planArgs],
        originOf: (file) => originOf(file) ?? file,
    };
}
/** The unit as its snapshot is to have it: the checkout's files, and the values that Terragrunt cannot give again. */
async function forSnapshot(run, unit, copy, dependencies) {
    if (!unit.terragrunt)
        return unit;
    const { tree, ...sources } = await sourcesOf(run, unit.dir);
    const variables = copy.variables.flatMap((value) => {
        if (value.origin === 'environment' || value.origin === 'argument')
            return unit.variables.some(({ name, source }) => name === value.name && source === value.source)
                ? [value]
                : [];
        if (!value.file?.startsWith(run.journal.dir))
            return [value];
        const file = copy.originOf?.(value.file);
        return file === value.file ? [] : [{ ...value, file }];
    });
    const terragrunt = {
        ...unit.terragrunt,
        sources,
        pinned: dependencies.pins(),
        repositoryDepth: (0,repository/* repositoryDepthOf */.ZL)(unit.dir),
    };
    return { ...unit, module: copy.module, tree, variables, terragrunt };
}

;// CONCATENATED MODULE: ./src/terragrunt/open.ts














/**
 * Runs Terragrunt up to where it starts the command, and keeps it waiting there while Mayfly works on the
 * working copy. `conclude` then lets it go on as after a success; closing without that, as after a failure.
 */
async function openTerragrunt(run, job) {
    const { unit } = job;
    const binary = await binaryOf(run, unit);
    (0,repository/* markRepository */.qk)(unit, unit.terragrunt?.repositoryDepth);
    const leave = await run.leases.occupy(unit.dir, run.signal, () => run.log.info(`Waiting for another run that is using ${(0,model_unit/* inWords */.r)(unit.name)}.`));
    // Terragrunt copies the lock file that init writes into the unit's folder.
    const putBack = run.journal.preserve((0,external_node_path_.join)(unit.dir, '.terraform.lock.hcl'));
    const driver = new Driver(run, job, binary);
    const end = async () => {
        const failure = job.result.attempts.at(-1)?.failure;
        await driver.session.abandon(failure?.message ?? `Mayfly did not finish the ${job.command}.`);
        putBack();
        leave();
    };
    try {
        const open = await driver.start();
        open.beforeClose(end);
        return open;
    }
    catch (error) {
        await end();
        await driver.open?.close();
        throw error;
    }
}
/** The version that applied it. If that cannot be had, another is better than an environment that stays. */
function binaryOf(run, { dir, name, moved, terragrunt }) {
    if (!moved)
        return (0,inspect/* binaryFor */.f_)(run, dir);
    const atHand = () => (0,inspect/* binaryFor */.f_)(run, dir.replace(moved.from, moved.to));
    if (!terragrunt || !/^\d/.test(terragrunt.version))
        return atHand();
    return (0,inspect/* binaryFor */.f_)(run, run.context.workspace, terragrunt.version).catch((0,failure/* orElse */.NW)(({ message }) => {
        run.log.warn(`${(0,model_unit/* asSubject */.B)(name)} was applied with Terragrunt ${terragrunt.version}, which could not be installed. ${message}`);
        return atHand();
    }));
}
class Driver {
    run;
    job;
    session;
    open;
    dependencies;
    /** By working copy: the unit's own, and its dependencies'. */
    inits = new Map();
    constructor(run, job, binary) {
        this.run = run;
        this.job = job;
        const { unit, target, command } = job;
        // An outline's environment has what Terragrunt added to it, such as the credentials of a role.
        const env = unit.moved ? unit.env : (0,environment/* terraformEnvironment */.M)(run.context.env, unit.dir);
        this.dependencies = new Dependencies(run, job);
        this.session = new terragrunt_session/* Session */.N(run, {
            binary,
            args: ['run', '--', command],
            cwd: unit.dir,
            // So that a hook's own `terraform` works on the same state as ours.
            env: {
                ...(0,environment/* withToolOnPath */.B)(env, unit.tool),
                TF_DATA_DIR: (0,open_unit/* dataDirOf */.b)(target),
                MAYFLY_ENVIRONMENT_ID: this.id ?? '',
            },
            tool: unit.tool,
            logged: true,
        });
    }
    get id() {
        return this.job.target.copy?.namespace.id;
    }
    async start() {
        const { unit, command } = this.job;
        for (let call; (call = await this.session.next());) {
            if (call.env.TG_CTX_HOOK_NAME)
                await this.serveHook(call);
            else if (call.args[0] === 'init')
                await this.serveInit(call);
            else if (call.args[0] === 'output')
                await this.serveOutputs(call);
            else if (call.args[0] === command)
                return this.takeOver(call);
            else
                throw this.unexpected(call);
        }
        const exit = await this.session.finish(() => undefined);
        if (exit.code === 0 && !exit.stopped) {
            throw new failure/* Failure */.HR(`${command}-failed`, `Terragrunt ended without running the ${command} of ${(0,model_unit/* inWords */.r)(unit.name)}, as it does for an exclude block with no_run. Leave the unit out of working-directory.`);
        }
        const isHook = /^Hook ".*" (\(command: |failed to execute)/m.test(exit.stderr);
        throw (0,terragrunt_session/* terragruntFailure */.l)(exit, isHook ? 'hook-failed' : `${command}-failed`, `${command} ${(0,model_unit/* inWords */.r)(unit.name)}`);
    }
    /** A dependency's init is only noted. The unit's own is done now, since the hooks that follow may need it. */
    async serveInit(call) {
        const { unit } = this.job;
        if (!(0,model_paths/* isInside */.F)(this.session.downloads, call.cwd))
            throw this.unexpected(call);
        const module = await (0,site/* readFolder */.j1)({ ...this.run, options: { ...this.run.options, tool: unit.tool.name } }, call.cwd);
        const tool = () => Promise.resolve(unit.tool);
        const init = { call, module, base: await (0,terragrunt_calls/* addressAfter */.fI)(this.run, call, { ...unit, module, tool }) };
        this.inits.set(call.cwd, init);
        if (!this.open && (0,terragrunt_calls/* placeOf */.$t)(init.base) === (0,terragrunt_calls/* placeOf */.$t)(unit.base))
            await this.openCopy(init);
        else
            (0,inspect/* dropLockFile */.Tp)(call.cwd, this.session);
        call.answer();
    }
    async serveOutputs(call) {
        const init = this.inits.get(call.cwd);
        const isPlain = call.args.includes('-json') && call.args.slice(1).every((arg) => /^-(json|no-color)$/.test(arg));
        if (!init || !isPlain || call.cwd === this.open?.unit.dir)
            throw this.unexpected(call);
        const opener = { tool: this.job.unit.tool, env: (0,terragrunt_environment/* environmentOfCall */.r)(call), module: init.module };
        call.answer({ stdout: await this.dependencies.outputsOf(init.base, opener) });
    }
    /** A hook that runs TG_CTX_TF_PATH gets the real Terraform, but only where that is set up for the target. */
    async serveHook(call) {
        if (call.cwd !== this.open?.unit.dir || /^(init|-chdir)/.test(call.args[0] ?? '')) {
            const stderr = "Mayfly runs Terraform for a hook only in the unit's working copy, once that is initialised.\n";
            return call.answer({ code: 1, stderr });
        }
        const exit = await this.open.terraform.run(call.args, { env: (0,terragrunt_environment/* environmentOfCall */.r)(call) });
        call.answer(exit);
    }
    async openCopy({ call, module }) {
        const { run, job } = this;
        const copy = await workingCopyOf(run, { unit: job.unit, id: this.id }, module, [call]);
        this.open = await open_unit/* OpenUnit */.F.open(run, copy, job.target);
        await job.init(this.open);
        return this.open;
    }
    async takeOver(main) {
        const { run, job, session } = this;
        const { unit, command } = job;
        const init = this.inits.get(main.cwd);
        if (!init || (this.open && this.open.unit.dir !== main.cwd))
            throw this.unexpected(main);
        // A destroy goes by the record, whatever the configuration names by now.
        if (!this.open && command !== 'destroy') {
            throw new failure/* Failure */.HR('not-isolated', `${(0,model_unit/* asSubject */.B)(unit.name)} named the state ${(0,terragrunt_calls/* placeOf */.$t)(unit.base)} when it was read, and ${(0,terragrunt_calls/* placeOf */.$t)(init.base)} when it ran. ` +
                `Its backend must not depend on a hook, a dependency's outputs or the environment's ID.`);
        }
        (0,terragrunt_calls/* checkWorkspace */.MD)(unit.name, main, unit.base);
        this.dependencies.check();
        const open = this.open ?? (await this.openCopy(init));
        const copy = await workingCopyOf(run, { unit, id: this.id }, open.unit.module, [init.call, main]);
        open.update(copy);
        const keeps = command === 'apply' && job.target.copy !== undefined && run.options.snapshot;
        open.terragrunt = {
            readings: this.dependencies.readings,
            original: keeps ? await forSnapshot(run, unit, copy, this.dependencies) : unit,
            conclude: async () => {
                main.answer();
                const exit = await session.finish((call) => this.serveHook(call));
                if (exit.code !== 0)
                    throw (0,terragrunt_session/* terragruntFailure */.l)(exit, 'hook-failed', `finish the ${command} of ${(0,model_unit/* inWords */.r)(unit.name)}`);
            },
        };
        return open;
    }
    unexpected({ args, cwd }) {
        return new failure/* Failure */.HR('not-isolated', `For ${(0,model_unit/* inWords */.r)(this.job.unit.name)}, Terragrunt asked for "terraform ${args[0] ?? ''}" in ${cwd}, which Mayfly cannot isolate. ` +
            `Does run_cmd start Terragrunt, or do extra_arguments change the output command? Nothing was changed.`);
    }
}

// EXTERNAL MODULE: ./src/step/attempts.ts
var attempts = __webpack_require__(8406);
// EXTERNAL MODULE: ./src/step/locks.ts
var locks = __webpack_require__(946);
;// CONCATENATED MODULE: ./src/step/initialise.ts




/** Points the unit's folder at its target, initialises it and redirects its readers. `command` is what follows. */
async function initialise(run, job, command) {
    const init = async (open) => {
        open.onRemoteRun = (url) => void (job.result.remoteRunUrl = url);
        await (0,attempts/* attempting */.S)(run, 'init', job.result, (signal) => (0,locks/* pastStaleLock */.bZ)(run, job, () => open.init(signal)));
        await open.redirect(job.policy);
    };
    if (job.unit.terragrunt && command !== 'init')
        return openTerragrunt(run, { ...job, command, init });
    const early = await job.headStart?.();
    const open = early?.open ?? (await open_unit/* OpenUnit */.F.open(run, job.unit, job.target, { forJob: command === 'init' }));
    try {
        job.result.attempts.push(...(early?.attempts ?? []));
        await (early ? open.redirect(job.policy) : init(open));
        return open;
    }
    catch (error) {
        await open.close();
        throw error;
    }
}


/***/ }),

/***/ 946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wp: () => (/* binding */ mayHaveLeftLock),
/* harmony export */   bI: () => (/* binding */ isStillLocked),
/* harmony export */   bZ: () => (/* binding */ pastStaleLock)
/* harmony export */ });
/* harmony import */ var _ledger_holders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2746);
/* harmony import */ var _terraform_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1629);


/** A step that was kept out has taken no lock, and must not be mistaken for the taker of the one in its way. */
function mayHaveLeftLock({ failure }) {
    return failure !== undefined && failure.reason !== 'state-locked';
}
function isStillLocked(failure) {
    return (0,_terraform_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .isUntidy */ .sA)(failure) || failure?.reason === 'state-locked';
}
/**
 * Runs `work`, and releases a lock in its way if a Mayfly run took it and GitHub says that that has ended.
 * After a step was abandoned, the first try does not wait for the lock: its holder may never return.
 */
async function pastStaleLock(run, { target, unit, claim }, work) {
    if (!claim || !target.copy)
        return work();
    let lockTimeout = claim.mayBeLocked ? 0 : undefined;
    for (let released = false;; lockTimeout = undefined) {
        try {
            return await work(lockTimeout);
        }
        catch (error) {
            if (!(error instanceof _terraform_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .ProcessFailure */ .iq) || error.reason !== 'state-locked')
                throw error;
            const { lock } = error;
            const { taker, doubt } = lock && !released ? await (0,_ledger_holders_js__WEBPACK_IMPORTED_MODULE_0__/* .endedTaker */ .U6)(lock, claim.otherSteps, run.owners) : {};
            if (!lock || !taker?.run) {
                if (lockTimeout !== undefined && run.options.lockTimeout > 0)
                    continue;
                if (doubt)
                    error.message = error.message.replace(/$/m, () => ` Mayfly has left the lock alone: ${doubt}.`);
                throw error;
            }
            await claim.store.unlock(target, unit, lock.id);
            released = true;
            run.log.warn(`Released the lock ${lock.id} on ${target.location}: workflow run ${taker.run.id} (attempt ${taker.run.attempt}) took it, and GitHub says that it has ended.`);
        }
    }
}


/***/ }),

/***/ 5509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ withChangedProvisioners),
/* harmony export */   EC: () => (/* binding */ Resources),
/* harmony export */   Fk: () => (/* binding */ taintedIn),
/* harmony export */   M$: () => (/* binding */ warningOfLost),
/* harmony export */   o2: () => (/* binding */ withDigests),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var _model_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(156);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4167);


/** A unit's resource blocks, looked up by the address of any of their instances. */
class Resources {
    blocks;
    constructor(tree) {
        this.blocks = new Map(tree.flatMap(({ path, module }) => module.resources.map((block) => [(0,_model_state_js__WEBPACK_IMPORTED_MODULE_0__/* .addressIn */ ._)(path, `${block.type}.${block.name}`), block])));
    }
    of(instance) {
        return this.blocks.get((0,_model_state_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutKeys */ .P)(instance));
    }
    digests(instance, when) {
        return (this.of(instance)?.provisioners.flatMap((provisioner) => provisioner.when === when ? provisioner.digest : []) ?? []);
    }
    cleansUp(instance) {
        return this.digests(instance, 'destroy').length > 0;
    }
    where(matches) {
        return [...this.blocks].flatMap(([address, block]) => (matches(block) ? address : []));
    }
}
function taintedIn(instances) {
    return instances.flatMap(({ address, tainted, deposed }) => (tainted && !deposed ? address : []));
}
/** The instances that the plan keeps, although a creation-time provisioner of theirs has not run as it is now. */
function withChangedProvisioners(resources, recorded, existing, changes) {
    const planned = new Map(changes.filter(({ deposed }) => !deposed).map((change) => [change.address, change]));
    return existing.flatMap(({ address, deposed }) => {
        const change = planned.get(address);
        if (deposed || ['replace', 'destroy', 'forget', 'import'].includes(change?.action ?? ''))
            return [];
        const ran = recorded[change?.movedFrom ?? address] ?? recorded[address] ?? [];
        return resources.digests(address, 'create').every((digest) => ran.includes(digest)) ? [] : address;
    });
}
/** `recorded`, with the present provisioners for `fresh` instances and following those that move. */
function withDigests(resources, recorded, fresh, changes = []) {
    const next = new Map(Object.entries(recorded));
    for (const { address, movedFrom } of changes) {
        const ran = movedFrom === undefined ? undefined : recorded[movedFrom];
        if (ran)
            next.set(address, ran);
    }
    for (const address of fresh)
        next.set(address, resources.digests(address, 'create'));
    return Object.fromEntries([...next].filter(([, digests]) => digests.length > 0));
}
/** Some names of a list that may be long. */
function some(names, most = 20) {
    return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}
function warningOfLost(unit, creating, instances) {
    const saved = new Set(instances.map(({ address }) => address));
    const lost = creating.filter((address) => !saved.has(address));
    if (lost.length === 0)
        return undefined;
    return `An earlier apply of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .inWords */ .r)(unit)} was stopped, and may not have saved all that it did. It was to create ${some(lost)}, which the state lacks. If any of these exist, delete them by hand.`;
}


/***/ }),

/***/ 9537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ guardReaders)
/* harmony export */ });
/* harmony import */ var _isolation_addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3876);
/* harmony import */ var _isolation_readers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5284);


/** Runs the guard on what the readers read, and puts that into the result. */
function guardReaders(run, { unit, target, policy, result }, readings) {
    const readers = (0,_isolation_readers_js__WEBPACK_IMPORTED_MODULE_1__/* .checkReaders */ .ZO)(readings, unit, policy, target.copy?.namespace);
    for (const { read } of readers)
        if (read)
            run.secrets.add((0,_isolation_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .credentialsOf */ .YN)(read));
    const said = new Map(result.readers.map(({ address, location }) => [address, location]));
    result.readers = readers.map(({ address, location, source }) => ({ address, location, source }));
    for (const { address, location, source } of readers) {
        if (location === undefined || said.get(address) === location)
            continue;
        run.log.info(`${address} read ${source === 'copy' ? "this environment's copy" : 'the shared state'}: ${location}`);
    }
    return readers;
}


/***/ }),

/***/ 8806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ut: () => (/* binding */ createRun),
  Bg: () => (/* binding */ resultOf),
  dP: () => (/* binding */ sharingProviders)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/journal/processes.ts
var processes = __webpack_require__(9514);
// EXTERNAL MODULE: ./src/model/digest.ts
var digest = __webpack_require__(5305);
// EXTERNAL MODULE: ./src/isolation/own-files.ts
var own_files = __webpack_require__(2814);
;// CONCATENATED MODULE: ./src/isolation/leases.ts








/** The job of whoever is not in a workflow run. It never ends. */
const TERMINAL = 'terminal';
/**
 * Counts who uses each of our files in the checkout, across units and processes, so that none comes or goes
 * during someone's plan. A lease ends with its process, or for a hold with its job, so a kill blocks nobody.
 */
class Leases {
    step;
    job;
    registry = (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `mayfly-leases-${process.getuid?.() ?? 'user'}`);
    me;
    /** Is told whenever this step has to wait for a folder. */
    beforeWaiting;
    /** `step` and `job` are any names that tell this step and this job from all others. */
    constructor(step, job) {
        this.step = step;
        this.job = job;
    }
    /** Waits until no other run uses `dir` as its root module. The function returned lets the next one in. */
    async occupy(dir, signal, onWait) {
        return this.exclusive(dir, 'run', signal, () => {
            onWait();
            this.beforeWaiting?.();
        });
    }
    /** Adds a file. The function returned removes it, if nobody else still uses it. */
    async add(dir, kind, content, hold) {
        return this.gated(dir, () => {
            const entry = this.register(dir, kind, hold);
            const release = async () => {
                (0,external_node_fs_.rmSync)(entry, { force: true });
                await this.removeLeftovers(dir);
            };
            return { file: (0,own_files/* writeOwnFile */.OP)(dir, kind, content), release };
        });
    }
    /** Removes our files that nobody uses, such as those of a run that was killed. */
    async removeLeftovers(dir) {
        if (!own_files/* TEMPORARY_FILES */.ak.some((kind) => (0,own_files/* hasOwnFile */.L2)(dir, kind)))
            return;
        await this.gated(dir, () => {
            for (const kind of own_files/* TEMPORARY_FILES */.ak)
                if (this.live(dir, kind).length === 0)
                    (0,own_files/* removeOwnFile */.dS)(dir, kind);
        });
    }
    /** Removes the data folders of killed runs, which hold the backend's credentials, unless a run is in `dir`. */
    removeDataFolders(dir) {
        const folders = (0,external_node_path_.join)(dir, own_files/* DATA_FOLDERS */.bM);
        if (!(0,external_node_fs_.existsSync)(folders))
            return;
        const entry = this.register(dir, 'run');
        try {
            if (this.live(dir, 'run').every(({ file }) => file === entry))
                (0,external_node_fs_.rmSync)(folders, { recursive: true, force: true });
        }
        finally {
            (0,external_node_fs_.rmSync)(entry, { force: true });
        }
    }
    holdOn(dir) {
        return this.live(dir, 'backend').find(({ lease }) => lease.hold)?.lease.hold;
    }
    /** Ends the leases of this step, also when it was another process that took them. */
    async endStep() {
        await this.end((lease) => lease.step === this.step);
    }
    /** Ends a hold that has no post step to end it. */
    async endTerminalHold(root) {
        await this.end((lease) => lease.job === TERMINAL && lease.hold?.root === root);
    }
    async end(matches) {
        const ended = this.entries('').filter(({ lease }) => matches(lease));
        for (const { file } of ended)
            (0,external_node_fs_.rmSync)(file, { force: true });
        for (const dir of new Set(ended.map(({ lease }) => lease.dir)))
            await this.removeLeftovers(dir);
    }
    async gated(dir, work) {
        const leave = await this.exclusive(dir, 'gate');
        try {
            return work();
        }
        finally {
            leave();
        }
    }
    /** Each announces itself before it looks, so of two that come at once at least one sees the other. */
    async exclusive(dir, purpose, signal, onWait) {
        for (let round = 0;; round++) {
            signal?.throwIfAborted();
            const entry = this.register(dir, purpose);
            const leave = () => (0,external_node_fs_.rmSync)(entry, { force: true });
            if (this.live(dir, purpose).every(({ file }) => file === entry))
                return leave;
            leave();
            if (round === 3)
                onWait?.();
            await (0,promises_.setTimeout)(Math.random() * Math.min(10 * 2 ** round, 400));
        }
    }
    register(dir, purpose, hold) {
        this.me ??= (0,processes/* identify */.ls)(process.pid);
        (0,external_node_fs_.mkdirSync)(this.registry, { recursive: true, mode: 0o700 });
        const name = `${(0,digest/* digest */.b)(dir, 24)}.${purpose}.${(0,external_node_crypto_.randomBytes)(8).toString('hex')}`;
        const [draft, file] = [(0,external_node_path_.join)(this.registry, `.${name}`), (0,external_node_path_.join)(this.registry, name)];
        (0,external_node_fs_.writeFileSync)(draft, JSON.stringify({ dir, step: this.step, job: this.job, process: this.me, hold }));
        (0,external_node_fs_.renameSync)(draft, file);
        return file;
    }
    live(dir, purpose) {
        return this.entries(`${(0,digest/* digest */.b)(dir, 24)}.${purpose}.`).filter(({ file, lease }) => {
            const held = lease.hold && [this.job, TERMINAL].includes(lease.job) && (0,own_files/* hasOwnFile */.L2)(lease.hold.root, 'backend');
            if (held === true || (0,processes/* isRunning */.W_)(lease.process))
                return true;
            (0,external_node_fs_.rmSync)(file, { force: true });
            return false;
        });
    }
    entries(start) {
        (0,external_node_fs_.mkdirSync)(this.registry, { recursive: true, mode: 0o700 });
        return (0,external_node_fs_.readdirSync)(this.registry).flatMap((name) => {
            if (!name.startsWith(start) || name.startsWith('.'))
                return [];
            const file = (0,external_node_path_.join)(this.registry, name);
            try {
                return { file, lease: JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8')) };
            }
            catch {
                return [];
            }
        });
    }
}

// EXTERNAL MODULE: ./src/ledger/store.ts + 8 modules
var store = __webpack_require__(9103);
// EXTERNAL MODULE: ./src/stack/folders.ts + 1 modules
var folders = __webpack_require__(6708);
;// CONCATENATED MODULE: ./src/step/run.ts





function createRun(host, options, parts) {
    const { context, log, secrets } = host;
    const runtime = { log, secrets, env: context.env, journal: parts.journal, signal: parts.signal };
    const job = context.run
        ? `${context.repository} ${context.run.id} ${context.run.attempt} ${context.run.job}`
        : TERMINAL;
    return {
        ...runtime,
        host,
        context,
        options,
        given: parts.given,
        owners: host.owners(options),
        announcer: host.announcer(options),
        stores: new store/* Stores */.FH(runtime, options.statePrefix),
        leases: new Leases(parts.journal.dir, job),
        keep: () => (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(host.temp, 'mayfly-state-')),
    };
}
/** For several units, which then download each provider once. */
function sharingProviders(run, units) {
    return units > 1 && !run.providerCache ? { ...run, providerCache: run.journal.scratch('providers') } : run;
}
/** A command's result. A failed unit fails the step. */
function resultOf(run, parts) {
    const failures = parts.units?.flatMap(({ failure }) => failure ?? []) ?? [];
    const failure = parts.failure ?? failures.find(({ reason }) => reason !== 'cancelled') ?? failures[0];
    const result = {
        command: run.options.command,
        ready: false,
        units: [],
        isStack: (0,folders/* isStack */.Rt)(run),
        warnings: [],
        ...parts,
    };
    return failure ? { ...result, status: 'failed', ready: false, failure } : result;
}


/***/ }),

/***/ 7926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   To: () => (/* binding */ storeSitesOf),
/* harmony export */   Yc: () => (/* binding */ sitesOf),
/* harmony export */   jJ: () => (/* binding */ forEach),
/* harmony export */   lk: () => (/* binding */ preparedFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(370);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4167);
/* harmony import */ var _stack_folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6708);
/* harmony import */ var _stack_lanes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2643);
/* harmony import */ var _terragrunt_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2552);
/* harmony import */ var _terragrunt_site_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8649);
/* harmony import */ var _units_site_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5364);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1242);










/** Works on each item, `max-parallel` at once. It waits for all, so that nothing runs on behind a failure. */
async function forEach(run, items, work) {
    const [limit, lanes] = [(0,p_limit__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A)(run.options.maxParallel), new _stack_lanes_js__WEBPACK_IMPORTED_MODULE_8__/* .Lanes */ .G(run.log)];
    const outcomes = await Promise.allSettled(items.map((item) => limit(() => lanes.run((log) => work({ ...run, log }, item)))));
    return outcomes.map((outcome) => {
        if (outcome.status === 'rejected')
            throw outcome.reason;
        return outcome.value;
    });
}
/** The folders of `working-directory`, all of which must exist, after their `before-init` hook. */
async function preparedFolders(run, id, { offline = false } = {}) {
    const { folders, missing } = await (0,_stack_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersOf */ .pd)(run, { offline });
    if (missing.length > 0)
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('bad-input', missing.map(({ problem }) => problem).join('\n'));
    await forEach(run, folders, (own, folder) => (0,_hooks_js__WEBPACK_IMPORTED_MODULE_6__/* .runBeforeInit */ .R)(own, folder, id));
    return folders;
}
async function sitesOf(run, id) {
    return forEach(run, await preparedFolders(run, id), (own, folder) => ((0,_terragrunt_config_js__WEBPACK_IMPORTED_MODULE_3__/* .isTerragrunt */ .L1)(folder.dir) ? _terragrunt_site_js__WEBPACK_IMPORTED_MODULE_4__/* .readTerragruntSite */ .YY : _units_site_js__WEBPACK_IMPORTED_MODULE_5__/* .readSite */ .Us)(own, folder));
}
/** The sites for finding stores. A pull request may have removed a folder, so one that is missing is no error. */
async function storeSitesOf(run, id) {
    const { folders, missing } = await (0,_stack_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersOf */ .pd)(run);
    const gone = missing.flatMap(({ folder }) => folder ?? []);
    if (run.options.backendType) {
        folders.push(...gone);
        if (folders.length === 0)
            folders.push((0,_stack_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .folderAt */ .w3)(run.context, run.context.cwd));
    }
    else if (folders.length === 0) {
        const advice = 'Without the folder, name the store with backend-type and backend-config.';
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('bad-input', [...missing.map(({ problem }) => problem), advice].join('\n'));
    }
    else {
        for (const { problem } of missing)
            run.log.warn(problem);
    }
    const found = await forEach(run, folders, async (own, folder) => {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder.dir))
            await (0,_hooks_js__WEBPACK_IMPORTED_MODULE_6__/* .runBeforeInit */ .R)(own, folder, id);
        if (!(0,_terragrunt_config_js__WEBPACK_IMPORTED_MODULE_3__/* .isTerragrunt */ .L1)(folder.dir) || run.options.backendType)
            return (0,_units_site_js__WEBPACK_IMPORTED_MODULE_5__/* .readStoreSite */ .fJ)(own, folder);
        return (0,_terragrunt_site_js__WEBPACK_IMPORTED_MODULE_4__/* .readTerragruntAddress */ .nO)(own, folder).catch((0,_model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .orElse */ .NW)((failure) => failure));
    });
    const sites = (0,_terragrunt_site_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutUnreadable */ .uc)(run, found);
    // An empty folder looks like a module with a local state, in which we would find nothing and call that success.
    const blank = ({ module, base }) => module.files.length === 0 &&
        base.type === 'local' &&
        !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`${module.dir}/.${run.options.statePrefix}`);
    if (!run.options.backendType && sites.every(blank)) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('bad-input', `No Terraform files in ${sites.map(({ name }) => (0,_model_unit_js__WEBPACK_IMPORTED_MODULE_9__/* .inWords */ .r)(name)).join(', ')} say where the store is. Check out the repository, or name the store with backend-type and backend-config.`);
    }
    return sites;
}


/***/ }),

/***/ 9528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ endTerminalHold),
/* harmony export */   t: () => (/* binding */ beforeTerminalHold)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7979);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4167);
/* harmony import */ var _terraform_backend_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4439);
// On the command line no post step follows `init`, so what it changes in `.terraform` is noted there for a destroy.





const NOTE = 'mayfly-before-init.json';
function dataDirOf({ env }, dir) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, (0,_terraform_backend_config_js__WEBPACK_IMPORTED_MODULE_2__/* .usualDataDir */ .Ep)(env));
}
/** To be called before `init` changes the folder. The function returned writes the note, once init has succeeded. */
function beforeTerminalHold(run, dir, id) {
    if (run.host.hasPostStep || run.leases.holdOn(dir))
        return () => undefined;
    const dataDir = dataDirOf(run, dir);
    const present = _terraform_backend_config_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKEND_FILES */ .vu.filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dataDir, name)));
    const files = Object.fromEntries(present.map((name) => [name, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dataDir, name), 'utf8')]));
    // It may hold the backend's credentials.
    return () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dataDir, NOTE), JSON.stringify({ id, files }), { mode: 0o600 });
}
/** Puts a folder back that `init` set up for an environment which is now gone. */
async function endTerminalHold(run, { name, dir }, id) {
    const wasHeld = run.leases.holdOn(dir)?.id === id;
    if (wasHeld)
        await run.leases.endTerminalHold(dir);
    if (run.leases.holdOn(dir))
        return;
    const dataDir = dataDirOf(run, dir);
    const note = noteIn(dataDir);
    const files = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(note) && note.id === id && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(note.files) ? note.files : undefined;
    if (!files && !wasHeld)
        return;
    // Without the hold, the folder may have been initialised by hand since.
    if (files && wasHeld) {
        for (const file of _terraform_backend_config_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKEND_FILES */ .vu) {
            const content = files[file];
            if (typeof content === 'string')
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dataDir, file), content);
            else
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dataDir, file), { force: true });
        }
    }
    else {
        run.log.warn(`Terraform in ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_4__/* .inWords */ .r)(name)} may still be set up for ${id}. If it asks for an init, delete ${dataDir} and run "terraform init".`);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dataDir, NOTE), { force: true });
}
function noteIn(dataDir) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dataDir, NOTE), 'utf8'));
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 4413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ demolish)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/backends/index.ts + 16 modules
var backends = __webpack_require__(5180);
// EXTERNAL MODULE: ./src/deploy/pending.ts
var pending = __webpack_require__(4740);
// EXTERNAL MODULE: ./src/ledger/claim.ts
var claim = __webpack_require__(4649);
// EXTERNAL MODULE: ./src/ledger/holders.ts
var holders = __webpack_require__(2746);
// EXTERNAL MODULE: ./src/ledger/record.ts
var ledger_record = __webpack_require__(4635);
// EXTERNAL MODULE: ./src/model/failure.ts
var model_failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(2960);
// EXTERNAL MODULE: ./src/model/unit.ts
var model_unit = __webpack_require__(4167);
// EXTERNAL MODULE: ./src/stack/folders.ts + 1 modules
var folders = __webpack_require__(6708);
// EXTERNAL MODULE: ./src/stack/graph.ts
var stack_graph = __webpack_require__(6940);
// EXTERNAL MODULE: ./src/stack/schedule.ts
var schedule = __webpack_require__(5551);
// EXTERNAL MODULE: ./src/step/locks.ts
var locks = __webpack_require__(946);
// EXTERNAL MODULE: ./src/step/run.ts + 1 modules
var step_run = __webpack_require__(8806);
// EXTERNAL MODULE: ./src/step/sites.ts
var sites = __webpack_require__(7926);
// EXTERNAL MODULE: ./src/step/terminal-hold.ts
var terminal_hold = __webpack_require__(9528);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/deploy/settle.ts
var settle = __webpack_require__(7548);
// EXTERNAL MODULE: ./src/install/tool-for.ts
var tool_for = __webpack_require__(2599);
// EXTERNAL MODULE: ./src/isolation/readers.ts
var readers = __webpack_require__(5284);
// EXTERNAL MODULE: ./src/ledger/seal.ts
var seal = __webpack_require__(164);
// EXTERNAL MODULE: ./src/ledger/shelf.ts
var shelf = __webpack_require__(8425);
// EXTERNAL MODULE: ./src/ledger/snapshot.ts + 2 modules
var ledger_snapshot = __webpack_require__(1728);
// EXTERNAL MODULE: ./src/step/hooks.ts
var step_hooks = __webpack_require__(1242);
// EXTERNAL MODULE: ./src/step/initialise.ts + 4 modules
var initialise = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/step/provisioners.ts
var provisioners = __webpack_require__(5509);
// EXTERNAL MODULE: ./src/terraform/environment.ts
var environment = __webpack_require__(1177);
// EXTERNAL MODULE: ./src/terragrunt/config.ts
var config = __webpack_require__(2552);
// EXTERNAL MODULE: ./src/terragrunt/site.ts
var terragrunt_site = __webpack_require__(8649);
// EXTERNAL MODULE: ./src/units/given.ts
var given = __webpack_require__(3130);
// EXTERNAL MODULE: ./src/units/site.ts
var units_site = __webpack_require__(5364);
// EXTERNAL MODULE: ./src/units/unit.ts + 1 modules
var unit = __webpack_require__(5871);
// EXTERNAL MODULE: ./src/step/attempts.ts
var attempts = __webpack_require__(8406);
// EXTERNAL MODULE: ./src/step/readings.ts
var readings = __webpack_require__(9537);
// EXTERNAL MODULE: ./src/terraform/failures.ts
var failures = __webpack_require__(1629);
// EXTERNAL MODULE: ./src/isolation/probe.ts
var probe = __webpack_require__(9182);
// EXTERNAL MODULE: ./src/model/state.ts
var state = __webpack_require__(156);
;// CONCATENATED MODULE: ./src/teardown/strays.ts





/**
 * Whether a reader has read another shared state than at the apply, so that its plan must not be used. Where
 * variables alone decide the address, they are not the apply's, and the destroy stops.
 */
async function haveStrayed(run, { unit, tree, target }, recorded, readers) {
    const strays = readers.flatMap((reader) => {
        const then = recorded.readers.read.find(({ address }) => address === reader.address);
        return then?.source === 'shared' && then.location !== undefined && !isSame(run, reader, then.location)
            ? {
                address: (0,state/* withoutKeys */.P)(reader.address),
                text: `${reader.address} in ${(0,model_unit/* inWords */.r)(unit.name)} read ${then.location} at the apply, and now names ${reader.location}.`,
            }
            : [];
    });
    if (strays.length === 0)
        return false;
    const probed = await (0,probe/* probeReaders */.X)(run, { ...unit, tree }, target.address.workspace);
    const misled = strays.find((stray) => probed.some(({ address, values, unknown }) => (0,state/* withoutKeys */.P)(address) === stray.address && values && !unknown.length));
    if (misled) {
        throw new model_failure/* Failure */.HR('not-isolated', `${misled.text} Nothing was destroyed. Give the destroy the variables that the apply had.`);
    }
    for (const { text } of strays)
        run.log.warn(`${text} The destroy goes by what the apply read.`);
    return true;
}
/** A copy is the guard's to judge. A local state may have moved with the checkout. */
function isSame({ context }, { location, read, source }, then) {
    if (source === 'copy' || location === undefined || location === then)
        return true;
    if (read?.type !== 'local')
        return false;
    const steps = (0,external_node_path_.relative)(context.workspace, location).split(external_node_path_.sep);
    return then.replaceAll('\\', '/').endsWith(`/${steps.filter((step) => step !== '..').join('/')}`);
}

;// CONCATENATED MODULE: ./src/teardown/destruction.ts








/** The attempts to empty one unit's state. */
class Destruction {
    run;
    job;
    open;
    known;
    /** Tainted resources that we have untainted, since Terraform skips the destroy-time provisioners of tainted ones. */
    untainted;
    /** `blind`: do not refresh. */
    constructor(run, job, open, known) {
        this.run = run;
        this.job = job;
        this.open = open;
        this.known = known;
        this.untainted = new Set(known.recorded.untainted);
    }
    /** Returns only when the state at the recorded address is empty. */
    async carryOut() {
        const { run, job } = this;
        let failure = await this.untaint()
            .then(() => this.attempts())
            .catch((0,failures/* during */.iW)('destroy-failed'))
            .then(() => undefined, (0,model_failure/* orElse */.NW)((expected) => expected));
        const remaining = await this.instances().catch((0,model_failure/* orElse */.NW)((trouble) => Promise.reject(failure ?? trouble)));
        if (remaining.length === 0 && !failure)
            return void (job.result.tainted = []);
        await this.taintAgain(remaining, failure).catch((0,model_failure/* orElse */.NW)(({ message }) => run.log.warn(message)));
        failure ??= new model_failure/* Failure */.HR('destroy-failed', `Terraform reported success, but the state of ${(0,model_unit/* inWords */.r)(job.unit.name)} is not empty.`);
        const left = remaining.length > 0
            ? `What remains: ${(0,provisioners/* some */.zN)([...new Set(remaining.map(({ address }) => address))], 50)}. `
            : '';
        failure.message += `\n\n${left}The state ${job.target.location} and the record are kept for the next destroy or sweep.`;
        throw failure;
    }
    async instances() {
        return (await this.open.engine.state().catch((0,failures/* during */.iW)('destroy-failed')))?.instances ?? [];
    }
    async untaint() {
        const { run, job, open } = this;
        const resources = new provisioners/* Resources */.EC(open.tree);
        if (resources.where(({ provisioners }) => provisioners.some(({ when }) => when === 'destroy')).length === 0)
            return;
        const instances = (await this.instances()).filter(({ address }) => resources.cleansUp(address));
        const { taintedCleanup } = run.options;
        const skipped = instances.filter(({ tainted, deposed }) => deposed || (tainted && !taintedCleanup));
        if (skipped.length > 0) {
            run.log.warn(`Terraform skips the destroy-time provisioners of ${(0,provisioners/* some */.zN)(skipped.map(({ address, deposed }) => `the ${deposed ? 'deposed' : 'tainted'} ${address}`))} in ${(0,model_unit/* inWords */.r)(job.unit.name)}. What they clean up stays behind.`);
        }
        const addresses = taintedCleanup ? (0,provisioners/* taintedIn */.Fk)(instances) : [];
        if (addresses.length === 0)
            return;
        for (const address of addresses)
            this.untainted.add(address);
        // Recorded first: once they are untainted, nothing in the state says that they are half-made.
        await this.noteUntainted();
        for (const address of addresses)
            await (0,locks/* pastStaleLock */.bZ)(run, job, (lockTimeout) => open.engine.untaint(address, lockTimeout));
        run.log.info(`Untainted ${(0,provisioners/* some */.zN)(addresses)}, so that its destroy-time provisioners run.`);
    }
    /** A clean-up that hangs uses up an attempt, and the try without it is owed all the same. */
    async attempts() {
        for (;;) {
            const before = this.untainted.size;
            try {
                return await (0,attempts/* attempting */.S)(this.run, 'destroy', this.job.result, (signal) => this.attempt(signal));
            }
            catch (error) {
                const timedOut = error instanceof model_failure/* Failure */.HR && error.reason === 'timed-out';
                if (!timedOut || this.untainted.size === before)
                    throw error;
            }
        }
    }
    async attempt(signal) {
        const { job, open } = this;
        for (;;) {
            const applied = await open.engine.apply(await this.plan(signal));
            job.result.provisionerFailures = applied.provisionerFailures;
            job.result.diagnostics.push(...applied.warnings);
            if (!applied.failure)
                return;
            const goesOn = !(0,failures/* isUntidy */.sA)(applied.failure) && (await this.giveUpCleanUps(applied));
            if (!goesOn || signal.aborted)
                throw applied.failure;
        }
    }
    /** A clean-up script that cannot cope with a half-made resource must not keep the environment alive. */
    async giveUpCleanUps({ provisionerFailures, failedAtOnce = [] }) {
        const failures = [...provisionerFailures, ...failedAtOnce.map((address) => ({ address, lastLines: [] }))];
        const halfMade = failures.filter(({ address }) => this.untainted.has(address));
        for (const { address, lastLines } of halfMade) {
            await this.open.engine.taint(address);
            this.untainted.delete(address);
            const warning = `A destroy-time provisioner of the half-made ${address} in ${(0,model_unit/* inWords */.r)(this.job.unit.name)} failed, so it is destroyed without it. What that cleans up may stay behind.`;
            this.run.log.warn([warning, ...lastLines].join('\n'));
        }
        return halfMade.length > 0;
    }
    async plan(signal) {
        const { run, job, open } = this;
        const plan = (skipRefresh) => (0,locks/* pastStaleLock */.bZ)(run, job, (lockTimeout) => open.engine.plan({ signal, destroy: true, skipRefresh, lockTimeout }));
        // A refresh reads upstream states and data sources, which may be gone. The state still has what they gave.
        const planned = await plan(this.known.blind).catch(async (error) => {
            const isRefresh = error instanceof model_failure/* Failure */.HR &&
                error.reason === 'destroy-failed' &&
                !(0,failures/* isUntidy */.sA)(error) &&
                !error.message.includes('prevent_destroy');
            if (!isRefresh || this.known.blind)
                throw error;
            run.log.info('Planning again without a refresh, from what the last apply read.');
            return plan(true).catch((0,model_failure/* orElse */.NW)((second) => Promise.reject(second.reason === 'destroy-failed' ? error : second)));
        });
        const reading = await planned.reading;
        job.result.plan ??= reading.plan;
        if (planned.request.skipRefresh)
            return planned;
        const readers = (0,readings/* guardReaders */.q)(run, job, reading.facts?.readings ?? []);
        if (!(await haveStrayed(run, open, this.known.recorded, readers)))
            return planned;
        const blind = await plan(true);
        job.result.plan = (await blind.reading).plan;
        return blind;
    }
    async taintAgain(remaining, failure) {
        const again = remaining
            .filter(({ address, tainted, deposed }) => this.untainted.has(address) && !tainted && !deposed)
            .map(({ address }) => address);
        this.job.result.tainted = (0,provisioners/* taintedIn */.Fk)(remaining);
        // The state is locked, so this is left to the next run, which the record tells.
        if ((0,locks/* isStillLocked */.bI)(failure))
            return;
        for (const address of again) {
            await this.open.engine.taint(address);
            this.job.result.tainted.push(address);
        }
        if (this.untainted.size + this.known.recorded.untainted.length === 0)
            return;
        this.untainted.clear();
        await this.noteUntainted();
    }
    async noteUntainted() {
        await this.job.claim?.updateUnit(this.known.recorded.state, (unit) => (unit.untainted = [...this.untainted]));
    }
}

// EXTERNAL MODULE: ./src/backends/settings.ts
var settings = __webpack_require__(4644);
;// CONCATENATED MODULE: ./src/teardown/pins.ts



/** Has each reader read at destroy what it read at the apply. `base` is the unit's, as it is reached now. */
function pinnedReaders(recorded, base) {
    const { mode, exclude, read } = recorded.readers;
    const copies = new Map(Object.entries(recorded.readers.copies));
    if (base.type === 'local') {
        for (const copy of [...copies.values()].filter(({ type }) => type === 'local')) {
            const now = moved(copy, (0,backends/* backendOf */.EC)(base).store(recorded.base), (0,backends/* backendOf */.EC)(base).store(base));
            copies.set((0,backends/* locationOf */.hD)(now), now);
        }
    }
    const pinned = read.flatMap(({ address, source }) => (source === 'copy' ? address : []));
    return { mode, exclude, copies, pinned };
}
/** Local states move with their checkout, and a reader's relative path follows them. */
function moved(address, from, to) {
    const along = (name) => external_node_path_.posix.join(to, external_node_path_.posix.relative(from, (0,settings/* text */.Qq)(address, name)));
    return { ...address, settings: { path: along('path'), workspace_dir: along('workspace_dir') } };
}

;// CONCATENATED MODULE: ./src/teardown/destroy-unit.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});
























/**
 * Destroys a unit's resources, and removes its state once that is empty. `existing`: the base states of which the
 * environment still has copies. A failure of `after-destroy` is returned, since the unit is gone all the same.
 */
async function destroyUnit(run, doomed, result, existing) {
    const { claim, recorded, target } = doomed;
    const tool = await recordedTool(run, doomed);
    result.tool = { name: tool.name, version: tool.version };
    let opener = { tool, env: claim.store.access.env };
    let stored = claim.store.state(target, opener, 'destroy-failed');
    // An encrypted state opens only with its module.
    const state = await stored.pull().catch((0,model_failure/* orElse */.NW)(() => 'closed'));
    const lost = state === 'closed'
        ? undefined
        : (0,provisioners/* warningOfLost */.M$)(recorded.directory, recorded.creating, state?.instances ?? []);
    if (lost)
        run.log.warn(lost);
    let hookFailure;
    if (state === 'closed' || !(0,settle/* isBlank */.z)(state)) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { unit, hooks } = await load(run, doomed, tool);
            const policy = { ...pinnedReaders(recorded, doomed.base), existing };
            const job = { unit, target, policy, claim, result };
            const open = __addDisposableResource(env_1, await (0,initialise/* initialise */.Y)(run, job, 'destroy'), true);
            await (0,step_hooks/* runHook */.D)(run, 'before-destroy', open, hooks['before-destroy']);
            // On some backends, reading a copy that is gone would create it again.
            const blind = [...policy.copies].some(([location, { type }]) => !existing.has(location) && !(0,readers/* isSafeToGuess */.VD)(type));
            await new Destruction(run, job, open, { recorded, blind }).carryOut();
            const afterwards = async () => {
                await open.terragrunt?.conclude();
                await (0,step_hooks/* runHook */.D)(run, 'after-destroy', open, hooks['after-destroy']);
            };
            hookFailure = await afterwards().then(() => undefined, (0,model_failure/* orElse */.NW)((failure) => failure));
            opener = open.unit;
            if (open.unit.module.encryption !== undefined)
                stored = claim.store.state(target, opener, 'destroy-failed');
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = __disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    const lockable = { target, unit: opener, claim };
    // Terraform locks a state before there is one, so a lock may be all that a killed step left.
    if (!state && claim.mayBeLocked) {
        const file = (0,external_node_path_.join)(run.journal.scratch('state'), 'empty.tfstate');
        (0,external_node_fs_.writeFileSync)(file, (0,shelf/* stateFile */.Ed)(''));
        // What kept the apply from creating a state must not also keep the record alive.
        await (0,locks/* pastStaleLock */.bZ)(run, lockable, () => stored.push(file)).catch((0,model_failure/* orElse */.NW)((failure) => (failure.reason === 'state-locked' ? Promise.reject(failure) : undefined)));
    }
    await (0,locks/* pastStaleLock */.bZ)(run, lockable, () => stored.remove());
    result.status =
        recorded.applied || !(0,settle/* isBlank */.z)(state === 'closed' ? undefined : state) ? 'destroyed' : 'absent';
    return hookFailure;
}
/** The version that applied it. If that cannot be had, another is better than an environment that stays. */
async function recordedTool(run, { claim: { store }, recorded }) {
    const { dir } = store.access;
    return (0,tool_for/* toolFor */.S)(run, dir, () => (0,units_site/* readFolder */.j1)(run, dir), recorded.tool).catch(async (error) => {
        const other = await store.access.tool().catch(() => undefined);
        if (!(error instanceof model_failure/* Failure */.HR) || other?.name !== recorded.tool.name)
            throw error;
        run.log.warn(`${(0,model_unit/* asSubject */.B)(recorded.directory)} was applied with version ${recorded.tool.version}, which could not be installed, so ${other.version} destroys it. ${error.message}`);
        return other;
    });
}
async function load(run, { claim, recorded, base }, tool) {
    const { options, context } = run;
    const folder = {
        ...(0,folders/* folderAt */.w3)(context, (0,external_node_path_.resolve)(context.workspace, recorded.directory)),
        name: recorded.directory,
    };
    if (recorded.snapshot && options.snapshot) {
        const [name, what] = [
            (0,ledger_record/* snapshotName */.aN)(claim.record, recorded.state),
            `The snapshot of ${(0,model_unit/* inWords */.r)(recorded.directory)} in ${claim.store.name}`,
        ];
        const text = (await claim.store.snapshots.read(name))?.text;
        if (text === undefined)
            throw (0,seal/* damaged */.qM)(what);
        const snapshot = (0,ledger_snapshot/* unpack */.l)(await (0,seal/* unseal */.Du)(text, name, options.snapshotKey, what), what);
        return {
            unit: await (0,unit/* restoreUnit */.X)(run, snapshot, { folder, id: claim.record.id, base, tool }),
            hooks: { ...snapshot.hooks, ...options.hooks },
        };
    }
    const own = { ...run, options: { ...options, tool: tool.name } };
    if ((0,config/* isTerragrunt */.L1)(folder.dir)) {
        const site = { ...(await (0,terragrunt_site/* readTerragruntAddress */.nO)(own, folder)), base, tool: () => Promise.resolve(tool) };
        return {
            unit: (0,given/* givenAgain */.Q)(await (0,terragrunt_site/* loadTerragruntUnit */.bg)(own, site, claim.record.id), recorded.given),
            hooks: options.hooks,
        };
    }
    const module = (0,external_node_fs_.existsSync)(folder.dir) ? await (0,units_site/* readFolder */.j1)(own, folder.dir) : undefined;
    if (!module?.files.length) {
        throw new model_failure/* Failure */.HR('destroy-failed', `${(0,model_unit/* asSubject */.B)(recorded.directory)} has no snapshot and is not in this checkout. Destroy it from a checkout of the commit that applied it${claim.record.commit ? `, ${claim.record.commit}` : ''}.`);
    }
    const site = {
        ...folder,
        module,
        base,
        namesState: true,
        env: (0,environment/* terraformEnvironment */.M)(run.env, folder.dir),
        tool: () => Promise.resolve(tool),
    };
    return {
        unit: (0,given/* givenAgain */.Q)(await (0,unit/* loadUnit */.L)(own, site, claim.record.id), recorded.given),
        hooks: options.hooks,
    };
}

// EXTERNAL MODULE: ./src/teardown/holdings.ts
var holdings = __webpack_require__(8634);
;// CONCATENATED MODULE: ./src/teardown/demolish.ts



















/** Destroys units of one environment, downstreams first, and removes their states, snapshots and records. */
async function demolish(run, orders, conditions) {
    for (const order of orders)
        for (const unit of order.record.units.filter((found) => order.takes(found)))
            (0,holdings/* verified */.zr)(order, unit);
    run.signal.throwIfAborted();
    const demolition = { units: [], spared: [] };
    const claims = new Map();
    const destroyed = new Set();
    const doomed = [];
    try {
        const key = ({ store, record }) => `${store.name} ${(0,ledger_record/* recordName */.xD)(record)}`;
        for (const order of orders.toSorted((a, b) => (key(a) < key(b) ? -1 : 1))) {
            const claim = await claimFor(run, order, conditions, () => demolition.spared.push(order));
            if (!claim)
                continue;
            claims.set(claim, order);
            const taken = claim.record.units.filter((unit) => order.takes(unit));
            for (const unit of taken)
                await (0,pending/* settlePending */.pS)(claim, (0,holdings/* verified */.zr)(claim, unit).target);
            for (const recorded of claim.record.units
                .filter(({ state }) => taken.some((unit) => unit.state === state))
                .sort((a, b) => a.order - b.order)) {
                doomed.push({ claim, recorded, ...(0,holdings/* verified */.zr)(claim, recorded) });
            }
        }
        demolition.units = await destroyAll((0,step_run/* sharingProviders */.dP)(run, doomed.length), doomed, conditions, destroyed);
    }
    finally {
        for (const claim of claims.keys()) {
            const own = doomed.filter((unit) => unit.claim === claim).map(({ recorded }) => recorded);
            await demolish_close(claim, own, destroyed, demolition.units).catch((error) => (demolition.failure ??= (0,model_failure/* asFailure */.h_)(error, 'ledger-failed')));
        }
    }
    return demolition;
}
function claimFor(run, order, conditions, spare) {
    return claim/* Claim */.JF.take(conditions.claimant ?? run, order.store, order.record, (0,holders/* holderFor */.Ct)('destroy', run.context, run.journal.dir), async (current) => {
        const record = current ?? (order.unrecorded ? order.record : undefined);
        if (!record)
            return undefined;
        if (!(await conditions.stillWanted(record, order.store)))
            return void spare();
        return record.units.every((unit) => order.takes(unit))
            ? { ...record, status: 'destroying', updated: new Date().toISOString() }
            : record;
    });
}
function graphOf(doomed) {
    const read = new Map(doomed.map((unit) => [unit, pinnedReaders(unit.recorded, unit.base).copies]));
    const needs = (unit, other) => read.get(unit)?.has((0,backends/* locationOf */.hD)(other.base)) === true ||
        (other.claim.record.component === unit.claim.record.component &&
            unit.recorded.after.includes(other.recorded.directory));
    return new Map(doomed.map((unit) => [unit, doomed.filter((other) => other !== unit && needs(unit, other))]));
}
async function destroyAll(run, doomed, { holdings }, destroyed) {
    const graph = graphOf(doomed);
    const existing = new Set(holdings.flatMap(({ store, record }) => record.units.map((unit) => (0,backends/* locationOf */.hD)(store.reach(unit.base)))));
    const options = { most: run.options.maxParallel, log: run.log };
    const gone = new Set();
    await learnSecrets(run, [...new Set([...graph.values()].flat())]);
    const results = await (0,schedule/* schedule */._)((0,stack_graph/* reversed */.T)(graph), options, async (unit, downstreams, log) => {
        const { claim, recorded, target } = unit;
        const result = {
            ...(0,model_result/* unitResult */.i)(recorded.directory, 'skipped'),
            component: claim.record.component,
            stateLocation: target.location,
            dependsOn: graph.get(unit)?.map((upstream) => upstream.recorded.directory) ?? [],
        };
        // One whose after-destroy hook failed is gone all the same, and needs nothing.
        const left = downstreams.find((downstream) => !gone.has(downstream));
        if (left)
            return {
                ...result,
                note: `It is kept, since ${(0,model_unit/* inWords */.r)(left.directory)} needs it and is not destroyed.`,
            };
        try {
            run.signal.throwIfAborted();
            const hookFailure = await destroyUnit({ ...run, log }, unit, result, existing);
            await claim.store.snapshots.remove((0,ledger_record/* snapshotName */.aN)(claim.record, recorded.state));
            destroyed.add(recorded);
            gone.add(result);
            const folder = (0,folders/* folderAt */.w3)(run.context, (0,external_node_path_.resolve)(run.context.workspace, recorded.directory));
            await (0,terminal_hold/* endTerminalHold */.P)(run, folder, claim.record.id);
            if (hookFailure)
                throw hookFailure;
        }
        catch (error) {
            Object.assign(result, { status: 'failed', failure: (0,model_failure/* asFailure */.h_)(error, 'destroy-failed') });
        }
        return result;
    });
    return results.reverse();
}
/** A reader drops the mark of a sensitive output, so a downstream's plan shows it before its own unit's turn comes. */
async function learnSecrets(run, upstreams) {
    await (0,sites/* forEach */.jJ)(run, upstreams, async (_run, { claim: { store }, target }) => {
        const pull = async () => store.state(target, await store.opener(), 'destroy-failed').pull();
        // What is wrong with the state is reported in its turn.
        await pull().catch((0,model_failure/* orElse */.NW)(() => undefined));
    });
}
/** The record goes last, so that whatever a crash leaves can still be found. */
async function demolish_close(claim, taken, destroyed, results) {
    const gone = new Set(taken.flatMap((unit) => (destroyed.has(unit) ? unit.state : [])));
    const isLeft = ({ state }) => !gone.has(state);
    const isDone = ({ units, status }) => status === 'destroying' && !units.some(isLeft);
    if (isDone(claim.record) && (await claim.remove(isDone)))
        return;
    const failed = taken.some(isLeft);
    await claim.release(failed && results.some(locks/* mayHaveLeftLock */.Wp) ? 'badly' : 'well', (record) => {
        // An apply that has begun meanwhile needs its units where they are.
        if (record.status === 'applying' && record.updated !== claim.record.updated)
            return;
        record.units = record.units.filter(isLeft);
        if (failed || record.status === 'destroying')
            record.status = 'failed';
    });
}


/***/ }),

/***/ 8634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fr: () => (/* binding */ survey),
/* harmony export */   Ix: () => (/* binding */ leftElsewhere),
/* harmony export */   Q8: () => (/* binding */ removeEmptyEntries),
/* harmony export */   zr: () => (/* binding */ verified)
/* harmony export */ });
/* harmony import */ var _isolation_environment_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1959);
/* harmony import */ var _isolation_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4111);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2891);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4167);
/* harmony import */ var _deploy_recording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7921);





/** Lists the sites' stores, and those that this repository's records there name. */
async function survey(run, sites, which) {
    const found = { holdings: [], unreadable: [], empty: [], unreached: new Map() };
    const listings = new Map();
    const list = async (store) => {
        const { records, unreadable, empty } = await store.ledger.list(which);
        found.holdings.push(...records.map((record) => ({ store, record })));
        found.unreadable.push(...unreadable);
        found.empty.push(...empty.map((name) => ({ store, name })));
    };
    const listOnce = async (store) => {
        if (!listings.has(store))
            listings.set(store, list(store));
        await listings.get(store);
    };
    for (const site of sites)
        await listOnce(run.stores.of(site));
    // This also visits the holdings that it adds.
    for (const { store, record } of found.holdings) {
        for (const address of record.repository === run.context.repository ? record.otherStores : []) {
            try {
                await listOnce(run.stores.beside(store, address));
            }
            catch (error) {
                if (!(error instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR))
                    throw error;
                const problem = `${record.id} also has units in another store than ${store.name}, which cannot be reached from these folders. ${error.message}`;
                run.log.warn(problem);
                found.unreached.set(record, problem);
            }
        }
    }
    return found;
}
/** A destroy that could not look everywhere must not pass for a whole one. */
function leftElsewhere({ unreached }, holdings) {
    const [problem] = holdings.flatMap(({ record }) => unreached.get(record) ?? []);
    if (problem === undefined)
        return undefined;
    return new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('ledger-failed', `${problem}\nThose units are left, with their own record. Destroy or sweep from one of their folders.`);
}
/** They hold nothing, so trouble with one is no reason to fail. */
async function removeEmptyEntries({ log }, entries) {
    for (const { store, name } of entries)
        await store.ledger.remove(name, () => false).catch((0,_model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .orElse */ .NW)(({ message }) => log.warn(message)));
}
/** Whoever can deploy a preview can write a record, so the state to destroy is worked out afresh. */
function verified({ store, record }, unit) {
    const refuse = (why) => new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('not-isolated', `The record of ${record.id} in ${store.name} ${why}. Someone has edited it, and nothing was destroyed.`);
    if (!(0,_isolation_environment_id_js__WEBPACK_IMPORTED_MODULE_0__/* .isEnvironmentId */ .p)(record.id))
        throw refuse('has an ID that Mayfly does not give');
    const base = store.reach(unit.base);
    const target = (0,_isolation_target_js__WEBPACK_IMPORTED_MODULE_1__/* .isolatedTarget */ .Bv)(base, { id: record.id, prefix: store.prefix }, unit);
    if (unit.base.type !== base.type || (0,_deploy_recording_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(target) !== unit.state) {
        throw refuse(`names the state ${unit.state} for ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_4__/* .inWords */ .r)(unit.directory)}, whose isolated state is ${(0,_deploy_recording_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(target)}`);
    }
    return { base, target };
}


/***/ }),

/***/ 4439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ selectedWorkspace),
/* harmony export */   Ep: () => (/* binding */ usualDataDir),
/* harmony export */   Iu: () => (/* binding */ selectWorkspace),
/* harmony export */   T2: () => (/* binding */ configuredAddress),
/* harmony export */   Y9: () => (/* binding */ backendBlock),
/* harmony export */   bX: () => (/* binding */ backendConfig),
/* harmony export */   vu: () => (/* binding */ BACKEND_FILES)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6305);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7979);
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8515);





function backendBlock(type, settings) {
    return type === 'cloud' ? { cloud: settings } : { backend: { [type]: settings } };
}
function backendConfig({ type, settings }, secretSettings, { tool, journal }) {
    // Terraform takes a backend's strings as they are; OpenTofu evaluates them from 1.8 on.
    const given = (0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .forTerraform */ .iq)(settings);
    const spelled = (tool.name === 'opentofu' && (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .d)(tool, '1.8') ? escaped(given) : given);
    const block = backendBlock(type, (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .omit */ .cJ)(spelled, secretSettings));
    const secrets = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .pick */ .Up)(spelled, secretSettings);
    // The cloud block takes no file. Its token goes by the environment.
    if (Object.keys(secrets).length === 0 || type === 'cloud')
        return { block, initArgs: [] };
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(journal.scratch('backend'), 'backend.json');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, JSON.stringify(secrets), { mode: 0o600 });
    return { block, initArgs: [`-backend-config=${file}`] };
}
function escaped(value) {
    if (typeof value === 'string')
        return value.replace(/([$%])\{/g, '$1$1{');
    if (Array.isArray(value))
        return value.map(escaped);
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value)
        ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, escaped(item)]))
        : value;
}
/**
 * Selects a workspace as `terraform workspace select` does, in the data folder. That command cannot select a
 * missing workspace before 1.4, and TF_WORKSPACE would reach a provisioner's own Terraform.
 */
function selectWorkspace(dataDir, workspace) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dataDir, 'environment');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(dataDir, { recursive: true });
    if (workspace === _model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_WORKSPACE */ .eo)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    else
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, workspace);
}
function selectedWorkspace(dataDir) {
    return read(dataDir, 'environment').trim() || _model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_WORKSPACE */ .eo;
}
function read(dataDir, name) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dataDir, name), 'utf8');
    }
    catch {
        return '';
    }
}
/** The backend and workspace that a data folder is set up for. Settings that were left out are absent. */
function configuredAddress(dataDir) {
    const { backend } = JSON.parse(read(dataDir, 'terraform.tfstate') || '{}');
    if (!backend)
        return undefined;
    const settings = Object.fromEntries(Object.entries(backend.config).filter(([, value]) => value !== null));
    return { type: backend.type, settings, workspace: selectedWorkspace(dataDir) };
}
/** What a data folder remembers of its backend: the settings, and the selected workspace. */
const BACKEND_FILES = ['terraform.tfstate', 'environment'];
/** The data folder of the user's own terraform, relative to the module unless TF_DATA_DIR says otherwise. */
function usualDataDir(env) {
    return env.TF_DATA_DIR || '.terraform';
}


/***/ }),

/***/ 2972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ lockIn),
/* harmony export */   IK: () => (/* binding */ fromText),
/* harmony export */   Rf: () => (/* binding */ fromJson),
/* harmony export */   S: () => (/* binding */ isLockError),
/* harmony export */   e1: () => (/* binding */ asText)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

function fromJson(found, dir) {
    return {
        severity: found.severity === 'error' ? 'error' : 'warning',
        summary: found.summary,
        detail: found.detail?.trim() || undefined,
        address: found.address,
        file: found.range && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(dir, found.range.filename),
        line: found.range?.start.line,
    };
}
/** As Terraform would have printed it without `-json`. */
function asText({ severity, summary, detail, address, range, snippet }) {
    const place = [
        address && `  with ${address},`,
        range &&
            `  on ${range.filename} line ${range.start.line}${snippet?.context ? `, in ${snippet.context}` : ''}:`,
        snippet?.code
            .split('\n')
            .map((line, index) => `${String(snippet.start_line + index).padStart(4)}: ${line}`)
            .join('\n'),
        ...(snippet?.values ?? []).map(({ traversal, statement }) => `    ${traversal} ${statement}`),
    ];
    const heading = `${severity === 'error' ? 'Error' : 'Warning'}: ${summary}`;
    return [heading, place.filter(Boolean).join('\n'), detail?.trim()].filter(Boolean).join('\n\n');
}
const HEADING = /^(Error|Warning): (.*)$/m;
/** What follows the last warning on stdout. */
const TRAILER = /^(─{20}|-{40}|(Terraform|OpenTofu) has been successfully|Success!)/m;
/** The diagnostics in Terraform's plain text. They place annotations and add hints; nothing rests on them. */
function fromText(text, dir) {
    const parts = text.replaceAll('\r\n', '\n').split(HEADING).slice(1);
    const found = [];
    for (let index = 0; index < parts.length; index += 3) {
        const [kind, summary = '', rest = ''] = parts.slice(index, index + 3);
        const [body = ''] = rest.split(TRAILER);
        const place = /^ {2}on (.+?) line (\d+)(?:,.*|):$/m.exec(body);
        const address = /^ {2}with (.+),$/m.exec(body)?.[1];
        const detail = (place ?? address) ? body.replace(/^\n+(?: {2}.*\n|\d+: .*\n| \d+: .*\n)+/, '') : body;
        found.push({
            severity: kind === 'Error' ? 'error' : 'warning',
            summary,
            detail: detail.trim() || undefined,
            address,
            file: place?.[1] === undefined || place[1].startsWith('<') ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(dir, place[1]),
            line: place ? Number(place[2]) : undefined,
        });
    }
    return found;
}
function isLockError(text) {
    return /Error (acquiring the|locking) state|failed to lock .*state|Lock Info:/i.test(text);
}
/** Who holds the lock that an error is about. */
function lockIn(text) {
    const block = text.slice(Math.max(text.lastIndexOf('Lock Info:'), 0));
    const field = (name) => new RegExp(`^\\s*${name}:[ \\t]*(.*)$`, 'm').exec(block)?.[1]?.trim() ?? '';
    if (!text.includes('Lock Info:') || !field('ID'))
        return undefined;
    // HCP Terraform does not say who has a lock, so there Terraform prints the details of its own request.
    if (/\(lock\s+ID:\s+"[\w-]+\/[\w-]+"\)/.test(text))
        return undefined;
    const time = /^(\S+) (\d\d:\d\d:\d\d)(\.\d{1,3})?\d* ([+-]\d\d)(\d\d)/.exec(field('Created'));
    const created = time ? new Date(`${time[1]}T${time[2]}${time[3] ?? ''}${time[4]}:${time[5]}`) : undefined;
    return {
        id: field('ID'),
        who: field('Who'),
        operation: field('Operation').replace(/^OperationType/, ''),
        created,
    };
}


/***/ }),

/***/ 1177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ withToolOnPath),
/* harmony export */   M: () => (/* binding */ terraformEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** We pass on what these ask for ourselves, once it is checked. The rest are our own inputs and secrets. */
const WITHHELD = /^(TF_CLI_ARGS(_.*)?|TF_WORKSPACE|TF_DATA_DIR|INPUT_.*|STATE_.*JOURNAL|MAYFLY_(SNAPSHOT_KEY|GITHUB_TOKEN|VARIABLES|BACKEND_CONFIG|REDACT))$/i;
/** Terraform also runs in scratch folders, where a relative path would lead nowhere. */
const PATHS = [
    'TF_CLI_CONFIG_FILE',
    'TF_PLUGIN_CACHE_DIR',
    'AWS_CONFIG_FILE',
    'AWS_SHARED_CREDENTIALS_FILE',
    'AWS_WEB_IDENTITY_TOKEN_FILE',
    'AWS_CA_BUNDLE',
    'GOOGLE_APPLICATION_CREDENTIALS',
    'GOOGLE_CREDENTIALS',
    'GOOGLE_BACKEND_CREDENTIALS',
    'ARM_CLIENT_CERTIFICATE_PATH',
    'ARM_OIDC_TOKEN_FILE_PATH',
    'ARM_CLIENT_ID_FILE_PATH',
    'ARM_CLIENT_SECRET_FILE_PATH',
    'CONSUL_CACERT',
    'CONSUL_CLIENT_CERT',
    'CONSUL_CLIENT_KEY',
    'CONSUL_HTTP_TOKEN_FILE',
    'PGSSLROOTCERT',
    'PGSSLCERT',
    'PGSSLKEY',
    'KUBE_CONFIG_PATH',
    'SSL_CERT_FILE',
];
/** The environment that every Terraform process of the unit in `dir` starts from. */
function terraformEnvironment(env, dir) {
    const result = Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
    for (const name of PATHS) {
        const value = result[name];
        if (value && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(value) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, value)))
            result[name] = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, value);
    }
    return { ...result, TF_IN_AUTOMATION: '1', TF_INPUT: '0', CHECKPOINT_DISABLE: '1' };
}
/** So that a provisioner or hook that calls `terraform` gets the same binary. */
function withToolOnPath(env, tool) {
    const name = Object.keys(env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
    const folders = (env[name] ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(Boolean);
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(tool.path);
    return folders.includes(folder) ? env : { ...env, [name]: [folder, ...folders].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) };
}


/***/ }),

/***/ 9459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ rescueErroredState),
/* harmony export */   M: () => (/* binding */ erroredStateIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2891);




const NAME = 'errored.tfstate';
const PAUSES = [0, 2000, 5000];
/** File times are coarser than the clock. */
const SLACK = 50;
/** An older one is the user's own. */
function erroredStateIn(dir, since) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, NAME);
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < since.getTime() - SLACK
        ? undefined
        : file;
}
/**
 * When Terraform cannot save a state it writes it into its folder, where it would go with the runner. It is
 * moved out in any case, since nothing in it tells a later run which environment it belongs to.
 */
async function rescueErroredState(dir, since, rescuer) {
    const written = erroredStateIn(dir, since);
    if (!written)
        return undefined;
    const folder = rescuer.keep();
    const kept = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, NAME);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(written, kept);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(written);
    let trouble;
    for (const pause of PAUSES) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(pause);
        try {
            await rescuer.push(kept);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true });
            return {
                pushed: true,
                message: `Mayfly has pushed ${NAME} to ${rescuer.location}, so nothing is lost.`,
            };
        }
        catch (error) {
            trouble = error;
        }
    }
    return {
        pushed: false,
        message: `The state could not be saved, and is kept at ${kept}. It is the only trace of what was just created: ` +
            `push it to ${rescuer.location} with "terraform state push". ${(0,_model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(trouble)}`,
    };
}


/***/ }),

/***/ 1629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   iW: () => (/* binding */ during),
/* harmony export */   iq: () => (/* binding */ ProcessFailure),
/* harmony export */   sA: () => (/* binding */ isUntidy)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2891);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2972);


/** A Terraform process that did not succeed. */
class ProcessFailure extends _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    lock;
    /** It has not saved its state or not released its lock, so this step must not try again. */
    untidy = false;
}
function isUntidy(error) {
    return error instanceof ProcessFailure && error.untidy;
}
const UNLOCK_FAILED = /Error releasing the state lock/;
function failureOf(exit, { reason, what, text, diagnostics = [], hadLock = false }) {
    const said = text.trim() ? `\n\n${text.trim()}` : '';
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    const lock = (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .lockIn */ .$7)(text);
    const killed = exit.killed
        ? ' It was killed, so it may have left a lock, and resources that it had not saved.'
        : '';
    const keptLock = UNLOCK_FAILED.test(text);
    let failure;
    if (exit.stopped) {
        failure = new ProcessFailure(exit.stopped.reason, `${what}. ${exit.stopped.message}${killed}${said}`);
    }
    else if ((0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockError */ .S)(text) && !hadLock && !keptLock) {
        failure = new ProcessFailure('state-locked', `${what}: ${describeLock(lock)}${said}`);
        failure.lock = lock;
    }
    else {
        failure = new ProcessFailure(reason, `${what}${said ? ':' : ` (exit code ${exit.code}).`}${killed}${said}`, errors);
    }
    failure.untidy = exit.killed || keptLock;
    return failure;
}
function describeLock(lock) {
    if (!lock)
        return 'its state could not be locked.';
    const since = lock.created ? ` since ${lock.created.toISOString()}` : '';
    return (`its state is locked by ${lock.who || 'someone unknown'}${since} (lock ${lock.id}). Wait for that run, or raise lock-timeout. ` +
        `If you are sure that it has ended, run Mayfly's init command with the same inputs, and then "force-unlock ${lock.id}" in that folder.`);
}
/** For `catch`. The engine's work on a state counts as part of an apply, unless its caller knows better. */
function during(reason) {
    return (error) => {
        if (!(error instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR) || error.reason !== 'apply-failed')
            throw error;
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(reason, error.message, error.diagnostics);
    };
}


/***/ }),

/***/ 1552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ fingerprintOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7979);


/**
 * Names a set of changes to one state. It is published, and a weak secret could be guessed from a hash, so
 * secrets are left out of it: it covers that one changes, and not what it changes to.
 */
function fingerprintOf(json, location, secrets) {
    const describe = ({ actions, before, after, ...change }) => secrets.redact((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)({
        actions,
        before: without(before, change.before_sensitive),
        after: without(after, change.after_sensitive),
        unknown: change.after_unknown,
        importing: change.importing,
    }));
    const resources = (json.resource_changes ?? [])
        .filter(({ mode, change, previous_address }) => mode === 'managed' && (change.actions[0] !== 'no-op' || change.importing || previous_address))
        .map(({ address, deposed, previous_address, change }) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)([address, deposed, previous_address]) + describe(change));
    const outputs = Object.entries(json.output_changes ?? {})
        .filter(([, { actions }]) => actions[0] !== 'no-op')
        .map(([name, change]) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)(name) + describe(change));
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(location);
    for (const part of [...resources, ...outputs].sort())
        hash.update(`\n${part}`);
    return hash.digest('hex');
}
function without(value, marks) {
    if (marks === true)
        return '(sensitive)';
    if (typeof value !== 'object' || value === null || typeof marks !== 'object' || marks === null)
        return value ?? null;
    const inner = marks;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, without(item, inner[key])]));
}


/***/ }),

/***/ 7056:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ initModule)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(370);
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8515);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4167);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2972);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1629);







/** Terraform's provider cache is not safe for two inits at once. */
const cacheUsers = (0,p_limit__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(1);
/**
 * Installs a unit's modules and providers. It leaves the backend as the data folder has it, and so also
 * installs the providers that only the selected workspace's state still needs.
 */
async function initModule(terraform, unit, options) {
    const { signal, origins, providerCache, varFile, backendArgs = ['-backend=false'] } = options;
    const { tool } = terraform;
    // These versions allow variables in a module's source, or in the encryption block.
    const variables = varFile && (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtLeast */ .d)(tool, tool.name === 'opentofu' ? '1.8' : '1.15') ? [`-var-file=${varFile}`] : [];
    const { log } = terraform.runtime;
    const init = async (env) => {
        const exit = await terraform.run(['init', '-no-color', '-input=false', ...backendArgs, ...variables, ...unit.initArgs], {
            signal,
            env,
            onLine: (line, stream) => stream === 'stdout' && log.info(line),
        });
        // In one piece, since a secret may be wrapped over two lines of it.
        if (exit.stderr.trim())
            log.info(exit.stderr.trimEnd());
        return exit;
    };
    const own = terraform.env.TF_PLUGIN_CACHE_DIR;
    // Terraform trusts the cache only for what a lock file vouches for. With no lock file there is nothing to break.
    const unlocked = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(terraform.dir, '.terraform.lock.hcl'))
        ? {}
        : { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true' };
    const cache = own ? {} : { TF_PLUGIN_CACHE_DIR: providerCache, ...unlocked };
    let exit = await ((own ?? providerCache) ? cacheUsers(() => init(cache)) : init({}));
    // It tried to replace a cached provider that another unit is running.
    if (exit.code !== 0 && exit.stderr.includes('text file busy'))
        exit = await init({ TF_PLUGIN_CACHE_DIR: undefined });
    if (exit.code === 0 && !exit.stopped)
        return;
    throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .failureOf */ .g5)(exit, {
        reason: 'init-failed',
        what: `${terraform.title} could not initialise ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_6__/* .inWords */ .r)(unit.name)}`,
        text: origins.inText(exit.stderr),
        diagnostics: (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .fromText */ .IK)(exit.stderr, terraform.dir).map((found) => origins.of(found)),
    });
}


/***/ }),

/***/ 2895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Origins)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Points messages about the files that we write at what the user wrote. */
class Origins {
    dir;
    checkout;
    files = new Map();
    /** `checkout` gives the user's own path for one in a restored snapshot. */
    constructor(dir, checkout = (file) => file) {
        this.dir = dir;
        this.checkout = checkout;
    }
    add(file, origins) {
        this.files.set(file, origins);
    }
    of(diagnostic) {
        if (!diagnostic.file)
            return diagnostic;
        const origin = this.find(diagnostic.file, diagnostic.line ?? 1);
        const { file, line } = origin ?? diagnostic;
        const summary = origin?.label ? `${diagnostic.summary} (${origin.label})` : diagnostic.summary;
        const detail = diagnostic.detail && this.inRanges(diagnostic.detail);
        return { ...diagnostic, summary, detail, file: file && this.checkout(file), line };
    }
    inText(text) {
        return this.inRanges(text).replace(/^( {2}on )(.+?) line (\d+)(.*):(?:\r?\n *\d+: .*)*/gm, (whole, start, name, line, context) => {
            const place = this.placeOf(name, line);
            // The quoted lines are ours, and say nothing to the user.
            return place ? `${start}${place}${context}` : whole;
        });
    }
    /** For a sensitive value Terraform shows no source, only a range: `file:1,7-25`. */
    inRanges(text) {
        return text.replace(/(?<!\S)(\S+):(\d+),\d+-(?:\d+,)?\d+/g, (whole, name, line) => this.placeOf(name, line) ?? whole);
    }
    placeOf(name, line) {
        const file = [...this.files.keys()].find((ours) => ours === name || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(this.dir, ours) === name);
        const origin = file === undefined ? undefined : this.find(file, Number(line));
        if (!origin)
            return undefined;
        return origin.file
            ? `${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(this.dir, origin.file)} line ${origin.line ?? 1}`
            : (origin.label ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(name));
    }
    find(file, line) {
        const origins = this.files.get(file);
        return origins?.findLast(({ from }) => from <= line) ?? origins?.[0];
    }
}


/***/ }),

/***/ 1044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   aC: () => (/* binding */ summarisePlan),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7979);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7978);
/* harmony import */ var _state_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1852);



const CAUSES = {
    replace_because_tainted: 'tainted',
    replace_by_request: 'requested',
    replace_by_triggers: 'triggered',
    replace_because_cannot_update: 'attributes',
};
function summarisePlan(json) {
    const tainted = new Set(factsOf(json).existing.flatMap((found) => (found.tainted ? found.address : [])));
    const resources = (json.resource_changes ?? []).flatMap((planned) => changeOf(planned, tainted) ?? []);
    const changedOutputs = Object.entries(json.output_changes ?? {})
        .filter(([, { actions }]) => actions[0] !== 'no-op')
        .map(([name]) => name);
    const drifted = (json.resource_drift ?? []).filter(({ mode, change }) => mode === 'managed' && change.actions[0] !== 'no-op');
    const counts = { ...countsOf(resources), drifted: drifted.length };
    // A deferred read counts nothing, and neither does a refresh-only plan, yet both have to be applied.
    const reads = json.resource_changes?.some(({ change }) => change.actions[0] === 'read') ?? false;
    const changes = resources.length + changedOutputs.length > 0 || reads || json.applyable === true;
    return { changes, counts, resources, changedOutputs };
}
function changeOf(planned, tainted) {
    const { address, change, deposed, action_reason: reason } = planned;
    const movedFrom = planned.previous_address === address ? undefined : planned.previous_address;
    const imported = change.importing ? true : undefined;
    const action = actionOf(change.actions) ?? (imported && 'import') ?? (movedFrom ? 'move' : undefined);
    if (planned.mode !== 'managed' || !action)
        return undefined;
    const forcedBy = change.replace_paths?.map((path) => path.join('.'));
    let cause = CAUSES[reason ?? ''];
    if (action === 'replace' && tainted.has(address))
        cause = 'tainted';
    if (action === 'destroy' && reason?.startsWith('delete_because'))
        cause = 'removed';
    return { address, action, cause, forcedBy, movedFrom, imported, deposed };
}
function actionOf(actions) {
    if (actions.includes('create'))
        return actions.includes('delete') ? 'replace' : 'create';
    if (actions.includes('delete'))
        return 'destroy';
    if (actions.includes('forget'))
        return 'forget';
    return actions.includes('update') ? 'update' : undefined;
}
function countsOf(resources) {
    const counts = { ..._model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_COUNTS */ .l };
    for (const { action, imported, movedFrom } of resources) {
        if (action === 'create' || action === 'replace')
            counts.add++;
        if (action === 'destroy' || action === 'replace')
            counts.destroy++;
        if (action === 'update')
            counts.change++;
        if (action === 'replace')
            counts.replace++;
        if (action === 'forget')
            counts.forget++;
        if (imported)
            counts.import++;
        if (movedFrom)
            counts.move++;
    }
    return counts;
}
function* resourcesOf(module) {
    for (const resource of module?.resources ?? []) {
        // Terraform 0.12 leaves the module and the key out of these addresses.
        const inModule = module?.address && !resource.address.startsWith('module.') ? `${module.address}.` : '';
        const key = resource.index === undefined || resource.address.endsWith(']')
            ? ''
            : `[${JSON.stringify(resource.index)}]`;
        yield { ...resource, address: inModule + resource.address + key };
    }
    for (const child of module?.child_modules ?? [])
        yield* resourcesOf(child);
}
function factsOf(json) {
    const existing = [];
    const readings = new Map();
    for (const { address, mode, type, values, tainted = false, deposed_key } of resourcesOf(json.prior_state?.values?.root_module)) {
        if (mode === 'managed')
            existing.push({ address, tainted, deposed: Boolean(deposed_key) });
        else if ((0,_state_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isReaderType */ .Eo)(type))
            readings.set(address, { address, type, values });
    }
    const addresses = [];
    for (const { address, mode, type, change } of json.resource_changes ?? []) {
        if (mode === 'managed')
            addresses.push(address);
        if (mode === 'managed' || !(0,_state_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isReaderType */ .Eo)(type) || change.actions[0] !== 'read')
            continue;
        const unknown = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(change.after_unknown) ? change.after_unknown : {};
        const isKnown = ['backend', 'config', 'workspace', 'organization'].every((name) => !hasTrue(unknown[name]));
        readings.set(address, {
            address,
            type,
            values: isKnown && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(change.after) ? change.after : undefined,
        });
    }
    return { existing, addresses, readings: [...readings.values()] };
}
function hasTrue(marks) {
    return marks === true || (typeof marks === 'object' && marks !== null && Object.values(marks).some(hasTrue));
}
/** The values that the plan marks as sensitive. A reader's are left to the guard, which knows its credentials. */
function* secretsOf(json) {
    for (const [name, { sensitive }] of Object.entries(json.configuration?.root_module?.variables ?? {})) {
        if (sensitive)
            yield json.variables?.[name]?.value ?? null;
    }
    for (const { sensitive, value = null } of Object.values(json.planned_values?.outputs ?? {}))
        if (sensitive)
            yield value;
    const resources = [...(json.resource_changes ?? []), ...(json.resource_drift ?? [])].filter(({ type }) => !(0,_state_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isReaderType */ .Eo)(type));
    for (const change of [
        ...resources.map((planned) => planned.change),
        ...Object.values(json.output_changes ?? {}),
    ]) {
        yield* marked(change.before, change.before_sensitive);
        yield* marked(change.after, change.after_sensitive);
    }
    for (const { type, values, sensitive_values } of resourcesOf(json.prior_state?.values?.root_module)) {
        if (!(0,_state_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isReaderType */ .Eo)(type))
            yield* marked(values, sensitive_values);
    }
}
function* marked(value, marks) {
    if (value === undefined || value === null)
        return;
    if (marks === true)
        yield value;
    else if (typeof marks === 'object' && marks !== null && typeof value === 'object') {
        for (const [key, inner] of Object.entries(marks))
            yield* marked(value[key], inner);
    }
}


/***/ }),

/***/ 702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Zv: () => (/* binding */ GRACE),
  ql: () => (/* binding */ launch),
  vG: () => (/* binding */ sendSignal)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
;// CONCATENATED MODULE: ./src/terraform/follow.ts


const INTERVAL = 100;
/** Hands over a growing file's lines. The function returned reads the rest and stops. */
function follow(file, onLine) {
    const descriptor = (0,external_node_fs_.openSync)(file, 'r');
    const buffer = Buffer.allocUnsafe(1 << 16);
    const decoder = new external_node_string_decoder_.StringDecoder('utf8');
    let unfinished = '';
    const drain = () => {
        for (let size; (size = (0,external_node_fs_.readSync)(descriptor, buffer)) > 0;) {
            const lines = decoder.write(buffer.subarray(0, size)).split('\n');
            lines[0] = unfinished + (lines[0] ?? '');
            unfinished = lines.pop() ?? '';
            for (const line of lines)
                onLine(line.replace(/\r$/, ''));
        }
    };
    const timer = setInterval(drain, INTERVAL);
    return () => {
        clearInterval(timer);
        drain();
        (0,external_node_fs_.closeSync)(descriptor);
        const last = unfinished + decoder.end();
        if (last)
            onLine(last);
    };
}

;// CONCATENATED MODULE: ./src/terraform/process.ts





/** How long a process gets to save its state after a timeout's interrupt, before its group is killed. */
const GRACE = 120_000;
// Windows has no signals to send: there a child shares our console, and gets its Ctrl-C from it.
const HAS_SIGNALS = process.platform !== 'win32';
function sendSignal(pid, signal) {
    try {
        if (HAS_SIGNALS || signal === 'SIGKILL')
            process.kill(HAS_SIGNALS ? pid : Math.abs(pid), signal);
    }
    catch {
        // It has ended already.
    }
}
/**
 * Runs a program to its end, and interrupts it once if the runtime's signal aborts.
 *
 * It gets a process group of its own, so that a terminal's Ctrl-C does not reach it beside ours: a second
 * signal makes Terraform drop what it has not saved. It writes to files, because with a pipe it would die
 * with us and lose its state.
 */
async function launch(runtime, request) {
    const { signal, journal } = runtime;
    signal.throwIfAborted();
    const dir = journal.scratch('process');
    const files = { stdout: request.stdoutFile ?? (0,external_node_path_.join)(dir, 'stdout'), stderr: (0,external_node_path_.join)(dir, 'stderr') };
    const outputs = [(0,external_node_fs_.openSync)(files.stdout, 'w', 0o600), (0,external_node_fs_.openSync)(files.stderr, 'w', 0o600)];
    const child = (0,external_node_child_process_.spawn)(request.command, request.args, {
        cwd: request.cwd,
        // Go trusts PWD over the real folder, and abspath() must agree with our own paths.
        env: { ...request.env, PWD: request.cwd },
        stdio: ['ignore', ...outputs],
        detached: HAS_SIGNALS,
        windowsHide: true,
    });
    outputs.forEach((output) => (0,external_node_fs_.closeSync)(output));
    const { pid } = child;
    if (pid === undefined) {
        const error = await new Promise((resolve) => child.once('error', resolve));
        throw new failure/* Failure */.HR('install-failed', `Could not start ${request.command}: ${(0,failure/* messageOf */.bD)(error)}`);
    }
    const asGroup = request.asGroup ?? false;
    const entry = journal.started(pid, { asGroup, interruptible: !request.mustFinish });
    let stopped;
    let killer;
    const interrupt = () => {
        stopped = signal.reason;
        entry.signalled();
        sendSignal(asGroup ? -pid : pid, 'SIGINT');
        if (stopped.reason !== 'timed-out')
            return;
        killer = setTimeout(() => sendSignal(-pid, 'SIGKILL'), request.grace ?? GRACE);
    };
    signal.addEventListener('abort', interrupt, { once: true });
    const { onLine } = request;
    const streams = onLine ? ['stdout', 'stderr'] : [];
    const followers = streams.map((stream) => follow(files[stream], (line) => onLine?.(line, stream)));
    const [code, fatal] = await new Promise((resolve) => child.once('exit', (...ending) => resolve(ending)));
    signal.removeEventListener('abort', interrupt);
    clearTimeout(killer);
    // What an interrupted provisioner started must not run on beside the next attempt.
    if (stopped ?? fatal)
        sendSignal(-pid, 'SIGTERM');
    entry.ended();
    followers.forEach((finish) => finish());
    const stdout = request.stdoutFile ? '' : (0,external_node_fs_.readFileSync)(files.stdout, 'utf8');
    const stderr = (0,external_node_fs_.readFileSync)(files.stderr, 'utf8');
    (0,external_node_fs_.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
    // SIGINT is fatal only in the instant before Terraform handles it, when it has done nothing yet.
    return { code: code ?? -1, stdout, stderr, stopped, killed: fatal !== null && fatal !== 'SIGINT' };
}


/***/ }),

/***/ 5954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ evaluate),
/* harmony export */   t: () => (/* binding */ scratchModule)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8515);
/* harmony import */ var _state_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1852);
/* harmony import */ var _terraform_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7360);





/** A private module with no providers, in which a Terraform process is cheap. */
function scratchModule(runtime, tool, env, configuration) {
    const dir = runtime.journal.scratch('module');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'main.tf.json'), JSON.stringify(configuration));
    return new _terraform_js__WEBPACK_IMPORTED_MODULE_3__/* .Terraform */ .v(runtime, tool, dir, env);
}
/** Applies a scratch module that only reads, and gives its outputs. `encrypted`: it reads encrypted states. */
async function evaluate(scratch, reason, task, { encrypted = false } = {}) {
    // Where we can, we keep its own state plain, which saves a process.
    const env = encrypted ? {} : { TF_ENCRYPTION: undefined };
    if (!(0,_model_tool_js__WEBPACK_IMPORTED_MODULE_4__/* .isAtLeast */ .d)(scratch.tool, '0.14'))
        await scratch.must(['init', '-no-color', '-input=false'], reason, task, { env });
    await scratch.must(['apply', '-no-color', '-input=false', '-auto-approve', '-parallelism=20'], reason, task, { env });
    const state = (0,_state_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseState */ .Bu)(encrypted
        ? await scratch.must(['state', 'pull'], reason, task)
        : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.dir, 'terraform.tfstate'), 'utf8'));
    return Object.fromEntries(Object.entries(state?.outputs ?? {}).map(([name, { value }]) => [name, value]));
}


/***/ }),

/***/ 1852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BN: () => (/* binding */ plainStateIn),
/* harmony export */   Bu: () => (/* binding */ parseState),
/* harmony export */   Eo: () => (/* binding */ isReaderType)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7979);


function isReaderType(type) {
    return type === 'terraform_remote_state' || type === 'tfe_outputs';
}
/** What `state pull` would give for a local state, unless that is missing, encrypted or of an older format. */
function plainStateIn(file) {
    try {
        const text = file === undefined ? '' : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8');
        return /^\{\s*"version": 4,/.test(text) && text.trimEnd().endsWith('}') ? text : undefined;
    }
    catch {
        return undefined;
    }
}
/** Reads the output of `state pull`, which is empty where there is no state. */
function parseState(text) {
    if (!text.trim())
        return undefined;
    const file = JSON.parse(withLongNumbersAsText(text));
    const state = {
        lineage: file.lineage ?? '',
        serial: file.serial ?? 0,
        instances: [],
        outputs: {},
        readings: [],
        secrets: [],
    };
    for (const [name, { value, sensitive = false }] of Object.entries(file.outputs ?? {})) {
        state.outputs[name] = { value, sensitive };
        if (sensitive)
            state.secrets.push(value);
    }
    for (const { module, mode, type, name, instances = [] } of file.resources ?? []) {
        const resource = [module, mode === 'data' && 'data', type, name].filter(Boolean).join('.');
        for (const instance of instances) {
            const address = resource + keyOf(instance.index_key);
            if (mode === 'data' && isReaderType(type)) {
                state.readings.push({ address, type, values: untyped(instance.attributes ?? {}) });
                continue;
            }
            state.secrets.push(...sensitiveIn(instance));
            if (mode !== 'managed')
                continue;
            state.instances.push({
                address,
                tainted: instance.status === 'tainted',
                deposed: Boolean(instance.deposed),
            });
        }
    }
    return state;
}
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** JavaScript would round a 64-bit ID, and an output must not name another object than the state does. */
function withLongNumbersAsText(json) {
    if (!/[:,[]\s*-?\d{16}/.test(json))
        return json;
    return json.replace(STRING_OR_NUMBER, (token) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token);
}
function keyOf(key) {
    if (key === undefined)
        return '';
    if (typeof key === 'number')
        return `[${key}]`;
    return `[${JSON.stringify(key).replace(/([$%])\{/g, '$1$1{')}]`;
}
/** An attribute of any type is stored as `{ value, type }`. */
function unwrap(value) {
    const wrapped = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && Object.keys(value).length === 2 && 'value' in value && 'type' in value;
    return wrapped ? value.value : value;
}
function untyped(attributes) {
    return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, unwrap(value) ?? null]));
}
function sensitiveIn({ attributes = {}, sensitive_attributes: paths = [] }) {
    return paths.flatMap((path) => {
        let value = attributes;
        for (const step of path) {
            const key = typeof step.value === 'object' ? step.value.value : step.value;
            value = typeof value === 'object' && value ? unwrap(value[key]) : undefined;
        }
        return value === undefined ? [] : [value];
    });
}


/***/ }),

/***/ 7360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ seconds),
/* harmony export */   v: () => (/* binding */ Terraform)
/* harmony export */ });
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8515);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1177);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1629);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(702);




/** One binary in one folder with one environment. */
class Terraform {
    runtime;
    tool;
    dir;
    env;
    constructor(runtime, tool, dir, env) {
        this.runtime = runtime;
        this.tool = tool;
        this.dir = dir;
        this.env = env;
    }
    get title() {
        return (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .G)(this.tool.name);
    }
    run(args, { signal, env, ...options } = {}) {
        this.runtime.log.debug(`${this.tool.name} ${args.join(' ')} in ${options.cwd ?? this.dir}`);
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .launch */ .ql)({ ...this.runtime, signal: signal ?? this.runtime.signal }, {
            command: this.tool.path,
            args,
            cwd: this.dir,
            env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .withToolOnPath */ .B)({ ...this.env, ...env }, this.tool),
            // Before 1.1 the process that we start only watches the real one, and swallows a SIGINT.
            asGroup: !(0,_model_tool_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .d)(this.tool, '1.1'),
            ...options,
        });
    }
    /** Runs a command that has to succeed, and gives its stdout. `task` follows "could not". */
    async must(args, reason, task, options) {
        const exit = await this.run(args, options);
        if (exit.code === 0)
            return exit.stdout;
        throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .failureOf */ .g5)(exit, {
            reason,
            what: `${this.title} could not ${task}`,
            text: exit.stderr || exit.stdout,
        });
    }
}
function seconds(milliseconds) {
    return `${Math.ceil(milliseconds / 1000)}s`;
}


/***/ }),

/***/ 3249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   EY: () => (/* binding */ withArgumentsOf),
/* harmony export */   MD: () => (/* binding */ checkWorkspace),
/* harmony export */   fI: () => (/* binding */ addressAfter)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _backends_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5180);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2891);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1933);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4167);
/* harmony import */ var _units_base_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5227);
/* harmony import */ var _units_cli_args_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2403);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4733);








/**
 * The step as if the calls' arguments had come in TF_CLI_ARGS variables. So they pass the same checks, and take
 * the same way to Terraform. `name` is the unit's.
 */
function withArgumentsOf(run, name, calls) {
    const env = { ...run.context.env };
    for (const call of calls) {
        // Terragrunt's own, where it initialises a dependency's backend alone.
        const [command, ...args] = call.args.filter((arg) => arg !== '-get=false');
        const variable = command === 'init' ? 'TF_CLI_ARGS_init' : 'TF_CLI_ARGS_plan';
        const text = [call.env.TF_CLI_ARGS, call.env[`TF_CLI_ARGS_${command ?? ''}`], (0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(args)].join(' ');
        try {
            (0,_units_cli_args_js__WEBPACK_IMPORTED_MODULE_5__/* .readCliArgs */ .o)({ [variable]: text });
        }
        catch (error) {
            const { reason, message } = (0,_model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .orElse */ .NW)((failure) => failure)(error);
            const why = message
                .replace(/ Remove it, .*/, '')
                .replace(variable, `Terragrunt's ${command ?? ''} of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .inWords */ .r)(name)}`);
            throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(reason, `${why} Remove it from extra_arguments.`);
        }
        env[variable] = `${env[variable] ?? ''} ${text}`;
    }
    return { ...run, context: { ...run.context, env } };
}
/** The state that Terraform would use after this `init`. `name` is for messages. */
async function addressAfter(run, init, { name, module, tool, moved }) {
    const site = { name, dir: init.cwd, module, env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .environmentOfCall */ .r)(init), tool };
    const { base } = await (0,_units_base_address_js__WEBPACK_IMPORTED_MODULE_4__/* .baseAddressOf */ .L)(withArgumentsOf(run, name, [init]), site);
    checkWorkspace(name, init, base);
    if (base.type !== 'local')
        return base;
    const real = (path) => (moved ? path.replace(moved.from, moved.to) : path);
    if ((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(run.journal.dir, real((0,_backends_index_js__WEBPACK_IMPORTED_MODULE_1__/* .locationOf */ .hD)(base)))) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('not-isolated', `${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .asSubject */ .B)(name)} keeps its state in Terragrunt's cache, where no later run would find it. ` +
            `Give it a remote_state block; for the local backend, one with an absolute path.`);
    }
    // The setting that does not count may still lead into the working copy, which is another in each run.
    const { path, workspace_dir: folder } = base.settings;
    const settings = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(init.cwd, folder)
        ? { path: real(path), workspace_dir: `${real(path)}.d` }
        : { path: real((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)(init.cwd, path) ? `${folder}.tfstate` : path), workspace_dir: real(folder) };
    return { ...base, settings };
}
function checkWorkspace(name, { env }, { workspace }) {
    if (!env.TF_WORKSPACE || env.TF_WORKSPACE === workspace)
        return;
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('not-isolated', `Terragrunt sets TF_WORKSPACE to "${env.TF_WORKSPACE}" for ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .inWords */ .r)(name)}. Set the workspace input to the same.`);
}
/** Also of a backend that Mayfly cannot isolate, which a run on the base state may have. */
function placeOf(address) {
    return (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findBackend */ .go)(address.type) ? (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_1__/* .locationOf */ .hD)(address) : `${address.type} backend`;
}


/***/ }),

/***/ 2552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kk: () => (/* binding */ localSourceOf),
/* harmony export */   L1: () => (/* binding */ isTerragrunt),
/* harmony export */   UM: () => (/* binding */ PerStep),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   ZU: () => (/* binding */ folderFrom),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   kU: () => (/* binding */ configFileIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function configFileIn(dir) {
    return ['terragrunt.hcl.json', 'terragrunt.hcl'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
}
function isTerragrunt(dir) {
    return configFileIn(dir) !== undefined;
}
function nameOf({ context }, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(context.workspace, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/') || '.';
}
/** Keeps what has been found out about each folder for the rest of a step. */
class PerStep {
    steps = new WeakMap();
    of({ journal }, dir, find) {
        const known = this.steps.get(journal) ?? new Map();
        const found = known.get(dir) ?? find();
        this.steps.set(journal, known.set(dir, found));
        return found;
    }
}
/** The folder that a path in a unit's configuration leads to. A dependency may name the file in it. */
function folderFrom(dir, path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, path), { throwIfNoEntry: false });
    return stats && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(stats.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, path)));
}
/** The module's folder, if `source` is one on this machine. */
function localSourceOf(dir, { terraform }) {
    const source = terraform?.source?.replace(/^file:\/\/|\?.*$/g, '');
    return source && !/^\w+:|^git@/.test(source) ? folderFrom(dir, source) : undefined;
}
/** The enabled `dependency` blocks. `reads`: it asks for the outputs. */
function dependenciesOf(dir, config) {
    return Object.entries(config.dependency ?? {}).flatMap(([name, { config_path: path, enabled, skip }]) => {
        const folder = enabled !== false && path ? folderFrom(dir, path) : undefined;
        return folder ? [{ name, dir: folder, reads: skip !== true }] : [];
    });
}


/***/ }),

/***/ 2018:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ BACKEND_FILE),
/* harmony export */   k: () => (/* binding */ discover)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4793);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4167);
/* harmony import */ var _terraform_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1177);
/* harmony import */ var _inspect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8436);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6773);







/** The file that holds the backend when the scope is `backend`. */
const BACKEND_FILE = 'mayfly_backend.tf';
/**
 * The `init` that Terragrunt would run for a unit, in a working copy that stays until the step ends.
 *
 * The unit's own configuration cannot run before its dependencies have outputs. So Terragrunt gets the parts
 * of its rendering that make the working copy and name the state, without hooks, inputs or dependencies.
 */
async function discover(run, { name, dir }, config, { scope, bootstrap }) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(run.journal.scratch('outline'), 'terragrunt.hcl');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, outline(config, scope), { mode: 0o600 });
    const session = new _session_js__WEBPACK_IMPORTED_MODULE_5__/* .Session */ .N(run, {
        binary: await (0,_inspect_js__WEBPACK_IMPORTED_MODULE_4__/* .binaryFor */ .f_)(run, dir),
        args: ['run', '--config', file, '--working-dir', dir, '--', 'init'],
        cwd: dir,
        env: (0,_terraform_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .terraformEnvironment */ .M)(run.context.env, dir),
        bootstrap,
    });
    let init;
    const exit = await session.finish((call) => {
        init = call;
        call.answer();
    });
    if (exit.code !== 0 || !init)
        throw (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .terragruntFailure */ .l)(exit, 'init-failed', `prepare ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_6__/* .inWords */ .r)(name)}`);
    return init;
}
function outline(config, scope) {
    const { terraform, remote_state: state } = config;
    const initArguments = Object.entries(terraform?.extra_arguments ?? {})
        .filter(([, { commands }]) => commands?.includes('init'))
        .map(([name, { arguments: given, env_vars }]) => block(`extra_arguments ${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(name)}`, { commands: ['init'], arguments: given, env_vars }));
    const { source, include_in_copy, exclude_from_copy } = terraform ?? {};
    const module = scope === 'backend'
        ? [block('terraform', {}, initArguments)]
        : [
            block('terraform', { source, include_in_copy, exclude_from_copy }, initArguments),
            ...Object.entries(config.generate ?? {}).map(([name, body]) => block(`generate ${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(name)}`, body)),
        ];
    if (scope === 'module')
        return module.join('');
    const { iam_role, iam_assume_role_duration, iam_assume_role_session_name, iam_web_identity_token } = config;
    const generate = scope === 'backend' ? { path: BACKEND_FILE, if_exists: 'overwrite' } : state?.generate;
    return [
        ...module,
        state ? block('remote_state', { ...state, generate }) : '',
        attributes({ iam_role, iam_assume_role_duration, iam_assume_role_session_name, iam_web_identity_token }),
    ].join('');
}
function block(header, values, blocks = []) {
    return `${header} {\n${attributes(values)}${blocks.join('')}}\n`;
}
function attributes(values) {
    return Object.entries(values)
        .map(([name, value]) => (value === undefined || value === null ? '' : `${name} = ${(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(value)}\n`))
        .join('');
}


/***/ }),

/***/ 4733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ terragruntEnvironment),
/* harmony export */   r: () => (/* binding */ environmentOfCall)
/* harmony export */ });
/* harmony import */ var _terraform_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1177);

/**
 * Settings that would run other units or another program, read states around the shim, or write files into
 * the checkout. A list of those to keep would not do: projects read their own TG_ variables with get_env.
 */
const WITHHELD = /^(TG|TERRAGRUNT)_(ALL|GRAPH(_ROOT)?|FILTER.*|CONFIG|WORKING_DIR|DOWNLOAD(_DIR)?|TF_?PATH|SOURCE|(NO_)?AUTO_INIT|EXPERIMENT(_MODE|AL_ENGINE)|.*FETCH.*OUTPUT_FROM_STATE|PROVIDER_CACHE.*|DESTROY_DEPENDENCIES_CHECK|(INPUTS_)?DEBUG|REPORT_.*|RENDER_.*|(JSON_)?OUT_DIR|LOG_.*|JSON_LOG|CTX_.*)$/;
const UNSAFE_EXPERIMENTS = ['dependency-fetch-output-from-state', 'iac-engine'];
const BOOTSTRAP = /^(TG|TERRAGRUNT)_(BACKEND_(REQUIRE_)?BOOTSTRAP|FAIL_ON_STATE_BUCKET_CREATION)$/;
const FIXED = {
    TG_NON_INTERACTIVE: 'true',
    TG_NO_COLOR: 'true',
    TG_NO_TIPS: 'true',
    TG_LOG_CUSTOM_FORMAT: '%msg',
    TG_NO_AUTO_RETRY: 'true',
    TG_NO_AUTO_PROVIDER_CACHE_DIR: 'true',
    TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
};
/** `bootstrap`: Terragrunt may create the state bucket, if the user has asked it to. */
function terragruntEnvironment(env, { shim, downloads, bootstrap }) {
    const kept = Object.entries(env).flatMap(([name, value]) => {
        if (WITHHELD.test(name) || (!bootstrap && BOOTSTRAP.test(name)))
            return [];
        if (!/^(TG|TERRAGRUNT)_EXPERIMENT$/.test(name))
            return [[name, value]];
        const safe = (value ?? '').split(',').filter((item) => item && !UNSAFE_EXPERIMENTS.includes(item.trim()));
        return safe.length > 0 ? [[name, safe.join(',')]] : [];
    });
    return { ...Object.fromEntries(kept), ...FIXED, TG_TF_PATH: shim, TG_DOWNLOAD_DIR: downloads };
}
/** The environment of a call, without what leads to our shim: a provisioner may run a Terragrunt of its own. */
function environmentOfCall({ env, cwd }) {
    const ours = [...Object.keys(FIXED), 'TG_TF_PATH', 'TG_DOWNLOAD_DIR'];
    const rest = Object.entries(env).filter(([name]) => !ours.includes(name));
    return (0,_terraform_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .terraformEnvironment */ .M)(Object.fromEntries(rest), cwd);
}


/***/ }),

/***/ 8436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ findUnits),
/* harmony export */   Nn: () => (/* binding */ inspect),
/* harmony export */   Tp: () => (/* binding */ dropLockFile),
/* harmony export */   f_: () => (/* binding */ binaryFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _install_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6101);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2891);
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8515);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4167);
/* harmony import */ var _terraform_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1177);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2552);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6773);









const binaries = new _config_js__WEBPACK_IMPORTED_MODULE_5__/* .PerStep */ .UM();
/** The Terragrunt for a folder; with `recorded`, that version. */
function binaryFor(run, dir, recorded) {
    const { options, context, log } = run;
    return binaries.of(run, `${recorded ?? ''} ${dir}`, async () => {
        if (process.platform === 'win32')
            throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('bad-input', `${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .asSubject */ .B)((0,_config_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(run, dir))} is a Terragrunt unit. Those need Linux or macOS.`);
        const version = recorded ?? options.terragruntVersion;
        const request = { version, dir, root: context.workspace, mirror: options.mirror, env: context.env };
        const binary = await (0,_install_index_js__WEBPACK_IMPORTED_MODULE_2__/* .installTerragrunt */ .gd)(request, log);
        // A build from source does not know its version.
        if (!/^\d/.test(binary.version) || (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_8__/* .isAtLeast */ .d)(binary, '1.0'))
            return binary;
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('install-failed', `Terragrunt ${binary.version} is too old: Mayfly needs 1.0 or later to keep states apart. Set terragrunt-version.`);
    });
}
/** Runs a command that only reads the configuration. No state is read for it: every dependency has no outputs. */
async function inspect(run, dir, args, cwd = dir) {
    const env = (0,_terraform_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .terraformEnvironment */ .M)(run.context.env, dir);
    const session = new _session_js__WEBPACK_IMPORTED_MODULE_6__/* .Session */ .N(run, { binary: await binaryFor(run, dir), args, cwd, env });
    return session.finish((call) => {
        dropLockFile(call.cwd, session);
        call.answer({ stdout: call.args[0] === 'output' ? '{}' : '' });
    });
}
/** After an init, Terragrunt would copy a dependency's lock file from its working copy into the checkout. */
function dropLockFile(cwd, { downloads }) {
    if (cwd.startsWith(downloads + node_path__WEBPACK_IMPORTED_MODULE_1__.sep))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, '.terraform.lock.hcl'), { force: true });
}
/** The units in and below a folder, and all that they depend on. */
async function findUnits(run, dir) {
    const args = ['find', '--json', '--include', '--reading', '--dependencies', '--no-filters-file'];
    const exit = await inspect(run, dir, [...args, '--filter', '{./**}...', '--filter', '{.}...']);
    if (exit.code !== 0)
        throw (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .terragruntFailure */ .l)(exit, 'bad-input', `list the files of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .inWords */ .r)((0,_config_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(run, dir))}`);
    // What run_cmd prints comes first.
    const json = exit.stdout.slice(Math.max(exit.stdout.lastIndexOf('[\n  {\n    "type"'), 0));
    const units = JSON.parse(json);
    return units.map(({ path, include = {}, reading = [] }) => ({
        dir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, path),
        includes: Object.values(include).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, file)),
        reads: reading.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, file)),
    }));
}


/***/ }),

/***/ 8974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   gj: () => (/* binding */ rendered)
/* harmony export */ });
/* unused harmony export forgiving */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hcl_scanner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6977);
/* harmony import */ var _ledger_restore_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(439);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2891);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4167);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2552);
/* harmony import */ var _inspect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8436);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6510);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6773);









const RENDER = ['render', '--json'];
/** The arguments that may need a dependency's outputs and name no state, each with a value that does nothing. */
const FALLBACKS = {
    inputs: '{}',
    env_vars: '{}',
    execute: '["true"]',
    contents: '""',
    arguments: '[]',
    required_var_files: '[]',
    optional_var_files: '[]',
};
const ARGUMENT = new RegExp(`^[ \\t]*(${Object.keys(FALLBACKS).join('|')})[ \\t]*=(?!=)`, 'gm');
const renderings = new _config_js__WEBPACK_IMPORTED_MODULE_4__/* .PerStep */ .UM();
function rendered(run, dir) {
    return renderings.of(run, dir, () => render(run, dir));
}
/** A unit's configuration as far as it does not rest on its dependencies' outputs, which may not exist yet. */
async function render(run, dir) {
    const exit = await (0,_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .inspect */ .Nn)(run, dir, RENDER);
    const config = configIn(exit) ?? (exit.stopped ? undefined : await renderForgiving(run, dir));
    // Its output holds the inputs, which may be secret.
    if (!config)
        throw (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .terragruntFailure */ .l)({ ...exit, stdout: '' }, 'bad-input', `read ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .inWords */ .r)((0,_config_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(run, dir))}`);
    run.secrets.add(config.iam_web_identity_token);
    return config;
}
/**
 * Terragrunt passes over a missing output in a plain value, but not in `merge(…)` or a hook. So this renders a
 * mirror of the checkout in which those arguments may fail.
 */
async function renderForgiving(run, dir) {
    const units = await (0,_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .findUnits */ .HH)(run, dir).catch((0,_model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .orElse */ .NW)(() => []));
    const paths = units.flatMap((unit) => [(0,_config_js__WEBPACK_IMPORTED_MODULE_4__/* .configFileIn */ .kU)(unit.dir) ?? [], unit.includes, unit.reads].flat());
    const texts = [...new Set(paths)]
        .filter((path) => path.endsWith('.hcl') && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        .map((path) => ({ path, text: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8') }));
    if (texts.every(({ text }) => forgiving(text) === text))
        return undefined;
    const files = texts.map(({ path, text }) => ({
        path: (0,_config_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(run, path),
        executable: false,
        content: Buffer.from(forgiving(text)).toString('base64'),
    }));
    const mirror = (0,_ledger_restore_js__WEBPACK_IMPORTED_MODULE_2__/* .restore */ .P)({ unit: (0,_config_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(run, dir), files, modules: [], links: {} }, run.context.workspace, run.journal.scratch('mirror'));
    (0,_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .markRepository */ .qk)(mirror, (0,_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .repositoryDepthOf */ .ZL)(dir));
    const exit = await (0,_inspect_js__WEBPACK_IMPORTED_MODULE_5__/* .inspect */ .Nn)(run, dir, RENDER, mirror.dir);
    const { from = '', to = '' } = mirror.moved ?? {};
    return configIn({ ...exit, stdout: exit.stdout.replaceAll(from, to) });
}
/** The text with `try` around each of those arguments that names a dependency. */
function forgiving(text) {
    let [result, done] = ['', 0];
    for (const { 0: head, 1: name = '', index } of text.matchAll(ARGUMENT)) {
        const start = index + head.length;
        const end = index < done ? start : endOf(text, start);
        if (!/\bdependency\b/.test(text.slice(start, end)))
            continue;
        result += `${text.slice(done, start)} try(${text.slice(start, end)}\n, ${FALLBACKS[name] ?? ''})\n`;
        done = end;
    }
    return result + text.slice(done);
}
function endOf(text, start) {
    try {
        return (0,_hcl_scanner_js__WEBPACK_IMPORTED_MODULE_1__/* .endOfStatement */ .uQ)(text, start, { name: 'A Terragrunt file' });
    }
    catch {
        // It is no argument but a line of a heredoc, or else Terragrunt says what is wrong with it.
        return start;
    }
}
function configIn({ code, stdout }) {
    // What run_cmd prints comes first.
    const line = stdout.trimEnd().split('\n').at(-1) ?? '';
    const start = line.indexOf('{"');
    return code === 0 && start >= 0 ? JSON.parse(line.slice(start)) : undefined;
}


/***/ }),

/***/ 6510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZL: () => (/* binding */ repositoryDepthOf),
/* harmony export */   c9: () => (/* binding */ upFrom),
/* harmony export */   qk: () => (/* binding */ markRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1933);



/** How many folders above `dir` the git repository starts. */
function repositoryDepthOf(dir) {
    const depth = upFrom(dir).findIndex((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')));
    return depth < 0 ? undefined : depth;
}
/** Puts an empty repository where a restored unit had one, since `get_repo_root` and its like ask git. */
function markRepository({ dir, moved }, depth) {
    const root = upFrom(dir)[depth ?? -1];
    if (!root || !moved || !(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .F)(moved.from, root) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git')))
        return;
    for (const name of ['objects', 'refs'])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git', name), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git', 'HEAD'), 'ref: refs/heads/main\n');
}
/** A folder and its parents. */
function upFrom(dir) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir) === dir ? [dir] : [dir, ...upFrom((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir))];
}


/***/ }),

/***/ 6773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ Session),
  l: () => (/* binding */ terragruntFailure)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/tool.ts
var tool = __webpack_require__(8515);
// EXTERNAL MODULE: ./src/report/credentials.ts
var credentials = __webpack_require__(9064);
// EXTERNAL MODULE: ./src/terraform/process.ts + 1 modules
var terraform_process = __webpack_require__(702);
// EXTERNAL MODULE: ./src/terragrunt/environment.ts
var environment = __webpack_require__(4733);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/terragrunt/shim.ts


// It is a Node program because a shell drops variables whose names have a hyphen, as a TF_VAR_ may.
// It gives up when Mayfly has gone, so that Terragrunt does not wait for ever.
const PROGRAM = `
const fs = require('node:fs')
const name = require('node:path').join(__dirname, require('node:crypto').randomUUID())
const call = { cwd: process.cwd(), args: process.argv.slice(2), env: process.env }
fs.writeFileSync(name, JSON.stringify(call), { mode: 0o600 })
fs.renameSync(name, name + '.call')
const wait = (pause) => {
  if (!fs.existsSync(name + '.answer')) {
    if (!fs.existsSync(__filename)) process.exit(1)
    try { process.kill(${process.pid}, 0) } catch { process.exit(1) }
    return setTimeout(wait, pause, Math.min(pause + 1, 100))
  }
  const { code = 0, stdout = '', stderr = '' } = JSON.parse(fs.readFileSync(name + '.answer', 'utf8'))
  fs.rmSync(name + '.answer')
  process.stdout.write(stdout)
  process.stderr.write(stderr)
  process.exitCode = code
}
wait(5)
`;
/**
 * The program that Terragrunt is given in place of Terraform. It can reach no state: all that it does is hand
 * each call to Mayfly, through files in a private folder, and repeat the answer.
 */
class Shim {
    dir;
    path;
    constructor(dir) {
        this.dir = dir;
        const node = process.execPath;
        const interpreter = /^\S{1,120}$/.test(node) ? node : `/usr/bin/env -S ${JSON.stringify(node)}`;
        this.path = (0,external_node_path_.join)(dir, 'terraform.cjs');
        (0,external_node_fs_.writeFileSync)(this.path, `#!${interpreter}${PROGRAM}`, { mode: 0o700 });
    }
    /** A call that has not been taken yet. */
    take() {
        const name = (0,external_node_fs_.readdirSync)(this.dir).find((entry) => entry.endsWith('.call'));
        if (!name)
            return undefined;
        const stem = (0,external_node_path_.join)(this.dir, name.slice(0, -'.call'.length));
        const call = JSON.parse((0,external_node_fs_.readFileSync)(`${stem}.call`, 'utf8'));
        (0,external_node_fs_.rmSync)(`${stem}.call`);
        let answered = false;
        return {
            ...call,
            cwd: (0,external_node_fs_.realpathSync)(call.cwd),
            answer(reply = {}) {
                if (answered)
                    return;
                answered = true;
                (0,external_node_fs_.writeFileSync)(stem, JSON.stringify(reply), { mode: 0o600 });
                (0,external_node_fs_.renameSync)(stem, `${stem}.answer`);
            },
        };
    }
}

;// CONCATENATED MODULE: ./src/terragrunt/session.ts







const PAUSE = 15;
/**
 * One run of Terragrunt, whose calls to Terraform come to us. We start Terraform ourselves, outside Terragrunt's
 * process group, since Terragrunt would pass a signal on as a second one and kill Terraform half a minute later.
 */
class Session {
    runtime;
    invocation;
    /** Where Terragrunt makes its working copies. */
    downloads;
    shim;
    exit;
    taken = [];
    running = true;
    abandoned = false;
    constructor(runtime, invocation) {
        this.runtime = runtime;
        this.invocation = invocation;
        const { binary, args, cwd, bootstrap = false, logged } = invocation;
        this.downloads = runtime.journal.scratch('terragrunt');
        this.shim = new Shim(runtime.journal.scratch('shim'));
        const env = (0,environment/* terragruntEnvironment */.c)(invocation.env, {
            shim: this.shim.path,
            downloads: this.downloads,
            bootstrap,
        });
        runtime.log.debug(`terragrunt ${args.join(' ')} in ${cwd}`);
        // Once we have failed a call, its stderr only repeats what we are about to report.
        const show = (line, stream) => this.abandoned && stream === 'stderr' ? runtime.log.debug(line) : runtime.log.info(line);
        const onLine = logged ? show : undefined;
        this.exit = (0,terraform_process/* launch */.ql)(runtime, { command: binary.path, args, cwd, env, asGroup: true, onLine });
        const ended = () => void (this.running = false);
        this.exit.then(ended, ended);
    }
    /** The next call, or undefined once Terragrunt has ended. */
    async next() {
        while (this.running) {
            const call = this.shim.take();
            if (!call)
                await (0,promises_.setTimeout)(PAUSE);
            else if (/^-{0,2}version$/.test(call.args.join(' ')))
                call.answer({ stdout: this.version() });
            else {
                // Those of a role that Terragrunt has assumed are new to us.
                this.runtime.secrets.add((0,credentials/* credentialsIn */.W)(call.env));
                this.taken.push(call);
                return call;
            }
        }
        return undefined;
    }
    /** Lets Terragrunt run to its end. `serve` answers each further call. */
    async finish(serve) {
        for (let call; (call = await this.next());)
            await serve(call);
        return this.exit;
    }
    /** Fails the calls that wait and all that follow, so that Terragrunt runs its error hooks and ends. */
    async abandon(message) {
        const refuse = (call) => call.answer({ code: 1, stderr: `${message}\n` });
        this.abandoned = true;
        this.taken.forEach(refuse);
        await this.finish(refuse).catch(() => undefined);
    }
    version() {
        const { name, version } = this.invocation.tool ?? { name: 'terraform', version: '1.99.0' };
        return `${(0,tool/* titleOf */.G)(name)} v${version}\n`;
    }
}
/** For a run that has ended badly. `task` follows "could not". */
function terragruntFailure(exit, reason, task) {
    const said = (exit.stderr.trim() || exit.stdout.trim()).split('\n').slice(-200).join('\n');
    return (exit.stopped ??
        new failure/* Failure */.HR(reason, `Terragrunt could not ${task}${said ? `:\n\n${said}` : ` (exit code ${exit.code}).`}`));
}


/***/ }),

/***/ 8649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MU: () => (/* binding */ readingOf),
/* harmony export */   TA: () => (/* binding */ originFinder),
/* harmony export */   Tt: () => (/* binding */ withVarFilesFrom),
/* harmony export */   YY: () => (/* binding */ readTerragruntSite),
/* harmony export */   bg: () => (/* binding */ loadTerragruntUnit),
/* harmony export */   nO: () => (/* binding */ readTerragruntAddress),
/* harmony export */   uc: () => (/* binding */ withoutUnreadable),
/* harmony export */   wP: () => (/* binding */ dependencyReaders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _install_tool_for_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2599);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2891);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4167);
/* harmony import */ var _units_site_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5364);
/* harmony import */ var _units_unit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5871);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3249);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2552);
/* harmony import */ var _discovery_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2018);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4733);
/* harmony import */ var _inspect_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8436);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8974);













const wholeSites = new _config_js__WEBPACK_IMPORTED_MODULE_7__/* .PerStep */ .UM();
const anySites = new _config_js__WEBPACK_IMPORTED_MODULE_7__/* .PerStep */ .UM();
/** A Terragrunt unit before it runs. Its module is a working copy, made without its dependencies' outputs. */
function readTerragruntSite(run, folder) {
    const { command, backendType, backendConfig, backendConfigFiles } = run.options;
    if (command === 'init') {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('not-isolated', `${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_12__/* .asSubject */ .B)(folder.name)} is a Terragrunt unit, and init cannot isolate the terragrunt commands of later steps. Use plan or apply.`);
    }
    if (backendType !== undefined || backendConfig !== undefined || backendConfigFiles.length > 0) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('bad-input', `${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_12__/* .asSubject */ .B)(folder.name)} is a Terragrunt unit, whose dependents would not know of backend-type, backend-config or ` +
            `backend-config-files. Put the settings into remote_state, where get_env can supply them.`);
    }
    const deploys = ['plan', 'apply', 'auto'].includes(command);
    const site = wholeSites.of(run, folder.dir, () => siteOf(run, folder, 'whole', { deploys }));
    return anySites.of(run, folder.dir, () => site).then(() => site);
}
/** A unit of which only the state's address is needed, so that its source may be broken or out of reach. */
function readTerragruntAddress(run, folder) {
    return anySites.of(run, folder.dir, async () => {
        const { remote_state: state } = await (0,_render_js__WEBPACK_IMPORTED_MODULE_11__/* .rendered */ .gj)(run, folder.dir);
        if (state?.generate)
            return siteOf(run, folder, 'backend');
        // Flags add to the module's own backend block, which is nearly always empty.
        return siteOf(run, folder, 'whole').catch((0,_model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .orElse */ .NW)((failure) => {
            if (!state || failure.reason === 'cancelled')
                throw failure;
            run.log.warn(`${failure.message}\nSo the store of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_12__/* .inWords */ .r)(folder.name)} is taken from remote_state alone.`);
            return siteOf(run, folder, 'backend');
        }));
    });
}
/** For finding stores, one Terragrunt unit that can be read stands in for those that cannot: its record names theirs. */
function withoutUnreadable({ log, signal }, found) {
    signal.throwIfAborted();
    const sites = found.filter((item) => !(item instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR));
    const failures = found.filter((item) => item instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR);
    if (failures[0] && !sites.some(({ dir }) => (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .isTerragrunt */ .L1)(dir))) {
        const advice = 'Mend that, or name the store with backend-type and backend-config.';
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(failures[0].reason, `${failures[0].message}\n\n${advice}`);
    }
    for (const { message } of failures)
        log.warn(message);
    return sites;
}
async function siteOf(run, folder, scope, { deploys = false } = {}) {
    const config = await (0,_render_js__WEBPACK_IMPORTED_MODULE_11__/* .rendered */ .gj)(run, folder.dir);
    if (config.engine) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('not-isolated', `${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_12__/* .asSubject */ .B)(folder.name)} has an engine block. An engine runs Terraform where Mayfly cannot isolate it.`);
    }
    const named = /(?:^|\/)(terraform|tofu)$/.exec(config.terraform_binary ?? '')?.[1];
    if (named && (named === 'tofu') !== (run.options.tool === 'opentofu') && deploys) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('bad-input', `${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_12__/* .asSubject */ .B)(folder.name)} has terraform_binary = "${named}". Set the tool input to the same.`);
    }
    // The bucket has to be there before the environment is recorded in it.
    const init = await (0,_discovery_js__WEBPACK_IMPORTED_MODULE_8__/* .discover */ .k)(run, folder, config, { scope, bootstrap: deploys });
    const module = await (0,_units_site_js__WEBPACK_IMPORTED_MODULE_4__/* .readFolder */ .j1)(run, init.cwd, (name) => scope === 'backend' && name !== _discovery_js__WEBPACK_IMPORTED_MODULE_8__/* .BACKEND_FILE */ .U);
    const constraint = config.terraform_version_constraint;
    if (constraint)
        module.requiredVersions.push({ file: (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .configFileIn */ .kU)(folder.dir) ?? folder.dir, constraint });
    let installed;
    const tool = () => (installed ??= (0,_install_tool_for_js__WEBPACK_IMPORTED_MODULE_2__/* .toolFor */ .S)(run, folder.dir, () => Promise.resolve(module)));
    const base = await (0,_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .addressAfter */ .fI)(run, init, { name: folder.name, module, tool });
    return { ...folder, module, base, namesState: true, env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_9__/* .environmentOfCall */ .r)(init), tool };
}
/** `var-files` are relative to the unit's folder, and not to a working copy. */
function withVarFilesFrom(run, dir) {
    const varFiles = run.options.varFiles.map((entry) => entry.replace(/^(\?\s*)?([^]*)$/, (_all, mark, path) => (mark ?? '') + (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, path)));
    return { ...run, options: { ...run.options, varFiles } };
}
async function loadTerragruntUnit(run, site, id) {
    const { dir } = site;
    const config = await (0,_render_js__WEBPACK_IMPORTED_MODULE_11__/* .rendered */ .gj)(run, dir);
    const blocks = (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .dependenciesOf */ .hk)(dir, config);
    const dependencies = [];
    for (const block of blocks.filter(({ reads, dir: other }) => reads && (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .isTerragrunt */ .L1)(other))) {
        const { base } = await readTerragruntAddress(run, { name: (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)(run, block.dir), dir: block.dir });
        dependencies.push({ address: `dependency.${block.name}`, base });
    }
    const after = [
        ...blocks.flatMap(({ reads, dir: other }) => (reads ? [] : other)),
        ...(config.dependencies?.paths ?? []).flatMap((path) => (0,_config_js__WEBPACK_IMPORTED_MODULE_7__/* .folderFrom */ .ZU)(dir, path) ?? []),
    ];
    const unit = await (0,_units_unit_js__WEBPACK_IMPORTED_MODULE_5__/* .loadUnit */ .L)(withVarFilesFrom(run, dir), site, id);
    const { version } = await (0,_inspect_js__WEBPACK_IMPORTED_MODULE_10__/* .binaryFor */ .f_)(run, dir);
    return { ...unit, terragrunt: { version, after, dependencies } };
}
/** A unit's dependencies as readers, since they order a stack and follow `remote-state` in the same way. */
function dependencyReaders({ terragrunt }) {
    return (terragrunt?.dependencies ?? []).map(({ address, base }) => ({
        ...readingOf(address, base),
        unknown: [],
    }));
}
function readingOf(address, { type, settings, workspace }) {
    return { address, type: 'terraform_remote_state', values: { backend: type, config: settings, workspace } };
}
/** Gives the user's own file for one in a working copy. Generated and downloaded files have none. */
function originFinder(copy, originals) {
    return (file) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(copy, file);
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path))
            return undefined;
        return originals.flatMap((dir) => (dir ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, path) : [])).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
    };
}


/***/ }),

/***/ 5227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ baseAddressOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _backends_hcp_workspaces_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8313);
/* harmony import */ var _backends_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5180);
/* harmony import */ var _hcl_assignments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3351);
/* harmony import */ var _hcl_expression_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4793);
/* harmony import */ var _isolation_addresses_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3876);
/* harmony import */ var _isolation_excerpt_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8801);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(6305);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2891);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7979);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4167);
/* harmony import */ var _terraform_scratch_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5954);
/* harmony import */ var _cli_args_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2403);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3394);















/** The state that a module names, from all that Terraform would merge at init. Masks its credentials. */
async function baseAddressOf(run, site, { storeOnly = false } = {}) {
    const { options, context } = run;
    const block = site.module.backend;
    const layers = await layersOf(run, site);
    if (block && options.backendType && options.backendType !== block.type && !storeOnly) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .Failure */ .HR('bad-input', `backend-type is "${options.backendType}", but ${placeOf(run, block)} has a ${block.type} backend. backend-type is for a module with none.`);
    }
    const type = options.backendType ?? block?.type ?? 'local';
    if (!block && !options.backendType && Object.keys((0,_model_json_js__WEBPACK_IMPORTED_MODULE_12__/* .omit */ .cJ)(layers, ['path', 'workspace_dir'])).length > 0) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .Failure */ .HR('not-isolated', `${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_13__/* .asSubject */ .B)(site.name)} has no backend block, so Terraform would ignore the backend settings that were given. Add an empty block, or set backend-type.`);
    }
    const written = block?.type === type ? await evaluated(run, site, block, (0,_model_json_js__WEBPACK_IMPORTED_MODULE_12__/* .omit */ .cJ)(block.settings, Object.keys(layers))) : {};
    const address = {
        type,
        settings: { ...written, ...layers },
        workspace: options.workspace ?? _model_address_js__WEBPACK_IMPORTED_MODULE_14__/* .DEFAULT_WORKSPACE */ .eo,
    };
    const backend = (0,_backends_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findBackend */ .go)(type);
    if (backend)
        run.secrets.add((0,_isolation_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .credentialsOf */ .YN)(address));
    try {
        return { base: (0,_isolation_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .completed */ .so)(address, site), namesState: true };
    }
    catch (error) {
        if (!(error instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .Failure */ .HR))
            throw error;
        if (storeOnly && backend) {
            const unnamed = Object.fromEntries(backend.stateSettings.map((name) => [name, 'unnamed']));
            const settings = {
                ...unnamed,
                ...backend.defaults(context.env),
                ...address.settings,
                ...((0,_backends_hcp_workspaces_js__WEBPACK_IMPORTED_MODULE_2__/* .isHcp */ .IV)(address) && { workspaces: { name: 'unnamed' } }),
            };
            return { base: (0,_isolation_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .completed */ .so)({ ...address, settings }, site), namesState: false };
        }
        const summary = `${block ? placeOf(run, block) : (0,_model_unit_js__WEBPACK_IMPORTED_MODULE_13__/* .asSubject */ .B)(site.name)}: ${error.message}`;
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .Failure */ .HR(error.reason, summary, block ? [{ severity: 'error', summary: error.message, file: block.file, line: block.line }] : []);
    }
}
function placeOf({ context }, { file, line }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(context.workspace, file) + (line ? ` line ${line}` : '');
}
async function layersOf({ options, context, given }, site) {
    const fromFile = (entry, source) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(site.dir, entry);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
            return (0,_hcl_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .readBackendFile */ .RK)(file);
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .Failure */ .HR('bad-input', `${source} names ${entry}, but there is no ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(context.workspace, file)}. Paths are relative to the unit.`);
    };
    const settings = {};
    for (const entry of (0,_cli_args_js__WEBPACK_IMPORTED_MODULE_10__/* .readCliArgs */ .o)(context.env).backendConfig) {
        Object.assign(settings, await (entry.includes('=')
            ? (0,_hcl_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseBackendConfig */ .az)(entry, 'TF_CLI_ARGS_init')
            : fromFile(entry, 'TF_CLI_ARGS_init')));
    }
    for (const entry of options.backendConfigFiles)
        Object.assign(settings, await fromFile(entry, 'backend-config-files'));
    return { ...settings, ...given.backend };
}
/** OpenTofu allows variables and locals here. The base state is the one that they name without the ID. */
async function evaluated(run, site, block, settings) {
    const constant = (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .constantOf */ .yi)(settings);
    if (constant !== undefined)
        return constant;
    const refuse = (why) => {
        const summary = `The backend in ${placeOf(run, block)} ${why}`;
        return new _model_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .Failure */ .HR('bad-input', summary, [
            { severity: 'error', summary, file: block.file, line: block.line },
        ]);
    };
    if (run.options.tool !== 'opentofu')
        throw refuse('has an expression, which only OpenTofu 1.8 and later allow there. Pass the value in backend-config.');
    const values = await (0,_variables_js__WEBPACK_IMPORTED_MODULE_11__/* .variablesOf */ .h)(run, site.module, {});
    const excerpt = (0,_isolation_excerpt_js__WEBPACK_IMPORTED_MODULE_7__/* .rootExcerpt */ .e)(site.module, values, run.options.workspace ?? _model_address_js__WEBPACK_IMPORTED_MODULE_14__/* .DEFAULT_WORKSPACE */ .eo);
    if (!excerpt.canEvaluate(settings))
        throw refuse('needs a variable that has no value, or something else than variables and locals. Pass the value in variables or backend-config.');
    const output = { settings: { value: excerpt.take(settings) } };
    const scratch = (0,_terraform_scratch_js__WEBPACK_IMPORTED_MODULE_9__/* .scratchModule */ .t)(run, await site.tool(), site.env, { ...excerpt.blocks(), output });
    excerpt.writeValues(scratch.dir, values);
    return (await (0,_terraform_scratch_js__WEBPACK_IMPORTED_MODULE_9__/* .evaluate */ ._)(scratch, 'bad-input', `evaluate the backend of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_13__/* .inWords */ .r)(site.name)}`))
        .settings;
}


/***/ }),

/***/ 2403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ readCliArgs)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2891);
/* harmony import */ var _options_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2546);



/** Those for other commands, such as `destroy` and `refresh`, must not narrow or steer a plan. */
const VARIABLES = ['TF_CLI_ARGS', 'TF_CLI_ARGS_init', 'TF_CLI_ARGS_plan', 'TF_CLI_ARGS_apply'];
const WITH_VALUE = /^-(backend-config|var|var-file|target|exclude|replace|state|state-out|backup|out|parallelism|lock-timeout|plugin-dir|lockfile)$/;
/** We set these ourselves. */
const IGNORED = /^-(no-color|input|auto-approve|reconfigure|json|detailed-exitcode|lock-timeout|out|raw)$|^-(backend|get)=true$/;
const PASSED = /^-parallelism=\d+$/;
function readCliArgs(env) {
    const found = { init: [], plan: [], backendConfig: [], variables: [] };
    for (const source of VARIABLES) {
        const words = wordsOf(env[source] ?? '', source);
        for (let word; (word = words.shift()) !== undefined;) {
            const [, flag = '', inline] = /^-?(-[^=]*)(?:=([^]*))?$/.exec(word) ?? [];
            const value = inline ?? (WITH_VALUE.test(flag) ? words.shift() : undefined);
            const argument = value === undefined ? flag : `${flag}=${value}`;
            const allowed = (phase) => (0,_options_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .checkArgument */ .s$)(phase, argument) === undefined;
            const isInit = source === 'TF_CLI_ARGS_init';
            if (IGNORED.test(flag) || IGNORED.test(argument))
                continue;
            if (flag === '-backend-config')
                found.backendConfig.push(value ?? '');
            else if (flag === '-var' || flag === '-var-file')
                found.variables.push({ flag, value: value ?? '', source });
            else if (!isInit && (allowed('plan') || PASSED.test(argument)))
                found.plan.push(argument);
            else if (allowed('init'))
                found.init.push(argument);
            else {
                const why = (0,_options_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .checkArgument */ .s$)(isInit ? 'init' : 'plan', argument) ?? '';
                throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('not-isolated', `${source} has an argument that Mayfly cannot pass on. ${why} Remove it, or unset ${source} for this step.`);
            }
        }
    }
    return { ...found, init: [...new Set(found.init)], plan: [...new Set(found.plan)] };
}
function wordsOf(text, source) {
    try {
        return (0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(text);
    }
    catch {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('bad-input', `${source} has a quote or a backslash that is not closed.`);
    }
}


/***/ }),

/***/ 3130:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ givenAgain),
/* harmony export */   T: () => (/* binding */ originsOf)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2891);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4167);


/** Where the values come from that neither the checkout nor the ID would give again by themselves. */
function originsOf({ variables }) {
    return Object.fromEntries(variables.flatMap(({ name, origin }) => origin === 'automatic' || origin === 'id' ? [] : [[name, origin]]));
}
/** For a destroy from the checkout: what the apply overrode, such as a terraform.tfvars, may be production's. */
function givenAgain(unit, origins = {}) {
    const lacking = Object.entries(origins).flatMap(([name, then]) => {
        const now = unit.variables.find((value) => value.name === name);
        const isSame = now?.origin === 'environment' && ['environment', 'input'].includes(then);
        return !unit.module.variables.has(name) || now?.passed || isSame ? [] : name;
    });
    if (lacking.length === 0)
        return unit;
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('bad-input', `The destroy of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .inWords */ .r)(unit.name)} needs ${lacking.join(', ')}, which the apply was given. It uses no snapshot, and what ` +
        `the checkout has may be production's. Pass the same variables, var-files and TF_VAR_ values as at the apply.`);
}


/***/ }),

/***/ 5364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Us: () => (/* binding */ readSite),
/* harmony export */   fJ: () => (/* binding */ readStoreSite),
/* harmony export */   j1: () => (/* binding */ readFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _hcl_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8196);
/* harmony import */ var _hcl_module_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3806);
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7064);
/* harmony import */ var _install_tool_for_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2599);
/* harmony import */ var _isolation_own_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2814);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2891);
/* harmony import */ var _model_unit_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4167);
/* harmony import */ var _terraform_environment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1177);
/* harmony import */ var _base_address_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5227);











function readFolder({ options }, dir, ignore = () => false) {
    return (0,_hcl_module_js__WEBPACK_IMPORTED_MODULE_3__.readModule)(dir, { tool: options.tool, ignore: (name) => (0,_isolation_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isTemporaryFile */ .an)(name) || ignore(name) });
}
/** A folder that has to be a whole root module. `offline`: no tool may be installed or started for it. */
async function readSite(run, folder, { ignore, offline } = {}) {
    const module = await readFolder(run, folder.dir, ignore);
    if (module.files.length === 0) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR('bad-input', `working-directory names ${folder.name === '.' ? 'the top folder' : folder.name}, which has no ${run.options.tool === 'opentofu' ? '.tf or .tofu' : '.tf'} files. ` +
            `Set it to a root module's folder, or to a pattern such as live/* for several.`);
    }
    const left = module.backend?.file;
    if (left && (0,_isolation_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isOwnFile */ .Z4)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(left), 'isolate')) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR('not-isolated', `${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_10__/* .asSubject */ .B)(folder.name)} has ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(left)}, which "mayfly isolate" wrote, so its backend is no longer the module's own. Delete that file first.`);
    }
    return siteOf(run, folder, module, { storeOnly: false, offline });
}
/** A folder of which only the store is needed, so that the rest of it may be broken or gone. */
async function readStoreSite(run, folder) {
    const broken = new Map();
    for (;;) {
        try {
            const dir = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder.dir) ? folder.dir : run.journal.scratch('empty');
            // What `mayfly isolate` wrote names an environment's state, and the store is found from the base's.
            const ignore = (name) => broken.has(name) || (0,_isolation_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isOwnFile */ .Z4)(name, 'isolate');
            const module = { ...(await readFolder(run, dir, ignore)), dir: folder.dir };
            for (const [name, failure] of broken) {
                if (!module.backend || name.includes('override.'))
                    module.backend = (await salvage(run, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.dir, name), failure)) ?? module.backend;
            }
            return await siteOf(run, folder, module, { storeOnly: true });
        }
        catch (error) {
            const file = error instanceof _model_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR ? error.diagnostics[0]?.file : undefined;
            if (!file || broken.has((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)) || !_hcl_files_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIGURATION_FILE */ .oT.test(file))
                throw error;
            broken.set((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file), error);
        }
    }
}
/** The backend block of a file that does not parse as a whole. Without it, we would look in the wrong store. */
async function salvage(run, file, failure) {
    const text = await (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(file);
    const start = text.search(/(?<=^\s*|\{\s*)(backend\s+"?\w+"?|cloud)\s*\{|"(backend|cloud)"\s*:/m);
    if (start < 0)
        return undefined;
    const dir = run.journal.scratch('salvage');
    for (let end = text.indexOf('}', start), tries = 0; end >= 0 && tries < 20; end = text.indexOf('}', end + 1), tries++) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'main.tf'), `terraform {\n${text.slice(start, end + 1)}\n}\n`);
        const backend = await readFolder(run, dir).then((module) => module.backend, () => undefined);
        if (backend)
            return { ...backend, file, line: text.slice(0, start).split('\n').length };
    }
    if (run.options.backendType)
        return undefined;
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR('bad-input', `${failure.message}\nThat file names the store. Mend it, or name the store with backend-type and backend-config.`, failure.diagnostics);
}
async function siteOf(run, folder, module, options) {
    let tool;
    const refusal = `The backend of ${(0,_model_unit_js__WEBPACK_IMPORTED_MODULE_10__/* .inWords */ .r)(folder.name)} has expressions, and this command starts no tool that could evaluate them. Pass their values in backend-config.`;
    const where = {
        ...folder,
        module,
        env: (0,_terraform_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .terraformEnvironment */ .M)(run.context.env, folder.dir),
        tool: () => options.offline
            ? Promise.reject(new _model_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR('bad-input', refusal))
            : (tool ??= (0,_install_tool_for_js__WEBPACK_IMPORTED_MODULE_5__/* .toolFor */ .S)(run, folder.dir, () => Promise.resolve(module))),
    };
    return { ...where, ...(await (0,_base_address_js__WEBPACK_IMPORTED_MODULE_9__/* .baseAddressOf */ .L)(run, where, options)) };
}


/***/ }),

/***/ 5871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ loadUnit),
  X: () => (/* binding */ restoreUnit)
});

// EXTERNAL MODULE: ./src/hcl/module.ts + 4 modules
var hcl_module = __webpack_require__(3806);
// EXTERNAL MODULE: ./src/hcl/tree.ts
var hcl_tree = __webpack_require__(5439);
// EXTERNAL MODULE: ./src/isolation/own-files.ts
var own_files = __webpack_require__(2814);
// EXTERNAL MODULE: ./src/ledger/restore.ts
var restore = __webpack_require__(439);
// EXTERNAL MODULE: ./src/report/credentials.ts
var report_credentials = __webpack_require__(9064);
// EXTERNAL MODULE: ./src/terraform/environment.ts
var environment = __webpack_require__(1177);
// EXTERNAL MODULE: ./src/units/cli-args.ts
var cli_args = __webpack_require__(2403);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/hcl/assignments.ts + 3 modules
var hcl_assignments = __webpack_require__(3351);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/model/module.ts
var model_module = __webpack_require__(8745);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(1933);
// EXTERNAL MODULE: ./src/model/unit.ts
var unit = __webpack_require__(4167);
// EXTERNAL MODULE: ./src/units/variables.ts
var units_variables = __webpack_require__(3394);
;// CONCATENATED MODULE: ./src/units/restored-variables.ts







/**
 * The values to destroy with. The checkout and the job's environment often hold production's, which the apply
 * overrode. So a value of today counts only if the step asks for it by name, has it where the apply had it,
 * or has a TF_VAR_ that the apply did not override.
 */
async function restoredVariables(run, snapshot, { variables: declared }, { folder, id }) {
    const isHeldForIt = run.leases.holdOn(folder.dir)?.id === id;
    const current = (await (0,units_variables/* candidatesOf */.k)(run, { variables: declared, dir: folder.dir }, { tolerant: true }))
        .filter(({ origin }) => origin !== 'init' || isHeldForIt)
        .reverse();
    const offered = (name) => current.filter((value) => value.name === name);
    const isSecret = (name) => (0,model_module/* isDeclaredSecret */.H)(declared.get(name));
    const variables = [];
    const lacking = [];
    for (const stored of snapshot.variables) {
        const newer = offered(stored.name).find((now) => replaces(run, now, stored, snapshot));
        const value = newer ?? (await asApplied(run, stored));
        if (value && !newer && stored.rotates)
            warnOfPassedOver(run, value, offered(stored.name));
        if (value)
            variables.push(value);
        else
            lacking.push(stored);
    }
    if (lacking.length > 0)
        throw lackOf(lacking, folder);
    for (const { name, default: fallback } of declared.values()) {
        if (snapshot.variables.some((stored) => stored.name === name))
            continue;
        const value = snapshot.unset.includes(name)
            ? offered(name).find((now) => isNamed(run, now) && (isSecret(name) || fallback === undefined))
            : offered(name).find(({ origin }) => origin !== 'automatic');
        if (value)
            variables.push(value);
    }
    for (const { name, value } of variables)
        if (isSecret(name))
            run.secrets.add(value);
    return variables.map((value) => ({ ...value, passed: true }));
}
/** Whether it is the value of an entry of `variables`, which may take it from a `TF_VAR_`. */
function isNamed({ given }, { name, origin, passed }) {
    const isSupplied = origin === 'environment' && passed && given.variables.some((entry) => entry.name === name);
    return origin === 'input' || isSupplied;
}
function replaces(run, now, stored, { takenBy }) {
    // The user's own terraform may have been told otherwise than init could see.
    const isGuess = takenBy === 'init' && ['automatic', 'environment'].includes(stored.origin);
    if (isGuess && (isNamed(run, now) || ['file', 'argument'].includes(now.origin)))
        return true;
    if (!stored.rotates)
        return false;
    if (isNamed(run, now))
        return true;
    if (now.origin === 'init')
        return stored.hcl === undefined;
    if (now.origin === 'environment' && now.file === undefined)
        return !stored.beatEnvironment;
    if (now.file === undefined)
        return now.origin === stored.origin;
    // On the branch that a sweep checks out, terraform.tfvars is likelier production's than a fresh token.
    const isUsual = now.origin === 'automatic' && (0,external_node_path_.basename)(now.file).startsWith('terraform.tfvars');
    return !isUsual && stored.file !== undefined && now.file === pathOf(run, stored.file);
}
/** Else a token that has rotated would show only as a provider's refusal. */
function warnOfPassedOver({ log }, used, offered) {
    const [strongest] = offered;
    if (!strongest || strongest.hcl === used.hcl)
        return;
    log.warn(`The destroy takes ${used.name} from ${used.source}, and not from ${strongest.source}, which may be production's. ` +
        `If the value has rotated, pass it in variables.`);
}
/** The stored value. For one that was withheld, what the apply's var file says in this checkout. */
async function asApplied(run, { name, hcl, file }) {
    if (hcl !== undefined) {
        const value = await (0,hcl_assignments/* parseValue */.$x)(hcl, `The snapshot's value of ${name}`);
        return { name, hcl, value, origin: 'file', source: 'the snapshot', passed: true };
    }
    if (file === undefined || !(0,paths/* isInside */.F)(run.context.workspace, pathOf(run, file)))
        return undefined;
    const assignments = await (0,hcl_assignments/* readAssignments */.FI)(pathOf(run, file)).catch((0,failure/* orElse */.NW)(() => []));
    const found = assignments.find((assignment) => assignment.name === name);
    if (!found)
        return undefined;
    run.log.info(`The snapshot lacks the value of ${name}, so it is taken from ${file}, as at the apply.`);
    return { ...found, origin: 'file', source: file, file: pathOf(run, file), passed: true };
}
function pathOf({ context }, file) {
    return (0,external_node_path_.resolve)(context.workspace, file);
}
function lackOf(lacking, folder) {
    const advice = lacking.map(({ name, file, beatEnvironment }) => {
        const given = beatEnvironment
            ? `Pass ${name} in variables`
            : `Pass TF_VAR_${name}, or the same in variables`;
        return file === undefined ? `${given}.` : `${given}, or provide ${file}, where the apply had it.`;
    });
    return new failure/* Failure */.HR('bad-input', `The destroy of ${(0,unit/* inWords */.r)(folder.name)} needs ${lacking.map(({ name }) => name).join(', ')}: the apply had no snapshot-key, so it ` +
        `stored no secret and no TF_VAR_ value. Values from other sources do not count, since they may be production's. ${advice.join(' ')}`);
}

;// CONCATENATED MODULE: ./src/units/unit.ts









/** The public half of a credential, which has to rotate with the secret one. */
const ACCOUNT = /(^|_)(KEY_ID|ACCESS_KEY|CLIENT_ID|USER|USERNAME)$|^PGUSER$/;
function argumentsOf({ context, options }) {
    const { init, plan } = (0,cli_args/* readCliArgs */.o)(context.env);
    return { initArgs: [...init, ...options.initArgs], planArgs: [...plan, ...options.planArgs] };
}
/** A unit from the checkout. `id` is absent on the base state. */
async function loadUnit(run, site, id) {
    const tree = await (0,hcl_tree/* readTree */.Z)(site.module, { tool: run.options.tool, ignore: own_files/* isTemporaryFile */.an });
    const variables = await (0,units_variables/* variablesOf */.h)(run, site.module, { id });
    return { ...site, ...argumentsOf(run), tree, variables, tool: await site.tool() };
}
/** A unit from its snapshot, in a scratch folder. `folder` is where the checkout has it, or had it. */
async function restoreUnit(run, snapshot, { folder, id, base, tool }) {
    const { context, journal } = run;
    const { dir, moved } = (0,restore/* restore */.P)(snapshot, context.workspace, journal.scratch('restored'));
    const module = await (0,hcl_module.readModule)(dir, { tool: tool.name });
    for (const variable of snapshot.terragrunt?.declared ?? [])
        module.variables.set(variable.name, { ...variable, ephemeral: false, file: dir });
    const variables = await restoredVariables(run, snapshot, module, { folder, id });
    // Terraform would take these for the variables that the apply left at their defaults.
    const unset = new Set(snapshot.unset.map((name) => `TF_VAR_${name}`));
    const env = Object.fromEntries(Object.entries(context.env).filter(([name]) => !unset.has(name)));
    for (const [name, value] of Object.entries(snapshot.env)) {
        const credentials = (0,report_credentials/* credentialsIn */.W)({ [name]: value });
        run.secrets.add(credentials);
        if ((credentials.length === 0 && !ACCOUNT.test(name)) || !env[name])
            env[name] = value;
    }
    const tree = await (0,hcl_tree/* readTree */.Z)(module, { tool: tool.name });
    return {
        name: folder.name,
        dir,
        moved,
        terragrunt: snapshot.terragrunt && { ...snapshot.terragrunt, after: [], dependencies: [] },
        module,
        tree,
        base,
        tool,
        variables,
        env: (0,environment/* terraformEnvironment */.M)(env, folder.dir),
        ...argumentsOf(run),
    };
}


/***/ }),

/***/ 3394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ variablesOf),
/* harmony export */   k: () => (/* binding */ candidatesOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _hcl_assignments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3351);
/* harmony import */ var _hcl_expression_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4793);
/* harmony import */ var _isolation_own_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2814);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2891);
/* harmony import */ var _model_module_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8745);
/* harmony import */ var _cli_args_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2403);








/**
 * The value that each declared variable gets, by Terraform's own order of sources with ours on top. Secrets
 * among them are masked. `id` is absent on the base state. `tolerant` passes over files that cannot be read.
 */
async function variablesOf(run, module, how) {
    return [...new Map((await candidatesOf(run, module, how)).map((value) => [value.name, value])).values()];
}
/** Every value that a source gives, the weakest first. */
async function candidatesOf(run, module, { id, tolerant = false }) {
    const { context, options, given } = run;
    const values = [];
    const set = (assignment, from) => {
        const declared = module.variables.get(assignment.name);
        if ((0,_model_module_js__WEBPACK_IMPORTED_MODULE_7__/* .isDeclaredSecret */ .H)(declared))
            run.secrets.add(assignment.value);
        if (declared)
            values.push({ ...assignment, ...from });
    };
    const setFile = async (file, origin) => {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(context.workspace, file);
        try {
            const assignments = await (0,_hcl_assignments_js__WEBPACK_IMPORTED_MODULE_2__/* .readAssignments */ .FI)(file);
            if (origin === 'automatic')
                checkLoadable(file, source);
            for (const assignment of assignments)
                set(assignment, { origin, source, file, passed: origin === 'file' });
        }
        catch (error) {
            if (!tolerant)
                throw error;
        }
    };
    const fromEnvironment = new Map();
    for (const { name, sensitive, ephemeral, default: fallback } of module.variables.values()) {
        if (sensitive || ephemeral)
            run.secrets.add(fallback);
        const text = context.env[`TF_VAR_${name}`];
        if (text === undefined)
            continue;
        if (sensitive || ephemeral)
            run.secrets.add(text);
        const assignment = await fromText(module, name, text, `TF_VAR_${name}`);
        fromEnvironment.set(name, assignment);
        set(assignment, { origin: 'environment', source: `TF_VAR_${name}`, passed: false });
    }
    for (const name of automaticFiles(module.dir))
        await setFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(module.dir, name), 'automatic');
    for (const held of await heldByInit(run, module.dir)) {
        const origin = fromEnvironment.get(held.name)?.hcl === held.hcl ? 'environment' : 'init';
        set(held, { origin, source: 'the earlier init', passed: true });
    }
    for (const { flag, value, source } of (0,_cli_args_js__WEBPACK_IMPORTED_MODULE_6__/* .readCliArgs */ .o)(context.env).variables) {
        const [, name = '', text = ''] = /^([^=]*)=([^]*)$/.exec(value) ?? [];
        if (flag === '-var-file')
            await setFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(module.dir, value), 'file');
        else
            set(await fromText(module, name, text, source), { origin: 'argument', source, passed: true });
    }
    for (const entry of options.varFiles) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(module.dir, entry.replace(/^\?\s*/, ''));
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
            await setFile(file, 'file');
        else if (!entry.startsWith('?') && !tolerant) {
            throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR('bad-input', `var-files names ${entry}, but there is no ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(context.workspace, file)}. Paths are relative to the unit; start one with ? if it may be missing.`);
        }
    }
    if (id !== undefined)
        set({ name: options.idVariable, hcl: (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(id), value: id }, { origin: 'id', source: 'id-variable', passed: true });
    for (const entry of given.variables) {
        const supplied = fromEnvironment.get(entry.name);
        if (supplied)
            set(supplied, { origin: 'environment', source: `TF_VAR_${entry.name}`, passed: true });
        else
            set(entry, { origin: 'input', source: 'variables', passed: true });
    }
    return values;
}
/** Terraform loads what an `init` of this job left for later steps, so a snapshot has to hold it too. */
async function heldByInit({ leases }, dir) {
    const name = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir).find((entry) => (0,_isolation_own_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isOwnFile */ .Z4)(entry, 'variables'));
    return name && leases.holdOn(dir) ? (0,_hcl_assignments_js__WEBPACK_IMPORTED_MODULE_2__/* .readAssignments */ .FI)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, name)) : [];
}
function automaticFiles(dir) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir).sort() : [];
    const fixed = ['terraform.tfvars', 'terraform.tfvars.json'].filter((name) => names.includes(name));
    return [
        ...fixed,
        ...names.filter((name) => /\.auto\.tfvars(\.json)?$/.test(name) && !(0,_isolation_own_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isTemporaryFile */ .an)(name)),
    ];
}
/** Terraform reads these files by itself, and no flag stops it, so we cannot hand it a clean copy. */
function checkLoadable(file, source) {
    const mark = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file).subarray(0, 3).toString('hex');
    const utf16 = /^(fffe|feff)/.test(mark);
    if (!utf16 && !(mark === 'efbbbf' && file.endsWith('.json')))
        return;
    const summary = `${source} is saved as ${utf16 ? 'UTF-16' : 'UTF-8 with a byte order mark'}. Terraform loads a file of that name by ` +
        `itself, and cannot read it so. Save it as plain UTF-8, or rename it and list it in var-files.`;
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR('bad-input', summary, [{ severity: 'error', summary, file, line: 1 }]);
}
/** As Terraform reads TF_VAR_ and -var: text for a simple type, and an expression for any other. */
async function fromText(module, name, text, source) {
    const type = module.variables.get(name)?.type?.trim() ?? 'string';
    if (/^"?(string|number|bool)"?$/.test(type))
        return { name, hcl: (0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(text), value: text };
    return { name, hcl: text.trim(), value: await (0,_hcl_assignments_js__WEBPACK_IMPORTED_MODULE_2__/* .parseValue */ .$x)(text, source) };
}


/***/ })

};
