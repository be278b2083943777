const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  CONFIGURATION_FILE,
  allReferencesOf,
  attributeOf,
  attributesRead,
  checkedTokens,
  constantOf,
  endOfStatement,
  groupByName,
  isOverride,
  jsonBody,
  literal,
  mapStrings,
  nativeBody,
  parseJson as parseJson2,
  plainOf,
  readBody,
  readModule,
  referencesIn,
  referencesOf,
  scalarOf,
  scan,
  sourceOf,
  statementsOf,
  template,
  toHcl,
  valueOf,
  withTexts
} from "./chunk-GSBX2NKK.js";
import {
  identify,
  isRunning,
  isSetAside,
  putBack,
  thisUser
} from "./chunk-UABZAHV3.js";
import {
  DATA_FOLDERS,
  DEFAULT_WORKSPACE,
  HIDDEN,
  NAME_SETTINGS,
  NO_COUNTS,
  READER_SETTINGS,
  TEMPORARY_FILES,
  TRUE_URLS,
  asSubject,
  checkArgument,
  checkPossible,
  credentialsIn,
  exactOf,
  forTerraform,
  hasOwnFile,
  inWords,
  installTerragrunt,
  isOwnFile,
  isTemporaryFile,
  outputOf,
  removeOwnFile,
  shortList,
  toolFor,
  versionRequestOf,
  withDecoded,
  writeOwnFile
} from "./chunk-SH5RVEG2.js";
import {
  TERRAGRUNT,
  TOOLS,
  parseJson,
  textAt
} from "./chunk-ATBDPVF2.js";
import {
  badInput,
  decode,
  isAtLeast,
  isInside,
  normaliseAnyLineEnds,
  normaliseLineEnds,
  readDecoded,
  readText,
  relativeName,
  titleOf,
  unreadable,
  upFrom,
  withSlashes
} from "./chunk-MYGTNZHF.js";
import {
  canonical,
  digest,
  isObject,
  omit,
  pick,
  textsIn
} from "./chunk-URVGRNCE.js";
import {
  HttpClient
} from "./chunk-ZB3RFB6S.js";
import {
  Failure,
  asFailure,
  codeOf,
  messageOf,
  orElse,
  orUndefined,
  throwAny
} from "./chunk-QTGZBBEK.js";
import {
  __commonJS,
  __toESM
} from "./chunk-HFGGCE6B.js";

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path9, { windows } = {}) => {
      const segs = path9.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan2 = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob2 = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob2 = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob2 = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob2) glob2 = utils.removeBackslashes(glob2);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob: glob2,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan2;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports, module) {
    "use strict";
    var constants2 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants2;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let value = "";
      let escaped3 = false;
      for (const ch of input) {
        if (escaped3 === true) {
          value += ch;
          escaped3 = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped3 = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote2 === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped3 = false;
      for (const ch of branch) {
        if (escaped3 === true) {
          escaped3 = false;
          continue;
        }
        if (ch === "\\") {
          escaped3 = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let escaped3 = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped3 === true) {
          escaped3 = false;
          continue;
        }
        if (ch === "\\") {
          escaped3 = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          continue;
        }
        if (quote2 === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants2.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal3 = normalizeSimpleBranch(branch);
        if (literal3 && literal3.length === 1) {
          safeChars.push(literal3);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse3 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants2.globChars(opts.windows);
      const EXTGLOB_CHARS = constants2.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count++;
        }
        if (count % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal3 = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal3;
          open.output = safeOutput || utils.escapeRegex(literal3);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse3(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc2, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc2) {
              return esc2 + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc2) {
              return esc2 + first + (rest ? star : "");
            }
            return star;
          }
          return esc2 ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix3 = POSIX_REGEX_SOURCE[rest2];
                if (posix3) {
                  prev.value = pre + posix3;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped3 = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped3;
            prev.value = escaped3;
            continue;
          }
          prev.value = `(${capture}${escaped3}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse3.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants2.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse3;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan2 = require_scan();
    var parse3 = require_parse();
    var utils = require_utils();
    var constants2 = require_constants();
    var isObject3 = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob2, options, returnState = false) => {
      if (Array.isArray(glob2)) {
        const fns = glob2.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject3(glob2) && glob2.tokens && glob2.input;
      if (glob2 === "" || typeof glob2 !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix3 = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob2, options) : picomatch2.makeRe(glob2, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob: glob2, posix: posix3 });
        const result = { glob: glob2, state, regex, posix: posix3, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch2.test = (input, regex, options, { glob: glob2, posix: posix3 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix3 ? utils.toPosixSlashes : null);
      let match = input === glob2;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob2;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix3);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob2, options, posix3 = options && options.windows) => {
      const regex = glob2 instanceof RegExp ? glob2 : picomatch2.makeRe(glob2, options);
      return regex.test(utils.basename(input, { windows: posix3 }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse3(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan2(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse3.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse3(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants2;
    module.exports = picomatch2;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob2, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob2, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module.exports = picomatch2;
  }
});

// src/project/folders.ts
import { existsSync as existsSync2, statSync as statSync2 } from "node:fs";
import { resolve as resolve3 } from "node:path";

// node_modules/tinyglobby/dist/index.mjs
import { readdir, readdirSync, realpath, realpathSync, stat, statSync } from "fs";
import { isAbsolute, posix, resolve as resolve2 } from "path";
import { fileURLToPath } from "url";

// no-require:module
function createRequire() {
}

// node_modules/fdir/dist/index.mjs
import { basename, dirname, normalize, relative, resolve, sep } from "path";
import * as nativeFs from "fs";
var __require = /* @__PURE__ */ createRequire(import.meta.url);
function cleanPath(path9) {
  let normalized = normalize(path9);
  if (normalized.length > 1 && normalized[normalized.length - 1] === sep) normalized = normalized.substring(0, normalized.length - 1);
  return normalized;
}
var SLASHES_REGEX = /[\\/]/g;
function convertSlashes(path9, separator) {
  return path9.replace(SLASHES_REGEX, separator);
}
var WINDOWS_ROOT_DIR_REGEX = /^[a-z]:[\\/]$/i;
function isRootDirectory(path9) {
  return path9 === "/" || WINDOWS_ROOT_DIR_REGEX.test(path9);
}
function normalizePath(path9, options) {
  const { resolvePaths, normalizePath: normalizePath$1, pathSeparator } = options;
  const pathNeedsCleaning = process.platform === "win32" && path9.includes("/") || path9.startsWith(".");
  if (resolvePaths) path9 = resolve(path9);
  if (normalizePath$1 || pathNeedsCleaning) path9 = cleanPath(path9);
  if (path9 === ".") return "";
  const needsSeperator = path9[path9.length - 1] !== pathSeparator;
  return convertSlashes(needsSeperator ? path9 + pathSeparator : path9, pathSeparator);
}
function joinPathWithBasePath(filename, directoryPath) {
  return directoryPath + filename;
}
function joinPathWithRelativePath(root, options) {
  return function(filename, directoryPath) {
    const sameRoot = directoryPath.startsWith(root);
    if (sameRoot) return directoryPath.slice(root.length) + filename;
    else return convertSlashes(relative(root, directoryPath), options.pathSeparator) + options.pathSeparator + filename;
  };
}
function joinPath(filename) {
  return filename;
}
function joinDirectoryPath(filename, directoryPath, separator) {
  return directoryPath + filename + separator;
}
function build$7(root, options) {
  const { relativePaths, includeBasePath } = options;
  return relativePaths && root ? joinPathWithRelativePath(root, options) : includeBasePath ? joinPathWithBasePath : joinPath;
}
function pushDirectoryWithRelativePath(root) {
  return function(directoryPath, paths) {
    paths.push(directoryPath.substring(root.length) || ".");
  };
}
function pushDirectoryFilterWithRelativePath(root) {
  return function(directoryPath, paths, filters) {
    const relativePath = directoryPath.substring(root.length) || ".";
    if (filters.every((filter) => filter(relativePath, true))) paths.push(relativePath);
  };
}
var pushDirectory = (directoryPath, paths) => {
  paths.push(directoryPath || ".");
};
var pushDirectoryFilter = (directoryPath, paths, filters) => {
  const path9 = directoryPath || ".";
  if (filters.every((filter) => filter(path9, true))) paths.push(path9);
};
var empty$2 = () => {
};
function build$6(root, options) {
  const { includeDirs, filters, relativePaths } = options;
  if (!includeDirs) return empty$2;
  if (relativePaths) return filters && filters.length ? pushDirectoryFilterWithRelativePath(root) : pushDirectoryWithRelativePath(root);
  return filters && filters.length ? pushDirectoryFilter : pushDirectory;
}
var pushFileFilterAndCount = (filename, _paths, counts, filters) => {
  if (filters.every((filter) => filter(filename, false))) counts.files++;
};
var pushFileFilter = (filename, paths, _counts, filters) => {
  if (filters.every((filter) => filter(filename, false))) paths.push(filename);
};
var pushFileCount = (_filename, _paths, counts, _filters) => {
  counts.files++;
};
var pushFile = (filename, paths) => {
  paths.push(filename);
};
var empty$1 = () => {
};
function build$5(options) {
  const { excludeFiles, filters, onlyCounts } = options;
  if (excludeFiles) return empty$1;
  if (filters && filters.length) return onlyCounts ? pushFileFilterAndCount : pushFileFilter;
  else if (onlyCounts) return pushFileCount;
  else return pushFile;
}
var getArray = (paths) => {
  return paths;
};
var getArrayGroup = () => {
  return [""].slice(0, 0);
};
function build$4(options) {
  return options.group ? getArrayGroup : getArray;
}
var groupFiles = (groups, directory, files) => {
  groups.push({
    directory,
    files,
    dir: directory
  });
};
var empty = () => {
};
function build$3(options) {
  return options.group ? groupFiles : empty;
}
var resolveSymlinksAsync = function(path9, state, callback$1) {
  const { queue, fs, options: { suppressErrors } } = state;
  queue.enqueue();
  fs.realpath(path9, (error, resolvedPath) => {
    if (error) return queue.dequeue(suppressErrors ? null : error, state);
    fs.stat(resolvedPath, (error$1, stat3) => {
      if (error$1) return queue.dequeue(suppressErrors ? null : error$1, state);
      if (stat3.isDirectory() && isRecursive(path9, resolvedPath, state)) return queue.dequeue(null, state);
      callback$1(stat3, resolvedPath);
      queue.dequeue(null, state);
    });
  });
};
var resolveSymlinks = function(path9, state, callback$1) {
  const { queue, fs, options: { suppressErrors } } = state;
  queue.enqueue();
  try {
    const resolvedPath = fs.realpathSync(path9);
    const stat3 = fs.statSync(resolvedPath);
    if (stat3.isDirectory() && isRecursive(path9, resolvedPath, state)) return;
    callback$1(stat3, resolvedPath);
  } catch (e) {
    if (!suppressErrors) throw e;
  }
};
function build$2(options, isSynchronous) {
  if (!options.resolveSymlinks || options.excludeSymlinks) return null;
  return isSynchronous ? resolveSymlinks : resolveSymlinksAsync;
}
function isRecursive(path9, resolved, state) {
  if (state.options.useRealPaths) return isRecursiveUsingRealPaths(resolved, state);
  let parent = dirname(path9);
  let depth = 1;
  while (parent !== state.root && depth < 2) {
    const resolvedPath = state.symlinks.get(parent);
    const isSameRoot = !!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath));
    if (isSameRoot) depth++;
    else parent = dirname(parent);
  }
  state.symlinks.set(path9, resolved);
  return depth > 1;
}
function isRecursiveUsingRealPaths(resolved, state) {
  return state.visited.includes(resolved + state.options.pathSeparator);
}
var onlyCountsSync = (state) => {
  return state.counts;
};
var groupsSync = (state) => {
  return state.groups;
};
var defaultSync = (state) => {
  return state.paths;
};
var limitFilesSync = (state) => {
  return state.paths.slice(0, state.options.maxFiles);
};
var onlyCountsAsync = (state, error, callback$1) => {
  report(error, callback$1, state.counts, state.options.suppressErrors);
  return null;
};
var defaultAsync = (state, error, callback$1) => {
  report(error, callback$1, state.paths, state.options.suppressErrors);
  return null;
};
var limitFilesAsync = (state, error, callback$1) => {
  report(error, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
  return null;
};
var groupsAsync = (state, error, callback$1) => {
  report(error, callback$1, state.groups, state.options.suppressErrors);
  return null;
};
function report(error, callback$1, output, suppressErrors) {
  if (error && !suppressErrors) callback$1(error, output);
  else callback$1(null, output);
}
function build$1(options, isSynchronous) {
  const { onlyCounts, group, maxFiles } = options;
  if (onlyCounts) return isSynchronous ? onlyCountsSync : onlyCountsAsync;
  else if (group) return isSynchronous ? groupsSync : groupsAsync;
  else if (maxFiles) return isSynchronous ? limitFilesSync : limitFilesAsync;
  else return isSynchronous ? defaultSync : defaultAsync;
}
var readdirOpts = { withFileTypes: true };
var walkAsync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
  state.queue.enqueue();
  if (currentDepth < 0) return state.queue.dequeue(null, state);
  const { fs } = state;
  state.visited.push(crawlPath);
  state.counts.directories++;
  fs.readdir(crawlPath || ".", readdirOpts, (error, entries = []) => {
    callback$1(entries, directoryPath, currentDepth);
    state.queue.dequeue(state.options.suppressErrors ? null : error, state);
  });
};
var walkSync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
  const { fs } = state;
  if (currentDepth < 0) return;
  state.visited.push(crawlPath);
  state.counts.directories++;
  let entries = [];
  try {
    entries = fs.readdirSync(crawlPath || ".", readdirOpts);
  } catch (e) {
    if (!state.options.suppressErrors) throw e;
  }
  callback$1(entries, directoryPath, currentDepth);
};
function build(isSynchronous) {
  return isSynchronous ? walkSync : walkAsync;
}
var Queue = class {
  count = 0;
  constructor(onQueueEmpty) {
    this.onQueueEmpty = onQueueEmpty;
  }
  enqueue() {
    this.count++;
    return this.count;
  }
  dequeue(error, output) {
    if (this.onQueueEmpty && (--this.count <= 0 || error)) {
      this.onQueueEmpty(error, output);
      if (error) {
        output.controller.abort();
        this.onQueueEmpty = void 0;
      }
    }
  }
};
var Counter = class {
  _files = 0;
  _directories = 0;
  set files(num) {
    this._files = num;
  }
  get files() {
    return this._files;
  }
  set directories(num) {
    this._directories = num;
  }
  get directories() {
    return this._directories;
  }
  /**
  * @deprecated use `directories` instead
  */
  /* c8 ignore next 3 */
  get dirs() {
    return this._directories;
  }
};
var Aborter = class {
  aborted = false;
  abort() {
    this.aborted = true;
  }
};
var Walker = class {
  root;
  isSynchronous;
  state;
  joinPath;
  pushDirectory;
  pushFile;
  getArray;
  groupFiles;
  resolveSymlink;
  walkDirectory;
  callbackInvoker;
  constructor(root, options, callback$1) {
    this.isSynchronous = !callback$1;
    this.callbackInvoker = build$1(options, this.isSynchronous);
    this.root = normalizePath(root, options);
    this.state = {
      root: isRootDirectory(this.root) ? this.root : this.root.slice(0, -1),
      paths: [""].slice(0, 0),
      groups: [],
      counts: new Counter(),
      options,
      queue: new Queue((error, state) => this.callbackInvoker(state, error, callback$1)),
      symlinks: /* @__PURE__ */ new Map(),
      visited: [""].slice(0, 0),
      controller: new Aborter(),
      fs: options.fs || nativeFs
    };
    this.joinPath = build$7(this.root, options);
    this.pushDirectory = build$6(this.root, options);
    this.pushFile = build$5(options);
    this.getArray = build$4(options);
    this.groupFiles = build$3(options);
    this.resolveSymlink = build$2(options, this.isSynchronous);
    this.walkDirectory = build(this.isSynchronous);
  }
  start() {
    this.pushDirectory(this.root, this.state.paths, this.state.options.filters);
    this.walkDirectory(this.state, this.root, this.root, this.state.options.maxDepth, this.walk);
    return this.isSynchronous ? this.callbackInvoker(this.state, null) : null;
  }
  walk = (entries, directoryPath, depth) => {
    const { paths, options: { filters, resolveSymlinks: resolveSymlinks$1, excludeSymlinks, exclude, maxFiles, signal, useRealPaths, pathSeparator }, controller } = this.state;
    if (controller.aborted || signal && signal.aborted || maxFiles && paths.length > maxFiles) return;
    const files = this.getArray(this.state.paths);
    for (let i = 0; i < entries.length; ++i) {
      const entry = entries[i];
      if (entry.isFile() || entry.isSymbolicLink() && !resolveSymlinks$1 && !excludeSymlinks) {
        const filename = this.joinPath(entry.name, directoryPath);
        this.pushFile(filename, files, this.state.counts, filters);
      } else if (entry.isDirectory()) {
        let path9 = joinDirectoryPath(entry.name, directoryPath, this.state.options.pathSeparator);
        if (exclude && exclude(entry.name, path9)) continue;
        this.pushDirectory(path9, paths, filters);
        this.walkDirectory(this.state, path9, path9, depth - 1, this.walk);
      } else if (this.resolveSymlink && entry.isSymbolicLink()) {
        let path9 = joinPathWithBasePath(entry.name, directoryPath);
        this.resolveSymlink(path9, this.state, (stat3, resolvedPath) => {
          if (stat3.isDirectory()) {
            resolvedPath = normalizePath(resolvedPath, this.state.options);
            if (exclude && exclude(entry.name, useRealPaths ? resolvedPath : path9 + pathSeparator)) return;
            this.walkDirectory(this.state, resolvedPath, useRealPaths ? resolvedPath : path9 + pathSeparator, depth - 1, this.walk);
          } else {
            resolvedPath = useRealPaths ? resolvedPath : path9;
            const filename = basename(resolvedPath);
            const directoryPath$1 = normalizePath(dirname(resolvedPath), this.state.options);
            resolvedPath = this.joinPath(filename, directoryPath$1);
            this.pushFile(resolvedPath, files, this.state.counts, filters);
          }
        });
      }
    }
    this.groupFiles(this.state.groups, directoryPath, files);
  };
};
function promise(root, options) {
  return new Promise((resolve$1, reject) => {
    callback(root, options, (err, output) => {
      if (err) return reject(err);
      resolve$1(output);
    });
  });
}
function callback(root, options, callback$1) {
  let walker = new Walker(root, options, callback$1);
  walker.start();
}
function sync(root, options) {
  const walker = new Walker(root, options);
  return walker.start();
}
var APIBuilder = class {
  constructor(root, options) {
    this.root = root;
    this.options = options;
  }
  withPromise() {
    return promise(this.root, this.options);
  }
  withCallback(cb) {
    callback(this.root, this.options, cb);
  }
  sync() {
    return sync(this.root, this.options);
  }
};
var pm = null;
try {
  __require.resolve("picomatch");
  pm = __require("picomatch");
} catch {
}
var Builder = class {
  globCache = {};
  options = {
    maxDepth: Infinity,
    suppressErrors: true,
    pathSeparator: sep,
    filters: []
  };
  globFunction;
  constructor(options) {
    this.options = {
      ...this.options,
      ...options
    };
    this.globFunction = this.options.globFunction;
  }
  group() {
    this.options.group = true;
    return this;
  }
  withPathSeparator(separator) {
    this.options.pathSeparator = separator;
    return this;
  }
  withBasePath() {
    this.options.includeBasePath = true;
    return this;
  }
  withRelativePaths() {
    this.options.relativePaths = true;
    return this;
  }
  withDirs() {
    this.options.includeDirs = true;
    return this;
  }
  withMaxDepth(depth) {
    this.options.maxDepth = depth;
    return this;
  }
  withMaxFiles(limit) {
    this.options.maxFiles = limit;
    return this;
  }
  withFullPaths() {
    this.options.resolvePaths = true;
    this.options.includeBasePath = true;
    return this;
  }
  withErrors() {
    this.options.suppressErrors = false;
    return this;
  }
  withSymlinks({ resolvePaths = true } = {}) {
    this.options.resolveSymlinks = true;
    this.options.useRealPaths = resolvePaths;
    return this.withFullPaths();
  }
  withAbortSignal(signal) {
    this.options.signal = signal;
    return this;
  }
  normalize() {
    this.options.normalizePath = true;
    return this;
  }
  filter(predicate) {
    this.options.filters.push(predicate);
    return this;
  }
  onlyDirs() {
    this.options.excludeFiles = true;
    this.options.includeDirs = true;
    return this;
  }
  exclude(predicate) {
    this.options.exclude = predicate;
    return this;
  }
  onlyCounts() {
    this.options.onlyCounts = true;
    return this;
  }
  crawl(root) {
    return new APIBuilder(root || ".", this.options);
  }
  withGlobFunction(fn) {
    this.globFunction = fn;
    return this;
  }
  /**
  * @deprecated Pass options using the constructor instead:
  * ```ts
  * new fdir(options).crawl("/path/to/root");
  * ```
  * This method will be removed in v7.0
  */
  /* c8 ignore next 4 */
  crawlWithOptions(root, options) {
    this.options = {
      ...this.options,
      ...options
    };
    return new APIBuilder(root || ".", this.options);
  }
  glob(...patterns) {
    if (this.globFunction) return this.globWithOptions(patterns);
    return this.globWithOptions(patterns, ...[{ dot: true }]);
  }
  globWithOptions(patterns, ...options) {
    const globFn = this.globFunction || pm;
    if (!globFn) throw new Error("Please specify a glob function to use glob matching.");
    var isMatch = this.globCache[patterns.join("\0")];
    if (!isMatch) {
      isMatch = globFn(patterns, ...options);
      this.globCache[patterns.join("\0")] = isMatch;
    }
    this.options.filters.push((path9) => isMatch(path9));
    return this;
  }
};

// node_modules/tinyglobby/dist/index.mjs
var import_picomatch = __toESM(require_picomatch2(), 1);
var isReadonlyArray = Array.isArray;
var BACKSLASHES = /\\/g;
var DRIVE_RELATIVE_PATH = /^[A-Za-z]:$/;
var isWin = process.platform === "win32";
var ONLY_PARENT_DIRECTORIES = /^(\/?\.\.)+$/;
function getPartialMatcher(patterns, options = {}) {
  const patternsCount = patterns.length;
  const patternsParts = Array(patternsCount);
  const matchers = Array(patternsCount);
  let i, j;
  for (i = 0; i < patternsCount; i++) {
    const parts = splitPattern(patterns[i]);
    patternsParts[i] = parts;
    const partsCount = parts.length;
    const partMatchers = Array(partsCount);
    for (j = 0; j < partsCount; j++) partMatchers[j] = (0, import_picomatch.default)(parts[j], options);
    matchers[i] = partMatchers;
  }
  return (input) => {
    const inputParts = input.split("/");
    if (inputParts[0] === ".." && ONLY_PARENT_DIRECTORIES.test(input)) return true;
    for (i = 0; i < patternsCount; i++) {
      const patternParts = patternsParts[i];
      const matcher = matchers[i];
      const inputPatternCount = inputParts.length;
      const minParts = Math.min(inputPatternCount, patternParts.length);
      j = 0;
      while (j < minParts) {
        const part = patternParts[j];
        if (part.includes("/")) return true;
        if (!matcher[j](inputParts[j])) break;
        if (!options.noglobstar && part === "**") return true;
        j++;
      }
      if (j === inputPatternCount) return true;
    }
    return false;
  };
}
var WIN32_ROOT_DIR = /^[A-Z]:\/$/i;
var isRoot = isWin ? (p) => WIN32_ROOT_DIR.test(p) : (p) => p === "/";
function buildFormat(cwd, root, absolute) {
  if (cwd === root || root.startsWith(`${cwd}/`)) {
    if (absolute) {
      const start = cwd.length + +!isRoot(cwd);
      return (p, isDir) => p.slice(start, isDir ? -1 : void 0) || ".";
    }
    const prefix = root.slice(cwd.length + 1);
    if (prefix) return (p, isDir) => {
      if (p === ".") return prefix;
      const result = `${prefix}/${p}`;
      return isDir ? result.slice(0, -1) : result;
    };
    return (p, isDir) => isDir && p !== "." ? p.slice(0, -1) : p;
  }
  if (absolute) return (p) => posix.relative(cwd, p) || ".";
  return (p) => posix.relative(cwd, `${root}/${p}`) || ".";
}
function buildRelative(cwd, root) {
  if (root.startsWith(`${cwd}/`)) {
    const prefix = root.slice(cwd.length + 1);
    return (p) => `${prefix}/${p}`;
  }
  return (p) => {
    const result = posix.relative(cwd, `${root}/${p}`);
    return p[p.length - 1] === "/" && result !== "" ? `${result}/` : result || ".";
  };
}
function ensureNonDriveRelativePath(path9) {
  return path9.replace(DRIVE_RELATIVE_PATH, (match) => `${match}/`);
}
var splitPatternOptions = { parts: true };
function splitPattern(path9) {
  var _result$parts;
  const result = import_picomatch.default.scan(path9, splitPatternOptions);
  return ((_result$parts = result.parts) === null || _result$parts === void 0 ? void 0 : _result$parts.length) ? result.parts : [path9];
}
var POSIX_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g;
var WIN32_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;
var escapePosixPath = (path9) => path9.replace(POSIX_UNESCAPED_GLOB_SYMBOLS, "\\$&");
var escapeWin32Path = (path9) => path9.replace(WIN32_UNESCAPED_GLOB_SYMBOLS, "\\$&");
var escapePath = isWin ? escapeWin32Path : escapePosixPath;
function isDynamicPattern(pattern, options) {
  if ((options === null || options === void 0 ? void 0 : options.caseSensitiveMatch) === false) return true;
  const scan2 = import_picomatch.default.scan(pattern);
  return scan2.isGlob || scan2.negated;
}
function log(...tasks) {
  console.log(`[tinyglobby ${(/* @__PURE__ */ new Date()).toLocaleTimeString("es")}]`, ...tasks);
}
function ensureStringArray(value) {
  return typeof value === "string" ? [value] : value !== null && value !== void 0 ? value : [];
}
var PARENT_DIRECTORY = /^(\/?\.\.)+/;
var ESCAPING_BACKSLASHES = /\\(?=[()[\]{}!*+?@|])/g;
function normalizePattern(pattern, opts, props, isIgnore) {
  var _PARENT_DIRECTORY$exe;
  const cwd = opts.cwd;
  let result = pattern;
  if (pattern[pattern.length - 1] === "/") result = pattern.slice(0, -1);
  if (result[result.length - 1] !== "*" && opts.expandDirectories) result += "/**";
  const escapedCwd = escapePath(cwd);
  result = isAbsolute(result.replace(ESCAPING_BACKSLASHES, "")) ? posix.relative(escapedCwd, result) : posix.normalize(result);
  const parentDir = (_PARENT_DIRECTORY$exe = PARENT_DIRECTORY.exec(result)) === null || _PARENT_DIRECTORY$exe === void 0 ? void 0 : _PARENT_DIRECTORY$exe[0];
  const parts = splitPattern(result);
  if (parentDir) {
    const n = (parentDir.length + 1) / 3;
    let i = 0;
    const cwdParts = escapedCwd.split("/");
    while (i < n && parts[i + n] === cwdParts[cwdParts.length + i - n]) {
      result = result.slice(0, (n - i - 1) * 3) + result.slice((n - i) * 3 + parts[i + n].length + 1) || ".";
      i++;
    }
    const potentialRoot = posix.join(cwd, parentDir.slice(i * 3));
    if (potentialRoot[0] !== "." && props.root.length > potentialRoot.length) {
      props.root = ensureNonDriveRelativePath(potentialRoot);
      props.depthOffset = -n + i;
    }
  }
  if (!isIgnore && props.depthOffset >= 0) {
    var _props$commonPath;
    (_props$commonPath = props.commonPath) !== null && _props$commonPath !== void 0 || (props.commonPath = parts);
    const newCommonPath = [];
    const length = Math.min(props.commonPath.length, parts.length);
    for (let i = 0; i < length; i++) {
      const part = parts[i];
      if (part === "**" && !parts[i + 1]) {
        newCommonPath.pop();
        break;
      }
      if (i === parts.length - 1 || part !== props.commonPath[i] || isDynamicPattern(part)) break;
      newCommonPath.push(part);
    }
    props.depthOffset = newCommonPath.length;
    props.commonPath = newCommonPath;
    props.root = ensureNonDriveRelativePath(newCommonPath.length > 0 ? posix.join(cwd, ...newCommonPath) : cwd);
  }
  return result;
}
function processPatterns(options, patterns, props) {
  const matchPatterns = [];
  const ignorePatterns = [];
  for (const pattern of options.ignore) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") ignorePatterns.push(normalizePattern(pattern, options, props, true));
  }
  for (const pattern of patterns) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") matchPatterns.push(normalizePattern(pattern, options, props, false));
    else if (pattern[1] !== "!" || pattern[2] === "(") ignorePatterns.push(normalizePattern(pattern.slice(1), options, props, true));
  }
  return {
    match: matchPatterns,
    ignore: ignorePatterns
  };
}
function buildCrawler(options, patterns) {
  const cwd = options.cwd;
  const props = {
    root: cwd,
    depthOffset: 0
  };
  const processed = processPatterns(options, patterns, props);
  if (options.debug) log("internal processing patterns:", processed);
  const { absolute, caseSensitiveMatch, debug, dot, followSymbolicLinks, onlyDirectories } = options;
  const root = props.root.replace(BACKSLASHES, "");
  const matchOptions = {
    dot,
    nobrace: options.braceExpansion === false,
    nocase: !caseSensitiveMatch,
    noextglob: options.extglob === false,
    noglobstar: options.globstar === false,
    posix: true
  };
  const matcher = (0, import_picomatch.default)(processed.match, matchOptions);
  const ignore = (0, import_picomatch.default)(processed.ignore, matchOptions);
  const partialMatcher = getPartialMatcher(processed.match, matchOptions);
  const format = buildFormat(cwd, root, absolute);
  const excludeFormatter = absolute ? format : buildFormat(cwd, root, true);
  const excludePredicate = (_, p) => {
    const relativePath = excludeFormatter(p, true);
    return relativePath !== "." && !partialMatcher(relativePath) || ignore(relativePath);
  };
  let maxDepth;
  if (options.deep !== void 0) maxDepth = Math.round(options.deep - props.depthOffset);
  const crawler = new Builder({
    filters: [debug ? (p, isDirectory) => {
      const path9 = format(p, isDirectory);
      const matches = matcher(path9) && !ignore(path9);
      if (matches) log(`matched ${path9}`);
      return matches;
    } : (p, isDirectory) => {
      const path9 = format(p, isDirectory);
      return matcher(path9) && !ignore(path9);
    }],
    exclude: debug ? (_, p) => {
      const skipped = excludePredicate(_, p);
      log(`${skipped ? "skipped" : "crawling"} ${p}`);
      return skipped;
    } : excludePredicate,
    fs: options.fs,
    pathSeparator: "/",
    relativePaths: !absolute,
    resolvePaths: absolute,
    includeBasePath: absolute,
    resolveSymlinks: followSymbolicLinks,
    excludeSymlinks: !followSymbolicLinks,
    excludeFiles: onlyDirectories,
    includeDirs: onlyDirectories || !options.onlyFiles,
    maxDepth,
    signal: options.signal
  }).crawl(root);
  if (options.debug) log("internal properties:", {
    ...props,
    root
  });
  return [crawler, cwd !== root && !absolute && buildRelative(cwd, root)];
}
function formatPaths(paths, mapper) {
  if (mapper) for (let i = paths.length - 1; i >= 0; i--) paths[i] = mapper(paths[i]);
  return paths;
}
var defaultOptions = {
  caseSensitiveMatch: true,
  debug: !!process.env.TINYGLOBBY_DEBUG,
  expandDirectories: true,
  followSymbolicLinks: true,
  onlyFiles: true
};
function getOptions(options) {
  const opts = Object.assign({}, options);
  for (const key in defaultOptions) if (opts[key] === void 0) Object.assign(opts, { [key]: defaultOptions[key] });
  opts.cwd = (opts.cwd instanceof URL ? fileURLToPath(opts.cwd) : resolve2(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
  opts.ignore = ensureStringArray(opts.ignore);
  opts.fs && (opts.fs = {
    readdir: opts.fs.readdir || readdir,
    readdirSync: opts.fs.readdirSync || readdirSync,
    realpath: opts.fs.realpath || realpath,
    realpathSync: opts.fs.realpathSync || realpathSync,
    stat: opts.fs.stat || stat,
    statSync: opts.fs.statSync || statSync
  });
  if (opts.debug) log("globbing with options:", opts);
  return opts;
}
function getCrawler(globInput, inputOptions = {}) {
  var _ref;
  if (globInput && (inputOptions === null || inputOptions === void 0 ? void 0 : inputOptions.patterns)) throw new Error("Cannot pass patterns as both an argument and an option");
  const isModern = isReadonlyArray(globInput) || typeof globInput === "string";
  const patterns = ensureStringArray((_ref = isModern ? globInput : globInput.patterns) !== null && _ref !== void 0 ? _ref : "**/*");
  const options = getOptions(isModern ? inputOptions : globInput);
  return patterns.length > 0 ? buildCrawler(options, patterns) : [];
}
async function glob(globInput, options) {
  const [crawler, relative11] = getCrawler(globInput, options);
  return crawler ? formatPaths(await crawler.withPromise(), relative11) : [];
}

// src/project/context.ts
import { existsSync, realpathSync as realpathSync2 } from "node:fs";
function folderAt({ workspace }, path9) {
  const dir = existsSync(path9) ? realpathSync2(path9) : path9;
  return { name: relativeName(workspace, dir), dir };
}
function oncePerStep(work) {
  return (run, ...args) => {
    const results = run.cache.get(work) ?? /* @__PURE__ */ new Map();
    run.cache.set(work, results);
    const key = JSON.stringify(args);
    if (!results.has(key)) results.set(key, work(run, ...args));
    return results.get(key);
  };
}

// src/project/folders.ts
var MOST_UNITS = 200;
function withSlashes2(line) {
  return line.replaceAll("\\", "/");
}
function isPattern(line, { cwd }) {
  return isDynamicPattern(withSlashes2(line)) && !existsSync2(resolve3(cwd, line));
}
function isStack({ options, context }, units = []) {
  const lines = options.workingDirectory;
  const hasUnitBelow = (line) => {
    const { name } = folderAt(context, resolve3(context.cwd, withSlashes2(line)));
    return units.some(({ directory }) => directory !== name && isInside(name, directory));
  };
  return lines.length > 1 || lines.some((line) => isPattern(line, context) || hasUnitBelow(line));
}
function componentOf({ options, context }) {
  const normalised = (line) => line.startsWith("!") ? `!${normalised(line.slice(1))}` : folderAt(context, resolve3(context.cwd, withSlashes2(line))).name;
  return options.component ?? [...new Set(options.workingDirectory.map(normalised))].sort().join(", ");
}
var foldersOf = oncePerStep((run) => findFolders(run, { offline: false }));
async function findFolders(run, how) {
  const { context, options, drivers } = run;
  const lines = options.workingDirectory.filter((line) => !line.startsWith("!"));
  const exclusions = options.workingDirectory.flatMap((line) => line.startsWith("!") ? line.slice(1) : []);
  const matching = async (pattern, ignore = [], { dot = false } = {}) => {
    const settings = { cwd: context.cwd, onlyDirectories: true, expandDirectories: false, dot };
    const paths = await glob(withSlashes2(pattern), { ...settings, ignore: ignore.map(withSlashes2) });
    return paths.sort().map((path9) => folderAt(context, resolve3(context.cwd, path9)));
  };
  const folders = /* @__PURE__ */ new Map();
  const named4 = /* @__PURE__ */ new Set();
  const missing = [];
  const noted = orElse((failure2) => {
    if (failure2.reason !== "bad-input") throw failure2;
    missing.push({ problem: failure2.message });
    return [];
  });
  for (const line of lines) {
    const generator = how.offline ? void 0 : drivers.generatorIn(withSlashes2(line));
    if (generator) {
      const dirs2 = isPattern(generator, context) ? (await matching(generator, exclusions)).map(({ dir }) => dir) : [folderAt(context, resolve3(context.cwd, generator)).dir];
      await drivers.generate(
        run,
        dirs2.filter((dir) => drivers.isGenerator(dir)),
        { reuse: true }
      ).catch(noted);
    }
    if (isPattern(line, context)) {
      const matches = await matching(line, [...exclusions, "**/node_modules"]);
      const withCode = matches.filter(({ dir }) => drivers.hasCode(dir));
      for (const folder of withCode) folders.set(folder.dir, folder);
      const problem = `working-directory has the pattern ${line}, which matches no folder with Terraform files.`;
      if (withCode.length === 0) missing.push({ problem });
    } else {
      const folder = folderAt(context, resolve3(context.cwd, withSlashes2(line)));
      const problem = `working-directory names ${line}, but ${folder.dir} is no folder. Is the repository checked out?`;
      named4.add(folder.dir);
      if (statSync2(folder.dir, { throwIfNoEntry: false })?.isDirectory()) folders.set(folder.dir, folder);
      else missing.push({ folder, problem });
    }
  }
  if (lines.length === 0)
    missing.push({
      problem: "working-directory only leaves folders out. Add a folder or a pattern to deploy."
    });
  const generators = how.offline ? [] : [...folders.keys()].filter((dir) => drivers.isGenerator(dir));
  const generated = await drivers.generate(run, generators, { reuse: false }).catch(noted);
  const excluded = [];
  for (const pattern of exclusions) {
    const matches = await matching(pattern, ["**/.git", "**/.terraform"], { dot: generated.length > 0 });
    excluded.push(...matches.map(({ dir }) => dir));
    if (matches.length === 0)
      run.log.warn(`working-directory has !${withSlashes2(pattern)}, which matches no folder. Is that a typo?`);
  }
  for (const dir of generators) folders.delete(dir);
  for (const dir of generated)
    if (!excluded.some((other) => isInside(other, dir))) folders.set(dir, folderAt(context, dir));
  const dirs = [...folders.keys()];
  if (dirs.some((dir) => !named4.has(dir)) && dirs.length <= 5 * MOST_UNITS) {
    for (const dir of await drivers.partsOfUnits(run, dirs, how).catch(noted))
      if (!named4.has(dir)) folders.delete(dir);
  }
  if (folders.size > MOST_UNITS) {
    throw new Failure(
      "bad-input",
      `working-directory names ${folders.size} folders, and the limit is ${MOST_UNITS} units. Split the stack into components.`
    );
  }
  return { folders: [...folders.values()], missing };
}

// src/hcl/entries.ts
var QUOTING_ADVICE = 'Write text in double quotes, with \\" for a quote, \\\\ for a backslash and $${ for ${.';
function isName(name) {
  return /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(name);
}
function checkUnique(entries, origin) {
  const lines = /* @__PURE__ */ new Map();
  for (const { name, line } of entries) {
    if (lines.has(name)) {
      throw badInput(origin, line, `This name is already set on line ${lines.get(name)}. Set each name once.`);
    }
    lines.set(name, line);
  }
}
async function nativeEntries(text3, origin) {
  const { tokens, problem } = await checkedTokens(text3, origin);
  if (!problem) return entriesOf(statementsOf(tokens), origin);
  const advice = adviceOn(problem.summary, text3.split("\n")[problem.line - 1] ?? "");
  throw badInput(origin, problem.line, `${problem.summary}. ${advice}`);
}
function adviceOn(summary, line) {
  if (summary === "Attribute redefined") return "Set each name once.";
  if (/<<-?\w+[ \t]/.test(line)) return "Nothing may follow a heredoc's opening marker, not even a space.";
  return `Each entry is name = value. ${QUOTING_ADVICE}`;
}
function entriesOf(statements, origin) {
  const names = new Set(statements.filter((statement) => "value" in statement).map(({ name }) => name));
  const assigned = statements.filter(({ name }) => names.has(name));
  checkUnique(assigned, origin);
  const entries = statements.map((statement) => entryOf(statement, origin));
  return [...groupByName(entries).values()].map(([first, ...more]) => {
    if (more.length === 0) return first;
    const blocks = [first, ...more];
    const hcl = `[${blocks.map((block2) => block2.hcl).join(", ")}]`;
    return { ...first, hcl, value: blocks.map((block2) => block2.value), ...computedIfAny(blocks) };
  });
}
function entryOf(statement, origin) {
  const { name, line } = statement;
  if ("value" in statement) {
    const hcl = sourceOf(statement.value).replace(/\n$/, "").replace(/^- /, "-");
    const value = valueOf(statement.value);
    if (value !== void 0) return { name, line, hcl, value };
    if (referencesIn(statement.value).length === 0) return { name, line, hcl, value: hcl, computed: true };
    const problem = `The value of ${name} refers to something, but must be a constant. ${QUOTING_ADVICE}`;
    throw badInput(origin, line, problem);
  }
  if (statement.labels.length > 0) {
    const problem = `A ${name} block does not belong here. Give only its settings, as name = value.`;
    throw badInput(origin, line, problem);
  }
  const inner = entriesOf(statement.statements, origin);
  return {
    name,
    line,
    hcl: `{
${inner.map((entry) => `${entry.name} = ${entry.hcl}
`).join("")}}`,
    value: Object.fromEntries(inner.map((entry) => [entry.name, entry.value])),
    ...computedIfAny(inner)
  };
}
function computedIfAny(entries) {
  return entries.some((entry) => entry.computed) ? { computed: true } : {};
}
function jsonEntries(root, origin) {
  if (root.kind !== "object")
    throw badInput(origin, root.line, "This must be a JSON object of names and values.");
  const properties = root.properties.filter(({ name }) => name !== "//");
  checkUnique(properties, origin);
  return properties.map(({ name, line, value }) => ({
    name,
    line,
    hcl: hclOf(value, origin),
    value: plainOf(value)
  }));
}
function hclOf(node, origin) {
  if (node.kind === "scalar") return literal(node.value);
  if (node.kind === "number") return node.source;
  if (node.kind === "array") return `[${node.items.map((item) => hclOf(item, origin)).join(", ")}]`;
  checkUnique(node.properties, origin);
  const entries = node.properties.map(({ name, value }) => `${literal(name)} = ${hclOf(value, origin)}`);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}

// src/hcl/placeholders.ts
import { randomBytes } from "node:crypto";
var PLACEHOLDER = /\$?\$\{[ \t]*mayfly\.[\w.-]*[ \t]*\}/g;
var PREFIX = `mayfly~${randomBytes(8).toString("hex")}~`;
var MARKER = new RegExp(`${PREFIX}([\\da-f]+)z`, "g");
function markPlaceholders(text3) {
  return text3.replace(PLACEHOLDER, (placeholder) => `${PREFIX}${Buffer.from(placeholder).toString("hex")}z`);
}
function checkPlaceholders(entry, origin) {
  return replaceMarkers(entry, (placeholder, syntax) => {
    if (placeholder.startsWith("$$")) return syntax === "hcl" ? placeholder : placeholder.slice(1);
    if (["id", "hash"].includes(nameOf(placeholder))) return markPlaceholders(placeholder);
    throw badInput(
      origin,
      entry.line,
      `The value of ${entry.name} has an unknown \${mayfly.\u2026} placeholder. Use \${mayfly.id} or \${mayfly.hash}, or start it with $\${ to keep it as text.`
    );
  });
}
function hasPlaceholders({ hcl }) {
  return hcl.includes(PREFIX);
}
function fillPlaceholders(entry, { id, hash }) {
  return replaceMarkers(entry, (placeholder) => nameOf(placeholder) === "id" ? id : hash);
}
function nameOf(placeholder) {
  return placeholder.slice(placeholder.indexOf(".") + 1, -1).trim();
}
function replaceMarkers(entry, replace) {
  if (!hasPlaceholders(entry)) return entry;
  const replaced = (text3, syntax) => text3.replace(MARKER, (_, hex) => replace(Buffer.from(hex, "hex").toString(), syntax));
  return {
    ...entry,
    hcl: replaced(entry.hcl, "hcl"),
    value: mapStrings(entry.value, (text3) => replaced(text3, entry.computed ? "hcl" : "text"))
  };
}

// src/hcl/yaml.ts
var ADVICE = 'Check the indentation, and quote a value that holds ": " or starts with a sign such as * ! & @ or %.';
async function yamlEntries(text3, origin) {
  const { LineCounter, isMap, isScalar, parseDocument, visit } = (await import("./dist-GNWWT5XN.js")).default;
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const invalid = (why, line) => badInput(origin, line, `Invalid YAML (${why}). ${ADVICE}`);
  const options = { schema: "failsafe", merge: true, uniqueKeys: false, prettyErrors: false };
  const document = parseDocument(text3, { ...options, lineCounter, logLevel: "error" });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) throw invalid(problem.code.toLowerCase().replaceAll("_", " "), lineAt(problem.pos[0]));
  if (document.contents === null) return [];
  if (!isMap(document.contents)) {
    const expected = 'Expected name = "value" lines, or a YAML or JSON mapping such as name: value.';
    throw badInput(origin, lineAt(document.contents.range[0]), expected);
  }
  function keysOf(pairs, start) {
    return pairs.map(({ key, value }) => {
      if (!isScalar(key)) throw invalid("a key is not text", lineAt(start));
      const line = lineAt(key.range?.[0]);
      if (value === null)
        throw badInput(origin, line, 'An entry in braces has no ": ". Write it as name: value.');
      return { name: key.source ?? "", line };
    });
  }
  visit(document, {
    Map: (_, map) => checkUnique(keysOf(map.items, map.range?.[0]), origin),
    Scalar(role, scalar) {
      if (role === "key" || scalar.type !== "PLAIN") return;
      if (scalar.source === "" && (scalar.anchor ?? scalar.tag)) {
        throw invalid("no value", lineAt(scalar.range?.[0]));
      }
      if (!scalar.tag) scalar.value = scalar.source === "~" ? null : scalarOf(scalar.source ?? "");
    }
  });
  const lines = new Map(keysOf(document.contents.items).map(({ name, line }) => [name, line]));
  const mapping = orUndefined(() => JSON.parse(JSON.stringify(document.toJS())));
  if (mapping === void 0) throw invalid("an alias is unknown, circular or used too often");
  return Object.entries(isObject(mapping) ? mapping : {}).map(([name, value]) => ({
    name,
    line: lines.get(name) ?? lines.get("<<"),
    hcl: literal(value),
    value
  }));
}

// src/hcl/assignments.ts
async function readAssignments(file) {
  const origin = { file };
  const { text: text3, hasInvalidBytes } = await readDecoded(file);
  const entries = file.toLowerCase().endsWith(".json") ? jsonEntries(parseJson2(text3, origin), origin) : await nativeEntries(normaliseAnyLineEnds(text3), origin);
  const garbled = hasInvalidBytes && entries.find(({ value }) => JSON.stringify(value).includes("\uFFFD"));
  if (garbled) throw badInput(origin, garbled.line, "This value is not valid UTF-8. Save the file as UTF-8.");
  return entries.filter(({ name }) => isName(name));
}
async function readBackendFile(file) {
  return settingsOf(await readAssignments(file), { file });
}
async function parseVariables(text3, inputName) {
  const origin = { name: inputName };
  const entries = await inputEntries(markPlaceholders(text3), origin, "unspaced");
  return entries.map((entry) => checkPlaceholders(entry, origin));
}
async function parseBackendConfig(text3, inputName) {
  const origin = { name: inputName };
  return settingsOf(await inputEntries(text3, origin, "all"), origin);
}
async function parseValue(text3, what) {
  const origin = { name: what };
  const [entry, ...more] = await nativeEntries(`value = (${normaliseAnyLineEnds(text3)})
`, origin);
  if (!entry || more.length > 0) throw badInput(origin, void 0, 'Expected one value, such as ["a", "b"].');
  return entry.value;
}
function settingsOf(entries, origin) {
  return Object.fromEntries(entries.map((entry) => [entry.name, settingOf(entry, origin)]));
}
function settingOf({ name, line, value, computed }, origin) {
  if (computed) throw badInput(origin, line, `The value of ${name} is computed. Write the result itself.`);
  if (name !== "workspaces" || value === null) return value;
  const [only, ...more] = Array.isArray(value) ? value : [value];
  if (isObject(only) && more.length === 0) return only;
  const found = more.length > 0 ? `, not a list of ${more.length + 1}` : "";
  throw badInput(origin, line, `workspaces must be one mapping${found}. Give it a name, a prefix or tags.`);
}
var COMMENT = /\s+|(?:#|\/\/)[^\n]*|\/\*[^]*?\*\//y;
var NATIVE = /[\p{ID_Continue}.-]+[ \t]*(?:=|\{|"[^"\n]*"[ \t]*\{)/uy;
var ASSIGNMENT = /[ \t]*([\p{ID_Continue}-]+)([ \t]*=[ \t]*)([^\n]*)\n/uy;
async function inputEntries(input, origin, bare2) {
  const text3 = normaliseAnyLineEnds(input);
  let start = 0;
  for (let comment; comment = matchAt(COMMENT, text3, start); ) start += comment[0].length;
  if (start === text3.length) return [];
  if (matchAt(NATIVE, text3, start)) return nativeEntries(quoteBareValues(text3, origin, bare2), origin);
  const json = text3[start] === "{" ? orUndefined(() => parseJson2(text3, origin)) : void 0;
  const entries = json ? jsonEntries(json, origin) : await yamlEntries(text3, origin);
  const misnamed = entries.find(({ name }) => !isName(name));
  if (!misnamed) return entries;
  const problem = 'A name has only letters, digits, "_" and "-". Write all entries as name: value, or all as name = value.';
  throw badInput(origin, misnamed.line, problem);
}
function quoteBareValues(text3, origin, bare2) {
  let result = "";
  for (let at = 0; at < text3.length; ) {
    const [line = "", name = "", equals = "", rest = ""] = matchAt(ASSIGNMENT, text3, at) ?? [];
    const isBare = line && (bare2 === "all" || equals === "=") && !/^(["[{]|<<)/.test(rest);
    const end = isBare ? at + line.length : endOfStatement(text3, at, origin);
    const source = isBare ? sourceOfBare(rest.trim()) : "";
    if (source === void 0) {
      const problem = `It is unclear whether the # in the value of ${name} starts a comment. Put the value in double quotes.`;
      throw badInput(origin, text3.slice(0, at).split("\n").length, problem);
    }
    result += isBare ? `${name} = ${source}
` : text3.slice(at, end);
    at = end;
  }
  return result;
}
function sourceOfBare(value) {
  if (/^'[^']*'$/.test(value)) return literal(value.slice(1, -1));
  const commented = /^(\S+)\s+(?:#|\/\/)/.exec(value)?.[1];
  if (commented && typeof scalarOf(commented) !== "string") return commented;
  return /\s#/.test(value) ? void 0 : literal(scalarOf(value));
}
function matchAt(pattern, text3, at) {
  pattern.lastIndex = at;
  return pattern.exec(text3);
}

// src/project/read.ts
import { existsSync as existsSync5 } from "node:fs";

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue2 = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  validateConcurrency(concurrency);
  const queue = new Queue2();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      queue.dequeue()();
      activeCount++;
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve35, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve35(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve35, arguments_) => {
    new Promise((internalResolve) => {
      queue.enqueue(internalResolve);
    }).then(
      run.bind(void 0, function_, resolve35, arguments_)
    );
    (async () => {
      await Promise.resolve();
      if (activeCount < concurrency) {
        resumeNext();
      }
    })();
  };
  const generator = (function_, ...arguments_) => new Promise((resolve35) => {
    enqueue(function_, resolve35, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        queue.clear();
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/core/log-lanes.ts
var LogLanes = class {
  constructor(log2) {
    this.log = log2;
  }
  log;
  lanes = [];
  async run(work) {
    const { lanes, log: log2 } = this;
    const lane = { held: [], done: false };
    lanes.push(lane);
    const write = (entry) => lanes.indexOf(lane) > 0 ? void lane.held.push(entry) : entry();
    try {
      return await work({
        info: (text3) => write(() => log2.info(text3)),
        debug: (text3) => write(() => log2.debug(text3)),
        warn: (text3) => write(() => log2.warn(text3)),
        startGroup: (title) => write(() => log2.startGroup(title)),
        endGroup: () => write(() => log2.endGroup())
      });
    } finally {
      lane.done = true;
      while (lanes[0]?.done) {
        lanes.shift();
        for (const entry of lanes.at(0)?.held.splice(0) ?? []) entry();
      }
    }
  }
};

// src/project/for-each.ts
async function forEach(run, items, work) {
  const [limit, lanes] = [pLimit(run.options.maxParallel), new LogLanes(run.log)];
  const outcomes = await Promise.allSettled(
    items.map((item) => limit(() => lanes.run((log2) => work({ ...run, log: log2 }, item))))
  );
  const errors = outcomes.flatMap(
    (outcome) => outcome.status === "rejected" ? [outcome.reason] : []
  );
  if (errors.every((error) => error instanceof Failure)) throwAny(errors);
  return outcomes.map((outcome) => {
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  });
}

// src/project/hooks.ts
import { existsSync as existsSync4, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join2 } from "node:path";

// src/terraform/environment.ts
import { existsSync as existsSync3 } from "node:fs";
import { delimiter, dirname as dirname2, isAbsolute as isAbsolute2, resolve as resolve4 } from "node:path";
var WITHHELD = /^(TF_CLI_ARGS(_.*)?|TF_WORKSPACE|TF_DATA_DIR|INPUT_.*|STATE_.*JOURNAL|MAYFLY_(SNAPSHOT_KEY|GITHUB_TOKEN|VARIABLES|BACKEND_CONFIG|REDACT))$/i;
var PATH_VARIABLES = [
  "TF_CLI_CONFIG_FILE",
  "TF_PLUGIN_CACHE_DIR",
  "AWS_CONFIG_FILE",
  "AWS_SHARED_CREDENTIALS_FILE",
  "AWS_WEB_IDENTITY_TOKEN_FILE",
  "AWS_CA_BUNDLE",
  "GOOGLE_APPLICATION_CREDENTIALS",
  "GOOGLE_CREDENTIALS",
  "GOOGLE_BACKEND_CREDENTIALS",
  "ARM_CLIENT_CERTIFICATE_PATH",
  "ARM_OIDC_TOKEN_FILE_PATH",
  "ARM_CLIENT_ID_FILE_PATH",
  "ARM_CLIENT_SECRET_FILE_PATH",
  "CONSUL_CACERT",
  "CONSUL_CLIENT_CERT",
  "CONSUL_CLIENT_KEY",
  "CONSUL_HTTP_TOKEN_FILE",
  "PGSSLROOTCERT",
  "PGSSLCERT",
  "PGSSLKEY",
  "KUBE_CONFIG_PATH",
  "SSL_CERT_FILE"
];
function terraformEnvironment(env, dir) {
  const result = Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
  for (const name of PATH_VARIABLES) {
    const value = result[name];
    if (value && !isAbsolute2(value) && existsSync3(resolve4(dir, value))) result[name] = resolve4(dir, value);
  }
  return { ...result, TF_IN_AUTOMATION: "1", TF_INPUT: "0", CHECKPOINT_DISABLE: "1" };
}
function withToolOnPath(env, tool) {
  const name = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  const folders = (env[name] ?? "").split(delimiter).filter(Boolean);
  const folder = dirname2(tool.path);
  return folders.includes(folder) ? env : { ...env, [name]: [folder, ...folders].join(delimiter) };
}

// src/terraform/process.ts
import { spawn } from "node:child_process";
import { closeSync as closeSync2, openSync as openSync2, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";

// src/terraform/follow.ts
import { closeSync, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
var INTERVAL = 100;
function follow(file, onLine) {
  const descriptor = openSync(file, "r");
  const buffer = Buffer.allocUnsafe(1 << 16);
  const decoder = new StringDecoder("utf8");
  let unfinished = "";
  const drain = () => {
    for (let size2; (size2 = readSync(descriptor, buffer)) > 0; ) {
      const lines = decoder.write(buffer.subarray(0, size2)).split("\n");
      lines[0] = unfinished + (lines[0] ?? "");
      unfinished = lines.pop() ?? "";
      for (const line of lines) onLine(line.replace(/\r$/, ""));
    }
  };
  const timer = setInterval(drain, INTERVAL);
  return () => {
    clearInterval(timer);
    drain();
    closeSync(descriptor);
    const last = unfinished + decoder.end();
    if (last) onLine(last);
  };
}

// src/terraform/process.ts
var GRACE = 12e4;
var DISK_TEST = Buffer.alloc(64 * 1024, "x");
var HAS_SIGNALS = process.platform !== "win32";
function sendSignal(pid, signal) {
  try {
    if (HAS_SIGNALS || signal === "SIGKILL") process.kill(HAS_SIGNALS ? pid : Math.abs(pid), signal);
  } catch {
  }
}
async function launch(runtime, request) {
  const { signal, journal } = runtime;
  signal.throwIfAborted();
  const dir = journal.scratch("process");
  checkDiskSpace(dir);
  const files = { stdout: request.stdoutFile ?? join(dir, "stdout"), stderr: join(dir, "stderr") };
  const outputs = [openSync2(files.stdout, "w", 384), openSync2(files.stderr, "w", 384)];
  const child = spawn(request.command, request.args, {
    cwd: request.cwd,
    // Go trusts PWD over the real folder, and abspath() must agree with our own paths.
    env: { ...request.env, PWD: request.cwd },
    stdio: ["ignore", request.piped ? "pipe" : outputs[0], outputs[1]],
    detached: HAS_SIGNALS,
    windowsHide: true
  });
  outputs.forEach((output) => closeSync2(output));
  const { pid } = child;
  if (pid === void 0) {
    const error = await new Promise((resolve35) => child.once("error", resolve35));
    throw new Failure("install-failed", `Could not start ${request.command}: ${messageOf(error)}`);
  }
  const asGroup = request.asGroup ?? false;
  const piped = child.stdout && text(child.stdout);
  const failedWrites = [];
  const tryWrite = (action) => {
    try {
      return action();
    } catch (error) {
      return void failedWrites.push(error);
    }
  };
  const entry = tryWrite(() => journal.started(pid, { asGroup, interruptible: !request.mustFinish }));
  let stopped;
  let killer;
  const interrupt = () => {
    stopped = signal.reason;
    tryWrite(() => entry?.signalled());
    sendSignal(asGroup ? -pid : pid, "SIGINT");
    if (stopped.reason !== "timed-out") return;
    killer = setTimeout(() => sendSignal(-pid, "SIGKILL"), request.grace ?? GRACE);
  };
  signal.addEventListener("abort", interrupt, { once: true });
  const { onLine } = request;
  const streams = onLine ? ["stdout", "stderr"] : [];
  const followers = streams.map((stream) => follow(files[stream], (line) => onLine?.(line, stream)));
  const [code, fatal] = await new Promise(
    (resolve35) => child.once("exit", (...ending) => resolve35(ending))
  );
  signal.removeEventListener("abort", interrupt);
  clearTimeout(killer);
  if (stopped ?? fatal) sendSignal(-pid, "SIGTERM");
  entry?.ended();
  followers.forEach((finish) => finish());
  tryWrite(() => checkDiskSpace(dir));
  const stdout = await piped ?? (request.stdoutFile ? "" : readFileSync(files.stdout, "utf8"));
  const stderr = [readFileSync(files.stderr, "utf8"), ...failedWrites.slice(0, 1).map(messageOf)].join("\n");
  rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  if (code === 0 && failedWrites.length > 0) throw failedWrites[0];
  return { code: code ?? -1, stdout, stderr, stopped, killed: fatal !== null && fatal !== "SIGINT" };
}
function checkDiskSpace(dir) {
  const file = join(dir, "room");
  try {
    writeFileSync(file, DISK_TEST);
  } finally {
    rmSync(file, { force: true });
  }
}

// src/project/hooks.ts
var LAST_LINES = 20;
function runBeforeInit(run, folder, id) {
  return runScript(run, "before-init", run.options.hooks["before-init"], folder, {
    ...terraformEnvironment(run.env, folder.dir),
    MAYFLY_ENVIRONMENT_ID: id ?? ""
  });
}
function runHook(run, hook, { unit, target, terraform }, script = run.options.hooks[hook], more = {}) {
  const env = {
    ...withToolOnPath(terraform.env, unit.tool),
    MAYFLY_ENVIRONMENT_ID: target.copy?.namespace.id ?? "",
    ...more
  };
  return runScript(run, hook, script, unit, env);
}
async function runScript(run, hook, script, { name, dir }, env) {
  if (script === void 0) return;
  const file = join2(run.journal.scratch("hook"), `${hook}.sh`);
  writeFileSync2(file, script.replaceAll("\r\n", "\n"), { mode: 384 });
  const hasBash = process.platform === "win32" || existsSync4("/bin/bash");
  const [command, ...args] = hasBash ? ["bash", "--noprofile", "--norc", "-eo", "pipefail", file] : ["sh", "-e", file];
  const last = [];
  run.log.startGroup(`${hook} hook of ${inWords(name)}`);
  const onLine = (line) => {
    run.log.info(line);
    if (last.push(line) > LAST_LINES) last.shift();
  };
  const exit = await launch(run, { command, args, cwd: dir, env, asGroup: true, onLine });
  run.log.endGroup();
  if (exit.stopped) throw exit.stopped;
  if (exit.code !== 0)
    throw new Failure(
      "hook-failed",
      [`The ${hook} hook failed in ${inWords(name)} with exit code ${exit.code}.`, ...last].join("\n")
    );
}

// src/project/read.ts
var NAME_THE_STORE = "name the store with backend-type and backend-config.";
async function prepareFolders(run, { folders, missing }, id) {
  if (missing.length > 0) throw new Failure("bad-input", missing.map(({ problem }) => problem).join("\n"));
  await forEach(run, folders, (own2, folder) => runBeforeInit(own2, folder, id));
  return folders;
}
async function readRootModules(run, id, purpose) {
  const folders = await prepareFolders(run, await foldersOf(run), id);
  return forEach(run, folders, (own2, folder) => run.drivers.forFolder(folder.dir).read(own2, folder, purpose));
}
async function readForStores(run, id) {
  const { options, drivers } = run;
  const found = await forEach(run, await foldersForStores(run), async (own2, folder) => {
    if (existsSync5(folder.dir)) await runBeforeInit(own2, folder, id);
    const driver = drivers.forFolder(folder.dir);
    return { driver, root: await driver.readStore(own2, folder) };
  });
  run.signal.throwIfAborted();
  for (const { driver, root } of found) {
    if (!(root instanceof Failure)) continue;
    if (found.every((other) => other.driver !== driver || other.root instanceof Failure))
      throw new Failure(root.reason, `${root.message}

Mend that, or ${NAME_THE_STORE}`).about(root.topic);
    run.log.warn(root.message);
  }
  const roots = found.flatMap(({ root }) => root instanceof Failure ? [] : root);
  const isEmpty2 = ({ module, base }) => module.files.length === 0 && base.type === "local" && !existsSync5(`${module.dir}/.${options.statePrefix}`);
  if (!options.backendType && roots.every(isEmpty2)) {
    throw new Failure(
      "bad-input",
      `No Terraform files in ${roots.map(({ name }) => inWords(name)).join(", ")} say where the store is. Check out the repository, or ${NAME_THE_STORE}`
    );
  }
  return roots;
}
async function foldersForStores(run) {
  const { folders, missing } = await foldersOf(run);
  if (run.options.backendType) {
    const all = [...folders, ...missing.flatMap(({ folder }) => folder ?? [])];
    return all.length > 0 ? all : [folderAt(run.context, run.context.cwd)];
  }
  const problems = missing.map(({ problem }) => problem);
  if (folders.length === 0)
    throw new Failure("bad-input", [...problems, `Without the folder, ${NAME_THE_STORE}`].join("\n"));
  for (const problem of problems) run.log.warn(problem);
  return folders;
}

// src/core/runtime.ts
function uninterruptible(runtime) {
  return { ...runtime, signal: new AbortController().signal };
}

// src/terraform/errored-state.ts
import { copyFileSync, rmSync as rmSync2, statSync as statSync3 } from "node:fs";
import { join as join3 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var NAME = "errored.tfstate";
var PAUSES = [0, 2e3, 5e3];
var CLOCK_TOLERANCE = 50;
function erroredStateIn(dir, since) {
  const file = join3(dir, NAME);
  return (statSync3(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < since.getTime() - CLOCK_TOLERANCE ? void 0 : file;
}
async function rescueErroredState(dir, since, target) {
  const written = erroredStateIn(dir, since);
  if (!written) return void 0;
  const folder = target.makeRescueFolder();
  const kept = join3(folder, NAME);
  copyFileSync(written, kept);
  rmSync2(written);
  let lastError;
  for (const pause of PAUSES) {
    await sleep(pause);
    try {
      await target.push(kept);
      rmSync2(folder, { recursive: true });
      return {
        pushed: true,
        message: `Mayfly has pushed ${NAME} to ${target.location}, so nothing is lost.`
      };
    } catch (error) {
      lastError = error;
    }
  }
  return {
    pushed: false,
    message: `The state could not be saved, and is kept at ${kept}. It is the only trace of what was just created: push it to ${target.location} with "terraform state push". ${messageOf(lastError)}`
  };
}

// src/drivers/index.ts
import { existsSync as existsSync28 } from "node:fs";

// src/drivers/plain.ts
import { existsSync as existsSync17, readdirSync as readdirSync7 } from "node:fs";
import { resolve as resolve22 } from "node:path";

// src/project/inspect.ts
import { basename as basename4 } from "node:path";

// src/backends/logins.ts
var SCHEME = String.raw`[a-z][a-z\d+.-]*://`;
var NAMES_SERVER = /(^|_)(address|domain|endpoints?|host|hostname|proxy|url)$/;
var LOGIN = new RegExp(String.raw`^(\s*(?:${SCHEME})?)([^:/?#@[]*:(?!\d*(?:[/?#]|$)).*|[^?#]*)@`, "is");
var QUERY = /\?.*/s;
var AROUND_SERVER = "^(https?://)?(.*@)?|/*([?#].*)?$";
function isPrivateUrl(text3, name) {
  const isUrl = NAMES_SERVER.test(name) || new RegExp(`^${SCHEME}`, "i").test(text3);
  return isUrl && (LOGIN.test(text3) || QUERY.test(text3));
}
function privateUrlsIn(value, name) {
  if (typeof value === "string") return isPrivateUrl(value, name) ? [value] : [];
  const items = isObject(value) || Array.isArray(value) ? Object.values(value) : [];
  return items.flatMap((item) => privateUrlsIn(item, name));
}
function secretsOfLogin(url) {
  const [, scheme = "", login = ""] = LOGIN.exec(url) ?? [];
  const colon = login.indexOf(":");
  if (colon < 0 && !/^\s*(http|$)/i.test(scheme)) return [];
  return withDecoded(login.slice(colon + 1) || login.slice(0, colon));
}
function withLoginMasked(text3, name) {
  return isPrivateUrl(text3, name) ? text3.replace(LOGIN, `$1${HIDDEN}@`).replace(QUERY, `?${HIDDEN}`) : text3;
}
function withMaskedLogins(settings, names) {
  const [shown, kept] = [{}, {}];
  for (const [name, value] of Object.entries(pick(forTerraform(settings), names))) {
    if (typeof value !== "string" || !isPrivateUrl(value, name)) continue;
    shown[name] = withLoginMasked(value, name);
    kept[name] = value;
  }
  return Object.keys(kept).length === 0 ? settings : { ...settings, ...shown, [TRUE_URLS]: kept };
}

// src/backends/settings.ts
function text2({ settings }, name) {
  const value = settings[name];
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}
var MissingSettings = class extends Failure {
  constructor(type, names) {
    super(
      "not-isolated",
      `The ${type} backend has no ${names.join(" and no ")}, so there is no state name to isolate. Pass ${names.join(" and ")} in backend-config or backend-config-files.`
    );
    this.names = names;
    this.topic = "backend";
  }
  names;
};
function required(address, name) {
  const value = text2(address, name);
  if (value) return value;
  throw new MissingSettings(address.type, [name]);
}
function plainPath(address, name, path9) {
  if (path9.split("/").every((part) => part !== "" && part !== "." && part !== "..")) return path9;
  throw new Failure(
    "not-isolated",
    `The ${address.type} backend's ${name} "${path9}" has an empty, "." or ".." part, so it is not certain which state it names. Remove that part.`
  );
}
function plainFolder(address, name) {
  const folder = text2(address, name).replace(/^\/+|\/+$/g, "");
  return folder && plainPath(address, name, folder);
}
function withSettings(address, settings) {
  return { ...address, settings: { ...address.settings, ...settings } };
}
function fromEnv(env, variables) {
  return Object.fromEntries(
    Object.entries(variables).flatMap(([setting2, names]) => {
      const value = names.map((name) => env[name]).find(Boolean);
      return value ? [[setting2, withLoginMasked(value, setting2)]] : [];
    })
  );
}
function qualifier(name, value) {
  return value && `;${name}=${value}`;
}
function readerQualifier(name, value) {
  return `join("", formatlist(";${name}=%s", compact([${value}])))`;
}
function readerText(config2, name) {
  return `tostring(lookup(${config2}, "${name}", ""))`;
}

// src/backends/hcp/workspaces.ts
var PUBLIC_HOST = "app.terraform.io";
function isHcp({ type }) {
  return type === "remote" || type === "cloud";
}
function workspacesOf({ settings }) {
  return isObject(settings.workspaces) ? settings.workspaces : {};
}
function workspaceName(address) {
  const { name, prefix = "" } = workspacesOf(address);
  const { workspace } = address;
  if (name !== void 0 || workspace === DEFAULT_WORKSPACE) return name;
  return workspace.startsWith(prefix) ? workspace : prefix + workspace;
}
function byNameAlone(address) {
  const name = address.type === "cloud" ? workspaceName(address) : void 0;
  if (name === void 0) return address;
  return { ...address, settings: { ...address.settings, workspaces: { name } }, workspace: DEFAULT_WORKSPACE };
}
function hcpStore(address) {
  return `https://${text2(address, "hostname")}/app/${text2(address, "organization").toLowerCase()}/workspaces`;
}
function hcpPath(address) {
  const { prefix, tags = [], project } = workspacesOf(address);
  const listed = Array.isArray(tags) ? tags : Object.entries(tags).map((pair) => pair.join(":"));
  const tagged = `tags=${listed.toSorted().join(",")}${project ? `;project=${project}` : ""}`;
  return (workspaceName(address) ?? (prefix === void 0 ? tagged : `${prefix}*`)).toLowerCase();
}
function resolveHcp(address, selector, fallback = {}) {
  const refusal = (problem) => new Failure("not-isolated", `The ${address.type} backend's ${problem}`);
  required(address, "organization");
  const hostname = (text2(address, "hostname") || PUBLIC_HOST).toLowerCase().replace(/:443$/, "");
  if (!/^[\p{L}\p{N}.-]+(:\d+)?$/u.test(hostname)) {
    throw refusal(
      `hostname "${withLoginMasked(hostname, "hostname")}" is not a host's name. Write it with no scheme, login or path.`
    );
  }
  const workspaces = { ...fallback, ...blockOf(address.settings.workspaces, refusal) };
  const known = selector === "tags" ? ["name", "tags", "project"] : ["name", "prefix"];
  for (const [key, value] of Object.entries(workspaces)) {
    if (!known.includes(key))
      throw refusal(`workspaces has no setting "${key}". It takes ${known.join(", ")}.`);
    if (key === "tags" ? typeof value !== "object" : typeof value === "object") {
      throw refusal(`workspaces.${key} must be ${key === "tags" ? "a list or a mapping" : "a string"}.`);
    }
    if (typeof value !== "object") workspaces[key] = String(value);
  }
  let { workspace } = address;
  if (selector === "tags" && !workspaces.tags && workspace !== DEFAULT_WORKSPACE)
    workspaces.name ??= workspace;
  if (!workspaces.name === !workspaces[selector]) {
    throw refusal(
      `workspaces must have either name or ${selector}, and has ${workspaces.name ? "both" : "neither"}. Set one, in the code or in backend-config.`
    );
  }
  if (workspaces.name) workspace = DEFAULT_WORKSPACE;
  const resolved = { ...address, settings: { ...address.settings, hostname, workspaces }, workspace };
  for (const name of [
    text2(address, "organization"),
    workspaceName(resolved) ?? workspacesOf(resolved).prefix
  ]) {
    if (name !== void 0 && !/^[\w-]+$/.test(name)) {
      throw refusal(
        `"${name}" is not a name that HCP Terraform takes. Use only letters, digits, "-" and "_".`
      );
    }
  }
  return resolved;
}
function blockOf(value, refusal) {
  const blocks = [value ?? []].flat();
  if (blocks.length > 1)
    throw refusal(`workspaces is a list of ${blocks.length}, and must be one block. Keep one.`);
  const [block2 = {}] = blocks;
  if (!isObject(block2)) throw refusal('workspaces must be a mapping, such as { name = "app" }.');
  const isSet = (item) => item !== null && item !== "" && (typeof item !== "object" || Object.keys(item).length > 0);
  return Object.fromEntries(Object.entries(block2).filter(([, item]) => isSet(item)));
}

// src/hcl/tree.ts
import { readFile, realpath as realpath2, stat as stat2 } from "node:fs/promises";
import { dirname as dirname3, isAbsolute as isAbsolute3, resolve as resolve5, sep as sep2 } from "node:path";
var MAX_NODES = 1e5;
async function readTree(root, options) {
  const installed = options.manifest ? await readManifest(options.manifest) : /* @__PURE__ */ new Map();
  const downloads = options.manifest && await realFolder(dirname3(options.manifest));
  const modules = /* @__PURE__ */ new Map([[root.dir, root]]);
  const nodes = [];
  async function visit(module, path9, reachedBy, callers) {
    const downloaded = path9.length > 0 && !!downloads && module.dir.startsWith(downloads + sep2);
    if (nodes.push({ path: path9, module, downloaded }) > MAX_NODES) {
      throw badInput({ file: root.dir }, void 0, "This module makes over 100,000 module calls. Split it.");
    }
    for (const call of module.calls) {
      const childPath = [...path9, call.name];
      const recorded = installed.get(childPath.join("."));
      const folder = recorded === void 0 ? localFolder(call, reachedBy) : resolve5(root.dir, recorded);
      const real = folder && await realFolder(folder);
      if (!folder || !real || callers.includes(real)) continue;
      const child = modules.get(real) ?? await readModule(real, options);
      modules.set(real, child);
      await visit(child, childPath, folder, [...callers, real]);
    }
  }
  await visit(root, [], root.dir, [root.dir]);
  return nodes;
}
function hasComputedSource(tree) {
  return tree.some(({ module }) => module.calls.some(({ source }) => /^(\.\.?\/.*)?\$\{/.test(source)));
}
function localFolder({ source }, from) {
  if (isAbsolute3(source)) return resolve5(source);
  return /^\.\.?[/\\]/.test(source) ? resolve5(from, source.replaceAll("\\", "/")) : void 0;
}
async function realFolder(path9) {
  const stats = await stat2(path9).catch(() => void 0);
  return stats?.isDirectory() ? realpath2(path9) : void 0;
}
async function readManifest(file) {
  const text3 = await readFile(file, "utf8").catch(
    (error) => codeOf(error) === "ENOENT" ? "" : unreadable(file, error)
  );
  const manifest = text3 ? plainOf(parseJson2(text3, { file })) : {};
  const records2 = isObject(manifest) && Array.isArray(manifest.Modules) ? manifest.Modules : [];
  return new Map(
    records2.filter(isObject).flatMap(({ Key, Dir }) => typeof Key === "string" && typeof Dir === "string" ? [[Key, Dir]] : [])
  );
}

// src/project/base-address.ts
import { existsSync as existsSync8 } from "node:fs";
import { relative as relative4, resolve as resolve11 } from "node:path";

// src/backends/addresses.ts
import { existsSync as existsSync6 } from "node:fs";
import { resolve as resolve7 } from "node:path";

// src/backends/folders.ts
var KEY = "mayfly.tfstate";
function workspaceOf(base, id) {
  return base.workspace === DEFAULT_WORKSPACE ? id : base.workspace;
}
function readerWorkspace({ workspace, id }) {
  return `(${workspace} == "default" ? ${id} : ${workspace})`;
}
function ownFolder(base, path9, { id, prefix }) {
  return `${prefix}/${base.workspace === DEFAULT_WORKSPACE ? "states" : "workspaces"}/${path9}/${id}`;
}
function readerOwnFolder({ workspace, id, prefix }, path9) {
  return `join("/", [${prefix}, ${workspace} == "default" ? "states" : "workspaces", ${path9}, ${id}])`;
}
function parentFolder(base, path9, namespace) {
  if (base.workspace !== DEFAULT_WORKSPACE) return ownFolder(base, path9, namespace);
  return `${namespace.prefix}/states/${path9}`;
}
function readerStateFolder(scope, path9) {
  const { workspace } = scope;
  return `join("/", compact([${readerOwnFolder(scope, path9)}, ${workspace} == "default" ? "" : ${workspace}]))`;
}
function checkLength(key, longest) {
  if (Buffer.byteLength(key) <= longest) return;
  throw new Failure(
    "not-isolated",
    `The isolated key would be longer than the store's limit of ${longest} bytes. Shorten the backend's key or prefix, state-prefix or environment-id.`
  );
}

// src/backends/azurerm.ts
var LONGEST_NAME = 1024;
function deletableAt(base, key) {
  return withSettings(base, { key, ..."snapshot" in base.settings && { snapshot: false } });
}
function path(address) {
  const key = text2(address, "key");
  return address.workspace === DEFAULT_WORKSPACE ? key : `${key}env:${address.workspace}`;
}
function readerPath({ config: config2, workspace }) {
  return `(${workspace} == "default" ? ${config2}.key : format("%senv:%s", ${config2}.key, ${workspace}))`;
}
var azurerm = {
  type: "azurerm",
  storeSettings: ["storage_account_name", "container_name"],
  stateSettings: ["key"],
  secretSettings: [
    "access_key",
    "sas_token",
    "client_secret",
    "client_certificate",
    "client_certificate_password",
    "oidc_token",
    "oidc_request_token",
    "customer_provided_key"
  ],
  fileSettings: [
    "client_certificate_path",
    "client_id_file_path",
    "client_secret_file_path",
    "oidc_token_file_path"
  ],
  customerKey: { settings: ["customer_provided_key"], variables: ["ARM_CUSTOMER_PROVIDED_KEY"] },
  initWrites: true,
  readCreates: true,
  defaults: (env) => fromEnv(env, { snapshot: ["ARM_SNAPSHOT"] }),
  resolve(address) {
    required(address, "storage_account_name");
    required(address, "container_name");
    plainPath(address, "key", required(address, "key"));
    return address;
  },
  store: (address) => `azurerm://${text2(address, "storage_account_name")}/${text2(address, "container_name")}`,
  path,
  isReserved: (address, prefix) => path(address).startsWith(`${prefix}/`),
  copy(base, namespace) {
    const key = `${ownFolder(base, path(base), namespace)}/${KEY}`;
    const named4 = { ...deletableAt(base, key), workspace: workspaceOf(base, namespace.id) };
    checkLength(path(named4), LONGEST_NAME);
    return { named: named4, plain: { ...withSettings(named4, { key: path(named4) }), workspace: DEFAULT_WORKSPACE } };
  },
  collection: (base, prefix, name) => deletableAt(base, `${prefix}/${name}/${KEY}`).settings,
  readerLocation(scope) {
    const { config: config2 } = scope;
    return `format("azurerm://%s/%s/%s", ${config2}.storage_account_name, ${config2}.container_name, ${readerPath(scope)})`;
  },
  readerCopy(scope) {
    const key = `format("%s/${KEY}env:%s", ${readerOwnFolder(scope, readerPath(scope))}, ${readerWorkspace(scope)})`;
    return `{ config = { key = ${key} }, workspace = "default" }`;
  }
};

// src/backends/hcp/names.ts
var LONGEST_NAME2 = 90;
var LONGEST_LABEL = 17;
var STEM = 18;
var HASH = 12;
function slug(text3, length) {
  return text3.replace(/[^a-z0-9]+/g, "-").slice(0, length).replace(/^-|-$/g, "");
}
function slugInHcl(text3, length) {
  return `trim(substr(replace(${text3}, "/[^a-z0-9]+/", "-"), 0, ${length}), "-")`;
}
function labelOf(prefix) {
  return slug(prefix, LONGEST_LABEL) === prefix ? prefix : `${slug(prefix, 8)}-${digest(prefix, 8)}`;
}
function labelInHcl(prefix) {
  const shortened = `format("%s-%s", ${slugInHcl(prefix, 8)}, substr(sha256(${prefix}), 0, 8))`;
  return `(${slugInHcl(prefix, LONGEST_LABEL)} == ${prefix} ? ${prefix} : ${shortened})`;
}
function copyName(base, kept, { id, prefix }) {
  const hash = digest([prefix, base, kept, id].join(" "), HASH);
  return [labelOf(prefix), slug(base, STEM), hash, id, kept].filter(Boolean).join("-");
}
function copyNameInHcl(base, kept, { id, prefix }) {
  const hash = `substr(sha256(join(" ", [${prefix}, ${base}, ${kept}, ${id}])), 0, ${HASH})`;
  return `join("-", compact([${labelInHcl(prefix)}, ${slugInHcl(base, STEM)}, ${hash}, ${id}, ${kept}]))`;
}
function collectionPrefix(prefix, collection) {
  return `${labelOf(prefix)}_${collection}_`;
}
function isOwnName(name, prefix) {
  return new RegExp(`^${labelOf(prefix)}(_(ledger|snapshots)_|-([a-z0-9-]+-)?[0-9a-f]{${HASH}}-)`).test(name);
}

// src/backends/remote.ts
function readerSetting({ config: config2 }, name) {
  return `try(coalesce(flatten([${config2}.workspaces])[0].${name}), "")`;
}
function readerPath2(scope) {
  const [name, prefix, { workspace }] = [readerSetting(scope, "name"), readerSetting(scope, "prefix"), scope];
  const selected = `format("%s%s", ${prefix}, trimprefix(${workspace}, ${prefix}))`;
  return `lower(coalesce(${name}, ${workspace} == "default" ? format("%s*", ${prefix}) : ${selected}))`;
}
function readerCopyName(scope, kept = '""') {
  return copyNameInHcl(readerPath2(scope), kept, scope);
}
function checkedName(base, kept, namespace) {
  const name = copyName(hcpPath(base), kept, namespace);
  if (name.length > LONGEST_NAME2) {
    throw new Failure(
      "not-isolated",
      `The isolated workspace's name, ${name}, would be longer than the limit of ${LONGEST_NAME2} characters. Shorten environment-id or state-prefix.`
    );
  }
  const { prefix } = workspacesOf(base);
  const own2 = [
    name,
    collectionPrefix(namespace.prefix, "ledger"),
    collectionPrefix(namespace.prefix, "snapshots")
  ];
  if (prefix !== void 0 && own2.some((start) => start.startsWith(prefix))) {
    throw new Failure(
      "not-isolated",
      `The remote backend's prefix "${prefix}" also matches the names of Mayfly's own workspaces, such as ${name}, so they would be listed among the module's. Choose another state-prefix.`
    );
  }
  return name;
}
var remote = {
  type: "remote",
  storeSettings: ["hostname", "organization"],
  serverSettings: ["hostname"],
  stateSettings: ["workspaces"],
  secretSettings: ["token"],
  fileSettings: [],
  // Init would create a missing workspace, but Mayfly looks for one, and creates it, through the API.
  initWrites: false,
  readCreates: true,
  defaults: () => ({ hostname: PUBLIC_HOST }),
  resolve: (address) => resolveHcp(address, "prefix"),
  store: hcpStore,
  path: hcpPath,
  isReserved: (address, prefix) => isOwnName(hcpPath(address), prefix),
  selected: ({ workspace }) => workspace,
  copy(base, namespace) {
    const kept = base.workspace === DEFAULT_WORKSPACE ? "" : base.workspace;
    const name = checkedName(base, kept, namespace);
    const at = (workspaces, workspace) => ({
      ...base,
      settings: { ...base.settings, workspaces },
      workspace
    });
    const ending = kept || namespace.id;
    return {
      named: at({ prefix: name.slice(0, -ending.length) }, ending),
      plain: at({ name }, DEFAULT_WORKSPACE)
    };
  },
  collection: (base, prefix, name) => ({
    ...base.settings,
    workspaces: { prefix: collectionPrefix(prefix, name) }
  }),
  // One organisation holds the states of `remote` and of `cloud`, so the type is the record's.
  inStore: (current, recorded) => ({
    type: isHcp(recorded) ? recorded.type : current.type,
    settings: { ...current.settings, ...pick(recorded.settings, ["workspaces"]) },
    workspace: recorded.workspace
  }),
  readerLocation(scope) {
    const host = `trimsuffix(lower(coalesce(${scope.config}.hostname, "${PUBLIC_HOST}")), ":443")`;
    return `format("https://%s/app/%s/workspaces/%s", ${host}, lower(${scope.config}.organization), ${readerPath2(scope)})`;
  },
  readerCopy(scope) {
    const kept = `(${scope.workspace} == "default" || ${readerSetting(scope, "name")} != "" ? "" : ${scope.workspace})`;
    return `{ config = { workspaces = { name = ${readerCopyName(scope, kept)} } }, workspace = "default" }`;
  }
};

// src/backends/cloud.ts
var PROJECT = "default_project";
var cloud = {
  ...remote,
  type: "cloud",
  defaults: (env) => ({
    hostname: PUBLIC_HOST,
    ...fromEnv(env, {
      hostname: ["TF_CLOUD_HOSTNAME"],
      organization: ["TF_CLOUD_ORGANIZATION"],
      [PROJECT]: ["TF_CLOUD_PROJECT"]
    })
  }),
  resolve(address) {
    const project = text2(address, PROJECT);
    return resolveHcp(
      { ...address, settings: omit(address.settings, [PROJECT]) },
      "tags",
      project ? { project } : {}
    );
  },
  selected: (address) => workspaceName(address) ?? address.workspace,
  copy(base, namespace) {
    const { project } = workspacesOf(base);
    const workspaces = {
      name: copyName(hcpPath(base), "", namespace),
      ...project && { project }
    };
    const address = { ...base, settings: { ...base.settings, workspaces }, workspace: DEFAULT_WORKSPACE };
    return { named: address, plain: address };
  },
  readerCopy: (scope) => `[for n in [${readerCopyName(scope)}] : { config = { workspaces = { name = n } }, workspace = n }][0]`
};

// src/backends/consul.ts
var LOCAL_AGENT = "127.0.0.1:8500";
function path2(address) {
  const key = text2(address, "path");
  return address.workspace === DEFAULT_WORKSPACE ? key : `${key}-env:${address.workspace}`;
}
function inDefaultWorkspace(address) {
  return { ...withSettings(address, { path: path2(address) }), workspace: DEFAULT_WORKSPACE };
}
function readerPath3({ config: config2, workspace }) {
  return `(${workspace} == "default" ? ${config2}.path : format("%s-env:%s", ${config2}.path, ${workspace}))`;
}
var consul = {
  type: "consul",
  storeSettings: ["address", "datacenter"],
  serverSettings: ["address"],
  stateSettings: ["path"],
  secretSettings: ["access_token", "http_auth"],
  fileSettings: ["ca_file", "cert_file", "key_file"],
  initWrites: false,
  readCreates: false,
  // Terraform's session lives for 15 s, Consul may allow twice that, and then delays the next lock by 5 s.
  lockEndsWithin: 5e4,
  deleteLeavesChunks: true,
  defaults: (env) => fromEnv(env, { address: ["CONSUL_HTTP_ADDR"] }),
  resolve(address) {
    plainPath(address, "path", required(address, "path").replace(/\/$/, ""));
    return address;
  },
  store(address) {
    const agent = text2(address, "address").replace(new RegExp(AROUND_SERVER, "g"), "") || LOCAL_AGENT;
    return `consul://${agent}${qualifier("datacenter", text2(address, "datacenter"))}`;
  },
  path: path2,
  isReserved: (address, prefix) => path2(address).startsWith(`${prefix}/`),
  copy(base, namespace) {
    const folder = withSettings(base, { path: parentFolder(base, path2(base), namespace) });
    const named4 = { ...folder, workspace: workspaceOf(base, namespace.id) };
    return { named: named4, plain: inDefaultWorkspace(named4) };
  },
  inDefaultWorkspace,
  collection: (base, prefix, name) => ({ ...base.settings, path: `${prefix}/${name}/entry` }),
  readerLocation(scope) {
    const { config: config2 } = scope;
    const agent = `coalesce(replace(${readerText(config2, "address")}, "/${AROUND_SERVER}/", ""), "${LOCAL_AGENT}")`;
    const datacenter = readerQualifier("datacenter", readerText(config2, "datacenter"));
    return `format("consul://%s%s/%s", ${agent}, ${datacenter}, ${readerPath3(scope)})`;
  },
  readerCopy(scope) {
    const { workspace, id, prefix } = scope;
    const state = `format("%s/states/%s-env:%s", ${prefix}, ${readerPath3(scope)}, ${id})`;
    const named4 = `format("%s-env:%s", ${readerOwnFolder(scope, readerPath3(scope))}, ${workspace})`;
    return `{ config = { path = ${workspace} == "default" ? ${state} : ${named4} }, workspace = "default" }`;
  }
};

// src/backends/prefix-and-key.ts
function path3(address) {
  const workspace = address.workspace === DEFAULT_WORKSPACE ? "" : address.workspace;
  return [plainFolder(address, "prefix"), workspace, text2(address, "key")].filter(Boolean).join("/");
}
function readerPath4({ config: config2, workspace }) {
  return `join("/", compact([trim(${config2}.prefix, "/"), ${workspace} == "default" ? "" : ${workspace}, ${config2}.key]))`;
}
function inFolder(base, folder) {
  return withSettings(base, { prefix: `${folder}/`, key: KEY });
}
function inDefaultWorkspace2(address) {
  if (address.workspace === DEFAULT_WORKSPACE) return address;
  const folder = [plainFolder(address, "prefix"), address.workspace].filter(Boolean).join("/");
  return { ...withSettings(address, { prefix: `${folder}/` }), workspace: DEFAULT_WORKSPACE };
}
function prefixAndKey({ defaultPrefix, longestKey, ...traits }) {
  return {
    ...traits,
    storeSettings: ["bucket"],
    stateSettings: ["prefix", "key"],
    initWrites: false,
    readCreates: false,
    defaults: () => ({ prefix: defaultPrefix, key: "terraform.tfstate" }),
    resolve(address) {
      required(address, "bucket");
      plainPath(address, "key", required(address, "key"));
      plainFolder(address, "prefix");
      return address;
    },
    store: (address) => `${traits.type}://${text2(address, "bucket")}`,
    path: path3,
    isReserved: (address, prefix) => path3(address).startsWith(`${prefix}/`),
    copy(base, namespace) {
      const [folder, workspace] = [parentFolder(base, path3(base), namespace), workspaceOf(base, namespace.id)];
      const named4 = { ...inFolder(base, folder), workspace };
      checkLength(path3(named4), longestKey - ".tflock".length);
      return { named: named4, plain: inDefaultWorkspace2(named4) };
    },
    inDefaultWorkspace: inDefaultWorkspace2,
    collection: (base, prefix, name) => inFolder(base, `${prefix}/${name}`).settings,
    readerLocation: (scope) => `format("${traits.type}://%s/%s", ${scope.config}.bucket, ${readerPath4(scope)})`,
    readerCopy: (scope) => `{ config = { prefix = format("%s/", ${readerStateFolder(scope, readerPath4(scope))}), key = "${KEY}" }, workspace = "default" }`
  };
}

// src/backends/cos.ts
var cos = prefixAndKey({
  type: "cos",
  secretSettings: ["secret_id", "secret_key", "security_token"],
  fileSettings: ["shared_credentials_dir"],
  defaultPrefix: "",
  longestKey: 850
});

// src/backends/gcs.ts
var LONGEST_NAME3 = 1024;
function path4(address) {
  return [text2(address, "prefix"), `${address.workspace}.tfstate`].filter(Boolean).join("/");
}
function readerPath5({ config: config2, workspace }) {
  return `join("/", compact([trim(${readerText(config2, "prefix")}, "/"), format("%s.tfstate", ${workspace})]))`;
}
var gcs = {
  type: "gcs",
  storeSettings: ["bucket"],
  stateSettings: ["prefix"],
  secretSettings: ["credentials", "access_token", "encryption_key"],
  // Each holds a file's name or its contents.
  fileSettings: ["credentials", "encryption_key"],
  customerKey: { settings: ["encryption_key"], variables: ["GOOGLE_ENCRYPTION_KEY"] },
  initWrites: true,
  readCreates: true,
  defaults: () => ({}),
  resolve(address) {
    required(address, "bucket");
    return withSettings(address, { prefix: plainFolder(address, "prefix") });
  },
  store: (address) => `gs://${text2(address, "bucket")}`,
  path: path4,
  isReserved: (address, prefix) => path4(address).startsWith(`${prefix}/`),
  copy(base, namespace) {
    const folder = withSettings(base, { prefix: ownFolder(base, path4(base), namespace) });
    const named4 = { ...folder, workspace: workspaceOf(base, namespace.id) };
    const standalone = { ...folder, workspace: DEFAULT_WORKSPACE };
    for (const address of [named4, standalone]) checkLength(path4(address), LONGEST_NAME3);
    return { named: named4, standalone };
  },
  collection: (base, prefix, name) => ({ ...base.settings, prefix: `${prefix}/${name}` }),
  readerLocation: (scope) => `format("gs://%s/%s", ${scope.config}.bucket, ${readerPath5(scope)})`,
  readerCopy(scope) {
    const workspace = scope.standalone ? '"default"' : readerWorkspace(scope);
    return `{ config = { prefix = ${readerOwnFolder(scope, readerPath5(scope))} }, workspace = ${workspace} }`;
  }
};

// src/backends/flat-names.ts
var PREFIX_LENGTH = 16;
var HASH_LENGTH = 20;
function stem(text3, length) {
  const cut = text3.normalize().replace(/[^A-Za-z0-9]+/g, "-").slice(0, length);
  return cut.replace(/^-|-$/g, "").toLowerCase() || "x";
}
function readerStem(text3, length) {
  return `coalesce(lower(trim(substr(replace(${text3}, "/[^A-Za-z0-9]+/", "-"), 0, ${length}), "-")), "x")`;
}
function flatName({ prefix, kind, hint, hintLength, identity: identity2 }) {
  const hash = digest([prefix, ...identity2].join("\n").normalize(), HASH_LENGTH);
  return `${stem(prefix, PREFIX_LENGTH)}-${kind}-${stem(hint, hintLength)}-h${hash}`;
}
function readerFlatName({ prefix, kind, hint, hintLength, identity: identity2 }) {
  const hash = `substr(sha256(join("\\n", [${[prefix, ...identity2].join(", ")}])), 0, ${HASH_LENGTH})`;
  return `format("%s-${kind}-%s-h%s", ${readerStem(prefix, PREFIX_LENGTH)}, ${readerStem(hint, hintLength)}, ${hash})`;
}
function flatCollectionName(prefix, name) {
  const short = stem(prefix, PREFIX_LENGTH);
  return short === prefix ? `${short}-${name}` : `${short}-h${digest(prefix, HASH_LENGTH)}-${name}`;
}
function isFlatName(name, prefix) {
  const state = new RegExp(`^${stem(prefix, PREFIX_LENGTH)}-(state|plain)-.*-h[0-9a-f]{${HASH_LENGTH}}$`);
  const collections = [flatCollectionName(prefix, "ledger"), flatCollectionName(prefix, "snapshots")];
  return state.test(name) || collections.some((collection) => `${name}-`.startsWith(`${collection}-`));
}

// src/backends/http.ts
var LOCKS = ["lock_address", "unlock_address"];
var HINT_LENGTH = 100;
var LOGIN2 = "://[^?#]*@";
var TAIL = "/*([?#].*)?$";
var LAST_PART = "/[^/]*$";
function bare(url) {
  return url.replace(new RegExp(LOGIN2), "://").replace(new RegExp(TAIL), "");
}
function store(address) {
  return bare(text2(address, "address")).replace(new RegExp(LAST_PART), "");
}
function path5(address) {
  return bare(text2(address, "address")).slice(store(address).length + 1);
}
function refuse(why) {
  throw new Failure("not-isolated", `Mayfly cannot isolate this http backend: ${why}`);
}
function checkShape(base) {
  const address = bare(text2(base, "address"));
  for (const name of ["address", ...LOCKS]) {
    const url = text2(base, name);
    if (url.replace(/\/+$/, "") !== bare(url)) {
      refuse(
        `its ${name} has a login or a query in it. Pass credentials as username and password, or in TF_HTTP_USERNAME and TF_HTTP_PASSWORD.`
      );
    }
    if (url && !new Set(["", "/lock", "/unlock"].map((end) => address + end)).has(bare(url))) {
      refuse(
        `its ${name} ${url} is not its address, with or without /lock after it, so an environment would take the base state's lock. Set ${name} to ${address}/lock.`
      );
    }
  }
  if (!/^https?:\/\/.+\/state\/(?!\.\.?$)[^/]+$/.test(address)) {
    refuse(
      `its address ${address} does not end in /state/<name>, as those of GitLab and Gitea do, so it is not certain where a state's name goes. Use an address of that shape, or another backend.`
    );
  }
}
function sibling(base, name) {
  checkShape(base);
  const [from, to] = [bare(text2(base, "address")), `${store(base)}/${name}`];
  const urls = ["address", ...LOCKS].filter((setting2) => text2(base, setting2)).map((setting2) => [setting2, to + bare(text2(base, setting2)).slice(from.length)]);
  return { ...base.settings, ...Object.fromEntries(urls) };
}
function readerUrl({ config: config2 }) {
  return `replace(${readerText(config2, "address")}, "/${TAIL}/", "")`;
}
var http = {
  type: "http",
  storeSettings: [],
  serverSettings: ["address"],
  stateSettings: ["address"],
  secretSettings: ["password", "client_private_key_pem", "headers"],
  fileSettings: [],
  initWrites: false,
  readCreates: false,
  lacksWorkspaces: true,
  // A login is masked here, but `checkShape` still sees that there was one, and refuses the address.
  defaults: (env) => fromEnv(env, {
    address: ["TF_HTTP_ADDRESS"],
    lock_address: ["TF_HTTP_LOCK_ADDRESS"],
    unlock_address: ["TF_HTTP_UNLOCK_ADDRESS"]
  }),
  // Any shape passes here: a shared reader, or a run that is not isolated, may use it.
  resolve(address) {
    required(address, "address");
    if (address.workspace === DEFAULT_WORKSPACE) return address;
    throw new Failure(
      "not-isolated",
      `The http backend has no workspaces, so it cannot use "${address.workspace}". Leave out workspace and TF_WORKSPACE.`
    );
  },
  store,
  path: path5,
  isReserved: (address, prefix) => isFlatName(path5(address), prefix),
  copy(base, { id, prefix }) {
    const [hint, identity2] = [`${id}-${path5(base)}`, [id, path5(base)]];
    const name = flatName({ prefix, kind: "state", hint, hintLength: HINT_LENGTH, identity: identity2 });
    const state = { ...base, settings: sibling(base, name) };
    return { named: state, plain: state };
  },
  collection: (base, prefix, name) => sibling(base, flatCollectionName(prefix, name)),
  // Only the name comes from the record, which must not be able to send the credentials elsewhere.
  inStore: (current, recorded) => ({ ...current, settings: sibling(current, path5(recorded)) }),
  readerLocation: (scope) => `replace(replace(${readerText(scope.config, "address")}, "/${LOGIN2}/", "://"), "/${TAIL}/", "")`,
  readerCopy(scope) {
    const { id, prefix } = scope;
    const base = `regex("/state/([^/]+)$", ${readerUrl(scope)})[0]`;
    const [hint, identity2] = [`format("%s-%s", ${id}, ${base})`, [id, base]];
    const name = readerFlatName({ prefix, kind: "state", hint, hintLength: HINT_LENGTH, identity: identity2 });
    const address = `format("%s/%s", replace(${readerUrl(scope)}, "/${LAST_PART}/", ""), ${name})`;
    return `{ config = { address = ${address} }, workspace = "default" }`;
  }
};

// src/backends/kubernetes.ts
var HINT_LENGTH2 = 18;
var CONTEXT = ["config_context_cluster", "config_context"];
var NOT_THE_CLUSTER = "^https?://(.*@)?|/+$";
function path6(address) {
  return `tfstate-${address.workspace}-${text2(address, "secret_suffix")}`;
}
function withSuffix(base, suffix) {
  return { ...base.settings, secret_suffix: suffix, labels: {} };
}
function readerNamespace({ config: config2 }) {
  return `coalesce(${readerText(config2, "namespace")}, "default")`;
}
var kubernetes = {
  type: "kubernetes",
  storeSettings: ["namespace", "host", ...CONTEXT],
  serverSettings: ["host"],
  stateSettings: ["secret_suffix"],
  secretSettings: ["password", "token", "client_key", "proxy_url"],
  fileSettings: ["config_path", "config_paths"],
  initWrites: true,
  readCreates: true,
  // A Secret holds 1 MiB. Only Terraform 1.6 and later spread a state over several, and each listing fetches all.
  largestSnapshot: 900 * 1024,
  defaults: (env) => fromEnv(env, {
    namespace: ["KUBE_NAMESPACE"],
    host: ["KUBE_HOST"],
    config_context: ["KUBE_CTX"],
    config_context_cluster: ["KUBE_CTX_CLUSTER"]
  }),
  resolve(address) {
    required(address, "secret_suffix");
    return withSettings(address, { namespace: text2(address, "namespace") || "default" });
  },
  store(address) {
    const host = text2(address, "host").replace(new RegExp(AROUND_SERVER, "g"), "");
    const cluster = [host, ...CONTEXT.map((name) => text2(address, name))].find(Boolean) ?? "";
    const named4 = qualifier("cluster", cluster.replace(new RegExp(NOT_THE_CLUSTER, "g"), ""));
    return `kubernetes://${text2(address, "namespace")}${named4}`;
  },
  path: path6,
  isReserved: (address, prefix) => isFlatName(text2(address, "secret_suffix"), prefix),
  copy(base, { id, prefix }) {
    const hint = text2(base, "secret_suffix");
    const identity2 = [id, base.workspace, hint];
    const settings = withSuffix(
      base,
      flatName({ prefix, kind: "state", hint, hintLength: HINT_LENGTH2, identity: identity2 })
    );
    return {
      named: { ...base, settings, workspace: workspaceOf(base, id) },
      standalone: { ...base, settings, workspace: DEFAULT_WORKSPACE }
    };
  },
  collection: (base, prefix, name) => withSuffix(base, flatCollectionName(prefix, name)),
  readerLocation(scope) {
    const { config: config2, workspace } = scope;
    const host = `replace(${readerText(config2, "host")}, "/${AROUND_SERVER}/", "")`;
    const first = `concat(compact([${host}, ${CONTEXT.map((name) => readerText(config2, name)).join(", ")}]), [""])[0]`;
    const cluster = readerQualifier("cluster", `replace(${first}, "/${NOT_THE_CLUSTER}/", "")`);
    return `format("kubernetes://%s%s/tfstate-%s-%s", ${readerNamespace(scope)}, ${cluster}, ${workspace}, ${config2}.secret_suffix)`;
  },
  readerCopy(scope) {
    const hint = `${scope.config}.secret_suffix`;
    const identity2 = [scope.id, scope.workspace, hint];
    const suffix = readerFlatName({
      prefix: scope.prefix,
      kind: "state",
      hint,
      hintLength: HINT_LENGTH2,
      identity: identity2
    });
    const workspace = scope.standalone ? '"default"' : readerWorkspace(scope);
    return `{ config = { secret_suffix = ${suffix}, labels = {} }, workspace = ${workspace} }`;
  }
};

// src/backends/local.ts
import { resolve as resolve6, sep as sep3 } from "node:path";
import { basename as basename2, dirname as dirname4, join as join4, relative as relative2 } from "node:path/posix";
var FILE = "terraform.tfstate";
function anchorOf(address) {
  return text2(address, address.workspace === DEFAULT_WORKSPACE ? "path" : "workspace_dir");
}
function split(address) {
  const anchor2 = anchorOf(address);
  const whole = address.workspace === DEFAULT_WORKSPACE ? anchor2 : join4(anchor2, address.workspace, FILE);
  return { store: dirname4(anchor2), path: relative2(dirname4(anchor2), whole) };
}
function readerAnchor({ config: config2, workspace }) {
  return `abspath(${workspace} == "default" ? ${config2}.path : ${config2}.workspace_dir)`;
}
var local = {
  type: "local",
  storeSettings: [],
  stateSettings: ["path", "workspace_dir"],
  secretSettings: [],
  fileSettings: [],
  initWrites: false,
  readCreates: false,
  lockEndsWithin: 0,
  defaults: () => ({ path: FILE, workspace_dir: `${FILE}.d` }),
  resolve(address, unitDir) {
    const absolute = (name, fallback) => resolve6(unitDir, text2(address, name) || fallback).replaceAll(sep3, "/");
    const settings = { path: absolute("path", FILE), workspace_dir: absolute("workspace_dir", `${FILE}.d`) };
    return { ...address, settings: { ...address.settings, ...settings } };
  },
  store: (address) => split(address).store,
  path: (address) => split(address).path,
  isReserved: (address, prefix) => ["states", "workspaces", "ledger", "snapshots"].some(
    (part) => `${anchorOf(address)}/`.includes(`/.${prefix}/${part}/`)
  ),
  copy(base, { id, prefix }) {
    const [root, name] = [join4(split(base).store, `.${prefix}`), basename2(anchorOf(base))];
    const [folder, workspace] = base.workspace === DEFAULT_WORKSPACE ? [join4(root, "states", name), id] : [join4(root, "workspaces", name, id), base.workspace];
    const settings = { ...base.settings, path: join4(folder, workspace, FILE), workspace_dir: folder };
    return {
      named: { ...base, settings, workspace },
      plain: { ...base, settings, workspace: DEFAULT_WORKSPACE }
    };
  },
  collection: (base, prefix, name) => ({ workspace_dir: join4(split(base).store, `.${prefix}`, name) }),
  inStore(current, recorded) {
    const here = (name) => join4(split(current).store, basename2(text2(recorded, name)));
    return {
      ...recorded,
      type: current.type,
      settings: { path: here("path"), workspace_dir: here("workspace_dir") }
    };
  },
  readerLocation(scope) {
    const anchor2 = readerAnchor(scope);
    return `(${scope.workspace} == "default" ? ${anchor2} : format("%s/%s/${FILE}", ${anchor2}, ${scope.workspace}))`;
  },
  readerCopy(scope) {
    const { workspace, id, prefix } = scope;
    const root = `replace(dirname(${readerAnchor(scope)}), "\\\\", "/"), ${prefix}, basename(${readerAnchor(scope)}), ${id}`;
    const state = `format("%s/.%s/states/%s/%s/${FILE}", ${root})`;
    const named4 = `format("%s/.%s/workspaces/%s/%s/%s/${FILE}", ${root}, ${workspace})`;
    return `{ config = { path = ${workspace} == "default" ? ${state} : ${named4} }, workspace = "default" }`;
  }
};

// src/backends/workspace-keys.ts
function path7(address) {
  const key = text2(address, "key");
  if (address.workspace === DEFAULT_WORKSPACE) return key;
  return [text2(address, "workspace_key_prefix"), address.workspace, key].filter(Boolean).join("/");
}
function inDefaultWorkspace3(address) {
  return { ...withSettings(address, { key: path7(address) }), workspace: DEFAULT_WORKSPACE };
}
function workspaceKeys(longestKey, readerPath9) {
  return {
    stateSettings: ["key", "workspace_key_prefix"],
    path: path7,
    // Init reads KEY, the default workspace of every isolated configuration.
    isReserved: (address, prefix) => path7(address).startsWith(`${prefix}/`) || path7(address) === KEY,
    copy(base, namespace) {
      const settings = { key: KEY, workspace_key_prefix: parentFolder(base, path7(base), namespace) };
      const named4 = { ...withSettings(base, settings), workspace: workspaceOf(base, namespace.id) };
      checkLength(path7(named4), longestKey);
      return { named: named4, plain: inDefaultWorkspace3(named4) };
    },
    inDefaultWorkspace: inDefaultWorkspace3,
    collection: (base, prefix, name) => ({
      ...base.settings,
      key: KEY,
      workspace_key_prefix: `${prefix}/${name}`
    }),
    readerCopy: (scope) => `{ config = { key = format("%s/${KEY}", ${readerStateFolder(scope, readerPath9(scope))}) }, workspace = "default" }`
  };
}

// src/backends/oci.ts
var LONGEST_KEY = 1024 - ".lock".length;
function readerPath6({ config: config2, workspace }) {
  const named4 = `join("/", compact([trim(${config2}.workspace_key_prefix, "/"), ${workspace}, ${config2}.key]))`;
  return `(${workspace} == "default" ? ${config2}.key : ${named4})`;
}
var oci = {
  ...workspaceKeys(LONGEST_KEY, readerPath6),
  type: "oci",
  storeSettings: ["namespace", "bucket", "region"],
  secretSettings: ["private_key", "private_key_password", "sse_customer_key"],
  fileSettings: ["private_key_path"],
  customerKey: {
    settings: ["sse_customer_key", "sse_customer_key_sha256", "sse_customer_algorithm"],
    variables: []
  },
  initWrites: false,
  readCreates: false,
  // The backend looks each setting up in the environment by its own name, with and without `OCI_`.
  defaults: (env) => ({
    key: "terraform.tfstate",
    workspace_key_prefix: "tf-state-env",
    ...fromEnv(env, {
      key: ["OCI_key", "key"],
      workspace_key_prefix: ["OCI_workspace_key_prefix", "workspace_key_prefix"],
      region: ["OCI_region", "region"]
    })
  }),
  resolve(address) {
    required(address, "namespace");
    required(address, "bucket");
    plainPath(address, "key", required(address, "key"));
    return withSettings(address, { workspace_key_prefix: plainFolder(address, "workspace_key_prefix") });
  },
  // Two regions can each have a bucket of one name.
  store: (address) => `oci://${text2(address, "namespace")}${qualifier("region", text2(address, "region"))}/${text2(address, "bucket")}`,
  readerLocation(scope) {
    const { config: config2 } = scope;
    const region = readerQualifier("region", readerText(config2, "region"));
    return `format("oci://%s%s/%s/%s", ${config2}.namespace, ${region}, ${config2}.bucket, ${readerPath6(scope)})`;
  }
};

// src/backends/oss.ts
var oss = prefixAndKey({
  type: "oss",
  secretSettings: ["access_key", "secret_key", "security_token"],
  fileSettings: ["shared_credentials_file"],
  defaultPrefix: "env:",
  longestKey: 1023
});

// src/backends/pg-database.ts
var URL_FORM = String.raw`^postgres(?:ql)?://(?:([^:?@]*)[^?]*@)?(\[[^\]]*\]|[^:/?]*):?([0-9]*)/?([^?]*)\??`;
var AS_KEYWORDS = "user='$1' host='$2' port='$3' dbname='$4' ";
var KEYWORD = String.raw`(\w+)\s*=\s*('(?:\\.|[^'\\])*'|(?:\\.|[^\s\\])*)`;
var VARIABLES = { host: "PGHOST", port: "PGPORT", dbname: "PGDATABASE", user: "PGUSER" };
function keywordsOf(connection) {
  const url = new RegExp(URL_FORM);
  const words2 = url.test(connection) ? connection.replace(url, AS_KEYWORDS).replaceAll("&", " ") : connection;
  const pairs = [...words2.matchAll(new RegExp(KEYWORD, "g"))].map(
    ([, name = "", value = ""]) => [name, value.replace(/^'+|'+$/g, "")]
  );
  return Object.fromEntries(pairs.filter(([, value]) => value));
}
function connectionString(values) {
  return Object.keys(VARIABLES).map((name) => `${name}='${values[name] ?? ""}'`).join(" ");
}
function withoutCredentials(connection) {
  return connectionString(keywordsOf(connection));
}
function fallbacksIn(env) {
  return connectionString(
    Object.fromEntries(Object.entries(VARIABLES).map(([name, variable]) => [name, env[variable]]))
  );
}
function databaseOf(connection, fallbacks) {
  const { host, port, dbname, user } = { ...keywordsOf(fallbacks), ...keywordsOf(connection) };
  return `${host ?? "localhost"}:${port ?? "5432"}/${dbname ?? user ?? ""}`;
}
function readerDatabase(connection, fallbacks) {
  const quote2 = JSON.stringify;
  const asKeywords = `replace(replace(pg_text, ${quote2(`/${URL_FORM}/`)}, ${quote2(AS_KEYWORDS)}), "&", " ")`;
  const words2 = `length(regexall(${quote2(URL_FORM)}, pg_text)) > 0 ? ${asKeywords} : pg_text`;
  const all = `join(" ", [for pg_text in [${fallbacks}, ${connection}] : ${words2}])`;
  const values = `{ for pg_pair in regexall(${quote2(KEYWORD)}, ${all}) : pg_pair[0] => trim(pg_pair[1], "'")... if trim(pg_pair[1], "'") != "" }`;
  const last = (name, fallback) => `try(reverse(pg_values.${name})[0], ${fallback})`;
  const parts = [last("host", '"localhost"'), last("port", '"5432"'), last("dbname", last("user", '""'))];
  return `[for pg_values in [${values}] : format("%s:%s/%s", ${parts.join(", ")})][0]`;
}

// src/backends/pg.ts
var SCHEMA = "terraform_remote_state";
var TABLE = "states";
var LONGEST_NAME4 = 63;
var HINT_LENGTH3 = 18;
var PG_READ_ONLY = {
  skip_schema_creation: true,
  skip_table_creation: true,
  skip_index_creation: true
};
function nameOf2(address, setting2, fallback) {
  const name = text2(address, setting2) || fallback;
  const cut = name.slice(0, LONGEST_NAME4);
  if (Buffer.byteLength(cut) <= LONGEST_NAME4) return cut;
  throw new Failure(
    "not-isolated",
    `The pg backend's ${setting2} "${name}" is longer than PostgreSQL's limit of ${LONGEST_NAME4} bytes, so it is not certain which state it names. Shorten it.`
  );
}
function readerName(config2, setting2, fallback) {
  return `substr(coalesce(${readerText(config2, setting2)}, "${fallback}"), 0, ${LONGEST_NAME4})`;
}
function path8(address) {
  return `${nameOf2(address, "schema_name", SCHEMA)}/${nameOf2(address, "table_name", TABLE)}/${address.workspace}`;
}
function readerPath7({ config: config2, workspace }) {
  return `join("/", [${readerName(config2, "schema_name", SCHEMA)}, ${readerName(config2, "table_name", TABLE)}, ${workspace}])`;
}
function inSchema(base, name) {
  const table = "table_name" in base.settings && { table_name: TABLE };
  return { ...base.settings, ...table, schema_name: name.replaceAll("-", "_") };
}
var pg = {
  type: "pg",
  storeSettings: ["_database"],
  serverSettings: ["_database"],
  stateSettings: ["schema_name", "table_name"],
  secretSettings: ["conn_str"],
  fileSettings: [],
  // Init makes the schema and its table, but no row.
  initWrites: false,
  readCreates: true,
  namesCopiesById: true,
  sharesCreationLock: true,
  lockEndsWithin: 0,
  defaults: (env) => ({
    ...fromEnv(env, { schema_name: ["PG_SCHEMA_NAME"], table_name: ["PG_TABLE_NAME"] }),
    _conn_str: withoutCredentials(env.PG_CONN_STR ?? ""),
    _fallbacks: fallbacksIn(env)
  }),
  resolve(address) {
    const connection = text2(address, "conn_str") || text2(address, "_conn_str");
    return withSettings(address, {
      schema_name: nameOf2(address, "schema_name", SCHEMA),
      _database: databaseOf(connection, text2(address, "_fallbacks"))
    });
  },
  store: (address) => `pg://${text2(address, "_database")}`,
  path: path8,
  isReserved: (address, prefix) => isFlatName(text2(address, "schema_name").replaceAll("_", "-"), prefix),
  // Terraform never drops a schema. So all copies of a base share one schema, and each is a row named after its ID.
  copy(base, { id, prefix }) {
    const name = { prefix, hint: nameOf2(base, "schema_name", SCHEMA), hintLength: HINT_LENGTH3 };
    const shared = flatName({ ...name, kind: "state", identity: [path8(base)] });
    const own2 = flatName({ ...name, kind: "plain", identity: [id, path8(base)] });
    return {
      named: { ...base, settings: inSchema(base, shared), workspace: id },
      standalone: { ...base, settings: inSchema(base, own2), workspace: DEFAULT_WORKSPACE }
    };
  },
  collection: (base, prefix, name) => inSchema(base, flatCollectionName(prefix, name)),
  inStore: (current, recorded) => ({
    ...withSettings(current, {
      schema_name: text2(recorded, "schema_name"),
      ...("table_name" in current.settings || "table_name" in recorded.settings) && {
        table_name: nameOf2(recorded, "table_name", TABLE)
      }
    }),
    workspace: recorded.workspace
  }),
  readerLocation(scope) {
    const { config: config2 } = scope;
    const connection = `coalesce(${readerText(config2, "conn_str")}, ${config2}._conn_str)`;
    return `format("pg://%s/%s", ${readerDatabase(connection, `${config2}._fallbacks`)}, ${readerPath7(scope)})`;
  },
  readerCopy(scope) {
    const { config: config2, id, prefix, standalone } = scope;
    const name = readerFlatName({
      prefix,
      kind: standalone ? "plain" : "state",
      hint: readerName(config2, "schema_name", SCHEMA),
      hintLength: HINT_LENGTH3,
      identity: standalone ? [id, readerPath7(scope)] : [readerPath7(scope)]
    });
    const table = `{ for pg_name in keys(${config2}) : pg_name => "${TABLE}" if pg_name == "table_name" }`;
    return `{ config = merge(${table}, { schema_name = replace(${name}, "-", "_") }), workspace = ${standalone ? '"default"' : id} }`;
  }
};

// src/backends/s3.ts
var LONGEST_KEY2 = 1024 - ".tflock".length;
function readerPath8({ config: config2, workspace }) {
  const key = `trimprefix(${config2}.key, "/")`;
  const named4 = `join("/", compact([trim(${config2}.workspace_key_prefix, "/"), ${workspace}, ${key}]))`;
  return `(${workspace} == "default" ? ${key} : ${named4})`;
}
var s3 = {
  ...workspaceKeys(LONGEST_KEY2, readerPath8),
  type: "s3",
  storeSettings: ["bucket"],
  secretSettings: [
    "access_key",
    "secret_key",
    "token",
    "sse_customer_key",
    "assume_role_with_web_identity",
    "http_proxy",
    "https_proxy"
  ],
  fileSettings: [
    "shared_credentials_file",
    "shared_credentials_files",
    "shared_config_files",
    "custom_ca_bundle"
  ],
  customerKey: { settings: ["sse_customer_key"], variables: ["AWS_SSE_CUSTOMER_KEY"] },
  initWrites: false,
  readCreates: false,
  defaults: () => ({ workspace_key_prefix: "env:" }),
  resolve(address) {
    required(address, "bucket");
    const key = plainPath(address, "key", required(address, "key").replace(/^\//, ""));
    const prefix = text2(address, "workspace_key_prefix").replace(/^\/+|\/+$/g, "");
    if (prefix) plainPath(address, "workspace_key_prefix", prefix);
    return { ...address, settings: { ...address.settings, key, workspace_key_prefix: prefix } };
  },
  store: (address) => `${address.type}://${text2(address, "bucket")}`,
  readerLocation: (scope) => `format("s3://%s/%s", ${scope.config}.bucket, ${readerPath8(scope)})`
};

// src/backends/index.ts
var BACKENDS = [
  local,
  s3,
  azurerm,
  gcs,
  consul,
  pg,
  kubernetes,
  http,
  oss,
  cos,
  oci,
  remote,
  cloud
];
function findBackend(type) {
  return BACKENDS.find((backend) => backend.type === type);
}
function backendOf({ type }) {
  const backend = findBackend(type);
  if (backend) return backend;
  throw new Failure(
    "not-isolated",
    `Mayfly cannot isolate the "${type}" backend. It can isolate: ${BACKENDS.map((known) => known.type).join(", ")}.`
  );
}
function locationOf(address) {
  const backend = backendOf(address);
  return `${backend.store(address).replace(/\/$/, "")}/${backend.path(address)}`;
}

// src/backends/addresses.ts
function completed(address, { dir, env }) {
  const backend = findBackend(address.type);
  const settings = Object.fromEntries(Object.entries(address.settings).filter(([, value]) => value !== null));
  if (!backend) return { ...address, settings };
  const absolute = (path9) => {
    if (Array.isArray(path9)) return path9.map(absolute);
    return typeof path9 === "string" && /^[^~{]/.test(path9) ? resolve7(dir, path9) : path9;
  };
  for (const name of backend.fileSettings.filter((setting2) => setting2 in settings)) {
    const path9 = absolute(settings[name]);
    if (!backend.secretSettings.includes(name) || existsSync6(path9)) settings[name] = path9;
  }
  const resolved = resolveWith(
    backend,
    { ...address, settings: { ...backend.defaults(env), ...settings } },
    dir
  );
  const naming = [...backend.storeSettings, ...backend.stateSettings];
  return { ...resolved, settings: withMaskedLogins(resolved.settings, naming) };
}
function resolveWith(backend, address, dir) {
  const missing = [];
  for (; ; ) {
    try {
      const filled2 = withSettings(address, Object.fromEntries(missing.map((name) => [name, name])));
      const resolved = backend.resolve(filled2, dir);
      if (missing.length === 0) return resolved;
    } catch (error) {
      if (error instanceof MissingSettings) {
        missing.push(...error.names);
        continue;
      }
      if (missing.length === 0) throw error;
    }
    throw new MissingSettings(address.type, missing);
  }
}
function secretSettingsOf(address) {
  const known = findBackend(address.type)?.secretSettings;
  if (!known) return Object.keys(address.settings);
  const withLogins = Object.entries(address.settings).filter(
    ([name, value]) => privateUrlsIn(value, name).length > 0
  );
  return [.../* @__PURE__ */ new Set([...known, ...withLogins.map(([name]) => name)])];
}
function credentialsOf({ type, settings }) {
  const leaves = (value) => isObject(value) || Array.isArray(value) ? Object.values(value).flatMap(leaves) : [String(value ?? "")];
  const given = forTerraform(settings);
  const urls = Object.entries(given).flatMap(([name, value]) => privateUrlsIn(value, name));
  const declared = pick(given, findBackend(type)?.secretSettings ?? Object.keys(given));
  return [...leaves(declared), ...urls, ...urls.flatMap(secretsOfLogin)].filter(Boolean);
}
function credentialsOfReader({ arguments: { backend = null, config: config2 } }) {
  const type = constantOf(backend);
  const known = typeof type === "string" ? findBackend(type) : void 0;
  if (!known || !isObject(config2)) return [];
  const written = Object.entries(omit(config2, known.fileSettings)).flatMap(([name, expression]) => {
    const value = constantOf(expression);
    return typeof value === "string" ? [[name, value]] : [];
  });
  const found = credentialsOf({
    type: known.type,
    settings: Object.fromEntries(written),
    workspace: DEFAULT_WORKSPACE
  });
  return found.filter((text3) => !text3.includes("://"));
}

// src/hcl/module-slice.ts
import { writeFileSync as writeFileSync3 } from "node:fs";
import { join as join5 } from "node:path";
var ModuleSlice = class {
  /** `context` gives the values that `path.root` and `terraform.workspace` have in the real module. */
  constructor(module, hasValue, context) {
    this.module = module;
    this.hasValue = hasValue;
    this.context = context;
  }
  module;
  hasValue;
  context;
  variables = /* @__PURE__ */ new Set();
  locals = /* @__PURE__ */ new Map();
  evaluableLocals = /* @__PURE__ */ new Map();
  /** Whether the expression needs only variables and locals. With `repeated`, `each` and `count` are allowed too. */
  canEvaluate(expression, { repeated = false } = {}) {
    return referencesOf(expression).every((reference) => {
      const [kind, name = ""] = reference.split(".");
      if (kind === "var") return this.module.variables.has(name) && this.hasValue(name);
      if (kind === "local") return this.canEvaluateLocal(name);
      if (kind === "each" || kind === "count") return repeated;
      return kind === "path" || /^(terraform|tofu)\.workspace$/.test(reference);
    });
  }
  /** Adds the variables and locals that the expression needs, and returns it rewritten for the scratch module. */
  take(expression) {
    for (const reference of referencesOf(expression)) {
      const [kind, name = ""] = reference.split(".");
      if (kind === "var" && this.module.variables.has(name)) this.variables.add(name);
      const local2 = this.module.locals.get(name);
      if (kind !== "local" || local2 === void 0 || this.locals.has(name)) continue;
      this.locals.set(name, null);
      this.locals.set(name, this.take(local2));
    }
    return mapStrings(expression, withRealContext);
  }
  usesVariable(name) {
    return this.variables.has(name);
  }
  /** The `variable` and `locals` blocks. No variable is sensitive here, so that results can be outputs. */
  blocks() {
    const declared = [...this.variables].map((name) => {
      const { type, default: fallback } = this.module.variables.get(name) ?? {};
      const block2 = {
        ...type !== void 0 && { type },
        ...fallback !== void 0 && { default: fallback }
      };
      return [name, block2];
    });
    const { root, workspace } = this.context;
    const mayfly = template({ module: this.module.dir, root, cwd: root, workspace });
    return {
      ...declared.length > 0 ? { variable: Object.fromEntries(declared) } : {},
      locals: { ...Object.fromEntries(this.locals), mayfly_stand_in: mayfly }
    };
  }
  /** Writes the values of this slice's variables to `terraform.tfvars` in the scratch module's folder. */
  writeValues(dir, values) {
    const lines = values.filter(({ name }) => this.usesVariable(name)).map(({ name, hcl }) => `${name} = ${hcl}
`);
    writeFileSync3(join5(dir, "terraform.tfvars"), lines.join(""), { mode: 384 });
  }
  canEvaluateLocal(name) {
    const local2 = this.module.locals.get(name);
    if (local2 !== void 0 && !this.evaluableLocals.has(name)) {
      this.evaluableLocals.set(name, false);
      this.evaluableLocals.set(name, this.canEvaluate(local2));
    }
    return this.evaluableLocals.get(name) ?? false;
  }
};
function rootModuleSlice(module, values, workspace) {
  const hasValue = (name) => module.variables.get(name)?.default !== void 0 || values.some((value) => value.name === name);
  return new ModuleSlice(module, hasValue, { root: module.dir, workspace });
}
function withRealContext(text3) {
  if (!/[$%]\{/.test(text3)) return text3;
  return text3.replace(
    /(?<![\w.-])(?:path\.(module|root|cwd)|(?:terraform|tofu)\.(workspace))\b/g,
    "local.mayfly_stand_in.$1$2"
  );
}

// src/terraform/scratch.ts
import { readFileSync as readFileSync4, writeFileSync as writeFileSync5 } from "node:fs";
import { join as join7 } from "node:path";

// src/terraform/state-json.ts
import { readFileSync as readFileSync2 } from "node:fs";
function isReaderType(type) {
  return type === "terraform_remote_state" || type === "tfe_outputs";
}
function plainStateIn(file) {
  try {
    const text3 = file === void 0 ? "" : readFileSync2(file, "utf8");
    return /^\{\s*"version": 4,/.test(text3) && text3.trimEnd().endsWith("}") ? text3 : void 0;
  } catch {
    return void 0;
  }
}
function parseState(text3) {
  if (!text3.trim()) return void 0;
  const file = JSON.parse(withLongNumbersAsText(text3));
  const state = {
    lineage: file.lineage ?? "",
    serial: file.serial ?? 0,
    instances: [],
    objects: [],
    outputs: {},
    readings: [],
    secrets: []
  };
  for (const [name, { value, sensitive = false }] of Object.entries(file.outputs ?? {})) {
    state.outputs[name] = { value, sensitive };
    if (sensitive) state.secrets.push(value);
  }
  for (const { module, mode, type, name, provider = "", instances = [] } of file.resources ?? []) {
    const resource = [module, mode === "data" && "data", type, name].filter(Boolean).join(".");
    for (const instance of instances) {
      const address = resource + keyOf(instance.index_key);
      if (mode === "data" && isReaderType(type)) {
        state.readings.push({ address, type, values: untyped(instance.attributes ?? {}) });
        continue;
      }
      state.secrets.push(...sensitiveIn(instance));
      if (mode !== "managed") continue;
      if (!instance.deposed)
        state.objects.push({ address, type, provider, values: instance.attributes ?? {} });
      state.instances.push({
        address,
        tainted: instance.status === "tainted",
        deposed: Boolean(instance.deposed)
      });
    }
  }
  return state;
}
var STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
function withLongNumbersAsText(json) {
  if (!/[:,[]\s*-?\d{16}/.test(json)) return json;
  return json.replace(
    STRING_OR_NUMBER,
    (token) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token
  );
}
function keyOf(key) {
  if (key === void 0) return "";
  if (typeof key === "number") return `[${key}]`;
  return `[${JSON.stringify(key).replace(/([$%])\{/g, "$1$1{")}]`;
}
function unwrap(value) {
  const wrapped = isObject(value) && Object.keys(value).length === 2 && "value" in value && "type" in value;
  return wrapped ? value.value : value;
}
function untyped(attributes2) {
  return Object.fromEntries(Object.entries(attributes2).map(([name, value]) => [name, unwrap(value) ?? null]));
}
function sensitiveIn({ attributes: attributes2 = {}, sensitive_attributes: paths = [] }) {
  return paths.flatMap((path9) => {
    let value = attributes2;
    for (const step of path9) {
      const key = typeof step.value === "object" ? step.value.value : step.value;
      value = typeof value === "object" && value ? unwrap(value[key]) : void 0;
    }
    return value === void 0 ? [] : [value];
  });
}

// src/terraform/terraform.ts
import { resolve as resolve9 } from "node:path";

// src/terraform/backend-config.ts
import { mkdirSync, readFileSync as readFileSync3, rmSync as rmSync3, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join6 } from "node:path";
function backendBlock(type, settings) {
  return type === "cloud" ? { cloud: settings } : { backend: { [type]: settings } };
}
function backendConfig({ type, settings }, secretSettings, { tool, journal }) {
  const given = forTerraform(settings);
  const literal3 = tool.name === "opentofu" && isAtLeast(tool, "1.8") ? escaped(given) : given;
  const block2 = backendBlock(type, omit(literal3, secretSettings));
  const secrets = pick(literal3, secretSettings);
  if (Object.keys(secrets).length === 0 || type === "cloud") return { block: block2, initArgs: [] };
  const file = join6(journal.scratch("backend"), "backend.json");
  writeFileSync4(file, JSON.stringify(secrets), { mode: 384 });
  return { block: block2, initArgs: [`-backend-config=${file}`] };
}
function escaped(value) {
  if (typeof value === "string") return value.replace(/([$%])\{/g, "$1$1{");
  if (Array.isArray(value)) return value.map(escaped);
  return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, escaped(item)])) : value;
}
function selectWorkspace(dataDir, workspace) {
  const file = join6(dataDir, "environment");
  mkdirSync(dataDir, { recursive: true });
  if (workspace === DEFAULT_WORKSPACE) rmSync3(file, { force: true });
  else writeFileSync4(file, workspace);
}
function selectedWorkspace(dataDir) {
  return read(dataDir, "environment").trim() || DEFAULT_WORKSPACE;
}
function read(dataDir, name) {
  try {
    return readFileSync3(join6(dataDir, name), "utf8");
  } catch {
    return "";
  }
}
function configuredAddress(dataDir) {
  const { backend } = JSON.parse(read(dataDir, "terraform.tfstate") || "{}");
  if (!backend) return void 0;
  const settings = Object.fromEntries(Object.entries(backend.config).filter(([, value]) => value !== null));
  return { type: backend.type, settings, workspace: selectedWorkspace(dataDir) };
}
var BACKEND_FILES = ["terraform.tfstate", "environment"];
function usualDataDir(env) {
  return env.TF_DATA_DIR || ".terraform";
}
function usualModulesPath(env) {
  return withSlashes(join6(usualDataDir(env), "modules"));
}

// src/core/deadline.ts
var STORE_LIMITS = {
  /** For one Terraform process or one request. */
  call: 12e4,
  /** The same in a step that is cancelled, counted from the start of the call. */
  afterCancel: 2e4,
  /** A lock held for this long counts as abandoned. It is longer than a call, so that a slow write keeps its lock. */
  lease: 125e3,
  /** Before the log says what Mayfly is waiting for. */
  notice: 1e4
};
var SHORTEST_CALL = 3e4;
var NoAnswer = class extends Failure {
};
function storeLimitsFor(attemptTimeout) {
  const wanted = Math.max(attemptTimeout ?? Infinity, SHORTEST_CALL);
  return { ...STORE_LIMITS, call: Math.min(STORE_LIMITS.call, wanted) };
}
function inSeconds(milliseconds) {
  return `${Math.round(milliseconds / 1e3)}s`;
}
async function withDeadline(runtime, { reason, task, lockTimeout = 0, signal }, work) {
  signal?.throwIfAborted();
  const limits = runtime.storeLimits ?? STORE_LIMITS;
  const controller = new AbortController();
  const started = Date.now();
  let nextNotice = limits.notice;
  let failure2;
  const check = () => {
    const waited = Date.now() - started;
    const stopped = [runtime.signal, signal].find((one) => one?.aborted)?.reason;
    const limit = stopped ? Math.min(limits.afterCancel, limits.call) : limits.call + lockTimeout;
    if (waited >= limit) {
      const timedOut = `Mayfly could not ${task}: the store did not answer within ${inSeconds(waited)}.`;
      const advice = "Check that it is up and can be reached from here, and run this again.";
      const cancel = stopped?.reason === "cancelled" ? ` ${stopped.message}` : "";
      failure2 ??= new NoAnswer(stopped?.reason ?? reason, `${timedOut}${cancel} ${advice}`);
      controller.abort(new Failure("timed-out", timedOut));
    } else if (waited >= nextNotice) {
      nextNotice += 3 * limits.notice;
      runtime.log.info(
        `Still waiting for the store after ${inSeconds(waited)}, to ${task}. Mayfly gives up at ${inSeconds(limit)}.`
      );
    }
  };
  const timer = setInterval(check, 250);
  try {
    return await work(controller.signal);
  } catch (error) {
    throw failure2 ?? error;
  } finally {
    clearInterval(timer);
  }
}

// src/terraform/diagnostics.ts
import { resolve as resolve8 } from "node:path";
function fromJson(found, dir) {
  return {
    severity: found.severity === "error" ? "error" : "warning",
    summary: found.summary,
    detail: found.detail?.trim() || void 0,
    address: found.address,
    file: found.range && resolve8(dir, found.range.filename),
    line: found.range?.start.line
  };
}
function asText({ severity, summary, detail, address, range, snippet }) {
  const place = [
    address && `  with ${address},`,
    range && `  on ${range.filename} line ${range.start.line}${snippet?.context ? `, in ${snippet.context}` : ""}:`,
    snippet?.code.split("\n").map((line, index) => `${String(snippet.start_line + index).padStart(4)}: ${line}`).join("\n"),
    ...(snippet?.values ?? []).map(({ traversal, statement }) => `    ${traversal} ${statement}`)
  ];
  const heading = `${severity === "error" ? "Error" : "Warning"}: ${summary}`;
  return [heading, place.filter(Boolean).join("\n"), detail?.trim()].filter(Boolean).join("\n\n");
}
var HEADING = /^(Error|Warning): (.*)$/m;
var TRAILER = /^(─{20}|-{40}|(Terraform|OpenTofu) has been successfully|Success!)/m;
function fromText(text3, dir) {
  const parts = text3.replaceAll("\r\n", "\n").split(HEADING).slice(1);
  const found = [];
  for (let index = 0; index < parts.length; index += 3) {
    const [kind, summary = "", rest = ""] = parts.slice(index, index + 3);
    const [body = ""] = rest.split(TRAILER);
    const place = /^ {2}on (.+?) line (\d+)(?:,.*|):$/m.exec(body);
    const address = /^ {2}with (.+),$/m.exec(body)?.[1];
    const detail = place ?? address ? body.replace(/^\n+(?: {2}.*\n|\d+: .*\n| \d+: .*\n)+/, "") : body;
    found.push({
      severity: kind === "Error" ? "error" : "warning",
      summary,
      detail: detail.trim() || void 0,
      address,
      file: place?.[1] === void 0 || place[1].startsWith("<") ? void 0 : resolve8(dir, place[1]),
      line: place ? Number(place[2]) : void 0
    });
  }
  return found;
}
function isLockError(text3) {
  return /Error (acquiring the|locking) state|failed to lock .*state|remote state already locked|Lock Info:/i.test(
    text3
  );
}
var TURNED_AWAY = [
  // GitLab's 422 for a serial that it already has reads "HTTP error: 422".
  [/Unexpected\s+HTTP\s+response\s+code:?\s+422\b/, "GitLab is still deleting an earlier state of that name"],
  [/googleapi:\s+Error\s+429\b/, "Cloud Storage takes about one write a second to an object"]
];
function whyTurnedAway(text3) {
  return TURNED_AWAY.find(([pattern]) => pattern.test(text3))?.[1];
}
var LOCK_INFO = /Lock Info:\r?\n(?:[ \t]+\w+:.*(?:\r?\n|$))+/gm;
var HTTP_LOCK = /remote state already locked:\s+ID=(\S+)/;
var HELD_WITHOUT_ID = /\(lock\s+ID:\s+"[\w-]+\/[\w-]+"\)|Workspace is already locked|Already locked for workspace|remote state already locked(,|:\s+ID=\s)/;
function isHeldWithoutId(text3) {
  return HELD_WITHOUT_ID.test(text3);
}
function withoutOwnLock(text3) {
  const httpId = HTTP_LOCK.exec(text3)?.[1];
  return text3.replace(
    LOCK_INFO,
    (block2) => isHeldWithoutId(text3) || httpId !== void 0 && !block2.includes(httpId) ? "" : block2
  );
}
function lockIn(text3) {
  const block2 = withoutOwnLock(text3).match(LOCK_INFO)?.at(-1) ?? "";
  const field = (name) => new RegExp(`^\\s*${name}:[ \\t]*(.*)$`, "m").exec(block2)?.[1]?.trim() ?? "";
  const id = field("ID") || HTTP_LOCK.exec(text3)?.[1];
  if (!id) return void 0;
  const time2 = /^(\S+) (\d\d:\d\d:\d\d)(\.\d{1,3})?\d* ([+-]\d\d)(\d\d)/.exec(field("Created"));
  const created2 = time2 ? /* @__PURE__ */ new Date(`${time2[1]}T${time2[2]}${time2[3] ?? ""}${time2[4]}:${time2[5]}`) : void 0;
  return {
    id,
    who: field("Who"),
    operation: field("Operation").replace(/^OperationType/, ""),
    created: created2
  };
}

// src/terraform/failures.ts
var ProcessFailure = class extends Failure {
  lock;
  /** Terraform did not save its state or did not release its lock, so this step must not retry. */
  leftLock = false;
};
function leftLock(error) {
  return error instanceof NoAnswer || error instanceof ProcessFailure && error.leftLock;
}
var UNLOCK_FAILED = /Error releasing the state lock/;
function failureOf(exit, { reason, what, text: text3, diagnostics = [], hadLock = false }) {
  const quoted = text3.trim() ? `

${withoutOwnLock(text3).trim()}` : "";
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const lock2 = lockIn(text3);
  const killed = exit.killed ? " It was killed, so it may have left a lock, and resources that it had not saved." : "";
  const keptLock = UNLOCK_FAILED.test(text3);
  let failure2;
  if (exit.stopped) {
    failure2 = new ProcessFailure(exit.stopped.reason, `${what}. ${exit.stopped.message}${killed}${quoted}`);
  } else if (isLockError(text3) && !hadLock && !keptLock) {
    failure2 = new ProcessFailure("state-locked", `${what}: ${describeLock(lock2)}${quoted}`);
    failure2.lock = lock2;
  } else {
    failure2 = new ProcessFailure(
      reason,
      `${what}${quoted ? ":" : ` (exit code ${exit.code}).`}${killed}${quoted}`,
      errors
    );
  }
  failure2.leftLock = exit.killed || keptLock;
  return failure2;
}
function describeLock(lock2) {
  if (!lock2)
    return "its state could not be locked. If a run that has ended left a lock on an environment, run Mayfly's unlock command.";
  const since = lock2.created ? ` since ${lock2.created.toISOString()}` : "";
  return `its state is locked${lock2.who && ` by ${lock2.who}`}${since} (lock ${lock2.id}). Wait for that run, or raise lock-timeout. If you are sure that it has ended, run Mayfly's unlock command with the same inputs. For a base state, run "force-unlock ${lock2.id}" yourself.`;
}
function withFailureReason(reason) {
  return (error) => {
    if (!(error instanceof Failure) || error.reason !== "apply-failed") throw error;
    throw new Failure(reason, error.message, error.diagnostics);
  };
}

// src/terraform/terraform.ts
function isQuery(args) {
  return /^(state pull|workspace list|output .*-json)\b/.test(args.join(" "));
}
var Terraform = class {
  constructor(runtime, tool, dir, env) {
    this.runtime = runtime;
    this.tool = tool;
    this.dir = dir;
    this.env = env;
  }
  runtime;
  tool;
  dir;
  env;
  get title() {
    return titleOf(this.tool.name);
  }
  run(args, { signal, env, ...options } = {}) {
    this.runtime.log.debug(`${this.tool.name} ${args.join(" ")} in ${options.cwd ?? this.dir}`);
    return launch(
      { ...this.runtime, signal: signal ?? this.runtime.signal },
      {
        command: this.tool.path,
        args,
        cwd: this.dir,
        env: withToolOnPath({ ...this.env, ...env }, this.tool),
        // Before 1.1 the process that we start only watches the real one, and does not pass SIGINT on.
        asGroup: !isAtLeast(this.tool, "1.1"),
        piped: isQuery(args) && !options.onLine && !options.stdoutFile,
        ...options
      }
    );
  }
  /** Runs a command that has to succeed, and returns its stdout. `task` completes the message "Terraform could not ...". */
  async runOrThrow(args, reason, task, options) {
    const exit = await this.run(args, options);
    const what = `${this.title} could not ${task}`;
    if (exit.code !== 0) throw failureOf(exit, { reason, what, text: exit.stderr || exit.stdout });
    if (!isQuery(args) || exit.stdout.trim() || args[0] === "state" && this.hasLocalBackend())
      return exit.stdout;
    throw new Failure(
      reason,
      `${what}: "${args.join(" ")}" ended with no error and printed nothing. That does not show that nothing is there. Run this again, and if it comes back, install ${this.tool.path} afresh.`
    );
  }
  hasLocalBackend() {
    return (configuredAddress(resolve9(this.dir, usualDataDir(this.env)))?.type ?? "local") === "local";
  }
};
function seconds(milliseconds) {
  return `${Math.ceil(milliseconds / 1e3)}s`;
}

// src/terraform/scratch.ts
function scratchModule(runtime, tool, env, configuration) {
  const dir = runtime.journal.scratch("module");
  writeFileSync5(join7(dir, "main.tf.json"), JSON.stringify(configuration));
  return new Terraform(runtime, tool, dir, env);
}
async function evaluate(scratch, reason, task, { encrypted = false } = {}) {
  const env = encrypted ? {} : { TF_ENCRYPTION: void 0 };
  if (!isAtLeast(scratch.tool, "0.14"))
    await scratch.runOrThrow(["init", "-no-color", "-input=false"], reason, task, { env });
  await scratch.runOrThrow(
    ["apply", "-no-color", "-input=false", "-auto-approve", "-parallelism=20"],
    reason,
    task,
    { env }
  );
  const state = parseState(
    encrypted ? await scratch.runOrThrow(["state", "pull"], reason, task) : readFileSync4(join7(scratch.dir, "terraform.tfstate"), "utf8")
  );
  return Object.fromEntries(Object.entries(state?.outputs ?? {}).map(([name, { value }]) => [name, value]));
}

// node_modules/shlex/shlex.js
var Shlexer = class {
  constructor(string3) {
    this.i = 0;
    this.string = string3;
    this.whitespace = " 	\r\n";
    this.quotes = `'"`;
    this.escapes = "\\";
    this.escapedQuotes = '"';
    this.ansiCQuotes = true;
    this.localeQuotes = true;
    this.debug = false;
  }
  readChar() {
    return this.string.charAt(this.i++);
  }
  processEscapes(string3, quote2, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote2)) {
      return string3;
    }
    const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote2)) {
      const re = new RegExp(
        anyEscape + "(" + anyEscape + "|\\" + quote2 + ")",
        "g"
      );
      return string3.replace(re, "$1");
    }
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        "([\\\\'\"?])": (x) => x,
        // Non-printable ASCII characters
        "a": () => "\x07",
        "b": () => "\b",
        "e|E": () => "\x1B",
        "f": () => "\f",
        "n": () => "\n",
        "r": () => "\r",
        "t": () => "	",
        "v": () => "\v",
        // Octal bytes
        "([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
        // Hexadecimal bytes
        "x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Unicode code units
        "u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
        "U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        "c(.)": (x) => {
          if (x === "?") {
            return "\x7F";
          } else if (x === "@") {
            return "\0";
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31);
          }
        }
      };
      const re = new RegExp(
        anyEscape + "(" + Object.keys(patterns).join("|") + ")",
        "g"
      );
      return string3.replace(re, function(m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp("^" + matched + "$").exec(p1);
          if (mm === null) {
            continue;
          }
          return patterns[matched].apply(null, mm.slice(1));
        }
      });
    }
    return void 0;
  }
  *[Symbol.iterator]() {
    let inQuote = false;
    let inDollarQuote = false;
    let escaped3 = false;
    let lastDollar = -2;
    let token;
    if (this.debug) {
      console.log("full input:", ">" + this.string + "<");
    }
    while (true) {
      const pos = this.i;
      const char = this.readChar();
      if (this.debug) {
        console.log(
          "position:",
          pos,
          "input:",
          ">" + char + "<",
          "accumulated:",
          token,
          "inQuote:",
          inQuote,
          "inDollarQuote:",
          inDollarQuote,
          "lastDollar:",
          lastDollar,
          "escaped:",
          escaped3
        );
      }
      if (char === "") {
        if (inQuote) {
          throw new Error("Got EOF while in a quoted string");
        }
        if (escaped3) {
          throw new Error("Got EOF while in an escape sequence");
        }
        if (token !== void 0) {
          yield token;
        }
        return;
      }
      if (escaped3) {
        if (char === "\n") {
        } else if (inQuote) {
          token = (token || "") + escaped3 + char;
        } else {
          token = (token || "") + char;
        }
        escaped3 = false;
        continue;
      }
      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          escaped3 = char;
          continue;
        } else {
        }
      }
      if (inQuote !== false) {
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === "'");
          inQuote = false;
          inDollarQuote = false;
          continue;
        }
        token = (token || "") + char;
        continue;
      }
      if (this.quotes.includes(char)) {
        inQuote = char;
        if (lastDollar === pos - 1) {
          if (char === "'" && !this.ansiCQuotes) {
          } else if (char === '"' && !this.localeQuotes) {
          } else {
            inDollarQuote = char;
          }
        }
        token = token || "";
        if (inDollarQuote !== false) {
          token = token.slice(0, -1);
        }
        continue;
      }
      if (inQuote === false && char === "$") {
        lastDollar = pos;
      }
      if (this.whitespace.includes(char)) {
        if (token !== void 0) {
          yield token;
        }
        token = void 0;
        continue;
      }
      token = (token || "") + char;
    }
  }
};
function split2(s) {
  return Array.from(new Shlexer(s));
}
function quote(s) {
  if (s === "") {
    return "''";
  }
  const unsafeRe = /[^\w@%\-+=:,./]/;
  if (!unsafeRe.test(s)) {
    return s;
  }
  return ("'" + s.replace(/('+)/g, `'"$1"'`) + "'").replace(/^''|''$/g, "");
}
function join8(args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array");
  }
  return args.map(quote).join(" ");
}

// src/project/cli-args.ts
var WITH_VALUE = /^-(backend-config|var|var-file|(target|exclude)(-file)?|replace|state|state-out|backup|out|parallelism|lock-timeout|plugin-dir|lockfile|test-directory|deprecation)$/;
var IGNORED = /^-(no-color|input|auto-approve|reconfigure|get|ignore-remote-version|json|detailed-exitcode|lock-timeout|out|raw|consolidate-(warnings|errors)|deprecation|show-sensitive)$|^-backend=true$|^-backup=-$/;
var TAKES = {
  init: (argument) => !checkArgument("init", argument) || /^-test-directory=./.test(argument),
  plan: (argument) => !checkArgument("plan", argument) || /^-(parallelism=\d+|replace=.+)$/.test(argument),
  apply: (argument) => /^-(lock(=true|=false)?|parallelism=\d+)$/.test(argument),
  validate: (argument) => /^-(no-tests|test-directory=.+)$/.test(argument)
};
var REACHES = {
  TF_CLI_ARGS_init: ["init"],
  TF_CLI_ARGS_validate: ["validate"],
  TF_CLI_ARGS_plan: ["plan"],
  TF_CLI_ARGS_apply: ["plan", "apply"],
  TF_CLI_ARGS: ["init", "plan", "apply", "validate"]
};
function readCliArgs(env, command = "apply") {
  const found = { init: [], plan: [], apply: [], validate: [], backendConfig: [], variables: [] };
  const own2 = ["plan", "validate"].includes(command) ? [command] : ["plan", "apply"];
  const sources = [...["init", ...own2].map((name) => `TF_CLI_ARGS_${name}`), "TF_CLI_ARGS"];
  for (const source of sources) {
    const words2 = wordsOf(env[source] ?? "", source);
    const backendConfig2 = [];
    for (let word; (word = words2.shift()) !== void 0; ) {
      const [, flag = "", inline] = /^-?(-[^=]*)(?:=([^]*))?$/.exec(word) ?? [];
      const value = WITH_VALUE.test(flag) ? inline ?? words2.shift() : inline && asBoolean(inline);
      const argument = value === void 0 ? flag : `${flag}=${value}`;
      if (IGNORED.test(flag) || IGNORED.test(argument)) continue;
      if (flag === "-backend-config") backendConfig2.push(value ?? "");
      else if (flag === "-var" || flag === "-var-file")
        found.variables.push({ flag, value: value ?? "", source });
      else if (Object.values(TAKES).some((takes) => takes(argument))) {
        for (const name of REACHES[source] ?? []) if (TAKES[name](argument)) found[name].push(argument);
      } else if (command !== "validate") {
        const why = checkArgument(source === "TF_CLI_ARGS_init" ? "init" : "plan", argument) ?? "";
        throw new Failure(
          "not-isolated",
          `${source} has an argument that Mayfly cannot pass on. ${why} Remove it, or unset ${source} for this step.`
        );
      }
    }
    if (source === "TF_CLI_ARGS") found.backendConfig.unshift(...backendConfig2);
    else found.backendConfig.push(...backendConfig2);
  }
  return found;
}
function asBoolean(value) {
  return value.replace(/^(1|t|true)$/i, "true").replace(/^(0|f|false)$/i, "false");
}
function argumentsOf({
  context,
  options
}) {
  const { init, plan, apply } = readCliArgs(context.env, options.command);
  return {
    initArgs: [...init, ...options.initArgs],
    planArgs: [...plan, ...options.planArgs],
    applyArgs: apply
  };
}
function wordsOf(text3, source) {
  try {
    return split2(text3);
  } catch {
    throw new Failure("bad-input", `${source} has a quote or a backslash that is not closed.`);
  }
}

// src/project/variables.ts
import { existsSync as existsSync7, readdirSync as readdirSync2, readFileSync as readFileSync5 } from "node:fs";
import { relative as relative3, resolve as resolve10 } from "node:path";

// src/core/environment-hash.ts
function environmentHash(repository, id) {
  return digest(`${repository}
${id}`, 8);
}

// src/core/module.ts
function isDeclaredSecret(variable) {
  return variable !== void 0 && (variable.sensitive || variable.ephemeral);
}

// src/project/variables.ts
async function variablesOf(run, module, how) {
  return [...new Map((await candidatesOf(run, module, how)).map((value) => [value.name, value])).values()];
}
async function candidatesOf(run, module, { id, tolerant = false }) {
  const { context, options, given } = run;
  const values = [];
  const set = (assignment, from) => {
    const declared = module.variables.get(assignment.name);
    if (isDeclaredSecret(declared)) run.secrets.add(assignment.value);
    if (declared) values.push({ ...assignment, ...from });
  };
  const setFile = async (file, origin) => {
    const source = relative3(context.workspace, file);
    try {
      const assignments = await readAssignments(file);
      if (origin === "automatic") checkLoadable(file, source);
      for (const assignment of assignments)
        set(assignment, { origin, source, file, passed: origin === "file" });
    } catch (error) {
      if (!tolerant) throw error;
    }
  };
  const fromEnvironment = /* @__PURE__ */ new Map();
  for (const { name, sensitive, ephemeral, default: fallback } of module.variables.values()) {
    if (sensitive || ephemeral) run.secrets.add(fallback);
    const text3 = context.env[`TF_VAR_${name}`];
    if (text3 === void 0) continue;
    if (sensitive || ephemeral) run.secrets.add(text3);
    const assignment = await fromText2(module, name, text3, `TF_VAR_${name}`);
    fromEnvironment.set(name, assignment);
    set(assignment, { origin: "environment", source: `TF_VAR_${name}`, passed: false });
  }
  for (const name of automaticFiles(module.dir)) await setFile(resolve10(module.dir, name), "automatic");
  for (const held of await heldByInit(run, module.dir)) {
    const origin = fromEnvironment.get(held.name)?.hcl === held.hcl ? "environment" : "init";
    set(held, { origin, source: "the earlier init", passed: true });
  }
  for (const { flag, value, source } of readCliArgs(context.env, options.command).variables) {
    const [, name = "", text3 = ""] = /^([^=]*)=([^]*)$/.exec(value) ?? [];
    if (flag === "-var-file") await setFile(resolve10(module.dir, value), "file");
    else set(await fromText2(module, name, text3, source), { origin: "argument", source, passed: true });
  }
  for (const entry of options.varFiles) {
    const file = resolve10(module.dir, entry.replace(/^\?\s*/, ""));
    if (existsSync7(file)) await setFile(file, "file");
    else if (!entry.startsWith("?") && !tolerant) {
      throw new Failure(
        "bad-input",
        `var-files names ${entry}, but there is no ${relative3(context.workspace, file)}. Paths are relative to the root module. Put ? in front if the file may be missing.`
      );
    }
  }
  if (id !== void 0)
    set(
      { name: options.idVariable, hcl: literal(id), value: id },
      { origin: "id", source: "id-variable", passed: true }
    );
  for (const entry of given.variables) {
    const own2 = forEnvironment(run, entry, id);
    const supplied = fromEnvironment.get(entry.name);
    if (supplied) set(supplied, { origin: "environment", source: `TF_VAR_${entry.name}`, passed: true });
    else if (own2) set(own2, { origin: "input", source: "variables", passed: true });
  }
  return values;
}
function forEnvironment({ options, context }, entry, id) {
  if (!hasPlaceholders(entry)) return entry;
  if (!options.isolate) {
    throw badInput(
      { name: "variables" },
      entry.line,
      `The value of ${entry.name} has \${mayfly.id} or \${mayfly.hash}, but with isolate: false there is no environment. Write the value that the base state is to have.`
    );
  }
  if (id === void 0) return void 0;
  return fillPlaceholders(entry, { id, hash: environmentHash(context.repository, id) });
}
async function heldByInit({ leases }, dir) {
  const name = existsSync7(dir) && readdirSync2(dir).find((entry) => isOwnFile(entry, "variables"));
  return name && leases.keptInitIn(dir) ? readAssignments(resolve10(dir, name)) : [];
}
function automaticFiles(dir) {
  const names = existsSync7(dir) ? readdirSync2(dir).sort() : [];
  const fixed = ["terraform.tfvars", "terraform.tfvars.json"].filter((name) => names.includes(name));
  return [
    ...fixed,
    ...names.filter((name) => /\.auto\.tfvars(\.json)?$/.test(name) && !isTemporaryFile(name))
  ];
}
function checkLoadable(file, source) {
  const { encoding } = decode(readFileSync5(file));
  if (encoding === "UTF-8" || encoding !== "UTF-16" && !file.endsWith(".json")) return;
  const summary = `${source} is saved as ${encoding}. Terraform loads a file of that name by itself, and cannot read it so. Save it as plain UTF-8, or rename it and list it in var-files.`;
  throw new Failure("bad-input", summary, [{ severity: "error", summary, file, line: 1 }]);
}
async function fromText2(module, name, text3, source) {
  const type = module.variables.get(name)?.type?.trim() ?? "string";
  if (/^"?(string|number|bool)"?$/.test(type)) return { name, hcl: literal(text3), value: text3 };
  return { name, hcl: text3.trim(), value: await parseValue(text3, source) };
}

// src/project/base-address.ts
async function baseAddressOf(run, root, { storeOnly = false } = {}) {
  const { options, context } = run;
  const block2 = root.module.backend;
  const layers = await layersOf(run, root);
  if (block2 && options.backendType && options.backendType !== block2.type && !storeOnly) {
    throw new Failure(
      "bad-input",
      `backend-type is "${options.backendType}", but ${placeOf(run, block2)} has a ${block2.type} backend. backend-type is for a module with no backend block.`
    );
  }
  const type = options.backendType ?? block2?.type ?? "local";
  if (!block2 && !options.backendType && Object.keys(omit(layers, ["path", "workspace_dir"])).length > 0) {
    throw new Failure(
      "not-isolated",
      `${asSubject(root.name)} has no backend block, so Terraform would ignore the backend settings that were given. Add an empty block, or set backend-type.`
    ).about("backend");
  }
  const written = block2?.type === type ? await evaluated(run, root, block2, omit(block2.settings, Object.keys(layers))) : {};
  const address = {
    type,
    settings: { ...written, ...layers },
    workspace: options.workspace ?? DEFAULT_WORKSPACE
  };
  const backend = findBackend(type);
  if (backend) run.secrets.add(credentialsOf(address));
  try {
    return { base: completed(address, root), namesState: true };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (storeOnly && backend) {
      const unnamed = Object.fromEntries(backend.stateSettings.map((name) => [name, "unnamed"]));
      const settings = {
        ...unnamed,
        ...backend.defaults(context.env),
        ...address.settings,
        ...isHcp(address) && { workspaces: { name: "unnamed" } }
      };
      return { base: completed({ ...address, settings }, root), namesState: false };
    }
    const summary = `${block2 ? placeOf(run, block2) : asSubject(root.name)}: ${error.message}`;
    throw new Failure(
      error.reason,
      summary,
      block2 ? [{ severity: "error", summary: error.message, file: block2.file, line: block2.line }] : []
    ).about("backend");
  }
}
function placeOf({ context }, { file, line }) {
  return relative4(context.workspace, file) + (line ? ` line ${line}` : "");
}
async function layersOf({ options, context, given }, root) {
  const fromFile = (entry, source) => {
    const file = resolve11(root.dir, entry);
    if (existsSync8(file)) return readBackendFile(file);
    throw new Failure(
      "bad-input",
      `${source} names ${entry}, but there is no ${relative4(context.workspace, file)}. Paths are relative to the root module.`
    );
  };
  const settings = {};
  for (const entry of readCliArgs(context.env, options.command).backendConfig) {
    Object.assign(
      settings,
      await (entry.includes("=") ? parseBackendConfig(entry, "TF_CLI_ARGS_init") : fromFile(entry, "TF_CLI_ARGS_init"))
    );
  }
  for (const entry of options.backendConfigFiles)
    Object.assign(settings, await fromFile(entry, "backend-config-files"));
  return { ...settings, ...given.backend };
}
async function evaluated(run, root, block2, settings) {
  const constant = constantOf(settings);
  if (constant !== void 0) return constant;
  const refuse2 = (why) => {
    const summary = `The backend in ${placeOf(run, block2)} ${why}`;
    return new Failure("bad-input", summary, [
      { severity: "error", summary, file: block2.file, line: block2.line }
    ]);
  };
  if (run.options.tool !== "opentofu")
    throw refuse2(
      "has an expression, which only OpenTofu 1.8 and later allow there. Pass the value in backend-config."
    );
  const values = await variablesOf(run, root.module, {});
  const slice = rootModuleSlice(root.module, values, run.options.workspace ?? DEFAULT_WORKSPACE);
  if (!slice.canEvaluate(settings))
    throw refuse2(
      "needs a variable that has no value, or something else than variables and locals. Pass the value in variables or backend-config."
    );
  const output = { settings: { value: slice.take(settings) } };
  const scratch = scratchModule(run, await root.tool(), root.env, { ...slice.blocks(), output });
  slice.writeValues(scratch.dir, values);
  return (await evaluate(scratch, "bad-input", `evaluate the backend of ${inWords(root.name)}`)).settings;
}

// src/project/root-module.ts
import { existsSync as existsSync9, writeFileSync as writeFileSync6 } from "node:fs";
import { basename as basename3, join as join9 } from "node:path";
function readFolder({ options }, dir, ignore = () => false) {
  return readModule(dir, { tool: options.tool, ignore: (name) => isTemporaryFile(name) || ignore(name) });
}
var isIsolateFile = (name) => isOwnFile(name, "isolate");
async function readRootModule(run, folder, purpose) {
  const offline = purpose === "isolate";
  const module = await readFolder(run, folder.dir, offline ? isIsolateFile : void 0);
  if (module.files.length === 0) {
    throw new Failure(
      "bad-input",
      `working-directory names ${folder.name === "." ? "the top folder" : folder.name}, which has no ${run.options.tool === "opentofu" ? ".tf or .tofu" : ".tf"} files. Set it to a root module's folder, or to a pattern such as live/* for several.`
    );
  }
  const left = module.backend?.file;
  if (left && isIsolateFile(basename3(left))) {
    throw new Failure(
      "not-isolated",
      `${asSubject(folder.name)} has ${basename3(left)}, which "mayfly isolate" wrote, so its backend is no longer the module's own. Delete that file first.`
    );
  }
  return rootModuleOf(run, folder, module, { storeOnly: false, offline });
}
async function readForStore(run, folder) {
  const broken = /* @__PURE__ */ new Map();
  for (; ; ) {
    try {
      const dir = existsSync9(folder.dir) ? folder.dir : run.journal.scratch("empty");
      const ignore = (name) => broken.has(name) || isIsolateFile(name);
      const module = { ...await readFolder(run, dir, ignore), dir: folder.dir };
      for (const [name, failure2] of broken) {
        if (!module.backend || name.includes("override."))
          module.backend = await backendInBrokenFile(run, join9(folder.dir, name), failure2) ?? module.backend;
      }
      return await rootModuleOf(run, folder, module, { storeOnly: true });
    } catch (error) {
      const file = error instanceof Failure ? error.diagnostics[0]?.file : void 0;
      if (!file || broken.has(basename3(file)) || !CONFIGURATION_FILE.test(file)) throw error;
      broken.set(basename3(file), error);
    }
  }
}
async function backendInBrokenFile(run, file, failure2) {
  const text3 = await readText(file);
  const start = text3.search(/(?<=^\s*|\{\s*)(backend\s+"?\w+"?|cloud)\s*\{|"(backend|cloud)"\s*:/m);
  if (start < 0) return void 0;
  const dir = run.journal.scratch("salvage");
  for (let end = text3.indexOf("}", start), tries = 0; end >= 0 && tries < 20; end = text3.indexOf("}", end + 1), tries++) {
    writeFileSync6(join9(dir, "main.tf"), `terraform {
${text3.slice(start, end + 1)}
}
`);
    const backend = await readFolder(run, dir).then(
      (module) => module.backend,
      () => void 0
    );
    if (backend) return { ...backend, file, line: text3.slice(0, start).split("\n").length };
  }
  if (run.options.backendType) return void 0;
  throw new Failure(
    "bad-input",
    `${failure2.message}
That file names the store. Mend it, or name the store with backend-type and backend-config.`,
    failure2.diagnostics
  );
}
async function rootModuleOf(run, folder, module, options) {
  let tool;
  const refusal = `The backend of ${inWords(folder.name)} has expressions, and this command starts no tool that could evaluate them. Pass their values in backend-config.`;
  const where = {
    ...folder,
    module,
    env: terraformEnvironment(run.context.env, folder.dir),
    tool: () => options.offline ? Promise.reject(new Failure("bad-input", refusal)) : tool ??= toolFor(run, folder.dir, () => Promise.resolve(module))
  };
  return { ...where, ...await baseAddressOf(run, where, options) };
}

// src/core/state.ts
var INSTANCE_KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;
function withoutKeys(address) {
  return address.replace(INSTANCE_KEY, "");
}
function addressIn(path9, local2) {
  return [...path9.map((name) => `module.${name}`), local2].join(".");
}
function isBlank(state) {
  return !state || state.instances.length === 0 && Object.keys(state.outputs).length === 0;
}
function taintedIn(instances) {
  return instances.flatMap(({ address, tainted, deposed }) => tainted && !deposed ? address : []);
}
function readingOf(address, { type, settings, workspace }) {
  return { address, type: "terraform_remote_state", values: { backend: type, config: settings, workspace } };
}

// src/isolation/probe.ts
import { mkdirSync as mkdirSync2, writeFileSync as writeFileSync7 } from "node:fs";
import { join as join10 } from "node:path";

// src/isolation/hcp-readers.ts
var GENERIC_HOST = "localterraform.com";
function hcpSetting({ base }, setting2) {
  return base && isHcp(base) ? text2(base, setting2) : "";
}
function tfeDefaults(unit) {
  return {
    hostname: withLoginMasked(unit.env.TFE_HOSTNAME ?? "", "hostname") || hcpSetting(unit, "hostname") || PUBLIC_HOST,
    organization: unit.env.TFE_ORGANIZATION || hcpSetting(unit, "organization")
  };
}
function remoteStateArguments({ arguments: given }) {
  const config2 = { ...pick(given, ["organization"]), workspaces: { name: given.workspace ?? null } };
  return { ...pick(given, ["count", "for_each"]), backend: "remote", config: config2 };
}
function asRemoteState({ type, values }, unit) {
  if (values && type === "tfe_outputs") {
    const { organization, workspace = null } = values;
    const config3 = {
      ...tfeDefaults(unit),
      ...organization ? { organization } : {},
      workspaces: { name: workspace }
    };
    return { backend: "remote", config: config3 };
  }
  const [config2, hostname] = [values?.config, hcpSetting(unit, "hostname")];
  return isObject(config2) && config2.hostname === GENERIC_HOST && hostname ? { ...values, config: { ...config2, hostname } } : values ?? {};
}
function spellingsOf(location, unit) {
  const root = `https://${hcpSetting(unit, "hostname")}/`;
  return location.startsWith(root) ? [location, location.replace(root, `https://${GENERIC_HOST}/`)] : [location];
}

// src/isolation/override-hcl.ts
function settingsFrom(file) {
  return `try(jsondecode(file("\${path.root}/${file}")), {})`;
}
function blockKey(module, localAddress) {
  return `${digest(module.dir, 12)}.${localAddress}`;
}
function withBindings(bindings, body) {
  return bindings.reduceRight((inner, [name, value]) => `[for ${name} in [
${value}
] : ${inner}][0]`, body);
}
function overrideFile(content, blocks = []) {
  const text3 = `${JSON.stringify({ "//": "Written by Mayfly. Do not commit or edit it.", ...content }, null, 2)}
`;
  const lines = text3.split("\n");
  const start = lines.findIndex((line) => /^ {2}"(data|resource)": \{$/.test(line));
  const origins2 = blocks.map(({ type, name, file, line }) => ({
    from: lines.indexOf(`      "${name}": {`, lines.indexOf(`    "${type}": {`, start)) + 1,
    file,
    line
  }));
  return { text: text3, origins: origins2.sort((a, b) => a.from - b.from) };
}

// src/isolation/reader-override.ts
var SETTINGS_FROM_FILE = settingsFrom(READER_SETTINGS);
function readerKey(module, { type, name }) {
  return blockKey(module, `${type}.${name}`);
}
function redirect(reader, key, settings, scope) {
  const isTfe = reader.type === "tfe_outputs";
  const written = isTfe ? remoteStateArguments(reader) : reader.arguments;
  const { backend = "", config: config2 = {}, workspace = null, count, for_each: forEach2 } = written;
  const type = constantOf(backend);
  const candidates = BACKENDS.filter((known) => type === void 0 || known.type === type);
  const byBackend = (expression) => `lookup({ ${candidates.map((known) => `${known.type} = try(${expression(known)}, "")`).join(", ")} }, reader.backend, "")`;
  const instanceKey = forEach2 === void 0 ? count === void 0 ? "false" : "count.index" : "each.key";
  const original = `{
backend = (
${toHcl(backend)}
)
config = (
${toHcl(config2)}
)
workspace = (
${toHcl(workspace)}
)
key = ${instanceKey}
}`;
  const givenConfig = "try({ for name, value in reader.config : name => value if value != null }, {})";
  const defaults = isTfe ? "settings.tfe" : "settings.defaults[reader.backend]";
  const movedPaths2 = `try({ for name in ["path", "workspace_dir"] : name => replace(abspath(with_defaults[name]), settings.moved.from, settings.moved.to) if reader.backend == "local" }, {})`;
  const givenWorkspace = 'coalesce(reader.workspace, "default")';
  const unaliased = `${givenWorkspace} == try(settings.alias, "") ? try(settings.meant, "default") : ${givenWorkspace}`;
  const isShared = `length(setintersection(try(settings.shared, []), [${literal(key)}, format("%s[%s]", ${literal(key)}, jsonencode(reader.key))])) > 0`;
  const computedCopy = `contains(try(settings.always, []), reader.backend) ? ${byBackend((known) => `jsonencode(${known.readerCopy(scope)})`)} : ""`;
  const copyAsJson = `try(settings.copies[${byBackend((known) => known.readerLocation(scope))}], ${computedCopy})`;
  const bindings = [
    // The user's expressions are bound first, so that our variables cannot hide anything that they refer to.
    ["reader", original],
    ["settings", settings],
    ["with_defaults", `merge(try(${defaults}, {}), ${givenConfig})`],
    ["moved_paths", candidates.some((known) => known.type === "local") ? movedPaths2 : "{}"],
    ["config", "merge(with_defaults, moved_paths)"],
    ["workspace", constantOf(workspace) === void 0 ? unaliased : givenWorkspace],
    // Empty if the reader is not redirected.
    ["copy", `jsondecode(coalesce(${isShared} ? "" : ${copyAsJson}, "{}"))`]
  ];
  const argument = (body) => `\${${withBindings(bindings, body)}}`;
  if (isTfe) return { workspace: argument("try(copy.config.workspaces.name, reader.config.workspaces.name)") };
  return {
    config: argument(`merge(${givenConfig}, moved_paths, try(copy.config, {}))`),
    // Before Terraform 0.13 a null workspace is not the same as leaving it out, so it always gets a name.
    workspace: argument(
      `try(${type === "cloud" ? "copy.config.workspaces.name" : "copy.workspace"}, workspace)`
    )
  };
}
function readerOverride(module, settings, { standalone = false } = {}) {
  const readers = module.readers.filter(({ ephemeral }) => !ephemeral);
  if (readers.length === 0) return void 0;
  const scope = { config: "config", workspace: "workspace", id: "settings.id", prefix: "settings.prefix" };
  const data = {};
  for (const reader of readers) {
    const block2 = redirect(reader, readerKey(module, reader), settings, { ...scope, standalone });
    data[reader.type] = { ...data[reader.type], [reader.name]: block2 };
  }
  return { data, readers };
}

// src/isolation/readers.ts
var INSTANCE_KEY2 = /\[(\d+|"(?:[^"\\]|\\.)*")\]$/;
function addressOfReader(node, { ephemeral, type, name }) {
  return addressIn(node.path, `${ephemeral ? "ephemeral" : "data"}.${type}.${name}`);
}
function isEphemeral({ address }) {
  return /(^|\.)ephemeral\.[^.]+\.[^.]+$/.test(withoutKeys(address));
}
function excludes(entry, address) {
  const key = INSTANCE_KEY2.exec(entry)?.[0];
  if (key && !address.endsWith(key)) return false;
  const [wanted, block2] = [withoutKeys(entry), withoutKeys(address)];
  if (!wanted.includes(".")) return block2.endsWith(`.${wanted}`);
  return block2 === wanted || block2.replace(/(^|\.)(?:data|ephemeral)\.(?=[^.]+\.[^.]+$)/, "$1") === wanted;
}
function excludedReaderKeys(tree, exclude) {
  const seen = /* @__PURE__ */ new Map();
  for (const node of tree) {
    for (const reader of node.module.readers.filter(({ ephemeral }) => !ephemeral)) {
      const [address, key] = [addressOfReader(node, reader), readerKey(node.module, reader)];
      const entries = exclude.filter((entry) => excludes(withoutKeys(entry), address));
      const keys2 = [...new Set(entries.map((entry) => key + (INSTANCE_KEY2.exec(entry)?.[0] ?? "")))].sort();
      const otherCall = seen.get(key);
      const withModuleKey = entries.find((entry) => withoutKeys(entry) !== entry.replace(INSTANCE_KEY2, ""));
      if (withModuleKey ?? (otherCall && canonical(otherCall.keys) !== canonical(keys2))) {
        throw new Failure(
          "bad-input",
          `remote-state-exclude names ${withModuleKey ?? (keys2.length > 0 ? address : otherCall?.address)} in only one call of its module. All calls share the module's files, so a reader stays shared in all or in none: exclude "${reader.name}".`
        );
      }
      seen.set(key, { address, keys: keys2 });
    }
  }
  return [...seen.values()].flatMap(({ keys: keys2 }) => keys2);
}
function mayReadMissingCopy(type) {
  const backend = findBackend(type);
  return backend !== void 0 && !backend.readCreates && !backend.initWrites;
}
function copyFor(base, namespace) {
  const { plain: plain2, named: named4 } = backendOf(base).copy(base, namespace);
  return plain2 ?? named4;
}
function readerSettings(unit, policy, { alias, meant, ...namespace }) {
  const copies = {};
  for (const [location, base] of policy.mode === "none" ? [] : policy.copies) {
    const { settings, workspace } = copyFor(base, namespace);
    const changed = Object.entries(settings).filter(
      ([name, value]) => canonical(value) !== canonical(base.settings[name])
    );
    const copy = JSON.stringify({ config: Object.fromEntries(changed), workspace });
    for (const spelling of spellingsOf(location, unit)) copies[spelling] = copy;
  }
  const defaultsOf = (type) => {
    const backend = backendOf({ type });
    return omit(backend.defaults(unit.env), backend.secretSettings);
  };
  const types = BACKENDS.map(({ type }) => type);
  return {
    ...namespace,
    always: policy.mode === "all" ? types.filter(mayReadMissingCopy) : [],
    alias,
    meant,
    copies,
    tfe: tfeDefaults(unit),
    shared: excludedReaderKeys(unit.tree, policy.exclude),
    defaults: Object.fromEntries(types.map((type) => [type, defaultsOf(type)])),
    moved: unit.moved
  };
}
function addressRead(reading, unit) {
  const { backend: type, config: config2, workspace } = asRemoteState(reading, unit);
  if (typeof type !== "string" || !findBackend(type)) return void 0;
  const settings = isObject(config2) ? config2 : {};
  const name = typeof workspace === "string" && workspace ? workspace : DEFAULT_WORKSPACE;
  try {
    return completed({ type, settings, workspace: name }, unit);
  } catch (error) {
    return orElse(() => void 0)(error);
  }
}
function checkReaders(readings, unit, policy, namespace) {
  const baseByCopy = new Map(
    namespace && [...policy.copies].map(([location, base]) => [locationOf(copyFor(base, namespace)), location])
  );
  return readings.map((reading) => {
    const { address } = reading;
    const read2 = addressRead(reading, unit);
    const location = read2 ? locationOf(read2) : describeUnknownState(reading);
    const staysShared = !namespace || policy.mode === "none" || policy.exclude.some((entry) => excludes(entry, address));
    if (staysShared) return { address, location, read: read2, source: "shared" };
    if (isEphemeral(reading)) refuseIfCopyIsMeant(address, location, unit, policy);
    if (location === void 0 && isEphemeral(reading)) return { address, source: "shared" };
    if (location === void 0) return { address, source: policy.mode === "all" ? "copy" : "unknown" };
    const isCopy = read2 && backendOf(read2).isReserved(read2, namespace.prefix) && !policy.copies.has(location);
    if (baseByCopy.has(location) || isCopy && policy.mode === "all")
      return { address, location, read: read2, source: "copy", copyOf: baseByCopy.get(location) };
    if (policy.pinned?.includes(address)) {
      throw new Failure(
        "not-isolated",
        `${address} in ${inWords(unit.name)} read this environment's copy at the apply, and now names the shared state ${location}. Nothing was destroyed. Give the destroy the variables that the apply had.`
      );
    }
    if (policy.mode === "auto" && !policy.copies.has(location))
      return { address, location, read: read2, source: "shared", redirectable: true };
    throw new Failure(
      "not-isolated",
      policy.copies.has(location) || read2 && mayReadMissingCopy(read2.type) ? `${address} in ${inWords(unit.name)} read the shared state ${location}, and not this environment's copy of it. A hook must not add override files or download modules again. If it is to stay shared, list it in remote-state-exclude.` : noCopyMessage(address, unit.name, location)
    );
  });
}
function refuseIfCopyIsMeant(address, location, unit, { mode, copies }) {
  const mayBeCopied = location === void 0 ? [...copies].some(([copied, base]) => isHcp(base) && copied !== locationOf(unit.base)) : copies.has(location);
  if (mode !== "all" && !mayBeCopied) return;
  throw new Failure(
    "not-isolated",
    `${address} in ${inWords(unit.name)} would read ${location ?? "a workspace that only a plan can name"}, and not this environment's copy. Terraform ignores an override of an ephemeral block. Use data "tfe_outputs" to read the copy, or list the reader in remote-state-exclude to keep it shared.`
  );
}
function withReaderAdvice(failure2, { mode, exclude }) {
  const isRedirected = ({ address = "" }) => /(^|\.)data\.terraform_remote_state\./.test(address) && !exclude.some((entry) => excludes(entry, address));
  if (mode === "all" && failure2.diagnostics.some(isRedirected)) {
    failure2.message += `

remote-state is "all", so each reader looks for this environment's copy of its state. Deploy that state's module first, or list the reader in remote-state-exclude.`;
  }
  return failure2;
}
function noCopyMessage(reader, unit, location) {
  return `remote-state is "all", but this environment has no copy of ${location}, which ${reader} in ${inWords(unit)} reads. Deploy that state's module first, or list the reader in remote-state-exclude.`;
}
function describeUnknownState({ type, values }) {
  if (!values) return void 0;
  return typeof values.backend === "string" ? `a state on the ${values.backend} backend` : `a workspace through ${type}`;
}

// src/isolation/probe.ts
var REPETITION = ["count", "for_each"];
async function probeReaders(runtime, given, workspace) {
  const unit = { ...given, ...given.forProbe };
  const constant = unit.tree.flatMap(
    (node) => node.module.readers.map((reader) => ({
      address: addressOfReader(node, reader),
      type: reader.type,
      unknown: [],
      values: constantValues(unit, node, reader)
    }))
  );
  if (constant.every(({ values }) => values)) return constant;
  const dir = runtime.journal.scratch("probe");
  const slice = rootModuleSlice(unit.module, unit.variables, workspace);
  const evaluated3 = /* @__PURE__ */ new Set();
  const hasCalls = writeModule({ unit, workspace, evaluated: evaluated3 }, unit.tree[0], slice, dir);
  slice.writeValues(dir, unit.variables);
  const scratch = new Terraform(runtime, unit.tool, dir, { ...unit.env, TF_ENCRYPTION: void 0 });
  const task = `evaluate the readers of ${inWords(unit.name)}`;
  try {
    if (hasCalls) await scratch.runOrThrow(["get", "-no-color"], "plan-failed", task);
    const { readers } = await evaluate(scratch, "plan-failed", task);
    const probed = readers.map((text3) => JSON.parse(text3));
    return [...probed, ...constant.filter(({ address }) => !evaluated3.has(address))];
  } catch (error) {
    if (!(error instanceof Failure) || error.reason !== "plan-failed") throw error;
    runtime.log.debug(error.message);
    return constant;
  }
}
async function ephemeralReadings(runtime, unit, workspace) {
  if (!unit.tree.some(({ module }) => module.readers.some(({ ephemeral }) => ephemeral))) return [];
  return (await probeReaders(runtime, unit, workspace)).filter(isEphemeral);
}
function attributesOf(reader) {
  return Object.entries(reader.arguments).filter(
    ([name]) => ["backend", "config", "workspace", "organization"].includes(name)
  );
}
function constantValues(unit, node, reader) {
  if (node.path.length > 0 || REPETITION.some((name) => name in reader.arguments)) return void 0;
  const values = Object.fromEntries(attributesOf(reader));
  if (values.config) values.config = withTexts(values.config, (source) => textOf(unit, source));
  return constantOf(values);
}
function textOf(unit, source, seen = []) {
  const [, kind, name = ""] = /^(var|local)\.([\w-]+)$/.exec(source) ?? [];
  const { variables, locals } = unit.module;
  let value;
  if (kind === "local" && !seen.includes(name))
    value = constantOf(withTexts(locals.get(name) ?? null, (inner) => textOf(unit, inner, [...seen, name])));
  const declared = kind === "var" ? variables.get(name) : void 0;
  if (declared && (declared.type ?? "string") === "string") {
    const given = unit.variables.find((variable) => variable.name === name);
    value = given ? !given.computed && given.value : declared.default;
  }
  return typeof value === "string" ? value : void 0;
}
function writeModule(probe, node, slice, dir) {
  const lists = node.module.readers.flatMap((reader) => instancesHcl(probe, node, reader, slice) ?? []);
  const calls = {};
  for (const call of node.module.calls) {
    const path9 = [...node.path, call.name].join(".");
    const descendants = probe.unit.tree.filter((other) => `${other.path.join(".")}.`.startsWith(`${path9}.`));
    const child = descendants.find((other) => other.path.length === node.path.length + 1);
    const repetition = REPETITION.find((name) => name in call.arguments);
    if (!child || descendants.every(({ module }) => module.readers.length === 0)) continue;
    if (repetition && !slice.canEvaluate(call.arguments[repetition] ?? null)) continue;
    const isKnownVariable = (name) => name in call.arguments ? slice.canEvaluate(call.arguments[name] ?? null, { repeated: true }) : child.module.variables.get(name)?.default !== void 0;
    const place = { root: probe.unit.dir, workspace: probe.workspace };
    const childSlice = new ModuleSlice(child.module, isKnownVariable, place);
    mkdirSync2(join10(dir, call.name));
    writeModule(probe, child, childSlice, join10(dir, call.name));
    const passed = Object.entries(call.arguments).filter(
      ([name]) => name === repetition || childSlice.usesVariable(name)
    );
    calls[call.name] = {
      source: `./${call.name}`,
      ...Object.fromEntries(passed.map(([name, value]) => [name, slice.take(value)]))
    };
    lists.push(
      repetition ? `[for instance in module.${call.name} : instance.readers]` : `module.${call.name}.readers`
    );
  }
  const hasCalls = Object.keys(calls).length > 0;
  const output = { readers: { value: `\${flatten([${lists.join(", ")}])}` } };
  writeFileSync7(
    join10(dir, "main.tf.json"),
    JSON.stringify({ ...slice.blocks(), ...hasCalls ? { module: calls } : {}, output })
  );
  return hasCalls;
}
function instancesHcl(probe, node, reader, slice) {
  const isKnown = (expression) => slice.canEvaluate(expression, { repeated: true });
  const hcl = (expression) => `(
${toHcl(slice.take(expression))}
)`;
  const { config: config2, count, for_each: forEach2 } = reader.arguments;
  const settings = isObject(config2) ? Object.entries(config2) : [];
  const unknown2 = settings.filter(([, value]) => !isKnown(value)).map(([name]) => name);
  const values = Object.fromEntries(attributesOf(reader));
  if (isObject(config2)) values.config = Object.fromEntries(settings.filter(([, value]) => isKnown(value)));
  if (!isKnown(values) || !slice.canEvaluate(forEach2 ?? count ?? null)) return void 0;
  const address = addressOfReader(node, reader);
  probe.evaluated.add(address);
  const computed = String(constantOf(values.workspace ?? null) === void 0);
  const instance = (key) => {
    const name = key ? `format("%s[%s]", ${literal(address)}, jsonencode(${key}))` : literal(address);
    return `jsonencode({ address = ${name}, type = ${literal(reader.type)}, unknown = ${literal(unknown2)}, computedWorkspace = ${computed}, values = ${hcl(values)} })`;
  };
  if (forEach2 !== void 0)
    return `[for each in [for key, value in ${hcl(forEach2)} : { key = key, value = value }] : ${instance("each.key")}]`;
  if (count !== void 0)
    return `[for count in [for index in range(${hcl(count)}) : { index = index }] : ${instance("count.index")}]`;
  return `[${instance()}]`;
}

// src/isolation/target.ts
function isolatedTarget(base, namespace, { keepWorkspace }) {
  const backend = backendOf(base);
  if (backend.isReserved(base, namespace.prefix)) {
    throw new Failure(
      "not-isolated",
      `The base state ${locationOf(base)} lies in the part of the store that Mayfly keeps for itself (state-prefix "${namespace.prefix}"). Choose another state-prefix or another name for the state.`
    );
  }
  const copy = backend.copy(base, namespace);
  const { named: named4, plain: plain2 } = copy;
  const address = keepWorkspace && base.workspace === DEFAULT_WORKSPACE ? plain2 : named4;
  if (!address || keepWorkspace && backend.namesCopiesById && address.workspace !== base.workspace) {
    throw new Failure(
      "not-isolated",
      `On the ${base.type} backend an isolated state cannot be in the workspace "${base.workspace}", so terraform.workspace cannot give that. Leave out workspace and TF_WORKSPACE.`
    );
  }
  const location = locationOf(address);
  if (location === locationOf(base)) {
    throw new Failure("not-isolated", `The isolated state would be the base state itself, ${location}.`);
  }
  return { address, location, copy: { ...copy, namespace } };
}
function baseTarget(base) {
  return { address: base, location: findBackend(base.type) ? locationOf(base) : `${base.type} backend` };
}
function workspaceAliasOf(base, { address }) {
  return base.workspace === DEFAULT_WORKSPACE && address.workspace !== DEFAULT_WORKSPACE ? address.workspace : "";
}
function stateOf({ copy, address }) {
  return backendOf(address).path(copy?.named ?? address);
}

// src/project/order.ts
import { resolve as resolve12 } from "node:path";

// src/project/graph.ts
function walk(graph, onCycle) {
  const done = /* @__PURE__ */ new Set();
  const path9 = [];
  const visit = (item) => {
    if (done.has(item)) return;
    if (path9.includes(item)) return onCycle([...path9.slice(path9.indexOf(item)), item]);
    path9.push(item);
    for (const upstream of graph.get(item) ?? []) visit(upstream);
    path9.pop();
    done.add(item);
  };
  for (const item of graph.keys()) visit(item);
  return [...done];
}
function sorted(graph, nameOf4) {
  const order = walk(graph, (path9) => {
    throw new Failure(
      "bad-input",
      `The stack has a cycle, in which each unit needs the next: ${path9.map(nameOf4).join(" -> ")}. Change depends-on, or list one of the readers in remote-state-exclude.`
    );
  });
  return new Map(order.map((item) => [item, graph.get(item) ?? []]));
}
function allUpstreamsOf(graph, item) {
  const found = new Set(graph.get(item));
  for (const upstream of found) for (const next of graph.get(upstream) ?? []) found.add(next);
  return [...found];
}
function reversed(graph) {
  const order = walk(graph, () => void 0).reverse();
  const result = /* @__PURE__ */ new Map();
  for (const item of order)
    result.set(
      item,
      [...result.keys()].filter((later) => graph.get(later)?.includes(item))
    );
  return result;
}

// src/project/order.ts
function orderOf(run, stackUnits) {
  const byLocation = /* @__PURE__ */ new Map();
  for (const stackUnit of stackUnits.filter(({ unit }) => findBackend(unit.base.type))) {
    const { location } = baseTarget(stackUnit.unit.base);
    const other = byLocation.get(location);
    if (other) {
      throw new Failure(
        "not-isolated",
        `${asSubject(other.unit.name)} and ${inWords(stackUnit.unit.name)} both name the state ${location}, so each would destroy the other's resources. Give each its own state.`
      );
    }
    byLocation.set(location, stackUnit);
  }
  const declared = declaredOrder(run, stackUnits);
  const upstreamsOf2 = (stackUnit) => {
    const read2 = stackUnit.readers.filter((reader) => readsStack(run, reader)).flatMap((reader) => unitsReadBy(reader, stackUnit.unit, byLocation));
    return [.../* @__PURE__ */ new Set([...read2.filter((other) => other !== stackUnit), ...declared.get(stackUnit) ?? []])];
  };
  return sorted(
    new Map(stackUnits.map((stackUnit) => [stackUnit, upstreamsOf2(stackUnit)])),
    ({ unit }) => inWords(unit.name)
  );
}
function statesReadBy(run, { unit, readers }) {
  return readers.filter((reader) => readsStack(run, reader) && reader.unknown.length === 0).flatMap((reader) => addressRead(reader, unit) ?? []).map(locationOf);
}
function unknownReaderOf(run, { readers }) {
  const isUnknown = ({ values, unknown: unknown2 }) => {
    const backend = typeof values?.backend === "string" ? findBackend(values.backend) : void 0;
    return !values || unknown2.some((name) => backend?.stateSettings.includes(name));
  };
  return readers.find((reader) => readsStack(run, reader) && isUnknown(reader))?.address;
}
function readsStack({ options }, { address }) {
  return !options.isolate || options.remoteState !== "none" && !options.remoteStateExclude.some((entry) => excludes(entry, address));
}
function unitsReadBy(reader, unit, byLocation) {
  const { values, unknown: unknown2 } = reader;
  const read2 = unknown2.length === 0 ? addressRead(reader, unit) : void 0;
  const found = read2 && byLocation.get(locationOf(read2));
  if (found) return [found];
  if (unknown2.length === 0 || !isObject(values?.config)) return [];
  const { config: config2 } = values;
  return [...byLocation].flatMap(([location, other]) => {
    const { base } = other.unit;
    if (backendOf(base).stateSettings.some((name) => unknown2.includes(name))) return [];
    const guess = addressRead(
      { ...reader, values: { ...values, config: { ...config2, ...pick(base.settings, unknown2) } } },
      unit
    );
    return guess && locationOf(guess) === location ? [other] : [];
  });
}
function declaredOrder({ options, context, log: log2 }, stackUnits) {
  const find2 = (path9) => {
    const { name } = folderAt(context, resolve12(context.cwd, path9));
    return stackUnits.find(({ unit }) => unit.name === name);
  };
  const declared = new Map(
    stackUnits.map((stackUnit) => [
      stackUnit,
      stackUnits.filter(({ unit }) => stackUnit.unit.after?.includes(unit.dir))
    ])
  );
  for (const [folder, upstreams] of Object.entries(options.dependsOn)) {
    const stackUnit = find2(folder);
    if (!stackUnit)
      throw new Failure("bad-input", `depends-on names "${folder}", which is no folder of working-directory.`);
    for (const upstream of upstreams.filter((path9) => !find2(path9))) {
      log2.warn(
        `depends-on puts "${folder}" after "${upstream}", which is outside working-directory, so it is neither applied nor destroyed.`
      );
    }
    declared.set(stackUnit, [
      ...declared.get(stackUnit) ?? [],
      ...upstreams.flatMap((path9) => find2(path9) ?? [])
    ]);
  }
  return declared;
}

// src/project/stack.ts
async function loadStack(run, id, purpose) {
  const roots = await readRootModules(run, id, purpose);
  const targeted = roots.map((root) => ({ root, target: targetOf(run, root, id) }));
  const needsReaders = id === void 0 ? roots.length > 1 : run.options.remoteState !== "none";
  const units = await forEach(run, targeted, async (own2, { root, target }) => {
    const driver = run.drivers.forFolder(root.dir);
    const unit = await driver.load(own2, root, id);
    return { unit, driver, target, readers: needsReaders ? await readersOf(own2, unit, target) : [] };
  });
  return orderOf(run, units);
}
function rootsOf(stack) {
  return [...stack.keys()].map(({ unit }) => ({
    ...unit,
    namesState: true,
    tool: () => Promise.resolve(unit.tool)
  }));
}
function targetOf({ options }, { base }, id) {
  if (id === void 0) return baseTarget(base);
  const keepWorkspace = isHcp(base) ? options.workspace === base.workspace : options.workspace !== void 0;
  return isolatedTarget(base, { id, prefix: options.statePrefix }, { keepWorkspace });
}
async function readersOf(runtime, unit, target) {
  const readers = await probeReaders(runtime, unit, target.address.workspace);
  const alias = workspaceAliasOf(unit.base, target);
  for (const { values, computedWorkspace } of readers)
    if (values && computedWorkspace && values.workspace === alias) values.workspace = DEFAULT_WORKSPACE;
  const ofDriver = unit.dependencies?.map(({ address, base }) => ({
    ...readingOf(address, base),
    unknown: []
  }));
  return [...readers, ...ofDriver ?? []];
}

// src/project/inspect.ts
async function inspect(run, folders, id) {
  const units = [];
  for (const folder of folders) units.push(await run.drivers.forFolder(folder.dir).inspect(run, folder, id));
  return units;
}
function emptyInspection(folder) {
  const lists = { tree: [], values: [], dependencies: [], parts: [], readsEnvironment: [], problems: [] };
  return { ...folder, ...lists, isWhole: true, needsInputs: {} };
}
var NeedsTool = class extends Error {
};
async function inspectRootModule(run, folder, id) {
  const unit = emptyInspection(folder);
  const module = await inspectCode(run, unit, folder.dir);
  if (!module) return unit;
  unit.backend = module.backend;
  const env = terraformEnvironment(run.context.env, folder.dir);
  const base = async () => {
    const root = await baseAddressOf(run, {
      ...folder,
      module,
      env,
      tool: () => Promise.reject(new NeedsTool())
    });
    targetOf(run, root, id);
    return root.base;
  };
  unit.base = await base().catch(
    (error) => error instanceof NeedsTool ? void 0 : noteIn(unit, "backend")(error)
  );
  const values = await candidatesOf(run, module, { id }).catch(noteIn(unit, "file"));
  if (values) unit.values = values;
  else await variablesOf(run, module, { id, tolerant: true }).catch(orElse(() => void 0));
  return unit;
}
async function inspectCode(run, unit, dir) {
  const { tool, terraformVersion } = run.options;
  const { tree, isBroken, problems } = await readCode(run, dir, tool);
  unit.tree = tree;
  unit.problems.push(...problems);
  const root = tree[0]?.module;
  const version2 = async () => {
    const request = await versionRequestOf(TOOLS[tool], {
      version: terraformVersion,
      dir: unit.dir,
      root: run.context.workspace,
      requiredVersions: () => Promise.resolve(root?.requiredVersions ?? [])
    });
    checkPossible(TOOLS[tool], request);
    return request.source;
  };
  unit.version = await version2().catch(noteIn(unit, "version"));
  return isBroken ? void 0 : root;
}
var readCode = oncePerStep(async (run, dir, tool) => {
  const problems = [];
  const noted = noteIn({ problems }, "file");
  const broken = /* @__PURE__ */ new Set();
  for (; ; ) {
    const module = await readFolder(run, dir, (name) => broken.has(name)).catch(noted);
    if (module) {
      const tree = await readTree(module, { tool, ignore: isTemporaryFile }).catch(noted);
      return { tree: tree ?? [{ path: [], module, downloaded: false }], isBroken: broken.size > 0, problems };
    }
    const file = problems.at(-1)?.failure.diagnostics[0]?.file;
    if (!file || broken.has(basename4(file))) return { tree: [], isBroken: true, problems };
    broken.add(basename4(file));
  }
});
function noteIn({ problems }, kind) {
  return orElse((failure2) => void problems.push({ kind, failure: failure2 }));
}
function missingValues(module, backendType, values) {
  if (isHcp({ type: backendType ?? "" })) return [];
  const given = new Set(values.map(({ name }) => name));
  return [...module.variables.values()].filter(
    ({ name, default: fallback }) => fallback === void 0 && !given.has(name)
  );
}
function varyingIn({ options, given }) {
  const filled2 = given.variables.filter(hasPlaceholders).map(({ name }) => name);
  return { variables: [options.idVariable, ...filled2], workspace: options.workspace === void 0 };
}

// src/ledger/snapshot/restore.ts
import {
  existsSync as existsSync10,
  lstatSync,
  mkdirSync as mkdirSync3,
  readdirSync as readdirSync3,
  readFileSync as readFileSync7,
  rmSync as rmSync4,
  statSync as statSync5,
  symlinkSync as symlinkSync2,
  writeFileSync as writeFileSync8
} from "node:fs";
import { dirname as dirname6, join as join11, parse, resolve as resolve13, sep as sep4 } from "node:path";

// src/core/link.ts
import { copyFileSync as copyFileSync2, statSync as statSync4, symlinkSync } from "node:fs";
function linkOrCopy(source, target, system = process.platform) {
  if (system === "win32" && statSync4(source).isFile()) copyFileSync2(source, target);
  else symlinkSync(source, target, "junction");
}

// src/hcl/reduce-for-destroy.ts
import { readFileSync as readFileSync6 } from "node:fs";
import { dirname as dirname5 } from "node:path";

// src/hcl/editable-file.ts
var UNKNOWN = "jsondecode(timestamp())";
var NESTED = { provisioner: 1, connection: 0, lifecycle: 0 };
var JSON_BLOCKS = {
  "": {
    ...{ resource: 2, data: 2, ephemeral: 2, provider: 1, variable: 1, output: 1, module: 1 },
    ...{ terraform: 0, locals: 0, moved: 0, removed: 0 }
  },
  resource: NESTED,
  removed: NESTED
};
function isBlock(part) {
  return "parts" in part;
}
function argumentPart(name, text3, json = text3) {
  return { name, line: 0, text: text3, json, reads: [], blank: () => text3 };
}
function argumentsIn(parts) {
  return parts.flatMap((part) => isBlock(part) ? argumentsIn(part.parts) : part);
}
function readParts(file, text3) {
  const origin = { file };
  return file.endsWith(".json") ? jsonParts(jsonBody(parseJson2(text3, origin), origin), "") : statementsOf(scan(normaliseLineEnds(text3), origin).tokens).map(nativePart);
}
function nativePart(statement) {
  const { name, line } = statement;
  if ("labels" in statement)
    return { name, line, labels: statement.labels, parts: statement.statements.map(nativePart) };
  const text3 = sourceOf(statement.value);
  const blank = (marker) => valueOf(statement.value) === void 0 || text3.includes(marker) ? UNKNOWN : text3;
  return { name, line, text: text3, reads: referencesIn(statement.value), blank };
}
function jsonParts(body, parentType) {
  const attributes2 = body.attributes();
  return attributes2.flatMap((attribute, index) => {
    const { name, line } = attribute;
    const labelCount = JSON_BLOCKS[parentType]?.[name];
    if (typeof labelCount !== "number") {
      const value = attribute.constant() ?? null;
      const blank = (marker) => JSON.stringify(blankJson(value, marker));
      const reads = parentType === "variable" ? [] : allReferencesOf(value);
      return [{ name, line, text: JSON.stringify(value), reads, blank }];
    }
    if (attributes2.findIndex((other) => other.name === name) < index) return [];
    return body.blocks(name, labelCount).map((block2) => ({ name, line: block2.line, labels: block2.labels, parts: jsonParts(block2.body, name) }));
  });
}
function blankJson(value, marker) {
  const needsBlank = (text3) => /[$%]\{/.test(text3) || text3.includes(marker);
  if (Array.isArray(value)) return value.map((item) => blankJson(item, marker));
  if (isObject(value) && !Object.keys(value).some(needsBlank))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, blankJson(item, marker)]));
  return isObject(value) || typeof value === "string" && needsBlank(value) ? `\${${UNKNOWN}}` : value;
}
function writeParts(file, parts) {
  const isJson = file.endsWith(".json");
  const quoted = (name) => JSON.stringify(name);
  let [result, line] = ["", 1];
  const write = (text3) => {
    result += text3;
    line += text3.split("\n").length - 1;
  };
  const writeAll = (list, { inline }) => list.forEach((part, index) => {
    if (isJson && index > 0) write(",");
    write("\n".repeat(Math.max(part.line - line, isJson || inline || result === "" ? 0 : 1)));
    if (!isBlock(part))
      return write(
        isJson ? `${quoted(part.name)}: ${part.json ?? part.text}` : `${part.name} = ${part.text}`
      );
    const names = [isJson ? quoted(part.name) : part.name, ...part.labels.map(quoted)];
    write(isJson ? `${names.join(": {")}: {` : `${names.join(" ")} {`);
    const [only] = part.parts;
    const fitsOneLine = !only || part.parts.length === 1 && !isBlock(only) && only.line <= line && !only.text.includes("\n");
    writeAll(part.parts, { inline: fitsOneLine });
    write(isJson ? "}".repeat(names.length) : fitsOneLine ? "}" : "\n}");
  });
  writeAll(parts, { inline: false });
  return isJson ? `{${result}}
` : `${result}
`;
}

// src/hcl/reduce-for-destroy.ts
var CUT_OUT = "mayfly_cut_out";
function readConfiguration(files, texts = /* @__PURE__ */ new Map()) {
  return new Map(
    [...new Set(files)].map((file) => [file, readParts(file, texts.get(file) ?? readFileSync6(file, "utf8"))])
  );
}
var KEYWORDS = ["provider", "when", "on_failure", "iterator"];
var Folder = class {
  constructor(files, isRoot2, isFixed) {
    this.files = files;
    this.isRoot = isRoot2;
    this.isFixed = isFixed;
    this.blocks = [...files.values()].flat().filter(isBlock);
    this.outputs = new Set(this.blocks.filter(({ name }) => name === "output").map(({ labels }) => labels[0]));
    const resourcesWith = (matches) => this.blocks.flatMap(
      ({ name, labels, parts }) => name === "resource" && parts.some(matches) ? labels.join(".") : []
    );
    const protects = (part) => part.name === "lifecycle" && argumentsIn([part]).some(isProtection);
    this.withDestroyProvisioner = new Set(resourcesWith(isDestroyProvisioner));
    this.alwaysKept = /* @__PURE__ */ new Set([...this.withDestroyProvisioner, ...resourcesWith(protects)]);
  }
  files;
  isRoot;
  isFixed;
  /** The addresses, such as `local.region`, whose values are needed. `output.*` is all outputs. */
  used = /* @__PURE__ */ new Set();
  children = /* @__PURE__ */ new Map();
  /** The resources that have a destroy-time provisioner. */
  withDestroyProvisioner;
  /** The resources that stay even if nothing reads them: those above, and those that `lifecycle` protects. */
  alwaysKept;
  outputs;
  blocks;
  /** Whether a call of this module has to stay, even if nothing reads its outputs. */
  get isAlwaysKept() {
    return this.alwaysKept.size > 0 || this.blocks.some(({ name }) => name === "provider" || name === "removed") || [...this.children.values()].some((folders) => [...folders].some((child) => child.isAlwaysKept));
  }
};
function isDestroyProvisioner(part) {
  return isBlock(part) && part.name === "provisioner" && part.parts.some((item) => item.name === "when" && !isBlock(item) && /^"?destroy"?$/.test(item.text));
}
function isProtection({ name }) {
  return name === "prevent_destroy" || name === "destroy";
}
function reduce(tree, configuration, isFixed = () => false) {
  const folders = /* @__PURE__ */ new Map();
  const callers = [];
  for (const { path: path9, module } of tree) {
    const files = () => new Map([...configuration].filter(([file]) => dirname5(file) === module.dir));
    const folder = folders.get(module.dir) ?? new Folder(files(), path9.length === 0, isFixed(module.dir));
    folders.set(module.dir, folder);
    callers[path9.length] = folder;
    const [siblings, name = ""] = [callers[path9.length - 1]?.children, path9.at(-1)];
    siblings?.set(name, /* @__PURE__ */ new Set([...siblings.get(name) ?? [], folder]));
  }
  const count = () => [...folders.values()].reduce((sum, { used }) => sum + used.size, 0);
  for (; ; ) {
    const before = count();
    const kept = /* @__PURE__ */ new Map();
    for (const folder of folders.values()) {
      for (const [file, parts] of folder.files) {
        const needed = folder.isFixed ? parts : parts.filter(isBlock).flatMap((block2) => keep(block2, folder, file));
        kept.set(file, needed);
        noteUses(folder, needed);
      }
    }
    if (count() === before) return kept;
  }
}
function noteUses({ used, children }, parts) {
  for (const { reads } of argumentsIn(parts.filter(({ name }) => name !== "moved"))) {
    for (const { root } of reads) used.add(root);
    for (const [name, folders] of children) {
      if (!reads.some(({ root }) => root === `module.${name}`)) continue;
      for (const child of folders)
        for (const output of attributesRead(reads, `module.${name}`) ?? ["*"])
          child.used.add(`output.${child.outputs.has(output) ? output : "*"}`);
    }
  }
}
function keep(block2, folder, file) {
  const { used } = folder;
  const address = block2.labels.join(".");
  const only = (isKept) => [
    { ...block2, parts: block2.parts.filter(({ name }) => isKept(name)) }
  ];
  const without = (...names) => only((name) => !names.includes(name));
  switch (block2.name) {
    case "terraform":
      return without("backend", "cloud");
    case "provider":
    case "moved":
    case "removed":
      return [block2];
    case "locals":
      return only((name) => used.has(`local.${name}`));
    case "variable": {
      if (used.has(`var.${address}`)) return without("validation", "description");
      const declared = block2.parts.filter(({ name }) => name === "sensitive" || name === "ephemeral");
      return folder.isRoot ? [{ ...block2, parts: [...declared, argumentPart("default", "null")] }] : [];
    }
    case "output":
      return used.has(`output.${address}`) || used.has("output.*") ? without("precondition", "depends_on", "description") : [];
    case "data":
    case "ephemeral":
      return used.has(`${block2.name}.${address}`) ? without("lifecycle", "depends_on") : [];
    case "resource":
      return used.has(address) || folder.alwaysKept.has(address) ? [resourceOf(block2, folder, file)] : [];
    case "module": {
      const children = [...folder.children.get(address) ?? []];
      if (!used.has(`module.${address}`) && !children.some((child) => child.isAlwaysKept)) return [];
      return only(
        (name) => ["source", "version", "providers", "count", "for_each", "lifecycle"].includes(name) || name !== "depends_on" && children.some((child) => child.isFixed || child.used.has(`var.${name}`))
      );
    }
    default:
      return [];
  }
}
function resourceOf(block2, folder, file) {
  const address = block2.labels.join(".");
  const [isRead, hasProvisioner] = [folder.used.has(address), folder.withDestroyProvisioner.has(address)];
  const parts = block2.parts.flatMap((part) => {
    if (isDestroyProvisioner(part)) return [part];
    if (part.name === "depends_on" || part.name === "lifecycle") return [];
    if (part.name === "connection" && hasProvisioner) return [part];
    if (part.name === "count") return [isRead ? part : argumentPart("count", "0")];
    if (part.name === "for_each") return [isRead ? part : argumentPart("for_each", "{}")];
    return [blanked(part)];
  });
  const lifecycle = argumentsIn(block2.parts.filter(({ name }) => name === "lifecycle")).filter(
    (part) => isProtection(part) || isRead && part.name === "enabled"
  );
  if (!isOverride(file)) lifecycle.push(argumentPart("ignore_changes", "all", '"all"'));
  return { ...block2, parts: [...parts, { name: "lifecycle", line: 0, labels: [], parts: lifecycle }] };
}
function blanked(part) {
  if (isBlock(part)) return { ...part, parts: part.parts.map(blanked) };
  return KEYWORDS.includes(part.name) ? part : { ...part, text: part.blank(CUT_OUT), reads: [] };
}
function redactedPlaces(configuration) {
  const linesIn = (parts) => parts.flatMap((part) => {
    const isCut = [part.name, isBlock(part) ? part.labels : part.text].join().includes(CUT_OUT);
    return [...isCut ? [part.line] : [], ...isBlock(part) ? linesIn(part.parts) : []];
  });
  return [...configuration].flatMap(([file, parts]) => linesIn(parts).map((line) => ({ file, line })));
}

// src/ledger/snapshot/redactions.ts
var ORDINARY = /^[^]{0,7}$|^[a-z_-]{0,15}$/i;
function bytes(text3) {
  return Buffer.from(text3).toString("latin1");
}
function formsOf(credentials) {
  return credentials.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)].map(bytes)).filter(Boolean);
}
function escaped2(text3) {
  return text3.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function cutOut(content, credentials) {
  const text3 = bytes(content);
  const patterns = formsOf(credentials).filter((form) => text3.includes(form)).sort((a, b) => b.length - a.length).map((form) => {
    const literal3 = escaped2(form);
    return ORDINARY.test(form) ? `${literal3}(?<=[=:]\\s*"${literal3})(?=")` : literal3;
  });
  if (patterns.length === 0) return { content, gaps: [] };
  const pieces = text3.split(new RegExp(patterns.join("|")));
  let offset = 0;
  return {
    content: Buffer.from(pieces.join(""), "latin1"),
    gaps: pieces.slice(0, -1).map(({ length }) => offset += length)
  };
}
var CREDENTIAL_PLACE = /(password|passphrase|client_?secret|token|credentials|auth|(secret|access|api|app|private|client|encryption|customer|account)_?key(_pem)?)"?\s*[=:]\s*"?$|:\/\/[^\s/"]*:$/i;
function marked({ content, gaps }) {
  const pieces = [0, ...gaps].map((start, index) => content.toString("latin1", start, gaps[index]));
  return Buffer.from(pieces.join(CUT_OUT), "latin1");
}
function filled(redacted, inCheckout, credentials) {
  const known = formsOf(credentials).map(escaped2).join("|") || "(?!)";
  const text3 = inCheckout?.toString("latin1") ?? "";
  const lines = marked(redacted).toString("latin1").split("\n");
  const result = lines.map((line, index) => {
    if (!line.includes(CUT_OUT)) return line;
    const pieces = line.trim().split(CUT_OUT);
    const pattern = pieces.map((piece, at) => {
      const literal3 = escaped2(piece).replace(/[ \t]+/g, "[ \\t]+");
      if (at === pieces.length - 1) return literal3;
      return `${literal3}(?:${known}${CREDENTIAL_PLACE.test(piece) ? '|(?:[^"\\\\\\n]|\\\\.)+?' : ""})`;
    });
    const found = text3.match(new RegExp(`^[ \\t]*${pattern.join("")}[ \\t]*\\r?$`, "gm")) ?? [];
    const sameLines = lines.flatMap((other, at) => other.trim() === line.trim() ? at : []);
    return (found.length === sameLines.length ? found[sameLines.indexOf(index)] : void 0) ?? line;
  });
  return Buffer.from(result.join("\n"), "latin1");
}

// src/ledger/snapshot/restore.ts
var LOADED = /\.(tf|tofu)(\.json)?$|(^terraform|\.auto)\.tfvars(\.json)?$|^\.terraform|\.tfstate($|\.)/;
var AUTOMATIC = /(^terraform|\.auto)\.tfvars(\.json)?$/;
function restore(snapshot, workspace, scratch, { credentials = [], alone = false, namedVarFiles } = {}) {
  const top = parse(workspace).root;
  const inScratch = (path9) => {
    const absolute = resolve13(workspace, path9);
    return join11(scratch, absolute.slice(parse(absolute).root.length));
  };
  const dir = inScratch(snapshot.unit);
  mkdirSync3(dir, { recursive: true });
  const cutFiles = [];
  for (const { path: path9, executable, content, gaps } of snapshot.files) {
    const file = inScratch(path9);
    if (!namedVarFiles && dirname6(file) === dir && AUTOMATIC.test(file.slice(dir.length + 1))) continue;
    mkdirSync3(dirname6(file), { recursive: true });
    const stored = Buffer.from(content, "base64");
    const whole = gaps ? filled({ content: stored, gaps }, alone ? void 0 : fromCheckout(workspace, path9), credentials) : stored;
    if (gaps && whole.includes(CUT_OUT)) cutFiles.push(file);
    writeFileSync8(file, whole, { mode: executable ? 493 : 420 });
  }
  for (const path9 of namedVarFiles ?? []) {
    if (existsSync10(inScratch(path9)) || !alone && existsSync10(resolve13(workspace, path9))) continue;
    mkdirSync3(dirname6(inScratch(path9)), { recursive: true });
    writeFileSync8(inScratch(path9), path9.endsWith(".json") ? "{}" : "");
  }
  for (const [link, real] of Object.entries(snapshot.links)) {
    if (!isInside(scratch, dirname6(inScratch(link)))) continue;
    rmSync4(inScratch(link), { recursive: true, force: true });
    mkdirSync3(dirname6(inScratch(link)), { recursive: true });
    symlinkSync2(inScratch(real), inScratch(link), "junction");
  }
  if (!alone) fillFromCheckout(workspace, inScratch("."), new Set(snapshot.modules.map(inScratch)));
  const forward = (path9) => path9.replaceAll(sep4, "/").replace(/\/$/, "");
  return { dir, cutFiles, moved: { from: forward(scratch), to: forward(top) } };
}
function fromCheckout(workspace, path9) {
  const file = resolve13(workspace, path9);
  return isInside(workspace, file) && statSync5(file, { throwIfNoEntry: false })?.isFile() ? readFileSync7(file) : void 0;
}
function fillFromCheckout(checkout, restored, modules) {
  if (!existsSync10(restored) || !statSync5(checkout, { throwIfNoEntry: false })?.isDirectory()) return;
  for (const name of readdirSync3(checkout)) {
    const [source, target] = [join11(checkout, name), join11(restored, name)];
    const present = lstatSync(target, { throwIfNoEntry: false });
    if (present?.isDirectory()) fillFromCheckout(source, target, modules);
    if (present ?? (name === ".git" || isTemporaryFile(name) || modules.has(restored) && LOADED.test(name)))
      continue;
    try {
      linkOrCopy(source, target);
    } catch {
    }
  }
}

// src/ledger/snapshot/snapshot.ts
import { existsSync as existsSync12, realpathSync as realpathSync4 } from "node:fs";
import { basename as basename7, resolve as resolve16 } from "node:path";
import { gzipSync as gzipSync2 } from "node:zlib";

// src/ledger/snapshot/contents.ts
import { readFileSync as readFileSync11, statSync as statSync8 } from "node:fs";
import { basename as basename6 } from "node:path";
import { gzipSync } from "node:zlib";

// src/ledger/snapshot/files.ts
import { accessSync, constants, readdirSync as readdirSync4, readFileSync as readFileSync8, realpathSync as realpathSync3, statSync as statSync6 } from "node:fs";
import { basename as basename5, join as join12, relative as relative5, resolve as resolve14, sep as sep5 } from "node:path";
var NEVER_FOLDERS = /^(\.git|\.terraform|\.terragrunt-cache|node_modules|terraform\.tfstate\.d|\.aws|\.azure|\.kube|\.ssh|\.docker|\.gnupg|\.terraform\.d)$/;
var STATES = /\.tfstate($|\.)|(^|\.)tfplan$/;
var CREDENTIALS = /^(gha-creds-.*\.json|gha-kubeconfig-.*|\.?kubeconfig.*|\.netrc|_netrc|\.npmrc|\.git-credentials|\.terraformrc|\.tofurc|terraform\.rc|credentials\.tfrc\.json|application_default_credentials\.json)$/;
var CODE = /\.(tf|tofu|tftpl|tpl|tmpl|sh)$/;
var CREDENTIAL_VARIABLES = /CREDENTIAL|TOKEN_FILE|KUBE_?CONFIG|CERTIFICATE_PATH|KEY_(FILE|PATH)|CLI_CONFIG_FILE|^TF_DATA_DIR$/;
var MANY_FILES = 500;
function readable(path9) {
  try {
    accessSync(path9, constants.R_OK);
    return { stats: statSync6(path9), real: realpathSync3(path9) };
  } catch {
    return void 0;
  }
}
function readIfPossible(file) {
  try {
    return readFileSync8(file);
  } catch {
    return void 0;
  }
}
var namesBetween = (dir, path9) => relative5(dir, path9).split(sep5);
function countFiles(dir, most, isSkipped) {
  let count = 0;
  for (const entry of readable(dir) ? readdirSync4(dir, { withFileTypes: true }) : []) {
    if (count >= most) break;
    if (isSkipped(entry.name)) continue;
    count += entry.isDirectory() ? countFiles(join12(dir, entry.name), most - count, isSkipped) : 1;
  }
  return count;
}
async function selectFiles(unit, { workspace, globs, prefix, env, needed, also = [] }) {
  const credentials = new Set(
    Object.entries(env).flatMap(
      ([name, value]) => value && CREDENTIAL_VARIABLES.test(name) ? [resolve14(unit.dir, value), resolve14(workspace, value)] : []
    )
  );
  const isExcludedFolder = (name) => NEVER_FOLDERS.test(name) || name === `.${prefix.split("/")[0] ?? ""}`;
  const isExcluded = (file) => {
    const name = basename5(file);
    return isExcludedFolder(name) || !CODE.test(name) && (STATES.test(name) || CREDENTIALS.test(name)) || isTemporaryFile(name) || credentials.has(file);
  };
  const essential = /* @__PURE__ */ new Set([
    ...unit.tree.flatMap(({ module }) => module.files),
    join12(unit.dir, ".terraform.lock.hcl"),
    ...unit.driverFiles?.configs ?? []
  ]);
  const files = /* @__PURE__ */ new Map();
  const walked = /* @__PURE__ */ new Set();
  const roots = [workspace, ...unit.tree.map(({ module }) => module.dir)];
  const crowded = [];
  let named4;
  const isWanted = (dir) => {
    if (!needed || countFiles(dir, MANY_FILES + 1, isExcludedFolder) <= MANY_FILES) return true;
    named4 ??= [...needed()];
    const isPartOf = (path9) => isInside(path9, dir) && !namesBetween(path9, dir).some((name) => name.startsWith("."));
    return named4.some((path9) => isInside(dir, path9) || isPartOf(path9));
  };
  const add = (path9, ancestors) => {
    const { stats, real } = readable(path9) ?? {};
    if (!stats || !real) return;
    const isAllowed = (root) => isInside(root, real) && !namesBetween(root, real).some(isExcludedFolder);
    if (!essential.has(path9) && (isExcluded(path9) || isExcluded(real) || !roots.some(isAllowed))) return;
    if (stats.isFile()) files.set(path9, { size: stats.size, executable: (stats.mode & 64) !== 0 });
    if (!stats.isDirectory() || ancestors.includes(real)) return;
    if (isWanted(path9)) walk2(path9, [...ancestors, real]);
    else crowded.push(path9);
  };
  const walk2 = (dir, ancestors) => {
    if (walked.has(dir)) return;
    walked.add(dir);
    for (const name of readdirSync4(dir).sort()) add(join12(dir, name), ancestors);
  };
  for (const { module } of unit.tree) walk2(module.dir, [module.dir]);
  for (const file of [...Object.values(unit.driverFiles ?? {}).flat(), ...also]) add(file, []);
  const matching = async (patterns) => {
    const ignore = ["**/.git/**", "**/.terraform/**", "**/node_modules/**"];
    const paths = patterns.length === 0 ? [] : await glob(patterns, { cwd: workspace, dot: true, ignore });
    return paths.sort().map((path9) => resolve14(workspace, path9));
  };
  const unmatched = [];
  for (const pattern of globs.filter((line) => !line.startsWith("!"))) {
    const paths = await matching([pattern]);
    for (const path9 of paths) add(path9, []);
    if (!paths.some((path9) => files.has(path9))) unmatched.push(pattern);
  }
  const negated = globs.flatMap((pattern) => pattern.startsWith("!") ? pattern.slice(1) : []);
  const excluded = await matching(negated);
  for (const path9 of excluded) if (!essential.has(path9)) files.delete(path9);
  const decided = [...files.keys(), ...excluded];
  const undecided = crowded.filter((dir) => !decided.some((path9) => path9.startsWith(dir + sep5)));
  const leaving = unit.tree.flatMap(
    ({ module }) => module.pathReferences.filter(({ base, path: path9 }) => {
      const target = join12(base === "root" ? unit.dir : module.dir, path9);
      const isInModule = unit.tree.some((node) => isInside(node.module.dir, target));
      if (files.has(target) || STATES.test(basename5(target)) || isInModule) return false;
      return ![...files.keys()].some((file) => file.startsWith(target) && !isInside(target, unit.dir));
    })
  );
  return { files, essential, leaving: [...new Set(leaving)], unmatched, crowded: undecided };
}

// src/ledger/snapshot/format.ts
import { gunzipSync } from "node:zlib";

// node_modules/zod/v4/core/util.js
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v) => typeof v === "number");
  const values = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values;
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached(getter) {
  return new Cached(getter);
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject2(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
function isPlainObject(o) {
  if (isObject2(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject2(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path9, issues) {
  return issues.map((iss) => {
    var _a2;
    (_a2 = iss).path ?? (_a2.path = []);
    iss.path.unshift(path9);
    return iss;
  });
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a2;
  for (let i = start; i < issues.length; i++) {
    (_a2 = issues[i]).schema ?? (_a2.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a2;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a2 = iss).schema ?? (_a2.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return {
      message: iss,
      code: "custom",
      input,
      inst
    };
  }
  return { ...iss };
}
function members(proto, table) {
  for (const key in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key, fn.bind(this));
    },
    set(value) {
      own(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name, initializer2, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name)) {
      return;
    }
    inst._zod.traits.add(name);
    initializer2(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own2;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name });
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init });
  Object.defineProperty(_, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name);
    }
  });
  Object.defineProperty(_, "name", { value: name });
  return _;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});

// node_modules/zod/v4/core/parse.js
var _parse = (_Err) => {
  const fn = (schema2, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema2._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result.issues.length) {
      const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, _params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var parse2 = /* @__PURE__ */ _parse($ZodRealError);
var _parseAsync = (_Err) => {
  const fn = async (schema2, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema2._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
      result = await result;
    if (result.issues.length) {
      const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var parseAsync = /* @__PURE__ */ _parseAsync($ZodRealError);
var _safeParse = (_Err) => (schema2, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema2._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var safeParse = /* @__PURE__ */ _safeParse($ZodRealError);
function failure(Err, issues, ctx) {
  let error;
  return {
    success: false,
    get error() {
      if (!error) {
        error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error;
    },
    set error(e) {
      error = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema2, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema2._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var safeParseAsync = /* @__PURE__ */ _safeParseAsync($ZodRealError);

// node_modules/zod/v4/core/regexes.js
var duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
var dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
function anchor(source) {
  return new RegExp(`^${source}$`);
}
var date = /* @__PURE__ */ anchor(dateSource);
function timeSource(args) {
  const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
  const regex = typeof args.precision === "number" ? args.precision === -1 ? `${hhmm}` : args.precision === 0 ? `${hhmm}:[0-5]\\d` : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}` : args.seconds ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?` : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
  return regex;
}
function time(args) {
  return new RegExp(`^${timeSource(args)}$`);
}
function datetime(args) {
  const opts = ["Z"];
  if (args.offset)
    opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
  const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
  const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
  return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
var anyString = /^[\s\S]{0,}$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;

// node_modules/zod/v4/core/checks.js
var $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
  var _a2;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a2 = inst._zod).onattach ?? (_a2.onattach = []);
});
var $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a2, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern)
    (_a2 = inst._zod).check ?? (_a2.check = (payload) => {
      def.pattern.lastIndex = 0;
      if (def.pattern.test(payload.value))
        return;
      payload.issues.push({
        origin: "string",
        code: "invalid_format",
        format: def.format,
        input: payload.value,
        ...def.pattern ? { pattern: def.pattern.toString() } : {},
        inst,
        continue: !def.abort
      });
    });
  else
    (_b = inst._zod).check ?? (_b.check = () => {
    });
});
var $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "regex",
      input: payload.value,
      pattern: def.pattern.toString(),
      inst,
      continue: !def.abort
    });
  };
});

// node_modules/zod/v4/core/versions.js
var version = {
  major: 4,
  minor: 6,
  patch: 7
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  var _a2;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length === 0) {
    (_a2 = inst._zod).deferred ?? (_a2.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload))
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _ = ch._zod.check(payload);
        if (_ instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _ instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own(this, "~standard", value);
  }
});
var toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r instanceof Promise))
          return toStandardResult(r, ctx);
      } catch (_) {
      }
      return validateAsync(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodStringFormat = /* @__PURE__ */ $constructor("$ZodStringFormat", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  $ZodString.init(inst, def);
});
var $ZodISODateTime = /* @__PURE__ */ $constructor("$ZodISODateTime", (inst, def) => {
  def.pattern ?? (def.pattern = datetime(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODate = /* @__PURE__ */ $constructor("$ZodISODate", (inst, def) => {
  def.pattern ?? (def.pattern = date);
  $ZodStringFormat.init(inst, def);
});
var $ZodISOTime = /* @__PURE__ */ $constructor("$ZodISOTime", (inst, def) => {
  def.pattern ?? (def.pattern = time(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODuration = /* @__PURE__ */ $constructor("$ZodISODuration", (inst, def) => {
  def.pattern ?? (def.pattern = duration);
  $ZodStringFormat.init(inst, def);
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
function capSize(inst, size2) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse3 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size2(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse3(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
      } else {
        handleArrayResult(result, payload, i);
        if (abortEarly && result.issues.length !== 0 && aborted(result))
          break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys2 = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys2, ...symbolKeys] : keys2;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys2),
    numKeys: keys2.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t === "never")
        unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key in shape) {
      const field = shape[key]._zod;
      if (field.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
          assignProp(propValues, key, /* @__PURE__ */ new Set());
        }
        for (const v of field.values)
          propValues[key].add(v);
        if (field.optin !== void 0)
          propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject3 = isObject2;
  const catchall = def.catchall;
  let value;
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject3(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen))
          break;
        seen = payload.issues.length;
      }
      if (key === "__proto__")
        continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r = el._zod.run({ value: input[key], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
      } else {
        handlePropertyResult(r, payload, key, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r) => !aborted(r));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result = option._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        results.push(result);
        async = true;
      } else {
        if (result.issues.length === 0)
          return result;
        results.push(result);
      }
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
var $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
  $ZodType.init(inst, def);
  const memo = globalConfig.memoizer;
  memo?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isPlainObject(input)) {
      payload.issues.push({
        expected: "record",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    const proms = [];
    const values = def.keyType._zod.values;
    if (values && !def.partial) {
      payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
      const recordKeys = /* @__PURE__ */ new Set();
      for (const key of values) {
        if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
          recordKeys.add(typeof key === "number" ? key.toString() : key);
          if (key === "__proto__")
            continue;
          const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
          if (keyResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (keyResult.issues.length) {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
            continue;
          }
          const outKey = keyResult.value;
          if (outKey === "__proto__")
            continue;
          const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => {
              if (result2.issues.length) {
                payload.issues.push(...prefixIssues(key, result2.issues));
              }
              payload.value[outKey] = result2.value;
            }));
          } else {
            if (result.issues.length) {
              payload.issues.push(...prefixIssues(key, result.issues));
            }
            payload.value[outKey] = result.value;
          }
        }
      }
      let unrecognized;
      for (const key in input) {
        if (!recordKeys.has(key)) {
          if (def.mode === "loose") {
            if (key === "__proto__")
              continue;
            payload.value[key] = input[key];
          } else {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          }
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    } else {
      payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
      let unrecognized;
      for (const key of Reflect.ownKeys(input)) {
        if (key === "__proto__")
          continue;
        if (!Object.prototype.propertyIsEnumerable.call(input, key))
          continue;
        let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
        if (keyResult instanceof Promise) {
          throw new Error("Async schemas not supported in object keys currently");
        }
        const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
        if (checkNumericKey) {
          const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
          if (retryResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (retryResult.issues.length === 0) {
            keyResult = retryResult;
          }
        }
        if (keyResult.issues.length) {
          if (def.mode === "loose") {
            payload.value[key] = input[key];
          } else if (values) {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          } else {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
          }
          continue;
        }
        const outKey = keyResult.value;
        if (outKey === "__proto__")
          continue;
        const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((result2) => {
            if (result2.issues.length) {
              payload.issues.push(...prefixIssues(key, result2.issues));
            }
            payload.value[outKey] = result2.value;
          }));
        } else {
          if (result.issues.length) {
            payload.issues.push(...prefixIssues(key, result.issues));
          }
          payload.value[outKey] = result.value;
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
});
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values = getEnumValues(def.entries);
  const valuesSet = new Set(values);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values = new Set(def.values);
  inst._zod.values = values;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: def.values,
      input,
      inst
    });
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values = zod.def.innerType._zod.values;
    return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise)
        return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodCustom = /* @__PURE__ */ $constructor("$ZodCustom", (inst, def) => {
  $ZodCheck.init(inst, def);
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _) => {
    return payload;
  };
  inst._zod.check = (payload) => {
    const input = payload.value;
    const r = def.fn(input);
    if (r instanceof Promise) {
      return r.then((r2) => handleRefineResult(r2, payload, input, inst));
    }
    handleRefineResult(r, payload, input, inst);
    return;
  };
});
function handleRefineResult(result, payload, input, inst) {
  if (!result) {
    const _iss = {
      code: "custom",
      input,
      inst,
      // incorporates params.error into issue reporting
      path: [...inst._zod.def.path ?? []],
      // incorporates params.error into issue reporting
      continue: !inst._zod.def.abort
      // params: inst._zod.def.params,
    };
    if (inst._zod.def.params)
      _iss.params = inst._zod.def.params;
    payload.issues.push(issue(_iss));
  }
}

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
  return new Class(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class, params) {
  return new Class({
    type: "string",
    format: "datetime",
    check: "string_format",
    offset: false,
    local: false,
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class, params) {
  return new Class({
    type: "string",
    format: "date",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class, params) {
  return new Class({
    type: "string",
    format: "time",
    check: "string_format",
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class, params) {
  return new Class({
    type: "string",
    format: "duration",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
  return new Class(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
  return new Class({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class) {
  return new Class({
    type: "unknown"
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern
  });
}
// @__NO_SIDE_EFFECTS__
function _custom(Class, fn, _params) {
  const norm = normalizeParams(_params);
  norm.abort ?? (norm.abort = true);
  const schema2 = new Class({
    type: "custom",
    check: "custom",
    fn,
    ...norm
  });
  return schema2;
}
// @__NO_SIDE_EFFECTS__
function _refine(Class, fn, _params) {
  const schema2 = new Class({
    type: "custom",
    check: "custom",
    fn,
    ...normalizeParams(_params)
  });
  return schema2;
}

// node_modules/zod/v4/mini/schemas.js
var ZodMiniType = /* @__PURE__ */ $constructor("ZodMiniType", (inst, def) => {
  if (!inst._zod)
    throw new Error("Uninitialized schema in ZodMiniType.");
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
}, {
  // `with` is an alias for `check`: the same function object, not a wrapper.
  get with() {
    return this.check;
  },
  set with(value) {
    own(this, "with", value);
  },
  parse(data, params) {
    return parse2(this, data, params, { callee: this.parse });
  },
  parseAsync(data, params) {
    return parseAsync(this, data, params, { callee: this.parseAsync });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  check(...checks) {
    const def = this.def;
    return this.clone({
      ...def,
      checks: [
        ...def.checks ?? [],
        ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }, { parent: true });
  },
  clone(_def, params) {
    return clone(this, _def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  }
});
var ZodMiniString = /* @__PURE__ */ $constructor("ZodMiniString", (inst, def) => {
  $ZodString.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function string2(params) {
  return _string(ZodMiniString, params);
}
var ZodMiniStringFormat = /* @__PURE__ */ $constructor("ZodMiniStringFormat", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  ZodMiniString.init(inst, def);
});
var ZodMiniNumber = /* @__PURE__ */ $constructor("ZodMiniNumber", (inst, def) => {
  $ZodNumber.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function number2(params) {
  return _number(ZodMiniNumber, params);
}
var ZodMiniBoolean = /* @__PURE__ */ $constructor("ZodMiniBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean2(params) {
  return _boolean(ZodMiniBoolean, params);
}
var ZodMiniUnknown = /* @__PURE__ */ $constructor("ZodMiniUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _unknown(ZodMiniUnknown);
}
var ZodMiniArray = /* @__PURE__ */ $constructor("ZodMiniArray", (inst, def) => {
  $ZodArray.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
  return new ZodMiniArray({
    type: "array",
    element,
    ...normalizeParams(params)
  });
}
var ZodMiniObject = /* @__PURE__ */ $constructor("ZodMiniObject", (inst, def) => {
  $ZodObject.init(inst, def);
  ZodMiniType.init(inst, def);
  installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function looseObject(shape, params) {
  return new ZodMiniObject({
    type: "object",
    shape,
    catchall: /* @__PURE__ */ unknown(),
    ...normalizeParams(params)
  });
}
var ZodMiniUnion = /* @__PURE__ */ $constructor("ZodMiniUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
  return new ZodMiniUnion({
    type: "union",
    options,
    ...normalizeParams(params)
  });
}
var ZodMiniRecord = /* @__PURE__ */ $constructor("ZodMiniRecord", (inst, def) => {
  $ZodRecord.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodMiniRecord({
      type: "record",
      keyType: /* @__PURE__ */ string2(),
      valueType: keyType,
      ...normalizeParams(valueType)
    });
  }
  return new ZodMiniRecord({
    type: "record",
    keyType,
    valueType,
    ...normalizeParams(params)
  });
}
var ZodMiniEnum = /* @__PURE__ */ $constructor("ZodMiniEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodMiniType.init(inst, def);
  inst.options = [...inst._zod.values];
});
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodMiniEnum({
    type: "enum",
    entries,
    ...normalizeParams(params)
  });
}
var ZodMiniLiteral = /* @__PURE__ */ $constructor("ZodMiniLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal2(value, params) {
  return new ZodMiniLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...normalizeParams(params)
  });
}
var ZodMiniOptional = /* @__PURE__ */ $constructor("ZodMiniOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
  return new ZodMiniOptional({
    type: "optional",
    innerType
  });
}
var ZodMiniCustom = /* @__PURE__ */ $constructor("ZodMiniCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function custom(fn, _params) {
  return _custom(ZodMiniCustom, fn ?? (() => true), _params);
}
// @__NO_SIDE_EFFECTS__
function refine(fn, _params = {}) {
  return _refine(ZodMiniCustom, fn, _params);
}

// src/ledger/snapshot/downloads.ts
import { existsSync as existsSync11, mkdirSync as mkdirSync4, readFileSync as readFileSync10, writeFileSync as writeFileSync9 } from "node:fs";
import { dirname as dirname8, join as join14, relative as relative6, resolve as resolve15 } from "node:path";

// src/ledger/snapshot/needed-paths.ts
import { readFileSync as readFileSync9, statSync as statSync7 } from "node:fs";
import { dirname as dirname7, join as join13 } from "node:path";
var LARGEST_SCRIPT = 256 * 1024;
function destroyHooksOf({ hooks }) {
  return Object.entries(hooks).filter(([name]) => name.endsWith("-destroy"));
}
function neededPaths(unit, options, { top, generous }) {
  const whole = readConfiguration(unit.tree.flatMap(({ module }) => module.files));
  const texts = destroyHooksOf(options).map(([, text3]) => ({ text: text3, dirs: [unit.dir] }));
  for (const [file, kept] of reduce(unit.tree, whole)) {
    const cleaningUp = (generous ? whole.get(file) ?? [] : []).filter(isBlock).flatMap(({ parts }) => parts.some(isDestroyProvisioner) ? parts : []).filter(({ name }) => name !== "provisioner");
    for (const { text: text3, reads } of argumentsIn([...evaluated2(kept), ...cleaningUp])) {
      const values = unit.variables.flatMap(
        ({ name, hcl }) => reads.some(({ root }) => root === `var.${name}`) ? hcl : []
      );
      texts.push({ text: [text3, ...values].join(" "), dirs: [unit.dir, dirname7(file)] });
    }
  }
  for (const file of generous ? unit.driverFiles?.configs ?? [] : [])
    texts.push({ text: readFileSync9(file, "utf8"), dirs: [unit.dir, dirname7(file)] });
  const modules = unit.tree.map(({ module }) => module.dir);
  const found = /* @__PURE__ */ new Set();
  for (const { text: text3, dirs } of texts) {
    for (const [path9, stats] of pathsIn(text3, dirs)) {
      if (found.has(path9) || !isInside(top, path9) || modules.some((dir) => isInside(path9, dir))) continue;
      found.add(path9);
      const script = stats.isFile() && stats.size <= LARGEST_SCRIPT ? readIfPossible(path9) : void 0;
      if (script && !script.includes(0))
        texts.push({ text: script.toString("utf8"), dirs: [unit.dir, dirname7(path9)] });
    }
  }
  return found;
}
function evaluated2(kept) {
  return kept.filter(isBlock).flatMap((block2) => {
    if (block2.name === "terraform" || block2.labels[0] === "terraform_remote_state") return [];
    if (block2.name !== "resource") return [block2];
    return block2.parts.filter((part) => isDestroyProvisioner(part) || part.name === "connection");
  });
}
function pathsIn(text3, dirs) {
  const words2 = text3.replaceAll("\\n", " ").match(/[\p{L}\p{N}_.@/-]{1,300}/gu) ?? [];
  const names = [...new Set(words2.flatMap((word) => [word, .../^\w+(?=\.[\w.]+$)/.exec(word) ?? []]))];
  const below = (bases) => {
    const paths = new Set(bases.flatMap((dir) => names.map((name) => join13(dir, name).replace(/[\\/]$/, ""))));
    return [...paths].flatMap(withStats);
  };
  const direct = below(dirs);
  return [...direct, ...below(direct.flatMap(([path9, stats]) => stats.isDirectory() ? path9 : []))];
}
function withStats(path9) {
  try {
    const stats = statSync7(path9, { throwIfNoEntry: false });
    return stats ? [[path9, stats]] : [];
  } catch {
    return [];
  }
}

// src/ledger/snapshot/downloads.ts
var MANIFEST = "modules.json";
var folderSchema = looseObject({
  /** The folder as the manifest spells it; for Terragrunt's source, the module's folder within it. */
  dir: string2(),
  /** Relative to the folder. */
  files: array(looseObject({ path: string2(), executable: boolean2(), content: string2() }))
});
var downloadsSchema = looseObject({
  /** The downloaded resource blocks that have a destroy-time provisioner. */
  cleaningUp: array(string2()),
  /** The downloaded resource blocks that have `prevent_destroy`. */
  protected: array(string2()),
  /** What init downloaded. Absent if that was nothing, or could not be stored. */
  modules: optional(folderSchema),
  /** Likewise, what Terragrunt downloaded as the unit's `source`. */
  source: optional(folderSchema)
});
async function packDownloads({ tree, modulesFolder, modulesPath, source }, selection, contents) {
  const root = tree[0]?.module.dir ?? "";
  const installed = tree.filter(({ downloaded }) => downloaded);
  const ofSource = tree.filter(
    ({ module, downloaded }) => source && !downloaded && isInside(source.root, module.dir)
  );
  if (installed.length + ofSource.length === 0) return void 0;
  const pack2 = async (nodes, top, more) => {
    const needed = neededPaths({ dir: root, tree, variables: [] }, { hooks: {} }, { top, generous: true });
    const withScripts = nodes.filter(({ module }) => module.resources.some(cleansUp));
    const selected = await selectFiles(
      { dir: root, tree: withScripts },
      { ...selection, workspace: top, globs: [], needed: () => needed, also: [...needed] }
    );
    const essential = /* @__PURE__ */ new Set([...nodes.flatMap(({ module }) => module.files), ...more]);
    const files = [];
    for (const path9 of [.../* @__PURE__ */ new Set([...essential, ...selected.files.keys()])].sort()) {
      if (!isInside(top, path9) || source?.added.includes(path9)) continue;
      const content = contents.ofDownload(path9, essential.has(path9));
      if (!content && essential.has(path9)) return void 0;
      if (!content) continue;
      const executable = selected.files.get(path9)?.executable ?? false;
      files.push({ path: relativeName(top, path9), executable, content: content.toString("base64") });
    }
    return files;
  };
  const where = (matches) => [...installed, ...ofSource].flatMap(
    ({ path: path9, module }) => module.resources.filter(matches).map(({ type, name }) => addressIn(path9, `${type}.${name}`))
  );
  const downloads = {
    cleaningUp: where(cleansUp),
    protected: where(({ preventDestroy }) => preventDestroy)
  };
  let lost = false;
  if (installed.length > 0) {
    const files = await pack2(installed, modulesFolder, [join14(modulesFolder, MANIFEST)]);
    downloads.modules = files && { dir: modulesPath, files };
    lost ||= !files;
  }
  if (source) {
    const files = await pack2(ofSource, source.root, []);
    downloads.source = files && { dir: withSlashes(relative6(source.root, root)), files };
    lost ||= !files;
  }
  return { downloads, lost };
}
function cleansUp({ provisioners }) {
  return provisioners.some(({ when }) => when === "destroy");
}
function restoreFolder({ files }, scratch) {
  for (const { path: path9, executable, content } of files) {
    const file = resolve15(scratch, path9);
    if (!isInside(scratch, file)) continue;
    mkdirSync4(dirname8(file), { recursive: true });
    writeFileSync9(file, Buffer.from(content, "base64"), { mode: executable ? 493 : 420 });
  }
}
function restoreModules(stored, scratch, dir) {
  restoreFolder(stored, scratch);
  const manifest = join14(scratch, MANIFEST);
  if (!existsSync11(manifest)) return;
  const start = (folder) => `"Dir":${JSON.stringify(`${folder}/`).slice(0, -1)}`;
  writeFileSync9(manifest, readFileSync10(manifest, "utf8").split(start(stored.dir)).join(start(dir)));
}

// src/ledger/snapshot/seal.ts
import { createCipheriv, createDecipheriv, randomBytes as randomBytes2, scrypt } from "node:crypto";
var SNAPSHOT_FORMAT = 1;
var WITHOUT_SNAPSHOT = "If that key is lost, apply again, or destroy from a checkout of the applied commit with snapshot set to false.";
var CIPHER = "aes-256-gcm";
var TAG = { authTagLength: 16 };
var SCRYPT = { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 2 ** 20 };
var ownSalt = randomBytes2(16);
var keys = /* @__PURE__ */ new Map();
function derive(key, salt) {
  const name = `${salt.toString("hex")} ${key}`;
  const derived = keys.get(name) ?? new Promise(
    (resolve35, reject) => scrypt(key, salt, 32, SCRYPT, (error, result) => error ? reject(error) : resolve35(result))
  );
  keys.set(name, derived);
  return derived;
}
async function seal(content, name, key) {
  const stored = (bytes2, proof) => JSON.stringify({ format: SNAPSHOT_FORMAT, ...proof, content: bytes2.toString("base64") });
  if (key === void 0) return stored(content, { sha256: digest(content) });
  const nonce = randomBytes2(12);
  const cipher = createCipheriv(CIPHER, await derive(key, ownSalt), nonce, TAG).setAAD(Buffer.from(name));
  const encrypted = Buffer.concat([cipher.update(content), cipher.final()]);
  const encryption = {
    salt: ownSalt.toString("base64"),
    nonce: nonce.toString("base64"),
    tag: cipher.getAuthTag().toString("base64")
  };
  return stored(encrypted, { encryption });
}
async function unseal(text3, name, key, what) {
  const refuse2 = (why) => new Failure("snapshot-failed", `${what} ${why}`);
  const bytes2 = (base64) => Buffer.from(base64, "base64");
  const { format = 0, encryption, sha256, content } = parseSealed(text3);
  if (format > SNAPSHOT_FORMAT) throw refuse2(`has format ${format}, which needs a newer Mayfly.`);
  if (format !== SNAPSHOT_FORMAT || typeof content !== "string") throw damaged(what);
  if (!encryption) {
    if (key !== void 0) {
      throw refuse2(
        "was stored without a key, so snapshot-key cannot show that it is genuine. Either its apply got no secrets, as for a pull request from Dependabot, or it is older than your key. If you trust who applied it, run destroy once for this environment without snapshot-key. To keep Dependabot's pull requests from being applied, add this to the job: if: github.event.pull_request.user.login != 'dependabot[bot]'"
      );
    }
    if (digest(bytes2(content)) !== sha256) throw damaged(what);
    return bytes2(content);
  }
  if (key === void 0)
    throw refuse2(
      `is encrypted. Pass the snapshot-key that it was applied with. A run that Dependabot starts gets no secrets, so leave its destroy to a sweep. ${WITHOUT_SNAPSHOT}`
    );
  try {
    const derived = await derive(key, bytes2(encryption.salt));
    const decipher = createDecipheriv(CIPHER, derived, bytes2(encryption.nonce), TAG);
    decipher.setAAD(Buffer.from(name)).setAuthTag(bytes2(encryption.tag));
    return Buffer.concat([decipher.update(bytes2(content)), decipher.final()]);
  } catch {
    throw refuse2(
      `cannot be decrypted: snapshot-key is not the key that it was applied with, or the snapshot is damaged. If the key was rotated, run destroy once for this environment with the old key. ${WITHOUT_SNAPSHOT}`
    );
  }
}
function isEncryptedSnapshot(text3) {
  return parseSealed(text3).encryption !== void 0;
}
function parseSealed(text3) {
  return parseJson(text3) ?? {};
}
function damaged(what) {
  return new Failure(
    "snapshot-failed",
    `${what} is damaged or missing. Apply again, or destroy from a checkout with snapshot set to false.`
  );
}

// src/ledger/snapshot/variables.ts
var variableSchema = looseObject({
  name: string2().check(_regex(/^[\p{L}_][\p{L}\p{N}\p{M}_-]*$/u)),
  /** Absent if the value was withheld. */
  hcl: optional(string2()),
  /** It may be a credential, so a destroy may bring a newer value. */
  rotates: boolean2(),
  /** As in `VariableValue`. It decides where a destroy may take a newer value from. */
  origin: string2(),
  file: optional(string2()),
  /** The apply also had a TF_VAR_ of this name, but another source took precedence. */
  beatEnvironment: optional(boolean2())
});
function storedVariable({ name, hcl, origin, file }, unit, secrets, { hasKey, storedPath }) {
  const isSecret = isDeclaredSecret(unit.module.variables.get(name)) || origin !== "id" && secrets.redact(hcl) !== hcl;
  const rotates = isSecret || origin === "environment" || origin === "argument";
  const beatEnvironment = origin !== "environment" && unit.env[`TF_VAR_${name}`] !== void 0 || void 0;
  return {
    name,
    hcl: rotates && !hasKey ? void 0 : hcl,
    rotates,
    origin,
    file: file && storedPath(file),
    beatEnvironment
  };
}
function withEarlier(own2, earlier, unit) {
  const kept = earlier.filter(({ name, origin }) => {
    const declared = unit.module.variables.get(name);
    const now = unit.variables.find((value) => value.name === name);
    if (now) return !now.passed && now.origin !== origin;
    return declared && (origin !== "automatic" || declared.default === void 0);
  });
  const fresh = own2.filter(({ name }) => !kept.some((value) => value.name === name)).map((value) => {
    const secret = earlier.find(
      (old) => old.name === value.name && old.origin === value.origin && old.rotates
    );
    if (!secret) return value;
    return { ...value, rotates: true, hcl: secret.hcl === void 0 ? void 0 : value.hcl };
  });
  return [...fresh, ...kept];
}

// src/ledger/snapshot/format.ts
var LARGEST_RAW = 48 * 2 ** 20;
var VAR_FILE = /\.tfvars(\.json)?$/;
var terragruntSchema = looseObject({
  version: string2().check(_regex(/^[\w.+-]+$/)),
  pinned: array(
    looseObject({ state: string2(), source: _enum(["copy", "shared"]), outputs: string2() })
  ),
  /** Where the checkout was, if generated files may hold that path. */
  workspace: optional(string2()),
  repositoryDepth: optional(number2()),
  git: optional(
    looseObject({
      commit: optional(string2()),
      object: optional(string2()),
      branch: optional(string2()),
      tags: optional(array(string2())),
      origin: optional(string2())
    })
  ),
  /** The var files that the configuration names. It may need them to exist, although their values are in `variables`. */
  varFiles: array(string2()),
  /** The declarations of `variables`, since the module itself is not there until Terragrunt has run. */
  declared: array(
    looseObject({ name: string2(), type: optional(string2()), sensitive: boolean2() })
  )
});
var schema = looseObject({
  /** All paths are relative to the workspace, with forward slashes. */
  unit: string2(),
  /** The unit's folder and its local modules'. */
  modules: array(string2()),
  /** Links to folders that modules are called through, from the link to the real folder. */
  links: record(string2(), string2()),
  files: array(
    looseObject({
      path: string2(),
      executable: boolean2(),
      content: string2(),
      /** The offsets at which a credential was cut out of the content. */
      gaps: optional(array(number2()))
    })
  ),
  variables: array(variableSchema),
  /** The declared variables that the apply was given no value for. An `init` cannot know them. */
  unset: array(string2()),
  /** After `init`, the user's own `terraform apply` may have used other values than these. */
  takenBy: _enum(["apply", "init"]),
  env: record(string2(), string2()),
  hooks: looseObject({ "before-destroy": optional(string2()), "after-destroy": optional(string2()) }),
  terragrunt: optional(terragruntSchema),
  /** Absent if nothing was downloaded, or if that is not known. */
  downloads: optional(downloadsSchema)
});
function unpack(content, what) {
  try {
    return schema.parse(
      JSON.parse(gunzipSync(content, { maxOutputLength: 4 * LARGEST_RAW }).toString("utf8"))
    );
  } catch {
    throw damaged(what);
  }
}

// src/ledger/snapshot/warnings.ts
function size(bytes2) {
  return bytes2 < 2 ** 20 ? `${bytes2 / 1024} KiB` : `${bytes2 / 2 ** 20} MiB`;
}
function warningsOf(unit, largest, leftOut) {
  const subject = `The snapshot of ${inWords(unit)}`;
  const fromCheckout2 = "If a destroy needs those files, they must be in its checkout.";
  const sentences = {
    withheld: (names) => `${subject} leaves out the secret or TF_VAR_ values of ${names}, so a destroy or sweep must be given them too. Set snapshot-key to store them.`,
    withSecrets: (names) => `${subject} leaves out ${names}, which may hold secrets. ${fromCheckout2} Set snapshot-key to store them.`,
    cut: (names) => `${subject} cuts the credentials out of ${names}. ${fromCheckout2} Set snapshot-key to store them.`,
    unmatched: (names) => `snapshot-files has ${names}, which matches no file in the workspace that a snapshot may hold.`,
    hooks: (names) => `${subject} leaves out the ${names} hook, which holds a secret. Set snapshot-key to store it.`,
    tooLarge: (names) => `${subject} would be over ${size(largest)}, so it leaves out ${names}. ${fromCheckout2}`,
    crowded: (names) => `${subject} leaves out ${names}: each has over ${MANY_FILES} files, and no destroy-time provisioner or hook names it. If the destroy needs such a folder, list FOLDER/** in snapshot-files. To silence this warning, list !FOLDER/** there.`
  };
  const kinds = Object.keys(sentences);
  const warnings = kinds.flatMap(
    (kind) => leftOut[kind].length === 0 ? [] : sentences[kind](shortList(leftOut[kind], 10))
  );
  for (const { file, line, path: path9 } of leftOut.leaving) {
    warnings.push(
      `${file}${line ? ` line ${line}` : ""} refers to ${path9}, which is outside the snapshot. If a destroy needs that path, list it in snapshot-files, or it must be in the destroy's checkout.`
    );
  }
  if (leftOut.downloads) {
    const [why, remedy] = leftOut.downloads === "size" ? [`it would be over ${size(largest)}`, "Pin each source to a tag or commit that stays."] : ["their code or their addresses hold a credential", "Set snapshot-key to store them."];
    warnings.push(
      `${subject} leaves out the modules that were downloaded, since ${why}. A destroy has to download them again. ${remedy}`
    );
  }
  return warnings;
}

// src/ledger/snapshot/contents.ts
var PRIVATE_NAME = /^\.env($|\.|rc$)|\.(tfbackend|pem|key|p12|pfx)$/;
var Contents = class {
  constructor(rules) {
    this.rules = rules;
  }
  rules;
  tooLarge = [];
  withSecrets = [];
  /** In bytes before compression. */
  room = LARGEST_RAW;
  essential = /* @__PURE__ */ new Set();
  get isFull() {
    return this.room < 0;
  }
  /** The essential files first, then the others from small to large. */
  ofUnit({ files, essential }, isVarFile) {
    const rank = ([path9, { size: size2 }]) => essential.has(path9) ? -1 : size2;
    const stored = [];
    for (const [file, { size: size2, executable }] of [...files].sort((a, b) => rank(a) - rank(b))) {
      if (!this.rules.hasKey && isVarFile(file)) continue;
      this.room -= size2;
      const path9 = this.rules.storedPath(file);
      if (essential.has(file)) this.essential.add(path9);
      const whole = essential.has(file) ? readFileSync11(file) : this.optional(file);
      if (!whole || isStateOrPlan(whole)) continue;
      const { content, gaps } = cutOut(whole, essential.has(file) ? this.rules.credentials : []);
      const encoded = content.toString("base64");
      stored.push({ path: path9, executable, content: encoded, gaps: gaps.length > 0 ? gaps : void 0 });
    }
    return stored;
  }
  /** The content of a downloaded file, or undefined if it must not be stored. */
  ofDownload(file, isEssential) {
    this.room -= statSync8(file).size;
    const whole = this.isFull ? void 0 : readIfPossible(file);
    if (!whole) return void 0;
    if (isEssential) return cutOut(whole, this.rules.credentials).gaps.length === 0 ? whole : void 0;
    const isVarFile = !this.rules.hasKey && VAR_FILE.test(file);
    return isVarFile || isStateOrPlan(whole) || this.isPrivate(file, whole) ? void 0 : whole;
  }
  /** Compresses the snapshot. While it is over `limit`, its largest files that are not essential are removed. */
  compress(snapshot, limit) {
    const { files } = snapshot;
    for (; ; ) {
      const content = gzipSync(JSON.stringify(snapshot));
      let excess = content.length - limit;
      if (excess <= 0) return content;
      const count = files.length;
      for (let last; excess > 0 && (last = files.at(-1)) && !this.essential.has(last.path); files.pop()) {
        excess -= gzipSync(last.content).length;
        this.tooLarge.push(last.path);
      }
      if (files.length === count) {
        throw new Failure(
          "snapshot-failed",
          `The configuration and variables of ${inWords(snapshot.unit)} alone are over a snapshot's limit of ${size(limit)}. Set snapshot to false.`
        );
      }
    }
  }
  optional(file) {
    if (this.isFull) return void this.tooLarge.push(this.rules.storedPath(file));
    const whole = readIfPossible(file);
    if (!whole || isStateOrPlan(whole) || !this.isPrivate(file, whole)) return whole;
    return void this.withSecrets.push(this.rules.storedPath(file));
  }
  isPrivate(file, content) {
    if (this.rules.hasKey) return false;
    return PRIVATE_NAME.test(basename6(file)) || content.includes("PRIVATE KEY-----") || !this.rules.isSafe(content.toString("utf8"));
  }
};
function isStateOrPlan(content) {
  const head = content.toString("latin1", 0, 512);
  if (head.startsWith("PK")) return head.slice(30).startsWith("tfplan");
  return /^\s*\{\s*"(format_)?version":[^,]*,\s*"terraform_version":/.test(head);
}

// src/ledger/snapshot/snapshot.ts
var LARGEST = 10 * 2 ** 20;
function takeSnapshot(run, unit, request) {
  return pack(run, unit, request).catch((error) => {
    throw asFailure(error, "snapshot-failed");
  });
}
async function pack(run, unit, request) {
  const { context, options, secrets } = run;
  const { workspace, env } = context;
  const hasKey = options.snapshotKey !== void 0;
  const inReaders = unit.tree.flatMap(({ module }) => module.readers.flatMap(credentialsOfReader));
  const contents = new Contents({
    hasKey,
    isSafe: (text3) => hasKey || secrets.redact(text3) === text3,
    credentials: hasKey ? [] : [...credentialsOfStep(run, unit.base), ...inReaders],
    storedPath: (path9) => relativeName(workspace, path9)
  });
  const needed = () => neededPaths(unit, options, { top: workspace, generous: true });
  const selection = { workspace, env, globs: options.snapshotFiles, prefix: options.statePrefix, needed };
  const limit = findBackend(unit.base.type)?.largestSnapshot ?? LARGEST;
  const selected = await selectFiles(unit, selection);
  const snapshot = describe2(run, unit, contents, selected, request);
  let content = contents.compress(snapshot, limit);
  const packed = request.downloaded && await packDownloads(request.downloaded, selection, contents);
  let downloads;
  if (packed) {
    snapshot.downloads = packed.downloads;
    content = gzipSync2(JSON.stringify(snapshot));
    if (packed.lost) downloads = "secret";
    if (contents.isFull || content.length > limit) {
      snapshot.downloads = { ...packed.downloads, modules: void 0, source: void 0 };
      content = contents.compress(snapshot, limit);
      downloads = "size";
    }
  }
  const leftOut = { ...leftOutOf(run, unit, contents, selected, snapshot), downloads };
  return { content, snapshot, warnings: warningsOf(unit.name, limit, leftOut) };
}
function describe2({ context, options, secrets }, unit, contents, selected, { takenBy, earlier, ofDriver }) {
  const { isSafe, storedPath } = contents.rules;
  const varFiles = new Set(unit.variables.map(({ file }) => file));
  const isVarFile = (path9) => (VAR_FILE.test(path9) || varFiles.has(path9)) && !unit.driverFiles?.read.includes(path9);
  const variables = unit.variables.map((value) => storedVariable(value, unit, secrets, contents.rules));
  const isUnset = (name) => takenBy === "apply" && variables.every((value) => value.name !== name);
  const env = options.snapshotEnv.flatMap(
    (name) => context.env[name] === void 0 ? [] : [[name, context.env[name]]]
  );
  const hooks = destroyHooksOf(options).filter(([, script]) => isSafe(script));
  return {
    unit: storedPath(unit.dir),
    modules: [...new Set(unit.tree.map(({ module }) => storedPath(module.dir)))],
    links: Object.fromEntries(linksOf(unit).map(([link, real]) => [storedPath(link), storedPath(real)])),
    files: contents.ofUnit(selected, isVarFile),
    variables: withEarlier(variables, earlier?.variables ?? [], unit),
    unset: [...unit.module.variables.keys()].filter(isUnset),
    takenBy,
    env: { ...earlier?.env, ...Object.fromEntries(env) },
    hooks: { ...earlier?.hooks, ...Object.fromEntries(hooks) },
    ...ofDriver
  };
}
function leftOutOf({ options }, { tree }, { rules: { isSafe, storedPath }, withSecrets, tooLarge }, { unmatched, crowded, leaving }, { variables, files }) {
  const hooks = destroyHooksOf(options);
  const runsScripts = hooks.length > 0 || tree.some(({ module }) => module.resources.some(cleansUp));
  return {
    withheld: variables.flatMap(({ name, hcl }) => hcl === void 0 ? name : []),
    withSecrets,
    cut: files.flatMap(({ path: path9, gaps }) => gaps ? path9 : []),
    unmatched,
    hooks: hooks.flatMap(([name, script]) => isSafe(script) ? [] : name),
    tooLarge,
    crowded: crowded.filter((dir) => runsScripts && !basename7(dir).startsWith(".")).map(storedPath),
    leaving: leaving.map((reference) => ({ ...reference, file: storedPath(reference.file) }))
  };
}
function credentialsOfStep({ context, options }, base) {
  return [...credentialsOf(base), ...credentialsIn(context.env), ...options.redact];
}
function linksOf({ tree }) {
  return tree.flatMap(
    ({ module }) => module.calls.flatMap(({ source }) => {
      const path9 = resolve16(module.dir, source);
      return /^\.\.?[/\\]/.test(source) && existsSync12(path9) && realpathSync4(path9) !== path9 ? [[path9, realpathSync4(path9)]] : [];
    })
  );
}

// src/project/restored-variables.ts
import { basename as basename8, resolve as resolve17 } from "node:path";
async function restoredVariables(run, snapshot, { variables: declared }, { folder, id }) {
  const isHeldForIt = run.leases.keptInitIn(folder.dir)?.id === id;
  const current = (await candidatesOf(run, { variables: declared, dir: folder.dir }, { id, tolerant: true })).filter(({ origin }) => origin !== "id" && (origin !== "init" || isHeldForIt)).reverse();
  const offered = (name) => current.filter((value) => value.name === name);
  const isSecret = (name) => isDeclaredSecret(declared.get(name));
  const variables = [];
  const lacking = [];
  for (const stored of snapshot.variables) {
    const newer = offered(stored.name).find((now) => replaces(run, now, stored, snapshot));
    const value = newer ?? await asApplied(run, stored);
    if (value && !newer && stored.rotates) warnOfPassedOver(run, value, offered(stored.name));
    if (value) variables.push(value);
    else lacking.push(stored);
  }
  if (lacking.length > 0) throw lackOf(lacking, folder);
  for (const { name, default: fallback } of declared.values()) {
    if (snapshot.variables.some((stored) => stored.name === name)) continue;
    const value = snapshot.unset.includes(name) ? offered(name).find((now) => isNamed(run, now) && (isSecret(name) || fallback === void 0)) : offered(name).find(({ origin }) => origin !== "automatic");
    if (value) variables.push(value);
  }
  for (const { name, value } of variables) if (isSecret(name)) run.secrets.add(value);
  return variables.map((value) => ({ ...value, passed: true }));
}
function isNamed({ given }, { name, origin, passed }) {
  const isSupplied = origin === "environment" && passed && given.variables.some((entry) => entry.name === name);
  return origin === "input" || isSupplied;
}
function replaces(run, now, stored, { takenBy }) {
  const isGuess = takenBy === "init" && ["automatic", "environment"].includes(stored.origin);
  if (isGuess && (isNamed(run, now) || ["file", "argument"].includes(now.origin))) return true;
  if (!stored.rotates) return false;
  if (isNamed(run, now)) return true;
  if (now.origin === "init") return stored.hcl === void 0;
  if (now.origin === "environment" && now.file === void 0) return !stored.beatEnvironment;
  if (now.file === void 0) return now.origin === stored.origin;
  const isUsual = now.origin === "automatic" && basename8(now.file).startsWith("terraform.tfvars");
  return !isUsual && stored.file !== void 0 && now.file === pathOf(run, stored.file);
}
function warnOfPassedOver({ log: log2 }, used, offered) {
  const [strongest] = offered;
  if (!strongest || strongest.hcl === used.hcl) return;
  log2.warn(
    `Mayfly takes ${used.name} from ${used.source}, and not from ${strongest.source}, which may be production's. If the value has rotated, pass it in variables.`
  );
}
async function asApplied(run, { name, hcl, file }) {
  if (hcl !== void 0) {
    const value = await parseValue(hcl, `The snapshot's value of ${name}`);
    return { name, hcl, value, origin: "file", source: "the snapshot", passed: true };
  }
  if (file === void 0 || !isInside(run.context.workspace, pathOf(run, file))) return void 0;
  const assignments = await readAssignments(pathOf(run, file)).catch(orElse(() => []));
  const found = assignments.find((assignment) => assignment.name === name);
  if (!found) return void 0;
  run.log.info(`The snapshot lacks the value of ${name}, so it is taken from ${file}, as at the apply.`);
  return { ...found, origin: "file", source: file, file: pathOf(run, file), passed: true };
}
function pathOf({ context }, file) {
  return resolve17(context.workspace, file);
}
function lackOf(lacking, folder) {
  const advice = lacking.map(({ name, file, beatEnvironment }) => {
    const given = beatEnvironment ? `Pass ${name} in variables` : `Pass TF_VAR_${name}, or the same in variables`;
    return file === void 0 ? `${given}.` : `${given}, or provide ${file}, where the apply had it.`;
  });
  return new Failure(
    "bad-input",
    `The snapshot of ${inWords(folder.name)} lacks ${lacking.map(({ name }) => name).join(", ")}: the apply had no snapshot-key, so it stored no secret and no TF_VAR_ value. Values from other sources do not count, since they may be production's. ${advice.join(" ")}`
  );
}

// src/project/unit.ts
var ACCOUNT = /(^|_)(KEY_ID|ACCESS_KEY|CLIENT_ID|USER|USERNAME)$|^PGUSER$/;
async function loadUnit(run, root, id) {
  const tree = await readTree(root.module, { tool: run.options.tool, ignore: isTemporaryFile });
  const variables = await variablesOf(run, root.module, { id });
  return { ...root, ...argumentsOf(run), tree, variables, tool: await root.tool() };
}
async function restoreUnit(run, snapshot, { folder, id, base, tool }, {
  namedVarFiles,
  declared = []
} = {}) {
  const { context, journal } = run;
  const { dir, moved, cutFiles } = restore(snapshot, context.workspace, journal.scratch("restored"), {
    credentials: credentialsOfStep(run, base),
    namedVarFiles
  });
  const module = await readModule(dir, { tool: tool.name });
  for (const variable of declared)
    module.variables.set(variable.name, { ...variable, ephemeral: false, file: dir });
  const variables = await restoredVariables(run, snapshot, module, { folder, id });
  const unset = new Set(snapshot.unset.map((name) => `TF_VAR_${name}`));
  const env = Object.fromEntries(Object.entries(context.env).filter(([name]) => !unset.has(name)));
  for (const [name, value] of Object.entries(snapshot.env)) {
    const credentials = credentialsIn({ [name]: value });
    run.secrets.add(credentials);
    if (credentials.length === 0 && !ACCOUNT.test(name) || !env[name]) env[name] = value;
  }
  const tree = await readTree(module, { tool: tool.name });
  return {
    name: folder.name,
    dir,
    moved,
    cutFiles,
    module,
    tree,
    base,
    tool,
    variables,
    env: terraformEnvironment(env, folder.dir),
    ...argumentsOf(run)
  };
}

// src/project/open-unit.ts
import { rmSync as rmSync7, writeFileSync as writeFileSync14 } from "node:fs";
import { join as join23, resolve as resolve20 } from "node:path";

// src/backends/hcp/access.ts
import { execFile } from "node:child_process";
import { join as join16 } from "node:path";
import { domainToASCII } from "node:url";
import { promisify } from "node:util";

// src/backends/hcp/api.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var SERVICE = "tfe.v2";
var PATIENCE = 1e5;
function isTurnedAway({ status, text: text3 }) {
  return status === 429 || status === 503 || status === 409 && text3.includes("being processed");
}
var HINTS = {
  401: " The token is not valid.",
  404: " It gives this answer also when the token lacks the right."
};
var Api = class {
  constructor(access, env) {
    this.access = access;
    this.http = new HttpClient(env);
  }
  access;
  http;
  root;
  limiter = (request) => request();
  /** Undefined when it does not exist, or the token may not see it. */
  async find(path9) {
    const answer = await this.send("GET", path9);
    return answer.status === 404 ? void 0 : this.read(answer, "GET", path9).data;
  }
  async list(path9, filter = {}) {
    const all = [];
    for (let page = 1; page; ) {
      const query = new URLSearchParams({ ...filter, "page[size]": "100", "page[number]": String(page) });
      const document = this.read(
        await this.send("GET", `${path9}?${query.toString()}`),
        "GET",
        path9
      );
      all.push(...document.data);
      page = document.meta?.pagination?.["next-page"];
    }
    return all;
  }
  /** Creates or updates a resource, and returns it. */
  async write(method, path9, data) {
    return this.read(await this.send(method, path9, { data }), method, path9).data;
  }
  async act(method, path9, body) {
    this.check(await this.send(method, path9, body), method, path9);
  }
  /** A state or a plan, by its path or by a link that the service gave. Empty when it is not there yet. */
  async download(path9) {
    const answer = await this.send("GET", path9);
    this.check(answer, "GET", path9.includes("://") ? "a download link" : path9);
    return answer.text;
  }
  async send(method, path9, body) {
    const root = this.root ??= await this.discover();
    const url = new URL(path9, root);
    return this.request(method, url, url.origin === root.origin ? this.access.token : void 0, body);
  }
  request(method, url, token, json) {
    const headers = {
      "content-type": "application/vnd.api+json",
      ...token && { authorization: `Bearer ${token}` }
    };
    const send = (signal) => this.http.send(method, url, { headers, body: json && JSON.stringify(json), signal }).then(
      ({ status, body }) => ({ status, text: new TextDecoder().decode(body) }),
      (error) => Promise.reject(new HcpError(0, `${url.host} did not answer: ${messageOf(error)}`))
    );
    return this.limiter(async (signal) => {
      const giveUp = Date.now() + PATIENCE;
      for (let pause = 50; ; pause = Math.min(2 * pause, 2e3)) {
        const answer = await send(signal);
        if (!isTurnedAway(answer) || Date.now() > giveUp) return answer;
        await sleep2(pause * (0.5 + Math.random()));
      }
    });
  }
  async discover() {
    const { hostname } = this.access;
    const index = new URL(`https://${hostname}/.well-known/terraform.json`);
    const root = this.access.root ?? textAt(parseJson((await this.request("GET", index)).text), SERVICE);
    if (root) return new URL(root.replace(/\/?$/, "/"), index);
    throw new HcpError(
      0,
      `${hostname} does not offer the API of HCP Terraform (${SERVICE}). Check the hostname.`
    );
  }
  read(answer, method, path9) {
    this.check(answer, method, path9);
    const document = parseJson(answer.text);
    if (document?.data) return document;
    throw new HcpError(
      0,
      `${this.access.hostname} answered ${method} ${path9} with something other than JSON:API.`
    );
  }
  check({ status, text: text3 }, method, path9) {
    if (status >= 200 && status < 300) return;
    const errors = parseJson(text3)?.errors ?? [];
    const said = errors.map((error) => typeof error === "string" ? error : error.detail ?? error.title).join("; ");
    const message = `${this.access.hostname} answered ${method} ${path9} with ${status}${said && `: ${said}`}.`;
    throw new HcpError(status, message + (HINTS[status] ?? ""));
  }
};
var HcpError = class extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
    this.name = "HcpError";
  }
  status;
};

// src/backends/hcp/cli-config.ts
import { existsSync as existsSync13, readdirSync as readdirSync5 } from "node:fs";
import { homedir } from "node:os";
import { join as join15 } from "node:path";
function configPaths(env, tool) {
  const isWindows = process.platform === "win32";
  const home = (isWindows ? env.APPDATA : env.HOME) || homedir();
  const file = join15(home, isWindows ? "terraform.rc" : ".terraformrc");
  const dir = join15(home, isWindows ? "terraform.d" : ".terraform.d");
  if (tool === "terraform") return { file, dir, data: dir };
  const xdg = (root) => root && !isWindows ? join15(root, "opentofu") : void 0;
  const [config2, data] = [xdg(env.XDG_CONFIG_HOME), xdg(env.XDG_DATA_HOME)];
  const own2 = [join15(home, isWindows ? "tofu.rc" : ".tofurc"), file].find(existsSync13);
  return {
    file: own2 ?? (config2 ? join15(config2, "tofurc") : file),
    dir: existsSync13(dir) ? dir : config2 ?? dir,
    data: existsSync13(dir) ? dir : data ?? dir
  };
}
function namesIn(dir) {
  return existsSync13(dir) ? readdirSync5(dir).sort() : [];
}
async function readCliConfig(env, tool, parse3) {
  const { file, dir, data } = configPaths(env, tool);
  const chosen = env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG;
  const further = namesIn(dir).filter((name) => /\.tfrc(\.json)?$/.test(name));
  const files = chosen ? [chosen] : [file, ...further.map((name) => join15(dir, name))];
  const contents = await Promise.all(files.filter(existsSync13).map(parse3));
  const objects = (value) => [value].flat().filter(isObject);
  const blocks = (type) => new Map(
    contents.flatMap((content) => objects(content[type])).flatMap((labelled) => Object.entries(labelled)).map(([label, body]) => [label.toLowerCase().replace(/:443$/, ""), objects(body).at(-1) ?? {}])
  );
  const platform = `${process.platform.replace("win32", "windows")}_${process.arch.replace("x64", "amd64")}`;
  return {
    credentials: blocks("credentials"),
    credentials_helper: blocks("credentials_helper"),
    host: blocks("host"),
    pluginDirs: [join15(data, "plugins"), join15(data, "plugins", platform)]
  };
}

// src/backends/hcp/access.ts
var PREFIX2 = "TF_TOKEN_";
function tokenVariable(hostname) {
  return PREFIX2 + ascii(hostname).replaceAll("-", "__").replaceAll(".", "_");
}
function ascii(hostname) {
  return hostname.toLowerCase().replace(/^[^:]+/, (name) => domainToASCII(name) || name);
}
function tokenVariables(hostname, env) {
  const hostOf = (name) => ascii(name.slice(PREFIX2.length).replaceAll("__", "-").replaceAll("_", "."));
  return Object.keys(env).filter((name) => name.startsWith(PREFIX2) && hostOf(name) === ascii(hostname));
}
async function tokenFromHelper(hostname, config2, env) {
  const [name, { args = [] } = {}] = [...config2.credentials_helper].at(0) ?? [];
  if (name === void 0) return void 0;
  const program = config2.pluginDirs.flatMap((dir) => namesIn(dir).map((file) => ({ dir, file }))).findLast(({ file }) => file.replace(/(_v\d.*|\.exe)$/, "") === `terraform-credentials-${name}`);
  if (!program) return void 0;
  const given = [args].flat().filter((arg) => typeof arg === "string");
  try {
    const { stdout } = await promisify(execFile)(
      join16(program.dir, program.file),
      [...given, "get", hostname],
      {
        env,
        timeout: 6e4
      }
    );
    return textAt(JSON.parse(stdout), "token");
  } catch (error) {
    const why = error instanceof SyntaxError ? "It did not answer with JSON." : messageOf(error);
    throw new Failure("init-failed", `The credentials helper "${name}" gave no token for ${hostname}. ${why}`);
  }
}
async function findAccess({ hostname, token: given }, { env, tool, parse: parse3 }) {
  const config2 = await readCliConfig(env, tool, parse3);
  const token = textAt(given) ?? tokenVariables(hostname, env).map((name) => env[name]).findLast(Boolean) ?? textAt(config2.credentials.get(hostname), "token") ?? await tokenFromHelper(hostname, config2, env);
  if (token === void 0) {
    throw new Failure(
      "init-failed",
      `There is no token for ${hostname}. Set ${tokenVariable(hostname)} to a team's or a user's token, or put it in a credentials block of the CLI configuration.`
    );
  }
  return { hostname, token, root: textAt(config2.host.get(hostname), "services", SERVICE) };
}

// src/backends/hcp/organization.ts
function workspaceOf2({ id, attributes: attributes2, relationships = {} }) {
  const text3 = (name) => typeof attributes2[name] === "string" ? attributes2[name] : void 0;
  const executionMode = text3("execution-mode") ?? (attributes2.operations === false ? "local" : "remote");
  return {
    id,
    name: text3("name") ?? "",
    executionMode,
    agentPoolId: executionMode === "agent" ? relationships["agent-pool"]?.data?.id : void 0,
    projectId: relationships.project?.data?.id,
    workingDirectory: text3("working-directory") ?? "",
    terraformVersion: text3("terraform-version"),
    locked: attributes2.locked === true,
    lockedBy: relationships["locked-by"]?.data?.id,
    hasRepository: Boolean(attributes2["vcs-repo"]),
    sharesWithAll: attributes2["global-remote-state"] === true,
    hidesState: isObject(attributes2.permissions) && attributes2.permissions["can-read-state-versions"] === false
  };
}
function documentOf(settings, name) {
  const { tags = [], projectId } = settings;
  const attributes2 = {
    name,
    description: settings.description,
    "execution-mode": settings.executionMode,
    "agent-pool-id": settings.agentPoolId,
    "working-directory": settings.workingDirectory,
    "terraform-version": settings.terraformVersion
  };
  const [type, items] = Array.isArray(tags) ? ["tags", tags.map((tag) => ({ name: tag }))] : ["tag-bindings", Object.entries(tags).map(([key, value]) => ({ key, value }))];
  const relationships = {
    ...projectId && { project: { data: { type: "projects", id: projectId } } },
    ...items.length > 0 && { [type]: { data: items.map((item) => ({ type, attributes: item })) } }
  };
  return { type: "workspaces", attributes: attributes2, relationships };
}
var Organization = class {
  constructor(api, name) {
    this.api = api;
    this.path = `organizations/${encodeURIComponent(name)}`;
  }
  api;
  path;
  /** False for an organisation whose plan has no remote runs, whatever its workspaces say. */
  async runsRemotely() {
    return (await this.api.find(`${this.path}/entitlement-set`))?.attributes.operations !== false;
  }
  async find(name) {
    const found = await this.api.find(`${this.path}/workspaces/${encodeURIComponent(name)}`);
    return found && workspaceOf2(found);
  }
  async startingWith(prefix) {
    const found = await this.api.list(`${this.path}/workspaces`, { "search[name]": prefix });
    return found.map(workspaceOf2).filter(({ name }) => name.startsWith(prefix));
  }
  async tagged(tags) {
    const filter = {
      "search[tags]": (Array.isArray(tags) ? tags : Object.keys(tags)).join(",")
    };
    for (const [index, [key, value]] of Object.entries(Array.isArray(tags) ? {} : tags).entries()) {
      filter[`filter[tagged][${index}][key]`] = key;
      filter[`filter[tagged][${index}][value]`] = value;
    }
    return (await this.api.list(`${this.path}/workspaces`, filter)).map(workspaceOf2);
  }
  /** Undefined when someone else has just created it. */
  async create(name, settings) {
    try {
      return workspaceOf2(await this.api.write("POST", `${this.path}/workspaces`, documentOf(settings, name)));
    } catch (error) {
      if (error instanceof HcpError && error.status === 404)
        error.message += " If the token may create workspaces in only one project, set hcp-project to that project's name.";
      if (!(error instanceof HcpError) || error.status !== 422) throw error;
      if (await this.find(name)) return void 0;
      if (error.message.includes("already been taken"))
        error.message += ` ${name} exists, and the token may not see it. Move it into the previews' project.`;
      throw error;
    }
  }
  async update({ id }, settings) {
    return workspaceOf2(await this.api.write("PATCH", `workspaces/${id}`, documentOf(settings)));
  }
  /** The service refuses while the workspace is locked or has resources. */
  async delete({ id, name }) {
    try {
      await this.api.act("POST", `workspaces/${id}/actions/safe-delete`);
    } catch (error) {
      if (!(error instanceof HcpError) || error.status !== 404 || await this.find(name)) throw error;
    }
  }
  /** Lets the runs of `reader` read the state of `workspace`. */
  async share(workspace, reader) {
    if (workspace.sharesWithAll) return;
    const data = [{ type: "workspaces", id: reader.id }];
    await this.api.act("POST", `workspaces/${workspace.id}/relationships/remote-state-consumers`, { data });
  }
  /** The names of a workspace's own variables and of those in its variable sets. Their values are dropped here. */
  async variables({ id }) {
    const sets = await this.api.list(`workspaces/${id}/varsets`);
    const paths = [`workspaces/${id}/vars`, ...sets.map((set) => `varsets/${set.id}/relationships/vars`)];
    const lists = await Promise.all(paths.map((path9) => this.api.list(path9)));
    return lists.flat().map(({ attributes: attributes2 }) => ({ key: attributes2.key, category: attributes2.category }));
  }
  /** A project's ID. Undefined when it does not exist, or the token may not see it. The name's case does not count. */
  async findProject(name) {
    const projects = await this.api.list(`${this.path}/projects`, { "filter[names]": name });
    return projects.find((found) => textAt(found.attributes, "name")?.toLowerCase() === name.toLowerCase())?.id;
  }
  /** Creates a missing project, as the `cloud` block does. */
  async projectId(name) {
    const project = { type: "projects", attributes: { name } };
    return await this.findProject(name) ?? (await this.api.write("POST", `${this.path}/projects`, project)).id;
  }
};

// src/backends/hcp/connection.ts
async function connect(address, { tool, env }, secrets) {
  const access = await findAccess(
    { hostname: text2(address, "hostname"), token: text2(address, "token") },
    { env, tool: tool.name, parse: async (file) => (await readBody(file, tool.name)).toJson() }
  );
  secrets.add(access.token);
  return new Organization(new Api(access, env), text2(address, "organization"));
}
async function attempt(reason, task, work) {
  try {
    return await work();
  } catch (error) {
    throw error instanceof HcpError ? new Failure(reason, `Mayfly could not ${task}: ${error.message}`) : error;
  }
}
function withToken(address, env) {
  const [hostname, token] = [text2(address, "hostname"), text2(address, "token")];
  if (address.type !== "cloud" || !token) return env;
  const names = [tokenVariable(hostname), ...tokenVariables(hostname, env)];
  return { ...env, ...Object.fromEntries(names.map((name) => [name, token])) };
}

// src/backends/state-client.ts
import { readFileSync as readFileSync12, writeFileSync as writeFileSync10 } from "node:fs";
import { basename as basename9, join as join17 } from "node:path";
import { setTimeout as sleep4 } from "node:timers/promises";

// src/terraform/with-deadline.ts
import { setTimeout as sleep3 } from "node:timers/promises";
var GRACE2 = 1e3;
var [FIRST_PAUSE, LONGEST_PAUSE] = [300, 5e3];
var GARBLED = /could not be parsed as JSON/;
var TRIES_IF_GARBLED = 3;
var TerraformWithDeadline = class extends Terraform {
  /** A command that the store turns away for now is repeated for as long as one call may take, unless `once` is set. */
  async runOrThrow(args, reason, task, { once, ...options } = {}) {
    const { log: log2, signal, storeLimits: limits = STORE_LIMITS } = this.runtime;
    const started = Date.now();
    let garbled = 0;
    for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      try {
        return await this.attempt(args, reason, task, options);
      } catch (error) {
        if (!(error instanceof ProcessFailure) || error.leftLock) throw error;
        if (GARBLED.test(error.message) && ++garbled < TRIES_IF_GARBLED) continue;
        const why = !once && whyTurnedAway(error.message);
        if (!why) throw error;
        const waited = Date.now() - started;
        if (waited >= (signal.aborted ? limits.afterCancel : limits.call)) {
          error.message += `

${why}. Mayfly gave up after ${inSeconds(waited)}; run this again later.`;
          throw error;
        }
        log2[pause === LONGEST_PAUSE ? "info" : "debug"](`Waiting to ${task}: ${why}.`);
        await sleep3(pause);
      }
    }
  }
  attempt(args, reason, task, options) {
    const lockTimeout = 1e3 * Number(/(?:^| )-lock-timeout=(\d+)s/.exec(args.join(" "))?.[1] ?? 0);
    const plain2 = args[0] === "state" && !args.includes("-no-color") ? args.toSpliced(2, 0, "-no-color") : args;
    return withDeadline(
      this.runtime,
      { reason, task, lockTimeout, signal: options.signal },
      (signal) => super.runOrThrow(plain2, reason, task, { ...options, signal, grace: GRACE2, mustFinish: true })
    );
  }
};

// src/backends/state-client.ts
var TRIES = 8;
var CREATED_TWICE = /pq: (duplicate key value|.* already exists|tuple concurrently|deadlock detected)/;
async function retryingCreation(work) {
  for (let attempt2 = 1; ; attempt2++) {
    try {
      return await work();
    } catch (error) {
      const isRace = error instanceof Failure && (error.reason === "state-locked" || CREATED_TWICE.test(error.message));
      if (!isRace || attempt2 === TRIES) throw error;
      await sleep4(Math.random() * 300 * attempt2);
    }
  }
}
function isEncrypted({ tool, env, module }) {
  return tool.name === "opentofu" && (module?.encryption !== void 0 || Boolean(env.TF_ENCRYPTION));
}
function lacksKey(error) {
  return error instanceof Failure && /state\s+file\s+is\s+encrypted/.test(error.message);
}
function planKeysOf({ tool, module, variables }) {
  if (module.encryption === void 0 || isAtLeast(tool, "1.11")) return {};
  const slice = rootModuleSlice(module, variables, DEFAULT_WORKSPACE);
  slice.take(module.encryption);
  const keys2 = variables.filter(({ name, passed }) => passed && slice.usesVariable(name));
  return Object.fromEntries(
    keys2.map(({ name, value, hcl }) => [`TF_VAR_${name}`, typeof value === "string" ? value : hcl])
  );
}
var StateClient = class {
  /** With a unit's `dataDir`, initialising this initialises the unit's backend too. */
  constructor(runtime, { tool, env, module, variables = [] }, address, dataDir) {
    this.address = address;
    const dir = runtime.journal.scratch("backend");
    const config2 = backendConfig(address, secretSettingsOf(address), {
      tool,
      journal: runtime.journal
    });
    this.block = config2.block;
    this.initArgs = config2.initArgs;
    this.dataDir = dataDir ?? join17(dir, ".terraform");
    let content = { terraform: this.block };
    if (module?.encryption !== void 0) {
      const slice = rootModuleSlice(module, variables, address.workspace);
      const encryption = slice.take(module.encryption);
      content = { ...slice.blocks(), terraform: { ...this.block, encryption } };
      slice.writeValues(dir, variables);
    }
    writeFileSync10(join17(dir, "main.tf.json"), JSON.stringify(content));
    this.terraform = new TerraformWithDeadline(runtime, tool, dir, {
      ...withToken(address, env),
      TF_DATA_DIR: this.dataDir
    });
  }
  address;
  terraform;
  /** The content of the `terraform` block that configures the backend. */
  block;
  initArgs;
  dataDir;
  /**
   * Initialises the backend, and selects the address's workspace. `ours`: the address is an isolated one.
   *
   * Init fails or picks another workspace when the selected one is missing, so it runs in the default workspace,
   * which it only reads. On backends where init would create the default state, TF_WORKSPACE names the isolated one.
   */
  async init(reason, task, { ours, signal }) {
    const { type, workspace } = this.address;
    const env = ours && findBackend(type)?.initWrites ? { TF_WORKSPACE: workspace } : {};
    const selected = findBackend(type)?.selected?.(this.address);
    this.select(selected ?? DEFAULT_WORKSPACE);
    const args = ["init", "-no-color", "-input=false", ...this.initArgs];
    await retryingCreation(() => this.terraform.runOrThrow(args, reason, task, { env, signal }));
    this.select(selected ?? workspace);
  }
  /** Creates the selected workspace if it is missing, as any command that opens it does. */
  async create(reason, task, signal) {
    await retryingCreation(() => this.terraform.runOrThrow(["state", "pull"], reason, task, { signal }));
  }
  select(workspace) {
    selectWorkspace(this.dataDir, workspace);
  }
  workspaces(reason, task) {
    return listWorkspaces(this.terraform, reason, task);
  }
  /** The workspaces at another address in the same store. An init at that address could create its state. */
  workspacesAt({ type, settings }, reason, task) {
    const saved = JSON.parse(readFileSync12(join17(this.dataDir, "terraform.tfstate"), "utf8"));
    const { config: config2 } = saved.backend;
    const naming = (findBackend(type)?.stateSettings ?? []).map((name) => [
      name,
      settings[name] ?? null
    ]);
    Object.assign(config2, pick({ ...Object.fromEntries(naming), ...PG_READ_ONLY }, Object.keys(config2)));
    const { runtime, tool, dir, env } = this.terraform;
    const dataDir = runtime.journal.scratch("workspaces");
    writeFileSync10(join17(dataDir, "terraform.tfstate"), JSON.stringify(saved), { mode: 384 });
    return listWorkspaces(
      new TerraformWithDeadline(runtime, tool, dir, { ...env, TF_DATA_DIR: dataDir }),
      reason,
      task
    );
  }
};
async function listWorkspaces(terraform, reason, task) {
  const listing = await terraform.runOrThrow(["workspace", "list", "-no-color"], reason, task);
  const names = listing.split(/\r?\n/).flatMap((line) => /^[* ] (\S+)$/.exec(line)?.[1] ?? []);
  return names.filter((name) => name !== DEFAULT_WORKSPACE);
}
function atBackendBlock(failure2, block2) {
  const place = /^ {2}on main\.tf\.json line \d+.*:(?:\r?\n *\d+: .*)*/gm;
  if (!place.test(failure2.message)) return failure2;
  const diagnostics = fromText(failure2.message, ".").map((found) => ({
    ...found,
    file: block2?.file,
    line: block2?.line
  }));
  const source = block2 ? `${basename9(block2.file)} line ${block2.line ?? 1}, or in backend-config` : "backend-config";
  return new Failure(
    failure2.reason,
    failure2.message.replace(place, () => `  in ${source}`),
    diagnostics
  );
}

// src/isolation/backend-guard.ts
function checkConfigured(dataDir, unit, target) {
  const backend = findBackend(target.address.type);
  if (!backend) return;
  const configured = configuredAddress(dataDir);
  const location = configured && findBackend(configured.type) && locationOf(completed(configured, unit));
  const selected = backend.selected?.(target.address) ?? target.address.workspace;
  if (location === target.location && configured?.workspace === selected) return;
  const found = location ? `${location} in the workspace "${configured.workspace}"` : "another backend or none";
  throw new Failure(
    "not-isolated",
    `${asSubject(unit.name)} is set up for ${found}, and not for ${target.location} in "${selected}", so Mayfly stopped before planning. A hook must not select a workspace or run init with other backend settings.`
  );
}

// src/isolation/borrowed-folder.ts
import { rmSync as rmSync6, writeFileSync as writeFileSync12 } from "node:fs";
import { join as join19 } from "node:path";

// src/terraform/origins.ts
import { basename as basename10, relative as relative7 } from "node:path";
var Origins = class {
  /** `checkout` maps a path in a restored snapshot to the path in the user's checkout. */
  constructor(dir, checkout = (file) => file) {
    this.dir = dir;
    this.checkout = checkout;
  }
  dir;
  checkout;
  files = /* @__PURE__ */ new Map();
  add(file, origins2) {
    this.files.set(file, origins2);
  }
  of(diagnostic) {
    if (!diagnostic.file) return diagnostic;
    const origin = this.find(diagnostic.file, diagnostic.line ?? 1);
    const { file, line } = origin ?? diagnostic;
    const summary = origin?.label ? `${diagnostic.summary} (${origin.label})` : diagnostic.summary;
    const detail = diagnostic.detail && this.inRanges(diagnostic.detail);
    return { ...diagnostic, summary, detail, file: file && this.checkout(file), line };
  }
  inText(text3) {
    return this.inRanges(text3).replace(
      /^( {2}on )(.+?) line (\d+)(.*):(?:\r?\n *\d+: .*)*/gm,
      (whole, start, name, line, context) => {
        const place = this.placeOf(name, line);
        return place ? `${start}${place}${context}` : whole;
      }
    );
  }
  /** For a sensitive value Terraform shows no source, only a range: `file:1,7-25`. */
  inRanges(text3) {
    return text3.replace(
      /(?<!\S)(\S+):(\d+),\d+-(?:\d+,)?\d+/g,
      (whole, name, line) => this.placeOf(name, line) ?? whole
    );
  }
  placeOf(name, line) {
    const file = [...this.files.keys()].find(
      (generated) => generated === name || relative7(this.dir, generated) === name
    );
    const origin = file === void 0 ? void 0 : this.find(file, Number(line));
    if (!origin) return void 0;
    return origin.file ? `${relative7(this.dir, origin.file)} line ${origin.line ?? 1}` : origin.label ?? basename10(name);
  }
  find(file, line) {
    const origins2 = this.files.get(file);
    return origins2?.findLast(({ from }) => from <= line) ?? origins2?.[0];
  }
};

// src/terraform/var-file.ts
function varFileOf(variables) {
  const origins2 = [];
  let text3 = "";
  let from = 1;
  for (const { name, hcl, file, line, source } of variables.filter(({ passed }) => passed)) {
    origins2.push(file ? { from, file, line } : { from, label: `"${name}" in ${source}` });
    text3 += `${name} = ${hcl}
`;
    from += hcl.split("\n").length;
  }
  return { text: text3, origins: origins2 };
}

// src/isolation/modules-folder.ts
import {
  existsSync as existsSync14,
  mkdirSync as mkdirSync5,
  readFileSync as readFileSync13,
  realpathSync as realpathSync5,
  rmSync as rmSync5,
  symlinkSync as symlinkSync3,
  writeFileSync as writeFileSync11
} from "node:fs";
import { basename as basename11, dirname as dirname9, isAbsolute as isAbsolute4, join as join18, relative as relative8, resolve as resolve18 } from "node:path";
var ModulesFolder = class {
  /** `undo` collects the steps that put everything back, to be run in reverse order. */
  constructor(run, unit, dataDir, undo) {
    this.run = run;
    this.unit = unit;
    this.undo = undo;
    this.path = usualModulesPath(run.env);
    this.link = join18(dataDir, "modules");
    this.formerPath = withSlashes(relative8(unit.dir, this.link));
  }
  run;
  unit;
  undo;
  /** As `path.module` spells it. */
  path;
  /** The link to it in the run's data folder. */
  link;
  /** The link, relative to the unit. The first release kept the modules there. */
  formerPath;
  usesFormerPath = false;
  /** Gives init an empty folder. `state` is the text of the state, if the unit was restored from a snapshot. */
  async take(state) {
    const { run, unit, link, path: path9, formerPath } = this;
    const checkout = unit.moved ? unit.dir.replace(unit.moved.from, unit.moved.to) : unit.dir;
    const inCheckout = [formerPath, path9].filter((its) => checkout !== unit.dir && state.includes(`/${its.replace(/^[./]*\//, "")}/`)).map((its) => placeOf2(resolve18(checkout, its)));
    if (inCheckout.length > 0) this.undo(await run.leases.occupy({ ...unit, dir: checkout }, run));
    const folder = placeOf2(resolve18(unit.dir, path9));
    await this.setAside(folder);
    mkdirSync5(folder);
    mkdirSync5(dirname9(link), { recursive: true });
    const usual = resolve18(unit.dir, path9);
    const target = isAbsolute4(path9) ? usual : relative8(realpathSync5(dirname9(link)), usual);
    if (usual !== link) symlinkSync3(target, link, "junction");
    try {
      for (const place of inCheckout.filter((other) => other !== folder)) {
        await this.setAside(place);
        symlinkSync3(folder, place, "junction");
      }
    } catch (error) {
      if (!["EROFS", "EACCES", "EPERM"].includes(codeOf(error) ?? "")) throw error;
      run.log.info(`The checkout is read-only, so nothing will be found in its ${path9}.`);
    }
  }
  /** Terraform takes `path.module` from init's manifest, where init has written the link's path. This corrects that. */
  correctManifest() {
    const { unit, path: path9, formerPath } = this;
    const file = join18(this.link, "modules.json");
    if (!existsSync14(file)) return;
    const [from, to] = this.usesFormerPath ? [path9, formerPath] : [formerPath, path9];
    const wrong = resolve18(unit.dir, from);
    const manifest = JSON.parse(readFileSync13(file, "utf8"));
    for (const record2 of manifest.Modules) {
      const dir = resolve18(unit.dir, record2.Dir);
      if (isInside(wrong, dir)) record2.Dir = withSlashes(join18(to, relative8(wrong, dir)));
    }
    writeFileSync11(file, JSON.stringify(manifest));
  }
  /**
   * Goes back to the first release's `path.module` if these attributes of the state's resources hold only that one,
   * since a new path could replace the resources. True if it did so now.
   */
  keepFormerPath(attributes2) {
    const text3 = JSON.stringify(attributes2);
    if (this.usesFormerPath || !text3.includes(`${this.formerPath}/`) || text3.includes(`${this.path}/`))
      return false;
    this.usesFormerPath = true;
    this.correctManifest();
    this.run.log.info(
      `The state holds paths into ${this.formerPath}, so Mayfly plans again with the modules in that folder.`
    );
    return true;
  }
  /** Units take turns, since TF_DATA_DIR may give several of them one folder. */
  async setAside(place) {
    const { run, unit } = this;
    this.undo(await run.leases.occupy({ dir: place, name: `the modules of ${unit.name}` }, run));
    this.undo(run.journal.setAside(place));
  }
};
function tidyAfterKill({ leases, env }, dir) {
  const dataFolders = join18(dir, DATA_FOLDERS);
  const place = placeOf2(resolve18(dir, usualModulesPath(env)));
  if (!existsSync14(dataFolders) && !isSetAside(place)) return;
  leases.unlessOccupied(dir, () => {
    leases.unlessOccupied(place, () => putBack(place));
    rmSync5(dataFolders, { recursive: true, force: true });
  });
}
function placeOf2(path9) {
  const parent = dirname9(path9);
  return parent === path9 ? path9 : join18(existsSync14(parent) ? realpathSync5(parent) : placeOf2(parent), basename11(path9));
}

// src/isolation/borrowed-folder.ts
var BorrowedFolder = class {
  /** With `keptInit`, which `init` gives, our files stay for the job's later steps, and `dataDir` is the user's own. */
  constructor(run, unit, dataDir, keptInit) {
    this.run = run;
    this.unit = unit;
    this.dataDir = dataDir;
    this.keptInit = keptInit;
    const { moved } = unit;
    this.origins = new Origins(unit.dir, (copied) => {
      const file = unit.originOf?.(copied) ?? copied;
      return moved ? file.replace(moved.from, moved.to) : file;
    });
  }
  run;
  unit;
  dataDir;
  keptInit;
  origins;
  /** Absent if the unit calls no module, or uses the user's own data folder. */
  modules;
  dirsWithReaderOverride = /* @__PURE__ */ new Set();
  undo = [];
  /** Waits until no other run uses the folder, removes what a killed run left, and saves the files that init will change. */
  async occupy() {
    const { unit, dataDir, undo } = this;
    const { journal, leases } = this.run;
    undo.push(await leases.occupy(unit, this.run));
    for (const { module } of unit.tree) await leases.removeLeftovers(module.dir);
    undo.push(journal.preserve(join19(unit.dir, ".terraform.lock.hcl")));
    if (this.keptInit) {
      for (const name of BACKEND_FILES) undo.push(journal.preserve(join19(dataDir, name)));
    } else {
      rmSync6(dataDir, { recursive: true, force: true });
      undo.push(journal.temporary(dataDir));
    }
  }
  /** Has init download modules to where plain Terraform would. `readState` gives the text of the unit's state. */
  async takeModulesFolder(readState) {
    const { run, unit } = this;
    if (this.modules || this.keptInit || unit.module.calls.length === 0) return;
    const modules = new ModulesFolder(run, unit, this.dataDir, (step) => this.undo.push(step));
    const downloads = unit.tree.some(
      ({ module }) => module.calls.some(({ source }) => !/^\.\.?\/[^$]*$/.test(source))
    );
    await modules.take(unit.moved && downloads && readState ? await readState() : "");
    this.modules = modules;
  }
  async overrideBackend(block2) {
    const { backend } = this.unit.module;
    const file = await this.add("backend", overrideFile({ terraform: block2 }).text);
    const label = backend ? void 0 : "backend-config";
    this.origins.add(file, [{ from: 1, file: backend?.file, line: backend?.line, label }]);
  }
  async overrideReaders(module, { downloaded }) {
    const override = readerOverride(module, SETTINGS_FROM_FILE);
    if (!override || this.dirsWithReaderOverride.has(module.dir)) return;
    this.dirsWithReaderOverride.add(module.dir);
    await this.override(
      "readers",
      { module, downloaded },
      overrideFile({ data: override.data }, override.readers)
    );
  }
  /** Adds an override file to a module. In a downloaded module it needs no lease: our downloads are deleted as a whole. */
  async override(kind, { module, downloaded }, { text: text3, origins: origins2 }) {
    const file = downloaded && !this.keptInit ? writeOwnFile(module.dir, kind, text3) : await this.add(kind, text3, module.dir);
    this.origins.add(file, origins2);
  }
  /** Adds an `.auto.tfvars` file, for a Terraform to which we cannot pass `-var-file`: a later step's, or a remote run's. */
  async addVariables(variables) {
    const { text: text3, origins: origins2 } = varFileOf(variables);
    if (text3) this.origins.add(await this.add("variables", text3), origins2);
  }
  /** Writes a var file outside the checkout, and gives its path. Undefined if there is nothing to pass. */
  privateVarFile(variables) {
    const { text: text3, origins: origins2 } = varFileOf(variables);
    if (!text3) return void 0;
    const file = join19(this.run.journal.scratch("variables"), "mayfly.tfvars");
    writeFileSync12(file, text3, { mode: 384 });
    this.origins.add(file, origins2);
    return file;
  }
  async add(kind, content, dir = this.unit.dir) {
    const lease = await this.run.leases.add(dir, kind, content, this.keptInit);
    this.undo.push(() => lease.release());
    return lease.file;
  }
  /** Adds a step to `restore`, which runs its steps in reverse order. */
  onRestore(step) {
    this.undo.push(step);
  }
  /** Lets the next run use the folder, and keeps our files. The first undo step is the one that ends `occupy`. */
  async releaseKeepingFiles() {
    await this.undo.shift()?.();
  }
  async restore() {
    for (let step; step = this.undo.pop(); ) await step();
  }
};

// src/terraform/init.ts
import { cpSync, existsSync as existsSync15, realpathSync as realpathSync6 } from "node:fs";
import { join as join20, resolve as resolve19 } from "node:path";

// src/terraform/arguments.ts
function lockTimeoutArgument(settings, milliseconds = settings.lockTimeout) {
  return `-lock-timeout=${seconds(milliseconds)}`;
}
function commonArguments(settings, { lockTimeout }) {
  const { parallelism } = settings;
  return [
    "-input=false",
    "-no-color",
    lockTimeoutArgument(settings, lockTimeout),
    ...parallelism ? [`-parallelism=${parallelism}`] : []
  ];
}
function planArguments(settings, request) {
  const { planArgs, varFile } = settings;
  const extra = request.destroy ? planArgs.filter((arg) => !/^-(target|exclude|replace|refresh-only)/.test(arg)) : planArgs;
  return [
    ...commonArguments(settings, request),
    ...extra,
    ...varFile ? [`-var-file=${varFile}`] : [],
    ...request.destroy ? ["-destroy"] : [],
    ...request.skipRefresh ? ["-refresh=false"] : [],
    ...(request.targets ?? []).map((address) => `-target=${address}`),
    ...(request.replace ?? []).map((address) => `-replace=${address}`)
  ];
}
function applyArguments(settings, request, tool) {
  const { applyArgs, varFile } = settings;
  const needsVariables = isAtLeast(tool, tool.name === "opentofu" ? "1.11" : "1.10");
  return [
    ...commonArguments(settings, request),
    ...isAtLeast(tool, "1.0") ? ["-json"] : [],
    ...applyArgs,
    ...varFile && needsVariables ? [`-var-file=${varFile}`] : []
  ];
}
function loadingArguments(varFile, tool) {
  return varFile && isAtLeast(tool, tool.name === "opentofu" ? "1.8" : "1.15") ? [`-var-file=${varFile}`] : [];
}

// src/terraform/init.ts
var oneAtATime = pLimit(1);
function modulesFolderOf({ dir, env }) {
  const folder = resolve19(dir, usualModulesPath(env));
  return existsSync15(folder) ? realpathSync6(folder) : folder;
}
async function initModule(terraform, unit, options) {
  const { signal, origins: origins2, providerCache, varFile, backendArgs = ["-backend=false"] } = options;
  const variables = loadingArguments(varFile, terraform.tool);
  const { log: log2 } = terraform.runtime;
  if (unit.storedModules) cpSync(unit.storedModules, modulesFolderOf(terraform), { recursive: true });
  const given = unit.initArgs.filter((arg) => !unit.storedModules || !/^--?upgrade\b/.test(arg));
  const init = async (env) => {
    const exit2 = await terraform.run(
      ["init", "-no-color", "-input=false", ...backendArgs, ...variables, ...given],
      {
        signal,
        env,
        onLine: (line, stream) => stream === "stdout" && log2.info(line)
      }
    );
    if (exit2.stderr.trim()) log2.info(exit2.stderr.trimEnd());
    return exit2;
  };
  const usersCache = terraform.env.TF_PLUGIN_CACHE_DIR;
  const unlocked = existsSync15(join20(terraform.dir, ".terraform.lock.hcl")) ? {} : { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "true" };
  const cache = usersCache ? {} : { TF_PLUGIN_CACHE_DIR: providerCache, ...unlocked };
  let exit = await (usersCache ?? providerCache ? oneAtATime(() => init(cache)) : init({}));
  if (exit.code !== 0 && exit.stderr.includes("text file busy"))
    exit = await init({ TF_PLUGIN_CACHE_DIR: void 0 });
  if (exit.code === 0 && !exit.stopped) return;
  throw failureOf(exit, {
    reason: "init-failed",
    what: `${terraform.title} could not initialise ${inWords(unit.name)}`,
    text: origins2.inText(exit.stderr),
    diagnostics: fromText(exit.stderr, terraform.dir).map((found) => origins2.of(found))
  });
}

// src/terraform/terraform-engine.ts
import { readFileSync as readFileSync14, writeFileSync as writeFileSync13 } from "node:fs";
import { join as join21 } from "node:path";

// src/terraform/apply-events.ts
var LAST_LINES2 = 20;
var PROVISIONER_ERROR = /provisioner|Error running command|error executing|timeout - last error|upload (failed|script)|ssh:/i;
var UNLOGGED = /* @__PURE__ */ new Set(["version", "planned_change", "resource_drift", "outputs"]);
var ApplyEvents = class {
  constructor(dir) {
    this.dir = dir;
  }
  dir;
  /** The instances that were created, replacements included. */
  created = /* @__PURE__ */ new Set();
  diagnostics = [];
  /** The errors of the JSON events, as Terraform would print them. */
  errors = [];
  provisioners = /* @__PURE__ */ new Map();
  failed = /* @__PURE__ */ new Set();
  provisioned = /* @__PURE__ */ new Set();
  provisionerErrors = /* @__PURE__ */ new Map();
  destroying = /* @__PURE__ */ new Set();
  inOutputs = false;
  /** Whether a provisioner has started or a resource has failed. Either shows that Terraform had the state's lock. */
  get hasBegun() {
    return this.provisioned.size + this.failed.size > 0;
  }
  /** Takes a line of stdout, and returns what the log should show for it. */
  read(line) {
    const event = line.startsWith('{"@') && parseJson(line);
    if (!event) return this.readText(line);
    const { type = "", hook, diagnostic } = event;
    if (diagnostic) {
      this.diagnostics.push(fromJson(diagnostic, this.dir));
      if (diagnostic.severity === "error") this.errors.push(asText(diagnostic));
      return `
${asText(diagnostic)}
`;
    }
    const address = hook?.resource?.addr;
    if (address !== void 0) {
      if (type === "apply_start" && hook?.action === "delete") this.destroying.add(address);
      if (type === "provision_start") this.provisioning(address, hook?.provisioner ?? "");
      if (type === "provision_progress") this.printed(address, hook?.output ?? "");
      if (type === "provision_complete") this.provisioners.delete(address);
      if (type === "provision_errored") this.provisionerErrors.set(address, hook?.provisioner ?? "");
      if (type === "apply_errored") this.failed.add(address);
      if (type === "apply_complete")
        this.completed(address, hook?.action !== "delete" && hook?.action !== "update");
    }
    return UNLOGGED.has(type) ? void 0 : event["@message"];
  }
  /**
   * The provisioners whose failure stopped their resource. One with `on_failure = continue` also reports an
   * error, but its resource goes on and completes.
   */
  provisionerFailures(errors) {
    const hasProvisionerError = errors.some(({ summary }) => PROVISIONER_ERROR.test(summary));
    return this.unfinished().filter(({ address }) => hasProvisionerError || !this.destroying.has(address));
  }
  /** The provisioners that started and did not complete. */
  unfinished() {
    return [...this.provisioners.values()];
  }
  /** The instances that failed before any of their provisioners started. */
  failedAtOnce() {
    return [...this.failed].filter((address) => !this.provisioned.has(address));
  }
  /** Warnings for provisioners that failed with `on_failure = continue`, since Terraform itself gives none. */
  continued() {
    return [...this.provisionerErrors].filter(([address]) => !this.failed.has(address) && !this.provisioners.has(address)).map(([address, provisioner]) => ({
      severity: "warning",
      summary: `A ${provisioner} provisioner failed, and on_failure = continue let Terraform go on`,
      address
    }));
  }
  readText(line) {
    if (line === "Outputs:") this.inOutputs = true;
    if (this.inOutputs) return void 0;
    const [, starting, provisioner] = /^(.+): Provisioning with '(.+)'\.\.\.$/.exec(line) ?? [];
    if (starting && provisioner) this.provisioning(starting, provisioner);
    const destroying = /^(.+?): Destroying\.\.\./.exec(line)?.[1];
    if (destroying) this.destroying.add(destroying);
    const [, printing, output] = /^(.+?) \([\w-]+\): (.*)$/.exec(line) ?? [];
    if (printing && output !== void 0) this.printed(printing, output);
    const [, done, kind] = /^(.+?): (Creation|Destruction) complete after /.exec(line) ?? [];
    if (done) this.completed(done, kind === "Creation");
    return line;
  }
  provisioning(address, provisioner) {
    this.provisioned.add(address);
    this.provisioners.set(address, { address, provisioner, lastLines: [] });
  }
  printed(address, output) {
    const lines = this.provisioners.get(address)?.lastLines;
    if (lines && lines.push(output) > LAST_LINES2) lines.shift();
  }
  completed(address, isCreation) {
    this.provisioners.delete(address);
    this.destroying.delete(address);
    if (isCreation) this.created.add(address);
  }
};

// src/terraform/fingerprint.ts
import { createHash } from "node:crypto";
function fingerprintOf(json, location, secrets) {
  const describe3 = ({ actions, before, after, ...change }) => secrets.redact(
    canonical({
      actions,
      before: withoutSensitive(before, change.before_sensitive),
      after: withoutSensitive(after, change.after_sensitive),
      unknown: change.after_unknown,
      importing: change.importing
    })
  );
  const resources = (json.resource_changes ?? []).filter(
    ({ mode, change, previous_address }) => mode === "managed" && (change.actions[0] !== "no-op" || change.importing || previous_address)
  ).map(
    ({ address, deposed, previous_address, change }) => canonical([address, deposed, previous_address]) + describe3(change)
  );
  const outputs = Object.entries(json.output_changes ?? {}).filter(([, { actions }]) => actions[0] !== "no-op").map(([name, change]) => canonical(name) + describe3(change));
  const hash = createHash("sha256").update(location);
  for (const part of [...resources, ...outputs].sort()) hash.update(`
${part}`);
  return hash.digest("hex");
}
function withoutSensitive(value, marks) {
  if (marks === true) return "(sensitive)";
  if (typeof value !== "object" || value === null || typeof marks !== "object" || marks === null)
    return value ?? null;
  const inner = marks;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withoutSensitive(item, inner[key])])
  );
}

// src/terraform/plan-json.ts
var CAUSES = {
  replace_because_tainted: "tainted",
  replace_by_request: "requested",
  replace_by_triggers: "triggered",
  replace_because_cannot_update: "attributes"
};
function summarisePlan(json) {
  const tainted = new Set(factsOf(json).existing.flatMap((found) => found.tainted ? found.address : []));
  const resources = (json.resource_changes ?? []).flatMap((planned) => changeOf(planned, tainted) ?? []);
  const changedOutputs = Object.entries(json.output_changes ?? {}).filter(([, { actions }]) => actions[0] !== "no-op").map(([name]) => name);
  const drifted = (json.resource_drift ?? []).filter(
    ({ mode, change }) => mode === "managed" && change.actions[0] !== "no-op"
  );
  const counts = { ...countsOf(resources), drifted: drifted.length };
  const reads = json.resource_changes?.some(({ change }) => change.actions[0] === "read") ?? false;
  const changes = resources.length + changedOutputs.length > 0 || reads || json.applyable === true;
  return { changes, counts, resources, changedOutputs };
}
function changeOf(planned, tainted) {
  const { address, change, deposed, action_reason: reason } = planned;
  const movedFrom = planned.previous_address === address ? void 0 : planned.previous_address;
  const imported = change.importing ? true : void 0;
  const action = actionOf(change.actions) ?? (imported && "import") ?? (movedFrom ? "move" : void 0);
  if (planned.mode !== "managed" || !action) return void 0;
  const forcedBy = change.replace_paths?.map((path9) => path9.join("."));
  let cause = CAUSES[reason ?? ""];
  if (action === "replace" && tainted.has(address)) cause = "tainted";
  if (action === "destroy" && reason?.startsWith("delete_because")) cause = "removed";
  const forgetsOld = action === "replace" && change.actions.includes("forget") ? true : void 0;
  return { address, action, cause, forcedBy, forgetsOld, movedFrom, imported, deposed };
}
function actionOf(actions) {
  if (actions.includes("create")) return actions.length > 1 ? "replace" : "create";
  if (actions.includes("delete")) return "destroy";
  if (actions.includes("forget")) return "forget";
  return actions.includes("update") ? "update" : void 0;
}
function countsOf(resources) {
  const counts = { ...NO_COUNTS };
  for (const { action, forgetsOld, imported, movedFrom } of resources) {
    if (action === "create" || action === "replace") counts.add++;
    if (action === "destroy" || action === "replace" && !forgetsOld) counts.destroy++;
    if (action === "update") counts.change++;
    if (action === "replace") counts.replace++;
    if (action === "forget" || forgetsOld) counts.forget++;
    if (imported) counts.import++;
    if (movedFrom) counts.move++;
  }
  return counts;
}
function* resourcesOf(module) {
  for (const resource of module?.resources ?? []) {
    const inModule = module?.address && !resource.address.startsWith("module.") ? `${module.address}.` : "";
    const key = resource.index === void 0 || resource.address.endsWith("]") ? "" : `[${JSON.stringify(resource.index)}]`;
    yield { ...resource, address: inModule + resource.address + key };
  }
  for (const child of module?.child_modules ?? []) yield* resourcesOf(child);
}
function factsOf(json) {
  const existing = [];
  const readings = /* @__PURE__ */ new Map();
  for (const { address, mode, type, values, tainted = false, deposed_key } of resourcesOf(
    json.prior_state?.values?.root_module
  )) {
    if (mode === "managed") existing.push({ address, tainted, deposed: Boolean(deposed_key) });
    else if (isReaderType(type)) readings.set(address, { address, type, values });
  }
  const addresses = [];
  for (const { address, mode, type, change } of json.resource_changes ?? []) {
    if (mode === "managed") addresses.push(address);
    if (mode === "managed" || !isReaderType(type) || change.actions[0] !== "read") continue;
    const unknown2 = isObject(change.after_unknown) ? change.after_unknown : {};
    const isKnown = ["backend", "config", "workspace", "organization"].every(
      (name) => !hasTrue(unknown2[name])
    );
    readings.set(address, {
      address,
      type,
      values: isKnown && isObject(change.after) ? change.after : void 0
    });
  }
  return { existing, addresses, readings: [...readings.values()] };
}
function hasTrue(marks) {
  return marks === true || typeof marks === "object" && marks !== null && Object.values(marks).some(hasTrue);
}
function* secretsOf(json) {
  for (const [name, { sensitive }] of Object.entries(json.configuration?.root_module?.variables ?? {})) {
    if (sensitive) yield json.variables?.[name]?.value ?? null;
  }
  for (const { sensitive, value = null } of Object.values(json.planned_values?.outputs ?? {}))
    if (sensitive) yield value;
  const resources = [...json.resource_changes ?? [], ...json.resource_drift ?? []].filter(
    ({ type }) => !isReaderType(type)
  );
  for (const change of [
    ...resources.map((planned) => planned.change),
    ...Object.values(json.output_changes ?? {})
  ]) {
    yield* sensitiveValues(change.before, change.before_sensitive);
    yield* sensitiveValues(change.after, change.after_sensitive);
  }
  for (const { type, values, sensitive_values } of resourcesOf(json.prior_state?.values?.root_module)) {
    if (!isReaderType(type)) yield* sensitiveValues(values, sensitive_values);
  }
}
function* sensitiveValues(value, marks) {
  if (value === void 0 || value === null) return;
  if (marks === true) yield value;
  else if (typeof marks === "object" && marks !== null && typeof value === "object") {
    for (const [key, inner] of Object.entries(marks))
      yield* sensitiveValues(value[key], inner);
  }
}

// src/terraform/terraform-engine.ts
var PLAN_BEGINS = /^(Note: Objects have|(Terraform|OpenTofu) (used the|will perform|planned the)|An execution plan|No changes\.|Changes to Outputs:|Error: |Warning: )/m;
var PLAN_ENDS = /\n+(─{20,}\n+Saved the plan to|-{40,}\n+This plan was saved)[^]*$/;
function withoutTargeting(diagnostics, { targets }) {
  const ours = /^(Resource targeting is in effect|Applied changes may be incomplete)/;
  return targets ? diagnostics.filter(({ summary }) => !ours.test(summary)) : diagnostics;
}
var TerraformEngine = class {
  constructor(terraform, settings) {
    this.terraform = terraform;
    this.settings = settings;
  }
  terraform;
  settings;
  isRemote = false;
  async plan(request) {
    this.settings.guard?.();
    const { log: log2, journal } = this.terraform.runtime;
    const file = join21(journal.scratch("plan"), "tfplan");
    const held = [];
    log2.startGroup(`${request.destroy ? "Plan the destroy of" : "Plan"} ${this.settings.name}`);
    const exit = await this.execute(this.planCommand(request, file), {
      signal: request.signal,
      onLine: (line, stream) => {
        if (held.length > 0 || stream === "stderr" || PLAN_BEGINS.test(line)) held.push(line);
        else log2.info(line);
      }
    });
    const release = () => {
      log2.info(this.settings.origins.inText(withoutOwnLock(held.join("\n")).replace(PLAN_ENDS, "")));
      log2.endGroup();
    };
    const isOutdated = (resources = []) => {
      if (request.destroy || !this.settings.adaptTo?.(resources.map(({ values }) => values))) return false;
      log2.endGroup();
      return true;
    };
    const diagnostics = this.diagnosticsIn(exit);
    if (exit.stopped || exit.code !== 0 && exit.code !== 2) {
      const state = await this.state().catch(() => void 0);
      if (!exit.stopped && isOutdated(state?.objects)) return this.plan(request);
      release();
      throw this.failure(exit, request.destroy ? "destroy-failed" : "plan-failed", "plan", diagnostics);
    }
    const reading = await this.read(file, exit).catch((error) => {
      release();
      throw error;
    });
    const before = [...resourcesOf(reading.json?.prior_state?.values?.root_module)];
    if (reading.plan.changes && isOutdated(before.filter(({ mode }) => mode === "managed")))
      return this.plan(request);
    release();
    return { ...reading, request, file, warnings: withoutTargeting(diagnostics, request) };
  }
  async apply(planned) {
    const { request } = planned;
    const { runtime, dir } = this.terraform;
    const events = new ApplyEvents(dir);
    runtime.log.startGroup(`${request.destroy ? "Destroy the resources of" : "Apply"} ${this.settings.name}`);
    const started = /* @__PURE__ */ new Date();
    const held = [];
    const exit = await this.execute(this.applyCommand(planned), {
      signal: request.signal,
      env: this.settings.applyEnv,
      onLine: (line, stream) => {
        const before = events.diagnostics.length;
        const shown = stream === "stdout" ? events.read(line) : line;
        if (shown === void 0) return;
        if (stream === "stderr" || events.diagnostics.length > before) held.push(shown);
        else runtime.log.info(shown);
      }
    });
    if (held.length > 0) {
      await this.state().catch(() => void 0);
      runtime.log.info(withoutOwnLock(held.join("\n")));
    }
    runtime.log.endGroup();
    const diagnostics = [
      ...events.diagnostics.map((found) => this.settings.origins.of(found)),
      ...this.diagnosticsIn(exit)
    ];
    const warnings = withoutTargeting(diagnostics, request).filter(({ severity }) => severity === "warning");
    if (exit.code === 0 && !exit.stopped) {
      warnings.push(...events.continued());
      return { created: events.created, provisionerFailures: [], warnings, saved: true };
    }
    const hung = exit.stopped?.reason === "timed-out" ? events.unfinished() : [];
    const provisionerFailures = exit.stopped || exit.killed ? hung : events.provisionerFailures(diagnostics);
    const applyReason = provisionerFailures.length > 0 ? "provisioner-failed" : "apply-failed";
    const failure2 = this.failure(
      { ...exit, stderr: [...events.errors, exit.stderr].join("\n\n") },
      request.destroy ? "destroy-failed" : applyReason,
      request.destroy ? "destroy" : "apply",
      diagnostics,
      { hadLock: events.hasBegun }
    );
    const rescue = await rescueErroredState(dir, started, {
      ...this.settings,
      // If the apply left its lock, we cannot take a new one. That lock still keeps other runs out.
      push: (state) => this.push(state, failure2.leftLock ? "-lock=false" : lockTimeoutArgument(this.settings, 1e4))
    });
    if (rescue) failure2.message += `

${rescue.message}`;
    const saved = !exit.killed && (rescue?.pushed ?? true);
    failure2.leftLock ||= !saved;
    const failedAtOnce = exit.stopped ? [] : events.failedAtOnce();
    return {
      failure: failure2,
      created: events.created,
      provisionerFailures,
      failedBeforeProvisioning: failedAtOnce,
      warnings,
      saved
    };
  }
  async state() {
    const { stateFile: stateFile2 } = this.settings;
    const state = parseState(
      plainStateIn(stateFile2) ?? await this.onState(["state", "pull"], "read the state")
    );
    for (const secret of state?.secrets ?? []) this.terraform.runtime.secrets.add(secret);
    return state;
  }
  taint(address, lockTimeout) {
    return this.mark("taint", address, lockTimeout);
  }
  untaint(address, lockTimeout) {
    return this.mark("untaint", address, lockTimeout);
  }
  async forget(addresses, lockTimeout) {
    const args = ["state", "rm", lockTimeoutArgument(this.settings, lockTimeout), ...addresses];
    await this.onState(args, "remove shared objects from the state");
  }
  execute(args, options) {
    return this.terraform.run(args, options);
  }
  planCommand(request, file) {
    return ["plan", ...planArguments(this.settings, request), "-detailed-exitcode", `-out=${file}`];
  }
  applyCommand({ request, file }) {
    return ["apply", ...applyArguments(this.settings, request, this.terraform.tool), ...file ? [file] : []];
  }
  async read(file, exit) {
    const { name, varFile } = this.settings;
    const folder = this.terraform.runtime.journal.scratch("reading");
    const jsonFile = join21(folder, "plan.json");
    await this.terraform.runOrThrow(
      ["show", "-no-color", "-json", ...loadingArguments(varFile, this.terraform.tool), file],
      "plan-failed",
      `read the plan of ${name}`,
      {
        stdoutFile: jsonFile,
        signal: uninterruptible(this.terraform.runtime).signal
      }
    );
    return this.readingOf(JSON.parse(readFileSync14(jsonFile, "utf8")), exit, folder);
  }
  /** `folder` must already hold `json` as plan.json. */
  readingOf(json, exit, folder) {
    const { location } = this.settings;
    const { secrets } = this.terraform.runtime;
    const [jsonFile, textFile] = [join21(folder, "plan.json"), join21(folder, "plan.txt")];
    for (const secret of secretsOf(json)) secrets.add(secret);
    const text3 = exit.stdout.slice(Math.max(exit.stdout.search(PLAN_BEGINS), 0)).replace(PLAN_ENDS, "").trimEnd();
    writeFileSync13(textFile, `${secrets.redact(text3)}
`, { mode: 384 });
    const fingerprint = fingerprintOf(json, location, secrets);
    const plan = { ...summarisePlan(json), changes: exit.code === 2, text: text3, textFile, jsonFile, fingerprint };
    return { plan, facts: factsOf(json), json };
  }
  async mark(verb, address, lockTimeout) {
    const state = isAtLeast(this.terraform.tool, "1.0") ? [] : ["-state="];
    const args = [verb, "-no-color", lockTimeoutArgument(this.settings, lockTimeout), ...state, address];
    await this.onState(args, `${verb} ${address} in the state`);
  }
  async push(file, locking) {
    await this.onState(["state", "push", locking, file], "save the state");
  }
  onState(args, task) {
    const { stateClient, name } = this.settings;
    return stateClient.runOrThrow(args, "apply-failed", `${task} of ${name}`, {
      signal: uninterruptible(stateClient.runtime).signal,
      mustFinish: true
    });
  }
  diagnosticsIn({ stdout, stderr }) {
    const { dir } = this.terraform;
    const warnings = fromText(stdout, dir).filter(({ severity }) => severity === "warning");
    return [...fromText(stderr, dir), ...warnings].map((found) => this.settings.origins.of(found));
  }
  failure(exit, reason, verb, diagnostics, { hadLock = false } = {}) {
    const { name, origins: origins2 } = this.settings;
    const what = `${this.terraform.title} could not ${verb} ${name}`;
    return failureOf(exit, { reason, what, text: origins2.inText(exit.stderr), diagnostics, hadLock });
  }
};

// src/project/early-init.ts
import { readFileSync as readFileSync15 } from "node:fs";
import { join as join22 } from "node:path";
var savedBackends = /* @__PURE__ */ new WeakMap();
async function withEarlyInit(runtime, { unit, target }, work) {
  if (!mayReadMissingCopy(target.address.type)) return work();
  const stop = new AbortController();
  const init = saveBackend(runtime, unit, target, stop.signal).catch(() => void 0);
  try {
    return await work();
  } catch (error) {
    stop.abort(new Failure("cancelled", "The record could not be written."));
    throw error;
  } finally {
    await init;
  }
}
async function saveBackend(runtime, unit, target, signal) {
  const dataDir = runtime.journal.scratch("data");
  const client = new StateClient(runtime, unit, target.address, dataDir);
  await client.init("init-failed", `initialise ${target.location}`, { ours: true, signal });
  savedBackends.set(target, readFileSync15(join22(dataDir, "terraform.tfstate"), "utf8"));
}

// src/project/open-unit.ts
function dataDirOf({ copy }) {
  return `${DATA_FOLDERS}/${copy?.namespace.id ?? "_base"}`;
}
var OpenUnit = class {
  /** For the activity `init`, the folder is set up for the job's later steps: it keeps its usual data folder, and our files stay. */
  constructor(run, { unit, target, activity }) {
    this.run = run;
    const hold = activity === "init" ? { root: unit.dir, id: target.copy?.namespace.id } : void 0;
    const dataDir = hold ? usualDataDir(run.env) : dataDirOf(target);
    this.unit = unit;
    this.target = target;
    this.tree = unit.tree;
    this.folder = new BorrowedFolder(run, unit, resolve20(unit.dir, dataDir), hold);
    this.terraform = new Terraform(run, unit.tool, unit.dir, {
      ...withToken(target.address, unit.env),
      TF_DATA_DIR: dataDir
    });
    this.stateClient = new StateClient(run, unit, target.address, this.folder.dataDir);
    this.settings = {
      ...run.options,
      name: inWords(unit.name),
      location: target.location,
      stateFile: target.address.type === "local" ? target.location : void 0,
      planArgs: unit.planArgs,
      applyArgs: unit.applyArgs,
      varFile: this.folder.privateVarFile(unit.variables),
      applyEnv: planKeysOf(unit),
      origins: this.folder.origins,
      stateClient: this.stateClient.terraform,
      makeRescueFolder: () => run.keep(),
      guard: () => this.guard(),
      adaptTo: (attributes2) => this.folder.modules?.keepFormerPath(attributes2) ?? false
    };
    this.engine = new TerraformEngine(this.terraform, this.settings);
  }
  run;
  unit;
  target;
  folder;
  terraform;
  stateClient;
  settings;
  engine;
  /** The root module and those that it calls. After init, the downloaded ones too. */
  tree;
  wrapper = { readings: [], retrying: (work) => work(), conclude: () => Promise.resolve() };
  /** Waits until no other run uses the folder, and adds the override files. */
  async borrow() {
    const { unit, target, folder } = this;
    await folder.occupy();
    await folder.overrideBackend(this.stateClient.block);
    if (folder.keptInit) await folder.addVariables(unit.variables);
    if (target.copy)
      for (const { module } of unit.tree) await folder.overrideReaders(module, { downloaded: false });
  }
  /** Initialises, and stops with `not-isolated` unless Terraform is then set up for the target. */
  async init(signal) {
    const { unit, run, folder } = this;
    run.log.startGroup(`Initialise ${inWords(unit.name)}`);
    try {
      const backendArgs = await this.initBackend(signal);
      const task = `read the state of ${inWords(unit.name)}`;
      await folder.takeModulesFolder(
        () => this.stateClient.terraform.runOrThrow(["state", "pull"], "init-failed", task, { signal })
      );
      await initModule(this.terraform, unit, {
        signal,
        backendArgs,
        origins: folder.origins,
        varFile: this.settings.varFile,
        providerCache: folder.keptInit ? void 0 : run.providerCache
      });
      this.guard();
    } finally {
      run.log.endGroup();
    }
    const manifest = join23(folder.dataDir, "modules", "modules.json");
    this.tree = await readTree(unit.module, { tool: unit.tool.name, ignore: isTemporaryFile, manifest });
  }
  /** Points the readers at the states that the policy says. It must follow init, which replaces downloaded modules. */
  async redirect(policy) {
    const { unit, target, tree, folder } = this;
    if (!target.copy || tree.every(({ module }) => module.readers.length === 0)) return;
    const settings = readerSettings({ ...unit, tree }, policy, { ...target.copy.namespace, ...this.alias() });
    await folder.add("settings", JSON.stringify(settings));
    for (const { module, downloaded } of tree) await folder.overrideReaders(module, { downloaded });
  }
  /** Stops with `not-isolated` unless the data folder is set up for the target. It follows whatever may have run init. */
  guard() {
    this.folder.modules?.correctManifest();
    checkConfigured(this.folder.dataDir, this.unit, this.target);
  }
  async [Symbol.asyncDispose]() {
    await (this.folder.keptInit ? this.folder.releaseKeepingFiles() : this.folder.restore());
  }
  /** `alias`: what `terraform.workspace` gives in this environment, where on the base state it gives `meant`. */
  alias() {
    return { alias: workspaceAliasOf(this.unit.base, this.target) };
  }
  /**
   * Initialises the backend from a scratch module. In the unit's own folder, init would offer to migrate a
   * terraform.tfstate that lies there, and can empty it. Gives the backend's arguments if the unit's init needs them too.
   */
  async initBackend(signal) {
    const { unit, target, stateClient } = this;
    const file = join23(this.folder.dataDir, "terraform.tfstate");
    rmSync7(file, { force: true });
    const saved = savedBackends.get(target);
    if (saved) {
      stateClient.select(target.address.workspace);
      writeFileSync14(file, saved, { mode: 384 });
    } else {
      const task = `initialise the ${unit.base.type} backend of ${inWords(unit.name)}`;
      await stateClient.init("init-failed", task, { ours: Boolean(target.copy), signal }).catch(orElse((failure2) => Promise.reject(atBackendBlock(failure2, unit.module.backend))));
    }
    this.guard();
    const backendArgs = isEncrypted(unit) ? stateClient.initArgs : void 0;
    if (backendArgs ?? (target.copy && findBackend(unit.base.type)?.sharesCreationLock))
      await stateClient.create("init-failed", `create ${target.location}`, signal);
    return backendArgs;
  }
};

// src/drivers/hcp/remote-engine.ts
import { writeFileSync as writeFileSync15 } from "node:fs";
import { join as join24 } from "node:path";

// src/drivers/hcp/remote-output.ts
import { stripVTControlCharacters } from "node:util";
var LINK = /^https:\/\/\S+\/app\/\S+\/runs\/(run-\w+)$/;
var RemoteOutput = class {
  /** The first link. Terraform prints it before anything that the run itself prints. */
  run;
  lines = [];
  inFrame = false;
  /** Takes a line of stdout, and gives it as a local run would have printed it. */
  read(raw) {
    let line = stripVTControlCharacters(raw);
    const id = LINK.exec(line)?.[1];
    if (id) this.run ??= { id, url: line };
    if (line === "\u2577" || line === "\u2575") {
      this.inFrame = line === "\u2577";
      line = "";
    }
    if (this.inFrame) line = line.replace(/^│ ?/, "");
    this.lines.push(line);
    return line;
  }
  get text() {
    return this.lines.join("\n");
  }
  /** From the first error on. */
  get errors() {
    const start = this.lines.findIndex((line) => line.startsWith("Error: "));
    return start < 0 ? "" : this.lines.slice(start).join("\n");
  }
};

// src/drivers/hcp/remote-engine.ts
var RemoteEngine = class extends TerraformEngine {
  constructor(terraform, settings, service) {
    const planArgs = settings.planArgs.filter((arg) => !arg.startsWith("-parallelism"));
    super(terraform, { ...settings, planArgs, parallelism: void 0 });
    this.service = service;
    if (settings.parallelism !== void 0 || planArgs.length < settings.planArgs.length) {
      terraform.runtime.log.warn(
        `Remote runs take no parallelism, so ${settings.name} runs without. Set TFE_PARALLELISM in a variable set.`
      );
    }
  }
  service;
  isRemote = true;
  latest;
  /** A saved plan that nobody has applied. */
  waiting;
  isLost = false;
  async plan(request) {
    await this.close();
    const planned = await super.plan(request);
    return this.service.savesPlans ? planned : { ...planned, file: void 0 };
  }
  async apply(planned) {
    if (!planned.plan.changes)
      return { created: /* @__PURE__ */ new Set(), provisionerFailures: [], warnings: [], saved: true };
    const applied = await super.apply(planned);
    if (!applied.failure) this.waiting = void 0;
    return { ...applied, saved: !this.isLost };
  }
  /** Discards a saved plan. Otherwise someone could apply it later in the service, without Mayfly's checks. */
  async close() {
    const { waiting } = this;
    this.waiting = void 0;
    if (waiting !== void 0) await this.service.end(waiting);
  }
  planCommand(request, file) {
    return super.planCommand(request, file).filter((arg) => this.service.savesPlans || arg !== `-out=${file}`);
  }
  applyCommand({ request, file }) {
    const locking = this.settings.applyArgs.filter((arg) => arg.startsWith("-lock"));
    if (file !== void 0) return ["apply", ...commonArguments(this.settings, request), ...locking, file];
    return [
      request.destroy ? "destroy" : "apply",
      "-auto-approve",
      ...planArguments(this.settings, request).filter((arg) => !/^-(destroy|lock(=.*)?)$/.test(arg)),
      ...locking
    ];
  }
  async execute(args, options) {
    const output = new RemoteOutput();
    const exit = await super.execute(args, {
      ...options,
      // `cloud` would send these with the run, where they beat the file that has the final values.
      env: Object.fromEntries(
        Object.keys(this.terraform.env).flatMap(
          (name) => name.startsWith("TF_VAR_") ? [[name, void 0]] : []
        )
      ),
      onLine: (line, stream) => options.onLine?.(stream === "stdout" ? output.read(line) : line, stream)
    });
    const { run } = output;
    this.latest = run;
    if (run) this.service.started(run.url);
    const failed = exit.stopped !== void 0 || ![0, ...args[0] === "plan" ? [2] : []].includes(exit.code);
    if (!failed) return { ...exit, stdout: output.text };
    this.isLost = run !== void 0 && !await this.service.end(run.id);
    const link = run && (this.isLost ? `The run has not ended yet: ${run.url}` : `The run: ${run.url}`);
    return {
      ...exit,
      stdout: output.text,
      stderr: [output.errors, exit.stderr, link].map((part) => part?.trim()).filter(Boolean).join("\n\n"),
      killed: false
    };
  }
  async read(_file2, exit) {
    const { latest, service } = this;
    if (!latest)
      throw new Failure(
        "plan-failed",
        `${this.terraform.title} named no remote run for ${this.settings.name}, so its plan cannot be checked.`
      );
    if (service.savesPlans) this.waiting = latest.id;
    const text3 = await service.planJson(latest.id);
    const folder = this.terraform.runtime.journal.scratch("reading");
    const json = text3 === void 0 ? void 0 : JSON.parse(text3);
    if (text3 !== void 0) writeFileSync15(join24(folder, "plan.json"), text3, { mode: 384 });
    const { plan, facts } = this.readingOf(json ?? {}, exit, folder);
    service.check(json);
    const fingerprint = json && service.savesPlans ? plan.fingerprint : void 0;
    if (json) return { plan: { ...plan, fingerprint }, facts, json };
    return { plan: { ...plan, counts: await service.counts(latest.id), jsonFile: void 0, fingerprint } };
  }
};

// src/drivers/hcp/unit-workspace.ts
import { existsSync as existsSync16 } from "node:fs";
import { join as join25 } from "node:path";

// src/backends/hcp/runs.ts
import { setTimeout as sleep5 } from "node:timers/promises";

// src/backends/hcp/states.ts
import { createHash as createHash2 } from "node:crypto";
async function pullState(api, { id, name, hidesState }) {
  if (hidesState) throw new HcpError(403, `The token may not read the state of ${name}.`);
  const url = (await api.find(`workspaces/${id}/current-state-version`))?.attributes["hosted-state-download-url"];
  return typeof url === "string" ? api.download(url) : "";
}
async function pushState(api, { id }, text3) {
  const { serial, lineage } = JSON.parse(text3);
  const md5 = createHash2("md5").update(text3).digest("hex");
  const attributes2 = { serial, lineage, md5, state: Buffer.from(text3).toString("base64") };
  await api.write("POST", `workspaces/${id}/state-versions`, { type: "state-versions", attributes: attributes2 });
}
async function lock(api, { id }) {
  return unlessConflict(api.act("POST", `workspaces/${id}/actions/lock`, { reason: "Locked by Mayfly" }));
}
async function unlock(api, { id }, how = "unlock") {
  return unlessConflict(api.act("POST", `workspaces/${id}/actions/${how}`));
}
async function unlessConflict(request) {
  try {
    await request;
    return true;
  } catch (error) {
    if (error instanceof HcpError && error.status === 409) return false;
    throw error;
  }
}

// src/backends/hcp/runs.ts
var FINAL = [
  "applied",
  "planned_and_finished",
  "policy_soft_failed",
  "discarded",
  "errored",
  "canceled",
  "force_canceled"
];
var POLL = 500;
var TIMEOUT = 12e4;
var Runs = class {
  constructor(api) {
    this.api = api;
  }
  api;
  /** As `terraform show -json` gives it, also for a speculative plan. Only a workspace's administrator gets it. */
  async planJson(run) {
    try {
      for (const until = Date.now() + TIMEOUT; Date.now() < until; await sleep5(POLL)) {
        const text3 = await this.api.download(`runs/${run}/plan/json-output`);
        if (text3) return text3;
      }
    } catch (error) {
      if (!(error instanceof HcpError) || ![403, 404, 422].includes(error.status)) throw error;
    }
    return void 0;
  }
  async counts(run) {
    const id = (await this.api.find(`runs/${run}`))?.relationships?.plan?.data?.id;
    const plan = id === void 0 ? void 0 : await this.api.find(`plans/${id}`);
    if (!plan) throw new HcpError(404, `The plan of ${run} could not be found.`);
    const count = (name) => Number(plan.attributes[`resource-${name}`] ?? 0);
    return {
      ...NO_COUNTS,
      add: count("additions"),
      change: count("changes"),
      destroy: count("destructions"),
      import: count("imports")
    };
  }
  /** False for a run that has ended, or that only waits for a person to confirm or discard it. */
  async isAtWork(run) {
    const found = await this.api.find(`runs/${run}`);
    if (!found) throw new HcpError(404, `${run} could not be found, so it is not known whether it has ended.`);
    const { status, actions } = found.attributes;
    return !FINAL.some((name) => name === status) && !(isObject(actions) && actions["is-discardable"]);
  }
  /**
   * Cancels or discards a run, and waits for its end: stopping Terraform stops only the streaming of its log.
   * Gives its last status, or undefined when it has not ended in time.
   */
  async end(run) {
    const asked = /* @__PURE__ */ new Set();
    for (const until = Date.now() + TIMEOUT; Date.now() < until; await sleep5(POLL)) {
      const { status = "discarded", actions } = (await this.api.find(`runs/${run}`))?.attributes ?? {};
      if (typeof status === "string" && FINAL.includes(status)) return status;
      const may = isObject(actions) ? actions : {};
      const action = may["is-discardable"] ? "discard" : may["is-cancelable"] ? "cancel" : void 0;
      if (!action || asked.has(action)) continue;
      const done = await unlessConflict(
        this.api.act("POST", `runs/${run}/actions/${action}`, { comment: "Ended by Mayfly" })
      );
      if (done && action === "discard") return "discarded";
      if (done) asked.add(action);
    }
    return void 0;
  }
};

// src/drivers/hcp/find-or-create.ts
import { posix as posix2, resolve as resolve21, sep as sep6 } from "node:path";

// src/backends/hcp/inheritance.ts
var SETTINGS = {
  "execution mode": ({ executionMode, agentPoolId }) => ({ executionMode, agentPoolId }),
  project: ({ projectId }) => ({ projectId }),
  "working directory": ({ workingDirectory }) => ({ workingDirectory })
};
async function modelsOf(org, base) {
  const [name, { prefix = "", tags }] = [workspaceName(base), workspacesOf(base)];
  if (name === void 0) return tags ? org.tagged(tags) : org.startingWith(prefix);
  const found = await org.find(name);
  return found ? [found] : [];
}
async function previewsProject(org, name) {
  const id = await org.findProject(name);
  if (id) return id;
  throw new Failure(
    "bad-input",
    `hcp-project is "${name}", but the organisation has no such project, or the token may not see it. Create the project, and give the token's team Maintain access to it.`
  );
}
async function inheritanceOf(org, base, hcpProject) {
  const { project } = workspacesOf(base);
  let models = await modelsOf(org, base);
  const projectId = project && (models.length === 0 || !workspaceName(base)) ? await (hcpProject ? org.findProject(project) : org.projectId(project)) : void 0;
  if (projectId) models = models.filter((model) => model.projectId === projectId);
  const inheritance = { models, placement: { projectId }, disputed: [] };
  for (const [words2, settingOf3] of Object.entries(SETTINGS)) {
    if (words2 === "project" && hcpProject) continue;
    const values = models.map(settingOf3);
    if (new Set(values.map(canonical)).size > 1) inheritance.disputed.push(words2);
    else Object.assign(inheritance.placement, values[0]);
  }
  if (hcpProject) inheritance.placement.projectId = await previewsProject(org, hcpProject);
  return inheritance;
}

// src/drivers/hcp/find-or-create.ts
async function withVersion(org, workspace, { tool }, log2) {
  if (workspace.terraformVersion === tool.version) return workspace;
  try {
    return await org.update(workspace, { terraformVersion: tool.version });
  } catch (error) {
    if (!(error instanceof HcpError) || error.status !== 422) throw error;
    log2.info(
      `${workspace.name} stays on Terraform ${workspace.terraformVersion ?? "latest"}: ${error.message}`
    );
    return workspace;
  }
}
async function created(org, name, settings) {
  const workspace = await org.create(name, settings) ?? await org.find(name);
  if (!workspace) throw new HcpError(404, `${name} was deleted as it was created.`);
  return workspace;
}
async function copyWorkspace(org, unit, target, { log: log2, hcpProject }) {
  const name = workspaceName(target.address) ?? "";
  const [found, inheritance] = await Promise.all([org.find(name), inheritanceOf(org, unit.base, hcpProject)]);
  const { models, placement, disputed } = inheritance;
  if (!found && models.length === 0) {
    log2.warn(
      `The base workspace of ${inWords(unit.name)} does not exist, or the token may not see it, so ${name} gets the organisation's default settings.`
    );
  }
  if (!found && disputed.length > 0) {
    log2.warn(
      `The workspaces of ${inWords(unit.name)} differ in their ${disputed.join(" and ")}, so there ${name} gets the organisation's default. Set TF_WORKSPACE to the workspace whose settings it should inherit.`
    );
  }
  if (found && hcpProject && found.projectId !== placement.projectId) {
    log2.warn(
      `${name} was created in another project than "${hcpProject}", and stays there. Destroy this environment and deploy it again, or move its workspaces.`
    );
  }
  const description = `The environment ${target.copy?.namespace.id ?? ""} of ${inWords(unit.name)}. Mayfly made it, and deletes it.`;
  const workspace = found ?? await created(org, name, { ...placement, description });
  return { ...inheritance, workspace: await withVersion(org, workspace, unit, log2) };
}
async function baseWorkspace(org, unit, asked, log2) {
  const [name, { name: fixed, tags, project }] = [workspaceName(unit.base), workspacesOf(unit.base)];
  if (name === void 0) {
    throw new Failure(
      "bad-input",
      `${asSubject(unit.name)} selects its workspaces by ${tags ? "tags" : "a prefix"}, so it has no default one. Set workspace.`
    );
  }
  if (fixed !== void 0 && ![void 0, DEFAULT_WORKSPACE, fixed].includes(asked)) {
    throw new Failure(
      "bad-input",
      `The workspace "${asked}" was asked for, but ${inWords(unit.name)} names only "${fixed}". Leave workspace and TF_WORKSPACE out, or select by a prefix or tags.`
    );
  }
  const found = await org.find(name);
  if (found) return found;
  const projectId = project === void 0 ? void 0 : await org.projectId(project);
  return withVersion(org, await created(org, name, { tags, projectId }), unit, log2);
}
function uploadRoot(unit, { name, workingDirectory = "" }) {
  const parts = posix2.normalize(workingDirectory).split("/").filter((part) => part && part !== ".");
  const root = resolve21(unit.dir, ...parts.map(() => ".."));
  if (resolve21(root, parts.join(sep6)) === unit.dir) return root;
  throw new Failure(
    "not-isolated",
    `The workspace ${name} has the working directory "${workingDirectory}", but the path of ${inWords(unit.name)} does not end in that, so a remote run would not run this folder. Point working-directory at that folder, or change the setting.`
  );
}

// src/drivers/hcp/remote-workspace-name.ts
import { readdirSync as readdirSync6 } from "node:fs";
var SERVICE_OVERRIDE = "zzz_cloud_override.tf.json";
function obstacleToWholeName({ base, dir }, { terraformVersion = "latest" }) {
  if (/^(0|1\.0)\./.test(terraformVersion))
    return 'Before Terraform 1.1 it is "default" in every workspace. Use a later version, or the variable environment_id.';
  const ours = readdirSync6(dir).find((name) => isOwnFile(name, "backend")) ?? "";
  if (base.type === "cloud" || ours < SERVICE_OVERRIDE) return void 0;
  return `Mayfly's ${ours} has to sort after your own override and variable files, and then overrides the service's ${SERVICE_OVERRIDE}. Rename the file of yours that it is named after, so that it does not start with "zzz".`;
}

// src/drivers/hcp/variables.ts
function variableOf({ key, category }) {
  return category === "terraform" ? key : /^TF_VAR_(.+)/.exec(key)?.[1];
}
async function remoteVariables(org, workspace, unit, log2) {
  const stored = await org.variables(workspace);
  const uploaded = unit.variables.filter(({ origin }) => origin !== "automatic").map((value) => ({ ...value, passed: true }));
  const beaten = uploaded.filter(
    ({ name }) => stored.some(({ key, category }) => category === "terraform" && key === name)
  );
  if (unit.base.type === "cloud") return { uploaded, sent: beaten, expected: uploaded, stored };
  const id = beaten.find(({ origin }) => origin === "id");
  if (id) {
    throw new Failure(
      "not-isolated",
      `${workspace.name} gets the variable ${id.name} from its own variables or a variable set, which beat the environment's ID on the remote backend. Remove that variable in HCP Terraform, or use a cloud block.`
    );
  }
  if (beaten.length > 0) {
    const names = beaten.map(({ name }) => name).join(", ");
    log2.warn(
      `${asSubject(unit.name)} does not get the values given here for ${names}: on the remote backend, those of ${workspace.name} and its variable sets win.`
    );
  }
  return { uploaded, sent: [], expected: uploaded.filter((value) => !beaten.includes(value)), stored };
}
async function warnOfLacking(org, models, unit, { stored }, log2) {
  const nameOf4 = (variable) => variableOf(variable) ?? `${variable.key} (environment)`;
  const has = /* @__PURE__ */ new Set([...stored.map(nameOf4), ...unit.variables.map(({ name }) => name)]);
  const isUsed = (variable) => unit.module.variables.has(variableOf(variable) ?? "") || !variableOf(variable);
  const [model] = models;
  const lacking = new Set(
    (model ? await org.variables(model) : []).filter(isUsed).map(nameOf4).filter((name) => !has.has(name))
  );
  if (!model || lacking.size === 0) return;
  log2.warn(
    `The remote runs of ${inWords(unit.name)} lack these variables of ${model.name}, which Mayfly does not copy: ${[...lacking].sort().join(", ")}. Give previews their own values, in a variable set of the project or in variables.`
  );
}
function checkVariables(plan, unit, { expected }) {
  const textOf3 = (value) => typeof value === "string" ? value.normalize() : void 0;
  const wrong = expected.filter(({ name, value }) => {
    const [ours, theirs] = [textOf3(value), textOf3(plan.variables?.[name]?.value)];
    return ours !== void 0 && theirs !== void 0 && ours !== theirs;
  });
  if (wrong.length === 0) return;
  throw new Failure(
    wrong.some(({ origin }) => origin === "id") ? "not-isolated" : "plan-failed",
    `The remote run of ${inWords(unit.name)} did not get the values given for ${wrong.map(({ name }) => name).join(", ")}. Nothing was changed. Either .terraformignore leaves out Mayfly's *.auto.tfvars file (add the line "!*_mayfly*"), or a priority variable set has those names.`
  );
}

// src/drivers/hcp/unit-workspace.ts
var UnitWorkspace = class _UnitWorkspace {
  constructor(run, unit, target, org, workspace) {
    this.run = run;
    this.unit = unit;
    this.target = target;
    this.org = org;
    this.workspace = workspace;
  }
  run;
  unit;
  target;
  org;
  workspace;
  /** Present when the runs are remote. */
  variables;
  isIgnoring = false;
  policy;
  /** Creates the workspace if it is missing, so the environment must be recorded by now. */
  static open(run, unit, target) {
    return attempt("init-failed", `set up the workspace of ${inWords(unit.name)}`, async () => {
      const org = await connect(target.address, unit, run.secrets);
      const { workspace, models } = target.copy ? await copyWorkspace(org, unit, target, { log: run.log, hcpProject: run.options.hcpProject }) : { workspace: await baseWorkspace(org, unit, run.options.workspace, run.log), models: [] };
      const open = new _UnitWorkspace(run, unit, target, org, workspace);
      if (workspace.executionMode === "local" || unit.env.TF_FORCE_LOCAL_BACKEND || !await org.runsRemotely())
        return open;
      open.isIgnoring = existsSync16(join25(uploadRoot(unit, workspace), ".terraformignore"));
      open.variables = await remoteVariables(org, workspace, unit, run.log);
      if (!unit.moved)
        await warnOfLacking(org, models, unit, open.variables, run.log).catch(
          () => run.log.info(`The variables of the base workspace of ${inWords(unit.name)} cannot be listed.`)
        );
      return open;
    });
  }
  /** Set if `terraform.workspace` gives the workspace's full name. `meant` is what it gives on the base state. */
  get alias() {
    if (!this.target.copy || this.unit.base.type === "remote" && !this.variables) return void 0;
    return { alias: this.workspace.name, meant: workspaceName(this.unit.base) ?? DEFAULT_WORKSPACE };
  }
  checkWorkspaceUse(tree) {
    const { run, unit, target } = this;
    if (!target.copy || !tree.some(({ module }) => module.usesWorkspace)) return;
    const obstacle = this.variables && obstacleToWholeName(unit, this.workspace);
    if (obstacle) {
      throw new Failure(
        "not-isolated",
        `${asSubject(unit.name)} uses terraform.workspace, which its remote runs would not set to the name of this environment's workspace. ${obstacle}`
      );
    }
    const [whole, asked] = [this.alias?.alias, run.options.workspace];
    const given = whole ?? target.address.workspace;
    const gives = `${asSubject(unit.name)} uses terraform.workspace, which here gives ${whole ? "the whole name, " : ""}"${given}"`;
    if (asked !== void 0 && asked !== given && asked !== run.env.TF_WORKSPACE) {
      throw new Failure(
        "not-isolated",
        `${gives} and cannot give "${asked}". To accept that value, leave workspace out, and select the base with TF_WORKSPACE.`
      );
    }
    if (whole) run.log.warn(`${gives} and not the ID. For the ID, declare the variable environment_id.`);
  }
  /** Lets remote runs read the environment's other copies, and refuses readers that they would not redirect. */
  async allowReaders(policy, tree) {
    const { unit, org, workspace, target } = this;
    this.policy = policy;
    if (!this.variables || !target.copy) return;
    const { namespace } = target.copy;
    const others = [...policy.copies.values()].map((base) => backendOf(base).copy(base, namespace).named);
    const names = others.filter((copy) => isHcp(copy) && hcpStore(copy) === hcpStore(unit.base)).map(workspaceName);
    const isAlone = others.length === names.filter((name) => name === workspace.name).length;
    const [stuck] = tree.flatMap(
      (node) => node.downloaded ? node.module.readers.flatMap((reader) => reader.ephemeral ? [] : addressOfReader(node, reader)) : []
    ).filter((address) => this.isRedirected(address));
    if (stuck !== void 0 && (policy.mode === "all" || !isAlone)) {
      throw new Failure(
        "not-isolated",
        `${stuck} in ${inWords(unit.name)} is in a downloaded module. A remote run downloads that anew, without Mayfly's overrides, so the reader could not get this environment's copy. List it in remote-state-exclude to keep it shared, or read the state in the root module.`
      );
    }
    await attempt(
      "init-failed",
      `let ${inWords(unit.name)} read this environment's other workspaces`,
      async () => {
        for (const name of names) {
          const upstream = name === void 0 || name === workspace.name ? void 0 : await org.find(name);
          if (upstream) await org.share(upstream, workspace);
        }
      }
    );
  }
  service(started) {
    const { unit, workspace, run } = this;
    const runs = new Runs(this.org.api);
    const read2 = (work) => attempt("plan-failed", `read the remote plan of ${inWords(unit.name)}`, work);
    const warned = orElse(({ message }) => void run.log.warn(message));
    return {
      savesPlans: unit.base.type === "cloud" && isAtLeast(unit.tool, "1.6") && !workspace.hasRepository,
      started,
      planJson: (id) => read2(() => runs.planJson(id)),
      counts: (id) => read2(() => runs.counts(id)),
      end: async (id) => await attempt("apply-failed", `end the remote run ${id}`, () => runs.end(id)).catch(warned) !== void 0,
      check: (plan) => this.check(plan)
    };
  }
  isRedirected(reader) {
    const { mode = "none", exclude = [] } = this.policy ?? {};
    return mode !== "none" && !exclude.some((entry) => excludes(entry, reader));
  }
  check(plan) {
    const { unit, target, variables, workspace } = this;
    if (!plan && target.copy) {
      throw new Failure(
        "not-isolated",
        `The plan of ${inWords(unit.name)} cannot be checked for imports and readers, since the service does not give its JSON to this token. Nothing was changed. Use a team's or a user's token that administers ${workspace.name}.`
      );
    }
    if (!plan || !variables) return;
    checkVariables(plan, unit, variables);
    const deferred = factsOf(plan).readings.find(
      ({ address, values }) => !values && this.isRedirected(address)
    );
    if (!deferred || !this.isIgnoring || !target.copy) return;
    throw new Failure(
      "not-isolated",
      `Only the apply can tell which state ${deferred.address} in ${inWords(unit.name)} reads, and .terraformignore may have kept Mayfly's overrides out of the upload. Nothing was changed. Build its address from variables, or list it in remote-state-exclude.`
    );
  }
};

// src/drivers/hcp/open-unit.ts
var HcpOpenUnit = class extends OpenUnit {
  constructor(run, request) {
    super(run, request);
    this.request = request;
  }
  request;
  workspace;
  async init(signal) {
    await super.init(signal);
    if (this.request.activity !== "destroy") this.workspace?.checkWorkspaceUse(this.tree);
  }
  async redirect(policy) {
    if (this.tree.some(({ module }) => module.readers.length > 0))
      await this.workspace?.allowReaders(policy, this.tree);
    await super.redirect(policy);
  }
  alias() {
    return this.workspace?.alias ?? super.alias();
  }
  async initBackend(signal) {
    this.workspace ??= await this.openWorkspace();
    return super.initBackend(signal);
  }
  async openWorkspace() {
    const { folder } = this;
    const workspace = await UnitWorkspace.open(this.run, this.unit, this.target);
    if (!workspace.variables || folder.keptInit) return workspace;
    await folder.addVariables(workspace.variables.uploaded);
    const settings = { ...this.settings, varFile: folder.privateVarFile(workspace.variables.sent) };
    const service = workspace.service((url) => void (this.request.result.remoteRunUrl = url));
    const engine = new RemoteEngine(this.terraform, settings, service);
    folder.onRestore(() => engine.close());
    this.engine = engine;
    return workspace;
  }
};

// src/drivers/open-folder.ts
function openUnitFor(run, request) {
  return isHcp(request.unit.base) ? new HcpOpenUnit(run, request) : new OpenUnit(run, request);
}
async function initialiseFolder(open, request) {
  await open.borrow();
  await request.init(open);
  await request.amendments?.afterInit?.(open);
}

// src/drivers/plain.ts
var plain = {
  title: "Terraform",
  inspect: inspectRootModule,
  read: readRootModule,
  readStore: readForStore,
  load: loadUnit,
  restore: restoreUnit,
  filesOf: () => Promise.resolve([]),
  async readRecorded(run, { folder, base, tool }) {
    const module = existsSync17(folder.dir) ? await readFolder(run, folder.dir) : void 0;
    if (!module?.files.length) return void 0;
    const env = terraformEnvironment(run.env, folder.dir);
    return { ...folder, module, base, namesState: true, env, tool: () => Promise.resolve(tool) };
  },
  async open(run, request) {
    await request.amendments?.beforeInit?.(request.unit.dir);
    const open = openUnitFor(run, request);
    try {
      await initialiseFolder(open, request);
      return open;
    } catch (error) {
      await open.folder.restore();
      throw error;
    }
  },
  prepareValidation: (_run, { dir }) => Promise.resolve({ dir, complete: (findings) => findings })
};
function hasConfiguration(dir) {
  return readdirSync7(dir).some((name) => !name.startsWith(".") && CONFIGURATION_FILE.test(name));
}
async function childModulesOf(run, dirs) {
  if (dirs.length < 2) return [];
  const called = /* @__PURE__ */ new Set();
  const withBackend = /* @__PURE__ */ new Set();
  const queue = new Set(dirs);
  for (const dir of queue) {
    const module = await readFolder(run, dir).catch(() => void 0);
    if (module?.backend) withBackend.add(dir);
    for (const { source } of module?.calls.filter((call) => /^\.\.?[/\\]/.test(call.source)) ?? []) {
      const child = folderAt(run.context, resolve22(dir, source)).dir;
      called.add(child);
      queue.add(child);
    }
  }
  return [...called].filter((dir) => !withBackend.has(dir));
}

// src/drivers/terragrunt/config.ts
import { existsSync as existsSync18, realpathSync as realpathSync7, statSync as statSync9 } from "node:fs";
import { basename as basename12, dirname as dirname10, join as join26, resolve as resolve23 } from "node:path";
function configFileIn(dir) {
  return ["terragrunt.hcl.json", "terragrunt.hcl"].map((name) => join26(dir, name)).find(existsSync18);
}
function isTerragrunt(dir) {
  return configFileIn(dir) !== void 0;
}
function nameOf3({ context }, path9) {
  return relativeName(context.workspace, path9);
}
function folderFrom(dir, path9) {
  const stats = statSync9(resolve23(dir, path9), { throwIfNoEntry: false });
  return stats && realpathSync7(stats.isDirectory() ? resolve23(dir, path9) : dirname10(resolve23(dir, path9)));
}
function sourcePathOf(dir, source) {
  const path9 = source?.replace(/^file:\/\/|\?.*$/g, "");
  return path9 && !/^\w+:|^git@/.test(path9) ? resolve23(dir, path9) : void 0;
}
function localFolderOf(dir, source) {
  const path9 = sourcePathOf(dir, source);
  return path9 && folderFrom(dir, path9);
}
function localSourceOf(dir, { terraform }) {
  return localFolderOf(dir, terraform?.source);
}
function upstreamsOf(dir, config2) {
  const blocks = Object.entries(config2.dependency ?? {}).filter(([, { enabled }]) => enabled !== false);
  const named4 = [
    ...blocks.map(([name, { config_path: path9, skip }]) => ({ name, path: path9, isRead: skip !== true })),
    ...config2.outputReads.map(({ name, config: path9 }) => ({ name, path: path9, isRead: true })),
    ...(config2.dependencies?.paths ?? []).map((path9) => ({ name: void 0, path: path9, isRead: false }))
  ].flatMap(({ name, path: path9, isRead }) => {
    const folder = path9 ? folderFrom(dir, path9) : void 0;
    return folder ? [{ name, dir: folder, isRead: isRead && isTerragrunt(folder) }] : [];
  });
  const upstreams = named4.map(({ name, dir: folder, isRead }) => {
    const isOneOfMany = named4.some((other) => other.name === name && other.dir !== folder && other.isRead);
    const key = isOneOfMany ? `[${JSON.stringify(basename12(folder))}]` : "";
    return { dir: folder, isRead, address: name && isRead ? `dependency.${name}${key}` : void 0 };
  });
  const distinct = new Map(
    upstreams.map((upstream) => [`${upstream.address} ${upstream.dir} ${upstream.isRead}`, upstream])
  );
  return [...distinct].sort(([a], [b]) => a < b ? -1 : 1).map(([, upstream]) => upstream);
}

// src/drivers/terragrunt/folders.ts
import { existsSync as existsSync22 } from "node:fs";
import { dirname as dirname13, join as join31 } from "node:path";

// src/drivers/terragrunt/inspect.ts
import { rmSync as rmSync9 } from "node:fs";
import { join as join28, resolve as resolve24, sep as sep7 } from "node:path";

// src/drivers/terragrunt/process.ts
import { setTimeout as sleep6 } from "node:timers/promises";

// src/drivers/terragrunt/environment.ts
var WITHHELD2 = /^(TG|TERRAGRUNT)_(ALL|GRAPH(_ROOT)?|FILTER.*|CONFIG|WORKING_DIR|DOWNLOAD(_DIR)?|TF_?PATH|SOURCE|(NO_)?AUTO_INIT|EXPERIMENT(_MODE|AL_ENGINE)|.*FETCH.*OUTPUT_FROM_STATE|PROVIDER_CACHE.*|DESTROY_DEPENDENCIES_CHECK|(INPUTS_)?DEBUG|REPORT_.*|RENDER_.*|(JSON_)?OUT_DIR|LOG_.*|JSON_LOG|CTX_.*)$/;
var UNSAFE_EXPERIMENTS = ["dependency-fetch-output-from-state", "iac-engine"];
var BOOTSTRAP = /^(TG|TERRAGRUNT)_(BACKEND_(REQUIRE_)?BOOTSTRAP|FAIL_ON_STATE_BUCKET_CREATION)$/;
var FIXED = {
  TG_NON_INTERACTIVE: "true",
  TG_NO_COLOR: "true",
  TG_NO_TIPS: "true",
  TG_LOG_CUSTOM_FORMAT: "%msg",
  TG_NO_AUTO_PROVIDER_CACHE_DIR: "true",
  TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: "true"
};
function asksForBootstrap(env) {
  return /^(1|t|true)$/i.test(env.TG_BACKEND_BOOTSTRAP ?? "");
}
function terragruntEnvironment(env, { shim, downloads, bootstrap }) {
  const kept = Object.entries(env).flatMap(([name, value]) => {
    if (WITHHELD2.test(name) || !bootstrap && BOOTSTRAP.test(name)) return [];
    if (!/^(TG|TERRAGRUNT)_EXPERIMENT$/.test(name)) return [[name, value]];
    const safe = (value ?? "").split(",").filter((item) => item && !UNSAFE_EXPERIMENTS.includes(item.trim()));
    return safe.length > 0 ? [[name, safe.join(",")]] : [];
  });
  return { ...Object.fromEntries(kept), ...FIXED, TG_TF_PATH: shim, TG_DOWNLOAD_DIR: downloads };
}
function environmentOfCall({ env, cwd }) {
  const ours = [...Object.keys(FIXED), "TG_TF_PATH", "TG_DOWNLOAD_DIR"];
  const rest = Object.entries(env).filter(([name]) => !ours.includes(name));
  return terraformEnvironment(Object.fromEntries(rest), cwd);
}

// src/drivers/terragrunt/shim.ts
import { readdirSync as readdirSync8, readFileSync as readFileSync16, realpathSync as realpathSync8, renameSync, rmSync as rmSync8, writeFileSync as writeFileSync16 } from "node:fs";
import { join as join27 } from "node:path";
var PROGRAM = `
const fs = require('node:fs')
const name = require('node:path').join(__dirname, process.pid + '-' + process.hrtime.bigint())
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
var Shim = class {
  constructor(dir) {
    this.dir = dir;
    const node = process.execPath;
    const interpreter = /^\S{1,120}$/.test(node) ? node : `/usr/bin/env -S ${JSON.stringify(node)}`;
    this.path = join27(dir, "terraform.cjs");
    writeFileSync16(this.path, `#!${interpreter}${PROGRAM}`, { mode: 448 });
  }
  dir;
  path;
  /** A call that has not been taken yet. */
  take() {
    const name = readdirSync8(this.dir).find((entry) => entry.endsWith(".call"));
    if (!name) return void 0;
    const stem2 = join27(this.dir, name.slice(0, -".call".length));
    const call = JSON.parse(readFileSync16(`${stem2}.call`, "utf8"));
    rmSync8(`${stem2}.call`);
    let answered = false;
    return {
      ...call,
      cwd: realpathSync8(call.cwd),
      answer(reply = {}) {
        if (answered) return;
        answered = true;
        writeFileSync16(stem2, JSON.stringify(reply), { mode: 384 });
        renameSync(stem2, `${stem2}.answer`);
      }
    };
  }
};

// src/drivers/terragrunt/process.ts
var PAUSE = 15;
var TerragruntProcess = class {
  constructor(runtime, invocation) {
    this.runtime = runtime;
    this.invocation = invocation;
    const { binary, args, cwd, bootstrap = false, logged } = invocation;
    this.downloads = runtime.journal.scratch("terragrunt");
    this.shim = new Shim(runtime.journal.scratch("shim"));
    const env = terragruntEnvironment(invocation.env, {
      shim: this.shim.path,
      downloads: this.downloads,
      bootstrap
    });
    runtime.log.debug(`terragrunt ${args.join(" ")} in ${cwd}`);
    const show = (line, stream) => {
      if (this.abandoned && line.startsWith("Encountered retryable error"))
        this.interrupter.abort(new Failure("cancelled", "Mayfly has stopped Terragrunt."));
      if (this.hasFailedCall && stream === "stderr") runtime.log.debug(line);
      else runtime.log.info(line);
    };
    const onLine = logged ? show : void 0;
    const signal = AbortSignal.any([runtime.signal, this.interrupter.signal]);
    this.exit = launch(
      { ...runtime, signal },
      { command: binary.path, args, cwd, env, asGroup: true, onLine }
    );
    const ended = () => void (this.running = false);
    this.exit.then(ended, ended);
  }
  runtime;
  invocation;
  /** Where Terragrunt makes its working copies. */
  downloads;
  shim;
  exit;
  taken = [];
  interrupter = new AbortController();
  running = true;
  abandoned = false;
  hasFailedCall = false;
  /** The next call, or undefined once Terragrunt has ended. */
  async next() {
    while (this.running) {
      const call = this.shim.take();
      if (!call) await sleep6(PAUSE);
      else if (/^-{0,2}version$/.test(call.args.join(" "))) call.answer({ stdout: this.version() });
      else {
        this.runtime.secrets.add(credentialsIn(call.env));
        this.taken.push(call);
        if (!this.abandoned && !call.env.TG_CTX_HOOK_NAME) this.hasFailedCall = false;
        return call;
      }
    }
    return void 0;
  }
  /** Lets Terragrunt run to its end. `serve` answers each further call. */
  async finish(serve) {
    for (let call; call = await this.next(); ) await serve(call);
    return this.exit;
  }
  fail(call, message) {
    this.hasFailedCall = true;
    call.answer({ code: 1, stderr: `${message}
` });
  }
  /** Fails the calls that wait and all that follow, so that Terragrunt runs its error hooks and ends. */
  async abandon(message) {
    const refuse2 = (call) => this.fail(call, message);
    this.abandoned = true;
    this.taken.forEach(refuse2);
    await this.finish(refuse2).catch(() => void 0);
  }
  version() {
    const { name, version: version2 } = this.invocation.tool ?? { name: "terraform", version: "1.99.0" };
    return `${titleOf(name)} v${version2}
`;
  }
};
function terragruntFailure(exit, reason, task) {
  const said = (exit.stderr.trim() || exit.stdout.trim()).split("\n").slice(-200).join("\n");
  return exit.stopped ?? new Failure(reason, `Terragrunt could not ${task}${said ? `:

${said}` : ` (exit code ${exit.code}).`}`);
}

// src/drivers/terragrunt/trace.ts
var PRINTED = /\{"Name":"[^"\n]*","SpanContext":.*\}\n/g;
var FETCH = "dependency_output_fetch";
function withTracing(env) {
  const rest = Object.entries(env).filter(([name]) => !/^(OTEL_|TRACEPARENT$)/.test(name));
  return { ...Object.fromEntries(rest), TG_TELEMETRY_TRACE_EXPORTER: "console" };
}
function splitTrace(printed) {
  const lines = [...printed.matchAll(PRINTED)].map(([line]) => JSON.parse(line));
  const spans = /* @__PURE__ */ new Map();
  for (const { Name: name, SpanContext, Parent, Attributes } of lines.reverse()) {
    const attributes2 = Object.fromEntries(Attributes?.map(({ Key, Value }) => [Key, Value.Value]) ?? []);
    spans.set(SpanContext.SpanID, { name, attributes: attributes2, parent: spans.get(Parent.SpanID) });
  }
  return { stdout: printed.replace(PRINTED, ""), spans: [...spans.values()] };
}
function textOf2({ attributes: attributes2 }, key) {
  const value = attributes2[key];
  return typeof value === "string" ? value : "";
}
function parsedFiles(spans) {
  const parses = spans.filter(({ name }) => name === "parse_config_file");
  return [...new Set(parses.map((span) => textOf2(span, "config_path")))];
}
function ownParsedFiles(spans) {
  return parsedFiles(spans.filter((span) => !isForOther(span)));
}
function isForOther(span) {
  return span !== void 0 && (span.name === FETCH || span.attributes.is_partial === true || isForOther(span.parent));
}
function outputReads(spans) {
  return spans.filter(({ name }) => name === FETCH).map((span) => ({
    config: textOf2(span, "target"),
    name: !isForOther(span.parent) && textOf2(span, "dependency_name") || void 0
  }));
}

// src/drivers/terragrunt/inspect.ts
var binaryFor = oncePerStep(async (run, dir, recorded) => {
  const { options, context, log: log2 } = run;
  if (process.platform === "win32")
    throw new Failure(
      "bad-input",
      `${asSubject(nameOf3(run, dir))} is a Terragrunt unit. Those need Linux or macOS.`
    );
  const version2 = recorded ?? options.terragruntVersion;
  const request = { version: version2, dir, root: context.workspace, mirror: options.mirror, env: context.env };
  const binary = await installTerragrunt(request, log2);
  if (!/^\d/.test(binary.version) || isAtLeast(binary, "1.0")) return binary;
  throw new Failure(
    "install-failed",
    `Terragrunt ${binary.version} is too old: Mayfly needs 1.0 or later to keep states apart. Set terragrunt-version.`
  );
});
async function inspect2(run, dir, args, cwd = dir) {
  const env = withTracing(terraformEnvironment(run.context.env, dir));
  const terragrunt2 = new TerragruntProcess(run, { binary: await binaryFor(run, dir), args, cwd, env });
  const exit = await terragrunt2.finish((call) => {
    dropLockFile(call.cwd, terragrunt2);
    call.answer({ stdout: call.args[0] === "output" ? "{}" : "" });
  });
  return { ...exit, ...splitTrace(exit.stdout) };
}
function dropLockFile(cwd, { downloads }) {
  if (cwd.startsWith(downloads + sep7)) rmSync9(join28(cwd, ".terraform.lock.hcl"), { force: true });
}
function findUnits(run, dir) {
  const args = ["--include", "--reading", "--dependencies", "--no-filters-file"];
  return find(run, dir, [...args, "--filter", "{./**}...", "--filter", "{.}..."]);
}
async function find(run, dir, args, unit = dir) {
  const exit = await inspect2(run, unit, ["find", "--json", ...args], dir);
  if (exit.code !== 0)
    throw terragruntFailure(exit, "bad-input", `list the units in ${inWords(nameOf3(run, dir))}`);
  const json = exit.stdout.slice(Math.max(exit.stdout.lastIndexOf('[\n  {\n    "type"'), 0));
  const units = JSON.parse(json);
  return units.map(({ path: path9, include = {}, reading = [] }) => ({
    dir: resolve24(dir, path9),
    includes: Object.values(include).map((file) => resolve24(dir, file)),
    reads: reading.map((file) => resolve24(dir, file))
  }));
}

// src/drivers/terragrunt/render.ts
import { existsSync as existsSync21, readFileSync as readFileSync17 } from "node:fs";
import { resolve as resolve26 } from "node:path";

// src/drivers/terragrunt/forgiving.ts
var FALLBACKS = {
  inputs: "{}",
  env_vars: "{}",
  execute: '["true"]',
  contents: '""',
  arguments: "[]",
  required_var_files: "[]",
  optional_var_files: "[]"
};
var NEEDS_OUTPUTS = /\bdependency\b|\.inputs\b/;
var OUTPUT = /(?<![\w.-])dependency\.[\w-]+\.outputs((?:\.[\w-]+|\[[^[\]]*\])*)/g;
var UNKNOWN_OUTPUT = "mayfly-unknown-output";
var FILE2 = "terragrunt.hcl";
function forgiving(text3) {
  const parts = partsOf(text3);
  const locals = parts.filter(isBlock).flatMap((block2) => block2.name === "locals" ? block2.parts : []);
  const dependent = /* @__PURE__ */ new Set();
  const needsOutputs = (part) => !isBlock(part) && (NEEDS_OUTPUTS.test(part.text) || part.reads.some(({ root }) => dependent.has(root)));
  for (let size2 = -1; size2 < dependent.size; ) {
    size2 = dependent.size;
    for (const { name } of locals.filter(needsOutputs)) dependent.add(`local.${name}`);
  }
  const wrapped = (part) => {
    if (isBlock(part)) return { ...part, parts: part.parts.map(wrapped) };
    const fallback = locals.includes(part) ? "null" : FALLBACKS[part.name];
    if (!fallback || !needsOutputs(part)) return part;
    const withStandIns = part.text.replace(
      OUTPUT,
      (_all, path9) => path9 ? `"${UNKNOWN_OUTPUT}"` : "{}"
    );
    const tries = /* @__PURE__ */ new Set([part.text, ...part.name === "inputs" ? [withStandIns] : []]);
    return { ...argumentPart(part.name, `try(${[...tries, fallback].join("\n, ")})`), line: part.line };
  };
  const result = writeParts(FILE2, parts.map(wrapped));
  return result === writeParts(FILE2, parts) ? text3 : result;
}
function partsOf(text3) {
  try {
    return readParts(FILE2, text3);
  } catch {
    return [];
  }
}

// src/drivers/terragrunt/repository.ts
import { existsSync as existsSync19, mkdirSync as mkdirSync6, writeFileSync as writeFileSync17 } from "node:fs";
import { dirname as dirname11, join as join29, resolve as resolve25 } from "node:path";
import { deflateSync } from "node:zlib";
function repositoryDepthOf(dir) {
  const depth = upFrom(dir).findIndex((folder) => existsSync19(join29(folder, ".git")));
  return depth < 0 ? void 0 : depth;
}
async function gitFactsOf(cwd, env) {
  const git = (...args) => outputOf("git", args, { cwd, env });
  const [object, ...answers] = await Promise.all([
    git("cat-file", "commit", "HEAD"),
    git("rev-parse", "--verify", "HEAD"),
    git("symbolic-ref", "--short", "HEAD"),
    git("tag", "--points-at", "HEAD"),
    git("config", "--get", "remote.origin.url")
  ]);
  const [commit, branch, tags, origin] = answers.map((answer) => answer?.toString().trim() || void 0);
  return {
    commit,
    object: object?.toString("base64"),
    branch,
    tags: tags?.split("\n"),
    origin: origin?.replace(/^(https?:\/\/)[^/]*@/i, "$1")
  };
}
function markRepository({ dir, moved }, { repositoryDepth, git = {} }, workspace) {
  const root = upFrom(dir)[repositoryDepth ?? -1];
  if (!root || !moved || !isInside(moved.from, root) || existsSync19(join29(root, ".git"))) return;
  const top = join29(root, ".git");
  const write = (name, content) => {
    if (name.includes("..") || !isInside(top, resolve25(top, name))) return;
    mkdirSync6(dirname11(join29(top, name)), { recursive: true });
    writeFileSync17(join29(top, name), content);
  };
  for (const name of ["objects", "refs"]) mkdirSync6(join29(top, name), { recursive: true });
  const { object, branch, tags = [], origin } = git;
  const commit = /^[0-9a-f]{40}$/.exec(git.commit ?? "")?.[0];
  write("HEAD", commit && !branch ? `${commit}
` : `ref: refs/heads/${branch ?? "mayfly-unknown"}
`);
  if (origin) write("config", `[remote "origin"]
url = ${JSON.stringify(origin)}
`);
  if (!commit) return;
  for (const ref of [...branch ? [`heads/${branch}`] : [], ...tags.map((tag) => `tags/${tag}`)])
    write(`refs/${ref}`, `${commit}
`);
  write("shallow", `${commit}
`);
  if (object) {
    const body = Buffer.from(object, "base64");
    const loose = Buffer.concat([Buffer.from(`commit ${body.length}\0`), body]);
    write(`objects/${commit.slice(0, 2)}/${commit.slice(2)}`, deflateSync(loose));
  }
  const borrowed = workspace && join29(workspace, ".git", "objects");
  if (borrowed && existsSync19(borrowed)) write("objects/info/alternates", `${borrowed}
`);
}

// src/drivers/terragrunt/stacks.ts
import { existsSync as existsSync20, readdirSync as readdirSync9, realpathSync as realpathSync9 } from "node:fs";
import { basename as basename13, dirname as dirname12, join as join30 } from "node:path";
var STACK_FILE = "terragrunt.stack.hcl";
var STACK_FOLDER = ".terragrunt-stack";
var TOOL_FOLDERS = /^(\.git|\.terraform|\.terragrunt-cache|node_modules)$/;
var origins = oncePerStep(() => /* @__PURE__ */ new Map());
var stacks = {
  isGenerator: (dir) => existsSync20(join30(dir, STACK_FILE)) && !isTerragrunt(dir),
  generatorIn(path9) {
    const steps = path9.split("/");
    return steps.includes(STACK_FOLDER) ? steps.slice(0, steps.indexOf(STACK_FOLDER)).join("/") || "." : void 0;
  },
  async generate(run, dirs, { reuse }) {
    const results = /* @__PURE__ */ new Map();
    for (const dir of dirs.toSorted()) {
      const wasGenerated = await occupy(run, dir);
      if (isInTemplate(run, dir) || reuse && wasGenerated) continue;
      results.set(dir, await generateStack(run, dir).catch(orElse((failure2) => failure2)));
    }
    return [...results].flatMap(([dir, units]) => {
      if (isInTemplate(run, dir)) return [];
      if (units instanceof Failure) throw units;
      return units;
    });
  }
};
var occupy = oncePerStep(async (run, dir) => {
  await run.leases.occupy({ dir: join30(dir, STACK_FOLDER), name: nameOf3(run, dir) }, run);
  return isGenerated(dir);
});
async function withStacksGenerated(run, read2, pathsOf) {
  const known = new Set(origins(run).keys());
  const result = await read2();
  const dirs = pathsOf(result).map((path9) => stacks.generatorIn(path9) ?? (basename13(path9) === STACK_FILE ? dirname12(path9) : path9)).filter((dir) => stacks.isGenerator(dir));
  const units = await stacks.generate(run, [...new Set(dirs.map((dir) => realpathSync9(dir)))], {
    reuse: true
  });
  return units.every((dir) => known.has(dir)) ? result : withStacksGenerated(run, read2, pathsOf);
}
function originsOf(run, dir) {
  const origin = origins(run).get(dir);
  const stack = origin && dirname12(origin.stackFile);
  return origin && stack ? [origin, ...stack === dir ? [] : originsOf(run, stack)] : [];
}
function unitsOfStack(run, stack) {
  const isOwn = (dir) => originsOf(run, dir).some(({ stackFile }) => dirname12(stackFile) === stack);
  return [...origins(run).keys()].filter((dir) => isOwn(dir) && isTerragrunt(dir)).sort();
}
function isInTemplate(run, dir) {
  return [...origins(run).values()].some(({ template: template2 }) => template2 && isInside(template2, dir));
}
function mayBeGenerated(dir) {
  const stack = stacks.generatorIn(dir);
  return stack !== void 0 && stacks.isGenerator(stack) && !isGenerated(stack);
}
function isGenerated(stack) {
  const folder = join30(stack, STACK_FOLDER);
  return existsSync20(folder) && pathsIn2(folder).some((path9) => basename13(path9) === "terragrunt.hcl");
}
var generateStack = oncePerStep(async (run, dir) => {
  const name = nameOf3(run, dir);
  const before = new Set(pathsIn2(dir));
  const exit = await inspect2(run, dir, ["stack", "generate", "--no-filters-file"]);
  const made = noteOrigins(run, exit.spans);
  const isOurs = (path9) => !before.has(path9) && made.some((folder) => isInside(folder, path9) || isInside(path9, folder));
  run.journal.removeAtEnd(pathsIn2(dir, (path9) => !before.has(path9)).filter(isOurs));
  if (exit.code !== 0) throw terragruntFailure(exit, "bad-input", `generate the stack in ${inWords(name)}`);
  const units = unitsOfStack(run, dir);
  if (units.length > 0) return units;
  throw new Failure("bad-input", `${nameOf3(run, join30(dir, STACK_FILE))} generates no unit. Add a unit block.`);
});
function noteOrigins(run, spans) {
  const reads = parsedFiles(spans);
  return spans.toReversed().flatMap((span) => {
    const kind = /^stack_generate_(unit|stack)$/.exec(span.name)?.[1];
    if (!kind) return [];
    const stackFile = textOf2(span, "stack_file");
    const [stack, path9, source] = [
      dirname12(stackFile),
      textOf2(span, `${kind}_path`),
      textOf2(span, `${kind}_source`)
    ];
    const dir = [join30(stack, STACK_FOLDER, path9), join30(stack, path9)].find(existsSync20);
    if (!dir) return [];
    const template2 = [stack, origins(run).get(stack)?.template ?? stack].map((base) => localFolderOf(base, source)).find(Boolean);
    origins(run).set(dir, { stackFile, template: template2, reads });
    return dir;
  });
}
function pathsIn2(dir, enters = () => false) {
  return readdirSync9(dir, { withFileTypes: true }).flatMap((entry) => {
    const path9 = join30(dir, entry.name);
    const isOpen = entry.isDirectory() && (!TOOL_FOLDERS.test(entry.name) || enters(path9));
    return isOpen ? [path9, ...pathsIn2(path9, enters)] : path9;
  });
}

// src/drivers/terragrunt/render.ts
var RENDER = ["render", "--json"];
var rendered = oncePerStep(render);
async function render(run, dir) {
  const read2 = async () => {
    const exit2 = await inspect2(run, dir, RENDER);
    const config3 = tracedIn(exit2) ?? (exit2.stopped ? void 0 : await renderForgiving(run, dir, parsedFiles(exit2.spans)));
    return { exit: exit2, config: config3 };
  };
  const { exit, config: config2 } = await withStacksGenerated(run, read2, (result) => dependencyPathsOf(dir, result));
  if (!config2)
    throw terragruntFailure({ ...exit, stdout: "" }, "bad-input", `read ${inWords(nameOf3(run, dir))}`);
  run.secrets.add(config2.iam_web_identity_token);
  return config2;
}
function dependencyPathsOf(dir, { exit, config: config2 }) {
  const blocks = Object.values(config2?.dependency ?? {}).filter(({ enabled }) => enabled !== false);
  const paths = [
    ...blocks.map((block2) => block2.config_path),
    ...outputReads(exit.spans).map((read2) => read2.config),
    ...exit.stderr.match(/(?<=outputs: )\/.*(?= does not exist)/g) ?? []
  ];
  return paths.flatMap((path9) => path9 ? resolve26(dir, path9) : []);
}
async function renderForgiving(run, dir, parsed) {
  const units = await findUnits(run, dir).catch(orElse(() => []));
  const paths = units.flatMap((unit) => [configFileIn(unit.dir) ?? [], unit.includes, unit.reads].flat());
  const texts = [.../* @__PURE__ */ new Set([...paths, ...parsed])].filter((path9) => path9.endsWith(".hcl") && existsSync21(path9)).map((path9) => ({ path: path9, text: readFileSync17(path9, "utf8") }));
  if (texts.every(({ text: text3 }) => forgiving(text3) === text3)) return void 0;
  const files = texts.map(({ path: path9, text: text3 }) => ({
    path: nameOf3(run, path9),
    executable: false,
    content: Buffer.from(forgiving(text3)).toString("base64")
  }));
  const mirror = restore(
    { unit: nameOf3(run, dir), files, modules: [], links: {} },
    run.context.workspace,
    run.journal.scratch("mirror")
  );
  const git = await gitFactsOf(dir, run.context.env);
  markRepository(mirror, { repositoryDepth: repositoryDepthOf(dir), git }, run.context.workspace);
  const config2 = tracedIn(await inspect2(run, dir, RENDER, mirror.dir));
  const { from = "", to = "" } = mirror.moved ?? {};
  return config2 && JSON.parse(JSON.stringify(config2).replaceAll(from, to));
}
async function problemWithSnapshot(run, dir, snapshot) {
  const files = snapshot.files.map((file) => {
    if (!file.path.endsWith(".hcl") || file.gaps) return file;
    const text3 = forgiving(Buffer.from(file.content, "base64").toString());
    return { ...file, content: Buffer.from(text3).toString("base64") };
  });
  const alone = restore({ ...snapshot, files }, run.context.workspace, run.journal.scratch("proof"), {
    alone: true,
    namedVarFiles: snapshot.terragrunt?.varFiles
  });
  markRepository(alone, snapshot.terragrunt ?? {});
  const exit = await inspect2(run, dir, RENDER, alone.dir);
  if (exit.stopped ?? configIn(exit)) return void 0;
  const { from = "", to = "" } = alone.moved ?? {};
  const said = exit.stderr.trim().replaceAll(from, to).split("\n").slice(0, 20).join("\n");
  return `Terragrunt cannot read the stored files. List the files that it lacks in snapshot-files, or give a command that fails a fallback with try().

${said}`;
}
function tracedIn(exit) {
  const config2 = configIn(exit);
  return config2 && {
    ...config2,
    parsed: parsedFiles(exit.spans),
    ownParsed: ownParsedFiles(exit.spans),
    outputReads: outputReads(exit.spans)
  };
}
function configIn({ code, stdout }) {
  const line = stdout.trimEnd().split("\n").at(-1) ?? "";
  const start = line.indexOf('{"');
  return code === 0 && start >= 0 ? JSON.parse(line.slice(start)) : void 0;
}

// src/drivers/terragrunt/folders.ts
var FILTER_FILES = [".terragrunt-filters", ".terragrunt-excludes"];
async function terragruntParts(run, units) {
  const ignored = orElse((failure2) => {
    if (failure2.reason === "cancelled") throw failure2;
    return void 0;
  });
  const parents = units.filter((dir) => units.some((other) => other !== dir && isInside(dir, other)));
  const included = /* @__PURE__ */ new Set();
  for (const top of parents.filter(
    (dir) => !parents.some((other) => other !== dir && isInside(other, dir))
  )) {
    for (const file of (await findUnits(run, top).catch(ignored))?.flatMap(({ includes }) => includes) ?? [])
      if (file === configFileIn(dirname13(file))) included.add(dirname13(file));
  }
  const read2 = run.options.hooks["before-init"] === void 0 ? rendered : render;
  const limit = pLimit(run.options.maxParallel);
  const configs = await Promise.all(
    units.filter((dir) => !included.has(dir)).map((dir) => limit(async () => ({ dir, config: await read2(run, dir).catch(ignored) })))
  );
  const excluded = configs.flatMap(({ dir, config: config2 }) => {
    const { if: applies, actions, exclude_dependencies: withDependencies } = config2?.exclude ?? {};
    if (!applies || !actions?.some((action) => /^(all(_except_output)?|apply)$/.test(action))) return [];
    return [dir, ...config2 && withDependencies ? upstreamsOf(dir, config2).map((other) => other.dir) : []];
  });
  const sources = configs.flatMap(({ dir, config: config2 }) => (config2 && localSourceOf(dir, config2)) ?? []);
  const notUnits = [...included, ...excluded];
  const others = units.filter((dir) => !notUnits.includes(dir));
  return { notUnits: [...notUnits, ...await filteredOut(run, others)], sources };
}
async function filteredOut(run, units) {
  const left = [];
  for (const top of new Set(units.flatMap((dir) => upFrom(dirname13(dir))))) {
    const files = FILTER_FILES.map((name) => join31(top, name)).filter(existsSync22);
    if (files.length === 0 || !isInside(run.context.workspace, top)) continue;
    const below = units.filter((dir) => isInside(top, dir));
    const found = await find(run, top, [], below[0]);
    const out = below.filter((dir) => !found.some((unit) => unit.dir === dir));
    if (out.length === 0 || out.length === units.length) continue;
    const names = (paths) => shortList(paths.map((path9) => nameOf3(run, path9)));
    run.log.info(`Leaving out ${names(out)}, as Terragrunt does for ${names(files)}.`);
    left.push(...out);
  }
  return left;
}

// src/drivers/terragrunt/affecting.ts
import { readFileSync as readFileSync20 } from "node:fs";
import { dirname as dirname16, join as join34, relative as relative9 } from "node:path";

// src/project/changes/named-paths.ts
import { readFileSync as readFileSync18 } from "node:fs";
import { dirname as dirname14, join as join32, resolve as resolve27, sep as sep8 } from "node:path";
var ANY_NAME = "<*>";
var UNKNOWN2 = String.raw`\$\{[^{}"]*\}|%[sdv]`;
var WORD = new RegExp(String.raw`(?:${UNKNOWN2}|[\p{L}\p{N}_.@+*/-])+`, "gu");
var BASE = new RegExp(`^(?:${UNKNOWN2})?/`);
var STEP_UP = /(^|\/)\.\.(\/|$)/;
var STATE = /\.tfstate[^/]*$/;
var REFERENCE = /\b((?:\w+\(\s*)*)(?:path\.(module|root|cwd)|local\.([\w-]+))([\s)]*\}\/)?/g;
var IN_MODULE = ["resource", "data", "ephemeral", "module", "output", "provider", "locals", "variable"];
function namedPathsOf({ dir, tree, variables }, workspace) {
  const inModules = [...new Set(tree.map(({ module }) => module))].flatMap((module) => {
    const texts = textsIn(expressionsOf(module));
    const dirs = { root: dir, module: module.dir };
    return [...texts.flatMap((text3) => pathsIn3(text3, dirs)), ...parentsIn(texts, module, dirs)];
  });
  const values = variables.map(({ value }) => value);
  return [.../* @__PURE__ */ new Set([...inModules, ...pathsInValues(values, dir, workspace)])];
}
function pathsInValues(values, root, workspace) {
  const relativeTop = `\${path.root}/${relativeName(root, workspace)}/`;
  return textsIn(values).map((text3) => withSlashes(text3).replaceAll(`${withSlashes(workspace)}/`, () => relativeTop)).flatMap((text3) => pathsIn3(text3, { root, module: root }));
}
function sourcePathsOf(tree) {
  return tree.flatMap(
    ({ module }) => module.calls.flatMap(
      ({ source }) => /^\.\.?[/\\]/.test(source) ? resolve27(module.dir, source.replaceAll("\\", "/").replace(/\$\{.*\}/, "*")) : []
    )
  );
}
function expressionsOf({ blocks, locals, variables, files }) {
  return [
    ...[...blocks].map(
      ([address, block2]) => omit(block2.content(), address.startsWith("module.") ? ["source"] : [])
    ),
    ...locals.values(),
    ...[...variables.values()].map((variable) => variable.default ?? null),
    ...files.flatMap(otherBlocksIn)
  ];
}
function otherBlocksIn(file) {
  const text3 = normaliseLineEnds(decode(readFileSync18(file)).text);
  if (!/\.\.|path\.|dirname/.test(text3)) return [];
  const body = file.endsWith(".json") ? jsonBody(parseJson2(text3, { file }), { file }) : nativeBody(statementsOf(scan(text3, { file }).tokens));
  return [
    omit(body.toJson(), IN_MODULE),
    ...body.blocks("variable", 1).map((variable) => variable.body.toJson().validation ?? null)
  ];
}
function parentsIn(texts, { locals }, dirs) {
  const ofLocals = /* @__PURE__ */ new Map();
  const pathsOfLocal = (name) => {
    if (!ofLocals.has(name)) {
      ofLocals.set(name, []);
      const paths = textsIn(locals.get(name) ?? null).flatMap((text3) => [
        ...pathsIn3(text3, dirs),
        ...[...text3.matchAll(REFERENCE)].flatMap((match) => isPathStart(match) ? [] : pathsOf(match))
      ]);
      ofLocals.set(name, [...new Set(paths)]);
    }
    return ofLocals.get(name) ?? [];
  };
  const pathsOf = ([, calls = "", kind, local2]) => {
    if (calls.includes("basename(")) return [];
    const paths = local2 ? pathsOfLocal(local2) : [kind === "module" ? dirs.module : dirs.root];
    return paths.map((path9) => join32(path9, stepsUp(calls)));
  };
  const isPathStart = ([, , kind, , slash]) => Boolean(kind && slash);
  return texts.flatMap((text3) => text3.includes("dirname(") ? [...text3.matchAll(REFERENCE)] : []).flatMap((match) => match[1]?.includes("dirname(") && !isPathStart(match) ? pathsOf(match) : []);
}
function stepsUp(calls) {
  return `${"../".repeat(calls.split("dirname(").length - 1)}.`;
}
function pathsIn3(text3, dirs) {
  if (!/\.\.|path\./.test(text3)) return [];
  return [...text3.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const base = BASE.exec(word)?.[0] ?? "";
    if (!(STEP_UP.test(word) || /path\.(module|root|cwd)/.test(base)) || STATE.test(word)) return [];
    const path9 = word.slice(base.length).replace(new RegExp(String.raw`${UNKNOWN2}|\*\*/`, "g"), "*");
    const isCut = !/^["'\n]?$/.test(text3[index + word.length] ?? "") && !path9.endsWith("..");
    return foldersFor(base, text3, dirs).map((dir) => join32(dir, stepsUp(base), isCut ? `${path9}*` : path9, "."));
  });
}
function foldersFor(base, text3, { root, module }) {
  if (base.includes("path.module")) return [module];
  if (/path\.(root|cwd)/.test(base)) return [root];
  return base !== "" || text3.includes("path.module") ? [root, module] : [root];
}
function matcherOf(pattern) {
  if (pattern.includes(ANY_NAME)) {
    const matches = matcherOf(pattern.replaceAll(ANY_NAME, "*"));
    return (file) => dirname14(file) === dirname14(pattern) && matches(file);
  }
  const [start = "", ...rest] = pattern.split("*");
  if (rest.length === 0) return (file) => file === start || file.startsWith(start + sep8);
  const end = rest.pop() ?? "";
  return (file) => {
    let at = file.startsWith(start) ? start.length : -1;
    for (const part of rest)
      if (at >= 0) at = file.includes(part, at) ? file.indexOf(part, at) + part.length : -1;
    return at >= 0 && (file + sep8).includes(end + sep8, at);
  };
}

// src/drivers/terragrunt/sources.ts
import { existsSync as existsSync23, readFileSync as readFileSync19, statSync as statSync10 } from "node:fs";
import { dirname as dirname15, join as join33, resolve as resolve28 } from "node:path";
var GENERATED_FILES = ["terragrunt.values.hcl", "terragrunt.autoinclude.hcl"];
var unitsFrom = oncePerStep(findUnits);
async function sourcesOf(run, dir) {
  const units = /* @__PURE__ */ new Map();
  const [tree, parsed] = [[], []];
  const copied = /* @__PURE__ */ new Set([dir]);
  for (const folder of copied) {
    const config2 = await rendered(run, folder);
    const upstreams = upstreamsOf(folder, config2).flatMap((upstream) => upstream.isRead ? upstream.dir : []);
    tree.push(...await treeOf(run, folder, config2));
    parsed.push(...config2.parsed);
    for (const other of [folder, ...upstreams])
      if (!units.has(other)) for (const unit of await unitsFrom(run, other)) units.set(unit.dir, unit);
    for (const other of upstreams) {
      const { remote_state: state } = await rendered(run, other);
      if (!state || state.disable_dependency_optimization === true) copied.add(other);
    }
  }
  const withStacks = [...units.values()].map((unit) => ({
    ...unit,
    reads: [...unit.reads, ...unit.dir === dir ? parsed : [], ...stackFilesAround(run, unit.dir)]
  }));
  return { tree, ...filesOfUnits(run, withStacks) };
}
async function ownSourcesOf(run, dir) {
  const config2 = await rendered(run, dir);
  const own2 = (await unitsFrom(run, dir)).find((unit) => unit.dir === dir) ?? { dir, includes: [], reads: [] };
  const reads = [...own2.reads, ...config2.ownParsed, ...varFilesOf(dir, config2)];
  const files = filesOfUnits(run, [{ ...own2, reads }]);
  return { tree: await treeOf(run, dir, config2), ...files };
}
async function treeOf(run, dir, config2) {
  const tree = [];
  for (const part of /* @__PURE__ */ new Set([dir, localSourceOf(dir, config2) ?? dir]))
    tree.push(
      ...await readTree(await readFolder(run, part), { tool: run.options.tool, ignore: isTemporaryFile })
    );
  return tree;
}
function varFilesOf(dir, { terraform }) {
  return Object.values(terraform?.extra_arguments ?? {}).flatMap((block2) => {
    const flags = [block2.arguments].flat().map((arg) => typeof arg === "string" && /^--?var-file=(.+)/.exec(arg)?.[1]);
    const paths = [block2.required_var_files, block2.optional_var_files, flags].flat();
    return paths.flatMap((path9) => typeof path9 === "string" ? resolve28(dir, path9) : []);
  });
}
function stackFilesAround({ context }, dir) {
  return upFrom(dir).filter((folder) => isInside(context.workspace, folder) && existsSync23(join33(folder, STACK_FILE))).flatMap((folder) => [STACK_FILE, ...GENERATED_FILES].map((name) => join33(folder, name)));
}
function filesOfUnits({ context }, units) {
  const [configs, read2, named4] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const { dir, includes, reads } of units) {
    const generated = GENERATED_FILES.map((name) => join33(dir, name));
    for (const file of [configFileIn(dir) ?? [], includes, reads, generated].flat().filter(isFile)) {
      const isConfig = /\.hcl(\.json)?$/.test(file);
      if (isConfig) for (const other of filesNamedIn(file, dir, context.workspace)) named4.add(other);
      if (isConfig && !GENERATED_FILES.some((name) => file.endsWith(`/${name}`))) configs.add(file);
      else read2.add(file);
    }
  }
  return { configs: [...configs].sort(), read: [...read2].sort(), named: [...named4].sort() };
}
function filesNamedIn(config2, unit, workspace) {
  const paths = new Set(readFileSync19(config2, "utf8").match(/(?<=["}])[\w./-]*[\w-]\.?[\w-]*(?=")/g));
  const folders = /* @__PURE__ */ new Set([dirname15(config2), ...upFrom(unit).filter((dir) => isInside(workspace, dir))]);
  return [...folders].flatMap(
    (dir) => [...paths].map((path9) => join33(dir, path9)).filter((file) => isInside(workspace, file) && isFile(file))
  );
}
function isFile(path9) {
  return existsSync23(path9) && statSync10(path9).isFile();
}

// src/drivers/terragrunt/affecting.ts
var INTERPOLATION = String.raw`\$\{[^{}\n]*\}`;
var TEXT = String.raw`(?:${INTERPOLATION}|[^"\n$])*`;
var STRING = new RegExp(`"(?=(${TEXT})")`, "g");
var FILESET = new RegExp(String.raw`(?<=fileset\(\s*"${TEXT})"\s*,\s*"`, "g");
var BASE2 = new RegExp(`^(?:${INTERPOLATION}|%[sv])/`);
var CALLS = /(?<=\b((?:\w+\(\s*)*))"/y;
var READS = /\b(\w*file|file(?!set)\w+)\(/;
var LOCAL_ARGUMENT = /\b((?:\w+\(\s*)+)local\.([\w-]+)\s*[,)]/g;
var MODULE_BLOCK = /\bmodule\s+\\?"/;
var UNKNOWN3 = new RegExp(String.raw`${INTERPOLATION}|%[sdv]|\*\*/|\{[\w,]*\}`, "g");
async function filesOfTerragrunt(run, unit) {
  const { dir, variables } = unit;
  const { workspace } = run.context;
  const origins2 = originsOf(run, dir);
  if (origins2.length === 0 && dir.includes(`/${STACK_FOLDER}/`)) return [workspace];
  const { tree: written, ...files } = await ownSourcesOf(run, dir);
  const config2 = await rendered(run, dir);
  const hasUnrendered = Object.values(config2.generate ?? {}).some(({ contents }) => contents === "");
  if (hasUnrendered && files.configs.some((file) => MODULE_BLOCK.test(readFileSync20(file, "utf8"))))
    return [workspace];
  const source = localSourceOf(dir, config2);
  const root = source ?? dir;
  const tree = [...written, ...source ? treeInCheckout(run, unit, source) : []];
  const { before_hook: before, after_hook: after } = config2.terraform ?? {};
  const values = [
    config2.inputs ?? null,
    ...Object.values({ ...before }),
    ...Object.values({ ...after })
  ];
  const listed = [
    ...files.configs,
    ...files.read,
    ...varFilesOf(dir, config2),
    ...origins2.flatMap(({ reads }) => reads)
  ];
  const readIn = (file, folder) => pathsReadIn(readFileSync20(file, "utf8"), { unit: folder, config: dirname16(file), workspace, listed });
  const paths = [
    ...Object.values(files).flat(),
    ...files.configs.flatMap((file) => readIn(file, dir)),
    ...varFilesOf(dir, config2),
    ...variables.flatMap(({ file }) => file ?? []),
    sourcePathOf(dir, config2.terraform?.source) ?? dir,
    ...tree.map(({ module }) => module.dir),
    ...sourcePathsOf(tree),
    ...namedPathsOf({ dir: root, tree, variables }, workspace),
    // A value such as `get_repo_root()` is no file that the unit reads.
    ...pathsInValues(values, root, workspace).filter(
      (path9) => ![dir, root].some((own2) => isInside(path9, own2))
    ),
    ...origins2.flatMap(({ stackFile, template: template2 = [], reads }) => {
      const stack = dirname16(stackFile);
      const named4 = [stackFile, ...reads].flatMap((file) => [
        ...filesNamedIn(file, stack, workspace),
        ...readIn(file, stack)
      ]);
      return [stackFile, template2, reads, named4].flat();
    })
  ];
  return [...new Set(paths)].filter((path9) => !isInside(dir, path9) && !isInside(run.journal.dir, path9)).sort();
}
function treeInCheckout({ journal }, unit, source) {
  const nodes = new Map(unit.tree.map((node) => [node.module, node]));
  return [...nodes].map(
    ([module, node]) => isInside(journal.dir, module.dir) ? { ...node, module: { ...module, dir: join34(source, relative9(unit.module.dir, module.dir)) } } : node
  );
}
function pathsReadIn(text3, { unit, config: config2, workspace, listed }) {
  const above = [.../* @__PURE__ */ new Set([config2, ...upFrom(unit).filter((dir) => isInside(workspace, dir))])];
  const placesOf = (base, path9) => {
    if (/get_(original_)?terragrunt_dir/.test(base) && !base.includes("dirname")) return [join34(unit, path9)];
    const anywhere = base.includes("local") ? [join34(workspace, "*", path9.replace(/^(\.\.\/)+/, ""))] : [];
    return [...above.map((dir) => join34(dir, path9)), ...anywhere];
  };
  const code = withLocalArguments(text3.replace(FILESET, "/"));
  return [...code.matchAll(STRING)].flatMap(({ 1: string3 = "", index }) => {
    const base = BASE2.exec(string3)?.[0] ?? "";
    const path9 = string3.slice(base.length).replace(UNKNOWN3, "*");
    if (/^[*/]*$/.test(path9) || path9.endsWith(".tfstate")) return [];
    CALLS.lastIndex = index;
    const calls = CALLS.exec(code)?.[1] ?? "";
    const isInParents = calls.includes("find_in_parent_folders(") && !string3.includes("/");
    const patterns = placesOf(base, isInParents ? path9.replaceAll("*", ANY_NAME) : path9);
    if (READS.test(calls) && !calls.includes("dirname(")) return patterns;
    if (!/\.([a-z]\w*|\*)$|\/\*$/i.test(path9)) return [];
    if (!path9.includes("*")) return patterns;
    if (!(isInParents || base || /^[^*]+\//.test(path9)) || path9.endsWith("/*") && !string3.endsWith("*"))
      return [];
    const isChosen = /\.(hcl|tfvars)$/.test(path9) && patterns.some((pattern) => listed.some(matcherOf(pattern)));
    return isChosen ? [] : patterns;
  });
}
function withLocalArguments(text3) {
  const added = [...text3.matchAll(LOCAL_ARGUMENT)].flatMap(([, calls = "", name = ""]) => {
    const value = new RegExp(String.raw`(?<![\w.-])${name}\s*=\s*("${TEXT}")`).exec(text3)?.[1];
    return value ? calls + value : [];
  });
  return [text3, ...added].join("\n");
}

// src/drivers/terragrunt/as-written.ts
import { existsSync as existsSync24, readFileSync as readFileSync21 } from "node:fs";
import { dirname as dirname17, join as join35, resolve as resolve29 } from "node:path";
var TESTED_VERSION = "1.0.6";
async function inspectAsWritten(run, folder, id) {
  const unit = { ...emptyInspection(folder), isWhole: false };
  const { dir } = folder;
  const { workspace } = run.context;
  const sources = { dir, root: workspace, requiredVersions: () => Promise.resolve([]) };
  const wanted = await versionRequestOf(TERRAGRUNT, sources).catch(noteIn(unit, "version"));
  if (wanted && !exactOf(wanted)) unit.needsInputs = { "terragrunt-version": TESTED_VERSION };
  const pathOf2 = (expression, file) => typeof expression === "string" ? pathIn(expression, { dir, file, workspace }) : void 0;
  const files = [];
  const own2 = configFileIn(dir);
  const root = pathIn('${find_in_parent_folders("root.hcl")}', {
    dir: join35(dir, STACK_FOLDER),
    file: dir,
    workspace
  });
  const queue = new Set(own2 ? [own2] : [join35(dir, STACK_FILE), root ?? []].flat());
  for (const file of queue) {
    const body = await readBody(file, run.options.tool).catch(noteIn(unit, "file"));
    if (!body) continue;
    files.push({ file, body });
    for (const include of [...body.blocks("include", 0), ...body.blocks("include", 1)]) {
      const path9 = pathOf2(attributeOf(include.body, "path")?.expression(), file);
      if (path9 && existsSync24(resolve29(dir, path9))) queue.add(resolve29(dir, path9));
    }
  }
  unit.parts = files.slice(1).flatMap(({ file }) => file === configFileIn(dirname17(file)) ? dirname17(file) : []);
  for (const { file, body } of files) {
    const named4 = body.blocks("dependency", 1).map((block2) => ({
      line: block2.line,
      address: `dependency.${block2.labels.join("")}`,
      path: attributeOf(block2.body, "config_path")?.expression()
    }));
    const listed = body.blocks("dependencies", 0).flatMap(
      ({ line, body: inner }) => [inner.toJson().paths].flat().map((path9) => ({ line, address: "dependencies", path: path9 }))
    );
    for (const { path: path9, ...place } of [...named4, ...listed]) {
      const text3 = pathOf2(path9, file);
      const other = text3 && folderFrom(dir, text3);
      if (other) unit.dependencies.push({ ...place, file, dir: other });
    }
    for (const block2 of [...body.blocks("unit", 1), ...body.blocks("stack", 1)]) {
      const template2 = pathOf2(attributeOf(block2.body, "source")?.expression(), file);
      unit.parts.push(...[(template2 && folderFrom(dir, template2)) ?? []].flat());
    }
    const code2 = readFileSync21(file, "utf8").replace(/^\s*(#|\/\/).*/gm, "");
    for (const [, name = ""] of code2.matchAll(/\bget_env\(\s*"(\w+)"\s*\)/g)) unit.readsEnvironment.push(name);
    const isTemplate = dirname17(file) === dir && /(?<![\w.])values\.\w/.test(code2);
    if (isTemplate && !existsSync24(join35(dir, "terragrunt.values.hcl"))) unit.parts.push(dir);
  }
  const [source] = files.flatMap(
    ({ file, body }) => body.blocks("terraform", 0).flatMap((block2) => {
      const expression = attributeOf(block2.body, "source")?.expression();
      return expression === void 0 ? [] : [pathOf2(expression, file) ?? ""];
    })
  );
  const code = source === void 0 ? own2 && dir : source && folderFrom(dir, source);
  if (code && code !== dir) unit.parts.push(code);
  const module = code ? await inspectCode(run, unit, code) : void 0;
  if (module) unit.values = await candidatesOf(run, { ...module, dir }, { id, tolerant: true });
  unit.backend = files.flatMap((file) => backendIn(file) ?? [])[0] ?? module?.backend;
  return unit;
}
function pathIn(expression, { dir, file, workspace }) {
  const inParents = (name, from = dirname17(dir)) => {
    if (!isInside(workspace, from)) return void 0;
    if (existsSync24(join35(from, name))) return join35(from, name);
    return from === dirname17(from) ? void 0 : inParents(name, dirname17(from));
  };
  const folders = {
    "get_terragrunt_dir()": dir,
    "get_parent_terragrunt_dir()": dirname17(file),
    "get_repo_root()": workspace,
    "get_path_to_repo_root()": workspace
  };
  const path9 = expression.replace(/\$\{(.*?)\}/g, (whole, call) => {
    const found = /^(dirname\()?find_in_parent_folders\((?:"([^"]+)")?\)\)?$/.exec(call);
    const parent = found && inParents(found[2] ?? "terragrunt.hcl");
    if (parent) return found[1] ? dirname17(parent) : parent;
    return folders[call] ?? whole;
  });
  return path9.includes("${") ? void 0 : path9;
}
function backendIn({ file, body }) {
  for (const { line, body: block2 } of body.blocks("remote_state", 0)) {
    const { backend = null, config: config2 } = block2.toJson();
    const type = constantOf(backend);
    const literals = Object.entries(isObject(config2) ? config2 : {}).filter(
      ([, value]) => constantOf(value) !== void 0
    );
    if (typeof type === "string") return { file, line, type, settings: Object.fromEntries(literals) };
  }
  for (const { line, body: block2 } of body.blocks("generate", 1)) {
    const { contents } = block2.toJson();
    const found = typeof contents === "string" ? /\b(?:backend\s+"(\w+)"|(cloud))\s*\{([^]*)/.exec(contents) : null;
    if (!found) continue;
    const settings = {};
    for (const [, name = "", value = ""] of (found[3] ?? "").matchAll(/^\s*(\w+)\s*=\s*"([^"$\\]*)"/gm))
      settings[name] ??= value;
    return { file, line, type: found[1] ?? "cloud", settings };
  }
  return void 0;
}

// src/drivers/terragrunt/load.ts
import { resolve as resolve32 } from "node:path";

// src/drivers/terragrunt/bootstrap.ts
var buckets = oncePerStep(() => /* @__PURE__ */ new Map());
async function afterBucketIsMade(run, { remote_state: state }, prepare) {
  if (!asksForBootstrap(run.context.env) || !isObject(state?.config)) return prepare();
  const bucket = JSON.stringify([state.backend, state.config.bucket]);
  const earlier = buckets(run).get(bucket) ?? Promise.resolve(false);
  const own2 = earlier.then(prepare);
  const succeeds = own2.then(() => true).catch(() => false);
  buckets(run).set(
    bucket,
    earlier.then((isMade) => isMade || succeeds)
  );
  return own2;
}

// src/drivers/terragrunt/calls.ts
function withArgumentsOf(run, name, calls) {
  const { TF_CLI_ARGS: general, ...env } = run.context.env;
  for (const call of calls) {
    const [command, ...args] = call.args.filter((arg) => arg !== "-get=false");
    const variable = `TF_CLI_ARGS_${command === "init" || command === "plan" ? command : "apply"}`;
    const text3 = [call.env.TF_CLI_ARGS, call.env[`TF_CLI_ARGS_${command ?? ""}`], join8(args)].join(" ");
    try {
      readCliArgs({ [variable]: text3 });
    } catch (error) {
      const { reason, message } = orElse((failure2) => failure2)(error);
      const why = message.replace(/ Remove it, .*/, "").replace(variable, `Terragrunt's ${command ?? ""} of ${inWords(name)}`);
      throw new Failure(reason, `${why} Remove it from extra_arguments.`);
    }
    const ofJob = command === "init" ? [general, env[variable]] : [env[variable], general];
    env[variable] = [...ofJob, text3].join(" ");
  }
  return { ...run, context: { ...run.context, env } };
}
async function addressAfter(run, init, {
  name,
  module,
  tool,
  moved
}) {
  const root = { name, dir: init.cwd, module, env: environmentOfCall(init), tool };
  const { base } = await baseAddressOf(withArgumentsOf(run, name, [init]), root);
  checkWorkspace(name, init, base);
  if (base.type !== "local") return base;
  const real = (path10) => moved ? path10.replace(moved.from, moved.to) : path10;
  if (isInside(run.journal.dir, real(locationOf(base)))) {
    throw new Failure(
      "not-isolated",
      `${asSubject(name)} keeps its state in Terragrunt's cache, where no later run would find it. Give it a remote_state block; for the local backend, one with an absolute path.`
    );
  }
  const { path: path9, workspace_dir: folder } = base.settings;
  const settings = isInside(init.cwd, folder) ? { path: real(path9), workspace_dir: `${real(path9)}.d` } : { path: real(isInside(init.cwd, path9) ? `${folder}.tfstate` : path9), workspace_dir: real(folder) };
  return { ...base, settings };
}
async function readInit(run, unit, call) {
  const module = await readFolder({ options: { ...run.options, tool: unit.tool.name } }, call.cwd);
  const tool = () => Promise.resolve(unit.tool);
  const own2 = {
    ...run,
    options: { ...run.options, backendType: void 0, backendConfigFiles: [] },
    given: { ...run.given, backend: {} }
  };
  return { call, module, base: await addressAfter(own2, call, { ...unit, module, tool }) };
}
function unexpected(name, { args, cwd }) {
  return new Failure(
    "not-isolated",
    `For ${inWords(name)}, Terragrunt asked for "terraform ${args[0] ?? ""}" in ${cwd}, which Mayfly cannot isolate. Does run_cmd start Terragrunt, or do extra_arguments change the output command? Nothing was changed.`
  );
}
function checkWorkspace(name, { env }, { workspace }) {
  if (!env.TF_WORKSPACE || env.TF_WORKSPACE === workspace) return;
  throw new Failure(
    "not-isolated",
    `Terragrunt sets TF_WORKSPACE to "${env.TF_WORKSPACE}" for ${inWords(name)}. Set the workspace input to the same.`
  );
}
function stateName(address) {
  return findBackend(address.type) ? locationOf(address) : `${address.type} backend`;
}

// src/drivers/terragrunt/flags.ts
import { existsSync as existsSync25 } from "node:fs";
import { resolve as resolve30 } from "node:path";
var ADDRESS = /^conn_str$|proxy/;
function credentialFlagsOf(dir, { remote_state: state }) {
  const backend = typeof state?.backend === "string" ? findBackend(state.backend) : void 0;
  if (!backend || state?.generate || !isObject(state?.config)) return {};
  const secret = secretSettingsOf({
    type: backend.type,
    settings: state.config,
    workspace: DEFAULT_WORKSPACE
  });
  const holdsCredential = ([name, value]) => {
    if (!secret.includes(name) || !value) return false;
    if (isObject(value))
      return name === "assume_role_with_web_identity" ? Boolean(value.web_identity_token) : Object.keys(value).length > 0;
    if (typeof value !== "string") return true;
    if (ADDRESS.test(name)) return secretsOfLogin(value).some(Boolean) || /password\s*=/i.test(value);
    return !backend.fileSettings.includes(name) || !(value.startsWith("~") || existsSync25(resolve30(dir, value)));
  };
  return Object.fromEntries(Object.entries(state.config).filter(holdsCredential));
}

// src/drivers/terragrunt/outline.ts
import { writeFileSync as writeFileSync18 } from "node:fs";
import { join as join36, resolve as resolve31 } from "node:path";
var BACKEND_FILE = "mayfly_backend.tf";
async function withHooksIfNeeded(config2, read2) {
  try {
    return await read2(false);
  } catch (error) {
    const { before_hook: before, after_hook: after } = config2.terraform ?? {};
    const hasHooks = [before, after].some((hooks) => blocksFor("init-from-module", hooks).length > 0);
    if (!hasHooks || !(error instanceof Failure) || error.reason === "cancelled") throw error;
    return read2(true);
  }
}
async function initOf(run, { name, dir }, config2, { bootstrap, ...extent }) {
  const scratch = run.journal.scratch("outline");
  const file = join36(scratch, "terragrunt.hcl");
  const own2 = extent.scope === "whole" ? withCredentialsInFile(dir, config2, join36(scratch, "backend.hcl")) : config2;
  writeFileSync18(file, outline(dir, own2, extent), { mode: 384 });
  const terragrunt2 = new TerragruntProcess(run, {
    binary: await binaryFor(run, dir),
    args: ["run", "--config", file, "--working-dir", dir, "--", "init"],
    cwd: dir,
    env: terraformEnvironment(run.context.env, dir),
    bootstrap
  });
  let init;
  const exit = await terragrunt2.finish((call) => {
    if (!call.env.TG_CTX_HOOK_NAME) init = call;
    call.answer();
  });
  if (exit.code === 0 && init) return init;
  const stderr = exit.stderr.replaceAll(file, configFileIn(dir) ?? dir);
  throw terragruntFailure({ ...exit, stderr }, "init-failed", `prepare ${inWords(name)}`);
}
function withCredentialsInFile(dir, config2, file) {
  const { terraform, remote_state: state } = config2;
  const credentials = credentialFlagsOf(dir, config2);
  if (!isObject(state?.config) || Object.keys(credentials).length === 0) return config2;
  writeFileSync18(file, attributes(credentials), { mode: 384 });
  const mayfly = { commands: ["init"], arguments: [`-backend-config=${file}`] };
  return {
    ...config2,
    remote_state: { ...state, config: omit(state.config, Object.keys(credentials)) },
    terraform: { ...terraform, extra_arguments: { mayfly, ...terraform?.extra_arguments } }
  };
}
function blocksFor(command, blocks) {
  return Object.entries(blocks ?? {}).filter(([, { commands }]) => commands?.includes(command));
}
function outline(dir, config2, { scope, withHooks }) {
  const { terraform, remote_state: state } = config2;
  const initArguments = blocksFor("init", terraform?.extra_arguments).map(
    ([name, { arguments: given, env_vars }]) => block(`extra_arguments ${literal(name)}`, { commands: ["init"], arguments: given, env_vars })
  );
  const hooks = (withHooks ? ["before_hook", "after_hook"] : []).flatMap(
    (type) => blocksFor("init-from-module", terraform?.[type]).map(
      ([name, hook]) => block(`${type} ${literal(name)}`, {
        ...pick(hook, ["execute", "if", "run_on_error"]),
        commands: ["init-from-module"],
        working_dir: resolve31(dir, typeof hook.working_dir === "string" ? hook.working_dir : ".")
      })
    )
  );
  const retries = (config2.errors?.retry ?? []).map(
    ({ name, ...body }) => block(`retry ${literal(name)}`, body)
  );
  const { source, include_in_copy, exclude_from_copy } = terraform ?? {};
  const module = scope === "backend" ? [block("terraform", {}, initArguments)] : [
    block("terraform", { source, include_in_copy, exclude_from_copy }, [...initArguments, ...hooks]),
    block("errors", {}, retries),
    ...Object.entries(config2.generate ?? {}).map(
      ([name, body]) => block(`generate ${literal(name)}`, body)
    )
  ];
  if (scope === "module") return module.join("");
  const { iam_role, iam_assume_role_duration, iam_assume_role_session_name, iam_web_identity_token } = config2;
  const generate = scope === "backend" ? { path: BACKEND_FILE, if_exists: "overwrite" } : state?.generate;
  return [
    ...module,
    state ? block("remote_state", { ...state, generate }) : "",
    attributes({ iam_role, iam_assume_role_duration, iam_assume_role_session_name, iam_web_identity_token })
  ].join("");
}
function block(header, values, blocks = []) {
  return `${header} {
${attributes(values)}${blocks.join("")}}
`;
}
function attributes(values) {
  return Object.entries(values).map(([name, value]) => value === void 0 || value === null ? "" : `${name} = ${literal(value)}
`).join("");
}

// src/drivers/terragrunt/rendered-values.ts
async function withRenderedValues(run, { name, module }, config2, id) {
  const { env, args, unknown: unknown2 } = renderedValuesOf(config2, run.context.env);
  try {
    const own2 = withArgumentsOf({ ...run, context: { ...run.context, env } }, name, [
      { args: ["plan", ...args], env: {} }
    ]);
    const variables = await variablesOf(own2, module, { id, tolerant: true });
    const known = [...module.variables].filter(
      ([key]) => !unknown2.includes(`TF_VAR_${key}`) || variables.some((value) => value.name === key)
    );
    return { module: { ...module, variables: new Map(known) }, variables };
  } catch (error) {
    return orElse(() => void 0)(error);
  }
}
function renderedValuesOf(config2, ofStep) {
  const extra = config2.terraform?.extra_arguments;
  const blocks = [...new Map([...blocksFor("plan", extra), ...blocksFor("apply", extra)]).values()];
  const inputs = Object.entries(config2.inputs ?? {}).map(([key, value]) => [
    `TF_VAR_${key}`,
    value
  ]);
  const given = [
    ...inputs.filter(([key, value]) => value !== null && ofStep[key] === void 0),
    ...blocks.flatMap(({ env_vars: variables }) => isObject(variables) ? Object.entries(variables) : [])
  ];
  const dependencies = Object.values(config2.dependency ?? {});
  const standIns = [
    UNKNOWN_OUTPUT,
    ...textsIn(dependencies.map((block2) => block2.mock_outputs ?? null)).filter(Boolean)
  ];
  const isUnknown = (text3) => text3 === "" ? dependencies.length + config2.outputReads.length > 0 : standIns.some((part) => text3.includes(part));
  const unknown2 = given.flatMap(([key, value]) => textsIn(value).some(isUnknown) ? key : []);
  const texts = given.filter(([key]) => !unknown2.includes(key)).map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]);
  const args = blocks.flatMap((block2) => [
    ...textsIn(block2.arguments ?? null),
    ...textsIn([block2.required_var_files ?? null, block2.optional_var_files ?? null]).map(
      (file) => `-var-file=${file}`
    )
  ]);
  return { env: { ...ofStep, ...Object.fromEntries(texts) }, args: args.filter(Boolean), unknown: unknown2 };
}

// src/drivers/terragrunt/unit.ts
var stepUnits = oncePerStep(
  () => /* @__PURE__ */ new Map()
);

// src/drivers/terragrunt/load.ts
var REFUSALS = {
  "later-steps": "and init cannot isolate the terragrunt commands of later steps",
  isolate: "whose backend flags and dependencies bypass override files"
};
var rootModules = oncePerStep(() => /* @__PURE__ */ new Map());
function readWhole(run, folder, purpose) {
  const { backendType, backendConfig: backendConfig2, backendConfigFiles } = run.options;
  const isUnit = `${asSubject(folder.name)} is a Terragrunt unit`;
  if (REFUSALS[purpose])
    throw new Failure("not-isolated", `${isUnit}, ${REFUSALS[purpose]}. Use plan or apply.`);
  if (backendType !== void 0 || backendConfig2 !== void 0 || backendConfigFiles.length > 0) {
    throw new Failure(
      "bad-input",
      `${isUnit}, whose dependents would not know of backend-type, backend-config or backend-config-files. Put the settings into remote_state, where get_env can supply them.`
    );
  }
  const root = readScope(run, folder, "whole", { deploys: purpose === "deploy" });
  rootModules(run).set(folder.dir, root);
  return root;
}
function readAddress(run, folder) {
  const read2 = async () => {
    const { remote_state: state } = await rendered(run, folder.dir);
    if (state?.generate) return readScope(run, folder, "backend");
    return readScope(run, folder, "whole").catch(
      orElse((failure2) => {
        if (!state || failure2.reason === "cancelled") throw failure2;
        run.log.warn(
          `${failure2.message}
So the store of ${inWords(folder.name)} is taken from remote_state alone.`
        );
        return readScope(run, folder, "backend");
      })
    );
  };
  const root = rootModules(run).get(folder.dir) ?? read2();
  rootModules(run).set(folder.dir, root);
  return root;
}
async function readScope(run, folder, scope, { deploys = false } = {}) {
  const config2 = await rendered(run, folder.dir);
  if (config2.engine) {
    throw new Failure(
      "not-isolated",
      `${asSubject(folder.name)} has an engine block. An engine runs Terraform where Mayfly cannot isolate it.`
    );
  }
  const named4 = /(?:^|\/)(terraform|tofu)$/.exec(config2.terraform_binary ?? "")?.[1];
  if (named4 && named4 === "tofu" !== (run.options.tool === "opentofu") && deploys) {
    throw new Failure(
      "bad-input",
      `${asSubject(folder.name)} has terraform_binary = "${named4}". Set the tool input to the same.`
    );
  }
  const credentials = Object.keys(credentialFlagsOf(folder.dir, config2));
  if (credentials.length > 0 && deploys) {
    throw new Failure(
      "bad-input",
      `The remote_state of ${inWords(folder.name)} has a credential in ${credentials.join(" and ")}, which Terragrunt would pass as an argument that every process on this machine can read. Add generate to remote_state, or give the credential in the backend's environment variable.`
    );
  }
  return withHooksIfNeeded(config2, async (withHooks) => {
    const prepare = () => initOf(run, folder, config2, { scope, bootstrap: deploys, withHooks });
    const init = await (deploys ? afterBucketIsMade(run, config2, prepare) : prepare());
    const module = await readFolder(run, init.cwd, (name) => scope === "backend" && name !== BACKEND_FILE);
    const constraint = config2.terraform_version_constraint;
    if (constraint) module.requiredVersions.push({ file: configFileIn(folder.dir) ?? folder.dir, constraint });
    let installed;
    const tool = () => installed ??= toolFor(run, folder.dir, () => Promise.resolve(module));
    const base = await addressAfter(run, init, { name: folder.name, module, tool });
    return { ...folder, module, base, namesState: true, env: environmentOfCall(init), tool };
  });
}
function withVarFilesFrom(run, dir) {
  const varFiles = run.options.varFiles.map(
    (entry) => entry.replace(
      /^(\?\s*)?([^]*)$/,
      (_all, mark, path9) => (mark ?? "") + resolve32(dir, path9)
    )
  );
  return { ...run, options: { ...run.options, varFiles } };
}
async function loadTerragruntUnit(run, root, id) {
  const { dir, name } = root;
  stepUnits(run).set(stateName(root.base), { dir, name });
  const config2 = await rendered(run, dir);
  const upstreams = upstreamsOf(dir, config2);
  const dependencies = [];
  for (const { address, dir: other } of upstreams)
    if (address)
      dependencies.push({ address, base: (await readAddress(run, folderAt(run.context, other))).base });
  const after = upstreams.filter((upstream) => !upstream.address).filter(
    (upstream) => !upstream.isRead || !upstreams.some((other) => other.address && other.dir === upstream.dir)
  ).flatMap((upstream) => [upstream.dir, ...unitsOfStack(run, upstream.dir)]).filter((other) => other !== dir);
  const own2 = withVarFilesFrom(run, dir);
  const unit = await loadUnit(own2, root, id);
  const hasReaders = unit.tree.some(({ module }) => module.readers.length > 0);
  const forProbe = hasReaders ? await withRenderedValues(own2, unit, config2, id) : void 0;
  return { ...unit, after, dependencies, forProbe, terragruntVersion: (await binaryFor(run, dir)).version };
}

// src/drivers/terragrunt/open.ts
import { join as join43 } from "node:path";

// src/drivers/terragrunt/amendments.ts
import { readFileSync as readFileSync22, writeFileSync as writeFileSync19 } from "node:fs";
import { join as join37 } from "node:path";

// src/project/driver.ts
var Obstacle = class extends Failure {
  constructor(kind, message) {
    super("destroy-failed", message);
    this.kind = kind;
  }
  kind;
};

// src/drivers/terragrunt/amendments.ts
function asObstacle(failure2, { name, moved }) {
  if (/protected by the prevent_destroy flag/.test(failure2.message)) {
    const has = moved ? "had prevent_destroy = true at the last apply" : "has prevent_destroy = true";
    return new Obstacle(
      "protected",
      `${asSubject(name)} is protected: ${name}/terragrunt.hcl, or a file that it includes, ${has}.`
    );
  }
  return /downloading source url/.test(failure2.message) ? new Obstacle("source", failure2.message) : failure2;
}
function amendConfiguration(journal, dir, { unprotect, source } = {}) {
  const original = configFileIn(dir);
  if (!original || !unprotect && source === void 0) return { args: [], remove: () => void 0 };
  let parts = readParts(original, readFileSync22(original, "utf8"));
  if (unprotect)
    parts = [
      ...parts.filter(({ name }) => name !== "prevent_destroy"),
      argumentPart("prevent_destroy", "false")
    ];
  if (source !== void 0) {
    const none = { name: "terraform", line: 0, labels: [], parts: [] };
    const block2 = parts.filter(isBlock).find(({ name }) => name === "terraform") ?? none;
    const argument = argumentPart("source", literal(source), JSON.stringify(template(source)));
    const inner = [...block2.parts.filter(({ name }) => name !== "source"), argument];
    parts = [...parts.filter((part) => part !== block2), { ...block2, parts: inner }];
  }
  const file = join37(dir, `.mayfly-destroy.hcl${original.endsWith(".json") ? ".json" : ""}`);
  const remove = journal.preserve(file);
  writeFileSync19(file, writeParts(file, parts), { mode: 384 });
  return { args: ["--config", file], remove };
}

// src/drivers/terragrunt/call-server.ts
import { rmSync as rmSync13 } from "node:fs";

// src/backends/stores/entry-lock.ts
import { setTimeout as sleep7 } from "node:timers/promises";
var EntryLockWait = class {
  /** `entry` names the entry and its store in messages. */
  constructor(runtime, reason, entry) {
    this.runtime = runtime;
    this.reason = reason;
    this.entry = entry;
    this.limits = runtime.storeLimits ?? STORE_LIMITS;
  }
  runtime;
  reason;
  entry;
  limits;
  started = Date.now();
  watched;
  rounds = 0;
  hasLogged = false;
  /** Waits a moment or releases the lock, so that the call can be tried again. Throws when the time is up. */
  async waitOrRelease({ id, created: created2, release }) {
    const { lease, afterCancel, notice } = this.limits;
    const { log: log2, signal } = this.runtime;
    const now = Date.now();
    const waited = now - this.started;
    if (!this.watched || this.watched.id !== id) this.watched = { id, since: now };
    const lock2 = `the lock${id ? ` ${id}` : ""} on ${this.entry}`;
    if (this.watched.refusal !== void 0)
      throw new Failure(
        this.reason,
        `A run that was stopped left ${lock2}, and Mayfly could not release it. Remove that lock in the store itself, and run this again.

${this.watched.refusal}`
      );
    if (signal.aborted && waited >= afterCancel)
      throw new Failure("cancelled", `The run was cancelled while Mayfly was waiting for ${lock2}.`);
    if (waited >= 3 * lease)
      throw new Failure(
        this.reason,
        `Mayfly gave up waiting for ${lock2} after ${inSeconds(waited)}. Run this again when no other run is at work on the environment.`
      );
    const age = Math.max(now - this.watched.since, now - (created2?.getTime() ?? now) - lease);
    if (release && age >= lease) return this.release(release, lock2, this.watched);
    if (!this.hasLogged && waited >= notice / 2) {
      this.hasLogged = true;
      const next = release ? ` Mayfly releases it when it has been held for ${inSeconds(lease)}.` : "";
      log2.info(`Waiting for ${lock2}.${next}`);
    }
    await sleep7(Math.min(100 * 2 ** this.rounds++, lease / 20) * (0.5 + Math.random()));
  }
  async release(release, lock2, watched) {
    try {
      await release();
      watched.since = Date.now();
      this.runtime.log.warn(`Released ${lock2}, which a run that was stopped had left.`);
    } catch (error) {
      if (error instanceof NoAnswer) throw error;
      watched.refusal = messageOf(error);
    }
  }
};

// src/backends/stores/key-value.ts
import { randomUUID } from "node:crypto";
var UNREADABLE = { text: "", lineage: "", serial: 0 };
function refusing(failure2) {
  const fail = () => Promise.reject(failure2);
  return { list: fail, get: fail, getAll: fail, put: fail, overwrite: fail, delete: fail };
}
var OUTPUT2 = "mayfly";
function isSameVersion(a, b) {
  return a?.lineage === b?.lineage && a?.serial === b?.serial;
}
function nextVersion(previous) {
  return { lineage: previous?.lineage || randomUUID(), serial: (previous?.serial ?? 0) + 1 };
}
function stateFile(text3, previous) {
  return stateFileAt(nextVersion(previous), text3);
}
function stateFileAt({ serial, lineage }, text3) {
  return JSON.stringify({
    version: 4,
    terraform_version: "0.12.0",
    serial,
    lineage,
    outputs: text3 === void 0 ? {} : { [OUTPUT2]: { value: text3, type: "string" } },
    resources: []
  });
}
function entryOf2(state) {
  if (!state) return void 0;
  const value = state.outputs[OUTPUT2]?.value;
  const isEmpty2 = state.instances.length + Object.keys(state.outputs).length === 0;
  return {
    text: isEmpty2 ? void 0 : typeof value === "string" ? value : "",
    lineage: state.lineage,
    serial: state.serial
  };
}

// src/backends/stores/hcp-entries.ts
var DESCRIPTION = "Holds what Mayfly needs to find and destroy an environment. Mayfly deletes it with the environment.";
var HcpEntries = class {
  /** New entries go into `hcpProject`, or else the project of `base`. */
  constructor(runtime, connect2, placement, where) {
    this.runtime = runtime;
    this.connect = connect2;
    this.placement = placement;
    this.where = where;
    this.prefix = workspacesOf(where.address).prefix ?? "";
  }
  runtime;
  connect;
  placement;
  where;
  prefix;
  list() {
    return this.use(
      "list",
      async (org) => (await org.startingWith(this.prefix)).map(({ name }) => name.slice(this.prefix.length))
    );
  }
  get(name) {
    return this.use("read", async (org) => {
      const workspace = await org.find(this.prefix + name);
      return workspace && entryIn(org, workspace);
    });
  }
  async getAll(names) {
    const limit = pLimit(4);
    return new Map(
      await Promise.all(
        names.map((name) => limit(async () => [name, (await this.get(name))?.text]))
      )
    );
  }
  put(name, text3, ifVersion) {
    return this.write(name, text3, (current) => !current || isSameVersion(current, ifVersion));
  }
  async overwrite(name, text3) {
    await this.write(name, text3, () => true);
  }
  delete(name) {
    return this.use("delete from", async (org) => {
      const workspace = await org.find(this.prefix + name);
      if (workspace?.locked) await this.whileLocked(org, workspace, () => Promise.resolve());
      if (workspace) await org.delete(workspace);
    });
  }
  write(name, text3, mayReplace) {
    return this.use("write to", async (org) => {
      const workspace = await this.workspace(org, this.prefix + name);
      return this.whileLocked(org, workspace, async () => {
        const current = await entryIn(org, workspace);
        if (!mayReplace(current)) return void 0;
        const version2 = nextVersion(current);
        await pushState(org.api, workspace, stateFileAt(version2, text3));
        return version2;
      });
    });
  }
  async whileLocked({ api }, workspace, work) {
    const wait = new EntryLockWait(this.runtime, this.where.reason, `the workspace ${workspace.name}`);
    while (!await lock(api, workspace))
      await wait.waitOrRelease({ release: () => unlock(api, workspace, "force-unlock") });
    try {
      return await work();
    } finally {
      await unlock(api, workspace);
    }
  }
  async workspace(org, name) {
    const found = await org.find(name);
    if (found) return found;
    const { base, hcpProject } = this.placement;
    const { projectId } = (await inheritanceOf(org, base, hcpProject)).placement;
    return await org.create(name, { projectId, executionMode: "local", description: DESCRIPTION }) ?? this.workspace(org, name);
  }
  use(verb, work) {
    return attempt(this.where.reason, `${verb} ${this.where.title}`, async () => work(await this.connect()));
  }
};
async function entryIn(org, workspace) {
  const text3 = await pullState(org.api, workspace);
  try {
    return entryOf2(parseState(text3));
  } catch {
    return UNREADABLE;
  }
}

// src/backends/stores/stored-state.ts
import { dirname as dirname19 } from "node:path";
import { setTimeout as sleep9 } from "node:timers/promises";

// src/backends/stores/local-entries.ts
import {
  existsSync as existsSync26,
  mkdirSync as mkdirSync7,
  readdirSync as readdirSync10,
  readFileSync as readFileSync23,
  renameSync as renameSync2,
  rmdirSync,
  rmSync as rmSync10,
  statSync as statSync11,
  writeFileSync as writeFileSync20
} from "node:fs";
import { dirname as dirname18, join as join38, resolve as resolve33 } from "node:path";
import { setTimeout as sleep8 } from "node:timers/promises";
var FILE3 = "terraform.tfstate";
var STALE_LOCK = 5e3;
function pruneEmpty(dir, top) {
  try {
    for (let at = resolve33(dir); at.length > resolve33(top).length; at = dirname18(at))
      if (existsSync26(at)) rmdirSync(at);
  } catch {
  }
}
var LocalEntries = class {
  constructor(dir, store2) {
    this.dir = dir;
    this.store = store2;
  }
  dir;
  store;
  list() {
    return Promise.resolve(isThere(this.dir) ? readdirSync10(this.dir) : []);
  }
  get(name) {
    return Promise.resolve(this.readNow(name));
  }
  getAll(names) {
    return Promise.resolve(new Map(names.map((name) => [name, this.readNow(name)?.text])));
  }
  put(name, text3, ifVersion) {
    return this.locked(name, () => {
      if (!isSameVersion(this.readNow(name), ifVersion)) return void 0;
      const version2 = nextVersion(ifVersion);
      this.write(name, stateFileAt(version2, text3));
      return version2;
    });
  }
  overwrite(name, text3) {
    return this.locked(name, () => this.write(name, stateFile(text3)));
  }
  async delete(name) {
    await this.locked(name, () => rmSync10(join38(this.dir, name), { recursive: true, force: true }));
    pruneEmpty(this.dir, this.store);
  }
  readNow(name) {
    try {
      return entryOf2(parseState(readFileSync23(join38(this.dir, name, FILE3), "utf8")));
    } catch (error) {
      if (codeOf(error) === "ENOENT") return void 0;
      if (codeOf(error)) throw this.failure(error);
      return UNREADABLE;
    }
  }
  write(name, content) {
    const file = join38(this.dir, name, FILE3);
    writeFileSync20(`${file}.new`, content, { mode: 384 });
    renameSync2(`${file}.new`, file);
  }
  async locked(name, work) {
    const lock2 = join38(this.dir, name, ".lock");
    for (let vanished = 0; ; await sleep8(20)) {
      try {
        mkdirSync7(dirname18(lock2), { recursive: true });
        writeFileSync20(lock2, "", { flag: "wx" });
        break;
      } catch (error) {
        if (codeOf(error) === "ENOENT" && vanished++ < 5) continue;
        const held = codeOf(error) === "EEXIST" && error.syscall === "open";
        if (!held) throw this.failure(error);
        const since = statSync11(lock2, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
        if (Math.abs(Date.now() - since) > STALE_LOCK) rmSync10(lock2, { force: true });
      }
    }
    try {
      return work();
    } catch (error) {
      throw this.failure(error);
    } finally {
      rmSync10(lock2, { force: true });
    }
  }
  failure(error) {
    return new Failure("ledger-failed", `Mayfly could not use its folder ${this.dir}: ${messageOf(error)}`);
  }
};
function isThere(path9) {
  return statSync11(path9, { throwIfNoEntry: false }) !== void 0;
}

// src/backends/stores/http-lock.ts
import { randomUUID as randomUUID2 } from "node:crypto";
var HttpLock = class {
  constructor(runtime, env, address, call) {
    this.runtime = runtime;
    this.env = env;
    this.address = address;
    this.call = call;
  }
  runtime;
  env;
  address;
  call;
  /** The name that we log in with. GitLab puts it into a lock in place of the user and host. */
  get account() {
    return this.setting("username");
  }
  /**
   * Who holds the lock, if anyone does and the server says so. The server tells that only to someone who asks for
   * the lock, and before 1.15 Terraform drops its answer.
   */
  async holder() {
    const probe = { ID: randomUUID2(), Who: thisUser(), Created: (/* @__PURE__ */ new Date()).toISOString() };
    const answer = await this.send("lock", { ...probe, Operation: "mayfly", Info: "", Version: "", Path: "" });
    if (answer?.status === 200) await this.release(probe.ID);
    if (answer?.status !== 409 && answer?.status !== 423) return void 0;
    const lock2 = parseJson(answer.body.toString());
    const [id, who = "", since] = ["ID", "Who", "Created"].map((key) => textAt(lock2, key));
    if (!id || !since) return void 0;
    const created2 = new Date(since);
    return { id, who, operation: "", created: isNaN(created2.getTime()) ? void 0 : created2 };
  }
  /** Says whether that lock is gone. Gitea insists on the ID, which Terraform's force-unlock leaves out. */
  async release(id) {
    return [200, 409, 423].includes((await this.send("unlock", { ID: id }))?.status ?? 0);
  }
  /** Undefined when the server cannot be reached directly, for example because it wants a client certificate. */
  send(action, body) {
    const url = this.setting(`${action}_address`);
    if (!URL.canParse(url)) return Promise.resolve(void 0);
    const method = this.setting(`${action}_method`) || action.toUpperCase();
    const login = Buffer.from(`${this.account}:${this.setting("password")}`).toString("base64");
    const given = this.address.settings.headers;
    const headers = {
      "content-type": "application/json",
      ...this.account && { authorization: `Basic ${login}` },
      ...isObject(given) && given
    };
    return withDeadline(
      this.runtime,
      this.call,
      (signal) => new HttpClient(this.env).send(method, new URL(url), { headers, body: JSON.stringify(body), signal }).catch(() => {
        signal.throwIfAborted();
        return void 0;
      })
    );
  }
  setting(name) {
    return text2(this.address, name) || (this.env[`TF_HTTP_${name.toUpperCase()}`] ?? "");
  }
};

// src/backends/stores/unlock.ts
async function forceUnlock(runtime, toolEnvironment, address, { lockId, reason, task, ours }) {
  const direct = address.type === "http" && new HttpLock(runtime, toolEnvironment.env, address, { reason, task });
  if (direct && await direct.release(lockId)) return;
  const open = async (at) => {
    const stateClient2 = new StateClient(runtime, toolEnvironment, at);
    await stateClient2.init(reason, task, { ours });
    return stateClient2;
  };
  const plain2 = backendOf(address).inDefaultWorkspace?.(address);
  const stateClient = await open(plain2 ?? address).catch((error) => {
    if (plain2 && lacksKey(error)) return open(address);
    throw error;
  });
  await stateClient.terraform.runOrThrow(["force-unlock", "-no-color", "-force", lockId], reason, task);
}

// src/backends/stores/without-init.ts
import { rmSync as rmSync11, writeFileSync as writeFileSync21 } from "node:fs";
import { join as join39 } from "node:path";
async function withoutInit(runtime, { tool, env }, address, command) {
  const [dir, dataDir] = [runtime.journal.scratch("backend"), runtime.journal.scratch("data")];
  const { block: block2 } = backendConfig(address, [], { tool, journal: runtime.journal });
  const saved = { version: 3, backend: { type: address.type, config: forTerraform(address.settings) } };
  writeFileSync21(join39(dir, "main.tf.json"), JSON.stringify({ terraform: block2 }), { mode: 384 });
  writeFileSync21(join39(dataDir, "terraform.tfstate"), JSON.stringify(saved), { mode: 384 });
  try {
    return await command(new TerraformWithDeadline(runtime, tool, dir, { ...env, TF_DATA_DIR: dataDir }));
  } finally {
    for (const folder of [dir, dataDir]) rmSync11(folder, { recursive: true, force: true });
  }
}

// src/backends/stores/stored-state.ts
var WorkspaceState = class _WorkspaceState {
  constructor(runtime, toolEnvironment, address, options) {
    this.runtime = runtime;
    this.toolEnvironment = toolEnvironment;
    this.address = address;
    this.options = options;
    this.location = locationOf(address);
  }
  runtime;
  toolEnvironment;
  address;
  options;
  opened;
  location;
  async pull() {
    const state = await this.load();
    for (const secret of state?.secrets ?? []) this.runtime.secrets.add(secret);
    return state;
  }
  async peek() {
    const { runtime, toolEnvironment, address, options } = this;
    if (address.type === "pg") {
      if (!isAtLeast(toolEnvironment.tool, "0.14"))
        throw this.cannotPeek("before 0.14, Terraform may create its table");
      return new _WorkspaceState(runtime, toolEnvironment, withSettings(address, PG_READ_ONLY), options).load();
    }
    if (!backendOf(address).initWrites) return this.load();
    if (address.workspace === DEFAULT_WORKSPACE)
      throw this.cannotPeek(`on the ${address.type} backend, Terraform creates a state that is missing`);
    if (!await this.isListed()) return void 0;
    return new _WorkspaceState(runtime, toolEnvironment, address, { ...options, ours: true }).load();
  }
  requireIsolated() {
    if (!this.options.ours)
      throw new Error(`Refusing to change ${this.location}, which is not an isolated state.`);
  }
  cannotPeek(why) {
    return new Failure(this.options.reason, `Mayfly did not read ${this.location}: ${why}.`);
  }
  /** Lists the workspaces at this address with no init, which would create one. */
  async isListed() {
    const { runtime, address, options } = this;
    const { tool, env } = this.toolEnvironment;
    const names = await withoutInit(
      runtime,
      { tool, env: { ...env, TF_ENCRYPTION: void 0 } },
      address,
      (terraform) => listWorkspaces(terraform, options.reason, `look for ${this.location}`)
    );
    return names.includes(address.workspace);
  }
  async load() {
    return await this.exists() ? parseState(await this.text()) : void 0;
  }
  text() {
    return this.run(["state", "pull"], "read");
  }
  async remove() {
    this.requireIsolated();
    const stateClient = await this.open();
    const { workspace } = this.address;
    const isOld = !isAtLeast(this.toolEnvironment.tool, "1.1");
    const force = isOld && (await this.pull())?.instances.length === 0 ? ["-force"] : [];
    stateClient.select(DEFAULT_WORKSPACE);
    try {
      await this.run(["workspace", "delete", "-no-color", ...force, workspace], "delete");
    } catch (error) {
      if (error instanceof NoAnswer || await this.exists()) throw error;
    } finally {
      stateClient.select(workspace);
    }
  }
  async releasableLock() {
    this.requireIsolated();
    const { lockEndsWithin } = backendOf(this.address);
    const giveUp = Date.now() + (lockEndsWithin ?? 0);
    for (; ; ) {
      const refusal = await this.askForLock();
      if (!refusal) return void 0;
      const { lock: lock2, message } = refusal;
      if (lockEndsWithin === void 0 && lock2) return (await this.inspectLock(lock2)).lock;
      if (lockEndsWithin === void 0 || !(lock2 ?? isHeldWithoutId(message))) {
        refusal.message = `The store gave no ID of a lock on ${this.location}. If there is a lock, remove it in the store.${message.replace(/^.*/, "")}`;
        throw refusal;
      }
      if (Date.now() >= giveUp)
        throw this.stillHeld(
          `on the ${this.address.type} backend, a lock ends with the process that holds it`
        );
      await sleep9(5e3, void 0, { signal: this.runtime.signal }).catch(() => void 0);
      this.runtime.signal.throwIfAborted();
      this.opened = void 0;
    }
  }
  /** No command only shows a lock. `untaint` asks for it, and then finds nothing to change. Gives the error if it is refused. */
  async askForLock() {
    try {
      await this.open();
      await this.run(
        ["untaint", "-no-color", "-allow-missing", "mayfly_none.none"],
        "check the lock on"
      ).catch((error) => {
        if (!lacksKey(error)) throw error;
      });
      return void 0;
    } catch (error) {
      if (error instanceof ProcessFailure && isLockError(error.message)) return error;
      throw error;
    }
  }
  stillHeld(why) {
    return new Failure(
      "state-locked",
      `${this.location} was not unlocked, since its holder is alive: ${why}. Wait for it, or stop it.`
    );
  }
  async unlock(lockId) {
    const task = `unlock ${this.location}`;
    await forceUnlock(this.runtime, this.toolEnvironment, this.address, { ...this.options, lockId, task });
  }
  inspectLock(lock2) {
    return Promise.resolve({ lock: lock2 });
  }
  async push(file) {
    await this.run(["state", "push", "-lock-timeout=10s", file], "write");
  }
  async exists() {
    const { workspace } = this.address;
    if (workspace === DEFAULT_WORKSPACE) return true;
    const stateClient = await this.open();
    return (await stateClient.workspaces(this.options.reason, `look for ${this.location}`)).includes(
      workspace
    );
  }
  async run(args, verb) {
    const { terraform } = await this.open();
    return terraform.runOrThrow(args, this.options.reason, `${verb} ${this.location}`);
  }
  open() {
    this.opened ??= (async () => {
      const stateClient = new StateClient(this.runtime, this.toolEnvironment, this.address);
      await stateClient.init(this.options.reason, `reach ${this.location}`, this.options);
      return stateClient;
    })();
    return this.opened;
  }
};
var LocalState = class extends WorkspaceState {
  constructor(store2, ...rest) {
    super(...rest);
    this.store = store2;
  }
  store;
  async load() {
    return isThere(this.location) ? super.load() : void 0;
  }
  async text() {
    return plainStateIn(this.location) ?? super.text();
  }
  async remove() {
    if (await this.exists()) await super.remove();
    pruneEmpty(dirname19(this.location), this.store);
  }
  exists() {
    return Promise.resolve(isThere(dirname19(this.location)));
  }
};

// src/backends/stores/hcp-state.ts
var HcpState = class extends WorkspaceState {
  constructor(connect2, ...rest) {
    super(...rest);
    this.connect = connect2;
  }
  connect;
  async peek() {
    if (!this.options.ours && !await this.exists())
      throw this.cannotPeek("it is not one workspace that the token may see");
    const text3 = await this.download();
    if (isCiphertext(text3))
      throw this.cannotPeek("it is encrypted, and OpenTofu may change a workspace that it opens");
    return parseState(text3);
  }
  async load() {
    const text3 = await this.download();
    return isCiphertext(text3) ? super.load() : parseState(text3);
  }
  async download() {
    return await this.use("read", (org, workspace) => pullState(org.api, workspace)) ?? "";
  }
  async remove() {
    this.requireIsolated();
    const left = (await this.pull())?.instances.length ?? 0;
    if (left > 0)
      throw new Failure(
        this.options.reason,
        `${this.location} still has ${left} resources, so it was not deleted.`
      );
    await this.use("delete", (org, workspace) => org.delete(workspace));
  }
  /** The service's locks have no ID, so the holder's stands in: that of a run, a user or a team. */
  async releasableLock() {
    this.requireIsolated();
    const found = await this.use(
      "check the lock on",
      async ({ api }, { locked, lockedBy = "unknown" }) => locked ? { id: lockedBy, isAtWork: isRun(lockedBy) && await new Runs(api).isAtWork(lockedBy) } : void 0
    );
    if (found?.isAtWork) throw this.stillHeld(`the remote run ${found.id} has not ended`);
    return found && { id: found.id, who: "", operation: "" };
  }
  async unlock(holder) {
    if (isRun(holder)) await this.use("unlock", ({ api }) => new Runs(api).end(holder));
    await this.use("unlock", async ({ api }, workspace) => {
      if (workspace.locked && (workspace.lockedBy ?? holder) === holder)
        await unlock(api, workspace, "force-unlock");
    });
  }
  async exists() {
    return await this.use("look for", () => Promise.resolve(true)) ?? false;
  }
  /** Undefined when there is no such workspace. */
  use(verb, work) {
    return attempt(this.options.reason, `${verb} ${this.location}`, async () => {
      const [org, name] = [await this.connect(), workspaceName(this.address)];
      const workspace = name === void 0 ? void 0 : await org.find(name);
      return workspace && work(org, workspace);
    });
  }
};
function isRun(id) {
  return id.startsWith("run-");
}
function isCiphertext(text3) {
  return text3 !== "" && !("version" in JSON.parse(text3));
}

// src/backends/stores/http-entries.ts
import { setTimeout as sleep10 } from "node:timers/promises";

// src/backends/stores/http-state.ts
import { writeFileSync as writeFileSync22 } from "node:fs";
import { join as join40 } from "node:path";
function ifStored(state) {
  return state?.lineage ? state : void 0;
}
async function sendDelete(runtime, toolEnvironment, address, reason) {
  const task = `delete ${locationOf(address)}`;
  const stateClient = new StateClient(
    runtime,
    toolEnvironment,
    withSettings(address, { update_method: "DELETE" })
  );
  await stateClient.init(reason, task, { ours: true });
  const file = join40(stateClient.terraform.dir, "request.tfstate");
  const current = isAtLeast(toolEnvironment.tool, "0.13") ? void 0 : parseState(await stateClient.terraform.runOrThrow(["state", "pull"], reason, task));
  writeFileSync22(file, stateFile("", current));
  await stateClient.terraform.runOrThrow(["state", "push", "-force", "-lock=false", file], reason, task);
  const left = await stateClient.terraform.runOrThrow(["state", "pull"], reason, task, { once: true }).catch((error) => {
    if (error instanceof ProcessFailure && whyTurnedAway(error.message)) return "";
    throw error;
  });
  if (!ifStored(parseState(left))) return;
  throw new Failure(
    reason,
    `The server did not ${task}, though it accepted the request. Unlock the state, and run this again.`
  );
}
var HttpState = class extends WorkspaceState {
  async load() {
    return ifStored(parseState(await this.text()));
  }
  async inspectLock(lock2) {
    const call = { reason: this.options.reason, task: `find out who has locked ${this.location}` };
    const server = new HttpLock(this.runtime, this.toolEnvironment.env, this.address, call);
    const holder = lock2.created ? void 0 : await server.holder();
    return { lock: holder?.id === lock2.id ? holder : lock2, account: server.account };
  }
  async exists() {
    return await this.pull() !== void 0;
  }
  async remove() {
    this.requireIsolated();
    const { reason } = this.options;
    const state = await this.pull();
    if (state?.instances.length)
      throw new Failure(reason, `${this.location} still has resources, so it was not deleted.`);
    const file = join40(this.runtime.journal.scratch("state"), "last.tfstate");
    writeFileSync22(file, stateFile(void 0, state));
    await this.run(["state", "push", file], "delete");
    await sendDelete(this.runtime, this.toolEnvironment, this.address, reason);
  }
};

// src/backends/stores/workspace-entries.ts
import { rmSync as rmSync12, writeFileSync as writeFileSync23 } from "node:fs";
import { join as join41 } from "node:path";
var MANY = 3;
var TRIES_WITHOUT_LOCK_ID = 5;
var CONFLICT = /cannot (import|overwrite existing) state with|lineage/i;
async function readEach(entries, names) {
  const limit = pLimit(4);
  let noAnswer;
  const read2 = async (name) => {
    try {
      return noAnswer ? void 0 : (await entries.get(name))?.text;
    } catch (error) {
      if (error instanceof NoAnswer) noAnswer = error;
      throw error;
    }
  };
  const texts = await Promise.allSettled(names.map((name) => limit(read2, name)));
  if (noAnswer) throw noAnswer;
  for (const text3 of texts) if (text3.status === "rejected" && codeOf(text3.reason)) throw text3.reason;
  const [first] = texts;
  if (first?.status === "rejected" && texts.every(({ status }) => status === "rejected")) throw first.reason;
  return new Map(
    texts.map((text3, index) => [names[index], text3.status === "fulfilled" ? text3.value : ""])
  );
}
var WorkspaceEntries = class {
  constructor(runtime, toolEnvironment, where) {
    this.runtime = runtime;
    this.toolEnvironment = toolEnvironment;
    this.where = where;
  }
  runtime;
  toolEnvironment;
  where;
  opened;
  /** True once `withoutInit` has failed where init works, as on oss, and false once it has worked. */
  needsInit;
  async list() {
    return this.command(
      `list ${this.where.title}`,
      (terraform, task) => listWorkspaces(terraform, this.where.reason, task)
    );
  }
  /** `once`: fail if the store turns the read away, and do not wait for it. */
  async get(name, { once = false } = {}) {
    return entryOf2(parseState(await this.run(name, ["state", "pull"], "read", { once })));
  }
  async getAll(names) {
    if (names.length >= MANY) {
      try {
        return await this.readAtOnce(names);
      } catch (error) {
        if (!(error instanceof Failure) || error instanceof NoAnswer) throw error;
        this.runtime.log.debug(error.message);
      }
    }
    return readEach(this, names);
  }
  async put(name, text3, ifVersion) {
    const version2 = nextVersion(nextVersion(ifVersion));
    try {
      await this.push(name, stateFileAt(version2, text3), []);
      return version2;
    } catch (error) {
      if (error instanceof Failure && CONFLICT.test(error.message)) return void 0;
      throw error;
    }
  }
  async overwrite(name, text3) {
    const flags = ["-force"];
    try {
      await this.push(name, stateFile(text3), flags);
    } catch (error) {
      if (!(error instanceof Failure && CONFLICT.test(error.message))) throw error;
      await this.push(name, stateFile(text3, await this.get(name)), flags);
    }
  }
  async delete(name) {
    if (this.where.shrinkBeforeDelete) await this.overwrite(name, "");
    try {
      await this.run(name, ["workspace", "delete", "-no-color", "-force", name], "delete from", {
        selected: false
      });
    } catch (error) {
      if (error instanceof NoAnswer || (await this.list()).includes(name)) throw error;
    }
  }
  async readAtOnce(names) {
    const { tool, env } = await this.toolEnvironment();
    const { address, reason, title } = this.where;
    const { dir } = scratchModule(this.runtime, tool, env, {
      locals: { names },
      data: {
        terraform_remote_state: {
          entry: {
            for_each: "${toset(local.names)}",
            backend: address.type,
            workspace: "${each.key}",
            config: template(forTerraform(address.settings))
          }
        }
      },
      output: {
        texts: {
          value: `\${{ for name, entry in data.terraform_remote_state.entry : name => length(entry.outputs) == 0 ? null : try(tostring(entry.outputs.${OUTPUT2}), "") }}`
        }
      }
    });
    const scratch = new TerraformWithDeadline(this.runtime, tool, dir, env);
    const texts = (await evaluate(scratch, reason, `read ${title}`)).texts;
    return new Map(names.map((name) => [name, texts[name] ?? void 0]));
  }
  async push(name, content, flags) {
    const file = join41(this.runtime.journal.scratch("entry"), "entry.tfstate");
    writeFileSync23(file, content, { mode: 384 });
    await this.run(name, ["state", "push", ...flags, file], "write to");
    rmSync12(file);
  }
  async run(name, args, verb, { selected = true, once = false } = {}) {
    const { reason, title } = this.where;
    const address = { ...this.where.address, workspace: name };
    const location = locationOf(address);
    const wait = new EntryLockWait(this.runtime, reason, location);
    const unlock2 = async (lockId) => forceUnlock(this.runtime, await this.toolEnvironment(), address, {
      lockId,
      reason,
      task: `unlock ${location}`,
      ours: false
    });
    for (let withoutId = 0; ; ) {
      try {
        const env = selected ? { TF_WORKSPACE: name } : {};
        return await this.command(
          `${verb} ${title}`,
          (terraform, task) => terraform.runOrThrow(args, reason, task, { env, once })
        );
      } catch (error) {
        if (!(error instanceof ProcessFailure)) throw error;
        const { lock: lock2, message } = error;
        const isLocked = error.reason === "state-locked" && (lock2 !== void 0 || isHeldWithoutId(message) || ++withoutId < TRIES_WITHOUT_LOCK_ID);
        if (!isLocked) throw new Failure(reason, message);
        await wait.waitOrRelease(lock2 ? { ...lock2, release: () => unlock2(lock2.id) } : {});
      }
    }
  }
  async command(task, run) {
    if (this.needsInit) return run((await this.open()).terraform, task);
    const { address, title } = this.where;
    const isFirst = this.needsInit === void 0;
    try {
      const result = await withoutInit(
        this.runtime,
        await this.toolEnvironment(),
        address,
        (terraform) => run(terraform, isFirst ? `reach ${title}` : task)
      );
      this.needsInit ??= false;
      return result;
    } catch (error) {
      if (!isFirst || !(error instanceof ProcessFailure)) throw error;
      if (error.reason === "cancelled" || error.reason === "state-locked") throw error;
      await this.open();
      this.needsInit = true;
      return this.command(task, run);
    }
  }
  open() {
    this.opened ??= (async () => {
      const { address, reason, title } = this.where;
      const stateClient = new StateClient(this.runtime, await this.toolEnvironment(), address);
      await stateClient.init(reason, `reach ${title}`, { ours: false });
      return stateClient;
    })();
    this.opened.catch(() => this.opened = void 0);
    return this.opened;
  }
};

// src/backends/stores/http-entries.ts
var TRIES2 = 20;
var HttpEntries = class {
  constructor(runtime, toolEnvironment, where) {
    this.runtime = runtime;
    this.toolEnvironment = toolEnvironment;
    this.where = where;
    this.index = new WorkspaceEntries(runtime, toolEnvironment, where);
  }
  runtime;
  toolEnvironment;
  where;
  index;
  entries = /* @__PURE__ */ new Map();
  oneAtATime = pLimit(1);
  async list() {
    return namesIn2(await this.index.get(DEFAULT_WORKSPACE));
  }
  async get(name) {
    return ifStored(await this.entry(name).get(DEFAULT_WORKSPACE));
  }
  getAll(names) {
    return readEach(this, names);
  }
  /** Terraform gives a new state a lineage of its own here, so the version of a first write fits no later `put`. */
  async put(name, text3, ifVersion) {
    await this.setInIndex(name, "listed");
    const version2 = await this.entry(name).put(DEFAULT_WORKSPACE, text3, ifVersion);
    if (version2) await this.setInIndex(name, "listed");
    return version2;
  }
  /** Never forced, since the servers store each serial only once. */
  overwrite(name, text3) {
    return this.retryOnConflict(async () => this.put(name, text3, await this.get(name)));
  }
  async delete(name) {
    if (!(await this.list()).includes(name)) return;
    await this.deleteEntry(name);
    await this.setInIndex(name, "unlisted");
    const again = await this.entry(name).get(DEFAULT_WORKSPACE, { once: true }).catch(() => void 0);
    if (ifStored(again)) await this.setInIndex(name, "listed");
  }
  async deleteEntry(name) {
    const send = async () => sendDelete(this.runtime, await this.toolEnvironment(), this.addressOf(name), this.where.reason);
    const entry = await this.get(name);
    try {
      if (entry) return await send();
    } catch (error) {
      if (error instanceof NoAnswer) throw error;
    }
    if (await this.entry(name).put(DEFAULT_WORKSPACE, entry?.text, entry)) await send();
  }
  setInIndex(name, as) {
    return this.oneAtATime(
      () => this.retryOnConflict(async () => {
        const index = await this.index.get(DEFAULT_WORKSPACE);
        const names = namesIn2(index);
        if (names.includes(name) === (as === "listed")) return true;
        const next = as === "listed" ? [...names, name].sort() : names.filter((other) => other !== name);
        return this.index.put(DEFAULT_WORKSPACE, next.join("\n"), index);
      })
    );
  }
  async retryOnConflict(write) {
    for (let attempt2 = 1; attempt2 <= TRIES2; attempt2++) {
      if (await write()) return;
      await sleep10(Math.random() * 200 * attempt2);
    }
    const { reason, title } = this.where;
    throw new Failure(reason, `${title} kept changing while Mayfly tried to write to it. Run this again.`);
  }
  entry(name) {
    const entry = this.entries.get(name) ?? new WorkspaceEntries(this.runtime, this.toolEnvironment, {
      ...this.where,
      address: this.addressOf(name)
    });
    this.entries.set(name, entry);
    return entry;
  }
  addressOf(name) {
    const { address } = this.where;
    return { ...address, settings: sibling(address, `${http.path(address)}-${name}`) };
  }
};
function namesIn2(index) {
  return (index?.text ?? "").split("\n").filter((name) => /^[a-z0-9-]+$/.test(name));
}

// src/backends/stores/index.ts
function openStoreClient(runtime, access, prefix, hcpProject) {
  const { base } = access;
  const backend = backendOf(base);
  const kind = kindOf(runtime, access, hcpProject);
  const locate = (name, reason) => ({
    address: {
      type: base.type,
      settings: backend.collection(base, prefix, name),
      workspace: DEFAULT_WORKSPACE
    },
    title: `Mayfly's ${name} in ${backend.store(base)}`,
    reason,
    shrinkBeforeDelete: name === "snapshots" && backend.deleteLeavesChunks
  });
  const entries = (name, reason) => {
    try {
      return kind.entries(locate(name, reason));
    } catch (error) {
      if (error instanceof Failure) return refusing(error);
      throw error;
    }
  };
  return {
    ledger: entries("ledger", "ledger-failed"),
    snapshots: entries("snapshots", "snapshot-failed"),
    state: ({ copy, address }, toolEnvironment, reason) => kind.state(runtime, toolEnvironment, copy?.named ?? address, { reason, ours: Boolean(copy) })
  };
}
function kindOf(runtime, access, hcpProject) {
  const { base, env } = access;
  const backend = backendOf(base);
  const store2 = backend.store(base);
  if (backend.type === "local") {
    return {
      entries: ({ address }) => new LocalEntries(text2(address, "workspace_dir"), store2),
      state: (...parts) => new LocalState(store2, ...parts)
    };
  }
  if (isHcp(backend)) {
    let connected;
    const organization = () => connected ??= connectWithDeadline(runtime, access, store2);
    return {
      entries: (location) => new HcpEntries(runtime, organization, { base, hcpProject }, location),
      state: (...parts) => new HcpState(organization, ...parts)
    };
  }
  const unencrypted = async () => ({
    tool: await access.tool(),
    env: { ...env, TF_ENCRYPTION: void 0 }
  });
  if (backend.lacksWorkspaces) {
    return {
      entries: (location) => new HttpEntries(runtime, unencrypted, location),
      state: (...parts) => new HttpState(...parts)
    };
  }
  return {
    entries: (location) => new WorkspaceEntries(runtime, unencrypted, location),
    state: (...parts) => new WorkspaceState(...parts)
  };
}
async function connectWithDeadline(runtime, access, store2) {
  const org = await connect(access.base, { tool: await access.tool(), env: access.env }, runtime.secrets);
  const call = { reason: "ledger-failed", task: `reach ${store2}` };
  org.api.limiter = (request) => withDeadline(runtime, call, request);
  return org;
}

// src/drivers/terragrunt/dependencies.ts
var NO_OUTPUTS = "{}";
var isEmpty = (outputs) => outputs.trim() === NO_OUTPUTS;
var Dependencies = class {
  constructor(run, job) {
    this.run = run;
    this.job = job;
  }
  run;
  job;
  /** What was read, for the guard and the report. */
  readings = [];
  /** The `init` calls of this run of Terragrunt, by working copy. */
  inits = /* @__PURE__ */ new Map();
  answers = /* @__PURE__ */ new Map();
  /** Answers a `terraform output -json`, and refuses any other call. */
  async serve(call) {
    const { name, tool } = this.job.unit;
    const init = this.inits.get(call.cwd);
    const args = call.args.filter((arg) => arg !== "-no-color");
    if (!init || [...new Set(args)].join(" ") !== "output -json") throw unexpected(name, call);
    const toolEnvironment = { tool, env: environmentOfCall(call), module: init.module };
    call.answer({ stdout: await this.outputsOf(init.base, toolEnvironment) });
  }
  /** The outputs of the base state `asked`, or of its copy, as `terraform output -json` prints them. */
  async outputsOf(asked, toolEnvironment) {
    const { unit, target, policy } = this.job;
    const location = stateName(asked);
    if (unit.stored) return this.asPinned(asked, toolEnvironment, unit.stored.pinned);
    const blocks = unit.dependencies?.filter(({ base: base2 }) => stateName(base2) === location) ?? [];
    const names = blocks.length > 0 ? blocks.map(({ address }) => address) : ["dependency.(indirect)"];
    const excluded = names.filter((name) => policy.exclude.some((entry) => excludes(entry, name)));
    if (excluded.length > 0 && excluded.length < names.length) {
      throw new Failure(
        "bad-input",
        `${names.join(" and ")} in ${inWords(unit.name)} are one unit, whose outputs Terragrunt reads once. List all or none in remote-state-exclude.`
      );
    }
    const mayCopy = target.copy !== void 0 && policy.mode !== "none" && excluded.length === 0;
    const isCopy = mayCopy && (policy.mode === "all" || policy.copies.has(location));
    if (!isCopy && names.some((name) => policy.pinned?.includes(name))) throw this.notAsApplied(asked);
    const base = blocks[0]?.base ?? asked;
    const found = await this.read(base, toolEnvironment, isCopy);
    if (found === void 0 && isCopy && !policy.copies.has(location))
      throw new Failure("plan-failed", noCopyMessage(names.join(" and "), unit.name, location));
    const { plain: plain2, named: named4 } = isCopy ? this.copyOf(base) : { plain: base, named: base };
    const outputs = found ?? NO_OUTPUTS;
    if (isEmpty(outputs) && (isCopy || !target.copy))
      this.refuseMocks(location, { isNamed: blocks.length > 0 });
    if (!this.answers.has(location))
      this.readings.push(...names.map((name) => readingOf(name, plain2 ?? named4)));
    this.answers.set(location, { state: this.keyOf(asked), source: isCopy ? "copy" : "shared", outputs });
    return outputs;
  }
  /** Terragrunt would apply mock outputs for a unit of the stack that has not had its turn, or whose apply failed. */
  refuseMocks(location, { isNamed: isNamed2 }) {
    const { unit, activity } = this.job;
    const upstream = stepUnits(this.run).get(location);
    if (activity !== "apply" || !upstream) return;
    const lacks = `${asSubject(unit.name)} needs the outputs of ${inWords(upstream.name)}, which has none`;
    const refusal = "Mayfly applies no mock outputs in place of a unit of the stack.";
    if (upstream.errorIgnored)
      throw new Failure(
        "apply-failed",
        `${lacks}, since its apply failed with an error that Terragrunt ignores. ${refusal}`
      );
    if (isNamed2 || unit.after?.includes(upstream.dir)) return;
    throw new Failure(
      "apply-failed",
      `${lacks} yet, and "terragrunt render" does not show that dependency. ${refusal} Put the two in order with a dependencies block.`
    );
  }
  /** For when Terragrunt has got as far as the command. Without mocks, it would have stopped at these dependencies. */
  warnOfMocks() {
    const { name, dependencies = [] } = this.job.unit;
    for (const block2 of new Set(dependencies.map(({ address }) => withoutKeys(address)))) {
      const states = dependencies.filter(({ address }) => withoutKeys(address) === block2).map(({ base }) => stateName(base));
      const answers = states.flatMap((state) => this.answers.get(state) ?? []);
      if (!answers.every(({ outputs }) => isEmpty(outputs))) continue;
      const where = `${answers[0]?.source === "copy" ? "this environment's copy of " : ""}${shortList(states)}`;
      this.run.log.warn(
        `${block2} in ${inWords(name)} found no outputs in ${where}, so Terragrunt uses its mock_outputs.`
      );
    }
  }
  /** Stops unless Terragrunt has asked Mayfly for every dependency. Otherwise it got the outputs some other way. */
  check() {
    const { name, dependencies } = this.job.unit;
    const missed = dependencies?.find(({ base }) => !this.answers.has(stateName(base)));
    if (!missed) return;
    throw new Failure(
      "not-isolated",
      `Terragrunt did not read ${missed.address} of ${inWords(name)} from ${stateName(missed.base)}, so Mayfly cannot tell whose outputs it has. Name that unit's state wholly in its remote_state, or set disable_dependency_optimization there.`
    );
  }
  /** The outputs that were read, in a fixed order. */
  answered() {
    return [...this.answers.values()].sort((a, b) => a.state < b.state ? -1 : 1);
  }
  /** The outputs that were read, for the snapshot. Without a snapshot-key, those with secrets are left out. */
  pins() {
    const { options, secrets } = this.run;
    const isSafe = ([, output]) => !output.sensitive && secrets.redact(JSON.stringify(output)) === JSON.stringify(output);
    return this.answered().map((pin) => {
      if (options.snapshotKey !== void 0) return pin;
      const safe = Object.entries(JSON.parse(pin.outputs)).filter(isSafe);
      return { ...pin, outputs: JSON.stringify(Object.fromEntries(safe)) };
    });
  }
  /** For a destroy. If the state is gone, it gives the outputs that the apply read, never shared or mock ones. */
  async asPinned(asked, toolEnvironment, pins) {
    const { name } = this.job.unit;
    const pin = pins.find(({ state }) => state === this.keyOf(asked));
    if (!pin) throw this.notAsApplied(asked);
    const found = await this.read(asked, toolEnvironment, pin.source === "copy").catch(
      orElse((failure2) => {
        if (failure2.reason === "cancelled") throw failure2;
        this.run.log.warn(failure2.message);
        return void 0;
      })
    );
    if (found !== void 0 && !isEmpty(found)) return found;
    this.run.log.info(
      `A dependency of ${inWords(name)} has no outputs any more, so Mayfly uses the outputs that the apply read.`
    );
    return this.masked(pin.outputs);
  }
  notAsApplied(asked) {
    return new Failure(
      "not-isolated",
      `A dependency of ${inWords(this.job.unit.name)} now leads to ${stateName(asked)}, which its apply did not read. Give the destroy the Terragrunt files and environment variables that the apply had.`
    );
  }
  /** Undefined when there is no such state. Asking for a missing workspace's outputs would create it. */
  async read(base, toolEnvironment, isCopy) {
    const address = isCopy ? this.copyOf(base).named : base;
    const task = `read the outputs of ${stateName(address)} for ${inWords(this.job.unit.name)}`;
    const stateClient = new StateClient(this.run, toolEnvironment, byNameAlone(address));
    const hasWorkspace = address.workspace !== DEFAULT_WORKSPACE && !findBackend(address.type)?.selected;
    const initCreates = isHcp(address) || findBackend(address.type)?.initWrites;
    if (initCreates && !(isCopy ? this.mayExist(base) : await this.mayExistShared(base, toolEnvironment)))
      return void 0;
    await stateClient.init("init-failed", task, {
      ours: isCopy || hasWorkspace && this.job.target.copy !== void 0
    });
    if (hasWorkspace && !(await stateClient.workspaces("init-failed", task)).includes(address.workspace))
      return void 0;
    return this.masked(
      await stateClient.terraform.runOrThrow(["output", "-no-color", "-json"], "init-failed", task)
    );
  }
  /** Where init creates a state, only the ledger can tell whether there is one. */
  mayExist(base) {
    const { policy } = this.job;
    return (policy.existing ?? policy.copies).has(stateName(base));
  }
  /** Looks for a base state without opening it. Outside HCP Terraform, only a named workspace can be looked for. */
  async mayExistShared(base, toolEnvironment) {
    const { run, job } = this;
    if (!job.target.copy || !isHcp(base) && base.workspace === DEFAULT_WORKSPACE) return true;
    const { tool, env } = toolEnvironment;
    const access = { base, env, dir: job.unit.dir, tool: () => Promise.resolve(tool) };
    const store2 = openStoreClient(run, access, run.options.statePrefix);
    const state = store2.state(baseTarget(base), toolEnvironment, "init-failed");
    return isHcp(base) ? state.exists() : await state.peek() !== void 0;
  }
  masked(outputs) {
    for (const { sensitive, value } of Object.values(JSON.parse(outputs)))
      if (sensitive) this.run.secrets.add(value);
    return outputs;
  }
  copyOf(base) {
    const namespace = this.job.target.copy?.namespace;
    const copy = namespace && isolatedTarget(base, namespace, { keepWorkspace: false }).copy;
    if (!copy) throw new Error("A run on the base state has no copies.");
    return copy;
  }
  /** The state's location, relative to the workspace if it is a file there, so that it matches in another checkout. */
  keyOf(address) {
    const [location, root] = [stateName(address), `${this.run.context.workspace}/`];
    return location.startsWith(root) ? location.slice(root.length) : location;
  }
};

// src/drivers/terragrunt/snapshot.ts
import { readdirSync as readdirSync11, readFileSync as readFileSync24, realpathSync as realpathSync10, writeFileSync as writeFileSync24 } from "node:fs";
import { basename as basename14, join as join42 } from "node:path";
async function snapshotSourceOf(run, unit, workingCopy, pinned) {
  const { module } = workingCopy;
  const { tree, ...driverFiles } = await sourcesOf(run, unit.dir);
  const variables = variablesToStore(run, unit, workingCopy);
  const terragrunt2 = {
    version: unit.terragruntVersion,
    pinned,
    workspace: driverFiles.read.some(isGeneratedFile) ? run.context.workspace : void 0,
    repositoryDepth: repositoryDepthOf(unit.dir),
    git: withoutSecrets(run, await gitFactsOf(unit.dir, run.context.env)),
    varFiles: driverFiles.named.filter((path9) => VAR_FILE.test(path9)).map((path9) => nameOf3(run, path9)),
    declared: variables.map(({ name }) => {
      const variable = module.variables.get(name);
      return { name, type: variable?.type, sensitive: isDeclaredSecret(variable) };
    })
  };
  return {
    unit: { ...unit, module, tree, variables, driverFiles },
    source: await downloadOf(run, unit.dir, workingCopy.dir),
    ofDriver: { terragrunt: terragrunt2 },
    problemWith: (snapshot) => problemWithSnapshot(run, unit.dir, snapshot)
  };
}
async function restoreTerragruntUnit(run, snapshot, place) {
  const stored = snapshot.terragrunt;
  stored.git ??= {
    commit: place.commit,
    origin: (await gitFactsOf(run.context.workspace, run.context.env)).origin
  };
  const unit = await restoreUnit(run, snapshot, place, {
    namedVarFiles: stored.varFiles,
    declared: stored.declared
  });
  if (stored.workspace && unit.moved) {
    const { from, to } = unit.moved;
    const top = from + run.context.workspace.slice(to.length);
    for (const { path: path9 } of snapshot.files.filter((file) => isGeneratedFile(file.path))) {
      const file = join42(top, path9);
      if (isInside(from, file) && realpathSync10(file) === file)
        writeFileSync24(file, movedPaths(readFileSync24(file, "utf8"), stored.workspace, top));
    }
  }
  return { ...unit, terragruntVersion: stored.version, stored };
}
function isGeneratedFile(path9) {
  return GENERATED_FILES.includes(basename14(path9));
}
function movedPaths(text3, from, to) {
  return text3.replaceAll(`"${from}/`, () => `"${to}/`).replaceAll(`"${from}"`, () => `"${to}"`);
}
function variablesToStore({ journal }, unit, workingCopy) {
  return workingCopy.variables.flatMap((value) => {
    if (value.origin === "environment" || value.origin === "argument") {
      const isOurs = unit.variables.some(({ name, source }) => name === value.name && source === value.source);
      return isOurs ? [value] : [];
    }
    if (!value.file?.startsWith(journal.dir)) return [value];
    const file = workingCopy.originOf?.(value.file);
    return file === value.file ? [] : [{ ...value, file }];
  });
}
function withoutSecrets({ options, secrets }, git) {
  const text3 = Buffer.from(git.object ?? "", "base64").toString();
  const isSafe = options.snapshotKey !== void 0 || secrets.redact(text3) === text3;
  return isSafe ? git : { ...git, object: void 0 };
}
async function downloadOf(run, dir, copy) {
  const config2 = await rendered(run, dir);
  const source = config2.terraform?.source;
  if (!source || localSourceOf(dir, config2)) return void 0;
  const subfolder = /(?<![:/])\/\/([^?]*)/.exec(source)?.[1] ?? "";
  const depth = subfolder.split("/").filter((name) => name !== "" && name !== ".").length;
  const generated = [...Object.values(config2.generate ?? {}), config2.remote_state?.generate].flatMap(
    (block2) => isObject(block2) && typeof block2.path === "string" ? block2.path : []
  );
  const added = [
    ...generated,
    ...readdirSync11(dir),
    ...readdirSync11(copy).filter((name) => name.startsWith(".terragrunt"))
  ];
  return { root: upFrom(copy)[depth] ?? copy, added: added.map((name) => join42(copy, name)) };
}

// src/drivers/terragrunt/working-copy.ts
import { existsSync as existsSync27 } from "node:fs";
import { isAbsolute as isAbsolute5, relative as relative10, resolve as resolve34 } from "node:path";
async function workingCopyOf(run, { unit, id }, module, calls) {
  const last = calls.at(-1) ?? calls[0];
  const isRestored = unit.moved !== void 0;
  const isGone = (arg) => isRestored && arg.startsWith("-var-file=") && !existsSync27(resolve34(last.cwd, arg.slice("-var-file=".length)));
  const own2 = withArgumentsOf(
    withVarFilesFrom(run, unit.dir),
    unit.name,
    calls.map(({ args, env }) => ({ env, args: args.filter((arg) => !isGone(arg)) }))
  );
  await variablesOf({ ...own2, context: { ...own2.context, env: last.env } }, module, { tolerant: true });
  const current = await variablesOf(own2, module, { id, tolerant: isRestored });
  const stored = isRestored ? unit.variables : [];
  const { init, plan, apply } = readCliArgs(own2.context.env, run.options.command);
  const source = isRestored ? void 0 : localSourceOf(unit.dir, await rendered(run, unit.dir));
  const originOf = originFinder(last.cwd, [unit.dir, source]);
  return {
    ...unit,
    // The call's environment has the real inputs.
    forProbe: void 0,
    dir: last.cwd,
    module,
    tree: await readTree(module, { tool: unit.tool.name, ignore: isTemporaryFile }),
    env: environmentOfCall(last),
    variables: [...current.filter(({ name }) => !stored.some((value) => value.name === name)), ...stored],
    initArgs: [...init, ...run.options.initArgs],
    planArgs: [...plan, ...run.options.planArgs],
    applyArgs: apply,
    originOf: (file) => originOf(file) ?? file
  };
}
function originFinder(copy, originals) {
  return (file) => {
    const path9 = relative10(copy, file);
    if (isAbsolute5(path9)) return void 0;
    return originals.flatMap((dir) => dir ? resolve34(dir, path9) : []).find(existsSync27);
  };
}

// src/drivers/terragrunt/call-server.ts
var CallServer = class {
  constructor(run, job, binary, options) {
    this.run = run;
    this.job = job;
    const { unit, target, activity: command } = job;
    const env = unit.moved ? unit.env : terraformEnvironment(run.context.env, unit.dir);
    this.dependencies = new Dependencies(run, job);
    this.terragrunt = new TerragruntProcess(run, {
      binary,
      args: ["run", ...options, "--", command],
      cwd: unit.dir,
      // So that a hook's own `terraform` works on the same state as ours.
      env: {
        ...withToolOnPath(env, unit.tool),
        TF_DATA_DIR: dataDirOf(target),
        MAYFLY_ENVIRONMENT_ID: this.id ?? ""
      },
      tool: unit.tool,
      logged: true
    });
  }
  run;
  job;
  terragrunt;
  open;
  dependencies;
  /** The unit's own call that Terragrunt is waiting for: its init, and then its command. */
  waiting;
  isInitialised = false;
  get id() {
    return this.job.target.copy?.namespace.id;
  }
  async serveUntilCommand() {
    const { unit, activity: command } = this.job;
    for (let call; call = await this.terragrunt.next(); ) {
      if (call.env.TG_CTX_HOOK_NAME) await this.serveHook(call);
      else if (call.args[0] === "init") await this.serveInit(call);
      else if (call.args[0] === command) return this.serveCommand(call);
      else if (call.cwd === this.open?.unit.dir) throw unexpected(unit.name, call);
      else await this.dependencies.serve(call);
    }
    const exit = await this.terragrunt.finish(() => void 0);
    if (exit.code === 0 && !exit.stopped) {
      throw new Failure(
        `${command}-failed`,
        `Terragrunt ended without running the ${command} of ${inWords(unit.name)}, as it does for an exclude block with no_run, or when its errors block ignores a failed hook. Leave the unit out of working-directory, or mend the hook.`
      );
    }
    const isHook = /^Hook ".*" (\(command: |failed to execute)/m.test(exit.stderr);
    const failure2 = terragruntFailure(
      exit,
      isHook ? "hook-failed" : `${command}-failed`,
      `${command} ${inWords(unit.name)}`
    );
    throw failure2.reason === "destroy-failed" ? asObstacle(failure2, unit) : failure2;
  }
  /** A dependency's init is only noted. The unit's own is done now, since the hooks that follow may need it. */
  async serveInit(call) {
    const { unit } = this.job;
    if (!isInside(this.terragrunt.downloads, call.cwd)) throw unexpected(unit.name, call);
    if (call.cwd === this.open?.unit.dir) return call.answer();
    const init = await readInit(this.run, unit, call);
    this.dependencies.inits.set(call.cwd, init);
    if (!this.open && stateName(init.base) === stateName(unit.base)) {
      this.waiting = call;
      await this.openWorkingCopy(init);
      return this.waiting.answer();
    }
    dropLockFile(call.cwd, this.terragrunt);
    call.answer();
  }
  /** A hook that runs TG_CTX_TF_PATH gets the real Terraform, but only where that is set up for the target. */
  async serveHook(call) {
    if (call.cwd !== this.open?.unit.dir || !this.isInitialised || /^(init|-chdir)/.test(call.args[0] ?? "")) {
      const stderr = "Mayfly runs Terraform for a hook only in the unit's working copy, once that is initialised.\n";
      return call.answer({ code: 1, stderr });
    }
    const exit = await this.open.terraform.run(call.args, { env: environmentOfCall(call) });
    call.answer(exit);
  }
  async openWorkingCopy({ call, module }) {
    const { run, job } = this;
    await job.amendments?.beforeInit?.(call.cwd);
    const copy = await workingCopyOf(run, { unit: job.unit, id: this.id }, module, [call]);
    this.open = openUnitFor(run, { ...job, unit: copy });
    const init = async (open) => this.retrying(() => job.init(open));
    await initialiseFolder(this.open, { ...job, init });
    this.isInitialised = true;
    return this.open;
  }
  async serveCommand(main) {
    const { run, job } = this;
    const { unit, activity: command } = job;
    const init = this.dependencies.inits.get(main.cwd);
    if (!init || this.open && this.open.unit.dir !== main.cwd) throw unexpected(unit.name, main);
    if (!this.open && command !== "destroy") {
      throw new Failure(
        "not-isolated",
        `${asSubject(unit.name)} named the state ${stateName(unit.base)} when it was read, and ${stateName(init.base)} when it ran. Its backend must not depend on a hook, a dependency's outputs or the environment's ID.`
      );
    }
    checkWorkspace(unit.name, main, unit.base);
    this.dependencies.check();
    if (command !== "destroy") this.dependencies.warnOfMocks();
    this.waiting = main;
    const open = this.open ?? await this.openWorkingCopy(init);
    const copy = await workingCopyOf(run, { unit, id: this.id }, open.unit.module, [init.call, main]);
    useCommandSettings(open, copy);
    const takesSnapshot = command === "apply" && job.target.copy !== void 0 && run.options.snapshot;
    open.wrapper = {
      readings: this.dependencies.readings,
      snapshot: takesSnapshot ? await snapshotSourceOf(run, unit, copy, this.dependencies.pins()) : void 0,
      retrying: (work) => this.retrying(work),
      conclude: () => this.conclude(),
      handOver() {
        const config2 = configFileIn(open.unit.dir);
        if (config2) rmSync13(config2);
      }
    };
    return open;
  }
  async conclude() {
    const { unit, activity } = this.job;
    do
      this.waiting?.answer();
    while (await this.serveUntilRepeated());
    const exit = await this.terragrunt.finish(() => void 0);
    if (exit.code !== 0)
      throw terragruntFailure(exit, "hook-failed", `finish the ${activity} of ${inWords(unit.name)}`);
  }
  /** Passes Terraform's errors on to Terragrunt, which runs its error hooks and decides by its errors block. */
  async retrying(work) {
    for (; ; ) {
      try {
        return await work();
      } catch (error) {
        if (!this.waiting || !isTerraformError(error)) throw error;
        this.terragrunt.fail(this.waiting, error.message.slice(Math.max(error.message.indexOf("Error: "), 0)));
        if (!await this.serveUntilRepeated()) return this.ignoreOrThrow(error);
        this.run.log.info(
          `Terragrunt's errors block retries ${inWords(this.job.unit.name)} (${error.reason}).`
        );
        if (this.isInitialised) this.open?.guard();
      }
    }
  }
  /** Serves the hooks until Terragrunt repeats the call that was just answered. False if it ends instead. */
  async serveUntilRepeated() {
    for (let call; call = await this.terragrunt.next(); ) {
      if (call.env.TG_CTX_HOOK_NAME) await this.serveHook(call);
      else if (call.cwd !== this.waiting?.cwd) throw unexpected(this.job.unit.name, call);
      else if (call.args[0] === this.waiting.args[0]) return Boolean(this.waiting = call);
      else if (call.args[0] === "init") call.answer();
      else throw unexpected(this.job.unit.name, call);
    }
    return false;
  }
  /** Without an init or a plan there is nothing true to report, and a destroy is done only when the state is empty. */
  async ignoreOrThrow(failure2) {
    const { unit, activity } = this.job;
    const exit = await this.terragrunt.finish(() => void 0);
    this.waiting = void 0;
    if (exit.code !== 0 || exit.stopped) throw failure2;
    if (activity !== "apply" || !["apply-failed", "provisioner-failed"].includes(failure2.reason)) {
      failure2.message += `

Terragrunt's errors block ignores this, but Mayfly ignores only an error while a plan is being applied.`;
      throw failure2;
    }
    stepUnits(this.run).set(stateName(unit.base), { dir: unit.dir, name: unit.name, errorIgnored: true });
    const why = /^Ignoring error, reason: (.+)/m.exec(exit.stderr)?.[1];
    this.run.log.warn(`Terragrunt's errors block ignores this${why ? ` (${why})` : ""}. ${failure2.message}`);
    return void 0;
  }
};
function isTerraformError(error) {
  return error instanceof ProcessFailure && !leftLock(error) && !["cancelled", "timed-out"].includes(error.reason);
}
function useCommandSettings(open, { name, env, planArgs, applyArgs, variables }) {
  if (open.engine.isRemote)
    throw new Failure(
      "bad-input",
      `${asSubject(name)} is a Terragrunt unit, which needs a workspace with local execution.`
    );
  open.guard();
  Object.assign(open.terraform.env, env);
  Object.assign(open.settings, { planArgs, applyArgs, varFile: open.folder.privateVarFile(variables) });
}

// src/drivers/terragrunt/open.ts
async function openTerragrunt(run, request) {
  const { unit, result, activity } = request;
  const binary = await binaryOf(run, unit);
  markRepository(unit, unit.stored ?? {}, run.context.workspace);
  const leave = await run.leases.occupy(unit, run);
  const restoreLockFile = run.journal.preserve(join43(unit.dir, ".terraform.lock.hcl"));
  const amended = amendConfiguration(run.journal, unit.dir, request.amendments);
  const server = new CallServer(run, request, binary, amended.args);
  const end = async () => {
    const failure2 = result.attempts.at(-1)?.failure;
    await server.terragrunt.abandon(failure2?.message ?? `Mayfly did not finish the ${activity}.`);
    amended.remove();
    restoreLockFile();
    leave();
  };
  try {
    const open = await server.serveUntilCommand();
    open.folder.onRestore(end);
    return open;
  } catch (error) {
    await end();
    await server.open?.folder.restore();
    throw error;
  }
}
function binaryOf(run, { dir, name, moved, terragruntVersion }) {
  if (!moved) return binaryFor(run, dir);
  const ofCheckout = () => binaryFor(run, dir.replace(moved.from, moved.to));
  if (!/^\d/.test(terragruntVersion)) return ofCheckout();
  return binaryFor(run, run.context.workspace, terragruntVersion).catch(
    orElse(({ message }) => {
      run.log.warn(
        `${asSubject(name)} was applied with Terragrunt ${terragruntVersion}, which could not be installed. ${message}`
      );
      return ofCheckout();
    })
  );
}

// src/drivers/terragrunt/trigger.ts
import { join as join44 } from "node:path";
async function inputsOfTerragrunt(run, job) {
  const { unit, target } = job;
  const dependencies = new Dependencies(run, job);
  const terragrunt2 = new TerragruntProcess(run, {
    binary: await binaryFor(run, unit.dir),
    args: RENDER,
    cwd: unit.dir,
    env: {
      ...terraformEnvironment(run.context.env, unit.dir),
      MAYFLY_ENVIRONMENT_ID: target.copy?.namespace.id ?? ""
    }
  });
  const exit = await terragrunt2.finish(async (call) => {
    if (call.args[0] !== "init") return dependencies.serve(call);
    dependencies.inits.set(call.cwd, await readInit(run, unit, call));
    dropLockFile(call.cwd, terragrunt2);
    call.answer();
  }).finally(() => terragrunt2.abandon("Mayfly could not read the outputs."));
  const config2 = configIn(exit);
  if (!config2) throw terragruntFailure({ ...exit, stdout: "" }, "plan-failed", `read ${inWords(unit.name)}`);
  dependencies.check();
  const { tree, ...driverFiles } = await ownSourcesOf(run, unit.dir);
  const { inputs, generate, terraform } = config2;
  const settings = [unit.terragruntVersion, inputs, generate, terraform, dependencies.answered()];
  return {
    files: { dir: localSourceOf(unit.dir, config2) ?? unit.dir, tree, driverFiles },
    ignored: [...GENERATED_FILES, ".terragrunt-stack-manifest"].map((name) => join44(unit.dir, name)),
    // The next run's checkout may be in another folder.
    settings: JSON.stringify(settings).replaceAll(run.context.workspace, ""),
    readings: dependencies.readings
  };
}

// src/drivers/terragrunt/validation.ts
import { basename as basename15 } from "node:path";
async function prepareValidation(run, folder) {
  const config2 = await rendered(run, folder.dir);
  const { cwd: dir } = await withHooksIfNeeded(
    config2,
    (withHooks) => initOf(run, folder, config2, { scope: "module", withHooks })
  );
  const file = configFileIn(folder.dir) ?? "";
  const own2 = [];
  if (file.endsWith(".hcl")) {
    const exit = await inspect2(run, folder.dir, ["hcl", "fmt", "--check", "--file", basename15(file)]);
    if (exit.stopped)
      throw terragruntFailure(exit, "validate-failed", `check the format of ${inWords(folder.name)}`);
    if (exit.code !== 0)
      own2.push({
        severity: "error",
        summary: "Not formatted",
        detail: 'Run "terragrunt hcl fmt".',
        file,
        line: 1
      });
  }
  const originOf = originFinder(dir, [folder.dir, localSourceOf(folder.dir, config2)]);
  const located = (finding) => {
    const origin = finding.file && originOf(finding.file);
    if (origin) return [{ ...finding, file: origin }];
    return finding.summary === "Not formatted" ? [] : [{ ...finding, file, line: void 0 }];
  };
  return { dir, complete: (findings) => [...own2, ...findings.flatMap(located)] };
}

// src/drivers/terragrunt/index.ts
var terragrunt = {
  title: "Terragrunt",
  inspect: inspectAsWritten,
  read: readWhole,
  load: loadTerragruntUnit,
  restore: restoreTerragruntUnit,
  open: openTerragrunt,
  prepareValidation,
  filesOf: filesOfTerragrunt,
  inputsOf: inputsOfTerragrunt,
  readStore: (run, folder) => run.options.backendType ? readForStore(run, folder) : readAddress(run, folder).catch(orElse((failure2) => failure2)),
  async readRecorded(run, { folder, base, tool }) {
    return { ...await readAddress(run, folder), base, tool: () => Promise.resolve(tool) };
  }
};

// src/drivers/index.ts
var isForTerragrunt = (dir) => isTerragrunt(dir) || stacks.isGenerator(dir);
var DRIVERS = {
  ...stacks,
  hasCode: (dir) => existsSync28(`${dir}/.`) ? isForTerragrunt(dir) || hasConfiguration(dir) : mayBeGenerated(dir),
  forFolder: (dir) => isForTerragrunt(dir) ? terragrunt : plain,
  forSnapshot: (snapshot) => snapshot.terragrunt ? terragrunt : plain,
  async partsOfUnits(run, dirs, { offline }) {
    const templates = dirs.filter((dir) => isInTemplate(run, dir));
    const units = dirs.filter((dir) => isTerragrunt(dir) && !templates.includes(dir));
    const { notUnits, sources } = await terragruntParts(run, offline ? [] : units);
    const modules = [
      ...sources,
      ...await childModulesOf(run, [...dirs, ...sources.filter((dir) => !isTerragrunt(dir))])
    ];
    return [...templates, ...notUnits, ...modules.filter((dir) => !isTerragrunt(dir))];
  }
};

// src/isolation/leases.ts
import { randomBytes as randomBytes3 } from "node:crypto";
import { mkdirSync as mkdirSync8, readdirSync as readdirSync12, readFileSync as readFileSync25, renameSync as renameSync3, rmSync as rmSync14, writeFileSync as writeFileSync25 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join45 } from "node:path";
import { setTimeout as sleep11 } from "node:timers/promises";
var TERMINAL = "terminal";
var Leases = class {
  /** `step` and `job` are any names that are unique to this step and to this job. */
  constructor(step, job) {
    this.step = step;
    this.job = job;
  }
  step;
  job;
  registry = join45(tmpdir(), `mayfly-leases-${process.getuid?.() ?? "user"}`);
  process;
  /** Waits until no other run uses `dir`, as its root module or for its downloads. The function returned lets the next one in. */
  occupy({ dir, name }, { log: log2, signal }) {
    return this.lock(
      dir,
      "run",
      signal,
      () => log2.info(`Waiting for another run that is using ${inWords(name)}.`)
    );
  }
  /** Adds a file. `release` removes it, unless somebody else still uses it. */
  async add(dir, kind, content, hold) {
    return this.changingFiles(dir, () => {
      const entry = this.register(dir, kind, hold);
      const release = async () => {
        rmSync14(entry, { force: true });
        await this.removeLeftovers(dir);
      };
      return { file: writeOwnFile(dir, kind, content), release };
    });
  }
  /** Removes our files that nobody uses, such as those of a run that was killed. */
  async removeLeftovers(dir) {
    if (!TEMPORARY_FILES.some((kind) => hasOwnFile(dir, kind))) return;
    await this.changingFiles(dir, () => {
      for (const kind of TEMPORARY_FILES)
        if (this.activeLeases(dir, kind).length === 0) removeOwnFile(dir, kind);
    });
  }
  /** Does `work` now, unless a run occupies `dir`. */
  unlessOccupied(dir, work) {
    const entry = this.register(dir, "run");
    try {
      if (this.activeLeases(dir, "run").every(({ file }) => file === entry)) work();
    } finally {
      rmSync14(entry, { force: true });
    }
  }
  /** The `init` that is in force in `dir`, if any. */
  keptInitIn(dir) {
    return this.activeLeases(dir, "backend").find(({ lease }) => lease.hold)?.lease.hold;
  }
  /** Ends the leases of this step. The post step calls this too, for the leases that the main process took. */
  async endStep() {
    await this.end((lease) => lease.step === this.step);
  }
  /** Undoes an `init` that was run outside a workflow, where no post step does that. */
  async endTerminalInit(root) {
    await this.end((lease) => lease.job === TERMINAL && lease.hold?.root === root);
  }
  async end(matches) {
    const ended = this.read("").filter(({ lease }) => matches(lease));
    for (const { file } of ended) rmSync14(file, { force: true });
    for (const dir of new Set(ended.map(({ lease }) => lease.dir))) await this.removeLeftovers(dir);
  }
  /** Runs `work` while no other unit or process adds or removes our files in `dir`. */
  async changingFiles(dir, work) {
    const unlock2 = await this.lock(dir, "gate");
    try {
      return work();
    } finally {
      unlock2();
    }
  }
  /**
   * Waits for the only lease of its kind, and gives the function that ends it. A process writes its lease before it
   * looks for others, so of two that come at once at least one sees the other, and tries again after a random pause.
   */
  async lock(dir, purpose, signal, onWait) {
    for (let round = 0; ; round++) {
      signal?.throwIfAborted();
      const entry = this.register(dir, purpose);
      const unlock2 = () => rmSync14(entry, { force: true });
      if (this.activeLeases(dir, purpose).every(({ file }) => file === entry)) return unlock2;
      unlock2();
      if (round === 3) onWait?.();
      await sleep11(Math.random() * Math.min(10 * 2 ** round, 400));
    }
  }
  register(dir, purpose, hold) {
    this.process ??= identify(process.pid);
    mkdirSync8(this.registry, { recursive: true, mode: 448 });
    const name = `${digest(dir, 24)}.${purpose}.${randomBytes3(8).toString("hex")}`;
    const [draft, file] = [join45(this.registry, `.${name}`), join45(this.registry, name)];
    writeFileSync25(
      draft,
      JSON.stringify({ dir, step: this.step, job: this.job, process: this.process, hold })
    );
    renameSync3(draft, file);
    return file;
  }
  /** Deletes the leases that have ended, and gives the rest. */
  activeLeases(dir, purpose) {
    return this.read(`${digest(dir, 24)}.${purpose}.`).filter(({ file, lease }) => {
      const isKept = lease.hold && [this.job, TERMINAL].includes(lease.job) && hasOwnFile(lease.hold.root, "backend");
      if (isKept === true || isRunning(lease.process)) return true;
      rmSync14(file, { force: true });
      return false;
    });
  }
  read(prefix) {
    mkdirSync8(this.registry, { recursive: true, mode: 448 });
    return readdirSync12(this.registry).flatMap((name) => {
      if (!name.startsWith(prefix) || name.startsWith(".")) return [];
      const file = join45(this.registry, name);
      try {
        return { file, lease: JSON.parse(readFileSync25(file, "utf8")) };
      } catch {
        return [];
      }
    });
  }
};

// src/isolation/resource-types/aws-shared.ts
function rowWith(onExisting) {
  return (...parts) => parts.reduce((row, part) => ({ ...row, ...part }), { onExisting });
}
var fails = rowWith("fails");
var takesOver = rowWith("takes-over");
var overwrites = rowWith("overwrites");
var harmless = rowWith("harmless");
var within = (...scope) => ({ scope });
var byId = (id) => ({ lookup: { id } });
var tested = (row) => ({ ...row, wasRun: true });
var LOWER = "a-z0-9-";
var LOWER_DOTTED = "a-z0-9.-";
var HYPHENATED = "A-Za-z0-9-";
var WORD2 = "A-Za-z0-9_-";
var DOTTED = "A-Za-z0-9_.-";
var PATH = "A-Za-z0-9_./-";
var SPACED = "A-Za-z0-9 _./-";
var IAM = "A-Za-z0-9_+=,.@-";
var PRINTABLE = " -~";
var BY_ATTRIBUTES = byId("lookup");
var FORCE_DESTROY = { unprotected: { force_destroy: true } };
function named(name, longest, characters) {
  return { name, rename: { longest, characters } };
}
function foundBy(name, longest, characters) {
  return { ...named(name, longest, characters), ...byId(`{${name}}`) };
}
function settingOf2(parent) {
  return overwrites(within(parent), byId(`{${parent}}`));
}
function linkOf(...scope) {
  return overwrites({ scope }, BY_ATTRIBUTES);
}
function byArn(service, resource) {
  const arn = `arn:{$partition}:${service}:{$region}:{$account}:${resource}`;
  return { lookup: { id: arn, arn } };
}

// src/isolation/resource-types/aws-access.ts
function inlinePolicyOf(owner) {
  return overwrites(named("name", 128, IAM), within(owner), byId(`{${owner}}:{name}`));
}
var ACCESS = {
  aws_iam_role: tested(fails(foundBy("name", 64, IAM), { unprotected: { force_detach_policies: true } })),
  aws_iam_user: tested(fails(foundBy("name", 64, IAM), FORCE_DESTROY)),
  aws_iam_group: tested(fails(foundBy("name", 128, IAM))),
  aws_iam_instance_profile: tested(fails(foundBy("name", 128, IAM))),
  aws_iam_policy: tested(
    fails(named("name", 128, IAM), byId("arn:{$partition}:iam::{$account}:policy{path}{name}"))
  ),
  aws_iam_role_policy: tested(inlinePolicyOf("role")),
  aws_iam_user_policy: tested(inlinePolicyOf("user")),
  aws_iam_group_policy: tested(inlinePolicyOf("group")),
  aws_iam_role_policy_attachment: tested(linkOf("role", "policy_arn")),
  aws_iam_user_policy_attachment: tested(linkOf("user", "policy_arn")),
  aws_iam_group_policy_attachment: tested(linkOf("group", "policy_arn")),
  // Each of these owns a whole list: it reads in, and later removes, the entries that others made.
  aws_iam_policy_attachment: tested(linkOf("policy_arn")),
  aws_iam_group_membership: tested(linkOf("group")),
  aws_iam_role_policies_exclusive: overwrites(within("role_name"), { lookup: { role_name: "{role_name}" } }),
  aws_iam_role_policy_attachments_exclusive: overwrites(within("role_name"), {
    lookup: { role_name: "{role_name}" }
  }),
  aws_iam_user_group_membership: linkOf("user", "groups"),
  aws_iam_user_login_profile: fails(within("user"), byId("{user}")),
  aws_iam_access_key: tested(harmless()),
  aws_iam_openid_connect_provider: tested(fails({ name: "url" })),
  aws_iam_saml_provider: fails(
    named("name", 128, DOTTED),
    byId("arn:{$partition}:iam::{$account}:saml-provider/{name}")
  ),
  aws_iam_service_linked_role: fails(within("aws_service_name", "custom_suffix")),
  aws_identitystore_group: fails(named("display_name", 1024, PRINTABLE), within("identity_store_id")),
  aws_ssoadmin_permission_set: fails(named("name", 32, IAM), within("instance_arn")),
  aws_ssoadmin_permission_set_inline_policy: overwrites(
    within("permission_set_arn"),
    byId("{permission_set_arn},{instance_arn}")
  ),
  aws_organizations_account: fails({ name: "email" }),
  aws_organizations_policy: fails(named("name", 128, PRINTABLE)),
  aws_cognito_user_pool: harmless({ unprotected: { deletion_protection: "INACTIVE" } }),
  aws_cognito_user_pool_client: harmless(),
  aws_cognito_user_pool_domain: fails({ name: "domain" }, byId("{domain}")),
  aws_cognito_identity_pool_roles_attachment: settingOf2("identity_pool_id"),
  aws_kms_key: tested(harmless()),
  aws_kms_key_policy: tested(settingOf2("key_id")),
  aws_kms_alias: tested(fails(foundBy("name", 256, "A-Za-z0-9_/-"))),
  aws_secretsmanager_secret: tested(
    fails(foundBy("name", 512, "A-Za-z0-9_/+=.@-"), { unprotected: { recovery_window_in_days: 0 } })
  ),
  // A new version becomes the secret's current value. Only its generated ID finds a version.
  aws_secretsmanager_secret_version: overwrites(within("secret_id")),
  aws_secretsmanager_secret_policy: tested(settingOf2("secret_arn")),
  aws_secretsmanager_secret_rotation: settingOf2("secret_id"),
  // AWS allows 1,011 characters, and counts the start of the ARN among them.
  aws_ssm_parameter: tested(fails({ takesOverIf: "overwrite" }, foundBy("name", 900, PATH))),
  aws_ssm_document: fails(foundBy("name", 128, DOTTED)),
  aws_ssm_service_setting: settingOf2("setting_id"),
  aws_cloudtrail: fails(named("name", 128, DOTTED), byArn("cloudtrail", "trail/{name}")),
  aws_cloudtrail_event_data_store: fails(named("name", 128, DOTTED), {
    unprotected: { termination_protection_enabled: false }
  }),
  aws_config_config_rule: takesOver(foundBy("name", 128, WORD2)),
  aws_budgets_budget: fails(named("name", 100, SPACED), byId("{$account}:{name}")),
  // An account, or each of its regions, has one of these. Those with no lookup always have a value.
  aws_iam_account_alias: overwrites(byId("{account_alias}")),
  aws_iam_account_password_policy: overwrites(BY_ATTRIBUTES),
  aws_s3_account_public_access_block: overwrites(byId("{$account}")),
  aws_account_alternate_contact: overwrites(within("alternate_contact_type", "account_id")),
  aws_api_gateway_account: overwrites(),
  aws_ebs_encryption_by_default: overwrites(),
  aws_ebs_default_kms_key: overwrites(),
  aws_ec2_instance_metadata_defaults: overwrites(),
  aws_ecs_account_setting_default: overwrites(within("name")),
  aws_ecr_registry_policy: overwrites(byId("{$account}")),
  aws_ecr_registry_scanning_configuration: overwrites(),
  aws_ecr_replication_configuration: overwrites(),
  aws_sns_sms_preferences: overwrites(),
  aws_ses_active_receipt_rule_set: overwrites(),
  aws_config_configuration_recorder: takesOver(byId("{name}")),
  aws_config_delivery_channel: takesOver(byId("{name}")),
  aws_guardduty_detector: fails(),
  aws_securityhub_account: fails(byId("{$account}"))
};

// src/isolation/resource-types/aws-compute.ts
var SCALED = ["resource_id", "scalable_dimension", "service_namespace"];
function partOfGroup(name) {
  return takesOver(foundBy(name, 255, SPACED), within("autoscaling_group_name"));
}
var COMPUTE = {
  aws_instance: harmless({ unprotected: { disable_api_termination: false, disable_api_stop: false } }),
  aws_key_pair: tested(fails(foundBy("key_name", 255, PRINTABLE))),
  aws_placement_group: fails(foundBy("name", 255, PRINTABLE)),
  aws_launch_template: tested(fails(named("name", 125, "A-Za-z0-9_()./-"))),
  aws_launch_configuration: fails(foundBy("name", 255, SPACED)),
  aws_ec2_tag: tested(overwrites({ name: "key" }, within("resource_id"), byId("{resource_id},{key}"))),
  aws_autoscaling_group: fails(foundBy("name", 255, PATH), { unprotected: { force_delete: true } }),
  aws_autoscaling_schedule: tested(partOfGroup("scheduled_action_name")),
  aws_autoscaling_policy: tested(partOfGroup("name")),
  aws_autoscaling_lifecycle_hook: { ...partOfGroup("name"), ...named("name", 255, "A-Za-z0-9_/-") },
  aws_autoscaling_attachment: linkOf("autoscaling_group_name", "lb_target_group_arn", "elb"),
  aws_appautoscaling_target: takesOver(within(...SCALED), byId("{resource_id}")),
  aws_appautoscaling_policy: takesOver(foundBy("name", 255, PRINTABLE), within(...SCALED)),
  aws_appautoscaling_scheduled_action: takesOver(foundBy("name", 256, "A-Za-z0-9 _.-"), within(...SCALED)),
  aws_ecs_cluster: tested(takesOver(foundBy("name", 255, WORD2))),
  aws_ecs_cluster_capacity_providers: tested(settingOf2("cluster_name")),
  aws_ecs_capacity_provider: fails(named("name", 255, WORD2), byArn("ecs", "capacity-provider/{name}")),
  aws_ecs_service: fails(foundBy("name", 255, WORD2), within("cluster")),
  // The new revision becomes the family's latest, which is what runs wherever the family is named without a revision.
  aws_ecs_task_definition: tested(
    overwrites(named("family", 255, WORD2), { lookup: { id: "{family}", arn: "{family}" } })
  ),
  aws_ecr_repository: tested(
    fails(foundBy("name", 256, "a-z0-9_./-"), { unprotected: { force_delete: true } })
  ),
  aws_ecr_repository_policy: tested(settingOf2("repository")),
  aws_ecr_lifecycle_policy: tested(settingOf2("repository")),
  aws_ecrpublic_repository: fails(foundBy("repository_name", 205, "a-z0-9_./-"), FORCE_DESTROY),
  aws_eks_cluster: fails(foundBy("name", 100, WORD2), { unprotected: { deletion_protection: false } }),
  aws_eks_node_group: fails(
    named("node_group_name", 63, WORD2),
    within("cluster_name"),
    byId("{cluster_name}:{node_group_name}")
  ),
  aws_eks_addon: fails({ name: "addon_name" }, within("cluster_name"), byId("{cluster_name}:{addon_name}")),
  aws_eks_access_entry: fails(
    within("cluster_name", "principal_arn"),
    byId("{cluster_name}:{principal_arn}")
  ),
  aws_eks_access_policy_association: overwrites(
    within("cluster_name", "principal_arn", "policy_arn"),
    byId("{cluster_name}#{principal_arn}#{policy_arn}")
  ),
  aws_lambda_function: fails(foundBy("function_name", 64, WORD2)),
  aws_lambda_permission: fails(foundBy("statement_id", 100, WORD2), within("function_name", "qualifier")),
  aws_lambda_alias: fails({ name: "name" }, within("function_name"), BY_ATTRIBUTES),
  aws_lambda_function_url: fails(within("function_name", "qualifier")),
  aws_lambda_function_event_invoke_config: overwrites(within("function_name", "qualifier")),
  aws_lambda_provisioned_concurrency_config: overwrites(
    within("function_name", "qualifier"),
    byId("{function_name},{qualifier}")
  ),
  aws_lambda_event_source_mapping: fails(within("function_name", "event_source_arn")),
  aws_lambda_layer_version: harmless(),
  aws_sfn_state_machine: takesOver(named("name", 80, WORD2), byArn("states", "stateMachine:{name}")),
  aws_sfn_activity: takesOver(named("name", 80, WORD2), byArn("states", "activity:{name}")),
  aws_codebuild_project: fails(foundBy("name", 150, WORD2)),
  aws_codepipeline: fails(foundBy("name", 100, DOTTED)),
  aws_cloudformation_stack: fails(foundBy("name", 128, HYPHENATED)),
  aws_emr_cluster: harmless({ unprotected: { termination_protection: false } })
};
function identity(name) {
  return takesOver({ name }, byId(`{${name}}`));
}
var EVENTS = {
  aws_sqs_queue: tested(
    takesOver(
      { name: "name", rename: { longest: 80, characters: WORD2, suffix: ".fifo" } },
      byId("https://sqs.{$region}.amazonaws.com/{$account}/{name}")
    )
  ),
  aws_sqs_queue_policy: tested(settingOf2("queue_url")),
  aws_sqs_queue_redrive_policy: settingOf2("queue_url"),
  aws_sqs_queue_redrive_allow_policy: settingOf2("queue_url"),
  aws_sns_topic: tested(
    takesOver(
      { name: "name", rename: { longest: 256, characters: WORD2, suffix: ".fifo" } },
      byArn("sns", "{name}")
    )
  ),
  aws_sns_topic_policy: tested(settingOf2("arn")),
  // AWS answers a second Subscribe with the first subscription, whose ARN is generated.
  aws_sns_topic_subscription: tested(takesOver(within("topic_arn", "protocol", "endpoint"))),
  aws_kinesis_firehose_delivery_stream: fails(foundBy("name", 64, DOTTED)),
  aws_cloudwatch_event_bus: tested(fails(foundBy("name", 256, DOTTED))),
  aws_cloudwatch_event_bus_policy: tested(settingOf2("event_bus_name")),
  aws_cloudwatch_event_permission: tested(
    overwrites(
      named("statement_id", 64, WORD2),
      within("event_bus_name"),
      byId("{event_bus_name}/{statement_id}")
    )
  ),
  aws_cloudwatch_event_rule: tested(
    takesOver(named("name", 64, DOTTED), within("event_bus_name"), byId("{event_bus_name}/{name}"))
  ),
  aws_cloudwatch_event_target: tested(
    overwrites(foundBy("target_id", 64, DOTTED), within("rule", "event_bus_name"))
  ),
  aws_cloudwatch_event_archive: fails(foundBy("name", 48, DOTTED)),
  aws_scheduler_schedule_group: fails(foundBy("name", 64, DOTTED)),
  aws_scheduler_schedule: fails(named("name", 64, DOTTED), within("group_name")),
  aws_cloudwatch_log_group: tested(
    fails(foundBy("name", 512, "A-Za-z0-9_./#-"), { unprotected: { deletion_protection_enabled: false } })
  ),
  aws_cloudwatch_log_stream: tested(fails(foundBy("name", 512, SPACED), within("log_group_name"))),
  aws_cloudwatch_log_metric_filter: tested(
    overwrites(foundBy("name", 512, SPACED), within("log_group_name"))
  ),
  aws_cloudwatch_log_subscription_filter: overwrites(foundBy("name", 512, SPACED), within("log_group_name")),
  aws_cloudwatch_log_resource_policy: tested(
    takesOver(foundBy("policy_name", 255, DOTTED), within("resource_arn"))
  ),
  aws_cloudwatch_log_destination: takesOver(foundBy("name", 512, SPACED)),
  aws_cloudwatch_log_destination_policy: settingOf2("destination_name"),
  aws_cloudwatch_query_definition: harmless(named("name", 255, SPACED)),
  aws_cloudwatch_metric_alarm: takesOver(foundBy("alarm_name", 255, PRINTABLE)),
  aws_cloudwatch_composite_alarm: takesOver(foundBy("alarm_name", 255, PRINTABLE)),
  aws_cloudwatch_dashboard: takesOver(foundBy("dashboard_name", 255, WORD2)),
  aws_cloudwatch_metric_stream: takesOver(foundBy("name", 255, WORD2)),
  aws_ses_domain_identity: tested(identity("domain")),
  aws_ses_email_identity: tested(identity("email")),
  aws_ses_domain_dkim: settingOf2("domain"),
  aws_ses_domain_mail_from: settingOf2("domain"),
  aws_ses_identity_policy: overwrites(named("name", 64, WORD2), within("identity"), byId("{identity}|{name}")),
  aws_ses_identity_notification_topic: overwrites(
    within("identity", "notification_type"),
    byId("{identity}|{notification_type}")
  ),
  aws_ses_configuration_set: fails(foundBy("name", 64, WORD2)),
  aws_ses_template: fails(foundBy("name", 64, WORD2)),
  aws_sesv2_email_identity: { ...identity("email_identity"), onExisting: "fails" }
};

// src/isolation/resource-types/aws-network.ts
var SECURITY_GROUP_RULE = fails(
  within(
    "security_group_id",
    "referenced_security_group_id",
    "prefix_list_id",
    "cidr_ipv4",
    "cidr_ipv6",
    "ip_protocol",
    "from_port",
    "to_port"
  )
);
var DEFAULT_NETWORK = harmless({ takesOverIf: "force_destroy" });
var LOAD_BALANCERS = {
  // AWS would answer with the existing load balancer or target group, but the provider checks for it first.
  aws_lb: fails(named("name", 32, HYPHENATED), { unprotected: { enable_deletion_protection: false } }),
  aws_lb_target_group: tested(fails(named("name", 32, HYPHENATED))),
  aws_lb_target_group_attachment: tested(linkOf("target_group_arn", "target_id", "port")),
  // AWS answers with the existing listener if all its settings are the same, and refuses the port otherwise.
  aws_lb_listener: takesOver(
    { name: "port" },
    within("load_balancer_arn", "default_action.0.target_group_arn")
  ),
  aws_lb_listener_rule: fails({ name: "priority" }, within("listener_arn")),
  aws_lb_listener_certificate: overwrites(
    within("listener_arn", "certificate_arn"),
    byId("{listener_arn}_{certificate_arn}")
  )
};
var NETWORK = {
  aws_vpc: tested(harmless()),
  aws_subnet: tested(fails({ name: "cidr_block" }, within("vpc_id"))),
  aws_internet_gateway: fails(within("vpc_id")),
  aws_nat_gateway: harmless(),
  aws_network_interface: tested(harmless()),
  aws_flow_log: harmless(),
  aws_eip: tested(harmless()),
  // AWS takes the address away from the instance that has it.
  aws_eip_association: overwrites(within("allocation_id", "public_ip")),
  aws_customer_gateway: takesOver({ name: "ip_address" }, within("bgp_asn", "device_name")),
  aws_vpc_dhcp_options_association: overwrites(within("vpc_id")),
  aws_route_table: tested(harmless()),
  aws_route: tested(
    fails(
      within(
        "route_table_id",
        "destination_cidr_block",
        "destination_ipv6_cidr_block",
        "destination_prefix_list_id"
      ),
      BY_ATTRIBUTES
    )
  ),
  // A subnet always has a route table, if only the VPC's main one.
  aws_route_table_association: tested(overwrites(within("subnet_id", "gateway_id"))),
  aws_main_route_table_association: overwrites(within("vpc_id")),
  aws_network_acl_association: overwrites(within("subnet_id")),
  aws_network_acl_rule: fails(within("network_acl_id", "rule_number", "egress"), BY_ATTRIBUTES),
  aws_security_group: tested(fails(named("name", 255, "A-Za-z0-9 _.:/()#,@+=-"), within("vpc_id"))),
  aws_security_group_rule: tested(
    fails(
      within(
        "security_group_id",
        "source_security_group_id",
        "prefix_list_ids",
        "cidr_blocks",
        "ipv6_cidr_blocks",
        "type",
        "protocol",
        "from_port",
        "to_port"
      ),
      BY_ATTRIBUTES
    )
  ),
  aws_vpc_security_group_ingress_rule: tested(SECURITY_GROUP_RULE),
  aws_vpc_security_group_egress_rule: tested(SECURITY_GROUP_RULE),
  aws_networkfirewall_firewall: fails(
    named("name", 128, HYPHENATED),
    byArn("network-firewall", "firewall/{name}"),
    { unprotected: { delete_protection: false } }
  ),
  aws_vpc_endpoint: tested(harmless()),
  aws_vpc_endpoint_policy: tested(settingOf2("vpc_endpoint_id")),
  aws_vpc_endpoint_route_table_association: tested(linkOf("vpc_endpoint_id", "route_table_id")),
  aws_default_vpc: DEFAULT_NETWORK,
  aws_default_subnet: { ...DEFAULT_NETWORK, scope: ["availability_zone"] },
  aws_default_vpc_dhcp_options: harmless(),
  // The create of each of these removes the rules or routes that were there.
  aws_default_security_group: tested(overwrites(within("vpc_id"))),
  aws_default_route_table: tested(settingOf2("default_route_table_id")),
  aws_default_network_acl: settingOf2("default_network_acl_id"),
  // AWS may answer with the existing load balancer if the settings are the same.
  aws_elb: takesOver(foundBy("name", 32, HYPHENATED)),
  ...LOAD_BALANCERS,
  ...Object.fromEntries(
    Object.entries(LOAD_BALANCERS).map(([type, row]) => [
      type.replace("aws_lb", "aws_alb"),
      { ...row, wasRun: void 0 }
    ])
  )
};
var FIREWALL_PART = fails(named("name", 128, WORD2), within("scope"));
var CLOUDFRONT_POLICY = fails(named("name", 128, WORD2));
var METHOD = ["rest_api_id", "resource_id", "http_method"];
var WEB = {
  aws_route53_zone: tested(harmless(FORCE_DESTROY)),
  aws_route53_record: tested(
    fails(
      { takesOverIf: "allow_overwrite", name: "name" },
      within("zone_id", "type", "set_identifier"),
      byId("{zone_id}_{name}_{type}")
    )
  ),
  aws_route53_health_check: harmless(),
  aws_service_discovery_service: fails(
    { name: "name" },
    within("namespace_id", "dns_config.0.namespace_id"),
    FORCE_DESTROY
  ),
  aws_acm_certificate: harmless(),
  aws_acm_certificate_validation: harmless(),
  aws_cloudfront_distribution: harmless(),
  aws_cloudfront_origin_access_identity: harmless(),
  aws_cloudfront_origin_access_control: fails(named("name", 64, WORD2)),
  aws_cloudfront_function: fails(foundBy("name", 64, WORD2)),
  aws_cloudfront_cache_policy: CLOUDFRONT_POLICY,
  aws_cloudfront_origin_request_policy: CLOUDFRONT_POLICY,
  aws_cloudfront_response_headers_policy: CLOUDFRONT_POLICY,
  aws_wafv2_web_acl: tested(FIREWALL_PART),
  aws_wafv2_rule_group: FIREWALL_PART,
  aws_wafv2_ip_set: FIREWALL_PART,
  aws_wafv2_regex_pattern_set: FIREWALL_PART,
  // The read asks which web ACL the resource has, and makes no use of the ID's first part.
  aws_wafv2_web_acl_association: tested(overwrites(within("resource_arn"), byId("lookup,{resource_arn}"))),
  aws_wafv2_web_acl_logging_configuration: settingOf2("resource_arn"),
  aws_api_gateway_rest_api: tested(harmless()),
  aws_api_gateway_rest_api_policy: settingOf2("rest_api_id"),
  aws_api_gateway_deployment: harmless(),
  aws_api_gateway_resource: fails({ name: "path_part" }, within("rest_api_id", "parent_id")),
  aws_api_gateway_method: fails(within(...METHOD), BY_ATTRIBUTES),
  aws_api_gateway_integration: linkOf(...METHOD),
  aws_api_gateway_integration_response: linkOf(...METHOD, "status_code"),
  aws_api_gateway_gateway_response: linkOf("rest_api_id", "response_type"),
  aws_api_gateway_method_settings: linkOf("rest_api_id", "stage_name", "method_path"),
  aws_api_gateway_stage: fails({ name: "stage_name" }, within("rest_api_id"), BY_ATTRIBUTES),
  aws_api_gateway_domain_name: fails({ name: "domain_name" }, byId("{domain_name}")),
  aws_api_gateway_base_path_mapping: fails(within("domain_name", "base_path")),
  aws_apigatewayv2_api: tested(harmless()),
  aws_apigatewayv2_integration: harmless(),
  aws_apigatewayv2_route: fails({ name: "route_key" }, within("api_id")),
  aws_apigatewayv2_stage: fails({ name: "name" }, within("api_id"), byId("{name}")),
  aws_apigatewayv2_domain_name: fails({ name: "domain_name" }, byId("{domain_name}"))
};

// src/isolation/resource-types/aws-storage.ts
var BUCKET_SETTING = settingOf2("bucket");
var BUCKET_REPORT = overwrites(named("name", 64, DOTTED), within("bucket"), byId("{bucket}:{name}"));
var BUCKET_OBJECT = overwrites({ name: "key" }, within("bucket"), byId("{key}"));
function database(name) {
  return fails(foundBy(name, 63, LOWER), {
    unprotected: { deletion_protection: false, skip_final_snapshot: true }
  });
}
var STORAGE = {
  // In us-east-1 AWS lets the owner create a bucket again, but the provider checks for it first.
  aws_s3_bucket: tested(fails(foundBy("bucket", 63, LOWER_DOTTED), FORCE_DESTROY)),
  aws_s3_directory_bucket: fails({ name: "bucket" }, byId("{bucket}"), FORCE_DESTROY),
  aws_s3_bucket_accelerate_configuration: BUCKET_SETTING,
  aws_s3_bucket_acl: tested(BUCKET_SETTING),
  aws_s3_bucket_cors_configuration: tested(BUCKET_SETTING),
  aws_s3_bucket_lifecycle_configuration: BUCKET_SETTING,
  aws_s3_bucket_logging: BUCKET_SETTING,
  aws_s3_bucket_notification: tested(BUCKET_SETTING),
  aws_s3_bucket_object_lock_configuration: BUCKET_SETTING,
  aws_s3_bucket_ownership_controls: tested(BUCKET_SETTING),
  aws_s3_bucket_policy: tested(BUCKET_SETTING),
  aws_s3_bucket_public_access_block: tested(BUCKET_SETTING),
  aws_s3_bucket_replication_configuration: BUCKET_SETTING,
  aws_s3_bucket_request_payment_configuration: BUCKET_SETTING,
  aws_s3_bucket_server_side_encryption_configuration: tested(BUCKET_SETTING),
  aws_s3_bucket_versioning: tested(BUCKET_SETTING),
  aws_s3_bucket_website_configuration: tested(BUCKET_SETTING),
  aws_s3_bucket_analytics_configuration: BUCKET_REPORT,
  aws_s3_bucket_intelligent_tiering_configuration: BUCKET_REPORT,
  aws_s3_bucket_inventory: BUCKET_REPORT,
  aws_s3_bucket_metric: BUCKET_REPORT,
  aws_s3_object: tested(BUCKET_OBJECT),
  aws_s3_object_copy: BUCKET_OBJECT,
  aws_s3_bucket_object: BUCKET_OBJECT,
  aws_ebs_volume: harmless(),
  aws_efs_file_system: fails(named("creation_token", 64, PRINTABLE)),
  aws_efs_file_system_policy: settingOf2("file_system_id"),
  aws_efs_backup_policy: settingOf2("file_system_id"),
  aws_glacier_vault: takesOver(foundBy("name", 255, DOTTED)),
  aws_transfer_server: harmless(FORCE_DESTROY),
  aws_backup_vault: tested(fails(foundBy("name", 50, WORD2), FORCE_DESTROY)),
  aws_backup_vault_policy: settingOf2("backup_vault_name"),
  aws_backup_vault_notifications: settingOf2("backup_vault_name"),
  aws_backup_vault_lock_configuration: settingOf2("backup_vault_name"),
  aws_backup_plan: fails(named("name", 50, DOTTED)),
  aws_dynamodb_table: tested(
    fails(foundBy("name", 255, DOTTED), { unprotected: { deletion_protection_enabled: false } })
  ),
  aws_dynamodb_table_item: fails(within("table_name", "item"), BY_ATTRIBUTES),
  aws_dynamodb_resource_policy: settingOf2("resource_arn"),
  aws_db_instance: database("identifier"),
  // Aurora allows 63 characters, and a Multi-AZ cluster only 52.
  aws_rds_cluster: { ...database("cluster_identifier"), ...named("cluster_identifier", 52, LOWER) },
  aws_docdb_cluster: database("cluster_identifier"),
  aws_neptune_cluster: database("cluster_identifier"),
  aws_redshift_cluster: { ...database("cluster_identifier"), unprotected: { skip_final_snapshot: true } },
  aws_rds_global_cluster: {
    ...database("global_cluster_identifier"),
    unprotected: { deletion_protection: false }
  },
  aws_rds_cluster_instance: fails(foundBy("identifier", 63, LOWER)),
  aws_docdb_cluster_instance: fails(foundBy("identifier", 63, LOWER)),
  aws_db_parameter_group: tested(fails(foundBy("name", 255, LOWER))),
  aws_rds_cluster_parameter_group: fails(foundBy("name", 255, LOWER)),
  aws_db_option_group: fails(foundBy("name", 255, LOWER)),
  aws_db_subnet_group: fails(foundBy("name", 255, "a-z0-9 _.-")),
  aws_db_event_subscription: fails(foundBy("name", 255, HYPHENATED)),
  aws_db_proxy: fails(foundBy("name", 60, LOWER)),
  aws_elasticache_cluster: fails(foundBy("cluster_id", 50, LOWER)),
  aws_elasticache_replication_group: fails(foundBy("replication_group_id", 40, HYPHENATED)),
  aws_elasticache_subnet_group: tested(fails(foundBy("name", 255, HYPHENATED))),
  aws_elasticache_parameter_group: fails(foundBy("name", 255, HYPHENATED)),
  // AWS would answer with the existing domain, but the provider checks for it first.
  aws_opensearch_domain: fails(foundBy("domain_name", 28, LOWER)),
  aws_elasticsearch_domain: fails(foundBy("domain_name", 28, LOWER)),
  aws_opensearch_domain_policy: settingOf2("domain_name"),
  aws_elasticsearch_domain_policy: settingOf2("domain_name"),
  aws_athena_workgroup: fails(foundBy("name", 128, DOTTED), FORCE_DESTROY),
  aws_athena_database: fails(foundBy("name", 255, "a-z0-9_"), FORCE_DESTROY)
};

// src/isolation/resource-types/aws.ts
var AWS = {
  facts: {
    account: { dataSource: "aws_caller_identity" },
    partition: { dataSource: "aws_partition" },
    region: { dataSource: "aws_region" }
  },
  types: { ...ACCESS, ...COMPUTE, ...EVENTS, ...NETWORK, ...STORAGE, ...WEB }
};

// src/isolation/resource-types/row.ts
var lower = (longest) => ({ longest, characters: "a-z0-9-" });
var words = (longest) => ({ longest, characters: "a-zA-Z0-9_-" });
function setting(...scope) {
  return { onExisting: "overwrites", scope };
}

// src/isolation/resource-types/azurerm.ts
var GROUP = "resource_group_name";
var hyphens = (longest) => ({ longest, characters: "a-zA-Z0-9-" });
var dotted = (longest) => ({ longest, characters: "a-zA-Z0-9._-" });
var alphanumeric = (longest) => ({ longest, characters: "a-zA-Z0-9" });
function inGroup(path9, rename, name = "name") {
  const parents = [...path9.matchAll(/\{(\w+)\}/g)].flatMap(([, attribute]) => attribute ?? []);
  const id = `{$subscription}/resourceGroups/{${GROUP}}/providers/Microsoft.${path9}/{${name}}`;
  return { onExisting: "fails", name, scope: [GROUP, ...parents], rename, lookup: { id } };
}
function worldwide(path9, rename) {
  return { ...inGroup(path9, rename), scope: void 0 };
}
function childOf(parent, path9, rename) {
  const lookup = { id: `{${parent}}/${path9}/{name}` };
  return { onExisting: "fails", name: "name", scope: [parent], rename, lookup };
}
function namedIn(scope, rename) {
  return { onExisting: "fails", name: "name", scope, rename };
}
function onlyOne(...scope) {
  return { onExisting: "fails", scope };
}
var RECORD_TYPES = ["A", "AAAA", "CNAME", "MX", "PTR", "SRV", "TXT"];
var APIS = "ApiManagement/service/{api_management_name}";
var API_SCOPE = [GROUP, "api_management_name"];
var PROFILE = "cdn_frontdoor_profile_id";
var ACCOUNT2 = ["storage_account_id", "storage_account_name"];
function records(prefix, zones, types) {
  return Object.fromEntries(
    types.map((type) => [
      `${prefix}_${type.toLowerCase()}_record`,
      inGroup(`Network/${zones}/{zone_name}/${type}`)
    ])
  );
}
var NETWORK2 = {
  ...records("azurerm_dns", "dnsZones", [...RECORD_TYPES, "CAA", "NS"]),
  ...records("azurerm_private_dns", "privateDnsZones", RECORD_TYPES),
  azurerm_application_gateway: inGroup("Network/applicationGateways", dotted(80)),
  azurerm_cdn_frontdoor_custom_domain: childOf(PROFILE, "customDomains"),
  azurerm_cdn_frontdoor_endpoint: childOf(PROFILE, "afdEndpoints", hyphens(46)),
  azurerm_cdn_frontdoor_origin: childOf("cdn_frontdoor_origin_group_id", "origins"),
  azurerm_cdn_frontdoor_origin_group: childOf(PROFILE, "originGroups", hyphens(90)),
  azurerm_cdn_frontdoor_profile: inGroup("Cdn/profiles", hyphens(90)),
  azurerm_cdn_frontdoor_route: childOf("cdn_frontdoor_endpoint_id", "routes"),
  azurerm_cdn_frontdoor_rule: childOf("cdn_frontdoor_rule_set_id", "rules"),
  azurerm_cdn_frontdoor_rule_set: childOf(PROFILE, "ruleSets", alphanumeric(60)),
  azurerm_dns_zone: inGroup("Network/dnsZones"),
  azurerm_lb: inGroup("Network/loadBalancers", dotted(80)),
  azurerm_nat_gateway: inGroup("Network/natGateways", dotted(80)),
  azurerm_network_interface: inGroup("Network/networkInterfaces", dotted(80)),
  azurerm_network_security_group: inGroup("Network/networkSecurityGroups", dotted(80)),
  azurerm_network_security_rule: inGroup(
    "Network/networkSecurityGroups/{network_security_group_name}/securityRules"
  ),
  azurerm_private_dns_zone: inGroup("Network/privateDnsZones"),
  azurerm_private_dns_zone_virtual_network_link: inGroup(
    "Network/privateDnsZones/{private_dns_zone_name}/virtualNetworkLinks",
    dotted(80)
  ),
  azurerm_private_endpoint: inGroup("Network/privateEndpoints", dotted(64)),
  azurerm_public_ip: inGroup("Network/publicIPAddresses", dotted(80)),
  azurerm_route: inGroup("Network/routeTables/{route_table_name}/routes"),
  azurerm_route_table: inGroup("Network/routeTables", dotted(80)),
  // Azure knows some subnets by name, such as GatewaySubnet.
  azurerm_subnet: inGroup("Network/virtualNetworks/{virtual_network_name}/subnets"),
  azurerm_subnet_nat_gateway_association: onlyOne("subnet_id"),
  azurerm_subnet_network_security_group_association: onlyOne("subnet_id"),
  azurerm_subnet_route_table_association: onlyOne("subnet_id"),
  azurerm_virtual_network: inGroup("Network/virtualNetworks", dotted(64)),
  azurerm_virtual_network_peering: inGroup(
    "Network/virtualNetworks/{virtual_network_name}/virtualNetworkPeerings",
    dotted(80)
  )
};
var COMPUTE2 = {
  azurerm_container_app: inGroup("App/containerApps", lower(32)),
  azurerm_container_app_environment: inGroup("App/managedEnvironments", hyphens(60)),
  azurerm_container_group: inGroup("ContainerInstance/containerGroups", lower(63)),
  azurerm_container_registry: worldwide("ContainerRegistry/registries", alphanumeric(50)),
  azurerm_kubernetes_cluster: inGroup("ContainerService/managedClusters", words(63)),
  azurerm_kubernetes_cluster_node_pool: childOf("kubernetes_cluster_id", "agentPools"),
  // Function apps whose names start with the same 32 characters get the same host ID.
  azurerm_linux_function_app: worldwide("Web/sites", hyphens(32)),
  azurerm_windows_function_app: worldwide("Web/sites", hyphens(32)),
  azurerm_linux_web_app: worldwide("Web/sites", hyphens(60)),
  azurerm_windows_web_app: worldwide("Web/sites", hyphens(60)),
  azurerm_linux_web_app_slot: childOf("app_service_id", "slots"),
  azurerm_windows_web_app_slot: childOf("app_service_id", "slots"),
  // A machine's name is also its default computer name, which has the lower limits.
  azurerm_linux_virtual_machine: inGroup("Compute/virtualMachines", hyphens(64)),
  azurerm_windows_virtual_machine: inGroup("Compute/virtualMachines", hyphens(15)),
  azurerm_managed_disk: inGroup("Compute/disks", dotted(80)),
  azurerm_service_plan: inGroup("Web/serverFarms", hyphens(60)),
  azurerm_static_web_app: inGroup("Web/staticSites", hyphens(40))
};
var DATA = {
  azurerm_app_configuration_key: { ...onlyOne("configuration_store_id", "label"), name: "key" },
  azurerm_cosmosdb_account: worldwide("DocumentDB/databaseAccounts", lower(44)),
  azurerm_data_factory: worldwide("DataFactory/factories", hyphens(63)),
  azurerm_data_factory_custom_dataset: childOf("data_factory_id", "datasets"),
  azurerm_data_factory_managed_private_endpoint: childOf(
    "data_factory_id",
    "managedVirtualNetworks/default/managedPrivateEndpoints"
  ),
  azurerm_eventhub_namespace: worldwide("EventHub/namespaces", hyphens(50)),
  azurerm_mssql_database: childOf("server_id", "databases", dotted(128)),
  azurerm_mssql_firewall_rule: childOf("server_id", "firewallRules", words(128)),
  azurerm_mssql_server: worldwide("Sql/servers", lower(63)),
  azurerm_mysql_flexible_server: worldwide("DBforMySQL/flexibleServers", lower(63)),
  azurerm_postgresql_flexible_server: worldwide("DBforPostgreSQL/flexibleServers", lower(63)),
  azurerm_postgresql_flexible_server_database: childOf("server_id", "databases", words(63)),
  azurerm_postgresql_flexible_server_firewall_rule: childOf("server_id", "firewallRules", words(80)),
  azurerm_redis_cache: worldwide("Cache/redis", hyphens(63)),
  azurerm_servicebus_namespace: worldwide("ServiceBus/namespaces", hyphens(50)),
  azurerm_servicebus_queue: childOf("namespace_id", "queues", dotted(260)),
  azurerm_servicebus_subscription: childOf("topic_id", "subscriptions", dotted(50)),
  azurerm_servicebus_topic: childOf("namespace_id", "topics", dotted(260)),
  azurerm_storage_account: worldwide("Storage/storageAccounts", { longest: 24, characters: "a-z0-9" }),
  azurerm_storage_blob: namedIn(["storage_account_name", "storage_container_name"]),
  azurerm_storage_container: {
    ...childOf("storage_account_id", "blobServices/default/containers", lower(63)),
    scope: ACCOUNT2
  },
  azurerm_storage_management_policy: {
    ...onlyOne("storage_account_id"),
    lookup: { id: "{storage_account_id}/managementPolicies/default" }
  },
  azurerm_storage_queue: {
    ...childOf("storage_account_id", "queueServices/default/queues", lower(63)),
    scope: ACCOUNT2
  },
  azurerm_storage_share: {
    ...childOf("storage_account_id", "fileServices/default/shares", lower(63)),
    scope: ACCOUNT2
  },
  azurerm_storage_table: namedIn(["storage_account_name"], alphanumeric(63))
};
var MANAGEMENT = {
  azurerm_api_management: worldwide("ApiManagement/service", hyphens(50)),
  azurerm_api_management_api: namedIn([...API_SCOPE, "revision"]),
  azurerm_api_management_api_operation_policy: onlyOne(...API_SCOPE, "api_name", "operation_id"),
  azurerm_api_management_api_policy: onlyOne(...API_SCOPE, "api_name"),
  azurerm_api_management_group: inGroup(`${APIS}/groups`, hyphens(80)),
  // Policies refer to a named value by its display name, which has to be unique too.
  azurerm_api_management_named_value: inGroup(`${APIS}/namedValues`),
  azurerm_api_management_product: inGroup(`${APIS}/products`, void 0, "product_id"),
  azurerm_api_management_product_policy: onlyOne(...API_SCOPE, "product_id"),
  azurerm_api_management_subscription: inGroup(`${APIS}/subscriptions`, void 0, "subscription_id"),
  azurerm_application_insights: inGroup("Insights/components", dotted(255)),
  azurerm_key_vault: worldwide("KeyVault/vaults", hyphens(24)),
  azurerm_key_vault_access_policy: onlyOne("key_vault_id", "object_id", "application_id"),
  azurerm_key_vault_certificate: namedIn(["key_vault_id"], hyphens(127)),
  azurerm_key_vault_key: namedIn(["key_vault_id"], hyphens(127)),
  azurerm_key_vault_secret: namedIn(["key_vault_id"], hyphens(127)),
  azurerm_log_analytics_workspace: inGroup("OperationalInsights/workspaces", hyphens(63)),
  azurerm_management_lock: childOf("scope", "providers/Microsoft.Authorization/locks"),
  azurerm_monitor_action_group: inGroup("Insights/actionGroups", dotted(260)),
  azurerm_monitor_autoscale_setting: inGroup("Insights/autoScaleSettings", dotted(64)),
  azurerm_monitor_diagnostic_setting: {
    ...namedIn(["target_resource_id"], dotted(260)),
    lookup: { id: "{target_resource_id}|{name}" }
  },
  azurerm_monitor_metric_alert: inGroup("Insights/metricAlerts", dotted(260)),
  azurerm_monitor_scheduled_query_rules_alert: inGroup("Insights/scheduledQueryRules", dotted(260)),
  azurerm_monitor_scheduled_query_rules_alert_v2: inGroup("Insights/scheduledQueryRules", dotted(260)),
  azurerm_resource_group: {
    onExisting: "fails",
    name: "name",
    rename: { longest: 90, characters: "a-zA-Z0-9._()-" },
    lookup: { id: "{$subscription}/resourceGroups/{name}" }
  },
  azurerm_role_assignment: onlyOne("scope", "principal_id", "role_definition_id", "role_definition_name"),
  azurerm_role_definition: {
    onExisting: "fails",
    name: "name",
    rename: { longest: 128, characters: "a-zA-Z0-9 ._-" }
  },
  azurerm_user_assigned_identity: inGroup("ManagedIdentity/userAssignedIdentities", words(128))
};
var named2 = (row) => ({ ...row, name: "name" });
var SETTINGS2 = {
  azurerm_api_management_policy: setting("api_management_id"),
  azurerm_app_service_active_slot: setting(GROUP, "app_service_name"),
  azurerm_app_service_source_control_token: setting("type"),
  azurerm_application_insights_smart_detection_rule: named2(setting("application_insights_id")),
  azurerm_cdn_frontdoor_custom_domain_association: setting("cdn_frontdoor_custom_domain_id"),
  azurerm_container_app_environment_certificate: named2(setting("container_app_environment_id")),
  azurerm_cosmosdb_postgresql_coordinator_configuration: named2(setting("cluster_id")),
  azurerm_cosmosdb_postgresql_node_configuration: named2(setting("cluster_id")),
  azurerm_frontdoor_custom_https_configuration: setting("frontend_endpoint_id"),
  azurerm_frontdoor_rules_engine: named2(setting(GROUP, "frontdoor_name")),
  azurerm_iothub_fallback_route: setting(GROUP, "iothub_name"),
  azurerm_log_analytics_workspace_table: named2(setting("workspace_id")),
  azurerm_managed_redis_geo_replication: setting("managed_redis_id"),
  azurerm_mssql_database_extended_auditing_policy: setting("database_id"),
  azurerm_mssql_managed_instance_security_alert_policy: setting(GROUP, "managed_instance_name"),
  azurerm_mssql_managed_instance_transparent_data_encryption: setting("managed_instance_id"),
  azurerm_mssql_managed_instance_vulnerability_assessment: setting("managed_instance_id"),
  azurerm_mssql_server_extended_auditing_policy: setting("server_id"),
  azurerm_mssql_server_security_alert_policy: setting(GROUP, "server_name"),
  azurerm_mssql_server_transparent_data_encryption: setting("server_id"),
  azurerm_mssql_server_vulnerability_assessment: setting("server_security_alert_policy_id"),
  azurerm_mysql_flexible_server_configuration: named2(setting(GROUP, "server_name")),
  azurerm_postgresql_configuration: named2(setting(GROUP, "server_name")),
  azurerm_postgresql_flexible_server_configuration: named2(setting("server_id")),
  azurerm_postgresql_flexible_server_virtual_endpoint: named2(setting("source_server_id")),
  azurerm_role_management_policy: setting("scope", "role_definition_id"),
  azurerm_security_center_auto_provisioning: setting(),
  azurerm_security_center_subscription_pricing: setting("resource_type"),
  azurerm_signalr_service_network_acl: setting("signalr_service_id"),
  azurerm_storage_account_network_rules: setting("storage_account_id"),
  azurerm_storage_account_queue_properties: setting("storage_account_id"),
  azurerm_storage_account_static_website: setting("storage_account_id"),
  azurerm_stream_analytics_job_schedule: setting("stream_analytics_job_id"),
  azurerm_synapse_sql_pool_security_alert_policy: setting("sql_pool_id"),
  azurerm_synapse_workspace_aad_admin: setting("synapse_workspace_id"),
  azurerm_synapse_workspace_security_alert_policy: setting("synapse_workspace_id"),
  azurerm_synapse_workspace_sql_aad_admin: setting("synapse_workspace_id"),
  azurerm_virtual_desktop_host_pool_registration_info: setting("hostpool_id"),
  azurerm_virtual_network_dns_servers: setting("virtual_network_id")
};
var AZURERM = {
  facts: { subscription: { dataSource: "azurerm_subscription" } },
  types: { ...NETWORK2, ...COMPUTE2, ...DATA, ...MANAGEMENT, ...SETTINGS2 }
};

// src/isolation/resource-types/google-iam.ts
var PARENTS = {
  access_context_manager_access_policy: "name",
  apigee_environment: "env_id org_id",
  artifact_registry_repository: "location project repository",
  beyondcorp_security_gateway_application: "application_id project security_gateway_id",
  beyondcorp_security_gateway: "location project security_gateway_id",
  biglake_iceberg_catalog: "name project",
  biglake_iceberg_namespace: "catalog namespace_id project",
  biglake_iceberg_table: "catalog name namespace project",
  bigquery_analytics_hub_data_exchange: "data_exchange_id location project",
  bigquery_analytics_hub_listing: "data_exchange_id listing_id location project",
  bigquery_connection: "connection_id location project",
  bigquery_datapolicy_data_policy: "data_policy_id location project",
  bigquery_datapolicyv2_data_policy: "data_policy_id location project",
  bigquery_dataset: "dataset_id project",
  bigquery_table: "dataset_id project table_id",
  bigtable_instance: "instance project",
  bigtable_table: "instance_name project table",
  billing_account: "billing_account_id",
  binary_authorization_attestor: "attestor project",
  cloud_run_service: "location project service",
  cloud_run_v2_job: "location name project",
  cloud_run_v2_service: "location name project",
  cloud_run_v2_worker_pool: "location name project",
  cloud_tasks_queue: "location name project",
  cloudbuildv2_connection: "location name project",
  clouddeploy_custom_target_type: "location name project",
  clouddeploy_delivery_pipeline: "location name project",
  clouddeploy_target: "location name project",
  cloudfunctions2_function: "cloud_function location project",
  cloudfunctions_function: "cloud_function project region",
  colab_runtime_template: "location project runtime_template",
  compute_disk: "name project zone",
  compute_image: "image project",
  compute_instance: "instance_name project zone",
  compute_instance_template: "name project",
  compute_instant_snapshot: "name project zone",
  compute_region_disk: "name project region",
  compute_region_instant_snapshot: "name project region",
  compute_snapshot: "name project",
  compute_storage_pool: "name project zone",
  compute_subnetwork: "project region subnetwork",
  container_analysis_note: "note project",
  data_catalog_entry_group: "entry_group project region",
  data_catalog_policy_tag: "policy_tag",
  data_catalog_tag_template: "project region tag_template",
  data_catalog_taxonomy: "project region taxonomy",
  data_fusion_instance: "name project region",
  dataplex_aspect_type: "aspect_type_id location project",
  dataplex_asset: "asset dataplex_zone lake location project",
  dataplex_datascan: "data_scan_id location project",
  dataplex_entry_group: "entry_group_id location project",
  dataplex_entry_type: "entry_type_id location project",
  dataplex_glossary: "glossary_id location project",
  dataplex_lake: "lake location project",
  dataplex_task: "lake location project task_id",
  dataplex_zone: "dataplex_zone lake location project",
  dataproc_autoscaling_policy: "location policy_id project",
  dataproc_cluster: "cluster project region",
  dataproc_job: "job_id project region",
  dataproc_metastore_database: "database location project service_id",
  dataproc_metastore_federation: "federation_id location project",
  dataproc_metastore_service: "location project service_id",
  dataproc_metastore_table: "database_id location project service_id table",
  dns_managed_zone: "managed_zone project",
  endpoints_service_consumers: "consumer_project service_name",
  endpoints_service: "service_name",
  folder: "folder",
  gemini_repository_group: "code_repository_index location project repository_group_id",
  gke_backup_backup_plan: "location name project",
  gke_backup_restore_plan: "location name project",
  gke_hub_feature: "location name project",
  gke_hub_membership: "location membership_id project",
  gke_hub_scope: "project scope_id",
  healthcare_consent_store: "consent_store_id dataset",
  healthcare_dataset: "dataset_id",
  healthcare_dicom_store: "dicom_store_id",
  healthcare_fhir_store: "fhir_store_id",
  healthcare_hl7_v2_store: "hl7_v2_store_id",
  iam_workforce_pool: "location workforce_pool_id",
  iam_workload_identity_pool: "project workload_identity_pool_id",
  iap_app_engine_service: "app_id project service",
  iap_app_engine_version: "app_id project service version_id",
  iap_tunnel_dest_group: "dest_group project region",
  iap_tunnel: "project",
  iap_tunnel_instance: "instance project zone",
  iap_web_backend_service: "project web_backend_service",
  iap_web_cloud_run_service: "cloud_run_service_name location project",
  iap_web_forwarding_rule_service: "forwarding_rule_service_name project",
  iap_web: "project",
  iap_web_region_backend_service: "project region web_region_backend_service",
  iap_web_region_forwarding_rule_service: "forwarding_rule_region_service_name project region",
  iap_web_type_app_engine: "app_id project",
  iap_web_type_compute: "project",
  kms_crypto_key: "crypto_key_id",
  kms_ekm_connection: "location name project",
  kms_key_ring: "key_ring_id",
  logging_log_view: "bucket location name parent",
  network_connectivity_hub: "hub project",
  network_security_address_group: "location name project",
  notebooks_instance: "instance_name location project",
  notebooks_runtime: "location project runtime_name",
  organization: "org_id",
  privateca_ca_pool: "ca_pool location project",
  privateca_certificate_template: "certificate_template location project",
  project: "project",
  pubsub_schema: "project schema",
  pubsub_subscription: "project subscription",
  pubsub_topic: "project topic",
  scc_source: "organization source",
  scc_v2_organization_source: "organization source",
  secret_manager_regional_secret: "location project secret_id",
  secret_manager_secret: "project secret_id",
  secure_source_manager_instance: "instance_id location project",
  secure_source_manager_repository: "location project repository_id",
  service_account: "service_account_id",
  service_directory_namespace: "name",
  service_directory_service: "name",
  sourcerepo_repository: "project repository",
  spanner_database: "database instance project",
  spanner_instance: "instance project",
  storage_bucket: "bucket",
  storage_managed_folder: "bucket managed_folder",
  tags_tag_key: "tag_key",
  tags_tag_value: "tag_value",
  vertex_ai_reasoning_engine: "project reasoning_engine region",
  workbench_instance: "location name project",
  workstations_workstation_config: "location project workstation_cluster_id workstation_config_id",
  workstations_workstation: "location project workstation_cluster_id workstation_config_id workstation_id"
};
var CONDITION = "condition.0.title";
function rowsOf(parent, scope) {
  const onExisting = "overwrites";
  return [
    // These two replace all members of the policy or of a role. Their reads keep them even if there are none.
    [`google_${parent}_iam_policy`, { onExisting, scope }],
    [`google_${parent}_iam_binding`, { onExisting, scope: [...scope, "role", CONDITION] }],
    // Granting a role again succeeds, and the destroy then revokes it.
    [
      `google_${parent}_iam_member`,
      { onExisting, scope: [...scope, "role", "member", CONDITION], lookup: { id: "{role}/{member}" } }
    ]
  ];
}
var GOOGLE_IAM = {
  ...Object.fromEntries(
    Object.entries(PARENTS).flatMap(([parent, scope]) => rowsOf(parent, scope.split(" ")))
  ),
  google_folder_iam_audit_config: { onExisting: "overwrites", scope: ["folder", "service"] },
  google_organization_iam_audit_config: { onExisting: "overwrites", scope: ["org_id", "service"] },
  google_project_iam_audit_config: { onExisting: "overwrites", scope: ["project", "service"] }
};

// src/isolation/resource-types/google.ts
var lowerWords = (longest) => ({ longest, characters: "a-z0-9_-" });
var identifier = (longest) => ({ longest, characters: "a-zA-Z0-9_" });
var LABEL = lower(63);
var PUBSUB = { longest: 255, characters: "a-zA-Z0-9._~+%-" };
var GLOBAL = ["project"];
var REGIONAL = ["project", "region"];
var ZONAL = ["project", "zone"];
var LOCATED = ["project", "location"];
var UNPROTECTED = { deletion_protection: false };
var HARMLESS = { onExisting: "harmless" };
function named3(scope, rename, name = "name") {
  return { onExisting: "fails", name, scope, rename, lookup: { id: `{${name}}` } };
}
function withProtection(...parts) {
  return { ...named3(...parts), unprotected: UNPROTECTED };
}
var COMPUTE3 = {
  google_artifact_registry_repository: named3(LOCATED, LABEL, "repository_id"),
  google_cloud_run_domain_mapping: named3(LOCATED),
  google_cloud_run_service: named3(LOCATED, lower(49)),
  google_cloud_run_v2_job: withProtection(LOCATED, LABEL),
  google_cloud_run_v2_service: withProtection(LOCATED, lower(49)),
  google_cloud_scheduler_job: named3(REGIONAL, words(500)),
  google_cloud_tasks_queue: named3(LOCATED, { longest: 100, characters: "a-zA-Z0-9-" }),
  google_cloudfunctions2_function: named3(LOCATED, words(63)),
  google_cloudfunctions_function: named3(REGIONAL, words(63)),
  google_compute_disk: named3(ZONAL, LABEL),
  google_compute_instance: withProtection(ZONAL, LABEL),
  google_compute_instance_template: named3(GLOBAL, LABEL),
  google_compute_project_metadata_item: named3(GLOBAL, void 0, "key"),
  google_container_cluster: withProtection(LOCATED, lower(40)),
  google_container_node_pool: { ...named3([...LOCATED, "cluster"]), lookup: void 0 },
  google_container_registry: HARMLESS,
  google_eventarc_trigger: named3(LOCATED, LABEL),
  google_workflows_workflow: withProtection(REGIONAL, words(64))
};
var NETWORK3 = {
  google_compute_address: named3(REGIONAL, LABEL),
  google_compute_backend_bucket: named3(GLOBAL, LABEL),
  google_compute_backend_service: named3(GLOBAL, LABEL),
  google_compute_firewall: named3(GLOBAL, LABEL),
  google_compute_global_address: named3(GLOBAL, LABEL),
  google_compute_global_forwarding_rule: named3(GLOBAL, LABEL),
  google_compute_health_check: named3(GLOBAL, LABEL),
  google_compute_interconnect_attachment: named3(REGIONAL, LABEL),
  google_compute_managed_ssl_certificate: named3(GLOBAL, LABEL),
  google_compute_network: named3(GLOBAL, LABEL),
  google_compute_region_network_endpoint_group: named3(REGIONAL, LABEL),
  google_compute_route: named3(GLOBAL, LABEL),
  google_compute_router: named3(REGIONAL, LABEL),
  google_compute_router_nat: named3([...REGIONAL, "router"], LABEL),
  google_compute_security_policy: named3(GLOBAL, LABEL),
  google_compute_subnetwork: named3(REGIONAL, LABEL),
  google_compute_target_http_proxy: named3(GLOBAL, LABEL),
  google_compute_target_https_proxy: named3(GLOBAL, LABEL),
  google_compute_url_map: named3(GLOBAL, LABEL),
  google_dns_managed_zone: { ...named3(GLOBAL, LABEL), unprotected: { force_destroy: true } },
  google_dns_policy: named3(GLOBAL, LABEL),
  // The create deletes the records of the same name and type first.
  google_dns_record_set: { ...named3(["project", "managed_zone", "type"]), onExisting: "overwrites" },
  google_vpc_access_connector: named3(REGIONAL, lower(21))
};
var DATA2 = {
  google_bigquery_connection: named3(LOCATED, words(64), "connection_id"),
  google_bigquery_data_transfer_config: HARMLESS,
  google_bigquery_dataset: {
    ...named3(GLOBAL, identifier(1024), "dataset_id"),
    unprotected: { delete_contents_on_destroy: true }
  },
  google_bigquery_routine: named3(["project", "dataset_id"], identifier(256), "routine_id"),
  google_bigquery_table: withProtection(["project", "dataset_id"], identifier(1024), "table_id"),
  google_bigtable_instance: {
    ...named3(GLOBAL, lower(33)),
    unprotected: { ...UNPROTECTED, force_destroy: true }
  },
  // A project's first database has to be called "(default)".
  google_firestore_database: {
    ...named3(GLOBAL),
    unprotected: { delete_protection_state: "DELETE_PROTECTION_DISABLED" }
  },
  google_pubsub_subscription: named3(GLOBAL, PUBSUB),
  google_pubsub_topic: named3(GLOBAL, PUBSUB),
  google_redis_instance: withProtection(REGIONAL, lower(40)),
  google_secret_manager_secret: withProtection(GLOBAL, words(255), "secret_id"),
  // A further version becomes the secret's latest one, for everyone who reads it.
  google_secret_manager_secret_version: setting("secret"),
  google_spanner_database: withProtection(["project", "instance"], lowerWords(30)),
  google_spanner_instance: { ...named3(GLOBAL, lower(30)), unprotected: { force_destroy: true } },
  google_sql_database: named3(["project", "instance"], words(63)),
  // The project's ID counts towards a limit of 98.
  google_sql_database_instance: withProtection(GLOBAL, LABEL),
  // The provider does not look for the user first, and its read takes a refusal for absence.
  google_sql_user: { onExisting: "takes-over", name: "name", scope: ["project", "instance", "host"] },
  google_storage_bucket: {
    ...named3([], { longest: 63, characters: "a-z0-9._-" }),
    unprotected: { force_destroy: true }
  },
  google_storage_bucket_object: { ...named3(["bucket"]), onExisting: "overwrites" },
  google_storage_notification: HARMLESS
};
var MANAGEMENT2 = {
  google_folder: {
    ...withProtection(["parent"], { longest: 30, characters: "a-zA-Z0-9 _-" }, "display_name"),
    lookup: void 0
  },
  google_iam_workload_identity_pool: named3(GLOBAL, lower(32), "workload_identity_pool_id"),
  google_iam_workload_identity_pool_provider: named3(
    ["project", "workload_identity_pool_id"],
    lower(32),
    "workload_identity_pool_provider_id"
  ),
  google_kms_crypto_key: named3(["key_ring"], words(63)),
  google_kms_key_ring: named3(LOCATED, words(63)),
  google_logging_metric: named3(GLOBAL, { longest: 100, characters: "a-zA-Z0-9./_-" }),
  google_logging_project_sink: {
    ...named3(GLOBAL, { longest: 100, characters: "a-zA-Z0-9._-" }),
    lookup: { id: "projects/{project}/sinks/{name}" }
  },
  google_monitoring_alert_policy: HARMLESS,
  google_monitoring_dashboard: HARMLESS,
  google_monitoring_notification_channel: HARMLESS,
  google_monitoring_uptime_check_config: HARMLESS,
  google_project: { onExisting: "fails", name: "project_id", rename: lower(30) },
  google_project_iam_custom_role: {
    ...named3(GLOBAL, { longest: 64, characters: "a-zA-Z0-9._" }, "role_id"),
    lookup: { id: "projects/{project}/roles/{role_id}" }
  },
  // The destroy disables the service if `disable_on_destroy` is true, as it was by default before version 7.
  google_project_service: {
    ...named3(GLOBAL, void 0, "service"),
    onExisting: "harmless",
    takesOverIf: "disable_on_destroy"
  },
  google_service_account: {
    ...named3(GLOBAL, lower(30), "account_id"),
    takesOverIf: "create_ignore_already_exists",
    lookup: { id: "projects/{project}/serviceAccounts/{email}" }
  },
  google_service_account_key: HARMLESS,
  google_tags_tag_binding: { onExisting: "fails", scope: ["parent", "tag_value"] }
};
var SETTINGS3 = {
  google_app_engine_application_url_dispatch_rules: setting("project"),
  google_app_engine_flexible_app_version: { ...setting("project", "service"), name: "version_id" },
  google_app_engine_service_split_traffic: setting("project", "service"),
  google_app_engine_standard_app_version: { ...setting("project", "service"), name: "version_id" },
  google_binary_authorization_policy: setting("project"),
  google_compute_network_peering_routes_config: setting("project", "network", "peering"),
  google_compute_project_default_network_tier: setting("project"),
  google_compute_project_metadata: setting("project"),
  google_compute_shared_vpc_host_project: setting("project"),
  google_compute_shared_vpc_service_project: setting("service_project"),
  google_endpoints_service: { onExisting: "takes-over", name: "service_name" },
  google_firestore_field: { ...setting("project", "database", "collection"), name: "field" },
  google_folder_organization_policy: setting("folder", "constraint"),
  google_iap_settings: setting("name"),
  google_identity_platform_config: setting("project"),
  google_logging_folder_bucket_config: { ...setting("folder", "location"), name: "bucket_id" },
  google_logging_organization_bucket_config: { ...setting("organization", "location"), name: "bucket_id" },
  google_logging_project_bucket_config: { ...setting("project", "location"), name: "bucket_id" },
  google_organization_policy: setting("org_id", "constraint"),
  google_project_default_service_accounts: setting("project"),
  google_project_organization_policy: setting("project", "constraint"),
  google_project_usage_export_bucket: setting("project"),
  google_service_networking_connection: setting("network", "service"),
  google_storage_bucket_access_control: setting("bucket", "entity"),
  google_storage_bucket_acl: setting("bucket"),
  google_storage_default_object_access_control: setting("bucket", "entity"),
  google_storage_default_object_acl: setting("bucket"),
  google_storage_object_access_control: setting("bucket", "object", "entity"),
  google_storage_object_acl: setting("bucket", "object")
};
var GOOGLE = {
  types: { ...COMPUTE3, ...NETWORK3, ...DATA2, ...MANAGEMENT2, ...SETTINGS3, ...GOOGLE_IAM }
};

// src/isolation/resource-types/kubernetes.ts
var NAME2 = "metadata.0.name";
var NAMESPACE = "metadata.0.namespace";
var LABEL2 = { longest: 63, characters: "a-z0-9-" };
var SUBDOMAIN = { longest: 253, characters: "a-z0-9.-" };
var RBAC = { longest: 253, characters: "a-zA-Z0-9:._-" };
var IN_CLUSTER = { onExisting: "fails", name: NAME2, lookup: { id: `{${NAME2}}` } };
var IN_NAMESPACE = {
  ...IN_CLUSTER,
  scope: [NAMESPACE],
  lookup: { id: `{${NAMESPACE}}/{${NAME2}}` }
};
var PATCH = { onExisting: "overwrites", name: NAME2, scope: [NAME2, NAMESPACE] };
var PATCH_OF_KIND = { ...PATCH, scope: [NAME2, NAMESPACE, "kind"] };
var TESTED = { wasRun: true };
var VERSIONED = {
  kubernetes_api_service: IN_CLUSTER,
  kubernetes_certificate_signing_request: { onExisting: "fails", name: NAME2, rename: SUBDOMAIN },
  kubernetes_cluster_role: { ...IN_CLUSTER, rename: RBAC, ...TESTED },
  kubernetes_cluster_role_binding: { ...IN_CLUSTER, rename: RBAC, ...TESTED },
  kubernetes_config_map: { ...IN_NAMESPACE, rename: SUBDOMAIN, ...TESTED },
  kubernetes_cron_job: IN_NAMESPACE,
  kubernetes_csi_driver: IN_CLUSTER,
  kubernetes_default_service_account: { onExisting: "takes-over", scope: [NAMESPACE] },
  kubernetes_deployment: { ...IN_NAMESPACE, ...TESTED },
  kubernetes_endpoints: { ...IN_NAMESPACE, ...TESTED },
  kubernetes_horizontal_pod_autoscaler: IN_NAMESPACE,
  kubernetes_ingress: IN_NAMESPACE,
  kubernetes_ingress_class: { ...IN_CLUSTER, ...TESTED },
  kubernetes_job: { ...IN_NAMESPACE, ...TESTED },
  kubernetes_limit_range: { ...IN_NAMESPACE, ...TESTED },
  kubernetes_mutating_webhook_configuration: IN_CLUSTER,
  kubernetes_namespace: { ...IN_CLUSTER, rename: LABEL2, ...TESTED },
  kubernetes_network_policy: { ...IN_NAMESPACE, ...TESTED },
  kubernetes_persistent_volume: IN_CLUSTER,
  kubernetes_persistent_volume_claim: { ...IN_NAMESPACE, rename: SUBDOMAIN, ...TESTED },
  kubernetes_pod: IN_NAMESPACE,
  kubernetes_pod_disruption_budget: IN_NAMESPACE,
  kubernetes_priority_class: { ...IN_CLUSTER, rename: SUBDOMAIN, ...TESTED },
  kubernetes_replication_controller: IN_NAMESPACE,
  kubernetes_resource_quota: IN_NAMESPACE,
  kubernetes_role: { ...IN_NAMESPACE, rename: RBAC, ...TESTED },
  kubernetes_role_binding: { ...IN_NAMESPACE, rename: RBAC, ...TESTED },
  kubernetes_secret: { ...IN_NAMESPACE, rename: SUBDOMAIN, ...TESTED },
  kubernetes_service: { ...IN_NAMESPACE, ...TESTED },
  kubernetes_service_account: { ...IN_NAMESPACE, rename: SUBDOMAIN, ...TESTED },
  kubernetes_stateful_set: { ...IN_NAMESPACE, ...TESTED },
  kubernetes_storage_class: { ...IN_CLUSTER, rename: SUBDOMAIN, ...TESTED },
  kubernetes_validating_webhook_configuration: IN_CLUSTER
};
var KUBERNETES = {
  types: {
    ...VERSIONED,
    ...Object.fromEntries(Object.entries(VERSIONED).map(([type, row]) => [`${type}_v1`, row])),
    kubernetes_daemon_set_v1: { ...IN_NAMESPACE, ...TESTED },
    kubernetes_daemonset: { ...IN_NAMESPACE, ...TESTED },
    kubernetes_endpoint_slice_v1: IN_NAMESPACE,
    kubernetes_horizontal_pod_autoscaler_v2: IN_NAMESPACE,
    kubernetes_horizontal_pod_autoscaler_v2beta2: IN_NAMESPACE,
    kubernetes_runtime_class_v1: IN_CLUSTER,
    kubernetes_token_request_v1: { onExisting: "harmless" },
    kubernetes_validating_admission_policy_v1: { onExisting: "fails", name: "metadata.name" },
    // Version 3 of the provider has dropped these two.
    kubernetes_pod_security_policy: IN_CLUSTER,
    kubernetes_pod_security_policy_v1beta1: IN_CLUSTER,
    kubernetes_annotations: { ...PATCH_OF_KIND, ...TESTED },
    kubernetes_config_map_v1_data: { ...PATCH, ...TESTED },
    kubernetes_env: PATCH_OF_KIND,
    kubernetes_labels: { ...PATCH_OF_KIND, ...TESTED },
    kubernetes_node_taint: { ...PATCH, scope: [NAME2] },
    kubernetes_secret_v1_data: { ...PATCH, ...TESTED },
    // Its read needs `object`, of which a plan knows only a part.
    kubernetes_manifest: {
      onExisting: "fails",
      name: "manifest.metadata.name",
      scope: ["manifest.metadata.namespace", "manifest.kind"],
      ...TESTED
    },
    // Its plan takes the name, the namespace and the kind from `yaml_body`, and its read goes by that too.
    kubectl_manifest: {
      onExisting: "takes-over",
      name: "name",
      scope: ["namespace", "override_namespace", "kind"],
      lookup: { id: "{name}" }
    },
    // Its read drops the release on any error, so it cannot show that there is none.
    helm_release: {
      onExisting: "fails",
      takesOverIf: "upgrade_install",
      name: "name",
      scope: ["namespace"],
      rename: { longest: 53, characters: "a-z0-9.-" }
    }
  }
};

// src/isolation/resource-types/index.ts
var TABLES = { aws: AWS, azurerm: AZURERM, google: GOOGLE, kubernetes: KUBERNETES };
var STATE_ONLY = /^(terraform_data$|(random|null|time|tls|local|archive)_)/;
function isStateOnly(type) {
  return STATE_ONLY.test(type);
}
var ROWS = new Map(Object.values(TABLES).flatMap(({ types }) => Object.entries(types)));
function rowOf(type) {
  return ROWS.get(type);
}
function factsFor(type) {
  return Object.entries(TABLES).find(([name]) => type.startsWith(`${name}_`))?.[1].facts ?? {};
}

// src/isolation/names/configuration.ts
var NOT_A_RESOURCE = /^(module|output|provider)\./;
var META_ARGUMENTS = ["depends_on", "lifecycle", "provider", "providers"];
var Configuration = class {
  nodes;
  byAddress = /* @__PURE__ */ new Map();
  constructor(tree) {
    this.nodes = new Map(tree.map((node) => [node.path.join("."), node]));
    for (const node of tree) {
      for (const [local2, block2] of node.module.blocks) {
        const address = addressIn(node.path, local2);
        this.byAddress.set(address, { address, local: local2, node, block: block2 });
      }
    }
  }
  /** The resources and data sources. */
  get blocks() {
    return [...this.byAddress.values()].filter(({ local: local2 }) => !NOT_A_RESOURCE.test(local2));
  }
  get outputs() {
    return [...this.byAddress.values()].filter(({ local: local2 }) => local2.startsWith("output."));
  }
  /** The block of an instance, or of a module call, an output or a provider. */
  find(address) {
    return this.byAddress.get(withoutKeys(address));
  }
  /** The module call that leads to a module. */
  callOf({ path: path9 }) {
    return this.byAddress.get(path9.map((name) => `module.${name}`).join("."));
  }
  /** If `follows` accepts a resource or data source that is found, its arguments (except tags) are searched too. */
  sourcesOf(start, follows = () => false) {
    const sources = { blocks: [], variables: [], usesWorkspace: false, text: "" };
    const seen = /* @__PURE__ */ new Set();
    const isNew = (key) => !seen.has(key) && Boolean(seen.add(key));
    const queue = [start];
    for (const { expression, node, within: within2 } of queue) {
      sources.text += JSON.stringify(expression);
      const references = allReferencesOf(expression);
      for (const reference of new Set(references.map(({ root }) => root))) {
        const [kind, name = ""] = reference.split(".");
        const found = this.byAddress.get(addressIn(node.path, reference));
        const fields = attributesRead(references, reference);
        if (kind === "each" || kind === "count") {
          if (within2 && isNew(within2))
            queue.push({ expression: pick(within2.content(), ["count", "for_each"]), node });
        } else if (kind === "module") {
          for (const output of this.outputsIn(node, name, fields).filter(({ address }) => isNew(address)))
            queue.push({ expression: output.block.content(), node: output.node });
        } else if (kind === "local" || kind === "var" && node.path.length > 0) {
          if (isNew(`${addressIn(node.path, reference)} ${fields?.join()}`))
            queue.push(...this.definitionOf(reference, node).map((whole) => onlyFields(whole, fields)));
        } else if (kind === "var") sources.variables.push(name);
        else if (/^(terraform|tofu)\.workspace$/.test(reference)) sources.usesWorkspace = true;
        else if (found && isNew(found.address)) {
          sources.blocks.push(found);
          if (follows(found)) queue.push(argumentsOf2(found, ["tags"]));
        }
      }
    }
    return sources;
  }
  /** What a local, or a child module's variable, is set to. */
  definitionOf(reference, node) {
    const [kind, name = ""] = reference.split(".");
    const call = kind === "var" ? this.callOf(node) : void 0;
    const given = call?.block.content()[name];
    if (call && given !== void 0) return [{ expression: given, node: call.node, within: call.block }];
    const local2 = kind === "local" ? node.module.locals.get(name) : void 0;
    return local2 === void 0 ? [] : [{ expression: local2, node }];
  }
  /** The resources and data sources that a block depends on directly, or through the module calls around it. */
  dependenciesOf(found) {
    const dependencies = [
      ...this.sourcesOf({ expression: omit(found.block.content(), ["depends_on"]), node: found.node }).blocks
    ];
    for (let at = found; at; at = this.callOf(at.node)) {
      const { node } = at;
      const content = at.block.content();
      dependencies.push(...this.sourcesOf({ expression: pick(content, ["count", "for_each"]), node }).blocks);
      for (const entry of [content.depends_on].flat().filter((item) => typeof item === "string")) {
        const expression = entry.includes("${") ? entry : `\${${entry}}`;
        dependencies.push(...this.sourcesOf({ expression, node }).blocks);
        for (const call of referencesOf(expression).filter((name) => name.startsWith("module.")))
          dependencies.push(
            ...this.blocks.filter(({ address }) => address.startsWith(`${addressIn(node.path, call)}.`))
          );
      }
    }
    return dependencies;
  }
  /** The outputs of `module.CALL` with these `names`. All of them, if the module is used as a whole. */
  outputsIn(caller, call, names = []) {
    const child = this.nodes.get([...caller.path, call].join("."));
    const named4 = names.map((output) => `output.${output}`);
    const all = [...child?.module.blocks.keys() ?? []].filter((local2) => local2.startsWith("output."));
    const wanted = named4.length > 0 && named4.every((local2) => all.includes(local2)) ? named4 : all;
    return wanted.flatMap((local2) => this.byAddress.get(addressIn(child?.path ?? [], local2)) ?? []);
  }
};
function onlyFields(whole, fields) {
  const { expression } = whole;
  const isPlain = fields && isObject(expression) && fields.every((field) => field in expression);
  return isPlain ? { ...whole, expression: pick(expression, fields) } : whole;
}
function argumentsOf2({ block: block2, node }, except = []) {
  return { expression: omit(block2.content(), [...META_ARGUMENTS, ...except]), node, within: block2 };
}
function expressionAt({ block: block2, node }, path9) {
  let expression = block2.content();
  for (const step of path9.split(".").filter((name) => !/^\d+$/.test(name))) {
    if (Array.isArray(expression) && expression.length === 1) expression = expression[0];
    if (!isObject(expression)) break;
    expression = expression[step] ?? (isObject(expression.dynamic) ? { [step]: null, ...expression.dynamic }[step] : null);
    if (isObject(expression) && "for_each" in expression && "content" in expression) break;
  }
  return expression === void 0 || expression === null ? void 0 : { expression, node, within: block2 };
}
function typeOf({ local: local2 }) {
  return local2.split(".").at(-2) ?? "";
}
function isManaged({ local: local2 }) {
  return local2.split(".").length === 2;
}

// src/isolation/names/values.ts
function valueAt(value, path9) {
  return path9.split(".").reduce((inner, step) => {
    if (Array.isArray(inner)) return inner[Number(step)];
    return isObject(inner) ? inner[step] : void 0;
  }, value);
}
function isFlagged(flags, path9) {
  const steps = path9.split(".");
  const isAbove = steps.some((_, end) => valueAt(flags, steps.slice(0, end + 1).join(".")) === true);
  return isAbove || [...leavesOf(valueAt(flags, path9))].some(([, flag]) => flag === true);
}
function textAt2(value, path9) {
  const found = valueAt(value, path9) ?? "";
  const text3 = typeof found === "object" ? JSON.stringify(found) : String(found);
  return ["", "[]", "{}"].includes(text3) ? void 0 : text3;
}
function* leavesOf(value, path9 = []) {
  if (value === void 0 || value === null) return;
  if (typeof value !== "object") yield [path9, value];
  else for (const [key, inner] of Object.entries(value)) yield* leavesOf(inner, [...path9, key]);
}
function hasWord(text3, word, joiners = /[\w-]/) {
  if (word === "") return false;
  for (let at = text3.indexOf(word); at >= 0; at = text3.indexOf(word, at + 1)) {
    if (!joiners.test(text3[at - 1] ?? "") && !joiners.test(text3[at + word.length] ?? "")) return true;
  }
  return false;
}

// src/isolation/names/ownership.ts
var STRONGEST_FIRST = ["own", "has-id", "hashed", "late", "fixed"];
var IDENTIFIERS = ["id", "arn", "self_link", "url", "name"];
var RANDOM_VALUES = ["id", "hex", "dec", "result", "b64_url"];
var HASHES = /\b(md5|sha(1|256|512)|base64sha(256|512)|uuidv5)\(/;
var DIGEST = /(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{4}/i;
var GENERATED_NAME = /^(terraform|tf)-\d{18}/;
var NOTHING_NEW = /^aws_(default_|acm_certificate$)/;
var GENERATES = /\b(uuid|timestamp)\(|\b(terraform_data|null_resource)\.[\w-]+(\[[^\]]*\])?\.id\b/;
var SERVER = [
  "host",
  "hostname",
  "address",
  "endpoint",
  "url",
  "server_url",
  "config_path",
  "kubernetes"
];
var Ownerships = class {
  /**
   * `objects` are the unit's instances, without those that it is known to share with someone else.
   * `inOtherUnits` are the objects that the environment's other units have created.
   */
  constructor(naming, objects, renames = [], inOtherUnits = []) {
    this.naming = naming;
    this.objects = objects;
    this.inOtherUnits = inOtherUnits;
    this.renamedBlocks = new Set(renames.map(({ address }) => withoutKeys(address)));
    for (const object of objects) {
      const block2 = withoutKeys(object.address);
      if (!this.instances.get(block2)?.push(object)) this.instances.set(block2, [object]);
    }
  }
  naming;
  objects;
  inOtherUnits;
  /** By the address of their block. */
  instances = /* @__PURE__ */ new Map();
  renamedBlocks;
  sourcesCache = /* @__PURE__ */ new Map();
  /** A type with no row in resource-types/ has no known identifying attributes, and so counts as `fixed`. */
  of(object) {
    const row = rowOf(object.type);
    const isHarmless = isStateOnly(object.type) || row?.onExisting === "harmless" && !takesOver2(object);
    if (isHarmless || this.isOnOwnServer(object)) return "own";
    const found = identifyingPaths(object.type).map((path9) => {
      const ownership = isFlagged(object.unknown, path9) ? this.ofUnknown(object, path9) : this.ofKnown(object, path9);
      return ownership ?? (path9 === row?.name ? "own" : "fixed");
    });
    return STRONGEST_FIRST.find((ownership) => found.includes(ownership)) ?? "fixed";
  }
  /** For a value that is unknown until the apply. Undefined if the module leaves the value to the provider. */
  ofUnknown(object, path9) {
    const sources = this.sourcesOf(object, path9);
    if (!sources) return void 0;
    const reached = this.instancesIn(sources, object);
    if (GENERATES.test(sources.text) || reached.some(isNewObject)) return "own";
    if (!reached.some(({ actions = [] }) => actions.includes("read") || actions.includes("create")))
      return void 0;
    return usesId(this.naming, sources) ? "has-id" : "late";
  }
  /** For a value that the plan or the state has. Undefined if the module leaves the value to the provider. */
  ofKnown(object, path9) {
    const { naming, objects, inOtherUnits, renamedBlocks } = this;
    const isName2 = path9 === rowOf(object.type)?.name;
    const value = textAt2(object.values, path9);
    if (value === void 0) return void 0;
    if (isName2 && (textAt2(object.values, `${path9}_prefix`) || GENERATED_NAME.test(value))) return void 0;
    const sources = this.sourcesOf(object, path9) ?? this.sourcesOf(object);
    const reached = sources ? this.instancesIn(sources, object) : objects.filter((other) => other !== object);
    if (reached.some((other) => isRandomIn(value, other))) return "own";
    if (!isName2 && reached.some((parent) => isNewObject(parent) && isIdentifierOf(value, parent)))
      return "own";
    const readsUnits = !sources || sources.variables.length > 0 || sources.blocks.some((block2) => isReaderType(typeOf(block2)));
    const isParent = (other) => isNewObject(other) && [other.values.id, other.values.arn].includes(value);
    if (!isName2 && readsUnits && inOtherUnits.some(isParent)) return "own";
    if (!sources) return containsId(naming, value) ? "has-id" : "fixed";
    const isFromId = usesId(naming, sources);
    const mayVary = isFromId || sources.blocks.length > 0 || renamedBlocks.has(withoutKeys(object.address));
    if (mayVary && containsId(naming, value)) return "has-id";
    return isFromId && HASHES.test(sources.text) && DIGEST.test(value) ? "hashed" : "fixed";
  }
  instancesIn({ blocks }, except) {
    return blocks.flatMap(({ address }) => this.instances.get(address) ?? []).filter(({ address }) => address !== except.address);
  }
  /** The sources of one attribute or, with no `path`, of all the block's arguments. */
  sourcesOf({ address }, path9) {
    const { configuration } = this.naming;
    const key = `${withoutKeys(address)} ${path9}`;
    if (!this.sourcesCache.has(key)) {
      const block2 = configuration.find(address);
      const start = block2 && (path9 === void 0 ? argumentsOf2(block2, ["tags"]) : expressionAt(block2, path9));
      this.sourcesCache.set(key, start && configuration.sourcesOf(start, passesValuesOn));
    }
    return this.sourcesCache.get(key);
  }
  /** Whether the object's provider talks to a server that the unit creates, such as its own Kubernetes cluster. */
  isOnOwnServer({ provider }) {
    const { configuration } = this.naming;
    if (!this.sourcesCache.has(provider)) {
      const found = configuration.find(provider.replace(/provider\[".*\/([^/]+)"\]/, "provider.$1"));
      const start = found && { expression: pick(found.block.content(), SERVER), node: found.node };
      this.sourcesCache.set(provider, start && configuration.sourcesOf(start, passesValuesOn));
    }
    const isServer = (block2) => !passesValuesOn(block2) && !isStateOnly(typeOf(block2)) && this.instances.has(block2.address);
    return this.sourcesCache.get(provider)?.blocks.some(isServer) ?? false;
  }
};
function containsId({ id, hash }, text3) {
  const lower2 = text3.toLowerCase();
  const joiners = /\d$/.test(id) ? /\d/ : /[a-z]/;
  return lower2.includes(hash) || ["-", "_", ""].some((joint) => hasWord(lower2, id.replaceAll("-", joint), joiners));
}
function usesId(naming, { usesWorkspace, variables }) {
  return usesWorkspace || variables.some((name) => containsId(naming, textAt2(naming.variables, name) ?? ""));
}
function identifyingPaths(type) {
  const { name, scope = [] } = rowOf(type) ?? {};
  return [...name === void 0 ? [] : [name], ...scope];
}
function takesOver2({ type, values }) {
  const { onExisting, takesOverIf } = rowOf(type) ?? {};
  return onExisting === "takes-over" || onExisting === "overwrites" || takesOverIf !== void 0 && textAt2(values, takesOverIf) === "true";
}
function makesObject(type) {
  if (isStateOnly(type)) return /^(random|time|tls)_/.test(type);
  const row = rowOf(type);
  if (NOTHING_NEW.test(type) || row?.onExisting === "overwrites") return false;
  return !row || row.onExisting === "harmless" || row.name !== void 0;
}
function isNewObject({ type, isData }) {
  return !isData && makesObject(type);
}
function passesValuesOn(block2) {
  return !isManaged(block2) || !makesObject(typeOf(block2));
}
function isRandomIn(value, { type, values }) {
  if (!/^(random_|terraform_data$|null_resource$)/.test(type)) return false;
  const texts = RANDOM_VALUES.flatMap((name) => textAt2(values, name) ?? []);
  return texts.some((text3) => value.toLowerCase().includes(text3.toLowerCase()));
}
function isIdentifierOf(value, { type, values }) {
  const parts = Object.keys(values).filter((name) => /^(default|main)_\w+_id$/.test(name));
  const identifiers = [...IDENTIFIERS, rowOf(type)?.name ?? "id", ...parts].flatMap(
    (path9) => textAt2(values, path9) ?? []
  );
  return identifiers.some((text3) => value === text3 || text3.includes(":") && hasWord(value, text3));
}

// src/isolation/names/rename-rule.ts
var SETTINGS4 = settingsFrom(NAME_SETTINGS);
var HASH_LENGTH2 = 8;
var DIGEST_LENGTH = 6;
function renamedExpression(original, key, { longest, characters, suffix = "" }, settings = SETTINGS4) {
  const illegal = `[^${characters}]`;
  const room = `max(1, ${longest - DIGEST_LENGTH - HASH_LENGTH2} - length(end))`;
  const cut = `substr(replace(stem, ${literal(`/${illegal}/`)}, ""), 0, ${room})`;
  const short = `join("", [${cut}, substr(sha256(stem), 0, ${DIGEST_LENGTH}), settings.hash, end])`;
  const isLegal = (stem2) => `length(${stem2}) + length(end) <= ${longest} && length(regexall(${literal(illegal)}, ${stem2})) == 0`;
  const isListed = `contains(lookup(settings.renamed, ${literal(key)}, []), tostring(name))`;
  const isGuessed = `contains(try(settings.guessed, []), ${literal(key)}) && ${isLegal("new")}`;
  const bindings = [
    ["settings", settings],
    ["old", `trimsuffix(name, ${literal(suffix)})`],
    ["end", `old == tostring(name) ? "" : ${literal(suffix)}`],
    ["new", 'join("-", [old, settings.id])'],
    ["stem", `${isListed} || (old != "" && ${isGuessed}) ? new : old`]
  ];
  const body = `length(regexall(settings.id, stem)) == 0 || (${isLegal("stem")}) ? join("", [stem, end]) : ${short}`;
  return withBindings([["name", original]], `try(${withBindings(bindings, body)}, name)`);
}
function renameOverride(module, local2) {
  const { name, rename } = rowOf(local2.split(".")[0] ?? "") ?? {};
  if (name === void 0 || !rename) return void 0;
  const wrap = (content, [step = "", ...rest]) => {
    const body = Array.isArray(content) && content.length === 1 ? content[0] : content;
    const inner = isObject(body) ? body[step] : void 0;
    if (!isObject(body) || inner === void 0 || inner === null) return void 0;
    const next = rest.length > 0 ? wrap(inner, rest) : `\${${renamedExpression(toHcl(inner), blockKey(module, local2), rename)}}`;
    return next === void 0 ? void 0 : { ...body, [step]: next };
  };
  const steps = name.split(".").filter((step) => !/^\d+$/.test(step));
  const [first = ""] = steps;
  const wrapped = wrap(module.blocks.get(local2)?.content(), steps)?.[first];
  return wrapped === void 0 ? void 0 : { [first]: wrapped };
}

export {
  readTree,
  hasComputedSource,
  text2 as text,
  PUBLIC_HOST,
  isHcp,
  BACKENDS,
  findBackend,
  backendOf,
  locationOf,
  isolatedTarget,
  baseTarget,
  stateOf,
  withoutKeys,
  addressIn,
  isBlank,
  taintedIn,
  terraformEnvironment,
  withToolOnPath,
  GRACE,
  sendSignal,
  runHook,
  STORE_LIMITS,
  NoAnswer,
  storeLimitsFor,
  inSeconds,
  fromJson,
  ProcessFailure,
  leftLock,
  failureOf,
  withFailureReason,
  backendBlock,
  selectedWorkspace,
  BACKEND_FILES,
  usualDataDir,
  usualModulesPath,
  Terraform,
  seconds,
  completed,
  secretSettingsOf,
  credentialsOf,
  blockKey,
  overrideFile,
  readerOverride,
  addressOfReader,
  excludes,
  excludedReaderKeys,
  mayReadMissingCopy,
  readerSettings,
  addressRead,
  checkReaders,
  withReaderAdvice,
  noCopyMessage,
  isStateOnly,
  rowOf,
  factsFor,
  Configuration,
  argumentsOf2 as argumentsOf,
  expressionAt,
  typeOf,
  isManaged,
  isReaderType,
  valueAt,
  isFlagged,
  textAt2 as textAt,
  leavesOf,
  hasWord,
  GENERATES,
  SERVER,
  Ownerships,
  containsId,
  usesId,
  identifyingPaths,
  takesOver2 as takesOver,
  SETTINGS4 as SETTINGS,
  renameOverride,
  summarisePlan,
  resourcesOf,
  secretsOf,
  environmentHash,
  pLimit,
  scratchModule,
  evaluate,
  rootModuleSlice,
  isEncrypted,
  StateClient,
  stateFile,
  readEach,
  openStoreClient,
  $constructor,
  $ZodISODateTime,
  $ZodISODate,
  $ZodISOTime,
  $ZodISODuration,
  _isoDateTime,
  _isoDate,
  _isoTime,
  _isoDuration,
  _regex,
  string2 as string,
  ZodMiniStringFormat,
  number2 as number,
  boolean2 as boolean,
  array,
  looseObject,
  union,
  record,
  _enum,
  literal2 as literal,
  optional,
  custom,
  refine,
  LogLanes,
  forEach,
  linkOrCopy,
  planArguments,
  loadingArguments,
  seal,
  unseal,
  isEncryptedSnapshot,
  damaged,
  require_picomatch2 as require_picomatch,
  escapePath,
  glob,
  selectFiles,
  isBlock,
  readParts,
  writeParts,
  CUT_OUT,
  readConfiguration,
  reduce,
  redactedPlaces,
  neededPaths,
  cleansUp,
  restoreFolder,
  restoreModules,
  unpack,
  marked,
  takeSnapshot,
  modulesFolderOf,
  initModule,
  folderAt,
  oncePerStep,
  MOST_UNITS,
  isStack,
  componentOf,
  foldersOf,
  findFolders,
  probeReaders,
  ephemeralReadings,
  textOf,
  readCliArgs,
  allUpstreamsOf,
  reversed,
  fillPlaceholders,
  readAssignments,
  parseVariables,
  parseBackendConfig,
  variablesOf,
  readFolder,
  isIsolateFile,
  orderOf,
  statesReadBy,
  unknownReaderOf,
  prepareFolders,
  readRootModules,
  readForStores,
  loadStack,
  rootsOf,
  targetOf,
  inspect,
  missingValues,
  varyingIn,
  namedPathsOf,
  sourcePathsOf,
  matcherOf,
  withEarlyInit,
  uninterruptible,
  Obstacle,
  tidyAfterKill,
  BorrowedFolder,
  erroredStateIn,
  rescueErroredState,
  fingerprintOf,
  dataDirOf,
  DRIVERS,
  TERMINAL,
  Leases
};
