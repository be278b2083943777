const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  COMMENT_COMMANDS,
  apiUrlOf,
  command,
  describeStore,
  pullRequestOf,
  readCheckout,
  serverUrlOf
} from "./chunk-FBPHL36H.js";
import {
  parseOptions
} from "./chunk-MMX3MHTW.js";
import {
  age,
  clip,
  counted,
  credentialsIn,
  environmentUrl,
  failedResult,
  failuresOf,
  inWords,
  isSwept,
  linkable,
  minute,
  number,
  plansOf,
  printable,
  printableLine,
  redactJson,
  repositoryFile,
  totalsOf
} from "./chunk-SH5RVEG2.js";
import {
  at,
  parseJson,
  textAt
} from "./chunk-ATBDPVF2.js";
import {
  titleOf
} from "./chunk-MYGTNZHF.js";
import {
  digest
} from "./chunk-URVGRNCE.js";
import {
  FAILURES,
  asFailure,
  messageOf
} from "./chunk-QTGZBBEK.js";

// src/commands/execute.ts
var LOADED = { install: command };
async function readInputs(host, given) {
  const parsed = await parseOptions(given, host.context.env);
  host.owners(parsed.options);
  return parsed;
}
async function execute(host, given, instead) {
  const { options, problems } = await readInputs(host, given);
  const command2 = instead?.command ?? LOADED[options.command] ?? (await import("./registry-33JWR6VJ.js")).REGISTRY[options.command];
  const result = await command2.execute(host, options, problems).catch((error) => failedResult(options, asFailure(error, command2.failsWith)));
  await host.publish(instead ? { ...result, command: instead.name } : result, options);
  return result;
}

// src/options/outputs.ts
var OUTPUTS = {
  outputs: "A JSON object with the value of each Terraform output that is not sensitive. For several root modules, see `results`.",
  "outputs-file": "The path of a private JSON file with all Terraform outputs, including sensitive ones in clear text.",
  status: "How the step ended: `planned`, `applied`, `unchanged`, `destroyed`, `absent` (there is no such environment), `skipped` or `failed`. Commands such as `list` and `validate` give `ok`.",
  "environment-ready": "`true` when the environment is up and its Terraform outputs are set. Check this before a step that uses the environment.",
  "skip-reason": "Why the step was skipped: `fork`, `label-missing`, `no-command`, `not-allowed`, `superseded`, `no-changes`, `limit-reached` or `kept`.",
  "failure-reason": `Why the step failed: \`${Object.keys(FAILURES).join("`, `")}\`.`,
  "environment-id": "The environment's ID, such as `pr-42`, after any lower-casing or shortening.",
  "state-location": "The address of the Terraform state that the step worked on, such as an `s3://` URL.",
  "terraform-version": "The version of Terraform or OpenTofu that ran.",
  "environment-url": "The environment's URL: the Terraform output `url`, or the output that the `url-output` input names.",
  "comment-command": "From `respond`: the `/mayfly` command in the comment, such as `deploy`. Empty if its author lacks write permission.",
  "checkout-ref": "From `respond` with `dry-run`: the `ref` for actions/checkout. That is the pull request's merge, as a push deploys it, or its head if it is closed or has conflicts.",
  "comment-id": "The ID of Mayfly's comment on the pull request.",
  changes: "`true` if the plan has changes, as with Terraform's `-detailed-exitcode`, and otherwise `false`.",
  "to-add": "How many resources the plan adds. As in Terraform's `Plan:` line, a replacement counts.",
  "to-change": "How many resources the plan changes in place.",
  "to-destroy": "How many resources the plan destroys. As in Terraform's `Plan:` line, a replacement counts.",
  "to-import": "How many resources the plan imports.",
  "to-replace": "How many resources the plan replaces.",
  "to-move": "How many resources the plan moves.",
  "to-forget": "How many resources the plan removes from the state without destroying them.",
  drifted: "How many resources were changed outside Terraform.",
  summary: "The step's result in one line, such as `Applied: 2 added.`",
  "plan-markdown": "The report of the plan or apply in Markdown, cut to fit a GitHub comment.",
  "plan-text-file": "The path of a private file, outside the checkout, with the plan's text.",
  "plan-json-file": "The path of a private file, outside the checkout, with the plan's JSON. It holds secrets, so do not upload it.",
  "plan-fingerprint": "A digest of the plan's changes, which reveals no secret. Pass it to a later apply as `expected-plan`, to apply only those changes.",
  tainted: "A JSON list of the resources that are tainted when the step ends.",
  "name-collisions": "A JSON list of `{directory, address, attribute, value, evidence}`, one for each resource whose name would take over or clash with an object outside the environment. `[]` after a plan with none.",
  results: "A JSON object with the `status`, counts and `outputs` of each root module, by its folder, such as `infra/app`. With several root modules, read Terraform outputs here; counts such as `to-add` are then sums. A module is `waiting` if it cannot be planned until another is applied. With `only-changed`, each has a `reason`, and a module that was not deployed is `shared`.",
  environments: "The repository's environments, from `list`, `sweep` or a step that `max-environments` stopped: a JSON list, fit for a job matrix, of `{id, component, pull-request, status, created, updated, expires, directories, resources, url, kept}`. An unknown value is `null`."
};
var OUTPUT_NAMES = Object.keys(OUTPUTS);

// src/report/blocks.ts
var TOPICS = [
  "error lines",
  "name collisions",
  "destroyed or replaced resources",
  "tainted resources",
  "units",
  "environments",
  "warnings",
  "readers",
  "outputs",
  "attempts",
  "skipped resources",
  "renamed resources",
  "other changes",
  "graph lines",
  "plan lines"
];
function table(titled2, head, rows) {
  if (rows.length === 0) return [];
  const used = head.map((_, column) => rows.some((row) => row[column]?.some((span) => span !== "")));
  const keep = (cells) => cells.filter((_, column) => used[column]);
  return [{ kind: "table", ...titled2, head: keep(head), rows: rows.map(keep) }];
}
function list(titled2, items) {
  return items.length > 0 ? [{ kind: "list", ...titled2, items }] : [];
}
function paragraph(...line) {
  return line.length > 0 ? [{ kind: "paragraph", line }] : [];
}
function joined(lines, separator) {
  return lines.filter((line) => line.length > 0).flatMap((line, index) => index ? [separator, ...line] : line);
}
function countedTitle(words, count) {
  return [{ strong: words }, ` (${number(count)})`];
}
function unitRows(result, rowsOf) {
  return result.units.flatMap((unit) => rowsOf(unit)?.map((row) => [unitCell(unit, result), ...row]) ?? []);
}
function unitItems(result, namesOf) {
  return result.units.flatMap(
    (unit) => namesOf(unit)?.map((code2) => [{ code: code2 }, ...inUnit(unit, result)]) ?? []
  );
}
function unitCell(unit, result) {
  return result.isStack ? [{ code: unit.directory }] : [];
}
function inUnit(unit, result) {
  return result.isStack ? inFolder(unit.directory) : [];
}
function inFolder(name) {
  return [" in ", name === "." ? inWords(name) : { code: name }];
}

// src/report/changes.ts
var ORDER = ["destroy", "replace", "forget", "update", "create", "import", "move"];
var CAUSES = {
  tainted: "",
  requested: "replacement was requested",
  triggered: "`replace_triggered_by`",
  attributes: "cannot be updated in place",
  removed: "no longer in the configuration"
};
function destructiveChanges({ result }) {
  const topic = "destroyed or replaced resources";
  const folded = result.status === "destroyed" && !result.dryRun;
  const isDone = result.status === "applied" || folded;
  const isTainted = ({ action, cause }) => action === "replace" && cause === "tainted";
  const title = folded ? "Destroyed" : isDone ? "Destroyed or replaced" : "To destroy or replace";
  const taintedTitle = isDone ? "Replaced because tainted" : "To be replaced because tainted";
  return [
    ...changeTable(result, (change) => isDestructive(change) && !isTainted(change), title, { topic, folded }),
    ...changeTable(result, isTainted, taintedTitle, { topic })
  ];
}
function otherChanges({ result }) {
  const title = result.units.some((unit) => unit.plan?.resources.some(isDestructive)) ? "Other changes" : "Changes";
  return changeTable(result, (change) => !isDestructive(change), title, {
    topic: "other changes",
    folded: true
  });
}
function planTexts({ result, showValues }) {
  if (!showValues) return [];
  return result.units.flatMap((unit) => {
    const { plan } = unit;
    if (!plan?.text?.trim() || !plan.changes && plan.counts.drifted === 0) return [];
    const title = ["Plan", ...inUnit(unit, result)];
    return [
      { kind: "code-block", topic: "plan lines", title, folded: true, language: "diff", text: plan.text }
    ];
  });
}
function isDestructive({ action }) {
  return action === "destroy" || action === "replace";
}
function changeTable(result, shows, title, titled2) {
  const rows = ORDER.flatMap(
    (action) => result.units.flatMap(
      (unit) => (unit.plan?.resources ?? []).filter((change) => change.action === action && shows(change)).map((change) => [[action], unitCell(unit, result), [{ code: change.address }], whyOf(change)])
    )
  );
  const head = ["Action", "Unit", "Resource", "Why"];
  return table({ ...titled2, title: countedTitle(title, rows.length) }, head, rows);
}
function whyOf(change) {
  const { action, cause, forcedBy = [], forgetsOld, movedFrom, imported, deposed } = change;
  const attributes = forcedBy.map((code2) => [{ code: code2 }]);
  const reason = cause && CAUSES[cause] ? [CAUSES[cause]] : [];
  return joined(
    [
      attributes.length > 0 ? [...joined(attributes, ", "), " changed"] : reason,
      deposed ? ["deposed object ", { code: deposed }] : [],
      movedFrom ? ["moved from ", { code: movedFrom }] : [],
      imported && action !== "import" ? ["imported"] : [],
      action === "forget" ? ["leaves the state, and is not destroyed"] : [],
      forgetsOld ? ["the old object leaves the state, and is not destroyed"] : []
    ],
    "; "
  );
}

