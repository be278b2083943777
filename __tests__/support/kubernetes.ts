import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { request } from 'node:https'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { tempFolder } from './cleanup.js'
import { toolPath } from './programs.js'
import { freePort, startServer } from './server.js'
import { makeCertificate } from './stores/loopback.js'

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

export interface KubernetesObject {
  metadata: {
    name: string
    namespace?: string
    uid: string
    resourceVersion: string
    deletionTimestamp?: string
    labels?: Record<string, string>
    annotations?: Record<string, string>
  }
  data?: Record<string, string>
}

export interface Kubernetes {
  port: number
  token: string
  certificate: ReturnType<typeof makeCertificate>
  kubeconfig: string
  /** A provider block for this cluster. A project also needs `withProviders(project, 'provider-kubernetes')`. */
  provider: string
  /** The objects of a kind in all namespaces: `list('configmaps')`, `list('deployments', 'apps/v1')`. */
  list(kind: string, apiVersion?: string): Promise<KubernetesObject[]>
  /**
   * Runs `work`, and meanwhile lets deleted namespaces go, as a controller would. Without that, Terraform waits for
   * them until it times out. Unlike a controller, it leaves the objects in them, so a test can see what was not destroyed.
   */
  finalizingNamespaces<T>(work: Promise<T>): Promise<T>
  stop(): Promise<void>
}

/** A real kube-apiserver on a real etcd, with no nodes and no controllers. */
export async function startKubernetes(): Promise<Kubernetes> {
  const folder = tempFolder('kubernetes')
  const certificate = makeCertificate()
  const { cert, certFile, keyFile } = certificate
  const [tokens, kubeconfig] = [join(folder, 'tokens.csv'), join(folder, 'kubeconfig')]
  writeFileSync(tokens, `${TOKEN},deployer,1,system:masters\n`)
  const ask = async (port: number, path: string, method = 'GET', body?: object) => {
    const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' }
    const sent = request({ host: '127.0.0.1', port, path, method, headers, ca: cert, agent: false })
    const [response] = await once(sent.end(body && JSON.stringify(body)), 'response')
    const answer = await text(response)
    if (response.statusCode >= 300) throw new Error(`${path} answered ${response.statusCode}: ${answer}`)
    return JSON.parse(answer)
  }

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
    { ready: ({ port }) => ask(port, '/api/v1/namespaces/default') },
  )
  const cluster = { server: `https://127.0.0.1:${server.port}`, 'certificate-authority': certFile }
  const config = {
    clusters: [{ name: 'test', cluster }],
    users: [{ name: 'test', user: { token: TOKEN } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    'current-context': 'test',
  }
  writeFileSync(kubeconfig, JSON.stringify({ apiVersion: 'v1', kind: 'Config', ...config }))

  const list = async (kind: string, apiVersion = 'v1'): Promise<KubernetesObject[]> =>
    (await ask(server.port, `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}/${kind}`)).items
  const finalizeNamespaces = async () => {
    for (const namespace of await list('namespaces')) {
      if (!namespace.metadata.deletionTimestamp) continue
      const path = `/api/v1/namespaces/${namespace.metadata.name}/finalize`
      await ask(server.port, path, 'PUT', { ...namespace, spec: { finalizers: [] } })
    }
  }
  return {
    port: server.port,
    token: TOKEN,
    certificate,
    kubeconfig,
    provider: `provider "kubernetes" {\n  config_path = ${JSON.stringify(kubeconfig)}\n}\n`,
    list,
    async finalizingNamespaces(work) {
      const ended = Promise.allSettled([work]).then(() => true)
      while (!(await Promise.race([ended, sleep(200, false)]))) await finalizeNamespaces()
      return work
    },
    async stop() {
      await server.stop()
      await etcd.stop()
    },
  }
}
