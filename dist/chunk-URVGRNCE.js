const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;

// src/core/digest.ts
import { createHash } from "node:crypto";
function digest(content, length = 64) {
  return createHash("sha256").update(content).digest("hex").slice(0, length);
}

// src/core/json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function canonical(value) {
  return JSON.stringify(
    value,
    (_key, item) => isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => a < b ? -1 : 1)) : item
  );
}
function pick(object, keys) {
  return Object.fromEntries(Object.entries(object).filter(([key]) => keys.includes(key)));
}
function omit(object, keys) {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
function textsIn(value) {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isObject(value) ? Object.values(value).flatMap(textsIn) : [];
}

export {
  digest,
  isObject,
  canonical,
  pick,
  omit,
  textsIn
};
