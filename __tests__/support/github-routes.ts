// The stand-in's endpoints, after GitHub's REST reference.
import type { Comment, Deployment, Permission, Token, World } from './github-world.js'

export interface Call {
  world: World
  token: Token
  url: URL
  body: Record<string, unknown>
  /** The numbers in the path. */
  ids: [number, number?]
}
export interface Reply {
  status: number
  json?: unknown
  headers?: Record<string, string>
}
type Route = [method: string, path: RegExp, needs: Permission, handle: (call: Call) => Reply]

export const NOT_FOUND: Reply = { status: 404, json: { message: 'Not Found' } }
const STATES = ['error', 'failure', 'inactive', 'in_progress', 'queued', 'pending', 'success']

export const ROUTES: Route[] = [
  ['GET', /^pulls\/(\d+)$/, 'pull-requests', getPull],
  ['GET', /^actions\/runs\/(\d+)(?:\/attempts\/(\d+))?$/, 'actions', getRun],
  ['GET', /^issues\/(\d+)\/comments$/, 'pull-requests', listComments],
  ['POST', /^issues\/(\d+)\/comments$/, 'pull-requests', createComment],
  ['PATCH', /^issues\/comments\/(\d+)$/, 'pull-requests', updateComment],
  ['DELETE', /^issues\/comments\/(\d+)$/, 'pull-requests', deleteComment],
  ['GET', /^deployments$/, 'deployments', listDeployments],
  ['POST', /^deployments$/, 'deployments', createDeployment],
  ['GET', /^deployments\/(\d+)\/statuses$/, 'deployments', listStatuses],
  ['POST', /^deployments\/(\d+)\/statuses$/, 'deployments', createStatus],
]

function invalid(field: string, message: string): Reply {
  return { status: 422, json: { message: 'Validation Failed', errors: [{ code: 'custom', field, message }] } }
}

function text(value: unknown, fallback = '') {
  return typeof value === 'string' ? value : fallback
}

function page(url: URL, items: unknown[]): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100)
  const number = Number(url.searchParams.get('page') ?? 1)
  const last = Math.ceil(items.length / size)
  const link = (to: number, rel: string) => {
    const target = new URL(url)
    target.searchParams.set('page', String(to))
    return `<${target.href}>; rel="${rel}"`
  }
  return {
    status: 200,
    json: items.slice((number - 1) * size, number * size),
    headers: number < last ? { link: `${link(number + 1, 'next')}, ${link(last, 'last')}` } : {},
  }
}

function getPull({ world, ids }: Call): Reply {
  const pull = world.pulls.get(ids[0])
  return pull ? { status: 200, json: world.pullJson(pull) } : NOT_FOUND
}

function getRun({ world, ids: [id, wanted] }: Call): Reply {
  const attempts = world.runs.get(id) ?? []
  const number = wanted ?? attempts.length
  const attempt = attempts[number - 1]
  if (!attempt) return NOT_FOUND
  const json = {
    id,
    run_attempt: number,
    status: attempt.completed ? 'completed' : 'in_progress',
    conclusion: attempt.completed ? 'success' : null,
    updated_at: attempt.updated.toISOString().replace(/\.\d+/, ''),
  }
  return { status: 200, json }
}

function commentJson({ id, body, user }: Comment) {
  return { id, body, user }
}

function badBody(body: unknown) {
  if (!text(body).trim()) return invalid('body', 'Body cannot be blank')
  if ([...text(body)].length > 65_536)
    return invalid('body', 'Body is too long (maximum is 65536 characters)')
}

function listComments({ world, url, ids: [issue] }: Call): Reply {
  return world.pulls.has(issue) ? page(url, world.comments(issue).map(commentJson)) : NOT_FOUND
}

function createComment({ world, token, body: { body }, ids: [issue] }: Call): Reply {
  if (!world.pulls.has(issue)) return NOT_FOUND
  return badBody(body) ?? { status: 201, json: commentJson(world.addComment(issue, text(body), token.user)) }
}

// Whoever may write to the repository may edit and delete anyone's comment.
function updateComment({ world, body: { body }, ids }: Call): Reply {
  const comment = world.allComments.find(({ id }) => id === ids[0])
  if (!comment) return NOT_FOUND
  const refusal = badBody(body)
  if (refusal) return refusal
  comment.body = text(body)
  comment.history.push(comment.body)
  return { status: 200, json: commentJson(comment) }
}

function deleteComment({ world, ids }: Call): Reply {
  if (!world.allComments.some(({ id }) => id === ids[0])) return NOT_FOUND
  world.allComments = world.allComments.filter(({ id }) => id !== ids[0])
  return { status: 204 }
}

function deploymentJson(deployment: Deployment) {
  return { ...deployment, sha: deployment.ref, statuses: undefined }
}

function listDeployments({ world, url }: Call): Reply {
  const fits = (deployment: Deployment) =>
    (['ref', 'task', 'environment'] as const).every(
      (key) => (url.searchParams.get(key) ?? deployment[key]) === deployment[key],
    )
  return page(url, world.deployments.filter(fits).reverse().map(deploymentJson))
}

function createDeployment({ world, body }: Call): Reply {
  const ref = text(body.ref)
  const environment = text(body.environment, 'production')
  if (!ref) return invalid('ref', 'No ref found')
  if (environment.length > 255) return invalid('environment', 'is too long (maximum is 255 characters)')
  if (body.auto_merge !== false && world.behind.has(ref)) {
    return { status: 202, json: { message: 'Auto-merged main into the branch on deployment.' } }
  }
  const unconditional = Array.isArray(body.required_contexts) && body.required_contexts.length === 0
  if (!unconditional && world.unchecked.has(ref)) {
    return { status: 409, json: { message: `Conflict: Commit status checks failed for ${ref}.` } }
  }
  const deployment: Deployment = {
    id: world.nextId(),
    ref,
    environment,
    task: text(body.task, 'deploy'),
    description: text(body.description),
    payload: body.payload ?? {},
    transient_environment: body.transient_environment === true,
    production_environment: Boolean(body.production_environment ?? environment === 'production'),
    statuses: [],
  }
  world.deployments.push(deployment)
  return { status: 201, json: deploymentJson(deployment) }
}

function listStatuses({ world, url, ids }: Call): Reply {
  const deployment = world.deployments.find(({ id }) => id === ids[0])
  return deployment ? page(url, [...deployment.statuses].reverse()) : NOT_FOUND
}

function createStatus({ world, body, ids }: Call): Reply {
  const deployment = world.deployments.find(({ id }) => id === ids[0])
  if (!deployment) return NOT_FOUND
  const status = {
    id: world.nextId(),
    state: text(body.state),
    environment_url: text(body.environment_url),
    log_url: text(body.log_url),
    description: text(body.description),
  }
  if (!STATES.includes(status.state)) return invalid('state', 'is not included in the list')
  if (status.description.length > 140)
    return invalid('description', 'is too long (maximum is 140 characters)')
  if (!/^(https?:\/\/|$)/.test(status.environment_url)) return invalid('environment_url', 'must use http(s)')
  deployment.statuses.push(status)
  if (status.state === 'success' && body.auto_inactive !== false) {
    for (const prior of world.deployments) {
      if (prior.id >= deployment.id || prior.environment !== deployment.environment) continue
      if (prior.transient_environment || prior.production_environment) continue
      if (prior.statuses.at(-1)?.state !== 'success') continue
      prior.statuses.push({ ...status, id: world.nextId(), state: 'inactive', environment_url: '' })
    }
  }
  return { status: 201, json: status }
}
