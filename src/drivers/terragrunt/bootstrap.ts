import { isObject } from '../../core/json.js'
import { oncePerStep, type ProjectContext } from '../../project/context.js'
import type { Rendered } from './config.js'
import { asksForBootstrap } from './environment.js'

const firstRuns = oncePerStep(() => new Map<string, Promise<unknown>>())

/**
 * Runs `prepare`, in which Terragrunt may create the unit's state bucket. Terragrunt fails if another unit creates the
 * bucket just after it has found it missing. So the first unit of each bucket goes alone, and the others wait for it.
 */
export async function afterBucketIsMade<T>(
  run: ProjectContext,
  { remote_state: state }: Pick<Rendered, 'remote_state'>,
  prepare: () => Promise<T>,
): Promise<T> {
  if (!asksForBootstrap(run.context.env) || !isObject(state?.config)) return prepare()
  const bucket = JSON.stringify([state.backend, state.config.bucket])
  const first = firstRuns(run).get(bucket)
  if (first) return first.then(prepare, prepare)
  const own = prepare()
  firstRuns(run).set(bucket, own)
  return own
}
