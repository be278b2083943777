// The one HTTP client: for downloads, GitHub's API, HCP Terraform and the http backend's lock.
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { unescape } from 'node:querystring'
import { setTimeout as sleep } from 'node:timers/promises'
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls'
import { gunzipSync } from 'node:zlib'
import type { Dispatcher } from 'undici'
import type { Env } from './context.js'
import { messageOf } from './failure.js'
import { proxyFor } from './proxy.js'

export interface HttpRequest {
  /** Names in lower case. They may hold credentials, so a redirect to another origin drops them. */
  headers?: Record<string, string>
  body?: string
  signal?: AbortSignal
}

export interface HttpResponse {
  status: number
  headers: Dispatcher.ResponseData['headers']
  body: Buffer
}

/** Times are in milliseconds. */
interface RetryPolicy {
  /** The average pause before each retry. */
  pauses?: number[]
  /** The limit for one attempt of a request that has no `signal`. A minute of silence ends any attempt. */
  timeout?: number
  /** `status` is undefined when there was no response. */
  shouldRetry?: (method: string, status: number | undefined) => boolean
  onRetry?: (cause: string) => void
}

/** An error that a retry would only repeat. */
class PermanentError extends Error {}

const PAUSES = [300, 600, 1200, 2400]
const SILENCE_LIMITS = { headersTimeout: 60_000, bodyTimeout: 60_000 }
const MAX_REDIRECTS = 10
const MAX_BYTES = 512 * 2 ** 20
const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
]

/** By the certificates added to Node's. Parsing them all takes far longer than a request. */
const contexts = new Map<string, SecureContext>()

/** A rate-limited request has done nothing. After any other error, only a read is safe to repeat. */
function isSafeToRetry(method: string, status: number | undefined): boolean {
  return status === 429 || (method === 'GET' && (status === undefined || status === 408 || status >= 500))
}

/** Uses the same proxy and trusts the same certificate authorities as Terraform would with `env`. */
export class HttpClient {
  private readonly agents = new Map<string, Dispatcher>()

  constructor(
    private readonly env: Env,
    private readonly policy: RetryPolicy = {},
  ) {}

  /** Returns the last response, whatever its status. Throws when there is none; the message names only the cause. */
  async send(method: string, url: URL, request: HttpRequest = {}): Promise<HttpResponse> {
    const { pauses = PAUSES, shouldRetry = isSafeToRetry, onRetry } = this.policy
    for (let retries = 0; ; retries++) {
      const pause = pauses[retries] ?? 0
      const mayRetry = (status?: number): boolean =>
        retries < pauses.length && !request.signal?.aborted && shouldRetry(method, status)
      try {
        const response = await this.attempt(method, url, request)
        if (!mayRetry(response.status)) return response
        onRetry?.(`the server answered ${response.status}`)
      } catch (error) {
        if (error instanceof PermanentError || !mayRetry()) throw new Error(causeOf(error), { cause: error })
        onRetry?.(causeOf(error))
      }
      // The random part keeps parallel requests from all coming back at the same moment.
      await sleep((pause * (2 + 2 * Math.random())) / 3)
    }
  }

  private attempt(method: string, url: URL, request: HttpRequest): Promise<HttpResponse> {
    const { timeout } = this.policy
    const signal = request.signal ?? (timeout === undefined ? undefined : AbortSignal.timeout(timeout))
    if (!signal) return this.followRedirects(method, url, request)
    signal.throwIfAborted()
    // undici ignores an abort until it is connected, which a silent proxy can put off.
    const aborted = once(signal, 'abort').then(() => Promise.reject(signal.reason as Error))
    return Promise.race([this.followRedirects(method, url, { ...request, signal }), aborted])
  }

  /** Each redirect may need another proxy. undici's `fetch` would follow them, but refuses ports such as 10080. */
  private async followRedirects(method: string, start: URL, request: HttpRequest): Promise<HttpResponse> {
    const authorization = basicAuth(start)
    const ownHeaders = { ...(authorization && { authorization }), ...request.headers }
    let url = start
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const agent = await this.agentFor(url)
      const response = await agent.request({
        ...request,
        origin: url.origin,
        path: url.pathname + url.search,
        method: method as Dispatcher.HttpMethod,
        headers: {
          'user-agent': 'mayfly',
          'accept-encoding': 'gzip',
          ...(url.origin === start.origin && ownHeaders),
        },
        ...SILENCE_LIMITS,
      })
      const { statusCode: status, headers } = response
      const body = await bodyOf(response)
      // Only 307 and 308 ask for a write to be repeated, and its body must not go to another origin.
      const isRedirect = method === 'GET' ? status >= 300 && status < 400 : status === 307 || status === 308
      const next = isRedirect && typeof headers.location === 'string' && new URL(headers.location, url)
      if (!next || (method !== 'GET' && next.origin !== start.origin)) return { status, headers, body }
      if (![url.protocol, 'https:'].includes(next.protocol))
        throw new PermanentError('it redirects to an insecure address')
      url = next
    }
    throw new PermanentError('it redirects in a circle')
  }

  private async agentFor(url: URL): Promise<Dispatcher> {
    // Most steps send no request, and undici is slow to load. The type of its default export lacks ProxyAgent.
    const undici: unknown = (await import('undici')).default
    const { Agent, ProxyAgent } = undici as typeof import('undici')
    const proxy = proxyFor(url, this.env)
    if (proxy && (!/^https?:/i.test(proxy) || !URL.canParse(proxy)))
      throw new PermanentError(`${url.protocol.slice(0, -1)}_proxy is not an http:// or https:// URL`)
    const route = `${url.protocol} ${proxy}`
    let agent = this.agents.get(route)
    if (!agent) {
      const uri = proxy && new URL(proxy)
      const usesTls = [url, uri].some((one) => one && one.protocol === 'https:')
      const tls = usesTls ? { secureContext: trustedAuthorities(this.env) } : {}
      agent = uri
        ? new ProxyAgent({ uri: uri.origin, token: basicAuth(uri), requestTls: tls, proxyTls: tls })
        : new Agent({ connect: tls })
      this.agents.set(route, agent)
    }
    return agent
  }
}

/** Node has its own list, but Terraform trusts the system's, where a company adds its private authority. */
function trustedAuthorities(env: Env): SecureContext {
  const files = [env.SSL_CERT_FILE || SYSTEM_BUNDLES.find(existsSync), env.NODE_EXTRA_CA_CERTS]
  const added = files.flatMap((file) => (file && existsSync(file) ? readFileSync(file, 'utf8') : []))
  const context = contexts.get(added.join()) ?? createSecureContext({ ca: [...rootCertificates, ...added] })
  contexts.set(added.join(), context)
  return context
}

function basicAuth({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined
  return `Basic ${Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64')}`
}

async function bodyOf({ body, headers }: Dispatcher.ResponseData): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of body as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > MAX_BYTES) throw new PermanentError(`it is over the limit of ${MAX_BYTES / 2 ** 20} MiB`)
    chunks.push(chunk)
  }
  const bytes = Buffer.concat(chunks)
  const isGzipped = size > 0 && headers['content-encoding'] === 'gzip'
  return isGzipped ? gunzipSync(bytes, { maxOutputLength: MAX_BYTES }) : bytes
}

/** The innermost message. A host with several addresses fails with an AggregateError that has none of its own. */
function causeOf(error: unknown): string {
  const { cause, errors } = error as { cause?: unknown; errors?: unknown[] }
  const inner = typeof cause === 'object' && cause !== null ? cause : errors?.[0]
  return inner ? causeOf(inner) : messageOf(error).replace(/\.$/, '')
}
