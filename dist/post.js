const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;

// src/commands/entries/post.ts
import { existsSync } from "node:fs";
var journal = process.env.STATE_journal;
if (journal && existsSync(journal)) {
  const { restoreMainInputs, runnerHost } = await import("./runner-XM4L4KHS.js");
  const { INPUT_NAMES } = await import("./inputs-LPNF6CZ6.js");
  const { post } = await import("./post-step-USVCR4UA.js");
  if (restoreMainInputs(journal)) {
    const host = await runnerHost("post");
    await post(host, Object.fromEntries(INPUT_NAMES.map((name) => [name, host.input(name)])), journal);
  }
}
