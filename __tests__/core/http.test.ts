import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { type AddressInfo, connect } from 'node:net'
import { type Duplex, pipeline } from 'node:stream'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { expect, test } from '@jest/globals'
import { HttpClient } from '../../src/core/http.js'
import { atEnd } from '../support/cleanup.js'
import { type Certificate, makeCertificate } from '../support/stores/loopback.js'

async function serve(listener: RequestListener, certificate?: Certificate) {
  const server = certificate ? createTlsServer(certificate, listener) : createServer(listener)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  atEnd(() => server.close().closeAllConnections())
  const { port } = server.address() as AddressInfo
  return { server, url: new URL(`${certificate ? 'https' : 'http'}://127.0.0.1:${port}/`) }
}

/** What a proxy does on `connect`, always to this server. */
const tunnelTo = (url: URL) => (_request: unknown, socket: Duplex) => {
  socket.write('HTTP/1.1 200 OK\r\n\r\n')
  pipeline(socket, connect(Number(url.port), '127.0.0.1'), socket, () => {})
}

const client = new HttpClient({}, { pauses: [1, 1] })

test.each([
  ['GET', 503, 3],
  ['GET', 408, 3],
  ['GET', 403, 1],
  ['POST', 429, 3],
  ['POST', 503, 1],
  ['LOCK', 423, 1],
])('a %s that is answered with %i is sent %i times', async (method, status, times) => {
  let requests = 0
  const { url } = await serve((_request, response) => response.writeHead(status).end(String(++requests)))
  const response = await client.send(method, url)
  expect([response.status, String(response.body)]).toEqual([status, String(times)])
})

test('a write follows only a redirect that asks to repeat it on the same origin', async () => {
  let elsewhere = 0
  const other = await serve((_request, response) => response.end(String(++elsewhere)))
  const { url } = await serve((request, response) => {
    const [, status, where] = request.url!.split('/')
    if (status === 'new') void text(request).then((body) => response.end(`${request.method} ${body}`))
    else response.writeHead(Number(status), { location: where ? other.url.href : '/new' }).end()
  })
  const post = (path: string) => client.send('POST', new URL(path, url), { body: 'secret' })
  expect(String((await post('307')).body)).toBe('POST secret')
  expect([(await post('302')).status, (await post('307/other')).status, elsewhere]).toEqual([302, 307, 0])
})

test('a circle of redirects and a malformed proxy are named, and not retried', async () => {
  let requests = 0
  const { url } = await serve((_request, response) =>
    response.writeHead(302, { location: `/${++requests}` }).end(),
  )
  await expect(client.send('GET', url)).rejects.toThrow('it redirects in a circle')
  expect(requests).toBe(11)
  url.hostname = 'server.localhost'
  await expect(new HttpClient({ HTTP_PROXY: `socks5://${url.host}` }).send('GET', url)).rejects.toThrow(
    'http_proxy is not an http:// or https:// URL',
  )
})

test('a compressed body is unpacked', async () => {
  const { url } = await serve((_request, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('the index')),
  )
  expect(String((await client.send('GET', url)).body)).toBe('the index')
})

test('the time limit also ends a request whose proxy never answers', async () => {
  const proxy = await serve(() => {})
  proxy.server.on('connect', (_request, socket) =>
    atEnd(() => socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')),
  )
  const impatient = new HttpClient({ HTTP_PROXY: proxy.url.href }, { pauses: [], timeout: 200 })
  await expect(impatient.send('GET', new URL(`http://server.localhost:${proxy.url.port}`))).rejects.toThrow(
    'timeout',
  )
})

test.each(['directly', 'through a proxy'])('a client trusts only its own authorities, %s', async (way) => {
  const [own, other] = [makeCertificate('server.localhost'), makeCertificate('server.localhost')]
  const secure = await serve((_request, response) => response.end('secure'), own)
  const proxy = await serve(() => {})
  let tunnels = 0
  proxy.server.on('connect', tunnelTo(secure.url)).on('connect', () => tunnels++)
  // The first request needs no TLS, and must not leave its settings for the second.
  const target = `https://${way === 'directly' ? '127.0.0.1' : 'server.localhost'}:${secure.url.port}`
  const { url } = await serve((_request, response) => response.writeHead(302, { location: target }).end())
  const get = (SSL_CERT_FILE?: string) =>
    new HttpClient({ SSL_CERT_FILE, HTTPS_PROXY: proxy.url.href }, { pauses: [] }).send('GET', url)

  expect(String((await get(own.certFile)).body)).toBe('secure')
  for (const file of [other.certFile, undefined])
    await expect(get(file)).rejects.toThrow(/self.signed certificate/)
  expect(tunnels).toBe(way === 'directly' ? 0 : 3)
})

test('a proxy that speaks TLS is trusted by the same authorities, also for a request without TLS', async () => {
  const certificate = makeCertificate()
  const { url } = await serve((_request, response) => response.end('plain'))
  const proxy = await serve(() => {}, certificate)
  proxy.server.on('connect', tunnelTo(url))
  const through = new HttpClient({ SSL_CERT_FILE: certificate.certFile, HTTP_PROXY: proxy.url.href })
  expect(String((await through.send('GET', new URL(`http://server.localhost:${url.port}`))).body)).toBe(
    'plain',
  )
})
