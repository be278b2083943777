import type { StateAddress } from '../model/address.js'
import { Failure } from '../model/failure.js'

/** A setting as text, or '' when it is not set. */
export function text({ settings }: StateAddress, name: string): string {
  const value = settings[name]
  return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
}

export function required(address: StateAddress, name: string): string {
  const value = text(address, name)
  if (value) return value
  throw new Failure(
    'not-isolated',
    `The ${address.type} backend has no ${name}, so there is no state name to isolate. ` +
      `Pass ${name} in backend-config or backend-config-files.`,
  )
}

/** Stores and their clients fold `.`, `..` and `//` away, so two such paths could be one state. */
export function plainPath(address: StateAddress, name: string, path: string): string {
  if (path.split('/').every((part) => part !== '' && part !== '.' && part !== '..')) return path
  throw new Failure(
    'not-isolated',
    `The ${address.type} backend's ${name} "${path}" has an empty, "." or ".." part, so it is not ` +
      `certain which state it names. Write it without.`,
  )
}
