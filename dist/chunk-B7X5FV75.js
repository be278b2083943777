const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  $ZodISODate,
  $ZodISODateTime,
  $ZodISODuration,
  $ZodISOTime,
  $constructor,
  BACKEND_FILES,
  CUT_OUT,
  Configuration,
  DRIVERS,
  GRACE,
  Leases,
  LogLanes,
  NoAnswer,
  Obstacle,
  Ownerships,
  ProcessFailure,
  SETTINGS,
  STORE_LIMITS,
  StateClient,
  TERMINAL,
  ZodMiniStringFormat,
  _enum,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime,
  _regex,
  addressIn,
  addressRead,
  array,
  backendOf,
  baseTarget,
  blockKey,
  boolean,
  checkReaders,
  cleansUp,
  completed,
  credentialsOf,
  custom,
  damaged,
  dataDirOf,
  environmentHash,
  excludes,
  factsFor,
  folderAt,
  forEach,
  glob,
  hasWord,
  identifyingPaths,
  inSeconds,
  isBlank,
  isBlock,
  isEncrypted,
  isEncryptedSnapshot,
  isStack,
  isStateOnly,
  isolatedTarget,
  leavesOf,
  leftLock,
  linkOrCopy,
  literal as literal2,
  locationOf,
  looseObject,
  mayReadMissingCopy,
  noCopyMessage,
  number,
  openStoreClient,
  optional,
  overrideFile,
  pLimit,
  parseBackendConfig,
  parseVariables,
  planArguments,
  probeReaders,
  readConfiguration,
  readEach,
  readFolder,
  readForStores,
  readParts,
  readTree,
  record,
  redactedPlaces,
  reduce,
  refine,
  renameOverride,
  restoreFolder,
  restoreModules,
  reversed,
  rowOf,
  runHook,
  seal,
  seconds,
  selectedWorkspace,
  sendSignal,
  stateFile,
  stateOf,
  storeLimitsFor,
  string,
  taintedIn,
  takeSnapshot,
  takesOver,
  targetOf,
  text,
  textAt,
  uninterruptible,
  union,
  unpack,
  unseal,
  usualDataDir,
  withEarlyInit,
  withFailureReason,
  withoutKeys,
  writeParts
} from "./chunk-DG7ZU34J.js";
import {
  CONFIGURATION_FILE,
  configurationFiles,
  literal,
  readModule,
  toHcl
} from "./chunk-GSBX2NKK.js";
import {
  FileJournal,
  identify,
  isRunning,
  thisMachine,
  thisUser
} from "./chunk-UABZAHV3.js";
import {
  describeStore
} from "./chunk-FBPHL36H.js";
import {
  NO_COUNTS,
  WORKSPACE_NAME,
  asSubject,
  inWords,
  isOwnFile,
  isTemporaryFile,
  minute,
  shortList,
  toolFor
} from "./chunk-SH5RVEG2.js";
import {
  at,
  parseJson
} from "./chunk-ATBDPVF2.js";
import {
  isAtLeast,
  isInside
} from "./chunk-MYGTNZHF.js";
import {
  canonical,
  digest,
  isObject,
  omit,
  pick
} from "./chunk-URVGRNCE.js";
import {
  Failure,
  asFailure,
  orElse
} from "./chunk-QTGZBBEK.js";
import {
  __callDispose,
  __export,
  __using
} from "./chunk-HFGGCE6B.js";

// src/ledger/record.ts
import { posix } from "node:path";

// node_modules/zod/v4/mini/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodMiniISODate: () => ZodMiniISODate,
  ZodMiniISODateTime: () => ZodMiniISODateTime,
  ZodMiniISODuration: () => ZodMiniISODuration,
  ZodMiniISOTime: () => ZodMiniISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
