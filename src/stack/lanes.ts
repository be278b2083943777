import type { Log } from '../model/log.js'

interface Lane {
  held: (() => void)[]
  done: boolean
}

/** Keeps concurrent logs apart. The oldest lane streams; the others are held until its end. */
export class Lanes {
  private readonly lanes: Lane[] = []

  constructor(private readonly log: Log) {}

  async run<R>(work: (log: Log) => Promise<R>): Promise<R> {
    const lane: Lane = { held: [], done: false }
    this.lanes.push(lane)
    const inLane = (write: () => void): void => {
      if (this.lanes[0] === lane || !this.lanes.includes(lane)) write()
      else lane.held.push(write)
    }
    const { log } = this
    try {
      return await work({
        info: (text) => inLane(() => log.info(text)),
        debug: (text) => inLane(() => log.debug(text)),
        warn: (text) => inLane(() => log.warn(text)),
        startGroup: (title) => inLane(() => log.startGroup(title)),
        endGroup: () => inLane(() => log.endGroup()),
      })
    } finally {
      lane.done = true
      while (this.lanes[0]?.done) {
        this.lanes.shift()
        for (const write of this.lanes.at(0)?.held.splice(0) ?? []) write()
      }
    }
  }
}
