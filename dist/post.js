const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;

// src/commands/entries/post.ts
import { existsSync } from "node:fs";
var journal = process.env.STATE_journal;
if (journal && existsSync(journal)) await (await import("./post-step-DLY2GIUN.js")).post(journal);
