import { setImmediate as nextTurn } from 'node:timers/promises'
import { afterBucketIsMade } from '../../../src/drivers/terragrunt/bootstrap.js'

/** What happens when one unit for each of these buckets is prepared at the same time. The first one fails. */
async function eventsOf(env: object, buckets: string[]) {
  const run: any = { context: { env }, cache: new Map() }
  const events: string[] = []
  const prepare = (bucket: string, index: number) =>
    afterBucketIsMade(run, { remote_state: { backend: 's3', config: { bucket, key: index } } }, async () => {
      events.push(`start ${index}`)
      await nextTurn()
      events.push(`end ${index}`)
      if (index === 0) throw new Error('Its source is broken.')
    })
  const results = await Promise.allSettled(buckets.map(prepare))
  expect(results.map(({ status }) => status)).toEqual(buckets.map((_, at) => (at ? 'fulfilled' : 'rejected')))
  return events.join(', ')
}

test.each([
  [{ TG_BACKEND_BOOTSTRAP: 'true' }, ['a', 'a', 'a'], 'start 0, end 0, start 1, start 2, end 1, end 2'],
  [{ TG_BACKEND_BOOTSTRAP: 'true' }, ['a', 'b'], 'start 0, start 1, end 0, end 1'],
  [{ TERRAGRUNT_BACKEND_BOOTSTRAP: '1' }, ['a', 'a'], 'start 0, end 0, start 1, end 1'],
  [{ TG_BACKEND_BOOTSTRAP: 'false' }, ['a', 'a'], 'start 0, start 1, end 0, end 1'],
  [{}, ['a', 'a'], 'start 0, start 1, end 0, end 1'],
])('with %j, units in the buckets %j go: %s', async (env, buckets, events) => {
  expect(await eventsOf(env, buckets)).toBe(events)
})
