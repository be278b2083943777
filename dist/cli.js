#!/usr/bin/env node
const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  OUTPUT_NAMES,
  createSharedHost,
  execute,
  outputsOf,
  readInputs,
  renderReport,
  renderText
} from "./chunk-2TTHAXC2.js";
import "./chunk-FBPHL36H.js";
import {
  CHANGING,
  COMMANDS,
  COMMAND_TEXTS,
  INPUTS,
  SECTION_TITLES,
  escapeCommands,
  escapedJson
} from "./chunk-MMX3MHTW.js";
import {
  BadUsage,
  INIT_ARGUMENTS,
  PLAN_ARGUMENTS,
  didYouMean,
  either,
  failedResult,
  printable,
  quoted
} from "./chunk-SH5RVEG2.js";
import "./chunk-ATBDPVF2.js";
import "./chunk-MYGTNZHF.js";
import "./chunk-URVGRNCE.js";
import {
  asFailure
} from "./chunk-QTGZBBEK.js";
import "./chunk-HFGGCE6B.js";

// package.json
var package_default = {
  name: "mayfly",
  version: "1.0.0",
  description: "A Terraform environment for every pull request, and nothing left behind",
  license: "MIT",
  type: "module",
  bin: {
    mayfly: "dist/cli.js"
  },
  files: [
    "dist",
    "action.yml"
  ],
  engines: {
    node: ">=20.19"
  },
  devDependencies: {
    "@actions/core": "^3.0.1",
    "@actions/exec": "^3.0.0",
    "@actions/tool-cache": "^4.0.0",
    "@cdktf/hcl2json": "^0.21.0",
    "@eslint/js": "^10.0.1",
    "@jest/globals": "^30.5.2",
    "@jest/test-sequencer": "^30.5.2",
    "@octokit/core": "^7.0.8",
    "@octokit/plugin-paginate-rest": "^14.0.0",
    "@octokit/plugin-rest-endpoint-methods": "^17.0.0",
    "@types/jest": "^30.0.0",
    "@types/node": "^20.19.43",
    "@types/proper-lockfile": "^4.1.4",
    esbuild: "^0.28.2",
    eslint: "^10.17.0",
    "fast-check": "^4.11.1",
    "github-markdown-css": "^5.9.0",
    globals: "^17.15.1",
    jest: "^30.5.2",
    "jsonc-parser": "^3.3.1",
    micromark: "^4.0.3",
    "micromark-extension-gfm": "^3.0.0",
    openpgp: "^6.3.2",
    "p-limit": "^6.2.0",
    picomatch: "^4.0.7",
    prettier: "^3.10.3",
    "proper-lockfile": "^4.1.2",
    shlex: "^3.0.0",
    "smol-toml": "^1.9.1",
    tar: "^7.5.24",
    tinyglobby: "^0.2.17",
    tsx: "^4.23.16",
    typescript: "6.0",
    "typescript-eslint": "^8.77.0",
    undici: "^6.29.2",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  },
  scripts: {
    test: "tsx scripts/test.ts",
    "test:quick": "tsx scripts/test.ts --quick",
    tools: "tsx scripts/tools.ts",
    generate: "tsx scripts/generate.ts",
    lint: "eslint .",
    format: "prettier --write .",
    typecheck: "tsc --noEmit",
    bundle: "tsx scripts/build.ts",
    "lint:workflows": "tsx scripts/lint-workflows.ts",
    demo: "tsx scripts/demo.ts",
    bench: "tsx bench/index.ts",
    picture: "tsx scripts/picture.ts"
  }
};

// src/host/ask.ts
import { createInterface } from "node:readline";
function ask(question, input, output) {
  if (!input.readable) return Promise.resolve(false);
  const lines = createInterface({ input, output });
  return new Promise((resolve) => {
    let answer;
    const close = () => lines.close();
    process.once("SIGINT", close);
    lines.once("SIGINT", () => process.emit("SIGINT", "SIGINT"));
    lines.once("close", () => {
      process.off("SIGINT", close);
      if (answer === void 0) output.write("\n");
      resolve(/^y(es)?$/i.test(answer?.trim() ?? ""));
    });
    lines.question(`${question} [y/N] `, (line) => {
      answer = line;
      close();
    });
  });
}

