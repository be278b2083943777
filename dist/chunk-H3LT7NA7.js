const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  COMMANDS,
  CREATING,
  INPUTS,
  WITH_DRY_RUN
} from "./chunk-SFDIV5XW.js";
import {
  BadValue,
  either
} from "./chunk-GACU4GPR.js";

// src/options/parse.ts
async function parseOptions(given, env) {
  const problems = [];
  const values = {};
  const hooks = {};
  for (const input of INPUTS) {
    const source = sourceOf(input, given, env);
    let value;
    try {
      value = source && await input.kind.read(source.text);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      problems.push(`${source?.label}: ${input.secret ? "this value cannot be used." : error.message}`);
    }
    if (value === void 0 || Array.isArray(value) && value.length === 0)
      value = await (input.default === void 0 ? input.kind.empty?.() : input.kind.read(input.default));
    if (value !== void 0) (/^(before|after)-/.test(input.key) ? hooks : values)[input.key] = value;
    if (input.key === "command" && !source) problems.push(`command: none is given. Use ${either(COMMANDS)}.`);
  }
  const command = values.command;
  const options = { ...values, command: command ?? "plan", hooks };
  return { options, problems: [...problems, ...conflictsOf(options, command)] };
}
function sourceOf({ name, variable, fallbacks = [] }, given, env) {
  return [
    { label: name, text: given[name] ?? "" },
    ...[variable, ...fallbacks].map((key) => ({ label: `${name} (from ${key})`, text: env[key] ?? "" }))
  ].find(({ text }) => text.trim() !== "");
}
function conflictsOf(options, command) {
  const isOneOf = (commands) => commands.some((name) => name === command);
  const hasCleanup = options.cleanup !== "never";
  const rules = [
    [
      !options.isolate && isOneOf(["destroy", "auto", "sweep"]),
      `isolate: false is refused with ${command}, since Mayfly never destroys the base state. Remove it.`
    ],
    [
      !options.isolate && isOneOf(["respond", "extend", "unlock"]),
      `isolate: false is refused with ${command}, which works only on an environment. Remove it.`
    ],
    [
      !options.isolate && hasCleanup,
      `isolate: false is refused with cleanup: ${options.cleanup}, since Mayfly never destroys the base state. Remove one of them.`
    ],
    [
      !options.isolate && options.skipResources.length > 0,
      "skip-resources is refused with isolate: false, since the base state must have all of its module. Remove one of them."
    ],
    [
      options.onlyChanged && !options.isolate,
      "only-changed is refused with isolate: false, which makes no copies. Remove one of them."
    ],
    [
      options.onlyChanged && options.remoteState === "all",
      "only-changed is refused with remote-state: all, under which no reader gets a shared state. Remove one of them."
    ],
    [
      options.skipResources.length > 0 && options.planArgs.some((arg) => /^-(target|exclude)/.test(arg)),
      "skip-resources cannot be combined with -target or -exclude in plan-args. Remove one of them."
    ],
    [
      hasCleanup && command !== void 0 && !isOneOf(CREATING),
      `cleanup: ${command} creates nothing to clean up. Use it only with ${either(CREATING)}.`
    ],
    [
      options.cleanup === "on-failure" && command === "init",
      'cleanup: on-failure is refused with init, which cannot see whether your own terraform fails. Use always, or add a destroy step with "if: failure()".'
    ],
    [
      options.cleanup === "always" && command === "respond",
      "cleanup: always is refused with respond, whose environment outlives the job. Remove it."
    ],
    [
      options.dryRun && command !== void 0 && !isOneOf(WITH_DRY_RUN),
      `dry-run: ${command} has no dry run, and would really run. Use it only with ${either(WITH_DRY_RUN)}; plan shows what an apply would do.`
    ],
    [
      options.snapshotEnv.length > 0 && options.snapshotKey === void 0,
      "snapshot-env: environment variables are stored only encrypted. Set snapshot-key too."
    ]
  ];
  return rules.filter(([applies]) => applies).map(([, problem]) => problem);
}

export {
  parseOptions
};
