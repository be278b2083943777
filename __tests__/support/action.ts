import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { builtCopy, metadataOf } from './built.js'
import { IS_TEST } from './environment.js'
import { push, SHA, type WorkflowEvent } from './events.js'
import type { Env } from './process.js'
import { hasTool, toolPath } from './programs.js'
import { type Project, REPOSITORY } from './project.js'
import { closedUrl } from './server.js'
import { RunningStep, type StepResult } from './step.js'

export type { RunningStep, StepResult }
export type Inputs = Record<string, string | number | boolean | undefined>

export interface JobOptions {
  /** Default: a push to main. */
  event?: WorkflowEvent
  /** Default: a higher one than the job before had. */
  runId?: number
  /** Lies on top of the runner's variables: GITHUB_API_URL, RUNNER_ENVIRONMENT and so on. */
  env?: Env
  /** The folder of another action than the built Mayfly. */
  action?: string
}

export interface PostOptions {
  /** In a container job the runner cannot end the main step, and starts the post step beside it. */
  besideMain?: boolean
  /** In a nested composite action the post step gets these in place of the main step's. */
  inputs?: Inputs
  env?: Env
}

export const TOKEN = 'ghs_0123456789abcdefghijklmnopqrstuvwxyz'

/** `npm test` sets these to save processor time. */
const NODE_FLAGS: string[] = JSON.parse(process.env.TEST_NODE_FLAGS ?? '[]')
const NODE_OPTIONS = process.env.TEST_NODE_OPTIONS

let lastRunId = 1000

/** One job on a self-hosted runner. Its steps share masks, GITHUB_ENV, GITHUB_PATH and RUNNER_TEMP. */
export class Job {
  readonly runId: number
  /** RUNNER_TEMP. Unlike the runner's it outlasts the job, so that tests can look into it. */
  readonly temp: string
  private readonly scratch: string
  private readonly event: WorkflowEvent
  private readonly masks = [TOKEN]
  private readonly exported: Env = {}
  private readonly path: string[] = []
  private readonly posts: ((options: PostOptions) => Promise<RunningStep>)[] = []
  private steps = 0

  constructor(
    private readonly project: Project,
    private readonly options: JobOptions = {},
  ) {
    this.runId = options.runId ?? ++lastRunId
    this.event = options.event ?? push()
    this.scratch = mkdtempSync(join(project.root, 'job-'))
    this.temp = join(this.scratch, 'temp')
    mkdirSync(this.temp)
    writeFileSync(join(this.scratch, 'event.json'), JSON.stringify(this.event.payload))
  }

  /** A `uses:` step. */
  async step(inputs: Inputs, env: Env = {}): Promise<StepResult> {
    return (await this.start(inputs, env)).done
  }

  /** A `uses:` step, handed back while it runs. */
  async start(inputs: Inputs, env: Env = {}): Promise<RunningStep> {
    const action = this.options.action ?? builtCopy()
    const { runs } = metadataOf(action)
    const node = hasTool('node-24') ? toolPath('node-24') : process.execPath
    const stepEnv = { GITHUB_ACTION: `step${++this.steps}`, ...(await inputEnv(action, inputs)), ...env }
    const main = await this.spawn(node, [...NODE_FLAGS, join(action, runs.main)], stepEnv)
    const { post } = runs
    if (post) {
      this.posts.push(async ({ besideMain, inputs: others, env: more }) => {
        if (!besideMain) await main.done
        const state = Object.entries(main.state).map(([name, value]) => [`STATE_${name}`, value])
        const given = { ...stepEnv, ...(others && (await inputEnv(action, others))), ...more }
        return this.spawn(node, [...NODE_FLAGS, join(action, post)], {
          ...given,
          ...Object.fromEntries(state),
        })
      })
    }
    return main
  }

  /** A `run:` step. */
  async run(script: string, { cwd, env = {} }: { cwd?: string; env?: Env } = {}): Promise<StepResult> {
    return (await this.spawn('bash', ['-e', '-c', script], env, cwd)).done
  }

