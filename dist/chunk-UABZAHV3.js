const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  digest
} from "./chunk-URVGRNCE.js";
import {
  codeOf,
  orUndefined
} from "./chunk-QTGZBBEK.js";

// src/core/file-journal.ts
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync as readFileSync2,
  readlinkSync as readlinkSync2,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync
} from "node:fs";
import { dirname, join } from "node:path";

// src/core/processes.ts
import { readFileSync, readlinkSync } from "node:fs";
import { hostname, userInfo } from "node:os";
var machine;
function thisMachine() {
  machine ??= digest(
    process.platform === "linux" ? `${hostname()} ${orUndefined(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8"))} ${orUndefined(() => readlinkSync("/proc/self/ns/pid"))}` : `${hostname()} ${process.env.RUNNER_NAME ?? ""}`,
    16
  );
  return machine;
}
function identify(pid) {
  return { machine: thisMachine(), pid, started: startOf(pid) ?? "" };
}
function isRunning(id) {
  return id.machine === thisMachine() && id.pid > 1 && startOf(id.pid) === id.started;
}
function startOf(pid) {
  if (process.platform === "linux") {
    const stat = orUndefined(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
    const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields?.[0] === "Z" ? void 0 : fields?.[19];
  }
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== "EPERM") return void 0;
  }
  if (process.platform === "win32") return "";
  const { execFileSync } = process.getBuiltinModule("node:child_process");
  const env = { LC_ALL: "C", TZ: "UTC" };
  return orUndefined(
    () => execFileSync("/bin/ps", ["-o", "lstart=", "-p", String(pid)], { encoding: "utf8", env })
  )?.trim();
}
function thisUser() {
  return `${orUndefined(() => userInfo().username) ?? ""}@${hostname()}`;
}

// src/core/file-journal.ts
var ASIDE = ".before-mayfly";
var FileJournal = class _FileJournal {
  constructor(dir) {
    this.dir = dir;
  }
  dir;
  count = 0;
  static create(temp) {
    mkdirSync(temp, { recursive: true });
    return new _FileJournal(realpathSync(mkdtempSync(join(temp, "mayfly-step-"))));
  }
  /** A new private folder, removed when the step ends. */
  scratch(label) {
    return mkdtempSync(join(this.dir, `${label}-`));
  }
  /** Notes a child process until `ended` is called. */
  started(pid, options) {
    const name = `child.${pid}`;
    const child = { ...identify(pid), ...options };
    this.put(name, child);
    return {
      signalled: () => this.put(name, { ...child, signalled: true }),
      ended: () => this.drop(name)
    };
  }
  /** Notes a file's present content, or its absence. The function returned puts it back. */
  preserve(file) {
    const present = existsSync(file) && { content: readFileSync2(file, "base64"), mode: statSync(file).mode };
    return this.addUndo({ file, link: linkAt(file), ...present });
  }
  /** Notes a folder to remove. The function returned removes it. */
  temporary(dir) {
    return this.addUndo({ dir, emptyParents: missingParentsOf(dir) });
  }
  /** Moves away whatever is at `path`. The function returned removes what is there by then, and moves it back. */
  setAside(path) {
    putBack(path);
    const undo = this.addUndo({ dir: path, emptyParents: missingParentsOf(path), isSetAside: true });
    if (lstatSync(path, { throwIfNoEntry: false })) renameSync(path, path + ASIDE);
    else mkdirSync(path + ASIDE, { recursive: true });
    return undo;
  }
  /** Notes files, and folders before their content, to remove when the step ends. A folder that holds more by then stays. */
  removeAtEnd(paths) {
    this.put(`made.${this.nextNumber()}`, paths);
  }
  /** The children that are still running. */
  children() {
    return this.all("child").filter(isRunning);
  }
  /** Restores the preserved files and removes the temporary folders, the latest first. */
  undoAll() {
    for (const undo of this.all("undo").reverse()) revert(undo);
    for (const name of this.names("undo")) this.drop(name);
    this.removeMade();
  }
  put(name, value) {
    const file = join(this.dir, `${name}.json`);
    writeFileSync(`${file}.new`, JSON.stringify(value), { mode: 384 });
    renameSync(`${file}.new`, file);
  }
  get(name) {
    return orUndefined(() => JSON.parse(readFileSync2(join(this.dir, `${name}.json`), "utf8")));
  }
  /** The entries whose names start with `kind` and a dot, in the order of their names. */
  all(kind) {
    return this.names(kind).flatMap((name) => this.get(name) ?? []);
  }
  drop(name) {
    rmSync(join(this.dir, `${name}.json`), { force: true });
  }
  /** Removes the scratch folders and the paths of `removeAtEnd`, and keeps the other entries. */
  removeScratchFolders() {
    this.removeMade();
    for (const entry of readdirSync(this.dir, { withFileTypes: true })) {
      if (entry.isDirectory()) removeFolder(join(this.dir, entry.name));
    }
  }
  remove() {
    this.removeMade();
    removeFolder(this.dir);
  }
  removeMade() {
    for (const path of this.all("made").reverse())
      orUndefined(() => lstatSync(path).isDirectory() ? rmdirSync(path) : rmSync(path));
    for (const name of this.names("made")) this.drop(name);
  }
  nextNumber() {
    return `${Date.now()}-${String(this.count++).padStart(6, "0")}`;
  }
  names(kind) {
    if (!existsSync(this.dir)) return [];
    const files = readdirSync(this.dir).filter(
      (file) => file.startsWith(`${kind}.`) && file.endsWith(".json")
    );
    return files.map((file) => file.slice(0, -".json".length)).sort();
  }
  addUndo(undo) {
    const name = `undo.${this.nextNumber()}`;
    this.put(name, undo);
    return () => {
      revert(undo);
      this.drop(name);
    };
  }
};
function removeFolder(dir) {
  rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
}
function missingParentsOf(path) {
  const parent = dirname(path);
  return existsSync(parent) ? [] : [parent, ...missingParentsOf(parent)];
}
function linkAt(path) {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync2(path) : void 0;
}
function isSetAside(path) {
  return lstatSync(path + ASIDE, { throwIfNoEntry: false }) !== void 0;
}
function putBack(path) {
  if (!isSetAside(path)) return;
  const aside = path + ASIDE;
  removeFolder(path);
  if (lstatSync(aside).isDirectory() && readdirSync(aside).length === 0) rmdirSync(aside);
  else renameSync(aside, path);
}
function revert(undo) {
  if ("dir" in undo) {
    if (undo.isSetAside) putBack(undo.dir);
    else removeFolder(undo.dir);
    try {
      for (const parent of undo.emptyParents) if (existsSync(parent)) rmdirSync(parent);
    } catch {
    }
  } else if (existsSync(dirname(undo.file))) {
    const { file, content, mode, link } = undo;
    if (content === void 0 || linkAt(file) !== link) {
      rmSync(file, { force: true });
      if (link !== void 0) symlinkSync(link, file);
    }
    if (content === void 0) return;
    if (!existsSync(file) || readFileSync2(file, "base64") !== content) writeFileSync(file, content, "base64");
    if (mode !== void 0 && statSync(file).mode !== mode) chmodSync(file, mode);
  }
}

export {
  thisMachine,
  identify,
  isRunning,
  thisUser,
  FileJournal,
  isSetAside,
  putBack
};
