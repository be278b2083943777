import { setImmediate as nextTurn } from 'node:timers/promises'
import { afterBucketIsMade } from '../../../src/drivers/terragrunt/bootstrap.js'

/** What happens when one unit for each of these buckets is prepared at the same time. `failing` ones fail. */
async function eventsOf(env: object, buckets: string[], failing: number[]) {
  const run: any = { context: { env }, cache: new Map() }
  const events: string[] = []
  const prepare = (bucket: string, index: number) =>
    afterBucketIsMade(run, { remote_state: { backend: 's3', config: { bucket, key: index } } }, async () => {
      events.push(`start ${index}`)
      await nextTurn()
      events.push(`end ${index}`)
      if (failing.includes(index)) throw new Error('Its source is broken.')
    })
  const results = await Promise.allSettled(buckets.map(prepare))
  expect(results.map(({ status }) => status)).toEqual(
    buckets.map((_, at) => (failing.includes(at) ? 'rejected' : 'fulfilled')),
  )
  return events.join(', ')
}

test.each<[string | undefined, string, number[], string]>([
  ['true', 'a a a', [], 'start 0, end 0, start 1, start 2, end 1, end 2'],
  ['1', 'a a a a', [0], 'start 0, end 0, start 1, end 1, start 2, start 3, end 2, end 3'],
  ['true', 'a a a', [0, 1, 2], 'start 0, end 0, start 1, end 1, start 2, end 2'],
  ['true', 'a b', [], 'start 0, start 1, end 0, end 1'],
  ['false', 'a a', [], 'start 0, start 1, end 0, end 1'],
  [undefined, 'a a', [0], 'start 0, start 1, end 0, end 1'],
])(
  'with the bootstrap %s, units in the buckets %s, of which %j fail: %s',
  async (value, buckets, failing, events) => {
    expect(await eventsOf({ TG_BACKEND_BOOTSTRAP: value }, buckets.split(' '), failing)).toBe(events)
  },
)
