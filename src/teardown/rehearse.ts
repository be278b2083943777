import { orElse } from '../model/failure.js'
import { NO_COUNTS } from '../model/plan.js'
import { unitResult, type UnitResult } from '../model/result.js'
import type { Run } from '../step/run.js'
import { forEach } from '../step/sites.js'
import type { Order } from './demolish.js'
import { verified } from './holdings.js'

/** What a destroy would take, read from the states alone. */
export function rehearse(run: Run, orders: Order[]): Promise<UnitResult[]> {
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
