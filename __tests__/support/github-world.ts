// What the GitHub stand-in knows: one repository, and the events that changing it would fire.
import { createHash } from 'node:crypto'

export interface User {
  login: string
  type: 'User' | 'Bot'
}
export type Permission = 'pull-requests' | 'actions' | 'deployments'
export interface Token {
  user: User
  permissions: Partial<Record<Permission, 'read' | 'write'>>
  /** False for a token of another repository, to which a private one is a 404. */
  seesRepository: boolean
}
export interface Pull {
  number: number
  state: 'open' | 'closed'
  merged: boolean
  labels: string[]
  fork: boolean | 'deleted'
  head: string
}
export interface Comment {
  id: number
  issue: number
  body: string
  user: User
  /** Every body that it has had, the present one last. */
  history: string[]
}
export interface DeploymentStatus {
  id: number
  state: string
  environment_url: string
  log_url: string
  description: string
}
export interface Deployment {
  id: number
  ref: string
  task: string
  environment: string
  description: string
  payload: unknown
  transient_environment: boolean
  production_environment: boolean
  /** Oldest first. */
  statuses: DeploymentStatus[]
}
/** For GITHUB_EVENT_NAME, and the file at GITHUB_EVENT_PATH. */
export interface GitHubEvent {
  name: string
  payload: Record<string, unknown>
}

export const ACTIONS_BOT: User = { login: 'github-actions[bot]', type: 'Bot' }

export class World {
  readonly pulls = new Map<number, Pull>()
  readonly runs = new Map<number, { completed: boolean; updated: Date }[]>()
  readonly tokens = new Map<string, Token>()
  allComments: Comment[] = []
  /** Oldest first. */
  readonly deployments: Deployment[] = []
  /** Commits whose checks have not passed, and commits that are behind the default branch. */
  readonly unchecked = new Set<string>()
  readonly behind = new Set<string>()
  private lastId = 1000

  constructor(
    readonly repository: string,
    readonly isPublic: boolean,
  ) {}

  nextId() {
    return ++this.lastId
  }

  /** By default a workflow's own token with every permission. A `User` makes it a personal one. */
  addToken(token: Partial<Token> = {}) {
    const user = token.user ?? ACTIONS_BOT
    const text = `${user.type === 'Bot' ? 'ghs' : 'ghp'}_standIn${String(this.nextId()).padStart(29, '0')}`
    const permissions = token.permissions ?? {
      'pull-requests': 'write',
      actions: 'read',
      deployments: 'write',
    }
    this.tokens.set(text, { user, permissions, seesRepository: token.seesRepository ?? true })
    return text
  }

  open(number: number, given: Partial<Pick<Pull, 'fork' | 'labels' | 'head'>> = {}) {
    const pull: Pull = { number, state: 'open', merged: false, labels: [], fork: false, head: this.commit() }
    this.pulls.set(number, { ...pull, ...given })
    return this.event(number, 'opened')
  }

  push(number: number, head = this.commit()) {
    return this.change(number, 'synchronize', { head })
  }

  close(number: number, { merged = false } = {}) {
    return this.change(number, 'closed', { state: 'closed', merged })
  }

  reopen(number: number) {
    return this.change(number, 'reopened', { state: 'open' })
  }

  label(number: number, name: string) {
    return this.change(number, 'labeled', { labels: [...this.pull(number).labels, name] }, name)
  }

  unlabel(number: number, name: string) {
    const labels = this.pull(number).labels.filter((label) => label !== name)
    return this.change(number, 'unlabeled', { labels }, name)
  }

  /** The pull request as it is now. The event keeps that state, so it can be delivered late. */
  event(number: number, action: string, name = 'pull_request'): GitHubEvent {
    const pull_request = this.pullJson(this.pull(number))
    return { name, payload: { action, number, pull_request, repository: this.repositoryJson() } }
  }

  /** A number that is no pull request's is a plain issue. */
  commentEvent(number: number): GitHubEvent {
    const pull = this.pulls.get(number)
    const issue = {
      number,
      state: pull?.state ?? 'open',
      labels: (pull?.labels ?? []).map((name) => ({ name })),
      ...(pull && { pull_request: { merged_at: null } }),
    }
    return { name: 'issue_comment', payload: { action: 'created', issue, repository: this.repositoryJson() } }
  }

  /** The end of a run for that pull request. GitHub lists no pull request for a fork's run. */
  workflowRunEvent(number: number): GitHubEvent {
    const pull = this.pull(number)
    const { head, base } = this.pullJson(pull)
    const repo = { id: base.repo.id, name: base.repo.name }
    const listed = { number, head: { ...head, repo }, base: { ...base, repo } }
    const repository = this.repositoryJson()
    const workflow_run = {
      event: 'pull_request',
      head_sha: pull.head,
      head_repository: head.repo,
      repository,
      pull_requests: pull.fork || pull.state === 'closed' ? [] : [listed],
    }
    return { name: 'workflow_run', payload: { action: 'completed', workflow_run, repository } }
  }

  /** An event that has no pull request: `push`, `schedule`, `merge_group`, `workflow_dispatch`. */
  plainEvent(name: string): GitHubEvent {
    return { name, payload: { repository: this.repositoryJson() } }
  }

  /** Starts a run, or a later attempt of it, which ends the attempts before. */
  startRun(id: number, attempt = 1) {
    const attempts = this.runs.get(id) ?? []
    while (attempts.length < attempt) attempts.push({ completed: false, updated: new Date() })
    for (const earlier of attempts.slice(0, -1)) earlier.completed = true
    this.runs.set(id, attempts)
  }

  endRun(id: number, at = new Date()) {
    const attempts = this.runs.get(id) ?? []
    this.runs.set(id, [...attempts.slice(0, -1), { completed: true, updated: at }])
  }

  comments(issue: number) {
    return this.allComments.filter((comment) => comment.issue === issue)
  }

  addComment(issue: number, body: string, user: User = { login: 'reviewer', type: 'User' }) {
    const comment: Comment = { id: this.nextId(), issue, body, user, history: [body] }
    this.allComments.push(comment)
    return comment
  }

  repositoryJson() {
    const name = this.repository.split('/')[1] ?? ''
    const visibility = this.isPublic ? 'public' : 'private'
    return { id: 1, name, full_name: this.repository, private: !this.isPublic, visibility, fork: false }
  }

  pullJson({ number, state, merged, labels, fork, head }: Pull) {
    const own = this.repositoryJson()
    const theirs =
      fork === 'deleted' ? null : { ...own, id: 2, full_name: `outsider/${own.name}`, fork: true }
    return {
      number,
      state,
      merged,
      labels: labels.map((name) => ({ name })),
      head: { ref: `change-${number}`, sha: head, repo: fork ? theirs : own },
      base: { ref: 'main', sha: '0'.repeat(40), repo: own },
    }
  }

  pull(number: number) {
    const pull = this.pulls.get(number)
    if (!pull) throw new Error(`The stand-in has no pull request ${number}: open it first.`)
    return pull
  }

  private change(number: number, action: string, change: Partial<Pull>, label?: string) {
    Object.assign(this.pull(number), change)
    const event = this.event(number, action)
    if (label) event.payload.label = { name: label }
    return event
  }

  private commit() {
    return createHash('sha1').update(String(this.nextId())).digest('hex')
  }
}
