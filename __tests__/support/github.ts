// A stand-in for GitHub's API, on loopback. It runs in the test's process, so start children with
// `spawn`, never `spawnSync`.
//
//   const github = await startGitHub()
//   const opened = github.open(42)              // changes the world, and gives the event
//   const env = { ...github.env(), ...github.eventEnv(opened, folder), 'INPUT_GITHUB-TOKEN': github.token }
//   github.comments(42); github.deployments; github.requests
//   await github.stop()
import { writeFileSync } from 'node:fs'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { NOT_FOUND, ROUTES, type Call, type Reply } from './github-routes.js'
import { World, type GitHubEvent, type Token } from './github-world.js'

export { ACTIONS_BOT, type GitHubEvent } from './github-world.js'

export interface LoggedRequest {
  method: string
  /** With the query. */
  path: string
  body: Record<string, unknown>
  status?: number
}

interface Scope {
  /** Tested against `METHOD /path?query`; every request by default. */
  match?: RegExp
  /** For ever by default. */
  times?: number
}
interface Fault extends Scope {
  reply: Reply | 'hang' | 'drop'
  /** The request takes effect, and only its answer is lost. */
  afterEffect?: boolean
}

export class GitHubStandIn extends World {
  url = ''
  /** A workflow's token with every permission. `addToken` makes others. */
  readonly token = this.addToken()
  readonly requests: LoggedRequest[] = []
  /** Runs before each request is answered, to change the world at an exact moment. */
  onRequest?: (request: LoggedRequest) => unknown
  private faults: Fault[] = []
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch((error: Error) => response.destroy(error))
  })

  async start() {
    await new Promise<void>((resolve) => this.server.listen(0, '127.0.0.1', resolve))
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`
    return this
  }

  async stop() {
    const closed = new Promise((resolve) => this.server.close(resolve))
    this.server.closeAllConnections()
    await closed
  }

  env() {
    return { GITHUB_API_URL: this.url, GITHUB_SERVER_URL: this.url, GITHUB_REPOSITORY: this.repository }
  }

  /** Writes the event into `folder`, and gives the variables that name it. */
  eventEnv(event: GitHubEvent, folder: string) {
    const file = join(folder, `event-${this.nextId()}.json`)
    writeFileSync(file, JSON.stringify(event.payload))
    return { GITHUB_EVENT_NAME: event.name, GITHUB_EVENT_PATH: file }
  }

  /** Answers with an error status, never (`hang`), or by closing the connection (`drop`). */
  fail(how: number | 'hang' | 'drop', scope: Scope & { afterEffect?: boolean } = {}) {
    const reply = typeof how === 'number' ? { status: how, json: { message: 'Server Error' } } : how
    this.faults.push({ ...scope, reply })
  }

  /** The hourly limit names its end in `x-ratelimit-reset`, the secondary one in `retry-after`. */
  rateLimit(kind: 'primary' | 'secondary', seconds: number, scope: Scope = {}) {
    const reset = String(Math.floor(Date.now() / 1000) + seconds)
    const reply: Reply =
      kind === 'primary'
        ? {
            status: 403,
            json: { message: 'API rate limit exceeded for installation.' },
            headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
          }
        : {
            status: 429,
            json: { message: 'You have exceeded a secondary rate limit.' },
            headers: { 'retry-after': String(seconds) },
          }
    this.faults.push({ ...scope, reply })
  }

  /** Ends every failure and rate limit. */
  recover() {
    this.faults = []
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const sent = await text(request)
    const body = (sent ? JSON.parse(sent) : {}) as Record<string, unknown>
    const logged: LoggedRequest = { method: request.method ?? '', path: request.url ?? '', body }
    this.requests.push(logged)
    await this.onRequest?.(logged)

    const token = this.tokens.get(request.headers.authorization?.replace(/^(token|bearer) /i, '') ?? '')
    const line = `${logged.method} ${logged.path}`
    const fault = this.faults.find(({ match, times }) => times !== 0 && (match?.test(line) ?? true))
    if (fault?.times) fault.times--
    if (fault?.afterEffect) this.answer(logged, token)
    const reply = fault?.reply ?? this.answer(logged, token)
    if (reply === 'hang') return
    if (reply === 'drop') return void response.destroy()
    logged.status = reply.status
    response.writeHead(reply.status, { 'content-type': 'application/json; charset=utf-8', ...reply.headers })
    response.end(JSON.stringify(reply.json))
  }

  private answer({ method, path, body }: LoggedRequest, token: Token | undefined): Reply {
    if (!token) return { status: 401, json: { message: 'Bad credentials' } }
    const url = new URL(path, this.url)
    const isApp = token.user.type === 'Bot'
    const message = `Resource not accessible by ${isApp ? 'integration' : 'personal access token'}`
    const forbidden = { status: 403, json: { message } }
    if (url.pathname === '/user') return isApp ? forbidden : { status: 200, json: token.user }
    if (url.pathname === '/graphql' && /viewer\s*{\s*login\s*}/.test(String(body.query))) {
      return { status: 200, json: { data: { viewer: { login: token.user.login } } } }
    }

    const root = `/repos/${this.repository}/`.toLowerCase()
    if (!url.pathname.toLowerCase().startsWith(root)) return NOT_FOUND
    if (!token.seesRepository && !this.isPublic) return NOT_FOUND
    for (const [verb, pattern, needs, handle] of ROUTES) {
      const found = verb === method && pattern.exec(url.pathname.slice(root.length))
      if (!found) continue
      const level = token.seesRepository ? token.permissions[needs] : undefined
      if (method === 'GET' ? !level && !this.isPublic : level !== 'write') return forbidden
      return handle({
        world: this,
        token,
        url,
        body,
        ids: found.slice(1).filter(Boolean).map(Number) as Call['ids'],
      })
    }
    return NOT_FOUND
  }
}

export function startGitHub({ repository = 'acme/shop', isPublic = false } = {}) {
  return new GitHubStandIn(repository, isPublic).start()
}
