const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  TERRAGRUNT,
  TOOLS,
  at,
  executable,
  parseJson
} from "./chunk-ATBDPVF2.js";
import {
  compareVersions,
  formatVersion,
  isInside,
  parseConstraint,
  parseVersion,
  readText,
  satisfies
} from "./chunk-MYGTNZHF.js";
import {
  isObject
} from "./chunk-URVGRNCE.js";
import {
  Failure,
  asFailure,
  messageOf,
  orUndefined
} from "./chunk-QTGZBBEK.js";

// src/report/view.ts
var { stripVTControlCharacters } = process.getBuiltinModule("node:util");
var UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
function printable(text2, view) {
  const redacted = view.redact(text2);
  const cleaned = stripVTControlCharacters(redacted).replace(/\r\n?/g, "\n").replace(UNPRINTABLE, "");
  return cleaned === redacted ? cleaned : view.redact(cleaned);
}
function printableLine(text2, view) {
  const lines = printable(text2, view);
  if (!/[\n\t]/.test(lines)) return lines;
  const parts = lines.split(/[\n\t]/).map((part) => part.trim());
  return view.redact(parts.filter(Boolean).join(" "));
}
function redactJson(value, view) {
  if (Array.isArray(value)) return value.map((item) => redactJson(item, view));
  if (isObject(value)) {
    const entries2 = Object.entries(value).map(([key, item]) => [view.redact(key), redactJson(item, view)]);
    return Object.fromEntries(entries2);
  }
  if (value === null || typeof value === "boolean") return value;
  const redacted = view.redact(String(value));
  return redacted === String(value) ? value : redacted;
}
var CUT = "\u2026 (cut)";
function clip(text2, length) {
  if (text2.length <= length) return text2;
  return text2.slice(0, length - CUT.length).replace(/[\ud800-\udbff]$/, "") + CUT;
}

