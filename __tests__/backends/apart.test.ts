import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { backendOf, locationOf } from '../../src/backends/index.js'
import { pick } from '../../src/core/json.js'
import { addressOf, ids, names, prefixes, SETTINGS, TYPES, workspacesOf } from './samples.js'

describe.each(TYPES)('%s', (type) => {
  const backend = backendOf({ type })
  const triples = fc
    .sample(fc.tuple(names, workspacesOf(type), ids, prefixes), { seed: 5, numRuns: 3000 })
    .filter(([name]) => type !== 'pg' || name.length < 60)
    .map(([name, workspace, id, prefix]) => ({
      base: addressOf(type, SETTINGS[type](name), { workspace }),
      namespace: { id, prefix },
    }))
    .filter(({ base, namespace }) => !backend.isReserved(base, namespace.prefix))
    .map((triple) => ({ ...triple, ...backend.copy(triple.base, triple.namespace) }))

  test('no two environments, bases or shelves share a state', () => {
    const owners = new Map<string, string>()
    const claim = (location: string, owner: string) => {
      if ((owners.get(location) ?? owner) !== owner) {
        throw new Error(`${location} belongs to both ${owners.get(location)} and ${owner}`)
      }
      owners.set(location, owner)
    }
    for (const { base, namespace, named, standalone } of triples) {
      const owner = JSON.stringify([locationOf(base), base.workspace, namespace])
      claim(locationOf(base), 'a base')
      claim(locationOf(named), owner)
      if (standalone) claim(locationOf(standalone), `isolate ${owner}`)
      for (const shelf of ['ledger', 'snapshots'] as const) {
        const entry = {
          type,
          settings: backend.collection(base, namespace.prefix, shelf),
          workspace: namespace.id,
        }
        claim(locationOf(entry), `${namespace.prefix} ${shelf}`)
      }
    }
    expect(owners.size).toBeGreaterThan(3000)
  })

  test('a copy is in the same store and in the reserved part of it, however it is reached', () => {
    for (const { base, namespace, named, plain, standalone } of triples.slice(0, 300)) {
      const unselected = (plain ?? standalone)!
      expect(unselected.workspace).toBe('default')
      if (plain) expect(locationOf(plain)).toBe(locationOf(named))
      for (const copy of [named, unselected]) {
        expect(backend.isReserved(copy, namespace.prefix)).toBe(true)
        expect(locationOf(copy).startsWith(backend.store(base))).toBe(true)
        expect(locationOf(backend.resolve(copy, '/elsewhere'))).toBe(locationOf(copy))
      }
      // Init reads this one.
      expect(locationOf({ ...named, workspace: 'default' })).not.toBe(locationOf(base))
    }
  })

  test('what a record keeps of a base names that base', () => {
    for (const { base } of triples.slice(0, 300)) {
      const settings = pick(base.settings, [...backend.storeSettings, ...backend.stateSettings])
      expect(locationOf({ ...base, settings })).toBe(locationOf(base))
    }
  })

  const shapes: Record<string, [setting: string, shape: RegExp]> = {
    kubernetes: ['secret_suffix', /^(?=.{1,63}$)[a-z0-9][a-z0-9-]*-(?!\d+$)[a-z0-9]+$/],
    pg: ['schema_name', /^[a-z0-9_]{1,63}$/],
    http: ['address', /\/state\/[a-z0-9-]{1,190}$/],
  }
  if (!shapes[type]) return
  test('names keep to the length and the letters that the store allows', () => {
    const [setting, shape] = shapes[type]
    const given = triples
      .flatMap(({ base, namespace, named, standalone = named }) => [
        named.settings,
        standalone.settings,
        backend.collection(base, namespace.prefix, 'snapshots'),
      ])
      .map((settings) => settings[setting] as string)
    expect(given.filter((name) => !shape.test(name))).toEqual([])
  })
})
