import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { readTree } from '../hcl/tree.js'
import { isTemporaryFile } from '../isolation/own-files.js'
import { isInside } from '../ledger/snapshot-files.js'
import type { ModuleNode } from '../model/module.js'
import type { Unit } from '../model/unit.js'
import type { Loader } from '../units/loader.js'
import { readFolder } from '../units/site.js'
import {
  configFileIn,
  dependenciesOf,
  inspect,
  isTerragrunt,
  localSourceOf,
  nameOf,
  rendered,
} from './config.js'
import { terragruntFailure } from './session.js'

/** A unit as `terragrunt find` lists it, with absolute paths. */
export interface Found {
  dir: string
  includes: string[]
  reads: string[]
}

/** The units in and below a folder, and all that they depend on. */
export async function findUnits(run: Loader, dir: string): Promise<Found[]> {
  const args = ['find', '--json', '--include', '--reading', '--dependencies', '--no-filters-file']
  const exit = await inspect(run, dir, [...args, '--filter', '{./**}...', '--filter', '{.}...'])
  if (exit.code !== 0) throw terragruntFailure(exit, 'bad-input', `list the files of ${nameOf(run, dir)}`)
  // What run_cmd prints comes first.
  const json = exit.stdout.slice(Math.max(exit.stdout.lastIndexOf('[\n  {\n    "type"'), 0))
  const units = JSON.parse(json) as { path: string; include?: Record<string, string>; reading?: string[] }[]
  return units.map(({ path, include = {}, reading = [] }) => ({
    dir: resolve(dir, path),
    includes: Object.values(include).map((file) => resolve(dir, file)),
    reads: reading.map((file) => resolve(dir, file)),
  }))
}

export interface Sources {
  /** The folders that working copies are made from. */
  tree: ModuleNode[]
  /** The Terragrunt files, without which the unit cannot be read. */
  configs: string[]
  /** The other files that those name. */
  files: string[]
}

/** What Terragrunt needs of the checkout to run a unit again. */
export async function sourcesOf(run: Loader, dir: string): Promise<Sources> {
  const configs = new Set<string>()
  const files = new Set<string>()
  for (const unit of await findUnits(run, dir)) {
    const read = [configFileIn(unit.dir) ?? [], unit.includes, unit.reads].flat().filter(isFile)
    for (const file of read) {
      if (!/\.hcl(\.json)?$/.test(file)) files.add(file)
      else for (const named of filesNamedIn(file, unit.dir, run.context.workspace)) files.add(named)
      if (/\.hcl(\.json)?$/.test(file)) configs.add(file)
    }
  }
  const tree: ModuleNode[] = []
  const copied = new Set([dir])
  for (const folder of copied) {
    const config = await rendered(run, folder)
    for (const part of new Set([folder, localSourceOf(folder, config) ?? folder]))
      tree.push(
        ...(await readTree(await readFolder(run, part), { tool: run.options.tool, ignore: isTemporaryFile })),
      )
    // For its outputs, Terragrunt makes a working copy of a dependency whose remote_state will not do.
    for (const other of dependenciesOf(folder, config).filter(
      (block) => block.reads && isTerragrunt(block.dir),
    )) {
      const { remote_state: state } = await rendered(run, other.dir)
      if (!state || state.disable_dependency_optimization === true) copied.add(other.dir)
    }
  }
  return { tree, configs: [...configs].sort(), files: [...files].sort() }
}

/**
 * Terragrunt does not list what `file` reads or a hook runs. Such a path is nearly always written out, after
 * the folder of the unit or of one of its parents.
 */
export function filesNamedIn(config: string, unit: string, workspace: string): string[] {
  const paths = new Set(readFileSync(config, 'utf8').match(/(?<=["}])[\w./-]*[\w-]\.?[\w-]*(?=")/g))
  const folders = new Set([dirname(config), ...upFrom(unit).filter((dir) => isInside(workspace, dir))])
  return [...folders].flatMap((dir) =>
    [...paths].map((path) => join(dir, path)).filter((file) => isInside(workspace, file) && isFile(file)),
  )
}

/** How many folders above `dir` the git repository starts. */
export function repositoryDepthOf(dir: string): number | undefined {
  const depth = upFrom(dir).findIndex((folder) => existsSync(join(folder, '.git')))
  return depth < 0 ? undefined : depth
}

/** Puts an empty repository where a restored unit had one, since `get_repo_root` and its like ask git. */
export function markRepository({ dir, moved, terragrunt }: Unit): void {
  const root = upFrom(dir)[terragrunt?.repositoryDepth ?? -1]
  if (!root || !moved || !isInside(moved.from, root) || existsSync(join(root, '.git'))) return
  for (const name of ['objects', 'refs']) mkdirSync(join(root, '.git', name), { recursive: true })
  writeFileSync(join(root, '.git', 'HEAD'), 'ref: refs/heads/main\n')
}

function upFrom(dir: string): string[] {
  return dirname(dir) === dir ? [dir] : [dir, ...upFrom(dirname(dir))]
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile()
}
