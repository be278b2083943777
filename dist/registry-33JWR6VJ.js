const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  NameScope,
  RecordBusy,
  RecordLock,
  Resources,
  Superseded,
  arrangeCleanup,
  backUpDataFolder,
  beginRecording,
  cleanUpAfter,
  cleanupOf,
  componentsIn,
  configurationErrorsIn,
  confirm,
  createStep,
  decideSweep,
  describeLockOwner,
  destroyEnvironment,
  destroyUnits,
  differ,
  dropPending,
  editFor,
  environmentId,
  environmentOf,
  expectOwnChanges,
  extend,
  failedDestroy,
  forcesDestroy,
  getNote,
  guardReaders,
  hasLabel,
  hideKeys,
  identitiesOf,
  identityForInit,
  identityOf,
  infoOf,
  initialise,
  isSameInstance,
  isSettingOf,
  isStillLocked,
  isSuperseded,
  listByReason,
  listEnvironments,
  listRecords,
  livenessOf,
  loadRecorded,
  lockOwnerFor,
  logsForEnvironment,
  marksAfter,
  mayHaveLeftLock,
  namesUnit,
  newUnit,
  noteMainStep,
  notePending,
  originsOf,
  ownName,
  ownerStatusOf,
  pastStaleLock,
  pinnedReaders,
  pullState,
  putNote,
  recordName,
  recordOfState,
  recordedTool,
  recordsOfEnvironment,
  removeEmptyEntries,
  reportOf,
  resultOf,
  sameOwner,
  schedule,
  sharedBasesOf,
  sharedName,
  sharingProviders,
  snapshotName,
  storable,
  storeOf,
  storesOfApply,
  storesToForget,
  unitResult,
  unreachedFailure,
  verifiedAddresses,
  warnOfLackingValues,
  warnOfOtherCopies,
  warnOfUnsaved,
  wholeRecord,
  withAttempts,
  withChangedProvisioners,
  withDigests,
  withKeepLabels,
  withoutHolders
} from "./chunk-B7X5FV75.js";
import {
  fixedNamesIn
} from "./chunk-VYAOGSNF.js";
import {
  BACKENDS,
  BorrowedFolder,
  Configuration,
  Ownerships,
  Terraform,
  addressIn,
  addressOfReader,
  allUpstreamsOf,
  argumentsOf,
  backendBlock,
  backendOf,
  baseTarget,
  blockKey,
  checkReaders,
  componentOf,
  containsId,
  ephemeralReadings,
  escapePath,
  evaluate,
  excludedReaderKeys,
  excludes,
  expressionAt,
  failureOf,
  findFolders,
  fingerprintOf,
  folderAt,
  foldersOf,
  forEach,
  fromJson,
  glob,
  hasComputedSource,
  hasWord,
  identifyingPaths,
  initModule,
  inspect,
  isBlank,
  isEncrypted,
  isFlagged,
  isIsolateFile,
  isManaged,
  isReaderType,
  isStack,
  isStateOnly,
  isolatedTarget,
  leavesOf,
  loadStack,
  loadingArguments,
  locationOf,
  marked,
  matcherOf,
  mayReadMissingCopy,
  missingValues,
  modulesFolderOf,
  namedPathsOf,
  neededPaths,
  oncePerStep,
  overrideFile,
  prepareFolders,
  readCliArgs,
  readConfiguration,
  readFolder,
  readForStores,
  readRootModules,
  readTree,
  readerOverride,
  readerSettings,
  redactedPlaces,
  reduce,
  renameOverride,
  require_picomatch,
  resourcesOf,
  rootModuleSlice,
  rootsOf,
  rowOf,
  runHook,
  scratchModule,
  seal,
  secretSettingsOf,
  secretsOf,
  selectFiles,
  selectedWorkspace,
  sourcePathsOf,
  stateOf,
  statesReadBy,
  summarisePlan,
  taintedIn,
  takeSnapshot,
  takesOver,
  targetOf,
  terraformEnvironment,
  textAt,
  tidyAfterKill,
  typeOf,
  unknownReaderOf,
  usesId,
  usualDataDir,
  usualModulesPath,
  valueAt,
  variablesOf,
  varyingIn,
  withFailureReason,
  withReaderAdvice,
  withToolOnPath,
  withoutKeys
} from "./chunk-DG7ZU34J.js";
import {
  CONFIGURATION_FILE,
  literal,
  scanTemplate,
  template,
  toHcl
} from "./chunk-GSBX2NKK.js";
import {
  FileJournal
} from "./chunk-UABZAHV3.js";
import {
  COMMENT_COMMANDS,
  command,
  commitIn,
  repositoryIn
} from "./chunk-FBPHL36H.js";
import {
  BadUsage,
  BadValue,
  DEFAULT_WORKSPACE,
  asSubject,
  choice,
  counted,
  failedResult,
  forTerraform,
  inWords,
  isTemporaryFile,
  lifetime,
  outputOf,
  removeOwnFile,
  shortList,
  toolFor,
  urlIn,
  writeOwnFile
} from "./chunk-SH5RVEG2.js";
import "./chunk-ATBDPVF2.js";
import {
  decode,
  isAtLeast,
  isInside,
  relativeName,
  upFrom
} from "./chunk-MYGTNZHF.js";
import {
  canonical,
  digest,
  isObject,
  omit,
  pick
} from "./chunk-URVGRNCE.js";
import "./chunk-ZB3RFB6S.js";
import {
  Failure,
  asFailure,
  messageOf,
  orElse,
  throwAny,
  together
} from "./chunk-QTGZBBEK.js";
import {
  __callDispose,
  __toESM,
  __using
} from "./chunk-HFGGCE6B.js";

// src/isolation/names/renaming.ts
function namesToChange(objects, ownerships, { deployed, secrets }) {
  const before = new Map(deployed.map(({ address, values }) => [address, values]));
  return objects.flatMap((object) => {
    const { address, type, values } = object;
    const attribute = rowOf(type)?.name ?? "";
    const from = textAt(values, attribute);
    if (object.isData || from === void 0) return [];
    if (isFlagged(object.sensitive, attribute) || secrets.redact(from) !== from) return [];
    if (textAt(before.get(address), attribute) === from && !object.actions.includes("create")) return [];
    const block = ownerships.naming.configuration.find(address);
    const isFixed = ["fixed", "late"].includes(ownerships.of(object));
    return isFixed && block && renameOverride(block.node.module, block.local) ? { address, attribute, from } : [];
  });
}
function effectiveRenames(naming, renames, { objects, existing }) {
  const all = [...existing, ...objects];
  const byAddress = new Map(all.map((object) => [hideKeys(object.address), object]));
  return renames.flatMap(({ address: recorded, attribute, from }) => {
    const { address = recorded, values, unknown } = byAddress.get(hideKeys(recorded)) ?? {};
    const to = textAt(values, attribute);
    const isChanged = to === void 0 ? isFlagged(unknown, attribute) : to !== from && containsId(naming, to);
    return isChanged ? { address, attribute, from, to } : [];
  });
}
function blocksToGuess(naming) {
  const { configuration } = naming;
  return configuration.blocks.flatMap((block) => {
    const { name, rename, onExisting, scope: parents = [] } = rowOf(typeOf(block)) ?? {};
    if (!isManaged(block) || !name || !rename || onExisting === "harmless") return [];
    const start = expressionAt(block, name);
    if (!start || parents.some((path) => expressionAt(block, path))) return [];
    const sources = configuration.sourcesOf(start);
    return sources.blocks.length === 0 && !usesId(naming, sources) ? keyOf(block) : [];
  });
}
function checkGuess(naming, objects, guessed, secrets) {
  const { configuration, id } = naming;
  const isGuessed = (block) => guessed.includes(keyOf(block));
  const changed = [];
  const original = objects.map((object) => {
    const [block, path = ""] = [configuration.find(object.address), rowOf(object.type)?.name];
    const name = textAt(object.values, path);
    if (!block || object.isData || !name?.includes(`-${id}`)) return object;
    if (isGuessed(block)) {
      changed.push(object.address);
      return withName(object, path, name.replace(new RegExp(`(.*)-${id}`, "s"), "$1"));
    }
    const start = expressionAt(block, path);
    const isBuiltOnGuess = start && configuration.sourcesOf(start).blocks.some(isGuessed);
    return isBuiltOnGuess ? withName(object, path, name.replaceAll(`-${id}`, "")) : object;
  });
  const restored = original.filter((object, index) => object !== objects[index]);
  const renames = namesToChange(restored, new Ownerships(naming, original), { deployed: [], secrets });
  const isRight = changed.every((address) => renames.some((rename) => rename.address === address));
  return { renames, isRight };
}
function keyOf({ node, local }) {
  return blockKey(node.module, local);
}
function withName(object, path, name) {
  const values = structuredClone(object.values);
  const steps = path.split(".");
  const parent = steps.length === 1 ? values : valueAt(values, steps.slice(0, -1).join("."));
  if (isObject(parent)) parent[steps.at(-1) ?? ""] = name;
  return { ...object, values };
}

// src/isolation/names/skipping.ts
var NOTHING = "module.mayfly_nothing";
function matches(pattern, address) {
  const source = pattern.split("*").map((text) => text.replace(/[^\w-]/g, "\\$&")).join(".*");
  const start = new RegExp(`^${source}($|[.[])`);
  return start.test(address) || start.test(withoutKeys(address));
}
function unmatchedPatterns(patterns, trees) {
  const blocks = patterns.length === 0 ? [] : trees.flatMap((tree) => new Configuration(tree).blocks);
  return patterns.filter((pattern) => !blocks.some(({ address }) => matches(blockPattern(pattern), address)));
}
function blockPattern(pattern) {
  return withoutKeys(pattern).replaceAll("[*]", "");
}
var Skipping = class {
  constructor(configuration, patterns) {
    this.configuration = configuration;
    this.patterns = patterns;
    const { skippedBlocks, partlySkipped } = this;
    for (const { address } of configuration.blocks) {
      if (patterns.some((pattern) => matches(pattern, address))) skippedBlocks.add(address);
      else if (patterns.some((pattern) => matches(blockPattern(pattern), address))) partlySkipped.add(address);
    }
    if (this.isEmpty) return;
    const dependenciesByBlock = configuration.blocks.map(
      (block) => [block.address, configuration.dependenciesOf(block)]
    );
    for (let before = -1; before < skippedBlocks.size; ) {
      before = skippedBlocks.size;
      for (const [address, dependencies] of dependenciesByBlock) {
        const isMissing = (other) => skippedBlocks.has(other.address) || partlySkipped.has(other.address) && !partlySkipped.has(address);
        if (dependencies.some(isMissing)) skippedBlocks.add(address);
      }
    }
  }
  configuration;
  patterns;
  /** The blocks that are left out with all their instances: those that match, and those that depend on a match. */
  skippedBlocks = /* @__PURE__ */ new Set();
  /** The blocks of which only some instances match. */
  partlySkipped = /* @__PURE__ */ new Set();
  get isEmpty() {
    return this.skippedBlocks.size + this.partlySkipped.size === 0;
  }
  skips(instance) {
    return this.skippedBlocks.has(withoutKeys(instance)) || this.patterns.some((pattern) => matches(pattern, instance));
  }
  /** The skipped blocks and single instances, for the report. `instances` are the addresses in a plan. */
  skipped(instances) {
    const single = instances.filter(
      (address) => !this.skippedBlocks.has(withoutKeys(address)) && this.skips(address)
    );
    return [.../* @__PURE__ */ new Set([...this.skippedBlocks, ...single])].sort();
  }
  /**
   * A target inside a module with `count` or `for_each` needs the instance's key, which only a plan gives. So until
   * `planned` is known, such a module is a target as a whole. Addresses of `existing` whose block is
   * gone are targets too, so that they are deleted.
   */
  targets(existing, planned) {
    const targets = this.configuration.blocks.flatMap((block) => {
      if (this.skippedBlocks.has(block.address) || block.local.startsWith("ephemeral.")) return [];
      const repeated = this.outermostRepeated(block);
      if (!planned || !repeated && !this.partlySkipped.has(block.address))
        return (repeated ?? block).address;
      return planned.filter((address) => withoutKeys(address) === block.address && !this.skips(address));
    });
    const removed = existing.filter((address) => !this.configuration.find(address));
    return [.../* @__PURE__ */ new Set([NOTHING, ...targets, ...removed])];
  }
  /**
   * With targets, Terraform leaves out an output that depends on no resource. These overrides of the root module
   * make each such output refer to a resource that is not skipped.
   */
  outputOverrides() {
    const { configuration } = this;
    const blocksIn = ({ block, node }) => configuration.sourcesOf({ expression: block.content(), node }).blocks;
    const isKept = ({ address }) => !this.skippedBlocks.has(address) && !this.partlySkipped.has(address);
    const inRoot = configuration.blocks.find(
      (block) => block.node.path.length === 0 && isManaged(block) && isKept(block)
    );
    const ofChild = () => configuration.outputs.find(
      (output2) => output2.node.path.length === 1 && !this.outermostRepeated(output2) && blocksIn(output2).length > 0 && blocksIn(output2).every(isKept)
    );
    const anchor = (inRoot ?? ofChild())?.address.replace(".output.", ".");
    const independent = configuration.outputs.filter(
      (output2) => anchor && output2.node.path.length === 0 && blocksIn(output2).length === 0
    );
    return Object.fromEntries(
      independent.map(({ local, block }) => [
        local.slice("output.".length),
        { value: `\${[(
${toHcl(block.content().value ?? null)}
), ${anchor}][0]}` }
      ])
    );
  }
  /** The outermost module call around a block that has `count` or `for_each`. */
  outermostRepeated(block) {
    let found;
    for (let call = this.configuration.callOf(block.node); call; call = this.configuration.callOf(call.node))
      if (["count", "for_each"].some((name) => name in call.block.content())) found = call;
    return found;
  }
};

// src/terraform/plan-objects.ts
function objectsOf(json) {
  const configured = new Map(blocksOf(json.configuration?.root_module, []));
  const objects = /* @__PURE__ */ new Map();
  for (const { address, mode, type, values = {} } of resourcesOf(json.prior_state?.values?.root_module)) {
    if (mode !== "data") continue;
    objects.set(address, { address, type, values, provider: "", isData: true, actions: [], schemaVersion: 0 });
  }
  for (const { address, mode, type, provider_name = "", deposed, change } of json.resource_changes ?? []) {
    if (deposed) continue;
    const block = configured.get(withoutKeys(address));
    objects.set(address, {
      address,
      type,
      provider: providerOf(json, provider_name, block?.provider_config_key ?? ""),
      values: isObject(change.after) ? change.after : {},
      isData: mode === "data",
      actions: change.actions,
      unknown: change.after_unknown,
      sensitive: change.after_sensitive,
      schemaVersion: block?.schema_version ?? 0
    });
  }
  return [...objects.values()];
}
function* blocksOf(module, path) {
  for (const block of module?.resources ?? []) yield [addressIn(path, block.address), block];
  for (const [name, call] of Object.entries(module?.module_calls ?? {}))
    yield* blocksOf(call.module, [...path, name]);
}
function providerOf({ configuration }, source, key) {
  const [, module, name = "", alias = ""] = /^(?:(.+):)?([^.]*)(\..+)?$/.exec(key) ?? [];
  const keys = Object.keys(configuration?.provider_config ?? {});
  const isInherited = !keys.includes(key) && !keys.some((other) => other.startsWith(`${name}.`));
  return `${module === void 0 || isInherited ? "" : `${module}.`}provider[${JSON.stringify(source)}]${alias}`;
}

// src/isolation/names/collisions.ts
var GENERATED_ID = /^((pr|run)-\d+|random-[0-9a-f]{12})$/;
var PLACEHOLDER = /\{(\$?)([\w.]+)\}/g;
function candidatesAmong({ id, configuration }, objects, { existing, ownerships }) {
  const own = identitiesOf(existing);
  return objects.flatMap((object) => {
    const mayGetName = object.actions.includes("create") || object.actions.includes("update") && rowOf(object.type);
    if (object.isData || !mayGetName) return [];
    const ownership = ownerships.of(object);
    if (ownership === "own" || ownership === "has-id" && GENERATED_ID.test(id)) return [];
    const isSet = isSetIn(configuration, object);
    return own.some((identity) => sharedName(object, identity, isSet)) ? [] : { object, ownership, matches: [] };
  });
}
async function investigate(candidates, configuration, { states, lookup }) {
  for (const candidate of candidates) {
    const isSet = isSetIn(configuration, candidate.object);
    candidate.matches = states.flatMap(
      (state) => (state.objects ?? []).flatMap((identity) => {
        const paths = sharedName(candidate.object, identity, isSet);
        return paths ? { state, identity, paths } : [];
      })
    );
    candidate.parentIn = states.find(
      ({ isSharedUnit, objects }) => isSharedUnit && objects?.some((known) => isSettingOf(candidate.object, known))
    );
  }
  const facts = candidates.flatMap((one) => factsNeededBy(one).map((name) => ({ ...one.object, name })));
  const factOf = await lookup.readFacts(facts);
  const toLookUp = /* @__PURE__ */ new Map();
  for (const candidate of candidates) {
    const { object } = candidate;
    candidate.account = factOf({ ...object, name: "account" });
    const identifiers = identifiersOf(candidate, (name) => factOf({ ...object, name }));
    if (identifiers) toLookUp.set(candidate, { ...object, values: { ...object.values, ...identifiers } });
  }
  const exists = await lookup.exist([...toLookUp.values()]);
  for (const [index, candidate] of [...toLookUp.keys()].entries()) candidate.exists = exists[index];
  return candidates.map((candidate) => ({ ...candidate, verdict: verdictOf(candidate) }));
}
function verdictOf(candidate) {
  const { object, ownership, matches: matches2, exists, parentIn } = candidate;
  const match = matchInAccount(candidate);
  if (parentIn && !match) {
    const evidence = `it is a setting of an object of ${parentIn.title}, which always-deploy can copy`;
    return { kind: "collision", evidence, isProved: exists !== void 0 };
  }
  const hasLookup = rowOf(object.type)?.lookup !== void 0;
  const isOnlyInOtherAccounts = !match && matches2.length > 0;
  if (exists === false || isOnlyInOtherAccounts && !hasLookup && !takesOver(object)) return { kind: "free" };
  if (match) return { kind: "collision", evidence: `${match.state.title} has it`, match, isProved: true };
  if (exists) return { kind: "collision", evidence: "it exists already", isProved: true };
  if (!takesOver(object) || ownership !== "fixed" && ownership !== "late") return { kind: "unknown" };
  const why = ownership === "late" ? "only the apply can tell its name" : "it could not be looked up";
  return { kind: "collision", evidence: `a create would take it over, and ${why}`, isProved: false };
}
function matchInAccount({ matches: matches2, account }) {
  return matches2.find(({ identity }) => !differ(identity.account, account));
}
function factsNeededBy({ object, matches: matches2 }) {
  const templates = Object.values(rowOf(object.type)?.lookup ?? {}).join();
  const named = [...templates.matchAll(PLACEHOLDER)].flatMap(
    ([, isFact, name = ""]) => isFact && textAt(object.values, name) === void 0 ? name : []
  );
  return matches2.some(({ identity }) => identity.account) ? [...named, "account"] : named;
}
function identifiersOf(candidate, factOf) {
  const { object, ownership } = candidate;
  if (ownership === "late") return void 0;
  const templates = Object.entries(rowOf(object.type)?.lookup ?? {});
  let isComplete = templates.length > 0;
  const filled = templates.map(([attribute, template2]) => [
    attribute,
    template2.replace(PLACEHOLDER, (_all, isFact, name) => {
      const value = textAt(object.values, name) ?? (isFact ? factOf(name) : void 0);
      if (value === void 0 && (isFact || isFlagged(object.unknown, name))) isComplete = false;
      return value ?? "";
    })
  ]);
  if (isComplete) return Object.fromEntries(filled);
  const values = matchInAccount(candidate)?.identity.values;
  return values && Object.fromEntries(Object.entries(values).filter(([path]) => !path.includes(".")));
}
function isSetIn(configuration, { address }) {
  const block = configuration.find(address);
  return (path) => block !== void 0 && expressionAt(block, path) !== void 0;
}
function collisionOf(object, evidence, paths = identifyingPaths(object.type)) {
  const attribute = paths.find((path) => textAt(object.values, path) !== void 0) ?? paths[0] ?? "id";
  return { address: object.address, attribute, value: textAt(object.values, attribute) ?? "", evidence };
}

