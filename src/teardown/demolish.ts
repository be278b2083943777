import { resolve } from 'node:path'
import { locationOf } from '../backends/index.js'
import { settlePending } from '../deploy/pending.js'
import { Claim, type Claimant } from '../ledger/claim.js'
import { holderFor } from '../ledger/holders.js'
import { type EnvironmentRecord, recordName, type RecordUnit, snapshotName } from '../ledger/record.js'
import { asFailure, type Failure, orElse } from '../model/failure.js'
import { unitResult, type UnitResult } from '../model/result.js'
import { inWords } from '../model/unit.js'
import { folderAt } from '../stack/folders.js'
import { type Graph, reversed } from '../stack/graph.js'
import { schedule } from '../stack/schedule.js'
import { mayHaveLeftLock } from '../step/locks.js'
import { type Run, sharingProviders } from '../step/run.js'
import { forEach } from '../step/sites.js'
import { endTerminalHold } from '../step/terminal-hold.js'
import { destroyUnit, type Doomed } from './destroy-unit.js'
import { type Holding, verified } from './holdings.js'
import { pinnedReaders } from './pins.js'

export interface Order extends Holding {
  /** Which of the record's units go. */
  takes(unit: RecordUnit): boolean
  /** The record is made up, for a state that has none. */
  unrecorded?: boolean
}

export interface Demolition {
  /** Upstreams first. */
  units: (UnitResult & { component: string })[]
  /** The orders that the last look spared. */
  spared: Order[]
  /** Trouble with a record. */
  failure?: Failure
}

export interface Conditions {
  /** All of the environment's records, also those that stay. */
  holdings: Holding[]
  /** Decides how long to wait for another step. The default is the run. */
  claimant?: Claimant
  /** Asked once it is our turn, with the record as it is then. */
  stillWanted(record: EnvironmentRecord, store: Holding['store']): Promise<boolean>
}

/** Destroys units of one environment, downstreams first, and removes their states, snapshots and records. */
export async function demolish(run: Run, orders: Order[], conditions: Conditions): Promise<Demolition> {
  for (const order of orders)
    for (const unit of order.record.units.filter((found) => order.takes(found))) verified(order, unit)
  run.signal.throwIfAborted()
  const demolition: Demolition = { units: [], spared: [] }
  const claims = new Map<Claim, Order>()
  const destroyed = new Set<RecordUnit>()
  const doomed: Doomed[] = []
  try {
    const key = ({ store, record }: Order): string => `${store.name} ${recordName(record)}`
    for (const order of orders.toSorted((a, b) => (key(a) < key(b) ? -1 : 1))) {
      const claim = await claimFor(run, order, conditions, () => demolition.spared.push(order))
      if (!claim) continue
      claims.set(claim, order)
      const taken = claim.record.units.filter((unit) => order.takes(unit))
      for (const unit of taken) await settlePending(claim, verified(claim, unit).target)
      for (const recorded of claim.record.units
        .filter(({ state }) => taken.some((unit) => unit.state === state))
        .sort((a, b) => a.order - b.order)) {
        doomed.push({ claim, recorded, ...verified(claim, recorded) })
      }
    }
    demolition.units = await destroyAll(sharingProviders(run, doomed.length), doomed, conditions, destroyed)
  } finally {
    for (const claim of claims.keys()) {
      const own = doomed.filter((unit) => unit.claim === claim).map(({ recorded }) => recorded)
      await close(claim, own, destroyed, demolition.units).catch(
        (error: unknown) => (demolition.failure ??= asFailure(error, 'ledger-failed')),
      )
    }
  }
  return demolition
}

function claimFor(
  run: Run,
  order: Order,
  conditions: Conditions,
  spare: () => void,
): Promise<Claim | undefined> {
  return Claim.take(
    conditions.claimant ?? run,
    order.store,
    order.record,
    holderFor('destroy', run.context, run.journal.dir),
    async (current) => {
      const record = current ?? (order.unrecorded ? order.record : undefined)
      if (!record) return undefined
      if (!(await conditions.stillWanted(record, order.store))) return void spare()
      return record.units.every((unit) => order.takes(unit))
        ? { ...record, status: 'destroying', updated: new Date().toISOString() }
        : record
    },
  )
}

