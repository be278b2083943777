import { confirmed } from '../deploy/approval.js'
import { warnOfKeptLocalStates } from '../deploy/checks.js'
import { targetOf } from '../deploy/members.js'
import { newRecord, newUnit, stateOf } from '../deploy/recording.js'
import { describeOwner, type EnvironmentRecord, isNameOf, recordName, sameOwner } from '../ledger/record.js'
import { Failure, orElse } from '../model/failure.js'
import { NO_COUNTS } from '../model/plan.js'
import { type Result, unitResult, type UnitResult } from '../model/result.js'
import { inWords, type Site } from '../model/unit.js'
import { type Identity, infoOf } from '../step/identity.js'
import { resultOf, type Run } from '../step/run.js'
import { forEach, storeSitesOf } from '../step/sites.js'
import { endTerminalHold } from '../step/terminal-hold.js'
import { demolish, type Order } from '../teardown/demolish.js'
import { heldElsewhere, namesUnit } from '../teardown/held-states.js'
import { announceOthers, outcomeOf } from '../teardown/outcome.js'
import { leftElsewhere, removeEmptyEntries, type Survey, survey, verified } from '../teardown/holdings.js'

export interface Terms {
  /** Take this component's record and nothing else. */
  wholeComponentOnly?: boolean
  /** The person at the terminal has agreed already. */
  unasked?: boolean
  /** Asked with the record as it is when our turn has come. */
  stillWanted?: (record: EnvironmentRecord) => Promise<boolean>
}

export async function destroy(run: Run, identity: Identity, terms: Terms = {}): Promise<Result> {
  const { options } = run
  const sites = await storeSitesOf(run, identity.id)
  for (const { dir } of sites) await run.leases.removeLeftovers(dir)
  const found = await survey(run, sites, { id: identity.id })
  const orders = await ordersFor(run, identity, sites, found, terms)
  const own = orders.find(({ record }) => record.component === identity.component) ?? orders[0]
  // The comment to update is the one that the apply wrote.
  const environment = infoOf(
    {
      ...identity,
      component: own?.record.component ?? identity.component,
      pullRequest: own?.record.pullRequest ?? identity.pullRequest,
    },
    { commit: own?.record.commit },
  )

  const held = heldElsewhere(run, identity, sites, found, orders)
  const leaveFolders = async (): Promise<void> => {
    if (!options.dryRun) for (const site of sites) await endTerminalHold(run, site, identity.id)
  }
  const absent = async (): Promise<Result> => {
    if (held.length > 0) throw new Failure('not-isolated', held.join('\n'))
    await leaveFolders()
    return resultOf(run, {
      status: 'absent',
      environment,
      dryRun: options.dryRun,
      units: sites.map((site) => absentUnit(run, site, identity.id)),
    })
  }
  if (orders.length === 0) {
    if (!options.dryRun)
      await removeEmptyEntries(
        run,
        found.empty.filter(({ name }) => name === recordName(identity)),
      )
    return absent()
  }
  if (options.skipDestroy)
    return keep(
      run,
      orders.filter((order) => !isForeign(order, identity)),
      environment,
    )
  if (options.dryRun)
    return resultOf(run, { status: 'planned', dryRun: true, environment, units: await rehearse(run, orders) })
  if (!terms.unasked)
    await confirmed(
      run,
      `Destroy the environment ${identity.id} (${orders.flatMap((order) => order.record.units.filter((unit) => order.takes(unit)).map(({ directory }) => inWords(directory))).join(', ')})?`,
    )

  const holdings = found.holdings.filter(({ record }) => record.repository === identity.repository)
  const { units, spared, failure } = await demolish(run, orders, {
    holdings,
    stillWanted: terms.stillWanted ?? (() => Promise.resolve(true)),
  })
  if (units.length === 0 && spared.length > 0) {
    const skipReason = spared.some(({ record }) => record.skipDestroy) ? 'kept' : 'superseded'
    const note =
      skipReason === 'kept'
        ? 'Its last apply set skip-destroy.'
        : 'The environment is in use again, or belongs to another owner.'
    return resultOf(run, { status: 'skipped', skipReason, note, environment, failure })
  }
  if (units.length === 0 && !failure) return absent()
  if (held.length > 0 && !failure && units.every(({ status }) => status === 'absent')) return absent()
  for (const problem of held) run.log.warn(problem)
  if (held.length === 0 && units.every((unit) => !unit.failure)) await leaveFolders()
  const trouble = failure ?? (units.some((unit) => unit.failure) ? undefined : leftElsewhere(found, orders))
  const result = { ...outcomeOf(run, { orders, holdings }, units, trouble), environment }
  await announceOthers(run, { orders, holdings }, units, environment.component)
  return result
}

