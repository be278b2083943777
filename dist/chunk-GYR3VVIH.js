const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  TERRAGRUNT,
  TOOLS,
  executable
} from "./chunk-25WA7YEZ.js";
import {
  at,
  parseJson
} from "./chunk-X7JYSH6M.js";
import {
  isInside,
  readText
} from "./chunk-DC6ZNMLZ.js";
import {
  compareVersions,
  formatVersion,
  parseConstraint,
  parseVersion,
  satisfies
} from "./chunk-CI7VX47S.js";
import {
  isObject
} from "./chunk-FFFZ2Y7F.js";
import {
  Failure,
  asFailure,
  messageOf
} from "./chunk-QTGZBBEK.js";

// src/commands/command.ts
var BadUsage = class extends Failure {
  constructor(problems) {
    const list = [`${problems.length} inputs are wrong:`, ...problems.map((problem) => `- ${problem}`)];
    super("bad-input", (problems.length === 1 ? problems : list).join("\n"));
  }
};
function failedResult({ command }, failure) {
  return { command, status: "failed", failure, ready: false, units: [], isStack: false, warnings: [] };
}

// src/core/own-files.ts
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var ENDINGS = {
  backend: "_mayfly_backend_override.tf.json",
  readers: "_mayfly_readers_override.tf.json",
  variables: "_mayfly.auto.tfvars",
  settings: ".mayfly-readers.json",
  names: "_mayfly_names_override.tf.json",
  protection: "_mayfly_protection_override.tf.json",
  destroy: "_mayfly_destroy_override.tf.json",
  outputs: "_mayfly_outputs_override.tf.json",
  nameSettings: ".mayfly-names.json",
  /** `lookup` and `facts` exist only while names are looked up. `lookup` sorts after `backend`, and so overrides it. */
  lookup: "_mayfly_lookup_override.tf.json",
  facts: "_mayfly_facts.tf.json",
  /** The one that `mayfly isolate` leaves for good. */
  isolate: "_mayfly_isolate_override.tf.json"
};
var TEMPORARY_FILES = Object.keys(ENDINGS).filter((kind) => kind !== "isolate");
var READER_SETTINGS = ENDINGS.settings;
var NAME_SETTINGS = ENDINGS.nameSettings;
var DATA_FOLDERS = ".terraform/mayfly";
var ORDERED = /((^|_)override\.(tf|tofu)|\.auto\.tfvars)(\.json)?$/;
function isOwnFile(name, kind) {
  return name.endsWith(ENDINGS[kind]);
}
function isTemporaryFile(name) {
  return TEMPORARY_FILES.some((kind) => isOwnFile(name, kind));
}
function writeOwnFile(dir, kind, content) {
  const names = readdirSync(dir);
  const first = at(parseJson(content), "terraform", "backend", "remote") ? "zz" : "zzz";
  const last = names.filter(
    (name2) => ORDERED.test(name2) && !name2.startsWith(".") && !isTemporaryFile(name2) && !isOwnFile(name2, kind)
  ).reduce((best, name2) => Buffer.compare(Buffer.from(name2), Buffer.from(best)) > 0 ? name2 : best, first);
  const name = ENDINGS[kind].startsWith(".") ? ENDINGS[kind] : last + ENDINGS[kind];
  const file = join(dir, name);
  if (!existsSync(file) || readFileSync(file, "utf8") !== content) {
    const draft = join(dir, `.draft${ENDINGS[kind]}`);
    writeFileSync(draft, content, { mode: kind === "variables" ? 384 : 420 });
    renameSync(draft, file);
  }
  for (const other of names)
    if (other !== name && isOwnFile(other, kind)) rmSync(join(dir, other), { force: true });
  return file;
}
function removeOwnFile(dir, kind) {
  if (!existsSync(dir)) return;
  for (const name of readdirSync(dir)) if (isOwnFile(name, kind)) rmSync(join(dir, name), { force: true });
}
function hasOwnFile(dir, kind) {
  return existsSync(dir) && readdirSync(dir).some((name) => isOwnFile(name, kind));
}

