const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  parseConstraint,
  parseVersion
} from "./chunk-CI7VX47S.js";
import {
  isObject
} from "./chunk-FFFZ2Y7F.js";
import {
  messageOf
} from "./chunk-QTGZBBEK.js";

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
  const at = (i, j) => rows[i]?.[j] ?? Infinity;
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const changed = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, changed, swapped));
    }
  }
  return at(a.length, b.length);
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
  const at = argument.indexOf("=");
  const name = (at < 0 ? argument : argument.slice(0, at)).replace(/^--/, "-");
  return at < 0 ? { name } : { name, value: argument.slice(at + 1) };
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
  argumentList
};
