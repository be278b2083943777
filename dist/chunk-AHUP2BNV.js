const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  isObject
} from "./chunk-FFFZ2Y7F.js";
import {
  orUndefined
} from "./chunk-QTGZBBEK.js";

// src/report/view.ts
var { stripVTControlCharacters } = process.getBuiltinModule("node:util");
var UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
function printable(text, view) {
  const redacted = view.redact(text);
  const cleaned = stripVTControlCharacters(redacted).replace(/\r\n?/g, "\n").replace(UNPRINTABLE, "");
  return cleaned === redacted ? cleaned : view.redact(cleaned);
}
function printableLine(text, view) {
  const lines = printable(text, view);
  if (!/[\n\t]/.test(lines)) return lines;
  const parts = lines.split(/[\n\t]/).map((part) => part.trim());
  return view.redact(parts.filter(Boolean).join(" "));
}
function redactJson(value, view) {
  if (Array.isArray(value)) return value.map((item) => redactJson(item, view));
  if (isObject(value)) {
    const entries = Object.entries(value).map(([key, item]) => [view.redact(key), redactJson(item, view)]);
    return Object.fromEntries(entries);
  }
  if (value === null || typeof value === "boolean") return value;
  const redacted = view.redact(String(value));
  return redacted === String(value) ? value : redacted;
}
var CUT = "\u2026 (cut)";
function clip(text, length) {
  if (text.length <= length) return text;
  return text.slice(0, length - CUT.length).replace(/[\ud800-\udbff]$/, "") + CUT;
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
function linkable(text, view) {
  if (!/^https?:\/\/\S+$/i.test(text) || printableLine(text, view) !== text || !URL.canParse(text)) return;
  const { username, password } = new URL(text);
  return username || password ? void 0 : text;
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

// src/core/url.ts
function withDecoded(text) {
  const decoded = orUndefined(() => decodeURIComponent(text));
  return decoded === void 0 ? [text] : [text, decoded];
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
    ([, quoted, bare = ""]) => quoted ? [quoted, quoted.replace(/\\(.)/g, "$1")] : withDecoded(bare)
  );
}
function secretFields(text) {
  const fields = [];
  const collect = (key, item) => {
    if (typeof item === "string" && SECRET_FIELD.test(key)) fields.push(item);
    return item;
  };
  return isObject(orUndefined(() => JSON.parse(text, collect))) ? fields : void 0;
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
  outputOf
};