// src/host/terminal.ts
async function terminalHost(flags) {
  const shared = await createSharedHost(
    terminalSink(flags.json || flags.runsProgram ? process.stderr : process.stdout)
  );
  const asks = !flags.yes && process.stdin.isTTY === true;
  const view = { redact: (text) => shared.secrets.redact(text), workspace: "", urlOutput: "" };
  let lastAnswer = Promise.resolve(true);
  return {
    ...shared,
    publishesOutputs: flags.json,
    hasPostStep: false,
    leaveForPostStep: () => void 0,
    addPath: (dir) => shared.log.info(`To run it yourself, put ${dir} on your PATH.`),
    asks,
    confirm: (question) => {
      if (!asks) return lastAnswer;
      return lastAnswer = lastAnswer.then(
        () => ask(printable(question, view), process.stdin, process.stderr)
      );
    },
    publish: (result, options) => publish(shared, flags, result, options),
    printMarkdown: (result, options) => print(
      process.stdout,
      renderReport(result, shared.viewOf(result, options), {
        budget: 2 ** 20 - 1024,
        unit: "bytes",
        detail: "full"
      }).trimEnd()
    )
  };
}
async function publish(shared, { json, runsProgram }, result, options) {
  const failed = result.failure !== void 0 || result.status === "failed";
  if (failed) process.exitCode = 1;
  const view = shared.viewOf(result, options);
  shared.log.endGroup();
  for (const warning of result.warnings) shared.log.warn(warning);
  const announcer = shared.announcer(options);
  await announcer.finished(shared.withWarnings(result));
  const extras = { reserved: OUTPUT_NAMES, commentId: announcer.commentId };
  const outputs = json ? outputsOf(shared.withWarnings(result), view, extras) : void 0;
  for (const warning of outputs?.warnings ?? []) shared.log.warn(warning);
  if (result.exitCode !== void 0) return;
  const stream = json || runsProgram || failed ? process.stderr : process.stdout;
  print(stream, `
${renderText(withoutLogged(result), view, { colour: hasColour(stream) })}`);
  if (!outputs) return;
  const notSensitive = Object.entries(outputs.terraform).filter(([, { sensitive }]) => !sensitive);
  const values = Object.fromEntries(notSensitive.map(([name, { value }]) => [name, value]));
  process.stdout.write(`${escapedJson({ ...values, ...outputs.own })}
`);
}
function withoutLogged(result) {
  const units = result.units.map((unit) => unit.plan ? { ...unit, diagnostics: [] } : unit);
  return { ...result, units, warnings: [] };
}
function terminalSink(stream) {
  const { stderr, env } = process;
  return {
    info: (text) => print(stream, text),
    debug: env.RUNNER_DEBUG === "1" ? (text) => print(stderr, text) : void 0,
    warn: (text) => print(stderr, `${paint(stderr, "33", "Warning:")} ${text}`),
    startGroup: (title) => print(stream, `
${paint(stream, "1", title)}`),
    endGroup: () => void 0
  };
}
function print(stream, text) {
  stream.write(`${escapeCommands(text)}
`);
}
function hasColour(stream) {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
function paint(stream, code, text) {
  return hasColour(stream) ? `\x1B[${code}m${text}\x1B[0m` : text;
}

// src/options/flags.ts
import { parseArgs } from "node:util";

// src/options/terminal-commands.ts
var TERMINAL_COMMANDS = {
  exec: {
    summary: "Run a program in a scratch copy of what was last applied",
    details: "The program and its arguments follow `--`; without them it starts your shell. `terraform` there has the environment's state, and the variables and version of the apply. The exit code is the program's.",
    takesProgram: true,
    invocation: ({ given, program }) => ({
      kind: "exec",
      program,
      given: { ...given, command: "init" }
    })
  },
  isolate: {
    summary: "Write the override files that isolate a folder, and leave them",
    details: "For a pipeline that runs `terraform init` itself. It starts no Terraform and uses no network, and nothing guards or records what runs afterwards. Running it again gives the same files.",
    operand: {
      usage: "ID [-d|--data] [-e|--exclude NAME\u2026]",
      missing: "isolate needs an environment ID, before any --exclude: mayfly isolate pr-42."
    },
    invocation: ({ operands: [id = ""], given, flags }) => ({
      kind: "isolate",
      id,
      data: flags.has("data"),
      exclude: flags.get("exclude") ?? [],
      given: { ...given, command: "init" },
      json: flags.has("json")
    })
  },
  setup: {
    summary: "Say what previews need in this repository, and write the workflows",
    details: "It uses no network, credentials or Terraform, and changes nothing without `--write`. It exits with 1 if something blocks previews. An input that you give goes into the workflows, in place of its own choice.",
    invocation: ({ given, flags }) => {
      const [action, ...more] = flags.get("action") ?? [];
      if (flags.has("action") && (more.length > 0 || !/^[\w.-]+\/[\w./@-]+$/.test(action ?? "")))
        return { kind: "usage", problems: ["--action needs one value, such as acme/mayfly@v1."] };
      return { kind: "setup", given, action, write: flags.has("write"), json: flags.has("json") };
    }
  },
  summarize: {
    summary: "Render the output of `terraform show -json` as Markdown",
    details: "With `--json` it gives the plan outputs instead. It starts no Terraform and uses no network.",
    operand: {
      usage: "FILE",
      missing: "summarize needs a file with the output of `terraform show -json`: mayfly summarize plan.json."
    },
    invocation: ({ operands: [file = ""], flags }) => ({
      kind: "summarize",
      file,
      json: flags.has("json")
    })
  }
};
var ALL_COMMANDS = [...COMMANDS, ...Object.keys(TERMINAL_COMMANDS)];
function commandRow(command) {
  return { ...COMMAND_TEXTS, ...TERMINAL_COMMANDS }[command];
}
var TERMINAL_FLAGS = {
  data: {
    short: "d",
    commands: ["isolate"],
    text: "Also point `terraform_remote_state` readers, local child modules' too, at the environment's states."
  },
  exclude: {
    short: "e",
    placeholder: "NAME\u2026",
    commands: ["isolate"],
    text: "Readers that `--data` leaves alone. Ignored without it."
  },
  write: {
    commands: ["setup"],
    text: "Write the preview, sweep and comment workflows. A file that is there already is kept."
  },
  action: {
    placeholder: "OWNER/NAME@REF",
    commands: ["setup"],
    text: "Where the written workflows get Mayfly from: the text after `uses:`."
  },
  json: {
    commands: ALL_COMMANDS.filter((name) => !commandRow(name).takesProgram),
    text: "Print the outputs, except sensitive ones, as one JSON object on stdout. Logs go to stderr."
  },
  yes: { short: "y", commands: [...CHANGING, "unlock"], text: "Do not ask for confirmation at a terminal." },
  help: { short: "h", commands: ALL_COMMANDS, text: "Show help." },
  version: { short: "v", commands: [], text: "Print Mayfly's version." }
};

// src/options/help.ts
var WIDTH = 100;
var EXAMPLES = [
  "Examples:",
  "  mayfly apply --working-directory infra --environment-id demo --ttl 2d",
  "  mayfly list --working-directory infra",
  "  mayfly destroy --working-directory infra --environment-id demo"
].join("\n");
function generalHelp() {
  const commands = ALL_COMMANDS.map((name) => [name, commandRow(name).summary]);
  return [
    "Mayfly gives each pull request or run its own Terraform environment.",
    "Usage: mayfly COMMAND [FLAGS]",
    block("Commands", commands, 14),
    block("Flags", ["help", "version"].map(terminalRow), 18),
    EXAMPLES,
    "`mayfly COMMAND --help` lists a command's flags.\nExit codes: 0 done, 1 failed, 2 bad usage."
  ].join("\n\n");
}
function commandHelp(command) {
  const { operand, takesProgram, summary, details } = commandRow(command);
  const inputs = INPUTS.filter(({ commands }) => commands.includes(command));
  const flags = Object.keys(TERMINAL_FLAGS).filter((name) => TERMINAL_FLAGS[name]?.commands.includes(command));
  const rowsIn = (title) => inputs.filter(({ section }) => section === title).map((input) => inputRow(input, command));
  const note = "A flag marked with \u2026 may repeat. Each flag above the last group can also be set by a variable, such as MAYFLY_WORKING_DIRECTORY; pass secrets that way. Durations look like 90s, 10m, 2h or 7d.";
  return [
    `Usage: mayfly ${command} ${operand ? `${operand.usage} ` : ""}[FLAGS]${takesProgram ? " [-- PROGRAM\u2026]" : ""}`,
    wrap(`${summary}. ${details ?? ""}`, WIDTH).join("\n"),
    ...SECTION_TITLES.map((title) => block(title, rowsIn(title))),
    block("Command line", flags.map(terminalRow)),
    inputs.length > 0 ? wrap(note, WIDTH).join("\n") : ""
  ].filter((part) => part !== "").join("\n\n");
}
function inputRow({ name, kind, text, help, default: fallback }, command) {
  const value = kind.shape === "switch" ? "[=false]" : ` ${kind.placeholder}${kind.shape ? "\u2026" : ""}`;
  const sentence = help?.[command] ?? help?.others ?? text.split(/(?<=\.) /)[0] ?? text;
  return [`--${name}${value}`, fallback ? `${sentence} (default: ${fallback})` : sentence];
}
function terminalRow(name) {
  return [usageOf(name), TERMINAL_FLAGS[name]?.text ?? ""];
}
function usageOf(name) {
  const { short, placeholder } = TERMINAL_FLAGS[name] ?? {};
  return `${short ? `-${short}, ` : ""}--${name}${placeholder ? ` ${placeholder}` : ""}`;
}
function block(title, rows, column = 34) {
  if (rows.length === 0) return "";
  const margin = `
${" ".repeat(column)}`;
  const lines = rows.map(([label, text]) => {
    const start = label.length + 4 > column ? `  ${label}${margin}` : `  ${label}`.padEnd(column);
    return start + wrap(text, WIDTH - column).join(margin);
  });
  return [`${title}:`, ...lines].join("\n");
}
function wrap(text, width) {
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.map((line) => line.trimEnd());
}

// src/options/flags.ts
function parseFlags(argv) {
  const { line, problems } = readCommandLine(argv);
  const { given, flags, operands } = line;
  const runsProgram = ALL_COMMANDS.some(
    (name) => name === (given.command ?? operands[0])?.toLowerCase() && commandRow(name).takesProgram
  );
  if (!runsProgram) operands.push(...line.program);
  const asksForHelp = operands[0] === "help" && operands.shift() !== void 0;
  const word = given.command ?? operands.shift();
  const command = ALL_COMMANDS.find((name) => name === word?.toLowerCase());
  if (word === "version" || word === void 0 && flags.has("version")) return { kind: "version" };
  if (asksForHelp || flags.has("help")) {
    if (command) return { kind: "help", text: commandHelp(command) };
    if (word === void 0) return { kind: "help", text: generalHelp() };
  }
  if (problems.length > 0) return { kind: "usage", problems };
  if (!command) return { kind: "usage", problems: [noSuchCommand(word)] };
  problems.push(...misplacedFlags(line, command), ...badOperands(operands, command));
  if (problems.length > 0) return { kind: "usage", problems };
  const { invocation } = commandRow(command);
  if (invocation) return invocation(line);
  return { kind: "run", given: { ...given, command }, json: flags.has("json"), yes: flags.has("yes") };
}
function noSuchCommand(word) {
  const advice = `Use ${either(ALL_COMMANDS)}.`;
  if (word === void 0) return `No command is given. ${advice}`;
  return `${quoted(word)} is not a command. ${advice}${didYouMean(word, ALL_COMMANDS)}`;
}
function misplacedFlags({ given, flags }, command) {
  const restricted = commandRow(command).invocation ? INPUTS : [];
  const inputs = restricted.filter(({ name, commands }) => name in given && !commands.includes(command));
  const others = [...flags.keys()].filter(
    (name) => name !== "yes" && !TERMINAL_FLAGS[name]?.commands.includes(command)
  );
  return [...inputs.map(({ name }) => name), ...others].map(
    (name) => name === "version" ? "--version prints Mayfly's own version, and stands alone. Did you mean --terraform-version?" : `--${name} is not a flag of ${command}.`
  );
}
function badOperands(operands, command) {
  const { operand, takesProgram } = commandRow(command);
  if (operand && !operands[0]?.trim()) return [operand.missing];
  const extra = operands.length - (operand ? 1 : 0);
  if (extra === 0) return [];
  if (takesProgram)
    return [
      `${command} takes its program after "--": mayfly ${command} --environment-id pr-42 -- terraform plan.`
    ];
  return [
    `${command} got ${extra === 1 ? "a word that belongs" : `${extra} words that belong`} to no flag. ` + (operand ? "" : "A folder goes after --working-directory, and a name after --environment-id. ") + "Repeat a flag for each item of a list, and quote globs and values with spaces."
  ];
}
var BY_NAME = new Map(INPUTS.map((input) => [input.name, input]));
var FLAGS = [...BY_NAME.keys(), ...Object.keys(TERMINAL_FLAGS)].map((name) => `--${name}`);
var SHORTS = Object.values(TERMINAL_FLAGS).map(({ short }) => short);
var WELL_FORMED = new RegExp(`^(--|-[${SHORTS.join("")}]+$)`);
var FOREIGN_FLAGS = new Map([
  ...Object.keys(INIT_ARGUMENTS).map((name) => [name, `--init-args ${name}`]),
  ...Object.keys(PLAN_ARGUMENTS).map((name) => [name, `--plan-args ${name}`]),
  ["-auto-approve", "--yes"],
  ["-chdir", "--working-directory"],
  ["-dir", "--working-directory"],
  ["-env", "--environment-id"],
  ["-id", "--environment-id"],
  ["-var", "--variables"]
]);
var OPTIONS = {};
for (const { name, kind } of INPUTS) OPTIONS[name] = { type: kind.shape === "switch" ? "boolean" : "string" };
for (const [name, { short }] of Object.entries(TERMINAL_FLAGS)) {
  OPTIONS[name] = { type: "boolean", ...short && { short } };
}
function readCommandLine(argv) {
  const { tokens } = parseArgs({ args: argv, options: OPTIONS, strict: false, tokens: true });
  const line = { given: {}, flags: /* @__PURE__ */ new Map(), operands: [], program: [] };
  const problems = [];
  const nextWord = (pattern = /^/) => {
    const next = tokens[0];
    if (next?.kind !== "positional" || !pattern.test(next.value)) return void 0;
    tokens.shift();
    return next.value;
  };
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind === "option-terminator") {
      line.program = argv.slice(token.index + 1);
      break;
    }
    if (token.kind === "positional") line.operands.push(token.value);
    if (token.kind !== "option") continue;
    const word = argv[token.index] ?? "";
    const [typed = ""] = word.split("=");
    const name = WELL_FORMED.test(word) ? token.name : "";
    const input = BY_NAME.get(name);
    const negated = name.startsWith("no-") ? BY_NAME.get(name.slice(3)) : void 0;
    if (input) {
      const implied = () => nextWord(/^(true|false|)$/i) ?? "true";
      problems.push(
        ...setInput(line, input, input.kind.shape === "switch" ? token.value ?? implied() : token.value)
      );
    } else if (negated?.kind.shape === "switch" && token.value === void 0) {
      problems.push(...setInput(line, negated, "false"));
    } else if (!Object.hasOwn(TERMINAL_FLAGS, name)) {
      problems.push(`${quoted(typed)} is not a flag.${adviceOn(typed)}`);
      while (tokens[0]?.index === token.index) tokens.shift();
    } else if (TERMINAL_FLAGS[name]?.placeholder) {
      const values = line.flags.get(name) ?? [];
      for (let value = token.value ?? nextWord(); value !== void 0; value = nextWord()) values.push(value);
      line.flags.set(name, values);
    } else if (token.value === void 0) line.flags.set(name, []);
    else problems.push(`${typed} takes no value.`);
  }
  return { line, problems };
}
function adviceOn(typed) {
  const long = typed.replace(/^-+/, "--");
  const instead = FLAGS.includes(long) ? void 0 : FOREIGN_FLAGS.get(long.slice(1));
  return instead ? ` Did you mean ${instead}?` : didYouMean(long, FLAGS);
}
function setInput({ given }, { name, kind }, value) {
  const earlier = given[name];
  const isNextFlag = !name.endsWith("-args") && /^(--[a-z][a-z-]*(=|$)|-[hy]$)/.test(value ?? "");
  if (value === void 0 || isNextFlag || kind.shape === "switch" && value.trim() === "") {
    return [`--${name} needs a value: ${kind.placeholder}.`];
  }
  if (earlier === void 0) given[name] = value;
  else if (kind.shape === "lines") given[name] = `${earlier}
${value}`;
  else if (earlier !== value) return [`--${name} is given twice, with different values. Give it once.`];
  return [];
}

