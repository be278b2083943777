const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  FileJournal
} from "./chunk-UABZAHV3.js";
import {
  OUTPUT_NAMES,
  allOutputs,
  createSharedHost,
  outputsOf,
  renderReport,
  renderText,
  summaryLine,
  withDiskAdvice
} from "./chunk-2TTHAXC2.js";
import {
  INPUTS,
  INPUT_NAMES,
  escapeCommands
} from "./chunk-MMX3MHTW.js";
import {
  clip,
  failuresOf,
  printable,
  printableLine,
  repositoryFile
} from "./chunk-SH5RVEG2.js";
import {
  addPath,
  core_exports,
  debug,
  endGroup,
  getInput,
  getState,
  info,
  isDebug,
  saveState,
  setOutput,
  setSecret,
  startGroup,
  warning
} from "./chunk-4IYDLLTY.js";
import {
  messageOf
} from "./chunk-QTGZBBEK.js";

// src/report/annotations.ts
var MAX_OF_A_KIND = 10;
var MAX_MESSAGE = 4096;
var MAX_TITLE = 255;
function annotationsOf(result, view) {
  const diagnostics = [
    ...failuresOf(result).flatMap(({ failure, place }) => {
      if (failure.diagnostics.some(({ severity }) => severity === "error")) return failure.diagnostics;
      const summary = `Mayfly: ${failure.reason}${place ? ` in ${place}` : ""}`;
      return [{ severity: "error", summary, detail: failure.message }, ...failure.diagnostics];
    }),
    ...result.units.flatMap((unit) => unit.diagnostics)
  ];
  return ["error", "warning"].flatMap((severity) => {
    const distinct = /* @__PURE__ */ new Map();
    for (const diagnostic of diagnostics) {
      if (distinct.size === MAX_OF_A_KIND) break;
      if (diagnostic.severity !== severity) continue;
      const { summary, detail, file, line, address } = diagnostic;
      const key = JSON.stringify([summary, detail, file, line, file ? "" : address]);
      if (!distinct.has(key)) distinct.set(key, annotationOf(diagnostic, view));
    }
    return [...distinct.values()];
  });
}
function annotationOf(diagnostic, view) {
  const { severity, summary, detail, address, line } = diagnostic;
  const file = repositoryFile(diagnostic, view);
  const title = printableLine(summary, view);
  const parts = [!detail?.trim() || title.length > MAX_TITLE ? summary : "", detail?.trim()];
  const message = `${address ? `${address}: ` : ""}${parts.filter(Boolean).join("\n\n")}`;
  return {
    severity,
    title: clip(title, MAX_TITLE),
    message: clip(printable(message, view), MAX_MESSAGE),
    ...file ? { file, ...line ? { line } : {} } : {}
  };
}

