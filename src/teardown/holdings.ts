import { isEnvironmentId } from '../isolation/environment-id.js'
import { isolatedTarget, type Target } from '../isolation/target.js'
import type { Listing } from '../ledger/ledger.js'
import type { EnvironmentRecord, RecordUnit } from '../ledger/record.js'
import type { Store } from '../ledger/store.js'
import type { StateAddress } from '../model/address.js'
import { Failure, orElse } from '../model/failure.js'
import type { Site } from '../model/unit.js'
import { stateOf } from '../deploy/recording.js'
import type { Run } from '../step/run.js'

/** A record, and the store that it is in. */
export interface Holding {
  store: Store
  record: EnvironmentRecord
}

export interface Survey {
  holdings: Holding[]
  unreadable: Listing['unreadable']
  empty: { store: Store; name: string }[]
}

/** Lists the sites' stores, and those that this repository's records there name. */
export async function survey(
  run: Run,
  sites: Site[],
  which: { repository?: string; id?: string },
): Promise<Survey> {
  const named = new Set(sites.map((site) => run.stores.of(site)))
  const stores = new Set(named)
  const found: Survey = { holdings: [], unreadable: [], empty: [] }
  for (const store of stores) {
    const unreachable = orElse((failure): Listing => {
      if (named.has(store)) throw failure
      run.log.warn(
        `A record names units in ${store.name}, which cannot be reached from these folders, so they are left. ${failure.message}`,
      )
      return { records: [], unreadable: [], empty: [] }
    })
    const { records, unreadable, empty } = await store.ledger.list(which).catch(unreachable)
    found.holdings.push(...records.map((record) => ({ store, record })))
    found.unreadable.push(...unreadable)
    found.empty.push(...empty.map((name) => ({ store, name })))
    for (const address of records.flatMap(({ repository, otherStores }) =>
      repository === run.context.repository ? otherStores : [],
    )) {
      try {
        stores.add(run.stores.beside(store, address))
      } catch (error) {
        orElse((failure) =>
          run.log.warn(
            `A record in ${store.name} names another store that cannot be used. ${failure.message}`,
          ),
        )(error)
      }
    }
  }
  return found
}

/** Whoever can deploy a preview can write a record, so the state to destroy is worked out afresh. */
export function verified(
  { store, record }: Holding,
  unit: RecordUnit,
): { base: StateAddress; target: Target } {
  const refuse = (why: string): Failure =>
    new Failure(
      'not-isolated',
      `The record of ${record.id} in ${store.name} ${why}. Someone has edited it, and nothing was destroyed.`,
    )
  if (!isEnvironmentId(record.id)) throw refuse('has an ID that Mayfly does not give')
  const base = store.reach(unit.base)
  const target = isolatedTarget(base, { id: record.id, prefix: store.prefix }, unit)
  if (unit.base.type !== base.type || stateOf(target) !== unit.state) {
    throw refuse(
      `names the state ${unit.state} for ${unit.directory}, whose isolated state is ${stateOf(target)}`,
    )
  }
  return { base, target }
}
