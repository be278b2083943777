import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { backendOf } from '../backends/index.js'
import { text } from '../backends/settings.js'
import type { OpenUnit } from '../isolation/open-unit.js'
import { Failure } from '../model/failure.js'
import { type JsonObject, pick } from '../model/json.js'
import { inWords } from '../model/unit.js'
import type { NameScope } from './scope.js'

/** The pg backend creates these as soon as it connects, unless it is told not to. */
const CREATE_NOTHING = { skip_schema_creation: true, skip_table_creation: true, skip_index_creation: true }

/** A new environment would give `terraform.workspace` the same value as that workspace, and so have its names. */
export async function workspaceClash({ run, open, id, recorded }: NameScope): Promise<Failure | undefined> {
  if (recorded || !(await hasWorkspace(open, id, () => run.journal.scratch('workspaces')))) return undefined
  return new Failure(
    'not-isolated',
    `${id} is also a workspace of ${inWords(open.unit.name)}. An environment with that ID would give its resources the ` +
      `same names as that workspace does, and take them over. Choose another environment-id.`,
  )
}

/** False also where the credentials may not list the base's workspaces. */
async function hasWorkspace(
  { unit, folder, bare }: OpenUnit,
  name: string,
  scratch: () => string,
): Promise<boolean> {
  const { base } = unit
  const backend = backendOf(base)
  // Under `cloud`, terraform.workspace gives a whole name, which for an environment is one of Mayfly's own.
  if (backend.lacksWorkspaces || base.type === 'cloud') return false
  if (base.type === 'local') return existsSync(join(text(base, 'workspace_dir'), name, 'terraform.tfstate'))

  // An init for the base could create its state. So this edits what the environment's own init has saved.
  const saved = JSON.parse(readFileSync(join(folder.dataDir, 'terraform.tfstate'), 'utf8')) as {
    backend: { config: JsonObject }
  }
  const { config } = saved.backend
  const naming = Object.fromEntries(
    backend.stateSettings.map((setting) => [setting, base.settings[setting] ?? null]),
  )
  Object.assign(config, pick({ ...naming, ...CREATE_NOTHING }, Object.keys(config)))
  const dataDir = scratch()
  writeFileSync(join(dataDir, 'terraform.tfstate'), JSON.stringify(saved), { mode: 0o600 })
  const listing = await bare.terraform.run(['workspace', 'list', '-no-color'], {
    env: { TF_DATA_DIR: dataDir },
  })
  return listing.stdout.split(/\r?\n/).some((line) => line.slice(2) === name)
}
