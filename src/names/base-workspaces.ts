import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { backendOf } from '../backends/index.js'
import { text } from '../backends/settings.js'
import { Failure } from '../model/failure.js'
import { type JsonObject, pick } from '../model/json.js'
import { inWords } from '../model/unit.js'
import type { NameScope } from './scope.js'

/** The pg backend creates these as soon as it connects, unless it is told not to. */
const CREATE_NOTHING = { skip_schema_creation: true, skip_table_creation: true, skip_index_creation: true }

/** A new environment would give `terraform.workspace` the same value as that workspace, and so have its names. */
export async function workspaceClash(scope: NameScope): Promise<Failure | undefined> {
  const { open, id, recorded } = scope
  if (recorded || !(await baseWorkspaces(scope)).includes(id)) return undefined
  return new Failure(
    'not-isolated',
    `${id} is also a workspace of ${inWords(open.unit.name)}. An environment with that ID would give its resources the ` +
      `same names as that workspace does, and take them over. Choose another environment-id.`,
  )
}

/** The module's own named workspaces. None where the credentials may not list them. */
export async function baseWorkspaces({ run, open: { unit, folder, bare } }: NameScope): Promise<string[]> {
  const { base } = unit
  const backend = backendOf(base)
  // Under `cloud`, terraform.workspace gives a whole name, which for an environment is one of Mayfly's own.
  if (backend.lacksWorkspaces || base.type === 'cloud') return []
  if (base.type === 'local')
    return existsSync(text(base, 'workspace_dir')) ? readdirSync(text(base, 'workspace_dir')) : []

  // An init for the base could create its state. So this edits what the environment's own init has saved.
  const saved = JSON.parse(readFileSync(join(folder.dataDir, 'terraform.tfstate'), 'utf8')) as {
    backend: { config: JsonObject }
  }
  const { config } = saved.backend
  const naming = Object.fromEntries(
    backend.stateSettings.map((setting) => [setting, base.settings[setting] ?? null]),
  )
  Object.assign(config, pick({ ...naming, ...CREATE_NOTHING }, Object.keys(config)))
  const dataDir = run.journal.scratch('workspaces')
  writeFileSync(join(dataDir, 'terraform.tfstate'), JSON.stringify(saved), { mode: 0o600 })
  const listing = await bare.terraform.run(['workspace', 'list', '-no-color'], {
    env: { TF_DATA_DIR: dataDir },
  })
  return listing.stdout.split(/\r?\n/).flatMap((line) => /^ {2}(\S+)$/.exec(line)?.[1] ?? [])
}
