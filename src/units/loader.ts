import type { Leases } from '../isolation/leases.js'
import type { Context } from '../model/context.js'
import type { JsonObject } from '../model/json.js'
import type { Assignment } from '../model/module.js'
import type { Options } from '../model/options.js'
import type { Runtime } from '../model/runtime.js'

/** What reading a unit needs of the step. */
export interface Loader extends Runtime {
  context: Context
  options: Options
  leases: Leases
  /** The `variables` and `backend-config` inputs, parsed. */
  given: { variables: Assignment[]; backend: JsonObject }
}

/** A folder that `working-directory` names. */
export interface Folder {
  /** Relative to the workspace, with forward slashes. */
  name: string
  /** Absolute and real. */
  dir: string
}
