// Rewrites a restored unit's scratch copy, when its code cannot run as it is.
import { readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { basename, relative, sep } from 'node:path'
import { configurationFiles } from '../hcl/files.js'
import { isBlock, type Part, readParts, writeParts } from '../hcl/parts.js'
import { cutPlaces, readConfiguration, reduce } from '../hcl/reduce.js'
import type { OpenUnit } from '../isolation/open-unit.js'
import { isOwnFile } from '../isolation/own-files.js'
import { type Diagnostic, Failure } from '../model/failure.js'
import type { ModuleCall, ModuleNode } from '../model/module.js'
import { isInside } from '../model/paths.js'
import { addressIn } from '../model/state.js'
import { inWords, type Unit } from '../model/unit.js'
import { some } from '../step/provisioners.js'
import type { Run } from '../step/run.js'

/** A module with an absolute `source`, or one that is linked from the checkout, is the user's own and is never edited. */
function isScratch({ journal }: Run, dir: string): boolean {
  return isInside(realpathSync(journal.dir), dir)
}

/** The file may be a link to one of the user's, or to one in Terragrunt's cache. */
function replace(file: string, parts: Part[]): void {
  rmSync(file)
  writeFileSync(file, writeParts(file, parts), { mode: 0o600 })
}

/** Leaves only what a destroy needs of an initialised unit's code. Throws if a value was cut out of that. */
export async function reduceUnit(run: Run, { unit, tree }: OpenUnit): Promise<void> {
  const dirs = [...new Set(tree.map(({ module }) => module.dir))]
  const options = { tool: unit.tool.name, ignore: (name: string) => isOwnFile(name, 'backend') }
  const files = await Promise.all(dirs.map((dir) => configurationFiles(dir, options)))
  const isFixed = (dir: string): boolean => !isScratch(run, dir)
  const kept = reduce(tree, readConfiguration(files.flat()), isFixed)
  const cut = unit.cutFiles?.length ? cutPlaces(kept) : []
  if (cut.length > 0)
    throw lacksCredential(
      unit,
      cut.map(({ file, line }) => `${ownName(run, unit, file)} line ${line}`),
    )
  for (const [file, parts] of kept) if (isScratch(run, file)) replace(file, parts)
}

/** The user's own path for a restored file. A file of Terragrunt's working copy goes by its name. */
export function ownName({ context }: Run, { moved }: Unit, file: string): string {
  if (!moved || !isInside(moved.from, file)) return basename(file)
  return relative(context.workspace, file.replace(moved.from, moved.to)).replaceAll(sep, '/')
}

export function lacksCredential(unit: Unit, places: string[]): Failure {
  return new Failure(
    'snapshot-failed',
    `The destroy of ${inWords(unit.name)} needs ${some(places)}, where the snapshot lacks a value: it was a known credential, and the ` +
      `apply had no snapshot-key. Nothing was destroyed. Destroy from a checkout of the applied commit with snapshot set to false.`,
  )
}

/** The calls that init's errors point at. If none does, as for a module within a download, every call of a remote module. */
function callsToDrop(tree: ModuleNode[], errors: Diagnostic[]): { node: ModuleNode; call: ModuleCall }[] {
  const remote = tree.flatMap((node) =>
    node.module.calls
      .filter(({ source }) => !/^(\.\.?)?[/\\]|^\w:[/\\]/.test(source))
      .map((call) => ({ node, call })),
  )
  const isAt = ({ file = '', line }: Diagnostic, call: ModuleCall): boolean =>
    basename(file) === basename(call.file) && line === call.line
  const isPlaced = errors.every((error) => remote.some(({ call }) => isAt(error, call)))
  return remote.filter(({ call }) => !isPlaced || errors.some((error) => isAt(error, call)))
}

/** Removes the `module` blocks whose sources init could not download, and gives their addresses. */
export function dropCalls(run: Run, tree: ModuleNode[], errors: Diagnostic[]): string[] {
  const dropped = callsToDrop(tree, errors).filter(({ node }) => isScratch(run, node.module.dir))
  for (const { node, call } of dropped) {
    for (const file of node.module.files) {
      const parts = readParts(file, readFileSync(file, 'utf8'))
      const rest = parts.filter(
        (part) => !(isBlock(part) && part.name === 'module' && part.labels[0] === call.name),
      )
      if (rest.length < parts.length) replace(file, rest)
    }
  }
  return dropped.map(({ node, call }) => addressIn(node.path, `module.${call.name}`))
}
