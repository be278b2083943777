const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  badInput,
  checkDepth,
  checkFile,
  describe,
  normaliseLineEnds,
  readDecoded,
  titleOf,
  unreadable
} from "./chunk-MYGTNZHF.js";
import {
  canonical,
  digest,
  isObject,
  omit
} from "./chunk-URVGRNCE.js";
import {
  messageOf
} from "./chunk-QTGZBBEK.js";

// src/hcl/module.ts
import { realpath } from "node:fs/promises";

// src/hcl/body.ts
function attributeOf(body, name) {
  return body.attributes().find((attribute) => attribute.name === name);
}
function groupByName(items) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    if (!groups.get(item.name)?.push(item)) groups.set(item.name, [item]);
  }
  return groups;
}
function objectByName(items, valueOf2) {
  const groups = [...groupByName(items)];
  return Object.fromEntries(
    groups.map(([name, all]) => [name, all.length > 1 ? all.map(valueOf2) : valueOf2(all[0])])
  );
}

// src/hcl/files.ts
import { readdir } from "node:fs/promises";
import { join } from "node:path";

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
  const len = text.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text.length && text.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start, pos);
          return token = 12;
        }
        if (text.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text.charCodeAt(pos);
            if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function visit(text, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var visit2 = visit;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}

// src/hcl/strings.ts
var ESCAPES = { n: "\n", r: "\r", t: "	", '"': '"', "\\": "\\" };
var ESCAPED = new Map(Object.entries(ESCAPES).map(([letter, character]) => [character, `\\${letter}`]));
var MANY_SIGNS = 200;
var SPACE = new RegExp("\\p{White_Space}", "u");
function decode(source, style) {
  if (style === "verbatim") return source.replace(/\$\$\{|%%\{/g, (escape) => escape.slice(1));
  return source.replace(
    /\$\$\{|%%\{|\\(?:u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)/g,
    (escape) => {
      if (!escape.startsWith("\\")) return escape.slice(1);
      if (escape.length > 2) return String.fromCodePoint(parseInt(escape.slice(2), 16));
      return ESCAPES[escape.slice(1)] ?? escape;
    }
  );
}
function encodeQuoted(text, next) {
  const quoted = text.replace(/["\\\p{Cc}\u2028\u2029\uFEFF]/gu, escapeCharacter);
  if (quoted.split(/[$%]/, MANY_SIGNS).length === MANY_SIGNS) return quoted.replace(/[$%]/g, escapeCharacter);
  const source = escapeSequences(quoted);
  return next === "sequence" ? source.replace(/[$%]$/, escapeCharacter) : source;
}
function encodeVerbatim(text, next) {
  const unsafe = /^\uFEFF|\r(?!\n)/.test(text) || next === "sequence" && /[$%]$/.test(text);
  return unsafe ? `\${"${encodeQuoted(text, "end")}"}` : escapeSequences(text);
}
function templateSource(parts, encode) {
  const sources = parts.map((part, index) => {
    if (typeof part !== "string") return `${part.kind}{${part.source}}`;
    if (part === "") return parts.length === 2 ? '${""}' : "";
    return encode(part, index < parts.length - 1 ? "sequence" : "end");
  });
  return sources.join("");
}
function escapeSequences(text) {
  return text.replace(/[$%]\{/g, (opener) => opener.charAt(0) + opener);
}
function escapeCharacter(character) {
  return ESCAPED.get(character) ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function stripStart(text) {
  return text.replace(new RegExp("^\\p{White_Space}+", "u"), "");
}
function stripEnd(text) {
  let end = text.length;
  while (SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
function removeIndent(lines) {
  const indents = lines.map((part, index) => {
    const previous = lines[index - 1] ?? "\n";
    if (typeof previous !== "string" || !previous.endsWith("\n")) return Infinity;
    if (typeof part !== "string") return 0;
    const rest = stripStart(part);
    return rest === "" && part.endsWith("\n") ? Infinity : part.length - rest.length;
  });
  const smallest = indents.reduce((a, b) => Math.min(a, b), Infinity);
  return lines.map(
    (part, index) => typeof part === "string" && indents[index] !== Infinity ? part.slice(smallest) : part
  );
}
function joinText(parts) {
  const joined = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (typeof part === "string" && typeof last === "string") joined[joined.length - 1] = last + part;
    else joined.push(part);
  }
  return joined;
}

// src/hcl/scanner.ts
var IGNORED = /[ \t\r]+|(?:#|\/\/)[^\n]*|\/\*[^]*?\*\//y;
var ENDLESS_COMMENT = /\/\*[^]*/y;
var NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
var NUMBER = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
var MARK = /[=!<>]=|=>|&&|\|\||::|\.\.\.|[^]/y;
var HEREDOC = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy;
var QUOTED_TEXT = /[^"\\$%\n]+|\\.|\$\$\{|%%\{|[$%](?!\{)/y;
var LINE_TEXT = /[^$%\n]+|\$\$\{|%%\{|[$%](?!\{)/y;
var SEQUENCE = /[$%]\{~?/y;
var LINE = /[^\n]*/y;
var CLOSERS = { "(": ")", "[": "]", "{": "}" };
function scan(text, origin) {
  const scanner = new Scanner(text, origin);
  return { tokens: scanner.tokens(), runs: scanner.runs, isCutOff: scanner.isCutOff };
}
function scanTemplate(text, origin = { name: "An expression" }) {
  return joinText(new Scanner(text, origin).lines());
}
function endOfStatement(text, start, origin) {
  const scanner = new Scanner(text, origin, start);
  scanner.tokens("\n");
  return scanner.at;
}
var Scanner = class {
  constructor(text, origin, at = 0) {
    this.text = text;
    this.origin = origin;
    this.at = at;
  }
  text;
  origin;
  at;
  runs = [];
  /** Whether a bracket, a string or a comment lacks its end. */
  isCutOff = false;
  line = 1;
  depth = 0;
  /** Whether the last sequence ended in `~}`, which strips the spaces from the start of the next text. */
  stripsNext = false;
  /** Reads tokens up to `closer`, which is consumed but not returned. */
  tokens(closer) {
    checkDepth(this.depth++, this.origin, this.line);
    const tokens = [];
    let token;
    while ((token = this.nextToken()) && token.source !== closer) tokens.push(token);
    if (closer && !token) this.isCutOff = true;
    this.depth--;
    return tokens;
  }
  /** Reads a heredoc's text up to its end marker. Each line is a part, since a `~` strips only within one part. */
  lines(marker) {
    const parts = [];
    while (this.at < this.text.length) {
      if (marker && this.text[this.at - 1] === "\n" && stripStart(stripEnd(this.peek(LINE))) === marker) {
        this.take(LINE);
        return parts;
      }
      const source = this.takeAll(LINE_TEXT);
      const lineEnd = /[$%]\s$/.test(source) ? "" : this.take(/\n/y);
      this.addText(parts, source + lineEnd, "verbatim");
      this.addSequence(parts);
    }
    if (marker) this.isCutOff = true;
    return parts;
  }
  nextToken() {
    this.takeAll(IGNORED);
    if (this.take(ENDLESS_COMMENT)) this.isCutOff = true;
    if (this.at >= this.text.length) return void 0;
    const { at, line } = this;
    const source = () => this.text.slice(at, this.at);
    if (this.take(NAME)) return { kind: "name", source: source(), line };
    if (this.take(NUMBER)) return { kind: "number", source: source(), line };
    const heredoc = this.take(HEREDOC);
    if (heredoc) {
      const parts = this.lines(heredoc.replace(/^<<-?/, "").trim());
      this.stripsNext = false;
      const unindented = heredoc.startsWith("<<-") ? removeIndent(parts) : parts;
      return { kind: "template", parts: joinText(unindented), source: source(), line };
    }
    const mark = this.take(MARK);
    if (mark === '"') return { kind: "template", parts: this.quoted(), source: source(), line };
    if (mark !== "(" && mark !== "[" && mark !== "{") return { kind: "mark", source: mark, line };
    return { kind: mark, tokens: this.tokens(CLOSERS[mark]), source: source(), line };
  }
  quoted() {
    const parts = [];
    do
      this.addText(parts, this.takeAll(QUOTED_TEXT), "quoted");
    while (this.addSequence(parts));
    if (!this.take(/"/y)) this.isCutOff = true;
    return parts;
  }
  addText(parts, source, style) {
    const text = decode(source, style);
    if (text) parts.push(this.stripsNext ? stripStart(text) : text);
    this.stripsNext = false;
    const start = this.at - source.length;
    const last = this.runs.at(-1);
    if (last?.end === start) last.end = this.at;
    else if (source) this.runs.push({ start, end: this.at, style });
  }
  addSequence(parts) {
    const opener = this.take(SEQUENCE);
    if (!opener) return false;
    const before = parts.at(-1);
    if (opener.endsWith("~") && typeof before === "string") parts[parts.length - 1] = stripEnd(before);
    const { at, line } = this;
    const tokens = this.tokens("}");
    this.stripsNext = tokens.at(-1)?.source === "~" && this.text[this.at - 2] === "~";
    if (this.stripsNext) tokens.pop();
    const source = this.text.slice(at, this.at - (this.stripsNext ? 2 : 1));
    parts.push({ kind: opener[0], tokens, source, line });
    return true;
  }
  peek(pattern) {
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? this.text.slice(this.at, pattern.lastIndex) : "";
  }
  take(pattern) {
    const taken = this.peek(pattern);
    this.at += taken.length;
    for (let end = taken.indexOf("\n"); end >= 0; end = taken.indexOf("\n", end + 1)) this.line++;
    return taken;
  }
  // A repeated group in the pattern itself would overflow the stack on a long string.
  takeAll(pattern) {
    const start = this.at;
    while (this.take(pattern)) ;
    return this.text.slice(start, this.at);
  }
};

// src/hcl/tokens.ts
function is(token, source) {
  return token?.source === source;
}
function withoutLineEnds(tokens) {
  return tokens.filter((token) => !is(token, "\n"));
}
function split(tokens, separators) {
  const runs = [[]];
  for (const token of tokens) {
    if (separators.includes(token.source)) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs.filter((run) => run.length > 0);
}
function isFor(tokens) {
  const [first, second] = withoutLineEnds(tokens);
  return is(first, "for") && second?.kind === "name";
}
function elementsOf(group) {
  return isFor(group.tokens) ? void 0 : split(withoutLineEnds(group.tokens), [","]);
}
function entriesOf(group) {
  if (isFor(group.tokens)) return void 0;
  return split(group.tokens, [",", "\n"]).map((entry) => {
    const at = indexOfSeparator(entry, ["=", ":"]);
    const key = at === 1 && entry[0]?.kind === "name" ? entry[0].source : entry.slice(0, at);
    return { key, value: entry.slice(at + 1) };
  });
}
function indexOfSeparator(tokens, separators) {
  let conditionals = 0;
  return tokens.findIndex(({ source }) => {
    if (source === "?") conditionals++;
    return separators.includes(source) && (source !== ":" || conditionals-- === 0);
  });
}
function soleInterpolation(parts) {
  const [part] = parts;
  return parts.length === 1 && typeof part === "object" && part.kind === "$" ? part : void 0;
}
function sourceOf(tokens) {
  const sources = tokens.map((token, index) => {
    const previous = tokens[index - 1];
    const isHeredoc = token.kind === "template" && token.source.startsWith("<<");
    return (!previous || needsNoSpace(previous, token) ? "" : " ") + token.source + (isHeredoc ? "\n" : "");
  });
  return sources.join("");
}
function needsNoSpace(left, right) {
  if (is(right, ".")) return left.kind !== "number";
  if (is(left, ".") || is(left, "::") || is(right, "::")) return true;
  return left.kind !== "mark" && (right.kind === "(" || right.kind === "[");
}

// src/hcl/values.ts
var KEYWORDS = /* @__PURE__ */ new Map([
  ["true", true],
  ["false", false],
  ["null", null]
]);
function numberOf(source) {
  const number = Number(source);
  return Number.isFinite(number) && digitsOf(String(number)) === digitsOf(source) ? number || 0 : source;
}
function digitsOf(number) {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*/i, "").replace(".", ""))?.[0] ?? "";
}
function scalarOf(word) {
  const keyword = KEYWORDS.get(word);
  if (keyword !== void 0) return keyword;
  return /^-?\d+(\.\d+)?$/.test(word) && String(Number(word)) === word ? Number(word) : word;
}
function valueOf(expression) {
  const tokens = withoutLineEnds(expression);
  const number = numberSourceOf(tokens);
  if (number) return numberOf(number);
  const [token] = tokens;
  if (!token || tokens.length > 1) return void 0;
  if (token.kind === "template") return valueOfTemplate(token.parts);
  if (token.kind === "(") return valueOf(token.tokens);
  if (token.kind === "[") return listOf(elementsOf(token)?.map(valueOf));
  if (token.kind !== "{") return KEYWORDS.get(token.source);
  return objectFrom(token, valueOf);
}
function valueOfTemplate(parts) {
  const sole = soleInterpolation(parts);
  if (sole) return valueOf(sole.tokens);
  const texts = parts.map((part) => {
    if (typeof part === "string") return part;
    return part.kind === "$" ? textOf(valueOf(part.tokens)) : void 0;
  });
  return texts.includes(void 0) ? void 0 : texts.join("");
}
function listOf(items) {
  return items?.every((item) => item !== void 0) ? items : void 0;
}
function objectOf(entries) {
  const known = entries?.map(([key, value]) => [textOf(key), value]);
  return known?.every((entry) => !entry.includes(void 0)) ? Object.fromEntries(known) : void 0;
}
function textOf(value) {
  return value === void 0 || typeof value === "object" ? void 0 : String(value);
}
function numberSourceOf(tokens) {
  const signed = tokens.length === 2 && is(tokens[0], "-");
  if (tokens.at(-1)?.kind !== "number" || !(signed || tokens.length === 1)) return void 0;
  return tokens.map((token) => token.source).join("");
}
function expressionOf(tokens) {
  const number = numberSourceOf(tokens);
  if (number) return expressionOfNumber(number);
  const shape = tokens.length === 1 && tokens[0] ? shapeOf(tokens[0]) : void 0;
  return shape === void 0 ? `\${${sourceOf(tokens)}}` : shape;
}
function expressionOfNumber(source) {
  const number = numberOf(source);
  return typeof number === "number" ? number : `\${${source}}`;
}
function shapeOf(token) {
  if (token.kind === "template") return templateSource(token.parts, encodeVerbatim);
  if (token.kind === "(") return expressionOf(withoutLineEnds(token.tokens));
  if (token.kind === "[") return elementsOf(token)?.map(expressionOf);
  if (token.kind !== "{") return KEYWORDS.get(token.source);
  return objectFrom(token, expressionOf);
}
function objectFrom(braces, convert) {
  const keyOf = (key) => typeof key === "string" ? key : convert(key);
  return objectOf(entriesOf(braces)?.map(({ key, value }) => [keyOf(key), convert(value)]));
}

// src/hcl/json-syntax.ts
var COMMENT = "//";
function jsonBody(node, origin) {
  const properties = propertiesOf(node, origin).filter(({ name }) => name !== COMMENT);
  return {
    attributes: () => properties.map(({ name, line, value }) => ({
      name,
      line,
      expression: () => plainOf(value, expressionOfNumber),
      constant: () => plainOf(value),
      source: () => value.kind === "scalar" ? String(value.value) : ""
    })),
    blocks: (type, labelCount) => properties.filter(({ name }) => name === type).flatMap((block) => blocksOf(block, labelCount, origin)),
    toJson: () => objectByName(properties, ({ value }) => plainOf(value, expressionOfNumber)),
    // Variable blocks are skipped: apart from `validation`, their strings are not templates.
    expressions: () => properties.filter(({ name }) => name !== "variable").flatMap(({ value }) => templatesIn(value, origin))
  };
}
function propertiesOf(node, origin) {
  return objectsOf(node, origin).flatMap((object) => object.properties);
}
function objectsOf(node, origin) {
  if (node.kind === "object") return [node];
  if (node.kind === "array") return node.items.flatMap((item) => objectsOf(item, origin));
  if (node.kind === "scalar" && node.value === null) return [];
  throw badInput(origin, node.line, "Terraform's JSON syntax needs an object or a list of objects here.");
}
function blocksOf({ line, value }, labelCount, origin) {
  if (labelCount === 0) {
    return objectsOf(value, origin).map((object) => ({
      labels: [],
      line: object === value ? line : object.line,
      body: jsonBody(object, origin)
    }));
  }
  return propertiesOf(value, origin).flatMap(
    (label) => blocksOf(label, labelCount - 1, origin).map((block) => ({
      ...block,
      labels: [label.name, ...block.labels]
    }))
  );
}
function templatesIn(node, origin) {
  const templateOf = (source, line) => typeof source === "string" && source.includes("{") ? [[{ kind: "template", source, line, parts: scanTemplate(source, origin) }]] : [];
  if (node.kind === "array") return node.items.flatMap((item) => templatesIn(item, origin));
  if (node.kind !== "object") return node.kind === "scalar" ? templateOf(node.value, node.line) : [];
  return node.properties.filter(({ name }) => name !== COMMENT).flatMap(({ name, line, value }) => [...templateOf(name, line), ...templatesIn(value, origin)]);
}
function parseJson(text, origin) {
  const roots = [];
  const parents = [];
  let key = { name: "", line: 0 };
  function add(node) {
    checkDepth(parents.length, origin, node.line);
    const parent = parents.at(-1);
    if (parent?.kind === "object") parent.properties.push({ ...key, value: node });
    else (parent?.kind === "array" ? parent.items : roots).push(node);
    return node;
  }
  const visitor = {
    onObjectBegin: (_, __, row) => void parents.push(add({ kind: "object", line: row + 1, properties: [] })),
    onArrayBegin: (_, __, row) => void parents.push(add({ kind: "array", line: row + 1, items: [] })),
    onObjectEnd: () => parents.pop(),
    onArrayEnd: () => parents.pop(),
    onObjectProperty: (name, _, __, row) => void (key = { name, line: row + 1 }),
    onLiteralValue(value, offset, length, row) {
      if (typeof value !== "number") add({ kind: "scalar", line: row + 1, value });
      else add({ kind: "number", line: row + 1, source: text.slice(offset, offset + length) });
    },
    onError(code, _, __, row) {
      const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
      throw badInput(origin, row + 1, `Invalid JSON: ${problem}. Correct the syntax there.`);
    }
  };
  visit2(text, visitor, { disallowComments: true });
  return roots[0];
}
function plainOf(node, number = numberOf) {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "number") return number(node.source);
  if (node.kind === "array") return node.items.map((item) => plainOf(item, number));
  return Object.fromEntries(node.properties.map(({ name, value }) => [name, plainOf(value, number)]));
}

// src/hcl/native-syntax.ts
function statementsOf(tokens) {
  return split(tokens, ["\n"]).flatMap(([first, ...rest]) => {
    if (!first) return [];
    const { source: name, line } = first;
    if (is(rest[0], "=")) return [{ name, line, value: rest.slice(1) }];
    const body = rest.pop();
    const labels = rest.map(
      (label) => label.kind === "template" ? valueOf([label]) : label.source
    );
    return body?.kind === "{" ? [{ name, line, labels, statements: statementsOf(body.tokens) }] : [];
  });
}
function nativeBody(statements) {
  return {
    attributes: () => statements.filter((statement) => "value" in statement).map(({ name, line, value }) => ({
      name,
      line,
      expression: () => expressionOf(value),
      constant: () => valueOf(value),
      source: () => keywordOf(value)
    })),
    blocks: (type, labelCount) => statements.filter((statement) => "labels" in statement).filter(({ name, labels }) => name === type && labels.length === labelCount).map(({ labels, line, statements: statements2 }) => ({ labels, line, body: nativeBody(statements2) })),
    toJson: () => jsonOf(statements),
    expressions: () => expressionsOf(statements)
  };
}
function keywordOf(tokens) {
  const value = valueOf(tokens);
  return typeof value === "string" ? value : sourceOf(tokens);
}
function jsonOf(statements) {
  return objectByName(
    statements,
    (statement) => "value" in statement ? expressionOf(statement.value) : statement.labels.reduceRight(
      (inner, label) => ({ [label]: inner }),
      jsonOf(statement.statements)
    )
  );
}
function expressionsOf(statements) {
  return statements.flatMap(
    (statement) => "value" in statement ? [statement.value] : expressionsOf(statement.statements)
  );
}

// src/hcl/common-syntax.ts
var OPERATORS = ["+", "-", "*", "/", "%", "<", ">", "<=", ">=", "==", "!=", "&&", "||"];
var NAME2 = /^[a-z_][\w-]*$/i;
var LABEL = /^([a-z_][\w-]*|"[\w.:-]*")$/i;
var STRING_START = /^("|<<-?[\w-]+\n)/;
function isCommonSyntax(body) {
  const assigned = /* @__PURE__ */ new Set();
  return split(body, ["\n"]).every(([name, ...rest]) => {
    if (!name || !NAME2.test(name.source)) return false;
    if (!is(rest[0], "=")) return isBlock(rest.slice(0, -1), rest.at(-1));
    if (assigned.has(name.source)) return false;
    assigned.add(name.source);
    return matches(rest.slice(1), (next) => next.expression());
  });
}
function isBlock(labels, body) {
  if (body?.kind !== "{" || !labels.every(({ source }) => LABEL.test(source))) return false;
  const { tokens } = body;
  const hasOwnLines = is(tokens[0], "\n") && is(tokens.at(-1), "\n");
  const isOneArgument = is(tokens[1], "=") && !tokens.some((token) => is(token, "\n"));
  return tokens.length === 0 || (hasOwnLines || isOneArgument) && isCommonSyntax(tokens);
}
function matches(tokens, rule) {
  const cursor = new Cursor(withoutLineEnds(tokens));
  return rule(cursor) && cursor.isAtEnd;
}
function isStringOrBrackets(token) {
  if (token.kind === "template") return STRING_START.test(token.source) && isTemplate(token.parts);
  if (!("tokens" in token)) return false;
  const { kind, tokens } = token;
  if (kind === "(") return matches(tokens, (next) => next.expression());
  if (is(withoutLineEnds(tokens)[0], "for")) return matches(tokens, (next) => next.loop(kind));
  if (kind === "[") return matches(tokens, (next) => next.list(() => next.expression()));
  return split(tokens, ["\n"]).every(
    (line) => matches(line, (next) => next.list(() => next.expression() && next.take("=", ":") && next.expression()))
  );
}
function isTemplate(parts) {
  const open = [];
  const isDirective = (next) => {
    if (next.take("endif")) return ["if", "else"].includes(open.pop() ?? "");
    if (next.take("endfor")) return open.pop() === "for";
    const keyword = ["if", "else"].find((word) => next.take(word)) ?? "for";
    if (keyword === "else" && open.pop() !== "if") return false;
    open.push(keyword);
    return keyword === "else" || (keyword === "if" ? next.expression() : next.loopHead());
  };
  const isValid = (part) => typeof part === "string" || matches(part.tokens, part.kind === "%" ? isDirective : (next) => next.expression());
  return parts.every(isValid) && open.length === 0;
}
var Cursor = class {
  constructor(tokens) {
    this.tokens = tokens;
  }
  tokens;
  at = 0;
  get isAtEnd() {
    return this.at >= this.tokens.length;
  }
  take(...sources) {
    return this.takeIf(({ source }) => sources.includes(source));
  }
  /** Items with commas between them, and perhaps after the last. */
  list(item) {
    while (!this.isAtEnd) if (!item() || !(this.isAtEnd || this.take(","))) return false;
    return true;
  }
  expression() {
    let conditionals = 0;
    while (this.operand()) {
      if (this.take("?")) conditionals++;
      else if (conditionals > 0 && this.take(":")) conditionals--;
      else if (!this.take(...OPERATORS)) return conditionals === 0;
    }
    return false;
  }
  /** `for a, b in c` */
  loopHead() {
    const hasNames = this.take("for") && this.name() && (!this.take(",") || this.name());
    return hasNames && this.take("in") && this.expression();
  }
  loop(bracket) {
    if (!(this.loopHead() && this.take(":") && this.expression())) return false;
    if (bracket === "{" && !(this.take("=>") && this.expression())) return false;
    if (bracket === "{") this.take("...");
    return !this.take("if") || this.expression();
  }
  operand() {
    while (this.take("-", "!")) ;
    if (this.takeIf(({ source }) => /^\d+(\.\d+)?$/.test(source))) return true;
    return (this.name() ? this.restOfCall() : this.takeIf(isStringOrBrackets)) && this.steps();
  }
  /** What follows the first name of `a::b(c, d...)`. After a name that is no function's there is nothing to take. */
  restOfCall() {
    if (this.take("::")) return this.name() && this.take("::") && this.name() && this.arguments();
    return this.tokens[this.at]?.kind !== "(" || this.arguments();
  }
  arguments() {
    const isArgument = (next) => next.expression() && (!next.take("...") || next.isAtEnd);
    return this.takeIf(
      (token) => token.kind === "(" && matches(token.tokens, (next) => next.list(() => isArgument(next)))
    );
  }
  /** Any of `.name`, `[key]` and `[*]`, and of the older `.0` and `.*`, which must not be repeated. */
  steps() {
    const isKey = (token) => token.kind === "[" && (token.source === "[*]" || matches(token.tokens, (next) => next.expression()));
    for (let splats = 0; ; ) {
      if (this.takeIf(isKey)) continue;
      if (!this.take(".")) return true;
      if (!this.name() && !this.index() && !(this.take("*") && ++splats === 1)) return false;
    }
  }
  /** The `0` of `a.0`. In `a.0.e5`, HCL reads `0.e5` as one number. */
  index() {
    return this.takeIf(({ source }) => /^\d+$/.test(source)) && !/^e(\b|\d)/i.test(this.tokens[this.at + 1]?.source ?? "");
  }
  name() {
    return this.takeIf(({ source }) => NAME2.test(source));
  }
  takeIf(test) {
    const token = this.tokens[this.at];
    if (!token || !test(token)) return false;
    this.at++;
    return true;
  }
};

// src/hcl/parser.ts
var PARSE_ONLY = '_ {}\n_ "_" {}\n';
var EXTRA_LINES = 2;
var FIRST_PROBLEM = /^parse config: \[<text>:(\d+),[\d,-]+: ([^;]*); (.*?)(?: <text>:\d+,[\d,-]+: |\]$)/s;
var results = /* @__PURE__ */ new Map();
function syntaxProblemOf(text) {
  const key = digest(text);
  const result = results.get(key) ?? check(text);
  results.set(key, result);
  return result;
}
async function check(text) {
  const { parse: parse2 } = (await import("./lib-BZQ5UTYW.js")).default;
  try {
    await parse2("<text>", PARSE_ONLY + text);
    return void 0;
  } catch (error) {
    if (messageOf(error).startsWith("convert to HCL:")) return void 0;
    const [, line, summary = "", detail = ""] = FIRST_PROBLEM.exec(messageOf(error)) ?? [];
    if (!line) throw error;
    return { line: Number(line) - EXTRA_LINES, summary, detail: detail.replace(/ at <text>:[\d,-]*\d/g, "") };
  }
}
var LONG_TEXT = 200;
var CHUNK_SIZE = 64 * 1024;
var VALID_ESCAPE = /\\(?:[nrt"\\]|(?:u|U0000)(?![dD][89a-fA-F])[\da-fA-F]{4}|U00(?:0[1-9a-fA-F]|10)[\da-fA-F]{4})/g;
async function checkedTokens(text, origin) {
  const { tokens, runs, isCutOff } = scan(text, origin);
  const hasBadEscape = runs.some(
    ({ start: start2, end, style }) => style === "quoted" && hasInvalidEscape(text.slice(start2, end))
  );
  if (!isCutOff && !hasBadEscape && !text.includes("\r") && isCommonSyntax(tokens)) return { tokens };
  const lines = withShortStrings(text, runs).split("\n");
  let start = 0;
  for (const end of [...chunkEnds(tokens), lines.length]) {
    const problem = await syntaxProblemOf(`${lines.slice(start, end).join("\n")}
`);
    if (problem)
      return { tokens, problem: { ...problem, line: Math.min(start + problem.line, lines.length - 1) } };
    start = end;
  }
  return { tokens };
}
function chunkEnds(tokens) {
  const ends = [];
  let size = 0;
  for (const { source, line } of tokens) {
    size += source.length;
    if (source !== "\n" || size < CHUNK_SIZE) continue;
    ends.push(line);
    size = 0;
  }
  return ends;
}
function withShortStrings(text, runs) {
  let result = "";
  let at = 0;
  for (const { start, end, style } of runs) {
    if (end - start < LONG_TEXT) continue;
    result += text.slice(at, start) + shortened(text.slice(start, end), style);
    at = end;
  }
  return result + text.slice(at);
}
function shortened(source, style) {
  if (source.includes("\r")) return source;
  if (style === "quoted") return hasInvalidEscape(source) ? "\\?" : "...";
  const lineEnds = source.split("\n").length - 1;
  if (lineEnds === 0) return "...";
  return `\${0/*${"\n".repeat(lineEnds - 1)}*/}
${source.endsWith("\n") ? "" : "..."}`;
}
function hasInvalidEscape(quoted) {
  return quoted.replace(VALID_ESCAPE, "").includes("\\");
}

// src/hcl/files.ts
var MAX_FILES = 2e3;
var TOFU_FILE = /\.tofu(\.json)?$/;
var CONFIGURATION_FILE = /\.(tf|tofu)(\.json)?$/;
function isOverride(file) {
  return /(^|[_/\\])override\.(tf|tofu)(\.json)?$/.test(file);
}
async function configurationFiles(dir, { tool, ignore }) {
  const extension = tool === "opentofu" ? CONFIGURATION_FILE : /\.tf(\.json)?$/;
  const entries = await readdir(dir, { withFileTypes: true }).catch(
    (error) => unreadable(dir, error)
  );
  const names = entries.filter((entry) => !entry.isDirectory()).map((entry) => entry.name).filter((name) => extension.test(name) && !name.startsWith(".") && !ignore?.(name));
  const hidden = new Set(
    names.filter((name) => TOFU_FILE.test(name)).map((name) => name.replace(TOFU_FILE, ".tf$1"))
  );
  const loaded = names.filter((name) => !hidden.has(name));
  if (loaded.length > MAX_FILES) {
    const problem = `This folder has ${loaded.length} configuration files, over the limit of 2,000. Split the module.`;
    throw badInput({ file: dir }, void 0, problem);
  }
  const files = loaded.sort(byLoadOrder).map((name) => join(dir, name));
  const areFiles = await Promise.all(files.map(checkFile));
  return files.filter((_, index) => areFiles[index]);
}
function byLoadOrder(a, b) {
  return Number(isOverride(a)) - Number(isOverride(b)) || Buffer.compare(Buffer.from(a), Buffer.from(b));
}
async function readBody(file, tool) {
  const origin = { file };
  const isJson = file.endsWith(".json");
  const { text, encoding } = await readDecoded(file);
  if (encoding === "UTF-16" || isJson && encoding !== "UTF-8") {
    const problem2 = `This file is ${encoding}, which ${titleOf(tool)} cannot load. Save it as plain UTF-8.`;
    throw badInput(origin, void 0, problem2);
  }
  if (isJson) return jsonBody(parseJson(text, origin), origin);
  const { tokens, problem } = await checkedTokens(normaliseLineEnds(text), origin);
  if (problem) throw badInput(origin, problem.line, `${problem.summary}. ${problem.detail}`);
  return nativeBody(statementsOf(tokens));
}

// src/hcl/provisioners.ts
function provisionerOf({ labels: [type = ""], body }) {
  const when = attributeOf(body, "when")?.source() === "destroy" ? "destroy" : "create";
  const onFailure = attributeOf(body, "on_failure")?.source() ?? "fail";
  const settings = normalised(omit(body.toJson(), ["when", "on_failure"]));
  return { type, when, digest: digest(canonical([type, onFailure, settings]), 16) };
}
function normalised(expression) {
  if (typeof expression === "string") return normalisedParts(scanTemplate(expression));
  if (Array.isArray(expression)) return { list: expression.map(normalised) };
  if (!isObject(expression)) return expression;
  return Object.fromEntries(
    Object.entries(expression).map(([key, item]) => [JSON.stringify(normalised(key)), normalised(item)])
  );
}
function normalisedParts(parts) {
  return parts.map((part) => typeof part === "string" ? part : [part.kind, normalisedTokens(part.tokens)]);
}
function normalisedTokens(all) {
  const tokens = withoutLineEnds(all);
  if (is(tokens.at(-1), ",")) tokens.pop();
  return tokens.map((token) => {
    if (token.kind === "template") return ['"', normalisedParts(token.parts)];
    if (!("tokens" in token)) return token.source;
    const inner = token.kind === "{" ? token.tokens.filter((item) => !is(item, ",")) : token.tokens;
    return [token.kind, normalisedTokens(inner)];
  });
}

// src/hcl/declarations.ts
var LABEL_COUNTS = { resource: 2, data: 2, ephemeral: 2, module: 1, output: 1, provider: 1, variable: 1 };
var READER_TYPES = ["terraform_remote_state", "tfe_outputs"];
function addDeclarations(all, body, file) {
  const add = (kind, { labels, line, body: body2 }, inCheck = false) => {
    const alias = kind === "provider" ? attributeOf(body2, "alias")?.source() : void 0;
    const address = [...kind === "resource" ? [] : [kind], ...labels, ...alias ? [alias] : []].join(".");
    const original = all.get(address);
    if (original) original.bodies.push(body2);
    else if (!isOverride(file)) all.set(address, { kind, file, line, labels, bodies: [body2], inCheck });
  };
  for (const [kind, labelCount] of Object.entries(LABEL_COUNTS)) {
    for (const block of body.blocks(kind, labelCount)) add(kind, block);
  }
  for (const block of body.blocks("check", 1).flatMap((check2) => check2.body.blocks("data", 2))) {
    if (isReader("data", block.labels)) add("data", block, true);
  }
}
function isReader(kind, [type = ""]) {
  return ["data", "ephemeral"].includes(kind) && READER_TYPES.includes(type);
}
function mergeDeclarations(all) {
  const ofKind = (kind) => [...all.values()].filter((block) => block.kind === kind);
  const variables = ofKind("variable").map(variableOf);
  const blocks = [...all].filter(([, { kind, inCheck }]) => kind !== "variable" && !inCheck);
  return {
    variables: new Map(variables.map((variable) => [variable.name, variable])),
    readers: [...all.values()].filter(({ kind, labels }) => isReader(kind, labels)).map(readerOf),
    calls: ofKind("module").flatMap(callOf),
    resources: ofKind("resource").map(resourceOf),
    blocks: new Map(blocks.map(([address, declaration]) => [address, configBlockOf(declaration)]))
  };
}
function configBlockOf({ file, line, bodies }) {
  let content;
  const merge = () => bodies.reduce((all, body) => ({ ...all, ...body.toJson() }), {});
  return { file, line, content: () => content ??= merge() };
}
function variableOf({ file, line, labels: [name = ""], bodies }) {
  const attributes = merged(bodies);
  const type = attributes.get("type")?.source();
  const given = attributes.get("default");
  const constant = given?.constant();
  return {
    file,
    line,
    name,
    ...type !== void 0 && { type },
    // We do not evaluate a default like `10 * 1024`. Its source text is kept to show that there is a default.
    ...given && { default: constant === void 0 ? given.source() : constant },
    sensitive: isSet(attributes.get("sensitive")),
    ephemeral: isSet(attributes.get("ephemeral"))
  };
}
function readerOf({ kind, file, line, labels: [type, name = ""], bodies }) {
  const given = argumentsOf(merged(bodies), ["provider", "depends_on", "lifecycle"]);
  for (const argument of ["config", "workspace"].filter((candidate) => !(candidate in given))) {
    const offender = bodies.find((body) => blockFor(argument, body));
    if (!offender) continue;
    const problem = `data.${type}.${name} has ${argument} as a block, and it is an argument. Write it with an equals sign: ${argument} = \u2026`;
    throw badInput({ file }, offender === bodies[0] ? blockFor(argument, offender)?.line : line, problem);
  }
  return {
    file,
    line,
    type,
    name,
    ...kind === "ephemeral" && { ephemeral: true },
    arguments: given
  };
}
function blockFor(name, body) {
  return body.blocks(name, 0)[0] ?? body.blocks("dynamic", 1).find(({ labels }) => labels[0] === name);
}
function callOf({ file, line, labels: [name = ""], bodies }) {
  const attributes = merged(bodies);
  const source = attributes.get("source")?.constant() ?? attributes.get("source")?.expression();
  if (typeof source !== "string") return [];
  const given = argumentsOf(attributes, ["source", "version", "providers", "depends_on"]);
  return { file, line, name, source, arguments: given };
}
function resourceOf({ file, line, labels: [type = "", name = ""], bodies }) {
  const lifecycle = merged(bodies.flatMap((body) => body.blocks("lifecycle", 0).map((block) => block.body)));
  const provisioners = bodies.map((body) => body.blocks("provisioner", 1)).findLast((list) => list.length > 0);
  return {
    file,
    line,
    type,
    name,
    provisioners: provisioners?.map(provisionerOf) ?? [],
    preventDestroy: isSet(lifecycle.get("prevent_destroy")),
    createBeforeDestroy: isSet(lifecycle.get("create_before_destroy"))
  };
}
function merged(bodies) {
  return new Map(bodies.flatMap((body) => body.attributes()).map((attribute) => [attribute.name, attribute]));
}
function argumentsOf(attributes, except) {
  const wanted = [...attributes.values()].filter(({ name }) => !except.includes(name));
  return Object.fromEntries(wanted.map((attribute) => [attribute.name, attribute.expression()]));
}
function isSet(flag) {
  const value = flag ? flag.constant() : false;
  return value !== false && value !== "false" && value !== "0" && value !== null;
}

// src/hcl/language.ts
function compatibleVersions(body, file) {
  return body.blocks("language", 0).flatMap((language) => {
    const stated = language.body.blocks("compatible_with", 0).flatMap((block) => {
      const version = attributeOf(block.body, "opentofu");
      const constraint = version?.constant();
      return typeof constraint === "string" ? { file, line: version?.line, constraint, setting: "compatible_with" } : [];
    });
    return [...stated, { file, line: language.line, constraint: ">= 1.12", setting: "the language block" }];
  });
}
function withCompatibleVersions(required, compatible) {
  if (compatible.length === 0) return required;
  return [...compatible, ...required.filter(({ file }) => TOFU_FILE.test(file))];
}

// src/hcl/references.ts
var ROOT_LENGTHS = /* @__PURE__ */ new Map([
  ["each", 1],
  ["count", 1],
  ["self", 1],
  ["data", 3],
  ["ephemeral", 3]
]);
var KEYWORDS2 = /* @__PURE__ */ new Set(["true", "false", "null"]);
var DIRECTIVES = /* @__PURE__ */ new Set(["if", "else", "endif", "endfor"]);
function attributesRead(references, root) {
  const attributes = references.filter((reference) => reference.root === root).map(({ attribute }) => attribute);
  return attributes.length > 0 && attributes.every((name) => name !== void 0) ? attributes : void 0;
}
function referencesIn(expression, iterators = /* @__PURE__ */ new Set()) {
  const tokens = withoutLineEnds(expression);
  return tokens.flatMap((token, index) => {
    if (token.kind === "template") return referencesInTemplate(token.parts, iterators);
    if (token.kind === "name") return iterators.has(token.source) ? [] : referenceAt(tokens, index);
    if (!("tokens" in token)) return [];
    if (isFor(token.tokens)) return referencesInFor(withoutLineEnds(token.tokens), iterators);
    if (token.kind !== "{") return referencesIn(token.tokens, iterators);
    return (entriesOf(token) ?? []).flatMap(({ key, value }) => [
      ...typeof key === "string" ? [] : referencesIn(key, iterators),
      ...referencesIn(value, iterators)
    ]);
  });
}
function referencesInTemplate(parts, iterators = /* @__PURE__ */ new Set()) {
  const scopes = [iterators];
  return parts.flatMap((part) => {
    if (typeof part === "string") return [];
    const tokens = withoutLineEnds(part.tokens);
    const scope = scopes.at(-1) ?? iterators;
    if (part.kind === "$") return referencesIn(tokens, scope);
    if (is(tokens[0], "endfor")) scopes.pop();
    if (DIRECTIVES.has(tokens[0]?.source ?? "")) return referencesIn(tokens.slice(1), scope);
    const { inner, rest } = loopOf(tokens, scope);
    scopes.push(inner);
    return referencesIn(rest, scope);
  });
}
function referencesInFor(tokens, iterators) {
  const { inner, rest } = loopOf(tokens, iterators);
  const colon = indexOfSeparator(rest, [":"]);
  const body = rest.slice(colon + 1).map(
    (token, index, all) => is(token, "if") && !is(all[index - 1], ".") ? { ...token, kind: "mark" } : token
  );
  return [...referencesIn(rest.slice(0, colon), iterators), ...referencesIn(body, inner)];
}
function loopOf(tokens, iterators) {
  const end = is(tokens[2], ",") ? 4 : 2;
  const names = tokens.slice(1, end).map((token) => token.source);
  return { inner: /* @__PURE__ */ new Set([...iterators, ...names]), rest: tokens.slice(end + 1) };
}
function referenceAt(tokens, index) {
  const names = [tokens[index]?.source ?? ""];
  const [first = ""] = names;
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  if (KEYWORDS2.has(first) || is(before, ".") || is(after, "::") || after?.kind === "(") return [];
  let at = index + 1;
  while (names.length < (ROOT_LENGTHS.get(first) ?? 2)) {
    const step = tokens[at];
    const name = step?.kind === "[" ? valueOf(step.tokens) : attributeAt(tokens, at);
    if (typeof name !== "string") break;
    names.push(name);
    at += step?.kind === "[" ? 1 : 2;
  }
  if (first === "module" && tokens[at]?.kind === "[") at += 1;
  else if (first === "module" && is(tokens[at], ".") && !attributeAt(tokens, at)) at += 2;
  return [{ root: names.join("."), attribute: attributeAt(tokens, at) }];
}
function attributeAt(tokens, at) {
  return is(tokens[at], ".") && tokens[at + 1]?.kind === "name" ? tokens[at + 1]?.source : void 0;
}
var BASE = /^(?:path\.(module|root)|abspath\(\s*path\.(module|root)\s*\))$/;
function pathsIn(tokens, file) {
  return tokens.flatMap((token) => {
    if (token.kind !== "template") return "tokens" in token ? pathsIn(token.tokens, file) : [];
    return token.parts.flatMap((part, index) => {
      if (typeof part === "string") return [];
      const line = file.endsWith(".json") ? token.line : part.line;
      const next = token.parts[index + 1];
      if (typeof next === "string" && next.startsWith("/")) {
        const [, bare, absolute] = BASE.exec(sourceOf(withoutLineEnds(part.tokens))) ?? [];
        const base = bare ?? absolute;
        if (base) return [{ base, path: next.slice(1).split("\n", 1)[0] ?? "", file, line }];
      }
      return pathsIn(part.tokens, file).map((path) => file.endsWith(".json") ? { ...path, line } : path);
    });
  });
}

// src/hcl/expression.ts
function literal(value) {
  return nativeOf(value, (text) => `"${encodeQuoted(text, "end")}"`);
}
function template(value) {
  return mapStrings(value, (text) => encodeVerbatim(text, "end"));
}
function mapStrings(value, map) {
  if (typeof value === "string") return map(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [map(key), mapStrings(item, map)]));
}
function toHcl(expression) {
  return nativeOf(expression, (text) => {
    const parts = scanTemplate(text);
    const sole = soleInterpolation(parts);
    return sole ? `(${sole.source})` : `"${templateSource(parts, encodeQuoted)}"`;
  });
}
function nativeOf(value, sourceOfString) {
  if (typeof value === "string") return sourceOfString(value);
  if (Array.isArray(value)) return `[${value.map((item) => nativeOf(item, sourceOfString)).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(
    ([key, item]) => `${sourceOfString(key)} = ${nativeOf(item, sourceOfString)}`
  );
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}
function constantOf(expression) {
  if (typeof expression === "string") return valueOfTemplate(scanTemplate(expression));
  if (Array.isArray(expression)) return listOf(expression.map(constantOf));
  if (!isObject(expression)) return expression;
  return objectOf(Object.entries(expression).map(([key, item]) => [constantOf(key), constantOf(item)]));
}
function withTexts(expression, textOf2) {
  return mapStrings(expression, (original) => {
    const texts = scanTemplate(original).map((part) => {
      if (typeof part === "string") return part;
      return part.kind === "$" ? textOf2(sourceOf(withoutLineEnds(part.tokens))) : void 0;
    });
    return texts.includes(void 0) ? original : encodeVerbatim(texts.join(""), "end");
  });
}
function referencesOf(expression) {
  return [...new Set(allReferencesOf(expression).map(({ root }) => root))];
}
function allReferencesOf(expression) {
  if (typeof expression === "string") return referencesInTemplate(scanTemplate(expression));
  const inner = isObject(expression) ? Object.entries(expression).flat() : expression;
  return Array.isArray(inner) ? inner.flatMap(allReferencesOf) : [];
}

// src/hcl/settings.ts
function addSettings(module, body, file, tool) {
  const blocks = body.blocks("terraform", 0).map((block) => block.body);
  const backends = blocks.flatMap((block) => [...block.blocks("backend", 1), ...block.blocks("cloud", 0)]).map((block) => backendOf(block, file, tool)).sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const [first, second] = module.backend && !isOverride(file) ? [module.backend, ...backends] : backends;
  if (first && second) {
    const problem = `A module has one backend or cloud block, and there is one at ${describe(first, first.line)}. Remove one.`;
    throw badInput({ file }, second.line, problem);
  }
  if (first) module.backend = first;
  const versions = blocks.flatMap((block) => attributeOf(block, "required_version") ?? []);
  if (isOverride(file) && versions.length > 0) module.requiredVersions = [];
  for (const version of versions) {
    const constraint = version.constant();
    if (typeof constraint !== "string" && typeof constraint !== "number") continue;
    module.requiredVersions.push({ file, line: version.line, constraint: String(constraint) });
  }
  for (const encryption of blocks.flatMap((block) => block.blocks("encryption", 0))) {
    const settings = encryption.body.toJson();
    const inJsonSyntax = file.endsWith(".json") ? settings : withStaticMethods(settings);
    module.encryption = mergeBlocks(module.encryption, inJsonSyntax);
  }
}
function backendOf({ labels: [type = "cloud"], line, body }, file, tool) {
  if (!file.endsWith(".json")) return { type, file, line, settings: body.toJson() };
  const settings = Object.entries(body.toJson()).map(([name, value]) => {
    const sole = Array.isArray(value) && value.length === 1 && isObject(value[0]) ? value[0] : value;
    const setting = isObject(sole) ? omit(sole, ["//"]) : sole;
    return [name, tool === "terraform" ? template(setting) : setting];
  });
  return { type, file, line, settings: Object.fromEntries(settings) };
}
function withStaticMethods(value, name) {
  if (typeof value === "string") return name === "method" ? value.replace(/^\$\{(.*)\}$/s, "$1") : value;
  if (Array.isArray(value)) return value.map((item) => withStaticMethods(item));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withStaticMethods(item, key)]));
}
function mergeBlocks(base, override) {
  const [left, right] = [base, override].map(mergeList);
  if (!isObject(left) || !isObject(right)) return right ?? null;
  const merged2 = Object.entries(right).map(([name, item]) => [name, mergeBlocks(left[name], item)]);
  return { ...left, ...Object.fromEntries(merged2) };
}
function mergeList(value) {
  if (!Array.isArray(value) || value.length === 0 || !value.every(isObject)) return value;
  return value.reduce(mergeBlocks, {});
}

// src/hcl/module.ts
var WORKSPACE = /* @__PURE__ */ new Set(["terraform.workspace", "tofu.workspace"]);
async function readModule(dir, options) {
  const real = await realpath(dir).catch((error) => unreadable(dir, error));
  const declarations = /* @__PURE__ */ new Map();
  const module = {
    dir: real,
    files: await configurationFiles(real, options),
    requiredVersions: [],
    locals: /* @__PURE__ */ new Map(),
    imports: [],
    usesWorkspace: false,
    pathReferences: [],
    ...mergeDeclarations(declarations)
  };
  const compatible = [];
  for (const file of module.files) {
    const body = await readBody(file, options.tool);
    addSettings(module, body, file, options.tool);
    if (options.tool === "opentofu") compatible.push(...compatibleVersions(body, file));
    addDeclarations(declarations, body, file);
    for (const local of body.blocks("locals", 0).flatMap((block) => block.body.attributes())) {
      module.locals.set(local.name, local.expression());
    }
    for (const { line } of body.blocks("import", 0)) module.imports.push({ file, line });
    for (const expression of body.expressions()) {
      module.usesWorkspace ||= referencesIn(expression).some(({ root }) => WORKSPACE.has(root));
      for (const path of pathsIn(expression, file)) module.pathReferences.push(path);
    }
  }
  const requiredVersions = withCompatibleVersions(module.requiredVersions, compatible);
  return { ...module, requiredVersions, ...mergeDeclarations(declarations) };
}

export {
  attributeOf,
  groupByName,
  scan,
  scanTemplate,
  endOfStatement,
  sourceOf,
  scalarOf,
  valueOf,
  jsonBody,
  parseJson,
  plainOf,
  statementsOf,
  nativeBody,
  checkedTokens,
  CONFIGURATION_FILE,
  isOverride,
  configurationFiles,
  readBody,
  attributesRead,
  referencesIn,
  literal,
  template,
  mapStrings,
  toHcl,
  constantOf,
  withTexts,
  referencesOf,
  allReferencesOf,
  readModule
};
