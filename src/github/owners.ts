import type { Head, Lookup, Owners, PullRequest, RunState } from '../core/context.js'
import { messageOf } from '../core/failure.js'
import { at, textAt } from '../core/json-path.js'
import type { Api } from './api.js'
import { changedFilesOf } from './changed-files.js'
import { pullRequestOf } from './pull-request.js'

const NOT_UNDERSTOOD = "the answer is not one of GitHub's; check GITHUB_API_URL and any proxy"

/** Looks up pull requests and runs. A 404 counts as unknown, since a token that may not see the repository gets it too. */
export function ownersOn(api: Api): Owners {
  return {
    pullRequest: (number) => lookUp(pullRequest(api, number)),
    openPullRequests: () => lookUp(openPullRequests(api)),
    pullRequestFrom: (head) => lookUp(pullRequestFrom(api, head)),
    changedFiles: (number) => lookUp(changedFilesOf(api, number)),
    run: (id, attempt) => lookUp(run(api, id, attempt)),
    mayWrite: (login) => lookUp(mayWrite(api, login)),
  }
}

async function lookUp<T>(answer: Promise<T>): Promise<Lookup<T>> {
  try {
    return { known: true, value: await answer }
  } catch (error) {
    return { known: false, why: messageOf(error) }
  }
}

async function pullRequest(api: Api, number: number): Promise<PullRequest> {
  const { data } = await api.call('pull-requests: read', (octokit, repository) =>
    octokit.rest.pulls.get({ ...repository, pull_number: number }),
  )
  const found = pullRequestOf(data, undefined)
  if (found?.number !== number || at(data, 'state') !== found.state) throw new Error(NOT_UNDERSTOOD)
  return found
}

async function openPullRequests(api: Api): Promise<PullRequest[]> {
  const { data } = await api.call('pull-requests: read', (octokit, repository) =>
    octokit.rest.pulls.list({ ...repository, state: 'open', per_page: 100 }),
  )
  if (!Array.isArray(data)) throw new Error(NOT_UNDERSTOOD)
  return data.flatMap((json) => pullRequestOf(json, undefined) ?? [])
}

/** A branch can have had several. The one at the head's commit comes first, then the oldest open one, then the newest. */
async function pullRequestFrom(api: Api, { owner, branch, commit }: Head): Promise<PullRequest> {
  const head = `${owner}:${branch}`
  const listed = await api.call('pull-requests: read', (octokit, repository) =>
    octokit.paginate(octokit.rest.pulls.list, { ...repository, head, state: 'all', per_page: 100 }),
  )
  const all = listed
    .filter((json) => textAt(json, 'head', 'ref') === branch)
    .flatMap((json) => pullRequestOf(json, undefined) ?? [])
    .sort((a, b) => a.number - b.number)
  const atCommit = all.filter(({ headCommit }) => headCommit === commit)
  const candidates = atCommit.length > 0 ? atCommit : all
  const found = candidates.find(({ state }) => state === 'open') ?? candidates.at(-1)
  if (!found) throw new Error(`GitHub lists no pull request from ${head}`)
  return found
}

/** GitHub gives the role `maintain` as `write`, `triage` as `read`, and a custom role as the one that it builds on. */
async function mayWrite(api: Api, username: string): Promise<boolean> {
  const { data } = await api.call('metadata: read', (octokit, repository) =>
    octokit.rest.repos.getCollaboratorPermissionLevel({ ...repository, username }),
  )
  const permission = textAt(data, 'permission')
  if (!permission) throw new Error(NOT_UNDERSTOOD)
  return permission === 'admin' || permission === 'write'
}

async function run(api: Api, id: number, attempt: number | undefined): Promise<RunState> {
  const { data } = await api.call('actions: read', ({ rest: { actions } }, repository) =>
    attempt === undefined
      ? actions.getWorkflowRun({ ...repository, run_id: id })
      : actions.getWorkflowRunAttempt({ ...repository, run_id: id, attempt_number: attempt }),
  )
  const status = textAt(data, 'status')
  if (!status) throw new Error(NOT_UNDERSTOOD)
  if (status !== 'completed') return { ended: false }
  const endedAt = new Date(data.updated_at)
  return Number.isNaN(endedAt.getTime()) ? { ended: true } : { ended: true, endedAt }
}
