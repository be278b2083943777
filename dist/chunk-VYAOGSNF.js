const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  Configuration,
  GENERATES,
  SERVER,
  expressionAt,
  identifyingPaths,
  isManaged,
  isReaderType,
  renameOverride,
  rowOf,
  typeOf
} from "./chunk-DG7ZU34J.js";
import {
  pick
} from "./chunk-URVGRNCE.js";

// src/isolation/names/fixed-names.ts
function fixedNamesIn(tree, varying) {
  const configuration = new Configuration(tree);
  const isOnOwnServer = (type) => {
    const provider = configuration.find(`provider.${type.split("_")[0]}`);
    const start = provider && { expression: pick(provider.block.content(), SERVER), node: provider.node };
    return start !== void 0 && configuration.sourcesOf(start, () => true).blocks.some(isManaged);
  };
  return configuration.blocks.filter(isManaged).flatMap((found) => {
    const type = typeOf(found);
    const row = rowOf(type);
    if (!row || row.onExisting === "harmless") return [];
    if (row.name !== void 0 && !expressionAt(found, row.name)) return [];
    const sources = identifyingPaths(type).flatMap((path) => expressionAt(found, path) ?? []).map((start) => configuration.sourcesOf(start, (block) => !isManaged(block)));
    const varies = sources.some(
      ({ blocks, variables: variables2, usesWorkspace, text }) => blocks.some(isManaged) || usesWorkspace && varying.workspace || variables2.some((name) => varying.variables.includes(name)) || GENERATES.test(text)
    );
    if (varies || isOnOwnServer(type)) return [];
    const canRename = renameOverride(found.node.module, found.local) !== void 0;
    const mayHaveParent = sources.some(
      ({ blocks, text }) => blocks.some((block) => isReaderType(typeOf(block))) || /\bmodule\./.test(text)
    );
    if (mayHaveParent && !canRename) return [];
    const variables = [...new Set(sources.flatMap((source) => source.variables))];
    return [{ found, attribute: row.name, variables, canRename }];
  });
}

export {
  fixedNamesIn
};