// src/report/summary.ts
var SKIPS = {
  fork: "the code comes from a fork, or its origin is not known",
  "label-missing": "the pull request lacks the required label, or its labels are not known",
  "no-command": "there is no /mayfly command to run",
  "not-allowed": "only someone with write permission may give commands",
  "limit-reached": "the limit in max-environments has been reached",
  superseded: "a newer run, or a change to the pull request, has overtaken this one",
  "no-changes": "the changed files affect no root module",
  kept: "the environment is kept"
};
var VERBS = [
  ["import", "to import", "imported"],
  ["add", "to add", "added"],
  ["change", "to change", "changed"],
  ["destroy", "to destroy", "destroyed"],
  ["move", "to move", "moved"],
  ["forget", "to forget", "forgotten"]
];
function changesOf(plans, tense) {
  const totals = totalsOf(plans);
  const forgetting = plans.flatMap(({ resources }) => resources.filter(({ forgetsOld }) => forgetsOld));
  const destroyingReplacements = totals.replace - forgetting.length;
  const parts = VERBS.filter(([key]) => totals[key] > 0).map(([key, planned, done]) => {
    const replacing = key === "destroy" && destroyingReplacements > 0;
    const aside = replacing ? ` (${counted(destroyingReplacements, "replacement")})` : "";
    return `${number(totals[key])} ${tense === "done" ? done : planned}${aside}`;
  });
  const outputs2 = plans.reduce((sum, plan) => sum + plan.changedOutputs.length, 0);
  if (outputs2 > 0 && totals.add + totals.change + totals.destroy === 0) {
    parts.push(`${counted(outputs2, "output")} ${tense === "done" ? "changed" : "to change"}`);
  }
  if (parts.length === 0 && plans.some((plan) => plan.changes)) return "changes to the state only";
  return parts.join(", ");
}
function summaryLine(result) {
  if (result.skipReason) return outcome(result);
  if (result.environments?.length) return wordsFor(result).environments(result.environments, result);
  if (result.environments && result.status !== "failed") return "No environments.";
  const sentences = [outcome(result)];
  const waiting = result.units.filter((unit) => unit.status === "waiting").length;
  if (waiting > 0) sentences.push(`${counted(waiting, "unit")} cannot be planned yet.`);
  const collisions2 = result.units.flatMap((unit) => unit.nameCollisions ?? []).length;
  if (collisions2 > 0) sentences.push(`${counted(collisions2, "name collision")}.`);
  const { drifted } = totalsOf(plansOf(result.units));
  if (drifted > 0 && result.status === "planned") sentences.push(`${counted(drifted, "resource")} drifted.`);
  return sentences.join(" ");
}
function outcome(result) {
  const plans = plansOf(result.units);
  const planned = changesOf(plans, "planned");
  const { destroy } = totalsOf(plans);
  if (result.dryRun && (result.status === "destroyed" || result.status === "planned")) {
    return `Dry run: would destroy ${destroy > 0 ? counted(destroy, "resource") : "the environment"}.`;
  }
  switch (result.status) {
    case "planned":
      return planned ? `Plan: ${planned}.` : "No changes.";
    case "applied":
      return plans.length > 0 ? `Applied: ${changesOf(plans, "done") || "no changes"}.` : "Applied.";
    case "unchanged":
      return "No changes.";
    case "destroyed":
      return destroy > 0 ? `Destroyed ${counted(destroy, "resource")}.` : "Destroyed.";
    case "absent":
      return wordsFor(result).absent;
    case "skipped":
      return result.skipReason ? `Skipped: ${SKIPS[result.skipReason]}.` : "Skipped.";
    case "failed":
      return result.failure ? `Failed: ${result.failure.heading}.` : "Failed.";
    case "ok":
      return wordsFor(result).ok?.(result) ?? "Done.";
  }
}
var DEFAULTS = {
  okHeading: "Done",
  absent: "Nothing to destroy.",
  environments: (rows) => `${counted(rows.length, "environment")}.`
};
var WORDS = {
  install: { ok: ({ tool }) => tool && `${titleOf(tool.name)} ${tool.version} is installed.` },
  isolate: { okHeading: "Isolated", ok: () => "The override files are written." },
  init: { okHeading: "Initialised", ok: () => "Initialised." },
  output: {
    ok: ({ units }) => `${counted(units.flatMap((unit) => Object.keys(unit.outputs ?? {})).length, "output")}.`,
    absent: "There is no such environment."
  },
  validate: { okHeading: "Passed", ok: validateSummary },
  sweep: { environments: sweepSummary },
  respond: {
    ok: ({ dryRun }) => dryRun ? "The command may be obeyed." : "Start a comment with one of these commands."
  },
  extend: {
    okHeading: "Extended",
    ok: () => "The expiry is set.",
    absent: "There is no live environment to extend."
  },
  unlock: { okHeading: "Unlocked", ok: () => "No lock is left.", absent: "There is no such environment." }
};
function wordsFor({ command: command2 }) {
  return { ...DEFAULTS, ...WORDS[command2] };
}
function validateSummary({ units }) {
  const warnings2 = units.flatMap((unit) => unit.diagnostics).length;
  return `The configuration is valid${warnings2 > 0 ? `, with ${counted(warnings2, "warning")}` : ""}.`;
}
function sweepSummary(rows, result) {
  const failed = rows.filter((row) => row.failure).length;
  const gone = rows.filter((row) => !row.failure && isSwept(row, result)).length;
  const parts = [
    `${number(gone)} ${result.dryRun ? "to destroy" : "destroyed"}`,
    `${number(rows.length - gone - failed)} kept`,
    ...failed > 0 ? [`${number(failed)} failed`] : []
  ];
  return `${result.dryRun ? "Dry run of " : ""}${counted(rows.length, "environment")}: ${parts.join(", ")}.`;
}

// src/report/lead.ts
var STATES = {
  planned: ["neutral", "Planned"],
  applied: ["good", "Applied"],
  unchanged: ["good", "Unchanged"],
  destroyed: ["gone", "Destroyed"],
  absent: ["gone", "Not found"],
  skipped: ["neutral", "Skipped"],
  failed: ["bad", "Failed"]
};
function lead({ result, view }) {
  const [tone, state] = stateOf(result);
  const isGone = tone === "gone" || result.gone === true;
  const url = isGone || result.status === "planned" ? void 0 : environmentUrl(result, view);
  const environment = isGone ? { ...result.environment, expires: void 0 } : result.environment;
  const planned = result.status === "failed" ? changesOf(plansOf(result.units), "planned") : "";
  const notes = /* @__PURE__ */ new Set([result.note, result.isStack ? void 0 : result.units[0]?.note]);
  return [
    { kind: "heading", tone, line: [`${state}: `, ...subjectOf(result)] },
    ...paragraph(...joined([url ? [{ url }] : [], ...commitAndExpiry(environment)], " \xB7 ")),
    ...paragraph({ strong: summaryLine(result) }, ...planned ? [` The plan was: ${planned}.`] : []),
    ...[...notes].flatMap((note) => note ? paragraph(note) : []),
    ...newEnvironmentNote(result)
  ];
}
function applyingLead(environment) {
  return [
    { kind: "heading", tone: "busy", line: ["Applying: ", ...nameOf(environment)] },
    ...paragraph(...joined(commitAndExpiry(environment), " \xB7 "))
  ];
}
function footer(view, source) {
  const units = source?.result.units ?? [];
  const only = source?.result.isStack ? void 0 : units[0];
  const link = (text, label) => {
    const url = text && linkable(text, view);
    return url ? [{ url, label }] : [];
  };
  const tools = new Set(units.flatMap(({ tool }) => tool ? [`${titleOf(tool.name)} ${tool.version}`] : []));
  const location = source?.showValues && source.result.status !== "absent" && only?.stateLocation;
  const parts = [
    link(view.runUrl, "Run log"),
    link(only?.remoteRunUrl, "Remote run"),
    tools.size > 0 ? [[...tools].join(", ")] : [],
    location ? ["State ", { code: location }] : []
  ];
  return paragraph(...joined(parts, " \xB7 "));
}
function stateOf(result) {
  if (result.status === "failed") return STATES.failed;
  if (result.dryRun) return ["neutral", "Dry run"];
  if (result.gone) return result.status === "absent" ? ["gone", "Removed"] : STATES.destroyed;
  if (result.ready && result.environment && result.status !== "planned" && result.status !== "skipped") {
    return ["good", "Ready"];
  }
  if (result.status === "ok") return ["good", wordsFor(result).okHeading];
  return STATES[result.status];
}
function subjectOf({ command: command2, environment, environments: environments2, isStack, units, skipReason }) {
  if (environment && (!environments2 || skipReason)) return nameOf(environment);
  const directory = isStack ? void 0 : units[0]?.directory;
  return [`mayfly ${command2}`, ...directory && directory !== "." ? [" in ", { code: directory }] : []];
}
function nameOf({ id, component }) {
  return [
    "environment ",
    { code: id },
    ...component && component !== "." ? [" of ", { code: component }] : []
  ];
}
function commitAndExpiry({ commit, mergedHead, expires } = {}) {
  const short = (id) => [{ code: /^[\da-f]{40,64}$/.test(id) ? id.slice(0, 7) : id }];
  const merged = mergedHead ? [" (", ...short(mergedHead), " merged with the base branch)"] : [];
  return [
    commit ? ["Commit ", ...short(commit), ...merged] : [],
    expires ? [`Expires ${minute(expires)}`] : []
  ];
}
function newEnvironmentNote(result) {
  const planned = result.units.filter((unit) => unit.plan);
  const newUnits = planned.filter((unit) => unit.isNew);
  if (!result.environment || newUnits.length === 0 || result.status === "destroyed") return [];
  const subject = newUnits.length === planned.length ? "This environment is new, so its" : "A new unit's";
  return paragraph(`${subject} plan creates everything: it is not a diff against your real deployment.`);
}

// src/report/names.ts
function collisions({ result, showValues }) {
  const rows = unitRows(
    result,
    (unit) => unit.nameCollisions?.map(({ address, attribute, value, evidence }) => [
      [{ code: address }],
      codeCell(attribute),
      showValues ? codeCell(value) : [],
      // The evidence may quote a provider's error, which may contain a value.
      showValues ? [evidence] : []
    ])
  );
  const isRefused = failuresOf(result).some(({ failure }) => failure.reason === "name-collision");
  const title = countedTitle(isRefused ? "Name collisions" : "Warning: name collisions", rows.length);
  const head = ["Unit", "Resource", "Attribute", "Value", "How we know"];
  return table({ topic: "name collisions", title }, head, rows);
}
function renames({ result, showValues }) {
  const rows = unitRows(
    result,
    (unit) => unit.renames?.map(({ address, attribute, from, to }) => [
      [{ code: address }],
      codeCell(attribute),
      ...showValues ? [codeCell(from), to === void 0 ? ["(known after apply)"] : codeCell(to)] : []
    ])
  );
  const title = [...countedTitle("Renamed", rows.length), " by ", { code: "unique-names" }];
  const head = ["Unit", "Resource", "Attribute", "From", "To"];
  return table({ topic: "renamed resources", title, folded: "in-markdown" }, head, rows);
}
function skippedResources({ result }) {
  const items = unitItems(result, (unit) => unit.skippedResources);
  const title = [...countedTitle("Left out", items.length), " by ", { code: "skip-resources" }];
  return list({ topic: "skipped resources", title }, items);
}
function codeCell(text) {
  return text === "" ? [] : [{ code: text }];
}

// src/report/problems.ts
function failures({ result, view, showValues }) {
  return failuresOf(result).flatMap(({ failure, place }) => {
    const where = place ? inFolder(place) : [];
    const title = [{ strong: "Error" }, ...where, " (", { code: failure.reason }, ")"];
    if (showValues) return errorText(title, failure.message);
    const places = failure.diagnostics.filter(({ severity }) => severity === "error").map((diagnostic) => placeOf(diagnostic, view)).filter((line) => line.length > 0);
    const items = [...places, ["The message is in the run's log."]];
    return list({ topic: "error lines", title }, items);
  });
}
function provisioners({ result, showValues }) {
  return result.units.flatMap(
    (unit) => unit.provisionerFailures.flatMap(({ address, provisioner, lastLines }) => {
      const subject = [{ code: provisioner }, " of ", { code: address }, ...inUnit(unit, result)];
      const title = [{ strong: "Failed provisioner" }, " ", ...subject];
      if (!showValues || lastLines.length === 0) return list({ topic: "error lines" }, [title]);
      return errorText(title, lastLines.join("\n"));
    })
  );
}
function tainted({ result }) {
  const items = unitItems(result, (unit) => unit.tainted);
  const title = [{ strong: "Tainted" }, " (not fully created; by default the next apply replaces them)"];
  return list({ topic: "tainted resources", title }, items);
}
function attempts({ result }) {
  const rows = unitRows(result, (unit) => {
    const retried = new Set(unit.attempts.filter(({ number: number2 }) => number2 > 1).map(({ phase }) => phase));
    return unit.attempts.filter(({ phase }) => retried.has(phase)).map(attemptCells);
  });
  const head = ["Unit", "Attempt", "Took", "Outcome"];
  return table({ topic: "attempts", title: [{ strong: "Attempts" }] }, head, rows);
}
function warnings({ result, view, showValues }) {
  const inFailures = failuresOf(result).flatMap(({ failure }) => failure.diagnostics);
  const shown = new Set(inFailures.map((diagnostic) => JSON.stringify(findingOf(diagnostic, view))));
  const lines = [
    ...result.warnings.map((warning) => [warning]),
    ...result.units.flatMap((unit) => unit.diagnostics.map((diagnostic) => findingOf(diagnostic, view)))
  ];
  const items = lines.filter((line) => !shown.has(JSON.stringify(line)) && shown.add(JSON.stringify(line)));
  if (showValues) return list({ topic: "warnings", title: [{ strong: "Warnings" }] }, items);
  return items.length > 0 ? paragraph(`The run's log has ${counted(items.length, "warning")}.`) : [];
}
function errorText(title, text) {
  return [{ kind: "code-block", topic: "error lines", title, language: "text", text }];
}
function attemptCells({ phase, number: number2, milliseconds, failure }) {
  const seconds = Math.round(milliseconds / 1e3);
  const took = seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return [[`${phase} ${number2}`], [took], [failure ? `failed: ${failure.heading}` : "succeeded"]];
}
function findingOf(diagnostic, view) {
  const summary = diagnostic.severity === "error" ? `Error: ${diagnostic.summary}` : diagnostic.summary;
  return joined([[summary], placeOf(diagnostic, view)], ", ");
}
function placeOf(diagnostic, view) {
  const { address, line } = diagnostic;
  const file = repositoryFile(diagnostic, view);
  return joined(
    [address ? [{ code: address }] : [], file ? [{ code: line ? `${file}:${line}` : file }] : []],
    " at "
  );
}

