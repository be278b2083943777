import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Inputs, Job, type RunningStep } from './action.js'
import { atEnd } from './cleanup.js'
import { startGitHub } from './github.js'
import type { Bucket, Minio } from './minio.js'
import { childrenOf } from './previews.js'
import { until } from './process.js'
import type { TestTool } from './programs.js'
import { Project } from './project.js'
import { type Match, Relay } from './relay.js'
import { Scene } from './scene.js'

export const STATE = 'mayfly/states/prod.tfstate/demo/mayfly.tfstate'
export const LOCK = `${STATE}.tflock`

export const writesState: Match = (line) => line.startsWith('PUT ') && line.endsWith(STATE)

/** The first request for the state after Terraform has locked it to plan. */
export function planHasLock(): Match {
  let locked = false
  return (line, body) => {
    const before = locked
    locked ||= line.endsWith(LOCK) && body.includes('OperationTypePlan')
    return before && line.endsWith(STATE)
  }
}

/** The environment `demo` of a module with one provisioned resource, in a bucket behind a relay, with GitHub at hand. */
export async function startStage(minio: Minio, tool: TestTool = 'terraform') {
  const [bucket, relay, github] = await Promise.all([
    minio.bucket(),
    new Relay(minio.url).start(),
    startGitHub(),
  ])
  atEnd(() => github.stop())
  const scene = new Scene()
  const backend = bucket.backend('prod.tfstate', tool, { endpoints: { s3: relay.url } })
  const project = new Project(
    { 'main.tf': backend + scene.resource('web', 'input = terraform.workspace') },
    { tools: [tool], env: minio.env },
  )

  /** Starts a workflow run of one step. `end` finishes the job, and then GitHub says that it has ended. */
  async function start(inputs: Inputs, on = project) {
    const job = new Job(on, { env: github.env() })
    github.startRun(job.runId)
    const step = await job.start({
      tool,
      'environment-id': 'demo',
      'github-token': github.token,
      'lock-timeout': '1s',
      ...inputs,
    })
    const end = async () => {
      const result = await step.done
      await job.finishAfter(result)
      github.endRun(job.runId)
      return result
    }
    return { job, step, end }
  }

  return {
    bucket,
    relay,
    github,
    scene,
    project,
    start,
    run: async (inputs: Inputs, on = project) => (await start(inputs, on)).end(),
    /** Each instance in the state: `web`, or `web tainted`. */
    async instances(): Promise<string[]> {
      const { resources } = JSON.parse(await bucket.get(STATE))
      return resources.flatMap(({ name, instances }: any) =>
        instances.map(({ status }: any) => (status ? `${name} ${status}` : name)),
      )
    },
    /** All tests share a kernel. This makes the steps in the record look like those of another machine. */
    async moveElsewhere() {
      const [key] = (await bucket.list('mayfly/ledger')).filter((name) => !name.endsWith('.tflock'))
      const text = await bucket.get(key!)
      const moved = text.replace(/(machine\\":\\")[0-9a-f]+/g, '$1elsewhere')
      if (moved === text) throw new Error(`The record names no machine: ${text}`)
      await bucket.put(key!, moved)
    },
  }
}

export type Stage = Awaited<ReturnType<typeof startStage>>

/** Waits until the step is held at the gate. If it ends first, the error holds its log. */
export async function reaches(step: RunningStep, gate: { reached(): Promise<unknown> }) {
  const ended = await Promise.race([gate.reached().then(() => undefined), step.done])
  if (ended) throw new Error(`The step ended before it reached the gate:\n${ended.log}`)
}

/** SIGKILL to the Terraform that the job's step is waiting for, as from a machine that is out of memory. */
export function killTerraform({ temp }: Job) {
  const journal = readdirSync(temp).find((name) => name.startsWith('mayfly-step-'))!
  const pids = readdirSync(join(temp, journal)).flatMap(
    (name) => /^child\.(\d+)\.json$/.exec(name)?.[1] ?? [],
  )
  if (pids.length === 0) throw new Error('The step has no Terraform running.')
  for (const pid of pids) {
    try {
      process.kill(Number(pid), 'SIGKILL')
    } catch {
      // The one that read the plan has just ended.
    }
  }
}

/** Ends a step and all that it has started at once. No post step follows. */
export async function loseMachine(job: Job, step: RunningStep) {
  step.signal('SIGKILL')
  await until(() => step.process.child.signalCode ?? step.process.child.exitCode !== null)
  for (const { pid } of childrenOf(job)) {
    try {
      process.kill(-pid, 'SIGKILL')
    } catch {
      // It has just ended.
    }
  }
  await until(() => childrenOf(job).length === 0)
  return step.done
}

/** A lock's content, as if it had been taken an hour ago. */
export function aged(lock: string): string {
  return JSON.stringify({ ...JSON.parse(lock), Created: new Date(Date.now() - 3600_000).toISOString() })
}

/** Lets an hour pass for the locks on records and snapshots, and gives their keys. */
export async function ageEntryLocks(bucket: Pick<Bucket, 'list' | 'get' | 'put'>): Promise<string[]> {
  const keys = (await bucket.list()).filter((key) => /^mayfly\/(ledger|snapshots)\/.*\.tflock$/.test(key))
  for (const key of keys) await bucket.put(key, aged(await bucket.get(key)))
  return keys
}