var ZodMiniISODateTime = /* @__PURE__ */ $constructor("ZodMiniISODateTime", (inst, def) => {
  $ZodISODateTime.init(inst, def);
  ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function datetime(params) {
  return _isoDateTime(ZodMiniISODateTime, params);
}
var ZodMiniISODate = /* @__PURE__ */ $constructor("ZodMiniISODate", (inst, def) => {
  $ZodISODate.init(inst, def);
  ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
  return _isoDate(ZodMiniISODate, params);
}
var ZodMiniISOTime = /* @__PURE__ */ $constructor("ZodMiniISOTime", (inst, def) => {
  $ZodISOTime.init(inst, def);
  ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function time(params) {
  return _isoTime(ZodMiniISOTime, params);
}
var ZodMiniISODuration = /* @__PURE__ */ $constructor("ZodMiniISODuration", (inst, def) => {
  $ZodISODuration.init(inst, def);
  ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function duration(params) {
  return _isoDuration(ZodMiniISODuration, params);
}

// src/core/result.ts
var RECORD_STATUSES = ["planned", "applying", "ready", "failed", "destroying"];
function unitResult(directory2, status) {
  return {
    directory: directory2,
    status,
    dependsOn: [],
    readers: [],
    tainted: [],
    attempts: [],
    provisionerFailures: [],
    diagnostics: []
  };
}

// src/ledger/record.ts
var RECORD_FORMAT = 1;
var strings = array(string());
var time2 = iso_exports.datetime();
var runId = looseObject({ id: number(), attempt: number() });
var address = looseObject({
  type: string(),
  settings: record(string(), custom()),
  workspace: string().check(_regex(WORKSPACE_NAME))
});
var lockOwner = looseObject({
  token: string(),
  activity: _enum(["plan", "apply", "destroy"]),
  run: optional(runId),
  process: looseObject({ machine: string(), pid: number(), started: string() }),
  journal: string(),
  /** `user@host`, as Terraform writes it into a state lock. */
  who: string(),
  since: time2,
  until: optional(time2)
});
var applied = looseObject({
  directory: string().check(refine((path) => posix.normalize(path) === path)),
  order: number(),
  /** The directories of its upstreams. */
  after: strings,
  tool: looseObject({
    name: _enum(["terraform", "opentofu"]),
    version: string().check(_regex(/^\d[\w.+-]*$/))
  }),
  base: address,
  /** The isolated state's path in the store. It is computed afresh for every use, and only compared. */
  state: string(),
  /** Whether `terraform.workspace` gave the base's workspace and not the ID. */
  keepWorkspace: boolean(),
  /** Whether an apply of the unit has begun. Until then its state is empty. */
  applied: boolean(),
  snapshot: boolean(),
  /** The origin of each variable whose value came from outside the checkout, for a destroy without the snapshot. */
  given: optional(record(string(), string())),
  readers: looseObject({
    mode: _enum(["auto", "all", "none"]),
    exclude: strings,
    /** The base states whose copies it read, by location. */
    copies: record(string(), address),
    read: array(
      looseObject({
        address: string(),
        source: _enum(["copy", "shared"]),
        location: optional(string())
      })
    )
  }),
  /** By instance, the digests of the creation-time provisioners that ran. Absent until Mayfly has applied. */
  provisioners: optional(record(string(), strings)),
  /** The addresses that an apply began to create. Cleared once Terraform has saved its state. */
  creating: strings,
  /** The addresses that a destroy has untainted. Cleared once they are destroyed or tainted again. */
  untainted: strings,
  /** For `deploy-trigger`: keyed digests of the inputs before and after the last apply, if that succeeded. */
  inputs: strings,
  /** The names that `unique-names` has changed, as the module gives them. */
  renamed: optional(
    array(looseObject({ address: string(), attribute: string(), from: string() }))
  ),
  /** This and the next three list digests of addresses. These objects existed outside every environment. */
  borrowed: optional(strings),
  /** Created with no check for collisions. Absent: none was checked. */
  unchecked: optional(strings),
  /** Shown to be another object than the one of the same name in another state. */
  apart: optional(strings),
  /** Unused when created, but with a fixed name: creating that name elsewhere would take the object over. */
  exposed: optional(strings),
  /** By directory, the base states of the upstreams that `only-changed` has left shared at any apply. */
  shared: optional(record(string(), address)),
  /** For `list`: how many instances the last apply left in the state, and the output that `url-output` named. */
  resources: optional(number()),
  url: optional(string()),
  /** The `skip-resources` input of the last apply, if that left anything of this unit out. */
  skipped: optional(strings),
  /** The `force-destroy` input of the last apply, if it was given. */
  forceDestroy: optional(boolean())
});
var { directory, tool, keepWorkspace, snapshot, given, readers } = applied.shape;
var replaceable = { directory, tool, keepWorkspace, snapshot, given, readers };
var unit = looseObject({
  ...applied.shape,
  /** What an `init` found. It replaces the fields of the same names once the state is no longer `stateVersion`. */
  pending: optional(looseObject({ stateVersion: optional(string()), ...replaceable }))
});
var record2 = looseObject({
  format: literal2(RECORD_FORMAT),
  repository: string(),
  id: string(),
  component: string(),
  owner: union([
    looseObject({ kind: literal2("pull-request"), number: number() }),
    looseObject({ kind: literal2("run"), id: number() }),
    looseObject({ kind: literal2("none") })
  ]),
  pullRequest: optional(number()),
  commit: optional(string()),
  /** The workflow run of the last apply. */
  run: optional(runId),
  createdBy: optional(looseObject({ run: number(), attempt: number(), job: string() })),
  /** A digest of the workflow, job, matrix values and step of the last apply. */
  step: optional(string()),
  /** The workflow run of the first apply. */
  firstRun: optional(number()),
  /** The components that this one has taken units from, when a step's list of folders changed. */
  replaces: optional(strings),
  /** The key by which the pull request's comment identifies the store of the last apply. */
  storeKey: optional(string()),
  status: _enum(RECORD_STATUSES),
  created: time2,
  updated: time2,
  expires: optional(time2),
  skipDestroy: boolean(),
  /** The steps that have locked the record. */
  holders: array(lockOwner),
  /** Steps that failed or were killed, and so may have left a state lock. */
  abandoned: array(lockOwner),
  /** The stores of the component's other units, each of which has a record like this one. */
  otherStores: array(address),
  units: array(unit)
});
var HASH = 10;
function entryName(repository, id, what) {
  return `${digest(repository, HASH)}-${id}-${digest(what, HASH)}`;
}
function recordName({ repository, id, component }) {
  return entryName(repository, id, component);
}
function snapshotName({ repository, id }, state) {
  return entryName(repository, id, state);
}
function pendingSnapshotName({ repository, id }, state) {
  return entryName(repository, id, `pending
${state}`);
}
function isNameOf(name, { repository, id }) {
  const [, ofRepository2, ofId] = /^([0-9a-f]{10})-(.+)-[0-9a-f]{10}$/.exec(name) ?? [];
  return ofId !== void 0 && (id ?? ofId) === ofId && (repository === void 0 || digest(repository, HASH) === ofRepository2);
}
function idInName(name) {
  return name.slice(HASH + 1, -HASH - 1);
}
function parseRecord(name, text2) {
  if (text2 === "") return "cannot be read, or is not one that Mayfly wrote";
  const json = parseJson(text2);
  if (json === void 0) return "is damaged: it is not JSON";
  const format = at(json, "format");
  if (typeof format === "number" && format > RECORD_FORMAT)
    return `has format ${format}, which needs a newer Mayfly`;
  const parsed = record2.safeParse(json);
  if (!parsed.success) return `is damaged at "${parsed.error.issues[0]?.path.join(".") ?? ""}"`;
  return recordName(parsed.data) === name ? parsed.data : "is damaged: it is about another environment than its name says";
}
function sameOwner(a, b) {
  return describeOwner(a) === describeOwner(b);
}
function describeOwner(owner) {
  if (owner.kind === "pull-request") return `pull request ${owner.number}`;
  return owner.kind === "run" ? `workflow run ${owner.id}` : "no pull request or run";
}

// src/lifecycle/run.ts
function sharingProviders(run, units) {
  return units > 1 && !run.providerCache ? { ...run, providerCache: run.journal.scratch("providers") } : run;
}
function storeOf({ stores }, unit2) {
  return stores.of({ ...unit2, tool: () => Promise.resolve(unit2.tool) });
}
async function confirm({ host }, question, otherwise = "nothing was changed") {
  if (!await host.confirm(question)) throw new Failure("cancelled", `Not confirmed, so ${otherwise}.`);
}
function resultOf(run, parts) {
  const failures = parts.units?.flatMap(({ failure: failure2 }) => failure2 ?? []) ?? [];
  const failure = parts.failure ?? failures.find(({ reason }) => reason !== "cancelled") ?? failures[0];
  const defaults = {
    command: run.options.command,
    ready: false,
    units: [],
    isStack: isStack(run, parts.units),
    warnings: []
  };
  return { ...defaults, ...parts, ...failure && { status: "failed", ready: false, failure } };
}
function logsForEnvironment(run, id, warnings = []) {
  const { log } = run;
  return {
    ...run,
    log: {
      info: (text2) => log.info(text2),
      debug: (text2) => log.debug(text2),
      startGroup: (title) => log.startGroup(`${id}: ${title}`),
      endGroup: () => log.endGroup(),
      warn: (text2) => {
        const named = text2.startsWith(`${id} `) ? text2 : `${id}: ${text2}`;
        warnings.push(named);
        log.warn(named);
      }
    }
  };
}

// src/isolation/environment-id.ts
import { randomBytes } from "node:crypto";
var MAX_LENGTH = 40;
var DIGEST_LENGTH = 10;
var VALID = /^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/;
function isEnvironmentId(id) {
  return VALID.test(id) && id.length <= MAX_LENGTH && id !== "default";
}
function environmentId(typed) {
  const text2 = typed.trim().toLowerCase();
  if (text2 === "random") return `random-${randomBytes(6).toString("hex")}`;
  if (text2 === "default") {
    throw new Failure(
      "bad-input",
      `environment-id cannot be "default", which is the base state's own workspace.`
    );
  }
  if (/^[-_./:\s]|[-_./:\s]$|^$/.test(text2)) {
    throw new Failure(
      "bad-input",
      `environment-id "${typed}" starts or ends with a separator. An expression in it is probably empty, such as github.event.number on an event with no pull request, and all such runs would share one environment.`
    );
  }
  if (isEnvironmentId(text2)) return text2;
  const stem = text2.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").replace(/[^a-z0-9]+/g, "-").slice(0, MAX_LENGTH - DIGEST_LENGTH - 1).replace(/^-|-$/g, "");
  return `${stem || "env"}-${digest(text2, DIGEST_LENGTH)}`;
}

// src/lifecycle/record/listing.ts
var UNREADABLE = "If a newer Mayfly wrote it, use that version here too. If it is damaged, restore it from the store's history, or delete it and apply again.";
async function listRecords(run, roots, which) {
  const found = { stores: [], records: [], unreadable: [], empty: [], unreached: /* @__PURE__ */ new Map() };
  const listings = /* @__PURE__ */ new Map();
  const list = async (store) => {
    const { records, unreadable, empty } = await store.ledger.list(which);
    found.stores.push(store);
    found.records.push(...records.map((record3) => ({ store, record: record3 })));
    found.unreadable.push(
      ...unreadable.map((entry) => ({ ...entry, problem: `${entry.id}: ${entry.problem} ${UNREADABLE}` }))
    );
    found.empty.push(...empty.map((name) => ({ store, name })));
  };
  const listOnce = async (store) => {
    if (!listings.has(store)) listings.set(store, list(store));
    await listings.get(store);
  };
  for (const store of roots.map((root) => run.stores.of(root))) await listOnce(store);
  for (const { store, record: record3 } of found.records) {
    for (const address2 of record3.repository === run.context.repository ? record3.otherStores : []) {
      try {
        await listOnce(run.stores.namedByRecord(store, address2));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        const problem = `${record3.id} also has units in another store than ${store.name}, which cannot be reached from these folders. ${error.message}`;
        run.log.warn(problem);
        found.unreached.set(record3, problem);
      }
    }
  }
  return found;
}
function unreachedFailure({ unreached }, records) {
  const [problem] = records.flatMap(({ record: record3 }) => unreached.get(record3) ?? []);
  if (problem === void 0) return void 0;
  return new Failure(
    "ledger-failed",
    `${problem}
Those units are left, with their own record. Destroy or sweep from one of their folders.`
  );
}
async function removeEmptyEntries({ log }, entries) {
  for (const { store, name } of entries) {
    const stays = `${idInName(name)} has an empty record, which stays for the next sweep.`;
    await store.ledger.remove(name, () => false).catch(orElse(({ message }) => log.warn(`${stays} ${message}`)));
  }
}
function verifiedAddresses({ store, record: record3 }, unit2) {
  const refuse = (why) => new Failure(
    "not-isolated",
    `The record of ${record3.id} in ${store.name} ${why}. Someone has edited it, and that state was left alone. Restore the record from the store's history, or delete it and apply again.`
  );
  if (!isEnvironmentId(record3.id)) throw refuse("has an ID that Mayfly does not give");
  const base = store.addressOf(unit2.base);
  const target = isolatedTarget(base, { id: record3.id, prefix: store.prefix }, unit2);
  if (unit2.base.type !== base.type || stateOf(target) !== unit2.state) {
    throw refuse(
      `names the state ${unit2.state} for ${inWords(unit2.directory)}, whose isolated state is ${stateOf(target)}`
    );
  }
  return { base, target };
}
function recordOfState({ records }, store, target) {
  const hasState = ({ units }) => units.some(({ state }) => state === stateOf(target));
  return records.find((stored) => stored.store === store && hasState(stored.record))?.record;
}
async function pullState(store, target, reason) {
  return store.state(target, await store.toolEnvironment(), reason).pull();
}

// src/ledger/record-lock.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/ledger/lock-owners.ts
import { randomUUID } from "node:crypto";
var LONGEST_STEP = 6 * 24 * 36e5;
var CLOCK_SLACK = 6e4;
function lockOwnerFor(activity, { run }, journal) {
  return {
    token: randomUUID(),
    activity,
    run: run && { id: run.id, attempt: run.attempt },
    process: { ...identify(process.pid) },
    journal,
    who: thisUser(),
    since: (/* @__PURE__ */ new Date()).toISOString()
  };
}
async function livenessOf(owner, owners) {
  if (owner.process.machine === thisMachine()) {
    return isRunning(owner.process) || new FileJournal(owner.journal).children().length > 0 ? "live" : "ended";
  }
  const run = owner.run && await owners.run(owner.run.id, owner.run.attempt);
  if (run?.known) return run.value.ended ? "ended" : "live";
  return Date.now() - Date.parse(owner.since) > LONGEST_STEP ? "ended" : "unknown";
}
function describeLockOwner({ activity, run, who, since }) {
  const doing = { plan: "planning", apply: "applying", destroy: "destroying" }[activity];
  return `${run ? `workflow run ${run.id} (attempt ${run.attempt})` : who} has been ${doing} it since ${since}`;
}
async function findEndedLockTaker({ lock, account }, steps, owners) {
  const created = lock.created?.getTime();
  if (created === void 0) return { doubt: "it does not say when it was taken" };
  const who = lock.who.replace(/^.*\\/, "").toLowerCase();
  const matching = steps.filter(({ since, until, ...step }) => {
    return (step.who.toLowerCase() === who || who !== "" && who === account?.toLowerCase()) && created >= Date.parse(since) && created <= (until ? Date.parse(until) : Infinity);
  });
  let taker;
  for (const step of matching) {
    if (!step.run)
      return {
        doubt: "it was taken outside GitHub Actions, so Mayfly cannot tell whether its holder has ended"
      };
    const took = `workflow run ${step.run.id} (attempt ${step.run.attempt}) took it`;
    const run = await owners.run(step.run.id, step.run.attempt);
    if (!run.known) return { doubt: `${took}, and whether that run has ended is not known, since ${run.why}` };
    if (!run.value.ended) return { doubt: `${took}, and GitHub says that the run has not ended` };
    if (step.process.machine === thisMachine() && await livenessOf(step, owners) === "live")
      return { doubt: `${took}, and is still at work on this machine` };
    const ended = run.value.endedAt?.getTime();
    if (step.until !== void 0 || ended !== void 0 && created <= ended + CLOCK_SLACK) taker = step;
  }
  return taker ? { taker } : { doubt: "no Mayfly run is known to have taken it" };
}

// src/ledger/transition.ts
var NEXT_STATUS = {
  "plan-began": {},
  // This is also the event of a new environment's `init`, since the job's own steps may then apply.
  "apply-began": { any: "applying" },
  "apply-succeeded": { any: "ready" },
  "apply-failed": { any: "failed" },
  // Only one step holds the record at a time, so an "applying" that `init` finds is that of a killed apply.
  "init-joined": { applying: "failed" },
  "init-succeeded": { applying: "ready" },
  "init-failed": { applying: "failed" },
  extended: {},
  "step-stopped": { any: "failed" },
  // A destroy that succeeds deletes the record.
  "destroy-began": { any: "destroying" },
  "destroy-failed": { any: "failed" },
  "destroy-left-units": { destroying: "failed" }
};
var PLAN_LIFETIME = 7 * 24 * 36e5;
function newRecord(identity, now = /* @__PURE__ */ new Date()) {
  const { repository, id, component, owner, pullRequest } = identity;
  return {
    format: RECORD_FORMAT,
    repository,
    id,
    component,
    owner,
    pullRequest,
    status: "planned",
    created: now.toISOString(),
    updated: now.toISOString(),
    skipDestroy: false,
    holders: [],
    abandoned: [],
    otherStores: [],
    units: []
  };
}
function transition(record3, event, now = /* @__PURE__ */ new Date()) {
  const before = event.type === "init-joined" ? event.applied.status : record3.status;
  const row = NEXT_STATUS[event.type];
  return { ...record3, status: row[before] ?? row.any ?? before, ...timesAfter(record3, event, now) };
}
function timesAfter(record3, event, now) {
  const updated = now.toISOString();
  const after = (lifetime) => lifetime === void 0 ? void 0 : new Date(now.getTime() + lifetime).toISOString();
  switch (event.type) {
    case "plan-began":
      if (record3.status !== "planned") return {};
      return {
        updated,
        expires: after(event.ttl ?? (record3.owner.kind === "none" ? PLAN_LIFETIME : void 0))
      };
    case "apply-began":
      return { updated, expires: after(event.ttl), skipDestroy: event.skipDestroy };
    case "init-joined": {
      const { expires, skipDestroy } = event.applied;
      return { updated, expires: after(event.ttl) ?? expires, skipDestroy: event.skipDestroy || skipDestroy };
    }
    case "apply-succeeded":
    case "apply-failed":
    case "init-succeeded":
    case "init-failed":
      return { updated, expires: [after(event.ttl), record3.expires].filter(Boolean).sort().at(-1) };
    case "extended":
      return { expires: after(event.ttl) };
    case "destroy-began":
      return { updated };
    default:
      return {};
  }
}

// src/ledger/record-lock.ts
var ABANDONED_KEPT = 10;
var RecordBusy = class extends Failure {
};
var RecordLock = class _RecordLock {
  constructor(run, store, owner, written) {
    this.run = run;
    this.store = store;
    this.owner = owner;
    this.written = written;
    this.record = structuredClone(written.record);
    this.name = recordName(this.record);
  }
  run;
  store;
  owner;
  written;
  /** As last written, plus the deferred edits. */
  record;
  name;
  snapshots = /* @__PURE__ */ new Map();
  /** Whether another step has deleted the record or taken the lock, so that this step's snapshots may be gone. */
  lostLock = false;
  deferred = [];
  batch;
  last = Promise.resolve();
  /** Waits for the lock, and writes the record that `begin` gives. If that is undefined, no lock is taken. */
  static async take(run, store, key, owner, begin) {
    const written = await writeWhenFree(run, store, key, owner, begin);
    return written && new _RecordLock(run, store, owner, written);
  }
  /** The steps besides this one that may have taken a lock on the record's states. */
  get otherSteps() {
    return [...this.record.holders, ...this.record.abandoned].filter(
      ({ token }) => token !== this.owner.token
    );
  }
  /** Whether a step has been abandoned since the last one that ended well. */
  get mayBeLocked() {
    return this.record.abandoned.length > 0;
  }
  unit(state) {
    return this.record.units.find((unit2) => unit2.state === state);
  }
  /** A destroy that cannot tell that this step is running may delete the snapshot. The next write restores it. */
  async storeSnapshot(name, text2) {
    const unit2 = this.record.units.find(
      ({ state }) => [snapshotName, pendingSnapshotName].some((nameOf) => nameOf(this.record, state) === name)
    );
    await this.store.storeSnapshot(name, text2, unit2?.base);
    this.snapshots.set(name, text2);
  }
  /** Edits the record, waiting if another step has the lock by now. Edits made during a write share the next one. */
  update(edit) {
    if (!this.batch) {
      const edits = [];
      const done = this.last.then(() => {
        this.batch = void 0;
        return this.write(
          edits,
          (change, lastWritten) => writeWhenFree(this.run, this.store, this.record, this.owner, change, lastWritten)
        );
      });
      this.batch = { edits, done };
      this.last = done.catch(() => void 0);
    }
    this.batch.edits.push(edit);
    return this.batch.done;
  }
  updateUnit(state, edit) {
    return this.update(this.onUnit(state, edit));
  }
  /** For an edit that a destroy does not need. It shows in `record` at once, and is stored with the next write. */
  updateUnitLater(state, edit) {
    const deferred = this.onUnit(state, edit);
    this.deferred.push(deferred);
    deferred(this.record);
  }
  /** Never waits for another step. After ending `badly`, this step stays in `abandoned`: it may have left a state lock. */
  async release(ending, edit = () => void 0) {
    await this.last;
    await this.write(
      [edit, (record3) => removeLockOwner(record3, this.owner, ending)],
      (change, lastWritten) => this.store.ledger.update(this.name, change, lastWritten)
    );
  }
  /** Deletes the record if `isDone`, and if nobody else has begun to work on it. Says whether it is gone. */
  async remove(isDone) {
    await this.last;
    const mayGo = ({ token, activity }) => token === this.owner.token || activity === "plan";
    return this.store.ledger.remove(this.name, (record3) => record3.holders.every(mayGo) && isDone(record3));
  }
  async write(edits, send) {
    const deferred = [...this.deferred];
    const change = (current) => {
      if (!current?.holders.some(({ token }) => token === this.owner.token)) this.lostLock = true;
      const record4 = structuredClone(current ?? this.record);
      for (const edit of [...deferred, ...edits]) edit(record4);
      return record4;
    };
    const lastWritten = this.otherSteps.length === 0 ? this.written : void 0;
    const stored = [...this.snapshots.keys()];
    const listing = lastWritten && stored.length > 0 ? this.store.snapshots.list().catch(() => []) : void 0;
    const { record: record3 = this.record, version } = await send(change, lastWritten).finally(() => listing) ?? {};
    for (const { state } of this.record.units)
      if (record3.units.every((unit2) => unit2.state !== state))
        this.snapshots.delete(snapshotName(record3, state));
    this.written = { record: record3, version };
    this.record = structuredClone(record3);
    this.deferred.splice(0, deferred.length);
    for (const later of this.deferred) later(this.record);
    const listed = await listing ?? stored;
    this.lostLock ||= stored.some((name) => this.snapshots.has(name) && !listed.includes(name));
    if (!this.lostLock) return;
    for (const [name, text2] of this.snapshots) await this.storeSnapshot(name, text2);
    this.lostLock = false;
  }
  onUnit(state, edit) {
    const known = this.unit(state);
    return (record3) => {
      let unit2 = record3.units.find((other) => other.state === state);
      if (!unit2 && known) record3.units.push(unit2 = structuredClone(known));
      if (unit2) edit(unit2, record3);
    };
  }
};
function withoutHolders(record3, dead) {
  const next = { ...record3 };
  for (const owner of dead) removeLockOwner(next, owner, "badly");
  return dead.some(({ activity }) => activity !== "plan") ? transition(next, { type: "step-stopped" }) : next;
}
function removeLockOwner(record3, owner, ending) {
  const others = ({ token }) => token !== owner.token;
  record3.holders = record3.holders.filter(others);
  record3.abandoned = record3.abandoned.filter(others);
  if (ending === "well") return;
  const ended = { ...owner, until: (/* @__PURE__ */ new Date()).toISOString() };
  record3.abandoned = [...record3.abandoned, ended].slice(-ABANDONED_KEPT);
}
async function writeWhenFree(run, store, key, owner, change, lastWritten) {
  const giveUp = Date.now() + run.options.lockTimeout;
  for (let round = 0; ; round++) {
    let outcome = {};
    const withLock = async (current) => {
      const others = current?.holders.filter(({ token }) => token !== owner.token) ?? [];
      const liveness = await Promise.all(others.map((other) => livenessOf(other, run.owners)));
      const live = others.filter((_other, index) => liveness[index] === "live");
      outcome = { blocker: live.find((other) => blocks(other, owner)) };
      const next = outcome.blocker ? void 0 : await change(current && structuredClone(current));
      if (!next) return void 0;
      const abandoned = [...next.abandoned, ...others.filter((other) => !live.includes(other))].slice(
        -ABANDONED_KEPT
      );
      return outcome.written = { ...next, holders: [...live, owner], abandoned };
    };
    const assumed = round === 0 ? lastWritten : void 0;
    const { version } = await store.ledger.update(recordName(key), withLock, assumed);
    if (!outcome.blocker) return outcome.written && { record: outcome.written, version };
    const busy = `The environment ${key.id} is in use: ${describeLockOwner(outcome.blocker)}.`;
    if (Date.now() >= giveUp)
      throw new RecordBusy(
        "state-locked",
        `${busy} Run this again when that run has ended, or raise lock-timeout.`
      );
    if (round === 0) run.log.info(`${busy} Waiting for it.`);
    await sleep(Math.min(500 * 1.5 ** round, 15e3, giveUp - Date.now()), void 0, {
      signal: run.signal
    }).catch(() => void 0);
    run.signal.throwIfAborted();
  }
}
function blocks(other, owner) {
  const activities = [other.activity, owner.activity];
  return !activities.includes("plan") || activities.includes("destroy");
}

// src/commands/step/stopping.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var LONGEST_STOP = 10 * 6e4;
var MAIN_PROCESS = "process";
function noteMainStep(journal) {
  journal.put(MAIN_PROCESS, identify(process.pid));
}
function describeWork(children) {
  return children.some(({ interruptible }) => interruptible) ? "Terraform to save its state and release its lock" : "Terraform to finish its request to the store";
}
function killStuck(children, log, waited) {
  const stuck = children.filter(isRunning);
  for (const { pid } of stuck) sendSignal(-pid, "SIGKILL");
  if (stuck.length > 0)
    log.warn(
      `Terraform had not stopped after ${inSeconds(waited)}, so Mayfly killed it. It may have left a lock, and resources that it had not saved. In an environment, the next run lists those resources, and says how to release any lock.`
    );
}
async function stopMainStep(journal, log, limit = LONGEST_STOP) {
  let started = Date.now();
  const waitWhile = async (isBusy) => {
    while (isBusy() && Date.now() - started < limit) await sleep2(100);
  };
  const main = process.platform === "win32" ? void 0 : journal.get(MAIN_PROCESS);
  if (main && isRunning(main)) {
    log.info("The main step is still running. Interrupting it, and waiting for it to stop.");
    sendSignal(main.pid, "SIGINT");
    await waitWhile(() => isRunning(main));
    if (isRunning(main)) sendSignal(main.pid, "SIGKILL");
  }
  const children = journal.children();
  if (children.length === 0) return;
  started = Date.now();
  log.info(`The step ended before Terraform did. Waiting for ${describeWork(children)}.`);
  for (const { pid, asGroup } of children.filter((child) => child.interruptible && !child.signalled))
    sendSignal(asGroup ? -pid : pid, "SIGINT");
  const hasTime = (child) => child.interruptible || Date.now() - started < STORE_LIMITS.afterCancel;
  await waitWhile(() => children.some((child) => hasTime(child) && isRunning(child)));
  killStuck(children, log, Date.now() - started);
  for (const { pid } of children) sendSignal(-pid, "SIGTERM");
}

// src/commands/step/step.ts
import { mkdtempSync } from "node:fs";
import { join } from "node:path";

// src/backends/stores/customer-keys.ts
function customerKeyOf({ base, env }) {
  const { settings = [], variables = [] } = backendOf(base).customerKey ?? {};
  return [...settings.map((name) => text(base, name)), ...variables.map((name) => env[name])].find(Boolean) ?? "";
}
function withoutCustomerKey(access) {
  const { base, env } = access;
  const { settings = [], variables = [] } = backendOf(base).customerKey ?? {};
  const unset = Object.fromEntries(variables.map((name) => [name, void 0]));
  return { ...access, base: { ...base, settings: omit(base.settings, settings) }, env: { ...env, ...unset } };
}
var AnyKeyEntries = class {
  constructor(withoutKey) {
    this.withoutKey = withoutKey;
    this.byKey = /* @__PURE__ */ new Map([["", withoutKey]]);
  }
  withoutKey;
  byKey;
  addKey(key, entries) {
    if (!this.byKey.has(key)) this.byKey.set(key, entries);
  }
  list() {
    return this.withAnyKey((entries) => entries.list());
  }
  get(name) {
    return this.withAnyKey((entries) => entries.get(name));
  }
  getAll(names) {
    return this.byKey.size === 1 ? this.withoutKey.getAll(names) : readEach(this, names);
  }
  put(name, content, ifVersion) {
    return this.withAnyKey((entries) => entries.put(name, content, ifVersion));
  }
  /** A new entry gets `key`. One that exists keeps the key that it has. */
  overwrite(name, content, key = "") {
    const own = this.byKey.get(key);
    if (!key || !own) return this.withAnyKey((entries) => entries.overwrite(name, content));
    return own.overwrite(name, content).catch(async (error) => {
      if (!mayBeWrongKey(error) || !(await this.list()).includes(name)) throw error;
      await this.withAnyKey((entries) => entries.overwrite(name, content));
    });
  }
  delete(name) {
    return this.withAnyKey((entries) => entries.delete(name));
  }
  /** If no key helps, this throws the first failure. */
  async withAnyKey(work) {
    const failures = [];
    for (const entries of this.byKey.values()) {
      try {
        return await work(entries);
      } catch (error) {
        if (!mayBeWrongKey(error)) throw error;
        failures.push(error);
      }
    }
    throw failures[0];
  }
};
function mayBeWrongKey(error) {
  return error instanceof Failure && !(error instanceof NoAnswer) && error.reason !== "cancelled";
}

// src/ledger/ledger.ts
import { setTimeout as sleep3 } from "node:timers/promises";
var TRIES = 9;
var Ledger = class {
  constructor(entries, store) {
    this.entries = entries;
    this.store = store;
  }
  entries;
  store;
  /** The `except` names that a listing did not find. Their next update needs no read. */
  absent = /* @__PURE__ */ new Set();
  /** `except`: the name of a record that the caller is about to update, which is therefore not read here. */
  async list(which) {
    const all = await this.entries.list();
    if (which.except !== void 0 && !all.includes(which.except)) this.absent.add(which.except);
    const names = all.filter((name) => isNameOf(name, which) && name !== which.except);
    const listing = { records: [], unreadable: [], empty: [] };
    for (const [name, text2] of await this.entries.getAll(names.sort())) {
      const record3 = text2 === void 0 ? void 0 : parseRecord(name, text2);
      if (record3 === void 0) listing.empty.push(name);
      else if (typeof record3 === "string")
        listing.unreadable.push({ id: idInName(name), name, problem: this.problem(name, record3) });
      else listing.records.push(record3);
    }
    return listing;
  }
  /**
   * Reads, changes and writes a record, and starts again if another step wrote in between. Gives the result.
   *
   * `lastWritten` replaces the first read. A store refuses the write if the record has changed since, but not if it
   * was deleted. So pass `lastWritten` only where a deleted record should come back.
   */
  async update(name, change, lastWritten) {
    let assumed = this.absent.delete(name) ? {} : lastWritten;
    for (let attempt = 0; attempt < TRIES; attempt++, assumed = void 0) {
      const current = assumed ?? await this.read(name);
      const record3 = await change(current.record);
      if (record3) {
        const version = await this.entries.put(name, serialise(name, record3), current.version);
        if (version) return { record: record3, version };
        await sleep3(Math.random() * 200 * attempt);
      } else if (!assumed) {
        if (!current.record) await this.entries.delete(name);
        return current;
      }
    }
    throw new Failure(
      "ledger-failed",
      `The record ${name} in ${this.store} kept changing while Mayfly tried to write it. Set a concurrency group for each environment.`
    );
  }
  /** Reads the record again, and deletes it if it still passes `isDone`. Says whether it is gone. */
  async remove(name, isDone) {
    const { record: record3 } = await this.read(name);
    if (record3 && !isDone(record3)) return false;
    await this.entries.delete(name);
    return true;
  }
  async read(name) {
    const entry = await this.entries.get(name);
    const record3 = entry?.text === void 0 ? void 0 : parseRecord(name, entry.text);
    if (typeof record3 === "string") throw new Failure("ledger-failed", this.problem(name, record3));
    return { record: record3, version: entry };
  }
  problem(name, why) {
    return `The record ${name} in the ledger of ${this.store} ${why}. It was left as it is.`;
  }
};
function serialise(name, record3) {
  const text2 = JSON.stringify(record3);
  const parsed = parseRecord(name, text2);
  if (typeof parsed !== "string") return text2;
  throw new Failure(
    "ledger-failed",
    `The record ${name} was not written, since it ${parsed}. Please report this.`
  );
}

// src/ledger/store.ts
function storable(address2) {
  const { storeSettings, stateSettings } = backendOf(address2);
  return { ...address2, settings: pick(address2.settings, [...storeSettings, ...stateSettings]) };
}
var Store = class {
  constructor(runtime, access, prefix, hcpProject) {
    this.runtime = runtime;
    this.access = access;
    this.prefix = prefix;
    this.backend = backendOf(access.base);
    this.name = this.backend.store(access.base);
    this.client = openStoreClient(runtime, withoutCustomerKey(access), prefix, hcpProject);
    this.records = new AnyKeyEntries(this.client.ledger);
    this.ledger = new Ledger(this.records, this.name);
    this.snapshots = new AnyKeyEntries(this.client.snapshots);
    this.noteKeyOf(access);
  }
  runtime;
  access;
  prefix;
  name;
  backend;
  ledger;
  snapshots;
  records;
  client;
  /** The modules of this step whose encryption key is not that of `access`, by `stateName`. */
  withOtherKeys = /* @__PURE__ */ new Map();
  /** Notes the key, or the lack of one, with which a module has this store encrypt its state. */
  noteKeyOf(access) {
    const key = customerKeyOf(access);
    if (key !== customerKeyOf(this.access)) this.withOtherKeys.set(this.stateName(access.base), access);
    if (!key) return;
    const { ledger, snapshots } = openStoreClient(this.runtime, access, this.prefix);
    this.records.addKey(key, ledger);
    this.snapshots.addKey(key, snapshots);
  }
  /** A snapshot holds a module's code, so it is encrypted like the module's state. `base` is the recorded one. */
  storeSnapshot(name, text2, base = this.access.base) {
    return this.snapshots.overwrite(name, text2, customerKeyOf(this.accessTo(base)));
  }
  /** The full address of a recorded state. The record names only the state; the server and credentials are this step's. */
  addressOf(recorded) {
    const { base } = this.accessTo(recorded);
    const settings = { ...base.settings, ...pick(recorded.settings, this.backend.stateSettings) };
    const address2 = this.backend.inStore?.(base, recorded) ?? {
      ...base,
      settings,
      workspace: recorded.workspace
    };
    return completed(address2, this.access);
  }
  /** The tool and environment with which to open a state whose unit is not loaded. */
  async toolEnvironment() {
    return { tool: await this.access.tool(), env: this.access.env };
  }
  state(target, toolEnvironment, reason) {
    return this.client.state(target, toolEnvironment, reason);
  }
  accessTo(recorded) {
    return this.withOtherKeys.get(this.stateName(recorded)) ?? this.access;
  }
  /** The same for all workspaces of one module. */
  stateName({ settings }) {
    return canonical(pick(settings, this.backend.stateSettings));
  }
};
var Stores = class {
  constructor(runtime, prefix, hcpProject) {
    this.runtime = runtime;
    this.prefix = prefix;
    this.hcpProject = hcpProject;
  }
  runtime;
  prefix;
  hcpProject;
  known = /* @__PURE__ */ new Map();
  of(access) {
    const name = backendOf(access.base).store(access.base);
    const store = this.known.get(name) ?? new Store(this.runtime, access, this.prefix, this.hcpProject);
    this.known.set(name, store);
    store.noteKeyOf(access);
    return store;
  }
  /** A store that a record in `from` names. It is reached with the credentials and endpoint of `from`. */
  namedByRecord(from, recorded) {
    const { base } = from.access;
    const backend = backendOf(recorded);
    const named = storable(recorded);
    const name = backend.store(named);
    const known = this.known.get(name);
    if (known) return known;
    const given2 = omit(named.settings, backend.serverSettings ?? []);
    const settings = base.type === named.type ? { ...base.settings, ...given2 } : given2;
    const address2 = completed({ ...named, settings }, from.access);
    if (backend.serverSettings && backend.store(address2) !== name) {
      throw new Failure(
        "ledger-failed",
        `${name} is not where these folders connect to. Add a folder that uses that store to working-directory.`
      );
    }
    return this.of({ ...from.access, base: address2 });
  }
};
function storeKeyOf({ name, prefix }) {
  return digest(`${name}
${prefix}`, 12);
}
function storeInWords({ name, prefix }) {
  return `${name} (state-prefix ${prefix})`;
}

// src/commands/step/cancellation.ts
import { setMaxListeners } from "node:events";
function watchForCancel(log, journal) {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const cancel = () => {
    const children = journal.children();
    const waiting = `Waiting for ${children.length > 0 ? describeWork(children) : "the work under way to end"}.`;
    if (controller.signal.aborted) return log.info(`Still stopping. ${waiting}`);
    controller.abort(new Failure("cancelled", "The run was cancelled."));
    log.info(`Cancelled. ${waiting}`);
    setTimeout(() => killStuck(children, log, LONGEST_STOP), LONGEST_STOP).unref();
  };
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(name, cancel);
  return controller.signal;
}

// src/commands/step/step.ts
function putNote(journal, key, value) {
  journal.put(key, value);
}
function getNote(journal, key) {
  return journal.get(key);
}
async function createStep(host, options, journal, problems) {
  const { context, log, secrets } = host;
  const signal = watchForCancel(log, journal);
  const runtime = {
    log,
    secrets,
    journal,
    signal,
    env: context.env,
    storeLimits: storeLimitsFor(options.attemptTimeout)
  };
  const job = context.run && `${context.repository} ${context.run.id} ${context.run.attempt} ${context.run.job}`;
  const noted = orElse(({ message }) => void problems.push(message));
  const variables = options.variables && await parseVariables(options.variables, "variables").catch(noted);
  const backend = options.backendConfig && await parseBackendConfig(options.backendConfig, "backend-config").catch(noted);
  return {
    ...runtime,
    host,
    context,
    options,
    given: { variables: variables || [], backend: backend || {} },
    drivers: DRIVERS,
    cache: /* @__PURE__ */ new Map(),
    owners: host.owners(options),
    announcer: host.announcer(options),
    stores: new Stores(runtime, options.statePrefix, options.hcpProject),
    leases: new Leases(journal.dir, job ?? TERMINAL),
    keep: () => mkdtempSync(join(host.temp, "mayfly-state-"))
  };
}

// src/lifecycle/identity.ts
function identityOf({ options, context }, { component, defaultOwner = "none" }) {
  const { run, repository } = context;
  const pullRequest = options.pullRequest ?? context.pullRequest?.number;
  const lastsOneJob = options.cleanup === "always";
  if (options.environmentId === void 0 && !run) {
    throw new Failure(
      "bad-input",
      "environment-id is required outside GitHub Actions. Name the environment, or set isolate to false to work on the base state."
    );
  }
  const id = environmentId(
    options.environmentId ?? (pullRequest === void 0 || lastsOneJob ? `run-${run?.id}` : `pr-${pullRequest}`)
  );
  const isRunsOwn = id.startsWith("run-") || options.environmentId?.trim().toLowerCase() === "random" || lastsOneJob;
  let kind = defaultOwner;
  if (pullRequest !== void 0) kind = "pull-request";
  if (run && isRunsOwn) kind = "run";
  return {
    repository,
    id,
    component,
    pullRequest,
    owner: ownerOf(options.owner ?? kind, pullRequest, context)
  };
}
function ownerOf(kind, number2, { run }) {
  if (kind === "none") return { kind };
  if (kind === "run" && run) return { kind, id: run.id };
  if (kind === "pull-request" && number2 !== void 0) return { kind, number: number2 };
  throw new Failure(
    "bad-input",
    kind === "run" ? "The environment would be owned by a workflow run, but Mayfly is not running in GitHub Actions. Pass pull-request, or use apply and destroy with no owner." : 'owner is "pull-request", but the event has no pull request. Pass its number in pull-request.'
  );
}
function stepOf({
  context: { run, env },
  options
}) {
  const workflow = env.GITHUB_WORKFLOW_REF?.replace(/@refs\/.*/, "") ?? env.GITHUB_WORKFLOW;
  return run && digest(JSON.stringify([workflow, run.job, env.GITHUB_ACTION, options.matrix]), 8);
}
function infoOf({ id, component, pullRequest }, { commit, mergedHead, expires } = {}) {
  return { id, component, pullRequest, commit, mergedHead, expires };
}

// src/lifecycle/data-folder-backup.ts
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join as join2, resolve } from "node:path";
var NOTE = "mayfly-before-init.json";
function dataDirOf2({ env }, dir) {
  return resolve(dir, usualDataDir(env));
}
function backUpDataFolder(run, dir, id) {
  if (run.host.hasPostStep || run.leases.keptInitIn(dir)) return () => void 0;
  const dataDir = dataDirOf2(run, dir);
  const present = BACKEND_FILES.filter((name) => existsSync(join2(dataDir, name)));
  const files = Object.fromEntries(present.map((name) => [name, readFileSync(join2(dataDir, name), "utf8")]));
  return () => writeFileSync(join2(dataDir, NOTE), JSON.stringify({ id, files }), { mode: 384 });
}
async function restoreDataFolder(run, { name, dir }, id) {
  const wasHeld = run.leases.keptInitIn(dir)?.id === id;
  if (wasHeld) await run.leases.endTerminalInit(dir);
  if (run.leases.keptInitIn(dir)) return;
  const dataDir = dataDirOf2(run, dir);
  const note = noteIn(dataDir);
  const files = isObject(note) && note.id === id && isObject(note.files) ? note.files : void 0;
  if (!files && !wasHeld) return;
  if (files && wasHeld) {
    for (const file of BACKEND_FILES) {
      const content = files[file];
      if (typeof content === "string") writeFileSync(join2(dataDir, file), content);
      else rmSync(join2(dataDir, file), { force: true });
    }
  } else {
    run.log.warn(
      `Terraform in ${inWords(name)} may still be set up for ${id}. If it asks for an init, delete ${dataDir} and run "terraform init".`
    );
  }
  rmSync(join2(dataDir, NOTE), { force: true });
}
function noteIn(dataDir) {
  try {
    return JSON.parse(readFileSync(join2(dataDir, NOTE), "utf8"));
  } catch {
    return null;
  }
}

// src/lifecycle/given-variables.ts
function originsOf({ variables }) {
  const given2 = variables.filter(({ origin }) => origin !== "automatic" && origin !== "id");
  return Object.fromEntries(given2.map(({ name, origin }) => [name, origin]));
}
function notGivenAgain(unit2, origins = {}) {
  return Object.entries(origins).flatMap(([name, then]) => {
    const now = unit2.variables.find((value) => value.name === name);
    const isSame3 = now?.origin === "environment" && ["environment", "input"].includes(then);
    return !unit2.module.variables.has(name) || now?.passed || isSame3 ? [] : name;
  });
}
function warnOfLackingValues({ log }, unit2, origins) {
  const lacking = notGivenAgain(unit2, origins);
  if (lacking.length === 0) return;
  log.warn(
    `The apply of ${inWords(unit2.name)} was given ${lacking.join(", ")}, and this init was not. So terraform here takes what the checkout has, which may be production's. Pass the same values, or use "mayfly exec", which has those of the apply.`
  );
}
function givenAgain(unit2, origins) {
  const lacking = notGivenAgain(unit2, origins);
  if (lacking.length === 0) return unit2;
  throw new Failure(
    "bad-input",
    `The destroy of ${inWords(unit2.name)} needs ${lacking.join(", ")}, which the apply was given. It uses no snapshot, and what the checkout has may be production's. Pass the same variables, var-files and TF_VAR_ values as at the apply.`
  );
}

// src/lifecycle/record/comment-stores.ts
function storeNameOf(address2) {
  return backendOf(address2).store(address2);
}
function storesOfApply(run, recording, when) {
  const current = [...recording.locks].map(([store, { record: record3 }]) => {
    const holds = when === "before" || record3.units.some(({ applied: applied2 }) => applied2);
    return { key: storeKeyOf(store), holds: holds ? storeInWords(store) : void 0, step: stepOf(run) };
  });
  return [...recording.formerKeys.map((key) => ({ key })), ...current];
}
function warnOfOtherCopies({ log, context }, comment, recording) {
  const known = [...recording.locks].flatMap(
    ([store, { record: record3 }]) => [store.name, ...record3.otherStores.map(storeNameOf)].map(
      (name) => storeKeyOf({ name, prefix: store.prefix })
    )
  );
  const others = comment.stores.filter(({ key }) => !known.includes(key) && !recording.formerKeys.includes(key)).filter(({ run }) => run === void 0 || run !== context.run?.id).map(describeStore);
  if (comment.isUp && comment.stores.length === 0 && recording.isNew) others.push("another store");
  const here = [...recording.locks.keys()].map(storeInWords).join(" and ");
  for (const other of others) {
    log.warn(
      `${comment.id} is now in ${here}, but its comment says that an earlier commit applied it in ${other}. Closing the pull request will not destroy that copy. Run destroy for ${comment.id} with the earlier backend-config and state-prefix, and a github-token to update the comment. If two jobs deploy to different stores on purpose, give each its own component.`
    );
  }
}

// src/lifecycle/record/creator.ts
var processTag = `process-${process.pid}-${Date.now()}`;
function creatorOf({ run }) {
  return { run: run?.id ?? 0, attempt: run?.attempt ?? 0, job: run?.job ?? processTag };
}
function isCreatedByJob({ context: { run } }, { createdBy, owner }) {
  if (!run) return createdBy?.job === processTag;
  return createdBy?.run === run.id && createdBy.job === run.job && (createdBy.attempt === run.attempt || owner.kind === "run");
}
async function disownOlderStates(run, recordLock, units) {
  const { cleanup, environmentId: environmentId2 } = run.options;
  const isNewName = environmentId2 === void 0 ? recordLock.record.owner.kind === "run" : /^random$/i.test(environmentId2);
  if (cleanup === "never" || isNewName || !isCreatedByJob(run, recordLock.record)) return;
  if (recordLock.record.units.some(({ applied: applied2 }) => applied2)) return;
  const found = await forEach(run, units, async (_run, { unit: unit2, target }) => {
    const state = await recordLock.store.state(target, unit2, "ledger-failed").pull().catch(orElse(() => "unreadable"));
    return state === "unreadable" || (state?.instances.length ?? 0) > 0;
  });
  if (found.includes(true)) await recordLock.update((record3) => record3.createdBy = void 0);
}

// src/lifecycle/record/siblings.ts
async function siblingsIn({ log, owners }, store, identity, units, activity) {
  const { records, unreadable } = await store.ledger.list({ id: identity.id, except: recordName(identity) });
  for (const { problem } of unreadable) log.warn(problem);
  for (const sibling of records) {
    const shared = units.find(({ target }) => sibling.units.some(({ state }) => state === stateOf(target)));
    if (!shared) continue;
    const belongs = `${shared.target.location} belongs to an environment of`;
    if (sibling.repository !== identity.repository) {
      throw new Failure(
        "not-isolated",
        `${belongs} the repository ${sibling.repository}. Give this repository its own state-prefix or its own state names.`
      ).about("not-ours");
    }
    if (activity === "plan") continue;
    checkOwner(sibling, identity);
    for (const lockOwner2 of sibling.holders.filter((step) => step.activity !== "plan")) {
      if (await livenessOf(lockOwner2, owners) !== "live") continue;
      throw new Failure(
        "state-locked",
        `${belongs} the component "${sibling.component}", and another step is at work on it. Run this again when that step has ended.`
      );
    }
  }
  return records;
}
function checkOwner(existing, { id, owner }) {
  if (existing.status === "planned" || sameOwner(existing.owner, owner)) return;
  throw new Failure(
    "not-isolated",
    `The environment ${id} belongs to ${describeOwner(existing.owner)}, and this step is for ${describeOwner(owner)}. ` + remedyFor(existing.owner)
  ).about("not-ours");
}
function remedyFor(owner) {
  const others = "choose another environment-id, or destroy that one first.";
  if (owner.kind === "run") return `No other run can take it over, so ${others}`;
  const values = owner.kind === "none" ? "owner to none" : `owner to pull-request and pull-request to ${owner.number}`;
  return `To work on it, set ${values}. Otherwise ${others}`;
}
async function removeFromSiblings(run, store, own, siblings) {
  const hasMoved = ({ state }) => own.units.some((unit2) => unit2.state === state);
  for (const sibling of siblings) {
    if (sibling.repository !== own.repository || !sibling.units.some(hasMoved)) continue;
    const name = recordName(sibling);
    if (!await store.ledger.remove(name, ({ units }) => units.every(hasMoved))) {
      await store.ledger.update(
        name,
        (current) => current && { ...current, units: current.units.filter((unit2) => !hasMoved(unit2)) }
      );
    } else if (sibling.otherStores.length === 0) {
      const note = `Its units now belong to the component \`${own.component}\`.`;
      const [environment, stores] = [infoOf(sibling), [{ key: sibling.storeKey ?? storeKeyOf(store) }]];
      await run.announcer.finished(resultOf(run, { status: "absent", gone: true, environment, note, stores }));
    }
  }
}
async function identityForInit(run, identity, units) {
  const { options, context } = run;
  if (options.cleanup !== "never") return identity;
  const listings = /* @__PURE__ */ new Map();
  const found = [];
  for (const { unit: unit2, target } of units) {
    const store = storeOf(run, unit2);
    const records = listings.get(store) ?? (await store.ledger.list(identity)).records;
    listings.set(store, records);
    found.push(
      records.find((its) => its.units.some(({ state, applied: applied2 }) => applied2 && state === stateOf(target)))
    );
  }
  const [record3] = found;
  if (!record3 || found.some((other) => other?.component !== record3.component)) return identity;
  const namesNoOwner = !context.run && options.owner === void 0 && identity.owner.kind === "none";
  return {
    ...identity,
    component: options.component === void 0 ? record3.component : identity.component,
    ...namesNoOwner && { owner: record3.owner, pullRequest: record3.pullRequest }
  };
}

// src/lifecycle/record/begin.ts
function newUnit({ name, tool: tool2, base }, target) {
  return {
    directory: name,
    order: 0,
    after: [],
    tool: { name: tool2.name, version: tool2.version },
    base: { ...storable(base) },
    state: stateOf(target),
    keepWorkspace: target.address.workspace === base.workspace,
    applied: false,
    snapshot: false,
    readers: { mode: "none", exclude: [], copies: {}, read: [] },
    creating: [],
    untainted: [],
    inputs: []
  };
}
function afterPlanBegan({ options }, record3, { units, siblings }) {
  const recorded = [record3, ...ofRepository(siblings, record3)].flatMap((its) => its.units);
  const added = units.filter(({ target }) => !recorded.some(({ state }) => state === stateOf(target))).map(({ unit: unit2, target }) => newUnit(unit2, target));
  return transition(
    { ...record3, units: [...record3.units, ...added] },
    { type: "plan-began", ttl: options.ttl }
  );
}
function afterApplyBegan(run, record3, part, step) {
  const { context } = run;
  const { identity, stack, stores, activity } = step;
  const { ttl, skipDestroy } = run.options;
  checkOwner(record3, identity);
  const units = unitsAfter(record3, part, stack);
  const others = stores.filter((store) => store !== part.store).map(({ access }) => ({ ...storable(access.base) })).filter((address2) => !record3.otherStores.some((known) => canonical(known) === canonical(address2)));
  const applied2 = recordOfLastApply(record3, part);
  const next = {
    ...record3,
    units,
    owner: identity.owner,
    pullRequest: identity.pullRequest,
    // This commit may not even plan. Until it has, the environment is the last apply's.
    commit: applied2 ? applied2.commit : context.commit,
    run: context.run ? { id: context.run.id, attempt: context.run.attempt } : record3.run,
    createdBy: units.some(({ applied: applied3 }) => applied3) ? record3.createdBy : creatorOf(context),
    firstRun: record3.firstRun ?? record3.createdBy?.run ?? record3.run?.id ?? context.run?.id,
    otherStores: [...record3.otherStores, ...others],
    // These two tie the record to its comment, and an init writes no comment.
    ...activity === "apply" && { step: stepOf(run) ?? record3.step, storeKey: storeKeyOf(part.store) }
  };
  inheritFromSiblings(next, part);
  if (activity !== "init" || !applied2) return transition(next, { type: "apply-began", ttl, skipDestroy });
  next.run = applied2.run;
  if (context.run) next.commit = context.commit;
  for (const unit2 of units)
    unit2.order = applied2.units.find(({ state }) => state === unit2.state)?.order ?? unit2.order;
  return transition(next, { type: "init-joined", ttl, skipDestroy, applied: applied2 });
}
function ofRepository(records, { repository }) {
  return records.filter((record3) => record3.repository === repository);
}
function unitsAfter(record3, { units, siblings }, stack) {
  const next = structuredClone(record3.units);
  const inSiblings = ofRepository(siblings, record3).flatMap((sibling) => sibling.units);
  for (const stackUnit of units) {
    const isIt = ({ state }) => state === stateOf(stackUnit.target);
    let unit2 = next.find(isIt);
    if (!unit2)
      next.push(unit2 = structuredClone(inSiblings.find(isIt)) ?? newUnit(stackUnit.unit, stackUnit.target));
    unit2.order = [...stack.keys()].indexOf(stackUnit);
    const upstreams = (stack.get(stackUnit) ?? []).map((upstream) => upstream.unit.name);
    unit2.after = [.../* @__PURE__ */ new Set([...unit2.after, ...upstreams])];
  }
  return next;
}
function inheritFromSiblings(next, { store, siblings }) {
  for (const other of ofRepository(siblings, next)) {
    if (!other.units.some(({ state }) => next.units.some((unit2) => unit2.state === state))) continue;
    next.replaces = [.../* @__PURE__ */ new Set([...next.replaces ?? [], ...other.replaces ?? [], other.component])];
    if (other.firstRun) next.firstRun = Math.min(other.firstRun, next.firstRun ?? Infinity);
    const known = [store.name, ...next.otherStores.map(storeNameOf)];
    next.otherStores.push(...other.otherStores.filter((address2) => !known.includes(storeNameOf(address2))));
  }
}
function recordOfLastApply(own, { units, siblings }) {
  if (own.units.some(({ applied: applied2 }) => applied2)) return own;
  const states = units.map(({ target }) => stateOf(target));
  return siblings.find(
    (sibling) => sibling.units.some(({ applied: applied2, state }) => applied2 && states.includes(state))
  );
}

// src/lifecycle/record/pending.ts
async function notePending(run, { unit: unit2, target }, recordLock, { readers: readers2, downloaded }) {
  const { snapshot: snapshot2, snapshotKey } = run.options;
  const state = stateOf(target);
  const stateVersion = isEncrypted(unit2) ? void 0 : await versionOf(recordLock, target, unit2);
  if (stateVersion === void 0 || stateVersion !== recordLock.unit(state)?.pending?.stateVersion)
    await promote(recordLock, state);
  const name = snapshotName(recordLock.record, state);
  const what = `The snapshot of ${inWords(unit2.name)}`;
  const stored = recordLock.unit(state)?.snapshot ? (await recordLock.store.snapshots.get(name))?.text : void 0;
  if (snapshot2 && snapshotKey === void 0 && stored !== void 0 && isEncryptedSnapshot(stored)) {
    return run.log.warn(
      `${what} is encrypted, so it stays as it is. If you go on to apply other code or values, pass snapshot-key to init.`
    );
  }
  const unreadable = `${what} is damaged or has another key, or none, so init cannot keep its variables. If you go on to change the state, give init all of them.`;
  const earlier = snapshot2 && stored !== void 0 ? await unseal(stored, name, snapshotKey, what).then((content) => unpack(content, what)).catch(orElse(() => void run.log.warn(unreadable))) : void 0;
  const taken = snapshot2 ? await takeSnapshot(run, unit2, { takenBy: "init", earlier, downloaded }) : void 0;
  for (const warning of taken?.warnings ?? []) run.log.warn(warning);
  const { directory: directory2, tool: tool2, keepWorkspace: keepWorkspace2 } = newUnit(unit2, target);
  await recordLock.updateUnit(state, (recorded) => {
    const copies = { ...recorded.readers.copies, ...readers2.copies };
    const read = recorded.readers.read.filter(({ source }) => source === "copy");
    const pins = { ...readers2, copies, read };
    const given2 = { ...recorded.given, ...originsOf(unit2) };
    recorded.pending = { stateVersion, directory: directory2, tool: tool2, keepWorkspace: keepWorkspace2, snapshot: snapshot2, given: given2, readers: pins };
  });
  const sealed = taken && await seal(taken.content, name, snapshotKey);
  if (sealed) await recordLock.storeSnapshot(pendingSnapshotName(recordLock.record, state), sealed);
}
async function expectOwnChanges(recordLock, target) {
  const state = stateOf(target);
  const stateVersion = await versionOf(recordLock, target, await recordLock.store.toolEnvironment()).catch(
    orElse(() => void 0)
  );
  if (stateVersion === void 0 || stateVersion !== recordLock.unit(state)?.pending?.stateVersion)
    await promote(recordLock, state);
  recordLock.updateUnitLater(state, (unit2) => {
    const { directory: directory2, tool: tool2, keepWorkspace: keepWorkspace2, snapshot: snapshot2, given: given2, readers: readers2 } = unit2;
    unit2.pending ??= { stateVersion, directory: directory2, tool: tool2, keepWorkspace: keepWorkspace2, snapshot: snapshot2, given: given2, readers: readers2 };
  });
}
async function resolvePending(recordLock, target) {
  const state = stateOf(target);
  const { pending } = recordLock.unit(state) ?? {};
  if (!pending) return;
  const isSame3 = pending.stateVersion !== void 0 && pending.stateVersion === await versionOf(recordLock, target, await recordLock.store.toolEnvironment());
  await (isSame3 ? dropPending : promote)(recordLock, state);
}
async function dropPending(recordLock, state) {
  if (!recordLock.unit(state)?.pending) return;
  await recordLock.store.snapshots.delete(pendingSnapshotName(recordLock.record, state));
  await recordLock.updateUnit(state, (unit2) => delete unit2.pending);
}
async function promote(recordLock, state) {
  const { pending, base } = recordLock.unit(state) ?? {};
  if (!pending) return;
  const { snapshots } = recordLock.store;
  const [from, to] = [pendingSnapshotName(recordLock.record, state), snapshotName(recordLock.record, state)];
  const text2 = pending.snapshot ? (await snapshots.get(from))?.text : void 0;
  if (text2) await recordLock.store.storeSnapshot(to, text2, base);
  await snapshots.delete(from);
  await recordLock.updateUnit(state, (unit2) => {
    const { directory: directory2, tool: tool2, keepWorkspace: keepWorkspace2, snapshot: snapshot2, given: given2, readers: readers2 } = pending;
    Object.assign(unit2, { directory: directory2, tool: tool2, keepWorkspace: keepWorkspace2, snapshot: snapshot2, given: given2, readers: readers2 });
    delete unit2.unchecked;
    delete unit2.resources;
    delete unit2.pending;
  });
}
async function versionOf({ store }, target, { tool: tool2, env }) {
  const state = await store.state(target, { tool: tool2, env }, "ledger-failed").pull();
  return state ? digest(`${state.lineage} ${state.serial}`) : "none";
}

// src/lifecycle/record/copies.ts
var Copies = class {
  constructor(run, identity, units) {
    this.run = run;
    this.identity = identity;
    for (const { unit: unit2 } of units) this.bases.set(locationOf(unit2.base), unit2.base);
  }
  run;
  identity;
  bases = /* @__PURE__ */ new Map();
  asked = /* @__PURE__ */ new Map();
  /** Adds the copies in a store's records, so that its ledger need not be listed again. */
  add(store, records) {
    if (!this.asked.has(store)) this.asked.set(store, Promise.resolve());
    for (const { units } of records.filter(({ repository }) => repository === this.identity.repository)) {
      for (const base of units.filter(({ applied: applied2 }) => applied2).map((unit2) => store.addressOf(unit2.base))) {
        if (!this.bases.has(locationOf(base))) this.bases.set(locationOf(base), base);
      }
    }
  }
  /** The policy for a unit, after a look at the ledger of each store that its readers are known to point at. */
  async policyFor({ unit: unit2, readers: readers2 }) {
    const { remoteState: mode, remoteStateExclude: exclude } = this.run.options;
    for (const reader of readers2) {
      if (exclude.some((entry) => excludes(entry, reader.address))) continue;
      const read = reader.unknown.length === 0 ? addressRead(reader, unit2) : void 0;
      if (!read || await this.has(read, unit2)) continue;
      if (mode === "all" && !mayReadMissingCopy(read.type))
        throw new Failure("plan-failed", noCopyMessage(reader.address, unit2.name, locationOf(read)));
    }
    return { mode, exclude, copies: new Map(mode === "none" ? [] : this.bases) };
  }
  async has(base, { dir, env, tool: tool2 }) {
    const store = this.run.stores.of({ base, dir, env, tool: () => Promise.resolve(tool2) });
    if (!this.asked.has(store)) this.asked.set(store, this.ask(store));
    await this.asked.get(store);
    return this.bases.has(locationOf(base));
  }
  async ask(store) {
    const { repository, id } = this.identity;
    const unreachable = orElse((failure) => {
      this.run.log.warn(
        `The ledger of ${store.name} cannot be read, so its states count as shared. If that is meant, list the data sources that read them in remote-state-exclude.`
      );
      this.run.log.debug(failure.message);
      return { records: [] };
    });
    this.add(store, (await store.ledger.list({ repository, id }).catch(unreachable)).records);
  }
};

// src/lifecycle/sweep/decision.ts
function hasLabel(labels, label) {
  return labels.some((name) => name.toLowerCase() === label.toLowerCase());
}
async function ownerStatusOf({ owner, holders }, owners, keepLabel) {
  for (const holder of holders.filter(({ activity }) => activity !== "plan")) {
    if (await livenessOf(holder, owners) !== "ended")
      return { kind: "busy", why: describeLockOwner(holder) };
  }
  if (owner.kind === "none") return { kind: "alive", why: "it belongs to no pull request or run" };
  const unknown = (why) => ({
    kind: "unknown",
    why: `its owner could not be looked up: ${why}`
  });
  if (owner.kind === "run") {
    const run = await owners.run(owner.id);
    if (!run.known) return unknown(run.why);
    return run.value.ended ? { kind: "ended", why: "its run has ended" } : { kind: "alive", why: "its run is going on" };
  }
  const pullRequest = await owners.pullRequest(owner.number);
  if (!pullRequest.known) return unknown(pullRequest.why);
  if (hasLabel(pullRequest.value.labels, keepLabel))
    return { kind: "kept", why: `its pull request has the label ${keepLabel}` };
  return pullRequest.value.state === "closed" ? { kind: "ended", why: "its pull request is closed" } : { kind: "alive", why: "its pull request is open" };
}
function decideSweep({ expires, skipDestroy }, { kind, why }, now) {
  if (kind !== "ended" && kind !== "alive") return { action: "keep", why };
  if (kind === "ended" && !skipDestroy) return { action: "destroy", why };
  if (expires !== void 0 && new Date(expires) <= now)
    return { action: "destroy", why: "its ttl has expired" };
  return {
    action: "keep",
    why: kind === "ended" ? `skip-destroy keeps it${expires ? " until its ttl has expired" : ""}` : why
  };
}

// src/lifecycle/record/environments.ts
var REQUESTS_AT_ONCE = 8;
async function listEnvironments(run, id = run.options.environmentId === void 0 ? void 0 : environmentId(run.options.environmentId)) {
  const { options, context } = run;
  const roots = await readForStores(run, id);
  const listing = await listRecords(run, roots, { repository: context.repository, id });
  const listed = componentsIn(run, listing).filter(
    ({ row }) => row.status === "unreadable" || (options.component ?? row.component) === row.component
  );
  return { listed, listing, roots };
}
function componentsIn({ log }, listing) {
  const byName = /* @__PURE__ */ new Map();
  for (const stored of listing.records) {
    const earlier = byName.get(recordName(stored.record));
    byName.set(recordName(stored.record), earlier ? [...earlier, stored] : [stored]);
  }
  const listed = [...byName.values()].map((records) => ({ row: rowOf2(records), records }));
  for (const entry of listing.unreadable) {
    log.warn(entry.problem);
    listed.push({ row: { id: entry.id, component: "", status: "unreadable", directories: [] }, records: [] });
  }
  const key = ({ row }) => `${row.id} ${row.component}`;
  return listed.sort((a, b) => key(a).localeCompare(key(b), "en", { numeric: true }));
}
function rowOf2(stored) {
  const [{ record: first }] = stored;
  const records = stored.map(({ record: record3 }) => record3);
  const units = records.flatMap((record3) => record3.units).sort((a, b) => a.order - b.order);
  const counts = units.filter(({ applied: applied2 }) => applied2).map(({ resources }) => resources);
  const skipDestroy = records.some((record3) => record3.skipDestroy);
  return {
    ...infoOf(first, first),
    status: records.findLast(({ status }) => status !== "ready")?.status ?? "ready",
    created: records.map(({ created }) => created).sort()[0],
    updated: first.updated,
    directories: [...new Set(units.map(({ directory: directory2 }) => directory2))],
    // A sum that leaves a unit out would be wrong, and the first release counted none.
    resources: counts.every((count) => count !== void 0) ? counts.reduce((sum, count) => sum + count, 0) : void 0,
    url: units.findLast(({ url }) => url)?.url,
    // Only GitHub knows whether a pull request has the label that keeps it.
    kept: skipDestroy || first.owner.kind !== "pull-request" ? skipDestroy : void 0
  };
}
async function withKeepLabels({ owners, options }, listed) {
  const numbers = listed.map(({ row, records }) => {
    const owner = records[0]?.record.owner;
    return row.kept === void 0 && owner?.kind === "pull-request" ? owner.number : void 0;
  });
  const found = await pullRequestsOf(owners, new Set(numbers.filter((number2) => number2 !== void 0)));
  return listed.map(({ row }, index) => {
    const pullRequest = found.find(({ number: number2 }) => number2 === numbers[index]);
    return pullRequest ? { ...row, kept: hasLabel(pullRequest.labels, options.keepLabel) } : row;
  });
}
async function pullRequestsOf(owners, numbers) {
  const listing = numbers.size > REQUESTS_AT_ONCE ? await owners.openPullRequests() : void 0;
  const open = listing?.known ? listing.value : [];
  const others = [...numbers].filter((number2) => !open.some((one) => one.number === number2));
  const limit = pLimit(REQUESTS_AT_ONCE);
  const answers = await Promise.all(others.map((number2) => limit(() => owners.pullRequest(number2))));
  return [...open, ...answers.flatMap((answer) => answer.known ? answer.value : [])];
}
async function recordsOfEnvironment(run, id) {
  const { listed, listing, roots } = await listEnvironments(run, id);
  const records = listed.flatMap((component) => component.records);
  const problem = listing.unreadable[0]?.problem ?? records.flatMap(({ record: record3 }) => listing.unreached.get(record3) ?? [])[0];
  return { records, roots, failure: problem ? new Failure("ledger-failed", problem) : void 0 };
}

// src/lifecycle/record/expiry.ts
function isLive({ status }) {
  return status !== "planned" && status !== "destroying";
}
async function extend(run, identity, ttl) {
  const { records, failure } = await recordsOfEnvironment(run, identity.id);
  const now = /* @__PURE__ */ new Date();
  const extended = /* @__PURE__ */ new Map();
  for (const { store, record: listed } of records.filter(({ record: record4 }) => isLive(record4))) {
    const { record: record4 } = await store.ledger.update(
      recordName(listed),
      (current) => current && isLive(current) ? transition(current, { type: "extended", ttl }, now) : void 0
    );
    if (record4 && isLive(record4)) extended.set(record4.component, record4);
  }
  for (const record4 of extended.values()) await run.announcer.extended(infoOf(record4, record4));
  const record3 = extended.get(identity.component) ?? [...extended.values()][0];
  if (!record3) return resultOf(run, { status: "absent", failure });
  const before = records.find((stored) => stored.record.component === record3.component)?.record.expires;
  const note = `${before ? `It was to expire at ${minute(before)}.` : "It had no expiry."} The next apply sets the expiry by its own ttl.`;
  return resultOf(run, { status: "ok", environment: infoOf(identity, record3), note, failure });
}
function lostExpiry(record3, ttl, now = /* @__PURE__ */ new Date()) {
  if (!record3?.expires || !isLive(record3)) return void 0;
  const was = `${record3.id} was to expire at ${minute(record3.expires)}.`;
  if (ttl === void 0)
    return `${was} This apply has no ttl, so it no longer expires. Set ttl, or use the extend command.`;
  return now.getTime() + ttl < Date.parse(record3.expires) - 6e4 ? `${was} The ttl of this apply brings that forward. To keep it longer, use the extend command.` : void 0;
}

// src/lifecycle/record/recording.ts
var Superseded = class extends Error {
};
function isSuperseded({ context }, record3) {
  return context.run !== void 0 && record3?.run !== void 0 && record3.run.id > context.run.id;
}
function beginRecording(run, identity, stack, how) {
  const [first] = stack.keys();
  const write = () => writeRecords(run, identity, stack, how);
  return first && run.options.deployTrigger === void 0 ? withEarlyInit(run, first, write) : write();
}
async function writeRecords(run, identity, stack, { activity, onlyIfLatest = false }) {
  const all = [...stack.keys()];
  const stores = [...new Set(all.map(({ unit: unit2 }) => storeOf(run, unit2)))].sort(
    (a, b) => a.name < b.name ? -1 : 1
  );
  const parts = [];
  for (const store of stores) {
    const units = all.filter(({ unit: unit2 }) => storeOf(run, unit2) === store);
    parts.push({ store, units, siblings: await siblingsIn(run, store, identity, units, activity) });
  }
  const recording = {
    identity,
    activity,
    locks: /* @__PURE__ */ new Map(),
    copies: new Copies(run, identity, all),
    createdByJob: true,
    isNew: true,
    formerKeys: []
  };
  const owner = lockOwnerFor(activity === "plan" ? "plan" : "apply", run.context, run.journal.dir);
  let lost;
  try {
    for (const part of parts) {
      const { store, units, siblings } = part;
      const lock = await RecordLock.take(run, store, identity, owner, (current) => {
        if (onlyIfLatest && isSuperseded(run, current)) return void 0;
        if (activity === "plan") return afterPlanBegan(run, current ?? newRecord(identity), part);
        lost = activity === "apply" ? lostExpiry(current, run.options.ttl) : void 0;
        if (current?.storeKey && current.storeKey !== storeKeyOf(store))
          recording.formerKeys.push(current.storeKey);
        return afterApplyBegan(run, current ?? newRecord(identity), part, {
          identity,
          stack,
          stores,
          activity
        });
      });
      if (!lock) throw new Superseded();
      recording.locks.set(store, lock);
      recording.copies.add(store, [...siblings, lock.record]);
      if (activity !== "plan") await disownOlderStates(run, lock, units);
      recording.isNew &&= !lock.record.units.some(({ applied: applied2 }) => applied2);
      recording.createdByJob &&= isCreatedByJob(run, lock.record);
      if (activity !== "plan") await removeFromSiblings(run, store, lock.record, siblings);
    }
  } catch (error) {
    for (const lock of recording.locks.values()) {
      await lock.release("well", activity === "plan" ? void 0 : editFor({ type: "step-stopped" })).catch(orElse(({ message }) => run.log.warn(message)));
    }
    throw error;
  }
  if (lost) run.log.warn(lost);
  if (activity !== "init") warnOfEarlierUnits(run, recording, all);
  return recording;
}
function editFor(event) {
  return (record3) => void Object.assign(record3, transition(record3, event));
}
function environmentOf({ context }, { identity, locks }) {
  const [lock] = locks.values();
  const expires = lock?.record.status === "planned" ? void 0 : lock?.record.expires;
  return infoOf(identity, { ...context, expires });
}
function warnOfEarlierUnits({ log }, { locks }, units) {
  const states = new Set(units.map(({ target }) => stateOf(target)));
  for (const { record: record3, store } of locks.values()) {
    for (const { directory: directory2, state } of record3.units.filter(
      (unit2) => unit2.applied && !states.has(unit2.state)
    )) {
      log.warn(
        `The environment also has ${inWords(directory2)} as an earlier commit applied it, with the state ${state} in ${store.name}. That stays until the environment is destroyed.`
      );
    }
  }
}

// src/lifecycle/schedule.ts
async function schedule(graph, { most, log }, work) {
  const limit = pLimit(most);
  const lanes = new LogLanes(log);
  const results = /* @__PURE__ */ new Map();
  for (const [item, upstreams] of graph) {
    const ready = Promise.all(upstreams.flatMap((upstream) => results.get(upstream) ?? []));
    const result = ready.then((done) => limit(() => lanes.run((own) => work(item, done, own))));
    results.set(item, result);
  }
  return Promise.all(results.values());
}

// src/lifecycle/stale-locks.ts
function mayHaveLeftLock({ failure }) {
  return failure !== void 0 && failure.reason !== "state-locked";
}
function isStillLocked(failure) {
  return leftLock(failure) || failure?.reason === "state-locked";
}
async function pastStaleLock(run, { target, unit: unit2, recordLock }, work) {
  if (!recordLock || !target.copy) return work();
  let lockTimeout = recordLock.mayBeLocked ? 0 : void 0;
  for (let released = false; ; lockTimeout = void 0) {
    try {
      return await work(lockTimeout);
    } catch (error) {
      if (!(error instanceof ProcessFailure) || error.reason !== "state-locked") throw error;
      const { lock } = error;
      const state = () => recordLock.store.state(target, unit2, "state-locked");
      const found = lock && !released ? await state().inspectLock(lock) : void 0;
      const { taker, doubt } = found ? await findEndedLockTaker(found, recordLock.otherSteps, run.owners) : {};
      if (!lock || !taker?.run) {
        if (lockTimeout !== void 0 && run.options.lockTimeout > 0) continue;
        if (doubt)
          error.message = error.message.replace(/$/m, () => ` Mayfly has left the lock alone: ${doubt}.`);
        throw error;
      }
      await state().unlock(lock.id);
      released = true;
      run.log.warn(
        `Released the lock ${lock.id} on ${target.location}: workflow run ${taker.run.id} (attempt ${taker.run.attempt}) took it, and GitHub says that it has ended.`
      );
    }
  }
}

// src/lifecycle/destroy/destroy-unit.ts
import { writeFileSync as writeFileSync4 } from "node:fs";
import { join as join6, resolve as resolve3 } from "node:path";

// src/lifecycle/attempts.ts
import { setTimeout as sleep4 } from "node:timers/promises";
var TRANSIENT = [
  "init-failed",
  "plan-failed",
  "apply-failed",
  "provisioner-failed",
  "destroy-failed",
  "state-locked",
  "timed-out"
];
var CONFIGURATION = /^(Unsupported |Missing required|Duplicate |Reference to |Unreadable module|No value for required|Invalid (value|reference|expression|backend)|Instance cannot be destroyed|Cycle)/;
function isWorthRetrying(failure) {
  if (!TRANSIENT.includes(failure.reason) || leftLock(failure)) return false;
  const isPlan = failure.reason === "plan-failed";
  return !failure.diagnostics.some(
    ({ summary, file, address: address2 }) => CONFIGURATION.test(summary) || isPlan && file && !address2
  );
}
async function withAttempts(run, phase, result, work) {
  const { attempts, attemptTimeout, retryInterval } = run.options;
  const ranOut = `attempt-timeout (${seconds(attemptTimeout ?? 0)}) ran out, so Terraform was interrupted and given ${seconds(GRACE)} to save its state.`;
  for (let number2 = 1; ; number2++) {
    run.signal.throwIfAborted();
    const started = Date.now();
    const limit = new AbortController();
    const timeOut = () => limit.abort(new Failure("timed-out", ranOut));
    const timer = attemptTimeout === void 0 ? void 0 : setTimeout(timeOut, attemptTimeout);
    try {
      const value = await work(AbortSignal.any([run.signal, limit.signal]));
      result.attempts.push({ phase, number: number2, milliseconds: Date.now() - started });
      return value;
    } catch (error) {
      const failure = asFailure(error, `${phase}-failed`);
      result.attempts.push({ phase, number: number2, milliseconds: Date.now() - started, failure });
      if (number2 >= attempts || run.signal.aborted) throw failure;
      if (!(error instanceof Failure) || !isWorthRetrying(failure)) {
        run.log.info(`Trying again would not help, so attempt ${number2} of ${attempts} is the last.`);
        throw failure;
      }
      run.log.info(
        `Attempt ${number2} of ${attempts} to ${phase} ${inWords(result.directory)} failed (${failure.reason}). The next starts in ${seconds(retryInterval)}.`
      );
    } finally {
      clearTimeout(timer);
    }
    await sleep4(retryInterval, void 0, { signal: run.signal }).catch(() => void 0);
  }
}

// src/lifecycle/job.ts
function initialise(run, job, activity, amendments) {
  const init = async (open) => {
    await withAttempts(run, "init", job.result, (signal) => pastStaleLock(run, job, () => open.init(signal)));
    await open.redirect(job.policy);
  };
  return job.driver.open(run, { ...job, activity, init, amendments });
}
function guardReaders({ secrets, log }, { unit: unit2, target, policy, result }, readings) {
  const readers2 = checkReaders(readings, unit2, policy, target.copy?.namespace);
  for (const { read } of readers2) if (read) secrets.add(credentialsOf(read));
  const logged = new Map(result.readers.map(({ address: address2, location }) => [address2, location]));
  result.readers = readers2.map(reportOf);
  for (const { address: address2, location, source } of readers2) {
    if (location === void 0 || logged.get(address2) === location) continue;
    log.info(
      `${address2} read ${source === "copy" ? "this environment's copy" : "the shared state"}: ${location}`
    );
  }
  return readers2;
}
function reportOf({ address: address2, location, source }) {
  return { address: address2, location, source };
}
function forcesDestroy({ forceDestroy }, { record: record3 }, lastApply) {
  return forceDestroy ?? lastApply?.forceDestroy ?? record3.owner.kind !== "none";
}

// src/isolation/names/base-workspaces.ts
import { existsSync as existsSync2, readdirSync } from "node:fs";
async function refuseWorkspaceAsId(open, id) {
  if (!(await baseWorkspaces(open)).includes(id)) return;
  throw new Failure(
    "not-isolated",
    `${id} is also a workspace of ${inWords(open.unit.name)}. An environment with that ID would give its resources the same names as that workspace does, and take them over. Choose another environment-id.`
  );
}
async function baseWorkspaces({ unit: unit2, stateClient }) {
  const { base } = unit2;
  const backend = backendOf(base);
  if (backend.lacksWorkspaces || base.type === "cloud") return [];
  if (base.type === "local")
    return existsSync2(text(base, "workspace_dir")) ? readdirSync(text(base, "workspace_dir")) : [];
  return stateClient.workspacesAt(base, "init-failed", `list the workspaces of ${inWords(unit2.name)}`).catch(orElse(() => []));
}

// src/isolation/names/lookup.ts
var ProviderLookup = class {
  /** `changes` are those of the plan that is being checked. */
  constructor(refresh, changes) {
    this.refresh = refresh;
    this.changes = changes;
  }
  refresh;
  changes;
  /** Reads all the facts in one refresh. The function returned gives undefined for a fact that could not be read. */
  async readFacts(facts) {
    const sources = /* @__PURE__ */ new Map();
    for (const fact of facts) {
      const type = dataSourceOf(fact);
      if (type === void 0 || !fact.provider.startsWith("provider[") || sources.has(keyOf(fact))) continue;
      const provider = fact.provider.replace(/^provider\[".*\/([^/]+)"\]/, "$1");
      sources.set(keyOf(fact), { type, name: nameAt(sources.size), provider });
    }
    const targets = [...sources.values()].map(({ type, name }) => `data.${type}.${name}`);
    const data = [...sources.values()].map(({ type, name, provider }) => ({
      [type]: { [name]: { provider } }
    }));
    const events = await this.run({ targets, resources: [], data });
    const completed2 = completedIn(events);
    return (fact) => {
      const source = sources.get(keyOf(fact));
      return source && completed2.get(`data.${source.type}.${source.name}`)?.id_value;
    };
  }
  /** For each object, whether it exists. Undefined where the read failed. */
  async exist(objects) {
    const addressAt = ({ type }, index) => `${type}.${nameAt(index)}`;
    const resources = objects.map(({ type, provider, schemaVersion, values }, index) => ({
      mode: "managed",
      type,
      name: nameAt(index),
      provider,
      instances: [{ schema_version: schemaVersion, attributes: values }]
    }));
    const events = await this.run({ targets: objects.map(addressAt), resources, data: [] });
    const completed2 = completedIn(events);
    const hasFinished = events.some(({ type }) => type === "change_summary");
    const drifts = events.filter(
      ({ type, change }) => type === "resource_drift" && change?.action === "delete"
    );
    const dropped = new Set(drifts.map(({ change }) => change?.resource.addr));
    return objects.map((object, index) => {
      if (dropped.has(addressAt(object, index))) return false;
      const end = completed2.get(addressAt(object, index));
      if (end && object.values.id) return end.id_value !== void 0;
      return end && hasFinished ? true : void 0;
    });
  }
  async run(request) {
    if (request.targets.length === 0) return [];
    const moves = this.changes.flatMap(({ address: address2, movedFrom }) => movedFrom ? [address2, movedFrom] : []);
    return this.refresh({ ...request, targets: [...request.targets, ...moves] });
  }
};
function nameAt(index) {
  return `mayfly_lookup_${index}`;
}
function dataSourceOf({ type, name }) {
  return factsFor(type)[name]?.dataSource;
}
function keyOf(fact) {
  return `${fact.provider} ${dataSourceOf(fact)}`;
}
function completedIn(events) {
  const ends = events.flatMap(({ type, hook }) => hook && type.endsWith("_complete") ? hook : []);
  return new Map(ends.map((hook) => [hook.resource.addr, hook]));
}

// src/isolation/names/marks.ts
function addressDigest(address2) {
  return digest(address2, 16);
}
function createdAll({ unchecked, borrowed }) {
  return unchecked?.length === 0 && !borrowed?.length;
}
function marksAfter(before, { existing, changes, findings }) {
  const inState = new Set(existing.map(addressDigest));
  const updated = (list) => {
    const kept = (before[list] ?? []).filter((entry) => inState.has(entry));
    const moved2 = changes.filter(({ movedFrom }) => movedFrom && kept.includes(addressDigest(movedFrom)));
    const created = findings.filter((finding) => listsFor(finding).includes(list)).map(({ object }) => object);
    const imported = list === "borrowed" ? changes.filter((change) => change.imported) : [];
    const added = [...moved2, ...created, ...imported].map(({ address: address2 }) => addressDigest(address2));
    return [.../* @__PURE__ */ new Set([...kept, ...added])];
  };
  return {
    borrowed: updated("borrowed"),
    unchecked: updated("unchecked"),
    apart: updated("apart"),
    exposed: updated("exposed")
  };
}
function listsFor({ object, ownership, matches, exists, verdict }) {
  const exposed = ownership === "fixed" && takesOver(object) ? ["exposed"] : [];
  if (verdict.kind !== "collision")
    return verdict.kind === "free" && matches.length > 0 ? ["apart", ...exposed] : exposed;
  if (!verdict.isProved) return ["unchecked"];
  if (exists === false) return exposed;
  const theirs = verdict.match?.state.marks;
  if (!verdict.match || !theirs) return ["borrowed"];
  const entry = addressDigest(verdict.match.identity.address);
  if (theirs.borrowed?.includes(entry)) return ["borrowed"];
  return theirs.unchecked?.includes(entry) ?? true ? ["unchecked"] : exposed;
}

// src/isolation/names/name-files.ts
var NO_SUCH_ARGUMENT = /^(Extraneous JSON object property|Unsupported argument)/;
var unsupportedByStep = /* @__PURE__ */ new WeakMap();
var NameFiles = class {
  constructor(naming, open, journal) {
    this.naming = naming;
    this.open = open;
    this.unsupported = unsupportedByStep.get(journal) ?? /* @__PURE__ */ new Set();
    unsupportedByStep.set(journal, this.unsupported);
    this.settings = { id: naming.id, hash: naming.hash, unprotected: false };
  }
  naming;
  open;
  unsupported;
  settings;
  /** The arguments (`type.attribute`) that the protection override sets at present. */
  overridden = /* @__PURE__ */ new Set();
  /** Does nothing if `renames` is absent, as it is without `unique-names`. */
  async rename(renames, guessed) {
    if (!renames) return;
    const byBlock = {};
    for (const { address: address2, from } of renames) {
      const found = this.naming.configuration.find(address2);
      if (found) (byBlock[blockKey(found.node.module, found.local)] ??= []).push(from);
    }
    this.settings.guessed = guessed;
    this.settings.renamed = byBlock;
    await this.overrideResources(
      "names",
      (module, { type, name }) => renameOverride(module, `${type}.${name}`)
    );
    await this.open.folder.add("nameSettings", JSON.stringify(this.settings));
  }
  /**
   * Turns `prevent_destroy` off, only for a destroy. Terraform takes no expression there, so this override cannot
   * depend on the settings, and would also affect a run on the base state that shares the module.
   */
  async allowDestroy() {
    await this.overrideResources(
      "destroy",
      (_module, { preventDestroy }) => preventDestroy ? { lifecycle: { prevent_destroy: false } } : void 0
    );
  }
  /**
   * Lifts deletion protection, leaving out the arguments that the objects in the state show the provider to lack.
   * With `onlyIfInState`, types with no object there are left out too, since no plan follows that could try them.
   */
  async unprotect(existing, { onlyIfInState = false } = {}) {
    const types = new Set(this.resources.map(({ type }) => type).filter((type) => rowOf(type)?.unprotected));
    if (types.size === 0) return;
    const objects = await existing();
    for (const type of types) {
      const sample = objects.find((object) => object.type === type);
      for (const name of Object.keys(rowOf(type)?.unprotected ?? {}))
        if (sample ? !(name in sample.values) : onlyIfInState) this.unsupported.add(`${type}.${name}`);
    }
    this.settings.unprotected = true;
    await this.writeProtection();
    await this.open.folder.add("nameSettings", JSON.stringify(this.settings));
  }
  async overrideOutputs(output) {
    if (Object.keys(output).length > 0) await this.open.folder.add("outputs", overrideFile({ output }).text);
  }
  /** Runs `plan`. If the provider rejects an argument that `unprotect` has set, drops that and plans again. */
  async retryingUnsupported(plan) {
    for (; ; ) {
      try {
        return await plan();
      } catch (error) {
        const rejected = error instanceof Failure ? this.rejectedArguments(error) : [];
        if (rejected.length === 0) throw error;
        for (const argument of rejected) this.unsupported.add(argument);
        await this.writeProtection();
      }
    }
  }
  get resources() {
    return this.open.tree.flatMap(({ module }) => module.resources);
  }
  rejectedArguments({ diagnostics }) {
    return diagnostics.flatMap(({ summary, detail = "", line }) => {
      const name = NO_SUCH_ARGUMENT.test(summary) ? /"(\w+)"/.exec(detail)?.[1] : void 0;
      const atLine = this.resources.filter((resource) => resource.line === line);
      return atLine.map(({ type }) => `${type}.${name}`).filter((argument) => this.overridden.has(argument));
    });
  }
  async writeProtection() {
    this.overridden = /* @__PURE__ */ new Set();
    await this.overrideResources("protection", (module, { type, name }) => {
      const wanted = rowOf(type)?.unprotected;
      if (!wanted) return void 0;
      const given2 = module.blocks.get(`${type}.${name}`)?.content() ?? {};
      const override = {};
      for (const [attribute, value] of Object.entries(wanted)) {
        const isOff = value === false && !(attribute in given2) && type.startsWith("aws_");
        if (isOff || this.unsupported.has(`${type}.${attribute}`)) continue;
        const original = toHcl(given2[attribute] ?? null);
        override[attribute] = `\${try(${SETTINGS}.unprotected, false) ? ${literal(value)} : (
${original}
)}`;
        this.overridden.add(`${type}.${attribute}`);
      }
      return override;
    });
  }
  /** Writes one override file into each of the unit's modules for which `argumentsFor` gives anything. */
  async overrideResources(kind, argumentsFor) {
    const { tree, folder } = this.open;
    for (const node of new Map(tree.map((each) => [each.module.dir, each])).values()) {
      const resource = {};
      const blocks2 = node.module.resources.filter((block) => {
        const given2 = argumentsFor(node.module, block);
        if (given2) (resource[block.type] ??= {})[block.name] = given2;
        return given2 !== void 0;
      });
      if (blocks2.length > 0) await folder.override(kind, node, overrideFile({ resource }, blocks2));
    }
  }
};

// src/isolation/names/same-object.ts
var UNIQUE = ["arn", "self_link", "metadata.0.uid", "uid"];
var FULL_ID = /^(arn:|\/subscriptions\/|projects\/)/;
var IDS = ["id", ...UNIQUE];
function identitiesOf(objects) {
  const real = objects.filter(({ type }) => !isStateOnly(type));
  const accounts = new Map(
    real.flatMap(({ provider, values }) => accountIn(values).map((id) => [provider, id]))
  );
  return real.map(({ address: address2, type, provider, values }) => {
    const ids = IDS.flatMap((path) => textAt(values, path) ?? []);
    const inIds = [...leavesOf(values)].flatMap(
      ([path, value]) => (path.length === 1 || path[0] === "metadata" && path.length === 3) && typeof value === "string" && ids.some((id) => hasWord(id, value)) ? path.join(".") : []
    );
    const paths = [...IDS, "region", ...rowOf(type) ? identifyingPaths(type) : inIds];
    const kept = paths.flatMap((path) => {
      const text2 = textAt(values, path);
      return text2 === void 0 ? [] : [[path, text2]];
    });
    const account = accountIn(values)[0] ?? accounts.get(provider);
    return { address: address2, type, values: Object.fromEntries(kept), account };
  });
}
function accountIn(values) {
  return /^arn:[^:]*:[^:]*:[^:]*:(\d{12}):/.exec(textAt(values, "arn") ?? "")?.slice(1) ?? [];
}
function sameness(a, b) {
  if (a.type !== b.type || differ(a.account, b.account)) return "different";
  const unique = UNIQUE.find((path) => path in a.values && path in b.values);
  if (unique) return a.values[unique] === b.values[unique] ? "same" : "different";
  if (FULL_ID.test(a.values.id ?? "")) return a.values.id === b.values.id ? "same" : "different";
  if (["takes-over", "overwrites"].includes(rowOf(a.type)?.onExisting ?? "")) {
    const isAlike = identifyingPaths(a.type).every((path) => a.values[path] === b.values[path]);
    if (isAlike && !differ(a.values.region, b.values.region)) return "maybe";
  }
  const paths = [.../* @__PURE__ */ new Set(["region", ..."id" in a.values ? ["id"] : [], ...identifyingPaths(a.type)])];
  const isNamed = "id" in a.values || rowOf(a.type) !== void 0;
  return isNamed && !paths.some((path) => differ(a.values[path], b.values[path])) ? "maybe" : "different";
}
function differ(a, b) {
  return a !== void 0 && b !== void 0 && a !== b;
}
function isSettingOf(planned, known) {
  const [parent, ...more] = identifyingPaths(planned.type);
  const row = rowOf(planned.type);
  if (row?.onExisting !== "overwrites" || row.name !== void 0 || !parent || more.length > 0) return false;
  const value = textAt(planned.values, parent);
  const paths = [...IDS, rowOf(known.type)?.name ?? "id"];
  return value !== void 0 && paths.some((path) => known.values[path] === value);
}
function sharedName(planned, known, isSet) {
  if (planned.type !== known.type || differ(textAt(planned.values, "region"), known.values.region))
    return void 0;
  const hasRow = rowOf(known.type) !== void 0;
  const all = hasRow ? identifyingPaths(known.type) : Object.keys(known.values).filter((path) => ![...IDS, "region"].includes(path));
  const paths = all.filter((path) => isSet(path) || textAt(planned.values, path) !== void 0);
  if (paths.some((path) => textAt(planned.values, path) !== known.values[path])) return void 0;
  if (hasRow) return paths;
  const name = paths.find((path) => IDS.some((id) => known.values[id]?.endsWith(known.values[path] ?? "")));
  return name === void 0 ? void 0 : [name, ...paths.filter((path) => path !== name)];
}

// src/isolation/names/shared-objects.ts
var NEVER_CHECKED = "its name is fixed, it was never checked, and production's state cannot be read";
function findShared(objects, { states, marks, ownerships }) {
  const shared = /* @__PURE__ */ new Map();
  const identities = identitiesOf(objects);
  objects.forEach((object, index) => {
    const entry = addressDigest(object.address);
    const mayHaveTaken = (takesOver(object) || rowOf(object.type)?.onExisting !== "fails") && !marks.apart?.includes(entry) && !ownerships.isOnOwnServer(object);
    const isSame3 = (other) => {
      const found = sameness(identities[index], other);
      return found === "same" || found === "maybe" && mayHaveTaken;
    };
    const state = states.find((other) => other.objects?.some(isSame3));
    if (state) shared.set(object.address, `${state.title} has it`);
    else if (marks.borrowed?.includes(entry)) shared.set(object.address, "it existed before this environment");
    else if (marks.unchecked?.includes(entry)) shared.set(object.address, NEVER_CHECKED);
  });
  return shared;
}
function possiblyTakenOver(naming, objects, renames) {
  for (let found = []; ; ) {
    const own = objects.filter((object) => !found.includes(object));
    const ownerships = new Ownerships(naming, own, renames);
    const next = objects.filter((object) => takesOver(object) && ownerships.of(object) === "fixed");
    if (next.length === found.length) return found;
    found = next;
  }
}
function listByReason(shared) {
  return [...new Set(shared.values())].map((reason) => {
    const addresses = [...shared.keys()].filter((address2) => shared.get(address2) === reason);
    return `- ${shortList(addresses, 100)}: ${reason}.`;
  });
}

// src/core/instance-keys.ts
var TEXT_KEY = /\["((?:[^"\\]|\\.)*)"\]/g;
var HIDDEN = /^\*{3}[0-9a-f]{16}$/;
function hideKeys(address2, secrets) {
  return address2.replace(
    TEXT_KEY,
    (whole, key) => HIDDEN.test(key) || secrets?.redact(key) === key ? whole : `["***${digest(key, 16)}"]`
  );
}
function isSameInstance(a, b) {
  return hideKeys(a) === hideKeys(b);
}

// src/lifecycle/provisioners.ts
function byInstance(recorded = {}) {
  return new Map(Object.entries(recorded).map(([address2, digests]) => [hideKeys(address2), digests]));
}
var Resources = class {
  blocks;
  constructor(tree) {
    this.blocks = new Map(
      tree.flatMap(
        ({ path, module }) => module.resources.map((block) => [addressIn(path, `${block.type}.${block.name}`), block])
      )
    );
  }
  of(instance) {
    return this.blocks.get(withoutKeys(instance));
  }
  /** The digests of the instance's creation-time provisioners. */
  digests(instance) {
    return this.of(instance)?.provisioners.flatMap(({ when, digest: digest2 }) => when === "create" ? digest2 : []) ?? [];
  }
  cleansUp(instance) {
    return this.of(instance)?.provisioners.some(({ when }) => when === "destroy") ?? false;
  }
  where(matches) {
    return [...this.blocks].flatMap(([address2, block]) => matches(block) ? address2 : []);
  }
};
function withChangedProvisioners(resources, recorded, existing, changes) {
  const planned = new Map(changes.filter(({ deposed }) => !deposed).map((change) => [change.address, change]));
  const before = byInstance(recorded);
  return existing.flatMap(({ address: address2, deposed }) => {
    const change = planned.get(address2);
    if (deposed || ["replace", "destroy", "forget", "import"].includes(change?.action ?? "")) return [];
    const ran = before.get(hideKeys(change?.movedFrom ?? address2)) ?? before.get(hideKeys(address2)) ?? [];
    return resources.digests(address2).every((digest2) => ran.includes(digest2)) ? [] : address2;
  });
}
function withDigests(resources, recorded, fresh, changes = []) {
  const before = byInstance(recorded);
  const next = new Map(before);
  for (const { address: address2, movedFrom } of changes) {
    const ran = movedFrom === void 0 ? void 0 : before.get(hideKeys(movedFrom));
    if (ran) next.set(hideKeys(address2), ran);
  }
  for (const address2 of fresh) next.set(hideKeys(address2), resources.digests(address2));
  return Object.fromEntries([...next].filter(([, digests]) => digests.length > 0));
}
function warnOfUnsaved({ log }, recorded, state) {
  const saved = new Set(state?.instances.map(({ address: address2 }) => hideKeys(address2)));
  const lost = recorded?.creating.filter((address2) => !saved.has(hideKeys(address2))) ?? [];
  if (!recorded || lost.length === 0) return;
  log.warn(
    `An earlier apply of ${inWords(recorded.directory)} was stopped, and may not have saved all that it did. It was to create ${shortList(lost)}, which the state lacks. If any of these exist, delete them by hand.`
  );
}

// src/lifecycle/names/other-states.ts
function sharedBasesOf({ sharedUpstreams = [] }, recorded) {
  if (sharedUpstreams.length === 0) return recorded?.shared;
  const now = sharedUpstreams.map(({ name, base }) => [name, { ...storable(base) }]);
  return { ...recorded?.shared, ...Object.fromEntries(now) };
}
var OtherStates = class {
  constructor(run, unit2, recordLock, sharedBases = {}) {
    this.run = run;
    this.unit = unit2;
    this.recordLock = recordLock;
    this.sharedBases = sharedBases;
  }
  run;
  unit;
  recordLock;
  sharedBases;
  baseState;
  sharedStates;
  previewStates;
  records;
  base() {
    return this.baseState ??= this.identify("the base state", baseTarget(this.unit.base));
  }
  /** The base states of the unit's shared upstreams. */
  sharedUnits() {
    return this.sharedStates ??= forEach(
      this.run,
      Object.entries(this.sharedBases),
      async (_run, [name, base]) => {
        const title = `the shared unit ${name}`;
        try {
          const store = this.run.stores.namedByRecord(this.recordLock.store, base);
          return {
            ...await this.identify(title, baseTarget(store.addressOf(base)), store),
            isSharedUnit: true
          };
        } catch (error) {
          return orElse(() => ({ title }))(error);
        }
      }
    );
  }
  /** The other environments' copies of the unit's base state. */
  previews() {
    return this.previewStates ??= (async () => {
      const copies = await this.units(
        (record3, base) => record3.id !== this.recordLock.record.id && base === locationOf(this.unit.base)
      );
      return forEach(this.run, copies, async (_run, { record: record3, recorded, target }) => ({
        ...await this.identify(`the environment ${record3.id}`, target),
        marks: recorded,
        isBeingDestroyed: record3.status === "destroying"
      }));
    })();
  }
  /** The objects of this environment's other units in the store. A unit that may hold someone else's is left out. */
  async ownUnits() {
    const { id, repository } = this.recordLock.record;
    const units = await this.units(
      (record3, base) => record3.id === id && record3.repository === repository && base !== locationOf(this.unit.base)
    );
    const creators = units.filter(({ recorded }) => createdAll(recorded));
    const states = await forEach(this.run, creators, (_run, { target }) => this.read(target));
    return states.flatMap((objects) => objects ?? []);
  }
  async identify(title, target, store) {
    const objects = await this.read(target, store);
    return { title, objects: objects && identitiesOf(objects) };
  }
  /** The applied units of all records that `isWanted` accepts. `base` is the location of a unit's base state. */
  async units(isWanted) {
    const { store } = this.recordLock;
    this.records ??= store.ledger.list({}).then(({ records }) => records);
    return (await this.records).flatMap(
      (record3) => record3.units.flatMap((recorded) => {
        try {
          const base = store.addressOf(recorded.base);
          if (!recorded.applied || !isWanted(record3, locationOf(base))) return [];
          const target = isolatedTarget(base, { id: record3.id, prefix: store.prefix }, recorded);
          return { record: record3, recorded, target };
        } catch (error) {
          return orElse(() => [])(error);
        }
      })
    );
  }
  /** Undefined when the state cannot be read. A preview's credentials often may not read the base state. */
  async read(target, store = this.recordLock.store) {
    const state = store.state(target, this.unit, "plan-failed");
    const unreadable = orElse(({ message }) => {
      this.run.signal.throwIfAborted();
      return void this.run.log.debug(message);
    });
    return state.peek().then((found) => found?.objects ?? [], unreadable);
  }
};

// src/lifecycle/names/scratch-refresh.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { readdirSync as readdirSync2, rmSync as rmSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join3 } from "node:path";
function scratchRefresh(run, open, signal) {
  const { unit: unit2, folder, terraform, settings } = open;
  const task = `prepare the look-up of the names of ${inWords(unit2.name)}`;
  const runOn = ({ terraform: terraform2 }, args) => terraform2.runOrThrow(args, "plan-failed", task, { signal });
  return async ({ targets, resources, data }) => {
    if (open.engine.isRemote || !isAtLeast(unit2.tool, "0.15.4")) return [];
    const scratch = run.journal.scratch("lookup");
    const [dataDir, stateFile2] = [join3(scratch, "data"), join3(scratch, "lookup.json")];
    const address2 = {
      type: "local",
      settings: { path: join3(scratch, "terraform.tfstate"), workspace_dir: join3(scratch, "workspaces") },
      workspace: selectedWorkspace(folder.dataDir)
    };
    const current = await runOn(open.stateClient, ["state", "pull"]);
    writeFileSync2(stateFile2, stateWith(current, resources), { mode: 384 });
    const stateClient = new StateClient(run, unit2, address2, dataDir);
    await stateClient.init("plan-failed", task, { ours: true, signal });
    await runOn(stateClient, ["state", "push", "-force", stateFile2]);
    for (const name of readdirSync2(folder.dataDir).filter((entry) => !BACKEND_FILES.includes(entry)))
      linkOrCopy(join3(folder.dataDir, name), join3(dataDir, name));
    const files = [
      await run.leases.add(unit2.dir, "lookup", overrideFile({ terraform: stateClient.block }).text),
      await run.leases.add(unit2.dir, "facts", overrideFile(data.length > 0 ? { data } : {}).text)
    ];
    try {
      const args = planArguments({ ...settings, planArgs: [] }, { signal, targets });
      const exit = await terraform.run(["plan", ...args, "-refresh-only", "-json"], {
        signal,
        env: { TF_DATA_DIR: dataDir }
      });
      if (exit.stopped) throw exit.stopped;
      const events = exit.stdout.split("\n").flatMap((line) => line.startsWith("{") ? JSON.parse(line) : []);
      for (const { diagnostic } of events)
        if (diagnostic?.severity === "error") run.log.info(`A look-up failed: ${diagnostic.summary}`);
      return events;
    } finally {
      for (const file of files) await file.release();
      rmSync2(scratch, { recursive: true, force: true });
    }
  };
}
function stateWith(current, resources) {
  const empty = { version: 4, serial: 1, lineage: randomUUID2() };
  const state = current.trim() ? JSON.parse(current) : empty;
  return JSON.stringify({ ...state, resources: [...state.resources ?? [], ...resources] });
}

// src/lifecycle/names/scope.ts
var NameScope = class _NameScope {
  constructor(run, job, open, recordLock) {
    this.run = run;
    this.job = job;
    this.open = open;
    this.recordLock = recordLock;
    const { id, repository } = recordLock.record;
    const configuration = new Configuration(open.tree);
    this.naming = { configuration, id, hash: environmentHash(repository, id), variables: variablesOf(open) };
    this.state = stateOf(job.target);
    this.others = new OtherStates(run, open.unit, recordLock, sharedBasesOf(job, this.recorded));
    this.files = new NameFiles(this.naming, open, run.journal);
  }
  run;
  job;
  open;
  recordLock;
  naming;
  others;
  files;
  /** The path of the unit's state, by which the record lists the unit. */
  state;
  pulled;
  /** Undefined on the base state. */
  static of(run, job, open) {
    const { recordLock, target } = job;
    return recordLock && target.copy && new _NameScope(run, job, open, recordLock);
  }
  /** The unit in the record. Undefined until an apply of it has begun. */
  get recorded() {
    const unit2 = this.recordLock.unit(this.state);
    return unit2?.applied ? unit2 : void 0;
  }
  /** Whether every object in the unit's state is known to have been created by it. */
  get ownsAll() {
    return !this.recorded || createdAll(this.recorded);
  }
  /** Whether an object that the unit already has may be someone else's too. */
  get mayShare() {
    return !this.ownsAll || Boolean(this.recorded?.exposed?.length);
  }
  get hasImports() {
    return this.open.tree.some(({ module }) => module.imports.length > 0);
  }
  /** The objects in the unit's state. The state is pulled again only after `stateMayChange`. */
  async existing() {
    return this.pulled ??= (await this.open.engine.state())?.objects ?? [];
  }
  stateMayChange() {
    this.pulled = void 0;
  }
  /** Runs `plan` with our overrides. A plan waits for the state's lock, whose owner may have written the state. */
  async plan(plan) {
    return this.files.retryingUnsupported(plan).finally(() => this.stateMayChange());
  }
  async unprotect(options) {
    await this.files.unprotect(async () => this.recorded ? this.existing() : [], options);
  }
  /** Only a new environment is checked: one that exists has to stay deployable. */
  async checkId() {
    if (!this.recorded) await refuseWorkspaceAsId(this.open, this.naming.id);
  }
  lookupFor({ request, plan }) {
    return new ProviderLookup(scratchRefresh(this.run, this.open, request.signal), plan.resources);
  }
  /** The record's list of unchecked objects or, if it has no such list, all that a create may have taken over. */
  unchecked(existing) {
    const { recorded } = this;
    if (!recorded || recorded.unchecked) return recorded?.unchecked ?? [];
    return possiblyTakenOver(this.naming, existing, recorded.renamed).map(
      ({ address: address2 }) => addressDigest(address2)
    );
  }
  /** Reads the other states, and gives those of the unit's objects that someone else has too. */
  async sharedAmong(existing) {
    const { recorded, others } = this;
    const objects = existing.filter(({ type }) => !isStateOnly(type));
    if (objects.length === 0) return /* @__PURE__ */ new Map();
    const ownerships = new Ownerships(this.naming, existing, recorded?.renamed);
    const base = await others.base();
    const mayBeElsewhere = objects.some((object) => !["own", "has-id"].includes(ownerships.of(object)));
    const rest = mayBeElsewhere ? [...await others.sharedUnits(), ...await others.previews()] : [];
    const states = [base, ...rest.filter(({ isBeingDestroyed }) => !isBeingDestroyed)];
    let unchecked = this.unchecked(existing);
    if (unchecked.length > 0 && await this.showsProduction(base)) unchecked = [];
    return findShared(objects, { states, marks: { ...recorded, unchecked }, ownerships });
  }
  /** If the base state is empty and the module has workspaces, production is probably in one of those. */
  async showsProduction({ objects }) {
    return objects !== void 0 && (objects.length > 0 || (await baseWorkspaces(this.open)).length === 0);
  }
  /** Removes shared objects from the environment's state, so that Terraform does not delete them. */
  async spare(shared) {
    if (shared.size === 0) return;
    const { run, job, open } = this;
    const addresses = [...shared.keys()];
    this.stateMayChange();
    await pastStaleLock(run, job, (lockTimeout) => open.engine.forget(addresses, lockTimeout));
    const resources = new Resources(open.tree);
    const withCleanUp = addresses.filter((address2) => resources.cleansUp(address2));
    const lines = [
      `Objects of ${inWords(job.unit.name)} were removed from the state of ${this.naming.id} and not deleted, since they may be someone else's.`,
      ...listByReason(shared)
    ];
    if (withCleanUp.length > 0)
      lines.push(`The destroy-time provisioners of ${shortList(withCleanUp)} were not run.`);
    if ([...shared.values()].includes(NEVER_CHECKED))
      lines.push("If nothing else uses the objects that were never checked, delete them by hand.");
    run.log.warn(lines.join("\n"));
  }
};
function variablesOf({ unit: unit2, terraform }) {
  const declared = [...unit2.module.variables.values()].map(({ name, default: fallback = null }) => ({
    name,
    value: terraform.env[`TF_VAR_${name}`] ?? fallback
  }));
  return Object.fromEntries([...declared, ...unit2.variables].map(({ name, value }) => [name, value]));
}

// src/lifecycle/names/before-destroy.ts
async function prepareDestroy(run, job, open) {
  const scope = NameScope.of(run, job, open);
  if (!scope) return;
  const { recordLock, recorded, files, naming } = scope;
  const objects = await scope.existing();
  const shared = await scope.sharedAmong(objects);
  await scope.spare(shared);
  const mayHaveImported = scope.hasImports && recorded?.unchecked === void 0;
  if (!forcesDestroy(run.options, recordLock, recorded) || mayHaveImported) return;
  await files.allowDestroy();
  const addresses = objects.filter(isProtected).map(({ address: address2 }) => address2).filter((address2) => !shared.has(address2) && naming.configuration.find(address2));
  if (addresses.length === 0) return;
  const request = { signal: run.signal, targets: addresses };
  const plan = () => pastStaleLock(run, job, (lockTimeout) => open.engine.plan({ ...request, lockTimeout }));
  const problem = await applyUnprotected(scope, open, plan).catch(orElse(({ message }) => message));
  run.signal.throwIfAborted();
  if (problem === void 0) return;
  run.log.warn(
    `force-destroy could not lift the deletion protection of ${shortList(addresses)} in ${inWords(job.unit.name)}. If the destroy of ${naming.id} fails, lift it by hand and destroy again. ${problem}`
  );
}
function isProtected({ type, values }) {
  const wanted = Object.entries(rowOf(type)?.unprotected ?? {});
  return wanted.some(([name, value]) => name in values && (values[name] ?? false) !== value);
}
async function applyUnprotected(scope, open, plan) {
  if (open.unit.cutFiles?.length)
    return "A credential was cut out of the snapshot, so its code cannot be applied.";
  await scope.files.rename(scope.recorded?.renamed);
  await scope.unprotect();
  const planned = await scope.plan(plan);
  const { resources } = planned.plan;
  const others = resources.filter(({ action }) => action !== "update").map(({ address: address2 }) => address2);
  if (others.length > 0) return `The plan for that would also create or delete ${shortList(others)}.`;
  return (await open.engine.apply(planned)).failure?.message;
}

// src/lifecycle/destroy/changed-reads.ts
import { relative, sep } from "node:path";
async function readsHaveChanged(run, { unit: unit2, tree, target }, recorded, readers2) {
  const changed = readers2.flatMap((reader) => {
    const then = recorded.readers.read.find(({ address: address2 }) => isSameInstance(address2, reader.address));
    if (then?.source !== "shared" || then.location === void 0 || isSame(run, reader, then.location))
      return [];
    const text2 = `${reader.address} in ${inWords(unit2.name)} read ${then.location} at the apply, and now names ${reader.location}.`;
    return { address: withoutKeys(reader.address), text: text2 };
  });
  if (changed.length === 0) return false;
  const probed = await probeReaders(run, { ...unit2, tree }, target.address.workspace);
  const misled = changed.find(
    (change) => probed.some(
      ({ address: address2, values, unknown }) => withoutKeys(address2) === change.address && values && !unknown.length
    )
  );
  if (misled) {
    throw new Failure(
      "not-isolated",
      `${misled.text} Nothing was destroyed. Give the destroy the variables that the apply had.`
    );
  }
  for (const { text: text2 } of changed) run.log.warn(`${text2} The destroy goes by what the apply read.`);
  return true;
}
function isSame({ context }, { location, read, source }, then) {
  if (source === "copy" || location === void 0 || location === then) return true;
  if (read?.type !== "local") return false;
  const steps = relative(context.workspace, location).split(sep);
  return then.replaceAll("\\", "/").endsWith(`/${steps.filter((step) => step !== "..").join("/")}`);
}

// src/lifecycle/destroy/reduce-code.ts
import {
  copyFileSync,
  existsSync as existsSync3,
  readFileSync as readFileSync2,
  realpathSync,
  renameSync,
  rmSync as rmSync3,
  writeFileSync as writeFileSync3
} from "node:fs";
import { basename, dirname, join as join4, relative as relative2, sep as sep2 } from "node:path";
function isScratch({ journal }, path) {
  return isInside(realpathSync(journal.dir), path);
}
function replace(file, parts) {
  rmSync3(file);
  writeFileSync3(file, writeParts(file, parts), { mode: 384 });
}
async function reduceUnit(run, { unit: unit2, tree }) {
  const dirs = [...new Set(tree.map(({ module }) => module.dir))];
  const options = { tool: unit2.tool.name, ignore: (name) => isOwnFile(name, "backend") };
  const files = await Promise.all(dirs.map((dir) => configurationFiles(dir, options)));
  const isFixed = (dir) => !isScratch(run, dir);
  const kept = reduce(tree, readConfiguration(files.flat()), isFixed);
  const cut = unit2.cutFiles?.length ? redactedPlaces(kept) : [];
  const places = cut.map(({ file, line }) => `${ownName(run, unit2, file)} line ${line}`);
  if (places.length > 0) throw lacksCredential(unit2, places);
  for (const [file, parts] of kept) if (isScratch(run, file)) replace(file, parts);
}
function ownName({ context }, { moved: moved2 }, file) {
  if (!moved2 || !isInside(moved2.from, file)) return basename(file);
  return relative2(context.workspace, file.replace(moved2.from, moved2.to)).replaceAll(sep2, "/");
}
function lacksCredential(unit2, places) {
  return new Failure(
    "snapshot-failed",
    `The destroy of ${inWords(unit2.name)} needs ${shortList(places)}, where the snapshot lacks a value: it was a known credential, and the apply had no snapshot-key. Nothing was destroyed. Destroy from a checkout of the applied commit with snapshot set to false.`
  );
}
function remoteCalls(tree) {
  return tree.flatMap(
    ({ path, module }) => module.calls.filter(({ source }) => !/^(\.\.?)?[/\\]|^\w:[/\\]/.test(source)).map((call) => ({ address: addressIn(path, `module.${call.name}`), call, files: module.files }))
  );
}
function failedCalls(tree, errors) {
  const remote = remoteCalls(tree);
  const isAt = ({ file = "", line }, call) => basename(file) === basename(call.file) && line === call.line;
  const isPlaced = errors.every((error) => remote.some(({ call }) => isAt(error, call)));
  return remote.flatMap(
    ({ address: address2, call }) => !isPlaced || errors.some((error) => isAt(error, call)) ? address2 : []
  );
}
function dropCalls(run, tree, addresses) {
  for (const { call, files } of remoteCalls(tree).filter(({ address: address2 }) => addresses.includes(address2))) {
    for (const file of files.filter((path) => isScratch(run, path))) {
      const parts = readParts(file, readFileSync2(file, "utf8"));
      const rest = parts.filter((part) => !(isCall(part) && part.labels[0] === call.name));
      if (rest.length < parts.length) replace(file, rest);
    }
  }
}
function isCall(part) {
  return isBlock(part) && part.name === "module";
}
function backupOf(file) {
  return join4(dirname(file), `.${basename(file)}.mayfly-original`);
}
function blankArguments(run, files) {
  const isFromLocal = (part) => !isBlock(part) && !["source", "version"].includes(part.name) && part.reads.some(({ root }) => root.startsWith("local."));
  for (const file of files.filter((path) => isScratch(run, path) && !existsSync3(backupOf(path)))) {
    const parts = readParts(file, readFileSync2(file, "utf8"));
    if (!parts.some((part) => isCall(part) && part.parts.some(isFromLocal))) continue;
    copyFileSync(file, backupOf(file));
    const blank = (part) => isFromLocal(part) ? { ...part, text: part.blank(CUT_OUT) } : part;
    const blanked = parts.map((part) => isCall(part) ? { ...part, parts: part.parts.map(blank) } : part);
    replace(file, blanked);
  }
}
function restoreArguments(files) {
  for (const file of files) if (existsSync3(backupOf(file))) renameSync(backupOf(file), file);
}

// src/lifecycle/destroy/destroy-attempts.ts
var REFUSAL = /^(Instance cannot be destroyed|Resource instance cannot be|Invalid value for (input )?variable|No value for required)/;
function isFaultOfCode(failure) {
  const { reason, diagnostics } = failure;
  return reason === "destroy-failed" && !leftLock(failure) && diagnostics.some(({ file, address: address2 }) => file && !address2?.includes("provider[")) && !diagnostics.some(({ summary }) => REFUSAL.test(summary));
}
var DestroyAttempts = class {
  constructor(run, job, open, recorded) {
    this.run = run;
    this.job = job;
    this.open = open;
    this.recorded = recorded;
    this.untainted = new Set(recorded.untainted.map((address2) => hideKeys(address2)));
  }
  run;
  job;
  open;
  recorded;
  /** Tainted resources that we have untainted, since Terraform skips the destroy-time provisioners of tainted ones. */
  untainted;
  isReduced = false;
  /** Returns only when the state at the recorded address is empty. */
  async emptyState() {
    const { run, job } = this;
    let failure = await this.untaint().then(() => this.open.wrapper.retrying(() => this.attempts())).catch(withFailureReason("destroy-failed")).then(
      () => void 0,
      orElse((expected) => expected)
    );
    const remaining = await this.instances().catch(orElse((trouble) => Promise.reject(failure ?? trouble)));
    if (remaining.length === 0 && !failure) return void (job.result.tainted = []);
    await this.taintAgain(remaining, failure).catch(orElse(({ message }) => run.log.warn(message)));
    failure ??= new Failure(
      "destroy-failed",
      `Terraform reported success, but the state of ${inWords(job.unit.name)} is not empty.`
    );
    const left = remaining.length > 0 ? `What remains: ${shortList([...new Set(remaining.map(({ address: address2 }) => address2))], 50)}. ` : "";
    failure.message += `

${left}The state ${job.target.location} and the record are kept for the next destroy or sweep.`;
    throw failure;
  }
  async instances() {
    return (await this.open.engine.state().catch(withFailureReason("destroy-failed")))?.instances ?? [];
  }
  async untaint() {
    const { run, job, open } = this;
    const resources = new Resources(open.tree);
    if (resources.where(cleansUp).length === 0) return;
    const instances = (await this.instances()).filter(({ address: address2 }) => resources.cleansUp(address2));
    const { taintedCleanup } = run.options;
    const skipped = instances.filter(({ tainted, deposed }) => deposed || tainted && !taintedCleanup);
    if (skipped.length > 0) {
      run.log.warn(
        `Terraform skips the destroy-time provisioners of ${shortList(skipped.map(({ address: address2, deposed }) => `the ${deposed ? "deposed" : "tainted"} ${address2}`))} in ${inWords(job.unit.name)}. What they clean up stays behind.`
      );
    }
    const addresses = taintedCleanup ? taintedIn(instances) : [];
    if (addresses.length === 0) return;
    for (const address2 of addresses) this.untainted.add(hideKeys(address2));
    await this.noteUntainted();
    for (const address2 of addresses)
      await pastStaleLock(run, job, (lockTimeout) => open.engine.untaint(address2, lockTimeout));
    run.log.info(`Untainted ${shortList(addresses)}, so that its destroy-time provisioners run.`);
  }
  /** If an attempt times out in a provisioner that is then given up, the try without that provisioner is made even if no attempt is left. */
  async attempts() {
    for (; ; ) {
      const before = this.untainted.size;
      try {
        return await withAttempts(this.run, "destroy", this.job.result, (signal) => this.attempt(signal));
      } catch (error) {
        const timedOut = error instanceof Failure && error.reason === "timed-out";
        if (!timedOut || this.untainted.size === before) throw error;
      }
    }
  }
  async attempt(signal) {
    const { job, open } = this;
    for (; ; ) {
      const applied2 = await open.engine.apply(await this.planOrReduce(signal));
      job.result.provisionerFailures = applied2.provisionerFailures;
      job.result.diagnostics.push(...applied2.warnings);
      if (!applied2.failure) return;
      const goesOn = !leftLock(applied2.failure) && await this.giveUpProvisioners(applied2);
      if (!goesOn || signal.aborted) throw applied2.failure;
    }
  }
  /** A clean-up script that cannot cope with a half-made resource must not keep the environment alive. */
  async giveUpProvisioners({
    provisionerFailures,
    failedBeforeProvisioning: failedAtOnce = []
  }) {
    const failures = [...provisionerFailures, ...failedAtOnce.map((address2) => ({ address: address2, lastLines: [] }))];
    const halfMade = failures.filter(({ address: address2 }) => this.untainted.has(hideKeys(address2)));
    for (const { address: address2, lastLines } of halfMade) {
      await this.open.engine.taint(address2);
      this.untainted.delete(hideKeys(address2));
      const warning = `A destroy-time provisioner of the tainted ${address2} in ${inWords(this.job.unit.name)} failed, so the resource is destroyed without it. What the provisioner cleans up may stay behind.`;
      this.run.log.warn([warning, ...lastLines].join("\n"));
    }
    return halfMade.length > 0;
  }
  /** If the stored code does not evaluate, as when a built file is gone, this plans again with only the code that a destroy needs. */
  async planOrReduce(signal) {
    const { run, open } = this;
    const failure = await this.plan(signal).catch(orElse((expected) => expected));
    if (!(failure instanceof Failure)) return failure;
    if (!open.unit.moved || this.isReduced || !isFaultOfCode(failure)) throw failure;
    run.log.info(
      `The stored code of ${inWords(open.unit.name)} cannot be planned as it is. Planning again from the state, with only its providers, destroy-time provisioners and protections.`
    );
    this.isReduced = true;
    await reduceUnit(run, open);
    return this.plan(signal).catch(
      orElse((second) => {
        if (isFaultOfCode(second))
          second.message += "\n\nThe destroy cannot do without this code. If it lacks a file, check out or build that file before the destroy.";
        throw second;
      })
    );
  }
  async plan(signal) {
    const { run, job, open } = this;
    const plan = (skipRefresh) => pastStaleLock(
      run,
      job,
      (lockTimeout) => open.engine.plan({ signal, destroy: true, skipRefresh, lockTimeout })
    );
    const { copies, existing } = job.policy;
    const mustNotRefresh = [...copies].some(
      ([location, { type }]) => !existing?.has(location) && !mayReadMissingCopy(type)
    );
    const planned = await plan(mustNotRefresh).catch(async (error) => {
      const isRefresh = error instanceof Failure && error.reason === "destroy-failed" && !leftLock(error) && !error.message.includes("prevent_destroy");
      if (!isRefresh || mustNotRefresh) throw error;
      run.log.info("Planning again without a refresh, from what the last apply read.");
      return plan(true).catch(
        orElse((second) => Promise.reject(second.reason === "destroy-failed" ? error : second))
      );
    });
    job.result.plan ??= planned.plan;
    if (planned.request.skipRefresh) return planned;
    const readers2 = guardReaders(run, job, planned.facts?.readings ?? []);
    if (!await readsHaveChanged(run, open, this.recorded, readers2)) return planned;
    const unrefreshed = await plan(true);
    job.result.plan = unrefreshed.plan;
    return unrefreshed;
  }
  async taintAgain(remaining, failure) {
    const again = remaining.filter(
      ({ address: address2, tainted, deposed }) => this.untainted.has(hideKeys(address2)) && !tainted && !deposed
    ).map(({ address: address2 }) => address2);
    this.job.result.tainted = taintedIn(remaining);
    if (isStillLocked(failure)) return;
    for (const address2 of again) {
      await this.open.engine.taint(address2);
      this.job.result.tainted.push(address2);
    }
    if (this.untainted.size + this.recorded.untainted.length === 0) return;
    this.untainted.clear();
    await this.noteUntainted();
  }
  async noteUntainted() {
    const { job, recorded, untainted } = this;
    await job.recordLock?.updateUnit(recorded.state, (unit2) => unit2.untainted = [...untainted]);
  }
};

// src/lifecycle/destroy/destroy-init.ts
import { realpathSync as realpathSync2 } from "node:fs";
import { join as join5 } from "node:path";

// src/terraform/init-errors.ts
import { resolve as resolve2 } from "node:path";
var DOWNLOADS = new RegExp(
  "^(Failed to (download|remove|expand)|Error accessing|Invalid (response from|package location)|Module (not found|has no versions)|Unresolvable module version)"
);
var MISSING_FOLDER = /could\s+not\s+be\s+read\s+for\s+module\s+"[^"]+"\s+at\s+([^]+?):(\d+)\./;
function isAboutDownload({ summary }) {
  return DOWNLOADS.test(summary);
}
function configurationErrorsIn(errors, dir) {
  return errors.flatMap((error) => {
    if (isAboutDownload(error)) return [];
    if (error.file) return [error];
    const [, file, line] = MISSING_FOLDER.exec(error.detail ?? "") ?? [];
    return file ? [{ ...error, file: resolve2(dir, file.replace(/\n/g, " ")), line: Number(line) }] : [];
  });
}

// src/lifecycle/destroy/destroy-init.ts
var DestroyInit = class {
  constructor(run, job, lastApply) {
    this.run = run;
    this.job = job;
    this.lastApply = lastApply;
  }
  run;
  job;
  lastApply;
  amendments = {};
  storedModules;
  /** Init's failure to download modules that the snapshot does not have either. */
  unavailable;
  /** The calls of those modules. */
  dropped;
  blanksArguments = false;
  async open() {
    const { run, job } = this;
    const evaluated = job.unit.cutFiles?.filter((file) => !CONFIGURATION_FILE.test(file)) ?? [];
    const names = evaluated.map((file) => ownName(run, job.unit, file));
    if (names.length > 0) throw lacksCredential(job.unit, names);
    for (; ; ) {
      const open = await this.initialise().catch(orElse((failure) => this.amendFor(failure)));
      if (open) return open;
    }
  }
  initialise() {
    const { run, storedModules } = this;
    const beforeInit = (dir) => this.prepare(dir);
    const afterInit = async (open) => {
      if (this.blanksArguments) restoreArguments(filesOf(open.tree));
      await this.checkProvisioners(open);
      if (!open.unit.cutFiles?.length) return;
      await reduceUnit(run, open);
      run.log.info(
        `A credential was cut out of the snapshot of ${inWords(open.unit.name)}. The destroy needs no code that had it.`
      );
    };
    const job = { ...this.job, unit: { ...this.job.unit, storedModules } };
    return initialise(run, job, "destroy", { ...this.amendments, beforeInit, afterInit });
  }
  /** Amends the unit for the next try, or throws. No amendment is made twice. */
  amendFor(failure) {
    const { run, amendments } = this;
    const { name, moved: moved2 } = this.job.unit;
    const isDownload = failure.reason === "init-failed" && failure.diagnostics.some(isAboutDownload);
    const isInitErrorInCode = failure.reason === "init-failed" && failure.diagnostics.some(({ file }) => file);
    const obstacle = failure instanceof Obstacle ? failure.kind : void 0;
    if (obstacle === "protected" && !amendments.unprotect) {
      if (!this.lastApply.forced) {
        throw new Failure(
          "destroy-failed",
          `${failure.message} Nothing was destroyed. Set force-destroy to true to destroy it all the same.`
        );
      }
      amendments.unprotect = true;
      run.log.info(`force-destroy lifts ${this.job.driver.title}'s prevent_destroy from ${inWords(name)}.`);
    } else if (moved2 && (isDownload || failure instanceof SourceChanged || obstacle === "source")) {
      if (this.useStored()) {
        run.log.info(
          `${failure.message}
The destroy uses the snapshot's copy of the modules that the apply downloaded.`
        );
      } else if (isDownload && !this.unavailable) this.unavailable = failure;
      else
        throw new Failure(
          failure.reason,
          `${failure.message}

Restore the source as it was at the apply, or destroy with snapshot set to false from a checkout in which the source is mended.`,
          failure.diagnostics
        );
    } else if (moved2 && isInitErrorInCode && !this.blanksArguments) {
      this.blanksArguments = true;
      run.log.info(`Initialising ${inWords(name)} again, without the values that it passes to its modules.`);
    } else throw failure;
    return void 0;
  }
  /** False if the snapshot has no downloads, or they are in use already. */
  useStored() {
    const { journal } = this.run;
    const { modules, source } = this.lastApply.downloads ?? {};
    if (!modules && !source || (this.storedModules ?? this.amendments.source)) return false;
    if (modules) {
      this.storedModules = journal.scratch("modules");
      restoreModules(modules, this.storedModules, `${dataDirOf(this.job.target)}/modules`);
    }
    if (source) {
      const dir = join5(journal.scratch("source"), "source");
      restoreFolder(source, dir);
      this.amendments.source = `${dir}//${source.dir}`;
    }
    return true;
  }
  /** Changes the scratch copy in `dir` as the earlier tries have shown to be necessary. */
  async prepare(dir) {
    const { run, unavailable, storedModules } = this;
    if (!unavailable && !this.blanksArguments) return;
    const options = { tool: this.job.unit.tool.name, ignore: isTemporaryFile };
    const tree = await readTree(await readModule(dir, options), options);
    restoreArguments(filesOf(tree));
    if (unavailable) {
      this.dropped ??= failedCalls(tree, unavailable.diagnostics.filter(isAboutDownload));
      dropCalls(run, tree, this.dropped);
    }
    if (!this.blanksArguments) return;
    const stored = storedModules ? await glob("**/*.{tf,tf.json}", { cwd: realpathSync2(storedModules), absolute: true }) : [];
    blankArguments(run, [...filesOf(tree), ...stored]);
  }
  /** Terraform would destroy a resource whose block is gone or has changed, and say nothing of its provisioners. */
  async checkProvisioners({ unit: unit2, tree, engine }) {
    const { recorded, downloads, forced } = this.lastApply;
    const { dropped = [] } = this;
    const resources = new Resources(tree);
    const lost = [
      ...(downloads?.cleaningUp ?? []).filter((address2) => !resources.cleansUp(address2)),
      ...(forced ? [] : downloads?.protected ?? []).filter(
        (address2) => !resources.of(address2)?.preventDestroy
      )
    ];
    if (lost.length + dropped.length === 0) return;
    const instances = ((await engine.state())?.instances ?? []).map(({ address: address2 }) => address2);
    const affected = instances.filter((address2) => lost.includes(withoutKeys(address2)));
    const cause = this.unavailable ? `${this.unavailable.message}

` : "";
    if (affected.length > 0) {
      throw new SourceChanged(
        `${cause}At the apply, ${shortList(affected)} in ${inWords(unit2.name)} had a destroy-time provisioner or prevent_destroy, which its module's source no longer has.`
      );
    }
    const orphans = instances.filter(
      (address2) => dropped.some((call) => withoutKeys(address2).startsWith(`${call}.`))
    );
    if (orphans.length === 0) return;
    const without = `${shortList(dropped)} in ${inWords(unit2.name)} cannot be downloaded`;
    if (downloads)
      return this.run.log.info(
        `${without}. It had no destroy-time provisioner, so it is destroyed from the state.`
      );
    const ran = byInstance(recorded.provisioners);
    const provisioned = orphans.filter((address2) => ran.has(hideKeys(address2)));
    if (provisioned.length > 0)
      throw new SourceChanged(
        `${cause}${without}, and ${shortList(provisioned)} has provisioners, which may have to run at its destroy.`
      );
    if (!forced)
      throw new SourceChanged(
        `${cause}${without}, and may have had prevent_destroy. With force-destroy set to true, it is destroyed from the state.`
      );
    this.run.log.warn(
      `${without}, and the snapshot does not say what it held, so ${shortList(orphans)} is destroyed from the state alone. If the module had destroy-time provisioners, they did not run: clean up by hand what they would have removed.`
    );
  }
};
function filesOf(tree) {
  return tree.flatMap(({ module }) => module.files);
}
var SourceChanged = class extends Failure {
  constructor(message) {
    super("destroy-failed", `${message} Nothing was destroyed.`);
  }
};

// src/lifecycle/destroy/pinned-readers.ts
import { posix as posix2 } from "node:path";
function pinnedReaders(recorded, base) {
  const { mode, exclude, read } = recorded.readers;
  const copies = new Map(Object.entries(recorded.readers.copies));
  if (base.type === "local") {
    for (const copy of [...copies.values()].filter(({ type }) => type === "local")) {
      const now = moved(copy, backendOf(base).store(recorded.base), backendOf(base).store(base));
      copies.set(locationOf(now), now);
    }
  }
  const pinned = read.flatMap(({ address: address2, source }) => source === "copy" ? address2 : []);
  return { mode, exclude, copies, pinned };
}
function moved(address2, from, to) {
  const along = (name) => posix2.join(to, posix2.relative(from, text(address2, name)));
  return { ...address2, settings: { path: along("path"), workspace_dir: along("workspace_dir") } };
}

// src/lifecycle/destroy/destroy-unit.ts
async function destroyUnit(run, toDestroy, result, existing) {
  const { recordLock, recorded, target } = toDestroy;
  const { store } = recordLock;
  const tool2 = await recordedTool(run, toDestroy);
  result.tool = { name: tool2.name, version: tool2.version };
  let toolEnvironment = { tool: tool2, env: store.access.env };
  let stored = store.state(target, toolEnvironment, "destroy-failed");
  const state = await stored.pull().catch(orElse(() => "unreadable"));
  const hasResources = state === "unreadable" || !isBlank(state);
  if (state !== "unreadable") warnOfUnsaved(run, recorded, state);
  if (!state && recorded.provisioners && recorded.creating.length === 0) {
    run.log.warn(
      `${asSubject(recorded.directory)} was applied, but ${target.location} does not exist. Unless an earlier destroy removed it, its resources may still exist: look for the state in the store's history.`
    );
  }
  let hookFailure;
  if (hasResources) {
    var _stack = [];
    try {
      const { unit: unit2, driver, hooks, downloads } = await loadRecorded(run, toDestroy, tool2);
      const policy = { ...pinnedReaders(recorded, toDestroy.base), existing };
      const job = { unit: unit2, driver, target, policy, recordLock, result };
      const forced = forcesDestroy(run.options, recordLock, recorded);
      const open = __using(_stack, await new DestroyInit(run, job, { recorded, downloads, forced }).open(), true);
      await runHook(run, "before-destroy", open, hooks["before-destroy"]);
      await prepareDestroy(run, job, open);
      await new DestroyAttempts(run, job, open, recorded).emptyState();
      hookFailure = await open.wrapper.conclude().then(() => runHook(run, "after-destroy", open, hooks["after-destroy"])).then(
        () => void 0,
        orElse((failure) => failure)
      );
      toolEnvironment = open.unit;
      if (open.unit.module.encryption !== void 0)
        stored = store.state(target, toolEnvironment, "destroy-failed");
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  }
  const lockable = { target, unit: toolEnvironment, recordLock };
  if (!state && recordLock.mayBeLocked) {
    const file = join6(run.journal.scratch("state"), "empty.tfstate");
    writeFileSync4(file, stateFile(void 0));
    await pastStaleLock(run, lockable, () => stored.push(file)).catch(
      orElse((failure) => failure.reason === "state-locked" ? Promise.reject(failure) : void 0)
    );
  }
  await pastStaleLock(run, lockable, () => stored.remove());
  result.status = recorded.applied || hasResources && state !== "unreadable" ? "destroyed" : "absent";
  return hookFailure;
}
function folderOf({ context }, { directory: directory2 }) {
  return { ...folderAt(context, resolve3(context.workspace, directory2)), name: directory2 };
}
async function recordedTool(run, { recordLock: { store }, recorded }) {
  const { dir } = store.access;
  return toolFor(run, dir, () => readFolder(run, dir), recorded.tool).catch(async (error) => {
    const other = await store.access.tool().catch(() => void 0);
    if (!(error instanceof Failure) || other?.name !== recorded.tool.name) throw error;
    run.log.warn(
      `${asSubject(recorded.directory)} was applied with version ${recorded.tool.version}, which could not be installed, so ${other.version} is used. ${error.message}`
    );
    return other;
  });
}
async function loadRecorded(run, { recordLock: { record: record3, store }, recorded, base }, tool2) {
  const { options, drivers } = run;
  const place = { folder: folderOf(run, recorded), id: record3.id, commit: record3.commit, base, tool: tool2 };
  if (recorded.snapshot && options.snapshot) {
    const name = snapshotName(record3, recorded.state);
    const what = `The snapshot of ${inWords(recorded.directory)} in ${store.name}`;
    const text2 = (await store.snapshots.get(name))?.text;
    if (text2 === void 0) throw damaged(what);
    const snapshot2 = unpack(await unseal(text2, name, options.snapshotKey, what), what);
    const driver2 = drivers.forSnapshot(snapshot2);
    const hooks = { ...snapshot2.hooks, ...options.hooks };
    return { driver: driver2, hooks, unit: await driver2.restore(run, snapshot2, place), downloads: snapshot2.downloads };
  }
  const withTool = { ...run, options: { ...options, tool: tool2.name } };
  const driver = drivers.forFolder(place.folder.dir);
  const root = await driver.readRecorded(withTool, place);
  if (!root) {
    throw new Failure(
      "destroy-failed",
      `${asSubject(recorded.directory)} has no snapshot and is not in this checkout. Destroy it from a checkout of the commit that applied it${record3.commit ? `, ${record3.commit}` : ""}.`
    );
  }
  const unit2 = givenAgain(await driver.load(withTool, root, record3.id), recorded.given);
  return { driver, hooks: options.hooks, unit: unit2 };
}

// src/lifecycle/destroy/requests.ts
function wholeRecord(stored) {
  return { ...stored, takes: () => true };
}
function requestedUnits(request) {
  return request.record.units.filter((unit2) => request.takes(unit2));
}
function ownRequest(requests, { component }) {
  return requests.find(({ record: record3 }) => record3.component === component) ?? requests[0];
}
function isOfOtherPullRequest({ record: record3 }, { owner }) {
  return record3.owner.kind === "pull-request" && owner.kind === "pull-request" && !sameOwner(record3.owner, owner);
}
async function requestsFor(run, identity, listing, roots, { by }) {
  const refuseIfUnreadable = (matches) => {
    const entry = listing.unreadable.find(({ name }) => matches(name));
    if (entry) throw new Failure("ledger-failed", entry.problem);
  };
  refuseIfUnreadable((name) => name === recordName(identity));
  for (const { problem } of listing.unreadable) run.log.warn(problem);
  const folders = run.options.component === void 0 ? roots ?? [] : [];
  const requests = listing.records.flatMap((stored) => {
    const { repository, component, units } = stored.record;
    const isOwn = component === identity.component;
    const takes = (unit2) => isOwn || folders.some((root) => root.name === unit2.directory || namesUnit(run, root, stored, unit2));
    return repository === identity.repository && (isOwn || units.some(takes)) ? [{ ...stored, takes }] : [];
  });
  const foreign = requests.find((request) => isOfOtherPullRequest(request, identity));
  if (foreign?.record.owner.kind === "pull-request" && by === "user") {
    throw new Failure(
      "not-isolated",
      `The environment ${identity.id} belongs to ${describeOwner(foreign.record.owner)}, and this step is for ${describeOwner(identity.owner)}. To destroy it all the same, set pull-request to ${foreign.record.owner.number}.`
    ).about("not-ours");
  }
  if (requests.length > 0 || !roots) return requests;
  if (folders.length > 0) refuseIfUnreadable((name) => isNameOf(name, identity));
  const unrecorded = await unrecordedStates(run, identity, roots, listing);
  if (unrecorded.length > 0) refuseIfUnreadable(() => true);
  return unrecorded;
}
function statesOfOtherRecords(run, { id, repository, component }, { roots, listing, requests }) {
  return listing.records.flatMap((stored) => {
    const { record: record3 } = stored;
    const request = requests.find((its) => its.record === record3);
    const left = record3.units.filter((unit2) => unit2.applied && !request?.takes(unit2));
    const whose = record3.repository === repository ? `the component "${record3.component}", and this step is for "${component}". To destroy it, set component to "${record3.component}".` : `the repository ${record3.repository}, and this is ${repository}. If the repository was renamed, destroy it with the command line and GITHUB_REPOSITORY set to ${record3.repository}. If not, give each repository its own state-prefix.`;
    return roots.filter((root) => left.some((unit2) => namesUnit(run, root, stored, unit2))).map((root) => `${targetOf(run, root, id).location} was not destroyed: it belongs to ${whose}`);
  });
}
function namesUnit(run, root, { store, record: record3 }, unit2) {
  if (!root.namesState || run.stores.of(root) !== store) return false;
  try {
    return stateOf(targetOf(run, root, record3.id)) === unit2.state;
  } catch (error) {
    return orElse(() => false)(error);
  }
}
async function unrecordedStates(run, identity, roots, listing) {
  const requests = /* @__PURE__ */ new Map();
  await forEach(run, roots, async (_run, root) => {
    const store = run.stores.of(root);
    if (!root.namesState || store.backend.initWrites) return;
    const target = targetOf(run, root, identity.id);
    if (recordOfState(listing, store, target)) return;
    const tool2 = await root.tool();
    if (!await store.state(target, { tool: tool2, env: root.env }, "destroy-failed").exists()) return;
    const request = requests.get(store) ?? {
      ...wholeRecord({ store, record: newRecord(identity) }),
      unrecorded: true
    };
    request.record.units.push(newUnit({ ...root, tool: tool2 }, target));
    requests.set(store, request);
  });
  return [...requests.values()];
}

// src/lifecycle/destroy/destroy-units.ts
async function destroyUnits(run, requests, conditions) {
  for (const request of requests) for (const unit2 of requestedUnits(request)) verifiedAddresses(request, unit2);
  run.signal.throwIfAborted();
  const outcome = { units: [], spared: [] };
  const locks = [];
  const units = [];
  const gone = /* @__PURE__ */ new Set();
  try {
    const key = ({ store, record: record3 }) => `${store.name} ${recordName(record3)}`;
    for (const request of requests.toSorted((a, b) => key(a) < key(b) ? -1 : 1)) {
      const lock = await lockRecord(run, request, conditions, () => outcome.spared.push(request));
      if (!lock) continue;
      locks.push(lock);
      units.push(...await unitsOf(lock, request));
    }
    outcome.units = await destroyInOrder(sharingProviders(run, units.length), units, conditions.records, gone);
  } finally {
    for (const lock of locks) {
      const own = units.filter(({ recordLock }) => recordLock === lock);
      await finishRecord(lock, own, gone, outcome.units).catch(
        (error) => outcome.failure ??= asFailure(error, "ledger-failed")
      );
    }
  }
  return outcome;
}
function lockRecord(run, request, conditions, onSpared) {
  const options = { lockTimeout: conditions.lockTimeout ?? run.options.lockTimeout };
  const owner = lockOwnerFor("destroy", run.context, run.journal.dir);
  return RecordLock.take({ ...run, options }, request.store, request.record, owner, async (current) => {
    const record3 = current ?? (request.unrecorded ? request.record : void 0);
    if (!record3) return void 0;
    if (await conditions.stillWanted?.(record3, request.store) === false) return void onSpared();
    return record3.units.every((unit2) => request.takes(unit2)) ? transition(record3, { type: "destroy-began" }) : record3;
  });
}
async function unitsOf(recordLock, request) {
  const requested = requestedUnits({ ...request, record: recordLock.record });
  for (const unit2 of requested) await resolvePending(recordLock, verifiedAddresses(recordLock, unit2).target);
  return recordLock.record.units.filter(({ state }) => requested.some((unit2) => unit2.state === state)).sort((a, b) => a.order - b.order).map((recorded) => ({ recordLock, recorded, ...verifiedAddresses(recordLock, recorded) }));
}
function graphOf(units) {
  const isOneStack = (one, other) => [one.component, ...one.replaces ?? []].includes(other.component) || other.replaces?.includes(one.component) === true;
  const upstreamsOf = (unit2) => {
    const { copies } = pinnedReaders(unit2.recorded, unit2.base);
    const comesAfter = ({ recordLock, recorded }) => isOneStack(unit2.recordLock.record, recordLock.record) && unit2.recorded.after.includes(recorded.directory);
    return units.filter(
      (other) => other !== unit2 && (copies.has(locationOf(other.base)) || comesAfter(other))
    );
  };
  return new Map(units.map((unit2) => [unit2, upstreamsOf(unit2)]));
}
async function destroyInOrder(run, units, records, gone) {
  const graph = graphOf(units);
  const downstreams = reversed(graph);
  const existing = new Set(
    records.flatMap(
      ({ store, record: record3 }) => record3.units.map((unit2) => locationOf(store.addressOf(unit2.base)))
    )
  );
  await forEach(
    run,
    [...new Set([...graph.values()].flat())],
    (_run, { recordLock, target }) => pullState(recordLock.store, target, "destroy-failed").catch(orElse(() => void 0))
  );
  const destroy = async (unit2, _done, log) => {
    const { recordLock, recorded, target } = unit2;
    const result = {
      ...unitResult(recorded.directory, "skipped"),
      component: recordLock.record.component,
      stateLocation: target.location,
      dependsOn: graph.get(unit2)?.map((upstream) => upstream.recorded.directory) ?? []
    };
    const left = downstreams.get(unit2)?.find((downstream) => !gone.has(downstream));
    if (left)
      return {
        ...result,
        note: `It is kept, since ${inWords(left.recorded.directory)} needs it and is not destroyed.`
      };
    try {
      run.signal.throwIfAborted();
      const hookFailure = await destroyUnit({ ...run, log }, unit2, result, existing);
      await recordLock.store.snapshots.delete(snapshotName(recordLock.record, recorded.state));
      gone.add(unit2);
      await restoreDataFolder(run, folderOf(run, recorded), recordLock.record.id);
      if (hookFailure) throw hookFailure;
    } catch (error) {
      Object.assign(result, { status: "failed", failure: asFailure(error, "destroy-failed") });
    }
    return result;
  };
  return (await schedule(downstreams, { most: run.options.maxParallel, log: run.log }, destroy)).reverse();
}
async function finishRecord(lock, units, gone, results) {
  const goneStates = units.flatMap((unit2) => gone.has(unit2) ? unit2.recorded.state : []);
  const stays = ({ state }) => !goneStates.includes(state);
  const isDone = (record3) => record3.status === "destroying" && !record3.units.some(stays);
  if (isDone(lock.record) && await lock.remove(isDone)) return;
  const failed = goneStates.length < units.length;
  await lock.release(failed && results.some(mayHaveLeftLock) ? "badly" : "well", (record3) => {
    if (record3.status === "applying" && record3.updated !== lock.record.updated) return;
    record3.units = record3.units.filter(stays);
    editFor({ type: failed ? "destroy-failed" : "destroy-left-units" })(record3);
  });
}

// src/lifecycle/destroy/earlier-records.ts
import { resolve as resolve4 } from "node:path";
function verdictOn(other, step, own) {
  const isSameStep = other.step !== void 0 && [step, own?.step].includes(other.step);
  const isRelated = other.relation !== "none";
  if (!own) return isSameStep && isRelated ? "likely" : isSameStep || isRelated ? "possible" : "theirs";
  const isBefore = (run) => !!other.run && !!run && other.run < run;
  if (isRelated && isBefore(other.relation === "replaced" ? own.run?.id : own.firstRun)) {
    return isSameStep ? "ours" : other.step === void 0 ? "likely" : "possible";
  }
  return isSameStep && other.run !== own.run?.id ? "possible" : "theirs";
}
async function earlierRecords(run, identity, { listing, requests }, { own, by }) {
  const earlier = { ours: [], likely: [], possible: [] };
  const step = stepOf(run);
  const folders = own?.units.map(({ directory: directory2 }) => directory2) ?? [];
  const replaces = requests.flatMap(({ record: record3 }) => record3.replaces ?? []);
  for (const store of listing.stores) {
    const { records } = await store.ledger.list({ repository: identity.repository });
    for (const record3 of records) {
      const { id, component, owner, status, skipDestroy } = record3;
      const request = requests.find((its) => isSame2(its, { store, record: record3 }));
      const left = record3.units.filter((unit2) => unit2.applied && !request?.takes(unit2));
      if (!sameOwner(owner, identity.owner) || skipDestroy || left.length === 0) continue;
      const isSimilar = component === identity.component || left.every(
        ({ directory: directory2 }) => folders.includes(directory2) || !run.drivers.hasCode(resolve4(run.context.workspace, directory2))
      );
      const isReplaced = id === identity.id && replaces.includes(component);
      const relation = isReplaced ? "replaced" : isSimilar ? "similar" : "none";
      const isCutShort = by === "auto" && step !== void 0 && record3.step === step && requests.some((its) => recordName(its.record) === recordName(record3));
      const verdict = isCutShort ? "ours" : verdictOn({ step: record3.step, run: record3.run?.id, relation }, step, own);
      if (verdict === "ours") earlier.ours.push({ store, record: record3 });
      else if (verdict !== "theirs" && status !== "destroying") {
        earlier[verdict].push(
          `The pull request's environment ${id} still has ${shortList(left.map(({ directory: directory2 }) => inWords(directory2)))} in ${storeInWords(store)}. Mayfly cannot show that this step made it, and has left it. Unless another step destroys it, run a sweep, or destroy with environment-id "${id}" and component "${component}".`
        );
      }
    }
  }
  return earlier;
}
function withEarlier(requests, { records }, earlier) {
  const isEarlier = (stored) => earlier.some((other) => isSame2(other, stored));
  const more = records.filter((stored) => isEarlier(stored) && !requests.some((its) => isSame2(its, stored)));
  return [
    ...requests.map((request) => isEarlier(request) ? wholeRecord(request) : request),
    ...more.map(wholeRecord)
  ];
}
function isSame2(one, other) {
  return one.store === other.store && recordName(one.record) === recordName(other.record);
}

// src/lifecycle/destroy/other-stores.ts
function storesToForget(searched, destroyed) {
  const keys = [...searched.map(storeKeyOf), ...destroyed.flatMap(({ record: record3 }) => record3.storeKey ?? [])];
  return keys.map((key) => ({ key }));
}
function copiesInOtherStores(run, identity, comments, { stores, records, own }) {
  const copies = { likely: [], possible: [] };
  const searched = storesToForget(stores, records).map(({ key }) => key);
  const here = stores.map(storeInWords).join(" and ");
  const remedy = (id) => `Run destroy or sweep for ${id} with the earlier backend-config and state-prefix. If that copy is gone already, delete the comment.`;
  for (const comment of comments) {
    const { id } = comment;
    const isOfComponent = comment.isOfComponent(own?.component ?? identity.component);
    const isOwn = isOfComponent && id === identity.id;
    const unsearched = comment.stores.filter(({ key }) => !searched.includes(key));
    for (const store of unsearched) {
      const isShared = own && (store.run === own.run?.id || store.step && own.step && store.step !== own.step);
      const relation = isOfComponent ? "similar" : "none";
      const ofOwn = isShared ? "theirs" : "likely";
      const verdict = isOwn ? ofOwn : verdictOn({ ...store, relation }, stepOf(run), own);
      if (verdict === "theirs") continue;
      copies[verdict === "possible" ? verdict : "likely"].push(
        `The pull request's comment says that ${id} has a copy in ${describeStore(store)}. That copy was not destroyed, since this step looks only in ${here}. ${remedy(id)}`
      );
    }
    if (!isOwn || own || !comment.isUp || unsearched.length > 0) continue;
    const missing = `The comment says that ${id} is up, but ${here} has no record of it.`;
    if (comment.stores.length === 0)
      copies.likely.push(`${missing} The bucket or state-prefix may have changed. ${remedy(id)}`);
    else
      copies.possible.push(
        `${missing} Check that this step has the apply's credentials, endpoint and disk. If someone has destroyed it, delete the comment.`
      );
  }
  return copies;
}

// src/lifecycle/destroy/destroy-requested.ts
async function destroyRequested(run, identity, scope, { by, stillWanted }) {
  const { options } = run;
  const { roots, listing, requests } = scope;
  const own = ownRequest(requests, identity)?.record;
  const { component } = own ?? identity;
  const pullRequest = own?.pullRequest ?? identity.pullRequest;
  const environment = infoOf({ id: identity.id, component, pullRequest }, { commit: own?.commit });
  const notOurs = statesOfOtherRecords(run, identity, scope);
  const restoreFolders = async () => {
    if (!options.dryRun) for (const root of roots) await restoreDataFolder(run, root, identity.id);
  };
  const skipped = (skipReason, note, failure2) => resultOf(run, { status: "skipped", skipReason, note, environment, failure: failure2 });
  const absent = async () => {
    if (notOurs.length > 0) throw new Failure("not-isolated", notOurs.join("\n")).about("not-ours");
    await restoreFolders();
    const units2 = roots.map((root) => absentUnit(run, root, identity.id));
    const stores = storesToForget(listing.stores, requests);
    return resultOf(run, { status: "absent", environment, dryRun: options.dryRun, stores, units: units2 });
  };
  if (requests.length === 0) {
    const empty = listing.empty.filter(({ name }) => name === recordName(identity));
    if (!options.dryRun) await removeEmptyEntries(run, empty);
    return absent();
  }
  if (options.skipDestroy) {
    const ours = requests.filter((request) => !isOfOtherPullRequest(request, identity));
    await markAsKept(run, ours);
    return skipped("kept", "skip-destroy keeps the environment.");
  }
  if (options.dryRun)
    return resultOf(run, { status: "planned", dryRun: true, environment, units: await dryRun(run, requests) });
  const folders = requests.flatMap(requestedUnits).map(({ directory: directory2 }) => inWords(directory2));
  if (by !== "cleanup") await confirm(run, `Destroy the environment ${identity.id} of ${folders.join(", ")}?`);
  const records = listing.records.filter(({ record: record3 }) => record3.repository === identity.repository);
  const { units, spared, failure } = await destroyUnits(run, requests, { records, stillWanted });
  if (units.length === 0 && spared.length > 0) {
    return spared.some(({ record: record3 }) => record3.skipDestroy) ? skipped("kept", "Its last apply set skip-destroy.", failure) : skipped("superseded", "The environment is in use again, or belongs to another owner.", failure);
  }
  const wasEmpty = units.length === 0 || notOurs.length > 0 && units.every(({ status }) => status === "absent");
  if (wasEmpty && !failure) return absent();
  for (const problem of notOurs) run.log.warn(problem);
  const hasSucceeded = units.every((unit2) => !unit2.failure);
  if (hasSucceeded && notOurs.length === 0) await restoreFolders();
  const ledgerFailure = failure ?? (hasSucceeded ? unreachedFailure(listing, requests) : void 0);
  const result = resultOfDestroy(run, { requests, records }, units, ledgerFailure);
  await announceOtherComponents(run, { requests, records }, units, component, listing.stores);
  const ofComponent = requests.filter(({ record: record3 }) => record3.component === component);
  return { ...result, environment, stores: result.gone ? storesToForget(listing.stores, ofComponent) : [] };
}
function absentUnit(run, root, id) {
  const stateLocation = root.namesState ? targetOf(run, root, id).location : run.stores.of(root).name;
  return { ...unitResult(root.name, "absent"), stateLocation };
}
async function markAsKept({ options, context, log }, requests) {
  const isOnRunner = context.hosted && requests.some(({ store }) => store.backend.type === "local");
  if (isOnRunner && !options.allow.includes("local-state")) {
    log.warn(
      "skip-destroy keeps an environment whose state is on this runner's disk, which GitHub wipes when the job ends. Save that state elsewhere, or nothing can destroy what it holds."
    );
  }
  for (const { store, record: record3, unrecorded } of requests) {
    if (!unrecorded && !options.dryRun)
      await store.ledger.update(recordName(record3), (current) => current && { ...current, skipDestroy: true });
  }
}
function dryRun(run, requests) {
  const units = requests.flatMap((request) => requestedUnits(request).map((unit2) => ({ request, unit: unit2 })));
  return forEach(run, units, async ({ log }, { request, unit: unit2 }) => {
    const { target } = verifiedAddresses(request, unit2);
    const result = {
      ...unitResult(unit2.directory, "planned"),
      dependsOn: unit2.after,
      stateLocation: target.location
    };
    const state = await request.store.state(target, await request.store.toolEnvironment(), "destroy-failed").pull().catch(orElse(({ message }) => void log.warn(message)));
    if (!state) return result;
    const resources = state.instances.map(({ address: address2 }) => ({ address: address2, action: "destroy" }));
    const counts = { ...NO_COUNTS, destroy: resources.length };
    return { ...result, plan: { changes: resources.length > 0, counts, resources, changedOutputs: [] } };
  });
}
function resultOfDestroy(run, { requests, records }, units, failure) {
  const left = records.flatMap(({ store, record: record3 }) => {
    const ofComponent = requests.filter((request2) => request2.record.component === record3.component);
    if (ofComponent.length === 0) return [];
    const request = ofComponent.find((its) => its.store === store);
    return record3.units.flatMap((unit2) => request?.takes(unit2) ? [] : inWords(unit2.directory));
  });
  const taken = shortList(units.map(({ directory: directory2 }) => inWords(directory2)));
  const note = left.length > 0 ? `This destroy covered only ${taken}. The environment still has ${shortList(left)}.` : void 0;
  const status = units.every((unit2) => unit2.status === "absent") ? "absent" : "destroyed";
  const result = resultOf(run, { status, units, failure, note });
  return { ...result, gone: !result.failure && left.length === 0 };
}
async function announceOtherComponents(run, { requests, records }, units, own, searched) {
  for (const [component, record3] of new Map(requests.map(({ record: record4 }) => [record4.component, record4]))) {
    const its = units.filter((unit2) => unit2.component === component);
    if (component === own || its.length === 0) continue;
    const itsRequests = requests.filter((request) => request.record.component === component);
    const result = resultOfDestroy(run, { requests: itsRequests, records }, its);
    if (!result.failure && its.some(({ status }) => status === "skipped")) continue;
    const environment = infoOf(record3, { commit: record3.commit });
    const stores = result.gone ? storesToForget(searched, itsRequests) : [];
    await run.announcer.finished({ ...result, environment, stores, isStack: its.length > 1 });
  }
}

// src/lifecycle/destroy/destroy-environment.ts
async function destroyEnvironment(run, identity, how) {
  const { options, context } = run;
  const roots = await readForStores(run, identity.id);
  for (const { dir } of roots) await run.leases.removeLeftovers(dir);
  const listing = await listRecords(run, roots, { id: identity.id });
  const requests = await requestsFor(run, identity, listing, how.by === "cleanup" ? void 0 : roots, how);
  const { owner } = identity;
  if (owner.kind !== "pull-request" || how.by === "cleanup" || options.skipDestroy)
    return destroyRequested(run, identity, { roots, listing, requests }, how);
  const isClosed = how.isClosed ?? (context.event?.action === "closed" && context.pullRequest?.number === owner.number);
  const own = ownRequest(
    requests.filter(({ record: record3 }) => record3.units.some((unit2) => unit2.applied)),
    identity
  )?.record;
  const earlier = isClosed && !own?.skipDestroy ? await earlierRecords(run, identity, { listing, requests }, { own, by: how.by }) : { ours: [], likely: [], possible: [] };
  const comments = (await run.announcer.commentedEnvironments(owner.number)).filter(
    ({ id }) => isClosed || id === identity.id
  );
  const records = [...listing.records, ...earlier.ours];
  const elsewhere = copiesInOtherStores(run, identity, comments, { stores: listing.stores, records, own });
  const scope = { roots, listing, requests: withEarlier(requests, listing, earlier.ours) };
  const result = await destroyRequested(run, identity, scope, how);
  if (result.status === "skipped") return result;
  const failures = result.failure ? [result.failure] : [];
  const withOtherIds = earlier.ours.map(({ record: record3 }) => record3).filter(({ id }) => id !== identity.id);
  for (const record3 of new Map(withOtherIds.map((other) => [recordName(other), other])).values()) {
    const { failure: failure2 } = await destroyEarlier(run, { ...identity, ...infoOf(record3) }, roots, how);
    if (failure2) failures.push(new Failure(failure2.reason, `${record3.id}: ${failure2.message}`));
  }
  for (const doubt of [...earlier.possible, ...elsewhere.possible]) run.log.warn(doubt);
  const areCopiesUnwanted = isClosed || how.by !== "user" || result.status === "absent";
  const likely = areCopiesUnwanted ? [...earlier.likely, ...elsewhere.likely] : [];
  for (const doubt of likely) failures.push(new Failure("destroy-failed", doubt));
  const [first] = failures;
  if (!first) return result;
  const message = failures.map((each) => each.message).join("\n\n");
  const failure = new Failure(first.reason, message, first.diagnostics);
  return resultOf(run, { ...result, failure, gone: false });
}
function failedDestroy(run, environment) {
  return (error) => resultOf(run, { status: "failed", environment, failure: asFailure(error, "destroy-failed") });
}
async function destroyEarlier(closing, identity, roots, how) {
  const warnings = [];
  const run = logsForEnvironment(closing, identity.id, warnings);
  const destroy = async () => {
    const listing = await listRecords(run, roots, { id: identity.id });
    const requests = await requestsFor(run, identity, listing, void 0, how);
    return destroyRequested(run, identity, { roots: [], listing, requests }, how);
  };
  const result = await destroy().catch(failedDestroy(run, infoOf(identity)));
  await run.announcer.finished({ ...result, warnings });
  if (result.dryRun)
    closing.log.warn(
      `Closing the pull request would also destroy ${identity.id}, which this step applied earlier.`
    );
  else if (result.gone) closing.log.info(`Also destroyed ${identity.id}, which this step applied earlier.`);
  return result;
}

// src/commands/step/cleanup.ts
function cleanupOf({ skipDestroy, cleanup }, { ofRun = false } = {}) {
  if (skipDestroy) return { when: "never" };
  return ofRun ? { when: "always", evenIfOlder: true } : { when: cleanup };
}
function arrangeCleanup({ journal, log }, { when, evenIfOlder }, { identity, createdByJob }) {
  if (when === "never") return;
  if (createdByJob || evenIfOlder) putNote(journal, "cleanup", true);
  else if (when === "always")
    log.warn(`${identity.id} existed before this job, so cleanup will not destroy it.`);
}
async function cleanUpAfter(step, { when }, identity, result) {
  const { journal, host, signal, options } = step;
  if (when === "on-failure" && !result.failure) journal.drop("cleanup");
  if (!getNote(journal, "cleanup")) return result;
  const isUrgent = result.failure && options.cleanup === "on-failure" && !signal.aborted;
  if (host.hasPostStep && !isUrgent) return result;
  const destroyed = await cleanUp(uninterruptible(step), identity);
  if (destroyed.status === "skipped") return result;
  if (!destroyed.failure) {
    const units = result.units.map((unit2) => ({ ...unit2, tainted: [] }));
    const note = "The environment was then destroyed, as cleanup asks.";
    return { ...result, ready: false, gone: true, stores: destroyed.stores, units, note };
  }
  if (!result.failure) return { ...result, status: "failed", ready: false, failure: destroyed.failure };
  result.failure.message += `

The clean-up failed too. ${destroyed.failure.message}`;
  return result;
}
async function cleanUp(step, identity) {
  const stillWanted = (record3) => Promise.resolve(
    sameOwner(record3.owner, identity.owner) && !record3.skipDestroy && !isSuperseded(step, record3)
  );
  const result = await destroyEnvironment(step, identity, { by: "cleanup", stillWanted }).catch(
    failedDestroy(step, infoOf(identity, step.context))
  );
  step.journal.drop("cleanup");
  return result;
}

export {
  hideKeys,
  isSameInstance,
  withAttempts,
  lockOwnerFor,
  livenessOf,
  describeLockOwner,
  mayHaveLeftLock,
  isStillLocked,
  pastStaleLock,
  initialise,
  guardReaders,
  reportOf,
  forcesDestroy,
  Resources,
  withChangedProvisioners,
  withDigests,
  warnOfUnsaved,
  identitiesOf,
  differ,
  isSettingOf,
  sharedName,
  marksAfter,
  listByReason,
  unitResult,
  recordName,
  snapshotName,
  sameOwner,
  storable,
  sharedBasesOf,
  NameScope,
  originsOf,
  warnOfLackingValues,
  environmentId,
  identityOf,
  infoOf,
  storesOfApply,
  warnOfOtherCopies,
  sharingProviders,
  storeOf,
  confirm,
  resultOf,
  logsForEnvironment,
  identityForInit,
  newUnit,
  notePending,
  expectOwnChanges,
  dropPending,
  schedule,
  listRecords,
  unreachedFailure,
  removeEmptyEntries,
  verifiedAddresses,
  recordOfState,
  pullState,
  RecordBusy,
  RecordLock,
  withoutHolders,
  hasLabel,
  ownerStatusOf,
  decideSweep,
  listEnvironments,
  componentsIn,
  withKeepLabels,
  recordsOfEnvironment,
  extend,
  Superseded,
  isSuperseded,
  beginRecording,
  editFor,
  environmentOf,
  backUpDataFolder,
  ownName,
  configurationErrorsIn,
  pinnedReaders,
  recordedTool,
  loadRecorded,
  wholeRecord,
  namesUnit,
  destroyUnits,
  storesToForget,
  destroyEnvironment,
  failedDestroy,
  noteMainStep,
  stopMainStep,
  putNote,
  getNote,
  createStep,
  cleanupOf,
  arrangeCleanup,
  cleanUpAfter,
  cleanUp
};
