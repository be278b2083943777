import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { forTerraform } from '../../core/address.js'
import { NoAnswer } from '../../core/deadline.js'
import { codeOf, Failure } from '../../core/failure.js'
import type { Runtime } from '../../core/runtime.js'
import { template } from '../../hcl/expression.js'
import { isHeldWithoutId } from '../../terraform/diagnostics.js'
import { ProcessFailure } from '../../terraform/failures.js'
import { evaluate, scratchModule } from '../../terraform/scratch.js'
import { parseState } from '../../terraform/state-json.js'
import { TerraformWithDeadline } from '../../terraform/with-deadline.js'
import { locationOf } from '../index.js'
import { listWorkspaces, StateClient, type ToolEnvironment } from '../state-client.js'
import { EntryLockWait } from './entry-lock.js'
import {
  type EntriesLocation,
  type Entry,
  entryOf,
  type KeyValueStore,
  nextVersion,
  OUTPUT,
  stateFile,
  stateFileAt,
  type Version,
} from './key-value.js'
import { forceUnlock } from './unlock.js'
import { withoutInit } from './without-init.js'

/** From this many entries on, one module that reads them all is quicker than a `state pull` for each. */
const MANY = 3
/** While a lock is being taken or released, Terraform reports no ID for it. Such an error is retried this often. */
const TRIES_WITHOUT_LOCK_ID = 5
const CONFLICT = /cannot (import|overwrite existing) state with|lineage/i

/** An unreadable entry gives ''. Throws if all are unreadable, or if the store has stopped answering. */
export async function readEach(
  entries: KeyValueStore,
  names: string[],
): Promise<Map<string, string | undefined>> {
  const limit = pLimit(4)
  let noAnswer: NoAnswer | undefined
  const read = async (name: string): Promise<string | undefined> => {
    try {
      return noAnswer ? undefined : (await entries.get(name))?.text
    } catch (error) {
      if (error instanceof NoAnswer) noAnswer = error
      throw error
    }
  }
  const texts = await Promise.allSettled(names.map((name) => limit(read, name)))
  if (noAnswer) throw noAnswer
  // A system error, such as a full disk, does not mean that the entry is damaged.
  for (const text of texts) if (text.status === 'rejected' && codeOf(text.reason)) throw text.reason
  const [first] = texts
  if (first?.status === 'rejected' && texts.every(({ status }) => status === 'rejected')) throw first.reason
  return new Map(
    texts.map((text, index) => [names[index] as string, text.status === 'fulfilled' ? text.value : '']),
  )
}

/** Entries as workspaces. Terraform sends every request, so the user's own credentials and settings apply. */
export class WorkspaceEntries implements KeyValueStore {
  private opened?: Promise<StateClient>
  /** True once `withoutInit` has failed where init works, as on oss, and false once it has worked. */
  private needsInit?: boolean

  constructor(
    private readonly runtime: Runtime,
    private readonly toolEnvironment: () => Promise<ToolEnvironment>,
    private readonly where: EntriesLocation,
  ) {}

  async list(): Promise<string[]> {
    return this.command(`list ${this.where.title}`, (terraform, task) =>
      listWorkspaces(terraform, this.where.reason, task),
    )
  }

  /** `once`: fail if the store turns the read away, and do not wait for it. */
  async get(name: string, { once = false } = {}): Promise<Entry | undefined> {
    return entryOf(parseState(await this.run(name, ['state', 'pull'], 'read', { once })))
  }

  async getAll(names: string[]): Promise<Map<string, string | undefined>> {
    if (names.length >= MANY) {
      try {
        return await this.readAtOnce(names)
      } catch (error) {
        // One entry that is no state at all must not hide the others.
        if (!(error instanceof Failure) || error instanceof NoAnswer) throw error
        this.runtime.log.debug(error.message)
      }
    }
    return readEach(this, names)
  }

  async put(
    name: string,
    text: string | undefined,
    ifVersion: Version | undefined,
  ): Promise<Version | undefined> {
    // Terraform stores the pushed serial or the one after it. A step of two is above either, and is not above what
    // another writer has stored since, so the version returned here serves for the next write without a read.
    const version = nextVersion(nextVersion(ifVersion))
    try {
      // Without -force, Terraform refuses another lineage or a serial that is not higher, unless the state is empty.
      await this.push(name, stateFileAt(version, text), [])
      return version
    } catch (error) {
      if (error instanceof Failure && CONFLICT.test(error.message)) return undefined
      throw error
    }
  }