/** This component's record; unless a component is named, also this ID's units in the folders at hand. */
async function ordersFor(
  run: Run,
  identity: Identity,
  sites: Site[],
  found: Survey,
  terms: Terms,
): Promise<Order[]> {
  const unreadable = found.unreadable.find(({ name }) => name === recordName(identity))
  if (unreadable) throw new Failure('ledger-failed', unreadable.problem)
  for (const { problem } of found.unreadable) run.log.warn(problem)

  const atHand = run.options.component === undefined && !terms.wholeComponentOnly ? sites : []
  const orders = found.holdings.flatMap((holding): Order[] => {
    const { repository, component, units } = holding.record
    // A folder that was renamed still names the same state.
    const takes: Order['takes'] = (unit) =>
      component === identity.component ||
      atHand.some((site) => site.name === unit.directory || namesUnit(run, site, holding, unit))
    return repository === identity.repository && (component === identity.component || units.some(takes))
      ? [{ ...holding, takes }]
      : []
  })
  const foreign = orders.find((order) => isForeign(order, identity))
  if (foreign && !terms.stillWanted) {
    throw new Failure(
      'not-isolated',
      `The environment ${identity.id} belongs to ${describeOwner(foreign.record.owner)}, and this step is for ${describeOwner(identity.owner)}. Set pull-request to destroy it all the same.`,
    )
  }
  // It may be these folders' record under an earlier component's name, so "absent" could be untrue.
  const doubtful = found.unreadable.find(({ name }) => isNameOf(name, identity))
  if (doubtful && orders.length === 0 && atHand.length > 0)
    throw new Failure('ledger-failed', doubtful.problem)
  if (orders.length > 0 || terms.wholeComponentOnly) return orders
  const madeUp = await unrecorded(run, identity, sites, found)
  // The state is there, and may be that record's.
  if (madeUp.length > 0 && found.unreadable[0])
    throw new Failure('ledger-failed', found.unreadable[0].problem)
  return madeUp
}

function isForeign({ record }: Order, { owner }: Identity): boolean {
  return (
    record.owner.kind === 'pull-request' && owner.kind === 'pull-request' && !sameOwner(record.owner, owner)
  )
}

/** States at this environment's addresses that no record holds, such as those made after `mayfly isolate`. */
async function unrecorded(
  run: Run,
  identity: Identity,
  sites: Site[],
  { holdings }: Survey,
): Promise<Order[]> {
  const orders = new Map<string, Order>()
  await forEach(run, sites, async (_run, site) => {
    const store = run.stores.of(site)
    // Where init writes, looking for a state would create it.
    if (!site.namesState || store.backend.initWrites) return
    const target = targetOf(run, site, identity.id)
    if (
      holdings.some(
        (holding) =>
          holding.store === store && holding.record.units.some(({ state }) => state === stateOf(target)),
      )
    )
      return
    const tool = await site.tool()
    if (!(await store.state(target, { tool, env: site.env }, 'destroy-failed').exists())) return
    const order = orders.get(store.name) ?? {
      store,
      record: newRecord(identity),
      takes: () => true,
      unrecorded: true,
    }
    order.record.units.push(newUnit({ ...site, tool }, target))
    orders.set(store.name, order)
  })
  return [...orders.values()]
}

function absentUnit(run: Run, site: Site, id: string): UnitResult {
  return {
    ...unitResult(site.name, 'absent'),
    stateLocation: site.namesState ? targetOf(run, site, id).location : run.stores.of(site).name,
  }
}

async function keep(run: Run, orders: Order[], environment: Result['environment']): Promise<Result> {
  warnOfKeptLocalStates(
    run,
    orders.map(({ store }) => store),
  )
  for (const { store, record, unrecorded: madeUp } of orders) {
    if (!madeUp && !run.options.dryRun)
      await store.ledger.update(recordName(record), (current) => current && { ...current, skipDestroy: true })
  }
  return resultOf(run, {
    status: 'skipped',
    skipReason: 'kept',
    note: 'skip-destroy keeps the environment.',
    environment,
  })
}

/** What a destroy would take, read from the states alone. */
function rehearse(run: Run, orders: Order[]): Promise<UnitResult[]> {
  const units = orders.flatMap((order) =>
    order.record.units.filter((unit) => order.takes(unit)).map((unit) => ({ order, unit })),
  )
  return forEach(run, units, async (_run, { order, unit }): Promise<UnitResult> => {
    const { target } = verified(order, unit)
    const opener = await order.store.opener()
    const result = {
      ...unitResult(unit.directory, 'planned'),
      dependsOn: unit.after,
      stateLocation: target.location,
    }
    const state = await order.store
      .state(target, opener, 'destroy-failed')
      .pull()
      .catch(orElse(({ message }) => void run.log.warn(message)))
    const resources = (state?.instances ?? []).map(({ address }) => ({ address, action: 'destroy' as const }))
    return state
      ? {
          ...result,
          plan: {
            changes: resources.length > 0,
            counts: { ...NO_COUNTS, destroy: resources.length },
            resources,
            changedOutputs: [],
          },
        }
      : result
  })
}