// src/core/words.ts
function shortList(names, most = 20) {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
function inWords(name) {
  return name === "." ? "the root module" : name;
}
function asSubject(name) {
  return name === "." ? "The root module" : name;
}

// src/commands/command.ts
var BadUsage = class extends Failure {
  constructor(problems) {
    const list2 = [`${problems.length} inputs are wrong:`, ...problems.map((problem) => `- ${problem}`)];
    super("bad-input", (problems.length === 1 ? problems : list2).join("\n"));
  }
};
function failedResult({ command }, failure) {
  return { command, status: "failed", failure, ready: false, units: [], isStack: false, warnings: [] };
}

// src/core/address.ts
var DEFAULT_WORKSPACE = "default";
var HIDDEN = "***";
var TRUE_URLS = "_urls";
var DISGUISED = /^\s*([\w+.-]+:\/\/)?\*{3}@|\?\*{3}$/;
function forTerraform(settings) {
  const urls = isObject(settings[TRUE_URLS]) ? settings[TRUE_URLS] : {};
  return Object.fromEntries(
    Object.entries(settings).flatMap(([name, value]) => {
      const given = typeof value === "string" && DISGUISED.test(value) ? urls[name] : value;
      return name.startsWith("_") || given === void 0 ? [] : [[name, given]];
    })
  );
}
var WORKSPACE_NAME = /^(?!\.+$)[\w.~$&+=:@-]+$/;

// src/options/suggest.ts
function didYouMean(typed, known) {
  const word = typed.toLowerCase().replaceAll("_", "-");
  if (word.length > 60) return "";
  const [nearest] = known.map((name) => ({ name, distance: distanceBetween(word, name.toLowerCase()) })).filter(({ name, distance }) => distance <= Math.max(1, Math.floor(name.length / 3))).sort((a, b) => a.distance - b.distance);
  return nearest ? ` Did you mean ${nearest.name}?` : "";
}
function quoted(value) {
  return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}\u2026` : value);
}
function either(words2) {
  return words2.length > 1 ? `${words2.slice(0, -1).join(", ")} or ${words2.at(-1)}` : words2.join("");
}
function distanceBetween(a, b) {
  const rows = [];
  const at2 = (i, j) => rows[i]?.[j] ?? Infinity;
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const changed = at2(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at2(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(at2(i - 1, j) + 1, at2(i, j - 1) + 1, changed, swapped));
    }
  }
  return at2(a.length, b.length);
}

// src/options/values.ts
var BadValue = class extends Error {
};
function linesOf(text2) {
  return text2.split(/\r\n?|\n/).map((line) => line.trim()).filter((line) => line !== "");
}
function itemsOf(text2) {
  return linesOf(text2).filter((line) => !line.startsWith("#"));
}
function single(placeholder, read) {
  return { placeholder, read: (value) => read(value.trim()) };
}
function refusal(typed, expected, suggestions = []) {
  return new BadValue(`${quoted(typed)} is not ${expected}.${didYouMean(typed, suggestions)}`);
}
var text = (placeholder = "TEXT") => single(placeholder, (typed) => typed);
var document = { placeholder: "TEXT", shape: "lines", read: (value) => value };
function matching(placeholder, pattern, expected) {
  return single(placeholder, (typed) => {
    if (pattern.test(typed)) return typed;
    throw refusal(typed, expected);
  });
}
function many(placeholder, read) {
  return { placeholder, shape: "lines", read, empty: () => [] };
}
var list = (placeholder) => many(placeholder, itemsOf);
function words(item) {
  return many(item.placeholder, async (value) => {
    const all = itemsOf(value).flatMap((line) => line.replace(/\s#.*/, "").match(/[^\s,]+/g) ?? []);
    return [...new Set(await Promise.all(all.map(async (word) => item.read(word))))];
  });
}
function choice(choices, aliases = {}) {
  const known = new Map([...choices.map((name) => [name, name]), ...Object.entries(aliases)]);
  return single(choices.join("|"), (typed) => {
    const found = known.get(typed.toLowerCase());
    if (found) return found;
    throw refusal(typed, either(choices), [...known.keys()]);
  });
}
var boolean = {
  placeholder: "true|false",
  shape: "switch",
  read: async (value) => await choice(["true", "false"]).read(value) === "true"
};
function integer(least, most) {
  return single("NUMBER", (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw refusal(typed, `a whole number from ${least} to ${most}`);
  });
}
var MILLISECONDS = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5 };
var PART = /(\d+(?:\.\d+)?) ?(ms|[smhd]) ?/gi;
function millisecondsOf(typed) {
  if (typed === "0") return 0;
  if (typed.length > 40 || typed.replace(PART, "") !== "") return void 0;
  let total = 0;
  for (const [, count, unit = ""] of typed.matchAll(PART)) {
    total += Number(count) * (MILLISECONDS[unit.toLowerCase()] ?? NaN);
  }
  return Math.round(total);
}
function duration(least, most) {
  return single("DURATION", (typed) => {
    const total = millisecondsOf(typed);
    if (total === void 0) throw refusal(typed, "a duration. Write one like 90s, 10m, 1h30m or 7d");
    if (total >= Number(millisecondsOf(least)) && total <= Number(millisecondsOf(most))) return total;
    throw refusal(typed, `from ${least} to ${most}`);
  });
}

// src/options/arguments.ts
var INIT_ARGUMENTS = {
  "-upgrade": "switch",
  "-lockfile": "value",
  "-plugin-dir": "value",
  "-lock": "switch",
  "-no-color": "switch",
  "-input": "off"
};
var PLAN_ARGUMENTS = {
  "-target": "value",
  "-target-file": "value",
  "-exclude": "value",
  "-exclude-file": "value",
  "-refresh": "switch",
  "-refresh-only": "switch",
  "-lock": "switch",
  "-compact-warnings": "switch",
  "-concise": "switch",
  "-no-color": "switch",
  "-input": "off"
};
var ALLOWED = { init: INIT_ARGUMENTS, plan: PLAN_ARGUMENTS };
var REFUSALS = [
  [/^-destroy$/, "Use the destroy command, which also removes the state and the record."],
  [/^-(state|state-out|backup)$/, "It would get around the isolated state."],
  [
    /^-(force-copy|migrate-state)$/,
    "It would copy the base state, and a destroy would then delete its resources."
  ],
  [/^-var$/, "Use the variables input, which keeps values out of the arguments."],
  [/^-var-file$/, "Use the var-files input."],
  [/^-backend-config$/, "Use the backend-config or backend-config-files input."],
  [/^-(backend|cloud|reconfigure)$/, "Mayfly configures the backend itself, afresh on each run."],
  [/^-out$/, "Mayfly saves the plan itself: see the plan-text-file and plan-json-file outputs."],
  [/^-(from-module|generate-config-out)$/, "It would write into your module."],
  [/^-chdir$/, "Use the working-directory input."],
  [/^-(parallelism|lock-timeout|replace)$/, "Use the input of that name."]
];
function checkArgument(phase, argument) {
  const { name, value } = split(argument);
  if (!/^-[\w-]+$/.test(name)) return "An item is not a flag. Write each as -name or -name=value.";
  const takes = ALLOWED[phase][name];
  if (!takes) return `${name} is not allowed. ${adviceOn(phase, name)}`;
  if (takes === "value") return value ? void 0 : `${name} needs a value, as in ${name}=VALUE.`;
  if (takes === "off") return value === "false" ? void 0 : `${name} can only be false.`;
  return [void 0, "true", "false"].includes(value) ? void 0 : `${name} takes true, false or no value.`;
}
function adviceOn(phase, name) {
  const refusal2 = REFUSALS.find(([pattern]) => pattern.test(name));
  if (refusal2) return refusal2[1];
  const other = phase === "init" ? "plan" : "init";
  if (ALLOWED[other][name]) return `It belongs in ${other}-args.`;
  const names = Object.keys(ALLOWED[phase]);
  return `Use ${either(names)}.${didYouMean(name, names)}`;
}
function split(argument) {
  const at2 = argument.indexOf("=");
  const name = (at2 < 0 ? argument : argument.slice(0, at2)).replace(/^--/, "-");
  return at2 < 0 ? { name } : { name, value: argument.slice(at2 + 1) };
}
function argumentList(phase) {
  return many("ARGUMENT", (text2) => {
    const all = normalise(itemsOf(text2).flatMap(wordsOf), ALLOWED[phase]);
    const refusals = new Set(all.flatMap((argument) => checkArgument(phase, argument) ?? []));
    if (refusals.size > 0) throw new BadValue([...refusals].join(" "));
    return all;
  });
}
var WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\s"'])+/g;
function wordsOf(line) {
  if (line.replace(WORD, "").trim() !== "") {
    throw new BadValue(
      `the line that starts with ${quoted(line.split(/[=\s"']/)[0] ?? "")} has an open quote.`
    );
  }
  const all = [...line.match(WORD) ?? []];
  const comment = all.findIndex((word) => word.startsWith("#"));
  return (comment < 0 ? all : all.slice(0, comment)).map(unquote);
}
function unquote(word) {
  if (/^'.*'$/.test(word)) return word.slice(1, -1);
  return /^".*"$/.test(word) ? word.slice(1, -1).replaceAll('\\"', '"') : word;
}
function normalise(words2, allowed) {
  const all = [];
  for (let index = 0; index < words2.length; index++) {
    const { name, value: inline } = split(words2[index] ?? "");
    const isInNextWord = inline === void 0 && name.startsWith("-") && /^[^-]/.test(words2[index + 1] ?? "");
    let value = isInNextWord ? words2[++index] : inline && unquote(inline);
    if (allowed[name] !== "value") value = value?.toLowerCase();
    all.push(value === void 0 ? name : `${name}=${value}`);
  }
  return all;
}

// src/report/facts.ts
import path from "node:path";

// src/core/plan.ts
var NO_COUNTS = {
  add: 0,
  change: 0,
  destroy: 0,
  import: 0,
  replace: 0,
  move: 0,
  forget: 0,
  drifted: 0
};

// src/report/facts.ts
function plansOf(units) {
  return units.flatMap((unit) => unit.plan ?? []);
}
function totalsOf(plans) {
  const totals = { ...NO_COUNTS };
  for (const { counts } of plans) {
    for (const key of Object.keys(totals)) totals[key] += counts[key];
  }
  return totals;
}
function isSwept(row, result) {
  return row.status === "destroyed" || result.dryRun === true && row.fate?.action === "destroy";
}
function failuresOf(result) {
  const parts = [
    ...result.units.map(({ failure, directory }) => ({
      failure,
      place: result.isStack ? directory : void 0
    })),
    ...(result.environments ?? []).map(({ failure, id }) => ({ failure, place: id }))
  ].flatMap(({ failure, place }) => failure ? [{ failure, place }] : []);
  const own = result.failure;
  if (!own || parts.some(({ failure }) => failure.message === own.message)) return parts;
  return [{ failure: own }, ...parts];
}
function linkable(text2, view) {
  if (!/^https?:\/\/\S+$/i.test(text2) || printableLine(text2, view) !== text2 || !URL.canParse(text2)) return;
  const { username, password } = new URL(text2);
  return username || password ? void 0 : text2;
}
function environmentUrl(result, view) {
  return result.units.map(({ outputs = {} }) => urlIn(outputs, view.urlOutput, view)).findLast(Boolean);
}
function urlIn(outputs, name, view) {
  const { value, sensitive } = outputs[name] ?? {};
  return !sensitive && typeof value === "string" ? linkable(value.trim(), view) : void 0;
}
function repositoryFile({ file }, view) {
  if (!file) return void 0;
  const inner = file.startsWith(view.workspace) ? file.slice(view.workspace.length) : file;
  if (view.redact(inner) !== inner) return void 0;
  const relative = path.relative(view.workspace, path.resolve(view.workspace, file));
  const steps = relative.split(path.sep);
  if (relative === "" || steps[0] === ".." || path.isAbsolute(relative)) return void 0;
  if (steps.includes(".terraform") || steps.includes(".terragrunt-cache")) return void 0;
  return steps.join("/");
}
function number(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function age(since, now) {
  const minutes = Math.max(0, Math.floor((now.getTime() - Date.parse(since ?? "")) / 6e4));
  if (Number.isNaN(minutes)) return "";
  if (minutes < 120) return `${minutes} min`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / (24 * 60))} d`;
}
function minute(time) {
  const iso = /^\d{4}-\d\d-\d\dT/.test(time) ? new Date(time).toJSON() : null;
  return iso ? `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC` : time;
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
import path4 from "node:path";

// src/terraform/install/cache.ts
import { chmod, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import path2 from "node:path";
var SCRATCH_PREFIX = ".mayfly-";
var DAY = 24 * 60 * 60 * 1e3;
function cacheRoot(env, system = process.platform) {
  if (env.RUNNER_TOOL_CACHE) return path2.resolve(env.RUNNER_TOOL_CACHE);
  const home = env.HOME || homedir();
  const usual = { win32: env.LOCALAPPDATA, darwin: path2.join(home, "Library", "Caches") }[system];
  return path2.resolve(env.XDG_CACHE_HOME || usual || path2.join(home, ".cache"), "mayfly", "tools");
}
var ToolCache = class {
  constructor(dir, fileName) {
    this.dir = dir;
    this.fileName = fileName;
  }
  dir;
  fileName;
  binaryOf(version) {
    return path2.join(this.dir, version, process.arch, this.fileName);
  }
  /** With `checksum`, only the versions that came from a download with that checksum. */
  async versions(log, checksum2) {
    const { cachedVersions } = await import("./toolkit-PT5WNEJ2.js");
    const versions = await cachedVersions(path2.dirname(this.dir), path2.basename(this.dir), log).catch(
      () => []
    );
    const usable = await Promise.all(versions.map((version) => this.isUsable(version, checksum2)));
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
    const scratch = await mkdtemp(path2.join(this.dir, SCRATCH_PREFIX));
    try {
      const made = await fill(scratch);
      await chmod(made.file, 493);
      await mkdir(path2.dirname(file), { recursive: true });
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
    return `${path2.dirname(this.binaryOf(version))}.complete`;
  }
  /** The library trusts the marker alone, even when the binary is missing. Our markers hold the download's checksum. */
  async isUsable(version, checksum2) {
    const marker = await readFile(this.markerOf(version), "utf8").catch(() => void 0);
    if (marker === void 0 || checksum2 && marker !== checksum2) return false;
    return Boolean((await stat(this.binaryOf(version)).catch(() => void 0))?.size);
  }
  /** Removes the scratch folders of killed processes. One that belongs to another user may stay. */
  async removeOldScratchFolders() {
    const names = (await readdir(this.dir)).filter((name) => name.startsWith(SCRATCH_PREFIX));
    await Promise.allSettled(
      names.map(async (name) => {
        const folder = path2.join(this.dir, name);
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
import path3 from "node:path";
var MIN_PROGRAM_SIZE = 15 * 2 ** 20;
var EXECUTABLE_HEADER = /^(7f454c46|4d5a|cffaedfe|cafebabe)/;
var probes = memoizer();
async function* candidatesOnPath(product, env) {
  const name = Object.keys(env).find((key) => key === "PATH" || path3.sep === "\\" && /^path$/i.test(key));
  const dirs = (env[name ?? "PATH"] ?? "").split(path3.delimiter).filter((dir) => path3.isAbsolute(dir));
  for (const dir of new Set(dirs)) {
    for (const suffix of ["", "-bin"]) {
      const file = path3.join(dir, executable(product.binary + suffix));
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
    return { path: file, version, wrapped: path3.basename(file) !== executable(product.binary) };
  } catch {
    return { path: file, why: "could not be run" };
  }
}
async function isLauncher(file) {
  const real = await realpath(file);
  if (path3.basename(path3.dirname(real)) === "shims") return true;
  if (!/terraform|tofu|terragrunt/i.test(path3.basename(real))) return true;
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
      async () => (await import("./release-XS5T2LQU.js")).releasedVersions(product, this.settings)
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
    const { mirror, signingKey, checksum: checksum2 } = this.settings;
    const file = await entries(
      [this.cache.dir, version, mirror, signingKey, checksum2],
      () => this.cache.put(
        version,
        async (scratch) => (await import("./release-XS5T2LQU.js")).fetchRelease(this.product, version, this.settings, scratch)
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
        const file = path4.join(scratch, "copy");
        await copyFile(source, file);
        return { file, checksum: "" };
      })
    );
  }
  cacheNamed(name) {
    return new ToolCache(path4.join(cacheRoot(this.settings.env), name), executable(this.product.binary));
  }
};

// src/terraform/install/version-files.ts
import { statSync } from "node:fs";
import path5 from "node:path";
async function findPin(product, { dir, root }) {
  for (const folder of foldersUp(path5.resolve(dir), path5.resolve(root))) {
    for (const name of product.versionFiles) {
      const file = path5.join(folder, name);
      if (!statSync(file, { throwIfNoEntry: false })?.isFile()) continue;
      const source = nameOf(file, root);
      const text2 = await pinIn(name, await readText(file), product, source);
      if (text2 !== void 0) return { text: text2, source };
    }
  }
  return void 0;
}
function nameOf(file, root) {
  return isInside(root, file) ? path5.relative(root, file).replaceAll(path5.sep, "/") : file;
}
function foldersUp(dir, root) {
  const parent = path5.dirname(dir);
  return parent !== dir && isInside(root, parent) ? [dir, ...foldersUp(parent, root)] : [dir];
}
async function pinIn(name, text2, product, source) {
  if (name.endsWith(".toml")) return misePin(text2, product, source);
  const lines = text2.split(/\r\n?|\n/).map((line) => line.replace(/#.*/, "").trim()).filter((line) => line !== "");
  if (name === ".tool-versions") {
    const words2 = lines.map((line) => line.split(/\s+/));
    const entry = words2.find(([tool = ""]) => product.managedAs.includes(tool.toLowerCase()));
    return entry && (entry[1] ?? "");
  }
  if (new Set(lines).size > 1) {
    throw new Failure("bad-input", `${source} has more than one line of text. Leave only the version in it.`);
  }
  return lines[0] ?? "";
}
async function misePin(text2, product, source) {
  const { parse } = await import("./dist-LC24MJRR.js");
  let tools;
  try {
    tools = parse(text2).tools;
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
  const text2 = pin.text.replace(/^(["'])(.*)\1$/, "$2");
  const word = text2.toLowerCase();
  const source = `${text2} from ${pin.source}`;
  if (word === "latest" || word === "latest-stable") return { conditions: [], pick: "newest", source };
  if (word === "system" || word === "latest-allowed") return requestInModule(sources);
  if (word === "min-required") {
    const wanted = await requestInModule(sources);
    if (wanted.source) return { ...wanted, pick: "oldest", source: `${source}, with ${wanted.source}` };
    throw new Failure(
      "bad-input",
      `${pin.source} says ${text2}, but the module has no required_version. Add one.`
    );
  }
  const pick = word.startsWith("latest:") ? "newest" : "any";
  const rest = text2.replace(/^(latest|prefix):/i, "");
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
function patternOf(text2, pin) {
  try {
    return new RegExp(text2);
  } catch {
    throw malformed(pin, 'a regular expression after "latest:"');
  }
}
function malformed({ text: text2, source }, expected) {
  const found = text2 ? `has ${JSON.stringify(text2.slice(0, 60))}, which is no version` : "names no version";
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
function logChoice(product, { version, path: path6, origin }, source, log) {
  const isFirst = (key) => !logged.has(key) && Boolean(logged.add(key));
  const why = source ? `asked for: ${source}` : "not pinned";
  if (isFirst(`using ${path6} ${version}`))
    log.info(`Using ${product.title} ${version} (${why}), ${origin}: ${path6}`);
  if (source || !isFirst(`unpinned ${path6}`)) return;
  log.warn(
    `Nothing pins the version of ${product.title}, so the next run may get a different one. Set ${product.input}, or put it in a ${product.versionFiles[0]} file.`
  );
}

// src/terraform/install/tool-for.ts
function toolFor({ options, context, log }, dir, module, recorded) {
  const { mirror, signingKey, terraformVersion } = options;
  const checksum2 = !recorded || recorded.name === options.tool && recorded.version === terraformVersion?.replace(/^v/, "") ? options.checksum : void 0;
  const wanted = recorded ? { tool: recorded.name, version: recorded.version, source: "the environment's record" } : { tool: options.tool, version: terraformVersion };
  const requiredVersions = async () => (await module()).requiredVersions;
  const { workspace: root, env } = context;
  return installTool({ ...wanted, dir, root, requiredVersions, mirror, signingKey, checksum: checksum2, env }, log);
}

// src/options/formats.ts
var workspaceName = matching(
  "NAME",
  WORKSPACE_NAME,
  "a workspace name. Use letters, digits and any of _-.~$&+=:@, and not dots alone"
);
var identifier = matching(
  "NAME",
  /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u,
  'a Terraform name. Start with a letter or "_", and go on with those, digits or "-"'
);
var environmentVariable = single("NAME", (typed) => {
  if (/^[a-z_][\w-]*$/i.test(typed)) return typed;
  throw new BadValue("an item is not the name of an environment variable. List names only, with no values.");
});
var statePrefix = single("PATH", (typed) => {
  const prefix = typed.replace(/^\/+|(?<!\/)\/+$/g, "");
  if (prefix.split("/").every((segment) => /^[a-z0-9][a-z0-9_-]*$/.test(segment))) return prefix;
  throw refusal(
    typed,
    'a prefix that every store accepts. Use lower-case letters, digits, "_" and "-", in parts that start with a letter or digit and are joined by "/"'
  );
});
var checksum = single("SHA256", (typed) => {
  const hex = /^(?:sha256:)?([\da-f]{64})$/i.exec(typed)?.[1];
  if (hex) return hex.toLowerCase();
  throw refusal(typed, "a SHA-256, which is 64 hexadecimal digits");
});
var baseUrl = single("URL", (typed) => {
  const url = /^https?:\/\/\S+$/i.test(typed) && URL.canParse(typed) ? new URL(typed) : void 0;
  if (!url) throw new BadValue("this is not a URL that starts with https:// or http://.");
  if (/[?#]/.test(typed)) throw new BadValue("file names are added to this URL, so it cannot have a ? or #.");
  return url.href.replace(/\/+$/, "");
});
var publicKey = single("KEY", (typed) => {
  if (typed.includes("-----BEGIN PGP PUBLIC KEY BLOCK-----")) return typed;
  throw new BadValue("this is not an armoured public key. Pass the text that `gpg --armor --export` prints.");
});
var versionConstraint = single("VERSION", (typed) => {
  if (typed.toLowerCase() === "latest") return "latest";
  if (parseConstraint(typed)) return typed;
  throw refusal(typed, "a version (1.9.8), a Terraform constraint (~> 1.9.0) or latest", ["latest"]);
});
var exactVersion = single("VERSION", (typed) => {
  if (parseVersion(typed)?.numbers.length === 3) return typed;
  throw refusal(typed, "an exact version, such as 1.0.6");
});
var lifetime = single("DURATION", (typed) => {
  if (!/\d ?M$/.test(typed)) return duration("1ms", "3650d").read(typed);
  throw new BadValue(`${quoted(typed)} could mean minutes or months. Write 10m or 30d.`);
});
var secretList = many("TEXT", linesOf);
var folderMapping = (item, example) => ({
  placeholder: "YAML",
  shape: "lines",
  empty: () => ({}),
  async read(value) {
    const mapping = await readYaml(value) ?? {};
    if (!isObject(mapping)) {
      throw new BadValue(`this is not a YAML mapping. Write a line such as "${example}" for each folder.`);
    }
    return Object.fromEntries(
      Object.entries(mapping).map(([name, list2]) => [name, itemsOf2(name, list2, item)])
    );
  }
});
function itemsOf2(name, value, item) {
  const texts = [value ?? []].flat();
  if (texts.every((text2) => typeof text2 === "string")) return texts.filter((text2) => text2 !== "");
  throw new BadValue(`${quoted(name)} must map to a ${item} or a list of ${item}s.`);
}
async function readYaml(text2) {
  const { parse } = (await import("./dist-GNWWT5XN.js")).default;
  try {
    return parse(text2.replace(/^\uFEFF/, ""), { schema: "failsafe", logLevel: "error" });
  } catch (error) {
    throw new BadValue(`this is not valid YAML. ${messageOf(error).replace(/:?\n[^]*/, "")}.`);
  }
}

// src/core/url.ts
function withDecoded(text2) {
  const decoded = orUndefined(() => decodeURIComponent(text2));
  return decoded === void 0 ? [text2] : [text2, decoded];
}

// src/report/credentials.ts
var SECRET_NAMES = [
  /(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS|APIKEY)$/,
  /(^|_)(SECRET|SECRET_ACCESS|API|APP|PRIVATE|ENCRYPTION|CUSTOMER|ACCOUNT|SNAPSHOT)_KEY$/,
  /^TF_TOKEN_/,
  /^TF_HTTP_CLIENT_PRIVATE_KEY_PEM$/,
  /^ARM_(ACCESS_KEY|CLIENT_CERTIFICATE)$/,
  /^(GOOGLE_CLOUD|GCLOUD)_KEYFILE_JSON$/,
  /^(PGPASSWORD|CONSUL_HTTP_AUTH|KUBE_CLIENT_KEY_DATA|AZURE_STORAGE_KEY)$/
];
var SERVER_VARIABLE = /^(?!TF_TOKEN_).*_(PROXY|ADDR|ADDRESS|HOST|HOSTNAME|ENDPOINT)$/;
var MAY_BE_PATH = /(CREDENTIALS|KEYFILE_JSON|PRIVATE_KEY|ENCRYPTION_KEY)$/;
var PATH = /^(~|\.{1,2}|[a-z]:)[\\/]|^\/[\w.@ -]+(\/[\w.@ -]+)*$|^[\w./\\-]+\.(json|pem|p12|key)$/i;
var BASE64_KEY = /^[a-z\d+/]{40,}=*$/i;
var SWITCH_VALUE = /^(true|false|yes|no|on|off|none|null|enabled|disabled|\d)$/i;
var SECRET_FIELD = /private_key|secret|token$|password/i;
function credentialsIn(env) {
  const found = Object.entries(env).flatMap(
    ([name, value]) => value?.trim() ? credentialsOf(name.toUpperCase(), value.trim()) : []
  );
  return [...new Set(found)].filter(Boolean);
}
function credentialsOf(name, value) {
  const passwords = passwordsInUrls(value);
  if (/CONN(ECTION)?_STR(ING)?$/.test(name)) return [...passwords, ...passwordsInPairs(value)];
  if (SERVER_VARIABLE.test(name)) {
    if (!value.includes("://")) return passwordsInUrls(`http://${value}`);
    const token = /^https?:\/\/([^\s/:@]+):?@/i.exec(value)?.[1];
    return token === void 0 ? passwords : withDecoded(token);
  }
  if (!SECRET_NAMES.some((pattern) => pattern.test(name)) || SWITCH_VALUE.test(value)) return passwords;
  if (MAY_BE_PATH.test(name) && PATH.test(value) && !BASE64_KEY.test(value)) return [];
  if (name === "CONSUL_HTTP_AUTH") return value.includes(":") ? [value.slice(value.indexOf(":") + 1)] : [];
  const fields = secretFields(value);
  return fields?.length || fields && MAY_BE_PATH.test(name) ? fields : [value, ...passwords];
}
function passwordsInUrls(value) {
  return [...value.matchAll(/:\/\/[^\s/:]*:([^\s/]+)@/g)].flatMap(
    ([, password = ""]) => withDecoded(password)
  );
}
function passwordsInPairs(value) {
  const pattern = value.includes("://") ? /(?:password|accountkey|signature)=()([^&;]+)/gi : /(?:password|accountkey|signature)\s*=\s*(?:'((?:\\.|[^'\\])*)'|([^\s;]+))/gi;
  return [...value.matchAll(pattern)].flatMap(
    ([, quoted2, bare = ""]) => quoted2 ? [quoted2, quoted2.replace(/\\(.)/g, "$1")] : withDecoded(bare)
  );
}
function secretFields(text2) {
  const fields = [];
  const collect = (key, item) => {
    if (typeof item === "string" && SECRET_FIELD.test(key)) fields.push(item);
    return item;
  };
  return isObject(orUndefined(() => JSON.parse(text2, collect))) ? fields : void 0;
}

