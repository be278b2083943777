import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type IncomingHttpHeaders, type Server } from 'node:http'
import { createServer as createTlsServer, request as tlsRequest, type RequestOptions } from 'node:https'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { buffer, text } from 'node:stream/consumers'
import { atEnd, tempFolder } from '../cleanup.js'

export interface Request {
  method: string
  url: URL
  headers: IncomingHttpHeaders
  body: Buffer
}
export interface Reply {
  status: number
  body?: string | Buffer
  headers?: Record<string, string>
}
export interface Certificate {
  key: Buffer
  cert: Buffer
  keyFile: string
  certFile: string
}

export function json(value: unknown, status = 200): Reply {
  return { status, body: JSON.stringify(value), headers: { 'content-type': 'application/json' } }
}

/** A server in the test's own process. */
export async function serve(handle: (request: Request) => Reply | Promise<Reply>, certificate?: Certificate) {
  const server: Server = certificate ? createTlsServer(certificate) : createServer()
  server.on('request', (request, response) => {
    const answer = async () => {
      const url = new URL(request.url!, 'http://stand-in')
      const reply = await handle({
        method: request.method!,
        url,
        headers: request.headers,
        body: await buffer(request),
      })
      const length = Buffer.byteLength(reply.body ?? '')
      response.writeHead(reply.status, { 'content-length': length, ...reply.headers }).end(reply.body)
    }
    answer().catch((error: Error) => response.writeHead(400).end(error.stack))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const stop = async () => {
    const closed = new Promise((resolve) => server.close(resolve))
    server.closeAllConnections()
    await closed
  }
  atEnd(stop)
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  return { server, host, url: `${certificate ? 'https' : 'http'}://${host}`, stop }
}

/** Self-signed, for loopback and for these further names. */
export function makeCertificate(...names: string[]): Certificate {
  const folder = tempFolder('certificate')
  const [keyFile, certFile] = [join(folder, 'key.pem'), join(folder, 'cert.pem')]
  const subjects = ['IP:127.0.0.1', ...names.map((name) => `DNS:${name}`)].join(',')
  const request = `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=stand-in -addext subjectAltName=${subjects}`
  execFileSync('openssl', [...request.split(' '), '-keyout', keyFile, '-out', certFile], { stdio: 'pipe' })
  return { key: readFileSync(keyFile), cert: readFileSync(certFile), keyFile, certFile }
}

/** `fetch` cannot be told whom to trust. */
export async function askOverTls(options: RequestOptions): Promise<string> {
  const [response] = await once(tlsRequest({ host: '127.0.0.1', agent: false, ...options }).end(), 'response')
  const body = await text(response)
  if (response.statusCode >= 300) throw new Error(`${options.path} answered ${response.statusCode}: ${body}`)
  return body
}
