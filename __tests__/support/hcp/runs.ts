import { setTimeout as sleep } from 'node:timers/promises'
import { type Configuration, newId, type Organization, type Phase, type Run } from './model.js'
import { found, link, one, page, Refusal, type Reply, type Request, type Routes } from './protocol.js'
import type { Worker } from './worker.js'
import { workspaceDocument } from './workspaces.js'

const isConfirmable = (run: Run) => ['planned', 'planned_and_saved'].includes(run.status)
const isCancelable = (run: Run) => ['pending', 'planning', 'confirmed', 'applying'].includes(run.status)
const isOver = (phase: Phase) => !['pending', 'running'].includes(phase.status)

const runDocument = (run: Run) => ({
  type: 'runs',
  id: run.id,
  attributes: {
    status: run.status,
    'has-changes': run.hasChanges,
    'is-destroy': Boolean(run.attributes['is-destroy']),
    'plan-only': run.configuration.speculative,
    'save-plan': Boolean(run.attributes['save-plan']),
    actions: {
      'is-cancelable': isCancelable(run),
      'is-confirmable': isConfirmable(run),
      'is-discardable': isConfirmable(run) || run.status === 'pending',
    },
    permissions: { 'can-apply': true, 'can-cancel': true, 'can-discard': true },
  },
  relationships: {
    workspace: link('workspaces', run.workspace.id),
    plan: link('plans', run.id.replace('run', 'plan')),
    apply: link('applies', run.id.replace('run', 'apply')),
  },
})

function phaseDocument(run: Run, name: 'plan' | 'apply', origin: string) {
  const id = run.id.replace('run', name)
  const changes: any[] = run.planJson?.resource_changes?.filter(({ mode }: any) => mode === 'managed') ?? []
  const count = (action: string) => changes.filter(({ change }) => change.actions.includes(action)).length
  return {
    type: name === 'plan' ? 'plans' : 'applies',
    id,
    attributes: {
      status: run[name].status,
      'has-changes': run.hasChanges,
      'log-read-url': `${origin}/archive/logs/${id}`,
      'resource-additions': count('create'),
      'resource-changes': count('update'),
      'resource-destructions': count('delete'),
      'resource-imports': changes.filter(({ change }) => change.importing).length,
    },
  }
}

/** A log lies between STX and ETX. Waiting for more of it here spares the client its pauses. */
async function logChunk(phase: Phase, query: URLSearchParams): Promise<Reply> {
  const offset = Number(query.get('offset') ?? 0)
  const rest = () => Buffer.from(`\x02${phase.log}${isOver(phase) ? '\x03' : ''}`).subarray(offset)
  for (let turn = 0; turn < 40 && !isOver(phase) && rest().length <= 1; turn++) await sleep(50)
  return { body: rest().subarray(0, Number(query.get('limit') ?? Infinity)) }
}

export function runRoutes(org: Organization, worker: Worker): Routes {
  const runOf = ({ params }: Request) =>
    found(org.runs.find(({ id }) => id === params[0]!.replace(/^\w+/, 'run')))
  const configurationOf = (wanted: string | undefined) =>
    found(org.configurations.find(({ id }) => id === wanted))
  const workspaceOf = (wanted: string | undefined) => found(org.workspaces.find(({ id }) => id === wanted))
  const configurationDocument = ({ id, archive, speculative }: Configuration, origin: string) => ({
    type: 'configuration-versions',
    id,
    attributes: {
      status: archive ? 'uploaded' : 'pending',
      speculative,
      'upload-url': `${origin}/archive/uploads/${id}`,
    },
  })
  const planJson = (request: Request): Reply => {
    const run = runOf(request)
    if (!org.servesPlanJson) throw new Refusal(404, 'not found')
    return run.planJson
      ? { status: 307, headers: { location: `${request.origin}/archive/plans/${run.id}` } }
      : { status: 204 }
  }
  const act = (allowed: (run: Run) => boolean, action: (run: Run) => void) => (request: Request) => {
    if (!allowed(runOf(request))) throw new Refusal(409, 'transition not allowed')
    action(runOf(request))
    return { status: 202 }
  }

  return {
    'POST workspaces/:id/configuration-versions': ({ params, data, origin }) => {
      workspaceOf(params[0])
      const configuration = { id: newId('cv'), speculative: Boolean(data.attributes.speculative) }
      org.configurations.push(configuration)
      return one(configurationDocument(configuration, origin), 201)
    },
    'GET configuration-versions/:id': ({ params, origin }) =>
      one(configurationDocument(configurationOf(params[0]), origin)),
    'PUT /archive/uploads/:id': ({ params, body }) => {
      configurationOf(params[0]).archive = body
      return {}
    },

    'POST runs': ({ data: { attributes, relationships }, headers }) => {
      const run: Run = {
        id: newId('run'),
        workspace: workspaceOf(relationships.workspace.data.id),
        configuration: configurationOf(relationships['configuration-version'].data.id),
        attributes,
        structured: headers['x-terraform-integration'] === 'cloud',
        status: 'pending',
        hasChanges: false,
        plan: { status: 'pending', log: '' },
        apply: { status: 'pending', log: '' },
        files: [],
      }
      if (run.workspace.executionMode === 'local')
        throw new Refusal(422, 'The workspace does not run remotely')
      org.runs.push(run)
      worker.plan(run)
      return one(runDocument(run), 201)
    },
    'GET runs/:id': (request) => {
      const run = runOf(request)
      const included = [workspaceDocument(org, run.workspace), phaseDocument(run, 'plan', request.origin)]
      return { body: { data: runDocument(run), ...(request.query.has('include') && { included }) } }
    },
    'GET workspaces/:id/runs': (request) =>
      page(
        request,
        org.runs
          .filter(({ workspace }) => workspace.id === request.params[0])
          .reverse()
          .map(runDocument),
      ),
    'GET runs/:id/run-events': (request) => page(request, []),
    [`GET organizations/${org.name}/runs/queue`]: (request) => page(request, []),
    'POST runs/:id/actions/apply': act(isConfirmable, (run) => worker.apply(run)),
    'POST runs/:id/actions/discard': act(
      (run) => isConfirmable(run) || run.status === 'pending',
      (run) => worker.end(run, 'discarded'),
    ),
    'POST runs/:id/actions/cancel': act(isCancelable, (run) => worker.cancel(run)),

    'GET plans/:id': (request) => one(phaseDocument(runOf(request), 'plan', request.origin)),
    'GET applies/:id': (request) => one(phaseDocument(runOf(request), 'apply', request.origin)),
    'GET /archive/logs/:id': (request) =>
      logChunk(runOf(request)[request.params[0]!.startsWith('plan') ? 'plan' : 'apply'], request.query),
    'GET plans/:id/json-output': planJson,
    'GET runs/:id/plan/json-output': planJson,
    'GET /archive/plans/:id': (request) => ({ body: runOf(request).planJson }),
    // The form that Terraform renders. Sensitive values keep their marks here, and are not removed.
    'GET plans/:id/json-output-redacted': (request) => {
      const { planJson: plan, schemas } = runOf(request)
      const { format_version, resource_changes, resource_drift, output_changes, relevant_attributes } =
        found(plan)
      const changes = { resource_changes, resource_drift, output_changes, relevant_attributes }
      const providers = {
        provider_format_version: schemas.format_version,
        provider_schemas: schemas.provider_schemas,
      }
      return { body: { plan_format_version: format_version, ...changes, ...providers } }
    },
  }
}