// src/core/exec.ts
async function outputOf(program, args, { cwd, env }) {
  const { exec } = await import("./exec-TM5XK7DU.js");
  const chunks = [];
  const listeners = { stdout: (chunk) => chunks.push(chunk) };
  return exec(program, args, { cwd, env, silent: true, listeners }).then(
    () => Buffer.concat(chunks),
    () => void 0
  );
}

export {
  DEFAULT_WORKSPACE,
  HIDDEN,
  TRUE_URLS,
  forTerraform,
  WORKSPACE_NAME,
  didYouMean,
  quoted,
  either,
  BadValue,
  text,
  document,
  matching,
  list,
  words,
  choice,
  boolean,
  integer,
  duration,
  workspaceName,
  identifier,
  environmentVariable,
  statePrefix,
  checksum,
  baseUrl,
  publicKey,
  versionConstraint,
  exactVersion,
  lifetime,
  secretList,
  folderMapping,
  INIT_ARGUMENTS,
  PLAN_ARGUMENTS,
  checkArgument,
  argumentList,
  NO_COUNTS,
  printable,
  printableLine,
  redactJson,
  clip,
  plansOf,
  totalsOf,
  isSwept,
  failuresOf,
  linkable,
  environmentUrl,
  urlIn,
  repositoryFile,
  number,
  counted,
  age,
  minute,
  shortList,
  inWords,
  asSubject,
  withDecoded,
  credentialsIn,
  outputOf,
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
