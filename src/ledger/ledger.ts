import { setTimeout as sleep } from 'node:timers/promises'
import { Failure } from '../model/failure.js'
import { type EnvironmentRecord, idInName, isNameOf, parseRecord } from './record.js'
import type { Shelf } from './shelf.js'

const TRIES = 8

export interface Listing {
  records: EnvironmentRecord[]
  /** Records that are damaged or too new. They are reported and left alone. */
  unreadable: { id: string; name: string; problem: string }[]
  /** Entries with no content: reading a record that was just deleted leaves one. */
  empty: string[]
}

/** Gives the next record, or undefined to write nothing. It may be called again, with a newer one. */
export type Change = (
  current: EnvironmentRecord | undefined,
) => EnvironmentRecord | undefined | Promise<EnvironmentRecord | undefined>

/** The records of one store. */
export class Ledger {
  constructor(
    private readonly shelf: Shelf,
    private readonly store: string,
  ) {}

  /** `except`: a record that the caller is about to update, and so reads anyway. */
  async list(which: { repository?: string; id?: string; except?: string }): Promise<Listing> {
    const names = (await this.shelf.list()).filter((name) => isNameOf(name, which) && name !== which.except)
    const listing: Listing = { records: [], unreadable: [], empty: [] }
    for (const [name, text] of await this.shelf.readAll(names.sort())) {
      const record = text === undefined ? undefined : parseRecord(name, text)
      if (record === undefined) listing.empty.push(name)
      else if (typeof record === 'string')
        listing.unreadable.push({ id: idInName(name), name, problem: this.problem(name, record) })
      else listing.records.push(record)
    }
    return listing
  }

  /** Gives the record as it stands afterwards. */
  async update(name: string, change: Change): Promise<EnvironmentRecord | undefined> {
    for (let attempt = 1; attempt <= TRIES; attempt++) {
      const entry = await this.shelf.read(name)
      const current = this.parse(name, entry?.text)
      const next = await change(current)
      if (!next) {
        if (!current) await this.shelf.remove(name)
        return current
      }
      const text = JSON.stringify(next)
      // No destroy would touch a record that does not parse.
      const parsed = parseRecord(name, text)
      if (typeof parsed === 'string')
        throw new Failure(
          'ledger-failed',
          `The record ${name} was not written, since it ${parsed}. Please report this.`,
        )
      if (await this.shelf.replace(name, text, entry)) return next
      await sleep(Math.random() * 200 * attempt)
    }
    throw new Failure(
      'ledger-failed',
      `The record ${name} in ${this.store} kept changing while Mayfly tried to write it. Set a concurrency group for each environment.`,
    )
  }

  /** Deletes the record if, read once more, it still passes `isDone`. Says whether it is gone. */
  async remove(name: string, isDone: (current: EnvironmentRecord) => boolean): Promise<boolean> {
    const current = this.parse(name, (await this.shelf.read(name))?.text)
    if (current && !isDone(current)) return false
    await this.shelf.remove(name)
    return true
  }

  private parse(name: string, text: string | undefined): EnvironmentRecord | undefined {
    const record = text === undefined ? undefined : parseRecord(name, text)
    if (typeof record === 'string') throw new Failure('ledger-failed', this.problem(name, record))
    return record
  }

  private problem(name: string, why: string): string {
    return `The record ${name} in the ledger of ${this.store} ${why}. It was left as it is.`
  }
}
