const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  cachedVersions,
  unzip
} from "./chunk-FYFUDHHW.js";
import "./chunk-4IYDLLTY.js";
import "./chunk-QTGZBBEK.js";
import "./chunk-Y2Y7OKOD.js";
import "./chunk-HFGGCE6B.js";
export {
  cachedVersions,
  unzip
};
