import { readModule } from '../hcl/module.js'
import { readTree } from '../hcl/tree.js'
import { parseValue } from '../hcl/assignments.js'
import { isTemporaryFile } from '../isolation/own-files.js'
import { restore } from '../ledger/restore.js'
import type { Snapshot } from '../ledger/snapshot.js'
import type { StateAddress } from '../model/address.js'
import { Failure } from '../model/failure.js'
import type { Tool } from '../model/tool.js'
import { inWords, type Site, type Unit, type VariableValue } from '../model/unit.js'
import { credentialsIn } from '../report/credentials.js'
import { terraformEnvironment } from '../terraform/environment.js'
import { readCliArgs } from './cli-args.js'
import type { Folder, Loader } from './loader.js'
import { variablesOf } from './variables.js'

/** The public half of a credential, which has to rotate with the secret one. */
const ACCOUNT = /(^|_)(KEY_ID|ACCESS_KEY|CLIENT_ID|USER|USERNAME)$|^PGUSER$/

function argumentsOf({ context, options }: Loader): Pick<Unit, 'initArgs' | 'planArgs'> {
  const { init, plan } = readCliArgs(context.env)
  return { initArgs: [...init, ...options.initArgs], planArgs: [...plan, ...options.planArgs] }
}

/** A unit from the checkout. `id` is absent on the base state. */
export async function loadUnit(run: Loader, site: Site, id: string | undefined): Promise<Unit> {
  const tree = await readTree(site.module, { tool: run.options.tool, ignore: isTemporaryFile })
  const variables = await variablesOf(run, site.module, { id })
  return { ...site, ...argumentsOf(run), tree, variables, tool: await site.tool() }
}

/** A unit from its snapshot, in a scratch folder. `folder` is where the checkout has it, or had it. */
export async function restoreUnit(
  run: Loader,
  snapshot: Snapshot,
  { folder, base, tool }: { folder: Folder; base: StateAddress; tool: Tool },
): Promise<Unit> {
  const { context, journal } = run
  const { dir, moved } = restore(snapshot, context.workspace, journal.scratch('restored'))
  const module = await readModule(dir, { tool: tool.name })
  for (const variable of snapshot.terragrunt?.declared ?? [])
    module.variables.set(variable.name, { ...variable, ephemeral: false, file: dir })
  const current = new Map(
    (await variablesOf(run, { ...module, dir: folder.dir }, { tolerant: true })).map((value) => [
      value.name,
      value,
    ]),
  )

  const variables: VariableValue[] = []
  const lacking: string[] = []
  for (const { name, hcl, rotates } of snapshot.variables) {
    const fresh = rotates ? current.get(name) : undefined
    if (fresh) variables.push({ ...fresh, passed: true })
    else if (hcl === undefined) lacking.push(name)
    else
      variables.push({
        name,
        hcl,
        value: await parseValue(hcl, `The snapshot's value of ${name}`),
        origin: 'file',
        source: 'the snapshot',
        passed: true,
      })
    const declared = module.variables.get(name)
    if (declared?.sensitive === true || declared?.ephemeral)
      run.secrets.add(variables.find((value) => value.name === name)?.value)
  }
  if (lacking.length > 0) {
    throw new Failure(
      'bad-input',
      `The destroy of ${inWords(folder.name)} needs ${lacking.join(', ')}: the apply had no snapshot-key, so it stored no secret and no ` +
        `TF_VAR_ value. Pass ${lacking.map((name) => `TF_VAR_${name}`).join(', ')}, or the same in variables.`,
    )
  }

  const env = { ...context.env }
  for (const [name, value] of Object.entries(snapshot.env)) {
    const credentials = credentialsIn({ [name]: value })
    run.secrets.add(credentials)
    if ((credentials.length === 0 && !ACCOUNT.test(name)) || !env[name]) env[name] = value
  }
  const tree = await readTree(module, { tool: tool.name })
  return {
    name: folder.name,
    dir,
    moved,
    terragrunt: snapshot.terragrunt && { ...snapshot.terragrunt, after: [], dependencies: [] },
    module,
    tree,
    base,
    tool,
    variables,
    env: terraformEnvironment(env, folder.dir),
    ...argumentsOf(run),
  }
}
