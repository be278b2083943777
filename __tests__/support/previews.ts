// A repository with pull requests, and a "cloud": a folder in which each live resource is a file.
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FileJournal } from '../../src/core/file-journal.js'
import { type Inputs, Job, type JobOptions, type StepResult } from './action.js'
import { atEnd, tempFolder } from './cleanup.js'
import { type GitHubEvent, type GitHubStandIn, startGitHub } from './github.js'
import type { Bucket } from './minio.js'
import { until } from './process.js'
import type { Project } from './project.js'

export type Occasion = Omit<JobOptions, 'event'> & { event?: GitHubEvent }

export class Previews {
  readonly cloud = tempFolder('cloud').replaceAll('\\', '/')
  private readonly flags = tempFolder('flags').replaceAll('\\', '/')

  constructor(readonly github: GitHubStandIn) {}

  /** A resource that is the file `<workspace>-<name>` for as long as it exists. The commands run before that. */
  resource(name: string, { onCreate = 'true', onDestroy = 'true', extra = '' } = {}): string {
    const file = `${this.cloud}/\${terraform.workspace}-${name}`
    return `resource "terraform_data" "${name}" {
  provisioner "local-exec" {
    command = "${onCreate} && touch ${file}"
  }
  provisioner "local-exec" {
    when    = destroy
    command = "${onDestroy} && rm -f ${file}"
  }
  ${extra}
}
`
  }

  live(): string[] {
    return readdirSync(this.cloud).sort()
  }

  /** `command` waits until `open` is called, and `reached` until it has begun to. */
  gate(name: string) {
    const [reached, opened] = [join(this.flags, `${name}-reached`), join(this.flags, name)]
    const open = () => writeFileSync(opened, '')
    atEnd(open)
    return {
      command: `touch ${reached} && while [ -d ${this.flags} ] && [ ! -e ${opened} ]; do sleep 0.1; done`,
      /** A command that fails until `open` is called. */
      check: `test -e ${opened}`,
      reached: () => until(() => existsSync(reached), `the gate ${name}`),
      open,
    }
  }

  /** A job whose run GitHub knows of. With no event it is a scheduled one. */
  job(project: Project, { event = this.github.plainEvent('schedule'), env, ...rest }: Occasion = {}): Job {
    const job = new Job(project, {
      ...rest,
      event: { ...event, ref: 'refs/heads/main' },
      env: { ...this.github.env(), ...env },
    })
    this.github.startRun(job.runId)
    return job
  }

  inputs(inputs: Inputs): Inputs {
    return { 'github-token': this.github.token, ...inputs }
  }

  /** A whole run of one step: main, post if that has work, and its end on GitHub. */
  async run(project: Project, inputs: Inputs, occasion?: Occasion) {
    const job = this.job(project, occasion)
    const main = await job.step(this.inputs(inputs))
    const post = await job.finishAfter(main)
    this.github.endRun(job.runId)
    return { ...main, post, runId: job.runId }
  }
}

export async function startPreviews(repository?: string): Promise<Previews> {
  const github = await startGitHub({ repository })
  atEnd(() => github.stop())
  return new Previews(github)
}

/** The Terraform processes that a job's step has running. */
export function childrenOf(job: Job) {
  const journals = readdirSync(job.temp).filter((name) => name.startsWith('mayfly-step-'))
  try {
    return journals.flatMap((name) => new FileJournal(join(job.temp, name)).children())
  } catch {
    // The step has just removed its journal.
    return []
  }
}

/** `applied`, `skipped: kept` or `failed: bad-input`. If that is not `expected`, the error holds the step's log. */
export function expectEnd(step: StepResult, expected: string) {
  const { status, 'skip-reason': skipped, 'failure-reason': failed } = step.outputs
  const end = [status, skipped ?? failed].filter(Boolean).join(': ')
  if (end !== expected) throw new Error(`The step ended as "${end}", and not as "${expected}":\n${step.log}`)
  expect(step.code).toBe(status === 'failed' ? 1 : 0)
}

/** `id: status` of each row of a list or a sweep. */
export function rowsOf({ outputs }: StepResult): string[] {
  return JSON.parse(outputs.environments ?? '[]').map(({ id, status }: any) => `${id}: ${status}`)
}

/** The one entry of a shelf whose name has this ID in it: its text, and a way to store another. */
export async function entryIn(bucket: Bucket, shelf: 'ledger' | 'snapshots', id: string) {
  const keys = (await bucket.list(`mayfly/${shelf}/`)).filter((key) => key.includes(`-${id}-`))
  expect(keys).toHaveLength(1)
  const key = keys[0]!
  const state = JSON.parse(await bucket.get(key))
  const put = (value: string) =>
    bucket.put(key, JSON.stringify({ ...state, outputs: { mayfly: { value, type: 'string' } } }))
  return { key, text: state.outputs.mayfly.value as string, put }
}
