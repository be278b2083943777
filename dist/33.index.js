export const id = 33;
export const ids = [33];
export const modules = {

/***/ 42033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   faultOf: () => (/* binding */ faultOf),
/* harmony export */   keysIn: () => (/* binding */ keysIn)
/* harmony export */ });
/* harmony import */ var openpgp__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13074);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42891);


const BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g;
/** Every key in the text, which may have several blocks and be indented. */
async function keysIn(armoured) {
    const blocks = armoured.replace(/^[ \t]+/gm, '').match(BLOCK) ?? [armoured];
    try {
        return (await Promise.all(blocks.map((armoredKeys) => (0,openpgp__WEBPACK_IMPORTED_MODULE_0__/* .readKeys */ .x4)({ armoredKeys })))).flat();
    }
    catch (error) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('bad-input', `signing-key cannot be read (${(0,_model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}). Pass all that \`gpg --armor --export\` prints.`);
    }
}
/** Why a detached signature, binary or armoured, is not good. A key counts as it was when it signed. */
async function faultOf(content, detached, keys) {
    try {
        const text = detached.toString('latin1');
        const signature = await (text.includes('-----BEGIN PGP SIGNATURE-----')
            ? (0,openpgp__WEBPACK_IMPORTED_MODULE_0__/* .readSignature */ .Bc)({ armoredSignature: text })
            : (0,openpgp__WEBPACK_IMPORTED_MODULE_0__/* .readSignature */ .Bc)({ binarySignature: new Uint8Array(detached) }));
        const { signatures } = await (0,openpgp__WEBPACK_IMPORTED_MODULE_0__/* .verify */ .MX)({
            message: await (0,openpgp__WEBPACK_IMPORTED_MODULE_0__/* .createMessage */ .oH)({ binary: new Uint8Array(content) }),
            signature,
            verificationKeys: keys,
            format: 'binary',
            // A renewed key has newer self-signatures than the releases that it signed before, as HashiCorp's has.
            // For such a key the library judges expiry by `date`, so that is turned off here and done below.
            config: { allowInsecureVerificationWithReformattedKeys: true },
            date: null,
        });
        await Promise.any(signatures.map(async ({ verified, keyID, signature: one }) => {
            await verified;
            const signed = (await one).packets[0]?.created;
            if (!signed || Number(signed) >= (await expiryOf(keyID, keys)))
                throw new Error('its key had expired');
        }));
        return undefined;
    }
    catch (error) {
        return (0,_model_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error.errors?.[0] ?? error);
    }
}
/** In milliseconds. A subkey ends with its primary key at the latest. */
async function expiryOf(id, keys) {
    const chain = keys.flatMap((key) => key.getKeys(id).flatMap((signer) => [key, signer]));
    const ends = await Promise.all(chain.map((key) => key.getExpirationTime()));
    return Math.min(...ends.map(Number));
}


/***/ })

};
