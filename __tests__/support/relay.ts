import { once } from 'node:events'
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { atEnd } from './cleanup.js'
import { until } from './process.js'

/** Is given `METHOD /path`, and the body. */
export type Match = (line: string, body: string) => boolean
type Verdict = 'pass' | 'drop' | 'refuse'

/** Passes HTTP on to a loopback server, and lets a test stall or refuse chosen requests. */
export class Relay {
  url = ''
  private readonly rules = new Set<(line: string, body: string) => Promise<Verdict> | undefined>()

  constructor(private readonly target: string) {}

  async start(): Promise<this> {
    const server = createServer((incoming, response) => {
      this.serve(incoming, response).catch(() => response.destroy())
    }).listen(0, '127.0.0.1')
    await once(server, 'listening')
    this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
    atEnd(() => server.close().closeAllConnections())
    return this
  }

  /** Is told of every request, before any later rule. */
  watch(see: (line: string) => unknown) {
    this.rules.add((line) => void see(line))
  }

  /** Stalls the first request that matches, until it is passed on (`release`) or lost (`drop`). Either ends the rule. */
  hold(matches: Match) {
    let decide: ((verdict: Verdict) => void) | undefined
    const rule = (line: string, body: string) => {
      if (!matches(line, body)) return undefined
      this.rules.delete(rule)
      return new Promise<Verdict>((resolve) => (decide = resolve))
    }
    const end = (verdict: Verdict) => {
      this.rules.delete(rule)
      decide?.(verdict)
    }
    this.rules.add(rule)
    return {
      reached: () => until(() => decide !== undefined, 'the request to stall'),
      release: () => end('pass'),
      drop: () => end('drop'),
    }
  }

  /** Never answers a request that matches, until the function returned is called. Those are then lost. */
  ignore(matches: Match): () => void {
    let end: (verdict: Verdict) => void
    const ended = new Promise<Verdict>((resolve) => (end = resolve))
    const rule = (line: string, body: string) => (matches(line, body) ? ended : undefined)
    this.rules.add(rule)
    return () => {
      this.rules.delete(rule)
      end('drop')
    }
  }

  /** Answers 403 to every request that matches, until the function returned is called. */
  refuse(matches: Match): () => void {
    const rule = (line: string, body: string) =>
      matches(line, body) ? Promise.resolve<Verdict>('refuse') : undefined
    this.rules.add(rule)
    return () => void this.rules.delete(rule)
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse) {
    const { method, url = '', headers } = incoming
    const body = await buffer(incoming)
    const line = `${method} ${decodeURIComponent(url.split('?')[0]!)}`
    let verdict: Verdict | undefined
    for (const rule of [...this.rules]) {
      // With no pause between two rules, another request cannot come between them.
      const pending = verdict ? undefined : rule(line, body.toString())
      if (pending) verdict = await pending
    }
    if (verdict === 'drop') return void response.destroy()
    if (verdict === 'refuse')
      return void response.writeHead(403).end('<Error><Code>AccessDenied</Code></Error>')
    // The Host header stays, since the request's signature covers it.
    const outgoing = request(this.target + url, { method, headers, agent: false }).end(body)
    const [answer] = (await once(outgoing, 'response')) as [IncomingMessage]
    answer.pipe(response.writeHead(answer.statusCode!, answer.headers))
  }
}
