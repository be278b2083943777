const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  parseOptions
} from "./chunk-H3LT7NA7.js";
import {
  command
} from "./chunk-OHL3Z7R6.js";
import {
  failedResult
} from "./chunk-GYR3VVIH.js";
import {
  asFailure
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
  const command2 = instead?.command ?? LOADED[options.command] ?? (await import("./registry-WNA5UUSO.js")).REGISTRY[options.command];
  const result = await command2.execute(host, options, problems).catch((error) => failedResult(options, asFailure(error, command2.failsWith)));
  await host.publish(instead ? { ...result, command: instead.name } : result, options);
  return result;
}

export {
  readInputs,
  execute
};
