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

// src/core/version.ts
var VERSION = /^v?(\d{1,9}(?:\.\d{1,9}){0,2})(?:-([\da-z-]+(?:\.[\da-z-]+)*))?(?:\+[\da-z.-]+)?$/i;
function parseVersion(text) {
  const [, numbers, prerelease = ""] = VERSION.exec(text.trim()) ?? [];
  if (numbers === void 0) return void 0;
  return { numbers: numbers.split(".").map(Number), prerelease: prerelease.toLowerCase() };
}
function formatVersion({ numbers: [major = 0, minor = 0, patch = 0], prerelease }) {
  return `${major}.${minor}.${patch}${prerelease ? `-${prerelease}` : ""}`;
}
function parseConstraint(text) {
  const conditions = [];
  for (const part of text.split(",").map((item) => item.trim())) {
    const operator = /^(?:~>|[<>!]=|[<>=])/.exec(part)?.[0];
    const version = parseVersion(part.slice(operator?.length ?? 0));
    if (!version) return void 0;
    conditions.push({ operator: operator ?? "=", version });
  }
  return conditions;
}
function compareVersions(a, b) {
  const numbers = compareNumbers(a, b, 3);
  if (numbers !== 0 || a.prerelease === b.prerelease) return numbers;
  if (!a.prerelease || !b.prerelease) return a.prerelease ? -1 : 1;
  return a.prerelease.localeCompare(b.prerelease, "en", { numeric: true });
}
function satisfies(version, conditions) {
  const namesPrerelease = ({ operator, version: other }) => operator !== "!=" && other.prerelease !== "" && compareNumbers(version, other, 3) === 0;
  if (version.prerelease && !conditions.some(namesPrerelease)) return false;
  return conditions.every((condition) => meets(version, condition));
}
function meets(version, { operator, version: other }) {
  const order = compareVersions(version, other);
  if (operator === "!=") return order !== 0;
  if (operator !== "~>") return operator.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
  if (Boolean(other.prerelease) !== Boolean(version.prerelease)) return false;
  return order >= 0 && compareNumbers(version, other, other.numbers.length - 1) === 0;
}
function compareNumbers(a, b, count) {
  const differences = [0, 1, 2].map((index) => (a.numbers[index] ?? 0) - (b.numbers[index] ?? 0));
  return differences.slice(0, count).find((difference) => difference !== 0) ?? 0;
}

// src/core/tool.ts
function isAtLeast(tool, minimum) {
  const [have, wanted] = [parseVersion(tool.version), parseVersion(minimum)];
  return have !== void 0 && wanted !== void 0 && compareVersions({ ...have, prerelease: "" }, wanted) >= 0;
}
function titleOf(name) {
  return name === "opentofu" ? "OpenTofu" : "Terraform";
}

export {
  parseVersion,
  formatVersion,
  parseConstraint,
  compareVersions,
  satisfies,
  isAtLeast,
  titleOf,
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