// src/commands/entries/cli.ts
var BAD_USAGE = 2;
await run();
async function run() {
  const invocation = parseFlags(process.argv.slice(2));
  if (invocation.kind === "help") return void process.stdout.write(`${invocation.text.trimEnd()}
`);
  if (invocation.kind === "version") return void process.stdout.write(`${package_default.version}
`);
  if (invocation.kind === "usage") {
    process.stderr.write(
      `${invocation.problems.join("\n")}
Run "mayfly --help" for the commands and their flags.
`
    );
    process.exitCode = BAD_USAGE;
    return;
  }
  if (invocation.kind === "exec") {
    const command = (await import("./registry-33JWR6VJ.js")).execCommand(invocation.program);
    const host2 = await terminalHost({ json: false, yes: true, runsProgram: true });
    const { failure, exitCode = 1 } = await execute(host2, invocation.given, { name: "exec", command });
    process.exitCode = failure instanceof BadUsage ? BAD_USAGE : exitCode;
    return;
  }
  const host = await terminalHost({ json: invocation.json, yes: invocation.kind === "run" && invocation.yes });
  if (invocation.kind === "setup") {
    process.exitCode = await (await import("./setup-DFYLXJUD.js")).setupCommand(host, invocation);
    return;
  }
  if (invocation.kind === "summarize") {
    const { summarize } = await import("./registry-33JWR6VJ.js");
    const { options } = await readInputs(host, { command: "plan", comment: "none" });
    const result2 = await summarize(invocation.file, host.secrets).catch(
      (error) => failedResult({ command: "summarize" }, asFailure(error, "plan-failed"))
    );
    if (invocation.json || result2.failure) return host.publish(result2, options);
    return host.printMarkdown(result2, options);
  }
  const result = await (invocation.kind === "isolate" ? execute(
    host,
    { ...invocation.given, "environment-id": invocation.id },
    { name: "isolate", command: (await import("./registry-33JWR6VJ.js")).isolateCommand(invocation) }
  ) : execute(host, invocation.given));
  if (result.failure instanceof BadUsage) process.exitCode = BAD_USAGE;
}
