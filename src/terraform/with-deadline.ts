import { setTimeout as sleep } from 'node:timers/promises'
import { inSeconds, STORE_LIMITS, withDeadline } from '../core/deadline.js'
import type { FailureReason } from '../core/failure.js'
import { whyTurnedAway } from './diagnostics.js'
import { ProcessFailure } from './failures.js'
import { type RunOptions, Terraform } from './terraform.js'

/** Milliseconds from the interrupt to the kill. Most state commands ignore an interrupt, and have nothing to save. */
const GRACE = 1000
const [FIRST_PAUSE, LONGEST_PAUSE] = [300, 5000]
/** On s3, Terraform asks for an object's size before it reads it, and so garbles one that shrinks in between. */
const GARBLED = /could not be parsed as JSON/
const TRIES_IF_GARBLED = 3

/** A Terraform that only talks to a store. Each command has a deadline, and gets a short time to finish after a cancel. */
export class TerraformWithDeadline extends Terraform {
  /** A command that the store turns away for now is repeated for as long as one call may take, unless `once` is set. */
  override async runOrThrow(
    args: string[],
    reason: FailureReason,
    task: string,
    { once, ...options }: RunOptions & { once?: boolean } = {},
  ): Promise<string> {
    const { log, signal, storeLimits: limits = STORE_LIMITS } = this.runtime
    const started = Date.now()
    let garbled = 0
    for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      try {
        return await this.attempt(args, reason, task, options)
      } catch (error) {
        if (!(error instanceof ProcessFailure) || error.leftLock) throw error
        if (GARBLED.test(error.message) && ++garbled < TRIES_IF_GARBLED) continue
        const why = !once && whyTurnedAway(error.message)
        if (!why) throw error
        const waited = Date.now() - started
        if (waited >= (signal.aborted ? limits.afterCancel : limits.call)) {
          error.message += `\n\n${why}. Mayfly gave up after ${inSeconds(waited)}; run this again later.`
          throw error
        }
        log[pause === LONGEST_PAUSE ? 'info' : 'debug'](`Waiting to ${task}: ${why}.`)
        await sleep(pause)
      }
    }
  }

  private attempt(args: string[], reason: FailureReason, task: string, options: RunOptions): Promise<string> {
    const lockTimeout = 1000 * Number(/(?:^| )-lock-timeout=(\d+)s/.exec(args.join(' '))?.[1] ?? 0)
    // In colour, an error has a frame around it, and the ID of a lock cannot be read.
    const plain =
      args[0] === 'state' && !args.includes('-no-color') ? args.toSpliced(2, 0, '-no-color') : args
    return withDeadline(this.runtime, { reason, task, lockTimeout, signal: options.signal }, (signal) =>
      super.runOrThrow(plain, reason, task, { ...options, signal, grace: GRACE, mustFinish: true }),
    )
  }
}
