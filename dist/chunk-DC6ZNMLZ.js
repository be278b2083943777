const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  Failure,
  codeOf,
  messageOf
} from "./chunk-QTGZBBEK.js";

// src/core/text.ts
import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";

// src/core/paths.ts
import { dirname, isAbsolute, relative, sep } from "node:path";
function isInside(dir, path) {
  const steps = relative(dir, path);
  return !isAbsolute(steps) && steps.split(sep)[0] !== "..";
}
function upFrom(dir) {
  return dirname(dir) === dir ? [dir] : [dir, ...upFrom(dirname(dir))];
}
function relativeName(workspace, path) {
  return withSlashes(relative(workspace, path)) || ".";
}
function withSlashes(path) {
  return path.replaceAll(sep, "/");
}

// src/core/bad-input.ts
function describe(origin, line) {
  const name = "file" in origin ? relativeName(process.cwd(), origin.file) : origin.name;
  return line === void 0 ? name : `${name}, line ${line}`;
}
function badInput(origin, line, problem) {
  const message = `${describe(origin, line)}: ${problem}`;
  const diagnostic = "file" in origin ? { summary: problem, file: origin.file, line } : { summary: message };
  return new Failure("bad-input", message, [{ severity: "error", ...diagnostic }]);
}
var MAX_DEPTH = 200;
function checkDepth(depth, origin, line) {
  if (depth <= MAX_DEPTH) return;
  throw badInput(origin, line, `Nested more than ${MAX_DEPTH} levels deep. Check for unclosed brackets.`);
}

// src/core/text.ts
var MAX_BYTES = 2 * 1024 * 1024;
var BYTE_ORDER_MARKS = [
  { mark: "efbbbf", label: "utf-8", encoding: "UTF-8 with a byte order mark" },
  { mark: "fffe", label: "utf-16le", encoding: "UTF-16" },
  { mark: "feff", label: "utf-16be", encoding: "UTF-16" }
];
function decode(bytes) {
  const found = BYTE_ORDER_MARKS.find(({ mark }) => bytes.toString("hex", 0, 3).startsWith(mark));
  return { text: new TextDecoder(found?.label).decode(bytes), encoding: found?.encoding ?? "UTF-8" };
}
async function readText(file) {
  return (await readDecoded(file)).text;
}
async function readDecoded(file) {
  if (!await checkFile(file)) throw badInput({ file }, void 0, "This is a folder. Name a file in it.");
  const bytes = await readFile(file).catch((error) => unreadable(file, error));
  const { text, encoding } = decode(bytes);
  if (text.slice(0, 4).includes("\0")) {
    const problem = "This is binary, UTF-32, or UTF-16 without a byte order mark. Save it as UTF-8.";
    throw badInput({ file }, void 0, problem);
  }
  return { text, encoding, hasInvalidBytes: encoding !== "UTF-16" && !isUtf8(bytes) };
}
async function checkFile(file) {
  const stats = await stat(file).catch((error) => unreadable(file, error));
  if (stats.isDirectory()) return false;
  if (stats.size <= MAX_BYTES) return true;
  const problem = `This file has ${stats.size} bytes, over the limit of 2 MiB a configuration file. Split it.`;
  throw badInput({ file }, void 0, problem);
}
function unreadable(file, error) {
  const problem = codeOf(error) === "ENOENT" ? "This does not exist, or is a link to nothing. Check the path, and that it is checked out." : `This cannot be read (${messageOf(error)}).`;
  throw badInput({ file }, void 0, problem);
}
function normaliseLineEnds(text) {
  const clean = text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  return clean.endsWith("\n") ? clean : `${clean}
`;
}
function normaliseAnyLineEnds(text) {
  return normaliseLineEnds(text.includes("\n") ? text : text.replaceAll("\r", "\n"));
}

export {
  isInside,
  upFrom,
  relativeName,
  withSlashes,
  describe,
  badInput,
  checkDepth,
  decode,
  readText,
  readDecoded,
  checkFile,
  unreadable,
  normaliseLineEnds,
  normaliseAnyLineEnds
};