// src/report/reply.ts
function replyLead({ request }) {
  return request ? paragraph({ strong: "Reply" }, " to ", { code: request.author }, ":") : [];
}
function commentHelp({ result }) {
  if (result.request?.command !== "help" || result.dryRun) return [];
  const rows = Object.entries(COMMENT_COMMANDS).map(([name, text]) => [
    [{ code: `/mayfly ${name}${name === "extend" ? " DURATION" : ""}` }],
    [text]
  ]);
  return table({ topic: "units" }, ["Comment", "Does"], rows);
}
function withExpiry(report, expires) {
  const [heading = "", ...rest] = report.split("\n\n");
  const items = /^(<http|\[Open |Commit |Expires )/.test(rest[0] ?? "") ? rest.shift()?.split(" \xB7 ") ?? [] : [];
  const line = [...items.filter((item) => !item.startsWith("Expires ")), `Expires ${minute(expires)}`];
  return [heading, line.join(" \xB7 "), ...rest].join("\n\n");
}

// src/report/tables.ts
var SHARING = [
  { strong: "This environment uses shared infrastructure." },
  ' A root module marked "shared" was not copied, so the others use its real resources, and may write to their data.'
];
function stack({ result, view }) {
  if (!result.isStack) return [];
  const rows = result.units.map((unit) => {
    const url = unit.remoteRunUrl && linkable(unit.remoteRunUrl, view);
    const isDone = !result.dryRun && (unit.status === "applied" || unit.status === "destroyed");
    const changes = unit.plan && (changesOf([unit.plan], isDone ? "done" : "planned") || "none");
    const notes = [
      unit.reason && unit.status !== "shared" ? [unit.reason] : [],
      unit.note ? [unit.note] : [],
      unit.failure ? [{ code: unit.failure.reason }] : [],
      unit.isNew && unit.plan ? ["new"] : [],
      url ? [{ url, label: "remote run" }] : []
    ];
    const status = result.dryRun && unit.status === "destroyed" ? "would be destroyed" : unit.status;
    return [
      [{ code: unit.directory }],
      [unit.status === "failed" ? { strong: status } : status],
      [changes ?? ""],
      joined(notes, " \xB7 ")
    ];
  });
  const shared = result.units.filter(({ status }) => status === "shared").length;
  const blocks = [
    ...shared > 0 && shared < rows.length ? paragraph(...SHARING) : [],
    ...table({ topic: "units" }, ["Unit", "Status", "Changes", "Note"], rows)
  ];
  if (result.dryRun || !result.units.some((unit) => unit.dependsOn.length > 0)) return blocks;
  return [...blocks, { kind: "graph", units: result.units }];
}
function environments({ result, view }) {
  const now = /* @__PURE__ */ new Date();
  const link = (text = "") => {
    const url = linkable(text, view);
    return url ? [{ url }] : [];
  };
  const rows = (result.environments ?? []).map((row) => [
    [{ code: row.id }],
    [{ code: row.component }],
    [row.pullRequest === void 0 ? "" : String(row.pullRequest)],
    [row.status],
    [age(row.created, now)],
    [row.resources === void 0 ? "" : number(row.resources)],
    link(row.url),
    [minute(row.updated ?? "")],
    [minute(row.expires ?? "")],
    [row.kept ? "yes" : ""],
    sweepCell(row, result)
  ]);
  const head = [
    "Environment",
    "Component",
    "Pull request",
    "Status",
    "Age",
    "Resources",
    "URL",
    "Updated",
    "Expires",
    "Kept",
    "Sweep"
  ];
  return table({ topic: "environments" }, head, rows);
}
function searchedLocations({ result, showValues }) {
  if (result.status !== "absent" || !showValues) return [];
  const items = unitItems(result, ({ stateLocation }) => stateLocation ? [stateLocation] : []);
  return list({ topic: "units", title: ["No state was found at:"] }, items);
}
var READS = {
  shared: [{ strong: "the shared state" }],
  unknown: ["this environment's copy if there is one, or else ", { strong: "the shared state" }],
  copy: ["this environment's copy"]
};
function readers({ result, showValues }) {
  const all = result.units.flatMap((unit) => unit.readers.map((reader) => ({ unit, ...reader })));
  const rows = Object.keys(READS).flatMap((wanted) => all.filter(({ source }) => source === wanted)).map(({ unit, address, source, location }) => [
    unitCell(unit, result),
    [{ code: address }],
    READS[source],
    showValues ? [location ? { code: location } : "not read yet"] : []
  ]);
  const title = [{ strong: "Remote states" }];
  return table({ topic: "readers", title }, ["Unit", "Reader", "Reads", "At"], rows);
}
function outputs({ result, view, showValues }) {
  if (!showValues) return [];
  const rows = unitRows(
    result,
    (unit) => Object.entries(unit.outputs ?? {}).map(([name, output]) => [[{ code: name }], valueOf(output, view)])
  );
  return table({ topic: "outputs", title: [{ strong: "Outputs" }] }, ["Unit", "Name", "Value"], rows);
}
function valueOf({ value, sensitive }, view) {
  if (sensitive) return ["(sensitive)"];
  const redacted = redactJson(value, view);
  const isBare = typeof redacted === "string" && /^\S(.*\S)?$/.test(redacted);
  return [{ code: isBare ? redacted : JSON.stringify(redacted) }];
}
function sweepCell(row, result) {
  const why = row.fate ? `: ${row.fate.why}` : "";
  if (row.failure) return [{ strong: "failed" }, " (", { code: row.failure.reason }, ")"];
  if (!row.fate) return [];
  if (isSwept(row, result)) return [{ strong: result.dryRun ? "would be destroyed" : "destroyed" }, why];
  return [row.fate.action === "keep" ? `kept${why}` : `still to be destroyed${why}`];
}

// src/report/document.ts
var SECTIONS = [
  lead,
  commentHelp,
  searchedLocations,
  environments,
  stack,
  failures,
  collisions,
  provisioners,
  destructiveChanges,
  tainted,
  attempts,
  warnings,
  readers,
  outputs,
  skippedResources,
  renames,
  otherChanges,
  planTexts
];
function documentOf(source) {
  return [...SECTIONS.flatMap((section) => section(source)), ...footer(source.view, source)];
}

// src/report/escape.ts
var INVISIBLE = "\u200B";
var MAX_CODE = 500;
var MAX_PROSE = 4e3;
var PLAIN_WORD = /^(?!.*(?:www\.|gh-\d))(?:[\p{L}\p{N}\p{M}(),.;'"%?/·…-]|(?<=\d):(?=\d\d$))*:?$/iu;
function safeForCode(text) {
  return text.replaceAll("<!--", `<!${INVISIBLE}--`).replace(/`{16}(?=`)/g, `$&${INVISIBLE}`);
}
function backticksFor(text, minimum) {
  let length = minimum;
  for (const [run2] of text.matchAll(/`+/g)) length = Math.max(length, run2.length + 1);
  return "`".repeat(length);
}
function markdownLine(line, view) {
  return line.map((span) => markdownSpan(span, view)).join("").trim().replace(/^(\d*)(-|(?<=\d)[.)](?= |$))/, "$1\\$2");
}
function markdownCell(line, view) {
  return markdownLine(line, view).replaceAll("\\|", `\\${INVISIBLE}|`).replaceAll("|", "\\|");
}
function htmlLine(line, view) {
  const html = (text) => clip(printableLine(text, view), MAX_CODE).replace(
    /[<>&"`]/g,
    (character) => `&#${character.charCodeAt(0)};`
  );
  const spans = line.map((span) => {
    if (typeof span === "string") return html(span);
    return "strong" in span ? html(span.strong) : `<code>${html("code" in span ? span.code : span.url)}</code>`;
  });
  return spans.join("");
}
function markdownSpan(span, view) {
  if (typeof span === "string") return prose(clip(printableLine(span, view), MAX_PROSE));
  if ("strong" in span) return `**${markdownSpan(span.strong, view)}**`;
  if ("code" in span) return code(clip(printableLine(span.code, view), MAX_CODE));
  const target = span.url.replace(/[<>|\\`"]/g, encodeURIComponent);
  if (span.label) return `[${span.label}](<${target}>)`;
  return target.length > MAX_CODE ? `[Open the environment](<${target}>)` : `<${target}>`;
}
function code(text) {
  if (text.trim() === "") return "";
  const content = safeForCode(text);
  const ticks = backticksFor(content, 1);
  const padding = /^[` ]|[` ]$/.test(content) ? " " : "";
  return ticks + padding + content + padding + ticks;
}
function prose(text) {
  return text.replace(
    /(\(?)`([^`]+)`([.,;:)]*)(?= |$)|[^ ]+/g,
    (word, open, quoted, close) => {
      if (quoted?.trim()) return `${open}${code(quoted)}${close}`;
      if (PLAIN_WORD.test(word)) return word;
      const end = /[.,;:]$/.test(word) ? word.length - 1 : word.length;
      return code(word.slice(0, end)) + word.slice(end);
    }
  );
}

// src/report/fit.ts
var GAP = "\n\n";
var MAX_LINE = 1e3;
function fit(parts, budget, measure) {
  const whole = parts.map((part) => textOf({ part, taken: part.lines.length })).join(GAP);
  if (measure(whole) <= budget) return whole;
  const slots = parts.map((part) => ({
    part: part.kind === "fenced" ? { ...part, lines: part.lines.map((line) => clip(line, MAX_LINE)) } : part,
    taken: 0
  }));
  const note = measure(cutNote(slots));
  if (note > budget) return budget >= "Cut to fit.".length ? "Cut to fit." : "";
  shareRoom(slots, budget - note, measure);
  return [...slots.filter(({ taken }) => taken > 0).map(textOf), cutNote(slots)].join(GAP);
}
function shareRoom(slots, room, measure) {
  const rank = ({ part }) => part.topic ? TOPICS.indexOf(part.topic) : -1;
  const ranked = slots.toSorted((a, b) => rank(a) - rank(b));
  let left = room;
  for (const slot of ranked) if (!slot.part.topic) left -= grow(slot, left, measure);
  for (const limit of [room / (4 * slots.length), room / 2, room]) {
    for (const slot of ranked) left -= grow(slot, Math.min(limit, left), measure);
  }
}
function grow(slot, room, measure) {
  const { open, close, lines, kind, topic } = slot.part;
  const frame = slot.taken === 0 ? measure(open + close + GAP + (topic ? cutShort(lines.length) : "")) : 0;
  let spent = 0;
  let taken = slot.taken;
  for (; taken < lines.length; taken++) {
    const cost = measure(lines[taken] ?? "") + 1;
    if (frame + spent + cost > room) break;
    spent += cost;
  }
  if (taken === slot.taken || kind === "whole" && taken < lines.length) return 0;
  slot.taken = taken;
  return frame + spent;
}
function textOf({ part, taken }) {
  const missing = part.lines.length - taken;
  return part.open + part.lines.slice(0, taken).join("\n") + part.close + (missing > 0 ? cutShort(missing) : "");
}
function cutShort(count) {
  return `${GAP}_Cut short: ${number(count)} more not shown._`;
}
function cutNote(slots) {
  const cuts = TOPICS.flatMap((topic) => {
    const own = slots.filter(({ part }) => part.topic === topic);
    const total = own.reduce((sum, { part }) => sum + part.lines.length, 0);
    const missing = total - own.reduce((sum, { taken }) => sum + taken, 0);
    if (missing === 0) return [];
    return topic === "graph lines" ? ["the graph"] : [`${number(missing)} of ${number(total)} ${topic}`];
  });
  const what = cuts.length > 0 ? ` Left out: ${cuts.join("; ")}.` : "";
  return `> **Cut to fit.**${what} The counts are exact, and the run's log has the rest.`;
}

// src/report/markdown.ts
var MARKS = { good: "\u2705 ", bad: "\u274C ", busy: "\u23F3 ", gone: "", neutral: "" };
function renderReport(result, view, options) {
  const blocks = "applying" in result ? [...applyingLead(result.applying), ...footer(view)] : documentOf({ result, view, showValues: options.detail === "full" });
  if (options.asReply && !("applying" in result)) blocks.splice(0, 1, ...replyLead(result));
  const parts = blocks.map((block) => partOf(block, view));
  return fit(
    parts,
    options.budget,
    (text) => options.unit === "bytes" ? Buffer.byteLength(text) : text.length
  );
}
function partOf(block, view) {
  const single = (line) => ({ open: "", lines: [line], close: "", kind: "whole" });
  const row = (cells) => `| ${cells.map((cell) => markdownCell(cell, view)).join(" | ")} |`;
  switch (block.kind) {
    case "heading":
      return single(`### ${MARKS[block.tone]}${markdownLine(block.line, view)}`);
    case "paragraph":
      return single(markdownLine(block.line, view));
    case "list": {
      const lines = block.items.map((item) => `- ${markdownLine(item, view)}`);
      return titled(block, view, { open: "", lines, close: "", kind: "rows" });
    }
    case "table": {
      const open = `| ${block.head.join(" | ")} |
|${" --- |".repeat(block.head.length)}
`;
      return titled(block, view, { open, lines: block.rows.map(row), close: "", kind: "rows" });
    }
    case "code-block":
      return titled(block, view, fenced(block, view));
    case "graph": {
      const lines = graphLines(block.units, view);
      if (!lines) return single("_The graph of this stack is too large to draw._");
      return { topic: "graph lines", open: "```mermaid\n", lines, close: "\n```", kind: "whole" };
    }
  }
}
function fenced({ language, text }, view) {
  const content = safeForCode(printable(text, view)).replace(/^\n+/, "").trimEnd();
  const fence = backticksFor(content, 3);
  const lines = language === "diff" ? asDiff(content.split("\n")) : content.split("\n");
  return { open: `${fence}${language}
`, lines, close: `
${fence}`, kind: "fenced" };
}
function titled({ topic, title, folded }, view, part) {
  if (!title) return { ...part, topic };
  if (!folded) return { ...part, topic, open: `${markdownLine(title, view)}

${part.open}` };
  const open = `<details><summary>${htmlLine(title, view)}</summary>

${part.open}`;
  return { ...part, topic, open, close: `${part.close}

</details>` };
}
var SIGN = /^( *)([-+~]|-\/\+|\+\/-)(?= |$)/;
var HEREDOC = /^( *(?:[-+~] )?)(?:\S.*= )?<<-?EOT(?: #.*)?$/;
function asDiff(lines) {
  let heredoc;
  return lines.map((line) => {
    const [match, indent = "", sign = ""] = SIGN.exec(line) ?? [];
    const isSign = match !== void 0 && (heredoc === void 0 || indent.length === heredoc + 2);
    if (heredoc === void 0) heredoc = HEREDOC.exec(line)?.[1]?.length;
    else if (line.startsWith(`${" ".repeat(heredoc)}EOT`)) heredoc = void 0;
    return isSign ? (sign === "~" ? "!" : sign) + indent + line.slice(match.length) : line;
  });
}
var MAX_EDGES = 500;
var MAX_CHARACTERS = 5e4;
var STYLES = {
  applied: "stroke:#2da44e,stroke-width:2px",
  unchanged: "stroke:#2da44e,stroke-width:2px",
  failed: "stroke:#e5534b,stroke-width:3px",
  skipped: "stroke:#8c959f,stroke-dasharray:4",
  waiting: "stroke:#8c959f,stroke-dasharray:4",
  shared: "stroke:#bf8700,stroke-dasharray:4"
};
function graphLines(units, view) {
  const ids = new Map(units.map((unit, index) => [unit.directory, `u${index}`]));
  const nodes = units.map(({ directory, status }, index) => {
    const style = STYLES[status] ? `:::${status}` : "";
    return `  u${index}["${labelOf(directory, view)}<br>${status}"]${style}`;
  });
  const edges = units.flatMap(
    (unit, index) => unit.dependsOn.flatMap((upstream) => ids.has(upstream) ? [`  ${ids.get(upstream)} --> u${index}`] : [])
  );
  const styles = [...new Set(units.map(({ status }) => status))].flatMap(
    (status) => STYLES[status] ? [`  classDef ${status} ${STYLES[status]}`] : []
  );
  const lines = ["flowchart LR", ...nodes, ...edges, ...styles];
  return edges.length < MAX_EDGES && lines.join("\n").length < MAX_CHARACTERS ? lines : void 0;
}
function labelOf(directory, view) {
  const text = clip(printableLine(directory, view), 100);
  return text.replace(/[^\p{L}\p{N}/.-]/gu, (character) => `#${character.codePointAt(0)};`);
}

// src/report/outputs.ts
var PLAN_MARKDOWN = { budget: 64e3, unit: "characters", detail: "full" };
function outputsOf(result, view, extras) {
  const { units, environments: environments2 } = result;
  const { byUnit, named, warnings: warnings2 } = placeOutputs(result, view, extras.reserved);
  const only = units.length === 1 ? units[0] : void 0;
  const hasUnits = units.length > 0;
  const taintedIn = (unit) => unit.tainted.map((address) => view.redact(address));
  const results = units.map((unit) => [
    unit.directory,
    withoutUndefined({
      status: unit.status,
      reason: unit.reason && view.redact(unit.reason),
      "failure-reason": unit.failure?.reason,
      ...countsOf([unit]),
      ...perUnitValues(unit, view),
      tainted: taintedIn(unit),
      outputs: byUnit.get(unit.directory)
    })
  ]);
  const own = withoutUndefined({
    status: result.status,
    summary: summaryLine(result),
    "environment-ready": result.ready,
    "skip-reason": result.skipReason,
    "failure-reason": result.failure?.reason,
    "environment-id": result.environment?.id,
    "environment-url": environmentUrl(result, view),
    ...only && perUnitValues(only, view),
    "terraform-version": versionOf(result),
    "comment-command": result.request?.command,
    "checkout-ref": result.checkoutRef,
    "comment-id": extras.commentId,
    ...countsOf(units),
    "plan-fingerprint": result.fingerprint ?? only?.plan?.fingerprint,
    "plan-markdown": hasUnits || result.failure ? renderReport(result, view, PLAN_MARKDOWN) : void 0,
    tainted: hasUnits ? units.flatMap(taintedIn) : void 0,
    "name-collisions": collisionsOf(units, view),
    outputs: only?.outputs && !result.isStack ? byUnit.get(only.directory) : void 0,
    "outputs-file": extras.outputsFile,
    results: hasUnits ? Object.fromEntries(results) : void 0,
    environments: environments2?.map((row) => matrixRow(row, view))
  });
  return { own, terraform: named, warnings: warnings2 };
}
function allOutputs({ units, isStack }) {
  const valuesIn = (unit) => Object.fromEntries(Object.entries(unit?.outputs ?? {}).map(([name, { value }]) => [name, value]));
  return isStack ? Object.fromEntries(units.map((unit) => [unit.directory, valuesIn(unit)])) : valuesIn(units[0]);
}
function isUnfinished({ status }) {
  return status === "failed" || status === "waiting" || status === "skipped";
}
function countsOf(units) {
  const plans = plansOf(units);
  if (plans.length === 0 && !units.some(({ status }) => status === "unchanged")) return {};
  const changes = plans.some((plan) => plan.changes);
  if (!changes && units.some((unit) => isUnfinished(unit) && !unit.plan)) return {};
  const { drifted, ...totals } = totalsOf(plans);
  const counts = Object.entries(totals).map(([name, count]) => [`to-${name}`, count]);
  return { changes, ...Object.fromEntries(counts), drifted };
}
function perUnitValues({ stateLocation, plan, tool }, view) {
  return {
    "state-location": stateLocation && view.redact(stateLocation),
    "terraform-version": tool?.version,
    "plan-text-file": plan?.textFile,
    "plan-json-file": plan?.jsonFile
  };
}
function collisionsOf(units, view) {
  const isKnown = ({ nameCollisions, status }) => nameCollisions !== void 0 || ["planned", "applied", "unchanged"].includes(status);
  const found = units.flatMap(
    ({ directory, nameCollisions = [] }) => nameCollisions.map(({ address, attribute, value, evidence }) => ({
      directory,
      address: view.redact(address),
      attribute: view.redact(attribute),
      value: view.redact(value),
      evidence: view.redact(evidence)
    }))
  );
  const isWhole = units.some(isKnown) && units.every((unit) => isKnown(unit) || !isUnfinished(unit));
  return found.length > 0 || isWhole ? found : void 0;
}
function versionOf({ tool, units }) {
  const versions = new Set(units.flatMap((unit) => unit.tool?.version ?? []));
  return tool?.version ?? (versions.size === 1 ? [...versions][0] : void 0);
}
function matrixRow(row, view) {
  return {
    id: row.id,
    component: row.component,
    "pull-request": row.pullRequest ?? null,
    status: row.status,
    created: row.created ?? null,
    updated: row.updated ?? null,
    expires: row.expires ?? null,
    directories: row.directories,
    resources: row.resources ?? null,
    url: linkable(row.url ?? "", view) ?? null,
    kept: row.kept ?? null
  };
}
function withoutUndefined(values) {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== void 0));
}
var MAX_OUTPUT = 45e4;
function placeOutputs(result, view, reserved) {
  const warnings2 = [];
  const entries = result.units.flatMap(
    ({ directory, outputs: outputs2 = {} }) => Object.entries(outputs2).map(([name, { value, sensitive }]) => {
      const shown = sensitive ? null : redactJson(value, view);
      const json = JSON.stringify(shown);
      const label = `The output \`${name}\`${result.isStack ? ` of ${inWords(directory)}` : ""}`;
      const leaks = !sensitive && json !== JSON.stringify(value);
      return { directory, name, value, sensitive, shown, label, leaks, size: name.length + json.length + 4 };
    })
  );
  const jsonOutputs = result.isStack ? "`results`" : "`outputs` and `results`";
  const tooLarge = /* @__PURE__ */ new Set();
  let size = 0;
  for (const entry of entries.filter(({ sensitive }) => !sensitive).sort((a, b) => a.size - b.size)) {
    size += entry.size;
    if (size > MAX_OUTPUT) tooLarge.add(entry);
  }
  const byUnit = new Map(result.units.map(({ directory }) => [directory, []]));
  const named = [];
  const ours = new Set(reserved.map((name) => name.toLowerCase()));
  const uses = /* @__PURE__ */ new Map();
  for (const { name } of entries) uses.set(name.toLowerCase(), (uses.get(name.toLowerCase()) ?? 0) + 1);
  const clashOf = (name) => {
    if (ours.has(name)) return "has the name of one of Mayfly's own";
    return uses.get(name) === 1 ? void 0 : "differs from another only in letter case";
  };
  for (const entry of entries) {
    const { directory, name, value, sensitive, label, leaks } = entry;
    if (tooLarge.has(entry)) {
      warnings2.push(
        `${label} is left out of ${jsonOutputs}, since GitHub allows a job 1 MB of outputs. Read it from \`outputs-file\`.`
      );
    } else if (!sensitive) {
      byUnit.get(directory)?.push([name, entry.shown]);
    }
    if (leaks) {
      warnings2.push(
        `${label} holds a secret but is not marked sensitive, so the secret is hidden in ${jsonOutputs}. \`outputs-file\` has the true value.`
      );
    }
    if (result.isStack) continue;
    const clash = clashOf(name.toLowerCase());
    const where = sensitive || tooLarge.has(entry) ? "`outputs-file`" : "`outputs`";
    if (clash)
      warnings2.push(`${label} ${clash}, so it is not set by its name. Rename it, or read it from ${where}.`);
    else if (entry.size <= MAX_OUTPUT) named.push([name, { value, sensitive: sensitive || leaks }]);
  }
  return {
    byUnit: new Map([...byUnit].map(([directory, values]) => [directory, Object.fromEntries(values)])),
    named: Object.fromEntries(named),
    warnings: warnings2.map((warning) => view.redact(warning))
  };
}

// src/report/text.ts
var BOLD = "1";
var TONES = { good: "1;32", bad: "1;31", busy: "1;33", gone: BOLD, neutral: BOLD };
var MAX_PADDING = 60;
function renderText(result, view, { colour }) {
  const paint = (code2, text) => colour ? `\x1B[${code2}m${text}\x1B[0m` : text;
  const blocks = documentOf({ result, view, showValues: true }).filter(
    (block) => block.kind !== "graph" && !("folded" in block && block.folded === true)
  );
  const texts = blocks.map((block, index) => {
    const before = blocks[index - 1]?.kind;
    const follows = block.kind === "paragraph" && (before === "heading" || before === "paragraph");
    const title = "title" in block && block.title ? [styled(block.title, view, paint)] : [];
    return (index === 0 || follows ? "" : "\n") + [...title, ...linesOf(block, view, paint)].join("\n");
  });
  return texts.join("\n");
}
function linesOf(block, view, paint) {
  switch (block.kind) {
    case "heading":
      return [paint(TONES[block.tone], styled(block.line, view))];
    case "paragraph":
      return [styled(block.line, view, paint)];
    case "list":
      return block.items.map((item) => `  - ${styled(item, view, paint)}`);
    case "table":
      return aligned(block, view);
    case "code-block":
      return [printable(block.text, view).trimEnd()];
    case "graph":
      return [];
  }
}
function styled(line, view, paint = (_, text) => text) {
  const spans = line.map((span) => {
    if (typeof span === "string") return printableLine(span, view);
    if ("strong" in span) return paint(BOLD, printableLine(span.strong, view));
    if ("code" in span) return printableLine(span.code, view);
    return span.label ? `${span.label} ${span.url}` : span.url;
  });
  return spans.join("");
}
function aligned({ head, rows }, view) {
  const cells = [
    head.map((name) => name.toUpperCase()),
    ...rows.map((row) => row.map((cell) => styled(cell, view)))
  ];
  const widths = head.map(
    (_, column) => cells.reduce((width, row) => Math.max(width, Math.min(row[column]?.length ?? 0, MAX_PADDING)), 0)
  );
  return cells.map(
    (row) => `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd()
  );
}

// src/github/api.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/errors.ts
var GitHubError = class extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
    this.name = "GitHubError";
  }
  status;
};
function statusOf(error) {
  const status = at(error, "response", "status");
  return typeof status === "number" ? status : void 0;
}
function rateLimitWait(error) {
  const status = statusOf(error);
  if (status !== 403 && status !== 429) return void 0;
  const header = (name) => Number(textAt(error, "response", "headers", name));
  if (header("retry-after") >= 0) return header("retry-after") * 1e3;
  if (header("x-ratelimit-remaining") === 0 && header("x-ratelimit-reset") > 0) {
    return Math.max(header("x-ratelimit-reset") * 1e3 - Date.now(), 0) + 1e3;
  }
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 6e4 : void 0;
}
function apiErrorOf(error, permission, url) {
  const status = statusOf(error);
  return new GitHubError(causeOf(error, status, permission, url), status);
}
function causeOf(error, status, permission, url) {
  if (status === void 0)
    return `GitHub's API at ${url} cannot be reached (${messageOf(error) || "no answer"})`;
  const wait = rateLimitWait(error);
  if (wait !== void 0) return `GitHub's rate limit is used up for about ${Math.ceil(wait / 6e4)} min`;
  const said = textAt(error, "response", "data", "message") ? `: ${messageOf(error).slice(0, 300)}` : "";
  if (status === 401) return "GitHub rejects github-token (401), which is wrong or has expired";
  if (status === 403) return `GitHub refused (403${said}); the token needs the permission \`${permission}\``;
  if (status === 404) {
    return `GitHub did not find it (404); either it is gone, or the token lacks the permission \`${permission}\``;
  }
  return `GitHub answered ${status}${said}`;
}

// src/github/api.ts
var LIMITS = {
  /** For one request. */
  timeout: 1e4,
  /** Before the first retry. The second waits four times as long. */
  retryDelay: 300,
  /** For all rate limits of one step together. */
  rateLimitWait: 65e3,
  /** How long requests fail at once after GitHub could not be reached. */
  outage: 3e4
};
var Api = class {
  constructor(access, limits = {}) {
    this.access = access;
    this.limits = { ...LIMITS, ...limits };
  }
  access;
  octokit;
  limits;
  waited = 0;
  limitedUntil = 0;
  outage;
  get available() {
    return !("unavailable" in this.access);
  }
  /** Throws only a `GitHubError`, which names `permission` if the token may be lacking it. */
  async call(permission, request) {
    if ("unavailable" in this.access) throw new GitHubError(this.access.unavailable);
    const { url, repository } = this.access;
    const [owner = "", repo = ""] = repository.split("/");
    const { createOctokit } = await import("./octokit-6I6HCLW4.js");
    this.octokit ??= createOctokit(this.access, this.limits);
    for (let tries = 1; ; tries++) {
      if (this.outage && Date.now() < this.outage.until) throw this.outage.error;
      try {
        return await request(this.octokit, { owner, repo });
      } catch (cause) {
        const error = apiErrorOf(cause, permission, url);
        const wait = rateLimitWait(cause);
        if (wait !== void 0 && tries < 3 && this.reserveWait(wait)) {
          await sleep(wait);
          continue;
        }
        const pause = wait ?? (error.status === void 0 ? this.limits.outage : 0);
        if (pause > 0) this.outage = { until: Date.now() + pause, error };
        throw error;
      }
    }
  }
  /** False if the wait would pass the step's limit. Time that parallel requests wait together counts once. */
  reserveWait(wait) {
    const now = Date.now();
    const further = Math.max(now + wait - Math.max(this.limitedUntil, now), 0);
    if (this.waited + further > this.limits.rateLimitWait) return false;
    this.waited += further;
    this.limitedUntil = Math.max(this.limitedUntil, now + wait);
    return true;
  }
};

// src/github/changed-files.ts
var MOST_FILES = 3e3;
async function changedFilesOf(api, number2) {
  const { data } = await api.call(
    "pull-requests: read",
    (octokit, repository) => octokit.rest.pulls.get({ ...repository, pull_number: number2 })
  );
  const count = at(data, "changed_files");
  if (typeof count !== "number")
    throw new Error(`GitHub does not say how many files pull request ${number2} changes`);
  const cutOff = (listed) => new Error(`GitHub lists only ${listed} of the ${count} files of pull request ${number2}`);
  if (count > MOST_FILES) throw cutOff(MOST_FILES);
  const files = await api.call(
    "pull-requests: read",
    (octokit, repository) => octokit.paginate(octokit.rest.pulls.listFiles, { ...repository, pull_number: number2, per_page: 100 })
  );
  const names = new Set(files.flatMap((file) => textAt(file, "filename") ?? []));
  if (names.size < count) throw cutOff(names.size);
  const renamed = files.filter(({ status }) => status === "renamed");
  return [...names, ...renamed.flatMap((file) => textAt(file, "previous_filename") ?? [])];
}

// src/github/owners.ts
var NOT_UNDERSTOOD = "the answer is not one of GitHub's; check GITHUB_API_URL and any proxy";
function ownersOn(api) {
  return {
    pullRequest: (number2) => lookUp(pullRequest(api, number2)),
    openPullRequests: () => lookUp(openPullRequests(api)),
    pullRequestFrom: (head) => lookUp(pullRequestFrom(api, head)),
    changedFiles: (number2) => lookUp(changedFilesOf(api, number2)),
    run: (id, attempt) => lookUp(run(api, id, attempt)),
    mayWrite: (login) => lookUp(mayWrite(api, login))
  };
}
async function lookUp(answer) {
  try {
    return { known: true, value: await answer };
  } catch (error) {
    return { known: false, why: messageOf(error) };
  }
}
async function pullRequest(api, number2) {
  const { data } = await api.call(
    "pull-requests: read",
    (octokit, repository) => octokit.rest.pulls.get({ ...repository, pull_number: number2 })
  );
  const found = pullRequestOf(data, void 0);
  if (found?.number !== number2 || at(data, "state") !== found.state) throw new Error(NOT_UNDERSTOOD);
  return found;
}
async function openPullRequests(api) {
  const { data } = await api.call(
    "pull-requests: read",
    (octokit, repository) => octokit.rest.pulls.list({ ...repository, state: "open", per_page: 100 })
  );
  if (!Array.isArray(data)) throw new Error(NOT_UNDERSTOOD);
  return data.flatMap((json) => pullRequestOf(json, void 0) ?? []);
}
async function pullRequestFrom(api, { owner, branch, commit }) {
  const head = `${owner}:${branch}`;
  const listed = await api.call(
    "pull-requests: read",
    (octokit, repository) => octokit.paginate(octokit.rest.pulls.list, { ...repository, head, state: "all", per_page: 100 })
  );
  const all = listed.filter((json) => textAt(json, "head", "ref") === branch).flatMap((json) => pullRequestOf(json, void 0) ?? []).sort((a, b) => a.number - b.number);
  const atCommit = all.filter(({ headCommit }) => headCommit === commit);
  const candidates = atCommit.length > 0 ? atCommit : all;
  const found = candidates.find(({ state }) => state === "open") ?? candidates.at(-1);
  if (!found) throw new Error(`GitHub lists no pull request from ${head}`);
  return found;
}
async function mayWrite(api, username) {
  const { data } = await api.call(
    "metadata: read",
    (octokit, repository) => octokit.rest.repos.getCollaboratorPermissionLevel({ ...repository, username })
  );
  const permission = textAt(data, "permission");
  if (!permission) throw new Error(NOT_UNDERSTOOD);
  return permission === "admin" || permission === "write";
}
async function run(api, id, attempt) {
  const { data } = await api.call(
    "actions: read",
    ({ rest: { actions } }, repository) => attempt === void 0 ? actions.getWorkflowRun({ ...repository, run_id: id }) : actions.getWorkflowRunAttempt({ ...repository, run_id: id, attempt_number: attempt })
  );
  const status = textAt(data, "status");
  if (!status) throw new Error(NOT_UNDERSTOOD);
  if (status !== "completed") return { ended: false };
  const endedAt = new Date(data.updated_at);
  return Number.isNaN(endedAt.getTime()) ? { ended: true } : { ended: true, endedAt };
}

// src/report/encodings.ts
var MIN_BASE64 = 4;
function encodingsOf(text) {
  const json = jsonEscaped(text);
  const goJson = json.replace(/[<>&\u2028\u2029]/g, unicodeEscape);
  return /* @__PURE__ */ new Set([
    text,
    json,
    goJson,
    json.replace(/[\u0080-\uffff]/g, unicodeEscape),
    // `jsonencode` inside a plan or a state is escaped twice.
    jsonEscaped(json),
    jsonEscaped(goJson),
    json.replace(/([$%])\{/g, "$1$1{"),
    json.replace(/[$%]/g, unicodeEscape),
    ...urlEncoded(text),
    ...[.../* @__PURE__ */ new Set([text, json, goJson])].flatMap(base64Encoded)
  ]);
}
function jsonEscaped(text) {
  return JSON.stringify(text).slice(1, -1);
}
function unicodeEscape(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function urlEncoded(text) {
  const strict = text.replace(
    /[^\w.~-]+/g,
    (run2) => Buffer.from(run2).toString("hex").toUpperCase().replace(/../g, "%$&")
  );
  if (strict === text) return [];
  const leaving = (codes) => strict.replace(codes, decodeURIComponent);
  return [
    strict,
    strict.replace(/%../g, (code2) => code2.toLowerCase()),
    strict.replaceAll("%20", "+"),
    // Terraform's urlencode
    leaving(/%2[1789A]/g),
    // encodeURIComponent
    leaving(/%2F/g),
    // a path
    leaving(/%(2[46BC]|3[BD])/g)
    // a password in a URL that Go prints
  ];
}
function base64Encoded(text) {
  const bytes = Buffer.from(text);
  const inner = [0, 1, 2].map(
    (offset) => Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3))
  );
  return [bytes.toString("base64"), ...inner].filter((form) => form.length >= MIN_BASE64).flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")]);
}

// src/report/matcher.ts
var PREFIX = 4;
var HASH_BITS = 20;
var PIECE = 128;
var Matcher = class {
  strings = /* @__PURE__ */ new Set();
  /** The lengths of the strings that start with each prefix. Strings shorter than a prefix are under ''. */
  lengths = /* @__PURE__ */ new Map();
  /** 1 at the hash of each prefix. This rules out most positions, and makes a search three times as fast. */
  filter = new Uint8Array(1 << HASH_BITS);
  /** The first characters of the strings that are shorter than a prefix. */
  shortStarts = /* @__PURE__ */ new Set();
  add(text) {
    for (let start = 0; start < text.length; start += PIECE) {
      const piece = start + PIECE < text.length ? text.slice(start, start + PIECE) : text.slice(-PIECE);
      const prefix = piece.length < PREFIX ? "" : piece.slice(0, PREFIX);
      this.strings.add(piece);
      if (prefix) this.filter[prefixHash(piece, 0)] = 1;
      else this.shortStarts.add(piece.charCodeAt(0));
      this.lengths.set(prefix, (this.lengths.get(prefix) ?? /* @__PURE__ */ new Set()).add(piece.length));
    }
  }
  /** Where the strings are, in order. Those that overlap or touch make one range. */
  find(text) {
    const ranges = [];
    const { filter, shortStarts } = this;
    for (let start = 0; start < text.length; start++) {
      const mayBeLong = start + PREFIX <= text.length && filter[prefixHash(text, start)] === 1;
      if (!mayBeLong && !(shortStarts.size > 0 && shortStarts.has(text.charCodeAt(start)))) continue;
      const end = this.endOfLongest(text, start);
      if (end === start) continue;
      const last = ranges.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else ranges.push([start, end]);
    }
    return ranges;
  }
  /** Where the longest string at `start` ends, or `start` if none is there. */
  endOfLongest(text, start) {
    const lengths = ["", text.slice(start, start + PREFIX)].flatMap((prefix) => [
      ...this.lengths.get(prefix) ?? []
    ]);
    const found = lengths.map((length) => text.slice(start, start + length)).filter((piece) => this.strings.has(piece));
    return start + Math.max(0, ...found.map((piece) => piece.length));
  }
};
function prefixHash(text, at2) {
  const packed = text.charCodeAt(at2) << 24 ^ text.charCodeAt(at2 + 1) << 16 ^ text.charCodeAt(at2 + 2) << 8 ^ text.charCodeAt(at2 + 3);
  return Math.imul(packed, 2654435761) >>> 32 - HASH_BITS;
}

// src/report/redaction.ts
var MIN_TEXT = 4;
var MIN_NUMBER = 6;
var SYNTAX = /[\s{}[\](),:"'-]/g;
var WHITESPACE = /[\s│]+/g;
var KEYWORDS = /* @__PURE__ */ new Set(["", "true", "false", "null"]);
var Redactor = class {
  /** `onSecret` gets each string that a runner should mask, once. None has a line break. */
  constructor(onSecret) {
    this.onSecret = onSecret;
  }
  onSecret;
  matcher = new Matcher();
  /** The secrets that contain whitespace, with each run of it made one space. */
  phrases;
  texts = /* @__PURE__ */ new Set();
  forms = /* @__PURE__ */ new Set();
  /** With `always`, a whole value is hidden even if it is short, or a word like `true`. */
  add(value, { always = false } = {}) {
    if (typeof value === "string") {
      this.addText(value, always);
    } else if (typeof value === "number" || typeof value === "bigint") {
      if (always || String(value).length >= MIN_NUMBER) this.hide(String(value));
    } else if (typeof value === "object" && value !== null) {
      const isCollection = value instanceof Map || value instanceof Set;
      const items = isCollection ? value.values() : Object.values(value);
      for (const item of items) this.add(item, { always });
    }
  }
  // An arrow, so that it can be handed on as a View's `redact`.
  redact = (text) => {
    const ranges = [...this.matcher.find(text), ...this.findWrapped(text)].sort(([a], [b]) => a - b);
    let redacted = "";
    let position = 0;
    for (const [start, end] of ranges) {
      if (start > position || redacted === "") redacted += `${text.slice(position, start)}***`;
      position = Math.max(position, end);
    }
    return redacted + text.slice(position);
  };
  /** Terraform wraps the text of an error, and so may break a secret of several words at any of its spaces. */
  findWrapped(text) {
    if (!this.phrases || !text.includes("\n")) return [];
    const found = this.phrases.find(text.replace(WHITESPACE, " "));
    if (found.length === 0) return [];
    const runs = text.matchAll(WHITESPACE);
    let run2 = runs.next().value;
    let shift = 0;
    const originalOffset = (position) => {
      for (; run2 && run2.index - shift < position; run2 = runs.next().value) shift += run2[0].length - 1;
      return position + shift;
    };
    return found.map(([start, end]) => [originalOffset(start), originalOffset(end)]);
  }
  addText(text, always) {
    const trimmed = text.trim();
    if (trimmed === "" || !always && isTooCommon(trimmed)) return;
    this.hide(trimmed);
    this.hide(text);
    for (const line of trimmed.split(/[\r\n]+/)) if (!isTooCommon(line.trim())) this.hide(line.trim());
    if (/^[{[]/.test(trimmed)) this.add(parseJson(trimmed));
  }
  hide(text) {
    if (this.texts.has(text)) return;
    this.texts.add(text);
    for (const form of encodingsOf(text)) {
      if (this.forms.has(form) || form !== form.trim()) continue;
      this.forms.add(form);
      this.matcher.add(form);
      if (/[\r\n]/.test(form)) continue;
      this.onSecret?.(form);
      if (/\s/.test(form)) (this.phrases ??= new Matcher()).add(form.replace(WHITESPACE, " "));
    }
  }
};
function isTooCommon(text) {
  return text.length < MIN_TEXT || KEYWORDS.has(text.replace(SYNTAX, "").toLowerCase());
}

// src/terraform/debug-log.ts
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
function keepDebugLogApart(env, temp, log) {
  const isOn = ["TF_LOG", "TF_LOG_CORE", "TF_LOG_PROVIDER"].some((name) => !/^(off)?$/i.test(env[name] ?? ""));
  if (!isOn || env.TF_LOG_PATH) return;
  env.TF_LOG_PATH = join(mkdtempSync(join(temp, "mayfly-log-")), "terraform.log");
  log.info(
    `Terraform's debug log can hold secrets, so it goes to ${env.TF_LOG_PATH}. TF_LOG_PATH chooses another file.`
  );
}

// src/github/comments.ts
var COMMENT_LIMIT = 65536;
var PERMISSION = "pull-requests: write";
var WORKFLOW_BOT = "github-actions[bot]";
var Comments = class {
  constructor(api) {
    this.api = api;
  }
  api;
  login;
  /**
   * Mayfly's comments that begin with `start`, oldest first. Those of github-actions[bot] always count, so that a
   * sweep with another token can update a comment that a pull request's workflow made.
   */
  async own(pullRequest2, start) {
    const all = await this.api.call(
      PERMISSION,
      (octokit, repository) => octokit.paginate(octokit.rest.issues.listComments, {
        ...repository,
        issue_number: pullRequest2,
        per_page: 100
      })
    );
    const own = [];
    for (const { id, body, user } of all) {
      if (!body?.startsWith(start) || !user) continue;
      if (user.login === WORKFLOW_BOT || user.login === await this.ownLogin()) own.push({ id, body });
    }
    return own.sort((a, b) => a.id - b.id);
  }
  async create(pullRequest2, body) {
    const { data } = await this.api.call(
      PERMISSION,
      (octokit, repository) => octokit.rest.issues.createComment({ ...repository, issue_number: pullRequest2, body })
    );
    this.login = data.user?.login;
    return { id: data.id, body };
  }
  /** False if the comment is gone. */
  update(id, body) {
    return falseIfNotFound(
      this.api.call(
        PERMISSION,
        (octokit, repository) => octokit.rest.issues.updateComment({ ...repository, comment_id: id, body })
      )
    );
  }
  async remove(id) {
    await falseIfNotFound(
      this.api.call(
        PERMISSION,
        (octokit, repository) => octokit.rest.issues.deleteComment({ ...repository, comment_id: id })
      )
    );
  }
  async ownLogin() {
    this.login ??= await this.api.call(PERMISSION, async (octokit) => {
      try {
        return (await octokit.rest.users.getAuthenticated()).data.login;
      } catch (error) {
        if (statusOf(error) !== 403) throw error;
        const { viewer } = await octokit.graphql("query { viewer { login } }");
        return viewer.login.replace(/(\[bot\])?$/, "[bot]");
      }
    });
    return this.login;
  }
};
async function falseIfNotFound(request) {
  try {
    await request;
    return true;
  } catch (error) {
    if (error instanceof GitHubError && error.status === 404) return false;
    throw error;
  }
}

// src/github/deployments.ts
var PERMISSION2 = "deployments: write";
var Deployments = class {
  constructor(api) {
    this.api = api;
  }
  api;
  async create(key, commit, description) {
    const { data } = await this.api.call(
      PERMISSION2,
      (octokit, repository) => octokit.rest.repos.createDeployment({
        ...repository,
        ...key,
        ref: commit,
        description,
        transient_environment: true,
        production_environment: false,
        // By default GitHub merges the default branch in, and requires all checks to have passed, including this job.
        auto_merge: false,
        required_contexts: []
      })
    );
    if (!("id" in data)) throw new Error(`GitHub made no deployment (${data.message ?? "no reason given"})`);
    return Number(data.id);
  }
  /** Their IDs, newest first. */
  async list(key) {
    const all = await this.api.call(
      PERMISSION2,
      (octokit, repository) => octokit.paginate(octokit.rest.repos.listDeployments, { ...repository, ...key, per_page: 100 })
    );
    return all.filter(({ task }) => task === key.task).map(({ id }) => Number(id)).sort((a, b) => b - a);
  }
  async isInactive(id) {
    return (await this.statusOf(id))?.state === "inactive";
  }
  async statusOf(id) {
    const { data } = await this.api.call(
      PERMISSION2,
      (octokit, repository) => octokit.rest.repos.listDeploymentStatuses({ ...repository, deployment_id: id, per_page: 100 })
    );
    const [latest] = data.toSorted((a, b) => Number(b.id) - Number(a.id));
    return latest && { state: latest.state, logUrl: latest.log_url };
  }
  async setStatus(id, { state, url, logUrl }) {
    await this.api.call(
      PERMISSION2,
      (octokit, repository) => octokit.rest.repos.createDeploymentStatus({
        ...repository,
        deployment_id: id,
        state,
        environment_url: url,
        log_url: logUrl,
        // GitHub would also deactivate other pull requests' deployments, which have the same environment name.
        auto_inactive: false
      })
    );
  }
};

// src/github/reactions.ts
async function addReaction(api, comment, content) {
  await api.call(
    "pull-requests: write",
    (octokit, repository) => octokit.rest.reactions.createForIssueComment({ ...repository, comment_id: comment, content })
  );
}

// src/host/marker.ts
var MARKER = "<!-- mayfly:v1 ";
var NO_RUN = [0, 0];
var FIELDS = /^(?:life=(applying|ready|failed|destroyed)@(\d+)\.(\d+) )?(?:plan=([0-9a-f]{16})@(\d+)\.(\d+) )?(deployed )?(?:stores=(\S+) )?(?:reply=([0-9a-f]{16}) )?/;
var STORE = /^([0-9a-f]{12})@(\d{1,15})\.([0-9a-f]{8})?(?::([\w-]{1,400}))?$/;
function isOlder(one, other) {
  return (one[0] - other[0] || one[1] - other[1]) < 0;
}
function markerStart(id, component) {
  return `${MARKER}${id ?? "_base"}/${digest(component, 16)} `;
}
function divider(part, textDigest) {
  return `<!-- mayfly:${part} ${textDigest} -->`;
}
function splitAt(text, part, textDigest) {
  const line = divider(part, textDigest ?? "");
  const cut = textDigest ? text.lastIndexOf(line) : -1;
  return cut < 0 ? [text.trim()] : [text.slice(0, cut).trim(), text.slice(cut + line.length).trim()];
}
function bodyOf(start, { status, plan, reply, deployed, stores }) {
  const planDigest = digest(plan?.text ?? "", 16);
  const replyDigest = digest(reply ?? "", 16);
  const fields = [
    status && `life=${status.state}@${status.stamp.join(".")}`,
    plan && `plan=${planDigest}@${plan.stamp.join(".")}`,
    deployed && "deployed",
    stores.length > 0 && storesField(stores),
    reply && `reply=${replyDigest}`,
    "-->"
  ];
  const parts = [
    start + fields.filter(Boolean).join(" "),
    status?.text,
    plan && divider("plan", planDigest),
    plan?.text,
    reply && divider("reply", replyDigest),
    reply
  ];
  return parts.filter(Boolean).join("\n\n");
}
function storesField(stores) {
  const entries = stores.map(({ key, run: run2, step = "", name }) => {
    const encoded = name ? `:${Buffer.from(name).subarray(0, 300).toString("base64url")}` : "";
    return `${key}@${run2}.${step}${encoded}`;
  });
  return `stores=${entries.join(",")}`;
}
function storesIn(field = "") {
  return field.split(",").flatMap((entry) => {
    const [, key, run2, step, name] = STORE.exec(entry) ?? [];
    return key ? { key, run: Number(run2), step, name: name && Buffer.from(name, "base64url").toString() } : [];
  });
}
function environmentInComment(body) {
  const [start, id] = /^<!-- mayfly:v1 ([a-z0-9-]+)\/[0-9a-f]{16} /.exec(body) ?? [];
  if (!start || !id) return void 0;
  const { status, stores } = parseComment(start, body);
  return {
    id,
    isOfComponent: (component) => start === markerStart(id, component),
    isUp: status?.state === "ready" || status?.state === "applying",
    stores
  };
}
function parseComment(start, body) {
  const [, state, run2, attempt, planDigest, planRun, planAttempt, deployed, stores, replyDigest] = FIELDS.exec(body.slice(start.length)) ?? [];
  const [report, reply] = splitAt(body.replace(/^.*/, ""), "reply", replyDigest);
  const [status, plan] = splitAt(report, "plan", planDigest);
  const content = { reply, deployed: deployed !== void 0, stores: storesIn(stores) };
  if (state)
    content.status = {
      state,
      stamp: [Number(run2), Number(attempt)],
      text: status
    };
  if (plan !== void 0) content.plan = { stamp: [Number(planRun), Number(planAttempt)], text: plan };
  return content;
}

// src/host/comment-state.ts
var PART_LIMIT = 5e4;
var REPLY_ROOM = 2e3;
var TEXT_LIMIT = COMMENT_LIMIT - 500 - REPLY_ROOM;
var STORE_LIMIT = 20;
function applyUpdate(content, update) {
  const deployed = content.deployed || update.deployed;
  const stores = storesAfter(content.stores, update);
  const { status, plan } = content;
  const isStale = (part) => part !== void 0 && update.stamp !== void 0 && isOlder(update.stamp, part.stamp);
  const render = (otherPart) => update.render(Math.min(PART_LIMIT, roomForText(stores) - (otherPart?.text.length ?? 0)), stores).trim();
  if (update.kind === "plan") {
    if (isStale(status) || isStale(plan)) return content;
    const kept = status?.state === "destroyed" ? { ...status, text: "" } : status;
    const isOver = update.needsNothing && status?.state === "failed" && stores.length === 0;
    return {
      status: isOver ? void 0 : kept,
      plan: { stamp: update.stamp ?? plan?.stamp ?? NO_RUN, text: render(kept) },
      deployed,
      stores
    };
  }
  if (update.kind === "destroyed" && update.stores.length > 0 && stores.length > 0 && stores.at(-1) === content.stores.at(-1))
    return { ...content, stores };
  const isRestart = update.kind === "applying" && status?.state === "destroyed";
  if (isStale(status) && update.kind !== "destroyed" && !isRestart) return { ...content, deployed, stores };
  const stamp = (isStale(status) && !isRestart ? void 0 : update.stamp) ?? status?.stamp ?? NO_RUN;
  const newerPlan = update.kind !== "destroyed" && isStale(plan) ? plan : void 0;
  return { status: { state: update.kind, stamp, text: render(newerPlan) }, plan: newerPlan, deployed, stores };
}
function withReply(content, render) {
  const used = (content.status?.text.length ?? 0) + (content.plan?.text.length ?? 0);
  return { ...content, reply: render(roomForText(content.stores) + REPLY_ROOM - used).trim() };
}
function storesAfter(before, { stores, stamp }) {
  let after = before;
  for (const { key, holds, step } of stores) {
    const known = after.find((store) => store.key === key);
    if (holds !== void 0 && known && stamp && stamp[0] < known.run) continue;
    after = after.filter((store) => store !== known);
    const run2 = stamp?.[0] ?? known?.run ?? 0;
    if (holds !== void 0) after.push({ key, run: run2, step: step ?? known?.step, name: holds || void 0 });
  }
  return after.slice(-STORE_LIMIT);
}
function roomForText(stores) {
  return TEXT_LIMIT - storesField(stores).length;
}
function merge(comments) {
  const newest = (parts) => parts.reduce(
    (best, part) => !part || best && isOlder(part.stamp, best.stamp) ? best : part,
    void 0
  );
  const status = newest(comments.map((content) => content.status));
  const plan = newest(comments.map((content) => content.plan));
  const byKey = new Map(
    comments.flatMap((content) => content.stores.map((store) => [store.key, store]))
  );
  const stores = [...byKey.values()].slice(-STORE_LIMIT);
  const fits = (status?.text.length ?? 0) + (plan?.text.length ?? 0) <= roomForText(stores) + REPLY_ROOM;
  const isCurrent = !status || !plan || !isOlder(plan.stamp, status.stamp);
  return {
    status,
    plan: fits && isCurrent ? plan : void 0,
    reply: comments.length === 1 ? comments[0]?.reply : void 0,
    deployed: comments.some(({ deployed }) => deployed),
    stores
  };
}

// src/host/comment.ts
async function post(comments, { pullRequest: pullRequest2, start }, edit, { create }) {
  const read = (found) => merge(found.map(({ body }) => parseComment(start, body)));
  for (let round = 0; round < 2; round++) {
    let found = await comments.own(pullRequest2, start);
    if (found.length === 0 && !create) return void 0;
    let content = edit(read(found));
    if (found.length === 0) {
      const made = await comments.create(pullRequest2, bodyOf(start, content));
      found = await comments.own(pullRequest2, start);
      if (found.every(({ id }) => id === made.id)) return { id: made.id, content };
      content = read(found);
    }
    const [oldest, ...duplicates] = found;
    const body = bodyOf(start, content);
    if (body !== oldest.body && !await comments.update(oldest.id, body)) continue;
    for (const { id } of duplicates) await comments.remove(id);
    return { id: oldest.id, content, before: oldest.body };
  }
  throw new Error(
    "GitHub lists the comment, but answers 404 to an edit; the token needs `pull-requests: write`"
  );
}

// src/host/deployment.ts
var NAME_LIMIT = 255;
function deploymentKeyOf({ id, component }) {
  const name = component === "." ? "preview" : `preview/${component.replace(/\s+/g, " ")}`;
  const environment = name.length > NAME_LIMIT ? `${name.slice(0, NAME_LIMIT - 17).replace(/[\ud800-\udbff]$/, "")}-${digest(component, 16)}` : name;
  return { environment, task: `deploy:mayfly:${id}` };
}
var EnvironmentDeployments = class {
  constructor(deployments, environment, logUrl) {
    this.deployments = deployments;
    this.environment = environment;
    this.logUrl = logUrl;
    this.key = deploymentKeyOf(environment);
  }
  deployments;
  environment;
  logUrl;
  key;
  current;
  async begin() {
    this.current ??= await this.create();
    await this.deployments.setStatus(this.current, { state: "in_progress", logUrl: this.logUrl });
  }
  async succeed(url) {
    if (this.current !== void 0 && await this.deployments.isInactive(this.current)) return;
    const current = this.current ??= await this.create();
    await this.deployments.setStatus(current, { state: "success", url, logUrl: this.logUrl });
    await this.deactivate((await this.list()).filter((id) => id < current));
  }
  /** Marks this step's deployment as failed, unless a newer run or a destroy has deactivated it. */
  async fail() {
    this.current ??= await this.unfinished();
    if (this.current === void 0 || await this.deployments.isInactive(this.current)) return;
    await this.deployments.setStatus(this.current, { state: "failure", logUrl: this.logUrl });
  }
  list() {
    return this.deployments.list(this.key);
  }
  /**
   * `ids` are newest first. They are deactivated oldest first, so all that are older than an inactive one are
   * inactive too.
   */
  async deactivate(ids) {
    const active = [];
    for (const id of ids) {
      if (await this.deployments.isInactive(id)) break;
      active.unshift(id);
    }
    for (const id of active) await this.deployments.setStatus(id, { state: "inactive", logUrl: this.logUrl });
  }
  /** For the post step: finds the deployment that this run's main step started before it was killed. */
  async unfinished() {
    if (!this.logUrl) return void 0;
    for (const id of await this.list()) {
      const status = await this.deployments.statusOf(id);
      if (status?.state === "inactive") break;
      if (status?.state === "in_progress" && status.logUrl === this.logUrl) return id;
    }
    return void 0;
  }
  async create() {
    const { id, commit } = this.environment;
    if (!commit) throw new Error("the commit to deploy is not known");
    return this.deployments.create(this.key, commit, `Environment ${id}`);
  }
};

// src/host/full-disk.ts
import { statfsSync } from "node:fs";
import { tmpdir } from "node:os";
var FULL = /\b(ENOSPC|EDQUOT)\b|: (no space left on device|dis[ck] quota exceeded|There is not enough space)/;
var OPENING = "A disk is full, or over its quota.";
function tempFolderOf(env) {
  return env.RUNNER_TEMP || tmpdir();
}
function withDiskAdvice(message, { env, workspace }) {
  if (!FULL.test(message) || message.includes(OPENING)) return message;
  const variable = env.RUNNER_TEMP ? "RUNNER_TEMP" : process.platform === "win32" ? "TEMP" : "TMPDIR";
  return `${message}

${OPENING} Mayfly writes to the temporary folder ${withFreeSpace(tempFolderOf(env))} and the checkout ${withFreeSpace(workspace)}. Free some space, or set ${variable} to a folder on a larger disk, and run this again.`;
}
function explainFullDisk(result, context) {
  for (const failure of /* @__PURE__ */ new Set([result.failure, ...failuresOf(result).map((found) => found.failure)])) {
    if (failure && failure.reason !== "provisioner-failed")
      failure.message = withDiskAdvice(failure.message, context);
  }
}
function withFreeSpace(dir) {
  try {
    const { bavail, bsize } = statfsSync(dir);
    const kilobytes = Math.floor(bavail * bsize / 1024);
    return `${dir} (${kilobytes < 1e4 ? `${kilobytes} KB` : `${Math.floor(kilobytes / 1024)} MB`} free)`;
  } catch {
    return dir;
  }
}

// src/host/announcer.ts
var ROLES = {
  plan: "plan",
  apply: "change",
  auto: "change",
  respond: "change",
  destroy: "change",
  sweep: "sweep"
};
var GitHubAnnouncer = class {
  constructor(step) {
    this.step = step;
    this.comments = new Comments(step.api);
    this.isSweep = ROLES[step.options.command] === "sweep";
  }
  step;
  /** The ID of the comment that this step last updated. */
  commentId;
  comments;
  deploymentsByKey = /* @__PURE__ */ new Map();
  /** The environments that this step has announced as `applying`. */
  announcedApplying = /* @__PURE__ */ new Set();
  mayListDeployments = true;
  isSweep;
  async applying(environment, stores = []) {
    const { api, options } = this.step;
    if (!api.available || options.dryRun) return void 0;
    this.announcedApplying.add(keyOf(environment));
    const posted = await this.comment(
      commentTargetOf(environment),
      "applying",
      { applying: environment },
      { stores }
    );
    if (options.deployment) await this.deploy(environment, (deployments) => deployments.begin());
    return environmentInComment(posted?.before ?? "");
  }
  async commentedEnvironments(pullRequest2) {
    const { api, options, log } = this.step;
    if (!api.available || options.comment === "none") return [];
    try {
      const comments = await this.comments.own(pullRequest2, MARKER);
      return comments.flatMap(({ body }) => environmentInComment(body) ?? []);
    } catch (error) {
      log.warn(
        `The comments on pull request ${pullRequest2} could not be read, so a copy in an earlier store would go unnoticed: ${messageOf(error)}. To work without comments, set comment to none.`
      );
      return [];
    }
  }
  async finished(result) {
    const { api, view, options, context, log } = this.step;
    const kind = this.kindOf(result);
    if (!api.available) return;
    if (!kind) return this.reply(result);
    const { environment, stores } = result;
    explainFullDisk(result, context);
    const isUnaffected = result.skipReason === "no-changes" && !result.request;
    const posted = await this.comment(
      environment ? commentTargetOf(environment) : this.baseCommentTarget(result),
      kind,
      result,
      // An environment that never had anything needs no comment to say that it is gone.
      { create: result.status !== "absent" && !isUnaffected, stores }
    );
    if (!environment || kind === "plan") return;
    if (kind === "destroyed") {
      if (posted && posted.content.status?.state !== "destroyed") return;
      for (const warning of copiesLeft(result, posted?.content.stores ?? [])) log.warn(warning);
      return this.deactivate(environment, posted);
    }
    if (!options.deployment) return;
    await this.deploy(
      environment,
      (deployments) => kind === "ready" ? deployments.succeed(environmentUrl(result, view)) : deployments.fail()
    );
  }
  async extended(environment) {
    const { expires } = environment;
    const edit = ({ status, ...rest }) => ({
      ...rest,
      status: status && expires && status.state !== "destroyed" ? { ...status, text: withExpiry(status.text, expires) } : status
    });
    if (this.step.api.available) await this.edit(commentTargetOf(environment), edit, { create: false });
  }
  async react({ id }, reaction) {
    await addReaction(this.step.api, id, reaction).catch(
      (error) => this.step.log.warn(`The comment got no reaction: ${messageOf(error)}.`)
    );
  }
  /** Answers a comment command that has not changed the environment's status. */
  async reply(result) {
    if (!result.request || !result.environment || result.dryRun) return;
    const render = (budget) => renderReport(result, this.step.view, { budget, unit: "characters", detail: this.detail, asReply: true });
    await this.edit(commentTargetOf(result.environment), (content) => withReply(content, render), {
      create: true
    });
  }
  get detail() {
    const { options, context } = this.step;
    return options.comment === "full" || options.comment === "auto" && context.isPublic === false ? "full" : "summary";
  }
  kindOf({
    command: command2,
    status,
    dryRun,
    environment,
    gone,
    request,
    skipReason
  }) {
    if (request && command2 === "respond") return void 0;
    if (dryRun || !ROLES[command2] || status === "ok") return void 0;
    if (gone) return "destroyed";
    if (skipReason === "limit-reached" || skipReason === "no-changes") return "plan";
    if (status === "absent" || status === "skipped") {
      if (!environment || !this.announcedApplying.has(keyOf(environment))) return void 0;
      return status === "absent" ? "destroyed" : "failed";
    }
    if (ROLES[command2] === "plan" || status === "planned") return "plan";
    return status === "applied" || status === "unchanged" ? "ready" : status;
  }
  /** The comment of a step with `isolate: false`, which has no environment. */
  baseCommentTarget({ units }) {
    const { options, context } = this.step;
    const pullRequest2 = options.pullRequest ?? context.pullRequest?.number;
    if (options.isolate || !pullRequest2 || units.length === 0) return void 0;
    const directories = units.map(({ directory }) => directory).sort();
    return { pullRequest: pullRequest2, start: markerStart(void 0, options.component ?? directories.join("\n")) };
  }
  async comment(target, kind, subject, { create = true, stores = [] }) {
    const { options, context, view } = this.step;
    const { detail } = this;
    const update = {
      kind,
      needsNothing: "skipReason" in subject && subject.skipReason === "no-changes",
      stamp: context.run && !this.isSweep ? [context.run.id, context.run.attempt] : void 0,
      deployed: options.deployment && options.isolate && (kind === "applying" || kind === "ready"),
      // Redact the store's name now: the marker holds it in base64, where a secret would no longer be found.
      stores: stores.map((store) => ({
        ...store,
        holds: store.holds && (detail === "full" ? view.redact(store.holds) : "")
      })),
      render: (budget, left) => renderReport(kind === "destroyed" ? withCopiesLeft(subject, left) : subject, view, {
        budget,
        unit: "characters",
        detail
      })
    };
    return this.edit(target, (content) => applyUpdate(content, update), { create });
  }
  async edit(target, edit, { create }) {
    const { options, log } = this.step;
    if (!target || options.comment === "none") return void 0;
    try {
      const posted = await post(this.comments, target, edit, { create: create && !this.isSweep });
      if (posted && !this.isSweep) this.commentId = String(posted.id);
      return posted;
    } catch (error) {
      log.warn(
        `The comment on pull request ${target.pullRequest} is not up to date: ${messageOf(error)}. To do without it, set comment to none.`
      );
      return void 0;
    }
  }
  /**
   * Deactivates a destroyed environment's deployments. The comment's marker says if it has any, even without the
   * `deployment` input.
   */
  async deactivate(environment, posted) {
    const { options, log } = this.step;
    const isExpected = options.deployment || posted?.content.deployed === true;
    if (!isExpected && (posted || !this.isSweep || !this.mayListDeployments)) return;
    await this.deploy(environment, async (deployments) => {
      const ids = await deployments.list().catch((error) => {
        if (isExpected) throw error;
        this.mayListDeployments = false;
        log.debug(`Not looking for deployments: ${messageOf(error)}.`);
        return [];
      });
      await deployments.deactivate(ids);
    });
  }
  async deploy(environment, act) {
    const { api, context, view, log } = this.step;
    const key = keyOf(environment);
    const commit = context.deploymentCommit ?? environment.commit;
    const deployments = this.deploymentsByKey.get(key) ?? new EnvironmentDeployments(new Deployments(api), { ...environment, commit }, view.runUrl);
    this.deploymentsByKey.set(key, deployments);
    try {
      await act(deployments);
    } catch (error) {
      log.warn(`The deployment of ${environment.id} is not up to date: ${messageOf(error)}.`);
    }
  }
};
function copiesLeft({ environment, stores = [] }, left) {
  return (stores.length > 0 ? left : []).map(
    (store) => `${environment?.id} still has a copy in ${describeStore(store)}. To destroy it, run destroy or sweep with that store's backend-config and state-prefix.`
  );
}
function withCopiesLeft(subject, left) {
  if ("applying" in subject) return subject;
  return { ...subject, warnings: [...subject.warnings, ...copiesLeft(subject, left)] };
}
function keyOf({ id, component }) {
  return markerStart(id, component);
}
function commentTargetOf(environment) {
  const { pullRequest: pullRequest2 } = environment;
  return pullRequest2 ? { pullRequest: pullRequest2, start: keyOf(environment) } : void 0;
}

// src/host/log.ts
var SafeLog = class {
  constructor(sink, secrets) {
    this.sink = sink;
    this.view = { redact: (text) => secrets.redact(text), workspace: "", urlOutput: "" };
  }
  sink;
  warned = /* @__PURE__ */ new Set();
  view;
  inGroup = false;
  // These are arrow functions, so that they can be passed as callbacks.
  info = (text) => {
    this.sink.info(printable(text, this.view));
  };
  debug = (text) => {
    this.sink.debug?.(printable(text, this.view));
  };
  warn = (text) => {
    if (this.warned.has(text)) return;
    this.warned.add(text);
    this.sink.warn(printable(text, this.view));
  };
  startGroup = (title) => {
    this.endGroup();
    this.inGroup = true;
    this.sink.startGroup(printableLine(title, this.view));
  };
  endGroup = () => {
    if (this.inGroup) this.sink.endGroup();
    this.inGroup = false;
  };
  /** Not yet redacted: a secret may become known only later. */
  warnings() {
    return [...this.warned];
  }
};
function ignoreClosedPipes() {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => void 0);
}

// src/host/shared.ts
async function createSharedHost(sink, onSecret) {
  ignoreClosedPipes();
  const { env } = process;
  const secrets = new Redactor(onSecret);
  secrets.add(credentialsIn(env));
  const log = new SafeLog(sink, secrets);
  const temp = tempFolderOf(env);
  keepDebugLogApart(env, temp, log);
  const checkout = await readCheckout(env, process.cwd(), log.warn);
  const { context } = checkout;
  const hideInputs = ({ githubToken, snapshotKey, redact }) => {
    secrets.add([githubToken, snapshotKey]);
    secrets.add(redact, { always: true });
  };
  const view = (options) => {
    hideInputs(options);
    const { urlOutput } = options;
    return { redact: secrets.redact, workspace: context.workspace, runUrl: context.run?.url, urlOutput };
  };
  let api;
  let announcer;
  const apiFor = (options) => api ??= new Api(accessTo(checkout, options.githubToken));
  return {
    context,
    log,
    secrets,
    temp,
    warnings: () => log.warnings(),
    owners: (options) => {
      hideInputs(options);
      return ownersOn(apiFor(options));
    },
    announcer: (options) => announcer ??= new GitHubAnnouncer({
      api: apiFor(options),
      context,
      options,
      view: view(options),
      log
    }),
    viewOf: (result, options) => {
      const outputs2 = result.units.flatMap((unit) => Object.values(unit.outputs ?? {}));
      for (const { value, sensitive } of outputs2) if (sensitive) secrets.add(value);
      explainFullDisk(result, context);
      return view(options);
    },
    withWarnings: (result) => ({
      ...result,
      warnings: [.../* @__PURE__ */ new Set([...result.warnings, ...log.warnings()])]
    })
  };
}
function accessTo({ context: { repository, env }, onGitHub }, token) {
  if (!onGitHub) {
    return {
      unavailable: `neither GITHUB_REPOSITORY nor a git remote names a repository on ${serverUrlOf(env)}`
    };
  }
  if (!token) return { unavailable: "there is no github-token to ask GitHub with" };
  return { url: apiUrlOf(env), repository, token, env };
}

export {
  OUTPUT_NAMES,
  summaryLine,
  renderReport,
  outputsOf,
  allOutputs,
  renderText,
  withDiskAdvice,
  createSharedHost,
  readInputs,
  execute
};
