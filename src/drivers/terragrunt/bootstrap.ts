import { isObject } from '../../core/json.js'
import { oncePerStep, type ProjectContext } from '../../project/context.js'
import type { Rendered } from './config.js'
import { asksForBootstrap } from './environment.js'

/** For each bucket, whether one of the units so far has succeeded. */
const buckets = oncePerStep(() => new Map<string, Promise<boolean>>())

/**
 * Runs `prepare`, in which Terragrunt may create the unit's state bucket. Terragrunt fails if another unit creates the
 * bucket just after it has found it missing. So the units of a bucket go one at a time, until one has succeeded.
 */
export async function afterBucketIsMade<T>(
  run: ProjectContext,
  { remote_state: state }: Pick<Rendered, 'remote_state'>,
  prepare: () => Promise<T>,
): Promise<T> {
  if (!asksForBootstrap(run.context.env) || !isObject(state?.config)) return prepare()
  const bucket = JSON.stringify([state.backend, state.config.bucket])
  const earlier = buckets(run).get(bucket) ?? Promise.resolve(false)
  const own = earlier.then(prepare)
  const succeeds = own.then(() => true).catch(() => false)
  buckets(run).set(
    bucket,
    earlier.then((isMade) => isMade || succeeds),
  )
  return own
}
