import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { privateUrls } from '../backends/http.js'
import { findBackend } from '../backends/index.js'
import type { StateAddress } from '../model/address.js'
import type { Env } from '../model/context.js'
import type { Json } from '../model/json.js'

/** An address as written, completed as Terraform would complete it in `dir`. Throws `not-isolated`. */
export function completed(address: StateAddress, { dir, env }: { dir: string; env: Env }): StateAddress {
  const backend = findBackend(address.type)
  const settings = Object.fromEntries(Object.entries(address.settings).filter(([, value]) => value !== null))
  if (!backend) return { ...address, settings }
  // The backend is also used from scratch folders.
  const absolute = (path: Json): Json => {
    if (Array.isArray(path)) return path.map(absolute)
    return typeof path === 'string' && /^[^~{]/.test(path) ? resolve(dir, path) : path
  }
  for (const name of backend.fileSettings.filter((setting) => setting in settings)) {
    const path = absolute(settings[name] as Json)
    // A secret one may hold the file's contents instead.
    if (!backend.secretSettings.includes(name) || existsSync(path as string)) settings[name] = path
  }
  return backend.resolve({ ...address, settings: { ...backend.defaults(env), ...settings } }, dir)
}

/** Of a backend that we do not know, any setting may be a credential. */
export function secretSettingsOf(address: StateAddress): readonly string[] {
  const known = findBackend(address.type)?.secretSettings
  return known ? [...known, ...privateUrls(address)] : Object.keys(address.settings)
}
