import { existsSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Failure } from '../core/failure.js'
import type { Module } from '../core/module.js'
import { isOwnFile, isTemporaryFile } from '../core/own-files.js'
import { readText } from '../core/text.js'
import type { Tool } from '../core/tool.js'
import type { RootModule } from '../core/unit.js'
import { asSubject, inWords } from '../core/words.js'
import { CONFIGURATION_FILE } from '../hcl/files.js'
import { readModule } from '../hcl/module.js'
import { terraformEnvironment } from '../terraform/environment.js'
import { toolFor } from '../terraform/install/tool-for.js'
import { baseAddressOf } from './base-address.js'
import type { Folder, ProjectContext } from './context.js'
import type { Purpose } from './driver.js'

export function readFolder(
  { options }: Pick<ProjectContext, 'options'>,
  dir: string,
  ignore: (name: string) => boolean = () => false,
): Promise<Module> {
  return readModule(dir, { tool: options.tool, ignore: (name) => isTemporaryFile(name) || ignore(name) })
}

/** What `mayfly isolate` wrote names an environment's state, and hides the module's own backend. */
export const isIsolateFile = (name: string): boolean => isOwnFile(name, 'isolate')

/** A folder that has to be a whole root module. */
export async function readRootModule(
  run: ProjectContext,
  folder: Folder,
  purpose: Purpose,
): Promise<RootModule> {
  // `mayfly isolate` starts no program, and writes its own files anew.
  const offline = purpose === 'isolate'
  const module = await readFolder(run, folder.dir, offline ? isIsolateFile : undefined)
  if (module.files.length === 0) {
    throw new Failure(
      'bad-input',
      `working-directory names ${folder.name === '.' ? 'the top folder' : folder.name}, which has no ${run.options.tool === 'opentofu' ? '.tf or .tofu' : '.tf'} files. ` +
        `Set it to a root module's folder, or to a pattern such as live/* for several.`,
    )
  }
  const left = module.backend?.file
  if (left && isIsolateFile(basename(left))) {
    throw new Failure(
      'not-isolated',
      `${asSubject(folder.name)} has ${basename(left)}, which "mayfly isolate" wrote, so its backend is no longer the module's own. Delete that file first.`,
    )
  }
  return rootModuleOf(run, folder, module, { storeOnly: false, offline })
}

/** A folder of which only the store is needed, so that the rest of it may be broken or gone. */
export async function readForStore(run: ProjectContext, folder: Folder): Promise<RootModule> {
  const broken = new Map<string, Failure>()
  for (;;) {
    try {
      const dir = existsSync(folder.dir) ? folder.dir : run.journal.scratch('empty')
      const ignore = (name: string): boolean => broken.has(name) || isIsolateFile(name)
      const module = { ...(await readFolder(run, dir, ignore)), dir: folder.dir }
      for (const [name, failure] of broken) {
        if (!module.backend || name.includes('override.'))
          module.backend = (await backendInBrokenFile(run, join(folder.dir, name), failure)) ?? module.backend
      }
      return await rootModuleOf(run, folder, module, { storeOnly: true })
    } catch (error) {
      const file = error instanceof Failure ? error.diagnostics[0]?.file : undefined
      if (!file || broken.has(basename(file)) || !CONFIGURATION_FILE.test(file)) throw error
      broken.set(basename(file), error as Failure)
    }
  }
}

/** The backend block of a file that does not parse as a whole. Without it, we would look in the wrong store. */
async function backendInBrokenFile(
  run: Pick<ProjectContext, 'journal' | 'options'>,
  file: string,
  failure: Failure,
): Promise<Module['backend']> {
  const text = await readText(file)
  const start = text.search(/(?<=^\s*|\{\s*)(backend\s+"?\w+"?|cloud)\s*\{|"(backend|cloud)"\s*:/m)
  if (start < 0) return undefined
  const dir = run.journal.scratch('salvage')
  for (
    let end = text.indexOf('}', start), tries = 0;
    end >= 0 && tries < 20;
    end = text.indexOf('}', end + 1), tries++
  ) {
    writeFileSync(join(dir, 'main.tf'), `terraform {\n${text.slice(start, end + 1)}\n}\n`)
    const backend = await readFolder(run, dir).then(
      (module) => module.backend,
      () => undefined,
    )
    if (backend) return { ...backend, file, line: text.slice(0, start).split('\n').length }
  }
  if (run.options.backendType) return undefined
  throw new Failure(
    'bad-input',
    `${failure.message}\nThat file names the store. Mend it, or name the store with backend-type and backend-config.`,
    failure.diagnostics,
  )
}

async function rootModuleOf(
  run: ProjectContext,
  folder: Folder,
  module: Module,
  options: { storeOnly: boolean; offline?: boolean },
): Promise<RootModule> {
  let tool: Promise<Tool> | undefined
  const refusal = `The backend of ${inWords(folder.name)} has expressions, and this command starts no tool that could evaluate them. Pass their values in backend-config.`
  const where = {
    ...folder,
    module,
    env: terraformEnvironment(run.context.env, folder.dir),
    tool: (): Promise<Tool> =>
      options.offline
        ? Promise.reject(new Failure('bad-input', refusal))
        : (tool ??= toolFor(run, folder.dir, () => Promise.resolve(module))),
  }
  return { ...where, ...(await baseAddressOf(run, where, options)) }
}
