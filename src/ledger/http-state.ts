import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { locationOf } from '../backends/index.js'
import { withSettings } from '../backends/settings.js'
import { BareBackend, type Opener } from '../isolation/bare.js'
import type { StateAddress } from '../model/address.js'
import { Failure, type FailureReason } from '../model/failure.js'
import type { Runtime } from '../model/runtime.js'
import type { State } from '../model/state.js'
import { isAtLeast } from '../model/tool.js'
import { ProcessFailure } from '../terraform/failures.js'
import { parseState } from '../terraform/state-json.js'
import { stateFile } from './shelf.js'
import { WorkspaceState } from './stored-state.js'

/** Where the server has no state, Terraform prints one with no lineage. */
export function stored<T extends { lineage: string }>(state: T | undefined): T | undefined {
  return state?.lineage ? state : undefined
}

/**
 * Deletes a state on the http backend, which no command of Terraform's does. Terraform still sends the request,
 * as a write whose method is DELETE, so that it has the user's credentials, certificates, headers and proxy.
 */
export async function sendDelete(
  runtime: Runtime,
  opener: Opener,
  address: StateAddress,
  reason: FailureReason,
): Promise<void> {
  const task = `delete ${locationOf(address)}`
  const bare = new BareBackend(runtime, opener, withSettings(address, { update_method: 'DELETE' }))
  await bare.init(reason, task, { ours: true })
  const file = join(bare.terraform.dir, 'request.tfstate')
  // Terraform 0.12 compares lineages in spite of -force.
  const current = isAtLeast(opener.tool, '0.13')
    ? undefined
    : parseState(await bare.terraform.must(['state', 'pull'], reason, task))
  writeFileSync(file, stateFile('', current))
  // A locked state is not deleted, also when the lock is ours.
  await bare.terraform.must(['state', 'push', '-force', '-lock=false', file], reason, task)
  // GitLab answers 200 when it keeps a locked state, and 422 to a read until it has finished deleting.
  const left = await bare.terraform.must(['state', 'pull'], reason, task).catch((error: unknown) => {
    if (error instanceof ProcessFailure && /code:?\s+422\b/.test(error.message)) return ''
    throw error
  })
  if (!stored(parseState(left))) return
  throw new Failure(
    reason,
    `The server did not ${task}, though it accepted the request. Unlock the state, and run this again.`,
  )
}

export class HttpState extends WorkspaceState {
  protected override async load(): Promise<State | undefined> {
    return stored(parseState(await this.text()))
  }

  override async exists(): Promise<boolean> {
    return (await this.pull()) !== undefined
  }

  override async remove(): Promise<void> {
    const { reason, ours } = this.options
    if (!ours) throw new Error(`Refusing to delete ${this.location}, which is no isolated state.`)
    const state = await this.pull()
    if (state?.instances.length)
      throw new Failure(reason, `${this.location} still has resources, so it was not deleted.`)
    // Fails if the state is locked or has changed. It also makes sure that there is something to delete: a
    // plan leaves an entry with no state in it, which a read cannot tell from none.
    const file = join(this.runtime.journal.scratch('state'), 'last.tfstate')
    writeFileSync(file, stateFile(undefined, state))
    await this.run(['state', 'push', file], 'delete')
    await sendDelete(this.runtime, this.opener, this.address, reason)
  }
}
