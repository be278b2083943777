import { once } from 'node:events'
import { request } from 'node:https'
import { buffer } from 'node:stream/consumers'
import { startKubernetes as startCluster } from '../kubernetes.js'
import { serve } from './loopback.js'
import type { TestStore } from './store.js'

export interface KubernetesStore extends TestStore {
  /** The URL of a gateway to the cluster that lets in only this `user:password`. */
  behindLogin(login: string): Promise<string>
}

/** A cluster as a store of states. */
export async function startKubernetes(): Promise<KubernetesStore> {
  const cluster = await startCluster()
  const { port, token, certificate } = cluster
  return {
    settings: (name) => ({ secret_suffix: name, labels: { team: 'shop' } }),
    env: { KUBE_CONFIG_PATH: cluster.kubeconfig },
    dump: async () =>
      Object.fromEntries(
        [...(await cluster.list('secrets')), ...(await cluster.list('leases', 'coordination.k8s.io/v1'))]
          .filter(({ metadata }) => metadata.namespace === 'default')
          .map(({ metadata, data }) => [metadata.name, `${metadata.resourceVersion} ${data?.tfstate}`]),
      ),
    async behindLogin(login) {
      const gateway = await serve(async ({ method, url, headers, body }) => {
        if (headers.authorization !== `Basic ${btoa(login)}`) return { status: 401 }
        const to = { host: '127.0.0.1', port, path: url.pathname + url.search, ca: certificate.cert }
        const signed = { ...headers, authorization: `Bearer ${token}`, 'accept-encoding': 'identity' }
        const sent = request({ ...to, method, headers: signed, agent: false }).end(body)
        const [response] = await once(sent, 'response')
        const type = { 'content-type': response.headers['content-type'] }
        return { status: response.statusCode, headers: type, body: await buffer(response) }
      }, certificate)
      return gateway.url
    },
    stop: () => cluster.stop(),
  }
}
