const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  runnerHost
} from "./chunk-W3PYXS3G.js";
import "./chunk-UABZAHV3.js";
import {
  execute
} from "./chunk-2TTHAXC2.js";
import "./chunk-FBPHL36H.js";
import "./chunk-MMX3MHTW.js";
import "./chunk-SH5RVEG2.js";
import "./chunk-ATBDPVF2.js";
import "./chunk-MYGTNZHF.js";
import "./chunk-URVGRNCE.js";
import "./chunk-4IYDLLTY.js";
import "./chunk-QTGZBBEK.js";
import "./chunk-HFGGCE6B.js";

// src/commands/entries/action.ts
var host = await runnerHost("main");
await execute(host, host.inputs());
