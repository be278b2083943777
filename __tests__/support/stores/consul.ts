import { toolPath } from '../programs.js'
import { freePort, startServer } from '../server.js'
import type { TestStore } from './store.js'

/** A real Consul agent, which keeps its keys in memory. */
export async function startConsul(): Promise<TestStore> {
  const server = await startServer(
    toolPath('consul'),
    async (http) => {
      const [server, lan] = [await freePort(), await freePort()]
      const ports = `ports { http = ${http}, server = ${server}, serf_lan = ${lan}, serf_wan = -1, dns = -1, grpc = -1 }`
      const config = [ports, 'disable_update_check = true', 'connect { enabled = false }']
      return ['agent', '-dev', '-bind=127.0.0.1', '-log-level=warn', ...config.map((line) => `-hcl=${line}`)]
    },
    // A lock needs a session, and a session a node that has registered.
    {
      ready: async ({ url }) =>
        (await (await fetch(`${url}/v1/health/state/passing`)).text()).includes('serfHealth'),
    },
  )
  return {
    settings: (name) => ({ path: `states/${name}` }),
    env: { CONSUL_HTTP_ADDR: `127.0.0.1:${server.port}` },
    async dump() {
      const response = await fetch(`${server.url}/v1/kv/?recurse`)
      const keys = response.status === 404 ? [] : ((await response.json()) as any[])
      return Object.fromEntries(
        keys.map(({ Key, ModifyIndex, Value }) => [Key, `${ModifyIndex} ${atob(Value ?? '')}`]),
      )
    },
    stop: () => server.stop(),
  }
}
