const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  BadUsage,
  isTemporaryFile,
  toolFor
} from "./chunk-GYR3VVIH.js";
import {
  Failure
} from "./chunk-QTGZBBEK.js";

// src/commands/install.ts
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
var command = { failsWith: "install-failed", execute: install };
async function install(host, options, problems) {
  if (problems.length > 0) throw new BadUsage(problems);
  const { context, log } = host;
  const [line = ".", ...more] = options.workingDirectory;
  const dir = more.length > 0 || /[*?[{]/.test(line) ? context.cwd : resolve(context.cwd, line);
  if (!existsSync(dir))
    throw new Failure(
      "bad-input",
      `working-directory names ${line}, but ${dir} is no folder. Is the repository checked out?`
    );
  const tool = await toolFor({ options, context, log }, dir, async () => {
    const { readModule } = await import("./module-4DCITSUG.js");
    return readModule(dir, { tool: options.tool, ignore: isTemporaryFile });
  });
  host.addPath(dirname(tool.path));
  return { command: "install", status: "ok", ready: false, units: [], isStack: false, tool, warnings: [] };
}

export {
  command
};
