export const id = 730;
export const ids = [730];
export const modules = {

/***/ 576:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runnerHost: () => (/* binding */ runnerHost)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 5 modules
var core = __webpack_require__(8524);
// EXTERNAL MODULE: ./src/host/base.ts + 19 modules
var host_base = __webpack_require__(4468);
// EXTERNAL MODULE: ./src/host/inert.ts
var inert = __webpack_require__(9890);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(2891);
// EXTERNAL MODULE: ./src/options/outputs.ts
var outputs = __webpack_require__(8464);
// EXTERNAL MODULE: ./src/report/facts.ts
var facts = __webpack_require__(1349);
// EXTERNAL MODULE: ./src/report/view.ts
var report_view = __webpack_require__(4153);
;// CONCATENATED MODULE: ./src/report/annotations.ts


// GitHub's limits for one step.
const MAX_OF_A_KIND = 10;
const MAX_MESSAGE = 4096;
const MAX_TITLE = 255;
/** Errors first, each once, and no more than GitHub shows. */
function annotationsOf(result, view) {
    const diagnostics = [
        ...(0,facts/* failuresOf */.dJ)(result).flatMap(({ failure, place }) => {
            if (failure.diagnostics.some(({ severity }) => severity === 'error'))
                return failure.diagnostics;
            const summary = `Mayfly: ${failure.reason}${place ? ` in ${place}` : ''}`;
            return [{ severity: 'error', summary, detail: failure.message }, ...failure.diagnostics];
        }),
        ...result.units.flatMap((unit) => unit.diagnostics),
    ];
    return ['error', 'warning'].flatMap((severity) => {
        const distinct = new Map();
        for (const diagnostic of diagnostics) {
            if (distinct.size === MAX_OF_A_KIND)
                break;
            if (diagnostic.severity !== severity)
                continue;
            // The instances of one resource repeat a mistake on one line, and would use up all ten.
            const { summary, detail, file, line, address } = diagnostic;
            const key = JSON.stringify([summary, detail, file, line, file ? '' : address]);
            if (!distinct.has(key))
                distinct.set(key, annotationOf(diagnostic, view));
        }
        return [...distinct.values()];
    });
}
function annotationOf(diagnostic, view) {
    const { severity, summary, detail, address, line } = diagnostic;
    const file = (0,facts/* repositoryFile */.DQ)(diagnostic, view);
    const title = (0,report_view/* printableLine */.oy)(summary, view);
    // The log shows only the message, and a provider may put a whole error into the summary.
    const parts = [!detail?.trim() || title.length > MAX_TITLE ? summary : '', detail?.trim()];
    const message = `${address ? `${address}: ` : ''}${parts.filter(Boolean).join('\n\n')}`;
    return {
        severity,
        title: (0,report_view/* clip */.$Q)(title, MAX_TITLE),
        message: (0,report_view/* clip */.$Q)((0,report_view/* printable */.g$)(message, view), MAX_MESSAGE),
        ...(file ? { file, ...(line ? { line } : {}) } : {}),
    };
}

// EXTERNAL MODULE: ./src/report/outputs.ts + 1 modules
var report_outputs = __webpack_require__(1787);
// EXTERNAL MODULE: ./src/report/summary.ts
var report_summary = __webpack_require__(7994);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/report/markdown.ts + 4 modules
var markdown = __webpack_require__(1422);
;// CONCATENATED MODULE: ./src/host/step-files.ts




// GitHub drops a larger summary whole.
const SUMMARY_LIMIT = 1024 * 1024;
const LEAST_USEFUL = 1024;
async function writeOutputsFile(result, temp) {
    const file = (0,external_node_path_.join)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(temp, 'mayfly-outputs-')), 'outputs.json');
    await (0,promises_.writeFile)(file, JSON.stringify((0,report_outputs/* allOutputs */.w)(result)), { mode: 0o600 });
    return file;
}
async function appendSummary(file, result, view) {
    const used = await (0,promises_.stat)(file).then(({ size }) => size, () => 0);
    const gap = used > 0 ? '\n\n' : '';
    const budget = SUMMARY_LIMIT - used - gap.length - 1;
    if (budget < LEAST_USEFUL)
        throw new Error("what is already in it fills GitHub's 1 MiB");
    await (0,promises_.appendFile)(file, `${gap}${(0,markdown/* renderReport */.B)(result, view, { budget, unit: 'bytes', detail: 'full' })}\n`);
}

;// CONCATENATED MODULE: ./src/host/runner-publish.ts









