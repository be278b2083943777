import pLimit from 'p-limit'
import type { Owners, PullRequest } from '../../core/context.js'
import { Failure } from '../../core/failure.js'
import type { EnvironmentRow } from '../../core/result.js'
import type { RootModule } from '../../core/unit.js'
import { environmentId } from '../../isolation/environment-id.js'
import { recordName } from '../../ledger/record.js'
import { readForStores } from '../../project/read.js'
import { infoOf } from '../identity.js'
import type { Run } from '../run.js'
import { hasLabel } from '../sweep/decision.js'
import { type Listing, listRecords, type StoredRecord } from './listing.js'

/** GitHub allows 100 at once, for all of a token's jobs together. */
const REQUESTS_AT_ONCE = 8

/** One component of one environment. It has a record in each store that its units use. */
export interface ListedComponent {
  row: EnvironmentRow
  records: StoredRecord[]
}

/** The repository's environments in the folders' stores. `environment-id` and `component` narrow the list. */
export async function listEnvironments(
  run: Run,
  id = run.options.environmentId === undefined ? undefined : environmentId(run.options.environmentId),
): Promise<{ listed: ListedComponent[]; listing: Listing; roots: RootModule[] }> {
  const { options, context } = run
  const roots = await readForStores(run, id)
  const listing = await listRecords(run, roots, { repository: context.repository, id })
  const listed = componentsIn(run, listing).filter(
    ({ row }) => row.status === 'unreadable' || (options.component ?? row.component) === row.component,
  )
  return { listed, listing, roots }
}

/** A row for each component of each environment, and one for each record that cannot be read. */
export function componentsIn(
  { log }: Pick<Run, 'log'>,
  listing: Pick<Listing, 'records' | 'unreadable'>,
): ListedComponent[] {
  const byName = new Map<string, [StoredRecord, ...StoredRecord[]]>()
  for (const stored of listing.records) {
    const earlier = byName.get(recordName(stored.record))
    byName.set(recordName(stored.record), earlier ? [...earlier, stored] : [stored])
  }
  const listed = [...byName.values()].map((records): ListedComponent => ({ row: rowOf(records), records }))
  for (const entry of listing.unreadable) {
    log.warn(entry.problem)
    listed.push({ row: { id: entry.id, component: '', status: 'unreadable', directories: [] }, records: [] })
  }
  const key = ({ row }: ListedComponent): string => `${row.id} ${row.component}`
  return listed.sort((a, b) => key(a).localeCompare(key(b), 'en', { numeric: true }))
}

function rowOf(stored: [StoredRecord, ...StoredRecord[]]): EnvironmentRow {
  const [{ record: first }] = stored
  const records = stored.map(({ record }) => record)
  const units = records.flatMap((record) => record.units).sort((a, b) => a.order - b.order)
  const counts = units.filter(({ applied }) => applied).map(({ resources }) => resources)
  const skipDestroy = records.some((record) => record.skipDestroy)
  return {
    ...infoOf(first, first),
    status: records.findLast(({ status }) => status !== 'ready')?.status ?? 'ready',
    created: records.map(({ created }) => created).sort()[0],
    updated: first.updated,
    directories: [...new Set(units.map(({ directory }) => directory))],
    // A sum that leaves a unit out would be wrong, and the first release counted none.
    resources: counts.every((count) => count !== undefined)
      ? counts.reduce((sum, count) => sum + count, 0)
      : undefined,
    url: units.findLast(({ url }) => url)?.url,
    // Only GitHub knows whether a pull request has the label that keeps it.
    kept: skipDestroy || first.owner.kind !== 'pull-request' ? skipDestroy : undefined,
  }
}

/** The rows, with `kept` filled in from each pull request's labels, as far as GitHub can be asked. */
export async function withKeepLabels(
  { owners, options }: Pick<Run, 'owners' | 'options'>,
  listed: ListedComponent[],
): Promise<EnvironmentRow[]> {
  const numbers = listed.map(({ row, records }) => {
    const owner = records[0]?.record.owner
    return row.kept === undefined && owner?.kind === 'pull-request' ? owner.number : undefined
  })
  const found = await pullRequestsOf(owners, new Set(numbers.filter((number) => number !== undefined)))
  return listed.map(({ row }, index) => {
    const pullRequest = found.find(({ number }) => number === numbers[index])
    return pullRequest ? { ...row, kept: hasLabel(pullRequest.labels, options.keepLabel) } : row
  })
}

/** If there are many, one request lists the open ones first, since a workflow's token has only 1,000 requests an hour. */
async function pullRequestsOf(owners: Owners, numbers: Set<number>): Promise<PullRequest[]> {
  const listing = numbers.size > REQUESTS_AT_ONCE ? await owners.openPullRequests() : undefined
  const open = listing?.known ? listing.value : []
  const others = [...numbers].filter((number) => !open.some((one) => one.number === number))
  const limit = pLimit(REQUESTS_AT_ONCE)
  const answers = await Promise.all(others.map((number) => limit(() => owners.pullRequest(number))))
  return [...open, ...answers.flatMap((answer) => (answer.known ? answer.value : []))]
}

/** The records of all of an environment's components, or of the one that the inputs name. `failure`: some are out of reach. */
export async function recordsOfEnvironment(
  run: Run,
  id: string,
): Promise<{ records: StoredRecord[]; roots: RootModule[]; failure?: Failure }> {
  const { listed, listing, roots } = await listEnvironments(run, id)
  const records = listed.flatMap((component) => component.records)
  const problem =
    listing.unreadable[0]?.problem ?? records.flatMap(({ record }) => listing.unreached.get(record) ?? [])[0]
  return { records, roots, failure: problem ? new Failure('ledger-failed', problem) : undefined }
}
