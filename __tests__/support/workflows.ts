// Runs a workflow of the project, the README or examples/ through act, with only what its reader is told to replace replaced.
import { join } from 'node:path'
import { parse } from 'yaml'
import { ROOT } from '../../scripts/root.js'
import { findWorkflows } from '../../scripts/workflows/find.js'
import { builtCopy } from './built.js'
import type { GitHubEvent, GitHubStandIn } from './github.js'
import type { Minio } from './minio.js'
import type { Project } from './project.js'
import { closedUrl } from './server.js'
import { serve } from './stores/loopback.js'
import { toolPath } from './tools.js'

/** A stand-in for the cloud log-in. $LOG_IN_URL/<role> answers with the role's variables. */
const LOG_IN = `
inputs: { role-to-assume: {}, aws-region: {} }
runs:
  using: composite
  steps:
    - run: curl --fail --silent "$LOG_IN_URL/\${{ inputs.role-to-assume }}" >> "$GITHUB_ENV"
      shell: bash
`

/** act does a plain checkout itself. This stand-in does one with a `ref`, from the project's git repository. */
const CHECKOUT = `
inputs: { ref: {}, persist-credentials: {} }
runs:
  using: composite
  steps:
    - run: git init -q && git fetch -q --depth 1 "$ORIGIN" "\${{ inputs.ref }}" && git checkout -q FETCH_HEAD
      shell: bash
`

export interface WorkflowOptions {
  env?: Record<string, string>
  vars?: Record<string, string>
  secrets?: Record<string, string>
  /** What else the reader is told to replace. */
  replace?: Record<string, string>
}

/** Does what `mayfly setup` leaves to the user: a role with the printed policy, its variable, and the snapshot key. */
export async function followNextSteps(steps: { code?: string }[], minio: Minio): Promise<WorkflowOptions> {
  const policy = steps.find(({ code }) => code?.startsWith('{'))!.code!
  const credentials = await minio.user(JSON.parse(policy).Statement)
  const lines = Object.entries(credentials).map((pair) => `${pair.join('=')}\n`)
  const { url } = await serve(() => Promise.resolve({ status: 200, body: lines.join('') }))
  return {
    env: { LOG_IN_URL: url },
    vars: { PREVIEW_ROLE: 'preview' },
    secrets: { MAYFLY_SNAPSHOT_KEY: Buffer.alloc(32, 'key').toString('base64') },
  }
}

let lastRunId = 1000

export async function runWorkflow(
  project: Project,
  github: GitHubStandIn,
  file: string,
  event: GitHubEvent,
  { env, vars, secrets, replace }: WorkflowOptions,
) {
  const text = droppingMaskedOutputs(adapted(project, file, replace), secrets)
  const { on, permissions } = parse(text)
  // act would start a workflow for any type of its event.
  if (!(event.name in on) || on[event.name]?.types?.includes(event.payload.action) === false) {
    throw new Error(`GitHub would not start ${file} for this event.`)
  }
  project.write({
    '../log-in/action.yml': LOG_IN,
    '../checkout/action.yml': CHECKOUT,
    '../workflow.yml': text,
  })
  const actions = {
    'OWNER/mayfly@v1': builtCopy(),
    'actions/checkout@v5': join(project.root, 'checkout'),
    'aws-actions/configure-aws-credentials@v5': join(project.root, 'log-in'),
  }
  // act would download any other action.
  for (const [, action = ''] of text.matchAll(/uses: ([^\s,]+)/g))
    if (!(action in actions)) throw new Error(`${file} needs a stand-in for ${action}.`)

  const runId = ++lastRunId
  const { GITHUB_EVENT_PATH } = github.eventEnv(event, project.root)
  const variables = {
    ...github.env(),
    GITHUB_RUN_ID: String(runId),
    RUNNER_ENVIRONMENT: 'github-hosted',
    MAYFLY_MIRROR: await closedUrl(),
    ORIGIN: project.dir,
    ...env,
  }
  const flags = (flag: string, values = {}) => Object.entries(values).map((pair) => [flag, pair.join('=')])
  const args = [
    [event.name, '--eventpath', GITHUB_EVENT_PATH, '--workflows', join(project.root, 'workflow.yml')],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ['--action-offline-mode', '--no-cache-server', '--artifact-server-addr', '127.0.0.1'],
    ['--cache-server-addr', '127.0.0.1'],
    ...flags('--local-repository', actions),
    ...flags('--env', variables),
    ...flags('--var', vars),
    // The token may do only what the workflow asks for.
    ...flags('--secret', { ...secrets, GITHUB_TOKEN: github.addToken({ permissions }) }),
  ]
  const own = {
    ACT_DISABLE_VERSION_CHECK: '1',
    // With an address of its own for Docker, act does not look for the machine's.
    DOCKER_HOST: (await closedUrl()).replace('http:', 'tcp:'),
    NODE_OPTIONS: process.env.TEST_NODE_OPTIONS,
    RUNNER_TEMP: undefined,
    RUNNER_TOOL_CACHE: undefined,
  }
  github.startRun(runId)
  const result = await project.start(toolPath('act'), args.flat(), { env: own }).done
  github.endRun(runId)
  // act goes on after an expression that it cannot evaluate, where GitHub fails the step.
  const broken = /Unable to interpolate.*/.exec(result.output)
  if (broken) throw new Error(`${file}: ${broken[0]}`)
  // Mayfly only warns when it may not comment or look something up.
  const refused = github.requests.find(({ status, path }) => status === 403 && path.startsWith('/repos/'))
  if (refused) throw new Error(`${file} has no permission to ${refused.method} ${refused.path}.`)
  return { ...result, runId }
}

/** The runner masks each line of a secret, and drops a job's output that contains one. act does neither. */
function droppingMaskedOutputs(text: string, secrets: Record<string, string> = {}) {
  const lines = Object.values(secrets).flatMap((secret) => secret.split('\n').map((line) => line.trim()))
  const outputs = Object.values<{ outputs?: object }>(parse(text).jobs).flatMap((job) =>
    Object.entries(job.outputs ?? {}),
  )
  for (const [name, output] of outputs) {
    const value = output.replace(/^\$\{\{|\}\}$/g, '')
    const isClean = lines.map((line) => `!contains(${value}, '${line}') && `).join('')
    text = text.replace(
      `${name}: ${output}`,
      () => `${name}: ${JSON.stringify(`\${{ ${isClean}${value} || '' }}`)}`,
    )
  }
  return text
}

function adapted(project: Project, file: string, replace: Record<string, string> = {}) {
  let text = project.exists(file)
    ? project.read(file)
    : findWorkflows(ROOT).find((workflow) => workflow.file === file)!.text
  for (const [from, to] of Object.entries(replace)) text = text.replaceAll(from, to)
  return text
}
