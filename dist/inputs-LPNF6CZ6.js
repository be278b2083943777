const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  INPUTS,
  INPUT_NAMES,
  SECRET_INPUTS,
  SECTION_TITLES
} from "./chunk-SFDIV5XW.js";
import "./chunk-GACU4GPR.js";
import "./chunk-CI7VX47S.js";
import "./chunk-FFFZ2Y7F.js";
import "./chunk-QTGZBBEK.js";
import "./chunk-HFGGCE6B.js";
export {
  INPUTS,
  INPUT_NAMES,
  SECRET_INPUTS,
  SECTION_TITLES
};
