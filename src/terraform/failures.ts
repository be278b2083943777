import { type Diagnostic, Failure, type FailureReason } from '../model/failure.js'
import type { LockInfo } from '../model/state.js'
import { isLockError, lockIn } from './diagnostics.js'
import type { Exit } from './process.js'

/** A Terraform process that did not succeed. */
export class ProcessFailure extends Failure {
  lock?: LockInfo
  /** It died without saving its state or releasing its lock. */
  killed = false
}

export interface Circumstances {
  reason: FailureReason
  /** The start of a sentence: `Terraform could not plan infra`. */
  what: string
  /** Terraform's own message. */
  text: string
  diagnostics?: Diagnostic[]
}

export function failureOf(
  exit: Exit,
  { reason, what, text, diagnostics = [] }: Circumstances,
): ProcessFailure {
  const said = text.trim() ? `\n\n${text.trim()}` : ''
  const errors = diagnostics.filter(({ severity }) => severity === 'error')
  const lock = lockIn(text)
  const killed = exit.killed
    ? ' It was killed, so it may have left a lock, and resources that it had not saved.'
    : ''
  let failure: ProcessFailure
  if (exit.stopped) {
    failure = new ProcessFailure(exit.stopped.reason, `${what}. ${exit.stopped.message}${killed}${said}`)
  } else if (isLockError(text) && reason !== 'provisioner-failed') {
    failure = new ProcessFailure('state-locked', `${what}: ${describeLock(lock)}${said}`)
    failure.lock = lock
  } else {
    failure = new ProcessFailure(
      reason,
      `${what}${said ? ':' : ` (exit code ${exit.code}).`}${killed}${said}`,
      errors,
    )
  }
  failure.killed = exit.killed
  return failure
}

function describeLock(lock: LockInfo | undefined): string {
  if (!lock) return 'its state could not be locked.'
  const since = lock.created ? ` since ${lock.created.toISOString()}` : ''
  return (
    `its state is locked by ${lock.who || 'someone unknown'}${since} (lock ${lock.id}). Wait for that run, ` +
    `or raise lock-timeout. If you are sure that it has ended, release the lock with "terraform force-unlock".`
  )
}
