export const id = 617;
export const ids = [617];
export const modules = {

/***/ 5617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unzip: () => (/* binding */ unzip)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_async_hooks__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_tool_cache__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64249);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42891);



const captured = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
let isHooked = false;
/** The toolkit writes runner commands straight to stdout, which on the command line belongs to `--json`. */
function hookStdout() {
    if (isHooked)
        return;
    isHooked = true;
    const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = (chunk, ...rest) => {
        const lines = captured.getStore();
        return lines ? lines.push(Buffer.from(chunk).toString()) > 0 : write(chunk, ...rest);
    };
}
async function unzip(archive, into, log) {
    const lines = [];
    hookStdout();
    try {
        await captured.run(lines, () => (0,_actions_tool_cache__WEBPACK_IMPORTED_MODULE_1__/* .extractZip */ .JE)(archive, into));
    }
    catch (error) {
        const program = process.platform === 'win32' ? 'PowerShell' : 'unzip';
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('install-failed', `The download could not be unpacked: ${(0,_model_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).split('. ')[0]}. ` +
            `Check that ${program} is installed and that the disk has room.`);
    }
    finally {
        log.debug(lines.join('').trim());
    }
}


/***/ })

};