// src/host/step-files.ts
import { appendFile, mkdtemp, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
var SUMMARY_LIMIT = 1024 * 1024;
var MIN_REPORT_SIZE = 1024;
async function writeOutputsFile(result, temp) {
  const file = join(await mkdtemp(join(temp, "mayfly-outputs-")), "outputs.json");
  await writeFile(file, JSON.stringify(allOutputs(result)), { mode: 384 });
  return file;
}
async function appendSummary(file, result, view) {
  const used = await stat(file).then(
    ({ size }) => size,
    () => 0
  );
  const gap = used > 0 ? "\n\n" : "";
  const budget = SUMMARY_LIMIT - used - gap.length - 1;
  if (budget < MIN_REPORT_SIZE) throw new Error("what is already in it fills GitHub's 1 MiB");
  await appendFile(file, `${gap}${renderReport(result, view, { budget, unit: "bytes", detail: "full" })}
`);
}

// src/host/runner-publish.ts
async function publishOnRunner(shared, step, result, options) {
  const { log, context, withWarnings } = shared;
  if (result.failure || result.status === "failed") process.exitCode = 1;
  const view = shared.viewOf(result, options);
  log.endGroup();
  for (const warning2 of result.warnings) log.warn(warning2);
  for (const { failure, place } of failuresOf(result))
    log.info(`${place ? `${place}: ` : ""}${failure.message}`);
  const announcer = shared.announcer(options);
  if (step === "main") {
    const done = await tryToWrite(shared, "outputs", () => setOutputs(shared, result, view));
    if (!done) process.exitCode = 1;
  }
  await announcer.finished(withWarnings(result));
  if (step === "main" && announcer.commentId) {
    await tryToWrite(shared, "outputs", () => setOutput("comment-id", announcer.commentId));
  }
  const summary = context.env.GITHUB_STEP_SUMMARY;
  if (summary && !result.tool) {
    await tryToWrite(shared, "step summary", () => appendSummary(summary, withWarnings(result), view));
  }
  await tryToWrite(shared, "annotations", () => {
    for (const { severity, message, title, file, line } of annotationsOf(result, view)) {
      core_exports[severity](message, { title, file, startLine: line });
    }
  });
  const hasTable = (result.environments?.length ?? 0) > 0;
  log.info(hasTable ? renderText(result, view, { colour: false }) : summaryLine(result));
}
async function setOutputs(shared, result, view) {
  let outputsFile;
  if (result.units.some(({ outputs }) => outputs)) {
    await tryToWrite(shared, "outputs-file", async () => {
      outputsFile = await writeOutputsFile(result, shared.temp);
    });
  }
  const extras = { reserved: OUTPUT_NAMES, outputsFile };
  const { own, terraform, warnings } = outputsOf(shared.withWarnings(result), view, extras);
  for (const warning2 of warnings) shared.log.warn(warning2);
  for (const [name, value] of Object.entries(own)) setOutput(name, textOf(value));
  for (const [name, { value }] of Object.entries(terraform)) setOutput(name, textOf(value));
}
function textOf(value) {
  return typeof value === "string" ? value : JSON.stringify(value);
}
async function tryToWrite({ log, context }, what, write) {
  try {
    await write();
    return true;
  } catch (error) {
    log.warn(withDiskAdvice(`The ${what} could not be written: ${messageOf(error)}`, context));
    return false;
  }
}

// src/host/saved-inputs.ts
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
var ENTRY = "inputs";
var CIPHER = "aes-256-gcm";
var VARIABLES = INPUTS.flatMap(({ name, variable, fallbacks = [] }) => [
  `INPUT_${name.toUpperCase()}`,
  variable,
  ...fallbacks
]);
function saveInputs(journal, env) {
  const [key, iv] = [randomBytes(32), randomBytes(12)];
  const cipher = createCipheriv(CIPHER, key, iv);
  const values = JSON.stringify(Object.fromEntries(VARIABLES.map((name) => [name, env[name]])));
  const content = Buffer.concat([cipher.update(values), cipher.final()]);
  journal.put(
    ENTRY,
    [iv, cipher.getAuthTag(), content].map((part) => part.toString("base64"))
  );
  return key.toString("hex");
}
function restoreInputs(journal, key, env) {
  const parts = journal.get(ENTRY) ?? [];
  const [iv, tag, content] = parts.map((part) => Buffer.from(part, "base64"));
  if (!iv || !tag || !content) return false;
  const decipher = createDecipheriv(CIPHER, Buffer.from(key, "hex"), iv).setAuthTag(tag);
  const values = JSON.parse(Buffer.concat([decipher.update(content), decipher.final()]).toString());
  for (const name of VARIABLES) Reflect.deleteProperty(env, name);
  Object.assign(env, values);
  return true;
}

// src/host/runner.ts
var JOURNAL = "journal";
var KEY = "key_of_journal";
var ONLY_FOR_ACTIONS = /^ACTIONS_(RUNTIME_(TOKEN|URL)|RESULTS_URL|CACHE_(URL|MODE|SERVICE_V2))$/;
var OWN_ANNOTATIONS = 5;
var ANNOTATION_LIMIT = 4096;
async function runnerHost(step) {
  const shared = await createSharedHost(runnerSink(), setSecret);
  for (const name of Object.keys(process.env))
    if (ONLY_FOR_ACTIONS.test(name)) Reflect.deleteProperty(process.env, name);
  return {
    ...shared,
    publishesOutputs: step === "main",
    hasPostStep: step === "main",
    asks: false,
    confirm: () => Promise.resolve(true),
    inputs: () => Object.fromEntries(INPUT_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })])),
    leaveForPostStep: (journal) => {
      const key = saveInputs(new FileJournal(journal), process.env);
      saveState(KEY, key);
      saveState(JOURNAL, journal);
    },
    addPath,
    publish: (result, options) => publishOnRunner(shared, step, result, options)
  };
}
function restoreMainInputs(journal) {
  return restoreInputs(new FileJournal(journal), getState(KEY), process.env);
}
function runnerSink() {
  let annotated = 0;
  return {
    info: (text) => info(escapeCommands(text)),
    debug: isDebug() ? (text) => debug(escapeCommands(text)) : void 0,
    warn: (text) => {
      if (text.length <= ANNOTATION_LIMIT && annotated++ < OWN_ANNOTATIONS) warning(escapeCommands(text));
      else info(escapeCommands(`Warning: ${text}`));
    },
    startGroup: (title) => startGroup(escapeCommands(title)),
    endGroup
  };
}

export {
  runnerHost,
  restoreMainInputs
};
