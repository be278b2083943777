const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  readModule
} from "./chunk-GSBX2NKK.js";
import "./chunk-MYGTNZHF.js";
import "./chunk-URVGRNCE.js";
import "./chunk-QTGZBBEK.js";
import "./chunk-HFGGCE6B.js";
export {
  readModule
};
