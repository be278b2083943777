const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  runnerHost
} from "./chunk-MXJR5TKM.js";
import "./chunk-RLBQL27F.js";
import "./chunk-TYKTLCB5.js";
import "./chunk-D7YDGOKZ.js";
import "./chunk-2AG4ECOP.js";
import "./chunk-JJABRLCT.js";
import {
  execute
} from "./chunk-6FJZDQU5.js";
import "./chunk-H3LT7NA7.js";
import "./chunk-OHL3Z7R6.js";
import "./chunk-GYR3VVIH.js";
import "./chunk-R67ZUJWO.js";
import "./chunk-AHUP2BNV.js";
import "./chunk-25WA7YEZ.js";
import "./chunk-X7JYSH6M.js";
import "./chunk-DC6ZNMLZ.js";
import "./chunk-ICQRK5P5.js";
import "./chunk-ODH2TNQX.js";
import {
  INPUT_NAMES
} from "./chunk-SFDIV5XW.js";
import "./chunk-GACU4GPR.js";
import "./chunk-CI7VX47S.js";
import "./chunk-FFFZ2Y7F.js";
import "./chunk-QTGZBBEK.js";
import "./chunk-HFGGCE6B.js";

// src/commands/entries/action.ts
var host = await runnerHost("main");
await execute(host, Object.fromEntries(INPUT_NAMES.map((name) => [name, host.input(name)])));