// src/isolation/names/old-names.ts
var LABELS = /^(tags?(_all)?|(\w+_)?labels|annotations|selector|description|comment|display_name|sid|statement_id|target_id)$/i;
var INNER = /^(db_name|database_name|(master_)?username|handler|filename)$/;
var NAME_IN_JSON = /"(name|sid)"\s*:\s*"[^"]*"/gi;
var UNKNOWN = "_";
var MAX_DEPTH = 20;
function oldNamesIn(objects, renames, naming) {
  const newNames = renames.flatMap(({ to }) => to ?? []).sort((a, b) => b.length - a.length);
  return objects.flatMap((object) => {
    const found = /* @__PURE__ */ new Map();
    for (const [attribute, text] of textsOf(object, naming)) {
      const inText = renames.filter(({ address, from }) => address !== object.address && hasWord(text, from));
      if (inText.length === 0) continue;
      const withoutNew = newNames.reduce((rest, name) => rest.replaceAll(name, UNKNOWN), text);
      for (const { address, from } of inText.filter((rename) => hasWord(withoutNew, rename.from))) {
        const evidence = `it spells out the old name of ${address}`;
        found.set(`${attribute} ${from}`, { address: object.address, attribute, value: from, evidence });
      }
    }
    return [...found.values()];
  });
}
function* textsOf(object, naming) {
  const block = naming.configuration.find(object.address);
  if (!block || isReaderType(object.type)) return;
  const content = argumentsOf(block).expression;
  if (isStateOnly(object.type) && !("provisioner" in content)) return;
  const isOwnName = (path) => !object.isData && [rowOf(object.type)?.name, "name", "name_prefix"].includes(path);
  const isRelevant = (path) => !isOwnName(path.join(".")) && (object.isData || !INNER.test(path.join("."))) && !path.some((step) => LABELS.test(step) && (!object.isData || step !== "tags"));
  for (const [path, value] of leavesOf(object.values)) {
    if (typeof value === "string" && isRelevant(path) && expressionAt(block, path[0] ?? ""))
      yield [path.join("."), value.replace(NAME_IN_JSON, "")];
  }
  const key = /\["(.*)"\]$/.exec(object.address)?.[1];
  for (const [path, expression] of leavesOf(content)) {
    const [first = "", second = ""] = path;
    const attribute = first === "dynamic" ? second : first;
    const isNotInPlan = ["provisioner", "connection"].includes(attribute) || isFlagged(object.unknown, attribute);
    if (isNotInPlan && isRelevant(path) && !path.includes("for_each"))
      for (const text of stringsIn({ expression, node: block.node }, naming, key)) yield [attribute, text];
  }
}
function stringsIn(start, { configuration, variables }, eachKey) {
  function inExpression({ expression, node }, depth = 0) {
    if (depth > MAX_DEPTH) return [];
    return [...leavesOf(expression)].flatMap(
      ([path, leaf]) => typeof leaf === "string" && !path.some((step) => LABELS.test(step)) ? inParts(scanTemplate(leaf), node, depth) : []
    );
  }
  function inParts(parts, node, depth) {
    const inner = parts.map(
      (part) => typeof part === "string" ? [part] : inTokens(part.tokens, node, depth)
    );
    if (parts.length === 1) return inner.flat();
    const isPlain = (part, index) => typeof part === "string" || part.tokens.length === 3 && inner[index]?.length === 1;
    const whole = parts.map((part, index) => isPlain(part, index) ? inner[index]?.[0] : UNKNOWN).join("");
    return [whole, ...parts.flatMap((part, index) => isPlain(part, index) ? [] : inner[index] ?? [])];
  }
  function inTokens(tokens, node, depth) {
    return tokens.flatMap((token, index) => {
      const [before, , name, after] = [tokens[index - 1], ...tokens.slice(index + 1, index + 4)];
      const key = before?.source === "=" ? tokens[index - 2]?.source ?? "" : "";
      if (key === "name" || LABELS.test(key)) return [];
      if (token.kind === "template") return inParts(token.parts, node, depth);
      const isIndex = token.kind === "[" && before !== void 0 && before.kind !== "mark" && before.source !== "in";
      if ("tokens" in token) return isIndex ? [] : inTokens(token.tokens, node, depth);
      const isWholeReference = after?.source !== "." && after?.kind !== "[" && before?.source !== "." && before?.source !== "in";
      return isWholeReference ? inReference(`${token.source}.${name?.source}`, node, depth) : [];
    });
  }
  function inReference(reference, node, depth) {
    if (reference === "each.key") return depth === 0 && eachKey !== void 0 ? [eachKey] : [];
    if (!reference.startsWith("var.") || node.path.length > 0)
      return configuration.definitionOf(reference, node).flatMap((definition) => inExpression(definition, depth + 1));
    const values = [...leavesOf(pick(variables, [reference.slice("var.".length)]))];
    return values.flatMap(
      ([path, value]) => typeof value === "string" && !path.some((step) => LABELS.test(step)) ? value : []
    );
  }
  return inExpression(start);
}

// src/lifecycle/names/check.ts
async function viewOf(scope, planned, { renames, readsCopies }) {
  const objects = objectsOf(planned.json ?? {});
  const real = objects.filter(({ type, isData }) => !isData && !isStateOnly(type));
  const has = (action) => real.some(({ actions }) => actions.includes(action));
  const mayHaveState = scope.recorded || real.some(({ actions }) => actions.join() !== "create");
  const existing = mayHaveState ? await scope.existing() : [];
  const mayTouchShared = has("delete") || scope.mayShare && (has("create") || has("update"));
  const shared = mayTouchShared ? await scope.sharedAmong(existing) : /* @__PURE__ */ new Map();
  const inOtherUnits = readsCopies && has("create") ? await scope.others.ownUnits() : [];
  const own = objects.filter(({ address, actions }) => actions.includes("create") || !shared.has(address));
  const ownerships = new Ownerships(scope.naming, own, renames, inOtherUnits);
  return { planned, objects, existing, shared, ownerships };
}
async function checkPlan(scope, { planned, objects, existing, shared, ownerships }, { renames, mayUpdateShared }) {
  const { naming, others } = scope;
  const sharedWith = (action) => objects.filter(({ address, actions }) => shared.has(address) && actions.includes(action));
  const reasonFor = ({ address }) => shared.get(address) ?? "";
  const updated = sharedWith("update");
  const candidates = candidatesAmong(
    naming,
    objects.filter((object) => !updated.includes(object)),
    { ownerships, existing: existing.filter(({ address }) => !shared.has(address)) }
  );
  const findings = await investigate(candidates, naming.configuration, {
    states: candidates.length > 0 ? [await others.base(), ...await others.sharedUnits(), ...await others.previews()] : [],
    lookup: scope.lookupFor(planned)
  });
  const changes = planned.plan.resources;
  return {
    collisions: [
      ...findings.flatMap(
        ({ object, verdict }) => verdict.kind === "collision" ? collisionOf(object, verdict.evidence, verdict.match?.paths) : []
      ),
      ...(mayUpdateShared ? [] : updated).map((object) => collisionOf(object, reasonFor(object))),
      ...renames ? oldNamesInUse(scope, objects, renames) : []
    ],
    fixedNames: findings.flatMap(
      ({ object, ownership, verdict }) => verdict.kind !== "collision" && ownership === "fixed" ? object : []
    ),
    marks: marksAfter(
      { ...scope.recorded, unchecked: scope.unchecked(existing) },
      { existing: existing.map(({ address }) => address), changes, findings }
    ),
    toSpare: new Map(sharedWith("delete").map((object) => [object.address, reasonFor(object)]))
  };
}
function oldNamesInUse(scope, objects, renames) {
  const inOtherUnits = scope.recordLock.record.units.filter(({ state }) => state !== scope.state).flatMap(
    ({ directory, renamed = [] }) => renamed.map((rename) => ({ ...rename, address: `${rename.address} in ${inWords(directory)}` }))
  );
  const before = new Set(scope.recorded?.renamed?.map(({ from }) => from));
  const hasNewRename = renames.some(({ from }) => !before.has(from));
  const toCheck = objects.filter(({ actions }) => hasNewRename || actions.join() !== "no-op");
  return oldNamesIn(toCheck, [...renames, ...inOtherUnits], scope.naming);
}

// src/lifecycle/names/name-report.ts
var PASS_ID = "put the environment's ID into the name, through terraform.workspace or a variable that is set to ${mayfly.id}";
var NameReport = class {
  constructor(run, job, naming, origins) {
    this.run = run;
    this.job = job;
    this.naming = naming;
    this.origins = origins;
  }
  run;
  job;
  naming;
  origins;
  /** Fails an apply that has collisions. For a plan, or with `allow: fixed-names`, they are a warning. */
  collisions(collisions, activity) {
    const { run, job } = this;
    job.result.nameCollisions = collisions;
    if (collisions.length === 0) return;
    const isAllowed = run.options.allow.includes("fixed-names");
    const fails = activity === "apply" && !isAllowed;
    const diagnostics = collisions.map(
      (collision) => this.diagnosticOf(collision, fails ? "error" : "warning")
    );
    const addresses = shortList([...new Set(collisions.map(({ address }) => address))], 5);
    const problem = `In ${inWords(job.unit.name)}, ${this.naming.id} would take over, overwrite, clash with or use objects that are not its own: ${addresses}.`;
    const remedies = remediesFor(run.options);
    if (fails)
      throw new Failure("name-collision", `${problem} Nothing was applied there.
${remedies}`, diagnostics);
    job.result.diagnostics.push(...diagnostics);
    run.log.warn(
      isAllowed ? `${problem} With allow: fixed-names, an apply changes them. A destroy spares the objects that are known to be someone else's.` : `${problem} An apply will fail with name-collision.
${remedies}`
    );
  }
  /** One warning about the fixed names that collide with nothing yet, and about the types that nothing could check. */
  async fixedNames(objects, baseState) {
    const { run, job, naming } = this;
    const hasId = ({ values }) => [...leavesOf(values)].some(
      ([path, value]) => path.length === 1 && containsId(naming, JSON.stringify(value))
    );
    const fixed = objects.filter(({ type }) => rowOf(type)).map(({ address }) => address);
    const unknownTypes = objects.filter((object) => !rowOf(object.type) && !hasId(object)).map(({ type }) => type);
    const sentences = [];
    if (fixed.length > 0) {
      sentences.push(
        `${asSubject(job.unit.name)} gives ${shortList(fixed)} the same name in every environment. Mayfly knows of no object with that name today, but a second environment, or production after the merge, will collide with it.`,
        run.options.uniqueNames ? `To avoid that, ${PASS_ID}.` : "Set unique-names to true to avoid that."
      );
    }
    if (unknownTypes.length > 0 && !(await baseState()).objects?.length) {
      sentences.push(
        `The names of ${shortList([...new Set(unknownTypes)])} in ${inWords(job.unit.name)} were not checked for collisions: Mayfly does not know these types, and has no base state to compare them with. Make sure that their names contain the environment's ID.`
      );
    }
    if (sentences.length > 0) run.log.warn(sentences.join(" "));
  }
  /** For a plan that shows the deletion of shared objects. */
  willSpare(shared) {
    if (shared.size === 0) return;
    const start = `An apply of ${inWords(this.job.unit.name)} will only remove these shared objects from the state of ${this.naming.id}, although the plan shows their deletion.`;
    this.run.log.warn([start, ...listByReason(shared)].join("\n"));
  }
  diagnosticOf({ address, attribute, value, evidence }, severity) {
    const { configuration } = this.naming;
    let found = configuration.find(address);
    while (found?.node.downloaded) found = configuration.callOf(found.node);
    const detail = `${attribute}${value ? ` is "${value}"` : ""}: ${evidence}.`;
    const { file, line } = found?.block ?? {};
    return this.origins.of({ severity, summary: `Name collision: ${address}`, detail, address, file, line });
  }
};
function remediesFor({ uniqueNames }) {
  const first = uniqueNames ? `- Where an old name is spelled out, refer to the resource instead.
- Where unique-names cannot change a name, ${PASS_ID}.` : `- Set unique-names to true, and Mayfly puts the ID into the names.
- Or ${PASS_ID}.`;
  return `${first}
- Or leave the resource out with skip-resources.
- If it is meant to be shared, add "fixed-names" to allow.`;
}

// src/lifecycle/names/unit-names.ts
var MAX_RENAME_ROUNDS = 4;
var UnitNames = class _UnitNames {
  constructor(run, job, open, scope, activity) {
    this.run = run;
    this.job = job;
    this.open = open;
    this.scope = scope;
    this.activity = activity;
    const { uniqueNames, skipResources } = run.options;
    this.renames = uniqueNames ? scope.recorded?.renamed ?? [] : void 0;
    this.guessed = uniqueNames && !scope.recorded ? blocksToGuess(scope.naming) : [];
    this.skipping = new Skipping(scope.naming.configuration, skipResources);
    this.report = new NameReport(run, job, scope.naming, open.folder.origins);
    this.idCheck = scope.checkId();
    this.idCheck.catch(() => void 0);
  }
  run;
  job;
  open;
  scope;
  activity;
  skipping;
  report;
  idCheck;
  /** Absent without `unique-names`. */
  renames;
  /** The keys of the blocks that are renamed on a guess. */
  guessed;
  renameRounds = 0;
  /** The addresses in an earlier plan, if `skip-resources` needs their keys. */
  instances;
  prepared;
  view;
  checked;
  /** Undefined on the base state. */
  static async open(run, job, open, activity) {
    const scope = NameScope.of(run, job, open);
    const names = scope && new _UnitNames(run, job, open, scope, activity);
    await scope?.files.rename(names?.renames, names?.guessed);
    return names;
  }
  /** Calls `plan` with our overrides in place, and with the targets that `skip-resources` needs. */
  async plan(plan2) {
    const { scope, skipping } = this;
    await (this.prepared ??= this.prepare());
    const existing = skipping.isEmpty ? void 0 : (await scope.existing()).map(({ address }) => address);
    const targets = existing && skipping.targets(existing, this.instances);
    const planned = await scope.plan(() => plan2(targets)).finally(() => this.idCheck.catch(orElse(() => void 0)));
    await this.idCheck;
    return planned;
  }
  /** Learns from a plan which names to change, and the keys of the instances to skip. True means plan again. */
  async adjust(planned) {
    if (this.renames === void 0 && this.skipping.isEmpty) return false;
    let isGuessWrong = false;
    if (this.guessed.length > 0) {
      const objects = objectsOf(planned.json ?? {});
      const { renames, isRight } = checkGuess(this.scope.naming, objects, this.guessed, this.run.secrets);
      this.renames = renames;
      isGuessWrong = !isRight;
    }
    const view = await this.viewOf(planned);
    if (this.learnSkippedKeys(view)) return true;
    if (!isGuessWrong && !this.addRenames(view)) return false;
    this.guessed = [];
    await this.scope.files.rename(this.renames);
    return true;
  }
  /** Fails an apply that would collide, and puts what it finds into the result. */
  async check(planned) {
    const { run, job, scope, skipping, report, activity } = this;
    const view = await this.viewOf(planned);
    const renames = this.renames &&= effectiveRenames(scope.naming, this.renames, view);
    job.result.renames = renames;
    if (!skipping.isEmpty) job.result.skippedResources = skipping.skipped(this.instances ?? []);
    const mayUpdateShared = scope.hasImports && run.options.allow.includes("imports");
    const checked = await checkPlan(scope, view, { renames, mayUpdateShared });
    report.collisions(checked.collisions, activity);
    await report.fixedNames(checked.fixedNames, () => scope.others.base());
    if (activity === "plan") report.willSpare(checked.toSpare);
    this.checked = checked;
  }
  /** Takes the shared objects that the checked plan would delete out of the state. True means plan again. */
  async spareShared() {
    const toSpare = this.checked?.toSpare;
    if (!toSpare?.size) return false;
    await this.scope.spare(toSpare);
    return true;
  }
  /** Call this before each apply. What a destroy has to know is saved with the record's next write. */
  noteBeforeApply() {
    const { run, job, scope } = this;
    scope.stateMayChange();
    const marks = this.checked?.marks;
    const renamed = this.renames?.map(({ address, attribute, from }) => ({
      address: hideKeys(address, run.secrets),
      attribute,
      from
    }));
    job.result.nameCollisions ??= [];
    scope.recordLock.updateUnitLater(
      scope.state,
      (unit) => Object.assign(unit, { unchecked: [], ...marks, renamed, forceDestroy: run.options.forceDestroy })
    );
  }
  /**
   * Writes the overrides of outputs and of deletion protection. They wait for the first plan, which can recover if
   * the provider rejects one of their arguments. A hook that runs Terraform before that could not.
   */
  async prepare() {
    const { run, job, open, scope, skipping } = this;
    if (!skipping.isEmpty) await scope.files.overrideOutputs(skipping.outputOverrides());
    if (forcesDestroy(run.options, scope.recordLock)) {
      const { allow } = run.options;
      const mayAdopt = allow.includes("fixed-names") || allow.includes("imports") && scope.hasImports;
      if (scope.ownsAll && !mayAdopt) await scope.unprotect();
      return;
    }
    const guarded = new Resources(open.tree).where(({ preventDestroy }) => preventDestroy);
    if (guarded.length === 0) return;
    run.log.warn(
      `${shortList(guarded)} in ${inWords(job.unit.name)} has prevent_destroy, so the destroy of ${scope.naming.id} will fail unless force-destroy is true.`
    );
  }
  async viewOf(planned) {
    if (this.view?.planned === planned) return this.view;
    const readsCopies = this.job.result.readers.some(({ source }) => source === "copy");
    return this.view = await viewOf(this.scope, planned, { renames: this.renames, readsCopies });
  }
  /** True if the plan changes a skipped instance. The next plan can leave that out, now that its key is known. */
  learnSkippedKeys({ objects }) {
    const planned = objects.filter(
      ({ address, actions }) => this.skipping.skips(address) && actions.some((action) => action !== "no-op")
    );
    if (planned.length === 0) return false;
    if (this.instances) {
      throw new Failure(
        "bad-input",
        `skip-resources cannot leave ${shortList(planned.map(({ address }) => address))} out of ${inWords(this.job.unit.name)}, since something else needs it, such as a provider's configuration. List the resources that need it too.`
      );
    }
    this.instances = objects.map(({ address }) => address);
    return true;
  }
  /** True if the plan shows further names to change. */
  addRenames({ objects, existing, ownerships }) {
    const { run, renames } = this;
    const { id } = this.scope.naming;
    if (!renames || this.renameRounds === MAX_RENAME_ROUNDS) return false;
    const deployed = this.scope.recorded?.renamed ? existing : [];
    const names = namesToChange(objects, ownerships, { deployed, secrets: run.secrets });
    const fresh = names.filter(
      ({ address, from }) => !renames.some((known) => known.from === from && isSameInstance(known.address, address))
    );
    if (fresh.length === 0) return false;
    this.renameRounds++;
    run.log.info(`Planning again, with ${id} in ${fresh.length} more of the names.`);
    this.renames = [
      ...renames.filter(({ address }) => !fresh.some((other) => isSameInstance(other.address, address))),
      ...fresh
    ];
    return true;
  }
};