  /** The next post step that is due, handed back while it runs. */
  startPost(options: PostOptions = {}): Promise<RunningStep> {
    const post = this.posts.pop()
    if (!post) throw new Error('No post step is left to run.')
    return post(options)
  }

  /** Ends the job: runs the post steps, the last step's first. */
  async finish(): Promise<StepResult[]> {
    const results = []
    while (this.posts.length > 0) results.push(await (await this.startPost()).done)
    return results
  }

  /** `finish` for a job of one step. A post step whose journal is gone does nothing, and a test does not start it. */
  async finishAfter({ state: { journal } }: StepResult): Promise<StepResult | undefined> {
    return IS_TEST && journal && !existsSync(journal) ? undefined : (await this.finish())[0]
  }

  private async spawn(command: string, args: string[], stepEnv: Env, cwd = '.'): Promise<RunningStep> {
    const { project, masks, scratch } = this
    const env: Env = { ...(await this.githubEnv()), ...project.env, RUNNER_TEMP: this.temp }
    Object.assign(env, this.options.env, this.exported, stepEnv)
    // Terragrunt starts the step's Node for each call to Terraform. The options fit no other, so it is the `node` on PATH too.
    if (project.tools.includes('terragrunt') && NODE_OPTIONS && env.NODE_OPTIONS === undefined)
      Object.assign(env, { NODE_OPTIONS, PATH: dirname(toolPath('node-24')) + delimiter + env.PATH })
    env.PATH = [...this.path, env.PATH].join(delimiter)
    return new RunningStep(command, args, { cwd: project.path(cwd), env, masks, scratch }, (result) => {
      Object.assign(this.exported, result.exported)
      for (const folder of result.addedPath) this.path.unshift(folder)
    })
  }

  private async githubEnv(): Promise<Env> {
    const { name, ref, payload } = this.event
    return {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTOR: 'acme',
      GITHUB_API_URL: await closedUrl(),
      GITHUB_GRAPHQL_URL: `${await closedUrl()}/graphql`,
      GITHUB_SERVER_URL: 'https://github.example',
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_REPOSITORY_OWNER: REPOSITORY.split('/')[0],
      GITHUB_WORKSPACE: this.project.dir,
      GITHUB_WORKFLOW: 'Preview',
      GITHUB_JOB: 'preview',
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: join(this.scratch, 'event.json'),
      GITHUB_SHA: this.project.exists('.git') ? this.project.git('rev-parse', 'HEAD') : SHA,
      GITHUB_REF: ref,
      GITHUB_REF_NAME: ref.replace(/^refs\/\w+\//, ''),
      GITHUB_HEAD_REF: payload.pull_request?.head?.ref ?? '',
      GITHUB_BASE_REF: payload.pull_request?.base?.ref ?? '',
      GITHUB_RUN_ID: String(this.runId),
      GITHUB_RUN_NUMBER: String(this.runId),
      GITHUB_RUN_ATTEMPT: '1',
      RUNNER_ENVIRONMENT: 'self-hosted',
      RUNNER_OS: ({ win32: 'Windows', darwin: 'macOS' } as Env)[process.platform] ?? 'Linux',
      RUNNER_ARCH: process.arch.toUpperCase(),
    }
  }
}

/** A whole job of one step: main, then post. */
export async function runAction(project: Project, inputs: Inputs, options?: JobOptions) {
  const job = new Job(project, options)
  const main = await job.step(inputs)
  return { ...main, post: await job.finishAfter(main), job }
}

/** The runner sets every declared input, to its default or to nothing. */
async function inputEnv(action: string, inputs: Inputs): Promise<Env> {
  const values: Inputs = {}
  for (const [name, input] of Object.entries(metadataOf(action).inputs ?? {})) {
    values[name] = String(input.default ?? '')
      .replace(/\$\{\{\s*github\.token\s*\}\}/, TOKEN)
      .replace('${{ toJSON(matrix) }}', 'null')
  }
  // No test may reach a real release site.
  values.mirror = await closedUrl()
  for (const [name, value] of Object.entries(inputs)) values[name] = value ?? values[name] ?? ''
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      `INPUT_${name.replaceAll(' ', '_').toUpperCase()}`,
      String(value),
    ]),
  )
}
