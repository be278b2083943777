const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  readModule
} from "./chunk-V2ZTWPGX.js";
import "./chunk-DC6ZNMLZ.js";
import "./chunk-ICQRK5P5.js";
import "./chunk-ODH2TNQX.js";
import "./chunk-CI7VX47S.js";
import "./chunk-FFFZ2Y7F.js";
import "./chunk-QTGZBBEK.js";
import "./chunk-HFGGCE6B.js";
export {
  readModule
};
