import { AWS } from './aws.js'
import { AZURERM } from './azurerm.js'
import { GOOGLE } from './google.js'
import { KUBERNETES } from './kubernetes.js'
import type { ProviderTable, ResourceType } from './row.js'

export const TABLES = { aws: AWS, azurerm: AZURERM, google: GOOGLE, kubernetes: KUBERNETES }

/** Types whose resources exist only in the state, or on the runner's own disk. */
const STATE_ONLY = /^(terraform_data$|(random|null|time|tls|local|archive)_)/

export function isStateOnly(type: string): boolean {
  return STATE_ONLY.test(type)
}

export function tableOf(type: string): ProviderTable | undefined {
  return Object.values(TABLES).find(({ types }) => Object.hasOwn(types, type))
}

export function rowOf(type: string): ResourceType | undefined {
  return tableOf(type)?.types[type]
}