// src/terraform/install/installer.ts
import { copyFile } from "node:fs/promises";
import path3 from "node:path";

// src/terraform/install/cache.ts
import { chmod, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
var SCRATCH_PREFIX = ".mayfly-";
var DAY = 24 * 60 * 60 * 1e3;
function cacheRoot(env, system = process.platform) {
  if (env.RUNNER_TOOL_CACHE) return path.resolve(env.RUNNER_TOOL_CACHE);
  const home = env.HOME || homedir();
  const usual = { win32: env.LOCALAPPDATA, darwin: path.join(home, "Library", "Caches") }[system];
  return path.resolve(env.XDG_CACHE_HOME || usual || path.join(home, ".cache"), "mayfly", "tools");
}
var ToolCache = class {
  constructor(dir, fileName) {
    this.dir = dir;
    this.fileName = fileName;
  }
  dir;
  fileName;
  binaryOf(version) {
    return path.join(this.dir, version, process.arch, this.fileName);
  }
  /** With `checksum`, only the versions that came from a download with that checksum. */
  async versions(log, checksum) {
    const { cachedVersions } = await import("./toolkit-6AN4RHTI.js");
    const versions = await cachedVersions(path.dirname(this.dir), path.basename(this.dir), log).catch(
      () => []
    );
    const usable = await Promise.all(versions.map((version) => this.isUsable(version, checksum)));
    return versions.filter((_version, index) => usable[index]);
  }
  /**
   * `fill` makes the binary in a scratch folder, and one rename puts it in place, so no lock is needed. `cacheFile` of
   * @actions/tool-cache deletes the entry first, while another job may be using it (see __tests__/libraries.test.ts).
   */
  async put(version, fill) {
    const file = this.binaryOf(version);
    await mkdir(this.dir, { recursive: true });
    await this.removeOldScratchFolders();
    const scratch = await mkdtemp(path.join(this.dir, SCRATCH_PREFIX));
    try {
      const made = await fill(scratch);
      await chmod(made.file, 493);
      await mkdir(path.dirname(file), { recursive: true });
      await rename(made.file, file).catch(async (error) => {
        if (!await this.isUsable(version, made.checksum)) throw error;
      });
      await writeFile(this.markerOf(version), made.checksum);
      return file;
    } finally {
      await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  }
  markerOf(version) {
    return `${path.dirname(this.binaryOf(version))}.complete`;
  }
  /** The library trusts the marker alone, even when the binary is missing. Our markers hold the download's checksum. */
  async isUsable(version, checksum) {
    const marker = await readFile(this.markerOf(version), "utf8").catch(() => void 0);
    if (marker === void 0 || checksum && marker !== checksum) return false;
    return Boolean((await stat(this.binaryOf(version)).catch(() => void 0))?.size);
  }
  /** Removes the scratch folders of killed processes. One that belongs to another user may stay. */
  async removeOldScratchFolders() {
    const names = (await readdir(this.dir)).filter((name) => name.startsWith(SCRATCH_PREFIX));
    await Promise.allSettled(
      names.map(async (name) => {
        const folder = path.join(this.dir, name);
        if ((await stat(folder)).mtimeMs < Date.now() - DAY) await rm(folder, { recursive: true });
      })
    );
  }
};

// src/terraform/install/memoize.ts
function memoizer() {
  const started = /* @__PURE__ */ new Map();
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

// src/terraform/install/on-path.ts
import { open, realpath, stat as stat2 } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import path2 from "node:path";
var MIN_PROGRAM_SIZE = 15 * 2 ** 20;
var EXECUTABLE_HEADER = /^(7f454c46|4d5a|cffaedfe|cafebabe)/;
var probes = memoizer();
async function* candidatesOnPath(product, env) {
  const name = Object.keys(env).find((key) => key === "PATH" || path2.sep === "\\" && /^path$/i.test(key));
  const dirs = (env[name ?? "PATH"] ?? "").split(path2.delimiter).filter((dir) => path2.isAbsolute(dir));
  for (const dir of new Set(dirs)) {
    for (const suffix of ["", "-bin"]) {
      const file = path2.join(dir, executable(product.binary + suffix));
      const found = await stat2(file).catch(() => void 0);
      if (!found?.isFile()) continue;
      yield await probes([file, found.ino, found.mtimeMs], () => probe(product, file, env));
    }
  }
}
async function probe(product, file, env) {
  try {
    if (await isLauncher(file)) return { path: file, why: "a script or shim, not the program itself" };
    const { execFile } = await import("node:child_process");
    const { promisify } = await import("node:util");
    const { stdout } = await promisify(execFile)(file, ["--version"], {
      cwd: tmpdir(),
      // Leave out the user's settings: an update check, extra arguments or a broken configuration could make it fail.
      env: {
        CHECKPOINT_DISABLE: "1",
        TF_CLI_CONFIG_FILE: devNull,
        HOME: env.HOME ?? tmpdir(),
        APPDATA: env.APPDATA
      },
      timeout: 3e4
    });
    const version = product.banner.exec(stdout)?.[1]?.replace(/-dev$|\+.*/, "");
    if (!version) return { path: file, why: `not ${product.title}` };
    return { path: file, version, wrapped: path2.basename(file) !== executable(product.binary) };
  } catch {
    return { path: file, why: "could not be run" };
  }
}
async function isLauncher(file) {
  const real = await realpath(file);
  if (path2.basename(path2.dirname(real)) === "shims") return true;
  if (!/terraform|tofu|terragrunt/i.test(path2.basename(real))) return true;
  const handle = await open(real);
  try {
    const { buffer } = await handle.read(Buffer.alloc(4), 0, 4, 0);
    return !EXECUTABLE_HEADER.test(buffer.toString("hex")) || (await handle.stat()).size < MIN_PROGRAM_SIZE;
  } finally {
    await handle.close();
  }
}
function describeUnused(seen) {
  const notes = seen.map((each) => `${each.path} (${each.version === void 0 ? each.why : each.version})`);
  return notes.length > 0 ? ` Passed over on PATH: ${notes.join(", ")}.` : "";
}

// src/terraform/install/installer.ts
var indexes = memoizer();
var entries = memoizer();
var Installer = class {
  constructor(product, settings) {
    this.product = product;
    this.settings = settings;
    this.cache = this.cacheNamed(product.binary);
  }
  product;
  settings;
  /** The files on PATH that were considered, for error messages. */
  seen = [];
  cache;
  async onPath(fits) {
    this.seen = [];
    for await (const candidate of candidatesOnPath(this.product, this.settings.env)) {
      this.seen.push(candidate);
      if (candidate.version === void 0 || !fits(candidate.version)) continue;
      const { version, wrapped, path: file } = candidate;
      return { version, path: wrapped ? await this.unwrapped(file, version) : file, origin: "found on PATH" };
    }
    return void 0;
  }
  async inCache(choose) {
    const version = choose(await this.cache.versions(this.settings.log, this.settings.checksum));
    return version ? this.cached(version) : void 0;
  }
  async exactly(version) {
    if (await this.cache.isUsable(version, this.settings.checksum)) return this.cached(version);
    return await this.onPath((each) => each === version) ?? this.download(version);
  }
  released(product) {
    return indexes(
      [product.index(this.settings.mirror), this.cache.dir],
      async () => (await import("./release-K6J4RLUI.js")).releasedVersions(product, this.settings)
    );
  }
  /** Turns an error into a failure that also says what was on PATH, or that the cache cannot be written. */
  explain(error) {
    if (error instanceof Failure && error.reason === "install-failed")
      return new Failure(error.reason, error.message + describeUnused(this.seen));
    if (!error.syscall) return asFailure(error, "install-failed");
    return new Failure(
      "install-failed",
      `${this.product.title} could not be put into ${this.cache.dir}: ${messageOf(error)}. Make room there, or set RUNNER_TOOL_CACHE to a folder that can be written.`
    );
  }
  cached(version) {
    return { version, path: this.cache.binaryOf(version), origin: "found in the tool cache" };
  }
  async download(version) {
    const { mirror, signingKey, checksum } = this.settings;
    const file = await entries(
      [this.cache.dir, version, mirror, signingKey, checksum],
      () => this.cache.put(
        version,
        async (scratch) => (await import("./release-K6J4RLUI.js")).fetchRelease(this.product, version, this.settings, scratch)
      )
    );
    return { version, path: file, origin: "downloaded and verified" };
  }
  /** Copies `terraform-bin` to a file named `terraform`. The copy is not verified, so it has a cache of its own. */
  unwrapped(source, version) {
    const cache = this.cacheNamed(`${this.product.binary}-unwrapped`);
    return entries(
      [cache.dir, source],
      () => cache.put(version, async (scratch) => {
        const file = path3.join(scratch, "copy");
        await copyFile(source, file);
        return { file, checksum: "" };
      })
    );
  }
  cacheNamed(name) {
    return new ToolCache(path3.join(cacheRoot(this.settings.env), name), executable(this.product.binary));
  }
};

// src/terraform/install/version-files.ts
import { statSync } from "node:fs";
import path4 from "node:path";
async function findPin(product, { dir, root }) {
  for (const folder of foldersUp(path4.resolve(dir), path4.resolve(root))) {
    for (const name of product.versionFiles) {
      const file = path4.join(folder, name);
      if (!statSync(file, { throwIfNoEntry: false })?.isFile()) continue;
      const source = nameOf(file, root);
      const text = await pinIn(name, await readText(file), product, source);
      if (text !== void 0) return { text, source };
    }
  }
  return void 0;
}
function nameOf(file, root) {
  return isInside(root, file) ? path4.relative(root, file).replaceAll(path4.sep, "/") : file;
}
function foldersUp(dir, root) {
  const parent = path4.dirname(dir);
  return parent !== dir && isInside(root, parent) ? [dir, ...foldersUp(parent, root)] : [dir];
}
async function pinIn(name, text, product, source) {
  if (name.endsWith(".toml")) return misePin(text, product, source);
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/#.*/, "").trim()).filter((line) => line !== "");
  if (name === ".tool-versions") {
    const words = lines.map((line) => line.split(/\s+/));
    const entry = words.find(([tool = ""]) => product.managedAs.includes(tool.toLowerCase()));
    return entry && (entry[1] ?? "");
  }
  if (new Set(lines).size > 1) {
    throw new Failure("bad-input", `${source} has more than one line of text. Leave only the version in it.`);
  }
  return lines[0] ?? "";
}
async function misePin(text, product, source) {
  const { parse } = await import("./dist-LC24MJRR.js");
  let tools;
  try {
    tools = parse(text).tools;
  } catch (error) {
    const { line } = error;
    throw new Failure(
      "bad-input",
      `${source}${line ? `:${line}` : ""} cannot be read. ${messageOf(error).split("\n")[0]}. Fix it, or set ${product.input}.`
    );
  }
  if (!isObject(tools)) return void 0;
  const [entry] = product.managedAs.flatMap((name) => tools[name] ?? []);
  if (entry === void 0) return void 0;
  const version = isObject(entry) ? entry.version : entry;
  if (typeof version === "string") return version.trim();
  throw new Failure(
    "bad-input",
    `${source} gives ${product.title} a version that is not text. Put it in quotes.`
  );
}

// src/terraform/install/version-request.ts
async function versionRequestOf(product, sources) {
  const input = sources.version?.trim();
  if (input) {
    const source = `${input} from ${sources.source ?? product.input}`;
    if (input.toLowerCase() === "latest") return { conditions: [], pick: "newest", source };
    return { conditions: conditionsOf({ text: input, source: product.input }), pick: "any", source };
  }
  const pin = await findPin(product, sources);
  return pin ? requestInFile(pin, sources) : requestInModule(sources);
}
async function requestInFile(pin, sources) {
  const text = pin.text.replace(/^(["'])(.*)\1$/, "$2");
  const word = text.toLowerCase();
  const source = `${text} from ${pin.source}`;
  if (word === "latest" || word === "latest-stable") return { conditions: [], pick: "newest", source };
  if (word === "system" || word === "latest-allowed") return requestInModule(sources);
  if (word === "min-required") {
    const wanted = await requestInModule(sources);
    if (wanted.source) return { ...wanted, pick: "oldest", source: `${source}, with ${wanted.source}` };
    throw new Failure(
      "bad-input",
      `${pin.source} says ${text}, but the module has no required_version. Add one.`
    );
  }
  const pick = word.startsWith("latest:") ? "newest" : "any";
  const rest = text.replace(/^(latest|prefix):/i, "");
  const version = parseVersion(rest);
  if (version && version.numbers.length < 3 && !version.prerelease) {
    const series = { ...version, numbers: [...version.numbers, 0] };
    return { conditions: [{ operator: "~>", version: series }], pick, source };
  }
  if (pick === "newest") return { conditions: [], pattern: patternOf(rest, pin), pick, source };
  return { conditions: conditionsOf({ ...pin, text: rest }), pick, source };
}
async function requestInModule({ requiredVersions, root }) {
  const pins = (await requiredVersions()).map(({ constraint, file, line, setting = "required_version" }) => ({
    text: constraint,
    source: `${setting} in ${nameOf(file, root)}${line ? `:${line}` : ""}`
  }));
  const source = pins.map((pin) => `${pin.text} from ${pin.source}`).join(" and ") || void 0;
  return { conditions: pins.flatMap(conditionsOf), pick: "any", source };
}
function conditionsOf(pin) {
  const conditions = parseConstraint(pin.text);
  if (conditions) return conditions;
  throw malformed(pin, "a version such as 1.9.8, or a constraint such as ~> 1.9.0");
}
function patternOf(text, pin) {
  try {
    return new RegExp(text);
  } catch {
    throw malformed(pin, 'a regular expression after "latest:"');
  }
}
function malformed({ text, source }, expected) {
  const found = text ? `has ${JSON.stringify(text.slice(0, 60))}, which is no version` : "names no version";
  return new Failure("bad-input", `${source} ${found}. Write ${expected}.`);
}
var OLDEST_SUPPORTED = { numbers: [0, 12, 0], prerelease: "" };
function isSupported(version) {
  return compareVersions(version, OLDEST_SUPPORTED) >= 0;
}
function bestOf(versions, { conditions, pattern, pick }) {
  const fitting = versions.filter((name) => pattern?.test(name) ?? true).flatMap((name) => parseVersion(name) ?? []).filter((version) => isSupported(version) && satisfies(version, conditions)).sort(compareVersions);
  const best = pick === "oldest" ? fitting[0] : fitting.at(-1);
  return best && formatVersion(best);
}
function exactOf({ conditions }) {
  const exact = conditions.find(({ operator }) => operator === "=");
  return exact && formatVersion(exact.version);
}
function checkPossible(product, { conditions, source }) {
  const bounds = [
    { numbers: [0], prerelease: "" },
    OLDEST_SUPPORTED,
    ...conditions.map(({ version }) => version)
  ];
  const fitting = bounds.flatMap((bound) => {
    const [major = 0, minor = 0, patch = 0] = bound.numbers;
    const above = [patch, patch + 1].map((last) => ({ numbers: [major, minor, last], prerelease: "" }));
    return [bound, ...above];
  }).filter((version) => satisfies(version, conditions));
  if (fitting.some(isSupported)) return;
  if (fitting.length > 0) throw tooOld(`${product.title} ${source}`);
  throw new Failure("bad-input", `No version can meet ${source}. Make the constraints agree.`);
}
function tooOld(what) {
  return new Failure(
    "install-failed",
    `${what} is too old. Mayfly does not work with Terraform 0.11 or earlier, which has another language and no JSON plans. Upgrade the module to 0.12 or later, and pin that version.`
  );
}

// src/terraform/install/index.ts
async function installTool(request, log) {
  const product = TOOLS[request.tool];
  const wanted = await versionRequestOf(product, request).catch(asBadInput);
  checkPossible(product, wanted);
  const installer = new Installer(product, { ...request, log });
  const installed = await installMatching(wanted, product, installer).catch((error) => {
    throw installer.explain(error);
  });
  logChoice(product, installed, wanted.source, log);
  return { name: request.tool, version: installed.version, path: installed.path };
}
async function installMatching(wanted, product, installer) {
  const exact = exactOf(wanted);
  if (exact) return installer.exactly(exact);
  if (wanted.pick === "any") {
    const onPath = await installer.onPath((name) => {
      const version = parseVersion(name);
      if (!wanted.source && version && !isSupported(version)) throw tooOld(`${product.title} ${name} on PATH`);
      return bestOf([name], wanted) !== void 0;
    });
    const found = onPath ?? await installer.inCache((versions) => bestOf(versions, wanted));
    if (found) return found;
  }
  const released = await installer.released(product);
  const best = bestOf(released, wanted);
  if (best) return installer.exactly(best);
  const newest = bestOf(released, { conditions: [], pick: "newest" }) ?? "none";
  throw new Failure(
    "install-failed",
    `No release of ${product.title} meets ${wanted.source ?? "Mayfly's minimum of 0.12"}; the newest is ${newest}. Loosen the constraint, or set ${product.input}.`
  );
}
async function installTerragrunt(request, log) {
  const sources = { ...request, requiredVersions: () => Promise.resolve([]) };
  const wanted = await versionRequestOf(TERRAGRUNT, sources).catch(asBadInput);
  const exact = exactOf(wanted);
  const source = wanted.conditions.length > 0 || wanted.pattern ? wanted.source : void 0;
  const installer = new Installer(TERRAGRUNT, { env: request.env, mirror: request.mirror, log });
  try {
    const installed = await (exact ? installer.exactly(exact) : installer.onPath((name) => !source || bestOf([name], wanted) !== void 0));
    if (!installed) {
      throw new Failure(
        "install-failed",
        `Terragrunt ${source ? `${source} ` : ""}is not on PATH, and nothing says exactly which version to install. Put an exact version in terragrunt-version or in a .terragrunt-version file.`
      );
    }
    logChoice(TERRAGRUNT, installed, source, log);
    return { version: installed.version, path: installed.path };
  } catch (error) {
    throw installer.explain(error);
  }
}
function asBadInput(error) {
  throw asFailure(error, "bad-input");
}
var logged = /* @__PURE__ */ new Set();
function logChoice(product, { version, path: path5, origin }, source, log) {
  const isFirst = (key) => !logged.has(key) && Boolean(logged.add(key));
  const why = source ? `asked for: ${source}` : "not pinned";
  if (isFirst(`using ${path5} ${version}`))
    log.info(`Using ${product.title} ${version} (${why}), ${origin}: ${path5}`);
  if (source || !isFirst(`unpinned ${path5}`)) return;
  log.warn(
    `Nothing pins the version of ${product.title}, so the next run may get a different one. Set ${product.input}, or put it in a ${product.versionFiles[0]} file.`
  );
}

// src/terraform/install/tool-for.ts
function toolFor({ options, context, log }, dir, module, recorded) {
  const { mirror, signingKey, terraformVersion } = options;
  const checksum = !recorded || recorded.name === options.tool && recorded.version === terraformVersion?.replace(/^v/, "") ? options.checksum : void 0;
  const wanted = recorded ? { tool: recorded.name, version: recorded.version, source: "the environment's record" } : { tool: options.tool, version: terraformVersion };
  const requiredVersions = async () => (await module()).requiredVersions;
  const { workspace: root, env } = context;
  return installTool({ ...wanted, dir, root, requiredVersions, mirror, signingKey, checksum, env }, log);
}

export {
  BadUsage,
  failedResult,
  TEMPORARY_FILES,
  READER_SETTINGS,
  NAME_SETTINGS,
  DATA_FOLDERS,
  isOwnFile,
  isTemporaryFile,
  writeOwnFile,
  removeOwnFile,
  hasOwnFile,
  versionRequestOf,
  exactOf,
  checkPossible,
  installTerragrunt,
  toolFor
};
