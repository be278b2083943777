import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { request } from 'node:https'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { tempFolder } from '../cleanup.js'
import { toolPath } from '../programs.js'
import { freePort, startServer } from '../server.js'
import { askOverTls, makeCertificate, serve } from './loopback.js'
import type { TestStore } from './store.js'

const TOKEN = 'stand-in-cluster-token'

async function startEtcd(folder: string) {
  return startServer(toolPath('etcd'), async (port) => {
    const [client, peer] = [`http://127.0.0.1:${port}`, `http://127.0.0.1:${await freePort()}`]
    return [
      `--data-dir=${join(folder, `etcd-${port}`)}`,
      `--listen-client-urls=${client}`,
      `--advertise-client-urls=${client}`,
      `--listen-peer-urls=${peer}`,
      `--initial-advertise-peer-urls=${peer}`,
      `--initial-cluster=default=${peer}`,
    ]
  })
}

export interface KubernetesStore extends TestStore {
  /** The URL of a gateway to the cluster that lets in only this `user:password`. */
  behindLogin(login: string): Promise<string>
}

/** A real kube-apiserver on a real etcd, with no nodes. */
export async function startKubernetes(): Promise<KubernetesStore> {
  const folder = tempFolder('kubernetes')
  const certificate = makeCertificate()
  const { cert, certFile, keyFile } = certificate
  const [tokens, kubeconfig] = [join(folder, 'tokens.csv'), join(folder, 'kubeconfig')]
  writeFileSync(tokens, `${TOKEN},deployer,1,system:masters\n`)
  const get = async (port: number, path: string) =>
    JSON.parse(await askOverTls({ port, path, ca: cert, headers: { authorization: `Bearer ${TOKEN}` } }))

  const etcd = await startEtcd(folder)
  const server = await startServer(
    toolPath('kubernetes'),
    (port) => [
      `--secure-port=${port}`,
      `--etcd-servers=${etcd.url}`,
      `--tls-cert-file=${certFile}`,
      `--tls-private-key-file=${keyFile}`,
      `--service-account-key-file=${keyFile}`,
      `--service-account-signing-key-file=${keyFile}`,
      `--token-auth-file=${tokens}`,
      '--service-account-issuer=https://cluster.test',
      '--service-cluster-ip-range=10.0.0.0/24',
      '--bind-address=127.0.0.1',
      '--advertise-address=127.0.0.1',
      '--endpoint-reconciler-type=none',
      '--enable-priority-and-fairness=false',
      '--watch-cache=false',
    ],
    { ready: ({ port }) => get(port, '/api/v1/namespaces/default') },
  )
  const cluster = { server: `https://127.0.0.1:${server.port}`, 'certificate-authority': certFile }
  const config = {
    clusters: [{ name: 'test', cluster }],
    users: [{ name: 'test', user: { token: TOKEN } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    'current-context': 'test',
  }
  writeFileSync(kubeconfig, JSON.stringify({ apiVersion: 'v1', kind: 'Config', ...config }))

  const list = async (group: string, kind: string) => {
    const { items } = await get(server.port, `/${group}/v1/namespaces/default/${kind}`)
    return items.map(({ metadata, data }: any) => [
      metadata.name,
      `${metadata.resourceVersion} ${data?.tfstate}`,
    ])
  }
  return {
    settings: (name) => ({ secret_suffix: name, labels: { team: 'shop' } }),
    env: { KUBE_CONFIG_PATH: kubeconfig },
    dump: async () =>
      Object.fromEntries([
        ...(await list('api', 'secrets')),
        ...(await list('apis/coordination.k8s.io', 'leases')),
      ]),
    async behindLogin(login) {
      const gateway = await serve(async ({ method, url, headers, body }) => {
        if (headers.authorization !== `Basic ${btoa(login)}`) return { status: 401 }
        const to = { host: '127.0.0.1', port: server.port, path: url.pathname + url.search, ca: cert }
        const signed = { ...headers, authorization: `Bearer ${TOKEN}`, 'accept-encoding': 'identity' }
        const sent = request({ ...to, method, headers: signed, agent: false }).end(body)
        const [response] = await once(sent, 'response')
        const type = { 'content-type': response.headers['content-type'] }
        return { status: response.statusCode, headers: type, body: await buffer(response) }
      }, certificate)
      return gateway.url
    },
    async stop() {
      await server.stop()
      await etcd.stop()
    },
  }
}
