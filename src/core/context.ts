import type { NewComment } from './comment-commands.js'

export type Env = Record<string, string | undefined>

export interface WorkflowRun {
  id: number
  attempt: number
  job: string
  url: string
}

export interface PullRequest {
  number: number
  state: 'open' | 'closed'
  labels: string[]
  /** Absent when the source does not say where the head is; a deleted head repository is a fork. */
  fork?: boolean
  headCommit?: string
  /** GitHub has a test merge of it with its base, which is what a `pull_request` run checks out. */
  hasMerge?: boolean
  /** The source gives no state and no labels (`workflow_run`): they are guesses, and no reason to destroy. */
  partial?: boolean
}

/** A branch that a pull request comes from, and the commit that it was at. */
export interface Head {
  owner: string
  branch: string
  commit?: string
}

/** Where a step runs and why, as far as the environment and the event say. */
export interface Context {
  /** `owner/name` in lower case; `local` when there is neither GITHUB_REPOSITORY nor a git remote. */
  repository: string
  /** The checkout's root, absolute and real: GITHUB_WORKSPACE, else git's top folder, else `cwd`. */
  workspace: string
  /** What relative inputs are relative to, absolute and real. */
  cwd: string
  env: Env
  /** The commit that the event is for: the pull request's head where there is one. It need not be checked out. */
  eventCommit?: string
  /** The commit that is checked out. Only a command that runs the checkout's code sets this and the next two. */
  commit?: string
  /** The pull request's head, if `commit` is its merge commit. */
  mergedHead?: string
  /** The commit to attach a GitHub deployment to, where that cannot be `commit`. */
  deploymentCommit?: string
  /** Present inside GitHub Actions. */
  run?: WorkflowRun
  event?: { name: string; action?: string }
  /** The event's pull request, as it was when the event fired. */
  pullRequest?: PullRequest
  /** The event may be for a pull request that it does not name. GitHub can find that by `head`. */
  unnamedPullRequest?: { head?: Head }
  /** Absent unless the event is a new comment on a pull request. */
  comment?: NewComment
  /**
   * The event runs another repository's code, even if it names no pull request (`workflow_run`).
   * `unknown`: it may, and its file does not say.
   */
  fromFork: boolean | 'unknown'
  /** Whether the runner is GitHub's own, so that its disk goes when the job ends. */
  hosted: boolean
  isPublic?: boolean
}

/** GitHub's answer, or why there is none. A look-up never throws. */
export type Lookup<T> = { known: true; value: T } | { known: false; why: string }

export interface RunState {
  ended: boolean
  endedAt?: Date
}

/** What commands ask of GitHub. Nothing is cached: each call gives the live state. */
export interface Owners {
  pullRequest(number: number): Promise<Lookup<PullRequest>>
  /** The newest hundred. An older one is missing, though it is open. */
  openPullRequests(): Promise<Lookup<PullRequest[]>>
  /** Open or closed. If the branch has none, the answer is unknown. */
  pullRequestFrom(head: Head): Promise<Lookup<PullRequest>>
  /** The paths that a pull request changes, relative to the repository. Unknown unless the list is whole. */
  changedFiles(number: number): Promise<Lookup<string[]>>
  /** Of one attempt, or else of the run's latest. */
  run(id: number, attempt?: number): Promise<Lookup<RunState>>
  /** Whether this user has write permission on the repository. */
  mayWrite(login: string): Promise<Lookup<boolean>>
}
