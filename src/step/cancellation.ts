import { setMaxListeners } from 'node:events'
import { Failure } from '../model/failure.js'
import type { Log } from '../model/log.js'

/** Turns any number of signals into one abort, and keeps them from ending this process. */
export function watchForCancel(log: Log): AbortSignal {
  const controller = new AbortController()
  // Every running unit listens.
  setMaxListeners(0, controller.signal)
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      const isRepeated = controller.signal.aborted
      controller.abort(new Failure('cancelled', 'The run was cancelled.'))
      log.info(
        isRepeated
          ? 'Still stopping. Ending Terraform now would lose what it has not saved.'
          : 'Cancelled. Waiting for Terraform to save its state and release its lock.',
      )
    })
  }
  return controller.signal
}
