import type { Env } from '../model/context.js'

/** The proxy that `https_proxy`, `http_proxy` and `no_proxy`, in either case, name for a URL. */
export function proxyFor(url: URL, env: Env): string | undefined {
  const read = (name: string): string => (env[name] || env[name.toUpperCase()] || '').trim()
  const secure = url.protocol === 'https:'
  const proxy = read(secure ? 'https_proxy' : 'http_proxy')
  const hosts = [url.hostname, `${url.hostname}:${url.port || (secure ? 443 : 80)}`]
  const isExempt = (
    read('no_proxy')
      .toLowerCase()
      .match(/[^\s,]+/g) ?? []
  )
    .map((entry) => entry.replace(/^\*?\./, ''))
    .some((entry) => entry === '*' || hosts.some((host) => host === entry || host.endsWith(`.${entry}`)))
  if (!proxy || isExempt) return undefined
  return proxy.includes('://') ? proxy : `http://${proxy}`
}