// src/lifecycle/record/snapshot-check.ts
import { statSync } from "node:fs";
import { resolve, sep } from "node:path";
async function checkSnapshot(run, open, snapshot) {
  const ofDriver = open.wrapper.snapshot;
  const unit = ofDriver?.unit ?? { ...open.unit, tree: open.tree };
  try {
    const problems = problemsOf(run, unit, snapshot);
    const problemOfDriver = problems.length === 0 && await ofDriver?.problemWith(snapshot);
    for (const problem of problemOfDriver ? [problemOfDriver] : problems)
      run.log.warn(`A destroy of ${inWords(unit.name)} could not run from its snapshot alone. ${problem}`);
  } catch (error) {
    const { message } = asFailure(error, "snapshot-failed");
    if (!run.signal.aborted)
      run.log.warn(`The snapshot of ${inWords(unit.name)} could not be checked. ${message}`);
  }
}
function problemsOf(run, unit, snapshot) {
  const [cut, missing] = [neededRedactions(run, unit, snapshot), missingFiles(run, unit, snapshot)];
  return [
    cut.length > 0 && `It needs ${shortList(cut)}, where a known credential was cut out. Set snapshot-key, so that the snapshot has the whole file.`,
    missing.length > 0 && `A provider, a destroy-time provisioner or a destroy hook names ${shortList(missing)}, which the snapshot lacks. List such a file in snapshot-files, and set snapshot-key if it holds a secret. Or have the jobs that destroy and sweep provide it.`
  ].filter((problem) => problem !== false);
}
function neededRedactions(run, { tree }, { files }) {
  const texts = /* @__PURE__ */ new Map();
  for (const { path, content, gaps } of files) {
    const text = gaps && marked({ content: Buffer.from(content, "base64"), gaps }).toString();
    if (text) texts.set(resolve(run.context.workspace, path), text);
  }
  if (texts.size === 0) return [];
  const code = tree.flatMap(({ module }) => module.files);
  const places = redactedPlaces(reduce(tree, readConfiguration(code, texts)));
  const ofDriver = [...texts.keys()].filter((file) => !CONFIGURATION_FILE.test(file));
  const nameOf = (file) => relativeName(run.context.workspace, file);
  return [...places.map(({ file, line }) => `${nameOf(file)} line ${line}`), ...ofDriver.map(nameOf)];
}
function missingFiles(run, unit, { files }) {
  const { workspace } = run.context;
  const stored = new Set(files.map(({ path }) => resolve(workspace, path)));
  const downloads = resolve(unit.dir, usualModulesPath(run.context.env));
  return [...neededPaths(unit, run.options, { top: workspace, generous: false })].filter((path) => !stored.has(path) && statSync(path, { throwIfNoEntry: false })?.isFile()).filter((path) => !path.split(sep).includes(".terraform") && !isInside(downloads, path)).map((path) => relativeName(run.context.workspace, path)).sort();
}

// src/lifecycle/record/unit-record.ts
var UnitRecord = class {
  constructor(run, job, lock, open) {
    this.run = run;
    this.job = job;
    this.lock = lock;
    this.open = open;
    this.state = stateOf(job.target);
    open.folder.onRestore(async () => this.snapshotCheck);
  }
  run;
  job;
  lock;
  open;
  state;
  storedSnapshot;
  snapshotCheck;
  get current() {
    return this.lock.unit(this.state);
  }
  /**
   * Stores all that a destroy will need, before anything is created. It must not be called before the plan has passed:
   * a commit that does not even plan must not replace the snapshot that can destroy what exists.
   */
  async beforeApply(plan2) {
    const store = await this.prepareSnapshot("apply");
    this.warnOfLostCopies(plan2.readers);
    if (this.current?.applied) return store().then(() => this.markApplied(plan2));
    const [stored, marked2] = await Promise.allSettled([store(), this.markApplied(plan2)]);
    if (stored.status === "fulfilled" && marked2.status === "fulfilled") return;
    this.lock.updateUnitLater(this.state, (unit) => {
      Object.assign(unit, { applied: false, creating: [], provisioners: void 0 });
    });
    throw stored.status === "rejected" ? stored.reason : marked2.reason;
  }
  /** For `init`, which cannot know whether the job's own steps will apply. */
  async afterInit() {
    const { run, job, lock, downloaded } = this;
    if (this.current?.applied)
      return notePending(run, { ...job, unit: this.unit }, lock, {
        readers: this.readersToRecord(),
        downloaded
      });
    await this.storeSnapshot("init");
    await this.markApplied();
    await this.snapshotCheck;
  }
  async afterApply(applied, state, readers) {
    const present = new Set(state?.instances.map(({ address }) => hideKeys(address)));
    this.lock.updateUnitLater(this.state, (unit) => {
      if (applied.saved && state) {
        const resources = new Resources(this.open.tree);
        const digests = withDigests(resources, unit.provisioners ?? {}, [...applied.created]);
        unit.provisioners = Object.fromEntries(
          Object.entries(digests).filter(([address]) => present.has(address))
        );
        unit.creating = [];
        unit.resources = state.instances.length;
        unit.url = urlIn(state.outputs, this.run.options.urlOutput, this.run.secrets);
      }
      if (applied.failure) return;
      unit.readers = this.readersToRecord(readers);
      unit.after = this.job.result.dependsOn;
    });
    await this.storeSnapshot();
  }
  /** It writes nothing if the snapshot is the same as the one that this step last stored. */
  async storeSnapshot(takenBy = "apply") {
    const store = await this.prepareSnapshot(takenBy);
    await store();
  }
  /** Takes the snapshot, and gives the function that writes it to the store. */
  async prepareSnapshot(takenBy) {
    const { run, lock, downloaded } = this;
    if (!run.options.snapshot) return () => Promise.resolve();
    const { unit = this.unit, ofDriver } = this.open.wrapper.snapshot ?? {};
    const { content, snapshot, warnings } = await takeSnapshot(run, unit, { takenBy, downloaded, ofDriver });
    for (const warning of warnings) run.log.warn(warning);
    return async () => {
      if (this.storedSnapshot?.equals(content)) return;
      const name = snapshotName(lock.record, this.state);
      await lock.storeSnapshot(name, await seal(content, name, run.options.snapshotKey));
      this.storedSnapshot = content;
      this.snapshotCheck ??= checkSnapshot(run, this.open, snapshot);
    };
  }
  /** With all of its local modules: one whose source has a variable is known only after init. */
  get unit() {
    return { ...this.job.unit, tree: this.open.tree.filter(({ downloaded }) => !downloaded) };
  }
  get downloaded() {
    const { tree, terraform, wrapper } = this.open;
    return {
      tree,
      modulesFolder: modulesFolderOf(terraform),
      modulesPath: usualModulesPath(this.run.env),
      source: wrapper.snapshot?.source
    };
  }
  async markApplied(plan2) {
    const { job, run } = this;
    const { snapshot } = run.options;
    await dropPending(this.lock, this.state);
    const { directory, tool, keepWorkspace } = newUnit(job.unit, job.target);
    const given = originsOf(job.unit);
    const names = Object.keys(given);
    if (!snapshot && names.length > 0)
      run.log.warn(
        `With no snapshot, a destroy or sweep of ${inWords(job.unit.name)} must be given ${shortList(names)} too.`
      );
    const readers = this.readersToRecord(plan2?.readers);
    await this.lock.updateUnit(this.state, (unit, record) => {
      Object.assign(unit, { directory, tool, keepWorkspace, snapshot, given, readers });
      unit.applied = true;
      unit.shared = sharedBasesOf(job, unit);
      unit.inputs = [];
      if (!plan2) return;
      this.notePlan(unit, plan2);
      record.commit = run.context.commit;
    });
  }
  notePlan(unit, { plan: plan2, existing }) {
    const planned = (...actions) => plan2.resources.flatMap(({ address, action }) => actions.includes(action) ? address : []);
    const adopted = unit.provisioners ? planned("import") : existing.map(({ address }) => address);
    const fresh = [...adopted, ...planned("create")];
    const resources = new Resources(this.open.tree);
    unit.provisioners = withDigests(resources, unit.provisioners ?? {}, fresh, plan2.resources);
    unit.skipped = this.job.result.skippedResources?.length ? this.run.options.skipResources : void 0;
    unit.creating = planned("create", "replace").map((address) => hideKeys(address, this.run.secrets));
  }
  /** What the destroy is to read. While it is not known what each reader reads, all of the environment's copies are listed. */
  readersToRecord(readers) {
    const { mode, exclude, copies } = this.job.policy;
    const hasReaders = this.open.tree.some(({ module }) => module.readers.length > 0);
    const isKnown = readers?.every(({ location }) => location !== void 0) ?? !hasReaders;
    const read = [...copies].filter(
      ([location]) => !isKnown || readers?.some(({ copyOf }) => copyOf === location)
    );
    return {
      mode,
      exclude,
      copies: Object.fromEntries(read.map(([location, base]) => [location, { ...storable(base) }])),
      read: (readers ?? []).map((reader) => ({
        ...reportOf(reader),
        address: hideKeys(reader.address, this.run.secrets),
        source: reader.source === "copy" ? "copy" : "shared"
      }))
    };
  }
  warnOfLostCopies(readers) {
    const readCopy = this.current?.readers.read.filter(({ source }) => source === "copy");
    for (const { address, redirectable } of readers) {
      if (!redirectable || !readCopy?.some((then) => isSameInstance(then.address, address))) continue;
      this.run.log.warn(
        `${address} in ${inWords(this.job.unit.name)} read this environment's copy at the last apply, and now reads the shared state, since the copy is gone.`
      );
    }
  }
};

// src/lifecycle/deploy/plan-checks/replacements.ts
function hasReplaceFlag({ tool }) {
  return isAtLeast(tool, "0.15.2");
}
function refuseUnknownReplacements({ facts }, { job, replace }) {
  if (!facts) return;
  const known = new Set(facts.addresses);
  const unmatched = replace.filter((address) => !known.has(address));
  if (unmatched.length === 0) return;
  const near = [...known].filter((address) => unmatched.some((wanted) => address.startsWith(`${wanted}[`)));
  const hint = near.length > 0 ? ` Name instances, such as ${shortList(near, 3)}.` : "";
  throw new Failure(
    "bad-input",
    `replace names ${shortList(unmatched)}, which matches no instance in ${inWords(job.unit.name)}.${hint}`
  );
}

// src/lifecycle/deploy/plan-checks/provisioners.ts
function handleChangedProvisioners({ plan: plan2, facts, existing }, context) {
  const { run, job, open, activity, replace } = context;
  const { provisionerChanges } = run.options;
  const recorded = job.recordLock?.unit(stateOf(job.target))?.provisioners;
  if (!recorded || provisionerChanges === "ignore") return void 0;
  const inPlan = new Set(facts?.addresses);
  const covered = existing.filter(({ address }) => !facts || inPlan.has(address));
  const changed = withChangedProvisioners(new Resources(open.tree), recorded, covered, plan2.resources);
  if (changed.length === 0) return void 0;
  const what = `The creation-time provisioners of ${shortList(changed)} in ${inWords(job.unit.name)} were added or edited after the resource was created`;
  if (provisionerChanges === "warn") {
    return run.log.warn(
      `${what}, and Terraform does not run them again. List it in replace, or set provisioner-changes to replace.`
    );
  }
  if (activity === "plan" && !hasReplaceFlag(job.unit))
    return run.log.warn(
      `${what}, so an apply will replace it. A plan can show that only with Terraform 0.15.2 or later.`
    );
  const added = changed.filter((address) => !replace.includes(address));
  if (added.length === 0) return void 0;
  run.log.info(`${what}, so it is replaced.`);
  replace.push(...added);
  return hasReplaceFlag(job.unit) ? "plan-again" : void 0;
}
function warnOfSkippedProvisioners({ plan: plan2, existing }, { run, job, open }) {
  const resources = new Resources(open.tree);
  const tainted = taintedIn(existing);
  const skipped = plan2.resources.filter(({ address, action, cause, deposed }) => {
    const isSkipped = deposed !== void 0 || action === "destroy" && tainted.includes(address) || action === "replace" && (cause === "tainted" || resources.of(address)?.createBeforeDestroy === true);
    return isSkipped && resources.cleansUp(address);
  });
  if (skipped.length === 0) return;
  run.log.warn(
    `Terraform skips the destroy-time provisioners of ${shortList([...new Set(skipped.map(({ address }) => address))])} in ${inWords(job.unit.name)}, as it does for what is tainted, deposed or replaced under create_before_destroy. What they clean up stays behind.`
  );
}

// src/lifecycle/deploy/input-checks.ts
import { existsSync, statSync as statSync2 } from "node:fs";
import { join, resolve as resolve2 } from "node:path";
var DEFAULT_ID_VARIABLE = "environment_id";
function checkInputs({ options, given, log, env }, stack) {
  const units = [...stack.keys()];
  throwAny(
    unmatchedInputs(
      options,
      units.map(({ unit }) => unit)
    )
  );
  const isDeclared = (name) => units.some(({ unit }) => unit.module.variables.has(name));
  if (options.isolate) for (const { unit } of units) excludedReaderKeys(unit.tree, options.remoteStateExclude);
  const undeclared = given.variables.map(({ name }) => name).filter((name) => !isDeclared(name));
  if (undeclared.length > 0)
    log.warn(`variables sets ${shortList(undeclared)}, which no root module declares. Is that a typo?`);
  if (!options.isolate && options.deployTrigger !== void 0)
    log.warn("deploy-trigger has no effect with isolate set to false, which keeps no record.");
  if (options.isolate || options.workspace !== void 0) return;
  for (const { unit } of units) {
    const selected = selectedWorkspace(resolve2(unit.dir, usualDataDir(env)));
    if (selected === DEFAULT_WORKSPACE || selected === unit.base.workspace) continue;
    log.warn(
      `The workspace "${selected}" is selected in ${inWords(unit.name)}, but this step works on "${unit.base.workspace}". Set workspace to say which is meant.`
    );
  }
}
function unmatchedInputs({ isolate: isolate2, idVariable, replace }, units) {
  const problems = [];
  if (isolate2 && idVariable !== DEFAULT_ID_VARIABLE && !units.some(({ module }) => module.variables.has(idVariable)))
    problems.push(`id-variable is "${idVariable}", but no root module declares a variable of that name.`);
  const unknown = replace.filter((address) => !units.some((unit) => mayContain(unit, address)));
  if (unknown.length > 0)
    problems.push(`replace names ${shortList(unknown)}, which matches no resource of the configuration.`);
  return problems.map((problem) => new Failure("bad-input", problem));
}
function warnOfLaterInit({ log, env }, { name, dir }) {
  const file = join(dir, "terraform.tfstate");
  if ((statSync2(file, { throwIfNoEntry: false })?.size ?? 0) > 0 || existsSync(`${file}.d`)) {
    log.warn(
      `${asSubject(name)} holds terraform.tfstate or terraform.tfstate.d, which "terraform init" may offer to migrate. Answering yes copies the base state into the environment, and answering no can empty the file. Move it away before any init, or use apply.`
    );
  }
  if (readCliArgs(env).backendConfig.length > 0) {
    log.warn(
      'TF_CLI_ARGS_init has -backend-config, which beats the override file, so a later "terraform init" can land on the base state. Unset it for those steps.'
    );
  }
}
function mayContain({ tree }, instance) {
  if (new Resources(tree).of(instance)) return true;
  const known = new Set(tree.map(({ path }) => path.join(".")));
  return tree.some(
    ({ path, module }) => module.calls.some(({ name }) => {
      const call = [...path, name];
      const prefix = call.map((part) => `module.${part}.`).join("");
      return !known.has(call.join(".")) && withoutKeys(instance).startsWith(prefix);
    })
  );
}
function checkLocalStates({ options, context, log }, stack, activity) {
  if (options.allow.includes("local-state")) return;
  if (activity === "apply")
    throwAny([...stack.keys()].flatMap(({ unit }) => lostStateOf({ options, context }, unit) ?? []));
  for (const { unit, target } of stack.keys()) {
    if (unit.base.type !== "local") continue;
    if (context.hosted || isInside(context.workspace, target.location)) {
      log.warn(
        `The state of ${inWords(unit.name)} is a file in the checkout. If the checkout is cleaned or deleted, nothing can destroy what it holds.`
      );
    }
  }
}
function lostStateOf({ options, context }, { name, base }) {
  if (base.type !== "local" || !context.hosted || options.allow.includes("local-state")) return void 0;
  const remedy = `set cleanup to always${options.skipDestroy ? " and remove skip-destroy" : ""}`;
  return new Failure(
    "not-isolated",
    `${asSubject(name)} keeps its state on this runner's disk, which GitHub wipes when the job ends, so nothing could destroy what this apply creates. Use a remote backend, ${remedy}, or add "local-state" to allow.`
  ).about("local-state");
}
function warnOfUnusedPatterns({ options, log }, trees, dependencies = []) {
  const addresses = trees.flat().flatMap((node) => node.module.readers.map((reader) => addressOfReader(node, reader))).concat(dependencies);
  const unused = options.remoteStateExclude.filter(
    (entry) => !addresses.some((address) => excludes(withoutKeys(entry), address))
  );
  if (unused.length > 0)
    log.warn(`No reader matches ${shortList(unused)}, which remote-state-exclude lists. Is that a typo?`);
  const unmatched = unmatchedPatterns(options.skipResources, trees);
  if (unmatched.length > 0)
    log.warn(
      `No resource or module matches ${shortList(unmatched)}, which skip-resources lists. Is that a typo?`
    );
}

