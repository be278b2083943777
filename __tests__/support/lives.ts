// A small world for many short lives: one bucket behind a relay, which is put back to a saved content for each.
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from '../../scripts/root.js'
import type { StepResult } from './action.js'
import { tempFolder } from './cleanup.js'
import type { GitHubEvent } from './github.js'
import { startMinio } from './minio.js'
import { startPreviews } from './previews.js'
import { until } from './process.js'
import { Project } from './project.js'
import { Relay } from './relay.js'
import { ageEntryLocks, loseMachine } from './stage.js'

export const BASE = 'prod.tfstate'

/** What happens when a step sends its `request`th request to the store. */
export interface Fault {
  kind: 'kill' | 'full disk'
  request: number
}

export interface Played extends StepResult {
  /** How many requests reached the relay. */
  requests: number
  /** False when the step ended before its fault was due. */
  wasHit: boolean
}

/** A public bucket, by plain HTTP: MinIO's client takes longer to start than a life can spare. */
function publicBucket(url: string) {
  const send = async (method: string, key: string, body?: string) => {
    const response = await fetch(`${url}/${key}`, { method, body })
    if (!response.ok) throw new Error(`${method} ${key} was answered with ${response.status}.`)
    return response.text()
  }
  return {
    list: async () => [...(await send('GET', '')).matchAll(/<Key>(.*?)<\/Key>/g)].map(([, key]) => key!),
    get: (key: string) => send('GET', key),
    put: async (key: string, content: string | Buffer) => void (await send('PUT', key, String(content))),
    remove: (key: string) => send('DELETE', key),
  }
}

export async function startWorld() {
  const [minio, site] = [await startMinio(), await startPreviews()]
  const [{ github, cloud }, relay, real] = [site, await new Relay(minio.url).start(), await minio.bucket()]
  await minio.mc(['anonymous', 'set', 'public', `minio/${real.name}`])
  const bucket = publicBucket(`${minio.url}/${real.name}`)
  // Each creation makes another file, so one that no state knows stays to be seen.
  const thing = `${cloud}/\${terraform.workspace}.\${self.id}`
  const main = `${real.backend(BASE, 'terraform', { endpoints: { s3: relay.url } })}
resource "terraform_data" "web" {
  provisioner "local-exec" {
    command = "touch ${thing}"
  }
  provisioner "local-exec" {
    when    = destroy
    command = "rm -f ${thing}"
  }
}
`
  const checkout = () => new Project({ 'main.tf': main }, { env: minio.env })
  await checkout().applyBase()

  const requests: string[] = []
  relay.watch((line) => requests.push(line))
  const fullFlag = join(tempFolder('disk'), 'full')
  const preload = pathToFileURL(join(ROOT, '__tests__', 'support', 'full-disk.js'))
  const fillableDisk = { NODE_OPTIONS: `--import ${preload.href}`, FULL_DISK_FLAG: fullFlag }

  /** A workflow run on a new machine: `auto` for an event, else a sweep. */
  async function play(event: GitHubEvent | undefined, fault?: Fault): Promise<Played> {
    const first = requests.length
    let wasHit = false
    const due = relay.hold(() => (wasHit = requests.length - first === fault?.request))
    const job = site.job(checkout(), { event, env: fault?.kind === 'full disk' ? fillableDisk : {} })
    const step = await job.start(site.inputs({ command: event ? 'auto' : 'sweep', comment: 'none' }))
    await until(() => wasHit || !step.process.isRunning)
    if (wasHit && fault?.kind === 'kill') {
      await loseMachine(job, step)
      due.drop()
    } else {
      // Only Linux has a device that is always full, so elsewhere the disk never fills.
      if (wasHit && process.platform === 'linux') writeFileSync(fullFlag, '')
      due.release()
      await job.finishAfter(await step.done)
      rmSync(fullFlag, { force: true })
    }
    github.endRun(job.runId)
    // The next run comes later than a lock's lease, so that no life has to wait for that.
    if (wasHit) await ageEntryLocks(bucket)
    return { ...(await step.done), requests: requests.length - first, wasHit }
  }

  const things = () => readdirSync(cloud).sort()
  const contents = async () =>
    new Map(
      await Promise.all((await bucket.list()).map(async (key) => [key, await bucket.get(key)] as const)),
    )

  /** Gives a function that brings back the bucket, the things and the open pull requests of this moment. */
  async function save() {
    const [objects, existing, pulls] = [await contents(), things(), structuredClone(github.pulls)]
    return async () => {
      for (const key of await bucket.list()) if (!objects.has(key)) await bucket.remove(key)
      for (const [key, content] of objects) await bucket.put(key, content)
      for (const name of things()) rmSync(join(cloud, name))
      for (const name of existing) writeFileSync(join(cloud, name), '')
      github.pulls.clear()
      for (const [number, pull] of structuredClone(pulls)) github.pulls.set(number, pull)
      requests.length = 0
    }
  }

  return { github, requests, play, things, contents, save }
}

export type World = Awaited<ReturnType<typeof startWorld>>