  async overwrite(name: string, text: string): Promise<void> {
    const flags = ['-force']
    try {
      await this.push(name, stateFile(text), flags)
    } catch (error) {
      // Terraform 0.12 compares lineages in spite of -force.
      if (!(error instanceof Failure && CONFLICT.test(error.message))) throw error
      await this.push(name, stateFile(text, await this.get(name)), flags)
    }
  }

  async delete(name: string): Promise<void> {
    if (this.where.shrinkBeforeDelete) await this.overwrite(name, '')
    try {
      await this.run(name, ['workspace', 'delete', '-no-color', '-force', name], 'delete from', {
        selected: false,
      })
    } catch (error) {
      if (error instanceof NoAnswer || (await this.list()).includes(name)) throw error
    }
  }

  private async readAtOnce(names: string[]): Promise<Map<string, string | undefined>> {
    const { tool, env } = await this.toolEnvironment()
    const { address, reason, title } = this.where
    const { dir } = scratchModule(this.runtime, tool, env, {
      locals: { names },
      data: {
        terraform_remote_state: {
          entry: {
            for_each: '${toset(local.names)}',
            backend: address.type,
            workspace: '${each.key}',
            config: template(forTerraform(address.settings)),
          },
        },
      },
      output: {
        texts: {
          value: `\${{ for name, entry in data.terraform_remote_state.entry : name => length(entry.outputs) == 0 ? null : try(tostring(entry.outputs.${OUTPUT}), "") }}`,
        },
      },
    })
    const scratch = new TerraformWithDeadline(this.runtime, tool, dir, env)
    const texts = (await evaluate(scratch, reason, `read ${title}`)).texts as Record<string, string | null>
    return new Map(names.map((name) => [name, texts[name] ?? undefined]))
  }

  private async push(name: string, content: string, flags: string[]): Promise<void> {
    const file = join(this.runtime.journal.scratch('entry'), 'entry.tfstate')
    writeFileSync(file, content, { mode: 0o600 })
    await this.run(name, ['state', 'push', ...flags, file], 'write to')
    rmSync(file)
  }

  private async run(
    name: string,
    args: string[],
    verb: string,
    { selected = true, once = false } = {},
  ): Promise<string> {
    const { reason, title } = this.where
    const address = { ...this.where.address, workspace: name }
    const location = locationOf(address)
    const wait = new EntryLockWait(this.runtime, reason, location)
    const unlock = async (lockId: string): Promise<void> =>
      forceUnlock(this.runtime, await this.toolEnvironment(), address, {
        lockId,
        reason,
        task: `unlock ${location}`,
        ours: false,
      })
    for (let withoutId = 0; ;) {
      try {
        const env = selected ? { TF_WORKSPACE: name } : {}
        return await this.command(`${verb} ${title}`, (terraform, task) =>
          terraform.runOrThrow(args, reason, task, { env, once }),
        )
      } catch (error) {
        if (!(error instanceof ProcessFailure)) throw error
        const { lock, message } = error
        const isLocked =
          error.reason === 'state-locked' &&
          (lock !== undefined || isHeldWithoutId(message) || ++withoutId < TRIES_WITHOUT_LOCK_ID)
        // The reason is never `state-locked`, since the lock is not on the user's state.
        if (!isLocked) throw new Failure(reason, message)
        await wait.waitOrRelease(lock ? { ...lock, release: () => unlock(lock.id) } : {})
      }
    }
  }

  private async command<T>(
    task: string,
    run: (terraform: TerraformWithDeadline, task: string) => Promise<T>,
  ): Promise<T> {
    if (this.needsInit) return run((await this.open()).terraform, task)
    const { address, title } = this.where
    const isFirst = this.needsInit === undefined
    try {
      const result = await withoutInit(this.runtime, await this.toolEnvironment(), address, (terraform) =>
        run(terraform, isFirst ? `reach ${title}` : task),
      )
      this.needsInit ??= false
      return result
    } catch (error) {
      if (!isFirst || !(error instanceof ProcessFailure)) throw error
      if (error.reason === 'cancelled' || error.reason === 'state-locked') throw error
      // The failure is not shown, since it may quote credentials. Init gets past it, or reports what is wrong.
      await this.open()
      this.needsInit = true
      return this.command(task, run)
    }
  }

  private open(): Promise<StateClient> {
    this.opened ??= (async () => {
      const { address, reason, title } = this.where
      const stateClient = new StateClient(this.runtime, await this.toolEnvironment(), address)
      await stateClient.init(reason, `reach ${title}`, { ours: false })
      return stateClient
    })()
    // After a failure, the next call runs init again.
    this.opened.catch(() => (this.opened = undefined))
    return this.opened
  }
}