// src/lifecycle/deploy/plan-checks/after-plan.ts
import { chmodSync, copyFileSync, rmSync } from "node:fs";
import { join as join2 } from "node:path";
async function runAfterPlan({ plan: plan2 }, { run, job, open }) {
  const script = run.options.hooks["after-plan"];
  if (script === void 0) return;
  if (plan2.jsonFile === void 0) {
    throw new Failure(
      "hook-failed",
      `The after-plan hook cannot check ${inWords(job.unit.name)}, since the token may not read the JSON of its remote plan. Give the token admin access to the workspace, or remove the hook.`
    );
  }
  const dir = run.journal.scratch("after-plan");
  const file = join2(dir, "plan.json");
  try {
    copyFileSync(plan2.jsonFile, file);
    chmodSync(file, 384);
    await runHook(run, "after-plan", open, script, { MAYFLY_PLAN_JSON: file });
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

// src/lifecycle/deploy/plan-checks/further-copies.ts
async function useFurtherCopies({ readers }, { run, job, open }) {
  const { copies, policy, unit } = job;
  if (!copies || policy.mode !== "auto") return void 0;
  const before = policy.copies.size;
  for (const { address, read, redirectable } of readers) {
    if (!read || !redirectable || !await copies.has(read, unit)) continue;
    run.log.info(`This environment has a copy of the state that ${address} read. Planning again with it.`);
    policy.copies.set(locationOf(read), read);
  }
  if (policy.copies.size === before) return void 0;
  await open.redirect(policy);
  return "plan-again";
}

// src/lifecycle/deploy/plan-checks/imports.ts
function refuseImports({ plan: plan2 }, { run, job }) {
  if (!job.target.copy || plan2.counts.import === 0 || run.options.allow.includes("imports")) return;
  const imported = plan2.resources.flatMap((change) => change.imported ? change.address : []);
  throw new Failure(
    "not-isolated",
    `The plan of ${inWords(job.unit.name)} imports ${shortList(imported) || "resources"}. The environment would adopt objects that exist outside it, and could change them. Limit the import to the real deployment with for_each, or add "imports" to allow.`
  ).about("imports");
}

// src/lifecycle/deploy/plan-checks/tainted.ts
function checkTainted({ existing }, { run, job, activity, hasChangedState }) {
  const { onTainted } = run.options;
  const tainted = taintedIn(existing);
  if (tainted.length === 0 || onTainted === "replace" || hasChangedState) return;
  const what = `${shortList(tainted)} in ${inWords(job.unit.name)} is tainted`;
  if (activity === "plan") {
    const outcome = onTainted === "fail" ? "stop" : "keep it, and not replace it as this plan shows";
    run.log.warn(`${what}. With on-tainted set to "${onTainted}", an apply will ${outcome}.`);
  } else if (onTainted === "fail") {
    throw new Failure(
      "tainted",
      `${what}, and on-tainted is "fail". Look at what its provisioner left, then set on-tainted to replace or untaint.`
    );
  }
}

// src/lifecycle/deploy/plan-checks/index.ts
var PLAN_CHECKS = [
  refuseImports,
  refuseUnknownReplacements,
  useFurtherCopies,
  async (plan2, { names }) => await names?.adjust(plan2) ? "plan-again" : void 0,
  handleChangedProvisioners,
  (plan2, { names }) => names?.check(plan2),
  checkTainted,
  runAfterPlan
];

// src/lifecycle/deploy/run-stack.ts
async function runStack(step, { stack, recording, activity }, work) {
  const run = sharingProviders(step, stack.size);
  const most = activity === "apply" && run.host.asks ? 1 : run.options.maxParallel;
  const runUnit = async (stackUnit, upstreams, log) => {
    const job = jobFor(run, stackUnit, recording);
    const { result } = job;
    const upstreamResults = upstreams.map((upstream) => upstream.result);
    result.dependsOn = upstreams.map(({ unit }) => unit.name);
    const blocked = blockedBy(upstreamResults, activity);
    if (blocked) return { ...job, result: { ...result, ...blocked } };
    try {
      run.signal.throwIfAborted();
      job.policy = await job.copies?.policyFor(stackUnit) ?? job.policy;
      result.status = await work({ ...run, log }, job);
    } catch (error) {
      Object.assign(result, { status: "failed", failure: asFailure(error, `${activity}-failed`) });
    }
    return job;
  };
  const jobs = await schedule(stack, { most, log: run.log }, runUnit);
  const trees = jobs.flatMap(({ tree }) => tree ? [tree] : []);
  const dependencies = jobs.flatMap(({ unit }) => unit.dependencies?.map(({ address }) => address) ?? []);
  const hasAllTrees = trees.length === jobs.length && !run.options.onlyChanged;
  if (recording && hasAllTrees) warnOfUnusedPatterns(run, trees, dependencies);
  return jobs;
}
async function openForDeploy(run, job, activity) {
  const open = await initialise(run, job, activity);
  job.tree = open.tree;
  return open;
}
function jobFor(run, { unit, driver, target, sharedUpstreams }, recording) {
  const tool = { name: unit.tool.name, version: unit.tool.version };
  return {
    unit,
    driver,
    target,
    sharedUpstreams,
    policy: { mode: "none", exclude: [], copies: /* @__PURE__ */ new Map() },
    recordLock: recording?.locks.get(storeOf(run, unit)),
    copies: recording?.copies,
    result: { ...unitResult(unit.name, "skipped"), stateLocation: target.location, tool }
  };
}
function blockedBy(results, activity) {
  const failed = results.find(({ status: status2 }) => status2 === "failed" || status2 === "skipped");
  if (failed) {
    const outcome = failed.status === "failed" ? "failed" : "was skipped";
    return { status: "skipped", note: `It needs ${inWords(failed.directory)}, which ${outcome}.` };
  }
  const missing = activity === "plan" && results.find(({ status: status2, isNew }) => status2 === "waiting" || isNew);
  if (!missing) return void 0;
  return { status: "waiting", note: `It needs ${inWords(missing.directory)}, which is not deployed yet.` };
}

// src/lifecycle/deploy/plan-unit.ts
async function planUnit(run, job) {
  var _stack = [];
  try {
    const { unit, result } = job;
    const replace = run.options.replace.filter((address) => mayContain(unit, address));
    if (replace.length > 0 && !hasReplaceFlag(unit)) {
      throw new Failure(
        "bad-input",
        `A plan with replace needs Terraform 0.15.2 or later, and ${inWords(unit.name)} uses ${unit.tool.version}. An apply works, by tainting.`
      );
    }
    const open = __using(_stack, await openForDeploy(run, job, "plan"), true);
    const names = await UnitNames.open(run, job, open, "plan");
    const state = await open.engine.state().catch(withFailureReason("plan-failed"));
    result.isNew = isBlank(state);
    warnOfUnsaved(run, job.recordLock?.unit(stateOf(job.target)), state);
    const context = { run, job, open, names, activity: "plan", signal: run.signal, replace };
    const plan2 = await open.wrapper.retrying(() => checkedPlan(context));
    if (plan2) warnOfSkippedProvisioners(plan2, context);
    await open.wrapper.conclude();
    return "planned";
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
async function checkedPlan(context) {
  const plan2 = await makePlan(context);
  for (const check of PLAN_CHECKS)
    if (await check(plan2, context) === "plan-again") return checkedPlan(context);
  return plan2;
}
async function makePlan({ run, job, open, names, signal, replace }) {
  const ephemeral = await ephemeralReadings(
    run,
    { ...job.unit, tree: open.tree },
    job.target.address.workspace
  );
  if (ephemeral.length > 0) guardReaders(run, job, ephemeral);
  const request = { signal, replace: hasReplaceFlag(job.unit) ? replace : [] };
  const plan2 = (targets) => pastStaleLock(run, job, (lockTimeout) => open.engine.plan({ ...request, targets, lockTimeout }));
  const planned = await (names?.plan(plan2) ?? plan2()).catch(
    orElse((failure) => Promise.reject(withReaderAdvice(failure, job.policy)))
  );
  const existing = planned.facts?.existing ?? (await open.engine.state())?.instances ?? [];
  Object.assign(job.result, {
    plan: planned.plan,
    diagnostics: planned.warnings,
    tainted: taintedIn(existing)
  });
  const readers = guardReaders(run, job, [
    ...planned.facts?.readings ?? [],
    ...ephemeral,
    ...open.wrapper.readings
  ]);
  return { ...planned, existing, readers };
}

// src/lifecycle/deploy/approval.ts
function stackFingerprint(units) {
  const parts = units.map(({ status: status2, plan: plan2 }) => status2 === "waiting" ? "waiting" : plan2?.fingerprint);
  if (parts.includes(void 0)) return void 0;
  const lines = units.map(({ directory }, index) => `${directory} ${parts[index]}`);
  return units.length === 1 ? parts[0] : digest(lines.sort().join("\n"));
}
function planChanged(what) {
  return new Failure(
    "plan-changed",
    `The plan of ${inWords(what)} is not the one that expected-plan names, so it was not applied. Review the new plan, and pass its plan-fingerprint.`
  );
}
async function checkApproved(run, { unit, target, expected }, plan2) {
  if (expected !== void 0 && plan2.fingerprint === void 0) {
    throw new Failure(
      "bad-input",
      `expected-plan cannot be used for ${inWords(unit.name)}, whose backend cannot save a plan.`
    );
  }
  if (expected !== void 0 && plan2.fingerprint !== expected?.toLowerCase()) {
    if (run.options.expectedPlan?.toLowerCase() === expected?.toLowerCase()) throw planChanged(unit.name);
    throw new Failure(
      "plan-changed",
      `The plan of ${inWords(unit.name)} could not be made when the stack was approved, or has changed since, so it was not applied. Plan the stack again, and pass that plan-fingerprint.`
    );
  }
  if (plan2.changes)
    await confirm(
      run,
      `Apply this plan of ${inWords(unit.name)} to ${target.location}?`,
      `${inWords(unit.name)} was not applied`
    );
}
function checkRetry({ unit }, approved, plan2) {
  const actions = new Map(approved.resources.map(({ address, action }) => [address, action]));
  const further = plan2.resources.filter(({ address, action, deposed }) => {
    const agreed = actions.get(address);
    const isCreation = (agreed === "create" || agreed === "replace") && (action === "create" || action === "replace" || deposed !== void 0);
    return action !== agreed && !isCreation;
  });
  if (further.length === 0) return;
  throw new Failure(
    "plan-changed",
    `Another attempt in ${inWords(unit.name)} would also change ${shortList(further.map(({ address }) => address))}, which the approved plan does not. Review the new plan.`
  );
}
async function approvedPlan(run, job, context, firstPlan) {
  const { open, names } = context;
  const planAgain = () => checkedPlan({ ...context, hasChangedState: true });
  let plan2 = await checkedPlan({ ...context, hasChangedState: firstPlan !== void 0 });
  const tainted = job.result.tainted;
  const isThere = (address) => plan2.existing.some((its) => its.address === address && !its.deposed);
  const toReplace = hasReplaceFlag(job.unit) ? [] : context.replace.filter(isThere);
  const taintedByUs = [];
  try {
    for (const address of toReplace.filter((name) => !tainted.includes(name))) {
      await open.engine.taint(address);
      taintedByUs.push(address);
    }
    if (taintedByUs.length > 0) plan2 = await planAgain();
    if (!firstPlan) await checkApproved(run, job, plan2.plan);
    else if (job.expected !== void 0 || run.host.asks) checkRetry(job, firstPlan, plan2.plan);
  } catch (error) {
    for (const address of taintedByUs) await open.engine.untaint(address);
    job.result.tainted = tainted;
    throw error;
  }
  const keepsTainted = !firstPlan && run.options.onTainted === "untaint";
  const toKeep = keepsTainted ? tainted.filter((name) => !toReplace.includes(name)) : [];
  if (toKeep.length > 0) {
    for (const address of toKeep) await open.engine.untaint(address);
    run.log.warn(
      `${shortList(toKeep)} in ${inWords(job.unit.name)} was tainted, and is kept as it is, since on-tainted is "untaint".`
    );
    plan2 = await planAgain();
  }
  if (await names?.spareShared()) plan2 = await planAgain();
  warnOfSkippedProvisioners(plan2, context);
  return plan2;
}

// src/lifecycle/deploy/apply-unit.ts
async function applyUnit(run, job) {
  var _stack = [];
  try {
    const open = __using(_stack, await openForDeploy(run, job, "apply"), true);
    const names = await UnitNames.open(run, job, open, "apply");
    const record = job.recordLock && new UnitRecord(run, job, job.recordLock, open);
    job.result.isNew = record?.current?.applied === false;
    await repairAfterKilledRun(run, job, open);
    await runHook(run, "before-apply", open);
    const attempt = applyAttempt(run, job, open, { names, record });
    const state = await open.wrapper.retrying(() => withAttempts(run, "apply", job.result, attempt));
    await open.wrapper.conclude();
    if (run.options.hooks["after-apply"] === void 0) return state;
    await runHook(run, "after-apply", open).finally(() => record?.storeSnapshot());
    const afterHook = await readState(job, open);
    return state && afterHook;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
async function repairAfterKilledRun(run, job, { engine }) {
  const recorded = job.recordLock?.unit(stateOf(job.target));
  if (!recorded || recorded.creating.length + recorded.untainted.length === 0) return;
  const state = await engine.state();
  warnOfUnsaved(run, recorded, state);
  if (recorded.untainted.length === 0) return;
  for (const { address, deposed } of state?.instances ?? []) {
    if (!deposed && recorded.untainted.some((entry) => isSameInstance(entry, address)))
      await pastStaleLock(run, job, (lockTimeout) => engine.taint(address, lockTimeout));
  }
  await job.recordLock?.updateUnit(recorded.state, (unit) => unit.untainted = []);
}
async function readState({ result }, { engine }) {
  const state = await engine.state();
  Object.assign(result, { outputs: state?.outputs ?? {}, tainted: taintedIn(state?.instances ?? []) });
  return state;
}
function applyAttempt(run, job, open, { names, record }) {
  const { result } = job;
  let replace = run.options.replace.filter((address) => mayContain(job.unit, address));
  let firstPlan;
  const makePlan2 = async (signal) => {
    const context = { run, job, open, names, signal, activity: "apply", replace: [...replace] };
    try {
      return await approvedPlan(run, job, context, firstPlan);
    } catch (error) {
      if (!result.plan && !signal.aborted)
        result.tainted = taintedIn(
          (await open.engine.state().catch(orElse(() => void 0)))?.instances ?? []
        );
      throw error;
    } finally {
      result.plan = firstPlan ?? result.plan;
    }
  };
  const afterApply = async (plan2, applied, state) => {
    const readings = applied.failure ? [] : state?.readings ?? [];
    const onlyInPlan = plan2.readers.filter(
      ({ address }) => !readings.some((read) => read.address === address)
    );
    const readers = [...guardReaders(run, job, readings), ...onlyInPlan];
    result.readers = readers.map(reportOf);
    await record?.afterApply(applied, state, readers);
  };
  return async (signal) => {
    const plan2 = await makePlan2(signal);
    names?.noteBeforeApply();
    await record?.beforeApply(plan2);
    firstPlan ??= plan2.plan;
    const applied = await open.engine.apply(plan2);
    result.diagnostics.push(...applied.warnings);
    result.provisionerFailures = applied.provisionerFailures;
    replace = replace.filter((address) => !applied.created.has(address));
    const unlessApplyFailed = orElse((failure) => {
      if (!applied.failure) throw failure;
      return void run.log.warn(failure.message);
    });
    const state = await readState(job, open).catch(unlessApplyFailed);
    await afterApply(plan2, applied, state).catch(unlessApplyFailed);
    if (applied.failure) throw applied.failure;
    return state;
  };
}

// src/lifecycle/deploy/trigger.ts
import { createHash, createHmac } from "node:crypto";
import { readFileSync, statSync as statSync3 } from "node:fs";
import { basename, dirname, join as join3, relative } from "node:path";
async function inputsOf({ options, context }, unit, ofDriver) {
  const code = ofDriver?.files ?? unit;
  const { workspace, env } = context;
  const { files, leaving } = await selectFiles(code, {
    workspace,
    // A file that is kept out of the snapshot still goes into the apply.
    globs: options.snapshotFiles.filter((pattern) => !pattern.startsWith("!")),
    prefix: options.statePrefix,
    env
  });
  for (const path of ofDriver?.ignored ?? []) files.delete(path);
  const outside = await Promise.all(
    leaving.map(({ base, file, path }) => filesAt(join3(base === "root" ? code.dir : dirname(file), path)))
  );
  const settings = {
    deployTrigger: options.deployTrigger,
    hooks: options.hooks,
    remoteState: options.remoteState,
    remoteStateExclude: options.remoteStateExclude,
    provisionerChanges: options.provisionerChanges,
    snapshot: options.snapshot,
    snapshotKey: options.snapshotKey,
    // `default` gives the same state as none, with another terraform.workspace.
    workspace: options.workspace,
    // Left out at their defaults, so that the digests of earlier releases still match.
    uniqueNames: options.uniqueNames || void 0,
    skipResources: options.skipResources.join("\n") || void 0,
    forceDestroy: options.forceDestroy,
    ofDriver: ofDriver?.settings
  };
  const values = [
    unit.variables.map(({ name, hcl }) => [name, hcl]).sort(),
    options.snapshotEnv.map((name) => [name, env[name]])
  ];
  const hash = createHash("sha256").update(
    canonical([settings, values, unit.tool.name, unit.tool.version, unit.initArgs, unit.planArgs])
  );
  for (const path of [.../* @__PURE__ */ new Set([...files.keys(), ...outside.flat()])].sort()) {
    hash.update(
      canonical([relative(workspace, path), files.get(path)?.executable, digest(readFileSync(path))])
    );
  }
  return hash.digest("hex");
}
async function filesAt(path) {
  const stats = statSync3(path, { throwIfNoEntry: false });
  if (stats?.isFile()) return [path];
  const start = `${escapePath(basename(path))}*`;
  const found = await glob(stats ? "**" : [start, `${start}/**`], {
    cwd: stats ? path : dirname(path),
    absolute: true,
    dot: true,
    ignore: ["**/{.git,.terraform,node_modules}/**", "**/*.tfstate*"]
  });
  return found.filter((file) => !isTemporaryFile(basename(file)));
}
function boundTo({ lineage, serial }, inputs) {
  return createHmac("sha256", lineage).update(`${serial} ${inputs}`).digest("hex");
}
async function isUnchanged(run, job, inputs, driverReadings = []) {
  const { unit, target, recordLock, result } = job;
  const recorded = recordLock?.unit(stateOf(target))?.inputs ?? [];
  if (!recordLock || recorded.length === 0 || run.options.replace.length > 0) return false;
  const look = async () => {
    const state = await recordLock.store.state(target, unit, "apply-failed").pull();
    if (!state || !recorded.includes(boundTo(state, inputs)) || !await upstreamsAreSame(run, job, state))
      return false;
    guardReaders(run, job, [...state.readings, ...driverReadings]);
    Object.assign(result, { outputs: state.outputs, tainted: taintedIn(state.instances) });
    return true;
  };
  return look().catch(orElse(() => false));
}
async function upstreamsAreSame(run, { unit, target, policy }, { readings }) {
  if (readings.length === 0) return true;
  const readers = checkReaders(readings, unit, policy, target.copy?.namespace);
  const blocks = {};
  const outputs = [];
  for (const [index, { address, read, redirectable }] of readers.entries()) {
    if (!read || redirectable && backendOf(read).isReserved(read, run.options.statePrefix)) return false;
    const name = /^data\.terraform_remote_state\.([\w-]+)$/.exec(address)?.[1] ?? `mayfly_${index}`;
    const given = { backend: read.type, config: forTerraform(read.settings), workspace: read.workspace };
    blocks[name] = template({ ...given, ...pick(readings[index]?.values ?? {}, ["defaults"]) });
    outputs.push(`\${data.terraform_remote_state.${name}.outputs}`);
  }
  const slice = rootModuleSlice(unit.module, unit.variables, target.address.workspace);
  const { encryption } = unit.module;
  const keys = encryption === void 0 ? {} : { terraform: { encryption: slice.take(encryption) } };
  const scratch = scratchModule(run, unit.tool, unit.env, {
    ...keys,
    ...slice.blocks(),
    data: { terraform_remote_state: blocks },
    output: { all: { sensitive: true, value: outputs } }
  });
  slice.writeValues(scratch.dir, unit.variables);
  const task = `read the upstream states of ${inWords(unit.name)}`;
  const { all } = await evaluate(scratch, "plan-failed", task, { encrypted: isEncrypted(unit) });
  return canonical(all) === canonical(readings.map(({ values }) => values?.outputs));
}

// src/lifecycle/deploy/apply-stack.ts
async function applyStack(run, stack, recording) {
  const { expectedPlan } = run.options;
  const applyAll = (expectedOf) => runStack(
    run,
    { stack, recording, activity: "apply" },
    (own, job) => applyIfChanged(own, Object.assign(job, { expected: expectedOf(job.unit) }))
  );
  if (expectedPlan === void 0 || stack.size === 1) return { jobs: await applyAll(() => expectedPlan) };
  const jobs = await runStack(run, { stack, recording, activity: "plan" }, planUnit);
  const results = jobs.map(({ result }) => result);
  const failure = results.find((result) => result.failure)?.failure;
  if (failure ?? stackFingerprint(results) !== expectedPlan.toLowerCase())
    return { jobs, failure: failure ?? planChanged("the stack") };
  return {
    jobs: await applyAll((unit) => jobs.find((job) => job.unit === unit)?.result.plan?.fingerprint ?? null)
  };
}
async function applyIfChanged(run, job) {
  const { unit, driver, recordLock, target } = job;
  const usesTrigger = recordLock && run.options.deployTrigger !== void 0 && !hasComputedSource(unit.tree);
  const ofDriver = usesTrigger ? await driver.inputsOf?.(run, job).catch(orElse(() => null)) : null;
  const digest2 = async () => ofDriver === null ? void 0 : inputsOf(run, unit, ofDriver);
  const before = await digest2();
  if (before && job.expected === void 0 && await isUnchanged(run, job, before, ofDriver?.readings))
    return "unchanged";
  const state = await applyUnit(run, job);
  const digests = before && state ? [.../* @__PURE__ */ new Set([before, await digest2() ?? before])].map((its) => boundTo(state, its)) : [];
  recordLock?.updateUnitLater(stateOf(target), (recorded) => recorded.inputs = digests);
  return "applied";
}

// src/project/changes/changed-files.ts
import { resolve as resolve4 } from "node:path";

// src/project/changes/checkouts.ts
import { existsSync as existsSync2, readdirSync } from "node:fs";
import { join as join4, posix, resolve as resolve3 } from "node:path";
async function checkoutsOf({ workspace, repository, env }, dir) {
  const around = upFrom(dir).reverse().filter(isCheckout);
  const inWorkspace = around.filter((folder) => isInside(workspace, folder));
  const beside = readdirSync(workspace).map((name) => join4(workspace, name));
  const all = [
    .../* @__PURE__ */ new Set([...inWorkspace.length > 0 ? inWorkspace : around.slice(-1), ...beside.filter(isCheckout)])
  ];
  if (all.length < 2) return all;
  const remotes = await Promise.all(all.map((folder) => repositoryIn(folder, env)));
  const own = all.filter((_, index) => posix.basename(remotes[index] ?? "") === posix.basename(repository));
  return own.length > 0 ? own : all.slice(0, 1);
}
function topByFiles(workspace, dir, names) {
  const hasOne = (folder) => names.some((name) => existsSync2(resolve3(folder, name)));
  return upFrom(dir).findLast((folder) => isInside(workspace, folder) && hasOne(folder)) ?? workspace;
}
function isCheckout(folder) {
  return existsSync2(join4(folder, ".git"));
}

// src/project/changes/changed-files.ts
async function changedFiles(run, dir, pullRequest) {
  const { context, options, owners } = run;
  const checkouts = await checkoutsOf(context, dir);
  if (options.baseRef !== void 0) {
    const top = checkouts.findLast((folder) => isInside(folder, dir)) ?? checkouts[0] ?? context.workspace;
    return below(await askGit(run, top, options.baseRef), () => [top]);
  }
  if (pullRequest === void 0)
    return { known: false, why: "there is no pull request and no base-ref to compare with" };
  return below(
    await owners.changedFiles(pullRequest),
    (names) => checkouts.length > 0 ? checkouts : [topByFiles(context.workspace, dir, names)]
  );
}
function below(names, topsOf) {
  if (!names.known) return names;
  const paths = topsOf(names.value).flatMap((top) => names.value.map((name) => resolve4(top, name)));
  return { known: true, value: paths.sort() };
}
async function askGit({ context, options }, cwd, ref) {
  const git = async (...args) => (await outputOf("git", args, { cwd, env: context.env }))?.toString();
  const mergeBase = async (name) => (await git("merge-base", name, "HEAD"))?.trim();
  const base = await mergeBase(ref) ?? await mergeBase(`origin/${ref.replace(/^refs\/heads\//, "")}`);
  if (!base) {
    const why = `git finds no commit that both HEAD and ${ref} have. Check base-ref, and that the checkout has their history (fetch-depth: 0)`;
    return { known: false, why };
  }
  const leftByRuns = [
    ".terraform",
    ".terragrunt-cache",
    ".terragrunt-stack",
    "*.tfstate*",
    `.${options.statePrefix.split("/")[0]}`
  ];
  const lists = await Promise.all([
    git("diff", "--name-only", "--no-renames", "--relative", "-z", base, "--"),
    git("ls-files", "--others", "--exclude-standard", "-z", ...leftByRuns.map((name) => `--exclude=${name}`))
  ]);
  if (lists.includes(void 0))
    return { known: false, why: `git could not compare the checkout with ${ref}` };
  return { known: true, value: lists.join("").split("\0").filter(Boolean) };
}

// src/lifecycle/deploy/checked-stack.ts
import { relative as relative2 } from "node:path";
var OF_SET_UP = ["bad-input", "not-isolated", "install-failed", "plan-failed"];
async function checkedStack(run, id, use) {
  try {
    const stack = await loadStack(run, id, use.purpose);
    checkInputs(run, stack);
    const [first, ...others] = [...stack.keys()].flatMap(
      ({ unit, driver }) => driver.inputsOf ? [] : unsetVariables(run, unit, use)
    );
    if (first) throw together(first, others);
    return stack;
  } catch (error) {
    if (!(error instanceof Failure) || !OF_SET_UP.includes(error.reason)) throw error;
    throw together(error, await furtherProblems(run, id, use).catch(orElse(() => [])));
  }
}
async function furtherProblems(run, id, use) {
  const all = await inspect(run, (await foldersOf(run)).folders, id);
  const isRead = ({ isWhole, problems }) => isWhole && !problems.some(({ kind }) => kind === "file");
  const units = all.flatMap((unit) => {
    const module = unit.tree[0]?.module;
    return isRead(unit) && module?.files.length ? { ...unit, module } : [];
  });
  if (id !== void 0) warnOfFixedNames(run, units);
  return [
    ...all.flatMap(({ isWhole, problems }) => isWhole ? problems.map(({ failure }) => failure) : []),
    ...units.length === all.length ? unmatchedInputs(run.options, units) : [],
    ...units.flatMap(({ name, base }) => use.lasts && base ? lostStateOf(run, { name, base }) ?? [] : []),
    ...units.flatMap(
      ({ module, base, backend, values }) => unsetVariables(run, { module, base: base ?? backend, variables: values }, use)
    )
  ];
}
function unsetVariables({ options, context }, { module, base, variables }, { purpose }) {
  if (purpose !== "deploy" || options.hooks["before-apply"] !== void 0 || options.onlyChanged) return [];
  return missingValues(module, base?.type, variables).map(({ name, sensitive, file, line }) => {
    const remedy = sensitive ? `Pass it from a secret, as TF_VAR_${name} in env.` : "Set it in variables or var-files.";
    const summary = `No value for required variable "${name}". ${remedy}`;
    const message = `${relative2(context.workspace, file)} line ${line}: ${summary}`;
    return new Failure("plan-failed", message, [{ severity: "error", summary, file, line }]);
  });
}
function warnOfFixedNames(run, units) {
  const { uniqueNames, allow, skipResources } = run.options;
  if (uniqueNames || allow.includes("fixed-names")) return;
  const addresses = units.flatMap(({ tree }) => fixedNamesIn(tree, varyingIn(run))).flatMap(
    ({ found, canRename }) => canRename && !skipResources.includes(found.address) ? found.address : []
  );
  if (addresses.length === 0) return;
  run.log.warn(
    `Also, the name of ${shortList([...new Set(addresses)])} looks the same in every environment, which would be a name-collision. Set unique-names: true, or run "mayfly setup" for all the inputs that this repository needs.`
  );
}

// src/project/changes/affected.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { dirname as dirname3, join as join6, resolve as resolve6 } from "node:path";

// src/project/changes/links.ts
import { lstatSync, readdirSync as readdirSync2, readlinkSync } from "node:fs";
import { dirname as dirname2, join as join5, relative as relative3, resolve as resolve5 } from "node:path";
var NOT_CODE = /^(\.git|\.terraform|\.terragrunt-cache|node_modules)$/;
var MOST_HOPS = 40;
var Links = class {
  constructor(workspace) {
    this.workspace = workspace;
  }
  workspace;
  inFolder = /* @__PURE__ */ new Map();
  /** Where the links on these paths, and in these folders, lead. A broken link counts, since its file may just have been deleted. */
  targetsOf(paths) {
    const hops = new Map(paths.map((path) => [path, 0]));
    for (const [path, count] of hops) {
      if (count === MOST_HOPS || !isInside(this.workspace, path)) continue;
      const link = this.firstLinkOn(path);
      const targets = link ? [join5(targetOf2(link), relative3(link, path))] : this.linksAt(path).map(targetOf2);
      for (const target of targets) if (!hops.has(target)) hops.set(target, count + 1);
    }
    return [...hops].flatMap(([path, count]) => count > 0 ? path : []);
  }
  firstLinkOn(path) {
    if (path === this.workspace) return void 0;
    return this.firstLinkOn(dirname2(path)) ?? (statsOf(path)?.isSymbolicLink() ? path : void 0);
  }
  linksAt(pattern) {
    const star = pattern.indexOf("*");
    return star < 0 ? this.linksIn(pattern) : this.linksIn(dirname2(pattern.slice(0, star + 1))).filter(matcherOf(pattern));
  }
  linksIn(dir) {
    const links = this.inFolder.get(dir) ?? (statsOf(dir)?.isDirectory() ? readdirSync2(dir, { withFileTypes: true }) : []).flatMap((entry) => {
      if (NOT_CODE.test(entry.name)) return [];
      const path = join5(dir, entry.name);
      return entry.isSymbolicLink() ? [path] : entry.isDirectory() ? this.linksIn(path) : [];
    });
    this.inFolder.set(dir, links);
    return links;
  }
};
function targetOf2(link) {
  return resolve5(dirname2(link), readlinkSync(link));
}
function statsOf(path) {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}

// src/project/changes/affected.ts
var VERSION_FILES = [".terraform-version", ".opentofu-version", ".terragrunt-version"];
var Changes = class {
  constructor(run, units, files) {
    this.run = run;
    this.units = units;
    this.files = files;
    this.links = new Links(run.context.workspace);
    this.watched = Object.entries(run.options.watchFiles).map(([folder, globs]) => ({
      units: unitsNamed(run, units, "watch-files", folder),
      matches: globMatcher(globs)
    }));
  }
  run;
  units;
  files;
  links;
  watched;
  /** The first changed file that affects the unit, relative to the workspace. `ofDriver`: what its driver reads for it. */
  firstFor(unit, ofDriver = []) {
    const { workspace, cwd } = this.run.context;
    const modules = unit.tree.map(({ module }) => module.dir);
    const folders = [.../* @__PURE__ */ new Set([unit.dir, ...modules, ...sourcePathsOf(unit.tree)])];
    const versions = upFrom(unit.dir).flatMap((dir) => VERSION_FILES.map((name) => join6(dir, name)));
    const named = [...namedPathsOf(unit, workspace), ...filesOfInputs(this.run, unit), ...ofDriver];
    const exact = [...named, ...versions, ...this.links.targetsOf([...folders, ...named])];
    const above = new Set([...folders, ...exact].flatMap((path) => upFrom(dirname3(path))));
    const tests = [
      ...folders.map((folder) => this.folderMatcher(folder)),
      ...exact.map(matcherOf),
      ...hasComputedSource(unit.tree) ? [(file2) => this.mayBeOfModule(file2)] : [],
      ...this.watched.filter(({ units }) => units.includes(unit)).map(
        ({ matches: matches2 }) => (file2) => matches2(relativeName(cwd, file2))
      )
    ];
    const file = this.files.find((path) => above.has(path) || tests.some((test) => test(path)));
    return file && relativeName(workspace, file);
  }
  /** A module whose source has a variable is not read before init, so it may call any other. */
  mayBeOfModule(file) {
    return CONFIGURATION_FILE.test(file) && !this.units.some(({ dir }) => dir === dirname3(file));
  }
  /** A unit that lies in a subfolder is no part of the folder. */
  folderMatcher(folder) {
    const isInFolder = matcherOf(folder);
    const nested = this.units.flatMap(({ dir }) => dir !== folder && isInFolder(dir) ? matcherOf(dir) : []);
    return (file) => isInFolder(file) && !nested.some((isInUnit) => isInUnit(file));
  }
};
function unitsNamed({ context }, units, input, entry) {
  const path = resolve6(context.cwd, entry.replaceAll("\\", "/"));
  const { dir } = folderAt(context, path);
  const matches2 = (0, import_picomatch.default)(relativeName(context.cwd, path), { dot: true });
  const named = units.filter((unit) => unit.dir === dir || matches2(relativeName(context.cwd, unit.dir)));
  if (named.length > 0) return named;
  throw new Failure("bad-input", `${input} names "${entry}", which is no folder of working-directory.`);
}
function globMatcher(globs) {
  const expanded = (glob2) => {
    const tidy = glob2.replaceAll("\\", "/").replace(/^!?\.?\/|^!|\/+$/g, "") || ".";
    return tidy === "." ? ["**"] : [tidy, `${tidy}/**`];
  };
  const ignore = globs.filter((glob2) => glob2.startsWith("!")).flatMap(expanded);
  return (0, import_picomatch.default)(globs.filter((glob2) => !glob2.startsWith("!")).flatMap(expanded), { dot: true, ignore });
}
function filesOfInputs({ options, context }, { dir }) {
  const { backendConfig, variables } = readCliArgs(context.env);
  return [
    ...options.varFiles.map((entry) => entry.replace(/^\?\s*/, "")),
    ...variables.flatMap(({ flag, value }) => flag === "-var-file" ? value : []),
    ...options.backendConfigFiles,
    ...backendConfig.filter((entry) => !entry.includes("="))
  ].map((entry) => resolve6(dir, entry));
}

// src/project/changes/select.ts
function select(graph) {
  const copies = /* @__PURE__ */ new Map();
  const add = (unit, reason) => {
    if (reason !== void 0 && !copies.has(unit)) copies.set(unit, reason);
  };
  for (const unit of graph.keys()) add(unit, ownReasonOf(unit));
  for (const copy of copies.keys()) {
    const name = inWords(copy.name);
    for (const [unit, upstreams] of graph)
      if (upstreams.includes(copy)) add(unit, `${unit.reads(copy.name) ? "reads" : "comes after"} ${name}`);
    for (const upstream of graph.get(copy) ?? []) {
      add(upstream, upstream.baseProblem && `${name} needs it, and ${upstream.baseProblem}`);
      if (upstream.hasNoOutputs && copy.reads(upstream.name))
        add(upstream, `${name} reads it, and its base state has no outputs`);
    }
    const above = allUpstreamsOf(graph, copy);
    for (const unit of graph.keys())
      if (unit.unknownReader !== void 0 && !above.includes(unit))
        add(unit, `${unit.unknownReader} may read ${name}`);
  }
  return copies;
}
function ownReasonOf({ changedFile, isAlwaysDeployed, hasCopy, outsideCopy }) {
  if (changedFile !== void 0) return `${changedFile} changed`;
  if (isAlwaysDeployed) return "always-deploy names it";
  if (outsideCopy !== void 0) return `reads ${inWords(outsideCopy)}`;
  return hasCopy ? "it has a copy already" : void 0;
}

// src/lifecycle/deploy/selection.ts
async function selectUnits(run, stack, changed, records) {
  const graph = await candidatesOf(run, stack, changed, records);
  for (; ; ) {
    const copies = select(graph);
    const needed = new Set([...copies.keys()].flatMap((copy) => graph.get(copy) ?? []));
    const toLookAt = [...needed].filter((unit) => !copies.has(unit) && !unit.isLookedAt);
    if (toLookAt.length === 0) {
      const reasons = new Map([...copies].map(([{ stackUnit }, reason]) => [stackUnit, reason]));
      await warnOfNewStores(run, stack, [...reasons.keys()]);
      return reasons;
    }
    await forEach(run, toLookAt, async (own, candidate) => {
      Object.assign(candidate, await lookAtBase(own, candidate.stackUnit), { isLookedAt: true });
    });
  }
}
async function recordsOf(run, identity, stack) {
  const { records, unreadable } = await listRecords(run, rootsOf(stack), identity);
  const own = unreadable.find(({ name }) => name === recordName(identity));
  if (own) throw new Failure("ledger-failed", own.problem);
  return records;
}
async function candidatesOf(run, stack, changed, records) {
  const all = [...stack.keys()];
  const units = all.map(({ unit }) => unit);
  const changes = new Changes(run, units, changed);
  const always = run.options.alwaysDeploy.flatMap((entry) => unitsNamed(run, units, "always-deploy", entry));
  const ordered = Object.keys(run.options.dependsOn).flatMap(
    (entry) => unitsNamed(run, units, "depends-on", entry)
  );
  const inStack = new Map(units.map(({ base, name }) => [locationOf(base), name]));
  const copied = new Map(
    records.flatMap(
      ({ store, record }) => record.units.filter(({ applied }) => applied).map(({ base, directory }) => [locationOf(store.addressOf(base)), directory])
    )
  );
  const candidates = await forEach(run, all, async (own, stackUnit) => {
    const { unit, driver } = stackUnit;
    const read = statesReadBy(run, stackUnit);
    return {
      stackUnit,
      name: unit.name,
      changedFile: changes.firstFor(unit, await driver.filesOf(own, unit)),
      isAlwaysDeployed: always.includes(unit),
      hasCopy: copied.has(locationOf(unit.base)),
      outsideCopy: read.flatMap((state) => inStack.has(state) ? [] : copied.get(state) ?? [])[0],
      // With depends-on, the user has said which units it reads.
      unknownReader: ordered.includes(unit) ? void 0 : unknownReaderOf(run, stackUnit),
      reads: (name) => read.some((state) => inStack.get(state) === name)
    };
  });
  return new Map(
    candidates.map((candidate) => [
      candidate,
      candidates.filter(({ stackUnit }) => stack.get(candidate.stackUnit)?.includes(stackUnit))
    ])
  );
}
async function warnOfNewStores(run, stack, copies) {
  const stores = new Set(copies.map(({ unit }) => storeOf(run, unit)));
  const shared = [...stack.keys()].filter((stackUnit) => !copies.includes(stackUnit));
  if (stores.size === 0 || shared.length === 0) return;
  if (shared.some(({ unit }) => stores.has(storeOf(run, unit)))) return;
  for (const { unit } of copies) {
    if (unit.base.type === "local") return;
    const found = await peekAtBase(run, unit);
    if (found instanceof Failure || !isBlank(found)) return;
  }
  run.log.warn(
    `Only new units use ${shortList([...stores].map(({ name }) => name))}, so a sweep or a close that runs without their folders will not find their copies. List one existing unit in always-deploy, and its record will lead there.`
  );
}
function peekAtBase(run, unit) {
  return storeOf(run, unit).state(baseTarget(unit.base), unit, "plan-failed").peek().catch(orElse((failure) => failure));
}
async function lookAtBase(run, { unit }) {
  const { base, name } = unit;
  const found = await peekAtBase(run, unit);
  run.signal.throwIfAborted();
  if (!(found instanceof Failure)) {
    if (!found || isBlank(found)) return { baseProblem: "it has no base state" };
    return { hasNoOutputs: Object.keys(found.outputs).length === 0 };
  }
  const isSafeToRead = mayReadMissingCopy(base.type) && (base.workspace === DEFAULT_WORKSPACE || base.type === "local");
  if (!isSafeToRead) {
    run.log.info(found.message);
    return {
      baseProblem: `its base state could not be checked, since on ${base.type} reading a missing state creates it`
    };
  }
  run.log.warn(
    `The base state of ${inWords(name)} could not be read, so it is taken to exist, and stays shared. If its readers may not read it either, give them that right, or list it in always-deploy.
${found.message}`
  );
  return {};
}

// src/lifecycle/deploy/deploy-selected.ts
async function deploySelected(run, identity, deploy2, { lasts } = {}) {
  const changed = identity && run.options.onlyChanged ? await changesOf(run, identity) : void 0;
  const stack = await checkedStack(run, identity?.id, { purpose: "deploy", lasts });
  if (!identity || !changed) return deploy2(stack, stack);
  if (!changed.known) {
    run.log.warn(`only-changed deploys every unit, since the changed files are not known: ${changed.why}.`);
    const reasons = new Map([...stack.keys()].map((unit) => [unit, "the changed files are not known"]));
    return withAllUnits(await deploy2(stack, stack), stack, reasons);
  }
  const records = await recordsOf(run, identity, stack);
  const selection = await selectUnits(run, stack, changed.value, records);
  for (const [{ unit }, reason] of selection) run.log.info(`Copying ${inWords(unit.name)}: ${reason}.`);
  const result = selection.size > 0 ? await deploy2(copiesIn(stack, selection), stack) : noChanges(run, identity, records);
  return withAllUnits(result, stack, selection);
}
async function changesOf(run, { pullRequest }) {
  const [folder] = (await foldersOf(run)).folders;
  return changedFiles(run, folder?.dir ?? run.context.cwd, pullRequest);
}
function copiesIn(stack, reasons) {
  const isCopy = (stackUnit) => reasons.has(stackUnit);
  const copies = [...stack].filter(([stackUnit]) => isCopy(stackUnit));
  for (const [copy] of copies)
    copy.sharedUpstreams = allUpstreamsOf(stack, copy).flatMap((other) => isCopy(other) ? [] : other.unit);
  return new Map(copies.map(([copy, upstreams]) => [copy, upstreams.filter(isCopy)]));
}
function noChanges(run, identity, records) {
  const earlier = records.flatMap(({ record }) => record.component === identity.component ? record.units : []).flatMap(({ applied, directory }) => applied ? inWords(directory) : []);
  if (earlier.length > 0)
    run.log.warn(
      `The environment still has ${shortList(earlier)} as an earlier commit applied it. That stays until the environment is destroyed.`
    );
  const environment = infoOf(identity, run.context);
  return resultOf(run, { status: "skipped", skipReason: "no-changes", environment });
}
function withAllUnits(result, stack, reasons) {
  const units = [...stack].map(([stackUnit, upstreams]) => {
    const { name } = stackUnit.unit;
    return {
      ...result.units.find(({ directory }) => directory === name) ?? unitResult(name, "shared"),
      dependsOn: upstreams.map(({ unit }) => unit.name),
      reason: reasons.get(stackUnit) ?? "no change affects it"
    };
  });
  return { ...result, units };
}

// src/lifecycle/record/finish.ts
async function finishRecording(run, recording, jobs, { refused = false } = {}) {
  let failure;
  for (const lock of recording.locks.values()) {
    const own = jobs.filter(({ recordLock }) => recordLock === lock);
    await finishRecord(run, lock, own, recording.activity, refused).catch(
      (error) => failure ??= asFailure(error, "ledger-failed")
    );
  }
  if (!failure || jobs.every(({ result }) => !result.failure)) return failure;
  run.log.warn(failure.message);
  return void 0;
}
async function finishRecord(run, lock, jobs, activity, refused) {
  const removed = await removeUnusedStates(run, lock, jobs, activity);
  const stays = ({ state, applied: applied2 }) => applied2 || !removed.includes(state);
  if (!lock.record.units.some(stays) && await lock.remove(({ units }) => !units.some(stays))) return;
  const results = jobs.map(({ result }) => result);
  const failed = refused || results.some(({ failure, status: status2 }) => failure !== void 0 || status2 === "skipped");
  const applied = jobs.flatMap(({ target, result }) => result.status === "applied" ? stateOf(target) : []);
  await lock.release(results.some(mayHaveLeftLock) ? "badly" : "well", (record) => {
    record.units = record.units.filter(stays);
    if (activity === "plan") return;
    editFor({ type: `${activity}-${failed ? "failed" : "succeeded"}`, ttl: run.options.ttl })(record);
    if (activity === "apply" && !failed) record.commit = run.context.commit;
    if (record.units.every(({ state }) => applied.includes(state))) record.abandoned = [];
  });
}
async function removeUnusedStates(run, lock, jobs, activity) {
  const isUnused = ({ target, result }) => lock.unit(stateOf(target))?.applied === false && result.remoteRunUrl === void 0 && !isStillLocked(result.failure);
  if (!jobs.some(isUnused)) return [];
  await lock.update(() => void 0);
  if (lock.record.holders.length > 1) return [];
  const remove = async ({ unit, target }) => {
    const state = lock.store.state(target, unit, "ledger-failed");
    if (!isBlank(await state.pull())) return [];
    await state.remove();
    if (activity !== "plan" || lock.mayBeLocked)
      await lock.store.snapshots.delete(snapshotName(lock.record, stateOf(target)));
    return [stateOf(target)];
  };
  const gone = await forEach(run, jobs.filter(isUnused), (_run, job) => remove(job).catch(orElse(() => [])));
  return gone.flat();
}

// src/lifecycle/record/limit.ts
function isUp({ row, records }) {
  return row.status === "unreadable" || records.some(({ record }) => record.status !== "planned");
}
function takingAllPlaces(listed, id, most) {
  const up = listed.filter(isUp);
  const ids = new Set(up.map(({ row }) => row.id));
  return ids.size >= most && !ids.has(id) ? up : void 0;
}
async function limitReached(run, { id, repository }, stack) {
  const most = run.options.maxEnvironments;
  if (most === void 0) return void 0;
  const listed = async (only) => componentsIn(run, await listRecords(run, rootsOf(stack), { repository, id: only }));
  if ((await listed(id)).some(isUp)) return void 0;
  const up = takingAllPlaces(await listed(), id, most);
  if (!up) return void 0;
  const count = new Set(up.map(({ row }) => row.id)).size;
  return {
    note: `The repository has ${counted(count, "environment")} up, and max-environments is ${most}. To make room, close another pull request, destroy an environment, or raise the limit. Then run this again.`,
    environments: await withKeepLabels(run, up)
  };
}

// src/commands/step/checked-out.ts
var REFS = {
  pull_request_target: "${{ github.event.pull_request.head.sha }}",
  issue_comment: "refs/pull/${{ github.event.issue.number }}/head",
  workflow_run: "${{ github.event.workflow_run.head_sha }}"
};
var checkedOutCommit = oncePerStep(async (run) => {
  const dir = (await foldersOf(run)).folders[0]?.dir ?? run.context.cwd;
  const commit = await commitIn(dir, run.context.env);
  return commit && { ...commit, dir };
});
function relationTo(head, commit) {
  if (!head || !commit) return "unknown";
  if (commit.id === head) return "head";
  return commit.parents.length > 1 && commit.parents.includes(head) ? "merge" : "other";
}
function checkoutAdvice({ event, pullRequest }, number) {
  if (!event) return "To use the pull request's code, check out its head commit.";
  const ref = pullRequest?.number === number && REFS[event.name] || `refs/pull/${number}/head`;
  return `To use the pull request's code, give actions/checkout "ref: ${ref}".`;
}
async function noteCommit(step) {
  const { context, options, owners, log } = step;
  const found = await checkedOutCommit(step);
  const number = options.pullRequest ?? context.pullRequest?.number;
  const mayBeDefaultBranch = context.event !== void 0 && context.event.name in REFS;
  if (!found && !mayBeDefaultBranch) return void (context.commit = context.eventCommit);
  context.commit = found?.id;
  let pullRequest = context.pullRequest?.number === number ? context.pullRequest : void 0;
  let head = pullRequest && context.eventCommit;
  if (number !== void 0 && found && !["head", "merge"].includes(relationTo(head, found))) {
    const live = await owners.pullRequest(number);
    if (live.known) [pullRequest, head] = [live.value, live.value.headCommit];
  }
  const relation = relationTo(head, found);
  if (relation === "merge") context.mergedHead = context.deploymentCommit = head;
  if (relation === "head" || relation === "merge") return;
  const isEventsOwn = found?.id === context.eventCommit;
  const repository = found && !isEventsOwn ? await repositoryIn(found.dir, context.env) : void 0;
  if (repository && repository !== context.repository) {
    context.deploymentCommit = context.eventCommit ?? head;
  } else if (number !== void 0 && pullRequest?.state !== "closed" && (relation === "other" || mayBeDefaultBranch)) {
    const doubt = found ? `GitHub cannot tell which commit is the head of pull request ${number}` : "git cannot tell which commit is checked out";
    const problem = found && head ? `The checkout is at commit ${found.id.slice(0, 7)}, which is not the head of pull request ${number} (${head.slice(0, 7)}) or its merge commit.` : `${doubt}. On this event the checkout may be the default branch's, and not that of pull request ${number}.`;
    log.warn(`${problem} ${checkoutAdvice(context, number)}`);
  }
}

// src/commands/step/event-pull-request.ts
async function findPullRequest({
  context,
  options,
  owners,
  log
}) {
  const { event, unnamedPullRequest } = context;
  if (!unnamedPullRequest || options.pullRequest !== void 0) return void 0;
  const { head } = unnamedPullRequest;
  const found = head && await owners.pullRequestFrom(head);
  if (found?.known) context.pullRequest = found.value;
  if (context.pullRequest || options.cleanup === "always" || !options.isolate) return void 0;
  const why = found?.known === false ? `, and it could not be looked up: ${found.why.replace(/\.$/, "")}` : "";
  const problem = `This ${event?.name} event does not say which pull request it is for${why}.`;
  if (options.environmentId === void 0)
    return `${problem} Nothing was done. Run the step again, or pass the number in pull-request.`;
  log.warn(
    `${problem} The step goes by environment-id, and reports to no pull request. Pass the number in pull-request.`
  );
  return void 0;
}

// src/commands/step/forks.ts
var ADVICE = 'Add "forks" to allow only if someone has reviewed its code.';
async function guardAgainstForks({ options, context, owners, log }, { mayDestroy }) {
  const undecided = (what, remedy) => {
    const message = `${what}, so ${options.command} has done nothing. ${remedy} Or add "forks" to allow, if you trust the code that is checked out.`;
    if (mayDestroy) throw new Failure("destroy-failed", message);
    log.warn(message);
    return `${what}.`;
  };
  if (options.allow.includes("forks")) return void 0;
  if (context.fromFork === "unknown") {
    return undecided(
      `The file of this ${context.event?.name} event does not say whether its code is a fork's`,
      "Check that nothing changes GITHUB_EVENT_PATH or its file, and that a container mounts it."
    );
  }
  if (context.fromFork) return `This event is for a fork's code. ${ADVICE}`;
  const fromEvent = context.pullRequest;
  for (const number of /* @__PURE__ */ new Set([fromEvent?.number, options.pullRequest])) {
    if (number === void 0) continue;
    let fork = number === fromEvent?.number ? fromEvent.fork : void 0;
    if (fork === void 0) {
      const live = await owners.pullRequest(number);
      if (!live.known || live.value.fork === void 0) {
        const why = live.known ? "its answer names no head repository" : live.why.replace(/\.$/, "");
        return undecided(
          `GitHub could not tell whether pull request ${number} is from a fork (${why})`,
          "Run it again once GitHub can be asked, with a github-token that may read pull requests."
        );
      }
      fork = live.value.fork;
    }
    if (fork) return `Pull request ${number} is from a fork. ${ADVICE}`;
  }
  return void 0;
}

// src/commands/step/plan-files.ts
import { mkdtempSync, renameSync } from "node:fs";
import { basename as basename2, join as join7 } from "node:path";
var NONE = { textFile: void 0, jsonFile: void 0 };
function keepingPlanFiles(host, result) {
  const units = result.units.map(
    (unit) => unit.plan?.textFile === void 0 ? unit : { ...unit, plan: { ...unit.plan, ...host.publishesOutputs ? moved(host, unit.plan) : NONE } }
  );
  return { ...result, units };
}
function moved({ temp, log }, { textFile, jsonFile }) {
  try {
    const dir = mkdtempSync(join7(temp, "mayfly-plan-"));
    const move = (file) => {
      const kept = join7(dir, basename2(file));
      renameSync(file, kept);
      return kept;
    };
    return { textFile: textFile && move(textFile), jsonFile: jsonFile && move(jsonFile) };
  } catch (error) {
    log.warn(`plan-text-file and plan-json-file could not be written: ${messageOf(error)}`);
    return NONE;
  }
}

// src/commands/step/step-command.ts
function stepCommand(command14) {
  return { ...command14, execute: (...given) => runStep(command14, ...given) };
}
function isolated(identity) {
  if (!identity) throw new Failure("bad-input", "This command cannot work on the base state.");
  return identity;
}
async function runStep(command14, host, options, problems) {
  const journal = FileJournal.create(host.temp);
  const note = { started: (/* @__PURE__ */ new Date()).toISOString(), finished: false };
  try {
    const step = await createStep(host, options, journal, problems);
    noteMainStep(journal);
    host.leaveForPostStep(journal.dir);
    const needs = problems.some((problem) => /^command\b/.test(problem)) ? void 0 : command14.needs;
    const unknownOwner = needs?.includes("environment") ? await findPullRequest(step) : void 0;
    const identity = needs && checkedIdentity(step, command14, problems);
    const mayDestroy = command14.mayDestroy?.(host.context) ?? false;
    const forkNote = command14.runsNoCode ? void 0 : await guardAgainstForks(step, { mayDestroy });
    if (!forkNote && needs?.includes("folders")) problems.push(...await problemsWithFolders(step));
    if (problems.length > 0) throw new BadUsage(problems);
    const environment = () => identity && infoOf(identity, host.context);
    if (forkNote)
      return resultOf(step, {
        status: "skipped",
        skipReason: "fork",
        note: forkNote,
        environment: environment()
      });
    if (unknownOwner) throw new Failure(command14.failsWith, unknownOwner);
    putNote(journal, "step", Object.assign(note, { identity }));
    const result = await tidyFolders(step, command14, identity).then(() => command14.run(step, identity)).catch((error) => failedResult(options, asFailure(error, command14.failsWith)));
    return { ...keepingPlanFiles(host, result), environment: result.environment ?? environment() };
  } finally {
    if (host.hasPostStep && (command14.leavesFiles ?? getNote(journal, "cleanup"))) {
      putNote(journal, "step", { ...note, finished: true });
      journal.removeScratchFolders();
    } else {
      journal.remove();
    }
  }
}
function checkedIdentity(step, command14, problems) {
  const { options } = step;
  try {
    if (command14.needs.includes("environment") && options.isolate)
      return identityOf(step, { component: componentOf(step), defaultOwner: command14.defaultOwner });
    if (options.environmentId !== void 0) environmentId(options.environmentId);
  } catch (error) {
    orElse(({ message }) => problems.push(message))(error);
  }
  return void 0;
}
function problemsWithFolders(step) {
  return foldersOf(step).then(
    ({ missing }) => missing.map(({ problem }) => problem),
    orElse(({ message }) => [message])
  );
}
async function tidyFolders(step, { needs }, identity) {
  if (needs.length === 0) return;
  const { leases, context } = step;
  const { folders } = await foldersOf(step);
  for (const { dir } of folders) {
    await leases.removeLeftovers(dir);
    tidyAfterKill(step, dir);
  }
  const describe = (id) => id === void 0 ? "the base state" : `the environment ${id}`;
  for (const { name, dir } of needs.includes("environment") ? folders : []) {
    const hold = leases.keptInitIn(dir);
    if (!hold || hold.id === identity?.id) continue;
    throw new Failure(
      "not-isolated",
      `An earlier init set ${inWords(name)} up for ${describe(hold.id)}, so it cannot be used for ${describe(identity?.id)}. ` + (context.run ? "Do that in another job." : "Delete the *_mayfly* files there first.")
    );
  }
}

// src/commands/apply.ts
var command2 = stepCommand({
  failsWith: "apply-failed",
  needs: ["environment", "folders"],
  run: apply
});
async function apply(step, identity, { cleanup = cleanupOf(step.options), onlyIfLatest = false } = {}) {
  await noteCommit(step);
  return deploySelected(
    step,
    identity,
    (stack, whole) => applyUnits(step, identity, stack, { whole, cleanup, onlyIfLatest }),
    { lasts: cleanup.when !== "always" }
  );
}
async function applyUnits(step, identity, stack, { whole, cleanup, onlyIfLatest }) {
  if (cleanup.when !== "always") checkLocalStates(step, stack, "apply");
  if (!identity) return resultOfApply(step, await applyStack(step, stack, void 0));
  const limit = await limitReached(step, identity, whole);
  if (limit)
    return resultOf(step, {
      ...limit,
      status: "skipped",
      skipReason: "limit-reached",
      environment: infoOf(identity)
    });
  const recording = await beginRecording(step, identity, stack, { activity: "apply", onlyIfLatest });
  arrangeCleanup(step, cleanup, recording);
  const environment = environmentOf(step, recording);
  putNote(step.journal, "announced", environment);
  const announcing = step.announcer.applying(environment, storesOfApply(step, recording, "before"));
  const { jobs, failure: refusal } = await applyStack(step, stack, recording);
  const failure = await finishRecording(step, recording, jobs, { refused: refusal !== void 0 }) ?? refusal;
  const earlierComment = await announcing;
  if (earlierComment) warnOfOtherCopies(step, earlierComment, recording);
  return cleanUpAfter(step, cleanup, identity, {
    ...resultOfApply(step, { jobs, failure }),
    environment: environmentOf(step, recording),
    stores: storesOfApply(step, recording, "after")
  });
}
function resultOfApply(step, { jobs, failure }) {
  const units = jobs.map(({ result }) => result);
  const has = (wanted) => units.some(({ status: status3 }) => status3 === wanted);
  const fingerprint = has("applied") && has("failed") ? void 0 : stackFingerprint(units);
  const status2 = units.every((unit) => unit.status === "unchanged") ? "unchanged" : "applied";
  return resultOf(step, { status: status2, ready: true, units, failure, fingerprint });
}

// src/lifecycle/auto-decision.ts
function desiredStateOf({ state, labels }, { requireLabel, keepLabel }) {
  if (state === "open" && (requireLabel === void 0 || hasLabel(labels, requireLabel))) return "up";
  if (hasLabel(labels, keepLabel)) return "kept";
  return state === "closed" ? "closed" : "label-missing";
}
async function decideAuto({ owner, pullRequest: number }, { event, pullRequest: inEvent }, labels, ask) {
  const skip = (why, note) => ({ action: "skip", why, note });
  const { requireLabel, keepLabel } = labels;
  const isOwnedByIt = owner.kind === "pull-request";
  const isClosedEvent = event?.name.startsWith("pull_request") && event.action === "closed";
  if (isClosedEvent && (!isOwnedByIt || inEvent?.number !== number)) {
    return skip(
      owner.kind === "run" ? "superseded" : "kept",
      "auto never applies on a closed event, and the closed pull request does not own this environment."
    );
  }
  if (number === void 0 || !isOwnedByIt && requireLabel === void 0) return { action: "apply" };
  const known = await ask(number) ?? (inEvent?.number === number && !inEvent.partial ? inEvent : void 0);
  if (!known && requireLabel !== void 0)
    return skip("label-missing", `The labels of pull request ${number} are not known.`);
  const desired = known ? desiredStateOf(known, labels) : "up";
  const it = `Pull request ${number}`;
  if (desired === "up")
    return isClosedEvent ? skip("superseded", `${it} has been reopened since this event.`) : { action: "apply" };
  if (!isOwnedByIt) return skip("label-missing", `${it} is not open with the label ${requireLabel}.`);
  if (desired === "kept") return skip("kept", `${it} has the label ${keepLabel}.`);
  return {
    action: "destroy",
    why: desired,
    note: `${it} ${desired === "closed" ? "is closed" : `lacks the label ${requireLabel}`}.`
  };
}

// src/commands/auto.ts
var command3 = stepCommand({
  failsWith: "apply-failed",
  needs: ["environment"],
  defaultOwner: "run",
  mayDestroy: ({ pullRequest }) => pullRequest?.state !== "open" || pullRequest.partial === true,
  run: (step, identity) => auto(step, isolated(identity))
});
async function auto(step, identity) {
  const { context, options } = step;
  const skipped = (skipReason, note) => resultOf(step, { status: "skipped", skipReason, note, environment: infoOf(identity) });
  const decision = await decideAuto(identity, context, options, (number) => askGitHub(step, number));
  if (decision.action === "skip") return skipped(decision.why, decision.note);
  if (decision.action === "destroy") {
    const result = await destroyIfStillUnwanted(step, identity, decision.why);
    if (decision.why === "label-missing" && result.status === "absent")
      return skipped(decision.why, decision.note);
    return { ...result, note: result.note ?? decision.note };
  }
  try {
    const cleanup = cleanupOf(options, { ofRun: identity.owner.kind === "run" });
    return await followUp(step, identity, await apply(step, identity, { cleanup, onlyIfLatest: true }));
  } catch (error) {
    if (error instanceof Superseded) return skipped("superseded", "A later run has applied this environment.");
    throw error;
  }
}
async function followUp(step, identity, applied) {
  const desired = step.signal.aborted ? void 0 : await desiredNow(step, identity);
  if (desired !== "closed" && desired !== "label-missing") return applied;
  const result = await destroyIfStillUnwanted(step, identity, desired).catch(
    failedDestroy(step, applied.environment)
  );
  if (result.status === "skipped") return applied;
  if (applied.failure) step.log.warn(applied.failure.message);
  const change = desired === "closed" ? "was closed" : "lost its label";
  return { ...result, note: `Pull request ${identity.pullRequest} ${change} during the apply.` };
}
function destroyIfStillUnwanted(step, identity, why) {
  const stillWanted = async (record) => {
    if (record.skipDestroy || record.status !== "planned" && !sameOwner(record.owner, identity.owner))
      return false;
    const desired = await desiredNow(step, identity);
    return desired ? desired === "closed" || desired === "label-missing" : !isSuperseded(step, record);
  };
  return destroyEnvironment(step, identity, { by: "auto", isClosed: why === "closed", stillWanted });
}
async function desiredNow(step, { owner }) {
  const pullRequest = owner.kind === "pull-request" ? await askGitHub(step, owner.number) : void 0;
  return pullRequest && desiredStateOf(pullRequest, step.options);
}
async function askGitHub({ owners, log }, number) {
  const answer = await owners.pullRequest(number);
  if (answer.known) return answer.value;
  log.warn(`GitHub could not be asked about pull request ${number}, so auto goes by the event: ${answer.why}`);
  return void 0;
}

// src/commands/destroy.ts
var command4 = stepCommand({
  failsWith: "destroy-failed",
  needs: ["environment"],
  mayDestroy: () => true,
  run: (step, identity) => destroyEnvironment(step, isolated(identity), { by: "user" })
});

// src/commands/extend.ts
var command5 = stepCommand({
  failsWith: "ledger-failed",
  needs: ["environment"],
  async run(step, identity) {
    const { ttl } = step.options;
    if (ttl === void 0)
      throw new Failure(
        "bad-input",
        "extend needs ttl: how long from now the environment is to live, such as 3d."
      );
    return extend(step, isolated(identity), ttl);
  }
});

// src/commands/init.ts
import { dirname as dirname4 } from "node:path";

// src/lifecycle/names/for-init.ts
async function keepNamesOfLastApply(run, job, open) {
  const scope = NameScope.of(run, job, open);
  if (!scope) return;
  const { recorded, recordLock, naming } = scope;
  const { uniqueNames, skipResources } = run.options;
  if (uniqueNames && !recorded?.renamed || skipResources.length > 0) {
    throw new Failure(
      "bad-input",
      "unique-names and skip-resources need a plan, and init makes none. Use apply, and leave them out of the init step: a later init keeps the names that the apply gave."
    );
  }
  if (recorded?.skipped) {
    run.log.warn(
      `The apply of ${inWords(job.unit.name)} had skip-resources, which your own terraform commands do not. A plan will propose to create ${shortList(recorded.skipped)}.`
    );
  }
  await scope.checkId();
  await scope.files.rename(recorded?.renamed);
  if (recorded && scope.ownsAll && forcesDestroy(run.options, recordLock, recorded))
    await scope.unprotect({ onlyIfInState: true });
  const { blocks } = naming.configuration;
  if (blocks.some((block) => !isStateOnly(typeOf(block)) && !block.local.startsWith("data."))) {
    run.log.warn(
      `${asSubject(job.unit.name)} is set up for your own terraform commands, which Mayfly cannot check for name collisions. An apply can take over an object of production's that has the same name. Mayfly's apply refuses that.`
    );
  }
}

// src/commands/init.ts
var command6 = stepCommand({
  failsWith: "init-failed",
  needs: ["environment", "folders"],
  leavesFiles: true,
  run: init
});
async function init(step, given) {
  const { host, options, log } = step;
  await noteCommit(step);
  const stack = await checkedStack(step, given?.id, { purpose: "later-steps" });
  const cleanup = host.hasPostStep ? cleanupOf(options) : { when: "never" };
  if (cleanup.when !== "always") checkLocalStates(step, stack, "init");
  const identity = given && await identityForInit(step, given, [...stack.keys()]);
  const limit = identity && await limitReached(step, identity, stack);
  if (limit)
    return resultOf(step, {
      status: "failed",
      failure: new Failure("init-failed", limit.note).about("limit"),
      environments: limit.environments
    });
  const recording = identity && await beginRecording(step, identity, stack, { activity: "init" });
  if (recording) arrangeCleanup(step, cleanup, recording);
  if (recording && options.cleanup === "always" && !host.hasPostStep)
    log.warn("On the command line nothing runs when the job ends, so cleanup has no effect on init.");
  const jobs = await runStack(step, { stack, recording, activity: "init" }, initUnit);
  for (const folder of new Set(jobs.map(({ unit }) => dirname4(unit.tool.path)))) host.addPath(folder);
  const failure = recording && await finishRecording(step, recording, jobs);
  const note = host.hasPostStep ? "Until the job ends, terraform in these folders works on the states named here." : "terraform in these folders now works on the states named here, until you destroy the environment. To undo that sooner, delete the *_mayfly* files and .terraform.";
  const environment = recording && environmentOf(step, recording);
  return resultOf(step, { status: "ok", units: jobs.map(({ result }) => result), failure, note, environment });
}
async function initUnit(run, job) {
  var _stack = [];
  try {
    const { unit, recordLock } = job;
    const saveBackup = recordLock && backUpDataFolder(run, unit.dir, recordLock.record.id);
    const open = __using(_stack, await openForDeploy(run, job, "init"), true);
    if (!recordLock) return "ok";
    saveBackup?.();
    await keepNamesOfLastApply(run, job, open);
    warnOfLackingValues(run, unit, recordLock.unit(stateOf(job.target))?.given);
    warnOfLaterInit(run, unit);
    await new UnitRecord(run, job, recordLock, open).afterInit();
    return "ok";
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

// src/commands/list.ts
var command7 = stepCommand({
  failsWith: "ledger-failed",
  needs: [],
  async run(run) {
    const { listed } = await listEnvironments(run);
    return resultOf(run, { status: "ok", environments: await withKeepLabels(run, listed) });
  }
});

// src/commands/output.ts
var command8 = stepCommand({
  failsWith: "init-failed",
  needs: ["environment", "folders"],
  run: output
});
async function output(run, identity) {
  if (run.options.ttl !== void 0)
    run.log.warn("output changes nothing, so it ignores ttl. To set the expiry, use the extend command.");
  const roots = await readRootModules(run, identity?.id, "outputs");
  const listing = identity ? await listRecords(run, roots, { id: identity.id }) : { records: [] };
  const found = await forEach(run, roots, async (own, root) => {
    const [target, store, tool] = [targetOf(own, root, identity?.id), run.stores.of(root), await root.tool()];
    const record = recordOfState(listing, store, target);
    if (record && record.repository !== run.context.repository) {
      throw new Failure(
        "not-isolated",
        `${target.location} belongs to an environment of the repository ${record.repository}.`
      ).about("not-ours");
    }
    if (run.options.onlyChanged && !record)
      return { unit: { ...unitResult(root.name, "shared"), reason: "it has no copy" } };
    const variables = await variablesOf(own, root.module, { id: identity?.id, tolerant: true });
    const mayExist = !identity || record !== void 0 || !store.backend.initWrites;
    const state = mayExist ? await store.state(target, { ...root, tool, variables }, "init-failed").pull() : void 0;
    const exists = !isBlank(state) || record?.status === "ready";
    const unit = {
      ...unitResult(root.name, exists ? "ok" : "absent"),
      stateLocation: target.location,
      tool,
      reason: run.options.onlyChanged ? "it has a copy" : void 0
    };
    return {
      record,
      unit: exists ? { ...unit, outputs: state?.outputs ?? {}, tainted: taintedIn(state?.instances ?? []) } : unit
    };
  });
  const units = found.map(({ unit }) => unit);
  const copies = found.filter(({ unit }) => unit.status !== "shared");
  const isAbsent = copies.every(({ unit }) => unit.status === "absent");
  const ready = !isAbsent && copies.every(({ unit, record }) => unit.status === "ok" && (record?.status ?? "ready") === "ready");
  const environment = identity && infoOf(identity, found.find(({ record }) => record)?.record);
  return resultOf(run, {
    status: isAbsent ? "absent" : "ok",
    ready,
    units,
    environment
  });
}

// src/commands/plan.ts
var command9 = stepCommand({ failsWith: "plan-failed", needs: ["environment", "folders"], run: plan });
async function plan(run, identity) {
  await noteCommit(run);
  return deploySelected(run, identity, (stack) => planStack(run, identity, stack));
}
async function planStack(run, identity, stack) {
  const recording = identity && await beginRecording(run, identity, stack, { activity: "plan" });
  const jobs = await runStack(run, { stack, recording, activity: "plan" }, planUnit);
  const failure = recording && await finishRecording(run, recording, jobs);
  const units = jobs.map(({ result }) => result);
  const environment = recording && environmentOf(run, recording);
  return resultOf(run, {
    status: "planned",
    units,
    failure,
    environment,
    fingerprint: stackFingerprint(units)
  });
}

// src/options/comment-request.ts
var COMMAND = choice(Object.keys(COMMENT_COMMANDS));
async function requestIn(body) {
  const [line = ""] = body.trimStart().split(/[\r\n]/, 1);
  const [start, word = "help", ...rest] = line.trimEnd().split(/\s+/);
  if (start?.toLowerCase() !== "/mayfly") return void 0;
  try {
    const command14 = await COMMAND.read(word);
    if (command14 === "extend") {
      if (rest.length === 0) throw new BadValue("extend needs a duration, such as 3d.");
      return { command: command14, ttl: await lifetime.read(rest.join(" ")) };
    }
    if (rest.length > 0) throw new BadValue(`Write nothing after ${command14} on its line.`);
    return { command: command14 };
  } catch (error) {
    if (error instanceof BadValue) return { command: "help", problem: error.message };
    throw error;
  }
}

// src/lifecycle/unlock.ts
async function unlock(run, { id }) {
  const { records, roots, failure } = await recordsOfEnvironment(run, id);
  if (records.length === 0) return resultOf(run, { status: "absent", failure });
  for (const { record } of records) await refuseIfInUse(run, record);
  const units = records.flatMap(
    (stored) => stored.record.units.map((unit) => ({ name: unit.directory, stored, unit }))
  );
  const found = await forEach(run, units, (own, { stored, unit }) => findLock(own, stored, unit, roots));
  const locked = found.flatMap(({ lock, ...rest }) => lock ? [{ ...rest, lock }] : []);
  const holders = records.flatMap(({ record }) => record.holders);
  const locks = [
    ...locked.map(({ lock, result }) => `${describeLock(lock)} on ${result.stateLocation}`),
    ...holders.map((holder) => `the record's lock (${describeLockOwner(holder)})`)
  ];
  if (locks.length > 0) await confirm(run, `Release ${locks.join(", and ")}?`);
  const released = /* @__PURE__ */ new Set();
  for (const stored of records)
    for (const holder of await releaseRecord(run, stored))
      released.add(`Released the record's lock: ${describeLockOwner(holder)}.`);
  for (const { state, lock, result } of locked) {
    await state.unlock(lock.id).then(
      () => released.add(`Released ${describeLock(lock)} on the state of ${inWords(result.directory)}.`),
      orElse((failure2) => Object.assign(result, { status: "failed", failure: failure2 }))
    );
  }
  const results = found.map(({ result }) => result);
  const isFree = released.size === 0 && results.every((result) => !result.failure);
  const note = isFree ? "No state was locked, and no step held the record." : [...released].join(" ");
  return resultOf(run, {
    status: "ok",
    units: results,
    isStack: isStack(run) || results.length > 1,
    note,
    failure
  });
}
async function refuseIfInUse({ owners }, record) {
  for (const step of [...record.holders, ...record.abandoned.filter(({ until }) => !until)]) {
    if (await livenessOf(step, owners) !== "live") continue;
    throw new Failure(
      "state-locked",
      `The environment ${record.id} is in use, so it was not unlocked: ${describeLockOwner(step)}, and is still running. Wait for it, or cancel it.`
    );
  }
}
async function findLock(run, stored, unit, roots) {
  const { target } = verifiedAddresses(stored, unit);
  const root = roots.find(({ name }) => name === unit.directory);
  const toolEnvironment = await stored.store.toolEnvironment();
  if (root?.module.encryption !== void 0 && !stored.store.backend.inDefaultWorkspace) {
    toolEnvironment.module = root.module;
    toolEnvironment.variables = await variablesOf(run, root.module, { id: stored.record.id, tolerant: true });
  }
  const state = stored.store.state(target, toolEnvironment, "state-locked");
  const result = { ...unitResult(unit.directory, "ok"), stateLocation: target.location };
  return state.releasableLock().then(
    (lock) => ({ state, result, lock }),
    orElse((failure) => ({ state, result: { ...result, status: "failed", failure } }))
  );
}
async function releaseRecord(run, { store, record }) {
  let holders = [];
  await store.ledger.update(recordName(record), async (current) => {
    holders = current?.holders ?? [];
    if (!current) return void 0;
    await refuseIfInUse(run, current);
    return withoutHolders(current, holders);
  });
  return holders;
}
function describeLock({ id, who, created }) {
  return `the lock ${id}${who && ` of ${who}`}${created ? ` from ${created.toISOString()}` : ""}`;
}

// src/commands/unlock.ts
var command10 = stepCommand({
  failsWith: "state-locked",
  needs: ["environment"],
  run: (step, identity) => unlock(step, isolated(identity))
});

// src/commands/comment-commands.ts
var COMMANDS = {
  deploy: { failsWith: "apply-failed", run: (step, identity) => deploy(step, isolated(identity)) },
  destroy: { failsWith: "destroy-failed", run: (step, identity) => destroy(step, isolated(identity)) },
  extend: command5,
  unlock: command10,
  status: { failsWith: "ledger-failed", run: (step, identity) => status(step, isolated(identity)) },
  help: { failsWith: "bad-input", run: (step) => Promise.resolve(resultOf(step, { status: "ok" })) }
};
function obey({ command: command14, problem }) {
  const { failsWith } = COMMANDS[command14];
  return stepCommand({
    failsWith,
    needs: ["environment"],
    // Either may have taken the place of a close that was waiting in the concurrency group.
    mayDestroy: () => command14 === "deploy" || command14 === "destroy",
    async run(step, identity) {
      if (problem) return resultOf(step, { status: "skipped", skipReason: "no-command", note: problem });
      if (!step.options.dryRun) return COMMANDS[command14].run(step, identity);
      const checkoutRef = await refToCheckOut(step, identity?.pullRequest);
      return resultOf(step, { command: "respond", status: "ok", dryRun: true, checkoutRef });
    }
  });
}
async function refToCheckOut({ owners }, number) {
  if (number === void 0) return void 0;
  const live = await owners.pullRequest(number);
  return `refs/pull/${number}/${live.known && live.value.hasMerge ? "merge" : "head"}`;
}
async function deploy(step, identity) {
  const problem = await problemWithCheckout(step, identity);
  if (!problem) return command3.run(step, identity);
  return resultOf(step, { command: "respond", status: "failed", failure: new Failure("bad-input", problem) });
}
async function problemWithCheckout(step, { pullRequest: number }) {
  if (number === void 0) return "There is no pull request to deploy.";
  const live = await step.owners.pullRequest(number);
  if (!live.known)
    return `GitHub could not tell which commit is the head of pull request ${number}: ${live.why}. Nothing was deployed.`;
  const commit = await checkedOutCommit(step);
  if (["head", "merge"].includes(relationTo(live.value.headCommit, commit))) return void 0;
  const found = commit ? `The checkout is at commit ${commit.id.slice(0, 7)}` : "git finds no checkout";
  return `${found}, and deploy needs the head of pull request ${number} (${live.value.headCommit?.slice(0, 7)}) or its merge commit. Nothing was deployed. ${checkoutAdvice(step.context, number)}`;
}
async function destroy(step, identity) {
  const { pullRequest } = identity;
  const live = pullRequest === void 0 ? void 0 : await step.owners.pullRequest(pullRequest);
  const isClosed = (live?.known ? live.value : step.context.pullRequest)?.state === "closed";
  const desired = live?.known && identity.owner.kind === "pull-request" && desiredStateOf(live.value, step.options);
  const isUnwanted = desired === "closed" || desired === "label-missing";
  const result = await destroyEnvironment(step, identity, {
    by: "user",
    isClosed,
    // Otherwise a push that came after the comment wins, also if this job is run again days later.
    stillWanted: (record) => Promise.resolve(isUnwanted || !isSuperseded(step, record))
  });
  const note = result.gone && !isClosed ? "`/mayfly deploy` brings it back, and so may the next push." : void 0;
  return { ...result, note: result.note ?? note };
}
async function status(step, { id }) {
  const { listed } = await listEnvironments(step, id);
  const holders = listed.flatMap(({ records }) => records.flatMap(({ record }) => record.holders));
  const atWork = [...new Set(holders.map(describeLockOwner))].join("; ");
  const note = atWork ? `The environment's record says that ${atWork}.` : void 0;
  return resultOf(step, { status: "ok", environments: await withKeepLabels(step, listed), note });
}

// src/commands/respond.ts
var command11 = { failsWith: "bad-input", execute: respond };
var REPORTS_AS = {
  deploy: "auto",
  destroy: "destroy",
  extend: "extend",
  unlock: "unlock",
  status: "list",
  help: "respond"
};
async function respond(host, options, problems) {
  const { context } = host;
  const skipped = (skipReason, note) => resultOf({ context, options }, { status: "skipped", skipReason, note });
  const { comment } = context;
  const request = comment && await requestIn(comment.body);
  if (!comment || !request) return skipped("no-command");
  const react = (reaction) => host.announcer(options).react(comment, reaction);
  if (!await mayCommand(host, options, comment)) {
    await react("-1");
    return skipped("not-allowed", `${comment.author} has no write permission on this repository.`);
  }
  await react("eyes");
  const own = { ...options, command: REPORTS_AS[request.command], ttl: request.ttl ?? options.ttl };
  const obeying = obey(request);
  const result = await obeying.execute(host, own, problems).catch((error) => failedResult(options, asFailure(error, obeying.failsWith)));
  if (!result.dryRun) await react(wasObeyed(request, result) ? "+1" : "confused");
  return { ...result, request: { command: request.command, author: comment.author } };
}
async function mayCommand(host, options, { author }) {
  const answer = await host.owners(options).mayWrite(author);
  if (answer.known) return answer.value;
  throw new Failure(
    "bad-input",
    `GitHub could not tell whether ${author} has write permission, so the comment was not obeyed: ${answer.why}. Run this job again once GitHub can be asked.`
  );
}
function wasObeyed({ command: command14 }, { status: status2 }) {
  if (status2 === "absent" || status2 === "destroyed") return command14 === "destroy";
  return status2 !== "failed" && status2 !== "skipped";
}

// src/lifecycle/sweep/sweep.ts
async function sweep(run) {
  const { listed, listing } = await listEnvironments(run);
  await forEach(run, listed, async (_run, { row, records }) => {
    const decisions = await Promise.all(records.map((stored) => decide(run, stored)));
    const unreadable = { action: "keep", why: "its record cannot be read" };
    row.fate = decisions.find(({ action }) => action === "keep") ?? decisions[0] ?? unreadable;
  });
  const environments = listed.map(({ row }) => row);
  if (run.options.dryRun) return resultOf(run, { status: "ok", dryRun: true, environments });
  const toDestroy = listed.filter(({ row }) => row.fate?.action === "destroy");
  const ids = [...new Set(toDestroy.map(({ row }) => row.id))];
  if (ids.length > 0) await confirm(run, `Destroy ${ids.join(", ")}?`);
  const maxParallel = Math.max(1, Math.floor(run.options.maxParallel / ids.length));
  await forEach(sharingProviders(run, ids.length), ids, (own, id) => {
    const components = toDestroy.filter(({ row }) => row.id === id);
    return sweepEnvironment({ ...own, options: { ...run.options, maxParallel } }, id, components, listing);
  });
  await removeEmptyEntries(run, listing.empty);
  const failed = environments.flatMap(({ id, failure: failure2 }) => failure2 ? [{ id, failure: failure2 }] : []);
  const messages = [
    `The sweep could not destroy ${failed.length} of ${toDestroy.length}.`,
    ...failed.map(({ id, failure: failure2 }) => `${id}: ${failure2.message}`)
  ];
  const failure = failed[0] && new Failure(failed[0].failure.reason, messages.join("\n\n"));
  return resultOf(run, { status: "ok", environments, failure });
}
async function decide({ owners, options, log }, stored) {
  const { record } = stored;
  const owner = await ownerStatusOf(record, owners, options.keepLabel);
  if (owner.kind === "unknown")
    log.warn(`${record.id} is kept, since ${owner.why}. The next sweep asks again.`);
  const skipDestroy = record.skipDestroy || options.skipDestroy;
  const decision = decideSweep({ ...record, skipDestroy }, owner, /* @__PURE__ */ new Date());
  const isOnlyExpired = decision.action === "destroy" && (owner.kind === "alive" || skipDestroy);
  if (!isOnlyExpired || record.status !== "planned") return decision;
  try {
    for (const unit of record.units) {
      if (!isBlank(await pullState(stored.store, verifiedAddresses(stored, unit).target, "ledger-failed")))
        return { action: "keep", why: "Mayfly has only planned it, and something else has filled its state" };
    }
    return decision;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { action: "keep", why: "it was only planned, and its state cannot be read" };
  }
}
async function sweepEnvironment(sweeper, id, components, listing) {
  const warnings = [];
  const run = logsForEnvironment(sweeper, id, warnings);
  const stillWanted = async (record, store) => {
    const decision = await decide(run, { record, store });
    const component = components.find(({ row }) => row.component === record.component);
    if (component && decision.action === "keep") component.row.fate = decision;
    return decision.action === "destroy";
  };
  const outcome = await destroyUnits(
    run,
    components.flatMap(({ records }) => records.map(wholeRecord)),
    {
      records: listing.records.filter(({ record }) => record.id === id),
      // A step that has begun since the listing keeps its environment, so there is nothing to wait for.
      lockTimeout: 0,
      stillWanted
    }
  ).catch((error) => ({ units: [], failure: asFailure(error, "destroy-failed") }));
  for (const { row, records } of components.filter((component) => component.row.fate?.action === "destroy")) {
    if (outcome.failure instanceof RecordBusy) {
      row.fate = { action: "keep", why: "another step is at work on it" };
      continue;
    }
    const units = outcome.units.filter(({ component }) => component === row.component);
    const kept = units.find(({ status: status2 }) => status2 === "skipped");
    row.failure = units.find((unit) => unit.failure)?.failure ?? outcome.failure ?? (kept && new Failure("destroy-failed", `${asSubject(kept.directory)}: ${kept.note}`)) ?? unreachedFailure(listing, records);
    row.status = row.failure ? "failed" : "destroyed";
    if (units.length === 0 && !row.failure) continue;
    await run.announcer.finished(
      resultOf(run, {
        status: units.every(({ status: status2 }) => status2 === "absent") ? "absent" : "destroyed",
        gone: !row.failure,
        environment: infoOf(row, { commit: row.commit }),
        units,
        isStack: units.length > 1,
        failure: row.failure,
        warnings,
        stores: row.failure ? [] : storesToForget(listing.stores, records),
        note: `A sweep found that ${row.fate?.why}.`
      })
    );
  }
}

// src/commands/sweep.ts
var command12 = stepCommand({
  failsWith: "destroy-failed",
  needs: [],
  mayDestroy: () => true,
  run: sweep
});

// src/commands/validate.ts
import { join as join8, relative as relative4 } from "node:path";

// src/terraform/validation.ts
import { readFileSync as readFileSync2, writeFileSync } from "node:fs";
import { resolve as resolve7 } from "node:path";
async function validateModule(terraform, args) {
  const exit = await terraform.run(["validate", "-no-color", "-json", ...args]);
  if (exit.stopped ?? !exit.stdout.trimStart().startsWith("{")) {
    throw failureOf(exit, {
      reason: "validate-failed",
      what: `${terraform.title} could not validate the module`,
      text: exit.stderr
    });
  }
  const { diagnostics } = JSON.parse(exit.stdout);
  return [
    ...(diagnostics ?? []).map((found) => fromJson(found, terraform.dir)),
    ...await unformatted(terraform)
  ];
}
function linesOf(file) {
  const text = readFileSync2(file, "utf8").replace(/^\uFEFF/, "");
  return text.split(/\r?\n/);
}
async function unformatted(terraform) {
  const listing = await terraform.runOrThrow(
    ["fmt", "-no-color", "-list=true", "-write=false"],
    "validate-failed",
    "check the format"
  );
  const command14 = terraform.tool.name === "opentofu" ? "tofu" : "terraform";
  const found = [];
  for (const name of listing.split(/\r?\n/).filter((line) => /\.(tf|tofu|tfvars|hcl)$/.test(line) && !line.includes("_mayfly"))) {
    const file = resolve7(terraform.dir, name);
    const dir = terraform.runtime.journal.scratch("format");
    const lines = linesOf(file);
    writeFileSync(resolve7(dir, name), lines.join("\n"));
    await terraform.run(["fmt", "-no-color"], { cwd: dir });
    const formatted = linesOf(resolve7(dir, name));
    const index = formatted.findIndex((line, at) => line !== lines[at]);
    const detail = `Run "${command14} fmt".`;
    if (index >= 0) found.push({ severity: "error", summary: "Not formatted", detail, file, line: index + 1 });
  }
  return found;
}

// src/commands/validate.ts
var DATA_DIR = ".terraform/mayfly/_validate";
var command13 = stepCommand({ failsWith: "validate-failed", needs: ["folders"], run: validate });
async function validate(run) {
  const folders = await prepareFolders(run, await foldersOf(run), void 0);
  const units = await forEach(sharingProviders(run, folders.length), folders, async (own, folder) => {
    const result = unitResult(folder.name, "ok");
    await validateFolder(own, folder, result).catch((error) => {
      const { reason, message, diagnostics } = asFailure(error, "validate-failed");
      const isFinding = reason === "bad-input" && diagnostics.length > 0;
      Object.assign(result, {
        status: "failed",
        failure: new Failure(isFinding ? "validate-failed" : reason, message, diagnostics)
      });
    });
    return result;
  });
  return resultOf(run, { status: "ok", units });
}
async function validateFolder(run, folder, result) {
  const { options, context } = run;
  const validation = await run.drivers.forFolder(folder.dir).prepareValidation(run, folder);
  const [{ name }, { dir }] = [folder, validation];
  const module = await readFolder(run, dir);
  if (module.files.length === 0)
    throw new Failure("bad-input", `working-directory names "${folder.name}", which has no Terraform files.`);
  const tool = await toolFor(run, folder.dir, () => Promise.resolve(module));
  result.tool = tool;
  const terraform = new Terraform(run, tool, dir, {
    ...terraformEnvironment(run.env, dir),
    TF_DATA_DIR: DATA_DIR
  });
  const borrowed = new BorrowedFolder(
    run,
    { name, dir, module, tree: [{ path: [], module, downloaded: false }] },
    join8(dir, DATA_DIR)
  );
  const args = readCliArgs(context.env, "validate");
  const variables = await variablesOf(run, module, { tolerant: options.varFiles.length === 0 });
  const varFile = borrowed.privateVarFile(variables);
  try {
    await borrowed.occupy();
    await borrowed.takeModulesFolder();
    run.log.startGroup(`Validate ${inWords(name)}`);
    await initModule(
      terraform,
      { name, initArgs: [...args.init, ...options.initArgs] },
      { signal: run.signal, origins: borrowed.origins, varFile, providerCache: run.providerCache }
    ).catch(
      orElse((failure) => {
        const faults = failure.reason === "init-failed" ? configurationErrorsIn(failure.diagnostics, dir) : [];
        if (faults.length === 0) throw failure;
        throw new Failure("validate-failed", failure.message, validation.complete(faults));
      })
    );
    borrowed.modules?.correctManifest();
    const found = await validateModule(terraform, [...args.validate, ...loadingArguments(varFile, tool)]);
    const findings = validation.complete(found.map((finding) => borrowed.origins.of(finding)));
    result.diagnostics = findings.filter(({ severity }) => severity === "warning");
    const errors = findings.filter(({ severity }) => severity === "error");
    const lines = errors.map(
      ({ file, line, summary, detail }) => `${file ? `${relative4(context.workspace, file)} line ${line ?? 1}: ` : ""}${summary}${detail ? `. ${detail}` : ""}`
    );
    if (errors.length > 0)
      throw new Failure("validate-failed", [`${asSubject(name)} did not pass:`, ...lines].join("\n"), errors);
  } finally {
    run.log.endGroup();
    await borrowed.restore();
  }
}

// src/host/foreground.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function runInForeground([command14 = "", ...args], { cwd, env }) {
  const sharesCtrlC = process.platform === "win32" || [process.stdin, process.stdout, process.stderr].some(({ isTTY }) => isTTY);
  const child = spawn(command14, args, {
    cwd,
    env: { ...env, PWD: cwd },
    stdio: "inherit",
    detached: !sharesCtrlC
  });
  let passed;
  const restore = divertSignals((signal) => {
    if (signal === "SIGINT" && sharesCtrlC) return;
    passed = signal;
    child.kill(signal);
  });
  try {
    const [code, signal] = await once(child, "exit");
    return signal === null ? code : 128 + constants.signals[signal];
  } catch (error) {
    throw new Failure(
      "bad-input",
      `${command14} could not be started: ${messageOf(error)}. For a pipe or several commands, use sh -c.`
    );
  } finally {
    restore();
    if (passed) process.emit(passed, passed);
  }
}
function divertSignals(listener) {
  const earlier = SIGNALS.flatMap((name) => process.listeners(name).map((other) => [name, other]));
  for (const name of SIGNALS) process.on(name, listener);
  for (const [name, other] of earlier) process.off(name, other);
  return () => {
    for (const [name, other] of earlier) process.on(name, other);
    for (const name of SIGNALS) process.off(name, listener);
  };
}

// src/lifecycle/exec/applied-units.ts
async function findAppliedUnits(run, identity) {
  const { id, repository, component } = identity;
  const roots = await readForStores(run, id);
  const listing = await listRecords(run, roots, { repository, id });
  const all = listing.records.filter(({ record }) => run.options.component === void 0 || record.component === component).flatMap((stored) => stored.record.units.map((recorded) => ({ ...stored, recorded }))).filter(({ recorded }) => recorded.applied);
  const named = roots.map(
    (root) => all.find((unit) => namesUnit(run, root, unit, unit.recorded)) ?? all.find(({ recorded }) => recorded.directory === root.name)
  );
  const found = all.filter(
    (unit) => named.includes(unit) || isStack(run) && unit.record.component === component
  );
  for (const { problem } of listing.unreadable) {
    if (found.length === 0) throw new Failure("ledger-failed", problem);
    run.log.warn(problem);
  }
  if (found.length > 0) return found.sort((a, b) => a.recorded.order - b.recorded.order);
  const folders = shortList(roots.map(({ name }) => inWords(name)));
  throw new Failure(
    "bad-input",
    all.length > 0 ? `${id} has no copy of ${folders}. Set working-directory to one of these: ${shortList(all.map(({ recorded }) => recorded.directory))}.` : `${repository} has no applied environment ${id} in ${listing.stores.map(({ name }) => name).join(", ")}. "mayfly list" shows those that it has.`
  );
}

// src/lifecycle/exec/last-apply.ts
import { copyFileSync as copyFileSync2, readFileSync as readFileSync3, symlinkSync } from "node:fs";
import { basename as basename3, join as join9 } from "node:path";
async function openLastApply(run, { store, record, recorded }) {
  const owner = lockOwnerFor("apply", run.context, run.journal.dir);
  const lock = await RecordLock.take(
    run,
    store,
    record,
    owner,
    (current) => current?.units.some(({ state }) => state === recorded.state) ? current : void 0
  );
  if (!lock) throw new Failure("bad-input", `${record.id} has just been destroyed.`);
  let open;
  try {
    try {
      const job = await jobOf(run, lock, recorded);
      open = await initialise(run, job, "plan");
      await keepNamesOfLastApply(run, job, open);
      await handOver(open);
      return open;
    } finally {
      await lock.release("well");
    }
  } catch (error) {
    await open?.[Symbol.asyncDispose]();
    throw error;
  }
}
async function jobOf(run, recordLock, listed) {
  await expectOwnChanges(recordLock, verifiedAddresses(recordLock, listed).target);
  const recorded = recordLock.unit(listed.state) ?? listed;
  if (!recorded.snapshot || !run.options.snapshot) {
    throw new Failure(
      "snapshot-failed",
      `exec needs the snapshot of ${inWords(recorded.directory)}, and snapshot was false at the apply or is now. Use init in a checkout of the applied commit, with the variables of the apply.`
    );
  }
  const { base, target } = verifiedAddresses(recordLock, recorded);
  const place = { recordLock, recorded, base, target };
  const { unit, driver } = await loadRecorded(run, place, await recordedTool(run, place));
  if (unit.cutFiles?.length) {
    throw new Failure(
      "snapshot-failed",
      `The snapshot lacks a value in ${shortList(unit.cutFiles.map((file) => ownName(run, unit, file)))}: it was a known credential, and the apply had no snapshot-key. Run exec in a checkout of the applied commit, which gives the value back.`
    );
  }
  const result = unitResult(unit.name, "ok");
  return { unit, driver, target, policy: pinnedReaders(recorded, base), recordLock, result };
}
async function handOver({ engine, folder, settings, wrapper }) {
  if (settings.varFile && !engine.isRemote)
    await folder.add("variables", readFileSync3(settings.varFile, "utf8"));
  wrapper.handOver?.();
}
function environmentIn({ context, journal }, { unit, target, terraform }) {
  const path = join9(journal.scratch("bin"), basename3(unit.tool.path));
  const link = process.platform === "win32" ? copyFileSync2 : symlinkSync;
  link(unit.tool.path, path);
  const { TF_INPUT, TF_IN_AUTOMATION } = context.env;
  return {
    ...withToolOnPath(terraform.env, { ...unit.tool, path }),
    TF_INPUT,
    TF_IN_AUTOMATION,
    MAYFLY_ENVIRONMENT_ID: target.copy?.namespace.id
  };
}
async function warnIfDestroyed({ log }, { store, record, recorded }) {
  const { records } = await store.ledger.list(record);
  if (records.some(({ units }) => units.some(({ state }) => state === recorded.state))) return;
  log.warn(
    `${record.id} was destroyed while the program ran. No sweep will find a state that Terraform has written since: run "mayfly destroy" for ${inWords(recorded.directory)}.`
  );
}

// src/commands/exec.ts
function execCommand(program) {
  return stepCommand({
    failsWith: "init-failed",
    needs: ["environment"],
    run: (run, identity) => exec(run, isolated(identity), program)
  });
}
async function exec(step, identity, program) {
  const applied = await findAppliedUnits(step, identity);
  if (program.length === 0 && applied.length > 1) {
    const names = shortList(applied.map(({ recorded }) => recorded.directory));
    throw new BadUsage([`A shell opens in one unit. Set working-directory to one of these: ${names}.`]);
  }
  const { SHELL, ComSpec } = step.context.env;
  const shell = [SHELL, ComSpec].find(Boolean) ?? "sh";
  const run = sharingProviders(step, applied.length);
  const units = [];
  let exitCode = 0;
  for (const unit of applied) {
    units.push(unitResult(unit.recorded.directory, "ok"));
    exitCode = await runIn(run, unit, program.length > 0 ? program : [shell]);
    if (exitCode !== 0) break;
  }
  return resultOf(run, { status: "ok", units, exitCode, environment: infoOf(identity) });
}
async function runIn(run, applied, program) {
  var _stack = [];
  try {
    const { record, recorded } = applied;
    const open = __using(_stack, await openLastApply(run, applied), true);
    const version = `${open.unit.tool.name} ${open.unit.tool.version}`;
    run.log.info(
      `
Running ${program[0] ?? ""} in a scratch copy of ${inWords(recorded.directory)} as ${record.id} has it, with ${version} and the state ${open.target.location}.`
    );
    run.signal.throwIfAborted();
    const exitCode = await runInForeground(program, { cwd: open.unit.dir, env: environmentIn(run, open) });
    if (run.signal.aborted) return exitCode;
    const warn = orElse(({ message }) => run.log.warn(message));
    await open.wrapper.conclude().catch(warn);
    await warnIfDestroyed(run, applied).catch(warn);
    return exitCode;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

// src/commands/isolate.ts
import { relative as relative5 } from "node:path";
function isolateCommand(request) {
  return stepCommand({
    failsWith: "init-failed",
    needs: [],
    runsNoCode: true,
    run: (run) => isolate(run, request)
  });
}
async function isolate(run, request) {
  const id = environmentId(request.id);
  const roots = [];
  for (const folder of await prepareFolders(run, await findFolders(run, { offline: true }), id))
    roots.push(await run.drivers.forFolder(folder.dir).read(run, folder, "isolate"));
  const units = [];
  for (const root of roots) units.push(await isolateFolder(run, root, { ...request, id }));
  const note = "Run terraform init next: with -reconfigure if it asks, and never with -migrate-state. Nothing guards or records what runs from here on, so no sweep will find this environment.";
  return resultOf(run, {
    status: "ok",
    units,
    note,
    environment: { id, component: roots.map(({ name }) => name).join(", ") }
  });
}
async function isolateFolder(run, root, { id, data, exclude }) {
  const { options, log, context } = run;
  const namespace = { id, prefix: options.statePrefix };
  const { copy } = isolatedTarget(root.base, namespace, { keepWorkspace: false });
  const address = copy?.plain ?? copy?.standalone;
  if (!address)
    throw new Failure(
      "not-isolated",
      `On the ${root.base.type} backend an isolated state needs a workspace, which override files cannot select. Use mayfly init.`
    );
  const tree = await readTree(root.module, {
    tool: options.tool,
    ignore: (name) => isIsolateFile(name) || isTemporaryFile(name)
  });
  const policy = { mode: "all", exclude: data ? exclude : [], copies: /* @__PURE__ */ new Map() };
  const settings = {
    ...readerSettings({ ...root, tree }, policy, { ...namespace, alias: "" }),
    always: BACKENDS.map(({ type }) => type)
  };
  warnOfLaterInit(run, root);
  if (data) warnOfUnusedPatterns({ ...run, options: { ...options, remoteStateExclude: exclude } }, [tree]);
  const wanted = forTerraform(address.settings);
  const given = secretSettingsOf(address).filter(
    (name) => name in wanted && canonical(root.module.backend?.settings[name]) !== canonical(wanted[name])
  );
  if (given.length > 0)
    log.warn(
      `${given.join(", ")} is not written into the override file. Pass it to terraform init ${address.type === "cloud" ? "in a TF_TOKEN_ variable" : "with -backend-config"}.`
    );
  const backend = { terraform: backendBlock(address.type, omit(wanted, given)) };
  for (const module of new Map(tree.map((node) => [node.module.dir, node.module])).values()) {
    const readers = data ? readerOverride(module, literal(JSON.parse(JSON.stringify(settings))), {
      standalone: true
    }) : void 0;
    const content = {
      ...module.dir === root.dir ? backend : {},
      ...readers ? { data: readers.data } : {}
    };
    await run.leases.removeLeftovers(module.dir);
    if (Object.keys(content).length === 0) removeOwnFile(module.dir, "isolate");
    else
      log.info(
        `Wrote ${relative5(context.cwd, writeOwnFile(module.dir, "isolate", overrideFile(content).text))}`
      );
  }
  return { ...unitResult(root.name, "ok"), stateLocation: locationOf(address) };
}

// src/commands/summarize.ts
import { readFile } from "node:fs/promises";
async function summarize(file, secrets) {
  const json = await readPlan(file);
  for (const secret of secretsOf(json)) secrets.add(secret);
  const plan2 = { ...summarisePlan(json), fingerprint: fingerprintOf(json, "", secrets) };
  const units = [{ ...unitResult(".", "planned"), plan: plan2 }];
  return {
    command: "plan",
    status: "planned",
    ready: false,
    units,
    isStack: false,
    fingerprint: plan2.fingerprint,
    warnings: []
  };
}
async function readPlan(file) {
  const advice = 'Make it with "terraform show -json PLANFILE".';
  const bytes = await readFile(file).catch((error) => {
    throw new Failure("bad-input", `${file} cannot be read: ${messageOf(error)}`);
  });
  let json;
  try {
    json = JSON.parse(decode(bytes).text);
  } catch {
    throw new Failure(
      "bad-input",
      `${file} is ${bytes.subarray(0, 2).toString() === "PK" ? "a saved plan, not its JSON" : "not JSON"}. ${advice}`
    );
  }
  if (!isObject(json) || typeof json.format_version !== "string" || !("planned_values" in json || "resource_changes" in json)) {
    throw new Failure("bad-input", `${file} is JSON, but not that of a plan. ${advice}`);
  }
  if (!/^[01]\./.test(json.format_version))
    throw new Failure(
      "bad-input",
      `${file} has the plan format ${json.format_version}, which needs a newer Mayfly.`
    );
  if (json.errored === true)
    throw new Failure(
      "plan-failed",
      `${file} is of a plan that failed, so it shows only a part of the changes.`
    );
  return json;
}

// src/commands/registry.ts
var REGISTRY = {
  plan: command9,
  apply: command2,
  destroy: command4,
  auto: command3,
  output: command8,
  init: command6,
  validate: command13,
  install: command,
  list: command7,
  sweep: command12,
  respond: command11,
  extend: command5,
  unlock: command10
};
export {
  REGISTRY,
  execCommand,
  isolateCommand,
  summarize
};