/** Outputs come first, since a cancelled job may not leave time for GitHub's API. */
async function publishOnRunner(base, step, result, options) {
    const { log, context, withWarnings } = base;
    if (result.failure || result.status === 'failed')
        process.exitCode = 1;
    const view = base.viewOf(result, options);
    log.endGroup();
    for (const warning of result.warnings)
        log.warn(warning);
    for (const { failure, place } of (0,facts/* failuresOf */.dJ)(result))
        log.info(`${place ? `${place}: ` : ''}${failure.message}`);
    const announcer = base.announcer(options);
    if (step === 'main') {
        // Later steps would take missing outputs for "nothing to do", so this one fails the step.
        const done = await attempt(base, 'outputs', () => setOutputs(base, result, view));
        if (!done)
            process.exitCode = 1;
    }
    await announcer.finished(withWarnings(result));
    if (step === 'main' && announcer.commentId) {
        await attempt(base, 'outputs', () => core.setOutput('comment-id', announcer.commentId));
    }
    const summary = context.env.GITHUB_STEP_SUMMARY;
    if (summary && (result.command !== 'install' || result.failure)) {
        await attempt(base, 'step summary', () => appendSummary(summary, withWarnings(result), view));
    }
    await attempt(base, 'annotations', () => {
        for (const { severity, message, title, file, line } of annotationsOf(result, view)) {
            core[severity](message, { title, file, startLine: line });
        }
    });
    const hasTable = (result.environments?.length ?? 0) > 0;
    log.info(hasTable ? (0,report_text/* renderText */.S)(result, view, { colour: false }) : (0,report_summary/* summaryLine */.dC)(result));
}
async function setOutputs(base, result, view) {
    let outputsFile;
    if (result.units.some(({ outputs }) => outputs)) {
        await attempt(base, 'outputs-file', async () => {
            outputsFile = await writeOutputsFile(result, base.temp);
        });
    }
    const extras = { reserved: outputs/* OUTPUT_NAMES */.P, outputsFile };
    const { own, terraform, warnings } = (0,report_outputs/* outputsOf */.Y)(base.withWarnings(result), view, extras);
    for (const warning of warnings)
        base.log.warn(warning);
    for (const [name, value] of Object.entries(own))
        core.setOutput(name, textOf(value));
    for (const [name, { value }] of Object.entries(terraform))
        core.setOutput(name, textOf(value));
}
function textOf(value) {
    return typeof value === 'string' ? value : JSON.stringify(value);
}
async function attempt({ log }, what, write) {
    try {
        await write();
        return true;
    }
    catch (error) {
        log.warn(`The ${what} could not be written: ${(0,failure/* messageOf */.bD)(error)}`);
        return false;
    }
}

;// CONCATENATED MODULE: ./src/host/runner.ts




/** The post step's entry reads it as STATE_journal. */
const JOURNAL = 'journal';
// GitHub shows ten warnings a step and cuts long ones. Half are left for Terraform's; errors count apart.
const OWN_ANNOTATIONS = 5;
const ANNOTATION_LIMIT = 4096;
async function runnerHost(step) {
    const base = await (0,host_base/* createBase */.q)(runnerSink(), core.setSecret);
    return {
        ...base,
        publishesOutputs: step === 'main',
        hasPostStep: step === 'main',
        asks: false,
        confirm: () => Promise.resolve(true),
        input: (name) => core.getInput(name, { trimWhitespace: false }),
        leaveForPostStep: (journal) => core.saveState(JOURNAL, journal),
        addPath: core.addPath,
        publish: (result, options) => publishOnRunner(base, step, result, options),
    };
}
function runnerSink() {
    let annotated = 0;
    return {
        info: (text) => core.info((0,inert/* inert */.t)(text)),
        debug: core.isDebug() ? (text) => core.debug((0,inert/* inert */.t)(text)) : undefined,
        warn: (text) => {
            if (text.length <= ANNOTATION_LIMIT && annotated++ < OWN_ANNOTATIONS)
                core.warning((0,inert/* inert */.t)(text));
            else
                core.info((0,inert/* inert */.t)(`Warning: ${text}`));
        },
        startGroup: (title) => core.startGroup((0,inert/* inert */.t)(title)),
        endGroup: core.endGroup,
    };
}


/***/ }),

/***/ 1730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _commands_execute_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5459);
/* harmony import */ var _host_runner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(576);
/* harmony import */ var _options_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8059);



async function run() {
    const host = await (0,_host_runner_js__WEBPACK_IMPORTED_MODULE_1__.runnerHost)('main');
    await (0,_commands_execute_js__WEBPACK_IMPORTED_MODULE_0__/* .execute */ .g)(host, Object.fromEntries(_options_inputs_js__WEBPACK_IMPORTED_MODULE_2__.INPUT_NAMES.map((name) => [name, host.input(name)])));
}


/***/ })

};