function isOneStack(one: EnvironmentRecord, other: EnvironmentRecord): boolean {
  return (
    one.component === other.component ||
    one.replaces?.includes(other.component) === true ||
    other.replaces?.includes(one.component) === true
  )
}

function graphOf(doomed: Doomed[]): Graph<Doomed> {
  const read = new Map(doomed.map((unit) => [unit, pinnedReaders(unit.recorded, unit.base).copies]))
  const needs = (unit: Doomed, other: Doomed): boolean =>
    read.get(unit)?.has(locationOf(other.base)) === true ||
    (isOneStack(unit.claim.record, other.claim.record) &&
      unit.recorded.after.includes(other.recorded.directory))
  return new Map(doomed.map((unit) => [unit, doomed.filter((other) => other !== unit && needs(unit, other))]))
}

async function destroyAll(
  run: Run,
  doomed: Doomed[],
  { holdings }: Conditions,
  destroyed: Set<RecordUnit>,
): Promise<Demolition['units']> {
  const graph = graphOf(doomed)
  const existing = new Set(
    holdings.flatMap(({ store, record }) => record.units.map((unit) => locationOf(store.reach(unit.base)))),
  )
  const options = { most: run.options.maxParallel, log: run.log }
  const gone = new Set<UnitResult>()
  await learnSecrets(run, [...new Set([...graph.values()].flat())])
  const results = await schedule(
    reversed(graph),
    options,
    async (unit, downstreams: Demolition['units'], log) => {
      const { claim, recorded, target } = unit
      const result = {
        ...unitResult(recorded.directory, 'skipped'),
        component: claim.record.component,
        stateLocation: target.location,
        dependsOn: graph.get(unit)?.map((upstream) => upstream.recorded.directory) ?? [],
      }
      // One whose after-destroy hook failed is gone all the same, and needs nothing.
      const left = downstreams.find((downstream) => !gone.has(downstream))
      if (left)
        return {
          ...result,
          note: `It is kept, since ${inWords(left.directory)} needs it and is not destroyed.`,
        }
      try {
        run.signal.throwIfAborted()
        const hookFailure = await destroyUnit({ ...run, log }, unit, result, existing)
        await claim.store.snapshots.remove(snapshotName(claim.record, recorded.state))
        destroyed.add(recorded)
        gone.add(result)
        const folder = folderAt(run.context, resolve(run.context.workspace, recorded.directory))
        await endTerminalHold(run, folder, claim.record.id)
        if (hookFailure) throw hookFailure
      } catch (error) {
        Object.assign(result, { status: 'failed', failure: asFailure(error, 'destroy-failed') })
      }
      return result
    },
  )
  return results.reverse()
}

/** A reader drops the mark of a sensitive output, so a downstream's plan shows it before its own unit's turn comes. */
async function learnSecrets(run: Run, upstreams: Doomed[]): Promise<void> {
  await forEach(run, upstreams, async (_run, { claim: { store }, target }) => {
    const pull = async (): Promise<unknown> =>
      store.state(target, await store.opener(), 'destroy-failed').pull()
    // What is wrong with the state is reported in its turn.
    await pull().catch(orElse(() => undefined))
  })
}

/** The record goes last, so that whatever a crash leaves can still be found. */
async function close(
  claim: Claim,
  taken: RecordUnit[],
  destroyed: Set<RecordUnit>,
  results: UnitResult[],
): Promise<void> {
  const gone = new Set(taken.flatMap((unit) => (destroyed.has(unit) ? unit.state : [])))
  const isLeft = ({ state }: RecordUnit): boolean => !gone.has(state)
  const isDone = ({ units, status }: EnvironmentRecord): boolean =>
    status === 'destroying' && !units.some(isLeft)
  if (isDone(claim.record) && (await claim.remove(isDone))) return
  const failed = taken.some(isLeft)
  await claim.release(failed && results.some(mayHaveLeftLock) ? 'badly' : 'well', (record) => {
    // An apply that has begun meanwhile needs its units where they are.
    if (record.status === 'applying' && record.updated !== claim.record.updated) return
    record.units = record.units.filter(isLeft)
    if (failed || record.status === 'destroying') record.status = 'failed'
  })
}
