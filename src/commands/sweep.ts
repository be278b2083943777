import { confirmed } from '../deploy/approval.js'
import { isBlank } from '../deploy/settle.js'
import { Busy } from '../ledger/claim.js'
import { type EnvironmentRecord, recordName } from '../ledger/record.js'
import type { Store } from '../ledger/store.js'
import { asFailure, Failure, orElse } from '../model/failure.js'
import type { Result } from '../model/result.js'
import { asSubject } from '../model/unit.js'
import { forEnvironment } from '../step/environment-log.js'
import { infoOf } from '../step/identity.js'
import { resultOf, type Run, sharingProviders } from '../step/run.js'
import { forEach } from '../step/sites.js'
import { demolish } from '../teardown/demolish.js'
import { emptied } from '../teardown/elsewhere.js'
import { type Fate, fateOf, standingOf } from '../teardown/fate.js'
import {
  type Holding,
  leftElsewhere,
  removeEmptyEntries,
  type Survey,
  verified,
} from '../teardown/holdings.js'
import { type Listed, listEnvironments } from './list.js'

export async function sweep(run: Run): Promise<Result> {
  const { listed, found } = await listEnvironments(run)
  await forEach(run, listed, async (_run, { row, holdings }) => {
    const fates = await Promise.all(holdings.map((holding) => judge(run, holding)))
    row.fate = fates.find(({ action }) => action === 'keep') ??
      fates[0] ?? { action: 'keep', why: 'its record cannot be read' }
  })
  const environments = listed.map(({ row }) => row)
  const doomed = listed.filter(({ row }) => row.fate?.action === 'destroy')
  if (run.options.dryRun) return resultOf(run, { status: 'ok', dryRun: true, environments })

  const ids = [...new Set(doomed.map(({ row }) => row.id))]
  if (ids.length > 0) await confirmed(run, `Destroy ${ids.join(', ')}?`)
  // An environment's components go together, since one may read another's state.
  await forEach(sharingProviders(run, ids.length), ids, (own, id) => {
    const most = Math.max(1, Math.floor(run.options.maxParallel / ids.length))
    return sweepOne(
      { ...own, options: { ...own.options, maxParallel: most } },
      id,
      doomed.filter(({ row }) => row.id === id),
      found,
    )
  })
  await removeEmptyEntries(run, found.empty)

  const failed = environments.flatMap(({ id, failure }) => (failure ? [{ id, failure }] : []))
  const messages = failed.map(({ id, failure }) => `${id}: ${failure.message}`)
  const failure =
    failed[0] &&
    new Failure(
      failed[0].failure.reason,
      [`The sweep could not destroy ${failed.length} of ${doomed.length}.`, ...messages].join('\n\n'),
    )
  return resultOf(run, { status: 'ok', environments, failure })
}

async function judge({ owners, options, log }: Run, holding: Holding): Promise<Fate> {
  const { record } = holding
  const standing = await standingOf(record, owners, options.keepLabel)
  if (standing.kind === 'unknown')
    log.warn(`${record.id} is kept, since ${standing.why}. The next sweep asks again.`)
  const skipDestroy = record.skipDestroy || options.skipDestroy
  const fate = fateOf({ ...record, skipDestroy }, standing, new Date())
  const hasExpired = fate.action === 'destroy' && (standing.kind === 'alive' || skipDestroy)
  return (hasExpired && record.status === 'planned' ? await unlessBlank(holding) : undefined) ?? fate
}

/** A plan also records a state that someone else filled, as after `mayfly isolate`. Its expiry is not for that. */
async function unlessBlank(holding: Holding): Promise<Fate | undefined> {
  const { store, record } = holding
  const look = async (): Promise<Fate | undefined> => {
    const opener = await store.opener()
    for (const unit of record.units) {
      if (!isBlank(await store.state(verified(holding, unit).target, opener, 'ledger-failed').pull()))
        return { action: 'keep', why: 'Mayfly has only planned it, and something else has filled its state' }
    }
    return undefined
  }
  return look().catch(
    orElse((): Fate => ({ action: 'keep', why: 'it was only planned, and its state cannot be read' })),
  )
}

async function sweepOne(sweeper: Run, id: string, components: Listed[], found: Survey): Promise<void> {
  const warnings: string[] = []
  const run = forEnvironment(sweeper, id, warnings)
  const holdings = found.holdings.filter(({ record }) => record.id === id)
  const orders = components.flatMap((component) =>
    component.holdings.map((holding) => ({ ...holding, takes: () => true })),
  )
  const stillWanted = async (record: EnvironmentRecord, store: Store): Promise<boolean> => {
    const fate = await judge(run, { record, store })
    const component = components.find((listed) =>
      listed.holdings.some((holding) => recordName(holding.record) === recordName(record)),
    )
    if (component && fate.action === 'keep') component.row.fate = fate
    return fate.action === 'destroy'
  }
  // A step that has begun since the listing keeps its environment, so there is nothing to wait for.
  const impatient = { ...run, options: { ...run.options, lockTimeout: 0 } }
  const demolition = await demolish(run, orders, { holdings, stillWanted, claimant: impatient }).catch(
    (error: unknown) => ({ units: [], failure: asFailure(error, 'destroy-failed') }),
  )
  for (const { row, holdings: own } of components.filter(
    (component) => component.row.fate?.action === 'destroy',
  )) {
    if (demolition.failure instanceof Busy) {
      row.fate = { action: 'keep', why: 'another step is at work on it' }
      continue
    }
    const units = demolition.units.filter(({ component }) => component === row.component)
    const kept = units.find(({ status }) => status === 'skipped')
    row.failure =
      units.find((unit) => unit.failure)?.failure ??
      demolition.failure ??
      (kept && new Failure('destroy-failed', `${asSubject(kept.directory)}: ${kept.note}`)) ??
      leftElsewhere(found, own)
    row.status = row.failure ? 'failed' : 'destroyed'
    if (units.length === 0 && !row.failure) continue
    const environment = infoOf(row, { commit: row.commit })
    await run.announcer.finished(
      resultOf(run, {
        status: units.every(({ status }) => status === 'absent') ? 'absent' : 'destroyed',
        gone: !row.failure,
        environment,
        units,
        isStack: units.length > 1,
        failure: row.failure,
        warnings,
        stores: row.failure ? [] : emptied(found.stores, own),
        note: `A sweep found that ${row.fate?.why}.`,
      }),
    )
  }
}
