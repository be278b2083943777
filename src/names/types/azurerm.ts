import type { ProviderTable } from './row.js'

export const AZURERM: ProviderTable = { types: {} }
