import type { JsonObject } from './json.js'

/** All that Terraform needs to reach one state. The settings may hold credentials. */
export interface StateAddress {
  type: string
  /** Plain values, not expressions. */
  settings: JsonObject
  workspace: string
}

/** Which environment, and where in a store Mayfly keeps its things. */
export interface Namespace {
  id: string
  prefix: string
}

export const DEFAULT_WORKSPACE = 'default'

/** The settings that Terraform knows. A name that starts with `_` is a note of Mayfly's on the store. */
export function forTerraform(settings: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !name.startsWith('_')))
}
