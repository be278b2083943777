// The azurerm backend has no endpoint setting. So a stand-in for the cloud's metadata names a storage domain
// that exists nowhere, and a proxy leads that one domain to Azurite.
import { createHmac, randomBytes } from 'node:crypto'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { folderOf } from '../../../scripts/tools/store.js'
import { toolPath } from '../programs.js'
import { startServer } from '../server.js'
import { askOverTls, json, makeCertificate, serve } from './loopback.js'
import type { TestStore } from './store.js'

const [ACCOUNT, CONTAINER] = ['acme', 'states']
const HOST = `${ACCOUNT}.blob.azure.test`
const CLOUD = {
  name: 'StandIn',
  resourceManager: 'https://management.azure.test/',
  microsoftGraphResourceId: 'https://graph.azure.test/',
  authentication: {
    loginEndpoint: 'https://login.azure.test',
    audiences: ['https://management.azure.test/'],
    tenant: 'common',
    identityProvider: 'AAD',
  },
  suffixes: { storage: 'azure.test', keyVaultDns: 'vault.azure.test' },
}

async function startProxy(port: number) {
  const proxy = await serve(() => ({ status: 403 }))
  proxy.server.on('connect', (request, socket) => {
    socket.on('error', () => {})
    if (request.url !== `${HOST}:443`) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(socket, connect(port, '127.0.0.1'), socket, () => {})
  })
  return proxy
}

/** Azurite, Microsoft's own emulator of Azure Storage. */
export async function startAzurite(): Promise<TestStore> {
  const certificate = makeCertificate(HOST)
  const key = randomBytes(32)
  const program = join(folderOf('azurite'), 'node_modules/azurite/dist/src/blob/main.js')
  const flags = '--inMemoryPersistence --disableTelemetry --skipApiVersionCheck --loose --silent'.split(' ')
  const tls = ['--cert', certificate.certFile, '--key', certificate.keyFile]
  const server = await startServer(
    toolPath('node-24'),
    (port) => [program, '--blobHost', '127.0.0.1', '--blobPort', String(port), ...tls, ...flags],
    { env: { AZURITE_ACCOUNTS: `${ACCOUNT}:${key.toString('base64')}` } },
  )

  /** A request about the container, with a Shared Key signature. The query must be in alphabetical order. */
  const ask = (method: string, query: Record<string, string>) => {
    const headers = { 'x-ms-date': new Date().toUTCString(), 'x-ms-version': '2021-08-06' }
    const lines = (values: object) => Object.entries(values).map(([name, value]) => `${name}:${value}`)
    const signed = [
      method,
      ...Array(11).fill(''),
      ...lines(headers),
      `/${ACCOUNT}/${CONTAINER}`,
      ...lines(query),
    ]
    const signature = createHmac('sha256', key).update(signed.join('\n')).digest('base64')
    return askOverTls({
      method,
      port: server.port,
      path: `/${CONTAINER}?${new URLSearchParams(query).toString()}`,
      ca: certificate.cert,
      headers: { ...headers, host: HOST, authorization: `SharedKey ${ACCOUNT}:${signature}` },
    })
  }
  await ask('PUT', { restype: 'container' })
  const [metadata, proxy] = [await serve(() => json(CLOUD), certificate), await startProxy(server.port)]
  return {
    settings: (name) => ({
      storage_account_name: ACCOUNT,
      container_name: CONTAINER,
      key: `${name}.tfstate`,
    }),
    env: {
      ARM_ACCESS_KEY: key.toString('base64'),
      ARM_METADATA_HOSTNAME: metadata.host,
      ARM_METADATA_HOST: metadata.host,
      HTTPS_PROXY: proxy.url,
      SSL_CERT_FILE: certificate.certFile,
    },
    async dump() {
      const listing = await ask('GET', { comp: 'list', restype: 'container' })
      const blobs = listing.matchAll(/<Blob><Name>(.*?)<\/Name>(.*?)<\/Blob>/g)
      return Object.fromEntries([...blobs].map(([, name, properties]) => [name, properties]))
    },
    async stop() {
      await Promise.all([server.stop(), metadata.stop()])
      await proxy.stop()
    },
  }
}
