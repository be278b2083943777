import type { Claim } from '../ledger/claim.js'
import { snapshotName } from '../ledger/record.js'
import { orElse } from '../model/failure.js'
import type { State } from '../model/state.js'
import type { Job } from '../step/initialise.js'
import { isStillLocked, mayHaveLeftLock } from '../step/locks.js'
import type { Run } from '../step/run.js'
import { forEach } from '../step/sites.js'
import { stateOf } from './recording.js'

/** `refused`: an apply that stopped after planning. */
export type Activity = 'plan' | 'apply' | 'refused'

export function isBlank(state: State | undefined): boolean {
  return !state || (state.instances.length === 0 && Object.keys(state.outputs).length === 0)
}

/** Ends a plan's or an apply's hold on a record, and writes how it went. */
export async function settle(run: Run, claim: Claim, jobs: Job[], activity: Activity): Promise<void> {
  const removed = await removeUnused(run, claim, jobs, activity)
  const isLeft = ({ state, applied }: { state: string; applied: boolean }): boolean =>
    applied || !removed.includes(state)
  if (!claim.record.units.some(isLeft) && (await claim.remove(({ units }) => !units.some(isLeft)))) return

  const failed =
    activity === 'refused' ||
    jobs.some(({ result }) => result.failure !== undefined || result.status === 'skipped')
  const { ttl } = run.options
  const mayHaveLocked = jobs.some(({ result }) => mayHaveLeftLock(result))
  await claim.release(mayHaveLocked ? 'badly' : 'well', (record) => {
    record.units = record.units.filter(isLeft)
    if (activity === 'plan') return
    const now = Date.now()
    const isLook = run.options.command === 'init' && record.status !== 'applying'
    if (!isLook) record.status = failed ? 'failed' : 'ready'
    record.updated = new Date(now).toISOString()
    if (ttl !== undefined) record.expires = new Date(now + ttl).toISOString()
    // Every state has just been locked and unlocked, so no old lock is left.
    const applied = new Set(
      jobs.flatMap(({ target, result }) => (result.status === 'applied' ? stateOf(target) : [])),
    )
    if (record.units.every(({ state }) => applied.has(state))) record.abandoned = []
  })
}

/** Init creates an empty state on most backends. Where no apply followed, that goes again, unless it is locked: only the record knows whose lock that is. */
async function removeUnused(run: Run, claim: Claim, jobs: Job[], activity: Activity): Promise<string[]> {
  const isUnused = ({ target, result }: Job): boolean =>
    claim.unit(stateOf(target))?.applied === false &&
    result.remoteRunUrl === undefined &&
    !isStillLocked(result.failure)
  if (!jobs.some(isUnused)) return []
  await claim.update(() => undefined)
  if (claim.record.holders.length > 1) return []
  const removed = await forEach(run, jobs.filter(isUnused), async (_run, { unit, target }) => {
    const state = claim.store.state(target, unit, 'ledger-failed')
    const remove = async (): Promise<string[]> => {
      if (!isBlank(await state.pull())) return []
      await state.remove()
      // An apply stores its snapshot before it says so in the record, and may have been stopped in between.
      if (activity !== 'plan' || claim.mayBeLocked)
        await claim.store.snapshots.remove(snapshotName(claim.record, stateOf(target)))
      return [stateOf(target)]
    }
    // It stays in the record, for a destroy or a sweep.
    return remove().catch(orElse(() => []))
  })
  return removed.flat()
}
