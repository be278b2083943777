import { resolve } from 'node:path'
import { Failure, orElse } from '../../core/failure.js'
import type { Tool } from '../../core/tool.js'
import type { RootModule, Unit } from '../../core/unit.js'
import { asSubject, inWords } from '../../core/words.js'
import { type Folder, folderAt, oncePerStep, type ProjectContext } from '../../project/context.js'
import type { Purpose } from '../../project/driver.js'
import { readFolder } from '../../project/root-module.js'
import { loadUnit } from '../../project/unit.js'
import { toolFor } from '../../terraform/install/tool-for.js'
import { afterBucketIsMade } from './bootstrap.js'
import { addressAfter, stateName } from './calls.js'
import { configFileIn, upstreamsOf } from './config.js'
import { environmentOfCall } from './environment.js'
import { credentialFlagsOf } from './flags.js'
import { binaryFor } from './inspect.js'
import { BACKEND_FILE, initOf, withHooksIfNeeded } from './outline.js'
import { rendered } from './render.js'
import { withRenderedValues } from './rendered-values.js'
import type { Call } from './shim.js'
import { unitsOfStack } from './stacks.js'
import { stepUnits, type TerragruntUnit } from './unit.js'

const REFUSALS: Partial<Record<Purpose, string>> = {
  'later-steps': 'and init cannot isolate the terragrunt commands of later steps',
  isolate: 'whose backend flags and dependencies bypass override files',
}

/** What is known of each folder in this step, so that a unit that others depend on is read only once. */
const rootModules = oncePerStep(() => new Map<string, Promise<RootModule>>())

/** A Terragrunt unit before it runs. Its module is a working copy, made without its dependencies' outputs. */
export function readWhole(run: ProjectContext, folder: Folder, purpose: Purpose): Promise<RootModule> {
  const { backendType, backendConfig, backendConfigFiles } = run.options
  const isUnit = `${asSubject(folder.name)} is a Terragrunt unit`
  if (REFUSALS[purpose])
    throw new Failure('not-isolated', `${isUnit}, ${REFUSALS[purpose]}. Use plan or apply.`)
  if (backendType !== undefined || backendConfig !== undefined || backendConfigFiles.length > 0) {
    throw new Failure(
      'bad-input',
      `${isUnit}, whose dependents would not know of backend-type, backend-config or ` +
        `backend-config-files. Put the settings into remote_state, where get_env can supply them.`,
    )
  }
  const root = readScope(run, folder, 'whole', { deploys: purpose === 'deploy' })
  rootModules(run).set(folder.dir, root)
  return root
}

/** A unit of which only the state's address is needed, so that its source may be broken or out of reach. */
export function readAddress(run: ProjectContext, folder: Folder): Promise<RootModule> {
  const read = async (): Promise<RootModule> => {
    const { remote_state: state } = await rendered(run, folder.dir)
    if (state?.generate) return readScope(run, folder, 'backend')
    // Without `generate`, Terragrunt passes flags that add to the module's own backend block. That is nearly always empty.
    return readScope(run, folder, 'whole').catch(
      orElse((failure) => {
        if (!state || failure.reason === 'cancelled') throw failure
        run.log.warn(
          `${failure.message}\nSo the store of ${inWords(folder.name)} is taken from remote_state alone.`,
        )
        return readScope(run, folder, 'backend')
      }),
    )
  }
  const root = rootModules(run).get(folder.dir) ?? read()
  rootModules(run).set(folder.dir, root)
  return root
}

async function readScope(
  run: ProjectContext,
  folder: Folder,
  scope: 'backend' | 'whole',
  { deploys = false } = {},
): Promise<RootModule> {
  const config = await rendered(run, folder.dir)
  if (config.engine) {
    throw new Failure(
      'not-isolated',
      `${asSubject(folder.name)} has an engine block. An engine runs Terraform where Mayfly cannot isolate it.`,
    )
  }
  const named = /(?:^|\/)(terraform|tofu)$/.exec(config.terraform_binary ?? '')?.[1]
  if (named && (named === 'tofu') !== (run.options.tool === 'opentofu') && deploys) {
    throw new Failure(
      'bad-input',
      `${asSubject(folder.name)} has terraform_binary = "${named}". Set the tool input to the same.`,
    )
  }
  const credentials = Object.keys(credentialFlagsOf(folder.dir, config))
  if (credentials.length > 0 && deploys) {
    throw new Failure(
      'bad-input',
      `The remote_state of ${inWords(folder.name)} has a credential in ${credentials.join(' and ')}, which Terragrunt would pass as an argument ` +
        `that every process on this machine can read. Add generate to remote_state, or give the credential in the backend's environment variable.`,
    )
  }
  return withHooksIfNeeded(config, async (withHooks) => {
    // The bucket has to be there before the environment is recorded in it.
    const prepare = (): Promise<Call> => initOf(run, folder, config, { scope, bootstrap: deploys, withHooks })
    const init = await (deploys ? afterBucketIsMade(run, config, prepare) : prepare())
    const module = await readFolder(run, init.cwd, (name) => scope === 'backend' && name !== BACKEND_FILE)
    const constraint = config.terraform_version_constraint
    if (constraint) module.requiredVersions.push({ file: configFileIn(folder.dir) ?? folder.dir, constraint })
    let installed: Promise<Tool> | undefined
    const tool = (): Promise<Tool> => (installed ??= toolFor(run, folder.dir, () => Promise.resolve(module)))
    const base = await addressAfter(run, init, { name: folder.name, module, tool })
    return { ...folder, module, base, namesState: true, env: environmentOfCall(init), tool }
  })
}

/** `var-files` are relative to the unit's folder, and not to a working copy. */
export function withVarFilesFrom(run: ProjectContext, dir: string): ProjectContext {
  const varFiles = run.options.varFiles.map((entry) =>
    entry.replace(
      /^(\?\s*)?([^]*)$/,
      (_all, mark: string | undefined, path: string) => (mark ?? '') + resolve(dir, path),
    ),
  )
  return { ...run, options: { ...run.options, varFiles } }
}

export async function loadTerragruntUnit(
  run: ProjectContext,
  root: RootModule,
  id: string | undefined,
): Promise<TerragruntUnit> {
  const { dir, name } = root
  stepUnits(run).set(stateName(root.base), { dir, name })
  const config = await rendered(run, dir)
  const upstreams = upstreamsOf(dir, config)
  const dependencies: Unit['dependencies'] = []
  for (const { address, dir: other } of upstreams)
    if (address)
      dependencies.push({ address, base: (await readAddress(run, folderAt(run.context, other))).base })
  // A reader orders the stack only if it reads this environment's copy.
  const after = upstreams
    .filter((upstream) => !upstream.address)
    .filter(
      (upstream) =>
        !upstream.isRead || !upstreams.some((other) => other.address && other.dir === upstream.dir),
    )
    .flatMap((upstream) => [upstream.dir, ...unitsOfStack(run, upstream.dir)])
    .filter((other) => other !== dir)
  const own = withVarFilesFrom(run, dir)
  const unit = await loadUnit(own, root, id)
  const hasReaders = unit.tree.some(({ module }) => module.readers.length > 0)
  const forProbe = hasReaders ? await withRenderedValues(own, unit, config, id) : undefined
  return { ...unit, after, dependencies, forProbe, terragruntVersion: (await binaryFor(run, dir)).version }
}
